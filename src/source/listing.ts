import { type Row, Rows } from './rows.js';
import { type PathTest } from './tree.js';

/** Among the changes, the record of a path that was taken out. */
const REMOVED = '';

/** What git says about each path, with any changes laid over it. Listings that differ only in those share the rest. */
export class Listing {
  private constructor(
    private readonly listed: Rows,
    private readonly changes: Rows,
  ) {}

  /** Parses lines that each end in a NUL, and have their record before the first `separator`. */
  static parse(output: string, separator: string): Listing {
    return new Listing(Rows.parse(output, separator), Rows.of([]));
  }

  /** The same listing with these paths added or replaced. One with no record is taken out. */
  with(changes: ReadonlyMap<string, string | undefined>): Listing {
    const rows = Array.from(changes, ([path, record = REMOVED]): Row => [path, record]);
    return new Listing(this.listed, Rows.of([...this.changes.all(), ...rows]));
  }

  isEmpty(): boolean {
    return this.listed.count <= this.changes.count && this.below('') === undefined;
  }

  get(path: string): string | undefined {
    const record = this.changes.get(path) ?? this.listed.get(path);
    return record === REMOVED ? undefined : record;
  }

  has(path: string): boolean {
    return this.get(path) !== undefined;
  }

  pathsWhere(holds: PathTest): readonly string[] {
    return this.select((rows) => rows.pathsWhere(holds));
  }

  /** The paths whose record starts with a match of the pattern. */
  pathsOfRecords(pattern: RegExp): readonly string[] {
    return this.select((rows) => rows.pathsOfRows(pattern));
  }

  /** The paths below a folder. Nothing, if there are none. */
  below(folder: string): readonly string[] | undefined {
    const paths = this.select((rows) => rows.below(folder));
    return paths.length > 0 ? paths : undefined;
  }

  private select(pathsIn: (rows: Rows) => readonly string[]): readonly string[] {
    if (this.changes.count === 0) return pathsIn(this.listed);
    const unchanged = pathsIn(this.listed).filter((path) => this.changes.get(path) === undefined);
    const changed = pathsIn(this.changes).filter((path) => this.has(path));
    return [...unchanged, ...changed].sort();
  }
}
