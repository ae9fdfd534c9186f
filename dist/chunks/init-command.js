Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});let e=require("node:fs"),t=require("node:path");const n=require("./start.js"),r=require("./output-file.js"),i=require("../cli.js");async function a(e){let t=new n.g(e);return{repository:await t.lookUp(`config`,`--get`,`remote.origin.url`),commit:await t.lookUp(`rev-parse`,`--verify`,`--quiet`,`HEAD`)}}function o(n){let r=(0,t.join)((0,t.dirname)(n),`.package-lock.json`),i=(0,e.existsSync)(r)?JSON.parse((0,e.readFileSync)(r,`utf8`)):{},[,a,o]=/^git\+(.*)#(\w+)$/.exec(i.packages?.[`node_modules/mcpolint`]?.resolved??``)??[];return{repository:a,commit:o}}const s=/^(?:(?:https|ssh):\/\/(?:[^/]*@)?|[\w-]+@)([\w.-]+)[:/]([\w./-]+?)(?:\.git)?\/?$/;function c(e){let[,t,n]=s.exec(e??``)??[];return t&&`https://${t}/${n}`}async function l(n){let{repository:r,commit:i}=(0,e.existsSync)((0,t.join)(n,`.git`))?await a(n):o(n);return{repository:c(r),commit:i}}const u=`OWNER/mcpolint@${`0`.repeat(40)}`;function d({repository:e=``,commit:t}){let n=/github\.com[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(e)?.[1];return n&&t&&`${n}@${t}`}function f({repository:e,commit:t}){return e&&t?`  - repo: ${JSON.stringify(e)}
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
`}function p(e,t){return`name: mcpolint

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
`}const m=(0,t.join)(__dirname,`..`,`..`),h=`.pre-commit-config.yaml`,g=`.github/workflows/mcpolint.yml`;async function _(e){let t=new n.g(e),r=e=>t.lookUp(`symbolic-ref`,`--quiet`,`--short`,e);return(await r(`refs/remotes/origin/HEAD`))?.replace(/^origin\//,``)??await t.lookUp(`branch`,`--list`,`--format=%(refname:short)`,`main`,`master`)??r(`HEAD`)}function v(e,a,o){let s=n.An((0,t.join)(e,a))!==void 0||n.cn(a).some(r=>r!==``&&n.An((0,t.join)(e,r))?.isSymbolicLink());return s||r.n((0,t.join)(e,a),o),i.r(s?`Kept ${a} as it is.
`:`Wrote ${a}.
`),!s}async function y({repository:e,commit:t}){let r=await l(m),i={repository:e?.replace(/^(https?:\/\/)[^/]*@/,`$1`)??r.repository,commit:t??r.commit};if((e!==void 0||t!==void 0)&&!n.h.test(i.commit??``))throw new n.Vr(`--commit needs the full id of a commit of mcpolint`);return i}function b(r,i){let a=f(i);if(v(r,h,`repos:
${a}`))return[`Run "pre-commit install".`];let o=(0,t.join)(r,h);return n.An(o)?.isFile()&&(0,e.readFileSync)(o,`utf8`).includes(`id: mcpolint`)?[]:[`Add this under "repos" in ${h}:
${a.trimEnd()}`]}function x(e,t,n){let r=d(t);return!v(e,g,p(r??u,n))||r?[]:[`In ${g}, replace OWNER/mcpolint@000\u2026 with the GitHub repository and commit of mcpolint: this copy did not come from one.`]}exports.initCommand=async function({options:e}){let t=n.On(process.cwd()),r=t??process.cwd(),a=await y(e),o=(t&&await _(t))??`main`;v(r,n.fn,`{
  "exclude": [],
  "rules": {},
  "waivers": []
}
`);let s=[`Run "mcpolint", then "mcpolint approve" to record what you have reviewed.`,...b(r,a),...x(r,a,o)];return i.r(`
Next:
${s.map(e=>`- ${e}
`).join(``)}`),0};