import{$ as Ne,A as B,Aa as Gt,B as j,Ba as at,C as $e,Ca as Do,D as a,Da as Dr,E as x,Ea as Gr,F as z,Fa as pe,G as No,Ga as jr,H as nt,Ha as Fr,I as ht,J as At,K as Nr,L as Lr,M as E,N as J,O as Lo,P as Q,Q as he,R as F,S as U,T as W,U as Mr,V as Rr,W as Y,X as Bt,Y as Ir,Z,_ as re,a as Cr,aa as R,b as k,ba as Mo,c as Er,ca as Ro,d as A,da as bt,e as H,ea as st,f as V,fa as Ge,g as Oe,ga as Ce,h as Pr,ha as Io,i as _o,ia as Ue,j as Ie,ja as Le,k as D,ka as Ao,l as ft,la as Ar,m as _r,ma as me,n as Oo,na as Je,o as de,oa as fe,p as Or,pa as rt,q as Ae,qa as Br,r as ce,ra as C,s as as,sa as Ye,t as is,ta as ue,u as ie,ua as Ee,v as ae,va as Me,w as xt,wa as ke,x as $t,xa as Bo,y as Ze,ya as Dt,z as s,za as we}from"./first.js";var dc=3,fc=229;function ee(e){return t=>{t.preventDefault(),e()}}function qr({key:e,isComposing:t,keyCode:o}){return e==="Enter"&&(t||o===fc)}function $c(e){qr(e)&&e.preventDefault()}function gt(e){return t=>{!e||t.key!=="Enter"||t.shiftKey||qr(t)||(t.preventDefault(),e())}}function M({label:e,quiet:t,value:o,onValue:n,...r}){return a`<label class="field">
    <span class=${t?"unseen":""}>${e}</span>
    <input type="text" dir="auto" autocomplete="off" maxlength="200" value=${o} onKeyDownCapture=${$c}
      onInput=${i=>n(i.currentTarget.value)} ...${r} />
  </label>`}function Te({label:e,quiet:t,value:o,onValue:n,onDone:r,...i}){let l=V(null),c=_o();return H(()=>{let m=l.current;queueMicrotask(()=>{m?.style.removeProperty("height"),m?.scrollHeight&&(m.style.height=`${m.scrollHeight+dc}px`)})},[o]),a`<div class="field">
    <label for=${c} class=${t?"unseen":""}>${e}</label>
    <textarea id=${c} ref=${l} rows="1" dir="auto" autocomplete="off" spellcheck=${!1} maxlength="10000"
      enterkeyhint=${r&&"done"} value=${o} onKeyDown=${gt(r)}
      onInput=${m=>n(m.currentTarget.value)} ...${i}></textarea>
  </div>`}function Hr(e){let[,t]=Er(o=>o+1,0);return({value:o})=>{e(o),t(null)}}function K({label:e,quiet:t,options:o,value:n,onValue:r,hint:i}){let l=_o(),c=Hr(r);return a`<fieldset class="choice">
    <legend class=${t?"unseen":""}>${e}</legend>
    <div class="options">
      ${o.map(m=>a`<label class="option">
          <input type="radio" name=${l} checked=${m.value===n} onChange=${()=>c(m)} />
          <span>${m.label}</span>
        </label>`)}
    </div>
    ${i&&a`<p class="hint">${i}</p>`}
  </fieldset>`}function ye({label:e,quiet:t,options:o,value:n,onValue:r}){let i=_o(),l=Hr(r),c=m=>l(o[m.currentTarget.selectedIndex]);return a`<div class="field">
    <label for=${i} class=${t?"unseen":""}>${e}</label>
    <select id=${i} value=${o.findIndex(m=>m.value===n)} onChange=${c}>
      ${o.map((m,u)=>a`<option value=${u}>${m.label}</option>`)}
    </select>
  </div>`}function Go({label:e,accept:t,onFile:o}){function n({currentTarget:r}){let i=r.files?.[0];i&&o(i),r.value=""}return a`<label class="button file-button">
    <input type="file" accept=${t} onChange=${n} /><${x} name="file" />${e}
  </label>`}var Wr=new Map,ls=new Map;function le(e,t){let o=Wr.get(e);if(o)return o;let n=new Ie(ie(`draft:${e}`,t)),r=()=>JSON.stringify(n.value)===JSON.stringify(t);return n.watch(()=>ae(`draft:${e}`,r()?null:n.value)),Wr.set(e,n),n}function I(e,t){let o=Oe(()=>le(e,t),[e]);return H(()=>{let n=r=>{ls.set(e,(ls.get(e)??0)+r)};return n(1),()=>n(-1)},[e]),[D(o),n=>o.set(n)]}var Vr=e=>!!ls.get(e);function cs(){return{mode:"",players:[],title:"",deck:"",rules:{},after:""}}function jt(e,t){return le(t?`${t}/setup/${e}`:`setup/${e}`,cs())}function Ur(e){let t=Ee().map(({session:p})=>({session:p,roster:p.players.filter(d=>d.active)})).filter(({roster:p})=>p.length&&p.length<=e.max_players);if(!t.length)return;let o=p=>JSON.stringify(p.map(({name:d})=>d).sort()),n=t[0].roster,r=t.find(({session:p,roster:d})=>p.game===e.id&&o(d)===o(n));if(!r)return{players:n.map(({name:p})=>({name:p}))};let{mode:i,deck:l,house_rules:c}=r.session,m=e.modes.find(({id:p})=>p===i)?.teams.length;return{players:r.roster.map(({name:p,team:d})=>m&&d?{name:p,team:d}:{name:p}),mode:i,deck:l??"",rules:c}}function G(){let[e,t]=k(!1),o=V({running:!1,input:"",key:""}).current;async function n(r,i=null){if(!o.running){o.input!==JSON.stringify(i)&&(o.key=Je()),o.input=JSON.stringify(i),o.running=!0,t(!0),ft();try{await r(o.key),o.input=""}catch(l){let c=me(l);c.passing||(o.input=""),de(c.message,"problem")}finally{o.running=!1,t(!1)}}}return{busy:e,run:n}}var hc=2e3;function P(e,t,o=0){let[n,r]=k({}),[i,l]=k(0),c=n.key===e?n:{};return A(()=>{if(e===null||o===null&&c.data!==void 0)return;let m=!0,u=async()=>{if(m)try{let p=await t();m&&r({key:e,version:o,data:p})}catch(p){let d=me(p);if(!m)return;r(f=>d.passing&&f.key===e?{...f,problem:d}:{key:e,version:o,problem:d}),d.passing&&setTimeout(u,hc)}};return u(),()=>{m=!1}},[e,o,i]),{data:c.data,problem:c.problem,retry:()=>l(i+1),fresh:c.version===o,amend:m=>r(u=>u.data===void 0?u:{...u,data:m(u.data)})}}var Kr={circle:"M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19z",oval:"M12 6a10.5 6 0 100 12 10.5 6 0 000-12z",square:"M3.5 3.5h17v17h-17z",triangle:"M12 2.5l10.5 18.5h-21z",pentagon:"M12 2l10 7.5-3.8 12H5.8L2 9.5z",hexagon:"M7 3h10l5.5 9-5.5 9H7l-5.5-9z",cross:"M8.5 2.5h7v6h6v7h-6v6h-7v-6h-6v-7h6z",moon:"M13 2.5A9.6 9.6 0 1021.5 15 8 8 0 0113 2.5z",star:"M12 1.5l3.1 7 7.4.7-5.6 5 1.7 7.5L12 17.8l-6.6 3.9 1.7-7.5-5.6-5 7.4-.7z",diamond:"M12 1.5L20.5 12 12 22.5 3.5 12z",heart:"M12 21.5C5 16 2 12.5 2 8.5a5.3 5.3 0 0110-2.5 5.3 5.3 0 0110 2.5c0 4-3 7.5-10 13z",spade:"M12 1.5c5.5 5.5 9.5 8 9.5 12a4.5 4.5 0 01-8.3 2.4c0 2.6.8 4.6 2.3 6.1h-7c1.5-1.5 2.3-3.5 2.3-6.1a4.5 4.5 0 01-8.3-2.4c0-4 4-6.5 9.5-12z",club:"M12 1.5a4.7 4.7 0 013.7 7.7 4.7 4.7 0 11-2.6 6.8c0 2.5.9 4.5 2.4 6h-7c1.5-1.5 2.4-3.5 2.4-6A4.7 4.7 0 118.3 9.2 4.7 4.7 0 0112 1.5z"},zr={red:"#c62f2b",blue:"#2563c9",green:"#1f9457",yellow:"#f5c52b",black:"#1f2226"};function oo(e){let t=[e,e.replace(/s$/,""),e.replace(/es$/,"")].find(o=>Object.hasOwn(Kr,o));return t&&Kr[t]}function bc(e){if(Object.hasOwn(zr,e))return zr[e];let t=e.replace(/[ -]/g,"");return/^[a-z]+$/.test(t)&&CSS.supports("color",t)&&!CSS.supports("width",t)?t:void 0}function jo({values:e,labels:t},o){return t[e.findIndex(n=>n===o)]??String(o)}var it=({name:e,label:t})=>t??e;function Fo({groups:e},t){let o=e.filter(n=>n.values.some(r=>r===t)).map(n=>n.name);return[String(t),...o].map(bc).find(Boolean)}function us({shape:e,tint:t}){return a`<svg class="pip" viewBox="0 0 24 24" aria-hidden="true"><path d=${e} fill=${t??"#59606b"} /></svg>`}var gc=/^(?:yes|no|y|n|true|false|none|x|[✓✔✗-])$/i,ms=/^-?\d+$/;function yc(e,t,o){let n=e.attributes.flatMap(r=>r===t?[]:r.labels);return t.labels.every(r=>gc.test(r))?!0:t.labels.every(r=>ms.test(r))?n.some(r=>ms.test(r)):!ms.test(o)&&n.some(r=>r.toLowerCase()===o.toLowerCase())}var vc=({ordered:e,values:t,labels:o,unplaced:n})=>e&&t.every((r,i)=>n?.includes(r)||o[i].length<=4);function Jr(e,t){let o=e?.cards.find(n=>n.id===t);return o&&e?.attributes.filter(({name:n})=>o.values[n]!==null).map(n=>{let r=o.values[n.name],i=jo(n,r);return{attribute:n,value:r,label:i,text:yc(e,n,i)?`${it(n)} ${i}`:i}})}function je(e,t){let o=e?.cards.find(r=>r.id===t)?.label;if(o)return o;let n=Jr(e,t);return n&&(n.map(({text:r})=>r).join(" ")||String(t).replace(/_\d+$/,""))}function Qe({deck:e,id:t,label:o,only:n,children:r}){let i=Jr(e,t)?.filter(({attribute:f})=>!n||f.name===n);if(!i)return a`<span class="card plain">${o?a`<span class="words" dir="auto">${o}</span>`:r}</span>`;let l=je(e,t),c=i.filter(f=>n||f.text===f.label),m=c.find(({attribute:f,value:$})=>vc(f)&&!f.unplaced?.some(b=>b===$)),u=c.find(({attribute:f})=>f.values.every($=>oo(String($)))),p=i.map(({attribute:f,value:$})=>Fo(f,$)).find(Boolean),d=i.filter(f=>f!==m&&f!==u).map(f=>n?f.label:f.text);return a`<span class="card ${n?"single":""}" role="img" aria-label=${l}>
    ${m&&a`<span class="corner">${m.label}</span>`}
    ${u?a`<${us} shape=${oo(String(u.value))} tint=${p} />`:p&&a`<span class="swatch" style=${{background:p}}></span>`}
    <span class="words">
      ${(i.length?d:[n?"–":l]).map(f=>a`<span dir="auto">${f}</span>`)}
    </span>
  </span>`}var ps={attribute:s("On the card"),copies:s("Number of copies"),id:s("The card’s id"),left_out:s("Left out")},Yr=(e,t)=>String(e).toLowerCase()===String(t).toLowerCase();function Qr({label:e,values:t,picked:o,numbered:n,onPicked:r}){return a`<div class="chips value-chips" role="group" aria-label=${e}>
    ${t.map(i=>{let l=o.findIndex(c=>Yr(c,i))+1;return a`<button type="button" class="chip" aria-pressed=${l>0}
        onClick=${()=>r(l?o.filter(c=>!Yr(c,i)):[...o,i])}>
        <bdi>${i}</bdi>${n&&l>0&&a`<small aria-hidden="true">${l}</small>`}</button>`})}
  </div>`}function kc({values:e,order:t,onOrder:o}){let[n,r]=k([]);function i(l){r(l),o([...l,...e.filter(c=>!l.includes(c))])}return a`
    <${K} label=${s("Order")} value=${t.length>0} onValue=${l=>l?i(n):o([])}
      options=${[{value:!1,label:s("No order")},{value:!0,label:s("Low to high")}]}
      hint=${t.length?t.join(" < "):s("With an order, a rule can say “higher”.")} />
    ${t.length>0&&a`<div class="stack tight"><p class="hint">${s("To change the order, tap the values from the lowest up.")}</p>
        <${Qr} label=${s("Values in order")} values=${e} picked=${n} numbered onPicked=${i} /></div>`}`}function wc({values:e,groups:t,onGroups:o}){let n=(r,...i)=>o(t.flatMap(l=>l===r?i:l));return a`
    ${t.map((r,i)=>a`<div class="panel stack tight">
        <div class="inline">
          <${M} label=${s("Name of group {number}",{number:i+1})} placeholder=${s("Such as red")} value=${r.name}
            onValue=${l=>n(r,{...r,name:l})} />
          <${z} icon="bin" label=${s("Remove group {number}",{number:i+1})} onClick=${()=>n(r)} />
        </div>
        <${Qr} label=${s("Values of group {number}",{number:i+1})} values=${e} picked=${r.values}
          onPicked=${l=>n(r,{...r,values:l})} />
      </div>`)}
    <button type="button" class="button" onClick=${()=>o([...t,{name:"",values:[]}])}>
      <${x} name="plus" />${s("Add a group")}</button>
    ${!t.length&&a`<p class="hint">${s("A group is one word for several values, as red is for hearts and diamonds.")}</p>`}`}function Xr({column:e,chosen:t,onDone:o}){let[n,r]=k({...t,number:e.number,use:e.use}),[i,l]=k(t?.groups?.[0]?.family??""),{values:c}=e,{groups:m=[],order:u=e.ordered?c:[]}=n,p=$=>r({...n,...$});function d(){let $=m.filter(g=>g.name.trim()||g.values.length),b=$.length>1&&i.trim()||null;o({...n,groups:$.map(g=>({...g,family:b}))})}let f=a`<button class="button primary large" onClick=${d}>${s("Done")}</button>`;return a`<${E} title=${s("Column {number}",{number:e.number})} full onClose=${d} footer=${f}>
    <${M} label=${s("Name")} placeholder=${e.name} value=${n.name??""} onValue=${$=>p({name:$})} />
    <${K} label=${s("What it holds")} value=${n.use} onValue=${$=>p({use:$})}
      options=${Object.entries(ps).map(([$,b])=>({value:$,label:b}))} />
    ${n.use==="attribute"&&c.length>1&&a`${!e.numeric&&a`<${kc} values=${c} order=${u} onOrder=${$=>p({order:$})} />`}
        <${wc} values=${c} groups=${m} onGroups=${$=>p({groups:$})} />
        ${m.length>1&&a`<${M} label=${s("One word for these groups (optional)")} placeholder=${s("Such as colour")} value=${i} onValue=${l} />
          <p class="hint">${s("A rule can then say “the same colour”. Each value has to be in exactly one group.")}</p>`}`}
  <//>`}var Tc=14,Zr=(e,t)=>s("Row {number}: {cells}",{number:e,cells:t.filter(Boolean).join(", ")});function Sc({use:e,values:t,ordered:o},n){if(e!=="attribute")return ps[e];let r=t.length>Tc?[...t.slice(0,4),"…",t[t.length-1]]:t,i=(n?.groups??[]).map(({name:l})=>l);return[r.join(o?" < ":", "),i.length&&s("Groups: {groups}",{groups:i.join(", ")})].filter(Boolean).join(" · ")}function xc({preview:e,choices:t,onChoices:o}){let n=e.rows.map((l,c)=>({number:c+1,cells:l})).filter(({cells:l})=>l.some(Boolean)),r=n.map(({number:l,cells:c})=>({value:l,label:Zr(l,c)})),i=(l,c)=>o({...t,left_out_rows:e.odd_rows.filter(m=>m.number===l?c:m.left_out).map(m=>m.number)});return a`<section class="stack">
    <h2>${s("The file")}</h2>
    ${e.sheets.length>1&&a`<${ye} label=${s("Sheet")} value=${t.sheet??e.sheets[0]} onValue=${l=>o({sheet:l})}
        options=${e.sheets.map(l=>({value:l,label:l}))} />`}
    <${ye} label=${s("Header row")} value=${e.header_row} options=${[{value:0,label:s("None: every row is a card")},...r]}
      onValue=${l=>o({...t,header_row:l,left_out_rows:void 0})} />
    <div class="file-rows" role="region" aria-label=${s("The file’s first rows")} tabindex="0"><table>
      ${n.map(({number:l,cells:c})=>a`<tr class=${l===e.header_row?"heading":""}>
          <th scope="row">${l}</th>${c.map(m=>a`<td dir="auto">${m}</td>`)}
        </tr>`)}
    </table></div>
    ${e.odd_rows.map(({number:l,cells:c,left_out:m})=>a`<${K} key=${l} label=${Zr(l,c)} value=${m}
        options=${[{value:!1,label:s("A card")},{value:!0,label:s("Not a card")}]}
        onValue=${u=>i(l,u)} />`)}
  </section>`}function ea({source:e,first:t,back:o,onChange:n,onUse:r}){let[i,l]=k({}),[c,m]=k(t.deck?.name??e.name??""),[u,p]=k(null),d=G(),f={token:pe()},$=JSON.stringify(i),b=async()=>$==="{}"?t:C("POST /decks/previews",{body:{...e,...i}},f),{data:g,problem:T,fresh:y}=P("preview",b,$),v=V(t),_=v.current=g??v.current,{deck:S,result:N,warnings:w,columns:L}=_,O=se=>i.columns?.find(({number:De})=>De===se.number);function ne(se){let De=(i.columns??[]).filter(({number:ze})=>ze!==se.number);l({...i,columns:[...De,se]}),p(null)}let q=()=>d.run(async()=>r(await C("POST /decks",{body:{...S,name:c}},f))),_e=a`<div class="buttons">
    <button class="button" onClick=${n}>${s("Start again")}</button>
    <button class="button primary wide" disabled=${!S||!y||!!T} aria-busy=${d.busy} onClick=${q}>${s("Use this deck")}</button>
  </div>`;return a`<${Q} title=${s("Your deck")} game="solver" back=${o} dock=${_e}>
    ${T&&a`<${F} problem=${T} />`}
    <div class="stack tight" aria-live="polite">
      <p>${N?B("{count} card. Does it match your box?","{count} cards. Do they match your box?",N.cards.length):s("This does not make a deck yet.")}</p>
      ${w.length>0&&a`<${U} tone="warning">${w.map(se=>a`<span class="deck-warning">${se}</span>`)}<//>`}
    </div>
    ${N&&a`<div class="felt deck-cards" role="region" aria-label=${s("The cards")} tabindex="0">
      ${N.cards.map(({id:se})=>a`<${Qe} deck=${N} id=${se} />`)}</div>`}
    <section class="stack tight">
      <h2>${e.file?s("Columns"):s("Attributes")}</h2>
      <p class="hint">${s("Tap one to name it, order it, group its values or leave it out.")}</p>
      <ul class="list">
        ${L.map(se=>a`<${Y} icon=${se.use==="left_out"?"close":"tag"} title=${se.name}
            detail=${Sc(se,O(se))} onClick=${()=>p(se)} />`)}
      </ul>
    </section>
    ${e.file&&a`<${xc} preview=${_} choices=${i} onChoices=${l} />`}
    <${M} label=${s("Name of the deck")} value=${c} onValue=${m} />
    ${u&&a`<${Xr} column=${u} chosen=${O(u)} onDone=${ne} />`}
  <//>`}function Ft(){return ie("decks",[])}function ta(e){ae("decks",[...Ft().filter(({id:t})=>t!==e.id),e])}function ds({id:e,name:t,cards:o,attributes:n}){return{id:e,name:t,cards:o.length,attributes:n.map(r=>r.name)}}function fs(e){ta(ds(e))}function oa({id:e,name:t}){ta({id:e,name:t,removed:!0})}async function na(e,t){let o=Ee().flatMap(({session:l,gone:c})=>l.game==="solver"&&!c&&l.deck||[]),n=Gt().flatMap(({decks:l})=>l??[]),r=[...e,...Ft().filter(l=>l.cards||l.removed).map(({id:l})=>l)],i=new Set([...Ft().map(({id:l})=>l),...o,...n,t].filter(l=>l&&!r.includes(l)));await Promise.allSettled([...i].map(async l=>fs(await C("GET /decks/{}",{at:[l]}))))}var sa=[{name:s("Such as colour"),values:s("Such as red, blue, green")},{name:s("Such as number"),values:s("Such as 1-9")},{name:s("Such as shape"),values:s("Such as circle, square, star")}],$s={name:"",values:""},Cc={name:"",copies:"1",attributes:[$s,$s]},Ec=".csv,.tsv,.txt,.xlsx,.ods,text/csv,text/comma-separated-values";async function Pc(e){let t=new Uint8Array(await e.arrayBuffer());return btoa(Array.from(t,o=>String.fromCharCode(o)).join(""))}function ra({parts:[e,t]}){let o=t?"":e,[n,r]=I("deck",Cc),[i,l]=k(null),c=G(),m=o?`play/${o}`:t?`group/${t}/-/new/solver`:"new/solver";function u(y){let v=jt("solver",t);fs(y),o?le(`${o}/deck-wish`,"").set(y.id):v.set({...v.value,deck:y.id}),ce(m)}if(i)return a`<${ea} ...${i} back=${m} onChange=${()=>l(null)} onUse=${u} />`;let p=n.attributes.filter(({name:y,values:v})=>y.trim()||v.trim()),d=n.name.trim(),f=y=>c.run(async()=>{let v=await y();l({source:v,first:await C("POST /decks/previews",{body:v},{token:pe()})})}),$=()=>f(async()=>({name:d,form:{attributes:p,copies:Number(n.copies||1)}})),b=y=>f(async()=>({name:y.name.replace(/\.\w+$/,"").slice(0,200),file:await Pc(y)})),g=(y,...v)=>r({...n,attributes:n.attributes.flatMap((_,S)=>S===y?v:_)}),T=a`<button class="button primary large" form="deck" disabled=${!p.length} aria-busy=${c.busy}>
    ${s("Show the cards")}</button>`;return a`<${Q} title=${s("Describe your deck")} subtitle="SOLVER" game="solver" back=${m} dock=${T}>
    <section class="stack tight">
      <${Go} label=${s("Choose a spreadsheet")} accept=${Ec} onFile=${b} />
      <p class="hint">${s("A CSV, Excel or OpenDocument file with one card a row.")}</p>
    </section>
    <form id="deck" class="stack" onSubmit=${ee($)}>
      <h2>${s("Or type it in")}</h2>
      <p>${s("List the ways in which your cards differ, with commas between the values. You get one card for every combination.")}</p>
      <${M} label=${s("Name of the deck")} value=${n.name} onValue=${y=>r({...n,name:y})} />
      ${n.attributes.map((y,v)=>{let _=sa[v%sa.length];return a`<div class="panel stack tight">
          <div class="inline">
            <${M} label=${s("Attribute {number}",{number:v+1})} placeholder=${_.name} value=${y.name}
              onValue=${S=>g(v,{...y,name:S})} />
            <${z} icon="bin" label=${s("Remove attribute {number}",{number:v+1})} onClick=${()=>g(v)} />
          </div>
          <${M} label=${s("Values of attribute {number}",{number:v+1})} placeholder=${_.values} maxlength="10000"
            value=${y.values} onValue=${S=>g(v,{...y,values:S})} />
        </div>`})}
      <button type="button" class="button" onClick=${()=>r({...n,attributes:[...n.attributes,$s]})}>
        <${x} name="plus" />${s("Add an attribute")}</button>
      <${M} label=${s("Copies of each card")} type="number" min="1" value=${n.copies}
        onValue=${y=>r({...n,copies:y})} />
    </form>
  <//>`}var hs=e=>Ft().some(t=>t.id===e&&!t.removed);function qo(e){ae("usual-deck",e||null)}async function _c(e){let t=await Ye("GET /decks",{}),o=pe()?await Ye("GET /decks",{},{token:pe()}).catch(()=>t):t;return await na(o.map(({id:n})=>n),e),o.filter(n=>n.game==="solver").map(n=>t.some(({id:r})=>r===n.id)?{id:n.id,name:n.name}:ds(n))}function Oc(e){let t=({name:o,cards:n,attributes:r=[]})=>n?B("{name} ({count} card: {attributes})","{name} ({count} cards: {attributes})",n,{name:o,attributes:r.join(", ")}):o;return e.map(o=>{let n=e.some(r=>r!==o&&t(r)===t(o));return{value:o.id,label:t(n?{...o,name:`${o.name} #${o.id.slice(0,4)}`}:o)}})}function Ho({form:e,change:t,session:o,group:n}){let r=P("decks",()=>_c(e.deck)).data??[],i=Ft().filter(({id:u,removed:p})=>(!p||u===e.deck)&&!r.some(d=>d.id===u)),l=i.find(({id:u})=>u===e.deck);function c(u){qo(hs(u)?u:""),t({deck:u})}A(()=>{o||n||(hs(e.deck)?qo(e.deck):!e.deck&&hs(ie("usual-deck",""))&&t({deck:ie("usual-deck","")}))},[]);function m(u){oa(u),c("")}return a`<section class="stack">
    <${ye} label=${s("Deck (optional)")} value=${e.deck} onValue=${c}
      options=${[{value:"",label:s("None: a person judges the cards")},...Oc([...r,...i])]} />
    <p class="hint">${s("With a deck, the app can judge cards and guesses, or be the Master so that everyone investigates.")}</p>
    <a class="button quiet" href=${o?`#/deck/${o}`:n?`#/deck/group/${n}`:"#/deck"}>${s("Describe your own deck")}</a>
    ${l&&!o&&a`<button type="button" class="button quiet" onClick=${()=>m(l)}>${s("Remove this deck from the list")}</button>`}
  </section>`}var aa=s("Practice"),no=e=>e.id===ie("practice","");async function Nc(){let e=ue(ie("practice",""));if(e)try{return{...e,session:await C("GET ~",{},e)}}catch(t){if(me(t).passing)throw t;return}}async function Lc(e){let t={game:"solver",title:aa,deck:"shapes",players:[{name:s("Investigator")}]},o=await C("POST /sessions",{body:t},{key:e,token:pe()});return Me(o,o.join_code),ae("practice",o.session.id),o}async function Mc(e){let{session:t,token:o}=await Nc()??await Lc(e),{id:n,round:r,next_round:i}=t;if(i?.can_deal){let l={dealt:!0,difficulty:r?i.difficulty:"easy"};ke(n,{session:await C("POST ~/rounds",{body:l},{id:n,token:o,key:`${e}-round`})})}return n}function ia(){let e=Oe(Je,[]),t=P(e,()=>Mc(e));return A(()=>{t.data&&ce(`play/${t.data}`)},[t.data]),a`<${Q} title=${aa} subtitle=${s("Dealing your cards")} game="solver"><${W} from=${t} /><//>`}var Rc={dealt:!1,hints:[],hints_left:0,hints_seen:0,labels:[],hand:null,pile:null,judge_seats:null,reveal_seats:[]};function Ic(e,t){for(let o of xt(`draft:${e}/`)){let[,n,r=""]=o.match(/^([^/]+\/(?:ideas|notes)\/[^/]+)(\/\d{1,6}(?:\/built)?)?$/)??[];n&&(ae(`${n}/${t}${r}`,ie(o,null)),ae(o,null))}}function la(e){for(let{id:t,session:o,device:n}of e){let{round:r}=o;Object.assign(o,{unfinished_rounds:[],...o});let i=f=>o.players.some($=>$.id===f&&$.device===n);Ic(t,r?.investigators.find(i)??"guest");let[l,c]=[`draft:${t}/referee`,`draft:${t}/master-after/${r?.id}`],m={...ie(l,{}),master:ie(c,void 0)};Object.values(m).some(Boolean)&&ae(`draft:${t}/plan-after/${r?.id}`,m);for(let f of[l,c])ae(f,null);if(!r)continue;let{deck:u=o.deck}=r,p=r.cards.map(f=>({...f,number:f.number??f.position})),d=r.guesses.map(f=>({...f,after_number:f.after_number??f.after_card,waiting:!f.feedback&&!r.outcome}));Object.assign(o,{round:{...Rc,...r,deck:u,cards:p,guesses:d}})}}function bs({right:e,wrong:t,void:o,working:n,points:r}){if(typeof e!="number")return"";let i={right:e,wrong:t??0,voided:o??0},l=o?s("{right} right, {wrong} wrong, {voided} void",i):s("{right} right, {wrong} wrong",i);return!e&&!t?l:$e("{tally}: {sum}",{tally:l,sum:a`<span class="sum">${n} = ${r}</span>`})}function Wo({scores:e,children:t}){return e.standings.length<2?null:a`<div class="winners">
    <${x} name="crown" />
    <div><p class="headline">${st(e)}</p>${t&&a`<p>${t}</p>`}</div>
  </div>`}function Re({scores:e,title:t,leaders:o=!0}){let n=e.counted!==0,r=e.standings.length>1,i=l=>e.unit==="wins"?B("{count} win","{count} wins",l):B("{count} point","{count} points",l);return a`<section class="standings" aria-label=${t??s("Scores")}>
    ${t&&a`<h2>${t}${e.unofficial&&a` <small class="tag">${s("unofficial")}</small>`}</h2>`}
    <ol>
      ${e.standings.map(l=>{let c=n&&r&&e.winners.includes(l.id);return a`<li key=${l.id} class=${c?"ahead":""}>
          ${r&&a`<span class="rank">${c?a`<${x} name="crown" />`:n&&l.rank}</span>`}
          <span class="row-text"><b><bdi>${l.name}</bdi></b>${n&&a`<small>${bs(l)}</small>`}</span>
          <span class="points" role="img" aria-label=${n?i(l.points):s("Not scored yet")}>
            ${n?l.points:"–"}</span>
        </li>`})}
    </ol>
    ${o&&n&&r&&a`<p class="hint">${st(e)}</p>`}
  </section>`}var Vo=new Map,so=e=>$t==="en"?`reference:${e}`:`reference:${$t}:${e}`;function ca(e){return ie(`version:${so(e)}`,"")===as?ie(so(e),void 0):void 0}async function ma(e,t){let o=await t();return Vo.set(e,o),ae(so(e),o),ae(`version:${so(e)}`,as),o}async function Uo(e,t){return ca(e)??ma(e,t)}function yt(e,t){let o=String(e),{data:n,problem:r,retry:i}=P(e,async()=>{if(Vo.has(o))return Vo.get(o);try{return await ma(o,t)}catch(m){let u=ie(so(o),null);if(u&&me(m).passing)return u;throw m}}),l=Oe(()=>ca(o),[o]),c=Vo.get(o)??(r?void 0:l);return{data:n??c,problem:r,retry:i}}function ua(e){return Uo(`game/${e}`,()=>C("GET /games/{}",{at:[e]}))}function pa(e){return Uo(`deck/${e}`,()=>C("GET /decks/{}",{at:[e]}))}function et(e){return yt(e?`game/${e}`:null,()=>C("GET /games/{}",{at:[String(e)]}))}function ve(e){return yt(e?`deck/${e}`:null,()=>C("GET /decks/{}",{at:[String(e)]}))}function ro(e,t){let o=e.rules.find(n=>n.id===t);return o?.house?s("House rule: {rule}",{rule:o.text}):o?.text??""}var Ko=class{constructor(t,o,{game:n,deck:r,open:i}){this.live=t,this.session=o,this.game=n,this.deck=r,this.open=i,this.seats=o.players.filter(l=>l.device===t.device),this.isHost=o.host===t.device,this.seated=this.seats.length>0||this.isHost&&!o.players.length,this.plays=this.seated||this.isHost,this.phoneName=this.seats.at(0)?.device_name??t.deviceName}holds(t){return t?this.seats.some(o=>t.includes(o.id)):this.plays}sharedBeyond(t){return this.seats.some(o=>!t.includes(o.id))}actions(...t){return this.session.actions.filter(o=>t.includes(o.kind)&&this.holds(o.seats))}acceptsTap(){let{justMoved:t,outbox:o}=this.live;return t.value&&de(s("The game had just moved on. Tap again if you still mean it.")),t.value||o.entries.value.some(n=>n.blocking)?!1:(ft(),!0)}async perform(t,o,n){let r=this.session.revision,i=this.holds(t.confirm_seats)&&t.confirm;if(i&&!await J(i,t.confirm_label??t.label))return;let l=t.body||o?{...t.body,...o}:void 0,c={method:t.method,path:t.path,body:l};return this.overrulable(m=>this.live.submit(m?{...c,body:{...l,overrule:m}}:c,{seen:r,checked:!0,blocking:!0,label:t.label,...n,expected:["differs_from_referee",...n?.expected??[]]}))}async overrulable(t){let o=await t(void 0);return o.problem?.code!=="differs_from_referee"?o:await J(o.problem.message,s("Overrule the referee"))?t(!0):void 0}},gs=Cr(null);function h(){return Pr(gs)}var da="-";function ys(e,t,o){let{id:n,name:r,members:i,merged:l,organiser:c}=e;t!==pe()&&at(n,{key:t,memberKey:o,name:r,members:i,merged:l});let m=c?t:pe();return{...e,token:t,path:`group/${n}/${o??da}`,manage:m?{token:m}:null}}async function Ac({id:e,organiser:t},o){if(o===pe())return;if(!t)return o;let n=we(e);return n?.key===o&&n.memberKey?n.memberKey:(await C("GET /groups/{}/invitation",{at:[e]},{token:o}).catch(()=>null))?.url.split("/").at(-1)}async function zo(e,t=da){let o=we(e),n=[o?.key!==o?.memberKey&&o?.key,/^[\w-]{2,}$/.test(t)&&t,o?.key,pe()],r=[...new Set(n.flatMap(i=>i||[]))];for(let i=r.shift()??"";;i=r.shift()??"")try{let l=await C("GET /groups/{}",{at:[e]},{token:i});return ys(l,i,await Ac(l,i))}catch(l){let{passing:c,status:m}=me(l);if(m===401&&o?.renewing&&i===o.key){let u=await vs(e,i,o.renewing).catch(()=>null);if(u)return u}if(c||!r.length)throw l}}async function vs(e,t,o){we(e)?.key===t&&at(e,{renewing:o});let n=await C("POST /groups/{}/key",{at:[e]},{token:t,key:o});return at(e,{renewing:void 0}),ys(n.group,n.key,n.member_key)}async function Jo(e,t,o){let n={name:e,members:t.map(i=>({name:i}))},r=await C("POST /groups",{body:n},{key:o,token:pe()});return at(r.group.id,{unshared:!0}),ys(r.group,r.key,r.member_key)}async function Yo({token:e},t,o,n=""){let r=ue(t);if(!r||r.gone){let i=await C("POST ~/devices",{},{id:t,token:e,key:o});Me(i,i.join_code)}Ae(`play/${t}${n}`)}function lt({members:e,merged:t=[]},o){let n=t.find(r=>r.id===o)?.same_as??o;return e.find(r=>r.id===n)}function qt(e,t){let o=n=>n.name.localeCompare(t.trim(),void 0,{sensitivity:"accent"})===0;return lt(e,[...e.members,...e.merged].find(o)?.id)}function vt(e){return[...e].sort((t,o)=>t.name.localeCompare(o.name))}var[ks,ws]=["guest","newcomer"];async function Ts({group:e},t){return!e||await(n=>C("GET /groups/{}",{at:[n]},{token:t}).then(()=>!1,r=>me(r).status===404))(e)||J(s("This game will leave the group that it is in now, and its standings."),s("Move the game"))}async function Ss(e,{id:t,token:o},n){await C("PUT /groups/{}/sessions/{}",{at:[e.id,t],body:{token:o,members:n}},e),ke(t,{session:await C("GET ~",{},{id:t,token:o})})}function Qo({group:e,session:t,token:o,onDone:n}){let[r,i]=k({}),l=G(),c=t.group===e.id,m=({id:d,name:f,member:$})=>r[d]??(c?lt(e,$)?.id??ks:qt(e,f)?.id??ws);async function u(){let d=await C("GET /groups/{}",{at:[e.id]},e),f=async b=>qt(d,b)??C("POST /groups/{}/members",{at:[e.id],body:{name:b}},e),$={};for(let b of t.players){let g=m(b);$[b.id]=g===ws?(await f(b.name)).id:g===ks?null:g}await Ss(e,{id:t.id,token:o},$),n(),de(s("This game counts for {group}.",{group:Z(e.name)}))}let p=({name:d})=>[...vt(e.members).map(f=>({value:f.id,label:f.name})),...qt(e,d)?[]:[{value:ws,label:s("A new member")}],{value:ks,label:s("A guest")}];return a`<form class="stack" onSubmit=${ee(async()=>(c||await Ts(t,o))&&l.run(u))}>
    <p class="hint">${s("Say which member each player is. Guests are left out of the standings.")}</p>
    ${t.players.map(d=>a`<${ye} key=${d.id} label=${d.name} options=${p(d)} value=${m(d)}
        onValue=${f=>i({...r,[d.id]:f})} />`)}
    <button class="button primary" aria-busy=${l.busy}>
      ${c?s("Save who is who"):s("Add it to {group}",{group:Z(e.name)})}
    </button>
  </form>`}var fa=60;async function $a({session:e,live:t},o){if(!await Ts(e,t.access.token))return;let n=e.players.map(({name:c})=>c),r=[...re(n)],i=r.slice(0,fa).join("")+(r.length>fa?"…":""),l=await Jo(i,n,o);await Ss(l,t.access),Ae(l.path)}function ha({onClose:e}){let{session:t,live:o}=h(),n=Gt(),[r,i]=k((we(t.group)??n[0]).id),l=P(r,()=>zo(r));return a`<${E} title=${r===t.group?s("Who is who"):s("Add to a group")} onClose=${e}>
    ${n.length>1&&a`<${ye} label=${s("Group")} value=${r} onValue=${i}
        options=${n.map(c=>({value:c.id,label:c.name}))} />`}
    <${W} from=${l} />
    ${l.data&&a`<${Qo} key=${r} group=${l.data} session=${t} token=${o.access.token} onDone=${e} />`}
  <//>`}function Xo({brief:e}){let t=h(),{session:o,isHost:n}=t,r=G(),i=we(o.group),l=n&&o.players.length>0&&!(e&&o.group),c=()=>t.open(ha),m=()=>r.run(u=>$a(t,u),"make");return i?a`
      <${Y} icon="crown" title=${i.name} detail=${s("This game’s group")} href="#/group/${i.id}" />
      ${l&&a`<${Y} icon="tag" title=${s("Who is who")} detail=${s("Members and guests")} onClick=${c} />`}`:l&&a`
      ${Gt().length>0&&a`<${Y} icon="plus" title=${s("Add to a group")} onClick=${c} />`}
      <${Y} icon="crown" title=${s("Make a group of these players")} detail=${s("Standings, week after week")} onClick=${m} />`}var xs=4;function Zo({rows:e,label:t}){let o=e.length+2*xs,n=e.flatMap((r,i)=>[...r.matchAll(/1+/g)].map(l=>`M${l.index} ${i}h${l[0].length}v1h-${l[0].length}z`));return a`<svg class="qr" viewBox="${-xs} ${-xs} ${o} ${o}" role="img" aria-label=${t}>
    <path d=${n.join("")} />
  </svg>`}var Bc=s("Other phones can’t reach this address. Connect the server’s computer to the Wi-Fi, or let Tableside listen on it.");function ao({label:e,url:t}){return a`<${M} label=${e} value=${t} readonly onFocus=${n=>n.currentTarget.select()} />`}var Cs=e=>e.split("/#")[0].replace(/^http:\/\//,"");function Es(){return a`<${U} tone="warning">${Bc}<//>`}function Ps(e,t){let[o,n]=k(ie("invitation-address",""));async function r(){let l=await t();return l.addresses.indexOf(o)>0?t(o):l}function i(l){ae("invitation-address",l),n(l)}return{...P(e,r,o),address:o,pick:i}}function _s({addresses:e,address:t,onPick:o}){return e.length>1&&a`<${ye} label=${s("If a phone can’t open it, try another address")} onValue=${o}
      value=${e.includes(t)?t:e[0]}
      options=${e.map(n=>({value:n,label:Cs(n)}))} />`}function en({access:e,children:t}){let{data:o,problem:n,retry:r,address:i,pick:l}=Ps(e.id,u=>C("GET ~/invitation",{query:{address:u}},e)),c=G();if(!o)return a`<${F} problem=${n} />`;let m=u=>c.run(async p=>{let d=await C("POST ~/invitation",{body:{watch_key:u}},{...e,key:p});r(),ke(e.id,{code:d.join_code}),de(u?s("The old codes and table view link no longer work."):s("The old code no longer works."))},u);return a`
    ${n&&a`<${F} problem=${n} />`}
    ${!o.reachable&&a`<${Es} />`}
    <div class="invitation">
      <${Zo} rows=${o.qr} label=${s("QR code for joining this game")} />
      <p>${$e("Scan it, or open {address} and join with this code:",{address:a`<b>${Cs(o.join_url)}</b>`})}</p>
      <p class="join-code">${o.join_code}</p>
    </div>
    <${_s} addresses=${o.addresses} address=${i} onPick=${l} />
    ${t}
    <h3>${s("For a TV or a stream")}</h3>
    <p class="hint">${s("Read-only, with no secrets and no spoilers.")}</p>
    ${o.tv_code&&a`<div class="invitation">
        <p>${$e("On the TV, open {address} and type this code:",{address:a`<b>${Cs(o.tv_url)}</b>`})}</p>
        <p class="tv-code">${o.tv_code}</p>
      </div>`}
    <div class="buttons">
      <a class="button" href=${o.watch_url} target="_blank" rel="noreferrer">${s("Open the table view")}</a>
      <a class="button" href="${o.watch_url}/overlay" target="_blank" rel="noreferrer">${s("Open the overlay")}</a>
    </div>
    <details>
      <summary>${s("Links and new codes")}</summary>
      <div class="stack">
        <${ao} label=${s("Link for joining")} url=${o.join_url} />
        <${ao} label=${s("Link to the table view")} url=${o.watch_url} />
        <button class="button" onClick=${()=>m(!1)}>${s("Renew the code")}</button>
        <button class="button" onClick=${()=>m(!0)}>${s("Renew both links")}</button>
      </div>
    </details>`}function Os({onClose:e}){let{live:t,session:o,seats:n}=h(),r=n.filter(c=>c.active&&c.claimable),i=o.players.filter(c=>c.active&&c.device&&!n.includes(c)),l=c=>t.write("PUT ~/players/{}/device",{at:[c.id],body:{keep:!0,with_team:!0}});return a`<${E} title=${s("Invite phones")} onClose=${e}>
    <${en} access=${t.access}>
      <div role="status">
        ${i.length>0&&a`<p class="hint">${s("On other phones: {names}",{names:Ne(i.map(({name:c})=>c))})}</p>`}
      </div>
      ${r.length>0&&a`<h3>${s("Which seat is yours?")}</h3>
        <p class="hint">${s("Keep it, so that nobody who joins can take it.")}</p>
        <div class="chips">
          ${r.map(c=>a`<button key=${c.id} class="chip" onClick=${()=>l(c)}>
              ${s("Keep {name}",{name:R(o,c.id)})}</button>`)}
        </div>`}
    <//>
  <//>`}function tn(){let{isHost:e,open:t,session:o}=h();return!e||o.players.length<2?null:a`<button class="button" onClick=${()=>t(Os)}><${x} name="code" />${s("Invite phones")}</button>`}function oe({live:e}){let t=D(e.outbox.struggling),o=D(e.reached),n=[...new Set(D(e.outbox.entries).flatMap(({label:i})=>i??[]))],r=t?s("Not saved, retrying…"):!o&&s("Offline. This is the last known state.");return a`<div class="link-status" role="status">
    ${r&&a`<p><${x} name="offline" />
        <span>${r}${n.length>0&&a`<small class="clamp">${n.join(" · ")}</small>`}</span></p>`}
  </div>`}function kt({sides:e},t){return e.find(o=>o.players.includes(t))}function io(e,t,o){let n=kt(e,o);return e.players.some(r=>{let i=r.device===t&&kt(e,r.id);return i&&i!==n})}function ct({session:e,live:t,isHost:o,seats:n},r){if(!r.active||r.device===t.device)return null;let i=io(e,t.device,r.id);return o?!e.sides.length||!i&&(r.claimable||n.length>0)?"take":r.device?null:"confirm":i?null:r.claimable?"take":"ask"}function Ct({live:e,session:t},o,n){let r=t.players.find(({id:l})=>l===o)?.name??"",i={device:n,with_team:!0};return e.write("PUT ~/players/{}/device",{at:[o],body:i},{label:j("give a player a seat","Seat {name}",{name:Z(r)})})}async function Dc(e,t){let{value:o}=await Ct(e,t);o&&(e.live.known.add(o.revision),Oo([o.revision]))}async function Et(e,t){let o=t.filter(i=>ct(e,i)==="confirm"),n=re([...new Set(o.flatMap(({id:i})=>kt(e.session,i)?.name??[]))]),r=s("This phone will be able to read the notes and answers of {teams}. The table will be told.",{teams:n});if(!(o.length&&!await J(r,s("Take the seats"))))for(let i of t){let l=s("Ask for {name}’s seat",{name:Z(i.name)});ct(e,i)!=="ask"?Dc(e,i.id):e.live.write("POST ~/seat-requests",{body:{player:i.id}},{label:l})}}function on({live:e,session:t},o){let n=new Map(o.map(r=>[kt(t,r.id)??r,r]));for(let{id:r,name:i}of n.values()){let l=s("Give back {name}’s seat",{name:Z(i)});e.write("DELETE ~/players/{}/device",{at:[r],query:{with_team:!0}},{label:l})}}function tt(){let e=h(),{live:t,session:o,isHost:n}=e;return o.mixed_phones.map(r=>a`<div key=${r.device} class="callout warning" role="status">
      <${x} name="warning" />
      <div class="stack tight">
        <p>${r.text}</p>
        ${r.cures.filter(({device:i})=>n||t.device===r.device||t.device===i).map(({label:i,player:l,device:c})=>a`<button class="button" onClick=${()=>Ct(e,l,c)}>${i}</button>`)}
      </div>
    </div>`)}function X(e,t=[]){let{live:o,session:n}=h(),{method:r,path:i}=fe(e,{at:[...t,"*","*","*"]},n.id),l=i.split("/");return D(o.outbox.entries).flatMap(c=>{let m=c.path.split("?")[0].split("/"),u=m.length===l.length&&l.every((d,f)=>["*",m[f]].includes(d));if(c.method!==r||!u)return[];let p=m.filter((d,f)=>l[f]==="*").map(decodeURIComponent);return{key:c.key,typed:c.typed,at:[...t.map(String),...p],body:c.body}})}function Fe(){return a`<small class="pending"><${x} name="clock" />${s("Not saved yet")}</small>`}function ba(){let{live:e,session:t,plays:o}=h();return P(o?"devices":null,()=>e.list("GET ~/devices",{}),t.revision)}function ga({devices:e}){let{live:t,session:o,isHost:n}=h();async function r({id:l,name:c}){let m=s("{phone} will be shut out of this game, and its seats left free for you to move.",{phone:c}),u=s("Drop {phone}",{phone:c});await J(m,u)&&t.write("DELETE ~/devices/{}",{at:[l]},{label:u})}function i({host:l,away:c,players:m}){let u=Ne(m.map(p=>R(o,p)))||s("No seat");return[l&&(c?s("Host, not seen lately"):s("Host")),u].filter(Boolean).join(" · ")}return a`
    <h3>${s("Phones")}</h3>
    <${W} from=${e} />
    <ul class="list">
      ${e.data?.map(l=>a`<li key=${l.id} class="row wrap">
          <span class="row-text">
            <b>${l.id===t.device?s("{phone} (this one)",{phone:l.name}):l.name}</b><small>${i(l)}</small>
          </span>
          ${n&&l.id!==t.device&&a`<span class="chips">
            <button class="chip" aria-label=${s("Make host: {phone}",{phone:l.name})}
              onClick=${()=>t.write("PUT ~/host",{body:{device:l.id}})}>${s("Make host")}</button>
            <button class="chip" aria-label=${s("Drop {phone}",{phone:l.name})} onClick=${()=>r(l)}>${j("shut a phone out of the game","Drop")}</button>
          </span>`}
        </li>`)}
    </ul>
    ${!n&&a`<button class="button" onClick=${()=>t.write("PUT ~/host",{body:{}})}>${s("Take over as host")}</button>
      <p class="hint">${s("For when the host’s phone has died.")}</p>`}`}var ya=({sides:e})=>e.map(({id:t,name:o})=>({value:t,label:o}));function Gc({player:e,devices:t}){let o=h(),{live:n,session:r}=o;function i({id:u,players:p}){return u===e.device?!1:u===n.device?ct(o,e)!==null:!r.sides.length||p.length>0&&!io(r,u,e.id)}let l=(u,p)=>({value:u,label:u===n.device?s("This phone"):p??s("No phone")}),c=t.filter(i).map(({id:u,name:p})=>l(u,p)),m=u=>u===n.device?Et(o,[e]):Ct(o,e.id,u);return c.length?a`<${ye} label=${s("Seat is on")} value=${e.device} onValue=${m}
    options=${[l(e.device,e.device_name),...c]} />`:a`<p class="hint">${s("To move this seat, join on the new phone and ask for it there. If its phone is lost, drop that phone.")}</p>`}function va({player:e,devices:t}){let{live:o,session:n}=h(),r=`${n.id}/rename/${e.id}`,[i,l]=I(r,""),[c,m]=k(!1),u=i||(c?"":e.name),p={name:Z(e.name)},d=(g,T)=>o.write("PATCH ~/players/{}",{at:[e.id],body:g},{label:s("Change {name}",p),...T});function f(g){l(g),m(!g)}let $=e.active?s("{name} leaves the game",p):s("{name} comes back",p);async function b(){e.active&&e.leaving_confirm&&!await J(e.leaving_confirm,$)||d({active:!e.active},{label:$,checked:e.active,seen:n.revision})}return a`<div class="stack editor">
    <form class="inline" onSubmit=${ee(()=>u!==e.name&&d({name:u},{draft:r}))}>
      <${M} label=${s("Name")} value=${u} onValue=${f} />
      <button class="button">${s("Rename")}</button>
    </form>
    ${n.sides.length>0&&a`<${K} label=${s("Team")} options=${ya(n)} value=${e.team}
      onValue=${g=>d({team:g})} />`}
    <${Gc} player=${e} devices=${t} />
    <button class="button" onClick=${b}>${$}</button>
  </div>`}function ka(){let{live:e,session:t}=h(),o=`${t.id}/new-player`,[n,r]=I(o,""),i=ya(t),[l,c]=k(i.at(0)?.value),m=()=>e.write("POST ~/players",{body:{name:n,team:l}},{draft:o,label:s("Add {name}",{name:Z(n)})});return a`<form class="stack" onSubmit=${ee(()=>n.trim()&&m())}>
    <div class="inline">
      <${M} label=${s("New player")} value=${n} onValue=${r} />
      <button class="button">${s("Add")}</button>
    </div>
    ${l&&a`<${K} quiet label=${s("New player’s team")} options=${i} value=${l} onValue=${c} />`}
  </form>`}function nn({people:e,order:t,onTap:o}){return a`<div class="seat-grid">
    ${e.map(({id:n,name:r})=>{let i=t.indexOf(n)+1;return a`<button key=${n} type="button" class="button" aria-pressed=${i>0} onClick=${()=>o(n)}
        aria-label=${i?s("{name}, seat {number}",{name:Z(r),number:i}):void 0}>
        <i aria-hidden="true" data-number=${i||""}></i><bdi>${r}</bdi>
      </button>`})}
  </div>`}function wa({onClose:e}){let{live:t,session:o}=h(),[n,r]=k([]),i=o.players.filter(p=>p.active),l=n.filter(p=>i.some(d=>d.id===p)),c=p=>r(l.includes(p)?l.filter(d=>d!==p):[...l,p]);function m(){t.write("PUT ~/seat-order",{body:{players:l}},{label:s("The new seat order")}),e()}let u=a`<${oe} live=${t} />
    <button class="button primary" disabled=${l.length<i.length} onClick=${m}>${s("Sit in this order")}</button>`;return a`<${E} title=${s("Seat order")} onClose=${e} footer=${u}>
    <p class="hint">${s("Tap the names clockwise round the table")}</p>
    <${nn} people=${i} order=${l} onTap=${c} />
  <//>`}function jc({player:e}){let t=h(),o=Z(e.name);if(X("PUT ~/players/{}/device").length)return null;if(e.device===t.live.device)return a`<button class="chip" aria-label=${s("Give back: {name}",{name:o})} onClick=${()=>on(t,[e])}>${s("Give back")}</button>`;let n=ct(t,e),[r,i]=n==="ask"?[s("Ask for it"),s("Ask for it: {name}",{name:o})]:[s("Sit here"),s("Sit here: {name}",{name:o})];return n&&a`<button class="chip" aria-label=${i} onClick=${()=>Et(t,[e])}>${r}</button>`}function Fc(){let{live:e,session:t}=h(),o=[...t.players,...X("POST ~/players").map(({body:i})=>i)],n=(we(t.group)?.members??[]).filter(({id:i,name:l})=>!o.some(c=>c.member===i||c.name===l));function r({id:i,name:l}){let c=s("Add {name}",{name:Z(l)});return a`<button key=${i} class="chip" onClick=${()=>e.write("POST ~/players",{body:{name:l,member:i}},{label:c})}>${c}</button>`}return n.length>0&&a`<details><summary>${s("Add a member of the group")}</summary><div class="chips">${n.map(r)}</div></details>`}function Ht({onClose:e}){let t=h(),{live:o,session:n,isHost:r,plays:i}=t,l=ba(),[c,m]=k(""),u=X("POST ~/players"),p=[...X("PATCH ~/players/{}"),...X("PUT ~/players/{}/device"),...X("DELETE ~/players/{}/device")],d=n.players.filter(g=>g.active&&g.device!==o.device),f=r&&!n.in_play&&n.players.filter(g=>g.active).length>1,$=r&&d.length>1&&d.every(g=>ct(t,g));function b({device:g,device_name:T,team:y,active:v}){let _=n.sides.find(({id:S})=>S===y)?.name;return[!v&&s("Has left"),_,g===o.device?s("This phone"):T??s("No phone")].filter(Boolean).join(" · ")}return a`<${E} title=${s("Players and phones")} onClose=${e} footer=${a`<${oe} live=${o} />`}>
    <${tt} />
    <ul class="list">
      ${n.players.map(g=>a`<li key=${g.id}>
          <div class="row">
            <span class="row-text">
              <b><bdi>${g.name}</bdi></b>
              ${p.some(({at:T})=>T[0]===g.id)?a`<${Fe} />`:a`<small>${b(g)}</small>`}
            </span>
            ${r?a`<${z} icon=${c===g.id?"minus":"pen"} label=${s("Change {name}",{name:g.name})}
                  onClick=${()=>m(c===g.id?"":g.id)} />`:a`<${jc} player=${g} />`}
          </div>
          ${r&&c===g.id&&a`<${va} player=${g} devices=${l.data??[]} />`}
        </li>`)}
      ${u.map(({key:g,body:T})=>a`<li key=${g} class="row"><span class="row-text"><b><bdi>${T.name}</bdi></b><${Fe} /></span></li>`)}
    </ul>
    ${$&&a`<button class="button" onClick=${()=>Et(t,d)}>${s("Move every seat to this phone")}</button>`}
    ${f&&a`<button class="button" onClick=${()=>t.open(wa)}>${s("Change the seat order")}</button>`}
    ${r?a`<${Fc} /><${ka} />`:a`<p class="hint">${s("The host adds and renames players.")}</p>`}
    ${i&&a`<${ga} devices=${l} />`}
  <//>`}function te({onTap:e,off:t,look:o="",label:n,children:r}){let i=h(),l=V(null),c=D(Mr),[m,u]=k(!1);H(()=>queueMicrotask(()=>u(Rr(c,l.current))));let p=D(i.live.justMoved)||m,d=D(i.live.outbox.entries).some($=>$.blocking),f=D(i.live.outbox.struggling)&&d;return a`<button type="button" ref=${l} class="button move ${o} ${t||f?"off":""}" aria-label=${n}
    aria-disabled=${!!(t||p||d)} onClick=${()=>!t&&i.acceptsTap()&&e()}>
    ${r}
  </button>`}function be({action:e,extra:t,look:o,off:n,onTap:r,children:i}){let l=h();return a`<${te} look=${o} off=${n||!e.enabled} label=${i?e.label:void 0}
    onTap=${r??(()=>l.perform(e,t))}>${i??e.label}<//>`}function qe({actions:e}){let t=e.find(n=>!n.enabled),o=Ro(t?.reason_text,t?.rule);return o&&a`<p class="hint reason">${o}</p>`}function He(e,t){return e.body?.[t]}function Ns(e){let t=e&&ue(e);return!!(t&&!t.gone)}async function Ta(e,t){let o=we(ue(e.access.id)?.session.group),n=await e.read("POST ~/rematch",{body:{follow:t,group_key:o?.key}}),{id:r}=n.session;Ns(r)||Me(n,n.join_code),ke(e.access.id,{followed:r}),Or.value[1]===e.access.id&&Ae(`play/${r}`,s("Rematch! Everyone keeps their seat."))}function Sa(e,{id:t,rematch:o}){P(o,async()=>{if(!(ue(t)?.followed===o||Ns(o)))try{await Ta(e,!0)}catch(n){if(me(n).passing)throw n;ke(t,{followed:o??void 0})}})}function Ls(){let{live:e,session:t,plays:o}=h(),n=G();if(Ns(t.rematch))return{label:s("Go to the rematch"),start:()=>Ae(`play/${t.rematch}`)};if(!o||!t.players.length)return null;async function r(){let i=s("This game is not over. Every phone will move to a new one, and this one stays under Past games.");(t.scores.final||await J(i,s("Start the rematch")))&&n.run(()=>Ta(e,!1))}return{label:s("Rematch"),start:r}}function xa(){let{session:e}=h(),t=Ls();return!t||!e.scores.final?null:a`<${te} onTap=${t.start}><${x} name="redo" />${t.label}<//>`}function Ca({onClose:e}){let{live:t,session:o}=h(),n=`${o.id}/title`,[r,i]=I(n,""),[l,c]=k(!1),m=r||(l?"":o.title??"");function u(d){i(d),c(!d)}function p(){t.write("PATCH ~",{body:{title:m.trim()}},{draft:n,label:s("The new title")}),e()}return a`<${E} title=${s("Change the title")} onClose=${e}>
    <form class="stack" onSubmit=${ee(p)}>
      <${M} label=${s("Title of this game")} value=${m} onValue=${u} />
      <p class="hint">${s("It shows in lists and on the TV, so keep spoilers out of it.")}</p>
      <button class="button primary">${s("Save the title")}</button>
    </form>
  <//>`}function Ea({extras:e,onClose:t}){let o=h(),{live:n,session:r,isHost:i,open:l,seats:c,phoneName:m}=o,u=G(),p=Ls();function d(){on(o,c),t()}async function f(){let $=Ao(r),b=i?s("This deletes {game} and its history for everyone.",{game:$}):s("This phone will forget {game}. The others can play on, and the host can invite you again.",{game:$});await J(b,i?s("Delete for good"):s("Forget it"))&&u.run(async()=>{i&&await n.read("DELETE ~",{}),Dt(r.id),ce("")})}return a`<${E} title=${s("Menu")} onClose=${t}>
    <ul class="list">
      ${i&&a`<${Y} icon="code" title=${s("Invite phones")} detail=${s("Or a TV")} onClick=${()=>l(Os)} />`}
      ${r.players.length>0&&a`<${Y} icon="people" title=${s("Players and phones")} detail=${m&&s("This is {phone}",{phone:m})} onClick=${()=>l(Ht)} />`}
      ${!i&&c.length>0&&a`<${Y} immediate icon="undo" title=${s("Give the seat back")} detail=${s("If you tapped the wrong name")} onClick=${d} />`}
      <${Y} icon="chart" title=${s("Scores and history")} detail=${s("Also to print or export")} href="#/play/${r.id}/history"
        onClick=${t} />
      <${e} onClose=${t} />
      ${p&&a`<${Y} icon="redo" title=${p.label} detail=${s("The same table, in a new game")} onClick=${p.start} />`}
      ${o.plays&&a`<${Y} icon="pen" title=${s("Change the title")} onClick=${()=>l(Ca)} />`}
      <${Xo} />
      <${Ir} open=${l} />
      <${Y} icon="bin" title=${i?s("Delete this game"):s("Forget this game")} onClick=${f} />
    </ul>
  <//>`}function Wt({action:e,icon:t,onClose:o}){let n=h();function r(){e.enabled&&(o(),n.perform(e))}return a`<${Y} immediate icon=${t} title=${e.label} detail=${Ro(e.reason_text,e.rule)} onClick=${r} />`}function Pa(){let{session:e,live:t}=h(),[o,n]=I(`${e.id}/deck-wish`,""),r=e.round?.outcome===null?e.round:null;A(()=>{if(!o||r?.deck)return;let i={label:s("The change of deck")};n(""),qo(o),r?t.write("PATCH ~/rounds/{}",{at:[r.number],body:{deck:o}},i):t.write("PATCH ~",{body:{deck:o}},i)},[o,r?.deck])}var qc=14,Hc=6;function Ms(e,t){return e.cards.filter(o=>Object.entries(t).every(([n,r])=>o.values[n]===r))}var sn=(e,t)=>new Set(e.map(o=>o.values[t]));function rn(e,t,o){if(!Object.keys(t).length)return{};let n=Ms(e,t);if(!n.length)return{trouble:s("The deck has no such card.")};let r=e.attributes.find(({name:i})=>sn(n,i).size>1);return r?{trouble:s("Tap its {attribute} too.",{attribute:it(r)})}:{card:(n.find(i=>!o.some(({card:l})=>l===i.id))??n[0]).id}}function Wc({keys:e}){let t=V(null),[{width:o,rows:n},r]=k({width:0,rows:1});H(()=>{let l=t.current,c=d=>d.clientHeight>(d.firstElementChild?.clientHeight??0)*1.5,m=()=>{l.clientWidth!==o?r({width:l.clientWidth,rows:1}):[...l.children].some(c)&&r({width:o,rows:n+1})};m();let u=new ResizeObserver(()=>requestAnimationFrame(()=>p&&m())),p=!0;return u.observe(l),()=>{p=!1,u.disconnect()}},[o,n]);let i=l=>Math.ceil(e.length*l/n);return a`<div ref=${t} class="key-rows">
    ${Array.from({length:n},(l,c)=>a`<div class="keys">${e.slice(i(c),i(c+1))}</div>`)}
  </div>`}function an({deck:e,picked:t,onPick:o}){let n=Ms(e,t),r=V(null);H(()=>{let c=[...r.current?.children??[]].find(m=>!m.querySelector('[aria-pressed="true"]'));if(r.current&&c instanceof HTMLElement){let{scrollTop:m,clientHeight:u}=r.current;c.offsetTop>=m&&c.offsetTop+c.offsetHeight<=m+u||(r.current.scrollTop=c.offsetTop-Hc)}},[JSON.stringify(t)]);function i(l){let{name:c,ordered:m}=l,u=it(l),{[c]:p,...d}=t,f=sn(e.cards,c);if(f.size<2||p===void 0&&sn(n,c).size===1)return null;let $=sn(Ms(e,d),c),b=S=>o(p===S?d:{...$.has(S)&&d,[c]:S});function g(S){let[N,w]=[oo(String(S)),Fo(l,S)];return a`<button key=${S} type="button" aria-pressed=${p===S} class=${$.has(S)?"":"unlikely"}
        aria-label=${S===null?s("No {attribute}",{attribute:u}):void 0} onClick=${()=>b(S)}>
        ${N?a`<${us} shape=${N} tint=${w} />`:w&&a`<span class="swatch" style=${{background:w}}></span>`}
        <span dir="auto">${S===null?"–":jo(l,S)}</span>
      </button>`}let T=l.values.length>qc,y=l.values.filter(S=>(T?$:f).has(S));T&&!m&&y.sort((S,N)=>String(S).localeCompare(String(N),Ze(),{numeric:!0}));let v=[...y,...f.has(null)?[null]:[]].map(g),_=l.labels.every(S=>S.length<=4);return a`<div key="${e.id}/${c}" role="group" aria-label=${u} class=${m&&_?"numbers":""}>
      <span class="key-label" aria-hidden="true">${u}</span>
      ${T?a`<div class="many-keys">${v}</div>`:a`<${Wc} keys=${v} />`}
    </div>`}return a`<div ref=${r} class="picker">${e.attributes.map(i)}</div>`}function Se(e){let{live:t,session:o}=h(),n=o.round,r=n!==null&&n.number>e.number,i=()=>t.read("GET ~/rounds/{}",{at:[e.number]}),{data:l}=P(r?e.id:null,i,o.revision),c=r?l??("cards"in e?e:null):n;return c?.id===e.id?c:null}var ot={none:{face:"0",meaning:s("No match"),inSentence:j("what a guess’s feedback means","no match")},one:{face:"1",meaning:s("One part matches"),inSentence:j("what a guess’s feedback means","one part matches")},two_plus:{face:"2+",meaning:s("Two or more parts match"),inSentence:j("what a guess’s feedback means","two or more parts match")},solver:{face:s("Solver!"),meaning:s("Solved"),inSentence:j("what a guess’s feedback means","solved")}},ln=e=>e?ot[e].face:"?",Vc=(e,t)=>t?B("{count} card, swapped","{count} cards, swapped",e):B("{count} card","{count} cards",e);function _a({session:e,round:t}){return a`<ul class="hands" aria-label=${s("Investigators")}>
    ${t.investigators.map(({player:o,hand:n,swapped:r,active:i})=>a`<li key=${o} aria-current=${o===t.turn}>
        <b class="clamp">${R(e,o)}</b>
        <small>${i?Vc(n,r):s("Has left")}</small>
      </li>`)}
  </ul>`}function Pt({session:e,guess:{player:t,after_number:o,text:n,feedback:r,waiting:i},children:l}){let c={name:R(e,t),number:o},m=i?s("{name}, after card {number}, waiting for the Master",c):s("{name}, after card {number}, not answered",c);return a`<div class="row">
    <span class="feedback ${r}">${ln(r)}</span>
    <span class="row-text">
      <b class="written" dir="auto">${n||s("Said aloud")}</b>
      <small>${r?s("{name}, after card {number}",c):m}</small>
    </span>
    ${l}
  </div>`}function cn({session:e,guesses:t,onGuess:o}){if(!t.length)return null;let n=t.map((r,i)=>a`<li key=${r.id}>
      <${Pt} session=${e} guess=${r}>
        ${o&&a`<${z} icon="pen" label=${s("Change guess {number}",{number:i+1})} onClick=${()=>o(r)} />`}
      <//>
    </li>`);return a`<section class="stack tight" aria-label=${s("Guesses")}><h2>${s("Guesses")}</h2><ul class="list">${n.reverse()}</ul></section>`}var Oa=40;function Vt(e){return(e??"").toLowerCase().split(/[\s,]+/).filter(Boolean)}function mn({label:e,quiet:t,value:o,onValue:n}){let r=h().session.round?.labels??[],i=[...new Set(r.flatMap(Vt))].slice(0,Oa),l=[...new Set(r.filter(p=>Vt(p).length>1))].slice(0,Oa),c=Vt(o),m=p=>n(c.includes(p)?c.filter(d=>d!==p).join(" "):`${o.trim()} ${p}`.trim()),u=(p,d,f)=>a`<button key=${p} type="button" class="chip" dir="auto" aria-pressed=${d} onClick=${f}>${p}</button>`;return a`<div class="stack tight">
    ${i.length>0&&a`<div class="chips sideways" role="group" aria-label=${s("Labels used before")}>
        ${i.map(p=>u(p,c.includes(p),()=>m(p)))}
        ${!o.trim()&&l.map(p=>u(p,!1,()=>n(p)))}
      </div>`}
    <${M} label=${e} quiet=${t} placeholder=${s("Such as red star")} autocapitalize="none" value=${o} onValue=${n} />
  </div>`}function Rs(){return I(`${h().session.id}/labelling`,!1)}function Na(){let[e,t]=Rs();return a`<button type="button" class="chip" aria-pressed=${e} onClick=${()=>t(!e)}>
    <${x} name="tag" />${s("Label the cards")}</button>`}var Ke={main:{name:s("Main track"),icon:"check",move:s("Move to the main track"),lies:s("It lies on the main track."),landed:e=>s("{card}: main track",{card:e})},error:{name:s("Error track"),icon:"close",move:s("Move to the error track"),lies:s("It lies on the error track."),landed:e=>s("{card}: error track",{card:e})}};function Uc(e){let t=[];for(let o of e)o.track==="main"?t.push({main:o,errors:[]}):t.length?t[t.length-1].errors.push(o):t.push({errors:[o]});return t}function Kc({session:e,round:t,deck:o,play:n,latest:r,onCard:i,misfits:l,highlight:c}){let{position:m,number:u,track:p,card:d,label:f,player:$,corrected:b,counts:g}=n,T=d?[]:t.guesses.filter(L=>L.after_card===m),y=$?R(e,$):"",v=l?.includes(m),_=v?j("a card","misfit"):g?b&&j("a card","corrected"):j("a card","not counted"),S=c?.lit?.(n),N=[s("Card {number}",{number:u}),je(o,d)??f,y||s("opening card"),...T.map(({player:L,feedback:O})=>s("{name} guessed: {feedback}",{name:R(e,L),feedback:ln(O)})),_,S&&j("a card","highlighted")];return a`<${i?"button":"span"} class="played ${[p,r&&"latest",v&&"marked",S===!1&&"dimmed"].filter(Boolean).join(" ")}"
    onClick=${i?()=>i(n):void 0}>
    <span class="unseen">${N.filter(Boolean).join(", ")}</span>
    <span class="played-face" aria-hidden="true">
      <${Qe} deck=${o} id=${d} label=${f} only=${c?.only}><${x} name=${Ke[p].icon} /><//>
      <span class="caption">#${u}</span>
      ${!d&&y&&a`<span class="who" dir="auto">${y}</span>`}
      ${T.length>0&&a`<span class="guessed">${T.map(({feedback:L})=>a`<span class="feedback ${L}">${L==="solver"?a`<${x} name="crown" />`:ln(L)}</span>`)}</span>`}
      ${v?a`<span class="badge">!</span>`:_&&a`<span class="flag">${_}</span>`}
    </span>
  <//>`}function La(e){let t=e.round.cards.slice(0,e.upTo),o=n=>a`<${Kc} ...${e} play=${n} latest=${n===t.at(-1)} />`;return a`<ol class="line" aria-label=${s("Main track")}>
    ${Uc(t).map(({main:n,errors:r})=>a`<li key=${n?.position??0} class="stop">
        <div class="rail">${n?o(n):a`<span class="played start" aria-hidden="true">${j("where the main track begins","Start")}</span>`}</div>
        ${r.length>0&&a`<ol class="errors" aria-label=${n?s("Error track after card {number}",{number:n.number}):s("Error track at the start")}>
            ${r.map(i=>a`<li key=${i.position}>${o(i)}</li>`)}
          </ol>`}
      </li>`)}
  </ol>`}function wt({children:e,...t}){let{session:o,round:n,upTo:r}=t,i=n.cards.slice(0,r),l=r===void 0?n.counted:i.at(-1)?.number??0,c=r===void 0?n.limit:n.cards.at(-1)?.number??0;return a`<section class="felt tracks" aria-label=${s("Tracks")}>
    <div class="split">
      <h2>${s("Round {number}",{number:n.number})}${" "}
        <small>${n.master?s("{name} is Master",{name:R(o,n.master)}):s("The computer is Master")}</small></h2>
      <p class="card-count">${$e("{number} of {total}",{number:a`<b>${l}</b>`,total:c})}</p>
    </div>
    <div class="tracks-key">
      <p class="legend">
        ${Object.entries(Ke).map(([m,{name:u,icon:p}])=>a`<span class=${m}><${x} name=${p} />${u}</span>`)}
      </p>
      ${e}
    </div>
    ${i.length?a`<${La} ...${t} />`:a`<p class="vacant"><span class="card"></span>${s("Cards that fit the rule go in a line. One that breaks it hangs below the card that it followed.")}</p>`}
  </section>`}function _t(e){let t=V(null),{round:o,misfits:n}=e;return H(()=>{queueMicrotask(()=>{let r=t.current;if(!r)return;let i=r.closest(".sheet-body");i instanceof HTMLElement&&(i.style.scrollPaddingTop=`${r.offsetHeight+4}px`),r.scrollLeft=r.scrollWidth;let l=[...r.querySelectorAll(".marked")].at(-1),c=l?r.getBoundingClientRect().left-l.getBoundingClientRect().left:0;l&&c>0&&!e.atNewest&&(r.scrollLeft-=c+l.clientWidth*1.5)})},[o.cards.length,n?.join(),e.deck,e.evenBlank]),o.cards.some(({card:r,label:i})=>r||i||e.evenBlank)?a`<div class="strip-place">
    <section ref=${t} class="felt strip" aria-label=${s("The cards so far")} tabindex="0"><${La} ...${e} /></section>
  </div>`:null}function Ma({onClose:e}){return a`<${E} title=${s("Correction")} onClose=${e}><${U}>${s("That is no longer on the table.")}<//><//>`}function zc({round:e,position:t,onClose:o}){let n=h(),{session:r,live:i}=n,l=ve(e.deck).data,c=Se(e),m=c?.cards.find(S=>S.position===t),u=`${r.id}/correction/${e.id}/${t}`,[p,d]=I(u,null),[f,$]=k({});if(!c||!m)return a`<${Ma} onClose=${o} />`;let b=m.track==="main"?"error":"main",{card:g,trouble:T}=l?rn(l,f,c.cards):{},y=p!==null&&p.trim()!==(m.label??""),v=async S=>{let N={track:S,card:g,label:y?p.trim()||null:void 0},w={checked:!0,blocking:!0,expected:["differs_from_referee"],label:s("The change to card {number}",{number:m.number})};(await n.overrulable(O=>i.write("PATCH ~/rounds/{}/cards/{}",{at:[c.number,t],body:{...N,overrule:O}},w)))?.value&&(d(null),o())},_=a`<${oe} live=${i} />
    ${n.holds(c.judge_seats)&&a`<${te} look="large ${b}" off=${!!T} onTap=${()=>v(b)}>
      <${x} name=${Ke[b].icon} />${Ke[b].move}<//>`}`;return a`<${E} title=${s("Card {number}",{number:m.number})} onClose=${o} footer=${_}>
    <div class="card-summary">
      <${Qe} deck=${l} id=${m.card} label=${m.label}><${x} name=${Ke[m.track].icon} /><//>
      <p>${m.player?s("Played by {name}.",{name:R(r,m.player)}):s("The opening card.")} ${Ke[m.track].lies}</p>
    </div>
    ${c.guesses.map(S=>S.after_card===t&&a`<${Pt} session=${r} guess=${S} />`)}
    ${l?a`<h3>${m.card?s("Was it another card?"):s("Name the card")}</h3>
          <${an} deck=${l} picked=${f} onPick=${$} />
          ${T&&a`<p class="hint">${T}</p>`}
          ${g&&a`<${te} onTap=${()=>v()}>${s("It was {card}",{card:je(l,g)??""})}<//>`}`:a`<form class="inline" onSubmit=${ee(()=>y?v():o())}>
          <${mn} label=${s("What is on it? (optional)")} value=${p??m.label??""} onValue=${d} />
          <button class="button">${s("Save")}</button>
        </form>`}
  <//>`}function Jc({round:e,guessId:t,onClose:o}){let n=h(),{session:r,live:i}=n,l=Se(e),c=l?.guesses.find(({id:T})=>T===t),[m,u]=I(`${r.id}/correction/${t}`,null),[p,d]=k(void 0);if(!l||!c)return a`<${Ma} onClose=${o} />`;let f=Object.entries(ot).map(([T,{face:y}])=>({value:T,label:y})),$={...m!==null&&m!==(c.text??"")&&{text:m},...p&&p!==c.feedback&&{feedback:p}},b=async()=>{if($.feedback==="solver"&&l.has_rule&&!l.outcome&&n.holds(l.reveal_seats)&&!await J(s("This ends the round and shows everyone the rule."),s("End the round")))return;let y={blocking:!0,expected:["differs_from_referee"],label:s("The change to the guess")};(await n.overrulable(_=>i.write("PATCH ~/rounds/{}/guesses/{}",{at:[l.number,t],body:{...$,overrule:_}},y)))?.value&&(u(null),o())},g=a`<${oe} live=${i} />
    <${te} look="primary" off=${!Object.keys($).length} onTap=${b}>${s("Save")}<//>`;return a`<${E} title=${s("{name}’s guess",{name:R(r,c.player)})} onClose=${o} footer=${g}>
    <${Te} label=${s("The guess")} value=${m??c.text??""} onValue=${u} />
    <${K} label=${s("Feedback")} options=${f} value=${p??c.feedback} onValue=${d} />
  <//>`}function un(e,t){let{plays:o,open:n}=e;return{onCard:o&&!t.dealt&&(({position:r})=>n(zc,{round:t,position:r})),onGuess:o&&e.holds(t.judge_seats)&&(({id:r})=>n(Jc,{round:t,guessId:r}))}}function Ra({round:e}){let t=h(),o=ve(e.deck).data,[n]=t.actions("play_card");return!o||!e.hand?.length||e.outcome||e.phase==="final_guesses"?null:a`<div class="dealt" role="group" aria-label=${s("Your hand")}>
    ${e.hand.map(r=>{let i=s("Play {card}",{card:je(o,r)??""});return a`<${te} key=${r} off=${!n?.enabled}
        onTap=${()=>t.perform(n,{card:r},{label:i})}>
        <span class="unseen">${i}</span><span class="face" aria-hidden="true"><${Qe} deck=${o} id=${r} /></span><//>`})}
  </div>`}function Ia(){return a`<p class="hint">${s("The computer has a secret rule. A card that fits it joins the line, and one that breaks it hangs below. Play cards to test the rule, and then guess it.")}</p>`}function Yc(e,t){let{name:o,values:n,labels:r,groups:i,ordered:l}=t,c=(p,d)=>({id:`${o}/${p}`,label:p,lit:f=>d.includes(e.cards.find(({id:$})=>$===f.card)?.values[o])}),m=p=>n.filter(d=>Math.abs(Number(d))%2===p),u=[{id:o,label:s("Only {attribute}",{attribute:it(t)}),only:o},...i.map(p=>c(it(p),p.values)),...l?[c(j("numbers","even"),m(0)),c(j("numbers","odd"),m(1))]:[],...n.map((p,d)=>c(r[d],[p]))];return{title:Mo(it(t)),highlights:u}}function Qc(e){let t=[...new Set(e.cards.flatMap(({label:n})=>Vt(n)))].sort(),o=t.map(n=>({id:n,label:n,lit:({label:r})=>Vt(r).includes(n)}));return t.length?[{title:s("Labels"),highlights:o}]:[]}function Ot(e,t,o){let[n,r]=I(`${e.id}/highlight/${t.id}`,""),i=o&&t.cards.some(({card:m})=>m)?o.attributes.filter(({values:m})=>m.length>1).map(m=>Yc(o,m)):Qc(t),l=i.flatMap(m=>m.highlights).find(({id:m})=>m===n),c=i.length>0&&a`<select class="highlighter ${l?"on":""}" aria-label=${s("Highlight")} value=${l?.id??""}
      onChange=${m=>r(m.currentTarget.value)}>
      <option value="">${l?s("No highlight"):s("Highlight…")}</option>
      ${i.map(({title:m,highlights:u})=>a`<optgroup label=${m}>
          ${u.map(({id:p,label:d})=>a`<option value=${p}>${d}</option>`)}
        </optgroup>`)}
    </select>`;return{highlight:l,control:c}}function lo({round:{hints:e}}){return e?.length?a`<ol class="steps hints" aria-label=${s("Hints")}>${e.map(({text:t})=>a`<li>${t}</li>`)}</ol>`:null}function Aa({round:e,onClose:t}){let{live:o}=h(),n=Se(e)??e,r=n.hints.length?s("Take a stronger hint"):s("Take a hint"),i=()=>o.write("POST ~/rounds/{}/hints",{at:[n.number]},{checked:!0,blocking:!0,label:r}),l=a`<${oe} live=${o} />
    ${n.hints_left>0&&a`<${te} look="primary" onTap=${i}>${r}<//>`}`;return a`<${E} title=${s("Hints")} onClose=${t} footer=${l}>
    <div aria-live="polite"><${lo} round=${n} /></div>
    <p class="hint">${s("There are three, from vague to strong. Everyone sees them, and the result shows them. Hints are a house rule.")}</p>
  <//>`}function co(e,{outcome:t}){if(!t)return s("In play");if(t.result!=="solved")return t.result==="void"?j("a round that does not count","Void"):s("Nobody solved it");let o={name:R(e,t.solver),number:t.cards};return t.rule_was_shown?s("{name} solved it at card {number}, after the rule was shown",o):s("{name} solved it at card {number}",o)}function pn({session:e,round:t,children:o}){let{outcome:n}=t;if(!n)return null;let r=n.points.filter(({points:p})=>p!==0).map(({player:p,points:d})=>B("{name}: {count} point","{name}: {count} points",d,{name:R(e,p)})),i=re(n.winners.map(p=>R(e,p))),l=t.awaits_points?s("The points are still to be entered."):r.join(" · ")||s("No points"),c=e.scores.unit==="points",m=!c&&n.winners.join()===n.solver,u=t.dealt&&n.result==="solved"&&!n.rule_was_shown?s("You solved it at card {number}",{number:n.cards}):co(e,t);return a`<section class="panel outcome ${n.result} stack tight" aria-label=${s("Result of round {number}",{number:t.number})}>
    <p class="eyebrow">${s("Round {number}",{number:t.number})}</p>
    <h2 class="headline">${n.result==="solved"&&a`<${x} name="crown" />`}<span>${u}</span></h2>
    ${!m&&a`<p>${c?l:i?s("A win for {names}",{names:i}):s("Nobody wins")}</p>`}
    ${n.rule&&a`<p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${n.rule}</span></p>`}
    ${o}
    ${n.hints>0&&a`<p>${B("{count} hint was taken.","{count} hints were taken.",n.hints)}</p><${lo} round=${t} />`}
    ${t.peeked&&a`<p class="hint">${s("A draw or a swap was taken back, after its cards had been seen.")}</p>`}
  </section>`}function Xc({round:e,onClose:t}){let{live:o,session:n}=h(),r=[e.master??[],e.investigators.map(({player:p})=>p)].flat(),[i,l]=I(`${n.id}/points/${e.id}`,{}),c=p=>i[p]??String(e.outcome?.points.find(({player:d})=>d===p)?.points||"");async function m(){let p=Object.fromEntries(r.map($=>[$,Number(c($))])),d={label:s("The points of round {number}",{number:e.number})},{problem:f}=await o.write("PATCH ~/rounds/{}",{at:[e.number],body:{points:p}},d);f||(l({}),t())}let u=a`<${oe} live=${o} /><button class="button primary" form="points">${s("Save the points")}</button>`;return a`<${E} title=${s("Points for round {number}",{number:e.number})} onClose=${t} footer=${u}>
    <form id="points" class="name-grid" onSubmit=${ee(m)}>
      ${r.map(p=>a`<${M} key=${p} label=${R(n,p)} type="number" step="1" placeholder="0"
          value=${c(p)} onValue=${d=>l({...i,[p]:d})} />`)}
    </form>
  <//>`}function Is({round:e,onClose:t}){let o=Se(e);return o&&a`<${Xc} round=${o} onClose=${t} />`}function Ut({round:e,look:t}){let{plays:o,open:n}=h();return!o||!e.takes_points?null:a`<${te} look=${t} onTap=${()=>n(Is,{round:e})}>
    <${x} name="pen" />${e.awaits_points?s("Enter points"):s("Change the points")}<//>`}function As({round:{number:e,master:t,can_reveal:o},onRevealed:n}){let r=h();if(!o)return null;if(!r.holds(t?[t]:null)){let c=R(r.session,t);return a`<p class="hint">${s("{name} has yet to reveal the rule of round {number}.",{name:c,number:e})}</p>`}let i=s("Reveal the rule of round {number}",{number:e});async function l(){if(!await J(s("Everyone will see the rule."),s("Reveal the rule")))return;let c={at:[e],body:{reveal:!0}};(await r.live.write("PATCH ~/rounds/{}",c,{label:i})).value&&n?.()}return a`<${te} onTap=${l}>${i}<//>`}function dn(){let{session:e,plays:t,open:o}=h();return t?e.unfinished_rounds?.map(n=>a`
      ${n.awaits_points&&a`<${te} onTap=${()=>o(Is,{round:n})}>${s("Enter the points of round {number}",{number:n.number})}<//>`}
      <${As} round=${n} />`):null}function fn({session:{late_reveal:e}}){return e?a`<p class="secret-rule"><small>${s("The rule of round {number}",{number:e.number})}</small>
    <span class="written" dir="auto">${e.rule}</span></p>`:null}function Ba(){let{session:e,deck:t,live:o}=h(),{round:n}=e,[r]=X("POST ~/rounds/{}/guesses"),i=D(o.outbox.struggling);if(r&&i){let{text:d=r.typed,feedback:f}=r.body;return a`<p class="answer">
      ${f&&a`<span class="feedback ${f}">${ot[f].face}</span>`}
      <span class="row-text"><span class="clamp" dir="auto">${d||s("Said aloud")}</span><${Fe} /></span>
    </p>`}if(e.late_reveal)return a`<${fn} session=${e} />`;let[l,c]=[n?.cards.at(-1),n?.guesses.at(-1)];if(e.prompt.code==="match_over")return a`<p class="unseen">${e.prompt.text}</p>`;if(n?.outcome)return a`<p class="unseen">${co(e,n)}</p>`;if(!n||!l)return null;if(c?.after_card===l.position){if(!c.feedback)return null;let{face:d,inSentence:f}=ot[c.feedback],$={name:R(e,c.player),feedback:d,meaning:f},b=n.dealt?s("Your guess gets {feedback}: {meaning}.",{feedback:d,meaning:f}):s("{name}’s guess gets {feedback}: {meaning}.",$);return a`<p class="answer">${b}</p>`}if(n.referee==="master")return null;let{landed:m,icon:u}=Ke[l.track],p=Mo(je(t,l.card)??s("Card {number}",{number:l.number}));return a`<p class="answer ${l.track}"><${x} name=${u} />${m(p)}</p>`}function $n(e,t,o){return e.settings.filter(n=>n.modes.includes(t)).map(n=>{let r=n.mode_defaults?.find(l=>l.mode===t)?.value??n.default,i=o[n.name]??r;return{...n,choice:n.choices.find(l=>l.value===i)}})}function hn({game:e,mode:t,chosen:o}){let n=$n(e,t,o).find(r=>r.name==="points");return n&&a`<p class="callout formula"><span><b>${s("Points, by house rule.")}</b> ${n.choice?.text}</span></p>`}function Kt({gameId:e,mode:t,chosen:o,onClose:n}){let{data:r,problem:i}=et(e);if(!r)return a`<${E} title=${s("How to play")} onClose=${n}><${F} problem=${i} /><//>`;let l=$n(r,t,o),c=m=>a`<ul class="prose">
    ${r.rules.filter(u=>u.house===m).map(u=>a`<li>${u.text}</li>`)}
  </ul>`;return a`<${E} title=${s("How to play")} onClose=${n}>
    <ol class="steps">${r.how_to_play.map(m=>a`<li>${m}</li>`)}</ol>
    <h3>${s("House rules in force")}</h3>
    <p class="hint">${s("The rulebook leaves these open. They are Tableside’s, not the publisher’s.")}</p>
    ${l.length>0&&a`<dl class="facts">
      ${l.map(({label:m,choice:u})=>a`<div><dt>${s("{setting}: {choice}",{setting:m,choice:u?.label??""})}</dt><dd>${u?.text}</dd></div>`)}
    </dl>`}
    ${c(!0)}
    <details><summary>${s("The printed rules, in our words")}</summary>${c(!1)}</details>
  <//>`}var bn=[{value:"easy",label:s("Easy")},{value:"medium",label:s("Medium")},{value:"hard",label:s("Hard")}];function gn({deck:e,onPick:t}){let[o,n]=k(bn[0].value),[r,i]=k(0);async function l(){if(e)return(await C("GET /rules/suggestions",{query:{deck:e,difficulty:o}})).items;let{items:u}=await C("GET /rules/ideas",{});return u.filter(p=>p.difficulty===o).map(({text:p})=>({reading:p,formula:null}))}let c=P(o,l,r),{data:m}=c;return a`<section class="stack" aria-label=${s("Suggested rules")}>
    <${K} quiet label=${s("Difficulty")} options=${bn} value=${o} onValue=${n}
      hint=${!e&&s("Fit these to the cards in your box.")} />
    <${W} from=${c} />
    ${m?.length===0&&a`<p class="hint">${s("This deck has no such rule.")}</p>`}
    <ul class="list">
      ${m?.map(({reading:u,formula:p})=>a`<li><${t?"button":"p"} class="row" onClick=${t&&(()=>t(u,p))}>${u}<//></li>`)}
    </ul>
    ${e&&a`<button type="button" class="button" onClick=${()=>i(r+1)}>${s("Other ideas")}</button>`}
  </section>`}function Da({onClose:e}){return a`<${E} full title=${s("Ideas for a rule")} onClose=${e}><${gn} deck=${h().session.deck} /><//>`}var Ga={master:{label:s("The Master"),hint:s("The Master judges every card and guess. The app only keeps track.")},assisted:{label:s("The app"),hint:s("The Master gives the app a rule. It judges, and the Master can overrule it.")},computer:{label:s("Computer Master"),hint:s("The computer picks a rule that nobody can see, and everyone investigates.")}},Zc=[{value:!1,label:s("My own")},{value:!0,label:s("Dealt by the app")}];function Bs(){let e=h(),{id:t,round:o,players:n,next_round:r}=e.session,i={},[l,c]=I(`${t}/plan-after/${o?.id}`,i),m=e.actions("start_round"),u=m.filter(v=>v.enabled),p=v=>u.find(_=>He(_,"referee")===v),d=p(l.referee)??p(r?.referee)??m.at(0),f=d&&He(d,"referee"),$=n.filter(v=>r?.masters.includes(v.id)),b=$.find(v=>v.id===l.master)?.id??r?.master??void 0,g=r?.can_deal&&(l.dealt??r.dealt)||void 0,T=f==="computer"?{difficulty:l.difficulty??r?.difficulty,dealt:g}:{master:b};return{action:d,enabled:u,referee:f,masters:$,extra:T,change:v=>c({...l,...v})}}function ja(){let{session:e}=h(),{next_round:t,prompt:o,round:n}=e,{action:r,referee:i=t?.referee,extra:l}=Bs();if(o.code==="match_over")return n?.reveal_prompt??s("That was the last round.");if(r&&!r.enabled)return;if(t&&n&&no(e))return s("Another round?");let c=i==="computer"?null:l.master??null;return t?.prompts.find(({master:m})=>m===c)?.text}function em(){let{session:e,deck:t,live:o}=h(),n=X("PATCH ~").filter(({body:l})=>l.deck!==void 0).at(-1),r=l=>o.write("PATCH ~",{body:{deck:l||null}},{label:s("The change of deck")});return a`<details onToggle=${({currentTarget:l})=>l.open&&l.scrollIntoView({block:"nearest"})}>
    <summary>${e.deck?s("Deck: {name}",{name:t?.name??"…"}):s("Add a deck")}</summary>
    <${Ho} form=${{deck:(n?n.body.deck:e.deck)??""}} session=${e.id}
      change=${l=>r(l.deck)} />
  </details>`}function Ds(){let{session:e,game:t,isHost:o,plays:n,open:r}=h(),{action:i,enabled:l,referee:c,masters:m,extra:u,change:p}=Bs(),d=!e.round;return a`
    ${d&&!no(e)&&a`<${tn} />`}
    ${o&&i&&!i.enabled&&a`<button class="button" onClick=${()=>r(Ht)}>${s("Add a player")}</button>`}
    ${d&&a`<section class="felt stack">
      <h2>${s("Before round 1")}</h2>
      <ol class="steps">${t?.how_to_play.slice(0,2).map(f=>a`<li>${f}</li>`)}</ol>
    </section>`}
    ${d&&t&&a`<${hn} game=${t} mode=${e.mode} chosen=${e.house_rules} />`}
    ${n&&e.next_round&&a`<${em} />`}
    ${l.length>1&&a`<${K} label=${s("Who judges the next round?")} value=${c} hint=${Ga[c]?.hint}
      options=${l.map(f=>He(f,"referee")).map(f=>({value:f,label:Ga[f]?.label}))}
      onValue=${f=>p({referee:f})} />`}
    ${i?.enabled&&(c==="computer"?a`<${K} label=${s("How hard a rule?")} options=${bn} value=${u.difficulty}
          onValue=${f=>p({difficulty:f})} />`:a`<${ye} label=${s("Next Master")} options=${m.map(({id:f,name:$})=>({value:f,label:$}))}
          value=${u.master} onValue=${f=>p({master:f})} />`)}
    ${c==="computer"&&e.next_round?.can_deal&&a`<${K} label=${s("Which cards?")} options=${Zc} value=${!!u.dealt}
        onValue=${f=>p({dealt:f})} />`}`}function Fa({look:e}){let{action:t,extra:o}=Bs();return t&&a`<${qe} actions=${[t]} /><${be} action=${t} extra=${o} look=${e} />`}function qa(e){return{action:h().actions("pass").find(({enabled:o})=>o),inDock:e.pile_empty||e.phase==="final_guesses"}}function Ha({round:e}){let t=h(),{action:o,inDock:n}=qa(e);return!o||!n?null:a`<${te} look="large minor" onTap=${()=>t.perform(o)}>
    <span>${j("a button: skip the action","Pass")} <small>${s("if the deck is empty")}</small></span><//>`}function Wa({round:e,onClose:t}){let{action:o,inDock:n}=qa(e);return!o||n?null:a`<${Wt} action=${o} icon="next" onClose=${t} />`}var tm=350;function zt(e){let[t,o]=k(e);return A(()=>{let n=setTimeout(()=>o(e),tm);return()=>clearTimeout(n)},[e]),t}function Va(e,t){let o=zt(t),n=e&&o===t&&o.trim(),r=()=>C("POST /rules/readings",{body:{deck:String(e),rule:o}});return P(n?`${e}/${o}`:null,r)}function Jt({reading:e}){return a`<b>${s("Read as:")}</b> ${e}`}function Ua({text:e,problem:{message:t,column:o,suggestions:n,code:r},onReplace:i}){if($t!=="en"&&r==="rule_not_understood")return a`<${U} tone="warning">${s("The app can’t read this. Typed rules are English only, but you can build any rule by tapping.")}<//>`;let l=[...e],c=(o??1)-1,[,m,u]=/^(\S*)([^]*)$/.exec(l.slice(c).join(""))??[];return a`
    <${U} tone="warning">
      ${t}
      ${o&&a`<span class="written pointer">${l.slice(0,c).join("")}<mark>${m||" …"}</mark>${u}</span>`}
    <//>
    <div class="chips">
      ${n.map(p=>a`<button type="button" class="chip" onClick=${()=>i(p)}>${p}</button>`)}
    </div>`}var Yt={text:"",typed:""};function Ka(e){return I(`${e}/built`,Yt)}var mo=e=>le(`${e}/built`,Yt);function uo(e){let t=mo(e).value;return mo(e).set(Yt),()=>mo(e).set(t)}function za(e){let{tree:t,typed:o}=mo(e).value;return!!t||o.trim()!==""}function Ja(e,t){let o=mo(e).value;return o.text===t&&o.formula||void 0}function Qt(e,t){let o=Ja(e,t);return o?{formula:o}:{rule:t}}function yn(e,t){let o=Ja(e,t);return o?{formula:o,text:void 0}:{text:t}}function vn(e,[t,...o],n){if(t===void 0)return n;let r=Array.isArray(e)?[...e]:{...e};return o.length||n!==void 0?r[t]=vn(r[t],o,n):Array.isArray(r)?r.splice(Number(t),1):delete r[t],r}function Ya(e,t){return t.reduce((o,n)=>o?.[n],e)}var om=4,Nt=(e,t)=>!!(t.deck&&e.house_rules.aids),Qa=({deck:e,cards:t})=>({deck:String(e),plays:t.map(({card:o,track:n})=>({card:o,track:n}))});function kn(e,t,o){let n=Qt(t,o),r=zt(o)===o,i={...Qa(e),...n},l=o.trim()&&(r||n.formula);return P(l?JSON.stringify(i):null,()=>C("POST /rules/trials",{body:i}))}function Xa(e,t){let o={...Qa(e),ideas:t.map(({home:n,text:r})=>Qt(n,r))};return P(t.length?JSON.stringify(o):null,()=>C("POST /rules/trial-batches",{body:o}))}function Gs({cards:e},t){return re(t.map(o=>String(e[o-1]?.number)))}function po(e,{fits:t,misfits:o,judged:n}){let r=e.cards.length-n;if(!n)return r?s("Name the cards on the tracks, and it can be tried."):s("No card has been played yet.");let i=[s("Fits {fits} of {total}.",{fits:t,total:n})],l=Gs(e,o);return o.length>om?i.push(B("It fails on {count} card.","It fails on {count} cards.",o.length)):o.length&&i.push(B("It fails on card {numbers}.","It fails on cards {numbers}.",o.length,{numbers:l})),r&&i.push(B("Unnamed cards leave {count} untried.","Unnamed cards leave {count} untried.",r)),i.join(" ")}var nm=3;function Za({deck:e,before:t,card:o}){return a`<div class="felt example">
    ${t.map(n=>a`<${Qe} deck=${e} id=${n}><${x} name="check" /><//>`)}
    ${t.length>0&&a`<${x} name="next" />`}
    <span class="latest"><${Qe} deck=${e} id=${o} /></span>
  </div>`}function sm({matched:e}){return e.length?a`<p><b>${s("Parts that match")}</b></p>
    <ul class="prose">
      ${e.map(({guess:t,rule:o})=>a`<li>${t===o?t:s("“{guess}” for “{rule}”",{guess:t,rule:o})}</li>`)}
    </ul>`:null}function rm({round:e,deck:t,explained:{refuted_by:o,counterexample:n,note:r}}){if(o){let{number:m,card:u,track:p}=e.cards[o-1],d=e.cards.slice(0,o-1).filter(f=>f.track==="main");return a`<p>
        <b>${s("Card {number} had already ruled it out.",{number:m})}</b>${" "}
        ${p==="main"?s("It went to the main track, and this guess refuses it."):s("It went to the error track, and this guess allows it.")}
      </p>
      <${Za} deck=${t} before=${d.slice(-nm).map(f=>f.card)} card=${u} />`}if(!n)return r&&a`<p class="hint">${r}</p>`;let{main_track:i,card:l,rule_accepts:c}=n;return a`<p>
      <b>${s("No card on the table had ruled it out.")}</b>${" "}
      ${c?s("Here the rule allows the marked card, and the guess refuses it."):s("Here the rule refuses the marked card, and the guess allows it.")}
    </p>
    <${Za} deck=${t} before=${i} card=${l} />`}function am({round:e,onClose:t}){let{live:o,session:n}=h(),r=Se(e)??e,i=ve(r.deck).data,l=P(r.id,()=>o.read("GET ~/rounds/{}/recap",{at:[r.number]}),n.revision),c=({misplaced:m,...u})=>a`
    <p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${u.rule}</span></p>
    ${u.reading&&u.reading!==u.rule&&a`<p class="hint"><${Jt} reading=${u.reading} /></p>`}
    ${u.note&&a`<${U}>${u.note}<//>`}
    ${u.guesses.map(p=>{let d=r.guesses.find(({id:f})=>f===p.id);return d&&a`<section class="panel stack tight explained">
          <${Pt} session=${n} guess=${d} />
          <${sm} matched=${p.matched} />
          <${rm} round=${r} deck=${i} explained=${p} />
        </section>`})}
    ${m.length>0&&a`<${U} tone="warning">
          ${B("Placed against the rule: card {numbers}.","Placed against the rule: cards {numbers}.",m.length,{numbers:Gs(r,m)})}<//>
        <${wt} session=${n} round=${r} deck=${i} misfits=${m} />`}
    ${!m.length&&!u.note&&a`<p class="hint">${s("No named card was placed against the rule.")}</p>`}`;return a`<${E} full title=${s("Recap of round {number}",{number:r.number})} onClose=${t}><${W} from=${l}>${c}<//><//>`}function wn({round:e}){let{open:t}=h();return!e.deck||!e.outcome?.rule?null:a`<button class="button" onClick=${()=>t(am,{round:e})}><${x} name="bulb" />${s("See the recap")}</button>`}function im({round:e,onClose:t}){let o=h(),{session:n}=o,r=ve(e.deck).data,i=Se(e)??e,{onCard:l,onGuess:c}=un(o,i),m=i.cards.length,[u,p]=k(Math.min(1,m)),d=a`<div class="stepper" data-repeats>
    <${z} icon="back" label=${s("Previous card")} disabled=${u===0} onClick=${()=>p(u-1)} />
    <input type="range" min="0" max=${m} value=${u} aria-label=${s("Cards shown")}
      onInput=${f=>p(Number(f.currentTarget.value))} />
    <${z} icon="next" label=${s("Next card")} disabled=${u===m} onClick=${()=>p(u+1)} />
  </div>`;return a`<${E} full title=${s("Round {number}, card by card",{number:i.number})} onClose=${t} footer=${d}>
    <${wt} session=${n} round=${i} deck=${r} upTo=${u} onCard=${l} />
    ${u===m&&a`<${pn} session=${n} round=${i} />`}
    <${cn} session=${n} guesses=${i.guesses.filter(f=>f.after_card<=u)} onGuess=${c} />
    <div class="buttons">
      <${As} round=${i} onRevealed=${()=>p(m)} /><${wn} round=${i} /><${Ut} round=${i} />
    </div>
  <//>`}function ei(){let{live:e,session:t,open:o}=h(),{data:n,problem:r}=P("rounds",()=>e.list("GET ~/rounds",{}),t.revision);return n?a`<section class="stack">
    <h2>${s("Rounds")}</h2>
    ${!n.length&&a`<p class="hint">${s("None has been played yet.")}</p>`}
    <ul class="list">
      ${n.map(i=>a`<${Y} key=${i.id} icon="cards" title=${s("Round {number}: {result}",{number:i.number,result:co(t,i)})}
          detail=${i.master?s("Master: {name}",{name:R(t,i.master)}):s("Master: the computer")}
          onClick=${()=>o(im,{round:i})} />`)}
    </ul>
  </section>`:a`<${F} problem=${r} />`}function fo(e){A(()=>{let t=new AbortController;return document.addEventListener("visibilitychange",e,{signal:t.signal}),addEventListener("pagehide",e,{signal:t.signal}),()=>t.abort()},[])}function Tn({title:e,seats:t,current:o,onClose:n,children:r}){let i=h(),[l,c]=k(!i.sharedBeyond(t)),m=o&&i.holds(t);if(fo(()=>c(!1)),H(()=>{m||n()},[m]),!m)return null;if(l)return r;let u=re(t.map(d=>R(i.session,d))),p=a`<button class="button primary" onClick=${()=>c(!0)}><${x} name="eye" />${s("Lift the cover")}</button>`;return a`<${E} full title=${e} onClose=${n} footer=${p}>
    <${tt} />
    <div class="cover">
      <span class="state-mark"><${x} name="lock" /></span>
      <p class="cover-names">${s("Only for {names}",{names:u})}</p>
      <p>${s("Everyone else, look away.")}</p>
    </div>
  <//>`}function Sn(e){return e.flatMap(t=>[t,...Sn(t.parts)])}function js({parts:e,tapped:t,chosen:o,onPart:n}){return e.map(r=>{let i=Sn([r]),l=r.parts.length>0&&(!r.simple||i.some(m=>m===t)),c=l?r===o:i.some(m=>m===o);return a`<div key=${r.path.join()} class="part ${l?"opened":""}">
      ${r.role&&a`<small>${r.role}</small>`}
      <button type="button" class="chip ${r.gap?"gap":""}" aria-pressed=${c}
        aria-label=${r.gap?s("Still to choose"):void 0} onClick=${()=>n(r)}>${r.label}</button>
      ${l&&a`<div class="parts"><${js} parts=${r.parts} tapped=${t} chosen=${o} onPart=${n} /></div>`}
    </div>`})}var ti={rule:null};function lm(e){return yt(`composer/${e}`,()=>C("GET /rules/composer",{query:{deck:e}}))}function cm({label:e,onNumber:t}){let[o,n]=k("");return a`<form class="inline" onSubmit=${ee(()=>t(Number(o)))}>
    <${M} quiet label=${e} type="number" step="1" required value=${o} onValue=${n} />
    <button class="button">${s("Use it")}</button>
  </form>`}function mm({choices:e,onChoice:t}){let[o,n]=k([]),r=o.at(-1);return a`<div class="stack tight menu" role="group" aria-label=${s("Choices")}>
    ${r&&a`<button type="button" class="menu-back" aria-label=${s("Back from {menu}",{menu:r.label})} onClick=${()=>n(o.slice(0,-1))}>
        <${x} name="back" />${r.label}</button>`}
    ${r?.number?a`<${cm} label=${r.label} onNumber=${i=>t({value:i})} />`:a`<div class="chips">
          ${(r?.choices??e).map(i=>a`<button key="${o.length}/${i.label}" type="button" class="chip"
              onClick=${()=>i.choices||i.number?n([...o,i]):t(i)}>
              ${i.label}${i.choices&&a`<${x} name="next" />`}</button>`)}
        </div>`}
  </div>`}function oi({deck:e,tree:t,onTree:o,onOutline:n}){let r=lm(e),i=JSON.stringify(t??ti),l=P(i,()=>C("POST /rules/outlines",{body:{deck:e,draft:JSON.parse(i)}})),[c,m]=k({path:"",changing:!1}),u=V(null),p=V(l.data),d=p.current=l.data??p.current;if(A(()=>{l.data&&t&&n(l.data)},[l.data]),A(()=>{for(let w of t?[".menu",".parts.panel"]:[])u.current?.querySelector(w)?.scrollIntoView({block:"nearest"})},[l.data,c]),!r.data)return a`<${W} from=${r} />`;if(!d)return a`<${W} from=${l} />`;let f=Sn(d.parts),$=f.find(({path:w})=>w.join()===c.path),b=$??f.find(({gap:w})=>w),g=b??d.parts[0],T=w=>r.data?.menus.find(L=>L.name===w)?.choices??[];function y(w,L){let O=vn(JSON.parse(i),w,L);m({path:"",changing:!1}),o(JSON.stringify(O)===JSON.stringify(ti)?void 0:O)}let v=({value:w,keep:L})=>y(g.path,L?vn(w,L,Ya(t,g.path)):w),_=(w,L)=>a`<button key=${w} type="button" class="chip" onClick=${L}>${w}</button>`,S=(b?.edits??d.edits).map(({label:w,path:L,value:O,remove:ne})=>_(w,()=>y(L,ne?void 0:O??null))),N=g.gap||c.changing;return a`<section ref=${u} class="stack tight composer" aria-label=${s("Build by tapping")}>
    ${t&&a`<div class="parts panel" role="group" aria-label=${s("Parts")} inert=${!l.data}>
        <${js} parts=${d.parts} tapped=${$} chosen=${b}
          onPart=${w=>m({path:w===$?"":w.path.join(),changing:w!==$&&!w.parts.length&&!w.joins})} />
      </div>`}
    <p class="hint read-back" aria-live="polite">${t&&d.reading&&a`<${Jt} reading=${d.reading} />`}</p>
    ${l.problem&&a`<${W} from=${l} />`}
    ${l.data?.problem&&a`<${U} tone="warning">${l.data.problem}<//>`}
    <div class="stack tight" inert=${!l.data}>
      ${N&&a`<${mm} key="${i}/${g.path}" choices=${T(g.menu)} onChoice=${v} />`}
      <div class="chips edits" role="group" aria-label=${s("Changes")}>
        ${b&&!N&&_(s("Replace"),()=>m({...c,changing:!0}))}
        ${g.joins&&!N&&T("join").map(w=>_(w.label,()=>v(w)))}
        ${t&&S}
      </div>
    </div>
  </section>`}var um=[{value:"build",label:$t==="en"?s("Type or build it"):s("Build it")},{value:"ideas",label:s("Suggest one")}];function Xt({label:e,deck:t,home:o,value:n,onValue:r,suggests:i,stored:l,waiting:c,lenient:m,quiet:u}){let[p,d]=k("build"),f=$t==="en",[$,b]=k(f),[g,T]=Ka(o),y=g.text===n&&(g.tree||g.typed)?g:{...Yt,typed:n},{tree:v,typed:_}=y,S=l?.rule===n&&l.formula?{reading:l.reading??n,formula:l.formula}:null,{data:N,problem:w}=Va(t,v||S||c?"":n),L=S??N;function O(xe){b(!0),T(Yt),r(xe)}function ne(xe){T({...xe,typed:_}),r(xe.text),d("build"),b(f)}let q=(xe,Pe)=>ne(Pe?{text:xe,formula:Pe,tree:Pe}:{text:xe});function _e(){return L?a`<${U} icon="check"><${Jt} reading=${L.reading} /><//>
        <div class="chips">
          <button type="button" class="chip" onClick=${()=>q(L.reading,L.formula)}>${s("Change it by tapping")}</button>
        </div>`:w?a`${m&&!w.passing?a`<p class="hint">${s("The app can’t read this, which is fine: a person judges.")}</p>`:a`<${Ua} text=${n} problem=${w} onReplace=${xe=>ne({text:xe})} />`}
      <button type="button" class="button quiet" onClick=${()=>ne({text:""})}>${s("Build it by tapping")}</button>`:a`<p class="hint">${s("Reading…")}</p>`}let se=_!==n&&_.trim()&&a`<button type="button" class="button quiet" onClick=${()=>O(_)}>
      <span class="clamp" dir="auto">${s("Put back “{text}”",{text:_})}</span></button>`,De=a`<${Te} label=${e} quiet=${u} autocapitalize="none" value=${n} onValue=${O}
    placeholder=${t?s("Type it, or tap below"):void 0} />`;if(!t)return a`${De}${se}${i&&a`<h3>${s("Need an idea?")}</h3><${gn} deck=${null} onPick=${q} />`}`;let ze=i&&a`<${K} quiet label=${s("Help with the rule")} options=${um} value=${p} onValue=${d} />`;if(p==="ideas")return a`${ze}<${gn} deck=${t} onPick=${q} />`;let dt=!v&&($||n.trim()!=="");return a`
    ${ze}
    ${dt&&De}
    ${dt&&!f&&!w&&a`<p class="hint">${s("Typed rules are English only.")}</p>`}
    ${!v&&n.trim()&&a`<div class="stack tight read-back" aria-live="polite">${_e()}</div>`}
    ${(v||!n.trim())&&a`<${oi} deck=${t} tree=${v} onTree=${xe=>ne({tree:xe,text:""})}
        onOutline=${({reading:xe,formula:Pe})=>ne({tree:v,formula:Pe,text:xe??""})} />`}
    <div class="chips">
      ${v&&a`<button type="button" class="button quiet" onClick=${()=>ne({text:""})}>${s("Start again")}</button>`}
      ${!v&&!dt&&a`<button type="button" class="button quiet" onClick=${()=>b(!0)}>${s("Type it instead (English only)")}</button>`}
      ${f&&v&&n&&!se&&a`<button type="button" class="button quiet" onClick=${()=>O(n)}>${s("Type instead")}</button>`}
      ${se}
    </div>`}var ni=new Map;function Fs(e,t){ni.set(e.id,t)}function xn(e){let{live:t}=h(),{data:o,problem:n}=P(e.has_rule?e.id:null,async()=>{let u=await t.read("GET ~/rounds/{}/secret",{at:[e.number]});return Fs(e,u.rule??""),u}),r=X("PUT ~/rounds/{}/secret",[e.number]).at(-1),i=r?.body.rule??r?.typed,l=e.has_rule&&(!n||n.passing)?o?.rule??ni.get(e.id):void 0,c=r?.body.formula;return{rule:i??l,stored:c?{rule:i??null,reading:i??null,formula:c}:o,problem:n,sending:i!==void 0}}var qs=s("The secret rule");function pm({round:e,onClose:t}){let{live:o,session:n,deck:r}=h(),i=Se(e)??e,l=[i.number],c=`${n.id}/rule/${i.id}`,[m,u]=I(c,""),[p]=k(m!==""),[d,f]=k(!1),{rule:$,stored:b,problem:g,sending:T}=xn(i),y=m||(d?"":$??"");function v(Pe){u(Pe),f(!Pe)}let _=i.deck!==null&&m.trim()!=="",S=async Pe=>({text:Pe,...await o.read("POST ~/rounds/{}/secret/previews",{at:l,body:Qt(c,Pe)})}),N=zt(y),[w,L]=k(""),O=w===y?y:N,ne=P(_?O:null,()=>S(O),i.cards.length),q=m?ne.data?.text===y?ne.data:void 0:b,{misplaced:_e=[],warnings:se=[]}=q??{};async function De(){if(!m)return t();if(_&&o.reached.value&&ne.data?.text!==y&&(L(y),(await S(y).catch(()=>null))?.warnings.length))return;let Pe={secret:!0,draft:c,label:qs},It=o.write("PUT ~/rounds/{}/secret",{at:l,body:Qt(c,y)},Pe),Eo=uo(c);if((await It).problem)return Eo();Fs(i,y),t()}let ze=D(o.outbox.struggling)&&T&&!m,[dt]=k(ze);A(()=>{ze&&!dt&&t()},[ze]);let xe=a`<${oe} live=${o} />
    <div aria-live="polite">${se.length>0&&a`<${U} tone="warning">${se.join(" ")}<//>`}</div>
    <button class="button primary" disabled=${!y.trim()} onClick=${De}>
      <${x} name="lock" />${_e.length?s("Save it anyway"):s("Save and cover")}</button>`;return a`<${E} full title=${qs} onClose=${t} footer=${xe}>
    <${_t} session=${n} round=${i} deck=${r} misfits=${_e} />
    ${p&&$&&y!==$&&a`<${U} icon="pen">${$e("This change is not saved. The rule in force is: {rule}",{rule:a`<b class="written" dir="auto">${$}</b>`})}<//>
      <button class="button" onClick=${()=>(u(""),uo(c),f(!1))}>${s("Drop the change")}</button>`}
    ${i.has_rule&&!$&&!m&&!d?a`<${F} problem=${g} />`:a`<${Xt} label=${s("The rule")} deck=${i.deck} home=${c} value=${y} onValue=${v} suggests
            stored=${b} waiting=${!m&&!b&&!g}
            lenient=${i.referee==="master"} />`}
  <//>`}function Cn({round:e,onClose:t}){let o=h().session.round?.id===e.id;return a`<${Tn} title=${qs} seats=${[e.master]} current=${o} onClose=${t}>
    <${pm} round=${e} onClose=${t} />
  <//>`}var dm=400,fm=8,$m=24;function hm({round:e}){let{rule:t,problem:o}=xn(e);return a`<div class="glimpse">
    ${t?a`<p class="written" dir="auto">${t}</p>`:a`<${F} problem=${o} />`}
  </div>`}function bm({round:e,children:t}){let[o,n]=k(!1),r=V({x:0,y:0,timer:0}).current;function i(){clearTimeout(r.timer),r.timer=0,n(!1)}fo(i);function l({clientX:u,clientY:p,isPrimary:d,button:f}){i(),d&&f===0&&Object.assign(r,{x:u,y:p,timer:setTimeout(()=>n(!0),dm)})}function c({clientX:u,clientY:p}){r.timer&&Math.hypot(u-r.x,p-r.y)>(o?$m:fm)&&i()}function m(u){u.key!==" "&&u.key!=="Enter"||(u.preventDefault(),n(u.type==="keydown"))}return a`
    <button class="chip peek" aria-expanded=${o} onPointerDown=${l} onPointerMove=${c} onPointerUp=${i}
      onPointerLeave=${i} onPointerCancel=${i} onBlur=${i} onKeyDown=${m} onKeyUp=${m}
      onClick=${u=>u.detail===0&&n(!o)}
      onContextMenu=${u=>u.preventDefault()}><${x} name="eye" /><span class="clamp">${t}</span></button>
    <div class="glimpse-place" aria-live="polite">${o&&a`<${hm} round=${e} />`}</div>`}function si({round:e}){let t=h(),{session:o}=t,n=X("PUT ~/rounds/{}/secret",[e.number]).length>0||e.has_rule;if(!t.holds([e.master])||o.prompt.code==="write_rule")return null;let r=t.sharedBeyond([e.master])?s("{name} only: hold to peek",{name:R(o,e.master)}):s("Hold to peek"),i=(n||!e.cards.length)&&e.referee==="master";return a`<div class="chips even ${i?"pinned":""}">
    ${n&&a`<${bm} round=${e}>${r}<//>`}
    <button class="chip" aria-label=${n?s("Edit the rule"):void 0} onClick=${()=>t.open(Cn,{round:e})}>
      <${x} name="pen" />${n?s("Edit"):s("Write the rule down (optional)")}</button>
  </div>`}function Lt({id:e,number:t,turn:o,guesses:n,cards:r}){return{round:{id:e,number:t},player:String(o),index:n.length,card:r.length}}var Hs=(e,{round:t,player:o})=>`${e.id}/guess/${t.id}/${o}`,Ws=e=>`${e.id}/guess-slots`,Vs={};function mt(e,t){let o=le(Ws(e),Vs);o.set({...o.value,[t.player]:t})}function En({round:e,player:t,index:o,card:n}){let r=Se(e)?.guesses[o];return r?.player===t&&r.after_card===n?r:void 0}function ri(e){let[t]=I(Ws(h().session),Vs),o=t[e.player]??e;return En(o)||o.round.id!==e.round.id?void 0:o.sent}function gm({slot:e}){let{live:t,session:o}=h(),n=Hs(o,e),[r,i]=I(n,""),l=e.finished&&e.idea?e.sent:void 0,c=l??r,m=En(e),u=m&&!m.text&&c.trim()!=="";function p(){if(!m)return;mt(o,{...e,finished:!1,sent:c});let d={draft:l?void 0:n,label:s("The text of the guess")};t.write("PATCH ~/rounds/{}/guesses/{}",{at:[e.round.number,m.id],body:{text:c}},d)}return A(()=>{u&&e.finished?p():m?.text&&e.finished&&mt(o,{...e,finished:!1})},[u,m?.text,e.finished]),!u||e.finished?null:a`<div class="late-text stack tight">
    <p><small>${s("{name}’s guess was recorded without this text:",{name:R(o,e.player)})}</small>${" "}
      <b class="clamp" dir="auto">${c}</b></p>
    <div class="chips even">
      <button type="button" class="chip" onClick=${()=>i("")}>${s("Drop it")}</button>
      <button type="button" class="chip" onClick=${p}>${s("Add it to the guess")}</button>
    </div>
  </div>`}function ai(){let[e]=I(Ws(h().session),Vs);return Object.values(e).map(t=>a`<${gm} key=${t.player} slot=${t} />`)}function Us(e){return{...e,label:s("Send to the Master"),body:null,confirm:null}}function Ks({actions:e,onPick:t}){let o=h();return a`<div class="feedback-cards">
    ${e.map(n=>{let r=He(n,"feedback");return a`<${te} key=${r} look=${r} off=${!n.enabled}
        onTap=${()=>t?t(n):o.perform(n,void 0,{label:s("The feedback")})}>
        <b>${ot[r].face}</b> <small>${ot[r].meaning}</small><//>`})}
  </div>`}function ii({round:e,onClose:t}){let o=h(),{session:n,deck:r,live:i}=o,l=Se(e)??e,{highlight:c}=Ot(n,l,r),m=Lt(e),u=Hs(n,m),[p,d]=I(u,""),[f]=X("POST ~/rounds/{}/guesses",[l.number]),$=f?f.typed??"":p,[b,g]=k(void 0),T=En(m),y=!T&&n.round?.id===e.id&&l.turn===e.turn,v=Ve=>y?o.actions(Ve):[],[_,[S],[N]]=[v("guess"),v("ask_referee"),v("ask_master")],w=R(n,e.turn),L=l.dealt?s("Your guess"):s("{name}’s guess",{name:w}),O=$.trim()!=="",[ne,q]=k(O),_e=y&&Nt(n,l)&&l.cards.some(({card:Ve})=>Ve),se=kn(l,u,_e?$:"").data,De=se?.misfits.length?po(l,se):"",ze=T&&!T.text&&!f,dt=D(i.outbox.struggling)&&f;A(()=>{(dt||T?.text&&!O)&&t()},[dt,T?.text]);let xe=ri(m);A(()=>{xe&&!p&&y&&Pe(xe)},[]);function Pe(Ve){f||(d(Ve),mt(n,y&&!T?Lt(l):m))}async function It(Ve,Po=O){mt(n,{...Lt(l),finished:Po,sent:Po?$:void 0});let uc={label:L,draft:Po?u:void 0},pc=Po?{...yn(u,$),discard:b}:void 0;(await o.perform(Ve,pc,uc))?.value&&t()}function Eo(){ze&&mt(n,{...m,finished:!0}),t()}function mc(){return ze?a`${T.feedback&&a`<${U} icon="check">${$e("The Master has answered: {feedback}",{feedback:a`<b>${ot[T.feedback].face}</b>`})}<//>`}
        <button type="button" class="button primary" disabled=${!O} onClick=${Eo}>${s("Save the text")}</button>`:S?a`<${qe} actions=${[S]} />
        <div class="buttons">
          ${N&&a`<${be} action=${N} onTap=${()=>It(N,!1)} />`}
          <${be} action=${S} look="primary wide" off=${!O} onTap=${()=>It(S)} />
        </div>`:_.length?a`<${qe} actions=${_} />
      <p class="hint feedback-ask">${s("What does the Master answer?")}</p>
      <${Ks} actions=${_} onPick=${Ve=>It(Ve)} />`:!f&&a`<${U}>${s("The game has moved on. This text is kept for {name}’s next guess.",{name:w})}<//>`}let rs=O&&_.length>0&&Us(_[0]),xr=l.referee!=="master";return a`<${E} full=${xr} title=${L} onClose=${Eo}
    footer=${a`<${oe} live=${i} />
      <div class="refuted" aria-live="polite">${De&&a`<p class="answer error">${De}</p>`}</div>${mc()}`}>
    <${_t} session=${n} round=${l} deck=${r} highlight=${c} misfits=${se?.misfits}
      atNewest evenBlank=${ne} />
    ${r&&xr?a`<${Xt} quiet label=${s("The guess")} deck=${r.id} home=${u} value=${$} onValue=${Pe} />`:a`<div class="guess-box" onfocusin=${()=>q(!0)}>
          <${Te} label=${s("The guess (optional, or add it later)")} value=${$} onValue=${Pe} />
          ${rs&&a`<${be} action=${rs} look="primary" onTap=${()=>It(rs)}>${s("Send")}<//>`}
        </div>`}
    ${l.hand?.length&&l.phase==="acting"&&n.house_rules.guess_cost==="discard"?a`<${ye} label=${s("The card that it costs")} value=${b??l.hand[0]} onValue=${g}
          options=${l.hand.map(Ve=>({value:Ve,label:je(r,Ve)}))} />`:null}
  <//>`}var ym=20,vm="guest";function li({round:e,player:t,home:o,text:n,look:r,onClose:i,children:l}){let c=h(),{session:m,live:u}=c,[p]=[...c.actions("ask_referee"),...c.actions("guess").map(Us)],d=V(!1),f=D(u.outbox.struggling);if(A(()=>{f&&d.current&&i()},[f]),!p?.enabled||m.round?.id!==e.id||e.turn!==t)return null;async function $(){mt(m,{...Lt(e),finished:!0,sent:n,idea:!0}),d.current=!0;let b=await c.perform(p,yn(o,n),{label:s("The guess")});d.current=!1,b?.value?i():b?.problem?.code!=="stale_revision"&&mt(m,Lt(e))}return a`<${te} look=${r} off=${!n.trim()} onTap=${$}>${l}<//>`}function km({round:e,player:t,ideas:o,onOpen:n,onDrop:r,onClose:i}){let l=o.filter(({text:p})=>p.trim()),{data:c,problem:m}=Xa(e,l),u=p=>p?p.problem??po(e,p):m?.message??s("Trying…");return a`<ul class="list" aria-label=${s("Kept ideas")}>
    ${o.map(({id:p,home:d,text:f})=>{let $=c?.items[l.findIndex(g=>g.id===p)],b=f.trim()||s("An unfinished idea");return a`<li key=${p} class="idea">
        <button type="button" class="row" onClick=${()=>n(p)}>
          <span class="row-text">
            <b class="clamp" dir="auto">${b}</b>
            <small class=${$?.misfits.length?"bad":""}>${f.trim()&&u($)}</small>
          </span>
        </button>
        <${li} round=${e} player=${t} home=${d} text=${f} onClose=${i}>${j("a button: make a guess","Guess")}<//>
        <${z} icon="bin" label=${s("Drop “{text}”",{text:b})} onClick=${()=>r(p)} />
      </li>`})}
  </ul>`}function wm({round:e,player:t,onClose:o}){let{session:n,live:r}=h(),i=ve(e.deck).data,{highlight:l}=Ot(n,e,i),c=`${n.id}/ideas/${e.id}/${t}`,[{open:m,kept:u},p]=I(c,{open:1,kept:[]}),d=`${c}/${m}`,[f,$]=I(d,""),{data:b,problem:g}=kn(e,d,f),T=u.map(O=>({id:O,home:`${c}/${O}`,text:le(`${c}/${O}`,"").value})),y=V(null);function v(O){le(`${c}/${O}`,"").set(""),uo(`${c}/${O}`)}function _(O){let ne=f.trim()!==""||za(d);ne||v(m),p({open:O,kept:[...ne?[m]:[],...u.filter(q=>q!==O)]}),y.current?.parentElement?.scrollTo(0,0)}function S(O){v(O),p({open:m,kept:u.filter(ne=>ne!==O)})}let N=u.length>=ym,w=b?.judged?b.misfits.length?"error":"main":"",L=a`<${oe} live=${r} />
    <div aria-live="polite">
      ${(b||g?.passing)&&a`<p class="answer ${w}">${b?po(e,b):g?.message}</p>`}
    </div>
    ${f.trim()&&a`<div class="buttons">
        <button type="button" class="button" disabled=${N} onClick=${()=>_(Math.max(m,...u)+1)}>
          <${x} name="plus" />${N?s("Drop an idea first"):s("Another idea")}</button>
        <${li} round=${e} player=${t} home=${d} text=${f} look="primary" onClose=${o}>${s("Guess this")}<//>
      </div>`}`;return a`<${E} full title=${s("Your ideas")} onClose=${o} footer=${L}>
    <${_t} session=${n} round=${e} deck=${i} highlight=${l}
      misfits=${b?.misfits} />
    <div ref=${y} class="stack">
      <${Xt} key=${d} quiet label=${s("Your idea")} deck=${e.deck} home=${d} value=${f} onValue=${$} />
    </div>
    <${km} round=${e} player=${t} ideas=${T} onOpen=${_} onDrop=${S} onClose=${o} />
    <p class="hint">${s("Only this phone sees them. Trying ideas against the cards is a house rule.")}</p>
  <//>`}function Tm({round:e,player:t,onClose:o}){let{session:n}=h(),r=ve(e.deck).data,{highlight:i}=Ot(n,e,r),[l,c]=I(`${n.id}/notes/${e.id}/${t}`,"");return a`<${E} full title=${s("Your notes")} onClose=${o}>
    <${_t} session=${n} round=${e} deck=${r} highlight=${i} />
    <${Te} quiet label=${s("Notes")} rows="5" value=${l} onValue=${c} />
    <p class="hint">${s("Only this phone sees them.")}</p>
    <p class="hint">
      ${e.deck?s("By a house rule of this game, the app does not try ideas."):s("With a deck, the app can try your ideas against the cards.")}
    </p>
  <//>`}function zs({round:e,onClose:t}){let o=h(),{session:n}=o,r=Se(e)??e,i=r.investigators.map(({player:m})=>m).filter(m=>o.holds([m])),[l,c]=k(i.length>1?null:i[0]??vm);return l?a`<${Nt(n,r)?wm:Tm} round=${r} player=${l} onClose=${t} />`:a`<${E} title=${s("Who are you?")} onClose=${t}>
    <div class="buttons">
      ${i.map(m=>a`<button type="button" class="button" onClick=${()=>c(m)}>${R(n,m)}</button>`)}
    </div>
  <//>`}function ci(){let e=h(),{session:t,open:o}=e,{round:n}=t;if(!n?.cards.length||n.outcome)return null;let r=e.holds([n.master])&&!e.sharedBeyond([n.master]);return a`
    ${e.plays&&(n.hints_left>0||n.hints?.length>0)&&a`<button type="button" class="undo-button" onClick=${()=>o(Aa,{round:n})}><${x} name="help" />${s("Hint")}</button>`}
    ${Nt(t,n)&&!r&&a`<button type="button" class="undo-button" onClick=${()=>o(zs,{round:n})}><${x} name="bulb" />${s("Ideas")}</button>`}`}function mi({round:e}){let{session:t,plays:o,open:n}=h();return a`<div class="chips even">
    ${!Nt(t,e)&&a`<button type="button" class="chip" onClick=${()=>n(zs,{round:e})}><${x} name="bulb" />${s("Your notes")}</button>`}
    ${!e.deck&&o&&a`<${Na} /><a class="chip" href="#/deck/${t.id}"><${x} name="cards" />${s("Describe your cards")}</a>`}
  </div>`}var Sm=1500;function ui(e){let{live:t,session:o}=h(),n=m=>({label:le(`${o.id}/label/${e.id}/${m-1}`,""),picked:le(`${o.id}/card/${e.id}/${m-1}`,{})});function r({position:m}){n(m).label.set(""),n(m).picked.set({})}function i(m,u){let p={label:s("The change to card {number}",{number:m.number})};t.write("PATCH ~/rounds/{}/cards/{}",{at:[e.number,m.position],body:u},p),r(m)}return{draftsAt:n,typedFor:m=>n(m.position).label.value.trim(),isPicked:m=>Object.keys(n(m.position).picked.value).length>0,forget:r,rename:i}}function pi(e,t){let{draftsAt:o,typedFor:n,isPicked:r,forget:i,rename:l}=ui(e),c=e.cards.find(b=>!b.label&&n(b)||!b.card&&r(b)),m=o(c?.position??e.cards.length+1),[u,p]=[D(m.label),D(m.picked)],{card:d,trouble:f}=t?rn(t,p,e.cards):{},$=d?{card:d}:u.trim()?{label:u.trim()}:void 0;return A(()=>{if(!c||!$)return;let b=setTimeout(()=>l(c,$),d?0:Sm);return()=>clearTimeout(b)},[c?.position,d,u]),A(()=>{for(let b of e.cards)(b.card&&r(b)||b.label===n(b))&&i(b)},[e.cards]),{drafts:m,label:u,picked:p,card:d,trouble:f,name:$,late:c,drop:()=>c&&i(c)}}function di({round:e}){let{draftsAt:t,typedFor:o,forget:n,rename:r}=ui(e),i=e.cards.find(c=>c.label&&o(c)&&o(c)!==c.label),l=D(t(i?.position??1).label).trim();return i?a`<div class="late-text stack tight">
    <p>${s("Card {number} is labelled “{label}”. You typed “{text}”.",{number:i.number,label:String(i.label),text:l})}</p>
    <div class="chips even">
      <button type="button" class="chip" onClick=${()=>n(i)}>${s("Drop it")}</button>
      <button type="button" class="chip" onClick=${()=>r(i,{label:l})}>${s("Use it")}</button>
    </div>
  </div>`:null}function xm({round:e}){let{session:t,plays:o}=h();if(!e.plays_after_draw||!o)return null;let n=a`<b>${R(t,e.plays_after_draw)}</b>`,r={drawer:R(t,e.turn),name:n,number:e.counted+1},i=e.dealt?s("Or tap your next card, and draw as you play it:"):e.plays_after_draw===e.turn?$e("Or {name} draws, and plays card {number}:",r):$e("Or {drawer} draws, and {name} plays card {number}:",r);return a`<p class="next-card" aria-live="polite">${i}</p>`}function Cm({round:e}){let t=h(),o=ve(e.deck).data,{drafts:n,label:r,picked:i,late:l,drop:c,...m}=pi(e,o),{card:u,trouble:p,name:d}=l?{}:m,[f]=Rs(),[$]=t.actions("play_card"),b=t.actions("place_main","place_error");if(!$&&!b.length)return null;let g=y=>t.perform(y,d);function T(y){let v=y.kind==="place_main"?"main":"error";return a`<${te} key=${v} look="large ${v}" off=${!!p||!y.enabled} onTap=${()=>g(y)}>
      <${x} name=${Ke[v].icon} />${Ke[v].name}<//>`}return a`
    ${p&&!$&&a`<p class="hint">${p}</p>`}
    ${l&&m.trouble&&a`<p class="late-text split">
        <span>${s("Card {number} has been placed.",{number:l.number})} ${m.trouble}</span>
        <button type="button" class="chip" onClick=${c}>${s("Drop it")}</button></p>`}
    ${o&&a`<${an} deck=${o} picked=${i} onPick=${y=>n.picked.set(y)} />`}
    ${!e.deck&&(f||r)&&a`<${mn} quiet label=${s("What is on the card?")} value=${r} onValue=${y=>n.label.set(y)} />`}
    <${qe} actions=${$?[$]:b} />
    <div class="buttons">
      ${$?a`<${te} look="primary large" off=${!u||!$.enabled} onTap=${()=>g($)}>
            ${u?s("Play {card}",{card:je(o,u)??""}):p??s("Name the card")}<//>`:b.map(T)}
    </div>`}function Em({round:e}){let t=h(),o=t.actions("draw","swap","pass"),n=t.actions("guess","ask_referee","ask_master"),r=t.actions("give_feedback"),i=(u,p,d)=>t.actions(u).map(f=>a`<${be} key=${u} action=${f} look=${p}>${d}<//>`);if(r.length){let u=e.guesses.at(-1)?.text;return a`${u&&a`<p class="answer written" dir="auto">${s("“{text}”",{text:u})}</p>`}<${Ks} actions=${r} />`}if(!o.length&&!n.length)return null;let l=e.phase==="final_guesses",[c,m]=e.plays_after_draw?["",""]:["large","large primary"];return a`
    <${qe} actions=${[...n,...t.actions("draw","swap")]} />
    <div class="buttons">
      ${l?i("pass","large"):a`<${Ha} round=${e} />`}
      ${i("swap",`${c} minor`,j("a button: swap the hand","Swap"))}
      ${n.length>0&&a`<${te} look=${l?m:c} off=${!n.some(u=>u.enabled)}
        onTap=${()=>t.open(ii,{round:e})}>${j("a button: make a guess","Guess")}<//>`}
      ${i("draw",m,j("a button: draw a card","Draw"))}
    </div>`}function fi(){let e=h(),{round:t,prompt:o,id:n}=e.session;if(t&&o.code==="write_rule")return e.holds([t.master])&&a`<${te} look="primary large" onTap=${()=>e.open(Cn,{round:t})}>${s("Choose the rule")}<//>`;let r=e.actions("reveal"),i=t?.awaits_points&&e.plays;return a`
    <${ai} />
    ${t&&a`<${di} round=${t} /><${Em} round=${t} /><${xm} round=${t} />
        <${t.dealt?Ra:Cm} round=${t} />`}
    ${t?.outcome&&a`<${dn} />`}
    ${r.map(l=>a`<${be} action=${l} look=${i?"":"primary"} />`)}
    ${i&&a`<${Ut} round=${t} look="primary large" />`}
    <${Fa} look=${i||r.length?"":"primary large"} />
    ${o.code==="match_over"&&a`<a class="button ${r.length?"":"primary large"}" href="#/play/${n}/history"><${x} name="chart" />${s("See the whole match")}</a>`}`}var $i=({scores:e})=>e.unit==="wins"?s("Wins"):s("Points"),Pm=e=>e.getBoundingClientRect().bottom-(e.querySelector(".pinned")?.clientHeight??0)-6;function _m({cards:e,outcome:t}){H(()=>{let o=document.querySelector("main");if(t||!o)return;let n=new ResizeObserver(()=>{let r=(o.querySelector(".line")?.getBoundingClientRect().bottom??0)-Pm(o);r>0&&(o.scrollTop+=r),o.querySelector(".latest")?.scrollIntoView({block:"nearest"})});return n.observe(o),()=>n.disconnect()},[e.length,!!t])}function Om({round:e}){let{session:t}=h(),{scores:o}=t;return a`
    ${o.final&&a`<${Wo} scores=${o}>${B("{count} point in the whole match","{count} points in the whole match",o.standings[0].points)}<//>`}
    <${pn} session=${t} round=${e}>
      <div class="buttons"><${wn} round=${e} />${!e.awaits_points&&a`<${Ut} round=${e} />`}</div>
    <//>
    <${Re} scores=${o} title=${$i(t)} leaders=${!o.final} />`}function Nm({round:e}){let t=h(),{session:o}=t,n=ve(e.deck).data,{highlight:r,control:i}=Ot(o,e,n),{onCard:l,onGuess:c}=un(t,e);return _m(e),a`
    ${e.outcome&&a`<${Om} round=${e} /><${Ds} />`}
    ${!e.outcome&&e.rule_seen&&a`<${U} icon="eye">${s("This round’s rule has been shown to the table.")}<//>`}
    <${wt} session=${o} round=${e} deck=${n} onCard=${l} highlight=${r}>${i}<//>
    ${!e.outcome&&e.dealt&&e.number===1&&e.cards.length<=2&&a`<${Ia} />`}
    ${!e.outcome&&a`<${lo} round=${e} />`}
    ${!e.outcome&&!e.dealt&&a`<${_a} session=${o} round=${e} />`}
    ${!e.outcome&&a`<${dn} /><${mi} round=${e} />`}
    <${cn} session=${o} guesses=${e.guesses} onGuess=${c} />
    ${!e.outcome&&a`<${si} key=${e.id} round=${e} />`}`}function Lm(){let{round:e}=h().session;return Pa(),e?a`<${Nm} round=${e} />`:a`<${Ds} />`}function Mm({onClose:e}){let t=h(),o=(i,l)=>t.actions(i).map(c=>a`<${Wt} action=${c} icon=${l} onClose=${e} />`),{round:n}=t.session,r=no(t.session);return a`
    ${n&&a`<${Wa} round=${n} onClose=${e} />`}
    ${!r&&a`<${Y} icon="cards" title=${s("Ideas for a rule")} onClick=${()=>t.open(Da)} />`}
    ${o("concede","eye")}${!r&&o("void","close")}`}var hi={Board:Lm,Moves:fi,Latest:Ba,Tools:ci,usePrompt:ja,MenuRows:Mm,Record:ei,step:s("Round"),totalsTitle:$i};var Rm=3;function Im({session:e,deck:t}){let{round:o}=e;if(!o)return null;let n=o.outcome?.rule,r=n?[]:o.guesses.slice(-Rm).reverse();return a`
    <${wt} session=${e} round=${o} deck=${t} />
    ${n&&a`<p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${n}</span></p>`}
    <${fn} session=${e} />
    ${o.hints.length>0&&a`<ol class="watch-hints" aria-label=${s("Hints")}>${o.hints.map(({text:i})=>a`<li>${i}</li>`)}</ol>`}
    ${r.length>0&&a`<ul class="watch-guesses" aria-label=${s("Latest guesses")}>
        ${r.map(i=>a`<li key=${i.id}><${Pt} session=${e} guess=${i} /></li>`)}
      </ul>`}`}function Am(e,t){if(!e||e.outcome)return"";let o=e.investigators.find(n=>n.player===t)?.hand;return t===e.master?s("Master"):o===void 0?s("Next round"):B("{count} card","{count} cards",o)}function Bm({session:{players:e,round:t,scores:o}}){let n=o.unit==="wins",r=new Map(o.standings.map(l=>[l.id,l.points])),i=e.filter(({id:l,active:c})=>c||o.winners.includes(l));return a`<section class="watch-players" aria-label=${s("Players")}>
    <h2>${s("Players")} <small>${n?s("Wins"):s("Points, by a house rule")}</small></h2>
    <ol>
      ${i.map(({id:l,name:c,active:m})=>{let u=i.length>1&&o.winners.includes(l),p=r.get(l)??0,d=n?B("{count} win","{count} wins",p):B("{count} point","{count} points",p);return a`<li key=${l} class=${u?"ahead":""} aria-current=${l===t?.turn}>
          <b dir="auto">${c}</b>
          <small>${m?Am(t,l):s("Has left")}</small>
          <span class="points" role="img" aria-label=${d}>${u&&a`<${x} name="crown" />`}${p}</span>
        </li>`})}
    </ol>
  </section>`}var bi={begun:({round:e})=>!!e,won:({round:e})=>e?.outcome?.result==="solved",deckShown:({round:e})=>e?.deck,Board:Im,Side:Bm};Io("solver",{view:hi,upgrade:la,watch:bi,setup:Ho,screens:{practise:ia,deck:ra}});var gi=e=>()=>C("GET /decks/unsolved/chapters/{}",{at:[e]});function yi(e){return yt(`chapter/${e}`,gi(e))}var vi=e=>(e?.attributes[0].values??[]).map(Number);async function ki(){let[e]=await Promise.all([pa("unsolved"),ua("unsolved")]);await Promise.all(vi(e).map(t=>Uo(`chapter/${t}`,gi(t))))}function $o(){return vi(ve("unsolved").data).map(t=>({value:t,label:s("Chapter {number}",{number:String(t)})}))}function Pn({label:e,cards:t}){return a`<div class="stack tight">
    <h3>${e}</h3>
    <ul class="card-backs" aria-label=${e}>${t.map(o=>a`<li>${o}</li>`)}</ul>
  </div>`}function Ys({number:e}){let{data:t,problem:o}=yi(e);return t?a`
    <${Pn} label=${B("Leave out this one","Leave out these {count}",t.leave_out.length)} cards=${t.leave_out} />
    <ol class="steps">${t.steps.map(n=>a`<li>${n}</li>`)}</ol>`:a`<${F} problem=${o} />`}function Js({number:e,list:t,label:o}){let{data:n}=yi(e);return n&&a`<${Pn} label=${o} cards=${n[t]} />`}function wi({first:e=1}){let[t,o]=k(e),n=$o();return a`
    <${K} label=${s("Build the deck for")} options=${n} value=${t} onValue=${o} />
    <section class="panel stack">
      <h2>${s("Chapter {number}",{number:t})}</h2>
      <${Ys} number=${t} />
      <${Js} number=${t} list="own" label=${s("Afterwards, take out")} />
    </section>
    <section class="panel stack">
      <h2>${s("Sort a mixed box")}</h2>
      ${n.map(({value:r})=>a`<${Js} number=${r} list="own" label=${s("Chapter {number} only",{number:String(r)})} />`)}
      <${Js} number=${t} list="basic" label=${s("In every chapter")} />
    </section>`}function Ti(){return a`<${Q} title=${s("Sort the cards")} subtitle="Unsolved" game="unsolved"><${wi} /><//>`}function Si({first:e,onClose:t}){return a`<${E} title=${s("Sort the cards")} onClose=${t}><${wi} first=${e} /><//>`}function _n({chapter:e,team:t,title:o,onClose:n,children:r}){let i=h().session.chapter,l=i?.teams.find(({id:c})=>c===t.id)?.players??[];return a`<${Tn} title=${o} seats=${l} current=${i?.id===e.id} onClose=${n}>${r}<//>`}function Be({chapter:e,team:t},o){return{clues:[s("Our clues"),s("{team}’s clues",{team:t.name})],notes:[s("Our notes"),s("{team}’s notes",{team:t.name})],answers:[s("Our answers"),s("{team}’s answers",{team:t.name})]}[o][e.teams.length>1?1:0]}function On(e){return{right:j("a verdict","Right"),wrong:j("a verdict","Wrong"),void:j("a verdict","Void")}[e]}function Qs(e,t,o){return e.length>1?s("{team}, question {number}",{team:String(e.find(({id:n})=>n===t)?.name),number:o}):s("Question {number}",{number:o})}var We=class{constructor(t,o,n){this.session=t,this.chapter=o,this.team=n}#e(t,o){let{chapter:n}=this,r=n.teams.find(({id:i})=>i===this.team);return{label:Be({chapter:n,team:r},t),secret:n.teams.length>1,entered:o}}clue(t){let o=this.#e("clues",{text:s("Clue"),card:s("Card number"),subject:s("Subject")});if(!t)return o;let n={...t,team:this.team};return{...o,again:fe("POST ~/chapters/{}/clues",{at:[this.chapter.number],body:n},this.session)}}notes(){return{...this.#e("notes",{text:s("Notes")}),box:`notes/${this.chapter.id}/${this.team}`}}answer(t,o,n){let r={team:this.team,question:t,text:o},i=fe("POST ~/chapters/{}/guesses",{at:[this.chapter.number],body:r},this.session),l=this.#e("answers",{text:s("Question {number}",{number:t})});return{...l,again:i,box:n,entered:o?l.entered:void 0}}mark(t,o){let n=Qs(this.chapter.teams,this.team,t);return{label:s("{question}: {answer}",{question:n,answer:On(o)}),entered:{}}}};var Xs={right:"check",wrong:"close",void:"minus"},xi=Object.keys(Xs);function Dm(e,t){return{right:s("{question}: take back a right answer",{question:e}),wrong:s("{question}: take back a wrong answer",{question:e}),void:s("{question}: take back a void answer",{question:e})}[t]}function Gm({answer:{id:e,text:t,verdict:o},where:n,onVerdict:r}){return a`<div class="judged" role="group" aria-label=${t?s("{question}: {answer}",{question:n,answer:t}):s("{question}: on paper",{question:n})}>
    <p class="written" dir="auto">${t??s("On paper")}</p>
    <div class="verdicts">
      ${xi.map(i=>a`<button class="verdict ${i}" aria-pressed=${i===o} onClick=${()=>r?.(e,i)}>
          <${x} name=${Xs[i]} /><span>${On(i)}</span></button>`)}
    </div>
  </div>`}function jm({marks:e,team:t,question:o,where:n,onAdd:r,onRemove:i}){return a`
    <div class="verdicts adding">
      ${xi.filter(l=>l!=="void").map(l=>a`<button class="verdict ${l}" data-tallies aria-label=${l==="right"?s("{question}: add a right answer",{question:n}):s("{question}: add a wrong answer",{question:n})}
          onClick=${()=>r(t,o,l)}><${x} name="plus" /><span>${On(l)}</span></button>`)}
    </div>
    <div class="marks">
      ${e.map(({id:l,verdict:c,pending:m})=>a`<button key=${l} class="mark ${c}" disabled=${m==="new"}
          aria-label=${Dm(n,c??"void")} onClick=${()=>i(l)}>
          <${x} name=${Xs[c??"void"]} /></button>`)}
    </div>`}function Nn({questions:e,teams:t,tallying:o,answers:n,...r}){function i(l,c){let m=Qs(t,l.id,c),u=n.filter(f=>f.team===l.id&&f.question===c),p=o.includes(l.id),d=p?u.filter(f=>!f.text):[];return a`<div class="side">
      ${t.length>1&&a`<p class="team-name">${l.name}</p>`}
      ${u.filter(f=>!d.includes(f)).map(f=>a`<${Gm} key=${f.id} answer=${f} where=${m} ...${r} />`)}
      ${p&&a`<${jm} marks=${d} team=${l.id} question=${c} where=${m} ...${r} />`}
      ${!p&&!u.length&&a`<p class="hint">${s("No answer")}</p>`}
    </div>`}return a`<div class="stack tight">
    ${e.map((l,c)=>a`<section class="panel marking ${t.length>1?"":"alone"}">
        <h2 class="question"><span>${c+1}</span>${l}</h2>
        <div class="sides">${t.map(m=>i(m,c+1))}</div>
      </section>`)}
    ${o.length>0&&a`<p class="hint">${s("One tap for each answer on paper. Tap a mark to take it back.")}</p>`}
  </div>`}function Zt({standings:e,stale:t,pending:o}){let n=[...e].sort((r,i)=>r.id.localeCompare(i.id));return a`<div class="tally" role="status" aria-label=${s("Score")} aria-busy=${t}>
    ${n.map(r=>a`<p>
        <b>${n.length>1?r.name:s("Score")}</b>
        <span class="points">${r.points}</span>
        <small>${bs(r)}</small>
        ${o?.includes(r.id)&&a`<${Fe} />`}
      </p>`)}
  </div>`}var Ln={marks:[]},Xe=le("just-score",Ln);function ho(e,t,o){let n=t.map(({id:l,name:c})=>{let m=o.filter(({team:f})=>f===l).flatMap(({verdict:f})=>f??[]),[u,p]=["right","wrong"].map(f=>m.filter($=>$===f).length),d=m.reduce((f,$)=>f+e[$],0);return{id:l,name:c,points:d,right:u,wrong:p,working:`${u} × ${e.right} − ${p} × ${-e.wrong}`}}),r=n.map(l=>({...l,rank:n.filter(({points:c})=>c>l.points).length+1})),i=r.filter(({rank:l})=>l===1).map(({id:l})=>l);return{standings:r,winners:i,final:!0}}function Fm(e,t){let o=Ee().flatMap(({id:n,openedBy:r,session:i,device:l,gone:c})=>{let m=i.actions.filter(({kind:p})=>p==="score_chapter"),u=i.host===l?m.map(p=>Number(He(p,"number"))):[];return!i.chapter||c?[]:{id:r??n,session:i,made:i.created_at,teams:i.chapter.teams.length,after:i.chapter.number,left:u}});for(let{item:n,keptAt:r,teams:i,chapter:l}of e){let{queue:c,refusal:m}=n;if(m)continue;let u=o.find(d=>d.id===c),p=t.filter(d=>d>l);o=[{id:c,made:r,teams:i,...u,after:l,left:p},...o.filter(d=>d!==u)]}return o}function Ci(e,t,o){let n=Fm(t,o),r=d=>!d.session?.players.length,i=n.find(r),l=i?.left.length?i:void 0,c=e.teams??l?.teams??1,m=e.chapter??(l?.teams===c?l.left[0]:1),u=n.filter(d=>d.teams===c&&d.left.includes(m)),p=u.find(d=>e.into===void 0?r(d):d.id===e.into);return{teams:c,chapter:m,cases:u,into:p?.id??""}}function bo(e,t){return e?.modes.find(({id:o})=>o===t)?.teams??[]}var Ei=1500,qm=20,Pi=4e3,Hm=25e3,Wm=1e4;async function Vm(e,t,o){let n=e.body.getReader(),r=new TextDecoder,i="";for(let l=await n.read();!l.done;l=await n.read()){t();let c=(i+r.decode(l.value,{stream:!0})).split(`
`);i=c.pop()??"";for(let m of c)m.startsWith("data:")&&o(JSON.parse(m.slice(5)))}}function _i({id:e,token:t},{expect:o,onLink:n,onGone:r}){let i=new AbortController;async function l($,b,g){let T=new AbortController,y=()=>T.abort(),v=setTimeout(y,b);$.addEventListener("abort",y);try{return await g(T.signal,()=>{clearTimeout(v),v=setTimeout(y,Hm)})}finally{clearTimeout(v),$.removeEventListener("abort",y)}}async function c($){let b=o(),g=!1;return await l($,Pi,(T,y)=>rt(fe("GET ~/stream",{},e),{token:t,signal:T},v=>Vm(v,y,_=>{g=v.headers.get("Stream-Mode")!=="snapshot",b(_),n(!0)}))).catch(me),g}function m($,b){let g=o(),T=b?{"If-None-Match":b}:void 0;return l($,2*Pi,y=>rt(fe("GET ~",{},e),{token:t,signal:y,headers:T},async v=>(v.status!==304&&g(await v.json()),n(!0),v.headers.get("ETag")??b)))}async function u($){let b="",g=0,T=0;for(;!$.aborted;){if(T===0){let y=performance.now(),v=await c($);if(v&&performance.now()-y>Wm)continue;T=v?1:qm}if($.aborted)return;try{b=await m($,b),T=g?0:T-1,g=0}catch(y){let v=me(y);if($.aborted)return;if(!v.passing)return r(v);++g>1&&n(!1)}await new Promise(y=>setTimeout(y,T?Ei:Ei/5))}}function p(){i.abort(),i=new AbortController,document.hidden||u(i.signal)}let d=new AbortController,{signal:f}=d;return document.addEventListener("visibilitychange",p,{signal:f}),addEventListener("online",p,{signal:f}),addEventListener("offline",p,{signal:f}),p(),()=>{d.abort(),i.abort()}}var Oi=[300,1e3,2e3,3e3],Um=3e3,Km=700;function zm(e,t){return t.code==="stale_revision"?s("Someone else moved first, so that tap was not counted."):e.secret&&e.draft&&t.status===422?s("Not saved, because the app can’t read it."):t.message}var Mt=e=>!!e.box&&!e.final;function Ni(e,t){let{base:o}=e.body;return o===void 0?t:{...t,body:{...t.body,base:o}}}async function Jm(e,t){let o=Ee().find(({openedBy:i})=>i===e);if(o)return o;let n=await C("POST /sessions",{body:t},{key:e,token:pe()}),{id:r}=n.session;return ue(r)||Me(n,n.join_code),ke(r,{openedBy:e}),{id:r,token:n.token}}var go=class{struggling=new Ie(!1);#e=new Map;#t=!1;#s=()=>{};#o;#i;constructor(t,o){this.#o=t,this.#i=o,this.entries=new Ie(No(t.id).filter(({refusal:n})=>!n))}add(t,o){let n=o.draft?le(o.draft,""):void 0,r={key:Je(),...t,...o,typed:n?.value},i=No(this.#o.id).find(l=>Mt(l)&&l.box===r.box&&!l.tried);return Mt(r)||_r(),this.#r(l=>[...l.filter(({key:c})=>c!==i?.key&&c!==r.key),i?Ni(i,r):r]),i&&this.#a(i,{}),n?.set(""),new Promise(l=>{this.#e.set(r.key,l),Mt(r)&&this.#t||this.drain()})}async drain(){if(this.#t)return this.#s();this.#t=!0;try{for(;this.entries.value.length;)this.entries.value.every(Mt)&&await this.#l(Km),await this.#c(this.entries.value[0])}finally{this.#t=!1}}#l(t){return new Promise(o=>{this.#s=()=>o(null),setTimeout(o,t)})}#r(t){ht(this.#o.id,t),this.entries.set(t(this.entries.value).filter(({refusal:o})=>!o))}#n(t,...o){this.#r(n=>n.flatMap(r=>r.key===t.key?o:r))}#a({key:t},o){this.#e.get(t)?.(o),this.#e.delete(t)}async#c(t){if(Mt(t)&&!No(this.#o.id).some(({key:r})=>r===t.key))return this.#n(t),this.#a(t,{});Mt(t)&&this.#n(t,{...t,tried:!0});let o=setTimeout(()=>this.struggling.set(!0),Um),n=await this.#p(t);clearTimeout(o),this.struggling.set(!1),n.problem?this.#u(t,n.problem):await this.#m(t,n.value),this.#a(t,n)}async#m(t,o){await this.#i(o),t.done&&de(t.done);let n=o?.revision,r=n&&(t.checked||n===t.seen+1);this.#r(i=>i.filter(l=>l.key!==t.key).map(l=>r&&l.seen===t.seen?{...l,seen:n}:l))}#u(t,o){let n=this.entries.value.find(({box:m,key:u})=>m===t.box&&u!==t.key);if(Mt(t)&&n)return this.#n(n,Ni(t,n)),this.#n(t);let r=zm(t,o),i=this.#e.has(t.key)&&t.expected?.includes(o.code),l=t.draft&&t.typed&&(i||Vr(t.draft))&&le(t.draft,""),c=l&&!l.value;if(c&&l.set(String(t.typed)),t.entered||t.typed&&!c)return this.#n(t,{...t,tried:!0,refusal:r});i||de(r,"problem"),this.#n(t)}async#p(t){for(let o=0;;o++){try{return{value:await this.#d(t)}}catch(n){let r=me(n);if(!r.passing)return{problem:r};r.status&&de(r.message)}this.struggling.set(!0),await this.#l(Oi[Math.min(o,Oi.length-1)])}}async#d(t){let o=this.#o.id,{id:n,token:r}=t.opens?await Jm(o,t.opens):this.#o,i;for(let{key:l,method:c,path:m,body:u}of[t,...t.steps??[]]){let p={"Idempotency-Key":l,...t.checked&&{"Based-On-Revision":`${t.seen}`}};i=await rt({method:c,path:m.replace(o,n),body:u},{token:r,headers:p},Br)}return i}};var Ym=600;function Li({prompt:e,actions:t,undo:o,redo:n}){return JSON.stringify([e,t.map(({path:r,body:i,label:l})=>[r,i,l]),o,n])}var yo=class{reached=new Ie(!0);gone=new Ie(null);justMoved=new Ie(!1);known=new Set;#e=0;constructor({id:t,token:o,device:n,deviceName:r,session:i}){this.access={id:t,token:o},this.device=n,this.deviceName=r,this.session=new Ie(i),this.outbox=new go(n?this.access:{id:""},l=>this.catchUp(l))}connect(){return this.gone.set(null),this.outbox.drain(),_i(this.access,{expect:()=>this.#t(),onGone:t=>{this.device&&Bo(this.access.id,t),this.gone.set(t)},onLink:t=>{t&&!this.reached.value&&this.outbox.drain(),this.reached.set(t)}})}read(t,o){return C(t,o,this.access)}list(t,o){return Ye(t,o,this.access)}write(t,o,n){return this.submit(fe(t,o,this.access.id),n)}submit(t,o){return this.outbox.add(t,{seen:this.revision,...o})}get revision(){return this.session.value?.revision??0}#t(){let t=this.session.value;return o=>{(o.revision>this.revision||this.session.value===t)&&this.#s(o)}}#s(t){let o=this.session.value;o&&Li(o)!==Li(t)&&!this.outbox.entries.value.length&&(clearTimeout(this.#e),this.justMoved.set(!0),this.#e=setTimeout(()=>this.justMoved.set(!1),Ym)),this.session.set(t),this.device&&ke(t.id,{session:t,gone:void 0})}async catchUp(t){!t||t.revision<=this.revision||("prompt"in t?this.#s(t):await this.read("GET ~",{}).then(this.#t(),me))}},Zs=new Map;function Mn(e){let t=ue(e);if(t)return Zs.has(t.token)||Zs.set(t.token,new yo(t)),Zs.get(t.token)}var Mi=new Map;function vo(e){let t=Mn(e)?.outbox??Mi.get(e);if(t)return t;let o=new go({id:e},n=>Mn(n.id)?.catchUp(n));return Mi.set(e,o),o}function Ri(){for(let e of new Set(nt.value.map(t=>t.queue)))vo(e).drain()}function er(e){return e.flatMap(t=>t.about?{...t.about,item:t}:[]).sort((t,o)=>t.keptAt-o.keptAt)}function tr(e,t,o){let{chapter:n,teams:r}=e,i=[n],l=e.marks.map(({team:u,question:p,verdict:d},f)=>({...fe("POST ~/chapters/{}/guesses",{at:i,body:{team:u,question:p,verdict:d}},o),key:`${t}-${f}`})),c=fe("PATCH ~/chapters/{}",{at:i,body:{phase:"scored"}},o),m=r>1?"teams":"cooperative";return{...fe("POST ~/chapters",{body:{number:n,score_only:!0}},o),key:t,seen:0,steps:[...l,{...c,key:t}],opens:ue(o)?void 0:{game:"unsolved",mode:m,players:[]},entered:{},about:e,label:s("Just score chapter {number}",{number:n}),done:s("The result of chapter {number} is saved in past games.",{number:n})}}function Ii(e,t,o){let n=tr(e,t,o);return vo(o).add(n,n)}var Qm=2e3;function Xm({id:e,session:t,made:o,after:n}){let r=t?.title||re(t?.players.map(i=>i.name)??[])||bt(o);return{value:e,label:s("{name}, after chapter {number}",{name:r,number:n})}}function Zm({item:e,marks:t,teams:o,chapter:n}){Xe.set({marks:t,teams:o,chapter:n,into:""}),At(e)}function eu({result:e,game:t,sheetFree:o}){let{chapter:n,marks:r}=e,{refusal:i}=e.item,l=bo(t,"teams").slice(0,e.teams),c=s("Chapter {number}",{number:n});return a`<section class="panel stack tight" aria-label=${c}>
    <h2>${c}</h2>
    ${t.verdict_points&&a`<${Zt} standings=${ho(t.verdict_points,l,r).standings} />`}
    ${i?a`
          <${U} tone="warning">${s("Not saved. {reason}",{reason:i})}<//>
          <button class="button" disabled=${!o} onClick=${()=>Zm(e)}>${s("Put its marks back on the sheet")}</button>
          ${!o&&a`<p class="hint">${s("First keep or clear the marks below.")}</p>`}`:a`<p class="hint">${s("Kept on this phone. It is sent once Tableside is open and can reach the server.")}</p>`}
  </section>`}function Ai(){let{data:e,problem:t}=et("unsolved"),o=D(Xe),n=$o(),r=er(D(nt)),[i,l]=k(!1),[c,m]=k(o.marks.length>0),[u,p]=k(!1),d=q=>Xe.set({...Xe.value,...q}),{chapter:f,cases:$,into:b,teams:g}=Ci(o,r,n.map(({value:q})=>q)),y=bo(e,"teams").slice(0,g),v=o.marks.filter(q=>y.some(({id:_e})=>_e===q.team)),_=y.length>1?"teams":"cooperative",S=e?.verdict_points&&ho(e.verdict_points,y,v),N={onAdd:(q,_e,se)=>d({teams:g,marks:[...Xe.value.marks,{id:Je(),team:q,question:_e,verdict:se}]}),onRemove:q=>d({marks:Xe.value.marks.filter(_e=>_e.id!==q)})};async function w(){let q=B("This clears {count} mark, and can’t be undone.","This clears {count} marks, and can’t be undone.",o.marks.length);await J(q,s("Clear the marks"))&&(Xe.set(Ln),m(!1))}async function L(){if(!Xe.value.marks.length)return;let q=Je(),_e=Ii({keptAt:Date.now(),teams:g,chapter:f,marks:v},q,b||q);Xe.set(Ln),ft(),m(!1),l(!0),setTimeout(()=>l(!1),Qm);let{value:se}=await _e,De=location.hash.startsWith("#/score")&&!Xe.value.marks.length;se&&De&&!er(nt.value).length?ce(`play/${se.id}`):l(!1)}let O=a`
    ${S&&a`<${Zt} standings=${S.standings} />`}
    ${S&&y.length>1&&a`<p class="prompt">${v.length?st(S):s("No marks yet")}</p>`}
    <div class="buttons">
      <button class="button" onClick=${()=>d({teams:y.length>1?1:2})}>
        ${y.length>1?s("Just one team"):s("Add a team")}</button>
      <button class="button primary" disabled=${!v.length} onClick=${L}>${s("Keep the result")}</button>
    </div>`,ne=a`<${z} icon="help" label=${s("How to play")} onClick=${()=>p(!0)} />`;return a`
    <${Q} title=${s("Just score")} subtitle="Unsolved" game="unsolved" scene=${String(r.length)} dock=${!i&&O} tools=${ne}>
      ${!e||i?a`<${F} problem=${t} />`:a`
            ${r.map(q=>a`<${eu} key=${q.item.key} result=${q} game=${e} sheetFree=${!o.marks.length} />`)}
            ${c&&a`<div class="split"><p>${s("Marks from earlier")}</p><button class="chip" onClick=${w}>${s("Start afresh")}</button></div>`}
            <div class="stack tight">
              <${K} label=${s("Keep it as")} options=${n} value=${f}
                onValue=${q=>d({chapter:q})} />
              ${$.length>0&&a`<${ye} label=${s("In the case")} value=${b} onValue=${q=>d({into:q})}
                  options=${[...$.map(Xm),{value:"",label:s("A new case")}]} />`}
            </div>
            <${Nn} questions=${e.questions} teams=${y} tallying=${y.map(({id:q})=>q)} answers=${v} ...${N} />
            ${v.length>0&&a`<button class="button quiet" onClick=${w}>${s("Clear the marks")}</button>`}`}
    <//>
    ${u&&a`<${Kt} gameId="unsolved" mode=${_} chosen=${{}} onClose=${()=>p(!1)} />`}`}var Bi=(e,t)=>ht(e,o=>[...o.filter(({key:n})=>n!==t.key),t]);function tu(e,t,o){let[,n,r]=o.path.match(/\/chapters\/\d\/(clues|guesses|drafts|notes)\/?(.*)/)??[];if(!n||o.method==="DELETE")return o;let i=o.body,l=i.team??(n==="notes"&&r),c={...o,checked:!1,draft:void 0,typed:void 0};if(!l)return{...c,secret:!0,entered:i.text?{text:s("Text")}:{}};let m=new We(e,t,l);if(n==="clues")return{...c,...m.clue()};if(n==="notes")return{...c,...m.notes(),box:void 0};let u=Number(i.question);return{...c,...i.verdict?m.mark(u,i.verdict):m.answer(u,i.text??"")}}function ou(e,t,o){let[,n,r,i,l]=o.split("/"),c=r===t.id,m=ie(o,null);function u(p,d,f){let $={entered:void 0,typed:d,refusal:s("Its chapter is over.")};Bi(e,{...p,...f,key:Je(),seen:0,...!c&&$})}if(n==="clue"&&c)ae(o.replace(r,String(t.number)),m);else if(n==="notes"){let p=[t.number,i],d=fe("PUT ~/chapters/{}/notes/{}",{at:p,body:{text:m.text,base:m.base.text}},e);c&&ht(e,$=>$.filter(({path:b})=>b!==d.path));let f=new We(e,t,i).notes();m.text!==m.base.text&&u(d,m.text,f)}else if(n==="answers"&&!l)for(let[p,d]of Object.entries(m)){if(!d.trim())continue;let f=fe("PATCH ~/chapters/{}/guesses/{}",{at:[t.number,p],body:{text:d}},e);p.length===1?ae(`${o}/${p}`,d):u(f,d,{secret:!0,entered:{text:s("Text")}})}else return;ae(o,null)}function Di(e){for(let{id:o,session:n}of e){let{chapter:r}=n;if(!r)continue;let{count:i,cards:l}=r.display;r.display.slots??=l.length===i?l:Array(i).fill(null),ht(o,c=>c.map(m=>m.entered?m:tu(o,r,m)));for(let c of xt(`draft:${o}/`))ou(o,r,c)}let t=xt("unsent-result:").map(o=>ie(o,null));for(let{key:o,into:n,refusal:r,keptAt:i,teams:l,chapter:c,marks:m}of t.sort((u,p)=>u.keptAt-p.keptAt))Bi(n,{...tr({keptAt:i,teams:l,chapter:c,marks:m},o,n),refusal:r}),ae(`unsent-result:${o}`,null)}var Rn=class{constructor(t,o,n){this.live=t,this.chapter=o,this.team=n,this.input=new We(t.access.id,o,n)}box(t){return le(`${this.live.access.id}/answers/${this.chapter.id}/${this.team}/${t}`,"")}draftId(t){return`${this.live.device}-${this.team}-${t}`}type(t,o){this.box(t).set(o);let n=this.draftId(t);this.putDraft(n,t,o.trim(),this.input.answer(t,o.trim(),n))}putDraft(t,o,n,r){let i={team:this.team,question:o,text:n};this.live.write("PUT ~/chapters/{}/drafts/{}",{at:[this.chapter.number,t],body:i},r)}};var nu=(e,t)=>e.trim().toLowerCase().split(/\s+/).join()===t?.trim().toLowerCase().split(/\s+/).join();function su({text:e}){return a`<p class="aside bad">${$e("Not counted, since the answers were locked first: {text}",{text:a`<bdi>${e}</bdi>`})}</p>`}function ru({sheet:e,answer:t,label:o}){let{id:n,text:r,pending:i}=t,{writable:l}=e,[c,m]=k(null),u=l&&i!=="new";function p(f){m(f),f.trim()&&e.change(t,{text:f.trim()})}function d(){l&&c?.trim()===""&&e.remove(n),m(null)}return a`
    <div class="inline given">
      <${Te} quiet label=${o} value=${(l?c:null)??r} readonly=${!u}
        onValue=${p} onDone=${d} onBlur=${d} />
      ${l&&a`<${z} icon="bin" label=${s("Remove: {answer}",{answer:o})} disabled=${!u}
          onClick=${()=>(m(null),e.remove(n))} />`}
    </div>
    ${i==="new"&&a`<${Fe} />`}`}function Gi({sheet:e,number:t,question:o,children:n}){let{boxes:r,writable:i}=e,l=D(r.box(t)),c=e.answers.filter(u=>u.question===t&&u.text),m=c.some(({text:u})=>nu(l,u));return A(()=>{!e.fetched.data||!l||(i?r.type(t,m?"":l):m&&r.box(t).set(""))},[!!e.fetched.data,i,!i&&m]),a`<section class="stack tight">
    <h3 class="question"><span>${t}</span>${o}</h3>
    ${c.map((u,p)=>a`<${ru} key=${u.id} sheet=${e} answer=${u}
        label=${s("Answer {place} to question {number}",{place:p+1,number:t})} />`)}
    ${e.othersDrafts.filter(u=>u.question===t).map(({id:u,text:p})=>a`<div key=${u} class="inline">
          <p class="aside">${$e("Being typed on another phone: {text}",{text:a`<bdi>${p}</bdi>`})}</p>
          <${z} icon="bin" label=${s("Leave out: {text}",{text:p})} onClick=${()=>r.putDraft(u,t,"")} />
        </div>`)}
    ${i?a`<div key="new" class="inline">
          <${Te} quiet label=${o} placeholder=${c.length?s("Another answer"):s("Your answer")} value=${l}
            onValue=${u=>r.type(t,u)} onDone=${()=>e.handIn(t)} />
          <${z} icon="plus" label=${s("Add the answer to question {number}",{number:t})} onClick=${()=>e.handIn(t)} />
        </div>`:l.trim()&&!m&&e.fetched.fresh&&a`<${su} text=${l} />`}
    ${!i&&e.fetched.data&&!c.length&&a`<p class="hint">${s("No answer")}</p>`}
    ${n}
  </section>`}var ji=new Map;function or(e){let t=ji.get(e)??new Ie(void 0);return ji.set(e,t),t}function ko(e,t,o){let n=P(e,t,o),r=or(e);H(()=>{n.data&&r.set(n.data)},[n.data]);let i=l=>{r.value&&r.set(l(r.value))};return{...n,data:D(r),amend:i}}function In(e,{added:t,changed:o,removed:n}){let r=(l,{id:c})=>l.filter(({at:m})=>m.at(-1)===c);return[...e.filter(l=>!r(n,l).length).map(l=>{let c=r(o,l).map(({body:m})=>m);return c.length?Object.assign({...l,pending:"changed"},...c):l}),...t.map(l=>({...l,pending:"new"}))]}async function Tt(e,t,o){let{value:n}=await t;n&&e(r=>o?r.filter(({id:l})=>l!==n.id):r.some(({id:l})=>l===n.id)?r.map(l=>l.id===n.id?n:l):[...r,n])}function An({id:e,number:t},o){let n=`${e}/answers/${o}`,r=X("POST ~/chapters/{}/guesses",[t]).filter(({body:u})=>!o||u.team===o).map(({key:u,body:p})=>({text:null,verdict:null,...p,id:u})),i=X("PATCH ~/chapters/{}/guesses/{}",[t]),l=X("DELETE ~/chapters/{}/guesses/{}",[t]),c=D(or(n))??[],m=r.length+i.length+l.length>0;return{key:n,writing:m,answers:In(c,{added:r,changed:i,removed:l})}}function Bn(e,t){let{live:o,session:n}=h(),{number:r}=e,{key:i,writing:l,answers:c}=An(e,t),u=ko(i,()=>o.list("GET ~/chapters/{}/guesses",{at:[r],query:{team:t}}),l?null:n.revision);function p({team:d,question:f,text:$="",verdict:b},g){let T=new We(n.id,e,d);return b?T.mark(f,b):T.answer(f,$,g)}return{fetched:u,answers:c,add(d){let f={...p(d,d.draft),again:void 0,final:!0};Tt(u.amend,o.write("POST ~/chapters/{}/guesses",{at:[r],body:d},f))},change({id:d,team:f,question:$},b){let g=p({team:f,question:$,...b},d);Tt(u.amend,o.write("PATCH ~/chapters/{}/guesses/{}",{at:[r,d],body:b},g))},remove(d){let f={box:d,final:!0};Tt(u.amend,o.write("DELETE ~/chapters/{}/guesses/{}",{at:[r,d]},f),!0)}}}function nr({clue:e,without:t,withTeam:o}){let{game:n,session:r}=h(),i=n?.question_topics??[],l=[t!=="subject"&&e.subject&&Z(e.subject),t!=="question"&&Ne(e.questions.map(c=>i[c-1])),o&&r.chapter?.teams.find(({id:c})=>c===e.team)?.name].filter(Boolean);return a`
    <span class="clue-text">
      <span dir="auto">${e.text}</span>
      ${l.length>0&&a`<small>${l.join(" · ")}</small>`}
      ${e.pending&&a`<${Fe} />`}
    </span>
    ${t!=="card"&&e.card&&a`<span class="card-number"><span class="unseen">${s("Card {card}",{card:e.card})}</span><span aria-hidden="true">${e.card}</span></span>`}`}function au(e){queueMicrotask(()=>e?.scrollIntoView({block:"nearest"}))}function eo({clues:e,editing:t,onEdit:o,...n}){return a`<ul class="list clues">
    ${e.map(r=>{let i=a`<${nr} clue=${r} ...${n} />`;return a`<li key=${r.id} ref=${r.pending==="new"?au:void 0}>
        ${o&&r.pending!=="new"?a`<button class="clue" aria-current=${r.id===t} onClick=${()=>o(r)}>
              <span class="unseen">${s("Change:")} </span>${i}</button>`:a`<p class="clue">${i}</p>`}
      </li>`})}
  </ul>`}function Dn({clues:e,without:t}){let o=h().session.mode==="teams";return[...new Set(e.map(({chapter:n})=>n))].map(n=>a`<section key=${n} class="clue-group earlier" aria-label=${s("In chapter {number}",{number:n})}>
      <h4><${x} name="clock" />${s("In chapter {number}",{number:n})}</h4>
      <${eo} clues=${e.filter(({chapter:r})=>r===n)} without=${t} withTeam=${o} />
    </section>`)}function ge(e){return(e??"").normalize("NFKD").replace(/[\u0300-\u036f]/g,"").trim().toLowerCase()}function ut(e){return ge(e).replace(/^#?\s*0*(?=\d)/,"")}function sr(e,t){let o=ge(t),n=o.match(/\d+/)?.[0],i=n&&o===ge(s("Card {card}",{card:n}))?[n]:o.split(/\s+/);return e.filter(({text:l,subject:c,card:m})=>i.every(u=>ut(u)===m||ge(`${l} ${c??""}`).includes(u)))}function wo(e){let t=new Map;for(let{subject:o}of e){if(!o)continue;let n=t.get(ge(o))??o;t.delete(ge(o)),t.set(ge(o),n)}return[...t.values()].reverse()}function To(e){return[...new Set(e.flatMap(({card:t})=>t??[]))].sort((t,o)=>Number(t)-Number(o))}function Gn(e,t){return e.filter(o=>"card"in t?o.card===t.card:ge(o.subject)===ge(t.subject))}var iu={question:(e,t)=>[...t.map((o,n)=>({title:o,question:n+1,clues:e.filter(r=>r.questions.includes(n+1))})),{title:s("No question yet"),clues:e.filter(o=>!o.questions.length)}],subject:e=>[...wo(e).sort((t,o)=>t.localeCompare(o,Ze())).map(t=>({title:t,pick:{subject:t},clues:Gn(e,{subject:t})})),{title:s("No subject"),clues:e.filter(t=>!t.subject)}],card:e=>[...To(e).map(t=>({title:s("Card {card}",{card:t}),pick:{card:t},clues:Gn(e,{card:t})})),{title:s("No card"),clues:e.filter(t=>!t.card)}],round:e=>[...new Set(e.map(({round:t})=>t))].sort((t,o)=>o-t).map(t=>({title:t?s("Round {number}",{number:t}):s("Outside the rounds"),clues:e.filter(o=>o.round===t).reverse()}))};function jn(e,t,o){return iu[t](e,o).filter(n=>n.clues.length||n.question)}function Fn(e,t){let{live:o,session:n}=h(),{number:r}=e,i=n.chapter?.round??0,l={chapter:r,round:i,card:null,subject:null,questions:[]},c=X("POST ~/chapters/{}/clues",[r]).filter(({body:b})=>b.team===t).map(({key:b,body:g})=>({...l,...g,id:b})),m=X("PATCH ~/chapters/{}/clues/{}",[r]),u=X("DELETE ~/chapters/{}/clues/{}",[r]),p=c.length+m.length+u.length>0,d=ko(`${e.id}/${t}`,()=>o.list("GET ~/clues",{query:{chapter:r,team:t}}),p?null:n.revision),f=ko(`${e.id}/earlier`,async()=>{let b=rr(e).map(g=>o.list("GET ~/clues",{query:{chapter:g}}));return(await Promise.all(b)).flat()},0),$=new We(n.id,e,t);return{fetched:d,past:f,now:In(d.data??[],{added:c,changed:m,removed:u}),earlier:f.data??[],add(b){let g={at:[r],body:{...b,team:t,round:i}};return Tt(d.amend,o.write("POST ~/chapters/{}/clues",g,$.clue()))},change:(b,g,T)=>Tt(d.amend,o.write("PATCH ~/chapters/{}/clues/{}",{at:[r,b],body:g},$.clue(T))),remove:b=>Tt(d.amend,o.write("DELETE ~/chapters/{}/clues/{}",{at:[r,b]}),!0)}}function rr({number:e,skipped:t}){return Array.from({length:e-1},(o,n)=>e-1-n).filter(o=>!t.includes(o))}function St({setup:e}){return[...e.basic,...e.own].sort((t,o)=>Number(t)-Number(o))}var lu=5;function Fi({sheet:e,question:t},o){let n=e.answers.some(r=>r.question===t&&ge(r.text)===ge(o));return{given:n,give:()=>n||e.add({team:e.boxes.team,question:t,text:o})}}function cu(e){let{chapter:t,clues:o,question:n}=e,[r,i]=k(!1),l=h().session.chapter?.display.cards.map(m=>({card:m}))??[],c=To([...l,...o.filter(m=>m.questions.includes(n))]);return a`<div class="card-grid" role="group" aria-label=${s("Cards as evidence")}>
    ${(r?St(t):c).map(m=>{let{given:u,give:p}=Fi(e,s("Card {card}",{card:m}));return a`<button key=${m} aria-label=${s("Answer with card {card}",{card:m})} aria-disabled=${u} onClick=${p}>${m}</button>`})}
    ${!r&&a`<button class="chip" onClick=${()=>i(!0)}>${c.length?s("Other cards"):s("Name a card")}</button>`}
  </div>`}function qi(e){let{clues:t,question:o}=e,n=h().game?.evidence_question===o,[r,i]=k(0),l=t.filter(d=>d.questions.includes(o)),c=[...l,...t.filter(d=>!l.includes(d))],m=c.slice(0,r||Math.min(l.length,lu)),u=m.length<l.length?l.length:c.length,p=u-m.length;return a`
    <ul class="clues offers" aria-label=${s("Clues for question {number}",{number:o})}>
      ${m.map(d=>{let{given:f,give:$}=Fi(e,n&&d.card?s("Card {card}: {clue}",{card:d.card,clue:d.text}):d.text);return a`<li key=${d.id}><button class="clue" aria-disabled=${f} onClick=${$}>
          <${x} name=${f?"check":"plus"} /><span class="unseen">${s("Answer with:")} </span>
          <${nr} clue=${d} without="question" />
        </button></li>`})}
    </ul>
    ${(p>0||r>0)&&a`<div class="split">
        ${p>0&&a`<button class="button quiet" onClick=${()=>i(u)}>
            ${m.length<l.length?s("More for this question ({number})",{number:p}):s("Other clues ({number})",{number:p})}</button>`}
        ${r>0&&a`<button class="button quiet" onClick=${()=>i(0)}>${s("Fewer")}</button>`}
      </div>`}
    ${n&&a`<${cu} ...${e} />`}`}var Hi={card:"",subject:"",questions:[]};function qn({text:e,card:t,subject:o,questions:n}){return{text:e,card:ut(t)||null,subject:o.trim()||null,questions:n}}function ar({before:e,fields:t}){let o=qn(e);return Object.entries(qn(t)).filter(([n,r])=>JSON.stringify(r)!==JSON.stringify(o[n]))}function Wi({chapter:e,team:t,card:o=""},n){let r=`${h().session.id}/clue/${e.number}/${t.id}`,[i,l]=I(r,""),[c,m]=I(`${r}/tags`,Hi),[u,p]=I(`${r}/change`,null),d={...Hi,card:o};H(()=>{i||m(d),u&&!ar(u).length&&p(null)},[]);function f(){n.add(qn({...c,text:i})),l(""),m(d)}function $(g){let T=qn(g.fields),y=n.fetched.data&&!n.now.some(({id:v})=>v===g.id);ar(g).length&&(y?n.add(T):n.change(g.id,Object.fromEntries(ar(g)),T)),p(null)}function b(){let g=ut((u?.fields??c).card);g&&!St(e).includes(g)?de(s("Card {card} is not in chapter {number}.",{card:g,number:e.number}),"problem"):u?$(u):f()}return{editing:u?.id,fields:u?.fields??{...c,text:i},picked:c,set(g){let{text:T,...y}=g;u?p({...u,fields:{...u.fields,...g}}):T===void 0?m({...c,...y}):l(T)},pick(g){u?.fields.text.trim()?$(u):p(null),m({...c,...g})},save:b,edit(g){if(u?.id===g.id)return;u?.fields.text.trim()&&$(u);let T={text:g.text,card:g.card??"",subject:g.subject??"",questions:g.questions};p({id:g.id,before:T,fields:T})},cancel:()=>p(null),async remove(){!u||!await J(s("This removes the clue for the whole team."),s("Remove it"))||(p(null),n.remove(u.id))}}}function mu({clues:e,writer:t,group:{title:o,question:n,pick:r,clues:i},by:l}){let c=r?Gn(e.earlier,r).length:0;return a`<section class="clue-group" aria-label=${o}>
    <h3 class=${n?"question":""}>
      ${n&&a`<span>${n}</span>`}
      ${r?a`<button onClick=${()=>t.pick(r)}><bdi>${o}</bdi>
            ${c>0&&a`<small>${B("{count} from earlier","{count} from earlier",c)}</small>`}<${x} name="next" /></button>`:o}
      ${!r&&a`<small>${i.length||s("Nothing yet")}</small>`}
    </h3>
    <${eo} clues=${i} without=${l} editing=${t.editing} onEdit=${t.edit} />
  </section>`}function uu({clues:{earlier:e},writer:t,by:o}){let n=[...o==="card"?To(e).map(r=>({text:r,name:s("Card {card}",{card:r}),pick:{card:r}})):[],...o==="subject"?wo(e).map(r=>({text:r,name:r,pick:{subject:r}})):[]];return n.length?a`<section class="clue-group" aria-label=${s("From earlier chapters")}>
    <h3>${s("From earlier chapters")}</h3>
    <div class="chips">
      ${n.map(({text:r,name:i,pick:l})=>a`<button class="chip" aria-label=${i} onClick=${()=>t.pick(l)}><bdi>${r}</bdi></button>`)}
    </div>
  </section>`:null}function Vi({by:e,search:t,...o}){let{game:n}=h(),{now:r,earlier:i,fetched:l}=o.clues,c=!!t.trim(),m=sr(r,t),u=c?sr(i,t):[],p=jn(m,e,n?.questions??[]).filter(d=>!c||d.clues.length);return a`
    ${c&&!m.length&&!u.length&&a`<p class="hint" role="status">${s("No clue has those words.")}</p>`}
    ${!c&&!r.length&&l.data&&(i.length?a`<p class="hint">${s("No clues in this chapter yet. Those of earlier chapters are below.")}</p>`:a`<p class="hint">${s("No clues yet. Write one line for each thing that you notice. Its card, subject and questions are optional.")}</p>`)}
    ${p.map(d=>a`<${mu} key=${d.title} ...${o} group=${d} by=${e} />`)}
    ${c?a`<${Dn} clues=${u} />`:a`<${uu} ...${o} by=${e} />`}
    ${!c&&!r.length&&a`<${Dn} clues=${i} />`}`}function Ui({clues:e,writer:t,chapter:o}){let n=ut(t.picked.card),r=t.picked.subject.trim();function i(l,c,m){let[u,p]=[e.now.filter(m).reverse(),e.earlier.filter(m)],d=c==="card"&&!St(o).includes(n),f=c==="card"?c:void 0;return a`<section class="stack tight" aria-label=${l}>
      <div class="split picked">
        <h3><bdi>${l}</bdi></h3>
        <button class="chip" onClick=${()=>t.pick({[c]:""})}><${x} name="close" />${c==="card"?s("No card"):s("No subject")}</button>
      </div>
      ${d&&a`<p class="hint bad">${s("Chapter {number} has no such card.",{number:o.number})}</p>`}
      ${!d&&!u.length&&!p.length&&e.past.data&&a`<p class="hint">${s("Nothing is written about it yet.")}</p>`}
      <${eo} clues=${u} without=${f} editing=${t.editing} onEdit=${t.edit} />
      <${Dn} clues=${p} without=${f} />
    </section>`}return a`
    ${n&&i(s("Card {card}",{card:n}),"card",l=>l.card===n)}
    ${r&&i(r,"subject",l=>ge(`${l.subject??""}
${l.text}`).includes(ge(r)))}
    ${!e.fetched.problem&&a`<${W} from=${e.past} />`}`}function pu(e){e.target instanceof Element&&e.target.closest("button")&&e.preventDefault()}function ir({pressed:e,label:t,onTap:o,children:n}){return a`<button type="button" class="chip" aria-pressed=${e} aria-label=${t} onClick=${o}>${n}</button>`}function Ki({writer:e,subjects:t,lastCard:o,focused:n,inUse:r,onUse:i,onClose:l}){let c=h().game?.question_topics??[],m=V(null),{fields:u,editing:p,set:d}=e,{text:f,card:$,subject:b,questions:g}=u,T=()=>m.current?.querySelector("textarea")?.focus(),y=t.some(w=>ge(w)===ge(b)),v=t.filter(w=>y||ge(w).includes(ge(b))),_=r||p||f||b||g.length>0;function S(){if(!f.trim())return T();e.save(),p||T()}function N(w){let L=g.filter(O=>O!==w);d({questions:L.length<g.length?L:[...L,w].sort()})}return a`<div ref=${m} class="clue-writer ${_?"begun":""}" role="group"
    aria-label=${p?s("Change the clue"):s("New clue")} onMouseDown=${pu} onFocusIn=${i}>
    <div class="clue-tags">
      <div class="topics" role="group" aria-label=${s("It bears on")}>
        ${c.map((w,L)=>a`<${ir} pressed=${g.includes(L+1)} onTap=${()=>N(L+1)}>${w}<//>`)}
      </div>
      <div class="subjects">
        ${o&&!p&&a`<${ir} pressed=${ut($)===o} label=${s("Card {card} again",{card:o})}
            onTap=${()=>d({card:ut($)===o?"":o})}>${s("Card {card}",{card:o})}<//>`}
        <${M} key="subject" quiet label=${s("Subject")} placeholder=${s("Subject")} value=${b} spellcheck=${!1}
          enterkeyhint="done" onKeyDown=${gt(S)} onValue=${w=>d({subject:w})} />
        ${v.map(w=>{let L=ge(w)===ge(b);return a`<${ir} key="subject ${w}" pressed=${L} onTap=${()=>d({subject:L?"":w})}>
            <bdi>${w}</bdi><//>`})}
      </div>
    </div>
    <div class="inline">
      <${M} quiet label=${s("Card number")} placeholder=${s("Card")} class="card-field" inputmode="numeric" value=${$}
        onFocus=${w=>w.currentTarget.select()}
        onKeyDown=${gt(S)} onValue=${w=>d({card:w})} />
      <${Te} quiet label=${s("Clue")} placeholder=${s("What did you see?")} autofocus=${n} value=${f} onDone=${S}
        onValue=${w=>d({text:w})} />
      ${f.trim()||p?a`<button key="save" class="button primary" disabled=${!f.trim()} onClick=${S}>${p?s("Save"):s("Add")}</button>`:a`<button key="close" class="button" onClick=${l}>${s("Put away")}</button>`}
    </div>
    ${p&&a`<div class="split">
        <button class="button quiet" onClick=${e.remove}>${s("Remove the clue")}</button>
        <button class="button quiet" onClick=${e.cancel}>${s("Cancel")}</button>
      </div>`}
  </div>`}function lr({chapter:e,number:t=e.number}){let{live:o}=h(),n=({id:i})=>o.read("GET ~/chapters/{}/notes/{}",{at:[t,i]}),r=P(`notes/${t}`,()=>Promise.all(e.teams.map(n)));return a`<${W} from=${r} />
    ${e.teams.map((i,l)=>{let c=r.data?.[l].text,m=Be({chapter:e,team:i},"notes");return c&&a`<section class="clue-group">
          <h3>${m}${t!==e.number&&a`<small>${s("Chapter {number}",{number:t})}</small>`}</h3>
          <p class="written" dir="auto">${c}</p>
        </section>`})}`}function Hn({chapter:e}){let{live:t,session:o}=h(),n=()=>t.list("GET ~/clues",{query:{chapter:e.number}}),r=P(e.id,n,o.revision);return a`<${W} from=${r} />
    ${e.teams.map(i=>{let l=r.data?.filter(c=>c.team===i.id)??[];return l.length>0&&a`<section class="clue-group">
          <h3>${Be({chapter:e,team:i},"clues")}<small>${s("Chapter {number}",{number:e.number})}</small></h3>
          <${eo} clues=${jn(l,"card",[]).flatMap(c=>c.clues)} />
        </section>`})}
    <${lr} chapter=${e} />`}var du=100,fu=1e4,$u=e=>e.replace(/([^\n])$/,`$1
`).slice(0,fu);function zi({chapter:e,team:t}){let{live:o,session:n}=h(),r=[e.number,t.id],i=X("PUT ~/chapters/{}/notes/{}",r),l=i.length>0,c=new We(n.id,e,t.id).notes(),m=D(nt).some(({box:O,refusal:ne})=>ne&&O===c.box),u=()=>o.read("GET ~/chapters/{}/notes/{}",{at:r}),{data:p,problem:d,amend:f}=P("notes",u,l?null:n.revision),[$,b]=k(null),[g,T]=k(!1),y=p||d?.passing?$u(p?.text??""):null,v=$??i.at(-1)?.body.text??y,_=V("");_.current=v??"";let S=`${i.at(0)?.body.base??""}
${v}`.split(`
`),N=p?.text.split(`
`).filter(O=>!S.includes(O)).join(`
`);async function w(O){let ne={base:_.current,text:O};_.current=O,b(O);let{value:q}=await o.write("PUT ~/chapters/{}/notes/{}",{at:r,body:ne},c);q&&f(()=>q)}let L=a`
    ${!p&&d&&a`<${U} icon="offline" tone="warning">${s("The saved notes can’t be loaded just now. What you write here will be added to them.")}<//>`}
    <${Te} quiet label=${s("Notes")} class="notepad" rows="4" placeholder=${s("Anything that is longer than a clue")} value=${v}
      onFocus=${()=>b(v)} onBlur=${()=>b(null)} onValue=${w} />
    <p class="hint">${l?s("Saving…"):m?s("Not saved"):v&&s("Saved")}</p>
    ${N&&a`<section aria-label=${s("Also in the notes")}>
        <h3>${s("Also in the notes")}</h3>
        <p class="written" dir="auto">${N}</p>
      </section>`}`;return a`<details class="board-notes"
    onToggle=${O=>T(O.currentTarget.open)}>
    <summary><b>${s("Notes")}</b> ${!g&&a`<small dir="auto">${v?.trim().slice(0,du)}</small>`}</summary>
    ${g&&a`<div class="stack tight">
        ${v!==null?L:a`<${F} problem=${d} />`}
        ${rr(e).map(O=>a`<${lr} chapter=${e} number=${O} />`)}
      </div>`}
  </details>`}var hu=[{value:"question",label:s("Question")},{value:"subject",label:s("Subject")},{value:"card",label:s("Card")},{value:"round",label:s("Round")}];function bu({by:e,onGroup:t,search:o,onSearch:n}){let r=V(null),i=o===null;return H(()=>r.current?.querySelector("[inputmode=search]")?.focus(),[i]),a`<div class="clue-sorting" ref=${r}>
    ${i?a`<${K} quiet label=${s("Group the clues by")} options=${hu} value=${e} onValue=${t} />`:a`<${M} quiet label=${s("Search the clues")} inputmode="search" placeholder=${s("A word or a card’s number")}
          spellcheck=${!1} value=${o} onValue=${n} />`}
    <${z} icon=${i?"search":"close"} label=${i?s("Search"):s("End the search")}
      onClick=${()=>n(i?"":null)} />
  </div>`}function cr(e){let{chapter:t,team:o,onClose:n,writing:r,card:i,extra:l}=e,{live:c,session:m}=h(),u=Fn(t,o.id),p=Wi(e,u),[d,f]=k(r?"round":"question"),[$,b]=k(null),[g,T]=k(!!r),y=V(null),v=!!(p.picked.card.trim()||p.picked.subject.trim());H(()=>y.current?.parentElement?.scrollTo(0,0),[v,d,$]);let _=()=>setTimeout(()=>T(!1)),S={clues:u,writer:p},N=u.now.at(-1),w=a`<${oe} live=${c} />
    <${Ki} writer=${p} focused=${r} inUse=${g} onUse=${()=>T(!0)} onClose=${n}
      subjects=${wo([...u.earlier,...u.now])}
      lastCard=${N?.round===m.chapter?.round&&!i?N?.card:null} />`;return a`<${E} full title=${Be(e,"clues")} onClose=${n} footer=${w}>
    <div ref=${y} class="stack clue-board ${g?"writing":""}" onClick=${_}>
      <${tt} />
      ${!v&&a`<${bu} by=${d} onGroup=${f} search=${$} onSearch=${b} />`}
      <${W} from=${u.fetched} />
      ${v?a`<${Ui} ...${S} chapter=${t} />${p.picked.card===i&&l}`:a`
            ${$===null&&a`<${zi} chapter=${t} team=${o} />`}
            <${Vi} ...${S} by=${d} search=${$??""} />`}
    </div>
  <//>`}function mr(e){return a`<${_n} ...${e} title=${Be(e,"clues")}><${cr} ...${e} /><//>`}function to({chapter:e}){let t=h(),o=e.teams.filter(n=>t.holds(n.players));return o.map(n=>{let r=i=>t.open(mr,{chapter:e,team:n,writing:i});return a`<div key=${n.id} class="chips even">
      <button class="chip" onClick=${()=>r(!1)}><${x} name="cards" />${Be({chapter:e,team:n},"clues")}</button>
      ${e.phase==="investigating"&&a`<button class="chip" aria-label=${o.length>1?s("{team}: write a clue",{team:n.name}):void 0}
          onClick=${()=>r(!0)}><${x} name="pen" />${s("Write a clue")}</button>`}
    </div>`})}function Wn(e,t,o){return e.actions(t).find(n=>n.seats?.some(r=>o.players.includes(r)))}function gu({chapter:e,team:t}){let o=h(),{live:n,session:r}=o,i=Bn(e,t.id),l=Oe(()=>new Rn(n,e,t.id),[e.id,t.id]),c=Wn(o,"lock",t),m=!!c&&!r.chapter?.frozen,p=P(m?"drafts":null,()=>n.list("GET ~/chapters/{}/drafts",{at:[e.number],query:{team:t.id}}),r.revision).data??[];return{...i,boxes:l,lock:c,writable:m,othersDrafts:p.filter(d=>d.id!==l.draftId(d.question)),handIn(d){let f=l.box(d).value,$={team:t.id,question:d,text:f,draft:l.draftId(d)};f.trim()&&(i.add($),l.box(d).set(""))}}}function yu({writable:e,answers:t,fetched:o,othersDrafts:n,boxes:r},i){return e?n.length?s("A team-mate has an answer that is not finished. It will count as it stands."):t.length||i.some(l=>r.box(l).value.trim())?"":o.data?s("This sheet has no answers, so it will score 0."):s("This sheet has not loaded, and may be empty."):""}function vu(e){let{chapter:t,team:o,onClose:n}=e,r=h(),{game:i,live:l}=r,c=gu(e),{lock:m,writable:u}=c,p=Fn(t,o.id),[d,f]=k(!1),$=i?.questions??[],b=$.map((y,v)=>v+1);async function g(y){let v=[yu(c,b),y.confirm].filter(Boolean).join(" ");if(v&&!await J(v,y.confirm_label??s("Lock the answers")))return;u&&b.forEach(c.handIn);let _=c.othersDrafts.map(({id:S})=>S);(await r.perform({...y,confirm:null},u?{drafts:_}:void 0))?.value&&n()}let T=a`<${oe} live=${l} />
    <div class="buttons">
      <button class="button" onClick=${n}>${s("Put away")}</button>
      ${m&&a`<${be} action=${m} look="primary wide" onTap=${()=>g(m)}><${x} name="lock" />${s("Lock answers")}<//>`}
    </div>`;return a`<${E} full title=${Be(e,"answers")} onClose=${n} footer=${T}>
    <${tt} />
    ${!u&&a`<${U} icon="lock">${s("These answers are locked.")}<//>`}
    <button class="chip" onClick=${()=>f(!0)}><${x} name="cards" />${s("Look at the clues and notes")}</button>
    <${W} from=${c.fetched.data&&p.fetched.problem?p.fetched:c.fetched} />
    ${$.map((y,v)=>a`<${Gi} key=${v} sheet=${c} number=${v+1} question=${y}>
        ${u&&a`<${qi} sheet=${c} chapter=${t} question=${v+1} clues=${p.now} />`}
      <//>`)}
    ${i&&a`<p class="hint">${ro(i,"H1")}</p>`}
  <//>
  ${d&&a`<${cr} chapter=${t} team=${o} onClose=${()=>f(!1)} />`}`}function Ji(e){return a`<${_n} ...${e} title=${Be(e,"answers")}><${vu} ...${e} /><//>`}function Vn({chapter:{number:e,round:t,rounds:o,lead:n,cards_left:r},children:i}){return a`<section class="panel file stack tight" aria-label=${s("Chapter {number}",{number:e})}>
    <div class="split">
      <h2>${s("Chapter {number}",{number:e})}</h2>
      <p class="hint">${n?B("{count} card left","{count} cards left",r):s("Investigation over")}</p>
    </div>
    ${n&&a`<progress max=${o} value=${t-1} aria-label=${s("Rounds played")}></progress>${i}`}
  </section>`}function Yi({session:e,chapter:{round:t,rounds:o,lead:n,deal:r}}){return a`<dl class="stats">
    <div><dt>${s("Round")}</dt><dd>${s("{round} of {rounds}",{round:t,rounds:o})}</dd></div>
    <div class="wide"><dt>${j("the player who leads a round","Lead")}</dt><dd>${R(e,n)}</dd></div>
    <div><dt>${j("how many cards are dealt","Deal")}</dt><dd>${r}</dd></div>
  </dl>`}function Un({display:{count:e,limit:t,slots:o},onSlot:n}){let r=t-e;function i(l,c){let m=o[c];if(c>=e)return a`<span key="free ${c}" class="slot"></span>`;let u=`slot taken ${m?"":"unnamed"}`;if(!n)return a`<span key=${c} class=${u}>${m}</span>`;let p=m?s("Slot {slot}: card {card}",{slot:c+1,card:m}):s("Slot {slot}: enter the card’s number",{slot:c+1});return a`<button key=${c} class=${u} aria-label=${p} onClick=${()=>n(c+1)}>${m??"?"}</button>`}return a`<section class="display" aria-label=${j("the cards that lie face up","Display")}>
    <div class="split">
      <h2>${j("the cards that lie face up","Display")}</h2>
      <p class="hint">${r?B("{count} slot left","{count} slots left",r):s("Full")}</p>
    </div>
    <div class="slots" role=${n?"group":"img"} aria-label=${s("{used} of {limit} slots used",{used:e,limit:t})}>
      ${Array.from({length:t},i)}
    </div>
  </section>`}function Qi(e,t,o,n){let r=a`<button class="button quiet" onClick=${()=>e.open(Zi,{slot:o})}>
    ${s("Slot {slot} holds another card",{slot:o})}</button>`;e.open(mr,{...t,card:n,extra:r})}function ku(e,t,o,n){let r=t.teams.filter(i=>e.holds(i.players));n&&r.length===1?Qi(e,{chapter:t,team:r[0]},o,n):e.open(Zi,{slot:o})}function Xi(){let{chapter:e}=h().session,t=X("PUT ~/displays/{}/slots/{}",[e?.number??0]),o=[...e?.display.slots??[]];for(let{at:n,body:r}of t)Number(n[1])<=o.length&&(o[Number(n[1])-1]=r.card);return o}function Kn({chapter:e}){let t=h(),o=Xi(),n=r=>ku(t,e,r,o[r-1]);return a`<${Un} display=${{...e.display,slots:o}} onSlot=${t.plays?n:void 0} />`}function Zi({slot:e,onClose:t}){let o=h(),{chapter:n}=o.session,r=Xi(),i=n&&e<=r.length;if(H(()=>{i||t()},[i]),!i)return null;let l=r[e-1],c=m=>{let u={label:s("Card number for slot {slot}",{slot:e}),entered:{card:s("Card number")}};m!==l&&o.live.write("PUT ~/displays/{}/slots/{}",{at:[n.number,e],body:{card:m}},u),t()};return a`<${E} title=${l?s("Card {card}, in slot {slot}",{card:l,slot:e}):s("Which card is in slot {slot}?",{slot:e})} onClose=${t}>
    <div class="chips even">
      ${l&&n.teams.filter(m=>o.holds(m.players)).map(m=>a`<button class="chip" onClick=${()=>Qi(o,{chapter:n,team:m},e,l)}>
              <${x} name="cards" />${Be({chapter:n,team:m},"clues")}</button>`)}
    </div>
    <div class="card-grid" role="group" aria-label=${s("The card’s number")}>
      ${St(n).map(m=>a`<button aria-label=${s("Card {card}",{card:m})} aria-pressed=${m===l}
          disabled=${m!==l&&r.includes(m)} onClick=${()=>c(m)}>${m}</button>`)}
    </div>
    ${l&&a`<button class="button quiet" onClick=${()=>c(null)}>${s("Forget the number")}</button>`}
  <//>`}function el({chapter:e}){let{session:t,game:o}=h();function n({id:r}){return e.on_paper.includes(r)?s("Locked, on paper"):e.locked.includes(r)?s("Locked"):s("Answering")}return a`
    ${e.frozen&&a`<${U} icon="lock">${s("The answers have been opened, so by house rule they can’t change. Lock again to mark them.")}<//>`}
    <section class="panel file stack tight">
      <h2>${s("Chapter {number}: the questions",{number:e.number})}</h2>
      <ol class="steps">${o?.questions.map(r=>a`<li>${r}</li>`)}</ol>
    </section>
    <${to} chapter=${e} />
    <ul class="list">
      ${e.teams.map(r=>a`<li class="row wrap">
          <${x} name=${e.locked.includes(r.id)?"lock":"pen"} />
          <span class="row-text">
            <b>${r.name}</b><small>${re(r.players.map(i=>R(t,i)))}</small>
          </span>
          <span class="tag">${n(r)}</span>
        </li>`)}
    </ul>
    ${e.display.count>0&&a`<${Kn} chapter=${e} />`}`}function tl({chapter:e}){let t=h(),o=e.frozen?s("See answers"):s("Type answers");return a`<div class="buttons">
    ${e.teams.map(n=>{let[r,i]=[Wn(t,"lock_on_paper",n),Wn(t,"unlock",n)];return!r&&!i?null:a`<div key=${n.id} class="stack tight team-moves">
        ${e.teams.length>1&&a`<p class="team-name">${n.name}</p>`}
        ${r&&a`<${te} look="primary" label=${e.frozen?s("{team}: see answers",{team:n.name}):s("{team}: type answers",{team:n.name})}
            onTap=${()=>t.open(Ji,{chapter:e,team:n})}>${o}<//>
          <${be} action=${r} extra=${e.frozen?void 0:{drafts:[]}}>${s("Answered on paper")}<//>`}
        ${i&&a`<${be} action=${i}>${s("Unlock")}<//>`}
      </div>`})}
  </div>`}function ol(){let{live:e,session:t,game:o,isHost:n}=h(),[r,i]=k(!1),l=t.players.filter(u=>u.active),c=bo(o,t.mode);if(!c.length||!l.length)return null;function m({id:u,name:p},d){let f=l.filter(g=>g.team===u),$=c[1-d],b=({id:g,name:T})=>a`<button key=${g} class="chip" aria-label=${s("Move {name} to {team}",{name:T,team:$.name})}
      onClick=${()=>e.write("PATCH ~/players/{}",{at:[g],body:{team:$.id}})}>${Z(T)}</button>`;return a`<div>
      <dt class="team-name">${p}</dt>
      <dd class=${r?"chips":""}>${r?f.map(b):re(f.map(({name:g})=>g))}</dd>
    </div>`}return a`<section class="panel next-teams" aria-label=${s("Teams")}>
    <dl>${c.map(m)}</dl>
    ${n&&a`<${z} icon=${r?"check":"pen"} label=${r?s("Keep these teams"):s("Change the teams")}
        onClick=${()=>i(!r)} />`}
    ${r&&a`<p class="hint">${s("Tap a name to move that player to the other team.")}</p>`}
  </section>`}function nl({chapter:e}){let{game:t}=h(),{answers:o,fetched:n,add:r,change:i,remove:l}=Bn(e);if(!n.data||!t)return a`<${W} from=${n} />`;let c={onAdd:(m,u,p)=>r({team:m,question:u,verdict:p}),onVerdict(m,u){let p=o.find(d=>d.id===m);p&&p.verdict!==u&&i(p,{verdict:u})},onRemove:l};return a`<${Nn} questions=${t.questions} teams=${e.teams} answers=${o}
    tallying=${e.on_paper} ...${c} />`}function sl({chapter:e}){return h().seated?a`<${nl} chapter=${e} /><${to} chapter=${e} />`:a`<${he} icon="envelope" title=${s("The answers are being marked")}><p>${s("Only players see them.")}</p><//>`}function rl({chapter:e,stale:t}){let o=h().game?.verdict_points,{answers:n,writing:r}=An(e),i=e.scores.standings;if(!r||!o)return a`<${Zt} standings=${i} stale=${t} />`;let{standings:l}=ho(o,e.teams,n),c=l.filter(({id:m,points:u})=>i.some(p=>p.id===m&&p.points!==u));return a`<${Zt} standings=${l} pending=${c.map(({id:m})=>m)} />`}function al({chapter:e}){let[t]=h().actions("finish_marking"),{answers:o,writing:n}=An(e),r=e.teams.every(({id:l})=>o.some(({team:c,verdict:m})=>c===l&&m)),i=t&&n&&r?{...t,confirm:null}:t;return a`
    <${rl} chapter=${e} />
    ${i&&a`<${qe} actions=${[i]} /><${be} action=${i} look="primary" />`}`}function wu({chapter:e,onClose:t}){let{live:o,session:n,seats:r}=h(),i=()=>o.read("GET ~/chapters/{}",{at:[e.number]}),{data:l,fresh:c}=P(e.id,i,n.revision),m=a`<${oe} live=${o} />
    <${rl} chapter=${l??e} stale=${!c} />`;return a`<${E} full title=${s("Answers of chapter {number}",{number:e.number})} onClose=${t} footer=${m}>
    <p class="hint">${s("A change here corrects the score, and the table is told.")}</p>
    <${nl} chapter=${e} />
    ${r.length>0&&a`<${Hn} chapter=${e} />`}
  <//>`}function zn({chapter:e}){let{seated:t,open:o}=h();return!t||e.phase!=="scored"?null:a`<button class="button no-print" onClick=${()=>o(wu,{chapter:e})}>
    <${x} name="eye" />${s("Show the answers (spoilers)")}</button>`}function Tu({scores:e,teams:t}){let{session:o}=h(),[n,r]=t.filter(({id:l})=>e.winners.includes(l)),i=n&&!r&&re(n.players.map(l=>R(o,l)));return a`<${Wo} scores=${e}>${i}<//>`}function il({chapter:e}){let{scores:t}=h().session,{final:o,counted:n=0}=t,r=o&&n>1,i=n>1&&a`<${Re} scores=${t} title=${s("Case total")} leaders=${!r} />`,l=a`<p class="stamp">${o?s("Case closed"):s("Scored")}</p>
    <${Tu} scores=${r?t:e.scores} teams=${e.teams} />`;return a`
    ${r&&a`<section class="panel file stack">${l}${i}</section>`}
    <section class="panel file stack">
      ${!r&&l}
      <${Re} scores=${e.scores} title=${s("Chapter {number}",{number:e.number})} leaders=${r} />
      <${Pn} label=${s("Take these out")} cards=${e.setup.own} />
      <${zn} chapter=${e} />
    </section>
    ${!r&&i}`}function ur(){let{code:e}=h().session.prompt;return e==="chapter_scored"?s("Take out this chapter’s cards before the next one."):e==="case_closed"?s("That was the last chapter."):void 0}function ll(){let{prompt:e}=h().session;return ur()&&a`<p class="unseen">${e.text}</p>`}function Jn(){let e=h(),{id:t,chapter:o,players:n}=e.session,[r,i]=I(`${t}/after/${o?.id}`,{number:0,lead:""}),l=e.actions("score_chapter").map(m=>He(m,"number")),c=n.filter(m=>m.active);return{numbers:l,active:c,number:l.find(m=>m===r.number)??l.at(0),lead:(c.find(m=>m.id===r.lead)??c.at(0))?.id,change:m=>i({...r,...m})}}function cl(){let{game:e}=h(),{numbers:t,number:o,active:n,lead:r,change:i}=Jn();if(!o)return null;let l=n.length>1&&a`<${K} label=${s("First lead")} value=${r} hint=${e&&ro(e,"U7")}
      options=${n.map(({id:c,name:m})=>({value:c,label:m}))}
      onValue=${c=>i({lead:c})} />`;return a`
    <${ol} />
    ${n.length>0&&a`<section class="panel file stack">
      <h2 class="headline">${s("Chapter {number}",{number:o})}</h2>
      <${Ys} number=${o} />
    </section>`}
    ${l}
    ${t.length>1&&a`<${K} label=${s("Chapter to play")} value=${o} options=${t.map(c=>({value:c,label:c}))}
      onValue=${c=>i({number:c})} />`}
    ${e&&o!==t[0]&&a`<${U}>${ro(e,"H7")}<//>`}`}function ml(){let e=h(),{number:t,lead:o}=Jn(),n=l=>e.actions(l).find(c=>c.enabled&&He(c,"number")===t),[r,i]=[n("start_chapter"),n("score_chapter")];return a`<div class="buttons">
    ${i&&a`<${be} action=${i} look=${r?"":"primary"}>${r?s("Just score"):i.label}<//>`}
    ${r&&a`<${be} action=${r} extra=${{lead:o}} look="primary wide" />`}
  </div>`}function Su({onClose:e}){let{live:t}=h(),{number:o}=Jn();H(()=>{o||e()},[o]);let n=a`<${oe} live=${t} /><${ml} />`;return a`<${E} full title=${s("The next chapter")} onClose=${e} footer=${n}><${cl} /><//>`}function ul({chapter:e}){return e?a`<${il} chapter=${e} />`:a`<${tn} /><${cl} />`}function pl({chapter:e}){let{session:t,open:o}=h(),{number:n}=Jn();return e?t.scores.final?a`<a class="button primary" href="#/play/${t.id}/history"><${x} name="chart" />${s("Open the case file")}</a>`:n&&a`<${te} look="primary" onTap=${()=>o(Su)}>${s("Set up chapter {number}",{number:n})}<//>`:a`<${ml} />`}function xu({chapter:e,round:t,onDone:o}){let{live:n}=h(),[r,i]=k(t.displayed),[l,c]=k(t.cards.join(" ")),m=Array.from({length:t.dealt+1},(p,d)=>({value:d,label:d}));async function u(){let p={displayed:r,cards:l.split(/[\s,.;]+/).filter(Boolean)},{problem:d}=await n.write("PATCH ~/chapters/{}/rounds/{}",{at:[e,t.number],body:p});d||o()}return a`<form class="stack editor" onSubmit=${ee(u)}>
    <${K} label=${s("Cards displayed")} options=${m} value=${r} onValue=${i} />
    <${M} label=${s("Their numbers (optional)")} inputmode="decimal" value=${l} onValue=${c} />
    <button class="button primary">${s("Save the correction")}</button>
  </form>`}function Yn({number:e,onClose:t}){let{live:o,session:n,plays:r}=h(),[i,l]=k(0),c=()=>o.list("GET ~/chapters/{}/rounds",{at:[e]}),{data:m,problem:u}=P(`rounds/${e}`,c,n.revision);return a`<${E} title=${s("Rounds of chapter {number}",{number:e})} onClose=${t}>
    ${!m&&a`<${F} problem=${u} />`}
    ${m?.length===0&&a`<${he} icon="cards" title=${s("No round has been played")} />`}
    <ul class="list">
      ${m?.map(p=>a`<li key=${p.number}>
          <div class="row">
            <span class="row-text">
              <b>${s("Round {number}: {displayed} of {dealt} displayed",{number:p.number,displayed:p.displayed,dealt:p.dealt})}</b>
              <small>${s("{name} led",{name:R(n,p.lead)})}${p.cards.length>0&&` · ${B("Card {cards}","Cards {cards}",p.cards.length,{cards:Ne(p.cards.map(String))})}`}</small>
            </span>
            ${r&&a`<${z} icon=${i===p.number?"minus":"pen"} label=${s("Correct round {number}",{number:p.number})}
              onClick=${()=>l(i===p.number?0:p.number)} />`}
          </div>
          ${i===p.number&&a`<${xu} chapter=${e} round=${p} onDone=${()=>l(0)} />`}
        </li>`)}
    </ul>
  <//>`}function Cu({chapter:e}){let{session:t,open:o}=h(),{number:n,teams:r,rounds:i,display:l}=e;return a`
    <${Re} scores=${e.scores} title=${s("Chapter {number}",{number:n})} />
    <div class="hint">
      ${r.map(({name:c,players:m})=>m.length>0&&a`<p>${s("{team}: {players}",{team:c,players:re(m.map(u=>R(t,u)))})}</p>`)}
      <p>${e.score_only?s("Played on paper"):[B("{count} round","{count} rounds",i),B("{count} card on display","{count} cards on display",l.count)].join(" · ")}</p>
    </div>
    <${zn} chapter=${e} />
    ${!e.score_only&&a`<button class="button quiet no-print" onClick=${()=>o(Yn,{number:n})}>${s("See the rounds")}</button>`}`}function dl(){let{live:e,session:t,seats:o}=h(),n=$o(),{data:r,problem:i}=P("chapters",()=>e.list("GET ~/chapters",{}),t.revision),[l,c]=k(!1);if(!r)return a`<${F} problem=${i} />`;let m=r.filter(({phase:p,score_only:d})=>p==="scored"&&!d),u=n.map(({value:p,label:d})=>{let f=r.find(({number:b})=>b===p),$=t.chapter?.skipped.includes(Number(p));return a`<section class="panel file stack">
      ${f?a`<${Cu} chapter=${f} />`:a`<h2>${d}</h2><p class="hint">${$?s("Played elsewhere"):s("Not played yet")}</p>`}
    </section>
    ${l&&f&&m.includes(f)&&a`<${Hn} chapter=${f} />`}`});return a`${u}
    ${o.length>0&&m.length>0&&a`<button class="button no-print" onClick=${()=>c(!l)}>
        ${l?s("Leave the clues out"):s("Include the clues and notes (spoilers)")}</button>`}`}function $l({onClose:e}){let t=h(),o=t.actions("set_lead");function n(r){t.perform(r),e()}return a`<${E} title=${s("Change the lead")} onClose=${e}>
    <div class="name-grid">${o.map(r=>a`<${be} action=${r} onTap=${()=>n(r)} />`)}</div>
    <${qe} actions=${o} />
  <//>`}function hl({chapter:e}){let t=h();return a`<div class="stack">
    <${Vn} chapter=${e}>
      <ol class="five-questions" aria-label=${s("The questions")}>${t.game?.questions.map(o=>a`<li>${o}</li>`)}</ol>
    <//>
    <${Kn} chapter=${e} />
    <div class="stack tight"><${to} chapter=${e} /></div>
  </div>`}var fl=j("no cards go on display","None"),Eu=4;function bl(){let e=h().actions("end_round");return e.length?a`
    <p class="hint">${s("How many go on display this round?")}</p>
    <${qe} actions=${e} />
    <div class="keypad ${e.length>6?"long":""}">
      ${e.map(t=>{let o=He(t,"displayed"),n=o===0&&fl.length<=Eu;return a`<${be} key=${o} action=${t} look="primary ${n?"word":""}">${n?fl:o}<//>`})}
    </div>`:null}var Pu={investigating:{Board:hl,Moves:bl},answering:{Board:el,Moves:tl},marking:{Board:sl,Moves:al},scored:{Board:ul,Moves:pl}},gl=e=>function(){let{chapter:o}=h().session;return a`<${Pu[o?.phase??"scored"][e]} chapter=${o} />`};function _u({onClose:e}){let t=h(),{chapter:o}=t.session,n=o&&!o.score_only;return a`
    ${t.actions("set_lead").length>0&&a`<${Y} icon="people" title=${s("Change the lead")} onClick=${()=>t.open($l)} />`}
    <${Y} icon="cards" title=${s("Sort the cards")} onClick=${()=>t.open(Si,{first:o?.number})} />
    ${n&&a`<${Y} icon="pen" title=${s("Rounds so far")} detail=${s("See or correct what was displayed")}
      onClick=${()=>t.open(Yn,{number:o.number})} />`}
    ${t.actions("skip_to_answers").map(r=>a`<${Wt} action=${r} icon="envelope" onClose=${e} />`)}`}var yl={Board:gl("Board"),Moves:gl("Moves"),Latest:ll,usePrompt:ur,MenuRows:_u,Record:dl,step:s("Chapter"),totalsTitle:()=>s("Case total")};function Ou({session:e}){let{chapter:t}=e;return!t||t.score_only?null:a`<${Vn} chapter=${t}><${Yi} session=${e} chapter=${t} /><//>
    <${Un} display=${t.display} />`}function Nu({session:e,chapter:{teams:t,lead:o}}){return t.filter(({players:n})=>n.length>0).map(({id:n,name:r,players:i})=>a`<section key=${n} class="watch-players">
        <h2>${t.length>1?r:s("Players")}</h2>
        <ol>
          ${i.map(l=>a`<li aria-current=${l===o}><b>${R(e,l)}</b></li>`)}
        </ol>
      </section>`)}function Lu({session:e}){let{chapter:t,scores:o}=e,n=t&&["marking","scored"].includes(t.phase)&&t.scores;return t&&!n?a`<${Nu} session=${e} chapter=${t} />
      ${o.counted>0&&a`<${Re} scores=${o} title=${s("Totals")} />`}`:a`
    ${n&&a`<${Re} scores=${n} title=${s("Chapter {number}",{number:t.number})} />`}
    ${!(n&&o.counted<2)&&a`<${Re} scores=${o} title=${s("Totals")} />`}`}var vl={begun:({chapter:e})=>!!e,Board:Ou,Side:Lu};Io("unsolved",{view:yl,watch:vl,screens:{score:Ai,cards:Ti},upgrade:Di,stockUp:ki});var Mu=3e3,pr=20;function Rt(e,t,o=Mu){let[n,r]=k(0),i=P(e,t,n),l=()=>r(m=>m+1),c=i.fresh&&!i.problem;return A(()=>{if(!c)return;let m=()=>document.hidden||l(),u=setTimeout(m,o);return document.addEventListener("visibilitychange",m),()=>{clearTimeout(u),document.removeEventListener("visibilitychange",m)}},[c,n]),{...i,refresh:l}}function So(e,t,{atFirst:o=pr,pause:n}={}){let r=JSON.stringify([e.id,e.token,t]),i=Oe(()=>({wanted:o,pages:new Map}),[r]);function l(u){let p={...t,limit:pr,cursor:u||void 0},d=e.id?fe("GET /groups/{}/sessions",{at:[e.id],query:p}):fe("GET /sessions",{query:p}),f=i.pages.get(u),$=f&&{"If-None-Match":f.etag};return rt(d,{token:e.token,headers:$},async b=>{if(f&&b.status===304)return f.page;let g=await b.json();return i.pages.set(u,{etag:b.headers.get("ETag")??"",page:g}),g})}let c=Rt(r,async()=>{let{items:u,next:p}=await l("");for(;p&&u.length<i.wanted;){let d=await l(p);[u,p]=[[...u,...d.items],d.next]}return{items:u,next:p}},n);function m(){i.wanted=(c.data?.items.length??0)+pr,c.refresh()}return{...c,more:m}}var Ru=300;function dr(e){return new Date(e).toLocaleString(Ze(),{dateStyle:"medium",timeStyle:"short"})}function fr({game:e,number:t,in_play:o}){return e&&t?Ce(e).stage(t,o):""}function xo({summary:e,mode:t,leaders:o=!0}){let{title:n,game:r,players:i,scores:l,created_at:c}=e,m=[n&&r&&Ce(r).name,t],u=[fr(e),o&&l?.counted&&st(l)];return[m,[c&&dr(c)],[Ne(i)],u].map(p=>a`<small>${p.filter(Boolean).join(" · ")}</small>`)}function Qn({of:e,empty:t,look:o,children:n}){let[r,i]=k(""),[l,c]=k("");A(()=>{let $=setTimeout(()=>c(r.trim()),Ru);return()=>clearTimeout($)},[r]);let m=So(e,{q:l||void 0}),u=yt("games",()=>Ye("GET /games",{})).data,p=m.data?.items,d=({game:$,mode:b})=>u?.find(({id:g})=>g===$)?.modes.find(({id:g})=>g===b)?.name,f=({origin:$},b)=>!!($&&p?.slice(b+1).some(g=>g.origin===$));return p?.length===0&&!r&&!l?a`<${he} icon="cards" title=${t} />`:a`
    <${M} quiet type="search" label=${s("Search by title or player")} placeholder=${s("Search by title or player")}
      value=${r} onValue=${i} />
    <${W} from=${m} />
    <p class="hint" role="status">${p?.length===0&&s("No game has those words in its title or players.")}</p>
    <ul class=${o}>
      ${p?.map(($,b)=>n($,{mode:d($),copy:f($,b),refresh:m.refresh}))}
    </ul>
    ${m.data?.next&&a`<button class="button" onClick=${m.more}>${s("Show older games")}</button>`}`}function kl({summary:e,onClick:t,children:o}){return a`<button class="row session-link" data-game=${e.game} onClick=${t}>
    <span class="spine" aria-hidden="true">${e.game?Ce(e.game).name[0]:"?"}</span>
    <span class="row-text"><b><bdi>${Le(e)}</bdi></b>${o}</span>
    <${x} name="next" />
  </button>`}function Iu({group:e,summary:t,mode:o,copy:n,onGone:r}){let[i,l]=k(!1),c=G(),{id:m,scores:u,readable:p,status:d}=t;async function f(){let b=s("This game will no longer count for the group. It stays on the phones that played it.");await J(b,s("Take it out"))&&c.run(()=>C("DELETE /groups/{}/sessions/{}",{at:[e.id,m]},{...e.manage}).then(r))}let $=p&&a`${!ue(m)&&a`<p class="hint">${s("This phone joins the game, and its table is told.")}</p>`}
    <button class="button primary" aria-busy=${c.busy} onClick=${()=>c.run(b=>Yo(e,m,b),m)}>
      ${s("Open the game")}</button>`;return a`<li>
    <${kl} summary=${t} onClick=${()=>l(!0)}>
      <${xo} summary=${t} mode=${o} />
      ${n&&a`<small>${s("A copy of another game here")}</small>`}
    <//>
    ${i&&a`<${E} title=${Le(t)} footer=${$} onClose=${()=>l(!1)}>
        <div><p class="row-text"><${xo} summary=${t} mode=${o} leaders=${!1} /></p></div>
        ${u?a`<${Re} scores=${u} />`:a`<p>${d}</p>`}
        ${e.manage&&a`<button class="button quiet" onClick=${f}>${s("Take it out of the group")}</button>`}
      <//>`}
  </li>`}function wl(e){return Ee().filter(({session:t,device:o,gone:n})=>!n&&t.host===o&&t.group!==e.id&&t.players.length>0)}function Au({group:e,refresh:t,onClose:o}){let[n,r]=k(null),i=wl(e);function l(){t(),i.length>1?r(null):o()}return a`<${E} title=${n?Le(n.session):s("Add an earlier game")} onClose=${o}>
    ${n?a`<${Qo} group=${e} session=${n.session} token=${n.token} onDone=${l} />`:a`<p class="hint">${s("Only a game’s host can add it, so these are the games that this phone hosts.")}</p>
          <ul class="list">
            ${i.map(c=>a`<li key=${c.id}>
                <${kl} summary=${c.session} onClick=${()=>r(c)}>
                  <small>${bt(c.session.created_at)} · ${Ne(c.session.players.map(({name:m})=>m))}</small>
                <//>
              </li>`)}
          </ul>`}
  <//>`}function Tl({group:e,refresh:t}){let[o,n]=k(!1),r=(i,{mode:l,copy:c,refresh:m})=>a`<${Iu} key=${i.id} group=${e} summary=${i} mode=${l} copy=${c} onGone=${m} />`;return a`
    ${wl(e).length>0&&a`<button class="button" onClick=${()=>n(!0)}><${x} name="plus" />${s("Add an earlier game")}</button>`}
    <${Qn} of=${e} look="list" empty=${s("No games yet")}>${r}<//>
    ${o&&a`<${Au} group=${e} refresh=${t} onClose=${()=>n(!1)} />`}`}function Bu({group:e}){let{data:t,problem:o,address:n,pick:r}=Ps(e.token,l=>C("GET /groups/{}/invitation",{at:[e.id],query:{address:l}},e));if(A(()=>at(e.id,{unshared:void 0}),[]),!t)return a`<${F} problem=${o} />`;let i=()=>navigator.share({title:e.name,url:t.url}).catch(()=>{});return a`
    ${!t.reachable&&a`<${Es} />`}
    <div class="invitation">
      <${Zo} rows=${t.qr} label=${s("QR code for opening this group")} />
      <p>${s("Scan it, or keep the link in your group’s chat. It brings everything back to a phone that has forgotten.")}</p>
    </div>
    <${ao} label=${s("The group’s link")} url=${t.url} />
    ${"share"in navigator&&a`<button class="button" onClick=${i}>${s("Send the link")}</button>`}
    <${_s} addresses=${t.addresses} address=${n} onPick=${r} />
    <p class="hint">${s("Anyone with the link can see the standings, start and join games, and add members.")}</p>
    ${e.organiser&&a`<${ao} label=${s("The organiser’s link")} url=${t.url.replace(/[^/]+$/,e.token)} />
      <p class="hint">${s("Keep this one to yourself, somewhere safe. Only it can merge members, take out games, renew the links and delete the group.")}</p>`}`}function Sl({group:e,refresh:t,onClose:o}){let n=G();async function r(){let i=s("Both old links will stop working, and you will have to share the new one.");await J(i,s("Renew the link"))&&n.run(async l=>{await vs(e.id,e.manage?.token??"",l),de(s("The old link no longer works.")),t()})}return a`<${E} title=${s("Share the group")} onClose=${o}>
    ${e.token===pe()?a`<p>${s("The server does not keep a group’s link. If the group has lost it, renew it here.")}</p>`:a`<${Bu} group=${e} />`}
    ${e.manage&&a`<button class="button" aria-busy=${n.busy} onClick=${r}>${s("Renew the link")}</button>`}
  <//>`}var $r=new Ie({kind:"all",from:"",to:""});function Xn(e,t){return new Date(e).toLocaleDateString(Ze(),{...t,timeZone:"UTC"})}function Du(){let{timeZone:e}=new Intl.DateTimeFormat().resolvedOptions();return e&&e!=="Etc/Unknown"?e:"UTC"}function Zn(){let{kind:e,from:t,to:o}=D($r);return{...{year:{from:`${new Date().getFullYear()}-01-01`},dates:{from:t||void 0,to:o||void 0}}[e],time_zone:Du()}}function es(){let e=D($r),t=n=>r=>$r.set({...e,[n]:r}),o=[{value:"all",label:s("All time")},{value:"year",label:s("This year")},{value:"dates",label:s("Dates")}];return a`
    <${K} quiet label=${s("Which days count?")} options=${o} value=${e.kind} onValue=${t("kind")} />
    ${e.kind==="dates"&&a`<div class="dates">
        <${M} type="date" max="9999-12-31" label=${s("First day")} value=${e.from} onValue=${t("from")} />
        <${M} type="date" max="9999-12-31" label=${s("Last day")} value=${e.to} onValue=${t("to")} />
      </div>`}`}function ts({title:e,first:t,played:o,rows:n}){let r=n.some(({points:l})=>l!==0),i=[t,o,s("Won"),...r?[s("Points")]:[]];return a`<div class="table-scroll season" tabindex="0" role="region" aria-label=${e}>
    <table>
      <thead><tr>${i.map(l=>a`<th scope="col">${l}</th>`)}</tr></thead>
      <tbody>
        ${n.map(l=>a`<tr>
            <th scope="row">${l.label}</th><td>${l.played}</td><td>${l.won}</td>${r&&a`<td>${l.points}</td>`}
          </tr>`)}
      </tbody>
    </table>
  </div>`}function Gu({record:{games:e,sessions:t}}){if(!e.length)return a`<p class="hint">${s("No finished chapter or round on these days.")}</p>`;let o=e.map(r=>({...r,label:Ce(r.game).name})),n=t.map(r=>({...r,label:a`<span class="row-text">${Ce(r.game).name}<small>${Xn(r.date,{dateStyle:"medium"})}</small></span>`}));return[{title:s("In all"),rows:o},{title:s("Latest games"),rows:n}].map(({title:r,rows:i})=>a`<section class="stack tight">
      <h2>${r}</h2>
      <${ts} title=${r} first=${s("Game")} played=${s("Played")} rows=${i} />
    </section>`)}function ju({group:e,member:t,refresh:o}){let[n,r]=k(t.name),[i,l]=k(""),c=G(),m=vt(e.members.filter(({id:$})=>$!==t.id)),u=m.find(({id:$})=>$===i),p=($,b)=>c.run(async()=>{await C("PATCH /groups/{}/members/{}",{at:[e.id,t.id],body:$},{...e.manage}),de(b),o()}),d=()=>p({name:n},s("The name is changed. Games already played keep the old one."));async function f(){let $={old:Z(t.name),kept:Z(u?.name??"")},b=s("Every result of {old} will count for {kept}, and {old} leaves the list. This can’t be undone.",$);await J(b,s("Merge them"))&&p({same_as:i},s("{old} is now part of {kept}’s record.",$))}return a`<details>
    <summary>${s("Rename or merge")}</summary>
    <div class="stack loose">
      <form class="inline" onSubmit=${ee(()=>n.trim()&&n!==t.name&&d())}>
        <${M} label=${s("Name")} value=${n} onValue=${r} />
        <button class="button">${s("Rename")}</button>
      </form>
      ${m.length>0&&a`<div class="inline">
          <${ye} label=${s("The same person as")} value=${i} onValue=${l}
            options=${[{value:"",label:s("Nobody else")},...m.map($=>({value:$.id,label:$.name}))]} />
          <button class="button" disabled=${!u} onClick=${f}>${s("Merge")}</button>
        </div>`}
    </div>
  </details>`}function xl({group:e,id:t,refresh:o}){let n=lt(e,t),r=Zn(),i=P(JSON.stringify([n?.id,r]),()=>C("GET /groups/{}/members/{}/record",{at:[e.id,t],query:r},e));return a`<${Q} title=${n?.name??s("Member")} subtitle=${e.name} back="${e.path}/members">
    ${n&&e.manage&&a`<${ju} key=${n.id} group=${e} member=${n} refresh=${o} />`}
    <${es} />
    <${W} from=${i} />
    ${i.data&&a`<${Gu} record=${i.data} />`}
  <//>`}function Cl({group:e,refresh:t}){let o=`${e.id}/new-member`,[n,r]=I(o,""),i=G(),l=()=>i.run(async()=>{let c=await C("POST /groups/{}/members",{at:[e.id],body:{name:n}},e);le(o,"").value===n&&r(""),de(s("{name} is now a member.",{name:Z(c.name)})),t()});return a`
    <form class="inline" onSubmit=${ee(()=>n.trim()&&l())}>
      <${M} label=${s("New member")} autocapitalize="words" value=${n} onValue=${r} />
      <button class="button" aria-busy=${i.busy}>${s("Add")}</button>
    </form>
    <ul class="list">
      ${vt(e.members).map(c=>a`<li key=${c.id}>
          <a class="row" href="#/${e.path}/members/${c.id}">
            <span class="row-text"><b><bdi>${c.name}</bdi></b></span><${x} name="next" />
          </a>
        </li>`)}
    </ul>
    ${e.manage&&e.members.length>0&&a`<p class="hint">${s("Tap a member to see their record, or to rename or merge them.")}</p>`}`}function Co(e,t,o){return e.find(({id:n})=>n===t.team)??e.at(o%e.length)}function El({players:e,most:t,teams:o,shortcut:n,onChange:r}){let i=V(null),l=e.map(({name:d})=>d!=="").lastIndexOf(!0)+1,c=Math.min(t,Math.max(2,l+1)),m=Array.from({length:c},(d,f)=>e[f]??{name:""}),u=d=>i.current?.querySelectorAll("input")[d]?.focus(),p=(d,f)=>r(m.map(($,b)=>b===d?{...$,...f}:$));return H(()=>{!l&&!n&&u(0)},[]),a`<fieldset class="stack">
    <legend>${s("Who is playing?")} <small>${s("Clockwise round the table")}</small></legend>
    ${!l&&n}
    <ol class="names" ref=${i}>
      ${m.map((d,f)=>{let $=Co(o,d,f);return a`<li>
          <${M} quiet label=${s("Player {number}",{number:f+1})} placeholder=${s("Name")} value=${d.name} enterkeyhint="next"
            autocapitalize="words" onKeyDown=${gt(()=>u(f+1))}
            onValue=${b=>p(f,{name:b})} />
          ${$&&a`<button type="button" class="chip team-${$.id}" aria-label=${s("{team}: change for player {number}",{team:$.name,number:f+1})}
            onClick=${()=>p(f,{team:o[(o.indexOf($)+1)%o.length].id})}>${$.name}</button>`}
        </li>`})}
    </ol>
  </fieldset>`}function Fu(e,t,o){return t<e.min_players_with_deck?B("This takes at least {count} player.","This takes at least {count} players.",o):s("To play alone, choose a deck.")}function hr({game:e,group:t,roster:o}){let n=jt(e.id,t?.id),r=D(n),i=G(),[l,c]=k(!1),m=w=>n.set({...n.value,...w}),u=e.modes.find(({id:w})=>w===r.mode)??e.modes[0],p=$n(e,u.id,r.rules),d=r.players.map((w,L)=>({name:w.name,member:w.member,team:Co(u.teams,w,L)?.id})).filter(({name:w})=>w.trim()),f=Oe(()=>Ur(e),[e]),b=f&&a`<button type="button" class="chip" onClick=${()=>m({...f,mode:r.mode||f?.mode||"",deck:r.deck||f?.deck||"",rules:{...f?.rules,...r.rules}})}>${s("Again: {names}",{names:re(f.players.map(({name:w})=>w))})}</button>`,g={players:r.players,most:e.max_players,teams:u.teams,onChange:w=>m({players:w})},T=r.deck?u.min_players_with_deck:u.min_players,y=Ue(e.id,"setup");function v(){let w={game:e.id,group:t?.id,mode:u.id,players:d,title:r.title.trim()||void 0,deck:r.deck||void 0,house_rules:Object.fromEntries(p.map(({name:L,choice:O})=>[L,O?.value]))};i.run(async L=>{let O=await C("POST /sessions",{body:w},{key:L,token:t?.token??pe()});Me(O,O.join_code),n.set(cs()),ce(`play/${O.session.id}`)},w)}let _=a`<${hn} game=${e} mode=${u.id} chosen=${r.rules} />`,S=a`
    ${!t&&_}
    ${d.length>0&&d.length<T&&a`<p class="hint">${Fu(u,d.length,T)}</p>`}
    <button class="button primary large" form="setup" disabled=${!d.length} aria-busy=${i.busy}>
      ${d.length?s("Start the game"):t?s("Tap a name to start"):s("Type a name to start")}
    </button>`,N=a`<${z} icon="help" label=${s("How to play")} onClick=${()=>c(!0)} />`;return a`
    <${Q} title=${Ce(e.id).name} subtitle=${t?.name??s("New game")} back=${t?.path} game=${e.id} dock=${S} tools=${N}>
      <form id="setup" class="stack loose" onSubmit=${ee(v)}>
        <${K} label=${s("How are you playing?")} value=${u.id} hint=${u.text}
          options=${e.modes.map(({id:w,name:L})=>({value:w,label:L}))}
          onValue=${w=>m({mode:w})} />
        ${o?o(g):a`<${El} ...${g} shortcut=${b} />`}
        ${y&&a`<${y} form=${r} change=${m} group=${t?.id} />`}
        ${t&&_}
        <details>
          <summary>${p.length?s("Title and house rules"):s("Title")}</summary>
          <div class="stack loose">
            <${M} label=${s("Title of this game")} value=${r.title}
              onValue=${w=>m({title:w})} />
            ${p.map(({name:w,label:L,choices:O,choice:ne})=>a`<${K} key=${w} label=${L} options=${O}
                value=${ne?.value} hint=${ne?.text}
                onValue=${q=>m({rules:{...r.rules,[w]:q}})} />`)}
          </div>
        </details>
      </form>
    <//>
    ${l&&a`<${Kt} gameId=${e.id} mode=${u.id} chosen=${r.rules} onClose=${()=>c(!1)} />`}`}function Pl({parts:[e]}){let{data:t,problem:o}=et(e||Ge[0].id);return t?a`<${hr} game=${t} />`:a`<${Q} title=${s("New game")} game=${e}><${F} problem=${o} /><//>`}var pt=({member:e,name:t})=>e??`guest ${t.toLowerCase()}`;function qu({seated:e,teams:t,onChange:o}){return a`<ol class="names">
    ${e.map((n,r)=>{let i=Co(t,n,r)??t[0],l={...n,team:t[(t.indexOf(i)+1)%t.length].id};return a`<li key=${pt(n)}>
        <span class="row-text"><bdi>${n.name}</bdi></span>
        <button type="button" class="chip team-${i.id}" aria-label=${s("{team}: change for {name}",{team:i.name,name:Z(n.name)})}
          onClick=${()=>o(e.map(c=>c===n?l:c))}>${i.name}</button>
      </li>`})}
  </ol>`}function _l({group:e,lastTime:t,players:o,most:n,teams:r,onChange:i,refresh:l}){let c=G(),m=o.filter(S=>!S.typing),u=o.filter(S=>S.typing),p=u.at(0)?.name??"",d=V(m);d.current=m,A(()=>{let S=o.map(N=>{let w=!N.typing&&lt(e,N.member);return w?{...N,member:w.id,name:w.name}:N}).filter((N,w,L)=>N.typing||L.findIndex(O=>pt(O)===pt(N))===w);JSON.stringify(S)!==JSON.stringify(o)&&i(S)},[e]);function f(S,N=[]){let w=d.current;w.some(L=>pt(L)===pt(S))?i([...w,...N]):w.length<n?i([...w,S,...N]):de(s("This game has no more seats. Start a second table for the others."),"problem")}let $=S=>({name:S,member:qt(e,S)?.id}),b=()=>p.trim()&&f($(p.trim())),g=()=>c.run(async()=>{let{id:S,name:N}=await C("POST /groups/{}/members",{at:[e.id],body:{name:p}},e);f({name:N,member:S}),l()}),T=vt(e.members).map(({id:S,name:N})=>({name:N,member:S})),y=[...T,...m.filter(S=>!T.some(({member:N})=>N===S.member))];function v(S){let N=o.filter(w=>pt(w)!==S);N.length<o.length?i(N):f(y.filter(w=>pt(w)===S)[0],u)}let _=S=>({id:pt(S),name:S.member?S.name:s("{name} (guest)",{name:Z(S.name)})});return a`<fieldset class="stack">
    <legend>${s("Who is here?")} <small>${s("Tap the names clockwise round the table")}</small></legend>
    <${nn} people=${y.map(_)} order=${o.map(pt)} onTap=${v} />
    ${!o.length&&t.length>0&&a`<button type="button" class="chip" onClick=${()=>i(t)}>
        ${s("Again: {names}",{names:re(t.map(({name:S})=>S))})}</button>`}
    <${M} label=${s("Someone else")} placeholder=${s("Name")} autocapitalize="words" value=${p} onKeyDown=${gt(b)}
      onValue=${S=>i(S?[...m,{...$(S),typing:!0}]:m)} />
    ${p.trim()&&!u[0].member&&a`<div class="buttons">
        <button type="button" class="button" onClick=${b}>${s("Add as a guest")}</button>
        <button type="button" class="button" aria-busy=${c.busy} onClick=${g}>${s("Add as a member")}</button>
      </div>`}
    ${r.length>0&&m.length>0&&a`<${qu} seated=${m} teams=${r} onChange=${S=>i([...S,...u])} />`}
  </fieldset>`}async function Hu(e,t){let o={game:t,limit:1},n=(await C("GET /groups/{}/sessions",{at:[e.id],query:o},e)).items.at(0),r=jt(t,e.id);if(n?.mode&&r.value.after!==n.id&&!r.value.players.length){let l={...n.house_rules};r.set({...r.value,after:n.id,mode:n.mode,deck:n.deck??"",rules:l})}let i=(n?.seats??[]).map(l=>{let c=lt(e,l.member);return{name:c?.name??l.name,member:c?.id,team:l.team??void 0}});return i.filter(({name:l},c)=>i.findIndex(m=>m.name===l)===c)}function Ol({group:e,gameId:t,shelf:o,refresh:n}){let r=et(t),i=P(t,()=>Hu(e,t));if(!r.data||!i.data||!(o.data||o.problem))return a`<${Q} title=${s("New game")} game=${t} back=${e.path}>
      <${F} problem=${r.problem??i.problem} />
    <//>`;let l=c=>a`<${_l} ...${c} group=${e} lastTime=${i.data} refresh=${n} />`;return a`<${hr} game=${r.data} group=${e} roster=${l} />`}var Nl={name:"",members:""};function Ll(){let[e,t]=I("group",Nl),o=G(),n=e.members.split(`
`).flatMap(l=>l.trim()||[]),r=()=>o.run(async l=>{let c=await Jo(e.name.trim(),n,l);t(Nl),ce(c.path)},e),i=a`<button class="button primary large" form="group" disabled=${!e.name.trim()} aria-busy=${o.busy}>
    ${s("Make the group")}</button>`;return a`<${Q} title=${s("New group")} dock=${i}>
    <form id="group" class="stack loose" onSubmit=${ee(r)}>
      <p>${s("A group keeps its games, standings and decks on the server. One link opens it, and nobody needs an account.")}</p>
      <${M} label=${s("Name of the group")} value=${e.name}
        onValue=${l=>t({...e,name:l})} />
      <${Te} label=${s("Members, one on each line")} rows="4" autocapitalize="words" value=${e.members}
        onValue=${l=>t({...e,members:l})} />
      <p class="hint">${s("You can add members and earlier games later.")}</p>
    </form>
  <//>`}function Ml({group:e,refresh:t,onClose:o}){let[n,r]=k(e.name),i=G(),l={group:Z(e.name)},c=()=>i.run(async()=>{await C("PATCH /groups/{}",{at:[e.id],body:{name:n}},{...e.manage}),t(),o()});function m(){Do(e.id),ce("")}async function u(){let d=e.organiser?s("This phone will forget “{group}”. Only the organiser’s link makes it the organiser again.",l):s("This phone will forget “{group}”. The group’s link brings it back.",l);await J(d,s("Forget it"))&&m()}async function p(){let d=s("This deletes “{group}”, its members and its standings for everyone. Its games stay on the phones that played them.",l);await J(d,s("Delete for good"))&&i.run(()=>C("DELETE /groups/{}",{at:[e.id]},{...e.manage}).then(m))}return a`<${E} title=${s("Menu")} onClose=${o}>
    ${e.manage?a`<form class="inline" onSubmit=${ee(()=>n.trim()&&c())}>
      <${M} label=${s("Name of the group")} value=${n} onValue=${r} />
      <button class="button" aria-busy=${i.busy}>${s("Rename")}</button>
    </form>`:a`<p class="hint">${s("The group’s organiser can rename, merge and remove things.")}</p>`}
    <ul class="list">
      ${we(e.id)&&a`<${Y} icon="close" title=${s("Forget this group")} detail=${s("Only on this phone")} onClick=${u} />`}
      ${e.manage&&a`<${Y} icon="bin" title=${s("Delete this group")} detail=${s("For everyone")} onClick=${p} />`}
    </ul>
  <//>`}function Rl({group:e,shelf:t}){let o=G(),n=t.data??[],r=Dr().filter(({id:c,removed:m})=>!m&&!n.some(u=>u.id===c)),i=c=>o.run(()=>C("POST /groups/{}/decks",{at:[e.id],body:{deck:c}},e).then(t.retry)),l=c=>o.run(async()=>{await C("DELETE /groups/{}/decks/{}",{at:[e.id,c.id]},{...e.manage}),Gr({id:c.id,name:c.name}),t.retry()});return a`
    <${W} from=${t} />
    ${t.data?.length===0&&a`<${he} icon="cards" title=${s("The shelf is empty")} />`}
    <ul class="list">
      ${n.map(c=>a`<li key=${c.id} class="row">
          <span class="row-text">
            <b><bdi>${c.name}</bdi></b>
            <small>${B("{count} card","{count} cards",c.cards.length)} · ${Ne(c.attributes.map(({name:m})=>m))}</small>
          </span>
          ${e.manage&&a`<${z} icon="minus" label=${s("Take {deck} off the shelf",{deck:Z(c.name)})} onClick=${()=>l(c)} />`}
        </li>`)}
    </ul>
    <p class="hint">${s("Everyone in the group can play with the decks on its shelf. A deck of your own goes there when a game starts with it.")}</p>
    ${t.data&&r.length>0&&a`<section class="stack">
        <h2>${s("On this phone")}</h2>
        <ul class="list">
          ${r.map(({id:c,name:m})=>a`<li key=${c} class="row">
              <span class="row-text"><b><bdi>${m}</bdi></b></span>
              <${z} icon="plus" label=${s("Put {deck} on the shelf",{deck:Z(m)})} onClick=${()=>i(c)} />
            </li>`)}
        </ul>
      </section>`}`}var[br,gr,os,Il,Al,Wu]=[320,180,30,26,12,24],Bl=["","7 4","2 4","9 3 2 3"],Dl=["M-4 0a4 4 0 108 0 4 4 0 10-8 0","M-3.5-3.5h7v7h-7z","M0-5l5 8.5h-10z"],Gl=12;function jl({index:e,points:t,marked:o}){return a`<g class="series series-${e%6}">
    <polyline points=${t.join(" ")} stroke-dasharray=${Bl[e%Bl.length]} />
    ${t.map(([n,r],i)=>o(i)&&a`<path d=${Dl[e%Dl.length]} transform="translate(${n} ${r})" />`)}
  </g>`}function yr({caption:e,series:t,labels:o,mostLabels:n=Gl}){let r=t.map(({gains:$})=>{let b=0;return[0,...$.map(g=>b+=g)]}),[i,l]=[Math.min(...r.flat()),Math.max(1,...r.flat())],c=$=>os+$*(br-os-Il)/o.length,m=$=>Al+(l-$)*(gr-Al-Wu)/(l-i),u=$=>b=>b>0&&(o.length-b)%Math.ceil(o.length/$)===0,[p,d]=[u(Gl),u(n)],f=[[0,6],[18,6],[36,6]];return a`<figure class="chart">
    <figcaption>${e}</figcaption>
    <svg viewBox="0 0 ${br} ${gr}" role="img" aria-label=${s("Chart of the running totals")}>
      ${[...new Set([i,0,Math.round(l/2),l])].map($=>a`<line x1=${os} x2=${br-Il} y1=${m($)} y2=${m($)} />
          <text x=${os-6} y=${m($)+4} text-anchor="end">${$}</text>`)}
      ${o.map(($,b)=>d(b+1)&&a`<text x=${c(b+1)} y=${gr-5} text-anchor="middle">${$}</text>`)}
      ${r.map(($,b)=>a`<${jl} index=${b} marked=${p} points=${$.map((g,T)=>[c(T),m(g)])} />`)}
    </svg>
    <ul class="legend">
      ${t.map(({name:$},b)=>a`<li>
          <svg viewBox="0 0 36 12" aria-hidden="true">
            <${jl} index=${b} points=${f} marked=${g=>g===1} />
          </svg>
          <bdi>${$}</bdi>
        </li>`)}
    </ul>
  </figure>`}function Fl({standings:e,breakdown:t}){let o=e.map(({id:n,name:r})=>({name:r,gains:t.map(i=>i.standings.find(l=>l.id===n)?.points??0)}));return a`<${yr} caption=${s("Running totals")} series=${o} labels=${t.map(({number:n})=>n)} />`}var Vu=6e4;async function ns(e,t,o){let n=URL.createObjectURL(await rt(e,t,r=>r.blob()));Object.assign(document.createElement("a"),{href:n,download:o}).click(),setTimeout(()=>URL.revokeObjectURL(n),Vu)}var Uu=1e4,ql=12,Ku=4;function zu({standings:{items:e,days:t}}){let[o,n]=k("won"),r=e.some(({points:u})=>u!==0),i=r?o:"won",l=[...e].sort((u,p)=>p[i]-u[i]).slice(0,ql),c=e.filter(u=>l.includes(u)).map(({member:u,name:p})=>({name:p,gains:t.map(d=>d.items.find(f=>f.member===u)?.[i]??0)})),m=[{value:"won",label:s("Wins")},{value:"points",label:s("Points")}];return a`
    ${r&&a`<${K} quiet label=${s("What the chart shows")} options=${m} value=${i} onValue=${n} />`}
    <${yr} caption=${i==="won"?s("Wins so far"):s("Points so far")} series=${c} mostLabels=${Ku}
      labels=${t.map(({date:u})=>Xn(u,{day:"numeric",month:"short"}))} />
    ${e.length>ql&&a`<p class="hint">${s("The chart shows only the leaders.")}</p>`}`}function Hl({group:e}){let[t,o]=I(`${e.id}/standings-of`,""),n={...Zn(),game:t||void 0},r=[e.id],i=()=>C("GET /groups/{}/standings",{at:r,query:n},e),l=Rt(JSON.stringify([e.token,n]),i,Uu),c=G(),m=()=>c.run(()=>ns(fe("GET /groups/{}/standings",{at:r,query:{...n,format:"csv"}}),e,`${["tableside-standings",t,n.from,n.to].filter(Boolean).join("-")}.csv`));function u(d){if(!d.items.length)return a`<${he} icon="chart" title=${s("Nothing to count yet")}>
        <p>${s("Standings count the chapters and rounds that members finished on these days.")}</p>
      <//>`;let[f]=d.items,$=({won:g,points:T})=>g>0&&g===f.won&&T===f.points,b=d.items.map(g=>({...g,label:a`<a href="#/${e.path}/members/${g.member}"><bdi>${g.name}</bdi>${$(g)&&a`<${x} name="crown" />`}</a>`}));return a`
      <${ts} title=${s("Standings")} first=${s("Member")} played=${t?Ce(t).stepsHeading:s("Played")} rows=${b} />
      <p class="hint">${s("Each finished chapter or round counts once. Guests are left out.")}</p>
      ${d.days.length>1&&a`<${zu} standings=${d} />`}
      <button class="button" aria-busy=${c.busy} onClick=${m}><${x} name="file" />${s("Save for a spreadsheet")}</button>`}let p=[{value:"",label:s("All games")},...Ge.map(({id:d,name:f})=>({value:d,label:f}))];return a`
    <div class="stack tight">
      <${K} quiet label=${s("Which game?")} options=${p} value=${t} onValue=${o} />
      <${es} />
    </div>
    <${W} from=${l}>${u}<//>`}var Wl=36e5,Ju=12,Yu=6e4;function Qu(){return new Date((Math.floor(Date.now()/Wl)-Ju)*Wl)}function Vl({group:e,summary:t,live:o}){let{id:n,game:r,seats:i,scores:l,status:c,finished:m,played_at:u}=t,p=G(),d=ue(n),f=o&&!m&&(!d||d.gone);return a`<li class="panel stack tight" data-game=${r}>
    <div class="row">
      <span class="spine" aria-hidden="true">${Ce(String(r)).name[0]}</span>
      <div class="row-text">
        <h3><bdi>${Le(t)}</bdi></h3>
        <small>${Ne(i.map(({name:$})=>$))}</small>
      </div>
    </div>
    <div>
      <p><b>${m&&l?st(l):fr(t)}</b></p>
      <p class="hint">${o?!m&&c:s("Last played on {date}",{date:bt(u??0)})}</p>
    </div>
    ${!!l?.counted&&a`<ul class="tally" aria-label=${s("Scores")}>
        ${l?.standings.map(({name:$,points:b})=>a`<li><bdi>${$}</bdi> <b>${b}</b></li>`)}
      </ul>`}
    <button class="button" aria-busy=${p.busy} onClick=${()=>p.run($=>Yo(e,n,$),n)}>
      ${m?s("Open the game"):f?s("Join this table"):s("Carry on")}
    </button>
  </li>`}function Xu({group:e,game:t,tonight:o}){let r=So(e,{game:t.id,finished:!1},{atFirst:1/0,pause:Yu}).data?.items.filter(({id:i,readable:l})=>l&&!o.some(c=>c.id===i));return!!r?.length&&a`<section class="stack">
      <h2>${t.leftOpen}</h2>
      <ul class="tables">
        ${r?.map(i=>a`<${Vl} key=${i.id} group=${e} summary=${i} />`)}
      </ul>
    </section>`}function Ul({group:e,onShare:t}){let o=Qu(),n=So(e,{active_since:o.toISOString()},{atFirst:1/0}),r=n.data?.items.filter(({played_at:i,rematch:l},c,m)=>i&&new Date(i)>=o&&!m.some(({id:u})=>u===l));return a`
    ${we(e.id)?.unshared&&a`<div class="callout"><div class="stack tight">
        <p>${s("Links are the only way back in, and browsers forget. Keep the organiser’s link safe, and send the group’s link to the others.")}</p>
        <button class="button" onClick=${t}>${s("Show the links")}</button>
      </div></div>`}
    <section class="stack">
      <h2>${s("Tonight’s tables")}</h2>
      <${W} from=${n} />
      ${r?.length===0&&a`<p class="hint">${s("Nobody is playing yet. Each table that starts here shows up live.")}</p>`}
      ${!!r?.length&&a`<ul class="tables">
          ${r?.map(i=>a`<${Vl} live key=${i.id} group=${e} summary=${i} />`)}
        </ul>`}
    </section>
    ${r&&Ge.map(i=>i.leftOpen&&a`<${Xu} group=${e} game=${i} tonight=${r} />`)}`}var Zu=1e4,vr=[{page:"",label:s("Tonight"),View:Ul},{page:"standings",label:s("Standings"),View:Hl},{page:"games",label:j("a group's sessions","Games"),View:Tl},{page:"members",label:s("Members"),View:Cl},{page:"decks",label:s("Decks"),View:Rl}];async function ep({id:e,token:t}){let o=await Ye("GET /groups/{}/decks",{at:[e]},{token:t});return we(e)&&at(e,{decks:o.map(n=>n.id)}),o}function tp({group:e,page:t,item:o,trouble:n,refresh:r}){let[i,l]=k(null),c=P(e.token,()=>ep(e),t);if(A(()=>l(null),[t]),t==="new")return a`<${Ol} group=${e} gameId=${o} shelf=${c} refresh=${r} />`;if(t==="members"&&o)return a`<${xl} key=${o} group=${e} id=${o} refresh=${r} />`;let m=vr.find(f=>f.page===t)??vr[0],u=()=>l({view:Sl}),p=a`
    <${z} icon="code" label=${s("Share the group’s link")} onClick=${u} />
    <${z} icon="menu" label=${s("Menu")} onClick=${()=>l({view:Ml})} />`,d=!m.page&&a`<p class="prompt">${s("Start a game")}</p>
    <div class="buttons">
      ${Ge.map(({id:f,name:$})=>a`<a class="button primary" data-game=${f} href="#/${e.path}/new/${f}">${$}</a>`)}
    </div>`;return a`
    <${Q} title=${e.name} subtitle=${B("{count} member","{count} members",e.members.length)}
      tools=${p} dock=${d} scene=${m.page}>
      <nav class="tabs" aria-label=${s("Parts of the group")}>
        ${vr.map(f=>a`<a href="#/${e.path}/${f.page}" aria-current=${f===m?"page":void 0}>${f.label}</a>`)}
      </nav>
      ${m.page==="members"&&n}
      <${m.View} group=${e} shelf=${c} refresh=${r} onShare=${u} />
    <//>
    ${i&&a`<${i.view} group=${e} refresh=${r} onClose=${()=>l(null)} />`}`}function op({id:e,deleted:t}){function o(){Do(e),ce("")}return a`<${he} icon="people" title=${t?s("This group is not on the server"):s("This link no longer works")}>
    <p>${t?s("It may have been deleted. Its games stay on the phones that played them."):s("Ask someone in the group for its new link.")}</p>
    ${we(e)&&a`<button class="button" onClick=${o}>${s("Remove it from this phone")}</button>`}
  <//>`}function np({parts:[e,t,o="",n=""]}){let{data:r,problem:i,refresh:l}=Rt(e,()=>zo(e,t),Zu);A(()=>{(r||i)&&l()},[t]),A(()=>{r&&r.path!==`group/${e}/${t}`&&ce([r.path,o,n].filter(Boolean).join("/"))},[r]);let c=a`<${F} problem=${i} />`;if(r)return a`<${tp} group=${r} page=${o} item=${n} refresh=${l} trouble=${i&&c} />`;let m=i&&[401,403,404].includes(i.status);return a`<${Q} title=${we(e)?.name??"Tableside"}>
    ${m?a`<${op} id=${e} deleted=${i.status===404} />`:c}
  <//>`}function Kl({parts:e}){return e[0]?a`<${np} parts=${e} />`:a`<${Ll} />`}var sp={sides:[],withdrawn:[],mixed_phones:[],declined_requests:[],hosting_taken:!1,group:null,rematch:null};function zl(){if(ie("format",0)>=is)return;let e=Ee().map(t=>({language:"en",...t,session:{...sp,...t.session,seat_requests:[]}}));for(let{id:t}of Ge)Ue(t,"upgrade")?.(e.filter(({session:o})=>o.game===t));for(let t of e)ae(`session:${t.id}`,t);for(let t of xt("draft:setup/"))ae(t,{after:"",...ie(t,{})});ae("format",is)}var rp=50;async function ap(e){try{return!!await C("GET ~",{},e)}catch(t){if(me(t).passing)throw t;return!1}}async function ip(e,t){let o=Ee().find(l=>l.code===e);if(o&&await ap(o))return o.id;let n=Ee().map(l=>l.token).slice(0,rp),r=await C("POST /joins",{body:{code:e,tokens:n}},{key:t}),{id:i}=r.session;return n.includes(r.token)?ke(i,{code:e,deviceName:r.device_name}):Me(r,e),i}function Jl({parts:[e=""]}){let[t,o]=I("join-code",""),[n,r]=k(e||t);function i(d){r(d),o(d)}let l=V(null),c=G(),m=n.replace(/[\s-]/g,"").toUpperCase(),u=()=>c.run(async d=>{let f=await ip(m,d);o(""),ce(`play/${f}`)},m);H(()=>{e?u():l.current?.querySelector("input")?.focus()},[]);let p=a`<button class="button primary large" form="join" disabled=${!m} aria-busy=${c.busy}>${s("Join")}</button>`;return a`<${Q} title=${s("Join a game")} tools=${a`<${Bt} />`} dock=${p}>
    <form id="join" class="stack" ref=${l} onSubmit=${ee(u)}>
      <${M} label=${s("Code")} class="join-code" value=${n} onValue=${i} maxlength="20"
        autocapitalize="characters" spellcheck=${!1} enterkeyhint="go" />
      <p class="hint">${s("The host finds it under Menu, Invite phones. Your camera can scan the QR code there instead.")}</p>
    </form>
    ${c.busy&&a`<${F} />`}
  <//>`}var lp=3e4;function cp({summary:e,token:t,mode:o,group:n,copy:r,onDeleted:i}){let{id:l,status:c,readable:m,played_at:u}=e,[p,d]=k(!1),f=G(),$=()=>f.run(async T=>{let y=ue(l),v=y&&await C("GET ~",{},y).catch(()=>null);return y&&v?.host===y.device?Ae(`play/${l}`):(Me(await C("POST ~/devices",{},{id:l,token:t,key:T})),Ae(`play/${l}`))},"resume");async function b(){let T=s("This deletes {game} and its history for everyone.",{game:Ao(e)});await J(T,s("Delete for good"))&&f.run(async()=>{await C("DELETE ~",{},{id:l,token:t}),Dt(l),i()})}let g=[u&&s("Last move: {time}",{time:dr(u)}),n&&s("Group: {group}",{group:Z(n)}),r&&s("A copy of another game here")];return a`<li class="panel stack">
    <div>
      <h2><bdi>${Le(e)}</bdi></h2>
      <p class="row-text"><${xo} summary=${e} mode=${o} />${g.map(T=>T&&a`<small>${T}</small>`)}</p>
    </div>
    <p>${c}</p>
    <div class="chips even">
      ${m&&a`<button class="chip" onClick=${$}>${s("Resume as host")}</button>
        <button class="chip" onClick=${()=>d(!0)}>${s("Share")}</button>`}
      <button class="chip" onClick=${b}>${s("Delete")}</button>
    </div>
    ${p&&a`<${E} title=${s("Share this game")} onClose=${()=>d(!1)}><${en} access=${{id:l,token:t}} /><//>`}
  </li>`}function mp({refused:e,onKey:t}){let[o,n]=k("");return a`<${he} icon="lock" title=${e?s("That key is not this server’s"):s("For whoever runs this server")}>
    <p>${s("Open the owner’s link that Tableside prints when it starts, or paste it here.")}</p>
    <form class="inline" onSubmit=${ee(()=>t(o.trim().split("/").at(-1)??""))}>
      <${M} label=${s("Owner’s key")} type="password" value=${o} onValue=${n} />
      <button class="button primary">${s("Open")}</button>
    </form>
  <//>`}function up({groups:e}){return a`<details>
    <summary>${B("{count} group","{count} groups",e.length)}</summary>
    <ul class="list">
      ${e.map(({id:t,name:o,members:n})=>a`<${Y} key=${t} icon="crown" title=${o} href="#/group/${t}"
          detail=${B("{count} member","{count} members",n.length)} />`)}
    </ul>
  </details>`}function Yl({parts:[e]}){let[t,o]=k(pe());function n(p){jr(p||null),o(p||void 0)}H(()=>{e&&(n(decodeURIComponent(e)),ce("owner"))},[e]);let r=()=>Ye("GET /groups",{},{token:t}),{data:i,problem:l}=Rt(e?null:t??null,r,lp),c=l?.status===401||l?.status===403,m=(p,{mode:d,copy:f,refresh:$})=>a`<${cp} key=${p.id} summary=${p} token=${t}
    mode=${d} copy=${f} group=${i?.find(({id:b})=>b===p.group)?.name} onDeleted=${$} />`;function u(){return!e&&(!t||c)?a`<${mp} refused=${c} onKey=${n} />`:i?a`
      ${i.length>0&&a`<${up} groups=${i} />`}
      <${Qn} of=${{token:t}} look="stack" empty=${s("No games on this server yet")}>${m}<//>
      <button class="button quiet" onClick=${()=>n(null)}>${s("Forget the key on this device")}</button>`:a`<${F} problem=${l} />`}return a`<${Q} title=${s("Owner’s page")} subtitle=${s("Every game on this server")}>${u()}<//>`}async function pp(){for(let e of Ee())try{ke(e.id,{session:await C("GET ~",{},e),gone:void 0})}catch(t){let o=me(t);if(o.passing)throw t;Bo(e.id,o)}return!0}function Ql({origin:e},t){return t.flatMap(({session:o,gone:n})=>!n&&(o.origin??o.id)===e?o:[]).sort((o,n)=>n.scores.counted-o.scores.counted||n.revision-o.revision)}function Xl(){let e=P("sessions",pp),t=Ee(),o=G(),n=l=>o.run(async c=>{let m=new Blob([l],{type:"application/json"}),u=await C("POST /imports",{body:m},{key:c,token:pe()}),p=Ql(u.session,t).length>0;Me(u,u.join_code),Ae(`play/${u.session.id}`,p?s("This phone already had this game. This is a copy."):"")},[l.name,l.size,l.lastModified]),r=l=>Ql(l,t).indexOf(l)>0,i=a`<${Go} label=${s("Import a saved game")} accept=".json,application/json" onFile=${n} />`;return a`<${Q} title=${s("Past games")} subtitle=${s("Known to this device")} dock=${i}>
    ${t.length?a`<ul class="list">
          ${t.map(l=>a`<li key=${l.id}>
              <${Fr} saved=${l} to="/history" note=${r(l.session)&&s("A copy of another game here")} />
            </li>`)}
        </ul>
        <${W} from=${e} />`:a`<${he} icon="clock" title=${s("No games yet")}>
          <p>${s("Games that you start or join here are listed with their results.")}</p>
        <//>`}
    <ul class="list">
      <${Y} icon="crown" title=${s("Make a group")} detail=${s("Standings, week after week")} href="#/group" />
    </ul>
  <//>`}var dp=2,fp=navigator.vendor.startsWith("Apple");function $p(){let e,t=()=>navigator.wakeLock.request("screen").catch(()=>null);return{hold:()=>{e=e?.then(o=>o&&!o.released?o:t())??t()},release:()=>{e?.then(o=>o?.release())}}}function hp(){let e=Object.assign(document.createElement("video"),{muted:!0,playsInline:!0,disableRemotePlayback:!0,src:"media/awake.mp4"});return e.setAttribute("aria-hidden","true"),e.style.cssText="position:fixed;inset:0;width:100%;height:100%;z-index:-1;opacity:0;pointer-events:none",e.addEventListener("timeupdate",()=>{e.currentTime>dp&&(e.currentTime=0)}),document.body.append(e),{hold(t){if(t&&e.muted&&fp){let{audioSession:o}=navigator;o&&(o.type="ambient"),e.muted=!1}e.error&&e.load(),e.play().catch(()=>{})},release:()=>e.remove()}}function ss(){A(()=>{let e=navigator.wakeLock?$p():hp(),t=n=>document.hidden||e.hold(n?.type==="click"),o=new AbortController;for(let n of["visibilitychange","click"])document.addEventListener(n,t,{signal:o.signal});return t(),()=>{o.abort(),e.release()}},[])}var kr=6;function Zl({way:e,onClose:t}){let o=h(),{session:n,live:r}=o,i=e==="undo"?n.undo_right:n.redo_right;if(!n[e]||!i)return null;let l=(!i.host||o.isHost)&&o.holds(i.seats),c=n[e],m=re((i.seats??[]).map($=>R(n,$))),[u,p,d]=e==="undo"?[s("Undo: {move}",{move:c}),s("That move is for the host to undo."),s("That move is for {names} to undo.",{names:m})]:[s("Redo: {move}",{move:c}),s("That move is for the host to redo."),s("That move is for {names} to redo.",{names:m})];function f(){r.write(e==="undo"?"POST ~/undo":"POST ~/redo",{},{checked:!0,blocking:!0,label:u}),t()}return a`
    <${te} look="spread ${e==="undo"?"primary":""}" off=${!l} onTap=${f}>
      <${x} name=${e} /><span>${u}</span>
    <//>
    ${!l&&a`<p class="hint">${i.host?p:d}</p>`}`}function ec({onClose:e}){let{live:t,session:o}=h(),[n,r]=k(!1),i=n?void 0:Math.max(0,o.revision-5*kr),l=P("log",()=>t.list("GET ~/log",{query:{since:i}}),`${o.revision} ${n}`),c=n?l.data:l.data?.slice(-kr),m=a`<${Zl} way="redo" onClose=${e} /><${Zl} way="undo" onClose=${e} />`;return a`<${E} title=${s("Latest moves")} onClose=${e} footer=${m}>
    ${c?a`
          ${!n&&o.revision>kr&&a`<button class="button quiet" onClick=${()=>r(!0)}>${s("Show every move")}</button>`}
          <ol class="log">
            ${c.map(({at:u,text:p,undone:d})=>a`<li>
                <time>${new Date(u).toLocaleTimeString(Ze(),{hour:"2-digit",minute:"2-digit"})}</time>
                ${d?a`<span>${$e("{move} (undone)",{move:a`<s>${p}</s>`})}</span>`:a`<span>${p}</span>`}
              </li>`)}
          </ol>`:a`<${F} problem=${l.problem} />`}
  <//>`}var bp=".picker button, .primary, .main, .feedback-cards button";function tc({view:{Latest:e,Tools:t,Moves:o,usePrompt:n}}){let{live:r,session:i,plays:l,open:c}=h(),m=n?.()??i.prompt.text,u=V(null),p=u.current?.contains(document.activeElement);return H(()=>{let d=u.current?.querySelector(bp);p&&document.activeElement===document.body&&d instanceof HTMLElement&&d.focus()}),a`
    <${oe} live=${r} />
    ${e&&a`<div aria-live="polite" aria-atomic="true"><${e} /></div>`}
    <div class="prompt-row">
      <p class="prompt" aria-live="polite" aria-atomic="true">${m}</p>
      ${t&&a`<${t} />`}
      ${l&&(i.undo||i.redo)&&a`<button class="undo-button" onClick=${()=>c(ec)}><${x} name="undo" />${s("Undo")}</button>`}
    </div>
    <div class="moves" ref=${u}><${o} /></div>`}function oc(){let{live:e,session:t,seated:o}=h(),n=G(),r=P(o?"bgstats":null,()=>e.list("GET ~/bgstats",{}),t.revision),i=l=>n.run(()=>ns(fe("GET ~/export",{query:{format:l}},t.id),e.access,`tableside-${t.game}-${t.created_at.slice(0,10)}.${l}`));return a`<section class="stack no-print">
    <h2>${s("Keep a copy")}</h2>
    <ul class="list">
      <${Y} icon="pen" title=${s("Print the result sheet")} onClick=${()=>print()} />
      ${o&&a`
        <${Y} icon="file" title=${s("Save the scores")} detail=${s("For a spreadsheet. No spoilers.")} onClick=${()=>i("csv")} />
        <${Y} icon="file" title=${s("Save the whole game")} detail=${s("To import later. It holds the answers and rules.")}
          onClick=${()=>i("json")} />`}
      ${r.data?.map(({label:l,url:c})=>a`<${Y} external icon="chart" title=${s("Log in BG Stats")} detail=${l} href=${c} />`)}
    </ul>
  </section>`}function gp({standings:e,breakdown:t,step:o}){let n=(r,i)=>r.standings.find(l=>l.id===i)?.points??"–";return a`<div class="table-scroll" tabindex="0" role="region" aria-label=${s("Table of scores")}>
    <table>
      <thead>
        <tr>
          <th scope="col">${o}</th>
          ${t.map(({number:r})=>a`<th scope="col">${r}</th>`)}
          <th scope="col">${s("Total")}</th>
        </tr>
      </thead>
      <tbody>
        ${e.map(r=>a`<tr>
            <th scope="row"><bdi>${r.name}</bdi></th>
            ${t.map(i=>a`<td>${n(i,r.id)}</td>`)}
            <td><b>${r.points}</b></td>
          </tr>`)}
      </tbody>
    </table>
  </div>`}function nc({view:e,tools:t}){let{live:o,session:n,game:r}=h(),i=P("scores",()=>o.read("GET ~/scores",{}),n.revision),l=i.data,c=r?.modes.find(({id:u})=>u===n.mode)?.name,m=l&&{standings:l.standings,breakdown:l.breakdown};return a`<${Q} title=${s("History")} game=${n.game} back="play/${n.id}" tools=${t}>
    <div>
      <h2 class="headline"><bdi>${Le(n)}</bdi></h2>
      <p class="hint">${[n.title&&Ce(n.game).name,c,bt(n.created_at)].filter(Boolean).join(" · ")}</p>
      <p class="hint">${re(n.players.map(u=>u.name))}</p>
    </div>
    <${Re} scores=${n.scores} title=${e.totalsTitle(n)} />
    <${W} from=${i} />
    ${m&&m.breakdown.length>1&&a`<${Fl} ...${m} /><${gp} ...${m} step=${e.step} />`}
    <${e.Record} />
    <${oc} />
  <//>`}function sc({onWatch:e}){let t=h(),{session:o}=t,n=o.players.filter(c=>c.active),[r]=[...X("PUT ~/players/{}/device").map(({at:c})=>c[0]),...X("POST ~/seat-requests").map(({body:c})=>c.player)];function i(c){let m=ct(t,c)==="ask",u=a`<bdi>${c.name}</bdi>`;return a`<button key=${c.id} class="button large seat" disabled=${!!r}
      onClick=${()=>Et(t,[c])}>
      ${m?a`<span class="asking">${$e("Ask for {name}’s seat",{name:u})}</span>`:u}
      ${c.id===r&&a`<${Fe} />`}
    </button>`}function l(c){let m=n.filter(({id:u})=>kt(o,u)===c);return m.length?a`<div class="stack tight" role="group" aria-label=${c?.name??s("Players")}>
      ${c&&a`<h3>${c.name}</h3>`}
      <div class="name-grid">${m.map(i)}</div>
    </div>`:null}return a`<section class="stack">
    <h2 class="headline">${s("Who are you?")}</h2>
    ${[...o.sides,void 0].map(l)}
    ${o.sides.length>0&&a`<p class="hint">${s("Your name brings your whole team to this phone. Team-mates can still join on their own.")}</p>`}
    <button class="button quiet" onClick=${e}>${s("Just watch")}</button>
  </section>`}function rc(){let e=h(),{live:t,session:o,isHost:n}=e,r=[...X("PUT ~/players/{}/device").map(({body:i})=>i.device),...X("DELETE ~/seat-requests/{}").map(({at:i})=>i[0])];return o.seat_requests.map(({player:i,device:l,device_name:c})=>{if(r.includes(l))return null;let m=R(o,i),u=()=>t.write("DELETE ~/seat-requests/{}",{at:[l]});if(l===t.device)return a`<div key=${l} class="callout request">
        <p>${$e("This is {phone}. It has asked for {name}’s seat. The host, or the phone that has the seat, can agree.",{phone:a`<b>${c}</b>`,name:m})}</p>
        <button class="chip" onClick=${u}>${s("Stop asking")}</button>
      </div>`;if(!(n||e.holds([i]))||io(o,l,i))return null;let p=kt(o,i);return a`<div key=${l} class="callout request">
      <p><b>${s("{phone} asks for {name}’s seat.",{phone:c,name:m})}</b> ${p&&s("It opens the secrets of {team}.",{team:p.name})}</p>
      <button class="chip" onClick=${u}>${s("Decline")}</button>
      <button class="chip" onClick=${()=>Ct(e,i,l)}>${s("Give it to {phone}",{phone:c})}</button>
    </div>`})}function yp({session:e,seats:t,isHost:o,phoneName:n}){let r=t.filter(l=>l.active);if(!e.players.length)return s("Scores only");if(!r.length&&o)return s("You host, with no seat");if(!r.length)return n?s("You are watching on {phone}",{phone:n}):s("You are watching");if(r.length>1&&r.length===e.players.filter(l=>l.active).length)return s("Everyone’s phone");let i=re(r.map(l=>l.name));return o&&e.players.length>1?B("You are {names} (host)","You are {names} (host)",r.length,{names:i}):B("You are {names}","You are {names}",r.length,{names:i})}function vp({known:e},{id:t,announcements:o,withdrawn:n,revision:r}){A(()=>{let i=ue(t)?.announced??r;for(let l of o)l.revision>i&&de(l.text,"news",l.revision);Oo([...n,...e]),ke(t,{announced:r})},[r])}function kp(){let{session:e,seated:t,open:o}=h(),n=e.warnings.filter(r=>!e.mixed_phones.some(i=>i.text===r));return a`
    <${tt} />
    ${n.map(r=>a`<${U} tone="warning">${r}<//>`)}
    ${!t&&e.players.length>0&&a`<button class="button" onClick=${()=>o(Ht)}>${s("Take a seat")}</button>`}`}function wp({live:e,page:t}){let o=D(e.session),{data:n,problem:r}=et(o.game),{data:i,problem:l}=ve(o.deck),c=r??l,[m,u]=k(null),[p,d]=I(`${o.id}/watching`,!1);A(()=>u(null),[t]),vp(e,o),Sa(e,o),ss();function f(S,N){ft(),u({view:S,props:N})}let $=new Ko(e,o,{game:n,deck:i,open:f});A(()=>{$.seated&&d(!1)},[$.seated]);let b=()=>u(S=>S===m?null:S),g=Ue(o.game,"view"),T=!$.plays&&!p&&o.players.length>0,y=[T,Ce(o.game).scene(o)].join(),v={gameId:o.game,mode:o.mode,chosen:o.house_rules},_=a`
    <${z} icon="help" label=${s("How to play")} onClick=${()=>$.open(Kt,v)} />
    <${z} icon="menu" label=${s("Menu")} onClick=${()=>$.open(Ea,{extras:g.MenuRows})} />`;return a`<${gs.Provider} value=${$}><${Nr.Provider} value=${rc}>
    ${t==="history"?a`<${nc} view=${g} tools=${_} />`:a`<${Q} title=${Le(o)} subtitle=${T?$.phoneName&&s("This is {phone}",{phone:$.phoneName}):yp($)} game=${o.game} tools=${_}
          scene=${y} dock=${T?null:a`<${tc} view=${g} /><${xa} />`}>
          ${T?a`<${oe} live=${e} /><${sc} onWatch=${()=>d(!0)} />`:a`${c&&a`<${F} problem=${c} />`}<${kp} /><${g.Board} />
                ${o.scores.final&&a`<ul class="list"><${Xo} brief /></ul>`}`}
        <//>`}
    ${m&&a`<${m.view} ...${m.props} onClose=${b} />`}
  <//><//>`}function wr({id:e,title:t,children:o}){function n(){Dt(e),ce("")}return a`<${Q} title="Tableside">
    <${he} icon="cards" title=${t}>
      <p>${o}</p>
      <a class="button primary" href="#/join">${s("Join with a code")}</a>
      ${ue(e)&&a`<button class="button" onClick=${n}>${s("Remove it from this phone")}</button>`}
    <//>
  <//>`}function Tp({live:e,page:t}){let{id:o}=e.access,n=D(e.gone);if(A(()=>(ke(o,{openedAt:Date.now()}),e.connect()),[e]),!n)return a`<${wp} live=${e} page=${t} />`;if(n.status===401)return a`<${wr} id=${o} title=${s("This phone is out of the game")}>${s("The host can invite it again.")}<//>`;let r=n.status===404?s("This game was deleted"):s("This game can’t be opened");return a`<${wr} id=${o} title=${r}>${n.message}<//>`}function ac({parts:[e,t]}){let o=Oe(()=>Mn(e),[e]);return o?a`<${Tp} live=${o} page=${t} />`:a`<${wr} id=${e} title=${s("This phone is not in that game")}>${s("Ask the host for the code.")}<//>`}var Sp="(min-width: 900px) and (orientation: landscape)",xp=45;function Tr(){let e=document.documentElement;if(e.style.removeProperty("--fit"),!!matchMedia(Sp).matches)for(let t=95;t>=xp&&e.scrollHeight>e.clientHeight;t-=5)e.style.setProperty("--fit",String(t/100))}function Sr(e){H(()=>(document.documentElement.dataset.view=e,()=>delete document.documentElement.dataset.view),[e])}function Cp({session:e}){let{begun:t,deckShown:o,Board:n,Side:r}=Ue(e.game,"watch"),i=ve(o?.(e)??null).data;return H(Tr),A(()=>(addEventListener("resize",Tr),()=>removeEventListener("resize",Tr)),[]),a`
    <div class="watch-table">
      ${t(e)?a`<${n} session=${e} deck=${i} />`:a`<${he} icon="cards" title=${s("The table is getting ready")} />`}
    </div>
    <div class="watch-side"><${r} session=${e} /></div>`}function ic({parts:[e,t,o]}){let n=Oe(()=>new yo({id:e,token:t}),[e,t]),r=D(n.session),i=D(n.gone),l=r?Le(r):"Tableside";A(()=>n.connect(),[n]),A(()=>{r?.rematch&&ce(["watch",r.rematch,t,o].filter(Boolean).join("/"))},[r?.rematch]);let c=!i&&r&&Ue(r.game,"watch").won?.(r);return Lo(l,r?.game),Sr(o==="overlay"?"overlay":"tv"),ss(),a`<div class="watch ${o==="overlay"?"overlay":""}">
    <header>
      <h1><bdi>${l}</bdi></h1>
      <p class="prompt ${c?"won":""}" aria-live="polite">${c&&a`<${x} name="crown" />`}${!i&&r&&r.prompt.text}</p>
      <${oe} live=${n} />
      ${o!=="overlay"&&a`<${Bt} />`}
    </header>
    <main>
      ${i?a`<${he} icon="eye" title=${s("This link no longer works")}><p>${s("Ask the host for a new one.")}</p>
            <a class="button" href="#/tv">${s("Type a TV code")}</a><//>`:r?a`<${Cp} session=${r} />`:a`<${F} />`}
    </main>
  </div>`}function lc(){let[e,t]=I("tv-code",""),o=V(null),n=G(),r=()=>n.run(async()=>{let{session:i,watch_key:l}=await C("POST /watches",{body:{code:e}});t(""),Ae(`watch/${i}/${l}`)});return Lo(s("Watch on this screen")),H(()=>o.current?.querySelector("input")?.focus(),[]),Sr("tv"),a`<main class="watch tv-entry">
    <form class="stack" ref=${o} onSubmit=${ee(r)}>
      <h1 class="headline">${s("Watch on this screen")}</h1>
      <${M} label=${s("TV code")} class="join-code" value=${e} onValue=${t} maxlength="20"
        autocapitalize="characters" spellcheck=${!1} enterkeyhint="go" />
      <button class="button primary large" disabled=${!e.trim()} aria-busy=${n.busy}>${s("Watch")}</button>
      <${Lr} />
      <p class="hint">${s("The host finds the code under Menu, Invite phones.")}</p>
    </form>
    <${Bt} />
  </main>`}function Ep({item:e}){let{queue:t,again:o,...n}=e,r=o??e,i=r.body;function l(m,u){let p={...n,...o,body:{...i,[m]:u}};ht(t,d=>d.map(f=>f.key===e.key?p:f))}function c(){let{method:m,path:u}=r,p=Object.entries(i).map(([f,$])=>[f,$===""&&f!=="base"?null:$]),d={...n,method:m,path:u,body:Object.fromEntries(p),refusal:void 0,box:void 0};vo(t).add(d,d)}return a`
    ${Object.entries(e.entered??{}).map(([m,u])=>a`<${Te} key=${m} label=${u} value=${i[m]??""}
        onValue=${p=>l(m,p)} />`)}
    <div class="buttons">
      <button class="button" onClick=${()=>At(e)}>${s("Drop it")}</button>
      <button class="button primary" disabled=${i.text===""} onClick=${c}>${s("Send it again")}</button>
    </div>`}function Pp({item:e}){let t=e.draft??"",[o]=I(t,"");function n(){le(t,"").set(String(e.typed)),At(e)}return a`<p class="written" dir="auto">${e.typed}</p>
    <div class="buttons">
      <button class="button" onClick=${()=>At(e)}>${s("Drop it")}</button>
      ${t&&a`<button class="button primary" disabled=${!!o} onClick=${n}>${s("Put it back in its box")}</button>`}
    </div>
    ${o&&a`<p class="hint">${s("Its box holds other text just now.")}</p>`}`}function _p({item:e}){let[t,o]=k(e.secret);fo(()=>o(e.secret));let n=ue(e.queue)?.session,r=e.label??s("Not saved");return a`<section class="panel stack tight" aria-label=${r}>
    <h2>${r}</h2>
    ${n&&a`<p class="hint"><bdi>${Le(n)}</bdi></p>`}
    <${U} tone="warning">${e.refusal}<//>
    ${t?a`<p>${s("Everyone else, look away.")}</p>
          <button class="button" onClick=${()=>o(!1)}><${x} name="eye" />${s("Lift the cover")}</button>`:a`<${e.entered?Ep:Pp} item=${e} />`}
  </section>`}function cc({parts:[e]}){let t=D(nt),o=t.filter(({refusal:n})=>n);return a`<${Q} title=${s("Not saved")} back=${e?`play/${e}`:""}>
    ${o.map(n=>a`<${_p} key=${n.key} item=${n} />`)}
    ${!o.length&&a`<${he} icon=${t.length?"clock":"check"} title=${t.length?s("Saving…"):s("Nothing is left to save")} />`}
  <//>`}zl();var vB=new Map([["new",Pl],["play",ac],["watch",ic],["tv",lc],["join",Jl],["owner",Yl],["group",Kl],["history",Xl],["unsent",cc],...Ge.flatMap(({id:e})=>Object.entries(Ue(e,"screens")))]);function kB(){Ri()}function wB(){for(let{id:e}of Ge)Ue(e,"stockUp")?.().catch(Op)}function Op(e){if(!(e instanceof Ar&&e.passing))throw e}export{vB as SCREENS,kB as resume,wB as stockUp};
