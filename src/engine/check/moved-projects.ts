import type { Declarations } from '../../model/repository.js';
import { isWithin } from '../../text/paths.js';

type Contents = Pick<Declarations, 'servers' | 'files'>;

/** Something in a project by which it can be recognised in another folder. */
interface Trait {
  folder: string;
  /** A server's name, or a file's whole text. */
  mark: string;
}

function traitsOf({ servers, files }: Contents): Trait[] {
  return [
    ...servers.map(({ folder, name }) => ({ folder, mark: `server ${name}` })),
    ...files
      .filter(({ document }) => document.root.children.length > 0)
      .map(({ folder, document }) => ({ folder, mark: document.text })),
  ];
}

function missingFrom(traits: readonly Trait[], others: readonly Trait[]): Trait[] {
  const marksByFolder = new Map(
    [...Map.groupBy(others, ({ folder }) => folder)].map(([folder, own]) => [
      folder,
      new Set(own.map(({ mark }) => mark)),
    ]),
  );
  return traits.filter(({ folder, mark }) => !marksByFolder.get(folder)?.has(mark));
}

/**
 * For each folder that gained a server or a file which another folder lost, that other folder. A move into a subfolder
 * doesn't count, since the lists above still bind it.
 */
export function formerFolders(head: Contents, base: Contents): Map<string, string> {
  const [now, before] = [traitsOf(head), traitsOf(base)];
  const lostFrom = new Map(missingFrom(before, now).map(({ mark, folder }) => [mark, folder]));
  const moves = new Map<string, string>();
  for (const { folder, mark } of missingFrom(now, before)) {
    const former = lostFrom.get(mark);
    if (former !== undefined && !isWithin(folder, former) && !moves.has(folder)) moves.set(folder, former);
  }
  return moves;
}
