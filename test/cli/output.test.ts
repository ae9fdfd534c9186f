import { describe, expect, test } from 'vitest';
import { CLI, mcpolint, spawn } from '../support/cli.js';
import { folder, servers } from '../support/repository.js';
import { docs } from '../support/samples.js';

const SLOW_READER = '(dd bs=1 count=1 2>/dev/null; sleep 0.3; cat)';

describe.for([
  ['waits when it is full', '0'],
  ['refuses more when it is full', 'process.stdout'],
])('through a pipe that %s', ([, preparation = '']) => {
  function readSlowly(redirection: string) {
    const cwd = folder(
      servers(Object.fromEntries(Array.from({ length: 1000 }, (_, at) => [`é${at}`, { url: docs.url }]))),
    );
    // Node makes a pipe non-blocking when it sets up its stream.
    const prepare = `${folder({ 'prepare.cjs': preparation })}/prepare.cjs`;
    const pipeline = `"$0" --require "$1" "$2" --format json ${redirection} | ${SLOW_READER}`;
    const { stdout } = spawn('sh', ['-c', pipeline, process.execPath, prepare, CLI], cwd);
    expect(stdout.length).toBeGreaterThan(200_000);
    return { received: stdout, direct: mcpolint(cwd, ['--format', 'json']) };
  }

  test('a slow reader gets the whole result', () => {
    const { received, direct } = readSlowly('');
    expect(received).toBe(direct.stdout);
  });

  test('the summary comes after the result, and not inside it, where both share the pipe', () => {
    const { received, direct } = readSlowly('2>&1');
    expect(direct.stderr).toContain('1000 servers');
    expect(received).toBe(direct.stdout + direct.stderr);
  });
});
