import { mcpolint, peers, SLOW_RUNS } from '../commands.js';
import { PROJECT_FILES, projects } from '../projects.js';
import { fasterThanPeers, underMegabytes } from '../targets.js';

const PACKAGES = 500;
const FILES_A_PACKAGE = 200;
const MODULES_A_PACKAGE = 10;
const EXTENSIONS = ['ts', 'ts', 'ts', 'tsx', 'js', 'css', 'md', 'json'];

function ordinaryFiles(count) {
  return Object.fromEntries(
    Array.from({ length: count }, (_, index) => {
      const extension = EXTENSIONS[index % EXTENSIONS.length];
      const content = extension === 'json' ? { index } : `/* Part ${index} of the package. */\n`;
      return [`src/module-${index % MODULES_A_PACKAGE}/part-${index}.${extension}`, content];
    }),
  );
}

/** An npm workspace, as that is the only kind of monorepo whose packages claude-code-lint enters. */
export function largeRepository(scratch) {
  const { fileSets, expected } = projects(PACKAGES);
  const sources = ordinaryFiles(FILES_A_PACKAGE - PROJECT_FILES - 1);
  fileSets.forEach((files, index) => {
    const name = `app-${index}`;
    scratch.folder(`large/packages/${name}`, { ...files, ...sources, 'package.json': { name } });
  });
  const cwd = scratch.repository('large', { 'package.json': { private: true, workspaces: ['packages/*'] } });
  return {
    title: '100,000 files, 1,000 of them configuration',
    runs: SLOW_RUNS,
    configurationFiles: expected.files,
    commands: [
      mcpolint({ cwd, expected, targets: [fasterThanPeers(10), underMegabytes(200)] }),
      ...peers(cwd, { isMonorepo: true, hasFaults: true }),
    ],
  };
}
