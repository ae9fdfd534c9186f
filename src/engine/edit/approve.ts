import { setTimeout as sleep } from 'node:timers/promises';
import { isConfigurationFile } from '../../clients/file-kinds.js';
import { digestOf } from '../../config/digest.js';
import { splicesToward } from '../../document/edits.js';
import { parseText } from '../../document/parse.js';
import { emptyObject } from '../../document/tree.js';
import type { Approval, ApproveOptions, ApproveResult } from '../../model/api.js';
import {
  type Approvable,
  approvalKey,
  type Approvals,
  DIGEST_PREFIX,
  respellTexts,
  standInFor,
} from '../../model/approvals.js';
import { CONFIGURATION_FILE, isExcludedBy } from '../../model/configuration.js';
import { approvableOf, type Definition } from '../../model/definition.js';
import { descendantsOf, type Document, isText, type Node } from '../../model/document.js';
import { ScanError } from '../../model/error.js';
import { isUnreadable, SYNTAX_ERROR } from '../../model/file.js';
import type { Rule } from '../../model/rule.js';
import { denialOf, needsReview, type Server } from '../../model/server.js';
import { applySplices } from '../../model/splices.js';
import type { Redactor } from '../../secrets/mask/redactor.js';
import { showTarget } from '../../secrets/mask/targets.js';
import { WriteConflict } from '../../source/replace-file.js';
import { rewrite } from '../../source/rewrite.js';
import type { Target } from '../../source/targets.js';
import type { Tree } from '../../source/tree.js';
import { firstIndexWhere, groupBy } from '../../text/collections.js';
import { lineage } from '../../text/paths.js';
import { suggestion } from '../../text/spelling.js';
import { brief, MASK, quote, visible } from '../../text/wording.js';
import { inspect, type Inspection } from '../check/repository.js';
import type { Request } from '../targets/request.js';
import { openRevisions } from '../targets/revisions.js';

type Approved = Record<string, Record<string, Definition[]>>;

/** Of several runs at once, one succeeds in each round. The others wait for a random while and start over. */
const MAX_ATTEMPTS = 80;
const LONGEST_PAUSE_MS = 80;

/** The nodes from which a server's definition is copied. */
function sourcesOf(server: Server): Node[] {
  return [server.node, ...server.node.children, ...server.settingsVariables.map(({ value }) => value.node)];
}

function holdsSecret(node: Node, redactor: Redactor): boolean {
  const secrets = redactor.secretsOf(node.document);
  const next = secrets[firstIndexWhere(secrets, ({ end }) => end > node.start)];
  return next !== undefined && next.start < node.end;
}

function refusalOf(server: Server, redactor: Redactor): string | undefined {
  if (isUnreadable(server.file)) return SYNTAX_ERROR;
  if (sourcesOf(server).some((node) => holdsSecret(node, redactor))) return 'it holds a secret';
  return denialOf(server) && 'a deniedMcpServers entry matches it';
}

/** The server as it is recorded: with a digest in the place of each text that could be a credential. */
function recordOf(server: Server, redactor: Redactor): Approvable {
  const texts = sourcesOf(server).flatMap((node) => descendantsOf(node).filter(isText));
  const nodesByValue = groupBy(new Set(texts), ({ value }) => value);
  return respellTexts(approvableOf(server), (text) => {
    const masked = text.startsWith(DIGEST_PREFIX) ? MASK : redactor.maskedIfOpaque(text, nodesByValue.get(text) ?? []);
    return masked === undefined ? text : standInFor(digestOf(text), masked);
  });
}

function select({ repository, inScope, redactor }: Inspection, { names = [], prune }: ApproveOptions): Server[] {
  const servers = repository.servers.filter((server) => needsReview(server) && inScope(server.file));
  if (names.length === 0) {
    return prune ? [] : servers.filter(({ file }) => !isExcludedBy(repository.configuration, file));
  }
  const byName = groupBy(servers, ({ name }) => name);
  const byKey = groupBy(servers, ({ node }) => node.key);
  return names.flatMap((name) => {
    const found = byName.get(name) ?? byKey.get(name);
    if (found) return found;
    if (repository.hasIgnoredServers) throw new ScanError('git ignores .mcp.json, so its servers need no approval');
    throw new ScanError(redactor.text(`no server is named ${quote(name)}${suggestion(name, [...byName.keys()])}`));
  });
}

