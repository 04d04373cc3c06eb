import{$ as ke,A as D,Aa as Po,B as be,Ba as Sr,C as a,Ca as xr,D as x,Da as ue,E as K,Ea as Cr,F as hr,Fa as Er,G as br,H as O,I as Q,J as ko,K as Z,L as fe,M as j,N as V,O as H,P as X,Q as ne,R as Te,S as A,T as wo,U as To,V as ct,W as nt,X as So,Y as gr,Z as gt,_ as Ve,a as mr,aa as xo,b as v,ba as Je,c as ur,ca as Re,d as I,da as Co,e as Y,ea as yr,f as W,fa as vr,g as ve,ga as z,h as pr,ha as Pt,i as yo,ia as kr,j as He,ja as wr,k as F,ka as ie,l as ot,la as st,m as dr,ma as Ie,n as vo,na as rt,o as re,oa as Tr,p as $r,pa as C,q as Ne,qa as Ye,r as ce,ra as me,s as Jn,sa as Ae,t as Me,ta as Se,u as Be,ua as ge,v as fr,va as Eo,w as lt,wa as Ot,x as Le,xa as xe,y as s,ya as _t,z as L,za as mt}from"./first.js";var Jl=3,Yl=229;function ee(e){return t=>{t.preventDefault(),e()}}function Pr({key:e,isComposing:t,keyCode:o}){return e==="Enter"&&(t||o===Yl)}function Ql(e){Pr(e)&&e.preventDefault()}function ut(e){return t=>{!e||t.key!=="Enter"||t.shiftKey||Pr(t)||(t.preventDefault(),e())}}function N({label:e,quiet:t,value:o,onValue:n,...r}){return a`<label class="field">
    <span class=${t?"unseen":""}>${e}</span>
    <input type="text" dir="auto" autocomplete="off" maxlength="200" value=${o} onKeyDownCapture=${Ql}
      onInput=${i=>n(i.currentTarget.value)} ...${r} />
  </label>`}function we({label:e,quiet:t,value:o,onValue:n,onDone:r,...i}){let l=W(null),c=yo();return Y(()=>{let m=l.current;queueMicrotask(()=>{m?.style.removeProperty("height"),m?.scrollHeight&&(m.style.height=`${m.scrollHeight+Jl}px`)})},[o]),a`<div class="field">
    <label for=${c} class=${t?"unseen":""}>${e}</label>
    <textarea id=${c} ref=${l} rows="1" dir="auto" autocomplete="off" spellcheck=${!1} maxlength="10000"
      enterkeyhint=${r&&"done"} value=${o} onKeyDown=${ut(r)}
      onInput=${m=>n(m.currentTarget.value)} ...${i}></textarea>
  </div>`}function Or(e){let[,t]=ur(o=>o+1,0);return({value:o})=>{e(o),t(null)}}function U({label:e,quiet:t,options:o,value:n,onValue:r,hint:i}){let l=yo(),c=Or(r);return a`<fieldset class="choice">
    <legend class=${t?"unseen":""}>${e}</legend>
    <div class="options">
      ${o.map(m=>a`<label class="option">
          <input type="radio" name=${l} checked=${m.value===n} onChange=${()=>c(m)} />
          <span>${m.label}</span>
        </label>`)}
    </div>
    ${i&&a`<p class="hint">${i}</p>`}
  </fieldset>`}function he({label:e,quiet:t,options:o,value:n,onValue:r}){let i=yo(),l=Or(r),c=m=>l(o[m.currentTarget.selectedIndex]);return a`<div class="field">
    <label for=${i} class=${t?"unseen":""}>${e}</label>
    <select id=${i} value=${o.findIndex(m=>m.value===n)} onChange=${c}>
      ${o.map((m,u)=>a`<option value=${u}>${m.label}</option>`)}
    </select>
  </div>`}function Oo({label:e,accept:t,onFile:o}){function n({currentTarget:r}){let i=r.files?.[0];i&&o(i),r.value=""}return a`<label class="button file-button">
    <input type="file" accept=${t} onChange=${n} /><${x} name="file" />${e}
  </label>`}var _r=new Map;function ae(e,t){let o=_r.get(e);if(o)return o;let n=new He(Me(`draft:${e}`,t)),r=()=>JSON.stringify(n.value)===JSON.stringify(t);return n.watch(()=>Be(`draft:${e}`,r()?null:n.value)),_r.set(e,n),n}function M(e,t){let o=ve(()=>ae(e,t),[e]);return[F(o),n=>o.set(n)]}function _o(e,t){let o=ae(e,"");o.set([t,o.value].filter(Boolean).join(" "))}function Yn(){return{mode:"",players:[],title:"",deck:"",rules:{},after:""}}function Nt(e,t){return ae(t?`${t}/setup/${e}`:`setup/${e}`,Yn())}function Nr(e){let t=Ae().map(({session:p})=>({session:p,roster:p.players.filter(d=>d.active)})).filter(({roster:p})=>p.length&&p.length<=e.max_players);if(!t.length)return;let o=p=>JSON.stringify(p.map(({name:d})=>d).sort()),n=t[0].roster,r=t.find(({session:p,roster:d})=>p.game===e.id&&o(d)===o(n));if(!r)return{players:n.map(({name:p})=>({name:p}))};let{mode:i,deck:l,house_rules:c}=r.session,m=e.modes.find(({id:p})=>p===i)?.teams.length;return{players:r.roster.map(({name:p,team:d})=>m&&d?{name:p,team:d}:{name:p}),mode:i,deck:l??"",rules:c}}function B(){let[e,t]=v(!1),o=W({running:!1,input:"",key:""}).current;async function n(r,i=null){if(!o.running){o.input!==JSON.stringify(i)&&(o.key=st()),o.input=JSON.stringify(i),o.running=!0,t(!0),ot();try{await r(o.key),o.input=""}catch(l){let c=ie(l);c.passing||(o.input=""),re(c.message,"problem")}finally{o.running=!1,t(!1)}}}return{busy:e,run:n}}var Xl=2e3;function P(e,t,o=0){let[n,r]=v({}),[i,l]=v(0),c=n.key===e?n:{};return I(()=>{if(e===null||o===null&&c.data!==void 0)return;let m=!0,u=async()=>{if(m)try{let p=await t();m&&r({key:e,version:o,data:p})}catch(p){let d=ie(p);if(!m)return;r($=>d.passing&&$.key===e?{...$,problem:d}:{key:e,version:o,problem:d}),d.passing&&setTimeout(u,Xl)}};return u(),()=>{m=!1}},[e,o,i]),{data:c.data,problem:c.problem,retry:()=>l(i+1),fresh:c.version===o,amend:m=>r(u=>u.data===void 0?u:{...u,data:m(u.data)})}}var Mr={circle:"M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19z",oval:"M12 6a10.5 6 0 100 12 10.5 6 0 000-12z",square:"M3.5 3.5h17v17h-17z",triangle:"M12 2.5l10.5 18.5h-21z",pentagon:"M12 2l10 7.5-3.8 12H5.8L2 9.5z",hexagon:"M7 3h10l5.5 9-5.5 9H7l-5.5-9z",cross:"M8.5 2.5h7v6h6v7h-6v6h-7v-6h-6v-7h6z",moon:"M13 2.5A9.6 9.6 0 1021.5 15 8 8 0 0113 2.5z",star:"M12 1.5l3.1 7 7.4.7-5.6 5 1.7 7.5L12 17.8l-6.6 3.9 1.7-7.5-5.6-5 7.4-.7z",diamond:"M12 1.5L20.5 12 12 22.5 3.5 12z",heart:"M12 21.5C5 16 2 12.5 2 8.5a5.3 5.3 0 0110-2.5 5.3 5.3 0 0110 2.5c0 4-3 7.5-10 13z",spade:"M12 1.5c5.5 5.5 9.5 8 9.5 12a4.5 4.5 0 01-8.3 2.4c0 2.6.8 4.6 2.3 6.1h-7c1.5-1.5 2.3-3.5 2.3-6.1a4.5 4.5 0 01-8.3-2.4c0-4 4-6.5 9.5-12z",club:"M12 1.5a4.7 4.7 0 013.7 7.7 4.7 4.7 0 11-2.6 6.8c0 2.5.9 4.5 2.4 6h-7c1.5-1.5 2.4-3.5 2.4-6A4.7 4.7 0 118.3 9.2 4.7 4.7 0 0112 1.5z"},Lr={red:"#c62f2b",blue:"#2563c9",green:"#1f9457",yellow:"#f5c52b",black:"#1f2226"};function Yt(e){let t=[e,e.replace(/s$/,""),e.replace(/es$/,"")].find(o=>Object.hasOwn(Mr,o));return t&&Mr[t]}function Zl(e){if(Object.hasOwn(Lr,e))return Lr[e];let t=e.replace(/[ -]/g,"");return/^[a-z]+$/.test(t)&&CSS.supports("color",t)&&!CSS.supports("width",t)?t:void 0}function No({values:e,labels:t},o){return t[e.findIndex(n=>n===o)]??String(o)}var at=({name:e,label:t})=>t??e;function Mo({groups:e},t){let o=e.filter(n=>n.values.some(r=>r===t)).map(n=>n.name);return[String(t),...o].map(Zl).find(Boolean)}function Xn({shape:e,tint:t}){return a`<svg class="pip" viewBox="0 0 24 24" aria-hidden="true"><path d=${e} fill=${t??"#59606b"} /></svg>`}var ec=/^(?:yes|no|y|n|true|false|none|x|[✓✔✗-])$/i,Qn=/^-?\d+$/;function tc(e,t,o){let n=e.attributes.flatMap(r=>r===t?[]:r.labels);return t.labels.every(r=>ec.test(r))?!0:t.labels.every(r=>Qn.test(r))?n.some(r=>Qn.test(r)):!Qn.test(o)&&n.some(r=>r.toLowerCase()===o.toLowerCase())}function Rr(e,t){let o=e?.cards.find(n=>n.id===t);return o&&e?.attributes.filter(({name:n})=>o.values[n]!==null).map(n=>{let r=o.values[n.name],i=No(n,r);return{attribute:n,value:r,label:i,text:tc(e,n,i)?`${at(n)} ${i}`:i}})}function Ge(e,t){let o=e?.cards.find(r=>r.id===t)?.label;if(o)return o;let n=Rr(e,t);return n&&(n.map(({text:r})=>r).join(" ")||String(t).replace(/_\d+$/,""))}function Qe({deck:e,id:t,label:o,only:n,children:r}){let i=Rr(e,t)?.filter(({attribute:$})=>!n||$.name===n);if(!i)return a`<span class="card plain">${o?a`<span class="words" dir="auto">${o}</span>`:r}</span>`;let l=Ge(e,t),c=i.filter($=>n||$.text===$.label),m=c.find(({attribute:$})=>$.ordered&&$.labels.every(f=>f.length<=4)),u=c.find(({attribute:$})=>$.values.every(f=>Yt(String(f)))),p=i.map(({attribute:$,value:f})=>Mo($,f)).find(Boolean),d=i.filter($=>$!==m&&$!==u).map($=>n?$.label:$.text);return a`<span class="card ${n?"single":""}" role="img" aria-label=${l}>
    ${m&&a`<span class="corner">${m.label}</span>`}
    ${u?a`<${Xn} shape=${Yt(String(u.value))} tint=${p} />`:p&&a`<span class="swatch" style=${{background:p}}></span>`}
    <span class="words">
      ${(i.length?d:[n?"–":l]).map($=>a`<span dir="auto">${$}</span>`)}
    </span>
  </span>`}var Zn={attribute:s("On the card"),copies:s("Number of copies"),id:s("The card’s id"),left_out:s("Left out")},Ir=(e,t)=>String(e).toLowerCase()===String(t).toLowerCase();function Ar({label:e,values:t,picked:o,numbered:n,onPicked:r}){return a`<div class="chips value-chips" role="group" aria-label=${e}>
    ${t.map(i=>{let l=o.findIndex(c=>Ir(c,i))+1;return a`<button type="button" class="chip" aria-pressed=${l>0}
        onClick=${()=>r(l?o.filter(c=>!Ir(c,i)):[...o,i])}>
        <bdi>${i}</bdi>${n&&l>0&&a`<small aria-hidden="true">${l}</small>`}</button>`})}
  </div>`}function oc({values:e,order:t,onOrder:o}){let[n,r]=v([]);function i(l){r(l),o([...l,...e.filter(c=>!l.includes(c))])}return a`
    <${U} label=${s("Order")} value=${t.length>0} onValue=${l=>l?i(n):o([])}
      options=${[{value:!1,label:s("No order")},{value:!0,label:s("Low to high")}]}
      hint=${t.length?t.join(" < "):s("With an order, a rule can say “higher”.")} />
    ${t.length>0&&a`<div class="stack tight"><p class="hint">${s("To change the order, tap the values from the lowest up.")}</p>
        <${Ar} label=${s("Values in order")} values=${e} picked=${n} numbered onPicked=${i} /></div>`}`}function nc({values:e,groups:t,onGroups:o}){let n=(r,...i)=>o(t.flatMap(l=>l===r?i:l));return a`
    ${t.map((r,i)=>a`<div class="panel stack tight">
        <div class="inline">
          <${N} label=${s("Name of group {number}",{number:i+1})} placeholder=${s("Such as red")} value=${r.name}
            onValue=${l=>n(r,{...r,name:l})} />
          <${K} icon="bin" label=${s("Remove group {number}",{number:i+1})} onClick=${()=>n(r)} />
        </div>
        <${Ar} label=${s("Values of group {number}",{number:i+1})} values=${e} picked=${r.values}
          onPicked=${l=>n(r,{...r,values:l})} />
      </div>`)}
    <button type="button" class="button" onClick=${()=>o([...t,{name:"",values:[]}])}>
      <${x} name="plus" />${s("Add a group")}</button>
    ${!t.length&&a`<p class="hint">${s("A group is one word for several values, as red is for hearts and diamonds.")}</p>`}`}function Br({column:e,chosen:t,onDone:o}){let[n,r]=v({...t,number:e.number,use:e.use}),[i,l]=v(t?.groups?.[0]?.family??""),{values:c}=e,{groups:m=[],order:u=e.ordered?c:[]}=n,p=f=>r({...n,...f});function d(){let f=m.filter(g=>g.name.trim()||g.values.length),b=f.length>1&&i.trim()||null;o({...n,groups:f.map(g=>({...g,family:b}))})}let $=a`<button class="button primary large" onClick=${d}>${s("Done")}</button>`;return a`<${O} title=${s("Column {number}",{number:e.number})} full onClose=${d} footer=${$}>
    <${N} label=${s("Name")} placeholder=${e.name} value=${n.name??""} onValue=${f=>p({name:f})} />
    <${U} label=${s("What it holds")} value=${n.use} onValue=${f=>p({use:f})}
      options=${Object.entries(Zn).map(([f,b])=>({value:f,label:b}))} />
    ${n.use==="attribute"&&c.length>1&&a`${!e.numeric&&a`<${oc} values=${c} order=${u} onOrder=${f=>p({order:f})} />`}
        <${nc} values=${c} groups=${m} onGroups=${f=>p({groups:f})} />
        ${m.length>1&&a`<${N} label=${s("One word for these groups (optional)")} placeholder=${s("Such as colour")} value=${i} onValue=${l} />
          <p class="hint">${s("A rule can then say “the same colour”. Each value has to be in exactly one group.")}</p>`}`}
  <//>`}var sc=14,Gr=(e,t)=>s("Row {number}: {cells}",{number:e,cells:t.filter(Boolean).join(", ")});function rc({use:e,values:t,ordered:o},n){if(e!=="attribute")return Zn[e];let r=t.length>sc?[...t.slice(0,4),"…",t[t.length-1]]:t,i=(n?.groups??[]).map(({name:l})=>l);return[r.join(o?" < ":", "),i.length&&s("Groups: {groups}",{groups:i.join(", ")})].filter(Boolean).join(" · ")}function ac({preview:e,choices:t,onChoices:o}){let n=e.rows.map((l,c)=>({number:c+1,cells:l})).filter(({cells:l})=>l.some(Boolean)),r=n.map(({number:l,cells:c})=>({value:l,label:Gr(l,c)})),i=(l,c)=>o({...t,left_out_rows:e.odd_rows.filter(m=>m.number===l?c:m.left_out).map(m=>m.number)});return a`<section class="stack">
    <h2>${s("The file")}</h2>
    ${e.sheets.length>1&&a`<${he} label=${s("Sheet")} value=${t.sheet??e.sheets[0]} onValue=${l=>o({sheet:l})}
        options=${e.sheets.map(l=>({value:l,label:l}))} />`}
    <${he} label=${s("Header row")} value=${e.header_row} options=${[{value:0,label:s("None: every row is a card")},...r]}
      onValue=${l=>o({...t,header_row:l,left_out_rows:void 0})} />
    <div class="file-rows" role="region" aria-label=${s("The file’s first rows")} tabindex="0"><table>
      ${n.map(({number:l,cells:c})=>a`<tr class=${l===e.header_row?"heading":""}>
          <th scope="row">${l}</th>${c.map(m=>a`<td dir="auto">${m}</td>`)}
        </tr>`)}
    </table></div>
    ${e.odd_rows.map(({number:l,cells:c,left_out:m})=>a`<${U} key=${l} label=${Gr(l,c)} value=${m}
        options=${[{value:!1,label:s("A card")},{value:!0,label:s("Not a card")}]}
        onValue=${u=>i(l,u)} />`)}
  </section>`}function Dr({source:e,first:t,back:o,onChange:n,onUse:r}){let[i,l]=v({}),[c,m]=v(t.deck?.name??e.name??""),[u,p]=v(null),d=B(),$={token:ue()},f=JSON.stringify(i),b=async()=>f==="{}"?t:C("POST /decks/previews",{body:{...e,...i}},$),{data:g,problem:k,fresh:y}=P("preview",b,f),w=W(t),E=w.current=g??w.current,{deck:S,result:R,warnings:T,columns:_}=E,q=te=>i.columns?.find(({number:_e})=>_e===te.number);function $e(te){let _e=(i.columns??[]).filter(({number:Fe})=>Fe!==te.number);l({...i,columns:[..._e,te]}),p(null)}let G=()=>d.run(async()=>r(await C("POST /decks",{body:{...S,name:c}},$))),Oe=a`<div class="buttons">
    <button class="button" onClick=${n}>${s("Start again")}</button>
    <button class="button primary wide" disabled=${!S||!y||!!k} aria-busy=${d.busy} onClick=${G}>${s("Use this deck")}</button>
  </div>`;return a`<${Z} title=${s("Your deck")} game="solver" back=${o} dock=${Oe}>
    ${k&&a`<${j} problem=${k} />`}
    <div class="stack tight" aria-live="polite">
      <p>${R?L("{count} card. Does it match your box?","{count} cards. Do they match your box?",R.cards.length):s("This does not make a deck yet.")}</p>
      ${T.length>0&&a`<${V} tone="warning">${T.map(te=>a`<span class="deck-warning">${te}</span>`)}<//>`}
    </div>
    ${R&&a`<div class="felt deck-cards" role="region" aria-label=${s("The cards")} tabindex="0">
      ${R.cards.map(({id:te})=>a`<${Qe} deck=${R} id=${te} />`)}</div>`}
    <section class="stack tight">
      <h2>${e.file?s("Columns"):s("Attributes")}</h2>
      <p class="hint">${s("Tap one to name it, order it, group its values or leave it out.")}</p>
      <ul class="list">
        ${_.map(te=>a`<${z} icon=${te.use==="left_out"?"close":"tag"} title=${te.name}
            detail=${rc(te,q(te))} onClick=${()=>p(te)} />`)}
      </ul>
    </section>
    ${e.file&&a`<${ac} preview=${E} choices=${i} onChoices=${l} />`}
    <${N} label=${s("Name of the deck")} value=${c} onValue=${m} />
    ${u&&a`<${Br} column=${u} chosen=${q(u)} onDone=${$e} />`}
  <//>`}function Qt(){return Me("decks",[])}function jr(e){Be("decks",[...Qt().filter(({id:t})=>t!==e.id),e])}function es({id:e,name:t,cards:o,attributes:n}){return{id:e,name:t,cards:o.length,attributes:n.map(r=>r.name)}}function ts(e){jr(es(e))}function Fr({id:e,name:t}){jr({id:e,name:t,removed:!0})}async function qr(e,t){let o=Ae().flatMap(({session:l,gone:c})=>l.game==="solver"&&!c&&l.deck||[]),n=_t().flatMap(({decks:l})=>l??[]),r=[...e,...Qt().filter(l=>l.cards||l.removed).map(({id:l})=>l)],i=new Set([...Qt().map(({id:l})=>l),...o,...n,t].filter(l=>l&&!r.includes(l)));await Promise.allSettled([...i].map(async l=>ts(await C("GET /decks/{}",{at:[l]}))))}var Wr=[{name:s("Such as colour"),values:s("Such as red, blue, green")},{name:s("Such as number"),values:s("Such as 1-9")},{name:s("Such as shape"),values:s("Such as circle, square, star")}],os={name:"",values:""},ic={name:"",copies:"1",attributes:[os,os]},lc=".csv,.tsv,.txt,.xlsx,.ods,text/csv,text/comma-separated-values";async function cc(e){let t=new Uint8Array(await e.arrayBuffer());return btoa(Array.from(t,o=>String.fromCharCode(o)).join(""))}function Hr({parts:[e,t]}){let o=t?"":e,[n,r]=M("deck",ic),[i,l]=v(null),c=B(),m=o?`play/${o}`:t?`group/${t}/-/new/solver`:"new/solver";function u(y){let w=Nt("solver",t);ts(y),o?ae(`${o}/deck-wish`,"").set(y.id):w.set({...w.value,deck:y.id}),ce(m)}if(i)return a`<${Dr} ...${i} back=${m} onChange=${()=>l(null)} onUse=${u} />`;let p=n.attributes.filter(({name:y,values:w})=>y.trim()||w.trim()),d=n.name.trim(),$=y=>c.run(async()=>{let w=await y();l({source:w,first:await C("POST /decks/previews",{body:w},{token:ue()})})}),f=()=>$(async()=>({name:d,form:{attributes:p,copies:Number(n.copies||1)}})),b=y=>$(async()=>({name:y.name.replace(/\.\w+$/,"").slice(0,200),file:await cc(y)})),g=(y,...w)=>r({...n,attributes:n.attributes.flatMap((E,S)=>S===y?w:E)}),k=a`<button class="button primary large" form="deck" disabled=${!p.length} aria-busy=${c.busy}>
    ${s("Show the cards")}</button>`;return a`<${Z} title=${s("Describe your deck")} subtitle="SOLVER" game="solver" back=${m} dock=${k}>
    <section class="stack tight">
      <${Oo} label=${s("Choose a spreadsheet")} accept=${lc} onFile=${b} />
      <p class="hint">${s("A CSV, Excel or OpenDocument file with one card a row.")}</p>
    </section>
    <form id="deck" class="stack" onSubmit=${ee(f)}>
      <h2>${s("Or type it in")}</h2>
      <p>${s("List the ways in which your cards differ, with commas between the values. You get one card for every combination.")}</p>
      <${N} label=${s("Name of the deck")} value=${n.name} onValue=${y=>r({...n,name:y})} />
      ${n.attributes.map((y,w)=>{let E=Wr[w%Wr.length];return a`<div class="panel stack tight">
          <div class="inline">
            <${N} label=${s("Attribute {number}",{number:w+1})} placeholder=${E.name} value=${y.name}
              onValue=${S=>g(w,{...y,name:S})} />
            <${K} icon="bin" label=${s("Remove attribute {number}",{number:w+1})} onClick=${()=>g(w)} />
          </div>
          <${N} label=${s("Values of attribute {number}",{number:w+1})} placeholder=${E.values} maxlength="10000"
            value=${y.values} onValue=${S=>g(w,{...y,values:S})} />
        </div>`})}
      <button type="button" class="button" onClick=${()=>r({...n,attributes:[...n.attributes,os]})}>
        <${x} name="plus" />${s("Add an attribute")}</button>
      <${N} label=${s("Copies of each card")} type="number" min="1" value=${n.copies}
        onValue=${y=>r({...n,copies:y})} />
    </form>
  <//>`}async function mc(e){let t=await Ye("GET /decks",{}),o=ue()?await Ye("GET /decks",{},{token:ue()}).catch(()=>t):t;return await qr(o.map(({id:n})=>n),e),o.filter(n=>n.game==="solver").map(n=>t.some(({id:r})=>r===n.id)?{id:n.id,name:n.name}:es(n))}function uc(e){let t=({name:o,cards:n,attributes:r=[]})=>n?L("{name} ({count} card: {attributes})","{name} ({count} cards: {attributes})",n,{name:o,attributes:r.join(", ")}):o;return e.map(o=>{let n=e.some(r=>r!==o&&t(r)===t(o));return{value:o.id,label:t(n?{...o,name:`${o.name} #${o.id.slice(0,4)}`}:o)}})}function Lo({form:e,change:t,session:o,group:n}){let r=P("decks",()=>mc(e.deck)).data??[],i=Qt().filter(({id:m,removed:u})=>(!u||m===e.deck)&&!r.some(p=>p.id===m)),l=i.find(({id:m})=>m===e.deck);function c(m){Fr(m),t({deck:""})}return a`<section class="stack">
    <${he} label=${s("Deck (optional)")} value=${e.deck} onValue=${m=>t({deck:m})}
      options=${[{value:"",label:s("None: a person judges the cards")},...uc([...r,...i])]} />
    <p class="hint">${s("With a deck, the app can judge cards and guesses, or be the Master so that everyone investigates.")}</p>
    <a class="button quiet" href=${o?`#/deck/${o}`:n?`#/deck/group/${n}`:"#/deck"}>${s("Describe your own deck")}</a>
    ${l&&!o&&a`<button type="button" class="button quiet" onClick=${()=>c(l)}>${s("Remove this deck from the list")}</button>`}
  </section>`}var Vr=s("Practice");async function pc(){let e=me(Me("practice",""));if(e)try{return{...e,session:await C("GET ~",{},e)}}catch(t){if(ie(t).passing)throw t;return}}async function dc(e){let t={game:"solver",title:Vr,deck:"shapes",players:[{name:s("Investigator")}]},o=await C("POST /sessions",{body:t},{key:e,token:ue()});return Se(o,o.join_code),Be("practice",o.session.id),o}async function $c(e){let{session:t,token:o}=await pc()??await dc(e),{id:n,round:r,next_round:i}=t;if(i?.can_deal){let l={dealt:!0,difficulty:r?i.difficulty:"easy"};ge(n,{session:await C("POST ~/rounds",{body:l},{id:n,token:o,key:`${e}-round`})})}return n}function Ur(){let e=ve(st,[]),t=P(e,()=>$c(e));return I(()=>{t.data&&ce(`play/${t.data}`)},[t.data]),a`<${Z} title=${Vr} subtitle=${s("Dealing your cards")} game="solver"><${H} from=${t} /><//>`}function ns({right:e,wrong:t,void:o,working:n,points:r}){if(typeof e!="number")return"";let i={right:e,wrong:t??0,voided:o??0},l=o?s("{right} right, {wrong} wrong, {voided} void",i):s("{right} right, {wrong} wrong",i);return!e&&!t?l:be("{tally}: {sum}",{tally:l,sum:a`<span class="sum">${n} = ${r}</span>`})}function Ro({scores:e,children:t}){return e.standings.length<2?null:a`<div class="winners">
    <${x} name="crown" />
    <div><p class="headline">${nt(e)}</p>${t&&a`<p>${t}</p>`}</div>
  </div>`}function Ce({scores:e,title:t,leaders:o=!0}){let n=e.counted!==0,r=e.standings.length>1,i=l=>e.unit==="wins"?L("{count} win","{count} wins",l):L("{count} point","{count} points",l);return a`<section class="standings" aria-label=${t??s("Scores")}>
    ${t&&a`<h2>${t}${e.unofficial&&a` <small class="tag">${s("unofficial")}</small>`}</h2>`}
    <ol>
      ${e.standings.map(l=>{let c=n&&r&&e.winners.includes(l.id);return a`<li key=${l.id} class=${c?"ahead":""}>
          ${r&&a`<span class="rank">${c?a`<${x} name="crown" />`:n&&l.rank}</span>`}
          <span class="row-text"><b><bdi>${l.name}</bdi></b>${n&&a`<small>${ns(l)}</small>`}</span>
          <span class="points" role="img" aria-label=${n?i(l.points):s("Not scored yet")}>
            ${n?l.points:"–"}</span>
        </li>`})}
    </ol>
    ${o&&n&&r&&a`<p class="hint">${nt(e)}</p>`}
  </section>`}var Io=new Map,Xt=e=>lt==="en"?`reference:${e}`:`reference:${lt}:${e}`;function Kr(e){return Me(`version:${Xt(e)}`,"")===Jn?Me(Xt(e),void 0):void 0}async function zr(e,t){let o=await t();return Io.set(e,o),Be(Xt(e),o),Be(`version:${Xt(e)}`,Jn),o}async function Ao(e,t){return Kr(e)??zr(e,t)}function pt(e,t){let o=String(e),{data:n,problem:r,retry:i}=P(e,async()=>{if(Io.has(o))return Io.get(o);try{return await zr(o,t)}catch(m){let u=Me(Xt(o),null);if(u&&ie(m).passing)return u;throw m}}),l=ve(()=>Kr(o),[o]),c=Io.get(o)??(r?void 0:l);return{data:n??c,problem:r,retry:i}}function Jr(e){return Ao(`game/${e}`,()=>C("GET /games/{}",{at:[e]}))}function Yr(e){return Ao(`deck/${e}`,()=>C("GET /decks/{}",{at:[e]}))}function Ze(e){return pt(e?`game/${e}`:null,()=>C("GET /games/{}",{at:[String(e)]}))}function ye(e){return pt(e?`deck/${e}`:null,()=>C("GET /decks/{}",{at:[String(e)]}))}function Zt(e,t){let o=e.rules.find(n=>n.id===t);return o?.house?s("House rule: {rule}",{rule:o.text}):o?.text??""}var Bo=class{constructor(t,o,{game:n,deck:r,open:i}){this.live=t,this.session=o,this.game=n,this.deck=r,this.open=i,this.seats=o.players.filter(l=>l.device===t.device),this.isHost=o.host===t.device,this.seated=this.seats.length>0||this.isHost&&!o.players.length,this.plays=this.seated||this.isHost,this.phoneName=this.seats.at(0)?.device_name??t.deviceName}holds(t){return t?this.seats.some(o=>t.includes(o.id)):this.plays}sharedBeyond(t){return this.seats.some(o=>!t.includes(o.id))}actions(...t){return this.session.actions.filter(o=>t.includes(o.kind)&&this.holds(o.seats))}acceptsTap(){let{justMoved:t,outbox:o}=this.live;return t.value&&re(s("The game had just moved on. Tap again if you still mean it.")),t.value||o.entries.value.some(n=>n.blocking)?!1:(ot(),!0)}async perform(t,o,n){let r=this.session.revision,i=this.holds(t.confirm_seats)&&t.confirm;if(i&&!await Q(i,t.confirm_label??t.label))return;let l=t.body||o?{...t.body,...o}:void 0,c={method:t.method,path:t.path,body:l};return this.overrulable(m=>this.live.submit(m?{...c,body:{...l,overrule:m}}:c,{seen:r,checked:!0,blocking:!0,label:t.label,...n,expected:["differs_from_referee",...n?.expected??[]]}))}async overrulable(t){let o=await t(void 0);return o.problem?.code!=="differs_from_referee"?o:await Q(o.problem.message,s("Overrule the referee"))?t(!0):void 0}},ss=mr(null);function h(){return pr(ss)}var Qr="-";async function Go(e,t=Qr){let o=[/^[\w-]{2,}$/.test(t)&&t,xe(e)?.key,ue()],n=[...new Set(o.flatMap(r=>r||[]))];for(let r=n.shift()??"";;r=n.shift()??"")try{let i=await C("GET /groups/{}",{at:[e]},{token:r});return r===ue()?{...i,token:r,path:`group/${e}/${Qr}`}:(mt(e,{key:r,name:i.name,members:i.members}),{...i,token:r,path:`group/${e}/${r}`})}catch(i){if(ie(i).passing||!n.length)throw i}}async function Do(e,t,o){let n={name:e,members:t.map(l=>({name:l}))},{group:r,key:i}=await C("POST /groups",{body:n},{key:o,token:ue()});return mt(r.id,{key:i,name:r.name,members:r.members,unshared:!0}),{...r,token:i,path:`group/${r.id}/${i}`}}async function jo({token:e},t,o,n=""){let r=me(t);if(!r||r.gone){let i=await C("POST ~/devices",{},{id:t,token:e,key:o});Se(i,i.join_code)}Ne(`play/${t}${n}`)}function yt({members:e,merged:t},o){let n=t.find(r=>r.id===o)?.same_as??o;return e.find(r=>r.id===n)}function Mt(e,t){let o=n=>n.name.localeCompare(t.trim(),void 0,{sensitivity:"accent"})===0;return yt(e,[...e.members,...e.merged].find(o)?.id)}function dt(e){return[...e].sort((t,o)=>t.name.localeCompare(o.name))}var[rs,as]=["guest","newcomer"];async function is({group:e}){return!e||Q(s("This game will leave the group that it is in now, and its standings."),s("Move the game"))}async function ls(e,{id:t,token:o},n){await C("PUT /groups/{}/sessions/{}",{at:[e.id,t],body:{token:o,members:n}},e),ge(t,{session:await C("GET ~",{},{id:t,token:o})})}function Fo({group:e,session:t,token:o,onDone:n}){let[r,i]=v({}),l=B(),c=t.group===e.id,m=({id:d,name:$,member:f})=>r[d]??(c?yt(e,f)?.id??rs:Mt(e,$)?.id??as);async function u(){let d=await C("GET /groups/{}",{at:[e.id]},e),$=async b=>Mt(d,b)??C("POST /groups/{}/members",{at:[e.id],body:{name:b}},e),f={};for(let b of t.players){let g=m(b);f[b.id]=g===as?(await $(b.name)).id:g===rs?null:g}await ls(e,{id:t.id,token:o},f),n(),re(s("This game counts for {group}.",{group:X(e.name)}))}let p=({name:d})=>[...dt(e.members).map($=>({value:$.id,label:$.name})),...Mt(e,d)?[]:[{value:as,label:s("A new member")}],{value:rs,label:s("A guest")}];return a`<form class="stack" onSubmit=${ee(async()=>(c||await is(t))&&l.run(u))}>
    <p class="hint">${s("Say which member each player is. Guests are left out of the standings.")}</p>
    ${t.players.map(d=>a`<${he} key=${d.id} label=${d.name} options=${p(d)} value=${m(d)}
        onValue=${$=>i({...r,[d.id]:$})} />`)}
    <button class="button primary" aria-busy=${l.busy}>
      ${c?s("Save who is who"):s("Add it to {group}",{group:X(e.name)})}
    </button>
  </form>`}var Xr=60;async function Zr({session:e,live:t},o){if(!await is(e))return;let n=e.players.map(({name:c})=>c),r=[...ne(n)],i=r.slice(0,Xr).join("")+(r.length>Xr?"…":""),l=await Do(i,n,o);await ls(l,t.access),Ne(l.path)}function ea({onClose:e}){let{session:t,live:o}=h(),n=_t(),[r,i]=v((xe(t.group)??n[0]).id),l=P(r,()=>Go(r));return a`<${O} title=${r===t.group?s("Who is who"):s("Add to a group")} onClose=${e}>
    ${n.length>1&&a`<${he} label=${s("Group")} value=${r} onValue=${i}
        options=${n.map(c=>({value:c.id,label:c.name}))} />`}
    <${H} from=${l} />
    ${l.data&&a`<${Fo} key=${r} group=${l.data} session=${t} token=${o.access.token} onDone=${e} />`}
  <//>`}function qo({brief:e}){let t=h(),{session:o,isHost:n}=t,r=B(),i=xe(o.group),l=n&&o.players.length>0&&!(e&&o.group),c=()=>t.open(ea),m=()=>r.run(u=>Zr(t,u),"make");return i?a`
      <${z} icon="crown" title=${i.name} detail=${s("This game’s group")} href="#/group/${i.id}/${i.key}" />
      ${l&&a`<${z} icon="tag" title=${s("Who is who")} detail=${s("Members and guests")} onClick=${c} />`}`:l&&a`
      ${_t().length>0&&a`<${z} icon="plus" title=${s("Add to a group")} onClick=${c} />`}
      <${z} icon="crown" title=${s("Make a group of these players")} detail=${s("Standings, week after week")} onClick=${m} />`}var cs=4;function Wo({rows:e,label:t}){let o=e.length+2*cs,n=e.flatMap((r,i)=>[...r.matchAll(/1+/g)].map(l=>`M${l.index} ${i}h${l[0].length}v1h-${l[0].length}z`));return a`<svg class="qr" viewBox="${-cs} ${-cs} ${o} ${o}" role="img" aria-label=${t}>
    <path d=${n.join("")} />
  </svg>`}var fc=s("Other phones can’t reach this address. Connect the server’s computer to the Wi-Fi, or let Tableside listen on it.");function Ho({label:e,url:t}){return a`<${N} label=${e} value=${t} readonly onFocus=${n=>n.currentTarget.select()} />`}var ms=e=>e.split("/#")[0].replace(/^http:\/\//,"");function us(){return a`<${V} tone="warning">${fc}<//>`}function ps(e,t){let[o,n]=v(Me("invitation-address",""));async function r(){let l=await t();return l.addresses.indexOf(o)>0?t(o):l}function i(l){Be("invitation-address",l),n(l)}return{...P(e,r,o),address:o,pick:i}}function ds({addresses:e,address:t,onPick:o}){return e.length>1&&a`<${he} label=${s("If a phone can’t open it, try another address")} onValue=${o}
      value=${e.includes(t)?t:e[0]}
      options=${e.map(n=>({value:n,label:ms(n)}))} />`}function Vo({access:e,children:t}){let{data:o,problem:n,retry:r,address:i,pick:l}=ps(e.id,u=>C("GET ~/invitation",{query:{address:u}},e)),c=B();if(!o)return a`<${j} problem=${n} />`;let m=u=>c.run(async p=>{let d=await C("POST ~/invitation",{body:{watch_key:u}},{...e,key:p});r(),ge(e.id,{code:d.join_code}),re(u?s("The old codes and table view link no longer work."):s("The old code no longer works."))},u);return a`
    ${n&&a`<${j} problem=${n} />`}
    ${!o.reachable&&a`<${us} />`}
    <div class="invitation">
      <${Wo} rows=${o.qr} label=${s("QR code for joining this game")} />
      <p>${be("Scan it, or open {address} and join with this code:",{address:a`<b>${ms(o.join_url)}</b>`})}</p>
      <p class="join-code">${o.join_code}</p>
    </div>
    <${ds} addresses=${o.addresses} address=${i} onPick=${l} />
    ${t}
    <h3>${s("For a TV or a stream")}</h3>
    <p class="hint">${s("Read-only, with no secrets and no spoilers.")}</p>
    ${o.tv_code&&a`<div class="invitation">
        <p>${be("On the TV, open {address} and type this code:",{address:a`<b>${ms(o.tv_url)}</b>`})}</p>
        <p class="tv-code">${o.tv_code}</p>
      </div>`}
    <div class="buttons">
      <a class="button" href=${o.watch_url} target="_blank" rel="noreferrer">${s("Open the table view")}</a>
      <a class="button" href="${o.watch_url}/overlay" target="_blank" rel="noreferrer">${s("Open the overlay")}</a>
    </div>
    <details>
      <summary>${s("Links and new codes")}</summary>
      <div class="stack">
        <${Ho} label=${s("Link for joining")} url=${o.join_url} />
        <${Ho} label=${s("Link to the table view")} url=${o.watch_url} />
        <button class="button" onClick=${()=>m(!1)}>${s("Renew the code")}</button>
        <button class="button" onClick=${()=>m(!0)}>${s("Renew both links")}</button>
      </div>
    </details>`}function $s({onClose:e}){let{live:t,session:o,seats:n}=h(),r=n.filter(c=>c.active&&c.claimable),i=o.players.filter(c=>c.active&&c.device&&!n.includes(c)),l=c=>t.write("PUT ~/players/{}/device",{at:[c.id],body:{keep:!0,with_team:!0}});return a`<${O} title=${s("Invite phones")} onClose=${e}>
    <${Vo} access=${t.access}>
      <div role="status">
        ${i.length>0&&a`<p class="hint">${s("On other phones: {names}",{names:Te(i.map(({name:c})=>c))})}</p>`}
      </div>
      ${r.length>0&&a`<h3>${s("Which seat is yours?")}</h3>
        <p class="hint">${s("Keep it, so that nobody who joins can take it.")}</p>
        <div class="chips">
          ${r.map(c=>a`<button key=${c.id} class="chip" onClick=${()=>l(c)}>
              ${s("Keep {name}",{name:A(o,c.id)})}</button>`)}
        </div>`}
    <//>
  <//>`}function Uo(){let{isHost:e,open:t,session:o}=h();return!e||o.players.length<2?null:a`<button class="button" onClick=${()=>t($s)}><${x} name="code" />${s("Invite phones")}</button>`}function oe({live:e}){let t=F(e.outbox.struggling),o=F(e.reached),n=F(e.outbox.entries).flatMap(({label:i})=>i??[]),r=t?s("Not saved, retrying…"):!o&&s("Offline. This is the last known state.");return a`<div class="link-status" role="status">
    ${r&&a`<p><${x} name="offline" />
        <span>${r}${n.length>0&&a`<small class="clamp">${n.join(" · ")}</small>`}</span></p>`}
  </div>`}function $t({sides:e},t){return e.find(o=>o.players.includes(t))}function eo(e,t,o){let n=$t(e,o);return e.players.some(r=>{let i=r.device===t&&$t(e,r.id);return i&&i!==n})}function it({session:e,live:t,isHost:o,seats:n},r){if(!r.active||r.device===t.device)return null;let i=eo(e,t.device,r.id);return o?!e.sides.length||!i&&(r.claimable||n.length>0)?"take":r.device?null:"confirm":i?null:r.claimable?"take":"ask"}function vt({live:e,session:t},o,n){let r=t.players.find(({id:l})=>l===o)?.name??"",i={device:n,with_team:!0};return e.write("PUT ~/players/{}/device",{at:[o],body:i},{label:D("give a player a seat","Seat {name}",{name:X(r)})})}async function hc(e,t){let{value:o}=await vt(e,t);o&&(e.live.known.add(o.revision),vo([o.revision]))}async function kt(e,t){let o=t.filter(i=>it(e,i)==="confirm"),n=ne([...new Set(o.flatMap(({id:i})=>$t(e.session,i)?.name??[]))]),r=s("This phone will be able to read the notes and answers of {teams}. The table will be told.",{teams:n});if(!(o.length&&!await Q(r,s("Take the seats"))))for(let i of t){let l=s("Ask for {name}’s seat",{name:X(i.name)});it(e,i)!=="ask"?hc(e,i.id):e.live.write("POST ~/seat-requests",{body:{player:i.id}},{label:l})}}function Ko({live:e,session:t},o){let n=new Map(o.map(r=>[$t(t,r.id)??r,r]));for(let{id:r,name:i}of n.values()){let l=s("Give back {name}’s seat",{name:X(i)});e.write("DELETE ~/players/{}/device",{at:[r],query:{with_team:!0}},{label:l})}}function et(){let e=h(),{live:t,session:o,isHost:n}=e;return o.mixed_phones.map(r=>a`<div key=${r.device} class="callout warning" role="status">
      <${x} name="warning" />
      <div class="stack tight">
        <p>${r.text}</p>
        ${r.cures.filter(({device:i})=>n||t.device===r.device||t.device===i).map(({label:i,player:l,device:c})=>a`<button class="button" onClick=${()=>vt(e,l,c)}>${i}</button>`)}
      </div>
    </div>`)}function J(e,t=[]){let{live:o,session:n}=h(),{method:r,path:i}=Ie(e,{at:[...t,"*","*","*"]},n.id),l=i.split("/");return F(o.outbox.entries).flatMap(c=>{let m=c.path.split("?")[0].split("/"),u=m.length===l.length&&l.every((d,$)=>["*",m[$]].includes(d));if(c.method!==r||!u)return[];let p=m.filter((d,$)=>l[$]==="*").map(decodeURIComponent);return{key:c.key,typed:c.typed,at:[...t.map(String),...p],body:c.body}})}function Xe(){return a`<small class="pending"><${x} name="clock" />${s("Not saved yet")}</small>`}function ta(){let{live:e,session:t,plays:o}=h();return P(o?"devices":null,()=>e.list("GET ~/devices",{}),t.revision)}function oa({devices:e}){let{live:t,session:o,isHost:n}=h();async function r({id:l,name:c}){let m=s("{phone} will be shut out of this game, and its seats left free for you to move.",{phone:c}),u=s("Drop {phone}",{phone:c});await Q(m,u)&&t.write("DELETE ~/devices/{}",{at:[l]},{label:u})}function i({host:l,away:c,players:m}){let u=Te(m.map(p=>A(o,p)))||s("No seat");return[l&&(c?s("Host, not seen lately"):s("Host")),u].filter(Boolean).join(" · ")}return a`
    <h3>${s("Phones")}</h3>
    <${H} from=${e} />
    <ul class="list">
      ${e.data?.map(l=>a`<li key=${l.id} class="row wrap">
          <span class="row-text">
            <b>${l.id===t.device?s("{phone} (this one)",{phone:l.name}):l.name}</b><small>${i(l)}</small>
          </span>
          ${n&&l.id!==t.device&&a`<span class="chips">
            <button class="chip" aria-label=${s("Make host: {phone}",{phone:l.name})}
              onClick=${()=>t.write("PUT ~/host",{body:{device:l.id}})}>${s("Make host")}</button>
            <button class="chip" aria-label=${s("Drop {phone}",{phone:l.name})} onClick=${()=>r(l)}>${D("shut a phone out of the game","Drop")}</button>
          </span>`}
        </li>`)}
    </ul>
    ${!n&&a`<button class="button" onClick=${()=>t.write("PUT ~/host",{body:{}})}>${s("Take over as host")}</button>
      <p class="hint">${s("For when the host’s phone has died.")}</p>`}`}var na=({sides:e})=>e.map(({id:t,name:o})=>({value:t,label:o}));function bc({player:e,devices:t}){let o=h(),{live:n,session:r}=o;function i({id:u,players:p}){return u===e.device?!1:u===n.device?it(o,e)!==null:!r.sides.length||p.length>0&&!eo(r,u,e.id)}let l=(u,p)=>({value:u,label:u===n.device?s("This phone"):p??s("No phone")}),c=t.filter(i).map(({id:u,name:p})=>l(u,p)),m=u=>u===n.device?kt(o,[e]):vt(o,e.id,u);return c.length?a`<${he} label=${s("Seat is on")} value=${e.device} onValue=${m}
    options=${[l(e.device,e.device_name),...c]} />`:a`<p class="hint">${s("To move this seat, join on the new phone and ask for it there. If its phone is lost, drop that phone.")}</p>`}function sa({player:e,devices:t}){let{live:o,session:n}=h(),r=`${n.id}/rename/${e.id}`,[i,l]=M(r,""),[c,m]=v(!1),u=i||(c?"":e.name),p={name:X(e.name)},d=(g,k)=>o.write("PATCH ~/players/{}",{at:[e.id],body:g},{label:s("Change {name}",p),...k});function $(g){l(g),m(!g)}let f=e.active?s("{name} leaves the game",p):s("{name} comes back",p);async function b(){e.active&&e.leaving_confirm&&!await Q(e.leaving_confirm,f)||d({active:!e.active},{label:f,checked:e.active,seen:n.revision})}return a`<div class="stack editor">
    <form class="inline" onSubmit=${ee(()=>u!==e.name&&d({name:u},{draft:r}))}>
      <${N} label=${s("Name")} value=${u} onValue=${$} />
      <button class="button">${s("Rename")}</button>
    </form>
    ${n.sides.length>0&&a`<${U} label=${s("Team")} options=${na(n)} value=${e.team}
      onValue=${g=>d({team:g})} />`}
    <${bc} player=${e} devices=${t} />
    <button class="button" onClick=${b}>${f}</button>
  </div>`}function ra(){let{live:e,session:t}=h(),o=`${t.id}/new-player`,[n,r]=M(o,""),i=na(t),[l,c]=v(i.at(0)?.value),m=()=>e.write("POST ~/players",{body:{name:n,team:l}},{draft:o,label:s("Add {name}",{name:X(n)})});return a`<form class="stack" onSubmit=${ee(()=>n.trim()&&m())}>
    <div class="inline">
      <${N} label=${s("New player")} value=${n} onValue=${r} />
      <button class="button">${s("Add")}</button>
    </div>
    ${l&&a`<${U} quiet label=${s("New player’s team")} options=${i} value=${l} onValue=${c} />`}
  </form>`}function zo({people:e,order:t,onTap:o}){return a`<div class="seat-grid">
    ${e.map(({id:n,name:r})=>{let i=t.indexOf(n)+1;return a`<button key=${n} type="button" class="button" aria-pressed=${i>0} onClick=${()=>o(n)}
        aria-label=${i?s("{name}, seat {number}",{name:X(r),number:i}):void 0}>
        <i aria-hidden="true" data-number=${i||""}></i><bdi>${r}</bdi>
      </button>`})}
  </div>`}function aa({onClose:e}){let{live:t,session:o}=h(),[n,r]=v([]),i=o.players.filter(p=>p.active),l=n.filter(p=>i.some(d=>d.id===p)),c=p=>r(l.includes(p)?l.filter(d=>d!==p):[...l,p]);function m(){t.write("PUT ~/seat-order",{body:{players:l}},{label:s("The new seat order")}),e()}let u=a`<${oe} live=${t} />
    <button class="button primary" disabled=${l.length<i.length} onClick=${m}>${s("Sit in this order")}</button>`;return a`<${O} title=${s("Seat order")} onClose=${e} footer=${u}>
    <p class="hint">${s("Tap the names clockwise round the table")}</p>
    <${zo} people=${i} order=${l} onTap=${c} />
  <//>`}function gc({player:e}){let t=h(),o=X(e.name);if(J("PUT ~/players/{}/device").length)return null;if(e.device===t.live.device)return a`<button class="chip" aria-label=${s("Give back: {name}",{name:o})} onClick=${()=>Ko(t,[e])}>${s("Give back")}</button>`;let n=it(t,e),[r,i]=n==="ask"?[s("Ask for it"),s("Ask for it: {name}",{name:o})]:[s("Sit here"),s("Sit here: {name}",{name:o})];return n&&a`<button class="chip" aria-label=${i} onClick=${()=>kt(t,[e])}>${r}</button>`}function yc(){let{live:e,session:t}=h(),o=[...t.players,...J("POST ~/players").map(({body:i})=>i)],n=(xe(t.group)?.members??[]).filter(({id:i,name:l})=>!o.some(c=>c.member===i||c.name===l));function r({id:i,name:l}){let c=s("Add {name}",{name:X(l)});return a`<button key=${i} class="chip" onClick=${()=>e.write("POST ~/players",{body:{name:l,member:i}},{label:c})}>${c}</button>`}return n.length>0&&a`<details><summary>${s("Add a member of the group")}</summary><div class="chips">${n.map(r)}</div></details>`}function Lt({onClose:e}){let t=h(),{live:o,session:n,isHost:r,plays:i}=t,l=ta(),[c,m]=v(""),u=J("POST ~/players"),p=[...J("PATCH ~/players/{}"),...J("PUT ~/players/{}/device"),...J("DELETE ~/players/{}/device")],d=n.players.filter(g=>g.active&&g.device!==o.device),$=r&&!n.in_play&&n.players.filter(g=>g.active).length>1,f=r&&d.length>1&&d.every(g=>it(t,g));function b({device:g,device_name:k,team:y,active:w}){let E=n.sides.find(({id:S})=>S===y)?.name;return[!w&&s("Has left"),E,g===o.device?s("This phone"):k??s("No phone")].filter(Boolean).join(" · ")}return a`<${O} title=${s("Players and phones")} onClose=${e} footer=${a`<${oe} live=${o} />`}>
    <${et} />
    <ul class="list">
      ${n.players.map(g=>a`<li key=${g.id}>
          <div class="row">
            <span class="row-text">
              <b><bdi>${g.name}</bdi></b>
              ${p.some(({at:k})=>k[0]===g.id)?a`<${Xe} />`:a`<small>${b(g)}</small>`}
            </span>
            ${r?a`<${K} icon=${c===g.id?"minus":"pen"} label=${s("Change {name}",{name:g.name})}
                  onClick=${()=>m(c===g.id?"":g.id)} />`:a`<${gc} player=${g} />`}
          </div>
          ${r&&c===g.id&&a`<${sa} player=${g} devices=${l.data??[]} />`}
        </li>`)}
      ${u.map(({key:g,body:k})=>a`<li key=${g} class="row"><span class="row-text"><b><bdi>${k.name}</bdi></b><${Xe} /></span></li>`)}
    </ul>
    ${f&&a`<button class="button" onClick=${()=>kt(t,d)}>${s("Move every seat to this phone")}</button>`}
    ${$&&a`<button class="button" onClick=${()=>t.open(aa)}>${s("Change the seat order")}</button>`}
    ${r?a`<${yc} /><${ra} />`:a`<p class="hint">${s("The host adds and renames players.")}</p>`}
    ${i&&a`<${oa} devices=${l} />`}
  <//>`}function se({onTap:e,off:t,look:o="",label:n,children:r}){let i=h(),l=W(null),c=F(yr),[m,u]=v(!1);Y(()=>queueMicrotask(()=>u(vr(c,l.current))));let p=F(i.live.justMoved)||m,d=F(i.live.outbox.entries).some(f=>f.blocking),$=F(i.live.outbox.struggling)&&d;return a`<button type="button" ref=${l} class="button move ${o} ${t||$?"off":""}" aria-label=${n}
    aria-disabled=${!!(t||p||d)} onClick=${()=>!t&&i.acceptsTap()&&e()}>
    ${r}
  </button>`}function pe({action:e,extra:t,look:o,off:n,onTap:r,children:i}){let l=h();return a`<${se} look=${o} off=${n||!e.enabled} label=${i?e.label:void 0}
    onTap=${r??(()=>l.perform(e,t))}>${i??e.label}<//>`}function De({actions:e}){let t=e.find(n=>!n.enabled),o=To(t?.reason_text,t?.rule);return o&&a`<p class="hint reason">${o}</p>`}function je(e,t){return e.body?.[t]}function fs(e){let t=e&&me(e);return!!(t&&!t.gone)}async function ia(e,t){let o=await e.read("POST ~/rematch",{body:{follow:t}}),{id:n}=o.session;fs(n)||Se(o,o.join_code),ge(e.access.id,{followed:n}),$r.value[1]===e.access.id&&Ne(`play/${n}`,s("Rematch! Everyone keeps their seat."))}function la(e,{id:t,rematch:o}){P(o,async()=>{if(!(me(t)?.followed===o||fs(o)))try{await ia(e,!0)}catch(n){if(ie(n).passing)throw n;ge(t,{followed:o??void 0})}})}function hs(){let{live:e,session:t,plays:o}=h(),n=B();if(fs(t.rematch))return{label:s("Go to the rematch"),start:()=>Ne(`play/${t.rematch}`)};if(!o||!t.players.length)return null;async function r(){let i=s("This game is not over. Every phone will move to a new one, and this one stays under Past games.");(t.scores.final||await Q(i,s("Start the rematch")))&&n.run(()=>ia(e,!1))}return{label:s("Rematch"),start:r}}function ca(){let{session:e}=h(),t=hs();return!t||!e.scores.final?null:a`<${se} onTap=${t.start}><${x} name="redo" />${t.label}<//>`}function ma({onClose:e}){let{live:t,session:o}=h(),n=`${o.id}/title`,[r,i]=M(n,""),[l,c]=v(!1),m=r||(l?"":o.title??"");function u(d){i(d),c(!d)}function p(){t.write("PATCH ~",{body:{title:m.trim()}},{draft:n,label:s("The new title")}),e()}return a`<${O} title=${s("Change the title")} onClose=${e}>
    <form class="stack" onSubmit=${ee(p)}>
      <${N} label=${s("Title of this game")} value=${m} onValue=${u} />
      <p class="hint">${s("It shows in lists and on the TV, so keep spoilers out of it.")}</p>
      <button class="button primary">${s("Save the title")}</button>
    </form>
  <//>`}function ua({extras:e,onClose:t}){let o=h(),{live:n,session:r,isHost:i,open:l,seats:c,phoneName:m}=o,u=B(),p=hs();function d(){Ko(o,c),t()}async function $(){let f=Co(r),b=i?s("This deletes {game} and its history for everyone.",{game:f}):s("This phone will forget {game}. The others can play on, and the host can invite you again.",{game:f});await Q(b,i?s("Delete for good"):s("Forget it"))&&u.run(async()=>{i&&await n.read("DELETE ~",{}),Ot(r.id),ce("")})}return a`<${O} title=${s("Menu")} onClose=${t}>
    <ul class="list">
      ${i&&a`<${z} icon="code" title=${s("Invite phones")} detail=${s("Or a TV")} onClick=${()=>l($s)} />`}
      ${r.players.length>0&&a`<${z} icon="people" title=${s("Players and phones")} detail=${m&&s("This is {phone}",{phone:m})} onClick=${()=>l(Lt)} />`}
      ${!i&&c.length>0&&a`<${z} immediate icon="undo" title=${s("Give the seat back")} detail=${s("If you tapped the wrong name")} onClick=${d} />`}
      <${z} icon="chart" title=${s("Scores and history")} detail=${s("Also to print or export")} href="#/play/${r.id}/history"
        onClick=${t} />
      <${e} onClose=${t} />
      ${p&&a`<${z} icon="redo" title=${p.label} detail=${s("The same table, in a new game")} onClick=${p.start} />`}
      ${o.plays&&a`<${z} icon="pen" title=${s("Change the title")} onClick=${()=>l(ma)} />`}
      <${qo} />
      <${kr} open=${l} />
      <${z} icon="bin" title=${i?s("Delete this game"):s("Forget this game")} onClick=${$} />
    </ul>
  <//>`}function Rt({action:e,icon:t,onClose:o}){let n=h();function r(){e.enabled&&(o(),n.perform(e))}return a`<${z} immediate icon=${t} title=${e.label} detail=${To(e.reason_text,e.rule)} onClick=${r} />`}var vc=14;function bs(e,t){return e.cards.filter(o=>Object.entries(t).every(([n,r])=>o.values[n]===r))}var Jo=(e,t)=>new Set(e.map(o=>o.values[t]));function Yo(e,t,o){if(!Object.keys(t).length)return{};let n=bs(e,t);if(!n.length)return{trouble:s("The deck has no such card.")};let r=e.attributes.find(({name:i})=>Jo(n,i).size>1);return r?{trouble:s("Tap its {attribute} too.",{attribute:at(r)})}:{card:(n.find(i=>!o.some(({card:l})=>l===i.id))??n[0]).id}}function kc({keys:e}){let t=W(null),[{width:o,rows:n},r]=v({width:0,rows:1});Y(()=>{let l=t.current,c=d=>d.clientHeight>(d.firstElementChild?.clientHeight??0)*1.5,m=()=>{l.clientWidth!==o?r({width:l.clientWidth,rows:1}):[...l.children].some(c)&&r({width:o,rows:n+1})};m();let u=new ResizeObserver(()=>requestAnimationFrame(()=>p&&m())),p=!0;return u.observe(l),()=>{p=!1,u.disconnect()}},[o,n]);let i=l=>Math.ceil(e.length*l/n);return a`<div ref=${t} class="key-rows">
    ${Array.from({length:n},(l,c)=>a`<div class="keys">${e.slice(i(c),i(c+1))}</div>`)}
  </div>`}function Qo({deck:e,picked:t,onPick:o}){let n=bs(e,t);function r(i){let{name:l,ordered:c}=i,m=at(i),{[l]:u,...p}=t,d=Jo(e.cards,l);if(d.size<2||u===void 0&&Jo(n,l).size===1)return null;let $=Jo(bs(e,p),l),f=E=>o(u===E?p:{...$.has(E)&&p,[l]:E});function b(E){let[S,R]=[Yt(String(E)),Mo(i,E)];return a`<button key=${E} type="button" aria-pressed=${u===E} class=${$.has(E)?"":"unlikely"}
        aria-label=${E===null?s("No {attribute}",{attribute:m}):void 0} onClick=${()=>f(E)}>
        ${S?a`<${Xn} shape=${S} tint=${R} />`:R&&a`<span class="swatch" style=${{background:R}}></span>`}
        <span dir="auto">${E===null?"–":No(i,E)}</span>
      </button>`}let g=i.values.length>vc,k=i.values.filter(E=>(g?$:d).has(E));g&&!c&&k.sort((E,S)=>String(E).localeCompare(String(S),Le(),{numeric:!0}));let y=[...k,...d.has(null)?[null]:[]].map(b),w=i.labels.every(E=>E.length<=4);return a`<div key="${e.id}/${l}" role="group" aria-label=${m} class=${c&&w?"numbers":""}>
      <span class="key-label" aria-hidden="true">${m}</span>
      ${g?a`<div class="many-keys">${y}</div>`:a`<${kc} keys=${y} />`}
    </div>`}return a`<div class="picker">${e.attributes.map(r)}</div>`}function Ee(e){let{live:t,session:o}=h(),n=o.round,r=n!==null&&n.number>e.number,i=()=>t.read("GET ~/rounds/{}",{at:[e.number]}),{data:l}=P(r?e.id:null,i,o.revision),c=r?l??("cards"in e?e:null):n;return c?.id===e.id?c:null}var tt={none:{face:"0",meaning:s("No match"),inSentence:D("what a guess’s feedback means","no match")},one:{face:"1",meaning:s("One part"),inSentence:D("what a guess’s feedback means","one part")},two_plus:{face:"2+",meaning:s("More parts"),inSentence:D("what a guess’s feedback means","more parts")},solver:{face:s("Solver!"),meaning:s("Solved"),inSentence:D("what a guess’s feedback means","solved")}},wc=(e,t)=>t?L("{count} card, swapped","{count} cards, swapped",e):L("{count} card","{count} cards",e);function pa({session:e,round:t}){return a`<ul class="hands" aria-label=${s("Investigators")}>
    ${t.investigators.map(({player:o,hand:n,swapped:r,active:i})=>a`<li key=${o} aria-current=${o===t.turn}>
        <b class="clamp">${A(e,o)}</b>
        <small>${i?wc(n,r):s("Has left")}</small>
      </li>`)}
  </ul>`}function to({session:e,guess:{player:t,after_card:o,after_number:n=o,text:r,feedback:i},children:l}){let c={name:A(e,t),number:n};return a`<div class="row">
    <span class="feedback ${i}">${i?tt[i].face:"?"}</span>
    <span class="row-text">
      <b class="written" dir="auto">${r||s("Said aloud")}</b>
      <small>${i?s("{name}, after card {number}",c):s("{name}, after card {number}, waiting for the Master",c)}</small>
    </span>
    ${l}
  </div>`}function Xo({session:e,guesses:t,onGuess:o}){if(!t.length)return null;let n=t.map((r,i)=>a`<li key=${r.id}>
      <${to} session=${e} guess=${r}>
        ${o&&a`<${K} icon="pen" label=${s("Change guess {number}",{number:i+1})} onClick=${()=>o(r)} />`}
      <//>
    </li>`);return a`<section class="stack tight" aria-label=${s("Guesses")}><h2>${s("Guesses")}</h2><ul class="list">${n.reverse()}</ul></section>`}var da=40;function It(e){return(e??"").toLowerCase().split(/[\s,]+/).filter(Boolean)}function Zo({label:e,quiet:t,value:o,onValue:n}){let r=h().session.round?.labels??[],i=[...new Set(r.flatMap(It))].slice(0,da),l=[...new Set(r.filter(p=>It(p).length>1))].slice(0,da),c=It(o),m=p=>n(c.includes(p)?c.filter(d=>d!==p).join(" "):`${o.trim()} ${p}`.trim()),u=(p,d,$)=>a`<button key=${p} type="button" class="chip" dir="auto" aria-pressed=${d} onClick=${$}>${p}</button>`;return a`<div class="stack tight">
    ${i.length>0&&a`<div class="chips sideways" role="group" aria-label=${s("Labels used before")}>
        ${i.map(p=>u(p,c.includes(p),()=>m(p)))}
        ${!o.trim()&&l.map(p=>u(p,!1,()=>n(p)))}
      </div>`}
    <${N} label=${e} quiet=${t} placeholder=${s("Such as red star")} autocapitalize="none" value=${o} onValue=${n} />
  </div>`}function gs(){return M(`${h().session.id}/labelling`,!1)}function $a(){let[e,t]=gs();return a`<button type="button" class="chip" aria-pressed=${e} onClick=${()=>t(!e)}>
    <${x} name="tag" />${s("Label the cards")}</button>`}var Ue={main:{name:s("Main track"),icon:"check",move:s("Move to the main track"),lies:s("It lies on the main track."),landed:e=>s("{card}: main track",{card:e})},error:{name:s("Error track"),icon:"close",move:s("Move to the error track"),lies:s("It lies on the error track."),landed:e=>s("{card}: error track",{card:e})}};function Tc(e){let t=[];for(let o of e)o.track==="main"?t.push({main:o,errors:[]}):t.length?t[t.length-1].errors.push(o):t.push({errors:[o]});return t}function Sc({session:e,deck:t,play:o,latest:n,onCard:r,misfits:i,highlight:l}){let{position:c,number:m=c,track:u,card:p,label:d,player:$,corrected:f,counts:b}=o,g=$?A(e,$):"",k=i?.includes(c),y=k?D("a card","misfit"):b?f&&D("a card","corrected"):D("a card","not counted"),w=l?.lit?.(o),E=[s("Card {number}",{number:m}),Ge(t,p)??d,g||s("opening card"),y,w&&D("a card","highlighted")];return a`<${r?"button":"span"} class="played ${[u,n&&"latest",k&&"marked",w===!1&&"dimmed"].filter(Boolean).join(" ")}"
    onClick=${r?()=>r(o):void 0}>
    <span class="unseen">${E.filter(Boolean).join(", ")}</span>
    <span class="played-face" aria-hidden="true">
      <${Qe} deck=${t} id=${p} label=${d} only=${l?.only}><${x} name=${Ue[u].icon} /><//>
      <span class="caption">#${m}</span>
      ${k?a`<span class="badge">!</span>`:y&&a`<span class="flag">${y}</span>`}
    </span>
  <//>`}function fa(e){let t=e.round.cards.slice(0,e.upTo),o=n=>a`<${Sc} ...${e} play=${n} latest=${n===t.at(-1)} />`;return a`<ol class="line" aria-label=${s("Main track")}>
    ${Tc(t).map(({main:n,errors:r})=>a`<li key=${n?.position??0} class="stop">
        <div class="rail">${n?o(n):a`<span class="played start" aria-hidden="true">${D("where the main track begins","Start")}</span>`}</div>
        ${r.length>0&&a`<ol class="errors" aria-label=${n?s("Error track after card {number}",{number:n.number}):s("Error track at the start")}>
            ${r.map(i=>a`<li key=${i.position}>${o(i)}</li>`)}
          </ol>`}
      </li>`)}
  </ol>`}function ft({children:e,...t}){let{session:o,round:n,upTo:r}=t,i=n.cards.slice(0,r),l=r===void 0?n.counted:i.at(-1)?.number??0,c=r===void 0?n.limit:n.cards.at(-1)?.number??0;return a`<section class="felt tracks" aria-label=${s("Tracks")}>
    <div class="split">
      <h2>${s("Round {number}",{number:n.number})}${" "}
        <small>${n.master?s("{name} is Master",{name:A(o,n.master)}):s("The computer is Master")}</small></h2>
      <p class="card-count">${be("{number} of {total}",{number:a`<b>${l}</b>`,total:c})}</p>
    </div>
    <div class="tracks-key">
      <p class="legend">
        ${Object.entries(Ue).map(([m,{name:u,icon:p}])=>a`<span class=${m}><${x} name=${p} />${u}</span>`)}
      </p>
      ${e}
    </div>
    ${i.length?a`<${fa} ...${t} />`:a`<p class="vacant"><span class="card"></span>${s("Cards that fit the rule go in a line. One that breaks it hangs below the card that it followed.")}</p>`}
  </section>`}function wt(e){let t=W(null),{round:o,misfits:n}=e;return Y(()=>{queueMicrotask(()=>{let r=t.current;if(!r)return;r.scrollLeft=r.scrollWidth;let i=[...r.querySelectorAll(".marked")].at(-1),l=i?r.getBoundingClientRect().left-i.getBoundingClientRect().left:0;i&&l>0&&!e.atNewest&&(r.scrollLeft-=l+i.clientWidth*1.5)})},[o.cards.length,n?.join(),e.deck,e.evenBlank]),o.cards.some(({card:r,label:i})=>r||i||e.evenBlank)?a`<div class="strip-place">
    <section ref=${t} class="felt strip" aria-label=${s("The cards so far")} tabindex="0"><${fa} ...${e} /></section>
  </div>`:null}function ha({onClose:e}){return a`<${O} title=${s("Correction")} onClose=${e}><${V}>${s("That is no longer on the table.")}<//><//>`}function xc({round:e,position:t,onClose:o}){let n=h(),{session:r,live:i}=n,l=ye(e.deck).data,c=Ee(e),m=c?.cards.find(S=>S.position===t),u=`${r.id}/correction/${e.id}/${t}`,[p,d]=M(u,null),[$,f]=v({});if(!c||!m)return a`<${ha} onClose=${o} />`;let b=m.track==="main"?"error":"main",{card:g,trouble:k}=l?Yo(l,$,c.cards):{},y=p!==null&&p.trim()!==(m.label??""),w=async S=>{let R={track:S,card:g,label:y?p.trim()||null:void 0},T={checked:!0,blocking:!0,expected:["differs_from_referee"],label:s("The change to card {number}",{number:m.number})};(await n.overrulable(q=>i.write("PATCH ~/rounds/{}/cards/{}",{at:[c.number,t],body:{...R,overrule:q}},T)))?.value&&(d(null),o())},E=a`<${oe} live=${i} />
    ${n.holds(c.judge_seats)&&a`<${se} look="large ${b}" off=${!!k} onTap=${()=>w(b)}>
      <${x} name=${Ue[b].icon} />${Ue[b].move}<//>`}`;return a`<${O} title=${s("Card {number}",{number:m.number})} onClose=${o} footer=${E}>
    <div class="card-summary">
      <${Qe} deck=${l} id=${m.card} label=${m.label}><${x} name=${Ue[m.track].icon} /><//>
      <p>${m.player?s("Played by {name}.",{name:A(r,m.player)}):s("The opening card.")} ${Ue[m.track].lies}</p>
    </div>
    ${l?a`<h3>${m.card?s("Was it another card?"):s("Name the card")}</h3>
          <${Qo} deck=${l} picked=${$} onPick=${f} />
          ${k&&a`<p class="hint">${k}</p>`}
          ${g&&a`<${se} onTap=${()=>w()}>${s("It was {card}",{card:Ge(l,g)??""})}<//>`}`:a`<form class="inline" onSubmit=${ee(()=>y?w():o())}>
          <${Zo} label=${s("What is on it? (optional)")} value=${p??m.label??""} onValue=${d} />
          <button class="button">${s("Save")}</button>
        </form>`}
  <//>`}function Cc({round:e,guessId:t,onClose:o}){let n=h(),{session:r,live:i}=n,l=Ee(e),c=l?.guesses.find(({id:k})=>k===t),[m,u]=M(`${r.id}/correction/${t}`,null),[p,d]=v(void 0);if(!l||!c)return a`<${ha} onClose=${o} />`;let $=Object.entries(tt).map(([k,{face:y}])=>({value:k,label:y})),f={...m!==null&&m!==(c.text??"")&&{text:m},...p&&p!==c.feedback&&{feedback:p}},b=async()=>{if(f.feedback==="solver"&&l.has_rule&&!l.outcome&&n.holds(l.reveal_seats)&&!await Q(s("This ends the round and shows everyone the rule."),s("End the round")))return;let y={blocking:!0,expected:["differs_from_referee"],label:s("The change to the guess")};(await n.overrulable(E=>i.write("PATCH ~/rounds/{}/guesses/{}",{at:[l.number,t],body:{...f,overrule:E}},y)))?.value&&(u(null),o())},g=a`<${oe} live=${i} />
    <${se} look="primary" off=${!Object.keys(f).length} onTap=${b}>${s("Save")}<//>`;return a`<${O} title=${s("{name}’s guess",{name:A(r,c.player)})} onClose=${o} footer=${g}>
    <${we} label=${s("The guess")} value=${m??c.text??""} onValue=${u} />
    <${U} label=${s("Feedback")} options=${$} value=${p??c.feedback} onValue=${d} />
  <//>`}function en(e,t){let{plays:o,open:n}=e;return{onCard:o&&!t.dealt&&(({position:r})=>n(xc,{round:t,position:r})),onGuess:o&&e.holds(t.judge_seats)&&(({id:r})=>n(Cc,{round:t,guessId:r}))}}function ba({round:e}){let t=h(),o=ye(e.deck).data,[n]=t.actions("play_card");return!o||!e.hand?.length||e.outcome||e.phase==="final_guesses"?null:a`<div class="dealt" role="group" aria-label=${s("Your hand")}>
    ${e.hand.map(r=>{let i=s("Play {card}",{card:Ge(o,r)??""});return a`<${se} key=${r} off=${!n?.enabled}
        onTap=${()=>t.perform(n,{card:r},{label:i})}>
        <span class="unseen">${i}</span><span class="face" aria-hidden="true"><${Qe} deck=${o} id=${r} /></span><//>`})}
  </div>`}function ga(){return a`<p class="hint">${s("The computer has a secret rule. A card that fits it joins the line, and one that breaks it hangs below. Play cards to test the rule, and then guess it.")}</p>`}function Ec(e,t){let{name:o,values:n,labels:r,groups:i,ordered:l}=t,c=(p,d)=>({id:`${o}/${p}`,label:p,lit:$=>d.includes(e.cards.find(({id:f})=>f===$.card)?.values[o])}),m=p=>n.filter(d=>Math.abs(Number(d))%2===p),u=[{id:o,label:s("Only {attribute}",{attribute:at(t)}),only:o},...i.map(p=>c(at(p),p.values)),...l?[c(D("numbers","even"),m(0)),c(D("numbers","odd"),m(1))]:[],...n.map((p,d)=>c(r[d],[p]))];return{title:wo(at(t)),highlights:u}}function Pc(e){let t=[...new Set(e.cards.flatMap(({label:n})=>It(n)))].sort(),o=t.map(n=>({id:n,label:n,lit:({label:r})=>It(r).includes(n)}));return t.length?[{title:s("Labels"),highlights:o}]:[]}function Tt(e,t,o){let[n,r]=M(`${e.id}/highlight/${t.id}`,""),i=o&&t.cards.some(({card:m})=>m)?o.attributes.filter(({values:m})=>m.length>1).map(m=>Ec(o,m)):Pc(t),l=i.flatMap(m=>m.highlights).find(({id:m})=>m===n),c=i.length>0&&a`<select class="highlighter ${l?"on":""}" aria-label=${s("Highlight")} value=${l?.id??""}
      onChange=${m=>r(m.currentTarget.value)}>
      <option value="">${l?s("No highlight"):s("Highlight…")}</option>
      ${i.map(({title:m,highlights:u})=>a`<optgroup label=${m}>
          ${u.map(({id:p,label:d})=>a`<option value=${p}>${d}</option>`)}
        </optgroup>`)}
    </select>`;return{highlight:l,control:c}}function oo({round:{hints:e}}){return e?.length?a`<ol class="steps hints" aria-label=${s("Hints")}>${e.map(({text:t})=>a`<li>${t}</li>`)}</ol>`:null}function ya({round:e,onClose:t}){let{live:o}=h(),n=Ee(e)??e,r=n.hints.length?s("Take a stronger hint"):s("Take a hint"),i=()=>o.write("POST ~/rounds/{}/hints",{at:[n.number]},{checked:!0,blocking:!0,label:r}),l=a`<${oe} live=${o} />
    ${n.hints_left>0&&a`<${se} look="primary" onTap=${i}>${r}<//>`}`;return a`<${O} title=${s("Hints")} onClose=${t} footer=${l}>
    <div aria-live="polite"><${oo} round=${n} /></div>
    <p class="hint">${s("There are three, from vague to strong. Everyone sees them, and the result shows them. Hints are a house rule.")}</p>
  <//>`}function no(e,{outcome:t}){if(!t)return s("In play");if(t.result!=="solved")return t.result==="void"?D("a round that does not count","Void"):s("Nobody solved it");let o={name:A(e,t.solver),number:t.cards};return t.rule_was_shown?s("{name} solved it at card {number}, after the rule was shown",o):s("{name} solved it at card {number}",o)}function tn({session:e,round:t,children:o}){let{outcome:n}=t;if(!n)return null;let r=n.points.filter(({points:p})=>p!==0).map(({player:p,points:d})=>L("{name}: {count} point","{name}: {count} points",d,{name:A(e,p)})),i=ne(n.winners.map(p=>A(e,p))),l=t.awaits_points?s("The points are still to be entered."):r.join(" · ")||s("No points"),c=e.scores.unit==="points",m=!c&&n.winners.join()===n.solver,u=t.dealt&&n.result==="solved"&&!n.rule_was_shown?s("You solved it at card {number}",{number:n.cards}):no(e,t);return a`<section class="panel outcome ${n.result} stack tight" aria-label=${s("Result of round {number}",{number:t.number})}>
    <p class="eyebrow">${s("Round {number}",{number:t.number})}</p>
    <h2 class="headline">${n.result==="solved"&&a`<${x} name="crown" />`}<span>${u}</span></h2>
    ${!m&&a`<p>${c?l:i?s("A win for {names}",{names:i}):s("Nobody wins")}</p>`}
    ${n.rule&&a`<p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${n.rule}</span></p>`}
    ${o}
    ${t.hints?.length>0&&a`<p class="eyebrow">${s("Hints taken")}</p><${oo} round=${t} />`}
    ${t.peeked&&a`<p class="hint">${s("A draw or a swap was taken back, after its cards had been seen.")}</p>`}
  </section>`}function va(){let{session:e,deck:t,live:o}=h(),{round:n}=e,[r]=J("POST ~/rounds/{}/guesses"),i=F(o.outbox.struggling);if(r&&i){let{text:d=r.typed,feedback:$}=r.body;return a`<p class="answer">
      ${$&&a`<span class="feedback ${$}">${tt[$].face}</span>`}
      <span class="row-text"><span class="clamp" dir="auto">${d||s("Said aloud")}</span><${Xe} /></span>
    </p>`}let[l,c]=[n?.cards.at(-1),n?.guesses.at(-1)];if(e.prompt.code==="match_over")return a`<p class="unseen">${e.prompt.text}</p>`;if(n?.outcome)return a`<p class="unseen">${no(e,n)}</p>`;if(!n||!l)return null;if(c?.after_card===l.position){if(!c.feedback)return null;let{face:d,inSentence:$}=tt[c.feedback],f={name:A(e,c.player),feedback:d,meaning:$},b=n.dealt?s("Your guess gets {feedback}: {meaning}.",{feedback:d,meaning:$}):s("{name}’s guess gets {feedback}: {meaning}.",f);return a`<p class="answer">${b}</p>`}if(n.referee==="master")return null;let{landed:m,icon:u}=Ue[l.track],p=wo(Ge(t,l.card)??s("Card {number}",{number:l.number}));return a`<p class="answer ${l.track}"><${x} name=${u} />${m(p)}</p>`}function on(e,t,o){return e.settings.filter(n=>n.modes.includes(t)).map(n=>{let r=n.mode_defaults?.find(l=>l.mode===t)?.value??n.default,i=o[n.name]??r;return{...n,choice:n.choices.find(l=>l.value===i)}})}function nn({game:e,mode:t,chosen:o}){let n=on(e,t,o).find(r=>r.name==="points");return n&&a`<p class="callout formula"><span><b>${s("Points, by house rule.")}</b> ${n.choice?.text}</span></p>`}function At({gameId:e,mode:t,chosen:o,onClose:n}){let{data:r,problem:i}=Ze(e);if(!r)return a`<${O} title=${s("How to play")} onClose=${n}><${j} problem=${i} /><//>`;let l=on(r,t,o),c=m=>a`<ul class="prose">
    ${r.rules.filter(u=>u.house===m).map(u=>a`<li>${u.text}</li>`)}
  </ul>`;return a`<${O} title=${s("How to play")} onClose=${n}>
    <ol class="steps">${r.how_to_play.map(m=>a`<li>${m}</li>`)}</ol>
    <h3>${s("House rules in force")}</h3>
    <p class="hint">${s("The rulebook leaves these open. They are Tableside’s, not the publisher’s.")}</p>
    ${l.length>0&&a`<dl class="facts">
      ${l.map(({label:m,choice:u})=>a`<div><dt>${s("{setting}: {choice}",{setting:m,choice:u?.label??""})}</dt><dd>${u?.text}</dd></div>`)}
    </dl>`}
    ${c(!0)}
    <details><summary>${s("The printed rules, in our words")}</summary>${c(!1)}</details>
  <//>`}var sn=[{value:"easy",label:s("Easy")},{value:"medium",label:s("Medium")},{value:"hard",label:s("Hard")}];function rn({deck:e,onPick:t}){let[o,n]=v(sn[0].value),[r,i]=v(0);async function l(){if(e)return(await C("GET /rules/suggestions",{query:{deck:e,difficulty:o}})).items;let{items:u}=await C("GET /rules/ideas",{});return u.filter(p=>p.difficulty===o).map(({text:p})=>({reading:p,formula:null}))}let c=P(o,l,r),{data:m}=c;return a`<section class="stack" aria-label=${s("Suggested rules")}>
    <${U} quiet label=${s("Difficulty")} options=${sn} value=${o} onValue=${n}
      hint=${!e&&s("Fit these to the cards in your box.")} />
    <${H} from=${c} />
    ${m?.length===0&&a`<p class="hint">${s("This deck has no such rule.")}</p>`}
    <ul class="list">
      ${m?.map(({reading:u,formula:p})=>a`<li><${t?"button":"p"} class="row" onClick=${t&&(()=>t(u,p))}>${u}<//></li>`)}
    </ul>
    ${e&&a`<button type="button" class="button" onClick=${()=>i(r+1)}>${s("Other ideas")}</button>`}
  </section>`}function ka({onClose:e}){return a`<${O} full title=${s("Ideas for a rule")} onClose=${e}><${rn} deck=${h().session.deck} /><//>`}var wa={master:{label:s("The Master"),hint:s("The Master judges every card and guess. The app only keeps track.")},assisted:{label:s("The app"),hint:s("The Master gives the app a rule. It judges, and the Master can overrule it.")},computer:{label:s("Computer Master"),hint:s("The computer picks a rule that nobody can see, and everyone investigates.")}},Oc=[{value:!1,label:s("My own")},{value:!0,label:s("Dealt by the app")}];function ys(){let e=h(),{id:t,round:o,players:n,next_round:r}=e.session,i={},[l,c]=M(`${t}/plan-after/${o?.id}`,i),m=e.actions("start_round"),u=m.filter(w=>w.enabled),p=w=>u.find(E=>je(E,"referee")===w),d=p(l.referee)??p(r?.referee)??m.at(0),$=d&&je(d,"referee"),f=n.filter(w=>r?.masters.includes(w.id)),b=f.find(w=>w.id===l.master)?.id??r?.master??void 0,g=r?.can_deal&&(l.dealt??r.dealt)||void 0,k=$==="computer"?{difficulty:l.difficulty??r?.difficulty,dealt:g}:{master:b};return{action:d,enabled:u,referee:$,masters:f,extra:k,change:w=>c({...l,...w})}}function Ta(){let{next_round:e,prompt:t,round:o}=h().session,{action:n,referee:r=e?.referee,extra:i}=ys();if(t.code==="match_over")return o?.reveal_prompt??s("That was the last round.");if(n&&!n.enabled)return;let l=r==="computer"?null:i.master??null;return e?.prompts.find(({master:c})=>c===l)?.text}function _c(){let{session:e,deck:t,live:o}=h(),[n,r]=M(`${e.id}/deck-wish`,""),i=J("PATCH ~").filter(({body:m})=>m.deck!==void 0).at(-1),l=m=>o.write("PATCH ~",{body:{deck:m||null}},{label:s("The change of deck")});return I(()=>{n&&(r(""),l(n))},[n]),a`<details onToggle=${({currentTarget:m})=>m.open&&m.scrollIntoView({block:"nearest"})}>
    <summary>${e.deck?s("Deck: {name}",{name:t?.name??"…"}):s("Add a deck")}</summary>
    <${Lo} form=${{deck:(i?i.body.deck:e.deck)??""}} session=${e.id}
      change=${m=>l(m.deck)} />
  </details>`}function vs(){let{session:e,game:t,isHost:o,plays:n,open:r}=h(),{action:i,enabled:l,referee:c,masters:m,extra:u,change:p}=ys(),d=!e.round;return a`
    ${d&&a`<${Uo} />`}
    ${o&&i&&!i.enabled&&a`<button class="button" onClick=${()=>r(Lt)}>${s("Add a player")}</button>`}
    ${d&&a`<section class="felt stack">
      <h2>${s("Before round 1")}</h2>
      <ol class="steps">${t?.how_to_play.slice(0,2).map($=>a`<li>${$}</li>`)}</ol>
    </section>`}
    ${d&&t&&a`<${nn} game=${t} mode=${e.mode} chosen=${e.house_rules} />`}
    ${n&&e.next_round&&a`<${_c} />`}
    ${l.length>1&&a`<${U} label=${s("Who judges the next round?")} value=${c} hint=${wa[c]?.hint}
      options=${l.map($=>je($,"referee")).map($=>({value:$,label:wa[$]?.label}))}
      onValue=${$=>p({referee:$})} />`}
    ${i?.enabled&&(c==="computer"?a`<${U} label=${s("How hard a rule?")} options=${sn} value=${u.difficulty}
          onValue=${$=>p({difficulty:$})} />`:a`<${he} label=${s("Next Master")} options=${m.map(({id:$,name:f})=>({value:$,label:f}))}
          value=${u.master} onValue=${$=>p({master:$})} />`)}
    ${c==="computer"&&e.next_round?.can_deal&&a`<${U} label=${s("Which cards?")} options=${Oc} value=${!!u.dealt}
        onValue=${$=>p({dealt:$})} />`}`}function Sa({look:e}){let{action:t,extra:o}=ys();return t&&a`<${De} actions=${[t]} /><${pe} action=${t} extra=${o} look=${e} />`}function xa(e){let t=h(),[o,n]=M(`${t.session.id}/passed/${e.id}`,!1),r=t.actions("pass").find(({enabled:l})=>l),i=o||e.dealt||e.phase==="final_guesses";return{action:r,inDock:i,setPassed:n}}function Ca({round:e}){let t=h(),{action:o,inDock:n}=xa(e);return!o||!n?null:a`<${se} look="large minor" onTap=${()=>t.perform(o)}>
    <span>${D("a button: skip the action","Pass")} <small>${s("if the deck is empty")}</small></span><//>`}function Ea({round:e,onClose:t}){let{action:o,inDock:n,setPassed:r}=xa(e);return!o||n?null:a`<${Rt} action=${o} icon="next" onClose=${()=>(r(!0),t())} />`}function Nc({round:e,onClose:t}){let{live:o,session:n}=h(),r=[e.master??[],e.investigators.map(({player:p})=>p)].flat(),[i,l]=M(`${n.id}/points/${e.id}`,{}),c=p=>i[p]??String(e.outcome?.points.find(({player:d})=>d===p)?.points||"");async function m(){let p=Object.fromEntries(r.map(f=>[f,Number(c(f))])),d={label:s("The points of round {number}",{number:e.number})},{problem:$}=await o.write("PATCH ~/rounds/{}",{at:[e.number],body:{points:p}},d);$||(l({}),t())}let u=a`<${oe} live=${o} /><button class="button primary" form="points">${s("Save the points")}</button>`;return a`<${O} title=${s("Points for round {number}",{number:e.number})} onClose=${t} footer=${u}>
    <form id="points" class="name-grid" onSubmit=${ee(m)}>
      ${r.map(p=>a`<${N} key=${p} label=${A(n,p)} type="number" step="1" placeholder="0"
          value=${c(p)} onValue=${d=>l({...i,[p]:d})} />`)}
    </form>
  <//>`}function Bt({round:e,look:t}){let{plays:o,open:n}=h();return!o||!e.takes_points?null:a`<${se} look=${t} onTap=${()=>n(Nc,{round:e})}>
    <${x} name="pen" />${e.awaits_points?s("Enter points"):s("Change the points")}<//>`}var Mc=350;function Gt(e){let[t,o]=v(e);return I(()=>{let n=setTimeout(()=>o(e),Mc);return()=>clearTimeout(n)},[e]),t}function Pa(e,t){let o=Gt(t),n=e&&o===t&&o.trim(),r=()=>C("POST /rules/readings",{body:{deck:String(e),rule:o}});return P(n?`${e}/${o}`:null,r)}function Dt({reading:e}){return a`<b>${s("Read as:")}</b> ${e}`}function Oa({text:e,problem:{message:t,column:o,suggestions:n,code:r},onReplace:i}){if(lt!=="en"&&r==="rule_not_understood")return a`<${V} tone="warning">${s("The app can’t read this. Typed rules are English only, but you can build any rule by tapping.")}<//>`;let l=[...e],c=(o??1)-1,[,m,u]=/^(\S*)([^]*)$/.exec(l.slice(c).join(""))??[];return a`
    <${V} tone="warning">
      ${t}
      ${o&&a`<span class="written pointer">${l.slice(0,c).join("")}<mark>${m||" …"}</mark>${u}</span>`}
    <//>
    <div class="chips">
      ${n.map(p=>a`<button type="button" class="chip" onClick=${()=>i(p)}>${p}</button>`)}
    </div>`}var Ft={text:"",typed:""};function _a(e){return M(`${e}/built`,Ft)}var jt=e=>ae(`${e}/built`,Ft);function so(e){let t=jt(e).value;return jt(e).set(Ft),()=>jt(e).set(t)}function Na(e,t){jt(t).set(jt(e).value)}function Ma(e,t){let o=jt(e).value;return o.text===t&&o.formula||void 0}function qt(e,t){let o=Ma(e,t);return o?{formula:o}:{rule:t}}function an(e,t){let o=Ma(e,t);return o?{formula:o,text:void 0}:{text:t}}function ln(e,[t,...o],n){if(t===void 0)return n;let r=Array.isArray(e)?[...e]:{...e};return o.length||n!==void 0?r[t]=ln(r[t],o,n):Array.isArray(r)?r.splice(Number(t),1):delete r[t],r}function La(e,t){return t.reduce((o,n)=>o?.[n],e)}var Lc=4,St=(e,t)=>!!(t.deck&&e.house_rules.aids),Ra=({deck:e,cards:t})=>({deck:String(e),plays:t.map(({card:o,track:n})=>({card:o,track:n}))});function cn(e,t,o){let n=qt(t,o),r=Gt(o)===o,i={...Ra(e),...n},l=o.trim()&&(r||n.formula);return P(l?JSON.stringify(i):null,()=>C("POST /rules/trials",{body:i}))}function Ia(e,t){let o={...Ra(e),ideas:t.map(({home:n,text:r})=>qt(n,r))};return P(t.length?JSON.stringify(o):null,()=>C("POST /rules/trial-batches",{body:o}))}function Wt({cards:e},t){return ne(t.map(o=>String(e[o-1]?.number)))}function ro(e,{fits:t,misfits:o,judged:n}){let r=e.cards.length-n;if(!n)return r?s("Name the cards on the tracks, and it can be tried."):s("No card has been played yet.");let i=[s("Fits {fits} of {total}.",{fits:t,total:n})],l=Wt(e,o);return o.length>Lc?i.push(L("It fails on {count} card.","It fails on {count} cards.",o.length)):o.length&&i.push(L("It fails on card {numbers}.","It fails on cards {numbers}.",o.length,{numbers:l})),r&&i.push(L("Unnamed cards leave {count} untried.","Unnamed cards leave {count} untried.",r)),i.join(" ")}var Rc=3,[Aa,mn,ks,Ic]=[320,90,18,20];function Ac({round:e,counts:t}){let o=Aa/Math.max(t.length,8),n=t.length-1,r=l=>mn*Math.log1p(l)/Math.log1p(Math.max(1,...t)),i=t.map((l,c)=>L("{rules} after {count} card","{rules} after {count} cards",c,{rules:l})).join(", ");return a`<figure class="chart">
    <figcaption>${s("Candidate rules left after each card")}</figcaption>
    <svg viewBox="0 0 ${Aa} ${ks+mn+Ic}" role="img" aria-label=${i}>
      ${t.map((l,c)=>{let[m,u]=[c*o,ks+mn-r(l)];return a`<rect x=${m+1} y=${u} width=${o-2} height=${r(l)} rx="2" />
          ${c===0&&a`<text x=${m+1} y=${u-5}>${l.toLocaleString(Le())}</text>`}
          ${c===n&&n>0&&a`<text x=${m+o-1} y=${u-5} text-anchor="end">${l.toLocaleString(Le())}</text>`}
          ${c%Math.ceil(t.length/13)===0&&a`<text x=${m+o/2} y=${ks+mn+15} text-anchor="middle">${e.cards[c-1]?.number}</text>`}`})}
    </svg>
    <p class="hint">${s("Out of the rules that the app can think of, on a logarithmic scale.")}</p>
  </figure>`}function Ba({deck:e,before:t,card:o}){return a`<div class="felt example">
    ${t.map(n=>a`<${Qe} deck=${e} id=${n}><${x} name="check" /><//>`)}
    ${t.length>0&&a`<${x} name="next" />`}
    <span class="latest"><${Qe} deck=${e} id=${o} /></span>
  </div>`}function Bc({round:e,deck:t,explained:{refuted_by:o,counterexample:n,note:r}}){if(o){let{number:m,card:u,track:p}=e.cards[o-1],d=e.cards.slice(0,o-1).filter($=>$.track==="main");return a`<p>
        <b>${s("Card {number} had already ruled it out.",{number:m})}</b>${" "}
        ${p==="main"?s("It went to the main track, and this guess refuses it."):s("It went to the error track, and this guess allows it.")}
      </p>
      <${Ba} deck=${t} before=${d.slice(-Rc).map($=>$.card)} card=${u} />`}if(!n)return r&&a`<p class="hint">${r}</p>`;let{main_track:i,card:l,rule_accepts:c}=n;return a`<p>
      <b>${s("No card on the table had ruled it out.")}</b>${" "}
      ${c?s("Here the rule allows the marked card, and the guess refuses it."):s("Here the rule refuses the marked card, and the guess allows it.")}
    </p>
    <${Ba} deck=${t} before=${i} card=${l} />`}function Gc({round:e,recap:{settled_at:t,candidates:o}}){let n=o.at(-1)??0;return t?a`<${V} icon="bulb">${s("From card {number} on, only one of the app’s candidate rules was left.",{number:Wt(e,[t])})}<//>`:n>1&&a`<${V} icon="bulb">${s("At the end, {number} of the app’s candidate rules still fitted every card.",{number:n.toLocaleString(Le())})}<//>`}function Dc({round:e,onClose:t}){let{live:o,session:n}=h(),r=ye(e.deck).data,i=P(e.id,()=>o.read("GET ~/rounds/{}/recap",{at:[e.number]})),l=({misplaced:c,...m})=>a`
    <p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${m.rule}</span></p>
    ${m.reading&&m.reading!==m.rule&&a`<p class="hint"><${Dt} reading=${m.reading} /></p>`}
    ${m.note&&a`<${V}>${m.note}<//>`}
    <${Gc} round=${e} recap=${m} />
    ${m.guesses.map(u=>{let p=e.guesses.find(({id:d})=>d===u.id);return p&&a`<section class="panel stack tight explained">
          <${to} session=${n} guess=${p} />
          <${Bc} round=${e} deck=${r} explained=${u} />
        </section>`})}
    ${c.length>0&&a`<${V} tone="warning">
          ${L("Placed against the rule: card {numbers}.","Placed against the rule: cards {numbers}.",c.length,{numbers:Wt(e,c)})}<//>
        <${ft} session=${n} round=${e} deck=${r} misfits=${c} />`}
    ${m.candidates.length>0&&a`<${Ac} round=${e} counts=${m.candidates} />`}
    ${!c.length&&!m.note&&a`<p class="hint">${s("No named card was placed against the rule.")}</p>`}`;return a`<${O} full title=${s("Recap of round {number}",{number:e.number})} onClose=${t}><${H} from=${i}>${l}<//><//>`}function un({round:e}){let{open:t}=h();return!e.deck||!e.outcome?.rule?null:a`<button class="button" onClick=${()=>t(Dc,{round:e})}><${x} name="chart" />${s("See the recap")}</button>`}function jc({round:e}){let t=h();if(!e.can_reveal||!t.holds(e.reveal_seats))return null;let o=s("Reveal the rule");async function n(){await Q(s("Everyone will see the rule."),o)&&t.live.write("PATCH ~/rounds/{}",{at:[e.number],body:{reveal:!0}},{label:o})}return a`<button class="button" onClick=${n}>${o}</button>`}function Fc({round:e,onClose:t}){let o=h(),{session:n}=o,r=ye(e.deck).data,i=Ee(e)??e,{onCard:l,onGuess:c}=en(o,i),m=i.cards.length,[u,p]=v(Math.min(1,m)),d=a`<div class="stepper" data-repeats>
    <${K} icon="back" label=${s("Previous card")} disabled=${u===0} onClick=${()=>p(u-1)} />
    <input type="range" min="0" max=${m} value=${u} aria-label=${s("Cards shown")}
      onInput=${$=>p(Number($.currentTarget.value))} />
    <${K} icon="next" label=${s("Next card")} disabled=${u===m} onClick=${()=>p(u+1)} />
  </div>`;return a`<${O} full title=${s("Round {number}, card by card",{number:i.number})} onClose=${t} footer=${d}>
    <${ft} session=${n} round=${i} deck=${r} upTo=${u} onCard=${l} />
    ${u===m&&a`<${tn} session=${n} round=${i} />`}
    <${Xo} session=${n} guesses=${i.guesses.filter($=>$.after_card<=u)} onGuess=${c} />
    <div class="buttons">
      <${jc} round=${i} /><${un} round=${i} /><${Bt} round=${i} />
    </div>
  <//>`}function Ga(){let{live:e,session:t,open:o}=h(),{data:n,problem:r}=P("rounds",()=>e.list("GET ~/rounds",{}),t.revision);return n?a`<section class="stack">
    <h2>${s("Rounds")}</h2>
    ${!n.length&&a`<p class="hint">${s("None has been played yet.")}</p>`}
    <ul class="list">
      ${n.map(i=>a`<${z} key=${i.id} icon="cards" title=${s("Round {number}: {result}",{number:i.number,result:no(t,i)})}
          detail=${i.master?s("Master: {name}",{name:A(t,i.master)}):s("Master: the computer")}
          onClick=${()=>o(Fc,{round:i})} />`)}
    </ul>
  </section>`:a`<${j} problem=${r} />`}function ws(e){I(()=>{let t=new AbortController;return document.addEventListener("visibilitychange",e,{signal:t.signal}),addEventListener("pagehide",e,{signal:t.signal}),()=>t.abort()},[])}function pn({title:e,seats:t,current:o,onClose:n,children:r}){let i=h(),[l,c]=v(!i.sharedBeyond(t)),m=o&&i.holds(t);if(ws(()=>c(!1)),Y(()=>{m||n()},[m]),!m)return null;if(l)return r;let u=ne(t.map(d=>A(i.session,d))),p=a`<button class="button primary" onClick=${()=>c(!0)}><${x} name="eye" />${s("Lift the cover")}</button>`;return a`<${O} full title=${e} onClose=${n} footer=${p}>
    <${et} />
    <div class="cover">
      <span class="state-mark"><${x} name="lock" /></span>
      <p class="cover-names">${s("Only for {names}",{names:u})}</p>
      <p>${s("Everyone else, look away.")}</p>
    </div>
  <//>`}function dn(e){return e.flatMap(t=>[t,...dn(t.parts)])}function Ts({parts:e,tapped:t,chosen:o,onPart:n}){return e.map(r=>{let i=dn([r]),l=r.parts.length>0&&(!r.simple||i.some(m=>m===t)),c=l?r===o:i.some(m=>m===o);return a`<div key=${r.path.join()} class="part ${l?"opened":""}">
      ${r.role&&a`<small>${r.role}</small>`}
      <button type="button" class="chip ${r.gap?"gap":""}" aria-pressed=${c}
        aria-label=${r.gap?s("Still to choose"):void 0} onClick=${()=>n(r)}>${r.label}</button>
      ${l&&a`<div class="parts"><${Ts} parts=${r.parts} tapped=${t} chosen=${o} onPart=${n} /></div>`}
    </div>`})}var Da={rule:null};function qc(e){return pt(`composer/${e}`,()=>C("GET /rules/composer",{query:{deck:e}}))}function Wc({label:e,onNumber:t}){let[o,n]=v("");return a`<form class="inline" onSubmit=${ee(()=>t(Number(o)))}>
    <${N} quiet label=${e} type="number" step="1" required value=${o} onValue=${n} />
    <button class="button">${s("Use it")}</button>
  </form>`}function Hc({choices:e,onChoice:t}){let[o,n]=v([]),r=o.at(-1);return a`<div class="stack tight menu" role="group" aria-label=${s("Choices")}>
    ${r&&a`<button type="button" class="menu-back" aria-label=${s("Back from {menu}",{menu:r.label})} onClick=${()=>n(o.slice(0,-1))}>
        <${x} name="back" />${r.label}</button>`}
    ${r?.number?a`<${Wc} label=${r.label} onNumber=${i=>t({value:i})} />`:a`<div class="chips">
          ${(r?.choices??e).map(i=>a`<button key="${o.length}/${i.label}" type="button" class="chip"
              onClick=${()=>i.choices||i.number?n([...o,i]):t(i)}>
              ${i.label}${i.choices&&a`<${x} name="next" />`}</button>`)}
        </div>`}
  </div>`}function ja({deck:e,tree:t,onTree:o,onOutline:n}){let r=qc(e),i=JSON.stringify(t??Da),l=P(i,()=>C("POST /rules/outlines",{body:{deck:e,draft:JSON.parse(i)}})),[c,m]=v({path:"",changing:!1}),u=W(null),p=W(l.data),d=p.current=l.data??p.current;if(I(()=>{l.data&&t&&n(l.data)},[l.data]),I(()=>{(t?u.current?.querySelector(".menu"):null)?.scrollIntoView({block:"nearest"})},[l.data,c]),!r.data)return a`<${H} from=${r} />`;if(!d)return a`<${H} from=${l} />`;let $=dn(d.parts),f=$.find(({path:T})=>T.join()===c.path),b=f??$.find(({gap:T})=>T),g=b??d.parts[0],k=T=>r.data?.menus.find(_=>_.name===T)?.choices??[];function y(T,_){let q=ln(JSON.parse(i),T,_);m({path:"",changing:!1}),o(JSON.stringify(q)===JSON.stringify(Da)?void 0:q)}let w=({value:T,keep:_})=>y(g.path,_?ln(T,_,La(t,g.path)):T),E=(T,_)=>a`<button key=${T} type="button" class="chip" onClick=${_}>${T}</button>`,S=(b?.edits??d.edits).map(({label:T,path:_,value:q,remove:$e})=>E(T,()=>y(_,$e?void 0:q??null))),R=g.gap||c.changing;return a`<section ref=${u} class="stack tight composer" aria-label=${s("Build by tapping")}>
    ${t&&a`<div class="parts panel" role="group" aria-label=${s("Parts")} inert=${!l.data}>
        <${Ts} parts=${d.parts} tapped=${f} chosen=${b}
          onPart=${T=>m({path:T===f?"":T.path.join(),changing:T!==f&&!T.parts.length&&!T.joins})} />
      </div>`}
    <p class="hint read-back" aria-live="polite">${t&&d.reading&&a`<${Dt} reading=${d.reading} />`}</p>
    ${l.problem&&a`<${H} from=${l} />`}
    ${l.data?.problem&&a`<${V} tone="warning">${l.data.problem}<//>`}
    <div class="stack tight" inert=${!l.data}>
      ${R&&a`<${Hc} key="${i}/${g.path}" choices=${k(g.menu)} onChoice=${w} />`}
      <div class="chips edits" role="group" aria-label=${s("Changes")}>
        ${b&&!R&&E(s("Replace"),()=>m({...c,changing:!0}))}
        ${g.joins&&!R&&k("join").map(T=>E(T.label,()=>w(T)))}
        ${t&&S}
      </div>
    </div>
  </section>`}var Vc=[{value:"build",label:lt==="en"?s("Type or build it"):s("Build it")},{value:"ideas",label:s("Suggest one")}];function Ht({label:e,deck:t,home:o,value:n,onValue:r,suggests:i,stored:l,waiting:c,lenient:m,quiet:u}){let[p,d]=v("build"),$=lt==="en",[f,b]=v($),[g,k]=_a(o),y=g.text===n&&(g.tree||g.typed)?g:{...Ft,typed:n},{tree:w,typed:E}=y,S=l?.rule===n&&l.formula?{reading:l.reading??n,formula:l.formula}:null,{data:R,problem:T}=Pa(t,w||S||c?"":n),_=S??R;function q(le){b(!0),k(Ft),r(le)}function $e(le){k({...le,typed:E}),r(le.text),d("build"),b($)}let G=(le,qe)=>$e(qe?{text:le,formula:qe,tree:qe}:{text:le});function Oe(){return _?a`<${V} icon="check"><${Dt} reading=${_.reading} /><//>
        <div class="chips">
          <button type="button" class="chip" onClick=${()=>G(_.reading,_.formula)}>${s("Change it by tapping")}</button>
        </div>`:T?a`${m&&!T.passing?a`<p class="hint">${s("The app can’t read this, which is fine: a person judges.")}</p>`:a`<${Oa} text=${n} problem=${T} onReplace=${le=>$e({text:le})} />`}
      <button type="button" class="button quiet" onClick=${()=>$e({text:""})}>${s("Build it by tapping")}</button>`:a`<p class="hint">${s("Reading…")}</p>`}let te=E!==n&&E.trim()&&a`<button type="button" class="button quiet" onClick=${()=>q(E)}>
      <span class="clamp" dir="auto">${s("Put back “{text}”",{text:E})}</span></button>`,_e=a`<${we} label=${e} quiet=${u} autocapitalize="none" value=${n} onValue=${q}
    placeholder=${t?s("Type it, or tap below"):void 0} />`;if(!t)return a`${_e}${te}${i&&a`<h3>${s("Need an idea?")}</h3><${rn} deck=${null} onPick=${G} />`}`;let Fe=i&&a`<${U} quiet label=${s("Help with the rule")} options=${Vc} value=${p} onValue=${d} />`;if(p==="ideas")return a`${Fe}<${rn} deck=${t} onPick=${G} />`;let ze=!w&&(f||n.trim()!=="");return a`
    ${Fe}
    ${ze&&_e}
    ${ze&&!$&&!T&&a`<p class="hint">${s("Typed rules are English only.")}</p>`}
    ${!w&&n.trim()&&a`<div class="stack tight read-back" aria-live="polite">${Oe()}</div>`}
    ${(w||!n.trim())&&a`<${ja} deck=${t} tree=${w} onTree=${le=>$e({tree:le,text:""})}
        onOutline=${({reading:le,formula:qe})=>$e({tree:w,formula:qe,text:le??""})} />`}
    <div class="chips">
      ${w&&a`<button type="button" class="button quiet" onClick=${()=>$e({text:""})}>${s("Start again")}</button>`}
      ${!w&&!ze&&a`<button type="button" class="button quiet" onClick=${()=>b(!0)}>${s("Type it instead (English only)")}</button>`}
      ${$&&w&&n&&!te&&a`<button type="button" class="button quiet" onClick=${()=>q(n)}>${s("Type instead")}</button>`}
      ${te}
    </div>`}var Fa=new Map;function Ss(e,t){Fa.set(e.id,t)}function $n(e){let{live:t}=h(),{data:o,problem:n}=P(e.has_rule?e.id:null,async()=>{let u=await t.read("GET ~/rounds/{}/secret",{at:[e.number]});return Ss(e,u.rule??""),u}),r=J("PUT ~/rounds/{}/secret",[e.number]).at(-1),i=r?.body.rule??r?.typed,l=e.has_rule&&(!n||n.passing)?o?.rule??Fa.get(e.id):void 0,c=r?.body.formula;return{rule:i??l,stored:c?{rule:i??null,reading:i??null,formula:c}:o,problem:n,sending:i!==void 0}}var xs=s("The secret rule");function Uc({round:e,onClose:t}){let{live:o,session:n,deck:r}=h(),i=Ee(e)??e,l=[i.number],c=`${n.id}/rule/${i.id}`,[m,u]=M(c,""),[p]=v(m!==""),[d,$]=v(!1),{rule:f,stored:b,problem:g,sending:k}=$n(i),y=m||(d?"":f??"");function w(le){u(le),$(!le)}let E=i.cards.some(({card:le})=>le)&&m.trim()!=="",S=async le=>({text:le,...await o.read("POST ~/rounds/{}/secret/previews",{at:l,body:qt(c,le)})}),R=Gt(y),[T,_]=v(""),q=T===y?y:R,$e=P(E?q:null,()=>S(q),i.cards.length),G=$e.data?.text===y?$e.data.misplaced:[];async function Oe(){if(!m)return t();if(E&&o.reached.value&&$e.data?.text!==y&&(_(y),(await S(y).catch(()=>null))?.misplaced.length))return;let le={secret:!0,draft:c,label:xs},qe=o.write("PUT ~/rounds/{}/secret",{at:l,body:qt(c,y)},le),go=so(c);if((await qe).problem)return go();Ss(i,y),t()}let te=F(o.outbox.struggling)&&k&&!m,[_e]=v(te);I(()=>{te&&!_e&&t()},[te]);let Fe=Wt(i,G),ze=a`<${oe} live=${o} />
    ${G.length>0&&a`<${V} tone="warning">
        ${L("This rule contradicts card {numbers}, as it lies.","This rule contradicts cards {numbers}, as they lie.",G.length,{numbers:Fe})}<//>`}
    <button class="button primary" disabled=${!y.trim()} onClick=${Oe}>
      <${x} name="lock" />${G.length?s("Save it anyway"):s("Save and cover")}</button>`;return a`<${O} full title=${xs} onClose=${t} footer=${ze}>
    <${wt} session=${n} round=${i} deck=${r} misfits=${G} />
    ${p&&f&&y!==f&&a`<${V} icon="pen">${be("This change is not saved. The rule in force is: {rule}",{rule:a`<b class="written" dir="auto">${f}</b>`})}<//>
      <button class="button" onClick=${()=>(u(""),so(c),$(!1))}>${s("Drop the change")}</button>`}
    ${i.has_rule&&!f&&!m&&!d?a`<${j} problem=${g} />`:a`<${Ht} label=${s("The rule")} deck=${n.deck} home=${c} value=${y} onValue=${w} suggests
            stored=${b} waiting=${!m&&!b&&!g}
            lenient=${i.referee==="master"} />`}
  <//>`}function fn({round:e,onClose:t}){let o=h().session.round?.id===e.id;return a`<${pn} title=${xs} seats=${[e.master]} current=${o} onClose=${t}>
    <${Uc} round=${e} onClose=${t} />
  <//>`}var Kc=400,zc=8,Jc=24;function Yc({round:e}){let{rule:t,problem:o}=$n(e);return a`<div class="glimpse">
    ${t?a`<p class="written" dir="auto">${t}</p>`:a`<${j} problem=${o} />`}
  </div>`}function Qc({round:e,children:t}){let[o,n]=v(!1),r=W({x:0,y:0,timer:0}).current;function i(){clearTimeout(r.timer),r.timer=0,n(!1)}ws(i);function l({clientX:u,clientY:p,isPrimary:d,button:$}){i(),d&&$===0&&Object.assign(r,{x:u,y:p,timer:setTimeout(()=>n(!0),Kc)})}function c({clientX:u,clientY:p}){r.timer&&Math.hypot(u-r.x,p-r.y)>(o?Jc:zc)&&i()}function m(u){u.key!==" "&&u.key!=="Enter"||(u.preventDefault(),n(u.type==="keydown"))}return a`
    <button class="chip peek" aria-expanded=${o} onPointerDown=${l} onPointerMove=${c} onPointerUp=${i}
      onPointerLeave=${i} onPointerCancel=${i} onBlur=${i} onKeyDown=${m} onKeyUp=${m}
      onClick=${u=>u.detail===0&&n(!o)}
      onContextMenu=${u=>u.preventDefault()}><${x} name="eye" /><span class="clamp">${t}</span></button>
    <div class="glimpse-place" aria-live="polite">${o&&a`<${Yc} round=${e} />`}</div>`}function qa({round:e}){let t=h(),{session:o}=t,n=J("PUT ~/rounds/{}/secret",[e.number]).length>0||e.has_rule;if(!t.holds([e.master])||o.prompt.code==="write_rule")return null;let r=t.sharedBeyond([e.master])?s("{name} only: hold to peek",{name:A(o,e.master)}):s("Hold to peek"),i=(n||!e.cards.length)&&e.referee==="master";return a`<div class="chips even ${i?"pinned":""}">
    ${n&&a`<${Qc} round=${e}>${r}<//>`}
    <button class="chip" aria-label=${n?s("Edit the rule"):void 0} onClick=${()=>t.open(fn,{round:e})}>
      <${x} name="pen" />${n?s("Edit"):s("Write the rule down (optional)")}</button>
  </div>`}function Vt({id:e,number:t,turn:o,guesses:n,cards:r}){return{round:{id:e,number:t},player:String(o),index:n.length,card:r.length}}var ao=(e,{round:t,player:o})=>`${e.id}/guess/${t.id}/${o}`,Wa=e=>`${e.id}/guess-slots`,Ha={};function xt(e,t){let o=ae(Wa(e),Ha);o.set({...o.value,[t.player]:t})}function Cs({round:e,player:t,index:o,card:n}){let r=Ee(e)?.guesses[o];return r?.player===t&&r.after_card===n?r:void 0}function Xc({slot:e}){let{live:t,session:o}=h(),n=ao(o,e),[r,i]=M(n,""),l=Cs(e),c=l&&!l.text&&r.trim()!=="";function m(){if(!l)return;xt(o,{...e,finished:!1});let u={draft:n,label:s("The text of the guess")};t.write("PATCH ~/rounds/{}/guesses/{}",{at:[e.round.number,l.id],body:{text:r}},u)}return I(()=>{c&&e.finished&&m()},[c,e.finished]),!c||e.finished?null:a`<div class="late-text stack tight">
    <p><small>${s("{name}’s guess was recorded without this text:",{name:A(o,e.player)})}</small>${" "}
      <b class="clamp" dir="auto">${r}</b></p>
    <div class="chips even">
      <button type="button" class="chip" onClick=${()=>i("")}>${s("Drop it")}</button>
      <button type="button" class="chip" onClick=${m}>${s("Add it to the guess")}</button>
    </div>
  </div>`}function Va(){let[e]=M(Wa(h().session),Ha);return Object.values(e).map(t=>a`<${Xc} key=${t.player} slot=${t} />`)}function Es(e){return{...e,label:s("Send to the Master"),body:null,confirm:null}}function Ps({actions:e,onPick:t}){let o=h();return a`<div class="feedback-cards">
    ${e.map(n=>{let r=je(n,"feedback");return a`<${se} key=${r} look=${r} off=${!n.enabled}
        onTap=${()=>t?t(n):o.perform(n,void 0,{label:s("The feedback")})}>
        <b>${tt[r].face}</b> <small>${tt[r].meaning}</small><//>`})}
  </div>`}function Ua({round:e,onClose:t}){let o=h(),{session:n,deck:r,live:i}=o,l=Ee(e)??e,{highlight:c}=Tt(n,l,r),m=Vt(e),u=ao(n,m),[p,d]=M(u,""),[$]=J("POST ~/rounds/{}/guesses",[l.number]),f=$?$.typed??"":p,[b,g]=v(void 0),k=Cs(m),y=!k&&n.round?.id===e.id&&l.turn===e.turn,w=We=>y?o.actions(We):[],[E,[S],[R]]=[w("guess"),w("ask_referee"),w("ask_master")],T=A(n,e.turn),_=l.dealt?s("Your guess"):s("{name}’s guess",{name:T}),q=f.trim()!=="",[$e,G]=v(q),Oe=y&&St(n,l)&&l.cards.some(({card:We})=>We),te=cn(l,u,Oe?f:"").data,_e=te?.misfits.length?ro(l,te):"",Fe=k&&!k.text&&!$,ze=F(i.outbox.struggling)&&$;I(()=>{(ze||k?.text&&!q)&&t()},[ze,k?.text]);function le(We){$||(d(We),xt(n,y&&!k?Vt(l):m))}async function qe(We,zn=q){xt(n,{...Vt(l),finished:zn});let Kl={label:_,draft:zn?u:void 0},zl=zn?{...an(u,f),discard:b}:void 0;(await o.perform(We,zl,Kl))?.value&&t()}function go(){Fe&&xt(n,{...m,finished:!0}),t()}function Ul(){return Fe?a`${k.feedback&&a`<${V} icon="check">${be("The Master has answered: {feedback}",{feedback:a`<b>${tt[k.feedback].face}</b>`})}<//>`}
        <button type="button" class="button primary" disabled=${!q} onClick=${go}>${s("Save the text")}</button>`:S?a`<${De} actions=${[S]} />
        <div class="buttons">
          ${R&&a`<${pe} action=${R} onTap=${()=>qe(R,!1)} />`}
          <${pe} action=${S} look="primary wide" off=${!q} onTap=${()=>qe(S)} />
        </div>`:E.length?a`<${De} actions=${E} />
      <p class="hint feedback-ask">${s("What does the Master answer?")}</p>
      <${Ps} actions=${E} onPick=${We=>qe(We)} />`:!$&&a`<${V}>${s("The game has moved on. This text is kept for {name}’s next guess.",{name:T})}<//>`}let Kn=q&&E.length>0&&Es(E[0]),cr=l.referee!=="master";return a`<${O} full=${cr} title=${_} onClose=${go}
    footer=${a`<${oe} live=${i} />
      <div class="refuted" aria-live="polite">${_e&&a`<p class="answer error">${_e}</p>`}</div>${Ul()}`}>
    <${wt} session=${n} round=${l} deck=${r} highlight=${c} misfits=${te?.misfits}
      atNewest evenBlank=${$e} />
    ${r&&cr?a`<${Ht} quiet label=${s("The guess")} deck=${r.id} home=${u} value=${f} onValue=${le} />`:a`<div class="guess-box" onfocusin=${()=>G(!0)}>
          <${we} label=${s("The guess (optional, or add it later)")} value=${f} onValue=${le} />
          ${Kn&&a`<${pe} action=${Kn} look="primary" onTap=${()=>qe(Kn)}>${s("Send")}<//>`}
        </div>`}
    ${l.hand?.length&&l.phase==="acting"&&n.house_rules.guess_cost==="discard"?a`<${he} label=${s("The card that it costs")} value=${b??l.hand[0]} onValue=${g}
          options=${l.hand.map(We=>({value:We,label:Ge(r,We)}))} />`:null}
  <//>`}var Zc=20;function Ka({round:e,home:t,text:o,look:n,onClose:r,children:i}){let l=h(),{session:c,live:m}=l,[u]=[...l.actions("ask_referee"),...l.actions("guess").map(Es)],p=W(!1),d=F(m.outbox.struggling);if(I(()=>{d&&p.current&&r()},[d]),!u?.enabled||c.round?.id!==e.id||!l.holds([e.turn]))return null;async function $(){let f=Vt(e),b=ao(c,f);ae(b,"").set(o),Na(t,b),xt(c,{...f,finished:!0}),p.current=!0;let g=await l.perform(u,an(t,o),{draft:b,label:s("The guess")});p.current=!1,g?.value&&r()}return a`<${se} look=${n} off=${!o.trim()} onTap=${$}>${i}<//>`}function em({round:e,ideas:t,onOpen:o,onDrop:n,onClose:r}){let{data:i,problem:l}=Ia(e,t);return a`<ul class="list" aria-label=${s("Kept ideas")}>
    ${t.map(({id:c,home:m,text:u},p)=>{let d=i?.items[p];return a`<li key=${c} class="idea">
        <button type="button" class="row" onClick=${()=>o(c)}>
          <span class="row-text">
            <b class="clamp" dir="auto">${u}</b>
            <small class=${d?.misfits.length?"bad":""}>
              ${d?d.problem??ro(e,d):l?.message??s("Trying…")}</small>
          </span>
        </button>
        <${Ka} round=${e} home=${m} text=${u} onClose=${r}>${D("a button: make a guess","Guess")}<//>
        <${K} icon="bin" label=${s("Drop “{text}”",{text:u})} onClick=${()=>n(c)} />
      </li>`})}
  </ul>`}function tm({round:e,onClose:t}){let{session:o,live:n}=h(),r=ye(e.deck).data,{highlight:i}=Tt(o,e,r),l=`${o.id}/ideas/${e.id}`,[{open:c,kept:m},u]=M(l,{open:1,kept:[]}),p=`${l}/${c}`,[d,$]=M(p,""),{data:f,problem:b}=cn(e,p,d),g=m.map(_=>({id:_,home:`${l}/${_}`,text:ae(`${l}/${_}`,"").value})),k=W(null);function y(_){ae(`${l}/${_}`,"").set(""),so(`${l}/${_}`)}function w(_){d.trim()||y(c),u({open:_,kept:[...d.trim()?[c]:[],...m.filter(q=>q!==_)]}),k.current?.parentElement?.scrollTo(0,0)}function E(_){y(_),u({open:c,kept:m.filter(q=>q!==_)})}let S=m.length>=Zc,R=f?.judged?f.misfits.length?"error":"main":"",T=a`<${oe} live=${n} />
    <div aria-live="polite">
      ${(f||b?.passing)&&a`<p class="answer ${R}">${f?ro(e,f):b?.message}</p>`}
    </div>
    ${d.trim()&&a`<div class="buttons">
        <button type="button" class="button" disabled=${S} onClick=${()=>w(Math.max(c,...m)+1)}>
          <${x} name="plus" />${S?s("Drop an idea first"):s("Another idea")}</button>
        <${Ka} round=${e} home=${p} text=${d} look="primary" onClose=${t}>${s("Guess this")}<//>
      </div>`}`;return a`<${O} full title=${s("Your ideas")} onClose=${t} footer=${T}>
    <${wt} session=${o} round=${e} deck=${r} highlight=${i}
      misfits=${f?.misfits} />
    <div ref=${k} class="stack">
      <${Ht} key=${p} quiet label=${s("Your idea")} deck=${e.deck} home=${p} value=${d} onValue=${$} />
    </div>
    <${em} round=${e} ideas=${g} onOpen=${w} onDrop=${E} onClose=${t} />
    <p class="hint">${s("Only this phone sees them. Trying ideas against the cards is a house rule.")}</p>
  <//>`}function om({round:e,onClose:t}){let{session:o}=h(),n=ye(e.deck).data,{highlight:r}=Tt(o,e,n),[i,l]=M(`${o.id}/notes/${e.id}`,"");return a`<${O} full title=${s("Your notes")} onClose=${t}>
    <${wt} session=${o} round=${e} deck=${n} highlight=${r} />
    <${we} quiet label=${s("Notes")} rows="5" value=${i} onValue=${l} />
    <p class="hint">${s("Only this phone sees them.")}</p>
    <p class="hint">
      ${e.deck?s("By a house rule of this game, the app does not try ideas."):s("With a deck, the app can try your ideas against the cards. Add one between rounds.")}
    </p>
  <//>`}function Os({round:e,onClose:t}){let o=Ee(e)??e;return a`<${St(h().session,o)?tm:om} round=${o} onClose=${t} />`}function za(){let e=h(),{session:t,open:o}=e,{round:n}=t;if(!n?.cards.length||n.outcome)return null;let r=e.holds([n.master])&&!e.sharedBeyond([n.master]);return a`
    ${e.plays&&(n.hints_left>0||n.hints?.length>0)&&a`<button type="button" class="undo-button" onClick=${()=>o(ya,{round:n})}><${x} name="help" />${s("Hint")}</button>`}
    ${St(t,n)&&!r&&a`<button type="button" class="undo-button" onClick=${()=>o(Os,{round:n})}><${x} name="bulb" />${s("Ideas")}</button>`}`}function Ja({round:e}){let{session:t,plays:o,open:n}=h();return a`<div class="chips even">
    ${!St(t,e)&&a`<button type="button" class="chip" onClick=${()=>n(Os,{round:e})}><${x} name="bulb" />${s("Your notes")}</button>`}
    ${!e.deck&&o&&a`<${$a} />`}
  </div>`}function nm({round:e}){let t=h(),{deck:o,session:n}=t,[r,i]=M(`${n.id}/card/${e.id}/${e.cards.length}`,{}),l=`${n.id}/label/${e.id}/${e.cards.length}`,[c,m]=M(l,""),[u]=gs(),[p]=t.actions("play_card"),d=t.actions("place_main","place_error");if(!p&&!d.length)return null;let{card:$,trouble:f}=o?Yo(o,r,e.cards):{};async function b(k){let y=$?{card:$}:c.trim()?{label:c.trim()}:void 0;(await t.perform(k,y,{draft:l}))?.value&&i({})}function g(k){let y=k.kind==="place_main"?"main":"error";return a`<${pe} key=${y} action=${k} look="large ${y}" off=${!!f} onTap=${()=>b(k)}>
      <${x} name=${Ue[y].icon} />${Ue[y].name}<//>`}return a`
    ${f&&!p&&a`<p class="hint">${f}</p>`}
    ${o&&a`<${Qo} deck=${o} picked=${r} onPick=${i} />`}
    ${!n.deck&&(u||c)&&a`<${Zo} quiet label=${s("What is on the card?")} value=${c} onValue=${m} />`}
    <${De} actions=${p?[p]:d} />
    <div class="buttons">
      ${p?a`<${se} look="primary large" off=${!$||!p.enabled} onTap=${()=>b(p)}>
            ${$?s("Play {card}",{card:Ge(o,$)??""}):f??s("Name the card")}<//>`:d.map(g)}
    </div>`}function sm({round:e}){let t=h(),o=t.actions("draw","swap","pass"),n=t.actions("guess","ask_referee","ask_master"),r=t.actions("give_feedback"),i=(c,m,u)=>t.actions(c).map(p=>a`<${pe} key=${c} action=${p} look=${m}>${u}<//>`);if(r.length){let c=e.guesses.at(-1)?.text;return a`${c&&a`<p class="answer written" dir="auto">${s("“{text}”",{text:c})}</p>`}<${Ps} actions=${r} />`}if(!o.length&&!n.length)return null;let l=e.phase==="final_guesses";return a`
    <${De} actions=${[...n,...t.actions("draw","swap")]} />
    <div class="buttons">
      ${l?i("pass","large"):a`<${Ca} round=${e} />`}
      ${i("swap","large minor",D("a button: swap the hand","Swap"))}
      ${n.length>0&&a`<${se} look="large ${l?"primary":""}" off=${!n.some(c=>c.enabled)}
        onTap=${()=>t.open(Ua,{round:e})}>${D("a button: make a guess","Guess")}<//>`}
      ${i("draw","large primary",D("a button: draw a card","Draw"))}
    </div>`}function Ya(){let e=h(),{round:t,prompt:o,id:n}=e.session;if(t&&o.code==="write_rule")return e.holds([t.master])&&a`<${se} look="primary large" onTap=${()=>e.open(fn,{round:t})}>${s("Choose the rule")}<//>`;let r=e.actions("reveal"),i=t?.awaits_points&&e.plays;return a`
    <${Va} />
    ${t&&a`<${t.dealt?ba:nm} round=${t} /><${sm} round=${t} />`}
    ${r.map(l=>a`<${pe} action=${l} look=${i?"":"primary"} />`)}
    ${i&&a`<${Bt} round=${t} look="primary large" />`}
    <${Sa} look=${i||r.length?"":"primary large"} />
    ${o.code==="match_over"&&a`<a class="button ${r.length?"":"primary large"}" href="#/play/${n}/history"><${x} name="chart" />${s("See the whole match")}</a>`}`}var Qa=({scores:e})=>e.unit==="wins"?s("Wins"):s("Points"),rm=e=>e.getBoundingClientRect().bottom-(e.querySelector(".pinned")?.clientHeight??0)-6;function am({cards:e,outcome:t}){Y(()=>{let o=document.querySelector("main");if(t||!o)return;let n=new ResizeObserver(()=>{let r=(o.querySelector(".line")?.getBoundingClientRect().bottom??0)-rm(o);r>0&&(o.scrollTop+=r),o.querySelector(".latest")?.scrollIntoView({block:"nearest"})});return n.observe(o),()=>n.disconnect()},[e.length,!!t])}function im({round:e}){let{session:t}=h(),{scores:o}=t;return a`
    ${o.final&&a`<${Ro} scores=${o}>${L("{count} point in the whole match","{count} points in the whole match",o.standings[0].points)}<//>`}
    <${tn} session=${t} round=${e}>
      <div class="buttons"><${un} round=${e} />${!e.awaits_points&&a`<${Bt} round=${e} />`}</div>
    <//>
    <${Ce} scores=${o} title=${Qa(t)} leaders=${!o.final} />`}function lm({round:e}){let t=h(),{session:o}=t,n=ye(e.deck).data,{highlight:r,control:i}=Tt(o,e,n),{onCard:l,onGuess:c}=en(t,e);return am(e),a`
    ${e.outcome&&a`<${im} round=${e} /><${vs} />`}
    ${!e.outcome&&e.rule_seen&&a`<${V} icon="eye">${s("This round’s rule has been shown to the table.")}<//>`}
    <${ft} session=${o} round=${e} deck=${n} onCard=${l} highlight=${r}>${i}<//>
    ${!e.outcome&&e.dealt&&e.number===1&&e.cards.length<=2&&a`<${ga} />`}
    ${!e.outcome&&a`<${oo} round=${e} />`}
    ${!e.outcome&&!e.dealt&&a`<${pa} session=${o} round=${e} />`}
    ${!e.outcome&&a`<${Ja} round=${e} />`}
    <${Xo} session=${o} guesses=${e.guesses} onGuess=${c} />
    ${!e.outcome&&a`<${qa} key=${e.id} round=${e} />`}`}function cm(){let{round:e}=h().session;return e?a`<${lm} round=${e} />`:a`<${vs} />`}function mm({onClose:e}){let t=h(),o=(r,i)=>t.actions(r).map(l=>a`<${Rt} action=${l} icon=${i} onClose=${e} />`),{round:n}=t.session;return a`
    ${n&&a`<${Ea} round=${n} onClose=${e} />`}
    <${z} icon="cards" title=${s("Ideas for a rule")} onClick=${()=>t.open(ka)} />
    ${o("concede","eye")}${o("void","close")}`}var Xa={Board:cm,Moves:Ya,Latest:va,Tools:za,usePrompt:Ta,MenuRows:mm,Record:Ga,step:s("Round"),totalsTitle:Qa};var um=3;function pm({session:e,deck:t}){let{round:o}=e;if(!o)return null;let n=o.outcome?.rule,r=n?[]:o.guesses.slice(-um).reverse();return a`
    <${ft} session=${e} round=${o} deck=${t} />
    ${n&&a`<p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${n}</span></p>`}
    ${o.hints.length>0&&a`<ol class="watch-hints" aria-label=${s("Hints")}>${o.hints.map(({text:i})=>a`<li>${i}</li>`)}</ol>`}
    ${r.length>0&&a`<ul class="watch-guesses" aria-label=${s("Latest guesses")}>
        ${r.map(i=>a`<li key=${i.id}><${to} session=${e} guess=${i} /></li>`)}
      </ul>`}`}function dm(e,t){if(!e||e.outcome)return"";let o=e.investigators.find(n=>n.player===t)?.hand;return t===e.master?s("Master"):o===void 0?s("Next round"):L("{count} card","{count} cards",o)}function $m({session:{players:e,round:t,scores:o}}){let n=o.unit==="wins",r=new Map(o.standings.map(l=>[l.id,l.points])),i=e.filter(({id:l,active:c})=>c||o.winners.includes(l));return a`<section class="watch-players" aria-label=${s("Players")}>
    <h2>${s("Players")} <small>${n?s("Wins"):s("Points, by a house rule")}</small></h2>
    <ol>
      ${i.map(({id:l,name:c,active:m})=>{let u=i.length>1&&o.winners.includes(l),p=r.get(l)??0,d=n?L("{count} win","{count} wins",p):L("{count} point","{count} points",p);return a`<li key=${l} class=${u?"ahead":""} aria-current=${l===t?.turn}>
          <b dir="auto">${c}</b>
          <small>${m?dm(t,l):s("Has left")}</small>
          <span class="points" role="img" aria-label=${d}>${u&&a`<${x} name="crown" />`}${p}</span>
        </li>`})}
    </ol>
  </section>`}var Za={begun:({round:e})=>!!e,won:({round:e})=>e?.outcome?.result==="solved",deckShown:({round:e})=>e?.deck,Board:pm,Side:$m};xo("solver",{view:Xa,watch:Za,setup:Lo,screens:{practise:Ur,deck:Hr}});var ei=e=>()=>C("GET /decks/unsolved/chapters/{}",{at:[e]});function ti(e){return pt(`chapter/${e}`,ei(e))}var oi=e=>(e?.attributes[0].values??[]).map(Number);async function ni(){let[e]=await Promise.all([Yr("unsolved"),Jr("unsolved")]);await Promise.all(oi(e).map(t=>Ao(`chapter/${t}`,ei(t))))}function io(){return oi(ye("unsolved").data).map(t=>({value:t,label:s("Chapter {number}",{number:String(t)})}))}function hn({label:e,cards:t}){return a`<div class="stack tight">
    <h3>${e}</h3>
    <ul class="card-backs" aria-label=${e}>${t.map(o=>a`<li>${o}</li>`)}</ul>
  </div>`}function Ns({number:e}){let{data:t,problem:o}=ti(e);return t?a`
    <${hn} label=${L("Leave out this one","Leave out these {count}",t.leave_out.length)} cards=${t.leave_out} />
    <ol class="steps">${t.steps.map(n=>a`<li>${n}</li>`)}</ol>`:a`<${j} problem=${o} />`}function _s({number:e,list:t,label:o}){let{data:n}=ti(e);return n&&a`<${hn} label=${o} cards=${n[t]} />`}function si({first:e=1}){let[t,o]=v(e),n=io();return a`
    <${U} label=${s("Build the deck for")} options=${n} value=${t} onValue=${o} />
    <section class="panel stack">
      <h2>${s("Chapter {number}",{number:t})}</h2>
      <${Ns} number=${t} />
      <${_s} number=${t} list="own" label=${s("Afterwards, take out")} />
    </section>
    <section class="panel stack">
      <h2>${s("Sort a mixed box")}</h2>
      ${n.map(({value:r})=>a`<${_s} number=${r} list="own" label=${s("Chapter {number} only",{number:String(r)})} />`)}
      <${_s} number=${t} list="basic" label=${s("In every chapter")} />
    </section>`}function ri(){return a`<${Z} title=${s("Sort the cards")} subtitle="Unsolved" game="unsolved"><${si} /><//>`}function ai({first:e,onClose:t}){return a`<${O} title=${s("Sort the cards")} onClose=${t}><${si} first=${e} /><//>`}var Ms={right:"check",wrong:"close",void:"minus"},ii=Object.keys(Ms);function li(e){return{right:D("a verdict","Right"),wrong:D("a verdict","Wrong"),void:D("a verdict","Void")}[e]}function fm(e,t){return{right:s("{question}: take back a right answer",{question:e}),wrong:s("{question}: take back a wrong answer",{question:e}),void:s("{question}: take back a void answer",{question:e})}[t]}function hm({answer:{id:e,text:t,verdict:o},where:n,onVerdict:r}){return a`<div class="judged" role="group" aria-label=${t?s("{question}: {answer}",{question:n,answer:t}):s("{question}: on paper",{question:n})}>
    <p class="written" dir="auto">${t??s("On paper")}</p>
    <div class="verdicts">
      ${ii.map(i=>a`<button class="verdict ${i}" aria-pressed=${i===o} onClick=${()=>r?.(e,i)}>
          <${x} name=${Ms[i]} /><span>${li(i)}</span></button>`)}
    </div>
  </div>`}function bm({marks:e,team:t,question:o,where:n,onAdd:r,onRemove:i}){return a`
    <div class="verdicts adding">
      ${ii.filter(l=>l!=="void").map(l=>a`<button class="verdict ${l}" data-repeats aria-label=${l==="right"?s("{question}: add a right answer",{question:n}):s("{question}: add a wrong answer",{question:n})}
          onClick=${()=>r(t,o,l)}><${x} name="plus" /><span>${li(l)}</span></button>`)}
    </div>
    <div class="marks">
      ${e.map(({id:l,verdict:c,pending:m})=>a`<button key=${l} class="mark ${c}" disabled=${m==="new"}
          aria-label=${fm(n,c??"void")} onClick=${()=>i(l)}>
          <${x} name=${Ms[c??"void"]} /></button>`)}
    </div>`}function bn({questions:e,teams:t,tallying:o,answers:n,...r}){function i(l,c){let m=t.length>1?s("{team}, question {number}",{team:l.name,number:c}):s("Question {number}",{number:c}),u=n.filter($=>$.team===l.id&&$.question===c),p=o.includes(l.id),d=p?u.filter($=>!$.text):[];return a`<div class="side">
      ${t.length>1&&a`<p class="team-name">${l.name}</p>`}
      ${u.filter($=>!d.includes($)).map($=>a`<${hm} key=${$.id} answer=${$} where=${m} ...${r} />`)}
      ${p&&a`<${bm} marks=${d} team=${l.id} question=${c} where=${m} ...${r} />`}
      ${!p&&!u.length&&a`<p class="hint">${s("No answer")}</p>`}
    </div>`}return a`<div class="stack tight">
    ${e.map((l,c)=>a`<section class="panel marking ${t.length>1?"":"alone"}">
        <h2 class="question"><span>${c+1}</span>${l}</h2>
        <div class="sides">${t.map(m=>i(m,c+1))}</div>
      </section>`)}
    ${o.length>0&&a`<p class="hint">${s("One tap for each answer on paper. Tap a mark to take it back.")}</p>`}
  </div>`}function Ut({standings:e,stale:t}){let o=[...e].sort((n,r)=>n.id.localeCompare(r.id));return a`<div class="tally" role="status" aria-label=${s("Score")} aria-busy=${t}>
    ${o.map(n=>a`<p>
        <b>${o.length>1?n.name:s("Score")}</b>
        <span class="points">${n.points}</span>
        <small>${ns(n)}</small>
      </p>`)}
  </div>`}var gn={marks:[]},Pe=ae("just-score",gn);function Ls(e,t,o){let n=t.map(({id:l,name:c})=>{let m=o.filter(({team:$})=>$===l).map(({verdict:$})=>$),[u,p]=["right","wrong"].map($=>m.filter(f=>f===$).length),d=m.reduce(($,f)=>$+e[f],0);return{id:l,name:c,points:d,right:u,wrong:p,working:`${u} × ${e.right} − ${p} × ${-e.wrong}`}}),r=n.map(l=>({...l,rank:n.filter(({points:c})=>c>l.points).length+1})),i=r.filter(({rank:l})=>l===1).map(({id:l})=>l);return{standings:r,winners:i,final:!0}}function gm(e,t){let o=Ae().flatMap(({id:n,session:r,device:i,gone:l})=>{let c=r.actions.filter(({kind:u})=>u==="score_chapter"),m=r.host===i?c.map(u=>Number(je(u,"number"))):[];return!r.chapter||l?[]:{id:n,session:r,made:r.created_at,teams:r.chapter.teams.length,after:r.chapter.number,left:m}});for(let{into:n,keptAt:r,teams:i,chapter:l,refusal:c}of e){if(c)continue;let m=o.find(p=>p.id===n),u=t.filter(p=>p>l);o=[{id:n,made:r,teams:i,...m,after:l,left:u},...o.filter(p=>p!==m)]}return o}function ci(e,t,o){let n=gm(t,o),r=d=>!d.session?.players.length,i=n.find(r),l=i?.left.length?i:void 0,c=e.teams??l?.teams??1,m=e.chapter??(l?.teams===c?l.left[0]:1),u=n.filter(d=>d.teams===c&&d.left.includes(m)),p=u.find(d=>e.into===void 0?r(d):d.id===e.into);return{teams:c,chapter:m,cases:u,into:p?.id??""}}var mi=1500,ym=20,ui=4e3,vm=25e3,km=1e4;async function wm(e,t,o){let n=e.body.getReader(),r=new TextDecoder,i="";for(let l=await n.read();!l.done;l=await n.read()){t();let c=(i+r.decode(l.value,{stream:!0})).split(`
`);i=c.pop()??"";for(let m of c)m.startsWith("data:")&&o(JSON.parse(m.slice(5)))}}function pi({id:e,token:t},{expect:o,onLink:n,onGone:r}){let i=new AbortController;async function l(f,b,g){let k=new AbortController,y=()=>k.abort(),w=setTimeout(y,b);f.addEventListener("abort",y);try{return await g(k.signal,()=>{clearTimeout(w),w=setTimeout(y,vm)})}finally{clearTimeout(w),f.removeEventListener("abort",y)}}async function c(f){let b=o(),g=!1;return await l(f,ui,(k,y)=>rt(Ie("GET ~/stream",{},e),{token:t,signal:k},w=>wm(w,y,E=>{g=w.headers.get("Stream-Mode")!=="snapshot",b(E),n(!0)}))).catch(ie),g}function m(f,b){let g=o(),k=b?{"If-None-Match":b}:void 0;return l(f,2*ui,y=>rt(Ie("GET ~",{},e),{token:t,signal:y,headers:k},async w=>(w.status!==304&&g(await w.json()),n(!0),w.headers.get("ETag")??b)))}async function u(f){let b="",g=0,k=0;for(;!f.aborted;){if(k===0){let y=performance.now(),w=await c(f);if(w&&performance.now()-y>km)continue;k=w?1:ym}if(f.aborted)return;try{b=await m(f,b),k=g?0:k-1,g=0}catch(y){let w=ie(y);if(f.aborted)return;if(!w.passing)return r(w);++g>1&&n(!1)}await new Promise(y=>setTimeout(y,k?mi:mi/5))}}function p(){i.abort(),i=new AbortController,document.hidden||u(i.signal)}let d=new AbortController,{signal:$}=d;return document.addEventListener("visibilitychange",p,{signal:$}),addEventListener("online",p,{signal:$}),addEventListener("offline",p,{signal:$}),p(),()=>{d.abort(),i.abort()}}var di=[300,1e3,2e3,3e3],Tm=3e3;function Sm(e,t){return t.code==="stale_revision"?s("Someone else moved first, so that tap was not counted."):e.secret&&t.status===422?s("Not saved, because the app can’t read it."):t.message}var yn=class{struggling=new He(!1);#e=new Map;#t=!1;#n=()=>{};#o;#s;constructor(t,o){this.#o=t,this.#s=o,this.entries=new He(this.#r())}add(t,o){let n=o.draft?ae(o.draft,""):void 0,r={...t,...o,key:st(),typed:n?.value};return dr(),this.#a(i=>[...i,r]),n?.set(""),new Promise(i=>{this.#e.set(r.key,i),this.drain()})}async drain(){if(this.#t)return this.#n();this.#t=!0;try{for(;this.entries.value.length;)await this.#i(this.entries.value[0])}finally{this.#t=!1}}#r(){return Me(`outbox:${this.#o.id}`,[])}#a(t){let o=t(this.#r());Be(`outbox:${this.#o.id}`,o.length?o:null),this.entries.set(t(this.entries.value))}async#i(t){let o=setTimeout(()=>this.struggling.set(!0),Tm),n=await this.#l(t);clearTimeout(o),this.struggling.set(!1);let{value:r,problem:i}=n;i?this.#e.has(t.key)&&t.expected?.includes(i.code)||re(Sm(t,i),"problem"):await this.#s(r),i&&t.draft&&t.typed&&_o(t.draft,t.typed);let l=r?.revision&&(t.checked||r.revision===t.seen+1);this.#a(c=>c.filter(m=>m.key!==t.key).map(m=>l&&m.seen===t.seen?{...m,seen:r.revision}:m)),this.#e.get(t.key)?.(n),this.#e.delete(t.key)}async#l(t){let o={"Idempotency-Key":t.key,...t.checked&&{"Based-On-Revision":`${t.seen}`}};for(let n=0;;n++){try{return{value:await rt(t,{token:this.#o.token,headers:o},Tr)}}catch(r){let i=ie(r);if(!i.passing)return{problem:i};i.status&&re(i.message)}this.struggling.set(!0),await new Promise(r=>{this.#n=()=>r(null),setTimeout(r,di[Math.min(n,di.length-1)])})}}};var xm=600;function $i({prompt:e,actions:t,undo:o,redo:n}){return JSON.stringify([e,t.map(({path:r,body:i,label:l})=>[r,i,l]),o,n])}var lo=class{reached=new He(!0);gone=new He(null);justMoved=new He(!1);known=new Set;#e=0;constructor({id:t,token:o,device:n,deviceName:r,session:i}){this.access={id:t,token:o},this.device=n,this.deviceName=r,this.session=new He(i),this.outbox=new yn(n?this.access:{},l=>this.#o(l))}connect(){return this.gone.set(null),this.outbox.drain(),pi(this.access,{expect:()=>this.#t(),onGone:t=>{this.device&&Eo(this.access.id,t),this.gone.set(t)},onLink:t=>{t&&!this.reached.value&&this.outbox.drain(),this.reached.set(t)}})}read(t,o){return C(t,o,this.access)}list(t,o){return Ye(t,o,this.access)}write(t,o,n){return this.submit(Ie(t,o,this.access.id),n)}submit(t,o){return this.outbox.add(t,{seen:this.revision,...o})}get revision(){return this.session.value?.revision??0}#t(){let t=this.session.value;return o=>{(o.revision>this.revision||this.session.value===t)&&this.#n(o)}}#n(t){let o=this.session.value;o&&$i(o)!==$i(t)&&!this.outbox.entries.value.length&&(clearTimeout(this.#e),this.justMoved.set(!0),this.#e=setTimeout(()=>this.justMoved.set(!1),xm)),this.session.set(t),this.device&&ge(t.id,{session:t,gone:void 0})}async#o(t){!t||t.revision<=this.revision||("prompt"in t?this.#n(t):await this.read("GET ~",{}).then(this.#t(),ie))}},Rs=new Map;function co(e){let t=me(e);if(t)return Rs.has(t.token)||Rs.set(t.token,new lo(t)),Rs.get(t.token)}function fi(){for(let e of fr("outbox:"))co(e.slice(7))?.outbox.drain()}var Cm=3e3;async function Em({into:e,teams:t}){let o=t>1?"teams":"cooperative",n=await C("POST /sessions",{body:{game:"unsolved",mode:o,players:[]}},{key:e,token:ue()}),{id:r}=n.session;me(r)||Se(n,n.join_code);for(let i of So())i.into===e&&gt(i.key,{...i,into:r,newCase:!1});return Pe.value.into===e&&Pe.set({...Pe.value,into:r}),r}async function Pm(e){let{key:t,chapter:o,marks:n}=e,r=e.newCase?await Em(e):e.into,i={id:r,token:me(r)?.token,key:t};await C("POST ~/chapters",{body:{number:o,score_only:!0}},i);for(let[m,{team:u,question:p,verdict:d}]of n.entries())await C("POST ~/chapters/{}/guesses",{at:[o],body:{team:u,question:p,verdict:d}},{...i,key:`${t}-${m}`});let l=await C("PATCH ~/chapters/{}",{at:[o],body:{phase:"scored"}},i),c=co(r);return c&&l.revision>c.revision&&(c.session.set(l),ge(r,{session:l})),r}async function Om(){let e=new Map,t=()=>So().find(o=>!o.refusal);for(let o=t();o;o=t()){let{key:n,chapter:r}=o;try{e.set(n,{saved:await Pm(o)}),gt(n,null),re(s("The result of chapter {number} is saved in past games.",{number:r}))}catch(i){let l=ie(i);if(l.passing){hi=setTimeout(mo,Cm);break}let c=So().find(m=>m.key===n);if(!c)continue;gt(n,{...c,refusal:l.message}),e.set(n,{refusal:l.message}),re(s("The result of chapter {number} was not saved. Its marks are under Just score.",{number:r}),"problem")}}return e}var Is,hi=0;function mo(){return clearTimeout(hi),Is??=Om().finally(()=>Is=void 0),Is}function uo(e,t){return e?.modes.find(({id:o})=>o===t)?.teams??[]}var _m=2e3;function Nm({id:e,session:t,made:o,after:n}){let r=t?.title||ne(t?.players.map(i=>i.name)??[])||ct(o);return{value:e,label:s("{name}, after chapter {number}",{name:r,number:n})}}function bi({key:e,marks:t,teams:o,chapter:n}){Pe.set({marks:t,teams:o,chapter:n,into:""}),gt(e,null)}function Mm({result:e,game:t,sheetFree:o}){let{chapter:n,marks:r,refusal:i}=e,l=uo(t,"teams").slice(0,e.teams),c=s("Chapter {number}",{number:n});return a`<section class="panel stack tight" aria-label=${c}>
    <h2>${c}</h2>
    ${t.verdict_points&&a`<${Ut} standings=${Ls(t.verdict_points,l,r).standings} />`}
    ${i?a`
          <${V} tone="warning">${s("Not saved. {reason}",{reason:i})}<//>
          <button class="button" disabled=${!o} onClick=${()=>bi(e)}>${s("Put its marks back on the sheet")}</button>
          ${!o&&a`<p class="hint">${s("First keep or clear the marks below.")}</p>`}`:a`<p class="hint">${s("Kept on this phone. It is sent once Tableside is open and can reach the server.")}</p>`}
  </section>`}function gi(){let{data:e,problem:t}=Ze("unsolved"),o=F(Pe),n=io(),r=F(gr),[i,l]=v(!1),[c,m]=v(o.marks.length>0),[u,p]=v(!1),d=G=>Pe.set({...Pe.value,...G}),{chapter:$,cases:f,into:b,teams:g}=ci(o,r,n.map(({value:G})=>G)),y=uo(e,"teams").slice(0,g),w=o.marks.filter(G=>y.some(({id:Oe})=>Oe===G.team)),E=y.length>1?"teams":"cooperative",S=e?.verdict_points&&Ls(e.verdict_points,y,w),R={onAdd:(G,Oe,te)=>d({teams:g,marks:[...Pe.value.marks,{id:st(),team:G,question:Oe,verdict:te}]}),onRemove:G=>d({marks:Pe.value.marks.filter(Oe=>Oe.id!==G)})};async function T(){let G=L("This clears {count} mark, and can’t be undone.","This clears {count} marks, and can’t be undone.",o.marks.length);await Q(G,s("Clear the marks"))&&(Pe.set(gn),m(!1))}async function _(){if(!Pe.value.marks.length)return;let G=st(),te={...{key:G,keptAt:Date.now(),teams:g,chapter:$,marks:w},into:b||G,newCase:!me(b)};gt(G,te),Pe.set(gn),ot(),m(!1),l(!0),setTimeout(()=>l(!1),_m);let{saved:_e,refusal:Fe}=(await mo()).get(G)??{},ze=location.hash.startsWith("#/score")&&!Pe.value.marks.length;if(_e&&ze)return ce(`play/${_e}`);l(!1),Fe&&ze&&(bi(te),ot(),re(Fe,"problem"))}let q=a`
    ${S&&a`<${Ut} standings=${S.standings} />`}
    ${S&&y.length>1&&a`<p class="prompt">${w.length?nt(S):s("No marks yet")}</p>`}
    <div class="buttons">
      <button class="button" onClick=${()=>d({teams:y.length>1?1:2})}>
        ${y.length>1?s("Just one team"):s("Add a team")}</button>
      <button class="button primary" disabled=${!w.length} onClick=${_}>${s("Keep the result")}</button>
    </div>`,$e=a`<${K} icon="help" label=${s("How to play")} onClick=${()=>p(!0)} />`;return a`
    <${Z} title=${s("Just score")} subtitle="Unsolved" game="unsolved" scene=${String(r.length)} dock=${!i&&q} tools=${$e}>
      ${!e||i?a`<${j} problem=${t} />`:a`
            ${r.map(G=>a`<${Mm} key=${G.key} result=${G} game=${e} sheetFree=${!o.marks.length} />`)}
            ${c&&a`<div class="split"><p>${s("Marks from earlier")}</p><button class="chip" onClick=${T}>${s("Start afresh")}</button></div>`}
            <div class="stack tight">
              <${U} label=${s("Keep it as")} options=${n} value=${$}
                onValue=${G=>d({chapter:G})} />
              ${f.length>0&&a`<${he} label=${s("In the case")} value=${b} onValue=${G=>d({into:G})}
                  options=${[...f.map(Nm),{value:"",label:s("A new case")}]} />`}
            </div>
            <${bn} questions=${e.questions} teams=${y} tallying=${y.map(({id:G})=>G)} answers=${w} ...${R} />
            ${w.length>0&&a`<button class="button quiet" onClick=${T}>${s("Clear the marks")}</button>`}`}
    <//>
    ${u&&a`<${At} gameId="unsolved" mode=${E} chosen=${{}} onClose=${()=>p(!1)} />`}`}var Lm=700,As=new Set;async function yi(e,t,o){if(As.has(e))return;As.add(e);let n;for(let r=t();r!==void 0&&r!==n;r=t())n=r,await o(r),await new Promise(i=>setTimeout(i,Lm));As.delete(e)}var vn=class{constructor(t,o,n){this.live=t,this.number=o.number,this.team=n,this.key=`${t.access.id}/answers/${o.id}/${n}`,this.edits=ae(this.key,{});for(let[r,i]of Object.entries(this.edits.value))r.length>1||(_o(this.keyOf(Number(r)),i),this.endEdit(r))}keyOf(t){return`${this.key}/${t}`}box(t){return ae(this.keyOf(t),"")}draftId(t){return`${this.live.device}-${this.team}-${t}`}type(t,o){let n=this.box(t);n.set(o);let r=i=>this.putDraft(this.draftId(t),t,i);yi(this.keyOf(t),()=>n.value.trim(),r)}putDraft(t,o,n){let r={team:this.team,question:o,text:n};return this.live.write("PUT ~/chapters/{}/drafts/{}",{at:[this.number,t],body:r})}edit(t,o,n){this.edits.set({...this.edits.value,[t]:o}),yi(t,()=>this.edits.value[t]?.trim()||void 0,n)}endEdit(t){this.edits.set(Object.fromEntries(Object.entries(this.edits.value).filter(([o])=>o!==t)))}};var Bs=(e,t)=>e.trim().split(/\s+/).join()===t?.trim().split(/\s+/).join();function vi({text:e}){return a`<p class="aside bad">${be("Not counted, since the answers were locked first: {text}",{text:a`<bdi>${e}</bdi>`})}</p>`}function Rm({sheet:e,answer:{id:t,question:o,text:n,pending:r},label:i}){let{boxes:l,writable:c}=e,m=F(l.edits)[t],u=c&&r!=="new",p=f=>e.change(t,{text:f});async function d(){let f=l.edits.value[t];f===void 0||!c||(f.trim()?(Bs(f,n)||await p(f))&&l.edits.value[t]===f&&l.endEdit(t):(l.endEdit(t),e.remove(t)))}let $=W(()=>{});return $.current=()=>{let f=l.edits.value[t];f===void 0||e.has(t)||(l.endEdit(t),l.type(o,`${f} ${l.box(o).value}`.trim()))},I(()=>()=>$.current(),[]),a`
    <div class="inline given">
      <${we} quiet label=${i} value=${(c?m:null)??n} readonly=${!u}
        onValue=${f=>l.edit(t,f,p)} onDone=${d} onBlur=${d} />
      ${c&&a`<${K} icon="bin" label=${s("Remove: {answer}",{answer:i})} disabled=${!u}
          onClick=${()=>(l.endEdit(t),e.remove(t))} />`}
    </div>
    ${r==="new"&&a`<${Xe} />`}
    ${!c&&m&&!Bs(m,n)&&a`<${vi} text=${m} />`}`}function ki({sheet:e,number:t,question:o,children:n}){let{boxes:r,writable:i}=e,l=F(r.box(t)),c=e.answers.filter(u=>u.question===t&&u.text),m=c.some(({text:u})=>Bs(l,u));return I(()=>{!e.fetched.data||!l||(m?r.box(t).set(""):i&&r.type(t,l))},[!!e.fetched.data,i,!i&&m]),a`<section class="stack tight">
    <h3 class="question"><span>${t}</span>${o}</h3>
    ${c.map((u,p)=>a`<${Rm} key=${u.id} sheet=${e} answer=${u}
        label=${s("Answer {place} to question {number}",{place:p+1,number:t})} />`)}
    ${e.othersDrafts.filter(u=>u.question===t).map(({id:u,text:p})=>a`<div key=${u} class="inline">
          <p class="aside">${be("Being typed on another phone: {text}",{text:a`<bdi>${p}</bdi>`})}</p>
          <${K} icon="bin" label=${s("Leave out: {text}",{text:p})} onClick=${()=>r.putDraft(u,t,"")} />
        </div>`)}
    ${i?a`<div key="new" class="inline">
          <${we} quiet label=${o} placeholder=${c.length?s("Another answer"):s("Your answer")} value=${l}
            onValue=${u=>r.type(t,u)} onDone=${()=>e.handIn(t)} />
          <${K} icon="plus" label=${s("Add the answer to question {number}",{number:t})} onClick=${()=>e.handIn(t)} />
        </div>`:l.trim()&&!m&&e.fetched.fresh&&a`<${vi} text=${l} />`}
    ${!i&&e.fetched.data&&!c.length&&a`<p class="hint">${s("No answer")}</p>`}
    ${n}
  </section>`}function kn(e,{added:t,changed:o,removed:n}){let r=(l,{id:c})=>l.filter(({at:m})=>m.at(-1)===c);return[...e.filter(l=>!r(n,l).length).map(l=>{let c=r(o,l).map(({body:m})=>m);return c.length?Object.assign({...l,pending:"changed"},...c):l}),...t.map(l=>({...l,pending:"new"}))]}async function ht(e,t,o){let{value:n}=await t;if(n)return e(r=>o?r.filter(({id:l})=>l!==n.id):r.some(({id:l})=>l===n.id)?r.map(l=>l.id===n.id?n:l):[...r,n]),n}function wn({id:e,number:t},o){let{live:n,session:r}=h(),i=J("POST ~/chapters/{}/guesses",[t]).filter(({body:d})=>!o||d.team===o).map(({key:d,body:$})=>({text:null,verdict:null,...$,id:d})),l=J("PATCH ~/chapters/{}/guesses/{}",[t]),c=J("DELETE ~/chapters/{}/guesses/{}",[t]),m=()=>n.list("GET ~/chapters/{}/guesses",{at:[t],query:{team:o}}),u=i.length+l.length+c.length>0,p=P(`${e}/${o}`,m,u?null:r.revision);return{fetched:p,answers:kn(p.data??[],{added:i,changed:l,removed:c}),add(d,$){let f={checked:!!d.verdict,draft:$};return ht(p.amend,n.write("POST ~/chapters/{}/guesses",{at:[t],body:d},f))},change:(d,$)=>ht(p.amend,n.write("PATCH ~/chapters/{}/guesses/{}",{at:[t,d],body:$})),remove:d=>ht(p.amend,n.write("DELETE ~/chapters/{}/guesses/{}",{at:[t,d]}),!0)}}function Gs({clue:e,without:t,withTeam:o}){let{game:n,session:r}=h(),i=n?.question_topics??[],l=[t!=="subject"&&e.subject&&X(e.subject),t!=="question"&&Te(e.questions.map(c=>i[c-1])),o&&r.chapter?.teams.find(({id:c})=>c===e.team)?.name].filter(Boolean);return a`
    <span class="clue-text">
      <span dir="auto">${e.text}</span>
      ${l.length>0&&a`<small>${l.join(" · ")}</small>`}
      ${e.pending&&a`<${Xe} />`}
    </span>
    ${t!=="card"&&e.card&&a`<span class="card-number"><span class="unseen">${s("Card {card}",{card:e.card})}</span><span aria-hidden="true">${e.card}</span></span>`}`}function Im(e){queueMicrotask(()=>e?.scrollIntoView({block:"nearest"}))}function Kt({clues:e,editing:t,onEdit:o,...n}){return a`<ul class="list clues">
    ${e.map(r=>{let i=a`<${Gs} clue=${r} ...${n} />`;return a`<li key=${r.id} ref=${r.pending==="new"?Im:void 0}>
        ${o&&r.pending!=="new"?a`<button class="clue" aria-current=${r.id===t} onClick=${()=>o(r)}>
              <span class="unseen">${s("Change:")} </span>${i}</button>`:a`<p class="clue">${i}</p>`}
      </li>`})}
  </ul>`}function Ds({clues:e,without:t}){let o=h().session.mode==="teams";return[...new Set(e.map(({chapter:n})=>n))].map(n=>a`<section key=${n} class="clue-group earlier" aria-label=${s("In chapter {number}",{number:n})}>
      <h4><${x} name="clock" />${s("In chapter {number}",{number:n})}</h4>
      <${Kt} clues=${e.filter(({chapter:r})=>r===n)} without=${t} withTeam=${o} />
    </section>`)}function de(e){return(e??"").normalize("NFKD").replace(/[\u0300-\u036f]/g,"").trim().toLowerCase()}function bt(e){return de(e).replace(/^#?\s*0*(?=\d)/,"")}function js(e,t){let o=de(t),n=o.match(/\d+/)?.[0],i=n&&o===de(s("Card {card}",{card:n}))?[n]:o.split(/\s+/);return e.filter(({text:l,subject:c,card:m})=>i.every(u=>bt(u)===m||de(`${l} ${c??""}`).includes(u)))}function po(e){let t=new Map;for(let{subject:o}of e){if(!o)continue;let n=t.get(de(o))??o;t.delete(de(o)),t.set(de(o),n)}return[...t.values()].reverse()}function $o(e){return[...new Set(e.flatMap(({card:t})=>t??[]))].sort((t,o)=>Number(t)-Number(o))}function Tn(e,t){return e.filter(o=>"card"in t?o.card===t.card:de(o.subject)===de(t.subject))}var Am={question:(e,t)=>[...t.map((o,n)=>({title:o,question:n+1,clues:e.filter(r=>r.questions.includes(n+1))})),{title:s("No question yet"),clues:e.filter(o=>!o.questions.length)}],subject:e=>[...po(e).sort((t,o)=>t.localeCompare(o,Le())).map(t=>({title:t,pick:{subject:t},clues:Tn(e,{subject:t})})),{title:s("No subject"),clues:e.filter(t=>!t.subject)}],card:e=>[...$o(e).map(t=>({title:s("Card {card}",{card:t}),pick:{card:t},clues:Tn(e,{card:t})})),{title:s("No card"),clues:e.filter(t=>!t.card)}],round:e=>[...new Set(e.map(({round:t})=>t))].sort((t,o)=>o-t).map(t=>({title:t?s("Round {number}",{number:t}):s("Outside the rounds"),clues:e.filter(o=>o.round===t).reverse()}))};function Sn(e,t,o){return Am[t](e,o).filter(n=>n.clues.length||n.question)}var wi=new Map;function Ti(e,t,o){let n=P(e,t,o);return n.data&&wi.set(e,n.data),{...n,data:wi.get(e)}}function xn(e,t){let{live:o,session:n}=h(),{number:r}=e,i=n.chapter?.round??0,l={chapter:r,round:i,card:null,subject:null,questions:[]},c=J("POST ~/chapters/{}/clues",[r]).filter(({body:f})=>f.team===t).map(({key:f,body:b})=>({...l,...b,id:f})),m=J("PATCH ~/chapters/{}/clues/{}",[r]),u=J("DELETE ~/chapters/{}/clues/{}",[r]),p=c.length+m.length+u.length>0,d=Ti(`${e.id}/${t}`,()=>o.list("GET ~/clues",{query:{chapter:r,team:t}}),p?null:n.revision),$=Ti(`${e.id}/earlier`,async()=>{let f=Fs(e).map(b=>o.list("GET ~/clues",{query:{chapter:b}}));return(await Promise.all(f)).flat()},0);return{fetched:d,past:$,now:kn(d.data??[],{added:c,changed:m,removed:u}),earlier:$.data??[],add(f,b){let g={at:[r],body:{...f,team:t,round:i}};return ht(d.amend,o.write("POST ~/chapters/{}/clues",g,{draft:b}))},change:(f,b)=>ht(d.amend,o.write("PATCH ~/chapters/{}/clues/{}",{at:[r,f],body:b})),remove:f=>ht(d.amend,o.write("DELETE ~/chapters/{}/clues/{}",{at:[r,f]}),!0)}}function Fs({number:e,skipped:t}){return Array.from({length:e-1},(o,n)=>e-1-n).filter(o=>!t.includes(o))}function zt({setup:e}){return[...e.basic,...e.own].sort((t,o)=>Number(t)-Number(o))}var Bm=5;function Si({sheet:e,question:t},o){let n=e.answers.some(r=>r.question===t&&de(r.text)===de(o));return{given:n,give:()=>n||e.add({team:e.boxes.team,question:t,text:o})}}function Gm(e){let{chapter:t,clues:o,question:n}=e,[r,i]=v(!1),l=h().session.chapter?.display.cards.map(m=>({card:m}))??[],c=$o([...l,...o.filter(m=>m.questions.includes(n))]);return a`<div class="card-grid" role="group" aria-label=${s("Cards as evidence")}>
    ${(r?zt(t):c).map(m=>{let{given:u,give:p}=Si(e,s("Card {card}",{card:m}));return a`<button key=${m} aria-label=${s("Answer with card {card}",{card:m})} aria-disabled=${u} onClick=${p}>${m}</button>`})}
    ${!r&&a`<button class="chip" onClick=${()=>i(!0)}>${c.length?s("Other cards"):s("Name a card")}</button>`}
  </div>`}function xi(e){let{clues:t,question:o}=e,n=h().game?.evidence_question===o,[r,i]=v(0),l=t.filter(d=>d.questions.includes(o)),c=[...l,...t.filter(d=>!l.includes(d))],m=c.slice(0,r||Math.min(l.length,Bm)),u=m.length<l.length?l.length:c.length,p=u-m.length;return a`
    <ul class="clues offers" aria-label=${s("Clues for question {number}",{number:o})}>
      ${m.map(d=>{let{given:$,give:f}=Si(e,n&&d.card?s("Card {card}: {clue}",{card:d.card,clue:d.text}):d.text);return a`<li key=${d.id}><button class="clue" aria-disabled=${$} onClick=${f}>
          <${x} name=${$?"check":"plus"} /><span class="unseen">${s("Answer with:")} </span>
          <${Gs} clue=${d} without="question" />
        </button></li>`})}
    </ul>
    ${(p>0||r>0)&&a`<div class="split">
        ${p>0&&a`<button class="button quiet" onClick=${()=>i(u)}>
            ${m.length<l.length?s("More for this question ({number})",{number:p}):s("Other clues ({number})",{number:p})}</button>`}
        ${r>0&&a`<button class="button quiet" onClick=${()=>i(0)}>${s("Fewer")}</button>`}
      </div>`}
    ${n&&a`<${Gm} ...${e} />`}`}var Ci={card:"",subject:"",questions:[]};function Cn({text:e,card:t,subject:o,questions:n}){return{text:e,card:bt(t)||null,subject:o.trim()||null,questions:n}}function qs({before:e,fields:t}){let o=Cn(e);return Object.entries(Cn(t)).filter(([n,r])=>JSON.stringify(r)!==JSON.stringify(o[n]))}function Ei({chapter:e,team:t,card:o=""},n){let r=`${h().session.id}/clue/${e.id}/${t.id}`,[i,l]=M(r,""),[c,m]=M(`${r}/tags`,Ci),[u,p]=M(`${r}/change`,null),d={...Ci,card:o};Y(()=>{i||m(d),u&&!qs(u).length&&p(null)},[]);async function $(){m(d),!await n.add(Cn({...c,text:i}),r)&&ae(r,"").value===i&&m(c)}async function f(b){p(null);let g=n.fetched.data&&!n.now.some(({id:y})=>y===b.id);if(!qs(b).length)return;!await(g?n.add(Cn(b.fields)):n.change(b.id,Object.fromEntries(qs(b))))&&!ae(`${r}/change`,null).value&&p(b)}return{editing:u?.id,fields:u?.fields??{...c,text:i},picked:c,set(b){let{text:g,...k}=b;u?p({...u,fields:{...u.fields,...b}}):g===void 0?m({...c,...k}):l(g)},pick(b){u?.fields.text.trim()?f(u):p(null),m({...c,...b})},save:()=>u?f(u):$(),edit(b){if(u?.id===b.id)return;u?.fields.text.trim()&&f(u);let g={text:b.text,card:b.card??"",subject:b.subject??"",questions:b.questions};p({id:b.id,before:g,fields:g})},cancel:()=>p(null),async remove(){!u||!await Q(s("This removes the clue for the whole team."),s("Remove it"))||(p(null),n.remove(u.id))}}}function Dm({clues:e,writer:t,group:{title:o,question:n,pick:r,clues:i},by:l}){let c=r?Tn(e.earlier,r).length:0;return a`<section class="clue-group" aria-label=${o}>
    <h3 class=${n?"question":""}>
      ${n&&a`<span>${n}</span>`}
      ${r?a`<button onClick=${()=>t.pick(r)}><bdi>${o}</bdi>
            ${c>0&&a`<small>${L("{count} from earlier","{count} from earlier",c)}</small>`}<${x} name="next" /></button>`:o}
      ${!r&&a`<small>${i.length||s("Nothing yet")}</small>`}
    </h3>
    <${Kt} clues=${i} without=${l} editing=${t.editing} onEdit=${t.edit} />
  </section>`}function jm({clues:{earlier:e},writer:t,by:o}){let n=[...o==="card"?$o(e).map(r=>({text:r,name:s("Card {card}",{card:r}),pick:{card:r}})):[],...o==="subject"?po(e).map(r=>({text:r,name:r,pick:{subject:r}})):[]];return n.length?a`<section class="clue-group" aria-label=${s("From earlier chapters")}>
    <h3>${s("From earlier chapters")}</h3>
    <div class="chips">
      ${n.map(({text:r,name:i,pick:l})=>a`<button class="chip" aria-label=${i} onClick=${()=>t.pick(l)}><bdi>${r}</bdi></button>`)}
    </div>
  </section>`:null}function Pi({by:e,search:t,...o}){let{game:n}=h(),{now:r,earlier:i,fetched:l}=o.clues,c=!!t.trim(),m=js(r,t),u=c?js(i,t):[],p=Sn(m,e,n?.questions??[]).filter(d=>!c||d.clues.length);return a`
    ${c&&!m.length&&!u.length&&a`<p class="hint" role="status">${s("No clue has those words.")}</p>`}
    ${!c&&!r.length&&l.data&&a`<p class="hint">${s("No clues yet. Write one line for each thing that you notice. Its card, subject and questions are optional.")}</p>`}
    ${p.map(d=>a`<${Dm} key=${d.title} ...${o} group=${d} by=${e} />`)}
    ${c?a`<${Ds} clues=${u} />`:a`<${jm} ...${o} by=${e} />`}`}function Oi({clues:e,writer:t,chapter:o}){let n=bt(t.picked.card),r=t.picked.subject.trim();function i(l,c,m){let[u,p]=[e.now.filter(m).reverse(),e.earlier.filter(m)],d=c==="card"&&!zt(o).includes(n),$=c==="card"?c:void 0;return a`<section class="stack tight" aria-label=${l}>
      <div class="split picked">
        <h3><bdi>${l}</bdi></h3>
        <button class="chip" onClick=${()=>t.pick({[c]:""})}><${x} name="close" />${c==="card"?s("No card"):s("No subject")}</button>
      </div>
      ${d&&a`<p class="hint bad">${s("Chapter {number} has no such card.",{number:o.number})}</p>`}
      ${!d&&!u.length&&!p.length&&e.past.data&&a`<p class="hint">${s("Nothing is written about it yet.")}</p>`}
      <${Kt} clues=${u} without=${$} editing=${t.editing} onEdit=${t.edit} />
      <${Ds} clues=${p} without=${$} />
    </section>`}return a`
    ${n&&i(s("Card {card}",{card:n}),"card",l=>l.card===n)}
    ${r&&i(r,"subject",l=>de(`${l.subject??""}
${l.text}`).includes(de(r)))}
    ${!e.fetched.problem&&a`<${H} from=${e.past} />`}`}function Fm(e){e.target instanceof Element&&e.target.closest("button")&&e.preventDefault()}function Ws({pressed:e,label:t,onTap:o,children:n}){return a`<button type="button" class="chip" aria-pressed=${e} aria-label=${t} onClick=${o}>${n}</button>`}function _i({writer:e,subjects:t,lastCard:o,focused:n,inUse:r,onUse:i,onClose:l}){let c=h().game?.question_topics??[],m=W(null),{fields:u,editing:p,set:d}=e,{text:$,card:f,subject:b,questions:g}=u,k=()=>m.current?.querySelector("textarea")?.focus(),y=t.some(T=>de(T)===de(b)),w=t.filter(T=>y||de(T).includes(de(b))),E=r||p||$||b||g.length>0;function S(){if(!$.trim())return k();e.save(),p||k()}function R(T){let _=g.filter(q=>q!==T);d({questions:_.length<g.length?_:[..._,T].sort()})}return a`<div ref=${m} class="clue-writer ${E?"begun":""}" role="group"
    aria-label=${p?s("Change the clue"):s("New clue")} onMouseDown=${Fm} onFocusIn=${i}>
    <div class="clue-tags">
      <div class="topics" role="group" aria-label=${s("It bears on")}>
        ${c.map((T,_)=>a`<${Ws} pressed=${g.includes(_+1)} onTap=${()=>R(_+1)}>${T}<//>`)}
      </div>
      <div class="subjects">
        ${o&&!p&&a`<${Ws} pressed=${bt(f)===o} label=${s("Card {card} again",{card:o})}
            onTap=${()=>d({card:bt(f)===o?"":o})}>${s("Card {card}",{card:o})}<//>`}
        <${N} key="subject" quiet label=${s("Subject")} placeholder=${s("Subject")} value=${b} spellcheck=${!1}
          enterkeyhint="done" onKeyDown=${ut(S)} onValue=${T=>d({subject:T})} />
        ${w.map(T=>{let _=de(T)===de(b);return a`<${Ws} key="subject ${T}" pressed=${_} onTap=${()=>d({subject:_?"":T})}>
            <bdi>${T}</bdi><//>`})}
      </div>
    </div>
    <div class="inline">
      <${N} quiet label=${s("Card number")} placeholder=${s("Card")} class="card-field" inputmode="numeric" value=${f}
        onFocus=${T=>T.currentTarget.select()}
        onKeyDown=${ut(S)} onValue=${T=>d({card:T})} />
      <${we} quiet label=${s("Clue")} placeholder=${s("What did you see?")} autofocus=${n} value=${$} onDone=${S}
        onValue=${T=>d({text:T})} />
      ${$.trim()||p?a`<button key="save" class="button primary" disabled=${!$.trim()} onClick=${S}>${p?s("Save"):s("Add")}</button>`:a`<button key="close" class="button" onClick=${l}>${s("Put away")}</button>`}
    </div>
    ${p&&a`<div class="split">
        <button class="button quiet" onClick=${e.remove}>${s("Remove the clue")}</button>
        <button class="button quiet" onClick=${e.cancel}>${s("Cancel")}</button>
      </div>`}
  </div>`}var Vs=e=>e.trim()?e.replace(/\n+$/,"").split(`
`):[];function Ni(e,t){let o=[...t];return[...e.keys()].filter(n=>{let r=o.indexOf(e[n]);return r>=0&&o.splice(r,1),r<0})}function En(e,t){let o=Vs(e);return Ni(o,Vs(t)).map(n=>o[n])}function qm(e,t,o){let[n,r,i]=[e,t,o].map(Vs);if(i.join(`
`)===n.join(`
`))return r.join(`
`);let l=En(o,e);for(let c of En(e,t))i.includes(c)&&i.splice(i.lastIndexOf(c),1);for(let c of Ni(r,[...n,...l])){let m=r.slice(c+1).find(u=>u&&i.includes(u));i.splice(m?i.indexOf(m):i.length,0,r[c])}return i.join(`
`)}var On=e=>e!==null&&e.text!==e.base.text,Hs=new WeakSet,Pn=class{constructor(t,o,n){this.live=t,this.at=[o.number,n],this.edit=ae(`${t.access.id}/notes/${o.id}/${n}`,null)}fetch(){return this.live.read("GET ~/chapters/{}/notes/{}",{at:this.at})}async save(t){if(!Hs.has(this.edit)){Hs.add(this.edit);try{for(;this.edit.value&&On(this.edit.value)&&await this.#e(this.edit.value,t););}catch(o){re(ie(o).message,"problem")}finally{Hs.delete(this.edit)}}}async#e(t,o){let{text:n,version:r}=t.latest??t.base,i={text:qm(t.base.text,t.text,n),version:r},l={expected:["stale_notes"]},{value:c,problem:m}=await this.live.write("PUT ~/chapters/{}/notes/{}",{at:this.at,body:i},l);if(m&&m.code!=="stale_notes")return!1;let u=c??await this.fetch(),p=c?{text:t.text,version:c.version}:t.base;return o(u),this.edit.set({text:(this.edit.value??t).text,base:p,latest:u}),!0}};function _n({chapter:e,team:t,title:o,onClose:n,children:r}){let i=h().session.chapter,l=i?.teams.find(({id:c})=>c===t.id)?.players??[];return a`<${pn} title=${o} seats=${l} current=${i?.id===e.id} onClose=${n}>${r}<//>`}function Ke({chapter:e,team:t},o){return{clues:[s("Our clues"),s("{team}’s clues",{team:t.name})],notes:[s("Our notes"),s("{team}’s notes",{team:t.name})],answers:[s("Our answers"),s("{team}’s answers",{team:t.name})]}[o][e.teams.length>1?1:0]}function Us({chapter:e,number:t=e.number}){let{live:o}=h(),n=({id:i})=>o.read("GET ~/chapters/{}/notes/{}",{at:[t,i]}),r=P(`notes/${t}`,()=>Promise.all(e.teams.map(n)));return a`<${H} from=${r} />
    ${e.teams.map((i,l)=>{let c=r.data?.[l].text,m=Ke({chapter:e,team:i},"notes");return c&&a`<section class="clue-group">
          <h3>${m}${t!==e.number&&a`<small>${s("Chapter {number}",{number:t})}</small>`}</h3>
          <p class="written" dir="auto">${c}</p>
        </section>`})}`}function Nn({chapter:e}){let{live:t,session:o}=h(),n=()=>t.list("GET ~/clues",{query:{chapter:e.number}}),r=P(e.id,n,o.revision);return a`<${H} from=${r} />
    ${e.teams.map(i=>{let l=r.data?.filter(c=>c.team===i.id)??[];return l.length>0&&a`<section class="clue-group">
          <h3>${Ke({chapter:e,team:i},"clues")}<small>${s("Chapter {number}",{number:e.number})}</small></h3>
          <${Kt} clues=${Sn(l,"card",[]).flatMap(c=>c.clues)} />
        </section>`})}
    <${Us} chapter=${e} />`}var Wm=700,Hm=100;function Vm(e){let t=e.text.replace(/([^\n])$/,`$1
`);return{text:t,base:{text:t,version:e.version},latest:e}}function Mi({chapter:e,team:t}){let{live:o,session:n}=h(),r=ve(()=>new Pn(o,e,t.id),[e.id,t.id]),i=F(r.edit),[l,c]=v(!1),[m,u]=v(!1),p=On(i),{data:d,problem:$,amend:f}=P("notes",()=>r.fetch(),p?null:n.revision),b=()=>r.save(S=>f(R=>({...R,...S}))),g=()=>{On(r.edit.value)||r.edit.set(null)};I(()=>{let S=setTimeout(b,Wm);return()=>clearTimeout(S)},[i?.text]),I(()=>()=>{b().then(g)},[]),I(()=>{!l&&d&&g()},[l,p,d]);let k=i??(d||$?.passing?Vm(d??{text:"",version:0}):null),y=k&&En(d?.text??"",k.base.text).join(`
`);function w(){r.edit.set(k),c(!0)}let E=S=>a`
    ${!d&&$&&a`<${V} icon="offline" tone="warning">${s("The saved notes can’t be loaded just now. What you write here will be added to them.")}<//>`}
    <${we} quiet label=${s("Notes")} class="notepad" rows="4" placeholder=${s("Anything that is longer than a clue")} value=${S.text}
      onFocus=${w} onBlur=${()=>c(!1)}
      onValue=${R=>r.edit.set({...r.edit.value??S,text:R})} />
    <p class="hint">${p?s("Saving…"):S.text&&s("Saved")}</p>
    ${y&&a`<section aria-label=${s("Also in the notes")}>
        <h3>${s("Also in the notes")}</h3>
        <p class="written" dir="auto">${y}</p>
      </section>`}`;return a`<details class="board-notes"
    onToggle=${S=>u(S.currentTarget.open)}>
    <summary><b>${s("Notes")}</b> ${!m&&a`<small dir="auto">${k?.text.trim().slice(0,Hm)}</small>`}</summary>
    ${m&&a`<div class="stack tight">
        ${k?E(k):a`<${j} problem=${$} />`}
        ${Fs(e).map(S=>a`<${Us} chapter=${e} number=${S} />`)}
      </div>`}
  </details>`}var Um=[{value:"question",label:s("Question")},{value:"subject",label:s("Subject")},{value:"card",label:s("Card")},{value:"round",label:s("Round")}];function Km({by:e,onGroup:t,search:o,onSearch:n}){let r=W(null),i=o===null;return Y(()=>r.current?.querySelector("[inputmode=search]")?.focus(),[i]),a`<div class="clue-sorting" ref=${r}>
    ${i?a`<${U} quiet label=${s("Group the clues by")} options=${Um} value=${e} onValue=${t} />`:a`<${N} quiet label=${s("Search the clues")} inputmode="search" placeholder=${s("A word or a card’s number")}
          spellcheck=${!1} value=${o} onValue=${n} />`}
    <${K} icon=${i?"search":"close"} label=${i?s("Search"):s("End the search")}
      onClick=${()=>n(i?"":null)} />
  </div>`}function Ks(e){let{chapter:t,team:o,onClose:n,writing:r,card:i,extra:l}=e,{live:c,session:m}=h(),u=xn(t,o.id),p=Ei(e,u),[d,$]=v(r?"round":"question"),[f,b]=v(null),[g,k]=v(!!r),y=W(null),w=!!(p.picked.card.trim()||p.picked.subject.trim());Y(()=>y.current?.parentElement?.scrollTo(0,0),[w,d,f]);let E={clues:u,writer:p},S=u.now.at(-1),R=a`<${oe} live=${c} />
    <${_i} writer=${p} focused=${r} inUse=${g} onUse=${()=>k(!0)} onClose=${n}
      subjects=${po([...u.earlier,...u.now])}
      lastCard=${S?.round===m.chapter?.round&&!i?S?.card:null} />`;return a`<${O} full title=${Ke(e,"clues")} onClose=${n} footer=${R}>
    <div ref=${y} class="stack clue-board ${g?"writing":""}" onClick=${()=>k(!1)}>
      <${et} />
      ${!w&&a`<${Km} by=${d} onGroup=${$} search=${f} onSearch=${b} />`}
      <${H} from=${u.fetched} />
      ${w?a`<${Oi} ...${E} chapter=${t} />${p.picked.card===i&&l}`:a`
            ${f===null&&a`<${Mi} chapter=${t} team=${o} />`}
            <${Pi} ...${E} by=${d} search=${f??""} />`}
    </div>
  <//>`}function zs(e){return a`<${_n} ...${e} title=${Ke(e,"clues")}><${Ks} ...${e} /><//>`}function Jt({chapter:e}){let t=h(),o=e.teams.filter(n=>t.holds(n.players));return o.map(n=>{let r=i=>t.open(zs,{chapter:e,team:n,writing:i});return a`<div key=${n.id} class="chips even">
      <button class="chip" onClick=${()=>r(!1)}><${x} name="cards" />${Ke({chapter:e,team:n},"clues")}</button>
      ${e.phase==="investigating"&&a`<button class="chip" aria-label=${o.length>1?s("{team}: write a clue",{team:n.name}):void 0}
          onClick=${()=>r(!0)}><${x} name="pen" />${s("Write a clue")}</button>`}
    </div>`})}function Mn(e,t,o){return e.actions(t).find(n=>n.seats?.some(r=>o.players.includes(r)))}function zm({chapter:e,team:t}){let o=h(),{live:n,session:r}=o,i=wn(e,t.id),l=ve(()=>new vn(n,e,t.id),[e.id,t.id]),c=Mn(o,"lock",t),m=!!c&&!r.chapter?.frozen,p=P(m?"drafts":null,()=>n.list("GET ~/chapters/{}/drafts",{at:[e.number],query:{team:t.id}}),r.revision).data??[],d=W(i.answers);return d.current=i.answers,{...i,boxes:l,lock:c,writable:m,othersDrafts:p.filter($=>$.id!==l.draftId($.question)),has:$=>d.current.some(f=>f.id===$),handIn($){let f=l.box($).value,b={team:t.id,question:$,text:f,draft:l.draftId($)};f.trim()&&i.add(b,l.keyOf($))}}}function Jm({writable:e,answers:t,fetched:o,othersDrafts:n,boxes:r},i){return e?n.length?s("A team-mate has an answer that is not finished. It will count as it stands."):t.length||i.some(l=>r.box(l).value.trim())?"":o.data?s("This sheet has no answers, so it will score 0."):s("This sheet has not loaded, and may be empty."):""}function Ym(e){let{chapter:t,team:o,onClose:n}=e,r=h(),{game:i,live:l}=r,c=zm(e),{lock:m,writable:u}=c,p=xn(t,o.id),[d,$]=v(!1),f=i?.questions??[],b=f.map((y,w)=>w+1);async function g(y){let w=[Jm(c,b),y.confirm].filter(Boolean).join(" ");if(w&&!await Q(w,y.confirm_label??s("Lock the answers")))return;u&&b.forEach(c.handIn);let E=c.othersDrafts.map(({id:S})=>S);(await r.perform({...y,confirm:null},u?{drafts:E}:void 0))?.value&&n()}let k=a`<${oe} live=${l} />
    <div class="buttons">
      <button class="button" onClick=${n}>${s("Put away")}</button>
      ${m&&a`<${pe} action=${m} look="primary wide" onTap=${()=>g(m)}><${x} name="lock" />${s("Lock answers")}<//>`}
    </div>`;return a`<${O} full title=${Ke(e,"answers")} onClose=${n} footer=${k}>
    <${et} />
    ${!u&&a`<${V} icon="lock">${s("These answers are locked.")}<//>`}
    <button class="chip" onClick=${()=>$(!0)}><${x} name="cards" />${s("Look at the clues and notes")}</button>
    <${H} from=${c.fetched.data&&p.fetched.problem?p.fetched:c.fetched} />
    ${f.map((y,w)=>a`<${ki} key=${w} sheet=${c} number=${w+1} question=${y}>
        ${u&&a`<${xi} sheet=${c} chapter=${t} question=${w+1} clues=${p.now} />`}
      <//>`)}
    ${i&&a`<p class="hint">${Zt(i,"H1")}</p>`}
  <//>
  ${d&&a`<${Ks} chapter=${t} team=${o} onClose=${()=>$(!1)} />`}`}function Li(e){return a`<${_n} ...${e} title=${Ke(e,"answers")}><${Ym} ...${e} /><//>`}function Ln({chapter:{number:e,round:t,rounds:o,lead:n,cards_left:r},children:i}){return a`<section class="panel file stack tight" aria-label=${s("Chapter {number}",{number:e})}>
    <div class="split">
      <h2>${s("Chapter {number}",{number:e})}</h2>
      <p class="hint">${n?L("{count} card left","{count} cards left",r):s("Investigation over")}</p>
    </div>
    ${n&&a`<progress max=${o} value=${t-1} aria-label=${s("Rounds played")}></progress>${i}`}
  </section>`}function Ri({session:e,chapter:{round:t,rounds:o,lead:n,deal:r}}){return a`<dl class="stats">
    <div><dt>${s("Round")}</dt><dd>${s("{round} of {rounds}",{round:t,rounds:o})}</dd></div>
    <div class="wide"><dt>${D("the player who leads a round","Lead")}</dt><dd>${A(e,n)}</dd></div>
    <div><dt>${D("how many cards are dealt","Deal")}</dt><dd>${r}</dd></div>
  </dl>`}function Rn({display:{count:e,limit:t,slots:o},onSlot:n}){let r=t-e;function i(l,c){let m=o[c];if(c>=e)return a`<span key="free ${c}" class="slot"></span>`;let u=`slot taken ${m?"":"unnamed"}`;if(!n)return a`<span key=${c} class=${u}>${m}</span>`;let p=m?s("Slot {slot}: card {card}",{slot:c+1,card:m}):s("Slot {slot}: enter the card’s number",{slot:c+1});return a`<button key=${c} class=${u} aria-label=${p} onClick=${()=>n(c+1)}>${m??"?"}</button>`}return a`<section class="display" aria-label=${D("the cards that lie face up","Display")}>
    <div class="split">
      <h2>${D("the cards that lie face up","Display")}</h2>
      <p class="hint">${r?L("{count} slot left","{count} slots left",r):s("Full")}</p>
    </div>
    <div class="slots" role=${n?"group":"img"} aria-label=${s("{used} of {limit} slots used",{used:e,limit:t})}>
      ${Array.from({length:t},i)}
    </div>
  </section>`}function Ii(e,t,o,n){let r=a`<button class="button quiet" onClick=${()=>e.open(Bi,{slot:o})}>
    ${s("Slot {slot} holds another card",{slot:o})}</button>`;e.open(zs,{...t,card:n,extra:r})}function Qm(e,t,o,n){let r=t.teams.filter(i=>e.holds(i.players));n&&r.length===1?Ii(e,{chapter:t,team:r[0]},o,n):e.open(Bi,{slot:o})}function Ai(){let{chapter:e}=h().session,t=J("PUT ~/displays/{}/slots/{}",[e?.number??0]),o=Array.from({length:e?.display.count??0},(n,r)=>e?.display.slots?.[r]??null);for(let{at:n,body:r}of t)Number(n[1])<=o.length&&(o[Number(n[1])-1]=r.card);return o}function In({chapter:e}){let t=h(),o=Ai(),n=r=>Qm(t,e,r,o[r-1]);return a`<${Rn} display=${{...e.display,slots:o}} onSlot=${t.plays?n:void 0} />`}function Bi({slot:e,onClose:t}){let o=h(),{chapter:n}=o.session,r=Ai(),i=n&&e<=r.length;if(Y(()=>{i||t()},[i]),!i)return null;let l=r[e-1],c=m=>{let u={label:s("Card number for slot {slot}",{slot:e})};m!==l&&o.live.write("PUT ~/displays/{}/slots/{}",{at:[n.number,e],body:{card:m}},u),t()};return a`<${O} title=${l?s("Card {card}, in slot {slot}",{card:l,slot:e}):s("Which card is in slot {slot}?",{slot:e})} onClose=${t}>
    <div class="chips even">
      ${l&&n.teams.filter(m=>o.holds(m.players)).map(m=>a`<button class="chip" onClick=${()=>Ii(o,{chapter:n,team:m},e,l)}>
              <${x} name="cards" />${Ke({chapter:n,team:m},"clues")}</button>`)}
    </div>
    <div class="card-grid" role="group" aria-label=${s("The card’s number")}>
      ${zt(n).map(m=>a`<button aria-label=${s("Card {card}",{card:m})} aria-pressed=${m===l}
          disabled=${m!==l&&r.includes(m)} onClick=${()=>c(m)}>${m}</button>`)}
    </div>
    ${l&&a`<button class="button quiet" onClick=${()=>c(null)}>${s("Forget the number")}</button>`}
  <//>`}function Gi({chapter:e}){let{session:t,game:o}=h();function n({id:r}){return e.on_paper.includes(r)?s("Locked, on paper"):e.locked.includes(r)?s("Locked"):s("Answering")}return a`
    ${e.frozen&&a`<${V} icon="lock">${s("The answers have been opened, so by house rule they can’t change. Lock again to mark them.")}<//>`}
    <section class="panel file stack tight">
      <h2>${s("Chapter {number}: the questions",{number:e.number})}</h2>
      <ol class="steps">${o?.questions.map(r=>a`<li>${r}</li>`)}</ol>
    </section>
    <${Jt} chapter=${e} />
    <ul class="list">
      ${e.teams.map(r=>a`<li class="row wrap">
          <${x} name=${e.locked.includes(r.id)?"lock":"pen"} />
          <span class="row-text">
            <b>${r.name}</b><small>${ne(r.players.map(i=>A(t,i)))}</small>
          </span>
          <span class="tag">${n(r)}</span>
        </li>`)}
    </ul>
    ${e.display.count>0&&a`<${In} chapter=${e} />`}`}function Di({chapter:e}){let t=h(),o=e.frozen?s("See answers"):s("Type answers");return a`<div class="buttons">
    ${e.teams.map(n=>{let[r,i]=[Mn(t,"lock_on_paper",n),Mn(t,"unlock",n)];return!r&&!i?null:a`<div key=${n.id} class="stack tight team-moves">
        ${e.teams.length>1&&a`<p class="team-name">${n.name}</p>`}
        ${r&&a`<${se} look="primary" label=${e.frozen?s("{team}: see answers",{team:n.name}):s("{team}: type answers",{team:n.name})}
            onTap=${()=>t.open(Li,{chapter:e,team:n})}>${o}<//>
          <${pe} action=${r} extra=${e.frozen?void 0:{drafts:[]}}>${s("Answered on paper")}<//>`}
        ${i&&a`<${pe} action=${i}>${s("Unlock")}<//>`}
      </div>`})}
  </div>`}function ji(){let{live:e,session:t,game:o,isHost:n}=h(),[r,i]=v(!1),l=t.players.filter(u=>u.active),c=uo(o,t.mode);if(!c.length||!l.length)return null;function m({id:u,name:p},d){let $=l.filter(g=>g.team===u),f=c[1-d],b=({id:g,name:k})=>a`<button key=${g} class="chip" aria-label=${s("Move {name} to {team}",{name:k,team:f.name})}
      onClick=${()=>e.write("PATCH ~/players/{}",{at:[g],body:{team:f.id}})}>${X(k)}</button>`;return a`<div>
      <dt class="team-name">${p}</dt>
      <dd class=${r?"chips":""}>${r?$.map(b):ne($.map(({name:g})=>g))}</dd>
    </div>`}return a`<section class="panel next-teams" aria-label=${s("Teams")}>
    <dl>${c.map(m)}</dl>
    ${n&&a`<${K} icon=${r?"check":"pen"} label=${r?s("Keep these teams"):s("Change the teams")}
        onClick=${()=>i(!r)} />`}
    ${r&&a`<p class="hint">${s("Tap a name to move that player to the other team.")}</p>`}
  </section>`}function Fi({chapter:e}){let{game:t}=h(),{answers:o,fetched:n,add:r,change:i,remove:l}=wn(e);if(!n.data||!t)return a`<${H} from=${n} />`;let c={onAdd:(m,u,p)=>r({team:m,question:u,verdict:p}),onVerdict:(m,u)=>o.some(p=>p.id===m&&p.verdict!==u)&&i(m,{verdict:u}),onRemove:l};return a`<${bn} questions=${t.questions} teams=${e.teams} answers=${o}
    tallying=${e.on_paper} ...${c} />`}function qi({chapter:e}){return h().seated?a`<${Fi} chapter=${e} /><${Jt} chapter=${e} />`:a`<${fe} icon="envelope" title=${s("The answers are being marked")}><p>${s("Only players see them.")}</p><//>`}function Wi({chapter:e}){let[t]=h().actions("finish_marking"),o=J("POST ~/chapters/{}/guesses",[e.number]),n=e.scores.standings.every(i=>i.right||i.wrong||i.void||o.some(({body:l})=>l.team===i.id)),r=t&&o.length&&n?{...t,confirm:null}:t;return a`
    <${Ut} standings=${e.scores.standings} />
    ${r&&a`<${De} actions=${[r]} /><${pe} action=${r} look="primary" />`}`}function Xm({chapter:e,onClose:t}){let{live:o,session:n,seats:r}=h(),i=()=>o.read("GET ~/chapters/{}",{at:[e.number]}),{data:l,fresh:c}=P(e.id,i,n.revision),m=a`<${oe} live=${o} />
    <${Ut} standings=${(l??e).scores.standings} stale=${!c} />`;return a`<${O} full title=${s("Answers of chapter {number}",{number:e.number})} onClose=${t} footer=${m}>
    <p class="hint">${s("A change here corrects the score, and the table is told.")}</p>
    <${Fi} chapter=${e} />
    ${r.length>0&&a`<${Nn} chapter=${e} />`}
  <//>`}function An({chapter:e}){let{seated:t,open:o}=h();return!t||e.phase!=="scored"?null:a`<button class="button no-print" onClick=${()=>o(Xm,{chapter:e})}>
    <${x} name="eye" />${s("Show the answers (spoilers)")}</button>`}function Zm({scores:e,teams:t}){let{session:o}=h(),[n,r]=t.filter(({id:l})=>e.winners.includes(l)),i=n&&!r&&ne(n.players.map(l=>A(o,l)));return a`<${Ro} scores=${e}>${i}<//>`}function Hi({chapter:e}){let{scores:t}=h().session,{final:o,counted:n=0}=t,r=o&&n>1,i=n>1&&a`<${Ce} scores=${t} title=${s("Case total")} leaders=${!r} />`,l=a`<p class="stamp">${o?s("Case closed"):s("Scored")}</p>
    <${Zm} scores=${r?t:e.scores} teams=${e.teams} />`;return a`
    ${r&&a`<section class="panel file stack">${l}${i}</section>`}
    <section class="panel file stack">
      ${!r&&l}
      <${Ce} scores=${e.scores} title=${s("Chapter {number}",{number:e.number})} leaders=${r} />
      <${hn} label=${s("Take these out")} cards=${e.setup.own} />
      <${An} chapter=${e} />
    </section>
    ${!r&&i}`}function Js(){let{code:e}=h().session.prompt;return e==="chapter_scored"?s("Take out this chapter’s cards before the next one."):e==="case_closed"?s("That was the last chapter."):void 0}function Vi(){let{prompt:e}=h().session;return Js()&&a`<p class="unseen">${e.text}</p>`}function Bn(){let e=h(),{id:t,chapter:o,players:n}=e.session,[r,i]=M(`${t}/after/${o?.id}`,{number:0,lead:""}),l=e.actions("score_chapter").map(m=>je(m,"number")),c=n.filter(m=>m.active);return{numbers:l,active:c,number:l.find(m=>m===r.number)??l.at(0),lead:(c.find(m=>m.id===r.lead)??c.at(0))?.id,change:m=>i({...r,...m})}}function Ui(){let{game:e}=h(),{numbers:t,number:o,active:n,lead:r,change:i}=Bn();if(!o)return null;let l=n.length>1&&a`<${U} label=${s("First lead")} value=${r} hint=${e&&Zt(e,"U7")}
      options=${n.map(({id:c,name:m})=>({value:c,label:m}))}
      onValue=${c=>i({lead:c})} />`;return a`
    <${ji} />
    ${n.length>0&&a`<section class="panel file stack">
      <h2 class="headline">${s("Chapter {number}",{number:o})}</h2>
      <${Ns} number=${o} />
    </section>`}
    ${l}
    ${t.length>1&&a`<${U} label=${s("Chapter to play")} value=${o} options=${t.map(c=>({value:c,label:c}))}
      onValue=${c=>i({number:c})} />`}
    ${e&&o!==t[0]&&a`<${V}>${Zt(e,"H7")}<//>`}`}function Ki(){let e=h(),{number:t,lead:o}=Bn(),n=l=>e.actions(l).find(c=>c.enabled&&je(c,"number")===t),[r,i]=[n("start_chapter"),n("score_chapter")];return a`<div class="buttons">
    ${i&&a`<${pe} action=${i} look=${r?"":"primary"}>${r?s("Just score"):i.label}<//>`}
    ${r&&a`<${pe} action=${r} extra=${{lead:o}} look="primary wide" />`}
  </div>`}function eu({onClose:e}){let{live:t}=h(),{number:o}=Bn();Y(()=>{o||e()},[o]);let n=a`<${oe} live=${t} /><${Ki} />`;return a`<${O} full title=${s("The next chapter")} onClose=${e} footer=${n}><${Ui} /><//>`}function zi({chapter:e}){return e?a`<${Hi} chapter=${e} />`:a`<${Uo} /><${Ui} />`}function Ji({chapter:e}){let{session:t,open:o}=h(),{number:n}=Bn();return e?t.scores.final?a`<a class="button primary" href="#/play/${t.id}/history"><${x} name="chart" />${s("Open the case file")}</a>`:n&&a`<${se} look="primary" onTap=${()=>o(eu)}>${s("Set up chapter {number}",{number:n})}<//>`:a`<${Ki} />`}function tu({chapter:e,round:t,onDone:o}){let{live:n}=h(),[r,i]=v(t.displayed),[l,c]=v(t.cards.join(" ")),m=Array.from({length:t.dealt+1},(p,d)=>({value:d,label:d}));async function u(){let p={displayed:r,cards:l.split(/[\s,.;]+/).filter(Boolean)},{problem:d}=await n.write("PATCH ~/chapters/{}/rounds/{}",{at:[e,t.number],body:p});d||o()}return a`<form class="stack editor" onSubmit=${ee(u)}>
    <${U} label=${s("Cards displayed")} options=${m} value=${r} onValue=${i} />
    <${N} label=${s("Their numbers (optional)")} inputmode="decimal" value=${l} onValue=${c} />
    <button class="button primary">${s("Save the correction")}</button>
  </form>`}function Gn({number:e,onClose:t}){let{live:o,session:n,plays:r}=h(),[i,l]=v(0),c=()=>o.list("GET ~/chapters/{}/rounds",{at:[e]}),{data:m,problem:u}=P(`rounds/${e}`,c,n.revision);return a`<${O} title=${s("Rounds of chapter {number}",{number:e})} onClose=${t}>
    ${!m&&a`<${j} problem=${u} />`}
    ${m?.length===0&&a`<${fe} icon="cards" title=${s("No round has been played")} />`}
    <ul class="list">
      ${m?.map(p=>a`<li key=${p.number}>
          <div class="row">
            <span class="row-text">
              <b>${s("Round {number}: {displayed} of {dealt} displayed",{number:p.number,displayed:p.displayed,dealt:p.dealt})}</b>
              <small>${s("{name} led",{name:A(n,p.lead)})}${p.cards.length>0&&` · ${L("Card {cards}","Cards {cards}",p.cards.length,{cards:Te(p.cards.map(String))})}`}</small>
            </span>
            ${r&&a`<${K} icon=${i===p.number?"minus":"pen"} label=${s("Correct round {number}",{number:p.number})}
              onClick=${()=>l(i===p.number?0:p.number)} />`}
          </div>
          ${i===p.number&&a`<${tu} chapter=${e} round=${p} onDone=${()=>l(0)} />`}
        </li>`)}
    </ul>
  <//>`}function ou({chapter:e}){let{session:t,open:o}=h(),{number:n,teams:r,rounds:i,display:l}=e;return a`
    <${Ce} scores=${e.scores} title=${s("Chapter {number}",{number:n})} />
    <div class="hint">
      ${r.map(({name:c,players:m})=>m.length>0&&a`<p>${s("{team}: {players}",{team:c,players:ne(m.map(u=>A(t,u)))})}</p>`)}
      <p>${e.score_only?s("Played on paper"):[L("{count} round","{count} rounds",i),L("{count} card on display","{count} cards on display",l.count)].join(" · ")}</p>
    </div>
    <${An} chapter=${e} />
    ${!e.score_only&&a`<button class="button quiet no-print" onClick=${()=>o(Gn,{number:n})}>${s("See the rounds")}</button>`}`}function Yi(){let{live:e,session:t,seats:o}=h(),n=io(),{data:r,problem:i}=P("chapters",()=>e.list("GET ~/chapters",{}),t.revision),[l,c]=v(!1);if(!r)return a`<${j} problem=${i} />`;let m=r.filter(({phase:p,score_only:d})=>p==="scored"&&!d),u=n.map(({value:p,label:d})=>{let $=r.find(({number:b})=>b===p),f=t.chapter?.skipped.includes(Number(p));return a`<section class="panel file stack">
      ${$?a`<${ou} chapter=${$} />`:a`<h2>${d}</h2><p class="hint">${f?s("Played elsewhere"):s("Not played yet")}</p>`}
    </section>
    ${l&&$&&m.includes($)&&a`<${Nn} chapter=${$} />`}`});return a`${u}
    ${o.length>0&&m.length>0&&a`<button class="button no-print" onClick=${()=>c(!l)}>
        ${l?s("Leave the clues out"):s("Include the clues and notes (spoilers)")}</button>`}`}function Xi({onClose:e}){let t=h(),o=t.actions("set_lead");function n(r){t.perform(r),e()}return a`<${O} title=${s("Change the lead")} onClose=${e}>
    <div class="name-grid">${o.map(r=>a`<${pe} action=${r} onTap=${()=>n(r)} />`)}</div>
    <${De} actions=${o} />
  <//>`}function Zi({chapter:e}){let t=h();return a`<div class="stack">
    <${Ln} chapter=${e}>
      <ol class="five-questions" aria-label=${s("The questions")}>${t.game?.questions.map(o=>a`<li>${o}</li>`)}</ol>
    <//>
    <${In} chapter=${e} />
    <div class="stack tight"><${Jt} chapter=${e} /></div>
  </div>`}var Qi=D("no cards go on display","None"),nu=4;function el(){let e=h().actions("end_round");return e.length?a`
    <p class="hint">${s("How many go on display this round?")}</p>
    <${De} actions=${e} />
    <div class="keypad ${e.length>6?"long":""}">
      ${e.map(t=>{let o=je(t,"displayed"),n=o===0&&Qi.length<=nu;return a`<${pe} key=${o} action=${t} look="primary ${n?"word":""}">${n?Qi:o}<//>`})}
    </div>`:null}var su={investigating:{Board:Zi,Moves:el},answering:{Board:Gi,Moves:Di},marking:{Board:qi,Moves:Wi},scored:{Board:zi,Moves:Ji}},tl=e=>function(){let{chapter:o}=h().session;return a`<${su[o?.phase??"scored"][e]} chapter=${o} />`};function ru({onClose:e}){let t=h(),{chapter:o}=t.session,n=o&&!o.score_only;return a`
    ${t.actions("set_lead").length>0&&a`<${z} icon="people" title=${s("Change the lead")} onClick=${()=>t.open(Xi)} />`}
    <${z} icon="cards" title=${s("Sort the cards")} onClick=${()=>t.open(ai,{first:o?.number})} />
    ${n&&a`<${z} icon="pen" title=${s("Rounds so far")} detail=${s("See or correct what was displayed")}
      onClick=${()=>t.open(Gn,{number:o.number})} />`}
    ${t.actions("skip_to_answers").map(r=>a`<${Rt} action=${r} icon="envelope" onClose=${e} />`)}`}var ol={Board:tl("Board"),Moves:tl("Moves"),Latest:Vi,usePrompt:Js,MenuRows:ru,Record:Yi,step:s("Chapter"),totalsTitle:()=>s("Case total")};function au({session:e}){let{chapter:t}=e;return!t||t.score_only?null:a`<${Ln} chapter=${t}><${Ri} session=${e} chapter=${t} /><//>
    <${Rn} display=${t.display} />`}function iu({session:e,chapter:{teams:t,lead:o}}){return t.filter(({players:n})=>n.length>0).map(({id:n,name:r,players:i})=>a`<section key=${n} class="watch-players">
        <h2>${t.length>1?r:s("Players")}</h2>
        <ol>
          ${i.map(l=>a`<li aria-current=${l===o}><b>${A(e,l)}</b></li>`)}
        </ol>
      </section>`)}function lu({session:e}){let{chapter:t,scores:o}=e,n=t&&["marking","scored"].includes(t.phase)&&t.scores;return t&&!n?a`<${iu} session=${e} chapter=${t} />
      ${o.counted>0&&a`<${Ce} scores=${o} title=${s("Totals")} />`}`:a`
    ${n&&a`<${Ce} scores=${n} title=${s("Chapter {number}",{number:t.number})} />`}
    ${!(n&&o.counted<2)&&a`<${Ce} scores=${o} title=${s("Totals")} />`}`}var nl={begun:({chapter:e})=>!!e,Board:au,Side:lu};xo("unsolved",{view:ol,watch:nl,screens:{score:gi,cards:ri},resume:mo,stockUp:ni});var cu=3e3,Ys=20;function Ct(e,t,o=cu){let[n,r]=v(0),i=P(e,t,n),l=()=>r(m=>m+1),c=i.fresh&&!i.problem;return I(()=>{if(!c)return;let m=()=>document.hidden||l(),u=setTimeout(m,o);return document.addEventListener("visibilitychange",m),()=>{clearTimeout(u),document.removeEventListener("visibilitychange",m)}},[c,n]),{...i,refresh:l}}function fo(e,t,{atFirst:o=Ys,pause:n}={}){let r=JSON.stringify([e.id,e.token,t]),i=ve(()=>({wanted:o,pages:new Map}),[r]);function l(u){let p={...t,limit:Ys,cursor:u||void 0},d=e.id?Ie("GET /groups/{}/sessions",{at:[e.id],query:p}):Ie("GET /sessions",{query:p}),$=i.pages.get(u),f=$&&{"If-None-Match":$.etag};return rt(d,{token:e.token,headers:f},async b=>{if($&&b.status===304)return $.page;let g=await b.json();return i.pages.set(u,{etag:b.headers.get("ETag")??"",page:g}),g})}let c=Ct(r,async()=>{let{items:u,next:p}=await l("");for(;p&&u.length<i.wanted;){let d=await l(p);[u,p]=[[...u,...d.items],d.next]}return{items:u,next:p}},n);function m(){i.wanted=(c.data?.items.length??0)+Ys,c.refresh()}return{...c,more:m}}var mu=300;function Qs(e){return new Date(e).toLocaleString(Le(),{dateStyle:"medium",timeStyle:"short"})}function Xs({game:e,number:t,in_play:o}){return e&&t?ke(e).stage(t,o):""}function ho({summary:e,mode:t,leaders:o=!0}){let{title:n,game:r,players:i,scores:l,created_at:c}=e,m=[n&&r&&ke(r).name,t],u=[Xs(e),o&&l?.counted&&nt(l)];return[m,[c&&Qs(c)],[Te(i)],u].map(p=>a`<small>${p.filter(Boolean).join(" · ")}</small>`)}function Dn({of:e,empty:t,look:o,children:n}){let[r,i]=v(""),[l,c]=v("");I(()=>{let f=setTimeout(()=>c(r.trim()),mu);return()=>clearTimeout(f)},[r]);let m=fo(e,{q:l||void 0}),u=pt("games",()=>Ye("GET /games",{})).data,p=m.data?.items,d=({game:f,mode:b})=>u?.find(({id:g})=>g===f)?.modes.find(({id:g})=>g===b)?.name,$=({origin:f},b)=>!!(f&&p?.slice(b+1).some(g=>g.origin===f));return p?.length===0&&!r&&!l?a`<${fe} icon="cards" title=${t} />`:a`
    <${N} quiet type="search" label=${s("Search by title or player")} placeholder=${s("Search by title or player")}
      value=${r} onValue=${i} />
    <${H} from=${m} />
    <p class="hint" role="status">${p?.length===0&&s("No game has those words in its title or players.")}</p>
    <ul class=${o}>
      ${p?.map((f,b)=>n(f,{mode:d(f),copy:$(f,b),refresh:m.refresh}))}
    </ul>
    ${m.data?.next&&a`<button class="button" onClick=${m.more}>${s("Show older games")}</button>`}`}function sl({summary:e,onClick:t,children:o}){return a`<button class="row session-link" data-game=${e.game} onClick=${t}>
    <span class="spine" aria-hidden="true">${e.game?ke(e.game).name[0]:"?"}</span>
    <span class="row-text"><b><bdi>${Re(e)}</bdi></b>${o}</span>
    <${x} name="next" />
  </button>`}function uu({group:e,summary:t,mode:o,copy:n}){let[r,i]=v(!1),l=B(),{id:c,scores:m,readable:u,status:p}=t,d=u&&a`${!me(c)&&a`<p class="hint">${s("This phone joins the game, and its table is told.")}</p>`}
    <button class="button primary" aria-busy=${l.busy} onClick=${()=>l.run($=>jo(e,c,$),c)}>
      ${s("Open the game")}</button>`;return a`<li>
    <${sl} summary=${t} onClick=${()=>i(!0)}>
      <${ho} summary=${t} mode=${o} />
      ${n&&a`<small>${s("A copy of another game here")}</small>`}
    <//>
    ${r&&a`<${O} title=${Re(t)} footer=${d} onClose=${()=>i(!1)}>
        <div><p class="row-text"><${ho} summary=${t} mode=${o} leaders=${!1} /></p></div>
        ${m?a`<${Ce} scores=${m} />`:a`<p>${p}</p>`}
      <//>`}
  </li>`}function rl(e){return Ae().filter(({session:t,device:o,gone:n})=>!n&&t.host===o&&t.group!==e.id&&t.players.length>0)}function pu({group:e,refresh:t,onClose:o}){let[n,r]=v(null),i=rl(e);function l(){t(),i.length>1?r(null):o()}return a`<${O} title=${n?Re(n.session):s("Add an earlier game")} onClose=${o}>
    ${n?a`<${Fo} group=${e} session=${n.session} token=${n.token} onDone=${l} />`:a`<p class="hint">${s("Only a game’s host can add it, so these are the games that this phone hosts.")}</p>
          <ul class="list">
            ${i.map(c=>a`<li key=${c.id}>
                <${sl} summary=${c.session} onClick=${()=>r(c)}>
                  <small>${ct(c.session.created_at)} · ${Te(c.session.players.map(({name:m})=>m))}</small>
                <//>
              </li>`)}
          </ul>`}
  <//>`}function al({group:e,refresh:t}){let[o,n]=v(!1),r=(i,{mode:l,copy:c})=>a`<${uu} key=${i.id} group=${e} summary=${i} mode=${l} copy=${c} />`;return a`
    ${rl(e).length>0&&a`<button class="button" onClick=${()=>n(!0)}><${x} name="plus" />${s("Add an earlier game")}</button>`}
    <${Dn} of=${e} look="list" empty=${s("No games yet")}>${r}<//>
    ${o&&a`<${pu} group=${e} refresh=${t} onClose=${()=>n(!1)} />`}`}function du({group:e}){let{data:t,problem:o,address:n,pick:r}=ps(e.token,l=>C("GET /groups/{}/invitation",{at:[e.id],query:{address:l}},e));if(I(()=>mt(e.id,{unshared:void 0}),[]),!t)return a`<${j} problem=${o} />`;let i=()=>navigator.share({title:e.name,url:t.url}).catch(()=>{});return a`
    ${!t.reachable&&a`<${us} />`}
    <div class="invitation">
      <${Wo} rows=${t.qr} label=${s("QR code for opening this group")} />
      <p>${s("Scan it, or keep the link in your group’s chat. It brings everything back to a phone that has forgotten.")}</p>
    </div>
    <${Ho} label=${s("The group’s link")} url=${t.url} />
    ${"share"in navigator&&a`<button class="button" onClick=${i}>${s("Send the link")}</button>`}
    <${ds} addresses=${t.addresses} address=${n} onPick=${r} />
    <p class="hint">${s("Anyone with the link can change or delete the group, and join its games.")}</p>`}function il({group:e,refresh:t,onClose:o}){let n=B();async function r(){let i=s("The old link will stop working for everyone, and you will have to share the new one.");await Q(i,s("Renew the link"))&&n.run(async()=>{let{key:l}=await C("POST /groups/{}/key",{at:[e.id]},e);mt(e.id,{key:l,name:e.name,members:e.members}),re(s("The old link no longer works.")),t()})}return a`<${O} title=${s("Share the group")} onClose=${o}>
    ${e.token===ue()?a`<p>${s("The server does not keep a group’s link. If the group has lost it, renew it here.")}</p>`:a`<${du} group=${e} />`}
    <button class="button" aria-busy=${n.busy} onClick=${r}>${s("Renew the link")}</button>
  <//>`}var Zs=new He({kind:"all",from:"",to:""});function jn(e,t){return new Date(e).toLocaleDateString(Le(),{...t,timeZone:"UTC"})}function Fn(){let{kind:e,from:t,to:o}=F(Zs),n=-new Date().getTimezoneOffset();return{...{year:{from:`${new Date().getFullYear()}-01-01`},dates:{from:t||void 0,to:o||void 0}}[e],utc_offset:n}}function qn(){let e=F(Zs),t=n=>r=>Zs.set({...e,[n]:r}),o=[{value:"all",label:s("All time")},{value:"year",label:s("This year")},{value:"dates",label:s("Dates")}];return a`
    <${U} quiet label=${s("Which days count?")} options=${o} value=${e.kind} onValue=${t("kind")} />
    ${e.kind==="dates"&&a`<div class="dates">
        <${N} type="date" max="9999-12-31" label=${s("First day")} value=${e.from} onValue=${t("from")} />
        <${N} type="date" max="9999-12-31" label=${s("Last day")} value=${e.to} onValue=${t("to")} />
      </div>`}`}function Wn({title:e,first:t,played:o,rows:n}){let r=n.some(({points:l})=>l!==0),i=[t,o,s("Won"),...r?[s("Points")]:[]];return a`<div class="table-scroll season" tabindex="0" role="region" aria-label=${e}>
    <table>
      <thead><tr>${i.map(l=>a`<th scope="col">${l}</th>`)}</tr></thead>
      <tbody>
        ${n.map(l=>a`<tr>
            <th scope="row">${l.label}</th><td>${l.played}</td><td>${l.won}</td>${r&&a`<td>${l.points}</td>`}
          </tr>`)}
      </tbody>
    </table>
  </div>`}function $u({record:{games:e,sessions:t}}){if(!e.length)return a`<p class="hint">${s("No finished chapter or round on these days.")}</p>`;let o=e.map(r=>({...r,label:ke(r.game).name})),n=t.map(r=>({...r,label:a`<span class="row-text">${ke(r.game).name}<small>${jn(r.date,{dateStyle:"medium"})}</small></span>`}));return[{title:s("In all"),rows:o},{title:s("Latest games"),rows:n}].map(({title:r,rows:i})=>a`<section class="stack tight">
      <h2>${r}</h2>
      <${Wn} title=${r} first=${s("Game")} played=${s("Played")} rows=${i} />
    </section>`)}function fu({group:e,member:t,refresh:o}){let[n,r]=v(t.name),[i,l]=v(""),c=B(),m=dt(e.members.filter(({id:f})=>f!==t.id)),u=m.find(({id:f})=>f===i),p=(f,b)=>c.run(async()=>{await C("PATCH /groups/{}/members/{}",{at:[e.id,t.id],body:f},e),re(b),o()}),d=()=>p({name:n},s("The name is changed. Games already played keep the old one."));async function $(){let f={old:X(t.name),kept:X(u?.name??"")},b=s("Every result of {old} will count for {kept}, and {old} leaves the list. This can’t be undone.",f);await Q(b,s("Merge them"))&&p({same_as:i},s("{old} is now part of {kept}’s record.",f))}return a`<details>
    <summary>${s("Rename or merge")}</summary>
    <div class="stack loose">
      <form class="inline" onSubmit=${ee(()=>n.trim()&&n!==t.name&&d())}>
        <${N} label=${s("Name")} value=${n} onValue=${r} />
        <button class="button">${s("Rename")}</button>
      </form>
      ${m.length>0&&a`<div class="inline">
          <${he} label=${s("The same person as")} value=${i} onValue=${l}
            options=${[{value:"",label:s("Nobody else")},...m.map(f=>({value:f.id,label:f.name}))]} />
          <button class="button" disabled=${!u} onClick=${$}>${s("Merge")}</button>
        </div>`}
    </div>
  </details>`}function ll({group:e,id:t,refresh:o}){let n=yt(e,t),r=Fn(),i=P(JSON.stringify([n?.id,r]),()=>C("GET /groups/{}/members/{}/record",{at:[e.id,t],query:r},e));return a`<${Z} title=${n?.name??s("Member")} subtitle=${e.name} back="${e.path}/members">
    ${n&&a`<${fu} key=${n.id} group=${e} member=${n} refresh=${o} />`}
    <${qn} />
    <${H} from=${i} />
    ${i.data&&a`<${$u} record=${i.data} />`}
  <//>`}function cl({group:e,refresh:t}){let o=`${e.id}/new-member`,[n,r]=M(o,""),i=B(),l=()=>i.run(async()=>{let c=await C("POST /groups/{}/members",{at:[e.id],body:{name:n}},e);ae(o,"").value===n&&r(""),re(s("{name} is now a member.",{name:X(c.name)})),t()});return a`
    <form class="inline" onSubmit=${ee(()=>n.trim()&&l())}>
      <${N} label=${s("New member")} autocapitalize="words" value=${n} onValue=${r} />
      <button class="button" aria-busy=${i.busy}>${s("Add")}</button>
    </form>
    <ul class="list">
      ${dt(e.members).map(c=>a`<li key=${c.id}>
          <a class="row" href="#/${e.path}/members/${c.id}">
            <span class="row-text"><b><bdi>${c.name}</bdi></b></span><${x} name="next" />
          </a>
        </li>`)}
    </ul>
    ${e.members.length>0&&a`<p class="hint">${s("Tap a member to see their record, or to rename or merge them.")}</p>`}`}function bo(e,t,o){return e.find(({id:n})=>n===t.team)??e.at(o%e.length)}function ml({players:e,most:t,teams:o,shortcut:n,onChange:r}){let i=W(null),l=e.map(({name:d})=>d!=="").lastIndexOf(!0)+1,c=Math.min(t,Math.max(2,l+1)),m=Array.from({length:c},(d,$)=>e[$]??{name:""}),u=d=>i.current?.querySelectorAll("input")[d]?.focus(),p=(d,$)=>r(m.map((f,b)=>b===d?{...f,...$}:f));return Y(()=>{!l&&!n&&u(0)},[]),a`<fieldset class="stack">
    <legend>${s("Who is playing?")} <small>${s("Clockwise round the table")}</small></legend>
    ${!l&&n}
    <ol class="names" ref=${i}>
      ${m.map((d,$)=>{let f=bo(o,d,$);return a`<li>
          <${N} quiet label=${s("Player {number}",{number:$+1})} placeholder=${s("Name")} value=${d.name} enterkeyhint="next"
            autocapitalize="words" onKeyDown=${ut(()=>u($+1))}
            onValue=${b=>p($,{name:b})} />
          ${f&&a`<button type="button" class="chip team-${f.id}" aria-label=${s("{team}: change for player {number}",{team:f.name,number:$+1})}
            onClick=${()=>p($,{team:o[(o.indexOf(f)+1)%o.length].id})}>${f.name}</button>`}
        </li>`})}
    </ol>
  </fieldset>`}function hu(e,t,o){return t<e.min_players_with_deck?L("This takes at least {count} player.","This takes at least {count} players.",o):s("To play alone, choose a deck.")}function er({game:e,group:t,roster:o}){let n=Nt(e.id,t?.id),r=F(n),i=B(),[l,c]=v(!1),m=T=>n.set({...n.value,...T}),u=e.modes.find(({id:T})=>T===r.mode)??e.modes[0],p=on(e,u.id,r.rules),d=r.players.map((T,_)=>({name:T.name,member:T.member,team:bo(u.teams,T,_)?.id})).filter(({name:T})=>T.trim()),$=ve(()=>Nr(e),[e]),b=$&&a`<button type="button" class="chip" onClick=${()=>m({...$,mode:r.mode||$?.mode||"",deck:r.deck||$?.deck||"",rules:{...$?.rules,...r.rules}})}>${s("Again: {names}",{names:ne($.players.map(({name:T})=>T))})}</button>`,g={players:r.players,most:e.max_players,teams:u.teams,onChange:T=>m({players:T})},k=r.deck?u.min_players_with_deck:u.min_players,y=Je(e.id,"setup");function w(){let T={game:e.id,group:t?.id,mode:u.id,players:d,title:r.title.trim()||void 0,deck:r.deck||void 0,house_rules:Object.fromEntries(p.map(({name:_,choice:q})=>[_,q?.value]))};i.run(async _=>{let q=await C("POST /sessions",{body:T},{key:_,token:t?.token??ue()});Se(q,q.join_code),n.set(Yn()),ce(`play/${q.session.id}`)},T)}let E=a`<${nn} game=${e} mode=${u.id} chosen=${r.rules} />`,S=a`
    ${!t&&E}
    ${d.length>0&&d.length<k&&a`<p class="hint">${hu(u,d.length,k)}</p>`}
    <button class="button primary large" form="setup" disabled=${!d.length} aria-busy=${i.busy}>
      ${d.length?s("Start the game"):t?s("Tap a name to start"):s("Type a name to start")}
    </button>`,R=a`<${K} icon="help" label=${s("How to play")} onClick=${()=>c(!0)} />`;return a`
    <${Z} title=${ke(e.id).name} subtitle=${t?.name??s("New game")} back=${t?.path} game=${e.id} dock=${S} tools=${R}>
      <form id="setup" class="stack loose" onSubmit=${ee(w)}>
        <${U} label=${s("How are you playing?")} value=${u.id} hint=${u.text}
          options=${e.modes.map(({id:T,name:_})=>({value:T,label:_}))}
          onValue=${T=>m({mode:T})} />
        ${o?o(g):a`<${ml} ...${g} shortcut=${b} />`}
        ${y&&a`<${y} form=${r} change=${m} group=${t?.id} />`}
        ${t&&E}
        <details>
          <summary>${p.length?s("Title and house rules"):s("Title")}</summary>
          <div class="stack loose">
            <${N} label=${s("Title of this game")} value=${r.title}
              onValue=${T=>m({title:T})} />
            ${p.map(({name:T,label:_,choices:q,choice:$e})=>a`<${U} key=${T} label=${_} options=${q}
                value=${$e?.value} hint=${$e?.text}
                onValue=${G=>m({rules:{...r.rules,[T]:G}})} />`)}
          </div>
        </details>
      </form>
    <//>
    ${l&&a`<${At} gameId=${e.id} mode=${u.id} chosen=${r.rules} onClose=${()=>c(!1)} />`}`}function ul({parts:[e]}){let{data:t,problem:o}=Ze(e||Ve[0].id);return t?a`<${er} game=${t} />`:a`<${Z} title=${s("New game")} game=${e}><${j} problem=${o} /><//>`}var Et=({member:e,name:t})=>e??`guest ${t.toLowerCase()}`;function bu({seated:e,teams:t,onChange:o}){return a`<ol class="names">
    ${e.map((n,r)=>{let i=bo(t,n,r)??t[0],l={...n,team:t[(t.indexOf(i)+1)%t.length].id};return a`<li key=${Et(n)}>
        <span class="row-text"><bdi>${n.name}</bdi></span>
        <button type="button" class="chip team-${i.id}" aria-label=${s("{team}: change for {name}",{team:i.name,name:X(n.name)})}
          onClick=${()=>o(e.map(c=>c===n?l:c))}>${i.name}</button>
      </li>`})}
  </ol>`}function pl({group:e,lastTime:t,players:o,most:n,teams:r,onChange:i,refresh:l}){let c=B(),m=o.filter(S=>!S.typing),u=o.filter(S=>S.typing),p=u.at(0)?.name??"",d=W(m);d.current=m;function $(S,R=[]){let T=d.current;T.some(_=>Et(_)===Et(S))?i([...T,...R]):T.length<n?i([...T,S,...R]):re(s("This game has no more seats. Start a second table for the others."),"problem")}let f=S=>({name:S,member:Mt(e,S)?.id}),b=()=>p.trim()&&$(f(p.trim())),g=()=>c.run(async()=>{let{id:S,name:R}=await C("POST /groups/{}/members",{at:[e.id],body:{name:p}},e);$({name:R,member:S}),l()}),k=dt(e.members).map(({id:S,name:R})=>({name:R,member:S})),y=[...k,...m.filter(S=>!k.some(({member:R})=>R===S.member))];function w(S){let R=o.filter(T=>Et(T)!==S);R.length<o.length?i(R):$(y.filter(T=>Et(T)===S)[0],u)}let E=S=>({id:Et(S),name:S.member?S.name:s("{name} (guest)",{name:X(S.name)})});return a`<fieldset class="stack">
    <legend>${s("Who is here?")} <small>${s("Tap the names clockwise round the table")}</small></legend>
    <${zo} people=${y.map(E)} order=${o.map(Et)} onTap=${w} />
    ${!o.length&&t.length>0&&a`<button type="button" class="chip" onClick=${()=>i(t)}>
        ${s("Again: {names}",{names:ne(t.map(({name:S})=>S))})}</button>`}
    <${N} label=${s("Someone else")} placeholder=${s("Name")} autocapitalize="words" value=${p} onKeyDown=${ut(b)}
      onValue=${S=>i(S?[...m,{...f(S),typing:!0}]:m)} />
    ${p.trim()&&!u[0].member&&a`<div class="buttons">
        <button type="button" class="button" onClick=${b}>${s("Add as a guest")}</button>
        <button type="button" class="button" aria-busy=${c.busy} onClick=${g}>${s("Add as a member")}</button>
      </div>`}
    ${r.length>0&&m.length>0&&a`<${bu} seated=${m} teams=${r} onChange=${S=>i([...S,...u])} />`}
  </fieldset>`}async function gu(e,t){let o={game:t,limit:1},n=(await C("GET /groups/{}/sessions",{at:[e.id],query:o},e)).items.at(0),r=Nt(t,e.id);if(n?.mode&&r.value.after!==n.id&&!r.value.players.length){let l={...n.house_rules};r.set({...r.value,after:n.id,mode:n.mode,deck:n.deck??"",rules:l})}let i=(n?.seats??[]).map(l=>{let c=yt(e,l.member);return{name:c?.name??l.name,member:c?.id,team:l.team??void 0}});return i.filter(({name:l},c)=>i.findIndex(m=>m.name===l)===c)}function dl({group:e,gameId:t,shelf:o,refresh:n}){let r=Ze(t),i=P(t,()=>gu(e,t));if(!r.data||!i.data||!(o.data||o.problem))return a`<${Z} title=${s("New game")} game=${t} back=${e.path}>
      <${j} problem=${r.problem??i.problem} />
    <//>`;let l=c=>a`<${pl} ...${c} group=${e} lastTime=${i.data} refresh=${n} />`;return a`<${er} game=${r.data} group=${e} roster=${l} />`}var $l={name:"",members:""};function fl(){let[e,t]=M("group",$l),o=B(),n=e.members.split(`
`).flatMap(l=>l.trim()||[]),r=()=>o.run(async l=>{let c=await Do(e.name.trim(),n,l);t($l),ce(c.path)},e),i=a`<button class="button primary large" form="group" disabled=${!e.name.trim()} aria-busy=${o.busy}>
    ${s("Make the group")}</button>`;return a`<${Z} title=${s("New group")} dock=${i}>
    <form id="group" class="stack loose" onSubmit=${ee(r)}>
      <p>${s("A group keeps its games, standings and decks on the server. One link opens it, and nobody needs an account.")}</p>
      <${N} label=${s("Name of the group")} value=${e.name}
        onValue=${l=>t({...e,name:l})} />
      <${we} label=${s("Members, one on each line")} rows="4" autocapitalize="words" value=${e.members}
        onValue=${l=>t({...e,members:l})} />
      <p class="hint">${s("You can add members and earlier games later.")}</p>
    </form>
  <//>`}function hl({group:e,refresh:t,onClose:o}){let[n,r]=v(e.name),i=B(),l={group:X(e.name)},c=()=>i.run(async()=>{await C("PATCH /groups/{}",{at:[e.id],body:{name:n}},e),t(),o()});function m(){Po(e.id),ce("")}async function u(){let d=s("This phone will forget “{group}”. The group’s link brings it back.",l);await Q(d,s("Forget it"))&&m()}async function p(){let d=s("This deletes “{group}”, its members and its standings for everyone. Its games stay on the phones that played them.",l);await Q(d,s("Delete for good"))&&i.run(()=>C("DELETE /groups/{}",{at:[e.id]},e).then(m))}return a`<${O} title=${s("Menu")} onClose=${o}>
    <form class="inline" onSubmit=${ee(()=>n.trim()&&c())}>
      <${N} label=${s("Name of the group")} value=${n} onValue=${r} />
      <button class="button" aria-busy=${i.busy}>${s("Rename")}</button>
    </form>
    <ul class="list">
      ${xe(e.id)&&a`<${z} icon="close" title=${s("Forget this group")} detail=${s("Only on this phone")} onClick=${u} />`}
      <${z} icon="bin" title=${s("Delete this group")} detail=${s("For everyone")} onClick=${p} />
    </ul>
  <//>`}function bl({group:e,shelf:t}){let o=B(),n=t.data??[],r=Sr().filter(({id:c,removed:m})=>!m&&!n.some(u=>u.id===c)),i=c=>o.run(()=>C("POST /groups/{}/decks",{at:[e.id],body:{deck:c}},e).then(t.retry)),l=c=>o.run(async()=>{await C("DELETE /groups/{}/decks/{}",{at:[e.id,c.id]},e),xr({id:c.id,name:c.name}),t.retry()});return a`
    <${H} from=${t} />
    ${t.data?.length===0&&a`<${fe} icon="cards" title=${s("The shelf is empty")} />`}
    <ul class="list">
      ${n.map(c=>a`<li key=${c.id} class="row">
          <span class="row-text">
            <b><bdi>${c.name}</bdi></b>
            <small>${L("{count} card","{count} cards",c.cards.length)} · ${Te(c.attributes.map(({name:m})=>m))}</small>
          </span>
          <${K} icon="minus" label=${s("Take {deck} off the shelf",{deck:X(c.name)})} onClick=${()=>l(c)} />
        </li>`)}
    </ul>
    <p class="hint">${s("Everyone in the group can play with the decks on its shelf. A deck of your own goes there when a game starts with it.")}</p>
    ${t.data&&r.length>0&&a`<section class="stack">
        <h2>${s("On this phone")}</h2>
        <ul class="list">
          ${r.map(({id:c,name:m})=>a`<li key=${c} class="row">
              <span class="row-text"><b><bdi>${m}</bdi></b></span>
              <${K} icon="plus" label=${s("Put {deck} on the shelf",{deck:X(m)})} onClick=${()=>i(c)} />
            </li>`)}
        </ul>
      </section>`}`}var[tr,or,Hn,gl,yl,yu]=[320,180,30,26,12,24],vl=["","7 4","2 4","9 3 2 3"],kl=["M-4 0a4 4 0 108 0 4 4 0 10-8 0","M-3.5-3.5h7v7h-7z","M0-5l5 8.5h-10z"],wl=12;function Tl({index:e,points:t,marked:o}){return a`<g class="series series-${e%6}">
    <polyline points=${t.join(" ")} stroke-dasharray=${vl[e%vl.length]} />
    ${t.map(([n,r],i)=>o(i)&&a`<path d=${kl[e%kl.length]} transform="translate(${n} ${r})" />`)}
  </g>`}function nr({caption:e,series:t,labels:o,mostLabels:n=wl}){let r=t.map(({gains:f})=>{let b=0;return[0,...f.map(g=>b+=g)]}),[i,l]=[Math.min(...r.flat()),Math.max(1,...r.flat())],c=f=>Hn+f*(tr-Hn-gl)/o.length,m=f=>yl+(l-f)*(or-yl-yu)/(l-i),u=f=>b=>b>0&&(o.length-b)%Math.ceil(o.length/f)===0,[p,d]=[u(wl),u(n)],$=[[0,6],[18,6],[36,6]];return a`<figure class="chart">
    <figcaption>${e}</figcaption>
    <svg viewBox="0 0 ${tr} ${or}" role="img" aria-label=${s("Chart of the running totals")}>
      ${[...new Set([i,0,Math.round(l/2),l])].map(f=>a`<line x1=${Hn} x2=${tr-gl} y1=${m(f)} y2=${m(f)} />
          <text x=${Hn-6} y=${m(f)+4} text-anchor="end">${f}</text>`)}
      ${o.map((f,b)=>d(b+1)&&a`<text x=${c(b+1)} y=${or-5} text-anchor="middle">${f}</text>`)}
      ${r.map((f,b)=>a`<${Tl} index=${b} marked=${p} points=${f.map((g,k)=>[c(k),m(g)])} />`)}
    </svg>
    <ul class="legend">
      ${t.map(({name:f},b)=>a`<li>
          <svg viewBox="0 0 36 12" aria-hidden="true">
            <${Tl} index=${b} points=${$} marked=${g=>g===1} />
          </svg>
          <bdi>${f}</bdi>
        </li>`)}
    </ul>
  </figure>`}function Sl({standings:e,breakdown:t}){let o=e.map(({id:n,name:r})=>({name:r,gains:t.map(i=>i.standings.find(l=>l.id===n)?.points??0)}));return a`<${nr} caption=${s("Running totals")} series=${o} labels=${t.map(({number:n})=>n)} />`}var vu=6e4;async function Vn(e,t,o){let n=URL.createObjectURL(await rt(e,t,r=>r.blob()));Object.assign(document.createElement("a"),{href:n,download:o}).click(),setTimeout(()=>URL.revokeObjectURL(n),vu)}var ku=1e4,xl=12,wu=4;function Tu({standings:{items:e,days:t}}){let[o,n]=v("won"),r=e.some(({points:u})=>u!==0),i=r?o:"won",l=[...e].sort((u,p)=>p[i]-u[i]).slice(0,xl),c=e.filter(u=>l.includes(u)).map(({member:u,name:p})=>({name:p,gains:t.map(d=>d.items.find($=>$.member===u)?.[i]??0)})),m=[{value:"won",label:s("Wins")},{value:"points",label:s("Points")}];return a`
    ${r&&a`<${U} quiet label=${s("What the chart shows")} options=${m} value=${i} onValue=${n} />`}
    <${nr} caption=${i==="won"?s("Wins so far"):s("Points so far")} series=${c} mostLabels=${wu}
      labels=${t.map(({date:u})=>jn(u,{day:"numeric",month:"short"}))} />
    ${e.length>xl&&a`<p class="hint">${s("The chart shows only the leaders.")}</p>`}`}function Cl({group:e}){let[t,o]=M(`${e.id}/standings-of`,""),n={...Fn(),game:t||void 0},r=[e.id],i=()=>C("GET /groups/{}/standings",{at:r,query:n},e),l=Ct(JSON.stringify([e.token,n]),i,ku),c=B(),m=()=>c.run(()=>Vn(Ie("GET /groups/{}/standings",{at:r,query:{...n,format:"csv"}}),e,`${["tableside-standings",t,n.from,n.to].filter(Boolean).join("-")}.csv`));function u(d){if(!d.items.length)return a`<${fe} icon="chart" title=${s("Nothing to count yet")}>
        <p>${s("Standings count the chapters and rounds that members finished on these days.")}</p>
      <//>`;let[$]=d.items,f=({won:g,points:k})=>g>0&&g===$.won&&k===$.points,b=d.items.map(g=>({...g,label:a`<a href="#/${e.path}/members/${g.member}"><bdi>${g.name}</bdi>${f(g)&&a`<${x} name="crown" />`}</a>`}));return a`
      <${Wn} title=${s("Standings")} first=${s("Member")} played=${t?ke(t).stepsHeading:s("Played")} rows=${b} />
      <p class="hint">${s("Each finished chapter or round counts once. Guests are left out.")}</p>
      ${d.days.length>1&&a`<${Tu} standings=${d} />`}
      <button class="button" aria-busy=${c.busy} onClick=${m}><${x} name="file" />${s("Save for a spreadsheet")}</button>`}let p=[{value:"",label:s("All games")},...Ve.map(({id:d,name:$})=>({value:d,label:$}))];return a`
    <div class="stack tight">
      <${U} quiet label=${s("Which game?")} options=${p} value=${t} onValue=${o} />
      <${qn} />
    </div>
    <${H} from=${l}>${u}<//>`}var El=36e5,Su=12,xu=6e4;function Cu(){return new Date((Math.floor(Date.now()/El)-Su)*El)}function Pl({group:e,summary:t,live:o}){let{id:n,game:r,seats:i,scores:l,status:c,finished:m,played_at:u}=t,p=B(),d=me(n),$=o&&!m&&(!d||d.gone);return a`<li class="panel stack tight" data-game=${r}>
    <div class="row">
      <span class="spine" aria-hidden="true">${ke(String(r)).name[0]}</span>
      <div class="row-text">
        <h3><bdi>${Re(t)}</bdi></h3>
        <small>${Te(i.map(({name:f})=>f))}</small>
      </div>
    </div>
    <div>
      <p><b>${m&&l?nt(l):Xs(t)}</b></p>
      <p class="hint">${o?!m&&c:s("Last played on {date}",{date:ct(u??0)})}</p>
    </div>
    ${!!l?.counted&&a`<ul class="tally" aria-label=${s("Scores")}>
        ${l?.standings.map(({name:f,points:b})=>a`<li><bdi>${f}</bdi> <b>${b}</b></li>`)}
      </ul>`}
    <button class="button" aria-busy=${p.busy} onClick=${()=>p.run(f=>jo(e,n,f),n)}>
      ${m?s("Open the game"):$?s("Join this table"):s("Carry on")}
    </button>
  </li>`}function Eu({group:e,game:t,tonight:o}){let r=fo(e,{game:t.id,finished:!1},{atFirst:1/0,pause:xu}).data?.items.filter(({id:i,rematch:l,readable:c})=>c&&!l&&!o.some(m=>m.id===i));return!!r?.length&&a`<section class="stack">
      <h2>${t.leftOpen}</h2>
      <ul class="tables">
        ${r?.map(i=>a`<${Pl} key=${i.id} group=${e} summary=${i} />`)}
      </ul>
    </section>`}function Ol({group:e,onShare:t}){let o=Cu(),n=fo(e,{active_since:o.toISOString()},{atFirst:1/0}),r=n.data?.items.filter(({played_at:i,rematch:l},c,m)=>i&&new Date(i)>=o&&!m.some(({id:u})=>u===l));return a`
    ${xe(e.id)?.unshared&&a`<div class="callout"><div class="stack tight">
        <p>${s("This group’s link is the only way back in, and browsers forget. Bookmark this page, and send the link to the others.")}</p>
        <button class="button" onClick=${t}>${s("Show the link")}</button>
      </div></div>`}
    <section class="stack">
      <h2>${s("Tonight’s tables")}</h2>
      <${H} from=${n} />
      ${r?.length===0&&a`<p class="hint">${s("Nobody is playing yet. Each table that starts here shows up live.")}</p>`}
      ${!!r?.length&&a`<ul class="tables">
          ${r?.map(i=>a`<${Pl} live key=${i.id} group=${e} summary=${i} />`)}
        </ul>`}
    </section>
    ${r&&Ve.map(i=>i.leftOpen&&a`<${Eu} group=${e} game=${i} tonight=${r} />`)}`}var Pu=1e4,sr=[{page:"",label:s("Tonight"),View:Ol},{page:"standings",label:s("Standings"),View:Cl},{page:"games",label:D("a group's sessions","Games"),View:al},{page:"members",label:s("Members"),View:cl},{page:"decks",label:s("Decks"),View:bl}];async function Ou({id:e,token:t}){let o=await Ye("GET /groups/{}/decks",{at:[e]},{token:t});return xe(e)&&mt(e,{decks:o.map(n=>n.id)}),o}function _u({group:e,page:t,item:o,trouble:n,refresh:r}){let[i,l]=v(null),c=P(e.token,()=>Ou(e),t);if(I(()=>l(null),[t]),t==="new")return a`<${dl} group=${e} gameId=${o} shelf=${c} refresh=${r} />`;if(t==="members"&&o)return a`<${ll} key=${o} group=${e} id=${o} refresh=${r} />`;let m=sr.find($=>$.page===t)??sr[0],u=()=>l({view:il}),p=a`
    <${K} icon="code" label=${s("Share the group’s link")} onClick=${u} />
    <${K} icon="menu" label=${s("Menu")} onClick=${()=>l({view:hl})} />`,d=!m.page&&a`<p class="prompt">${s("Start a game")}</p>
    <div class="buttons">
      ${Ve.map(({id:$,name:f})=>a`<a class="button primary" data-game=${$} href="#/${e.path}/new/${$}">${f}</a>`)}
    </div>`;return a`
    <${Z} title=${e.name} subtitle=${L("{count} member","{count} members",e.members.length)}
      tools=${p} dock=${d} scene=${m.page}>
      <nav class="tabs" aria-label=${s("Parts of the group")}>
        ${sr.map($=>a`<a href="#/${e.path}/${$.page}" aria-current=${$===m?"page":void 0}>${$.label}</a>`)}
      </nav>
      ${m.page==="members"&&n}
      <${m.View} group=${e} shelf=${c} refresh=${r} onShare=${u} />
    <//>
    ${i&&a`<${i.view} group=${e} refresh=${r} onClose=${()=>l(null)} />`}`}function Nu({id:e,deleted:t}){function o(){Po(e),ce("")}return a`<${fe} icon="people" title=${t?s("This group is not on the server"):s("This link no longer works")}>
    <p>${t?s("It may have been deleted. Its games stay on the phones that played them."):s("Ask someone in the group for its new link.")}</p>
    ${xe(e)&&a`<button class="button" onClick=${o}>${s("Remove it from this phone")}</button>`}
  <//>`}function Mu({parts:[e,t,o="",n=""]}){let{data:r,problem:i,refresh:l}=Ct(e,()=>Go(e,t),Pu);I(()=>{(r||i)&&l()},[t]),I(()=>{r&&r.path!==`group/${e}/${t}`&&ce([r.path,o,n].filter(Boolean).join("/"))},[r]);let c=a`<${j} problem=${i} />`;if(r)return a`<${_u} group=${r} page=${o} item=${n} refresh=${l} trouble=${i&&c} />`;let m=i&&[401,403,404].includes(i.status);return a`<${Z} title=${xe(e)?.name??"Tableside"}>
    ${m?a`<${Nu} id=${e} deleted=${i.status===404} />`:c}
  <//>`}function _l({parts:e}){return e[0]?a`<${Mu} parts=${e} />`:a`<${fl} />`}var Lu=50;async function Ru(e){try{return!!await C("GET ~",{},e)}catch(t){if(ie(t).passing)throw t;return!1}}async function Iu(e,t){let o=Ae().find(l=>l.code===e);if(o&&await Ru(o))return o.id;let n=Ae().map(l=>l.token).slice(0,Lu),r=await C("POST /joins",{body:{code:e,tokens:n}},{key:t}),{id:i}=r.session;return n.includes(r.token)?ge(i,{code:e,deviceName:r.device_name}):Se(r,e),i}function Nl({parts:[e=""]}){let[t,o]=M("join-code",""),[n,r]=v(e||t);function i(d){r(d),o(d)}let l=W(null),c=B(),m=n.replace(/[\s-]/g,"").toUpperCase(),u=()=>c.run(async d=>{let $=await Iu(m,d);o(""),ce(`play/${$}`)},m);Y(()=>{e?u():l.current?.querySelector("input")?.focus()},[]);let p=a`<button class="button primary large" form="join" disabled=${!m} aria-busy=${c.busy}>${s("Join")}</button>`;return a`<${Z} title=${s("Join a game")} tools=${a`<${Pt} />`} dock=${p}>
    <form id="join" class="stack" ref=${l} onSubmit=${ee(u)}>
      <${N} label=${s("Code")} class="join-code" value=${n} onValue=${i} maxlength="20"
        autocapitalize="characters" spellcheck=${!1} enterkeyhint="go" />
      <p class="hint">${s("The host finds it under Menu, Invite phones. Your camera can scan the QR code there instead.")}</p>
    </form>
    ${c.busy&&a`<${j} />`}
  <//>`}var Au=3e4;function Bu({summary:e,token:t,mode:o,group:n,copy:r,onDeleted:i}){let{id:l,status:c,readable:m,played_at:u}=e,[p,d]=v(!1),$=B(),f=()=>$.run(async k=>{let y=me(l),w=y&&await C("GET ~",{},y).catch(()=>null);return y&&w?.host===y.device?Ne(`play/${l}`):(Se(await C("POST ~/devices",{},{id:l,token:t,key:k})),Ne(`play/${l}`))},"resume");async function b(){let k=s("This deletes {game} and its history for everyone.",{game:Co(e)});await Q(k,s("Delete for good"))&&$.run(async()=>{await C("DELETE ~",{},{id:l,token:t}),Ot(l),i()})}let g=[u&&s("Last move: {time}",{time:Qs(u)}),n&&s("Group: {group}",{group:X(n)}),r&&s("A copy of another game here")];return a`<li class="panel stack">
    <div>
      <h2><bdi>${Re(e)}</bdi></h2>
      <p class="row-text"><${ho} summary=${e} mode=${o} />${g.map(k=>k&&a`<small>${k}</small>`)}</p>
    </div>
    <p>${c}</p>
    <div class="chips even">
      ${m&&a`<button class="chip" onClick=${f}>${s("Resume as host")}</button>
        <button class="chip" onClick=${()=>d(!0)}>${s("Share")}</button>`}
      <button class="chip" onClick=${b}>${s("Delete")}</button>
    </div>
    ${p&&a`<${O} title=${s("Share this game")} onClose=${()=>d(!1)}><${Vo} access=${{id:l,token:t}} /><//>`}
  </li>`}function Gu({refused:e,onKey:t}){let[o,n]=v("");return a`<${fe} icon="lock" title=${e?s("That key is not this server’s"):s("For whoever runs this server")}>
    <p>${s("Open the owner’s link that Tableside prints when it starts, or paste it here.")}</p>
    <form class="inline" onSubmit=${ee(()=>t(o.trim().split("/").at(-1)??""))}>
      <${N} label=${s("Owner’s key")} type="password" value=${o} onValue=${n} />
      <button class="button primary">${s("Open")}</button>
    </form>
  <//>`}function Du({groups:e}){return a`<details>
    <summary>${L("{count} group","{count} groups",e.length)}</summary>
    <ul class="list">
      ${e.map(({id:t,name:o,members:n})=>a`<${z} key=${t} icon="crown" title=${o} href="#/group/${t}"
          detail=${L("{count} member","{count} members",n.length)} />`)}
    </ul>
  </details>`}function Ml({parts:[e]}){let[t,o]=v(ue());function n(p){Cr(p||null),o(p||void 0)}Y(()=>{e&&(n(decodeURIComponent(e)),ce("owner"))},[e]);let r=()=>Ye("GET /groups",{},{token:t}),{data:i,problem:l}=Ct(e?null:t??null,r,Au),c=l?.status===401||l?.status===403,m=(p,{mode:d,copy:$,refresh:f})=>a`<${Bu} key=${p.id} summary=${p} token=${t}
    mode=${d} copy=${$} group=${i?.find(({id:b})=>b===p.group)?.name} onDeleted=${f} />`;function u(){return!e&&(!t||c)?a`<${Gu} refused=${c} onKey=${n} />`:i?a`
      ${i.length>0&&a`<${Du} groups=${i} />`}
      <${Dn} of=${{token:t}} look="stack" empty=${s("No games on this server yet")}>${m}<//>
      <button class="button quiet" onClick=${()=>n(null)}>${s("Forget the key on this device")}</button>`:a`<${j} problem=${l} />`}return a`<${Z} title=${s("Owner’s page")} subtitle=${s("Every game on this server")}>${u()}<//>`}async function ju(){for(let e of Ae())try{ge(e.id,{session:await C("GET ~",{},e),gone:void 0})}catch(t){let o=ie(t);if(o.passing)throw t;Eo(e.id,o)}return!0}function Ll({origin:e},t){return t.flatMap(({session:o,gone:n})=>!n&&(o.origin??o.id)===e?o:[]).sort((o,n)=>n.scores.counted-o.scores.counted||n.revision-o.revision)}function Rl(){let e=P("sessions",ju),t=Ae(),o=B(),n=l=>o.run(async c=>{let m=new Blob([l],{type:"application/json"}),u=await C("POST /imports",{body:m},{key:c,token:ue()}),p=Ll(u.session,t).length>0;Se(u,u.join_code),Ne(`play/${u.session.id}`,p?s("This phone already had this game. This is a copy."):"")},[l.name,l.size,l.lastModified]),r=l=>Ll(l,t).indexOf(l)>0,i=a`<${Oo} label=${s("Import a saved game")} accept=".json,application/json" onFile=${n} />`;return a`<${Z} title=${s("Past games")} subtitle=${s("Known to this device")} dock=${i}>
    ${t.length?a`<ul class="list">
          ${t.map(l=>a`<li key=${l.id}>
              <${Er} saved=${l} to="/history" note=${r(l.session)&&s("A copy of another game here")} />
            </li>`)}
        </ul>
        <${H} from=${e} />`:a`<${fe} icon="clock" title=${s("No games yet")}>
          <p>${s("Games that you start or join here are listed with their results.")}</p>
        <//>`}
    <ul class="list">
      <${z} icon="crown" title=${s("Make a group")} detail=${s("Standings, week after week")} href="#/group" />
    </ul>
  <//>`}var Fu=2,qu=navigator.vendor.startsWith("Apple");function Wu(){let e,t=()=>navigator.wakeLock.request("screen").catch(()=>null);return{hold:()=>{e=e?.then(o=>o&&!o.released?o:t())??t()},release:()=>{e?.then(o=>o?.release())}}}function Hu(){let e=Object.assign(document.createElement("video"),{muted:!0,playsInline:!0,disableRemotePlayback:!0,src:"media/awake.mp4"});return e.setAttribute("aria-hidden","true"),e.style.cssText="position:fixed;inset:0;width:100%;height:100%;z-index:-1;opacity:0;pointer-events:none",e.addEventListener("timeupdate",()=>{e.currentTime>Fu&&(e.currentTime=0)}),document.body.append(e),{hold(t){if(t&&e.muted&&qu){let{audioSession:o}=navigator;o&&(o.type="ambient"),e.muted=!1}e.error&&e.load(),e.play().catch(()=>{})},release:()=>e.remove()}}function Un(){I(()=>{let e=navigator.wakeLock?Wu():Hu(),t=n=>document.hidden||e.hold(n?.type==="click"),o=new AbortController;for(let n of["visibilitychange","click"])document.addEventListener(n,t,{signal:o.signal});return t(),()=>{o.abort(),e.release()}},[])}var rr=6;function Il({way:e,onClose:t}){let o=h(),{session:n,live:r}=o,i=e==="undo"?n.undo_right:n.redo_right;if(!n[e]||!i)return null;let l=(!i.host||o.isHost)&&o.holds(i.seats),c=n[e],m=ne((i.seats??[]).map(f=>A(n,f))),[u,p,d]=e==="undo"?[s("Undo: {move}",{move:c}),s("That move is for the host to undo."),s("That move is for {names} to undo.",{names:m})]:[s("Redo: {move}",{move:c}),s("That move is for the host to redo."),s("That move is for {names} to redo.",{names:m})];function $(){r.write(e==="undo"?"POST ~/undo":"POST ~/redo",{},{checked:!0,blocking:!0,label:u}),t()}return a`
    <${se} look="spread ${e==="undo"?"primary":""}" off=${!l} onTap=${$}>
      <${x} name=${e} /><span>${u}</span>
    <//>
    ${!l&&a`<p class="hint">${i.host?p:d}</p>`}`}function Al({onClose:e}){let{live:t,session:o}=h(),[n,r]=v(!1),i=n?void 0:Math.max(0,o.revision-5*rr),l=P("log",()=>t.list("GET ~/log",{query:{since:i}}),`${o.revision} ${n}`),c=n?l.data:l.data?.slice(-rr),m=a`<${Il} way="redo" onClose=${e} /><${Il} way="undo" onClose=${e} />`;return a`<${O} title=${s("Latest moves")} onClose=${e} footer=${m}>
    ${c?a`
          ${!n&&o.revision>rr&&a`<button class="button quiet" onClick=${()=>r(!0)}>${s("Show every move")}</button>`}
          <ol class="log">
            ${c.map(({at:u,text:p,undone:d})=>a`<li>
                <time>${new Date(u).toLocaleTimeString(Le(),{hour:"2-digit",minute:"2-digit"})}</time>
                ${d?a`<span>${be("{move} (undone)",{move:a`<s>${p}</s>`})}</span>`:a`<span>${p}</span>`}
              </li>`)}
          </ol>`:a`<${j} problem=${l.problem} />`}
  <//>`}var Vu=".picker button, .primary, .main, .feedback-cards button";function Bl({view:{Latest:e,Tools:t,Moves:o,usePrompt:n}}){let{live:r,session:i,plays:l,open:c}=h(),m=n?.()??i.prompt.text,u=W(null),p=u.current?.contains(document.activeElement);return Y(()=>{let d=u.current?.querySelector(Vu);p&&document.activeElement===document.body&&d instanceof HTMLElement&&d.focus()}),a`
    <${oe} live=${r} />
    ${e&&a`<div aria-live="polite" aria-atomic="true"><${e} /></div>`}
    <div class="prompt-row">
      <p class="prompt" aria-live="polite" aria-atomic="true">${m}</p>
      ${t&&a`<${t} />`}
      ${l&&(i.undo||i.redo)&&a`<button class="undo-button" onClick=${()=>c(Al)}><${x} name="undo" />${s("Undo")}</button>`}
    </div>
    <div class="moves" ref=${u}><${o} /></div>`}function Gl(){let{live:e,session:t,seated:o}=h(),n=B(),r=P(o?"bgstats":null,()=>e.list("GET ~/bgstats",{}),t.revision),i=l=>n.run(()=>Vn(Ie("GET ~/export",{query:{format:l}},t.id),e.access,`tableside-${t.game}-${t.created_at.slice(0,10)}.${l}`));return a`<section class="stack no-print">
    <h2>${s("Keep a copy")}</h2>
    <ul class="list">
      <${z} icon="pen" title=${s("Print the result sheet")} onClick=${()=>print()} />
      ${o&&a`
        <${z} icon="file" title=${s("Save the scores")} detail=${s("For a spreadsheet. No spoilers.")} onClick=${()=>i("csv")} />
        <${z} icon="file" title=${s("Save the whole game")} detail=${s("To import later. It holds the answers and rules.")}
          onClick=${()=>i("json")} />`}
      ${r.data?.map(({label:l,url:c})=>a`<${z} external icon="chart" title=${s("Log in BG Stats")} detail=${l} href=${c} />`)}
    </ul>
  </section>`}function Uu({standings:e,breakdown:t,step:o}){let n=(r,i)=>r.standings.find(l=>l.id===i)?.points??"–";return a`<div class="table-scroll" tabindex="0" role="region" aria-label=${s("Table of scores")}>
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
  </div>`}function Dl({view:e,tools:t}){let{live:o,session:n,game:r}=h(),i=P("scores",()=>o.read("GET ~/scores",{}),n.revision),l=i.data,c=r?.modes.find(({id:u})=>u===n.mode)?.name,m=l&&{standings:l.standings,breakdown:l.breakdown};return a`<${Z} title=${s("History")} game=${n.game} back="play/${n.id}" tools=${t}>
    <div>
      <h2 class="headline"><bdi>${Re(n)}</bdi></h2>
      <p class="hint">${[n.title&&ke(n.game).name,c,ct(n.created_at)].filter(Boolean).join(" · ")}</p>
      <p class="hint">${ne(n.players.map(u=>u.name))}</p>
    </div>
    <${Ce} scores=${n.scores} title=${e.totalsTitle(n)} />
    <${H} from=${i} />
    ${m&&m.breakdown.length>1&&a`<${Sl} ...${m} /><${Uu} ...${m} step=${e.step} />`}
    <${e.Record} />
    <${Gl} />
  <//>`}function jl({onWatch:e}){let t=h(),{session:o}=t,n=o.players.filter(c=>c.active),[r]=[...J("PUT ~/players/{}/device").map(({at:c})=>c[0]),...J("POST ~/seat-requests").map(({body:c})=>c.player)];function i(c){let m=it(t,c)==="ask",u=a`<bdi>${c.name}</bdi>`;return a`<button key=${c.id} class="button large seat" disabled=${!!r}
      onClick=${()=>kt(t,[c])}>
      ${m?a`<span class="asking">${be("Ask for {name}’s seat",{name:u})}</span>`:u}
      ${c.id===r&&a`<${Xe} />`}
    </button>`}function l(c){let m=n.filter(({id:u})=>$t(o,u)===c);return m.length?a`<div class="stack tight" role="group" aria-label=${c?.name??s("Players")}>
      ${c&&a`<h3>${c.name}</h3>`}
      <div class="name-grid">${m.map(i)}</div>
    </div>`:null}return a`<section class="stack">
    <h2 class="headline">${s("Who are you?")}</h2>
    ${[...o.sides,void 0].map(l)}
    ${o.sides.length>0&&a`<p class="hint">${s("Your name brings your whole team to this phone. Team-mates can still join on their own.")}</p>`}
    <button class="button quiet" onClick=${e}>${s("Just watch")}</button>
  </section>`}function Fl(){let e=h(),{live:t,session:o,isHost:n}=e,r=[...J("PUT ~/players/{}/device").map(({body:i})=>i.device),...J("DELETE ~/seat-requests/{}").map(({at:i})=>i[0])];return o.seat_requests.map(({player:i,device:l,device_name:c})=>{if(r.includes(l))return null;let m=A(o,i),u=()=>t.write("DELETE ~/seat-requests/{}",{at:[l]});if(l===t.device)return a`<div key=${l} class="callout request">
        <p>${be("This is {phone}. It has asked for {name}’s seat. The host, or the phone that has the seat, can agree.",{phone:a`<b>${c}</b>`,name:m})}</p>
        <button class="chip" onClick=${u}>${s("Stop asking")}</button>
      </div>`;if(!(n||e.holds([i]))||eo(o,l,i))return null;let p=$t(o,i);return a`<div key=${l} class="callout request">
      <p><b>${s("{phone} asks for {name}’s seat.",{phone:c,name:m})}</b> ${p&&s("It opens the secrets of {team}.",{team:p.name})}</p>
      <button class="chip" onClick=${u}>${s("Decline")}</button>
      <button class="chip" onClick=${()=>vt(e,i,l)}>${s("Give it to {phone}",{phone:c})}</button>
    </div>`})}function Ku({session:e,seats:t,isHost:o,phoneName:n}){let r=t.filter(l=>l.active);if(!e.players.length)return s("Scores only");if(!r.length&&o)return s("You host, with no seat");if(!r.length)return n?s("You are watching on {phone}",{phone:n}):s("You are watching");if(r.length>1&&r.length===e.players.filter(l=>l.active).length)return s("Everyone’s phone");let i=ne(r.map(l=>l.name));return o&&e.players.length>1?L("You are {names} (host)","You are {names} (host)",r.length,{names:i}):L("You are {names}","You are {names}",r.length,{names:i})}function zu({known:e},{id:t,announcements:o,withdrawn:n,revision:r}){I(()=>{let i=me(t)?.announced??r;for(let l of o)l.revision>i&&re(l.text,"news",l.revision);vo([...n,...e]),ge(t,{announced:r})},[r])}function Ju(){let{session:e,seated:t,open:o}=h(),n=e.warnings.filter(r=>!e.mixed_phones.some(i=>i.text===r));return a`
    <${et} />
    ${n.map(r=>a`<${V} tone="warning">${r}<//>`)}
    ${!t&&e.players.length>0&&a`<button class="button" onClick=${()=>o(Lt)}>${s("Take a seat")}</button>`}`}function Yu({live:e,page:t}){let o=F(e.session),{data:n,problem:r}=Ze(o.game),{data:i,problem:l}=ye(o.deck),c=r??l,[m,u]=v(null),[p,d]=M(`${o.id}/watching`,!1);I(()=>u(null),[t]),zu(e,o),la(e,o),Un();function $(S,R){ot(),u({view:S,props:R})}let f=new Bo(e,o,{game:n,deck:i,open:$});I(()=>{f.seated&&d(!1)},[f.seated]);let b=()=>u(S=>S===m?null:S),g=Je(o.game,"view"),k=!f.plays&&!p&&o.players.length>0,y=[k,ke(o.game).scene(o)].join(),w={gameId:o.game,mode:o.mode,chosen:o.house_rules},E=a`
    <${K} icon="help" label=${s("How to play")} onClick=${()=>f.open(At,w)} />
    <${K} icon="menu" label=${s("Menu")} onClick=${()=>f.open(ua,{extras:g.MenuRows})} />`;return a`<${ss.Provider} value=${f}><${hr.Provider} value=${Fl}>
    ${t==="history"?a`<${Dl} view=${g} tools=${E} />`:a`<${Z} title=${Re(o)} subtitle=${k?f.phoneName&&s("This is {phone}",{phone:f.phoneName}):Ku(f)} game=${o.game} tools=${E}
          scene=${y} dock=${k?null:a`<${Bl} view=${g} /><${ca} />`}>
          ${k?a`<${oe} live=${e} /><${jl} onWatch=${()=>d(!0)} />`:a`${c&&a`<${j} problem=${c} />`}<${Ju} /><${g.Board} />
                ${o.scores.final&&a`<ul class="list"><${qo} brief /></ul>`}`}
        <//>`}
    ${m&&a`<${m.view} ...${m.props} onClose=${b} />`}
  <//><//>`}function ar({id:e,title:t,children:o}){function n(){Ot(e),ce("")}return a`<${Z} title="Tableside">
    <${fe} icon="cards" title=${t}>
      <p>${o}</p>
      <a class="button primary" href="#/join">${s("Join with a code")}</a>
      ${me(e)&&a`<button class="button" onClick=${n}>${s("Remove it from this phone")}</button>`}
    <//>
  <//>`}function Qu({live:e,page:t}){let{id:o}=e.access,n=F(e.gone);if(I(()=>(ge(o,{openedAt:Date.now()}),e.connect()),[e]),!n)return a`<${Yu} live=${e} page=${t} />`;if(n.status===401)return a`<${ar} id=${o} title=${s("This phone is out of the game")}>${s("The host can invite it again.")}<//>`;let r=n.status===404?s("This game was deleted"):s("This game can’t be opened");return a`<${ar} id=${o} title=${r}>${n.message}<//>`}function ql({parts:[e,t]}){let o=ve(()=>co(e),[e]);return o?a`<${Qu} live=${o} page=${t} />`:a`<${ar} id=${e} title=${s("This phone is not in that game")}>${s("Ask the host for the code.")}<//>`}var Xu="(min-width: 900px) and (orientation: landscape)",Zu=45;function ir(){let e=document.documentElement;if(e.style.removeProperty("--fit"),!!matchMedia(Xu).matches)for(let t=95;t>=Zu&&e.scrollHeight>e.clientHeight;t-=5)e.style.setProperty("--fit",String(t/100))}function lr(e){Y(()=>(document.documentElement.dataset.view=e,()=>delete document.documentElement.dataset.view),[e])}function ep({session:e}){let{begun:t,deckShown:o,Board:n,Side:r}=Je(e.game,"watch"),i=ye(o?.(e)??null).data;return Y(ir),I(()=>(addEventListener("resize",ir),()=>removeEventListener("resize",ir)),[]),a`
    <div class="watch-table">
      ${t(e)?a`<${n} session=${e} deck=${i} />`:a`<${fe} icon="cards" title=${s("The table is getting ready")} />`}
    </div>
    <div class="watch-side"><${r} session=${e} /></div>`}function Wl({parts:[e,t,o]}){let n=ve(()=>new lo({id:e,token:t}),[e,t]),r=F(n.session),i=F(n.gone),l=r?Re(r):"Tableside";I(()=>n.connect(),[n]),I(()=>{r?.rematch&&ce(["watch",r.rematch,t,o].filter(Boolean).join("/"))},[r?.rematch]);let c=!i&&r&&Je(r.game,"watch").won?.(r);return ko(l,r?.game),lr(o==="overlay"?"overlay":"tv"),Un(),a`<div class="watch ${o==="overlay"?"overlay":""}">
    <header>
      <h1><bdi>${l}</bdi></h1>
      <p class="prompt ${c?"won":""}" aria-live="polite">${c&&a`<${x} name="crown" />`}${!i&&r&&r.prompt.text}</p>
      <${oe} live=${n} />
      ${o!=="overlay"&&a`<${Pt} />`}
    </header>
    <main>
      ${i?a`<${fe} icon="eye" title=${s("This link no longer works")}><p>${s("Ask the host for a new one.")}</p>
            <a class="button" href="#/tv">${s("Type a TV code")}</a><//>`:r?a`<${ep} session=${r} />`:a`<${j} />`}
    </main>
  </div>`}function Hl(){let[e,t]=M("tv-code",""),o=W(null),n=B(),r=()=>n.run(async()=>{let{session:i,watch_key:l}=await C("POST /watches",{body:{code:e}});t(""),Ne(`watch/${i}/${l}`)});return ko(s("Watch on this screen")),Y(()=>o.current?.querySelector("input")?.focus(),[]),lr("tv"),a`<main class="watch tv-entry">
    <form class="stack" ref=${o} onSubmit=${ee(r)}>
      <h1 class="headline">${s("Watch on this screen")}</h1>
      <${N} label=${s("TV code")} class="join-code" value=${e} onValue=${t} maxlength="20"
        autocapitalize="characters" spellcheck=${!1} enterkeyhint="go" />
      <button class="button primary large" disabled=${!e.trim()} aria-busy=${n.busy}>${s("Watch")}</button>
      <${br} />
      <p class="hint">${s("The host finds the code under Menu, Invite phones.")}</p>
    </form>
    <${Pt} />
  </main>`}var wI=new Map([["new",ul],["play",ql],["watch",Wl],["tv",Hl],["join",Nl],["owner",Ml],["group",_l],["history",Rl],...Ve.flatMap(({id:e})=>Object.entries(Je(e,"screens")))]);function TI(){fi();for(let{id:e}of Ve)Je(e,"resume")?.().catch(Vl)}function SI(){for(let{id:e}of Ve)Je(e,"stockUp")?.().catch(Vl)}function Vl(e){if(!(e instanceof wr&&e.passing))throw e}export{wI as SCREENS,TI as resume,SI as stockUp};
