import type { Rule } from '../src/model/rule.js';
import blanketApproval from './blanket-approval.js';
import broadOauthScope from './broad-oauth-scope.js';
import broadToolApproval from './broad-tool-approval.js';
import changedServer from './changed-server.js';
import committedLocalSettings from './committed-local-settings.js';
import credentialForwarding from './credential-forwarding.js';
import deniedServer from './denied-server.js';
import denylistEvasion from './denylist-evasion.js';
import deprecatedSse from './deprecated-sse.js';
import hardcodedSecret from './hardcoded-secret/index.js';
import hiddenCharacters from './hidden-characters.js';
import ineffectivePolicy from './ineffective-policy.js';
import insecureTransport from './insecure-transport.js';
import invalidConfig from './invalid-config.js';
import loosenedPolicy from './loosened-policy.js';
import riskyCommand from './risky-command.js';
import staleWaiver from './stale-waiver.js';
import unapprovedServer from './unapproved-server.js';
import unexpandedVariable from './unexpanded-variable.js';
import unpinnedOauthScopes from './unpinned-oauth-scopes.js';
import unpinnedPackage from './unpinned-package.js';
import weakPolicy from './weak-policy.js';

/** In the order in which they run. stale-waiver comes last, as it reports what the others had no use for. */
export const RULES: readonly Rule[] = [
  hardcodedSecret,
  deniedServer,
  unapprovedServer,
  blanketApproval,
  deprecatedSse,
  broadOauthScope,
  unpinnedOauthScopes,
  invalidConfig,
  denylistEvasion,
  ineffectivePolicy,
  weakPolicy,
  insecureTransport,
  credentialForwarding,
  riskyCommand,
  unpinnedPackage,
  broadToolApproval,
  unexpandedVariable,
  hiddenCharacters,
  committedLocalSettings,
  changedServer,
  loosenedPolicy,
  staleWaiver,
];
