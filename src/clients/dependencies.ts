import { projectOf } from '../model/capability.js';
import { type Document, get, getText, membersOf } from '../model/document.js';
import type { Declarations } from '../model/repository.js';
import { inFolder, lineage } from '../text/paths.js';

const SECTIONS = ['dependencies', 'devDependencies', 'optionalDependencies'];

/** Reads `package.json` in the folders where a runner would prefer the project's own copy of a package. */
export async function readDependencies(
  found: Declarations,
  open: (path: string) => Promise<Document | undefined>,
): Promise<void> {
  const preferringOwnCopy = [...found.servers, ...found.others].filter(({ launch }) =>
    launch.packages.some(({ source, exact }) => source === 'prefers-installed' && !exact),
  );
  const folders = [...new Set(preferringOwnCopy.map(projectOf).flatMap(lineage))];
  const manifests = await Promise.all(folders.map((folder) => open(inFolder(folder, 'package.json'))));
  folders.forEach((folder, at) => {
    const root = manifests[at]?.root;
    const names = SECTIONS.flatMap((section) => membersOf(get(root, section))).map(({ key }) => key ?? '');
    // A package's own command runs from its checkout.
    const ownName = get(root, 'bin') && getText(root, 'name')?.value;
    if (root) found.dependencies.set(folder, new Set(ownName ? [...names, ownName] : names));
  });
}
