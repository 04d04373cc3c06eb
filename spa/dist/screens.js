import{$ as Pe,A as I,Aa as At,B as F,Ba as at,C as ve,Ca as Bo,D as a,Da as Or,E as S,Ea as _r,F as z,Fa as ue,G as _o,Ga as Nr,H as nt,Ha as Mr,I as $t,J as Lt,K as wr,L as Tr,M as P,N as J,O as No,P as Q,Q as $e,R as q,S as W,T as H,U as Sr,V as xr,W as Y,X as Rt,Y as Cr,Z,_ as ne,a as br,aa as A,b as v,ba as Mo,c as gr,ca as Lo,d as B,da as ht,e as V,ea as st,f as U,fa as De,g as Ee,ga as xe,h as yr,ha as Ro,i as Po,ia as Ke,j as Re,ja as Oe,k as D,ka as Io,l as dt,la as Er,m as vr,ma as ce,n as Oo,na as Je,o as pe,oa as de,p as kr,pa as rt,q as Ie,qa as Pr,r as ie,ra as C,s as os,sa as Ye,t as ns,ta as me,u as be,ua as Ce,v as le,va as _e,w as St,wa as ke,x as ft,xa as Ao,y as Ae,ya as It,z as s,za as we}from"./first.js";var oc=3,nc=229;function ee(e){return t=>{t.preventDefault(),e()}}function Lr({key:e,isComposing:t,keyCode:o}){return e==="Enter"&&(t||o===nc)}function sc(e){Lr(e)&&e.preventDefault()}function bt(e){return t=>{!e||t.key!=="Enter"||t.shiftKey||Lr(t)||(t.preventDefault(),e())}}function L({label:e,quiet:t,value:o,onValue:n,...r}){return a`<label class="field">
    <span class=${t?"unseen":""}>${e}</span>
    <input type="text" dir="auto" autocomplete="off" maxlength="200" value=${o} onKeyDownCapture=${sc}
      onInput=${l=>n(l.currentTarget.value)} ...${r} />
  </label>`}function Te({label:e,quiet:t,value:o,onValue:n,onDone:r,...l}){let i=U(null),c=Po();return V(()=>{let m=i.current;queueMicrotask(()=>{m?.style.removeProperty("height"),m?.scrollHeight&&(m.style.height=`${m.scrollHeight+oc}px`)})},[o]),a`<div class="field">
    <label for=${c} class=${t?"unseen":""}>${e}</label>
    <textarea id=${c} ref=${i} rows="1" dir="auto" autocomplete="off" spellcheck=${!1} maxlength="10000"
      enterkeyhint=${r&&"done"} value=${o} onKeyDown=${bt(r)}
      onInput=${m=>n(m.currentTarget.value)} ...${l}></textarea>
  </div>`}function Rr(e){let[,t]=gr(o=>o+1,0);return({value:o})=>{e(o),t(null)}}function K({label:e,quiet:t,options:o,value:n,onValue:r,hint:l}){let i=Po(),c=Rr(r);return a`<fieldset class="choice">
    <legend class=${t?"unseen":""}>${e}</legend>
    <div class="options">
      ${o.map(m=>a`<label class="option">
          <input type="radio" name=${i} checked=${m.value===n} onChange=${()=>c(m)} />
          <span>${m.label}</span>
        </label>`)}
    </div>
    ${l&&a`<p class="hint">${l}</p>`}
  </fieldset>`}function ye({label:e,quiet:t,options:o,value:n,onValue:r}){let l=Po(),i=Rr(r),c=m=>i(o[m.currentTarget.selectedIndex]);return a`<div class="field">
    <label for=${l} class=${t?"unseen":""}>${e}</label>
    <select id=${l} value=${o.findIndex(m=>m.value===n)} onChange=${c}>
      ${o.map((m,u)=>a`<option value=${u}>${m.label}</option>`)}
    </select>
  </div>`}function Go({label:e,accept:t,onFile:o}){function n({currentTarget:r}){let l=r.files?.[0];l&&o(l),r.value=""}return a`<label class="button file-button">
    <input type="file" accept=${t} onChange=${n} /><${S} name="file" />${e}
  </label>`}var Ir=new Map,ss=new Map;function fe(e,t){let o=Ir.get(e);if(o)return o;let n=new Re(be(`draft:${e}`,t)),r=()=>JSON.stringify(n.value)===JSON.stringify(t);return n.watch(()=>le(`draft:${e}`,r()?null:n.value)),Ir.set(e,n),n}function M(e,t){let o=Ee(()=>fe(e,t),[e]);return V(()=>{let n=r=>{ss.set(e,(ss.get(e)??0)+r)};return n(1),()=>n(-1)},[e]),[D(o),n=>o.set(n)]}var Ar=e=>!!ss.get(e);function rs(){return{mode:"",players:[],title:"",deck:"",rules:{},after:""}}function Bt(e,t){return fe(t?`${t}/setup/${e}`:`setup/${e}`,rs())}function Br(e){let t=Ce().map(({session:p})=>({session:p,roster:p.players.filter(d=>d.active)})).filter(({roster:p})=>p.length&&p.length<=e.max_players);if(!t.length)return;let o=p=>JSON.stringify(p.map(({name:d})=>d).sort()),n=t[0].roster,r=t.find(({session:p,roster:d})=>p.game===e.id&&o(d)===o(n));if(!r)return{players:n.map(({name:p})=>({name:p}))};let{mode:l,deck:i,house_rules:c}=r.session,m=e.modes.find(({id:p})=>p===l)?.teams.length;return{players:r.roster.map(({name:p,team:d})=>m&&d?{name:p,team:d}:{name:p}),mode:l,deck:i??"",rules:c}}function G(){let[e,t]=v(!1),o=U({running:!1,input:"",key:""}).current;async function n(r,l=null){if(!o.running){o.input!==JSON.stringify(l)&&(o.key=Je()),o.input=JSON.stringify(l),o.running=!0,t(!0),dt();try{await r(o.key),o.input=""}catch(i){let c=ce(i);c.passing||(o.input=""),pe(c.message,"problem")}finally{o.running=!1,t(!1)}}}return{busy:e,run:n}}var rc=2e3;function O(e,t,o=0){let[n,r]=v({}),[l,i]=v(0),c=n.key===e?n:{};return B(()=>{if(e===null||o===null&&c.data!==void 0)return;let m=!0,u=async()=>{if(m)try{let p=await t();m&&r({key:e,version:o,data:p})}catch(p){let d=ce(p);if(!m)return;r(f=>d.passing&&f.key===e?{...f,problem:d}:{key:e,version:o,problem:d}),d.passing&&setTimeout(u,rc)}};return u(),()=>{m=!1}},[e,o,l]),{data:c.data,problem:c.problem,retry:()=>i(l+1),fresh:c.version===o,amend:m=>r(u=>u.data===void 0?u:{...u,data:m(u.data)})}}var Gr={circle:"M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19z",oval:"M12 6a10.5 6 0 100 12 10.5 6 0 000-12z",square:"M3.5 3.5h17v17h-17z",triangle:"M12 2.5l10.5 18.5h-21z",pentagon:"M12 2l10 7.5-3.8 12H5.8L2 9.5z",hexagon:"M7 3h10l5.5 9-5.5 9H7l-5.5-9z",cross:"M8.5 2.5h7v6h6v7h-6v6h-7v-6h-6v-7h6z",moon:"M13 2.5A9.6 9.6 0 1021.5 15 8 8 0 0113 2.5z",star:"M12 1.5l3.1 7 7.4.7-5.6 5 1.7 7.5L12 17.8l-6.6 3.9 1.7-7.5-5.6-5 7.4-.7z",diamond:"M12 1.5L20.5 12 12 22.5 3.5 12z",heart:"M12 21.5C5 16 2 12.5 2 8.5a5.3 5.3 0 0110-2.5 5.3 5.3 0 0110 2.5c0 4-3 7.5-10 13z",spade:"M12 1.5c5.5 5.5 9.5 8 9.5 12a4.5 4.5 0 01-8.3 2.4c0 2.6.8 4.6 2.3 6.1h-7c1.5-1.5 2.3-3.5 2.3-6.1a4.5 4.5 0 01-8.3-2.4c0-4 4-6.5 9.5-12z",club:"M12 1.5a4.7 4.7 0 013.7 7.7 4.7 4.7 0 11-2.6 6.8c0 2.5.9 4.5 2.4 6h-7c1.5-1.5 2.4-3.5 2.4-6A4.7 4.7 0 118.3 9.2 4.7 4.7 0 0112 1.5z"},Dr={red:"#c62f2b",blue:"#2563c9",green:"#1f9457",yellow:"#f5c52b",black:"#1f2226"};function to(e){let t=[e,e.replace(/s$/,""),e.replace(/es$/,"")].find(o=>Object.hasOwn(Gr,o));return t&&Gr[t]}function ac(e){if(Object.hasOwn(Dr,e))return Dr[e];let t=e.replace(/[ -]/g,"");return/^[a-z]+$/.test(t)&&CSS.supports("color",t)&&!CSS.supports("width",t)?t:void 0}function Do({values:e,labels:t},o){return t[e.findIndex(n=>n===o)]??String(o)}var it=({name:e,label:t})=>t??e;function jo({groups:e},t){let o=e.filter(n=>n.values.some(r=>r===t)).map(n=>n.name);return[String(t),...o].map(ac).find(Boolean)}function is({shape:e,tint:t}){return a`<svg class="pip" viewBox="0 0 24 24" aria-hidden="true"><path d=${e} fill=${t??"#59606b"} /></svg>`}var ic=/^(?:yes|no|y|n|true|false|none|x|[✓✔✗-])$/i,as=/^-?\d+$/;function lc(e,t,o){let n=e.attributes.flatMap(r=>r===t?[]:r.labels);return t.labels.every(r=>ic.test(r))?!0:t.labels.every(r=>as.test(r))?n.some(r=>as.test(r)):!as.test(o)&&n.some(r=>r.toLowerCase()===o.toLowerCase())}function jr(e,t){let o=e?.cards.find(n=>n.id===t);return o&&e?.attributes.filter(({name:n})=>o.values[n]!==null).map(n=>{let r=o.values[n.name],l=Do(n,r);return{attribute:n,value:r,label:l,text:lc(e,n,l)?`${it(n)} ${l}`:l}})}function je(e,t){let o=e?.cards.find(r=>r.id===t)?.label;if(o)return o;let n=jr(e,t);return n&&(n.map(({text:r})=>r).join(" ")||String(t).replace(/_\d+$/,""))}function Qe({deck:e,id:t,label:o,only:n,children:r}){let l=jr(e,t)?.filter(({attribute:f})=>!n||f.name===n);if(!l)return a`<span class="card plain">${o?a`<span class="words" dir="auto">${o}</span>`:r}</span>`;let i=je(e,t),c=l.filter(f=>n||f.text===f.label),m=c.find(({attribute:f})=>f.ordered&&f.labels.every($=>$.length<=4)),u=c.find(({attribute:f})=>f.values.every($=>to(String($)))),p=l.map(({attribute:f,value:$})=>jo(f,$)).find(Boolean),d=l.filter(f=>f!==m&&f!==u).map(f=>n?f.label:f.text);return a`<span class="card ${n?"single":""}" role="img" aria-label=${i}>
    ${m&&a`<span class="corner">${m.label}</span>`}
    ${u?a`<${is} shape=${to(String(u.value))} tint=${p} />`:p&&a`<span class="swatch" style=${{background:p}}></span>`}
    <span class="words">
      ${(l.length?d:[n?"–":i]).map(f=>a`<span dir="auto">${f}</span>`)}
    </span>
  </span>`}var ls={attribute:s("On the card"),copies:s("Number of copies"),id:s("The card’s id"),left_out:s("Left out")},Fr=(e,t)=>String(e).toLowerCase()===String(t).toLowerCase();function qr({label:e,values:t,picked:o,numbered:n,onPicked:r}){return a`<div class="chips value-chips" role="group" aria-label=${e}>
    ${t.map(l=>{let i=o.findIndex(c=>Fr(c,l))+1;return a`<button type="button" class="chip" aria-pressed=${i>0}
        onClick=${()=>r(i?o.filter(c=>!Fr(c,l)):[...o,l])}>
        <bdi>${l}</bdi>${n&&i>0&&a`<small aria-hidden="true">${i}</small>`}</button>`})}
  </div>`}function cc({values:e,order:t,onOrder:o}){let[n,r]=v([]);function l(i){r(i),o([...i,...e.filter(c=>!i.includes(c))])}return a`
    <${K} label=${s("Order")} value=${t.length>0} onValue=${i=>i?l(n):o([])}
      options=${[{value:!1,label:s("No order")},{value:!0,label:s("Low to high")}]}
      hint=${t.length?t.join(" < "):s("With an order, a rule can say “higher”.")} />
    ${t.length>0&&a`<div class="stack tight"><p class="hint">${s("To change the order, tap the values from the lowest up.")}</p>
        <${qr} label=${s("Values in order")} values=${e} picked=${n} numbered onPicked=${l} /></div>`}`}function mc({values:e,groups:t,onGroups:o}){let n=(r,...l)=>o(t.flatMap(i=>i===r?l:i));return a`
    ${t.map((r,l)=>a`<div class="panel stack tight">
        <div class="inline">
          <${L} label=${s("Name of group {number}",{number:l+1})} placeholder=${s("Such as red")} value=${r.name}
            onValue=${i=>n(r,{...r,name:i})} />
          <${z} icon="bin" label=${s("Remove group {number}",{number:l+1})} onClick=${()=>n(r)} />
        </div>
        <${qr} label=${s("Values of group {number}",{number:l+1})} values=${e} picked=${r.values}
          onPicked=${i=>n(r,{...r,values:i})} />
      </div>`)}
    <button type="button" class="button" onClick=${()=>o([...t,{name:"",values:[]}])}>
      <${S} name="plus" />${s("Add a group")}</button>
    ${!t.length&&a`<p class="hint">${s("A group is one word for several values, as red is for hearts and diamonds.")}</p>`}`}function Wr({column:e,chosen:t,onDone:o}){let[n,r]=v({...t,number:e.number,use:e.use}),[l,i]=v(t?.groups?.[0]?.family??""),{values:c}=e,{groups:m=[],order:u=e.ordered?c:[]}=n,p=$=>r({...n,...$});function d(){let $=m.filter(h=>h.name.trim()||h.values.length),g=$.length>1&&l.trim()||null;o({...n,groups:$.map(h=>({...h,family:g}))})}let f=a`<button class="button primary large" onClick=${d}>${s("Done")}</button>`;return a`<${P} title=${s("Column {number}",{number:e.number})} full onClose=${d} footer=${f}>
    <${L} label=${s("Name")} placeholder=${e.name} value=${n.name??""} onValue=${$=>p({name:$})} />
    <${K} label=${s("What it holds")} value=${n.use} onValue=${$=>p({use:$})}
      options=${Object.entries(ls).map(([$,g])=>({value:$,label:g}))} />
    ${n.use==="attribute"&&c.length>1&&a`${!e.numeric&&a`<${cc} values=${c} order=${u} onOrder=${$=>p({order:$})} />`}
        <${mc} values=${c} groups=${m} onGroups=${$=>p({groups:$})} />
        ${m.length>1&&a`<${L} label=${s("One word for these groups (optional)")} placeholder=${s("Such as colour")} value=${l} onValue=${i} />
          <p class="hint">${s("A rule can then say “the same colour”. Each value has to be in exactly one group.")}</p>`}`}
  <//>`}var uc=14,Hr=(e,t)=>s("Row {number}: {cells}",{number:e,cells:t.filter(Boolean).join(", ")});function pc({use:e,values:t,ordered:o},n){if(e!=="attribute")return ls[e];let r=t.length>uc?[...t.slice(0,4),"…",t[t.length-1]]:t,l=(n?.groups??[]).map(({name:i})=>i);return[r.join(o?" < ":", "),l.length&&s("Groups: {groups}",{groups:l.join(", ")})].filter(Boolean).join(" · ")}function dc({preview:e,choices:t,onChoices:o}){let n=e.rows.map((i,c)=>({number:c+1,cells:i})).filter(({cells:i})=>i.some(Boolean)),r=n.map(({number:i,cells:c})=>({value:i,label:Hr(i,c)})),l=(i,c)=>o({...t,left_out_rows:e.odd_rows.filter(m=>m.number===i?c:m.left_out).map(m=>m.number)});return a`<section class="stack">
    <h2>${s("The file")}</h2>
    ${e.sheets.length>1&&a`<${ye} label=${s("Sheet")} value=${t.sheet??e.sheets[0]} onValue=${i=>o({sheet:i})}
        options=${e.sheets.map(i=>({value:i,label:i}))} />`}
    <${ye} label=${s("Header row")} value=${e.header_row} options=${[{value:0,label:s("None: every row is a card")},...r]}
      onValue=${i=>o({...t,header_row:i,left_out_rows:void 0})} />
    <div class="file-rows" role="region" aria-label=${s("The file’s first rows")} tabindex="0"><table>
      ${n.map(({number:i,cells:c})=>a`<tr class=${i===e.header_row?"heading":""}>
          <th scope="row">${i}</th>${c.map(m=>a`<td dir="auto">${m}</td>`)}
        </tr>`)}
    </table></div>
    ${e.odd_rows.map(({number:i,cells:c,left_out:m})=>a`<${K} key=${i} label=${Hr(i,c)} value=${m}
        options=${[{value:!1,label:s("A card")},{value:!0,label:s("Not a card")}]}
        onValue=${u=>l(i,u)} />`)}
  </section>`}function Vr({source:e,first:t,back:o,onChange:n,onUse:r}){let[l,i]=v({}),[c,m]=v(t.deck?.name??e.name??""),[u,p]=v(null),d=G(),f={token:ue()},$=JSON.stringify(l),g=async()=>$==="{}"?t:C("POST /decks/previews",{body:{...e,...l}},f),{data:h,problem:w,fresh:y}=O("preview",g,$),k=U(t),E=k.current=h??k.current,{deck:x,result:N,warnings:T,columns:_}=E,R=te=>l.columns?.find(({number:Ge})=>Ge===te.number);function ae(te){let Ge=(l.columns??[]).filter(({number:ot})=>ot!==te.number);i({...l,columns:[...Ge,te]}),p(null)}let j=()=>d.run(async()=>r(await C("POST /decks",{body:{...x,name:c}},f))),Ne=a`<div class="buttons">
    <button class="button" onClick=${n}>${s("Start again")}</button>
    <button class="button primary wide" disabled=${!x||!y||!!w} aria-busy=${d.busy} onClick=${j}>${s("Use this deck")}</button>
  </div>`;return a`<${Q} title=${s("Your deck")} game="solver" back=${o} dock=${Ne}>
    ${w&&a`<${q} problem=${w} />`}
    <div class="stack tight" aria-live="polite">
      <p>${N?I("{count} card. Does it match your box?","{count} cards. Do they match your box?",N.cards.length):s("This does not make a deck yet.")}</p>
      ${T.length>0&&a`<${W} tone="warning">${T.map(te=>a`<span class="deck-warning">${te}</span>`)}<//>`}
    </div>
    ${N&&a`<div class="felt deck-cards" role="region" aria-label=${s("The cards")} tabindex="0">
      ${N.cards.map(({id:te})=>a`<${Qe} deck=${N} id=${te} />`)}</div>`}
    <section class="stack tight">
      <h2>${e.file?s("Columns"):s("Attributes")}</h2>
      <p class="hint">${s("Tap one to name it, order it, group its values or leave it out.")}</p>
      <ul class="list">
        ${_.map(te=>a`<${Y} icon=${te.use==="left_out"?"close":"tag"} title=${te.name}
            detail=${pc(te,R(te))} onClick=${()=>p(te)} />`)}
      </ul>
    </section>
    ${e.file&&a`<${dc} preview=${E} choices=${l} onChoices=${i} />`}
    <${L} label=${s("Name of the deck")} value=${c} onValue=${m} />
    ${u&&a`<${Wr} column=${u} chosen=${R(u)} onDone=${ae} />`}
  <//>`}function oo(){return be("decks",[])}function Ur(e){le("decks",[...oo().filter(({id:t})=>t!==e.id),e])}function cs({id:e,name:t,cards:o,attributes:n}){return{id:e,name:t,cards:o.length,attributes:n.map(r=>r.name)}}function ms(e){Ur(cs(e))}function Kr({id:e,name:t}){Ur({id:e,name:t,removed:!0})}async function zr(e,t){let o=Ce().flatMap(({session:i,gone:c})=>i.game==="solver"&&!c&&i.deck||[]),n=At().flatMap(({decks:i})=>i??[]),r=[...e,...oo().filter(i=>i.cards||i.removed).map(({id:i})=>i)],l=new Set([...oo().map(({id:i})=>i),...o,...n,t].filter(i=>i&&!r.includes(i)));await Promise.allSettled([...l].map(async i=>ms(await C("GET /decks/{}",{at:[i]}))))}var Jr=[{name:s("Such as colour"),values:s("Such as red, blue, green")},{name:s("Such as number"),values:s("Such as 1-9")},{name:s("Such as shape"),values:s("Such as circle, square, star")}],us={name:"",values:""},fc={name:"",copies:"1",attributes:[us,us]},$c=".csv,.tsv,.txt,.xlsx,.ods,text/csv,text/comma-separated-values";async function hc(e){let t=new Uint8Array(await e.arrayBuffer());return btoa(Array.from(t,o=>String.fromCharCode(o)).join(""))}function Yr({parts:[e,t]}){let o=t?"":e,[n,r]=M("deck",fc),[l,i]=v(null),c=G(),m=o?`play/${o}`:t?`group/${t}/-/new/solver`:"new/solver";function u(y){let k=Bt("solver",t);ms(y),o?fe(`${o}/deck-wish`,"").set(y.id):k.set({...k.value,deck:y.id}),ie(m)}if(l)return a`<${Vr} ...${l} back=${m} onChange=${()=>i(null)} onUse=${u} />`;let p=n.attributes.filter(({name:y,values:k})=>y.trim()||k.trim()),d=n.name.trim(),f=y=>c.run(async()=>{let k=await y();i({source:k,first:await C("POST /decks/previews",{body:k},{token:ue()})})}),$=()=>f(async()=>({name:d,form:{attributes:p,copies:Number(n.copies||1)}})),g=y=>f(async()=>({name:y.name.replace(/\.\w+$/,"").slice(0,200),file:await hc(y)})),h=(y,...k)=>r({...n,attributes:n.attributes.flatMap((E,x)=>x===y?k:E)}),w=a`<button class="button primary large" form="deck" disabled=${!p.length} aria-busy=${c.busy}>
    ${s("Show the cards")}</button>`;return a`<${Q} title=${s("Describe your deck")} subtitle="SOLVER" game="solver" back=${m} dock=${w}>
    <section class="stack tight">
      <${Go} label=${s("Choose a spreadsheet")} accept=${$c} onFile=${g} />
      <p class="hint">${s("A CSV, Excel or OpenDocument file with one card a row.")}</p>
    </section>
    <form id="deck" class="stack" onSubmit=${ee($)}>
      <h2>${s("Or type it in")}</h2>
      <p>${s("List the ways in which your cards differ, with commas between the values. You get one card for every combination.")}</p>
      <${L} label=${s("Name of the deck")} value=${n.name} onValue=${y=>r({...n,name:y})} />
      ${n.attributes.map((y,k)=>{let E=Jr[k%Jr.length];return a`<div class="panel stack tight">
          <div class="inline">
            <${L} label=${s("Attribute {number}",{number:k+1})} placeholder=${E.name} value=${y.name}
              onValue=${x=>h(k,{...y,name:x})} />
            <${z} icon="bin" label=${s("Remove attribute {number}",{number:k+1})} onClick=${()=>h(k)} />
          </div>
          <${L} label=${s("Values of attribute {number}",{number:k+1})} placeholder=${E.values} maxlength="10000"
            value=${y.values} onValue=${x=>h(k,{...y,values:x})} />
        </div>`})}
      <button type="button" class="button" onClick=${()=>r({...n,attributes:[...n.attributes,us]})}>
        <${S} name="plus" />${s("Add an attribute")}</button>
      <${L} label=${s("Copies of each card")} type="number" min="1" value=${n.copies}
        onValue=${y=>r({...n,copies:y})} />
    </form>
  <//>`}async function bc(e){let t=await Ye("GET /decks",{}),o=ue()?await Ye("GET /decks",{},{token:ue()}).catch(()=>t):t;return await zr(o.map(({id:n})=>n),e),o.filter(n=>n.game==="solver").map(n=>t.some(({id:r})=>r===n.id)?{id:n.id,name:n.name}:cs(n))}function gc(e){let t=({name:o,cards:n,attributes:r=[]})=>n?I("{name} ({count} card: {attributes})","{name} ({count} cards: {attributes})",n,{name:o,attributes:r.join(", ")}):o;return e.map(o=>{let n=e.some(r=>r!==o&&t(r)===t(o));return{value:o.id,label:t(n?{...o,name:`${o.name} #${o.id.slice(0,4)}`}:o)}})}function Fo({form:e,change:t,session:o,group:n}){let r=O("decks",()=>bc(e.deck)).data??[],l=oo().filter(({id:m,removed:u})=>(!u||m===e.deck)&&!r.some(p=>p.id===m)),i=l.find(({id:m})=>m===e.deck);function c(m){Kr(m),t({deck:""})}return a`<section class="stack">
    <${ye} label=${s("Deck (optional)")} value=${e.deck} onValue=${m=>t({deck:m})}
      options=${[{value:"",label:s("None: a person judges the cards")},...gc([...r,...l])]} />
    <p class="hint">${s("With a deck, the app can judge cards and guesses, or be the Master so that everyone investigates.")}</p>
    <a class="button quiet" href=${o?`#/deck/${o}`:n?`#/deck/group/${n}`:"#/deck"}>${s("Describe your own deck")}</a>
    ${i&&!o&&a`<button type="button" class="button quiet" onClick=${()=>c(i)}>${s("Remove this deck from the list")}</button>`}
  </section>`}var Qr=s("Practice");async function yc(){let e=me(be("practice",""));if(e)try{return{...e,session:await C("GET ~",{},e)}}catch(t){if(ce(t).passing)throw t;return}}async function vc(e){let t={game:"solver",title:Qr,deck:"shapes",players:[{name:s("Investigator")}]},o=await C("POST /sessions",{body:t},{key:e,token:ue()});return _e(o,o.join_code),le("practice",o.session.id),o}async function kc(e){let{session:t,token:o}=await yc()??await vc(e),{id:n,round:r,next_round:l}=t;if(l?.can_deal){let i={dealt:!0,difficulty:r?l.difficulty:"easy"};ke(n,{session:await C("POST ~/rounds",{body:i},{id:n,token:o,key:`${e}-round`})})}return n}function Xr(){let e=Ee(Je,[]),t=O(e,()=>kc(e));return B(()=>{t.data&&ie(`play/${t.data}`)},[t.data]),a`<${Q} title=${Qr} subtitle=${s("Dealing your cards")} game="solver"><${H} from=${t} /><//>`}var wc={dealt:!1,hints:[],hints_left:0,hints_seen:0,labels:[],hand:null,pile:null,judge_seats:null,reveal_seats:[]};function Tc(e,t){for(let o of St(`draft:${e}/`)){let[,n,r=""]=o.match(/^([^/]+\/(?:ideas|notes)\/[^/]+)(\/\d{1,6}(?:\/built)?)?$/)??[];n&&(le(`${n}/${t}${r}`,be(o,null)),le(o,null))}}function Zr(e){for(let{id:t,session:o,device:n}of e){let{round:r}=o;Object.assign(o,{unfinished_rounds:[],...o});let l=f=>o.players.some($=>$.id===f&&$.device===n);Tc(t,r?.investigators.find(l)??"guest");let[i,c]=[`draft:${t}/referee`,`draft:${t}/master-after/${r?.id}`],m={...be(i,{}),master:be(c,void 0)};Object.values(m).some(Boolean)&&le(`draft:${t}/plan-after/${r?.id}`,m);for(let f of[i,c])le(f,null);if(!r)continue;let{deck:u=o.deck}=r,p=r.cards.map(f=>({...f,number:f.number??f.position})),d=r.guesses.map(f=>({...f,after_number:f.after_number??f.after_card,waiting:!f.feedback&&!r.outcome}));Object.assign(o,{round:{...wc,...r,deck:u,cards:p,guesses:d}})}}function ps({right:e,wrong:t,void:o,working:n,points:r}){if(typeof e!="number")return"";let l={right:e,wrong:t??0,voided:o??0},i=o?s("{right} right, {wrong} wrong, {voided} void",l):s("{right} right, {wrong} wrong",l);return!e&&!t?i:ve("{tally}: {sum}",{tally:i,sum:a`<span class="sum">${n} = ${r}</span>`})}function qo({scores:e,children:t}){return e.standings.length<2?null:a`<div class="winners">
    <${S} name="crown" />
    <div><p class="headline">${st(e)}</p>${t&&a`<p>${t}</p>`}</div>
  </div>`}function Me({scores:e,title:t,leaders:o=!0}){let n=e.counted!==0,r=e.standings.length>1,l=i=>e.unit==="wins"?I("{count} win","{count} wins",i):I("{count} point","{count} points",i);return a`<section class="standings" aria-label=${t??s("Scores")}>
    ${t&&a`<h2>${t}${e.unofficial&&a` <small class="tag">${s("unofficial")}</small>`}</h2>`}
    <ol>
      ${e.standings.map(i=>{let c=n&&r&&e.winners.includes(i.id);return a`<li key=${i.id} class=${c?"ahead":""}>
          ${r&&a`<span class="rank">${c?a`<${S} name="crown" />`:n&&i.rank}</span>`}
          <span class="row-text"><b><bdi>${i.name}</bdi></b>${n&&a`<small>${ps(i)}</small>`}</span>
          <span class="points" role="img" aria-label=${n?l(i.points):s("Not scored yet")}>
            ${n?i.points:"–"}</span>
        </li>`})}
    </ol>
    ${o&&n&&r&&a`<p class="hint">${st(e)}</p>`}
  </section>`}var Wo=new Map,no=e=>ft==="en"?`reference:${e}`:`reference:${ft}:${e}`;function ea(e){return be(`version:${no(e)}`,"")===os?be(no(e),void 0):void 0}async function ta(e,t){let o=await t();return Wo.set(e,o),le(no(e),o),le(`version:${no(e)}`,os),o}async function Ho(e,t){return ea(e)??ta(e,t)}function gt(e,t){let o=String(e),{data:n,problem:r,retry:l}=O(e,async()=>{if(Wo.has(o))return Wo.get(o);try{return await ta(o,t)}catch(m){let u=be(no(o),null);if(u&&ce(m).passing)return u;throw m}}),i=Ee(()=>ea(o),[o]),c=Wo.get(o)??(r?void 0:i);return{data:n??c,problem:r,retry:l}}function oa(e){return Ho(`game/${e}`,()=>C("GET /games/{}",{at:[e]}))}function na(e){return Ho(`deck/${e}`,()=>C("GET /decks/{}",{at:[e]}))}function Ze(e){return gt(e?`game/${e}`:null,()=>C("GET /games/{}",{at:[String(e)]}))}function Se(e){return gt(e?`deck/${e}`:null,()=>C("GET /decks/{}",{at:[String(e)]}))}function so(e,t){let o=e.rules.find(n=>n.id===t);return o?.house?s("House rule: {rule}",{rule:o.text}):o?.text??""}var Vo=class{constructor(t,o,{game:n,deck:r,open:l}){this.live=t,this.session=o,this.game=n,this.deck=r,this.open=l,this.seats=o.players.filter(i=>i.device===t.device),this.isHost=o.host===t.device,this.seated=this.seats.length>0||this.isHost&&!o.players.length,this.plays=this.seated||this.isHost,this.phoneName=this.seats.at(0)?.device_name??t.deviceName}holds(t){return t?this.seats.some(o=>t.includes(o.id)):this.plays}sharedBeyond(t){return this.seats.some(o=>!t.includes(o.id))}actions(...t){return this.session.actions.filter(o=>t.includes(o.kind)&&this.holds(o.seats))}acceptsTap(){let{justMoved:t,outbox:o}=this.live;return t.value&&pe(s("The game had just moved on. Tap again if you still mean it.")),t.value||o.entries.value.some(n=>n.blocking)?!1:(dt(),!0)}async perform(t,o,n){let r=this.session.revision,l=this.holds(t.confirm_seats)&&t.confirm;if(l&&!await J(l,t.confirm_label??t.label))return;let i=t.body||o?{...t.body,...o}:void 0,c={method:t.method,path:t.path,body:i};return this.overrulable(m=>this.live.submit(m?{...c,body:{...i,overrule:m}}:c,{seen:r,checked:!0,blocking:!0,label:t.label,...n,expected:["differs_from_referee",...n?.expected??[]]}))}async overrulable(t){let o=await t(void 0);return o.problem?.code!=="differs_from_referee"?o:await J(o.problem.message,s("Overrule the referee"))?t(!0):void 0}},ds=br(null);function b(){return yr(ds)}var sa="-";function fs(e,t,o){let{id:n,name:r,members:l,merged:i,organiser:c}=e;t!==ue()&&at(n,{key:t,memberKey:o,name:r,members:l,merged:i});let m=c?t:ue();return{...e,token:t,path:`group/${n}/${o??sa}`,manage:m?{token:m}:null}}async function Sc({id:e,organiser:t},o){if(o===ue())return;if(!t)return o;let n=we(e);return n?.key===o&&n.memberKey?n.memberKey:(await C("GET /groups/{}/invitation",{at:[e]},{token:o}).catch(()=>null))?.url.split("/").at(-1)}async function Uo(e,t=sa){let o=we(e),n=[o?.key!==o?.memberKey&&o?.key,/^[\w-]{2,}$/.test(t)&&t,o?.key,ue()],r=[...new Set(n.flatMap(l=>l||[]))];for(let l=r.shift()??"";;l=r.shift()??"")try{let i=await C("GET /groups/{}",{at:[e]},{token:l});return fs(i,l,await Sc(i,l))}catch(i){let{passing:c,status:m}=ce(i);if(m===401&&o?.renewing&&l===o.key){let u=await $s(e,l,o.renewing).catch(()=>null);if(u)return u}if(c||!r.length)throw i}}async function $s(e,t,o){we(e)?.key===t&&at(e,{renewing:o});let n=await C("POST /groups/{}/key",{at:[e]},{token:t,key:o});return at(e,{renewing:void 0}),fs(n.group,n.key,n.member_key)}async function Ko(e,t,o){let n={name:e,members:t.map(l=>({name:l}))},r=await C("POST /groups",{body:n},{key:o,token:ue()});return at(r.group.id,{unshared:!0}),fs(r.group,r.key,r.member_key)}async function zo({token:e},t,o,n=""){let r=me(t);if(!r||r.gone){let l=await C("POST ~/devices",{},{id:t,token:e,key:o});_e(l,l.join_code)}Ie(`play/${t}${n}`)}function lt({members:e,merged:t=[]},o){let n=t.find(r=>r.id===o)?.same_as??o;return e.find(r=>r.id===n)}function Gt(e,t){let o=n=>n.name.localeCompare(t.trim(),void 0,{sensitivity:"accent"})===0;return lt(e,[...e.members,...e.merged].find(o)?.id)}function yt(e){return[...e].sort((t,o)=>t.name.localeCompare(o.name))}var[hs,bs]=["guest","newcomer"];async function gs({group:e},t){return!e||await(n=>C("GET /groups/{}",{at:[n]},{token:t}).then(()=>!1,r=>ce(r).status===404))(e)||J(s("This game will leave the group that it is in now, and its standings."),s("Move the game"))}async function ys(e,{id:t,token:o},n){await C("PUT /groups/{}/sessions/{}",{at:[e.id,t],body:{token:o,members:n}},e),ke(t,{session:await C("GET ~",{},{id:t,token:o})})}function Jo({group:e,session:t,token:o,onDone:n}){let[r,l]=v({}),i=G(),c=t.group===e.id,m=({id:d,name:f,member:$})=>r[d]??(c?lt(e,$)?.id??hs:Gt(e,f)?.id??bs);async function u(){let d=await C("GET /groups/{}",{at:[e.id]},e),f=async g=>Gt(d,g)??C("POST /groups/{}/members",{at:[e.id],body:{name:g}},e),$={};for(let g of t.players){let h=m(g);$[g.id]=h===bs?(await f(g.name)).id:h===hs?null:h}await ys(e,{id:t.id,token:o},$),n(),pe(s("This game counts for {group}.",{group:Z(e.name)}))}let p=({name:d})=>[...yt(e.members).map(f=>({value:f.id,label:f.name})),...Gt(e,d)?[]:[{value:bs,label:s("A new member")}],{value:hs,label:s("A guest")}];return a`<form class="stack" onSubmit=${ee(async()=>(c||await gs(t,o))&&i.run(u))}>
    <p class="hint">${s("Say which member each player is. Guests are left out of the standings.")}</p>
    ${t.players.map(d=>a`<${ye} key=${d.id} label=${d.name} options=${p(d)} value=${m(d)}
        onValue=${f=>l({...r,[d.id]:f})} />`)}
    <button class="button primary" aria-busy=${i.busy}>
      ${c?s("Save who is who"):s("Add it to {group}",{group:Z(e.name)})}
    </button>
  </form>`}var ra=60;async function aa({session:e,live:t},o){if(!await gs(e,t.access.token))return;let n=e.players.map(({name:c})=>c),r=[...ne(n)],l=r.slice(0,ra).join("")+(r.length>ra?"…":""),i=await Ko(l,n,o);await ys(i,t.access),Ie(i.path)}function ia({onClose:e}){let{session:t,live:o}=b(),n=At(),[r,l]=v((we(t.group)??n[0]).id),i=O(r,()=>Uo(r));return a`<${P} title=${r===t.group?s("Who is who"):s("Add to a group")} onClose=${e}>
    ${n.length>1&&a`<${ye} label=${s("Group")} value=${r} onValue=${l}
        options=${n.map(c=>({value:c.id,label:c.name}))} />`}
    <${H} from=${i} />
    ${i.data&&a`<${Jo} key=${r} group=${i.data} session=${t} token=${o.access.token} onDone=${e} />`}
  <//>`}function Yo({brief:e}){let t=b(),{session:o,isHost:n}=t,r=G(),l=we(o.group),i=n&&o.players.length>0&&!(e&&o.group),c=()=>t.open(ia),m=()=>r.run(u=>aa(t,u),"make");return l?a`
      <${Y} icon="crown" title=${l.name} detail=${s("This game’s group")} href="#/group/${l.id}" />
      ${i&&a`<${Y} icon="tag" title=${s("Who is who")} detail=${s("Members and guests")} onClick=${c} />`}`:i&&a`
      ${At().length>0&&a`<${Y} icon="plus" title=${s("Add to a group")} onClick=${c} />`}
      <${Y} icon="crown" title=${s("Make a group of these players")} detail=${s("Standings, week after week")} onClick=${m} />`}var vs=4;function Qo({rows:e,label:t}){let o=e.length+2*vs,n=e.flatMap((r,l)=>[...r.matchAll(/1+/g)].map(i=>`M${i.index} ${l}h${i[0].length}v1h-${i[0].length}z`));return a`<svg class="qr" viewBox="${-vs} ${-vs} ${o} ${o}" role="img" aria-label=${t}>
    <path d=${n.join("")} />
  </svg>`}var xc=s("Other phones can’t reach this address. Connect the server’s computer to the Wi-Fi, or let Tableside listen on it.");function ro({label:e,url:t}){return a`<${L} label=${e} value=${t} readonly onFocus=${n=>n.currentTarget.select()} />`}var ks=e=>e.split("/#")[0].replace(/^http:\/\//,"");function ws(){return a`<${W} tone="warning">${xc}<//>`}function Ts(e,t){let[o,n]=v(be("invitation-address",""));async function r(){let i=await t();return i.addresses.indexOf(o)>0?t(o):i}function l(i){le("invitation-address",i),n(i)}return{...O(e,r,o),address:o,pick:l}}function Ss({addresses:e,address:t,onPick:o}){return e.length>1&&a`<${ye} label=${s("If a phone can’t open it, try another address")} onValue=${o}
      value=${e.includes(t)?t:e[0]}
      options=${e.map(n=>({value:n,label:ks(n)}))} />`}function Xo({access:e,children:t}){let{data:o,problem:n,retry:r,address:l,pick:i}=Ts(e.id,u=>C("GET ~/invitation",{query:{address:u}},e)),c=G();if(!o)return a`<${q} problem=${n} />`;let m=u=>c.run(async p=>{let d=await C("POST ~/invitation",{body:{watch_key:u}},{...e,key:p});r(),ke(e.id,{code:d.join_code}),pe(u?s("The old codes and table view link no longer work."):s("The old code no longer works."))},u);return a`
    ${n&&a`<${q} problem=${n} />`}
    ${!o.reachable&&a`<${ws} />`}
    <div class="invitation">
      <${Qo} rows=${o.qr} label=${s("QR code for joining this game")} />
      <p>${ve("Scan it, or open {address} and join with this code:",{address:a`<b>${ks(o.join_url)}</b>`})}</p>
      <p class="join-code">${o.join_code}</p>
    </div>
    <${Ss} addresses=${o.addresses} address=${l} onPick=${i} />
    ${t}
    <h3>${s("For a TV or a stream")}</h3>
    <p class="hint">${s("Read-only, with no secrets and no spoilers.")}</p>
    ${o.tv_code&&a`<div class="invitation">
        <p>${ve("On the TV, open {address} and type this code:",{address:a`<b>${ks(o.tv_url)}</b>`})}</p>
        <p class="tv-code">${o.tv_code}</p>
      </div>`}
    <div class="buttons">
      <a class="button" href=${o.watch_url} target="_blank" rel="noreferrer">${s("Open the table view")}</a>
      <a class="button" href="${o.watch_url}/overlay" target="_blank" rel="noreferrer">${s("Open the overlay")}</a>
    </div>
    <details>
      <summary>${s("Links and new codes")}</summary>
      <div class="stack">
        <${ro} label=${s("Link for joining")} url=${o.join_url} />
        <${ro} label=${s("Link to the table view")} url=${o.watch_url} />
        <button class="button" onClick=${()=>m(!1)}>${s("Renew the code")}</button>
        <button class="button" onClick=${()=>m(!0)}>${s("Renew both links")}</button>
      </div>
    </details>`}function xs({onClose:e}){let{live:t,session:o,seats:n}=b(),r=n.filter(c=>c.active&&c.claimable),l=o.players.filter(c=>c.active&&c.device&&!n.includes(c)),i=c=>t.write("PUT ~/players/{}/device",{at:[c.id],body:{keep:!0,with_team:!0}});return a`<${P} title=${s("Invite phones")} onClose=${e}>
    <${Xo} access=${t.access}>
      <div role="status">
        ${l.length>0&&a`<p class="hint">${s("On other phones: {names}",{names:Pe(l.map(({name:c})=>c))})}</p>`}
      </div>
      ${r.length>0&&a`<h3>${s("Which seat is yours?")}</h3>
        <p class="hint">${s("Keep it, so that nobody who joins can take it.")}</p>
        <div class="chips">
          ${r.map(c=>a`<button key=${c.id} class="chip" onClick=${()=>i(c)}>
              ${s("Keep {name}",{name:A(o,c.id)})}</button>`)}
        </div>`}
    <//>
  <//>`}function Zo(){let{isHost:e,open:t,session:o}=b();return!e||o.players.length<2?null:a`<button class="button" onClick=${()=>t(xs)}><${S} name="code" />${s("Invite phones")}</button>`}function oe({live:e}){let t=D(e.outbox.struggling),o=D(e.reached),n=[...new Set(D(e.outbox.entries).flatMap(({label:l})=>l??[]))],r=t?s("Not saved, retrying…"):!o&&s("Offline. This is the last known state.");return a`<div class="link-status" role="status">
    ${r&&a`<p><${S} name="offline" />
        <span>${r}${n.length>0&&a`<small class="clamp">${n.join(" · ")}</small>`}</span></p>`}
  </div>`}function vt({sides:e},t){return e.find(o=>o.players.includes(t))}function ao(e,t,o){let n=vt(e,o);return e.players.some(r=>{let l=r.device===t&&vt(e,r.id);return l&&l!==n})}function ct({session:e,live:t,isHost:o,seats:n},r){if(!r.active||r.device===t.device)return null;let l=ao(e,t.device,r.id);return o?!e.sides.length||!l&&(r.claimable||n.length>0)?"take":r.device?null:"confirm":l?null:r.claimable?"take":"ask"}function xt({live:e,session:t},o,n){let r=t.players.find(({id:i})=>i===o)?.name??"",l={device:n,with_team:!0};return e.write("PUT ~/players/{}/device",{at:[o],body:l},{label:F("give a player a seat","Seat {name}",{name:Z(r)})})}async function Cc(e,t){let{value:o}=await xt(e,t);o&&(e.live.known.add(o.revision),Oo([o.revision]))}async function Ct(e,t){let o=t.filter(l=>ct(e,l)==="confirm"),n=ne([...new Set(o.flatMap(({id:l})=>vt(e.session,l)?.name??[]))]),r=s("This phone will be able to read the notes and answers of {teams}. The table will be told.",{teams:n});if(!(o.length&&!await J(r,s("Take the seats"))))for(let l of t){let i=s("Ask for {name}’s seat",{name:Z(l.name)});ct(e,l)!=="ask"?Cc(e,l.id):e.live.write("POST ~/seat-requests",{body:{player:l.id}},{label:i})}}function en({live:e,session:t},o){let n=new Map(o.map(r=>[vt(t,r.id)??r,r]));for(let{id:r,name:l}of n.values()){let i=s("Give back {name}’s seat",{name:Z(l)});e.write("DELETE ~/players/{}/device",{at:[r],query:{with_team:!0}},{label:i})}}function et(){let e=b(),{live:t,session:o,isHost:n}=e;return o.mixed_phones.map(r=>a`<div key=${r.device} class="callout warning" role="status">
      <${S} name="warning" />
      <div class="stack tight">
        <p>${r.text}</p>
        ${r.cures.filter(({device:l})=>n||t.device===r.device||t.device===l).map(({label:l,player:i,device:c})=>a`<button class="button" onClick=${()=>xt(e,i,c)}>${l}</button>`)}
      </div>
    </div>`)}function X(e,t=[]){let{live:o,session:n}=b(),{method:r,path:l}=de(e,{at:[...t,"*","*","*"]},n.id),i=l.split("/");return D(o.outbox.entries).flatMap(c=>{let m=c.path.split("?")[0].split("/"),u=m.length===i.length&&i.every((d,f)=>["*",m[f]].includes(d));if(c.method!==r||!u)return[];let p=m.filter((d,f)=>i[f]==="*").map(decodeURIComponent);return{key:c.key,typed:c.typed,at:[...t.map(String),...p],body:c.body}})}function Fe(){return a`<small class="pending"><${S} name="clock" />${s("Not saved yet")}</small>`}function la(){let{live:e,session:t,plays:o}=b();return O(o?"devices":null,()=>e.list("GET ~/devices",{}),t.revision)}function ca({devices:e}){let{live:t,session:o,isHost:n}=b();async function r({id:i,name:c}){let m=s("{phone} will be shut out of this game, and its seats left free for you to move.",{phone:c}),u=s("Drop {phone}",{phone:c});await J(m,u)&&t.write("DELETE ~/devices/{}",{at:[i]},{label:u})}function l({host:i,away:c,players:m}){let u=Pe(m.map(p=>A(o,p)))||s("No seat");return[i&&(c?s("Host, not seen lately"):s("Host")),u].filter(Boolean).join(" · ")}return a`
    <h3>${s("Phones")}</h3>
    <${H} from=${e} />
    <ul class="list">
      ${e.data?.map(i=>a`<li key=${i.id} class="row wrap">
          <span class="row-text">
            <b>${i.id===t.device?s("{phone} (this one)",{phone:i.name}):i.name}</b><small>${l(i)}</small>
          </span>
          ${n&&i.id!==t.device&&a`<span class="chips">
            <button class="chip" aria-label=${s("Make host: {phone}",{phone:i.name})}
              onClick=${()=>t.write("PUT ~/host",{body:{device:i.id}})}>${s("Make host")}</button>
            <button class="chip" aria-label=${s("Drop {phone}",{phone:i.name})} onClick=${()=>r(i)}>${F("shut a phone out of the game","Drop")}</button>
          </span>`}
        </li>`)}
    </ul>
    ${!n&&a`<button class="button" onClick=${()=>t.write("PUT ~/host",{body:{}})}>${s("Take over as host")}</button>
      <p class="hint">${s("For when the host’s phone has died.")}</p>`}`}var ma=({sides:e})=>e.map(({id:t,name:o})=>({value:t,label:o}));function Ec({player:e,devices:t}){let o=b(),{live:n,session:r}=o;function l({id:u,players:p}){return u===e.device?!1:u===n.device?ct(o,e)!==null:!r.sides.length||p.length>0&&!ao(r,u,e.id)}let i=(u,p)=>({value:u,label:u===n.device?s("This phone"):p??s("No phone")}),c=t.filter(l).map(({id:u,name:p})=>i(u,p)),m=u=>u===n.device?Ct(o,[e]):xt(o,e.id,u);return c.length?a`<${ye} label=${s("Seat is on")} value=${e.device} onValue=${m}
    options=${[i(e.device,e.device_name),...c]} />`:a`<p class="hint">${s("To move this seat, join on the new phone and ask for it there. If its phone is lost, drop that phone.")}</p>`}function ua({player:e,devices:t}){let{live:o,session:n}=b(),r=`${n.id}/rename/${e.id}`,[l,i]=M(r,""),[c,m]=v(!1),u=l||(c?"":e.name),p={name:Z(e.name)},d=(h,w)=>o.write("PATCH ~/players/{}",{at:[e.id],body:h},{label:s("Change {name}",p),...w});function f(h){i(h),m(!h)}let $=e.active?s("{name} leaves the game",p):s("{name} comes back",p);async function g(){e.active&&e.leaving_confirm&&!await J(e.leaving_confirm,$)||d({active:!e.active},{label:$,checked:e.active,seen:n.revision})}return a`<div class="stack editor">
    <form class="inline" onSubmit=${ee(()=>u!==e.name&&d({name:u},{draft:r}))}>
      <${L} label=${s("Name")} value=${u} onValue=${f} />
      <button class="button">${s("Rename")}</button>
    </form>
    ${n.sides.length>0&&a`<${K} label=${s("Team")} options=${ma(n)} value=${e.team}
      onValue=${h=>d({team:h})} />`}
    <${Ec} player=${e} devices=${t} />
    <button class="button" onClick=${g}>${$}</button>
  </div>`}function pa(){let{live:e,session:t}=b(),o=`${t.id}/new-player`,[n,r]=M(o,""),l=ma(t),[i,c]=v(l.at(0)?.value),m=()=>e.write("POST ~/players",{body:{name:n,team:i}},{draft:o,label:s("Add {name}",{name:Z(n)})});return a`<form class="stack" onSubmit=${ee(()=>n.trim()&&m())}>
    <div class="inline">
      <${L} label=${s("New player")} value=${n} onValue=${r} />
      <button class="button">${s("Add")}</button>
    </div>
    ${i&&a`<${K} quiet label=${s("New player’s team")} options=${l} value=${i} onValue=${c} />`}
  </form>`}function tn({people:e,order:t,onTap:o}){return a`<div class="seat-grid">
    ${e.map(({id:n,name:r})=>{let l=t.indexOf(n)+1;return a`<button key=${n} type="button" class="button" aria-pressed=${l>0} onClick=${()=>o(n)}
        aria-label=${l?s("{name}, seat {number}",{name:Z(r),number:l}):void 0}>
        <i aria-hidden="true" data-number=${l||""}></i><bdi>${r}</bdi>
      </button>`})}
  </div>`}function da({onClose:e}){let{live:t,session:o}=b(),[n,r]=v([]),l=o.players.filter(p=>p.active),i=n.filter(p=>l.some(d=>d.id===p)),c=p=>r(i.includes(p)?i.filter(d=>d!==p):[...i,p]);function m(){t.write("PUT ~/seat-order",{body:{players:i}},{label:s("The new seat order")}),e()}let u=a`<${oe} live=${t} />
    <button class="button primary" disabled=${i.length<l.length} onClick=${m}>${s("Sit in this order")}</button>`;return a`<${P} title=${s("Seat order")} onClose=${e} footer=${u}>
    <p class="hint">${s("Tap the names clockwise round the table")}</p>
    <${tn} people=${l} order=${i} onTap=${c} />
  <//>`}function Pc({player:e}){let t=b(),o=Z(e.name);if(X("PUT ~/players/{}/device").length)return null;if(e.device===t.live.device)return a`<button class="chip" aria-label=${s("Give back: {name}",{name:o})} onClick=${()=>en(t,[e])}>${s("Give back")}</button>`;let n=ct(t,e),[r,l]=n==="ask"?[s("Ask for it"),s("Ask for it: {name}",{name:o})]:[s("Sit here"),s("Sit here: {name}",{name:o})];return n&&a`<button class="chip" aria-label=${l} onClick=${()=>Ct(t,[e])}>${r}</button>`}function Oc(){let{live:e,session:t}=b(),o=[...t.players,...X("POST ~/players").map(({body:l})=>l)],n=(we(t.group)?.members??[]).filter(({id:l,name:i})=>!o.some(c=>c.member===l||c.name===i));function r({id:l,name:i}){let c=s("Add {name}",{name:Z(i)});return a`<button key=${l} class="chip" onClick=${()=>e.write("POST ~/players",{body:{name:i,member:l}},{label:c})}>${c}</button>`}return n.length>0&&a`<details><summary>${s("Add a member of the group")}</summary><div class="chips">${n.map(r)}</div></details>`}function Dt({onClose:e}){let t=b(),{live:o,session:n,isHost:r,plays:l}=t,i=la(),[c,m]=v(""),u=X("POST ~/players"),p=[...X("PATCH ~/players/{}"),...X("PUT ~/players/{}/device"),...X("DELETE ~/players/{}/device")],d=n.players.filter(h=>h.active&&h.device!==o.device),f=r&&!n.in_play&&n.players.filter(h=>h.active).length>1,$=r&&d.length>1&&d.every(h=>ct(t,h));function g({device:h,device_name:w,team:y,active:k}){let E=n.sides.find(({id:x})=>x===y)?.name;return[!k&&s("Has left"),E,h===o.device?s("This phone"):w??s("No phone")].filter(Boolean).join(" · ")}return a`<${P} title=${s("Players and phones")} onClose=${e} footer=${a`<${oe} live=${o} />`}>
    <${et} />
    <ul class="list">
      ${n.players.map(h=>a`<li key=${h.id}>
          <div class="row">
            <span class="row-text">
              <b><bdi>${h.name}</bdi></b>
              ${p.some(({at:w})=>w[0]===h.id)?a`<${Fe} />`:a`<small>${g(h)}</small>`}
            </span>
            ${r?a`<${z} icon=${c===h.id?"minus":"pen"} label=${s("Change {name}",{name:h.name})}
                  onClick=${()=>m(c===h.id?"":h.id)} />`:a`<${Pc} player=${h} />`}
          </div>
          ${r&&c===h.id&&a`<${ua} player=${h} devices=${i.data??[]} />`}
        </li>`)}
      ${u.map(({key:h,body:w})=>a`<li key=${h} class="row"><span class="row-text"><b><bdi>${w.name}</bdi></b><${Fe} /></span></li>`)}
    </ul>
    ${$&&a`<button class="button" onClick=${()=>Ct(t,d)}>${s("Move every seat to this phone")}</button>`}
    ${f&&a`<button class="button" onClick=${()=>t.open(da)}>${s("Change the seat order")}</button>`}
    ${r?a`<${Oc} /><${pa} />`:a`<p class="hint">${s("The host adds and renames players.")}</p>`}
    ${l&&a`<${ca} devices=${i} />`}
  <//>`}function se({onTap:e,off:t,look:o="",label:n,children:r}){let l=b(),i=U(null),c=D(Sr),[m,u]=v(!1);V(()=>queueMicrotask(()=>u(xr(c,i.current))));let p=D(l.live.justMoved)||m,d=D(l.live.outbox.entries).some($=>$.blocking),f=D(l.live.outbox.struggling)&&d;return a`<button type="button" ref=${i} class="button move ${o} ${t||f?"off":""}" aria-label=${n}
    aria-disabled=${!!(t||p||d)} onClick=${()=>!t&&l.acceptsTap()&&e()}>
    ${r}
  </button>`}function he({action:e,extra:t,look:o,off:n,onTap:r,children:l}){let i=b();return a`<${se} look=${o} off=${n||!e.enabled} label=${l?e.label:void 0}
    onTap=${r??(()=>i.perform(e,t))}>${l??e.label}<//>`}function qe({actions:e}){let t=e.find(n=>!n.enabled),o=Lo(t?.reason_text,t?.rule);return o&&a`<p class="hint reason">${o}</p>`}function We(e,t){return e.body?.[t]}function Cs(e){let t=e&&me(e);return!!(t&&!t.gone)}async function fa(e,t){let o=we(me(e.access.id)?.session.group),n=await e.read("POST ~/rematch",{body:{follow:t,group_key:o?.key}}),{id:r}=n.session;Cs(r)||_e(n,n.join_code),ke(e.access.id,{followed:r}),kr.value[1]===e.access.id&&Ie(`play/${r}`,s("Rematch! Everyone keeps their seat."))}function $a(e,{id:t,rematch:o}){O(o,async()=>{if(!(me(t)?.followed===o||Cs(o)))try{await fa(e,!0)}catch(n){if(ce(n).passing)throw n;ke(t,{followed:o??void 0})}})}function Es(){let{live:e,session:t,plays:o}=b(),n=G();if(Cs(t.rematch))return{label:s("Go to the rematch"),start:()=>Ie(`play/${t.rematch}`)};if(!o||!t.players.length)return null;async function r(){let l=s("This game is not over. Every phone will move to a new one, and this one stays under Past games.");(t.scores.final||await J(l,s("Start the rematch")))&&n.run(()=>fa(e,!1))}return{label:s("Rematch"),start:r}}function ha(){let{session:e}=b(),t=Es();return!t||!e.scores.final?null:a`<${se} onTap=${t.start}><${S} name="redo" />${t.label}<//>`}function ba({onClose:e}){let{live:t,session:o}=b(),n=`${o.id}/title`,[r,l]=M(n,""),[i,c]=v(!1),m=r||(i?"":o.title??"");function u(d){l(d),c(!d)}function p(){t.write("PATCH ~",{body:{title:m.trim()}},{draft:n,label:s("The new title")}),e()}return a`<${P} title=${s("Change the title")} onClose=${e}>
    <form class="stack" onSubmit=${ee(p)}>
      <${L} label=${s("Title of this game")} value=${m} onValue=${u} />
      <p class="hint">${s("It shows in lists and on the TV, so keep spoilers out of it.")}</p>
      <button class="button primary">${s("Save the title")}</button>
    </form>
  <//>`}function ga({extras:e,onClose:t}){let o=b(),{live:n,session:r,isHost:l,open:i,seats:c,phoneName:m}=o,u=G(),p=Es();function d(){en(o,c),t()}async function f(){let $=Io(r),g=l?s("This deletes {game} and its history for everyone.",{game:$}):s("This phone will forget {game}. The others can play on, and the host can invite you again.",{game:$});await J(g,l?s("Delete for good"):s("Forget it"))&&u.run(async()=>{l&&await n.read("DELETE ~",{}),It(r.id),ie("")})}return a`<${P} title=${s("Menu")} onClose=${t}>
    <ul class="list">
      ${l&&a`<${Y} icon="code" title=${s("Invite phones")} detail=${s("Or a TV")} onClick=${()=>i(xs)} />`}
      ${r.players.length>0&&a`<${Y} icon="people" title=${s("Players and phones")} detail=${m&&s("This is {phone}",{phone:m})} onClick=${()=>i(Dt)} />`}
      ${!l&&c.length>0&&a`<${Y} immediate icon="undo" title=${s("Give the seat back")} detail=${s("If you tapped the wrong name")} onClick=${d} />`}
      <${Y} icon="chart" title=${s("Scores and history")} detail=${s("Also to print or export")} href="#/play/${r.id}/history"
        onClick=${t} />
      <${e} onClose=${t} />
      ${p&&a`<${Y} icon="redo" title=${p.label} detail=${s("The same table, in a new game")} onClick=${p.start} />`}
      ${o.plays&&a`<${Y} icon="pen" title=${s("Change the title")} onClick=${()=>i(ba)} />`}
      <${Yo} />
      <${Cr} open=${i} />
      <${Y} icon="bin" title=${l?s("Delete this game"):s("Forget this game")} onClick=${f} />
    </ul>
  <//>`}function jt({action:e,icon:t,onClose:o}){let n=b();function r(){e.enabled&&(o(),n.perform(e))}return a`<${Y} immediate icon=${t} title=${e.label} detail=${Lo(e.reason_text,e.rule)} onClick=${r} />`}var _c=14;function Ps(e,t){return e.cards.filter(o=>Object.entries(t).every(([n,r])=>o.values[n]===r))}var on=(e,t)=>new Set(e.map(o=>o.values[t]));function nn(e,t,o){if(!Object.keys(t).length)return{};let n=Ps(e,t);if(!n.length)return{trouble:s("The deck has no such card.")};let r=e.attributes.find(({name:l})=>on(n,l).size>1);return r?{trouble:s("Tap its {attribute} too.",{attribute:it(r)})}:{card:(n.find(l=>!o.some(({card:i})=>i===l.id))??n[0]).id}}function Nc({keys:e}){let t=U(null),[{width:o,rows:n},r]=v({width:0,rows:1});V(()=>{let i=t.current,c=d=>d.clientHeight>(d.firstElementChild?.clientHeight??0)*1.5,m=()=>{i.clientWidth!==o?r({width:i.clientWidth,rows:1}):[...i.children].some(c)&&r({width:o,rows:n+1})};m();let u=new ResizeObserver(()=>requestAnimationFrame(()=>p&&m())),p=!0;return u.observe(i),()=>{p=!1,u.disconnect()}},[o,n]);let l=i=>Math.ceil(e.length*i/n);return a`<div ref=${t} class="key-rows">
    ${Array.from({length:n},(i,c)=>a`<div class="keys">${e.slice(l(c),l(c+1))}</div>`)}
  </div>`}function sn({deck:e,picked:t,onPick:o}){let n=Ps(e,t);function r(l){let{name:i,ordered:c}=l,m=it(l),{[i]:u,...p}=t,d=on(e.cards,i);if(d.size<2||u===void 0&&on(n,i).size===1)return null;let f=on(Ps(e,p),i),$=E=>o(u===E?p:{...f.has(E)&&p,[i]:E});function g(E){let[x,N]=[to(String(E)),jo(l,E)];return a`<button key=${E} type="button" aria-pressed=${u===E} class=${f.has(E)?"":"unlikely"}
        aria-label=${E===null?s("No {attribute}",{attribute:m}):void 0} onClick=${()=>$(E)}>
        ${x?a`<${is} shape=${x} tint=${N} />`:N&&a`<span class="swatch" style=${{background:N}}></span>`}
        <span dir="auto">${E===null?"–":Do(l,E)}</span>
      </button>`}let h=l.values.length>_c,w=l.values.filter(E=>(h?f:d).has(E));h&&!c&&w.sort((E,x)=>String(E).localeCompare(String(x),Ae(),{numeric:!0}));let y=[...w,...d.has(null)?[null]:[]].map(g),k=l.labels.every(E=>E.length<=4);return a`<div key="${e.id}/${i}" role="group" aria-label=${m} class=${c&&k?"numbers":""}>
      <span class="key-label" aria-hidden="true">${m}</span>
      ${h?a`<div class="many-keys">${y}</div>`:a`<${Nc} keys=${y} />`}
    </div>`}return a`<div class="picker">${e.attributes.map(r)}</div>`}function Le(e){let{live:t,session:o}=b(),n=o.round,r=n!==null&&n.number>e.number,l=()=>t.read("GET ~/rounds/{}",{at:[e.number]}),{data:i}=O(r?e.id:null,l,o.revision),c=r?i??("cards"in e?e:null):n;return c?.id===e.id?c:null}var tt={none:{face:"0",meaning:s("No match"),inSentence:F("what a guess’s feedback means","no match")},one:{face:"1",meaning:s("One part"),inSentence:F("what a guess’s feedback means","one part")},two_plus:{face:"2+",meaning:s("More parts"),inSentence:F("what a guess’s feedback means","more parts")},solver:{face:s("Solver!"),meaning:s("Solved"),inSentence:F("what a guess’s feedback means","solved")}},Mc=(e,t)=>t?I("{count} card, swapped","{count} cards, swapped",e):I("{count} card","{count} cards",e);function ya({session:e,round:t}){return a`<ul class="hands" aria-label=${s("Investigators")}>
    ${t.investigators.map(({player:o,hand:n,swapped:r,active:l})=>a`<li key=${o} aria-current=${o===t.turn}>
        <b class="clamp">${A(e,o)}</b>
        <small>${l?Mc(n,r):s("Has left")}</small>
      </li>`)}
  </ul>`}function io({session:e,guess:{player:t,after_card:o,after_number:n=o,text:r,feedback:l},children:i}){let c={name:A(e,t),number:n};return a`<div class="row">
    <span class="feedback ${l}">${l?tt[l].face:"?"}</span>
    <span class="row-text">
      <b class="written" dir="auto">${r||s("Said aloud")}</b>
      <small>${l?s("{name}, after card {number}",c):s("{name}, after card {number}, waiting for the Master",c)}</small>
    </span>
    ${i}
  </div>`}function rn({session:e,guesses:t,onGuess:o}){if(!t.length)return null;let n=t.map((r,l)=>a`<li key=${r.id}>
      <${io} session=${e} guess=${r}>
        ${o&&a`<${z} icon="pen" label=${s("Change guess {number}",{number:l+1})} onClick=${()=>o(r)} />`}
      <//>
    </li>`);return a`<section class="stack tight" aria-label=${s("Guesses")}><h2>${s("Guesses")}</h2><ul class="list">${n.reverse()}</ul></section>`}var va=40;function Ft(e){return(e??"").toLowerCase().split(/[\s,]+/).filter(Boolean)}function an({label:e,quiet:t,value:o,onValue:n}){let r=b().session.round?.labels??[],l=[...new Set(r.flatMap(Ft))].slice(0,va),i=[...new Set(r.filter(p=>Ft(p).length>1))].slice(0,va),c=Ft(o),m=p=>n(c.includes(p)?c.filter(d=>d!==p).join(" "):`${o.trim()} ${p}`.trim()),u=(p,d,f)=>a`<button key=${p} type="button" class="chip" dir="auto" aria-pressed=${d} onClick=${f}>${p}</button>`;return a`<div class="stack tight">
    ${l.length>0&&a`<div class="chips sideways" role="group" aria-label=${s("Labels used before")}>
        ${l.map(p=>u(p,c.includes(p),()=>m(p)))}
        ${!o.trim()&&i.map(p=>u(p,!1,()=>n(p)))}
      </div>`}
    <${L} label=${e} quiet=${t} placeholder=${s("Such as red star")} autocapitalize="none" value=${o} onValue=${n} />
  </div>`}function Os(){return M(`${b().session.id}/labelling`,!1)}function ka(){let[e,t]=Os();return a`<button type="button" class="chip" aria-pressed=${e} onClick=${()=>t(!e)}>
    <${S} name="tag" />${s("Label the cards")}</button>`}var ze={main:{name:s("Main track"),icon:"check",move:s("Move to the main track"),lies:s("It lies on the main track."),landed:e=>s("{card}: main track",{card:e})},error:{name:s("Error track"),icon:"close",move:s("Move to the error track"),lies:s("It lies on the error track."),landed:e=>s("{card}: error track",{card:e})}};function Lc(e){let t=[];for(let o of e)o.track==="main"?t.push({main:o,errors:[]}):t.length?t[t.length-1].errors.push(o):t.push({errors:[o]});return t}function Rc({session:e,deck:t,play:o,latest:n,onCard:r,misfits:l,highlight:i}){let{position:c,number:m=c,track:u,card:p,label:d,player:f,corrected:$,counts:g}=o,h=f?A(e,f):"",w=l?.includes(c),y=w?F("a card","misfit"):g?$&&F("a card","corrected"):F("a card","not counted"),k=i?.lit?.(o),E=[s("Card {number}",{number:m}),je(t,p)??d,h||s("opening card"),y,k&&F("a card","highlighted")];return a`<${r?"button":"span"} class="played ${[u,n&&"latest",w&&"marked",k===!1&&"dimmed"].filter(Boolean).join(" ")}"
    onClick=${r?()=>r(o):void 0}>
    <span class="unseen">${E.filter(Boolean).join(", ")}</span>
    <span class="played-face" aria-hidden="true">
      <${Qe} deck=${t} id=${p} label=${d} only=${i?.only}><${S} name=${ze[u].icon} /><//>
      <span class="caption">#${m}</span>
      ${w?a`<span class="badge">!</span>`:y&&a`<span class="flag">${y}</span>`}
    </span>
  <//>`}function wa(e){let t=e.round.cards.slice(0,e.upTo),o=n=>a`<${Rc} ...${e} play=${n} latest=${n===t.at(-1)} />`;return a`<ol class="line" aria-label=${s("Main track")}>
    ${Lc(t).map(({main:n,errors:r})=>a`<li key=${n?.position??0} class="stop">
        <div class="rail">${n?o(n):a`<span class="played start" aria-hidden="true">${F("where the main track begins","Start")}</span>`}</div>
        ${r.length>0&&a`<ol class="errors" aria-label=${n?s("Error track after card {number}",{number:n.number}):s("Error track at the start")}>
            ${r.map(l=>a`<li key=${l.position}>${o(l)}</li>`)}
          </ol>`}
      </li>`)}
  </ol>`}function kt({children:e,...t}){let{session:o,round:n,upTo:r}=t,l=n.cards.slice(0,r),i=r===void 0?n.counted:l.at(-1)?.number??0,c=r===void 0?n.limit:n.cards.at(-1)?.number??0;return a`<section class="felt tracks" aria-label=${s("Tracks")}>
    <div class="split">
      <h2>${s("Round {number}",{number:n.number})}${" "}
        <small>${n.master?s("{name} is Master",{name:A(o,n.master)}):s("The computer is Master")}</small></h2>
      <p class="card-count">${ve("{number} of {total}",{number:a`<b>${i}</b>`,total:c})}</p>
    </div>
    <div class="tracks-key">
      <p class="legend">
        ${Object.entries(ze).map(([m,{name:u,icon:p}])=>a`<span class=${m}><${S} name=${p} />${u}</span>`)}
      </p>
      ${e}
    </div>
    ${l.length?a`<${wa} ...${t} />`:a`<p class="vacant"><span class="card"></span>${s("Cards that fit the rule go in a line. One that breaks it hangs below the card that it followed.")}</p>`}
  </section>`}function Et(e){let t=U(null),{round:o,misfits:n}=e;return V(()=>{queueMicrotask(()=>{let r=t.current;if(!r)return;r.scrollLeft=r.scrollWidth;let l=[...r.querySelectorAll(".marked")].at(-1),i=l?r.getBoundingClientRect().left-l.getBoundingClientRect().left:0;l&&i>0&&!e.atNewest&&(r.scrollLeft-=i+l.clientWidth*1.5)})},[o.cards.length,n?.join(),e.deck,e.evenBlank]),o.cards.some(({card:r,label:l})=>r||l||e.evenBlank)?a`<div class="strip-place">
    <section ref=${t} class="felt strip" aria-label=${s("The cards so far")} tabindex="0"><${wa} ...${e} /></section>
  </div>`:null}function Ta({onClose:e}){return a`<${P} title=${s("Correction")} onClose=${e}><${W}>${s("That is no longer on the table.")}<//><//>`}function Ic({round:e,position:t,onClose:o}){let n=b(),{session:r,live:l}=n,i=Se(e.deck).data,c=Le(e),m=c?.cards.find(x=>x.position===t),u=`${r.id}/correction/${e.id}/${t}`,[p,d]=M(u,null),[f,$]=v({});if(!c||!m)return a`<${Ta} onClose=${o} />`;let g=m.track==="main"?"error":"main",{card:h,trouble:w}=i?nn(i,f,c.cards):{},y=p!==null&&p.trim()!==(m.label??""),k=async x=>{let N={track:x,card:h,label:y?p.trim()||null:void 0},T={checked:!0,blocking:!0,expected:["differs_from_referee"],label:s("The change to card {number}",{number:m.number})};(await n.overrulable(R=>l.write("PATCH ~/rounds/{}/cards/{}",{at:[c.number,t],body:{...N,overrule:R}},T)))?.value&&(d(null),o())},E=a`<${oe} live=${l} />
    ${n.holds(c.judge_seats)&&a`<${se} look="large ${g}" off=${!!w} onTap=${()=>k(g)}>
      <${S} name=${ze[g].icon} />${ze[g].move}<//>`}`;return a`<${P} title=${s("Card {number}",{number:m.number})} onClose=${o} footer=${E}>
    <div class="card-summary">
      <${Qe} deck=${i} id=${m.card} label=${m.label}><${S} name=${ze[m.track].icon} /><//>
      <p>${m.player?s("Played by {name}.",{name:A(r,m.player)}):s("The opening card.")} ${ze[m.track].lies}</p>
    </div>
    ${i?a`<h3>${m.card?s("Was it another card?"):s("Name the card")}</h3>
          <${sn} deck=${i} picked=${f} onPick=${$} />
          ${w&&a`<p class="hint">${w}</p>`}
          ${h&&a`<${se} onTap=${()=>k()}>${s("It was {card}",{card:je(i,h)??""})}<//>`}`:a`<form class="inline" onSubmit=${ee(()=>y?k():o())}>
          <${an} label=${s("What is on it? (optional)")} value=${p??m.label??""} onValue=${d} />
          <button class="button">${s("Save")}</button>
        </form>`}
  <//>`}function Ac({round:e,guessId:t,onClose:o}){let n=b(),{session:r,live:l}=n,i=Le(e),c=i?.guesses.find(({id:w})=>w===t),[m,u]=M(`${r.id}/correction/${t}`,null),[p,d]=v(void 0);if(!i||!c)return a`<${Ta} onClose=${o} />`;let f=Object.entries(tt).map(([w,{face:y}])=>({value:w,label:y})),$={...m!==null&&m!==(c.text??"")&&{text:m},...p&&p!==c.feedback&&{feedback:p}},g=async()=>{if($.feedback==="solver"&&i.has_rule&&!i.outcome&&n.holds(i.reveal_seats)&&!await J(s("This ends the round and shows everyone the rule."),s("End the round")))return;let y={blocking:!0,expected:["differs_from_referee"],label:s("The change to the guess")};(await n.overrulable(E=>l.write("PATCH ~/rounds/{}/guesses/{}",{at:[i.number,t],body:{...$,overrule:E}},y)))?.value&&(u(null),o())},h=a`<${oe} live=${l} />
    <${se} look="primary" off=${!Object.keys($).length} onTap=${g}>${s("Save")}<//>`;return a`<${P} title=${s("{name}’s guess",{name:A(r,c.player)})} onClose=${o} footer=${h}>
    <${Te} label=${s("The guess")} value=${m??c.text??""} onValue=${u} />
    <${K} label=${s("Feedback")} options=${f} value=${p??c.feedback} onValue=${d} />
  <//>`}function ln(e,t){let{plays:o,open:n}=e;return{onCard:o&&!t.dealt&&(({position:r})=>n(Ic,{round:t,position:r})),onGuess:o&&e.holds(t.judge_seats)&&(({id:r})=>n(Ac,{round:t,guessId:r}))}}function Sa({round:e}){let t=b(),o=Se(e.deck).data,[n]=t.actions("play_card");return!o||!e.hand?.length||e.outcome||e.phase==="final_guesses"?null:a`<div class="dealt" role="group" aria-label=${s("Your hand")}>
    ${e.hand.map(r=>{let l=s("Play {card}",{card:je(o,r)??""});return a`<${se} key=${r} off=${!n?.enabled}
        onTap=${()=>t.perform(n,{card:r},{label:l})}>
        <span class="unseen">${l}</span><span class="face" aria-hidden="true"><${Qe} deck=${o} id=${r} /></span><//>`})}
  </div>`}function xa(){return a`<p class="hint">${s("The computer has a secret rule. A card that fits it joins the line, and one that breaks it hangs below. Play cards to test the rule, and then guess it.")}</p>`}function Bc(e,t){let{name:o,values:n,labels:r,groups:l,ordered:i}=t,c=(p,d)=>({id:`${o}/${p}`,label:p,lit:f=>d.includes(e.cards.find(({id:$})=>$===f.card)?.values[o])}),m=p=>n.filter(d=>Math.abs(Number(d))%2===p),u=[{id:o,label:s("Only {attribute}",{attribute:it(t)}),only:o},...l.map(p=>c(it(p),p.values)),...i?[c(F("numbers","even"),m(0)),c(F("numbers","odd"),m(1))]:[],...n.map((p,d)=>c(r[d],[p]))];return{title:Mo(it(t)),highlights:u}}function Gc(e){let t=[...new Set(e.cards.flatMap(({label:n})=>Ft(n)))].sort(),o=t.map(n=>({id:n,label:n,lit:({label:r})=>Ft(r).includes(n)}));return t.length?[{title:s("Labels"),highlights:o}]:[]}function Pt(e,t,o){let[n,r]=M(`${e.id}/highlight/${t.id}`,""),l=o&&t.cards.some(({card:m})=>m)?o.attributes.filter(({values:m})=>m.length>1).map(m=>Bc(o,m)):Gc(t),i=l.flatMap(m=>m.highlights).find(({id:m})=>m===n),c=l.length>0&&a`<select class="highlighter ${i?"on":""}" aria-label=${s("Highlight")} value=${i?.id??""}
      onChange=${m=>r(m.currentTarget.value)}>
      <option value="">${i?s("No highlight"):s("Highlight…")}</option>
      ${l.map(({title:m,highlights:u})=>a`<optgroup label=${m}>
          ${u.map(({id:p,label:d})=>a`<option value=${p}>${d}</option>`)}
        </optgroup>`)}
    </select>`;return{highlight:i,control:c}}function lo({round:{hints:e}}){return e?.length?a`<ol class="steps hints" aria-label=${s("Hints")}>${e.map(({text:t})=>a`<li>${t}</li>`)}</ol>`:null}function Ca({round:e,onClose:t}){let{live:o}=b(),n=Le(e)??e,r=n.hints.length?s("Take a stronger hint"):s("Take a hint"),l=()=>o.write("POST ~/rounds/{}/hints",{at:[n.number]},{checked:!0,blocking:!0,label:r}),i=a`<${oe} live=${o} />
    ${n.hints_left>0&&a`<${se} look="primary" onTap=${l}>${r}<//>`}`;return a`<${P} title=${s("Hints")} onClose=${t} footer=${i}>
    <div aria-live="polite"><${lo} round=${n} /></div>
    <p class="hint">${s("There are three, from vague to strong. Everyone sees them, and the result shows them. Hints are a house rule.")}</p>
  <//>`}function co(e,{outcome:t}){if(!t)return s("In play");if(t.result!=="solved")return t.result==="void"?F("a round that does not count","Void"):s("Nobody solved it");let o={name:A(e,t.solver),number:t.cards};return t.rule_was_shown?s("{name} solved it at card {number}, after the rule was shown",o):s("{name} solved it at card {number}",o)}function cn({session:e,round:t,children:o}){let{outcome:n}=t;if(!n)return null;let r=n.points.filter(({points:p})=>p!==0).map(({player:p,points:d})=>I("{name}: {count} point","{name}: {count} points",d,{name:A(e,p)})),l=ne(n.winners.map(p=>A(e,p))),i=t.awaits_points?s("The points are still to be entered."):r.join(" · ")||s("No points"),c=e.scores.unit==="points",m=!c&&n.winners.join()===n.solver,u=t.dealt&&n.result==="solved"&&!n.rule_was_shown?s("You solved it at card {number}",{number:n.cards}):co(e,t);return a`<section class="panel outcome ${n.result} stack tight" aria-label=${s("Result of round {number}",{number:t.number})}>
    <p class="eyebrow">${s("Round {number}",{number:t.number})}</p>
    <h2 class="headline">${n.result==="solved"&&a`<${S} name="crown" />`}<span>${u}</span></h2>
    ${!m&&a`<p>${c?i:l?s("A win for {names}",{names:l}):s("Nobody wins")}</p>`}
    ${n.rule&&a`<p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${n.rule}</span></p>`}
    ${o}
    ${t.hints?.length>0&&a`<p class="eyebrow">${s("Hints taken")}</p><${lo} round=${t} />`}
    ${t.peeked&&a`<p class="hint">${s("A draw or a swap was taken back, after its cards had been seen.")}</p>`}
  </section>`}function Ea(){let{session:e,deck:t,live:o}=b(),{round:n}=e,[r]=X("POST ~/rounds/{}/guesses"),l=D(o.outbox.struggling);if(r&&l){let{text:d=r.typed,feedback:f}=r.body;return a`<p class="answer">
      ${f&&a`<span class="feedback ${f}">${tt[f].face}</span>`}
      <span class="row-text"><span class="clamp" dir="auto">${d||s("Said aloud")}</span><${Fe} /></span>
    </p>`}let[i,c]=[n?.cards.at(-1),n?.guesses.at(-1)];if(e.prompt.code==="match_over")return a`<p class="unseen">${e.prompt.text}</p>`;if(n?.outcome)return a`<p class="unseen">${co(e,n)}</p>`;if(!n||!i)return null;if(c?.after_card===i.position){if(!c.feedback)return null;let{face:d,inSentence:f}=tt[c.feedback],$={name:A(e,c.player),feedback:d,meaning:f},g=n.dealt?s("Your guess gets {feedback}: {meaning}.",{feedback:d,meaning:f}):s("{name}’s guess gets {feedback}: {meaning}.",$);return a`<p class="answer">${g}</p>`}if(n.referee==="master")return null;let{landed:m,icon:u}=ze[i.track],p=Mo(je(t,i.card)??s("Card {number}",{number:i.number}));return a`<p class="answer ${i.track}"><${S} name=${u} />${m(p)}</p>`}function mn(e,t,o){return e.settings.filter(n=>n.modes.includes(t)).map(n=>{let r=n.mode_defaults?.find(i=>i.mode===t)?.value??n.default,l=o[n.name]??r;return{...n,choice:n.choices.find(i=>i.value===l)}})}function un({game:e,mode:t,chosen:o}){let n=mn(e,t,o).find(r=>r.name==="points");return n&&a`<p class="callout formula"><span><b>${s("Points, by house rule.")}</b> ${n.choice?.text}</span></p>`}function qt({gameId:e,mode:t,chosen:o,onClose:n}){let{data:r,problem:l}=Ze(e);if(!r)return a`<${P} title=${s("How to play")} onClose=${n}><${q} problem=${l} /><//>`;let i=mn(r,t,o),c=m=>a`<ul class="prose">
    ${r.rules.filter(u=>u.house===m).map(u=>a`<li>${u.text}</li>`)}
  </ul>`;return a`<${P} title=${s("How to play")} onClose=${n}>
    <ol class="steps">${r.how_to_play.map(m=>a`<li>${m}</li>`)}</ol>
    <h3>${s("House rules in force")}</h3>
    <p class="hint">${s("The rulebook leaves these open. They are Tableside’s, not the publisher’s.")}</p>
    ${i.length>0&&a`<dl class="facts">
      ${i.map(({label:m,choice:u})=>a`<div><dt>${s("{setting}: {choice}",{setting:m,choice:u?.label??""})}</dt><dd>${u?.text}</dd></div>`)}
    </dl>`}
    ${c(!0)}
    <details><summary>${s("The printed rules, in our words")}</summary>${c(!1)}</details>
  <//>`}var pn=[{value:"easy",label:s("Easy")},{value:"medium",label:s("Medium")},{value:"hard",label:s("Hard")}];function dn({deck:e,onPick:t}){let[o,n]=v(pn[0].value),[r,l]=v(0);async function i(){if(e)return(await C("GET /rules/suggestions",{query:{deck:e,difficulty:o}})).items;let{items:u}=await C("GET /rules/ideas",{});return u.filter(p=>p.difficulty===o).map(({text:p})=>({reading:p,formula:null}))}let c=O(o,i,r),{data:m}=c;return a`<section class="stack" aria-label=${s("Suggested rules")}>
    <${K} quiet label=${s("Difficulty")} options=${pn} value=${o} onValue=${n}
      hint=${!e&&s("Fit these to the cards in your box.")} />
    <${H} from=${c} />
    ${m?.length===0&&a`<p class="hint">${s("This deck has no such rule.")}</p>`}
    <ul class="list">
      ${m?.map(({reading:u,formula:p})=>a`<li><${t?"button":"p"} class="row" onClick=${t&&(()=>t(u,p))}>${u}<//></li>`)}
    </ul>
    ${e&&a`<button type="button" class="button" onClick=${()=>l(r+1)}>${s("Other ideas")}</button>`}
  </section>`}function Pa({onClose:e}){return a`<${P} full title=${s("Ideas for a rule")} onClose=${e}><${dn} deck=${b().session.deck} /><//>`}var Oa={master:{label:s("The Master"),hint:s("The Master judges every card and guess. The app only keeps track.")},assisted:{label:s("The app"),hint:s("The Master gives the app a rule. It judges, and the Master can overrule it.")},computer:{label:s("Computer Master"),hint:s("The computer picks a rule that nobody can see, and everyone investigates.")}},Dc=[{value:!1,label:s("My own")},{value:!0,label:s("Dealt by the app")}];function _s(){let e=b(),{id:t,round:o,players:n,next_round:r}=e.session,l={},[i,c]=M(`${t}/plan-after/${o?.id}`,l),m=e.actions("start_round"),u=m.filter(k=>k.enabled),p=k=>u.find(E=>We(E,"referee")===k),d=p(i.referee)??p(r?.referee)??m.at(0),f=d&&We(d,"referee"),$=n.filter(k=>r?.masters.includes(k.id)),g=$.find(k=>k.id===i.master)?.id??r?.master??void 0,h=r?.can_deal&&(i.dealt??r.dealt)||void 0,w=f==="computer"?{difficulty:i.difficulty??r?.difficulty,dealt:h}:{master:g};return{action:d,enabled:u,referee:f,masters:$,extra:w,change:k=>c({...i,...k})}}function _a(){let{next_round:e,prompt:t,round:o}=b().session,{action:n,referee:r=e?.referee,extra:l}=_s();if(t.code==="match_over")return o?.reveal_prompt??s("That was the last round.");if(n&&!n.enabled)return;let i=r==="computer"?null:l.master??null;return e?.prompts.find(({master:c})=>c===i)?.text}function jc(){let{session:e,deck:t,live:o}=b(),[n,r]=M(`${e.id}/deck-wish`,""),l=X("PATCH ~").filter(({body:m})=>m.deck!==void 0).at(-1),i=m=>o.write("PATCH ~",{body:{deck:m||null}},{label:s("The change of deck")});return B(()=>{n&&(r(""),i(n))},[n]),a`<details onToggle=${({currentTarget:m})=>m.open&&m.scrollIntoView({block:"nearest"})}>
    <summary>${e.deck?s("Deck: {name}",{name:t?.name??"…"}):s("Add a deck")}</summary>
    <${Fo} form=${{deck:(l?l.body.deck:e.deck)??""}} session=${e.id}
      change=${m=>i(m.deck)} />
  </details>`}function Ns(){let{session:e,game:t,isHost:o,plays:n,open:r}=b(),{action:l,enabled:i,referee:c,masters:m,extra:u,change:p}=_s(),d=!e.round;return a`
    ${d&&a`<${Zo} />`}
    ${o&&l&&!l.enabled&&a`<button class="button" onClick=${()=>r(Dt)}>${s("Add a player")}</button>`}
    ${d&&a`<section class="felt stack">
      <h2>${s("Before round 1")}</h2>
      <ol class="steps">${t?.how_to_play.slice(0,2).map(f=>a`<li>${f}</li>`)}</ol>
    </section>`}
    ${d&&t&&a`<${un} game=${t} mode=${e.mode} chosen=${e.house_rules} />`}
    ${n&&e.next_round&&a`<${jc} />`}
    ${i.length>1&&a`<${K} label=${s("Who judges the next round?")} value=${c} hint=${Oa[c]?.hint}
      options=${i.map(f=>We(f,"referee")).map(f=>({value:f,label:Oa[f]?.label}))}
      onValue=${f=>p({referee:f})} />`}
    ${l?.enabled&&(c==="computer"?a`<${K} label=${s("How hard a rule?")} options=${pn} value=${u.difficulty}
          onValue=${f=>p({difficulty:f})} />`:a`<${ye} label=${s("Next Master")} options=${m.map(({id:f,name:$})=>({value:f,label:$}))}
          value=${u.master} onValue=${f=>p({master:f})} />`)}
    ${c==="computer"&&e.next_round?.can_deal&&a`<${K} label=${s("Which cards?")} options=${Dc} value=${!!u.dealt}
        onValue=${f=>p({dealt:f})} />`}`}function Na({look:e}){let{action:t,extra:o}=_s();return t&&a`<${qe} actions=${[t]} /><${he} action=${t} extra=${o} look=${e} />`}function Ma(e){let t=b(),[o,n]=M(`${t.session.id}/passed/${e.id}`,!1),r=t.actions("pass").find(({enabled:i})=>i),l=o||e.dealt||e.phase==="final_guesses";return{action:r,inDock:l,setPassed:n}}function La({round:e}){let t=b(),{action:o,inDock:n}=Ma(e);return!o||!n?null:a`<${se} look="large minor" onTap=${()=>t.perform(o)}>
    <span>${F("a button: skip the action","Pass")} <small>${s("if the deck is empty")}</small></span><//>`}function Ra({round:e,onClose:t}){let{action:o,inDock:n,setPassed:r}=Ma(e);return!o||n?null:a`<${jt} action=${o} icon="next" onClose=${()=>(r(!0),t())} />`}function Fc({round:e,onClose:t}){let{live:o,session:n}=b(),r=[e.master??[],e.investigators.map(({player:p})=>p)].flat(),[l,i]=M(`${n.id}/points/${e.id}`,{}),c=p=>l[p]??String(e.outcome?.points.find(({player:d})=>d===p)?.points||"");async function m(){let p=Object.fromEntries(r.map($=>[$,Number(c($))])),d={label:s("The points of round {number}",{number:e.number})},{problem:f}=await o.write("PATCH ~/rounds/{}",{at:[e.number],body:{points:p}},d);f||(i({}),t())}let u=a`<${oe} live=${o} /><button class="button primary" form="points">${s("Save the points")}</button>`;return a`<${P} title=${s("Points for round {number}",{number:e.number})} onClose=${t} footer=${u}>
    <form id="points" class="name-grid" onSubmit=${ee(m)}>
      ${r.map(p=>a`<${L} key=${p} label=${A(n,p)} type="number" step="1" placeholder="0"
          value=${c(p)} onValue=${d=>i({...l,[p]:d})} />`)}
    </form>
  <//>`}function Wt({round:e,look:t}){let{plays:o,open:n}=b();return!o||!e.takes_points?null:a`<${se} look=${t} onTap=${()=>n(Fc,{round:e})}>
    <${S} name="pen" />${e.awaits_points?s("Enter points"):s("Change the points")}<//>`}var qc=350;function Ht(e){let[t,o]=v(e);return B(()=>{let n=setTimeout(()=>o(e),qc);return()=>clearTimeout(n)},[e]),t}function Ia(e,t){let o=Ht(t),n=e&&o===t&&o.trim(),r=()=>C("POST /rules/readings",{body:{deck:String(e),rule:o}});return O(n?`${e}/${o}`:null,r)}function Vt({reading:e}){return a`<b>${s("Read as:")}</b> ${e}`}function Aa({text:e,problem:{message:t,column:o,suggestions:n,code:r},onReplace:l}){if(ft!=="en"&&r==="rule_not_understood")return a`<${W} tone="warning">${s("The app can’t read this. Typed rules are English only, but you can build any rule by tapping.")}<//>`;let i=[...e],c=(o??1)-1,[,m,u]=/^(\S*)([^]*)$/.exec(i.slice(c).join(""))??[];return a`
    <${W} tone="warning">
      ${t}
      ${o&&a`<span class="written pointer">${i.slice(0,c).join("")}<mark>${m||" …"}</mark>${u}</span>`}
    <//>
    <div class="chips">
      ${n.map(p=>a`<button type="button" class="chip" onClick=${()=>l(p)}>${p}</button>`)}
    </div>`}var Kt={text:"",typed:""};function Ba(e){return M(`${e}/built`,Kt)}var Ut=e=>fe(`${e}/built`,Kt);function mo(e){let t=Ut(e).value;return Ut(e).set(Kt),()=>Ut(e).set(t)}function Ga(e,t){Ut(t).set(Ut(e).value)}function Da(e,t){let o=Ut(e).value;return o.text===t&&o.formula||void 0}function zt(e,t){let o=Da(e,t);return o?{formula:o}:{rule:t}}function fn(e,t){let o=Da(e,t);return o?{formula:o,text:void 0}:{text:t}}function $n(e,[t,...o],n){if(t===void 0)return n;let r=Array.isArray(e)?[...e]:{...e};return o.length||n!==void 0?r[t]=$n(r[t],o,n):Array.isArray(r)?r.splice(Number(t),1):delete r[t],r}function ja(e,t){return t.reduce((o,n)=>o?.[n],e)}var Wc=4,Ot=(e,t)=>!!(t.deck&&e.house_rules.aids),Fa=({deck:e,cards:t})=>({deck:String(e),plays:t.map(({card:o,track:n})=>({card:o,track:n}))});function hn(e,t,o){let n=zt(t,o),r=Ht(o)===o,l={...Fa(e),...n},i=o.trim()&&(r||n.formula);return O(i?JSON.stringify(l):null,()=>C("POST /rules/trials",{body:l}))}function qa(e,t){let o={...Fa(e),ideas:t.map(({home:n,text:r})=>zt(n,r))};return O(t.length?JSON.stringify(o):null,()=>C("POST /rules/trial-batches",{body:o}))}function Jt({cards:e},t){return ne(t.map(o=>String(e[o-1]?.number)))}function uo(e,{fits:t,misfits:o,judged:n}){let r=e.cards.length-n;if(!n)return r?s("Name the cards on the tracks, and it can be tried."):s("No card has been played yet.");let l=[s("Fits {fits} of {total}.",{fits:t,total:n})],i=Jt(e,o);return o.length>Wc?l.push(I("It fails on {count} card.","It fails on {count} cards.",o.length)):o.length&&l.push(I("It fails on card {numbers}.","It fails on cards {numbers}.",o.length,{numbers:i})),r&&l.push(I("Unnamed cards leave {count} untried.","Unnamed cards leave {count} untried.",r)),l.join(" ")}var Hc=3,[Wa,bn,Ms,Vc]=[320,90,18,20];function Uc({round:e,counts:t}){let o=Wa/Math.max(t.length,8),n=t.length-1,r=i=>bn*Math.log1p(i)/Math.log1p(Math.max(1,...t)),l=t.map((i,c)=>I("{rules} after {count} card","{rules} after {count} cards",c,{rules:i})).join(", ");return a`<figure class="chart">
    <figcaption>${s("Candidate rules left after each card")}</figcaption>
    <svg viewBox="0 0 ${Wa} ${Ms+bn+Vc}" role="img" aria-label=${l}>
      ${t.map((i,c)=>{let[m,u]=[c*o,Ms+bn-r(i)];return a`<rect x=${m+1} y=${u} width=${o-2} height=${r(i)} rx="2" />
          ${c===0&&a`<text x=${m+1} y=${u-5}>${i.toLocaleString(Ae())}</text>`}
          ${c===n&&n>0&&a`<text x=${m+o-1} y=${u-5} text-anchor="end">${i.toLocaleString(Ae())}</text>`}
          ${c%Math.ceil(t.length/13)===0&&a`<text x=${m+o/2} y=${Ms+bn+15} text-anchor="middle">${e.cards[c-1]?.number}</text>`}`})}
    </svg>
    <p class="hint">${s("Out of the rules that the app can think of, on a logarithmic scale.")}</p>
  </figure>`}function Ha({deck:e,before:t,card:o}){return a`<div class="felt example">
    ${t.map(n=>a`<${Qe} deck=${e} id=${n}><${S} name="check" /><//>`)}
    ${t.length>0&&a`<${S} name="next" />`}
    <span class="latest"><${Qe} deck=${e} id=${o} /></span>
  </div>`}function Kc({round:e,deck:t,explained:{refuted_by:o,counterexample:n,note:r}}){if(o){let{number:m,card:u,track:p}=e.cards[o-1],d=e.cards.slice(0,o-1).filter(f=>f.track==="main");return a`<p>
        <b>${s("Card {number} had already ruled it out.",{number:m})}</b>${" "}
        ${p==="main"?s("It went to the main track, and this guess refuses it."):s("It went to the error track, and this guess allows it.")}
      </p>
      <${Ha} deck=${t} before=${d.slice(-Hc).map(f=>f.card)} card=${u} />`}if(!n)return r&&a`<p class="hint">${r}</p>`;let{main_track:l,card:i,rule_accepts:c}=n;return a`<p>
      <b>${s("No card on the table had ruled it out.")}</b>${" "}
      ${c?s("Here the rule allows the marked card, and the guess refuses it."):s("Here the rule refuses the marked card, and the guess allows it.")}
    </p>
    <${Ha} deck=${t} before=${l} card=${i} />`}function zc({round:e,recap:{settled_at:t,candidates:o}}){let n=o.at(-1)??0;return t?a`<${W} icon="bulb">${s("From card {number} on, only one of the app’s candidate rules was left.",{number:Jt(e,[t])})}<//>`:n>1&&a`<${W} icon="bulb">${s("At the end, {number} of the app’s candidate rules still fitted every card.",{number:n.toLocaleString(Ae())})}<//>`}function Jc({round:e,onClose:t}){let{live:o,session:n}=b(),r=Se(e.deck).data,l=O(e.id,()=>o.read("GET ~/rounds/{}/recap",{at:[e.number]})),i=({misplaced:c,...m})=>a`
    <p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${m.rule}</span></p>
    ${m.reading&&m.reading!==m.rule&&a`<p class="hint"><${Vt} reading=${m.reading} /></p>`}
    ${m.note&&a`<${W}>${m.note}<//>`}
    <${zc} round=${e} recap=${m} />
    ${m.guesses.map(u=>{let p=e.guesses.find(({id:d})=>d===u.id);return p&&a`<section class="panel stack tight explained">
          <${io} session=${n} guess=${p} />
          <${Kc} round=${e} deck=${r} explained=${u} />
        </section>`})}
    ${c.length>0&&a`<${W} tone="warning">
          ${I("Placed against the rule: card {numbers}.","Placed against the rule: cards {numbers}.",c.length,{numbers:Jt(e,c)})}<//>
        <${kt} session=${n} round=${e} deck=${r} misfits=${c} />`}
    ${m.candidates.length>0&&a`<${Uc} round=${e} counts=${m.candidates} />`}
    ${!c.length&&!m.note&&a`<p class="hint">${s("No named card was placed against the rule.")}</p>`}`;return a`<${P} full title=${s("Recap of round {number}",{number:e.number})} onClose=${t}><${H} from=${l}>${i}<//><//>`}function gn({round:e}){let{open:t}=b();return!e.deck||!e.outcome?.rule?null:a`<button class="button" onClick=${()=>t(Jc,{round:e})}><${S} name="chart" />${s("See the recap")}</button>`}function Yc({round:e}){let t=b();if(!e.can_reveal||!t.holds(e.reveal_seats))return null;let o=s("Reveal the rule");async function n(){await J(s("Everyone will see the rule."),o)&&t.live.write("PATCH ~/rounds/{}",{at:[e.number],body:{reveal:!0}},{label:o})}return a`<button class="button" onClick=${n}>${o}</button>`}function Qc({round:e,onClose:t}){let o=b(),{session:n}=o,r=Se(e.deck).data,l=Le(e)??e,{onCard:i,onGuess:c}=ln(o,l),m=l.cards.length,[u,p]=v(Math.min(1,m)),d=a`<div class="stepper" data-repeats>
    <${z} icon="back" label=${s("Previous card")} disabled=${u===0} onClick=${()=>p(u-1)} />
    <input type="range" min="0" max=${m} value=${u} aria-label=${s("Cards shown")}
      onInput=${f=>p(Number(f.currentTarget.value))} />
    <${z} icon="next" label=${s("Next card")} disabled=${u===m} onClick=${()=>p(u+1)} />
  </div>`;return a`<${P} full title=${s("Round {number}, card by card",{number:l.number})} onClose=${t} footer=${d}>
    <${kt} session=${n} round=${l} deck=${r} upTo=${u} onCard=${i} />
    ${u===m&&a`<${cn} session=${n} round=${l} />`}
    <${rn} session=${n} guesses=${l.guesses.filter(f=>f.after_card<=u)} onGuess=${c} />
    <div class="buttons">
      <${Yc} round=${l} /><${gn} round=${l} /><${Wt} round=${l} />
    </div>
  <//>`}function Va(){let{live:e,session:t,open:o}=b(),{data:n,problem:r}=O("rounds",()=>e.list("GET ~/rounds",{}),t.revision);return n?a`<section class="stack">
    <h2>${s("Rounds")}</h2>
    ${!n.length&&a`<p class="hint">${s("None has been played yet.")}</p>`}
    <ul class="list">
      ${n.map(l=>a`<${Y} key=${l.id} icon="cards" title=${s("Round {number}: {result}",{number:l.number,result:co(t,l)})}
          detail=${l.master?s("Master: {name}",{name:A(t,l.master)}):s("Master: the computer")}
          onClick=${()=>o(Qc,{round:l})} />`)}
    </ul>
  </section>`:a`<${q} problem=${r} />`}function po(e){B(()=>{let t=new AbortController;return document.addEventListener("visibilitychange",e,{signal:t.signal}),addEventListener("pagehide",e,{signal:t.signal}),()=>t.abort()},[])}function yn({title:e,seats:t,current:o,onClose:n,children:r}){let l=b(),[i,c]=v(!l.sharedBeyond(t)),m=o&&l.holds(t);if(po(()=>c(!1)),V(()=>{m||n()},[m]),!m)return null;if(i)return r;let u=ne(t.map(d=>A(l.session,d))),p=a`<button class="button primary" onClick=${()=>c(!0)}><${S} name="eye" />${s("Lift the cover")}</button>`;return a`<${P} full title=${e} onClose=${n} footer=${p}>
    <${et} />
    <div class="cover">
      <span class="state-mark"><${S} name="lock" /></span>
      <p class="cover-names">${s("Only for {names}",{names:u})}</p>
      <p>${s("Everyone else, look away.")}</p>
    </div>
  <//>`}function vn(e){return e.flatMap(t=>[t,...vn(t.parts)])}function Ls({parts:e,tapped:t,chosen:o,onPart:n}){return e.map(r=>{let l=vn([r]),i=r.parts.length>0&&(!r.simple||l.some(m=>m===t)),c=i?r===o:l.some(m=>m===o);return a`<div key=${r.path.join()} class="part ${i?"opened":""}">
      ${r.role&&a`<small>${r.role}</small>`}
      <button type="button" class="chip ${r.gap?"gap":""}" aria-pressed=${c}
        aria-label=${r.gap?s("Still to choose"):void 0} onClick=${()=>n(r)}>${r.label}</button>
      ${i&&a`<div class="parts"><${Ls} parts=${r.parts} tapped=${t} chosen=${o} onPart=${n} /></div>`}
    </div>`})}var Ua={rule:null};function Xc(e){return gt(`composer/${e}`,()=>C("GET /rules/composer",{query:{deck:e}}))}function Zc({label:e,onNumber:t}){let[o,n]=v("");return a`<form class="inline" onSubmit=${ee(()=>t(Number(o)))}>
    <${L} quiet label=${e} type="number" step="1" required value=${o} onValue=${n} />
    <button class="button">${s("Use it")}</button>
  </form>`}function em({choices:e,onChoice:t}){let[o,n]=v([]),r=o.at(-1);return a`<div class="stack tight menu" role="group" aria-label=${s("Choices")}>
    ${r&&a`<button type="button" class="menu-back" aria-label=${s("Back from {menu}",{menu:r.label})} onClick=${()=>n(o.slice(0,-1))}>
        <${S} name="back" />${r.label}</button>`}
    ${r?.number?a`<${Zc} label=${r.label} onNumber=${l=>t({value:l})} />`:a`<div class="chips">
          ${(r?.choices??e).map(l=>a`<button key="${o.length}/${l.label}" type="button" class="chip"
              onClick=${()=>l.choices||l.number?n([...o,l]):t(l)}>
              ${l.label}${l.choices&&a`<${S} name="next" />`}</button>`)}
        </div>`}
  </div>`}function Ka({deck:e,tree:t,onTree:o,onOutline:n}){let r=Xc(e),l=JSON.stringify(t??Ua),i=O(l,()=>C("POST /rules/outlines",{body:{deck:e,draft:JSON.parse(l)}})),[c,m]=v({path:"",changing:!1}),u=U(null),p=U(i.data),d=p.current=i.data??p.current;if(B(()=>{i.data&&t&&n(i.data)},[i.data]),B(()=>{(t?u.current?.querySelector(".menu"):null)?.scrollIntoView({block:"nearest"})},[i.data,c]),!r.data)return a`<${H} from=${r} />`;if(!d)return a`<${H} from=${i} />`;let f=vn(d.parts),$=f.find(({path:T})=>T.join()===c.path),g=$??f.find(({gap:T})=>T),h=g??d.parts[0],w=T=>r.data?.menus.find(_=>_.name===T)?.choices??[];function y(T,_){let R=$n(JSON.parse(l),T,_);m({path:"",changing:!1}),o(JSON.stringify(R)===JSON.stringify(Ua)?void 0:R)}let k=({value:T,keep:_})=>y(h.path,_?$n(T,_,ja(t,h.path)):T),E=(T,_)=>a`<button key=${T} type="button" class="chip" onClick=${_}>${T}</button>`,x=(g?.edits??d.edits).map(({label:T,path:_,value:R,remove:ae})=>E(T,()=>y(_,ae?void 0:R??null))),N=h.gap||c.changing;return a`<section ref=${u} class="stack tight composer" aria-label=${s("Build by tapping")}>
    ${t&&a`<div class="parts panel" role="group" aria-label=${s("Parts")} inert=${!i.data}>
        <${Ls} parts=${d.parts} tapped=${$} chosen=${g}
          onPart=${T=>m({path:T===$?"":T.path.join(),changing:T!==$&&!T.parts.length&&!T.joins})} />
      </div>`}
    <p class="hint read-back" aria-live="polite">${t&&d.reading&&a`<${Vt} reading=${d.reading} />`}</p>
    ${i.problem&&a`<${H} from=${i} />`}
    ${i.data?.problem&&a`<${W} tone="warning">${i.data.problem}<//>`}
    <div class="stack tight" inert=${!i.data}>
      ${N&&a`<${em} key="${l}/${h.path}" choices=${w(h.menu)} onChoice=${k} />`}
      <div class="chips edits" role="group" aria-label=${s("Changes")}>
        ${g&&!N&&E(s("Replace"),()=>m({...c,changing:!0}))}
        ${h.joins&&!N&&w("join").map(T=>E(T.label,()=>k(T)))}
        ${t&&x}
      </div>
    </div>
  </section>`}var tm=[{value:"build",label:ft==="en"?s("Type or build it"):s("Build it")},{value:"ideas",label:s("Suggest one")}];function Yt({label:e,deck:t,home:o,value:n,onValue:r,suggests:l,stored:i,waiting:c,lenient:m,quiet:u}){let[p,d]=v("build"),f=ft==="en",[$,g]=v(f),[h,w]=Ba(o),y=h.text===n&&(h.tree||h.typed)?h:{...Kt,typed:n},{tree:k,typed:E}=y,x=i?.rule===n&&i.formula?{reading:i.reading??n,formula:i.formula}:null,{data:N,problem:T}=Ia(t,k||x||c?"":n),_=x??N;function R(re){g(!0),w(Kt),r(re)}function ae(re){w({...re,typed:E}),r(re.text),d("build"),g(f)}let j=(re,Ve)=>ae(Ve?{text:re,formula:Ve,tree:Ve}:{text:re});function Ne(){return _?a`<${W} icon="check"><${Vt} reading=${_.reading} /><//>
        <div class="chips">
          <button type="button" class="chip" onClick=${()=>j(_.reading,_.formula)}>${s("Change it by tapping")}</button>
        </div>`:T?a`${m&&!T.passing?a`<p class="hint">${s("The app can’t read this, which is fine: a person judges.")}</p>`:a`<${Aa} text=${n} problem=${T} onReplace=${re=>ae({text:re})} />`}
      <button type="button" class="button quiet" onClick=${()=>ae({text:""})}>${s("Build it by tapping")}</button>`:a`<p class="hint">${s("Reading…")}</p>`}let te=E!==n&&E.trim()&&a`<button type="button" class="button quiet" onClick=${()=>R(E)}>
      <span class="clamp" dir="auto">${s("Put back “{text}”",{text:E})}</span></button>`,Ge=a`<${Te} label=${e} quiet=${u} autocapitalize="none" value=${n} onValue=${R}
    placeholder=${t?s("Type it, or tap below"):void 0} />`;if(!t)return a`${Ge}${te}${l&&a`<h3>${s("Need an idea?")}</h3><${dn} deck=${null} onPick=${j} />`}`;let ot=l&&a`<${K} quiet label=${s("Help with the rule")} options=${tm} value=${p} onValue=${d} />`;if(p==="ideas")return a`${ot}<${dn} deck=${t} onPick=${j} />`;let pt=!k&&($||n.trim()!=="");return a`
    ${ot}
    ${pt&&Ge}
    ${pt&&!f&&!T&&a`<p class="hint">${s("Typed rules are English only.")}</p>`}
    ${!k&&n.trim()&&a`<div class="stack tight read-back" aria-live="polite">${Ne()}</div>`}
    ${(k||!n.trim())&&a`<${Ka} deck=${t} tree=${k} onTree=${re=>ae({tree:re,text:""})}
        onOutline=${({reading:re,formula:Ve})=>ae({tree:k,formula:Ve,text:re??""})} />`}
    <div class="chips">
      ${k&&a`<button type="button" class="button quiet" onClick=${()=>ae({text:""})}>${s("Start again")}</button>`}
      ${!k&&!pt&&a`<button type="button" class="button quiet" onClick=${()=>g(!0)}>${s("Type it instead (English only)")}</button>`}
      ${f&&k&&n&&!te&&a`<button type="button" class="button quiet" onClick=${()=>R(n)}>${s("Type instead")}</button>`}
      ${te}
    </div>`}var za=new Map;function Rs(e,t){za.set(e.id,t)}function kn(e){let{live:t}=b(),{data:o,problem:n}=O(e.has_rule?e.id:null,async()=>{let u=await t.read("GET ~/rounds/{}/secret",{at:[e.number]});return Rs(e,u.rule??""),u}),r=X("PUT ~/rounds/{}/secret",[e.number]).at(-1),l=r?.body.rule??r?.typed,i=e.has_rule&&(!n||n.passing)?o?.rule??za.get(e.id):void 0,c=r?.body.formula;return{rule:l??i,stored:c?{rule:l??null,reading:l??null,formula:c}:o,problem:n,sending:l!==void 0}}var Is=s("The secret rule");function om({round:e,onClose:t}){let{live:o,session:n,deck:r}=b(),l=Le(e)??e,i=[l.number],c=`${n.id}/rule/${l.id}`,[m,u]=M(c,""),[p]=v(m!==""),[d,f]=v(!1),{rule:$,stored:g,problem:h,sending:w}=kn(l),y=m||(d?"":$??"");function k(re){u(re),f(!re)}let E=l.cards.some(({card:re})=>re)&&m.trim()!=="",x=async re=>({text:re,...await o.read("POST ~/rounds/{}/secret/previews",{at:i,body:zt(c,re)})}),N=Ht(y),[T,_]=v(""),R=T===y?y:N,ae=O(E?R:null,()=>x(R),l.cards.length),j=ae.data?.text===y?ae.data.misplaced:[];async function Ne(){if(!m)return t();if(E&&o.reached.value&&ae.data?.text!==y&&(_(y),(await x(y).catch(()=>null))?.misplaced.length))return;let re={secret:!0,draft:c,label:Is},Ve=o.write("PUT ~/rounds/{}/secret",{at:i,body:zt(c,y)},re),Eo=mo(c);if((await Ve).problem)return Eo();Rs(l,y),t()}let te=D(o.outbox.struggling)&&w&&!m,[Ge]=v(te);B(()=>{te&&!Ge&&t()},[te]);let ot=Jt(l,j),pt=a`<${oe} live=${o} />
    ${j.length>0&&a`<${W} tone="warning">
        ${I("This rule contradicts card {numbers}, as it lies.","This rule contradicts cards {numbers}, as they lie.",j.length,{numbers:ot})}<//>`}
    <button class="button primary" disabled=${!y.trim()} onClick=${Ne}>
      <${S} name="lock" />${j.length?s("Save it anyway"):s("Save and cover")}</button>`;return a`<${P} full title=${Is} onClose=${t} footer=${pt}>
    <${Et} session=${n} round=${l} deck=${r} misfits=${j} />
    ${p&&$&&y!==$&&a`<${W} icon="pen">${ve("This change is not saved. The rule in force is: {rule}",{rule:a`<b class="written" dir="auto">${$}</b>`})}<//>
      <button class="button" onClick=${()=>(u(""),mo(c),f(!1))}>${s("Drop the change")}</button>`}
    ${l.has_rule&&!$&&!m&&!d?a`<${q} problem=${h} />`:a`<${Yt} label=${s("The rule")} deck=${n.deck} home=${c} value=${y} onValue=${k} suggests
            stored=${g} waiting=${!m&&!g&&!h}
            lenient=${l.referee==="master"} />`}
  <//>`}function wn({round:e,onClose:t}){let o=b().session.round?.id===e.id;return a`<${yn} title=${Is} seats=${[e.master]} current=${o} onClose=${t}>
    <${om} round=${e} onClose=${t} />
  <//>`}var nm=400,sm=8,rm=24;function am({round:e}){let{rule:t,problem:o}=kn(e);return a`<div class="glimpse">
    ${t?a`<p class="written" dir="auto">${t}</p>`:a`<${q} problem=${o} />`}
  </div>`}function im({round:e,children:t}){let[o,n]=v(!1),r=U({x:0,y:0,timer:0}).current;function l(){clearTimeout(r.timer),r.timer=0,n(!1)}po(l);function i({clientX:u,clientY:p,isPrimary:d,button:f}){l(),d&&f===0&&Object.assign(r,{x:u,y:p,timer:setTimeout(()=>n(!0),nm)})}function c({clientX:u,clientY:p}){r.timer&&Math.hypot(u-r.x,p-r.y)>(o?rm:sm)&&l()}function m(u){u.key!==" "&&u.key!=="Enter"||(u.preventDefault(),n(u.type==="keydown"))}return a`
    <button class="chip peek" aria-expanded=${o} onPointerDown=${i} onPointerMove=${c} onPointerUp=${l}
      onPointerLeave=${l} onPointerCancel=${l} onBlur=${l} onKeyDown=${m} onKeyUp=${m}
      onClick=${u=>u.detail===0&&n(!o)}
      onContextMenu=${u=>u.preventDefault()}><${S} name="eye" /><span class="clamp">${t}</span></button>
    <div class="glimpse-place" aria-live="polite">${o&&a`<${am} round=${e} />`}</div>`}function Ja({round:e}){let t=b(),{session:o}=t,n=X("PUT ~/rounds/{}/secret",[e.number]).length>0||e.has_rule;if(!t.holds([e.master])||o.prompt.code==="write_rule")return null;let r=t.sharedBeyond([e.master])?s("{name} only: hold to peek",{name:A(o,e.master)}):s("Hold to peek"),l=(n||!e.cards.length)&&e.referee==="master";return a`<div class="chips even ${l?"pinned":""}">
    ${n&&a`<${im} round=${e}>${r}<//>`}
    <button class="chip" aria-label=${n?s("Edit the rule"):void 0} onClick=${()=>t.open(wn,{round:e})}>
      <${S} name="pen" />${n?s("Edit"):s("Write the rule down (optional)")}</button>
  </div>`}function Qt({id:e,number:t,turn:o,guesses:n,cards:r}){return{round:{id:e,number:t},player:String(o),index:n.length,card:r.length}}var fo=(e,{round:t,player:o})=>`${e.id}/guess/${t.id}/${o}`,Ya=e=>`${e.id}/guess-slots`,Qa={};function _t(e,t){let o=fe(Ya(e),Qa);o.set({...o.value,[t.player]:t})}function As({round:e,player:t,index:o,card:n}){let r=Le(e)?.guesses[o];return r?.player===t&&r.after_card===n?r:void 0}function lm({slot:e}){let{live:t,session:o}=b(),n=fo(o,e),[r,l]=M(n,""),i=As(e),c=i&&!i.text&&r.trim()!=="";function m(){if(!i)return;_t(o,{...e,finished:!1});let u={draft:n,label:s("The text of the guess")};t.write("PATCH ~/rounds/{}/guesses/{}",{at:[e.round.number,i.id],body:{text:r}},u)}return B(()=>{c&&e.finished&&m()},[c,e.finished]),!c||e.finished?null:a`<div class="late-text stack tight">
    <p><small>${s("{name}’s guess was recorded without this text:",{name:A(o,e.player)})}</small>${" "}
      <b class="clamp" dir="auto">${r}</b></p>
    <div class="chips even">
      <button type="button" class="chip" onClick=${()=>l("")}>${s("Drop it")}</button>
      <button type="button" class="chip" onClick=${m}>${s("Add it to the guess")}</button>
    </div>
  </div>`}function Xa(){let[e]=M(Ya(b().session),Qa);return Object.values(e).map(t=>a`<${lm} key=${t.player} slot=${t} />`)}function Bs(e){return{...e,label:s("Send to the Master"),body:null,confirm:null}}function Gs({actions:e,onPick:t}){let o=b();return a`<div class="feedback-cards">
    ${e.map(n=>{let r=We(n,"feedback");return a`<${se} key=${r} look=${r} off=${!n.enabled}
        onTap=${()=>t?t(n):o.perform(n,void 0,{label:s("The feedback")})}>
        <b>${tt[r].face}</b> <small>${tt[r].meaning}</small><//>`})}
  </div>`}function Za({round:e,onClose:t}){let o=b(),{session:n,deck:r,live:l}=o,i=Le(e)??e,{highlight:c}=Pt(n,i,r),m=Qt(e),u=fo(n,m),[p,d]=M(u,""),[f]=X("POST ~/rounds/{}/guesses",[i.number]),$=f?f.typed??"":p,[g,h]=v(void 0),w=As(m),y=!w&&n.round?.id===e.id&&i.turn===e.turn,k=Ue=>y?o.actions(Ue):[],[E,[x],[N]]=[k("guess"),k("ask_referee"),k("ask_master")],T=A(n,e.turn),_=i.dealt?s("Your guess"):s("{name}’s guess",{name:T}),R=$.trim()!=="",[ae,j]=v(R),Ne=y&&Ot(n,i)&&i.cards.some(({card:Ue})=>Ue),te=hn(i,u,Ne?$:"").data,Ge=te?.misfits.length?uo(i,te):"",ot=w&&!w.text&&!f,pt=D(l.outbox.struggling)&&f;B(()=>{(pt||w?.text&&!R)&&t()},[pt,w?.text]);function re(Ue){f||(d(Ue),_t(n,y&&!w?Qt(i):m))}async function Ve(Ue,ts=R){_t(n,{...Qt(i),finished:ts});let ec={label:_,draft:ts?u:void 0},tc=ts?{...fn(u,$),discard:g}:void 0;(await o.perform(Ue,tc,ec))?.value&&t()}function Eo(){ot&&_t(n,{...m,finished:!0}),t()}function Zl(){return ot?a`${w.feedback&&a`<${W} icon="check">${ve("The Master has answered: {feedback}",{feedback:a`<b>${tt[w.feedback].face}</b>`})}<//>`}
        <button type="button" class="button primary" disabled=${!R} onClick=${Eo}>${s("Save the text")}</button>`:x?a`<${qe} actions=${[x]} />
        <div class="buttons">
          ${N&&a`<${he} action=${N} onTap=${()=>Ve(N,!1)} />`}
          <${he} action=${x} look="primary wide" off=${!R} onTap=${()=>Ve(x)} />
        </div>`:E.length?a`<${qe} actions=${E} />
      <p class="hint feedback-ask">${s("What does the Master answer?")}</p>
      <${Gs} actions=${E} onPick=${Ue=>Ve(Ue)} />`:!f&&a`<${W}>${s("The game has moved on. This text is kept for {name}’s next guess.",{name:T})}<//>`}let es=R&&E.length>0&&Bs(E[0]),hr=i.referee!=="master";return a`<${P} full=${hr} title=${_} onClose=${Eo}
    footer=${a`<${oe} live=${l} />
      <div class="refuted" aria-live="polite">${Ge&&a`<p class="answer error">${Ge}</p>`}</div>${Zl()}`}>
    <${Et} session=${n} round=${i} deck=${r} highlight=${c} misfits=${te?.misfits}
      atNewest evenBlank=${ae} />
    ${r&&hr?a`<${Yt} quiet label=${s("The guess")} deck=${r.id} home=${u} value=${$} onValue=${re} />`:a`<div class="guess-box" onfocusin=${()=>j(!0)}>
          <${Te} label=${s("The guess (optional, or add it later)")} value=${$} onValue=${re} />
          ${es&&a`<${he} action=${es} look="primary" onTap=${()=>Ve(es)}>${s("Send")}<//>`}
        </div>`}
    ${i.hand?.length&&i.phase==="acting"&&n.house_rules.guess_cost==="discard"?a`<${ye} label=${s("The card that it costs")} value=${g??i.hand[0]} onValue=${h}
          options=${i.hand.map(Ue=>({value:Ue,label:je(r,Ue)}))} />`:null}
  <//>`}var cm=20;function ei({round:e,home:t,text:o,look:n,onClose:r,children:l}){let i=b(),{session:c,live:m}=i,[u]=[...i.actions("ask_referee"),...i.actions("guess").map(Bs)],p=U(!1),d=D(m.outbox.struggling);if(B(()=>{d&&p.current&&r()},[d]),!u?.enabled||c.round?.id!==e.id||!i.holds([e.turn]))return null;async function f(){let $=Qt(e),g=fo(c,$);fe(g,"").set(o),Ga(t,g),_t(c,{...$,finished:!0}),p.current=!0;let h=await i.perform(u,fn(t,o),{draft:g,label:s("The guess")});p.current=!1,h?.value&&r()}return a`<${se} look=${n} off=${!o.trim()} onTap=${f}>${l}<//>`}function mm({round:e,ideas:t,onOpen:o,onDrop:n,onClose:r}){let{data:l,problem:i}=qa(e,t);return a`<ul class="list" aria-label=${s("Kept ideas")}>
    ${t.map(({id:c,home:m,text:u},p)=>{let d=l?.items[p];return a`<li key=${c} class="idea">
        <button type="button" class="row" onClick=${()=>o(c)}>
          <span class="row-text">
            <b class="clamp" dir="auto">${u}</b>
            <small class=${d?.misfits.length?"bad":""}>
              ${d?d.problem??uo(e,d):i?.message??s("Trying…")}</small>
          </span>
        </button>
        <${ei} round=${e} home=${m} text=${u} onClose=${r}>${F("a button: make a guess","Guess")}<//>
        <${z} icon="bin" label=${s("Drop “{text}”",{text:u})} onClick=${()=>n(c)} />
      </li>`})}
  </ul>`}function um({round:e,onClose:t}){let{session:o,live:n}=b(),r=Se(e.deck).data,{highlight:l}=Pt(o,e,r),i=`${o.id}/ideas/${e.id}`,[{open:c,kept:m},u]=M(i,{open:1,kept:[]}),p=`${i}/${c}`,[d,f]=M(p,""),{data:$,problem:g}=hn(e,p,d),h=m.map(_=>({id:_,home:`${i}/${_}`,text:fe(`${i}/${_}`,"").value})),w=U(null);function y(_){fe(`${i}/${_}`,"").set(""),mo(`${i}/${_}`)}function k(_){d.trim()||y(c),u({open:_,kept:[...d.trim()?[c]:[],...m.filter(R=>R!==_)]}),w.current?.parentElement?.scrollTo(0,0)}function E(_){y(_),u({open:c,kept:m.filter(R=>R!==_)})}let x=m.length>=cm,N=$?.judged?$.misfits.length?"error":"main":"",T=a`<${oe} live=${n} />
    <div aria-live="polite">
      ${($||g?.passing)&&a`<p class="answer ${N}">${$?uo(e,$):g?.message}</p>`}
    </div>
    ${d.trim()&&a`<div class="buttons">
        <button type="button" class="button" disabled=${x} onClick=${()=>k(Math.max(c,...m)+1)}>
          <${S} name="plus" />${x?s("Drop an idea first"):s("Another idea")}</button>
        <${ei} round=${e} home=${p} text=${d} look="primary" onClose=${t}>${s("Guess this")}<//>
      </div>`}`;return a`<${P} full title=${s("Your ideas")} onClose=${t} footer=${T}>
    <${Et} session=${o} round=${e} deck=${r} highlight=${l}
      misfits=${$?.misfits} />
    <div ref=${w} class="stack">
      <${Yt} key=${p} quiet label=${s("Your idea")} deck=${e.deck} home=${p} value=${d} onValue=${f} />
    </div>
    <${mm} round=${e} ideas=${h} onOpen=${k} onDrop=${E} onClose=${t} />
    <p class="hint">${s("Only this phone sees them. Trying ideas against the cards is a house rule.")}</p>
  <//>`}function pm({round:e,onClose:t}){let{session:o}=b(),n=Se(e.deck).data,{highlight:r}=Pt(o,e,n),[l,i]=M(`${o.id}/notes/${e.id}`,"");return a`<${P} full title=${s("Your notes")} onClose=${t}>
    <${Et} session=${o} round=${e} deck=${n} highlight=${r} />
    <${Te} quiet label=${s("Notes")} rows="5" value=${l} onValue=${i} />
    <p class="hint">${s("Only this phone sees them.")}</p>
    <p class="hint">
      ${e.deck?s("By a house rule of this game, the app does not try ideas."):s("With a deck, the app can try your ideas against the cards. Add one between rounds.")}
    </p>
  <//>`}function Ds({round:e,onClose:t}){let o=Le(e)??e;return a`<${Ot(b().session,o)?um:pm} round=${o} onClose=${t} />`}function ti(){let e=b(),{session:t,open:o}=e,{round:n}=t;if(!n?.cards.length||n.outcome)return null;let r=e.holds([n.master])&&!e.sharedBeyond([n.master]);return a`
    ${e.plays&&(n.hints_left>0||n.hints?.length>0)&&a`<button type="button" class="undo-button" onClick=${()=>o(Ca,{round:n})}><${S} name="help" />${s("Hint")}</button>`}
    ${Ot(t,n)&&!r&&a`<button type="button" class="undo-button" onClick=${()=>o(Ds,{round:n})}><${S} name="bulb" />${s("Ideas")}</button>`}`}function oi({round:e}){let{session:t,plays:o,open:n}=b();return a`<div class="chips even">
    ${!Ot(t,e)&&a`<button type="button" class="chip" onClick=${()=>n(Ds,{round:e})}><${S} name="bulb" />${s("Your notes")}</button>`}
    ${!e.deck&&o&&a`<${ka} />`}
  </div>`}function dm({round:e}){let t=b(),{deck:o,session:n}=t,[r,l]=M(`${n.id}/card/${e.id}/${e.cards.length}`,{}),i=`${n.id}/label/${e.id}/${e.cards.length}`,[c,m]=M(i,""),[u]=Os(),[p]=t.actions("play_card"),d=t.actions("place_main","place_error");if(!p&&!d.length)return null;let{card:f,trouble:$}=o?nn(o,r,e.cards):{};async function g(w){let y=f?{card:f}:c.trim()?{label:c.trim()}:void 0;(await t.perform(w,y,{draft:i}))?.value&&l({})}function h(w){let y=w.kind==="place_main"?"main":"error";return a`<${he} key=${y} action=${w} look="large ${y}" off=${!!$} onTap=${()=>g(w)}>
      <${S} name=${ze[y].icon} />${ze[y].name}<//>`}return a`
    ${$&&!p&&a`<p class="hint">${$}</p>`}
    ${o&&a`<${sn} deck=${o} picked=${r} onPick=${l} />`}
    ${!n.deck&&(u||c)&&a`<${an} quiet label=${s("What is on the card?")} value=${c} onValue=${m} />`}
    <${qe} actions=${p?[p]:d} />
    <div class="buttons">
      ${p?a`<${se} look="primary large" off=${!f||!p.enabled} onTap=${()=>g(p)}>
            ${f?s("Play {card}",{card:je(o,f)??""}):$??s("Name the card")}<//>`:d.map(h)}
    </div>`}function fm({round:e}){let t=b(),o=t.actions("draw","swap","pass"),n=t.actions("guess","ask_referee","ask_master"),r=t.actions("give_feedback"),l=(c,m,u)=>t.actions(c).map(p=>a`<${he} key=${c} action=${p} look=${m}>${u}<//>`);if(r.length){let c=e.guesses.at(-1)?.text;return a`${c&&a`<p class="answer written" dir="auto">${s("“{text}”",{text:c})}</p>`}<${Gs} actions=${r} />`}if(!o.length&&!n.length)return null;let i=e.phase==="final_guesses";return a`
    <${qe} actions=${[...n,...t.actions("draw","swap")]} />
    <div class="buttons">
      ${i?l("pass","large"):a`<${La} round=${e} />`}
      ${l("swap","large minor",F("a button: swap the hand","Swap"))}
      ${n.length>0&&a`<${se} look="large ${i?"primary":""}" off=${!n.some(c=>c.enabled)}
        onTap=${()=>t.open(Za,{round:e})}>${F("a button: make a guess","Guess")}<//>`}
      ${l("draw","large primary",F("a button: draw a card","Draw"))}
    </div>`}function ni(){let e=b(),{round:t,prompt:o,id:n}=e.session;if(t&&o.code==="write_rule")return e.holds([t.master])&&a`<${se} look="primary large" onTap=${()=>e.open(wn,{round:t})}>${s("Choose the rule")}<//>`;let r=e.actions("reveal"),l=t?.awaits_points&&e.plays;return a`
    <${Xa} />
    ${t&&a`<${t.dealt?Sa:dm} round=${t} /><${fm} round=${t} />`}
    ${r.map(i=>a`<${he} action=${i} look=${l?"":"primary"} />`)}
    ${l&&a`<${Wt} round=${t} look="primary large" />`}
    <${Na} look=${l||r.length?"":"primary large"} />
    ${o.code==="match_over"&&a`<a class="button ${r.length?"":"primary large"}" href="#/play/${n}/history"><${S} name="chart" />${s("See the whole match")}</a>`}`}var si=({scores:e})=>e.unit==="wins"?s("Wins"):s("Points"),$m=e=>e.getBoundingClientRect().bottom-(e.querySelector(".pinned")?.clientHeight??0)-6;function hm({cards:e,outcome:t}){V(()=>{let o=document.querySelector("main");if(t||!o)return;let n=new ResizeObserver(()=>{let r=(o.querySelector(".line")?.getBoundingClientRect().bottom??0)-$m(o);r>0&&(o.scrollTop+=r),o.querySelector(".latest")?.scrollIntoView({block:"nearest"})});return n.observe(o),()=>n.disconnect()},[e.length,!!t])}function bm({round:e}){let{session:t}=b(),{scores:o}=t;return a`
    ${o.final&&a`<${qo} scores=${o}>${I("{count} point in the whole match","{count} points in the whole match",o.standings[0].points)}<//>`}
    <${cn} session=${t} round=${e}>
      <div class="buttons"><${gn} round=${e} />${!e.awaits_points&&a`<${Wt} round=${e} />`}</div>
    <//>
    <${Me} scores=${o} title=${si(t)} leaders=${!o.final} />`}function gm({round:e}){let t=b(),{session:o}=t,n=Se(e.deck).data,{highlight:r,control:l}=Pt(o,e,n),{onCard:i,onGuess:c}=ln(t,e);return hm(e),a`
    ${e.outcome&&a`<${bm} round=${e} /><${Ns} />`}
    ${!e.outcome&&e.rule_seen&&a`<${W} icon="eye">${s("This round’s rule has been shown to the table.")}<//>`}
    <${kt} session=${o} round=${e} deck=${n} onCard=${i} highlight=${r}>${l}<//>
    ${!e.outcome&&e.dealt&&e.number===1&&e.cards.length<=2&&a`<${xa} />`}
    ${!e.outcome&&a`<${lo} round=${e} />`}
    ${!e.outcome&&!e.dealt&&a`<${ya} session=${o} round=${e} />`}
    ${!e.outcome&&a`<${oi} round=${e} />`}
    <${rn} session=${o} guesses=${e.guesses} onGuess=${c} />
    ${!e.outcome&&a`<${Ja} key=${e.id} round=${e} />`}`}function ym(){let{round:e}=b().session;return e?a`<${gm} round=${e} />`:a`<${Ns} />`}function vm({onClose:e}){let t=b(),o=(r,l)=>t.actions(r).map(i=>a`<${jt} action=${i} icon=${l} onClose=${e} />`),{round:n}=t.session;return a`
    ${n&&a`<${Ra} round=${n} onClose=${e} />`}
    <${Y} icon="cards" title=${s("Ideas for a rule")} onClick=${()=>t.open(Pa)} />
    ${o("concede","eye")}${o("void","close")}`}var ri={Board:ym,Moves:ni,Latest:Ea,Tools:ti,usePrompt:_a,MenuRows:vm,Record:Va,step:s("Round"),totalsTitle:si};var km=3;function wm({session:e,deck:t}){let{round:o}=e;if(!o)return null;let n=o.outcome?.rule,r=n?[]:o.guesses.slice(-km).reverse();return a`
    <${kt} session=${e} round=${o} deck=${t} />
    ${n&&a`<p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${n}</span></p>`}
    ${o.hints.length>0&&a`<ol class="watch-hints" aria-label=${s("Hints")}>${o.hints.map(({text:l})=>a`<li>${l}</li>`)}</ol>`}
    ${r.length>0&&a`<ul class="watch-guesses" aria-label=${s("Latest guesses")}>
        ${r.map(l=>a`<li key=${l.id}><${io} session=${e} guess=${l} /></li>`)}
      </ul>`}`}function Tm(e,t){if(!e||e.outcome)return"";let o=e.investigators.find(n=>n.player===t)?.hand;return t===e.master?s("Master"):o===void 0?s("Next round"):I("{count} card","{count} cards",o)}function Sm({session:{players:e,round:t,scores:o}}){let n=o.unit==="wins",r=new Map(o.standings.map(i=>[i.id,i.points])),l=e.filter(({id:i,active:c})=>c||o.winners.includes(i));return a`<section class="watch-players" aria-label=${s("Players")}>
    <h2>${s("Players")} <small>${n?s("Wins"):s("Points, by a house rule")}</small></h2>
    <ol>
      ${l.map(({id:i,name:c,active:m})=>{let u=l.length>1&&o.winners.includes(i),p=r.get(i)??0,d=n?I("{count} win","{count} wins",p):I("{count} point","{count} points",p);return a`<li key=${i} class=${u?"ahead":""} aria-current=${i===t?.turn}>
          <b dir="auto">${c}</b>
          <small>${m?Tm(t,i):s("Has left")}</small>
          <span class="points" role="img" aria-label=${d}>${u&&a`<${S} name="crown" />`}${p}</span>
        </li>`})}
    </ol>
  </section>`}var ai={begun:({round:e})=>!!e,won:({round:e})=>e?.outcome?.result==="solved",deckShown:({round:e})=>e?.deck,Board:wm,Side:Sm};Ro("solver",{view:ri,upgrade:Zr,watch:ai,setup:Fo,screens:{practise:Xr,deck:Yr}});var ii=e=>()=>C("GET /decks/unsolved/chapters/{}",{at:[e]});function li(e){return gt(`chapter/${e}`,ii(e))}var ci=e=>(e?.attributes[0].values??[]).map(Number);async function mi(){let[e]=await Promise.all([na("unsolved"),oa("unsolved")]);await Promise.all(ci(e).map(t=>Ho(`chapter/${t}`,ii(t))))}function $o(){return ci(Se("unsolved").data).map(t=>({value:t,label:s("Chapter {number}",{number:String(t)})}))}function Tn({label:e,cards:t}){return a`<div class="stack tight">
    <h3>${e}</h3>
    <ul class="card-backs" aria-label=${e}>${t.map(o=>a`<li>${o}</li>`)}</ul>
  </div>`}function Fs({number:e}){let{data:t,problem:o}=li(e);return t?a`
    <${Tn} label=${I("Leave out this one","Leave out these {count}",t.leave_out.length)} cards=${t.leave_out} />
    <ol class="steps">${t.steps.map(n=>a`<li>${n}</li>`)}</ol>`:a`<${q} problem=${o} />`}function js({number:e,list:t,label:o}){let{data:n}=li(e);return n&&a`<${Tn} label=${o} cards=${n[t]} />`}function ui({first:e=1}){let[t,o]=v(e),n=$o();return a`
    <${K} label=${s("Build the deck for")} options=${n} value=${t} onValue=${o} />
    <section class="panel stack">
      <h2>${s("Chapter {number}",{number:t})}</h2>
      <${Fs} number=${t} />
      <${js} number=${t} list="own" label=${s("Afterwards, take out")} />
    </section>
    <section class="panel stack">
      <h2>${s("Sort a mixed box")}</h2>
      ${n.map(({value:r})=>a`<${js} number=${r} list="own" label=${s("Chapter {number} only",{number:String(r)})} />`)}
      <${js} number=${t} list="basic" label=${s("In every chapter")} />
    </section>`}function pi(){return a`<${Q} title=${s("Sort the cards")} subtitle="Unsolved" game="unsolved"><${ui} /><//>`}function di({first:e,onClose:t}){return a`<${P} title=${s("Sort the cards")} onClose=${t}><${ui} first=${e} /><//>`}function Sn({chapter:e,team:t,title:o,onClose:n,children:r}){let l=b().session.chapter,i=l?.teams.find(({id:c})=>c===t.id)?.players??[];return a`<${yn} title=${o} seats=${i} current=${l?.id===e.id} onClose=${n}>${r}<//>`}function Be({chapter:e,team:t},o){return{clues:[s("Our clues"),s("{team}’s clues",{team:t.name})],notes:[s("Our notes"),s("{team}’s notes",{team:t.name})],answers:[s("Our answers"),s("{team}’s answers",{team:t.name})]}[o][e.teams.length>1?1:0]}function xn(e){return{right:F("a verdict","Right"),wrong:F("a verdict","Wrong"),void:F("a verdict","Void")}[e]}function qs(e,t,o){return e.length>1?s("{team}, question {number}",{team:String(e.find(({id:n})=>n===t)?.name),number:o}):s("Question {number}",{number:o})}var He=class{constructor(t,o,n){this.session=t,this.chapter=o,this.team=n}#e(t,o){let{chapter:n}=this,r=n.teams.find(({id:l})=>l===this.team);return{label:Be({chapter:n,team:r},t),secret:n.teams.length>1,entered:o}}clue(t){let o=this.#e("clues",{text:s("Clue"),card:s("Card number"),subject:s("Subject")});if(!t)return o;let n={...t,team:this.team};return{...o,again:de("POST ~/chapters/{}/clues",{at:[this.chapter.number],body:n},this.session)}}notes(){return{...this.#e("notes",{text:s("Notes")}),box:`notes/${this.chapter.id}/${this.team}`}}answer(t,o,n){let r={team:this.team,question:t,text:o},l=de("POST ~/chapters/{}/guesses",{at:[this.chapter.number],body:r},this.session),i=this.#e("answers",{text:s("Question {number}",{number:t})});return{...i,again:l,box:n,entered:o?i.entered:void 0}}mark(t,o){let n=qs(this.chapter.teams,this.team,t);return{label:s("{question}: {answer}",{question:n,answer:xn(o)}),entered:{}}}};var Ws={right:"check",wrong:"close",void:"minus"},fi=Object.keys(Ws);function xm(e,t){return{right:s("{question}: take back a right answer",{question:e}),wrong:s("{question}: take back a wrong answer",{question:e}),void:s("{question}: take back a void answer",{question:e})}[t]}function Cm({answer:{id:e,text:t,verdict:o},where:n,onVerdict:r}){return a`<div class="judged" role="group" aria-label=${t?s("{question}: {answer}",{question:n,answer:t}):s("{question}: on paper",{question:n})}>
    <p class="written" dir="auto">${t??s("On paper")}</p>
    <div class="verdicts">
      ${fi.map(l=>a`<button class="verdict ${l}" aria-pressed=${l===o} onClick=${()=>r?.(e,l)}>
          <${S} name=${Ws[l]} /><span>${xn(l)}</span></button>`)}
    </div>
  </div>`}function Em({marks:e,team:t,question:o,where:n,onAdd:r,onRemove:l}){return a`
    <div class="verdicts adding">
      ${fi.filter(i=>i!=="void").map(i=>a`<button class="verdict ${i}" data-tallies aria-label=${i==="right"?s("{question}: add a right answer",{question:n}):s("{question}: add a wrong answer",{question:n})}
          onClick=${()=>r(t,o,i)}><${S} name="plus" /><span>${xn(i)}</span></button>`)}
    </div>
    <div class="marks">
      ${e.map(({id:i,verdict:c,pending:m})=>a`<button key=${i} class="mark ${c}" disabled=${m==="new"}
          aria-label=${xm(n,c??"void")} onClick=${()=>l(i)}>
          <${S} name=${Ws[c??"void"]} /></button>`)}
    </div>`}function Cn({questions:e,teams:t,tallying:o,answers:n,...r}){function l(i,c){let m=qs(t,i.id,c),u=n.filter(f=>f.team===i.id&&f.question===c),p=o.includes(i.id),d=p?u.filter(f=>!f.text):[];return a`<div class="side">
      ${t.length>1&&a`<p class="team-name">${i.name}</p>`}
      ${u.filter(f=>!d.includes(f)).map(f=>a`<${Cm} key=${f.id} answer=${f} where=${m} ...${r} />`)}
      ${p&&a`<${Em} marks=${d} team=${i.id} question=${c} where=${m} ...${r} />`}
      ${!p&&!u.length&&a`<p class="hint">${s("No answer")}</p>`}
    </div>`}return a`<div class="stack tight">
    ${e.map((i,c)=>a`<section class="panel marking ${t.length>1?"":"alone"}">
        <h2 class="question"><span>${c+1}</span>${i}</h2>
        <div class="sides">${t.map(m=>l(m,c+1))}</div>
      </section>`)}
    ${o.length>0&&a`<p class="hint">${s("One tap for each answer on paper. Tap a mark to take it back.")}</p>`}
  </div>`}function Xt({standings:e,stale:t,pending:o}){let n=[...e].sort((r,l)=>r.id.localeCompare(l.id));return a`<div class="tally" role="status" aria-label=${s("Score")} aria-busy=${t}>
    ${n.map(r=>a`<p>
        <b>${n.length>1?r.name:s("Score")}</b>
        <span class="points">${r.points}</span>
        <small>${ps(r)}</small>
        ${o?.includes(r.id)&&a`<${Fe} />`}
      </p>`)}
  </div>`}var En={marks:[]},Xe=fe("just-score",En);function ho(e,t,o){let n=t.map(({id:i,name:c})=>{let m=o.filter(({team:f})=>f===i).flatMap(({verdict:f})=>f??[]),[u,p]=["right","wrong"].map(f=>m.filter($=>$===f).length),d=m.reduce((f,$)=>f+e[$],0);return{id:i,name:c,points:d,right:u,wrong:p,working:`${u} × ${e.right} − ${p} × ${-e.wrong}`}}),r=n.map(i=>({...i,rank:n.filter(({points:c})=>c>i.points).length+1})),l=r.filter(({rank:i})=>i===1).map(({id:i})=>i);return{standings:r,winners:l,final:!0}}function Pm(e,t){let o=Ce().flatMap(({id:n,openedBy:r,session:l,device:i,gone:c})=>{let m=l.actions.filter(({kind:p})=>p==="score_chapter"),u=l.host===i?m.map(p=>Number(We(p,"number"))):[];return!l.chapter||c?[]:{id:r??n,session:l,made:l.created_at,teams:l.chapter.teams.length,after:l.chapter.number,left:u}});for(let{item:n,keptAt:r,teams:l,chapter:i}of e){let{queue:c,refusal:m}=n;if(m)continue;let u=o.find(d=>d.id===c),p=t.filter(d=>d>i);o=[{id:c,made:r,teams:l,...u,after:i,left:p},...o.filter(d=>d!==u)]}return o}function $i(e,t,o){let n=Pm(t,o),r=d=>!d.session?.players.length,l=n.find(r),i=l?.left.length?l:void 0,c=e.teams??i?.teams??1,m=e.chapter??(i?.teams===c?i.left[0]:1),u=n.filter(d=>d.teams===c&&d.left.includes(m)),p=u.find(d=>e.into===void 0?r(d):d.id===e.into);return{teams:c,chapter:m,cases:u,into:p?.id??""}}function bo(e,t){return e?.modes.find(({id:o})=>o===t)?.teams??[]}var hi=1500,Om=20,bi=4e3,_m=25e3,Nm=1e4;async function Mm(e,t,o){let n=e.body.getReader(),r=new TextDecoder,l="";for(let i=await n.read();!i.done;i=await n.read()){t();let c=(l+r.decode(i.value,{stream:!0})).split(`
`);l=c.pop()??"";for(let m of c)m.startsWith("data:")&&o(JSON.parse(m.slice(5)))}}function gi({id:e,token:t},{expect:o,onLink:n,onGone:r}){let l=new AbortController;async function i($,g,h){let w=new AbortController,y=()=>w.abort(),k=setTimeout(y,g);$.addEventListener("abort",y);try{return await h(w.signal,()=>{clearTimeout(k),k=setTimeout(y,_m)})}finally{clearTimeout(k),$.removeEventListener("abort",y)}}async function c($){let g=o(),h=!1;return await i($,bi,(w,y)=>rt(de("GET ~/stream",{},e),{token:t,signal:w},k=>Mm(k,y,E=>{h=k.headers.get("Stream-Mode")!=="snapshot",g(E),n(!0)}))).catch(ce),h}function m($,g){let h=o(),w=g?{"If-None-Match":g}:void 0;return i($,2*bi,y=>rt(de("GET ~",{},e),{token:t,signal:y,headers:w},async k=>(k.status!==304&&h(await k.json()),n(!0),k.headers.get("ETag")??g)))}async function u($){let g="",h=0,w=0;for(;!$.aborted;){if(w===0){let y=performance.now(),k=await c($);if(k&&performance.now()-y>Nm)continue;w=k?1:Om}if($.aborted)return;try{g=await m($,g),w=h?0:w-1,h=0}catch(y){let k=ce(y);if($.aborted)return;if(!k.passing)return r(k);++h>1&&n(!1)}await new Promise(y=>setTimeout(y,w?hi:hi/5))}}function p(){l.abort(),l=new AbortController,document.hidden||u(l.signal)}let d=new AbortController,{signal:f}=d;return document.addEventListener("visibilitychange",p,{signal:f}),addEventListener("online",p,{signal:f}),addEventListener("offline",p,{signal:f}),p(),()=>{d.abort(),l.abort()}}var yi=[300,1e3,2e3,3e3],Lm=3e3,Rm=700;function Im(e,t){return t.code==="stale_revision"?s("Someone else moved first, so that tap was not counted."):e.secret&&e.draft&&t.status===422?s("Not saved, because the app can’t read it."):t.message}var Nt=e=>!!e.box&&!e.final;function vi(e,t){let{base:o}=e.body;return o===void 0?t:{...t,body:{...t.body,base:o}}}async function Am(e,t){let o=Ce().find(({openedBy:l})=>l===e);if(o)return o;let n=await C("POST /sessions",{body:t},{key:e,token:ue()}),{id:r}=n.session;return me(r)||_e(n,n.join_code),ke(r,{openedBy:e}),{id:r,token:n.token}}var go=class{struggling=new Re(!1);#e=new Map;#t=!1;#s=()=>{};#o;#i;constructor(t,o){this.#o=t,this.#i=o,this.entries=new Re(_o(t.id).filter(({refusal:n})=>!n))}add(t,o){let n=o.draft?fe(o.draft,""):void 0,r={key:Je(),...t,...o,typed:n?.value},l=_o(this.#o.id).find(i=>Nt(i)&&i.box===r.box&&!i.tried);return Nt(r)||vr(),this.#r(i=>[...i.filter(({key:c})=>c!==l?.key&&c!==r.key),l?vi(l,r):r]),l&&this.#a(l,{}),n?.set(""),new Promise(i=>{this.#e.set(r.key,i),Nt(r)&&this.#t||this.drain()})}async drain(){if(this.#t)return this.#s();this.#t=!0;try{for(;this.entries.value.length;)this.entries.value.every(Nt)&&await this.#l(Rm),await this.#c(this.entries.value[0])}finally{this.#t=!1}}#l(t){return new Promise(o=>{this.#s=()=>o(null),setTimeout(o,t)})}#r(t){$t(this.#o.id,t),this.entries.set(t(this.entries.value).filter(({refusal:o})=>!o))}#n(t,...o){this.#r(n=>n.flatMap(r=>r.key===t.key?o:r))}#a({key:t},o){this.#e.get(t)?.(o),this.#e.delete(t)}async#c(t){if(Nt(t)&&!_o(this.#o.id).some(({key:r})=>r===t.key))return this.#n(t),this.#a(t,{});Nt(t)&&this.#n(t,{...t,tried:!0});let o=setTimeout(()=>this.struggling.set(!0),Lm),n=await this.#p(t);clearTimeout(o),this.struggling.set(!1),n.problem?this.#u(t,n.problem):await this.#m(t,n.value),this.#a(t,n)}async#m(t,o){await this.#i(o),t.done&&pe(t.done);let n=o?.revision,r=n&&(t.checked||n===t.seen+1);this.#r(l=>l.filter(i=>i.key!==t.key).map(i=>r&&i.seen===t.seen?{...i,seen:n}:i))}#u(t,o){let n=this.entries.value.find(({box:m,key:u})=>m===t.box&&u!==t.key);if(Nt(t)&&n)return this.#n(n,vi(t,n)),this.#n(t);let r=Im(t,o),l=this.#e.has(t.key)&&t.expected?.includes(o.code),i=t.draft&&t.typed&&(l||Ar(t.draft))&&fe(t.draft,""),c=i&&!i.value;if(c&&i.set(String(t.typed)),t.entered||t.typed&&!c)return this.#n(t,{...t,tried:!0,refusal:r});l||pe(r,"problem"),this.#n(t)}async#p(t){for(let o=0;;o++){try{return{value:await this.#d(t)}}catch(n){let r=ce(n);if(!r.passing)return{problem:r};r.status&&pe(r.message)}this.struggling.set(!0),await this.#l(yi[Math.min(o,yi.length-1)])}}async#d(t){let o=this.#o.id,{id:n,token:r}=t.opens?await Am(o,t.opens):this.#o,l;for(let{key:i,method:c,path:m,body:u}of[t,...t.steps??[]]){let p={"Idempotency-Key":i,...t.checked&&{"Based-On-Revision":`${t.seen}`}};l=await rt({method:c,path:m.replace(o,n),body:u},{token:r,headers:p},Pr)}return l}};var Bm=600;function ki({prompt:e,actions:t,undo:o,redo:n}){return JSON.stringify([e,t.map(({path:r,body:l,label:i})=>[r,l,i]),o,n])}var yo=class{reached=new Re(!0);gone=new Re(null);justMoved=new Re(!1);known=new Set;#e=0;constructor({id:t,token:o,device:n,deviceName:r,session:l}){this.access={id:t,token:o},this.device=n,this.deviceName=r,this.session=new Re(l),this.outbox=new go(n?this.access:{id:""},i=>this.catchUp(i))}connect(){return this.gone.set(null),this.outbox.drain(),gi(this.access,{expect:()=>this.#t(),onGone:t=>{this.device&&Ao(this.access.id,t),this.gone.set(t)},onLink:t=>{t&&!this.reached.value&&this.outbox.drain(),this.reached.set(t)}})}read(t,o){return C(t,o,this.access)}list(t,o){return Ye(t,o,this.access)}write(t,o,n){return this.submit(de(t,o,this.access.id),n)}submit(t,o){return this.outbox.add(t,{seen:this.revision,...o})}get revision(){return this.session.value?.revision??0}#t(){let t=this.session.value;return o=>{(o.revision>this.revision||this.session.value===t)&&this.#s(o)}}#s(t){let o=this.session.value;o&&ki(o)!==ki(t)&&!this.outbox.entries.value.length&&(clearTimeout(this.#e),this.justMoved.set(!0),this.#e=setTimeout(()=>this.justMoved.set(!1),Bm)),this.session.set(t),this.device&&ke(t.id,{session:t,gone:void 0})}async catchUp(t){!t||t.revision<=this.revision||("prompt"in t?this.#s(t):await this.read("GET ~",{}).then(this.#t(),ce))}},Hs=new Map;function Pn(e){let t=me(e);if(t)return Hs.has(t.token)||Hs.set(t.token,new yo(t)),Hs.get(t.token)}var wi=new Map;function vo(e){let t=Pn(e)?.outbox??wi.get(e);if(t)return t;let o=new go({id:e},n=>Pn(n.id)?.catchUp(n));return wi.set(e,o),o}function Ti(){for(let e of new Set(nt.value.map(t=>t.queue)))vo(e).drain()}function Vs(e){return e.flatMap(t=>t.about?{...t.about,item:t}:[]).sort((t,o)=>t.keptAt-o.keptAt)}function Us(e,t,o){let{chapter:n,teams:r}=e,l=[n],i=e.marks.map(({team:u,question:p,verdict:d},f)=>({...de("POST ~/chapters/{}/guesses",{at:l,body:{team:u,question:p,verdict:d}},o),key:`${t}-${f}`})),c=de("PATCH ~/chapters/{}",{at:l,body:{phase:"scored"}},o),m=r>1?"teams":"cooperative";return{...de("POST ~/chapters",{body:{number:n,score_only:!0}},o),key:t,seen:0,steps:[...i,{...c,key:t}],opens:me(o)?void 0:{game:"unsolved",mode:m,players:[]},entered:{},about:e,label:s("Just score chapter {number}",{number:n}),done:s("The result of chapter {number} is saved in past games.",{number:n})}}function Si(e,t,o){let n=Us(e,t,o);return vo(o).add(n,n)}var Gm=2e3;function Dm({id:e,session:t,made:o,after:n}){let r=t?.title||ne(t?.players.map(l=>l.name)??[])||ht(o);return{value:e,label:s("{name}, after chapter {number}",{name:r,number:n})}}function jm({item:e,marks:t,teams:o,chapter:n}){Xe.set({marks:t,teams:o,chapter:n,into:""}),Lt(e)}function Fm({result:e,game:t,sheetFree:o}){let{chapter:n,marks:r}=e,{refusal:l}=e.item,i=bo(t,"teams").slice(0,e.teams),c=s("Chapter {number}",{number:n});return a`<section class="panel stack tight" aria-label=${c}>
    <h2>${c}</h2>
    ${t.verdict_points&&a`<${Xt} standings=${ho(t.verdict_points,i,r).standings} />`}
    ${l?a`
          <${W} tone="warning">${s("Not saved. {reason}",{reason:l})}<//>
          <button class="button" disabled=${!o} onClick=${()=>jm(e)}>${s("Put its marks back on the sheet")}</button>
          ${!o&&a`<p class="hint">${s("First keep or clear the marks below.")}</p>`}`:a`<p class="hint">${s("Kept on this phone. It is sent once Tableside is open and can reach the server.")}</p>`}
  </section>`}function xi(){let{data:e,problem:t}=Ze("unsolved"),o=D(Xe),n=$o(),r=Vs(D(nt)),[l,i]=v(!1),[c,m]=v(o.marks.length>0),[u,p]=v(!1),d=j=>Xe.set({...Xe.value,...j}),{chapter:f,cases:$,into:g,teams:h}=$i(o,r,n.map(({value:j})=>j)),y=bo(e,"teams").slice(0,h),k=o.marks.filter(j=>y.some(({id:Ne})=>Ne===j.team)),E=y.length>1?"teams":"cooperative",x=e?.verdict_points&&ho(e.verdict_points,y,k),N={onAdd:(j,Ne,te)=>d({teams:h,marks:[...Xe.value.marks,{id:Je(),team:j,question:Ne,verdict:te}]}),onRemove:j=>d({marks:Xe.value.marks.filter(Ne=>Ne.id!==j)})};async function T(){let j=I("This clears {count} mark, and can’t be undone.","This clears {count} marks, and can’t be undone.",o.marks.length);await J(j,s("Clear the marks"))&&(Xe.set(En),m(!1))}async function _(){if(!Xe.value.marks.length)return;let j=Je(),Ne=Si({keptAt:Date.now(),teams:h,chapter:f,marks:k},j,g||j);Xe.set(En),dt(),m(!1),i(!0),setTimeout(()=>i(!1),Gm);let{value:te}=await Ne,Ge=location.hash.startsWith("#/score")&&!Xe.value.marks.length;te&&Ge&&!Vs(nt.value).length?ie(`play/${te.id}`):i(!1)}let R=a`
    ${x&&a`<${Xt} standings=${x.standings} />`}
    ${x&&y.length>1&&a`<p class="prompt">${k.length?st(x):s("No marks yet")}</p>`}
    <div class="buttons">
      <button class="button" onClick=${()=>d({teams:y.length>1?1:2})}>
        ${y.length>1?s("Just one team"):s("Add a team")}</button>
      <button class="button primary" disabled=${!k.length} onClick=${_}>${s("Keep the result")}</button>
    </div>`,ae=a`<${z} icon="help" label=${s("How to play")} onClick=${()=>p(!0)} />`;return a`
    <${Q} title=${s("Just score")} subtitle="Unsolved" game="unsolved" scene=${String(r.length)} dock=${!l&&R} tools=${ae}>
      ${!e||l?a`<${q} problem=${t} />`:a`
            ${r.map(j=>a`<${Fm} key=${j.item.key} result=${j} game=${e} sheetFree=${!o.marks.length} />`)}
            ${c&&a`<div class="split"><p>${s("Marks from earlier")}</p><button class="chip" onClick=${T}>${s("Start afresh")}</button></div>`}
            <div class="stack tight">
              <${K} label=${s("Keep it as")} options=${n} value=${f}
                onValue=${j=>d({chapter:j})} />
              ${$.length>0&&a`<${ye} label=${s("In the case")} value=${g} onValue=${j=>d({into:j})}
                  options=${[...$.map(Dm),{value:"",label:s("A new case")}]} />`}
            </div>
            <${Cn} questions=${e.questions} teams=${y} tallying=${y.map(({id:j})=>j)} answers=${k} ...${N} />
            ${k.length>0&&a`<button class="button quiet" onClick=${T}>${s("Clear the marks")}</button>`}`}
    <//>
    ${u&&a`<${qt} gameId="unsolved" mode=${E} chosen=${{}} onClose=${()=>p(!1)} />`}`}var Ci=(e,t)=>$t(e,o=>[...o.filter(({key:n})=>n!==t.key),t]);function qm(e,t,o){let[,n,r]=o.path.match(/\/chapters\/\d\/(clues|guesses|drafts|notes)\/?(.*)/)??[];if(!n||o.method==="DELETE")return o;let l=o.body,i=l.team??(n==="notes"&&r),c={...o,checked:!1,draft:void 0,typed:void 0};if(!i)return{...c,secret:!0,entered:l.text?{text:s("Text")}:{}};let m=new He(e,t,i);if(n==="clues")return{...c,...m.clue()};if(n==="notes")return{...c,...m.notes(),box:void 0};let u=Number(l.question);return{...c,...l.verdict?m.mark(u,l.verdict):m.answer(u,l.text??"")}}function Wm(e,t,o){let[,n,r,l,i]=o.split("/"),c=r===t.id,m=be(o,null);function u(p,d,f){let $={entered:void 0,typed:d,refusal:s("Its chapter is over.")};Ci(e,{...p,...f,key:Je(),seen:0,...!c&&$})}if(n==="clue"&&c)le(o.replace(r,String(t.number)),m);else if(n==="notes"){let p=[t.number,l],d=de("PUT ~/chapters/{}/notes/{}",{at:p,body:{text:m.text,base:m.base.text}},e);c&&$t(e,$=>$.filter(({path:g})=>g!==d.path));let f=new He(e,t,l).notes();m.text!==m.base.text&&u(d,m.text,f)}else if(n==="answers"&&!i)for(let[p,d]of Object.entries(m)){if(!d.trim())continue;let f=de("PATCH ~/chapters/{}/guesses/{}",{at:[t.number,p],body:{text:d}},e);p.length===1?le(`${o}/${p}`,d):u(f,d,{secret:!0,entered:{text:s("Text")}})}else return;le(o,null)}function Ei(e){for(let{id:o,session:n}of e){let{chapter:r}=n;if(!r)continue;let{count:l,cards:i}=r.display;r.display.slots??=i.length===l?i:Array(l).fill(null),$t(o,c=>c.map(m=>m.entered?m:qm(o,r,m)));for(let c of St(`draft:${o}/`))Wm(o,r,c)}let t=St("unsent-result:").map(o=>be(o,null));for(let{key:o,into:n,refusal:r,keptAt:l,teams:i,chapter:c,marks:m}of t.sort((u,p)=>u.keptAt-p.keptAt))Ci(n,{...Us({keptAt:l,teams:i,chapter:c,marks:m},o,n),refusal:r}),le(`unsent-result:${o}`,null)}var On=class{constructor(t,o,n){this.live=t,this.chapter=o,this.team=n,this.input=new He(t.access.id,o,n)}box(t){return fe(`${this.live.access.id}/answers/${this.chapter.id}/${this.team}/${t}`,"")}draftId(t){return`${this.live.device}-${this.team}-${t}`}type(t,o){this.box(t).set(o);let n=this.draftId(t);this.putDraft(n,t,o.trim(),this.input.answer(t,o.trim(),n))}putDraft(t,o,n,r){let l={team:this.team,question:o,text:n};this.live.write("PUT ~/chapters/{}/drafts/{}",{at:[this.chapter.number,t],body:l},r)}};var Hm=(e,t)=>e.trim().toLowerCase().split(/\s+/).join()===t?.trim().toLowerCase().split(/\s+/).join();function Vm({text:e}){return a`<p class="aside bad">${ve("Not counted, since the answers were locked first: {text}",{text:a`<bdi>${e}</bdi>`})}</p>`}function Um({sheet:e,answer:t,label:o}){let{id:n,text:r,pending:l}=t,{writable:i}=e,[c,m]=v(null),u=i&&l!=="new";function p(f){m(f),f.trim()&&e.change(t,{text:f.trim()})}function d(){i&&c?.trim()===""&&e.remove(n),m(null)}return a`
    <div class="inline given">
      <${Te} quiet label=${o} value=${(i?c:null)??r} readonly=${!u}
        onValue=${p} onDone=${d} onBlur=${d} />
      ${i&&a`<${z} icon="bin" label=${s("Remove: {answer}",{answer:o})} disabled=${!u}
          onClick=${()=>(m(null),e.remove(n))} />`}
    </div>
    ${l==="new"&&a`<${Fe} />`}`}function Pi({sheet:e,number:t,question:o,children:n}){let{boxes:r,writable:l}=e,i=D(r.box(t)),c=e.answers.filter(u=>u.question===t&&u.text),m=c.some(({text:u})=>Hm(i,u));return B(()=>{!e.fetched.data||!i||(l?r.type(t,m?"":i):m&&r.box(t).set(""))},[!!e.fetched.data,l,!l&&m]),a`<section class="stack tight">
    <h3 class="question"><span>${t}</span>${o}</h3>
    ${c.map((u,p)=>a`<${Um} key=${u.id} sheet=${e} answer=${u}
        label=${s("Answer {place} to question {number}",{place:p+1,number:t})} />`)}
    ${e.othersDrafts.filter(u=>u.question===t).map(({id:u,text:p})=>a`<div key=${u} class="inline">
          <p class="aside">${ve("Being typed on another phone: {text}",{text:a`<bdi>${p}</bdi>`})}</p>
          <${z} icon="bin" label=${s("Leave out: {text}",{text:p})} onClick=${()=>r.putDraft(u,t,"")} />
        </div>`)}
    ${l?a`<div key="new" class="inline">
          <${Te} quiet label=${o} placeholder=${c.length?s("Another answer"):s("Your answer")} value=${i}
            onValue=${u=>r.type(t,u)} onDone=${()=>e.handIn(t)} />
          <${z} icon="plus" label=${s("Add the answer to question {number}",{number:t})} onClick=${()=>e.handIn(t)} />
        </div>`:i.trim()&&!m&&e.fetched.fresh&&a`<${Vm} text=${i} />`}
    ${!l&&e.fetched.data&&!c.length&&a`<p class="hint">${s("No answer")}</p>`}
    ${n}
  </section>`}var Oi=new Map;function Ks(e){let t=Oi.get(e)??new Re(void 0);return Oi.set(e,t),t}function ko(e,t,o){let n=O(e,t,o),r=Ks(e);V(()=>{n.data&&r.set(n.data)},[n.data]);let l=i=>{r.value&&r.set(i(r.value))};return{...n,data:D(r),amend:l}}function _n(e,{added:t,changed:o,removed:n}){let r=(i,{id:c})=>i.filter(({at:m})=>m.at(-1)===c);return[...e.filter(i=>!r(n,i).length).map(i=>{let c=r(o,i).map(({body:m})=>m);return c.length?Object.assign({...i,pending:"changed"},...c):i}),...t.map(i=>({...i,pending:"new"}))]}async function wt(e,t,o){let{value:n}=await t;n&&e(r=>o?r.filter(({id:i})=>i!==n.id):r.some(({id:i})=>i===n.id)?r.map(i=>i.id===n.id?n:i):[...r,n])}function Nn({id:e,number:t},o){let n=`${e}/answers/${o}`,r=X("POST ~/chapters/{}/guesses",[t]).filter(({body:u})=>!o||u.team===o).map(({key:u,body:p})=>({text:null,verdict:null,...p,id:u})),l=X("PATCH ~/chapters/{}/guesses/{}",[t]),i=X("DELETE ~/chapters/{}/guesses/{}",[t]),c=D(Ks(n))??[],m=r.length+l.length+i.length>0;return{key:n,writing:m,answers:_n(c,{added:r,changed:l,removed:i})}}function Mn(e,t){let{live:o,session:n}=b(),{number:r}=e,{key:l,writing:i,answers:c}=Nn(e,t),u=ko(l,()=>o.list("GET ~/chapters/{}/guesses",{at:[r],query:{team:t}}),i?null:n.revision);function p({team:d,question:f,text:$="",verdict:g},h){let w=new He(n.id,e,d);return g?w.mark(f,g):w.answer(f,$,h)}return{fetched:u,answers:c,add(d){let f={...p(d,d.draft),again:void 0,final:!0};wt(u.amend,o.write("POST ~/chapters/{}/guesses",{at:[r],body:d},f))},change({id:d,team:f,question:$},g){let h=p({team:f,question:$,...g},d);wt(u.amend,o.write("PATCH ~/chapters/{}/guesses/{}",{at:[r,d],body:g},h))},remove(d){let f={box:d,final:!0};wt(u.amend,o.write("DELETE ~/chapters/{}/guesses/{}",{at:[r,d]},f),!0)}}}function zs({clue:e,without:t,withTeam:o}){let{game:n,session:r}=b(),l=n?.question_topics??[],i=[t!=="subject"&&e.subject&&Z(e.subject),t!=="question"&&Pe(e.questions.map(c=>l[c-1])),o&&r.chapter?.teams.find(({id:c})=>c===e.team)?.name].filter(Boolean);return a`
    <span class="clue-text">
      <span dir="auto">${e.text}</span>
      ${i.length>0&&a`<small>${i.join(" · ")}</small>`}
      ${e.pending&&a`<${Fe} />`}
    </span>
    ${t!=="card"&&e.card&&a`<span class="card-number"><span class="unseen">${s("Card {card}",{card:e.card})}</span><span aria-hidden="true">${e.card}</span></span>`}`}function Km(e){queueMicrotask(()=>e?.scrollIntoView({block:"nearest"}))}function Zt({clues:e,editing:t,onEdit:o,...n}){return a`<ul class="list clues">
    ${e.map(r=>{let l=a`<${zs} clue=${r} ...${n} />`;return a`<li key=${r.id} ref=${r.pending==="new"?Km:void 0}>
        ${o&&r.pending!=="new"?a`<button class="clue" aria-current=${r.id===t} onClick=${()=>o(r)}>
              <span class="unseen">${s("Change:")} </span>${l}</button>`:a`<p class="clue">${l}</p>`}
      </li>`})}
  </ul>`}function Ln({clues:e,without:t}){let o=b().session.mode==="teams";return[...new Set(e.map(({chapter:n})=>n))].map(n=>a`<section key=${n} class="clue-group earlier" aria-label=${s("In chapter {number}",{number:n})}>
      <h4><${S} name="clock" />${s("In chapter {number}",{number:n})}</h4>
      <${Zt} clues=${e.filter(({chapter:r})=>r===n)} without=${t} withTeam=${o} />
    </section>`)}function ge(e){return(e??"").normalize("NFKD").replace(/[\u0300-\u036f]/g,"").trim().toLowerCase()}function mt(e){return ge(e).replace(/^#?\s*0*(?=\d)/,"")}function Js(e,t){let o=ge(t),n=o.match(/\d+/)?.[0],l=n&&o===ge(s("Card {card}",{card:n}))?[n]:o.split(/\s+/);return e.filter(({text:i,subject:c,card:m})=>l.every(u=>mt(u)===m||ge(`${i} ${c??""}`).includes(u)))}function wo(e){let t=new Map;for(let{subject:o}of e){if(!o)continue;let n=t.get(ge(o))??o;t.delete(ge(o)),t.set(ge(o),n)}return[...t.values()].reverse()}function To(e){return[...new Set(e.flatMap(({card:t})=>t??[]))].sort((t,o)=>Number(t)-Number(o))}function Rn(e,t){return e.filter(o=>"card"in t?o.card===t.card:ge(o.subject)===ge(t.subject))}var zm={question:(e,t)=>[...t.map((o,n)=>({title:o,question:n+1,clues:e.filter(r=>r.questions.includes(n+1))})),{title:s("No question yet"),clues:e.filter(o=>!o.questions.length)}],subject:e=>[...wo(e).sort((t,o)=>t.localeCompare(o,Ae())).map(t=>({title:t,pick:{subject:t},clues:Rn(e,{subject:t})})),{title:s("No subject"),clues:e.filter(t=>!t.subject)}],card:e=>[...To(e).map(t=>({title:s("Card {card}",{card:t}),pick:{card:t},clues:Rn(e,{card:t})})),{title:s("No card"),clues:e.filter(t=>!t.card)}],round:e=>[...new Set(e.map(({round:t})=>t))].sort((t,o)=>o-t).map(t=>({title:t?s("Round {number}",{number:t}):s("Outside the rounds"),clues:e.filter(o=>o.round===t).reverse()}))};function In(e,t,o){return zm[t](e,o).filter(n=>n.clues.length||n.question)}function An(e,t){let{live:o,session:n}=b(),{number:r}=e,l=n.chapter?.round??0,i={chapter:r,round:l,card:null,subject:null,questions:[]},c=X("POST ~/chapters/{}/clues",[r]).filter(({body:g})=>g.team===t).map(({key:g,body:h})=>({...i,...h,id:g})),m=X("PATCH ~/chapters/{}/clues/{}",[r]),u=X("DELETE ~/chapters/{}/clues/{}",[r]),p=c.length+m.length+u.length>0,d=ko(`${e.id}/${t}`,()=>o.list("GET ~/clues",{query:{chapter:r,team:t}}),p?null:n.revision),f=ko(`${e.id}/earlier`,async()=>{let g=Ys(e).map(h=>o.list("GET ~/clues",{query:{chapter:h}}));return(await Promise.all(g)).flat()},0),$=new He(n.id,e,t);return{fetched:d,past:f,now:_n(d.data??[],{added:c,changed:m,removed:u}),earlier:f.data??[],add(g){let h={at:[r],body:{...g,team:t,round:l}};return wt(d.amend,o.write("POST ~/chapters/{}/clues",h,$.clue()))},change:(g,h,w)=>wt(d.amend,o.write("PATCH ~/chapters/{}/clues/{}",{at:[r,g],body:h},$.clue(w))),remove:g=>wt(d.amend,o.write("DELETE ~/chapters/{}/clues/{}",{at:[r,g]}),!0)}}function Ys({number:e,skipped:t}){return Array.from({length:e-1},(o,n)=>e-1-n).filter(o=>!t.includes(o))}function Tt({setup:e}){return[...e.basic,...e.own].sort((t,o)=>Number(t)-Number(o))}var Jm=5;function _i({sheet:e,question:t},o){let n=e.answers.some(r=>r.question===t&&ge(r.text)===ge(o));return{given:n,give:()=>n||e.add({team:e.boxes.team,question:t,text:o})}}function Ym(e){let{chapter:t,clues:o,question:n}=e,[r,l]=v(!1),i=b().session.chapter?.display.cards.map(m=>({card:m}))??[],c=To([...i,...o.filter(m=>m.questions.includes(n))]);return a`<div class="card-grid" role="group" aria-label=${s("Cards as evidence")}>
    ${(r?Tt(t):c).map(m=>{let{given:u,give:p}=_i(e,s("Card {card}",{card:m}));return a`<button key=${m} aria-label=${s("Answer with card {card}",{card:m})} aria-disabled=${u} onClick=${p}>${m}</button>`})}
    ${!r&&a`<button class="chip" onClick=${()=>l(!0)}>${c.length?s("Other cards"):s("Name a card")}</button>`}
  </div>`}function Ni(e){let{clues:t,question:o}=e,n=b().game?.evidence_question===o,[r,l]=v(0),i=t.filter(d=>d.questions.includes(o)),c=[...i,...t.filter(d=>!i.includes(d))],m=c.slice(0,r||Math.min(i.length,Jm)),u=m.length<i.length?i.length:c.length,p=u-m.length;return a`
    <ul class="clues offers" aria-label=${s("Clues for question {number}",{number:o})}>
      ${m.map(d=>{let{given:f,give:$}=_i(e,n&&d.card?s("Card {card}: {clue}",{card:d.card,clue:d.text}):d.text);return a`<li key=${d.id}><button class="clue" aria-disabled=${f} onClick=${$}>
          <${S} name=${f?"check":"plus"} /><span class="unseen">${s("Answer with:")} </span>
          <${zs} clue=${d} without="question" />
        </button></li>`})}
    </ul>
    ${(p>0||r>0)&&a`<div class="split">
        ${p>0&&a`<button class="button quiet" onClick=${()=>l(u)}>
            ${m.length<i.length?s("More for this question ({number})",{number:p}):s("Other clues ({number})",{number:p})}</button>`}
        ${r>0&&a`<button class="button quiet" onClick=${()=>l(0)}>${s("Fewer")}</button>`}
      </div>`}
    ${n&&a`<${Ym} ...${e} />`}`}var Mi={card:"",subject:"",questions:[]};function Bn({text:e,card:t,subject:o,questions:n}){return{text:e,card:mt(t)||null,subject:o.trim()||null,questions:n}}function Qs({before:e,fields:t}){let o=Bn(e);return Object.entries(Bn(t)).filter(([n,r])=>JSON.stringify(r)!==JSON.stringify(o[n]))}function Li({chapter:e,team:t,card:o=""},n){let r=`${b().session.id}/clue/${e.number}/${t.id}`,[l,i]=M(r,""),[c,m]=M(`${r}/tags`,Mi),[u,p]=M(`${r}/change`,null),d={...Mi,card:o};V(()=>{l||m(d),u&&!Qs(u).length&&p(null)},[]);function f(){n.add(Bn({...c,text:l})),i(""),m(d)}function $(h){let w=Bn(h.fields),y=n.fetched.data&&!n.now.some(({id:k})=>k===h.id);Qs(h).length&&(y?n.add(w):n.change(h.id,Object.fromEntries(Qs(h)),w)),p(null)}function g(){let h=mt((u?.fields??c).card);h&&!Tt(e).includes(h)?pe(s("Card {card} is not in chapter {number}.",{card:h,number:e.number}),"problem"):u?$(u):f()}return{editing:u?.id,fields:u?.fields??{...c,text:l},picked:c,set(h){let{text:w,...y}=h;u?p({...u,fields:{...u.fields,...h}}):w===void 0?m({...c,...y}):i(w)},pick(h){u?.fields.text.trim()?$(u):p(null),m({...c,...h})},save:g,edit(h){if(u?.id===h.id)return;u?.fields.text.trim()&&$(u);let w={text:h.text,card:h.card??"",subject:h.subject??"",questions:h.questions};p({id:h.id,before:w,fields:w})},cancel:()=>p(null),async remove(){!u||!await J(s("This removes the clue for the whole team."),s("Remove it"))||(p(null),n.remove(u.id))}}}function Qm({clues:e,writer:t,group:{title:o,question:n,pick:r,clues:l},by:i}){let c=r?Rn(e.earlier,r).length:0;return a`<section class="clue-group" aria-label=${o}>
    <h3 class=${n?"question":""}>
      ${n&&a`<span>${n}</span>`}
      ${r?a`<button onClick=${()=>t.pick(r)}><bdi>${o}</bdi>
            ${c>0&&a`<small>${I("{count} from earlier","{count} from earlier",c)}</small>`}<${S} name="next" /></button>`:o}
      ${!r&&a`<small>${l.length||s("Nothing yet")}</small>`}
    </h3>
    <${Zt} clues=${l} without=${i} editing=${t.editing} onEdit=${t.edit} />
  </section>`}function Xm({clues:{earlier:e},writer:t,by:o}){let n=[...o==="card"?To(e).map(r=>({text:r,name:s("Card {card}",{card:r}),pick:{card:r}})):[],...o==="subject"?wo(e).map(r=>({text:r,name:r,pick:{subject:r}})):[]];return n.length?a`<section class="clue-group" aria-label=${s("From earlier chapters")}>
    <h3>${s("From earlier chapters")}</h3>
    <div class="chips">
      ${n.map(({text:r,name:l,pick:i})=>a`<button class="chip" aria-label=${l} onClick=${()=>t.pick(i)}><bdi>${r}</bdi></button>`)}
    </div>
  </section>`:null}function Ri({by:e,search:t,...o}){let{game:n}=b(),{now:r,earlier:l,fetched:i}=o.clues,c=!!t.trim(),m=Js(r,t),u=c?Js(l,t):[],p=In(m,e,n?.questions??[]).filter(d=>!c||d.clues.length);return a`
    ${c&&!m.length&&!u.length&&a`<p class="hint" role="status">${s("No clue has those words.")}</p>`}
    ${!c&&!r.length&&i.data&&(l.length?a`<p class="hint">${s("No clues in this chapter yet. Those of earlier chapters are below.")}</p>`:a`<p class="hint">${s("No clues yet. Write one line for each thing that you notice. Its card, subject and questions are optional.")}</p>`)}
    ${p.map(d=>a`<${Qm} key=${d.title} ...${o} group=${d} by=${e} />`)}
    ${c?a`<${Ln} clues=${u} />`:a`<${Xm} ...${o} by=${e} />`}
    ${!c&&!r.length&&a`<${Ln} clues=${l} />`}`}function Ii({clues:e,writer:t,chapter:o}){let n=mt(t.picked.card),r=t.picked.subject.trim();function l(i,c,m){let[u,p]=[e.now.filter(m).reverse(),e.earlier.filter(m)],d=c==="card"&&!Tt(o).includes(n),f=c==="card"?c:void 0;return a`<section class="stack tight" aria-label=${i}>
      <div class="split picked">
        <h3><bdi>${i}</bdi></h3>
        <button class="chip" onClick=${()=>t.pick({[c]:""})}><${S} name="close" />${c==="card"?s("No card"):s("No subject")}</button>
      </div>
      ${d&&a`<p class="hint bad">${s("Chapter {number} has no such card.",{number:o.number})}</p>`}
      ${!d&&!u.length&&!p.length&&e.past.data&&a`<p class="hint">${s("Nothing is written about it yet.")}</p>`}
      <${Zt} clues=${u} without=${f} editing=${t.editing} onEdit=${t.edit} />
      <${Ln} clues=${p} without=${f} />
    </section>`}return a`
    ${n&&l(s("Card {card}",{card:n}),"card",i=>i.card===n)}
    ${r&&l(r,"subject",i=>ge(`${i.subject??""}
${i.text}`).includes(ge(r)))}
    ${!e.fetched.problem&&a`<${H} from=${e.past} />`}`}function Zm(e){e.target instanceof Element&&e.target.closest("button")&&e.preventDefault()}function Xs({pressed:e,label:t,onTap:o,children:n}){return a`<button type="button" class="chip" aria-pressed=${e} aria-label=${t} onClick=${o}>${n}</button>`}function Ai({writer:e,subjects:t,lastCard:o,focused:n,inUse:r,onUse:l,onClose:i}){let c=b().game?.question_topics??[],m=U(null),{fields:u,editing:p,set:d}=e,{text:f,card:$,subject:g,questions:h}=u,w=()=>m.current?.querySelector("textarea")?.focus(),y=t.some(T=>ge(T)===ge(g)),k=t.filter(T=>y||ge(T).includes(ge(g))),E=r||p||f||g||h.length>0;function x(){if(!f.trim())return w();e.save(),p||w()}function N(T){let _=h.filter(R=>R!==T);d({questions:_.length<h.length?_:[..._,T].sort()})}return a`<div ref=${m} class="clue-writer ${E?"begun":""}" role="group"
    aria-label=${p?s("Change the clue"):s("New clue")} onMouseDown=${Zm} onFocusIn=${l}>
    <div class="clue-tags">
      <div class="topics" role="group" aria-label=${s("It bears on")}>
        ${c.map((T,_)=>a`<${Xs} pressed=${h.includes(_+1)} onTap=${()=>N(_+1)}>${T}<//>`)}
      </div>
      <div class="subjects">
        ${o&&!p&&a`<${Xs} pressed=${mt($)===o} label=${s("Card {card} again",{card:o})}
            onTap=${()=>d({card:mt($)===o?"":o})}>${s("Card {card}",{card:o})}<//>`}
        <${L} key="subject" quiet label=${s("Subject")} placeholder=${s("Subject")} value=${g} spellcheck=${!1}
          enterkeyhint="done" onKeyDown=${bt(x)} onValue=${T=>d({subject:T})} />
        ${k.map(T=>{let _=ge(T)===ge(g);return a`<${Xs} key="subject ${T}" pressed=${_} onTap=${()=>d({subject:_?"":T})}>
            <bdi>${T}</bdi><//>`})}
      </div>
    </div>
    <div class="inline">
      <${L} quiet label=${s("Card number")} placeholder=${s("Card")} class="card-field" inputmode="numeric" value=${$}
        onFocus=${T=>T.currentTarget.select()}
        onKeyDown=${bt(x)} onValue=${T=>d({card:T})} />
      <${Te} quiet label=${s("Clue")} placeholder=${s("What did you see?")} autofocus=${n} value=${f} onDone=${x}
        onValue=${T=>d({text:T})} />
      ${f.trim()||p?a`<button key="save" class="button primary" disabled=${!f.trim()} onClick=${x}>${p?s("Save"):s("Add")}</button>`:a`<button key="close" class="button" onClick=${i}>${s("Put away")}</button>`}
    </div>
    ${p&&a`<div class="split">
        <button class="button quiet" onClick=${e.remove}>${s("Remove the clue")}</button>
        <button class="button quiet" onClick=${e.cancel}>${s("Cancel")}</button>
      </div>`}
  </div>`}function Zs({chapter:e,number:t=e.number}){let{live:o}=b(),n=({id:l})=>o.read("GET ~/chapters/{}/notes/{}",{at:[t,l]}),r=O(`notes/${t}`,()=>Promise.all(e.teams.map(n)));return a`<${H} from=${r} />
    ${e.teams.map((l,i)=>{let c=r.data?.[i].text,m=Be({chapter:e,team:l},"notes");return c&&a`<section class="clue-group">
          <h3>${m}${t!==e.number&&a`<small>${s("Chapter {number}",{number:t})}</small>`}</h3>
          <p class="written" dir="auto">${c}</p>
        </section>`})}`}function Gn({chapter:e}){let{live:t,session:o}=b(),n=()=>t.list("GET ~/clues",{query:{chapter:e.number}}),r=O(e.id,n,o.revision);return a`<${H} from=${r} />
    ${e.teams.map(l=>{let i=r.data?.filter(c=>c.team===l.id)??[];return i.length>0&&a`<section class="clue-group">
          <h3>${Be({chapter:e,team:l},"clues")}<small>${s("Chapter {number}",{number:e.number})}</small></h3>
          <${Zt} clues=${In(i,"card",[]).flatMap(c=>c.clues)} />
        </section>`})}
    <${Zs} chapter=${e} />`}var eu=100,tu=1e4,ou=e=>e.replace(/([^\n])$/,`$1
`).slice(0,tu);function Bi({chapter:e,team:t}){let{live:o,session:n}=b(),r=[e.number,t.id],l=X("PUT ~/chapters/{}/notes/{}",r),i=l.length>0,c=new He(n.id,e,t.id).notes(),m=D(nt).some(({box:R,refusal:ae})=>ae&&R===c.box),u=()=>o.read("GET ~/chapters/{}/notes/{}",{at:r}),{data:p,problem:d,amend:f}=O("notes",u,i?null:n.revision),[$,g]=v(null),[h,w]=v(!1),y=p||d?.passing?ou(p?.text??""):null,k=$??l.at(-1)?.body.text??y,E=U("");E.current=k??"";let x=`${l.at(0)?.body.base??""}
${k}`.split(`
`),N=p?.text.split(`
`).filter(R=>!x.includes(R)).join(`
`);async function T(R){let ae={base:E.current,text:R};E.current=R,g(R);let{value:j}=await o.write("PUT ~/chapters/{}/notes/{}",{at:r,body:ae},c);j&&f(()=>j)}let _=a`
    ${!p&&d&&a`<${W} icon="offline" tone="warning">${s("The saved notes can’t be loaded just now. What you write here will be added to them.")}<//>`}
    <${Te} quiet label=${s("Notes")} class="notepad" rows="4" placeholder=${s("Anything that is longer than a clue")} value=${k}
      onFocus=${()=>g(k)} onBlur=${()=>g(null)} onValue=${T} />
    <p class="hint">${i?s("Saving…"):m?s("Not saved"):k&&s("Saved")}</p>
    ${N&&a`<section aria-label=${s("Also in the notes")}>
        <h3>${s("Also in the notes")}</h3>
        <p class="written" dir="auto">${N}</p>
      </section>`}`;return a`<details class="board-notes"
    onToggle=${R=>w(R.currentTarget.open)}>
    <summary><b>${s("Notes")}</b> ${!h&&a`<small dir="auto">${k?.trim().slice(0,eu)}</small>`}</summary>
    ${h&&a`<div class="stack tight">
        ${k!==null?_:a`<${q} problem=${d} />`}
        ${Ys(e).map(R=>a`<${Zs} chapter=${e} number=${R} />`)}
      </div>`}
  </details>`}var nu=[{value:"question",label:s("Question")},{value:"subject",label:s("Subject")},{value:"card",label:s("Card")},{value:"round",label:s("Round")}];function su({by:e,onGroup:t,search:o,onSearch:n}){let r=U(null),l=o===null;return V(()=>r.current?.querySelector("[inputmode=search]")?.focus(),[l]),a`<div class="clue-sorting" ref=${r}>
    ${l?a`<${K} quiet label=${s("Group the clues by")} options=${nu} value=${e} onValue=${t} />`:a`<${L} quiet label=${s("Search the clues")} inputmode="search" placeholder=${s("A word or a card’s number")}
          spellcheck=${!1} value=${o} onValue=${n} />`}
    <${z} icon=${l?"search":"close"} label=${l?s("Search"):s("End the search")}
      onClick=${()=>n(l?"":null)} />
  </div>`}function er(e){let{chapter:t,team:o,onClose:n,writing:r,card:l,extra:i}=e,{live:c,session:m}=b(),u=An(t,o.id),p=Li(e,u),[d,f]=v(r?"round":"question"),[$,g]=v(null),[h,w]=v(!!r),y=U(null),k=!!(p.picked.card.trim()||p.picked.subject.trim());V(()=>y.current?.parentElement?.scrollTo(0,0),[k,d,$]);let E=()=>setTimeout(()=>w(!1)),x={clues:u,writer:p},N=u.now.at(-1),T=a`<${oe} live=${c} />
    <${Ai} writer=${p} focused=${r} inUse=${h} onUse=${()=>w(!0)} onClose=${n}
      subjects=${wo([...u.earlier,...u.now])}
      lastCard=${N?.round===m.chapter?.round&&!l?N?.card:null} />`;return a`<${P} full title=${Be(e,"clues")} onClose=${n} footer=${T}>
    <div ref=${y} class="stack clue-board ${h?"writing":""}" onClick=${E}>
      <${et} />
      ${!k&&a`<${su} by=${d} onGroup=${f} search=${$} onSearch=${g} />`}
      <${H} from=${u.fetched} />
      ${k?a`<${Ii} ...${x} chapter=${t} />${p.picked.card===l&&i}`:a`
            ${$===null&&a`<${Bi} chapter=${t} team=${o} />`}
            <${Ri} ...${x} by=${d} search=${$??""} />`}
    </div>
  <//>`}function tr(e){return a`<${Sn} ...${e} title=${Be(e,"clues")}><${er} ...${e} /><//>`}function eo({chapter:e}){let t=b(),o=e.teams.filter(n=>t.holds(n.players));return o.map(n=>{let r=l=>t.open(tr,{chapter:e,team:n,writing:l});return a`<div key=${n.id} class="chips even">
      <button class="chip" onClick=${()=>r(!1)}><${S} name="cards" />${Be({chapter:e,team:n},"clues")}</button>
      ${e.phase==="investigating"&&a`<button class="chip" aria-label=${o.length>1?s("{team}: write a clue",{team:n.name}):void 0}
          onClick=${()=>r(!0)}><${S} name="pen" />${s("Write a clue")}</button>`}
    </div>`})}function Dn(e,t,o){return e.actions(t).find(n=>n.seats?.some(r=>o.players.includes(r)))}function ru({chapter:e,team:t}){let o=b(),{live:n,session:r}=o,l=Mn(e,t.id),i=Ee(()=>new On(n,e,t.id),[e.id,t.id]),c=Dn(o,"lock",t),m=!!c&&!r.chapter?.frozen,p=O(m?"drafts":null,()=>n.list("GET ~/chapters/{}/drafts",{at:[e.number],query:{team:t.id}}),r.revision).data??[];return{...l,boxes:i,lock:c,writable:m,othersDrafts:p.filter(d=>d.id!==i.draftId(d.question)),handIn(d){let f=i.box(d).value,$={team:t.id,question:d,text:f,draft:i.draftId(d)};f.trim()&&(l.add($),i.box(d).set(""))}}}function au({writable:e,answers:t,fetched:o,othersDrafts:n,boxes:r},l){return e?n.length?s("A team-mate has an answer that is not finished. It will count as it stands."):t.length||l.some(i=>r.box(i).value.trim())?"":o.data?s("This sheet has no answers, so it will score 0."):s("This sheet has not loaded, and may be empty."):""}function iu(e){let{chapter:t,team:o,onClose:n}=e,r=b(),{game:l,live:i}=r,c=ru(e),{lock:m,writable:u}=c,p=An(t,o.id),[d,f]=v(!1),$=l?.questions??[],g=$.map((y,k)=>k+1);async function h(y){let k=[au(c,g),y.confirm].filter(Boolean).join(" ");if(k&&!await J(k,y.confirm_label??s("Lock the answers")))return;u&&g.forEach(c.handIn);let E=c.othersDrafts.map(({id:x})=>x);(await r.perform({...y,confirm:null},u?{drafts:E}:void 0))?.value&&n()}let w=a`<${oe} live=${i} />
    <div class="buttons">
      <button class="button" onClick=${n}>${s("Put away")}</button>
      ${m&&a`<${he} action=${m} look="primary wide" onTap=${()=>h(m)}><${S} name="lock" />${s("Lock answers")}<//>`}
    </div>`;return a`<${P} full title=${Be(e,"answers")} onClose=${n} footer=${w}>
    <${et} />
    ${!u&&a`<${W} icon="lock">${s("These answers are locked.")}<//>`}
    <button class="chip" onClick=${()=>f(!0)}><${S} name="cards" />${s("Look at the clues and notes")}</button>
    <${H} from=${c.fetched.data&&p.fetched.problem?p.fetched:c.fetched} />
    ${$.map((y,k)=>a`<${Pi} key=${k} sheet=${c} number=${k+1} question=${y}>
        ${u&&a`<${Ni} sheet=${c} chapter=${t} question=${k+1} clues=${p.now} />`}
      <//>`)}
    ${l&&a`<p class="hint">${so(l,"H1")}</p>`}
  <//>
  ${d&&a`<${er} chapter=${t} team=${o} onClose=${()=>f(!1)} />`}`}function Gi(e){return a`<${Sn} ...${e} title=${Be(e,"answers")}><${iu} ...${e} /><//>`}function jn({chapter:{number:e,round:t,rounds:o,lead:n,cards_left:r},children:l}){return a`<section class="panel file stack tight" aria-label=${s("Chapter {number}",{number:e})}>
    <div class="split">
      <h2>${s("Chapter {number}",{number:e})}</h2>
      <p class="hint">${n?I("{count} card left","{count} cards left",r):s("Investigation over")}</p>
    </div>
    ${n&&a`<progress max=${o} value=${t-1} aria-label=${s("Rounds played")}></progress>${l}`}
  </section>`}function Di({session:e,chapter:{round:t,rounds:o,lead:n,deal:r}}){return a`<dl class="stats">
    <div><dt>${s("Round")}</dt><dd>${s("{round} of {rounds}",{round:t,rounds:o})}</dd></div>
    <div class="wide"><dt>${F("the player who leads a round","Lead")}</dt><dd>${A(e,n)}</dd></div>
    <div><dt>${F("how many cards are dealt","Deal")}</dt><dd>${r}</dd></div>
  </dl>`}function Fn({display:{count:e,limit:t,slots:o},onSlot:n}){let r=t-e;function l(i,c){let m=o[c];if(c>=e)return a`<span key="free ${c}" class="slot"></span>`;let u=`slot taken ${m?"":"unnamed"}`;if(!n)return a`<span key=${c} class=${u}>${m}</span>`;let p=m?s("Slot {slot}: card {card}",{slot:c+1,card:m}):s("Slot {slot}: enter the card’s number",{slot:c+1});return a`<button key=${c} class=${u} aria-label=${p} onClick=${()=>n(c+1)}>${m??"?"}</button>`}return a`<section class="display" aria-label=${F("the cards that lie face up","Display")}>
    <div class="split">
      <h2>${F("the cards that lie face up","Display")}</h2>
      <p class="hint">${r?I("{count} slot left","{count} slots left",r):s("Full")}</p>
    </div>
    <div class="slots" role=${n?"group":"img"} aria-label=${s("{used} of {limit} slots used",{used:e,limit:t})}>
      ${Array.from({length:t},l)}
    </div>
  </section>`}function ji(e,t,o,n){let r=a`<button class="button quiet" onClick=${()=>e.open(qi,{slot:o})}>
    ${s("Slot {slot} holds another card",{slot:o})}</button>`;e.open(tr,{...t,card:n,extra:r})}function lu(e,t,o,n){let r=t.teams.filter(l=>e.holds(l.players));n&&r.length===1?ji(e,{chapter:t,team:r[0]},o,n):e.open(qi,{slot:o})}function Fi(){let{chapter:e}=b().session,t=X("PUT ~/displays/{}/slots/{}",[e?.number??0]),o=[...e?.display.slots??[]];for(let{at:n,body:r}of t)Number(n[1])<=o.length&&(o[Number(n[1])-1]=r.card);return o}function qn({chapter:e}){let t=b(),o=Fi(),n=r=>lu(t,e,r,o[r-1]);return a`<${Fn} display=${{...e.display,slots:o}} onSlot=${t.plays?n:void 0} />`}function qi({slot:e,onClose:t}){let o=b(),{chapter:n}=o.session,r=Fi(),l=n&&e<=r.length;if(V(()=>{l||t()},[l]),!l)return null;let i=r[e-1],c=m=>{let u={label:s("Card number for slot {slot}",{slot:e}),entered:{card:s("Card number")}};m!==i&&o.live.write("PUT ~/displays/{}/slots/{}",{at:[n.number,e],body:{card:m}},u),t()};return a`<${P} title=${i?s("Card {card}, in slot {slot}",{card:i,slot:e}):s("Which card is in slot {slot}?",{slot:e})} onClose=${t}>
    <div class="chips even">
      ${i&&n.teams.filter(m=>o.holds(m.players)).map(m=>a`<button class="chip" onClick=${()=>ji(o,{chapter:n,team:m},e,i)}>
              <${S} name="cards" />${Be({chapter:n,team:m},"clues")}</button>`)}
    </div>
    <div class="card-grid" role="group" aria-label=${s("The card’s number")}>
      ${Tt(n).map(m=>a`<button aria-label=${s("Card {card}",{card:m})} aria-pressed=${m===i}
          disabled=${m!==i&&r.includes(m)} onClick=${()=>c(m)}>${m}</button>`)}
    </div>
    ${i&&a`<button class="button quiet" onClick=${()=>c(null)}>${s("Forget the number")}</button>`}
  <//>`}function Wi({chapter:e}){let{session:t,game:o}=b();function n({id:r}){return e.on_paper.includes(r)?s("Locked, on paper"):e.locked.includes(r)?s("Locked"):s("Answering")}return a`
    ${e.frozen&&a`<${W} icon="lock">${s("The answers have been opened, so by house rule they can’t change. Lock again to mark them.")}<//>`}
    <section class="panel file stack tight">
      <h2>${s("Chapter {number}: the questions",{number:e.number})}</h2>
      <ol class="steps">${o?.questions.map(r=>a`<li>${r}</li>`)}</ol>
    </section>
    <${eo} chapter=${e} />
    <ul class="list">
      ${e.teams.map(r=>a`<li class="row wrap">
          <${S} name=${e.locked.includes(r.id)?"lock":"pen"} />
          <span class="row-text">
            <b>${r.name}</b><small>${ne(r.players.map(l=>A(t,l)))}</small>
          </span>
          <span class="tag">${n(r)}</span>
        </li>`)}
    </ul>
    ${e.display.count>0&&a`<${qn} chapter=${e} />`}`}function Hi({chapter:e}){let t=b(),o=e.frozen?s("See answers"):s("Type answers");return a`<div class="buttons">
    ${e.teams.map(n=>{let[r,l]=[Dn(t,"lock_on_paper",n),Dn(t,"unlock",n)];return!r&&!l?null:a`<div key=${n.id} class="stack tight team-moves">
        ${e.teams.length>1&&a`<p class="team-name">${n.name}</p>`}
        ${r&&a`<${se} look="primary" label=${e.frozen?s("{team}: see answers",{team:n.name}):s("{team}: type answers",{team:n.name})}
            onTap=${()=>t.open(Gi,{chapter:e,team:n})}>${o}<//>
          <${he} action=${r} extra=${e.frozen?void 0:{drafts:[]}}>${s("Answered on paper")}<//>`}
        ${l&&a`<${he} action=${l}>${s("Unlock")}<//>`}
      </div>`})}
  </div>`}function Vi(){let{live:e,session:t,game:o,isHost:n}=b(),[r,l]=v(!1),i=t.players.filter(u=>u.active),c=bo(o,t.mode);if(!c.length||!i.length)return null;function m({id:u,name:p},d){let f=i.filter(h=>h.team===u),$=c[1-d],g=({id:h,name:w})=>a`<button key=${h} class="chip" aria-label=${s("Move {name} to {team}",{name:w,team:$.name})}
      onClick=${()=>e.write("PATCH ~/players/{}",{at:[h],body:{team:$.id}})}>${Z(w)}</button>`;return a`<div>
      <dt class="team-name">${p}</dt>
      <dd class=${r?"chips":""}>${r?f.map(g):ne(f.map(({name:h})=>h))}</dd>
    </div>`}return a`<section class="panel next-teams" aria-label=${s("Teams")}>
    <dl>${c.map(m)}</dl>
    ${n&&a`<${z} icon=${r?"check":"pen"} label=${r?s("Keep these teams"):s("Change the teams")}
        onClick=${()=>l(!r)} />`}
    ${r&&a`<p class="hint">${s("Tap a name to move that player to the other team.")}</p>`}
  </section>`}function Ui({chapter:e}){let{game:t}=b(),{answers:o,fetched:n,add:r,change:l,remove:i}=Mn(e);if(!n.data||!t)return a`<${H} from=${n} />`;let c={onAdd:(m,u,p)=>r({team:m,question:u,verdict:p}),onVerdict(m,u){let p=o.find(d=>d.id===m);p&&p.verdict!==u&&l(p,{verdict:u})},onRemove:i};return a`<${Cn} questions=${t.questions} teams=${e.teams} answers=${o}
    tallying=${e.on_paper} ...${c} />`}function Ki({chapter:e}){return b().seated?a`<${Ui} chapter=${e} /><${eo} chapter=${e} />`:a`<${$e} icon="envelope" title=${s("The answers are being marked")}><p>${s("Only players see them.")}</p><//>`}function zi({chapter:e,stale:t}){let o=b().game?.verdict_points,{answers:n,writing:r}=Nn(e),l=e.scores.standings;if(!r||!o)return a`<${Xt} standings=${l} stale=${t} />`;let{standings:i}=ho(o,e.teams,n),c=i.filter(({id:m,points:u})=>l.some(p=>p.id===m&&p.points!==u));return a`<${Xt} standings=${i} pending=${c.map(({id:m})=>m)} />`}function Ji({chapter:e}){let[t]=b().actions("finish_marking"),{answers:o,writing:n}=Nn(e),r=e.teams.every(({id:i})=>o.some(({team:c,verdict:m})=>c===i&&m)),l=t&&n&&r?{...t,confirm:null}:t;return a`
    <${zi} chapter=${e} />
    ${l&&a`<${qe} actions=${[l]} /><${he} action=${l} look="primary" />`}`}function cu({chapter:e,onClose:t}){let{live:o,session:n,seats:r}=b(),l=()=>o.read("GET ~/chapters/{}",{at:[e.number]}),{data:i,fresh:c}=O(e.id,l,n.revision),m=a`<${oe} live=${o} />
    <${zi} chapter=${i??e} stale=${!c} />`;return a`<${P} full title=${s("Answers of chapter {number}",{number:e.number})} onClose=${t} footer=${m}>
    <p class="hint">${s("A change here corrects the score, and the table is told.")}</p>
    <${Ui} chapter=${e} />
    ${r.length>0&&a`<${Gn} chapter=${e} />`}
  <//>`}function Wn({chapter:e}){let{seated:t,open:o}=b();return!t||e.phase!=="scored"?null:a`<button class="button no-print" onClick=${()=>o(cu,{chapter:e})}>
    <${S} name="eye" />${s("Show the answers (spoilers)")}</button>`}function mu({scores:e,teams:t}){let{session:o}=b(),[n,r]=t.filter(({id:i})=>e.winners.includes(i)),l=n&&!r&&ne(n.players.map(i=>A(o,i)));return a`<${qo} scores=${e}>${l}<//>`}function Yi({chapter:e}){let{scores:t}=b().session,{final:o,counted:n=0}=t,r=o&&n>1,l=n>1&&a`<${Me} scores=${t} title=${s("Case total")} leaders=${!r} />`,i=a`<p class="stamp">${o?s("Case closed"):s("Scored")}</p>
    <${mu} scores=${r?t:e.scores} teams=${e.teams} />`;return a`
    ${r&&a`<section class="panel file stack">${i}${l}</section>`}
    <section class="panel file stack">
      ${!r&&i}
      <${Me} scores=${e.scores} title=${s("Chapter {number}",{number:e.number})} leaders=${r} />
      <${Tn} label=${s("Take these out")} cards=${e.setup.own} />
      <${Wn} chapter=${e} />
    </section>
    ${!r&&l}`}function or(){let{code:e}=b().session.prompt;return e==="chapter_scored"?s("Take out this chapter’s cards before the next one."):e==="case_closed"?s("That was the last chapter."):void 0}function Qi(){let{prompt:e}=b().session;return or()&&a`<p class="unseen">${e.text}</p>`}function Hn(){let e=b(),{id:t,chapter:o,players:n}=e.session,[r,l]=M(`${t}/after/${o?.id}`,{number:0,lead:""}),i=e.actions("score_chapter").map(m=>We(m,"number")),c=n.filter(m=>m.active);return{numbers:i,active:c,number:i.find(m=>m===r.number)??i.at(0),lead:(c.find(m=>m.id===r.lead)??c.at(0))?.id,change:m=>l({...r,...m})}}function Xi(){let{game:e}=b(),{numbers:t,number:o,active:n,lead:r,change:l}=Hn();if(!o)return null;let i=n.length>1&&a`<${K} label=${s("First lead")} value=${r} hint=${e&&so(e,"U7")}
      options=${n.map(({id:c,name:m})=>({value:c,label:m}))}
      onValue=${c=>l({lead:c})} />`;return a`
    <${Vi} />
    ${n.length>0&&a`<section class="panel file stack">
      <h2 class="headline">${s("Chapter {number}",{number:o})}</h2>
      <${Fs} number=${o} />
    </section>`}
    ${i}
    ${t.length>1&&a`<${K} label=${s("Chapter to play")} value=${o} options=${t.map(c=>({value:c,label:c}))}
      onValue=${c=>l({number:c})} />`}
    ${e&&o!==t[0]&&a`<${W}>${so(e,"H7")}<//>`}`}function Zi(){let e=b(),{number:t,lead:o}=Hn(),n=i=>e.actions(i).find(c=>c.enabled&&We(c,"number")===t),[r,l]=[n("start_chapter"),n("score_chapter")];return a`<div class="buttons">
    ${l&&a`<${he} action=${l} look=${r?"":"primary"}>${r?s("Just score"):l.label}<//>`}
    ${r&&a`<${he} action=${r} extra=${{lead:o}} look="primary wide" />`}
  </div>`}function uu({onClose:e}){let{live:t}=b(),{number:o}=Hn();V(()=>{o||e()},[o]);let n=a`<${oe} live=${t} /><${Zi} />`;return a`<${P} full title=${s("The next chapter")} onClose=${e} footer=${n}><${Xi} /><//>`}function el({chapter:e}){return e?a`<${Yi} chapter=${e} />`:a`<${Zo} /><${Xi} />`}function tl({chapter:e}){let{session:t,open:o}=b(),{number:n}=Hn();return e?t.scores.final?a`<a class="button primary" href="#/play/${t.id}/history"><${S} name="chart" />${s("Open the case file")}</a>`:n&&a`<${se} look="primary" onTap=${()=>o(uu)}>${s("Set up chapter {number}",{number:n})}<//>`:a`<${Zi} />`}function pu({chapter:e,round:t,onDone:o}){let{live:n}=b(),[r,l]=v(t.displayed),[i,c]=v(t.cards.join(" ")),m=Array.from({length:t.dealt+1},(p,d)=>({value:d,label:d}));async function u(){let p={displayed:r,cards:i.split(/[\s,.;]+/).filter(Boolean)},{problem:d}=await n.write("PATCH ~/chapters/{}/rounds/{}",{at:[e,t.number],body:p});d||o()}return a`<form class="stack editor" onSubmit=${ee(u)}>
    <${K} label=${s("Cards displayed")} options=${m} value=${r} onValue=${l} />
    <${L} label=${s("Their numbers (optional)")} inputmode="decimal" value=${i} onValue=${c} />
    <button class="button primary">${s("Save the correction")}</button>
  </form>`}function Vn({number:e,onClose:t}){let{live:o,session:n,plays:r}=b(),[l,i]=v(0),c=()=>o.list("GET ~/chapters/{}/rounds",{at:[e]}),{data:m,problem:u}=O(`rounds/${e}`,c,n.revision);return a`<${P} title=${s("Rounds of chapter {number}",{number:e})} onClose=${t}>
    ${!m&&a`<${q} problem=${u} />`}
    ${m?.length===0&&a`<${$e} icon="cards" title=${s("No round has been played")} />`}
    <ul class="list">
      ${m?.map(p=>a`<li key=${p.number}>
          <div class="row">
            <span class="row-text">
              <b>${s("Round {number}: {displayed} of {dealt} displayed",{number:p.number,displayed:p.displayed,dealt:p.dealt})}</b>
              <small>${s("{name} led",{name:A(n,p.lead)})}${p.cards.length>0&&` · ${I("Card {cards}","Cards {cards}",p.cards.length,{cards:Pe(p.cards.map(String))})}`}</small>
            </span>
            ${r&&a`<${z} icon=${l===p.number?"minus":"pen"} label=${s("Correct round {number}",{number:p.number})}
              onClick=${()=>i(l===p.number?0:p.number)} />`}
          </div>
          ${l===p.number&&a`<${pu} chapter=${e} round=${p} onDone=${()=>i(0)} />`}
        </li>`)}
    </ul>
  <//>`}function du({chapter:e}){let{session:t,open:o}=b(),{number:n,teams:r,rounds:l,display:i}=e;return a`
    <${Me} scores=${e.scores} title=${s("Chapter {number}",{number:n})} />
    <div class="hint">
      ${r.map(({name:c,players:m})=>m.length>0&&a`<p>${s("{team}: {players}",{team:c,players:ne(m.map(u=>A(t,u)))})}</p>`)}
      <p>${e.score_only?s("Played on paper"):[I("{count} round","{count} rounds",l),I("{count} card on display","{count} cards on display",i.count)].join(" · ")}</p>
    </div>
    <${Wn} chapter=${e} />
    ${!e.score_only&&a`<button class="button quiet no-print" onClick=${()=>o(Vn,{number:n})}>${s("See the rounds")}</button>`}`}function ol(){let{live:e,session:t,seats:o}=b(),n=$o(),{data:r,problem:l}=O("chapters",()=>e.list("GET ~/chapters",{}),t.revision),[i,c]=v(!1);if(!r)return a`<${q} problem=${l} />`;let m=r.filter(({phase:p,score_only:d})=>p==="scored"&&!d),u=n.map(({value:p,label:d})=>{let f=r.find(({number:g})=>g===p),$=t.chapter?.skipped.includes(Number(p));return a`<section class="panel file stack">
      ${f?a`<${du} chapter=${f} />`:a`<h2>${d}</h2><p class="hint">${$?s("Played elsewhere"):s("Not played yet")}</p>`}
    </section>
    ${i&&f&&m.includes(f)&&a`<${Gn} chapter=${f} />`}`});return a`${u}
    ${o.length>0&&m.length>0&&a`<button class="button no-print" onClick=${()=>c(!i)}>
        ${i?s("Leave the clues out"):s("Include the clues and notes (spoilers)")}</button>`}`}function sl({onClose:e}){let t=b(),o=t.actions("set_lead");function n(r){t.perform(r),e()}return a`<${P} title=${s("Change the lead")} onClose=${e}>
    <div class="name-grid">${o.map(r=>a`<${he} action=${r} onTap=${()=>n(r)} />`)}</div>
    <${qe} actions=${o} />
  <//>`}function rl({chapter:e}){let t=b();return a`<div class="stack">
    <${jn} chapter=${e}>
      <ol class="five-questions" aria-label=${s("The questions")}>${t.game?.questions.map(o=>a`<li>${o}</li>`)}</ol>
    <//>
    <${qn} chapter=${e} />
    <div class="stack tight"><${eo} chapter=${e} /></div>
  </div>`}var nl=F("no cards go on display","None"),fu=4;function al(){let e=b().actions("end_round");return e.length?a`
    <p class="hint">${s("How many go on display this round?")}</p>
    <${qe} actions=${e} />
    <div class="keypad ${e.length>6?"long":""}">
      ${e.map(t=>{let o=We(t,"displayed"),n=o===0&&nl.length<=fu;return a`<${he} key=${o} action=${t} look="primary ${n?"word":""}">${n?nl:o}<//>`})}
    </div>`:null}var $u={investigating:{Board:rl,Moves:al},answering:{Board:Wi,Moves:Hi},marking:{Board:Ki,Moves:Ji},scored:{Board:el,Moves:tl}},il=e=>function(){let{chapter:o}=b().session;return a`<${$u[o?.phase??"scored"][e]} chapter=${o} />`};function hu({onClose:e}){let t=b(),{chapter:o}=t.session,n=o&&!o.score_only;return a`
    ${t.actions("set_lead").length>0&&a`<${Y} icon="people" title=${s("Change the lead")} onClick=${()=>t.open(sl)} />`}
    <${Y} icon="cards" title=${s("Sort the cards")} onClick=${()=>t.open(di,{first:o?.number})} />
    ${n&&a`<${Y} icon="pen" title=${s("Rounds so far")} detail=${s("See or correct what was displayed")}
      onClick=${()=>t.open(Vn,{number:o.number})} />`}
    ${t.actions("skip_to_answers").map(r=>a`<${jt} action=${r} icon="envelope" onClose=${e} />`)}`}var ll={Board:il("Board"),Moves:il("Moves"),Latest:Qi,usePrompt:or,MenuRows:hu,Record:ol,step:s("Chapter"),totalsTitle:()=>s("Case total")};function bu({session:e}){let{chapter:t}=e;return!t||t.score_only?null:a`<${jn} chapter=${t}><${Di} session=${e} chapter=${t} /><//>
    <${Fn} display=${t.display} />`}function gu({session:e,chapter:{teams:t,lead:o}}){return t.filter(({players:n})=>n.length>0).map(({id:n,name:r,players:l})=>a`<section key=${n} class="watch-players">
        <h2>${t.length>1?r:s("Players")}</h2>
        <ol>
          ${l.map(i=>a`<li aria-current=${i===o}><b>${A(e,i)}</b></li>`)}
        </ol>
      </section>`)}function yu({session:e}){let{chapter:t,scores:o}=e,n=t&&["marking","scored"].includes(t.phase)&&t.scores;return t&&!n?a`<${gu} session=${e} chapter=${t} />
      ${o.counted>0&&a`<${Me} scores=${o} title=${s("Totals")} />`}`:a`
    ${n&&a`<${Me} scores=${n} title=${s("Chapter {number}",{number:t.number})} />`}
    ${!(n&&o.counted<2)&&a`<${Me} scores=${o} title=${s("Totals")} />`}`}var cl={begun:({chapter:e})=>!!e,Board:bu,Side:yu};Ro("unsolved",{view:ll,watch:cl,screens:{score:xi,cards:pi},upgrade:Ei,stockUp:mi});var vu=3e3,nr=20;function Mt(e,t,o=vu){let[n,r]=v(0),l=O(e,t,n),i=()=>r(m=>m+1),c=l.fresh&&!l.problem;return B(()=>{if(!c)return;let m=()=>document.hidden||i(),u=setTimeout(m,o);return document.addEventListener("visibilitychange",m),()=>{clearTimeout(u),document.removeEventListener("visibilitychange",m)}},[c,n]),{...l,refresh:i}}function So(e,t,{atFirst:o=nr,pause:n}={}){let r=JSON.stringify([e.id,e.token,t]),l=Ee(()=>({wanted:o,pages:new Map}),[r]);function i(u){let p={...t,limit:nr,cursor:u||void 0},d=e.id?de("GET /groups/{}/sessions",{at:[e.id],query:p}):de("GET /sessions",{query:p}),f=l.pages.get(u),$=f&&{"If-None-Match":f.etag};return rt(d,{token:e.token,headers:$},async g=>{if(f&&g.status===304)return f.page;let h=await g.json();return l.pages.set(u,{etag:g.headers.get("ETag")??"",page:h}),h})}let c=Mt(r,async()=>{let{items:u,next:p}=await i("");for(;p&&u.length<l.wanted;){let d=await i(p);[u,p]=[[...u,...d.items],d.next]}return{items:u,next:p}},n);function m(){l.wanted=(c.data?.items.length??0)+nr,c.refresh()}return{...c,more:m}}var ku=300;function sr(e){return new Date(e).toLocaleString(Ae(),{dateStyle:"medium",timeStyle:"short"})}function rr({game:e,number:t,in_play:o}){return e&&t?xe(e).stage(t,o):""}function xo({summary:e,mode:t,leaders:o=!0}){let{title:n,game:r,players:l,scores:i,created_at:c}=e,m=[n&&r&&xe(r).name,t],u=[rr(e),o&&i?.counted&&st(i)];return[m,[c&&sr(c)],[Pe(l)],u].map(p=>a`<small>${p.filter(Boolean).join(" · ")}</small>`)}function Un({of:e,empty:t,look:o,children:n}){let[r,l]=v(""),[i,c]=v("");B(()=>{let $=setTimeout(()=>c(r.trim()),ku);return()=>clearTimeout($)},[r]);let m=So(e,{q:i||void 0}),u=gt("games",()=>Ye("GET /games",{})).data,p=m.data?.items,d=({game:$,mode:g})=>u?.find(({id:h})=>h===$)?.modes.find(({id:h})=>h===g)?.name,f=({origin:$},g)=>!!($&&p?.slice(g+1).some(h=>h.origin===$));return p?.length===0&&!r&&!i?a`<${$e} icon="cards" title=${t} />`:a`
    <${L} quiet type="search" label=${s("Search by title or player")} placeholder=${s("Search by title or player")}
      value=${r} onValue=${l} />
    <${H} from=${m} />
    <p class="hint" role="status">${p?.length===0&&s("No game has those words in its title or players.")}</p>
    <ul class=${o}>
      ${p?.map(($,g)=>n($,{mode:d($),copy:f($,g),refresh:m.refresh}))}
    </ul>
    ${m.data?.next&&a`<button class="button" onClick=${m.more}>${s("Show older games")}</button>`}`}function ml({summary:e,onClick:t,children:o}){return a`<button class="row session-link" data-game=${e.game} onClick=${t}>
    <span class="spine" aria-hidden="true">${e.game?xe(e.game).name[0]:"?"}</span>
    <span class="row-text"><b><bdi>${Oe(e)}</bdi></b>${o}</span>
    <${S} name="next" />
  </button>`}function wu({group:e,summary:t,mode:o,copy:n,onGone:r}){let[l,i]=v(!1),c=G(),{id:m,scores:u,readable:p,status:d}=t;async function f(){let g=s("This game will no longer count for the group. It stays on the phones that played it.");await J(g,s("Take it out"))&&c.run(()=>C("DELETE /groups/{}/sessions/{}",{at:[e.id,m]},{...e.manage}).then(r))}let $=p&&a`${!me(m)&&a`<p class="hint">${s("This phone joins the game, and its table is told.")}</p>`}
    <button class="button primary" aria-busy=${c.busy} onClick=${()=>c.run(g=>zo(e,m,g),m)}>
      ${s("Open the game")}</button>`;return a`<li>
    <${ml} summary=${t} onClick=${()=>i(!0)}>
      <${xo} summary=${t} mode=${o} />
      ${n&&a`<small>${s("A copy of another game here")}</small>`}
    <//>
    ${l&&a`<${P} title=${Oe(t)} footer=${$} onClose=${()=>i(!1)}>
        <div><p class="row-text"><${xo} summary=${t} mode=${o} leaders=${!1} /></p></div>
        ${u?a`<${Me} scores=${u} />`:a`<p>${d}</p>`}
        ${e.manage&&a`<button class="button quiet" onClick=${f}>${s("Take it out of the group")}</button>`}
      <//>`}
  </li>`}function ul(e){return Ce().filter(({session:t,device:o,gone:n})=>!n&&t.host===o&&t.group!==e.id&&t.players.length>0)}function Tu({group:e,refresh:t,onClose:o}){let[n,r]=v(null),l=ul(e);function i(){t(),l.length>1?r(null):o()}return a`<${P} title=${n?Oe(n.session):s("Add an earlier game")} onClose=${o}>
    ${n?a`<${Jo} group=${e} session=${n.session} token=${n.token} onDone=${i} />`:a`<p class="hint">${s("Only a game’s host can add it, so these are the games that this phone hosts.")}</p>
          <ul class="list">
            ${l.map(c=>a`<li key=${c.id}>
                <${ml} summary=${c.session} onClick=${()=>r(c)}>
                  <small>${ht(c.session.created_at)} · ${Pe(c.session.players.map(({name:m})=>m))}</small>
                <//>
              </li>`)}
          </ul>`}
  <//>`}function pl({group:e,refresh:t}){let[o,n]=v(!1),r=(l,{mode:i,copy:c,refresh:m})=>a`<${wu} key=${l.id} group=${e} summary=${l} mode=${i} copy=${c} onGone=${m} />`;return a`
    ${ul(e).length>0&&a`<button class="button" onClick=${()=>n(!0)}><${S} name="plus" />${s("Add an earlier game")}</button>`}
    <${Un} of=${e} look="list" empty=${s("No games yet")}>${r}<//>
    ${o&&a`<${Tu} group=${e} refresh=${t} onClose=${()=>n(!1)} />`}`}function Su({group:e}){let{data:t,problem:o,address:n,pick:r}=Ts(e.token,i=>C("GET /groups/{}/invitation",{at:[e.id],query:{address:i}},e));if(B(()=>at(e.id,{unshared:void 0}),[]),!t)return a`<${q} problem=${o} />`;let l=()=>navigator.share({title:e.name,url:t.url}).catch(()=>{});return a`
    ${!t.reachable&&a`<${ws} />`}
    <div class="invitation">
      <${Qo} rows=${t.qr} label=${s("QR code for opening this group")} />
      <p>${s("Scan it, or keep the link in your group’s chat. It brings everything back to a phone that has forgotten.")}</p>
    </div>
    <${ro} label=${s("The group’s link")} url=${t.url} />
    ${"share"in navigator&&a`<button class="button" onClick=${l}>${s("Send the link")}</button>`}
    <${Ss} addresses=${t.addresses} address=${n} onPick=${r} />
    <p class="hint">${s("Anyone with the link can see the standings, start and join games, and add members.")}</p>
    ${e.organiser&&a`<${ro} label=${s("The organiser’s link")} url=${t.url.replace(/[^/]+$/,e.token)} />
      <p class="hint">${s("Keep this one to yourself, somewhere safe. Only it can merge members, take out games, renew the links and delete the group.")}</p>`}`}function dl({group:e,refresh:t,onClose:o}){let n=G();async function r(){let l=s("Both old links will stop working, and you will have to share the new one.");await J(l,s("Renew the link"))&&n.run(async i=>{await $s(e.id,e.manage?.token??"",i),pe(s("The old link no longer works.")),t()})}return a`<${P} title=${s("Share the group")} onClose=${o}>
    ${e.token===ue()?a`<p>${s("The server does not keep a group’s link. If the group has lost it, renew it here.")}</p>`:a`<${Su} group=${e} />`}
    ${e.manage&&a`<button class="button" aria-busy=${n.busy} onClick=${r}>${s("Renew the link")}</button>`}
  <//>`}var ar=new Re({kind:"all",from:"",to:""});function Kn(e,t){return new Date(e).toLocaleDateString(Ae(),{...t,timeZone:"UTC"})}function xu(){let{timeZone:e}=new Intl.DateTimeFormat().resolvedOptions();return e&&e!=="Etc/Unknown"?e:"UTC"}function zn(){let{kind:e,from:t,to:o}=D(ar);return{...{year:{from:`${new Date().getFullYear()}-01-01`},dates:{from:t||void 0,to:o||void 0}}[e],time_zone:xu()}}function Jn(){let e=D(ar),t=n=>r=>ar.set({...e,[n]:r}),o=[{value:"all",label:s("All time")},{value:"year",label:s("This year")},{value:"dates",label:s("Dates")}];return a`
    <${K} quiet label=${s("Which days count?")} options=${o} value=${e.kind} onValue=${t("kind")} />
    ${e.kind==="dates"&&a`<div class="dates">
        <${L} type="date" max="9999-12-31" label=${s("First day")} value=${e.from} onValue=${t("from")} />
        <${L} type="date" max="9999-12-31" label=${s("Last day")} value=${e.to} onValue=${t("to")} />
      </div>`}`}function Yn({title:e,first:t,played:o,rows:n}){let r=n.some(({points:i})=>i!==0),l=[t,o,s("Won"),...r?[s("Points")]:[]];return a`<div class="table-scroll season" tabindex="0" role="region" aria-label=${e}>
    <table>
      <thead><tr>${l.map(i=>a`<th scope="col">${i}</th>`)}</tr></thead>
      <tbody>
        ${n.map(i=>a`<tr>
            <th scope="row">${i.label}</th><td>${i.played}</td><td>${i.won}</td>${r&&a`<td>${i.points}</td>`}
          </tr>`)}
      </tbody>
    </table>
  </div>`}function Cu({record:{games:e,sessions:t}}){if(!e.length)return a`<p class="hint">${s("No finished chapter or round on these days.")}</p>`;let o=e.map(r=>({...r,label:xe(r.game).name})),n=t.map(r=>({...r,label:a`<span class="row-text">${xe(r.game).name}<small>${Kn(r.date,{dateStyle:"medium"})}</small></span>`}));return[{title:s("In all"),rows:o},{title:s("Latest games"),rows:n}].map(({title:r,rows:l})=>a`<section class="stack tight">
      <h2>${r}</h2>
      <${Yn} title=${r} first=${s("Game")} played=${s("Played")} rows=${l} />
    </section>`)}function Eu({group:e,member:t,refresh:o}){let[n,r]=v(t.name),[l,i]=v(""),c=G(),m=yt(e.members.filter(({id:$})=>$!==t.id)),u=m.find(({id:$})=>$===l),p=($,g)=>c.run(async()=>{await C("PATCH /groups/{}/members/{}",{at:[e.id,t.id],body:$},{...e.manage}),pe(g),o()}),d=()=>p({name:n},s("The name is changed. Games already played keep the old one."));async function f(){let $={old:Z(t.name),kept:Z(u?.name??"")},g=s("Every result of {old} will count for {kept}, and {old} leaves the list. This can’t be undone.",$);await J(g,s("Merge them"))&&p({same_as:l},s("{old} is now part of {kept}’s record.",$))}return a`<details>
    <summary>${s("Rename or merge")}</summary>
    <div class="stack loose">
      <form class="inline" onSubmit=${ee(()=>n.trim()&&n!==t.name&&d())}>
        <${L} label=${s("Name")} value=${n} onValue=${r} />
        <button class="button">${s("Rename")}</button>
      </form>
      ${m.length>0&&a`<div class="inline">
          <${ye} label=${s("The same person as")} value=${l} onValue=${i}
            options=${[{value:"",label:s("Nobody else")},...m.map($=>({value:$.id,label:$.name}))]} />
          <button class="button" disabled=${!u} onClick=${f}>${s("Merge")}</button>
        </div>`}
    </div>
  </details>`}function fl({group:e,id:t,refresh:o}){let n=lt(e,t),r=zn(),l=O(JSON.stringify([n?.id,r]),()=>C("GET /groups/{}/members/{}/record",{at:[e.id,t],query:r},e));return a`<${Q} title=${n?.name??s("Member")} subtitle=${e.name} back="${e.path}/members">
    ${n&&e.manage&&a`<${Eu} key=${n.id} group=${e} member=${n} refresh=${o} />`}
    <${Jn} />
    <${H} from=${l} />
    ${l.data&&a`<${Cu} record=${l.data} />`}
  <//>`}function $l({group:e,refresh:t}){let o=`${e.id}/new-member`,[n,r]=M(o,""),l=G(),i=()=>l.run(async()=>{let c=await C("POST /groups/{}/members",{at:[e.id],body:{name:n}},e);fe(o,"").value===n&&r(""),pe(s("{name} is now a member.",{name:Z(c.name)})),t()});return a`
    <form class="inline" onSubmit=${ee(()=>n.trim()&&i())}>
      <${L} label=${s("New member")} autocapitalize="words" value=${n} onValue=${r} />
      <button class="button" aria-busy=${l.busy}>${s("Add")}</button>
    </form>
    <ul class="list">
      ${yt(e.members).map(c=>a`<li key=${c.id}>
          <a class="row" href="#/${e.path}/members/${c.id}">
            <span class="row-text"><b><bdi>${c.name}</bdi></b></span><${S} name="next" />
          </a>
        </li>`)}
    </ul>
    ${e.manage&&e.members.length>0&&a`<p class="hint">${s("Tap a member to see their record, or to rename or merge them.")}</p>`}`}function Co(e,t,o){return e.find(({id:n})=>n===t.team)??e.at(o%e.length)}function hl({players:e,most:t,teams:o,shortcut:n,onChange:r}){let l=U(null),i=e.map(({name:d})=>d!=="").lastIndexOf(!0)+1,c=Math.min(t,Math.max(2,i+1)),m=Array.from({length:c},(d,f)=>e[f]??{name:""}),u=d=>l.current?.querySelectorAll("input")[d]?.focus(),p=(d,f)=>r(m.map(($,g)=>g===d?{...$,...f}:$));return V(()=>{!i&&!n&&u(0)},[]),a`<fieldset class="stack">
    <legend>${s("Who is playing?")} <small>${s("Clockwise round the table")}</small></legend>
    ${!i&&n}
    <ol class="names" ref=${l}>
      ${m.map((d,f)=>{let $=Co(o,d,f);return a`<li>
          <${L} quiet label=${s("Player {number}",{number:f+1})} placeholder=${s("Name")} value=${d.name} enterkeyhint="next"
            autocapitalize="words" onKeyDown=${bt(()=>u(f+1))}
            onValue=${g=>p(f,{name:g})} />
          ${$&&a`<button type="button" class="chip team-${$.id}" aria-label=${s("{team}: change for player {number}",{team:$.name,number:f+1})}
            onClick=${()=>p(f,{team:o[(o.indexOf($)+1)%o.length].id})}>${$.name}</button>`}
        </li>`})}
    </ol>
  </fieldset>`}function Pu(e,t,o){return t<e.min_players_with_deck?I("This takes at least {count} player.","This takes at least {count} players.",o):s("To play alone, choose a deck.")}function ir({game:e,group:t,roster:o}){let n=Bt(e.id,t?.id),r=D(n),l=G(),[i,c]=v(!1),m=T=>n.set({...n.value,...T}),u=e.modes.find(({id:T})=>T===r.mode)??e.modes[0],p=mn(e,u.id,r.rules),d=r.players.map((T,_)=>({name:T.name,member:T.member,team:Co(u.teams,T,_)?.id})).filter(({name:T})=>T.trim()),f=Ee(()=>Br(e),[e]),g=f&&a`<button type="button" class="chip" onClick=${()=>m({...f,mode:r.mode||f?.mode||"",deck:r.deck||f?.deck||"",rules:{...f?.rules,...r.rules}})}>${s("Again: {names}",{names:ne(f.players.map(({name:T})=>T))})}</button>`,h={players:r.players,most:e.max_players,teams:u.teams,onChange:T=>m({players:T})},w=r.deck?u.min_players_with_deck:u.min_players,y=Ke(e.id,"setup");function k(){let T={game:e.id,group:t?.id,mode:u.id,players:d,title:r.title.trim()||void 0,deck:r.deck||void 0,house_rules:Object.fromEntries(p.map(({name:_,choice:R})=>[_,R?.value]))};l.run(async _=>{let R=await C("POST /sessions",{body:T},{key:_,token:t?.token??ue()});_e(R,R.join_code),n.set(rs()),ie(`play/${R.session.id}`)},T)}let E=a`<${un} game=${e} mode=${u.id} chosen=${r.rules} />`,x=a`
    ${!t&&E}
    ${d.length>0&&d.length<w&&a`<p class="hint">${Pu(u,d.length,w)}</p>`}
    <button class="button primary large" form="setup" disabled=${!d.length} aria-busy=${l.busy}>
      ${d.length?s("Start the game"):t?s("Tap a name to start"):s("Type a name to start")}
    </button>`,N=a`<${z} icon="help" label=${s("How to play")} onClick=${()=>c(!0)} />`;return a`
    <${Q} title=${xe(e.id).name} subtitle=${t?.name??s("New game")} back=${t?.path} game=${e.id} dock=${x} tools=${N}>
      <form id="setup" class="stack loose" onSubmit=${ee(k)}>
        <${K} label=${s("How are you playing?")} value=${u.id} hint=${u.text}
          options=${e.modes.map(({id:T,name:_})=>({value:T,label:_}))}
          onValue=${T=>m({mode:T})} />
        ${o?o(h):a`<${hl} ...${h} shortcut=${g} />`}
        ${y&&a`<${y} form=${r} change=${m} group=${t?.id} />`}
        ${t&&E}
        <details>
          <summary>${p.length?s("Title and house rules"):s("Title")}</summary>
          <div class="stack loose">
            <${L} label=${s("Title of this game")} value=${r.title}
              onValue=${T=>m({title:T})} />
            ${p.map(({name:T,label:_,choices:R,choice:ae})=>a`<${K} key=${T} label=${_} options=${R}
                value=${ae?.value} hint=${ae?.text}
                onValue=${j=>m({rules:{...r.rules,[T]:j}})} />`)}
          </div>
        </details>
      </form>
    <//>
    ${i&&a`<${qt} gameId=${e.id} mode=${u.id} chosen=${r.rules} onClose=${()=>c(!1)} />`}`}function bl({parts:[e]}){let{data:t,problem:o}=Ze(e||De[0].id);return t?a`<${ir} game=${t} />`:a`<${Q} title=${s("New game")} game=${e}><${q} problem=${o} /><//>`}var ut=({member:e,name:t})=>e??`guest ${t.toLowerCase()}`;function Ou({seated:e,teams:t,onChange:o}){return a`<ol class="names">
    ${e.map((n,r)=>{let l=Co(t,n,r)??t[0],i={...n,team:t[(t.indexOf(l)+1)%t.length].id};return a`<li key=${ut(n)}>
        <span class="row-text"><bdi>${n.name}</bdi></span>
        <button type="button" class="chip team-${l.id}" aria-label=${s("{team}: change for {name}",{team:l.name,name:Z(n.name)})}
          onClick=${()=>o(e.map(c=>c===n?i:c))}>${l.name}</button>
      </li>`})}
  </ol>`}function gl({group:e,lastTime:t,players:o,most:n,teams:r,onChange:l,refresh:i}){let c=G(),m=o.filter(x=>!x.typing),u=o.filter(x=>x.typing),p=u.at(0)?.name??"",d=U(m);d.current=m,B(()=>{let x=o.map(N=>{let T=!N.typing&&lt(e,N.member);return T?{...N,member:T.id,name:T.name}:N}).filter((N,T,_)=>N.typing||_.findIndex(R=>ut(R)===ut(N))===T);JSON.stringify(x)!==JSON.stringify(o)&&l(x)},[e]);function f(x,N=[]){let T=d.current;T.some(_=>ut(_)===ut(x))?l([...T,...N]):T.length<n?l([...T,x,...N]):pe(s("This game has no more seats. Start a second table for the others."),"problem")}let $=x=>({name:x,member:Gt(e,x)?.id}),g=()=>p.trim()&&f($(p.trim())),h=()=>c.run(async()=>{let{id:x,name:N}=await C("POST /groups/{}/members",{at:[e.id],body:{name:p}},e);f({name:N,member:x}),i()}),w=yt(e.members).map(({id:x,name:N})=>({name:N,member:x})),y=[...w,...m.filter(x=>!w.some(({member:N})=>N===x.member))];function k(x){let N=o.filter(T=>ut(T)!==x);N.length<o.length?l(N):f(y.filter(T=>ut(T)===x)[0],u)}let E=x=>({id:ut(x),name:x.member?x.name:s("{name} (guest)",{name:Z(x.name)})});return a`<fieldset class="stack">
    <legend>${s("Who is here?")} <small>${s("Tap the names clockwise round the table")}</small></legend>
    <${tn} people=${y.map(E)} order=${o.map(ut)} onTap=${k} />
    ${!o.length&&t.length>0&&a`<button type="button" class="chip" onClick=${()=>l(t)}>
        ${s("Again: {names}",{names:ne(t.map(({name:x})=>x))})}</button>`}
    <${L} label=${s("Someone else")} placeholder=${s("Name")} autocapitalize="words" value=${p} onKeyDown=${bt(g)}
      onValue=${x=>l(x?[...m,{...$(x),typing:!0}]:m)} />
    ${p.trim()&&!u[0].member&&a`<div class="buttons">
        <button type="button" class="button" onClick=${g}>${s("Add as a guest")}</button>
        <button type="button" class="button" aria-busy=${c.busy} onClick=${h}>${s("Add as a member")}</button>
      </div>`}
    ${r.length>0&&m.length>0&&a`<${Ou} seated=${m} teams=${r} onChange=${x=>l([...x,...u])} />`}
  </fieldset>`}async function _u(e,t){let o={game:t,limit:1},n=(await C("GET /groups/{}/sessions",{at:[e.id],query:o},e)).items.at(0),r=Bt(t,e.id);if(n?.mode&&r.value.after!==n.id&&!r.value.players.length){let i={...n.house_rules};r.set({...r.value,after:n.id,mode:n.mode,deck:n.deck??"",rules:i})}let l=(n?.seats??[]).map(i=>{let c=lt(e,i.member);return{name:c?.name??i.name,member:c?.id,team:i.team??void 0}});return l.filter(({name:i},c)=>l.findIndex(m=>m.name===i)===c)}function yl({group:e,gameId:t,shelf:o,refresh:n}){let r=Ze(t),l=O(t,()=>_u(e,t));if(!r.data||!l.data||!(o.data||o.problem))return a`<${Q} title=${s("New game")} game=${t} back=${e.path}>
      <${q} problem=${r.problem??l.problem} />
    <//>`;let i=c=>a`<${gl} ...${c} group=${e} lastTime=${l.data} refresh=${n} />`;return a`<${ir} game=${r.data} group=${e} roster=${i} />`}var vl={name:"",members:""};function kl(){let[e,t]=M("group",vl),o=G(),n=e.members.split(`
`).flatMap(i=>i.trim()||[]),r=()=>o.run(async i=>{let c=await Ko(e.name.trim(),n,i);t(vl),ie(c.path)},e),l=a`<button class="button primary large" form="group" disabled=${!e.name.trim()} aria-busy=${o.busy}>
    ${s("Make the group")}</button>`;return a`<${Q} title=${s("New group")} dock=${l}>
    <form id="group" class="stack loose" onSubmit=${ee(r)}>
      <p>${s("A group keeps its games, standings and decks on the server. One link opens it, and nobody needs an account.")}</p>
      <${L} label=${s("Name of the group")} value=${e.name}
        onValue=${i=>t({...e,name:i})} />
      <${Te} label=${s("Members, one on each line")} rows="4" autocapitalize="words" value=${e.members}
        onValue=${i=>t({...e,members:i})} />
      <p class="hint">${s("You can add members and earlier games later.")}</p>
    </form>
  <//>`}function wl({group:e,refresh:t,onClose:o}){let[n,r]=v(e.name),l=G(),i={group:Z(e.name)},c=()=>l.run(async()=>{await C("PATCH /groups/{}",{at:[e.id],body:{name:n}},{...e.manage}),t(),o()});function m(){Bo(e.id),ie("")}async function u(){let d=e.organiser?s("This phone will forget “{group}”. Only the organiser’s link makes it the organiser again.",i):s("This phone will forget “{group}”. The group’s link brings it back.",i);await J(d,s("Forget it"))&&m()}async function p(){let d=s("This deletes “{group}”, its members and its standings for everyone. Its games stay on the phones that played them.",i);await J(d,s("Delete for good"))&&l.run(()=>C("DELETE /groups/{}",{at:[e.id]},{...e.manage}).then(m))}return a`<${P} title=${s("Menu")} onClose=${o}>
    ${e.manage?a`<form class="inline" onSubmit=${ee(()=>n.trim()&&c())}>
      <${L} label=${s("Name of the group")} value=${n} onValue=${r} />
      <button class="button" aria-busy=${l.busy}>${s("Rename")}</button>
    </form>`:a`<p class="hint">${s("The group’s organiser can rename, merge and remove things.")}</p>`}
    <ul class="list">
      ${we(e.id)&&a`<${Y} icon="close" title=${s("Forget this group")} detail=${s("Only on this phone")} onClick=${u} />`}
      ${e.manage&&a`<${Y} icon="bin" title=${s("Delete this group")} detail=${s("For everyone")} onClick=${p} />`}
    </ul>
  <//>`}function Tl({group:e,shelf:t}){let o=G(),n=t.data??[],r=Or().filter(({id:c,removed:m})=>!m&&!n.some(u=>u.id===c)),l=c=>o.run(()=>C("POST /groups/{}/decks",{at:[e.id],body:{deck:c}},e).then(t.retry)),i=c=>o.run(async()=>{await C("DELETE /groups/{}/decks/{}",{at:[e.id,c.id]},{...e.manage}),_r({id:c.id,name:c.name}),t.retry()});return a`
    <${H} from=${t} />
    ${t.data?.length===0&&a`<${$e} icon="cards" title=${s("The shelf is empty")} />`}
    <ul class="list">
      ${n.map(c=>a`<li key=${c.id} class="row">
          <span class="row-text">
            <b><bdi>${c.name}</bdi></b>
            <small>${I("{count} card","{count} cards",c.cards.length)} · ${Pe(c.attributes.map(({name:m})=>m))}</small>
          </span>
          ${e.manage&&a`<${z} icon="minus" label=${s("Take {deck} off the shelf",{deck:Z(c.name)})} onClick=${()=>i(c)} />`}
        </li>`)}
    </ul>
    <p class="hint">${s("Everyone in the group can play with the decks on its shelf. A deck of your own goes there when a game starts with it.")}</p>
    ${t.data&&r.length>0&&a`<section class="stack">
        <h2>${s("On this phone")}</h2>
        <ul class="list">
          ${r.map(({id:c,name:m})=>a`<li key=${c} class="row">
              <span class="row-text"><b><bdi>${m}</bdi></b></span>
              <${z} icon="plus" label=${s("Put {deck} on the shelf",{deck:Z(m)})} onClick=${()=>l(c)} />
            </li>`)}
        </ul>
      </section>`}`}var[lr,cr,Qn,Sl,xl,Nu]=[320,180,30,26,12,24],Cl=["","7 4","2 4","9 3 2 3"],El=["M-4 0a4 4 0 108 0 4 4 0 10-8 0","M-3.5-3.5h7v7h-7z","M0-5l5 8.5h-10z"],Pl=12;function Ol({index:e,points:t,marked:o}){return a`<g class="series series-${e%6}">
    <polyline points=${t.join(" ")} stroke-dasharray=${Cl[e%Cl.length]} />
    ${t.map(([n,r],l)=>o(l)&&a`<path d=${El[e%El.length]} transform="translate(${n} ${r})" />`)}
  </g>`}function mr({caption:e,series:t,labels:o,mostLabels:n=Pl}){let r=t.map(({gains:$})=>{let g=0;return[0,...$.map(h=>g+=h)]}),[l,i]=[Math.min(...r.flat()),Math.max(1,...r.flat())],c=$=>Qn+$*(lr-Qn-Sl)/o.length,m=$=>xl+(i-$)*(cr-xl-Nu)/(i-l),u=$=>g=>g>0&&(o.length-g)%Math.ceil(o.length/$)===0,[p,d]=[u(Pl),u(n)],f=[[0,6],[18,6],[36,6]];return a`<figure class="chart">
    <figcaption>${e}</figcaption>
    <svg viewBox="0 0 ${lr} ${cr}" role="img" aria-label=${s("Chart of the running totals")}>
      ${[...new Set([l,0,Math.round(i/2),i])].map($=>a`<line x1=${Qn} x2=${lr-Sl} y1=${m($)} y2=${m($)} />
          <text x=${Qn-6} y=${m($)+4} text-anchor="end">${$}</text>`)}
      ${o.map(($,g)=>d(g+1)&&a`<text x=${c(g+1)} y=${cr-5} text-anchor="middle">${$}</text>`)}
      ${r.map(($,g)=>a`<${Ol} index=${g} marked=${p} points=${$.map((h,w)=>[c(w),m(h)])} />`)}
    </svg>
    <ul class="legend">
      ${t.map(({name:$},g)=>a`<li>
          <svg viewBox="0 0 36 12" aria-hidden="true">
            <${Ol} index=${g} points=${f} marked=${h=>h===1} />
          </svg>
          <bdi>${$}</bdi>
        </li>`)}
    </ul>
  </figure>`}function _l({standings:e,breakdown:t}){let o=e.map(({id:n,name:r})=>({name:r,gains:t.map(l=>l.standings.find(i=>i.id===n)?.points??0)}));return a`<${mr} caption=${s("Running totals")} series=${o} labels=${t.map(({number:n})=>n)} />`}var Mu=6e4;async function Xn(e,t,o){let n=URL.createObjectURL(await rt(e,t,r=>r.blob()));Object.assign(document.createElement("a"),{href:n,download:o}).click(),setTimeout(()=>URL.revokeObjectURL(n),Mu)}var Lu=1e4,Nl=12,Ru=4;function Iu({standings:{items:e,days:t}}){let[o,n]=v("won"),r=e.some(({points:u})=>u!==0),l=r?o:"won",i=[...e].sort((u,p)=>p[l]-u[l]).slice(0,Nl),c=e.filter(u=>i.includes(u)).map(({member:u,name:p})=>({name:p,gains:t.map(d=>d.items.find(f=>f.member===u)?.[l]??0)})),m=[{value:"won",label:s("Wins")},{value:"points",label:s("Points")}];return a`
    ${r&&a`<${K} quiet label=${s("What the chart shows")} options=${m} value=${l} onValue=${n} />`}
    <${mr} caption=${l==="won"?s("Wins so far"):s("Points so far")} series=${c} mostLabels=${Ru}
      labels=${t.map(({date:u})=>Kn(u,{day:"numeric",month:"short"}))} />
    ${e.length>Nl&&a`<p class="hint">${s("The chart shows only the leaders.")}</p>`}`}function Ml({group:e}){let[t,o]=M(`${e.id}/standings-of`,""),n={...zn(),game:t||void 0},r=[e.id],l=()=>C("GET /groups/{}/standings",{at:r,query:n},e),i=Mt(JSON.stringify([e.token,n]),l,Lu),c=G(),m=()=>c.run(()=>Xn(de("GET /groups/{}/standings",{at:r,query:{...n,format:"csv"}}),e,`${["tableside-standings",t,n.from,n.to].filter(Boolean).join("-")}.csv`));function u(d){if(!d.items.length)return a`<${$e} icon="chart" title=${s("Nothing to count yet")}>
        <p>${s("Standings count the chapters and rounds that members finished on these days.")}</p>
      <//>`;let[f]=d.items,$=({won:h,points:w})=>h>0&&h===f.won&&w===f.points,g=d.items.map(h=>({...h,label:a`<a href="#/${e.path}/members/${h.member}"><bdi>${h.name}</bdi>${$(h)&&a`<${S} name="crown" />`}</a>`}));return a`
      <${Yn} title=${s("Standings")} first=${s("Member")} played=${t?xe(t).stepsHeading:s("Played")} rows=${g} />
      <p class="hint">${s("Each finished chapter or round counts once. Guests are left out.")}</p>
      ${d.days.length>1&&a`<${Iu} standings=${d} />`}
      <button class="button" aria-busy=${c.busy} onClick=${m}><${S} name="file" />${s("Save for a spreadsheet")}</button>`}let p=[{value:"",label:s("All games")},...De.map(({id:d,name:f})=>({value:d,label:f}))];return a`
    <div class="stack tight">
      <${K} quiet label=${s("Which game?")} options=${p} value=${t} onValue=${o} />
      <${Jn} />
    </div>
    <${H} from=${i}>${u}<//>`}var Ll=36e5,Au=12,Bu=6e4;function Gu(){return new Date((Math.floor(Date.now()/Ll)-Au)*Ll)}function Rl({group:e,summary:t,live:o}){let{id:n,game:r,seats:l,scores:i,status:c,finished:m,played_at:u}=t,p=G(),d=me(n),f=o&&!m&&(!d||d.gone);return a`<li class="panel stack tight" data-game=${r}>
    <div class="row">
      <span class="spine" aria-hidden="true">${xe(String(r)).name[0]}</span>
      <div class="row-text">
        <h3><bdi>${Oe(t)}</bdi></h3>
        <small>${Pe(l.map(({name:$})=>$))}</small>
      </div>
    </div>
    <div>
      <p><b>${m&&i?st(i):rr(t)}</b></p>
      <p class="hint">${o?!m&&c:s("Last played on {date}",{date:ht(u??0)})}</p>
    </div>
    ${!!i?.counted&&a`<ul class="tally" aria-label=${s("Scores")}>
        ${i?.standings.map(({name:$,points:g})=>a`<li><bdi>${$}</bdi> <b>${g}</b></li>`)}
      </ul>`}
    <button class="button" aria-busy=${p.busy} onClick=${()=>p.run($=>zo(e,n,$),n)}>
      ${m?s("Open the game"):f?s("Join this table"):s("Carry on")}
    </button>
  </li>`}function Du({group:e,game:t,tonight:o}){let r=So(e,{game:t.id,finished:!1},{atFirst:1/0,pause:Bu}).data?.items.filter(({id:l,readable:i})=>i&&!o.some(c=>c.id===l));return!!r?.length&&a`<section class="stack">
      <h2>${t.leftOpen}</h2>
      <ul class="tables">
        ${r?.map(l=>a`<${Rl} key=${l.id} group=${e} summary=${l} />`)}
      </ul>
    </section>`}function Il({group:e,onShare:t}){let o=Gu(),n=So(e,{active_since:o.toISOString()},{atFirst:1/0}),r=n.data?.items.filter(({played_at:l,rematch:i},c,m)=>l&&new Date(l)>=o&&!m.some(({id:u})=>u===i));return a`
    ${we(e.id)?.unshared&&a`<div class="callout"><div class="stack tight">
        <p>${s("Links are the only way back in, and browsers forget. Keep the organiser’s link safe, and send the group’s link to the others.")}</p>
        <button class="button" onClick=${t}>${s("Show the links")}</button>
      </div></div>`}
    <section class="stack">
      <h2>${s("Tonight’s tables")}</h2>
      <${H} from=${n} />
      ${r?.length===0&&a`<p class="hint">${s("Nobody is playing yet. Each table that starts here shows up live.")}</p>`}
      ${!!r?.length&&a`<ul class="tables">
          ${r?.map(l=>a`<${Rl} live key=${l.id} group=${e} summary=${l} />`)}
        </ul>`}
    </section>
    ${r&&De.map(l=>l.leftOpen&&a`<${Du} group=${e} game=${l} tonight=${r} />`)}`}var ju=1e4,ur=[{page:"",label:s("Tonight"),View:Il},{page:"standings",label:s("Standings"),View:Ml},{page:"games",label:F("a group's sessions","Games"),View:pl},{page:"members",label:s("Members"),View:$l},{page:"decks",label:s("Decks"),View:Tl}];async function Fu({id:e,token:t}){let o=await Ye("GET /groups/{}/decks",{at:[e]},{token:t});return we(e)&&at(e,{decks:o.map(n=>n.id)}),o}function qu({group:e,page:t,item:o,trouble:n,refresh:r}){let[l,i]=v(null),c=O(e.token,()=>Fu(e),t);if(B(()=>i(null),[t]),t==="new")return a`<${yl} group=${e} gameId=${o} shelf=${c} refresh=${r} />`;if(t==="members"&&o)return a`<${fl} key=${o} group=${e} id=${o} refresh=${r} />`;let m=ur.find(f=>f.page===t)??ur[0],u=()=>i({view:dl}),p=a`
    <${z} icon="code" label=${s("Share the group’s link")} onClick=${u} />
    <${z} icon="menu" label=${s("Menu")} onClick=${()=>i({view:wl})} />`,d=!m.page&&a`<p class="prompt">${s("Start a game")}</p>
    <div class="buttons">
      ${De.map(({id:f,name:$})=>a`<a class="button primary" data-game=${f} href="#/${e.path}/new/${f}">${$}</a>`)}
    </div>`;return a`
    <${Q} title=${e.name} subtitle=${I("{count} member","{count} members",e.members.length)}
      tools=${p} dock=${d} scene=${m.page}>
      <nav class="tabs" aria-label=${s("Parts of the group")}>
        ${ur.map(f=>a`<a href="#/${e.path}/${f.page}" aria-current=${f===m?"page":void 0}>${f.label}</a>`)}
      </nav>
      ${m.page==="members"&&n}
      <${m.View} group=${e} shelf=${c} refresh=${r} onShare=${u} />
    <//>
    ${l&&a`<${l.view} group=${e} refresh=${r} onClose=${()=>i(null)} />`}`}function Wu({id:e,deleted:t}){function o(){Bo(e),ie("")}return a`<${$e} icon="people" title=${t?s("This group is not on the server"):s("This link no longer works")}>
    <p>${t?s("It may have been deleted. Its games stay on the phones that played them."):s("Ask someone in the group for its new link.")}</p>
    ${we(e)&&a`<button class="button" onClick=${o}>${s("Remove it from this phone")}</button>`}
  <//>`}function Hu({parts:[e,t,o="",n=""]}){let{data:r,problem:l,refresh:i}=Mt(e,()=>Uo(e,t),ju);B(()=>{(r||l)&&i()},[t]),B(()=>{r&&r.path!==`group/${e}/${t}`&&ie([r.path,o,n].filter(Boolean).join("/"))},[r]);let c=a`<${q} problem=${l} />`;if(r)return a`<${qu} group=${r} page=${o} item=${n} refresh=${i} trouble=${l&&c} />`;let m=l&&[401,403,404].includes(l.status);return a`<${Q} title=${we(e)?.name??"Tableside"}>
    ${m?a`<${Wu} id=${e} deleted=${l.status===404} />`:c}
  <//>`}function Al({parts:e}){return e[0]?a`<${Hu} parts=${e} />`:a`<${kl} />`}var Vu={sides:[],withdrawn:[],mixed_phones:[],declined_requests:[],hosting_taken:!1,group:null,rematch:null};function Bl(){if(be("format",0)>=ns)return;let e=Ce().map(t=>({language:"en",...t,session:{...Vu,...t.session,seat_requests:[]}}));for(let{id:t}of De)Ke(t,"upgrade")?.(e.filter(({session:o})=>o.game===t));for(let t of e)le(`session:${t.id}`,t);for(let t of St("draft:setup/"))le(t,{after:"",...be(t,{})});le("format",ns)}var Uu=50;async function Ku(e){try{return!!await C("GET ~",{},e)}catch(t){if(ce(t).passing)throw t;return!1}}async function zu(e,t){let o=Ce().find(i=>i.code===e);if(o&&await Ku(o))return o.id;let n=Ce().map(i=>i.token).slice(0,Uu),r=await C("POST /joins",{body:{code:e,tokens:n}},{key:t}),{id:l}=r.session;return n.includes(r.token)?ke(l,{code:e,deviceName:r.device_name}):_e(r,e),l}function Gl({parts:[e=""]}){let[t,o]=M("join-code",""),[n,r]=v(e||t);function l(d){r(d),o(d)}let i=U(null),c=G(),m=n.replace(/[\s-]/g,"").toUpperCase(),u=()=>c.run(async d=>{let f=await zu(m,d);o(""),ie(`play/${f}`)},m);V(()=>{e?u():i.current?.querySelector("input")?.focus()},[]);let p=a`<button class="button primary large" form="join" disabled=${!m} aria-busy=${c.busy}>${s("Join")}</button>`;return a`<${Q} title=${s("Join a game")} tools=${a`<${Rt} />`} dock=${p}>
    <form id="join" class="stack" ref=${i} onSubmit=${ee(u)}>
      <${L} label=${s("Code")} class="join-code" value=${n} onValue=${l} maxlength="20"
        autocapitalize="characters" spellcheck=${!1} enterkeyhint="go" />
      <p class="hint">${s("The host finds it under Menu, Invite phones. Your camera can scan the QR code there instead.")}</p>
    </form>
    ${c.busy&&a`<${q} />`}
  <//>`}var Ju=3e4;function Yu({summary:e,token:t,mode:o,group:n,copy:r,onDeleted:l}){let{id:i,status:c,readable:m,played_at:u}=e,[p,d]=v(!1),f=G(),$=()=>f.run(async w=>{let y=me(i),k=y&&await C("GET ~",{},y).catch(()=>null);return y&&k?.host===y.device?Ie(`play/${i}`):(_e(await C("POST ~/devices",{},{id:i,token:t,key:w})),Ie(`play/${i}`))},"resume");async function g(){let w=s("This deletes {game} and its history for everyone.",{game:Io(e)});await J(w,s("Delete for good"))&&f.run(async()=>{await C("DELETE ~",{},{id:i,token:t}),It(i),l()})}let h=[u&&s("Last move: {time}",{time:sr(u)}),n&&s("Group: {group}",{group:Z(n)}),r&&s("A copy of another game here")];return a`<li class="panel stack">
    <div>
      <h2><bdi>${Oe(e)}</bdi></h2>
      <p class="row-text"><${xo} summary=${e} mode=${o} />${h.map(w=>w&&a`<small>${w}</small>`)}</p>
    </div>
    <p>${c}</p>
    <div class="chips even">
      ${m&&a`<button class="chip" onClick=${$}>${s("Resume as host")}</button>
        <button class="chip" onClick=${()=>d(!0)}>${s("Share")}</button>`}
      <button class="chip" onClick=${g}>${s("Delete")}</button>
    </div>
    ${p&&a`<${P} title=${s("Share this game")} onClose=${()=>d(!1)}><${Xo} access=${{id:i,token:t}} /><//>`}
  </li>`}function Qu({refused:e,onKey:t}){let[o,n]=v("");return a`<${$e} icon="lock" title=${e?s("That key is not this server’s"):s("For whoever runs this server")}>
    <p>${s("Open the owner’s link that Tableside prints when it starts, or paste it here.")}</p>
    <form class="inline" onSubmit=${ee(()=>t(o.trim().split("/").at(-1)??""))}>
      <${L} label=${s("Owner’s key")} type="password" value=${o} onValue=${n} />
      <button class="button primary">${s("Open")}</button>
    </form>
  <//>`}function Xu({groups:e}){return a`<details>
    <summary>${I("{count} group","{count} groups",e.length)}</summary>
    <ul class="list">
      ${e.map(({id:t,name:o,members:n})=>a`<${Y} key=${t} icon="crown" title=${o} href="#/group/${t}"
          detail=${I("{count} member","{count} members",n.length)} />`)}
    </ul>
  </details>`}function Dl({parts:[e]}){let[t,o]=v(ue());function n(p){Nr(p||null),o(p||void 0)}V(()=>{e&&(n(decodeURIComponent(e)),ie("owner"))},[e]);let r=()=>Ye("GET /groups",{},{token:t}),{data:l,problem:i}=Mt(e?null:t??null,r,Ju),c=i?.status===401||i?.status===403,m=(p,{mode:d,copy:f,refresh:$})=>a`<${Yu} key=${p.id} summary=${p} token=${t}
    mode=${d} copy=${f} group=${l?.find(({id:g})=>g===p.group)?.name} onDeleted=${$} />`;function u(){return!e&&(!t||c)?a`<${Qu} refused=${c} onKey=${n} />`:l?a`
      ${l.length>0&&a`<${Xu} groups=${l} />`}
      <${Un} of=${{token:t}} look="stack" empty=${s("No games on this server yet")}>${m}<//>
      <button class="button quiet" onClick=${()=>n(null)}>${s("Forget the key on this device")}</button>`:a`<${q} problem=${i} />`}return a`<${Q} title=${s("Owner’s page")} subtitle=${s("Every game on this server")}>${u()}<//>`}async function Zu(){for(let e of Ce())try{ke(e.id,{session:await C("GET ~",{},e),gone:void 0})}catch(t){let o=ce(t);if(o.passing)throw t;Ao(e.id,o)}return!0}function jl({origin:e},t){return t.flatMap(({session:o,gone:n})=>!n&&(o.origin??o.id)===e?o:[]).sort((o,n)=>n.scores.counted-o.scores.counted||n.revision-o.revision)}function Fl(){let e=O("sessions",Zu),t=Ce(),o=G(),n=i=>o.run(async c=>{let m=new Blob([i],{type:"application/json"}),u=await C("POST /imports",{body:m},{key:c,token:ue()}),p=jl(u.session,t).length>0;_e(u,u.join_code),Ie(`play/${u.session.id}`,p?s("This phone already had this game. This is a copy."):"")},[i.name,i.size,i.lastModified]),r=i=>jl(i,t).indexOf(i)>0,l=a`<${Go} label=${s("Import a saved game")} accept=".json,application/json" onFile=${n} />`;return a`<${Q} title=${s("Past games")} subtitle=${s("Known to this device")} dock=${l}>
    ${t.length?a`<ul class="list">
          ${t.map(i=>a`<li key=${i.id}>
              <${Mr} saved=${i} to="/history" note=${r(i.session)&&s("A copy of another game here")} />
            </li>`)}
        </ul>
        <${H} from=${e} />`:a`<${$e} icon="clock" title=${s("No games yet")}>
          <p>${s("Games that you start or join here are listed with their results.")}</p>
        <//>`}
    <ul class="list">
      <${Y} icon="crown" title=${s("Make a group")} detail=${s("Standings, week after week")} href="#/group" />
    </ul>
  <//>`}var ep=2,tp=navigator.vendor.startsWith("Apple");function op(){let e,t=()=>navigator.wakeLock.request("screen").catch(()=>null);return{hold:()=>{e=e?.then(o=>o&&!o.released?o:t())??t()},release:()=>{e?.then(o=>o?.release())}}}function np(){let e=Object.assign(document.createElement("video"),{muted:!0,playsInline:!0,disableRemotePlayback:!0,src:"media/awake.mp4"});return e.setAttribute("aria-hidden","true"),e.style.cssText="position:fixed;inset:0;width:100%;height:100%;z-index:-1;opacity:0;pointer-events:none",e.addEventListener("timeupdate",()=>{e.currentTime>ep&&(e.currentTime=0)}),document.body.append(e),{hold(t){if(t&&e.muted&&tp){let{audioSession:o}=navigator;o&&(o.type="ambient"),e.muted=!1}e.error&&e.load(),e.play().catch(()=>{})},release:()=>e.remove()}}function Zn(){B(()=>{let e=navigator.wakeLock?op():np(),t=n=>document.hidden||e.hold(n?.type==="click"),o=new AbortController;for(let n of["visibilitychange","click"])document.addEventListener(n,t,{signal:o.signal});return t(),()=>{o.abort(),e.release()}},[])}var pr=6;function ql({way:e,onClose:t}){let o=b(),{session:n,live:r}=o,l=e==="undo"?n.undo_right:n.redo_right;if(!n[e]||!l)return null;let i=(!l.host||o.isHost)&&o.holds(l.seats),c=n[e],m=ne((l.seats??[]).map($=>A(n,$))),[u,p,d]=e==="undo"?[s("Undo: {move}",{move:c}),s("That move is for the host to undo."),s("That move is for {names} to undo.",{names:m})]:[s("Redo: {move}",{move:c}),s("That move is for the host to redo."),s("That move is for {names} to redo.",{names:m})];function f(){r.write(e==="undo"?"POST ~/undo":"POST ~/redo",{},{checked:!0,blocking:!0,label:u}),t()}return a`
    <${se} look="spread ${e==="undo"?"primary":""}" off=${!i} onTap=${f}>
      <${S} name=${e} /><span>${u}</span>
    <//>
    ${!i&&a`<p class="hint">${l.host?p:d}</p>`}`}function Wl({onClose:e}){let{live:t,session:o}=b(),[n,r]=v(!1),l=n?void 0:Math.max(0,o.revision-5*pr),i=O("log",()=>t.list("GET ~/log",{query:{since:l}}),`${o.revision} ${n}`),c=n?i.data:i.data?.slice(-pr),m=a`<${ql} way="redo" onClose=${e} /><${ql} way="undo" onClose=${e} />`;return a`<${P} title=${s("Latest moves")} onClose=${e} footer=${m}>
    ${c?a`
          ${!n&&o.revision>pr&&a`<button class="button quiet" onClick=${()=>r(!0)}>${s("Show every move")}</button>`}
          <ol class="log">
            ${c.map(({at:u,text:p,undone:d})=>a`<li>
                <time>${new Date(u).toLocaleTimeString(Ae(),{hour:"2-digit",minute:"2-digit"})}</time>
                ${d?a`<span>${ve("{move} (undone)",{move:a`<s>${p}</s>`})}</span>`:a`<span>${p}</span>`}
              </li>`)}
          </ol>`:a`<${q} problem=${i.problem} />`}
  <//>`}var sp=".picker button, .primary, .main, .feedback-cards button";function Hl({view:{Latest:e,Tools:t,Moves:o,usePrompt:n}}){let{live:r,session:l,plays:i,open:c}=b(),m=n?.()??l.prompt.text,u=U(null),p=u.current?.contains(document.activeElement);return V(()=>{let d=u.current?.querySelector(sp);p&&document.activeElement===document.body&&d instanceof HTMLElement&&d.focus()}),a`
    <${oe} live=${r} />
    ${e&&a`<div aria-live="polite" aria-atomic="true"><${e} /></div>`}
    <div class="prompt-row">
      <p class="prompt" aria-live="polite" aria-atomic="true">${m}</p>
      ${t&&a`<${t} />`}
      ${i&&(l.undo||l.redo)&&a`<button class="undo-button" onClick=${()=>c(Wl)}><${S} name="undo" />${s("Undo")}</button>`}
    </div>
    <div class="moves" ref=${u}><${o} /></div>`}function Vl(){let{live:e,session:t,seated:o}=b(),n=G(),r=O(o?"bgstats":null,()=>e.list("GET ~/bgstats",{}),t.revision),l=i=>n.run(()=>Xn(de("GET ~/export",{query:{format:i}},t.id),e.access,`tableside-${t.game}-${t.created_at.slice(0,10)}.${i}`));return a`<section class="stack no-print">
    <h2>${s("Keep a copy")}</h2>
    <ul class="list">
      <${Y} icon="pen" title=${s("Print the result sheet")} onClick=${()=>print()} />
      ${o&&a`
        <${Y} icon="file" title=${s("Save the scores")} detail=${s("For a spreadsheet. No spoilers.")} onClick=${()=>l("csv")} />
        <${Y} icon="file" title=${s("Save the whole game")} detail=${s("To import later. It holds the answers and rules.")}
          onClick=${()=>l("json")} />`}
      ${r.data?.map(({label:i,url:c})=>a`<${Y} external icon="chart" title=${s("Log in BG Stats")} detail=${i} href=${c} />`)}
    </ul>
  </section>`}function rp({standings:e,breakdown:t,step:o}){let n=(r,l)=>r.standings.find(i=>i.id===l)?.points??"–";return a`<div class="table-scroll" tabindex="0" role="region" aria-label=${s("Table of scores")}>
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
            ${t.map(l=>a`<td>${n(l,r.id)}</td>`)}
            <td><b>${r.points}</b></td>
          </tr>`)}
      </tbody>
    </table>
  </div>`}function Ul({view:e,tools:t}){let{live:o,session:n,game:r}=b(),l=O("scores",()=>o.read("GET ~/scores",{}),n.revision),i=l.data,c=r?.modes.find(({id:u})=>u===n.mode)?.name,m=i&&{standings:i.standings,breakdown:i.breakdown};return a`<${Q} title=${s("History")} game=${n.game} back="play/${n.id}" tools=${t}>
    <div>
      <h2 class="headline"><bdi>${Oe(n)}</bdi></h2>
      <p class="hint">${[n.title&&xe(n.game).name,c,ht(n.created_at)].filter(Boolean).join(" · ")}</p>
      <p class="hint">${ne(n.players.map(u=>u.name))}</p>
    </div>
    <${Me} scores=${n.scores} title=${e.totalsTitle(n)} />
    <${H} from=${l} />
    ${m&&m.breakdown.length>1&&a`<${_l} ...${m} /><${rp} ...${m} step=${e.step} />`}
    <${e.Record} />
    <${Vl} />
  <//>`}function Kl({onWatch:e}){let t=b(),{session:o}=t,n=o.players.filter(c=>c.active),[r]=[...X("PUT ~/players/{}/device").map(({at:c})=>c[0]),...X("POST ~/seat-requests").map(({body:c})=>c.player)];function l(c){let m=ct(t,c)==="ask",u=a`<bdi>${c.name}</bdi>`;return a`<button key=${c.id} class="button large seat" disabled=${!!r}
      onClick=${()=>Ct(t,[c])}>
      ${m?a`<span class="asking">${ve("Ask for {name}’s seat",{name:u})}</span>`:u}
      ${c.id===r&&a`<${Fe} />`}
    </button>`}function i(c){let m=n.filter(({id:u})=>vt(o,u)===c);return m.length?a`<div class="stack tight" role="group" aria-label=${c?.name??s("Players")}>
      ${c&&a`<h3>${c.name}</h3>`}
      <div class="name-grid">${m.map(l)}</div>
    </div>`:null}return a`<section class="stack">
    <h2 class="headline">${s("Who are you?")}</h2>
    ${[...o.sides,void 0].map(i)}
    ${o.sides.length>0&&a`<p class="hint">${s("Your name brings your whole team to this phone. Team-mates can still join on their own.")}</p>`}
    <button class="button quiet" onClick=${e}>${s("Just watch")}</button>
  </section>`}function zl(){let e=b(),{live:t,session:o,isHost:n}=e,r=[...X("PUT ~/players/{}/device").map(({body:l})=>l.device),...X("DELETE ~/seat-requests/{}").map(({at:l})=>l[0])];return o.seat_requests.map(({player:l,device:i,device_name:c})=>{if(r.includes(i))return null;let m=A(o,l),u=()=>t.write("DELETE ~/seat-requests/{}",{at:[i]});if(i===t.device)return a`<div key=${i} class="callout request">
        <p>${ve("This is {phone}. It has asked for {name}’s seat. The host, or the phone that has the seat, can agree.",{phone:a`<b>${c}</b>`,name:m})}</p>
        <button class="chip" onClick=${u}>${s("Stop asking")}</button>
      </div>`;if(!(n||e.holds([l]))||ao(o,i,l))return null;let p=vt(o,l);return a`<div key=${i} class="callout request">
      <p><b>${s("{phone} asks for {name}’s seat.",{phone:c,name:m})}</b> ${p&&s("It opens the secrets of {team}.",{team:p.name})}</p>
      <button class="chip" onClick=${u}>${s("Decline")}</button>
      <button class="chip" onClick=${()=>xt(e,l,i)}>${s("Give it to {phone}",{phone:c})}</button>
    </div>`})}function ap({session:e,seats:t,isHost:o,phoneName:n}){let r=t.filter(i=>i.active);if(!e.players.length)return s("Scores only");if(!r.length&&o)return s("You host, with no seat");if(!r.length)return n?s("You are watching on {phone}",{phone:n}):s("You are watching");if(r.length>1&&r.length===e.players.filter(i=>i.active).length)return s("Everyone’s phone");let l=ne(r.map(i=>i.name));return o&&e.players.length>1?I("You are {names} (host)","You are {names} (host)",r.length,{names:l}):I("You are {names}","You are {names}",r.length,{names:l})}function ip({known:e},{id:t,announcements:o,withdrawn:n,revision:r}){B(()=>{let l=me(t)?.announced??r;for(let i of o)i.revision>l&&pe(i.text,"news",i.revision);Oo([...n,...e]),ke(t,{announced:r})},[r])}function lp(){let{session:e,seated:t,open:o}=b(),n=e.warnings.filter(r=>!e.mixed_phones.some(l=>l.text===r));return a`
    <${et} />
    ${n.map(r=>a`<${W} tone="warning">${r}<//>`)}
    ${!t&&e.players.length>0&&a`<button class="button" onClick=${()=>o(Dt)}>${s("Take a seat")}</button>`}`}function cp({live:e,page:t}){let o=D(e.session),{data:n,problem:r}=Ze(o.game),{data:l,problem:i}=Se(o.deck),c=r??i,[m,u]=v(null),[p,d]=M(`${o.id}/watching`,!1);B(()=>u(null),[t]),ip(e,o),$a(e,o),Zn();function f(x,N){dt(),u({view:x,props:N})}let $=new Vo(e,o,{game:n,deck:l,open:f});B(()=>{$.seated&&d(!1)},[$.seated]);let g=()=>u(x=>x===m?null:x),h=Ke(o.game,"view"),w=!$.plays&&!p&&o.players.length>0,y=[w,xe(o.game).scene(o)].join(),k={gameId:o.game,mode:o.mode,chosen:o.house_rules},E=a`
    <${z} icon="help" label=${s("How to play")} onClick=${()=>$.open(qt,k)} />
    <${z} icon="menu" label=${s("Menu")} onClick=${()=>$.open(ga,{extras:h.MenuRows})} />`;return a`<${ds.Provider} value=${$}><${wr.Provider} value=${zl}>
    ${t==="history"?a`<${Ul} view=${h} tools=${E} />`:a`<${Q} title=${Oe(o)} subtitle=${w?$.phoneName&&s("This is {phone}",{phone:$.phoneName}):ap($)} game=${o.game} tools=${E}
          scene=${y} dock=${w?null:a`<${Hl} view=${h} /><${ha} />`}>
          ${w?a`<${oe} live=${e} /><${Kl} onWatch=${()=>d(!0)} />`:a`${c&&a`<${q} problem=${c} />`}<${lp} /><${h.Board} />
                ${o.scores.final&&a`<ul class="list"><${Yo} brief /></ul>`}`}
        <//>`}
    ${m&&a`<${m.view} ...${m.props} onClose=${g} />`}
  <//><//>`}function dr({id:e,title:t,children:o}){function n(){It(e),ie("")}return a`<${Q} title="Tableside">
    <${$e} icon="cards" title=${t}>
      <p>${o}</p>
      <a class="button primary" href="#/join">${s("Join with a code")}</a>
      ${me(e)&&a`<button class="button" onClick=${n}>${s("Remove it from this phone")}</button>`}
    <//>
  <//>`}function mp({live:e,page:t}){let{id:o}=e.access,n=D(e.gone);if(B(()=>(ke(o,{openedAt:Date.now()}),e.connect()),[e]),!n)return a`<${cp} live=${e} page=${t} />`;if(n.status===401)return a`<${dr} id=${o} title=${s("This phone is out of the game")}>${s("The host can invite it again.")}<//>`;let r=n.status===404?s("This game was deleted"):s("This game can’t be opened");return a`<${dr} id=${o} title=${r}>${n.message}<//>`}function Jl({parts:[e,t]}){let o=Ee(()=>Pn(e),[e]);return o?a`<${mp} live=${o} page=${t} />`:a`<${dr} id=${e} title=${s("This phone is not in that game")}>${s("Ask the host for the code.")}<//>`}var up="(min-width: 900px) and (orientation: landscape)",pp=45;function fr(){let e=document.documentElement;if(e.style.removeProperty("--fit"),!!matchMedia(up).matches)for(let t=95;t>=pp&&e.scrollHeight>e.clientHeight;t-=5)e.style.setProperty("--fit",String(t/100))}function $r(e){V(()=>(document.documentElement.dataset.view=e,()=>delete document.documentElement.dataset.view),[e])}function dp({session:e}){let{begun:t,deckShown:o,Board:n,Side:r}=Ke(e.game,"watch"),l=Se(o?.(e)??null).data;return V(fr),B(()=>(addEventListener("resize",fr),()=>removeEventListener("resize",fr)),[]),a`
    <div class="watch-table">
      ${t(e)?a`<${n} session=${e} deck=${l} />`:a`<${$e} icon="cards" title=${s("The table is getting ready")} />`}
    </div>
    <div class="watch-side"><${r} session=${e} /></div>`}function Yl({parts:[e,t,o]}){let n=Ee(()=>new yo({id:e,token:t}),[e,t]),r=D(n.session),l=D(n.gone),i=r?Oe(r):"Tableside";B(()=>n.connect(),[n]),B(()=>{r?.rematch&&ie(["watch",r.rematch,t,o].filter(Boolean).join("/"))},[r?.rematch]);let c=!l&&r&&Ke(r.game,"watch").won?.(r);return No(i,r?.game),$r(o==="overlay"?"overlay":"tv"),Zn(),a`<div class="watch ${o==="overlay"?"overlay":""}">
    <header>
      <h1><bdi>${i}</bdi></h1>
      <p class="prompt ${c?"won":""}" aria-live="polite">${c&&a`<${S} name="crown" />`}${!l&&r&&r.prompt.text}</p>
      <${oe} live=${n} />
      ${o!=="overlay"&&a`<${Rt} />`}
    </header>
    <main>
      ${l?a`<${$e} icon="eye" title=${s("This link no longer works")}><p>${s("Ask the host for a new one.")}</p>
            <a class="button" href="#/tv">${s("Type a TV code")}</a><//>`:r?a`<${dp} session=${r} />`:a`<${q} />`}
    </main>
  </div>`}function Ql(){let[e,t]=M("tv-code",""),o=U(null),n=G(),r=()=>n.run(async()=>{let{session:l,watch_key:i}=await C("POST /watches",{body:{code:e}});t(""),Ie(`watch/${l}/${i}`)});return No(s("Watch on this screen")),V(()=>o.current?.querySelector("input")?.focus(),[]),$r("tv"),a`<main class="watch tv-entry">
    <form class="stack" ref=${o} onSubmit=${ee(r)}>
      <h1 class="headline">${s("Watch on this screen")}</h1>
      <${L} label=${s("TV code")} class="join-code" value=${e} onValue=${t} maxlength="20"
        autocapitalize="characters" spellcheck=${!1} enterkeyhint="go" />
      <button class="button primary large" disabled=${!e.trim()} aria-busy=${n.busy}>${s("Watch")}</button>
      <${Tr} />
      <p class="hint">${s("The host finds the code under Menu, Invite phones.")}</p>
    </form>
    <${Rt} />
  </main>`}function fp({item:e}){let{queue:t,again:o,...n}=e,r=o??e,l=r.body;function i(m,u){let p={...n,...o,body:{...l,[m]:u}};$t(t,d=>d.map(f=>f.key===e.key?p:f))}function c(){let{method:m,path:u}=r,p=Object.entries(l).map(([f,$])=>[f,$===""&&f!=="base"?null:$]),d={...n,method:m,path:u,body:Object.fromEntries(p),refusal:void 0,box:void 0};vo(t).add(d,d)}return a`
    ${Object.entries(e.entered??{}).map(([m,u])=>a`<${Te} key=${m} label=${u} value=${l[m]??""}
        onValue=${p=>i(m,p)} />`)}
    <div class="buttons">
      <button class="button" onClick=${()=>Lt(e)}>${s("Drop it")}</button>
      <button class="button primary" disabled=${l.text===""} onClick=${c}>${s("Send it again")}</button>
    </div>`}function $p({item:e}){let t=e.draft??"",[o]=M(t,"");function n(){fe(t,"").set(String(e.typed)),Lt(e)}return a`<p class="written" dir="auto">${e.typed}</p>
    <div class="buttons">
      <button class="button" onClick=${()=>Lt(e)}>${s("Drop it")}</button>
      ${t&&a`<button class="button primary" disabled=${!!o} onClick=${n}>${s("Put it back in its box")}</button>`}
    </div>
    ${o&&a`<p class="hint">${s("Its box holds other text just now.")}</p>`}`}function hp({item:e}){let[t,o]=v(e.secret);po(()=>o(e.secret));let n=me(e.queue)?.session,r=e.label??s("Not saved");return a`<section class="panel stack tight" aria-label=${r}>
    <h2>${r}</h2>
    ${n&&a`<p class="hint"><bdi>${Oe(n)}</bdi></p>`}
    <${W} tone="warning">${e.refusal}<//>
    ${t?a`<p>${s("Everyone else, look away.")}</p>
          <button class="button" onClick=${()=>o(!1)}><${S} name="eye" />${s("Lift the cover")}</button>`:a`<${e.entered?fp:$p} item=${e} />`}
  </section>`}function Xl({parts:[e]}){let t=D(nt),o=t.filter(({refusal:n})=>n);return a`<${Q} title=${s("Not saved")} back=${e?`play/${e}`:""}>
    ${o.map(n=>a`<${hp} key=${n.key} item=${n} />`)}
    ${!o.length&&a`<${$e} icon=${t.length?"clock":"check"} title=${t.length?s("Saving…"):s("Nothing is left to save")} />`}
  <//>`}Bl();var EA=new Map([["new",bl],["play",Jl],["watch",Yl],["tv",Ql],["join",Gl],["owner",Dl],["group",Al],["history",Fl],["unsent",Xl],...De.flatMap(({id:e})=>Object.entries(Ke(e,"screens")))]);function PA(){Ti()}function OA(){for(let{id:e}of De)Ke(e,"stockUp")?.().catch(bp)}function bp(e){if(!(e instanceof Er&&e.passing))throw e}export{EA as SCREENS,PA as resume,OA as stockUp};
