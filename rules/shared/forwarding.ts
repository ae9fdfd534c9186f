import { isLoopback, isUnder } from '../../src/model/hosts.js';
import { CREDENTIAL_HOSTS } from '../tables/credentials.js';

/** Whether the variable is a well-known credential, and the host is known and is neither its vendor's nor this machine. */
export function isForeignHost(variable: string, host: string): boolean {
  const domains = CREDENTIAL_HOSTS.get(variable);
  return (
    domains !== undefined &&
    /^[^${]+$/.test(host) &&
    !isLoopback(host) &&
    !domains.some((domain) => isUnder(host, domain))
  );
}
