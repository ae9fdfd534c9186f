import { describe, expect, it } from 'vitest';
import { Redactor } from '../../../src/secrets/mask/redactor.js';
import {
  args,
  env,
  frontMatter,
  header,
  json,
  jsonc,
  marked,
  parse,
  rule,
  server,
  shell,
  type Source,
  textOf,
  toml,
  url,
} from '../documents.js';
import {
  ALPHANUMERIC,
  drawFrom,
  fakeHex,
  fakeJwt,
  fakeOpaque,
  fakePrivateKey,
  fakeToken,
  fakeUuid,
  LOWER,
  UPPER,
} from '../fakes.js';

const base64 = (text: string): string => Buffer.from(text).toString('base64');

/** Places that carry a token, given the marked token. */
const TOKEN_CARRIERS: Record<string, (token: string) => Source> = {
  variable: (token) => env('WIKI_API_KEY', token),
  'variable named only KEY': (token) => env('WIKI_KEY', token),
  'variable with a suffix': (token) => env('API_KEY_WIKI', token),
  'padded value': (token) => env('WIKI_TOKEN', ` ${token}\n`),
  'value in its own quotes': (token) => env('WIKI_TOKEN', `"${token}"`),
  header: (token) => header('X-Wiki-Key', token),
  bearer: (token) => header('Authorization', `Bearer ${token}`),
  'bearer under any name': (token) => header('X-Forwarded', `Bearer ${token}`),
  'unknown scheme': (token) => header('Authorization', `Wiki ${token}`),
  'scheme with a parameter': (token) => header('Authorization', `Token token=${token}`),
  cookie: (token) => header('Cookie', `theme=dark; sid=${token}; lang=en`),
  'flag and value': (token) => args('npx', 'tool', '--access-token', token),
  'flag with =': (token) => args('npx', 'tool', `--key=${token}`),
  'flag and value in one argument': (token) => args('npx', 'tool', `--token ${token}`),
  'docker -e': (token) => args('docker', 'run', '-e', `WIKI_TOKEN=${token}`, 'image'),
  'docker --env=': (token) => args('docker', 'run', `--env=WIKI_TOKEN=${token}`, 'image'),
  'name and value as two arguments': (token) => args('mcp-proxy', '-e', 'WIKI_TOKEN', token),
  '--header': (token) => args('npx', 'mcp-remote', '--header', `X-Key: ${token}`),
  '--header without a space': (token) => args('npx', 'mcp-remote', '--header', `Authorization:Bearer ${token}`),
  'JSON in an argument': (token) => args('npx', 'tool', '--config', `{"region":"eu","apiKey":"${token}"}`),
  'JSON in JSON in an argument': (token) => args('npx', '--config', JSON.stringify(`{"apiKey":"${token}"}`)),
  'JSON in a variable': (token) => env('HEADERS', `{"Authorization": "Bearer ${token}", "Version": "2022-06-28"}`),
  'list of pairs': (token) => env('OTEL_EXPORTER_OTLP_HEADERS', `team=a,api-key=${token},zone=b`),
  'percent-encoded scheme': (token) => env('OTEL_EXPORTER_OTLP_HEADERS', `Authorization=Bearer%20${token}`),
  default: (token) => env('WIKI_TOKEN', `\${TOKEN_SOURCE:-${token}}`),
  'default of a telling variable': (token) => args('tool', `\${WIKI_TOKEN:-${token}}`),
  'default after a scheme': (token) => header('Authorization', `Bearer \${WIKI:-${token}}`),
  'nested default': (token) => env('WIKI_TOKEN', `\${A:-\${WIKI_TOKEN:-${token}}}`),
  query: (token) => url(`https://wiki.test/mcp?team=a&api_key=${token}&x=1`),
  fragment: (token) => url(`https://wiki.test/mcp#access_token=${token}`),
  'percent-encoded JSON': (token) => url(`https://wiki.test/mcp?config=%7B%22apiKey%22%3A%22${token}%22%7D`),
  'URL user': (token) => args('uvx', '--from', `git+https://${token}@git.test/a/b`),
  'Zapier path': (token) => url(`https://mcp.zapier.com/api/mcp/s/${token}/mcp`),
  'Pipedream path': (token) => url(`https://mcp.pipedream.net/${token}/slack`),
  'Composio path': (token) => url(`https://mcp.composio.dev/composio/server/${token}/mcp`),
  'announced path': (token) => url(`https://wiki.test/token/${token}/events`),
  'Discord webhook': (token) => shell(`curl https://discord.com/api/webhooks/81239471/${token}`),
  'client secret': (token) => server({ oauth: { clientId: fakeHex(), clientSecret: token } }),
  'Cursor auth': (token) => server({ auth: { CLIENT_ID: fakeHex(), CLIENT_SECRET: token } }),
  'headers helper': (token) => server({ headersHelper: `echo '{"X-Api-Key": "${token}"}'` }),
  'header among others': (token) => env('HEADERS', `Authorization:Bearer ${token},Accept:text/plain`),
  'form-encoded scheme': (token) => url(`https://wiki.test/mcp?headers[Authorization]=Bearer+${token}`),
  'default without a colon': (token) => env('WIKI_TOKEN', `\${WIKI_TOKEN-${token}}`),
  'name that begins like a switch': (token) => env('MAX_BOT_TOKEN', token),
  'name that sounds harmless': (token) => env('TELEGRAM_API_HASH', token),
  'before the next command': (token) => shell(`export WIKI_TOKEN=${token};exec wiki`),
  'before a redirection': (token) => shell(`echo WIKI_TOKEN=${token}>>.env`),
  'sed replacement': (token) => shell(`sed -i 's/WIKI_TOKEN=.*/WIKI_TOKEN=${token}/g' .env`),
  'ANSI-C quotes': (token) => shell(`WIKI_TOKEN=$'${token}' wiki`),
  'here-string': (token) => shell(`gh auth login --with-token <<< ${token}`),
  'piped into a store': (token) => rule(`printf '%s' '${token}' | wrangler secret put WIKI`),
  'flag of a store': (token) => rule(`gh secret set WIKI -b ${token}`),
  'npm setting': (token) => rule(`npm config set //registry.test/:_authToken ${token}`),
  'saved rule': (token) => rule(`curl -H 'Authorization: Bearer ${token}' https://wiki.test`),
  'saved rule with a variable': (token) => rule(`WIKI_TOKEN="${token}" npm run sync:*`),
  'end of a saved rule': (token) => rule(`export WIKI_TOKEN=${token}`),
  'end of a saved prefix rule': (token) => rule(`wiki --token ${token}:*`),
  PowerShell: (token) => shell(`$env:WIKI_TOKEN = '${token}'; wiki`),
  'config set': (token) => shell(`aws configure set aws_secret_access_key ${token}`),
  'token as curl user': (token) => shell(`curl -u ${token}: https://wiki.test`),
  'input default': (token) => ({ inputs: [{ id: 'wiki', password: true, default: token }] }),
  'input with a telling id': (token) => ({ inputs: [{ id: 'wiki-token', default: token }] }),
  'name and value members': (token) => server({ env: [{ name: 'WIKI_TOKEN', value: token }] }),
  'list of keys': (token) => server({ apiKeys: [token] }),
  'map of tokens': (token) => ({ tokens: { wiki: token } }),
  'user configuration': (token) => ({ primaryApiKey: token, userID: fakeHex(2, 64) }),
  'OpenCode command': (token) => ({ mcp: { wiki: { command: ['wiki', '--api-key', token] } } }),
  'Zed settings': (token) => ({ context_servers: { wiki: { settings: { wiki_api_key: token } } } }),
  'policy entry': (token) => ({ allowedMcpServers: [{ serverCommand: ['wiki', '--token', token] }] }),
  'overridden duplicate': (token) => json(`{"env": {"TOKEN": "${token}", "TOKEN": "\${TOKEN}"}}`),
  'after escapes': (token) => json(`{"command": "\\u00e9\\/ \\"a\\" --token ${token} \\n"}`),
  'line comment': (token) => jsonc(`{\n  // "WIKI_TOKEN": "${token}",\n  "a": 1\n}`),
  'block comment': (token) => jsonc(`/* the old token was ${token} */ {}`),
  'comment in strict JSON': (token) => json(`{"a": 1 // api_key=${token}\n}`),
  'trailing comma': (token) => json(`{"args": ["--token", "${token}",]}`),
  'single quotes': (token) => json(`{'args': ['--token','${token}']}`),
  'unquoted key': (token) => json(`{env: {WIKI_TOKEN: "${token}"}}`),
  'unquoted value': (token) => json(`{"env": {"WIKI_TOKEN": ${token}}}`),
  'missing closing quote': (token) => json(`{\n"WIKI_TOKEN": "${token},\n"a": "b"\n}`),
  'missing opening quote': (token) => json(`{\n"WIKI_TOKEN": ${token}",\n"a": "b"\n}`),
  'missing colon': (token) => json(`{"WIKI_TOKEN" "${token}"}`),
  'typographic quotes': (token) => json(`{“WIKI_TOKEN”: “${token}”}`),
  'cut-off file': (token) => json(`{"WIKI_TOKEN": "${token}`),
  'Codex bearer_token': (token) => toml(`[mcp_servers.wiki]\nbearer_token = '${token}'`),
  'Codex headers': (token) => toml(`[mcp_servers.wiki]\nhttp_headers = { "X-Key" = "${token}" }`),
  'multi-line TOML string': (token) => toml(`token = """\n${token}"""`),
  'TOML comment': (token) => toml(`a = 1 # token = "${token}"`),
  'broken TOML': (token) => toml(`[mcp_servers.wiki\ntoken = "${token}"`),
  'plain YAML': (token) => frontMatter(`mcpServers:\n  - wiki:\n      env:\n        WIKI_TOKEN: ${token}`),
  'YAML block': (token) => frontMatter(`hooks:\n  command: >-\n    wiki\n    --token ${token}`),
  'YAML doubled quotes': (token) => frontMatter(`hooks:\n  command: 'wiki ''a'' --token ${token}'`),
  'YAML alias': (token) => frontMatter(`hooks:\n  a: &a ${token}\n  token: *a`),
  'unparsed front matter': (token) => frontMatter(`name: wiki\napi_key: ${token}`),
};

