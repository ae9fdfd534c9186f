import type { Document } from '../../model/document.js';
import type { ConfigFile } from '../../model/file.js';
import type { Report } from '../../model/rule.js';

/** The files that `--managed` and `--config` bring in. A repository can't silence what these decide. */
export class OrganisationFiles {
  private readonly documents: Set<Document>;

  constructor(files: readonly ConfigFile[]) {
    const own = files.filter(({ authority }) => authority === 'organisation');
    this.documents = new Set(own.map(({ document }) => document));
  }

  decide({ at, decidedBy = [], related = [], unread }: Report): boolean {
    // What wasn't read could hold anything that the organisation forbids.
    if (unread) return this.documents.size > 0;
    const nodesBehind = [at, ...decidedBy, ...related.map((location) => location.at)];
    return nodesBehind.some(({ document }) => this.documents.has(document));
  }
}
