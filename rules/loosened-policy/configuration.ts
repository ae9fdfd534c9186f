import type { Layer } from '../../src/model/configuration.js';
import { canonical, get, itemsOf, membersOf, type Node, textsOf } from '../../src/model/document.js';
import { type Level, SEVERITY } from '../../src/model/finding.js';
import { quote } from '../../src/text/wording.js';
import { type Loosening, missingFrom } from './change.js';

type Root = Node | undefined;

const textOf = ({ value }: Node): string => canonical(value);

/** A new reason alone changes nothing. */
const coverageOf = ({ value }: Node): string => canonical({ ...(value as object), reason: '' });

function* loweredRules(before: Root, after: Root, defaults: ReadonlyMap<string, Level>): Iterable<Loosening> {
  const nodes = new Map(
    [...membersOf(get(before, 'rules')), ...membersOf(get(after, 'rules'))].map((node) => [node.key ?? '', node]),
  );
  for (const [rule, node] of nodes) {
    const [was, is] = [before, after].map(
      (root) => (get(root, 'rules', rule)?.value ?? defaults.get(rule)) as Level,
    ) as [Level, Level];
    if (SEVERITY[is] < SEVERITY[was]) yield { node, what: `lowers ${rule} from ${was} to ${is}` };
  }
}

function* widenedScopes(before: Root, after: Root): Iterable<Loosening> {
  const [old, current] = [before, after].map((root) => get(root, 'oauth', 'allowedScopes'));
  for (const node of membersOf(old)) {
    const kept = get(current, node.key ?? '');
    if (!kept) yield { node, what: `removes the allowed scopes of ${quote(node.key ?? '')}` };
  }
  for (const list of membersOf(current)) {
    for (const node of missingFrom(textsOf(list), textsOf(get(old, list.key ?? '')), textOf))
      yield { node, what: `allows the scope ${quote(node.value)}` };
  }
  const required = get(before, 'oauth', 'requirePinned');
  if (required?.value === true && get(after, 'oauth', 'requirePinned')?.value !== true)
    yield { node: required, what: 'turns requirePinned off' };
}

export function* loosenedLayer(
  was: Layer | undefined,
  is: Layer | undefined,
  defaults: ReadonlyMap<string, Level>,
): Iterable<Loosening> {
  const [before, after] = [was?.root, is?.root];
  const [oldGlobs = [], globs = []] = [before, after].map((root) => textsOf(get(root, 'exclude')));
  const approved = get(before, 'approved');
  yield* loweredRules(before, after, defaults);
  yield* widenedScopes(before, after);
  for (const node of missingFrom(itemsOf(get(after, 'waivers')), itemsOf(get(before, 'waivers')), coverageOf)) {
    yield { node: get(node, 'rule') ?? node, what: `adds or alters a waiver of ${String(get(node, 'rule')?.value)}` };
  }
  for (const node of missingFrom(globs, oldGlobs, textOf))
    if (!node.value.startsWith('!')) yield { node, what: `excludes ${quote(node.value)}` };
  for (const node of missingFrom(oldGlobs, globs, textOf))
    if (node.value.startsWith('!')) yield { node, what: `excludes ${quote(node.value.slice(1))}` };
  for (const node of (was?.managed ?? []).slice(is?.managed.length))
    yield { node, what: 'stops naming managed policy' };
  if (approved && !is?.approved)
    yield { node: approved, what: 'removes "approved", so servers no longer need a recorded approval' };
}
