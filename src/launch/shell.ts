import parse from 'shell-quote/parse.js';
import { type Dialect, MARK, type Nested, outline } from './outline.js';

/** Linux passes no longer argument to a shell, and far longer words overflow the library's regular expressions. */
export const LONGEST_SCRIPT = 128 * 1024;

/** Stands in a word for a substitution or a group. */
export const NESTED = '$(…)';

export interface ShellWord {
  /** Without quotes. Variables stay as they are written. */
  text: string;
  nested: Nested[];
}

/** One simple command of a script. */
export interface ShellCommand {
  words: string[];
  /** The same words, with what is nested in them. */
  parts: ShellWord[];
  /** Whether it reads the output of the command before it. */
  piped: boolean;
  /** By operator, such as `>` or `<<<`. */
  redirections: Map<string, ShellWord>;
}

const REDIRECTION = /^&?>|^</;
const KEYWORD = /^(if|then|else|elif|fi|do|while|until|done|esac|[!{}])$/;

function wordFrom(marked: string, nested: readonly Nested[]): ShellWord {
  const word: ShellWord = { text: '', nested: [] };
  marked.split(MARK).forEach((piece, at) => {
    // Marks come in pairs, so every second piece is the index of a nested text.
    const inner = at % 2 === 1 ? nested[Number(piece)] : undefined;
    if (!inner) {
      word.text += piece;
      return;
    }
    word.text += inner.kind === 'document' ? inner.text : NESTED;
    if (!inner.isLiteral) word.nested.push(inner);
  });
  return word;
}

/** The first word of a condition such as `-f file`. */
const UNARY_TEST_OR_EMPTY = /^(-\w|$)/;
/** The second word of a condition such as `a == b`, `a -gt b` or `a ]]`. */
const COMPARISON_OR_END = /^([=!]=?|=~|-\w\w|\]\])$/;

/** The library takes `|` and `&&` inside `[[ … ]]` for the start of another command. */
function withoutTests(commands: ShellCommand[]): ShellCommand[] {
  let inTest = false;
  return commands.filter(({ parts, words }) => {
    const [first = '', second = ']]'] = words;
    const isCondition = UNARY_TEST_OR_EMPTY.test(first) || COMPARISON_OR_END.test(second);
    const isContinuation = inTest && isCondition && parts.every(({ nested }) => nested.length === 0);
    inTest = (isContinuation || first === '[[') && !words.some((word) => word.endsWith(']]'));
    return !isContinuation;
  });
}

/** The simple commands of a script's outermost level, in order. One longer than `LONGEST_SCRIPT` is not read. */
export function readScript(script: string, dialect: Dialect): ShellCommand[] {
  if (script.length > LONGEST_SCRIPT) return [];
  const { flat, nested } = outline(script, dialect);
  const commands: ShellCommand[] = [];
  let current: ShellCommand | undefined;
  let piped = false;
  let pipelineStart = 0;
  let redirection: string | undefined;

  for (const token of parse(flat)) {
    if (typeof token === 'string' || 'pattern' in token) {
      const word = wordFrom(typeof token === 'string' ? token : token.pattern, nested);
      if (!current && !redirection && KEYWORD.test(word.text)) continue;
      if (!current) {
        current = { words: [], parts: [], piped, redirections: new Map() };
        commands.push(current);
      }
      if (redirection) {
        current.redirections.set(redirection, word);
      } else {
        current.words.push(word.text);
        current.parts.push(word);
      }
      piped = false;
      redirection = undefined;
    } else if ('op' in token) {
      redirection = REDIRECTION.test(token.op) ? token.op : undefined;
      if (redirection) continue;
      // What stands before a lone `)` is a pattern of `case`, with `|` between its alternatives.
      if (token.op === ')') commands.length = pipelineStart;
      if (token.op === '|' || token.op === '|&') piped = true;
      else pipelineStart = commands.length;
      current = undefined;
    }
  }
  return withoutTests(commands);
}
