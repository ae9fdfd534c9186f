Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});let e=require("node:fs"),t=require("node:path");const n=require("./start.js"),r=require("./output-file.js"),i=require("../cli.js");async function a(e){let t=new n.d(e);return{repository:await t.lookUp(`config`,`--get`,`remote.origin.url`),commit:await t.lookUp(`rev-parse`,`--verify`,`--quiet`,`HEAD`)}}function o(n){let r=(0,t.join)((0,t.dirname)(n),`.package-lock.json`),i=(0,e.existsSync)(r)?JSON.parse((0,e.readFileSync)(r,`utf8`)):{},[,a,o]=/^git\+(.*)#(\w+)$/.exec(i.packages?.[`node_modules/mcpolint`]?.resolved??``)??[];return{repository:a,commit:o}}function s(e){let[,t,n]=/^(?:(?:https|ssh):\/\/(?:[^/]*@)?|[\w-]+@)([\w.-]+)[:/]([\w./-]+?)(?:\.git)?\/?$/.exec(e??``)??[];return t&&`https://${t}/${n}`}async function c(n){let{repository:r,commit:i}=(0,e.existsSync)((0,t.join)(n,`.git`))?await a(n):o(n);return{repository:s(r),commit:i}}const l=`OWNER/mcpolint@${`0`.repeat(40)}`;function u({repository:e=``,commit:t}){let n=/github\.com[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(e)?.[1];return n&&t&&`${n}@${t}`}function d({repository:e,commit:t}){return e&&t?`  - repo: ${JSON.stringify(e)}
    rev: '${t}'
    hooks:
      - id: mcpolint
`:`  - repo: local
    hooks:
      - id: mcpolint
        name: mcpolint
        entry: mcpolint --staged
        language: system
        pass_filenames: false
        always_run: true
        verbose: true
        stages: [pre-commit, pre-merge-commit]
`}function f(e,t){return`name: mcpolint

on:
  pull_request:
  merge_group:
  push:
    branches: [${JSON.stringify(t)}]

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
        uses: ${e}
      - name: Upload to code scanning
        if: \${{ !cancelled() && steps.mcpolint.outputs.sarif-file != '' }}
        continue-on-error: true # the gate above holds where code scanning is off
        uses: github/codeql-action/upload-sarif@8aad20d150bbac5944a9f9d289da16a4b0d87c1e # v4.36.2
        with:
          sarif_file: \${{ steps.mcpolint.outputs.sarif-file }}
          category: mcpolint
`}const p=(0,t.join)(__dirname,`..`,`..`),m=`.pre-commit-config.yaml`,h=`.github/workflows/mcpolint.yml`;async function g(e){let t=new n.d(e),r=e=>t.lookUp(`symbolic-ref`,`--quiet`,`--short`,e);return(await r(`refs/remotes/origin/HEAD`))?.replace(/^origin\//,``)??await t.lookUp(`branch`,`--list`,`--format=%(refname:short)`,`main`,`master`)??r(`HEAD`)}function _(e,a,o){let s=n.I((0,t.join)(e,a))!==void 0||n.E(a).some(r=>r!==``&&n.I((0,t.join)(e,r))?.isSymbolicLink());return s||r.n((0,t.join)(e,a),o),i.r(s?`Kept ${a} as it is.
`:`Wrote ${a}.
`),!s}exports.initCommand=async function(r){let a=n.P(process.cwd()),o=a??process.cwd(),s=await c(p),v={repository:r.text(`repository`)?.replace(/^(https?:\/\/)[^/]*@/,`$1`)??s.repository,commit:r.text(`commit`)??s.commit};if(!n.u.test(v.commit??``)&&(r.text(`commit`)??r.text(`repository`))!==void 0)throw new n.Kt(`--commit needs the full id of a commit of mcpolint`);let y=(a&&await g(a))??`main`,[b,x]=[d(v),u(v)],S=[`Run "mcpolint", then "mcpolint approve" to record the servers that you have reviewed.`];return _(o,n.k,`{
  "exclude": [],
  "rules": {},
  "waivers": []
}
`),_(o,m,`repos:
${b}`)?S.push(`Run "pre-commit install".`):n.I((0,t.join)(o,m))?.isFile()&&(0,e.readFileSync)((0,t.join)(o,m),`utf8`).includes(`id: mcpolint`)||S.push(`Add this under "repos" in ${m}:
${b.trimEnd()}`),_(o,h,f(x??l,y))&&!x&&S.push(`In ${h}, replace OWNER/mcpolint@000\u2026 with the GitHub repository and commit of mcpolint: this copy did not come from one.`),i.r(`
Next:
${S.map(e=>`- ${e}
`).join(``)}`),0};