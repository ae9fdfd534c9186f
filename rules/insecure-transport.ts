import { hostOf, isLoopback, isPrivate, parseUrl } from '../src/model/hosts.js';
import type { Assignment, Step, Word } from '../src/model/launch.js';
import { defineRule, type Report } from '../src/model/rule.js';
import { endpointOf } from '../src/model/server.js';
import { expand } from '../src/model/variables.js';
import { quote } from '../src/model/wording.js';
import { commandsOf, urlsIn } from './shared/commands.js';

const OFF = /^(0|false|no|off)$/i;
const ON = /^(1|true|yes|on)$/i;
const VERIFY_VARIABLE =
  /(REJECT_UNAUTHORIZED|HTTPSVERIFY|STRICT_SSL|(?<!SKIP_|NO_|DISABLE_)((SSL|TLS)_?VERIFY|VERIFY_?(SSL|TLS|CERTS)))$/i;
const SKIP_VARIABLE =
  /((SSL|TLS)_(NO|SKIP)_VERIFY|(SKIP|NO|DISABLE)_((SSL|TLS)_VERIFY|VERIFY_(SSL|TLS)|(SSL|TLS)_VERIFICATION)|INSECURE_SKIP_VERIFY|(SSL|TLS)_INSECURE)$/i;
const SKIP_FLAG =
  /^(--(insecure|no-check-certificate|ignore-certificate-errors|ignore-https-errors|no-verify-ssl|no-strict-ssl|(insecure-)?(skip-tls|tls-skip)-verify)(=true)?|--(strict-ssl|verify-ssl|tls-verify)=false|-SkipCertificateCheck)$/;

function cleartext(label: string, { text, node }: Word): Report | undefined {
  const url = parseUrl(expand(text));
  if (url?.protocol !== 'http:' && url?.protocol !== 'ws:') return undefined;
  const host = hostOf(url);
  if (isLoopback(host) || /[${]/.test(host)) return undefined;
  const scheme = url.protocol.slice(0, -1);
  return {
    at: node,
    subject: host,
    level: isPrivate(host) ? 'warning' : 'error',
    message: `${label} reaches ${quote(host)} over ${scheme}, where anyone on the way can read and alter the traffic.`,
    remedy: `Use ${scheme}s.`,
  };
}

function disablesChecks({ name, value }: Assignment): boolean {
  const text = expand(value.text).trim();
  return (OFF.test(text) && VERIFY_VARIABLE.test(name)) || (ON.test(text) && SKIP_VARIABLE.test(name));
}

function skippingFlag({ program, args }: Step): Word | undefined {
  const hosts = urlsIn(args).map(({ url }) => hostOf(url));
  if (hosts.length > 0 && hosts.every(isLoopback)) return undefined;
  return args.find(
    ({ text }) => SKIP_FLAG.test(text) || (program === 'curl' && /^-[fsSLvi]*k[fsSLviXHdo]*$/.test(text)),
  );
}

export default defineRule({
  id: 'insecure-transport',
  level: 'error',
  summary: 'Traffic is unencrypted, or TLS certificates go unchecked',
  cwe: 319,
  *check(context) {
    for (const server of context.servers) {
      const endpoint = endpointOf(server);
      const report = endpoint && cleartext(`Server ${quote(server.name)}`, endpoint);
      if (report) yield { ...report, server };
    }
    for (const node of context.hookUrls) {
      const report = cleartext('A hook', { text: node.value, node });
      if (report) yield report;
    }
    for (const { label, server, launch, env } of commandsOf(context)) {
      const variables = env.filter(disablesChecks).map(({ name, value }) => ({ text: name, node: value.node }));
      for (const { text, node } of [
        ...variables,
        ...(launch?.steps ?? []).flatMap((step) => skippingFlag(step) ?? []),
      ]) {
        yield {
          at: node,
          part: text,
          server,
          subject: text,
          message: `${label} turns off TLS certificate checks with ${quote(text)}.`,
          remedy: 'Remove it, and trust your own authority instead, as NODE_EXTRA_CA_CERTS does.',
        };
      }
    }
  },
});
