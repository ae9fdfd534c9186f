import type { Launch, Package, Step, Word } from '../../src/model/launch.js';
import type { PolicyEntry, PolicyList } from '../../src/model/settings.js';
import { cached, firstOf } from '../../src/text/collections.js';
import { baseName } from '../../src/text/paths.js';

/** What a command comes down to, whichever runner or wrapper starts it. */
interface Identity {
  /** Its ecosystem and name. For an entry, also the other ways in which the same thing is started. */
  keys: string[];
  version?: string;
  /** The folder of a program that is given by its path. */
  folder?: string;
  args: string[];
  word: Word;
}

/** Alone, these name no server. */
const GENERAL_PROGRAM =
  /^(node|bun|deno|python|ruby|php|java|dotnet|go|cargo|npx|npm|pnpm|yarn|bunx|uvx?|pipx|docker|podman|(ba|z)?sh|cmd|pwsh|powershell)$/;

/** Saying which transport to use doesn't make it another server. */
const NEUTRAL_ARGUMENT = /^((--)?stdio|--transport|-y|--yes|--)$/;

function plain(text: string): string {
  return text.replaceAll('\\', '/').replace(/^\.\//, '');
}

function argumentsOf(args: readonly Word[]): string[] {
  return args
    .flatMap(({ text }) => /^(--[\w-]+)=(.*)$/s.exec(text)?.slice(1) ?? text)
    .filter((text) => !NEUTRAL_ARGUMENT.test(text))
    .map(plain);
}

function ofPackage({ ecosystem, name, version = '', exact, args, word }: Package): Identity {
  const namesVersion = exact || /^[v^~<>=!]*\d/.test(version);
  return {
    // An installed package is also started by its bare name.
    keys: [`${ecosystem}:${name}`, ...(ecosystem === 'oci' || namesVersion ? [] : [`run:${name}`])],
    version: namesVersion ? version.replace(/^v/, '') : undefined,
    args: argumentsOf(args),
    word,
  };
}

function ofStep({ program, word, args }: Step): Identity[] {
  const name = program.replace(/^(py|python[\d.]*)$/, 'python');
  const isGeneral = GENERAL_PROGRAM.test(name);
  if (isGeneral && args.every(({ text }) => text.startsWith('-') || text === 'run')) return [];
  const path = plain(word.text);
  const keys = [`run:${name}`, ...(isGeneral ? [] : [`npm:${name}`, `pypi:${name}`])];
  return [{ keys, folder: path.slice(0, -baseName(path).length), args: argumentsOf(args), word }];
}

/** Where the command goes before it starts its program: `main.py` in one folder is not `main.py` in another. */
function workingFolders({ steps }: Launch): string[] {
  return steps.flatMap(({ program, args }) => {
    const words = argumentsOf(args);
    return program === 'cd' ? words : words.filter((_, at) => /^--(directory|project)$/.test(words[at - 1] ?? ''));
  });
}

/** An entry means what its command ends in, not a wrapper or a `cd` on the way there. */
function meaningOf(launch: Launch): Identity[] {
  const step = launch.steps.at(-1);
  const last = launch.packages.find(({ ecosystem }) => ecosystem === 'oci') ?? launch.packages.at(-1);
  const isOfLastStep =
    last && (last.word === step?.word || step?.args.some(({ text }) => text.endsWith(last.word.text)));
  if (last && (isOfLastStep || last.ecosystem === 'oci')) return [ofPackage(last)];
  return (step ? ofStep(step) : []).map((each) => ({ ...each, args: [...workingFolders(launch), ...each.args] }));
}

/** Two programs of one name in different folders are different programs, unless both are installed for the PATH. */
function isSameProgram(a = '', b = ''): boolean {
  return a === b || a === '' || b === '' || [a, b].every((folder) => /(^|\/)(s?\.?bin|nodejs|Scripts)\/$/.test(folder));
}

/** An entry that names a version, a line of versions or arguments means only servers that have them too. */
function means(entry: Identity, server: Identity, hasArgument: (text: string) => boolean): boolean {
  const fits = entry.version === undefined || `${server.version}.`.startsWith(`${entry.version}.`);
  return fits && isSameProgram(entry.folder, server.folder) && entry.args.every(hasArgument);
}

type Index = Map<string, Map<string, { entry: PolicyEntry; identity: Identity }[]>>;

const indexes = new WeakMap<PolicyList, Index>();

/** By program or package, and by the entry's rarest argument, so that a thousand `node` entries aren't all tried. */
function indexOf({ entries }: PolicyList): Index {
  const meanings = entries.flatMap((entry) =>
    entry.matcher.kind === 'serverCommand' && entry.matcher.launch
      ? meaningOf(entry.matcher.launch).map((identity) => ({ entry, identity }))
      : [],
  );
  const uses = new Map<string, number>();
  for (const arg of meanings.flatMap(({ identity }) => identity.args)) uses.set(arg, (uses.get(arg) ?? 0) + 1);
  const index: Index = new Map();
  for (const meaning of meanings) {
    const [rarest = ''] = meaning.identity.args.toSorted((a, b) => (uses.get(a) ?? 0) - (uses.get(b) ?? 0));
    for (const key of meaning.identity.keys) {
      const byArgument = cached(index, key, () => new Map<string, typeof meanings>());
      cached(byArgument, rarest, () => []).push(meaning);
    }
  }
  return index;
}

/** The `serverCommand` entry that plainly means this launch, and the word that gives it away. */
export function commandEntryMeaning(
  lists: readonly PolicyList[],
  launch: Launch,
): { entry: PolicyEntry; word: Word } | undefined {
  const folders = new Set(workingFolders(launch));
  const [firstFolder = ''] = folders;
  return firstOf([...launch.packages.map(ofPackage), ...launch.steps.flatMap(ofStep)], (identity) => {
    const args = new Set([...identity.args, firstFolder, '']);
    const hasArgument = (text: string): boolean => args.has(text) || folders.has(text);
    const found = firstOf(lists, (list) => {
      const byArgument = cached(indexes, list, () => indexOf(list)).get(identity.keys[0] ?? '');
      return firstOf(args, (arg) => byArgument?.get(arg)?.find((each) => means(each.identity, identity, hasArgument)));
    });
    return found && { entry: found.entry, word: identity.word };
  });
}
