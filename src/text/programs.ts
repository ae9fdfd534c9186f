import { fileName } from './paths.js';

/** The name that a program is known by, whatever its folder, letter case and Windows extension. */
export function programName(text: string): string {
  if (/^\$\{?(SHELL|BASH)\b/.test(text)) return 'sh';
  return fileName(text)
    .toLowerCase()
    .replace(/\.(exe|cmd|bat|ps1)$/, '');
}

/** The programs that download from a URL. */
export const FETCHER = /^(curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)$/;

/** The programs that talk to a host which an argument names. */
export const NETWORK_PROGRAM =
  /^(curl|wget|iwr|irm|invoke-(webrequest|restmethod)|https?|nc|ncat|netcat|socat|ssh|scp|sftp|rsync|telnet|ftp)$/;

/** The programs that run code in a scripting language, from a file or from an argument. */
export const INTERPRETER = /^(node|deno|bun|py|python[\d.]*|ruby|perl|php)$/;
