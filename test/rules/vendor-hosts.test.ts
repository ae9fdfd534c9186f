import { http } from '../support/repository.js';
import { casesFrom, error, type Invalid, quoted, server, testRule, warning } from '../support/rule-tester.js';

const bearer = (variable: string) => `Bearer \${${variable}}`;
const sending = (variable: string, host: string) =>
  server(http(`https://${host}/mcp`, { headers: { Authorization: bearer(variable) } }));

testRule('credential-forwarding', {
  valid: casesFrom(
    [
      ['AWS_BEARER_TOKEN_BEDROCK', 'bedrock-runtime.us-east-1.amazonaws.com'],
      ['AWS_SESSION_TOKEN', 'aws-mcp.us-east-1.api.aws'],
      ['AZURE_OPENAI_API_KEY', 'acme.openai.azure.com'],
      ['GEMINI_API_KEY', 'generativelanguage.googleapis.com'],
      ['GITHUB_TOKEN', 'copilot-api.acme.ghe.com'],
      ['HF_TOKEN', 'huggingface.co'],
      ['SUPABASE_ACCESS_TOKEN', 'mcp.supabase.com'],
      ['SUPABASE_SERVICE_ROLE_KEY', 'project.supabase.co'],
    ] satisfies [string, string][],
    ([variable, host]) => sending(variable, host),
  ),
  invalid: {
    ...casesFrom<[string, string], Invalid>(
      [
        ['AWS_SECRET_ACCESS_KEY', 'abc123.execute-api.us-east-1.amazonaws.com'],
        ['AWS_SESSION_TOKEN', 'bucket.s3.amazonaws.com'],
        ['AWS_SESSION_TOKEN', 'bucket.s3-website-us-east-1.amazonaws.com'],
        ['AWS_SESSION_TOKEN', 'ec2-192-0-2-1.compute-1.amazonaws.com'],
        ['AWS_SESSION_TOKEN', 'a-1.eu-west-1.elb.amazonaws.com'],
        ['AZURE_CLIENT_SECRET', 'a.westus.cloudapp.azure.com'],
        ['GOOGLE_API_KEY', 'script.google.com'],
        ['GOOGLE_API_KEY', 'bucket.storage.googleapis.com'],
        ['SLACK_BOT_TOKEN', 'hooks.slack.com'],
        ['SUPABASE_ACCESS_TOKEN', 'project.supabase.co'],
        ['GITHUB_TOKEN', 'a-b.hf.space'],
      ],
      ([variable, host]) => ({ files: sending(variable, host), findings: [error(quoted(bearer(variable)), host)] }),
    ),
    "a Space, which may be the user's own": {
      files: sending('HF_TOKEN', 'a-b.hf.space'),
      findings: [warning(quoted(bearer('HF_TOKEN')), 'a-b.hf.space')],
    },
  },
});
