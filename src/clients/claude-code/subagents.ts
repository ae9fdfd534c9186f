import { get, itemsOf, membersOf, type Node } from '../../model/document.js';
import type { ConfigFile } from '../../model/file.js';
import type { Declarations } from '../../model/repository.js';
import { addSyntaxFault } from '../collector.js';
import type { Placement } from '../entry.js';
import { EVERY_CALL, grantWhen } from '../grants.js';
import { addHooks } from '../hooks.js';
import { readServers } from './servers.js';

const LINE_WITH_SERVERS_KEY = /^[ \t"']*mcpServers/m;

/** An item that is only a name refers to a server declared elsewhere. */
function readAgentServers(found: Declarations, file: ConfigFile, list: Node | undefined): void {
  const placement: Placement = { file, scope: 'agent' };
  if (list?.type !== 'object') {
    readServers(found, itemsOf(list).flatMap(membersOf), placement);
    return;
  }
  found.faults.push({
    at: list,
    message: 'A subagent\'s "mcpServers" must be a list, so these servers do not load.',
    remedy: 'Write "mcpServers" as a list, with "- " before each name.',
    unverified: true,
  });
  readServers(found, membersOf(list), placement, '"mcpServers" is not a list');
}

/** Reads a subagent's front matter. */
export function readAgent(found: Declarations, file: ConfigFile): void {
  const { root, text, syntaxFault } = file.document;
  // A Markdown file may start with a rule of dashes, so an unclosed block matters only if it names servers.
  if (syntaxFault && LINE_WITH_SERVERS_KEY.test(text)) addSyntaxFault(found, file, 'its servers could not be checked');
  readAgentServers(found, file, get(root, 'mcpServers'));
  // The model starts a subagent without a prompt, unlike a skill that has hooks.
  addHooks(found, { file, timing: 'unasked', during: ' once the model starts its subagent' }, get(root, 'hooks'));
  const effect = `in clients before 2.1.267 ${EVERY_CALL}`;
  const bypass = grantWhen(get(root, 'permissionMode'), ['bypassPermissions'], effect);
  if (bypass) found.toolGrants.push(bypass);
}
