import parse from 'shell-quote/parse.js';
import type { Launch } from '../../model/launch.js';

export type Dialect = NonNullable<Launch['shell']>;

/** One simple command of a script. */
export interface ShellCommand {
  words: string[];
  /** The command that reads its output from a pipe. */
  pipesTo?: ShellCommand;
  /** The command among whose words its output is placed, and whether that is as the program itself. */
  substitutedInto?: { command: ShellCommand; asProgram: boolean; asFile: boolean };
}

const ESCAPES: Record<Dialect, string> = { posix: '\\', cmd: '\0', powershell: '\0' };
const REDIRECTION = /^(&?>|<)(?!\()/;
const KEYWORDS = new Set(['if', 'then', 'else', 'elif', 'do', 'while', 'until', '!', '{', '}', 'fi', 'done']);

/** The library drops newlines and knows no backticks, so both are put in terms that it keeps. */
function prepare(script: string, dialect: Dialect): string {
  const joined = script.replace(/\\\r?\n/g, '').replace(/\r?\n/g, '\n;');
  return dialect === 'posix' ? joined.replace(/`([^`]*)`/g, '$$($1)') : joined;
}

function tokenise(script: string, dialect: Dialect): ReturnType<typeof parse> {
  try {
    return parse(prepare(script, dialect), (name) => (name ? `\${${name}}` : '$'), { escape: ESCAPES[dialect] });
  } catch {
    // A malformed substitution stops a shell only when it is reached, so the rest still counts.
    return script
      .split(/([|;&])|\s+/)
      .flatMap((word) => (!word ? [] : /^[|;&]$/.test(word) ? { op: word as '|' } : word));
  }
}

/** The simple commands of a script, in order, with how their output flows. Variables stay as `${NAME}`. */
export function readScript(script: string, dialect: Dialect): ShellCommand[] {
  const commands: ShellCommand[] = [];
  const outer: { command: ShellCommand; substitution?: ShellCommand['substitutedInto'] }[] = [];
  let current: ShellCommand = { words: [] };
  let redirected = false;

  function next(): ShellCommand {
    if (current.words.length === 0 && !current.pipesTo) return current;
    return (current = { words: [], substitutedInto: outer.at(-1)?.substitution });
  }
  function open(operator: string): void {
    const last = current.words.at(-1) ?? '';
    const dollar = operator === '(' && last.endsWith('$');
    if (dollar && last === '$') current.words.pop();
    const substitutes = dollar || operator === '<(' || (dialect === 'powershell' && current.words.length > 0);
    const substitution = substitutes
      ? { command: current, asProgram: current.words.length === 0, asFile: operator === '<(' }
      : outer.at(-1)?.substitution;
    outer.push({ command: current, substitution });
    // A plain group stands for its first command, so that `(curl …) | sh` is a pipe from curl.
    if (substitutes || current.words.length > 0) current = { words: [], substitutedInto: substitution };
  }

  for (const token of tokenise(script, dialect)) {
    if (typeof token === 'string' || 'pattern' in token) {
      const word = typeof token === 'string' ? token : token.pattern;
      if (!redirected && !(current.words.length === 0 && KEYWORDS.has(word))) {
        if (current.words.push(word) === 1) commands.push(current);
      }
      redirected = false;
    } else if ('op' in token) {
      const operator: string = token.op;
      redirected = REDIRECTION.test(operator);
      if (redirected) continue;
      if (operator.endsWith('(')) open(operator);
      else if (operator === ')') current = outer.pop()?.command ?? next();
      else if (operator === '|' || operator === '|&')
        current.pipesTo = { words: [], substitutedInto: current.substitutedInto };
      if (current.pipesTo) current = current.pipesTo;
      else if (!operator.endsWith('(') && operator !== ')') next();
    }
  }
  return commands;
}
