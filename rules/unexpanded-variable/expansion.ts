import { POSIX_SHELL, POWERSHELL } from '../../src/launch/programs.js';
import type { Text } from '../../src/model/document.js';
import type { Launch, Step, Word } from '../../src/model/launch.js';
import { isPassedAsWritten, type Server } from '../../src/model/server.js';
import { fileName } from '../../src/text/paths.js';
import { INTERPRETER } from '../../src/text/programs.js';
import { type Reference, type ReferenceForm, referencesIn } from '../../src/text/references.js';

const SHELL_FORMS: Record<NonNullable<Launch['shell']>, ReferenceForm[]> = {
  posix: ['bare', 'braced', 'default', 'nested'],
  cmd: ['percent'],
  powershell: ['bare', 'braced', 'env'],
};

const SHELL_STARTERS = [POSIX_SHELL, POWERSHELL, /^(ssh|wsl|su|cmd)$/];

/** The shell can lie behind a program that isn't followed, as in `docker exec NAME sh -c`. */
function startsShell({ value }: Text): boolean {
  const program = fileName(value)
    .toLowerCase()
    .replace(/\.exe$/, '');
  return SHELL_STARTERS.some((starter) => starter.test(program));
}

/** As in `-c` or `-lc`. */
const SCRIPT_FLAG = /^-[a-z]{0,9}c$/;

/** The arguments that pass through a shell, and what that expands. */
function shellPart({ command, launch }: Server): { nodes: Text[]; forms: ReferenceForm[] } {
  const start = command.findIndex(startsShell);
  const nodes = command.slice(Math.max(start, 0));
  const isRemote = /(ssh|wsl)(\.exe)?$/i.test(command[start]?.value ?? '');
  const runsScript = start >= 0 && (isRemote || nodes.some(({ value }) => SCRIPT_FLAG.test(value)));
  const forms = [...(launch.shell ? SHELL_FORMS[launch.shell] : []), ...(runsScript ? SHELL_FORMS.posix : [])];
  return { nodes, forms };
}

/** Programs whose arguments are written in a language of their own, with its own `$NAME`. */
const TEXT_PROCESSOR = /^([gmn]?awk|g?sed|jq|yq|envsubst|[ef]?grep|rg)$/;

const INLINE_CODE_FLAG = /^(-[cer]|--eval)$/;

function codeGivenTo({ program, args }: Step): Word[] {
  if (TEXT_PROCESSOR.test(program)) return args;
  if (!INTERPRETER.test(program)) return [];
  return args.slice(0, 4).filter((_, at) => INLINE_CODE_FLAG.test(args[at - 1]?.text ?? ''));
}

/** In code, `$` and braces belong to the language. */
function inlineCode({ steps }: Launch): Text[] {
  return steps.flatMap(codeGivenTo).map(({ node }) => node);
}

/** For each string of the server, the references that neither the client, a shell nor a bridge expands. */
export function unexpandedFinder(server: Server): (node: Text) => Reference[] {
  const { file, launch } = server;
  const shell = shellPart(server);
  const inShell = new Set(shell.nodes);
  const inBridge = new Set(launch.bridge?.expandsHeaders ? launch.bridge.headers.map(({ node }) => node) : []);
  const code = new Set(inlineCode(launch));
  return (node) => {
    const forms = [
      ...(isPassedAsWritten(server, node) ? [] : file.client.expands),
      ...(inShell.has(node) ? shell.forms : []),
      ...(inBridge.has(node) ? ['braced'] : []),
      ...(code.has(node) ? SHELL_FORMS.posix : []),
    ];
    return referencesIn(node.value).filter(({ form }) => !forms.includes(form));
  };
}
