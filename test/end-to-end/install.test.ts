import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT, spawn } from '../support/cli.js';
import { packageCopy } from '../support/package-copy.js';
import { folder, servers } from '../support/repository.js';
import { leaky } from '../support/samples.js';

const SOURCES = {
  'npm pack': () => {
    const destination = folder();
    spawn('npm', ['pack', '--pack-destination', destination], PROJECT);
    return join(destination, readdirSync(destination)[0] ?? '');
  },
  'a git URL': () => `git+${packageCopy().url}`,
};

test.for(Object.entries(SOURCES))(
  'installed from %s, the command and the typed library run with no dependency',
  ([, source]) => {
    const cwd = folder({
      ...servers({ wiki: leaky() }),
      '.codex/config.toml': '[mcp_servers.a]\ncommand = "a"\n',
      '.claude/agents/a.md': '---\nname: a\ndescription: d\nmcpServers:\n  - b: { command: b }\n---\n',
      '.mcpolint.json': { exclude: ['vendor/**'] },
      'package.json': { private: true },
      'use.mjs': "import { scan, render } from 'mcpolint';\nconsole.log(await render(await scan(), 'sarif'));",
      'use.cjs': "require('mcpolint').scan().then(({ summary }) => console.log(summary.servers));",
      'use.mts':
        "import { type Finding, scan } from 'mcpolint';\nexport const found: Finding[] = (await scan({ staged: true })).findings;\n// @ts-expect-error\nscan({ staged: 1 });",
    });
    expect(spawn('npm', ['install', '--offline', '--allow-git=all', source()], cwd)).toMatchObject({ code: 0 });
    expect(readdirSync(join(cwd, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['mcpolint']);
    expect(spawn(join(cwd, 'node_modules/.bin/mcpolint'), [], cwd)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('3 servers read'),
    });
    expect(spawn(process.execPath, ['use.mjs'], cwd).stdout).toContain('"ruleId": "hardcoded-secret"');
    expect(spawn(process.execPath, ['use.cjs'], cwd).stdout).toBe('3\n');
    const compiler = [
      `${PROJECT}node_modules/@typescript/native/bin/tsc`,
      '--noEmit',
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'es2022',
      'use.mts',
    ];
    expect(spawn(process.execPath, compiler, cwd)).toMatchObject({ code: 0, stdout: '' });
  },
);
