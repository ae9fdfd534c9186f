/** Space-separated patterns, why they are too much, and what would do instead. */
type BroadScopes = [scopes: string, why: string, narrower: string];

interface Provider {
  /** Patterns of its hosts. */
  hosts: string;
  /** Scopes that are this provider's wherever they turn up, as behind a gateway. */
  distinctive?: string;
  /** Scopes that look broad and aren't. */
  fine?: string;
  error?: BroadScopes[];
  warning?: BroadScopes[];
}

/** Google's rows leave this out. */
export const GOOGLE_PREFIX = 'https://www.googleapis.com/auth/';

/** In lower case. The tiers are our judgement; the meanings are the providers'. */
export const PROVIDERS: Provider[] = [
  {
    hosts: '*.githubcopilot.com github.com *.github.com *.ghe.com',
    distinctive:
      'admin:org* admin:enterprise admin:repo_hook admin:*_key site_admin delete_repo delete:packages manage_runners:* write:public_key repo',
    error: [
      [
        'admin:org admin:enterprise site_admin manage_runners:enterprise',
        'administers the organisation',
        'read:org or read:enterprise',
      ],
      ['delete_repo delete:packages', 'deletes repositories or packages', 'public_repo or read:packages'],
      ['admin:org_hook admin:repo_hook', 'manages webhooks', 'read:repo_hook'],
      ['admin:public_key write:public_key admin:gpg_key', 'adds keys to the account', 'read:public_key'],
      ['workflow codespace', 'can run code in CI or codespaces', 'a fine-grained token'],
    ],
    warning: [
      [
        'repo',
        'writes to every repository that the user can reach',
        'public_repo, repo:status or the /readonly endpoint',
      ],
      [
        'write:org write:packages gist user project',
        'grants write access across the account',
        'read:org, read:packages, read:user or read:project',
      ],
    ],
  },
  {
    hosts: 'gitlab.* *.gitlab.*',
    distinctive: 'admin_mode create_runner manage_runner k8s_proxy write_repository write_registry',
    error: [
      ['api', 'reads and writes the whole API', 'mcp, read_api or read_repository'],
      [
        'sudo admin_mode create_runner manage_runner k8s_proxy',
        'administers the instance, its runners or its clusters',
        'mcp or read_api',
      ],
    ],
    warning: [
      ['write_repository write_registry', 'writes to every reachable project', 'read_repository or read_registry'],
    ],
  },
  {
    hosts: '*.googleapis.com *.google.com',
    distinctive: `${GOOGLE_PREFIX}* https://mail.google.com*`,
    error: [
      [
        'https://mail.google.com https://mail.google.com/',
        'reads, sends and permanently deletes all mail',
        'gmail.readonly, gmail.compose or gmail.send',
      ],
      ['cloud-platform', 'reaches all Google Cloud data that the user can', 'the scope of one service'],
      ['drive', 'reads and changes every Drive file', 'drive.file or drive.metadata.readonly'],
      ['gmail.settings.sharing', 'can forward and delegate all mail', 'gmail.readonly or gmail.metadata'],
    ],
    warning: [
      ['admin.*.readonly', 'reads the whole directory', 'a scope for the user alone'],
      ['gmail.modify', 'reads and changes all mail', 'gmail.readonly, gmail.metadata or gmail.compose'],
      ['drive.readonly', 'reads every Drive file', 'drive.file or drive.metadata.readonly'],
      ['calendar', 'changes and shares every calendar', 'calendar.events.readonly or calendar.freebusy'],
    ],
  },
  {
    hosts: '*.microsoft.com *.microsoft *.azure.com',
    distinctive:
      '*.readwrite.all *.fullcontrol.all *directory.*.all *rolemanagement.* */.default *management.azure.com/*',
    error: [
      [
        '*.readwrite.all *.fullcontrol.all *directory.accessasuser.all *rolemanagement.readwrite.*',
        'changes data across the whole tenant',
        'a Read, .Selected or .OwnedBy permission',
      ],
    ],
    warning: [
      ['*directory.read.all', 'reads the whole directory', 'User.Read or User.ReadBasic.All'],
      [
        '*/.default .default *management.azure.com/user_impersonation',
        'carries everything that was ever consented to',
        'named permissions, or a narrow RBAC role',
      ],
    ],
  },
  {
    hosts: 'slack.com *.slack.com',
    error: [
      ['admin admin.*', 'administers the workspace', 'granular scopes such as channels:history'],
      [
        'client read post',
        'is a legacy scope that covers the whole workspace',
        'granular scopes such as channels:history',
      ],
    ],
    warning: [
      [
        'search:read.private search:read.im search:read.mpim groups:history im:history mpim:history',
        'reads private conversations',
        'search:read.public or channels:history',
      ],
      ['chat:write', 'posts as the user', 'search:read.public or channels:history'],
    ],
  },
  {
    hosts: '*.atlassian.com *.atlassian.net',
    distinctive: '*:jira-* *:confluence-*',
    error: [
      [
        'manage:jira-* manage:confluence-configuration',
        'administers the site or its projects',
        'read:jira-work or read:jira-user',
      ],
    ],
    warning: [['write:jira-work', 'changes and deletes issues', 'read:jira-work']],
  },
  {
    hosts: '*.salesforce.com *.force.com',
    error: [['full', 'includes every other scope', 'mcp_api with refresh_token']],
    warning: [['api web', 'opens the whole API', 'mcp_api with refresh_token']],
  },
  {
    hosts: '*.linear.app',
    error: [['admin', 'administers the workspace', 'read, issues:create or comments:create']],
    warning: [['write', 'changes anything that the user can', 'read, issues:create or comments:create']],
  },
  {
    hosts: '*.sentry.dev sentry.io *.sentry.io',
    error: [
      [
        'org:admin org:write project:admin team:admin member:admin member:write event:admin',
        'administers the organisation or deletes its data',
        'the :read form',
      ],
    ],
  },
  {
    hosts: '*.hubspot.com *.hubapi.com',
    distinctive: 'crm.*',
    error: [
      [
        'crm.objects.*.sensitive.* crm.objects.*.highly_sensitive.*',
        'reaches sensitive customer data',
        'crm.objects.TYPE.read',
      ],
      [
        'settings.users.write settings.billing.write crm.export',
        'administers the account or exports its data',
        'crm.objects.TYPE.read',
      ],
    ],
  },
  {
    hosts: '*.box.com',
    distinctive: 'root_readwrite enterprise_content manage_managed_users manage_legal_holds',
    error: [
      [
        'enterprise_content manage_managed_users manage_app_users manage_groups manage_enterprise_properties manage_data_retention manage_legal_holds',
        'administers the enterprise',
        'root_readonly',
      ],
    ],
    warning: [['root_readwrite manage_webhook', "changes all of the user's content", 'root_readonly']],
  },
  {
    hosts: '*.dropbox.com *.dropboxapi.com',
    error: [
      [
        'files.permanent_delete team_data.member members.write members.delete',
        'deletes for good or administers the team',
        'files.metadata.read or files.content.read',
      ],
    ],
  },
  {
    hosts: '*.okta.com',
    distinctive: 'okta.*',
    fine: 'okta.myaccount.*',
    error: [['okta.*.manage', 'creates, changes and deletes across the organisation', 'the .read or .self form']],
  },
  {
    hosts: '*.cloudflare.com',
    error: [
      [
        'secrets_store:write ssl_certs:write connectivity:admin',
        "changes the account's secrets, certificates or networks",
        'account:read or zone:read',
      ],
    ],
    warning: [
      [
        'workers:write workers_scripts:write d1:write pages:write',
        'deploys code or changes data',
        'workers:read or workers_observability:read',
      ],
    ],
  },
];
