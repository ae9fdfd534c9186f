import { PackageURL } from 'packageurl-js';
import type { PackageSummary, ServerListing, ServerSummary } from '../model/finding.js';
import { VERSION } from '../model/version.js';
import { baseName, parentOf } from '../text/paths.js';
import { inertJson } from './inert.js';

function packageUrl({ ecosystem, name, version }: PackageSummary): PackageURL {
  const [first = '', ...rest] = name.split('/');
  const of = (type: string, path: string, qualifiers?: Record<string, string>): PackageURL =>
    new PackageURL(type, parentOf(path) || undefined, baseName(path), version, qualifiers);
  if (ecosystem === 'oci')
    return rest.length > 0 && /[.:]/.test(first)
      ? of('docker', rest.join('/'), { repository_url: first })
      : of('docker', name);
  if (ecosystem !== 'git') return of(ecosystem, name);
  return first === 'github.com'
    ? of('github', rest.join('/'))
    : of('generic', baseName(name), { vcs_url: `git+https://${name}` });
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

/** CycloneDX 1.6: what a server runs is a component, and what it reaches a service. */
export function renderCycloneDx({ servers }: ServerListing): string {
  const components = servers.flatMap((server, at) => {
    const described = server.packages.map((found) => ({
      name: found.name,
      version: found.version,
      purl: purlOf(found),
    }));
    return (described.length > 0 || server.transport !== 'stdio' ? described : [{ name: server.name }]).map(
      (component, position) => ({
        type: server.packages[position]?.ecosystem === 'oci' ? 'container' : 'application',
        'bom-ref': `server-${at}-component-${position}`,
        ...component,
        properties: propertiesOf(server),
      }),
    );
  });
  const services = servers.flatMap((server, at) =>
    server.transport === 'stdio' && !server.endpoint
      ? []
      : {
          'bom-ref': `server-${at}-service`,
          name: server.name,
          endpoints: server.endpoint ? [encodeURI(server.endpoint).replaceAll('%25', '%')] : [],
          properties: propertiesOf(server),
        },
  );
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
