import { expect, test } from 'vitest';
import { parseText } from '../../src/document/parse.js';

const FENCE = '```';

// Each answer is what Claude Code 2.1.358 ran for that body.
test.for<[string, string[]]>([
  ['!`a`', ['a']],
  ['text !`a`', ['a']],
  ['text\u00a0!`a`', ['a']],
  ['text!`a`', []],
  ['(!`a`)', []],
  ['\\!`a`', []],
  ['<!-- !`a` -->', ['a']],
  [`${FENCE}\n!\`a\`\n${FENCE}`, ['a']],
  ['`` !`a` ``', ['a']],
  ['`x !`a`', []],
  ['`x` !`a`', ['a']],
  ['x ` y\n!`a`', ['a']],
  ['`!` and `a`', []],
  ['!`a\nb`', ['a\nb']],
  [`${FENCE}! a${FENCE}`, ['a']],
  [`text ${FENCE}!\na\n${FENCE}`, ['a']],
  [`${FENCE}!bash\na\n${FENCE}`, ['bash\na']],
  ['````!\na\n````', ['a']],
  [`${FENCE}!\na`, []],
  ['~~~!\na\n~~~', []],
])('%j runs %j', async ([body, commands]) => {
  const { inlineShell, text } = await parseText('SKILL.md', 'front-matter', `---\nname: a\n---\n${body}\n`);
  expect(inlineShell.map(({ value }) => value)).toEqual(commands);
  expect(inlineShell.map(({ start, end }) => text.slice(start, end))).toEqual(commands);
});

test('an open fence in the front matter hides no command of the body', async () => {
  const text = `---\ndescription: ${FENCE}!\n---\n${FENCE}!\na\n${FENCE}\n`;
  expect((await parseText('SKILL.md', 'front-matter', text)).inlineShell.map(({ value }) => value)).toContain('a');
});
