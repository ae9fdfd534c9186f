// The steps of a workflow that run anthropics/claude-code-action, and the servers, settings and plugins that they give it.
import { embeddedJson } from '../../document/embedded-json.js';
import { readScript } from '../../launch/shell.js';
import { get, getText, isText, itemsOf, membersOf, type Node, nodesAt, type Text } from '../../model/document.js';
import type { Declarations } from '../../model/repository.js';
import { quote } from '../../text/wording.js';
import { addSettingsCommands } from '../claude-code/settings-commands.js';
import { addCapability, type Origin } from '../collector.js';
import { describeClient } from '../description.js';
import { addEntries, entriesOf } from '../read-other.js';
import { unknownClient } from './unknown.js';

const ACTION = /^anthropics\/claude-code(-base)?-action(\/base-action)?@/i;
const CONFIGURING_INPUTS = ['claude_args', 'mcp_config', 'settings', 'plugins', 'plugin_marketplaces'];
const CREDENTIAL_INPUTS = ['anthropic_api_key', 'claude_code_oauth_token'];
const OPTION = /^--([\w-]+)(?:=(.*))?$/s;

/** JSON, or the path of a file with it. */
interface Given {
  holds: 'servers' | 'settings';
  value: string;
}

const HELD_BY_OPTION = new Map<string | undefined, Given['holds']>([
  ['mcp-config', 'servers'],
  ['settings', 'settings'],
]);

function inputsIn(root: Node): Node[] {
  const steps = membersOf(get(root, 'jobs')).flatMap((job) => itemsOf(get(job, 'steps')));
  const running = steps.filter((step) => ACTION.test(getText(step, 'uses')?.value ?? ''));
  return running.flatMap((step) => nodesAt(get(step, 'with'), [...CONFIGURING_INPUTS, ...CREDENTIAL_INPUTS]));
}

/** `--mcp-config` takes every value up to the next option. */
function givenByArguments(claudeArgs: string): Given[] {
  const given: Given[] = [];
  let holds: Given['holds'] | undefined;
  for (const word of readScript(claudeArgs, 'posix').flatMap(({ words }) => words)) {
    const [, option, attached] = OPTION.exec(word) ?? [];
    if (word.startsWith('-')) holds = HELD_BY_OPTION.get(option);
    const value = word.startsWith('-') ? attached : word;
    if (holds && value) given.push({ holds, value });
  }
  return given;
}

function givenBy({ key, value }: Text): Given[] {
  if (key === 'claude_args') return givenByArguments(value);
  if (key === 'mcp_config') return [{ holds: 'servers', value: value.trim() }];
  return key === 'settings' ? [{ holds: 'settings', value: value.trim() }] : [];
}

function isJson({ value }: Given): boolean {
  return value.trimStart().startsWith('{');
}

function addJson(found: Declarations, origin: Origin, input: Text): void {
  const given = givenBy(input).filter(isJson);
  const roots = embeddedJson(
    input,
    given.map(({ value }) => value),
  );
  for (const [at, root] of roots.entries()) {
    if (given[at]?.holds === 'settings') addSettingsCommands(found, origin, root);
    else addEntries(found, origin, actionServers, entriesOf(root, actionServers));
  }
}

/** The inputs `plugins` and `plugin_marketplaces` have one item a line. */
function addPlugins(found: Declarations, origin: Origin, input: Text): void {
  const form = input.key === 'plugins' ? 'plugin' : 'marketplace';
  const source = input.document.text.slice(input.start, input.end);
  for (const name of new Set(input.value.split('\n').flatMap((line) => line.trim() || []))) {
    const start = input.start + Math.max(0, source.indexOf(name));
    const node: Text = {
      ...input,
      value: name,
      keySpan: undefined,
      start,
      end: Math.min(start + name.length, input.end),
    };
    const [plugin, marketplace] = name.split('@');
    addCapability(found, origin, {
      kind: 'plugin',
      form,
      name: form === 'plugin' ? name : (input.key ?? ''),
      label: form === 'plugin' ? `The plugin ${quote(name)}` : 'A marketplace',
      node,
      command: form === 'plugin' ? [] : [node],
      occasion: 'when a session starts',
      fields: form === 'plugin' ? { plugin, marketplace } : { source: { source: 'git', url: name } },
    });
  }
}

const actionServers = describeClient({
  ...unknownClient,
  id: 'claude-code-action',
  name: 'the Claude Code action',
  serversAt: [['mcpServers']],
  servers: 'unasked',
  sectionsIn: undefined,
});

const actionSettings = describeClient({
  ...actionServers,
  readMore: (found, origin) => addSettingsCommands(found, origin, origin.file.document.root),
});

export const claudeAction = describeClient({
  ...actionServers,
  syntax: 'yaml',
  serversAt: [],
  sectionsIn: inputsIn,
  telltale: /--mcp-config|mcp_config:|settings:/,
  readMore(found, origin) {
    for (const input of inputsIn(origin.file.document.root).filter(isText)) {
      if (input.key?.startsWith('plugin')) addPlugins(found, origin, input);
      else addJson(found, origin, input);
    }
  },
  pointersIn: (root) =>
    inputsIn(root)
      .filter(isText)
      .flatMap((input) =>
        givenBy(input)
          .filter((given) => !isJson(given))
          .map(({ holds, value }) => ({
            path: value,
            description: holds === 'servers' ? actionServers : actionSettings,
          })),
      ),
});
