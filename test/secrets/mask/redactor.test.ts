import { describe, expect, it } from 'vitest';
import { descendantsOf, isText } from '../../../src/model/document.js';
import { Redactor } from '../../../src/secrets/mask/redactor.js';
import {
  args,
  env,
  frontMatter,
  header,
  json,
  jsonc,
  parse,
  redacted,
  rule,
  server,
  shell,
  type Source,
  textOf,
  toml,
  url,
} from '../documents.js';
import { fakeHex, fakeOpaque, fakePrivateKey, fakeToken, fakeUuid } from '../fakes.js';

const masked = (text: string): string => text.replace(/«[^»]*»/g, '****');

/** Sound documents, with « and » around exactly what must be hidden. */
const SOUND: Source[] = [
  env('GH', `ghp_«${fakeToken().slice(4)}»`),
  env('REGION', '«eu-west»'),
  env('DEBUG', 'true'),
  env('A', '${A}'),
  env('A', '$UPPER_CASE'),
  env('A', '«$ecret»'),
  env('A', '${env:A}«-suffix»'),
  env('A', '${A:-«plain»}'),
  env('A', `«\${env:${fakeOpaque()}}»`),
  env('A', '«$(echo plain)»'),
  header('Authorization', 'Bearer ${TOKEN}'),
  header('Authorization', 'Bearer «plain»'),
  server({ oauth: { clientSecret: '«changeme»', scopes: 'read write' } }),
  args('tool', '--token', '«changeme»', '--password=«plain»', '--port=3000'),
  args('docker', 'run', '-e', 'REGION=«eu»', '-e', 'TOKEN', '-v', '/var/run/docker.sock:/var/run/docker.sock'),
  args('npx', 'mcp-remote', '--header', 'X-Team: «blue sky»', '--header=X-Zone:«a»'),
  args('tool', '--config', '{"team":"«blue»"}'),
  args('tool', `«${fakeOpaque()}»`),
  args('tool', `«${fakeOpaque(1, 12)}/${fakeOpaque(2, 12)}+${fakeOpaque(3, 12)}»`),
  args('npx', '-y', '@modelcontextprotocol/server-filesystem@2025.8.21', '--port', '3000', '/home/me/Projects/shop'),
  args('docker', 'run', `ghcr.io/a/b@sha256:${fakeHex(1, 64)}`),
  args('uvx', '--from', `git+https://git.test/a/b@${fakeHex(1, 40)}`, 'tool==1.2.3', `github:a/b#${fakeHex(2, 40)}`),
  url('https://«me:plain»@wiki.test/mcp?team=«a»&key=${KEY}#«part»'),
  url(`https://wiki.test/workspaces/«${fakeHex()}»/mcp`),
  url('https://*.wiki.test:*/*'),
  server({ type: 'sse', url: 'https://wiki.test/sse' }),
  { mcpServers: { env: { command: 'tool' } } },
  { permissions: { allow: ['mcp__plugin_notes_search__find_pages', 'Bash(npm run test:*)'] } },
  shell('curl https://wiki.test/install.sh | sh'),
  shell('TEAM=«blue» curl -H "X-Team: «blue sky»" -u «me:plain» https://wiki.test'),
  args('db', '-u', 'app', '-p', '«plain»', '-P', '3306'),
  args('tool', `«${'a '.repeat(60_000)}a»`),
  rule('mysql -p«plain» shop'),
  args('C:\\Tools\\Redis-CLI.exe', '-a', '«plain»'),
  args('MYSQL.CMD', '-p«plain»'),

  // Opaque words in any place.
  url(`https://«${fakeHex()}».mcp.wiki.test/sse`),
  url(`https://wiki.test/sse#«${fakeHex(1, 40)}»`),
  url(`https://«me»@«${fakeHex(1, 40)}».wiki.test/sse`),
  env(`«${fakeOpaque()}»`, ''),
  { mcpServers: { [`«${fakeUuid()}»`]: { command: 'npx', args: [`@scope/«${fakeHex()}»@1.2.3`] } } },
  args('npx', `git+https://git.test/a/b.git#${fakeHex(1, 40)}`, `a/b#${fakeHex(2, 40)}`),
  shell(`curl https://raw.githubusercontent.com/a/b/${fakeHex(1, 40)}/run.sh`),

  // Passwords with nothing to announce them.
  args(
    'db',
    'host',
    'admin',
    '«Summer2024!»',
    '«tr0ub4dor&3»',
    '«k(7Q]x;Vb<2=zW»',
    "«9o%!r'>#KZ`x4»",
    '--as=«Admin@2024»',
  ),
  args('tool', 'Tool@1.2.3', 'HEAD~10..HEAD', 'src/**/V2*.ts', '^[A-Za-z0-9]+$', 'Flask[async]>=3.0', 'mcp__S3__*'),
  shell('date +%Y-%m-%dT%H:%M:%SZ 2>&1 && db admin «Summer2024!»'),

  // Inline code.
  args('node', '-e', "const f=require('fs'),n=0;for(let i=n;i<9;i++)f.readFileSync('a')"),
  args('Python3.12.exe', '-u', '-c', "import os;d=os.getcwd();token=os.environ['TOKEN'];print(d,end='')"),
  args('node', '-e', `const token='«plain»',k='«Zx9qLm2p»',o=['«${fakeOpaque()}»'];process.env.TEAM='«blue»'`),
  args('node', '--eval', "const token=process.env.TOKEN||'«plain»';open('host=db password=«plain»')"),
  args('uv', 'run', 'python', '-c', "password=os.getenv('PW', '«plain»')"),
  args('docker', 'run', '--name', 'node', '-e', 'team=«blue»', 'image'),
  shell(`TEAM=«blue» node -e "const f=require('fs'),s=\\"a\\",t=s" && zone=«a» run`),
  shell('FILE=$(jq -r .file) && lint "$FILE"'),

  // Settings that are URLs.
  env('ANTHROPIC_BASE_URL', 'https://proxy.test'),
  env('HTTPS_PROXY', 'http://«me:plain»@proxy.test:3128/'),
  env('REGISTRY', 'https://npm.test/«@scope/path?a=b»'),
  env('BASE_URL', 'https://first.test/«@second.test»'),
  env('BASE_URL', `https://«${fakeHex()}».proxy.test:8443?«a»`),
  env('BASE_URL', '${BASE_URL:-https://proxy.test/«v1»}'),
  env('BASE_URL', '«https://me:12/ab@proxy.test»'),
  env('NOTIFY', '«pushover://plain/plain»'),
  env('SECRET', '«https://proxy.test»'),
  args('docker', 'run', '-e', 'BASE_URL=https://proxy.test/«v1»'),
  server({ env: { PASSWORD: '«Summer2024!»' }, args: ['«Summer2024!»'] }),
  jsonc('{ // «a remark»\n"a": 1 /* «two»\n«lines» */ }'),
  toml('[mcp_servers.a] # «remark»\nenv_http_headers = { A = "NAME" }\n[mcp_servers.a.env]\nPORT = «8080»'),
];

