// Other clients' ways to restrict a server in its own entry. Claude Code has none, and ignores these keys.
import { membersOf, type Node, textsOf } from '../../src/model/document.js';
import type { Report } from '../../src/model/rule.js';
import type { Server } from '../../src/model/server.js';
import { quote } from '../../src/text/wording.js';

const FORBIDDING_LIST = /^(disabled?|disallow(ed)?|excluded?|block(ed)?|deny|denied)[-_]?tools$/i;
const PERMITTING_LIST = /^((enabled?|allow(ed)?|included?)[-_]?)?tools$/i;

function switchesOff({ key, value }: Node): boolean {
  return (key === 'disabled' && value === true) || (key === 'enabled' && value === false);
}

function limitsTools(node: Node): boolean {
  const { key = '', type } = node;
  const tools = type === 'array' ? textsOf(node).map(({ value }) => value) : [];
  if (tools.length === 0) return false;
  return FORBIDDING_LIST.test(key) || (PERMITTING_LIST.test(key) && !tools.includes('*'));
}

function remedyToSwitchOff({ scope }: Server): string {
  const canBeRejected = scope === 'project' || scope === 'project-plugin';
  return canBeRejected ? 'Remove the server, or name it in disabledMcpjsonServers.' : 'Remove the server.';
}

export function* idleRestrictions(server: Server): Iterable<Report> {
  const { name, node, verdict } = server;
  // Another client's server has neither status, and one that is kept out needs no restriction.
  if (verdict.status !== 'loads' && verdict.status !== 'asks') return;
  for (const at of membersOf(node)) {
    const isSwitch = switchesOff(at);
    if (!isSwitch && !limitsTools(at)) continue;
    const outcome = isSwitch ? 'can still start' : 'keeps all its tools';
    yield {
      at,
      span: at.keySpan,
      server,
      level: 'warning',
      message: `Claude Code ignores ${quote(at.key ?? '')} in a server's entry, so ${quote(name)} ${outcome}.`,
      remedy: isSwitch
        ? remedyToSwitchOff(server)
        : 'Deny the unwanted tools in settings, with "mcp__SERVER__TOOL" rules under permissions.deny.',
    };
  }
}
