Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});let e=require("node:fs"),t=require("node:path");const n=require("./start.js"),r=require("../cli.js");async function i(e){let t=new n.l(e);return{repository:await t.lookUp(`config`,`--get`,`remote.origin.url`),commit:await t.lookUp(`rev-parse`,`--verify`,`--quiet`,`HEAD`)}}function a(n){let r=(0,t.join)((0,t.dirname)(n),`.package-lock.json`),i=(0,e.existsSync)(r)?JSON.parse((0,e.readFileSync)(r,`utf8`)):{},[,a,o]=/^git\+(.*)#(\w+)$/.exec(i.packages?.[`node_modules/mcpolint`]?.resolved??``)??[];return{repository:a,commit:o}}function o(e){let[,t,n]=/^(?:(?:https|ssh):\/\/(?:[^/]*@)?|[\w-]+@)([\w.-]+)[:/]([\w./-]+?)(?:\.git)?\/?$/.exec(e??``)??[];return t&&`https://${t}/${n}`}async function s(n){let{repository:r,commit:s}=(0,e.existsSync)((0,t.join)(n,`.git`))?await i(n):a(n);return{repository:o(r),commit:s}}const c=`OWNER/mcpolint@${`0`.repeat(40)}`;function l({repository:e=``,commit:t}){let n=/github\.com[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(e)?.[1];return n&&t&&`${n}@${t}`}function u({repository:e,commit:t}){return e&&t?`  - repo: ${JSON.stringify(e)}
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
`}function d(e,t){return`name: mcpolint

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
`}const f=(0,t.join)(__dirname,`..`,`..`),p=`.pre-commit-config.yaml`,m=`.github/workflows/mcpolint.yml`;async function h(e){let t=new n.l(e),r=e=>t.lookUp(`symbolic-ref`,`--quiet`,`--short`,e);return(await r(`refs/remotes/origin/HEAD`))?.replace(/^origin\//,``)??await t.lookUp(`branch`,`--list`,`--format=%(refname:short)`,`main`,`master`)??r(`HEAD`)}function g(e,i,a){let o=n.W((0,t.join)(e,i))!==void 0||n.P(i).some(r=>r!==``&&n.W((0,t.join)(e,r))?.isSymbolicLink());return o||n.V((0,t.join)(e,i),a),r.n(o?`Kept ${i} as it is.
`:`Wrote ${i}.
`),!o}exports.initCommand=async function(i){let a=n.U(process.cwd()),o=a??process.cwd(),_=await s(f),v={repository:i.text(`repository`)?.replace(/^(https?:\/\/)[^/]*@/,`$1`)??_.repository,commit:i.text(`commit`)??_.commit};if(!n.c.test(v.commit??``)&&(i.text(`commit`)??i.text(`repository`))!==void 0)throw new n.Et(`--commit needs the full id of a commit of mcpolint`);let y=(a&&await h(a))??`main`,[b,x]=[u(v),l(v)],S=[`Run "mcpolint", then "mcpolint approve" to record the servers that you have reviewed.`];return g(o,n.L,`{
  "exclude": [],
  "rules": {},
  "waivers": []
}
`),g(o,p,`repos:
${b}`)?S.push(`Run "pre-commit install".`):n.W((0,t.join)(o,p))?.isFile()&&(0,e.readFileSync)((0,t.join)(o,p),`utf8`).includes(`id: mcpolint`)||S.push(`Add this under "repos" in ${p}:
${b.trimEnd()}`),g(o,m,d(x??c,y))&&!x&&S.push(`In ${m}, replace OWNER/mcpolint@000\u2026 with the GitHub repository and commit of mcpolint: this copy did not come from one.`),r.n(`
Next:
${S.map(e=>`- ${e}
`).join(``)}`),0};