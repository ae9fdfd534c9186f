import { evenIfIncomplete } from '../model/error.js';
import type { ServerListing } from '../model/finding.js';
import { renderServersJson, renderServersText, serverClosingLines } from '../report/servers.js';
import { listServers } from '../scan.js';
import type { Invocation } from './arguments.js';
import { deliver, exitCodeAfter, styleFor, tell, withProgress } from './output.js';

async function renderListing(listing: ServerListing, invocation: Invocation<'servers'>): Promise<string> {
  switch (invocation.options.format) {
    case 'text':
      return renderServersText(listing, await styleFor(invocation));
    case 'json':
      return renderServersJson(listing);
    case 'cyclonedx':
      return (await import('../report/cyclonedx.js')).renderCycloneDx(listing);
  }
}

export async function serversCommand(invocation: Invocation<'servers'>): Promise<number> {
  const { operands: paths, options, negated } = invocation;
  const scanOptions = {
    paths,
    managed: options.managed,
    config: options.config,
    repositoryConfig: !negated.has('config'),
  };
  const { result, failures } = await withProgress((onProgress) =>
    evenIfIncomplete(listServers({ ...scanOptions, onProgress })),
  );
  await deliver(invocation, await renderListing(result, invocation));
  if (options.format !== 'text') tell(...serverClosingLines(result));
  return exitCodeAfter(failures, 0);
}
