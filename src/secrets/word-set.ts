/** The words of a list that is separated by spaces and may run over several indented lines. */
export function wordSet(words: string): Set<string> {
  return new Set(words.replaceAll('\n ', '').split(' '));
}
