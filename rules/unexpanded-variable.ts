import type { Text } from '../src/model/document.js';
import { defineRule, type Report } from '../src/model/rule.js';
import { endpointHost, endpointOf, expandableTexts, type Server } from '../src/model/server.js';
import {
  BLANKED_VARIABLES,
  type Reference,
  type ReferenceForm,
  referencesIn,
  spellReference,
} from '../src/model/variables.js';
import { listOf, quote } from '../src/model/wording.js';
import { indexOf } from '../src/policy/list-index.js';
import { isForeignHost } from './shared/forwarding.js';

const SHELL_FORMS: Record<NonNullable<Server['launch']['shell']>, ReferenceForm[]> = {
  posix: ['bare', 'braced', 'default', 'nested'],
  cmd: ['percent'],
  powershell: ['bare', 'braced', 'env'],
};

/** Forms that name an environment variable and nothing more, so that respelling keeps their meaning. */
const PLAIN_FORMS: ReferenceForm[] = ['bare', 'braced', 'percent', 'env', 'local-env', 'curly-env'];

/** For each string of the server, the references that neither the client, a shell nor a bridge expands. */
function unexpandedFinder({ file, launch, command }: Server): (node: Text) => Reference[] {
  // The shell may lie further in, as with `docker run IMAGE sh -c`.
  const shell = launch.shell ?? (command.some(({ value }) => value === '-c') ? 'posix' : undefined);
  const inShell = new Set(shell && command);
  const inBridge = new Set(launch.bridge?.expandsHeaders ? launch.bridge.headers.map(({ node }) => node) : []);
  return (node) => {
    const forms = [
      ...file.client.expands,
      ...(shell && inShell.has(node) ? SHELL_FORMS[shell] : []),
      ...(inBridge.has(node) ? ['braced'] : []),
    ];
    return referencesIn(node.value).filter(({ form }) => !forms.includes(form));
  };
}

function passedAsText(node: Text, references: Reference[], server: Server, shown: string): Report {
  const { client } = server.file;
  const spellings = references.flatMap(({ form, text, name }): [string, string][] => {
    const spelling =
      PLAIN_FORMS.includes(form) && /^\w+$/.test(name) ? spellReference(name, client.expands) : undefined;
    return spelling ? [[text, spelling]] : [];
  });
  // What masking hides is not quoted: it may be a password that only looks like a reference.
  const [first] = references as [Reference];
  const what =
    first.form === 'nested'
      ? 'a nested default'
      : shown.includes(first.text)
        ? quote(first.text)
        : 'a variable reference';
  const spelling = spellings.find(([text]) => shown.includes(text))?.[1] ?? spellReference('NAME', client.expands);
  const canFix = client.expansionVerified && server.scope !== 'provided' && spellings.length > 0;
  return {
    at: node,
    message: `${client.name} does not expand ${what}, so server ${quote(server.name)} is given it as text.`,
    remedy:
      first.form === 'nested'
        ? 'Use a single variable with a plain default.'
        : spelling
          ? `Write it as ${spelling}.`
          : 'Pass the value through the environment that the client starts with.',
    fix: canFix ? { safe: true, edits: [{ kind: 'references', node, replacements: new Map(spellings) }] } : undefined,
  };
}

/** Where the host is a stranger's, credential-forwarding reports it. */
function* blanked(server: Server): Iterable<Report> {
  if (!server.url || server.scope === 'other-client') return;
  for (const node of [server.url, ...server.headers.map(({ value }) => value.node)].filter(
    ({ type }) => type === 'string',
  )) {
    const names = referencesIn(node.value)
      .map(({ name }) => name)
      .filter((name) => BLANKED_VARIABLES.has(name) && !isForeignHost(name, endpointHost(server)));
    if (names.length === 0) continue;
    const message = `Claude Code reads ${listOf([...new Set(names)])} as empty in the URL and headers of server ${quote(server.name)}.`;
    yield { at: node, subject: 'blanked', message, remedy: 'Use a dedicated variable.' };
  }
}

/** With a default there is a host to check, which is enough until a URL entry depends on it. */
function variableHost(server: Server): Report | undefined {
  const { policy, file } = server;
  const node = endpointOf(server)?.node;
  if (!node || server.launch.shell || /^\$\{(user_config|CLAUDE_PLUGIN)/.test(node.value)) return undefined;
  const start = /^[a-z]+:\/\/([^/@]*@)?/i.exec(node.value)?.[0].length ?? 0;
  const host = /^(?:\$?\{[^}]*\}|[^/:?#])*/.exec(node.value.slice(start, start + 2000))?.[0] ?? '';
  const reference = referencesIn(host).find(
    ({ form, name }) => file.client.expands.includes(form) && !policy.variables.has(name),
  );
  const hasUrlEntries = (): boolean =>
    [...policy.allow, ...policy.deny].some((list) => indexOf(list, policy.variables).kinds.has('serverUrl'));
  if (!reference || (reference.form === 'default' && !hasUrlEntries())) return undefined;
  const message = `The variable ${reference.name} decides the host of server ${quote(server.name)}, so it cannot be checked against policy.`;
  return { at: node, subject: 'host', message, remedy: 'Write the host out.' };
}

export default defineRule({
  id: 'unexpanded-variable',
  level: 'warning',
  summary: 'A variable reference does not do what it seems to',
  cwe: 1286,
  *check({ servers, secretsOf, show }) {
    const withSecrets = new Set(
      [...new Set(servers.map(({ node }) => node.document))].flatMap(secretsOf).map(({ node }) => node),
    );
    for (const server of servers) {
      const unexpandedIn = unexpandedFinder(server);
      for (const node of expandableTexts(server).filter(({ value }) => /[$%{]/.test(value))) {
        const references = withSecrets.has(node) ? [] : unexpandedIn(node);
        if (references.length > 0) yield { ...passedAsText(node, references, server, show(node)), server };
      }
      const host = variableHost(server);
      for (const report of [...blanked(server), ...(host ? [host] : [])]) yield { ...report, server };
    }
  },
});
