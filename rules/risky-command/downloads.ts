import { valuesNamed } from '../../src/launch/options.js';
import { NAMING_OPTION, readRunner } from '../../src/launch/runners/index.js';
import { type Launch, type Step, type Word } from '../../src/model/launch.js';
import { FETCHER, INTERPRETER } from '../../src/text/programs.js';
import { staysLocal, webAddresses } from '../shared/addresses.js';
import type { Risk } from './risk.js';

const REMEDY = 'Commit the script, or install a pinned package.';

const DECODER = /^(base64|base32|xxd)$/;

const DECODE_FLAG = /^(-[a-z]?[dDr][a-z]?|--decode)$/;

const VERIFIER = /^(sha\d*sum|gpg|cosign|minisign)$/;

const VERIFY_ARGUMENT = /^(-c|--check|--verify|verify(-blob)?|-V\w*)$/;

/** As in `urlopen(` or `require('https').get(`. */
const FETCH_CALL = /\b(urlopen|(requests|httpx?|https)['")]{0,2}\.get|fetch|file_get_contents)\(/;

/** A method of the same name, as in `pattern.exec(`, is left out. */
const EVAL_CALL = /(?<![\w.])(eval\b|exec\()/;

const ARCHIVE = /\.(tgz|tar\.gz|whl|zip)$/;

const SCRIPT_RUNNER = /^(deno|uv|pipx)$/;

function fetchesRemotely({ program, args }: Step): boolean {
  const isWebClient = program === 'new-object' && args.some(({ text }) => /webclient/i.test(text));
  return (FETCHER.test(program) || isWebClient) && !staysLocal(args);
}

function decodes({ program, args }: Step): boolean {
  return DECODER.test(program) && args.some(({ text }) => DECODE_FLAG.test(text));
}

function verifies({ program, args }: Step): boolean {
  const checks = args.some(({ text }) => VERIFY_ARGUMENT.test(text));
  return checks && VERIFIER.test(program);
}

/** As in `python -c "exec(urlopen(…).read())"`. */
function fetchesAndEvaluates({ text }: Word): boolean {
  return /https?:\/\//.test(text) && FETCH_CALL.test(text) && EVAL_CALL.test(text);
}

/** A runner that is given a script or an archive by address. A git source is a package, and can be pinned. */
function addressRun(step: Step, packageWords: ReadonlySet<string>): Word | undefined {
  if (!step.args.some(({ text }) => /https?:/i.test(text))) return undefined;
  const { options, rest } = readRunner(step);
  const archive = [...valuesNamed(options, NAMING_OPTION), ...rest.slice(0, 1)].find(({ text }) => ARCHIVE.test(text));
  const operand = archive ?? (SCRIPT_RUNNER.test(step.program) ? rest[0] : undefined);
  if (!operand) return undefined;
  if (packageWords.has(operand.text) || staysLocal([operand])) return undefined;
  return webAddresses([operand])[0];
}

export function* downloadRisks({ steps, packages }: Launch): Iterable<Risk> {
  const packageWords = new Set(packages.map(({ word }) => word.text));
  const download = { level: steps.some(verifies) ? 'warning' : 'error', what: 'downloads code and runs it' } as const;
  for (const step of steps) {
    const { program, word, args, outputRuns } = step;
    const runsDownload = outputRuns && fetchesRemotely(step);
    const evaluatesDownload = INTERPRETER.test(program) && args.some(fetchesAndEvaluates);
    if (runsDownload || evaluatesDownload) {
      yield { ...download, word, remedy: REMEDY };
    } else if (outputRuns && decodes(step)) {
      yield { word, level: 'error', what: 'decodes text and runs it', remedy: 'Write the command out.' };
    }
    const address = addressRun(step, packageWords);
    if (address) yield { word: address, level: 'warning', what: 'runs code straight from a URL', remedy: REMEDY };
  }
}
