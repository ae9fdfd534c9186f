/** Domains under which anyone can get a name of their own. */
const SHARED_DOMAINS = `
  appspot.com azurecontainerapps.io azurewebsites.net cloudfront.net cloudfunctions.net deno.dev duckdns.org
  fastmcp.app firebaseapp.com fly.dev github.io gitlab.io glitch.me herokuapp.com hf.space loca.lt modal.run
  netlify.app ngrok-free.app ngrok-free.dev ngrok.app ngrok.io nip.io onrender.com pages.dev railway.app
  up.railway.app replit.app run.app a.run.app sslip.io supabase.co trycloudflare.com val.run vercel.app web.app
  workers.dev`;

/** The same for a cloud's domains, where a service and a region can come between. */
const SHARED_CLOUD = /^((execute-api|lambda-url|s3)\.)?([a-z]{2}-[a-z]+-\d\.)?(amazonaws\.com|on\.aws)$/;

/** A country's public suffix, such as `co.uk`. */
const SECOND_LEVEL = /^(co|com|org|net|ac|or|ne)\.[a-z]{2}$/;
const UNREGISTRABLE = /^(localhost|local|internal|test|invalid|example|corp|lan|home)$/;

/** Whether a stranger can come by a host that the pattern matches. */
export function admitsStrangers(hostPattern: string): boolean {
  if (!hostPattern.includes('*')) return false;
  const labels = hostPattern.split('.');
  const lastStarred = labels.findLastIndex((label) => label.includes('*'));
  const fixedLabels = labels.slice(lastStarred + 1);
  const domain = fixedLabels.join('.');
  if (fixedLabels.length < 2) return !UNREGISTRABLE.test(domain);
  return SECOND_LEVEL.test(domain) || SHARED_CLOUD.test(domain) || SHARED_DOMAINS.split(/\s+/).includes(domain);
}
