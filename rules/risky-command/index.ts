import type { Launch } from '../../src/model/launch.js';
import { defineRule } from '../../src/model/rule.js';
import { allDefined } from '../../src/text/collections.js';
import { type Command, commandsOf } from '../shared/commands.js';
import { containerRisk } from './containers.js';
import { downloadRisks } from './downloads.js';
import { folderRisks } from './folders.js';
import { loaderRisk, searchPathRisk } from './loaders.js';
import type { Risk } from './risk.js';

function elevationRisk({ elevation: word }: Launch): Risk | undefined {
  return (
    word && { word, level: 'error', what: 'runs as root or another user', remedy: 'Run it as the user, without sudo.' }
  );
}

function risksOf({ server, launch, env, declaredEnv }: Command): Risk[] {
  const containerOptions = launch.packages.flatMap(({ ecosystem, options }) => (ecosystem === 'oci' ? options : []));
  const startsServer = launch === server?.launch;
  return allDefined([
    ...downloadRisks(launch),
    elevationRisk(launch),
    ...containerOptions.map(containerRisk),
    ...(startsServer ? folderRisks(launch, env) : []),
    ...env.map(loaderRisk),
    ...declaredEnv.map(searchPathRisk),
  ]);
}

export default defineRule({
  id: 'risky-command',
  level: 'error',
  summary: 'A server or a command runs downloaded code or takes more of the machine than it needs',
  confidence: 'medium',
  looksAt: ['servers', 'commands', 'variables', 'settings'],
  cwe: 250,
  forbidsWaking: true,
  *check(context) {
    for (const command of commandsOf(context)) {
      const { label, server, launch } = command;
      if (launch.unreadAt) {
        const message = `${label} holds shell text that is too long or nests too deeply to be checked.`;
        yield { at: launch.unreadAt.node, server, unread: true, message, remedy: 'Commit it as a script.' };
      }
      for (const { word, level, what, remedy, restatesVariable } of risksOf(command)) {
        const yieldsTo = restatesVariable && level === 'warning' ? word.node : undefined;
        const message = `${label} ${what}.`;
        yield { at: word.node, part: word.text, server, subject: what, level, message, remedy, yieldsTo };
      }
    }
  },
});
