import type { Resource } from '../../model/access.js';
import type { Capability, DeclaredCapability } from '../../model/capability.js';
import type { Document, Span } from '../../model/document.js';
import type { Excerpt } from '../../model/finding.js';
import { COMMIT_ID } from '../../model/history.js';
import type { Masked, Presented } from '../../model/masked.js';
import type { Secret } from '../../model/secret.js';
import type { DeclaredServer } from '../../model/server.js';
import { applySplices } from '../../model/splices.js';
import { redact } from '../../secrets/mask/redactions.js';
import type { Redactor } from '../../secrets/mask/redactor.js';
import { Remembered } from '../../secrets/mask/remembered.js';
import { ResourceNames } from '../../secrets/mask/resource-names.js';
import { showEndpoint, showTarget } from '../../secrets/mask/targets.js';
import { brief, MASK, visible } from '../../text/wording.js';
import { excerptOf } from './excerpt.js';

const LONGEST_MESSAGE = 2000;

export interface MaskedNames {
  target(): Masked;
  idOf(resource: Resource): Masked;
  originOf(url: URL, resource: Resource): Masked;
  derived(text: string): Masked;
}

/** The one door from scanned content to results. Results take only `Masked` text, and nothing else can make it. */
export class Masker {
  constructor(private readonly redactor: Redactor) {}

  /** Keeps control characters, so that a program can still use the text as a name or a path. Each format spells them out. */
  data(text: string): Masked {
    return this.redactor.text(text) as Masked;
  }

  /** For a person to read: control and invisible characters are spelt out too. */
  line(text: string): Masked {
    return visible(this.redactor.text(text)) as Masked;
  }

  /** As `line`, cut to a length that anyone would read. The cut comes last, or it could split a secret. */
  message(text: string): Masked {
    const line = this.line(text);
    return line.length > LONGEST_MESSAGE ? (`${line.slice(0, LONGEST_MESSAGE)}…` as Masked) : line;
  }

  /** As `message`, for a name or a key. An overlong one is left out whole. */
  name(text: string): Masked {
    return this.message(brief(text));
  }

  /** An id that git gave to a commit. It looks as random as a secret, and is none. */
  commit(id: string): Masked {
    return COMMIT_ID.test(id) ? (id as Masked) : this.data(id);
  }

  /** The URL or command line, as data. */
  target(capability: DeclaredCapability): Masked {
    return showTarget(capability, this.redactor) as Masked;
  }

  /** The URL or command line, for a person to read. */
  targetLine(capability: DeclaredCapability): Masked {
    return visible(this.target(capability)) as Masked;
  }

  endpoint(server: DeclaredServer): Masked | undefined {
    return showEndpoint(server, this.redactor) as Masked | undefined;
  }

  /** The names of what a capability runs or reaches, as data. */
  namesIn(capability: Capability): MaskedNames {
    return new ResourceNames(capability, this.redactor) as unknown as MaskedNames;
  }

  excerpt(document: Document, span: Span): Presented<Excerpt> | undefined {
    return excerptOf(document, span, this.redactor) as Presented<Excerpt> | undefined;
  }

  /** The whole text, with everything that could be a credential hidden. */
  wholeText(document: Document): Masked {
    return applySplices(document.text, this.redactor.redactionsOf(document)) as Masked;
  }

  /** The whole text with only its detected secrets hidden, and every line where it was. It is for hashing, not showing. */
  textWithoutSecrets(document: Document): Masked {
    const lineEndsIn = ({ start, end }: Span): string => document.text.slice(start, end).replace(/[^\r\n]+/g, '');
    const masks = this.redactor.secretsOf(document).map((secret) => ({ ...secret, text: MASK + lineEndsIn(secret) }));
    return applySplices(document.text, masks) as Masked;
  }
}

/** A value that one repository shows to be a secret can stand in another as a plain name. */
export class SharedSecrets {
  private readonly remembered = new Remembered();

  learn(secrets: readonly Secret[]): void {
    for (const { value, prefix } of secrets) this.remembered.addSecret(value.slice(prefix.length));
  }

  hide(text: Masked): Masked {
    return redact(text, this.remembered.hiddenIn(text)) as Masked;
  }
}

/** What is made of masked parts and of our own punctuation is masked too. */
export function joinMasked(parts: readonly (Masked | number)[], separator: '\n' | '\t' | '#' | '@' | ': '): Masked {
  return parts.join(separator) as Masked;
}

export function maskedJson(parts: readonly (Masked | undefined)[]): Masked {
  return JSON.stringify(parts) as Masked;
}

/** Data, made fit for a person to read. */
export function visibleMasked(text: Masked): Masked {
  return visible(text) as Masked;
}
