import type { Package, Step } from '../model/launch.js';
import { PYTHON } from './programs.js';
import { type Identity, npmPackage, pythonPackage } from './specifiers.js';

/** Such as `node_modules/@scope/name/index.js` or `node_modules/.bin/name`. */
const IN_NODE_MODULES = /(?:^|\/)node_modules\/(?:\.bin\/|(?!\.))(?<name>(?:@[\w.-]+\/)?[\w.-]+)/;
const WINDOWS_SHIM_EXTENSION = /\.(cmd|ps1)$/;

function packageInNodeModules(path: string): Identity | undefined {
  const name = IN_NODE_MODULES.exec(path.replaceAll('\\', '/'))?.groups?.name;
  return name ? npmPackage(name.replace(WINDOWS_SHIM_EXTENSION, '')) : undefined;
}

/** A script or module that is run straight from where a package manager put it. */
export function installedPackages({ program, word, args }: Step): Package[] {
  const isPython = PYTHON.test(program);
  const isInterpreter = isPython || program === 'node' || program === 'bun';
  const scriptAt = isInterpreter ? args.findIndex(({ text }) => !text.startsWith('-')) : -1;
  const script = args[scriptAt] ?? word;
  const isPythonModule = isPython && args[scriptAt - 1]?.text === '-m';
  const identity = isPythonModule ? pythonPackage(script.text) : packageInNodeModules(script.text);
  if (!identity) return [];
  return [{ ...identity, source: 'installed', word: script, args: args.slice(scriptAt + 1), options: [] }];
}
