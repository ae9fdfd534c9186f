/**
 * What a place is meant to hold, which sets how odd a value there must look to count as a credential.
 * - `password`: whatever a person might choose.
 * - `token`: anything but plain words.
 * - `login`: a `user:password` pair, or else as `possible`.
 * - `cookie`: `name=value` pairs, each as `possible`.
 * - `possible`: the name has harmless uses too, so only a random value.
 * - `hinted`: only nearby words suggest a credential, so only a long random value.
 * - `unnamed`: an id is as likely, so only a long random value in both letter cases, which ids seldom have.
 */
export type Role = 'password' | 'token' | 'login' | 'cookie' | 'possible' | 'hinted' | 'unnamed';

export function wordSet(words: string): Set<string> {
  return new Set(words.split(/\s+/));
}

const SUGGESTIVE =
  /key|token|secr|pass|pw|auth|cred|cookie|bearer|pat(?!h)|jwt|sig|session|salt|pepper|psk|sas|pin|sk$|seed|mnemonic|senha|contrase|wort|woord|[cl][hl]ave|hmac|login|api|code|role|team/;
const PASSWORD =
  /(?:passw(?:or)?d|passwort|passphrase|passcode|pwd|senha|contrasena|kennwort|motdepasse|wachtwoord|mnemonic)$|^(?:db|ssh|pg|smtp|user|admin|root|key|store|require)?pass$|^(?:pw|passe|pin)$/;
const TOKEN =
  /(?:token|secret|(?:api|access|secret|private|auth|master|license|app)key)$|^(?:authorization|bearer|pat|jwt|psk)$/;
const LOGIN = /^(?:basic)?auth$|^(?:authentication|credentials?|creds|userpass|login)$/;
const POSSIBLE =
  /keys?$|^(?:tokens|secrets|passwords|oauth|sig|signature|sessionid|salt|pepper|sas|sk|seed|hmac|clave|chave|secreto)$/;

/** After a secret's name, these say that the value is about the secret and not the secret itself. */
const DESCRIPTORS = wordSet(`id ids identifier name names url uri urls endpoint host hostname domain server port file
  files filename path paths dir directory folder location env var vars variable ref reference arn type kind mode method
  scheme provider strategy source backend store storage format encoding algorithm alg prefix suffix pattern regex field
  param parameter label alias description title hint prompt help helper command cmd script stdin length size count
  limit budget ttl timeout expiry expires expiration lifetime interval age at ms seconds version enabled disabled
  required policy user username email account tenant audience issuer realm scope scopes region project client org
  organization address contract mint symbol model fingerprint thumbprint hash digest sha checksum ring vault pair
  namespace uuid guid callback redirect subject commit kid app sock socket through`);

/** Endings that leave a name's meaning as it is. */
const VARIANTS = wordSet(`value val string str raw plain text literal base b hex v prod production staging dev test live
  old new backup primary secondary default current previous phrase`);

/** Before "key" or "token", these make it an ordinary lookup key or a public value. */
const HARMLESS_QUALIFIERS = wordSet(`cache sort partition foreign project issue space object row range index lookup
  idempotency dedup flag feature metric map hash group message event resource item record repo board component file
  host site gpg kms page next continuation cancellation pagination design pad eos bos stop hot short bucket s recv`);
const CREDENTIAL_QUALIFIERS = wordSet('api access secret private auth master admin license encryption subscription');
/** People choose these secrets themselves, as they do passwords. */
const SHARED_SECRET_QUALIFIERS = wordSet('jwt session signing cookie auth nextauth shared webhook');
const OWNERS = wordSet('project repo group site space bucket host s');
const PUBLIC = wordSet('public publishable pub anon pubkey publickey sitekey');
const SWITCHES = wordSet('no use enable disable skip require allow has with ask prompt max min num first second');

const LONGEST_NAME = 100;

