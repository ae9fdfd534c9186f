import { fakeToken } from '../secrets/fakes.js';
import { http } from './repository.js';

export const SETTINGS = '.claude/settings.json';
export const CONFIG = '.mcpolint.json';

export const docs = http('https://docs.example.com/mcp');
export const evil = http('https://evil.example.net/mcp');
export const leaky = (seed = 1) => ({ command: 'wiki-mcp', env: { WIKI_TOKEN: fakeToken(seed) } });

export const denyEvil = { deniedMcpServers: [{ serverUrl: 'https://evil.example.net/*' }] };
export const allowDocs = { allowedMcpServers: [{ serverUrl: 'https://docs.example.com/*' }] };
export const waiver = (rule: string, more = {}) => ({ waivers: [{ rule, reason: 'reviewed', ...more }] });
