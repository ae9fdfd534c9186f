import { parseText } from '../../src/document/parse.js';
import type { Document, Syntax } from '../../src/model/document.js';
import { applySplices } from '../../src/model/splices.js';
import { Redactor } from '../../src/secrets/mask/redactor.js';

/** A file's text in a given syntax, or a value to write as JSON. */
export type Source = { syntax: Syntax; text: string } | object;

export const json = (text: string): Source => ({ syntax: 'json', text });
export const jsonc = (text: string): Source => ({ syntax: 'jsonc', text });
export const toml = (text: string): Source => ({ syntax: 'toml', text });
export const frontMatter = (yaml: string): Source => ({ syntax: 'front-matter', text: `---\n${yaml}\n---\n` });

export const server = (entry: object): Source => ({ mcpServers: { tool: entry } });
export const env = (name: string, value: unknown): Source => server({ command: 'tool', env: { [name]: value } });
export const header = (name: string, value: string): Source => server({ type: 'http', headers: { [name]: value } });
export const args = (...words: string[]): Source => server({ command: words[0], args: words.slice(1) });
export const url = (address: string): Source => server({ type: 'http', url: address });
export const shell = (command: string): Source => ({ hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } });
export const rule = (command: string): Source => ({ permissions: { allow: [`Bash(${command})`] } });

function written(source: Source): { syntax: Syntax; text: string } {
  return 'syntax' in source ? source : { syntax: 'json', text: JSON.stringify(source, null, 2) };
}

export function textOf(source: Source): string {
  return written(source).text;
}

/** Parses a source without the « and » that mark spans in it. */
export function parse(source: Source): Promise<Document> {
  const { syntax, text } = written(source);
  return parseText('file', syntax, text.replace(/[«»]/g, ''));
}

/** The source's text with « and » around each secret that is found. */
export async function marked(source: Source): Promise<string> {
  const document = await parse(source);
  return new Redactor()
    .secretsOf(document)
    .reduceRight(
      (text, { start, end }) => `${text.slice(0, start)}«${text.slice(start, end)}»${text.slice(end)}`,
      document.text,
    );
}

/** The source's text as a code frame or a diff would show it. */
export async function redacted(source: Source): Promise<string> {
  const document = await parse(source);
  return applySplices(document.text, new Redactor().redactionsOf(document));
}
