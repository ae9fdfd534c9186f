import { matchesOf, spanOfLastGroup } from '../../text/matches.js';
import type { Expectation } from '../classify/purpose.js';
import type { Slot } from './slots.js';

interface LoginFormat {
  /** Text without this is spared the pattern. */
  mark: string;
  expectation: Expectation;
  pattern: RegExp;
}

/** The logins that database drivers take with no scheme before them. The password is the last group. */
const LOGINS: readonly LoginFormat[] = [
  // Go: user:password@tcp(host)/database
  {
    mark: '@',
    expectation: 'password',
    pattern: /(?<![^\s"'=])[\w.-]{1,99}:(?!\/\/)([^\s"']{1,99}?)(?=@(?:tcp\(|unix\(|\([\w.-]+[:)]|\/\w))/g,
  },
  // user:password@host:port, and Oracle's user/password@host:port
  {
    mark: '@',
    expectation: 'password',
    pattern:
      /(?<=^|[\s"'=]|oracle:\/\/)[\w.-]{1,99}[:/]([^\s:@/"'=]{1,99})(?=@(?:\/\/|(?!sha\d)[\w.-]{1,99}:\d{2,5}\b))/g,
  },
  {
    mark: '@',
    expectation: 'password',
    pattern: /\b(?:oracle:(?:thin|oci):|(?:sqlplus|expdp|impdp|sqlldr) (?:-\w )?)\w{1,99}\/([^\s@:]{1,99})(?=@)/g,
  },
  // Without a port, this is also how packages and accounts are written.
  {
    mark: '@',
    expectation: 'possible',
    pattern:
      /(?<![^\s"'=])(?!(?:npm|jsr|mailto|user|group|serviceAccount):)[\w.-]{1,99}:([^\s:@/"'=]{1,99})(?=@[a-z][\w-]{0,99}[./])/g,
  },
  // A line of .pgpass: host:port:database:user:password
  { mark: ':5432:', expectation: 'password', pattern: /:5432:[\w*-]{1,99}:[A-Za-z][\w.-]{0,99}:([^\s"']{1,99})/g },
];

/** The passwords of logins that are no URL. */
export function addLoginSlots(text: string, slots: Slot[]): void {
  // The `@` of a package is common, and this check spares it the patterns.
  if (!text.includes(':') && !text.includes(' ') && !text.includes('@//')) return;
  for (const { mark, expectation, pattern } of LOGINS) {
    if (!text.includes(mark)) continue;
    for (const match of matchesOf(pattern, text)) {
      slots.push({ ...spanOfLastGroup(match), expectation, kind: 'password' });
    }
  }
}
