// Finds the shell text that Claude Code runs when a skill or a command is used. The client doesn't parse the Markdown,
// so a command inside a comment or an ordinary code block runs too.
import type { Document, Span, Text } from '../model/document.js';
import { matchesOf, spanOfMatch } from '../text/matches.js';
import { DASHES, findBlock } from './front-matter/block.js';
import { MAX_FRONT_MATTER_NODES, tooMany } from './limits.js';

const FENCE = '```';
const SHELL_FENCE = '```!';
const CODE_SPAN = /`[^`\n]+`/g;
const MARKED_SPAN = /(?<!\S)!`[^`]+`/g;

function fencedSpans(text: string): Span[] {
  const spans: Span[] = [];
  for (let opening = text.indexOf(SHELL_FENCE); opening >= 0;) {
    const start = opening + SHELL_FENCE.length;
    const end = text.indexOf(FENCE, start);
    if (end < 0) break;
    spans.push({ start, end });
    opening = text.indexOf(SHELL_FENCE, end + FENCE.length);
  }
  return spans;
}

/** A mark inside an ordinary code span is text, so those spans are blanked. Every offset is kept. */
function withoutCodeSpans(text: string): string {
  return text.replace(CODE_SPAN, (span, offset: number) => {
    const before = text[offset - 1];
    return before === '!' || before === '`' ? span : `\`${' '.repeat(span.length - 2)}\``;
  });
}

function markedSpans(text: string): Span[] {
  return Array.from(matchesOf(MARKED_SPAN, text), (match) => {
    const { start, end } = spanOfMatch(match);
    return { start: start + '!`'.length, end: end - '`'.length };
  });
}

export function inlineShellSpans(markdown: string): Span[] {
  if (!markdown.includes('`!') && !markdown.includes('!`')) return [];
  return [...fencedSpans(markdown), ...markedSpans(withoutCodeSpans(markdown))];
}

/** A string that stands in a document's text and not in its tree. */
export function looseText(document: Document, key: string, { start, end }: Span): Text {
  const written = document.text.slice(start, end);
  const trimmedStart = start + written.length - written.trimStart().length;
  const value = written.trim();
  const span = { start: trimmedStart, end: trimmedStart + value.length };
  return { document, parent: document.root, type: 'string', key, value, ...span, children: [] };
}

/** Claude Code's front matter ends at the first three dashes after its opening line. */
function bodyStartOf({ text }: Document): number {
  const end = findBlock(text)?.clientEnd ?? -1;
  return end < 0 ? 0 : end + DASHES.length;
}

/** The commands of a Markdown file, in order. */
export function inlineShellOf(document: Document): Text[] {
  // The body is searched on its own too, or a stray backtick in the front matter could hide a command in it.
  const spans = [...new Set([0, bodyStartOf(document)])].flatMap((offset) =>
    inlineShellSpans(document.text.slice(offset)).map(({ start, end }) => ({
      start: start + offset,
      end: end + offset,
    })),
  );
  const distinct = new Map(spans.map((span) => [span.start, span]));
  if (distinct.size > MAX_FRONT_MATTER_NODES) throw tooMany(MAX_FRONT_MATTER_NODES, 'inline commands');
  const commands = [...distinct.values()].map((span) => looseText(document, 'shell', span));
  return commands.filter(({ value }) => value !== '').sort((a, b) => a.start - b.start);
}
