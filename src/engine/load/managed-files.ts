import { fileKindOf } from '../../clients/file-kinds.js';
import { DeviceFileError, deviceFormatOf } from '../../document/device/formats.js';
import { type Document, get } from '../../model/document.js';
import { ScanError } from '../../model/error.js';
import { type FileRole, ROLES } from '../../model/roles.js';
import { LIST_KEYS } from '../../model/settings.js';
import type { Entry } from '../../source/tree.js';
import { compareText } from '../../text/collections.js';
import { inFolder, parentOf } from '../../text/paths.js';
import type { FileList } from './file-list.js';
import type { NamedPath } from './named-paths.js';

export interface ManagedFile {
  path: string;
  role: FileRole;
  document: Document;
}

const DROP_IN_FOLDER = /(^|\/)managed-settings\.d$/i;

function isDropIn(path: string): boolean {
  return DROP_IN_FOLDER.test(parentOf(path));
}

/** As the client merges them: the main file, then the drop-ins by name. */
export function inMergeOrder<File>(files: Iterable<File>, pathOf: (file: File) => string): File[] {
  const byPath = [...files].sort((a, b) => compareText(pathOf(a), pathOf(b)));
  const groups = Map.groupBy(byPath, (file) => isDropIn(pathOf(file)));
  return [...(groups.get(false) ?? []), ...(groups.get(true) ?? [])];
}

/** Going by the name within the folder, so that the folder's own name doesn't matter. */
function managedRole(path: string): FileRole | undefined {
  const segments = path.split('/');
  const role = fileKindOf(segments.slice(isDropIn(path) ? -2 : -1).join('/'))?.role;
  return role && ROLES[role].isManaged ? role : undefined;
}

function roleByContent({ root }: Document): FileRole {
  return get(root, 'mcpServers') && !Object.values(LIST_KEYS).some((key) => get(root, key))
    ? 'managed-servers'
    : 'managed-settings';
}

/**
 * A property list or a registry file is read as the JSON that it stands for, line for line. The rules and masking then
 * treat it just as they treat managed-settings.json.
 */
async function readDeviceFile(entry: Entry, list: FileList): Promise<Document | undefined> {
  const format = entry.kind === 'file' && deviceFormatOf(entry.path, entry.bytes);
  if (!format) return undefined;
  try {
    const document = await list.parse({ ...entry, bytes: Buffer.from(await format.toJson(entry.bytes)) }, 'json');
    return document && Object.assign(document, { isIndirect: true });
  } catch (error) {
    if (!(error instanceof DeviceFileError)) throw error;
    throw new ScanError(`cannot read ${entry.path} as ${format.label}: ${error.message}`);
  }
}

/** The drop-in folder may be a link. One that can't be followed stands for its unknown files. */
async function dropInsAt(named: NamedPath, folder: string): Promise<string[]> {
  const entry = await named.read(folder);
  if (entry.kind !== 'folder') return entry.kind === 'refused' ? [folder] : [];
  return named
    .namesIn(entry.path)
    .map((name) => inFolder(folder, name))
    .filter(managedRole);
}

async function managedPathsIn(named: NamedPath, folder: string): Promise<string[]> {
  const children = named.namesIn(folder).map((name) => inFolder(folder, name));
  const dropInFolders = children.filter((path) => DROP_IN_FOLDER.test(path));
  const dropIns = await Promise.all(dropInFolders.map((path) => dropInsAt(named, path)));
  return [...children.filter(managedRole), ...dropIns.flat()];
}

/** The managed files of a folder laid out like /etc/claude-code, or the one file that is named. */
export async function readManagedFiles(named: NamedPath, list: FileList): Promise<ManagedFile[]> {
  const entry = await named.read(named.path);
  const delivered = managedRole(named.path) ? undefined : await readDeviceFile(entry, list);
  if (delivered) return [{ path: named.path, role: 'managed-settings', document: delivered }];
  const paths = entry.kind === 'folder' ? await managedPathsIn(named, entry.path) : [named.path];
  const files: ManagedFile[] = [];
  for (const path of inMergeOrder(paths, (each) => each)) {
    const document = await list.parse(await named.read(path), 'json');
    if (document) files.push({ path, role: managedRole(path) ?? roleByContent(document), document });
  }
  return files;
}
