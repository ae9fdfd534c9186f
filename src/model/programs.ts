import { fileName } from './paths.js';

/** The name that a program is known by, whatever its folder, letter case and Windows extension. */
export function programName(text: string): string {
  if (/^\$\{?(SHELL|BASH)\b/.test(text)) return 'sh';
  return fileName(text)
    .toLowerCase()
    .replace(/\.(exe|cmd|bat|ps1)$/, '');
}
