import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The licence of each package that has code among the bundled files. */
export function licenceNotices(root, bundledFiles) {
  const folders = new Set(bundledFiles.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  // ajv writes the validators, though none of its own files is bundled.
  const notices = [...folders.add('node_modules/ajv')].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
    const file = readdirSync(join(root, folder)).find((entry) => /^licen[sc]e/i.test(entry));
    const text = file
      ? readFileSync(join(root, folder, file), 'utf8')
          .replaceAll('\r', '')
          .trim()
      : '';
    return `${name} ${version} (${license})\n\n${text}\n`;
  });
  return notices.join(`\n${'-'.repeat(80)}\n\n`);
}
