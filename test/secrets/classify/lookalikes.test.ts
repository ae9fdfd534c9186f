import { describe, expect, it } from 'vitest';
import {
  args,
  env,
  frontMatter,
  header,
  json,
  jsonc,
  marked,
  rule,
  server,
  shell,
  type Source,
  textOf,
  toml,
  url,
} from '../documents.js';
import { DIGITS, fakeHex, fakeJwt, fakeOpaque, fakePrivateKey, fakeUuid, LOWER } from '../fakes.js';

const lines = (text: string): string[] => text.trim().split(/\s*\n\s*| {2,}/);

const PLACEHOLDERS = lines(`
  YOUR_API_KEY  your-api-key-here  YourApiKeyHere  <token>  <your personal access token>  [REDACTED]  {api_key}
  __API_TOKEN__  changeme  change-me-in-production  REPLACE_WITH_REAL_VALUE  paste it here  TODO  not-needed
  TU_TOKEN_AQUI  REMPLACEZ_PAR_VOTRE_JETON  dein-schlüssel-hier  sua_chave_aqui  你的密钥写在这里面  ваш_токен_здесь  ここにトークンを入力
  xxxxxxxxxxxx  XXXX-XXXX-XXXX  ********  ...  abc123  abc123def456  1234567890  0123456789abcdef
  00000000-0000-0000-0000-000000000000  123e4567-e89b-12d3-a456-426614174000  test-webhook-secret  dummy-value-42
  password  password123  my-secret-pw  supersecret  postgres  minioadmin  YourStrong!Passw0rd  WIKI_TOKEN  WIKI_TOKEN_V2
  P@ssw0rd  Password123!  my_secure_password_2024  myPwd123  yourapikey2024  qwertyuiopasdfghjkl  asdfasdfasdfasdf
  injected-at-runtime  managed by terraform  will be prompted  sk-ant-api03-
  devpass2024  generate-with-openssl-rand-base64-32  see the team vault  false  ghp_your_token_here  sk-ant-api03-...  xoxb-your-bot-token  sk-proj-REPLACE_WITH_YOUR_OWN_OPENAI_KEY
`).concat(
  `ghp_${'x'.repeat(36)}`,
  `AKIA${'IOSFODNN7'}EXAMPLE`,
  `sk_live_${'0'.repeat(24)}`,
  `sk-${fakeOpaque(1, 24)}...`,
  `ghp_${[...LOWER].map((letter, index) => (index % 2 ? letter : letter.toUpperCase())).join('')}${DIGITS}`,
  [...DIGITS].map((digit, index) => LOWER.charAt(index) + digit).join(''),
  Buffer.from('your-api-key-here').toString('base64'),
);

const REFERENCES = lines(`
  \${WIKI_TOKEN}  \${WIKI_TOKEN:-}  \${WIKI_TOKEN:-changeme}  \${A:-\${B}}  \${WIKI_TOKEN:?must be set}  $WIKI_TOKEN  $wikiToken
  %WIKI_TOKEN%  $env:WIKI_TOKEN  \${env:S3_KEY_2024}  \${input:wiki-token}  \${localEnv:WIKI_TOKEN}  \${user_config.api_key}
  {env:WIKI_TOKEN}  {file:~/.secrets/wiki}  {{ wiki_token }}  \${{ secrets.WIKI_TOKEN }}  $(gh auth token)  \`pass show wiki\`
  $(cat "$(dirname $0)/t0ken")  \${USER}:\${PASS}  process.env.WIKI_TOKEN  os.environ['WIKI_TOKEN']
  \${DB_PASSWORD  !DB_PASSWORD!  $dbPassword1  secretKeyRef:db-2024  prod/app/db-Qx7Zp2
  sops:secrets.yaml#k1  op://Team/Wiki/credential  vault:kv/data/wiki#token  arn:aws:secretsmanager:eu-west-1:210987654321:secret:wiki-Qx7Zp2
  projects/81234719/secrets/wiki/versions/3  /run/secrets/wiki_2024  ~/.ssh/id_ed25519  ./keys/prod-2024.pem
  C:\\Users\\me\\token2.txt  \${HOME}/.config/wiki2024  https://wiki.test/settings/tokens  ops2024@wiki.com
`);

