import type { Approvable, ApprovalRecord, Approvals, Place } from '../model/approvals.js';
import type { Definition } from '../model/capability.js';
import { changedFields, normalise } from '../model/definition.js';
import { canonical, descendantsOf, itemsOf, membersOf, type Node } from '../model/document.js';
import { cached } from '../text/collections.js';
import { type Matcher, wildcard } from '../text/wildcard.js';
import { MASK } from '../text/wording.js';
import { DIGEST_PREFIX, parseStandIn, type Respelling, respellTexts } from './stand-ins.js';

/** A message names the fields that differ from the nearest of this many definitions, the newest ones. */
const MOST_COMPARED = 20;

/** Servers are recorded by file and name. */
function serverRecordsUnder(approved: Node): ApprovalRecord[] {
  return membersOf(approved).flatMap((file) =>
    membersOf(file).flatMap((name) =>
      itemsOf(name).map((node) => ({
        place: { file: file.key, name: name.key },
        definition: node.value as Definition,
        node,
      })),
    ),
  );
}

/** Any other record is one object, with its place beside its definition. */
function otherRecordsUnder(list: Node): ApprovalRecord[] {
  return itemsOf(list).map((node) => {
    const { folder, when, ...definition } = node.value as Definition & Place;
    return { place: { folder, when }, definition, node };
  });
}

function contentKey({ definition }: Approvable): string {
  return canonical(normalise(definition));
}

function placeKey({ place }: Approvable): string {
  return canonical([place.file, place.name, place.folder, place.when]);
}

/** The approvals under one key of one configuration, arranged so that a look-up doesn't grow with its size. */
export class ApprovalIndex implements Approvals {
  readonly records: ApprovalRecord[];
  /** For each digest in the file, the tests of what the records show of its text. */
  private readonly digests = new Map<string, Matcher[]>();
  private readonly knownDigests = new Map<string, string>();
  private readonly byContent: Map<string, ApprovalRecord[]>;
  private readonly byPlace: Map<string, Approvable[]>;
  private readonly wholeRecords: Set<string>;

  /** `digestOf` may be left out when the file holds no digest, which spares loading the hash function. */
  constructor(
    approved: Node,
    private readonly digestOf?: Respelling,
  ) {
    this.records = approved.type === 'array' ? otherRecordsUnder(approved) : serverRecordsUnder(approved);
    const texts = new Set(digestOf ? descendantsOf(approved).flatMap(({ key, value }) => [key, value]) : []);
    for (const text of texts) {
      const standIn = parseStandIn(text);
      if (standIn) cached(this.digests, standIn.digest, () => []).push(wildcard(standIn.masked, MASK));
    }
    const comparable = new Map(this.records.map((record) => [record, this.comparableRecord(record)]));
    this.byContent = Map.groupBy(this.records, (record) => contentKey(comparable.get(record) ?? record));
    this.byPlace = Map.groupBy(comparable.values(), placeKey);
    this.wholeRecords = new Set([...comparable.values()].map((record) => placeKey(record) + contentKey(record)));
  }

  recordsOf(definition: Definition): ApprovalRecord[] {
    return this.byContent.get(contentKey(this.comparableInUse({ definition, place: {} }))) ?? [];
  }

  spells(recorded: string, text: string): boolean {
    return this.digests.size === 0 ? recorded === text : this.inRecord(recorded) === this.asRecorded(text);
  }

  hasRecord(record: Approvable): boolean {
    const comparable = this.comparableRecord(record);
    return this.wholeRecords.has(placeKey(comparable) + contentKey(comparable));
  }

  differencesFrom(approvable: Approvable): string[][] {
    const comparable = this.comparableInUse(approvable);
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

  private inRecord(text: string): string {
    return parseStandIn(text)?.digest ?? this.asRecorded(text);
  }

  private comparable({ place, definition }: Approvable, respell: Respelling): Approvable {
    if (this.digests.size === 0) return { place, definition };
    return { place: respellTexts(place, respell), definition: respellTexts(normalise(definition), respell) };
  }

  /** A definition that spells out a digest is digested in turn, so that it can't pass for the value behind that digest. */
  private comparableInUse(approvable: Approvable): Approvable {
    return this.comparable(approvable, (text) => this.asRecorded(text));
  }

  private comparableRecord(record: Approvable): Approvable {
    return this.comparable(record, (text) => this.inRecord(text));
  }
}
