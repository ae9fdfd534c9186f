import { fileURLToPath } from 'node:url';

const bundled = (name) => fileURLToPath(new URL(`../../dist/${name}`, import.meta.url));

export const CLI = bundled('cli.js');
export const ACTION = bundled('action.js');
export const LIBRARY = bundled('index.js');
