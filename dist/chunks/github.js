Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./guarded-patterns.js"),t=require("./start.js"),n=require("./init-command.js"),r=[`.github/CODEOWNERS`,`CODEOWNERS`,`docs/CODEOWNERS`],i={files:r,newFile:r[0],ownerSyntax:/^@[a-z\d][\w-]{0,38}(\/\w[\w.-]*)?$/i,ownerExamples:`one team, user or email address, as in @acme/security or @octocat`,heading:[`# mcpolint trusts a change to these files, so keep them last: the last matching line wins.`],patterns:(t,n)=>[...e.r().map(e=>`**/${e}`),...e.t(t,n).map(e.n),`/.github/workflows/`,...r.map(e.n)],rivalRules:e=>e.split(`
`).map(e=>e.replace(/(^|\s)#.*/s,``).trim()),objectionTo:e=>Buffer.byteLength(e)>=3e6?`GitHub ignores a file of 3 MB or more`:void 0,steps:({owner:e,path:t,extendedOtherRules:n})=>[`Turn on "Require review from Code Owners" and "Dismiss stale pull request approvals" for the default branch. Until you do, "trustPolicyChanges" lets a pull request approve itself.`,`Make sure that ${e} has write access, and that GitHub shows no error in ${t}. It assigns no owner otherwise.`,...n?[`Read the new lines in ${t}: they take these files from any earlier owner.`]:[]]},a=`actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1`,o=`repository`;function s({remote:e}){return n.t(e)??`YOUR_ORG/POLICY`}function c(n,r){let i=e.i(r,s);return n.source===`other repository`?t.Nn(i.get(s(n))??``,n.path):t.Nn(i.size>0?o:``,n.path)}function l(e){let t=Object.entries(e).flatMap(([e,t])=>!t||t.length===0?[]:Array.isArray(t)?[`${e}: |`,...t.map(e=>`  ${e}`)]:[`${e}: ${t}`]);return t.length>0?`
        with:${t.map(e=>`
          ${e}`).join(``)}`:``}function u([e,t]){let n={repository:`${e} # a private one also needs "token"`,path:t,"persist-credentials":`false`};return`      - uses: ${a}${l(n)}`}function d({action:t,places:n,usesLabel:r}){let i=[...e.i(n,s)].map(u),d=i.length>0&&o,f=e=>n.filter(({option:t})=>t===e).map(e=>c(e,n)),p=l({"fetch-depth":`2 # the pull request's merge commit and its base`,path:d,submodules:n.some(({source:e})=>e===`submodule`)&&`true`,"persist-credentials":`false`}),m=l({paths:d,managed:f(`managed`),config:f(`config`).map(e=>JSON.stringify(e))[0],"trust-label":r&&`mcpolint-approved`}),h=l({sarif_file:"${{ steps.mcpolint.outputs.sarif-file }}",checkout_path:d&&`\${{ github.workspace }}/${d}`,category:`mcpolint`});return`${[`      - uses: ${a}${p}`,...i].join(`
`)}
      - id: mcpolint
        uses: ${t}${m}
      - name: Upload to code scanning
        if: \${{ !cancelled() && steps.mcpolint.outputs.sarif-file != '' }}
        continue-on-error: true # the gate above holds where code scanning is off
        uses: github/codeql-action/upload-sarif@8aad20d150bbac5944a9f9d289da16a4b0d87c1e # v4.36.2${h}`}function f(e){let{branch:t,usesLabel:n}=e;return`name: mcpolint

on:
  pull_request:${n?`
    # The job runs for every label, because a skipped job would count as passed.
    types: [opened, synchronize, reopened, labeled, unlabeled]`:``}
  merge_group:
  push:
    branches: [${JSON.stringify(t)}]
  schedule:
    - cron: '23 5 * * *' # a full scan, so that new policy reaches a repository that nobody changes

permissions: {}

concurrency:
  ${n?"# A label's run stands alone, because a cancelled run on the same commit can block the merge.\n  group: mcpolint-${{ github.event_name }}-${{ github.event.label && github.run_id || github.ref }}":"group: mcpolint-${{ github.event_name }}-${{ github.ref }}"}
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
${d(e)}
`}const p=`.github/workflows/mcpolint.yml`,m=`OWNER/mcpolint@${`0`.repeat(40)}`;function h({repository:e,commit:t}){let r=n.t(e);return r&&t?`${r}@${t}`:m}function g({action:e,places:t,usesLabel:r}){let i=[`Make "mcpolint" a required status check of the default branch.`];e===m&&i.push(`In ${p}, replace OWNER/mcpolint@000\u2026 with the GitHub repository and commit of mcpolint: this copy did not come from one.`);let a=t.filter(({source:e})=>e===`other repository`);for(let{local:e,path:t}of a.filter(({remote:e})=>n.t(e)===void 0))i.push(`A runner has no ${e}. Keep it in a GitHub repository${t&&` as ${t}`}, and replace YOUR_ORG/POLICY in ${p} with that repository.`);return t.some(({source:e})=>e!==`this repository`)&&i.push(`If the policy's repository is private, give its checkout in ${p} a read-only "token".`),r&&i.push(`Create the label "mcpolint-approved". A maintainer adds it to a pull request to accept the approvals in it, and again after a later push.`),i}function _(e,{places:n,usesLabel:r}){let i=t=>!e.includes(t),a=[...n.filter(e=>i(`${e.option}:`)||i(c(e,n))).map(({option:e,local:t})=>`--${e} ${t}`),...i(`schedule:`)?[`the scheduled scan`]:[],...r&&i(`trust-label:`)?[`the label that accepts approvals`]:[]];return a.length===0?[]:[`${p} lacks ${t.vi(a)}. To get a new one, move it away and run this command again.`]}const v={codeOwners:i,setUpGate:async function(t,{origin:n,places:r,trustsPolicy:i}){let a={action:h(n),branch:await e.s(t),places:r,usesLabel:!i};return e.f(t,p,f(a))?g(a):_(e._(t,p),a)}};exports.GITHUB=v;