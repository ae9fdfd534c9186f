// The errors that no approval takes away, so that `approve` can say when its record won't be enough.
import type { Capability } from '../../model/capability.js';
import type { Node } from '../../model/document.js';
import { allDefined, firstOf } from '../../text/collections.js';
import type { Outcome } from '../check/outcome.js';

/** The gate asks for approvals, and says which of its reports one doesn't answer. Other rules never ask for one. */
function outlastsApproval({ rule, report, level }: Outcome): boolean {
  const keepsOut = rule.isGate ? report.outlastsApproval : (rule.enforcesPolicy ?? rule.forbidsWaking);
  return level === 'error' && keepsOut === true;
}

export class LastingRefusals {
  private readonly bySubject: Map<Node, Outcome[]>;

  constructor(outcomes: readonly Outcome[]) {
    this.bySubject = Map.groupBy(outcomes.filter(outlastsApproval), ({ server, report }) => server?.node ?? report.at);
  }

  /** The rule and its message, before masking. */
  about({ node, command, url, marketplace }: Capability): string | undefined {
    const outcome = firstOf(allDefined([node, ...command, url, marketplace]), (each) => this.bySubject.get(each)?.[0]);
    return outcome && `${outcome.rule.id}: ${outcome.report.message}`;
  }
}
