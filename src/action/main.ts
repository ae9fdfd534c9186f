import { appendFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { info, setFailed, setOutput } from '@actions/core';
import { describeFailure } from '../engine/failure.js';
import { fails } from '../model/finding.js';
import { count } from '../model/wording.js';
import { render } from '../report/formats.js';
import { withoutWorkflowCommands } from '../report/inert.js';
import { closingLines } from '../report/text.js';
import { listRules, scan } from '../scan.js';
import { saveOutput } from '../source/output-file.js';
import { findBaseCommit } from './base.js';
import { readInputs } from './inputs.js';

function log(line: string): void {
  info(withoutWorkflowCommands(line));
}

async function run(): Promise<void> {
  const { options, failOn, sarifFile } = readInputs();
  const finding =
    options.base === undefined ? findBaseCommit(resolve(options.cwd, options.paths[0] ?? '.')) : undefined;
  // The rules load while git looks for the base.
  const [baseCommit] = await Promise.all([finding, listRules()]);
  const result = await scan({ ...options, baseCommit });

  process.stdout.write(await render(result, 'github'));
  saveOutput(resolve(options.cwd, sarifFile), await render(result, 'sarif', { notify: log }));
  if (process.env.GITHUB_STEP_SUMMARY)
    appendFileSync(process.env.GITHUB_STEP_SUMMARY, await render(result, 'markdown'));
  const { errors, warnings, notes, existing } = result.summary;
  const outputs = { 'sarif-file': sarifFile, findings: errors + warnings + notes, errors, warnings, notes, existing };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
  closingLines(result).forEach(log);

  const failing = result.findings.filter((finding) => fails(finding, failOn)).length;
  if (failing > 0) log(`Failed on ${count(failing, 'finding')} at or above ${failOn}.`);
  process.exitCode = failing > 0 ? 1 : 0;
}

process.exitCode = 2;
run().catch((error: unknown) => {
  setFailed(withoutWorkflowCommands(`mcpolint: ${describeFailure(error)}`));
  process.exitCode = 2;
});
