import { evenIfIncomplete } from '../model/error.js';
import { renderServersJson, renderServersText, serverClosingLines } from '../report/servers.js';
import { listServers } from '../scan.js';
import type { Arguments } from './arguments.js';
import { deliver, exitCodeAfter, styleFor, tell, withProgress } from './output.js';

export async function serversCommand(args: Arguments): Promise<number> {
  const options = {
    paths: args.operands,
    managed: args.list('managed'),
    config: args.text('config'),
    repositoryConfig: !args.isNegated('config'),
  };
  const { result, failures } = await withProgress((onProgress) =>
    evenIfIncomplete(listServers({ ...options, onProgress })),
  );
  const format = args.text('format');
  if (format === 'text') await deliver(args, renderServersText(result, await styleFor(args)));
  else {
    await deliver(
      args,
      format === 'json' ? renderServersJson(result) : (await import('../report/cyclonedx.js')).renderCycloneDx(result),
    );
    tell(...serverClosingLines(result));
  }
  return exitCodeAfter(failures, 0);
}
