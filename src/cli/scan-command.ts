import type { ScanOptions } from '../model/api.js';
import { evenIfIncomplete, ScanError } from '../model/error.js';
import { type FailOn, fails, type Finding, type ScanResult } from '../model/finding.js';
import { type Format, render } from '../report/formats.js';
import { withoutWorkflowCommands } from '../report/inert.js';
import { closingLines } from '../report/text.js';
import { fix, scan } from '../scan.js';
import { count, visible } from '../text/wording.js';
import type { Arguments } from './arguments.js';
import { deliver, exitCodeAfter, print, saveResult, styleFor, tell, withProgress } from './output.js';

/** Returns why repositories or files could not be fixed. */
async function runFixes(args: Arguments, options: ScanOptions): Promise<string[]> {
  if (options.staged) throw new ScanError('fixes edit the work tree, so they cannot be combined with --staged');
  const dryRun = args.flag('dry-run');
  const { result: fixed, failures } = await evenIfIncomplete(
    fix({ ...options, dryRun, unsafe: args.flag('fix-unsafe'), notify: tell }),
  );
  for (const result of fixed.filter(({ failure }) => !failure)) {
    const { file, fixes, followUps } = result;
    // Only text can share standard output with a diff.
    if (dryRun) (args.text('format') === 'text' ? print : tell)(`${withoutWorkflowCommands(result.diff)}\n`);
    tell(
      `${dryRun ? 'Would make' : 'Made'} ${count(fixes, 'fix', 'fixes')} in ${visible(file)}.`,
      ...followUps.map((line) => `  ${line}`),
    );
  }
  return [...failures, ...fixed.flatMap(({ failure }) => failure ?? [])];
}

/** Leaves `servers` unread: no report shows them, and reading them masks every one. */
function withFindings(
  { changes, notices, failures, summary, rules, lineHash }: ScanResult,
  findings: Finding[],
): ScanResult {
  return { findings, servers: [], changes, notices, failures, summary, rules, lineHash };
}

export async function scanCommand(args: Arguments): Promise<number> {
  const options: ScanOptions = {
    paths: args.operands,
    managed: args.list('managed'),
    config: args.text('config'),
    repositoryConfig: !args.isNegated('config'),
    staged: args.flag('staged'),
    base: args.text('base'),
    trustPolicyChanges: args.flag('trust-policy-changes'),
    waivers: args.flag('waivers'),
  };
  const wantsFixes = ['fix', 'fix-unsafe', 'dry-run'].some((name) => args.flag(name));
  const fixFailures = wantsFixes ? await runFixes(args, options) : [];
  const { result, failures } = await withProgress((onProgress) => evenIfIncomplete(scan({ ...options, onProgress })));
  const format = args.text('format') as Format;
  const failOn = args.text('fail-on') as FailOn;
  const failed = result.findings.some((finding) => fails(finding, failOn));

  // SARIF always holds everything: code scanning closes the alerts that an upload lacks.
  const quiet = args.flag('quiet');
  const loud = result.findings.filter((finding) => fails(finding, failOn === 'never' ? 'error' : failOn));
  const shown = quiet && format !== 'sarif' ? withFindings(result, loud) : result;
  const silent = quiet && loud.length === 0;
  const sarifPath = args.text('sarif');
  if (sarifPath !== undefined) await saveResult(args, sarifPath, await render(result, 'sarif', { notify: tell }));
  const style = format === 'text' ? await styleFor(args) : undefined;
  await deliver(args, silent && format === 'text' ? '' : await render(shown, format, { style, notify: tell }));
  if (!silent && (format !== 'text' || args.text('output') !== undefined)) tell(...closingLines(result));
  return exitCodeAfter([...new Set([...fixFailures, ...failures])], failed ? 1 : 0);
}
