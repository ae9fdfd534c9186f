// How permission rules and hooks name the tools that they are about.

/** `Tool` or `Tool(specifier)`. */
export function partsOfRule(rule: string): { tool: string; specifier?: string } {
  const open = rule.indexOf('(');
  if (open < 0 || !rule.endsWith(')')) return { tool: rule };
  return { tool: rule.slice(0, open), specifier: rule.slice(open + 1, -1) };
}

/** The names in a hook's matcher. Nothing, if Claude Code takes the matcher for a regular expression. */
export function namesInMatcher(matcher: string): string[] | undefined {
  return /^[\w|, -]+$/.test(matcher) ? matcher.split(/[|,]/).flatMap((name) => name.trim() || []) : undefined;
}
