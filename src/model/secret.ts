import type { Node, Span } from './document.js';

/** A credential in a document. The span covers the credential alone, as written in the file. */
export interface Secret extends Span {
  /** The innermost node around the span: the string itself, or the container of a comment or key. */
  node: Node;
  /** Decoded. For comparing and masking only. */
  value: string;
  /** A noun phrase without an article, such as "GitHub personal access token" or "password". */
  kind: string;
  /** The vendor's fixed prefix, such as "ghp_": all of the value that may be shown. */
  prefix: string;
  /** The variable, header, flag or parameter that it is given to. */
  name?: string;
  /** The whole reference around it, when it stands inside one: `${NAME:-secret}` or `${env:secret}`. */
  reference?: Span;
}
