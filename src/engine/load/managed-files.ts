import { fileKindOf } from '../../clients/file-kinds.js';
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

/** The forms in which device management delivers policy, by the file's name and by how its content begins. */
const DEVICE_FORMATS = [
  { label: 'a property list', name: /\.(plist|mobileconfig)$/i, start: /^\W*(bplist|<\?xml|<!DOCTYPE plist|<plist)/ },
  { label: 'a Windows registry file', name: /\.reg$/i, start: /^\W*(Windows Registry Editor|REGEDIT4)/ },
];

function isDropIn(path: string): boolean {
  return DROP_IN_FOLDER.test(parentOf(path));
}

/** As the client merges them: the main file, then the drop-ins by name. */
export function inMergeOrder(a: string, b: string): number {
  return Number(isDropIn(a)) - Number(isDropIn(b)) || compareText(a, b);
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

/** Read as JSON, such a file would pass for broken managed settings, though the client reads it well. */
function rejectDeviceFormats(path: string, entry: Entry): void {
  // Registry files are usually UTF-16, in which every other byte of their heading is zero.
  const firstBytes = entry.kind === 'file' ? entry.bytes.subarray(0, 100).filter((byte) => byte !== 0) : [];
  const beginning = String.fromCharCode(...firstBytes);
  const format = DEVICE_FORMATS.find(({ name, start }) => name.test(path) || start.test(beginning));
  if (format) {
    throw new ScanError(`cannot read ${path}: it is ${format.label}, so name the same settings as a JSON file instead`);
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
  if (entry.kind !== 'folder' && !managedRole(named.path)) rejectDeviceFormats(named.path, entry);
  const paths = entry.kind === 'folder' ? await managedPathsIn(named, entry.path) : [named.path];
  const files: ManagedFile[] = [];
  for (const path of paths.sort(inMergeOrder)) {
    const document = await list.parse(await named.read(path), 'json');
    if (document) files.push({ path, role: managedRole(path) ?? roleByContent(document), document });
  }
  return files;
}
