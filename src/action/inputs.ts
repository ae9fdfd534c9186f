import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { getInput, getMultilineInput } from '@actions/core';
import type { ScanOptions } from '../model/api.js';
import { ScanError } from '../model/error.js';
import { FAIL_LEVELS, type FailOn } from '../model/finding.js';
import { listOf } from '../text/wording.js';

export interface Inputs {
  options: ScanOptions & { cwd: string; paths: string[] };
  failOn: FailOn;
  /** Unset when no SARIF is wanted. */
  sarifFile?: string;
  trustLabel?: string;
  token: string;
}

function switchInput(name: string): boolean {
  const value = getInput(name).toLowerCase() || 'false';
  if (value === 'true' || value === 'false') return value === 'true';
  throw new ScanError(`the input "${name}" must be true or false`);
}

/** Paths come one a line. A line that is no path is taken as several, separated by spaces. */
function pathsInput(name: string, cwd: string): string[] {
  const pathsOnLine = (line: string): string[] => (existsSync(resolve(cwd, line)) ? [line] : line.split(/\s+/));
  return getMultilineInput(name).flatMap(pathsOnLine).filter(Boolean);
}

export function readInputs(): Inputs {
  const cwd = process.env.GITHUB_WORKSPACE || process.cwd();
  const failOn = FAIL_LEVELS.find((level) => level === (getInput('fail-on') || 'error'));
  if (!failOn) throw new ScanError(`the input "fail-on" must be ${listOf(FAIL_LEVELS, 'or')}`);
  const sarifFile = getInput('sarif-file') || 'mcpolint.sarif';
  const wantsSarif = sarifFile.toLowerCase() !== 'false';
  return {
    options: {
      cwd,
      paths: pathsInput('paths', cwd),
      managed: pathsInput('managed', cwd),
      config: getInput('config') || undefined,
      base: getInput('base') || undefined,
      history: getInput('history') === '' ? undefined : switchInput('history'),
      trustPolicyChanges: switchInput('trust-policy-changes'),
      // Only the SARIF needs the old findings, since code scanning takes one that is missing for fixed.
      affectedOnly: !wantsSarif,
    },
    failOn,
    sarifFile: wantsSarif ? sarifFile : undefined,
    trustLabel: getInput('trust-label') || undefined,
    token: getInput('token'),
  };
}
