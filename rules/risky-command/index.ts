import type { Launch } from '../../src/model/launch.js';
import { defineRule } from '../../src/model/rule.js';
import { allDefined } from '../../src/text/collections.js';
import { commandsOf } from '../shared/commands.js';
import { containerRisk } from './containers.js';
import { downloadRisks } from './downloads.js';
import { folderRisks } from './folders.js';
import { loaderRisk } from './loaders.js';
import type { Risk } from './risk.js';

function elevationRisk({ elevation: word }: Launch): Risk | undefined {
  return (
    word && { word, level: 'error', what: 'runs as root or another user', remedy: 'Run it as the user, without sudo.' }
  );
}

export default defineRule({
  id: 'risky-command',
  level: 'error',
  summary: 'A server, hook or helper runs downloaded code or takes more of the machine than it needs',
  confidence: 'medium',
  looksAt: ['servers', 'commands', 'settings'],
  cwe: 250,
  forbidsWaking: true,
  *check(context) {
    for (const { label, server, launch, env } of commandsOf(context)) {
      if (launch.tooDeep) {
        const message = `${label} holds shell text that is too long or nests too deeply to be checked.`;
        yield { at: launch.tooDeep.node, server, unread: true, message, remedy: 'Commit it as a script.' };
      }
      const risks = allDefined([
        ...downloadRisks(launch),
        elevationRisk(launch),
        ...launch.packages.flatMap(({ ecosystem, options }) => (ecosystem === 'oci' ? options.map(containerRisk) : [])),
        ...(launch === server?.launch ? folderRisks(launch, env) : []),
        ...env.map(loaderRisk),
      ]);
      for (const { word, level, what, remedy } of risks) {
        yield { at: word.node, part: word.text, server, subject: what, level, message: `${label} ${what}.`, remedy };
      }
    }
  },
});
