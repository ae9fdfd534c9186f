// VS Code's tasks that run when the folder opens, and those that they depend on. Other tasks wait for a person.
import { get, getText, isText, itemsOf, type Node, nodesAt, type Text, textsOf } from '../../model/document.js';
import type { Declarations } from '../../model/repository.js';
import { allDefined, firstOf } from '../../text/collections.js';
import { quote } from '../../text/wording.js';
import { addCommand, type CommandText, type Origin } from '../collector.js';
import { describeClient } from '../description.js';
import { assignmentsOf } from '../entry.js';
import { vscode } from './vscode.js';

const SYSTEMS = ['windows', 'osx', 'linux'];
const AUTOMATIC = /^(folderOpen|worktreeCreated)$/i;

/** A workspace file keeps under "tasks" what is the whole of `tasks.json`. */
function configurationIn(root: Node): Node {
  const nested = get(root, 'tasks');
  return nested?.type === 'object' ? nested : root;
}

/** The names by which other tasks can refer to it. A reference is a label, or an object like the task itself. */
function labelsOf(task: Node): string[] {
  if (isText(task)) return [task.value];
  const labels = nodesAt(task, ['label', 'taskName', 'identifier']).filter(isText);
  const [provided] = nodesAt(task, ['script', 'task']).filter(isText);
  const providedLabel = provided && `${getText(task, 'type')?.value}: ${provided.value}`;
  return allDefined([...labels.map(({ value }) => value), providedLabel]);
}

/** A reference to a task that an extension provides, such as "npm: build", stands for that task. */
function automaticTasks(root: Node): Node[] {
  const configuration = configurationIn(root);
  const tasks = [configuration, ...nodesAt(configuration, SYSTEMS)].flatMap((part) => itemsOf(get(part, 'tasks')));
  const labelled = tasks.flatMap((task) => labelsOf(task).map((label) => ({ label, task })));
  const byLabel = Map.groupBy(labelled, ({ label }) => label);
  const followed = new Set<string>();
  const reached = new Set(tasks.filter((task) => AUTOMATIC.test(getText(task, 'runOptions', 'runOn')?.value ?? '')));
  for (const task of reached) {
    const dependencies = nodesAt(task, ['dependsOn']).flatMap((node) => (node.type === 'array' ? node.children : node));
    for (const dependency of dependencies) {
      for (const label of labelsOf(dependency).filter((each) => !followed.has(each))) {
        followed.add(label);
        for (const named of byLabel.get(label) ?? [{ task: dependency }]) reached.add(named.task);
      }
    }
  }
  return [...reached];
}

/** A command or an argument is a string, a list of strings, or either of them under "value". */
function piecesOf(node: Node | undefined): Text[] {
  return textsOf(get(node, 'value') ?? node);
}

/** The call that an extension makes for a task of its own type. */
function providedCall(task: Node): Text[] {
  const [node] = (isText(task) ? [task] : nodesAt(task, ['script', 'task'])).filter(isText);
  const [provider, name] = isText(task) ? task.value.split(': ') : [getText(task, 'type')?.value, node?.value];
  if (!node || !provider || !name) return [];
  const words = provider === 'npm' ? [provider, 'run', name] : [provider, name];
  return words.map((value) => ({ ...node, value }));
}

/** `layers` are the places where a task's settings can stand, the strongest first. */
function addVariant(found: Declarations, origin: Origin, task: Node, layers: Node[], seen: Set<string>): void {
  const first = (path: string): Node | undefined => firstOf(layers, (layer) => nodesAt(layer, [path])[0]);
  const provided = providedCall(task);
  const command = piecesOf(first('command'));
  const own = [...command, ...itemsOf(command.length > 0 ? first('args') : undefined).flatMap(piecesOf)];
  const isShell = first('type')?.value === 'shell' || first('isShellCommand')?.value === true;
  const executable = textsOf(first('options.shell.executable'));
  const shell = executable.length > 0 ? [...executable, ...textsOf(first('options.shell.args'))] : [];
  if (provided.length + own.length + shell.length === 0) return;
  const env = layers.flatMap((layer) => assignmentsOf(get(layer, 'options', 'env')));
  const [cwd] = textsOf(first('options.cwd') ?? (provided.length > 0 ? get(task, 'path') : undefined));
  const name = labelsOf(task)[0] ?? 'task';
  const texts: CommandText[] = [
    { words: provided },
    { words: own, dialect: isShell ? 'posix' : undefined },
    { words: shell },
  ];
  for (const text of texts) {
    const identity = [...text.words, ...env.map(({ value }) => value.node), cwd].map((node) => node?.start).join();
    if (seen.has(identity)) continue;
    seen.add(identity);
    const label = `The task ${quote(name)}`;
    addCommand(found, origin, text, { form: 'task', name, label, occasion: 'when the folder opens', env, cwd });
  }
}

function taskSectionsIn(root: Node): Node[] {
  const tasks = automaticTasks(root);
  const defaults = nodesAt(configurationIn(root), ['command', 'args', 'options', ...SYSTEMS]);
  return tasks.length > 0 ? [...tasks, ...defaults] : [];
}

export const vscodeTasks = describeClient({
  ...vscode,
  files: ['.vscode/tasks.json'],
  serversAt: [],
  telltale: /folderOpen/i,
  sectionsIn: taskSectionsIn,
  readMore(found, origin) {
    const { root } = origin.file.document;
    const configuration = configurationIn(root);
    for (const task of automaticTasks(root)) {
      const seen = new Set<string>();
      for (const system of SYSTEMS) {
        const layers = allDefined([get(task, system), task, get(configuration, system), configuration]);
        addVariant(found, origin, task, layers, seen);
      }
    }
  },
});

export const vscodeWorkspace = describeClient({
  ...vscodeTasks,
  files: ['*.code-workspace'],
  serversAt: [
    ['settings', 'mcp', 'servers'],
    ['settings', 'mcp.servers'],
  ],
  telltale: /folderOpen|"mcp/i,
  sectionsIn(root) {
    const servers = ['mcp', 'mcp.servers'].map((key) => get(root, 'settings', key));
    return [...allDefined(servers), ...taskSectionsIn(root)];
  },
});
