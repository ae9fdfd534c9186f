import { cached, groupBy } from '../text/collections.js';
import { type Matcher, wildcard } from '../text/wildcard.js';
import { MASK } from '../text/wording.js';
import { changedFields, type Definition, normalise } from './definition.js';
import { canonical, descendantsOf, itemsOf, membersOf, type Node } from './document.js';

/** Begins the text that stands in `approved` for a value which could be a credential. */
export const DIGEST_PREFIX = 'sha256:mcpolint:';

const STAND_IN = new RegExp(`^(${DIGEST_PREFIX}[\\da-f]{64})(?: (.*))?$`, 's');

/** After the digest comes what masking leaves of the text, so that a reviewer still sees a host or an option's name. */
export function standInFor(digest: string, masked: string): string {
  return masked === MASK ? digest : `${digest} ${masked}`;
}

/** A server's definition, under its file and its name. */
export interface Approvable {
  file: string;
  name: string;
  definition: Definition;
}

/** One definition under `approved`, as it is written there. */
export interface ApprovalRecord extends Approvable {
  node: Node;
}

type Respelling = (text: string) => string;

/** A message names the fields that differ from the nearest of this many definitions, the newest ones. */
const MOST_COMPARED = 20;

/** The value with every string in it respelt, and every key. */
export function respellTexts<Value>(value: Value, respell: Respelling): Value {
  if (typeof value === 'string') return respell(value) as Value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item: unknown) => respellTexts(item, respell)) as Value;
  const members = Object.entries(value).map(([key, item]) => [respell(key), respellTexts<unknown>(item, respell)]);
  return Object.fromEntries(members) as Value;
}

function placeKey({ file, name }: Approvable): string {
  return `${file}\0${name}`;
}

/** Equal for equal definitions under one file and name. */
export function approvalKey(approvable: Approvable): string {
  return `${placeKey(approvable)}\0${canonical(normalise(approvable.definition))}`;
}

function recordsUnder(approved: Node): ApprovalRecord[] {
  return membersOf(approved).flatMap((file) =>
    membersOf(file).flatMap((name) =>
      itemsOf(name).map((node) => ({
        file: file.key ?? '',
        name: name.key ?? '',
        definition: node.value as Definition,
        node,
      })),
    ),
  );
}

/** The `approved` of one configuration, arranged so that a look-up doesn't grow with its size. */
export class Approvals {
  readonly records: ApprovalRecord[];
  /** For each digest in the file, the tests of what the records show of its text. */
  private readonly digests = new Map<string, Matcher[]>();
  private readonly knownDigests = new Map<string, string>();
  private readonly byContent: Map<string, ApprovalRecord[]>;
  private readonly byPlace: Map<string, Approvable[]>;

  /** `digestOf` may be left out when the file holds no digest, which spares loading the hash function. */
  constructor(
    approved: Node,
    private readonly digestOf?: Respelling,
  ) {
    this.records = recordsUnder(approved);
    const texts = new Set(digestOf ? descendantsOf(approved).flatMap(({ key, value }) => [key, value]) : []);
    for (const text of texts) {
      const [, digest, masked = MASK] = (typeof text === 'string' && STAND_IN.exec(text)) || [];
      if (digest) cached(this.digests, digest, () => []).push(wildcard(masked, MASK));
    }
    const comparable = new Map(this.records.map((record) => [record, this.comparableRecord(record)]));
    this.byContent = groupBy(this.records, (record) => approvalKey(comparable.get(record) ?? record));
    this.byPlace = groupBy(comparable.values(), placeKey);
  }

  /** The records that approve the server. */
  recordsFor(server: Approvable): ApprovalRecord[] {
    return this.byContent.get(approvalKey(this.comparableServer(server))) ?? [];
  }

  /** Whether a record of another revision stands here too. */
  hasRecord(record: Approvable): boolean {
    return this.byContent.has(approvalKey(this.comparableRecord(record)));
  }

  /** For each recent record under the server's file and name, the fields in which the server differs from it. */
  differencesFrom(server: Approvable): string[][] {
    const comparable = this.comparableServer(server);
    const recent = (this.byPlace.get(placeKey(comparable)) ?? []).slice(-MOST_COMPARED);
    return recent.map(({ definition }) => changedFields(definition, comparable.definition));
  }

  /** A text that is recorded as a digest anywhere is compared as that digest everywhere. */
  private asRecorded(text: string): string {
    const digest = cached(this.knownDigests, text, () => this.digestOf?.(text) ?? text);
    if (text.startsWith(DIGEST_PREFIX)) return digest;
    // A record that shows a reviewer one address and holds the digest of another approves neither.
    return this.digests.get(digest)?.every((isShownTruly) => isShownTruly(text)) ? digest : text;
  }

  private comparable({ file, name, definition }: Approvable, respell: Respelling): Approvable {
    if (this.digests.size === 0) return { file, name, definition };
    return { file: respell(file), name: respell(name), definition: respellTexts(normalise(definition), respell) };
  }

  /** A server that spells out a digest is digested in turn, so that it can't pass for the value behind that digest. */
  private comparableServer(server: Approvable): Approvable {
    return this.comparable(server, (text) => this.asRecorded(text));
  }

  private comparableRecord(record: Approvable): Approvable {
    return this.comparable(record, (text) => STAND_IN.exec(text)?.[1] ?? this.asRecorded(text));
  }
}
