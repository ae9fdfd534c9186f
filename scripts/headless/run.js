// The first process inside the namespaces: serves the mock, runs the client, and writes down what both saw.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { startMock } from './mock.js';

if (process.pid !== 1) throw new Error('This script runs only inside the namespaces that headless-client.js makes.');

const ENVIRONMENT = {
  HOME: '/tmp/home',
  PATH: '/tmp/bin:/usr/bin:/bin',
  SHELL: '/bin/bash',
  ANTHROPIC_BASE_URL: 'http://127.0.0.1',
  ANTHROPIC_API_KEY: 'dummy-key',
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  CLAUDE_CODE_MAX_RETRIES: '0',
  DISABLE_AUTOUPDATER: '1',
  MCP_TIMEOUT: '8000',
};

const { prompt = 'hello', turns = [], args = [], env } = JSON.parse(readFileSync('/tmp/session.json', 'utf8'));
const requests = await startMock(turns);
const client = spawn('/tmp/client', ['-p', prompt, '--output-format', 'stream-json', '--verbose', ...args], {
  env: { ...ENVIRONMENT, ...env },
  stdio: ['ignore', 'pipe', 'pipe'],
});
const [stdout, stderr, [exit]] = await Promise.all([text(client.stdout), text(client.stderr), once(client, 'exit')]);
const events = stdout.split('\n').flatMap((line) => (line.startsWith('{') ? JSON.parse(line) : []));

writeFileSync('/tmp/outcome.json', JSON.stringify({ exit, stderr, events, requests }));
// The end of the first process also ends whatever the client left running.
process.exit();
