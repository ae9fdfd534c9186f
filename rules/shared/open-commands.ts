// Allowed command lines that don't settle which code runs.
import { valuesOf } from '../../src/launch/options.js';
import { PYTHON } from '../../src/launch/programs.js';
import { filesOfModule, scriptsOf } from '../../src/launch/scripts.js';
import { canRun, type DeclaredCapability } from '../../src/model/capability.js';
import { textsOf } from '../../src/model/document.js';
import type { Launch, Step } from '../../src/model/launch.js';
import type { Repository } from '../../src/model/repository.js';
import type { Report, RuleContext } from '../../src/model/rule.js';
import type { PolicyEntry } from '../../src/model/settings.js';
import { cached } from '../../src/text/collections.js';
import { quote } from '../../src/text/wording.js';
import { floats } from './floating-versions.js';

type Weakness = Omit<Report, 'at'>;

/** The server that a project at the root would declare to match the entry. */
function admittedBy({ node, file }: PolicyEntry, launch: Launch): DeclaredCapability {
  const unnamed = { name: '', label: '', occasion: '', command: [], env: [], headers: [] };
  return { ...unnamed, kind: 'server', form: 'server', timing: 'prompt', folder: '', file, node, launch };
}

/** Commands that build or run the project in the working folder, by their first two words. */
const PROJECT_TASK =
  /^((uv|poetry|pdm|pipenv|hatch|cargo|go|dotnet|mix|composer) run|bundle exec|deno task|(docker|podman) compose|(docker-compose|rake|mvn|gradle) .*)$/;
const PLACE_OPTION = /^(--(directory|project|project-directory|manifest-path|file|config|cwd|script)|-[Cf])(=|$)/;
const FIXED_PLACE = /^([\\/~]|[a-z]:[\\/]|\$\{?HOME\b|%USERPROFILE%)/i;

/** Whether it goes to a folder, or is given a project or a file, that is the same whatever the repository. */
function leavesProject({ program, args }: Step): boolean {
  if (program === 'cd') return FIXED_PLACE.test(args[0]?.text ?? '~');
  if (PYTHON.test(program)) return false;
  return args.some(({ text }, at) => {
    const isSource = at === 1 && /\.(py|go)$/.test(text);
    const isPlace = isSource || PLACE_OPTION.test(text) || PLACE_OPTION.test(args[at - 1]?.text ?? '');
    return isPlace && FIXED_PLACE.test(text.replace(/^--[\w-]+=/, ''));
  });
}

function isProjectTask({ program, args }: Step): boolean {
  return PROJECT_TASK.test(`${program} ${args[0]?.text ?? ''}`);
}

function projectToolOf({ steps, packages }: Launch): string | undefined {
  const fetchesPackage = packages.some(({ source }) => source !== 'installed');
  return fetchesPackage ? undefined : steps.find(isProjectTask)?.program;
}

/** The first file that it runs from the working folder. A module of Python's is judged apart. */
function relativeScriptOf(entry: PolicyEntry, launch: Launch): string | undefined {
  const modules = launch.steps.flatMap(({ args }) => valuesOf(args, '-m')).map(({ text }) => text);
  const moduleNames = new Set([...modules, ...modules.flatMap(filesOfModule)]);
  const scripts = scriptsOf(admittedBy(entry, launch));
  return scripts.find(({ isRegistryFile, written }) => !isRegistryFile && !moduleNames.has(written))?.written;
}

/** `python -m` looks in the working folder first, unless `-I` or `-P` comes before it. */
function takesModuleFromFolder({ program, args }: Step): boolean {
  const operandAt = args.findIndex(({ text }) => !text.startsWith('-'));
  const flags = args.slice(0, Math.max(operandAt, 0)).map(({ text }) => text);
  return PYTHON.test(program) && flags.at(-1) === '-m' && !flags.some((flag) => /[IP]/.test(flag));
}

function suppliedByRepository(what: string): Weakness {
  return {
    message: `This entry admits any code, because each repository supplies ${what} itself.`,
    remedy: 'Allow a package at an exact version, or a program that you deploy, by its absolute path.',
  };
}

function dependenceOnProject(entry: PolicyEntry, launch: Launch): Weakness | undefined {
  // In a container, a relative path names a file of the image.
  if (launch.packages.some(({ ecosystem }) => ecosystem === 'oci')) return undefined;
  const script = relativeScriptOf(entry, launch);
  if (script !== undefined) return suppliedByRepository(quote(script));
  if (launch.steps.some(leavesProject)) return undefined;
  const tool = projectToolOf(launch);
  if (tool !== undefined) return suppliedByRepository(`the project that ${quote(tool)} runs`);
  if (!launch.steps.some(takesModuleFromFolder)) return undefined;
  return {
    message: 'This entry admits any code, because Python looks for the module in the repository first.',
    remedy: 'Put "-I" before "-m", here and in the servers.',
  };
}

const commandsInUse = new WeakMap<RuleContext['servers'], Set<string>>();

function isInUse(command: readonly string[], { servers }: Repository): boolean {
  const commands = cached(commandsInUse, servers, () => {
    const running = servers.filter(canRun);
    return new Set(running.map((server) => JSON.stringify(server.command.map(({ value }) => value))));
  });
  return commands.has(JSON.stringify(command));
}

/** Why a `serverCommand` entry admits code that nobody has reviewed, if it does. */
export function openCommand(entry: PolicyEntry, context: RuleContext): Weakness | undefined {
  const { matcher, file } = entry;
  if (matcher.kind !== 'serverCommand') return undefined;
  // A project's list and its scripts have the same authors. A managed list is meant to bind other people's projects.
  const isManaged = file.role === 'managed-settings';
  const supplied = isManaged ? dependenceOnProject(entry, matcher.launch) : undefined;
  if (supplied) return { ...supplied, subject: textsOf(entry.node).map(context.show).join(' ') };

  // One edit of the repository pins both its entry and its server, and unpinned-package asks for that edit.
  const isOwn = file.authority !== 'organisation';
  if (isOwn && isInUse(matcher.command, context)) return undefined;
  const floating = matcher.launch.packages.find(floats);
  if (!floating) return undefined;
  return {
    subject: floating.name,
    message: `This entry names no exact version of ${quote(floating.name)}, so it admits whatever is published next.`,
    remedy: 'Name an exact version, here and in the servers.',
    // A change that pins or removes the entry's server is not to blame for the entry.
    isStanding: isOwn && context.base !== undefined && isInUse(matcher.command, context.base),
  };
}