const PUBLISHED = [
  `pk_live_${fakeOpaque()}`,
  `sb_publishable_${fakeOpaque()}`,
  `phc_${fakeOpaque(1, 43)}`,
  `sha256:${fakeHex(1, 64)}`,
  `0x${fakeHex(1, 40)}`,
  `{cipher}${fakeHex(1, 64)}`,
  `uploads/${fakeUuid()}.png`,
  `ssh-ed25519 ${fakeOpaque(1, 68)} me`,
  fakeJwt({ iss: 'supabase', role: 'anon' }),
  fakePrivateKey(1, 'PUBLIC KEY'),
  fakePrivateKey().replace(/\n[^]*\n/, '\n...\n'),
];

const HARMLESS_NAMES = lines(`
  CLIENT_ID  OAUTH_CLIENT_ID  TENANT_ID  PROJECT_REF  API_KEY_ID  KMS_KEY  CACHE_KEY  PUBLIC_KEY  NEXT_PUBLIC_API_KEY
  STRIPE_PUBLISHABLE_KEY  RECAPTCHA_SITE_KEY  SECRET_NAME  TOKEN_ADDRESS  KEY_FINGERPRINT  COMMIT_SHA  Idempotency-Key
  AUTH_GROUP  AUTH_CLIENT  OAUTH_STATE  TOKEN_OWNER  SECRETS_BUCKET  SHEET_KEY  InstrumentationKey
  X-Workspace  JWT_KID  X-Request-Id  AUTHOR  KEYBOARD  TOKENIZER  COMPASS  AUTH_TENANT  PASSWORD_HASH  nextPageToken
`);

const SETTINGS = lines(`
  MAX_TOKENS=4096  MAX_THINKING_TOKENS=31999  TOKEN_LIMIT=100000000  TOKEN_URL=https://id.test/oauth2/v2.0/token
  AUTH_MODE=oauth2-pkce  AUTH=oauth2-pkce  SORT_KEY=created_at  JIRA_KEY=PROJ-1234  SSH_KEY=id_ed25519  TOKEN_TTL=3600s
  AUTH_HEADER=X-Api-Key  API_KEY=lm-studio  PWD=/home/me/app2  NEO4J_AUTH=neo4j/password  SESSION=main-2024
  AUTH=AzureADv2  STORAGE_KEY=app_state_v2_7f20c7a1  DATABASE_URL=postgres://user:p%40ssword@host/db
  K8S_SECRET=wiki-tls-2024  FIRST_PASS=analysis2024  KEY=Ctrl+Shift+F12  API_KEY=32-character-secret  API_KEY=%(api_key)s
  DATABASE_URL=postgresql://postgres:postgres@localhost:5432/shop  DATABASE_URL=mysql://user:password@host/db
  DATABASE_URL=postgres://shop2024:shop2024@db/shop  DATABASE_URL=postgres://app:\${DB_PASSWORD}@db/shop
  DATABASE_URL=postgres://\${USER:-app}:\${PASS:-postgres}@db/shop  DATABASE_URL=postgres://app:[YOUR-PASSWORD]@db/shop
  DATABASE=Server=db;Password=<password>;Encrypt=true  MODEL=sk-learn-classifier-server-v2  CACHE=hf_hub_download_timeout_in_seconds_total
`);

const COMMANDS = lines(String.raw`
  gh auth token  gh auth token:*  gh secret set WIKI_TOKEN  npm run token:refresh2024  mkdir -p build2024/out
  docker login --password-stdin registry2.test  docker run -u 1000:1000 -p 8080:80 image  mysql -u root -p shop2024
  docker run --name mysql -p3306:3306 mysql:8  curl -u "$USER:$PASS" https://wiki.test  curl -u user:password https://wiki.test
  curl -H "Authorization: Bearer $(gh auth token)" https://wiki.test  grep -E 'password=[^&]+' log  grep -E 'api_key=.{20,}' log
  grep -E 'ghp_[A-Za-z0-9]{36}' log  grep -E 'token=|secret=|password=' log  grep -r 'BEGIN RSA PRIVATE KEY' .
  TOKEN=$(jq -r .token "$F") && run  TOKEN= npm2024 start  echo "Basic authentication failed"  echo "Token: expired after 30m"
  journalctl -u nginx -p warning4  psql -h db -U app -W shop2024  docker run -h box -u app -p 127.0.0.1:8080:80 image
  grep -i password 'config2024'  cargo test auth::tests::jwt_rs256_v2  echo "password: wrong!"  git checkout -b fix/token=refresh2
  gcloud projects add-iam-policy-binding --member=user:jsmith1987@wiki.test  npx npm:k8s-mcp2@1.2.3
  kubectl get secret wiki-prod-2024  git clone git@git.test:a/b.git  npx tool --auth @scope/plugin@1.2.3
  python -c "token=data['token']"  node -e "const token=getToken()"  PASS=$((PASS+1))  python -c token=sys.argv[1]  ssh-keygen -t ed25519 -f key
`);

