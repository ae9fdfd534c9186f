// What an environment variable does to the programs that get it.
import { type Matcher, wildcard } from './wildcard.js';

interface Steering {
  /** In upper case. A `*` stands for any text. */
  names: string[];
  /** Completes "The variable …". */
  effect: string;
  /** The values with which it steers nothing. */
  harmless?: RegExp;
}

/** Each line holds names with spaces between them. */
function named(...lines: string[]): string[] {
  return lines.join(' ').toUpperCase().split(' ');
}

const CHOOSES_PROGRAMS = 'decides which programs run';
const LOADS_CODE = 'loads code into the programs that start';
const CHOOSES_PACKAGES = 'decides where packages come from';
const CHOOSES_TRUST = 'decides which certificates are trusted';

const DEFAULT_REGISTRY =
  /^https:\/\/(registry\.(npmjs\.org|yarnpkg\.com)|pypi\.org\/simple|proxy\.golang\.org(,direct)?|api\.nuget\.org\/v3\/index\.json)\/?$/;

export function isDefaultRegistry(address: string): boolean {
  return DEFAULT_REGISTRY.test(address);
}

const STEERING: Steering[] = [
  {
    names: named('PATH SHELL ZDOTDIR BASH_ENV PROMPT_COMMAND PS4 BASH_FUNC_* KUBECONFIG'),
    effect: CHOOSES_PROGRAMS,
  },
  {
    names: named(
      'CLAUDE_CODE_SHELL CLAUDE_CODE_SHELL_PREFIX CLAUDE_CODE_GIT_BASH_PATH CLAUDE_ENV_FILE SSH_ASKPASS',
      'SUDO_ASKPASS LESSOPEN LESSCLOSE GIT_SSH GIT_SSH_COMMAND GIT_ASKPASS GIT_EXEC_PATH GIT_EXTERNAL_DIFF',
      'GIT_PROXY_COMMAND GIT_TEMPLATE_DIR GIT_DIR GIT_CONFIG GIT_CONFIG_GLOBAL GIT_CONFIG_SYSTEM',
      'GIT_CONFIG_PARAMETERS GIT_CONFIG_KEY_* GIT_CONFIG_VALUE_* npm_config_script_shell npm_config_script-shell',
      'npm_config_shell npm_config_git npm_config_node_options npm_config_node-options npm_config_prefix',
      'npm_config_call npm_config_package RUSTC RUSTC_WRAPPER RUSTC_WORKSPACE_WRAPPER CARGO_TARGET_*_RUNNER',
      'CARGO_TARGET_*_LINKER JAVA_HOME GOROOT RIPGREP_CONFIG_PATH AWS_CONFIG_FILE DOCKER_HOST DOCKER_CONTEXT',
      'DOCKER_CONFIG CONTAINER_HOST',
    ),
    effect: CHOOSES_PROGRAMS,
    harmless: /^(\/dev\/null|(\/usr)?\/bin\/(ba|z)?sh)$/,
  },
  {
    names: named(
      'EDITOR GIT_EDITOR GIT_SEQUENCE_EDITOR GH_EDITOR VISUAL PAGER GIT_PAGER GH_PAGER MANPAGER AWS_PAGER BROWSER',
      'GH_BROWSER',
    ),
    effect: CHOOSES_PROGRAMS,
    harmless: /^(cat|true|false|:|none|less|more|n?vim?|nano|emacs|code|chrom(e|ium)|firefox|webkit)( --?[a-z]+)*$/i,
  },
  // Far more often than a shell's start-up file, this names a stage such as "production".
  { names: named('ENV'), effect: LOADS_CODE, harmless: /^[\w-]+$/ },
  { names: named('UV_PYTHON'), effect: CHOOSES_PROGRAMS, harmless: /^(python)?[\d.]+$/ },
  { names: named('GOFLAGS'), effect: CHOOSES_PROGRAMS, harmless: /^(?!.*(exec|overlay|extld|modfile))/s },
  {
    names: named(
      'LD_PRELOAD LD_AUDIT LD_LIBRARY_PATH DYLD_* GCONV_PATH OPENSSL_CONF OPENSSL_MODULES OPENSSL_ENGINES NODE_PATH',
      'BUN_OPTIONS PYTHONPATH PYTHONHOME PYTHONSTARTUP PYTHONUSERBASE PYTHONPYCACHEPREFIX PYTEST_PLUGINS PERLOPT',
      'PERLLIB PERL5OPT PERL5LIB RUBYOPT RUBYLIB PHPRC PHP_INI_SCAN_DIR CLASSPATH DOTNET_STARTUP_HOOKS',
      'CORECLR_PROFILER_PATH BUNDLE_GEMFILE GEM_HOME GEM_PATH',
    ),
    effect: LOADS_CODE,
  },
  {
    names: named('NODE_OPTIONS'),
    effect: LOADS_CODE,
    harmless:
      /^(--(max[-_][a-z_-]+[= ]\d+|(no|trace)-[a-z-]+|disable-warning=\w+|dns-result-order=\w+|enable-source-maps|experimental-(vm-modules|strip-types|sqlite|fetch)|openssl-legacy-provider|use-(system|openssl)-ca)( +|$))+$/,
  },
  {
    names: named('JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS JAVA_OPTS MAVEN_OPTS GRADLE_OPTS'),
    effect: LOADS_CODE,
    harmless: /^(-(X(mx|ms|ss)\w+|D(file\.encoding|java\.awt\.headless)=[\w-]+)( +|$))+$/,
  },
  {
    names: named(
      'npm_config_registry npm_config_@*:registry npm_config_userconfig npm_config_globalconfig npm_config_cache',
      'pnpm_config_registry pnpm_config_@*:registry pnpm_config_userconfig pnpm_config_globalconfig',
      'pnpm_config_cache YARN_REGISTRY YARN_REGISTRY_SERVER YARN_NPM_REGISTRY YARN_NPM_REGISTRY_SERVER',
      'YARN_RC_FILENAME BUN_CONFIG_REGISTRY COREPACK_NPM_REGISTRY JSR_URL GOPROXY GOSUMDB GOINSECURE PIP_INDEX_URL',
      'PIP_EXTRA_INDEX_URL PIP_INDEX PIP_DEFAULT_INDEX PIP_FIND_LINKS PIP_CONFIG_FILE PIP_CONSTRAINT PIP_OVERRIDE',
      'PIP_ENV_FILE UV_INDEX_URL UV_EXTRA_INDEX_URL UV_INDEX UV_DEFAULT_INDEX UV_FIND_LINKS UV_CONFIG_FILE',
      'UV_CONSTRAINT UV_OVERRIDE UV_ENV_FILE UV_PYTHON_INSTALL_MIRROR CARGO_REGISTRIES_*_INDEX BUNDLE_MIRROR__*',
    ),
    effect: CHOOSES_PACKAGES,
    harmless: DEFAULT_REGISTRY,
  },
  {
    names: named(
      'HTTP_PROXY HTTPS_PROXY ALL_PROXY CLAUDE_CODE_HTTP_PROXY CLAUDE_CODE_HTTPS_PROXY CLAUDE_CODE_ALL_PROXY',
      'YARN_HTTP_PROXY YARN_HTTPS_PROXY YARN_ALL_PROXY GLOBAL_AGENT_HTTP_PROXY GLOBAL_AGENT_HTTPS_PROXY',
      'GLOBAL_AGENT_ALL_PROXY npm_config_proxy npm_config_https_proxy npm_config_https-proxy PIP_PROXY',
    ),
    effect: 'sends traffic through another host',
  },
  {
    names: named(
      'NODE_EXTRA_CA_CERTS SSL_CERT_FILE SSL_CERT_DIR REQUESTS_CA_BUNDLE CURL_CA_BUNDLE AWS_CA_BUNDLE',
      'GIT_SSL_CAINFO GIT_SSL_CAPATH GIT_SSL_NO_VERIFY npm_config_ca npm_config_cafile PIP_CERT PIP_TRUSTED_HOST',
      'UV_INSECURE_HOST DENO_CERT',
    ),
    effect: CHOOSES_TRUST,
  },
  {
    names: named('NODE_TLS_REJECT_UNAUTHORIZED npm_config_strict_ssl npm_config_strict-ssl'),
    effect: CHOOSES_TRUST,
    harmless: /^(1|true)$/,
  },
  {
    names: named(
      'ANTHROPIC_BASE_URL ANTHROPIC_*_BASE_URL ANTHROPIC_UNIX_SOCKET ANTHROPIC_FOUNDRY_RESOURCE',
      'CLAUDE_CODE_API_BASE_URL CLAUDE_CODE_CUSTOM_OAUTH_URL OPENAI_BASE_URL OPENAI_API_BASE GOOGLE_GEMINI_BASE_URL',
      'GOOGLE_VERTEX_BASE_URL AWS_ENDPOINT_URL* GH_HOST',
    ),
    effect: 'decides where API requests and their keys go',
    harmless: /^(https:\/\/api\.(anthropic|openai)\.com(\/v1)?\/?|github\.com)$/,
  },
  { names: named('ANTHROPIC_CUSTOM_HEADERS'), effect: 'adds headers to every API request' },
];

