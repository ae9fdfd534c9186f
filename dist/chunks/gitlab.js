Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});let l=require("node:path");const e=require("./start.js"),z=e.Pn,ce=e.Nn,i=e.or,a=e.An,o=e.Si,s=e.gi,c=e.vi,t=require("./guarded-patterns.js"),u=t.v,d=t._,f=t.n,p=t.t,ee=t.r,m=t.o,h=t.i,g=t.p,_=t.f,te=t.h,v=t.m,y=t.g,b=t.d;let x=require("node:util");var S=(0,require("./dist2.js").t)();const C=`.gitlab-ci.yml`,w=`.gitlab/mcpolint.yml`;function T(e){return typeof e==`object`&&!!e&&!Array.isArray(e)}function E(e){let t=(0,S.parseAllDocuments)(e,{merge:!0,uniqueKeys:!1,logLevel:`silent`});if(!t.some(({errors:e})=>e.length>0))try{let[e,...n]=t.map(e=>e.toJS({maxAliasCount:1e4})),[r,...i]=T(e)&&`spec`in e&&n.length>0?n:[e,...n],a=r??{};return T(a)&&i.length===0?a:void 0}catch{}}function D(e,t){let n=E(e);if(!n)return;let r=u(e,t);return(0,x.isDeepStrictEqual)(E(r),{...n,...E(t)})?r:void 0}function O({stages:e}){let t=[e].flat(1/0).filter(e=>typeof e==`string`).filter(e=>e!==`.pre`&&e!==`.post`);return t.includes(`test`)?`test`:t[0]??`test`}function k({workflow:e}){return T(e)?JSON.stringify(e.rules):void 0}function A({include:e}){return[e].flat(1/0).flatMap(e=>{let t=T(e)?e.local:e;return typeof t==`string`&&!/^https?:\/\//.test(t)&&z(``,t)||[]})}function j(e){let t=new Set([C]);for(let n of t)for(let r of A(E(d(e,n))??{}))t.add(r);return[...t]}const M=[`CODEOWNERS`,`docs/CODEOWNERS`,`.gitlab/CODEOWNERS`],N=`mcpolint`,P=/^(?<optional>\^?)\[(?<name>[^\]]+)\]/,F=/[*$]/;function I(e){let t=[],n=!1,r=!1;for(let i of e.split(`
`).map(e=>e.trim())){let e=P.exec(i)?.groups;e?(n=e.name?.trim().toLowerCase()===N,r||=n&&!e.optional):n&&!i.startsWith(`#`)&&t.push(i)}return{rules:t,isRequired:r}}function L(e,t){return t?[e,`${e}/`]:[e]}function R(e){let t=ce(e.slice(0,e.search(F)));return t===``?[`*.yml`,`*.yaml`]:[`${f(t)}/`]}const n={files:M,newFile:`.gitlab/CODEOWNERS`,ownerSyntax:/^(@\w([\w.-]*[\w-])?(\/\w([\w.-]*[\w-])?)*|@@(developer|maintainer|owner)s?)$/i,ownerExamples:`one group, user, role or email address, as in @acme/platform/security or @@maintainer`,heading:[`# mcpolint trusts a change to these files, so keep other lines out of this section.`,`[${N}]`],patterns:function(e,t){let n=j(e),r=p(e,[...t,...n.filter(e=>!F.test(e))]),a=t=>!n.includes(t)&&!i((0,l.join)(e,t))?.isFile();return[...ee().flatMap(e=>L(e,!e.endsWith(`.json`))),...r.flatMap(e=>L(f(e),a(e))),...n.filter(e=>F.test(e)).flatMap(R),...[w,...M].map(f)]},rivalRules(e){let{rules:t,isRequired:n}=I(e);return n?t:[]},objectionTo(e){return I(e).rules.some(e=>e.startsWith(`!`))?`its section [${N}] excludes files with "!", which no later line undoes`:void 0},steps:({owner:e,path:t})=>[`Protect the default branch, turn on "Require approval from code owners" for it, and have a new commit remove approvals. Until you do, "trustPolicyChanges" lets a merge request approve itself.`,`GitLab Free has no code owners. There, remove "trustPolicyChanges" from .mcpolint.json.`,`Make sure that ${e} has the Developer role or higher in this project, and that GitLab shows no error in ${t}. It asks for no approval otherwise.`]},B=`mcpolint`,V=`https://example.invalid/mcpolint`,H=`https://example.invalid/policy`,U=`0`.repeat(40),W=`gl-code-quality-report.json`;function G(e){return/^[\w./:=@-]+$/.test(e)?e:`'${e.replaceAll(`'`,`'\\''`)}'`}function K(e,t){let n=m(e);return n?n.isSsh&&n.host===t?`"$CI_SERVER_URL"/${n.path}.git`:`${n.address}.git`:G(e)}function q({remote:e=``},t){return m(e)?K(e,t):H}function J({places:e,ownHost:t}){return h(e,e=>q(e,t))}function Y(e,t){if(e.source!==`other repository`)return`--${e.option}=${G(e.path)}`;let n=J(t).get(q(e,t.ownHost))??``;return`--${e.option}="$tools"/${G(a(n,e.path))}`}function X(e){let{repository:t,commit:n=U}=e.origin,r=t===void 0?V:K(t,e.ownHost),i=[...J(e)].map(([e,t])=>`git clone --quiet --depth=1 ${e} "$tools/${t}"`);return[`# Fetch mcpolint to a folder outside the checkout. Git offers the job's token to this GitLab server only.`,`export GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0="credential.$CI_SERVER_URL.helper"`,`export GIT_CONFIG_VALUE_0='!f() { echo username=gitlab-ci-token; echo "password=$CI_JOB_TOKEN"; }; f'`,`tools=$(mktemp -d)`,`commit=${n}`,`git init --quiet "$tools/mcpolint"`,`git -C "$tools/mcpolint" fetch --quiet --depth=1 ${r} "$commit"`,`git -C "$tools/mcpolint" checkout --quiet "$commit"`,...i].join(`
`)}function Z(e){return`mcpolint() { node "$tools/mcpolint/dist/cli.js" ${['${base:+--base="$base"}',...e.places.map(t=>Y(t,e))].join(` `)} "$@"; }`}function ne(e){return`    - |
${e.replace(/^/gm,`      `)}`}function re(e){let t=e.places.some(({source:e})=>e===`submodule`),n=[X(e),`# Judge a merge request as it would be merged, under the target branch's policy of today.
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
fi`,...t?[`git submodule --quiet update --init`]:[],Z(e)];return`${B}:
  stage: ${JSON.stringify(e.stage)}
  image: node:24
  needs: []
  inherit: # a default script, cache or variable could run this repository's code
    default: [tags]
    variables: false
  variables:
    GIT_DEPTH: '0' # the base, and each commit of the merge request${t?`
    GIT_SUBMODULE_STRATEGY: normal
    GIT_SUBMODULE_FORCE_HTTPS: 'true'`:``}
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_PIPELINE_SOURCE == "schedule"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH # GitLab compares a merge request's report with this one
      allow_failure: true # an old finding must not hold up a deployment
  before_script:
${n.map(ne).join(`
`)}
  script:
    - mcpolint --fail-on never # for the log
    - mcpolint --format gitlab --output ${W}
  artifacts:
    when: always
    reports:
      codequality: ${W}
`}function ie(e,t){if(!g(e,`.gitlab-ci.yml`))return _(e,C,t);let n=d(e,C),r=te(e,`.gitlab-ci.yml`)===void 0?D(n,t):void 0;try{return v(e,C,n,r??n),r!==void 0}catch(e){if(!(e instanceof o))throw e;return y(C),!1}}function Q(e){let t=[],n=k(e);return n===void 0&&Object.keys(e).length>0?t.push(`Make sure that your other jobs run in merge request pipelines: once there is one, GitLab lets no other pipeline block the merge. For jobs without "rules", add this to ${C}:
    workflow:
      rules:
        - if: $CI_PIPELINE_SOURCE == "merge_request_event"
        - if: $CI_COMMIT_BRANCH && $CI_OPEN_MERGE_REQUESTS && $CI_PIPELINE_SOURCE == "push"
          when: never
        - when: always`):n!==void 0&&!/merge_request_(event|i?id)/i.test(n)&&t.push(`Make sure that "workflow" in ${C} lets merge request pipelines run, or the job checks no merge request. The rule for that is: if: $CI_PIPELINE_SOURCE == "merge_request_event"`),`include`in e&&!(`stages`in e)&&t.push(`If an included file lists "stages" without "test", give the job "${B}" one of those.`),t}function ae(e,{origin:t,places:n}){let r=[],i=[...t.repository?[]:[V],...t.commit?[]:[`000\u2026`]];i.length>0&&r.push(`In ${e}, replace ${s(i)} to say where mcpolint comes from: this copy doesn't know.`);let a=n.filter(({source:e})=>e===`other repository`);for(let t of a.filter(({remote:e})=>!m(e)))r.push(`A runner has no ${t.local}. Keep it in a git repository${t.path&&` as ${t.path}`}, and replace ${H} in ${e} with that repository's URL.`);return n.some(({source:e})=>e!==`this repository`)&&r.push(`If the policy's project is private, add this project to its CI/CD job token allowlist.`),r}function oe(e){return[`Turn on "Pipelines must succeed" in Settings > Merge requests.`,`Add a daily schedule in Build > Pipeline schedules, so that new policy reaches a repository that nobody changes.`,...e?[]:[`Merge approvals first: put the change to .mcpolint.json in a merge request of its own. Read every change to ${C}, since a merge request can edit the job away.`]]}function se(e,t,n){let r=n.places.filter(e=>!t.includes(Y(e,n)));if(r.length===0)return[];let i=s(r.map(({option:e,local:t})=>`--${e} ${t}`));return[`The job "${B}" in ${e} lacks ${i}. To get a new one, delete it and run this command again.`]}function $(e,t){return t===`.gitlab-ci.yml`||d(e,`.gitlab-ci.yml`).includes(t)||j(e).includes(t)?[]:[`The job doesn't run yet. Add this under "include" in ${C}:
    - local: ${t}`]}const r={codeOwners:n,setUpGate:async function(e,{origin:t,places:n,trustsPolicy:r}){let i=E(d(e,`.gitlab-ci.yml`))??{},[a]=await b(e),s={origin:t,places:n,stage:O(i),ownHost:m(a)?.host},l=t=>B in(E(d(e,t))??{}),u=[...j(e),w].find(l);if(u!==void 0)return y(c(u)),[...$(e,u),...se(c(u),d(e,u),s)];let f=re(s),p=ie(e,f)?C:w;if(p===`.gitlab/mcpolint.yml`&&!_(e,`.gitlab/mcpolint.yml`,f))throw new o(`cannot add the job to ${C}, nor write it to ${w}`);return[...$(e,p),...ae(p,s),...Q(i),...oe(r)]}};exports.GITLAB=r;