// Tells which projects a change can't affect, mostly from paths alone. Where it is in doubt, a project is affected.
import { configuredFolder, fileKindOf, isConfigurationFile, isSearchedFolder } from '../../clients/file-kinds.js';
import { ROLES } from '../../model/roles.js';
import { readAhead } from '../../source/read-ahead.js';
import type { Tree } from '../../source/tree.js';
import { allDefined } from '../../text/collections.js';
import { lineage, parentOf, scopeOf } from '../../text/paths.js';
import type { Candidate } from '../load/discovery.js';

/** Runners look for these files in every folder above their own. The group is the folder that holds one. */
const INHERITED_INPUT =
  /^(?:(.*?)\/)?(?:node_modules(?:\/|$)|(?:package\.json|\.npmrc|\.yarnrc(?:\.yml)?|(?:bunfig|uv)\.toml|nuget\.config|[^/]*\.slnx?)$)/is;

/** What a skill, a command or a subagent holds has no effect on other projects. */
const IN_INSTRUCTIONS_FOLDER = /(^|\/)\.claude\/(skills|commands|agents|hooks|rules)\/(?!.*(^|\/)\.)/is;

/** Two dots, also as JSON and YAML can escape one. A command needs them to name a file outside its project. */
const LEAVES_PROJECT = /(?<!\.)\.\.(?!\.)|\\(u00|x|U000000)2e|\\\r?\n/i;

/** The folder in and below which every project depends on what lies at this path, if there is one. */
function reachOf(path: string): string | undefined {
  if (isConfigurationFile(path)) return '';
  const role = fileKindOf(path)?.role;
  // A managed file that governs no project lends its entries to the root, and a marketplace can point anywhere.
  if (role && (ROLES[role].isManaged || role === 'marketplace')) return '';
  if (role) return ROLES[role].bearsOn === 'itself' ? undefined : configuredFolder(path, role);
  if (isSearchedFolder(path) && !IN_INSTRUCTIONS_FOLDER.test(path)) return projectAbove(path);
  const inherited = INHERITED_INPUT.exec(path);
  return inherited ? (inherited[1] ?? '') : undefined;
}

/** For a link such as `.claude`, which may stand for any configuration of the folder that holds it. */
function projectAbove(path: string): string {
  return parentOf(lineage(path).findLast(isSearchedFolder) ?? path);
}

/** A plugin's parts and a managed file's projects lie anywhere below it, so such a folder is read whole or not at all. */
function holdsTogether({ kind: { role } }: Candidate): boolean {
  return ROLES[role].isManaged || role === 'plugin-manifest' || role === 'other-manifest';
}

/** A client's own JSON file is not taken for a script that another project runs. A skill or a sample could be one. */
function isOnlyData(path: string): boolean {
  const kind = fileKindOf(path);
  return kind !== undefined && !kind.mustHold && /\.json$/i.test(path);
}

/** The paths of those files that may name a script outside their own project. */
async function leavingTheirProjects(candidates: readonly Candidate[], tree: Tree): Promise<string[]> {
  const paths: string[] = [];
  for await (const [{ path }, entry] of readAhead(candidates, (each) => tree.read(each.path))) {
    if (entry.kind === 'file' && LEAVES_PROJECT.test(Buffer.from(entry.bytes).toString('latin1'))) paths.push(path);
  }
  return paths;
}

/** The outermost of the candidates' folders that hold none of the `kept` paths and lie in none of the `whole` folders. */
function foldersApartFrom(
  candidates: readonly Candidate[],
  kept: readonly string[],
  whole: readonly string[],
): string[] {
  const holdsKept = new Set(['', ...kept, ...whole].flatMap(lineage));
  const liesInWhole = scopeOf(whole);
  const folders = new Set(candidates.map(({ folder }) => folder));
  const apart = new Set([...folders].filter((folder) => !holdsKept.has(folder) && !liesInWhole(folder)));
  return [...apart].filter((folder) => !lineage(parentOf(folder)).some((above) => apart.has(above)));
}

export interface Difference {
  /** The paths that the change adds, edits or deletes. There may be too many, but none is missing. */
  changed: readonly string[];
  /** The base's links and submodules. What lies behind one can change while it stays the same. */
  links: readonly string[];
}

/** The folders in and below which nothing needs to be read to judge the change. */
export async function unaffectedFolders(
  candidates: readonly Candidate[],
  { changed, links }: Difference,
  head: Tree,
): Promise<string[]> {
  if (candidates.some(({ kind }) => kind.role === 'marketplace')) return [];
  const touched = [...changed, ...links];
  const heldTogether = candidates.filter((each) => holdsTogether(each) && each.folder !== '');
  const whole = [...allDefined(touched.map(reachOf)), ...heldTogether.map(({ folder }) => folder)];
  if (whole.includes('')) return [];
  const apart = foldersApartFrom(candidates, touched, whole);
  if (changed.every(isOnlyData)) return apart;

  const isApart = scopeOf(apart);
  const leaving = await leavingTheirProjects(
    candidates.filter(({ path }) => isApart(path)),
    head,
  );
  return foldersApartFrom(candidates, [...touched, ...leaving], whole);
}
