export type Paint = (text: string) => string;
export type Style = Record<'error' | 'warning' | 'note' | 'good' | 'strong' | 'faint', Paint>;
export declare const PLAIN: Style;
/** chalk loads only when there is colour to show. */
export declare function colourStyle(): Promise<Style>;
