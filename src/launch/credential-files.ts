/** Files and folders in which well-known tools keep their keys. */
const CREDENTIAL_FILE = new RegExp(
  `(?:^|[\\\\/@=<])(${[
    String.raw`\.ssh(?:[\\/](?!known_hosts|config$|.*\.pub$)[^\s;]*)?`,
    String.raw`\.(?:aws|azure|gnupg|kube)(?:[\\/][^\s;]*)?`,
    String.raw`\.config[\\/](?:gcloud|gh)(?:[\\/][^\s;]*)?`,
    String.raw`\.docker[\\/]config\.json|\.claude[\\/]\.credentials\.json|\.codex[\\/]auth\.json`,
    String.raw`\.gemini[\\/]oauth_creds\.json|\.cargo[\\/]credentials(?:\.toml)?`,
    String.raw`\.(?:netrc|npmrc|pypirc|pgpass|git-credentials|vault-token|claude\.json)`,
    String.raw`\.env(?:\.(?!example|sample|template|dist)[\w.]+)?`,
    String.raw`id_(?:rsa|ed25519|ecdsa|dsa)|etc/shadow|proc/\w+/environ`,
  ].join('|')})(?:;|$)`,
);

/** Nothing, unless the word names a credential file, also as in `file=@~/.aws/credentials`. */
export function credentialFileIn(text: string): string | undefined {
  const isPath = text.length < 1000 && !text.includes('://');
  return isPath ? CREDENTIAL_FILE.exec(text)?.[1] : undefined;
}
