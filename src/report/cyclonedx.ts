import { PackageURL } from 'packageurl-js';
import type { PackageSummary, ServerListing, ServerSummary } from '../model/finding.js';
import { VERSION } from '../model/version.js';
import { baseName, parentOf } from '../text/paths.js';
import { inertJson } from './inert.js';

/** One use of something. The uses of one thing become one component or service, with all of their properties. */
export type Part = { properties: Record<string, string | undefined> } & (
  | ({ type: 'package' } & PackageSummary)
  | { type: 'application' | 'file'; name: string; /** Tells apart those of one name. */ key?: string }
  | { type: 'service'; name: string; endpoint?: string }
);

function packageUrl({ ecosystem, name, version }: PackageSummary): PackageURL {
  const urlOf = (type: string, path: string, qualifiers?: Record<string, string>): PackageURL =>
    new PackageURL(type, parentOf(path) || undefined, baseName(path), version, qualifiers);
  const [host = '', ...segments] = name.split('/');
  const pathOnHost = segments.join('/');
  if (ecosystem === 'oci') {
    const namesRegistry = segments.length > 0 && /[.:]/.test(host);
    return namesRegistry ? urlOf('docker', pathOnHost, { repository_url: host }) : urlOf('docker', name);
  }
  if (ecosystem === 'go') return urlOf('golang', name);
  if (ecosystem !== 'git') return urlOf(ecosystem, name);
  if (host === 'github.com') return urlOf('github', pathOnHost);
  return urlOf('generic', baseName(name), { vcs_url: `git+https://${name}` });
}

/** A name that no registry would accept has no package URL. */
function purlOf(found: PackageSummary): string | undefined {
  try {
    return packageUrl(found).toString();
  } catch {
    return undefined;
  }
}

function keyOf(part: Part): string {
  if (part.type === 'package') return purlOf(part) ?? `${part.ecosystem} ${part.name} ${part.version}`;
  if (part.type === 'service') return `service ${part.endpoint?.replace(/\/$/, '') ?? part.name}`;
  return `${part.type} ${part.key ?? part.name}`;
}

function propertiesOf(parts: readonly Part[]): object[] {
  const pairs = parts
    .flatMap(({ properties }) => Object.entries(properties))
    .filter(([, value]) => value !== undefined);
  const distinct = new Map(pairs.map(([key, value]) => [`${key} ${value}`, { name: `mcpolint:${key}`, value }]));
  return [...distinct.values()];
}

/** What is already percent-encoded must not be encoded twice. */
function asUri(endpoint: string): string {
  const [, origin = '', path = ''] = /^([^/]*\/\/[^/]*)(.*)$/s.exec(endpoint) ?? [];
  return origin + encodeURI(path).replace(/%25(?=[\da-f]{2})/gi, '%');
}

function descriptionOf(part: Part): object {
  const { type, name } = part;
  if (type === 'service') return { name, endpoints: part.endpoint ? [asUri(part.endpoint)] : [] };
  if (type !== 'package') return { type, name };
  return {
    type: part.ecosystem === 'oci' ? 'container' : 'application',
    name,
    version: part.version,
    purl: purlOf(part),
  };
}

function entriesOf(parts: readonly Part[], label: string): object[] {
  return [...Map.groupBy(parts, keyOf).values()].map((alike, at) => ({
    'bom-ref': `${label}-${at + 1}`,
    ...descriptionOf(alike[0] as Part),
    properties: propertiesOf(alike),
  }));
}

/** CycloneDX 1.6: what is run is a component, and what is reached a service. */
export function renderBill(parts: readonly Part[]): string {
  const isService = ({ type }: Part): boolean => type === 'service';
  const run = parts.filter((part) => !isService(part));
  return inertJson({
    bomFormat: 'CycloneDX',
    specVersion: '1.6',
    version: 1,
    metadata: { tools: { components: [{ type: 'application', name: 'mcpolint', version: VERSION }] } },
    components: entriesOf(run, 'component'),
    services: entriesOf(parts.filter(isService), 'service'),
  });
}

/** A local server that runs no known package is a component itself. */
function partsOf({ name, file, client, transport, status, target, packages, endpoint }: ServerSummary): Part[] {
  const properties = { server: name, file, client, transport, status, target };
  const parts = packages.map((found): Part => ({ type: 'package', ...found, properties }));
  const isLocal = transport === 'stdio';
  if (isLocal && parts.length === 0) parts.push({ type: 'application', name, key: target, properties });
  if (!isLocal || endpoint) parts.push({ type: 'service', name, endpoint, properties });
  return parts;
}

export function renderCycloneDx({ servers }: Pick<ServerListing, 'servers'>): string {
  return renderBill(servers.flatMap(partsOf));
}
