// What `approve` writes for a capability, and which records it keeps.
import { digestOf } from '../../config/digest.js';
import { DIGEST_PREFIX, respellTexts, standInFor } from '../../config/stand-ins.js';
import type { Approvable, Approvals, Place } from '../../model/approvals.js';
import { type Capability, isServer } from '../../model/capability.js';
import { descendantsOf, isText, type Node } from '../../model/document.js';
import { isUnreadable, SYNTAX_ERROR } from '../../model/file.js';
import type { Repository } from '../../model/repository.js';
import { denialOf } from '../../model/server.js';
import { approvableOf, recordsApproving } from '../../policy/approvals.js';
import type { Redactor } from '../../secrets/mask/redactor.js';
import { firstIndexWhere } from '../../text/collections.js';
import { lineage } from '../../text/paths.js';
import { MASK } from '../../text/wording.js';

/** The nodes from which a definition is copied. */
function sourcesOf({ node, command, env, sources = [], settingsVariables }: Capability): Node[] {
  const values = [...env, ...settingsVariables].map(({ value }) => value.node);
  return [node, ...node.children, ...command, ...sources, ...values];
}

function holdsSecret(node: Node, redactor: Redactor): boolean {
  const secrets = redactor.secretsOf(node.document);
  const next = secrets[firstIndexWhere(secrets, ({ end }) => end > node.start)];
  return next !== undefined && next.start < node.end;
}

/** Why the capability can't be approved, if it can't. */
export function reasonToRefuse(capability: Capability, redactor: Redactor): string | undefined {
  if (isUnreadable(capability.file)) return SYNTAX_ERROR;
  if (sourcesOf(capability).some((node) => holdsSecret(node, redactor))) return 'it holds a secret';
  return isServer(capability) && denialOf(capability) ? 'a deniedMcpServers entry matches it' : undefined;
}

/** The capability as it is recorded: with a digest in the place of each text that could be a credential. */
export function recordFor(capability: Capability, redactor: Redactor): Approvable {
  const texts = sourcesOf(capability).flatMap((node) => descendantsOf(node).filter(isText));
  const nodesByValue = Map.groupBy(new Set(texts), ({ value }) => value);
  return respellTexts(approvableOf(capability), (text) => {
    const masked = text.startsWith(DIGEST_PREFIX) ? MASK : redactor.maskedIfOpaque(text, nodesByValue.get(text) ?? []);
    return masked === undefined ? text : standInFor(digestOf(text), masked);
  });
}

/** Records of a file that can't be read are kept: what it declares is unknown, not gone. */
export function recordsInUse(approvals: Approvals, repository: Repository): Approvable[] {
  const used = new Set(repository.capabilities.flatMap((each) => recordsApproving(each, approvals, repository)));
  const unreadPaths = repository.files.filter(isUnreadable).map(({ path }) => path);
  if (repository.hasIgnoredServers) unreadPaths.push('.mcp.json');
  const unread = new Set(unreadPaths);
  // A record that names no file, or a digest of one, could be that of any unread file.
  const isUnknown = ({ file }: Place): boolean =>
    file === undefined || file.startsWith(DIGEST_PREFIX)
      ? unread.size > 0
      : lineage(file).some((path) => unread.has(path));
  return approvals.records.filter((record) => used.has(record) || isUnknown(record.place));
}
