// What a settings file makes Claude Code run: hooks, helpers and steering variables.
import { descendantsOf, get, getText, isText, type Node, nodesAt } from '../../model/document.js';
import type { Declarations } from '../../model/repository.js';
import { MARKETPLACE_KEYS, type Settings, VOIDED } from '../../model/settings.js';
import { HOME_VARIABLE } from '../../text/variables.js';
import { addHelper, addVariables, type Origin, shellText } from '../collector.js';
import { assignmentsOf } from '../entry.js';
import { addHooks } from '../hooks.js';

/** Each setting that holds a command, and when it runs. */
const HELPERS = {
  apiKeyHelper: 'when a session starts',
  awsAuthRefresh: 'when a session uses AWS',
  awsCredentialExport: 'when a session uses AWS',
  gcpAuthRefresh: 'when a session uses Google Cloud',
  proxyAuthHelper: 'when a session uses a proxy',
  otelHeadersHelper: 'when a session sends telemetry',
  statusLine: 'throughout an interactive session',
  subagentStatusLine: 'while a subagent works in an interactive session',
  fileSuggestion: 'when someone types "@" in an interactive session',
};

/** The client reads these only from a user's or an administrator's settings. */
const MANAGED_HELPERS = ['processWrapper', 'policyHelper.path', 'sandbox.ripgrep.command'];

function addMarketplaceHelpers(found: Declarations, origin: Origin, root: Node): void {
  const members = nodesAt(root, MARKETPLACE_KEYS).flatMap((node) => descendantsOf(node));
  for (const node of members.filter(isText).filter(({ key }) => key === 'headersHelper')) {
    addHelper(found, origin, 'headersHelper', shellText(node), 'when its marketplace is fetched');
  }
}

export function readSettingsCommands(found: Declarations, { file, managed, voided }: Settings): void {
  // A managed file does nothing where it lies in a repository.
  const origin: Origin = { file, timing: managed ? 'installed' : 'unasked', skipped: voided ? VOIDED : undefined };
  addSettingsCommands(found, origin, file.document.root, managed);
}

/** `root` holds settings: a whole file, or JSON inside one. */
export function addSettingsCommands(found: Declarations, origin: Origin, root: Node, managed = false): void {
  const env = assignmentsOf(get(root, 'env'));
  addHooks(found, origin, get(root, 'hooks'));
  for (const [key, occasion] of Object.entries(HELPERS)) {
    const node = getText(root, key) ?? getText(root, key, 'command');
    if (node) addHelper(found, origin, key, shellText(node), occasion);
  }
  for (const path of managed ? MANAGED_HELPERS : []) {
    const node = nodesAt(root, [path]).find(isText);
    if (node) addHelper(found, origin, path, shellText(node), 'in every session');
  }
  addMarketplaceHelpers(found, origin, root);
  addVariables(found, origin, managed ? env : env.filter(({ name }) => !HOME_VARIABLE.test(name)));
}
