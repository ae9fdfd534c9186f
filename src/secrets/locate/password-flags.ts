import { programName } from '../../text/programs.js';
import type { Expectation } from '../classify/purpose.js';
import { memoized } from '../memo.js';

export interface ProgramFlags {
  /** Flags whose meaning only the program tells. */
  flags: Record<string, Expectation>;
  /** A flag that takes a password with no space between. */
  attached?: string;
}

export const HTTP_CLIENT: ProgramFlags = {
  flags: { '-u': 'login', '-U': 'login', '--user': 'login', '--proxy-user': 'login', '-a': 'login', '-b': 'cookie' },
};
const MYSQL: ProgramFlags = { flags: {}, attached: '-p' };
export const PASSWORD_AFTER_LOWER_P: ProgramFlags = { flags: { '-p': 'password' }, attached: '-p' };
const PASSWORD_AFTER_UPPER_P: ProgramFlags = { flags: { '-P': 'password' }, attached: '-P' };
const REDIS: ProgramFlags = { flags: { '-a': 'password' } };
const PASSWORD_AFTER_LOWER_W: ProgramFlags = { flags: { '-w': 'password' } };
const FILE_CLIENT: ProgramFlags = { flags: { '-u': 'login', '-U': 'login' } };
const SECRET_STORE: ProgramFlags = { flags: { '-b': 'possible', '--body': 'possible', '--value': 'possible' } };

/** Its short flags take no password, though they stand beside a user and a host. */
const POSTGRES: ProgramFlags = { flags: {} };
/** Its words are what to look for. */
export const SEARCH_TOOL: ProgramFlags = { flags: {} };

const FLAGS_BY_NAMES: readonly (readonly [names: string, flags: ProgramFlags])[] = [
  ['curl http https xh', HTTP_CLIENT],
  ['mysql mysqldump mysqladmin mysqlsh mariadb mariadb-dump 7z', MYSQL],
  // "login" is the subcommand of docker, podman, helm, az, oc and others.
  ['sshpass mongo mongosh mongodump mongorestore cqlsh cypher-shell login', PASSWORD_AFTER_LOWER_P],
  ['sqlcmd bcp mosquitto_pub mosquitto_sub unzip zip', PASSWORD_AFTER_UPPER_P],
  ['redis-cli valkey-cli', REDIS],
  ['ldapsearch ldapmodify ldapadd add-generic-password add-internet-password', PASSWORD_AFTER_LOWER_W],
  ['smbclient rpcclient lftp', FILE_CLIENT],
  ['psql pg_dump pg_restore', POSTGRES],
  ['grep rg', SEARCH_TOOL],
  // The subcommand of gh, az and others.
  ['secret', SECRET_STORE],
];

let flagsByName: Map<string, ProgramFlags> | undefined;

function indexByName(): Map<string, ProgramFlags> {
  const index = new Map<string, ProgramFlags>();
  for (const [names, flags] of FLAGS_BY_NAMES) {
    for (const name of names.split(' ')) index.set(name, flags);
  }
  return index;
}

/** The flags that take a credential, if the word names a program that is listed here. */
export const flagsOfProgram = memoized((path): ProgramFlags | undefined => {
  flagsByName ??= indexByName();
  return flagsByName.get(programName(path));
});