const PASSWORD_CARRIERS: Record<string, (password: string) => Source> = {
  variable: (password) => env('PGPASSWORD', password),
  flag: (password) => args('db', '--password', password),
  'docker -e': (password) => args('docker', 'run', '-e', `DB_PASS=${password}`),
  URL: (password) => args('db', `postgresql://app:${password}@db.test:5432/shop`),
  'URL without a user': (password) => env('REDIS_URL', `redis://:${password}@db.test`),
  ADO: (password) => env('DATABASE', `Server=db;User Id=app;Password=${password};Encrypt=true`),
  JDBC: (password) => args('db', `jdbc:sqlserver://db.test;user=app;password=${password}`),
  'curl -u': (password) => rule(`curl -u 'app:${password}' https://wiki.test`),
  'curl as a command': (password) => args('curl', '--user', `app:${password}`),
  'mysql -p': (password) => rule(`mysql -u app -p${password} shop`),
  'quoted mysql -p': (password) => shell(`mysql -p'${password}' shop`),
  sshpass: (password) => shell(`sshpass -p '${password}' ssh -p 222222 host`),
  'redis-cli': (password) => shell(`redis-cli -a ${password} ping`),
  'variable before a command': (password) => rule(`PGPASSWORD=${password} psql:*`),
  'short flag after a host and a user': (password) => args('db', '-h', 'db.test', '-u', 'app', '-p', password),
  'short flag before a user': (password) => shell(`db -h db.test -p '${password}' -u app`),
  'Windows flag': (password) => args('db', `/password:${password}`),
  'curl -su': (password) => shell(`curl -su 'app:${password}' https://wiki.test`),
  'piped into sudo': (password) => rule(`echo '${password}' | sudo -S ls`),
  'piped into chpasswd': (password) => rule(`echo -n 'app:${password}' | chpasswd`),
  'IDENTIFIED BY': (password) => rule(`mysql -e "CREATE USER app IDENTIFIED BY '${password}'"`),
  'quoted in SQL': (password) => rule(`psql -c "ALTER USER app PASSWORD '${password}'"`),
  keychain: (password) => shell(`security add-generic-password -s wiki -w '${password}'`),
  'Go DSN': (password) => env('DSN', `app:${password}@tcp(db.test:3306)/shop`),
  'Go DSN without a host': (password) => env('DSN', `app:${password}@/shop`),
  'ODBC braces': (password) => env('DSN', `Driver={SQL Server};Uid=sa;Pwd={${password}};Encrypt=yes`),
  pgpass: (password) => shell(`echo 'db.test:5432:shop:app:${password}'`),
  'name with a qualifier': (password) => env('DB_PASSWORD_READONLY', password),
  'run-together name': (password) => env('MYSQLPASS', password),
  'login pair': (password) => env('BASIC_AUTH', `app:${password}`),
};

