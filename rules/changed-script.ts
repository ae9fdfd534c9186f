import { canRun, type Capability } from '../src/model/capability.js';
import { type Script, scriptKey } from '../src/model/launch.js';
import { defineRule } from '../src/model/rule.js';
import { changeOf, editedScriptsOf } from '../src/policy/changes.js';
import { quote } from '../src/text/wording.js';
import { startsSomething } from './shared/gate.js';
import { reviewRemedy, whenItRuns } from './shared/gate-wording.js';

function faultOf({ path, task, isRegistryFile }: Script, verb: string, capability: Capability): string {
  const user = capability.label.replace(/^(A|An|The|Server|Inline)\b/, (word) => word.toLowerCase());
  if (isRegistryFile) return `This change ${verb} ${quote(path)}, which decides where ${user} gets its packages.`;
  const script = task === undefined ? quote(path) : `the script ${quote(task)} in ${quote(path)}`;
  if (capability.kind === 'variable') return `This change ${verb} ${script}, which ${user} names.`;
  return `This change ${verb} ${script}, which ${user} runs${whenItRuns(capability)}.`;
}

export default defineRule({
  id: 'changed-script',
  level: 'warning',
  summary: 'A change edits a script that an agent runs, or the registry file of its runner',
  confidence: 'high',
  looksAt: ['servers', 'commands', 'variables'],
  cwe: 494,
  needsBase: true,
  *check(context) {
    const { base, capabilities } = context;
    if (!base) return;
    const reported = new Set<string>();
    for (const capability of capabilities.filter((each) => canRun(each) && !each.file.external)) {
      for (const script of editedScriptsOf(capability, context, base)) {
        // Each file gets its own finding, or an excluded one that names the script could hide it for all.
        const key = `${capability.file.path}\0${scriptKey(script)}`;
        if (reported.has(key)) continue;
        reported.add(key);
        const verb = base.scripts.has(scriptKey(script)) ? 'edits' : 'adds';
        yield {
          at: capability.node,
          subject: [script.path, script.task].join(' ').trim(),
          alsoAbout: script.path,
          message: faultOf(script, verb, capability),
          remedy: reviewRemedy(context, 'that file'),
          yieldsTo: startsSomething(changeOf(capability, context, base)) ? capability.node : undefined,
        };
      }
    }
  },
});
