// Compares the reading of npm's options with npm's own parser. Nothing is installed or run.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { runInNewContext } from 'node:vm';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { npmOptions, npxOptions } from '../../src/launch/runners/npm.js';
import { OTHER_OPTIONS, SWITCHES, TEXT_OPTIONS } from '../../src/launch/runners/npm-names.js';
import type { Text } from '../../src/model/document.js';

const NPX = join(dirname(process.execPath), '../lib/node_modules/npm/bin/npx-cli.js');
const fromNpm = createRequire(NPX);
const hasNpm11 = existsSync(NPX) && fromNpm('../package.json').version.startsWith('11.');

const wordsOf = (args: string[]) => args.map((text) => ({ text, node: { type: 'string', value: text } as Text }));
const definitions = () => fromNpm('@npmcli/config/lib/definitions');

function operandsForNpm(args: string[]): string[] {
  const described = Object.entries<{ type: unknown }>(definitions().definitions);
  const types = Object.fromEntries(described.map(([name, { type }]) => [name, type]));
  return fromNpm('nopt')(types, definitions().shorthands, args, 0).argv.remain;
}

/** What npx hands to `npm exec`, with npm itself replaced by a function that does nothing. */
function handedOver(args: string[]): string[] {
  const argv = ['node', 'npx', ...args];
  const load = (name: string) => (name.endsWith('/cli.js') ? () => undefined : fromNpm(name));
  const require = Object.assign(load, { resolve: String });
  // npx knows a switch by comparing its type with `Boolean`, of which a new context has its own.
  const globals = { require, Boolean, process: { argv }, console: { error: () => undefined } };
  runInNewContext(readFileSync(NPX, 'utf8'), globals);
  return argv.slice(3);
}

const PIECES =
  `a b true false always -- -y -q -yq -p -c -w -n --no --no-install --no-fund --yes=a --yes=false --tag --tag=a
  --package --package=a -p=a --registry -registry --regi --reg --depth --color --unknown --unknown=a --shell --silent
  --ignore-existing --node-arg --loglevel --browser -y=a -d=a --tag=-y`.split(/\s+/);

describe.skipIf(!hasNpm11)('the operands', () => {
  const commandLine = fc.array(fc.constantFrom(...PIECES), { maxLength: 6 });
  const settings = { seed: 11, numRuns: Number(process.env.FUZZ_RUNS ?? 500) };

  it('are those that npm finds', () => {
    const property = fc.property(commandLine, (args) => {
      expect(npmOptions(wordsOf(args)).rest.map(({ text }) => text)).toEqual(operandsForNpm(args));
    });
    fc.assert(property, settings);
  });

  it('start with the one that npx runs', () => {
    const property = fc.property(commandLine, (args) => {
      const line = [...args, 'last'];
      expect(npxOptions(wordsOf(line)).rest[0]?.text).toEqual(operandsForNpm(handedOver(line))[0]);
    });
    fc.assert(property, settings);
  });

  it('are the same after each option that both know', () => {
    const names = [SWITCHES, TEXT_OPTIONS, OTHER_OPTIONS].join(' ').trim().split(/\s+/);
    const lines = names.filter((name) => name in definitions().definitions).map((name) => [`--${name}`, 'a', 'b']);
    expect(lines.map((line) => [line[0], npxOptions(wordsOf(line)).rest[0]?.text])).toEqual(
      lines.map((line) => [line[0], operandsForNpm(handedOver(line))[0]]),
    );
  });
});
