import { fileURLToPath } from 'node:url';
import { LIBRARY } from '../../shared/product.js';
import { mcpolint, peers, QUICK_RUNS, summaryCheck } from '../commands.js';
import { CLEAN_SERVER_COUNT, FAULTY_SERVER_COUNT, FAULTY_SERVERS, project, PROJECT_FILES } from '../projects.js';
import { fasterThanPeers, timesBareNode } from '../targets.js';

const LIBRARY_USER = fileURLToPath(new URL('../library-user.cjs', import.meta.url));

function oneProject(title, cwd, { status, servers }) {
  const expected = { status, files: PROJECT_FILES, servers };
  const targets = [timesBareNode(2.5), fasterThanPeers(3)];
  return {
    title,
    runs: QUICK_RUNS,
    configurationFiles: PROJECT_FILES,
    commands: [
      mcpolint({ cwd, expected, targets }),
      mcpolint({ args: ['--format', 'sarif'], cwd, expected, targets }),
      { label: '`scan()`', args: [LIBRARY_USER, LIBRARY], cwd, didTheWork: summaryCheck(expected), targets },
      ...peers(cwd, { isMonorepo: false, hasFaults: status === 1 }),
    ],
  };
}

export function faultyProject(scratch) {
  const cwd = scratch.repository('findings', project(FAULTY_SERVERS));
  const servers = CLEAN_SERVER_COUNT + FAULTY_SERVER_COUNT;
  return oneProject('One `.mcp.json` with settings, and a few findings', cwd, { status: 1, servers });
}

export function cleanProject(scratch) {
  const cwd = scratch.repository('clean', project());
  return oneProject('One `.mcp.json` with settings, and no findings', cwd, { status: 0, servers: CLEAN_SERVER_COUNT });
}
