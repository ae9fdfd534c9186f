// Commit ids and digests are as random as tokens, but they say what runs, which a reviewer needs to see.
import type { Span } from '../../model/document.js';

const LONGEST_ADDRESS = 300;
const WORD_BREAKS = [' ', '\n', '"', "'", '=', '('];
const HEX_DIGEST = /^[\da-f]{64,128}$/;
const COMMIT_ID = /^[\da-f]{7,40}$|^[\da-f]{64}$/;
const BEFORE_DIGEST = /sha\d{3}(?:[:=]|%3A)$/;
const BEFORE_COMMIT = /\b(?:[Cc]ommit|[Rr]evision) ["']?$/;
const CODE_HOST_URL = /^https:\/\/(?:(?:raw\.|codeload\.)?github(?:usercontent)?\.com|gitlab\.com|bitbucket\.org)\//;
/** A git URL, or npm's shorthand for one, such as `github:owner/name` and `owner/name`. */
const REPOSITORY = /^(?:git[+@:]|ssh:|(?:github|gitlab|bitbucket|gist):|[\w.-]+\/[\w.-]+#$)|\.git#$/;
/** The `name@` in `name@git+https://…`. */
const PACKAGE_BEFORE_ADDRESS = /^(?:@[\w.-]+\/)?[\w.-]+@(?=git|https:)/;

/** The word that ends at an offset, without a flag or a package's name before it. */
function addressBefore(text: string, offset: number): string {
  const before = text.slice(Math.max(0, offset - LONGEST_ADDRESS), offset);
  const lastBreak = Math.max(...WORD_BREAKS.map((mark) => before.lastIndexOf(mark)));
  return before.slice(lastBreak + 1).replace(PACKAGE_BEFORE_ADDRESS, '');
}

/** Whether the span is a commit id or a digest, in a place where it pins a version. */
export function isPin(text: string, { start, end }: Span): boolean {
  const word = text.slice(start, end);
  const justBefore = text.slice(Math.max(0, start - 12), start);
  if (BEFORE_DIGEST.test(justBefore)) return HEX_DIGEST.test(word);
  if (!COMMIT_ID.test(word)) return false;
  const isFullLength = word.length >= 40;
  if (BEFORE_COMMIT.test(justBefore)) return isFullLength;
  if (!/[@#/]$/.test(justBefore)) return false;

  const address = addressBefore(text, start);
  if (address.endsWith('/')) return isFullLength && CODE_HOST_URL.test(address);
  if (address.endsWith('#')) return REPOSITORY.test(address) || CODE_HOST_URL.test(address);
  // After a user's name and `@` comes a host, whose first label may be a credential.
  const isHost = /:\/\/[^/]*$/.test(address) || /^\.[a-z]/.test(text.slice(end, end + 2));
  return !isHost && (isFullLength || REPOSITORY.test(address));
}
