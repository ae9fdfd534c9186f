import type { Variables } from '../text/references.js';
import type { Text } from './document.js';

/** A piece of text, and the string in the file that it is, or is part of. */
export interface Word {
  text: string;
  node: Text;
}

export function wordOf(node: Text): Word {
  return { text: node.value, node };
}

/** An environment variable or a header. */
export interface Assignment {
  name: string;
  value: Word;
}

/** One program that runs, with shells and wrappers such as `env` and `cmd /c` taken off. */
export interface Step {
  /** Lower case, without folder or Windows extension. */
  program: string;
  word: Word;
  args: Word[];
  /** Whether what it prints is executed, as in `curl … | sh` or `eval "$(curl …)"`. */
  outputRuns: boolean;
  /** The file or the here-document that its standard input is redirected from. */
  input?: Word;
  /** `xargs` gives it further arguments. */
  isRunByXargs?: boolean;
  /** The steps whose output reaches it, through its input or its arguments. */
  fedBy: Output;
}

/** The steps that some text comes from. A tree, so that passing text on copies nothing. */
export type Output = Step | Output[];

export type Ecosystem = 'npm' | 'jsr' | 'pypi' | 'nuget' | 'go' | 'oci' | 'git';

export interface Package {
  ecosystem: Ecosystem;
  /** Normalised, so that two spellings of one package are equal. */
  name: string;
  /** A version, range, tag, ref or digest, as asked for. */
  version?: string;
  exact: boolean;
  /** `prefers-installed` runners use the project's own copy when there is one. */
  source: 'fetched' | 'prefers-installed' | 'installed';
  word: Word;
  /** The command that the runner starts, where that has another name than the package. */
  command?: Word;
  /** What the package itself is given. */
  args: Word[];
  /** The runner's own options, a flag with its value. */
  options: Assignment[];
}

/** A local program that relays to a remote server. */
export interface Bridge {
  name: string;
  url: Word;
  /** The argument that selects SSE or points at it. */
  sse?: Word;
  headers: Word[];
  /** The files that it reads more headers from. */
  headerFiles: Word[];
  /** Whether it would sign in with OAuth, for want of another credential. */
  signsIn: boolean;
  /** Where it is told to sign in, instead of where the server says. */
  signInUrls: Word[];
  /** The scopes that its arguments ask for, also through an option that it doesn't have. */
  scopes: Word[];
  /** Whether it requests those scopes and no others. */
  pinsScopes: boolean;
  /** Whether it expands `${NAME}` in its headers by itself. */
  expandsHeaders: boolean;
}

/** What a command line really runs. */
export interface Launch {
  steps: Step[];
  /** The programs that were taken off the steps, such as `env` or `sh`. */
  wrappers: Word[];
  /** The files that it redirects output to. */
  outputFiles: Word[];
  packages: Package[];
  bridge?: Bridge;
  /** Variables that the command line sets, for a step or a container. */
  assignments: Assignment[];
  /** Where it asks for root: `sudo` and the like. */
  elevation?: Word;
  /** The outermost shell, which expands its own variable syntax. */
  shell?: 'posix' | 'cmd' | 'powershell';
  /** Shells or substitutions nest too deeply, or the text is too long, to follow. */
  unreadAt?: Word;
}

export function emptyLaunch(): Launch {
  return { steps: [], wrappers: [], outputFiles: [], packages: [], assignments: [] };
}

/** A file of the repository that decides what a capability does. */
export interface Script {
  /** From the repository's root. The file need not exist. */
  path: string;
  /** As the capability spells it. */
  written: string;
  /** For `package.json`, the one of its scripts that is run. */
  task?: string;
  /** It is not run itself, but says where a runner gets its packages. */
  isRegistryFile?: boolean;
}

/** By `scriptKey`, a fingerprint of the script's content, which is never shown. A missing script has none. */
export type ScriptContents = ReadonlyMap<string, string>;

export function scriptKey({ path, task }: Script): string {
  return task === undefined ? path : `${path}\0${task}`;
}

/** Of several assignments to one name, the last counts. */
export function variablesFrom(assignments: readonly Assignment[]): Variables {
  return new Map(assignments.map(({ name, value }) => [name, value.text]));
}
