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
}

export interface Package {
  ecosystem: 'npm' | 'pypi' | 'oci' | 'git';
  /** Normalised, so that two spellings of one package are equal. */
  name: string;
  /** A version, range, tag, ref or digest, as asked for. */
  version?: string;
  exact: boolean;
  /** `prefers-installed` runners use the project's own copy when there is one. */
  source: 'fetched' | 'prefers-installed' | 'installed';
  word: Word;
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
  scopes: Word[];
  /** Whether it expands `${NAME}` in its headers by itself. */
  expandsHeaders: boolean;
}

/** What a command line really runs. */
export interface Launch {
  steps: Step[];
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
