// The commands that a bridge starts.
import type { Word } from '../../model/launch.js';
import { type Inner, scriptIn } from '../inner.js';
import { valuesOf } from '../options.js';
import { pairsOf, proxiedCommand } from './mcp-proxy.js';

export const MCP_REMOTE = /^mcp-remote(-client)?$/;

/** The local server that the program is there to serve. */
export function readServed(program: string, args: Word[]): Inner | undefined {
  if (program === 'supergateway') return scriptIn(valuesOf(args, '--stdio'));
  return program === 'mcp-proxy' ? proxiedCommand(args) : undefined;
}

/** The command lines that the program runs beside its main work. */
export function sideScriptsOf(program: string, args: Word[]): Word[] {
  if (MCP_REMOTE.test(program)) return valuesOf(args, '--header-command');
  return program === 'mcp-proxy' ? pairsOf(args, /^--named-server$/).map(([, script]) => script) : [];
}
