import type { Document, Span, Text } from '../model/document.js';
import type { Secret } from '../model/secret.js';
import { findSecrets } from './detect.js';

export const MASK = '****';

export interface Redaction extends Span {
  /** What is shown instead of the span. */
  text: string;
}

export class Redactor {
  secretsOf(document: Document): Secret[] {
    return findSecrets(document);
  }

  redactionsOf(document: Document): Redaction[] {
    return this.secretsOf(document).map(({ start, end, prefix }) => ({ start, end, text: prefix + MASK }));
  }

  show(node: Text): string {
    return this.text(node.value);
  }

  text(message: string): string {
    return message.replace(/ghp_[A-Za-z0-9]{36}/g, `ghp_${MASK}`);
  }
}
