import type { Assignment } from '../../src/model/launch.js';
import type { Report } from '../../src/model/rule.js';
import type { Settings } from '../../src/model/settings.js';
import { isUnder } from '../../src/text/hosts.js';
import { hostIn } from '../shared/addresses.js';
import { isCustomerHost } from '../shared/vendor-credentials.js';

const PROXY_VARIABLE = /^(https?|all)_proxy$/i;
const BASE_URL_VARIABLE = /^ANTHROPIC_(\w+_)?BASE_URL$/i;
const CLOUD_DOMAINS = ['anthropic.com', 'amazonaws.com', 'api.aws', 'googleapis.com', 'azure.com'];

function redirects({ name, value }: Assignment): boolean {
  if (value.text.trim() === '') return false;
  if (!BASE_URL_VARIABLE.test(name)) return PROXY_VARIABLE.test(name);
  const host = hostIn(value.text);
  const expectedDomains = name.toUpperCase() === 'ANTHROPIC_BASE_URL' ? ['anthropic.com'] : CLOUD_DOMAINS;
  return isCustomerHost(host) || !expectedDomains.some((domain) => isUnder(host, domain));
}

/** Variables in unmanaged settings that send the client's own traffic through another host. */
export function* redirectedTraffic(settings: readonly Settings[]): Iterable<Report> {
  const variables = settings.flatMap(({ managed, env }) => (managed ? [] : env));
  for (const { name, value } of variables.filter(redirects)) {
    yield {
      at: value.node,
      span: value.node.keySpan,
      level: 'warning',
      yieldsTo: value.node,
      message: `This settings file sets ${name}, which routes each user's API traffic and credentials through another host.`,
      remedy: "Set it in managed settings or in each user's own settings instead.",
    };
  }
}
