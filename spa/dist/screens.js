import{$ as Ee,A as L,Aa as At,B as F,Ba as $t,C as ve,Ca as Ao,D as a,Da as Er,E as S,Ea as Pr,F as z,Fa as fe,G as Oo,Ga as Or,H as nt,Ha as _r,I as pt,J as Lt,K as vr,L as kr,M as P,N as X,O as _o,P as Y,Q as de,R as q,S as H,T as W,U as wr,V as Tr,W as J,X as Rt,Y as Sr,Z,_ as ne,a as fr,aa as A,b as v,ba as No,c as hr,ca as Mo,d as G,da as dt,e as V,ea as st,f as U,fa as Ge,g as Ce,ga as Se,h as br,ha as Lo,i as Eo,ia as Ke,j as Re,ja as Pe,k as D,ka as Ro,l as mt,la as xr,m as gr,ma as $e,n as Po,na as Je,o as ce,oa as me,p as yr,pa as rt,q as Ie,qa as Cr,r as ie,ra as E,s as os,sa as Ye,t as ns,ta as ue,u as be,ua as xe,v as le,va as Oe,w as wt,wa as ke,x as ut,xa as Io,y as Ae,ya as It,z as s,za as _e}from"./first.js";var ec=3,tc=229;function ee(e){return t=>{t.preventDefault(),e()}}function Nr({key:e,isComposing:t,keyCode:o}){return e==="Enter"&&(t||o===tc)}function oc(e){Nr(e)&&e.preventDefault()}function ft(e){return t=>{!e||t.key!=="Enter"||t.shiftKey||Nr(t)||(t.preventDefault(),e())}}function M({label:e,quiet:t,value:o,onValue:n,...r}){return a`<label class="field">
    <span class=${t?"unseen":""}>${e}</span>
    <input type="text" dir="auto" autocomplete="off" maxlength="200" value=${o} onKeyDownCapture=${oc}
      onInput=${l=>n(l.currentTarget.value)} ...${r} />
  </label>`}function we({label:e,quiet:t,value:o,onValue:n,onDone:r,...l}){let i=U(null),c=Eo();return V(()=>{let m=i.current;queueMicrotask(()=>{m?.style.removeProperty("height"),m?.scrollHeight&&(m.style.height=`${m.scrollHeight+ec}px`)})},[o]),a`<div class="field">
    <label for=${c} class=${t?"unseen":""}>${e}</label>
    <textarea id=${c} ref=${i} rows="1" dir="auto" autocomplete="off" spellcheck=${!1} maxlength="10000"
      enterkeyhint=${r&&"done"} value=${o} onKeyDown=${ft(r)}
      onInput=${m=>n(m.currentTarget.value)} ...${l}></textarea>
  </div>`}function Mr(e){let[,t]=hr(o=>o+1,0);return({value:o})=>{e(o),t(null)}}function K({label:e,quiet:t,options:o,value:n,onValue:r,hint:l}){let i=Eo(),c=Mr(r);return a`<fieldset class="choice">
    <legend class=${t?"unseen":""}>${e}</legend>
    <div class="options">
      ${o.map(m=>a`<label class="option">
          <input type="radio" name=${i} checked=${m.value===n} onChange=${()=>c(m)} />
          <span>${m.label}</span>
        </label>`)}
    </div>
    ${l&&a`<p class="hint">${l}</p>`}
  </fieldset>`}function ye({label:e,quiet:t,options:o,value:n,onValue:r}){let l=Eo(),i=Mr(r),c=m=>i(o[m.currentTarget.selectedIndex]);return a`<div class="field">
    <label for=${l} class=${t?"unseen":""}>${e}</label>
    <select id=${l} value=${o.findIndex(m=>m.value===n)} onChange=${c}>
      ${o.map((m,u)=>a`<option value=${u}>${m.label}</option>`)}
    </select>
  </div>`}function Bo({label:e,accept:t,onFile:o}){function n({currentTarget:r}){let l=r.files?.[0];l&&o(l),r.value=""}return a`<label class="button file-button">
    <input type="file" accept=${t} onChange=${n} /><${S} name="file" />${e}
  </label>`}var Lr=new Map,ss=new Map;function pe(e,t){let o=Lr.get(e);if(o)return o;let n=new Re(be(`draft:${e}`,t)),r=()=>JSON.stringify(n.value)===JSON.stringify(t);return n.watch(()=>le(`draft:${e}`,r()?null:n.value)),Lr.set(e,n),n}function N(e,t){let o=Ce(()=>pe(e,t),[e]);return V(()=>{let n=r=>{ss.set(e,(ss.get(e)??0)+r)};return n(1),()=>n(-1)},[e]),[D(o),n=>o.set(n)]}var Rr=e=>!!ss.get(e);function rs(){return{mode:"",players:[],title:"",deck:"",rules:{},after:""}}function Bt(e,t){return pe(t?`${t}/setup/${e}`:`setup/${e}`,rs())}function Ir(e){let t=xe().map(({session:p})=>({session:p,roster:p.players.filter(d=>d.active)})).filter(({roster:p})=>p.length&&p.length<=e.max_players);if(!t.length)return;let o=p=>JSON.stringify(p.map(({name:d})=>d).sort()),n=t[0].roster,r=t.find(({session:p,roster:d})=>p.game===e.id&&o(d)===o(n));if(!r)return{players:n.map(({name:p})=>({name:p}))};let{mode:l,deck:i,house_rules:c}=r.session,m=e.modes.find(({id:p})=>p===l)?.teams.length;return{players:r.roster.map(({name:p,team:d})=>m&&d?{name:p,team:d}:{name:p}),mode:l,deck:i??"",rules:c}}function B(){let[e,t]=v(!1),o=U({running:!1,input:"",key:""}).current;async function n(r,l=null){if(!o.running){o.input!==JSON.stringify(l)&&(o.key=Je()),o.input=JSON.stringify(l),o.running=!0,t(!0),mt();try{await r(o.key),o.input=""}catch(i){let c=$e(i);c.passing||(o.input=""),ce(c.message,"problem")}finally{o.running=!1,t(!1)}}}return{busy:e,run:n}}var nc=2e3;function O(e,t,o=0){let[n,r]=v({}),[l,i]=v(0),c=n.key===e?n:{};return G(()=>{if(e===null||o===null&&c.data!==void 0)return;let m=!0,u=async()=>{if(m)try{let p=await t();m&&r({key:e,version:o,data:p})}catch(p){let d=$e(p);if(!m)return;r($=>d.passing&&$.key===e?{...$,problem:d}:{key:e,version:o,problem:d}),d.passing&&setTimeout(u,nc)}};return u(),()=>{m=!1}},[e,o,l]),{data:c.data,problem:c.problem,retry:()=>i(l+1),fresh:c.version===o,amend:m=>r(u=>u.data===void 0?u:{...u,data:m(u.data)})}}var Ar={circle:"M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19z",oval:"M12 6a10.5 6 0 100 12 10.5 6 0 000-12z",square:"M3.5 3.5h17v17h-17z",triangle:"M12 2.5l10.5 18.5h-21z",pentagon:"M12 2l10 7.5-3.8 12H5.8L2 9.5z",hexagon:"M7 3h10l5.5 9-5.5 9H7l-5.5-9z",cross:"M8.5 2.5h7v6h6v7h-6v6h-7v-6h-6v-7h6z",moon:"M13 2.5A9.6 9.6 0 1021.5 15 8 8 0 0113 2.5z",star:"M12 1.5l3.1 7 7.4.7-5.6 5 1.7 7.5L12 17.8l-6.6 3.9 1.7-7.5-5.6-5 7.4-.7z",diamond:"M12 1.5L20.5 12 12 22.5 3.5 12z",heart:"M12 21.5C5 16 2 12.5 2 8.5a5.3 5.3 0 0110-2.5 5.3 5.3 0 0110 2.5c0 4-3 7.5-10 13z",spade:"M12 1.5c5.5 5.5 9.5 8 9.5 12a4.5 4.5 0 01-8.3 2.4c0 2.6.8 4.6 2.3 6.1h-7c1.5-1.5 2.3-3.5 2.3-6.1a4.5 4.5 0 01-8.3-2.4c0-4 4-6.5 9.5-12z",club:"M12 1.5a4.7 4.7 0 013.7 7.7 4.7 4.7 0 11-2.6 6.8c0 2.5.9 4.5 2.4 6h-7c1.5-1.5 2.4-3.5 2.4-6A4.7 4.7 0 118.3 9.2 4.7 4.7 0 0112 1.5z"},Br={red:"#c62f2b",blue:"#2563c9",green:"#1f9457",yellow:"#f5c52b",black:"#1f2226"};function to(e){let t=[e,e.replace(/s$/,""),e.replace(/es$/,"")].find(o=>Object.hasOwn(Ar,o));return t&&Ar[t]}function sc(e){if(Object.hasOwn(Br,e))return Br[e];let t=e.replace(/[ -]/g,"");return/^[a-z]+$/.test(t)&&CSS.supports("color",t)&&!CSS.supports("width",t)?t:void 0}function Do({values:e,labels:t},o){return t[e.findIndex(n=>n===o)]??String(o)}var at=({name:e,label:t})=>t??e;function Go({groups:e},t){let o=e.filter(n=>n.values.some(r=>r===t)).map(n=>n.name);return[String(t),...o].map(sc).find(Boolean)}function is({shape:e,tint:t}){return a`<svg class="pip" viewBox="0 0 24 24" aria-hidden="true"><path d=${e} fill=${t??"#59606b"} /></svg>`}var rc=/^(?:yes|no|y|n|true|false|none|x|[✓✔✗-])$/i,as=/^-?\d+$/;function ac(e,t,o){let n=e.attributes.flatMap(r=>r===t?[]:r.labels);return t.labels.every(r=>rc.test(r))?!0:t.labels.every(r=>as.test(r))?n.some(r=>as.test(r)):!as.test(o)&&n.some(r=>r.toLowerCase()===o.toLowerCase())}function Dr(e,t){let o=e?.cards.find(n=>n.id===t);return o&&e?.attributes.filter(({name:n})=>o.values[n]!==null).map(n=>{let r=o.values[n.name],l=Do(n,r);return{attribute:n,value:r,label:l,text:ac(e,n,l)?`${at(n)} ${l}`:l}})}function je(e,t){let o=e?.cards.find(r=>r.id===t)?.label;if(o)return o;let n=Dr(e,t);return n&&(n.map(({text:r})=>r).join(" ")||String(t).replace(/_\d+$/,""))}function Qe({deck:e,id:t,label:o,only:n,children:r}){let l=Dr(e,t)?.filter(({attribute:$})=>!n||$.name===n);if(!l)return a`<span class="card plain">${o?a`<span class="words" dir="auto">${o}</span>`:r}</span>`;let i=je(e,t),c=l.filter($=>n||$.text===$.label),m=c.find(({attribute:$})=>$.ordered&&$.labels.every(f=>f.length<=4)),u=c.find(({attribute:$})=>$.values.every(f=>to(String(f)))),p=l.map(({attribute:$,value:f})=>Go($,f)).find(Boolean),d=l.filter($=>$!==m&&$!==u).map($=>n?$.label:$.text);return a`<span class="card ${n?"single":""}" role="img" aria-label=${i}>
    ${m&&a`<span class="corner">${m.label}</span>`}
    ${u?a`<${is} shape=${to(String(u.value))} tint=${p} />`:p&&a`<span class="swatch" style=${{background:p}}></span>`}
    <span class="words">
      ${(l.length?d:[n?"–":i]).map($=>a`<span dir="auto">${$}</span>`)}
    </span>
  </span>`}var ls={attribute:s("On the card"),copies:s("Number of copies"),id:s("The card’s id"),left_out:s("Left out")},Gr=(e,t)=>String(e).toLowerCase()===String(t).toLowerCase();function jr({label:e,values:t,picked:o,numbered:n,onPicked:r}){return a`<div class="chips value-chips" role="group" aria-label=${e}>
    ${t.map(l=>{let i=o.findIndex(c=>Gr(c,l))+1;return a`<button type="button" class="chip" aria-pressed=${i>0}
        onClick=${()=>r(i?o.filter(c=>!Gr(c,l)):[...o,l])}>
        <bdi>${l}</bdi>${n&&i>0&&a`<small aria-hidden="true">${i}</small>`}</button>`})}
  </div>`}function ic({values:e,order:t,onOrder:o}){let[n,r]=v([]);function l(i){r(i),o([...i,...e.filter(c=>!i.includes(c))])}return a`
    <${K} label=${s("Order")} value=${t.length>0} onValue=${i=>i?l(n):o([])}
      options=${[{value:!1,label:s("No order")},{value:!0,label:s("Low to high")}]}
      hint=${t.length?t.join(" < "):s("With an order, a rule can say “higher”.")} />
    ${t.length>0&&a`<div class="stack tight"><p class="hint">${s("To change the order, tap the values from the lowest up.")}</p>
        <${jr} label=${s("Values in order")} values=${e} picked=${n} numbered onPicked=${l} /></div>`}`}function lc({values:e,groups:t,onGroups:o}){let n=(r,...l)=>o(t.flatMap(i=>i===r?l:i));return a`
    ${t.map((r,l)=>a`<div class="panel stack tight">
        <div class="inline">
          <${M} label=${s("Name of group {number}",{number:l+1})} placeholder=${s("Such as red")} value=${r.name}
            onValue=${i=>n(r,{...r,name:i})} />
          <${z} icon="bin" label=${s("Remove group {number}",{number:l+1})} onClick=${()=>n(r)} />
        </div>
        <${jr} label=${s("Values of group {number}",{number:l+1})} values=${e} picked=${r.values}
          onPicked=${i=>n(r,{...r,values:i})} />
      </div>`)}
    <button type="button" class="button" onClick=${()=>o([...t,{name:"",values:[]}])}>
      <${S} name="plus" />${s("Add a group")}</button>
    ${!t.length&&a`<p class="hint">${s("A group is one word for several values, as red is for hearts and diamonds.")}</p>`}`}function Fr({column:e,chosen:t,onDone:o}){let[n,r]=v({...t,number:e.number,use:e.use}),[l,i]=v(t?.groups?.[0]?.family??""),{values:c}=e,{groups:m=[],order:u=e.ordered?c:[]}=n,p=f=>r({...n,...f});function d(){let f=m.filter(h=>h.name.trim()||h.values.length),g=f.length>1&&l.trim()||null;o({...n,groups:f.map(h=>({...h,family:g}))})}let $=a`<button class="button primary large" onClick=${d}>${s("Done")}</button>`;return a`<${P} title=${s("Column {number}",{number:e.number})} full onClose=${d} footer=${$}>
    <${M} label=${s("Name")} placeholder=${e.name} value=${n.name??""} onValue=${f=>p({name:f})} />
    <${K} label=${s("What it holds")} value=${n.use} onValue=${f=>p({use:f})}
      options=${Object.entries(ls).map(([f,g])=>({value:f,label:g}))} />
    ${n.use==="attribute"&&c.length>1&&a`${!e.numeric&&a`<${ic} values=${c} order=${u} onOrder=${f=>p({order:f})} />`}
        <${lc} values=${c} groups=${m} onGroups=${f=>p({groups:f})} />
        ${m.length>1&&a`<${M} label=${s("One word for these groups (optional)")} placeholder=${s("Such as colour")} value=${l} onValue=${i} />
          <p class="hint">${s("A rule can then say “the same colour”. Each value has to be in exactly one group.")}</p>`}`}
  <//>`}var cc=14,qr=(e,t)=>s("Row {number}: {cells}",{number:e,cells:t.filter(Boolean).join(", ")});function mc({use:e,values:t,ordered:o},n){if(e!=="attribute")return ls[e];let r=t.length>cc?[...t.slice(0,4),"…",t[t.length-1]]:t,l=(n?.groups??[]).map(({name:i})=>i);return[r.join(o?" < ":", "),l.length&&s("Groups: {groups}",{groups:l.join(", ")})].filter(Boolean).join(" · ")}function uc({preview:e,choices:t,onChoices:o}){let n=e.rows.map((i,c)=>({number:c+1,cells:i})).filter(({cells:i})=>i.some(Boolean)),r=n.map(({number:i,cells:c})=>({value:i,label:qr(i,c)})),l=(i,c)=>o({...t,left_out_rows:e.odd_rows.filter(m=>m.number===i?c:m.left_out).map(m=>m.number)});return a`<section class="stack">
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
    ${e.odd_rows.map(({number:i,cells:c,left_out:m})=>a`<${K} key=${i} label=${qr(i,c)} value=${m}
        options=${[{value:!1,label:s("A card")},{value:!0,label:s("Not a card")}]}
        onValue=${u=>l(i,u)} />`)}
  </section>`}function Hr({source:e,first:t,back:o,onChange:n,onUse:r}){let[l,i]=v({}),[c,m]=v(t.deck?.name??e.name??""),[u,p]=v(null),d=B(),$={token:fe()},f=JSON.stringify(l),g=async()=>f==="{}"?t:E("POST /decks/previews",{body:{...e,...l}},$),{data:h,problem:w,fresh:y}=O("preview",g,f),k=U(t),C=k.current=h??k.current,{deck:x,result:R,warnings:T,columns:_}=C,I=te=>l.columns?.find(({number:De})=>De===te.number);function ae(te){let De=(l.columns??[]).filter(({number:ot})=>ot!==te.number);i({...l,columns:[...De,te]}),p(null)}let j=()=>d.run(async()=>r(await E("POST /decks",{body:{...x,name:c}},$))),Ne=a`<div class="buttons">
    <button class="button" onClick=${n}>${s("Start again")}</button>
    <button class="button primary wide" disabled=${!x||!y||!!w} aria-busy=${d.busy} onClick=${j}>${s("Use this deck")}</button>
  </div>`;return a`<${Y} title=${s("Your deck")} game="solver" back=${o} dock=${Ne}>
    ${w&&a`<${q} problem=${w} />`}
    <div class="stack tight" aria-live="polite">
      <p>${R?L("{count} card. Does it match your box?","{count} cards. Do they match your box?",R.cards.length):s("This does not make a deck yet.")}</p>
      ${T.length>0&&a`<${H} tone="warning">${T.map(te=>a`<span class="deck-warning">${te}</span>`)}<//>`}
    </div>
    ${R&&a`<div class="felt deck-cards" role="region" aria-label=${s("The cards")} tabindex="0">
      ${R.cards.map(({id:te})=>a`<${Qe} deck=${R} id=${te} />`)}</div>`}
    <section class="stack tight">
      <h2>${e.file?s("Columns"):s("Attributes")}</h2>
      <p class="hint">${s("Tap one to name it, order it, group its values or leave it out.")}</p>
      <ul class="list">
        ${_.map(te=>a`<${J} icon=${te.use==="left_out"?"close":"tag"} title=${te.name}
            detail=${mc(te,I(te))} onClick=${()=>p(te)} />`)}
      </ul>
    </section>
    ${e.file&&a`<${uc} preview=${C} choices=${l} onChoices=${i} />`}
    <${M} label=${s("Name of the deck")} value=${c} onValue=${m} />
    ${u&&a`<${Fr} column=${u} chosen=${I(u)} onDone=${ae} />`}
  <//>`}function oo(){return be("decks",[])}function Wr(e){le("decks",[...oo().filter(({id:t})=>t!==e.id),e])}function cs({id:e,name:t,cards:o,attributes:n}){return{id:e,name:t,cards:o.length,attributes:n.map(r=>r.name)}}function ms(e){Wr(cs(e))}function Vr({id:e,name:t}){Wr({id:e,name:t,removed:!0})}async function Ur(e,t){let o=xe().flatMap(({session:i,gone:c})=>i.game==="solver"&&!c&&i.deck||[]),n=At().flatMap(({decks:i})=>i??[]),r=[...e,...oo().filter(i=>i.cards||i.removed).map(({id:i})=>i)],l=new Set([...oo().map(({id:i})=>i),...o,...n,t].filter(i=>i&&!r.includes(i)));await Promise.allSettled([...l].map(async i=>ms(await E("GET /decks/{}",{at:[i]}))))}var Kr=[{name:s("Such as colour"),values:s("Such as red, blue, green")},{name:s("Such as number"),values:s("Such as 1-9")},{name:s("Such as shape"),values:s("Such as circle, square, star")}],us={name:"",values:""},pc={name:"",copies:"1",attributes:[us,us]},dc=".csv,.tsv,.txt,.xlsx,.ods,text/csv,text/comma-separated-values";async function $c(e){let t=new Uint8Array(await e.arrayBuffer());return btoa(Array.from(t,o=>String.fromCharCode(o)).join(""))}function zr({parts:[e,t]}){let o=t?"":e,[n,r]=N("deck",pc),[l,i]=v(null),c=B(),m=o?`play/${o}`:t?`group/${t}/-/new/solver`:"new/solver";function u(y){let k=Bt("solver",t);ms(y),o?pe(`${o}/deck-wish`,"").set(y.id):k.set({...k.value,deck:y.id}),ie(m)}if(l)return a`<${Hr} ...${l} back=${m} onChange=${()=>i(null)} onUse=${u} />`;let p=n.attributes.filter(({name:y,values:k})=>y.trim()||k.trim()),d=n.name.trim(),$=y=>c.run(async()=>{let k=await y();i({source:k,first:await E("POST /decks/previews",{body:k},{token:fe()})})}),f=()=>$(async()=>({name:d,form:{attributes:p,copies:Number(n.copies||1)}})),g=y=>$(async()=>({name:y.name.replace(/\.\w+$/,"").slice(0,200),file:await $c(y)})),h=(y,...k)=>r({...n,attributes:n.attributes.flatMap((C,x)=>x===y?k:C)}),w=a`<button class="button primary large" form="deck" disabled=${!p.length} aria-busy=${c.busy}>
    ${s("Show the cards")}</button>`;return a`<${Y} title=${s("Describe your deck")} subtitle="SOLVER" game="solver" back=${m} dock=${w}>
    <section class="stack tight">
      <${Bo} label=${s("Choose a spreadsheet")} accept=${dc} onFile=${g} />
      <p class="hint">${s("A CSV, Excel or OpenDocument file with one card a row.")}</p>
    </section>
    <form id="deck" class="stack" onSubmit=${ee(f)}>
      <h2>${s("Or type it in")}</h2>
      <p>${s("List the ways in which your cards differ, with commas between the values. You get one card for every combination.")}</p>
      <${M} label=${s("Name of the deck")} value=${n.name} onValue=${y=>r({...n,name:y})} />
      ${n.attributes.map((y,k)=>{let C=Kr[k%Kr.length];return a`<div class="panel stack tight">
          <div class="inline">
            <${M} label=${s("Attribute {number}",{number:k+1})} placeholder=${C.name} value=${y.name}
              onValue=${x=>h(k,{...y,name:x})} />
            <${z} icon="bin" label=${s("Remove attribute {number}",{number:k+1})} onClick=${()=>h(k)} />
          </div>
          <${M} label=${s("Values of attribute {number}",{number:k+1})} placeholder=${C.values} maxlength="10000"
            value=${y.values} onValue=${x=>h(k,{...y,values:x})} />
        </div>`})}
      <button type="button" class="button" onClick=${()=>r({...n,attributes:[...n.attributes,us]})}>
        <${S} name="plus" />${s("Add an attribute")}</button>
      <${M} label=${s("Copies of each card")} type="number" min="1" value=${n.copies}
        onValue=${y=>r({...n,copies:y})} />
    </form>
  <//>`}async function fc(e){let t=await Ye("GET /decks",{}),o=fe()?await Ye("GET /decks",{},{token:fe()}).catch(()=>t):t;return await Ur(o.map(({id:n})=>n),e),o.filter(n=>n.game==="solver").map(n=>t.some(({id:r})=>r===n.id)?{id:n.id,name:n.name}:cs(n))}function hc(e){let t=({name:o,cards:n,attributes:r=[]})=>n?L("{name} ({count} card: {attributes})","{name} ({count} cards: {attributes})",n,{name:o,attributes:r.join(", ")}):o;return e.map(o=>{let n=e.some(r=>r!==o&&t(r)===t(o));return{value:o.id,label:t(n?{...o,name:`${o.name} #${o.id.slice(0,4)}`}:o)}})}function jo({form:e,change:t,session:o,group:n}){let r=O("decks",()=>fc(e.deck)).data??[],l=oo().filter(({id:m,removed:u})=>(!u||m===e.deck)&&!r.some(p=>p.id===m)),i=l.find(({id:m})=>m===e.deck);function c(m){Vr(m),t({deck:""})}return a`<section class="stack">
    <${ye} label=${s("Deck (optional)")} value=${e.deck} onValue=${m=>t({deck:m})}
      options=${[{value:"",label:s("None: a person judges the cards")},...hc([...r,...l])]} />
    <p class="hint">${s("With a deck, the app can judge cards and guesses, or be the Master so that everyone investigates.")}</p>
    <a class="button quiet" href=${o?`#/deck/${o}`:n?`#/deck/group/${n}`:"#/deck"}>${s("Describe your own deck")}</a>
    ${i&&!o&&a`<button type="button" class="button quiet" onClick=${()=>c(i)}>${s("Remove this deck from the list")}</button>`}
  </section>`}var Jr=s("Practice");async function bc(){let e=ue(be("practice",""));if(e)try{return{...e,session:await E("GET ~",{},e)}}catch(t){if($e(t).passing)throw t;return}}async function gc(e){let t={game:"solver",title:Jr,deck:"shapes",players:[{name:s("Investigator")}]},o=await E("POST /sessions",{body:t},{key:e,token:fe()});return Oe(o,o.join_code),le("practice",o.session.id),o}async function yc(e){let{session:t,token:o}=await bc()??await gc(e),{id:n,round:r,next_round:l}=t;if(l?.can_deal){let i={dealt:!0,difficulty:r?l.difficulty:"easy"};ke(n,{session:await E("POST ~/rounds",{body:i},{id:n,token:o,key:`${e}-round`})})}return n}function Yr(){let e=Ce(Je,[]),t=O(e,()=>yc(e));return G(()=>{t.data&&ie(`play/${t.data}`)},[t.data]),a`<${Y} title=${Jr} subtitle=${s("Dealing your cards")} game="solver"><${W} from=${t} /><//>`}var vc={dealt:!1,hints:[],hints_left:0,hints_seen:0,labels:[],hand:null,pile:null,judge_seats:null,reveal_seats:[]};function kc(e,t){for(let o of wt(`draft:${e}/`)){let[,n,r=""]=o.match(/^([^/]+\/(?:ideas|notes)\/[^/]+)(\/\d{1,6}(?:\/built)?)?$/)??[];n&&(le(`${n}/${t}${r}`,be(o,null)),le(o,null))}}function Qr(e){for(let{id:t,session:o,device:n}of e){let{round:r}=o;Object.assign(o,{unfinished_rounds:[],...o});let l=$=>o.players.some(f=>f.id===$&&f.device===n);kc(t,r?.investigators.find(l)??"guest");let[i,c]=[`draft:${t}/referee`,`draft:${t}/master-after/${r?.id}`],m={...be(i,{}),master:be(c,void 0)};Object.values(m).some(Boolean)&&le(`draft:${t}/plan-after/${r?.id}`,m);for(let $ of[i,c])le($,null);if(!r)continue;let{deck:u=o.deck}=r,p=r.cards.map($=>({...$,number:$.number??$.position})),d=r.guesses.map($=>({...$,after_number:$.after_number??$.after_card,waiting:!$.feedback&&!r.outcome}));Object.assign(o,{round:{...vc,...r,deck:u,cards:p,guesses:d}})}}function ps({right:e,wrong:t,void:o,working:n,points:r}){if(typeof e!="number")return"";let l={right:e,wrong:t??0,voided:o??0},i=o?s("{right} right, {wrong} wrong, {voided} void",l):s("{right} right, {wrong} wrong",l);return!e&&!t?i:ve("{tally}: {sum}",{tally:i,sum:a`<span class="sum">${n} = ${r}</span>`})}function Fo({scores:e,children:t}){return e.standings.length<2?null:a`<div class="winners">
    <${S} name="crown" />
    <div><p class="headline">${st(e)}</p>${t&&a`<p>${t}</p>`}</div>
  </div>`}function Me({scores:e,title:t,leaders:o=!0}){let n=e.counted!==0,r=e.standings.length>1,l=i=>e.unit==="wins"?L("{count} win","{count} wins",i):L("{count} point","{count} points",i);return a`<section class="standings" aria-label=${t??s("Scores")}>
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
  </section>`}var qo=new Map,no=e=>ut==="en"?`reference:${e}`:`reference:${ut}:${e}`;function Xr(e){return be(`version:${no(e)}`,"")===os?be(no(e),void 0):void 0}async function Zr(e,t){let o=await t();return qo.set(e,o),le(no(e),o),le(`version:${no(e)}`,os),o}async function Ho(e,t){return Xr(e)??Zr(e,t)}function ht(e,t){let o=String(e),{data:n,problem:r,retry:l}=O(e,async()=>{if(qo.has(o))return qo.get(o);try{return await Zr(o,t)}catch(m){let u=be(no(o),null);if(u&&$e(m).passing)return u;throw m}}),i=Ce(()=>Xr(o),[o]),c=qo.get(o)??(r?void 0:i);return{data:n??c,problem:r,retry:l}}function ea(e){return Ho(`game/${e}`,()=>E("GET /games/{}",{at:[e]}))}function ta(e){return Ho(`deck/${e}`,()=>E("GET /decks/{}",{at:[e]}))}function Ze(e){return ht(e?`game/${e}`:null,()=>E("GET /games/{}",{at:[String(e)]}))}function Te(e){return ht(e?`deck/${e}`:null,()=>E("GET /decks/{}",{at:[String(e)]}))}function so(e,t){let o=e.rules.find(n=>n.id===t);return o?.house?s("House rule: {rule}",{rule:o.text}):o?.text??""}var Wo=class{constructor(t,o,{game:n,deck:r,open:l}){this.live=t,this.session=o,this.game=n,this.deck=r,this.open=l,this.seats=o.players.filter(i=>i.device===t.device),this.isHost=o.host===t.device,this.seated=this.seats.length>0||this.isHost&&!o.players.length,this.plays=this.seated||this.isHost,this.phoneName=this.seats.at(0)?.device_name??t.deviceName}holds(t){return t?this.seats.some(o=>t.includes(o.id)):this.plays}sharedBeyond(t){return this.seats.some(o=>!t.includes(o.id))}actions(...t){return this.session.actions.filter(o=>t.includes(o.kind)&&this.holds(o.seats))}acceptsTap(){let{justMoved:t,outbox:o}=this.live;return t.value&&ce(s("The game had just moved on. Tap again if you still mean it.")),t.value||o.entries.value.some(n=>n.blocking)?!1:(mt(),!0)}async perform(t,o,n){let r=this.session.revision,l=this.holds(t.confirm_seats)&&t.confirm;if(l&&!await X(l,t.confirm_label??t.label))return;let i=t.body||o?{...t.body,...o}:void 0,c={method:t.method,path:t.path,body:i};return this.overrulable(m=>this.live.submit(m?{...c,body:{...i,overrule:m}}:c,{seen:r,checked:!0,blocking:!0,label:t.label,...n,expected:["differs_from_referee",...n?.expected??[]]}))}async overrulable(t){let o=await t(void 0);return o.problem?.code!=="differs_from_referee"?o:await X(o.problem.message,s("Overrule the referee"))?t(!0):void 0}},ds=fr(null);function b(){return br(ds)}var oa="-";async function Vo(e,t=oa){let o=[/^[\w-]{2,}$/.test(t)&&t,_e(e)?.key,fe()],n=[...new Set(o.flatMap(r=>r||[]))];for(let r=n.shift()??"";;r=n.shift()??"")try{let l=await E("GET /groups/{}",{at:[e]},{token:r});return r===fe()?{...l,token:r,path:`group/${e}/${oa}`}:($t(e,{key:r,name:l.name,members:l.members}),{...l,token:r,path:`group/${e}/${r}`})}catch(l){if($e(l).passing||!n.length)throw l}}async function Uo(e,t,o){let n={name:e,members:t.map(i=>({name:i}))},{group:r,key:l}=await E("POST /groups",{body:n},{key:o,token:fe()});return $t(r.id,{key:l,name:r.name,members:r.members,unshared:!0}),{...r,token:l,path:`group/${r.id}/${l}`}}async function Ko({token:e},t,o,n=""){let r=ue(t);if(!r||r.gone){let l=await E("POST ~/devices",{},{id:t,token:e,key:o});Oe(l,l.join_code)}Ie(`play/${t}${n}`)}function Tt({members:e,merged:t},o){let n=t.find(r=>r.id===o)?.same_as??o;return e.find(r=>r.id===n)}function Dt(e,t){let o=n=>n.name.localeCompare(t.trim(),void 0,{sensitivity:"accent"})===0;return Tt(e,[...e.members,...e.merged].find(o)?.id)}function bt(e){return[...e].sort((t,o)=>t.name.localeCompare(o.name))}var[$s,fs]=["guest","newcomer"];async function hs({group:e}){return!e||X(s("This game will leave the group that it is in now, and its standings."),s("Move the game"))}async function bs(e,{id:t,token:o},n){await E("PUT /groups/{}/sessions/{}",{at:[e.id,t],body:{token:o,members:n}},e),ke(t,{session:await E("GET ~",{},{id:t,token:o})})}function zo({group:e,session:t,token:o,onDone:n}){let[r,l]=v({}),i=B(),c=t.group===e.id,m=({id:d,name:$,member:f})=>r[d]??(c?Tt(e,f)?.id??$s:Dt(e,$)?.id??fs);async function u(){let d=await E("GET /groups/{}",{at:[e.id]},e),$=async g=>Dt(d,g)??E("POST /groups/{}/members",{at:[e.id],body:{name:g}},e),f={};for(let g of t.players){let h=m(g);f[g.id]=h===fs?(await $(g.name)).id:h===$s?null:h}await bs(e,{id:t.id,token:o},f),n(),ce(s("This game counts for {group}.",{group:Z(e.name)}))}let p=({name:d})=>[...bt(e.members).map($=>({value:$.id,label:$.name})),...Dt(e,d)?[]:[{value:fs,label:s("A new member")}],{value:$s,label:s("A guest")}];return a`<form class="stack" onSubmit=${ee(async()=>(c||await hs(t))&&i.run(u))}>
    <p class="hint">${s("Say which member each player is. Guests are left out of the standings.")}</p>
    ${t.players.map(d=>a`<${ye} key=${d.id} label=${d.name} options=${p(d)} value=${m(d)}
        onValue=${$=>l({...r,[d.id]:$})} />`)}
    <button class="button primary" aria-busy=${i.busy}>
      ${c?s("Save who is who"):s("Add it to {group}",{group:Z(e.name)})}
    </button>
  </form>`}var na=60;async function sa({session:e,live:t},o){if(!await hs(e))return;let n=e.players.map(({name:c})=>c),r=[...ne(n)],l=r.slice(0,na).join("")+(r.length>na?"…":""),i=await Uo(l,n,o);await bs(i,t.access),Ie(i.path)}function ra({onClose:e}){let{session:t,live:o}=b(),n=At(),[r,l]=v((_e(t.group)??n[0]).id),i=O(r,()=>Vo(r));return a`<${P} title=${r===t.group?s("Who is who"):s("Add to a group")} onClose=${e}>
    ${n.length>1&&a`<${ye} label=${s("Group")} value=${r} onValue=${l}
        options=${n.map(c=>({value:c.id,label:c.name}))} />`}
    <${W} from=${i} />
    ${i.data&&a`<${zo} key=${r} group=${i.data} session=${t} token=${o.access.token} onDone=${e} />`}
  <//>`}function Jo({brief:e}){let t=b(),{session:o,isHost:n}=t,r=B(),l=_e(o.group),i=n&&o.players.length>0&&!(e&&o.group),c=()=>t.open(ra),m=()=>r.run(u=>sa(t,u),"make");return l?a`
      <${J} icon="crown" title=${l.name} detail=${s("This game’s group")} href="#/group/${l.id}/${l.key}" />
      ${i&&a`<${J} icon="tag" title=${s("Who is who")} detail=${s("Members and guests")} onClick=${c} />`}`:i&&a`
      ${At().length>0&&a`<${J} icon="plus" title=${s("Add to a group")} onClick=${c} />`}
      <${J} icon="crown" title=${s("Make a group of these players")} detail=${s("Standings, week after week")} onClick=${m} />`}var gs=4;function Yo({rows:e,label:t}){let o=e.length+2*gs,n=e.flatMap((r,l)=>[...r.matchAll(/1+/g)].map(i=>`M${i.index} ${l}h${i[0].length}v1h-${i[0].length}z`));return a`<svg class="qr" viewBox="${-gs} ${-gs} ${o} ${o}" role="img" aria-label=${t}>
    <path d=${n.join("")} />
  </svg>`}var wc=s("Other phones can’t reach this address. Connect the server’s computer to the Wi-Fi, or let Tableside listen on it.");function Qo({label:e,url:t}){return a`<${M} label=${e} value=${t} readonly onFocus=${n=>n.currentTarget.select()} />`}var ys=e=>e.split("/#")[0].replace(/^http:\/\//,"");function vs(){return a`<${H} tone="warning">${wc}<//>`}function ks(e,t){let[o,n]=v(be("invitation-address",""));async function r(){let i=await t();return i.addresses.indexOf(o)>0?t(o):i}function l(i){le("invitation-address",i),n(i)}return{...O(e,r,o),address:o,pick:l}}function ws({addresses:e,address:t,onPick:o}){return e.length>1&&a`<${ye} label=${s("If a phone can’t open it, try another address")} onValue=${o}
      value=${e.includes(t)?t:e[0]}
      options=${e.map(n=>({value:n,label:ys(n)}))} />`}function Xo({access:e,children:t}){let{data:o,problem:n,retry:r,address:l,pick:i}=ks(e.id,u=>E("GET ~/invitation",{query:{address:u}},e)),c=B();if(!o)return a`<${q} problem=${n} />`;let m=u=>c.run(async p=>{let d=await E("POST ~/invitation",{body:{watch_key:u}},{...e,key:p});r(),ke(e.id,{code:d.join_code}),ce(u?s("The old codes and table view link no longer work."):s("The old code no longer works."))},u);return a`
    ${n&&a`<${q} problem=${n} />`}
    ${!o.reachable&&a`<${vs} />`}
    <div class="invitation">
      <${Yo} rows=${o.qr} label=${s("QR code for joining this game")} />
      <p>${ve("Scan it, or open {address} and join with this code:",{address:a`<b>${ys(o.join_url)}</b>`})}</p>
      <p class="join-code">${o.join_code}</p>
    </div>
    <${ws} addresses=${o.addresses} address=${l} onPick=${i} />
    ${t}
    <h3>${s("For a TV or a stream")}</h3>
    <p class="hint">${s("Read-only, with no secrets and no spoilers.")}</p>
    ${o.tv_code&&a`<div class="invitation">
        <p>${ve("On the TV, open {address} and type this code:",{address:a`<b>${ys(o.tv_url)}</b>`})}</p>
        <p class="tv-code">${o.tv_code}</p>
      </div>`}
    <div class="buttons">
      <a class="button" href=${o.watch_url} target="_blank" rel="noreferrer">${s("Open the table view")}</a>
      <a class="button" href="${o.watch_url}/overlay" target="_blank" rel="noreferrer">${s("Open the overlay")}</a>
    </div>
    <details>
      <summary>${s("Links and new codes")}</summary>
      <div class="stack">
        <${Qo} label=${s("Link for joining")} url=${o.join_url} />
        <${Qo} label=${s("Link to the table view")} url=${o.watch_url} />
        <button class="button" onClick=${()=>m(!1)}>${s("Renew the code")}</button>
        <button class="button" onClick=${()=>m(!0)}>${s("Renew both links")}</button>
      </div>
    </details>`}function Ts({onClose:e}){let{live:t,session:o,seats:n}=b(),r=n.filter(c=>c.active&&c.claimable),l=o.players.filter(c=>c.active&&c.device&&!n.includes(c)),i=c=>t.write("PUT ~/players/{}/device",{at:[c.id],body:{keep:!0,with_team:!0}});return a`<${P} title=${s("Invite phones")} onClose=${e}>
    <${Xo} access=${t.access}>
      <div role="status">
        ${l.length>0&&a`<p class="hint">${s("On other phones: {names}",{names:Ee(l.map(({name:c})=>c))})}</p>`}
      </div>
      ${r.length>0&&a`<h3>${s("Which seat is yours?")}</h3>
        <p class="hint">${s("Keep it, so that nobody who joins can take it.")}</p>
        <div class="chips">
          ${r.map(c=>a`<button key=${c.id} class="chip" onClick=${()=>i(c)}>
              ${s("Keep {name}",{name:A(o,c.id)})}</button>`)}
        </div>`}
    <//>
  <//>`}function Zo(){let{isHost:e,open:t,session:o}=b();return!e||o.players.length<2?null:a`<button class="button" onClick=${()=>t(Ts)}><${S} name="code" />${s("Invite phones")}</button>`}function oe({live:e}){let t=D(e.outbox.struggling),o=D(e.reached),n=[...new Set(D(e.outbox.entries).flatMap(({label:l})=>l??[]))],r=t?s("Not saved, retrying…"):!o&&s("Offline. This is the last known state.");return a`<div class="link-status" role="status">
    ${r&&a`<p><${S} name="offline" />
        <span>${r}${n.length>0&&a`<small class="clamp">${n.join(" · ")}</small>`}</span></p>`}
  </div>`}function gt({sides:e},t){return e.find(o=>o.players.includes(t))}function ro(e,t,o){let n=gt(e,o);return e.players.some(r=>{let l=r.device===t&&gt(e,r.id);return l&&l!==n})}function it({session:e,live:t,isHost:o,seats:n},r){if(!r.active||r.device===t.device)return null;let l=ro(e,t.device,r.id);return o?!e.sides.length||!l&&(r.claimable||n.length>0)?"take":r.device?null:"confirm":l?null:r.claimable?"take":"ask"}function St({live:e,session:t},o,n){let r=t.players.find(({id:i})=>i===o)?.name??"",l={device:n,with_team:!0};return e.write("PUT ~/players/{}/device",{at:[o],body:l},{label:F("give a player a seat","Seat {name}",{name:Z(r)})})}async function Tc(e,t){let{value:o}=await St(e,t);o&&(e.live.known.add(o.revision),Po([o.revision]))}async function xt(e,t){let o=t.filter(l=>it(e,l)==="confirm"),n=ne([...new Set(o.flatMap(({id:l})=>gt(e.session,l)?.name??[]))]),r=s("This phone will be able to read the notes and answers of {teams}. The table will be told.",{teams:n});if(!(o.length&&!await X(r,s("Take the seats"))))for(let l of t){let i=s("Ask for {name}’s seat",{name:Z(l.name)});it(e,l)!=="ask"?Tc(e,l.id):e.live.write("POST ~/seat-requests",{body:{player:l.id}},{label:i})}}function en({live:e,session:t},o){let n=new Map(o.map(r=>[gt(t,r.id)??r,r]));for(let{id:r,name:l}of n.values()){let i=s("Give back {name}’s seat",{name:Z(l)});e.write("DELETE ~/players/{}/device",{at:[r],query:{with_team:!0}},{label:i})}}function et(){let e=b(),{live:t,session:o,isHost:n}=e;return o.mixed_phones.map(r=>a`<div key=${r.device} class="callout warning" role="status">
      <${S} name="warning" />
      <div class="stack tight">
        <p>${r.text}</p>
        ${r.cures.filter(({device:l})=>n||t.device===r.device||t.device===l).map(({label:l,player:i,device:c})=>a`<button class="button" onClick=${()=>St(e,i,c)}>${l}</button>`)}
      </div>
    </div>`)}function Q(e,t=[]){let{live:o,session:n}=b(),{method:r,path:l}=me(e,{at:[...t,"*","*","*"]},n.id),i=l.split("/");return D(o.outbox.entries).flatMap(c=>{let m=c.path.split("?")[0].split("/"),u=m.length===i.length&&i.every((d,$)=>["*",m[$]].includes(d));if(c.method!==r||!u)return[];let p=m.filter((d,$)=>i[$]==="*").map(decodeURIComponent);return{key:c.key,typed:c.typed,at:[...t.map(String),...p],body:c.body}})}function Fe(){return a`<small class="pending"><${S} name="clock" />${s("Not saved yet")}</small>`}function aa(){let{live:e,session:t,plays:o}=b();return O(o?"devices":null,()=>e.list("GET ~/devices",{}),t.revision)}function ia({devices:e}){let{live:t,session:o,isHost:n}=b();async function r({id:i,name:c}){let m=s("{phone} will be shut out of this game, and its seats left free for you to move.",{phone:c}),u=s("Drop {phone}",{phone:c});await X(m,u)&&t.write("DELETE ~/devices/{}",{at:[i]},{label:u})}function l({host:i,away:c,players:m}){let u=Ee(m.map(p=>A(o,p)))||s("No seat");return[i&&(c?s("Host, not seen lately"):s("Host")),u].filter(Boolean).join(" · ")}return a`
    <h3>${s("Phones")}</h3>
    <${W} from=${e} />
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
      <p class="hint">${s("For when the host’s phone has died.")}</p>`}`}var la=({sides:e})=>e.map(({id:t,name:o})=>({value:t,label:o}));function Sc({player:e,devices:t}){let o=b(),{live:n,session:r}=o;function l({id:u,players:p}){return u===e.device?!1:u===n.device?it(o,e)!==null:!r.sides.length||p.length>0&&!ro(r,u,e.id)}let i=(u,p)=>({value:u,label:u===n.device?s("This phone"):p??s("No phone")}),c=t.filter(l).map(({id:u,name:p})=>i(u,p)),m=u=>u===n.device?xt(o,[e]):St(o,e.id,u);return c.length?a`<${ye} label=${s("Seat is on")} value=${e.device} onValue=${m}
    options=${[i(e.device,e.device_name),...c]} />`:a`<p class="hint">${s("To move this seat, join on the new phone and ask for it there. If its phone is lost, drop that phone.")}</p>`}function ca({player:e,devices:t}){let{live:o,session:n}=b(),r=`${n.id}/rename/${e.id}`,[l,i]=N(r,""),[c,m]=v(!1),u=l||(c?"":e.name),p={name:Z(e.name)},d=(h,w)=>o.write("PATCH ~/players/{}",{at:[e.id],body:h},{label:s("Change {name}",p),...w});function $(h){i(h),m(!h)}let f=e.active?s("{name} leaves the game",p):s("{name} comes back",p);async function g(){e.active&&e.leaving_confirm&&!await X(e.leaving_confirm,f)||d({active:!e.active},{label:f,checked:e.active,seen:n.revision})}return a`<div class="stack editor">
    <form class="inline" onSubmit=${ee(()=>u!==e.name&&d({name:u},{draft:r}))}>
      <${M} label=${s("Name")} value=${u} onValue=${$} />
      <button class="button">${s("Rename")}</button>
    </form>
    ${n.sides.length>0&&a`<${K} label=${s("Team")} options=${la(n)} value=${e.team}
      onValue=${h=>d({team:h})} />`}
    <${Sc} player=${e} devices=${t} />
    <button class="button" onClick=${g}>${f}</button>
  </div>`}function ma(){let{live:e,session:t}=b(),o=`${t.id}/new-player`,[n,r]=N(o,""),l=la(t),[i,c]=v(l.at(0)?.value),m=()=>e.write("POST ~/players",{body:{name:n,team:i}},{draft:o,label:s("Add {name}",{name:Z(n)})});return a`<form class="stack" onSubmit=${ee(()=>n.trim()&&m())}>
    <div class="inline">
      <${M} label=${s("New player")} value=${n} onValue=${r} />
      <button class="button">${s("Add")}</button>
    </div>
    ${i&&a`<${K} quiet label=${s("New player’s team")} options=${l} value=${i} onValue=${c} />`}
  </form>`}function tn({people:e,order:t,onTap:o}){return a`<div class="seat-grid">
    ${e.map(({id:n,name:r})=>{let l=t.indexOf(n)+1;return a`<button key=${n} type="button" class="button" aria-pressed=${l>0} onClick=${()=>o(n)}
        aria-label=${l?s("{name}, seat {number}",{name:Z(r),number:l}):void 0}>
        <i aria-hidden="true" data-number=${l||""}></i><bdi>${r}</bdi>
      </button>`})}
  </div>`}function ua({onClose:e}){let{live:t,session:o}=b(),[n,r]=v([]),l=o.players.filter(p=>p.active),i=n.filter(p=>l.some(d=>d.id===p)),c=p=>r(i.includes(p)?i.filter(d=>d!==p):[...i,p]);function m(){t.write("PUT ~/seat-order",{body:{players:i}},{label:s("The new seat order")}),e()}let u=a`<${oe} live=${t} />
    <button class="button primary" disabled=${i.length<l.length} onClick=${m}>${s("Sit in this order")}</button>`;return a`<${P} title=${s("Seat order")} onClose=${e} footer=${u}>
    <p class="hint">${s("Tap the names clockwise round the table")}</p>
    <${tn} people=${l} order=${i} onTap=${c} />
  <//>`}function xc({player:e}){let t=b(),o=Z(e.name);if(Q("PUT ~/players/{}/device").length)return null;if(e.device===t.live.device)return a`<button class="chip" aria-label=${s("Give back: {name}",{name:o})} onClick=${()=>en(t,[e])}>${s("Give back")}</button>`;let n=it(t,e),[r,l]=n==="ask"?[s("Ask for it"),s("Ask for it: {name}",{name:o})]:[s("Sit here"),s("Sit here: {name}",{name:o})];return n&&a`<button class="chip" aria-label=${l} onClick=${()=>xt(t,[e])}>${r}</button>`}function Cc(){let{live:e,session:t}=b(),o=[...t.players,...Q("POST ~/players").map(({body:l})=>l)],n=(_e(t.group)?.members??[]).filter(({id:l,name:i})=>!o.some(c=>c.member===l||c.name===i));function r({id:l,name:i}){let c=s("Add {name}",{name:Z(i)});return a`<button key=${l} class="chip" onClick=${()=>e.write("POST ~/players",{body:{name:i,member:l}},{label:c})}>${c}</button>`}return n.length>0&&a`<details><summary>${s("Add a member of the group")}</summary><div class="chips">${n.map(r)}</div></details>`}function Gt({onClose:e}){let t=b(),{live:o,session:n,isHost:r,plays:l}=t,i=aa(),[c,m]=v(""),u=Q("POST ~/players"),p=[...Q("PATCH ~/players/{}"),...Q("PUT ~/players/{}/device"),...Q("DELETE ~/players/{}/device")],d=n.players.filter(h=>h.active&&h.device!==o.device),$=r&&!n.in_play&&n.players.filter(h=>h.active).length>1,f=r&&d.length>1&&d.every(h=>it(t,h));function g({device:h,device_name:w,team:y,active:k}){let C=n.sides.find(({id:x})=>x===y)?.name;return[!k&&s("Has left"),C,h===o.device?s("This phone"):w??s("No phone")].filter(Boolean).join(" · ")}return a`<${P} title=${s("Players and phones")} onClose=${e} footer=${a`<${oe} live=${o} />`}>
    <${et} />
    <ul class="list">
      ${n.players.map(h=>a`<li key=${h.id}>
          <div class="row">
            <span class="row-text">
              <b><bdi>${h.name}</bdi></b>
              ${p.some(({at:w})=>w[0]===h.id)?a`<${Fe} />`:a`<small>${g(h)}</small>`}
            </span>
            ${r?a`<${z} icon=${c===h.id?"minus":"pen"} label=${s("Change {name}",{name:h.name})}
                  onClick=${()=>m(c===h.id?"":h.id)} />`:a`<${xc} player=${h} />`}
          </div>
          ${r&&c===h.id&&a`<${ca} player=${h} devices=${i.data??[]} />`}
        </li>`)}
      ${u.map(({key:h,body:w})=>a`<li key=${h} class="row"><span class="row-text"><b><bdi>${w.name}</bdi></b><${Fe} /></span></li>`)}
    </ul>
    ${f&&a`<button class="button" onClick=${()=>xt(t,d)}>${s("Move every seat to this phone")}</button>`}
    ${$&&a`<button class="button" onClick=${()=>t.open(ua)}>${s("Change the seat order")}</button>`}
    ${r?a`<${Cc} /><${ma} />`:a`<p class="hint">${s("The host adds and renames players.")}</p>`}
    ${l&&a`<${ia} devices=${i} />`}
  <//>`}function se({onTap:e,off:t,look:o="",label:n,children:r}){let l=b(),i=U(null),c=D(wr),[m,u]=v(!1);V(()=>queueMicrotask(()=>u(Tr(c,i.current))));let p=D(l.live.justMoved)||m,d=D(l.live.outbox.entries).some(f=>f.blocking),$=D(l.live.outbox.struggling)&&d;return a`<button type="button" ref=${i} class="button move ${o} ${t||$?"off":""}" aria-label=${n}
    aria-disabled=${!!(t||p||d)} onClick=${()=>!t&&l.acceptsTap()&&e()}>
    ${r}
  </button>`}function he({action:e,extra:t,look:o,off:n,onTap:r,children:l}){let i=b();return a`<${se} look=${o} off=${n||!e.enabled} label=${l?e.label:void 0}
    onTap=${r??(()=>i.perform(e,t))}>${l??e.label}<//>`}function qe({actions:e}){let t=e.find(n=>!n.enabled),o=Mo(t?.reason_text,t?.rule);return o&&a`<p class="hint reason">${o}</p>`}function He(e,t){return e.body?.[t]}function Ss(e){let t=e&&ue(e);return!!(t&&!t.gone)}async function pa(e,t){let o=await e.read("POST ~/rematch",{body:{follow:t}}),{id:n}=o.session;Ss(n)||Oe(o,o.join_code),ke(e.access.id,{followed:n}),yr.value[1]===e.access.id&&Ie(`play/${n}`,s("Rematch! Everyone keeps their seat."))}function da(e,{id:t,rematch:o}){O(o,async()=>{if(!(ue(t)?.followed===o||Ss(o)))try{await pa(e,!0)}catch(n){if($e(n).passing)throw n;ke(t,{followed:o??void 0})}})}function xs(){let{live:e,session:t,plays:o}=b(),n=B();if(Ss(t.rematch))return{label:s("Go to the rematch"),start:()=>Ie(`play/${t.rematch}`)};if(!o||!t.players.length)return null;async function r(){let l=s("This game is not over. Every phone will move to a new one, and this one stays under Past games.");(t.scores.final||await X(l,s("Start the rematch")))&&n.run(()=>pa(e,!1))}return{label:s("Rematch"),start:r}}function $a(){let{session:e}=b(),t=xs();return!t||!e.scores.final?null:a`<${se} onTap=${t.start}><${S} name="redo" />${t.label}<//>`}function fa({onClose:e}){let{live:t,session:o}=b(),n=`${o.id}/title`,[r,l]=N(n,""),[i,c]=v(!1),m=r||(i?"":o.title??"");function u(d){l(d),c(!d)}function p(){t.write("PATCH ~",{body:{title:m.trim()}},{draft:n,label:s("The new title")}),e()}return a`<${P} title=${s("Change the title")} onClose=${e}>
    <form class="stack" onSubmit=${ee(p)}>
      <${M} label=${s("Title of this game")} value=${m} onValue=${u} />
      <p class="hint">${s("It shows in lists and on the TV, so keep spoilers out of it.")}</p>
      <button class="button primary">${s("Save the title")}</button>
    </form>
  <//>`}function ha({extras:e,onClose:t}){let o=b(),{live:n,session:r,isHost:l,open:i,seats:c,phoneName:m}=o,u=B(),p=xs();function d(){en(o,c),t()}async function $(){let f=Ro(r),g=l?s("This deletes {game} and its history for everyone.",{game:f}):s("This phone will forget {game}. The others can play on, and the host can invite you again.",{game:f});await X(g,l?s("Delete for good"):s("Forget it"))&&u.run(async()=>{l&&await n.read("DELETE ~",{}),It(r.id),ie("")})}return a`<${P} title=${s("Menu")} onClose=${t}>
    <ul class="list">
      ${l&&a`<${J} icon="code" title=${s("Invite phones")} detail=${s("Or a TV")} onClick=${()=>i(Ts)} />`}
      ${r.players.length>0&&a`<${J} icon="people" title=${s("Players and phones")} detail=${m&&s("This is {phone}",{phone:m})} onClick=${()=>i(Gt)} />`}
      ${!l&&c.length>0&&a`<${J} immediate icon="undo" title=${s("Give the seat back")} detail=${s("If you tapped the wrong name")} onClick=${d} />`}
      <${J} icon="chart" title=${s("Scores and history")} detail=${s("Also to print or export")} href="#/play/${r.id}/history"
        onClick=${t} />
      <${e} onClose=${t} />
      ${p&&a`<${J} icon="redo" title=${p.label} detail=${s("The same table, in a new game")} onClick=${p.start} />`}
      ${o.plays&&a`<${J} icon="pen" title=${s("Change the title")} onClick=${()=>i(fa)} />`}
      <${Jo} />
      <${Sr} open=${i} />
      <${J} icon="bin" title=${l?s("Delete this game"):s("Forget this game")} onClick=${$} />
    </ul>
  <//>`}function jt({action:e,icon:t,onClose:o}){let n=b();function r(){e.enabled&&(o(),n.perform(e))}return a`<${J} immediate icon=${t} title=${e.label} detail=${Mo(e.reason_text,e.rule)} onClick=${r} />`}var Ec=14;function Cs(e,t){return e.cards.filter(o=>Object.entries(t).every(([n,r])=>o.values[n]===r))}var on=(e,t)=>new Set(e.map(o=>o.values[t]));function nn(e,t,o){if(!Object.keys(t).length)return{};let n=Cs(e,t);if(!n.length)return{trouble:s("The deck has no such card.")};let r=e.attributes.find(({name:l})=>on(n,l).size>1);return r?{trouble:s("Tap its {attribute} too.",{attribute:at(r)})}:{card:(n.find(l=>!o.some(({card:i})=>i===l.id))??n[0]).id}}function Pc({keys:e}){let t=U(null),[{width:o,rows:n},r]=v({width:0,rows:1});V(()=>{let i=t.current,c=d=>d.clientHeight>(d.firstElementChild?.clientHeight??0)*1.5,m=()=>{i.clientWidth!==o?r({width:i.clientWidth,rows:1}):[...i.children].some(c)&&r({width:o,rows:n+1})};m();let u=new ResizeObserver(()=>requestAnimationFrame(()=>p&&m())),p=!0;return u.observe(i),()=>{p=!1,u.disconnect()}},[o,n]);let l=i=>Math.ceil(e.length*i/n);return a`<div ref=${t} class="key-rows">
    ${Array.from({length:n},(i,c)=>a`<div class="keys">${e.slice(l(c),l(c+1))}</div>`)}
  </div>`}function sn({deck:e,picked:t,onPick:o}){let n=Cs(e,t);function r(l){let{name:i,ordered:c}=l,m=at(l),{[i]:u,...p}=t,d=on(e.cards,i);if(d.size<2||u===void 0&&on(n,i).size===1)return null;let $=on(Cs(e,p),i),f=C=>o(u===C?p:{...$.has(C)&&p,[i]:C});function g(C){let[x,R]=[to(String(C)),Go(l,C)];return a`<button key=${C} type="button" aria-pressed=${u===C} class=${$.has(C)?"":"unlikely"}
        aria-label=${C===null?s("No {attribute}",{attribute:m}):void 0} onClick=${()=>f(C)}>
        ${x?a`<${is} shape=${x} tint=${R} />`:R&&a`<span class="swatch" style=${{background:R}}></span>`}
        <span dir="auto">${C===null?"–":Do(l,C)}</span>
      </button>`}let h=l.values.length>Ec,w=l.values.filter(C=>(h?$:d).has(C));h&&!c&&w.sort((C,x)=>String(C).localeCompare(String(x),Ae(),{numeric:!0}));let y=[...w,...d.has(null)?[null]:[]].map(g),k=l.labels.every(C=>C.length<=4);return a`<div key="${e.id}/${i}" role="group" aria-label=${m} class=${c&&k?"numbers":""}>
      <span class="key-label" aria-hidden="true">${m}</span>
      ${h?a`<div class="many-keys">${y}</div>`:a`<${Pc} keys=${y} />`}
    </div>`}return a`<div class="picker">${e.attributes.map(r)}</div>`}function Le(e){let{live:t,session:o}=b(),n=o.round,r=n!==null&&n.number>e.number,l=()=>t.read("GET ~/rounds/{}",{at:[e.number]}),{data:i}=O(r?e.id:null,l,o.revision),c=r?i??("cards"in e?e:null):n;return c?.id===e.id?c:null}var tt={none:{face:"0",meaning:s("No match"),inSentence:F("what a guess’s feedback means","no match")},one:{face:"1",meaning:s("One part"),inSentence:F("what a guess’s feedback means","one part")},two_plus:{face:"2+",meaning:s("More parts"),inSentence:F("what a guess’s feedback means","more parts")},solver:{face:s("Solver!"),meaning:s("Solved"),inSentence:F("what a guess’s feedback means","solved")}},Oc=(e,t)=>t?L("{count} card, swapped","{count} cards, swapped",e):L("{count} card","{count} cards",e);function ba({session:e,round:t}){return a`<ul class="hands" aria-label=${s("Investigators")}>
    ${t.investigators.map(({player:o,hand:n,swapped:r,active:l})=>a`<li key=${o} aria-current=${o===t.turn}>
        <b class="clamp">${A(e,o)}</b>
        <small>${l?Oc(n,r):s("Has left")}</small>
      </li>`)}
  </ul>`}function ao({session:e,guess:{player:t,after_card:o,after_number:n=o,text:r,feedback:l},children:i}){let c={name:A(e,t),number:n};return a`<div class="row">
    <span class="feedback ${l}">${l?tt[l].face:"?"}</span>
    <span class="row-text">
      <b class="written" dir="auto">${r||s("Said aloud")}</b>
      <small>${l?s("{name}, after card {number}",c):s("{name}, after card {number}, waiting for the Master",c)}</small>
    </span>
    ${i}
  </div>`}function rn({session:e,guesses:t,onGuess:o}){if(!t.length)return null;let n=t.map((r,l)=>a`<li key=${r.id}>
      <${ao} session=${e} guess=${r}>
        ${o&&a`<${z} icon="pen" label=${s("Change guess {number}",{number:l+1})} onClick=${()=>o(r)} />`}
      <//>
    </li>`);return a`<section class="stack tight" aria-label=${s("Guesses")}><h2>${s("Guesses")}</h2><ul class="list">${n.reverse()}</ul></section>`}var ga=40;function Ft(e){return(e??"").toLowerCase().split(/[\s,]+/).filter(Boolean)}function an({label:e,quiet:t,value:o,onValue:n}){let r=b().session.round?.labels??[],l=[...new Set(r.flatMap(Ft))].slice(0,ga),i=[...new Set(r.filter(p=>Ft(p).length>1))].slice(0,ga),c=Ft(o),m=p=>n(c.includes(p)?c.filter(d=>d!==p).join(" "):`${o.trim()} ${p}`.trim()),u=(p,d,$)=>a`<button key=${p} type="button" class="chip" dir="auto" aria-pressed=${d} onClick=${$}>${p}</button>`;return a`<div class="stack tight">
    ${l.length>0&&a`<div class="chips sideways" role="group" aria-label=${s("Labels used before")}>
        ${l.map(p=>u(p,c.includes(p),()=>m(p)))}
        ${!o.trim()&&i.map(p=>u(p,!1,()=>n(p)))}
      </div>`}
    <${M} label=${e} quiet=${t} placeholder=${s("Such as red star")} autocapitalize="none" value=${o} onValue=${n} />
  </div>`}function Es(){return N(`${b().session.id}/labelling`,!1)}function ya(){let[e,t]=Es();return a`<button type="button" class="chip" aria-pressed=${e} onClick=${()=>t(!e)}>
    <${S} name="tag" />${s("Label the cards")}</button>`}var ze={main:{name:s("Main track"),icon:"check",move:s("Move to the main track"),lies:s("It lies on the main track."),landed:e=>s("{card}: main track",{card:e})},error:{name:s("Error track"),icon:"close",move:s("Move to the error track"),lies:s("It lies on the error track."),landed:e=>s("{card}: error track",{card:e})}};function _c(e){let t=[];for(let o of e)o.track==="main"?t.push({main:o,errors:[]}):t.length?t[t.length-1].errors.push(o):t.push({errors:[o]});return t}function Nc({session:e,deck:t,play:o,latest:n,onCard:r,misfits:l,highlight:i}){let{position:c,number:m=c,track:u,card:p,label:d,player:$,corrected:f,counts:g}=o,h=$?A(e,$):"",w=l?.includes(c),y=w?F("a card","misfit"):g?f&&F("a card","corrected"):F("a card","not counted"),k=i?.lit?.(o),C=[s("Card {number}",{number:m}),je(t,p)??d,h||s("opening card"),y,k&&F("a card","highlighted")];return a`<${r?"button":"span"} class="played ${[u,n&&"latest",w&&"marked",k===!1&&"dimmed"].filter(Boolean).join(" ")}"
    onClick=${r?()=>r(o):void 0}>
    <span class="unseen">${C.filter(Boolean).join(", ")}</span>
    <span class="played-face" aria-hidden="true">
      <${Qe} deck=${t} id=${p} label=${d} only=${i?.only}><${S} name=${ze[u].icon} /><//>
      <span class="caption">#${m}</span>
      ${w?a`<span class="badge">!</span>`:y&&a`<span class="flag">${y}</span>`}
    </span>
  <//>`}function va(e){let t=e.round.cards.slice(0,e.upTo),o=n=>a`<${Nc} ...${e} play=${n} latest=${n===t.at(-1)} />`;return a`<ol class="line" aria-label=${s("Main track")}>
    ${_c(t).map(({main:n,errors:r})=>a`<li key=${n?.position??0} class="stop">
        <div class="rail">${n?o(n):a`<span class="played start" aria-hidden="true">${F("where the main track begins","Start")}</span>`}</div>
        ${r.length>0&&a`<ol class="errors" aria-label=${n?s("Error track after card {number}",{number:n.number}):s("Error track at the start")}>
            ${r.map(l=>a`<li key=${l.position}>${o(l)}</li>`)}
          </ol>`}
      </li>`)}
  </ol>`}function yt({children:e,...t}){let{session:o,round:n,upTo:r}=t,l=n.cards.slice(0,r),i=r===void 0?n.counted:l.at(-1)?.number??0,c=r===void 0?n.limit:n.cards.at(-1)?.number??0;return a`<section class="felt tracks" aria-label=${s("Tracks")}>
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
    ${l.length?a`<${va} ...${t} />`:a`<p class="vacant"><span class="card"></span>${s("Cards that fit the rule go in a line. One that breaks it hangs below the card that it followed.")}</p>`}
  </section>`}function Ct(e){let t=U(null),{round:o,misfits:n}=e;return V(()=>{queueMicrotask(()=>{let r=t.current;if(!r)return;r.scrollLeft=r.scrollWidth;let l=[...r.querySelectorAll(".marked")].at(-1),i=l?r.getBoundingClientRect().left-l.getBoundingClientRect().left:0;l&&i>0&&!e.atNewest&&(r.scrollLeft-=i+l.clientWidth*1.5)})},[o.cards.length,n?.join(),e.deck,e.evenBlank]),o.cards.some(({card:r,label:l})=>r||l||e.evenBlank)?a`<div class="strip-place">
    <section ref=${t} class="felt strip" aria-label=${s("The cards so far")} tabindex="0"><${va} ...${e} /></section>
  </div>`:null}function ka({onClose:e}){return a`<${P} title=${s("Correction")} onClose=${e}><${H}>${s("That is no longer on the table.")}<//><//>`}function Mc({round:e,position:t,onClose:o}){let n=b(),{session:r,live:l}=n,i=Te(e.deck).data,c=Le(e),m=c?.cards.find(x=>x.position===t),u=`${r.id}/correction/${e.id}/${t}`,[p,d]=N(u,null),[$,f]=v({});if(!c||!m)return a`<${ka} onClose=${o} />`;let g=m.track==="main"?"error":"main",{card:h,trouble:w}=i?nn(i,$,c.cards):{},y=p!==null&&p.trim()!==(m.label??""),k=async x=>{let R={track:x,card:h,label:y?p.trim()||null:void 0},T={checked:!0,blocking:!0,expected:["differs_from_referee"],label:s("The change to card {number}",{number:m.number})};(await n.overrulable(I=>l.write("PATCH ~/rounds/{}/cards/{}",{at:[c.number,t],body:{...R,overrule:I}},T)))?.value&&(d(null),o())},C=a`<${oe} live=${l} />
    ${n.holds(c.judge_seats)&&a`<${se} look="large ${g}" off=${!!w} onTap=${()=>k(g)}>
      <${S} name=${ze[g].icon} />${ze[g].move}<//>`}`;return a`<${P} title=${s("Card {number}",{number:m.number})} onClose=${o} footer=${C}>
    <div class="card-summary">
      <${Qe} deck=${i} id=${m.card} label=${m.label}><${S} name=${ze[m.track].icon} /><//>
      <p>${m.player?s("Played by {name}.",{name:A(r,m.player)}):s("The opening card.")} ${ze[m.track].lies}</p>
    </div>
    ${i?a`<h3>${m.card?s("Was it another card?"):s("Name the card")}</h3>
          <${sn} deck=${i} picked=${$} onPick=${f} />
          ${w&&a`<p class="hint">${w}</p>`}
          ${h&&a`<${se} onTap=${()=>k()}>${s("It was {card}",{card:je(i,h)??""})}<//>`}`:a`<form class="inline" onSubmit=${ee(()=>y?k():o())}>
          <${an} label=${s("What is on it? (optional)")} value=${p??m.label??""} onValue=${d} />
          <button class="button">${s("Save")}</button>
        </form>`}
  <//>`}function Lc({round:e,guessId:t,onClose:o}){let n=b(),{session:r,live:l}=n,i=Le(e),c=i?.guesses.find(({id:w})=>w===t),[m,u]=N(`${r.id}/correction/${t}`,null),[p,d]=v(void 0);if(!i||!c)return a`<${ka} onClose=${o} />`;let $=Object.entries(tt).map(([w,{face:y}])=>({value:w,label:y})),f={...m!==null&&m!==(c.text??"")&&{text:m},...p&&p!==c.feedback&&{feedback:p}},g=async()=>{if(f.feedback==="solver"&&i.has_rule&&!i.outcome&&n.holds(i.reveal_seats)&&!await X(s("This ends the round and shows everyone the rule."),s("End the round")))return;let y={blocking:!0,expected:["differs_from_referee"],label:s("The change to the guess")};(await n.overrulable(C=>l.write("PATCH ~/rounds/{}/guesses/{}",{at:[i.number,t],body:{...f,overrule:C}},y)))?.value&&(u(null),o())},h=a`<${oe} live=${l} />
    <${se} look="primary" off=${!Object.keys(f).length} onTap=${g}>${s("Save")}<//>`;return a`<${P} title=${s("{name}’s guess",{name:A(r,c.player)})} onClose=${o} footer=${h}>
    <${we} label=${s("The guess")} value=${m??c.text??""} onValue=${u} />
    <${K} label=${s("Feedback")} options=${$} value=${p??c.feedback} onValue=${d} />
  <//>`}function ln(e,t){let{plays:o,open:n}=e;return{onCard:o&&!t.dealt&&(({position:r})=>n(Mc,{round:t,position:r})),onGuess:o&&e.holds(t.judge_seats)&&(({id:r})=>n(Lc,{round:t,guessId:r}))}}function wa({round:e}){let t=b(),o=Te(e.deck).data,[n]=t.actions("play_card");return!o||!e.hand?.length||e.outcome||e.phase==="final_guesses"?null:a`<div class="dealt" role="group" aria-label=${s("Your hand")}>
    ${e.hand.map(r=>{let l=s("Play {card}",{card:je(o,r)??""});return a`<${se} key=${r} off=${!n?.enabled}
        onTap=${()=>t.perform(n,{card:r},{label:l})}>
        <span class="unseen">${l}</span><span class="face" aria-hidden="true"><${Qe} deck=${o} id=${r} /></span><//>`})}
  </div>`}function Ta(){return a`<p class="hint">${s("The computer has a secret rule. A card that fits it joins the line, and one that breaks it hangs below. Play cards to test the rule, and then guess it.")}</p>`}function Rc(e,t){let{name:o,values:n,labels:r,groups:l,ordered:i}=t,c=(p,d)=>({id:`${o}/${p}`,label:p,lit:$=>d.includes(e.cards.find(({id:f})=>f===$.card)?.values[o])}),m=p=>n.filter(d=>Math.abs(Number(d))%2===p),u=[{id:o,label:s("Only {attribute}",{attribute:at(t)}),only:o},...l.map(p=>c(at(p),p.values)),...i?[c(F("numbers","even"),m(0)),c(F("numbers","odd"),m(1))]:[],...n.map((p,d)=>c(r[d],[p]))];return{title:No(at(t)),highlights:u}}function Ic(e){let t=[...new Set(e.cards.flatMap(({label:n})=>Ft(n)))].sort(),o=t.map(n=>({id:n,label:n,lit:({label:r})=>Ft(r).includes(n)}));return t.length?[{title:s("Labels"),highlights:o}]:[]}function Et(e,t,o){let[n,r]=N(`${e.id}/highlight/${t.id}`,""),l=o&&t.cards.some(({card:m})=>m)?o.attributes.filter(({values:m})=>m.length>1).map(m=>Rc(o,m)):Ic(t),i=l.flatMap(m=>m.highlights).find(({id:m})=>m===n),c=l.length>0&&a`<select class="highlighter ${i?"on":""}" aria-label=${s("Highlight")} value=${i?.id??""}
      onChange=${m=>r(m.currentTarget.value)}>
      <option value="">${i?s("No highlight"):s("Highlight…")}</option>
      ${l.map(({title:m,highlights:u})=>a`<optgroup label=${m}>
          ${u.map(({id:p,label:d})=>a`<option value=${p}>${d}</option>`)}
        </optgroup>`)}
    </select>`;return{highlight:i,control:c}}function io({round:{hints:e}}){return e?.length?a`<ol class="steps hints" aria-label=${s("Hints")}>${e.map(({text:t})=>a`<li>${t}</li>`)}</ol>`:null}function Sa({round:e,onClose:t}){let{live:o}=b(),n=Le(e)??e,r=n.hints.length?s("Take a stronger hint"):s("Take a hint"),l=()=>o.write("POST ~/rounds/{}/hints",{at:[n.number]},{checked:!0,blocking:!0,label:r}),i=a`<${oe} live=${o} />
    ${n.hints_left>0&&a`<${se} look="primary" onTap=${l}>${r}<//>`}`;return a`<${P} title=${s("Hints")} onClose=${t} footer=${i}>
    <div aria-live="polite"><${io} round=${n} /></div>
    <p class="hint">${s("There are three, from vague to strong. Everyone sees them, and the result shows them. Hints are a house rule.")}</p>
  <//>`}function lo(e,{outcome:t}){if(!t)return s("In play");if(t.result!=="solved")return t.result==="void"?F("a round that does not count","Void"):s("Nobody solved it");let o={name:A(e,t.solver),number:t.cards};return t.rule_was_shown?s("{name} solved it at card {number}, after the rule was shown",o):s("{name} solved it at card {number}",o)}function cn({session:e,round:t,children:o}){let{outcome:n}=t;if(!n)return null;let r=n.points.filter(({points:p})=>p!==0).map(({player:p,points:d})=>L("{name}: {count} point","{name}: {count} points",d,{name:A(e,p)})),l=ne(n.winners.map(p=>A(e,p))),i=t.awaits_points?s("The points are still to be entered."):r.join(" · ")||s("No points"),c=e.scores.unit==="points",m=!c&&n.winners.join()===n.solver,u=t.dealt&&n.result==="solved"&&!n.rule_was_shown?s("You solved it at card {number}",{number:n.cards}):lo(e,t);return a`<section class="panel outcome ${n.result} stack tight" aria-label=${s("Result of round {number}",{number:t.number})}>
    <p class="eyebrow">${s("Round {number}",{number:t.number})}</p>
    <h2 class="headline">${n.result==="solved"&&a`<${S} name="crown" />`}<span>${u}</span></h2>
    ${!m&&a`<p>${c?i:l?s("A win for {names}",{names:l}):s("Nobody wins")}</p>`}
    ${n.rule&&a`<p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${n.rule}</span></p>`}
    ${o}
    ${t.hints?.length>0&&a`<p class="eyebrow">${s("Hints taken")}</p><${io} round=${t} />`}
    ${t.peeked&&a`<p class="hint">${s("A draw or a swap was taken back, after its cards had been seen.")}</p>`}
  </section>`}function xa(){let{session:e,deck:t,live:o}=b(),{round:n}=e,[r]=Q("POST ~/rounds/{}/guesses"),l=D(o.outbox.struggling);if(r&&l){let{text:d=r.typed,feedback:$}=r.body;return a`<p class="answer">
      ${$&&a`<span class="feedback ${$}">${tt[$].face}</span>`}
      <span class="row-text"><span class="clamp" dir="auto">${d||s("Said aloud")}</span><${Fe} /></span>
    </p>`}let[i,c]=[n?.cards.at(-1),n?.guesses.at(-1)];if(e.prompt.code==="match_over")return a`<p class="unseen">${e.prompt.text}</p>`;if(n?.outcome)return a`<p class="unseen">${lo(e,n)}</p>`;if(!n||!i)return null;if(c?.after_card===i.position){if(!c.feedback)return null;let{face:d,inSentence:$}=tt[c.feedback],f={name:A(e,c.player),feedback:d,meaning:$},g=n.dealt?s("Your guess gets {feedback}: {meaning}.",{feedback:d,meaning:$}):s("{name}’s guess gets {feedback}: {meaning}.",f);return a`<p class="answer">${g}</p>`}if(n.referee==="master")return null;let{landed:m,icon:u}=ze[i.track],p=No(je(t,i.card)??s("Card {number}",{number:i.number}));return a`<p class="answer ${i.track}"><${S} name=${u} />${m(p)}</p>`}function mn(e,t,o){return e.settings.filter(n=>n.modes.includes(t)).map(n=>{let r=n.mode_defaults?.find(i=>i.mode===t)?.value??n.default,l=o[n.name]??r;return{...n,choice:n.choices.find(i=>i.value===l)}})}function un({game:e,mode:t,chosen:o}){let n=mn(e,t,o).find(r=>r.name==="points");return n&&a`<p class="callout formula"><span><b>${s("Points, by house rule.")}</b> ${n.choice?.text}</span></p>`}function qt({gameId:e,mode:t,chosen:o,onClose:n}){let{data:r,problem:l}=Ze(e);if(!r)return a`<${P} title=${s("How to play")} onClose=${n}><${q} problem=${l} /><//>`;let i=mn(r,t,o),c=m=>a`<ul class="prose">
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
  <//>`}var pn=[{value:"easy",label:s("Easy")},{value:"medium",label:s("Medium")},{value:"hard",label:s("Hard")}];function dn({deck:e,onPick:t}){let[o,n]=v(pn[0].value),[r,l]=v(0);async function i(){if(e)return(await E("GET /rules/suggestions",{query:{deck:e,difficulty:o}})).items;let{items:u}=await E("GET /rules/ideas",{});return u.filter(p=>p.difficulty===o).map(({text:p})=>({reading:p,formula:null}))}let c=O(o,i,r),{data:m}=c;return a`<section class="stack" aria-label=${s("Suggested rules")}>
    <${K} quiet label=${s("Difficulty")} options=${pn} value=${o} onValue=${n}
      hint=${!e&&s("Fit these to the cards in your box.")} />
    <${W} from=${c} />
    ${m?.length===0&&a`<p class="hint">${s("This deck has no such rule.")}</p>`}
    <ul class="list">
      ${m?.map(({reading:u,formula:p})=>a`<li><${t?"button":"p"} class="row" onClick=${t&&(()=>t(u,p))}>${u}<//></li>`)}
    </ul>
    ${e&&a`<button type="button" class="button" onClick=${()=>l(r+1)}>${s("Other ideas")}</button>`}
  </section>`}function Ca({onClose:e}){return a`<${P} full title=${s("Ideas for a rule")} onClose=${e}><${dn} deck=${b().session.deck} /><//>`}var Ea={master:{label:s("The Master"),hint:s("The Master judges every card and guess. The app only keeps track.")},assisted:{label:s("The app"),hint:s("The Master gives the app a rule. It judges, and the Master can overrule it.")},computer:{label:s("Computer Master"),hint:s("The computer picks a rule that nobody can see, and everyone investigates.")}},Ac=[{value:!1,label:s("My own")},{value:!0,label:s("Dealt by the app")}];function Ps(){let e=b(),{id:t,round:o,players:n,next_round:r}=e.session,l={},[i,c]=N(`${t}/plan-after/${o?.id}`,l),m=e.actions("start_round"),u=m.filter(k=>k.enabled),p=k=>u.find(C=>He(C,"referee")===k),d=p(i.referee)??p(r?.referee)??m.at(0),$=d&&He(d,"referee"),f=n.filter(k=>r?.masters.includes(k.id)),g=f.find(k=>k.id===i.master)?.id??r?.master??void 0,h=r?.can_deal&&(i.dealt??r.dealt)||void 0,w=$==="computer"?{difficulty:i.difficulty??r?.difficulty,dealt:h}:{master:g};return{action:d,enabled:u,referee:$,masters:f,extra:w,change:k=>c({...i,...k})}}function Pa(){let{next_round:e,prompt:t,round:o}=b().session,{action:n,referee:r=e?.referee,extra:l}=Ps();if(t.code==="match_over")return o?.reveal_prompt??s("That was the last round.");if(n&&!n.enabled)return;let i=r==="computer"?null:l.master??null;return e?.prompts.find(({master:c})=>c===i)?.text}function Bc(){let{session:e,deck:t,live:o}=b(),[n,r]=N(`${e.id}/deck-wish`,""),l=Q("PATCH ~").filter(({body:m})=>m.deck!==void 0).at(-1),i=m=>o.write("PATCH ~",{body:{deck:m||null}},{label:s("The change of deck")});return G(()=>{n&&(r(""),i(n))},[n]),a`<details onToggle=${({currentTarget:m})=>m.open&&m.scrollIntoView({block:"nearest"})}>
    <summary>${e.deck?s("Deck: {name}",{name:t?.name??"…"}):s("Add a deck")}</summary>
    <${jo} form=${{deck:(l?l.body.deck:e.deck)??""}} session=${e.id}
      change=${m=>i(m.deck)} />
  </details>`}function Os(){let{session:e,game:t,isHost:o,plays:n,open:r}=b(),{action:l,enabled:i,referee:c,masters:m,extra:u,change:p}=Ps(),d=!e.round;return a`
    ${d&&a`<${Zo} />`}
    ${o&&l&&!l.enabled&&a`<button class="button" onClick=${()=>r(Gt)}>${s("Add a player")}</button>`}
    ${d&&a`<section class="felt stack">
      <h2>${s("Before round 1")}</h2>
      <ol class="steps">${t?.how_to_play.slice(0,2).map($=>a`<li>${$}</li>`)}</ol>
    </section>`}
    ${d&&t&&a`<${un} game=${t} mode=${e.mode} chosen=${e.house_rules} />`}
    ${n&&e.next_round&&a`<${Bc} />`}
    ${i.length>1&&a`<${K} label=${s("Who judges the next round?")} value=${c} hint=${Ea[c]?.hint}
      options=${i.map($=>He($,"referee")).map($=>({value:$,label:Ea[$]?.label}))}
      onValue=${$=>p({referee:$})} />`}
    ${l?.enabled&&(c==="computer"?a`<${K} label=${s("How hard a rule?")} options=${pn} value=${u.difficulty}
          onValue=${$=>p({difficulty:$})} />`:a`<${ye} label=${s("Next Master")} options=${m.map(({id:$,name:f})=>({value:$,label:f}))}
          value=${u.master} onValue=${$=>p({master:$})} />`)}
    ${c==="computer"&&e.next_round?.can_deal&&a`<${K} label=${s("Which cards?")} options=${Ac} value=${!!u.dealt}
        onValue=${$=>p({dealt:$})} />`}`}function Oa({look:e}){let{action:t,extra:o}=Ps();return t&&a`<${qe} actions=${[t]} /><${he} action=${t} extra=${o} look=${e} />`}function _a(e){let t=b(),[o,n]=N(`${t.session.id}/passed/${e.id}`,!1),r=t.actions("pass").find(({enabled:i})=>i),l=o||e.dealt||e.phase==="final_guesses";return{action:r,inDock:l,setPassed:n}}function Na({round:e}){let t=b(),{action:o,inDock:n}=_a(e);return!o||!n?null:a`<${se} look="large minor" onTap=${()=>t.perform(o)}>
    <span>${F("a button: skip the action","Pass")} <small>${s("if the deck is empty")}</small></span><//>`}function Ma({round:e,onClose:t}){let{action:o,inDock:n,setPassed:r}=_a(e);return!o||n?null:a`<${jt} action=${o} icon="next" onClose=${()=>(r(!0),t())} />`}function Dc({round:e,onClose:t}){let{live:o,session:n}=b(),r=[e.master??[],e.investigators.map(({player:p})=>p)].flat(),[l,i]=N(`${n.id}/points/${e.id}`,{}),c=p=>l[p]??String(e.outcome?.points.find(({player:d})=>d===p)?.points||"");async function m(){let p=Object.fromEntries(r.map(f=>[f,Number(c(f))])),d={label:s("The points of round {number}",{number:e.number})},{problem:$}=await o.write("PATCH ~/rounds/{}",{at:[e.number],body:{points:p}},d);$||(i({}),t())}let u=a`<${oe} live=${o} /><button class="button primary" form="points">${s("Save the points")}</button>`;return a`<${P} title=${s("Points for round {number}",{number:e.number})} onClose=${t} footer=${u}>
    <form id="points" class="name-grid" onSubmit=${ee(m)}>
      ${r.map(p=>a`<${M} key=${p} label=${A(n,p)} type="number" step="1" placeholder="0"
          value=${c(p)} onValue=${d=>i({...l,[p]:d})} />`)}
    </form>
  <//>`}function Ht({round:e,look:t}){let{plays:o,open:n}=b();return!o||!e.takes_points?null:a`<${se} look=${t} onTap=${()=>n(Dc,{round:e})}>
    <${S} name="pen" />${e.awaits_points?s("Enter points"):s("Change the points")}<//>`}var Gc=350;function Wt(e){let[t,o]=v(e);return G(()=>{let n=setTimeout(()=>o(e),Gc);return()=>clearTimeout(n)},[e]),t}function La(e,t){let o=Wt(t),n=e&&o===t&&o.trim(),r=()=>E("POST /rules/readings",{body:{deck:String(e),rule:o}});return O(n?`${e}/${o}`:null,r)}function Vt({reading:e}){return a`<b>${s("Read as:")}</b> ${e}`}function Ra({text:e,problem:{message:t,column:o,suggestions:n,code:r},onReplace:l}){if(ut!=="en"&&r==="rule_not_understood")return a`<${H} tone="warning">${s("The app can’t read this. Typed rules are English only, but you can build any rule by tapping.")}<//>`;let i=[...e],c=(o??1)-1,[,m,u]=/^(\S*)([^]*)$/.exec(i.slice(c).join(""))??[];return a`
    <${H} tone="warning">
      ${t}
      ${o&&a`<span class="written pointer">${i.slice(0,c).join("")}<mark>${m||" …"}</mark>${u}</span>`}
    <//>
    <div class="chips">
      ${n.map(p=>a`<button type="button" class="chip" onClick=${()=>l(p)}>${p}</button>`)}
    </div>`}var Kt={text:"",typed:""};function Ia(e){return N(`${e}/built`,Kt)}var Ut=e=>pe(`${e}/built`,Kt);function co(e){let t=Ut(e).value;return Ut(e).set(Kt),()=>Ut(e).set(t)}function Aa(e,t){Ut(t).set(Ut(e).value)}function Ba(e,t){let o=Ut(e).value;return o.text===t&&o.formula||void 0}function zt(e,t){let o=Ba(e,t);return o?{formula:o}:{rule:t}}function $n(e,t){let o=Ba(e,t);return o?{formula:o,text:void 0}:{text:t}}function fn(e,[t,...o],n){if(t===void 0)return n;let r=Array.isArray(e)?[...e]:{...e};return o.length||n!==void 0?r[t]=fn(r[t],o,n):Array.isArray(r)?r.splice(Number(t),1):delete r[t],r}function Da(e,t){return t.reduce((o,n)=>o?.[n],e)}var jc=4,Pt=(e,t)=>!!(t.deck&&e.house_rules.aids),Ga=({deck:e,cards:t})=>({deck:String(e),plays:t.map(({card:o,track:n})=>({card:o,track:n}))});function hn(e,t,o){let n=zt(t,o),r=Wt(o)===o,l={...Ga(e),...n},i=o.trim()&&(r||n.formula);return O(i?JSON.stringify(l):null,()=>E("POST /rules/trials",{body:l}))}function ja(e,t){let o={...Ga(e),ideas:t.map(({home:n,text:r})=>zt(n,r))};return O(t.length?JSON.stringify(o):null,()=>E("POST /rules/trial-batches",{body:o}))}function Jt({cards:e},t){return ne(t.map(o=>String(e[o-1]?.number)))}function mo(e,{fits:t,misfits:o,judged:n}){let r=e.cards.length-n;if(!n)return r?s("Name the cards on the tracks, and it can be tried."):s("No card has been played yet.");let l=[s("Fits {fits} of {total}.",{fits:t,total:n})],i=Jt(e,o);return o.length>jc?l.push(L("It fails on {count} card.","It fails on {count} cards.",o.length)):o.length&&l.push(L("It fails on card {numbers}.","It fails on cards {numbers}.",o.length,{numbers:i})),r&&l.push(L("Unnamed cards leave {count} untried.","Unnamed cards leave {count} untried.",r)),l.join(" ")}var Fc=3,[Fa,bn,_s,qc]=[320,90,18,20];function Hc({round:e,counts:t}){let o=Fa/Math.max(t.length,8),n=t.length-1,r=i=>bn*Math.log1p(i)/Math.log1p(Math.max(1,...t)),l=t.map((i,c)=>L("{rules} after {count} card","{rules} after {count} cards",c,{rules:i})).join(", ");return a`<figure class="chart">
    <figcaption>${s("Candidate rules left after each card")}</figcaption>
    <svg viewBox="0 0 ${Fa} ${_s+bn+qc}" role="img" aria-label=${l}>
      ${t.map((i,c)=>{let[m,u]=[c*o,_s+bn-r(i)];return a`<rect x=${m+1} y=${u} width=${o-2} height=${r(i)} rx="2" />
          ${c===0&&a`<text x=${m+1} y=${u-5}>${i.toLocaleString(Ae())}</text>`}
          ${c===n&&n>0&&a`<text x=${m+o-1} y=${u-5} text-anchor="end">${i.toLocaleString(Ae())}</text>`}
          ${c%Math.ceil(t.length/13)===0&&a`<text x=${m+o/2} y=${_s+bn+15} text-anchor="middle">${e.cards[c-1]?.number}</text>`}`})}
    </svg>
    <p class="hint">${s("Out of the rules that the app can think of, on a logarithmic scale.")}</p>
  </figure>`}function qa({deck:e,before:t,card:o}){return a`<div class="felt example">
    ${t.map(n=>a`<${Qe} deck=${e} id=${n}><${S} name="check" /><//>`)}
    ${t.length>0&&a`<${S} name="next" />`}
    <span class="latest"><${Qe} deck=${e} id=${o} /></span>
  </div>`}function Wc({round:e,deck:t,explained:{refuted_by:o,counterexample:n,note:r}}){if(o){let{number:m,card:u,track:p}=e.cards[o-1],d=e.cards.slice(0,o-1).filter($=>$.track==="main");return a`<p>
        <b>${s("Card {number} had already ruled it out.",{number:m})}</b>${" "}
        ${p==="main"?s("It went to the main track, and this guess refuses it."):s("It went to the error track, and this guess allows it.")}
      </p>
      <${qa} deck=${t} before=${d.slice(-Fc).map($=>$.card)} card=${u} />`}if(!n)return r&&a`<p class="hint">${r}</p>`;let{main_track:l,card:i,rule_accepts:c}=n;return a`<p>
      <b>${s("No card on the table had ruled it out.")}</b>${" "}
      ${c?s("Here the rule allows the marked card, and the guess refuses it."):s("Here the rule refuses the marked card, and the guess allows it.")}
    </p>
    <${qa} deck=${t} before=${l} card=${i} />`}function Vc({round:e,recap:{settled_at:t,candidates:o}}){let n=o.at(-1)??0;return t?a`<${H} icon="bulb">${s("From card {number} on, only one of the app’s candidate rules was left.",{number:Jt(e,[t])})}<//>`:n>1&&a`<${H} icon="bulb">${s("At the end, {number} of the app’s candidate rules still fitted every card.",{number:n.toLocaleString(Ae())})}<//>`}function Uc({round:e,onClose:t}){let{live:o,session:n}=b(),r=Te(e.deck).data,l=O(e.id,()=>o.read("GET ~/rounds/{}/recap",{at:[e.number]})),i=({misplaced:c,...m})=>a`
    <p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${m.rule}</span></p>
    ${m.reading&&m.reading!==m.rule&&a`<p class="hint"><${Vt} reading=${m.reading} /></p>`}
    ${m.note&&a`<${H}>${m.note}<//>`}
    <${Vc} round=${e} recap=${m} />
    ${m.guesses.map(u=>{let p=e.guesses.find(({id:d})=>d===u.id);return p&&a`<section class="panel stack tight explained">
          <${ao} session=${n} guess=${p} />
          <${Wc} round=${e} deck=${r} explained=${u} />
        </section>`})}
    ${c.length>0&&a`<${H} tone="warning">
          ${L("Placed against the rule: card {numbers}.","Placed against the rule: cards {numbers}.",c.length,{numbers:Jt(e,c)})}<//>
        <${yt} session=${n} round=${e} deck=${r} misfits=${c} />`}
    ${m.candidates.length>0&&a`<${Hc} round=${e} counts=${m.candidates} />`}
    ${!c.length&&!m.note&&a`<p class="hint">${s("No named card was placed against the rule.")}</p>`}`;return a`<${P} full title=${s("Recap of round {number}",{number:e.number})} onClose=${t}><${W} from=${l}>${i}<//><//>`}function gn({round:e}){let{open:t}=b();return!e.deck||!e.outcome?.rule?null:a`<button class="button" onClick=${()=>t(Uc,{round:e})}><${S} name="chart" />${s("See the recap")}</button>`}function Kc({round:e}){let t=b();if(!e.can_reveal||!t.holds(e.reveal_seats))return null;let o=s("Reveal the rule");async function n(){await X(s("Everyone will see the rule."),o)&&t.live.write("PATCH ~/rounds/{}",{at:[e.number],body:{reveal:!0}},{label:o})}return a`<button class="button" onClick=${n}>${o}</button>`}function zc({round:e,onClose:t}){let o=b(),{session:n}=o,r=Te(e.deck).data,l=Le(e)??e,{onCard:i,onGuess:c}=ln(o,l),m=l.cards.length,[u,p]=v(Math.min(1,m)),d=a`<div class="stepper" data-repeats>
    <${z} icon="back" label=${s("Previous card")} disabled=${u===0} onClick=${()=>p(u-1)} />
    <input type="range" min="0" max=${m} value=${u} aria-label=${s("Cards shown")}
      onInput=${$=>p(Number($.currentTarget.value))} />
    <${z} icon="next" label=${s("Next card")} disabled=${u===m} onClick=${()=>p(u+1)} />
  </div>`;return a`<${P} full title=${s("Round {number}, card by card",{number:l.number})} onClose=${t} footer=${d}>
    <${yt} session=${n} round=${l} deck=${r} upTo=${u} onCard=${i} />
    ${u===m&&a`<${cn} session=${n} round=${l} />`}
    <${rn} session=${n} guesses=${l.guesses.filter($=>$.after_card<=u)} onGuess=${c} />
    <div class="buttons">
      <${Kc} round=${l} /><${gn} round=${l} /><${Ht} round=${l} />
    </div>
  <//>`}function Ha(){let{live:e,session:t,open:o}=b(),{data:n,problem:r}=O("rounds",()=>e.list("GET ~/rounds",{}),t.revision);return n?a`<section class="stack">
    <h2>${s("Rounds")}</h2>
    ${!n.length&&a`<p class="hint">${s("None has been played yet.")}</p>`}
    <ul class="list">
      ${n.map(l=>a`<${J} key=${l.id} icon="cards" title=${s("Round {number}: {result}",{number:l.number,result:lo(t,l)})}
          detail=${l.master?s("Master: {name}",{name:A(t,l.master)}):s("Master: the computer")}
          onClick=${()=>o(zc,{round:l})} />`)}
    </ul>
  </section>`:a`<${q} problem=${r} />`}function uo(e){G(()=>{let t=new AbortController;return document.addEventListener("visibilitychange",e,{signal:t.signal}),addEventListener("pagehide",e,{signal:t.signal}),()=>t.abort()},[])}function yn({title:e,seats:t,current:o,onClose:n,children:r}){let l=b(),[i,c]=v(!l.sharedBeyond(t)),m=o&&l.holds(t);if(uo(()=>c(!1)),V(()=>{m||n()},[m]),!m)return null;if(i)return r;let u=ne(t.map(d=>A(l.session,d))),p=a`<button class="button primary" onClick=${()=>c(!0)}><${S} name="eye" />${s("Lift the cover")}</button>`;return a`<${P} full title=${e} onClose=${n} footer=${p}>
    <${et} />
    <div class="cover">
      <span class="state-mark"><${S} name="lock" /></span>
      <p class="cover-names">${s("Only for {names}",{names:u})}</p>
      <p>${s("Everyone else, look away.")}</p>
    </div>
  <//>`}function vn(e){return e.flatMap(t=>[t,...vn(t.parts)])}function Ns({parts:e,tapped:t,chosen:o,onPart:n}){return e.map(r=>{let l=vn([r]),i=r.parts.length>0&&(!r.simple||l.some(m=>m===t)),c=i?r===o:l.some(m=>m===o);return a`<div key=${r.path.join()} class="part ${i?"opened":""}">
      ${r.role&&a`<small>${r.role}</small>`}
      <button type="button" class="chip ${r.gap?"gap":""}" aria-pressed=${c}
        aria-label=${r.gap?s("Still to choose"):void 0} onClick=${()=>n(r)}>${r.label}</button>
      ${i&&a`<div class="parts"><${Ns} parts=${r.parts} tapped=${t} chosen=${o} onPart=${n} /></div>`}
    </div>`})}var Wa={rule:null};function Jc(e){return ht(`composer/${e}`,()=>E("GET /rules/composer",{query:{deck:e}}))}function Yc({label:e,onNumber:t}){let[o,n]=v("");return a`<form class="inline" onSubmit=${ee(()=>t(Number(o)))}>
    <${M} quiet label=${e} type="number" step="1" required value=${o} onValue=${n} />
    <button class="button">${s("Use it")}</button>
  </form>`}function Qc({choices:e,onChoice:t}){let[o,n]=v([]),r=o.at(-1);return a`<div class="stack tight menu" role="group" aria-label=${s("Choices")}>
    ${r&&a`<button type="button" class="menu-back" aria-label=${s("Back from {menu}",{menu:r.label})} onClick=${()=>n(o.slice(0,-1))}>
        <${S} name="back" />${r.label}</button>`}
    ${r?.number?a`<${Yc} label=${r.label} onNumber=${l=>t({value:l})} />`:a`<div class="chips">
          ${(r?.choices??e).map(l=>a`<button key="${o.length}/${l.label}" type="button" class="chip"
              onClick=${()=>l.choices||l.number?n([...o,l]):t(l)}>
              ${l.label}${l.choices&&a`<${S} name="next" />`}</button>`)}
        </div>`}
  </div>`}function Va({deck:e,tree:t,onTree:o,onOutline:n}){let r=Jc(e),l=JSON.stringify(t??Wa),i=O(l,()=>E("POST /rules/outlines",{body:{deck:e,draft:JSON.parse(l)}})),[c,m]=v({path:"",changing:!1}),u=U(null),p=U(i.data),d=p.current=i.data??p.current;if(G(()=>{i.data&&t&&n(i.data)},[i.data]),G(()=>{(t?u.current?.querySelector(".menu"):null)?.scrollIntoView({block:"nearest"})},[i.data,c]),!r.data)return a`<${W} from=${r} />`;if(!d)return a`<${W} from=${i} />`;let $=vn(d.parts),f=$.find(({path:T})=>T.join()===c.path),g=f??$.find(({gap:T})=>T),h=g??d.parts[0],w=T=>r.data?.menus.find(_=>_.name===T)?.choices??[];function y(T,_){let I=fn(JSON.parse(l),T,_);m({path:"",changing:!1}),o(JSON.stringify(I)===JSON.stringify(Wa)?void 0:I)}let k=({value:T,keep:_})=>y(h.path,_?fn(T,_,Da(t,h.path)):T),C=(T,_)=>a`<button key=${T} type="button" class="chip" onClick=${_}>${T}</button>`,x=(g?.edits??d.edits).map(({label:T,path:_,value:I,remove:ae})=>C(T,()=>y(_,ae?void 0:I??null))),R=h.gap||c.changing;return a`<section ref=${u} class="stack tight composer" aria-label=${s("Build by tapping")}>
    ${t&&a`<div class="parts panel" role="group" aria-label=${s("Parts")} inert=${!i.data}>
        <${Ns} parts=${d.parts} tapped=${f} chosen=${g}
          onPart=${T=>m({path:T===f?"":T.path.join(),changing:T!==f&&!T.parts.length&&!T.joins})} />
      </div>`}
    <p class="hint read-back" aria-live="polite">${t&&d.reading&&a`<${Vt} reading=${d.reading} />`}</p>
    ${i.problem&&a`<${W} from=${i} />`}
    ${i.data?.problem&&a`<${H} tone="warning">${i.data.problem}<//>`}
    <div class="stack tight" inert=${!i.data}>
      ${R&&a`<${Qc} key="${l}/${h.path}" choices=${w(h.menu)} onChoice=${k} />`}
      <div class="chips edits" role="group" aria-label=${s("Changes")}>
        ${g&&!R&&C(s("Replace"),()=>m({...c,changing:!0}))}
        ${h.joins&&!R&&w("join").map(T=>C(T.label,()=>k(T)))}
        ${t&&x}
      </div>
    </div>
  </section>`}var Xc=[{value:"build",label:ut==="en"?s("Type or build it"):s("Build it")},{value:"ideas",label:s("Suggest one")}];function Yt({label:e,deck:t,home:o,value:n,onValue:r,suggests:l,stored:i,waiting:c,lenient:m,quiet:u}){let[p,d]=v("build"),$=ut==="en",[f,g]=v($),[h,w]=Ia(o),y=h.text===n&&(h.tree||h.typed)?h:{...Kt,typed:n},{tree:k,typed:C}=y,x=i?.rule===n&&i.formula?{reading:i.reading??n,formula:i.formula}:null,{data:R,problem:T}=La(t,k||x||c?"":n),_=x??R;function I(re){g(!0),w(Kt),r(re)}function ae(re){w({...re,typed:C}),r(re.text),d("build"),g($)}let j=(re,Ve)=>ae(Ve?{text:re,formula:Ve,tree:Ve}:{text:re});function Ne(){return _?a`<${H} icon="check"><${Vt} reading=${_.reading} /><//>
        <div class="chips">
          <button type="button" class="chip" onClick=${()=>j(_.reading,_.formula)}>${s("Change it by tapping")}</button>
        </div>`:T?a`${m&&!T.passing?a`<p class="hint">${s("The app can’t read this, which is fine: a person judges.")}</p>`:a`<${Ra} text=${n} problem=${T} onReplace=${re=>ae({text:re})} />`}
      <button type="button" class="button quiet" onClick=${()=>ae({text:""})}>${s("Build it by tapping")}</button>`:a`<p class="hint">${s("Reading…")}</p>`}let te=C!==n&&C.trim()&&a`<button type="button" class="button quiet" onClick=${()=>I(C)}>
      <span class="clamp" dir="auto">${s("Put back “{text}”",{text:C})}</span></button>`,De=a`<${we} label=${e} quiet=${u} autocapitalize="none" value=${n} onValue=${I}
    placeholder=${t?s("Type it, or tap below"):void 0} />`;if(!t)return a`${De}${te}${l&&a`<h3>${s("Need an idea?")}</h3><${dn} deck=${null} onPick=${j} />`}`;let ot=l&&a`<${K} quiet label=${s("Help with the rule")} options=${Xc} value=${p} onValue=${d} />`;if(p==="ideas")return a`${ot}<${dn} deck=${t} onPick=${j} />`;let ct=!k&&(f||n.trim()!=="");return a`
    ${ot}
    ${ct&&De}
    ${ct&&!$&&!T&&a`<p class="hint">${s("Typed rules are English only.")}</p>`}
    ${!k&&n.trim()&&a`<div class="stack tight read-back" aria-live="polite">${Ne()}</div>`}
    ${(k||!n.trim())&&a`<${Va} deck=${t} tree=${k} onTree=${re=>ae({tree:re,text:""})}
        onOutline=${({reading:re,formula:Ve})=>ae({tree:k,formula:Ve,text:re??""})} />`}
    <div class="chips">
      ${k&&a`<button type="button" class="button quiet" onClick=${()=>ae({text:""})}>${s("Start again")}</button>`}
      ${!k&&!ct&&a`<button type="button" class="button quiet" onClick=${()=>g(!0)}>${s("Type it instead (English only)")}</button>`}
      ${$&&k&&n&&!te&&a`<button type="button" class="button quiet" onClick=${()=>I(n)}>${s("Type instead")}</button>`}
      ${te}
    </div>`}var Ua=new Map;function Ms(e,t){Ua.set(e.id,t)}function kn(e){let{live:t}=b(),{data:o,problem:n}=O(e.has_rule?e.id:null,async()=>{let u=await t.read("GET ~/rounds/{}/secret",{at:[e.number]});return Ms(e,u.rule??""),u}),r=Q("PUT ~/rounds/{}/secret",[e.number]).at(-1),l=r?.body.rule??r?.typed,i=e.has_rule&&(!n||n.passing)?o?.rule??Ua.get(e.id):void 0,c=r?.body.formula;return{rule:l??i,stored:c?{rule:l??null,reading:l??null,formula:c}:o,problem:n,sending:l!==void 0}}var Ls=s("The secret rule");function Zc({round:e,onClose:t}){let{live:o,session:n,deck:r}=b(),l=Le(e)??e,i=[l.number],c=`${n.id}/rule/${l.id}`,[m,u]=N(c,""),[p]=v(m!==""),[d,$]=v(!1),{rule:f,stored:g,problem:h,sending:w}=kn(l),y=m||(d?"":f??"");function k(re){u(re),$(!re)}let C=l.cards.some(({card:re})=>re)&&m.trim()!=="",x=async re=>({text:re,...await o.read("POST ~/rounds/{}/secret/previews",{at:i,body:zt(c,re)})}),R=Wt(y),[T,_]=v(""),I=T===y?y:R,ae=O(C?I:null,()=>x(I),l.cards.length),j=ae.data?.text===y?ae.data.misplaced:[];async function Ne(){if(!m)return t();if(C&&o.reached.value&&ae.data?.text!==y&&(_(y),(await x(y).catch(()=>null))?.misplaced.length))return;let re={secret:!0,draft:c,label:Ls},Ve=o.write("PUT ~/rounds/{}/secret",{at:i,body:zt(c,y)},re),Co=co(c);if((await Ve).problem)return Co();Ms(l,y),t()}let te=D(o.outbox.struggling)&&w&&!m,[De]=v(te);G(()=>{te&&!De&&t()},[te]);let ot=Jt(l,j),ct=a`<${oe} live=${o} />
    ${j.length>0&&a`<${H} tone="warning">
        ${L("This rule contradicts card {numbers}, as it lies.","This rule contradicts cards {numbers}, as they lie.",j.length,{numbers:ot})}<//>`}
    <button class="button primary" disabled=${!y.trim()} onClick=${Ne}>
      <${S} name="lock" />${j.length?s("Save it anyway"):s("Save and cover")}</button>`;return a`<${P} full title=${Ls} onClose=${t} footer=${ct}>
    <${Ct} session=${n} round=${l} deck=${r} misfits=${j} />
    ${p&&f&&y!==f&&a`<${H} icon="pen">${ve("This change is not saved. The rule in force is: {rule}",{rule:a`<b class="written" dir="auto">${f}</b>`})}<//>
      <button class="button" onClick=${()=>(u(""),co(c),$(!1))}>${s("Drop the change")}</button>`}
    ${l.has_rule&&!f&&!m&&!d?a`<${q} problem=${h} />`:a`<${Yt} label=${s("The rule")} deck=${n.deck} home=${c} value=${y} onValue=${k} suggests
            stored=${g} waiting=${!m&&!g&&!h}
            lenient=${l.referee==="master"} />`}
  <//>`}function wn({round:e,onClose:t}){let o=b().session.round?.id===e.id;return a`<${yn} title=${Ls} seats=${[e.master]} current=${o} onClose=${t}>
    <${Zc} round=${e} onClose=${t} />
  <//>`}var em=400,tm=8,om=24;function nm({round:e}){let{rule:t,problem:o}=kn(e);return a`<div class="glimpse">
    ${t?a`<p class="written" dir="auto">${t}</p>`:a`<${q} problem=${o} />`}
  </div>`}function sm({round:e,children:t}){let[o,n]=v(!1),r=U({x:0,y:0,timer:0}).current;function l(){clearTimeout(r.timer),r.timer=0,n(!1)}uo(l);function i({clientX:u,clientY:p,isPrimary:d,button:$}){l(),d&&$===0&&Object.assign(r,{x:u,y:p,timer:setTimeout(()=>n(!0),em)})}function c({clientX:u,clientY:p}){r.timer&&Math.hypot(u-r.x,p-r.y)>(o?om:tm)&&l()}function m(u){u.key!==" "&&u.key!=="Enter"||(u.preventDefault(),n(u.type==="keydown"))}return a`
    <button class="chip peek" aria-expanded=${o} onPointerDown=${i} onPointerMove=${c} onPointerUp=${l}
      onPointerLeave=${l} onPointerCancel=${l} onBlur=${l} onKeyDown=${m} onKeyUp=${m}
      onClick=${u=>u.detail===0&&n(!o)}
      onContextMenu=${u=>u.preventDefault()}><${S} name="eye" /><span class="clamp">${t}</span></button>
    <div class="glimpse-place" aria-live="polite">${o&&a`<${nm} round=${e} />`}</div>`}function Ka({round:e}){let t=b(),{session:o}=t,n=Q("PUT ~/rounds/{}/secret",[e.number]).length>0||e.has_rule;if(!t.holds([e.master])||o.prompt.code==="write_rule")return null;let r=t.sharedBeyond([e.master])?s("{name} only: hold to peek",{name:A(o,e.master)}):s("Hold to peek"),l=(n||!e.cards.length)&&e.referee==="master";return a`<div class="chips even ${l?"pinned":""}">
    ${n&&a`<${sm} round=${e}>${r}<//>`}
    <button class="chip" aria-label=${n?s("Edit the rule"):void 0} onClick=${()=>t.open(wn,{round:e})}>
      <${S} name="pen" />${n?s("Edit"):s("Write the rule down (optional)")}</button>
  </div>`}function Qt({id:e,number:t,turn:o,guesses:n,cards:r}){return{round:{id:e,number:t},player:String(o),index:n.length,card:r.length}}var po=(e,{round:t,player:o})=>`${e.id}/guess/${t.id}/${o}`,za=e=>`${e.id}/guess-slots`,Ja={};function Ot(e,t){let o=pe(za(e),Ja);o.set({...o.value,[t.player]:t})}function Rs({round:e,player:t,index:o,card:n}){let r=Le(e)?.guesses[o];return r?.player===t&&r.after_card===n?r:void 0}function rm({slot:e}){let{live:t,session:o}=b(),n=po(o,e),[r,l]=N(n,""),i=Rs(e),c=i&&!i.text&&r.trim()!=="";function m(){if(!i)return;Ot(o,{...e,finished:!1});let u={draft:n,label:s("The text of the guess")};t.write("PATCH ~/rounds/{}/guesses/{}",{at:[e.round.number,i.id],body:{text:r}},u)}return G(()=>{c&&e.finished&&m()},[c,e.finished]),!c||e.finished?null:a`<div class="late-text stack tight">
    <p><small>${s("{name}’s guess was recorded without this text:",{name:A(o,e.player)})}</small>${" "}
      <b class="clamp" dir="auto">${r}</b></p>
    <div class="chips even">
      <button type="button" class="chip" onClick=${()=>l("")}>${s("Drop it")}</button>
      <button type="button" class="chip" onClick=${m}>${s("Add it to the guess")}</button>
    </div>
  </div>`}function Ya(){let[e]=N(za(b().session),Ja);return Object.values(e).map(t=>a`<${rm} key=${t.player} slot=${t} />`)}function Is(e){return{...e,label:s("Send to the Master"),body:null,confirm:null}}function As({actions:e,onPick:t}){let o=b();return a`<div class="feedback-cards">
    ${e.map(n=>{let r=He(n,"feedback");return a`<${se} key=${r} look=${r} off=${!n.enabled}
        onTap=${()=>t?t(n):o.perform(n,void 0,{label:s("The feedback")})}>
        <b>${tt[r].face}</b> <small>${tt[r].meaning}</small><//>`})}
  </div>`}function Qa({round:e,onClose:t}){let o=b(),{session:n,deck:r,live:l}=o,i=Le(e)??e,{highlight:c}=Et(n,i,r),m=Qt(e),u=po(n,m),[p,d]=N(u,""),[$]=Q("POST ~/rounds/{}/guesses",[i.number]),f=$?$.typed??"":p,[g,h]=v(void 0),w=Rs(m),y=!w&&n.round?.id===e.id&&i.turn===e.turn,k=Ue=>y?o.actions(Ue):[],[C,[x],[R]]=[k("guess"),k("ask_referee"),k("ask_master")],T=A(n,e.turn),_=i.dealt?s("Your guess"):s("{name}’s guess",{name:T}),I=f.trim()!=="",[ae,j]=v(I),Ne=y&&Pt(n,i)&&i.cards.some(({card:Ue})=>Ue),te=hn(i,u,Ne?f:"").data,De=te?.misfits.length?mo(i,te):"",ot=w&&!w.text&&!$,ct=D(l.outbox.struggling)&&$;G(()=>{(ct||w?.text&&!I)&&t()},[ct,w?.text]);function re(Ue){$||(d(Ue),Ot(n,y&&!w?Qt(i):m))}async function Ve(Ue,ts=I){Ot(n,{...Qt(i),finished:ts});let Xl={label:_,draft:ts?u:void 0},Zl=ts?{...$n(u,f),discard:g}:void 0;(await o.perform(Ue,Zl,Xl))?.value&&t()}function Co(){ot&&Ot(n,{...m,finished:!0}),t()}function Ql(){return ot?a`${w.feedback&&a`<${H} icon="check">${ve("The Master has answered: {feedback}",{feedback:a`<b>${tt[w.feedback].face}</b>`})}<//>`}
        <button type="button" class="button primary" disabled=${!I} onClick=${Co}>${s("Save the text")}</button>`:x?a`<${qe} actions=${[x]} />
        <div class="buttons">
          ${R&&a`<${he} action=${R} onTap=${()=>Ve(R,!1)} />`}
          <${he} action=${x} look="primary wide" off=${!I} onTap=${()=>Ve(x)} />
        </div>`:C.length?a`<${qe} actions=${C} />
      <p class="hint feedback-ask">${s("What does the Master answer?")}</p>
      <${As} actions=${C} onPick=${Ue=>Ve(Ue)} />`:!$&&a`<${H}>${s("The game has moved on. This text is kept for {name}’s next guess.",{name:T})}<//>`}let es=I&&C.length>0&&Is(C[0]),$r=i.referee!=="master";return a`<${P} full=${$r} title=${_} onClose=${Co}
    footer=${a`<${oe} live=${l} />
      <div class="refuted" aria-live="polite">${De&&a`<p class="answer error">${De}</p>`}</div>${Ql()}`}>
    <${Ct} session=${n} round=${i} deck=${r} highlight=${c} misfits=${te?.misfits}
      atNewest evenBlank=${ae} />
    ${r&&$r?a`<${Yt} quiet label=${s("The guess")} deck=${r.id} home=${u} value=${f} onValue=${re} />`:a`<div class="guess-box" onfocusin=${()=>j(!0)}>
          <${we} label=${s("The guess (optional, or add it later)")} value=${f} onValue=${re} />
          ${es&&a`<${he} action=${es} look="primary" onTap=${()=>Ve(es)}>${s("Send")}<//>`}
        </div>`}
    ${i.hand?.length&&i.phase==="acting"&&n.house_rules.guess_cost==="discard"?a`<${ye} label=${s("The card that it costs")} value=${g??i.hand[0]} onValue=${h}
          options=${i.hand.map(Ue=>({value:Ue,label:je(r,Ue)}))} />`:null}
  <//>`}var am=20;function Xa({round:e,home:t,text:o,look:n,onClose:r,children:l}){let i=b(),{session:c,live:m}=i,[u]=[...i.actions("ask_referee"),...i.actions("guess").map(Is)],p=U(!1),d=D(m.outbox.struggling);if(G(()=>{d&&p.current&&r()},[d]),!u?.enabled||c.round?.id!==e.id||!i.holds([e.turn]))return null;async function $(){let f=Qt(e),g=po(c,f);pe(g,"").set(o),Aa(t,g),Ot(c,{...f,finished:!0}),p.current=!0;let h=await i.perform(u,$n(t,o),{draft:g,label:s("The guess")});p.current=!1,h?.value&&r()}return a`<${se} look=${n} off=${!o.trim()} onTap=${$}>${l}<//>`}function im({round:e,ideas:t,onOpen:o,onDrop:n,onClose:r}){let{data:l,problem:i}=ja(e,t);return a`<ul class="list" aria-label=${s("Kept ideas")}>
    ${t.map(({id:c,home:m,text:u},p)=>{let d=l?.items[p];return a`<li key=${c} class="idea">
        <button type="button" class="row" onClick=${()=>o(c)}>
          <span class="row-text">
            <b class="clamp" dir="auto">${u}</b>
            <small class=${d?.misfits.length?"bad":""}>
              ${d?d.problem??mo(e,d):i?.message??s("Trying…")}</small>
          </span>
        </button>
        <${Xa} round=${e} home=${m} text=${u} onClose=${r}>${F("a button: make a guess","Guess")}<//>
        <${z} icon="bin" label=${s("Drop “{text}”",{text:u})} onClick=${()=>n(c)} />
      </li>`})}
  </ul>`}function lm({round:e,onClose:t}){let{session:o,live:n}=b(),r=Te(e.deck).data,{highlight:l}=Et(o,e,r),i=`${o.id}/ideas/${e.id}`,[{open:c,kept:m},u]=N(i,{open:1,kept:[]}),p=`${i}/${c}`,[d,$]=N(p,""),{data:f,problem:g}=hn(e,p,d),h=m.map(_=>({id:_,home:`${i}/${_}`,text:pe(`${i}/${_}`,"").value})),w=U(null);function y(_){pe(`${i}/${_}`,"").set(""),co(`${i}/${_}`)}function k(_){d.trim()||y(c),u({open:_,kept:[...d.trim()?[c]:[],...m.filter(I=>I!==_)]}),w.current?.parentElement?.scrollTo(0,0)}function C(_){y(_),u({open:c,kept:m.filter(I=>I!==_)})}let x=m.length>=am,R=f?.judged?f.misfits.length?"error":"main":"",T=a`<${oe} live=${n} />
    <div aria-live="polite">
      ${(f||g?.passing)&&a`<p class="answer ${R}">${f?mo(e,f):g?.message}</p>`}
    </div>
    ${d.trim()&&a`<div class="buttons">
        <button type="button" class="button" disabled=${x} onClick=${()=>k(Math.max(c,...m)+1)}>
          <${S} name="plus" />${x?s("Drop an idea first"):s("Another idea")}</button>
        <${Xa} round=${e} home=${p} text=${d} look="primary" onClose=${t}>${s("Guess this")}<//>
      </div>`}`;return a`<${P} full title=${s("Your ideas")} onClose=${t} footer=${T}>
    <${Ct} session=${o} round=${e} deck=${r} highlight=${l}
      misfits=${f?.misfits} />
    <div ref=${w} class="stack">
      <${Yt} key=${p} quiet label=${s("Your idea")} deck=${e.deck} home=${p} value=${d} onValue=${$} />
    </div>
    <${im} round=${e} ideas=${h} onOpen=${k} onDrop=${C} onClose=${t} />
    <p class="hint">${s("Only this phone sees them. Trying ideas against the cards is a house rule.")}</p>
  <//>`}function cm({round:e,onClose:t}){let{session:o}=b(),n=Te(e.deck).data,{highlight:r}=Et(o,e,n),[l,i]=N(`${o.id}/notes/${e.id}`,"");return a`<${P} full title=${s("Your notes")} onClose=${t}>
    <${Ct} session=${o} round=${e} deck=${n} highlight=${r} />
    <${we} quiet label=${s("Notes")} rows="5" value=${l} onValue=${i} />
    <p class="hint">${s("Only this phone sees them.")}</p>
    <p class="hint">
      ${e.deck?s("By a house rule of this game, the app does not try ideas."):s("With a deck, the app can try your ideas against the cards. Add one between rounds.")}
    </p>
  <//>`}function Bs({round:e,onClose:t}){let o=Le(e)??e;return a`<${Pt(b().session,o)?lm:cm} round=${o} onClose=${t} />`}function Za(){let e=b(),{session:t,open:o}=e,{round:n}=t;if(!n?.cards.length||n.outcome)return null;let r=e.holds([n.master])&&!e.sharedBeyond([n.master]);return a`
    ${e.plays&&(n.hints_left>0||n.hints?.length>0)&&a`<button type="button" class="undo-button" onClick=${()=>o(Sa,{round:n})}><${S} name="help" />${s("Hint")}</button>`}
    ${Pt(t,n)&&!r&&a`<button type="button" class="undo-button" onClick=${()=>o(Bs,{round:n})}><${S} name="bulb" />${s("Ideas")}</button>`}`}function ei({round:e}){let{session:t,plays:o,open:n}=b();return a`<div class="chips even">
    ${!Pt(t,e)&&a`<button type="button" class="chip" onClick=${()=>n(Bs,{round:e})}><${S} name="bulb" />${s("Your notes")}</button>`}
    ${!e.deck&&o&&a`<${ya} />`}
  </div>`}function mm({round:e}){let t=b(),{deck:o,session:n}=t,[r,l]=N(`${n.id}/card/${e.id}/${e.cards.length}`,{}),i=`${n.id}/label/${e.id}/${e.cards.length}`,[c,m]=N(i,""),[u]=Es(),[p]=t.actions("play_card"),d=t.actions("place_main","place_error");if(!p&&!d.length)return null;let{card:$,trouble:f}=o?nn(o,r,e.cards):{};async function g(w){let y=$?{card:$}:c.trim()?{label:c.trim()}:void 0;(await t.perform(w,y,{draft:i}))?.value&&l({})}function h(w){let y=w.kind==="place_main"?"main":"error";return a`<${he} key=${y} action=${w} look="large ${y}" off=${!!f} onTap=${()=>g(w)}>
      <${S} name=${ze[y].icon} />${ze[y].name}<//>`}return a`
    ${f&&!p&&a`<p class="hint">${f}</p>`}
    ${o&&a`<${sn} deck=${o} picked=${r} onPick=${l} />`}
    ${!n.deck&&(u||c)&&a`<${an} quiet label=${s("What is on the card?")} value=${c} onValue=${m} />`}
    <${qe} actions=${p?[p]:d} />
    <div class="buttons">
      ${p?a`<${se} look="primary large" off=${!$||!p.enabled} onTap=${()=>g(p)}>
            ${$?s("Play {card}",{card:je(o,$)??""}):f??s("Name the card")}<//>`:d.map(h)}
    </div>`}function um({round:e}){let t=b(),o=t.actions("draw","swap","pass"),n=t.actions("guess","ask_referee","ask_master"),r=t.actions("give_feedback"),l=(c,m,u)=>t.actions(c).map(p=>a`<${he} key=${c} action=${p} look=${m}>${u}<//>`);if(r.length){let c=e.guesses.at(-1)?.text;return a`${c&&a`<p class="answer written" dir="auto">${s("“{text}”",{text:c})}</p>`}<${As} actions=${r} />`}if(!o.length&&!n.length)return null;let i=e.phase==="final_guesses";return a`
    <${qe} actions=${[...n,...t.actions("draw","swap")]} />
    <div class="buttons">
      ${i?l("pass","large"):a`<${Na} round=${e} />`}
      ${l("swap","large minor",F("a button: swap the hand","Swap"))}
      ${n.length>0&&a`<${se} look="large ${i?"primary":""}" off=${!n.some(c=>c.enabled)}
        onTap=${()=>t.open(Qa,{round:e})}>${F("a button: make a guess","Guess")}<//>`}
      ${l("draw","large primary",F("a button: draw a card","Draw"))}
    </div>`}function ti(){let e=b(),{round:t,prompt:o,id:n}=e.session;if(t&&o.code==="write_rule")return e.holds([t.master])&&a`<${se} look="primary large" onTap=${()=>e.open(wn,{round:t})}>${s("Choose the rule")}<//>`;let r=e.actions("reveal"),l=t?.awaits_points&&e.plays;return a`
    <${Ya} />
    ${t&&a`<${t.dealt?wa:mm} round=${t} /><${um} round=${t} />`}
    ${r.map(i=>a`<${he} action=${i} look=${l?"":"primary"} />`)}
    ${l&&a`<${Ht} round=${t} look="primary large" />`}
    <${Oa} look=${l||r.length?"":"primary large"} />
    ${o.code==="match_over"&&a`<a class="button ${r.length?"":"primary large"}" href="#/play/${n}/history"><${S} name="chart" />${s("See the whole match")}</a>`}`}var oi=({scores:e})=>e.unit==="wins"?s("Wins"):s("Points"),pm=e=>e.getBoundingClientRect().bottom-(e.querySelector(".pinned")?.clientHeight??0)-6;function dm({cards:e,outcome:t}){V(()=>{let o=document.querySelector("main");if(t||!o)return;let n=new ResizeObserver(()=>{let r=(o.querySelector(".line")?.getBoundingClientRect().bottom??0)-pm(o);r>0&&(o.scrollTop+=r),o.querySelector(".latest")?.scrollIntoView({block:"nearest"})});return n.observe(o),()=>n.disconnect()},[e.length,!!t])}function $m({round:e}){let{session:t}=b(),{scores:o}=t;return a`
    ${o.final&&a`<${Fo} scores=${o}>${L("{count} point in the whole match","{count} points in the whole match",o.standings[0].points)}<//>`}
    <${cn} session=${t} round=${e}>
      <div class="buttons"><${gn} round=${e} />${!e.awaits_points&&a`<${Ht} round=${e} />`}</div>
    <//>
    <${Me} scores=${o} title=${oi(t)} leaders=${!o.final} />`}function fm({round:e}){let t=b(),{session:o}=t,n=Te(e.deck).data,{highlight:r,control:l}=Et(o,e,n),{onCard:i,onGuess:c}=ln(t,e);return dm(e),a`
    ${e.outcome&&a`<${$m} round=${e} /><${Os} />`}
    ${!e.outcome&&e.rule_seen&&a`<${H} icon="eye">${s("This round’s rule has been shown to the table.")}<//>`}
    <${yt} session=${o} round=${e} deck=${n} onCard=${i} highlight=${r}>${l}<//>
    ${!e.outcome&&e.dealt&&e.number===1&&e.cards.length<=2&&a`<${Ta} />`}
    ${!e.outcome&&a`<${io} round=${e} />`}
    ${!e.outcome&&!e.dealt&&a`<${ba} session=${o} round=${e} />`}
    ${!e.outcome&&a`<${ei} round=${e} />`}
    <${rn} session=${o} guesses=${e.guesses} onGuess=${c} />
    ${!e.outcome&&a`<${Ka} key=${e.id} round=${e} />`}`}function hm(){let{round:e}=b().session;return e?a`<${fm} round=${e} />`:a`<${Os} />`}function bm({onClose:e}){let t=b(),o=(r,l)=>t.actions(r).map(i=>a`<${jt} action=${i} icon=${l} onClose=${e} />`),{round:n}=t.session;return a`
    ${n&&a`<${Ma} round=${n} onClose=${e} />`}
    <${J} icon="cards" title=${s("Ideas for a rule")} onClick=${()=>t.open(Ca)} />
    ${o("concede","eye")}${o("void","close")}`}var ni={Board:hm,Moves:ti,Latest:xa,Tools:Za,usePrompt:Pa,MenuRows:bm,Record:Ha,step:s("Round"),totalsTitle:oi};var gm=3;function ym({session:e,deck:t}){let{round:o}=e;if(!o)return null;let n=o.outcome?.rule,r=n?[]:o.guesses.slice(-gm).reverse();return a`
    <${yt} session=${e} round=${o} deck=${t} />
    ${n&&a`<p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${n}</span></p>`}
    ${o.hints.length>0&&a`<ol class="watch-hints" aria-label=${s("Hints")}>${o.hints.map(({text:l})=>a`<li>${l}</li>`)}</ol>`}
    ${r.length>0&&a`<ul class="watch-guesses" aria-label=${s("Latest guesses")}>
        ${r.map(l=>a`<li key=${l.id}><${ao} session=${e} guess=${l} /></li>`)}
      </ul>`}`}function vm(e,t){if(!e||e.outcome)return"";let o=e.investigators.find(n=>n.player===t)?.hand;return t===e.master?s("Master"):o===void 0?s("Next round"):L("{count} card","{count} cards",o)}function km({session:{players:e,round:t,scores:o}}){let n=o.unit==="wins",r=new Map(o.standings.map(i=>[i.id,i.points])),l=e.filter(({id:i,active:c})=>c||o.winners.includes(i));return a`<section class="watch-players" aria-label=${s("Players")}>
    <h2>${s("Players")} <small>${n?s("Wins"):s("Points, by a house rule")}</small></h2>
    <ol>
      ${l.map(({id:i,name:c,active:m})=>{let u=l.length>1&&o.winners.includes(i),p=r.get(i)??0,d=n?L("{count} win","{count} wins",p):L("{count} point","{count} points",p);return a`<li key=${i} class=${u?"ahead":""} aria-current=${i===t?.turn}>
          <b dir="auto">${c}</b>
          <small>${m?vm(t,i):s("Has left")}</small>
          <span class="points" role="img" aria-label=${d}>${u&&a`<${S} name="crown" />`}${p}</span>
        </li>`})}
    </ol>
  </section>`}var si={begun:({round:e})=>!!e,won:({round:e})=>e?.outcome?.result==="solved",deckShown:({round:e})=>e?.deck,Board:ym,Side:km};Lo("solver",{view:ni,upgrade:Qr,watch:si,setup:jo,screens:{practise:Yr,deck:zr}});var ri=e=>()=>E("GET /decks/unsolved/chapters/{}",{at:[e]});function ai(e){return ht(`chapter/${e}`,ri(e))}var ii=e=>(e?.attributes[0].values??[]).map(Number);async function li(){let[e]=await Promise.all([ta("unsolved"),ea("unsolved")]);await Promise.all(ii(e).map(t=>Ho(`chapter/${t}`,ri(t))))}function $o(){return ii(Te("unsolved").data).map(t=>({value:t,label:s("Chapter {number}",{number:String(t)})}))}function Tn({label:e,cards:t}){return a`<div class="stack tight">
    <h3>${e}</h3>
    <ul class="card-backs" aria-label=${e}>${t.map(o=>a`<li>${o}</li>`)}</ul>
  </div>`}function Gs({number:e}){let{data:t,problem:o}=ai(e);return t?a`
    <${Tn} label=${L("Leave out this one","Leave out these {count}",t.leave_out.length)} cards=${t.leave_out} />
    <ol class="steps">${t.steps.map(n=>a`<li>${n}</li>`)}</ol>`:a`<${q} problem=${o} />`}function Ds({number:e,list:t,label:o}){let{data:n}=ai(e);return n&&a`<${Tn} label=${o} cards=${n[t]} />`}function ci({first:e=1}){let[t,o]=v(e),n=$o();return a`
    <${K} label=${s("Build the deck for")} options=${n} value=${t} onValue=${o} />
    <section class="panel stack">
      <h2>${s("Chapter {number}",{number:t})}</h2>
      <${Gs} number=${t} />
      <${Ds} number=${t} list="own" label=${s("Afterwards, take out")} />
    </section>
    <section class="panel stack">
      <h2>${s("Sort a mixed box")}</h2>
      ${n.map(({value:r})=>a`<${Ds} number=${r} list="own" label=${s("Chapter {number} only",{number:String(r)})} />`)}
      <${Ds} number=${t} list="basic" label=${s("In every chapter")} />
    </section>`}function mi(){return a`<${Y} title=${s("Sort the cards")} subtitle="Unsolved" game="unsolved"><${ci} /><//>`}function ui({first:e,onClose:t}){return a`<${P} title=${s("Sort the cards")} onClose=${t}><${ci} first=${e} /><//>`}function Sn({chapter:e,team:t,title:o,onClose:n,children:r}){let l=b().session.chapter,i=l?.teams.find(({id:c})=>c===t.id)?.players??[];return a`<${yn} title=${o} seats=${i} current=${l?.id===e.id} onClose=${n}>${r}<//>`}function Be({chapter:e,team:t},o){return{clues:[s("Our clues"),s("{team}’s clues",{team:t.name})],notes:[s("Our notes"),s("{team}’s notes",{team:t.name})],answers:[s("Our answers"),s("{team}’s answers",{team:t.name})]}[o][e.teams.length>1?1:0]}function xn(e){return{right:F("a verdict","Right"),wrong:F("a verdict","Wrong"),void:F("a verdict","Void")}[e]}function js(e,t,o){return e.length>1?s("{team}, question {number}",{team:String(e.find(({id:n})=>n===t)?.name),number:o}):s("Question {number}",{number:o})}var We=class{constructor(t,o,n){this.session=t,this.chapter=o,this.team=n}#e(t,o){let{chapter:n}=this,r=n.teams.find(({id:l})=>l===this.team);return{label:Be({chapter:n,team:r},t),secret:n.teams.length>1,entered:o}}clue(t){let o=this.#e("clues",{text:s("Clue"),card:s("Card number"),subject:s("Subject")});if(!t)return o;let n={...t,team:this.team};return{...o,again:me("POST ~/chapters/{}/clues",{at:[this.chapter.number],body:n},this.session)}}notes(){return{...this.#e("notes",{text:s("Notes")}),box:`notes/${this.chapter.id}/${this.team}`}}answer(t,o,n){let r={team:this.team,question:t,text:o},l=me("POST ~/chapters/{}/guesses",{at:[this.chapter.number],body:r},this.session),i=this.#e("answers",{text:s("Question {number}",{number:t})});return{...i,again:l,box:n,entered:o?i.entered:void 0}}mark(t,o){let n=js(this.chapter.teams,this.team,t);return{label:s("{question}: {answer}",{question:n,answer:xn(o)}),entered:{}}}};var Fs={right:"check",wrong:"close",void:"minus"},pi=Object.keys(Fs);function wm(e,t){return{right:s("{question}: take back a right answer",{question:e}),wrong:s("{question}: take back a wrong answer",{question:e}),void:s("{question}: take back a void answer",{question:e})}[t]}function Tm({answer:{id:e,text:t,verdict:o},where:n,onVerdict:r}){return a`<div class="judged" role="group" aria-label=${t?s("{question}: {answer}",{question:n,answer:t}):s("{question}: on paper",{question:n})}>
    <p class="written" dir="auto">${t??s("On paper")}</p>
    <div class="verdicts">
      ${pi.map(l=>a`<button class="verdict ${l}" aria-pressed=${l===o} onClick=${()=>r?.(e,l)}>
          <${S} name=${Fs[l]} /><span>${xn(l)}</span></button>`)}
    </div>
  </div>`}function Sm({marks:e,team:t,question:o,where:n,onAdd:r,onRemove:l}){return a`
    <div class="verdicts adding">
      ${pi.filter(i=>i!=="void").map(i=>a`<button class="verdict ${i}" data-tallies aria-label=${i==="right"?s("{question}: add a right answer",{question:n}):s("{question}: add a wrong answer",{question:n})}
          onClick=${()=>r(t,o,i)}><${S} name="plus" /><span>${xn(i)}</span></button>`)}
    </div>
    <div class="marks">
      ${e.map(({id:i,verdict:c,pending:m})=>a`<button key=${i} class="mark ${c}" disabled=${m==="new"}
          aria-label=${wm(n,c??"void")} onClick=${()=>l(i)}>
          <${S} name=${Fs[c??"void"]} /></button>`)}
    </div>`}function Cn({questions:e,teams:t,tallying:o,answers:n,...r}){function l(i,c){let m=js(t,i.id,c),u=n.filter($=>$.team===i.id&&$.question===c),p=o.includes(i.id),d=p?u.filter($=>!$.text):[];return a`<div class="side">
      ${t.length>1&&a`<p class="team-name">${i.name}</p>`}
      ${u.filter($=>!d.includes($)).map($=>a`<${Tm} key=${$.id} answer=${$} where=${m} ...${r} />`)}
      ${p&&a`<${Sm} marks=${d} team=${i.id} question=${c} where=${m} ...${r} />`}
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
  </div>`}var En={marks:[]},Xe=pe("just-score",En);function fo(e,t,o){let n=t.map(({id:i,name:c})=>{let m=o.filter(({team:$})=>$===i).flatMap(({verdict:$})=>$??[]),[u,p]=["right","wrong"].map($=>m.filter(f=>f===$).length),d=m.reduce(($,f)=>$+e[f],0);return{id:i,name:c,points:d,right:u,wrong:p,working:`${u} × ${e.right} − ${p} × ${-e.wrong}`}}),r=n.map(i=>({...i,rank:n.filter(({points:c})=>c>i.points).length+1})),l=r.filter(({rank:i})=>i===1).map(({id:i})=>i);return{standings:r,winners:l,final:!0}}function xm(e,t){let o=xe().flatMap(({id:n,openedBy:r,session:l,device:i,gone:c})=>{let m=l.actions.filter(({kind:p})=>p==="score_chapter"),u=l.host===i?m.map(p=>Number(He(p,"number"))):[];return!l.chapter||c?[]:{id:r??n,session:l,made:l.created_at,teams:l.chapter.teams.length,after:l.chapter.number,left:u}});for(let{item:n,keptAt:r,teams:l,chapter:i}of e){let{queue:c,refusal:m}=n;if(m)continue;let u=o.find(d=>d.id===c),p=t.filter(d=>d>i);o=[{id:c,made:r,teams:l,...u,after:i,left:p},...o.filter(d=>d!==u)]}return o}function di(e,t,o){let n=xm(t,o),r=d=>!d.session?.players.length,l=n.find(r),i=l?.left.length?l:void 0,c=e.teams??i?.teams??1,m=e.chapter??(i?.teams===c?i.left[0]:1),u=n.filter(d=>d.teams===c&&d.left.includes(m)),p=u.find(d=>e.into===void 0?r(d):d.id===e.into);return{teams:c,chapter:m,cases:u,into:p?.id??""}}function ho(e,t){return e?.modes.find(({id:o})=>o===t)?.teams??[]}var $i=1500,Cm=20,fi=4e3,Em=25e3,Pm=1e4;async function Om(e,t,o){let n=e.body.getReader(),r=new TextDecoder,l="";for(let i=await n.read();!i.done;i=await n.read()){t();let c=(l+r.decode(i.value,{stream:!0})).split(`
`);l=c.pop()??"";for(let m of c)m.startsWith("data:")&&o(JSON.parse(m.slice(5)))}}function hi({id:e,token:t},{expect:o,onLink:n,onGone:r}){let l=new AbortController;async function i(f,g,h){let w=new AbortController,y=()=>w.abort(),k=setTimeout(y,g);f.addEventListener("abort",y);try{return await h(w.signal,()=>{clearTimeout(k),k=setTimeout(y,Em)})}finally{clearTimeout(k),f.removeEventListener("abort",y)}}async function c(f){let g=o(),h=!1;return await i(f,fi,(w,y)=>rt(me("GET ~/stream",{},e),{token:t,signal:w},k=>Om(k,y,C=>{h=k.headers.get("Stream-Mode")!=="snapshot",g(C),n(!0)}))).catch($e),h}function m(f,g){let h=o(),w=g?{"If-None-Match":g}:void 0;return i(f,2*fi,y=>rt(me("GET ~",{},e),{token:t,signal:y,headers:w},async k=>(k.status!==304&&h(await k.json()),n(!0),k.headers.get("ETag")??g)))}async function u(f){let g="",h=0,w=0;for(;!f.aborted;){if(w===0){let y=performance.now(),k=await c(f);if(k&&performance.now()-y>Pm)continue;w=k?1:Cm}if(f.aborted)return;try{g=await m(f,g),w=h?0:w-1,h=0}catch(y){let k=$e(y);if(f.aborted)return;if(!k.passing)return r(k);++h>1&&n(!1)}await new Promise(y=>setTimeout(y,w?$i:$i/5))}}function p(){l.abort(),l=new AbortController,document.hidden||u(l.signal)}let d=new AbortController,{signal:$}=d;return document.addEventListener("visibilitychange",p,{signal:$}),addEventListener("online",p,{signal:$}),addEventListener("offline",p,{signal:$}),p(),()=>{d.abort(),l.abort()}}var bi=[300,1e3,2e3,3e3],_m=3e3,Nm=700;function Mm(e,t){return t.code==="stale_revision"?s("Someone else moved first, so that tap was not counted."):e.secret&&e.draft&&t.status===422?s("Not saved, because the app can’t read it."):t.message}var _t=e=>!!e.box&&!e.final;function gi(e,t){let{base:o}=e.body;return o===void 0?t:{...t,body:{...t.body,base:o}}}async function Lm(e,t){let o=xe().find(({openedBy:l})=>l===e);if(o)return o;let n=await E("POST /sessions",{body:t},{key:e,token:fe()}),{id:r}=n.session;return ue(r)||Oe(n,n.join_code),ke(r,{openedBy:e}),{id:r,token:n.token}}var bo=class{struggling=new Re(!1);#e=new Map;#t=!1;#s=()=>{};#o;#i;constructor(t,o){this.#o=t,this.#i=o,this.entries=new Re(Oo(t.id).filter(({refusal:n})=>!n))}add(t,o){let n=o.draft?pe(o.draft,""):void 0,r={key:Je(),...t,...o,typed:n?.value},l=Oo(this.#o.id).find(i=>_t(i)&&i.box===r.box&&!i.tried);return _t(r)||gr(),this.#r(i=>[...i.filter(({key:c})=>c!==l?.key&&c!==r.key),l?gi(l,r):r]),l&&this.#a(l,{}),n?.set(""),new Promise(i=>{this.#e.set(r.key,i),_t(r)&&this.#t||this.drain()})}async drain(){if(this.#t)return this.#s();this.#t=!0;try{for(;this.entries.value.length;)this.entries.value.every(_t)&&await this.#l(Nm),await this.#c(this.entries.value[0])}finally{this.#t=!1}}#l(t){return new Promise(o=>{this.#s=()=>o(null),setTimeout(o,t)})}#r(t){pt(this.#o.id,t),this.entries.set(t(this.entries.value).filter(({refusal:o})=>!o))}#n(t,...o){this.#r(n=>n.flatMap(r=>r.key===t.key?o:r))}#a({key:t},o){this.#e.get(t)?.(o),this.#e.delete(t)}async#c(t){if(_t(t)&&!Oo(this.#o.id).some(({key:r})=>r===t.key))return this.#n(t),this.#a(t,{});_t(t)&&this.#n(t,{...t,tried:!0});let o=setTimeout(()=>this.struggling.set(!0),_m),n=await this.#p(t);clearTimeout(o),this.struggling.set(!1),n.problem?this.#u(t,n.problem):await this.#m(t,n.value),this.#a(t,n)}async#m(t,o){await this.#i(o),t.done&&ce(t.done);let n=o?.revision,r=n&&(t.checked||n===t.seen+1);this.#r(l=>l.filter(i=>i.key!==t.key).map(i=>r&&i.seen===t.seen?{...i,seen:n}:i))}#u(t,o){let n=this.entries.value.find(({box:m,key:u})=>m===t.box&&u!==t.key);if(_t(t)&&n)return this.#n(n,gi(t,n)),this.#n(t);let r=Mm(t,o),l=this.#e.has(t.key)&&t.expected?.includes(o.code),i=t.draft&&t.typed&&(l||Rr(t.draft))&&pe(t.draft,""),c=i&&!i.value;if(c&&i.set(String(t.typed)),t.entered||t.typed&&!c)return this.#n(t,{...t,tried:!0,refusal:r});l||ce(r,"problem"),this.#n(t)}async#p(t){for(let o=0;;o++){try{return{value:await this.#d(t)}}catch(n){let r=$e(n);if(!r.passing)return{problem:r};r.status&&ce(r.message)}this.struggling.set(!0),await this.#l(bi[Math.min(o,bi.length-1)])}}async#d(t){let o=this.#o.id,{id:n,token:r}=t.opens?await Lm(o,t.opens):this.#o,l;for(let{key:i,method:c,path:m,body:u}of[t,...t.steps??[]]){let p={"Idempotency-Key":i,...t.checked&&{"Based-On-Revision":`${t.seen}`}};l=await rt({method:c,path:m.replace(o,n),body:u},{token:r,headers:p},Cr)}return l}};var Rm=600;function yi({prompt:e,actions:t,undo:o,redo:n}){return JSON.stringify([e,t.map(({path:r,body:l,label:i})=>[r,l,i]),o,n])}var go=class{reached=new Re(!0);gone=new Re(null);justMoved=new Re(!1);known=new Set;#e=0;constructor({id:t,token:o,device:n,deviceName:r,session:l}){this.access={id:t,token:o},this.device=n,this.deviceName=r,this.session=new Re(l),this.outbox=new bo(n?this.access:{id:""},i=>this.catchUp(i))}connect(){return this.gone.set(null),this.outbox.drain(),hi(this.access,{expect:()=>this.#t(),onGone:t=>{this.device&&Io(this.access.id,t),this.gone.set(t)},onLink:t=>{t&&!this.reached.value&&this.outbox.drain(),this.reached.set(t)}})}read(t,o){return E(t,o,this.access)}list(t,o){return Ye(t,o,this.access)}write(t,o,n){return this.submit(me(t,o,this.access.id),n)}submit(t,o){return this.outbox.add(t,{seen:this.revision,...o})}get revision(){return this.session.value?.revision??0}#t(){let t=this.session.value;return o=>{(o.revision>this.revision||this.session.value===t)&&this.#s(o)}}#s(t){let o=this.session.value;o&&yi(o)!==yi(t)&&!this.outbox.entries.value.length&&(clearTimeout(this.#e),this.justMoved.set(!0),this.#e=setTimeout(()=>this.justMoved.set(!1),Rm)),this.session.set(t),this.device&&ke(t.id,{session:t,gone:void 0})}async catchUp(t){!t||t.revision<=this.revision||("prompt"in t?this.#s(t):await this.read("GET ~",{}).then(this.#t(),$e))}},qs=new Map;function Pn(e){let t=ue(e);if(t)return qs.has(t.token)||qs.set(t.token,new go(t)),qs.get(t.token)}var vi=new Map;function yo(e){let t=Pn(e)?.outbox??vi.get(e);if(t)return t;let o=new bo({id:e},n=>Pn(n.id)?.catchUp(n));return vi.set(e,o),o}function ki(){for(let e of new Set(nt.value.map(t=>t.queue)))yo(e).drain()}function Hs(e){return e.flatMap(t=>t.about?{...t.about,item:t}:[]).sort((t,o)=>t.keptAt-o.keptAt)}function Ws(e,t,o){let{chapter:n,teams:r}=e,l=[n],i=e.marks.map(({team:u,question:p,verdict:d},$)=>({...me("POST ~/chapters/{}/guesses",{at:l,body:{team:u,question:p,verdict:d}},o),key:`${t}-${$}`})),c=me("PATCH ~/chapters/{}",{at:l,body:{phase:"scored"}},o),m=r>1?"teams":"cooperative";return{...me("POST ~/chapters",{body:{number:n,score_only:!0}},o),key:t,seen:0,steps:[...i,{...c,key:t}],opens:ue(o)?void 0:{game:"unsolved",mode:m,players:[]},entered:{},about:e,label:s("Just score chapter {number}",{number:n}),done:s("The result of chapter {number} is saved in past games.",{number:n})}}function wi(e,t,o){let n=Ws(e,t,o);return yo(o).add(n,n)}var Im=2e3;function Am({id:e,session:t,made:o,after:n}){let r=t?.title||ne(t?.players.map(l=>l.name)??[])||dt(o);return{value:e,label:s("{name}, after chapter {number}",{name:r,number:n})}}function Bm({item:e,marks:t,teams:o,chapter:n}){Xe.set({marks:t,teams:o,chapter:n,into:""}),Lt(e)}function Dm({result:e,game:t,sheetFree:o}){let{chapter:n,marks:r}=e,{refusal:l}=e.item,i=ho(t,"teams").slice(0,e.teams),c=s("Chapter {number}",{number:n});return a`<section class="panel stack tight" aria-label=${c}>
    <h2>${c}</h2>
    ${t.verdict_points&&a`<${Xt} standings=${fo(t.verdict_points,i,r).standings} />`}
    ${l?a`
          <${H} tone="warning">${s("Not saved. {reason}",{reason:l})}<//>
          <button class="button" disabled=${!o} onClick=${()=>Bm(e)}>${s("Put its marks back on the sheet")}</button>
          ${!o&&a`<p class="hint">${s("First keep or clear the marks below.")}</p>`}`:a`<p class="hint">${s("Kept on this phone. It is sent once Tableside is open and can reach the server.")}</p>`}
  </section>`}function Ti(){let{data:e,problem:t}=Ze("unsolved"),o=D(Xe),n=$o(),r=Hs(D(nt)),[l,i]=v(!1),[c,m]=v(o.marks.length>0),[u,p]=v(!1),d=j=>Xe.set({...Xe.value,...j}),{chapter:$,cases:f,into:g,teams:h}=di(o,r,n.map(({value:j})=>j)),y=ho(e,"teams").slice(0,h),k=o.marks.filter(j=>y.some(({id:Ne})=>Ne===j.team)),C=y.length>1?"teams":"cooperative",x=e?.verdict_points&&fo(e.verdict_points,y,k),R={onAdd:(j,Ne,te)=>d({teams:h,marks:[...Xe.value.marks,{id:Je(),team:j,question:Ne,verdict:te}]}),onRemove:j=>d({marks:Xe.value.marks.filter(Ne=>Ne.id!==j)})};async function T(){let j=L("This clears {count} mark, and can’t be undone.","This clears {count} marks, and can’t be undone.",o.marks.length);await X(j,s("Clear the marks"))&&(Xe.set(En),m(!1))}async function _(){if(!Xe.value.marks.length)return;let j=Je(),Ne=wi({keptAt:Date.now(),teams:h,chapter:$,marks:k},j,g||j);Xe.set(En),mt(),m(!1),i(!0),setTimeout(()=>i(!1),Im);let{value:te}=await Ne,De=location.hash.startsWith("#/score")&&!Xe.value.marks.length;te&&De&&!Hs(nt.value).length?ie(`play/${te.id}`):i(!1)}let I=a`
    ${x&&a`<${Xt} standings=${x.standings} />`}
    ${x&&y.length>1&&a`<p class="prompt">${k.length?st(x):s("No marks yet")}</p>`}
    <div class="buttons">
      <button class="button" onClick=${()=>d({teams:y.length>1?1:2})}>
        ${y.length>1?s("Just one team"):s("Add a team")}</button>
      <button class="button primary" disabled=${!k.length} onClick=${_}>${s("Keep the result")}</button>
    </div>`,ae=a`<${z} icon="help" label=${s("How to play")} onClick=${()=>p(!0)} />`;return a`
    <${Y} title=${s("Just score")} subtitle="Unsolved" game="unsolved" scene=${String(r.length)} dock=${!l&&I} tools=${ae}>
      ${!e||l?a`<${q} problem=${t} />`:a`
            ${r.map(j=>a`<${Dm} key=${j.item.key} result=${j} game=${e} sheetFree=${!o.marks.length} />`)}
            ${c&&a`<div class="split"><p>${s("Marks from earlier")}</p><button class="chip" onClick=${T}>${s("Start afresh")}</button></div>`}
            <div class="stack tight">
              <${K} label=${s("Keep it as")} options=${n} value=${$}
                onValue=${j=>d({chapter:j})} />
              ${f.length>0&&a`<${ye} label=${s("In the case")} value=${g} onValue=${j=>d({into:j})}
                  options=${[...f.map(Am),{value:"",label:s("A new case")}]} />`}
            </div>
            <${Cn} questions=${e.questions} teams=${y} tallying=${y.map(({id:j})=>j)} answers=${k} ...${R} />
            ${k.length>0&&a`<button class="button quiet" onClick=${T}>${s("Clear the marks")}</button>`}`}
    <//>
    ${u&&a`<${qt} gameId="unsolved" mode=${C} chosen=${{}} onClose=${()=>p(!1)} />`}`}var Si=(e,t)=>pt(e,o=>[...o.filter(({key:n})=>n!==t.key),t]);function Gm(e,t,o){let[,n,r]=o.path.match(/\/chapters\/\d\/(clues|guesses|drafts|notes)\/?(.*)/)??[];if(!n||o.method==="DELETE")return o;let l=o.body,i=l.team??(n==="notes"&&r),c={...o,checked:!1,draft:void 0,typed:void 0};if(!i)return{...c,secret:!0,entered:l.text?{text:s("Text")}:{}};let m=new We(e,t,i);if(n==="clues")return{...c,...m.clue()};if(n==="notes")return{...c,...m.notes(),box:void 0};let u=Number(l.question);return{...c,...l.verdict?m.mark(u,l.verdict):m.answer(u,l.text??"")}}function jm(e,t,o){let[,n,r,l,i]=o.split("/"),c=r===t.id,m=be(o,null);function u(p,d,$){let f={entered:void 0,typed:d,refusal:s("Its chapter is over.")};Si(e,{...p,...$,key:Je(),seen:0,...!c&&f})}if(n==="clue"&&c)le(o.replace(r,String(t.number)),m);else if(n==="notes"){let p=[t.number,l],d=me("PUT ~/chapters/{}/notes/{}",{at:p,body:{text:m.text,base:m.base.text}},e);c&&pt(e,f=>f.filter(({path:g})=>g!==d.path));let $=new We(e,t,l).notes();m.text!==m.base.text&&u(d,m.text,$)}else if(n==="answers"&&!i)for(let[p,d]of Object.entries(m)){if(!d.trim())continue;let $=me("PATCH ~/chapters/{}/guesses/{}",{at:[t.number,p],body:{text:d}},e);p.length===1?le(`${o}/${p}`,d):u($,d,{secret:!0,entered:{text:s("Text")}})}else return;le(o,null)}function xi(e){for(let{id:o,session:n}of e){let{chapter:r}=n;if(!r)continue;let{count:l,cards:i}=r.display;r.display.slots??=i.length===l?i:Array(l).fill(null),pt(o,c=>c.map(m=>m.entered?m:Gm(o,r,m)));for(let c of wt(`draft:${o}/`))jm(o,r,c)}let t=wt("unsent-result:").map(o=>be(o,null));for(let{key:o,into:n,refusal:r,keptAt:l,teams:i,chapter:c,marks:m}of t.sort((u,p)=>u.keptAt-p.keptAt))Si(n,{...Ws({keptAt:l,teams:i,chapter:c,marks:m},o,n),refusal:r}),le(`unsent-result:${o}`,null)}var On=class{constructor(t,o,n){this.live=t,this.chapter=o,this.team=n,this.input=new We(t.access.id,o,n)}box(t){return pe(`${this.live.access.id}/answers/${this.chapter.id}/${this.team}/${t}`,"")}draftId(t){return`${this.live.device}-${this.team}-${t}`}type(t,o){this.box(t).set(o);let n=this.draftId(t);this.putDraft(n,t,o.trim(),this.input.answer(t,o.trim(),n))}putDraft(t,o,n,r){let l={team:this.team,question:o,text:n};this.live.write("PUT ~/chapters/{}/drafts/{}",{at:[this.chapter.number,t],body:l},r)}};var Fm=(e,t)=>e.trim().toLowerCase().split(/\s+/).join()===t?.trim().toLowerCase().split(/\s+/).join();function qm({text:e}){return a`<p class="aside bad">${ve("Not counted, since the answers were locked first: {text}",{text:a`<bdi>${e}</bdi>`})}</p>`}function Hm({sheet:e,answer:t,label:o}){let{id:n,text:r,pending:l}=t,{writable:i}=e,[c,m]=v(null),u=i&&l!=="new";function p($){m($),$.trim()&&e.change(t,{text:$.trim()})}function d(){i&&c?.trim()===""&&e.remove(n),m(null)}return a`
    <div class="inline given">
      <${we} quiet label=${o} value=${(i?c:null)??r} readonly=${!u}
        onValue=${p} onDone=${d} onBlur=${d} />
      ${i&&a`<${z} icon="bin" label=${s("Remove: {answer}",{answer:o})} disabled=${!u}
          onClick=${()=>(m(null),e.remove(n))} />`}
    </div>
    ${l==="new"&&a`<${Fe} />`}`}function Ci({sheet:e,number:t,question:o,children:n}){let{boxes:r,writable:l}=e,i=D(r.box(t)),c=e.answers.filter(u=>u.question===t&&u.text),m=c.some(({text:u})=>Fm(i,u));return G(()=>{!e.fetched.data||!i||(l?r.type(t,m?"":i):m&&r.box(t).set(""))},[!!e.fetched.data,l,!l&&m]),a`<section class="stack tight">
    <h3 class="question"><span>${t}</span>${o}</h3>
    ${c.map((u,p)=>a`<${Hm} key=${u.id} sheet=${e} answer=${u}
        label=${s("Answer {place} to question {number}",{place:p+1,number:t})} />`)}
    ${e.othersDrafts.filter(u=>u.question===t).map(({id:u,text:p})=>a`<div key=${u} class="inline">
          <p class="aside">${ve("Being typed on another phone: {text}",{text:a`<bdi>${p}</bdi>`})}</p>
          <${z} icon="bin" label=${s("Leave out: {text}",{text:p})} onClick=${()=>r.putDraft(u,t,"")} />
        </div>`)}
    ${l?a`<div key="new" class="inline">
          <${we} quiet label=${o} placeholder=${c.length?s("Another answer"):s("Your answer")} value=${i}
            onValue=${u=>r.type(t,u)} onDone=${()=>e.handIn(t)} />
          <${z} icon="plus" label=${s("Add the answer to question {number}",{number:t})} onClick=${()=>e.handIn(t)} />
        </div>`:i.trim()&&!m&&e.fetched.fresh&&a`<${qm} text=${i} />`}
    ${!l&&e.fetched.data&&!c.length&&a`<p class="hint">${s("No answer")}</p>`}
    ${n}
  </section>`}var Ei=new Map;function Vs(e){let t=Ei.get(e)??new Re(void 0);return Ei.set(e,t),t}function vo(e,t,o){let n=O(e,t,o),r=Vs(e);V(()=>{n.data&&r.set(n.data)},[n.data]);let l=i=>{r.value&&r.set(i(r.value))};return{...n,data:D(r),amend:l}}function _n(e,{added:t,changed:o,removed:n}){let r=(i,{id:c})=>i.filter(({at:m})=>m.at(-1)===c);return[...e.filter(i=>!r(n,i).length).map(i=>{let c=r(o,i).map(({body:m})=>m);return c.length?Object.assign({...i,pending:"changed"},...c):i}),...t.map(i=>({...i,pending:"new"}))]}async function vt(e,t,o){let{value:n}=await t;n&&e(r=>o?r.filter(({id:i})=>i!==n.id):r.some(({id:i})=>i===n.id)?r.map(i=>i.id===n.id?n:i):[...r,n])}function Nn({id:e,number:t},o){let n=`${e}/answers/${o}`,r=Q("POST ~/chapters/{}/guesses",[t]).filter(({body:u})=>!o||u.team===o).map(({key:u,body:p})=>({text:null,verdict:null,...p,id:u})),l=Q("PATCH ~/chapters/{}/guesses/{}",[t]),i=Q("DELETE ~/chapters/{}/guesses/{}",[t]),c=D(Vs(n))??[],m=r.length+l.length+i.length>0;return{key:n,writing:m,answers:_n(c,{added:r,changed:l,removed:i})}}function Mn(e,t){let{live:o,session:n}=b(),{number:r}=e,{key:l,writing:i,answers:c}=Nn(e,t),u=vo(l,()=>o.list("GET ~/chapters/{}/guesses",{at:[r],query:{team:t}}),i?null:n.revision);function p({team:d,question:$,text:f="",verdict:g},h){let w=new We(n.id,e,d);return g?w.mark($,g):w.answer($,f,h)}return{fetched:u,answers:c,add(d){let $={...p(d,d.draft),again:void 0,final:!0};vt(u.amend,o.write("POST ~/chapters/{}/guesses",{at:[r],body:d},$))},change({id:d,team:$,question:f},g){let h=p({team:$,question:f,...g},d);vt(u.amend,o.write("PATCH ~/chapters/{}/guesses/{}",{at:[r,d],body:g},h))},remove(d){let $={box:d,final:!0};vt(u.amend,o.write("DELETE ~/chapters/{}/guesses/{}",{at:[r,d]},$),!0)}}}function Us({clue:e,without:t,withTeam:o}){let{game:n,session:r}=b(),l=n?.question_topics??[],i=[t!=="subject"&&e.subject&&Z(e.subject),t!=="question"&&Ee(e.questions.map(c=>l[c-1])),o&&r.chapter?.teams.find(({id:c})=>c===e.team)?.name].filter(Boolean);return a`
    <span class="clue-text">
      <span dir="auto">${e.text}</span>
      ${i.length>0&&a`<small>${i.join(" · ")}</small>`}
      ${e.pending&&a`<${Fe} />`}
    </span>
    ${t!=="card"&&e.card&&a`<span class="card-number"><span class="unseen">${s("Card {card}",{card:e.card})}</span><span aria-hidden="true">${e.card}</span></span>`}`}function Wm(e){queueMicrotask(()=>e?.scrollIntoView({block:"nearest"}))}function Zt({clues:e,editing:t,onEdit:o,...n}){return a`<ul class="list clues">
    ${e.map(r=>{let l=a`<${Us} clue=${r} ...${n} />`;return a`<li key=${r.id} ref=${r.pending==="new"?Wm:void 0}>
        ${o&&r.pending!=="new"?a`<button class="clue" aria-current=${r.id===t} onClick=${()=>o(r)}>
              <span class="unseen">${s("Change:")} </span>${l}</button>`:a`<p class="clue">${l}</p>`}
      </li>`})}
  </ul>`}function Ln({clues:e,without:t}){let o=b().session.mode==="teams";return[...new Set(e.map(({chapter:n})=>n))].map(n=>a`<section key=${n} class="clue-group earlier" aria-label=${s("In chapter {number}",{number:n})}>
      <h4><${S} name="clock" />${s("In chapter {number}",{number:n})}</h4>
      <${Zt} clues=${e.filter(({chapter:r})=>r===n)} without=${t} withTeam=${o} />
    </section>`)}function ge(e){return(e??"").normalize("NFKD").replace(/[\u0300-\u036f]/g,"").trim().toLowerCase()}function lt(e){return ge(e).replace(/^#?\s*0*(?=\d)/,"")}function Ks(e,t){let o=ge(t),n=o.match(/\d+/)?.[0],l=n&&o===ge(s("Card {card}",{card:n}))?[n]:o.split(/\s+/);return e.filter(({text:i,subject:c,card:m})=>l.every(u=>lt(u)===m||ge(`${i} ${c??""}`).includes(u)))}function ko(e){let t=new Map;for(let{subject:o}of e){if(!o)continue;let n=t.get(ge(o))??o;t.delete(ge(o)),t.set(ge(o),n)}return[...t.values()].reverse()}function wo(e){return[...new Set(e.flatMap(({card:t})=>t??[]))].sort((t,o)=>Number(t)-Number(o))}function Rn(e,t){return e.filter(o=>"card"in t?o.card===t.card:ge(o.subject)===ge(t.subject))}var Vm={question:(e,t)=>[...t.map((o,n)=>({title:o,question:n+1,clues:e.filter(r=>r.questions.includes(n+1))})),{title:s("No question yet"),clues:e.filter(o=>!o.questions.length)}],subject:e=>[...ko(e).sort((t,o)=>t.localeCompare(o,Ae())).map(t=>({title:t,pick:{subject:t},clues:Rn(e,{subject:t})})),{title:s("No subject"),clues:e.filter(t=>!t.subject)}],card:e=>[...wo(e).map(t=>({title:s("Card {card}",{card:t}),pick:{card:t},clues:Rn(e,{card:t})})),{title:s("No card"),clues:e.filter(t=>!t.card)}],round:e=>[...new Set(e.map(({round:t})=>t))].sort((t,o)=>o-t).map(t=>({title:t?s("Round {number}",{number:t}):s("Outside the rounds"),clues:e.filter(o=>o.round===t).reverse()}))};function In(e,t,o){return Vm[t](e,o).filter(n=>n.clues.length||n.question)}function An(e,t){let{live:o,session:n}=b(),{number:r}=e,l=n.chapter?.round??0,i={chapter:r,round:l,card:null,subject:null,questions:[]},c=Q("POST ~/chapters/{}/clues",[r]).filter(({body:g})=>g.team===t).map(({key:g,body:h})=>({...i,...h,id:g})),m=Q("PATCH ~/chapters/{}/clues/{}",[r]),u=Q("DELETE ~/chapters/{}/clues/{}",[r]),p=c.length+m.length+u.length>0,d=vo(`${e.id}/${t}`,()=>o.list("GET ~/clues",{query:{chapter:r,team:t}}),p?null:n.revision),$=vo(`${e.id}/earlier`,async()=>{let g=zs(e).map(h=>o.list("GET ~/clues",{query:{chapter:h}}));return(await Promise.all(g)).flat()},0),f=new We(n.id,e,t);return{fetched:d,past:$,now:_n(d.data??[],{added:c,changed:m,removed:u}),earlier:$.data??[],add(g){let h={at:[r],body:{...g,team:t,round:l}};return vt(d.amend,o.write("POST ~/chapters/{}/clues",h,f.clue()))},change:(g,h,w)=>vt(d.amend,o.write("PATCH ~/chapters/{}/clues/{}",{at:[r,g],body:h},f.clue(w))),remove:g=>vt(d.amend,o.write("DELETE ~/chapters/{}/clues/{}",{at:[r,g]}),!0)}}function zs({number:e,skipped:t}){return Array.from({length:e-1},(o,n)=>e-1-n).filter(o=>!t.includes(o))}function kt({setup:e}){return[...e.basic,...e.own].sort((t,o)=>Number(t)-Number(o))}var Um=5;function Pi({sheet:e,question:t},o){let n=e.answers.some(r=>r.question===t&&ge(r.text)===ge(o));return{given:n,give:()=>n||e.add({team:e.boxes.team,question:t,text:o})}}function Km(e){let{chapter:t,clues:o,question:n}=e,[r,l]=v(!1),i=b().session.chapter?.display.cards.map(m=>({card:m}))??[],c=wo([...i,...o.filter(m=>m.questions.includes(n))]);return a`<div class="card-grid" role="group" aria-label=${s("Cards as evidence")}>
    ${(r?kt(t):c).map(m=>{let{given:u,give:p}=Pi(e,s("Card {card}",{card:m}));return a`<button key=${m} aria-label=${s("Answer with card {card}",{card:m})} aria-disabled=${u} onClick=${p}>${m}</button>`})}
    ${!r&&a`<button class="chip" onClick=${()=>l(!0)}>${c.length?s("Other cards"):s("Name a card")}</button>`}
  </div>`}function Oi(e){let{clues:t,question:o}=e,n=b().game?.evidence_question===o,[r,l]=v(0),i=t.filter(d=>d.questions.includes(o)),c=[...i,...t.filter(d=>!i.includes(d))],m=c.slice(0,r||Math.min(i.length,Um)),u=m.length<i.length?i.length:c.length,p=u-m.length;return a`
    <ul class="clues offers" aria-label=${s("Clues for question {number}",{number:o})}>
      ${m.map(d=>{let{given:$,give:f}=Pi(e,n&&d.card?s("Card {card}: {clue}",{card:d.card,clue:d.text}):d.text);return a`<li key=${d.id}><button class="clue" aria-disabled=${$} onClick=${f}>
          <${S} name=${$?"check":"plus"} /><span class="unseen">${s("Answer with:")} </span>
          <${Us} clue=${d} without="question" />
        </button></li>`})}
    </ul>
    ${(p>0||r>0)&&a`<div class="split">
        ${p>0&&a`<button class="button quiet" onClick=${()=>l(u)}>
            ${m.length<i.length?s("More for this question ({number})",{number:p}):s("Other clues ({number})",{number:p})}</button>`}
        ${r>0&&a`<button class="button quiet" onClick=${()=>l(0)}>${s("Fewer")}</button>`}
      </div>`}
    ${n&&a`<${Km} ...${e} />`}`}var _i={card:"",subject:"",questions:[]};function Bn({text:e,card:t,subject:o,questions:n}){return{text:e,card:lt(t)||null,subject:o.trim()||null,questions:n}}function Js({before:e,fields:t}){let o=Bn(e);return Object.entries(Bn(t)).filter(([n,r])=>JSON.stringify(r)!==JSON.stringify(o[n]))}function Ni({chapter:e,team:t,card:o=""},n){let r=`${b().session.id}/clue/${e.number}/${t.id}`,[l,i]=N(r,""),[c,m]=N(`${r}/tags`,_i),[u,p]=N(`${r}/change`,null),d={..._i,card:o};V(()=>{l||m(d),u&&!Js(u).length&&p(null)},[]);function $(){n.add(Bn({...c,text:l})),i(""),m(d)}function f(h){let w=Bn(h.fields),y=n.fetched.data&&!n.now.some(({id:k})=>k===h.id);Js(h).length&&(y?n.add(w):n.change(h.id,Object.fromEntries(Js(h)),w)),p(null)}function g(){let h=lt((u?.fields??c).card);h&&!kt(e).includes(h)?ce(s("Card {card} is not in chapter {number}.",{card:h,number:e.number}),"problem"):u?f(u):$()}return{editing:u?.id,fields:u?.fields??{...c,text:l},picked:c,set(h){let{text:w,...y}=h;u?p({...u,fields:{...u.fields,...h}}):w===void 0?m({...c,...y}):i(w)},pick(h){u?.fields.text.trim()?f(u):p(null),m({...c,...h})},save:g,edit(h){if(u?.id===h.id)return;u?.fields.text.trim()&&f(u);let w={text:h.text,card:h.card??"",subject:h.subject??"",questions:h.questions};p({id:h.id,before:w,fields:w})},cancel:()=>p(null),async remove(){!u||!await X(s("This removes the clue for the whole team."),s("Remove it"))||(p(null),n.remove(u.id))}}}function zm({clues:e,writer:t,group:{title:o,question:n,pick:r,clues:l},by:i}){let c=r?Rn(e.earlier,r).length:0;return a`<section class="clue-group" aria-label=${o}>
    <h3 class=${n?"question":""}>
      ${n&&a`<span>${n}</span>`}
      ${r?a`<button onClick=${()=>t.pick(r)}><bdi>${o}</bdi>
            ${c>0&&a`<small>${L("{count} from earlier","{count} from earlier",c)}</small>`}<${S} name="next" /></button>`:o}
      ${!r&&a`<small>${l.length||s("Nothing yet")}</small>`}
    </h3>
    <${Zt} clues=${l} without=${i} editing=${t.editing} onEdit=${t.edit} />
  </section>`}function Jm({clues:{earlier:e},writer:t,by:o}){let n=[...o==="card"?wo(e).map(r=>({text:r,name:s("Card {card}",{card:r}),pick:{card:r}})):[],...o==="subject"?ko(e).map(r=>({text:r,name:r,pick:{subject:r}})):[]];return n.length?a`<section class="clue-group" aria-label=${s("From earlier chapters")}>
    <h3>${s("From earlier chapters")}</h3>
    <div class="chips">
      ${n.map(({text:r,name:l,pick:i})=>a`<button class="chip" aria-label=${l} onClick=${()=>t.pick(i)}><bdi>${r}</bdi></button>`)}
    </div>
  </section>`:null}function Mi({by:e,search:t,...o}){let{game:n}=b(),{now:r,earlier:l,fetched:i}=o.clues,c=!!t.trim(),m=Ks(r,t),u=c?Ks(l,t):[],p=In(m,e,n?.questions??[]).filter(d=>!c||d.clues.length);return a`
    ${c&&!m.length&&!u.length&&a`<p class="hint" role="status">${s("No clue has those words.")}</p>`}
    ${!c&&!r.length&&i.data&&(l.length?a`<p class="hint">${s("No clues in this chapter yet. Those of earlier chapters are below.")}</p>`:a`<p class="hint">${s("No clues yet. Write one line for each thing that you notice. Its card, subject and questions are optional.")}</p>`)}
    ${p.map(d=>a`<${zm} key=${d.title} ...${o} group=${d} by=${e} />`)}
    ${c?a`<${Ln} clues=${u} />`:a`<${Jm} ...${o} by=${e} />`}
    ${!c&&!r.length&&a`<${Ln} clues=${l} />`}`}function Li({clues:e,writer:t,chapter:o}){let n=lt(t.picked.card),r=t.picked.subject.trim();function l(i,c,m){let[u,p]=[e.now.filter(m).reverse(),e.earlier.filter(m)],d=c==="card"&&!kt(o).includes(n),$=c==="card"?c:void 0;return a`<section class="stack tight" aria-label=${i}>
      <div class="split picked">
        <h3><bdi>${i}</bdi></h3>
        <button class="chip" onClick=${()=>t.pick({[c]:""})}><${S} name="close" />${c==="card"?s("No card"):s("No subject")}</button>
      </div>
      ${d&&a`<p class="hint bad">${s("Chapter {number} has no such card.",{number:o.number})}</p>`}
      ${!d&&!u.length&&!p.length&&e.past.data&&a`<p class="hint">${s("Nothing is written about it yet.")}</p>`}
      <${Zt} clues=${u} without=${$} editing=${t.editing} onEdit=${t.edit} />
      <${Ln} clues=${p} without=${$} />
    </section>`}return a`
    ${n&&l(s("Card {card}",{card:n}),"card",i=>i.card===n)}
    ${r&&l(r,"subject",i=>ge(`${i.subject??""}
${i.text}`).includes(ge(r)))}
    ${!e.fetched.problem&&a`<${W} from=${e.past} />`}`}function Ym(e){e.target instanceof Element&&e.target.closest("button")&&e.preventDefault()}function Ys({pressed:e,label:t,onTap:o,children:n}){return a`<button type="button" class="chip" aria-pressed=${e} aria-label=${t} onClick=${o}>${n}</button>`}function Ri({writer:e,subjects:t,lastCard:o,focused:n,inUse:r,onUse:l,onClose:i}){let c=b().game?.question_topics??[],m=U(null),{fields:u,editing:p,set:d}=e,{text:$,card:f,subject:g,questions:h}=u,w=()=>m.current?.querySelector("textarea")?.focus(),y=t.some(T=>ge(T)===ge(g)),k=t.filter(T=>y||ge(T).includes(ge(g))),C=r||p||$||g||h.length>0;function x(){if(!$.trim())return w();e.save(),p||w()}function R(T){let _=h.filter(I=>I!==T);d({questions:_.length<h.length?_:[..._,T].sort()})}return a`<div ref=${m} class="clue-writer ${C?"begun":""}" role="group"
    aria-label=${p?s("Change the clue"):s("New clue")} onMouseDown=${Ym} onFocusIn=${l}>
    <div class="clue-tags">
      <div class="topics" role="group" aria-label=${s("It bears on")}>
        ${c.map((T,_)=>a`<${Ys} pressed=${h.includes(_+1)} onTap=${()=>R(_+1)}>${T}<//>`)}
      </div>
      <div class="subjects">
        ${o&&!p&&a`<${Ys} pressed=${lt(f)===o} label=${s("Card {card} again",{card:o})}
            onTap=${()=>d({card:lt(f)===o?"":o})}>${s("Card {card}",{card:o})}<//>`}
        <${M} key="subject" quiet label=${s("Subject")} placeholder=${s("Subject")} value=${g} spellcheck=${!1}
          enterkeyhint="done" onKeyDown=${ft(x)} onValue=${T=>d({subject:T})} />
        ${k.map(T=>{let _=ge(T)===ge(g);return a`<${Ys} key="subject ${T}" pressed=${_} onTap=${()=>d({subject:_?"":T})}>
            <bdi>${T}</bdi><//>`})}
      </div>
    </div>
    <div class="inline">
      <${M} quiet label=${s("Card number")} placeholder=${s("Card")} class="card-field" inputmode="numeric" value=${f}
        onFocus=${T=>T.currentTarget.select()}
        onKeyDown=${ft(x)} onValue=${T=>d({card:T})} />
      <${we} quiet label=${s("Clue")} placeholder=${s("What did you see?")} autofocus=${n} value=${$} onDone=${x}
        onValue=${T=>d({text:T})} />
      ${$.trim()||p?a`<button key="save" class="button primary" disabled=${!$.trim()} onClick=${x}>${p?s("Save"):s("Add")}</button>`:a`<button key="close" class="button" onClick=${i}>${s("Put away")}</button>`}
    </div>
    ${p&&a`<div class="split">
        <button class="button quiet" onClick=${e.remove}>${s("Remove the clue")}</button>
        <button class="button quiet" onClick=${e.cancel}>${s("Cancel")}</button>
      </div>`}
  </div>`}function Qs({chapter:e,number:t=e.number}){let{live:o}=b(),n=({id:l})=>o.read("GET ~/chapters/{}/notes/{}",{at:[t,l]}),r=O(`notes/${t}`,()=>Promise.all(e.teams.map(n)));return a`<${W} from=${r} />
    ${e.teams.map((l,i)=>{let c=r.data?.[i].text,m=Be({chapter:e,team:l},"notes");return c&&a`<section class="clue-group">
          <h3>${m}${t!==e.number&&a`<small>${s("Chapter {number}",{number:t})}</small>`}</h3>
          <p class="written" dir="auto">${c}</p>
        </section>`})}`}function Dn({chapter:e}){let{live:t,session:o}=b(),n=()=>t.list("GET ~/clues",{query:{chapter:e.number}}),r=O(e.id,n,o.revision);return a`<${W} from=${r} />
    ${e.teams.map(l=>{let i=r.data?.filter(c=>c.team===l.id)??[];return i.length>0&&a`<section class="clue-group">
          <h3>${Be({chapter:e,team:l},"clues")}<small>${s("Chapter {number}",{number:e.number})}</small></h3>
          <${Zt} clues=${In(i,"card",[]).flatMap(c=>c.clues)} />
        </section>`})}
    <${Qs} chapter=${e} />`}var Qm=100,Xm=1e4,Zm=e=>e.replace(/([^\n])$/,`$1
`).slice(0,Xm);function Ii({chapter:e,team:t}){let{live:o,session:n}=b(),r=[e.number,t.id],l=Q("PUT ~/chapters/{}/notes/{}",r),i=l.length>0,c=new We(n.id,e,t.id).notes(),m=D(nt).some(({box:I,refusal:ae})=>ae&&I===c.box),u=()=>o.read("GET ~/chapters/{}/notes/{}",{at:r}),{data:p,problem:d,amend:$}=O("notes",u,i?null:n.revision),[f,g]=v(null),[h,w]=v(!1),y=p||d?.passing?Zm(p?.text??""):null,k=f??l.at(-1)?.body.text??y,C=U("");C.current=k??"";let x=`${l.at(0)?.body.base??""}
${k}`.split(`
`),R=p?.text.split(`
`).filter(I=>!x.includes(I)).join(`
`);async function T(I){let ae={base:C.current,text:I};C.current=I,g(I);let{value:j}=await o.write("PUT ~/chapters/{}/notes/{}",{at:r,body:ae},c);j&&$(()=>j)}let _=a`
    ${!p&&d&&a`<${H} icon="offline" tone="warning">${s("The saved notes can’t be loaded just now. What you write here will be added to them.")}<//>`}
    <${we} quiet label=${s("Notes")} class="notepad" rows="4" placeholder=${s("Anything that is longer than a clue")} value=${k}
      onFocus=${()=>g(k)} onBlur=${()=>g(null)} onValue=${T} />
    <p class="hint">${i?s("Saving…"):m?s("Not saved"):k&&s("Saved")}</p>
    ${R&&a`<section aria-label=${s("Also in the notes")}>
        <h3>${s("Also in the notes")}</h3>
        <p class="written" dir="auto">${R}</p>
      </section>`}`;return a`<details class="board-notes"
    onToggle=${I=>w(I.currentTarget.open)}>
    <summary><b>${s("Notes")}</b> ${!h&&a`<small dir="auto">${k?.trim().slice(0,Qm)}</small>`}</summary>
    ${h&&a`<div class="stack tight">
        ${k!==null?_:a`<${q} problem=${d} />`}
        ${zs(e).map(I=>a`<${Qs} chapter=${e} number=${I} />`)}
      </div>`}
  </details>`}var eu=[{value:"question",label:s("Question")},{value:"subject",label:s("Subject")},{value:"card",label:s("Card")},{value:"round",label:s("Round")}];function tu({by:e,onGroup:t,search:o,onSearch:n}){let r=U(null),l=o===null;return V(()=>r.current?.querySelector("[inputmode=search]")?.focus(),[l]),a`<div class="clue-sorting" ref=${r}>
    ${l?a`<${K} quiet label=${s("Group the clues by")} options=${eu} value=${e} onValue=${t} />`:a`<${M} quiet label=${s("Search the clues")} inputmode="search" placeholder=${s("A word or a card’s number")}
          spellcheck=${!1} value=${o} onValue=${n} />`}
    <${z} icon=${l?"search":"close"} label=${l?s("Search"):s("End the search")}
      onClick=${()=>n(l?"":null)} />
  </div>`}function Xs(e){let{chapter:t,team:o,onClose:n,writing:r,card:l,extra:i}=e,{live:c,session:m}=b(),u=An(t,o.id),p=Ni(e,u),[d,$]=v(r?"round":"question"),[f,g]=v(null),[h,w]=v(!!r),y=U(null),k=!!(p.picked.card.trim()||p.picked.subject.trim());V(()=>y.current?.parentElement?.scrollTo(0,0),[k,d,f]);let C=()=>setTimeout(()=>w(!1)),x={clues:u,writer:p},R=u.now.at(-1),T=a`<${oe} live=${c} />
    <${Ri} writer=${p} focused=${r} inUse=${h} onUse=${()=>w(!0)} onClose=${n}
      subjects=${ko([...u.earlier,...u.now])}
      lastCard=${R?.round===m.chapter?.round&&!l?R?.card:null} />`;return a`<${P} full title=${Be(e,"clues")} onClose=${n} footer=${T}>
    <div ref=${y} class="stack clue-board ${h?"writing":""}" onClick=${C}>
      <${et} />
      ${!k&&a`<${tu} by=${d} onGroup=${$} search=${f} onSearch=${g} />`}
      <${W} from=${u.fetched} />
      ${k?a`<${Li} ...${x} chapter=${t} />${p.picked.card===l&&i}`:a`
            ${f===null&&a`<${Ii} chapter=${t} team=${o} />`}
            <${Mi} ...${x} by=${d} search=${f??""} />`}
    </div>
  <//>`}function Zs(e){return a`<${Sn} ...${e} title=${Be(e,"clues")}><${Xs} ...${e} /><//>`}function eo({chapter:e}){let t=b(),o=e.teams.filter(n=>t.holds(n.players));return o.map(n=>{let r=l=>t.open(Zs,{chapter:e,team:n,writing:l});return a`<div key=${n.id} class="chips even">
      <button class="chip" onClick=${()=>r(!1)}><${S} name="cards" />${Be({chapter:e,team:n},"clues")}</button>
      ${e.phase==="investigating"&&a`<button class="chip" aria-label=${o.length>1?s("{team}: write a clue",{team:n.name}):void 0}
          onClick=${()=>r(!0)}><${S} name="pen" />${s("Write a clue")}</button>`}
    </div>`})}function Gn(e,t,o){return e.actions(t).find(n=>n.seats?.some(r=>o.players.includes(r)))}function ou({chapter:e,team:t}){let o=b(),{live:n,session:r}=o,l=Mn(e,t.id),i=Ce(()=>new On(n,e,t.id),[e.id,t.id]),c=Gn(o,"lock",t),m=!!c&&!r.chapter?.frozen,p=O(m?"drafts":null,()=>n.list("GET ~/chapters/{}/drafts",{at:[e.number],query:{team:t.id}}),r.revision).data??[];return{...l,boxes:i,lock:c,writable:m,othersDrafts:p.filter(d=>d.id!==i.draftId(d.question)),handIn(d){let $=i.box(d).value,f={team:t.id,question:d,text:$,draft:i.draftId(d)};$.trim()&&(l.add(f),i.box(d).set(""))}}}function nu({writable:e,answers:t,fetched:o,othersDrafts:n,boxes:r},l){return e?n.length?s("A team-mate has an answer that is not finished. It will count as it stands."):t.length||l.some(i=>r.box(i).value.trim())?"":o.data?s("This sheet has no answers, so it will score 0."):s("This sheet has not loaded, and may be empty."):""}function su(e){let{chapter:t,team:o,onClose:n}=e,r=b(),{game:l,live:i}=r,c=ou(e),{lock:m,writable:u}=c,p=An(t,o.id),[d,$]=v(!1),f=l?.questions??[],g=f.map((y,k)=>k+1);async function h(y){let k=[nu(c,g),y.confirm].filter(Boolean).join(" ");if(k&&!await X(k,y.confirm_label??s("Lock the answers")))return;u&&g.forEach(c.handIn);let C=c.othersDrafts.map(({id:x})=>x);(await r.perform({...y,confirm:null},u?{drafts:C}:void 0))?.value&&n()}let w=a`<${oe} live=${i} />
    <div class="buttons">
      <button class="button" onClick=${n}>${s("Put away")}</button>
      ${m&&a`<${he} action=${m} look="primary wide" onTap=${()=>h(m)}><${S} name="lock" />${s("Lock answers")}<//>`}
    </div>`;return a`<${P} full title=${Be(e,"answers")} onClose=${n} footer=${w}>
    <${et} />
    ${!u&&a`<${H} icon="lock">${s("These answers are locked.")}<//>`}
    <button class="chip" onClick=${()=>$(!0)}><${S} name="cards" />${s("Look at the clues and notes")}</button>
    <${W} from=${c.fetched.data&&p.fetched.problem?p.fetched:c.fetched} />
    ${f.map((y,k)=>a`<${Ci} key=${k} sheet=${c} number=${k+1} question=${y}>
        ${u&&a`<${Oi} sheet=${c} chapter=${t} question=${k+1} clues=${p.now} />`}
      <//>`)}
    ${l&&a`<p class="hint">${so(l,"H1")}</p>`}
  <//>
  ${d&&a`<${Xs} chapter=${t} team=${o} onClose=${()=>$(!1)} />`}`}function Ai(e){return a`<${Sn} ...${e} title=${Be(e,"answers")}><${su} ...${e} /><//>`}function jn({chapter:{number:e,round:t,rounds:o,lead:n,cards_left:r},children:l}){return a`<section class="panel file stack tight" aria-label=${s("Chapter {number}",{number:e})}>
    <div class="split">
      <h2>${s("Chapter {number}",{number:e})}</h2>
      <p class="hint">${n?L("{count} card left","{count} cards left",r):s("Investigation over")}</p>
    </div>
    ${n&&a`<progress max=${o} value=${t-1} aria-label=${s("Rounds played")}></progress>${l}`}
  </section>`}function Bi({session:e,chapter:{round:t,rounds:o,lead:n,deal:r}}){return a`<dl class="stats">
    <div><dt>${s("Round")}</dt><dd>${s("{round} of {rounds}",{round:t,rounds:o})}</dd></div>
    <div class="wide"><dt>${F("the player who leads a round","Lead")}</dt><dd>${A(e,n)}</dd></div>
    <div><dt>${F("how many cards are dealt","Deal")}</dt><dd>${r}</dd></div>
  </dl>`}function Fn({display:{count:e,limit:t,slots:o},onSlot:n}){let r=t-e;function l(i,c){let m=o[c];if(c>=e)return a`<span key="free ${c}" class="slot"></span>`;let u=`slot taken ${m?"":"unnamed"}`;if(!n)return a`<span key=${c} class=${u}>${m}</span>`;let p=m?s("Slot {slot}: card {card}",{slot:c+1,card:m}):s("Slot {slot}: enter the card’s number",{slot:c+1});return a`<button key=${c} class=${u} aria-label=${p} onClick=${()=>n(c+1)}>${m??"?"}</button>`}return a`<section class="display" aria-label=${F("the cards that lie face up","Display")}>
    <div class="split">
      <h2>${F("the cards that lie face up","Display")}</h2>
      <p class="hint">${r?L("{count} slot left","{count} slots left",r):s("Full")}</p>
    </div>
    <div class="slots" role=${n?"group":"img"} aria-label=${s("{used} of {limit} slots used",{used:e,limit:t})}>
      ${Array.from({length:t},l)}
    </div>
  </section>`}function Di(e,t,o,n){let r=a`<button class="button quiet" onClick=${()=>e.open(ji,{slot:o})}>
    ${s("Slot {slot} holds another card",{slot:o})}</button>`;e.open(Zs,{...t,card:n,extra:r})}function ru(e,t,o,n){let r=t.teams.filter(l=>e.holds(l.players));n&&r.length===1?Di(e,{chapter:t,team:r[0]},o,n):e.open(ji,{slot:o})}function Gi(){let{chapter:e}=b().session,t=Q("PUT ~/displays/{}/slots/{}",[e?.number??0]),o=[...e?.display.slots??[]];for(let{at:n,body:r}of t)Number(n[1])<=o.length&&(o[Number(n[1])-1]=r.card);return o}function qn({chapter:e}){let t=b(),o=Gi(),n=r=>ru(t,e,r,o[r-1]);return a`<${Fn} display=${{...e.display,slots:o}} onSlot=${t.plays?n:void 0} />`}function ji({slot:e,onClose:t}){let o=b(),{chapter:n}=o.session,r=Gi(),l=n&&e<=r.length;if(V(()=>{l||t()},[l]),!l)return null;let i=r[e-1],c=m=>{let u={label:s("Card number for slot {slot}",{slot:e}),entered:{card:s("Card number")}};m!==i&&o.live.write("PUT ~/displays/{}/slots/{}",{at:[n.number,e],body:{card:m}},u),t()};return a`<${P} title=${i?s("Card {card}, in slot {slot}",{card:i,slot:e}):s("Which card is in slot {slot}?",{slot:e})} onClose=${t}>
    <div class="chips even">
      ${i&&n.teams.filter(m=>o.holds(m.players)).map(m=>a`<button class="chip" onClick=${()=>Di(o,{chapter:n,team:m},e,i)}>
              <${S} name="cards" />${Be({chapter:n,team:m},"clues")}</button>`)}
    </div>
    <div class="card-grid" role="group" aria-label=${s("The card’s number")}>
      ${kt(n).map(m=>a`<button aria-label=${s("Card {card}",{card:m})} aria-pressed=${m===i}
          disabled=${m!==i&&r.includes(m)} onClick=${()=>c(m)}>${m}</button>`)}
    </div>
    ${i&&a`<button class="button quiet" onClick=${()=>c(null)}>${s("Forget the number")}</button>`}
  <//>`}function Fi({chapter:e}){let{session:t,game:o}=b();function n({id:r}){return e.on_paper.includes(r)?s("Locked, on paper"):e.locked.includes(r)?s("Locked"):s("Answering")}return a`
    ${e.frozen&&a`<${H} icon="lock">${s("The answers have been opened, so by house rule they can’t change. Lock again to mark them.")}<//>`}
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
    ${e.display.count>0&&a`<${qn} chapter=${e} />`}`}function qi({chapter:e}){let t=b(),o=e.frozen?s("See answers"):s("Type answers");return a`<div class="buttons">
    ${e.teams.map(n=>{let[r,l]=[Gn(t,"lock_on_paper",n),Gn(t,"unlock",n)];return!r&&!l?null:a`<div key=${n.id} class="stack tight team-moves">
        ${e.teams.length>1&&a`<p class="team-name">${n.name}</p>`}
        ${r&&a`<${se} look="primary" label=${e.frozen?s("{team}: see answers",{team:n.name}):s("{team}: type answers",{team:n.name})}
            onTap=${()=>t.open(Ai,{chapter:e,team:n})}>${o}<//>
          <${he} action=${r} extra=${e.frozen?void 0:{drafts:[]}}>${s("Answered on paper")}<//>`}
        ${l&&a`<${he} action=${l}>${s("Unlock")}<//>`}
      </div>`})}
  </div>`}function Hi(){let{live:e,session:t,game:o,isHost:n}=b(),[r,l]=v(!1),i=t.players.filter(u=>u.active),c=ho(o,t.mode);if(!c.length||!i.length)return null;function m({id:u,name:p},d){let $=i.filter(h=>h.team===u),f=c[1-d],g=({id:h,name:w})=>a`<button key=${h} class="chip" aria-label=${s("Move {name} to {team}",{name:w,team:f.name})}
      onClick=${()=>e.write("PATCH ~/players/{}",{at:[h],body:{team:f.id}})}>${Z(w)}</button>`;return a`<div>
      <dt class="team-name">${p}</dt>
      <dd class=${r?"chips":""}>${r?$.map(g):ne($.map(({name:h})=>h))}</dd>
    </div>`}return a`<section class="panel next-teams" aria-label=${s("Teams")}>
    <dl>${c.map(m)}</dl>
    ${n&&a`<${z} icon=${r?"check":"pen"} label=${r?s("Keep these teams"):s("Change the teams")}
        onClick=${()=>l(!r)} />`}
    ${r&&a`<p class="hint">${s("Tap a name to move that player to the other team.")}</p>`}
  </section>`}function Wi({chapter:e}){let{game:t}=b(),{answers:o,fetched:n,add:r,change:l,remove:i}=Mn(e);if(!n.data||!t)return a`<${W} from=${n} />`;let c={onAdd:(m,u,p)=>r({team:m,question:u,verdict:p}),onVerdict(m,u){let p=o.find(d=>d.id===m);p&&p.verdict!==u&&l(p,{verdict:u})},onRemove:i};return a`<${Cn} questions=${t.questions} teams=${e.teams} answers=${o}
    tallying=${e.on_paper} ...${c} />`}function Vi({chapter:e}){return b().seated?a`<${Wi} chapter=${e} /><${eo} chapter=${e} />`:a`<${de} icon="envelope" title=${s("The answers are being marked")}><p>${s("Only players see them.")}</p><//>`}function Ui({chapter:e,stale:t}){let o=b().game?.verdict_points,{answers:n,writing:r}=Nn(e),l=e.scores.standings;if(!r||!o)return a`<${Xt} standings=${l} stale=${t} />`;let{standings:i}=fo(o,e.teams,n),c=i.filter(({id:m,points:u})=>l.some(p=>p.id===m&&p.points!==u));return a`<${Xt} standings=${i} pending=${c.map(({id:m})=>m)} />`}function Ki({chapter:e}){let[t]=b().actions("finish_marking"),{answers:o,writing:n}=Nn(e),r=e.teams.every(({id:i})=>o.some(({team:c,verdict:m})=>c===i&&m)),l=t&&n&&r?{...t,confirm:null}:t;return a`
    <${Ui} chapter=${e} />
    ${l&&a`<${qe} actions=${[l]} /><${he} action=${l} look="primary" />`}`}function au({chapter:e,onClose:t}){let{live:o,session:n,seats:r}=b(),l=()=>o.read("GET ~/chapters/{}",{at:[e.number]}),{data:i,fresh:c}=O(e.id,l,n.revision),m=a`<${oe} live=${o} />
    <${Ui} chapter=${i??e} stale=${!c} />`;return a`<${P} full title=${s("Answers of chapter {number}",{number:e.number})} onClose=${t} footer=${m}>
    <p class="hint">${s("A change here corrects the score, and the table is told.")}</p>
    <${Wi} chapter=${e} />
    ${r.length>0&&a`<${Dn} chapter=${e} />`}
  <//>`}function Hn({chapter:e}){let{seated:t,open:o}=b();return!t||e.phase!=="scored"?null:a`<button class="button no-print" onClick=${()=>o(au,{chapter:e})}>
    <${S} name="eye" />${s("Show the answers (spoilers)")}</button>`}function iu({scores:e,teams:t}){let{session:o}=b(),[n,r]=t.filter(({id:i})=>e.winners.includes(i)),l=n&&!r&&ne(n.players.map(i=>A(o,i)));return a`<${Fo} scores=${e}>${l}<//>`}function zi({chapter:e}){let{scores:t}=b().session,{final:o,counted:n=0}=t,r=o&&n>1,l=n>1&&a`<${Me} scores=${t} title=${s("Case total")} leaders=${!r} />`,i=a`<p class="stamp">${o?s("Case closed"):s("Scored")}</p>
    <${iu} scores=${r?t:e.scores} teams=${e.teams} />`;return a`
    ${r&&a`<section class="panel file stack">${i}${l}</section>`}
    <section class="panel file stack">
      ${!r&&i}
      <${Me} scores=${e.scores} title=${s("Chapter {number}",{number:e.number})} leaders=${r} />
      <${Tn} label=${s("Take these out")} cards=${e.setup.own} />
      <${Hn} chapter=${e} />
    </section>
    ${!r&&l}`}function er(){let{code:e}=b().session.prompt;return e==="chapter_scored"?s("Take out this chapter’s cards before the next one."):e==="case_closed"?s("That was the last chapter."):void 0}function Ji(){let{prompt:e}=b().session;return er()&&a`<p class="unseen">${e.text}</p>`}function Wn(){let e=b(),{id:t,chapter:o,players:n}=e.session,[r,l]=N(`${t}/after/${o?.id}`,{number:0,lead:""}),i=e.actions("score_chapter").map(m=>He(m,"number")),c=n.filter(m=>m.active);return{numbers:i,active:c,number:i.find(m=>m===r.number)??i.at(0),lead:(c.find(m=>m.id===r.lead)??c.at(0))?.id,change:m=>l({...r,...m})}}function Yi(){let{game:e}=b(),{numbers:t,number:o,active:n,lead:r,change:l}=Wn();if(!o)return null;let i=n.length>1&&a`<${K} label=${s("First lead")} value=${r} hint=${e&&so(e,"U7")}
      options=${n.map(({id:c,name:m})=>({value:c,label:m}))}
      onValue=${c=>l({lead:c})} />`;return a`
    <${Hi} />
    ${n.length>0&&a`<section class="panel file stack">
      <h2 class="headline">${s("Chapter {number}",{number:o})}</h2>
      <${Gs} number=${o} />
    </section>`}
    ${i}
    ${t.length>1&&a`<${K} label=${s("Chapter to play")} value=${o} options=${t.map(c=>({value:c,label:c}))}
      onValue=${c=>l({number:c})} />`}
    ${e&&o!==t[0]&&a`<${H}>${so(e,"H7")}<//>`}`}function Qi(){let e=b(),{number:t,lead:o}=Wn(),n=i=>e.actions(i).find(c=>c.enabled&&He(c,"number")===t),[r,l]=[n("start_chapter"),n("score_chapter")];return a`<div class="buttons">
    ${l&&a`<${he} action=${l} look=${r?"":"primary"}>${r?s("Just score"):l.label}<//>`}
    ${r&&a`<${he} action=${r} extra=${{lead:o}} look="primary wide" />`}
  </div>`}function lu({onClose:e}){let{live:t}=b(),{number:o}=Wn();V(()=>{o||e()},[o]);let n=a`<${oe} live=${t} /><${Qi} />`;return a`<${P} full title=${s("The next chapter")} onClose=${e} footer=${n}><${Yi} /><//>`}function Xi({chapter:e}){return e?a`<${zi} chapter=${e} />`:a`<${Zo} /><${Yi} />`}function Zi({chapter:e}){let{session:t,open:o}=b(),{number:n}=Wn();return e?t.scores.final?a`<a class="button primary" href="#/play/${t.id}/history"><${S} name="chart" />${s("Open the case file")}</a>`:n&&a`<${se} look="primary" onTap=${()=>o(lu)}>${s("Set up chapter {number}",{number:n})}<//>`:a`<${Qi} />`}function cu({chapter:e,round:t,onDone:o}){let{live:n}=b(),[r,l]=v(t.displayed),[i,c]=v(t.cards.join(" ")),m=Array.from({length:t.dealt+1},(p,d)=>({value:d,label:d}));async function u(){let p={displayed:r,cards:i.split(/[\s,.;]+/).filter(Boolean)},{problem:d}=await n.write("PATCH ~/chapters/{}/rounds/{}",{at:[e,t.number],body:p});d||o()}return a`<form class="stack editor" onSubmit=${ee(u)}>
    <${K} label=${s("Cards displayed")} options=${m} value=${r} onValue=${l} />
    <${M} label=${s("Their numbers (optional)")} inputmode="decimal" value=${i} onValue=${c} />
    <button class="button primary">${s("Save the correction")}</button>
  </form>`}function Vn({number:e,onClose:t}){let{live:o,session:n,plays:r}=b(),[l,i]=v(0),c=()=>o.list("GET ~/chapters/{}/rounds",{at:[e]}),{data:m,problem:u}=O(`rounds/${e}`,c,n.revision);return a`<${P} title=${s("Rounds of chapter {number}",{number:e})} onClose=${t}>
    ${!m&&a`<${q} problem=${u} />`}
    ${m?.length===0&&a`<${de} icon="cards" title=${s("No round has been played")} />`}
    <ul class="list">
      ${m?.map(p=>a`<li key=${p.number}>
          <div class="row">
            <span class="row-text">
              <b>${s("Round {number}: {displayed} of {dealt} displayed",{number:p.number,displayed:p.displayed,dealt:p.dealt})}</b>
              <small>${s("{name} led",{name:A(n,p.lead)})}${p.cards.length>0&&` · ${L("Card {cards}","Cards {cards}",p.cards.length,{cards:Ee(p.cards.map(String))})}`}</small>
            </span>
            ${r&&a`<${z} icon=${l===p.number?"minus":"pen"} label=${s("Correct round {number}",{number:p.number})}
              onClick=${()=>i(l===p.number?0:p.number)} />`}
          </div>
          ${l===p.number&&a`<${cu} chapter=${e} round=${p} onDone=${()=>i(0)} />`}
        </li>`)}
    </ul>
  <//>`}function mu({chapter:e}){let{session:t,open:o}=b(),{number:n,teams:r,rounds:l,display:i}=e;return a`
    <${Me} scores=${e.scores} title=${s("Chapter {number}",{number:n})} />
    <div class="hint">
      ${r.map(({name:c,players:m})=>m.length>0&&a`<p>${s("{team}: {players}",{team:c,players:ne(m.map(u=>A(t,u)))})}</p>`)}
      <p>${e.score_only?s("Played on paper"):[L("{count} round","{count} rounds",l),L("{count} card on display","{count} cards on display",i.count)].join(" · ")}</p>
    </div>
    <${Hn} chapter=${e} />
    ${!e.score_only&&a`<button class="button quiet no-print" onClick=${()=>o(Vn,{number:n})}>${s("See the rounds")}</button>`}`}function el(){let{live:e,session:t,seats:o}=b(),n=$o(),{data:r,problem:l}=O("chapters",()=>e.list("GET ~/chapters",{}),t.revision),[i,c]=v(!1);if(!r)return a`<${q} problem=${l} />`;let m=r.filter(({phase:p,score_only:d})=>p==="scored"&&!d),u=n.map(({value:p,label:d})=>{let $=r.find(({number:g})=>g===p),f=t.chapter?.skipped.includes(Number(p));return a`<section class="panel file stack">
      ${$?a`<${mu} chapter=${$} />`:a`<h2>${d}</h2><p class="hint">${f?s("Played elsewhere"):s("Not played yet")}</p>`}
    </section>
    ${i&&$&&m.includes($)&&a`<${Dn} chapter=${$} />`}`});return a`${u}
    ${o.length>0&&m.length>0&&a`<button class="button no-print" onClick=${()=>c(!i)}>
        ${i?s("Leave the clues out"):s("Include the clues and notes (spoilers)")}</button>`}`}function ol({onClose:e}){let t=b(),o=t.actions("set_lead");function n(r){t.perform(r),e()}return a`<${P} title=${s("Change the lead")} onClose=${e}>
    <div class="name-grid">${o.map(r=>a`<${he} action=${r} onTap=${()=>n(r)} />`)}</div>
    <${qe} actions=${o} />
  <//>`}function nl({chapter:e}){let t=b();return a`<div class="stack">
    <${jn} chapter=${e}>
      <ol class="five-questions" aria-label=${s("The questions")}>${t.game?.questions.map(o=>a`<li>${o}</li>`)}</ol>
    <//>
    <${qn} chapter=${e} />
    <div class="stack tight"><${eo} chapter=${e} /></div>
  </div>`}var tl=F("no cards go on display","None"),uu=4;function sl(){let e=b().actions("end_round");return e.length?a`
    <p class="hint">${s("How many go on display this round?")}</p>
    <${qe} actions=${e} />
    <div class="keypad ${e.length>6?"long":""}">
      ${e.map(t=>{let o=He(t,"displayed"),n=o===0&&tl.length<=uu;return a`<${he} key=${o} action=${t} look="primary ${n?"word":""}">${n?tl:o}<//>`})}
    </div>`:null}var pu={investigating:{Board:nl,Moves:sl},answering:{Board:Fi,Moves:qi},marking:{Board:Vi,Moves:Ki},scored:{Board:Xi,Moves:Zi}},rl=e=>function(){let{chapter:o}=b().session;return a`<${pu[o?.phase??"scored"][e]} chapter=${o} />`};function du({onClose:e}){let t=b(),{chapter:o}=t.session,n=o&&!o.score_only;return a`
    ${t.actions("set_lead").length>0&&a`<${J} icon="people" title=${s("Change the lead")} onClick=${()=>t.open(ol)} />`}
    <${J} icon="cards" title=${s("Sort the cards")} onClick=${()=>t.open(ui,{first:o?.number})} />
    ${n&&a`<${J} icon="pen" title=${s("Rounds so far")} detail=${s("See or correct what was displayed")}
      onClick=${()=>t.open(Vn,{number:o.number})} />`}
    ${t.actions("skip_to_answers").map(r=>a`<${jt} action=${r} icon="envelope" onClose=${e} />`)}`}var al={Board:rl("Board"),Moves:rl("Moves"),Latest:Ji,usePrompt:er,MenuRows:du,Record:el,step:s("Chapter"),totalsTitle:()=>s("Case total")};function $u({session:e}){let{chapter:t}=e;return!t||t.score_only?null:a`<${jn} chapter=${t}><${Bi} session=${e} chapter=${t} /><//>
    <${Fn} display=${t.display} />`}function fu({session:e,chapter:{teams:t,lead:o}}){return t.filter(({players:n})=>n.length>0).map(({id:n,name:r,players:l})=>a`<section key=${n} class="watch-players">
        <h2>${t.length>1?r:s("Players")}</h2>
        <ol>
          ${l.map(i=>a`<li aria-current=${i===o}><b>${A(e,i)}</b></li>`)}
        </ol>
      </section>`)}function hu({session:e}){let{chapter:t,scores:o}=e,n=t&&["marking","scored"].includes(t.phase)&&t.scores;return t&&!n?a`<${fu} session=${e} chapter=${t} />
      ${o.counted>0&&a`<${Me} scores=${o} title=${s("Totals")} />`}`:a`
    ${n&&a`<${Me} scores=${n} title=${s("Chapter {number}",{number:t.number})} />`}
    ${!(n&&o.counted<2)&&a`<${Me} scores=${o} title=${s("Totals")} />`}`}var il={begun:({chapter:e})=>!!e,Board:$u,Side:hu};Lo("unsolved",{view:al,watch:il,screens:{score:Ti,cards:mi},upgrade:xi,stockUp:li});var bu=3e3,tr=20;function Nt(e,t,o=bu){let[n,r]=v(0),l=O(e,t,n),i=()=>r(m=>m+1),c=l.fresh&&!l.problem;return G(()=>{if(!c)return;let m=()=>document.hidden||i(),u=setTimeout(m,o);return document.addEventListener("visibilitychange",m),()=>{clearTimeout(u),document.removeEventListener("visibilitychange",m)}},[c,n]),{...l,refresh:i}}function To(e,t,{atFirst:o=tr,pause:n}={}){let r=JSON.stringify([e.id,e.token,t]),l=Ce(()=>({wanted:o,pages:new Map}),[r]);function i(u){let p={...t,limit:tr,cursor:u||void 0},d=e.id?me("GET /groups/{}/sessions",{at:[e.id],query:p}):me("GET /sessions",{query:p}),$=l.pages.get(u),f=$&&{"If-None-Match":$.etag};return rt(d,{token:e.token,headers:f},async g=>{if($&&g.status===304)return $.page;let h=await g.json();return l.pages.set(u,{etag:g.headers.get("ETag")??"",page:h}),h})}let c=Nt(r,async()=>{let{items:u,next:p}=await i("");for(;p&&u.length<l.wanted;){let d=await i(p);[u,p]=[[...u,...d.items],d.next]}return{items:u,next:p}},n);function m(){l.wanted=(c.data?.items.length??0)+tr,c.refresh()}return{...c,more:m}}var gu=300;function or(e){return new Date(e).toLocaleString(Ae(),{dateStyle:"medium",timeStyle:"short"})}function nr({game:e,number:t,in_play:o}){return e&&t?Se(e).stage(t,o):""}function So({summary:e,mode:t,leaders:o=!0}){let{title:n,game:r,players:l,scores:i,created_at:c}=e,m=[n&&r&&Se(r).name,t],u=[nr(e),o&&i?.counted&&st(i)];return[m,[c&&or(c)],[Ee(l)],u].map(p=>a`<small>${p.filter(Boolean).join(" · ")}</small>`)}function Un({of:e,empty:t,look:o,children:n}){let[r,l]=v(""),[i,c]=v("");G(()=>{let f=setTimeout(()=>c(r.trim()),gu);return()=>clearTimeout(f)},[r]);let m=To(e,{q:i||void 0}),u=ht("games",()=>Ye("GET /games",{})).data,p=m.data?.items,d=({game:f,mode:g})=>u?.find(({id:h})=>h===f)?.modes.find(({id:h})=>h===g)?.name,$=({origin:f},g)=>!!(f&&p?.slice(g+1).some(h=>h.origin===f));return p?.length===0&&!r&&!i?a`<${de} icon="cards" title=${t} />`:a`
    <${M} quiet type="search" label=${s("Search by title or player")} placeholder=${s("Search by title or player")}
      value=${r} onValue=${l} />
    <${W} from=${m} />
    <p class="hint" role="status">${p?.length===0&&s("No game has those words in its title or players.")}</p>
    <ul class=${o}>
      ${p?.map((f,g)=>n(f,{mode:d(f),copy:$(f,g),refresh:m.refresh}))}
    </ul>
    ${m.data?.next&&a`<button class="button" onClick=${m.more}>${s("Show older games")}</button>`}`}function ll({summary:e,onClick:t,children:o}){return a`<button class="row session-link" data-game=${e.game} onClick=${t}>
    <span class="spine" aria-hidden="true">${e.game?Se(e.game).name[0]:"?"}</span>
    <span class="row-text"><b><bdi>${Pe(e)}</bdi></b>${o}</span>
    <${S} name="next" />
  </button>`}function yu({group:e,summary:t,mode:o,copy:n}){let[r,l]=v(!1),i=B(),{id:c,scores:m,readable:u,status:p}=t,d=u&&a`${!ue(c)&&a`<p class="hint">${s("This phone joins the game, and its table is told.")}</p>`}
    <button class="button primary" aria-busy=${i.busy} onClick=${()=>i.run($=>Ko(e,c,$),c)}>
      ${s("Open the game")}</button>`;return a`<li>
    <${ll} summary=${t} onClick=${()=>l(!0)}>
      <${So} summary=${t} mode=${o} />
      ${n&&a`<small>${s("A copy of another game here")}</small>`}
    <//>
    ${r&&a`<${P} title=${Pe(t)} footer=${d} onClose=${()=>l(!1)}>
        <div><p class="row-text"><${So} summary=${t} mode=${o} leaders=${!1} /></p></div>
        ${m?a`<${Me} scores=${m} />`:a`<p>${p}</p>`}
      <//>`}
  </li>`}function cl(e){return xe().filter(({session:t,device:o,gone:n})=>!n&&t.host===o&&t.group!==e.id&&t.players.length>0)}function vu({group:e,refresh:t,onClose:o}){let[n,r]=v(null),l=cl(e);function i(){t(),l.length>1?r(null):o()}return a`<${P} title=${n?Pe(n.session):s("Add an earlier game")} onClose=${o}>
    ${n?a`<${zo} group=${e} session=${n.session} token=${n.token} onDone=${i} />`:a`<p class="hint">${s("Only a game’s host can add it, so these are the games that this phone hosts.")}</p>
          <ul class="list">
            ${l.map(c=>a`<li key=${c.id}>
                <${ll} summary=${c.session} onClick=${()=>r(c)}>
                  <small>${dt(c.session.created_at)} · ${Ee(c.session.players.map(({name:m})=>m))}</small>
                <//>
              </li>`)}
          </ul>`}
  <//>`}function ml({group:e,refresh:t}){let[o,n]=v(!1),r=(l,{mode:i,copy:c})=>a`<${yu} key=${l.id} group=${e} summary=${l} mode=${i} copy=${c} />`;return a`
    ${cl(e).length>0&&a`<button class="button" onClick=${()=>n(!0)}><${S} name="plus" />${s("Add an earlier game")}</button>`}
    <${Un} of=${e} look="list" empty=${s("No games yet")}>${r}<//>
    ${o&&a`<${vu} group=${e} refresh=${t} onClose=${()=>n(!1)} />`}`}function ku({group:e}){let{data:t,problem:o,address:n,pick:r}=ks(e.token,i=>E("GET /groups/{}/invitation",{at:[e.id],query:{address:i}},e));if(G(()=>$t(e.id,{unshared:void 0}),[]),!t)return a`<${q} problem=${o} />`;let l=()=>navigator.share({title:e.name,url:t.url}).catch(()=>{});return a`
    ${!t.reachable&&a`<${vs} />`}
    <div class="invitation">
      <${Yo} rows=${t.qr} label=${s("QR code for opening this group")} />
      <p>${s("Scan it, or keep the link in your group’s chat. It brings everything back to a phone that has forgotten.")}</p>
    </div>
    <${Qo} label=${s("The group’s link")} url=${t.url} />
    ${"share"in navigator&&a`<button class="button" onClick=${l}>${s("Send the link")}</button>`}
    <${ws} addresses=${t.addresses} address=${n} onPick=${r} />
    <p class="hint">${s("Anyone with the link can change or delete the group, and join its games.")}</p>`}function ul({group:e,refresh:t,onClose:o}){let n=B();async function r(){let l=s("The old link will stop working for everyone, and you will have to share the new one.");await X(l,s("Renew the link"))&&n.run(async()=>{let{key:i}=await E("POST /groups/{}/key",{at:[e.id]},e);$t(e.id,{key:i,name:e.name,members:e.members}),ce(s("The old link no longer works.")),t()})}return a`<${P} title=${s("Share the group")} onClose=${o}>
    ${e.token===fe()?a`<p>${s("The server does not keep a group’s link. If the group has lost it, renew it here.")}</p>`:a`<${ku} group=${e} />`}
    <button class="button" aria-busy=${n.busy} onClick=${r}>${s("Renew the link")}</button>
  <//>`}var sr=new Re({kind:"all",from:"",to:""});function Kn(e,t){return new Date(e).toLocaleDateString(Ae(),{...t,timeZone:"UTC"})}function zn(){let{kind:e,from:t,to:o}=D(sr),n=-new Date().getTimezoneOffset();return{...{year:{from:`${new Date().getFullYear()}-01-01`},dates:{from:t||void 0,to:o||void 0}}[e],utc_offset:n}}function Jn(){let e=D(sr),t=n=>r=>sr.set({...e,[n]:r}),o=[{value:"all",label:s("All time")},{value:"year",label:s("This year")},{value:"dates",label:s("Dates")}];return a`
    <${K} quiet label=${s("Which days count?")} options=${o} value=${e.kind} onValue=${t("kind")} />
    ${e.kind==="dates"&&a`<div class="dates">
        <${M} type="date" max="9999-12-31" label=${s("First day")} value=${e.from} onValue=${t("from")} />
        <${M} type="date" max="9999-12-31" label=${s("Last day")} value=${e.to} onValue=${t("to")} />
      </div>`}`}function Yn({title:e,first:t,played:o,rows:n}){let r=n.some(({points:i})=>i!==0),l=[t,o,s("Won"),...r?[s("Points")]:[]];return a`<div class="table-scroll season" tabindex="0" role="region" aria-label=${e}>
    <table>
      <thead><tr>${l.map(i=>a`<th scope="col">${i}</th>`)}</tr></thead>
      <tbody>
        ${n.map(i=>a`<tr>
            <th scope="row">${i.label}</th><td>${i.played}</td><td>${i.won}</td>${r&&a`<td>${i.points}</td>`}
          </tr>`)}
      </tbody>
    </table>
  </div>`}function wu({record:{games:e,sessions:t}}){if(!e.length)return a`<p class="hint">${s("No finished chapter or round on these days.")}</p>`;let o=e.map(r=>({...r,label:Se(r.game).name})),n=t.map(r=>({...r,label:a`<span class="row-text">${Se(r.game).name}<small>${Kn(r.date,{dateStyle:"medium"})}</small></span>`}));return[{title:s("In all"),rows:o},{title:s("Latest games"),rows:n}].map(({title:r,rows:l})=>a`<section class="stack tight">
      <h2>${r}</h2>
      <${Yn} title=${r} first=${s("Game")} played=${s("Played")} rows=${l} />
    </section>`)}function Tu({group:e,member:t,refresh:o}){let[n,r]=v(t.name),[l,i]=v(""),c=B(),m=bt(e.members.filter(({id:f})=>f!==t.id)),u=m.find(({id:f})=>f===l),p=(f,g)=>c.run(async()=>{await E("PATCH /groups/{}/members/{}",{at:[e.id,t.id],body:f},e),ce(g),o()}),d=()=>p({name:n},s("The name is changed. Games already played keep the old one."));async function $(){let f={old:Z(t.name),kept:Z(u?.name??"")},g=s("Every result of {old} will count for {kept}, and {old} leaves the list. This can’t be undone.",f);await X(g,s("Merge them"))&&p({same_as:l},s("{old} is now part of {kept}’s record.",f))}return a`<details>
    <summary>${s("Rename or merge")}</summary>
    <div class="stack loose">
      <form class="inline" onSubmit=${ee(()=>n.trim()&&n!==t.name&&d())}>
        <${M} label=${s("Name")} value=${n} onValue=${r} />
        <button class="button">${s("Rename")}</button>
      </form>
      ${m.length>0&&a`<div class="inline">
          <${ye} label=${s("The same person as")} value=${l} onValue=${i}
            options=${[{value:"",label:s("Nobody else")},...m.map(f=>({value:f.id,label:f.name}))]} />
          <button class="button" disabled=${!u} onClick=${$}>${s("Merge")}</button>
        </div>`}
    </div>
  </details>`}function pl({group:e,id:t,refresh:o}){let n=Tt(e,t),r=zn(),l=O(JSON.stringify([n?.id,r]),()=>E("GET /groups/{}/members/{}/record",{at:[e.id,t],query:r},e));return a`<${Y} title=${n?.name??s("Member")} subtitle=${e.name} back="${e.path}/members">
    ${n&&a`<${Tu} key=${n.id} group=${e} member=${n} refresh=${o} />`}
    <${Jn} />
    <${W} from=${l} />
    ${l.data&&a`<${wu} record=${l.data} />`}
  <//>`}function dl({group:e,refresh:t}){let o=`${e.id}/new-member`,[n,r]=N(o,""),l=B(),i=()=>l.run(async()=>{let c=await E("POST /groups/{}/members",{at:[e.id],body:{name:n}},e);pe(o,"").value===n&&r(""),ce(s("{name} is now a member.",{name:Z(c.name)})),t()});return a`
    <form class="inline" onSubmit=${ee(()=>n.trim()&&i())}>
      <${M} label=${s("New member")} autocapitalize="words" value=${n} onValue=${r} />
      <button class="button" aria-busy=${l.busy}>${s("Add")}</button>
    </form>
    <ul class="list">
      ${bt(e.members).map(c=>a`<li key=${c.id}>
          <a class="row" href="#/${e.path}/members/${c.id}">
            <span class="row-text"><b><bdi>${c.name}</bdi></b></span><${S} name="next" />
          </a>
        </li>`)}
    </ul>
    ${e.members.length>0&&a`<p class="hint">${s("Tap a member to see their record, or to rename or merge them.")}</p>`}`}function xo(e,t,o){return e.find(({id:n})=>n===t.team)??e.at(o%e.length)}function $l({players:e,most:t,teams:o,shortcut:n,onChange:r}){let l=U(null),i=e.map(({name:d})=>d!=="").lastIndexOf(!0)+1,c=Math.min(t,Math.max(2,i+1)),m=Array.from({length:c},(d,$)=>e[$]??{name:""}),u=d=>l.current?.querySelectorAll("input")[d]?.focus(),p=(d,$)=>r(m.map((f,g)=>g===d?{...f,...$}:f));return V(()=>{!i&&!n&&u(0)},[]),a`<fieldset class="stack">
    <legend>${s("Who is playing?")} <small>${s("Clockwise round the table")}</small></legend>
    ${!i&&n}
    <ol class="names" ref=${l}>
      ${m.map((d,$)=>{let f=xo(o,d,$);return a`<li>
          <${M} quiet label=${s("Player {number}",{number:$+1})} placeholder=${s("Name")} value=${d.name} enterkeyhint="next"
            autocapitalize="words" onKeyDown=${ft(()=>u($+1))}
            onValue=${g=>p($,{name:g})} />
          ${f&&a`<button type="button" class="chip team-${f.id}" aria-label=${s("{team}: change for player {number}",{team:f.name,number:$+1})}
            onClick=${()=>p($,{team:o[(o.indexOf(f)+1)%o.length].id})}>${f.name}</button>`}
        </li>`})}
    </ol>
  </fieldset>`}function Su(e,t,o){return t<e.min_players_with_deck?L("This takes at least {count} player.","This takes at least {count} players.",o):s("To play alone, choose a deck.")}function rr({game:e,group:t,roster:o}){let n=Bt(e.id,t?.id),r=D(n),l=B(),[i,c]=v(!1),m=T=>n.set({...n.value,...T}),u=e.modes.find(({id:T})=>T===r.mode)??e.modes[0],p=mn(e,u.id,r.rules),d=r.players.map((T,_)=>({name:T.name,member:T.member,team:xo(u.teams,T,_)?.id})).filter(({name:T})=>T.trim()),$=Ce(()=>Ir(e),[e]),g=$&&a`<button type="button" class="chip" onClick=${()=>m({...$,mode:r.mode||$?.mode||"",deck:r.deck||$?.deck||"",rules:{...$?.rules,...r.rules}})}>${s("Again: {names}",{names:ne($.players.map(({name:T})=>T))})}</button>`,h={players:r.players,most:e.max_players,teams:u.teams,onChange:T=>m({players:T})},w=r.deck?u.min_players_with_deck:u.min_players,y=Ke(e.id,"setup");function k(){let T={game:e.id,group:t?.id,mode:u.id,players:d,title:r.title.trim()||void 0,deck:r.deck||void 0,house_rules:Object.fromEntries(p.map(({name:_,choice:I})=>[_,I?.value]))};l.run(async _=>{let I=await E("POST /sessions",{body:T},{key:_,token:t?.token??fe()});Oe(I,I.join_code),n.set(rs()),ie(`play/${I.session.id}`)},T)}let C=a`<${un} game=${e} mode=${u.id} chosen=${r.rules} />`,x=a`
    ${!t&&C}
    ${d.length>0&&d.length<w&&a`<p class="hint">${Su(u,d.length,w)}</p>`}
    <button class="button primary large" form="setup" disabled=${!d.length} aria-busy=${l.busy}>
      ${d.length?s("Start the game"):t?s("Tap a name to start"):s("Type a name to start")}
    </button>`,R=a`<${z} icon="help" label=${s("How to play")} onClick=${()=>c(!0)} />`;return a`
    <${Y} title=${Se(e.id).name} subtitle=${t?.name??s("New game")} back=${t?.path} game=${e.id} dock=${x} tools=${R}>
      <form id="setup" class="stack loose" onSubmit=${ee(k)}>
        <${K} label=${s("How are you playing?")} value=${u.id} hint=${u.text}
          options=${e.modes.map(({id:T,name:_})=>({value:T,label:_}))}
          onValue=${T=>m({mode:T})} />
        ${o?o(h):a`<${$l} ...${h} shortcut=${g} />`}
        ${y&&a`<${y} form=${r} change=${m} group=${t?.id} />`}
        ${t&&C}
        <details>
          <summary>${p.length?s("Title and house rules"):s("Title")}</summary>
          <div class="stack loose">
            <${M} label=${s("Title of this game")} value=${r.title}
              onValue=${T=>m({title:T})} />
            ${p.map(({name:T,label:_,choices:I,choice:ae})=>a`<${K} key=${T} label=${_} options=${I}
                value=${ae?.value} hint=${ae?.text}
                onValue=${j=>m({rules:{...r.rules,[T]:j}})} />`)}
          </div>
        </details>
      </form>
    <//>
    ${i&&a`<${qt} gameId=${e.id} mode=${u.id} chosen=${r.rules} onClose=${()=>c(!1)} />`}`}function fl({parts:[e]}){let{data:t,problem:o}=Ze(e||Ge[0].id);return t?a`<${rr} game=${t} />`:a`<${Y} title=${s("New game")} game=${e}><${q} problem=${o} /><//>`}var Mt=({member:e,name:t})=>e??`guest ${t.toLowerCase()}`;function xu({seated:e,teams:t,onChange:o}){return a`<ol class="names">
    ${e.map((n,r)=>{let l=xo(t,n,r)??t[0],i={...n,team:t[(t.indexOf(l)+1)%t.length].id};return a`<li key=${Mt(n)}>
        <span class="row-text"><bdi>${n.name}</bdi></span>
        <button type="button" class="chip team-${l.id}" aria-label=${s("{team}: change for {name}",{team:l.name,name:Z(n.name)})}
          onClick=${()=>o(e.map(c=>c===n?i:c))}>${l.name}</button>
      </li>`})}
  </ol>`}function hl({group:e,lastTime:t,players:o,most:n,teams:r,onChange:l,refresh:i}){let c=B(),m=o.filter(x=>!x.typing),u=o.filter(x=>x.typing),p=u.at(0)?.name??"",d=U(m);d.current=m;function $(x,R=[]){let T=d.current;T.some(_=>Mt(_)===Mt(x))?l([...T,...R]):T.length<n?l([...T,x,...R]):ce(s("This game has no more seats. Start a second table for the others."),"problem")}let f=x=>({name:x,member:Dt(e,x)?.id}),g=()=>p.trim()&&$(f(p.trim())),h=()=>c.run(async()=>{let{id:x,name:R}=await E("POST /groups/{}/members",{at:[e.id],body:{name:p}},e);$({name:R,member:x}),i()}),w=bt(e.members).map(({id:x,name:R})=>({name:R,member:x})),y=[...w,...m.filter(x=>!w.some(({member:R})=>R===x.member))];function k(x){let R=o.filter(T=>Mt(T)!==x);R.length<o.length?l(R):$(y.filter(T=>Mt(T)===x)[0],u)}let C=x=>({id:Mt(x),name:x.member?x.name:s("{name} (guest)",{name:Z(x.name)})});return a`<fieldset class="stack">
    <legend>${s("Who is here?")} <small>${s("Tap the names clockwise round the table")}</small></legend>
    <${tn} people=${y.map(C)} order=${o.map(Mt)} onTap=${k} />
    ${!o.length&&t.length>0&&a`<button type="button" class="chip" onClick=${()=>l(t)}>
        ${s("Again: {names}",{names:ne(t.map(({name:x})=>x))})}</button>`}
    <${M} label=${s("Someone else")} placeholder=${s("Name")} autocapitalize="words" value=${p} onKeyDown=${ft(g)}
      onValue=${x=>l(x?[...m,{...f(x),typing:!0}]:m)} />
    ${p.trim()&&!u[0].member&&a`<div class="buttons">
        <button type="button" class="button" onClick=${g}>${s("Add as a guest")}</button>
        <button type="button" class="button" aria-busy=${c.busy} onClick=${h}>${s("Add as a member")}</button>
      </div>`}
    ${r.length>0&&m.length>0&&a`<${xu} seated=${m} teams=${r} onChange=${x=>l([...x,...u])} />`}
  </fieldset>`}async function Cu(e,t){let o={game:t,limit:1},n=(await E("GET /groups/{}/sessions",{at:[e.id],query:o},e)).items.at(0),r=Bt(t,e.id);if(n?.mode&&r.value.after!==n.id&&!r.value.players.length){let i={...n.house_rules};r.set({...r.value,after:n.id,mode:n.mode,deck:n.deck??"",rules:i})}let l=(n?.seats??[]).map(i=>{let c=Tt(e,i.member);return{name:c?.name??i.name,member:c?.id,team:i.team??void 0}});return l.filter(({name:i},c)=>l.findIndex(m=>m.name===i)===c)}function bl({group:e,gameId:t,shelf:o,refresh:n}){let r=Ze(t),l=O(t,()=>Cu(e,t));if(!r.data||!l.data||!(o.data||o.problem))return a`<${Y} title=${s("New game")} game=${t} back=${e.path}>
      <${q} problem=${r.problem??l.problem} />
    <//>`;let i=c=>a`<${hl} ...${c} group=${e} lastTime=${l.data} refresh=${n} />`;return a`<${rr} game=${r.data} group=${e} roster=${i} />`}var gl={name:"",members:""};function yl(){let[e,t]=N("group",gl),o=B(),n=e.members.split(`
`).flatMap(i=>i.trim()||[]),r=()=>o.run(async i=>{let c=await Uo(e.name.trim(),n,i);t(gl),ie(c.path)},e),l=a`<button class="button primary large" form="group" disabled=${!e.name.trim()} aria-busy=${o.busy}>
    ${s("Make the group")}</button>`;return a`<${Y} title=${s("New group")} dock=${l}>
    <form id="group" class="stack loose" onSubmit=${ee(r)}>
      <p>${s("A group keeps its games, standings and decks on the server. One link opens it, and nobody needs an account.")}</p>
      <${M} label=${s("Name of the group")} value=${e.name}
        onValue=${i=>t({...e,name:i})} />
      <${we} label=${s("Members, one on each line")} rows="4" autocapitalize="words" value=${e.members}
        onValue=${i=>t({...e,members:i})} />
      <p class="hint">${s("You can add members and earlier games later.")}</p>
    </form>
  <//>`}function vl({group:e,refresh:t,onClose:o}){let[n,r]=v(e.name),l=B(),i={group:Z(e.name)},c=()=>l.run(async()=>{await E("PATCH /groups/{}",{at:[e.id],body:{name:n}},e),t(),o()});function m(){Ao(e.id),ie("")}async function u(){let d=s("This phone will forget “{group}”. The group’s link brings it back.",i);await X(d,s("Forget it"))&&m()}async function p(){let d=s("This deletes “{group}”, its members and its standings for everyone. Its games stay on the phones that played them.",i);await X(d,s("Delete for good"))&&l.run(()=>E("DELETE /groups/{}",{at:[e.id]},e).then(m))}return a`<${P} title=${s("Menu")} onClose=${o}>
    <form class="inline" onSubmit=${ee(()=>n.trim()&&c())}>
      <${M} label=${s("Name of the group")} value=${n} onValue=${r} />
      <button class="button" aria-busy=${l.busy}>${s("Rename")}</button>
    </form>
    <ul class="list">
      ${_e(e.id)&&a`<${J} icon="close" title=${s("Forget this group")} detail=${s("Only on this phone")} onClick=${u} />`}
      <${J} icon="bin" title=${s("Delete this group")} detail=${s("For everyone")} onClick=${p} />
    </ul>
  <//>`}function kl({group:e,shelf:t}){let o=B(),n=t.data??[],r=Er().filter(({id:c,removed:m})=>!m&&!n.some(u=>u.id===c)),l=c=>o.run(()=>E("POST /groups/{}/decks",{at:[e.id],body:{deck:c}},e).then(t.retry)),i=c=>o.run(async()=>{await E("DELETE /groups/{}/decks/{}",{at:[e.id,c.id]},e),Pr({id:c.id,name:c.name}),t.retry()});return a`
    <${W} from=${t} />
    ${t.data?.length===0&&a`<${de} icon="cards" title=${s("The shelf is empty")} />`}
    <ul class="list">
      ${n.map(c=>a`<li key=${c.id} class="row">
          <span class="row-text">
            <b><bdi>${c.name}</bdi></b>
            <small>${L("{count} card","{count} cards",c.cards.length)} · ${Ee(c.attributes.map(({name:m})=>m))}</small>
          </span>
          <${z} icon="minus" label=${s("Take {deck} off the shelf",{deck:Z(c.name)})} onClick=${()=>i(c)} />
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
      </section>`}`}var[ar,ir,Qn,wl,Tl,Eu]=[320,180,30,26,12,24],Sl=["","7 4","2 4","9 3 2 3"],xl=["M-4 0a4 4 0 108 0 4 4 0 10-8 0","M-3.5-3.5h7v7h-7z","M0-5l5 8.5h-10z"],Cl=12;function El({index:e,points:t,marked:o}){return a`<g class="series series-${e%6}">
    <polyline points=${t.join(" ")} stroke-dasharray=${Sl[e%Sl.length]} />
    ${t.map(([n,r],l)=>o(l)&&a`<path d=${xl[e%xl.length]} transform="translate(${n} ${r})" />`)}
  </g>`}function lr({caption:e,series:t,labels:o,mostLabels:n=Cl}){let r=t.map(({gains:f})=>{let g=0;return[0,...f.map(h=>g+=h)]}),[l,i]=[Math.min(...r.flat()),Math.max(1,...r.flat())],c=f=>Qn+f*(ar-Qn-wl)/o.length,m=f=>Tl+(i-f)*(ir-Tl-Eu)/(i-l),u=f=>g=>g>0&&(o.length-g)%Math.ceil(o.length/f)===0,[p,d]=[u(Cl),u(n)],$=[[0,6],[18,6],[36,6]];return a`<figure class="chart">
    <figcaption>${e}</figcaption>
    <svg viewBox="0 0 ${ar} ${ir}" role="img" aria-label=${s("Chart of the running totals")}>
      ${[...new Set([l,0,Math.round(i/2),i])].map(f=>a`<line x1=${Qn} x2=${ar-wl} y1=${m(f)} y2=${m(f)} />
          <text x=${Qn-6} y=${m(f)+4} text-anchor="end">${f}</text>`)}
      ${o.map((f,g)=>d(g+1)&&a`<text x=${c(g+1)} y=${ir-5} text-anchor="middle">${f}</text>`)}
      ${r.map((f,g)=>a`<${El} index=${g} marked=${p} points=${f.map((h,w)=>[c(w),m(h)])} />`)}
    </svg>
    <ul class="legend">
      ${t.map(({name:f},g)=>a`<li>
          <svg viewBox="0 0 36 12" aria-hidden="true">
            <${El} index=${g} points=${$} marked=${h=>h===1} />
          </svg>
          <bdi>${f}</bdi>
        </li>`)}
    </ul>
  </figure>`}function Pl({standings:e,breakdown:t}){let o=e.map(({id:n,name:r})=>({name:r,gains:t.map(l=>l.standings.find(i=>i.id===n)?.points??0)}));return a`<${lr} caption=${s("Running totals")} series=${o} labels=${t.map(({number:n})=>n)} />`}var Pu=6e4;async function Xn(e,t,o){let n=URL.createObjectURL(await rt(e,t,r=>r.blob()));Object.assign(document.createElement("a"),{href:n,download:o}).click(),setTimeout(()=>URL.revokeObjectURL(n),Pu)}var Ou=1e4,Ol=12,_u=4;function Nu({standings:{items:e,days:t}}){let[o,n]=v("won"),r=e.some(({points:u})=>u!==0),l=r?o:"won",i=[...e].sort((u,p)=>p[l]-u[l]).slice(0,Ol),c=e.filter(u=>i.includes(u)).map(({member:u,name:p})=>({name:p,gains:t.map(d=>d.items.find($=>$.member===u)?.[l]??0)})),m=[{value:"won",label:s("Wins")},{value:"points",label:s("Points")}];return a`
    ${r&&a`<${K} quiet label=${s("What the chart shows")} options=${m} value=${l} onValue=${n} />`}
    <${lr} caption=${l==="won"?s("Wins so far"):s("Points so far")} series=${c} mostLabels=${_u}
      labels=${t.map(({date:u})=>Kn(u,{day:"numeric",month:"short"}))} />
    ${e.length>Ol&&a`<p class="hint">${s("The chart shows only the leaders.")}</p>`}`}function _l({group:e}){let[t,o]=N(`${e.id}/standings-of`,""),n={...zn(),game:t||void 0},r=[e.id],l=()=>E("GET /groups/{}/standings",{at:r,query:n},e),i=Nt(JSON.stringify([e.token,n]),l,Ou),c=B(),m=()=>c.run(()=>Xn(me("GET /groups/{}/standings",{at:r,query:{...n,format:"csv"}}),e,`${["tableside-standings",t,n.from,n.to].filter(Boolean).join("-")}.csv`));function u(d){if(!d.items.length)return a`<${de} icon="chart" title=${s("Nothing to count yet")}>
        <p>${s("Standings count the chapters and rounds that members finished on these days.")}</p>
      <//>`;let[$]=d.items,f=({won:h,points:w})=>h>0&&h===$.won&&w===$.points,g=d.items.map(h=>({...h,label:a`<a href="#/${e.path}/members/${h.member}"><bdi>${h.name}</bdi>${f(h)&&a`<${S} name="crown" />`}</a>`}));return a`
      <${Yn} title=${s("Standings")} first=${s("Member")} played=${t?Se(t).stepsHeading:s("Played")} rows=${g} />
      <p class="hint">${s("Each finished chapter or round counts once. Guests are left out.")}</p>
      ${d.days.length>1&&a`<${Nu} standings=${d} />`}
      <button class="button" aria-busy=${c.busy} onClick=${m}><${S} name="file" />${s("Save for a spreadsheet")}</button>`}let p=[{value:"",label:s("All games")},...Ge.map(({id:d,name:$})=>({value:d,label:$}))];return a`
    <div class="stack tight">
      <${K} quiet label=${s("Which game?")} options=${p} value=${t} onValue=${o} />
      <${Jn} />
    </div>
    <${W} from=${i}>${u}<//>`}var Nl=36e5,Mu=12,Lu=6e4;function Ru(){return new Date((Math.floor(Date.now()/Nl)-Mu)*Nl)}function Ml({group:e,summary:t,live:o}){let{id:n,game:r,seats:l,scores:i,status:c,finished:m,played_at:u}=t,p=B(),d=ue(n),$=o&&!m&&(!d||d.gone);return a`<li class="panel stack tight" data-game=${r}>
    <div class="row">
      <span class="spine" aria-hidden="true">${Se(String(r)).name[0]}</span>
      <div class="row-text">
        <h3><bdi>${Pe(t)}</bdi></h3>
        <small>${Ee(l.map(({name:f})=>f))}</small>
      </div>
    </div>
    <div>
      <p><b>${m&&i?st(i):nr(t)}</b></p>
      <p class="hint">${o?!m&&c:s("Last played on {date}",{date:dt(u??0)})}</p>
    </div>
    ${!!i?.counted&&a`<ul class="tally" aria-label=${s("Scores")}>
        ${i?.standings.map(({name:f,points:g})=>a`<li><bdi>${f}</bdi> <b>${g}</b></li>`)}
      </ul>`}
    <button class="button" aria-busy=${p.busy} onClick=${()=>p.run(f=>Ko(e,n,f),n)}>
      ${m?s("Open the game"):$?s("Join this table"):s("Carry on")}
    </button>
  </li>`}function Iu({group:e,game:t,tonight:o}){let r=To(e,{game:t.id,finished:!1},{atFirst:1/0,pause:Lu}).data?.items.filter(({id:l,rematch:i,readable:c})=>c&&!i&&!o.some(m=>m.id===l));return!!r?.length&&a`<section class="stack">
      <h2>${t.leftOpen}</h2>
      <ul class="tables">
        ${r?.map(l=>a`<${Ml} key=${l.id} group=${e} summary=${l} />`)}
      </ul>
    </section>`}function Ll({group:e,onShare:t}){let o=Ru(),n=To(e,{active_since:o.toISOString()},{atFirst:1/0}),r=n.data?.items.filter(({played_at:l,rematch:i},c,m)=>l&&new Date(l)>=o&&!m.some(({id:u})=>u===i));return a`
    ${_e(e.id)?.unshared&&a`<div class="callout"><div class="stack tight">
        <p>${s("This group’s link is the only way back in, and browsers forget. Bookmark this page, and send the link to the others.")}</p>
        <button class="button" onClick=${t}>${s("Show the link")}</button>
      </div></div>`}
    <section class="stack">
      <h2>${s("Tonight’s tables")}</h2>
      <${W} from=${n} />
      ${r?.length===0&&a`<p class="hint">${s("Nobody is playing yet. Each table that starts here shows up live.")}</p>`}
      ${!!r?.length&&a`<ul class="tables">
          ${r?.map(l=>a`<${Ml} live key=${l.id} group=${e} summary=${l} />`)}
        </ul>`}
    </section>
    ${r&&Ge.map(l=>l.leftOpen&&a`<${Iu} group=${e} game=${l} tonight=${r} />`)}`}var Au=1e4,cr=[{page:"",label:s("Tonight"),View:Ll},{page:"standings",label:s("Standings"),View:_l},{page:"games",label:F("a group's sessions","Games"),View:ml},{page:"members",label:s("Members"),View:dl},{page:"decks",label:s("Decks"),View:kl}];async function Bu({id:e,token:t}){let o=await Ye("GET /groups/{}/decks",{at:[e]},{token:t});return _e(e)&&$t(e,{decks:o.map(n=>n.id)}),o}function Du({group:e,page:t,item:o,trouble:n,refresh:r}){let[l,i]=v(null),c=O(e.token,()=>Bu(e),t);if(G(()=>i(null),[t]),t==="new")return a`<${bl} group=${e} gameId=${o} shelf=${c} refresh=${r} />`;if(t==="members"&&o)return a`<${pl} key=${o} group=${e} id=${o} refresh=${r} />`;let m=cr.find($=>$.page===t)??cr[0],u=()=>i({view:ul}),p=a`
    <${z} icon="code" label=${s("Share the group’s link")} onClick=${u} />
    <${z} icon="menu" label=${s("Menu")} onClick=${()=>i({view:vl})} />`,d=!m.page&&a`<p class="prompt">${s("Start a game")}</p>
    <div class="buttons">
      ${Ge.map(({id:$,name:f})=>a`<a class="button primary" data-game=${$} href="#/${e.path}/new/${$}">${f}</a>`)}
    </div>`;return a`
    <${Y} title=${e.name} subtitle=${L("{count} member","{count} members",e.members.length)}
      tools=${p} dock=${d} scene=${m.page}>
      <nav class="tabs" aria-label=${s("Parts of the group")}>
        ${cr.map($=>a`<a href="#/${e.path}/${$.page}" aria-current=${$===m?"page":void 0}>${$.label}</a>`)}
      </nav>
      ${m.page==="members"&&n}
      <${m.View} group=${e} shelf=${c} refresh=${r} onShare=${u} />
    <//>
    ${l&&a`<${l.view} group=${e} refresh=${r} onClose=${()=>i(null)} />`}`}function Gu({id:e,deleted:t}){function o(){Ao(e),ie("")}return a`<${de} icon="people" title=${t?s("This group is not on the server"):s("This link no longer works")}>
    <p>${t?s("It may have been deleted. Its games stay on the phones that played them."):s("Ask someone in the group for its new link.")}</p>
    ${_e(e)&&a`<button class="button" onClick=${o}>${s("Remove it from this phone")}</button>`}
  <//>`}function ju({parts:[e,t,o="",n=""]}){let{data:r,problem:l,refresh:i}=Nt(e,()=>Vo(e,t),Au);G(()=>{(r||l)&&i()},[t]),G(()=>{r&&r.path!==`group/${e}/${t}`&&ie([r.path,o,n].filter(Boolean).join("/"))},[r]);let c=a`<${q} problem=${l} />`;if(r)return a`<${Du} group=${r} page=${o} item=${n} refresh=${i} trouble=${l&&c} />`;let m=l&&[401,403,404].includes(l.status);return a`<${Y} title=${_e(e)?.name??"Tableside"}>
    ${m?a`<${Gu} id=${e} deleted=${l.status===404} />`:c}
  <//>`}function Rl({parts:e}){return e[0]?a`<${ju} parts=${e} />`:a`<${yl} />`}var Fu={sides:[],withdrawn:[],mixed_phones:[],declined_requests:[],hosting_taken:!1,group:null,rematch:null};function Il(){if(be("format",0)>=ns)return;let e=xe().map(t=>({language:"en",...t,session:{...Fu,...t.session,seat_requests:[]}}));for(let{id:t}of Ge)Ke(t,"upgrade")?.(e.filter(({session:o})=>o.game===t));for(let t of e)le(`session:${t.id}`,t);for(let t of wt("draft:setup/"))le(t,{after:"",...be(t,{})});le("format",ns)}var qu=50;async function Hu(e){try{return!!await E("GET ~",{},e)}catch(t){if($e(t).passing)throw t;return!1}}async function Wu(e,t){let o=xe().find(i=>i.code===e);if(o&&await Hu(o))return o.id;let n=xe().map(i=>i.token).slice(0,qu),r=await E("POST /joins",{body:{code:e,tokens:n}},{key:t}),{id:l}=r.session;return n.includes(r.token)?ke(l,{code:e,deviceName:r.device_name}):Oe(r,e),l}function Al({parts:[e=""]}){let[t,o]=N("join-code",""),[n,r]=v(e||t);function l(d){r(d),o(d)}let i=U(null),c=B(),m=n.replace(/[\s-]/g,"").toUpperCase(),u=()=>c.run(async d=>{let $=await Wu(m,d);o(""),ie(`play/${$}`)},m);V(()=>{e?u():i.current?.querySelector("input")?.focus()},[]);let p=a`<button class="button primary large" form="join" disabled=${!m} aria-busy=${c.busy}>${s("Join")}</button>`;return a`<${Y} title=${s("Join a game")} tools=${a`<${Rt} />`} dock=${p}>
    <form id="join" class="stack" ref=${i} onSubmit=${ee(u)}>
      <${M} label=${s("Code")} class="join-code" value=${n} onValue=${l} maxlength="20"
        autocapitalize="characters" spellcheck=${!1} enterkeyhint="go" />
      <p class="hint">${s("The host finds it under Menu, Invite phones. Your camera can scan the QR code there instead.")}</p>
    </form>
    ${c.busy&&a`<${q} />`}
  <//>`}var Vu=3e4;function Uu({summary:e,token:t,mode:o,group:n,copy:r,onDeleted:l}){let{id:i,status:c,readable:m,played_at:u}=e,[p,d]=v(!1),$=B(),f=()=>$.run(async w=>{let y=ue(i),k=y&&await E("GET ~",{},y).catch(()=>null);return y&&k?.host===y.device?Ie(`play/${i}`):(Oe(await E("POST ~/devices",{},{id:i,token:t,key:w})),Ie(`play/${i}`))},"resume");async function g(){let w=s("This deletes {game} and its history for everyone.",{game:Ro(e)});await X(w,s("Delete for good"))&&$.run(async()=>{await E("DELETE ~",{},{id:i,token:t}),It(i),l()})}let h=[u&&s("Last move: {time}",{time:or(u)}),n&&s("Group: {group}",{group:Z(n)}),r&&s("A copy of another game here")];return a`<li class="panel stack">
    <div>
      <h2><bdi>${Pe(e)}</bdi></h2>
      <p class="row-text"><${So} summary=${e} mode=${o} />${h.map(w=>w&&a`<small>${w}</small>`)}</p>
    </div>
    <p>${c}</p>
    <div class="chips even">
      ${m&&a`<button class="chip" onClick=${f}>${s("Resume as host")}</button>
        <button class="chip" onClick=${()=>d(!0)}>${s("Share")}</button>`}
      <button class="chip" onClick=${g}>${s("Delete")}</button>
    </div>
    ${p&&a`<${P} title=${s("Share this game")} onClose=${()=>d(!1)}><${Xo} access=${{id:i,token:t}} /><//>`}
  </li>`}function Ku({refused:e,onKey:t}){let[o,n]=v("");return a`<${de} icon="lock" title=${e?s("That key is not this server’s"):s("For whoever runs this server")}>
    <p>${s("Open the owner’s link that Tableside prints when it starts, or paste it here.")}</p>
    <form class="inline" onSubmit=${ee(()=>t(o.trim().split("/").at(-1)??""))}>
      <${M} label=${s("Owner’s key")} type="password" value=${o} onValue=${n} />
      <button class="button primary">${s("Open")}</button>
    </form>
  <//>`}function zu({groups:e}){return a`<details>
    <summary>${L("{count} group","{count} groups",e.length)}</summary>
    <ul class="list">
      ${e.map(({id:t,name:o,members:n})=>a`<${J} key=${t} icon="crown" title=${o} href="#/group/${t}"
          detail=${L("{count} member","{count} members",n.length)} />`)}
    </ul>
  </details>`}function Bl({parts:[e]}){let[t,o]=v(fe());function n(p){Or(p||null),o(p||void 0)}V(()=>{e&&(n(decodeURIComponent(e)),ie("owner"))},[e]);let r=()=>Ye("GET /groups",{},{token:t}),{data:l,problem:i}=Nt(e?null:t??null,r,Vu),c=i?.status===401||i?.status===403,m=(p,{mode:d,copy:$,refresh:f})=>a`<${Uu} key=${p.id} summary=${p} token=${t}
    mode=${d} copy=${$} group=${l?.find(({id:g})=>g===p.group)?.name} onDeleted=${f} />`;function u(){return!e&&(!t||c)?a`<${Ku} refused=${c} onKey=${n} />`:l?a`
      ${l.length>0&&a`<${zu} groups=${l} />`}
      <${Un} of=${{token:t}} look="stack" empty=${s("No games on this server yet")}>${m}<//>
      <button class="button quiet" onClick=${()=>n(null)}>${s("Forget the key on this device")}</button>`:a`<${q} problem=${i} />`}return a`<${Y} title=${s("Owner’s page")} subtitle=${s("Every game on this server")}>${u()}<//>`}async function Ju(){for(let e of xe())try{ke(e.id,{session:await E("GET ~",{},e),gone:void 0})}catch(t){let o=$e(t);if(o.passing)throw t;Io(e.id,o)}return!0}function Dl({origin:e},t){return t.flatMap(({session:o,gone:n})=>!n&&(o.origin??o.id)===e?o:[]).sort((o,n)=>n.scores.counted-o.scores.counted||n.revision-o.revision)}function Gl(){let e=O("sessions",Ju),t=xe(),o=B(),n=i=>o.run(async c=>{let m=new Blob([i],{type:"application/json"}),u=await E("POST /imports",{body:m},{key:c,token:fe()}),p=Dl(u.session,t).length>0;Oe(u,u.join_code),Ie(`play/${u.session.id}`,p?s("This phone already had this game. This is a copy."):"")},[i.name,i.size,i.lastModified]),r=i=>Dl(i,t).indexOf(i)>0,l=a`<${Bo} label=${s("Import a saved game")} accept=".json,application/json" onFile=${n} />`;return a`<${Y} title=${s("Past games")} subtitle=${s("Known to this device")} dock=${l}>
    ${t.length?a`<ul class="list">
          ${t.map(i=>a`<li key=${i.id}>
              <${_r} saved=${i} to="/history" note=${r(i.session)&&s("A copy of another game here")} />
            </li>`)}
        </ul>
        <${W} from=${e} />`:a`<${de} icon="clock" title=${s("No games yet")}>
          <p>${s("Games that you start or join here are listed with their results.")}</p>
        <//>`}
    <ul class="list">
      <${J} icon="crown" title=${s("Make a group")} detail=${s("Standings, week after week")} href="#/group" />
    </ul>
  <//>`}var Yu=2,Qu=navigator.vendor.startsWith("Apple");function Xu(){let e,t=()=>navigator.wakeLock.request("screen").catch(()=>null);return{hold:()=>{e=e?.then(o=>o&&!o.released?o:t())??t()},release:()=>{e?.then(o=>o?.release())}}}function Zu(){let e=Object.assign(document.createElement("video"),{muted:!0,playsInline:!0,disableRemotePlayback:!0,src:"media/awake.mp4"});return e.setAttribute("aria-hidden","true"),e.style.cssText="position:fixed;inset:0;width:100%;height:100%;z-index:-1;opacity:0;pointer-events:none",e.addEventListener("timeupdate",()=>{e.currentTime>Yu&&(e.currentTime=0)}),document.body.append(e),{hold(t){if(t&&e.muted&&Qu){let{audioSession:o}=navigator;o&&(o.type="ambient"),e.muted=!1}e.error&&e.load(),e.play().catch(()=>{})},release:()=>e.remove()}}function Zn(){G(()=>{let e=navigator.wakeLock?Xu():Zu(),t=n=>document.hidden||e.hold(n?.type==="click"),o=new AbortController;for(let n of["visibilitychange","click"])document.addEventListener(n,t,{signal:o.signal});return t(),()=>{o.abort(),e.release()}},[])}var mr=6;function jl({way:e,onClose:t}){let o=b(),{session:n,live:r}=o,l=e==="undo"?n.undo_right:n.redo_right;if(!n[e]||!l)return null;let i=(!l.host||o.isHost)&&o.holds(l.seats),c=n[e],m=ne((l.seats??[]).map(f=>A(n,f))),[u,p,d]=e==="undo"?[s("Undo: {move}",{move:c}),s("That move is for the host to undo."),s("That move is for {names} to undo.",{names:m})]:[s("Redo: {move}",{move:c}),s("That move is for the host to redo."),s("That move is for {names} to redo.",{names:m})];function $(){r.write(e==="undo"?"POST ~/undo":"POST ~/redo",{},{checked:!0,blocking:!0,label:u}),t()}return a`
    <${se} look="spread ${e==="undo"?"primary":""}" off=${!i} onTap=${$}>
      <${S} name=${e} /><span>${u}</span>
    <//>
    ${!i&&a`<p class="hint">${l.host?p:d}</p>`}`}function Fl({onClose:e}){let{live:t,session:o}=b(),[n,r]=v(!1),l=n?void 0:Math.max(0,o.revision-5*mr),i=O("log",()=>t.list("GET ~/log",{query:{since:l}}),`${o.revision} ${n}`),c=n?i.data:i.data?.slice(-mr),m=a`<${jl} way="redo" onClose=${e} /><${jl} way="undo" onClose=${e} />`;return a`<${P} title=${s("Latest moves")} onClose=${e} footer=${m}>
    ${c?a`
          ${!n&&o.revision>mr&&a`<button class="button quiet" onClick=${()=>r(!0)}>${s("Show every move")}</button>`}
          <ol class="log">
            ${c.map(({at:u,text:p,undone:d})=>a`<li>
                <time>${new Date(u).toLocaleTimeString(Ae(),{hour:"2-digit",minute:"2-digit"})}</time>
                ${d?a`<span>${ve("{move} (undone)",{move:a`<s>${p}</s>`})}</span>`:a`<span>${p}</span>`}
              </li>`)}
          </ol>`:a`<${q} problem=${i.problem} />`}
  <//>`}var ep=".picker button, .primary, .main, .feedback-cards button";function ql({view:{Latest:e,Tools:t,Moves:o,usePrompt:n}}){let{live:r,session:l,plays:i,open:c}=b(),m=n?.()??l.prompt.text,u=U(null),p=u.current?.contains(document.activeElement);return V(()=>{let d=u.current?.querySelector(ep);p&&document.activeElement===document.body&&d instanceof HTMLElement&&d.focus()}),a`
    <${oe} live=${r} />
    ${e&&a`<div aria-live="polite" aria-atomic="true"><${e} /></div>`}
    <div class="prompt-row">
      <p class="prompt" aria-live="polite" aria-atomic="true">${m}</p>
      ${t&&a`<${t} />`}
      ${i&&(l.undo||l.redo)&&a`<button class="undo-button" onClick=${()=>c(Fl)}><${S} name="undo" />${s("Undo")}</button>`}
    </div>
    <div class="moves" ref=${u}><${o} /></div>`}function Hl(){let{live:e,session:t,seated:o}=b(),n=B(),r=O(o?"bgstats":null,()=>e.list("GET ~/bgstats",{}),t.revision),l=i=>n.run(()=>Xn(me("GET ~/export",{query:{format:i}},t.id),e.access,`tableside-${t.game}-${t.created_at.slice(0,10)}.${i}`));return a`<section class="stack no-print">
    <h2>${s("Keep a copy")}</h2>
    <ul class="list">
      <${J} icon="pen" title=${s("Print the result sheet")} onClick=${()=>print()} />
      ${o&&a`
        <${J} icon="file" title=${s("Save the scores")} detail=${s("For a spreadsheet. No spoilers.")} onClick=${()=>l("csv")} />
        <${J} icon="file" title=${s("Save the whole game")} detail=${s("To import later. It holds the answers and rules.")}
          onClick=${()=>l("json")} />`}
      ${r.data?.map(({label:i,url:c})=>a`<${J} external icon="chart" title=${s("Log in BG Stats")} detail=${i} href=${c} />`)}
    </ul>
  </section>`}function tp({standings:e,breakdown:t,step:o}){let n=(r,l)=>r.standings.find(i=>i.id===l)?.points??"–";return a`<div class="table-scroll" tabindex="0" role="region" aria-label=${s("Table of scores")}>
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
  </div>`}function Wl({view:e,tools:t}){let{live:o,session:n,game:r}=b(),l=O("scores",()=>o.read("GET ~/scores",{}),n.revision),i=l.data,c=r?.modes.find(({id:u})=>u===n.mode)?.name,m=i&&{standings:i.standings,breakdown:i.breakdown};return a`<${Y} title=${s("History")} game=${n.game} back="play/${n.id}" tools=${t}>
    <div>
      <h2 class="headline"><bdi>${Pe(n)}</bdi></h2>
      <p class="hint">${[n.title&&Se(n.game).name,c,dt(n.created_at)].filter(Boolean).join(" · ")}</p>
      <p class="hint">${ne(n.players.map(u=>u.name))}</p>
    </div>
    <${Me} scores=${n.scores} title=${e.totalsTitle(n)} />
    <${W} from=${l} />
    ${m&&m.breakdown.length>1&&a`<${Pl} ...${m} /><${tp} ...${m} step=${e.step} />`}
    <${e.Record} />
    <${Hl} />
  <//>`}function Vl({onWatch:e}){let t=b(),{session:o}=t,n=o.players.filter(c=>c.active),[r]=[...Q("PUT ~/players/{}/device").map(({at:c})=>c[0]),...Q("POST ~/seat-requests").map(({body:c})=>c.player)];function l(c){let m=it(t,c)==="ask",u=a`<bdi>${c.name}</bdi>`;return a`<button key=${c.id} class="button large seat" disabled=${!!r}
      onClick=${()=>xt(t,[c])}>
      ${m?a`<span class="asking">${ve("Ask for {name}’s seat",{name:u})}</span>`:u}
      ${c.id===r&&a`<${Fe} />`}
    </button>`}function i(c){let m=n.filter(({id:u})=>gt(o,u)===c);return m.length?a`<div class="stack tight" role="group" aria-label=${c?.name??s("Players")}>
      ${c&&a`<h3>${c.name}</h3>`}
      <div class="name-grid">${m.map(l)}</div>
    </div>`:null}return a`<section class="stack">
    <h2 class="headline">${s("Who are you?")}</h2>
    ${[...o.sides,void 0].map(i)}
    ${o.sides.length>0&&a`<p class="hint">${s("Your name brings your whole team to this phone. Team-mates can still join on their own.")}</p>`}
    <button class="button quiet" onClick=${e}>${s("Just watch")}</button>
  </section>`}function Ul(){let e=b(),{live:t,session:o,isHost:n}=e,r=[...Q("PUT ~/players/{}/device").map(({body:l})=>l.device),...Q("DELETE ~/seat-requests/{}").map(({at:l})=>l[0])];return o.seat_requests.map(({player:l,device:i,device_name:c})=>{if(r.includes(i))return null;let m=A(o,l),u=()=>t.write("DELETE ~/seat-requests/{}",{at:[i]});if(i===t.device)return a`<div key=${i} class="callout request">
        <p>${ve("This is {phone}. It has asked for {name}’s seat. The host, or the phone that has the seat, can agree.",{phone:a`<b>${c}</b>`,name:m})}</p>
        <button class="chip" onClick=${u}>${s("Stop asking")}</button>
      </div>`;if(!(n||e.holds([l]))||ro(o,i,l))return null;let p=gt(o,l);return a`<div key=${i} class="callout request">
      <p><b>${s("{phone} asks for {name}’s seat.",{phone:c,name:m})}</b> ${p&&s("It opens the secrets of {team}.",{team:p.name})}</p>
      <button class="chip" onClick=${u}>${s("Decline")}</button>
      <button class="chip" onClick=${()=>St(e,l,i)}>${s("Give it to {phone}",{phone:c})}</button>
    </div>`})}function op({session:e,seats:t,isHost:o,phoneName:n}){let r=t.filter(i=>i.active);if(!e.players.length)return s("Scores only");if(!r.length&&o)return s("You host, with no seat");if(!r.length)return n?s("You are watching on {phone}",{phone:n}):s("You are watching");if(r.length>1&&r.length===e.players.filter(i=>i.active).length)return s("Everyone’s phone");let l=ne(r.map(i=>i.name));return o&&e.players.length>1?L("You are {names} (host)","You are {names} (host)",r.length,{names:l}):L("You are {names}","You are {names}",r.length,{names:l})}function np({known:e},{id:t,announcements:o,withdrawn:n,revision:r}){G(()=>{let l=ue(t)?.announced??r;for(let i of o)i.revision>l&&ce(i.text,"news",i.revision);Po([...n,...e]),ke(t,{announced:r})},[r])}function sp(){let{session:e,seated:t,open:o}=b(),n=e.warnings.filter(r=>!e.mixed_phones.some(l=>l.text===r));return a`
    <${et} />
    ${n.map(r=>a`<${H} tone="warning">${r}<//>`)}
    ${!t&&e.players.length>0&&a`<button class="button" onClick=${()=>o(Gt)}>${s("Take a seat")}</button>`}`}function rp({live:e,page:t}){let o=D(e.session),{data:n,problem:r}=Ze(o.game),{data:l,problem:i}=Te(o.deck),c=r??i,[m,u]=v(null),[p,d]=N(`${o.id}/watching`,!1);G(()=>u(null),[t]),np(e,o),da(e,o),Zn();function $(x,R){mt(),u({view:x,props:R})}let f=new Wo(e,o,{game:n,deck:l,open:$});G(()=>{f.seated&&d(!1)},[f.seated]);let g=()=>u(x=>x===m?null:x),h=Ke(o.game,"view"),w=!f.plays&&!p&&o.players.length>0,y=[w,Se(o.game).scene(o)].join(),k={gameId:o.game,mode:o.mode,chosen:o.house_rules},C=a`
    <${z} icon="help" label=${s("How to play")} onClick=${()=>f.open(qt,k)} />
    <${z} icon="menu" label=${s("Menu")} onClick=${()=>f.open(ha,{extras:h.MenuRows})} />`;return a`<${ds.Provider} value=${f}><${vr.Provider} value=${Ul}>
    ${t==="history"?a`<${Wl} view=${h} tools=${C} />`:a`<${Y} title=${Pe(o)} subtitle=${w?f.phoneName&&s("This is {phone}",{phone:f.phoneName}):op(f)} game=${o.game} tools=${C}
          scene=${y} dock=${w?null:a`<${ql} view=${h} /><${$a} />`}>
          ${w?a`<${oe} live=${e} /><${Vl} onWatch=${()=>d(!0)} />`:a`${c&&a`<${q} problem=${c} />`}<${sp} /><${h.Board} />
                ${o.scores.final&&a`<ul class="list"><${Jo} brief /></ul>`}`}
        <//>`}
    ${m&&a`<${m.view} ...${m.props} onClose=${g} />`}
  <//><//>`}function ur({id:e,title:t,children:o}){function n(){It(e),ie("")}return a`<${Y} title="Tableside">
    <${de} icon="cards" title=${t}>
      <p>${o}</p>
      <a class="button primary" href="#/join">${s("Join with a code")}</a>
      ${ue(e)&&a`<button class="button" onClick=${n}>${s("Remove it from this phone")}</button>`}
    <//>
  <//>`}function ap({live:e,page:t}){let{id:o}=e.access,n=D(e.gone);if(G(()=>(ke(o,{openedAt:Date.now()}),e.connect()),[e]),!n)return a`<${rp} live=${e} page=${t} />`;if(n.status===401)return a`<${ur} id=${o} title=${s("This phone is out of the game")}>${s("The host can invite it again.")}<//>`;let r=n.status===404?s("This game was deleted"):s("This game can’t be opened");return a`<${ur} id=${o} title=${r}>${n.message}<//>`}function Kl({parts:[e,t]}){let o=Ce(()=>Pn(e),[e]);return o?a`<${ap} live=${o} page=${t} />`:a`<${ur} id=${e} title=${s("This phone is not in that game")}>${s("Ask the host for the code.")}<//>`}var ip="(min-width: 900px) and (orientation: landscape)",lp=45;function pr(){let e=document.documentElement;if(e.style.removeProperty("--fit"),!!matchMedia(ip).matches)for(let t=95;t>=lp&&e.scrollHeight>e.clientHeight;t-=5)e.style.setProperty("--fit",String(t/100))}function dr(e){V(()=>(document.documentElement.dataset.view=e,()=>delete document.documentElement.dataset.view),[e])}function cp({session:e}){let{begun:t,deckShown:o,Board:n,Side:r}=Ke(e.game,"watch"),l=Te(o?.(e)??null).data;return V(pr),G(()=>(addEventListener("resize",pr),()=>removeEventListener("resize",pr)),[]),a`
    <div class="watch-table">
      ${t(e)?a`<${n} session=${e} deck=${l} />`:a`<${de} icon="cards" title=${s("The table is getting ready")} />`}
    </div>
    <div class="watch-side"><${r} session=${e} /></div>`}function zl({parts:[e,t,o]}){let n=Ce(()=>new go({id:e,token:t}),[e,t]),r=D(n.session),l=D(n.gone),i=r?Pe(r):"Tableside";G(()=>n.connect(),[n]),G(()=>{r?.rematch&&ie(["watch",r.rematch,t,o].filter(Boolean).join("/"))},[r?.rematch]);let c=!l&&r&&Ke(r.game,"watch").won?.(r);return _o(i,r?.game),dr(o==="overlay"?"overlay":"tv"),Zn(),a`<div class="watch ${o==="overlay"?"overlay":""}">
    <header>
      <h1><bdi>${i}</bdi></h1>
      <p class="prompt ${c?"won":""}" aria-live="polite">${c&&a`<${S} name="crown" />`}${!l&&r&&r.prompt.text}</p>
      <${oe} live=${n} />
      ${o!=="overlay"&&a`<${Rt} />`}
    </header>
    <main>
      ${l?a`<${de} icon="eye" title=${s("This link no longer works")}><p>${s("Ask the host for a new one.")}</p>
            <a class="button" href="#/tv">${s("Type a TV code")}</a><//>`:r?a`<${cp} session=${r} />`:a`<${q} />`}
    </main>
  </div>`}function Jl(){let[e,t]=N("tv-code",""),o=U(null),n=B(),r=()=>n.run(async()=>{let{session:l,watch_key:i}=await E("POST /watches",{body:{code:e}});t(""),Ie(`watch/${l}/${i}`)});return _o(s("Watch on this screen")),V(()=>o.current?.querySelector("input")?.focus(),[]),dr("tv"),a`<main class="watch tv-entry">
    <form class="stack" ref=${o} onSubmit=${ee(r)}>
      <h1 class="headline">${s("Watch on this screen")}</h1>
      <${M} label=${s("TV code")} class="join-code" value=${e} onValue=${t} maxlength="20"
        autocapitalize="characters" spellcheck=${!1} enterkeyhint="go" />
      <button class="button primary large" disabled=${!e.trim()} aria-busy=${n.busy}>${s("Watch")}</button>
      <${kr} />
      <p class="hint">${s("The host finds the code under Menu, Invite phones.")}</p>
    </form>
    <${Rt} />
  </main>`}function mp({item:e}){let{queue:t,again:o,...n}=e,r=o??e,l=r.body;function i(m,u){let p={...n,...o,body:{...l,[m]:u}};pt(t,d=>d.map($=>$.key===e.key?p:$))}function c(){let{method:m,path:u}=r,p=Object.entries(l).map(([$,f])=>[$,f===""&&$!=="base"?null:f]),d={...n,method:m,path:u,body:Object.fromEntries(p),refusal:void 0,box:void 0};yo(t).add(d,d)}return a`
    ${Object.entries(e.entered??{}).map(([m,u])=>a`<${we} key=${m} label=${u} value=${l[m]??""}
        onValue=${p=>i(m,p)} />`)}
    <div class="buttons">
      <button class="button" onClick=${()=>Lt(e)}>${s("Drop it")}</button>
      <button class="button primary" disabled=${l.text===""} onClick=${c}>${s("Send it again")}</button>
    </div>`}function up({item:e}){let t=e.draft??"",[o]=N(t,"");function n(){pe(t,"").set(String(e.typed)),Lt(e)}return a`<p class="written" dir="auto">${e.typed}</p>
    <div class="buttons">
      <button class="button" onClick=${()=>Lt(e)}>${s("Drop it")}</button>
      ${t&&a`<button class="button primary" disabled=${!!o} onClick=${n}>${s("Put it back in its box")}</button>`}
    </div>
    ${o&&a`<p class="hint">${s("Its box holds other text just now.")}</p>`}`}function pp({item:e}){let[t,o]=v(e.secret);uo(()=>o(e.secret));let n=ue(e.queue)?.session,r=e.label??s("Not saved");return a`<section class="panel stack tight" aria-label=${r}>
    <h2>${r}</h2>
    ${n&&a`<p class="hint"><bdi>${Pe(n)}</bdi></p>`}
    <${H} tone="warning">${e.refusal}<//>
    ${t?a`<p>${s("Everyone else, look away.")}</p>
          <button class="button" onClick=${()=>o(!1)}><${S} name="eye" />${s("Lift the cover")}</button>`:a`<${e.entered?mp:up} item=${e} />`}
  </section>`}function Yl({parts:[e]}){let t=D(nt),o=t.filter(({refusal:n})=>n);return a`<${Y} title=${s("Not saved")} back=${e?`play/${e}`:""}>
    ${o.map(n=>a`<${pp} key=${n.key} item=${n} />`)}
    ${!o.length&&a`<${de} icon=${t.length?"clock":"check"} title=${t.length?s("Saving…"):s("Nothing is left to save")} />`}
  <//>`}Il();var vA=new Map([["new",fl],["play",Kl],["watch",zl],["tv",Jl],["join",Al],["owner",Bl],["group",Rl],["history",Gl],["unsent",Yl],...Ge.flatMap(({id:e})=>Object.entries(Ke(e,"screens")))]);function kA(){ki()}function wA(){for(let{id:e}of Ge)Ke(e,"stockUp")?.().catch(dp)}function dp(e){if(!(e instanceof xr&&e.passing))throw e}export{vA as SCREENS,kA as resume,wA as stockUp};
