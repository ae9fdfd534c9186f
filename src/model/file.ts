import type { ReferenceForm } from '../text/references.js';
import type { Document, Node } from './document.js';
import type { FileRole } from './roles.js';

export interface Client {
  id: string;
  name: string;
  /** The reference forms that it expands, the usual one first. */
  expands: readonly ReferenceForm[];
  /** Whether `expands` comes from the vendor; only then are references rewritten. */
  expansionVerified: boolean;
  /** Its `type` for Streamable HTTP, where that is not `http`. */
  httpType?: string;
  /** Whether Claude Code may be what reads the file, under settings that the repository doesn't show. */
  mayBeClaudeCode?: boolean;
}

/** Who stands behind a file: `--managed` or `--config`, the repository's `managed` setting, or nobody in particular. */
export type Authority = 'organisation' | 'configured' | 'found';

export interface ConfigFile {
  /** Where the client looks for it. A link can put its document elsewhere. Absolute when outside the repository. */
  path: string;
  /** Its own path, and those of the manifests that point to it. It is excluded only if they all are. */
  origins: string[];
  /** The folder that it configures. */
  folder: string;
  role: FileRole;
  client: Client;
  authority: Authority;
  tracked: boolean;
  external: boolean;
  document: Document;
  /** In a file that is mostly about other things, the parts that concern MCP. */
  sections?: Node[];
}

export const SYNTAX_ERROR = 'its file has a syntax error';

/** The file was refused or does not parse. */
export function isUnreadable({ document }: ConfigFile): boolean {
  return document.refusal !== undefined || document.syntaxFault !== undefined;
}

/** Links can lead several paths, and several clients, to one text. */
export function filesByDocument(files: readonly ConfigFile[]): Map<Document, ConfigFile[]> {
  return Map.groupBy(files, ({ document }) => document);
}
