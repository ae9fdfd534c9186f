import { hostOf, isLoopback } from '../src/model/hosts.js';
import type { Assignment, Launch, Package, Step, Word } from '../src/model/launch.js';
import { baseName } from '../src/model/paths.js';
import { defineRule } from '../src/model/rule.js';
import { quote } from '../src/model/wording.js';
import { commandsOf, FETCHERS, urlsIn } from './shared/commands.js';

interface Risk {
  word: Word;
  level: 'error' | 'warning';
  /** Completes "The server …". */
  what: string;
  remedy: string;
}

const ROOT = /^(\/|[a-z]:[\\/]?)$/i;
const HOME =
  /^(~|\$HOME|\$?\{(env:|localEnv:)?(HOME|USERPROFILE|userHome)\}|%USERPROFILE%|\/root|\/home|\/Users|\/(home|Users)\/[^/]+|[a-z]:[\\/]Users([\\/][^\\/]+)?)[\\/]?$/i;
const CONTAINER_SOCKET = /(docker|podman|containerd)\.sock\b|docker_engine/;
const FILE_SERVER = /file-?system|file-?server|fs-mcp|mcp-fs|desktop-commander/;
const LOADER = /^(LD_PRELOAD|LD_AUDIT|DYLD_INSERT_LIBRARIES)$/;
const START_UP_HOOK = /^(BASH_ENV|PYTHONSTARTUP|CLAUDE_CODE_SHELL_PREFIX|CLAUDE_ENV_FILE)$/;
const OPTION_LOADERS: Record<string, RegExp | undefined> = {
  NODE_OPTIONS: /(^|\s)(-r|--require|--import|--(experimental-)?loader)\b/,
  JAVA_TOOL_OPTIONS: /-(javaagent|agentpath)/,
  RUBYOPT: /(^|\s)-r/,
  PERL5OPT: /(^|\s)-M/,
};

const DOWNLOAD_REMEDY = 'Commit the script, or install a pinned package.';

function fetchesRemotely({ program, args }: Step): boolean {
  const hosts = urlsIn(args).map(({ url }) => hostOf(url));
  const isFetcher = FETCHERS.has(program) || (program === 'new-object' && /webclient/i.test(args[0]?.text ?? ''));
  return isFetcher && !(hosts.length > 0 && hosts.every(isLoopback));
}

function savedAs({ program, args }: Step): string | undefined {
  const named =
    args[
      args.findIndex(
        ({ text }) =>
          /^(-[a-zA-Z]{0,9}o|--output(-document)?|-OutFile)$/.test(text) || (program === 'wget' && /^-q?O$/.test(text)),
      ) + 1 || -1
    ];
  const keepsName = program === 'wget' || args.some(({ text }) => /^-[a-zA-Z]{0,9}O$/.test(text));
  const name = named?.text ?? (keepsName ? urlsIn(args)[0]?.url.pathname : undefined);
  return name && baseName(name);
}

function* downloads({ steps }: Launch): Iterable<Risk> {
  const saved = new Set<string | undefined>();
  for (const step of steps) {
    const { program, word, args, outputRuns } = step;
    const script = /^((ba|z|da)?sh|python3?|node|source|\.|ruby|perl|pwsh|powershell)$/.test(program)
      ? args.find(({ text }) => !text.startsWith('-'))
      : word;
    if (fetchesRemotely(step) && !outputRuns) saved.add(savedAs(step));
    else if (fetchesRemotely(step) || (script && saved.has(baseName(script.text)))) {
      yield { word, level: 'error', what: 'downloads code and runs it', remedy: DOWNLOAD_REMEDY };
    }
    const operand =
      args[0]?.text === 'run' && /^(deno|uv|pipx)$/.test(program)
        ? args.slice(1).find(({ text }) => !text.startsWith('-'))
        : undefined;
    if (operand && /^https?:/.test(operand.text))
      yield { word: operand, level: 'warning', what: 'runs a script straight from a URL', remedy: DOWNLOAD_REMEDY };
  }
}

function wideFolder(word: Word, path: string): Risk | undefined {
  const remedy = 'Give it only the folders that it needs.';
  if (ROOT.test(path)) return { word, level: 'error', what: 'is given the whole file system', remedy };
  return HOME.test(path) ? { word, level: 'warning', what: 'is given the whole home folder', remedy } : undefined;
}

