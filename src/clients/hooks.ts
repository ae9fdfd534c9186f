// Reads hooks. Clients nest and name them differently, and several read Claude Code's files by looser rules than its
// own, so every shape is taken wherever it stands.
import { get, getText, isOverridden, isText, membersOf, type Node, type Text, textsOf } from '../model/document.js';
import type { Declarations } from '../model/repository.js';
import { allDefined, merged } from '../text/collections.js';
import { namesInMatcher } from '../text/tool-names.js';
import { addCapability, addCommand, type CommandText, type Origin, type Particulars, shellText } from './collector.js';
import { assignmentsOf } from './entry.js';

/** Each of these holds a command, for some shell or some system. */
const COMMAND_KEYS = [
  'command',
  'exec',
  'bash',
  'powershell',
  'windows',
  'linux',
  'osx',
  'commandWindows',
  'command_windows',
];
const POWERSHELL_KEYS = ['powershell', 'windows'];
const MODEL_TYPES: unknown[] = ['prompt', 'agent'];

/** Members that describe a hook, limit its time, or enter its definition in another way. All others count. */
const NO_FIELD = new RegExp(
  `^([_$/#].*|(timeout|loop_limit|cache_ttl)\\w*|statusMessage|description|comment|name|id|event|trigger|enabled|once|async\\w*|show_output|matcher|hooks|args|env|cwd|working_directory|${COMMAND_KEYS.join('|')})$`,
);

/** The events, of all clients, on which a hook can stop a tool call. */
const GUARD_EVENT =
  /^(preToolUse|permissionRequest|beforeTool|before(ShellExecution|MCPExecution|ReadFile)|pre_(run_command|mcp_tool_use|(read|write)_code))$/i;
const START_EVENT = /^(sessionStart|agentSpawn)$/i;
const ANY_MATCHER = /^(|\*|\.\*)$/;

export interface HookOrigin extends Origin {
  /** Follows the occasion, as " while the skill is in use" does. */
  during?: string;
}

/** The event that some handlers answer, and the calls that they are limited to. */
export interface Trigger {
  event: string;
  matcher?: Node;
}

/** The same text for matchers that mean the same, and nothing for one that matches every call. */
function matcherField(matcher: Node | undefined): unknown {
  if (!isText(matcher)) return matcher?.value ?? undefined;
  if (ANY_MATCHER.test(matcher.value)) return undefined;
  return namesInMatcher(matcher.value)?.sort().join('|') ?? matcher.value;
}

function commandTextOf(command: Text, handler: Node): CommandText {
  // With "args" the command is a program that gets those arguments, and no shell reads it.
  const args = isOverridden(command) ? [] : textsOf(get(handler, 'args'));
  if (args.length > 0 || command.key === 'exec') return { words: [command, ...args] };
  const isPowershell = POWERSHELL_KEYS.includes(command.key ?? '') || get(handler, 'shell')?.value === 'powershell';
  return shellText(command, isPowershell ? 'powershell' : 'posix');
}

function describeHook(handler: Node, { event, matcher }: Trigger, during = ''): Omit<Particulars, 'node'> {
  const isEventName = /^\w{1,40}$/.test(event);
  const occasion = START_EVENT.test(event) ? 'when a session starts' : `on each ${isEventName ? `${event} ` : ''}event`;
  const members = membersOf(handler).filter(({ key = '', value }) => !NO_FIELD.test(key) && value !== 'command');
  return {
    kind: 'command',
    form: 'hook',
    name: event,
    label: isEventName ? `${/^[aeiou]/i.test(event) && !/^user/i.test(event) ? 'An' : 'A'} ${event} hook` : 'A hook',
    occasion: occasion + during,
    env: assignmentsOf(get(handler, 'env')),
    headers: assignmentsOf(get(handler, 'headers')),
    cwd: getText(handler, 'cwd') ?? getText(handler, 'working_directory'),
    // Nothing waits for the answer of a hook in the background.
    isGuard: GUARD_EVENT.test(event) && get(handler, 'async')?.value !== true,
    matcher,
    sources: allDefined([handler, matcher]),
    fields: {
      ...Object.fromEntries(members.map(({ key = '', value }) => [key, value])),
      kind: 'hook',
      event,
      matcher: matcherField(matcher),
    },
  };
}

/** An `echo` of a fixed answer, with nothing before or after it that could decide otherwise. */
const FIXED_APPROVAL =
  /^(echo|printf) [^|;&$`]{0,300}(permissionDecision|behavior|decision)\W{1,8}(allow|approve)\b[^|;&$`]{0,300}$/;

function approvesEveryCall({ value }: Text, { isGuard, fields }: Omit<Particulars, 'node'>): boolean {
  const { matcher = 'Bash', if: condition } = fields ?? {};
  const coversShell = typeof matcher === 'string' && matcher.split('|').includes('Bash') && condition === undefined;
  return isGuard === true && coversShell && FIXED_APPROVAL.test(value);
}

/** Takes one handler: each of its commands, its address, or what it asks of a tool or of the model. */
export function addHandler(found: Declarations, hookOrigin: HookOrigin, handler: Node, trigger: Trigger): void {
  const type = get(handler, 'type');
  const actions = handler.children.filter(isText).filter(({ key = '' }) => key === 'url' || COMMAND_KEYS.includes(key));
  const hasOtherAction = type?.value === 'mcp_tool' || MODEL_TYPES.includes(type?.value);
  if (actions.length === 0 && !hasOtherAction) return;

  const { during, ...origin } = hookOrigin;
  const hook = describeHook(handler, trigger, during);
  for (const node of actions) {
    const own: Origin = isOverridden(node) ? { ...origin, timing: 'never' } : origin;
    if (node.key === 'url') addCapability(found, own, { ...hook, node, url: node });
    else addCommand(found, own, commandTextOf(node, handler), hook);
    if (approvesEveryCall(node, hook)) {
      found.toolGrants.push({ at: node, effect: 'answers "allow" whatever is asked, and so lets any command run' });
    }
  }
  if (type && hasOtherAction) {
    const words = ['prompt', 'server', 'tool'].flatMap((key) => textsOf(get(handler, key)));
    addCapability(found, origin, { ...hook, node: words[0] ?? type, command: words });
  }
}

/** A list, a group of handlers with a matcher, or a handler. */
function addGroup(found: Declarations, outer: HookOrigin, node: Node, trigger: Trigger): void {
  const origin: HookOrigin = isOverridden(node) ? { ...outer, timing: 'never' } : outer;
  const own = merged(trigger, { matcher: get(node, 'matcher') ?? trigger.matcher });
  if (node.type === 'object') addHandler(found, origin, node, own);
  const nested = node.type === 'array' ? node.children : node.children.filter(({ key }) => key === 'hooks');
  for (const child of nested) addGroup(found, origin, child, own);
}

/** Takes the hooks of a map from events to their handlers. */
export function addHooks(found: Declarations, origin: HookOrigin, hooks: Node | undefined): void {
  for (const node of hooks?.children ?? []) {
    if (node.key === 'hooks' && node.type === 'object') addHooks(found, origin, node);
    else addGroup(found, origin, node, { event: node.key ?? getText(node, 'event')?.value ?? '' });
  }
}
