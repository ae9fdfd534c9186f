import { inFolder } from '../../../text/paths.js';
import type { Origin } from '../origin.js';
import { foldersOnRunner, type PolicyPlace } from '../policy-places.js';
import { parseRemote } from '../remote.js';

export const JOB_NAME = 'mcpolint';

/** No one can register a name under `.invalid`, so a job that is left unfinished can't fetch from a stranger. */
export const UNKNOWN_REPOSITORY = 'https://example.invalid/mcpolint';
export const UNKNOWN_POLICY_REPOSITORY = 'https://example.invalid/policy';
const UNKNOWN_COMMIT = '0'.repeat(40);

const REPORT_FILE = 'gl-code-quality-report.json';

export interface JobPlan {
  origin: Origin;
  places: readonly PolicyPlace[];
  stage: string;
  /** The host of this repository's own remote. */
  ownHost?: string;
}

function shellWord(text: string): string {
  return /^[\w./:=@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** A runner has no SSH key, and a server's name for SSH need not be its name on the web. */
function addressOnRunner(url: string, ownHost: string | undefined): string {
  const remote = parseRemote(url);
  if (!remote) return shellWord(url);
  return remote.isSsh && remote.host === ownHost ? `"$CI_SERVER_URL"/${remote.path}.git` : `${remote.address}.git`;
}

function policyAddress({ remote = '' }: PolicyPlace, ownHost: string | undefined): string {
  return parseRemote(remote) ? addressOnRunner(remote, ownHost) : UNKNOWN_POLICY_REPOSITORY;
}

/** The folder into which each other repository is cloned, by its address. */
function policyFolders({ places, ownHost }: JobPlan): Map<string, string> {
  return foldersOnRunner(places, (place) => policyAddress(place, ownHost));
}

/** The option that names a place, as the job's shell is to read it. */
export function optionOnRunner(place: PolicyPlace, plan: JobPlan): string {
  if (place.source !== 'other repository') return `--${place.option}=${shellWord(place.path)}`;
  const folder = policyFolders(plan).get(policyAddress(place, plan.ownHost)) ?? '';
  return `--${place.option}="$tools"/${shellWord(inFolder(folder, place.path))}`;
}

function fetchTools(plan: JobPlan): string {
  const { repository, commit = UNKNOWN_COMMIT } = plan.origin;
  const address = repository === undefined ? UNKNOWN_REPOSITORY : addressOnRunner(repository, plan.ownHost);
  const clones = [...policyFolders(plan)].map(([from, to]) => `git clone --quiet --depth=1 ${from} "$tools/${to}"`);
  return [
    "# Fetch mcpolint to a folder outside the checkout. Git offers the job's token to this GitLab server only.",
    'export GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0="credential.$CI_SERVER_URL.helper"',
    `export GIT_CONFIG_VALUE_0='!f() { echo username=gitlab-ci-token; echo "password=$CI_JOB_TOKEN"; }; f'`,
    'tools=$(mktemp -d)',
    `commit=${commit}`,
    'git init --quiet "$tools/mcpolint"',
    `git -C "$tools/mcpolint" fetch --quiet --depth=1 ${address} "$commit"`,
    'git -C "$tools/mcpolint" checkout --quiet "$commit"',
    ...clones,
  ].join('\n');
}

/**
 * A detached pipeline checks out the branch alone, which would be judged under the policy of whichever old commit its
 * author started from. The other kinds check out a merge, and name its base. A fork's job may be refused by a private
 * project; its author controls that pipeline anyway, so the older base loses nothing there.
 */
const FIND_BASE = `# Judge a merge request as it would be merged, under the target branch's policy of today.
base=$CI_MERGE_REQUEST_TARGET_BRANCH_SHA
if [ "$CI_PIPELINE_SOURCE" = merge_request_event ]; then
  if [ "$(git rev-parse --is-shallow-repository)" = true ]; then git fetch --quiet --no-tags --unshallow origin; fi
  if [ -z "$base" ]; then
    target="refs/heads/$CI_MERGE_REQUEST_TARGET_BRANCH_NAME"
    if [ "$CI_MERGE_REQUEST_PROJECT_ID" = "$CI_PROJECT_ID" ]; then
      git fetch --quiet --no-tags origin "$target"
    elif ! git fetch --quiet --no-tags "$CI_MERGE_REQUEST_PROJECT_URL.git" "$target"; then
      echo "This fork cannot read the target project, so the base is the commit where the branch began."
      git fetch --quiet . "$CI_MERGE_REQUEST_DIFF_BASE_SHA"
    fi
    base=$(git rev-parse FETCH_HEAD)
    git -c user.name=mcpolint -c user.email=mcpolint@example.invalid merge --quiet --no-edit -X ours "$base"
  fi
fi`;

/** The merge may have moved a submodule since the runner checked it out. */
const UPDATE_SUBMODULES = 'git submodule --quiet update --init';

const SUBMODULE_VARIABLES = `
    GIT_SUBMODULE_STRATEGY: normal
    GIT_SUBMODULE_FORCE_HTTPS: 'true'`;

function defineCommand(plan: JobPlan): string {
  const options = ['${base:+--base="$base"}', ...plan.places.map((place) => optionOnRunner(place, plan))];
  return `mcpolint() { node "$tools/mcpolint/dist/cli.js" ${options.join(' ')} "$@"; }`;
}

function scriptItem(lines: string): string {
  return `    - |\n${lines.replace(/^/gm, '      ')}`;
}

/** The report is written last, since it could replace a file that a link in the checkout leads to. */
export function jobText(plan: JobPlan): string {
  const hasSubmodule = plan.places.some(({ source }) => source === 'submodule');
  const preparations = [fetchTools(plan), FIND_BASE, ...(hasSubmodule ? [UPDATE_SUBMODULES] : []), defineCommand(plan)];
  return `${JOB_NAME}:
  stage: ${JSON.stringify(plan.stage)}
  image: node:26
  needs: []
  inherit: # a default script, cache or variable could run this repository's code
    default: [tags]
    variables: false
  variables:
    GIT_DEPTH: '0' # the base, and each commit of the merge request${hasSubmodule ? SUBMODULE_VARIABLES : ''}
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_PIPELINE_SOURCE == "schedule"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH # GitLab compares a merge request's report with this one
      allow_failure: true # an old finding must not hold up a deployment
  before_script:
${preparations.map(scriptItem).join('\n')}
  script:
    - mcpolint --fail-on never # for the log
    - mcpolint --format gitlab --output ${REPORT_FILE}
  artifacts:
    when: always
    reports:
      codequality: ${REPORT_FILE}
`;
}
