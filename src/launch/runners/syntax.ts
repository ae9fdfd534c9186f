// How each runner but npm tells its own options from the package and its arguments.
import type { Assignment, Word } from '../../model/launch.js';
import { isOption, type LeadingOptions, leadingOptions, splitAssignment } from '../options.js';

export type Syntax = (args: readonly Word[]) => LeadingOptions;

/** The usual syntax, in which the options that match take a value and all others are switches. */
function withValued(valued: RegExp): Syntax {
  return (args) => leadingOptions(args, valued);
}

export const pnpmOptions = withValued(
  /^(-[pCF]|--(package|allow-build|dir|prefix|filter(-prod)?|(test|changed-files-ignore|(public-)?hoist)-pattern|workspace-(packages|concurrency)|resume-from|reporter|loglevel|cpu|os|libc|use-node-version|registry|(https-|no)?proxy|userconfig|(global-)?pnpmfile|(store|virtual-store|modules|lockfile|global|cache|state)-dir|node-(linker|options)|package-import-method|(network|child)-concurrency|fetch-(retries|timeout|retry-\w+)))$/,
);

export const yarnOptions = withValued(
  /^(-p|--(package|cwd|registry|(https-)?proxy|(cache|global|link|modules|preferred-cache)-folder|use-yarnrc|mutex|network-(concurrency|timeout)|otp))$/,
);

export const bunOptions = withValued(/^(-[pF]|--(package|cwd|filter))$/);

/** Deno's other options, such as `--allow-net`, take a value only after `=`. */
export const denoOptions = withValued(
  /^(-[cLp]|--(config|package|cert|conditions|cpu-prof-(dir|interval|name)|ext|location|log-level|minimum-dependency-age|preload|require|seed|import-map|lock|host|port))$/,
);

const UV_VALUED =
  /^(-[wpifbcPC]|--(from|with(-editable|-requirements)?|python(-preference|-platform|-fetch)?|(default-)?index|(extra-)?index-url|(index|fork)-strategy|find-links|(build-)?constraints?|overrides?|directory|project|([a-z-]{1,30}-)?package|(no-)?extra|(no-|only-|upgrade-)?group|env-file|cache-dir|config-(file|settings?)|prerelease|resolution|exclude-newer|link-mode|(allow-insecure|trusted)-host|keyring-provider|torch-backend|preview-features|color))$/;

/** `-w` is returned as `--with`, since it means something else to other runners. */
export function uvOptions(args: readonly Word[]): LeadingOptions {
  const { options, rest } = leadingOptions(args, UV_VALUED);
  return { options: options.map(({ name, value }) => ({ name: name === '-w' ? '--with' : name, value })), rest };
}

/** pipx also takes the start of a name. */
export const pipxOptions = withValued(
  /^(-i|--(sp(ec?)?|with|pyt(h(on?)?)?|index(-url)?|pip(-args)?|preinstall|fetch-python|backend))$/,
);

/** Poetry, PDM and Pipenv. */
export const pythonProjectOptions = withValued(
  /^(-[cpkCP]|--(directory|project|config|venv|skip|python|pypi-mirror))$/,
);

/** Nearly every option of `docker run` takes a value, so the ones that don't are listed. */
export const containerOptions = withValued(
  /^(?!-[itdPqD]$|--(rm|init|privileged|read-only|interactive|tty|detach|publish-all|quiet|no-healthcheck|oom-kill-disable|sig-proxy|use-api-socket|replace|rmi|debug|tls|tlsverify|tls-verify|env-host|no-hosts|remote|disable-content-trust)$)(-\w$|--)/,
);

const GO_VALUED =
  /^--(C|p|(asm|gc|gccgo|ld)flags|buildmode|compiler|cover(mode|pkg)|(tool)?exec|installsuffix|mod(file)?|overlay|pgo|pkgdir|tags)$/;

/** Go has no clusters: `-tags` and `--tags` are one option, which is returned with two dashes. */
export function goOptions(args: readonly Word[]): LeadingOptions {
  const respelt = args.map((word) => (/^-[^-]/.test(word.text) ? { ...word, text: `-${word.text}` } : word));
  const { options, rest } = leadingOptions(respelt, GO_VALUED);
  return { options, rest: args.slice(args.length - rest.length) };
}

const DOTNET_VALUED = /^(-[av]|--(version|source|add-source|configfile|framework|arch|verbosity))$/;
const DOTNET_SWITCH =
  /^(-y|--(yes|prerelease|interactive|allow-roll-forward|disable-parallel|ignore-failed-sources|no-(http-)?cache))$/;

/** As in `--source:URL`. */
const COLON_AFTER_NAME = /(?<=^--?[\w-]{1,30}):/;

/** .NET takes its own options from anywhere before `--`, and leaves all other words to the tool. */
export function dotnetOptions(args: readonly Word[]): LeadingOptions {
  const options: Assignment[] = [];
  const operands: Word[] = [];
  const pending = args.toReversed();
  for (let word = pending.pop(); word && word.text !== '--'; word = pending.pop()) {
    const joined = isOption(word)
      ? splitAssignment({ ...word, text: word.text.replace(COLON_AFTER_NAME, '=') })
      : undefined;
    const name = joined?.name ?? word.text;
    const none = { ...word, text: '' };
    if (DOTNET_VALUED.test(name)) options.push(joined ?? { name, value: pending.pop() ?? none });
    else if (DOTNET_SWITCH.test(name)) options.push({ name, value: none });
    else operands.push(word);
  }
  return { options, rest: [...operands, ...pending.reverse()] };
}
