import { isUnder } from '../../src/text/hosts.js';
import { vendorDomainsOf } from '../shared/vendor-credentials.js';

/** As in `gitlab.example.com`. `github.com.example.net` is no such host. */
const PRODUCT_HOST = /^(?<product>github|gitlab|sentry|supabase)\.(?!(com|io|dev|co)\.)/;
const GITLAB_API_PATH = '/api/v4/';

/** Customers host some products themselves, usually under the product's name. */
export function looksSelfHosted(variable: string, { hostname, pathname }: URL): boolean {
  // A Space is often the user's own, and a private one asks for this token. Its owner can still read the token.
  if (isUnder(hostname, 'hf.space')) return vendorDomainsOf(variable)?.includes('huggingface.co') ?? false;
  const product = pathname.startsWith(GITLAB_API_PATH) ? 'gitlab' : PRODUCT_HOST.exec(hostname)?.groups?.product;
  return vendorDomainsOf(variable)?.some((domain) => domain.startsWith(`${product}.`)) ?? false;
}
