import { chmodSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, spawn } from '../support/cli.js';
import { folder, servers } from '../support/repository.js';
import { leaky } from '../support/samples.js';

const TOO_OLD = { code: 2, all: 'mcpolint: this is Node 20.20.2; install Node 26 or later\n' };

const pretence = () =>
  join(folder({ 'old.cjs': "Object.defineProperty(process.versions, 'node', { value: '20.20.2' });" }), 'old.cjs');

const onOldNode = (cwd: string, env = {}) => spawn(process.execPath, ['--require', pretence(), CLI], cwd, env);

/** As pre-commit sets it up: its own folder comes first on the PATH. */
function inHook(...folders: string[]) {
  const hookEnvironment = folder({ 'bin/node': '#!/bin/sh\nexit 77\n' });
  chmodSync(join(hookEnvironment, 'bin/node'), 0o755);
  return { NODE_VIRTUAL_ENV: hookEnvironment, PATH: [join(hookEnvironment, 'bin'), ...folders].join(delimiter) };
}

function folderWithNode() {
  const bin = folder();
  symlinkSync(process.execPath, join(bin, 'node'));
  return bin;
}

test('a Node that is too old is named as the cause', () => {
  expect(onOldNode(folder())).toMatchObject(TOO_OLD);
});

test("in a hook that pre-commit gave an old Node, the user's own does the scan", () => {
  expect(onOldNode(folder(servers({ wiki: leaky() })), inHook(folder(), folderWithNode()))).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('hardcoded-secret'),
  });
});

test("the run is handed on only once, if the user's Node is too old as well", () => {
  const env = { ...inHook(folderWithNode()), NODE_OPTIONS: `--require ${pretence()}` };
  expect(spawn(process.execPath, [CLI], folder(), env)).toMatchObject(TOO_OLD);
});

test('a program in the scanned folder is never taken for Node', () => {
  expect(onOldNode(folderWithNode(), inHook('.', ''))).toMatchObject(TOO_OLD);
});
