import { cached, compareText, firstPositionWhere } from '../text/collections.js';
import { type PathTest } from './tree.js';

/** A path, and what git says about it. */
export type Row = readonly [path: string, record: string];

function startsOfRows(text: string): number[] {
  const starts = [0];
  for (let end = text.indexOf('\0'); end >= 0; end = text.indexOf('\0', end + 1)) starts.push(end + 1);
  return starts;
}

/**
 * Rows in the order of their paths, kept as the text that git printed. A scan asks for few of a large repository's
 * paths, and a string for each of the others would cost more than the scan.
 */
export class Rows {
  readonly count: number;
  /** Where each row begins, and then where the last one ends. */
  private readonly starts: number[];
  private readonly selections = new WeakMap<PathTest, readonly string[]>();

  private constructor(
    private readonly text: string,
    private readonly separator: string,
  ) {
    this.starts = startsOfRows(text);
    this.count = this.starts.length - 1;
  }

  /** Of several rows for one path, the last counts. */
  static of(rows: Iterable<Row>): Rows {
    const sorted = [...new Map(rows)].sort(([a], [b]) => compareText(a, b));
    return new Rows(sorted.map(([path, record]) => `${record}\t${path}\0`).join(''), '\t');
  }

  /** Each row is a record, the `separator`, a path and a NUL. A tree can be made to list them in any order. */
  static parse(output: string, separator: string): Rows {
    const rows = new Rows(output, separator);
    return rows.isAscending() ? rows : Rows.of(rows.all());
  }

  all(): Row[] {
    return Array.from({ length: this.count }, (_, at) => [this.pathAt(at), this.recordAt(at)]);
  }

  get(path: string): string | undefined {
    const at = this.positionOf(path);
    return at < this.count && this.pathAt(at) === path ? this.recordAt(at) : undefined;
  }

  /** The answer is kept for as long as the test is. */
  pathsWhere(holds: PathTest): readonly string[] {
    return cached(this.selections, holds, () => this.pathsBetween(0, this.count, holds));
  }

  /** The paths whose row starts with a match of the pattern. */
  pathsOfRows(pattern: RegExp): string[] {
    const sticky = new RegExp(pattern, 'y');
    const paths: string[] = [];
    for (let at = 0; at < this.count; at++) {
      sticky.lastIndex = this.starts[at] as number;
      if (sticky.test(this.text)) paths.push(this.pathAt(at));
    }
    return paths;
  }

  below(folder: string): string[] {
    if (folder === '') return this.pathsBetween(0, this.count);
    // All that lies below `a` sorts from `a/` up to `a0`, because "0" is the character after "/".
    return this.pathsBetween(this.positionOf(`${folder}/`), this.positionOf(`${folder}0`));
  }

  private pathsBetween(first: number, end: number, holds: PathTest = () => true): string[] {
    const paths: string[] = [];
    for (let at = first; at < end; at++) {
      const path = this.pathAt(at);
      if (holds(path)) paths.push(path);
    }
    return paths;
  }

  private isAscending(): boolean {
    let previous = '';
    for (let at = 0; at < this.count; at++) {
      const path = this.pathAt(at);
      if (path <= previous) return false;
      previous = path;
    }
    return true;
  }

  /** The first row whose path does not sort before this one. */
  private positionOf(path: string): number {
    return firstPositionWhere(this.count, (at) => this.pathAt(at) >= path);
  }

  private pathAt(at: number): string {
    return this.text.slice(this.endOfRecord(at) + 1, (this.starts[at + 1] as number) - 1);
  }

  private recordAt(at: number): string {
    return this.text.slice(this.starts[at], this.endOfRecord(at));
  }

  private endOfRecord(at: number): number {
    return this.text.indexOf(this.separator, this.starts[at]);
  }
}
