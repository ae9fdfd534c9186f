import type { Word } from '../../model/launch.js';

/** A URL, or a variable that may hold one: `${URL}`, `$URL/mcp` or `%URL%`. */
export const ADDRESS = /^((https?|wss?):\/\/|(\$?\{[\w:-]+\}|\$[A-Z_]\w*|%\w+%)(\/|$))/i;

/** The options of bridges whose value can look like an address. */
const BRIDGE_VALUED =
  /^(-H|--(?!enable-proxy|use-id-token)(resource|headers?|header-(command|file)|host|scopes?|authorization-server|[\w-]*(proxy|url|uri|endpoint|token|key|secret|id)))$/;

/** The first address that is no option's value. */
export function operandUrl(args: Word[]): Word | undefined {
  const operands = args.filter(({ text }, at) => ADDRESS.test(text) && !BRIDGE_VALUED.test(args[at - 1]?.text ?? ''));
  return operands.find(({ text }) => text.includes('://')) ?? operands[0];
}
