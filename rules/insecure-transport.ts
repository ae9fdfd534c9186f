import type { Capability } from '../src/model/capability.js';
import type { Assignment, Launch, Step, Word } from '../src/model/launch.js';
import { defineRule, type Report } from '../src/model/rule.js';
import { endpointOf } from '../src/model/server.js';
import { allDefined } from '../src/text/collections.js';
import { addressIn, hostOf, isLoopback, isPrivate } from '../src/text/hosts.js';
import { FETCHER } from '../src/text/programs.js';
import { expand } from '../src/text/references.js';
import { quote } from '../src/text/wording.js';
import { staysLocal, webAddresses } from './shared/addresses.js';
import { commandsOf } from './shared/commands.js';

const OFF = /^(0|false|no|off)$/i;
const ON = /^(1|true|yes|on)$/i;

/** Variables that check certificates unless they are off, such as `NODE_TLS_REJECT_UNAUTHORIZED`. */
const VERIFY_VARIABLE =
  /(REJECT_UNAUTHORIZED|HTTPSVERIFY|STRICT_SSL|(?<!SKIP_|NO_|DISABLE_)((SSL|TLS)_?VERIFY|VERIFY_?(SSL|TLS|CERTS)))$/i;

/** Variables that skip the check when they are on, such as `GIT_SSL_NO_VERIFY`. */
const SKIP_VARIABLE =
  /((SSL|TLS)_(NO|SKIP)_VERIFY|(SKIP|NO|DISABLE)_((SSL|TLS)_VERIFY|VERIFY_(SSL|TLS)|(SSL|TLS)_VERIFICATION)|INSECURE_SKIP_VERIFY|(SSL|TLS)_INSECURE)$/i;

const SKIP_FLAG =
  /^(--(insecure|unsafely-ignore-certificate-errors|allow-insecure-host|no-check-certificate|ignore-certificate-errors|ignore-https-errors|no-verify-ssl|no-strict-ssl|(insecure-)?(skip-tls|tls-skip)-verify)(=true)?|-SkipCertificateCheck)$/;
const VERIFY_FLAG = /^--(strict-ssl|verify-ssl|ssl-verify|tls-verify)$/;
const REGISTRY_FLAG = /^(--registry|-i|--(default-)?index|--(extra-)?index-url|--(add-)?source)$/;

/** curl's `-k`, alone or among other short flags as in `-fsSLk`. */
const CURL_SKIP_FLAG = /^-[fsSLviIgGN#]{0,9}k[a-zA-Z]{0,9}$/;

/** These only search for or print their arguments. */
const TEXT_TOOL = /^(echo|printf|[ef]?grep|rg|sed|awk|jq|test|case|\[\[?)$/;

function cleartext(label: string, { text, node }: Word): Report | undefined {
  if (text.startsWith('https://')) return undefined;
  const url = addressIn(text.replace(/^git\+/, ''));
  if (url?.protocol !== 'http:' && url?.protocol !== 'ws:') return undefined;
  const host = hostOf(url);
  if (isLoopback(host)) return undefined;
  const scheme = url.protocol.slice(0, -1);
  return {
    at: node,
    subject: host,
    variant: text,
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
  if (TEXT_TOOL.test(program)) return undefined;
  for (const [at, { text, node }] of args.entries()) {
    if (!text.startsWith('-')) continue;
    const next = args[at + 1]?.text ?? '';
    const [flag = '', value = next] = text.split('=', 2);
    const skips = SKIP_FLAG.test(text) || (program === 'curl' && CURL_SKIP_FLAG.test(text));
    const turnsOff = VERIFY_FLAG.test(flag) && OFF.test(value);
    if (skips || turnsOff) return staysLocal(args) ? undefined : { text: flag, node };
  }
  return undefined;
}

/** Where a runner gets the code from. */
function sourcesOf({ packages }: Launch): Word[] {
  const options = [...new Set(packages.map((each) => each.options))].flat();
  const registries = options.filter(({ name }) => REGISTRY_FLAG.test(name)).map(({ value }) => value);
  return [...registries, ...packages.flatMap(({ ecosystem, word }) => (ecosystem === 'git' ? word : []))];
}

/** The address of a server, a hook or a marketplace, or the one that a variable steers to. A proxy's is plain by design. */
function addressOf(capability: Capability): Word | undefined {
  if (capability.kind !== 'variable') return endpointOf(capability);
  return /_proxy$/i.test(capability.name) ? undefined : capability.env[0]?.value;
}

/** What a command downloads or posts to. */
function fetchedAddressesOf({ steps }: Launch): Word[] {
  return steps.flatMap(({ program, args }) => (FETCHER.test(program) ? webAddresses(args) : []));
}

export default defineRule({
  id: 'insecure-transport',
  level: 'error',
  summary: 'Traffic is unencrypted, or TLS certificates go unchecked',
  confidence: 'high',
  looksAt: ['servers', 'commands', 'variables', 'plugins', 'settings'],
  cwe: 319,
  *check(context) {
    for (const capability of context.capabilities) {
      const { label, launch } = capability;
      const sources = allDefined([addressOf(capability), ...(launch.bridge?.signInUrls ?? []), ...sourcesOf(launch)]);
      yield* allDefined(sources.map((address) => cleartext(label, address)));
      for (const address of fetchedAddressesOf(launch)) {
        const report = cleartext(label, address);
        if (report) yield { ...report, part: address.text, level: 'warning' };
      }
    }
    for (const { label, server, launch, env } of commandsOf(context)) {
      const variables = env.filter(disablesChecks).map(({ name, value }) => ({ text: name, node: value.node }));
      const flags = allDefined(launch.steps.map(skippingFlag));
      for (const { text, node } of [...variables, ...flags]) {
        yield {
          at: node,
          part: text,
          server,
          subject: text,
          variant: '',
          message: `${label} turns off TLS certificate checks with ${quote(text)}.`,
          remedy:
            "Remove it, and have each machine trust your own authority, as NODE_EXTRA_CA_CERTS in the user's environment does.",
        };
      }
    }
  },
});
