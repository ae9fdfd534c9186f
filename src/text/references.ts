import { spend, spendOnText } from '../limits/effort.js';

/** The ways in which clients and shells refer to a variable. */
export type ReferenceForm =
  | 'braced' // ${NAME}
  | 'default' // ${NAME:-text}
  | 'bare' // $NAME
  | 'percent' // %NAME%
  | 'env' // ${env:NAME}
  | 'local-env' // ${localEnv:NAME}
  | 'curly-env' // {env:NAME}
  | 'editor' // ${workspaceFolder}, ${input:id}
  | 'template' // {{NAME}}
  | 'nested'; // ${A:-${B}}

export interface Reference {
  form: ReferenceForm;
  name: string;
  text: string;
  index: number;
}

export type Variables = ReadonlyMap<string, string>;

export const NO_VARIABLES: Variables = new Map();

/** Claude Code reads these as empty in a remote server's URL and headers, whatever their value or default. */
export const BLANKED_VARIABLES: ReadonlySet<string> = new Set([
  'ANTHROPIC_API_KEY',
  'ANTHROPIC_AUTH_TOKEN',
  'AWS_BEARER_TOKEN_BEDROCK',
  'HTTPS_PROXY',
  'NPM_TOKEN',
]);

const STEPS_PER_REFERENCE = 20;

const EDITOR_VARIABLE = /^(workspace(Folder|Root)\w*|(local|container)WorkspaceFolder\w*|userHome|pathSeparator)$/;

/** Bare and percent names must be upper case, or prices, passwords and percent-encoding would pass for references. */
const REFERENCE =
  /\$\{(?:(env|localEnv|containerEnv|input):)?([A-Za-z_][\w-]{0,199})(:-(?:[^$}]|\$(?!\{)){0,2000}|:[^-$}][^$}]{0,200})?(\}|(?=\$\{))|(?<![\w$\\])\$([A-Z_][A-Z0-9_]+)(?![\w$])|%([A-Z_][A-Z0-9_]{2,})%|\{env:(\w+)\}|\{\{ ?([A-Z_][A-Z0-9_]+) ?\}\}/g;

function formOf([, prefix, name = '', tail, closing, bare, percent, curly]: RegExpExecArray):
  ReferenceForm | undefined {
  if (!name) return bare ? 'bare' : percent ? 'percent' : curly ? 'curly-env' : 'template';
  if (!closing) return tail ? 'nested' : undefined;
  if (prefix) return prefix === 'env' ? 'env' : prefix === 'input' ? 'editor' : 'local-env';
  if (tail) return tail.startsWith(':-') ? 'default' : undefined;
  return EDITOR_VARIABLE.test(name) ? 'editor' : 'braced';
}

export function referencesIn(text: string): Reference[] {
  if (!/[$%{]/.test(text)) return [];
  return [...text.matchAll(REFERENCE)].flatMap((match) => {
    const form = formOf(match);
    const name = match[2] ?? match[5] ?? match[6] ?? match[7] ?? match[8] ?? '';
    return form ? [{ form, name, text: match[0], index: match.index }] : [];
  });
}

const SPELLINGS: Partial<Record<ReferenceForm, string>> = { braced: '${*}', env: '${env:*}', 'curly-env': '{env:*}' };

/** A reference to the variable in the first form that the client expands. */
export function spellReference(name: string, forms: readonly ReferenceForm[]): string | undefined {
  return forms[0] && SPELLINGS[forms[0]]?.replace('*', () => name);
}

/** Expands as Claude Code does: a default ends at the first `}`, and an unset name with none stays as text. */
export function expand(text: string, variables: Variables = NO_VARIABLES, blanked?: ReadonlySet<string>): string {
  if (!text.includes('${')) return text;
  // Cutting at the last brace keeps the search linear when references are left open.
  const end = text.lastIndexOf('}') + 1;
  const expanded = text
    .slice(0, end)
    .replace(/\$\{([A-Za-z_]\w*)(?::-([^}]*))?\}/g, (whole, name: string, fallback: string | undefined) => {
      const value = blanked?.has(name) ? '' : (variables.get(name) ?? fallback ?? whole);
      spend(STEPS_PER_REFERENCE);
      spendOnText(value);
      return value;
    });
  return expanded + text.slice(end);
}
