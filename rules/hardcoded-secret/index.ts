import type { Node } from '../../src/model/document.js';
import { type ConfigFile, filesByDocument } from '../../src/model/file.js';
import type { Fix } from '../../src/model/fix.js';
import { ROLES } from '../../src/model/roles.js';
import { defineRule, type Report } from '../../src/model/rule.js';
import type { Secret } from '../../src/model/secret.js';
import { expandableTexts, isPassedAsWritten, type Server } from '../../src/model/server.js';
import { firstIndexWhere } from '../../src/text/collections.js';
import { spellReference } from '../../src/text/references.js';
import { quote } from '../../src/text/wording.js';
import { isInSections } from './sections.js';
import { VariableNames } from './variable-names.js';

function remedyWithoutVariable({ node }: Secret, { role }: ConfigFile, server: Server | undefined): string {
  if (server?.scope === 'provided') {
    return 'Rotate it and use OAuth: managedMcpServers drops an entry that refers to a variable.';
  }
  if (node.parent?.parent?.key === 'permissions') return 'Rotate it and delete this saved rule.';
  if (node.parent?.key === 'env' && ROLES[role].isSettings) {
    return "Rotate it and set the variable in each user's own environment.";
  }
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

function serverHolding({ start }: Secret, serversInOrder: readonly Server[]): Server | undefined {
  const firstAfter = firstIndexWhere(serversInOrder, ({ node }) => node.start > start);
  const candidate = serversInOrder[firstAfter - 1];
  return candidate && start < candidate.node.end ? candidate : undefined;
}

function messageFor({ kind, name }: Secret, server: Server | undefined): string {
  const holders: string[] = [];
  if (name) holders.push(quote(name));
  if (server) holders.push(`server ${quote(server.name)}`);
  return holders.length > 0 ? `Hardcoded ${kind} in ${holders.join(' of ')}.` : `Hardcoded ${kind}.`;
}

/** `variable` is the one that could take the secret's place, if the client expands any there. */
function adviceFor(
  secret: Secret,
  file: ConfigFile,
  server: Server | undefined,
  variable: string | undefined,
): Pick<Report, 'remedy' | 'fix'> {
  const reference = variable && spellReference(variable, file.client.expands);
  if (!variable || !reference) return { remedy: remedyWithoutVariable(secret, file, server) };
  return {
    remedy: `Rotate it and refer to a variable instead, such as ${reference}.`,
    fix: file.client.expansionVerified ? referenceFix(secret, reference, variable) : undefined,
  };
}

export default defineRule({
  id: 'hardcoded-secret',
  level: 'error',
  summary: 'A credential is written into a configuration file',
  confidence: 'high',
  fix: 'unsafe',
  looksAt: ['files'],
  cwe: 798,
  isAboutText: true,
  *check(context) {
    const { files, servers, secretsOf } = context;
    const variableNames = new VariableNames(context);
    const serversByDocument = Map.groupBy(servers, ({ node }) => node.document);
    for (const [document, [file]] of filesByDocument(files)) {
      const secrets = secretsOf(document);
      if (!file || secrets.length === 0) continue;
      const serversInOrder = (serversByDocument.get(document) ?? []).toSorted((a, b) => a.node.start - b.node.start);
      const expandable = new Set<Node>(
        serversInOrder.flatMap((server) =>
          server.scope === 'provided' ? [] : expandableTexts(server).filter((node) => !isPassedAsWritten(server, node)),
        ),
      );
      for (const secret of secrets.filter((each) => isInSections(file, each))) {
        const server = serverHolding(secret, serversInOrder);
        const isInExpandableValue = expandable.has(secret.node) && secret.start >= secret.node.start;
        const variable = server && isInExpandableValue ? variableNames.nameFor(secret, server) : undefined;
        yield {
          at: secret.node,
          span: secret,
          variant: secret.value,
          message: messageFor(secret, server),
          ...adviceFor(secret, file, server, variable),
        };
      }
    }
  },
});
