import type { Repository } from '../../src/model/repository.js';
import type { Secret } from '../../src/model/secret.js';
import type { Server } from '../../src/model/server.js';
import { cached } from '../../src/text/collections.js';
import { referencesIn } from '../../src/text/references.js';
import { vendorDomainsOf } from '../shared/vendor-credentials.js';

const VARIABLE_NAME = /^[A-Z_][A-Z0-9_]{0,99}$/;
const GENERIC_NAME = /^(API_?|ACCESS_|AUTH_)?(KEY|TOKEN|SECRET|PASSWORD)$/;

/** Empty for text that could itself be a secret, which masking would not know in its new spelling. */
function upperSnake(text: string): string {
  if (text.length > 60 || /[a-z\d]{20}/i.test(text)) return '';
  return text
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .toUpperCase()
    .replace(/[^A-Z0-9]+/g, '_')
    .replace(/^[_\d]+|_$/g, '');
}

function variableFor({ name = '', kind, node }: Secret, server: Server): string {
  const isVariableAlready = node.parent?.key?.startsWith('env') && name === node.key && VARIABLE_NAME.test(name);
  if (isVariableAlready) return name;
  const given = /authorization/i.test(name) ? '' : upperSnake(name).replace(/^X_/, '');
  const fallback = kind.includes('password') ? 'PASSWORD' : 'TOKEN';
  const stem = given || fallback;
  const variable = GENERIC_NAME.test(stem) ? `${upperSnake(server.node.key ?? '') || 'MCP'}_${stem}` : stem;
  // A well-known name would pick up the user's general credential, or read as empty.
  return vendorDomainsOf(variable) ? `MCP_${variable}` : variable;
}

/** The variable whose default the secret is, as in `${NAME:-secret}`. */
function variableAround({ reference, node }: Secret): string | undefined {
  const text = reference ? node.document.text.slice(reference.start, reference.end) : '';
  return /^\$\{(?<name>\w{1,100}):-/.exec(text)?.groups?.name;
}

/** Variables that the repository refers to or sets. Each may already stand for some other secret. */
function variablesInUse({ files, settings }: Repository): Set<string> {
  const references = files.flatMap(({ document }) => referencesIn(document.text.slice(0, document.end)));
  return new Set([...references, ...settings.flatMap(({ env }) => env)].map(({ name }) => name));
}

/** Chooses the variable that replaces each secret. Two different secrets never end up behind one variable. */
export class VariableNames {
  private inUse?: Set<string>;
  private readonly given = new Set<string>();
  private readonly bySecret = new Map<string, string>();
  private readonly lastNumbers = new Map<string, number>();

  constructor(private readonly repository: Repository) {}

  nameFor(secret: Secret, server: Server): string {
    const own = variableAround(secret);
    const wanted = own ?? variableFor(secret, server);
    return cached(this.bySecret, `${wanted}\0${secret.value}`, () => {
      const name = own !== undefined && !this.given.has(own) ? own : this.firstFree(wanted);
      this.given.add(name);
      return name;
    });
  }

  /** The name itself, or else the name with `_2`, `_3` and so on after it. */
  private firstFree(wanted: string): string {
    this.inUse ??= variablesInUse(this.repository);
    for (let number = this.lastNumbers.get(wanted) ?? 1; ; number++) {
      const name = number === 1 ? wanted : `${wanted}_${number}`;
      if (this.inUse.has(name) || this.given.has(name)) continue;
      this.lastNumbers.set(wanted, number);
      return name;
    }
  }
}
