import { table } from '../shared/markdown.js';
import { POLICY_CASES } from './cases/policy.js';
import { SECRET } from './set.js';

const isSecret = ({ fault, violating }) => fault === SECRET && violating;
const wasReported = ({ reported }) => reported;

/** A column: of the cases that `among` picks, how many `counted` does. */
const share =
  (among, counted = wasReported) =>
  ({ outcomes }) => {
    const cases = outcomes.filter(among);
    return `${cases.filter(counted).length}/${cases.length}`;
  };

const columnsFor = (names, column) => Object.fromEntries(names.map(column));

/** `results` holds a { label, outcomes } for each tool. */
export function report(results) {
  const Tool = ({ label }) => label;
  const secrets = {
    Tool,
    Found: share(isSecret),
    'Vendor formats': share(({ group }) => group === 'vendor format'),
    Opaque: share(({ group }) => group === 'opaque'),
    'False alarms': share(({ group }) => group === 'look-alike'),
    ...columnsFor(['text', 'JSON', 'SARIF'], (format) => [
      `Leaked in ${format}`,
      share(isSecret, ({ leaks }) => leaks.includes(format)),
    ]),
  };
  const policy = {
    Tool,
    Found: share(({ fault, violating }) => fault !== SECRET && violating),
    'False alarms': share(({ fault, violating }) => fault !== SECRET && !violating),
    ...columnsFor(Object.keys(POLICY_CASES), (name) => [name, share((item) => item.fault === name && item.violating)]),
  };
  return `### Secrets\n\n${table(secrets, results)}\n### Policy\n\n${table(policy, results)}`;
}

function mistakesIn({ violating, reported, leaks }) {
  return [
    ...(violating === reported ? [] : [violating ? 'missed' : 'false alarm']),
    ...(leaks.length > 0 ? [`leaked in ${leaks.join(', ')}`] : []),
  ];
}

function oneLine(content) {
  return (typeof content === 'string' ? content : JSON.stringify(content)).replace(/\s+/g, ' ').trim();
}

export function listMistakes({ label, outcomes }) {
  const items = outcomes
    .filter((outcome) => mistakesIn(outcome).length > 0)
    .flatMap((outcome) => [
      `- ${outcome.id}, ${outcome.group}, ${outcome.name}: ${mistakesIn(outcome).join('; ')}`,
      ...Object.entries(outcome.files).map(([path, content]) => `  - ${path}: \`${oneLine(content)}\``),
    ]);
  return `### What ${label} got wrong\n\n${items.join('\n') || 'Nothing.'}\n`;
}
