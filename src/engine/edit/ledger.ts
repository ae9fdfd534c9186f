import type { Approval } from '../../model/api.js';
import type { Approvable, Approvals, Place } from '../../model/approvals.js';
import type { Capability } from '../../model/capability.js';
import { contentOf } from '../../model/definition.js';
import { approvableOf, placeCovers, recordsApproving } from '../../policy/approvals.js';
import { cached } from '../../text/collections.js';
import type { CheckedRepository } from '../check/repository.js';
import { recordFor, recordsInUse } from './approval-records.js';

/** One key of the repository's configuration, and the records that this run adds to it. */
export class Ledger {
  readonly records: Approvable[];
  readonly pruned: number;
  private readonly placesAdded = new Map<string, Place[]>();

  constructor(
    private readonly checked: CheckedRepository,
    private readonly existing: Approvals | undefined,
    prune = false,
  ) {
    this.records = existing && prune ? recordsInUse(existing, checked.repository) : [...(existing?.records ?? [])];
    this.pruned = (existing?.records.length ?? 0) - this.records.length;
  }

  get hasChanged(): boolean {
    return this.pruned > 0 || this.placesAdded.size > 0;
  }

  add(capability: Capability): Approval['outcome'] {
    const { repository, redactor } = this.checked;
    const content = contentOf(capability);
    const isInFile = this.existing && recordsApproving(capability, this.existing, repository).length > 0;
    const isAdded = this.placesAdded.get(content)?.some((place) => placeCovers(place, capability, repository));
    if (isInFile || isAdded) return 'already approved';
    cached(this.placesAdded, content, () => []).push(approvableOf(capability).place);
    this.records.push(recordFor(capability, redactor));
    return 'recorded';
  }
}
