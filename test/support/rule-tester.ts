import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { type Finding, fix, type Level, listRules, scan, type ScanOptions } from '../../src/index.js';
import { change, type Files, folder, repository, servers, splitManaged } from './repository.js';

export interface Input {
  /** Those under `managed/` stand for the organisation's folder, which `--managed` names. */
  files: Files;
  /** Makes `files` a change to a commit with these. */
  base?: Files;
  /** What `--config` names. */
  config?: object;
  /** Puts the files in a git repository, and commits them. */
  committed?: boolean;
  paths?: string[];
}

/** A level, the text that the location covers, and a part of the message and remedy. */
export type Expected = [level: Level, covers: string, says: string];

/** A file, and each piece of its text that the fix replaces. */
type Rewrite = [file: string, ...replacements: [from: string, to: string][]];

export interface Invalid extends Input {
  findings: Expected[];
  /** The text that each related location covers. */
  related?: string[];
  /** The other rules that report, besides the background ones. Any more would be two rules on one cause. */
  also?: string[];
  /** Text that no finding may hold. */
  hides?: string;
  /** What `--fix` does. With neither this nor `fixedUnsafe`, no fix may be offered. */
  fixed?: Rewrite;
  /** What `--fix-unsafe` does, where `--fix` does nothing. */
  fixedUnsafe?: Rewrite;
  /** Part of what the fix leaves for the user to do. */
  followUp?: string;
}

export const error = (covers: string, says: string): Expected => ['error', covers, says];
export const warning = (covers: string, says: string): Expected => ['warning', covers, says];

export const server = (entry: unknown) => servers({ s: entry });
export const settings = (content: object) => ({ '.claude/settings.json': content });
export const managed = (content: object) => ({ 'managed/managed-settings.json': content });
export const configuration = (content: object) => ({ '.mcpolint.json': content });
export const hook = (command: string) => settings({ hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } });

/** A string as a JSON file has it. */
export const quoted = (text: string) => JSON.stringify(text);

/** Cases made from a table, titled by their rows. */
export function casesFrom<Row, Case>(rows: Row[], make: (row: Row) => Case): Record<string, Case> {
  return Object.fromEntries(rows.map((row) => [JSON.stringify(row), make(row)]));
}

export function setUp({ files, base, config, committed, paths }: Input): ScanOptions & { cwd: string } {
  const { own, managed: organisation } = splitManaged(files);
  return {
    cwd: base ? change(base, own) : committed ? repository(own) : folder(own),
    base: base && 'main',
    managed: organisation,
    config: config && join(folder({ 'config.json': config }), 'config.json'),
    paths,
  };
}

/** Nearly every input has a server that nobody approved or pinned. */
export function isBackground({ rule, level }: Finding) {
  return rule === 'unpinned-package' || (rule === 'unapproved-server' && level === 'warning');
}

function coveredBy(cwd: string, { file, line, column, endColumn }: Finding['related'][number] | Finding) {
  const text = readFileSync(resolve(cwd, file), 'utf8').replace(/^\ufeff/, '');
  return text.split(/\r?\n/)[line - 1]?.slice(column - 1, endColumn - 1);
}

async function checkFix(options: ScanOptions & { cwd: string }, { fixed, fixedUnsafe, followUp }: Invalid) {
  const [file, ...replacements] = (fixed ?? fixedUnsafe) as Rewrite;
  const read = () => readFileSync(join(options.cwd, file), 'utf8');
  const before = read();
  for (const [from] of replacements) expect(before).toContain(from);
  const unsafe = !fixed;
  if (unsafe) expect(await fix(options), 'a safe fix').toEqual([]);
  const followUps = (await fix({ ...options, unsafe })).flatMap((result) => result.followUps);
  expect(read()).toBe(replacements.reduce((text, [from, to]) => text.replace(from, () => to), before));
  if (followUp) expect(followUps.join('\n')).toContain(followUp);
  expect(await fix({ ...options, unsafe }), 'a second fix').toEqual([]);
}

/** The safest kind of fix that the cases show, if they show any. */
function safestFixIn(cases: Invalid[]) {
  if (cases.some(({ fixed }) => fixed)) return 'safe';
  return cases.some(({ fixedUnsafe }) => fixedUnsafe) ? 'unsafe' : undefined;
}

async function checkInvalid(rule: string, invalid: Invalid) {
  const options = setUp(invalid);
  const all = (await scan(options)).findings.filter((finding) => finding.new);
  const own = all.filter((finding) => finding.rule === rule);
  expect(own.map((found) => [found.level, coveredBy(options.cwd, found), `${found.message} ${found.remedy}`])).toEqual(
    invalid.findings.map(([level, covers, says]) => [level, covers, expect.stringContaining(says)]),
  );
  for (const text of own.flatMap(({ message, remedy }) => [message, remedy])) {
    expect(text, 'one sentence').toMatch(/^(?!.*(undefined|\[object|[a-z]\. [A-Z])).+\.$/);
  }
  const others = all.filter((finding) => finding.rule !== rule && !isBackground(finding));
  expect([...new Set(others.map((finding) => finding.rule))].sort(), 'other rules').toEqual(invalid.also ?? []);
  if (invalid.related) {
    expect(own.flatMap(({ related }) => related.map((at) => coveredBy(options.cwd, at)))).toEqual(invalid.related);
  }
  if (invalid.hides) expect(JSON.stringify(all).toLowerCase()).not.toContain(invalid.hides.toLowerCase());
  const offered = safestFixIn([invalid]);
  expect(own.find((finding) => finding.fix)?.fix, 'the fix on offer').toBe(offered);
  if (offered) await checkFix(options, invalid);
}

/** Runs a rule's tables through whole scans. A valid case is some files, or an `Input`. */
export function testRule(
  rule: string,
  cases: { valid: Record<string, Files | Input>; invalid: Record<string, Invalid> },
) {
  describe(rule, () => {
    for (const [title, valid] of Object.entries(cases.valid)) {
      it(`passes ${title}`, async () => {
        const { findings, summary, rules } = await scan(setUp('files' in valid ? (valid as Input) : { files: valid }));
        expect(rules.map(({ id }) => id)).toContain(rule);
        expect(summary.files, 'files read').toBeGreaterThan(0);
        expect(findings.filter((finding) => finding.rule === rule).map(({ message }) => message)).toEqual([]);
      });
    }
    for (const [title, invalid] of Object.entries(cases.invalid)) {
      it(`reports ${title}`, () => checkInvalid(rule, invalid));
    }
    it('declares the safest kind of fix that its cases show', async () => {
      const declared = (await listRules()).find(({ id }) => id === rule);
      expect(declared, 'the listed rule').toBeDefined();
      expect(declared?.fix).toBe(safestFixIn(Object.values(cases.invalid)));
    });
  });
}
