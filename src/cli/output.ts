import { writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { withoutWorkflowCommands } from '../report/inert.js';
import { colourStyle, PLAIN, type Style } from '../report/style.js';
import { accessing } from '../source/disk.js';
import type { Invocation } from './arguments.js';

const PROGRESS_DELAY_MS = 500;
const FULL_PIPE_PAUSE_MS = 2;
const STANDARD_OUTPUT = 1;
const STANDARD_ERROR = 2;

/** The commands that have `--output` and `--color`. */
type Reporting = Invocation<'scan'> | Invocation<'servers'> | Invocation<'inventory'>;

/** Node has no other way to sleep without running other work. */
function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/**
 * Returns once all is written. Node's streams would keep what a full pipe refuses for later, and where a log takes both
 * outputs, a line of one would then land inside a line of the other.
 */
function writeWhole(descriptor: number, text: string): void {
  let rest = Buffer.from(text);
  while (rest.length > 0) {
    try {
      rest = rest.subarray(writeSync(descriptor, rest));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // A reader that has seen enough, as `head` does, changes nothing about the result.
      if (code === 'EPIPE') return;
      if (code !== 'EAGAIN') throw error;
      pause(FULL_PIPE_PAUSE_MS);
    }
  }
}

function write(descriptor: number, text: string): void {
  // A terminal on Windows shows other characters than ASCII only through the stream.
  if (isatty(descriptor)) (descriptor === STANDARD_OUTPUT ? process.stdout : process.stderr).write(text);
  else writeWhole(descriptor, text);
}

export function print(text: string): void {
  accessing('write', 'the result', () => write(STANDARD_OUTPUT, text));
}

/** Anything that is not the result. */
export function tell(...lines: string[]): void {
  if (lines.length === 0) return;
  try {
    write(STANDARD_ERROR, withoutWorkflowCommands(`${lines.join('\n')}\n`));
  } catch {
    // There is nowhere left to say why.
    process.exit(2);
  }
}

export async function saveResult({ operands }: Pick<Reporting, 'operands'>, path: string, text: string): Promise<void> {
  const { saveOutput } = await import('../source/output-file.js');
  saveOutput(path, text, operands.length > 0 ? operands : ['.']);
}

/** To the file that `--output` names, or to standard output. */
export async function deliver(invocation: Reporting | Invocation<'policy'>, text: string): Promise<void> {
  const { output } = invocation.options;
  if (output === undefined) print(text);
  else await saveResult(invocation, output, text);
}

function terminalWantsColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (FORCE_COLOR !== undefined) return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false';
  return !NO_COLOR && TERM !== 'dumb' && isatty(STANDARD_OUTPUT);
}

export async function styleFor({ options }: Reporting): Promise<Style> {
  const hasColour = options.color ?? (options.output === undefined && terminalWantsColour());
  return hasColour ? colourStyle() : PLAIN;
}

/** Shows on a terminal what a long run is doing, and wipes the line at the end. */
export async function withProgress<Result>(
  work: (onProgress: (activity: string) => void) => Promise<Result>,
): Promise<Result> {
  let shown = false;
  try {
    return await work((activity) => {
      if (process.uptime() * 1000 < PROGRESS_DELAY_MS || !isatty(STANDARD_ERROR)) return;
      shown = true;
      write(STANDARD_ERROR, `\r\x1b[K${activity}…`);
    });
  } finally {
    if (shown) write(STANDARD_ERROR, '\r\x1b[K');
  }
}

/** Names the repositories that could not be scanned. Those decide the exit code, whatever the others hold. */
export function exitCodeAfter(failures: readonly string[], otherwise: number): number {
  tell(...failures.map((failure) => `mcpolint: ${failure}`));
  return failures.length > 0 ? 2 : otherwise;
}
