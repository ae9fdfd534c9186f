import type { Assignment } from '../../src/model/launch.js';
import { quote } from '../../src/text/wording.js';
import type { Risk } from './risk.js';

const LIBRARY_LOADER = /^(LD_PRELOAD|LD_AUDIT|DYLD_INSERT_LIBRARIES)$/;

/** Each variable that can load code, and the values with which it does. */
const LOADERS: [variable: RegExp, value: RegExp][] = [
  [LIBRARY_LOADER, /\S/],
  [/^(BASH_ENV|PYTHONSTARTUP|DOTNET_STARTUP_HOOKS|CLAUDE_CODE_SHELL_PREFIX|CLAUDE_ENV_FILE)$/, /\S/],
  [/^NODE_OPTIONS$/, /(^|\s)(-r|--require|--import|--(experimental-)?loader)\b/],
  [/^(JAVA_TOOL|_JAVA|JDK_JAVA)_OPTIONS$/, /-(javaagent|agentpath)/],
  [/^RUBYOPT$/, /(^|\s)-r/],
  [/^PERL5OPT$/, /(^|\s)-M/],
];

export function loaderRisk({ name, value }: Assignment): Risk | undefined {
  if (!LOADERS.some(([variable, loading]) => variable.test(name) && loading.test(value.text))) return undefined;
  return {
    word: { ...value, text: name },
    level: LIBRARY_LOADER.test(name) || value.text.includes('data:') ? 'error' : 'warning',
    what: `sets ${quote(name)}, which loads code into the programs that start`,
    remedy: 'Remove the variable, or load the code from the command itself.',
  };
}
