name: CI

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions: {}

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    name: checks
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@8fccf151e3ba8038c300f83b40c8fd1e94f9c5ce # v7.2.0
        with:
          node-version: 24
          package-manager-cache: false
      - name: Keep the Node that GitHub runs the Action on, for its tests
        run: echo "MCPOLINT_ACTION_NODE=$(command -v node)" >> "$GITHUB_ENV"
      - uses: actions/setup-node@8fccf151e3ba8038c300f83b40c8fd1e94f9c5ce # v7.2.0
        with:
          node-version: 26
          package-manager-cache: false
      - run: pipx install pre-commit
      - run: .ci/run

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
          fetch-depth: 2
          persist-credentials: false
      - id: mcpolint
        uses: ./
        with:
          # Not in .mcpolint.json, which would hide the example from readers who scan it.
          config: .github/mcpolint.json
      - name: Upload to code scanning
        if: ${{ !cancelled() && steps.mcpolint.outputs.sarif-file != '' }}
        continue-on-error: true # the gate above holds where code scanning is off
        uses: github/codeql-action/upload-sarif@8aad20d150bbac5944a9f9d289da16a4b0d87c1e # v4.36.2
        with:
          sarif_file: ${{ steps.mcpolint.outputs.sarif-file }}
          category: mcpolint
