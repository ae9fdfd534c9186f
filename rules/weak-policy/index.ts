import { defineRule, type Report, type RuleContext } from '../../src/model/rule.js';
import type { PolicyEntry } from '../../src/model/settings.js';
import { listsOf } from '../../src/policy/folders.js';
import { compileUrlPattern } from '../../src/policy/url-pattern.js';
import { expand } from '../../src/text/references.js';
import { quote } from '../../src/text/wording.js';
import { lockedOut, serversNamed, strongEntryFor } from '../shared/allowlists.js';
import { idleEntry } from '../shared/idle-entries.js';
import { admitsStrangers } from './open-domains.js';

function openPattern(pattern: string): Omit<Report, 'at'> | undefined {
  const host = pattern === '*' ? '*' : compileUrlPattern(expand(pattern), 'allow').host;
  if (host === undefined || !admitsStrangers(host)) return undefined;
  const domain = host.replace(/^\*(?=\w)|(?<=\w)\*$/g, '');
  const remedy = /^[\w-]+(\.[\w-]+)+$/.test(domain)
    ? `Write "https://${domain}/*" or "https://*.${domain}/*".`
    : 'Name the hosts, or a domain of your own as in "https://*.example.com/*".';
  return { subject: host, message: `The host pattern ${quote(host)} admits hosts that anyone can register.`, remedy };
}

function weakness({ matcher }: PolicyEntry, context: RuleContext): Omit<Report, 'at'> | undefined {
  if (matcher.kind !== 'serverName') return matcher.kind === 'serverUrl' ? openPattern(matcher.pattern) : undefined;
  return {
    subject: matcher.name,
    message: `Allowing ${quote(matcher.name)} by name alone admits any server that takes this name.`,
    remedy: `Replace it with ${strongEntryFor(serversNamed(matcher.name, context)[0], context)}.`,
  };
}

export default defineRule({
  id: 'weak-policy',
  level: 'warning',
  summary: 'An allowlist is easy to get around',
  confidence: 'high',
  looksAt: ['settings'],
  cwe: 183,
  *check(context) {
    const folders = new Set(context.settings.filter(({ managed }) => managed).map(({ file }) => file.folder));
    for (const { managed } of [...folders].map(context.policyAt)) {
      const lists = listsOf(
        managed.flatMap(({ settings }) => settings),
        'allow',
      );
      const lock = managed.find((set) => set.lock?.on)?.lock;
      if (lists[0] && !lock) {
        const message =
          'Any project or user can add to this managed allowlist, because allowManagedMcpServersOnly is not set.';
        yield { at: lists[0].node, variant: '', message, remedy: 'Add "allowManagedMcpServersOnly": true.' };
      }
    }
    for (const list of listsOf(context.settings, 'allow').filter((each) => !lockedOut(each, context))) {
      for (const entry of list.entries) {
        const report = weakness(entry, context);
        // An entry that admits nothing is for ineffective-policy to report.
        if (report && !idleEntry(entry, list, context)) yield { ...report, at: entry.node };
      }
    }
  },
});
