// What `approve` writes for a server, and which records it keeps.
import { digestOf } from '../../config/digest.js';
import { DIGEST_PREFIX, respellTexts, standInFor } from '../../config/stand-ins.js';
import type { Approvable, Approvals } from '../../model/approvals.js';
import { approvableOf } from '../../model/definition.js';
import { descendantsOf, isText, type Node } from '../../model/document.js';
import { isUnreadable, SYNTAX_ERROR } from '../../model/file.js';
import type { Repository } from '../../model/repository.js';
import { denialOf, type Server } from '../../model/server.js';
import type { Redactor } from '../../secrets/mask/redactor.js';
import { firstIndexWhere, groupBy } from '../../text/collections.js';
import { lineage } from '../../text/paths.js';
import { MASK } from '../../text/wording.js';

/** The nodes from which a server's definition is copied. */
function sourcesOf(server: Server): Node[] {
  return [server.node, ...server.node.children, ...server.settingsVariables.map(({ value }) => value.node)];
}

function holdsSecret(node: Node, redactor: Redactor): boolean {
  const secrets = redactor.secretsOf(node.document);
  const next = secrets[firstIndexWhere(secrets, ({ end }) => end > node.start)];
  return next !== undefined && next.start < node.end;
}

/** Why the server can't be approved, if it can't. */
export function reasonToRefuse(server: Server, redactor: Redactor): string | undefined {
  if (isUnreadable(server.file)) return SYNTAX_ERROR;
  if (sourcesOf(server).some((node) => holdsSecret(node, redactor))) return 'it holds a secret';
  return denialOf(server) && 'a deniedMcpServers entry matches it';
}

/** The server as it is recorded: with a digest in the place of each text that could be a credential. */
export function recordFor(server: Server, redactor: Redactor): Approvable {
  const texts = sourcesOf(server).flatMap((node) => descendantsOf(node).filter(isText));
  const nodesByValue = groupBy(new Set(texts), ({ value }) => value);
  return respellTexts(approvableOf(server), (text) => {
    const masked = text.startsWith(DIGEST_PREFIX) ? MASK : redactor.maskedIfOpaque(text, nodesByValue.get(text) ?? []);
    return masked === undefined ? text : standInFor(digestOf(text), masked);
  });
}

/** Records of a file that can't be read are kept: its servers are unknown, not gone. */
export function recordsInUse(approvals: Approvals, repository: Repository): Approvable[] {
  const used = new Set(repository.servers.flatMap((server) => approvals.recordsFor(approvableOf(server))));
  const unreadPaths = repository.files.filter(isUnreadable).map(({ path }) => path);
  if (repository.hasIgnoredServers) unreadPaths.push('.mcp.json');
  const unread = new Set(unreadPaths);
  // A path that is recorded as a digest could be that of any unread file.
  const isUnknown = (file: string): boolean =>
    file.startsWith(DIGEST_PREFIX) ? unread.size > 0 : lineage(file).some((path) => unread.has(path));
  return approvals.records.filter((record) => used.has(record) || isUnknown(record.file));
}
