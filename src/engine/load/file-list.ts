import { isAbsolute } from 'node:path';
import { claudeCode } from '../../clients/claude-code/client.js';
import { configuredFolder } from '../../clients/file-kinds.js';
import type { FileKind } from '../../clients/file-patterns.js';
import { sectionsOf } from '../../clients/read-other.js';
import { checkTotal, type Total } from '../../limits/repository.js';
import type { Document, Syntax } from '../../model/document.js';
import type { Authority, ConfigFile } from '../../model/file.js';
import type { Entry, Tree } from '../../source/tree.js';
import type { Documents } from './documents.js';

/** The configuration files of one revision, as they are opened. */
export class FileList {
  readonly files: ConfigFile[] = [];
  /** What the reader should know about files that were passed over. */
  readonly notices: string[] = [];
  /** The paths inside the repository from which policy or configuration was to be read. */
  readonly policyPaths: string[] = [];
  private readonly totals: Partial<Record<Total, number>> = {};
  private readonly paths = new Set<string>();

  constructor(
    readonly tree: Tree,
    private readonly documents: Documents,
  ) {}

  has(path: string): boolean {
    return this.paths.has(path);
  }

  add(file: ConfigFile): ConfigFile {
    this.files.push(file);
    this.paths.add(file.path);
    return file;
  }

  /** Describes a parsed file, without adding it. A file that was named governs the whole repository. */
  describe(
    path: string,
    { role, description }: FileKind,
    document: Document,
    authority: Authority = 'found',
  ): ConfigFile {
    return {
      path,
      origins: [path],
      folder: authority === 'found' ? configuredFolder(path, role) : '',
      role,
      client: description ?? claudeCode,
      authority,
      tracked: this.tree.isTracked(path) || this.tree.isTracked(document.path),
      external: isAbsolute(path),
      document,
      sections: description && sectionsOf(document.root, description),
    };
  }

  /** Every file of the revision is parsed through here. Nothing, when the entry is no file. */
  async parse(entry: Entry, syntax: Syntax): Promise<Document | undefined> {
    if (entry.kind === 'missing') return undefined;
    this.count('files', 1, entry.path);
    if (entry.kind === 'file') this.count('allText', entry.bytes.length, entry.path);
    const document = await this.documents.open(entry, syntax);
    this.count('configurationText', document?.end ?? 0, entry.path);
    this.count('values', document?.nodeCount ?? 0, entry.path);
    return document;
  }

  count(total: Total, amount: number, path: string): void {
    const sum = (this.totals[total] ?? 0) + amount;
    this.totals[total] = sum;
    checkTotal(total, sum, path);
  }

  /** Reads and describes a file of the tree, without adding it. */
  async open(path: string, kind: FileKind, entry?: Entry): Promise<ConfigFile | undefined> {
    const document = await this.parse(entry ?? (await this.tree.read(path)), kind.syntax);
    return document && this.describe(path, kind, document);
  }
}
