Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./guarded-patterns.js"),t=e.r,n=e.t,r=e.n,i=e.i,a=e.s,o=e.f,s=e._,c=require("./start.js"),l=c.An,u=c.gi,d=require("./init-command.js").t,f=[`.github/CODEOWNERS`,`CODEOWNERS`,`docs/CODEOWNERS`],p={files:f,newFile:f[0],ownerSyntax:/^@[a-z\d][\w-]{0,38}(\/\w[\w.-]*)?$/i,ownerExamples:`one team, user or email address, as in @acme/security or @octocat`,heading:[`# mcpolint trusts a change to these files, so keep them last: the last matching line wins.`],patterns:(e,i)=>[...t().map(e=>`**/${e}`),...n(e,i).map(r),`/.github/workflows/`,...f.map(r)],rivalRules:e=>e.split(`
`).map(e=>e.replace(/(^|\s)#.*/s,``).trim()),objectionTo:e=>Buffer.byteLength(e)>=3e6?`GitHub ignores a file of 3 MB or more`:void 0,steps:({owner:e,path:t,extendedOtherRules:n})=>[`Turn on "Require review from Code Owners" and "Dismiss stale pull request approvals" for the default branch. Until you do, "trustPolicyChanges" lets a pull request approve itself.`,`Make sure that ${e} has write access, and that GitHub shows no error in ${t}. It assigns no owner otherwise.`,...n?[`Read the new lines in ${t}: they take these files from any earlier owner.`]:[]]},m=`actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1`,h=`repository`;function g({remote:e}){return d(e)??`YOUR_ORG/POLICY`}function _(e,t){let n=i(t,g);return e.source===`other repository`?l(n.get(g(e))??``,e.path):l(n.size>0?h:``,e.path)}function v(e){let t=Object.entries(e).flatMap(([e,t])=>!t||t.length===0?[]:Array.isArray(t)?[`${e}: |`,...t.map(e=>`  ${e}`)]:[`${e}: ${t}`]);return t.length>0?`
        with:${t.map(e=>`
          ${e}`).join(``)}`:``}function y([e,t]){let n={repository:`${e} # a private one also needs "token"`,path:t,"persist-credentials":`false`};return`      - uses: ${m}${v(n)}`}function b({action:e,places:t,usesLabel:n}){let r=[...i(t,g)].map(y),a=r.length>0&&h,o=e=>t.filter(({option:t})=>t===e).map(e=>_(e,t)),s=v({"fetch-depth":`2 # the pull request's merge commit and its base`,path:a,submodules:t.some(({source:e})=>e===`submodule`)&&`true`,"persist-credentials":`false`}),c=v({paths:a,managed:o(`managed`),config:o(`config`).map(e=>JSON.stringify(e))[0],"trust-label":n&&`mcpolint-approved`}),l=v({sarif_file:"${{ steps.mcpolint.outputs.sarif-file }}",checkout_path:a&&`\${{ github.workspace }}/${a}`,category:`mcpolint`});return`${[`      - uses: ${m}${s}`,...r].join(`
`)}
      - id: mcpolint
        uses: ${e}${c}
      - name: Upload to code scanning
        if: \${{ !cancelled() && steps.mcpolint.outputs.sarif-file != '' }}
        continue-on-error: true # the gate above holds where code scanning is off
        uses: github/codeql-action/upload-sarif@8aad20d150bbac5944a9f9d289da16a4b0d87c1e # v4.36.2${l}`}function x(e){let{branch:t,usesLabel:n}=e;return`name: mcpolint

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
${b(e)}
`}const S=`.github/workflows/mcpolint.yml`,C=`OWNER/mcpolint@${`0`.repeat(40)}`;function w({repository:e,commit:t}){let n=d(e);return n&&t?`${n}@${t}`:C}function T({action:e,places:t,usesLabel:n}){let r=[`Make "mcpolint" a required status check of the default branch.`];e===C&&r.push(`In ${S}, replace OWNER/mcpolint@000\u2026 with the GitHub repository and commit of mcpolint: this copy did not come from one.`);let i=t.filter(({source:e})=>e===`other repository`);for(let{local:e,path:t}of i.filter(({remote:e})=>d(e)===void 0))r.push(`A runner has no ${e}. Keep it in a GitHub repository${t&&` as ${t}`}, and replace YOUR_ORG/POLICY in ${S} with that repository.`);return t.some(({source:e})=>e!==`this repository`)&&r.push(`If the policy's repository is private, give its checkout in ${S} a read-only "token".`),n&&r.push(`Create the label "mcpolint-approved". A maintainer adds it to a pull request to accept the approvals in it, and again after a later push.`),r}function E(e,{places:t,usesLabel:n}){let r=t=>!e.includes(t),i=[...t.filter(e=>r(`${e.option}:`)||r(_(e,t))).map(({option:e,local:t})=>`--${e} ${t}`),...r(`schedule:`)?[`the scheduled scan`]:[],...n&&r(`trust-label:`)?[`the label that accepts approvals`]:[]];return i.length===0?[]:[`${S} lacks ${u(i)}. To get a new one, move it away and run this command again.`]}const D={codeOwners:p,setUpGate:async function(e,{origin:t,places:n,trustsPolicy:r}){let i={action:w(t),branch:await a(e),places:n,usesLabel:!r};return o(e,S,x(i))?T(i):E(s(e,S),i)}};exports.GITHUB=D;