import type { Text } from '../../model/document.js';
import { type Launch, type Step, type Word, wordOf } from '../../model/launch.js';
import { expand } from '../../model/variables.js';
import { findBridge } from './bridges.js';
import { leadingOptions, splitAssignment } from './options.js';
import { readRunner } from './packages.js';
import { type Dialect, readScript, type ShellCommand } from './shell.js';
import { ELEVATORS, POSIX_SHELLS, WRAPPERS } from './wrappers.js';

/** Each level reads its text again, so the limit keeps the time linear. */
const MAX_NESTING = 12;

const EVALUATORS = new Set(['eval', 'iex', 'invoke-expression', 'source', '.']);
const INTERPRETER = /^(python[\d.]*|node|deno|bun|ruby|perl|php|powershell|pwsh)$/;
const INLINE_CODE_FLAG = /^-[cer]$|^--eval$/;

function programName(text: string): string {
  const name = text.slice(Math.max(text.lastIndexOf('/'), text.lastIndexOf('\\')) + 1);
  return name.toLowerCase().replace(/\.(exe|cmd|bat|ps1)$/, '');
}

function isInterpreter(program: string): boolean {
  return POSIX_SHELLS.has(program) || INTERPRETER.test(program);
}

/** Whether the step takes its code from standard input, as `sh` and `bash -s -- x` do and `python -m json.tool` doesn't. */
function executesInput({ program, args }: Step): boolean {
  if (!isInterpreter(program)) return EVALUATORS.has(program);
  const { options, rest } = leadingOptions(args, () => false);
  if (POSIX_SHELLS.has(program) && options.some(({ name }) => /^-[a-z]*s[a-z]{0,9}$/.test(name))) return true;
  return !rest[0] || rest[0].text === '-' || rest[0].text === '/dev/stdin';
}

class Unwrapper {
  readonly launch: Launch = { steps: [], packages: [], assignments: [] };

  /** Returns the step that the words come down to, unless they run a script. */
  command(words: Word[], depth: number): Step | undefined {
    const start = words.findIndex(({ text }) => !/^[A-Za-z_]\w*=/.test(text));
    for (const word of start < 0 ? words : words.slice(0, start)) this.assign(word);
    const word = words[start];
    if (!word || this.isTooDeep(word, depth)) return undefined;
    const step: Step = { program: programName(word.text), word, args: words.slice(start + 1), outputRuns: false };
    if (ELEVATORS.has(step.program)) this.launch.elevation ??= word;
    const inner = WRAPPERS.get(step.program)?.(step.args);
    if (!inner) return this.add(step);
    if (step.program === 'cmd') this.launch.shell ??= 'cmd';
    if ('words' in inner) return this.command(inner.words, depth + 1);
    this.script(inner.script, inner.dialect, depth + 1);
    return undefined;
  }

  /** `outputRuns` says that the caller executes whatever the script prints. */
  script({ text, node }: Word, dialect: Dialect, depth: number, outputRuns = false): void {
    if (this.isTooDeep({ text, node }, depth)) return;
    this.launch.shell ??= dialect;
    const commands = readScript(text, dialect);
    const steps = new Map<ShellCommand, Step | undefined>();
    for (const command of commands) {
      const words = command.words.map((word) => ({ text: word, node }));
      const step = this.command(words, depth);
      steps.set(command, step);
      // A script's own substitutions were read with it.
      if (step || words.every((word) => splitAssignment(word))) this.quotedSubstitutions(words, step, depth);
    }
    // Backwards, so that a pipe's reader is settled before its writer.
    for (const command of commands.toReversed()) {
      const step = steps.get(command);
      if (step) step.outputRuns = outputRuns || feedsCode(command, steps);
    }
  }

  /** The library leaves `"$(…)"` as one word. */
  private quotedSubstitutions(words: Word[], step: Step | undefined, depth: number): void {
    words.forEach(({ text, node }, at) => {
      const start = text.indexOf('$(');
      if (start < 0) return;
      const isInlineCode = isInterpreter(step?.program ?? '') && INLINE_CODE_FLAG.test(words[at - 1]?.text ?? '');
      const runs = start === 0 && (isInlineCode || EVALUATORS.has(step?.program ?? ''));
      this.script({ text: text.slice(start + 2, text.lastIndexOf(')')), node }, 'posix', depth + 1, runs);
    });
  }

  private isTooDeep(word: Word, depth: number): boolean {
    if (depth > MAX_NESTING) this.launch.tooDeep ??= word;
    return depth > MAX_NESTING;
  }

  private assign(word: Word): void {
    const assignment = splitAssignment(word);
    if (assignment) this.launch.assignments.push(assignment);
  }

  private add(step: Step): Step {
    const { packages, options } = readRunner(step);
    this.launch.steps.push(step);
    for (const found of packages) this.launch.packages.push(found);
    for (const { name, value } of options) if (name === '-e' || name === '--env') this.assign(value);
    if (step.program === 'export' || step.program === 'set') for (const word of step.args) this.assign(word);
    return step;
  }

  finish(): Launch {
    const { packages, steps } = this.launch;
    this.launch.bridge = findBridge([...packages, ...steps.map(({ program, args }) => ({ name: program, args }))]);
    return this.launch;
  }
}

function feedsCode({ pipesTo, substitutedInto }: ShellCommand, steps: Map<ShellCommand, Step | undefined>): boolean {
  const reader = pipesTo && steps.get(pipesTo);
  if (reader) return reader.outputRuns || executesInput(reader);
  if (!substitutedInto) return false;
  const host = steps.get(substitutedInto.command);
  if (substitutedInto.asProgram || EVALUATORS.has(host?.program ?? '')) return true;
  return host !== undefined && executesInput(host);
}

/** What a program and its arguments really run, with defaults of variables filled in. */
export function unwrapCommand(command: readonly Text[]): Launch {
  const unwrapper = new Unwrapper();
  const words = command.map((node) => ({ text: expand(node.value), node }));
  const [only] = words;
  // Some clients split a lone command line, and a deny entry written that way means the same.
  if (only && words.length === 1 && /^[\w.-]+ /.test(only.text)) {
    unwrapper.script(only, 'posix', 0);
    return { ...unwrapper.finish(), shell: undefined };
  }
  unwrapper.command(words, 0);
  return unwrapper.finish();
}

/** What a line of shell text really runs. */
export function unwrapScript(script: Text): Launch {
  const unwrapper = new Unwrapper();
  unwrapper.script(wordOf(script), 'posix', 0);
  return unwrapper.finish();
}
