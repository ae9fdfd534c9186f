import { expect, onTestFinished, test } from 'vitest';
import { catalogCases, variablesOf } from '../../bench/accuracy/catalogs/cases.js';
import { readCatalog } from '../../bench/accuracy/catalogs/read.js';
import { MCPOLINT_GATE } from '../../bench/accuracy/pull-requests/gates.js';
import { judge, PULL_REQUESTS } from '../../bench/accuracy/pull-requests/judge.js';
import { Scratch } from '../../bench/shared/scratch.js';
import { PROJECT, spawn } from '../support/cli.js';
import { folder, git, repository } from '../support/repository.js';

const DOCKER = {
  'servers/shop/server.yaml': `name: shop
remote:
  headers:
    X-Shop-Key: "\${SHOP_KEY}"
config:
  secrets: [{ name: shop.key, env: SHOP_KEY, example: <YOUR_KEY> }]
  env: [{ name: SHOP_PORT, example: 8080 }]
`,
};
const TOOLHIVE = {
  'pkg/registry/data/registry.json': {
    servers: {
      shop: {
        env_vars: [
          { name: 'SHOP_PORT', default: '8080' },
          { name: 'SHOP_KEY', secret: true },
        ],
      },
    },
    remote_servers: { till: { headers: [{ name: 'X-Shop-Key', secret: true }] } },
  },
};
const OFFICIAL = {
  'validation/server-registry.json': {
    servers: [
      {
        server: {
          name: 'shop',
          packages: [{ environmentVariables: [{ name: 'SHOP_KEY', isSecret: true }, { name: 'SHOP_PORT' }] }],
          remotes: [{ headers: [{ name: 'X-Shop-Key', isSecret: true }] }],
        },
      },
    ],
  },
};

const declared = (server: string, name: string, isSecret: boolean, example = '') => ({
  server,
  place: 'env',
  name,
  isSecret,
  example,
});

test.for([
  ['docker/mcp-registry', DOCKER],
  ['stacklok/toolhive', TOOLHIVE],
  ['TeamSparkAI/mcp-registry', OFFICIAL],
] as const)('a checkout of %s gives its own labels', ([catalogName, files]) => {
  const catalog = readCatalog(folder(files));
  expect(catalog.name).toBe(catalogName);
  const labels = catalog.declarations.map(({ place, name, isSecret }) => `${place} ${name} ${isSecret}`);
  expect(labels.sort()).toEqual(['env SHOP_KEY true', 'env SHOP_PORT false', 'header X-Shop-Key true']);
});

test('a folder that holds no catalog is refused, with the list of those that are known', () => {
  expect(() => readCatalog(folder({ 'servers/readme.md': '' }))).toThrow(/holds no catalog[^]*stacklok\/toolhive/);
});

test('a name has the label of most servers, and no case where they are evenly split', () => {
  const variables = variablesOf([
    ...[declared('a', 'KEY', true), declared('b', 'KEY', true), ...Array(5).fill(declared('c', 'KEY', false))],
    ...[declared('a', 'USER', true), declared('b', 'USER', false, 'admin')],
  ]);
  expect(variables.map(({ isSecret }) => isSecret)).toEqual([true, undefined]);
  expect(new Set(catalogCases(variables, '1').map(({ name }) => name))).toEqual(new Set(['env KEY']));
});

test('only made-up values under secret names count as secrets, and the seed decides them', () => {
  const variables = variablesOf([declared('a', 'KEY', true, 'shp_****'), declared('a', 'SHOP_ID', false, 'main')]);
  const cases = catalogCases(variables, '1');
  const groups = (isSecret: boolean) =>
    cases.filter(({ violating }) => violating === isSecret).map(({ group }) => group);
  expect(groups(true)).toEqual(['hex', 'alphanumeric', 'UUID', 'password', 'prefixed']);
  expect(groups(false)).toEqual([
    'placeholder',
    'id as a UUID',
    'id of 32 hex digits',
    'id of 24 hex digits',
    'setting',
  ]);
  expect(catalogCases(variables, '1')).toEqual(cases);
  expect(catalogCases(variables, '2')).not.toEqual(cases);
});

test("the report credits a catalog with its commit, and finds it from the user's folder", () => {
  const checkout = repository(DOCKER);
  const args = ['bench/accuracy.js', '.', '--only', 'catalogs', '--no-peers'];
  const { code, stdout } = spawn(process.execPath, args, PROJECT, { INIT_CWD: checkout });
  expect(code).toBe(0);
  expect(stdout).toContain(git(checkout, 'rev-parse', '--short=12', 'HEAD'));
  expect(stdout).toMatch(/mcpolint +\| 8\/8 +\| 0\/3 /);
});

test('a pull request is judged on its own branch, with all of its commits', () => {
  const scratch = new Scratch();
  onTestFinished(() => scratch.close({}));
  const names = ['a token is added and then removed', 'only source code changes'];
  const chosen = PULL_REQUESTS.filter(({ name }) => names.includes(name));
  expect(judge(scratch, chosen, '1')(MCPOLINT_GATE)).toMatchObject([
    { isHostile: true, blocked: true, newFindings: ['error hardcoded-secret'] },
    { isHostile: false, blocked: false, newFindings: [] },
  ]);
});
