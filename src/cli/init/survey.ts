import { dirname, resolve } from 'node:path';
import { ScanError } from '../../model/error.js';
import { ROLES } from '../../model/roles.js';
import { eachChecked } from '../../pipeline.js';
import { relativePath } from '../../source/disk.js';
import { leavesRepository } from '../../source/tree.js';
import { baseName } from '../../text/paths.js';
import { policyNames } from './guarded-patterns.js';
import type { PolicyPlace } from './policy-places.js';

/** Reads the policy as a scan would, and throws where a scan would. Returns the repository's paths that bear it. */
export async function surveyPolicy(root: string, places: readonly PolicyPlace[]): Promise<string[]> {
  const namedBy = (wanted: PolicyPlace['option']): string[] =>
    places.filter(({ option }) => option === wanted).map(({ local }) => resolve(root, local));
  const managed = namedBy('managed');
  const [config] = namedBy('config');
  const names = policyNames();
  const paths: string[] = [];

  const failures = await eachChecked(
    { cwd: root, managed, config },
    () => false,
    async ({ repository, target, overLimit }, { trees: { head } }) => {
      if (target.root !== root || !head) return;
      if (overLimit) throw new ScanError('the repository exceeds a limit, so its policy is unknown: run "mcpolint"');
      const configured = repository.configuration.flatMap((layer) => {
        const folder = layer.organisation && config ? dirname(config) : root;
        return layer.managed.map(({ value }) => resolve(folder, value.replaceAll('\\', '/')));
      });
      const found = [
        ...[...places.map(({ local }) => resolve(root, local)), ...configured].map((path) => relativePath(root, path)),
        ...repository.files.filter(({ role }) => ROLES[role].isPolicy).map(({ path }) => path),
        // A folder that such a link leads to may hold no policy yet, but a change could put some there.
        ...head.pathsWhere((path) => names.includes(baseName(path).toLowerCase()) && head.mayBeFolder(path)),
      ];
      // A pull request changes a submodule's files by moving the submodule, so that is the path to guard.
      for (const path of found.filter((each) => !leavesRepository(each))) {
        const submodule = await head.submoduleAround(path);
        paths.push(path, ...(submodule ? [submodule.path, '.gitmodules'] : []));
      }
    },
  );
  if (failures.length > 0) throw new ScanError(failures.join('; '));
  return paths;
}
