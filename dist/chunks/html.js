Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});let e=require("node:crypto");const t=require("./start.js"),n=require("./inventory-command.js");var r='(function(){function p(e){return e.toLocaleString(`en-US`)}function h(e,t,n=`${t}s`){return`${p(e)} ${e===1?t:n}`}function ee(e){return h(e,`repository`,`repositories`)}function te(e){return o(e).length}function i({id:e,version:t}){return t?`${e}@${t}`:e}function a({rules:e}){return e.length>0}function o(e){return[...new Set(e.map(({repository:e})=>e))]}function s(e,t,...n){let r=Object.assign(document.createElement(e),t);return r.append(...n),r}function c(e,t,...n){return s(`button`,{type:`button`,className:e,onclick:t},...n)}function l(e){let t=document.querySelector(e);if(!t)throw Error(`The page has no ${e}.`);return t}function u(e,t,n){let r=e.get(t);if(r!==void 0)return r;let i=n();return e.set(t,i),i}function d(e){return e.filter(e=>e!==void 0)}function f(e,t){return e===t?0:e<t?-1:1}let e={unasked:`Unasked`,prompt:`After a prompt`,use:`On use`,installed:`Once installed`,never:`Never`},m={server:`MCP server`,hook:`Hook`,helper:`Helper`,shell:`Inline shell`,task:`Task`,variable:`Variable`,plugin:`Plugin`},t={error:`Error`,warning:`Warning`,note:`Note`},n=`Against policy`,r={exposed:`Exposed`,possibly:`Possibly exposed`,blocked:`Blocked`};function ne(e){return Object.keys(e)}let g={exposure:{name:`exposure`,label:`Exposure`,valuesOf:({exposure:e})=>e?[e]:[],labels:r},kind:{name:`kind`,label:`Kind`,valuesOf:({item:e})=>[e.kind],labels:m},when:{name:`when`,label:`Runs`,valuesOf:({when:e})=>[e],labels:e},client:{name:`client`,label:`Client`,valuesOf:({client:e})=>[e]},level:{name:`level`,label:`Findings`,valuesOf:e=>d([a(e)?`some`:`none`,e.level,e.breaksPolicy&&`policy`]),labels:{policy:n,some:`Any finding`,...t,none:`No finding`}},rule:{name:`rule`,label:`Rule`,valuesOf:({rules:e})=>e}},_=new WeakMap;function v(e){return u(_,e,()=>{let{item:t,version:n,repository:r,file:a,line:o,name:s,client:c,rules:l,target:u,via:d=[],reaches:f=[]}=e;return[...[{id:t.id,version:n},...d].map(i),...f,u,r,`${a}:${o}`,s,c,...l].join(`\n`).toLowerCase()})}function y(e){let t=e.toLowerCase().split(/\\s+/);return{description:`Search: ${e}`,holds:e=>t.every(t=>v(e).includes(t))}}function b({label:e,labels:t,valuesOf:n},r){return{description:`${e}: ${t?.[r]??r}`,holds:e=>n(e).includes(r)}}function x(e,t){return e.querySelector(`[name="${t}"]`)}function re(e){let t=x(e,`search`)?.value.trim(),n=Object.values(g).flatMap(t=>{let n=x(e,t.name)?.value;return n?[b(t,n)]:[]});return t?[y(t),...n]:n}function S(e,t,n){let r=0,i=s(`span`,{className:`faint`}),a=s(`p`,{className:`paging`},i),o=o=>{let s=t.slice(r,r+o).flatMap(n);for(let t of s)e.append(t);return r=Math.min(r+o,t.length),i.textContent=`Showing ${p(r)} of ${p(t.length)}`,a.hidden=r===t.length,s[0]},l=e=>{let t=o(e);t&&(t.tabIndex=-1,(t.querySelector(`button`)??t).focus())};return a.append(c(`plain`,()=>l(50),`Show more`),c(`plain`,()=>l(t.length),`Show all`)),o(50),a}function C(e){return s(`code`,{},e)}function w({file:e,line:t}){return s(`code`,{},...`${e}:${t}`.split(/(?<=\\/)/).flatMap(e=>[e,s(`wbr`,{})]))}function T(e){return s(`small`,{className:`faint`},e)}function E(e,t){return s(`span`,{className:`badge ${e}`},t)}function D(e){let t=e.slice(0,3).map(e=>s(`code`,{className:`chip`},e)),n=e.length-t.length;return n>0?[...t,T(`and ${p(n)} more`)]:t}function O(e,t){let n=ne(e),r=e=>{let r=n.find(n=>e.some(e=>t(e)===n));return{key:r,amount:e.filter(e=>t(e)===r).length}};return{worstBadge(t){let{key:n,amount:i}=r(t);if(!n)return[];let a=i<t.length?[` `,T(`${p(i)} of ${p(t.length)}`)]:[];return[E(n,e[n]),...a]},weight(e){let{key:t,amount:i}=r(e);return t?n.length-n.indexOf(t)+i/(i+1):0}}}let k=O(e,({when:e})=>e),A=O({policy:n,...t},e=>e.breaksPolicy?`policy`:e.level),j=O(r,({exposure:e})=>e);function M(e){return{label:e,className:`title`,cell:({title:e})=>[C(e)],sortKey:({title:e})=>e}}function N(e,t,n){let r=({uses:e})=>n(e);return{label:e,className:`number ${t}`,cell:e=>[p(r(e))],sortKey:r}}function P(e,t,{worstBadge:n,weight:r}){return{label:e,className:`scale ${t}`,cell:({uses:e})=>n(e),sortKey:({uses:e})=>r(e)}}function F(e,t){let n=({uses:e})=>[...new Set(d(e.map(t)))],r=new Intl.Collator(`en`,{numeric:!0});return{label:e,className:`list from-wide`,cell:e=>D(n(e).sort((e,t)=>r.compare(e,t))),sortKey:e=>n(e).length}}function I({uses:[e]}){return e?m[e.item.kind]:``}function L(e){return[...Map.groupBy(e,({item:e})=>e)].map(([e,t])=>({key:e,title:e.id,uses:t}))}function R(e,t){let n=Map.groupBy(e,({repository:e})=>e);return[...new Set([...t,...n.keys()])].map(e=>({key:e,title:e,uses:n.get(e)??[]}))}function z({item:e,version:t}){if(e.idType!==`address`)return t??(e.idType===`package`?`unspecified`:void 0)}function B(e){let{item:t,target:n,via:r=[],reaches:a=[]}=e,o=z(e);return d([n===t.id?void 0:n,o&&`version ${o}`,...r.map(e=>`through ${i(e)}`),...a.map(e=>`reaches ${e}`)])}function V(e,t){let n=e=>e.status===`unknown`?[]:[T(e.status)];return[e,{label:`File and line`,cell:e=>[w(e)]},{label:`Definition`,cell:e=>[C(e.name),...B(e).map(T)]},{label:`Client`,cell:e=>[e.client,...n(e)]},...t?[{label:`Exposure`,cell:e=>j.worstBadge([e])}]:[],{label:`Runs`,cell:e=>k.worstBadge([e])},{label:`Findings`,cell:e=>[...A.worstBadge([e]),...e.rules.map(T)]}]}function H(e){let t=e.map(e=>({use:e,exposure:j.weight([e]),when:k.weight([e]),level:A.weight([e])}));return t.sort((e,t)=>t.exposure-e.exposure||t.when-e.when||t.level-e.level),t.map(({use:e})=>e)}function U(e,t){return s(`tr`,{},...t.map(({label:t,cell:n})=>{let r=s(`td`,{},s(`div`,{},...n(e)));return r.dataset.label=t,r}))}function W({title:e,uses:t},{columns:n,useColumns:r}){let i=s(`thead`,{},s(`tr`,{},...r.map(({label:e})=>s(`th`,{scope:`col`},e)))),a=s(`tbody`,{}),o=S(a,H(t),e=>[U(e,r)]),c=s(`table`,{className:`uses`,ariaLabel:`Uses: ${e}`},i,a);return s(`tr`,{className:`detail`},s(`td`,{colSpan:n.length},c,o))}function G(e,t,n){let[r,...i]=t.columns,a=s(`th`,{scope:`row`,className:r.className}),o=s(`tr`,{},a,...i.map(({className:t,cell:n})=>s(`td`,{className:t},...n(e))));if(e.uses.length===0)return a.append(...r.cell(e)),[o];let l=c(`opener`,()=>{let r=n.delete(e.key);r?o.nextElementSibling?.remove():(n.add(e.key),o.after(W(e,t))),l.ariaExpanded=String(!r)},...r.cell(e));return l.ariaExpanded=String(n.has(e.key)),a.append(l),n.has(e.key)?[o,W(e,t)]:[o]}function K(e,t){return typeof e==`number`&&typeof t==`number`?e-t:f(String(e).toLowerCase(),String(t).toLowerCase())}var q=class{view;element;#e=new Map;#t=s(`tbody`,{});#n=s(`div`,{});#r=new Set;#i=[];#a;#o=!0;constructor(e){this.view=e,this.#a=e.firstSort;for(let t of e.columns){let e=c(`sorter`,()=>this.#s(t),t.label);this.#e.set(t,s(`th`,{scope:`col`,className:t.className},e))}let t=s(`thead`,{},s(`tr`,{},...this.#e.values())),n=s(`table`,{className:`groups`,ariaLabel:`Uses by ${e.columns[0].label.toLowerCase()}`},t,this.#t);this.element=s(`div`,{},n,this.#n)}show(e){this.#i=e,this.#l()}#s(e){let t=this.#i.some(t=>typeof e.sortKey(t)==`number`);this.#o=e===this.#a?!this.#o:t,this.#a=e,this.#l()}#c(){let e=this.#o?-1:1;return this.#i.map(e=>({group:e,key:this.#a.sortKey(e)})).sort((t,n)=>e*K(t.key,n.key)||f(t.group.title,n.group.title)).map(({group:e})=>e)}#l(){let e=this.#o?`descending`:`ascending`;for(let[t,n]of this.#e)n.ariaSort=t===this.#a?e:null;this.#t.replaceChildren();let t=S(this.#t,this.#c(),e=>G(e,this.view,this.#r)),n=s(`p`,{className:`nothing faint`},`Nothing matches the search and the filters.`);this.#n.replaceChildren(this.#i.length>0?t:n)}};let J=JSON.parse(l(`#inventory`).textContent),Y=function({items:e}){return e.flatMap(e=>e.uses.map(t=>({...t,item:e})))}(J),X=function({query:e}){return e!==void 0}(J),Z=function(e,t){let n=e?[P(`Exposure`,``,j)]:[],r=P(`Runs`,e?`from-medium`:``,k),i=P(`Findings`,e?`from-medium`:``,A),a=N(`Uses`,`from-medium`,e=>e.length),o=t?[N(`Repositories`,`from-medium`,te)]:[],s={label:`Kind`,className:`kind from-wide`,cell:e=>[I(e)],sortKey:I},c=F(`Versions`,z);return{item:{counted:e=>h(e,`item`),groupsOf:L,columns:[M(`Item`),...n,s,c,...o,a,r,i],firstSort:n[0]??o[0]??r,useColumns:V({label:`Repository`,cell:({repository:e})=>[C(e)]},e)},repository:{counted:ee,groupsOf:R,columns:[M(`Repository`),...n,e?c:F(`Clients`,({client:e})=>e),N(`Items`,`from-medium`,e=>new Set(e.map(({item:e})=>e)).size),a,r,i],firstSort:n[0]??r,useColumns:V({label:`Item`,cell:({item:e})=>[C(e.id),T(m[e.kind])]},e)}}}(X,J.repositories.length>1),[ie,ae]=[new q(Z.item),new q(Z.repository)],Q=l(`#filters`);function $(){let e=re(Q),t=e.length>0,n=Y.filter(t=>e.every(({holds:e})=>e(t))),r=l(`#views :checked`).value===`item`?ie:ae,i=r.view.groupsOf(n,t||X?[]:J.repositories);r.show(i),l(`#results`).replaceChildren(r.element);let a=`${t?`${p(n.length)} of `:``}${h(Y.length,`use`)}`,o=e.map(({description:e})=>e);l(`#status`).textContent=[`${r.view.counted(i.length)}, ${a}`,...o].join(` \u00b7 `)}function oe(e,t){let n=x(Q,e);n&&(Q.reset(),n.value=t,$(),l(`#tables`).scrollIntoView(),n.focus({preventScroll:!0}))}Q.addEventListener(`input`,$),Q.addEventListener(`submit`,e=>e.preventDefault()),l(`#views`).addEventListener(`change`,$),l(`#clear`).addEventListener(`click`,()=>{Q.reset(),$()}),function(){for(let e of document.querySelectorAll(`.bar-label`)){let{field:t=``,value:n=``}=e.dataset,r=c(`bar-label`,()=>oe(t,n),e.title);r.title=`Show in the table: ${e.title}`,e.replaceWith(r)}}(),$(),l(`#tables`).hidden=!1,l(`#skip`).hidden=!1})();',i=`:root {
  color-scheme: light dark;
  --page: light-dark(#f4f6f9, #0e1218);
  --card: light-dark(#ffffff, #171d26);
  --inset: light-dark(#f6f8fb, #121720);
  --line: light-dark(#dde2ea, #2b3441);
  --edge: light-dark(#858f9f, #69768a);
  --text: light-dark(#182230, #e5eaf1);
  --faint: light-dark(#566274, #9ba8ba);
  --accent: light-dark(#1f5bc4, #82b1ff);
  --bar: light-dark(#4a7bd0, #5b8fe0);
  --red: light-dark(#b42318, #ff9187);
  --orange: light-dark(#a84300, #ffab66);
  --yellow: light-dark(#7d5c00, #e6c35c);
  --green: light-dark(#17693c, #6fd39a);
}

/* A tone colours a total, a bar or a badge. Each also says in words what it means. */
.error,
.policy,
.exposed {
  --tone: var(--red);
}
.unasked {
  --tone: var(--orange);
  --fill: light-dark(#e07b28, #e8914a);
}
.warning,
.possibly {
  --tone: var(--yellow);
  --fill: light-dark(#c99a16, #d4b04a);
}
.blocked {
  --tone: var(--green);
}
.never {
  --fill: var(--edge);
}

/* The page */

* {
  box-sizing: border-box;
}
[hidden] {
  display: none !important;
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: 2px;
}
body {
  max-width: 82rem;
  margin: 0 auto;
  padding: 2rem clamp(0.75rem, 3vw, 2rem) 3rem;
  background: var(--page);
  color: var(--text);
  font:
    0.875rem / 1.45 -apple-system,
    'Segoe UI',
    Roboto,
    'Helvetica Neue',
    Arial,
    sans-serif;
}
h1,
h2,
h3,
p,
dl,
dd,
ul,
figure {
  margin: 0;
}
h1 {
  font-size: 1.625rem;
  letter-spacing: -0.015em;
}
h2 {
  font-size: 1.125rem;
}
h3 {
  font-size: 0.9375rem;
}
a {
  color: var(--accent);
}
code {
  font:
    0.8125rem / 1.5 ui-monospace,
    Menlo,
    Consolas,
    'Liberation Mono',
    monospace;
  white-space: pre-wrap;
}
small {
  font-size: 0.75rem;
}
/* Scanned text can be of any length, and its right-to-left letters must not reorder what stands around it. */
code,
bdi,
#status,
#notices li,
.uses td {
  overflow-wrap: anywhere;
  unicode-bidi: isolate;
}
button,
input,
select {
  color: inherit;
  font: inherit;
}
button {
  padding: 0;
  border: 0;
  background: none;
  text-align: inherit;
  cursor: pointer;
}
header,
.lead,
figcaption {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  gap: 0.25rem 1rem;
}
header {
  padding-bottom: 1.25rem;
  border-bottom: 1px solid var(--line);
}
section,
noscript .card {
  margin-top: 1.75rem;
}
section > h2,
.lead {
  margin-bottom: 0.75rem;
}
.card {
  min-width: 0;
  padding: 1rem 1.125rem;
  border: 1px solid var(--line);
  border-radius: 0.5rem;
  background: var(--card);
}
.faint {
  color: var(--faint);
}
.number {
  font-variant-numeric: tabular-nums;
  text-align: right;
}
#skip {
  position: absolute;
  top: 0.375rem;
}
#skip:not(:focus) {
  clip-path: inset(50%);
}

/* Totals and charts */

#headline {
  font-size: 1.3125rem;
}
.incomplete {
  margin-bottom: 0.75rem;
  padding-block: 0.625rem;
  border-color: var(--tone);
}
.query {
  margin: -0.5rem 0 0.75rem;
}
.totals,
.charts {
  display: flex;
  flex-wrap: wrap;
  gap: 0.75rem;
}
.totals > * {
  flex: 1 1 8rem;
}
dt {
  font-weight: 600;
}
.amount {
  color: var(--tone, inherit);
  font-size: 2.125rem;
  font-weight: 700;
  letter-spacing: -0.02em;
  line-height: 1.25;
}
.charts {
  margin-top: 0.75rem;
}
.charts > * {
  flex: 1 1 max(30%, 14rem);
}
/* These two have long labels, and share the second row. */
.charts > :nth-child(n + 4) {
  flex-basis: max(45%, 20rem);
}
.bars {
  display: grid;
  grid-template-columns: fit-content(58%) 1fr auto;
  align-items: center;
  gap: 0.125rem 0.75rem;
  margin-top: 0.625rem;
  padding: 0;
}
.bars li {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
}
.bars svg {
  width: 100%;
  height: 0.75rem;
  fill: var(--fill, var(--tone, var(--bar)));
}
.bar-label {
  overflow: hidden;
  line-height: 1.5rem;
  text-overflow: ellipsis;
  white-space: nowrap;
}
button.bar-label:hover,
.opener:hover code,
.sorter:hover {
  color: var(--accent);
  text-decoration: underline;
}

/* The tables' controls */

#tables {
  scroll-margin-top: 1rem;
}
#views {
  display: flex;
  padding: 2px;
  border: 1px solid var(--line);
  border-radius: 0.5rem;
  background: var(--card);
}
#views label {
  position: relative;
  padding: 0.3125rem 0.875rem;
  border-radius: 0.375rem;
  font-weight: 600;
}
#views input {
  position: absolute;
  inset: 0;
  margin: 0;
  border-radius: inherit;
  appearance: none;
  cursor: pointer;
  width: 100%;
  height: 100%;
}
#views label:has(:checked) {
  background: var(--accent);
  color: var(--card);
}
.panel {
  padding: 0;
  overflow: clip;
}
#filters {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 0.625rem;
  padding: 1rem 1rem 0;
}
.field {
  flex: 1 1 7.5rem;
  min-width: 0;
}
.field.search {
  flex: 3 1 16rem;
}
.field label {
  display: block;
  margin-bottom: 0.125rem;
  color: var(--faint);
  font-size: 0.75rem;
  font-weight: 600;
}
.field input,
.field select,
.plain {
  height: 2.125rem;
  padding: 0 0.625rem;
  border: 1px solid var(--edge);
  border-radius: 0.375rem;
  background: var(--card);
}
.field input,
.field select {
  width: 100%;
}
input::placeholder {
  color: var(--faint);
}
.plain:hover {
  border-color: var(--accent);
  color: var(--accent);
}
#status {
  padding: 0.75rem 1rem;
}
.paging,
.nothing {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0.625rem;
  padding: 0.75rem;
  border-top: 1px solid var(--line);
}
.nothing {
  padding: 2.5rem 1rem;
}

/* The tables */

table {
  width: 100%;
  border-collapse: collapse;
}
th,
td {
  padding: 0.5rem 0.75rem;
  border-top: 1px solid var(--line);
  font-weight: inherit;
  text-align: left;
  vertical-align: baseline;
}
thead th {
  background: var(--inset);
  color: var(--faint);
  font-size: 0.8125rem;
  font-weight: 600;
  white-space: nowrap;
}
tr:focus-visible {
  outline-offset: -2px;
}
th.title {
  width: 38%;
  padding-left: 1rem;
}
tbody th.title {
  padding-left: 2.125rem;
}
.kind,
.scale {
  white-space: nowrap;
}
.list {
  width: 16%;
}
.number + .scale {
  padding-left: 1.75rem;
}
[aria-sort] {
  color: var(--text);
}
.sorter::after {
  display: inline-block;
  width: 8px;
  margin: 0 -12px 0 4px;
  clip-path: polygon(0 0, 100% 0, 50% 100%);
  content: '';
  vertical-align: middle;
}
[aria-sort] .sorter::after {
  border-top: 5px solid;
}
[aria-sort='ascending'] .sorter::after {
  rotate: 180deg;
}
.opener {
  position: relative;
  display: block;
  width: 100%;
  user-select: text;
}
.opener::before {
  position: absolute;
  top: 0.4rem;
  left: -1.0625rem;
  width: 0.375rem;
  height: 0.375rem;
  border: solid var(--faint);
  border-width: 0 1.5px 1.5px 0;
  box-sizing: content-box;
  content: '';
  rotate: -45deg;
}
.opener[aria-expanded='true']::before {
  top: 0.3rem;
  rotate: 45deg;
}
/* A long command line shows whole once its row is open. */
.opener[aria-expanded='false'] code {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.badge,
.chip {
  display: inline-block;
  border-radius: 0.25rem;
  background: color-mix(in srgb, var(--tone, var(--faint)) 11%, transparent);
  font-size: 0.75rem;
}
.badge {
  padding: 0.0625rem 0.4375rem;
  color: var(--tone, var(--faint));
  font-weight: 600;
  white-space: nowrap;
}
.chip {
  max-width: 11rem;
  margin: 0.0625rem 0.25rem 0.0625rem 0;
  padding: 0 0.3125rem;
  overflow: hidden;
  text-overflow: ellipsis;
  vertical-align: bottom;
  white-space: nowrap;
}
.list small {
  white-space: nowrap;
}
.detail > td {
  padding: 0 1rem 0.5rem 1.375rem;
  background: var(--inset);
}
.uses {
  table-layout: fixed;
}
.uses th {
  border-top: 0;
}
.uses th:nth-child(n + 4) {
  width: 8rem;
}
.uses th:last-child {
  width: 9.5rem;
}
.uses small {
  display: block;
}

/* Notices and terms */

#notices ul {
  padding-left: 2.25rem;
}
#notices li + li {
  margin-top: 0.25rem;
}
.terms {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(16rem, 100%), 1fr));
  gap: 0.75rem 1.5rem;
  font-size: 0.8125rem;
}

/* A narrower window leaves out columns, and then stacks the cells of a row. */

@media screen and (width < 64rem) {
  .from-wide {
    display: none;
  }
}
@media screen and (width < 58rem) {
  .uses,
  .uses tbody,
  .uses tr {
    display: block;
  }
  .uses thead,
  .uses td:has(> :empty) {
    display: none;
  }
  .uses tr {
    padding: 0.5rem 0;
  }
  .uses tr + tr {
    border-top: 1px solid var(--line);
  }
  .uses td {
    display: grid;
    grid-template-columns: 5.5rem minmax(0, 1fr);
    align-items: baseline;
    padding: 0.125rem 0;
    border: 0;
  }
  .uses td::before {
    color: var(--faint);
    content: attr(data-label);
    font-size: 0.75rem;
  }
}
@media screen and (width < 40rem) {
  .from-medium {
    display: none;
  }
  .groups,
  .groups > * {
    display: block;
  }
  .groups > * > tr {
    display: flex;
    flex-wrap: wrap;
    gap: 0.125rem 1rem;
    padding: 0.5rem 1rem 0.5rem 2.125rem;
    border-top: 1px solid var(--line);
  }
  .groups > thead > tr,
  .groups .detail {
    padding-left: 1rem;
    background: var(--inset);
  }
  .groups > * > tr > :is(th, td, .title, .scale) {
    width: auto;
    min-width: 0;
    padding: 0;
    border: 0;
  }
  tbody th.title,
  .detail > td {
    flex-basis: 100%;
  }
}

@media (forced-colors: active) {
  #views label:has(:checked) {
    text-decoration: underline;
  }
  .bars svg {
    fill: CanvasText;
  }
}

@media print {
  :root {
    color-scheme: light;
    font-size: 12px;
  }
  @page {
    margin: 14mm;
  }
  body {
    max-width: none;
    padding: 0;
    background: none;
  }
  #skip,
  #filters,
  #views,
  .sorter::after,
  .paging button {
    display: none;
  }
  figure,
  .terms,
  tr:not(.detail) {
    break-inside: avoid;
  }
  h2,
  .lead {
    break-after: avoid;
  }
  .panel {
    border: 0;
  }
  :focus-visible {
    outline: 0;
  }
  th,
  td {
    padding-inline: 0.5rem;
  }
  .scale small {
    display: block;
  }
  .badge {
    print-color-adjust: exact;
  }
}
`;const a={unasked:`Unasked`,prompt:`After a prompt`,use:`On use`,installed:`Once installed`,never:`Never`},o={server:`MCP server`,hook:`Hook`,helper:`Helper`,shell:`Inline shell`,task:`Task`,variable:`Variable`,plugin:`Plugin`},s={error:`Error`,warning:`Warning`,note:`Note`},c={exposed:`Exposed`,possibly:`Possibly exposed`,blocked:`Blocked`};function l(e){return Object.keys(e)}const u={exposure:{name:`exposure`,label:`Exposure`,valuesOf:({exposure:e})=>e?[e]:[],labels:c},kind:{name:`kind`,label:`Kind`,valuesOf:({item:e})=>[e.kind],labels:o},when:{name:`when`,label:`Runs`,valuesOf:({when:e})=>[e],labels:a},client:{name:`client`,label:`Client`,valuesOf:({client:e})=>[e]},level:{name:`level`,label:`Findings`,valuesOf:e=>t.Un([n.n(e)?`some`:`none`,e.level,e.breaksPolicy&&`policy`]),labels:{policy:`Against policy`,some:`Any finding`,...s,none:`No finding`}},rule:{name:`rule`,label:`Rule`,valuesOf:({rules:e})=>e}};function d(e,n){return n.amount-e.amount||t.Gn(e.value,n.value)}function f(e,{valuesOf:t,labels:n}){let r=new Map;for(let n of e)for(let e of new Set(t(n)))r.set(e,(r.get(e)??0)+1);return n?Object.entries(n).map(([e,t])=>({value:e,label:t,amount:r.get(e)??0})).filter(({amount:e})=>e>0):[...r].map(([e,t])=>({value:e,label:e,amount:t})).sort(d)}function p(e){return t.bi(e).replace(/[&<>"'[]/g,e=>`&#${e.charCodeAt(0)};`)}function m(e){return e===!1?``:typeof e==`object`?`source`in e?e.source:e.map(m).join(``):p(String(e))}function h(e,...t){let n=e.map(e=>e.replace(/\n */g,` `));return{source:String.raw({raw:n},...t.map(m))}}function g(e){return JSON.stringify(e,(e,n)=>typeof n==`string`?t.bi(n):n).replaceAll(`<`,`\\u003c`).replaceAll(`##[`,`##\\u005b`)}function _(e,t,n){return{title:e,unit:`uses`,field:t.name,shares:f(n,t),isToned:`labels`in t}}function v({items:e,repositories:t}){let r=t.length>1,i=e.map(({id:e,uses:t})=>({value:e,label:e,amount:r?n.r(t):t.length}));return{title:`Most used`,unit:r?`repositories`:`uses`,field:`search`,shares:i.sort(d)}}function y({value:e,label:t,amount:r},{field:i,isToned:a=!1},o){let s=Math.max(1,100*r/o).toFixed(1);return h`<li>
    <span class="bar-label" data-field="${i}" data-value="${e}" title="${t}">${t}</span>
    <svg class="${a&&e}" aria-hidden="true"><rect width="${s}%" height="100%" rx="2" /></svg>
    <span class="number">${n.c(r)}</span>
  </li>`}function b(e){let t=e.shares.slice(0,7),r=Math.max(...t.map(({amount:e})=>e)),i=t.length<e.shares.length&&`, top ${t.length} of ${n.c(e.shares.length)}`;return h`<figure class="card">
    <figcaption>
      <h3>${e.title}</h3>
      <span class="faint">${e.unit}${i}</span>
    </figcaption>
    <ul class="bars">
      ${t.map(t=>y(t,e,r))}
    </ul>
  </figure>`}function x(e,t){let r=_(`When it runs`,u.when,t),i=_(`By client`,u.client,t);return h`<section class="charts" aria-label="Charts">
    ${(n.t(e)?[_(`Exposure`,u.exposure,t),r,i]:[r,_(`By kind`,u.kind,t),i,v(e),_(`Findings by rule`,u.rule,t)]).filter(({shares:e})=>e.length>0).map(b)}
  </section>`}function S({failures:e=[],notices:t}){return[...new Set([...e,...t])]}function C(e){let t=S(e);return t.length!==0&&h`<section id="notices" aria-labelledby="notices-title">
    <h2 id="notices-title">Notices</h2>
    <ul class="card">
      ${t.map(e=>h`<li>${e}</li>`)}
    </ul>
  </section>`}function w(){let e={Item:`One package, address, script or command, whatever its versions and names.`,Use:`One place in a repository that makes a client run or reach an item.`,Client:`The coding agent or editor that reads the file.`,Finding:`A report from one of mcpolint's rules. A use counts under the highest level among its findings.`,[a.unasked]:`Runs with no question of its own, once the folder is trusted.`,[a.prompt]:`The client asks before it runs.`,[a.use]:`Runs when someone uses what holds it, such as a skill or a subagent.`,[a.installed]:`Runs only for those who install the plugin or deploy the file that holds it.`};return h`<section aria-labelledby="terms-title">
    <h2 id="terms-title">Terms</h2>
    <dl class="terms">${Object.entries(e).map(([e,t])=>h`<div>
        <dt>${e}</dt>
        <dd class="faint">${t}</dd>
      </div>`)}</dl>
  </section>`}function T(e,t){let n=f(t,e).map(({value:e,label:t})=>h`<option value="${e}">${t}</option>`);return n.length!==0&&h`<div class="field">
    <label for="${e.name}">${e.label}</label>
    <select id="${e.name}" name="${e.name}">
      <option value="">All</option>
      ${n}
    </select>
  </div>`}function E(e,t){return h`<label>
    <input type="radio" name="view" value="${e}" autocomplete="off" ${t&&`checked`} />By ${e}
  </label>`}function D(e,t){let r=n.t(e);return h`<noscript><p class="card">The tables of items and repositories need JavaScript.</p></noscript>
    <section id="tables" aria-labelledby="tables-title" hidden>
      <div class="lead">
        <h2 id="tables-title">Where it is used</h2>
        <div id="views" role="radiogroup" aria-label="Grouping">
          ${E(`item`,!r)} ${E(`repository`,r)}
        </div>
      </div>
      <div class="card panel">
        <form id="filters" role="search" autocomplete="off">
          <div class="field search">
            <label for="search">Search</label>
            <input
              id="search"
              name="search"
              type="search"
              spellcheck="false"
              placeholder="Package, host, repository, file\u2026"
            />
          </div>
          ${Object.values(u).map(e=>T(e,t))}
          <button id="clear" class="plain" type="button">Clear</button>
        </form>
        <p id="status" class="faint" role="status"></p>
        <div id="results"></div>
      </div>
    </section>`}function O(e,{repositories:t},r,i){return t.length===1?`This repository ${r}`:`${n.c(e)} of ${n.l(t.length)} ${e===1?r:i}`}function k({repositories:e,unread:t=[],failures:r=[]}){return t.length+r.length>0?`in what could be read`:`in ${n.l(e.length)}`}function A(e,t){if(t.length===0)return`No uses were found ${k(e)}`;let r=n.r(t.filter(n.i));return r===0?`Nothing runs unasked ${k(e)}`:`${O(r,e,`runs`,`run`)} something unasked`}function j(e,t,r){return{label:e,amount:t.length,detail:`in ${n.l(n.r(t))}`,tone:r}}function M(e,t){let{items:r,repositories:i,hasPolicy:a}=e,o=r.filter(({kind:e})=>e===`server`),s=new Set(t.map(({client:e})=>e)),c=t.filter(({level:e})=>e===`error`),l=t.filter(({breaksPolicy:e})=>e),u=[{label:`Repositories`,amount:i.length,detail:`${n.c(n.r(t))} with any use`},{label:`Items`,amount:r.length,detail:`with ${n.s(o.length,`MCP server`)}`},{label:`Uses`,amount:t.length,detail:`by ${n.s(s.size,`client`)}`},j(`Unasked uses`,t.filter(n.i),`unasked`),{label:`Uses with findings`,amount:t.filter(n.n).length,detail:`${n.c(c.length)} with an error`,tone:`warning`},...a?[j(`Uses against policy`,l,`error`)]:[]];return{headline:A(e,t),totals:u}}function N(e,{exposed:t,possibly:r,blocked:i}){if(t>0){let i=r>0?`, and ${n.c(r)} more may be`:``;return`${O(t,e,`is`,`are`)} exposed${i}`}return r>0?`${O(r,e,`is`,`are`)} possibly exposed`:`No exposure ${k(e)}${i>0?`: every use is blocked`:``}`}function P(e,t,n,r){return{label:e,amount:t,detail:`${t===1?`repository`:`repositories`} ${n}`,tone:r}}function F(e,t){let{repositories:n,unread:r=[]}=e,i=Map.groupBy(t,({repository:e})=>e),a=new Set(r.map(({repository:e})=>e)),o={exposed:0,possibly:0,blocked:0,unknown:0,unaffected:0};for(let e of n){let t=i.get(e)??[],n=l(c).find(e=>t.some(t=>t.exposure===e)),r=n===void 0||n===`blocked`;o[r&&a.has(e)?`unknown`:n??`unaffected`]+=1}let s=P(`Unknown`,o.unknown,`not read in full`,`warning`),u=[P(c.exposed,o.exposed,`with a matching use`,`exposed`),P(c.possibly,o.possibly,`where the version floats`,`possibly`),...s.amount>0?[s]:[],P(c.blocked,o.blocked,`where it does not run`,`blocked`),P(`Not affected`,o.unaffected,`with no matching use`)];return{headline:N(e,o),totals:u}}function I(e,t){return n.t(e)?F(e,t):M(e,t)}function L({query:e}){return e?h`<p class="query">Asked about ${e.map((e,t)=>h`${t>0&&`, `}<code>${e}</code>`)}</p>`:!1}function R({unread:e=[],failures:r=[]}){let i=[...r.length>0?[n.l(r.length)]:[],...e.length>0?[n.s(e.length,`file`)]:[]];return i.length!==0&&h`<p class="card incomplete warning">
    <strong>Incomplete:</strong> ${t.vi(i)} could not be read in full, and may hold more.
  </p>`}function z({label:e,amount:t,detail:r,tone:i=``}){return h`<div class="card">
    <dt>${e}</dt>
    <dd class="amount ${t>0&&i}">${n.c(t)}</dd>
    <dd class="faint">${r}</dd>
  </div>`}function B(e,t){let{headline:r,totals:i}=I(e,t),a=S(e).length;return h`<section aria-labelledby="headline">
    <div class="lead">
      <h2 id="headline">${r}</h2>
      ${a>0&&h`<a href="#notices">${n.s(a,`notice`)}</a>`}
    </div>
    ${L(e)} ${R(e)}
    <dl class="totals">${i.map(z)}</dl>
  </section>`}const V=`Coding agent inventory`;function H(t){return`'sha256-${(0,e.hash)(`sha256`,t,`base64`)}'`}function U(){return[`default-src 'none'`,`script-src ${H(r)}`,`style-src ${H(i)}`,`base-uri 'none'`,`form-action 'none'`,`require-trusted-types-for 'script'`].join(`; `)}function W(e,r){let i=n.o(e),a=i.length>0&&[x(e,i),D(e,i)];return h`<a id="skip" href="#search" hidden>Skip to the tables</a>
    <header>
      <div>
        <h1>${V}</h1>
        <p class="faint">What coding agents are set up to run and reach in <bdi>${r}</bdi></p>
      </div>
      <p class="faint">mcpolint ${t.Ei}</p>
    </header>
    <main>${B(e,i)} ${a} ${C(e)} ${w()}</main>`}exports.renderInventoryHtml=function(e){let{items:t,repositories:a,query:o}=e,s=a.length===1?a.join():n.l(a.length),c=[`<script id="inventory" type="application/json">${g({items:t,repositories:a,query:o})}<\/script>`,`<script>${r}<\/script>`];return[`<!doctype html>`,`<html lang="en">`,`<head>`,`<meta charset="utf-8">`,`<meta http-equiv="Content-Security-Policy" content="${U()}">`,`<meta name="viewport" content="width=device-width, initial-scale=1">`,h`<title>${V}: ${s}</title>`.source,`<style>${i}</style>`,`</head>`,`<body>`,W(e,s).source,...t.length>0?c:[],`</body>`,`</html>
`].join(`
`)};