Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./managed.js"),t=require("./device-management.js"),n=require("./start.js"),r=require("./command.js");function i(e){let t=e=>e.length===0?`[]`:`[
${e.map(e=>`    ${n.Hr(e)}`).join(`,
`)}
  ]`;return`{
${Object.entries(e).map(([e,n])=>`  "${e}": ${Array.isArray(n)?t(n):JSON.stringify(n)}`).join(`,
`)}
}
`}function a(e){let n=JSON.stringify(e).replace(/[^ -~]/g,e=>`\\u${e.charCodeAt(0).toString(16).padStart(4,`0`)}`),r=`"${t.i}"="${n.replace(/["\\]/g,`\\$&`)}"`;return[t.n,``,`[HKEY_LOCAL_MACHINE\\${t.r}]`,r,``,``].join(`\r
`)}async function o(e,t){switch(t){case`json`:return i(e);case`plist`:return`${(await Promise.resolve().then(()=>require("./dist.js")).then(e=>e.t)).build({...e})}
`;case`reg`:return a(e)}}function s(e){let[{target:t,file:n,line:r}]=e;return`    ${t.length>100?`${t.slice(0,100)}\u2026`:t}  (${n}:${r}${e.length>1?` and ${e.length-1} more`:``})`}function c(e,{reason:t,remedy:n,sources:r}){let i=Map.groupBy(r,({target:e})=>e);return[`${e} (${r.length}): ${t}`,`  ${n}`,...[...i.values()].map(s),``]}function l({settings:e,servers:t,leftOut:r,caveats:i,notices:a}){let o=n._i(e.allowedMcpServers.length,`allow entry`,`allow entries`),s=n._i(e.deniedMcpServers.length,`deny entry`,`deny entries`);return[...r.flatMap(e=>c(`Left out`,e)),...i.flatMap(e=>c(`Note`,e)),...a,`Wrote ${o} and ${s}, which admit ${t.admitted} of ${n._i(t.inUse,`Claude Code server`)} in use.`]}exports.policyCommand=async function(t){let{operands:n,options:i}=t,a=await r.o(t=>e.managedPolicy({paths:n,config:i.config,onProgress:t}));return await r.t(t,await o(a.settings,i.format)),r.a(l(a).join(`
`)),0};