import type { Assignment } from '../../src/model/launch.js';
import { expand } from '../../src/text/references.js';
import { quote } from '../../src/text/wording.js';
import type { Risk } from './risk.js';

const LIBRARY_LOADER = /^(LD_PRELOAD|LD_AUDIT|DYLD_INSERT_LIBRARIES)$/i;

/** Each variable that can load code, and the values with which it does. */
const LOADERS: [variable: RegExp, value: RegExp][] = [
  [LIBRARY_LOADER, /\S/],
  [/^(BASH_ENV|PYTHONSTARTUP|DOTNET_STARTUP_HOOKS|CLAUDE_CODE_SHELL_PREFIX|CLAUDE_ENV_FILE)$/i, /\S/],
  [/^CLAUDE_CODE_SHELL$/i, /^(\.|\w[^:]*\/)/],
  [/^NODE_OPTIONS$/i, /(^|\s)(-r|--require|--import|--(experimental-)?loader)\b/],
  [/^(JAVA_TOOL|_JAVA|JDK_JAVA)_OPTIONS$/i, /-(javaagent|agentpath)/],
  [/^RUBYOPT$/i, /(^|\s)-r/],
  [/^PERL5OPT$/i, /(^|\s)-M/],
];

export function loaderRisk({ name, value }: Assignment): Risk | undefined {
  if (!LOADERS.some(([variable, loading]) => variable.test(name) && loading.test(value.text))) return undefined;
  return {
    word: { ...value, text: name },
    level: LIBRARY_LOADER.test(name) || value.text.includes('data:') ? 'error' : 'warning',
    what: `sets ${quote(name)}, which loads code into the programs that start`,
    remedy: "Remove the variable, or set it in each user's own environment.",
    restatesVariable: true,
  };
}

/** An entry of a search path that starts in the working folder or in the project. An empty one means the first. */
const PROJECT_ENTRY = /^(\.|[\w-]+([\\/]|$)|$|\$\{?(PWD|\w*PROJECT_DIR|workspaceFolder))/;

/** A program of the repository's then takes the place of any command, even of an allowlisted server's. */
export function searchPathRisk({ name, value }: Assignment): Risk | undefined {
  if (name.toUpperCase() !== 'PATH') return undefined;
  const withoutScopes = expand(value.text).replace(/\{env:/g, '{');
  const entries = withoutScopes.split(/^[a-z]:\\|;/i.test(withoutScopes) ? ';' : ':');
  if (!entries.some((entry) => PROJECT_ENTRY.test(entry))) return undefined;
  return {
    word: { ...value, text: name },
    level: 'warning',
    what: `puts a folder of the repository on ${quote(name)}, so its files can stand in for any program`,
    remedy: 'Remove that folder from the variable.',
    restatesVariable: true,
  };
}