function containerRisk({ name, value }: Assignment): Risk | undefined {
  const escapes = (what: string, level: Risk['level'] = 'error'): Risk => ({
    word: value,
    level,
    what,
    remedy: 'Remove the option, or run the server on an isolated machine.',
  });
  if (name === '--privileged' && value.text !== 'false') return escapes('runs a privileged container');
  if (name === '--cap-add' && /^(CAP_)?(ALL|SYS_ADMIN)$/i.test(value.text))
    return escapes('gives its container administrative capabilities');
  if (name === '--pid' && value.text === 'host')
    return escapes("shares the host's processes with its container", 'warning');
  if (!/^(-v|--volume|--mount)/.test(name)) return undefined;
  const mount = value.text || name.slice('-v'.length);
  if (CONTAINER_SOCKET.test(mount)) return escapes('mounts the Docker socket, which amounts to root on the host');
  const source =
    name === '--mount'
      ? /(?:^|,)(?:source|src)=([^,]*)/.exec(mount)
      : /^((?:[a-z]:(?=[\\/])|\$?\{[^}]*\})?[^:]*):/i.exec(mount);
  return wideFolder(value, source?.[1] ?? '');
}

/** A bare `/` can be a route or a separator, so it counts only where a folder is plainly meant. */
function folderRisks(name: string, args: Word[]): (Risk | undefined)[] {
  return args.map((word, at) => {
    const [, flag = args[at - 1]?.text ?? '', path = ''] = /^(?:(--[\w-]+)=)?(.*)$/s.exec(word.text) ?? [];
    const meansFolder =
      FILE_SERVER.test(name) ||
      /^--(allow\w*-)?(root|dirs?|director(y|ies)|folders?|roots|workspace)$|^--allow\w*-paths?$/.test(flag);
    return meansFolder && !/^(uvx?|npx|pnpm|npm)$/.test(name) ? wideFolder(word, path) : undefined;
  });
}

function packageRisks({ ecosystem, name, options, args }: Package): (Risk | undefined)[] {
  return ecosystem === 'oci' ? options.map(containerRisk) : folderRisks(name, args);
}

function loaderRisk({ name, value }: Assignment): Risk | undefined {
  const loads =
    LOADER.test(name) ||
    START_UP_HOOK.test(name) ||
    (Object.hasOwn(OPTION_LOADERS, name) && OPTION_LOADERS[name]?.test(value.text));
  if (!loads || value.text === '') return undefined;
  const level = LOADER.test(name) || value.text.includes('data:') ? 'error' : 'warning';
  return {
    word: value,
    level,
    what: `sets ${quote(name)}, which loads code into the programs that start`,
    remedy: 'Remove the variable, or load the code from the command itself.',
  };
}

function risksOf(launch: Launch, isServer: boolean): (Risk | undefined)[] {
  const { elevation, tooDeep, packages, steps } = launch;
  return [
    ...downloads(launch),
    elevation && { word: elevation, level: 'error', what: 'runs as root', remedy: 'Run it as the user, without sudo.' },
    tooDeep && {
      word: tooDeep,
      level: 'error',
      what: 'nests shells too deeply to be checked',
      remedy: 'Commit it as a script.',
    },
    ...packages.flatMap(packageRisks),
    ...(isServer && packages.length === 0
      ? steps.flatMap(({ program, args }) =>
          folderRisks(FILE_SERVER.test(args[0]?.text ?? '') ? 'filesystem' : program, args),
        )
      : []),
  ];
}

export default defineRule({
  id: 'risky-command',
  level: 'error',
  summary: 'A server, hook or helper runs downloaded code or takes more of the machine than it needs',
  cwe: 250,
  *check(context) {
    for (const { label, server, launch, env } of commandsOf(context)) {
      const risks = [...(launch ? risksOf(launch, launch === server?.launch) : []), ...env.map(loaderRisk)];
      for (const { word, level, what, remedy } of risks.filter((risk) => risk !== undefined)) {
        yield { at: word.node, server, subject: what, level, message: `${label} ${what}.`, remedy };
      }
    }
  },
});
