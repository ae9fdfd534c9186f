Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./managed.js").managedPolicy,t=require("./device-management.js"),n=t.i,r=t.n,i=t.r,a=require("./start.js"),o=a.Nr,s=a.ii,c=a.hi,l=require("./command.js"),u=l.o,d=l.t,f=l.a;function p(e){let t=e=>e.length===0?`[]`:`[
${e.map(e=>`    ${o(e)}`).join(`,
`)}
  ]`;return`{
${Object.entries(e).map(([e,n])=>`  "${e}": ${Array.isArray(n)?t(n):JSON.stringify(n)}`).join(`,
`)}
}
`}function m(e){let t=JSON.stringify(e).replace(/[^ -~]/g,e=>`\\u${e.charCodeAt(0).toString(16).padStart(4,`0`)}`),a=`"${n}"="${t.replace(/["\\]/g,`\\$&`)}"`;return[r,``,`[HKEY_LOCAL_MACHINE\\${i}]`,a,``,``].join(`\r
`)}async function h(e,t){switch(t){case`json`:return p(e);case`plist`:return`${(await Promise.resolve().then(()=>require("./dist.js")).then(e=>e.t)).build({...e})}
`;case`reg`:return m(e)}}function g(e){let[{target:t,file:n,line:r}]=e;return`    ${t.length>100?`${t.slice(0,100)}\u2026`:t}  (${n}:${r}${e.length>1?` and ${e.length-1} more`:``})`}function _(e,{reason:t,remedy:n,sources:r}){let i=s(r,({target:e})=>e);return[`${e} (${r.length}): ${t}`,`  ${n}`,...[...i.values()].map(g),``]}function v({settings:e,servers:t,leftOut:n,caveats:r,notices:i}){let a=c(e.allowedMcpServers.length,`allow entry`,`allow entries`),o=c(e.deniedMcpServers.length,`deny entry`,`deny entries`);return[...n.flatMap(e=>_(`Left out`,e)),...r.flatMap(e=>_(`Note`,e)),...i,`Wrote ${a} and ${o}, which admit ${t.admitted} of ${c(t.inUse,`Claude Code server`)} in use.`]}exports.policyCommand=async function(t){let{operands:n,options:r}=t,i=await u(t=>e({paths:n,config:r.config,onProgress:t}));return await d(t,await h(i.settings,r.format)),f(v(i).join(`
`)),0};