// Draws the README's picture, docs/example.svg, from what mcpolint prints for fixtures/example.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const COLOURS = { 31: '#ff7b72', 32: '#7ee787', 33: '#e3b341', 36: '#79c0ff' };
const [LINE_HEIGHT, COLUMN_WIDTH, MARGIN] = [16, 7.3, 14];
const ESCAPE = '\x1b[';

function exampleOutput() {
  const copy = mkdtempSync(join(tmpdir(), 'mcpolint-picture-'));
  cpSync(here('../fixtures/example'), copy, { recursive: true });
  const { stdout } = spawnSync(process.execPath, [here('../dist/cli.js'), '--color'], { cwd: copy, encoding: 'utf8' });
  rmSync(copy, { recursive: true });
  return `$ mcpolint\n${stdout.trimEnd()}`;
}

/** The line's pieces of text, each with the colour and weight that the escape codes before it leave. */
function piecesOf(line) {
  let [colour, weight] = [];
  return `0m${line}`.split(ESCAPE).map((piece) => {
    const [, code, text] = /^(\d+)m(.*)$/.exec(piece);
    if (code in COLOURS || code === '39') colour = COLOURS[code];
    else weight = code;
    return { text, fill: colour ?? (weight === '2' ? '#8b949e' : '#e6edf3'), bold: weight === '1' };
  });
}

function drawLine(pieces, row) {
  const spans = pieces
    .filter(({ text }) => text !== '')
    .map(
      ({ text, fill, bold }) =>
        `<tspan fill="${fill}"${bold ? ' font-weight="bold"' : ''}>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</tspan>`,
    );
  return `<text x="${MARGIN}" y="${MARGIN + (row + 0.75) * LINE_HEIGHT}" xml:space="preserve">${spans.join('')}</text>`;
}

const lines = exampleOutput().split('\n').map(piecesOf);
const columns = Math.max(...lines.map((pieces) => pieces.map(({ text }) => text).join('').length));
const size = `width="${Math.ceil(columns * COLUMN_WIDTH) + 2 * MARGIN}" height="${lines.length * LINE_HEIGHT + 2 * MARGIN}"`;
const svg = [
  `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="12">`,
  `<rect ${size} rx="6" fill="#0d1117"/>`,
  ...lines.map(drawLine),
  '</svg>\n',
];
writeFileSync(here('../docs/example.svg'), svg.join('\n'));
