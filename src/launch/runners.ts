import type { Assignment, Package, Step, Word } from '../model/launch.js';
import { firstOf } from '../text/collections.js';
import { baseName } from '../text/paths.js';
import { programName } from '../text/programs.js';
import { type Inner, scriptIn } from './inner.js';
import { installedPackages } from './installed-packages.js';
import { type LeadingOptions, leadingOptions, NO_OPTION, valuesNamed } from './options.js';
import { POSIX_SHELL } from './programs.js';
import { containerImage, goModule, type Identity, npmPackage, pythonPackage } from './specifiers.js';
import { readWrapper } from './wrappers.js';

/** What a package or container runner would start. */
export interface RunnerCall {
  /** The one that gets the arguments comes last. */
  packages: Package[];
  /** The options of the runner itself. */
  options: Assignment[];
  inner?: Inner;
}

interface Runner {
  programs: RegExp;
  /** The subcommands that can follow, each with spaces between its words. An empty one means that none is needed. */
  calls: string[];
  /** The options that take a value. */
  valued: RegExp;
  read: (call: LeadingOptions) => Omit<RunnerCall, 'options'>;
}

type Identify = (specifier: string) => Identity | undefined;

function packagesIn(words: Word[], identify: Identify, facts: Pick<Package, 'source' | 'options'>): Package[] {
  return words.flatMap((word) => {
    const identity = identify(word.text);
    return identity ? { ...identity, ...facts, word, args: [] } : [];
  });
}

/** A runner whose operand is a package, or a command of the packages that `namingOptions` give. */
function packageReader(
  identify: Identify,
  namingOptions: RegExp,
  usualSource: Package['source'] = 'fetched',
): Runner['read'] {
  return ({ options, rest }) => {
    const named = valuesNamed(options, namingOptions);
    const isOffline = valuesNamed(options, /^--(no|no-install|offline)$/).length > 0;
    const source = isOffline ? 'installed' : usualSource;
    const operandIsCommand = named.length > 0;
    const packages = packagesIn(operandIsCommand ? named : rest.slice(0, 1), identify, { source, options });
    const command = programName(rest[0]?.text ?? '');
    const main = packages.find(({ name }) => baseName(name) === command) ?? packages.at(-1);
    const args = rest.slice(rest[1]?.text === '--' ? 2 : 1);
    const script = identify === npmPackage ? scriptIn(valuesNamed(options, /^(-c|--call)$/)) : undefined;
    const program = operandIsCommand ? command : baseName(main?.name ?? '');
    return {
      packages: main ? [...packages.filter((other) => other !== main), { ...main, args }] : [],
      inner: script ?? readWrapper(program, rest.slice(1)),
    };
  };
}

/** A comma between packages, as in `--with a,b`, but not the one in `a[x,y]` or in `a>1,<2`. */
const PACKAGE_SEPARATOR = /,(?=[a-z])(?![\w,-]{0,99}\])/i;
const MAX_PACKAGES_IN_OPTION = 100;

/** A runner whose operand is a command of the project's own environment. */
function readProjectCommand({ options, rest }: LeadingOptions): Omit<RunnerCall, 'options'> {
  const extras = valuesNamed(options, /^(-w|--with)$/).flatMap(({ text, node }) =>
    text.split(PACKAGE_SEPARATOR, MAX_PACKAGES_IN_OPTION).map((extra) => ({ text: extra, node })),
  );
  return { packages: packagesIn(extras, pythonPackage, { source: 'fetched', options }), inner: { words: rest } };
}

function readContainer({ options, rest }: LeadingOptions): Omit<RunnerCall, 'options'> {
  const neverPulls = valuesNamed(options, /^--pull$/).at(-1)?.text === 'never';
  const isLocal = neverPulls || rest[0]?.text.startsWith('localhost/');
  const args = rest.slice(1);
  const words = [...valuesNamed(options, /^--entrypoint$/), ...args];
  const program = programName(words[0]?.text ?? '');
  // Other arguments mean whatever the image makes of them.
  const isCommand = POSIX_SHELL.test(program) || RUNNERS.some(({ programs }) => programs.test(program));
  const images = packagesIn(rest.slice(0, 1), containerImage, { source: isLocal ? 'installed' : 'fetched', options });
  return { packages: images.map((found) => ({ ...found, args })), inner: isCommand ? { words } : undefined };
}

