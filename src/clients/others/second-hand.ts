// Clients whose files are known only from other projects' descriptions of them.
import { ANY_EXPANSION, type ClientDescription } from '../description.js';
import { looksLikeEntry } from '../entry.js';
import { gemini } from './gemini.js';
import { opencode } from './opencode.js';
import { roo } from './roo.js';

function secondHand(
  id: string,
  name: string,
  files: string[],
  more: Partial<ClientDescription> = {},
): ClientDescription {
  const usual = {
    syntax: 'jsonc',
    serversAt: [['mcpServers']],
    servers: 'prompt',
  } satisfies Partial<ClientDescription>;
  return { ...usual, ...ANY_EXPANSION, ...more, id, name, files, isSecondHand: true };
}

export const SECOND_HAND_CLIENTS: readonly ClientDescription[] = [
  secondHand('junie', 'Junie', ['.junie/mcp/mcp.json']),
  secondHand('jetbrains', 'JetBrains AI Assistant', ['.ai/mcp/mcp.json']),
  secondHand('factory', 'Factory', ['.factory/mcp.json']),
  secondHand('rovo', 'Rovo Dev', ['.rovodev/mcp.json'], { fields: { type: ['transport', 'type'] } }),
  secondHand('antigravity', 'Antigravity', ['.agents/mcp_config.json'], { fields: { url: ['serverUrl', 'url'] } }),
  secondHand('amp', 'Amp', ['.amp/settings.json', '.amp/settings.jsonc'], { serversAt: [['amp.mcpServers']] }),
  secondHand('kilo', 'Kilo', ['kilo.json', 'kilo.jsonc'], {
    ...opencode,
    readMore: undefined,
    servers: 'prompt',
    expansionVerified: false,
  }),
  secondHand('kilo-code', 'Kilo Code', ['.kilocode/mcp.json'], { ...roo, flawOf: undefined }),
  secondHand('qwen', 'Qwen Code', ['.qwen/settings.json'], {
    fields: gemini.fields,
    entryGrants: (entry) => gemini.entryGrants?.(entry) ?? [],
    hooks: 'prompt',
  }),
  secondHand('grok', 'Grok CLI', ['.grok/config.toml'], { syntax: 'toml', serversAt: [['mcp_servers']] }),
  secondHand('goose', 'Goose', ['goose/config.yaml', '.goose/recipes/*.{yaml,yml}'], {
    syntax: 'yaml',
    serversAt: [['extensions']],
    listsServers: true,
    isEntry: looksLikeEntry,
    sections: ['extensions'],
    fields: { command: ['cmd'], url: ['uri'], env: ['envs'] },
    httpType: 'streamable_http',
  }),
];
