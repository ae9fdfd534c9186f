import { join } from 'node:path';
import { isConfigurationFile } from '../clients/file-kinds.js';
import { splicesToward } from '../document/edits.js';
import { parseText } from '../document/parse.js';
import { emptyObject } from '../document/tree.js';
import type { ApproveOptions, Approval, ApproveResult } from '../model/api.js';
import { firstIndexWhere, groupBy } from '../model/collections.js';
import { CONFIGURATION_FILE, isExcludedBy } from '../model/configuration.js';
import { changedFields, type Definition, definitionOf } from '../model/definition.js';
import type { Node } from '../model/document.js';
import { ScanError } from '../model/error.js';
import { isUnreadable, SYNTAX_ERROR } from '../model/file.js';
import { denialOf, needsReview, type Server } from '../model/server.js';
import { suggestion } from '../model/spelling.js';
import { applySplices } from '../model/splices.js';
import { brief, quote, visible } from '../model/wording.js';
import type { Redactor } from '../secrets/redactor.js';
import { linkStatus } from '../source/disk.js';
import { rewrite } from '../source/write.js';
import type { Inspection } from './inspect.js';
import { showTarget } from './show.js';

type Approved = Record<string, Record<string, Definition[]>>;

function holdsSecret(node: Node, redactor: Redactor): boolean {
  const secrets = redactor.secretsOf(node.document);
  const next = secrets[firstIndexWhere(secrets, ({ end }) => end > node.start)];
  return next !== undefined && next.start < node.end;
}

function refusalOf(server: Server, redactor: Redactor): string | undefined {
  const copied = [server.node, ...server.node.children, ...server.settingsVariables.map(({ value }) => value.node)];
  if (isUnreadable(server.file)) return SYNTAX_ERROR;
  if (copied.some((node) => holdsSecret(node, redactor))) return 'it holds a secret';
  return denialOf(server) && 'a deniedMcpServers entry matches it';
}

function select({ repository, inScope, redactor }: Inspection, { names = [], prune }: ApproveOptions): Server[] {
  const servers = repository.servers.filter((server) => needsReview(server) && inScope(server.file));
  if (names.length === 0) {
    return prune ? [] : servers.filter(({ file }) => !isExcludedBy(repository.configuration, file));
  }
  return names.flatMap((name) => {
    const named = servers.filter((server) => server.name === name);
    const found = named.length > 0 ? named : servers.filter(({ node }) => node.key === name);
    if (found.length > 0) return found;
    if (repository.hasIgnoredServers) throw new ScanError('git ignores .mcp.json, so its servers need no approval');
    throw new ScanError(
      redactor.text(
        `no server is named ${quote(name)}${suggestion(
          name,
          servers.map((server) => server.name),
        )}`,
      ),
    );
  });
}

function isSame(a: Definition, b: Definition): boolean {
  return changedFields(a, b).length === 0;
}

/** Records of a file that can't be read are kept: its servers are unknown, not gone. */
function withoutUnused(approved: Approved, { repository }: Inspection): Approved {
  const servers = groupBy(repository.servers, ({ file, name }) => `${file.path}\0${name}`);
  const unknown = new Set(repository.files.filter(isUnreadable).map(({ path }) => path));
  if (repository.hasIgnoredServers) unknown.add('.mcp.json');
  const kept: Approved = emptyObject();
  for (const [file, names] of Object.entries(approved)) {
    for (const [name, definitions] of Object.entries(names)) {
      const current = (servers.get(`${file}\0${name}`) ?? []).map(definitionOf);
      const used = definitions.filter(
        (definition) => unknown.has(file) || current.some((other) => isSame(definition, other)),
      );
      if (used.length > 0) (kept[file] ??= emptyObject())[name] = used;
    }
  }
  return kept;
}

function sizeOf(approved: Approved): number {
  return Object.values(approved).flatMap((names) => Object.values(names).flat()).length;
}

/** Records servers under `approved` in the repository's configuration, and leaves the rest of that file as it is. */
export async function approveServers(inspection: Inspection, options: ApproveOptions): Promise<ApproveResult> {
  const { repository, redactor, target } = inspection;
  const stored = repository.files.find(({ path }) => isConfigurationFile(path))?.document;
  if (!stored && linkStatus(join(target.root, CONFIGURATION_FILE))) {
    throw new ScanError(`approvals in ${CONFIGURATION_FILE} would not count, because git ignores it`);
  }
  const document =
    stored?.root.type === 'object' ? stored : await parseText(stored?.path ?? CONFIGURATION_FILE, 'json', '{}\n');
  const configuration = document.root.value as { approved?: Approved };
  const before = configuration.approved ?? {};
  const approved: Approved = options.prune ? withoutUnused(before, inspection) : emptyObject();
  if (!options.prune)
    for (const [file, names] of Object.entries(before))
      approved[file] = Object.assign(emptyObject<Definition[]>(), names);
  const pruned = sizeOf(before) - sizeOf(approved);

  const approvals = select(inspection, options).map((server): Approval => {
    const shown = {
      name: visible(redactor.text(brief(server.name))),
      file: server.file.path,
      target: visible(showTarget(server, redactor)),
    };
    const reason = refusalOf(server, redactor);
    if (reason) return { ...shown, outcome: 'refused', reason };
    const definition = definitionOf(server);
    const recorded = approved[server.file.path]?.[server.name] ?? [];
    if (recorded.some((other) => isSame(other, definition))) return { ...shown, outcome: 'already approved' };
    (approved[server.file.path] ??= emptyObject())[server.name] = [...recorded, definition];
    return { ...shown, outcome: 'recorded' };
  });
  if (pruned > 0 || approvals.some(({ outcome }) => outcome === 'recorded')) {
    const text = applySplices(document.text, splicesToward(document.root, { ...configuration, approved }));
    rewrite(target.root, document.path, stored?.text ?? '', text);
  }
  return { approvals, pruned };
}
