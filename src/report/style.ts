export type Paint = (text: string) => string;

export type Style = Record<'error' | 'warning' | 'note' | 'good' | 'strong' | 'faint', Paint>;

const same: Paint = (text) => text;

export const PLAIN: Style = { error: same, warning: same, note: same, good: same, strong: same, faint: same };

/** chalk loads only when there is colour to show. */
export async function colourStyle(): Promise<Style> {
  const { Chalk } = await import('chalk');
  const { red, yellow, cyan, green, bold, dim } = new Chalk({ level: 1 });
  return { error: red.bold, warning: yellow.bold, note: cyan.bold, good: green, strong: bold, faint: dim };
}
