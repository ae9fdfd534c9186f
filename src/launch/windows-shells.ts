// What cmd, its `start` command and PowerShell go on to run.
import type { Word } from '../model/launch.js';
import type { Inner } from './inner.js';
import type { Dialect } from './outline.js';

/** Such as `C:\Program Files\a.exe` or `%APPDATA%\a.cmd`. */
const PROGRAM_PATH = /^([a-z]:|%\w+%)\\[^"&|]*\.(exe|cmd|bat)$/i;
const SPACE_OR_OPERATOR = /[\s&|(]/;
/** A word that is `&`, `|` or `||`, opens a parenthesis, or ends in `&&` or `;`. */
const OPERATOR_WORD = /^(&|\|\|?|\(.*)$|(&&|;)$/s;

/** Windows shells join their arguments into one line. Without an operator that gives the same words again. */
function joinedLine(words: Word[], dialect: Dialect): Inner | undefined {
  const [first] = words;
  if (!first || first.text === '-') return undefined;
  const startsWithPath = PROGRAM_PATH.test(first.text);
  const startsWithScript = !startsWithPath && SPACE_OR_OPERATOR.test(first.text);
  const isScript = startsWithScript || words.some(({ text }) => OPERATOR_WORD.test(text));
  if (!isScript) return { words };
  const quotedWords = words.map((word, at) => {
    const staysOneWord = at === 0 ? startsWithPath : dialect === 'cmd';
    const needsQuotes = staysOneWord && word.text.includes(' ') && !word.text.includes('"');
    return needsQuotes ? { ...word, text: `"${word.text}"` } : word;
  });
  return { words: quotedWords, dialect };
}

/** `/c` or `/k`, also as `//c`, after other switches as in `/d/s/c`, or with the command in the same word. */
const CMD_RUN_SWITCH = /^(\/\/?[a-z]){0,4}\/\/?[ck]( |$)/i;

export function readCmd(args: Word[]): Inner | undefined {
  const at = args.findIndex(({ text }) => CMD_RUN_SWITCH.test(text));
  const runSwitch = args[at];
  if (!runSwitch) return undefined;
  const attached = runSwitch.text.replace(/^\S+ */, '');
  const rest = args.slice(at + 1);
  const words = attached ? [{ ...runSwitch, text: attached }, ...rest] : rest;
  const [only] = words;
  if (!only || words.length > 1) return joinedLine(words, 'cmd');
  // cmd takes off quotes that stand around the whole line.
  return joinedLine([{ ...only, text: only.text.replace(/^"(.*)"$/s, '$1') }], 'cmd');
}

const SWITCH_OR_EMPTY_TITLE = /^(\/\w+)?$/;

export function readStart(args: Word[]): Inner | undefined {
  const at = args.findIndex(({ text }) => !SWITCH_OR_EMPTY_TITLE.test(text));
  return at < 0 ? undefined : { words: args.slice(at) };
}

// PowerShell accepts the start of a parameter's name, after a dash or a slash.
const ANY_PARAMETER = /^[-/]\w+$/;
const COMMAND_PARAMETER = /^[-/]c(om\w*)?$/i;
const ENCODED_COMMAND_PARAMETER = /^[-/]e(c|n\w*)?$/i;
const FILE_PARAMETER_OR_SCRIPT = /^[-/]f(ile)?$|^\S*\.ps1$/i;
const POWERSHELL_VALUED = /^[-/](ex\w*|ep|w|wi\w+|wd|wo\w+|v|version|(in|out)putformat|configurationname)$/i;

export function readPowershell(args: Word[]): Inner | undefined {
  for (let at = 0; at < args.length; at++) {
    const text = args[at]?.text ?? '';
    const next = args[at + 1];
    if (COMMAND_PARAMETER.test(text)) return joinedLine(args.slice(at + 1), 'powershell');
    if (ENCODED_COMMAND_PARAMETER.test(text) && next) {
      const decoded = Buffer.from(next.text, 'base64').toString('utf16le');
      return { words: [{ ...next, text: decoded }], dialect: 'powershell' };
    }
    if (FILE_PARAMETER_OR_SCRIPT.test(text)) return undefined;
    if (!ANY_PARAMETER.test(text)) return joinedLine(args.slice(at), 'powershell');
    if (POWERSHELL_VALUED.test(text)) at++;
  }
  return undefined;
}