describe.each(Object.entries(TOKEN_CARRIERS))('%s', (_, carry) => {
  it.each([
    ['an opaque token', fakeOpaque],
    ['a hexadecimal key', fakeHex],
    ['a UUID', fakeUuid],
    ["a vendor's token", fakeToken],
  ])('gives the exact span of %s', async (_, fake) => {
    for (let seed = 0; seed < 10; seed++) {
      const source = carry(`«${fake(seed)}»`);
      expect(await marked(source)).toBe(textOf(source));
    }
  });
});

describe.each(Object.entries(PASSWORD_CARRIERS))('password in %s', (_, carry) => {
  it.each(['Summer2024!', 'hunter42', 'pa$$W0rd9', '$ummer2024', 'k#9/Lp@2?x', 'Mötley#1981', fakeOpaque(3, 10)])(
    'gives the exact span of %s',
    async (password) => {
      const source = carry(`«${password}»`);
      expect(await marked(source)).toBe(textOf(source));
    },
  );
});

describe('other forms', () => {
  const escaped = fakeToken().replace('g', '\\u0067').replace('_', '\\u005f');
  it.each<[string, Source]>([
    ['escapes inside the token', json(`{"a": "x «${escaped}»"}`)],
    ['escapes in a broken file', json(`{a: '«${escaped}»'`)],
    ['escaped slashes', json(`{"token": "«${fakeOpaque(1, 12)}\\/${fakeOpaque(2, 12)}»"}`)],
    ['a key', { [`«${fakeToken()}»`]: true }],
    ['a number', json('{"password": «73920418»}')],
    ["a token as a variable's name", env('A', `\${env:«${fakeOpaque()}»}`)],
    ['a token beside a reference', env('WIKI_TOKEN', `\${USER}:«${fakeOpaque()}»`)],
    ['a token left in its brackets', env('WIKI_TOKEN', `<«${fakeOpaque()}»>`)],
    ['a token with a remark', env('WIKI_TOKEN', `«${fakeOpaque()}» (rotate in May)`)],
    ['a token that spells "test"', env('WIKI_TOKEN', `«${fakeOpaque(1, 12)}Test${fakeOpaque(2, 12)}xxx»`)],
    ['base64 that starts with a slash', env('AWS_SECRET_ACCESS_KEY', `«/${fakeOpaque(1, 19)}/${fakeOpaque(2, 19)}»`)],
    ['a passphrase with a product in it', env('PASSPHRASE', '«velvet-oracle-pebble-winter»')],
    ['a passphrase', env('PASSPHRASE', '«purple monkey dishwasher»')],
    ['an application password', env('SMTP_PASS', `«${drawFrom(1)(LOWER, 16).replace(/.{4}\B/g, '$& ')}»`)],
    ['Basic credentials', header('Authorization', `Basic «${base64('app:Summer2024!')}»`)],
    ['an Oracle login', env('DSN', 'hr/«Heron4412»@db.test:1521/shop')],
    ['an Oracle login without a port', env('DSN', 'hr/«Heron4412»@//db.test/shop')],
    ['a login without a port', env('DSN', `app:«${fakeOpaque(1, 14)}»@db.test/shop`)],
    ['a field with spaces', env('DSN', 'Server=db;Password=«blue heron 42!»;User=app')],
    ['an assignment with spaces', args('docker', 'run', '-e', 'DB_PASSWORD=«blue heron marsh»')],
    ['a sentence for a passphrase', env('PASSPHRASE', '«the quick red heron eats at dawn»')],
    ['a recovery phrase', env('SEED_PHRASE', `«${drawFrom(2)(LOWER, 60).replace(/.{5}\B/g, '$& ')}»`)],
    ['a key as bytes', env('PRIVATE_KEY', `«[${[...Buffer.from(fakeOpaque())].join()}]»`)],
    ['a list of keys', env('API_KEYS', `«${fakeOpaque(1)}»,«${fakeOpaque(2)}»`)],
    ['a JSON list of keys', env('API_KEYS', `["«${fakeOpaque(1)}»", "«${fakeOpaque(2)}»"]`)],
    ['a token named after its holder', env('API_KEY_PROJECT_A', `«${fakeOpaque()}»`)],
    ['a token that spells a range of characters', env('WIKI_TOKEN', `«${fakeHex(1, 8)}a-f${fakeHex(2, 8)}»`)],
    ['a key in the path of a node service', url(`https://rpc.ankr.com/eth/«${fakeHex()}»`)],
    ['a JWT', args('tool', `«${fakeJwt({ role: 'service_role' })}»`)],
    ['a private key', env('PEM', `«${fakePrivateKey()}»\n`)],
    ['a private key in JSON', env('ACCOUNT', JSON.stringify({ private_key: `«${fakePrivateKey()}»\n` }))],
    ['a private key over lines', toml(`pem = '''\n«${fakePrivateKey(1, 'RSA PRIVATE KEY')}»\n'''`)],
    ['an encoded private key', env('PEM', `«${base64(fakePrivateKey())}»`)],
    ['encoded configuration', url(`https://wiki.test/mcp?config=«${base64(`{"apiKey":"${fakeOpaque()}"}`)}»`)],
    ['a Slack webhook', env('HOOK', `https://hooks.slack.com/services/T01/B02/«${fakeOpaque(1, 24)}»`)],
    ["an endpoint's unexplained path", url(`https://wiki.test/«${fakeOpaque()}»/mcp`)],
    ['a shared secret made of words', env('JWT_SECRET', '«correct-horse-battery-staple»')],
    ['a password under a vague name', env('SENHA_BANCO', '«Brasil@2023»')],
    ['a password that starts with a dash', args('db', '--password', '«-Xk29dj!a»')],
    ['a password with a space', args('db', '--password=«two Words!9»')],
    ['a password in SQL', rule(`psql -c "ALTER USER app PASSWORD '«Heron#4412»'"`)],
    ['a value on the line after its key', json(`{'DB_PASSWORD':\n  '«Marmot!42»'}`)],
    ['a strong password with a harmless word', env('DB_PASSWORD', '«Local#Hero77»')],
    ['a password that starts like a port', url('https://app:«12345#Abq»@wiki.test/')],
    ['arguments that are commented out', jsonc(`[\n// "--api-key",\n// "«${fakeOpaque(1, 12)}»"\n]`)],
    ['an echoed token', { apiKeyHelper: `echo «${fakeOpaque()}»` }],
    ['a short parameter', url(`https://wiki.test/sse?a=1&code=«${fakeOpaque()}»`)],
    ['two in one string', shell(`A_TOKEN=«${fakeOpaque()}» wiki --key «${fakeToken()}»`)],
  ])('%s', async (_, source) => {
    expect(await marked(source)).toBe(textOf(source));
  });

  it.each([
    ['letters and digits', ALPHANUMERIC, 10],
    ['letters', LOWER + UPPER, 16],
    ['lower-case letters', LOWER, 20],
    ['base64', `${ALPHANUMERIC}+/`, 40],
    ['URL-safe base64', `${ALPHANUMERIC}-_`, 24],
    ['letters, digits and symbols', `${ALPHANUMERIC}!@#$%^&*()-_=+`, 16],
  ])('finds 99%% of random values of %s', async (_, alphabet, length) => {
    const draw = drawFrom(length);
    const sources = Array.from({ length: 1000 }, () => env('WIKI_TOKEN', `«${draw(alphabet, length)}»`));
    const results = await Promise.all(sources.map(async (source) => (await marked(source)) === textOf(source)));
    expect(results.filter(Boolean).length).toBeGreaterThanOrEqual(990);
  });
});

describe('description of a secret', () => {
  it.each<[Source, object]>([
    [env('GH', fakeToken()), { kind: 'GitHub personal access token', prefix: 'ghp_', name: 'GH', value: fakeToken() }],
    [header('Authorization', `Bearer ${fakeToken()}`), { prefix: 'ghp_', name: 'Authorization' }],
    [args('tool', '--api-key', fakeOpaque()), { kind: 'API key', prefix: '', name: '--api-key' }],
    [shell('PGPASSWORD=Summer2024! psql'), { kind: 'password', name: 'PGPASSWORD', node: { key: 'command' } }],
    [jsonc(`{"env": { // ${fakeToken()}\n}}`), { node: { key: 'env' } }],
    [json(`{"a": "\${env:${fakeToken()}}"}`), { reference: { start: 7, end: 54 } }],
  ])('case %#', async (source, expected) => {
    expect(new Redactor().secretsOf(await parse(source))).toMatchObject([expected]);
  });
});