function wordsOf(name: string): string[] {
  const spaced = name.replace(/([a-z])([A-Z])|([A-Z])([A-Z][a-z]{2})/g, '$1$3 $2$4');
  return (
    spaced
      .toLowerCase()
      .replaceAll('ñ', 'n')
      .match(/[a-z]+/g) ?? []
  );
}

function roleOfWord(word: string, previous = ''): Role | undefined {
  if (PASSWORD.test(word) || (word === 'seed' && previous === 'wallet')) return 'password';
  if (word === 'secret' && SHARED_SECRET_QUALIFIERS.has(previous)) return 'password';
  if (TOKEN.test(word) || (word === 'key' && CREDENTIAL_QUALIFIERS.has(previous))) return 'token';
  if (word === 'cookie' || word === 'cookies') return 'cookie';
  if (LOGIN.test(word)) return 'login';
  if (
    POSSIBLE.test(word) ||
    /^(?:access code|service role|protection bypass|honeycomb team)$/.test(`${previous} ${word}`)
  )
    return 'possible';
  return undefined;
}

/** Whether the word before "key" or "token" takes its secrecy away. A project has lookup keys but real tokens. */
function isLookup(word: string, previous = ''): boolean {
  return (
    HARMLESS_QUALIFIERS.has(previous) && (/^keys?$/.test(word) || (/^tokens?$/.test(word) && !OWNERS.has(previous)))
  );
}

function roleOfWords(words: string[]): Role | undefined {
  if (SWITCHES.has(words[0] ?? '')) return undefined;
  // Despite its name, this id is what signs in to Vault.
  if (/(?:vault|role) secret id$/.test(words.join(' '))) return 'possible';
  if (!words.includes('secret') && words.some((word) => PUBLIC.has(word))) return undefined;

  let isLast = true;
  for (let index = words.length - 1; index >= 0; index--) {
    const word = words[index] as string;
    const previous = words[index - 1];
    const role = roleOfWord(word, previous);
    if (role) {
      if (isLookup(word, previous) || (word === 'key' && words.includes('gpg') && role !== 'token')) return undefined;
      return isLast || role === 'cookie' ? role : 'possible';
    }
    if (DESCRIPTORS.has(word)) return undefined;
    isLast &&= VARIANTS.has(word);
  }
  return /^(?:api|session)$/.test(words.at(-1) ?? '') ? 'unnamed' : undefined;
}

/** What a variable, header, flag, parameter or member of this name holds, if that may be a credential. */
export function roleOf(name: string): Role | undefined {
  const tail = name.slice(-LONGEST_NAME);
  return SUGGESTIVE.test(tail.toLowerCase()) ? roleOfWords(wordsOf(tail)) : undefined;
}

/** Whether the role comes from a credential's name, and not from a guess. */
export function isNamed(role: Role | undefined): boolean {
  return role !== undefined && role !== 'hinted' && role !== 'unnamed';
}

/** Whether a variable, header, flag or parameter of this name may hold a credential. */
export function isSecretName(name: string): boolean {
  return isNamed(roleOf(name));
}

/** Whether the name says that its value is an id, a location or a setting. */
export function isDescriptiveName(name: string): boolean {
  return wordsOf(name.slice(-LONGEST_NAME)).some((word) => DESCRIPTORS.has(word) || PUBLIC.has(word));
}

/** What to call a credential of no known format. */
export function kindOf(role: Role, name = ''): string {
  const tail = name.slice(-LONGEST_NAME).toLowerCase();
  if (role === 'password') return tail.endsWith('secret') ? 'shared secret' : 'password';
  if (role === 'cookie') return 'session cookie';
  if (/private.?key/.test(tail)) return 'private key';
  if (/client.?secret/.test(tail)) return 'client secret';
  if (/api.?key/.test(tail)) return 'API key';
  if (/token|authorization|bearer/.test(tail)) return 'token';
  return tail.includes('key') ? 'key' : 'credential';
}
