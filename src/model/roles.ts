/** What a file's role means. Every role answers every question, so that a new one can't be overlooked. */
interface RoleTraits {
  /** It decides what is admitted, waived or reported, so an edit to it could let a change approve itself. */
  isPolicy: boolean;
  /** It is a Claude Code settings file, managed or not. */
  isSettings: boolean;
  /** It is one of the files that an administrator deploys. */
  isManaged: boolean;
  /** Claude Code reads servers from it and no settings, so a policy key in it does nothing. */
  isServerFile: boolean;
  /** The scan of a named path also reads it: never, where it configures a folder above that path, or always. */
  bearsOn: 'itself' | 'folders below' | 'everything';
}

// prettier-ignore
export const ROLES = {
  'project-servers':   { isPolicy: false, isSettings: false, isManaged: false, isServerFile: true,  bearsOn: 'folders below' },
  'misplaced-servers': { isPolicy: false, isSettings: false, isManaged: false, isServerFile: true,  bearsOn: 'folders below' },
  'settings':          { isPolicy: true,  isSettings: true,  isManaged: false, isServerFile: false, bearsOn: 'folders below' },
  'local-settings':    { isPolicy: true,  isSettings: true,  isManaged: false, isServerFile: false, bearsOn: 'folders below' },
  'managed-settings':  { isPolicy: true,  isSettings: true,  isManaged: true,  isServerFile: false, bearsOn: 'everything' },
  'managed-servers':   { isPolicy: true,  isSettings: false, isManaged: true,  isServerFile: true,  bearsOn: 'folders below' },
  'plugin-servers':    { isPolicy: false, isSettings: false, isManaged: false, isServerFile: true,  bearsOn: 'folders below' },
  'plugin-manifest':   { isPolicy: false, isSettings: false, isManaged: false, isServerFile: true,  bearsOn: 'folders below' },
  'plugin-part':       { isPolicy: false, isSettings: false, isManaged: false, isServerFile: false, bearsOn: 'itself' },
  'marketplace':       { isPolicy: false, isSettings: false, isManaged: false, isServerFile: false, bearsOn: 'folders below' },
  'user-state':        { isPolicy: false, isSettings: false, isManaged: false, isServerFile: false, bearsOn: 'itself' },
  'agent':             { isPolicy: false, isSettings: false, isManaged: false, isServerFile: false, bearsOn: 'itself' },
  'skill':             { isPolicy: false, isSettings: false, isManaged: false, isServerFile: false, bearsOn: 'itself' },
  'other-client':      { isPolicy: false, isSettings: false, isManaged: false, isServerFile: false, bearsOn: 'itself' },
  'other-manifest':    { isPolicy: false, isSettings: false, isManaged: false, isServerFile: false, bearsOn: 'folders below' },
  'sample':            { isPolicy: false, isSettings: false, isManaged: false, isServerFile: false, bearsOn: 'itself' },
  'unread-folder':     { isPolicy: false, isSettings: false, isManaged: false, isServerFile: false, bearsOn: 'folders below' },
  'configuration':     { isPolicy: true,  isSettings: false, isManaged: false, isServerFile: false, bearsOn: 'everything' },
} as const satisfies Record<string, RoleTraits>;

/** What a file is to the client that reads it. */
export type FileRole = keyof typeof ROLES;