/** Records of a file that can't be read are kept: its servers are unknown, not gone. */
function recordsInUse(approvals: Approvals, { repository }: Inspection): Approvable[] {
  const used = new Set(repository.servers.flatMap((server) => approvals.recordsFor(approvableOf(server))));
  const unreadPaths = repository.files.filter(isUnreadable).map(({ path }) => path);
  if (repository.hasIgnoredServers) unreadPaths.push('.mcp.json');
  const unread = new Set(unreadPaths);
  // A path that is recorded as a digest could be that of any unread file.
  const isUnknown = (file: string): boolean =>
    file.startsWith(DIGEST_PREFIX) ? unread.size > 0 : lineage(file).some((path) => unread.has(path));
  return approvals.records.filter((record) => used.has(record) || isUnknown(record.file));
}

function nested(records: readonly Approvable[]): Approved {
  const approved: Approved = emptyObject();
  for (const { file, name, definition } of records) ((approved[file] ??= emptyObject())[name] ??= []).push(definition);
  return approved;
}

/** Writes the records under `approved`, and leaves the rest of the configuration as it is. */
async function save(root: string, stored: Document | undefined, records: readonly Approvable[]): Promise<void> {
  const path = stored?.path ?? CONFIGURATION_FILE;
  const document = stored?.root.type === 'object' ? stored : await parseText(path, 'json', '{}\n');
  const configuration = { ...(document.root.value as object), approved: nested(records) };
  const text = applySplices(document.text, splicesToward(document.root, configuration));
  const { refusal } = await parseText(path, 'json', text);
  if (refusal) throw new ScanError(`cannot write ${path}: it could no longer be read, because ${refusal.cause}`);
  rewrite(root, path, stored?.text ?? '', text);
}

async function approveServers(
  inspection: Inspection,
  options: ApproveOptions,
  isIgnored: () => Promise<boolean>,
): Promise<ApproveResult> {
  const { repository, redactor, target } = inspection;
  if (inspection.overLimit) throw new ScanError(`cannot approve a server, because ${inspection.overLimit.message}`);
  const stored = repository.files.find(({ path }) => isConfigurationFile(path))?.document;
  if (!stored && (await isIgnored())) {
    throw new ScanError(`approvals in ${CONFIGURATION_FILE} would not count, because git ignores it`);
  }
  const existing = repository.configuration.find(({ root }) => root.document === stored)?.approved;
  const kept = existing && options.prune ? recordsInUse(existing, inspection) : (existing?.records ?? []);
  const pruned = (existing?.records.length ?? 0) - kept.length;

  const added = new Map<string, Approvable>();
  const approvals = select(inspection, options).map((server): Approval => {
    const shown = {
      name: visible(redactor.text(brief(server.name))),
      file: redactor.text(server.file.path),
      target: visible(showTarget(server, redactor)),
    };
    const reason = refusalOf(server, redactor);
    if (reason) return { ...shown, outcome: 'refused', reason };
    const approvable = approvableOf(server);
    const key = approvalKey(approvable);
    if (added.has(key) || existing?.recordsFor(approvable)[0]) return { ...shown, outcome: 'already approved' };
    added.set(key, recordOf(server, redactor));
    return { ...shown, outcome: 'recorded' };
  });
  if (pruned > 0 || added.size > 0) await save(target.root, stored, [...kept, ...added.values()]);
  return { approvals, pruned };
}

async function approveOnce(request: Request & ApproveOptions, rules: readonly Rule[]): Promise<ApproveResult> {
  const target: Target = { ...(request.targets[0] as Target), folders: [''] };
  const revisions = await openRevisions(target, request);
  try {
    const inspection = await inspect(target, [revisions.head as Tree], request, rules);
    return await approveServers(inspection, request, () => revisions.ignores(CONFIGURATION_FILE));
  } finally {
    revisions.close();
  }
}

/** Records servers under `approved` in the repository's configuration. What it reports as recorded is in the file. */
export async function approveInRepository(
  request: Request & ApproveOptions,
  rules: readonly Rule[],
): Promise<ApproveResult> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await approveOnce(request, rules);
    } catch (error) {
      if (!(error instanceof WriteConflict) || attempt === MAX_ATTEMPTS) throw error;
      await sleep(Math.random() * LONGEST_PAUSE_MS);
    }
  }
}
