// Reads the variables and headers that public catalogs of MCP servers declare. Their contributors mark which are
// secret. A declaration is { server, place, name, isSecret, example }, where `place` is `env` or `header`.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const declared = (server, place, name, isSecret, example) => ({
  server,
  place,
  name,
  isSecret: isSecret === true,
  example: String(example ?? ''),
});

function dockerServer({ name: server, config, remote }) {
  const secrets = config?.secrets ?? [];
  const holdsSecret = (value) => secrets.some(({ env }) => String(value).includes(`\${${env}}`));
  return [
    ...secrets.map(({ env, example }) => declared(server, 'env', env, true, example)),
    ...(config?.env ?? []).map(({ name, example }) => declared(server, 'env', name, false, example)),
    ...Object.entries(remote?.headers ?? {}).map(([name, value]) =>
      declared(server, 'header', name, holdsSecret(value), value),
    ),
  ];
}

function readDocker(folder) {
  return readdirSync(folder)
    .sort()
    .map((name) => join(folder, name, 'server.yaml'))
    .filter((path) => existsSync(path))
    .flatMap((path) => dockerServer(parse(readFileSync(path, 'utf8'), { uniqueKeys: false })));
}

function readToolHive(path) {
  const { servers, remote_servers: remoteServers } = readJson(path);
  return Object.entries({ ...servers, ...remoteServers }).flatMap(([server, { env_vars: env, headers }]) =>
    Object.entries({ env, header: headers }).flatMap(([place, inputs = []]) =>
      inputs.map((input) => declared(server, place, input.name, input.secret, input.default)),
    ),
  );
}

function officialServer({ name: server, packages, remotes }) {
  const env = (packages ?? []).flatMap(({ environmentVariables }) => environmentVariables ?? []);
  const header = (remotes ?? []).flatMap(({ headers }) => headers ?? []);
  return Object.entries({ env, header }).flatMap(([place, inputs]) =>
    inputs.map((input) => declared(server, place, input.name, input.isSecret, input.value ?? input.default)),
  );
}

const readOfficial = (path) => readJson(path).servers.flatMap(({ server }) => officialServer(server));

/** A checkout is recognised by `data`, the path of its entries. */
const CATALOGS = [
  { name: 'docker/mcp-registry', licence: 'MIT', data: 'servers', read: readDocker },
  { name: 'stacklok/toolhive', licence: 'Apache-2.0', data: 'pkg/registry/data/registry.json', read: readToolHive },
  { name: 'TeamSparkAI/mcp-registry', licence: 'MIT', data: 'validation/server-registry.json', read: readOfficial },
];

export const CATALOG_NAMES = CATALOGS.map(({ name }) => name);

/** The catalog in this checkout: its `name`, `licence` and `declarations`. */
export function readCatalog(checkout) {
  const catalog = CATALOGS.find(({ data }) => existsSync(join(checkout, data)));
  const declarations = catalog?.read(join(checkout, catalog.data)).filter(({ name }) => name) ?? [];
  if (declarations.length === 0) {
    const known = CATALOGS.map(({ name, data }) => `\n  ${name}, at a commit that has ${data}`).join('');
    throw new Error(`${checkout} holds no catalog. Name a checkout of one of these:${known}`);
  }
  return { name: catalog.name, licence: catalog.licence, declarations };
}
