import type { Assignment, Launch, Step, Word } from '../../src/model/launch.js';
import { allDefined } from '../../src/text/collections.js';
import { INTERPRETER } from '../../src/text/programs.js';
import type { Risk } from './risk.js';

const ROOT = /^(\/\.?|[a-z]:[\\/]?)$/i;

/** A home folder or the folder of all homes, as in `~`, `${HOME}`, `/Users/ann` or `C:\Users`. */
const HOME =
  /^(~|\$(env:)?(HOME|USERPROFILE)|\$?\{(env:|localEnv:)?(HOME|USERPROFILE|userHome)\}|%USERPROFILE%|\/root|\/(home|Users)(\/(?!Shared)[^/]+)?|[a-z]:[\\/]Users([\\/][^\\/]+)?)[\\/]?$/i;

const FLAG_WITH_VALUE = /^(?<flag>--[\w-]+)=(?<path>.*)$/s;
const FILE_SERVER = /file-?system|file-?server|fs-mcp|mcp-fs|desktop-commander/;
const FOLDER_FLAG = /^--(allow\w*-)?(root(-dir)?|dirs?|director(y|ies)|folders?|roots|workspace)$|^--allow\w*-paths?$/;
const FOLDER_VARIABLE = /ALLOWED_(DIRS?|DIRECTOR(Y|IES)|FOLDERS?|ROOTS?)$/;

/** Their `--directory` is only where they start. */
const RUNNER = /^(uvx?|npx|pnpm|npm|yarn|poetry)$/;

export function wideFolder(word: Word, path: string): Risk | undefined {
  const remedy = 'Give it only the folders that it needs.';
  if (ROOT.test(path)) return { word, level: 'error', what: 'is given the whole file system', remedy };
  return HOME.test(path) ? { word, level: 'warning', what: 'is given the whole home folder', remedy } : undefined;
}

/** A bare `/` can be a route or a separator, so it counts only where a folder is plainly meant. */
function inArguments(name: string, args: Word[]): (Risk | undefined)[] {
  const servesFiles = FILE_SERVER.test(name);
  if (!servesFiles && !args.some(({ text }) => text.startsWith('--'))) return [];
  return args.map((word, at) => {
    const previous = args[at - 1]?.text ?? '';
    const { flag = previous, path = word.text } = FLAG_WITH_VALUE.exec(word.text)?.groups ?? {};
    return servesFiles || FOLDER_FLAG.test(flag) ? wideFolder(word, path) : undefined;
  });
}

function inStep({ program, args }: Step): (Risk | undefined)[] {
  if (RUNNER.test(program)) return [];
  if (!INTERPRETER.test(program)) return inArguments(program, args);
  const script = args.find(({ text }) => !text.startsWith('-'));
  return inArguments(script?.text ?? '', args);
}

function inVariable({ name, value }: Assignment): (Risk | undefined)[] {
  if (!FOLDER_VARIABLE.test(name)) return [];
  return value.text.split(',').map((path) => wideFolder(value, path.trim()));
}

/** In a container these are the container's folders; what it mounts is judged apart. */
export function folderRisks({ packages, steps }: Launch, env: readonly Assignment[]): Risk[] {
  if (packages.some(({ ecosystem }) => ecosystem === 'oci')) return [];
  return allDefined([
    ...packages.flatMap(({ name, args }) => inArguments(name, args)),
    ...steps.flatMap(inStep),
    ...env.flatMap(inVariable),
  ]);
}
