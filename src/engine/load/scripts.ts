// Reads the scripts that capabilities name, so that an edit to one can be told. Their text is never shown.
import { scriptsOf } from '../../launch/scripts.js';
import { withinEffortLimit } from '../../limits/effort.js';
import { checkTotal } from '../../limits/repository.js';
import { get, type Node } from '../../model/document.js';
import { type Script, type ScriptContents, scriptKey } from '../../model/launch.js';
import { readAhead } from '../../source/read-ahead.js';
import type { Tree } from '../../source/tree.js';
import { Documents } from './documents.js';
import { committedEntry } from './plugin-files.js';
import type { Revision } from './revision.js';

/** The scripts that any of the revisions names, each once. */
export function scriptsNamedBy(revisions: readonly Revision[]): Script[] {
  const capabilities = revisions.flatMap(({ declarations }) => [...declarations.servers, ...declarations.others]);
  const named = withinEffortLimit(() => capabilities.flatMap(scriptsOf));
  const scripts = new Map(named.map((script) => [scriptKey(script), script]));
  checkTotal('scripts', scripts.size, capabilities[0]?.file.path ?? '');
  return [...scripts.values()];
}

/** The package manager also runs the scripts before and after the named one, and on an install a few more. */
function packageScriptText(scripts: Node | undefined, task: string): string | undefined {
  const names = [`pre${task}`, task, `post${task}`, ...(task === 'install' ? ['prepare'] : [])];
  const lines = names.map((name) => get(scripts, name)?.value);
  return lines.some(Boolean) ? JSON.stringify(lines) : undefined;
}

/** A comment, or a setting of `.npmrc` that has no bearing on where code comes from. */
const HARMLESS_LINE =
  /^\s*([#;]|$|(save[\w-]*|engine-strict|fund|audit|loglevel|package-lock|node-linker|update-notifier|[\w-]*(peer|hoist|workspace|prefer|release-age)[\w-]*(\[\])?)\s*=)/;

function tellingLinesOf(registryFile: string): string | undefined {
  const lines = registryFile.split(/[\r\n]/).filter((line) => !HARMLESS_LINE.test(line));
  return lines.length > 0 ? lines.join('\n') : undefined;
}

/** A checkout may have turned LF into CRLF, which is no edit. */
function textOf(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString('latin1').replaceAll('\r\n', '\n');
}

/** Up to this length, comparing texts is quicker than loading the hash functions. */
const LONGEST_KEPT = 16_000;

/** Equal only for equal texts. The prefix keeps a script that spells a digest from passing for what that stands for. */
async function fingerprintOf(text: string): Promise<string> {
  return text.length <= LONGEST_KEPT ? `text:${text}` : (await import('../../config/digest.js')).digestOf(text);
}

export async function readScripts(
  scripts: readonly Script[],
  tree: Tree,
  documents: Documents,
): Promise<ScriptContents> {
  const contents = new Map<string, string>();
  const byPath = Map.groupBy(scripts, ({ path }) => path);
  let length = 0;
  for await (const [path, entry] of readAhead([...byPath.keys()], (each) => committedEntry(tree, each))) {
    if (entry.kind !== 'file' && entry.kind !== 'refused') continue;
    const whole = entry.kind === 'file' ? textOf(entry.bytes) : entry.refusal.stamp;
    length += whole.length;
    checkTotal('allText', length, path);
    const uses = byPath.get(path) ?? [];
    const manifest = uses.some(({ task }) => task !== undefined) ? await documents.open(entry, 'jsonc') : undefined;
    for (const script of uses) {
      const own = script.isRegistryFile ? tellingLinesOf(whole) : whole;
      const text = script.task === undefined ? own : packageScriptText(get(manifest?.root, 'scripts'), script.task);
      if (text !== undefined) contents.set(scriptKey(script), await fingerprintOf(text));
    }
  }
  return contents;
}
