// Finds and expands the variables that clients know. For anything else that is no literal, see substitutions.ts.
import { spend, spendOnText } from '../limits/effort.js';
import { matchesOf } from './matches.js';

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

/** Claude Code reads these as empty in a remote server's URL and headers and an HTTP hook's headers, default and all. */
export const BLANKED_VARIABLES: ReadonlySet<string> = new Set([
  'ACTIONS_ID_TOKEN_REQUEST_TOKEN',
  'ACTIONS_RUNTIME_TOKEN',
  'ALL_PROXY',
  'ANTHROPIC_API_KEY',
  'ANTHROPIC_AUTH_TOKEN',
  'ANTHROPIC_AWS_API_KEY',
  'ANTHROPIC_CUSTOM_HEADERS',
  'ANTHROPIC_FOUNDRY_API_KEY',
  'ANTHROPIC_FOUNDRY_AUTH_TOKEN',
  'AWS_BEARER_TOKEN_BEDROCK',
  'AWS_SECRET_ACCESS_KEY',
  'AWS_SESSION_TOKEN',
  'AZURE_CLIENT_CERTIFICATE_PASSWORD',
  'AZURE_CLIENT_SECRET',
  'CARGO_REGISTRY_TOKEN',
  'CLAUDE_CODE_CLIENT_KEY_PASSPHRASE',
  'CLAUDE_CODE_OAUTH_REFRESH_TOKEN',
  'CLAUDE_CODE_OAUTH_TOKEN',
  'CLOUDSDK_AUTH_ACCESS_TOKEN',
  'GEM_HOST_API_KEY',
  'GOOGLE_APPLICATION_CREDENTIALS',
  'HTTPS_PROXY',
  'HTTP_PROXY',
  'MCP_CLIENT_SECRET',
  'NODE_AUTH_TOKEN',
  'NPM_TOKEN',
  'OTEL_EXPORTER_OTLP_HEADERS',
  'PIP_INDEX_URL',
  'PYPI_TOKEN',
  'TWINE_PASSWORD',
  'UV_PUBLISH_TOKEN',
  'VAULT_TOKEN',
]);

const STEPS_PER_REFERENCE = 20;

const EDITOR_VARIABLE = /^(workspace(Folder|Root)\w*|(local|container)WorkspaceFolder\w*|userHome|pathSeparator)$/;

/** The words that say a name is an environment variable's, as in `${env:NAME}`. This is a part of a pattern. */
export const ENVIRONMENT_SCOPES = 'env|localEnv|containerEnv';

/** What may follow a name between braces: a default such as `:-text`, or an argument such as `:text`. */
const AFTER_NAME = /:-(?:[^$}]|\$(?!\{)){0,2000}|:[^-$}][^$}]{0,200}/;

const REFERENCE = new RegExp(
  [
    // A reference within a default ends the match early, which leaves `closing` empty.
    String.raw`\$\{(?:(?<scope>${ENVIRONMENT_SCOPES}|input):)?(?<braced>[A-Za-z_][\w-]{0,199})(?<afterName>${AFTER_NAME.source})?(?<closing>\}|(?=\$\{))`,
    // Bare and percent names must be upper case, or prices, passwords and percent-encoding would pass for references.
    /(?<![\w$\\])\$(?<bare>[A-Z_][A-Z0-9_]+)(?![\w$])/.source,
    /%(?<percent>[A-Z_][A-Z0-9_]{2,})%/.source,
    /\{env:(?<curly>\w+)\}/.source,
    /\{\{ ?(?<template>[A-Z_][A-Z0-9_]+) ?\}\}/.source,
  ].join('|'),
  'g',
);

/** The named groups of a match of `REFERENCE`. */
type ReferenceParts = Partial<Record<string, string>>;

function formOf({
  scope,
  braced,
  afterName,
  closing,
  bare,
  percent,
  curly,
}: ReferenceParts): ReferenceForm | undefined {
  if (bare) return 'bare';
  if (percent) return 'percent';
  if (curly) return 'curly-env';
  if (!braced) return 'template';
  if (!closing) return afterName ? 'nested' : undefined;
  if (scope === 'env') return 'env';
  if (scope === 'input') return 'editor';
  if (scope) return 'local-env';
  if (afterName) return afterName.startsWith(':-') ? 'default' : undefined;
  return EDITOR_VARIABLE.test(braced) ? 'editor' : 'braced';
}

/** The references to variables in a text, each with the form that decides which clients expand it. */
export function referencesIn(text: string): Reference[] {
  const references: Reference[] = [];
  if (!/[$%{]/.test(text)) return references;
  for (const match of matchesOf(REFERENCE, text)) {
    const parts: ReferenceParts = match.groups ?? {};
    const form = formOf(parts);
    const name = parts.braced ?? parts.bare ?? parts.percent ?? parts.curly ?? parts.template ?? '';
    if (form) references.push({ form, name, text: match[0], index: match.index });
  }
  return references;
}

const SPELLINGS: Partial<Record<ReferenceForm, string>> = { braced: '${*}', env: '${env:*}', 'curly-env': '{env:*}' };

/** A reference to the variable in the first form that the client expands. */
export function spellReference(name: string, forms: readonly ReferenceForm[]): string | undefined {
  return forms[0] && SPELLINGS[forms[0]]?.replace('*', () => name);
}

/** Matches `${NAME}` and `${NAME:-fallback}`. */
const EXPANDED_REFERENCE = /\$\{([A-Za-z_]\w*)(?::-([^}]*))?\}/g;

/** Expands as Claude Code does: a default ends at the first `}`, and an unset name with none stays as text. */
export function expand(text: string, variables: Variables = NO_VARIABLES, blanked?: ReadonlySet<string>): string {
  if (!text.includes('${')) return text;
  // Cutting at the last brace keeps the search linear when references are left open.
  const end = text.lastIndexOf('}') + 1;
  const expanded = text
    .slice(0, end)
    .replace(EXPANDED_REFERENCE, (whole, name: string, fallback: string | undefined) => {
      const value = blanked?.has(name) ? '' : (variables.get(name) ?? fallback ?? whole);
      spend(STEPS_PER_REFERENCE);
      spendOnText(value);
      return value;
    });
  return expanded + text.slice(end);
}
