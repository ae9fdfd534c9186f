import type { Text } from '../model/document.js';
import { type Launch, type Step, type Word, wordOf } from '../model/launch.js';
import { fileName } from '../text/paths.js';
import { programName } from '../text/programs.js';
import { expand } from '../text/references.js';
import { findBridge } from './bridges.js';
import { splitAssignment, valuesNamed } from './options.js';
import type { Dialect } from './outline.js';
import { type Output, Outputs } from './outputs.js';
import { ASSIGNER, codeOf, elevates, filesWrittenBy, POSIX_SHELL, PRINTER } from './programs.js';
import { readRunner } from './runners.js';
import { LONGEST_SCRIPT, NESTED, readScript, type ShellCommand, type ShellWord } from './shell.js';
import { type Inner, readWrapper } from './wrappers.js';

/** Each level reads its text again, so the limit keeps the time linear. */
const MAX_NESTING = 12;

/** A program and more, as opposed to a path with a space in it. */
const COMMAND_LINE = /^(\S*\/bin\/)?[\w.-]+ /;

/** Where a command stands. */
interface Place {
  depth: number;
  /** What it finds on standard input. */
  input: Output;
  /** That input as it is written, when it is a here-document. */
  document?: Word;
}

/** The script that a command is part of. */
interface Source {
  dialect: Dialect;
  wordFor: (text: string) => Word;
}

function deeper(place: Place): Place {
  return { ...place, depth: place.depth + 1 };
}

/** A here-document is expanded as if it stood in double quotes. */
function asEcho(document: string): string {
  return `echo "${document.replaceAll('"', '')}"`;
}

/** Its methods return what the command or script prints. */
class Unwrapper {
  private readonly launch: Launch = { steps: [], packages: [], assignments: [] };
  private readonly outputs = new Outputs();

  command(words: Word[], place: Place): Output {
    const start = words.findIndex(({ text }) => !/^[A-Za-z_]\w*=/.test(text));
    const word = words[start];
    const printed = word ? this.program(word, words.slice(start + 1), place) : [];
    for (const assignment of start < 0 ? words : words.slice(0, start)) this.assign(assignment, printed);
    return printed;
  }

  script(words: Word[], dialect: Dialect, place: Place): Output {
    const [first] = words;
    const text = words.map((word) => word.text).join(' ');
    if (!first || this.givesUp(first, place.depth > MAX_NESTING || text.length > LONGEST_SCRIPT)) return [];
    // A word that was an argument of its own keeps its place in the file.
    const nodes = new Map(words.map((word) => [word.text, word.node]));
    const source: Source = { dialect, wordFor: (part) => ({ text: part, node: nodes.get(part) ?? first.node }) };
    const pipelines: Output[] = [];
    for (const command of readScript(text, dialect)) {
      const input = command.piped ? (pipelines.pop() ?? []) : place.input;
      pipelines.push(this.redirected(command, source, { depth: place.depth, input }));
    }
    return pipelines;
  }

  finish(): Launch {
    const { packages, steps } = this.launch;
    this.launch.bridge = findBridge([...packages, ...steps.map(({ program, args }) => ({ name: program, args }))]);
    return this.launch;
  }

  private redirected({ parts, redirections }: ShellCommand, source: Source, place: Place): Output {
    const files: string[] = [];
    const hasShell = redirections.size > 0 && parts.some(({ text }) => POSIX_SHELL.test(programName(text)));
    for (const [operator, target] of redirections) {
      // A shell reads the whole of its here-document, substitutions included.
      const nested = target.nested.filter(({ kind }) => kind !== 'document' || !hasShell);
      const word = this.substituted({ ...target, nested }, source, place);
      if (/^&?>[>|]?$/.test(operator)) files.push(fileName(word.text));
      else if (operator.startsWith('<')) {
        place = { ...place, input: this.outputs.of(word), document: operator === '<<<' ? word : undefined };
      }
    }
    const printed = this.simple(parts, source, place);
    for (const file of files) this.outputs.inFiles.set(file, printed);
    return printed;
  }

  private simple(parts: ShellWord[], source: Source, place: Place): Output {
    const [first] = parts;
    const isPowershell = source.dialect === 'powershell' || /^(iex|invoke-expression)$/i.test(first?.text ?? '');
    const words = parts.map((part, at) => {
      // Further into a POSIX command, parentheses hold an array or a pattern.
      const holdsCommands = isPowershell || (at === 0 && part.text === NESTED);
      const nested = part.nested.filter(({ kind }) => holdsCommands || kind !== 'group');
      return this.substituted({ ...part, nested }, isPowershell ? { ...source, dialect: 'powershell' } : source, place);
    });
    const isValue = isPowershell
      ? first?.text.startsWith('$')
      : first?.text === NESTED && first.nested[0]?.kind === 'group';
    return isValue && words[0] ? this.outputs.of(words[0]) : this.command(words, place);
  }

