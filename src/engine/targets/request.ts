import { resolve } from 'node:path';
import { isConfigFolder } from '../../clients/file-kinds.js';
import type { ScanOptions } from '../../model/api.js';
import { slashed } from '../../source/disk.js';
import { locateTargets, realPath, type Target } from '../../source/targets.js';

/** The options, with paths made absolute and sorted into repositories. */
export interface Request extends Omit<ScanOptions, 'paths' | 'managed'> {
  cwd: string;
  managed: string[];
  targets: Target[];
}

export function requestOf(options: ScanOptions): Request {
  const cwd = realPath(options.cwd ?? process.cwd());
  const absolute = (path: string): string => slashed(resolve(cwd, path));
  const paths = options.paths?.length ? options.paths : ['.'];
  return {
    ...options,
    cwd,
    managed: [options.managed ?? []].flat().map(absolute),
    config: options.config === undefined ? undefined : absolute(options.config),
    targets: locateTargets(paths, { cwd, isConfigFolder, allowMissing: options.staged ?? false }),
  };
}
