import { enablesKit, fromGithub, hooksOn, inSettings, ownMarketplace } from '../support/capabilities.js';
import { configuration, error, testRule, warning } from '../support/rule-tester.js';

const none = { 'README.md': 'text' };
const tools = (enabledPlugins: object, source = fromGithub('acme/tools')) =>
  inSettings({ extraKnownMarketplaces: { tools: source }, enabledPlugins });

testRule('unapproved-plugin', {
  valid: {
    'a full scan with no policy': tools({ 'a@tools': true }),
    'a plugin that local settings keep off': {
      base: { '.claude/settings.local.json': { enabledPlugins: { 'a@m': false } } },
      files: inSettings({ enabledPlugins: { 'a@m': true } }),
    },
    'a plugin that is only offered': { base: none, files: ownMarketplace },
  },
  invalid: {
    'a new marketplace': {
      base: none,
      files: tools({ 'a@tools': true }),
      findings: [
        error('"tools"', 'The marketplace "tools" is new, and is fetched from "acme/tools v1.0.0" without asking'),
      ],
    },
    'one more plugin': {
      base: tools({ 'a@tools': true }),
      files: tools({ 'a@tools': true, 'b@tools': true }),
      findings: [warning('"b@tools"', 'runs its hooks and servers from "acme/tools v1.0.0"')],
    },
    "a pull request's ref in Anthropic's repository": {
      base: none,
      files: tools({}, fromGithub('anthropics/skills', { ref: 'refs/pull/1/head' })),
      findings: [error('"tools"', 'is new')],
    },
    'a marketplace that was in use only in an excluded example': {
      base: {
        ...configuration({ exclude: ['examples'] }),
        'examples/.claude/settings.json': { enabledPlugins: { 'a@m': true } },
      },
      files: inSettings({ enabledPlugins: { 'b@m': true } }),
      findings: [error('"b@m"', 'is new')],
    },
    'an excluded plugin that is enabled, with its hooks': {
      base: {
        ...ownMarketplace,
        ...configuration({ exclude: ['kit', '.claude-plugin'] }),
        'kit/hooks/hooks.json': { hooks: hooksOn('Stop', './a.sh') },
      },
      files: enablesKit,
      findings: [error('"own"', 'is new')],
      also: ['unapproved-command'],
    },
  },
});