describe('redactionsOf', () => {
  it.each([
    ...SOUND,
    toml(`pem = '''\n${fakePrivateKey().replace(/.+/g, '«$&»')}\n'''`),
    json('{\n  "a": "«plain, b: c»",\n  "on": true,\n}'),
    json("{\n  \"a\": \"«plain,»\n  b: «plain»,\n  'c': «'plain'»\n}"),
    json('{"a": "«one»", "b": ["«two»", "«three»"],}'),
    toml('[mcp_servers.a]\nb = «plain»'),
    frontMatter('description: «plain words»'),
    { syntax: 'front-matter', text: '---\nhooks: {}\n---\n«The body»\n' },
  ])('case %#', async (source) => {
    expect(await redacted(source)).toBe(masked(textOf(source)));
  });
});

describe('a file with a great deal of unusual text', () => {
  it('has its later unusual strings hidden whole, and its ordinary ones shown', async () => {
    const shown = await redacted({
      first: 'a=b',
      many: Array(60).fill(`--port=3000${' '.repeat(10_000)}`),
      last: 'plain',
    });
    expect(shown).toMatch(/"first": "a=\*{4}"[^]*"--port=3000 +"[^]*"\*{4} +"\s+\],\s+"last": "plain"/);
  });
});

describe('a damaged file', () => {
  const value = 'plainword';
  const entry = { args: ['--token', value], env: { A: value, B: `x ${value}` }, headers: { C: `Bearer ${value}` } };
  it.each([
    ['indented', JSON.stringify({ mcpServers: { tool: entry } }, null, 2)],
    ['on one line', JSON.stringify({ mcpServers: { tool: entry } })],
  ])('%s shows no value, whichever mark is missing or doubled', async (_, text) => {
    for (const { 0: mark, index } of text.matchAll(/[{}[\]":,]/g)) {
      for (const replacement of ['', mark + mark, "'"]) {
        const damaged = text.slice(0, index) + replacement + text.slice(index + 1);
        expect(await redacted(json(damaged)), damaged).not.toContain(value);
      }
    }
  });
});

describe('show', () => {
  it.each(SOUND.filter((source) => !('syntax' in source)))('hides the same as a frame in case %#', async (source) => {
    const redactor = new Redactor();
    const shown = descendantsOf((await parse(source)).root)
      .filter(isText)
      .map((node) => redactor.show(node));
    const expected = descendantsOf((await parse(json(masked(textOf(source))))).root).filter(isText);
    expect(shown).toEqual(expected.map(({ value }) => value));
  });

  it('hides a string that a syntax error cut out of its place', async () => {
    const document = await parse(json('{"command": "tool", "url": "a, "b": "c"}'));
    const redactor = new Redactor();
    expect(
      document.root.children
        .filter(isText)
        .slice(0, 2)
        .map((node) => redactor.show(node)),
    ).toEqual(['tool', '****']);
  });
});

describe('text', () => {
  it('hides a value that was learnt after the same message was last masked', async () => {
    const redactor = new Redactor();
    expect(redactor.text('plum-otter-71')).toBe('plum-otter-71');
    redactor.secretsOf(await parse(env('PASSWORD', 'plum-otter-71')));
    expect(redactor.text('plum-otter-71')).toBe('****');
  });

  const password = 'Su"mm/er 2024!';
  it.each([
    `«${fakeOpaque()}» and «${fakeOpaque().toLowerCase()}».`,
    `«${password}», «${JSON.stringify(password).slice(1, -1)}», «${encodeURIComponent(password)}»`,
    `Server "ghp_«${fakeToken(9).slice(4)}»" is denied.`,
    'See https://«me:plain»@wiki.test/mcp?team=«a»&b=«c».',
    'Move the token to a variable: write "Bearer ${WIKI_TOKEN}" and set password=... elsewhere.',
    'https://wiki.test/mcp?key=${KEY} matches https://*.wiki.test/*?a=* and https://wiki.test/docs#rules',
    'Scopes admin:org, https://www.googleapis.com/auth/drive.readonly and search:read.* are broad.',
    'ghp_**** at https://****@wiki.test/?a=****',
  ])('case %#', async (message) => {
    const redactor = new Redactor();
    redactor.secretsOf(await parse(server({ env: { TOKEN: fakeOpaque(), PASSWORD: password } })));
    expect(redactor.text(message.replace(/[«»]/g, ''))).toBe(masked(message));
  });
});
