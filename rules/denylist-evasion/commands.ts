import type { Launch, Word } from '../../src/model/launch.js';
import type { PolicyEntry, PolicyList } from '../../src/model/settings.js';
import { cached, firstOf, rarestPicker } from '../../src/text/collections.js';
import { type CommandIdentity, identitiesOf, meaningOf, workingFolders } from './identities.js';

/** Folders that are usually on the PATH, such as `/usr/bin/` or `node_modules/.bin/`. */
const PATH_FOLDER = /(^|\/)(s?\.?bin|nodejs|Scripts)\/$/;

/** Two programs of one name in different folders are different programs, unless both are installed for the PATH. */
function isSameProgram(a = '', b = ''): boolean {
  return a === b || a === '' || b === '' || [a, b].every((folder) => PATH_FOLDER.test(folder));
}

/** An entry that names a version, a line of versions or arguments means only servers that have them too. */
function means(entry: CommandIdentity, server: CommandIdentity, hasArgument: (text: string) => boolean): boolean {
  const versionFits = entry.version === undefined || `${server.version}.`.startsWith(`${entry.version}.`);
  return versionFits && isSameProgram(entry.folder, server.folder) && entry.args.every(hasArgument);
}

interface EntryMeaning {
  entry: PolicyEntry;
  identity: CommandIdentity;
}

type MeaningIndex = Map<string, Map<string, EntryMeaning[]>>;

const indexes = new WeakMap<PolicyList, MeaningIndex>();

/** By program or package, and by the entry's rarest argument, so that a thousand `node` entries aren't all tried. */
function indexMeanings({ entries }: PolicyList): MeaningIndex {
  const meanings = entries.flatMap((entry) =>
    entry.matcher.kind === 'serverCommand' && entry.matcher.launch
      ? meaningOf(entry.matcher.launch).map((identity) => ({ entry, identity }))
      : [],
  );
  const rarestOf = rarestPicker(meanings.flatMap(({ identity }) => identity.args));
  const index: MeaningIndex = new Map();
  for (const meaning of meanings) {
    const rarest = rarestOf(meaning.identity.args);
    for (const key of meaning.identity.keys) {
      const byArgument = cached(index, key, () => new Map<string, EntryMeaning[]>());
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
  return firstOf(identitiesOf(launch), (identity) => {
    // The empty text finds the entries that have no arguments.
    const args = new Set([...identity.args, firstFolder, '']);
    const hasArgument = (text: string): boolean => args.has(text) || folders.has(text);
    const found = firstOf(lists, (list) => {
      const byArgument = cached(indexes, list, () => indexMeanings(list)).get(identity.keys[0] ?? '');
      return firstOf(args, (arg) => byArgument?.get(arg)?.find((each) => means(each.identity, identity, hasArgument)));
    });
    return found && { entry: found.entry, word: identity.word };
  });
}
