import { type Node, textsOf } from '../model/document.js';
import type { ToolGrant } from '../model/repository.js';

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
