// Opens one old version as the scan opens a file of today.
import { claudeCode } from '../clients/claude-code/client.js';
import type { ClientDescription } from '../clients/description.js';
import { configuredFolder, fileKindOf, isConfigurationFile } from '../clients/file-kinds.js';
import type { FileKind } from '../clients/file-patterns.js';
import { sectionsOf } from '../clients/read-other.js';
import { tooLarge } from '../document/limits.js';
import { Documents } from '../engine/load/documents.js';
import type { Document } from '../model/document.js';
import type { ConfigFile } from '../model/file.js';
import type { Blob } from '../source/blobs.js';
import type { Entry } from '../source/tree.js';
import type { Version } from '../source/version-log.js';

/** How the versions at some path are read. */
export interface Reading extends Pick<ConfigFile, 'path' | 'origins' | 'authority'> {
  kind: FileKind;
}

/** `path` is where a client looks, and `referrers` are the manifests that send it there. */
export function readingAs(kind: FileKind, path: string, referrers: readonly string[] = []): Reading {
  return { kind, path, origins: [path, ...referrers], authority: 'found' };
}

export function readingByName(path: string): Reading | undefined {
  const kind: FileKind | undefined = isConfigurationFile(path)
    ? { role: 'configuration', syntax: 'json' }
    : fileKindOf(path);
  return kind && readingAs(kind, path);
}

export function readingLike({ path, origins, authority, role, client, document }: ConfigFile): Reading {
  const description = client === claudeCode ? undefined : (client as ClientDescription);
  return { path, origins, authority, kind: { role, syntax: document.syntax, description } };
}

export async function openVersion({ path, id }: Version, reading: Reading, blob: Blob): Promise<ConfigFile> {
  const { kind, ...place } = reading;
  const { role, syntax, description } = kind;
  const entry: Entry =
    typeof blob === 'number' ? { kind: 'refused', path, refusal: tooLarge(id) } : { kind: 'file', path, bytes: blob };
  // A shared store of documents would keep every version in memory.
  const document = (await new Documents().open(entry, syntax)) as Document;
  return {
    ...place,
    folder: configuredFolder(place.path, role),
    role,
    client: description ?? claudeCode,
    tracked: true,
    external: false,
    document,
    sections: description && sectionsOf(document.root, description),
  };
}
