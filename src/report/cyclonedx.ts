import { PackageURL } from 'packageurl-js';
import type { PackageSummary, ServerListing, ServerSummary } from '../model/finding.js';
import { VERSION } from '../model/version.js';
import { baseName, parentOf } from '../text/paths.js';
import { inertJson } from './inert.js';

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

function propertiesOf({ name, file, client, transport, status, target }: ServerSummary): object[] {
  return Object.entries({ server: name, file, client, transport, status, target }).map(([key, value]) => ({
    name: `mcpolint:${key}`,
    value,
  }));
}

/** One for each package. A local server that runs no known package is a component itself. */
function componentsOf(server: ServerSummary, serverNumber: number): object[] {
  const component = (type: string, position: number, description: object): object => ({
    type,
    'bom-ref': `server-${serverNumber}-component-${position}`,
    ...description,
    properties: propertiesOf(server),
  });
  if (server.packages.length === 0 && server.transport === 'stdio') {
    return [component('application', 0, { name: server.name })];
  }
  return server.packages.map((found, position) => {
    const type = found.ecosystem === 'oci' ? 'container' : 'application';
    return component(type, position, { name: found.name, version: found.version, purl: purlOf(found) });
  });
}

function servicesOf(server: ServerSummary, serverNumber: number): object[] {
  const { name, transport, endpoint } = server;
  if (transport === 'stdio' && !endpoint) return [];
  // What is already percent-encoded must not be encoded twice.
  const endpoints = endpoint ? [encodeURI(endpoint).replaceAll('%25', '%')] : [];
  return [{ 'bom-ref': `server-${serverNumber}-service`, name, endpoints, properties: propertiesOf(server) }];
}

/** CycloneDX 1.6: what a server runs is a component, and what it reaches a service. */
export function renderCycloneDx({ servers }: ServerListing): string {
  const components = servers.flatMap(componentsOf);
  const services = servers.flatMap(servicesOf);
  const tools = { components: [{ type: 'application', name: 'mcpolint', version: VERSION }] };
  return inertJson({
    bomFormat: 'CycloneDX',
    specVersion: '1.6',
    version: 1,
    metadata: { tools },
    components,
    services,
  });
}
