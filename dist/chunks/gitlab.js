Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});let e=require("node:path");const t=require("./start.js"),n=require("./guarded-patterns.js");let r=require("node:util");var i=require("./dist2.js").t();const a=`.gitlab-ci.yml`,o=`.gitlab/mcpolint.yml`;function s(e){return typeof e==`object`&&!!e&&!Array.isArray(e)}function c(e){let t=(0,i.parseAllDocuments)(e,{merge:!0,uniqueKeys:!1,logLevel:`silent`});if(!t.some(({errors:e})=>e.length>0))try{let[e,...n]=t.map(e=>e.toJS({maxAliasCount:1e4})),[r,...i]=s(e)&&`spec`in e&&n.length>0?n:[e,...n],a=r??{};return s(a)&&i.length===0?a:void 0}catch{}}function l(e,t){let i=c(e);if(!i)return;let a=n.v(e,t);return(0,r.isDeepStrictEqual)(c(a),{...i,...c(t)})?a:void 0}function u({stages:e}){let t=[e].flat(1/0).filter(e=>typeof e==`string`).filter(e=>e!==`.pre`&&e!==`.post`);return t.includes(`test`)?`test`:t[0]??`test`}function d({workflow:e}){return s(e)?JSON.stringify(e.rules):void 0}function f({include:e}){return[e].flat(1/0).flatMap(e=>{let n=s(e)?e.local:e;return typeof n==`string`&&!/^https?:\/\//.test(n)&&t.Ln(``,n)||[]})}function p(e){let t=new Set([a]);for(let r of t)for(let i of f(c(n._(e,r))??{}))t.add(i);return[...t]}const m=[`CODEOWNERS`,`docs/CODEOWNERS`,`.gitlab/CODEOWNERS`],h=`mcpolint`,g=/^(?<optional>\^?)\[(?<name>[^\]]+)\]/,_=/[*$]/;function v(e){let t=[],n=!1,r=!1;for(let i of e.split(`
`).map(e=>e.trim())){let e=g.exec(i)?.groups;e?(n=e.name?.trim().toLowerCase()===h,r||=n&&!e.optional):n&&!i.startsWith(`#`)&&t.push(i)}return{rules:t,isRequired:r}}function y(e,t){return t?[e,`${e}/`]:[e]}function b(e){let r=t.In(e.slice(0,e.search(_)));return r===``?[`*.yml`,`*.yaml`]:[`${n.n(r)}/`]}const x={files:m,newFile:`.gitlab/CODEOWNERS`,ownerSyntax:/^(@\w([\w.-]*[\w-])?(\/\w([\w.-]*[\w-])?)*|@@(developer|maintainer|owner)s?)$/i,ownerExamples:`one group, user, role or email address, as in @acme/platform/security or @@maintainer`,heading:[`# mcpolint trusts a change to these files, so keep other lines out of this section.`,`[${h}]`],patterns:function(r,i){let a=p(r),s=n.t(r,[...i,...a.filter(e=>!_.test(e))]),c=n=>!a.includes(n)&&!t.hr((0,e.join)(r,n))?.isFile();return[...n.r().flatMap(e=>y(e,!e.endsWith(`.json`))),...s.flatMap(e=>y(n.n(e),c(e))),...a.filter(e=>_.test(e)).flatMap(b),...[o,...m].map(n.n)]},rivalRules(e){let{rules:t,isRequired:n}=v(e);return n?t:[]},objectionTo(e){return v(e).rules.some(e=>e.startsWith(`!`))?`its section [${h}] excludes files with "!", which no later line undoes`:void 0},steps:({owner:e,path:t})=>[`Protect the default branch, turn on "Require approval from code owners" for it, and have a new commit remove approvals. Until you do, "trustPolicyChanges" lets a merge request approve itself.`,`GitLab Free has no code owners. There, remove "trustPolicyChanges" from .mcpolint.json.`,`Make sure that ${e} has the Developer role or higher in this project, and that GitLab shows no error in ${t}. It asks for no approval otherwise.`]},S=`mcpolint`,C=`https://example.invalid/mcpolint`,w=`https://example.invalid/policy`,T=`0`.repeat(40),E=`gl-code-quality-report.json`;function D(e){return/^[\w./:=@-]+$/.test(e)?e:`'${e.replaceAll(`'`,`'\\''`)}'`}function O(e,t){let r=n.o(e);return r?r.isSsh&&r.host===t?`"$CI_SERVER_URL"/${r.path}.git`:`${r.address}.git`:D(e)}function k({remote:e=``},t){return n.o(e)?O(e,t):w}function A({places:e,ownHost:t}){return n.i(e,e=>k(e,t))}function j(e,n){if(e.source!==`other repository`)return`--${e.option}=${D(e.path)}`;let r=A(n).get(k(e,n.ownHost))??``;return`--${e.option}="$tools"/${D(t.Nn(r,e.path))}`}function M(e){let{repository:t,commit:n=T}=e.origin,r=t===void 0?C:O(t,e.ownHost),i=[...A(e)].map(([e,t])=>`git clone --quiet --depth=1 ${e} "$tools/${t}"`);return[`# Fetch mcpolint to a folder outside the checkout. Git offers the job's token to this GitLab server only.`,`export GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0="credential.$CI_SERVER_URL.helper"`,`export GIT_CONFIG_VALUE_0='!f() { echo username=gitlab-ci-token; echo "password=$CI_JOB_TOKEN"; }; f'`,`tools=$(mktemp -d)`,`commit=${n}`,`git init --quiet "$tools/mcpolint"`,`git -C "$tools/mcpolint" fetch --quiet --depth=1 ${r} "$commit"`,`git -C "$tools/mcpolint" checkout --quiet "$commit"`,...i].join(`
`)}function N(e){return`mcpolint() { node "$tools/mcpolint/dist/cli.js" ${['${base:+--base="$base"}',...e.places.map(t=>j(t,e))].join(` `)} "$@"; }`}function P(e){return`    - |
${e.replace(/^/gm,`      `)}`}function F(e){let t=e.places.some(({source:e})=>e===`submodule`),n=[M(e),`# Judge a merge request as it would be merged, under the target branch's policy of today.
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
fi`,...t?[`git submodule --quiet update --init`]:[],N(e)];return`${S}:
  stage: ${JSON.stringify(e.stage)}
  image: node:26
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
${n.map(P).join(`
`)}
  script:
    - mcpolint --fail-on never # for the log
    - mcpolint --format gitlab --output ${E}
  artifacts:
    when: always
    reports:
      codequality: ${E}
`}function I(e,r){if(!n.p(e,`.gitlab-ci.yml`))return n.f(e,a,r);let i=n._(e,a),o=n.h(e,`.gitlab-ci.yml`)===void 0?l(i,r):void 0;try{return n.m(e,a,i,o??i),o!==void 0}catch(e){if(!(e instanceof t.wi))throw e;return n.g(a),!1}}function L(e){let t=[],n=d(e);return n===void 0&&Object.keys(e).length>0?t.push(`Make sure that your other jobs run in merge request pipelines: once there is one, GitLab lets no other pipeline block the merge. For jobs without "rules", add this to ${a}:
    workflow:
      rules:
        - if: $CI_PIPELINE_SOURCE == "merge_request_event"
        - if: $CI_COMMIT_BRANCH && $CI_OPEN_MERGE_REQUESTS && $CI_PIPELINE_SOURCE == "push"
          when: never
        - when: always`):n!==void 0&&!/merge_request_(event|i?id)/i.test(n)&&t.push(`Make sure that "workflow" in ${a} lets merge request pipelines run, or the job checks no merge request. The rule for that is: if: $CI_PIPELINE_SOURCE == "merge_request_event"`),`include`in e&&!(`stages`in e)&&t.push(`If an included file lists "stages" without "test", give the job "${S}" one of those.`),t}function R(e,{origin:r,places:i}){let a=[],o=[...r.repository?[]:[C],...r.commit?[]:[`000\u2026`]];o.length>0&&a.push(`In ${e}, replace ${t.vi(o)} to say where mcpolint comes from: this copy doesn't know.`);let s=i.filter(({source:e})=>e===`other repository`);for(let t of s.filter(({remote:e})=>!n.o(e)))a.push(`A runner has no ${t.local}. Keep it in a git repository${t.path&&` as ${t.path}`}, and replace ${w} in ${e} with that repository's URL.`);return i.some(({source:e})=>e!==`this repository`)&&a.push(`If the policy's project is private, add this project to its CI/CD job token allowlist.`),a}function z(e){return[`Turn on "Pipelines must succeed" in Settings > Merge requests.`,`Add a daily schedule in Build > Pipeline schedules, so that new policy reaches a repository that nobody changes.`,...e?[]:[`Merge approvals first: put the change to .mcpolint.json in a merge request of its own. Read every change to ${a}, since a merge request can edit the job away.`]]}function B(e,n,r){let i=r.places.filter(e=>!n.includes(j(e,r)));if(i.length===0)return[];let a=t.vi(i.map(({option:e,local:t})=>`--${e} ${t}`));return[`The job "${S}" in ${e} lacks ${a}. To get a new one, delete it and run this command again.`]}function V(e,t){return t===`.gitlab-ci.yml`||n._(e,`.gitlab-ci.yml`).includes(t)||p(e).includes(t)?[]:[`The job doesn't run yet. Add this under "include" in ${a}:
    - local: ${t}`]}const H={codeOwners:x,setUpGate:async function(e,{origin:r,places:i,trustsPolicy:s}){let l=c(n._(e,`.gitlab-ci.yml`))??{},[d]=await n.d(e),f={origin:r,places:i,stage:u(l),ownHost:n.o(d)?.host},m=t=>S in(c(n._(e,t))??{}),h=[...p(e),o].find(m);if(h!==void 0)return n.g(t.bi(h)),[...V(e,h),...B(t.bi(h),n._(e,h),f)];let g=F(f),_=I(e,g)?a:o;if(_===`.gitlab/mcpolint.yml`&&!n.f(e,`.gitlab/mcpolint.yml`,g))throw new t.wi(`cannot add the job to ${a}, nor write it to ${o}`);return[...V(e,_),...R(_,f),...L(l),...z(s)]}};exports.GITLAB=H;