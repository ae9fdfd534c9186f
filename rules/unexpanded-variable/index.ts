import type { Text } from '../../src/model/document.js';
import type { Fix } from '../../src/model/fix.js';
import { defineRule, type Report } from '../../src/model/rule.js';
import { denialOf, endpointOf, expandableTexts, type Server } from '../../src/model/server.js';
import { indexOf } from '../../src/policy/list-index.js';
import {
  BLANKED_VARIABLES,
  type Reference,
  type ReferenceForm,
  referencesIn,
  spellReference,
} from '../../src/text/references.js';
import { listOf, quote } from '../../src/text/wording.js';
import { asWritten, hostReachedBy } from '../shared/addresses.js';
import { isForeignHost } from '../shared/vendor-credentials.js';
import { unexpandedFinder } from './expansion.js';
import { type Intent, intentOf, remoteHostsOf } from './intent.js';

const LONGEST_AUTHORITY = 2000;

/** Forms that name an environment variable and nothing more, so that respelling keeps their meaning. */
const PLAIN_FORMS: ReferenceForm[] = ['bare', 'braced', 'percent', 'env', 'local-env', 'curly-env'];

const KEEP_CREDENTIAL =
  "Use a dedicated variable: once expanded, this credential would go to a host that is not its vendor's.";

function remedyFor({ form, text }: Reference, spelling: string | undefined): string {
  if (form === 'nested') return 'Use a single variable with a plain default.';
  if (/^\$\{\w*workspace/i.test(text)) return 'Use a relative path.';
  return spelling ? `Write it as ${spelling}.` : 'Pass the value through the environment that the client starts with.';
}

function passedAsText(node: Text, references: Reference[], server: Server, shown: string, intent: Intent): Report {
  const { client } = server.file;
  const spellings = references.flatMap(({ form, text, name }): [string, string][] => {
    const spelling =
      PLAIN_FORMS.includes(form) && /^\w+$/.test(name) ? spellReference(name, client.expands) : undefined;
    return spelling ? [[text, spelling]] : [];
  });
  // What masking hides is not quoted: it may be a password that only looks like a reference.
  const [first] = references as [Reference];
  const isShown = shown.includes(first.text);
  const what = first.form === 'nested' ? 'a nested default' : isShown ? quote(first.text) : 'a variable reference';
  const spelling =
    (isShown && spellings.find(([text]) => text === first.text)?.[1]) || spellReference('NAME', client.expands);
  // Respelt, a denied command would no longer match its entry.
  const isDenied = denialOf(server) !== undefined;
  const canFix = client.expansionVerified && server.scope !== 'provided' && !isDenied && intent !== 'harmful';
  const fix: Fix = {
    safe: intent === 'plain',
    edits: [{ kind: 'references', node, replacements: new Map(spellings) }],
  };
  return {
    at: node,
    message: `${client.name} does not expand ${what}, so server ${quote(server.name)} is given it as text.`,
    remedy: intent === 'harmful' ? KEEP_CREDENTIAL : remedyFor(first, spelling),
    fix: canFix && spellings.length > 0 ? fix : undefined,
  };
}

/** Where the host is a stranger's, credential-forwarding reports it. */
function* blanked(server: Server): Iterable<Report> {
  if (!server.url || server.scope === 'other-client') return;
  const host = hostReachedBy(server);
  for (const node of [server.url, ...server.headers.map(({ value }) => value.node)].filter(
    ({ type }) => type === 'string',
  )) {
    const names = referencesIn(node.value)
      .map(({ name }) => name)
      .filter((name) => BLANKED_VARIABLES.has(name) && !isForeignHost(name, host));
    if (names.length === 0) continue;
    const message = `Claude Code reads ${listOf([...new Set(names)])} as empty in the URL and headers of server ${quote(server.name)}.`;
    yield { at: node, subject: 'blanked', message, remedy: 'Use a dedicated variable.' };
  }
}

/** With a default there is a host to check, which is enough until a URL entry depends on it. */
function variableHost(server: Server): Report | undefined {
  const { policy, file } = server;
  const endpoint = endpointOf(server);
  const address = endpoint ? asWritten(endpoint).slice(0, LONGEST_AUTHORITY) : '';
  if (!endpoint || /^\$\{(user_config|CLAUDE_PLUGIN)/.test(address)) return undefined;
  const host = /^(?:[a-z]+:\/\/(?:[^/@]*@)?)?((?:\$?\{[^{}]*\}|[^/:?#])*)/i.exec(address)?.[1] ?? '';
  const reference = referencesIn(host).find(
    ({ form, name }) => file.client.expands.includes(form) && !policy.variables.has(name),
  );
  const hasUrlEntries = (): boolean =>
    [...policy.allow, ...policy.deny].some((list) => indexOf(list, policy.variables).kinds.has('serverUrl'));
  if (!reference || (reference.form === 'default' && !hasUrlEntries())) return undefined;
  const message = `The variable ${reference.name} decides the host of server ${quote(server.name)}, so it cannot be checked against policy.`;
  return { at: endpoint.node, subject: 'host', message, remedy: 'Write the host out.' };
}

export default defineRule({
  id: 'unexpanded-variable',
  level: 'warning',
  summary: 'A variable reference does not do what it seems to',
  confidence: 'high',
  fix: 'safe',
  looksAt: ['servers'],
  cwe: 1286,
  *check({ servers, secretsOf, show }) {
    const withSecrets = new Set(
      [...new Set(servers.map(({ node }) => node.document))].flatMap(secretsOf).map(({ node }) => node),
    );
    for (const server of servers) {
      const unexpandedIn = unexpandedFinder(server);
      let hosts: string[] | undefined;
      for (const node of expandableTexts(server).filter(({ value }) => /[$%{]/.test(value))) {
        const references = withSecrets.has(node) ? [] : unexpandedIn(node);
        if (references.length === 0) continue;
        const intent = intentOf(references, node, server, (hosts ??= remoteHostsOf(server)));
        yield passedAsText(node, references, server, show(node), intent);
      }
      // There any expanded reference drops the entry, which invalid-config reports.
      if (server.scope === 'provided') continue;
      yield* blanked(server);
      const host = variableHost(server);
      if (host) yield host;
    }
  },
});
