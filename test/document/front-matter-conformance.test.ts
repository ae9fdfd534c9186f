import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { claudeCode } from '../../src/clients/claude-code/client.js';
import { readAgent } from '../../src/clients/claude-code/subagents.js';
import { emptyDeclarations } from '../../src/clients/collector.js';
import { parseText } from '../../src/document/parse.js';
import type { ConfigFile } from '../../src/model/file.js';

interface Form {
  id: string;
  text: string;
  /** Each server or hook that ran the command `probe`: its arguments, and its variable MARK. */
  starts: { args: string[]; mark?: string }[];
}

const recording = new URL('../../fixtures/conformance/front-matter.json', import.meta.url);
const { forms }: { forms: Form[] } = JSON.parse(readFileSync(recording, 'utf8'));

/** The groups of forms in which a refusal would be a needless one. */
const MODELLED =
  /^(plain |closing |hook key |CRLF (?!quoted)|alias (key|list|argument|shared)|merge (before|after|twice|nested|alias|entry|env|hook)|repeated |flow root on|description [\w<*])/;

async function read(text: string) {
  const path = '.claude/agents/a.md';
  const document = await parseText(path, 'front-matter', new TextDecoder().decode(Buffer.from(text)));
  const found = emptyDeclarations();
  readAgent(found, { path, folder: '', role: 'agent', client: claudeCode, document } as ConfigFile);
  const servers = found.servers
    .filter(({ skipped, command }) => !skipped && command[0]?.value === 'probe')
    .map(({ command, env }) => ({
      args: command.slice(1).map(({ value }) => value),
      mark: env.find(({ name }) => name === 'MARK')?.value.text,
    }));
  const hooks = found.others
    .filter(({ kind }) => kind === 'command')
    .map(({ node }) => ({ args: node.value.split(/ +/).slice(1) }));
  return { isRefused: document.refusal !== undefined, seen: [...servers, ...hooks] };
}

test.for(forms.filter(({ starts }) => starts.length > 0))('what the client starts is known: $id', async (form) => {
  const { isRefused, seen } = await read(form.text);
  if (isRefused) expect(form.id).not.toMatch(MODELLED);
  else for (const start of form.starts) expect(seen).toContainEqual(start);
});
