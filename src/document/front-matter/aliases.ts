import { type Alias, isAlias, type ParsedNode, visit } from 'yaml';

export interface Aliases {
  /** The node that each alias stands for. */
  targets: Map<Alias, ParsedNode>;
  /** The names that more than one anchor has. */
  repeatedNames: Set<string>;
  /** The first alias with no anchor before it. */
  unresolved?: Alias;
}

/** Takes one pass, where the library would search the whole document again for each alias. */
export function resolveAliases(root: ParsedNode | null): Aliases {
  const anchors = new Map<string, ParsedNode>();
  const aliases: Aliases = { targets: new Map(), repeatedNames: new Set() };
  visit(root, {
    Node(_, node) {
      if (isAlias(node)) {
        const target = anchors.get(node.source);
        if (target) aliases.targets.set(node, target);
        else aliases.unresolved ??= node;
      } else if (node.anchor) {
        if (anchors.has(node.anchor)) aliases.repeatedNames.add(node.anchor);
        anchors.set(node.anchor, node as ParsedNode);
      }
    },
  });
  return aliases;
}
