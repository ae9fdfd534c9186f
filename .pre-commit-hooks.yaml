# Both hooks list files themselves: a verdict depends on files that a commit doesn't touch, and on ones that it deletes.
# `verbose` keeps warnings visible when the hook passes.
- id: mcpolint
  name: mcpolint
  description: Check what this commit makes a coding agent run or reach.
  entry: mcpolint --staged
  language: node
  pass_filenames: false
  always_run: true
  verbose: true
  stages: [pre-commit, pre-merge-commit]
  minimum_pre_commit_version: '3.2.0'
- id: mcpolint-all
  name: mcpolint (whole repository)
  description: Check all MCP configuration, as for `pre-commit run --all-files` in CI.
  entry: mcpolint
  language: node
  pass_filenames: false
  always_run: true
  verbose: true
  stages: [pre-commit, pre-push, manual]
  minimum_pre_commit_version: '3.2.0'
