name: mcpolint
description: Gate what a repository makes a coding agent run or reach, and find secrets in its configuration.
branding:
  icon: shield
  color: purple
inputs:
  paths:
    description: Folders or files to scan, one a line.
    default: '.'
  managed:
    description: The organisation's policy, one path a line. Each is a folder laid out like /etc/claude-code, or one of its files.
  config:
    description: The organisation's configuration, laid over .mcpolint.json.
  fail-on:
    description: The lowest level that fails the step (error, warning, note or never).
    default: error
  base:
    description: Fail only on what is new since this git ref. On pull_request, pull_request_target and merge_group it is found by itself.
  history:
    description: Search every commit of every branch for secrets (true), or no commit (false). By default a change's own commits are searched.
  token:
    description: Lets git fetch commits of this repository that the checkout lacks. It needs read access to the contents.
    default: ${{ github.token }}
  trust-policy-changes:
    description: Judge a change under its own policy alone. Safe only where CODEOWNERS guards the policy files.
    default: 'false'
  trust-label:
    description: Judge a pull request under its own policy alone on the run that a person starts by adding this label, and in the merge queue.
  sarif-file:
    description: Where to write the SARIF log. With false none is written, and the projects that a change can't affect are skipped.
    default: mcpolint.sarif
outputs:
  sarif-file:
    description: The SARIF log. Empty when none was written.
  findings:
    description: The number of new findings.
  errors:
    description: The number of new errors.
  warnings:
    description: The number of new warnings.
  notes:
    description: The number of new notes.
  existing:
    description: The number of findings that the base already has.
runs:
  using: node24
  main: dist/action.js
