import type { ServerListing, ServerSummary, Status } from '../model/finding.js';
import { visible } from '../text/wording.js';
import { inertJson, locationText, withoutWorkflowCommands } from './inert.js';
import type { Style } from './style.js';
import { readCounts } from './summary.js';

const PAINTS: Record<Status, keyof Style> = {
  loads: 'good',
  asks: 'warning',
  rejected: 'faint',
  blocked: 'error',
  invalid: 'error',
  shadowed: 'faint',
  unknown: 'faint',
};
const STATUS_WIDTH = 9;

function row({ name, status, transport, target, reason, decidedBy }: ServerSummary, style: Style): string {
  const why = `${reason}${decidedBy ? ` (${locationText(decidedBy)})` : ''}`;
  return `  ${style[PAINTS[status]](status.padEnd(STATUS_WIDTH))}${style.strong(visible(name))}  ${transport}  ${visible(target)}\n  ${' '.repeat(STATUS_WIDTH)}${style.faint(why)}\n`;
}

export function serverClosingLines({ servers, notices, files }: ServerListing): string[] {
  const statuses = [...Map.groupBy(servers, ({ status }) => status)].map(
    ([status, group]) => `${group.length} ${status}`,
  );
  return [
    ...notices,
    `${readCounts({ files, servers: servers.length })}${statuses.length > 0 ? `: ${statuses.join(', ')}` : ''}.`,
  ];
}

export function renderServersText(result: ServerListing, style: Style): string {
  const files = [...Map.groupBy(result.servers, ({ file }) => file)].map(
    ([file, servers]) => `${style.strong(visible(file))}\n${servers.map((server) => row(server, style)).join('')}`,
  );
  return withoutWorkflowCommands(`${[...files, ...serverClosingLines(result)].join('\n')}\n`);
}

export function renderServersJson({ servers, notices }: ServerListing): string {
  return inertJson({ servers, notices });
}
