import type { Role } from './names.js';
import type { Slot } from './slots.js';
import { matchesOf, tailOf } from './spans.js';

/** The logins that database drivers take with no scheme before them. The password is the last group. */
const LOGINS: readonly (readonly [mark: string, role: Role, pattern: RegExp])[] = [
  // Go: user:password@tcp(host)/database
  ['@', 'password', /(?<![^\s"'=])[\w.-]{1,99}:(?!\/\/)([^\s"']{1,99}?)(?=@(?:tcp\(|unix\(|\([\w.-]+[:)]|\/\w))/g],
  // user:password@host:port, and Oracle's user/password@host:port
  [
    '@',
    'password',
    /(?<=^|[\s"'=]|oracle:\/\/)[\w.-]{1,99}[:/]([^\s:@/"'=]{1,99})(?=@(?:\/\/|(?!sha\d)[\w.-]{1,99}:\d{2,5}\b))/g,
  ],
  [
    '@',
    'password',
    /\b(?:oracle:(?:thin|oci):|(?:sqlplus|expdp|impdp|sqlldr) (?:-\w )?)\w{1,99}\/([^\s@:]{1,99})(?=@)/g,
  ],
  // Without a port, this is also how packages and accounts are written.
  [
    '@',
    'possible',
    /(?<![^\s"'=])(?!(?:npm|jsr|mailto|user|group|serviceAccount):)[\w.-]{1,99}:([^\s:@/"'=]{1,99})(?=@[a-z][\w-]{0,99}[./])/g,
  ],
  // A line of .pgpass: host:port:database:user:password
  [':5432:', 'password', /:5432:[\w*-]{1,99}:[A-Za-z][\w.-]{0,99}:([^\s"']{1,99})/g],
];

/** The passwords of logins that are no URL. */
export function addLogins(text: string, slots: Slot[]): void {
  // Spares a package's `@` the patterns.
  if (!text.includes(':') && !text.includes(' ') && !text.includes('@//')) return;
  for (const [mark, role, pattern] of LOGINS) {
    if (!text.includes(mark)) continue;
    for (const match of matchesOf(pattern, text)) slots.push({ ...tailOf(match), role, kind: 'password' });
  }
}
