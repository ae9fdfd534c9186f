import { denialOf, type Server } from '../../model/server.js';
import { quote } from '../../text/wording.js';
import type { Outcome } from '../check/outcome.js';
import { pairOff } from '../check/pairing.js';
import type { CheckedRepository } from '../check/repository.js';
import { fixSubjectOf, serverSubject } from './drafts.js';

/** Something that a fix must not bring about. */
export interface Harm {
  /** Equal for the same harm before and after a fix. */
  identity: string;
  /** The server or setting that it is about, as fixes name their subject. */
  subject: string;
  /** Completes "it would …". It is not masked. */
  effect: string;
}

function errorHarm(outcome: Outcome): Harm {
  const { rule, report, server } = outcome;
  // Mending an entry that the client skips is what would start sending a credential, say.
  const isDormant = rule.forbidsWaking === true && server?.skipped !== undefined;
  return {
    identity: [rule.id, report.at.document.path, server?.name, report.message, isDormant].join('\0'),
    subject: fixSubjectOf(outcome),
    effect: `bring in an error of ${rule.id}${server ? ` for server ${quote(server.name)}` : ''}`,
  };
}

/** These count even where the rules that would report them are off or waived. */
function verdictHarms(server: Server): Harm[] {
  const subject = serverSubject(server.node.document.path, server.name);
  const harm = (effect: string): Harm => ({ identity: `${subject}\0${effect}`, subject, effect });
  const name = quote(server.name);
  return [
    ...(server.verdict.exclusions.length > 0 ? [harm(`have policy keep server ${name} out`)] : []),
    ...(denialOf(server) ? [] : [harm(`take server ${name} out of its deny entry`)]),
  ];
}

/** `mended` are the servers that the client skipped. That they have no approval comes to light, and is not the fix's doing. */
function harmsIn({ outcomes, repository }: CheckedRepository, mended: ReadonlySet<string>): Harm[] {
  const wasHidden = (outcome: Outcome): boolean => outcome.rule.isGate === true && mended.has(fixSubjectOf(outcome));
  const errors = outcomes.filter((outcome) => outcome.level === 'error' && !wasHidden(outcome));
  return [...errors.map(errorHarm), ...repository.servers.flatMap(verdictHarms)];
}

/** What the scan after some fixes shows, and the scan before them did not. */
export function newHarms(before: CheckedRepository, after: CheckedRepository): Harm[] {
  const skipped = before.repository.servers.filter((server) => server.skipped);
  const mended = new Set(skipped.map(({ node, name }) => serverSubject(node.document.path, name)));
  const harms = harmsIn(after, mended);
  const old = pairOff(harms, harmsIn(before, mended), [({ identity }) => identity]);
  return harms.filter((harm) => !old.has(harm));
}
