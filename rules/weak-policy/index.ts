import { defineRule, type Report, type RuleContext } from '../../src/model/rule.js';
import type { PolicyEntry } from '../../src/model/settings.js';
import { listsOf } from '../../src/policy/folders.js';
import { compileUrlPattern } from '../../src/policy/url-pattern.js';
import { expand } from '../../src/text/references.js';
import { quote } from '../../src/text/wording.js';
import { withoutOuterStars } from '../shared/dead-url-patterns.js';
import { idleEntry } from '../shared/idle-entries.js';
import { openCommand } from '../shared/open-commands.js';
import { lockedOut } from '../shared/overruled-entries.js';
import { remedyForName, serversNamed } from '../shared/suggested-entries.js';
import { admitsStrangers } from './open-domains.js';

const PLAIN_DOMAIN = /^[\w-]+(\.[\w-]+)+$/;

function openPattern(pattern: string): Omit<Report, 'at'> | undefined {
  const host = pattern === '*' ? '*' : compileUrlPattern(expand(pattern), 'allow').host;
  if (host === undefined || !admitsStrangers(host)) return undefined;
  const domain = withoutOuterStars(host);
  const remedy = PLAIN_DOMAIN.test(domain)
    ? `Write "https://${domain}/*" or "https://*.${domain}/*".`
    : 'Name the hosts, or a domain of your own as in "https://*.example.com/*".';
  return { subject: host, message: `The host pattern ${quote(host)} admits hosts that anyone can register.`, remedy };
}

function weakness(entry: PolicyEntry, context: RuleContext): Omit<Report, 'at'> | undefined {
  const { matcher } = entry;
  if (matcher.kind === 'serverUrl') return openPattern(matcher.pattern);
  if (matcher.kind === 'serverCommand') return openCommand(entry, context);
  return {
    subject: matcher.name,
    message: `Allowing ${quote(matcher.name)} by name alone admits any server that takes this name.`,
    remedy: remedyForName(entry, serversNamed(matcher.name, context)[0], context),
  };
}

function* unlockedAllowlists({ settings, policyAt }: RuleContext): Iterable<Report> {
  const managedFolders = new Set(settings.filter(({ managed }) => managed).map(({ file }) => file.folder));
  for (const folder of managedFolders) {
    const { managed } = policyAt(folder);
    const managedSettings = managed.flatMap((set) => set.settings);
    const [allowlist] = listsOf(managedSettings, 'allow');
    const isLocked = managed.some((set) => set.lock?.on);
    if (!allowlist || isLocked) continue;
    yield {
      at: allowlist.node,
      variant: '',
      message: 'Any project or user can add to this managed allowlist, because allowManagedMcpServersOnly is not set.',
      remedy: 'Add "allowManagedMcpServersOnly": true.',
    };
  }
}

export default defineRule({
  id: 'weak-policy',
  level: 'warning',
  summary: 'An allowlist is easy to get around',
  confidence: 'high',
  looksAt: ['settings'],
  looksAcrossProjects: true,
  cwe: 183,
  *check(context) {
    yield* unlockedAllowlists(context);
    for (const list of listsOf(context.settings, 'allow').filter((each) => !lockedOut(each, context))) {
      for (const entry of list.entries) {
        const report = weakness(entry, context);
        // An entry that admits nothing is for ineffective-policy to report.
        if (report && !idleEntry(entry, list, context)) yield { ...report, at: entry.node };
      }
    }
  },
});
