import { memoized } from '../memo.js';
import { wordSet } from '../word-set.js';
import { type Expectation, isFromName } from './purpose.js';

/** A cheap first filter: every name of a credential has one of these in it. */
const SUGGESTIVE =
  /key|toke?n|secr|pas[sw]|ps?w|auth|cred|cookie|bearer|pat(?![ceht])|jwt|sig|sess|salt|pepper|psk|sas|pin(?!g)|(?<![a-z])s(?:k|id)(?![a-z])|seed|mnemonic|senha|contrase|wort|woord|[cl][hl]ave|hmac|login|api|access|role|team|recovery|license/;

// Each of the next four patterns is tried on one lower-case word of a name.
const PASSWORD =
  /(?:pass?w(?:or|r)?d|passwort|passphrase|passcode|pwd|senha|contrasena|kennwort|motdepasse|wachtwoord|mnemonic)$|^(?:db|ssh|pg|\w*sql|smtp|imap|s?ftp|ldap|e?mail|redis|mongo|proxy|app|user|admin|root|key|store|require)?pass$|^(?:ps?w|pswd|passw|passe|pin)$/;
const TOKEN =
  /(?:toke?n|secret|(?:api|access|secret|priv|private|auth|master|license|app)key)$|^(?:authorization|bearer|(?:github|gitlab|gh|ado)?pat|jwt|psk)$/;
const LOGIN = /^(?:basic)?auth$|^(?:authentication|credentials?|creds?|userpass|login)$/;
const POSSIBLE =
  /keys?$|^(?:tokens|secrets|passwords|keypair|authcode|serpapi|oauth|sig|signature|sessionid|sessdata|salt|pepper|sas|sk|seed|hmac|clave|chave|secreto)$/;
/** Credentials whose names don't say so, or even say otherwise. */
const ODD_NAMES =
  /(?:^| )(?:(?:vault|role) secret id|api hash|session string|recovery phrase|access code|service role|protection bypass|honeycomb team)$/;

/** After a secret's name, these say that the value is about the secret and not the secret itself. */
const DESCRIPTORS = wordSet(`id ids identifier name names url uri urls endpoint host hostname domain port file
  files filename path paths dir directory folder location env var vars variable ref reference arn type kind mode method
  scheme provider strategy source backend store storage format encoding algorithm alg prefix suffix pattern regex field
  param parameter label alias description title hint prompt help helper command cmd script stdin length size count
  limit budget ttl timeout expiry expires expiration lifetime interval age at ms seconds version enabled disabled
  required policy username email account tenant audience issuer realm scope scopes region
  organization address contract mint symbol model fingerprint thumbprint hash digest sha checksum ring vault pair
  namespace uuid guid callback redirect subject commit kid sock socket through
  derivation rules state config connection pool group role resource application subscription program owner bucket
  workspace table cache`);
/** These are descriptors too, unless they say whose secret it is. */
const HOLDERS = wordSet('user project app org server client');

/** Endings that leave a name's meaning as it is. */
const VARIANTS = wordSet(`value val string str raw plain text literal base b hex v prod production staging dev test live
  old new backup primary secondary default current previous phrase db admin root readonly ro rw`);

/** Before "key", these make it an ordinary lookup key or a public value. */
const LOOKUP_QUALIFIERS = wordSet(`cache sort partition foreign project issue space object row range index lookup
  idempotency dedup flag feature metric hash group message event resource item record repo board component file
  host site gpg kms page next continuation pagination hot short bucket s recv collection sheet spreadsheet
  instrumentation`);
/** Before "token", these make it a cursor, a document's id or a piece of text. Other words say whose token it is. */
const CURSOR_QUALIFIERS = wordSet(`page next continuation cancellation pagination idempotency dedup design pad eos bos
  stop file sheet spreadsheet object item record row`);
const CREDENTIAL_QUALIFIERS = wordSet('api access secret private auth master admin license encryption subscription');
/** People choose these secrets themselves, as they do passwords. */
const SHARED_SECRET_QUALIFIERS = wordSet('jwt session signing cookie auth nextauth shared webhook');
const PUBLIC = wordSet('public publishable pub anon pubkey publickey sitekey');
const SWITCHES = wordSet(
  'no use enable disable skip require allow has with ask prompt max min num first second describe',
);

