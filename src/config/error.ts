import { lineAt } from '../document/lines.js';
import type { Node } from '../model/document.js';
import { ScanError } from '../model/error.js';

export class ConfigurationError extends ScanError {}

export function configurationError({ document, keySpan, start }: Node, problem: string): ConfigurationError {
  return new ConfigurationError(`${document.path}:${lineAt(document, keySpan?.start ?? start).number}: ${problem}`);
}
