// Hooks that are meant to stop tool calls and never get the chance.
import type { Capability } from '../../src/model/capability.js';
import { isText, type Node } from '../../src/model/document.js';
import type { Report, RuleContext } from '../../src/model/rule.js';
import { allDefined, firstOf } from '../../src/text/collections.js';
import { closest } from '../../src/text/spelling.js';
import { namesInMatcher } from '../../src/text/tool-names.js';
import { brief, quote } from '../../src/text/wording.js';

const GUARD_EVENTS = ['PreToolUse', 'PermissionRequest'];
const TOOLS = 'Bash PowerShell Read Edit Write NotebookEdit Glob Grep WebFetch WebSearch Agent Skill'.split(' ');

/** As in `Bash(git push *)`. In a regular expression, a group right after a tool's name could only add to that name. */
const PERMISSION_RULE = new RegExp(`^(${TOOLS.join('|')})\\((?!\\?).*\\)$`, 's');
/** A group that can be empty, or a plain name among the alternatives. */
const MAY_MATCH_NAME_ALONE = /\(\||\|\)|\(\.\*\)|\)\|\w+\|/;
/** As in `tool == "Bash"`. */
const CONDITION = /^\w+ *(==|matches )/;
const WHOLE_SERVER = /^mcp__(?!.*__.)[\w-]+$/;

type Cause = [why: string, remedy: string];

function isRegularExpression(pattern: string): boolean {
  try {
    // It is only compiled, because a stranger's pattern could take forever to run.
    new RegExp(pattern);
    return true;
  } catch {
    return false;
  }
}

function whyNameIsDead(name: string, names: readonly string[]): Cause | undefined {
  if (WHOLE_SERVER.test(name)) {
    const pattern = `${brief(name.replace(/__$/, ''))}__.*`;
    return [`${quote(name)} is compared with a tool's whole name`, `Write "${pattern}" to match the server's tools.`];
  }
  const meant = TOOLS.find((tool) => tool.toLowerCase() === name.toLowerCase());
  return meant && !names.includes(meant) ? [`tool names are case-sensitive`, `Write "${meant}".`] : undefined;
}

function whyMatcherIsDead(matcher: string): Cause | undefined {
  const names = namesInMatcher(matcher);
  if (names) return firstOf(names.slice(0, 100), (name) => whyNameIsDead(name, names));
  if (PERMISSION_RULE.test(matcher) && !MAY_MATCH_NAME_ALONE.test(matcher)) {
    return [
      'a matcher sees only the name of the tool',
      'Match the name alone, and put this rule under "if" in the hook.',
    ];
  }
  if (CONDITION.test(matcher)) {
    return ['a matcher is a name or a pattern, not a condition', 'Write the name of the tool.'];
  }
  const isValid = matcher === '*' || isRegularExpression(matcher);
  return isValid
    ? undefined
    : ['it is not a valid regular expression', 'Correct the pattern; ".*" stands for any text.'];
}

function deadMatcher({ name, label, matcher }: Capability): Report | undefined {
  const cause = GUARD_EVENTS.includes(name) && isText(matcher) ? whyMatcherIsDead(matcher.value) : undefined;
  if (!cause || !matcher) return undefined;
  const [why, remedy] = cause;
  return { at: matcher, level: 'warning', message: `${label} never fires on this matcher, because ${why}.`, remedy };
}

function misspeltEvent({ name, node }: Capability): Report | undefined {
  const meant = GUARD_EVENTS.includes(name) ? undefined : closest(name, GUARD_EVENTS, 2);
  let event: Node | undefined = node;
  while (meant && event && event.key !== name) event = event.parent;
  if (!meant || !event) return undefined;
  const message = `Claude Code has no event ${quote(name)}, so these hooks never fire.`;
  return { at: event, level: 'warning', variant: '', message, remedy: `Write "${meant}".` };
}

export function deadGuards({ capabilities }: RuleContext): Report[] {
  const hooks = capabilities.filter(({ form, file }) => form === 'hook' && file.client.id === 'claude-code');
  return allDefined(hooks.map((hook) => deadMatcher(hook) ?? misspeltEvent(hook)));
}
