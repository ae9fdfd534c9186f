import { args, bearer, comment, docker, env, header, hook, permission, url, VARIABLE_IN } from '../carriers.js';
import { jwt, pem } from '../values.js';

/** Each format under the variable that usually holds it. */
const FORMATS = {
  GITHUB_PERSONAL_ACCESS_TOKEN: 'ghp_<a36>',
  GITHUB_PAT: 'github_pat_11<c20>_<a59>',
  GH_TOKEN: 'gho_<a36>',
  GITHUB_APP_TOKEN: 'ghs_<a36>',
  GITLAB_TOKEN: 'glpat-<u20>',
  GITLAB_RUNNER_TOKEN: 'glrt-<u20>',
  ANTHROPIC_API_KEY: 'sk-ant-api03-<u93>AA',
  CLAUDE_CODE_OAUTH_TOKEN: 'sk-ant-oat01-<u93>AA',
  OPENAI_API_KEY: 'sk-proj-<u74>T3BlbkFJ<u74>',
  OPENAI_KEY: 'sk-<a20>T3BlbkFJ<a20>',
  OPENROUTER_API_KEY: 'sk-or-v1-<h64>',
  GROQ_API_KEY: 'gsk_<a52>',
  XAI_API_KEY: 'xai-<a80>',
  PERPLEXITY_API_KEY: 'pplx-<a48>',
  HF_TOKEN: 'hf_<a34>',
  REPLICATE_API_TOKEN: 'r8_<a37>',
  NVIDIA_API_KEY: 'nvapi-<u64>',
  LANGSMITH_API_KEY: 'lsv2_pt_<h32>_<h10>',
  PINECONE_API_KEY: 'pcsk_<a6>_<a63>',
  TAVILY_API_KEY: 'tvly-dev-<a32>',
  FIRECRAWL_API_KEY: 'fc-<h32>',
  CONTEXT7_API_KEY: 'ctx7sk-<uuid>',
  APIFY_TOKEN: 'apify_api_<a36>',
  BRAVE_API_KEY: 'BSA<u28>',
  JINA_API_KEY: 'jina_<h32><u28>',
  E2B_API_KEY: 'e2b_<h40>',
  GOOGLE_MAPS_API_KEY: 'AIzaSy<u33>',
  GOOGLE_CLIENT_SECRET: 'GOCSPX-<u28>',
  GOOGLE_ACCESS_TOKEN: 'ya29.a0<u160>',
  GOOGLE_REFRESH_TOKEN: '1//0g<u98>',
  AWS_ACCESS_KEY_ID: 'AKIA<k16>',
  AZURE_CLIENT_SECRET: '<a3>8Q~<u34>',
  DIGITALOCEAN_TOKEN: 'dop_v1_<h64>',
  HEROKU_API_KEY: 'HRKU-AA<u58>',
  NETLIFY_AUTH_TOKEN: 'nfp_<a36>',
  FLY_API_TOKEN: 'fo1_<u43>',
  RENDER_API_KEY: 'rnd_<a28>',
  SUPABASE_ACCESS_TOKEN: 'sbp_<h40>',
  SUPABASE_SECRET_KEY: 'sb_secret_<u22>_<u8>',
  SUPABASE_SERVICE_ROLE_KEY: jwt({ iss: 'supabase', role: 'service_role' }),
  NEON_API_KEY: 'napi_<l64>',
  PLANETSCALE_TOKEN: 'pscale_tkn_<u43>',
  DATABRICKS_TOKEN: 'dapi<h32>',
  SLACK_BOT_TOKEN: 'xoxb-<d12>-<d13>-<a24>',
  SLACK_USER_TOKEN: 'xoxp-<d12>-<d12>-<d13>-<h32>',
  SLACK_APP_TOKEN: 'xapp-1-A<c10>-<d13>-<h64>',
  SLACK_WEBHOOK_URL: 'https://hooks.slack.com/services/T<c10>/B<c10>/<a24>',
  DISCORD_WEBHOOK: 'https://discord.com/api/webhooks/<d19>/<u68>',
  TELEGRAM_BOT_TOKEN: '7<d9>:AA<u33>',
  NOTION_TOKEN: 'ntn_<d11><a35>',
  LINEAR_API_KEY: 'lin_api_<a40>',
  JIRA_API_TOKEN: 'ATATT3xFfGF0<u171>=<c8>',
  FIGMA_API_KEY: 'figd_<u40>',
  AIRTABLE_API_KEY: 'pat<a14>.<h64>',
  HUBSPOT_ACCESS_TOKEN: 'pat-na1-<uuid>',
  STRIPE_SECRET_KEY: 'sk_live_51<a97>',
  STRIPE_API_KEY: 'rk_live_51<a97>',
  STRIPE_WEBHOOK_SECRET: 'whsec_<a32>',
  SHOPIFY_ACCESS_TOKEN: 'shpat_<h32>',
  SQUARE_SECRET: 'sq0csp-<u43>',
  SENDGRID_API_KEY: 'SG.<u22>.<u43>',
  RESEND_API_KEY: 're_<a8>_<a24>',
  MAILCHIMP_API_KEY: '<h32>-us14',
  SENTRY_AUTH_TOKEN: 'sntryu_<h64>',
  GRAFANA_API_KEY: 'glsa_<a32>_<h8>',
  NEW_RELIC_API_KEY: 'NRAK-<c27>',
  POSTHOG_PERSONAL_API_KEY: 'phx_<a47>',
  POSTMAN_API_KEY: 'PMAK-<h24>-<h34>',
  SONAR_TOKEN: 'squ_<h40>',
  NPM_TOKEN: 'npm_<a36>',
  PYPI_TOKEN: 'pypi-AgEIcHlwaS5vcmc<u150>',
  DOCKER_PAT: 'dckr_pat_<u27>',
  VAULT_TOKEN: 'hvs.CAESI<u90>',
  DOPPLER_TOKEN: 'dp.st.prd.<a43>',
  PULUMI_ACCESS_TOKEN: 'pul-<h40>',
  TFE_TOKEN: '<a14>.atlasv1.<a67>',
  TAILSCALE_API_KEY: 'tskey-api-<a12>CNTRL-<a32>',
  SSH_PRIVATE_KEY: pem('OPENSSH PRIVATE KEY'),
  GITHUB_APP_PRIVATE_KEY: pem('RSA PRIVATE KEY'),
};

/** Places where, mostly, only the format gives a secret away. */
const AWKWARD_PLACES = {
  'a positional argument': args('@@'),
  'a variable with a neutral name': env('UPSTREAM'),
  'a comment': comment,
  'a header with a neutral name': header('X-Upstream'),
  'a default value': env('UPSTREAM', '${UPSTREAM:-@@}'),
  'a hook': hook('./scripts/notify.sh "@@"'),
  'a query value with a neutral name': url('https://mcp.acme-corp.io/mcp?v=2&u=@@'),
  'a permission rule': permission('Bash(./deploy.sh "@@":*)'),
  'a container variable': docker('-e', 'UPSTREAM=@@'),
  'a bearer header': bearer,
  'a neutral flag': args('--upstream=@@'),
};

function inTurn(places, index) {
  const entries = Object.entries(places);
  return entries[index % entries.length];
}

export const VENDOR_SECRETS = Object.entries(FORMATS).flatMap(([variable, pattern], index) => {
  const [client, named] = inTurn(VARIABLE_IN, index);
  const [place, carrier] = inTurn(AWKWARD_PLACES, index);
  return [
    [`${variable} in ${client}`, named(variable), pattern],
    [`value of ${variable} in ${place}`, carrier, pattern],
  ];
});
