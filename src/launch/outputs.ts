import type { Output, Step, Word } from '../model/launch.js';
import { fileName } from '../text/paths.js';
import { NESTED } from './shell.js';

/** `$name`, `${name}`, or the body of a response in PowerShell: `$name.Content`. */
const WHOLE_VARIABLE = /^\$\{?(?<name>\w+)\}?(?:\.Content)?$/i;

/** The steps of an output, each once. Parts that are in `seen` are passed over, and the others are added to it. */
export function* stepsOf(output: Output, seen = new Set<Output>()): Iterable<Step> {
  const pending = [output];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (seen.has(next)) continue;
    seen.add(next);
    if (Array.isArray(next)) {
      for (const part of next) pending.push(part);
    } else {
      yield next;
    }
  }
}

/** Follows what steps print through substitutions, variables and files, to where it is run. */
export class Outputs {
  readonly inWords = new Map<Word, Output>();
  readonly inVariables = new Map<string, Output>();
  /** By name without folder, since the working folder is not followed. */
  readonly inFiles = new Map<string, Output>();
  private readonly alreadyRun = new Set<Output>();

  /** What the word holds, or the file that it names. */
  of(word: Word): Output {
    if (this.inWords.size + this.inVariables.size + this.inFiles.size === 0) return [];
    const variable = WHOLE_VARIABLE.exec(word.text)?.groups?.name ?? '';
    return this.inWords.get(word) ?? this.inVariables.get(variable) ?? this.inFiles.get(fileName(word.text)) ?? [];
  }

  /** The word is taken as code. A substitution further into it is only an argument of that code. */
  runWord(word: Word): void {
    if (word.text.trimStart().startsWith(NESTED) || !this.inWords.has(word)) this.run(this.of(word));
  }

  run(output: Output): void {
    for (const step of stepsOf(output, this.alreadyRun)) step.outputRuns = true;
  }
}
