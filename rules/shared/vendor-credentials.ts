import { isLoopback, isUnder } from '../../src/text/hosts.js';

const VENDORS: [variables: string, domains: string][] = [
  ['ANTHROPIC_API_KEY ANTHROPIC_AUTH_TOKEN CLAUDE_CODE_OAUTH_TOKEN', 'anthropic.com claude.ai claude.com'],
  ['OPENAI_API_KEY', 'openai.com openai.azure.com'],
  [
    'GITHUB_TOKEN GH_TOKEN GITHUB_PAT GITHUB_PERSONAL_ACCESS_TOKEN',
    'github.com githubcopilot.com ghe.com githubusercontent.com ghcr.io',
  ],
  ['GITLAB_TOKEN GITLAB_PERSONAL_ACCESS_TOKEN CI_JOB_TOKEN', 'gitlab.com'],
  ['AWS_ACCESS_KEY_ID AWS_SECRET_ACCESS_KEY AWS_SESSION_TOKEN AWS_BEARER_TOKEN_BEDROCK', 'amazonaws.com api.aws'],
  ['GOOGLE_API_KEY GEMINI_API_KEY', 'googleapis.com google.com'],
  [
    'AZURE_CLIENT_SECRET AZURE_OPENAI_API_KEY AZURE_DEVOPS_PAT',
    'azure.com microsoft.com microsoftonline.com visualstudio.com',
  ],
  ['NPM_TOKEN NODE_AUTH_TOKEN', 'npmjs.org npmjs.com pkg.github.com'],
  ['PYPI_TOKEN TWINE_PASSWORD', 'pypi.org'],
  ['HF_TOKEN HUGGING_FACE_HUB_TOKEN', 'huggingface.co hf.co'],
  ['SLACK_BOT_TOKEN SLACK_USER_TOKEN SLACK_TOKEN', 'slack.com'],
  ['STRIPE_SECRET_KEY STRIPE_API_KEY', 'stripe.com'],
  ['CLOUDFLARE_API_TOKEN CLOUDFLARE_API_KEY', 'cloudflare.com'],
  ['SENTRY_AUTH_TOKEN', 'sentry.io sentry.dev'],
  ['VERCEL_TOKEN', 'vercel.com'],
  ['NETLIFY_AUTH_TOKEN', 'netlify.com netlify-mcp.netlify.app'],
  ['SUPABASE_ACCESS_TOKEN', 'supabase.com'],
  // This key belongs to one project, and works nowhere but on that project's host.
  ['SUPABASE_SERVICE_ROLE_KEY', 'supabase.com supabase.co'],
  ['DIGITALOCEAN_ACCESS_TOKEN', 'digitalocean.com'],
  ['LINEAR_API_KEY', 'linear.app'],
  ['OPENROUTER_API_KEY', 'openrouter.ai'],
  ['GROQ_API_KEY', 'groq.com'],
  ['MISTRAL_API_KEY', 'mistral.ai'],
  ['HEROKU_API_KEY', 'heroku.com'],
  ['DOCKERHUB_TOKEN', 'docker.com docker.io'],
  ['CARGO_REGISTRY_TOKEN', 'crates.io'],
  ['NOTION_TOKEN NOTION_API_KEY', 'notion.com notion.so'],
];

/** The label by which AWS marks a customer's own API, bucket, load balancer, machine or gateway. */
const AWS_CUSTOMER_LABEL =
  /^(execute-api|s3(-.*)?|elb|compute(-1)?|appsync-(realtime-)?api|gateway|lambda-url|airflow|emr(app|notebook|studio).*|cloud9)$/;

const CUSTOMER_DOMAINS = [
  'cloudapp.azure.com',
  'inference.ml.azure.com',
  'storage.googleapis.com',
  'firebasestorage.googleapis.com',
  'script.google.com',
  'sites.google.com',
  'docs.google.com',
  'hooks.slack.com',
  'ingest.sentry.io',
  'ingest.us.sentry.io',
  'ingest.de.sentry.io',
];

/**
 * Whether any customer of a vendor can get the host, and read what is sent to it. A host that only bears a customer's
 * name, as `acme.openai.azure.com` does, is still the vendor's.
 */
export function isCustomerHost(host: string): boolean {
  const isAws = isUnder(host, 'amazonaws.com') || isUnder(host, 'api.aws');
  if (isAws) return host.split('.').some((label) => AWS_CUSTOMER_LABEL.test(label));
  return CUSTOMER_DOMAINS.some((domain) => isUnder(host, domain));
}

let domainsByVariable: Map<string, string[]> | undefined;

/** The domains of the vendor, if the variable is a well-known credential. */
export function vendorDomainsOf(variable: string): string[] | undefined {
  domainsByVariable ??= new Map(
    VENDORS.flatMap(([variables, domains]) => variables.split(' ').map((name) => [name, domains.split(' ')])),
  );
  return domainsByVariable.get(variable);
}

/** Whether the variable is a well-known credential, and the host is known and is neither its vendor's nor this machine. */
export function isForeignHost(variable: string, host: string): boolean {
  const domains = vendorDomainsOf(variable);
  if (domains === undefined || host === '' || isLoopback(host)) return false;
  return isCustomerHost(host) || !domains.some((domain) => isUnder(host, domain));
}