const OTHERS: Source[] = [
  header('Authorization', `Basic ${Buffer.from('username:password').toString('base64')}`),
  header('Cookie', 'theme=dark; session=${SESSION}'),
  args('docker', 'run', '-e', 'WIKI_TOKEN', `ghcr.io/a/b@sha256:${fakeHex(1, 64)}`),
  args('uvx', '--from', `git+https://git.test/a/b@${fakeHex(1, 40)}`),
  args('npx', `github:a/token#${fakeHex(1, 40)}`),
  args('tool', `--project-ref=${fakeOpaque(1, 20).toLowerCase()}`, '--token', '--verbose'),
  url(`https://wiki.test/workspaces/${fakeHex()}/mcp`),
  url(`https://wiki.test/${fakeUuid()}/mcp?client_id=${fakeOpaque()}`),
  url(`https://wiki.test/api/mcp/genie/${fakeHex()}`),
  url(`https://github.com/a/hooks/${fakeHex(1, 40)}/run.sh`),
  env('WIKI_TOKEN', `{{secret:${fakeUuid()}}}`),
  shell(`aws kms describe-key ${fakeUuid()}`),
  url('https://registry.test:8443/@scope/tool@1.2.3'),
  url('https://mcp.zapier.com/api/mcp/s/YOUR_ZAPIER_TOKEN_HERE/mcp'),
  args('tool', '--session', fakeUuid(), '--ask-password', 'shop2024'),
  env('FIREBASE_API_KEY', `AIza${fakeOpaque(1, 35)}`),
  url(`https://gateway.test/v1/${fakeHex()}/wiki/mcp`),
  env('SENTRY_DSN', `https://${fakeHex()}@o1.ingest.sentry.io/2`),
  server({ oauth: { clientId: fakeOpaque(), scopes: 'secrets:read token:write' } }),
  { mcpServers: { secrets: { command: 'vault2mcp', args: [fakeUuid()] } } },
  { inputs: [{ id: 'wiki-token', description: 'Wiki token: see settings', password: true, default: '' }] },
  toml('[mcp_servers.a]\nbearer_token_env_var = "WIKI_TOKEN_2"\nenv_http_headers = { Authorization = "WIKI2024" }'),
  jsonc('// Set your token: see https://wiki.test/docs. Password: ask the team\n{}'),
  json("{'env': {'WIKI_TOKEN': '${WIKI_TOKEN}', MAX_TOKENS: 4096"),
  frontMatter('description: Reviews auth: OAuth2/OIDC flows, password: bcrypt12 hashing and token: RS256 signing'),
];

async function expectSilence(source: Source): Promise<void> {
  expect(await marked(source)).toBe(textOf(source));
}

describe('look-alikes', () => {
  it.each([...PLACEHOLDERS, ...REFERENCES, ...PUBLISHED])('value %s', async (value) => {
    await expectSilence(env('WIKI_TOKEN', value));
    await expectSilence(env('DB_PASSWORD', value));
    await expectSilence(header('Authorization', `Bearer ${value}`));
    await expectSilence(args('tool', '--api-key', value));
  });

  it.each(HARMLESS_NAMES)('a random value of %s', (name) => expectSilence(env(name, fakeOpaque())));

  it.each(SETTINGS)('setting %s', async (setting) => {
    const [name = '', ...value] = setting.split('=');
    await expectSilence(env(name, value.join('=')));
    await expectSilence(args('docker', 'run', '-e', setting));
  });

  it.each(COMMANDS)('command %s', async (command) => {
    await expectSilence(rule(command));
    await expectSilence(shell(command));
  });

  it.each(OTHERS)('configuration %#', expectSilence);
});
