import {
  type Approvable,
  approvalKey,
  type ApprovalRecord,
  type Approvals,
  fileAndNameOf,
} from '../model/approvals.js';
import { changedFields, type Definition, normalise } from '../model/definition.js';
import { descendantsOf, itemsOf, membersOf, type Node } from '../model/document.js';
import { cached, groupBy } from '../text/collections.js';
import { type Matcher, wildcard } from '../text/wildcard.js';
import { MASK } from '../text/wording.js';
import { DIGEST_PREFIX, parseStandIn, type Respelling, respellTexts } from './stand-ins.js';

/** A message names the fields that differ from the nearest of this many definitions, the newest ones. */
const MOST_COMPARED = 20;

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
export class ApprovalIndex implements Approvals {
  readonly records: ApprovalRecord[];
  /** For each digest in the file, the tests of what the records show of its text. */
  private readonly digests = new Map<string, Matcher[]>();
  private readonly knownDigests = new Map<string, string>();
  private readonly byContent: Map<string, ApprovalRecord[]>;
  private readonly byFileAndName: Map<string, Approvable[]>;

  /** `digestOf` may be left out when the file holds no digest, which spares loading the hash function. */
  constructor(
    approved: Node,
    private readonly digestOf?: Respelling,
  ) {
    this.records = recordsUnder(approved);
    const texts = new Set(digestOf ? descendantsOf(approved).flatMap(({ key, value }) => [key, value]) : []);
    for (const text of texts) {
      const standIn = parseStandIn(text);
      if (standIn) cached(this.digests, standIn.digest, () => []).push(wildcard(standIn.masked, MASK));
    }
    const comparable = new Map(this.records.map((record) => [record, this.comparableRecord(record)]));
    this.byContent = groupBy(this.records, (record) => approvalKey(comparable.get(record) ?? record));
    this.byFileAndName = groupBy(comparable.values(), fileAndNameOf);
  }

  recordsFor(server: Approvable): ApprovalRecord[] {
    return this.byContent.get(approvalKey(this.comparableServer(server))) ?? [];
  }

  hasRecord(record: Approvable): boolean {
    return this.byContent.has(approvalKey(this.comparableRecord(record)));
  }

  differencesFrom(server: Approvable): string[][] {
    const comparable = this.comparableServer(server);
    const recent = (this.byFileAndName.get(fileAndNameOf(comparable)) ?? []).slice(-MOST_COMPARED);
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
    return this.comparable(record, (text) => parseStandIn(text)?.digest ?? this.asRecorded(text));
  }
}
