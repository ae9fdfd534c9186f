import { cached } from '../../src/model/collections.js';
import type { Launch, Word } from '../../src/model/launch.js';
import { baseName } from '../../src/model/paths.js';
import type { PolicyEntry, PolicyList } from '../../src/model/settings.js';

/** What a command comes down to, whichever runner or wrapper starts it. */
interface Identity {
  keys: string[];
  version?: string;
  /** The folder of a program that is given by its path. */
  folder?: string;
  args: string[];
  word: Word;
}

/** Alone, these name no server. */
const GENERAL_PROGRAM =
  /^(node|bun|deno|python[\d.]*|ruby|php|java|dotnet|go|cargo|npx|npm|pnpm|yarn|bunx|uvx?|pipx|docker|podman|(ba|z)?sh|cmd|pwsh|powershell)$/;

function plain({ text }: Word): string {
  return text.replaceAll('\\', '/').replace(/^\.\//, '');
}

function identitiesOf({ packages, steps }: Launch, isEntry: boolean): Identity[] {
  const ofPackages = packages.map(({ ecosystem, name, version, exact, args, word }) => ({
    // An installed package is also started by its bare name.
    keys: [`${ecosystem}:${name}`, ...(isEntry && ecosystem !== 'oci' && !exact ? [`run:${name}`] : [])],
    version: exact ? version?.replace(/^v/, '') : undefined,
    args: args.map(plain),
    word,
  }));
  // An entry means the program that its script ends in, not a `cd` on the way there.
  const meant = isEntry ? (packages.length > 0 ? [] : steps.slice(-1)) : steps;
  const ofSteps = meant
    .filter(
      ({ program, args }) =>
        !GENERAL_PROGRAM.test(program) || args.some(({ text }) => !text.startsWith('-') && text !== 'run'),
    )
    .map(({ program, word, args }) => ({
      keys: [
        `run:${program.replace(/^python[\d.]*$/, 'python')}`,
        ...(isEntry && !GENERAL_PROGRAM.test(program) ? [`npm:${program}`, `pypi:${program}`] : []),
      ],
      folder: plain(word).slice(0, -baseName(plain(word)).length),
      args: args.map(plain),
      word,
    }));
  return [...ofPackages, ...ofSteps];
}

/** Two programs of one name in different folders are different programs, unless both are installed for the PATH. */
function isSameProgram(a = '', b = ''): boolean {
  return a === b || a === '' || b === '' || [a, b].every((folder) => /(^|\/)s?\.?bin\/$/.test(folder));
}

/** An entry that names a version or arguments means only servers that have them too. */
function means(entry: Identity, server: Identity, serverArgs: ReadonlySet<string>): boolean {
  const versionFits = entry.version === undefined || entry.version === server.version;
  return versionFits && isSameProgram(entry.folder, server.folder) && entry.args.every((arg) => serverArgs.has(arg));
}

type Index = Map<string, { entry: PolicyEntry; identity: Identity }[]>;

const indexes = new WeakMap<PolicyList, Index>();

/** By program or package, and by the entry's last argument, so that a thousand `node` entries aren't all tried. */
function indexOf(list: PolicyList): Index {
  return cached(indexes, list, () => {
    const index: Index = new Map();
    for (const entry of list.entries) {
      for (const identity of entry.matcher.kind === 'serverCommand' ? identitiesOf(entry.matcher.launch, true) : []) {
        for (const key of identity.keys)
          cached(index, `${key} ${identity.args.at(-1) ?? ''}`, () => []).push({ entry, identity });
      }
    }
    return index;
  });
}

/** The `serverCommand` entry that plainly means this launch, and the word that gives it away. */
export function commandEntryMeaning(
  lists: readonly PolicyList[],
  launch: Launch,
): { entry: PolicyEntry; word: Word } | undefined {
  for (const identity of lists.length > 0 ? identitiesOf(launch, false) : []) {
    const args = new Set([...identity.args, '']);
    for (const index of lists.map(indexOf)) {
      const candidates = [...args].flatMap((arg) => index.get(`${identity.keys[0]} ${arg}`) ?? []);
      const found = candidates.find((candidate) => means(candidate.identity, identity, args));
      if (found) return { entry: found.entry, word: identity.word };
    }
  }
  return undefined;
}
