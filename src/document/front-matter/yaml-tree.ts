import { isAlias, isMap, isScalar, isSeq, type ParsedNode, type Scalar, type YAMLMap } from 'yaml';
import type { Document, Node, Span } from '../../model/document.js';
import { MAX_DEPTH, OverLimit, tooDeep } from '../limits.js';
import { addNode, emptyObject, type Key } from '../tree.js';
import type { Aliases } from './aliases.js';
import { WATCHED_KEYS } from './block.js';
import { Doubt } from './doubt.js';
import { checkScalar } from './scalars.js';

/** Aliases can multiply a small text without bound. */
const MAX_ALIASED_KB = 500;

const MERGE_KEY = '<<';
const STRING_TAG = 'tag:yaml.org,2002:str';

interface Member {
  key: Key;
  value: ParsedNode | null;
  /** Written behind an alias, so that its text belongs to another place in the tree. */
  isBorrowed?: boolean;
}

/** Where a value goes. */
interface ParentAndKey {
  parent?: Node;
  key?: Key;
  depth: number;
  /** Whether the value can shape a server, a hook or a permission. Other values need not be read exactly. */
  isWatched: boolean;
}

/**
 * The map's own members win, and then the map that is merged first. To override a borrowed member is the purpose
 * of a merge, while one that is written in place and never used stays in the tree as a discarded duplicate.
 */
function mergeMembers(own: Member[], merged: Member[][]): Member[] {
  const taken = new Set<string>();
  const layers = [own, ...merged].map((members) => {
    const kept = members.filter(({ key, isBorrowed }) => !isBorrowed || !taken.has(key.name));
    for (const { key } of members) taken.add(key.name);
    return kept;
  });
  return layers.reverse().flat();
}

/** Turns the library's nodes into a document's, following aliases and merge keys as Claude Code does. */
export class YamlTree {
  private aliasedLength = 0;
  private hasMerge = false;
  private firstNonTextKey: ParsedNode | undefined;

  constructor(
    private readonly document: Document,
    private readonly aliases: Aliases,
    /** Where the library was given a stand-in for text that is not YAML. */
    private readonly looseStarts: ReadonlySet<number>,
  ) {}

  build(root: ParsedNode | null): void {
    if (root) this.add(root, { depth: 1, isWatched: true });
    // Claude Code merges before it turns keys into text, so such a key overrides others in an order of its own.
    if (this.hasMerge && this.firstNonTextKey) {
      const [offset] = this.firstNonTextKey.range;
      throw new Doubt('a merge key and a key that is not text', 'Write this key as text in quotes.', offset);
    }
  }

