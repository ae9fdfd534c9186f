import type { Client } from '../../src/model/file.js';

/** How a client's file asks for Streamable HTTP. */
export interface Spelling {
  /** The field to write, for the reader. */
  field: string;
  /** What a `type` of `sse` can be changed to. */
  type?: string;
}

function byType(type: string): Spelling {
  return { field: `"type": "${type}"`, type };
}

/** Nothing for a client whose spelling is unknown, or whose file can't hold a remote server. */
export function spellingFor({ id, httpType }: Client): Spelling | undefined {
  if (/^(opencode|kilo)$/.test(id)) return byType('remote');
  if (id === 'codex') return { field: '"url"' };
  if (id === 'gemini') return { field: '"httpUrl"', type: 'http' };
  if (id === 'qwen') return { field: '"httpUrl"' };
  if (id === 'windsurf') return { field: '"serverUrl"', type: 'http' };
  if (id === 'antigravity') return { field: '"serverUrl"' };
  if (/^(cursor|kiro|zed)$/.test(id)) return { field: '"url"', type: 'http' };
  if (httpType) return byType(httpType);
  return /^(claude-code|vscode|devcontainer|copilot|amazon-q)$/.test(id) ? byType('http') : undefined;
}