/** As the last word, these may stand for a credential or for anything else. */
const VAGUE_ENDING = /^(?:api|session|access|sid|license)$/;
/** Where one word ends and the next begins, as in "apiKey" and "APIKey". */
const CAMEL_CASE_BOUNDARY = /([a-z])([A-Z])|([A-Z])([A-Z][a-z]{2})/g;

const LONGEST_NAME = 100;

function wordsOfName(name: string): string[] {
  const spaced = name.replace(CAMEL_CASE_BOUNDARY, '$1$3 $2$4');
  const plain = spaced.toLowerCase().replaceAll('ñ', 'n');
  return plain.match(/[a-z]+/g) ?? [];
}

function expectationOfWord(word: string, previous = ''): Expectation | undefined {
  if (PASSWORD.test(word) || (word === 'seed' && previous === 'wallet')) return 'password';
  if (word === 'secret' && SHARED_SECRET_QUALIFIERS.has(previous)) return 'password';
  if (TOKEN.test(word) || (word === 'key' && CREDENTIAL_QUALIFIERS.has(previous))) return 'token';
  if (word === 'cookie' || word === 'cookies') return 'cookie';
  if (LOGIN.test(word)) return 'login';
  return POSSIBLE.test(word) ? 'possible' : undefined;
}

/** Whether the word before "key" or "token" takes its secrecy away. A project has lookup keys but real tokens. */
function isLookup(word: string, previous = ''): boolean {
  if (/^keys?$/.test(word)) return LOOKUP_QUALIFIERS.has(previous);
  return /^tokens?$/.test(word) && CURSOR_QUALIFIERS.has(previous);
}

function expectationOfWords(words: string[]): Expectation | undefined {
  if (ODD_NAMES.test(words.join(' '))) return 'possible';
  if (!words.includes('secret') && words.some((word) => PUBLIC.has(word))) return undefined;

  // The last words of a name say most about its value, so the name is read backwards.
  let endsName = true;
  let isBeforeHolder = false;
  for (let index = words.length - 1; index >= 0; index--) {
    const word = words[index] as string;
    const previous = words[index - 1];
    const expectation = expectationOfWord(word, previous);
    if (expectation) {
      const isGpgKeyId = word === 'key' && words.includes('gpg') && expectation !== 'token';
      if (isGpgKeyId || isLookup(word, previous)) return undefined;
      if (isBeforeHolder) return expectation === 'token' ? 'unnamed' : undefined;
      if (SWITCHES.has(words[0] as string)) return expectation === 'token' && endsName ? 'hinted' : undefined;
      return endsName || expectation === 'cookie' ? expectation : 'possible';
    }
    if (HOLDERS.has(word)) isBeforeHolder = true;
    else if (DESCRIPTORS.has(word)) return undefined;
    endsName &&= VARIANTS.has(word);
  }
  return VAGUE_ENDING.test(words.at(-1) ?? '') ? 'unnamed' : undefined;
}

/** Whether a credential's name may stand anywhere in the text. */
export function isSuggestive(text: string): boolean {
  return SUGGESTIVE.test(text.toLowerCase());
}

/** What a variable, header, flag, parameter or member of this name holds, if that may be a credential. */
export const expectationOf = memoized((name): Expectation | undefined => {
  const tail = name.slice(-LONGEST_NAME);
  return isSuggestive(tail) ? expectationOfWords(wordsOfName(tail)) : undefined;
});

/** Whether a variable, header, flag or parameter of this name may hold a credential. */
export function isSecretName(name: string): boolean {
  return isFromName(expectationOf(name));
}

/** Whether the name says that its value is an id, a location or a setting. */
export function isDescriptiveName(name: string): boolean {
  return wordsOfName(name.slice(-LONGEST_NAME)).some(
    (word) => DESCRIPTORS.has(word) || HOLDERS.has(word) || PUBLIC.has(word),
  );
}

/** What to call a credential of no known format. */
export function credentialKindOf(expectation: Expectation, name = ''): string {
  const tail = name.slice(-LONGEST_NAME).toLowerCase();
  if (expectation === 'password') return tail.endsWith('secret') ? 'shared secret' : 'password';
  if (expectation === 'cookie') return 'session cookie';
  if (/private.?key/.test(tail)) return 'private key';
  if (/client.?secret/.test(tail)) return 'client secret';
  if (/api.?key/.test(tail)) return 'API key';
  if (/token|authorization|bearer/.test(tail)) return 'token';
  return tail.includes('key') ? 'key' : 'credential';
}
