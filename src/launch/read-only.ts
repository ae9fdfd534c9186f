// Tells the command lines that only look at the project. Whatever is not known to be such a one is taken to do more.
import type { Launch, Step, Word } from '../model/launch.js';
import { credentialFileIn } from './credential-files.js';
import { NESTED } from './shell.js';

/** No option makes these write, run another program or reach a host. */
const ALWAYS_READS =
  /^(ls|eza|cat|head|tail|wc|[ef]?grep|pwd|echo|printf|test|\[\[?|true|false|:|exit|cd|which|type|basename|dirname|realpath|readlink|stat|du|df|cut|tr|nl|tac|rev|paste|column|comm|cmp|diff|jq|uname|whoami|id|nproc|uptime|free|ps|sw_vers|seq|sleep|(md5|sha\d*)sum)$/;

/** For each program that usually only reads, the arguments with which it does more. */
const READS_UNLESS = new Map([
  ['find', /^-(exec|ok|delete|fprint|fls)/],
  ['fd', /^(-[a-zA-Z]*[xX]|--exec)/],
  ['rg', /^--(pre|hostname-bin)/],
  ['sort', /^(-[a-zA-Z]*o|--(o|com))/],
  ['uniq', /^[^-]/],
  ['tree', /^-[a-zA-Z]*[oR]/],
  ['file', /^(-[a-zA-Z]*C|--com)/],
  ['date', /^(-s|--s)/],
  ['hostname', /^[^-]/],
  ['awk', /system|getline|ENVIRON|[|>@]|^-[^Fv]/],
  ['sed', /^(?!(-[nEr]+|[\d,$]+[pdq]|s\/[^/\\\n]*\/[^/\\\n]*\/g?|[\w./]+\.\w+)$)/],
]);

/** For each program with subcommands, the start of the calls that only read. */
const READING_CALLS = new Map([
  [
    'git',
    /^(--no-pager )?((status|diff|log|show|rev-parse|rev-list|describe|ls-files|ls-tree|blame|shortlog|merge-base|show-ref|for-each-ref|count-objects|check-ignore|stash list|worktree list|remote get-url|config (--get|--list))( |$)|(branch|tag|remote|symbolic-ref)( (-[arvl]+|--(show-current|list|all|short|merged|no-merged|sort=\S+|format=\S+)|\S*HEAD))*$|(branch|tag) (-l|--list) \S+$|config user\.\w+$)/,
  ],
  ['gh', /^((pr|issue|repo|run|release|workflow|label) (view|list|diff|status|checks)( |$)|auth status$)/],
  ['npm', /^(ls|list)( |$)/],
  ['docker', /^(ps|images)( |$)/],
]);

/** These make a reading call of git or gh write a file or start a program. */
const ACTING_OPTION = /^--(output|ext-diff|textconv|web)/;
/** As in `{-delete,}`, `-de${X}lete` or `${X:--delete}`. */
const UNSEEN_OPTION = /^\{[^\s}]*,|^-[\w-]*[${]|\$\{\w+:?[-=+]/;
const VERSION_CALL = /^(--version|-v|-V|version)$/;
const TOOLCHAIN = /^(node|npm|pnpm|yarn|bun|deno|python3?|pip3?|uv|go|cargo|rustc|java|ruby|git|gh|docker)$/;

/** Wrappers that add nothing of their own to what they run. */
const PLAIN_WRAPPER = /^(xargs|time|timeout|command|(ba|z)?sh)$/;

/** A name with a folder, or one that a variable supplies, may be any program. */
function isFoundOnPath({ text }: Word): boolean {
  return !/[\\/$%]/.test(text);
}

function stepOnlyReads(step: Step): boolean {
  const { program, word, args, input, outputRuns } = step;
  const texts = args.map(({ text }) => text);
  const readsCredentials = [...texts, input?.text ?? ''].some(credentialFileIn) && program !== 'find';
  if (outputRuns || !isFoundOnPath(word) || readsCredentials) return false;
  if (ALWAYS_READS.test(program)) return true;
  if (hasUnseenArguments(step)) return false;
  const acting = READS_UNLESS.get(program);
  if (acting) return !texts.some((text) => acting.test(text));
  const call = texts.join(' ');
  if (TOOLCHAIN.test(program) && VERSION_CALL.test(call)) return true;
  return READING_CALLS.get(program)?.test(call) === true && !texts.some((text) => ACTING_OPTION.test(text));
}

/** What `xargs`, a substitution or braces add to a command can't be seen, and could be an option that acts. */
function hasUnseenArguments({ args, isRunByXargs }: Step): boolean {
  return isRunByXargs === true || args.some(({ text }) => text.includes(NESTED) || UNSEEN_OPTION.test(text));
}

/** Whether the launch changes nothing, runs no code of the repository and sends nothing away, as with `git status`. */
export function onlyReads(launch: Launch): boolean {
  const { steps, wrappers, outputFiles, assignments, unreadAt } = launch;
  if (unreadAt || assignments.length > 0 || outputFiles.some(({ text }) => text !== '/dev/null')) return false;
  if (!wrappers.every(({ text }) => PLAIN_WRAPPER.test(text))) return false;
  return steps.every(stepOnlyReads);
}
