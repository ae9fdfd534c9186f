// A finding that the base already has is old, unless the change brings what it is about into play.
import { canRun, READINESS, serverOf } from '../../model/capability.js';
import type { Document, Node } from '../../model/document.js';
import type { Repository } from '../../model/repository.js';
import { isKeptOut } from '../../model/server.js';
import { cached } from '../../text/collections.js';
import { isWithin } from '../../text/paths.js';
import type { Outcome } from './outcome.js';

/** How far a capability or a file takes effect. */
interface Reach {
  /** Who reads it, and as what. */
  reader: string;
  folder: string;
  readiness: number;
}

/** Links can give one text several places, so an entry or a file can have several reaches. */
const reachIndexes = new WeakMap<Repository, Map<Node | Document, { reach: Reach }[]>>();

function indexReaches({
  servers,
  capabilities,
  files,
  settings,
}: Repository): Map<Node | Document, { reach: Reach }[]> {
  const voided = new Set(settings.filter((each) => each.voided).map(({ file }) => file));
  const ofServers = servers.map(({ node, file, scope, folder, verdict, when }) => {
    const readiness = READINESS[verdict.status === 'invalid' || isKeptOut(verdict) ? 'never' : when];
    return { holder: node, reach: { reader: `${file.client.id} ${scope}`, folder, readiness } };
  });
  const ofOthers = capabilities
    .filter((capability) => !serverOf(capability))
    .flatMap((capability) => {
      const { node, command, file, folder, when } = capability;
      const reach = { reader: file.client.id, folder, readiness: READINESS[canRun(capability) ? when : 'never'] };
      return [...new Set([node, ...command])].map((holder) => ({ holder, reach }));
    });
  const ofFiles = files.map((file) => {
    // Local settings act like the project's, and moving them there is our own advice.
    const role = file.role === 'local-settings' ? 'settings' : file.role;
    const readiness = READINESS[voided.has(file) ? 'never' : 'unasked'];
    return { holder: file.document, reach: { reader: `${file.client.id} ${role}`, folder: file.folder, readiness } };
  });
  return Map.groupBy([...ofServers, ...ofOthers, ...ofFiles], ({ holder }): Node | Document => holder);
}

function reachesOf({ server, report }: Outcome, repository: Repository): Reach[] {
  const index = cached(reachIndexes, repository, () => indexReaches(repository));
  return (index.get(server?.node ?? report.at) ?? index.get(report.at.document) ?? []).map(({ reach }) => reach);
}

/** A move down, or to a new folder beside the old one, is a rename. A move up or into another project gains users. */
function gainsUsers(folder: string, formerFolder: string, base: Repository): boolean {
  return !isWithin(folder, formerFolder) && (isWithin(formerFolder, folder) || base.projects.has(folder));
}

/** Whether what `outcome` is about takes effect where, or more readily than, what `earlier` was about at the base. */
export function comesIntoPlay(outcome: Outcome, head: Repository, earlier: Outcome, base: Repository): boolean {
  if (outcome.rule.isAboutText) return false;
  const formerReaches = reachesOf(earlier, base);
  const exceeds = (now: Reach, before: Reach): boolean =>
    now.readiness > before.readiness || now.reader !== before.reader || gainsUsers(now.folder, before.folder, base);
  return reachesOf(outcome, head).some(
    (now) => now.readiness > READINESS.never && formerReaches.every((before) => exceeds(now, before)),
  );
}
