import type { Assignment, Package, Step, Word } from '../../model/launch.js';
import { flagSet, leadingOptions } from './options.js';

type Identity = Pick<Package, 'ecosystem' | 'name' | 'version' | 'exact'>;

interface Runner {
  /** The program, then its subcommands. */
  calls: string[];
  identify: (specifier: string) => Identity | undefined;
  takesValue: (flag: string) => boolean;
  /** Options that name the package, which makes the operand a command of that package. */
  packageFlags?: string[];
  source?: Package['source'];
}

const RELEASE = /^v?\d+\.\d+\.\d+([-+][\w.+-]+)?$/;
const COMMIT = /^[0-9a-f]{7,64}$/;

function isLocalPath(specifier: string): boolean {
  return /^([.~/\\$%]|[a-z]:[\\/]|file:|link:)/i.test(specifier);
}

function gitSource(specifier: string): Identity | undefined {
  const shorthand = /^(?:(github|gitlab|bitbucket):)?([\w-]+\/[\w.-]+)(?:#(.*))?$/.exec(specifier);
  const [, host = 'github', path = '', hash] = shorthand ?? [];
  const address = shorthand
    ? `${host}.${host === 'bitbucket' ? 'org' : 'com'}/${path}${hash ? `#${hash}` : ''}`
    : /^(?:git\+\w+|git|ssh|https(?=:\/\/github\.com\/[^/]+\/[^/]+$)):\/\/(?:[^/@]*@)?(.+)$/.exec(specifier)?.[1];
  if (address === undefined) return undefined;
  const [location = '', fragment] = address.split('#');
  const [name = '', ref = fragment?.includes('=') ? undefined : fragment] = location.split('@');
  const exact = ref !== undefined && (COMMIT.test(ref) || RELEASE.test(ref));
  return { ecosystem: 'git', name: name.replace(/\.git$/, '').toLowerCase(), version: ref, exact };
}

function npmPackage(specifier: string): Identity | undefined {
  if (isLocalPath(specifier)) return undefined;
  const named = /^(?:npm:)?((?:@[\w.-]+\/)?[\w.-]+)(?:@(.*))?$/.exec(specifier);
  if (!named) return gitSource(specifier);
  const [, name = '', version] = named;
  // `alias@npm:real` installs the real package.
  if (version?.startsWith('npm:')) return npmPackage(version.slice(0, 300).replace(/@npm:.*/, ''));
  return {
    ecosystem: 'npm',
    name: name.toLowerCase(),
    version: version || undefined,
    exact: RELEASE.test(version ?? ''),
  };
}

function pythonPackage(specifier: string): Identity | undefined {
  if (isLocalPath(specifier) || /\.(py|whl|tar\.gz)$/.test(specifier)) return undefined;
  const git = specifier.indexOf('git+');
  if (git >= 0 && specifier.includes('://')) return gitSource(specifier.slice(git));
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

function image(specifier: string): Identity | undefined {
  const [reference = '', digest] = specifier.split('@');
  const [, name, tag] = /^((?:[\w.-]+:\d+\/)?\w[\w./-]*)(?::([^/]+))?$/.exec(reference) ?? [];
  if (name === undefined) return undefined;
  const exact = digest !== undefined || /^(v?\d+\.\d+\.\d+|(sha-)?[0-9a-f]{7,64}$|\d{4}-?\d\d-?\d\d)/.test(tag ?? '');
  const short = name.toLowerCase().replace(/^((index\.)?docker\.io\/)?(library\/)?/, '');
  return { ecosystem: 'oci', name: short, version: digest ?? tag, exact };
}

const NPM = {
  identify: npmPackage,
  packageFlags: ['-p', '--package'],
  takesValue: flagSet(
    '-p --package -c --call --registry --cache --prefix -w --workspace --node-options --loglevel --userconfig --allow-build -C --dir --filter',
  ),
};

const PYTHON = {
  identify: pythonPackage,
  packageFlags: ['--from', '--spec'],
  takesValue: flagSet(
    '--from --spec -w --with --with-editable --with-requirements -p --python --index --default-index -i --index-url --extra-index-url -f --find-links -c --constraints --overrides --directory --project --env-file --cache-dir --config-file --prerelease --resolution --exclude-newer --refresh-package --reinstall-package --upgrade-package -P --index-strategy --python-preference --link-mode --allow-insecure-host --pip-args --color',
  ),
};

/** Nearly every option of `docker run` takes a value, so the ones that don't are listed. */
const CONTAINER_SWITCH =
  /^(-[itdPq]+|--(rm|init|privileged|read-only|interactive|tty|detach|publish-all|quiet|no-healthcheck|oom-kill-disable|sig-proxy|use-api-socket|replace|rmi|debug|tls|tlsverify|env-host))$/;

const RUNNERS: Runner[] = [
  { ...NPM, calls: ['npx', 'bunx', 'npm exec', 'npm x', 'bun x'], source: 'prefers-installed' },
  { ...NPM, calls: ['pnpx', 'pnx', 'pnpm dlx', 'yarn dlx'] },
  { ...NPM, calls: ['pnpm exec', 'yarn exec'], source: 'installed' },
  {
    calls: ['deno run', 'deno x'],
    identify: (text) => (text.startsWith('npm:') ? npmPackage(text) : undefined),
    takesValue: flagSet('-c --config'),
  },
  { ...PYTHON, calls: ['uvx', 'uv tool run', 'pipx run'] },
  { ...PYTHON, calls: ['uv run'], packageFlags: ['-w', '--with'], source: 'installed' },
  {
    calls: ['docker', 'podman', 'nerdctl'].flatMap((program) => [`${program} run`, `${program} container run`]),
    identify: image,
    // A short option can hold its value, as in `-p80:80`.
    takesValue: (flag) => !CONTAINER_SWITCH.test(flag) && (flag.startsWith('--') || flag.length === 2),
  },
];

const CALLS = RUNNERS.flatMap((runner) => runner.calls.map((call) => ({ runner, words: call.split(' ') })));

function packagesOf(runner: Runner, options: Assignment[], [operand, ...args]: Word[]): Package[] {
  const named = options.filter(({ name }) => runner.packageFlags?.includes(name)).map(({ value }) => value);
  const offline = options.some(({ name }) => name === '--no-install' || name === '--no');
  const source = offline ? 'installed' : named.length > 0 && runner.source === 'installed' ? 'fetched' : runner.source;
  return (named.length > 0 || !operand ? named : [operand]).flatMap((word) => {
    const identity = runner.identify(word.text);
    const ownArgs = args[0]?.text === '--' ? args.slice(1) : args;
    return identity ? { ...identity, source: source ?? 'fetched', word, args: ownArgs, options } : [];
  });
}

/** A script or module that is run straight from where a package manager put it. */
function installedPackage({ program, word, args }: Step): Package[] {
  const isPython = /^python[\d.]*$/.test(program) && args[0]?.text === '-m';
  const at = isPython ? 1 : /^(node|bun)$/.test(program) ? args.findIndex(({ text }) => !text.startsWith('-')) : -1;
  const script = args[at] ?? word;
  const inModules = /(?:^|\/)node_modules\/(?:\.bin\/)?((?:@[\w.-]+\/)?[\w.-]+)/.exec(
    script.text.replaceAll('\\', '/'),
  );
  const identity = isPython ? pythonPackage(script.text) : inModules?.[1] && npmPackage(inModules[1]);
  return identity ? [{ ...identity, source: 'installed', word: script, args: args.slice(at + 1), options: [] }] : [];
}

export interface Run {
  packages: Package[];
  options: Assignment[];
}

/** What a package or container runner would start, and the runner's own options. */
export function readRunner(step: Step): Run {
  for (const { runner, words } of CALLS) {
    if (words[0] !== step.program) continue;
    let { options, rest } = leadingOptions(step.args, runner.takesValue);
    const called = words.slice(1).every((subcommand) => {
      if (rest[0]?.text !== subcommand) return false;
      const inner = leadingOptions(rest.slice(1), runner.takesValue);
      options = [...options, ...inner.options];
      rest = inner.rest;
      return true;
    });
    if (called) return { packages: packagesOf(runner, options, rest), options };
  }
  return { packages: installedPackage(step), options: [] };
}
