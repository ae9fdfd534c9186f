import { scan, type ScanOptions } from '../../src/index.js';

/** New findings as "level rule server", which is what most tests compare. */
export async function newFindings(cwd: string, options: ScanOptions = {}) {
  const { findings } = await scan({ cwd, ...options });
  return findings
    .filter((finding) => finding.new)
    .map(({ level, rule, server }) => [level, rule, server].filter(Boolean).join(' '));
}

export async function newErrors(cwd: string, options: ScanOptions = {}) {
  return (await newFindings(cwd, options)).flatMap((text) =>
    text.startsWith('error ') ? text.slice('error '.length) : [],
  );
}

export async function statuses(cwd: string, options: ScanOptions = {}) {
  return Object.fromEntries((await scan({ cwd, ...options })).servers.map(({ name, status }) => [name, status]));
}
