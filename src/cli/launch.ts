// This becomes dist/cli.js, a CommonJS file. It is compiled on every run, so the command itself lies in a chunk.
import { join } from 'node:path';
import { runThroughCache } from './code-cache.js';
import { isNodeTooOld, leaveOldNode } from './old-node.js';

if (isNodeTooOld()) process.exitCode = leaveOldNode();
else runThroughCache(join(__dirname, 'chunks', 'command.js'), process.argv.slice(2), require);
