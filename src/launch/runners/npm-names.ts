// The names of npm's options, as of npm 11. A test compares their reading with that of the npm at hand.

/** They take no value, though `true` or `false` may follow. */
export const SWITCHES = `
  all allow-same-version audit bin-links browser bypass-2fa color commit-hooks dangerously-allow-all-scripts
  description dev diff-ignore-all-space diff-name-only diff-no-prefix diff-text dry-run engine-strict expect-results
  force foreground-scripts format-package-lock fund git-tag-version global global-style if-present ignore-scripts
  include-staged include-workspace-root include-attestations init-private install-links json legacy-bundling
  legacy-peer-deps link long offline omit-lockfile-registry-resolved optional package-lock package-lock-only
  parseable allow-scripts-pending allow-scripts-pin prefer-dedupe prefer-offline prefer-online production progress
  provenance read-only rebuild-bundle save save-bundle save-dev save-exact save-optional save-peer save-prod
  packages-all shrinkwrap sign-git-commit sign-git-tag strict-peer-deps strict-allow-scripts strict-ssl timing
  unicode update-notifier usage version versions workspaces workspaces-update yes`;

/** They take the next word, unless it is another option. */
export const TEXT_OPTIONS = `
  call diff-dst-prefix diff-src-prefix editor git heading init-author-email init-author-name init-license init-type
  init.author.email init.author.name init.license message pack-destination preid save-prefix scope searchexclude
  searchopts shell tag tag-version-prefix user-agent viewer`;

/** They take the next word, whatever it is. */
export const OTHER_OPTIONS = `
  _auth access allow-directory allow-file allow-git allow-remote allow-scripts also audit-level auth-type before ca
  cache cache-max cache-min cafile cert cidr cpu depth diff diff-unified expect-result-count expires fetch-retries
  fetch-retry-factor fetch-retry-maxtimeout fetch-retry-mintimeout fetch-timeout globalconfig https-proxy include
  init-author-url init-module init-version init.author.url init.module init.version install-strategy key libc
  local-address location lockfile-version loglevel logs-dir logs-max name maxsockets min-release-age
  min-release-age-exclude node-gyp node-options noproxy omit only orgs os otp package packages prefix provenance-file
  proxy registry replace-registry-host sbom-format sbom-type scopes packages-and-scopes-permission orgs-permission
  password token-description script-shell searchlimit searchstaleness umask userconfig which workspace`;

/** Each short name, with the option that it stands for. */
export const SHORTHANDS = `
  enjoy-by:before d:loglevel=info dd:loglevel=verbose ddd:loglevel=silly quiet:loglevel=warn q:loglevel=warn
  s:loglevel=silent silent:loglevel=silent verbose:loglevel=verbose desc:description help:usage local:no-global
  n:no-yes no:no-yes porcelain:parseable readonly:read-only reg:registry iwr:include-workspace-root ws:workspaces
  a:all c:call f:force g:global L:location l:long m:message p:parseable C:prefix S:save B:save-bundle D:save-dev
  E:save-exact O:save-optional P:save-prod ?:usage H:usage h:usage v:version w:workspace y:yes`;
