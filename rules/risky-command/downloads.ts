import { type Launch, type Step, type Word } from '../../src/model/launch.js';
import { FETCHER, INTERPRETER } from '../../src/text/programs.js';
import { staysLocal, webAddresses } from '../shared/addresses.js';
import type { Risk } from './risk.js';

const REMEDY = 'Commit the script, or install a pinned package.';

function fetchesRemotely({ program, args }: Step): boolean {
  const isWebClient = program === 'new-object' && args.some(({ text }) => /webclient/i.test(text));
  return (FETCHER.test(program) || isWebClient) && !staysLocal(args);
}

function decodes({ program, args }: Step): boolean {
  return /^(base64|base32|xxd)$/.test(program) && args.some(({ text }) => /^(-[a-z]?[dDr][a-z]?|--decode)$/.test(text));
}

function verifies({ program, args }: Step): boolean {
  const checks = args.some(({ text }) => /^(-c|--check|--verify|verify(-blob)?|-V\w*)$/.test(text));
  return checks && /^(sha\d*sum|gpg|cosign|minisign)$/.test(program);
}

/** As in `python -c "exec(urlopen(…).read())"`. */
function fetchesAndEvaluates({ text }: Word): boolean {
  return (
    /https?:\/\//.test(text) &&
    /\b(urlopen|(requests|httpx?|https)['")]{0,2}\.get|fetch|file_get_contents)\(/.test(text) &&
    /(?<![\w.])(eval\b|exec\()/.test(text)
  );
}

/** A runner that is given a script or an archive by address. A git source is a package, and can be pinned. */
function addressRun({ program, args }: Step, packageWords: ReadonlySet<string>): Word | undefined {
  const [first, second] = args.filter(({ text }) => !text.startsWith('-'));
  const operand = /^(deno|uv|pipx)$/.test(program) && first?.text === 'run' ? second : first;
  const isArchive = /^(npx|bunx|uvx)$/.test(program) && /\.(tgz|tar\.gz|whl|zip)$/.test(operand?.text ?? '');
  const runs =
    operand && (isArchive || operand === second) && !packageWords.has(operand.text) && !staysLocal([operand]);
  return runs ? webAddresses([operand])[0] : undefined;
}

export function* downloadRisks({ steps, packages }: Launch): Iterable<Risk> {
  const packageWords = new Set(packages.map(({ word }) => word.text));
  const download = { level: steps.some(verifies) ? 'warning' : 'error', what: 'downloads code and runs it' } as const;
  for (const step of steps) {
    const { program, word, args, outputRuns } = step;
    if ((outputRuns && fetchesRemotely(step)) || (INTERPRETER.test(program) && args.some(fetchesAndEvaluates))) {
      yield { ...download, word, remedy: REMEDY };
    } else if (outputRuns && decodes(step)) {
      yield { word, level: 'error', what: 'decodes text and runs it', remedy: 'Write the command out.' };
    }
    const address = addressRun(step, packageWords);
    if (address) yield { word: address, level: 'warning', what: 'runs code straight from a URL', remedy: REMEDY };
  }
}
