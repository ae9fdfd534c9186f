// Settings keys that read like a switch against MCP, and that Claude Code doesn't have.
import { membersOf, type Node } from '../../src/model/document.js';
import type { Report } from '../../src/model/rule.js';
import { quote } from '../../src/text/wording.js';

const FORBIDS = /disable|disallow|block|deny|forbid|prevent|restrict|strict|lock|only$|^no(?!t)/i;
const PERMITS = /allow|enable|permit|^(use)?mcp(servers?)?$/i;

function restricts({ key = '', value }: Node): boolean {
  return FORBIDS.test(key) ? value === true : PERMITS.test(key) && value === false;
}

/** For a top-level member that is neither a key of Claude Code's nor a misspelling of one. */
export function inventedLock(member: Node): Report | undefined {
  const { key = '' } = member;
  const isAboutMcp = /^[a-z]/i.test(key) && /mcp/i.test(key);
  if (!isAboutMcp) return undefined;
  const at = key === 'mcp' ? [member, ...membersOf(member)].find(restricts) : [member].find(restricts);
  if (!at) return undefined;
  return {
    at,
    span: at.keySpan,
    level: 'warning',
    message: `Claude Code has no setting ${quote(at === member ? key : `${key}.${at.key}`)}, so it keeps no server out.`,
    remedy: 'List the servers that may load in allowedMcpServers, with allowManagedMcpServersOnly in managed settings.',
  };
}
