import type { PolicyEntry, PolicyList } from '../../src/model/settings.js';
import { listIndexOf } from '../../src/policy/list-index.js';
import { cached, firstOf } from '../../src/text/collections.js';
import { hostOf, isLoopback, parseUrl } from '../../src/text/hosts.js';
import type { Variables } from '../../src/text/references.js';
import { SERVER_SCHEME } from '../shared/dead-url-patterns.js';

/** The host and the path, with the port only on this machine. */
function destinationOf(url: URL | undefined): string | undefined {
  if (!url) return undefined;
  const host = isLoopback(hostOf(url)) ? url.host : hostOf(url);
  return host + url.pathname.replace(/\/$/, '');
}

const bridged = new WeakMap<PolicyList, Map<string | undefined, PolicyEntry[]>>();

/** A denied bridge command means its address, however that is reached. */
function bridgeEntries(list: PolicyList): Map<string | undefined, PolicyEntry[]> {
  return cached(bridged, list, () =>
    Map.groupBy(list.entries, ({ matcher }) => {
      const address = matcher.kind === 'serverCommand' ? matcher.launch.bridge?.url.text : undefined;
      return address === undefined ? undefined : destinationOf(parseUrl(address));
    }),
  );
}

/** The entry that plainly means this address. On this machine another port is another service; elsewhere it isn't. */
export function urlEntryMeaning(lists: readonly PolicyList[], url: URL, variables: Variables): PolicyEntry | undefined {
  const isLocal = isLoopback(hostOf(url));
  return firstOf(lists, (list) => {
    const index = listIndexOf(list, variables);
    // An entry for a whole scheme, such as `http://*`, is about that scheme and not about a host.
    const onAnyPortOrScheme = (): PolicyEntry | undefined =>
      index.findUrl(
        url,
        (pattern) =>
          SERVER_SCHEME.test(pattern.scheme ?? '') && /[^*.]/.test(pattern.host ?? '') && pattern.matchesPlace(url),
      );
    return (
      index.byTarget({ address: url.href, url }) ??
      (isLocal ? undefined : onAnyPortOrScheme()) ??
      bridgeEntries(list).get(destinationOf(url))?.[0]
    );
  });
}
