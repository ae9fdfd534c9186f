import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { listRules, scan } from '../../src/index.js';
import { setUp } from '../support/rule-tester.js';

const rules = await listRules();
const ROOT = new URL('../../', import.meta.url);
const HEADINGS = ['What it reports', 'What it leaves alone', 'Reported example', 'Passing example', 'How to fix'];

function namesIn(folder: string, suffix: string) {
  const names = readdirSync(new URL(folder, ROOT)).filter((name) => name.endsWith(suffix));
  return names.map((name) => name.slice(0, -suffix.length)).sort();
}

/** Scans the fenced blocks under a heading. An info string names the file, and ends in `(base)` for the base's. */
async function rulesGivenBy(page: string, heading: string) {
  const section = page.split(/^## /m).find((text) => text.startsWith(heading)) ?? '';
  const blocks = [...section.matchAll(/^```\w+ (\S+)( \(base\))?\n([^]*?)^```$/gm)];
  const filesAt = (isBase: boolean) =>
    Object.fromEntries(blocks.filter((block) => Boolean(block[2]) === isBase).map(([, path, , text]) => [path, text]));
  const base = blocks.some((block) => block[2]) ? filesAt(true) : undefined;
  const { findings, summary } = await scan(setUp({ files: filesAt(false), base, committed: true }));
  expect(summary.files).toBeGreaterThan(0);
  return findings.map(({ rule }) => rule);
}

it('has one name for the source, the page and the tests of each rule', () => {
  const ids = rules.map(({ id }) => id).sort();
  const inFolders = ids.filter((id) => existsSync(new URL(`rules/${id}/index.ts`, ROOT)));
  expect([...namesIn('rules', '.ts'), ...inFolders].sort()).toEqual([...ids, 'index'].sort());
  expect(namesIn('docs/rules', '.md')).toEqual(ids);
  expect(namesIn('test/rules', '.test.ts')).toEqual(expect.arrayContaining(ids));
});

describe.each(rules)('the page of $id', ({ id }) => {
  const page = readFileSync(new URL(`docs/rules/${id}.md`, ROOT), 'utf8');

  it('has the shape that SARIF and the terminal need', () => {
    const [title, opening] = page.split('\n\n');
    expect(title).toBe(`# ${id}`);
    expect(opening).toMatch(/^[^{}<>[\]]{50,499}$/);
    expect(page.match(/(?<=^## ).*/gm)).toEqual(HEADINGS);
    expect(page).not.toMatch(/\]\((?!https:)/);
  });

  it('has a reported example that is reported', async () => {
    expect(await rulesGivenBy(page, 'Reported example')).toContain(id);
  });

  it('has a passing example that is valid and passes', async () => {
    const given = await rulesGivenBy(page, 'Passing example');
    expect(given).not.toContain(id);
    expect(given).not.toContain('invalid-config');
  });
});