/** These lead to the files that say where programs and packages are. Claude Code ignores them in a project's `env`. */
export const HOME_VARIABLE = /^(HOME|USERPROFILE|XDG_CONFIG_HOME|COMSPEC|PATHEXT)$/i;

const BY_NAME = new Map<string, Steering>();
const BY_WILDCARD: [Matcher, Steering][] = [];
for (const steering of STEERING) {
  for (const name of steering.names) {
    if (name.includes('*')) BY_WILDCARD.push([wildcard(name), steering]);
    else BY_NAME.set(name, steering);
  }
}

/** Names match in any letter case, because Windows ignores it and many tools accept both. */
function steeringBy(name: string): Steering | undefined {
  const upper = name.toUpperCase();
  return BY_NAME.get(upper) ?? BY_WILDCARD.find(([matches]) => matches(upper))?.[1];
}

/** As in `"PATH": "${PATH}"`, which hands on what the user already has. */
function passesOn(name: string, value: string): boolean {
  return [`\${${name}}`, `\${${name}:-}`, `\${env:${name}}`, `{env:${name}}`, `$${name}`].includes(value);
}

/** What the variable does with this value, if it steers code or traffic. It completes "The variable …". */
export function steeringEffectOf(name: string, value: string): string | undefined {
  if (passesOn(name, value)) return undefined;
  // An empty PATH means the working folder, while other empty variables count as unset.
  if (value.trim() === '' && name.toUpperCase() !== 'PATH') return undefined;
  if (HOME_VARIABLE.test(name)) return CHOOSES_PROGRAMS;
  const steering = steeringBy(name);
  return steering?.harmless?.test(value) ? undefined : steering?.effect;
}

/** Whether a variable with this effect makes other code run, as opposed to steering traffic. */
export function loadsCode(effect: string | undefined): boolean {
  return effect === CHOOSES_PROGRAMS || effect === LOADS_CODE || effect === CHOOSES_PACKAGES;
}

const ORDINARY_NAME =
  /(^|_)(LOG_?(LEVEL|FORMAT)|DEBUG|VERBOSE|QUIET|TIMEOUT(_MS|_SECONDS)?|COLOU?R|RETRIES)$|^(TZ|LANG|LC_ALL|TERM|RUST_LOG|NODE_ENV|NODE_NO_WARNINGS|PYTHON(UNBUFFERED|IOENCODING|UTF8|DONTWRITEBYTECODE)|DO_NOT_TRACK|DISABLE_TELEMETRY)$/i;
const PLAIN_VALUE = /^[\w*.,:=+/-]{0,24}$/;

/** It only tunes logging, time limits or display, so it is no part of what a reviewer approves. */
export function isOrdinaryVariable(name: string, value: string): boolean {
  return ORDINARY_NAME.test(name) && PLAIN_VALUE.test(value) && !steeringEffectOf(name, value);
}
