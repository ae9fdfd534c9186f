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
export type Expectation = 'password' | 'token' | 'login' | 'cookie' | 'possible' | 'hinted' | 'unnamed';

/** Whether the expectation comes from a credential's name, and not from a guess. */
export function isFromName(expectation: Expectation | undefined): boolean {
  return expectation !== undefined && expectation !== 'hinted' && expectation !== 'unnamed';
}

/** What a value is given to. */
export interface Purpose {
  name?: string;
  expectation?: Expectation;
  /** Overrides the kind that follows from the name and expectation. */
  kind?: string;
  /** The value is a whole `Name: value` header. */
  isHeader?: boolean;
  /** The value is a whole `NAME=value` pair, spaces and all. */
  isAssignment?: boolean;
}
