import { type Node, type Text, textsOf } from '../model/document.js';
import type { ToolGrant } from '../model/repository.js';
import { partsOfRule } from '../text/tool-names.js';

export const EVERY_TOOL = 'lets every tool of the server run';
export const EVERY_TOOL_OF_A_SERVER = 'lets every tool of a server run';
export const EVERY_CALL = 'lets every tool call go ahead';

/** A grant, if the setting has one of the values. */
export function grantWhen(node: Node | undefined, values: unknown[], effect: string): ToolGrant | undefined {
  return node && values.includes(node.value) ? { at: node, effect } : undefined;
}

/** For a list of tool names such as `autoApprove`. */
export function grantOfTools(node: Node | undefined): ToolGrant | undefined {
  if (!node) return undefined;
  const tools = textsOf(node).map(({ value }) => value);
  if (node.value === true || tools.includes('*')) return { at: node, effect: EVERY_TOOL };
  return tools.length > 0 ? { at: node, effect: 'lets tools run', tools } : undefined;
}

/** For a list of rules, of which those that match cover a whole server. */
export function grantsMatching(list: Node | undefined, wholeServer: RegExp): ToolGrant[] {
  return textsOf(list).flatMap((at) => (wholeServer.test(at.value) ? { at, effect: EVERY_TOOL_OF_A_SERVER } : []));
}

/** Programs that run whatever they are given, alone or with the option or the subcommand that takes the code. */
const RUNS_ANYTHING = new RegExp(
  `^(${[
    String.raw`((ba|z|da|k|fi)?sh|python[\d.]*|py|node|deno|bun|ruby|perl|php|pwsh|powershell|cmd|osascript|tsx)( (-[cemp]|--eval|-command|/c|run|eval))?`,
    'npx|bunx|pnpx|uvx|uv|eval|exec|env|xargs|sudo|ssh|source',
    '(uv|poetry|pipx|docker) run|(npm|pnpm|yarn) (exec|dlx)|npx -y',
  ].join('|')})$`,
  'i',
);

/** Claude Code needs a wildcard for further arguments. Other clients take every rule as the start of a command. */
function allowsAnyCommand(specifier: string, needsWildcard: boolean): boolean {
  if (specifier === '' || specifier === '*' || specifier === '*:*') return true;
  if (needsWildcard && !specifier.endsWith('*')) return false;
  const start = specifier.replace(/[: ]?\*$/, '');
  return RUNS_ANYTHING.test(start.replace(/^(\/usr(\/local)?)?\/bin\//, ''));
}

/** The rules that let any command run. `shellTool` matches the client's names for its shell. */
export function commandGrantsIn(rules: readonly Text[], shellTool: RegExp, needsWildcard = false): ToolGrant[] {
  return rules
    .filter(({ value }) => {
      const { tool, specifier = '' } = partsOfRule(value);
      return shellTool.test(tool) && allowsAnyCommand(specifier, needsWildcard);
    })
    .map((at) => ({ at, effect: 'lets any command run', opens: 'commands' }));
}
