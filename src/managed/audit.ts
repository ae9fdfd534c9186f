// Asks the rules what they would report about settings, so that what is written passes them.
import type { Outcome } from '../engine/check/outcome.js';
import { checkRepository, loadRepository } from '../engine/index.js';
import { Masker } from '../engine/present/masker.js';
import type { Node } from '../model/document.js';
import { ScanError } from '../model/error.js';
import { loadRules } from '../pipeline.js';
import { MISSING, type Tree } from '../source/tree.js';
import type { Explanation, ManagedSettings } from './types.js';

const FILE = 'managed-settings.json';

function treeHolding(settings: ManagedSettings): Tree {
  const bytes = Buffer.from(JSON.stringify(settings));
  return {
    pathsWhere: (holds) => [FILE].filter(holds),
    isTracked: () => true,
    mayBeFolder: () => false,
    submoduleAround: () => Promise.resolve(undefined),
    read: (path) => Promise.resolve(path === FILE ? { kind: 'file', path, bytes } : MISSING),
    list: (folder) => (folder === '' ? [FILE] : undefined),
  };
}

/** The item of a top-level list that the node lies in. */
function entryAround(node: Node | undefined): Node | undefined {
  return !node || node.parent?.parent === node.document.root ? node : entryAround(node.parent);
}

/** What a message quotes differs from entry to entry, and the list below the heading shows it anyway. */
function explanationOf({ rule, report }: Outcome, masker: Masker): Explanation {
  const message = masker.message(report.message).replace(/"[^"]*"/g, '"…"');
  return { reason: `${rule.id} would report their entry: ${message}`, remedy: masker.message(report.remedy) };
}

/** The findings, by `listedKey` of the entry that each is about. */
export async function audit(settings: ManagedSettings): Promise<Map<string, Explanation>> {
  const rules = await loadRules();
  const target = { root: '', inGit: false, folders: [''], files: [] };
  const request = { cwd: '', managed: [], targets: [target] };
  const ruleIds = rules.map(({ id }) => id);
  const loaded = await loadRepository({ target, head: treeHolding(settings), bases: [] }, request, ruleIds);
  const { outcomes, redactor } = checkRepository(loaded, request, rules);
  const masker = new Masker(redactor);

  const findings = new Map<string, Explanation>();
  for (const outcome of outcomes) {
    const entry = entryAround(outcome.report.at);
    if (!entry) throw new ScanError(`the settings would not pass the audit: ${masker.message(outcome.report.message)}`);
    findings.set(listedKey(entry.parent?.key ?? '', entry.value), explanationOf(outcome, masker));
  }
  return findings;
}

export function listedKey(list: string, entry: unknown): string {
  return `${list} ${JSON.stringify(entry)}`;
}
