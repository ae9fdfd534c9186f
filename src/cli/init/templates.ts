import type { Origin } from './origin.js';

export const CONFIGURATION = `{
  "exclude": [],
  "rules": {},
  "waivers": []
}
`;

/** No commit has this id, so a workflow that is left unfinished can't run a stranger's code. */
export const UNKNOWN_ACTION = `OWNER/mcpolint@${'0'.repeat(40)}`;

export function actionOf({ repository = '', commit }: Origin): string | undefined {
  const name = /github\.com[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(repository)?.[1];
  return name && commit && `${name}@${commit}`;
}

/** Without an address to fetch from, the hook runs the mcpolint that is on the PATH. */
export function hookEntry({ repository, commit }: Origin): string {
  return repository && commit
    ? `  - repo: ${JSON.stringify(repository)}
    rev: '${commit}'
    hooks:
      - id: mcpolint
`
    : `  - repo: local
    hooks:
      - id: mcpolint
        name: mcpolint
        entry: mcpolint --staged
        language: system
        pass_filenames: false
        always_run: true
        verbose: true
        stages: [pre-commit, pre-merge-commit]
`;
}

export function workflow(action: string, branch: string): string {
  return `name: mcpolint

on:
  pull_request:
  merge_group:
  push:
    branches: [${JSON.stringify(branch)}]

permissions: {}

concurrency:
  group: mcpolint-\${{ github.ref }}
  cancel-in-progress: true

jobs:
  mcpolint:
    name: mcpolint
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: read # upload-sarif looks up this run in a private repository
      security-events: write # for the upload
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 2 # the pull request's merge commit and its base
          persist-credentials: false
      - id: mcpolint
        uses: ${action}
      - name: Upload to code scanning
        if: \${{ !cancelled() && steps.mcpolint.outputs.sarif-file != '' }}
        continue-on-error: true # the gate above holds where code scanning is off
        uses: github/codeql-action/upload-sarif@8aad20d150bbac5944a9f9d289da16a4b0d87c1e # v4.36.2
        with:
          sarif_file: \${{ steps.mcpolint.outputs.sarif-file }}
          category: mcpolint
`;
}
