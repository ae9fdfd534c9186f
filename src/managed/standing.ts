// What the configuration says of each server of one repository.
import { refusalOf } from '../access/admission.js';
import { isDenied } from '../access/denials.js';
import { waiversFor } from '../config/waivers.js';
import type { Outcome } from '../engine/check/outcome.js';
import type { CheckedRepository } from '../engine/check/repository.js';
import { needsReview } from '../model/capability.js';
import { hasAllowList, isExcludedBy } from '../model/configuration.js';
import type { Node } from '../model/document.js';
import type { Server } from '../model/server.js';
import { hasError, LEFT_OUT } from './explanations.js';
import type { Explanation } from './types.js';

/** Why a server earns no entry. */
export interface Objection {
  explanation: Explanation;
  /** A `denied` or `refused` server must not load, so no other server may have its entry either. */
  force: 'denied' | 'refused' | 'unearned';
}

type ByEntry = Map<Node | undefined, Outcome[]>;

const LIST_RULES = ['denied-server', 'unapproved-server'];

function errorsByEntry(outcomes: readonly Outcome[]): ByEntry {
  return Map.groupBy(
    outcomes.filter(({ level }) => level === 'error'),
    ({ server }) => server?.node,
  );
}

/** Such an error says nothing against the launch: it is about the file's text, or about a list of Claude Code's. */
function isLocalMatter({ rule, report }: Outcome): boolean {
  return rule.isAboutText === true || (LIST_RULES.includes(rule.id) && report.related !== undefined);
}

export class Standings {
  private readonly errors: ByEntry;
  private readonly waivedErrors: ByEntry;
  private readonly hasAllow: boolean;

  constructor(private readonly checked: CheckedRepository) {
    this.errors = errorsByEntry(checked.outcomes);
    this.waivedErrors = errorsByEntry(checked.waived);
    this.hasAllow = hasAllowList(checked.repository.configuration);
  }

  objectionTo(server: Server): Objection | undefined {
    const { repository } = this.checked;
    if (isDenied(server, repository.configuration)) {
      return { force: 'denied', explanation: this.waiverOf(server, 'denied-server') ?? LEFT_OUT.denied };
    }
    if (!needsReview(server)) return { force: 'unearned', explanation: LEFT_OUT.notOfRepository };
    if (isExcludedBy(repository.configuration, server.file)) {
      return { force: 'unearned', explanation: LEFT_OUT.excluded };
    }
    if (!refusalOf(server, repository)) return this.objectionByErrors(server);
    const waiver = this.waiverOf(server, 'unapproved-server');
    return waiver ? { force: 'unearned', explanation: waiver } : { force: 'refused', explanation: LEFT_OUT.refused };
  }

  /** An advisory works as a deny entry does, so it alone outranks `allow`. */
  private objectionByErrors({ node }: Server): Objection | undefined {
    const counts = ({ rule }: Outcome): boolean => !this.hasAllow || rule.id === 'known-vulnerable';
    const errors = this.errors.get(node)?.filter(counts) ?? [];
    const aboutLaunch = errors.find((error) => !isLocalMatter(error));
    const error = aboutLaunch ?? errors[0];
    if (error) return { force: aboutLaunch ? 'refused' : 'unearned', explanation: hasError(error.rule.id) };
    const isWaivedOnlyHere = this.waivedErrors.get(node)?.some((each) => counts(each) && this.isWaivedOnlyHere(each));
    return isWaivedOnlyHere ? { force: 'unearned', explanation: LEFT_OUT.waivedInRepository } : undefined;
  }

  private waiverOf({ node }: Server, ruleId: string): Explanation | undefined {
    const waived = this.waivedErrors.get(node)?.find(({ rule }) => rule.id === ruleId);
    return waived && (this.isWaivedOnlyHere(waived) ? LEFT_OUT.waivedInRepository : LEFT_OUT.waived);
  }

  private isWaivedOnlyHere({ rule, server, key }: Outcome): boolean {
    const finding = { files: [server?.file.path ?? ''], server: server?.name, key };
    const waivers = waiversFor(this.checked.repository.configuration, rule.id, finding);
    return waivers.every(({ repository }) => repository !== undefined);
  }
}
