import { appendFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { info, setFailed, setOutput } from '@actions/core';
import { describeFailure } from '../engine/present/failure.js';
import { evenIfIncomplete, ScanError } from '../model/error.js';
import { fails } from '../model/finding.js';
import { render } from '../report/formats.js';
import { withoutWorkflowCommands } from '../report/inert.js';
import { closingLines } from '../report/text.js';
import { listRules, scan } from '../scan.js';
import { saveOutput } from '../source/output-file.js';
import { count } from '../text/wording.js';
import { prepareCheckout } from './checkout.js';
import { lendTokenToGit } from './credentials.js';
import { readInputs } from './inputs.js';
import { trustByLabel } from './label.js';

function log(line: string): void {
  info(withoutWorkflowCommands(line));
}

function addToSummary(markdown: string): void {
  if (process.env.GITHUB_STEP_SUMMARY) appendFileSync(process.env.GITHUB_STEP_SUMMARY, markdown);
}

async function run(): Promise<void> {
  const { options, failOn, sarifFile, trustLabel, token } = readInputs();
  lendTokenToGit(token);
  const folder = resolve(options.cwd, options.paths[0] ?? '.');
  const preparing = prepareCheckout(folder, options.base === undefined);
  // The rules load while git looks for the base.
  const [{ baseCommit, isWholeChange }] = await Promise.all([preparing, listRules()]);
  const byLabel = options.trustPolicyChanges ? undefined : await trustByLabel(trustLabel, folder);
  const trustPolicyChanges = options.trustPolicyChanges || byLabel?.isTrusted;
  const history = options.history ?? (isWholeChange ? false : undefined);
  // The runner's checkout, not the change, wrote the git settings that a fetch obeys.
  const { result, failures } = await evenIfIncomplete(
    scan({ ...options, baseCommit, history, trustPolicyChanges, fetchMissing: true, inAction: true }),
  );

  process.stdout.write(await render(result, 'github'));
  addToSummary(await render(result, 'markdown'));
  // Uploading a partial log would close the alerts of the repositories that it lacks.
  if (failures.length > 0) throw new ScanError(failures.join('; '));
  if (sarifFile !== undefined) {
    saveOutput(resolve(options.cwd, sarifFile), await render(result, 'sarif', { notify: log }), [options.cwd]);
    setOutput('sarif-file', sarifFile);
  }
  const { errors, warnings, notes, existing } = result.summary;
  const outputs = { findings: errors + warnings + notes, errors, warnings, notes, existing };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
  closingLines(result).forEach(log);

  const failing = result.findings.filter((finding) => fails(finding, failOn)).length;
  if (failing > 0) log(`Failed on ${count(failing, 'finding')} at or above ${failOn}.`);
  if (byLabel && (byLabel.isTrusted || failing > 0)) {
    log(byLabel.explanation);
    addToSummary(`\n${byLabel.explanation}\n`);
  }
  process.exitCode = failing > 0 ? 1 : 0;
}

process.exitCode = 2;
run().catch((error: unknown) => {
  setFailed(withoutWorkflowCommands(`mcpolint: ${describeFailure(error)}`));
  process.exitCode = 2;
});
