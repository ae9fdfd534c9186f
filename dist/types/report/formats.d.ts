import type { ScanResult } from '../model/finding.js';
import { type Style } from './style.js';
export declare const FORMATS: readonly ['text', 'sarif', 'json', 'github', 'gitlab', 'markdown'];
export type Format = (typeof FORMATS)[number];
export interface RenderOptions {
    /** For text. Plain by default. */
    style?: Style;
    /** Told when something had to be left out. */
    notify?: (notice: string) => void;
}
/** The formats other than text load when they are asked for. */
export declare function render(result: ScanResult, format: Format, { style, notify }?: RenderOptions): Promise<string>;
