import { parseText, refusedDocument } from '../document/parse.js';
import { cached } from '../model/collections.js';
import type { Document, Syntax } from '../model/document.js';
import { Redactor } from '../secrets/redactor.js';
import type { Entry } from '../source/tree.js';

const utf8 = new TextDecoder();

/** Parses each text once, however many revisions or links lead to it. */
export class Documents {
  readonly redactor = new Redactor();
  private readonly parsed = new Map<string, Map<string, Promise<Document>>>();

  /** Nothing, when the entry is no file. */
  open(entry: Entry, syntax: Syntax): Promise<Document | undefined> {
    if (entry.kind === 'refused') return Promise.resolve(refusedDocument(entry.path, syntax, entry.refusal));
    if (entry.kind !== 'file') return Promise.resolve(undefined);
    const text = utf8.decode(entry.bytes);
    const versions = cached(this.parsed, `${syntax}:${entry.path}`, () => new Map<string, Promise<Document>>());
    return cached(versions, text, () => parseText(entry.path, syntax, text));
  }
}
