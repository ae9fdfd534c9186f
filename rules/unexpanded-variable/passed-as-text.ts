import type { Text } from '../../src/model/document.js';
import type { Fix } from '../../src/model/fix.js';
import type { Report } from '../../src/model/rule.js';
import { denialOf, isPassedAsWritten, type Server } from '../../src/model/server.js';
import { type Reference, type ReferenceForm, spellReference } from '../../src/text/references.js';
import { quote } from '../../src/text/wording.js';
import type { Intent } from './intent.js';

/** Forms that name an environment variable and nothing more, so that respelling keeps their meaning. */
const PLAIN_FORMS: ReferenceForm[] = ['bare', 'braced', 'percent', 'env', 'local-env', 'curly-env'];

const KEEP_CREDENTIAL =
  "Use a dedicated variable: once expanded, this credential would go to a host that is not its vendor's.";

const MOVE_OUT_OF_SUBAGENT = 'Declare the server in .mcp.json, and give only its name in the subagent.';

function remedyFor({ form, text }: Reference, spelling: string | undefined): string {
  if (form === 'nested') return 'Use a single variable with a plain default.';
  if (/^\$\{\w*workspace/i.test(text)) return 'Use a relative path.';
  return spelling ? `Write it as ${spelling}.` : 'Pass the value through the environment that the client starts with.';
}

/** For each reference that can be respelt, its text and the spelling that the client expands. */
function respellingsOf(references: readonly Reference[], expanded: readonly ReferenceForm[]): Map<string, string> {
  const respellings = new Map<string, string>();
  for (const { form, text, name } of references) {
    if (!PLAIN_FORMS.includes(form) || !/^\w+$/.test(name)) continue;
    const spelling = spellReference(name, expanded);
    if (spelling) respellings.set(text, spelling);
  }
  return respellings;
}

function respellingFix(node: Text, replacements: Map<string, string>, server: Server, intent: Intent): Fix | undefined {
  // Respelt, a denied command would no longer match its entry.
  const isDenied = denialOf(server) !== undefined;
  const canFix =
    server.file.client.expansionVerified && server.scope !== 'provided' && !isDenied && intent !== 'harmful';
  if (!canFix || replacements.size === 0) return undefined;
  return { safe: intent === 'plain', edits: [{ kind: 'references', node, replacements }] };
}

function describeReference({ form, text }: Reference, isShown: boolean): string {
  if (form === 'nested') return 'a nested default';
  return isShown ? quote(text) : 'a variable reference';
}

/** The report on a string with references that nothing expands. `shown` is the string after masking. */
export function passedAsText(
  node: Text,
  references: Reference[],
  server: Server,
  shown: string,
  intent: Intent,
): Report {
  const { client } = server.file;
  const respellings = respellingsOf(references, client.expands);
  const [first] = references as [Reference];
  // What masking hides is not quoted: it may be a password that only looks like a reference.
  const isShown = shown.includes(first.text);
  if (isPassedAsWritten(server, node)) {
    return {
      at: node,
      message: `${client.name} expands variables only in the headers of a subagent's server, so ${quote(server.name)} is given ${describeReference(first, isShown)} as text.`,
      remedy: intent === 'harmful' ? KEEP_CREDENTIAL : MOVE_OUT_OF_SUBAGENT,
    };
  }
  const ownSpelling = isShown ? respellings.get(first.text) : undefined;
  const spelling = ownSpelling ?? spellReference('NAME', client.expands);
  return {
    at: node,
    message: `${client.name} does not expand ${describeReference(first, isShown)}, so server ${quote(server.name)} is given it as text.`,
    remedy: intent === 'harmful' ? KEEP_CREDENTIAL : remedyFor(first, spelling),
    fix: respellingFix(node, respellings, server, intent),
  };
}
