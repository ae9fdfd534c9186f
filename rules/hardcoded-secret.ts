import { cached, firstIndexWhere, groupBy } from '../src/model/collections.js';
import type { Node } from '../src/model/document.js';
import type { ConfigFile } from '../src/model/file.js';
import type { Fix } from '../src/model/fix.js';
import { defineRule } from '../src/model/rule.js';
import type { Secret } from '../src/model/secret.js';
import { expandableTexts, type Server } from '../src/model/server.js';
import { spellReference } from '../src/model/variables.js';
import { quote } from '../src/model/wording.js';
import { vendorDomainsOf } from './tables/credentials.js';

const GENERIC_NAME = /^(API_?|ACCESS_|AUTH_)?(KEY|TOKEN|SECRET|PASSWORD)$/;

/** Empty for text that could itself be a secret, which masking would not know in its new spelling. */
function upperSnake(text: string): string {
  if (text.length > 60 || /[a-z\d]{20}/i.test(text)) return '';
  return text
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .toUpperCase()
    .replace(/[^A-Z0-9]+/g, '_')
    .replace(/^[_\d]+|_$/g, '');
}

function variableFor({ name = '', kind, node }: Secret, server: Server): string {
  if (node.parent?.key?.startsWith('env') && name === node.key && /^[A-Z_][A-Z0-9_]{0,99}$/.test(name)) return name;
  const given = /authorization/i.test(name) ? '' : upperSnake(name).replace(/^X_/, '');
  const role = given || (kind.includes('password') ? 'PASSWORD' : 'TOKEN');
  const variable = GENERIC_NAME.test(role) ? `${upperSnake(server.node.key ?? '') || 'MCP'}_${role}` : role;
  // A well-known name would pick up the user's general credential, or read as empty.
  return vendorDomainsOf(variable) ? `MCP_${variable}` : variable;
}

/** Two different secrets must not end up behind one variable. */
function variableNamer(): (secret: Secret, server: Server) => string {
  const valuesByName = new Map<string, Map<string, number>>();
  return (secret, server) => {
    const name = variableFor(secret, server);
    const values = cached(valuesByName, name, () => new Map<string, number>());
    const position = cached(values, secret.value, () => values.size + 1);
    return position === 1 ? name : `${name}_${position}`;
  };
}

function remedyOutsideServers({ node }: Secret, { role }: ConfigFile, server: Server | undefined): string {
  if (server?.scope === 'provided')
    return 'Rotate it and use OAuth: managedMcpServers drops an entry that refers to a variable.';
  if (node.parent?.parent?.key === 'permissions') return 'Rotate it and delete this saved rule.';
  if (node.parent?.key === 'env' && role.includes('settings'))
    return "Rotate it and set the variable in each user's own environment.";
  return 'Rotate it and remove it from the file.';
}

function referenceFix(secret: Secret, reference: string, variable: string): Fix {
  const followUp = `Set ${variable} in the environment, and rotate the secret that it replaces: it stays in git history.`;
  return {
    safe: false,
    followUp,
    edits: [{ kind: 'splice', node: secret.node, span: secret.reference ?? secret, text: reference }],
  };
}

function isInSections({ sections }: ConfigFile, { start }: Secret): boolean {
  return sections?.some((section) => section.start <= start && start < section.end) ?? true;
}

export default defineRule({
  id: 'hardcoded-secret',
  level: 'error',
  summary: 'A credential is written into a configuration file',
  cwe: 798,
  *check({ files, servers, secretsOf }) {
    const nameVariable = variableNamer();
    const serversByDocument = groupBy(servers, ({ node }) => node.document);
    for (const [document, [file]] of groupBy(files, (each) => each.document)) {
      const secrets = secretsOf(document);
      if (!file || secrets.length === 0) continue;
      const declared = (serversByDocument.get(document) ?? []).toSorted((a, b) => a.node.start - b.node.start);
      const expandable = new Set<Node>(
        declared.flatMap((server) => (server.scope === 'provided' ? [] : expandableTexts(server))),
      );
      for (const secret of secrets.filter((each) => isInSections(file, each))) {
        const before = declared[firstIndexWhere(declared, ({ node }) => node.start > secret.start) - 1];
        const server = before && secret.start < before.node.end ? before : undefined;
        const variable =
          server && expandable.has(secret.node) && secret.start >= secret.node.start && nameVariable(secret, server);
        const reference = variable && spellReference(variable, file.client.expands);
        const places = [
          ...(secret.name ? [quote(secret.name)] : []),
          ...(server ? [`server ${quote(server.name)}`] : []),
        ];
        yield {
          at: secret.node,
          span: secret,
          variant: secret.value,
          message: `Hardcoded ${secret.kind}${places.length > 0 ? ` in ${places.join(' of ')}` : ''}.`,
          remedy: reference
            ? `Rotate it and refer to a variable instead, such as ${reference}.`
            : remedyOutsideServers(secret, file, server),
          fix:
            variable && reference && file.client.expansionVerified
              ? referenceFix(secret, reference, variable)
              : undefined,
        };
      }
    }
  },
});
