import { isDenselyRandom, isOpaque, SAMPLE_LENGTH } from './randomness.js';

/** Keys and ids that are meant to be public, such as `pk_live_…` and an SSH public key. */
const PUBLISHABLE =
  /^(?:pk_(?:live|test|prod)_|pk\.eyJ|pk-lf-|sb_publishable_|phc_|public-token-|pub[0-9a-f]{32}$|age1[a-z\d]{58}$|ssh-(?:rsa|ed25519|dss) |ecdsa-sha2-|-----BEGIN )|\.apps\.googleusercontent\.com$/;
/** A hash, an encrypted value or a blockchain address. */
const DIGEST =
  /^(?:sha\d{1,3}[:-]|md5:|\$(?:2[aby]|argon2\w*|[156])\$|pbkdf2[\w:]*\$|\{(?:cipher|bcrypt|ssha)\}|0x(?:[\da-f]{16}|[\da-f]{40})$)/i;
/** A URL, or the address of a secret in a store. */
const POINTER =
  /^(?:[a-z][a-z\d+.-]{0,30}:\/\/|@?(?:arn|urn|jdbc|vault|env|file|keychain|keyring|secrets?|secret(?:key)?ref|ssm|kms|op|cmd|exec|ref|input|encrypted|sops|gopass|doppler|infisical|aws-sm|gcp-sm|secretsmanager):|aws:[a-z]+:|ENC[[(]|@Microsoft\.KeyVault\(|![a-z]{2,12} )/i;
/** An expression that fetches the value, such as `process.env.TOKEN` or `getToken()`. */
const CODE =
  /^(?:\$\(|[a-z_]+(?:\.[a-z_]+)+[([]|process\.env|import\.meta|os\.(?:environ|getenv)|(?:env|ENV|secrets|vars|config|settings|self|this|args)[.[])|^[A-Za-z_][a-z_.A-Z]{2,}[([](?:["'$\\]|[a-z_]*\)$|$)/;
/** Signs of a pattern, such as `[a-z]`, `\d+` or `token|secret`. */
const REGULAR_EXPRESSION =
  /\[\^|\[[\w-]{0,9}(?:a-z|A-Z|0-9|a-f)|\[:[a-z]+:\]|\\[sSwd][*+{]|^\(?\.[*+{]|^\(?[A-Za-z_=-]{3,}\|[A-Za-z_-]{3}/;
const EMAIL_OR_HOST =
  /^(?:[\w.+-]+@)?(?:[A-Za-z\d-]+\.)+(?:com|org|net|io|dev|ai|app|co|cloud|local|internal|de|fr|uk)(?::\d+)?$/;
/** A package such as `@scope/name`, `name@latest` or `name==1.2`. */
const PACKAGE = /^@[a-z][a-z\d._-]*\/[a-z][\w.@^~-]*$|^[a-z][a-z\d._-]*(?:@latest|(?:@[\^~v]?|==)\d+\.[\w.-]+)$/;
/** A version, a date, a duration or a size. */
const QUANTITY =
  /^v?\d+(?:[.:,]\d+)+(?:-[a-z][a-z\d.]*)?$|^\d{4}-\d\d-\d\d(?:$|[T ]\d)|^\d+ ?(?:ms|s|m|h|d|days|[kmg]b?)$/i;

const KEYBOARD_SHORTCUT = /^(?:ctrl|cmd|alt|shift|meta)\+/i;

const PATH_START = /^(?:@?(?:~|\.\.?|[A-Za-z]:|\\)[/\\]|\/(?:tmp|home|run|etc|var|usr|opt|mnt|nix|private|Users)\/)/;
const PATH_CHARACTERS = /^[\w./\\ @:~+*()-]+$/;
const FILE_NAME =
  /\.(?:json|pem|key|txt|env|ya?ml|toml|p8|p12|pfx|ppk|crt|pub|jks|gpg|db|sh|[cm]?js|ts|py|md|ini|conf|pickle|png|jpe?g|pdf|csv|zip|gz|log|html|xml|parquet|jsonl|bin)$/;
/** The start of a relative path such as `config/keys/api`. */
const NESTED_FOLDERS = /^(?:[a-z]{2,}\/){2}[a-z]{2}/;

/** Base64 has slashes too, and may begin with one. */
function isPath(value: string): boolean {
  if (!PATH_CHARACTERS.test(value)) return false;
  if (FILE_NAME.test(value) || PATH_START.test(value)) return true;
  if (NESTED_FOLDERS.test(value)) return true;
  if (!value.includes('/') || isDenselyRandom(value)) return false;
  return value.startsWith('/') || !value.split('/').some(isOpaque);
}

/** Whether the value says where something is: a URL, a path, a package, a host or an entry in a secret store. */
export function isLocation(text: string): boolean {
  const value = text.slice(0, SAMPLE_LENGTH);
  return POINTER.test(value) || isPath(value) || PACKAGE.test(value) || EMAIL_OR_HOST.test(value);
}

/** Whether the value is of a kind that may look random and yet grants nothing. */
export function isLookalike(value: string): boolean {
  return (
    isLocation(value) ||
    [PUBLISHABLE, DIGEST, CODE, REGULAR_EXPRESSION, QUANTITY, KEYBOARD_SHORTCUT].some((kind) => kind.test(value))
  );
}