  private substituted({ text, nested }: ShellWord, { dialect, wordFor }: Source, place: Place): Word {
    const word = wordFor(text);
    const scripts = nested.map((inner) => (inner.kind === 'document' ? asEcho(inner.text) : inner.text));
    const printed = scripts.map((script) => this.script([{ ...word, text: script }], dialect, deeper(place)));
    if (printed.length > 0) this.outputs.inWords.set(word, printed);
    return word;
  }

  private program(word: Word, args: Word[], place: Place): Output {
    if (this.givesUp(word, place.depth > MAX_NESTING)) return [];
    const program = programName(word.text);
    this.outputs.runWord(word);
    if (elevates(program, args)) this.launch.elevation ??= word;
    const inner = readWrapper(program, args);
    if (!inner) return this.step({ program, word, args, outputRuns: false }, place);
    if (program === 'cmd' || program === 'powershell' || program === 'pwsh') {
      this.launch.shell ??= program === 'cmd' ? program : 'powershell';
    }
    return this.follow(inner, place);
  }

  private follow({ words, dialect }: Inner, place: Place): Output {
    if (!dialect) return this.command(words, deeper(place));
    this.launch.shell ??= dialect;
    for (const word of words) this.outputs.runWord(word);
    return this.script(words, dialect, deeper(place));
  }

  private step(step: Step, place: Place): Output {
    const { program, args } = step;
    const { outputs } = this;
    this.launch.steps.push(step);
    const code = codeOf(step);
    if (code === 'input') outputs.run(place.input);
    else for (const word of code) outputs.run(outputs.of(word));
    if (code === 'input' && place.document && POSIX_SHELL.test(program)) {
      this.script([place.document], 'posix', { depth: place.depth + 1, input: [] });
    }
    if (ASSIGNER.test(program)) for (const word of args) this.assign(word);
    // A filter such as `tee`, `gunzip` or `jq` passes its input on.
    const printed = [step, place.input, PRINTER.test(program) ? args.map((word) => outputs.of(word)) : []];
    for (const file of filesWrittenBy(step)) outputs.inFiles.set(file, printed);
    return [printed, this.runner(step, place)];
  }

  private runner(step: Step, place: Place): Output {
    const { packages, options, inner } = readRunner(step);
    const { elevation } = this.launch;
    for (const found of packages) this.launch.packages.push(found);
    for (const word of valuesNamed(options, /^(-e|--env)$/)) this.assign(word);
    const printed = inner ? this.follow(inner, place) : [];
    // Root inside a container is not root on the machine.
    if (packages[0]?.ecosystem === 'oci') this.launch.elevation = elevation;
    return printed;
  }

  /** PowerShell's `$name = command` comes as an empty assignment before the command, and gets what that prints. */
  private assign(word: Word, printed: Output = []): void {
    const assignment = splitAssignment(word);
    if (!assignment) return;
    this.launch.assignments.push(assignment);
    const value = assignment.value.text === '' ? printed : (this.outputs.inWords.get(word) ?? []);
    this.outputs.inVariables.set(assignment.name, value);
  }

  private givesUp(word: Word, isBeyondLimit: boolean): boolean {
    if (isBeyondLimit) this.launch.tooDeep ??= word;
    return isBeyondLimit;
  }
}

const TOP: Place = { depth: 0, input: [] };

/** What a program and its arguments really run, with defaults of variables filled in. */
export function unwrapCommand(command: readonly Text[]): Launch {
  const unwrapper = new Unwrapper();
  const words = command.map((node) => ({ text: expand(node.value), node }));
  const [first, ...args] = words;
  // Some clients split the command at spaces, and a deny entry written that way means the same.
  if (!first || !COMMAND_LINE.test(first.text)) unwrapper.command(words, TOP);
  else if (args.length === 0) unwrapper.script(words, 'posix', TOP);
  else
    unwrapper.command(
      [
        ...first.text
          .trim()
          .split(/ +/)
          .map((text) => ({ text, node: first.node })),
        ...args,
      ],
      TOP,
    );
  return unwrapper.finish();
}

/** What a line of shell text really runs. */
export function unwrapScript(script: Text): Launch {
  const unwrapper = new Unwrapper();
  unwrapper.script([wordOf(script)], 'posix', TOP);
  return { ...unwrapper.finish(), shell: 'posix' };
}
