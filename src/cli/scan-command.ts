import type { ScanOptions } from '../model/api.js';
import { ScanError } from '../model/error.js';
import { type FailOn, fails, type Finding, type ScanResult } from '../model/finding.js';
import { count, visible } from '../model/wording.js';
import { type Format, render } from '../report/formats.js';
import { withoutWorkflowCommands } from '../report/inert.js';
import { closingLines } from '../report/text.js';
import { fix, scan } from '../scan.js';
import type { Arguments } from './arguments.js';
import { deliver, print, saveResult, styleFor, tell, withProgress } from './output.js';

async function runFixes(args: Arguments, options: ScanOptions): Promise<void> {
  if (options.staged) throw new ScanError('fixes edit the work tree, so they cannot be combined with --staged');
  const dryRun = args.flag('dry-run');
  const fixed = await fix({ ...options, dryRun, unsafe: args.flag('fix-unsafe'), notify: tell });
  for (const result of fixed.filter(({ failure }) => !failure)) {
    const { file, fixes, followUps } = result;
    // Only text can share standard output with a diff.
    if (dryRun) (args.text('format') === 'text' ? print : tell)(`${withoutWorkflowCommands(result.diff)}\n`);
    tell(
      `${dryRun ? 'Would make' : 'Made'} ${count(fixes, 'fix', 'fixes')} in ${visible(file)}.`,
      ...followUps.map((line) => `  ${line}`),
    );
  }
  const failures = fixed.flatMap(({ failure }) => failure ?? []);
  if (failures.length > 0) throw new ScanError(failures.join('; '));
}

/** Leaves `servers` unread: no report shows them, and reading them masks every one. */
function withFindings({ changes, notices, summary, rules, lineHash }: ScanResult, findings: Finding[]): ScanResult {
  return { findings, servers: [], changes, notices, summary, rules, lineHash };
}

export async function scanCommand(args: Arguments): Promise<number> {
  const options: ScanOptions = {
    paths: args.operands,
    managed: args.list('managed'),
    config: args.text('config'),
    staged: args.flag('staged'),
    base: args.text('base'),
    trustPolicyChanges: args.flag('trust-policy-changes'),
    waivers: args.flag('waivers'),
  };
  if (['fix', 'fix-unsafe', 'dry-run'].some((name) => args.flag(name))) await runFixes(args, options);
  const result = await withProgress((onProgress) => scan({ ...options, onProgress }));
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
  return failed ? 1 : 0;
}
