import { get, itemsOf, membersOf, type Node } from '../../model/document.js';
import type { ConfigFile } from '../../model/file.js';
import type { Declarations } from '../../model/repository.js';
import { listOf, quote } from '../../text/wording.js';
import { addSyntaxFault } from '../collector.js';
import type { Placement } from '../entry.js';
import { EVERY_CALL, grantWhen } from '../grants.js';
import { addHooks } from '../hooks.js';
import { readServers } from './servers.js';

const LINE_WITH_SERVERS_KEY = /^[ \t"']*mcpServers/m;

const REQUIRED_KEYS = ['name', 'description'];

/** An item that is only a name refers to a server declared elsewhere. */
function readItem(found: Declarations, item: Node, placement: Placement, unread: string | undefined): void {
  const entries = membersOf(item);
  const isCrowded = entries.length > 1;
  if (isCrowded) {
    found.faults.push({
      at: item,
      span: entries[1]?.keySpan ?? item,
      message: 'This item of "mcpServers" has more than one name, so Claude Code drops all of it.',
      remedy: 'Start each server with its own "- ", and indent its fields below its name.',
    });
  }
  readServers(found, entries, placement, unread ?? (isCrowded ? 'its list item has more than one name' : undefined));
}

function readAgentServers(found: Declarations, file: ConfigFile, list: Node | undefined, unread?: string): void {
  const placement: Placement = { file, scope: 'agent' };
  if (list?.type !== 'object') {
    for (const item of itemsOf(list)) readItem(found, item, placement, unread);
    return;
  }
  found.faults.push({
    at: list,
    message: 'A subagent\'s "mcpServers" must be a list, so these servers do not load.',
    remedy: 'Write "mcpServers" as a list, with "- " before each name.',
  });
  readServers(found, membersOf(list), placement, '"mcpServers" is not a list');
}

/** Says why the client doesn't load the file. Many such files are notes, so it is a fault only if something is lost. */
function reportIfUnloaded(found: Declarations, { document: { root, syntaxFault } }: ConfigFile): string | undefined {
  const missing = REQUIRED_KEYS.filter((key) => (get(root, key)?.value ?? '') === '');
  const lost = [get(root, 'mcpServers'), get(root, 'hooks')].find((node) => node?.children.length);
  // Of broken front matter only a part is known.
  if (missing.length === 0 || syntaxFault || !lost) return undefined;
  const keys = missing.map((key) => quote(key));
  found.faults.push({
    at: lost,
    // With a span, any edit to the file renews the finding. Otherwise a server could slip in before the file is mended.
    span: lost.keySpan ?? lost,
    subject: 'unloaded',
    message: `This subagent lacks ${listOf(keys)}, so Claude Code does not load it or its ${quote(lost.key ?? '')}.`,
    remedy: `Add ${listOf(keys)} to the front matter.`,
  });
  return `its subagent lacks ${listOf(keys)}`;
}

/** Reads a subagent's front matter. */
export function readAgent(found: Declarations, file: ConfigFile): void {
  const { root, text, syntaxFault } = file.document;
  // A Markdown file may start with a rule of dashes, so an unclosed block matters only if it names servers.
  if (syntaxFault && LINE_WITH_SERVERS_KEY.test(text)) addSyntaxFault(found, file, 'its servers could not be checked');
  const skipped = reportIfUnloaded(found, file);
  readAgentServers(found, file, get(root, 'mcpServers'), skipped);
  // The model starts a subagent without a prompt, unlike a skill that has hooks.
  addHooks(
    found,
    { file, timing: 'unasked', skipped, during: ' once the model starts its subagent' },
    get(root, 'hooks'),
  );
  const effect = `in clients before 2.1.267 ${EVERY_CALL}`;
  const bypass = grantWhen(get(root, 'permissionMode'), ['bypassPermissions'], effect);
  if (bypass) found.toolGrants.push(bypass);
}
