import { describe, expect, it } from 'vitest';
import { descendantsOf, isText } from '../../../src/model/document.js';
import { Redactor } from '../../../src/secrets/mask/redactor.js';
import { args, parse } from '../documents.js';
import { ALPHANUMERIC, drawFrom, fakeHex, fakeOpaque, fakeToken, fakeUuid } from '../fakes.js';

const SEEDS = Array.from({ length: 100 }, (_, seed) => seed);

function expectMasked(marked: string, redactor = new Redactor()): void {
  expect(redactor.text(marked.replace(/[«»]/g, ''))).toBe(marked.replace(/«[^»]*»/g, '****'));
}

async function shownArgument(word: string): Promise<string> {
  const document = await parse(args('tool', word));
  return new Redactor().show(descendantsOf(document.root).filter(isText).at(-1)!);
}

describe('opaque words in names and paths', () => {
  it.each([
    'Server "«W»" is denied.',
    'mcpServers.wiki.env.«W»',
    'https://«W».mcp.wiki.test/sse',
    'https://wiki.test/sse#«W»',
    'packages/«W»/.mcp.json',
    '/home/me/«W»/app/.claude/agents/«W».md',
    'C:\\Users\\me\\«W»\\.mcp.json',
    '@scope/«W»@1.2.3',
    'Set TEAM_ID=«W», or (id:«W»).',
    '«my-company-server-W»',
  ])('are hidden in %s', (template) => {
    for (const seed of SEEDS) {
      for (const word of [fakeOpaque(seed), fakeHex(seed), fakeHex(seed, 40), fakeUuid(seed)]) {
        expectMasked(template.replaceAll('W', word));
      }
    }
  });

  it.each([
    'packages/Dashboard2024/src/.claude/settings.local.json',
    'getUserOAuth2TokenFromAWSS3Bucket2024',
    'K8sProdEuWest1ClusterV2',
    'i18n-l10n-a11y-k8s-e2e-tools',
    'html2pdf2docx_mcp_server',
    'backups/db_20240115T103000Z/2024-01-15T10-30-00/.mcp.json',
    'Bash(pnpm:*) and Bash(mkfs *)',
    'mcpServers.k8s.env.AWS_S3_KMS_ARN, k8s.args[12]',
    'repos/ArtemisAI__Pdf2Md/.roo/mcp.json',
    'claude-3-5-sonnet-20241022',
    'mcp__XcodeBuildMCP__build_sim_ws',
    'ec2-54-210-167-204.compute-1.amazonaws.com',
    '@scope/Tool@1.0.0-beta.12+build.5',
    'app/[slug]/(v2)/@modal/C++17/.mcp.json',
    `git+https://git.test/a/b.git#${fakeHex(1, 40)}`,
    `Package "git+https://git.test/a/b@${fakeHex(1, 40)}" runs.`,
    `ghcr.io/a/b:v2@sha256:${fakeHex(1, 64)}`,
    `sha256:${fakeHex(1, 64)}`,
  ])('leave %s readable', (text) => expectMasked(text));

  it('leave a commit readable on its own only if a document pins it', async () => {
    const redactor = new Redactor();
    const commit = fakeHex(1, 40);
    expectMasked(`«${commit}»`, redactor);
    redactor.secretsOf(await parse(args('npx', `github:a/b#${commit}`)));
    expectMasked(commit, redactor);
  });

  it("are hidden when respelt as a host, a package or a variable's name", async () => {
    for (const seed of SEEDS) {
      const name = `${fakeOpaque(seed, 12)}_${fakeOpaque(seed + 1, 12)}`;
      const redactor = new Redactor();
      redactor.secretsOf(await parse({ mcpServers: { [name]: {} } }));
      const snake = name.replace(/([a-z])([A-Z])/g, '$1_$2').replace(/^\d+/, '');
      expectMasked(`«${name.toLowerCase()}» «${name.toLowerCase().replace('_', '-')}»`, redactor);
      expect(redactor.text(`\${${snake.toUpperCase()}_TOKEN}`)).toMatch(/^\$\{\*{4}(?:_TOKEN)?\}$/);
    }
  });
});

describe("a token's tail", () => {
  it.each([...'/+=.~!*$%^@#&:|,;_-\\é'])('is hidden after %s', async (character) => {
    for (const seed of SEEDS.slice(0, 20)) {
      const word = `${fakeToken(seed)}${character}Q${fakeOpaque(seed, 5)}7`;
      expect(await shownArgument(word)).toBe('ghp_****');
      expect(new Redactor().text(`Server "${word}" is denied.`)).toBe('Server "ghp_****" is denied.');
    }
  });

  it.each(['/.mcp.json', '.md', '/sse', ', and more', ':*)'])('does not take in %s', (rest) => {
    expectMasked(`ghp_«${fakeToken().slice(4)}»${rest}`);
  });
});

describe('a generated password as a bare argument', () => {
  it('is hidden', async () => {
    for (const seed of SEEDS) {
      const password = `${drawFrom(seed)(`${ALPHANUMERIC}!#$%&*@^`, 16)}!`;
      expect(await shownArgument(password), password).toBe('****');
    }
  });
});