  private add(written: ParsedNode, { parent, key, depth, isWatched }: ParentAndKey): void {
    const source = this.resolve(written, depth, isWatched);
    const span = this.trimmedSpan(source);
    if (isMap(source)) {
      const map = addNode(this.document, parent, key, emptyObject(), span);
      for (const member of this.membersOf(source, depth, isWatched)) {
        const isMemberWatched = parent ? isWatched : WATCHED_KEYS.includes(member.key.name);
        const slot = { parent: map, key: member.key, depth: depth + 1, isWatched: isMemberWatched };
        if (member.value) this.add(member.value, slot);
        else addNode(this.document, map, member.key, null, { start: member.key.end, end: member.key.end });
      }
    } else if (isSeq(source)) {
      const list = addNode(this.document, parent, key, [], span);
      for (const item of source.items) this.add(item, { parent: list, depth: depth + 1, isWatched });
    } else if (this.looseStarts.has(span.start)) {
      // A leading quote or block mark would make the search for secrets leave out a part of the text.
      const text = this.document.text.slice(span.start, span.end).replace(/^["'|>]+/, '');
      addNode(this.document, parent, key, text, { start: span.end - text.length, end: span.end });
    } else {
      addNode(this.document, parent, key, (source as Scalar).value, span);
    }
  }

  /** The library counts the line end after a block as part of it, and an edit must not take that away. */
  private trimmedSpan({ range: [start, end] }: ParsedNode): Span {
    return { start, end: start + this.document.text.slice(start, end).trimEnd().length };
  }

  /** Every node passes here before it is used. An alias gives the node that it stands for. */
  private resolve(written: ParsedNode, depth: number, isWatched: boolean): ParsedNode {
    if (depth > MAX_DEPTH) throw tooDeep('front-matter');
    const [offset] = written.range;
    if (isAlias(written)) {
      // The client's second try can turn one of the two anchors into text.
      if (isWatched && this.aliases.repeatedNames.has(written.source)) {
        throw new Doubt('two anchors of one name', 'Give each anchor its own name.', offset);
      }
      const target = this.aliases.targets.get(written) as ParsedNode;
      this.aliasedLength += 1 + target.range[1] - target.range[0];
      if (this.aliasedLength > MAX_ALIASED_KB * 1024) {
        throw new OverLimit(`its YAML aliases repeat too much, beyond the limit of ${MAX_ALIASED_KB} KB`);
      }
      return this.resolve(target, depth, isWatched);
    }
    if (written.anchor) this.document.isIndirect = true;
    if (!isWatched) return written;
    if (written.tag) {
      this.document.isIndirect = true;
      if (written.tag !== STRING_TAG || !isScalar(written)) throw new Doubt('a YAML tag', 'Remove the tag.', offset);
    }
    if (isScalar(written)) checkScalar(written, this.document.text);
    return written;
  }

  /** Claude Code turns any key into text as JavaScript does, so a list of one item stands for that item. */
  private nameOf(key: ParsedNode, depth: number, isWatched: boolean): string {
    if (isScalar(key) && (typeof key.value === 'string' || !isWatched)) return String(key.value);
    this.document.isIndirect = true;
    if (!isWatched) return '';
    this.firstNonTextKey ??= key;
    if (isScalar(key)) return String(key.value);
    const [only, ...others] = isSeq(key) ? key.items : [];
    const item = only && others.length === 0 ? this.resolve(only, depth + 1, isWatched) : undefined;
    if (!item || (isScalar(item) && item.value === null)) {
      throw new Doubt('a list or a map as a key', 'Write this key as text.', key.range[0]);
    }
    return this.nameOf(item, depth + 1, isWatched);
  }

  /** A map's members, in an order in which the last of each name is the one that counts. */
  private membersOf(map: YAMLMap.Parsed, depth: number, isWatched: boolean): Member[] {
    const own: Member[] = [];
    const merged: Member[][] = [];
    for (const { key: written, value } of map.items) {
      const source = this.resolve(written, depth, isWatched);
      const key = { name: this.nameOf(source, depth, isWatched), ...this.trimmedSpan(written) };
      if (this.isExplicitKey(key)) this.document.isIndirect = true;
      if (isScalar(source) && key.name === MERGE_KEY && value) {
        merged.push(...this.mergedBy(value, depth + 1, isWatched));
      } else {
        own.push({ key, value });
      }
    }
    if (merged.length === 0) return own;

    return mergeMembers(own, merged);
  }

  /** A key that is written as `? key` has no colon after it on its line. */
  private isExplicitKey({ end }: Key): boolean {
    return !/^[ \t]*:/.test(this.document.text.slice(end, end + 80));
  }

  /** The members of each map that a merge key names. */
  private mergedBy(written: ParsedNode, depth: number, isWatched: boolean): Member[][] {
    this.document.isIndirect = true;
    this.hasMerge = true;
    const value = this.resolve(written, depth, isWatched);
    return (isSeq(value) ? value.items : [value]).map((item) => {
      const map = item === value ? value : this.resolve(item, depth, isWatched);
      if (!isMap(map)) throw new Doubt('a merge of something other than a map', 'Merge only maps.', item.range[0]);
      const members = this.membersOf(map, depth, isWatched);
      const isBorrowed = isAlias(written) || isAlias(item);
      return isBorrowed ? members.map((member) => ({ ...member, isBorrowed })) : members;
    });
  }
}
