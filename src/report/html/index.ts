import { hash } from 'node:crypto';
import type { Inventory } from '../../model/inventory.js';
import { VERSION } from '../../model/version.js';
import { repositoriesCounted } from '../figures.js';
import { usesOf } from '../inventory-uses.js';
import script from './browser/main.ts?page-script';
import style from './browser/page.css?page-style';
import { chartsSection } from './charts.js';
import { embeddedJson, html, type Markup } from './markup.js';
import { noticesSection, termsSection } from './notes.js';
import { tablesSection } from './tables.js';
import { totalsSection } from './totals.js';

const TITLE = 'Coding agent inventory';

function hashSource(code: string): string {
  return `'sha256-${hash('sha256', code, 'base64')}'`;
}

/** Only the page's own script and style apply, nothing is loaded or sent, and the script can't turn text into markup. */
function securityPolicy(): string {
  return [
    "default-src 'none'",
    `script-src ${hashSource(script)}`,
    `style-src ${hashSource(style)}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ].join('; ');
}

function content(inventory: Inventory, subject: string): Markup {
  const uses = usesOf(inventory);
  const details = uses.length > 0 && [chartsSection(inventory, uses), tablesSection(inventory, uses)];
  return html`<a id="skip" href="#search" hidden>Skip to the tables</a>
    <header>
      <div>
        <h1>${TITLE}</h1>
        <p class="faint">What coding agents are set up to run and reach in <bdi>${subject}</bdi></p>
      </div>
      <p class="faint">mcpolint ${VERSION}</p>
    </header>
    <main>${totalsSection(inventory, uses)} ${details} ${noticesSection(inventory)} ${termsSection()}</main>`;
}

/** One page that needs no other file. Its totals and charts are written here, and its script draws the tables. */
export function renderInventoryHtml(inventory: Inventory): string {
  const { items, repositories, query } = inventory;
  const subject = repositories.length === 1 ? repositories.join() : repositoriesCounted(repositories.length);
  const scripts = [
    `<script id="inventory" type="application/json">${embeddedJson({ items, repositories, query })}</script>`,
    `<script>${script}</script>`,
  ];
  return [
    '<!doctype html>',
    '<html lang="en">',
    '<head>',
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${securityPolicy()}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    html`<title>${TITLE}: ${subject}</title>`.source,
    `<style>${style}</style>`,
    '</head>',
    '<body>',
    content(inventory, subject).source,
    ...(items.length > 0 ? scripts : []),
    '</body>',
    '</html>\n',
  ].join('\n');
}
