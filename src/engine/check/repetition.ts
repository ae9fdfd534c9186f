// Keeps one edit, or one state of affairs, from being reported more than once. It comes after waivers and the
// comparison with a base, which both need each report on its own.
import { keyPathOf } from '../../model/document.js';
import { SEVERITY } from '../../model/finding.js';
import { brief, listOf, quote } from '../../text/wording.js';
import type { Outcome } from './outcome.js';

const MOST_LISTED = 20;

/** Leaves out the outcomes that give way to one of the gate's. An old one can't stand for a new one. */
function withoutCovered(outcomes: readonly Outcome[]): Outcome[] {
  const gateOutcomes = outcomes.filter(({ rule }) => rule.isGate);
  const byNode = Map.groupBy(gateOutcomes, ({ report }) => report.at);
  return outcomes.filter((outcome) => {
    const { yieldsTo } = outcome.report;
    const covers = (other: Outcome): boolean =>
      other !== outcome && other.new === outcome.new && SEVERITY[other.level] >= SEVERITY[outcome.level];
    return !(yieldsTo && byNode.get(yieldsTo)?.some(covers));
  });
}

function groupKeyOf(outcome: Outcome): Outcome | string {
  const { rule, level, report, underBasePolicy } = outcome;
  const { group, at } = report;
  return group ? [rule.id, level, outcome.new, underBasePolicy, at.document.path, group.message].join('\0') : outcome;
}

/** It stands where the first of them does, and its identity doesn't depend on which ones there are. */
function merged(outcomes: Outcome[]): Outcome {
  const first = outcomes.reduce((earliest, each) =>
    each.report.at.start < earliest.report.at.start ? each : earliest,
  );
  const { at, span, part, remedy, group } = first.report;
  const items = [...new Set(outcomes.map(({ report }) => report.group?.item ?? ''))];
  if (!group || items.length === 1) return first;
  const unlisted = items.length - MOST_LISTED;
  const list = listOf([...items.slice(0, MOST_LISTED).map(quote), ...(unlisted > 0 ? [`${unlisted} more`] : [])]);
  const report = {
    at,
    span,
    part,
    subject: group.message,
    message: `${group.message}: ${list}.`,
    remedy: group.remedy ?? remedy,
  };
  const key = first.server ? keyPathOf(first.server.node).slice(0, -1).map(brief).join('.') : first.key;
  return { ...first, report, key, server: undefined };
}

export function withoutRepetition(outcomes: readonly Outcome[]): Outcome[] {
  return [...Map.groupBy(withoutCovered(outcomes), groupKeyOf).values()].map(merged);
}
