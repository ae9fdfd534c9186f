import { expect, test } from 'vitest';
import { RULES } from '../../../rules/index.js';
import { checkRepository, loadRepository } from '../../../src/engine/index.js';
import { requestOf } from '../../../src/engine/targets/request.js';
import { openTrees } from '../../../src/engine/targets/trees.js';
import { type Files, folder, servers } from '../../support/repository.js';
import { CONFIG, denyEvil, docs, evil, leaky, SETTINGS } from '../../support/samples.js';

async function outcomesOf(files: Files, rules) {
  const request = requestOf({ cwd: folder(files) });
  const [target] = request.targets;
  const { head, bases } = await openTrees(target, request);
  const loaded = await loadRepository(
    { target, head, bases },
    request,
    RULES.map(({ id }) => id),
  );
  return checkRepository(loaded, request, rules)
    .outcomes.map(({ rule, report }) => `${rule.id}: ${report.message}`)
    .sort();
}

test('no result depends on the order of the rules', async () => {
  const waivers = ['hardcoded-secret', 'deprecated-sse'].map((rule) => ({ rule, reason: 'reviewed' }));
  const files = { ...servers({ wiki: leaky(), evil, docs }), [SETTINGS]: denyEvil, [CONFIG]: { waivers } };
  const inOrder = await outcomesOf(files, RULES);
  expect(inOrder.filter((text) => text.startsWith('stale-waiver'))).toEqual([
    expect.stringContaining('deprecated-sse'),
  ]);
  expect(await outcomesOf(files, RULES.toReversed())).toEqual(inOrder);
});

const INPUTS = ['files', 'servers', 'settings', 'commands', 'grants', 'waivers'];
const pluginHook = (hook: object) => ({
  '.claude-plugin/plugin.json': { name: 'p', hooks: { Stop: [{ hooks: [hook] }] } },
});

test.for([
  [{}, []],
  [servers({ docs }), ['files', 'servers']],
  [{ [SETTINGS]: {}, [CONFIG]: {} }, ['files', 'settings']],
  [pluginHook({ type: 'command', command: 'true' }), ['commands', 'files']],
  [pluginHook({ type: 'http', url: docs.url }), ['commands', 'files']],
  [{ '.codex/config.toml': 'sandbox_mode = "danger-full-access"' }, ['files', 'grants']],
  [{ [CONFIG]: { waivers: [{ rule: 'deprecated-sse', reason: 'reviewed' }] } }, ['files', 'waivers']],
] as const)('with %j, the rules that run look at %j', async ([files, expected]) => {
  const ran: string[] = [];
  const spyOn = (input: string) => ({ ...RULES[0], id: input, looksAt: [input], check: () => (ran.push(input), []) });
  await outcomesOf(files, INPUTS.map(spyOn));
  expect(ran.sort()).toEqual(expected);
});
