import { ADVISORIES, type AdvisoryRow } from '../../access/advisories.js';
import { packageResourcesOf } from '../../access/package-resources.js';
import { withinEffortLimit } from '../../limits/effort.js';
import type { AdvisoryEntry, Resource } from '../../model/access.js';
import type { Declarations } from '../../model/repository.js';
import { cached } from '../../text/collections.js';

const readRows = new Map<AdvisoryRow, Promise<AdvisoryEntry>>();

async function readRow({ package: id, versions, ...advisory }: AdvisoryRow): Promise<AdvisoryEntry> {
  const { readSelector } = await import('../../config/selectors.js');
  return { ...advisory, ...(await readSelector('package', id, 'deny', versions)) };
}

/** With no version, or with `latest`, a package is run with its fixes. */
function mayLackFix({ asked }: Resource): boolean {
  return /\d/.test(asked?.version ?? '');
}

/** The advisories that could apply. Most repositories have none, and so load nothing that compares versions. */
export function advisoriesFor({ servers, others }: Declarations): Promise<AdvisoryEntry[]> {
  const capabilities = [...servers, ...others];
  const packages = Map.groupBy(
    withinEffortLimit(() => capabilities.flatMap(packageResourcesOf)),
    ({ name }) => name,
  );
  const mayApply = ({ package: id, fixedIn }: AdvisoryRow): boolean => {
    if (id.startsWith('go:')) return [...packages.keys()].some((name) => name.startsWith(id));
    if (fixedIn !== undefined) return packages.get(id)?.some(mayLackFix) ?? false;
    return packages.has(id);
  };
  return Promise.all(ADVISORIES.filter(mayApply).map((row) => cached(readRows, row, () => readRow(row))));
}
