/** What the token is called, its fixed prefixes (separated by spaces), and a sticky pattern for what follows them. */
export type Format = readonly [kind: string, prefixes: string, body: RegExp];

// Bodies are open-ended where the prefix is distinctive, because vendors lengthen their tokens without notice.
const ALPHANUMERIC_20 = /[A-Za-z0-9]{20,}/y;
const ALPHANUMERIC_30 = /[A-Za-z0-9]{30,}/y;
const URL_SAFE_20 = /[\w-]{20,}/y;
const URL_SAFE_30 = /[\w-]{30,}/y;
const URL_SAFE_40 = /[\w-]{40,}/y;
const BASE64_30 = /[A-Za-z0-9+/]{30,}={0,2}/y;
const PADDED_40 = /[\w+/=-]{40,}/y;
const DOTTED_20 = /[\w.-]{20,}/y;
const DOTTED_30 = /[\w.-]{30,}/y;
const HEX_32 = /[0-9a-f]{32,}/y;
const UUID = /[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}/y;

export const FORMATS: readonly Format[] = [
  // Models and AI services
  ['Anthropic API key', 'sk-ant-', URL_SAFE_30],
  ['OpenAI API key', 'sk-proj- sk-svcacct- sk-admin- sk-None-', URL_SAFE_30],
  ['OpenRouter API key', 'sk-or-v1-', ALPHANUMERIC_30],
  ['Langfuse secret key', 'sk-lf-', UUID],
  ['Zapier API key', 'sk-ak-', ALPHANUMERIC_20],
  ['OpenAI-style API key', 'sk-', /[A-Za-z0-9]{20}[\w-]{0,200}/y],
  ['Groq API key', 'gsk_', ALPHANUMERIC_30],
  ['xAI API key', 'xai-', ALPHANUMERIC_30],
  ['Perplexity API key', 'pplx-', ALPHANUMERIC_30],
  ['Hugging Face token', 'hf_ api_org_', ALPHANUMERIC_30],
  ['Replicate API token', 'r8_', ALPHANUMERIC_30],
  ['Cerebras API key', 'csk-', ALPHANUMERIC_30],
  ['NVIDIA API key', 'nvapi-', URL_SAFE_40],
  ['Fireworks API key', 'fw_', ALPHANUMERIC_20],
  ['Together API key', 'tgp_v1_', URL_SAFE_30],
  ['Anyscale API key', 'esecret_', ALPHANUMERIC_20],
  ['RunPod API key', 'rpa_', ALPHANUMERIC_30],
  ['LangSmith API key', 'lsv2_pt_ lsv2_sk_', /\w{32,}/y],
  ['LlamaCloud API key', 'llx-', ALPHANUMERIC_30],
  ['Pinecone API key', 'pcsk_', /\w{40,}/y],
  ['Jina API key', 'jina_', URL_SAFE_40],
  ['Tavily API key', 'tvly- tvly-dev- tvly-prod-', URL_SAFE_20],
  ['Firecrawl API key', 'fc-', HEX_32],
  ['Context7 API key', 'ctx7sk-', URL_SAFE_30],
  ['Apify API token', 'apify_api_', ALPHANUMERIC_30],
  ['Browserbase API key', 'bb_live_ bb_test_', URL_SAFE_20],
  ['E2B API key', 'e2b_', HEX_32],
  ['ElevenLabs API key', 'sk_', /[0-9a-f]{48}/y],
  ['Mem0 API key', 'm0-', ALPHANUMERIC_30],
  ['Brave Search API key', 'BSA', /[\w-]{27,28}/y],

  // Code hosts, registries and builds
  ['GitHub personal access token', 'ghp_', ALPHANUMERIC_30],
  ['GitHub fine-grained token', 'github_pat_', /\w{40,}/y],
  ['GitHub OAuth token', 'gho_', ALPHANUMERIC_30],
  ['GitHub App token', 'ghs_', /[0-9]{1,12}_eyJ[\w.-]{40,}/y],
  ['GitHub App token', 'ghu_ ghs_ ghr_', ALPHANUMERIC_30],
  ['GitLab personal access token', 'glpat-', DOTTED_20],
  ['GitLab token', 'gldt- glrt- glptt- gloas- glcbt- glft- glsoat- glagent- glimt- glffct- GR1348941', DOTTED_20],
  ['Atlassian API token', 'ATATT ATCTT', PADDED_40],
  ['Bitbucket app password', 'ATBB', ALPHANUMERIC_20],
  ['npm access token', 'npm_', ALPHANUMERIC_30],
  ['PyPI API token', 'pypi-', /AgE[\w-]{40,}/y],
  ['RubyGems API key', 'rubygems_', HEX_32],
  ['NuGet API key', 'oy2', /[a-z0-9]{43}/y],
  ['Clojars deploy token', 'CLOJARS_', ALPHANUMERIC_30],
  ['Docker access token', 'dckr_pat_ dckr_oat_', URL_SAFE_20],
  ['JFrog access token', 'AKCp cmVmdGtu', /[A-Za-z0-9]{50,}/y],
  ['CircleCI API token', 'CCIPAT_ CCIPRJ_', /\w{40,}/y],
  ['Buildkite token', 'bkua_ bkct_', ALPHANUMERIC_30],
  ['SonarQube token', 'squ_ sqp_ sqa_', HEX_32],
  ['Sourcegraph access token', 'sgp_', /\w{40,}/y],
  ['Harness API key', 'pat. sat.', /[\w-]{22}\.[A-Za-z0-9]{24}\.[A-Za-z0-9]{20}/y],
  ['Octopus Deploy API key', 'API-', /[A-Z0-9]{26,32}/y],
  ['Infracost API key', 'ico-', /[A-Za-z0-9]{32}/y],
  ['Pulumi access token', 'pul-', HEX_32],
  ['Prefect API key', 'pnu_ pnb_', ALPHANUMERIC_30],
  ['Postman API key', 'PMAK-', URL_SAFE_40],
  ['ReadMe API key', 'rdme_', ALPHANUMERIC_30],

  // Clouds and databases
  ['AWS access key', 'AKIA ASIA ABIA ACCA', /[A-Z0-9]{16}/y],
  ['AWS Bedrock API key', 'ABSK bedrock-api-key-', BASE64_30],
  ['Google API key', 'AIza', URL_SAFE_30],
  ['Google OAuth client secret', 'GOCSPX-', URL_SAFE_20],
  ['Google OAuth access token', 'ya29.', DOTTED_30],
  ['Google OAuth refresh token', '1//0', URL_SAFE_40],
  ['Alibaba Cloud access key', 'LTAI', /[A-Za-z0-9]{16,20}/y],
  ['Tencent Cloud secret id', 'AKID', /[A-Za-z0-9]{32}/y],
  ['Yandex Cloud API key', 'AQVN', /[\w-]{35,38}/y],
  ['DigitalOcean token', 'dop_v1_ doo_v1_ dor_v1_', HEX_32],
  ['Cloudflare API token', 'cfut_ cfat_ cfk_', ALPHANUMERIC_30],
  ['Cloudflare origin CA key', 'v1.0-', /[0-9a-f]{24}-[0-9a-f]{146}/y],
  ['Scalingo API token', 'tk-us-', URL_SAFE_40],
  ['Heroku API key', 'HRKU-', URL_SAFE_30],
  ['Vercel token', 'vcp_ vci_ vca_ vcr_ vck_', ALPHANUMERIC_20],
  ['Netlify access token', 'nfp_ nfc_ nfo_ nfu_', ALPHANUMERIC_30],
  ['Render API key', 'rnd_', ALPHANUMERIC_20],
  ['Fly.io token', 'fo1_ fm1a_ fm1r_ fm2_', PADDED_40],
  ['Tailscale key', 'tskey-', URL_SAFE_20],
  ['OpenShift token', 'sha256~', URL_SAFE_40],
  ['Supabase access token', 'sbp_ sbp_oauth_ sbp_v0_', ALPHANUMERIC_30],
  ['Supabase secret key', 'sb_secret_', URL_SAFE_20],
  ['Neon API key', 'napi_', ALPHANUMERIC_30],
  ['Neon password', 'npg_', /[A-Za-z0-9]{12,}/y],
  ['PlanetScale credential', 'pscale_tkn_ pscale_pw_ pscale_oauth_', DOTTED_30],
  ['Aiven password', 'AVNS_', /[\w-]{19,}/y],
  ['MongoDB Atlas service account secret', 'mdb_sa_sk_', URL_SAFE_30],
  ['Databricks access token', 'dapi', /[0-9a-f]{32}(?:-[0-9])?/y],
  ['Astra DB token', 'AstraCS:', /[A-Za-z]{24}:[0-9a-f]{64}/y],
  ['Xata API key', 'xau_', ALPHANUMERIC_30],

  // Secret stores
  ['HashiCorp Vault token', 'hvs. hvb. hvr.', URL_SAFE_20],
  ['Doppler token', 'dp.pt. dp.st. dp.sa. dp.ct. dp.scim. dp.audit.', DOTTED_30],
  ['1Password service account token', 'ops_', /eyJ[\w+/=-]{40,}/y],
  ['1Password secret key', 'A3-', /[A-Z0-9]{6}-[A-Z0-9-]{29,30}/y],
  ['Nostr secret key', 'nsec1', /[a-z0-9]{58}/y],
  ['age secret key', 'AGE-SECRET-KEY-', /1[A-Z0-9]{58}/y],

  // Monitoring
  ['Sentry auth token', 'sntrys_ sntryu_ sntrya_', PADDED_40],
  ['Grafana token', 'glsa_ glc_', /[\w+/=]{32,}/y],
  ['Grafana API key', 'eyJrIjoi', BASE64_30],
  ['New Relic API key', 'NRAK- NRII- NRAA-', URL_SAFE_20],
  ['Dynatrace token', 'dt0c01. dt0s01. dt0s02. dt0s16.', DOTTED_30],
  ['PostHog personal API key', 'phx_ phs_', ALPHANUMERIC_30],
  ['Honeycomb API key', 'hcaik_ hcxik_', ALPHANUMERIC_30],
  ['Axiom API token', 'xaat- xapt-', UUID],
  ['Pydantic Logfire token', 'pylf_v1_', /\w{30,}/y],
  ['LaunchDarkly access token', 'api-', /[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[0-9a-f]{4}-[0-9a-f]{12}/y],

  // Work and messaging
  ['Slack token', 'xoxb- xoxp- xoxa- xoxr- xoxs- xoxo- xoxc- xoxe- xoxe.xoxp- xoxe.xoxb- xapp-', URL_SAFE_20],
  ['Slack session cookie', 'xoxd-', /[\w%+/=]{30,}/y],
  ['Notion token', 'ntn_', ALPHANUMERIC_30],
  ['Notion token', 'secret_', /[A-Za-z0-9]{43}/y],
  ['Linear API key', 'lin_api_ lin_oauth_', ALPHANUMERIC_30],
  ['Figma access token', 'figd_ figu_', URL_SAFE_30],
  ['Airtable access token', 'pat', /[A-Za-z0-9]{14}\.[0-9a-f]{64}/y],
  ['Trello token', 'ATTA', /[0-9a-fA-F]{64,}/y],
  ['ClickUp API token', 'pk_', /[0-9]{6,10}_[A-Z0-9]{32}/y],
  ['HubSpot access token', 'pat-na1- pat-na2- pat-eu1-', UUID],
  ['Contentful access token', 'CFPAT-', URL_SAFE_30],
  ['Typeform access token', 'tfp_', /\w{40,}/y],
  ['Frame.io token', 'fio-u-', URL_SAFE_40],
  ['Dropbox access token', 'sl. sl.u.', /[\w-]{100,}/y],
  ['Adobe client secret', 'p8e-', URL_SAFE_30],
  ['Meta access token', 'EAA', /[A-Z][A-Za-z0-9]{80,}/y],
  ['Twilio API key', 'SK', /[0-9a-fA-F]{32}(?::[A-Za-z0-9]{32})?/y],
  ['SendGrid API key', 'SG.', /[\w-]{16,32}\.[\w-]{30,}/y],
  ['Mailgun API key', 'key-', /[0-9a-f]{32}/y],
  ['Brevo API key', 'xkeysib- xsmtpsib-', URL_SAFE_40],
  ['Resend API key', 're_', /[A-Za-z0-9]{8}_[A-Za-z0-9]{20,}/y],
  ['Mapbox secret token', 'sk.', /eyJ[\w.-]{40,}/y],

  // Payments and shops
  ['Stripe secret key', 'sk_live_ sk_test_ rk_live_ rk_test_ sk_prod_ rk_prod_', ALPHANUMERIC_20],
  ['Stripe webhook secret', 'whsec_', /[A-Za-z0-9+/]{24,}={0,2}/y],
  ['Square credential', 'sq0atp- sq0csp-', URL_SAFE_20],
  ['Square access token', 'EAAA', /[\w-]{60}/y],
  ['Shopify access token', 'shpat_ shpca_ shppa_ shpss_', /[0-9a-fA-F]{32,}/y],
  ['Paddle API key', 'pdl_live_apikey_ pdl_sdbx_apikey_', /\w{40,}/y],
  ['Braintree access token', 'access_token$production$', /[a-z0-9]{16}\$[0-9a-f]{32}/y],
  ['Plaid access token', 'access-production- access-development- access-sandbox-', UUID],
  ['Flutterwave secret key', 'FLWSECK- FLWSECK_TEST-', URL_SAFE_30],
  ['Duffel access token', 'duffel_live_ duffel_test_', URL_SAFE_40],
  ['EasyPost API key', 'EZAK EZTK', /[A-Za-z0-9]{54}/y],
  ['Shippo API token', 'shippo_live_ shippo_test_', HEX_32],
];

/** Tokens with no prefix, known by a fixed part further in: the name, that part, and the whole token's pattern. */
export const MARKED_FORMATS: readonly Format[] = [
  ['Telegram bot token', ':AA', /(?<!\d)\d{8,10}:AA[\w-]{32,34}/g],
  ['Microsoft Entra client secret', 'Q~', /(?<![\w~.])[\w~.-]{3}\dQ~[\w~.-]{31,34}/g],
  ['Microsoft Azure key', 'JQQJ99', /(?<![A-Za-z0-9])[A-Za-z0-9]{52}JQQJ99[A-Za-z0-9]{18,26}/g],
  ['HashiCorp Terraform token', '.atlasv1.', /\b[A-Za-z0-9]{14}\.atlasv1\.[\w=-]{60,200}/g],
  ['Mailchimp API key', '-us', /\b[0-9a-f]{32}-us\d{1,2}\b/g],
  ['Discord bot token', '.G', /\b[MNO][A-Za-z0-9]{23,27}\.G[\w-]{5}\.[\w-]{27,40}/g],
];
