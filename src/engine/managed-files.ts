import { kindOf } from '../clients/file-kinds.js';
import { compareText } from '../model/collections.js';
import { type Document, get } from '../model/document.js';
import type { Role } from '../model/file.js';
import { parentOf } from '../model/paths.js';
import { LIST_KEYS } from '../model/settings.js';
import type { Documents } from './documents.js';
import type { NamedPath } from './named-paths.js';

export interface ManagedFile {
  path: string;
  role: Role;
  document: Document;
}

function isDropIn(path: string): boolean {
  return /(^|\/)managed-settings\.d$/i.test(parentOf(path));
}

/** As the client merges them: the main file, then the drop-ins by name. */
export function inMergeOrder(a: string, b: string): number {
  return Number(isDropIn(a)) - Number(isDropIn(b)) || compareText(a, b);
}

/** Going by the name within the folder, so that the folder's own name doesn't matter. */
function managedRole(path: string): Role | undefined {
  const role = kindOf(
    path
      .split('/')
      .slice(isDropIn(path) ? -2 : -1)
      .join('/'),
  )?.role;
  return role === 'managed-settings' || role === 'managed-servers' ? role : undefined;
}

function roleByContent({ root }: Document): Role {
  return get(root, 'mcpServers') && !Object.values(LIST_KEYS).some((key) => get(root, key))
    ? 'managed-servers'
    : 'managed-settings';
}

/** The managed files of a folder laid out like /etc/claude-code, or the one file that is named. */
export async function readManagedFiles(named: NamedPath, documents: Documents): Promise<ManagedFile[]> {
  const entry = await named.read(named.path);
  const belongs = (path: string, folder: string): boolean =>
    (parentOf(path) === folder || (isDropIn(path) && parentOf(parentOf(path)) === folder)) &&
    managedRole(path) !== undefined;
  const paths =
    entry.kind === 'folder' ? named.list(entry.path).filter((path) => belongs(path, entry.path)) : [named.path];
  const files = await Promise.all(
    paths.sort(inMergeOrder).map(async (path) => {
      const document = await documents.open(await named.read(path), 'json');
      return document ? [{ path, role: managedRole(path) ?? roleByContent(document), document }] : [];
    }),
  );
  return files.flat();
}
