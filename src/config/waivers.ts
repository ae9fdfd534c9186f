import type { Layer, Waiver } from '../model/configuration.js';
import { cached } from '../text/collections.js';
import { GlobIndex, plainGlob } from './glob-index.js';

/** What a waiver is matched against. */
export interface Waivable {
  /** All the paths by which clients reach the text. */
  files: string[];
  server?: string;
  key: string;
  /** Set for a finding from history. */
  commit?: string;
}

/** One layer's waivers, arranged so that thousands of them, for as many servers or files, stay quick to search. */
class WaiverIndex {
  private readonly byServer = new Map<string, GlobIndex<Waiver>>();
  private readonly byServerAndFiles = new Map<string, Waiver[]>();

  constructor({ waivers }: Layer) {
    const inForce = waivers.filter(({ expired }) => !expired);
    const groups = Map.groupBy(inForce, ({ rule, server }) => `${rule} ${server.includes('*') ? '*' : server}`);
    for (const [group, members] of groups) {
      const entries = members.flatMap((item) =>
        (item.globs.length > 0 ? item.globs : ['**']).map((glob) => ({ glob: plainGlob(glob), item })),
      );
      this.byServer.set(group, new GlobIndex(entries));
    }
  }

  covering(rule: string, { files, server = '', key, commit = '' }: Waivable): Waiver[] {
    const candidates = [...new Set(['*', server])].flatMap((name) => this.forFiles(`${rule} ${name}`, files));
    return candidates.filter(
      (waiver) => waiver.coversServer(server) && waiver.coversKey(key) && commit.startsWith(waiver.commit ?? ''),
    );
  }

  private forFiles(group: string, files: string[]): Waiver[] {
    const index = this.byServer.get(group);
    if (!index) return [];
    return cached(this.byServerAndFiles, [group, ...files].join('\0'), () =>
      index.candidatesFor(files[0] ?? '').filter(({ coversFile }) => files.every(coversFile)),
    );
  }
}

const waiverIndexes = new WeakMap<Layer, WaiverIndex>();

/** The waivers in force that cover a finding of this rule. */
export function waiversFor(layers: readonly Layer[], rule: string, finding: Waivable): Waiver[] {
  return layers.flatMap((layer) => cached(waiverIndexes, layer, () => new WaiverIndex(layer)).covering(rule, finding));
}
