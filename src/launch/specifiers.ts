// How each ecosystem names a package and its version.
import type { Package } from '../model/launch.js';

export type Identity = Pick<Package, 'ecosystem' | 'name' | 'version' | 'exact'>;

const RELEASE = /^[v=]?\d+\.\d+\.\d+([-+][\w.+-]+)?$/;
const COMMIT = /^[0-9a-f]{7,64}$/;
const FIXED_TAG = /^(v?\d+\.\d+\.\d+|(sha-)?[0-9a-f]{7,64}$|\d{4}-?\d\d-?\d\d)/;

function isLocalPath(specifier: string): boolean {
  return /^([.~/\\$%]|[a-z]:[\\/]|(git\+)?file:|link:)|^[^:@]*\.(py|whl|tgz|tar\.gz)$/i.test(specifier);
}

/** From `HOST/PATH@REF` or `HOST/PATH#REF`. */
function repositoryAt(address: string): Identity {
  const [location = '', fragment] = address.split('#', 2);
  const [path = '', ref = fragment?.includes('=') ? undefined : fragment] = location.split('@', 2);
  const name = path
    .replace(/\/$/, '')
    .replace(/\.git$/, '')
    .replace(/:(?!\d+\/)/, '/');
  const exact = ref !== undefined && (COMMIT.test(ref) || RELEASE.test(ref));
  return { ecosystem: 'git', name: name.toLowerCase(), version: ref, exact };
}

function gitSource(specifier: string): Identity | undefined {
  const [, host = 'github', path] = /^(?:(github|gitlab|bitbucket):)?([\w-]+\/[\w.-]+(?:#.*)?)$/.exec(specifier) ?? [];
  if (path) return repositoryAt(`${host}.${host === 'bitbucket' ? 'org' : 'com'}/${path}`);
  const isGit = /^(git[+:@]|ssh:|https:\/\/git(hub|lab)\.com\/[^/]+\/[^/]+\/?$)|^https?:[^#]*\.git(#|$)/.test(
    specifier,
  );
  // The user and the query can hold credentials, which a name must not.
  const address = specifier.replace(/^([\w+]+:\/\/)?([^/]*@)?/, '').replace(/\?[^#]*/, '');
  return isGit ? repositoryAt(address) : undefined;
}

export function goModule(specifier: string): Identity | undefined {
  return /^[\w.-]+\/[^@]+@/.test(specifier) && !isLocalPath(specifier) ? repositoryAt(specifier) : undefined;
}

export function npmPackage(written: string): Identity | undefined {
  // `alias@npm:real` installs the real package.
  const specifier = written.replace(/^(@?[\w./-]+@)?npm:/, '');
  if (isLocalPath(specifier)) return undefined;
  const [, name, version = ''] = /^(?!git@)((?:@[\w.-]+\/)?[\w.-]+)(?:@(.*))?$/.exec(specifier) ?? [];
  if (name === undefined) return gitSource(specifier);
  // Deno puts the path of an entry point after the version.
  const [wanted = ''] = /^[\d^~]/.test(version) ? version.split('/', 1) : [version];
  if (/[:/]/.test(wanted) && !wanted.includes('${')) return gitSource(wanted);
  return { ecosystem: 'npm', name: name.toLowerCase(), version: wanted || undefined, exact: RELEASE.test(wanted) };
}

export function pythonPackage(specifier: string): Identity | undefined {
  if (isLocalPath(specifier)) return undefined;
  if (specifier.includes('://')) return gitSource(specifier.replace(/^[\w.[\], -]+@ */, ''));
  const [, name, operator, wanted = ''] =
    /^([\w.-]+)(?:\[[\w, -]*\])? ?(?:(@|===?|[<>~!]=?) ?(.*))?$/.exec(specifier) ?? [];
  if (name === undefined) return undefined;
  const pins = operator === '@' || operator?.startsWith('==') === true;
  return {
    ecosystem: 'pypi',
    name: name.toLowerCase().replace(/[-_.]+/g, '-'),
    version: pins ? wanted : operator && operator + wanted,
    exact: pins && /^v?\d[\w.!+-]*$/.test(wanted),
  };
}

export function image(specifier: string): Identity | undefined {
  const [reference = '', digest] = specifier.split('@', 2);
  const [, name, tag] = /^((?:[\w.-]+:\d+\/)?\w[\w./-]*)(?::([^/]+))?$/.exec(reference) ?? [];
  if (name === undefined) {
    // Whichever image a variable names, the container's options still count.
    const variable = /\$\{?\w+\}?|%\w+%/.exec(specifier)?.[0];
    return variable ? { ecosystem: 'oci', name: variable, version: variable, exact: false } : undefined;
  }
  const short = name.toLowerCase().replace(/^((index\.)?docker\.io\/)?(library\/)?/, '');
  const exact = digest !== undefined || FIXED_TAG.test(tag ?? '');
  return { ecosystem: 'oci', name: short, version: digest ?? tag, exact };
}
