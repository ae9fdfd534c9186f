import { expect, test } from 'vitest';
import { scan } from '../../src/index.js';
import { folder } from '../support/repository.js';

const HOOK = { type: 'command', command: 'true' };
const MATCHERS = [{ hooks: [HOOK] }];

async function causesFor(settings: unknown, name = '.claude/settings.json') {
  const { findings } = await scan({ cwd: folder({ [name]: settings }) });
  return findings.flatMap(
    ({ message }) => /^Because (.*), Claude Code ignores the whole file/.exec(message)?.[1] ?? [],
  );
}

const masked = (entry: object) => ({ sandbox: { credentials: { envVars: [{ name: 'A', mode: 'mask', ...entry }] } } });

test.for<[string, unknown]>([
  ['the file must be an object', []],
  ['"fallbackModel" must be an array', { fallbackModel: 'sonnet' }],
  ['each item of "sandbox.network.allowedDomains" must be a string', { sandbox: { network: { allowedDomains: [5] } } }],
  ['"tui" must be "default" or "fullscreen"', { tui: 'wide' }],
  ['"disableAutoMode" must be "disable"', { disableAutoMode: true }],
  ['"disableWorkflows" must be true or false', { disableWorkflows: 'true' }],
  ['"cleanupPeriodDays" must be a whole number', { cleanupPeriodDays: 1.5 }],
  ['"cleanupPeriodDays" must be above 0', { cleanupPeriodDays: 0 }],
  ['"feedbackSurveyRate" must be at least 0', { feedbackSurveyRate: -1 }],
  ['"feedbackSurveyRate" must be at most 1', { feedbackSurveyRate: 2 }],
  ['"spinnerVerbs" needs "mode"', { spinnerVerbs: { verbs: [] } }],
  ['each item of "blockedMarketplaces" needs "repo"', { blockedMarketplaces: [{ source: 'github' }] }],
  ['each item of "hooks.PreToolUse.hooks" needs "type"', { hooks: { PreToolUse: [{ hooks: [{ command: 'true' }] }] } }],
  ['"hooks.PreToolUse.hooks.url" must be a URL', { hooks: { PreToolUse: [{ hooks: [{ type: 'http', url: '/a' }] }] } }],
  ['"sandbox.credentials.envVars.name" must be the name of a variable', masked({ name: 'A B' })],
  ['"sandbox.credentials.envVars.maskClaims" needs "decode" beside it', masked({ maskClaims: ['a'] })],
  ['"sandbox.credentials.envVars.extract" must be a regular expression with a group', masked({ extract: 'a' })],
  ['"PreToolUse" must stand directly in the top-level "hooks"', { PreToolUse: MATCHERS }],
  [
    '"permissions.hooks.PreToolUse" must stand directly in the top-level "hooks"',
    { permissions: { hooks: { PreToolUse: MATCHERS } } },
  ],
  ['each item of "onSave" must stand under an event in the top-level "hooks"', { onSave: MATCHERS }],
  ['"hooks" must be an object with one member an event', { hooks: MATCHERS }],
])('%s', async ([cause, settings]) => {
  expect(await causesFor(settings)).toEqual([cause]);
});

test('a local settings file is voided by the same values', async () => {
  expect(await causesFor({ voice: true }, '.claude/settings.local.json')).toEqual(['"voice" must be an object']);
});

test('of duplicate keys only the last can void the file', async () => {
  expect(await causesFor('{ "model": 5, "model": "a", "PreToolUse": 5, "PreToolUse": [] }')).toEqual([]);
});

test('only the first ten wrong values are reported', async () => {
  expect(await causesFor({ availableModels: Array.from({ length: 50 }, () => 5) })).toHaveLength(10);
});

test("a file's own regular expression is never run", async () => {
  expect(await causesFor(masked({ extract: '((((a?){999}){999}){999}){999}b' }))).toEqual([]);
});