const NPM_NAMING = /^(-p|--package)$/;
const NPM_VALUED =
  /^(-[pcwCF]|--(package|call|registry|cache|prefix|workspace|node-options|loglevel|userconfig|allow-build|dir|cwd|filter|shell|before))$/;
const PYTHON_VALUED =
  /^(-[wpifcPC]|--(from|spec|with(-editable|-requirements)?|python(-preference|-platform)?|(default-)?index|(extra-)?index-url|index-strategy|find-links|constraints?|overrides?|directory|project|package|extra|group|env-file|cache-dir|config-file|prerelease|resolution|exclude-newer|(refresh|reinstall|upgrade)-package|link-mode|allow-insecure-host|keyring-provider|pip-args|color))$/;

/** Nearly every option of `docker run` takes a value, so the ones that don't are listed. */
const CONTAINER_VALUED =
  /^(?!-[itdPqD]$|--(rm|init|privileged|read-only|interactive|tty|detach|publish-all|quiet|no-healthcheck|oom-kill-disable|sig-proxy|use-api-socket|replace|rmi|debug|tls|tlsverify|tls-verify|env-host|no-hosts|remote|disable-content-trust)$)(-\w$|--)/;

const preferringInstalled = { valued: NPM_VALUED, read: packageReader(npmPackage, NPM_NAMING, 'prefers-installed') };
const fromNpm = { valued: NPM_VALUED, read: packageReader(npmPackage, NPM_NAMING) };
const fromPypi = { valued: PYTHON_VALUED, read: packageReader(pythonPackage, /^--(from|spec)$/) };
const denoPackage: Identify = (text) => (text.startsWith('npm:') ? npmPackage(text) : undefined);

const RUNNERS: Runner[] = [
  { programs: /^(npx|bunx)$/, calls: [''], ...preferringInstalled },
  { programs: /^(npm|bun)$/, calls: ['exec', 'x'], ...preferringInstalled },
  { programs: /^(pnpx|pnx)$/, calls: [''], ...fromNpm },
  { programs: /^(pnpm|yarn)$/, calls: ['dlx'], ...fromNpm },
  { programs: /^(pnpm|yarn)$/, calls: ['exec'], valued: NPM_VALUED, read: readProjectCommand },
  {
    programs: /^deno$/,
    calls: ['run', 'x', ''],
    valued: /^(-c|--config)$/,
    read: packageReader(denoPackage, NO_OPTION),
  },
  { programs: /^uvx$/, calls: [''], ...fromPypi },
  { programs: /^uv$/, calls: ['tool run', 'tool uvx'], ...fromPypi },
  { programs: /^pipx$/, calls: ['run'], ...fromPypi },
  { programs: /^(uv|poetry|pdm|pipenv)$/, calls: ['run'], valued: PYTHON_VALUED, read: readProjectCommand },
  { programs: /^go$/, calls: ['run'], valued: /^-C$/, read: packageReader(goModule, NO_OPTION) },
  {
    programs: /^(docker|podman|nerdctl)$/,
    calls: ['run', 'container run'],
    valued: CONTAINER_VALUED,
    read: readContainer,
  },
];

/** The options around a subcommand and what follows them, if the arguments call it. */
function afterCall(call: string, args: Word[], valued: RegExp): LeadingOptions | undefined {
  let { options, rest } = leadingOptions(args, valued);
  for (const subcommand of call ? call.split(' ') : []) {
    if (rest[0]?.text !== subcommand) return undefined;
    const after = leadingOptions(rest.slice(1), valued);
    options = options.concat(after.options);
    rest = after.rest;
  }
  return { options, rest };
}

export function readRunner(step: Step): RunnerCall {
  for (const { programs, calls, valued, read } of RUNNERS) {
    if (!programs.test(step.program)) continue;
    const call = firstOf(calls, (each) => afterCall(each, step.args, valued));
    if (call) return { ...read(call), options: call.options };
  }
  return { packages: installedPackages(step), options: [] };
}
