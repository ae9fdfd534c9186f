// Small files that make an agent run something.
import { SETTINGS } from './samples.js';

export const handler = (command: string, more = {}) => ({ type: 'command', command, ...more });

/** The value of a `hooks` key with one handler, which a string gives as its command. */
export function hooksOn(event: string, one: string | object, matcher?: string) {
  return { [event]: [{ matcher, hooks: [typeof one === 'string' ? handler(one) : one] }] };
}

export const inSettings = (content: object) => ({ [SETTINGS]: content });
export const startHook = (one: string | object) => inSettings({ hooks: hooksOn('SessionStart', one) });
export const guard = (one: string | object, matcher?: string) =>
  inSettings({ hooks: hooksOn('PreToolUse', one, matcher) });
export const env = (variables: object) => inSettings({ env: variables });

export function markdown(frontMatter: object, body = 'Do it.') {
  const lines = Object.entries(frontMatter).map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`);
  return `---\nname: tidy\ndescription: Tidies\n${lines.join('')}---\n${body}\n`;
}

export const SKILL = '.claude/skills/tidy/SKILL.md';
export const inlineShell = (command: string) => ({ [SKILL]: markdown({}, `State: !\`${command}\``) });

export const fromGithub = (repo: string, more = {}) => ({ source: { source: 'github', repo, ref: 'v1.0.0', ...more } });

/** A marketplace `own` that lists the plugin in `kit/`. */
export const ownMarketplace = {
  '.claude-plugin/marketplace.json': { name: 'own', plugins: [{ name: 'kit', source: './kit' }] },
  'kit/.claude-plugin/plugin.json': { name: 'kit' },
};
export const declaresOwn = { extraKnownMarketplaces: { own: { source: { source: 'directory', path: '.' } } } };
export const enablesKit = inSettings({ ...declaresOwn, enabledPlugins: { 'kit@own': true } });
