import{$ as Ne,A as B,Aa as Bt,B as R,Ba as at,C as $e,Ca as Go,D as r,Da as ht,E as x,Ea as Hr,F as Y,Fa as Dt,G as Lo,Ga as Vr,H as nt,Ha as ue,I as ft,Ia as Ur,J as At,Ja as Kr,K as Br,L as Dr,M as E,N as J,O as Ro,P as Q,Q as he,R as F,S as U,T as H,U as Gr,V as jr,W as X,X as Mt,Y as Fr,Z as ee,_ as re,a as Lr,aa as A,b as w,ba as Ao,c as Rr,ca as Mo,d as D,da as $t,e as W,ea as st,f as V,fa as Ge,g as Oe,ga as Ce,h as Ar,ha as Io,i as Oo,ia as Ue,j as Me,ja as Le,k as G,ka as Bo,l as pt,la as qr,m as Mr,ma as ce,n as No,na as Ye,o as pe,oa as fe,p as Ir,pa as rt,q as Ie,qa as Wr,r as ae,ra as C,s as cs,sa as Je,t as ms,ta as me,u as de,ua as Ee,v as le,va as Re,w as St,wa as ke,x as dt,xa as Do,y as et,ya as It,z as s,za as we}from"./first.js";var bc=3,gc=229;function te(e){return t=>{t.preventDefault(),e()}}function zr({key:e,isComposing:t,keyCode:o}){return e==="Enter"&&(t||o===gc)}function yc(e){zr(e)&&e.preventDefault()}function bt(e){return t=>{!e||t.key!=="Enter"||t.shiftKey||zr(t)||(t.preventDefault(),e())}}function M({label:e,quiet:t,value:o,onValue:n,...a}){return r`<label class="field">
    <span class=${t?"unseen":""}>${e}</span>
    <input type="text" dir="auto" autocomplete="off" maxlength="200" value=${o} onKeyDownCapture=${yc}
      onInput=${l=>n(l.currentTarget.value)} ...${a} />
  </label>`}function Te({label:e,quiet:t,value:o,onValue:n,onDone:a,...l}){let i=V(null),c=Oo();return W(()=>{let m=i.current;queueMicrotask(()=>{m?.style.removeProperty("height"),m?.scrollHeight&&(m.style.height=`${m.scrollHeight+bc}px`)})},[o]),r`<div class="field">
    <label for=${c} class=${t?"unseen":""}>${e}</label>
    <textarea id=${c} ref=${i} rows="1" dir="auto" autocomplete="off" spellcheck=${!1} maxlength="10000"
      enterkeyhint=${a&&"done"} value=${o} onKeyDown=${bt(a)}
      onInput=${m=>n(m.currentTarget.value)} ...${l}></textarea>
  </div>`}function Yr(e){let[,t]=Rr(o=>o+1,0);return({value:o})=>{e(o),t(null)}}function K({label:e,quiet:t,options:o,value:n,onValue:a,hint:l}){let i=Oo(),c=Yr(a);return r`<fieldset class="choice">
    <legend class=${t?"unseen":""}>${e}</legend>
    <div class="options">
      ${o.map(m=>r`<label class="option">
          <input type="radio" name=${i} checked=${m.value===n} onChange=${()=>c(m)} />
          <span>${m.label}</span>
        </label>`)}
    </div>
    ${l&&r`<p class="hint">${l}</p>`}
  </fieldset>`}function be({label:e,quiet:t,options:o,value:n,onValue:a}){let l=Oo(),i=Yr(a),c=m=>i(o[m.currentTarget.selectedIndex]);return r`<div class="field">
    <label for=${l} class=${t?"unseen":""}>${e}</label>
    <select id=${l} value=${o.findIndex(m=>m.value===n)} onChange=${c}>
      ${o.map((m,u)=>r`<option value=${u}>${m.label}</option>`)}
    </select>
  </div>`}function jo({label:e,accept:t,onFile:o}){function n({currentTarget:a}){let l=a.files?.[0];l&&o(l),a.value=""}return r`<label class="button file-button">
    <input type="file" accept=${t} onChange=${n} /><${x} name="file" />${e}
  </label>`}var Jr=new Map,us=new Map;function ie(e,t){let o=Jr.get(e);if(o)return o;let n=new Me(de(`draft:${e}`,t)),a=()=>JSON.stringify(n.value)===JSON.stringify(t);return n.watch(()=>le(`draft:${e}`,a()?null:n.value)),Jr.set(e,n),n}function I(e,t){let o=Oe(()=>ie(e,t),[e]);return W(()=>{let n=a=>{us.set(e,(us.get(e)??0)+a)};return n(1),()=>n(-1)},[e]),[G(o),n=>o.set(n)]}var Qr=e=>!!us.get(e);function ps(){return{mode:"",players:[],title:"",deck:"",rules:{},after:""}}function Gt(e,t){return ie(t?`${t}/setup/${e}`:`setup/${e}`,ps())}function Xr(e){let t=Ee().map(({session:p})=>({session:p,roster:p.players.filter(d=>d.active)})).filter(({roster:p})=>p.length&&p.length<=e.max_players);if(!t.length)return;let o=p=>JSON.stringify(p.map(({name:d})=>d).sort()),n=t[0].roster,a=t.find(({session:p,roster:d})=>p.game===e.id&&o(d)===o(n));if(!a)return{players:n.map(({name:p})=>({name:p}))};let{mode:l,deck:i,house_rules:c}=a.session,m=e.modes.find(({id:p})=>p===l)?.teams.length;return{players:a.roster.map(({name:p,team:d})=>m&&d?{name:p,team:d}:{name:p}),mode:l,deck:i??"",rules:c}}function j(){let[e,t]=w(!1),o=V({running:!1,input:"",key:""}).current;async function n(a,l=null){if(!o.running){o.input!==JSON.stringify(l)&&(o.key=Ye()),o.input=JSON.stringify(l),o.running=!0,t(!0),pt();try{await a(o.key),o.input=""}catch(i){let c=ce(i);c.passing||(o.input=""),pe(c.message,"problem")}finally{o.running=!1,t(!1)}}}return{busy:e,run:n}}var fs={attribute:s("On the card"),copies:s("Number of copies"),id:s("The card’s id"),left_out:s("Left out")},ds=(e,t)=>String(e).toLowerCase()===String(t).toLowerCase();function oo({label:e,values:t,picked:o,numbered:n,onPicked:a}){return r`<div class="chips value-chips" role="group" aria-label=${e}>
    ${t.map(l=>{let i=o.findIndex(c=>ds(c,l))+1;return r`<button type="button" class="chip" aria-pressed=${i>0}
        onClick=${()=>a(i?o.filter(c=>!ds(c,l)):[...o,l])}>
        <bdi>${l}</bdi>${n&&i>0&&r`<small aria-hidden="true">${i}</small>`}</button>`})}
  </div>`}function vc({values:e,order:t,unplaced:o,onChange:n}){let[a,l]=w([]),i=u=>!o.some(p=>ds(p,u)),c=u=>n({order:u,unplaced:o});function m(u){l(u),c([...u,...e.filter(p=>!u.includes(p))])}return r`
    <${K} label=${s("Order")} value=${t.length>0} onValue=${u=>u?m(a):c([])}
      options=${[{value:!1,label:s("No order")},{value:!0,label:s("Low to high")}]}
      hint=${t.length?t.filter(i).join(" < "):s("With an order, a rule can say “higher”.")} />
    ${t.length>0&&r`<div class="stack tight"><p class="hint">${s("To change the order, tap the values from the lowest up.")}</p>
        <${oo} label=${s("Values in order")} values=${e.filter(i)} picked=${a} numbered onPicked=${m} />
        <details open=${o.length>0}><summary>${s("Outside the order, like a joker")}</summary>
          <${oo} label=${s("Outside the order, like a joker")} values=${e} picked=${o}
            onPicked=${u=>n({order:t,unplaced:u})} /></details></div>`}`}function kc({values:e,groups:t,onGroups:o}){let n=(a,...l)=>o(t.flatMap(i=>i===a?l:i));return r`
    ${t.map((a,l)=>r`<div class="panel stack tight">
        <div class="inline">
          <${M} label=${s("Name of group {number}",{number:l+1})} placeholder=${s("Such as red")} value=${a.name}
            onValue=${i=>n(a,{...a,name:i})} />
          <${Y} icon="bin" label=${s("Remove group {number}",{number:l+1})} onClick=${()=>n(a)} />
        </div>
        <${oo} label=${s("Values of group {number}",{number:l+1})} values=${e} picked=${a.values}
          onPicked=${i=>n(a,{...a,values:i})} />
      </div>`)}
    <button type="button" class="button" onClick=${()=>o([...t,{name:"",values:[]}])}>
      <${x} name="plus" />${s("Add a group")}</button>
    ${!t.length&&r`<p class="hint">${s("A group is one word for several values, as red is for hearts and diamonds.")}</p>`}`}function Zr({column:e,chosen:t,onDone:o}){let[n,a]=w({...t,number:e.number,use:e.use}),[l,i]=w(t?.groups?.[0]?.family??""),{values:c}=e,{groups:m=[],order:u=e.ordered?c:[],unplaced:p=e.unplaced}=n,d=h=>a({...n,...h});function f(){let h=m.filter(T=>T.name.trim()||T.values.length),g=h.length>1&&l.trim()||null;o({...n,groups:h.map(T=>({...T,family:g}))})}let $=r`<button class="button primary large" onClick=${f}>${s("Done")}</button>`;return r`<${E} title=${s("Column {number}",{number:e.number})} full onClose=${f} footer=${$}>
    <${M} label=${s("Name")} placeholder=${e.name} value=${n.name??""} onValue=${h=>d({name:h})} />
    <${K} label=${s("What it holds")} value=${n.use} onValue=${h=>d({use:h})}
      options=${Object.entries(fs).map(([h,g])=>({value:h,label:g}))} />
    ${n.use==="attribute"&&c.length>1&&r`${!e.numeric&&r`<${vc} values=${c} order=${u} unplaced=${p} onChange=${d} />`}
        <${kc} values=${c} groups=${m} onGroups=${h=>d({groups:h})} />
        ${m.length>1&&r`<${M} label=${s("One word for these groups (optional)")} placeholder=${s("Such as colour")} value=${l} onValue=${i} />
          <p class="hint">${s("A rule can then say “the same colour”. Each value has to be in exactly one group.")}</p>`}`}
  <//>`}var wc=2e3;function P(e,t,o=0){let[n,a]=w({}),[l,i]=w(0),c=n.key===e?n:{};return D(()=>{if(e===null||o===null&&c.data!==void 0)return;let m=!0,u=async()=>{if(m)try{let p=await t();m&&a({key:e,version:o,data:p})}catch(p){let d=ce(p);if(!m)return;a(f=>d.passing&&f.key===e?{...f,problem:d}:{key:e,version:o,problem:d}),d.passing&&setTimeout(u,wc)}};return u(),()=>{m=!1}},[e,o,l]),{data:c.data,problem:c.problem,retry:()=>i(l+1),fresh:c.version===o,amend:m=>a(u=>u.data===void 0?u:{...u,data:m(u.data)})}}var $s={red:R("a colour","red"),blue:R("a colour","blue"),green:R("a colour","green"),yellow:R("a colour","yellow"),orange:R("a colour","orange"),purple:R("a colour","purple"),black:R("a colour","black"),white:R("a colour","white")},hs={circle:R("a shape","circle"),square:R("a shape","square"),triangle:R("a shape","triangle"),star:R("a shape","star"),heart:R("a shape","heart"),cross:R("a shape","cross")},oa=new Map(Object.entries({...$s,...hs}).map(([e,t])=>[t.toLowerCase(),e])),ea={circle:"M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19z",oval:"M12 6a10.5 6 0 100 12 10.5 6 0 000-12z",square:"M3.5 3.5h17v17h-17z",triangle:"M12 2.5l10.5 18.5h-21z",pentagon:"M12 2l10 7.5-3.8 12H5.8L2 9.5z",hexagon:"M7 3h10l5.5 9-5.5 9H7l-5.5-9z",cross:"M8.5 2.5h7v6h6v7h-6v6h-7v-6h-6v-7h6z",moon:"M13 2.5A9.6 9.6 0 1021.5 15 8 8 0 0113 2.5z",star:"M12 1.5l3.1 7 7.4.7-5.6 5 1.7 7.5L12 17.8l-6.6 3.9 1.7-7.5-5.6-5 7.4-.7z",diamond:"M12 1.5L20.5 12 12 22.5 3.5 12z",heart:"M12 21.5C5 16 2 12.5 2 8.5a5.3 5.3 0 0110-2.5 5.3 5.3 0 0110 2.5c0 4-3 7.5-10 13z",spade:"M12 1.5c5.5 5.5 9.5 8 9.5 12a4.5 4.5 0 01-8.3 2.4c0 2.6.8 4.6 2.3 6.1h-7c1.5-1.5 2.3-3.5 2.3-6.1a4.5 4.5 0 01-8.3-2.4c0-4 4-6.5 9.5-12z",club:"M12 1.5a4.7 4.7 0 013.7 7.7 4.7 4.7 0 11-2.6 6.8c0 2.5.9 4.5 2.4 6h-7c1.5-1.5 2.4-3.5 2.4-6A4.7 4.7 0 118.3 9.2 4.7 4.7 0 0112 1.5z"},ta={red:"#c62f2b",blue:"#2563c9",green:"#1f9457",yellow:"#f5c52b",black:"#1f2226"};function no(e){let t=[oa.get(e)??e,e.replace(/s$/,""),e.replace(/es$/,"")].find(o=>Object.hasOwn(ea,o));return t&&ea[t]}function Tc(e){let t=oa.get(e)??e;if(Object.hasOwn(ta,t))return ta[t];let o=t.replace(/[ -]/g,"");return/^[a-z]+$/.test(o)&&CSS.supports("color",o)&&!CSS.supports("width",o)?o:void 0}function Fo({values:e,labels:t},o){return t[e.findIndex(n=>n===o)]??String(o)}var it=({name:e,label:t})=>t??e;function qo({groups:e},t){let o=e.filter(n=>n.values.some(a=>a===t)).map(n=>n.name);return[String(t),...o].map(Tc).find(Boolean)}function gs({shape:e,tint:t}){return r`<svg class="pip" viewBox="0 0 24 24" aria-hidden="true"><path d=${e} fill=${t??"#59606b"} /></svg>`}var Sc=/^(?:yes|no|y|n|true|false|none|x|[✓✔✗-])$/i,bs=/^-?\d+$/;function xc(e,t,o){let n=e.attributes.flatMap(a=>a===t?[]:a.labels);return t.labels.every(a=>Sc.test(a))?!0:t.labels.every(a=>bs.test(a))?n.some(a=>bs.test(a)):!bs.test(o)&&n.some(a=>a.toLowerCase()===o.toLowerCase())}var Cc=({ordered:e,values:t,labels:o,unplaced:n})=>e&&t.every((a,l)=>n?.includes(a)||o[l].length<=4);function na(e,t){let o=e?.cards.find(n=>n.id===t);return o&&e?.attributes.filter(({name:n})=>o.values[n]!==null).map(n=>{let a=o.values[n.name],l=Fo(n,a);return{attribute:n,value:a,label:l,text:xc(e,n,l)?`${it(n)} ${l}`:l}})}function je(e,t){let o=e?.cards.find(a=>a.id===t)?.label;if(o)return o;let n=na(e,t);return n&&(n.map(({text:a})=>a).join(" ")||String(t).replace(/_\d+$/,""))}function Qe({deck:e,id:t,label:o,only:n,children:a}){let l=na(e,t)?.filter(({attribute:f})=>!n||f.name===n);if(!l)return r`<span class="card plain">${o?r`<span class="words" dir="auto">${o}</span>`:a}</span>`;let i=je(e,t),c=l.filter(f=>n||f.text===f.label),m=c.find(({attribute:f,value:$})=>Cc(f)&&!f.unplaced?.some(h=>h===$)),u=c.find(({attribute:f})=>f.values.every($=>no(String($)))),p=l.map(({attribute:f,value:$})=>qo(f,$)).find(Boolean),d=l.filter(f=>f!==m&&f!==u).map(f=>n?f.label:f.text);return r`<span class="card ${n?"single":""}" role="img" aria-label=${i}>
    ${m&&r`<span class="corner">${m.label}</span>`}
    ${u?r`<${gs} shape=${no(String(u.value))} tint=${p} />`:p&&r`<span class="swatch" style=${{background:p}}></span>`}
    <span class="words">
      ${(l.length?d:[n?"–":i]).map(f=>r`<span dir="auto">${f}</span>`)}
    </span>
  </span>`}var Ec=14,Pc={comma:s("Comma"),semicolon:s("Semicolon"),tab:R("the key","Tab"),bar:s("Vertical bar")},ys=(e,t)=>s("Row {number}: {cells}",{number:e,cells:t.filter(Boolean).join(", ")});function _c({use:e,values:t,ordered:o,unplaced:n},a){if(e!=="attribute")return fs[e];let l=t.filter(m=>!n.includes(m)),i=l.length>Ec?[...l.slice(0,4),"…",l[l.length-1]]:l,c=(a?.groups??[]).map(({name:m})=>m);return[i.join(o?" < ":", "),n.join(", "),c.length&&s("Groups: {groups}",{groups:c.join(", ")})].filter(Boolean).join(" · ")}function Oc({preview:e,choices:t,onChoices:o}){let n=e.rows.map((i,c)=>({number:c+1,cells:i})).filter(({cells:i})=>i.some(Boolean)),a=n.map(({number:i,cells:c})=>({value:i,label:ys(i,c)})),l=(i,c)=>o({...t,left_out_rows:e.odd_rows.filter(m=>!m.certain&&(m.number===i?c:m.left_out)).map(m=>m.number)});return r`<section class="stack">
    <h2>${s("The file")}</h2>
    ${e.sheets.length>1&&r`<${be} label=${s("Sheet")} value=${t.sheet??e.sheets[0]} onValue=${i=>o({sheet:i})}
        options=${e.sheets.map(i=>({value:i,label:i}))} />`}
    ${e.separator&&r`<${be} label=${s("Between the columns")} value=${e.separator}
        options=${Object.entries(Pc).map(([i,c])=>({value:i,label:c}))}
        onValue=${i=>o({separator:i})} />`}
    <${be} label=${s("Header row")} value=${e.header_row} options=${[{value:0,label:s("None: every row is a card")},...a]}
      onValue=${i=>o({...t,header_row:i,left_out_rows:void 0})} />
    <div class="file-rows" role="region" aria-label=${s("The file’s first rows")} tabindex="0"><table>
      ${n.map(({number:i,cells:c})=>r`<tr class=${i===e.header_row?"heading":""}>
          <th scope="row">${i}</th>${c.map(m=>r`<td dir="auto">${m}</td>`)}
        </tr>`)}
    </table></div>
    ${e.odd_rows.filter(i=>i.certain).map(i=>r`<p class="hint">${s("Not a card")} · <bdi>${ys(i.number,i.cells)}</bdi></p>`)}
    ${e.odd_rows.filter(i=>!i.certain).map(({number:i,cells:c,left_out:m})=>r`<${K} key=${i} label=${ys(i,c)} value=${m}
        options=${[{value:!1,label:s("A card")},{value:!0,label:s("Not a card")}]}
        onValue=${u=>l(i,u)} />`)}
  </section>`}function Nc({preview:{header_row:e,rows:t},onHeader:o}){let n=t.findIndex(a=>a.some(Boolean))+1;return r`<p class="hint">${e?s("Row {row} is read as the header: {cells}",{row:e,cells:t[e-1]?.filter(Boolean).join(", ")}):s("Every row is read as a card.")}</p>
    <button type="button" class="button" onClick=${()=>o(e?0:n)}>
      ${e?s("There is no header"):s("Row {row} is the header",{row:n})}</button>`}function sa({work:e,onWork:t,back:o,onChange:n,onUse:a}){let{source:l,choices:i,name:c}=e,m=z=>t({...e,choices:z}),[u,p]=w(null),d=j(),f={token:ue()},$=()=>C("POST /decks/previews",{body:{...l,...i}},f),{data:h,problem:g,fresh:T}=P("preview",$,JSON.stringify(i)),y=V(h),k=y.current=h??y.current,_=r`<button class="button" onClick=${n}>${l.file?s("Start again"):s("Change")}</button>`;if(!k)return r`<${Q} title=${s("Your deck")} game="solver" back=${o} dock=${_}>
      <${F} problem=${g} /><//>`;let{deck:S,result:O,warnings:v,columns:N}=k,L=z=>i.columns?.find(({number:De})=>De===z.number);function se(z){let De=(i.columns??[]).filter(({number:ze})=>ze!==z.number);m({...i,columns:[...De,z]}),p(null)}let q=()=>d.run(async()=>a(await C("POST /decks",{body:{...S,name:c}},f))),_e=r`<div class="buttons">
    ${_}
    <button class="button primary wide" disabled=${!S||!T||!!g} aria-busy=${d.busy} onClick=${q}>${s("Use this deck")}</button>
  </div>`;return r`<${Q} title=${s("Your deck")} game="solver" back=${o} dock=${_e}>
    ${g&&r`<${F} problem=${g} />`}
    <div class="stack tight" aria-live="polite">
      <p>${O?B("{count} card. Does it match your box?","{count} cards. Do they match your box?",O.cards.length):s("This does not make a deck yet.")}</p>
      ${v.length>0&&r`<${U} tone="warning">${v.map(z=>r`<span class="deck-warning">${z}</span>`)}<//>`}
    </div>
    ${O&&r`<div class="felt deck-cards" role="region" aria-label=${s("The cards")} tabindex="0">
      ${O.cards.map(({id:z})=>r`<${Qe} deck=${O} id=${z} />`)}</div>`}
    ${l.file&&r`<div class="stack tight"><${Nc} preview=${k}
        onHeader=${z=>m({...i,header_row:z,left_out_rows:void 0})} /></div>`}
    <section class="stack tight">
      <h2>${l.file?s("Columns"):s("Attributes")}</h2>
      <p class="hint">${s("Tap one to name it, order it, group its values or leave it out.")}</p>
      <ul class="list">
        ${N.map(z=>r`<${X} icon=${z.use==="left_out"?"close":"tag"} title=${z.name}
            detail=${_c(z,L(z))} onClick=${()=>p(z)} />`)}
      </ul>
    </section>
    ${l.file&&r`<${Oc} preview=${k} choices=${i} onChoices=${m} />`}
    <${M} label=${s("Name of the deck")} value=${c} onValue=${z=>t({...e,name:z})} />
    ${u&&r`<${Zr} column=${u} chosen=${L(u)} onDone=${se} />`}
  <//>`}var ra=[{name:R("an attribute of cards","colour"),offered:Object.values($s)},{name:R("an attribute of cards","number"),offered:["1-5","1-6","1-9","1-10"],one:!0},{name:R("an attribute of cards","shape"),offered:Object.values(hs)}],Lc={name:"",values:""},Rc={name:"",copies:"1",attributes:ra.map(({name:e})=>({name:e,values:""}))},Ac=".csv,.tsv,.txt,.xlsx,.ods,text/csv,text/comma-separated-values";async function Mc(e){let t=new Uint8Array(await e.arrayBuffer());return btoa(Array.from(t,o=>String.fromCharCode(o)).join(""))}function Ic({attribute:e,number:t,onChange:o}){let n=ra.find(({name:i})=>i===e.name),a=e.values.split(",").flatMap(i=>i.trim()||[]);function l(i){let c=i.filter(m=>!(n?.one&&n.offered.includes(m)&&a.includes(m)));o({...e,values:c.join(", ")})}return r`<div class="panel stack tight">
    <div class="inline">
      <${M} quiet label=${s("Attribute {number}",{number:t})} placeholder=${s("Such as colour")} value=${e.name}
        onValue=${i=>o({...e,name:i})} />
      <${Y} icon="bin" label=${s("Remove attribute {number}",{number:t})} onClick=${()=>o()} />
    </div>
    ${n&&r`<${oo} label=${n.name} values=${n.offered} picked=${a} onPicked=${l} />`}
    <${M} quiet label=${s("Values of attribute {number}",{number:t})} placeholder=${s("Values, with commas between")}
      maxlength="10000" value=${e.values} onValue=${i=>o({...e,values:i})} />
  </div>`}function aa({parts:[e,t]}){let o=t?"":e,[n,a]=I("deck",Rc),[l,i]=I("deck-preview",null),c=j(),m=o?`play/${o}`:t?`group/${t}/-/new/solver`:"new/solver";function u(y){let k=Gt("solver",t);Dt(y),o?ie(`${o}/deck-wish`,"").set(y.id):k.set({...k.value,deck:y.id}),i(null),ae(m)}if(l?.open)return r`<${sa} work=${l} onWork=${i} back=${m} onUse=${u}
      onChange=${()=>i(l.source.file?null:{...l,open:!1})} />`;let p=n.attributes.filter(({values:y})=>y.trim()),d=n.name.trim(),f=y=>c.run(async()=>{let k=await y(),{deck:_}=await C("POST /decks/previews",{body:k},{token:ue()}),S=(v,N)=>v.form?.attributes[N-1]?.name,O=l?.choices.columns?.filter(({number:v})=>S(l.source,v)===S(k,v));i({source:k,choices:{columns:O},name:k.name||l?.name||_?.name||"",open:!0})}),$=()=>f(async()=>({name:d,form:{attributes:p,copies:Number(n.copies||1)}})),h=y=>f(async()=>({name:y.name.replace(/\.\w+$/,"").slice(0,200),file:await Mc(y)})),g=(y,...k)=>a({...n,attributes:n.attributes.flatMap((_,S)=>S===y?k:_)}),T=r`<button class="button primary large" form="deck" disabled=${!p.length} aria-busy=${c.busy}>
    ${s("Show the cards")}</button>`;return r`<${Q} title=${s("Describe your deck")} subtitle="SOLVER" game="solver" back=${m} dock=${T}>
    <form id="deck" class="stack" onSubmit=${te($)}>
      <p>${s("Tap or type what is on your cards, and skip the rest. You get one card for every combination.")}</p>
      ${n.attributes.map((y,k)=>r`<${Ic} attribute=${y} number=${k+1}
          onChange=${(..._)=>g(k,..._)} />`)}
      <button type="button" class="button" onClick=${()=>a({...n,attributes:[...n.attributes,Lc]})}>
        <${x} name="plus" />${s("Add an attribute")}</button>
      <${M} label=${s("Copies of each card")} type="number" min="1" value=${n.copies}
        onValue=${y=>a({...n,copies:y})} />
      <${M} label=${s("Name of the deck")} value=${n.name} onValue=${y=>a({...n,name:y})} />
    </form>
    <section class="stack tight">
      <${jo} label=${s("Choose a spreadsheet")} accept=${Ac} onFile=${h} />
      <p class="hint">${s("A CSV, Excel or OpenDocument file with one card a row.")}</p>
    </section>
  <//>`}async function ia(e,t){let o=Ee().flatMap(({session:i,gone:c})=>i.game==="solver"&&!c&&i.deck||[]),n=Bt().flatMap(({decks:i})=>i??[]),a=[...e,...ht().filter(i=>i.cards||i.removed).map(({id:i})=>i)],l=new Set([...ht().map(({id:i})=>i),...o,...n,t].filter(i=>i&&!a.includes(i)));await Promise.allSettled([...l].map(async i=>{let c=await C("GET /decks/{}",{at:[i]});c.game==="solver"&&Dt(c)}))}var vs=e=>ht().some(t=>t.id===e&&!t.removed);function Wo(e){le("usual-deck",e||null)}async function Bc(e){let t=await Je("GET /decks",{}),o=ue()?await Je("GET /decks",{},{token:ue()}).catch(()=>t):t;return await ia(o.map(({id:n})=>n),e),o.filter(n=>n.game==="solver").map(n=>t.some(({id:a})=>a===n.id)?{id:n.id,name:n.name}:Hr(n))}function Dc(e){let t=({name:o,cards:n,attributes:a=[]})=>n?B("{name} ({count} card: {attributes})","{name} ({count} cards: {attributes})",n,{name:o,attributes:a.join(", ")}):o;return e.map(o=>{let n=e.some(a=>a!==o&&t(a)===t(o));return{value:o.id,label:t(n?{...o,name:`${o.name} #${o.id.slice(0,4)}`}:o)}})}function Ho({form:e,change:t,session:o,group:n}){let a=P("decks",()=>Bc(e.deck)).data??[],l=ht().filter(({id:u,removed:p})=>(!p||u===e.deck)&&!a.some(d=>d.id===u)),i=l.find(({id:u})=>u===e.deck);function c(u){Wo(vs(u)?u:""),t({deck:u})}D(()=>{o||n||(vs(e.deck)?Wo(e.deck):!e.deck&&vs(de("usual-deck",""))&&t({deck:de("usual-deck","")}))},[]);function m(u){Vr(u),c("")}return r`<section class="stack">
    <${be} label=${s("Deck (optional)")} value=${e.deck} onValue=${c}
      options=${[{value:"",label:s("None: a person judges the cards")},...Dc([...a,...l])]} />
    <p class="hint">${s("With a deck, the app can judge cards and guesses, or be the Master so that everyone investigates.")}</p>
    <a class="button quiet" href=${o?`#/deck/${o}`:n?`#/deck/group/${n}`:"#/deck"}>${s("Describe your own deck")}</a>
    ${i&&!o&&r`<button type="button" class="button quiet" onClick=${()=>m(i)}>${s("Remove this deck from the list")}</button>`}
  </section>`}var la=s("Practice"),jt=({id:e,players:t})=>e===de("practice","")&&t.length===1;async function Gc(){let e=me(de("practice",""));if(e)try{return{...e,session:await C("GET ~",{},e)}}catch(t){if(ce(t).passing)throw t;return}}async function jc(e){let t={game:"solver",title:la,deck:"shapes",players:[{name:s("Investigator")}]},o=await C("POST /sessions",{body:t},{key:e,token:ue()});return Re(o,o.join_code),le("practice",o.session.id),o}async function Fc(e){let{session:t,token:o}=await Gc()??await jc(e),{id:n,round:a,next_round:l}=t;if(l?.can_deal){let i={dealt:!0,difficulty:a?l.difficulty:"easy"};ke(n,{session:await C("POST ~/rounds",{body:i},{id:n,token:o,key:`${e}-round`})})}return n}function ca(){let e=Oe(Ye,[]),t=P(e,()=>Fc(e));return D(()=>{t.data&&ae(`play/${t.data}`)},[t.data]),r`<${Q} title=${la} subtitle=${s("Dealing your cards")} game="solver"><${H} from=${t} /><//>`}var qc={dealt:!1,hints:[],hints_left:0,hints_seen:0,labels:[],hand:null,pile:null,pile_empty:!1,plays_after_draw:null,judge_seats:null,reveal_seats:[]};function Wc(e,t){for(let o of St(`draft:${e}/`)){let[,n,a=""]=o.match(/^([^/]+\/(?:ideas|notes)\/[^/]+)(\/\d{1,6}(?:\/built)?)?$/)??[];n&&(le(`${n}/${t}${a}`,de(o,null)),le(o,null))}}function ma(e){for(let{id:t,session:o,device:n}of e){let{round:a}=o;Object.assign(o,{unfinished_rounds:[],late_reveal:null,...o});let l=f=>o.players.some($=>$.id===f&&$.device===n);Wc(t,a?.investigators.map(({player:f})=>f).find(l)??"guest");let[i,c]=[`draft:${t}/referee`,`draft:${t}/master-after/${a?.id}`],m={...de(i,{}),master:de(c,void 0)};Object.values(m).some(Boolean)&&le(`draft:${t}/plan-after/${a?.id}`,m);for(let f of[i,c])le(f,null);if(!a)continue;let{deck:u=o.deck}=a,p=a.cards.map(f=>({...f,number:f.number??f.position})),d=a.guesses.map(f=>({...f,after_number:f.after_number??f.after_card,waiting:!f.feedback&&!a.outcome}));Object.assign(o,{round:{...qc,...a,deck:u,cards:p,guesses:d}})}}function ks({right:e,wrong:t,void:o,working:n,points:a}){if(typeof e!="number")return"";let l={right:e,wrong:t??0,voided:o??0},i=o?s("{right} right, {wrong} wrong, {voided} void",l):s("{right} right, {wrong} wrong",l);return!e&&!t?i:$e("{tally}: {sum}",{tally:i,sum:r`<span class="sum">${n} = ${a}</span>`})}function Vo({scores:e,children:t}){return e.standings.length<2?null:r`<div class="winners">
    <${x} name="crown" />
    <div><p class="headline">${st(e)}</p>${t&&r`<p>${t}</p>`}</div>
  </div>`}function Ae({scores:e,title:t,leaders:o=!0}){let n=e.counted!==0,a=e.standings.length>1,l=i=>e.unit==="wins"?B("{count} win","{count} wins",i):B("{count} point","{count} points",i);return r`<section class="standings" aria-label=${t??s("Scores")}>
    ${t&&r`<h2>${t}${e.unofficial&&r` <small class="tag">${s("unofficial")}</small>`}</h2>`}
    <ol>
      ${e.standings.map(i=>{let c=n&&a&&e.winners.includes(i.id);return r`<li key=${i.id} class=${c?"ahead":""}>
          ${a&&r`<span class="rank">${c?r`<${x} name="crown" />`:n&&i.rank}</span>`}
          <span class="row-text"><b><bdi>${i.name}</bdi></b>${n&&r`<small>${ks(i)}</small>`}</span>
          <span class="points" role="img" aria-label=${n?l(i.points):s("Not scored yet")}>
            ${n?i.points:"–"}</span>
        </li>`})}
    </ol>
    ${o&&n&&a&&r`<p class="hint">${st(e)}</p>`}
  </section>`}var Uo=new Map,so=e=>dt==="en"?`reference:${e}`:`reference:${dt}:${e}`;function ua(e){return de(`version:${so(e)}`,"")===cs?de(so(e),void 0):void 0}async function pa(e,t){let o=await t();return Uo.set(e,o),le(so(e),o),le(`version:${so(e)}`,cs),o}async function Ko(e,t){return ua(e)??pa(e,t)}function gt(e,t){let o=String(e),{data:n,problem:a,retry:l}=P(e,async()=>{if(Uo.has(o))return Uo.get(o);try{return await pa(o,t)}catch(m){let u=de(so(o),null);if(u&&ce(m).passing)return u;throw m}}),i=Oe(()=>ua(o),[o]),c=Uo.get(o)??(a?void 0:i);return{data:n??c,problem:a,retry:l}}function da(e){return Ko(`game/${e}`,()=>C("GET /games/{}",{at:[e]}))}function fa(e){return Ko(`deck/${e}`,()=>C("GET /decks/{}",{at:[e]}))}function tt(e){return gt(e?`game/${e}`:null,()=>C("GET /games/{}",{at:[String(e)]}))}function ve(e){return gt(e?`deck/${e}`:null,()=>C("GET /decks/{}",{at:[String(e)]}))}function ro(e,t){let o=e.rules.find(n=>n.id===t);return o?.house?s("House rule: {rule}",{rule:o.text}):o?.text??""}var zo=class{constructor(t,o,{game:n,deck:a,open:l}){this.live=t,this.session=o,this.game=n,this.deck=a,this.open=l,this.seats=o.players.filter(i=>i.device===t.device),this.claims=this.seats.filter(i=>i.claimed),this.isHost=o.host===t.device,this.seated=this.seats.length>0||this.isHost&&!o.players.length,this.plays=this.seated||this.isHost,this.phoneName=this.seats.at(0)?.device_name??t.deviceName}holds(t){return t?this.seats.some(o=>t.includes(o.id)):this.plays}sharedBeyond(t){return(this.claims.length?this.seats:this.session.players.filter(({active:n})=>n)).some(({id:n})=>!t.includes(n))}actions(...t){return this.session.actions.filter(o=>t.includes(o.kind)&&this.holds(o.seats))}acceptsTap(){let{justMoved:t,outbox:o}=this.live;return t.value&&pe(s("The game had just moved on. Tap again if you still mean it.")),t.value||o.entries.value.some(n=>n.blocking)?!1:(pt(),!0)}async perform(t,o,n){let a=this.session.revision,l=this.holds(t.confirm_seats)&&t.confirm;if(l&&!await J(l,t.confirm_label??t.label))return;let i=t.body||o?{...t.body,...o}:void 0,c={method:t.method,path:t.path,body:i};return this.overrulable(m=>this.live.submit(m?{...c,body:{...i,overrule:m}}:c,{seen:a,checked:!0,blocking:!0,label:t.label,...n,expected:["differs_from_referee",...n?.expected??[]]}))}async overrulable(t){let o=await t(void 0);return o.problem?.code!=="differs_from_referee"?o:await J(o.problem.message,s("Overrule the referee"))?t(!0):void 0}},ws=Lr(null);function b(){return Ar(ws)}var $a="-";function Ts(e,t,o){let{id:n,name:a,members:l,merged:i,organiser:c}=e;t!==ue()&&at(n,{key:t,memberKey:o,name:a,members:l,merged:i});let m=c?t:ue();return{...e,token:t,path:`group/${n}/${o??$a}`,manage:m?{token:m}:null}}async function Hc({id:e,organiser:t},o){if(o===ue())return;if(!t)return o;let n=we(e);return n?.key===o&&n.memberKey?n.memberKey:(await C("GET /groups/{}/invitation",{at:[e]},{token:o}).catch(()=>null))?.url.split("/").at(-1)}async function Ft(e,t=$a){let o=we(e),n=[o?.key!==o?.memberKey&&o?.key,/^[\w-]{2,}$/.test(t)&&t,o?.key,ue()],a=[...new Set(n.flatMap(l=>l||[]))];for(let l=a.shift()??"";;l=a.shift()??"")try{let i=await C("GET /groups/{}",{at:[e]},{token:l});return Ts(i,l,await Hc(i,l))}catch(i){let{passing:c,status:m}=ce(i);if(m===401&&o?.renewing&&l===o.key){let u=await Ss(e,l,o.renewing).catch(()=>null);if(u)return u}if(c||!a.length)throw i}}async function Ss(e,t,o){we(e)?.key===t&&at(e,{renewing:o});let n=await C("POST /groups/{}/key",{at:[e]},{token:t,key:o});return at(e,{renewing:void 0}),Ts(n.group,n.key,n.member_key)}async function Yo(e,t,o){let n={name:e,members:t.map(l=>({name:l}))},a=await C("POST /groups",{body:n},{key:o,token:ue()});return at(a.group.id,{unshared:!0}),Ts(a.group,a.key,a.member_key)}async function Jo({token:e},t,o,n=""){let a=me(t);if(!a||a.gone){let l=await C("POST ~/devices",{},{id:t,token:e,key:o});Re(l,l.join_code)}Ie(`play/${t}${n}`)}function Xe({members:e,merged:t=[]},o){let n=t.find(a=>a.id===o)?.same_as??o;return e.find(a=>a.id===n)}function qt(e,t){let o=n=>n.name.localeCompare(t.trim(),void 0,{sensitivity:"accent"})===0;return Xe(e,[...e.members,...e.merged].find(o)?.id)}function yt(e){return[...e].sort((t,o)=>t.name.localeCompare(o.name))}var[xs,Cs]=["guest","newcomer"];async function Es({group:e},t){return!e||await(n=>C("GET /groups/{}",{at:[n]},{token:t}).then(()=>!1,a=>ce(a).status===404))(e)||J(s("This game will leave the group that it is in now, and its standings."),s("Move the game"))}async function Ps(e,{id:t,token:o},n){await C("PUT /groups/{}/sessions/{}",{at:[e.id,t],body:{token:o,members:n}},e),ke(t,{session:await C("GET ~",{},{id:t,token:o})})}function Qo({group:e,session:t,token:o,onDone:n}){let[a,l]=w({}),i=j(),c=t.group===e.id,m=({id:d,name:f,member:$})=>a[d]??(c?Xe(e,$)?.id??xs:qt(e,f)?.id??Cs);async function u(){let d=await C("GET /groups/{}",{at:[e.id]},e),f=async h=>qt(d,h)??C("POST /groups/{}/members",{at:[e.id],body:{name:h}},e),$={};for(let h of t.players){let g=m(h);$[h.id]=g===Cs?(await f(h.name)).id:g===xs?null:g}await Ps(e,{id:t.id,token:o},$),n(),pe(s("This game counts for {group}.",{group:ee(e.name)}))}let p=({name:d})=>[...yt(e.members).map(f=>({value:f.id,label:f.name})),...qt(e,d)?[]:[{value:Cs,label:s("A new member")}],{value:xs,label:s("A guest")}];return r`<form class="stack" onSubmit=${te(async()=>(c||await Es(t,o))&&i.run(u))}>
    <p class="hint">${s("Say which member each player is. Guests are left out of the standings.")}</p>
    ${t.players.map(d=>r`<${be} key=${d.id} label=${d.name} options=${p(d)} value=${m(d)}
        onValue=${f=>l({...a,[d.id]:f})} />`)}
    <button class="button primary" aria-busy=${i.busy}>
      ${c?s("Save who is who"):s("Add it to {group}",{group:ee(e.name)})}
    </button>
  </form>`}var ha=60;async function ba({session:e,live:t},o){if(!await Es(e,t.access.token))return;let n=e.players.map(({name:c})=>c),a=[...re(n)],l=a.slice(0,ha).join("")+(a.length>ha?"…":""),i=await Yo(l,n,o);await Ps(i,t.access),Ie(i.path)}function ga({onClose:e}){let{session:t,live:o}=b(),n=Bt(),[a,l]=w((we(t.group)??n[0]).id),i=P(a,()=>Ft(a));return r`<${E} title=${a===t.group?s("Who is who"):s("Add to a group")} onClose=${e}>
    ${n.length>1&&r`<${be} label=${s("Group")} value=${a} onValue=${l}
        options=${n.map(c=>({value:c.id,label:c.name}))} />`}
    <${H} from=${i} />
    ${i.data&&r`<${Qo} key=${a} group=${i.data} session=${t} token=${o.access.token} onDone=${e} />`}
  <//>`}function Xo({brief:e}){let t=b(),{session:o,isHost:n}=t,a=j(),l=we(o.group),i=n&&o.players.length>0&&!(e&&o.group),c=()=>t.open(ga),m=()=>a.run(u=>ba(t,u),"make");return l?r`
      <${X} icon="crown" title=${l.name} detail=${s("This game’s group")} href="#/group/${l.id}" />
      ${i&&r`<${X} icon="tag" title=${s("Who is who")} detail=${s("Members and guests")} onClick=${c} />`}`:i&&r`
      ${Bt().length>0&&r`<${X} icon="plus" title=${s("Add to a group")} onClick=${c} />`}
      <${X} icon="crown" title=${s("Make a group of these players")} detail=${s("Standings, week after week")} onClick=${m} />`}var _s=4;function Zo({rows:e,label:t}){let o=e.length+2*_s,n=e.flatMap((a,l)=>[...a.matchAll(/1+/g)].map(i=>`M${i.index} ${l}h${i[0].length}v1h-${i[0].length}z`));return r`<svg class="qr" viewBox="${-_s} ${-_s} ${o} ${o}" role="img" aria-label=${t}>
    <path d=${n.join("")} />
  </svg>`}var Vc=s("Other phones can’t reach this address. Connect the server’s computer to the Wi-Fi, or let Tableside listen on it.");function ao({label:e,url:t}){return r`<${M} label=${e} value=${t} readonly onFocus=${n=>n.currentTarget.select()} />`}var Os=e=>e.split("/#")[0].replace(/^http:\/\//,"");function Ns(){return r`<${U} tone="warning">${Vc}<//>`}function Ls(e,t){let[o,n]=w(de("invitation-address",""));async function a(){let i=await t();return i.addresses.indexOf(o)>0?t(o):i}function l(i){le("invitation-address",i),n(i)}return{...P(e,a,o),address:o,pick:l}}function Rs({addresses:e,address:t,onPick:o}){return e.length>1&&r`<${be} label=${s("If a phone can’t open it, try another address")} onValue=${o}
      value=${e.includes(t)?t:e[0]}
      options=${e.map(n=>({value:n,label:Os(n)}))} />`}function en({access:e,beforeCode:t,children:o}){let{data:n,problem:a,retry:l,address:i,pick:c}=Ls(e.id,p=>C("GET ~/invitation",{query:{address:p}},e)),m=j();if(!n)return r`<${F} problem=${a} />`;let u=p=>m.run(async d=>{let f=await C("POST ~/invitation",{body:{watch_key:p}},{...e,key:d});l(),ke(e.id,{code:f.join_code}),pe(p?s("The old codes and table view link no longer work."):s("The old code no longer works."))},p);return r`
    ${a&&r`<${F} problem=${a} />`}
    ${!n.reachable&&r`<${Ns} />`}
    ${t||r`<div class="invitation">
      <${Zo} rows=${n.qr} label=${s("QR code for joining this game")} />
      <p>${$e("Scan it, or open {address} and join with this code:",{address:r`<b>${Os(n.join_url)}</b>`})}</p>
      <p class="join-code">${n.join_code}</p>
    </div>`}
    <${Rs} addresses=${n.addresses} address=${i} onPick=${c} />
    ${o}
    <h3>${s("For a TV or a stream")}</h3>
    <p class="hint">${s("Read-only, with no secrets and no spoilers.")}</p>
    ${n.tv_code&&r`<div class="invitation">
        <p>${$e("On the TV, open {address} and type this code:",{address:r`<b>${Os(n.tv_url)}</b>`})}</p>
        <p class="tv-code">${n.tv_code}</p>
      </div>`}
    <div class="buttons">
      <a class="button" href=${n.watch_url} target="_blank" rel="noreferrer">${s("Open the table view")}</a>
      <a class="button" href="${n.watch_url}/overlay" target="_blank" rel="noreferrer">${s("Open the overlay")}</a>
    </div>
    <details>
      <summary>${s("Links and new codes")}</summary>
      <div class="stack">
        ${!t&&r`<${ao} label=${s("Link for joining")} url=${n.join_url} />`}
        <${ao} label=${s("Link to the table view")} url=${n.watch_url} />
        <button class="button" onClick=${()=>u(!1)}>${s("Renew the code")}</button>
        <button class="button" onClick=${()=>u(!0)}>${s("Renew both links")}</button>
      </div>
    </details>`}function Z(e,t=[]){let{live:o,session:n}=b(),{method:a,path:l}=fe(e,{at:[...t,"*","*","*"]},n.id),i=l.split("/");return G(o.outbox.entries).flatMap(c=>{let m=c.path.split("?")[0].split("/"),u=m.length===i.length&&i.every((d,f)=>["*",m[f]].includes(d));if(c.method!==a||!u)return[];let p=m.filter((d,f)=>i[f]==="*").map(decodeURIComponent);return{key:c.key,typed:c.typed,at:[...t.map(String),...p],body:c.body}})}function Fe(){return r`<small class="pending"><${x} name="clock" />${s("Not saved yet")}</small>`}function xt({sides:e},t){return e.find(o=>o.players.includes(t))}function ya({session:e,claims:t},o){let n=xt(e,o.id);return t.some(({id:a})=>![n,void 0].includes(xt(e,a)))}function io({live:e,isHost:t},o){return!(t||o.claimable||o.device===e.device)}async function As(e,t=!1){let{value:o,problem:n}=await e(t,["opens_a_secret"]);return n?.code!=="opens_a_secret"?o:await J(n.message,s("Open it"))?(await e(!0,[])).value:void 0}function lo({live:e,session:t},o,n,a){let l=R("give a player a seat","Seat {name}",{name:A(t,o)});return As((i,c)=>e.write("PUT ~/players/{}/device",{at:[o],body:{device:n,open_secrets:i}},{label:l,expected:c}),a)}async function vt(e,t){if(io(e,t)){let n=s("Ask for {name}’s seat",{name:ee(t.name)});return e.live.write("POST ~/seat-requests",{body:{player:t.id}},{label:n}),!1}let o=await lo(e,t.id);return o?(e.live.known.add(o.revision),No([o.revision]),!0):!1}function Ms(e){let{session:t,live:o}=e;return t.players.filter(({id:n,active:a,device:l})=>a&&(l?l!==o.device:!e.holds(xt(t,n)?.players??[n])))}async function tn(e){for(let t of Ms(e))if(!await vt(e,t))return}function on({live:e},t){for(let{id:o,name:n}of t){let a=s("Give back {name}’s seat",{name:ee(n)});e.write("DELETE ~/players/{}/device",{at:[o]},{label:a})}}function Wt({id:e}){return I(`${e}/watching`,!1)}function nn(){let e=b(),[,t]=Wt(e.session),o=Z("PUT ~/players/{}/device").length>0,n=e.session.players.filter(({active:a,claimed:l})=>a&&!(l&&e.seated));return r`<section class="stack tight" aria-label=${s("Who are you?")}>
    <h3>${s("Who are you?")}</h3>
    <div class="chips">
      ${n.map(a=>r`<button key=${a.id} class="chip" disabled=${o} onClick=${()=>vt(e,a)}>
          ${s("I am {name}",{name:ee(a.name)})}</button>`)}
      ${!e.seated&&r`<button class="chip" disabled=${o} onClick=${()=>tn(e)}>${s("Move every seat to this phone")}</button>`}
      <button class="chip" onClick=${()=>t(!0)}>${s("I am not playing")}</button>
    </div>
  </section>`}function va({onWatch:e}){let t=b(),{session:o}=t,n=o.players.filter(c=>c.active),[a]=[...Z("PUT ~/players/{}/device").map(({at:c})=>c[0]),...Z("POST ~/seat-requests").map(({body:c})=>c.player)];function l(c){let m=io(t,c),u=r`<bdi>${c.name}</bdi>`;return r`<button key=${c.id} class="button large seat" disabled=${!!a}
      onClick=${()=>vt(t,c)}>
      ${m?r`<span class="asking">${$e("Ask for {name}’s seat",{name:u})}</span>`:u}
      ${c.id===a&&r`<${Fe} />`}
    </button>`}function i(c){let m=n.filter(({id:u})=>xt(o,u)===c);return m.length?r`<div class="stack tight" role="group" aria-label=${c?.name??s("Players")}>
      ${c&&r`<h3>${c.name}</h3>`}
      <div class="name-grid">${m.map(l)}</div>
    </div>`:null}return r`<section class="stack">
    <h2 class="headline">${s("Who are you?")}</h2>
    ${[...o.sides,void 0].map(i)}
    <button class="button quiet" onClick=${e}>${s("Just watch")}</button>
  </section>`}function Is({onClose:e}){let{live:t,session:o,claims:n}=b(),[a]=Wt(o),l=o.players.filter(({active:c,device:m})=>c&&m&&m!==t.device),i=o.players.length>0&&!n.length&&!a;return r`<${E} title=${s("Invite phones")} onClose=${e}>
    <${en} access=${t.access} beforeCode=${i&&r`<${nn} /><p class="hint">${s("Tap your name, and the code for the other phones appears.")}</p>`}>
      <div role="status">
        ${l.length>0&&r`<p class="hint">${s("On other phones: {names}",{names:Ne(l.map(({name:c})=>c))})}</p>`}
      </div>
    <//>
  <//>`}function sn(){let{isHost:e,open:t,session:o}=b();return!e||o.players.length<2?null:r`<button class="button" onClick=${()=>t(Is)}><${x} name="code" />${s("Invite phones")}</button>`}function ne({live:e}){let t=G(e.outbox.struggling),o=G(e.reached),n=[...new Set(G(e.outbox.entries).flatMap(({label:l})=>l??[]))],a=t?s("Not saved, retrying…"):!o&&s("Offline. This is the last known state.");return r`<div class="link-status" role="status">
    ${a&&r`<p><${x} name="offline" />
        <span>${a}${n.length>0&&r`<small class="clamp">${n.join(" · ")}</small>`}</span></p>`}
  </div>`}function ka(){let{live:e,session:t,plays:o}=b();return P(o?"devices":null,()=>e.list("GET ~/devices",{}),t.revision)}function wa({devices:e}){let{live:t,session:o,isHost:n}=b();async function a({id:i,name:c}){let m=s("{phone} will be shut out of this game, and its seats left free for you to move.",{phone:c}),u=s("Drop {phone}",{phone:c});await J(m,u)&&t.write("DELETE ~/devices/{}",{at:[i]},{label:u})}function l({host:i,away:c,players:m}){let u=Ne(m.map(p=>A(o,p)))||s("No seat");return[i&&(c?s("Host, not seen lately"):s("Host")),u].filter(Boolean).join(" · ")}return r`
    <h3>${s("Phones")}</h3>
    <${H} from=${e} />
    <ul class="list">
      ${e.data?.map(i=>r`<li key=${i.id} class="row wrap">
          <span class="row-text">
            <b>${i.id===t.device?s("{phone} (this one)",{phone:i.name}):i.name}</b><small>${l(i)}</small>
          </span>
          ${n&&i.id!==t.device&&r`<span class="chips">
            <button class="chip" aria-label=${s("Make host: {phone}",{phone:i.name})}
              onClick=${()=>t.write("PUT ~/host",{body:{device:i.id}})}>${s("Make host")}</button>
            <button class="chip" aria-label=${s("Drop {phone}",{phone:i.name})} onClick=${()=>a(i)}>${R("shut a phone out of the game","Drop")}</button>
          </span>`}
        </li>`)}
    </ul>
    ${!n&&r`<button class="button" onClick=${()=>t.write("PUT ~/host",{body:{}})}>${s("Take over as host")}</button>
      <p class="hint">${s("For when the host’s phone has died.")}</p>`}`}var Ta=({sides:e})=>e.map(({id:t,name:o})=>({value:t,label:o}));function Uc({player:e,devices:t}){let o=b(),{live:n}=o,[,a]=w({}),l=(m,u)=>({value:m,label:m===n.device?s("This phone"):u??s("No phone")}),i=t.filter(({id:m})=>m!==e.device).map(({id:m,name:u})=>l(m,u));async function c(m){await(m===n.device?vt(o,e):lo(o,e.id,m)),a({})}return i.length?r`<${be} label=${s("Seat is on")} value=${e.device} onValue=${c}
    options=${[l(e.device,e.device_name),...i]} />`:null}function Sa({player:e,devices:t}){let{live:o,session:n}=b(),a=`${n.id}/rename/${e.id}`,[l,i]=I(a,""),[c,m]=w(!1),u=l||(c?"":e.name),p={name:ee(e.name)},d=(g,T)=>As((y,k)=>o.write("PATCH ~/players/{}",{at:[e.id],body:{...g,open_secrets:y}},{label:s("Change {name}",p),expected:k,...T}));function f(g){i(g),m(!g)}let $=e.active?s("{name} leaves the game",p):s("{name} comes back",p);async function h(){e.active&&e.leaving_confirm&&!await J(e.leaving_confirm,$)||d({active:!e.active},{label:$,checked:e.active,seen:n.revision})}return r`<div class="stack editor">
    <form class="inline" onSubmit=${te(()=>u!==e.name&&d({name:u},{draft:a}))}>
      <${M} label=${s("Name")} value=${u} onValue=${f} />
      <button class="button">${s("Rename")}</button>
    </form>
    ${n.sides.length>0&&r`<${K} label=${s("Team")} options=${Ta(n)} value=${e.team}
      onValue=${g=>d({team:g})} />`}
    <${Uc} player=${e} devices=${t} />
    <button class="button" onClick=${h}>${$}</button>
  </div>`}function xa(){let{live:e,session:t}=b(),o=`${t.id}/new-player`,[n,a]=I(o,""),l=Ta(t),[i,c]=w(l.at(0)?.value),m=()=>e.write("POST ~/players",{body:{name:n,team:i}},{draft:o,label:s("Add {name}",{name:ee(n)})});return r`<form class="stack" onSubmit=${te(()=>n.trim()&&m())}>
    <div class="inline">
      <${M} label=${s("New player")} value=${n} onValue=${a} />
      <button class="button">${s("Add")}</button>
    </div>
    ${i&&r`<${K} quiet label=${s("New player’s team")} options=${l} value=${i} onValue=${c} />`}
  </form>`}function rn({people:e,order:t,onTap:o}){return r`<div class="seat-grid">
    ${e.map(({id:n,name:a})=>{let l=t.indexOf(n)+1;return r`<button key=${n} type="button" class="button" aria-pressed=${l>0} onClick=${()=>o(n)}
        aria-label=${l?s("{name}, seat {number}",{name:ee(a),number:l}):void 0}>
        <i aria-hidden="true" data-number=${l||""}></i><bdi>${a}</bdi>
      </button>`})}
  </div>`}function Ca({onClose:e}){let{live:t,session:o}=b(),[n,a]=w([]),l=o.players.filter(p=>p.active),i=n.filter(p=>l.some(d=>d.id===p)),c=p=>a(i.includes(p)?i.filter(d=>d!==p):[...i,p]);function m(){t.write("PUT ~/seat-order",{body:{players:i}},{label:s("The new seat order")}),e()}let u=r`<${ne} live=${t} />
    <button class="button primary" disabled=${i.length<l.length} onClick=${m}>${s("Sit in this order")}</button>`;return r`<${E} title=${s("Seat order")} onClose=${e} footer=${u}>
    <p class="hint">${s("Tap the names clockwise round the table")}</p>
    <${rn} people=${l} order=${i} onTap=${c} />
  <//>`}function Kc({player:e}){let t=b(),o=ee(e.name);if(Z("PUT ~/players/{}/device").length)return null;if(t.claims.includes(e))return r`<button class="chip" aria-label=${s("Give back: {name}",{name:o})} onClick=${()=>on(t,[e])}>${s("Give back")}</button>`;if(!e.active)return null;let n=xt(t.session,e.id)?.players??[];if(ya(t,e)&&t.session.players.some(({id:i,claimed:c})=>c&&n.includes(i)))return null;let[a,l]=io(t,e)?[s("Ask for it"),s("Ask for it: {name}",{name:o})]:[s("Sit here"),s("Sit here: {name}",{name:o})];return r`<button class="chip" aria-label=${l} onClick=${()=>vt(t,e)}>${a}</button>`}function zc(){let{live:e,session:t}=b(),o=[...t.players,...Z("POST ~/players").map(({body:c})=>c)],n=we(t.group),a=P(n?.id??null,()=>Ft(n?.id??"")).data??n??{members:[]},l=a.members.filter(({id:c,name:m})=>!o.some(u=>Xe(a,u.member)?.id===c||u.name===m));function i({id:c,name:m}){let u=s("Add {name}",{name:ee(m)});return r`<button key=${c} class="chip" onClick=${()=>e.write("POST ~/players",{body:{name:m,member:c}},{label:u})}>${u}</button>`}return l.length>0&&r`<details><summary>${s("Add a member of the group")}</summary><div class="chips">${l.map(i)}</div></details>`}function an({onClose:e}){let t=b(),{live:o,session:n,isHost:a,plays:l}=t,i=ka(),[c,m]=w(""),u=Z("POST ~/players"),p=[...Z("PATCH ~/players/{}"),...Z("PUT ~/players/{}/device"),...Z("DELETE ~/players/{}/device")],d=a&&!n.in_play&&n.players.filter(h=>h.active).length>1,f=a&&Ms(t).length>1;function $({device:h,device_name:g,team:T,active:y}){let k=n.sides.find(({id:_})=>_===T)?.name;return[!y&&s("Has left"),k,h===o.device?s("This phone"):g??s("No phone")].filter(Boolean).join(" · ")}return r`<${E} title=${s("Players and phones")} onClose=${e} footer=${r`<${ne} live=${o} />`}>
    <ul class="list">
      ${n.players.map(h=>r`<li key=${h.id}>
          <div class="row">
            <span class="row-text">
              <b><bdi>${h.name}</bdi></b>
              ${p.some(({at:g})=>g[0]===h.id)?r`<${Fe} />`:r`<small>${$(h)}</small>`}
            </span>
            ${a?r`<${Y} icon=${c===h.id?"minus":"pen"} label=${s("Change {name}",{name:h.name})}
                  onClick=${()=>m(c===h.id?"":h.id)} />`:r`<${Kc} player=${h} />`}
          </div>
          ${a&&c===h.id&&r`<${Sa} player=${h} devices=${i.data??[]} />`}
        </li>`)}
      ${u.map(({key:h,body:g})=>r`<li key=${h} class="row"><span class="row-text"><b><bdi>${g.name}</bdi></b><${Fe} /></span></li>`)}
    </ul>
    ${f&&r`<button class="button" onClick=${()=>tn(t)}>${s("Move every seat to this phone")}</button>`}
    ${d&&r`<button class="button" onClick=${()=>t.open(Ca)}>${s("Change the seat order")}</button>`}
    ${a?r`<${zc} /><${xa} />`:r`<p class="hint">${s("The host adds and renames players.")}</p>`}
    ${l&&r`<${wa} devices=${i} />`}
  <//>`}function oe({onTap:e,off:t,look:o="",label:n,children:a}){let l=b(),i=V(null),c=G(Gr),[m,u]=w(!1);W(()=>queueMicrotask(()=>u(jr(c,i.current))));let p=G(l.live.justMoved)||m,d=G(l.live.outbox.entries).some($=>$.blocking),f=G(l.live.outbox.struggling)&&d;return r`<button type="button" ref=${i} class="button move ${o} ${t||f?"off":""}" aria-label=${n}
    aria-disabled=${!!(t||p||d)} onClick=${()=>!t&&l.acceptsTap()&&e()}>
    ${a}
  </button>`}function ge({action:e,extra:t,look:o,off:n,onTap:a,children:l}){let i=b();return r`<${oe} look=${o} off=${n||!e.enabled} label=${l?e.label:void 0}
    onTap=${a??(()=>i.perform(e,t))}>${l??e.label}<//>`}function qe({actions:e}){let t=e.find(n=>!n.enabled),o=Mo(t?.reason,t?.rule);return o&&r`<p class="hint reason">${o}</p>`}function We(e,t){return e.body?.[t]}function Bs(e){let t=e&&me(e);return!!(t&&!t.gone)}async function Ea(e,t){let o=we(me(e.access.id)?.session.group),n=await e.read("POST ~/rematch",{body:{follow:t,group_key:o?.key}}),{id:a}=n.session;Bs(a)||Re(n,n.join_code),ke(e.access.id,{followed:a}),Ir.value[1]===e.access.id&&Ie(`play/${a}`,s("Rematch! Everyone keeps their seat."))}function Pa(e,{id:t,rematch:o}){P(o,async()=>{if(!(me(t)?.followed===o||Bs(o)))try{await Ea(e,!0)}catch(n){if(ce(n).passing)throw n;ke(t,{followed:o??void 0})}})}function Ds(){let{live:e,session:t,plays:o}=b(),n=j();if(Bs(t.rematch))return{label:s("Go to the rematch"),start:()=>Ie(`play/${t.rematch}`)};if(!o||!t.players.length)return null;async function a(){let l=s("This game is not over. Every phone will move to a new one, and this one stays under Past games.");(t.scores.final||await J(l,s("Start the rematch")))&&n.run(()=>Ea(e,!1))}return{label:s("Rematch"),start:a}}function _a(){let{session:e}=b(),t=Ds();return!t||!e.scores.final?null:r`<${oe} onTap=${t.start}><${x} name="redo" />${t.label}<//>`}function Oa({onClose:e}){let{live:t,session:o}=b(),n=`${o.id}/title`,[a,l]=I(n,""),[i,c]=w(!1),m=a||(i?"":o.title??"");function u(d){l(d),c(!d)}function p(){t.write("PATCH ~",{body:{title:m.trim()}},{draft:n,label:s("The new title")}),e()}return r`<${E} title=${s("Change the title")} onClose=${e}>
    <form class="stack" onSubmit=${te(p)}>
      <${M} label=${s("Title of this game")} value=${m} onValue=${u} />
      <p class="hint">${s("It shows in lists and on the TV, so keep spoilers out of it.")}</p>
      <button class="button primary">${s("Save the title")}</button>
    </form>
  <//>`}function Na({extras:e,alone:t,onClose:o}){let n=b(),{live:a,session:l,isHost:i,open:c,claims:m,phoneName:u}=n,p=i&&!l.hosting_taken,d=j(),f=Ds();function $(){on(n,m),o()}async function h(){let g=Bo(l),T=p?s("This deletes {game} and its history for everyone.",{game:g}):s("This phone will forget {game}. The others can play on, and the host can invite you again.",{game:g});await J(T,p?s("Delete for good"):s("Forget it"))&&d.run(async()=>{p&&await a.read("DELETE ~",{}),It(l.id),ae("")})}return r`<${E} title=${s("Menu")} onClose=${o}>
    <ul class="list">
      ${i&&!t&&r`<${X} icon="code" title=${s("Invite phones")} detail=${s("Or a TV")} onClick=${()=>c(Is)} />`}
      ${l.players.length>0&&!t&&r`<${X} icon="people" title=${s("Players and phones")} detail=${u&&s("This is {phone}",{phone:u})} onClick=${()=>c(an)} />`}
      ${m.length>0&&r`<${X} immediate icon="undo" title=${s("Give the seat back")} detail=${s("If you tapped the wrong name")} onClick=${$} />`}
      <${X} icon="chart" title=${s("Scores and history")} detail=${s("Also to print or export")} href="#/play/${l.id}/history"
        onClick=${o} />
      <${e} onClose=${o} />
      ${f&&!t&&r`<${X} icon="redo" title=${f.label} detail=${s("The same table, in a new game")} onClick=${f.start} />`}
      ${n.plays&&!t&&r`<${X} icon="pen" title=${s("Change the title")} onClick=${()=>c(Oa)} />`}
      ${!t&&r`<${Xo} />`}
      <${Fr} open=${c} />
      <${X} icon="bin" title=${p?s("Delete this game"):s("Forget this game")} onClick=${h} />
    </ul>
  <//>`}function Ht({action:e,icon:t,onClose:o}){let n=b();function a(){e.enabled&&(o(),n.perform(e))}return r`<${X} immediate icon=${t} title=${e.label} detail=${Mo(e.reason,e.rule)} onClick=${a} />`}function La(){let{session:e,live:t}=b(),[o,n]=I(`${e.id}/deck-wish`,""),a=e.round?.outcome===null?e.round:null;D(()=>{if(!o||a?.deck)return;let l={label:s("The change of deck")};n(""),Wo(o),a?t.write("PATCH ~/rounds/{}",{at:[a.number],body:{deck:o}},l):t.write("PATCH ~",{body:{deck:o}},l)},[o,a?.deck])}var Yc=14,Jc=6;function Gs(e,t){return e.cards.filter(o=>Object.entries(t).every(([n,a])=>o.values[n]===a))}var ln=(e,t)=>new Set(e.map(o=>o.values[t]));function cn(e,t,o){if(!Object.keys(t).length)return{};let n=Gs(e,t);if(!n.length)return{trouble:s("The deck has no such card.")};let a=e.attributes.find(({name:l})=>ln(n,l).size>1);return a?{trouble:s("Tap its {attribute} too.",{attribute:it(a)})}:{card:(n.find(l=>!o.some(({card:i})=>i===l.id))??n[0]).id}}function Qc({keys:e}){let t=V(null),[{width:o,rows:n},a]=w({width:0,rows:1});W(()=>{let i=t.current,c=d=>d.clientHeight>(d.firstElementChild?.clientHeight??0)*1.5,m=()=>{i.clientWidth!==o?a({width:i.clientWidth,rows:1}):[...i.children].some(c)&&a({width:o,rows:n+1})};m();let u=new ResizeObserver(()=>requestAnimationFrame(()=>p&&m())),p=!0;return u.observe(i),()=>{p=!1,u.disconnect()}},[o,n]);let l=i=>Math.ceil(e.length*i/n);return r`<div ref=${t} class="key-rows">
    ${Array.from({length:n},(i,c)=>r`<div class="keys">${e.slice(l(c),l(c+1))}</div>`)}
  </div>`}function mn({deck:e,picked:t,onPick:o}){let n=Gs(e,t),a=V(null);W(()=>{let c=[...a.current?.children??[]].find(m=>!m.querySelector('[aria-pressed="true"]'));if(a.current&&c instanceof HTMLElement){let{scrollTop:m,clientHeight:u}=a.current;c.offsetTop>=m&&c.offsetTop+c.offsetHeight<=m+u||(a.current.scrollTop=c.offsetTop-Jc)}},[JSON.stringify(t)]);function l(i){let{name:c,ordered:m}=i,u=it(i),{[c]:p,...d}=t,f=ln(e.cards,c);if(f.size<2||p===void 0&&ln(n,c).size===1)return null;let $=ln(Gs(e,d),c),h=S=>o(p===S?d:{...$.has(S)&&d,[c]:S});function g(S){let[O,v]=[no(String(S)),qo(i,S)];return r`<button key=${S} type="button" aria-pressed=${p===S} class=${$.has(S)?"":"unlikely"}
        aria-label=${S===null?s("No {attribute}",{attribute:u}):void 0} onClick=${()=>h(S)}>
        ${O?r`<${gs} shape=${O} tint=${v} />`:v&&r`<span class="swatch" style=${{background:v}}></span>`}
        <span dir="auto">${S===null?"–":Fo(i,S)}</span>
      </button>`}let T=i.values.length>Yc,y=i.values.filter(S=>(T?$:f).has(S));T&&!m&&y.sort((S,O)=>String(S).localeCompare(String(O),et(),{numeric:!0}));let k=[...y,...f.has(null)?[null]:[]].map(g),_=i.labels.every(S=>S.length<=4);return r`<div key="${e.id}/${c}" role="group" aria-label=${u} class=${m&&_?"numbers":""}>
      <span class="key-label" aria-hidden="true">${u}</span>
      ${T?r`<div class="many-keys">${k}</div>`:r`<${Qc} keys=${k} />`}
    </div>`}return r`<div ref=${a} class="picker">${e.attributes.map(l)}</div>`}function Se(e){let{live:t,session:o}=b(),n=o.round,a=n!==null&&n.number>e.number,l=()=>t.read("GET ~/rounds/{}",{at:[e.number]}),{data:i}=P(a?e.id:null,l,o.revision),c=a?i??("cards"in e?e:null):n;return c?.id===e.id?c:null}var ot={none:{face:"0",meaning:s("No match"),inSentence:R("what a guess’s feedback means","no match")},one:{face:"1",meaning:s("One part matches"),inSentence:R("what a guess’s feedback means","one part matches")},two_plus:{face:"2+",meaning:s("Two or more parts match"),inSentence:R("what a guess’s feedback means","two or more parts match")},solver:{face:s("Solver!"),meaning:s("Solved"),inSentence:R("what a guess’s feedback means","solved")}},un=e=>e?ot[e].face:"?",Xc=(e,t)=>t?B("{count} card, swapped","{count} cards, swapped",e):B("{count} card","{count} cards",e);function Ra({session:e,round:t}){return r`<ul class="hands" aria-label=${s("Investigators")}>
    ${t.investigators.map(({player:o,hand:n,swapped:a,active:l})=>r`<li key=${o} aria-current=${o===t.turn}>
        <b class="clamp">${A(e,o)}</b>
        <small>${l?Xc(n,a):s("Has left")}</small>
      </li>`)}
  </ul>`}function Ct({session:e,guess:{player:t,after_number:o,text:n,feedback:a,waiting:l},children:i}){let c={name:A(e,t),number:o},m=l?s("{name}, after card {number}, waiting for the Master",c):s("{name}, after card {number}, not answered",c);return r`<div class="row">
    <span class="feedback ${a}">${un(a)}</span>
    <span class="row-text">
      <b class="written" dir="auto">${n||s("Said aloud")}</b>
      <small>${a?s("{name}, after card {number}",c):m}</small>
    </span>
    ${i}
  </div>`}function pn({session:e,guesses:t,onGuess:o}){if(!t.length)return null;let n=t.map((a,l)=>r`<li key=${a.id}>
      <${Ct} session=${e} guess=${a}>
        ${o&&r`<${Y} icon="pen" label=${s("Change guess {number}",{number:l+1})} onClick=${()=>o(a)} />`}
      <//>
    </li>`);return r`<section class="stack tight" aria-label=${s("Guesses")}><h2>${s("Guesses")}</h2><ul class="list">${n.reverse()}</ul></section>`}var Aa=40;function Vt(e){return(e??"").toLowerCase().split(/[\s,]+/).filter(Boolean)}function dn({label:e,quiet:t,value:o,onValue:n}){let a=b().session.round?.labels??[],l=[...new Set(a.flatMap(Vt))].slice(0,Aa),i=[...new Set(a.filter(p=>Vt(p).length>1))].slice(0,Aa),c=Vt(o),m=p=>n(c.includes(p)?c.filter(d=>d!==p).join(" "):`${o.trim()} ${p}`.trim()),u=(p,d,f)=>r`<button key=${p} type="button" class="chip" dir="auto" aria-pressed=${d} onClick=${f}>${p}</button>`;return r`<div class="stack tight">
    ${l.length>0&&r`<div class="chips sideways" role="group" aria-label=${s("Labels used before")}>
        ${l.map(p=>u(p,c.includes(p),()=>m(p)))}
        ${!o.trim()&&i.map(p=>u(p,!1,()=>n(p)))}
      </div>`}
    <${M} label=${e} quiet=${t} placeholder=${s("Such as red star")} autocapitalize="none" value=${o} onValue=${n} />
  </div>`}function js(){return I(`${b().session.id}/labelling`,!1)}function Ma(){let[e,t]=js();return r`<button type="button" class="chip" aria-pressed=${e} onClick=${()=>t(!e)}>
    <${x} name="tag" />${s("Label the cards")}</button>`}var Ke={main:{name:s("Main track"),icon:"check",move:s("Move to the main track"),lies:s("It lies on the main track."),landed:e=>s("{card}: main track",{card:e})},error:{name:s("Error track"),icon:"close",move:s("Move to the error track"),lies:s("It lies on the error track."),landed:e=>s("{card}: error track",{card:e})}};function Zc(e){let t=[];for(let o of e)o.track==="main"?t.push({main:o,errors:[]}):t.length?t[t.length-1].errors.push(o):t.push({errors:[o]});return t}function em({session:e,round:t,deck:o,play:n,latest:a,onCard:l,misfits:i,highlight:c}){let{position:m,number:u,track:p,card:d,label:f,player:$,corrected:h,counts:g}=n,T=d?[]:t.guesses.filter(N=>N.after_card===m),y=$?A(e,$):"",k=i?.includes(m),_=k?R("a card","misfit"):g?h&&R("a card","corrected"):R("a card","not counted"),S=c?.lit?.(n),O=[s("Card {number}",{number:u}),je(o,d)??f,y||s("opening card"),...T.map(({player:N,feedback:L})=>s("{name} guessed: {feedback}",{name:A(e,N),feedback:un(L)})),_,S&&R("a card","highlighted")];return r`<${l?"button":"span"} class="played ${[p,a&&"latest",k&&"marked",S===!1&&"dimmed"].filter(Boolean).join(" ")}"
    onClick=${l?()=>l(n):void 0}>
    <span class="unseen">${O.filter(Boolean).join(", ")}</span>
    <span class="played-face" aria-hidden="true">
      <${Qe} deck=${o} id=${d} label=${f} only=${c?.only}><${x} name=${Ke[p].icon} /><//>
      <span class="caption">#${u}</span>
      ${!d&&y&&r`<span class="who" dir="auto">${y}</span>`}
      ${T.length>0&&r`<span class="guessed">${T.map(({feedback:N})=>r`<span class="feedback ${N}">${N==="solver"?r`<${x} name="crown" />`:un(N)}</span>`)}</span>`}
      ${k?r`<span class="badge">!</span>`:_&&r`<span class="flag">${_}</span>`}
    </span>
  <//>`}function Ia(e){let t=e.round.cards.slice(0,e.upTo),o=n=>r`<${em} ...${e} play=${n} latest=${n===t.at(-1)} />`;return r`<ol class="line" aria-label=${s("Main track")}>
    ${Zc(t).map(({main:n,errors:a})=>r`<li key=${n?.position??0} class="stop">
        <div class="rail">${n?o(n):r`<span class="played start" aria-hidden="true">${R("where the main track begins","Start")}</span>`}</div>
        ${a.length>0&&r`<ol class="errors" aria-label=${n?s("Error track after card {number}",{number:n.number}):s("Error track at the start")}>
            ${a.map(l=>r`<li key=${l.position}>${o(l)}</li>`)}
          </ol>`}
      </li>`)}
  </ol>`}function kt({children:e,...t}){let{session:o,round:n,upTo:a}=t,l=n.cards.slice(0,a),i=a===void 0?n.counted:l.at(-1)?.number??0,c=a===void 0?n.limit:n.cards.at(-1)?.number??0;return r`<section class="felt tracks" aria-label=${s("Tracks")}>
    <div class="split">
      <h2>${s("Round {number}",{number:n.number})}${" "}
        <small>${n.master?s("{name} is Master",{name:A(o,n.master)}):s("The computer is Master")}</small></h2>
      <p class="card-count">${$e("{number} of {total}",{number:r`<b>${i}</b>`,total:c})}</p>
    </div>
    <div class="tracks-key">
      <p class="legend">
        ${Object.entries(Ke).map(([m,{name:u,icon:p}])=>r`<span class=${m}><${x} name=${p} />${u}</span>`)}
      </p>
      ${e}
    </div>
    ${l.length?r`<${Ia} ...${t} />`:r`<p class="vacant"><span class="card"></span>${s("Cards that fit the rule go in a line. One that breaks it hangs below the card that it followed.")}</p>`}
  </section>`}function Et(e){let t=V(null),{round:o,misfits:n}=e;return W(()=>{queueMicrotask(()=>{let a=t.current;if(!a)return;let l=a.closest(".sheet-body");l instanceof HTMLElement&&(l.style.scrollPaddingTop=`${a.offsetHeight+4}px`),a.scrollLeft=a.scrollWidth;let i=[...a.querySelectorAll(".marked")].at(-1),c=i?a.getBoundingClientRect().left-i.getBoundingClientRect().left:0;i&&c>0&&!e.atNewest&&(a.scrollLeft-=c+i.clientWidth*1.5)})},[o.cards.length,n?.join(),e.deck,e.evenBlank]),o.cards.some(({card:a,label:l})=>a||l||e.evenBlank)?r`<div class="strip-place">
    <section ref=${t} class="felt strip" aria-label=${s("The cards so far")} tabindex="0"><${Ia} ...${e} /></section>
  </div>`:null}function Ba({onClose:e}){return r`<${E} title=${s("Correction")} onClose=${e}><${U}>${s("That is no longer on the table.")}<//><//>`}function tm({round:e,position:t,onClose:o}){let n=b(),{session:a,live:l}=n,i=ve(e.deck).data,c=Se(e),m=c?.cards.find(S=>S.position===t),u=`${a.id}/correction/${e.id}/${t}`,[p,d]=I(u,null),[f,$]=w({});if(!c||!m)return r`<${Ba} onClose=${o} />`;let h=m.track==="main"?"error":"main",{card:g,trouble:T}=i?cn(i,f,c.cards):{},y=p!==null&&p.trim()!==(m.label??""),k=async S=>{let O={track:S,card:g,label:y?p.trim()||null:void 0},v={checked:!0,blocking:!0,expected:["differs_from_referee"],label:s("The change to card {number}",{number:m.number})};(await n.overrulable(L=>l.write("PATCH ~/rounds/{}/cards/{}",{at:[c.number,t],body:{...O,overrule:L}},v)))?.value&&(d(null),o())},_=r`<${ne} live=${l} />
    ${n.holds(c.judge_seats)&&r`<${oe} look="large ${h}" off=${!!T} onTap=${()=>k(h)}>
      <${x} name=${Ke[h].icon} />${Ke[h].move}<//>`}`;return r`<${E} title=${s("Card {number}",{number:m.number})} onClose=${o} footer=${_}>
    <div class="card-summary">
      <${Qe} deck=${i} id=${m.card} label=${m.label}><${x} name=${Ke[m.track].icon} /><//>
      <p>${m.player?s("Played by {name}.",{name:A(a,m.player)}):s("The opening card.")} ${Ke[m.track].lies}</p>
    </div>
    ${c.guesses.map(S=>S.after_card===t&&r`<${Ct} session=${a} guess=${S} />`)}
    ${i?r`<h3>${m.card?s("Was it another card?"):s("Name the card")}</h3>
          <${mn} deck=${i} picked=${f} onPick=${$} />
          ${T&&r`<p class="hint">${T}</p>`}
          ${g&&r`<${oe} onTap=${()=>k()}>${s("It was {card}",{card:je(i,g)??""})}<//>`}`:r`<form class="inline" onSubmit=${te(()=>y?k():o())}>
          <${dn} label=${s("What is on it? (optional)")} value=${p??m.label??""} onValue=${d} />
          <button class="button">${s("Save")}</button>
        </form>`}
  <//>`}function om({round:e,guessId:t,onClose:o}){let n=b(),{session:a,live:l}=n,i=Se(e),c=i?.guesses.find(({id:T})=>T===t),[m,u]=I(`${a.id}/correction/${t}`,null),[p,d]=w(void 0);if(!i||!c)return r`<${Ba} onClose=${o} />`;let f=Object.entries(ot).map(([T,{face:y}])=>({value:T,label:y})),$={...m!==null&&m!==(c.text??"")&&{text:m},...p&&p!==c.feedback&&{feedback:p}},h=async()=>{if($.feedback==="solver"&&i.has_rule&&!i.outcome&&n.holds(i.reveal_seats)&&!await J(s("This ends the round and shows everyone the rule."),s("End the round")))return;let y={blocking:!0,expected:["differs_from_referee"],label:s("The change to the guess")};(await n.overrulable(_=>l.write("PATCH ~/rounds/{}/guesses/{}",{at:[i.number,t],body:{...$,overrule:_}},y)))?.value&&(u(null),o())},g=r`<${ne} live=${l} />
    <${oe} look="primary" off=${!Object.keys($).length} onTap=${h}>${s("Save")}<//>`;return r`<${E} title=${s("{name}’s guess",{name:A(a,c.player)})} onClose=${o} footer=${g}>
    <${Te} label=${s("The guess")} value=${m??c.text??""} onValue=${u} />
    <${K} label=${s("Feedback")} options=${f} value=${p??c.feedback} onValue=${d} />
  <//>`}function fn(e,t){let{plays:o,open:n}=e;return{onCard:o&&!t.dealt&&(({position:a})=>n(tm,{round:t,position:a})),onGuess:o&&e.holds(t.judge_seats)&&(({id:a})=>n(om,{round:t,guessId:a}))}}function Da({round:e}){let t=b(),o=ve(e.deck).data,[n]=t.actions("play_card");return!o||!e.hand?.length||e.outcome||e.phase==="final_guesses"?null:r`<div class="dealt" role="group" aria-label=${s("Your hand")}>
    ${e.hand.map(a=>{let l=s("Play {card}",{card:je(o,a)??""});return r`<${oe} key=${a} off=${!n?.enabled}
        onTap=${()=>t.perform(n,{card:a},{label:l})}>
        <span class="unseen">${l}</span><span class="face" aria-hidden="true"><${Qe} deck=${o} id=${a} /></span><//>`})}
  </div>`}function Ga(){return r`<p class="hint">${s("The computer has a secret rule. A card that fits it joins the line, and one that breaks it hangs below. Play cards to test the rule, and then guess it.")}</p>`}function nm(e,t){let{name:o,values:n,labels:a,groups:l,ordered:i}=t,c=(p,d)=>({id:`${o}/${p}`,label:p,lit:f=>d.includes(e.cards.find(({id:$})=>$===f.card)?.values[o])}),m=p=>n.filter(d=>Math.abs(Number(d))%2===p),u=[{id:o,label:s("Only {attribute}",{attribute:it(t)}),only:o},...l.map(p=>c(it(p),p.values)),...i?[c(R("numbers","even"),m(0)),c(R("numbers","odd"),m(1))]:[],...n.map((p,d)=>c(a[d],[p]))];return{title:Ao(it(t)),highlights:u}}function sm(e){let t=[...new Set(e.cards.flatMap(({label:n})=>Vt(n)))].sort(),o=t.map(n=>({id:n,label:n,lit:({label:a})=>Vt(a).includes(n)}));return t.length?[{title:s("Labels"),highlights:o}]:[]}function Pt(e,t,o){let[n,a]=I(`${e.id}/highlight/${t.id}`,""),l=o&&t.cards.some(({card:m})=>m)?o.attributes.filter(({values:m})=>m.length>1).map(m=>nm(o,m)):sm(t),i=l.flatMap(m=>m.highlights).find(({id:m})=>m===n),c=l.length>0&&r`<select class="highlighter ${i?"on":""}" aria-label=${s("Highlight")} value=${i?.id??""}
      onChange=${m=>a(m.currentTarget.value)}>
      <option value="">${i?s("No highlight"):s("Highlight…")}</option>
      ${l.map(({title:m,highlights:u})=>r`<optgroup label=${m}>
          ${u.map(({id:p,label:d})=>r`<option value=${p}>${d}</option>`)}
        </optgroup>`)}
    </select>`;return{highlight:i,control:c}}function co({round:{hints:e}}){return e?.length?r`<ol class="steps hints" aria-label=${s("Hints")}>${e.map(({text:t})=>r`<li>${t}</li>`)}</ol>`:null}function ja({round:e,onClose:t}){let{live:o}=b(),n=Se(e)??e,a=n.hints.length?s("Take a stronger hint"):s("Take a hint"),l=()=>o.write("POST ~/rounds/{}/hints",{at:[n.number]},{checked:!0,blocking:!0,label:a}),i=r`<${ne} live=${o} />
    ${n.hints_left>0&&r`<${oe} look="primary" onTap=${l}>${a}<//>`}`;return r`<${E} title=${s("Hints")} onClose=${t} footer=${i}>
    <div aria-live="polite"><${co} round=${n} /></div>
    <p class="hint">${s("There are three, from vague to strong. Everyone sees them, and the result shows them. Hints are a house rule.")}</p>
  <//>`}function mo(e,{outcome:t}){if(!t)return s("In play");if(t.result!=="solved")return t.result==="void"?R("a round that does not count","Void"):s("Nobody solved it");let o={name:A(e,t.solver),number:t.cards};return t.rule_was_shown?s("{name} solved it at card {number}, after the rule was shown",o):s("{name} solved it at card {number}",o)}function $n({session:e,round:t,children:o}){let{outcome:n}=t;if(!n)return null;let a=n.points.filter(({points:p})=>p!==0).map(({player:p,points:d})=>B("{name}: {count} point","{name}: {count} points",d,{name:A(e,p)})),l=re(n.winners.map(p=>A(e,p))),i=t.awaits_points?s("The points are still to be entered."):a.join(" · ")||s("No points"),c=e.scores.unit==="points",m=!c&&n.winners.join()===n.solver,u=t.dealt&&n.result==="solved"&&!n.rule_was_shown?s("You solved it at card {number}",{number:n.cards}):mo(e,t);return r`<section class="panel outcome ${n.result} stack tight" aria-label=${s("Result of round {number}",{number:t.number})}>
    <p class="eyebrow">${s("Round {number}",{number:t.number})}</p>
    <h2 class="headline">${n.result==="solved"&&r`<${x} name="crown" />`}<span>${u}</span></h2>
    ${!m&&r`<p>${c?i:l?s("A win for {names}",{names:l}):s("Nobody wins")}</p>`}
    ${n.rule&&r`<p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${n.rule}</span></p>`}
    ${o}
    ${n.hints>0&&r`<p>${B("{count} hint was taken.","{count} hints were taken.",n.hints)}</p><${co} round=${t} />`}
    ${t.peeked&&r`<p class="hint">${s("A draw or a swap was taken back, after its cards had been seen.")}</p>`}
  </section>`}function rm({round:e,onClose:t}){let{live:o,session:n}=b(),a=[e.master??[],e.investigators.map(({player:p})=>p)].flat(),[l,i]=I(`${n.id}/points/${e.id}`,{}),c=p=>l[p]??String(e.outcome?.points.find(({player:d})=>d===p)?.points||"");async function m(){let p=Object.fromEntries(a.map($=>[$,Number(c($))])),d={label:s("The points of round {number}",{number:e.number})},{problem:f}=await o.write("PATCH ~/rounds/{}",{at:[e.number],body:{points:p}},d);f||(i({}),t())}let u=r`<${ne} live=${o} /><button class="button primary" form="points">${s("Save the points")}</button>`;return r`<${E} title=${s("Points for round {number}",{number:e.number})} onClose=${t} footer=${u}>
    <form id="points" class="name-grid" onSubmit=${te(m)}>
      ${a.map(p=>r`<${M} key=${p} label=${A(n,p)} type="number" step="1" placeholder="0"
          value=${c(p)} onValue=${d=>i({...l,[p]:d})} />`)}
    </form>
  <//>`}function Fs({round:e,onClose:t}){let o=Se(e);return o&&r`<${rm} round=${o} onClose=${t} />`}function Ut({round:e,look:t}){let{plays:o,open:n}=b();return!o||!e.takes_points?null:r`<${oe} look=${t} onTap=${()=>n(Fs,{round:e})}>
    <${x} name="pen" />${e.awaits_points?s("Enter points"):s("Change the points")}<//>`}function qs({round:{number:e,master:t,can_reveal:o},onRevealed:n}){let a=b();if(!o)return null;if(!a.holds(t?[t]:null)){let c=A(a.session,t);return r`<p class="hint">${s("{name} has yet to reveal the rule of round {number}.",{name:c,number:e})}</p>`}let l=s("Reveal the rule of round {number}",{number:e});async function i(){if(!await J(s("Everyone will see the rule."),s("Reveal the rule")))return;let c={at:[e],body:{reveal:!0}};(await a.live.write("PATCH ~/rounds/{}",c,{label:l})).value&&n?.()}return r`<${oe} onTap=${i}>${l}<//>`}function hn(){let{session:e,plays:t,open:o}=b();return t?e.unfinished_rounds?.map(n=>r`
      ${n.awaits_points&&r`<${oe} onTap=${()=>o(Fs,{round:n})}>${s("Enter the points of round {number}",{number:n.number})}<//>`}
      <${qs} round=${n} />`):null}function bn({session:{late_reveal:e}}){return e?r`<p class="secret-rule"><small>${s("The rule of round {number}",{number:e.number})}</small>
    <span class="written" dir="auto">${e.rule}</span></p>`:null}function Fa(){let{session:e,deck:t,live:o}=b(),{round:n}=e,[a]=Z("POST ~/rounds/{}/guesses"),l=G(o.outbox.struggling);if(a&&l){let{text:d=a.typed,feedback:f}=a.body;return r`<p class="answer">
      ${f&&r`<span class="feedback ${f}">${ot[f].face}</span>`}
      <span class="row-text"><span class="clamp" dir="auto">${d||s("Said aloud")}</span><${Fe} /></span>
    </p>`}if(e.late_reveal)return r`<${bn} session=${e} />`;let[i,c]=[n?.cards.at(-1),n?.guesses.at(-1)];if(e.prompt.code==="match_over")return r`<p class="unseen">${e.prompt.text}</p>`;if(n?.outcome)return r`<p class="unseen">${mo(e,n)}</p>`;if(!n||!i)return null;if(c?.after_card===i.position){if(!c.feedback)return null;let{face:d,inSentence:f}=ot[c.feedback],$={name:A(e,c.player),feedback:d,meaning:f},h=n.dealt?s("Your guess gets {feedback}: {meaning}.",{feedback:d,meaning:f}):s("{name}’s guess gets {feedback}: {meaning}.",$);return r`<p class="answer">${h}</p>`}if(n.referee==="master")return null;let{landed:m,icon:u}=Ke[i.track],p=Ao(je(t,i.card)??s("Card {number}",{number:i.number}));return r`<p class="answer ${i.track}"><${x} name=${u} />${m(p)}</p>`}function gn(e,t,o){return e.settings.filter(n=>n.modes.includes(t)).map(n=>{let a=n.mode_defaults?.find(i=>i.mode===t)?.value??n.default,l=o[n.name]??a;return{...n,choice:n.choices.find(i=>i.value===l)}})}function yn({game:e,mode:t,chosen:o}){let n=gn(e,t,o).find(a=>a.name==="points");return n&&r`<p class="callout formula"><span><b>${s("Points, by house rule.")}</b> ${n.choice?.text}</span></p>`}function Kt({gameId:e,mode:t,chosen:o,alone:n,onClose:a}){let{data:l,problem:i}=tt(e);if(!l)return r`<${E} title=${s("How to play")} onClose=${a}><${F} problem=${i} /><//>`;let c=gn(l,t,o),m=u=>r`<ul class="prose">
    ${l.rules.filter(p=>p.house===u&&!(n&&p.about_others)).map(p=>r`<li>${p.text}</li>`)}
  </ul>`;return r`<${E} title=${s("How to play")} onClose=${a}>
    <ol class="steps">${l.how_to_play.map(u=>r`<li>${u}</li>`)}</ol>
    <h3>${s("House rules in force")}</h3>
    <p class="hint">${s("The rulebook leaves these open. They are Tableside’s, not the publisher’s.")}</p>
    ${c.length>0&&r`<dl class="facts">
      ${c.map(({label:u,choice:p})=>r`<div><dt>${s("{setting}: {choice}",{setting:u,choice:p?.label??""})}</dt><dd>${p?.text}</dd></div>`)}
    </dl>`}
    ${m(!0)}
    <details><summary>${s("The printed rules, in our words")}</summary>${m(!1)}</details>
  <//>`}var vn=[{value:"easy",label:s("Easy")},{value:"medium",label:s("Medium")},{value:"hard",label:s("Hard")}];function kn({deck:e,onPick:t}){let[o,n]=w(vn[0].value),[a,l]=w(0);async function i(){if(e)return(await C("GET /rules/suggestions",{query:{deck:e,difficulty:o}})).items;let{items:u}=await C("GET /rules/ideas",{});return u.filter(p=>p.difficulty===o).map(({text:p})=>({reading:p,formula:null}))}let c=P(o,i,a),{data:m}=c;return r`<section class="stack" aria-label=${s("Suggested rules")}>
    <${K} quiet label=${s("Difficulty")} options=${vn} value=${o} onValue=${n}
      hint=${!e&&s("Fit these to the cards in your box.")} />
    <${H} from=${c} />
    ${m?.length===0&&r`<p class="hint">${s("This deck has no such rule.")}</p>`}
    <ul class="list">
      ${m?.map(({reading:u,formula:p})=>r`<li><${t?"button":"p"} class="row" onClick=${t&&(()=>t(u,p))}>${u}<//></li>`)}
    </ul>
    ${e&&r`<button type="button" class="button" onClick=${()=>l(a+1)}>${s("Other ideas")}</button>`}
  </section>`}function qa({onClose:e}){return r`<${E} full title=${s("Ideas for a rule")} onClose=${e}><${kn} deck=${b().session.deck} /><//>`}var Wa={master:{label:s("The Master"),hint:s("The Master judges every card and guess. The app only keeps track.")},assisted:{label:s("The app"),hint:s("The Master gives the app a rule. It judges, and the Master can overrule it.")},computer:{label:s("Computer Master"),hint:s("The computer picks a rule that nobody can see, and everyone investigates.")}},am=[{value:!1,label:s("My own")},{value:!0,label:s("Dealt by the app")}];function Ws(){let e=b(),{id:t,round:o,players:n,next_round:a}=e.session,l={},[i,c]=I(`${t}/plan-after/${o?.id}`,l),m=e.actions("start_round"),u=m.filter(k=>k.enabled),p=k=>u.find(_=>We(_,"referee")===k),d=p(i.referee)??p(a?.referee)??m.at(0),f=d&&We(d,"referee"),$=n.filter(k=>a?.masters.includes(k.id)),h=$.find(k=>k.id===i.master)?.id??a?.master??void 0,g=a?.can_deal&&(i.dealt??a.dealt)||void 0,T=f==="computer"?{difficulty:i.difficulty??a?.difficulty,dealt:g}:{master:h};return{action:d,enabled:u,referee:f,masters:$,extra:T,change:k=>c({...i,...k})}}function Ha(){let{session:e}=b(),{next_round:t,prompt:o,round:n}=e,{action:a,referee:l=t?.referee,extra:i}=Ws();if(o.code==="match_over")return n?.reveal_prompt??s("That was the last round.");if(a&&!a.enabled)return;if(t&&n&&jt(e))return s("Another round?");let c=l==="computer"?null:i.master??null;return t?.prompts.find(({master:m})=>m===c)?.text}function im(){let{session:e,deck:t,live:o}=b(),n=Z("PATCH ~").filter(({body:i})=>i.deck!==void 0).at(-1),a=i=>o.write("PATCH ~",{body:{deck:i||null}},{label:s("The change of deck")});return r`<details onToggle=${({currentTarget:i})=>i.open&&i.scrollIntoView({block:"nearest"})}>
    <summary>${e.deck?s("Deck: {name}",{name:t?.name??"…"}):s("Add a deck")}</summary>
    <${Ho} form=${{deck:(n?n.body.deck:e.deck)??""}} session=${e.id}
      change=${i=>a(i.deck)} />
  </details>`}function Hs(){let{session:e,game:t,isHost:o,plays:n,open:a}=b(),{action:l,enabled:i,referee:c,masters:m,extra:u,change:p}=Ws(),d=!e.round;return r`
    ${d&&!jt(e)&&r`<${sn} />`}
    ${o&&l&&!l.enabled&&r`<button class="button" onClick=${()=>a(an)}>${s("Add a player")}</button>`}
    ${d&&r`<section class="felt stack">
      <h2>${s("Before round 1")}</h2>
      <ol class="steps">${t?.how_to_play.slice(0,2).map(f=>r`<li>${f}</li>`)}</ol>
    </section>`}
    ${d&&t&&r`<${yn} game=${t} mode=${e.mode} chosen=${e.house_rules} />`}
    ${n&&e.next_round&&r`<${im} />`}
    ${i.length>1&&r`<${K} label=${s("Who judges the next round?")} value=${c} hint=${Wa[c]?.hint}
      options=${i.map(f=>We(f,"referee")).map(f=>({value:f,label:Wa[f]?.label}))}
      onValue=${f=>p({referee:f})} />`}
    ${l?.enabled&&(c==="computer"?r`<${K} label=${s("How hard a rule?")} options=${vn} value=${u.difficulty}
          onValue=${f=>p({difficulty:f})} />`:r`<${be} label=${s("Next Master")} options=${m.map(({id:f,name:$})=>({value:f,label:$}))}
          value=${u.master} onValue=${f=>p({master:f})} />`)}
    ${c==="computer"&&e.next_round?.can_deal&&r`<${K} label=${s("Which cards?")} options=${am} value=${!!u.dealt}
        onValue=${f=>p({dealt:f})} />`}`}function Va({look:e}){let{action:t,extra:o}=Ws();return t&&r`<${qe} actions=${[t]} /><${ge} action=${t} extra=${o} look=${e} />`}function Ua(e){return{action:b().actions("pass").find(({enabled:o})=>o),inDock:e.pile_empty||e.phase==="final_guesses"}}function Ka({round:e}){let t=b(),{action:o,inDock:n}=Ua(e);return!o||!n?null:r`<${oe} look="large minor" onTap=${()=>t.perform(o)}>
    <span>${R("a button: skip the action","Pass")} <small>${s("if the deck is empty")}</small></span><//>`}function za({round:e,onClose:t}){let{action:o,inDock:n}=Ua(e);return!o||n?null:r`<${Ht} action=${o} icon="next" onClose=${t} />`}var lm=350;function zt(e){let[t,o]=w(e);return D(()=>{let n=setTimeout(()=>o(e),lm);return()=>clearTimeout(n)},[e]),t}function Ya(e,t){let o=zt(t),n=e&&o===t&&o.trim(),a=()=>C("POST /rules/readings",{body:{deck:String(e),rule:o}});return P(n?`${e}/${o}`:null,a)}function Yt({reading:e}){return r`<b>${s("Read as:")}</b> ${e}`}function Ja({text:e,problem:{message:t,column:o,suggestions:n,code:a},onReplace:l}){if(dt!=="en"&&a==="rule_not_understood")return r`<${U} tone="warning">${s("The app can’t read this. Typed rules are English only, but you can build any rule by tapping.")}<//>`;let i=[...e],c=(o??1)-1,[,m,u]=/^(\S*)([^]*)$/.exec(i.slice(c).join(""))??[];return r`
    <${U} tone="warning">
      ${t}
      ${o&&r`<span class="written pointer">${i.slice(0,c).join("")}<mark>${m||" …"}</mark>${u}</span>`}
    <//>
    <div class="chips">
      ${n.map(p=>r`<button type="button" class="chip" onClick=${()=>l(p)}>${p}</button>`)}
    </div>`}var Jt={text:"",typed:""};function Qa(e){return I(`${e}/built`,Jt)}var uo=e=>ie(`${e}/built`,Jt);function po(e){let t=uo(e).value;return uo(e).set(Jt),()=>uo(e).set(t)}function Xa(e){let{tree:t,typed:o}=uo(e).value;return!!t||o.trim()!==""}function Za(e,t){let o=uo(e).value;return o.text===t&&o.formula||void 0}function Qt(e,t){let o=Za(e,t);return o?{formula:o}:{rule:t}}function wn(e,t){let o=Za(e,t);return o?{formula:o,text:void 0}:{text:t}}function Tn(e,[t,...o],n){if(t===void 0)return n;let a=Array.isArray(e)?[...e]:{...e};return o.length||n!==void 0?a[t]=Tn(a[t],o,n):Array.isArray(a)?a.splice(Number(t),1):delete a[t],a}function ei(e,t){return t.reduce((o,n)=>o?.[n],e)}var cm=4,_t=(e,t)=>!!(t.deck&&e.house_rules.aids),ti=({deck:e,cards:t})=>({deck:String(e),plays:t.map(({card:o,track:n})=>({card:o,track:n}))});function Sn(e,t,o){let n=Qt(t,o),a=zt(o)===o,l={...ti(e),...n},i=o.trim()&&(a||n.formula);return P(i?JSON.stringify(l):null,()=>C("POST /rules/trials",{body:l}))}function oi(e,t){let o={...ti(e),ideas:t.map(({home:n,text:a})=>Qt(n,a))};return P(t.length?JSON.stringify(o):null,()=>C("POST /rules/trial-batches",{body:o}))}function Vs({cards:e},t){return re(t.map(o=>String(e[o-1]?.number)))}function fo(e,{fits:t,misfits:o,judged:n}){let a=e.cards.length-n;if(!n)return a?s("Name the cards on the tracks, and it can be tried."):s("No card has been played yet.");let l=[s("Fits {fits} of {total}.",{fits:t,total:n})],i=Vs(e,o);return o.length>cm?l.push(B("It fails on {count} card.","It fails on {count} cards.",o.length)):o.length&&l.push(B("It fails on card {numbers}.","It fails on cards {numbers}.",o.length,{numbers:i})),a&&l.push(B("Unnamed cards leave {count} untried.","Unnamed cards leave {count} untried.",a)),l.join(" ")}var mm=3;function ni({deck:e,before:t,card:o}){return r`<div class="felt example">
    ${t.map(n=>r`<${Qe} deck=${e} id=${n}><${x} name="check" /><//>`)}
    ${t.length>0&&r`<${x} name="next" />`}
    <span class="latest"><${Qe} deck=${e} id=${o} /></span>
  </div>`}function um({matched:e}){return e.length?r`<p><b>${s("Parts that match")}</b></p>
    <ul class="prose">
      ${e.map(({guess:t,rule:o})=>r`<li>${t===o?t:s("“{guess}” for “{rule}”",{guess:t,rule:o})}</li>`)}
    </ul>`:null}function pm({round:e,deck:t,explained:{refuted_by:o,counterexample:n,note:a}}){if(o){let{number:m,card:u,track:p}=e.cards[o-1],d=e.cards.slice(0,o-1).filter(f=>f.track==="main");return r`<p>
        <b>${s("Card {number} had already ruled it out.",{number:m})}</b>${" "}
        ${p==="main"?s("It went to the main track, and this guess refuses it."):s("It went to the error track, and this guess allows it.")}
      </p>
      <${ni} deck=${t} before=${d.slice(-mm).map(f=>f.card)} card=${u} />`}if(!n)return a&&r`<p class="hint">${a}</p>`;let{main_track:l,card:i,rule_accepts:c}=n;return r`<p>
      <b>${s("No card on the table had ruled it out.")}</b>${" "}
      ${c?s("Here the rule allows the marked card, and the guess refuses it."):s("Here the rule refuses the marked card, and the guess allows it.")}
    </p>
    <${ni} deck=${t} before=${l} card=${i} />`}function dm({cards:e}){return r`<section class="panel stack tight par">
    <b>${B("Par: {count} card","Par: {count} cards",e)}</b>
    <p class="hint">
      ${s("Par is ours, not the rulebook’s: the cards that a simple program needs with the same pile. It knows which rules the computer can pick, plays the card that tells it most, and guesses when at most three rules are left.")}
    </p>
  </section>`}function fm({round:e,onClose:t}){let{live:o,session:n}=b(),a=Se(e)??e,l=ve(a.deck).data,i=P(a.id,()=>o.read("GET ~/rounds/{}/recap",{at:[a.number]}),n.revision),c=({misplaced:m,...u})=>r`
    <p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${u.rule}</span></p>
    ${u.reading&&u.reading!==u.rule&&r`<p class="hint"><${Yt} reading=${u.reading} /></p>`}
    ${u.note&&r`<${U}>${u.note}<//>`}
    ${u.par!==null&&r`<${dm} cards=${u.par} />`}
    ${u.guesses.map(p=>{let d=a.guesses.find(({id:f})=>f===p.id);return d&&r`<section class="panel stack tight explained">
          <${Ct} session=${n} guess=${d} />
          <${um} matched=${p.matched} />
          <${pm} round=${a} deck=${l} explained=${p} />
        </section>`})}
    ${m.length>0&&r`<${U} tone="warning">
          ${B("Placed against the rule: card {numbers}.","Placed against the rule: cards {numbers}.",m.length,{numbers:Vs(a,m)})}<//>
        <${kt} session=${n} round=${a} deck=${l} misfits=${m} />`}
    ${!m.length&&!u.note&&r`<p class="hint">${s("No named card was placed against the rule.")}</p>`}`;return r`<${E} full title=${s("Recap of round {number}",{number:a.number})} onClose=${t}><${H} from=${i}>${c}<//><//>`}function xn({round:e}){let{open:t}=b();return!e.deck||!e.outcome?.rule?null:r`<button class="button" onClick=${()=>t(fm,{round:e})}><${x} name="bulb" />${s("See the recap")}</button>`}function $m({round:e,onClose:t}){let o=b(),{session:n}=o,a=ve(e.deck).data,l=Se(e)??e,{onCard:i,onGuess:c}=fn(o,l),m=l.cards.length,[u,p]=w(Math.min(1,m)),d=r`<div class="stepper" data-repeats>
    <${Y} icon="back" label=${s("Previous card")} disabled=${u===0} onClick=${()=>p(u-1)} />
    <input type="range" min="0" max=${m} value=${u} aria-label=${s("Cards shown")}
      onInput=${f=>p(Number(f.currentTarget.value))} />
    <${Y} icon="next" label=${s("Next card")} disabled=${u===m} onClick=${()=>p(u+1)} />
  </div>`;return r`<${E} full title=${s("Round {number}, card by card",{number:l.number})} onClose=${t} footer=${d}>
    <${kt} session=${n} round=${l} deck=${a} upTo=${u} onCard=${i} />
    ${u===m&&r`<${$n} session=${n} round=${l} />`}
    <${pn} session=${n} guesses=${l.guesses.filter(f=>f.after_card<=u)} onGuess=${c} />
    <div class="buttons">
      <${qs} round=${l} onRevealed=${()=>p(m)} /><${xn} round=${l} /><${Ut} round=${l} />
    </div>
  <//>`}function si(){let{live:e,session:t,open:o}=b(),{data:n,problem:a}=P("rounds",()=>e.list("GET ~/rounds",{}),t.revision);return n?r`<section class="stack">
    <h2>${s("Rounds")}</h2>
    ${!n.length&&r`<p class="hint">${s("None has been played yet.")}</p>`}
    <ul class="list">
      ${n.map(l=>r`<${X} key=${l.id} icon="cards" title=${s("Round {number}: {result}",{number:l.number,result:mo(t,l)})}
          detail=${l.master?s("Master: {name}",{name:A(t,l.master)}):s("Master: the computer")}
          onClick=${()=>o($m,{round:l})} />`)}
    </ul>
  </section>`:r`<${F} problem=${a} />`}function $o(e){D(()=>{let t=new AbortController;return document.addEventListener("visibilitychange",e,{signal:t.signal}),addEventListener("pagehide",e,{signal:t.signal}),()=>t.abort()},[])}function Cn({title:e,seats:t,current:o,onClose:n,children:a}){let l=b(),[i,c]=w(!l.sharedBeyond(t)),m=o&&l.holds(t);if($o(()=>c(!1)),W(()=>{m||n()},[m]),!m)return null;if(i)return a;let u=re(t.map(d=>A(l.session,d))),p=r`<button class="button primary" onClick=${()=>c(!0)}><${x} name="eye" />${s("Lift the cover")}</button>`;return r`<${E} full title=${e} onClose=${n} footer=${p}>
    <div class="cover">
      <span class="state-mark"><${x} name="lock" /></span>
      <p class="cover-names">${s("Only for {names}",{names:u})}</p>
      <p>${s("Everyone else, look away.")}</p>
    </div>
  <//>`}function En(e){return e.flatMap(t=>[t,...En(t.parts)])}function Us({parts:e,tapped:t,chosen:o,onPart:n}){return e.map(a=>{let l=En([a]),i=a.parts.length>0&&(!a.simple||l.some(m=>m===t)),c=i?a===o:l.some(m=>m===o);return r`<div key=${a.path.join()} class="part ${i?"opened":""}">
      ${a.role&&r`<small>${a.role}</small>`}
      <button type="button" class="chip ${a.gap?"gap":""}" aria-pressed=${c}
        aria-label=${a.gap?s("Still to choose"):void 0} onClick=${()=>n(a)}>${a.label}</button>
      ${i&&r`<div class="parts"><${Us} parts=${a.parts} tapped=${t} chosen=${o} onPart=${n} /></div>`}
    </div>`})}var ri={rule:null};function hm(e){return gt(`composer/${e}`,()=>C("GET /rules/composer",{query:{deck:e}}))}function bm({label:e,onNumber:t}){let[o,n]=w("");return r`<form class="inline" onSubmit=${te(()=>t(Number(o)))}>
    <${M} quiet label=${e} type="number" step="1" required value=${o} onValue=${n} />
    <button class="button">${s("Use it")}</button>
  </form>`}function gm({choices:e,onChoice:t}){let[o,n]=w([]),a=o.at(-1);return r`<div class="stack tight menu" role="group" aria-label=${s("Choices")}>
    ${a&&r`<button type="button" class="menu-back" aria-label=${s("Back from {menu}",{menu:a.label})} onClick=${()=>n(o.slice(0,-1))}>
        <${x} name="back" />${a.label}</button>`}
    ${a?.number?r`<${bm} label=${a.label} onNumber=${l=>t({value:l})} />`:r`<div class="chips">
          ${(a?.choices??e).map(l=>r`<button key="${o.length}/${l.label}" type="button" class="chip"
              onClick=${()=>l.choices||l.number?n([...o,l]):t(l)}>
              ${l.label}${l.choices&&r`<${x} name="next" />`}</button>`)}
        </div>`}
  </div>`}function ai({deck:e,tree:t,onTree:o,onOutline:n}){let a=hm(e),l=JSON.stringify(t??ri),i=P(l,()=>C("POST /rules/outlines",{body:{deck:e,draft:JSON.parse(l)}})),[c,m]=w({path:"",changing:!1}),u=V(null),p=V(i.data),d=p.current=i.data??p.current;if(D(()=>{i.data&&t&&n(i.data)},[i.data]),D(()=>{for(let v of t?[".menu",".parts.panel"]:[])u.current?.querySelector(v)?.scrollIntoView({block:"nearest"})},[i.data,c]),!a.data)return r`<${H} from=${a} />`;if(!d)return r`<${H} from=${i} />`;let f=En(d.parts),$=f.find(({path:v})=>v.join()===c.path),h=$??f.find(({gap:v})=>v),g=h??d.parts[0],T=v=>a.data?.menus.find(N=>N.name===v)?.choices??[];function y(v,N){let L=Tn(JSON.parse(l),v,N);m({path:"",changing:!1}),o(JSON.stringify(L)===JSON.stringify(ri)?void 0:L)}let k=({value:v,keep:N})=>y(g.path,N?Tn(v,N,ei(t,g.path)):v),_=(v,N)=>r`<button key=${v} type="button" class="chip" onClick=${N}>${v}</button>`,S=(h?.edits??d.edits).map(({label:v,path:N,value:L,remove:se})=>_(v,()=>y(N,se?void 0:L??null))),O=g.gap||c.changing;return r`<section ref=${u} class="stack tight composer" aria-label=${s("Build by tapping")}>
    ${t&&r`<div class="parts panel" role="group" aria-label=${s("Parts")} inert=${!i.data}>
        <${Us} parts=${d.parts} tapped=${$} chosen=${h}
          onPart=${v=>m({path:v===$?"":v.path.join(),changing:v!==$&&!v.parts.length&&!v.joins})} />
      </div>`}
    <p class="hint read-back" aria-live="polite">${t&&d.reading&&r`<${Yt} reading=${d.reading} />`}</p>
    ${i.problem&&r`<${H} from=${i} />`}
    ${i.data?.problem&&r`<${U} tone="warning">${i.data.problem}<//>`}
    <div class="stack tight" inert=${!i.data}>
      ${O&&r`<${gm} key="${l}/${g.path}" choices=${T(g.menu)} onChoice=${k} />`}
      <div class="chips edits" role="group" aria-label=${s("Changes")}>
        ${h&&!O&&_(s("Replace"),()=>m({...c,changing:!0}))}
        ${g.joins&&!O&&T("join").map(v=>_(v.label,()=>k(v)))}
        ${t&&S}
      </div>
    </div>
  </section>`}var ym=[{value:"build",label:dt==="en"?s("Type or build it"):s("Build it")},{value:"ideas",label:s("Suggest one")}];function Xt({label:e,deck:t,home:o,value:n,onValue:a,suggests:l,stored:i,waiting:c,lenient:m,quiet:u}){let[p,d]=w("build"),f=dt==="en",[$,h]=w(f),[g,T]=Qa(o),y=g.text===n&&(g.tree||g.typed)?g:{...Jt,typed:n},{tree:k,typed:_}=y,S=i?.rule===n&&i.formula?{reading:i.reading??n,formula:i.formula}:null,{data:O,problem:v}=Ya(t,k||S||c?"":n),N=S??O;function L(xe){h(!0),T(Jt),a(xe)}function se(xe){T({...xe,typed:_}),a(xe.text),d("build"),h(f)}let q=(xe,Pe)=>se(Pe?{text:xe,formula:Pe,tree:Pe}:{text:xe});function _e(){return N?r`<${U} icon="check"><${Yt} reading=${N.reading} /><//>
        <div class="chips">
          <button type="button" class="chip" onClick=${()=>q(N.reading,N.formula)}>${s("Change it by tapping")}</button>
        </div>`:v?r`${m&&!v.passing?r`<p class="hint">${s("The app can’t read this, which is fine: a person judges.")}</p>`:r`<${Ja} text=${n} problem=${v} onReplace=${xe=>se({text:xe})} />`}
      <button type="button" class="button quiet" onClick=${()=>se({text:""})}>${s("Build it by tapping")}</button>`:r`<p class="hint">${s("Reading…")}</p>`}let z=_!==n&&_.trim()&&r`<button type="button" class="button quiet" onClick=${()=>L(_)}>
      <span class="clamp" dir="auto">${s("Put back “{text}”",{text:_})}</span></button>`,De=r`<${Te} label=${e} quiet=${u} autocapitalize="none" value=${n} onValue=${L}
    placeholder=${t?s("Type it, or tap below"):void 0} />`;if(!t)return r`${De}${z}${l&&r`<h3>${s("Need an idea?")}</h3><${kn} deck=${null} onPick=${q} />`}`;let ze=l&&r`<${K} quiet label=${s("Help with the rule")} options=${ym} value=${p} onValue=${d} />`;if(p==="ideas")return r`${ze}<${kn} deck=${t} onPick=${q} />`;let ut=!k&&($||n.trim()!=="");return r`
    ${ze}
    ${ut&&De}
    ${ut&&!f&&!v&&r`<p class="hint">${s("Typed rules are English only.")}</p>`}
    ${!k&&n.trim()&&r`<div class="stack tight read-back" aria-live="polite">${_e()}</div>`}
    ${(k||!n.trim())&&r`<${ai} deck=${t} tree=${k} onTree=${xe=>se({tree:xe,text:""})}
        onOutline=${({reading:xe,formula:Pe})=>se({tree:k,formula:Pe,text:xe??""})} />`}
    <div class="chips">
      ${k&&r`<button type="button" class="button quiet" onClick=${()=>se({text:""})}>${s("Start again")}</button>`}
      ${!k&&!ut&&r`<button type="button" class="button quiet" onClick=${()=>h(!0)}>${s("Type it instead (English only)")}</button>`}
      ${f&&k&&n&&!z&&r`<button type="button" class="button quiet" onClick=${()=>L(n)}>${s("Type instead")}</button>`}
      ${z}
    </div>`}var ii=new Map;function Ks(e,t){ii.set(e.id,t)}function Pn(e){let{live:t}=b(),{data:o,problem:n}=P(e.has_rule?e.id:null,async()=>{let u=await t.read("GET ~/rounds/{}/secret",{at:[e.number]});return Ks(e,u.rule??""),u}),a=Z("PUT ~/rounds/{}/secret",[e.number]).at(-1),l=a?.body.rule??a?.typed,i=e.has_rule&&(!n||n.passing)?o?.rule??ii.get(e.id):void 0,c=a?.body.formula;return{rule:l??i,stored:c?{rule:l??null,reading:l??null,formula:c}:o,problem:n,sending:l!==void 0}}var zs=s("The secret rule");function vm({round:e,onClose:t}){let{live:o,session:n,deck:a}=b(),l=Se(e)??e,i=[l.number],c=`${n.id}/rule/${l.id}`,[m,u]=I(c,""),[p]=w(m!==""),[d,f]=w(!1),{rule:$,stored:h,problem:g,sending:T}=Pn(l),y=m||(d?"":$??"");function k(Pe){u(Pe),f(!Pe)}let _=l.deck!==null&&m.trim()!=="",S=async Pe=>({text:Pe,...await o.read("POST ~/rounds/{}/secret/previews",{at:i,body:Qt(c,Pe)})}),O=zt(y),[v,N]=w(""),L=v===y?y:O,se=P(_?L:null,()=>S(L),l.cards.length),q=m?se.data?.text===y?se.data:void 0:h,{misplaced:_e=[],warnings:z=[]}=q??{};async function De(){if(!m)return t();if(_&&o.reached.value&&se.data?.text!==y&&(N(y),(await S(y).catch(()=>null))?.warnings.length))return;let Pe={secret:!0,draft:c,label:zs},Rt=o.write("PUT ~/rounds/{}/secret",{at:i,body:Qt(c,y)},Pe),Po=po(c);if((await Rt).problem)return Po();Ks(l,y),t()}let ze=G(o.outbox.struggling)&&T&&!m,[ut]=w(ze);D(()=>{ze&&!ut&&t()},[ze]);let xe=r`<${ne} live=${o} />
    <div aria-live="polite">${z.length>0&&r`<${U} tone="warning">${z.join(" ")}<//>`}</div>
    <button class="button primary" disabled=${!y.trim()} onClick=${De}>
      <${x} name="lock" />${_e.length?s("Save it anyway"):s("Save and cover")}</button>`;return r`<${E} full title=${zs} onClose=${t} footer=${xe}>
    <${Et} session=${n} round=${l} deck=${a} misfits=${_e} />
    ${p&&$&&y!==$&&r`<${U} icon="pen">${$e("This change is not saved. The rule in force is: {rule}",{rule:r`<b class="written" dir="auto">${$}</b>`})}<//>
      <button class="button" onClick=${()=>(u(""),po(c),f(!1))}>${s("Drop the change")}</button>`}
    ${l.has_rule&&!$&&!m&&!d?r`<${F} problem=${g} />`:r`<${Xt} label=${s("The rule")} deck=${l.deck} home=${c} value=${y} onValue=${k} suggests
            stored=${h} waiting=${!m&&!h&&!g}
            lenient=${l.referee==="master"} />`}
  <//>`}function _n({round:e,onClose:t}){let o=b().session.round?.id===e.id;return r`<${Cn} title=${zs} seats=${[e.master]} current=${o} onClose=${t}>
    <${vm} round=${e} onClose=${t} />
  <//>`}var km=400,wm=8,Tm=24;function Sm({round:e}){let{rule:t,problem:o}=Pn(e);return r`<div class="glimpse">
    ${t?r`<p class="written" dir="auto">${t}</p>`:r`<${F} problem=${o} />`}
  </div>`}function xm({round:e,children:t}){let[o,n]=w(!1),a=V({x:0,y:0,timer:0}).current;function l(){clearTimeout(a.timer),a.timer=0,n(!1)}$o(l);function i({clientX:u,clientY:p,isPrimary:d,button:f}){l(),d&&f===0&&Object.assign(a,{x:u,y:p,timer:setTimeout(()=>n(!0),km)})}function c({clientX:u,clientY:p}){a.timer&&Math.hypot(u-a.x,p-a.y)>(o?Tm:wm)&&l()}function m(u){u.key!==" "&&u.key!=="Enter"||(u.preventDefault(),n(u.type==="keydown"))}return r`
    <button class="chip peek" aria-expanded=${o} onPointerDown=${i} onPointerMove=${c} onPointerUp=${l}
      onPointerLeave=${l} onPointerCancel=${l} onBlur=${l} onKeyDown=${m} onKeyUp=${m}
      onClick=${u=>u.detail===0&&n(!o)}
      onContextMenu=${u=>u.preventDefault()}><${x} name="eye" /><span class="clamp">${t}</span></button>
    <div class="glimpse-place" aria-live="polite">${o&&r`<${Sm} round=${e} />`}</div>`}function li({round:e}){let t=b(),{session:o}=t,n=Z("PUT ~/rounds/{}/secret",[e.number]).length>0||e.has_rule;if(!t.holds([e.master])||o.prompt.code==="write_rule")return null;let a=t.sharedBeyond([e.master])?s("{name} only: hold to peek",{name:A(o,e.master)}):s("Hold to peek"),l=(n||!e.cards.length)&&e.referee==="master";return r`<div class="chips even ${l?"pinned":""}">
    ${n&&r`<${xm} round=${e}>${a}<//>`}
    <button class="chip" aria-label=${n?s("Edit the rule"):void 0} onClick=${()=>t.open(_n,{round:e})}>
      <${x} name="pen" />${n?s("Edit"):s("Write the rule down (optional)")}</button>
  </div>`}function Ot({id:e,number:t,turn:o,guesses:n,cards:a}){return{round:{id:e,number:t},player:String(o),index:n.length,card:a.length}}var Ys=(e,{round:t,player:o})=>`${e.id}/guess/${t.id}/${o}`,Js=e=>`${e.id}/guess-slots`,Qs={};function lt(e,t){let o=ie(Js(e),Qs);o.set({...o.value,[t.player]:t})}function On({round:e,player:t,index:o,card:n}){let a=Se(e)?.guesses[o];return a?.player===t&&a.after_card===n?a:void 0}function ci(e){let[t]=I(Js(b().session),Qs),o=t[e.player]??e;return On(o)||o.round.id!==e.round.id?void 0:o.sent}function Cm({slot:e}){let{live:t,session:o}=b(),n=Ys(o,e),[a,l]=I(n,""),i=e.finished&&e.idea?e.sent:void 0,c=i??a,m=On(e),u=m&&!m.text&&c.trim()!=="";function p(){if(!m)return;lt(o,{...e,finished:!1,sent:c});let d={draft:i?void 0:n,label:s("The text of the guess")};t.write("PATCH ~/rounds/{}/guesses/{}",{at:[e.round.number,m.id],body:{text:c}},d)}return D(()=>{u&&e.finished?p():m?.text&&e.finished&&lt(o,{...e,finished:!1})},[u,m?.text,e.finished]),!u||e.finished?null:r`<div class="late-text stack tight">
    <p><small>${s("{name}’s guess was recorded without this text:",{name:A(o,e.player)})}</small>${" "}
      <b class="clamp" dir="auto">${c}</b></p>
    <div class="chips even">
      <button type="button" class="chip" onClick=${()=>l("")}>${s("Drop it")}</button>
      <button type="button" class="chip" onClick=${p}>${s("Add it to the guess")}</button>
    </div>
  </div>`}function mi(){let[e]=I(Js(b().session),Qs);return Object.values(e).map(t=>r`<${Cm} key=${t.player} slot=${t} />`)}function Xs(e){return{...e,label:s("Send to the Master"),body:null,confirm:null}}function Zs({actions:e,onPick:t}){let o=b();return r`<div class="feedback-cards">
    ${e.map(n=>{let a=We(n,"feedback");return r`<${oe} key=${a} look=${a} off=${!n.enabled}
        onTap=${()=>t?t(n):o.perform(n,void 0,{label:s("The feedback")})}>
        <b>${ot[a].face}</b> <small>${ot[a].meaning}</small><//>`})}
  </div>`}function ui({round:e,onClose:t}){let o=b(),{session:n,deck:a,live:l}=o,i=Se(e)??e,{highlight:c}=Pt(n,i,a),m=Ot(e),u=Ys(n,m),[p,d]=I(u,""),[f]=Z("POST ~/rounds/{}/guesses",[i.number]),$=f?f.typed??"":p,[h,g]=w(void 0),T=On(m),y=!T&&n.round?.id===e.id&&i.turn===e.turn,k=Ve=>y?o.actions(Ve):[],[_,[S],[O]]=[k("guess"),k("ask_referee"),k("ask_master")],v=A(n,e.turn),N=i.dealt?s("Your guess"):s("{name}’s guess",{name:v}),L=$.trim()!=="",[se,q]=w(L),_e=y&&_t(n,i)&&i.cards.some(({card:Ve})=>Ve),z=Sn(i,u,_e?$:"").data,De=z?.misfits.length?fo(i,z):"",ze=T&&!T.text&&!f,ut=G(l.outbox.struggling)&&f;D(()=>{(ut||T?.text&&!L)&&t()},[ut,T?.text]);let xe=ci(m);D(()=>{xe&&!p&&y&&Pe(xe)},[]);function Pe(Ve){f||(d(Ve),lt(n,y&&!T?Ot(i):m))}async function Rt(Ve,_o=L){lt(n,{...Ot(i),finished:_o,sent:_o?$:void 0});let $c={label:N,draft:_o?u:void 0},hc=_o?{...wn(u,$),discard:h}:void 0;(await o.perform(Ve,hc,$c))?.value&&t()}function Po(){ze&&lt(n,{...m,finished:!0}),t()}function fc(){return ze?r`${T.feedback&&r`<${U} icon="check">${$e("The Master has answered: {feedback}",{feedback:r`<b>${ot[T.feedback].face}</b>`})}<//>`}
        <button type="button" class="button primary" disabled=${!L} onClick=${Po}>${s("Save the text")}</button>`:S?r`<${qe} actions=${[S]} />
        <div class="buttons">
          ${O&&r`<${ge} action=${O} onTap=${()=>Rt(O,!1)} />`}
          <${ge} action=${S} look="primary wide" off=${!L} onTap=${()=>Rt(S)} />
        </div>`:_.length?r`<${qe} actions=${_} />
      <p class="hint feedback-ask">${s("What does the Master answer?")}</p>
      <${Zs} actions=${_} onPick=${Ve=>Rt(Ve)} />`:!f&&r`<${U}>${s("The game has moved on. This text is kept for {name}’s next guess.",{name:v})}<//>`}let ls=L&&_.length>0&&Xs(_[0]),Nr=i.referee!=="master";return r`<${E} full=${Nr} title=${N} onClose=${Po}
    footer=${r`<${ne} live=${l} />
      <div class="refuted" aria-live="polite">${De&&r`<p class="answer error">${De}</p>`}</div>${fc()}`}>
    <${Et} session=${n} round=${i} deck=${a} highlight=${c} misfits=${z?.misfits}
      atNewest evenBlank=${se} />
    ${a&&Nr?r`<${Xt} quiet label=${s("The guess")} deck=${a.id} home=${u} value=${$} onValue=${Pe} />`:r`<div class="guess-box" onfocusin=${()=>q(!0)}>
          <${Te} label=${s("The guess (optional, or add it later)")} value=${$} onValue=${Pe} />
          ${ls&&r`<${ge} action=${ls} look="primary" onTap=${()=>Rt(ls)}>${s("Send")}<//>`}
        </div>`}
    ${i.hand?.length&&i.phase==="acting"&&n.house_rules.guess_cost==="discard"?r`<${be} label=${s("The card that it costs")} value=${h??i.hand[0]} onValue=${g}
          options=${i.hand.map(Ve=>({value:Ve,label:je(a,Ve)}))} />`:null}
  <//>`}var Em=20,Pm="guest";function pi({round:e,player:t,home:o,text:n,look:a,onClose:l,children:i}){let c=b(),{session:m,live:u}=c,[p]=[...c.actions("ask_referee"),...c.actions("guess").map(Xs)],d=V(!1),f=G(u.outbox.struggling);if(D(()=>{f&&d.current&&l()},[f]),!p?.enabled||m.round?.id!==e.id||e.turn!==t)return null;async function $(){lt(m,{...Ot(e),finished:!0,sent:n,idea:!0}),d.current=!0;let h=await c.perform(p,wn(o,n),{label:s("The guess")});d.current=!1,h?.value?l():h?.problem?.code!=="stale_revision"&&lt(m,Ot(e))}return r`<${oe} look=${a} off=${!n.trim()} onTap=${$}>${i}<//>`}function _m({round:e,player:t,ideas:o,onOpen:n,onDrop:a,onClose:l}){let i=o.filter(({text:p})=>p.trim()),{data:c,problem:m}=oi(e,i),u=p=>p?p.problem??fo(e,p):m?.message??s("Trying…");return r`<ul class="list" aria-label=${s("Kept ideas")}>
    ${o.map(({id:p,home:d,text:f})=>{let $=c?.items[i.findIndex(g=>g.id===p)],h=f.trim()||s("An unfinished idea");return r`<li key=${p} class="idea">
        <button type="button" class="row" onClick=${()=>n(p)}>
          <span class="row-text">
            <b class="clamp" dir="auto">${h}</b>
            <small class=${$?.misfits.length?"bad":""}>${f.trim()&&u($)}</small>
          </span>
        </button>
        <${pi} round=${e} player=${t} home=${d} text=${f} onClose=${l}>${R("a button: make a guess","Guess")}<//>
        <${Y} icon="bin" label=${s("Drop “{text}”",{text:h})} onClick=${()=>a(p)} />
      </li>`})}
  </ul>`}function Om({round:e,player:t,onClose:o}){let{session:n,live:a}=b(),l=ve(e.deck).data,{highlight:i}=Pt(n,e,l),c=`${n.id}/ideas/${e.id}/${t}`,[{open:m,kept:u},p]=I(c,{open:1,kept:[]}),d=`${c}/${m}`,[f,$]=I(d,""),{data:h,problem:g}=Sn(e,d,f),T=u.map(L=>({id:L,home:`${c}/${L}`,text:ie(`${c}/${L}`,"").value})),y=V(null);function k(L){ie(`${c}/${L}`,"").set(""),po(`${c}/${L}`)}function _(L){let se=f.trim()!==""||Xa(d);se||k(m),p({open:L,kept:[...se?[m]:[],...u.filter(q=>q!==L)]}),y.current?.parentElement?.scrollTo(0,0)}function S(L){k(L),p({open:m,kept:u.filter(se=>se!==L)})}let O=u.length>=Em,v=h?.judged?h.misfits.length?"error":"main":"",N=r`<${ne} live=${a} />
    <div aria-live="polite">
      ${(h||g?.passing)&&r`<p class="answer ${v}">${h?fo(e,h):g?.message}</p>`}
    </div>
    ${f.trim()&&r`<div class="buttons">
        <button type="button" class="button" disabled=${O} onClick=${()=>_(Math.max(m,...u)+1)}>
          <${x} name="plus" />${O?s("Drop an idea first"):s("Another idea")}</button>
        <${pi} round=${e} player=${t} home=${d} text=${f} look="primary" onClose=${o}>${s("Guess this")}<//>
      </div>`}`;return r`<${E} full title=${s("Your ideas")} onClose=${o} footer=${N}>
    <${Et} session=${n} round=${e} deck=${l} highlight=${i}
      misfits=${h?.misfits} />
    <div ref=${y} class="stack">
      <${Xt} key=${d} quiet label=${s("Your idea")} deck=${e.deck} home=${d} value=${f} onValue=${$} />
    </div>
    <${_m} round=${e} player=${t} ideas=${T} onOpen=${_} onDrop=${S} onClose=${o} />
    <p class="hint">${s("Only this phone sees them. Trying ideas against the cards is a house rule.")}</p>
  <//>`}function Nm({round:e,player:t,onClose:o}){let{session:n}=b(),a=ve(e.deck).data,{highlight:l}=Pt(n,e,a),[i,c]=I(`${n.id}/notes/${e.id}/${t}`,"");return r`<${E} full title=${s("Your notes")} onClose=${o}>
    <${Et} session=${n} round=${e} deck=${a} highlight=${l} />
    <${Te} quiet label=${s("Notes")} rows="5" value=${i} onValue=${c} />
    <p class="hint">${s("Only this phone sees them.")}</p>
    <p class="hint">
      ${e.deck?s("By a house rule of this game, the app does not try ideas."):s("With a deck, the app can try your ideas against the cards.")}
    </p>
  <//>`}function er({round:e,onClose:t}){let o=b(),{session:n}=o,a=Se(e)??e,l=a.investigators.map(({player:m})=>m).filter(m=>o.holds([m])),[i,c]=w(l.length>1?null:l[0]??Pm);return i?r`<${_t(n,a)?Om:Nm} round=${a} player=${i} onClose=${t} />`:r`<${E} title=${s("Who are you?")} onClose=${t}>
    <div class="buttons">
      ${l.map(m=>r`<button type="button" class="button" onClick=${()=>c(m)}>${A(n,m)}</button>`)}
    </div>
  <//>`}function di(){let e=b(),{session:t,open:o}=e,{round:n}=t;if(!n?.cards.length||n.outcome)return null;let a=e.holds([n.master])&&!e.sharedBeyond([n.master]);return r`
    ${e.plays&&(n.hints_left>0||n.hints?.length>0)&&r`<button type="button" class="undo-button" onClick=${()=>o(ja,{round:n})}><${x} name="help" />${s("Hint")}</button>`}
    ${_t(t,n)&&!a&&r`<button type="button" class="undo-button" onClick=${()=>o(er,{round:n})}><${x} name="bulb" />${s("Ideas")}</button>`}`}function fi({round:e}){let{session:t,plays:o,open:n}=b();return r`<div class="chips even">
    ${!e.deck&&o&&r`<a class="chip" href="#/deck/${t.id}"><${x} name="cards" />${s("Describe your cards")}</a><${Ma} />`}
    ${!_t(t,e)&&r`<button type="button" class="chip" onClick=${()=>n(er,{round:e})}><${x} name="bulb" />${s("Your notes")}</button>`}
  </div>`}var Lm=1500;function $i(e){let{live:t,session:o}=b(),n=m=>({label:ie(`${o.id}/label/${e.id}/${m-1}`,""),picked:ie(`${o.id}/card/${e.id}/${m-1}`,{})});function a({position:m}){n(m).label.set(""),n(m).picked.set({})}function l(m,u){let p={label:s("The change to card {number}",{number:m.number})};t.write("PATCH ~/rounds/{}/cards/{}",{at:[e.number,m.position],body:u},p),a(m)}return{draftsAt:n,typedFor:m=>n(m.position).label.value.trim(),isPicked:m=>Object.keys(n(m.position).picked.value).length>0,forget:a,rename:l}}function hi(e,t){let{draftsAt:o,typedFor:n,isPicked:a,forget:l,rename:i}=$i(e),c=e.cards.find(h=>!h.label&&n(h)||!h.card&&a(h)),m=o(c?.position??e.cards.length+1),[u,p]=[G(m.label),G(m.picked)],{card:d,trouble:f}=t?cn(t,p,e.cards):{},$=d?{card:d}:u.trim()?{label:u.trim()}:void 0;return D(()=>{if(!c||!$)return;let h=setTimeout(()=>i(c,$),d?0:Lm);return()=>clearTimeout(h)},[c?.position,d,u]),D(()=>{for(let h of e.cards)(h.card&&a(h)||h.label===n(h))&&l(h)},[e.cards]),{drafts:m,label:u,picked:p,card:d,trouble:f,name:$,late:c,drop:()=>c&&l(c)}}function bi({round:e}){let{draftsAt:t,typedFor:o,forget:n,rename:a}=$i(e),l=e.cards.find(c=>c.label&&o(c)&&o(c)!==c.label),i=G(t(l?.position??1).label).trim();return l?r`<div class="late-text stack tight">
    <p>${s("Card {number} is labelled “{label}”. You typed “{text}”.",{number:l.number,label:String(l.label),text:i})}</p>
    <div class="chips even">
      <button type="button" class="chip" onClick=${()=>n(l)}>${s("Drop it")}</button>
      <button type="button" class="chip" onClick=${()=>a(l,{label:i})}>${s("Use it")}</button>
    </div>
  </div>`:null}function gi({round:e}){let{session:t,plays:o}=b();if(!e.plays_after_draw||!o)return null;let n=r`<b>${A(t,e.plays_after_draw)}</b>`,a={drawer:A(t,e.turn),name:n,number:e.counted+1},l=e.dealt?s("Or draw and play in one tap:"):e.plays_after_draw===e.turn?$e("Or {name} draws, and plays card {number}:",a):$e("Or {drawer} draws, and {name} plays card {number}:",a);return r`<p class="next-card" aria-live="polite">${l}</p>`}function Rm({round:e}){let t=b(),o=ve(e.deck).data,{drafts:n,label:a,picked:l,late:i,drop:c,...m}=hi(e,o),{card:u,trouble:p,name:d}=i?{}:m,[f]=js(),[$]=t.actions("play_card"),h=t.actions("place_main","place_error");if(!$&&!h.length)return null;let g=y=>t.perform(y,d);function T(y){let k=y.kind==="place_main"?"main":"error";return r`<${oe} key=${k} look="large ${k}" off=${!!p||!y.enabled} onTap=${()=>g(y)}>
      <${x} name=${Ke[k].icon} />${Ke[k].name}<//>`}return r`
    ${i&&m.trouble?r`<p class="next-card late">
          <span>${s("Card {number} has been placed.",{number:i.number})} ${m.trouble}</span>
          <button type="button" class="chip" onClick=${c}>${s("Drop it")}</button></p>`:p&&!$?r`<p class="next-card">${p}</p>`:r`<${gi} round=${e} />`}
    ${o&&r`<${mn} deck=${o} picked=${l} onPick=${y=>n.picked.set(y)} />`}
    ${!e.deck&&(f||a)&&r`<${dn} quiet label=${s("What is on the card?")} value=${a} onValue=${y=>n.label.set(y)} />`}
    <${qe} actions=${$?[$]:h} />
    <div class="buttons">
      ${$?r`<${oe} look="primary large" off=${!u||!$.enabled} onTap=${()=>g($)}>
            ${u?s("Play {card}",{card:je(o,u)??""}):p??s("Name the card")}<//>`:h.map(T)}
    </div>`}function Am({round:e}){let t=b(),o=t.actions("draw","swap","pass"),n=t.actions("guess","ask_referee","ask_master"),a=t.actions("give_feedback"),l=(u,p,d)=>t.actions(u).map(f=>r`<${ge} key=${u} action=${f} look=${p}>${d}<//>`);if(a.length){let u=e.guesses.at(-1)?.text;return r`${u&&r`<p class="answer written" dir="auto">${s("“{text}”",{text:u})}</p>`}<${Zs} actions=${a} />`}if(!o.length&&!n.length)return null;let i=e.phase==="final_guesses",[c,m]=e.plays_after_draw?["",""]:["large","large primary"];return r`
    <${qe} actions=${[...n,...t.actions("draw","swap")]} />
    <div class="buttons">
      ${i?l("pass","large"):r`<${Ka} round=${e} />`}
      ${l("swap",`${c} minor`,R("a button: swap the hand","Swap"))}
      ${n.length>0&&r`<${oe} look=${i?m:c} off=${!n.some(u=>u.enabled)}
        onTap=${()=>t.open(ui,{round:e})}>${R("a button: make a guess","Guess")}<//>`}
      ${l("draw",m,R("a button: draw a card","Draw"))}
    </div>`}function yi(){let e=b(),{round:t,prompt:o,id:n}=e.session;if(t&&o.code==="write_rule")return e.holds([t.master])&&r`<${oe} look="primary large" onTap=${()=>e.open(_n,{round:t})}>${s("Choose the rule")}<//>`;let a=e.actions("reveal"),l=t?.awaits_points&&e.plays;return r`
    <${mi} />
    ${t&&r`<${bi} round=${t} /><${Am} round=${t} />
        ${t.dealt?r`<${gi} round=${t} /><${Da} round=${t} />`:r`<${Rm} round=${t} />`}`}
    ${t?.outcome&&r`<${hn} />`}
    ${a.map(i=>r`<${ge} action=${i} look=${l?"":"primary"} />`)}
    ${l&&r`<${Ut} round=${t} look="primary large" />`}
    <${Va} look=${l||a.length?"":"primary large"} />
    ${o.code==="match_over"&&r`<a class="button ${a.length?"":"primary large"}" href="#/play/${n}/history"><${x} name="chart" />${s("See the whole match")}</a>`}`}var vi=({scores:e})=>e.unit==="wins"?s("Wins"):s("Points"),Mm=e=>e.getBoundingClientRect().bottom-(e.querySelector(".pinned")?.clientHeight??0)-6;function Im({cards:e,outcome:t}){W(()=>{let o=document.querySelector("main");if(t||!o)return;let n=new ResizeObserver(()=>{let a=(o.querySelector(".line")?.getBoundingClientRect().bottom??0)-Mm(o);a>0&&(o.scrollTop+=a),o.querySelector(".latest")?.scrollIntoView({block:"nearest"})});return n.observe(o),()=>n.disconnect()},[e.length,!!t])}function Bm({round:e}){let{session:t}=b(),{scores:o}=t;return r`
    ${o.final&&r`<${Vo} scores=${o}>${B("{count} point in the whole match","{count} points in the whole match",o.standings[0].points)}<//>`}
    <${$n} session=${t} round=${e}>
      <div class="buttons"><${xn} round=${e} />${!e.awaits_points&&r`<${Ut} round=${e} />`}</div>
    <//>
    <${Ae} scores=${o} title=${vi(t)} leaders=${!o.final} />`}function Dm({round:e}){let t=b(),{session:o}=t,n=ve(e.deck).data,{highlight:a,control:l}=Pt(o,e,n),{onCard:i,onGuess:c}=fn(t,e);return Im(e),r`
    ${e.outcome&&r`<${Bm} round=${e} /><${Hs} />`}
    ${!e.outcome&&e.rule_seen&&r`<${U} icon="eye">${s("This round’s rule has been shown to the table.")}<//>`}
    <${kt} session=${o} round=${e} deck=${n} onCard=${i} highlight=${a}>${l}<//>
    ${!e.outcome&&e.dealt&&e.number===1&&e.cards.length<=2&&r`<${Ga} />`}
    ${!e.outcome&&r`<${co} round=${e} />`}
    ${!e.outcome&&!e.dealt&&r`<${Ra} session=${o} round=${e} />`}
    ${!e.outcome&&r`<${hn} /><${fi} round=${e} />`}
    <${pn} session=${o} guesses=${e.guesses} onGuess=${c} />
    ${!e.outcome&&r`<${li} key=${e.id} round=${e} />`}`}function Gm(){let{round:e}=b().session;return La(),e?r`<${Dm} round=${e} />`:r`<${Hs} />`}function jm({onClose:e}){let t=b(),o=(l,i)=>t.actions(l).map(c=>r`<${Ht} action=${c} icon=${i} onClose=${e} />`),{round:n}=t.session,a=jt(t.session);return r`
    ${n&&r`<${za} round=${n} onClose=${e} />`}
    ${!a&&r`<${X} icon="cards" title=${s("Ideas for a rule")} onClick=${()=>t.open(qa)} />`}
    ${o("concede","eye")}${!a&&o("void","close")}`}var ki={Board:Gm,Moves:yi,Latest:Fa,Tools:di,usePrompt:Ha,MenuRows:jm,isAlone:jt,Record:si,step:s("Round"),totalsTitle:vi};var Fm=3;function qm({session:e,deck:t}){let{round:o}=e;if(!o)return null;let n=o.outcome?.rule,a=n?[]:o.guesses.slice(-Fm).reverse();return r`
    <${kt} session=${e} round=${o} deck=${t} />
    ${n&&r`<p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${n}</span></p>`}
    <${bn} session=${e} />
    ${o.hints.length>0&&r`<ol class="watch-hints" aria-label=${s("Hints")}>${o.hints.map(({text:l})=>r`<li>${l}</li>`)}</ol>`}
    ${a.length>0&&r`<ul class="watch-guesses" aria-label=${s("Latest guesses")}>
        ${a.map(l=>r`<li key=${l.id}><${Ct} session=${e} guess=${l} /></li>`)}
      </ul>`}`}function Wm(e,t){if(!e||e.outcome)return"";let o=e.investigators.find(n=>n.player===t)?.hand;return t===e.master?s("Master"):o===void 0?s("Next round"):B("{count} card","{count} cards",o)}function Hm({session:{players:e,round:t,scores:o}}){let n=o.unit==="wins",a=new Map(o.standings.map(i=>[i.id,i.points])),l=e.filter(({id:i,active:c})=>c||o.winners.includes(i));return r`<section class="watch-players" aria-label=${s("Players")}>
    <h2>${s("Players")} <small>${n?s("Wins"):s("Points, by a house rule")}</small></h2>
    <ol>
      ${l.map(({id:i,name:c,active:m})=>{let u=l.length>1&&o.winners.includes(i),p=a.get(i)??0,d=n?B("{count} win","{count} wins",p):B("{count} point","{count} points",p);return r`<li key=${i} class=${u?"ahead":""} aria-current=${i===t?.turn}>
          <b dir="auto">${c}</b>
          <small>${m?Wm(t,i):s("Has left")}</small>
          <span class="points" role="img" aria-label=${d}>${u&&r`<${x} name="crown" />`}${p}</span>
        </li>`})}
    </ol>
  </section>`}var wi={begun:({round:e})=>!!e,won:({round:e})=>e?.outcome?.result==="solved",deckShown:({round:e})=>e?.deck,Board:qm,Side:Hm};Io("solver",{view:ki,upgrade:ma,watch:wi,setup:Ho,screens:{practise:ca,deck:aa}});var Ti=e=>()=>C("GET /decks/unsolved/chapters/{}",{at:[e]});function Si(e){return gt(`chapter/${e}`,Ti(e))}var xi=e=>(e?.attributes[0].values??[]).map(Number);async function Ci(){let[e]=await Promise.all([fa("unsolved"),da("unsolved")]);await Promise.all(xi(e).map(t=>Ko(`chapter/${t}`,Ti(t))))}function ho(){return xi(ve("unsolved").data).map(t=>({value:t,label:s("Chapter {number}",{number:String(t)})}))}function Nn({label:e,cards:t}){return r`<div class="stack tight">
    <h3>${e}</h3>
    <ul class="card-backs" aria-label=${e}>${t.map(o=>r`<li>${o}</li>`)}</ul>
  </div>`}function or({number:e}){let{data:t,problem:o}=Si(e);return t?r`
    <${Nn} label=${B("Leave out this one","Leave out these {count}",t.leave_out.length)} cards=${t.leave_out} />
    <ol class="steps">${t.steps.map(n=>r`<li>${n}</li>`)}</ol>`:r`<${F} problem=${o} />`}function tr({number:e,list:t,label:o}){let{data:n}=Si(e);return n&&r`<${Nn} label=${o} cards=${n[t]} />`}function Ei({first:e=1}){let[t,o]=w(e),n=ho();return r`
    <${K} label=${s("Build the deck for")} options=${n} value=${t} onValue=${o} />
    <section class="panel stack">
      <h2>${s("Chapter {number}",{number:t})}</h2>
      <${or} number=${t} />
      <${tr} number=${t} list="own" label=${s("Afterwards, take out")} />
    </section>
    <section class="panel stack">
      <h2>${s("Sort a mixed box")}</h2>
      ${n.map(({value:a})=>r`<${tr} number=${a} list="own" label=${s("Chapter {number} only",{number:String(a)})} />`)}
      <${tr} number=${t} list="basic" label=${s("In every chapter")} />
    </section>`}function Pi(){return r`<${Q} title=${s("Sort the cards")} subtitle="Unsolved" game="unsolved"><${Ei} /><//>`}function _i({first:e,onClose:t}){return r`<${E} title=${s("Sort the cards")} onClose=${t}><${Ei} first=${e} /><//>`}function Ln({chapter:e,team:t,title:o,onClose:n,children:a}){let l=b().session.chapter,i=l?.teams.find(({id:c})=>c===t.id)?.players??[];return r`<${Cn} title=${o} seats=${i} current=${l?.id===e.id} onClose=${n}>${a}<//>`}function Be({chapter:e,team:t},o){return{clues:[s("Our clues"),s("{team}’s clues",{team:t.name})],notes:[s("Our notes"),s("{team}’s notes",{team:t.name})],answers:[s("Our answers"),s("{team}’s answers",{team:t.name})]}[o][e.teams.length>1?1:0]}function Rn(e){return{right:R("a verdict","Right"),wrong:R("a verdict","Wrong"),void:R("a verdict","Void")}[e]}function nr(e,t,o){return e.length>1?s("{team}, question {number}",{team:String(e.find(({id:n})=>n===t)?.name),number:o}):s("Question {number}",{number:o})}var He=class{constructor(t,o,n){this.session=t,this.chapter=o,this.team=n}#e(t,o){let{chapter:n}=this,a=n.teams.find(({id:l})=>l===this.team);return{label:Be({chapter:n,team:a},t),secret:n.teams.length>1,entered:o}}clue(t){let o=this.#e("clues",{text:s("Clue"),card:s("Card number"),subject:s("Subject")});if(!t)return o;let n={...t,team:this.team};return{...o,again:fe("POST ~/chapters/{}/clues",{at:[this.chapter.number],body:n},this.session)}}notes(){return{...this.#e("notes",{text:s("Notes")}),box:`notes/${this.chapter.id}/${this.team}`}}answer(t,o,n){let a={team:this.team,question:t,text:o},l=fe("POST ~/chapters/{}/guesses",{at:[this.chapter.number],body:a},this.session),i=this.#e("answers",{text:s("Question {number}",{number:t})});return{...i,again:l,box:n,entered:o?i.entered:void 0}}mark(t,o){let n=nr(this.chapter.teams,this.team,t);return{label:s("{question}: {answer}",{question:n,answer:Rn(o)}),entered:{}}}};var sr={right:"check",wrong:"close",void:"minus"},Oi=Object.keys(sr);function Vm(e,t){return{right:s("{question}: take back a right answer",{question:e}),wrong:s("{question}: take back a wrong answer",{question:e}),void:s("{question}: take back a void answer",{question:e})}[t]}function Um({answer:{id:e,text:t,verdict:o},where:n,onVerdict:a}){return r`<div class="judged" role="group" aria-label=${t?s("{question}: {answer}",{question:n,answer:t}):s("{question}: on paper",{question:n})}>
    <p class="written" dir="auto">${t??s("On paper")}</p>
    <div class="verdicts">
      ${Oi.map(l=>r`<button class="verdict ${l}" aria-pressed=${l===o} onClick=${()=>a?.(e,l)}>
          <${x} name=${sr[l]} /><span>${Rn(l)}</span></button>`)}
    </div>
  </div>`}function Km({marks:e,team:t,question:o,where:n,onAdd:a,onRemove:l}){return r`
    <div class="verdicts adding">
      ${Oi.filter(i=>i!=="void").map(i=>r`<button class="verdict ${i}" data-tallies aria-label=${i==="right"?s("{question}: add a right answer",{question:n}):s("{question}: add a wrong answer",{question:n})}
          onClick=${()=>a(t,o,i)}><${x} name="plus" /><span>${Rn(i)}</span></button>`)}
    </div>
    <div class="marks">
      ${e.map(({id:i,verdict:c,pending:m})=>r`<button key=${i} class="mark ${c}" disabled=${m==="new"}
          aria-label=${Vm(n,c??"void")} onClick=${()=>l(i)}>
          <${x} name=${sr[c??"void"]} /></button>`)}
    </div>`}function An({questions:e,teams:t,tallying:o,answers:n,...a}){function l(i,c){let m=nr(t,i.id,c),u=n.filter(f=>f.team===i.id&&f.question===c),p=o.includes(i.id),d=p?u.filter(f=>!f.text):[];return r`<div class="side">
      ${t.length>1&&r`<p class="team-name">${i.name}</p>`}
      ${u.filter(f=>!d.includes(f)).map(f=>r`<${Um} key=${f.id} answer=${f} where=${m} ...${a} />`)}
      ${p&&r`<${Km} marks=${d} team=${i.id} question=${c} where=${m} ...${a} />`}
      ${!p&&!u.length&&r`<p class="hint">${s("No answer")}</p>`}
    </div>`}return r`<div class="stack tight">
    ${e.map((i,c)=>r`<section class="panel marking ${t.length>1?"":"alone"}">
        <h2 class="question"><span>${c+1}</span>${i}</h2>
        <div class="sides">${t.map(m=>l(m,c+1))}</div>
      </section>`)}
    ${o.length>0&&r`<p class="hint">${s("One tap for each answer on paper. Tap a mark to take it back.")}</p>`}
  </div>`}function Zt({standings:e,stale:t,pending:o}){let n=[...e].sort((a,l)=>a.id.localeCompare(l.id));return r`<div class="tally" role="status" aria-label=${s("Score")} aria-busy=${t}>
    ${n.map(a=>r`<p>
        <b>${n.length>1?a.name:s("Score")}</b>
        <span class="points">${a.points}</span>
        <small>${ks(a)}</small>
        ${o?.includes(a.id)&&r`<${Fe} />`}
      </p>`)}
  </div>`}var Mn={marks:[]},Ze=ie("just-score",Mn);function bo(e,t,o){let n=t.map(({id:i,name:c})=>{let m=o.filter(({team:f})=>f===i).flatMap(({verdict:f})=>f??[]),[u,p]=["right","wrong"].map(f=>m.filter($=>$===f).length),d=m.reduce((f,$)=>f+e[$],0);return{id:i,name:c,points:d,right:u,wrong:p,working:`${u} × ${e.right} − ${p} × ${-e.wrong}`}}),a=n.map(i=>({...i,rank:n.filter(({points:c})=>c>i.points).length+1})),l=a.filter(({rank:i})=>i===1).map(({id:i})=>i);return{standings:a,winners:l,final:!0}}function zm(e,t){let o=Ee().flatMap(({id:n,openedBy:a,session:l,device:i,gone:c})=>{let m=l.actions.filter(({kind:p})=>p==="score_chapter"),u=l.host===i?m.map(p=>Number(We(p,"number"))):[];return!l.chapter||c?[]:{id:a??n,session:l,made:l.created_at,teams:l.chapter.teams.length,after:l.chapter.number,left:u}});for(let{item:n,keptAt:a,teams:l,chapter:i}of e){let{queue:c,refusal:m}=n;if(m)continue;let u=o.find(d=>d.id===c),p=t.filter(d=>d>i);o=[{id:c,made:a,teams:l,...u,after:i,left:p},...o.filter(d=>d!==u)]}return o}function Ni(e,t,o){let n=zm(t,o),a=d=>!d.session?.players.length,l=n.find(a),i=l?.left.length?l:void 0,c=e.teams??i?.teams??1,m=e.chapter??(i?.teams===c?i.left[0]:1),u=n.filter(d=>d.teams===c&&d.left.includes(m)),p=u.find(d=>e.into===void 0?a(d):d.id===e.into);return{teams:c,chapter:m,cases:u,into:p?.id??""}}function go(e,t){return e?.modes.find(({id:o})=>o===t)?.teams??[]}var Li=1500,Ym=20,Ri=4e3,Jm=25e3,Qm=1e4;async function Xm(e,t,o){let n=e.body.getReader(),a=new TextDecoder,l="";for(let i=await n.read();!i.done;i=await n.read()){t();let c=(l+a.decode(i.value,{stream:!0})).split(`
`);l=c.pop()??"";for(let m of c)m.startsWith("data:")&&o(JSON.parse(m.slice(5)))}}function Ai({id:e,token:t},{expect:o,onLink:n,onGone:a}){let l=new AbortController;async function i($,h,g){let T=new AbortController,y=()=>T.abort(),k=setTimeout(y,h);$.addEventListener("abort",y);try{return await g(T.signal,()=>{clearTimeout(k),k=setTimeout(y,Jm)})}finally{clearTimeout(k),$.removeEventListener("abort",y)}}async function c($){let h=o(),g=!1;return await i($,Ri,(T,y)=>rt(fe("GET ~/stream",{},e),{token:t,signal:T},k=>Xm(k,y,_=>{g=k.headers.get("Stream-Mode")!=="snapshot",h(_),n(!0)}))).catch(ce),g}function m($,h){let g=o(),T=h?{"If-None-Match":h}:void 0;return i($,2*Ri,y=>rt(fe("GET ~",{},e),{token:t,signal:y,headers:T},async k=>(k.status!==304&&g(await k.json()),n(!0),k.headers.get("ETag")??h)))}async function u($){let h="",g=0,T=0;for(;!$.aborted;){if(T===0){let y=performance.now(),k=await c($);if(k&&performance.now()-y>Qm)continue;T=k?1:Ym}if($.aborted)return;try{h=await m($,h),T=g?0:T-1,g=0}catch(y){let k=ce(y);if($.aborted)return;if(!k.passing)return a(k);++g>1&&n(!1)}await new Promise(y=>setTimeout(y,T?Li:Li/5))}}function p(){l.abort(),l=new AbortController,document.hidden||u(l.signal)}let d=new AbortController,{signal:f}=d;return document.addEventListener("visibilitychange",p,{signal:f}),addEventListener("online",p,{signal:f}),addEventListener("offline",p,{signal:f}),p(),()=>{d.abort(),l.abort()}}var Mi=[300,1e3,2e3,3e3],Zm=3e3,eu=700;function tu(e,t){return t.code==="stale_revision"?s("Someone else moved first, so that tap was not counted."):e.secret&&e.draft&&t.status===422?s("Not saved, because the app can’t read it."):t.message}var Nt=e=>!!e.box&&!e.final;function Ii(e,t){let{base:o}=e.body;return o===void 0?t:{...t,body:{...t.body,base:o}}}async function ou(e,t){let o=Ee().find(({openedBy:l})=>l===e);if(o)return o;let n=await C("POST /sessions",{body:t},{key:e,token:ue()}),{id:a}=n.session;return me(a)||Re(n,n.join_code),ke(a,{openedBy:e}),{id:a,token:n.token}}var yo=class{struggling=new Me(!1);#e=new Map;#t=!1;#s=()=>{};#o;#i;constructor(t,o){this.#o=t,this.#i=o,this.entries=new Me(Lo(t.id).filter(({refusal:n})=>!n))}add(t,o){let n=o.draft?ie(o.draft,""):void 0,a={key:Ye(),...t,...o,typed:n?.value},l=Lo(this.#o.id).find(i=>Nt(i)&&i.box===a.box&&!i.tried);return Nt(a)||Mr(),this.#r(i=>[...i.filter(({key:c})=>c!==l?.key&&c!==a.key),l?Ii(l,a):a]),l&&this.#a(l,{}),n?.set(""),new Promise(i=>{this.#e.set(a.key,i),Nt(a)&&this.#t||this.drain()})}async drain(){if(this.#t)return this.#s();this.#t=!0;try{for(;this.entries.value.length;)this.entries.value.every(Nt)&&await this.#l(eu),await this.#c(this.entries.value[0])}finally{this.#t=!1}}#l(t){return new Promise(o=>{this.#s=()=>o(null),setTimeout(o,t)})}#r(t){ft(this.#o.id,t),this.entries.set(t(this.entries.value).filter(({refusal:o})=>!o))}#n(t,...o){this.#r(n=>n.flatMap(a=>a.key===t.key?o:a))}#a({key:t},o){this.#e.get(t)?.(o),this.#e.delete(t)}async#c(t){if(Nt(t)&&!Lo(this.#o.id).some(({key:a})=>a===t.key))return this.#n(t),this.#a(t,{});Nt(t)&&this.#n(t,{...t,tried:!0});let o=setTimeout(()=>this.struggling.set(!0),Zm),n=await this.#p(t);clearTimeout(o),this.struggling.set(!1),n.problem?this.#u(t,n.problem):await this.#m(t,n.value),this.#a(t,n)}async#m(t,o){await this.#i(o),t.done&&pe(t.done);let n=o?.revision,a=n&&(t.checked||n===t.seen+1);this.#r(l=>l.filter(i=>i.key!==t.key).map(i=>a&&i.seen===t.seen?{...i,seen:n}:i))}#u(t,o){let n=this.entries.value.find(({box:m,key:u})=>m===t.box&&u!==t.key);if(Nt(t)&&n)return this.#n(n,Ii(t,n)),this.#n(t);let a=tu(t,o),l=this.#e.has(t.key)&&t.expected?.includes(o.code),i=t.draft&&t.typed&&(l||Qr(t.draft))&&ie(t.draft,""),c=i&&!i.value;if(c&&i.set(String(t.typed)),t.entered||t.typed&&!c)return this.#n(t,{...t,tried:!0,refusal:a});l||pe(a,"problem"),this.#n(t)}async#p(t){for(let o=0;;o++){try{return{value:await this.#d(t)}}catch(n){let a=ce(n);if(!a.passing)return{problem:a};a.status&&pe(a.message)}this.struggling.set(!0),await this.#l(Mi[Math.min(o,Mi.length-1)])}}async#d(t){let o=this.#o.id,{id:n,token:a}=t.opens?await ou(o,t.opens):this.#o,l;for(let{key:i,method:c,path:m,body:u}of[t,...t.steps??[]]){let p={"Idempotency-Key":i,...t.checked&&{"Based-On-Revision":`${t.seen}`}};l=await rt({method:c,path:m.replace(o,n),body:u},{token:a,headers:p},Wr)}return l}};var nu=600;function Bi({prompt:e,actions:t,undo:o,redo:n}){return JSON.stringify([e,t.map(({path:a,body:l,label:i})=>[a,l,i]),o,n])}var vo=class{reached=new Me(!0);gone=new Me(null);justMoved=new Me(!1);known=new Set;#e=0;constructor({id:t,token:o,device:n,deviceName:a,session:l}){this.access={id:t,token:o},this.device=n,this.deviceName=a,this.session=new Me(l),this.outbox=new yo(n?this.access:{id:""},i=>this.catchUp(i))}connect(){return this.gone.set(null),this.outbox.drain(),Ai(this.access,{expect:()=>this.#t(),onGone:t=>{this.device&&Do(this.access.id,t),this.gone.set(t)},onLink:t=>{t&&!this.reached.value&&this.outbox.drain(),this.reached.set(t)}})}read(t,o){return C(t,o,this.access)}list(t,o){return Je(t,o,this.access)}write(t,o,n){return this.submit(fe(t,o,this.access.id),n)}submit(t,o){return this.outbox.add(t,{seen:this.revision,...o})}get revision(){return this.session.value?.revision??0}#t(){let t=this.session.value;return o=>{(o.revision>this.revision||this.session.value===t)&&this.#s(o)}}#s(t){let o=this.session.value;o&&Bi(o)!==Bi(t)&&!this.outbox.entries.value.length&&(clearTimeout(this.#e),this.justMoved.set(!0),this.#e=setTimeout(()=>this.justMoved.set(!1),nu)),this.session.set(t),this.device&&ke(t.id,{session:t,gone:void 0})}async catchUp(t){!t||t.revision<=this.revision||("prompt"in t?this.#s(t):await this.read("GET ~",{}).then(this.#t(),ce))}},rr=new Map;function In(e){let t=me(e);if(t)return rr.has(t.token)||rr.set(t.token,new vo(t)),rr.get(t.token)}var Di=new Map;function ko(e){let t=In(e)?.outbox??Di.get(e);if(t)return t;let o=new yo({id:e},n=>In(n.id)?.catchUp(n));return Di.set(e,o),o}function Gi(){for(let e of new Set(nt.value.map(t=>t.queue)))ko(e).drain()}function ar(e){return e.flatMap(t=>t.about?{...t.about,item:t}:[]).sort((t,o)=>t.keptAt-o.keptAt)}function ir(e,t,o){let{chapter:n,teams:a}=e,l=[n],i=e.marks.map(({team:u,question:p,verdict:d},f)=>({...fe("POST ~/chapters/{}/guesses",{at:l,body:{team:u,question:p,verdict:d}},o),key:`${t}-${f}`})),c=fe("PATCH ~/chapters/{}",{at:l,body:{phase:"scored"}},o),m=a>1?"teams":"cooperative";return{...fe("POST ~/chapters",{body:{number:n,score_only:!0}},o),key:t,seen:0,steps:[...i,{...c,key:t}],opens:me(o)?void 0:{game:"unsolved",mode:m,players:[]},entered:{},about:e,label:s("Just score chapter {number}",{number:n}),done:s("The result of chapter {number} is saved in past games.",{number:n})}}function ji(e,t,o){let n=ir(e,t,o);return ko(o).add(n,n)}var su=2e3;function ru({id:e,session:t,made:o,after:n}){let a=t?.title||re(t?.players.map(l=>l.name)??[])||$t(o);return{value:e,label:s("{name}, after chapter {number}",{name:a,number:n})}}function au({item:e,marks:t,teams:o,chapter:n}){Ze.set({marks:t,teams:o,chapter:n,into:""}),At(e)}function iu({result:e,game:t,sheetFree:o}){let{chapter:n,marks:a}=e,{refusal:l}=e.item,i=go(t,"teams").slice(0,e.teams),c=s("Chapter {number}",{number:n});return r`<section class="panel stack tight" aria-label=${c}>
    <h2>${c}</h2>
    ${t.verdict_points&&r`<${Zt} standings=${bo(t.verdict_points,i,a).standings} />`}
    ${l?r`
          <${U} tone="warning">${s("Not saved. {reason}",{reason:l})}<//>
          <button class="button" disabled=${!o} onClick=${()=>au(e)}>${s("Put its marks back on the sheet")}</button>
          ${!o&&r`<p class="hint">${s("First keep or clear the marks below.")}</p>`}`:r`<p class="hint">${s("Kept on this phone. It is sent once Tableside is open and can reach the server.")}</p>`}
  </section>`}function Fi(){let{data:e,problem:t}=tt("unsolved"),o=G(Ze),n=ho(),a=ar(G(nt)),[l,i]=w(!1),[c,m]=w(o.marks.length>0),[u,p]=w(!1),d=q=>Ze.set({...Ze.value,...q}),{chapter:f,cases:$,into:h,teams:g}=Ni(o,a,n.map(({value:q})=>q)),y=go(e,"teams").slice(0,g),k=o.marks.filter(q=>y.some(({id:_e})=>_e===q.team)),_=y.length>1?"teams":"cooperative",S=e?.verdict_points&&bo(e.verdict_points,y,k),O={onAdd:(q,_e,z)=>d({teams:g,marks:[...Ze.value.marks,{id:Ye(),team:q,question:_e,verdict:z}]}),onRemove:q=>d({marks:Ze.value.marks.filter(_e=>_e.id!==q)})};async function v(){let q=B("This clears {count} mark, and can’t be undone.","This clears {count} marks, and can’t be undone.",o.marks.length);await J(q,s("Clear the marks"))&&(Ze.set(Mn),m(!1))}async function N(){if(!Ze.value.marks.length)return;let q=Ye(),_e=ji({keptAt:Date.now(),teams:g,chapter:f,marks:k},q,h||q);Ze.set(Mn),pt(),m(!1),i(!0),setTimeout(()=>i(!1),su);let{value:z}=await _e,De=location.hash.startsWith("#/score")&&!Ze.value.marks.length;z&&De&&!ar(nt.value).length?ae(`play/${z.id}`):i(!1)}let L=r`
    ${S&&r`<${Zt} standings=${S.standings} />`}
    ${S&&y.length>1&&r`<p class="prompt">${k.length?st(S):s("No marks yet")}</p>`}
    <div class="buttons">
      <button class="button" onClick=${()=>d({teams:y.length>1?1:2})}>
        ${y.length>1?s("Just one team"):s("Add a team")}</button>
      <button class="button primary" disabled=${!k.length} onClick=${N}>${s("Keep the result")}</button>
    </div>`,se=r`<${Y} icon="help" label=${s("How to play")} onClick=${()=>p(!0)} />`;return r`
    <${Q} title=${s("Just score")} subtitle="Unsolved" game="unsolved" scene=${String(a.length)} dock=${!l&&L} tools=${se}>
      ${!e||l?r`<${F} problem=${t} />`:r`
            ${a.map(q=>r`<${iu} key=${q.item.key} result=${q} game=${e} sheetFree=${!o.marks.length} />`)}
            ${c&&r`<div class="split"><p>${s("Marks from earlier")}</p><button class="chip" onClick=${v}>${s("Start afresh")}</button></div>`}
            <div class="stack tight">
              <${K} label=${s("Keep it as")} options=${n} value=${f}
                onValue=${q=>d({chapter:q})} />
              ${$.length>0&&r`<${be} label=${s("In the case")} value=${h} onValue=${q=>d({into:q})}
                  options=${[...$.map(ru),{value:"",label:s("A new case")}]} />`}
            </div>
            <${An} questions=${e.questions} teams=${y} tallying=${y.map(({id:q})=>q)} answers=${k} ...${O} />
            ${k.length>0&&r`<button class="button quiet" onClick=${v}>${s("Clear the marks")}</button>`}`}
    <//>
    ${u&&r`<${Kt} gameId="unsolved" mode=${_} chosen=${{}} onClose=${()=>p(!1)} />`}`}var qi=(e,t)=>ft(e,o=>[...o.filter(({key:n})=>n!==t.key),t]);function lu(e,t,o){let[,n,a]=o.path.match(/\/chapters\/\d\/(clues|guesses|drafts|notes)\/?(.*)/)??[];if(!n||o.method==="DELETE")return o;let l=o.body,i=l.team??(n==="notes"&&a),c={...o,checked:!1,draft:void 0,typed:void 0};if(!i)return{...c,secret:!0,entered:l.text?{text:s("Text")}:{}};let m=new He(e,t,i);if(n==="clues")return{...c,...m.clue()};if(n==="notes")return{...c,...m.notes(),box:void 0};let u=Number(l.question);return{...c,...l.verdict?m.mark(u,l.verdict):m.answer(u,l.text??"")}}function cu(e,t,o){let[,n,a,l,i]=o.split("/"),c=a===t.id,m=de(o,null);function u(p,d,f){let $={entered:void 0,typed:d,refusal:s("Its chapter is over.")};qi(e,{...p,...f,key:Ye(),seen:0,...!c&&$})}if(n==="clue"&&c)le(o.replace(a,String(t.number)),m);else if(n==="notes"){let p=[t.number,l],d=fe("PUT ~/chapters/{}/notes/{}",{at:p,body:{text:m.text,base:m.base.text}},e);c&&ft(e,$=>$.filter(({path:h})=>h!==d.path));let f=new He(e,t,l).notes();m.text!==m.base.text&&u(d,m.text,f)}else if(n==="answers"&&!i)for(let[p,d]of Object.entries(m)){if(!d.trim())continue;let f=fe("PATCH ~/chapters/{}/guesses/{}",{at:[t.number,p],body:{text:d}},e);p.length===1?le(`${o}/${p}`,d):u(f,d,{secret:!0,entered:{text:s("Text")}})}else return;le(o,null)}function Wi(e){for(let{id:o,session:n}of e){let{chapter:a}=n;if(!a)continue;let{count:l,cards:i}=a.display;a.display.slots??=i.length===l?i:Array(l).fill(null),ft(o,c=>c.map(m=>m.entered?m:lu(o,a,m)));for(let c of St(`draft:${o}/`))cu(o,a,c)}let t=St("unsent-result:").map(o=>de(o,null));for(let{key:o,into:n,refusal:a,keptAt:l,teams:i,chapter:c,marks:m}of t.sort((u,p)=>u.keptAt-p.keptAt))qi(n,{...ir({keptAt:l,teams:i,chapter:c,marks:m},o,n),refusal:a}),le(`unsent-result:${o}`,null)}var Bn=class{constructor(t,o,n){this.live=t,this.chapter=o,this.team=n,this.input=new He(t.access.id,o,n)}box(t){return ie(`${this.live.access.id}/answers/${this.chapter.id}/${this.team}/${t}`,"")}draftId(t){return`${this.live.device}-${this.team}-${t}`}type(t,o){this.box(t).set(o);let n=this.draftId(t);this.putDraft(n,t,o.trim(),this.input.answer(t,o.trim(),n))}putDraft(t,o,n,a){let l={team:this.team,question:o,text:n};this.live.write("PUT ~/chapters/{}/drafts/{}",{at:[this.chapter.number,t],body:l},a)}};var mu=(e,t)=>e.trim().toLowerCase().split(/\s+/).join()===t?.trim().toLowerCase().split(/\s+/).join();function uu({text:e}){return r`<p class="aside bad">${$e("Not counted, since the answers were locked first: {text}",{text:r`<bdi>${e}</bdi>`})}</p>`}function pu({sheet:e,answer:t,label:o}){let{id:n,text:a,pending:l}=t,{writable:i}=e,[c,m]=w(null),u=i&&l!=="new";function p(f){m(f),f.trim()&&e.change(t,{text:f.trim()})}function d(){i&&c?.trim()===""&&e.remove(n),m(null)}return r`
    <div class="inline given">
      <${Te} quiet label=${o} value=${(i?c:null)??a} readonly=${!u}
        onValue=${p} onDone=${d} onBlur=${d} />
      ${i&&r`<${Y} icon="bin" label=${s("Remove: {answer}",{answer:o})} disabled=${!u}
          onClick=${()=>(m(null),e.remove(n))} />`}
    </div>
    ${l==="new"&&r`<${Fe} />`}`}function Hi({sheet:e,number:t,question:o,children:n}){let{boxes:a,writable:l}=e,i=G(a.box(t)),c=e.answers.filter(u=>u.question===t&&u.text),m=c.some(({text:u})=>mu(i,u));return D(()=>{!e.fetched.data||!i||(l?a.type(t,m?"":i):m&&a.box(t).set(""))},[!!e.fetched.data,l,!l&&m]),r`<section class="stack tight">
    <h3 class="question"><span>${t}</span>${o}</h3>
    ${c.map((u,p)=>r`<${pu} key=${u.id} sheet=${e} answer=${u}
        label=${s("Answer {place} to question {number}",{place:p+1,number:t})} />`)}
    ${e.othersDrafts.filter(u=>u.question===t).map(({id:u,text:p})=>r`<div key=${u} class="inline">
          <p class="aside">${$e("Being typed on another phone: {text}",{text:r`<bdi>${p}</bdi>`})}</p>
          <${Y} icon="bin" label=${s("Leave out: {text}",{text:p})} onClick=${()=>a.putDraft(u,t,"")} />
        </div>`)}
    ${l?r`<div key="new" class="inline">
          <${Te} quiet label=${o} placeholder=${c.length?s("Another answer"):s("Your answer")} value=${i}
            onValue=${u=>a.type(t,u)} onDone=${()=>e.handIn(t)} />
          <${Y} icon="plus" label=${s("Add the answer to question {number}",{number:t})} onClick=${()=>e.handIn(t)} />
        </div>`:i.trim()&&!m&&e.fetched.fresh&&r`<${uu} text=${i} />`}
    ${!l&&e.fetched.data&&!c.length&&r`<p class="hint">${s("No answer")}</p>`}
    ${n}
  </section>`}var Vi=new Map;function lr(e){let t=Vi.get(e)??new Me(void 0);return Vi.set(e,t),t}function wo(e,t,o){let n=P(e,t,o),a=lr(e);W(()=>{n.data&&a.set(n.data)},[n.data]);let l=i=>{a.value&&a.set(i(a.value))};return{...n,data:G(a),amend:l}}function Dn(e,{added:t,changed:o,removed:n}){let a=(i,{id:c})=>i.filter(({at:m})=>m.at(-1)===c);return[...e.filter(i=>!a(n,i).length).map(i=>{let c=a(o,i).map(({body:m})=>m);return c.length?Object.assign({...i,pending:"changed"},...c):i}),...t.map(i=>({...i,pending:"new"}))]}async function wt(e,t,o){let{value:n}=await t;n&&e(a=>o?a.filter(({id:i})=>i!==n.id):a.some(({id:i})=>i===n.id)?a.map(i=>i.id===n.id?n:i):[...a,n])}function Gn({id:e,number:t},o){let n=`${e}/answers/${o}`,a=Z("POST ~/chapters/{}/guesses",[t]).filter(({body:u})=>!o||u.team===o).map(({key:u,body:p})=>({text:null,verdict:null,...p,id:u})),l=Z("PATCH ~/chapters/{}/guesses/{}",[t]),i=Z("DELETE ~/chapters/{}/guesses/{}",[t]),c=G(lr(n))??[],m=a.length+l.length+i.length>0;return{key:n,writing:m,answers:Dn(c,{added:a,changed:l,removed:i})}}function jn(e,t){let{live:o,session:n}=b(),{number:a}=e,{key:l,writing:i,answers:c}=Gn(e,t),u=wo(l,()=>o.list("GET ~/chapters/{}/guesses",{at:[a],query:{team:t}}),i?null:n.revision);function p({team:d,question:f,text:$="",verdict:h},g){let T=new He(n.id,e,d);return h?T.mark(f,h):T.answer(f,$,g)}return{fetched:u,answers:c,add(d){let f={...p(d,d.draft),again:void 0,final:!0};wt(u.amend,o.write("POST ~/chapters/{}/guesses",{at:[a],body:d},f))},change({id:d,team:f,question:$},h){let g=p({team:f,question:$,...h},d);wt(u.amend,o.write("PATCH ~/chapters/{}/guesses/{}",{at:[a,d],body:h},g))},remove(d){let f={box:d,final:!0};wt(u.amend,o.write("DELETE ~/chapters/{}/guesses/{}",{at:[a,d]},f),!0)}}}function cr({clue:e,without:t,withTeam:o}){let{game:n,session:a}=b(),l=n?.question_topics??[],i=[t!=="subject"&&e.subject&&ee(e.subject),t!=="question"&&Ne(e.questions.map(c=>l[c-1])),o&&a.chapter?.teams.find(({id:c})=>c===e.team)?.name].filter(Boolean);return r`
    <span class="clue-text">
      <span dir="auto">${e.text}</span>
      ${i.length>0&&r`<small>${i.join(" · ")}</small>`}
      ${e.pending&&r`<${Fe} />`}
    </span>
    ${t!=="card"&&e.card&&r`<span class="card-number"><span class="unseen">${s("Card {card}",{card:e.card})}</span><span aria-hidden="true">${e.card}</span></span>`}`}function du(e){queueMicrotask(()=>e?.scrollIntoView({block:"nearest"}))}function eo({clues:e,editing:t,onEdit:o,...n}){return r`<ul class="list clues">
    ${e.map(a=>{let l=r`<${cr} clue=${a} ...${n} />`;return r`<li key=${a.id} ref=${a.pending==="new"?du:void 0}>
        ${o&&a.pending!=="new"?r`<button class="clue" aria-current=${a.id===t} onClick=${()=>o(a)}>
              <span class="unseen">${s("Change:")} </span>${l}</button>`:r`<p class="clue">${l}</p>`}
      </li>`})}
  </ul>`}function Fn({clues:e,without:t}){let o=b().session.mode==="teams";return[...new Set(e.map(({chapter:n})=>n))].map(n=>r`<section key=${n} class="clue-group earlier" aria-label=${s("In chapter {number}",{number:n})}>
      <h4><${x} name="clock" />${s("In chapter {number}",{number:n})}</h4>
      <${eo} clues=${e.filter(({chapter:a})=>a===n)} without=${t} withTeam=${o} />
    </section>`)}function ye(e){return(e??"").normalize("NFKD").replace(/[\u0300-\u036f]/g,"").trim().toLowerCase()}function ct(e){return ye(e).replace(/^#?\s*0*(?=\d)/,"")}function mr(e,t){let o=ye(t),n=o.match(/\d+/)?.[0],l=n&&o===ye(s("Card {card}",{card:n}))?[n]:o.split(/\s+/);return e.filter(({text:i,subject:c,card:m})=>l.every(u=>ct(u)===m||ye(`${i} ${c??""}`).includes(u)))}function To(e){let t=new Map;for(let{subject:o}of e){if(!o)continue;let n=t.get(ye(o))??o;t.delete(ye(o)),t.set(ye(o),n)}return[...t.values()].reverse()}function So(e){return[...new Set(e.flatMap(({card:t})=>t??[]))].sort((t,o)=>Number(t)-Number(o))}function qn(e,t){return e.filter(o=>"card"in t?o.card===t.card:ye(o.subject)===ye(t.subject))}var fu={question:(e,t)=>[...t.map((o,n)=>({title:o,question:n+1,clues:e.filter(a=>a.questions.includes(n+1))})),{title:s("No question yet"),clues:e.filter(o=>!o.questions.length)}],subject:e=>[...To(e).sort((t,o)=>t.localeCompare(o,et())).map(t=>({title:t,pick:{subject:t},clues:qn(e,{subject:t})})),{title:s("No subject"),clues:e.filter(t=>!t.subject)}],card:e=>[...So(e).map(t=>({title:s("Card {card}",{card:t}),pick:{card:t},clues:qn(e,{card:t})})),{title:s("No card"),clues:e.filter(t=>!t.card)}],round:e=>[...new Set(e.map(({round:t})=>t))].sort((t,o)=>o-t).map(t=>({title:t?s("Round {number}",{number:t}):s("Outside the rounds"),clues:e.filter(o=>o.round===t).reverse()}))};function Wn(e,t,o){return fu[t](e,o).filter(n=>n.clues.length||n.question)}function Hn(e,t){let{live:o,session:n}=b(),{number:a}=e,l=n.chapter?.round??0,i={chapter:a,round:l,card:null,subject:null,questions:[]},c=Z("POST ~/chapters/{}/clues",[a]).filter(({body:h})=>h.team===t).map(({key:h,body:g})=>({...i,...g,id:h})),m=Z("PATCH ~/chapters/{}/clues/{}",[a]),u=Z("DELETE ~/chapters/{}/clues/{}",[a]),p=c.length+m.length+u.length>0,d=wo(`${e.id}/${t}`,()=>o.list("GET ~/clues",{query:{chapter:a,team:t}}),p?null:n.revision),f=wo(`${e.id}/earlier`,async()=>{let h=ur(e).map(g=>o.list("GET ~/clues",{query:{chapter:g}}));return(await Promise.all(h)).flat()},0),$=new He(n.id,e,t);return{fetched:d,past:f,now:Dn(d.data??[],{added:c,changed:m,removed:u}),earlier:f.data??[],add(h){let g={at:[a],body:{...h,team:t,round:l}};return wt(d.amend,o.write("POST ~/chapters/{}/clues",g,$.clue()))},change:(h,g,T)=>wt(d.amend,o.write("PATCH ~/chapters/{}/clues/{}",{at:[a,h],body:g},$.clue(T))),remove:h=>wt(d.amend,o.write("DELETE ~/chapters/{}/clues/{}",{at:[a,h]}),!0)}}function ur({number:e,skipped:t}){return Array.from({length:e-1},(o,n)=>e-1-n).filter(o=>!t.includes(o))}function Tt({setup:e}){return[...e.basic,...e.own].sort((t,o)=>Number(t)-Number(o))}var $u=5;function Ui({sheet:e,question:t},o){let n=e.answers.some(a=>a.question===t&&ye(a.text)===ye(o));return{given:n,give:()=>n||e.add({team:e.boxes.team,question:t,text:o})}}function hu(e){let{chapter:t,clues:o,question:n}=e,[a,l]=w(!1),i=b().session.chapter?.display.cards.map(m=>({card:m}))??[],c=So([...i,...o.filter(m=>m.questions.includes(n))]);return r`<div class="card-grid" role="group" aria-label=${s("Cards as evidence")}>
    ${(a?Tt(t):c).map(m=>{let{given:u,give:p}=Ui(e,s("Card {card}",{card:m}));return r`<button key=${m} aria-label=${s("Answer with card {card}",{card:m})} aria-disabled=${u} onClick=${p}>${m}</button>`})}
    ${!a&&r`<button class="chip" onClick=${()=>l(!0)}>${c.length?s("Other cards"):s("Name a card")}</button>`}
  </div>`}function Ki(e){let{clues:t,question:o}=e,n=b().game?.evidence_question===o,[a,l]=w(0),i=t.filter(d=>d.questions.includes(o)),c=[...i,...t.filter(d=>!i.includes(d))],m=c.slice(0,a||Math.min(i.length,$u)),u=m.length<i.length?i.length:c.length,p=u-m.length;return r`
    <ul class="clues offers" aria-label=${s("Clues for question {number}",{number:o})}>
      ${m.map(d=>{let{given:f,give:$}=Ui(e,n&&d.card?s("Card {card}: {clue}",{card:d.card,clue:d.text}):d.text);return r`<li key=${d.id}><button class="clue" aria-disabled=${f} onClick=${$}>
          <${x} name=${f?"check":"plus"} /><span class="unseen">${s("Answer with:")} </span>
          <${cr} clue=${d} without="question" />
        </button></li>`})}
    </ul>
    ${(p>0||a>0)&&r`<div class="split">
        ${p>0&&r`<button class="button quiet" onClick=${()=>l(u)}>
            ${m.length<i.length?s("More for this question ({number})",{number:p}):s("Other clues ({number})",{number:p})}</button>`}
        ${a>0&&r`<button class="button quiet" onClick=${()=>l(0)}>${s("Fewer")}</button>`}
      </div>`}
    ${n&&r`<${hu} ...${e} />`}`}var zi={card:"",subject:"",questions:[]};function Vn({text:e,card:t,subject:o,questions:n}){return{text:e,card:ct(t)||null,subject:o.trim()||null,questions:n}}function pr({before:e,fields:t}){let o=Vn(e);return Object.entries(Vn(t)).filter(([n,a])=>JSON.stringify(a)!==JSON.stringify(o[n]))}function Yi({chapter:e,team:t,card:o=""},n){let a=`${b().session.id}/clue/${e.number}/${t.id}`,[l,i]=I(a,""),[c,m]=I(`${a}/tags`,zi),[u,p]=I(`${a}/change`,null),d={...zi,card:o};W(()=>{l||m(d),u&&!pr(u).length&&p(null)},[]);function f(){n.add(Vn({...c,text:l})),i(""),m(d)}function $(g){let T=Vn(g.fields),y=n.fetched.data&&!n.now.some(({id:k})=>k===g.id);pr(g).length&&(y?n.add(T):n.change(g.id,Object.fromEntries(pr(g)),T)),p(null)}function h(){let g=ct((u?.fields??c).card);g&&!Tt(e).includes(g)?pe(s("Card {card} is not in chapter {number}.",{card:g,number:e.number}),"problem"):u?$(u):f()}return{editing:u?.id,fields:u?.fields??{...c,text:l},picked:c,set(g){let{text:T,...y}=g;u?p({...u,fields:{...u.fields,...g}}):T===void 0?m({...c,...y}):i(T)},pick(g){u?.fields.text.trim()?$(u):p(null),m({...c,...g})},save:h,edit(g){if(u?.id===g.id)return;u?.fields.text.trim()&&$(u);let T={text:g.text,card:g.card??"",subject:g.subject??"",questions:g.questions};p({id:g.id,before:T,fields:T})},cancel:()=>p(null),async remove(){!u||!await J(s("This removes the clue for the whole team."),s("Remove it"))||(p(null),n.remove(u.id))}}}function bu({clues:e,writer:t,group:{title:o,question:n,pick:a,clues:l},by:i}){let c=a?qn(e.earlier,a).length:0;return r`<section class="clue-group" aria-label=${o}>
    <h3 class=${n?"question":""}>
      ${n&&r`<span>${n}</span>`}
      ${a?r`<button onClick=${()=>t.pick(a)}><bdi>${o}</bdi>
            ${c>0&&r`<small>${B("{count} from earlier","{count} from earlier",c)}</small>`}<${x} name="next" /></button>`:o}
      ${!a&&r`<small>${l.length||s("Nothing yet")}</small>`}
    </h3>
    <${eo} clues=${l} without=${i} editing=${t.editing} onEdit=${t.edit} />
  </section>`}function gu({clues:{earlier:e},writer:t,by:o}){let n=[...o==="card"?So(e).map(a=>({text:a,name:s("Card {card}",{card:a}),pick:{card:a}})):[],...o==="subject"?To(e).map(a=>({text:a,name:a,pick:{subject:a}})):[]];return n.length?r`<section class="clue-group" aria-label=${s("From earlier chapters")}>
    <h3>${s("From earlier chapters")}</h3>
    <div class="chips">
      ${n.map(({text:a,name:l,pick:i})=>r`<button class="chip" aria-label=${l} onClick=${()=>t.pick(i)}><bdi>${a}</bdi></button>`)}
    </div>
  </section>`:null}function Ji({by:e,search:t,...o}){let{game:n}=b(),{now:a,earlier:l,fetched:i}=o.clues,c=!!t.trim(),m=mr(a,t),u=c?mr(l,t):[],p=Wn(m,e,n?.questions??[]).filter(d=>!c||d.clues.length);return r`
    ${c&&!m.length&&!u.length&&r`<p class="hint" role="status">${s("No clue has those words.")}</p>`}
    ${!c&&!a.length&&i.data&&(l.length?r`<p class="hint">${s("No clues in this chapter yet. Those of earlier chapters are below.")}</p>`:r`<p class="hint">${s("No clues yet. Write one line for each thing that you notice. Its card, subject and questions are optional.")}</p>`)}
    ${p.map(d=>r`<${bu} key=${d.title} ...${o} group=${d} by=${e} />`)}
    ${c?r`<${Fn} clues=${u} />`:r`<${gu} ...${o} by=${e} />`}
    ${!c&&!a.length&&r`<${Fn} clues=${l} />`}`}function Qi({clues:e,writer:t,chapter:o}){let n=ct(t.picked.card),a=t.picked.subject.trim();function l(i,c,m){let[u,p]=[e.now.filter(m).reverse(),e.earlier.filter(m)],d=c==="card"&&!Tt(o).includes(n),f=c==="card"?c:void 0;return r`<section class="stack tight" aria-label=${i}>
      <div class="split picked">
        <h3><bdi>${i}</bdi></h3>
        <button class="chip" onClick=${()=>t.pick({[c]:""})}><${x} name="close" />${c==="card"?s("No card"):s("No subject")}</button>
      </div>
      ${d&&r`<p class="hint bad">${s("Chapter {number} has no such card.",{number:o.number})}</p>`}
      ${!d&&!u.length&&!p.length&&e.past.data&&r`<p class="hint">${s("Nothing is written about it yet.")}</p>`}
      <${eo} clues=${u} without=${f} editing=${t.editing} onEdit=${t.edit} />
      <${Fn} clues=${p} without=${f} />
    </section>`}return r`
    ${n&&l(s("Card {card}",{card:n}),"card",i=>i.card===n)}
    ${a&&l(a,"subject",i=>ye(`${i.subject??""}
${i.text}`).includes(ye(a)))}
    ${!e.fetched.problem&&r`<${H} from=${e.past} />`}`}function yu(e){e.target instanceof Element&&e.target.closest("button")&&e.preventDefault()}function dr({pressed:e,label:t,onTap:o,children:n}){return r`<button type="button" class="chip" aria-pressed=${e} aria-label=${t} onClick=${o}>${n}</button>`}function Xi({writer:e,subjects:t,lastCard:o,focused:n,inUse:a,onUse:l,onClose:i}){let c=b().game?.question_topics??[],m=V(null),{fields:u,editing:p,set:d}=e,{text:f,card:$,subject:h,questions:g}=u,T=()=>m.current?.querySelector("textarea")?.focus(),y=t.some(v=>ye(v)===ye(h)),k=t.filter(v=>y||ye(v).includes(ye(h))),_=a||p||f||h||g.length>0;function S(){if(!f.trim())return T();e.save(),p||T()}function O(v){let N=g.filter(L=>L!==v);d({questions:N.length<g.length?N:[...N,v].sort()})}return r`<div ref=${m} class="clue-writer ${_?"begun":""}" role="group"
    aria-label=${p?s("Change the clue"):s("New clue")} onMouseDown=${yu} onFocusIn=${l}>
    <div class="clue-tags">
      <div class="topics" role="group" aria-label=${s("It bears on")}>
        ${c.map((v,N)=>r`<${dr} pressed=${g.includes(N+1)} onTap=${()=>O(N+1)}>${v}<//>`)}
      </div>
      <div class="subjects">
        ${o&&!p&&r`<${dr} pressed=${ct($)===o} label=${s("Card {card} again",{card:o})}
            onTap=${()=>d({card:ct($)===o?"":o})}>${s("Card {card}",{card:o})}<//>`}
        <${M} key="subject" quiet label=${s("Subject")} placeholder=${s("Subject")} value=${h} spellcheck=${!1}
          enterkeyhint="done" onKeyDown=${bt(S)} onValue=${v=>d({subject:v})} />
        ${k.map(v=>{let N=ye(v)===ye(h);return r`<${dr} key="subject ${v}" pressed=${N} onTap=${()=>d({subject:N?"":v})}>
            <bdi>${v}</bdi><//>`})}
      </div>
    </div>
    <div class="inline">
      <${M} quiet label=${s("Card number")} placeholder=${s("Card")} class="card-field" inputmode="numeric" value=${$}
        onFocus=${v=>v.currentTarget.select()}
        onKeyDown=${bt(S)} onValue=${v=>d({card:v})} />
      <${Te} quiet label=${s("Clue")} placeholder=${s("What did you see?")} autofocus=${n} value=${f} onDone=${S}
        onValue=${v=>d({text:v})} />
      ${f.trim()||p?r`<button key="save" class="button primary" disabled=${!f.trim()} onClick=${S}>${p?s("Save"):s("Add")}</button>`:r`<button key="close" class="button" onClick=${i}>${s("Put away")}</button>`}
    </div>
    ${p&&r`<div class="split">
        <button class="button quiet" onClick=${e.remove}>${s("Remove the clue")}</button>
        <button class="button quiet" onClick=${e.cancel}>${s("Cancel")}</button>
      </div>`}
  </div>`}function fr({chapter:e,number:t=e.number}){let{live:o}=b(),n=({id:l})=>o.read("GET ~/chapters/{}/notes/{}",{at:[t,l]}),a=P(`notes/${t}`,()=>Promise.all(e.teams.map(n)));return r`<${H} from=${a} />
    ${e.teams.map((l,i)=>{let c=a.data?.[i].text,m=Be({chapter:e,team:l},"notes");return c&&r`<section class="clue-group">
          <h3>${m}${t!==e.number&&r`<small>${s("Chapter {number}",{number:t})}</small>`}</h3>
          <p class="written" dir="auto">${c}</p>
        </section>`})}`}function Un({chapter:e}){let{live:t,session:o}=b(),n=()=>t.list("GET ~/clues",{query:{chapter:e.number}}),a=P(e.id,n,o.revision);return r`<${H} from=${a} />
    ${e.teams.map(l=>{let i=a.data?.filter(c=>c.team===l.id)??[];return i.length>0&&r`<section class="clue-group">
          <h3>${Be({chapter:e,team:l},"clues")}<small>${s("Chapter {number}",{number:e.number})}</small></h3>
          <${eo} clues=${Wn(i,"card",[]).flatMap(c=>c.clues)} />
        </section>`})}
    <${fr} chapter=${e} />`}var vu=100,ku=1e4,wu=e=>e.replace(/([^\n])$/,`$1
`).slice(0,ku);function Zi({chapter:e,team:t}){let{live:o,session:n}=b(),a=[e.number,t.id],l=Z("PUT ~/chapters/{}/notes/{}",a),i=l.length>0,c=new He(n.id,e,t.id).notes(),m=G(nt).some(({box:L,refusal:se})=>se&&L===c.box),u=()=>o.read("GET ~/chapters/{}/notes/{}",{at:a}),{data:p,problem:d,amend:f}=P("notes",u,i?null:n.revision),[$,h]=w(null),[g,T]=w(!1),y=p||d?.passing?wu(p?.text??""):null,k=$??l.at(-1)?.body.text??y,_=V("");_.current=k??"";let S=`${l.at(0)?.body.base??""}
${k}`.split(`
`),O=p?.text.split(`
`).filter(L=>!S.includes(L)).join(`
`);async function v(L){let se={base:_.current,text:L};_.current=L,h(L);let{value:q}=await o.write("PUT ~/chapters/{}/notes/{}",{at:a,body:se},c);q&&f(()=>q)}let N=r`
    ${!p&&d&&r`<${U} icon="offline" tone="warning">${s("The saved notes can’t be loaded just now. What you write here will be added to them.")}<//>`}
    <${Te} quiet label=${s("Notes")} class="notepad" rows="4" placeholder=${s("Anything that is longer than a clue")} value=${k}
      onFocus=${()=>h(k)} onBlur=${()=>h(null)} onValue=${v} />
    <p class="hint">${i?s("Saving…"):m?s("Not saved"):k&&s("Saved")}</p>
    ${O&&r`<section aria-label=${s("Also in the notes")}>
        <h3>${s("Also in the notes")}</h3>
        <p class="written" dir="auto">${O}</p>
      </section>`}`;return r`<details class="board-notes"
    onToggle=${L=>T(L.currentTarget.open)}>
    <summary><b>${s("Notes")}</b> ${!g&&r`<small dir="auto">${k?.trim().slice(0,vu)}</small>`}</summary>
    ${g&&r`<div class="stack tight">
        ${k!==null?N:r`<${F} problem=${d} />`}
        ${ur(e).map(L=>r`<${fr} chapter=${e} number=${L} />`)}
      </div>`}
  </details>`}var Tu=[{value:"question",label:s("Question")},{value:"subject",label:s("Subject")},{value:"card",label:s("Card")},{value:"round",label:s("Round")}];function Su({by:e,onGroup:t,search:o,onSearch:n}){let a=V(null),l=o===null;return W(()=>a.current?.querySelector("[inputmode=search]")?.focus(),[l]),r`<div class="clue-sorting" ref=${a}>
    ${l?r`<${K} quiet label=${s("Group the clues by")} options=${Tu} value=${e} onValue=${t} />`:r`<${M} quiet label=${s("Search the clues")} inputmode="search" placeholder=${s("A word or a card’s number")}
          spellcheck=${!1} value=${o} onValue=${n} />`}
    <${Y} icon=${l?"search":"close"} label=${l?s("Search"):s("End the search")}
      onClick=${()=>n(l?"":null)} />
  </div>`}function $r(e){let{chapter:t,team:o,onClose:n,writing:a,card:l,extra:i}=e,{live:c,session:m}=b(),u=Hn(t,o.id),p=Yi(e,u),[d,f]=w(a?"round":"question"),[$,h]=w(null),[g,T]=w(!!a),y=V(null),k=!!(p.picked.card.trim()||p.picked.subject.trim());W(()=>y.current?.parentElement?.scrollTo(0,0),[k,d,$]);let _=()=>setTimeout(()=>T(!1)),S={clues:u,writer:p},O=u.now.at(-1),v=r`<${ne} live=${c} />
    <${Xi} writer=${p} focused=${a} inUse=${g} onUse=${()=>T(!0)} onClose=${n}
      subjects=${To([...u.earlier,...u.now])}
      lastCard=${O?.round===m.chapter?.round&&!l?O?.card:null} />`;return r`<${E} full title=${Be(e,"clues")} onClose=${n} footer=${v}>
    <div ref=${y} class="stack clue-board ${g?"writing":""}" onClick=${_}>
      ${!k&&r`<${Su} by=${d} onGroup=${f} search=${$} onSearch=${h} />`}
      <${H} from=${u.fetched} />
      ${k?r`<${Qi} ...${S} chapter=${t} />${p.picked.card===l&&i}`:r`
            ${$===null&&r`<${Zi} chapter=${t} team=${o} />`}
            <${Ji} ...${S} by=${d} search=${$??""} />`}
    </div>
  <//>`}function hr(e){return r`<${Ln} ...${e} title=${Be(e,"clues")}><${$r} ...${e} /><//>`}function to({chapter:e}){let t=b(),o=e.teams.filter(n=>t.holds(n.players));return o.map(n=>{let a=l=>t.open(hr,{chapter:e,team:n,writing:l});return r`<div key=${n.id} class="chips even">
      <button class="chip" onClick=${()=>a(!1)}><${x} name="cards" />${Be({chapter:e,team:n},"clues")}</button>
      ${e.phase==="investigating"&&r`<button class="chip" aria-label=${o.length>1?s("{team}: write a clue",{team:n.name}):void 0}
          onClick=${()=>a(!0)}><${x} name="pen" />${s("Write a clue")}</button>`}
    </div>`})}function Kn(e,t,o){return e.actions(t).find(n=>n.seats?.some(a=>o.players.includes(a)))}function xu({chapter:e,team:t}){let o=b(),{live:n,session:a}=o,l=jn(e,t.id),i=Oe(()=>new Bn(n,e,t.id),[e.id,t.id]),c=Kn(o,"lock",t),m=!!c&&!a.chapter?.frozen,p=P(m?"drafts":null,()=>n.list("GET ~/chapters/{}/drafts",{at:[e.number],query:{team:t.id}}),a.revision).data??[];return{...l,boxes:i,lock:c,writable:m,othersDrafts:p.filter(d=>d.id!==i.draftId(d.question)),handIn(d){let f=i.box(d).value,$={team:t.id,question:d,text:f,draft:i.draftId(d)};f.trim()&&(l.add($),i.box(d).set(""))}}}function Cu({writable:e,answers:t,fetched:o,othersDrafts:n,boxes:a},l){return e?n.length?s("A team-mate has an answer that is not finished. It will count as it stands."):t.length||l.some(i=>a.box(i).value.trim())?"":o.data?s("This sheet has no answers, so it will score 0."):s("This sheet has not loaded, and may be empty."):""}function Eu(e){let{chapter:t,team:o,onClose:n}=e,a=b(),{game:l,live:i}=a,c=xu(e),{lock:m,writable:u}=c,p=Hn(t,o.id),[d,f]=w(!1),$=l?.questions??[],h=$.map((y,k)=>k+1);async function g(y){let k=[Cu(c,h),y.confirm].filter(Boolean).join(" ");if(k&&!await J(k,y.confirm_label??s("Lock the answers")))return;u&&h.forEach(c.handIn);let _=c.othersDrafts.map(({id:S})=>S);(await a.perform({...y,confirm:null},u?{drafts:_}:void 0))?.value&&n()}let T=r`<${ne} live=${i} />
    <div class="buttons">
      <button class="button" onClick=${n}>${s("Put away")}</button>
      ${m&&r`<${ge} action=${m} look="primary wide" onTap=${()=>g(m)}><${x} name="lock" />${s("Lock answers")}<//>`}
    </div>`;return r`<${E} full title=${Be(e,"answers")} onClose=${n} footer=${T}>
    ${!u&&r`<${U} icon="lock">${s("These answers are locked.")}<//>`}
    <button class="chip" onClick=${()=>f(!0)}><${x} name="cards" />${s("Look at the clues and notes")}</button>
    <${H} from=${c.fetched.data&&p.fetched.problem?p.fetched:c.fetched} />
    ${$.map((y,k)=>r`<${Hi} key=${k} sheet=${c} number=${k+1} question=${y}>
        ${u&&r`<${Ki} sheet=${c} chapter=${t} question=${k+1} clues=${p.now} />`}
      <//>`)}
    ${l&&r`<p class="hint">${ro(l,"H1")}</p>`}
  <//>
  ${d&&r`<${$r} chapter=${t} team=${o} onClose=${()=>f(!1)} />`}`}function el(e){return r`<${Ln} ...${e} title=${Be(e,"answers")}><${Eu} ...${e} /><//>`}function zn({chapter:{number:e,round:t,rounds:o,lead:n,cards_left:a},children:l}){return r`<section class="panel file stack tight" aria-label=${s("Chapter {number}",{number:e})}>
    <div class="split">
      <h2>${s("Chapter {number}",{number:e})}</h2>
      <p class="hint">${n?B("{count} card left","{count} cards left",a):s("Investigation over")}</p>
    </div>
    ${n&&r`<progress max=${o} value=${t-1} aria-label=${s("Rounds played")}></progress>${l}`}
  </section>`}function tl({session:e,chapter:{round:t,rounds:o,lead:n,deal:a}}){return r`<dl class="stats">
    <div><dt>${s("Round")}</dt><dd>${s("{round} of {rounds}",{round:t,rounds:o})}</dd></div>
    <div class="wide"><dt>${R("the player who leads a round","Lead")}</dt><dd>${A(e,n)}</dd></div>
    <div><dt>${R("how many cards are dealt","Deal")}</dt><dd>${a}</dd></div>
  </dl>`}function Yn({display:{count:e,limit:t,slots:o},onSlot:n}){let a=t-e;function l(i,c){let m=o[c];if(c>=e)return r`<span key="free ${c}" class="slot"></span>`;let u=`slot taken ${m?"":"unnamed"}`;if(!n)return r`<span key=${c} class=${u}>${m}</span>`;let p=m?s("Slot {slot}: card {card}",{slot:c+1,card:m}):s("Slot {slot}: enter the card’s number",{slot:c+1});return r`<button key=${c} class=${u} aria-label=${p} onClick=${()=>n(c+1)}>${m??"?"}</button>`}return r`<section class="display" aria-label=${R("the cards that lie face up","Display")}>
    <div class="split">
      <h2>${R("the cards that lie face up","Display")}</h2>
      <p class="hint">${a?B("{count} slot left","{count} slots left",a):s("Full")}</p>
    </div>
    <div class="slots" role=${n?"group":"img"} aria-label=${s("{used} of {limit} slots used",{used:e,limit:t})}>
      ${Array.from({length:t},l)}
    </div>
  </section>`}function ol(e,t,o,n){let a=r`<button class="button quiet" onClick=${()=>e.open(sl,{slot:o})}>
    ${s("Slot {slot} holds another card",{slot:o})}</button>`;e.open(hr,{...t,card:n,extra:a})}function Pu(e,t,o,n){let a=t.teams.filter(l=>e.holds(l.players));n&&a.length===1?ol(e,{chapter:t,team:a[0]},o,n):e.open(sl,{slot:o})}function nl(){let{chapter:e}=b().session,t=Z("PUT ~/displays/{}/slots/{}",[e?.number??0]),o=[...e?.display.slots??[]];for(let{at:n,body:a}of t)Number(n[1])<=o.length&&(o[Number(n[1])-1]=a.card);return o}function Jn({chapter:e}){let t=b(),o=nl(),n=a=>Pu(t,e,a,o[a-1]);return r`<${Yn} display=${{...e.display,slots:o}} onSlot=${t.plays?n:void 0} />`}function sl({slot:e,onClose:t}){let o=b(),{chapter:n}=o.session,a=nl(),l=n&&e<=a.length;if(W(()=>{l||t()},[l]),!l)return null;let i=a[e-1],c=m=>{let u={label:s("Card number for slot {slot}",{slot:e}),entered:{card:s("Card number")}};m!==i&&o.live.write("PUT ~/displays/{}/slots/{}",{at:[n.number,e],body:{card:m}},u),t()};return r`<${E} title=${i?s("Card {card}, in slot {slot}",{card:i,slot:e}):s("Which card is in slot {slot}?",{slot:e})} onClose=${t}>
    <div class="chips even">
      ${i&&n.teams.filter(m=>o.holds(m.players)).map(m=>r`<button class="chip" onClick=${()=>ol(o,{chapter:n,team:m},e,i)}>
              <${x} name="cards" />${Be({chapter:n,team:m},"clues")}</button>`)}
    </div>
    <div class="card-grid" role="group" aria-label=${s("The card’s number")}>
      ${Tt(n).map(m=>r`<button aria-label=${s("Card {card}",{card:m})} aria-pressed=${m===i}
          disabled=${m!==i&&a.includes(m)} onClick=${()=>c(m)}>${m}</button>`)}
    </div>
    ${i&&r`<button class="button quiet" onClick=${()=>c(null)}>${s("Forget the number")}</button>`}
  <//>`}function rl({chapter:e}){let{session:t,game:o}=b();function n({id:a}){return e.on_paper.includes(a)?s("Locked, on paper"):e.locked.includes(a)?s("Locked"):s("Answering")}return r`
    ${e.frozen&&r`<${U} icon="lock">${s("The answers have been opened, so by house rule they can’t change. Lock again to mark them.")}<//>`}
    <section class="panel file stack tight">
      <h2>${s("Chapter {number}: the questions",{number:e.number})}</h2>
      <ol class="steps">${o?.questions.map(a=>r`<li>${a}</li>`)}</ol>
    </section>
    <${to} chapter=${e} />
    <ul class="list">
      ${e.teams.map(a=>r`<li class="row wrap">
          <${x} name=${e.locked.includes(a.id)?"lock":"pen"} />
          <span class="row-text">
            <b>${a.name}</b><small>${re(a.players.map(l=>A(t,l)))}</small>
          </span>
          <span class="tag">${n(a)}</span>
        </li>`)}
    </ul>
    ${e.display.count>0&&r`<${Jn} chapter=${e} />`}`}function al({chapter:e}){let t=b(),o=e.frozen?s("See answers"):s("Type answers");return r`<div class="buttons">
    ${e.teams.map(n=>{let[a,l]=[Kn(t,"lock_on_paper",n),Kn(t,"unlock",n)];return!a&&!l?null:r`<div key=${n.id} class="stack tight team-moves">
        ${e.teams.length>1&&r`<p class="team-name">${n.name}</p>`}
        ${a&&r`<${oe} look="primary" label=${e.frozen?s("{team}: see answers",{team:n.name}):s("{team}: type answers",{team:n.name})}
            onTap=${()=>t.open(el,{chapter:e,team:n})}>${o}<//>
          <${ge} action=${a} extra=${e.frozen?void 0:{drafts:[]}}>${s("Answered on paper")}<//>`}
        ${l&&r`<${ge} action=${l}>${s("Unlock")}<//>`}
      </div>`})}
  </div>`}function il(){let{live:e,session:t,game:o,isHost:n}=b(),[a,l]=w(!1),i=t.players.filter(u=>u.active),c=go(o,t.mode);if(!c.length||!i.length)return null;function m({id:u,name:p},d){let f=i.filter(g=>g.team===u),$=c[1-d],h=({id:g,name:T})=>r`<button key=${g} class="chip" aria-label=${s("Move {name} to {team}",{name:T,team:$.name})}
      onClick=${()=>e.write("PATCH ~/players/{}",{at:[g],body:{team:$.id}})}>${ee(T)}</button>`;return r`<div>
      <dt class="team-name">${p}</dt>
      <dd class=${a?"chips":""}>${a?f.map(h):re(f.map(({name:g})=>g))}</dd>
    </div>`}return r`<section class="panel next-teams" aria-label=${s("Teams")}>
    <dl>${c.map(m)}</dl>
    ${n&&r`<${Y} icon=${a?"check":"pen"} label=${a?s("Keep these teams"):s("Change the teams")}
        onClick=${()=>l(!a)} />`}
    ${a&&r`<p class="hint">${s("Tap a name to move that player to the other team.")}</p>`}
  </section>`}function ll({chapter:e}){let{game:t}=b(),{answers:o,fetched:n,add:a,change:l,remove:i}=jn(e);if(!n.data||!t)return r`<${H} from=${n} />`;let c={onAdd:(m,u,p)=>a({team:m,question:u,verdict:p}),onVerdict(m,u){let p=o.find(d=>d.id===m);p&&p.verdict!==u&&l(p,{verdict:u})},onRemove:i};return r`<${An} questions=${t.questions} teams=${e.teams} answers=${o}
    tallying=${e.on_paper} ...${c} />`}function cl({chapter:e}){return b().seated?r`<${ll} chapter=${e} /><${to} chapter=${e} />`:r`<${he} icon="envelope" title=${s("The answers are being marked")}><p>${s("Only players see them.")}</p><//>`}function ml({chapter:e,stale:t}){let{game:o,live:n}=b(),a=o?.verdict_points,l=G(n.outbox.struggling),{answers:i,writing:c}=Gn(e),m=e.scores.standings;if(!c||!a)return r`<${Zt} standings=${m} stale=${t} />`;let{standings:u}=bo(a,e.teams,i),p=u.filter(({id:d,points:f})=>m.some($=>$.id===d&&$.points!==f));return r`<${Zt} standings=${u} pending=${l?p.map(({id:d})=>d):[]} />`}function ul({chapter:e}){let[t]=b().actions("finish_marking"),{answers:o,writing:n}=Gn(e),a=e.teams.every(({id:i})=>o.some(({team:c,verdict:m})=>c===i&&m)),l=t&&n&&a?{...t,confirm:null}:t;return r`
    <${ml} chapter=${e} />
    ${l&&r`<${qe} actions=${[l]} /><${ge} action=${l} look="primary" />`}`}function _u({chapter:e,onClose:t}){let{live:o,session:n,seats:a}=b(),l=()=>o.read("GET ~/chapters/{}",{at:[e.number]}),{data:i,fresh:c}=P(e.id,l,n.revision),m=r`<${ne} live=${o} />
    <${ml} chapter=${i??e} stale=${!c} />`;return r`<${E} full title=${s("Answers of chapter {number}",{number:e.number})} onClose=${t} footer=${m}>
    <p class="hint">${s("A change here corrects the score, and the table is told.")}</p>
    <${ll} chapter=${e} />
    ${a.length>0&&r`<${Un} chapter=${e} />`}
  <//>`}function Qn({chapter:e}){let{seated:t,open:o}=b();return!t||e.phase!=="scored"?null:r`<button class="button no-print" onClick=${()=>o(_u,{chapter:e})}>
    <${x} name="eye" />${s("Show the answers (spoilers)")}</button>`}function Ou({scores:e,teams:t}){let{session:o}=b(),[n,a]=t.filter(({id:i})=>e.winners.includes(i)),l=n&&!a&&re(n.players.map(i=>A(o,i)));return r`<${Vo} scores=${e}>${l}<//>`}function pl({chapter:e}){let{scores:t}=b().session,{final:o,counted:n=0}=t,a=o&&n>1,l=n>1&&r`<${Ae} scores=${t} title=${s("Case total")} leaders=${!a} />`,i=r`<p class="stamp">${o?s("Case closed"):s("Scored")}</p>
    <${Ou} scores=${a?t:e.scores} teams=${e.teams} />`;return r`
    ${a&&r`<section class="panel file stack">${i}${l}</section>`}
    <section class="panel file stack">
      ${!a&&i}
      <${Ae} scores=${e.scores} title=${s("Chapter {number}",{number:e.number})} leaders=${a} />
      <${Nn} label=${s("Take these out")} cards=${e.setup.own} />
      <${Qn} chapter=${e} />
    </section>
    ${!a&&l}`}function br(){let{code:e}=b().session.prompt;return e==="chapter_scored"?s("Take out this chapter’s cards before the next one."):e==="case_closed"?s("That was the last chapter."):void 0}function dl(){let{prompt:e}=b().session;return br()&&r`<p class="unseen">${e.text}</p>`}function Xn(){let e=b(),{id:t,chapter:o,players:n}=e.session,[a,l]=I(`${t}/after/${o?.id}`,{number:0,lead:""}),i=e.actions("score_chapter").map(m=>We(m,"number")),c=n.filter(m=>m.active);return{numbers:i,active:c,number:i.find(m=>m===a.number)??i.at(0),lead:(c.find(m=>m.id===a.lead)??c.at(0))?.id,change:m=>l({...a,...m})}}function fl(){let{game:e}=b(),{numbers:t,number:o,active:n,lead:a,change:l}=Xn();if(!o)return null;let i=n.length>1&&r`<${K} label=${s("First lead")} value=${a} hint=${e&&ro(e,"U7")}
      options=${n.map(({id:c,name:m})=>({value:c,label:m}))}
      onValue=${c=>l({lead:c})} />`;return r`
    <${il} />
    ${n.length>0&&r`<section class="panel file stack">
      <h2 class="headline">${s("Chapter {number}",{number:o})}</h2>
      <${or} number=${o} />
    </section>`}
    ${i}
    ${t.length>1&&r`<${K} label=${s("Chapter to play")} value=${o} options=${t.map(c=>({value:c,label:c}))}
      onValue=${c=>l({number:c})} />`}
    ${e&&o!==t[0]&&r`<${U}>${ro(e,"H7")}<//>`}`}function $l(){let e=b(),{number:t,lead:o}=Xn(),n=i=>e.actions(i).find(c=>c.enabled&&We(c,"number")===t),[a,l]=[n("start_chapter"),n("score_chapter")];return r`<div class="buttons">
    ${l&&r`<${ge} action=${l} look=${a?"":"primary"}>${a?s("Just score"):l.label}<//>`}
    ${a&&r`<${ge} action=${a} extra=${{lead:o}} look="primary wide" />`}
  </div>`}function Nu({onClose:e}){let{live:t}=b(),{number:o}=Xn();W(()=>{o||e()},[o]);let n=r`<${ne} live=${t} /><${$l} />`;return r`<${E} full title=${s("The next chapter")} onClose=${e} footer=${n}><${fl} /><//>`}function hl({chapter:e}){return e?r`<${pl} chapter=${e} />`:r`<${sn} /><${fl} />`}function bl({chapter:e}){let{session:t,open:o}=b(),{number:n}=Xn();return e?t.scores.final?r`<a class="button primary" href="#/play/${t.id}/history"><${x} name="chart" />${s("Open the case file")}</a>`:n&&r`<${oe} look="primary" onTap=${()=>o(Nu)}>${s("Set up chapter {number}",{number:n})}<//>`:r`<${$l} />`}function Lu({chapter:e,round:t,onDone:o}){let{live:n}=b(),[a,l]=w(t.displayed),[i,c]=w(t.cards.join(" ")),m=Array.from({length:t.dealt+1},(p,d)=>({value:d,label:d}));async function u(){let p={displayed:a,cards:i.split(/[\s,.;]+/).filter(Boolean)},{problem:d}=await n.write("PATCH ~/chapters/{}/rounds/{}",{at:[e,t.number],body:p});d||o()}return r`<form class="stack editor" onSubmit=${te(u)}>
    <${K} label=${s("Cards displayed")} options=${m} value=${a} onValue=${l} />
    <${M} label=${s("Their numbers (optional)")} inputmode="decimal" value=${i} onValue=${c} />
    <button class="button primary">${s("Save the correction")}</button>
  </form>`}function Zn({number:e,onClose:t}){let{live:o,session:n,plays:a}=b(),[l,i]=w(0),c=()=>o.list("GET ~/chapters/{}/rounds",{at:[e]}),{data:m,problem:u}=P(`rounds/${e}`,c,n.revision);return r`<${E} title=${s("Rounds of chapter {number}",{number:e})} onClose=${t}>
    ${!m&&r`<${F} problem=${u} />`}
    ${m?.length===0&&r`<${he} icon="cards" title=${s("No round has been played")} />`}
    <ul class="list">
      ${m?.map(p=>r`<li key=${p.number}>
          <div class="row">
            <span class="row-text">
              <b>${s("Round {number}: {displayed} of {dealt} displayed",{number:p.number,displayed:p.displayed,dealt:p.dealt})}</b>
              <small>${s("{name} led",{name:A(n,p.lead)})}${p.cards.length>0&&` · ${B("Card {cards}","Cards {cards}",p.cards.length,{cards:Ne(p.cards.map(String))})}`}</small>
            </span>
            ${a&&r`<${Y} icon=${l===p.number?"minus":"pen"} label=${s("Correct round {number}",{number:p.number})}
              onClick=${()=>i(l===p.number?0:p.number)} />`}
          </div>
          ${l===p.number&&r`<${Lu} chapter=${e} round=${p} onDone=${()=>i(0)} />`}
        </li>`)}
    </ul>
  <//>`}function Ru({chapter:e}){let{session:t,open:o}=b(),{number:n,teams:a,rounds:l,display:i}=e;return r`
    <${Ae} scores=${e.scores} title=${s("Chapter {number}",{number:n})} />
    <div class="hint">
      ${a.map(({name:c,players:m})=>m.length>0&&r`<p>${s("{team}: {players}",{team:c,players:re(m.map(u=>A(t,u)))})}</p>`)}
      <p>${e.score_only?s("Played on paper"):[B("{count} round","{count} rounds",l),B("{count} card on display","{count} cards on display",i.count)].join(" · ")}</p>
    </div>
    <${Qn} chapter=${e} />
    ${!e.score_only&&r`<button class="button quiet no-print" onClick=${()=>o(Zn,{number:n})}>${s("See the rounds")}</button>`}`}function gl(){let{live:e,session:t,seats:o}=b(),n=ho(),{data:a,problem:l}=P("chapters",()=>e.list("GET ~/chapters",{}),t.revision),[i,c]=w(!1);if(!a)return r`<${F} problem=${l} />`;let m=a.filter(({phase:p,score_only:d})=>p==="scored"&&!d),u=n.map(({value:p,label:d})=>{let f=a.find(({number:h})=>h===p),$=t.chapter?.skipped.includes(Number(p));return r`<section class="panel file stack">
      ${f?r`<${Ru} chapter=${f} />`:r`<h2>${d}</h2><p class="hint">${$?s("Played elsewhere"):s("Not played yet")}</p>`}
    </section>
    ${i&&f&&m.includes(f)&&r`<${Un} chapter=${f} />`}`});return r`${u}
    ${o.length>0&&m.length>0&&r`<button class="button no-print" onClick=${()=>c(!i)}>
        ${i?s("Leave the clues out"):s("Include the clues and notes (spoilers)")}</button>`}`}function vl({onClose:e}){let t=b(),o=t.actions("set_lead");function n(a){t.perform(a),e()}return r`<${E} title=${s("Change the lead")} onClose=${e}>
    <div class="name-grid">${o.map(a=>r`<${ge} action=${a} onTap=${()=>n(a)} />`)}</div>
    <${qe} actions=${o} />
  <//>`}function kl({chapter:e}){let t=b();return r`<div class="stack">
    <${zn} chapter=${e}>
      <ol class="five-questions" aria-label=${s("The questions")}>${t.game?.questions.map(o=>r`<li>${o}</li>`)}</ol>
    <//>
    <${Jn} chapter=${e} />
    <div class="stack tight"><${to} chapter=${e} /></div>
  </div>`}var yl=R("no cards go on display","None"),Au=4;function wl(){let e=b().actions("end_round");return e.length?r`
    <p class="hint">${s("How many go on display this round?")}</p>
    <${qe} actions=${e} />
    <div class="keypad ${e.length>6?"long":""}">
      ${e.map(t=>{let o=We(t,"displayed"),n=o===0&&yl.length<=Au;return r`<${ge} key=${o} action=${t} look="primary ${n?"word":""}">${n?yl:o}<//>`})}
    </div>`:null}var Mu={investigating:{Board:kl,Moves:wl},answering:{Board:rl,Moves:al},marking:{Board:cl,Moves:ul},scored:{Board:hl,Moves:bl}},Tl=e=>function(){let{chapter:o}=b().session;return r`<${Mu[o?.phase??"scored"][e]} chapter=${o} />`};function Iu({onClose:e}){let t=b(),{chapter:o}=t.session,n=o&&!o.score_only;return r`
    ${t.actions("set_lead").length>0&&r`<${X} icon="people" title=${s("Change the lead")} onClick=${()=>t.open(vl)} />`}
    <${X} icon="cards" title=${s("Sort the cards")} onClick=${()=>t.open(_i,{first:o?.number})} />
    ${n&&r`<${X} icon="pen" title=${s("Rounds so far")} detail=${s("See or correct what was displayed")}
      onClick=${()=>t.open(Zn,{number:o.number})} />`}
    ${t.actions("skip_to_answers").map(a=>r`<${Ht} action=${a} icon="envelope" onClose=${e} />`)}`}var Sl={Board:Tl("Board"),Moves:Tl("Moves"),Latest:dl,usePrompt:br,MenuRows:Iu,Record:gl,step:s("Chapter"),totalsTitle:()=>s("Case total")};function Bu({session:e}){let{chapter:t}=e;return!t||t.score_only?null:r`<${zn} chapter=${t}><${tl} session=${e} chapter=${t} /><//>
    <${Yn} display=${t.display} />`}function Du({session:e,chapter:{teams:t,lead:o}}){return t.filter(({players:n})=>n.length>0).map(({id:n,name:a,players:l})=>r`<section key=${n} class="watch-players">
        <h2>${t.length>1?a:s("Players")}</h2>
        <ol>
          ${l.map(i=>r`<li aria-current=${i===o}><b>${A(e,i)}</b></li>`)}
        </ol>
      </section>`)}function Gu({session:e}){let{chapter:t,scores:o}=e,n=t&&["marking","scored"].includes(t.phase)&&t.scores;return t&&!n?r`<${Du} session=${e} chapter=${t} />
      ${o.counted>0&&r`<${Ae} scores=${o} title=${s("Totals")} />`}`:r`
    ${n&&r`<${Ae} scores=${n} title=${s("Chapter {number}",{number:t.number})} />`}
    ${!(n&&o.counted<2)&&r`<${Ae} scores=${o} title=${s("Totals")} />`}`}var xl={begun:({chapter:e})=>!!e,Board:Bu,Side:Gu};Io("unsolved",{view:Sl,watch:xl,screens:{score:Fi,cards:Pi},upgrade:Wi,stockUp:Ci});var ju=3e3,gr=20;function Lt(e,t,o=ju){let[n,a]=w(0),l=P(e,t,n),i=()=>a(m=>m+1),c=l.fresh&&!l.problem;return D(()=>{if(!c)return;let m=()=>document.hidden||i(),u=setTimeout(m,o);return document.addEventListener("visibilitychange",m),()=>{clearTimeout(u),document.removeEventListener("visibilitychange",m)}},[c,n]),{...l,refresh:i}}function xo(e,t,{atFirst:o=gr,pause:n}={}){let a=JSON.stringify([e.id,e.token,t]),l=Oe(()=>({wanted:o,pages:new Map}),[a]);function i(u){let p={...t,limit:gr,cursor:u||void 0},d=e.id?fe("GET /groups/{}/sessions",{at:[e.id],query:p}):fe("GET /sessions",{query:p}),f=l.pages.get(u),$=f&&{"If-None-Match":f.etag};return rt(d,{token:e.token,headers:$},async h=>{if(f&&h.status===304)return f.page;let g=await h.json();return l.pages.set(u,{etag:h.headers.get("ETag")??"",page:g}),g})}let c=Lt(a,async()=>{let{items:u,next:p}=await i("");for(;p&&u.length<l.wanted;){let d=await i(p);[u,p]=[[...u,...d.items],d.next]}return{items:u,next:p}},n);function m(){l.wanted=(c.data?.items.length??0)+gr,c.refresh()}return{...c,more:m}}var Fu=300;function yr(e){return new Date(e).toLocaleString(et(),{dateStyle:"medium",timeStyle:"short"})}function vr({game:e,number:t,in_play:o}){return e&&t?Ce(e).stage(t,o):""}function Co({summary:e,mode:t,leaders:o=!0}){let{title:n,game:a,players:l,scores:i,created_at:c}=e,m=[n&&a&&Ce(a).name,t],u=[vr(e),o&&i?.counted&&st(i)];return[m,[c&&yr(c)],[Ne(l)],u].map(p=>r`<small>${p.filter(Boolean).join(" · ")}</small>`)}function es({of:e,empty:t,look:o,children:n}){let[a,l]=w(""),[i,c]=w("");D(()=>{let $=setTimeout(()=>c(a.trim()),Fu);return()=>clearTimeout($)},[a]);let m=xo(e,{q:i||void 0}),u=gt("games",()=>Je("GET /games",{})).data,p=m.data?.items,d=({game:$,mode:h})=>u?.find(({id:g})=>g===$)?.modes.find(({id:g})=>g===h)?.name,f=({origin:$},h)=>!!($&&p?.slice(h+1).some(g=>g.origin===$));return p?.length===0&&!a&&!i?r`<${he} icon="cards" title=${t} />`:r`
    <${M} quiet type="search" label=${s("Search by title or player")} placeholder=${s("Search by title or player")}
      value=${a} onValue=${l} />
    <${H} from=${m} />
    <p class="hint" role="status">${p?.length===0&&s("No game has those words in its title or players.")}</p>
    <ul class=${o}>
      ${p?.map(($,h)=>n($,{mode:d($),copy:f($,h),refresh:m.refresh}))}
    </ul>
    ${m.data?.next&&r`<button class="button" onClick=${m.more}>${s("Show older games")}</button>`}`}function Cl({summary:e,onClick:t,children:o}){return r`<button class="row session-link" data-game=${e.game} onClick=${t}>
    <span class="spine" aria-hidden="true">${e.game?Ce(e.game).name[0]:"?"}</span>
    <span class="row-text"><b><bdi>${Le(e)}</bdi></b>${o}</span>
    <${x} name="next" />
  </button>`}function qu({group:e,summary:t,mode:o,copy:n,onGone:a}){let[l,i]=w(!1),c=j(),{id:m,scores:u,readable:p,status:d}=t;async function f(){let h=s("This game will no longer count for the group. It stays on the phones that played it.");await J(h,s("Take it out"))&&c.run(()=>C("DELETE /groups/{}/sessions/{}",{at:[e.id,m]},{...e.manage}).then(a))}let $=p&&r`${!me(m)&&r`<p class="hint">${s("This phone joins the game, and its table is told.")}</p>`}
    <button class="button primary" aria-busy=${c.busy} onClick=${()=>c.run(h=>Jo(e,m,h),m)}>
      ${s("Open the game")}</button>`;return r`<li>
    <${Cl} summary=${t} onClick=${()=>i(!0)}>
      <${Co} summary=${t} mode=${o} />
      ${n&&r`<small>${s("A copy of another game here")}</small>`}
    <//>
    ${l&&r`<${E} title=${Le(t)} footer=${$} onClose=${()=>i(!1)}>
        <div><p class="row-text"><${Co} summary=${t} mode=${o} leaders=${!1} /></p></div>
        ${u?r`<${Ae} scores=${u} />`:r`<p>${d}</p>`}
        ${e.manage&&r`<button class="button quiet" onClick=${f}>${s("Take it out of the group")}</button>`}
      <//>`}
  </li>`}function El(e){return Ee().filter(({session:t,device:o,gone:n})=>!n&&t.host===o&&t.group!==e.id&&t.players.length>0)}function Wu({group:e,refresh:t,onClose:o}){let[n,a]=w(null),l=El(e);function i(){t(),l.length>1?a(null):o()}return r`<${E} title=${n?Le(n.session):s("Add an earlier game")} onClose=${o}>
    ${n?r`<${Qo} group=${e} session=${n.session} token=${n.token} onDone=${i} />`:r`<p class="hint">${s("Only a game’s host can add it, so these are the games that this phone hosts.")}</p>
          <ul class="list">
            ${l.map(c=>r`<li key=${c.id}>
                <${Cl} summary=${c.session} onClick=${()=>a(c)}>
                  <small>${$t(c.session.created_at)} · ${Ne(c.session.players.map(({name:m})=>m))}</small>
                <//>
              </li>`)}
          </ul>`}
  <//>`}function Pl({group:e,refresh:t}){let[o,n]=w(!1),a=(l,{mode:i,copy:c,refresh:m})=>r`<${qu} key=${l.id} group=${e} summary=${l} mode=${i} copy=${c} onGone=${m} />`;return r`
    ${El(e).length>0&&r`<button class="button" onClick=${()=>n(!0)}><${x} name="plus" />${s("Add an earlier game")}</button>`}
    <${es} of=${e} look="list" empty=${s("No games yet")}>${a}<//>
    ${o&&r`<${Wu} group=${e} refresh=${t} onClose=${()=>n(!1)} />`}`}function Hu({group:e}){let{data:t,problem:o,address:n,pick:a}=Ls(e.token,i=>C("GET /groups/{}/invitation",{at:[e.id],query:{address:i}},e));if(D(()=>at(e.id,{unshared:void 0}),[]),!t)return r`<${F} problem=${o} />`;let l=()=>navigator.share({title:e.name,url:t.url}).catch(()=>{});return r`
    ${!t.reachable&&r`<${Ns} />`}
    <div class="invitation">
      <${Zo} rows=${t.qr} label=${s("QR code for opening this group")} />
      <p>${s("Scan it, or keep the link in your group’s chat. It brings everything back to a phone that has forgotten.")}</p>
    </div>
    <${ao} label=${s("The group’s link")} url=${t.url} />
    ${"share"in navigator&&r`<button class="button" onClick=${l}>${s("Send the link")}</button>`}
    <${Rs} addresses=${t.addresses} address=${n} onPick=${a} />
    <p class="hint">${s("Anyone with the link can see the standings, start and join games, and add members.")}</p>
    ${e.organiser&&r`<${ao} label=${s("The organiser’s link")} url=${t.url.replace(/[^/]+$/,e.token)} />
      <p class="hint">${s("Keep this one to yourself, somewhere safe. Only it can merge members, take out games, renew the links and delete the group.")}</p>`}`}function _l({group:e,refresh:t,onClose:o}){let n=j();async function a(){let l=s("Both old links will stop working, and you will have to share the new one.");await J(l,s("Renew the link"))&&n.run(async i=>{await Ss(e.id,e.manage?.token??"",i),pe(s("The old link no longer works.")),t()})}return r`<${E} title=${s("Share the group")} onClose=${o}>
    ${e.token===ue()?r`<p>${s("The server does not keep a group’s link. If the group has lost it, renew it here.")}</p>`:r`<${Hu} group=${e} />`}
    ${e.manage&&r`<button class="button" aria-busy=${n.busy} onClick=${a}>${s("Renew the link")}</button>`}
  <//>`}var kr=new Me({kind:"all",from:"",to:""});function ts(e,t){return new Date(e).toLocaleDateString(et(),{...t,timeZone:"UTC"})}function Vu(){let{timeZone:e}=new Intl.DateTimeFormat().resolvedOptions();return e&&e!=="Etc/Unknown"?e:"UTC"}function os(){let{kind:e,from:t,to:o}=G(kr);return{...{year:{from:`${new Date().getFullYear()}-01-01`},dates:{from:t||void 0,to:o||void 0}}[e],time_zone:Vu()}}function ns(){let e=G(kr),t=n=>a=>kr.set({...e,[n]:a}),o=[{value:"all",label:s("All time")},{value:"year",label:s("This year")},{value:"dates",label:s("Dates")}];return r`
    <${K} quiet label=${s("Which days count?")} options=${o} value=${e.kind} onValue=${t("kind")} />
    ${e.kind==="dates"&&r`<div class="dates">
        <${M} type="date" max="9999-12-31" label=${s("First day")} value=${e.from} onValue=${t("from")} />
        <${M} type="date" max="9999-12-31" label=${s("Last day")} value=${e.to} onValue=${t("to")} />
      </div>`}`}function ss({title:e,first:t,played:o,rows:n}){let a=n.some(({points:i})=>i!==0),l=[t,o,s("Won"),...a?[s("Points")]:[]];return r`<div class="table-scroll season" tabindex="0" role="region" aria-label=${e}>
    <table>
      <thead><tr>${l.map(i=>r`<th scope="col">${i}</th>`)}</tr></thead>
      <tbody>
        ${n.map(i=>r`<tr>
            <th scope="row">${i.label}</th><td>${i.played}</td><td>${i.won}</td>${a&&r`<td>${i.points}</td>`}
          </tr>`)}
      </tbody>
    </table>
  </div>`}function Uu({record:{games:e,sessions:t}}){if(!e.length)return r`<p class="hint">${s("No finished chapter or round on these days.")}</p>`;let o=e.map(a=>({...a,label:Ce(a.game).name})),n=t.map(a=>({...a,label:r`<span class="row-text">${Ce(a.game).name}<small>${ts(a.date,{dateStyle:"medium"})}</small></span>`}));return[{title:s("In all"),rows:o},{title:s("Latest games"),rows:n}].map(({title:a,rows:l})=>r`<section class="stack tight">
      <h2>${a}</h2>
      <${ss} title=${a} first=${s("Game")} played=${s("Played")} rows=${l} />
    </section>`)}function Ku({group:e,member:t,refresh:o}){let[n,a]=w(t.name),[l,i]=w(""),c=j(),m=yt(e.members.filter(({id:$})=>$!==t.id)),u=m.find(({id:$})=>$===l),p=($,h)=>c.run(async()=>{await C("PATCH /groups/{}/members/{}",{at:[e.id,t.id],body:$},{...e.manage}),pe(h),o()}),d=()=>p({name:n},s("The name is changed. Games already played keep the old one."));async function f(){let $={old:ee(t.name),kept:ee(u?.name??"")},h=s("Every result of {old} will count for {kept}, and {old} leaves the list. This can’t be undone.",$);await J(h,s("Merge them"))&&p({same_as:l},s("{old} is now part of {kept}’s record.",$))}return r`<details>
    <summary>${s("Rename or merge")}</summary>
    <div class="stack loose">
      <form class="inline" onSubmit=${te(()=>n.trim()&&n!==t.name&&d())}>
        <${M} label=${s("Name")} value=${n} onValue=${a} />
        <button class="button">${s("Rename")}</button>
      </form>
      ${m.length>0&&r`<div class="inline">
          <${be} label=${s("The same person as")} value=${l} onValue=${i}
            options=${[{value:"",label:s("Nobody else")},...m.map($=>({value:$.id,label:$.name}))]} />
          <button class="button" disabled=${!u} onClick=${f}>${s("Merge")}</button>
        </div>`}
    </div>
  </details>`}function Ol({group:e,id:t,refresh:o}){let n=Xe(e,t),a=os(),l=P(JSON.stringify([n?.id,a]),()=>C("GET /groups/{}/members/{}/record",{at:[e.id,t],query:a},e));return r`<${Q} title=${n?.name??s("Member")} subtitle=${e.name} back="${e.path}/members">
    ${n&&e.manage&&r`<${Ku} key=${n.id} group=${e} member=${n} refresh=${o} />`}
    <${ns} />
    <${H} from=${l} />
    ${l.data&&r`<${Uu} record=${l.data} />`}
  <//>`}function Nl({group:e,refresh:t}){let o=`${e.id}/new-member`,[n,a]=I(o,""),l=j(),i=()=>l.run(async()=>{let c=await C("POST /groups/{}/members",{at:[e.id],body:{name:n}},e);ie(o,"").value===n&&a(""),pe(s("{name} is now a member.",{name:ee(c.name)})),t()});return r`
    <form class="inline" onSubmit=${te(()=>n.trim()&&i())}>
      <${M} label=${s("New member")} autocapitalize="words" value=${n} onValue=${a} />
      <button class="button" aria-busy=${l.busy}>${s("Add")}</button>
    </form>
    <ul class="list">
      ${yt(e.members).map(c=>r`<li key=${c.id}>
          <a class="row" href="#/${e.path}/members/${c.id}">
            <span class="row-text"><b><bdi>${c.name}</bdi></b></span><${x} name="next" />
          </a>
        </li>`)}
    </ul>
    ${e.manage&&e.members.length>0&&r`<p class="hint">${s("Tap a member to see their record, or to rename or merge them.")}</p>`}`}function Eo(e,t,o){return e.find(({id:n})=>n===t.team)??e.at(o%e.length)}function Ll({players:e,most:t,teams:o,shortcut:n,onChange:a}){let l=V(null),i=e.map(({name:d})=>d!=="").lastIndexOf(!0)+1,c=Math.min(t,Math.max(2,i+1)),m=Array.from({length:c},(d,f)=>e[f]??{name:""}),u=d=>l.current?.querySelectorAll("input")[d]?.focus(),p=(d,f)=>a(m.map(($,h)=>h===d?{...$,...f}:$));return W(()=>{!i&&!n&&u(0)},[]),r`<fieldset class="stack">
    <legend>${s("Who is playing?")} <small>${s("Clockwise round the table")}</small></legend>
    ${!i&&n}
    <ol class="names" ref=${l}>
      ${m.map((d,f)=>{let $=Eo(o,d,f);return r`<li>
          <${M} quiet label=${s("Player {number}",{number:f+1})} placeholder=${s("Name")} value=${d.name} enterkeyhint="next"
            autocapitalize="words" onKeyDown=${bt(()=>u(f+1))}
            onValue=${h=>p(f,{name:h})} />
          ${$&&r`<button type="button" class="chip team-${$.id}" aria-label=${s("{team}: change for player {number}",{team:$.name,number:f+1})}
            onClick=${()=>p(f,{team:o[(o.indexOf($)+1)%o.length].id})}>${$.name}</button>`}
        </li>`})}
    </ol>
  </fieldset>`}function zu(e,t,o){return t<e.min_players_with_deck?B("This takes at least {count} player.","This takes at least {count} players.",o):s("To play alone, choose a deck.")}function wr({game:e,group:t,roster:o}){let n=Gt(e.id,t?.id),a=G(n),l=j(),[i,c]=w(!1),m=v=>n.set({...n.value,...v}),u=e.modes.find(({id:v})=>v===a.mode)??e.modes[0],p=gn(e,u.id,a.rules),d=a.players.map((v,N)=>({name:v.name,member:v.member,team:Eo(u.teams,v,N)?.id})).filter(({name:v})=>v.trim()),f=Oe(()=>Xr(e),[e]),h=f&&r`<button type="button" class="chip" onClick=${()=>m({...f,mode:a.mode||f?.mode||"",deck:a.deck||f?.deck||"",rules:{...f?.rules,...a.rules}})}>${s("Again: {names}",{names:re(f.players.map(({name:v})=>v))})}</button>`,g={players:a.players,most:e.max_players,teams:u.teams,onChange:v=>m({players:v})},T=a.deck?u.min_players_with_deck:u.min_players,y=Ue(e.id,"setup");function k(){let v={game:e.id,group:t?.id,mode:u.id,players:d,title:a.title.trim()||void 0,deck:a.deck||void 0,house_rules:Object.fromEntries(p.map(({name:N,choice:L})=>[N,L?.value]))};l.run(async N=>{let L=await C("POST /sessions",{body:v},{key:N,token:t?.token??ue()});Re(L,L.join_code),n.set(ps()),ae(`play/${L.session.id}`)},v)}let _=r`<${yn} game=${e} mode=${u.id} chosen=${a.rules} />`,S=r`
    ${!t&&_}
    ${d.length>0&&d.length<T&&r`<p class="hint">${zu(u,d.length,T)}</p>`}
    <button class="button primary large" form="setup" disabled=${!d.length} aria-busy=${l.busy}>
      ${d.length?s("Start the game"):t?s("Tap a name to start"):s("Type a name to start")}
    </button>`,O=r`<${Y} icon="help" label=${s("How to play")} onClick=${()=>c(!0)} />`;return r`
    <${Q} title=${Ce(e.id).name} subtitle=${t?.name??s("New game")} back=${t?.path} game=${e.id} dock=${S} tools=${O}>
      <form id="setup" class="stack loose" onSubmit=${te(k)}>
        <${K} label=${s("How are you playing?")} value=${u.id} hint=${u.text}
          options=${e.modes.map(({id:v,name:N})=>({value:v,label:N}))}
          onValue=${v=>m({mode:v})} />
        ${o?o(g):r`<${Ll} ...${g} shortcut=${h} />`}
        ${y&&r`<${y} form=${a} change=${m} group=${t?.id} />`}
        ${t&&_}
        <details>
          <summary>${p.length?s("Title and house rules"):s("Title")}</summary>
          <div class="stack loose">
            <${M} label=${s("Title of this game")} value=${a.title}
              onValue=${v=>m({title:v})} />
            ${p.map(({name:v,label:N,choices:L,choice:se})=>r`<${K} key=${v} label=${N} options=${L}
                value=${se?.value} hint=${se?.text}
                onValue=${q=>m({rules:{...a.rules,[v]:q}})} />`)}
          </div>
        </details>
      </form>
    <//>
    ${i&&r`<${Kt} gameId=${e.id} mode=${u.id} chosen=${a.rules} onClose=${()=>c(!1)} />`}`}function Rl({parts:[e]}){let{data:t,problem:o}=tt(e||Ge[0].id);return t?r`<${wr} game=${t} />`:r`<${Q} title=${s("New game")} game=${e}><${F} problem=${o} /><//>`}var mt=({member:e,name:t})=>e??`guest ${t.toLowerCase()}`;function Yu({seated:e,teams:t,onChange:o}){return r`<ol class="names">
    ${e.map((n,a)=>{let l=Eo(t,n,a)??t[0],i={...n,team:t[(t.indexOf(l)+1)%t.length].id};return r`<li key=${mt(n)}>
        <span class="row-text"><bdi>${n.name}</bdi></span>
        <button type="button" class="chip team-${l.id}" aria-label=${s("{team}: change for {name}",{team:l.name,name:ee(n.name)})}
          onClick=${()=>o(e.map(c=>c===n?i:c))}>${l.name}</button>
      </li>`})}
  </ol>`}function Al({group:e,lastTime:t,players:o,most:n,teams:a,onChange:l,refresh:i}){let c=j(),m=o.filter(S=>!S.typing),u=o.filter(S=>S.typing),p=u.at(0)?.name??"",d=V(m);d.current=m,D(()=>{let S=o.map(O=>{let v=!O.typing&&Xe(e,O.member);return v?{...O,member:v.id,name:v.name}:O}).filter((O,v,N)=>O.typing||N.findIndex(L=>mt(L)===mt(O))===v);JSON.stringify(S)!==JSON.stringify(o)&&l(S)},[e]);function f(S,O=[]){let v=d.current;v.some(N=>mt(N)===mt(S))?l([...v,...O]):v.length<n?l([...v,S,...O]):pe(s("This game has no more seats. Start a second table for the others."),"problem")}let $=S=>({name:S,member:qt(e,S)?.id}),h=()=>p.trim()&&f($(p.trim())),g=()=>c.run(async()=>{let{id:S,name:O}=await C("POST /groups/{}/members",{at:[e.id],body:{name:p}},e);f({name:O,member:S}),i()}),T=yt(e.members).map(({id:S,name:O})=>({name:O,member:S})),y=[...T,...m.filter(S=>!T.some(({member:O})=>O===S.member))];function k(S){let O=o.filter(v=>mt(v)!==S);O.length<o.length?l(O):f(y.filter(v=>mt(v)===S)[0],u)}let _=S=>({id:mt(S),name:S.member?S.name:s("{name} (guest)",{name:ee(S.name)})});return r`<fieldset class="stack">
    <legend>${s("Who is here?")} <small>${s("Tap the names clockwise round the table")}</small></legend>
    <${rn} people=${y.map(_)} order=${o.map(mt)} onTap=${k} />
    ${!o.length&&t.length>0&&r`<button type="button" class="chip" onClick=${()=>l(t)}>
        ${s("Again: {names}",{names:re(t.map(({name:S})=>S))})}</button>`}
    <${M} label=${s("Someone else")} placeholder=${s("Name")} autocapitalize="words" value=${p} onKeyDown=${bt(h)}
      onValue=${S=>l(S?[...m,{...$(S),typing:!0}]:m)} />
    ${p.trim()&&!u[0].member&&r`<div class="buttons">
        <button type="button" class="button" onClick=${h}>${s("Add as a guest")}</button>
        <button type="button" class="button" aria-busy=${c.busy} onClick=${g}>${s("Add as a member")}</button>
      </div>`}
    ${a.length>0&&m.length>0&&r`<${Yu} seated=${m} teams=${a} onChange=${S=>l([...S,...u])} />`}
  </fieldset>`}async function Ju(e,t){let o={game:t,limit:1},n=(await C("GET /groups/{}/sessions",{at:[e.id],query:o},e)).items.at(0),a=Gt(t,e.id);if(n?.mode&&a.value.after!==n.id&&!a.value.players.length){let i={...n.house_rules};a.set({...a.value,after:n.id,mode:n.mode,deck:n.deck??"",rules:i})}let l=(n?.seats??[]).map(i=>{let c=Xe(e,i.member);return{name:c?.name??i.name,member:c?.id,team:i.team??void 0}});return l.filter(({name:i},c)=>l.findIndex(m=>m.name===i)===c)}function Ml({group:e,gameId:t,shelf:o,refresh:n}){let a=tt(t),l=P(t,()=>Ju(e,t));if(!a.data||!l.data||!(o.data||o.problem))return r`<${Q} title=${s("New game")} game=${t} back=${e.path}>
      <${F} problem=${a.problem??l.problem} />
    <//>`;let i=c=>r`<${Al} ...${c} group=${e} lastTime=${l.data} refresh=${n} />`;return r`<${wr} game=${a.data} group=${e} roster=${i} />`}var Il={name:"",members:""};function Bl(){let[e,t]=I("group",Il),o=j(),n=e.members.split(`
`).flatMap(i=>i.trim()||[]),a=()=>o.run(async i=>{let c=await Yo(e.name.trim(),n,i);t(Il),ae(c.path)},e),l=r`<button class="button primary large" form="group" disabled=${!e.name.trim()} aria-busy=${o.busy}>
    ${s("Make the group")}</button>`;return r`<${Q} title=${s("New group")} dock=${l}>
    <form id="group" class="stack loose" onSubmit=${te(a)}>
      <p>${s("A group keeps its games, standings and decks on the server. One link opens it, and nobody needs an account.")}</p>
      <${M} label=${s("Name of the group")} value=${e.name}
        onValue=${i=>t({...e,name:i})} />
      <${Te} label=${s("Members, one on each line")} rows="4" autocapitalize="words" value=${e.members}
        onValue=${i=>t({...e,members:i})} />
      <p class="hint">${s("You can add members and earlier games later.")}</p>
    </form>
  <//>`}function Dl({group:e,refresh:t,onClose:o}){let[n,a]=w(e.name),l=j(),i={group:ee(e.name)},c=()=>l.run(async()=>{await C("PATCH /groups/{}",{at:[e.id],body:{name:n}},{...e.manage}),t(),o()});function m(){Go(e.id),ae("")}async function u(){let d=e.organiser?s("This phone will forget “{group}”. Only the organiser’s link makes it the organiser again.",i):s("This phone will forget “{group}”. The group’s link brings it back.",i);await J(d,s("Forget it"))&&m()}async function p(){let d=s("This deletes “{group}”, its members and its standings for everyone. Its games stay on the phones that played them.",i);await J(d,s("Delete for good"))&&l.run(()=>C("DELETE /groups/{}",{at:[e.id]},{...e.manage}).then(m))}return r`<${E} title=${s("Menu")} onClose=${o}>
    ${e.manage?r`<form class="inline" onSubmit=${te(()=>n.trim()&&c())}>
      <${M} label=${s("Name of the group")} value=${n} onValue=${a} />
      <button class="button" aria-busy=${l.busy}>${s("Rename")}</button>
    </form>`:r`<p class="hint">${s("The group’s organiser can rename, merge and remove things.")}</p>`}
    <ul class="list">
      ${we(e.id)&&r`<${X} icon="close" title=${s("Forget this group")} detail=${s("Only on this phone")} onClick=${u} />`}
      ${e.manage&&r`<${X} icon="bin" title=${s("Delete this group")} detail=${s("For everyone")} onClick=${p} />`}
    </ul>
  <//>`}function Gl({group:e,shelf:t}){let o=j(),n=t.data??[],a=ht().filter(({id:c,removed:m})=>!m&&!n.some(u=>u.id===c)),l=c=>o.run(()=>C("POST /groups/{}/decks",{at:[e.id],body:{deck:c}},e).then(t.retry)),i=c=>o.run(async()=>{await C("DELETE /groups/{}/decks/{}",{at:[e.id,c.id]},{...e.manage}),Dt(c),t.retry()});return r`
    <${H} from=${t} />
    ${t.data?.length===0&&r`<${he} icon="cards" title=${s("The shelf is empty")} />`}
    <ul class="list">
      ${n.map(c=>r`<li key=${c.id} class="row">
          <span class="row-text">
            <b><bdi>${c.name}</bdi></b>
            <small>${B("{count} card","{count} cards",c.cards.length)} · ${Ne(c.attributes.map(({name:m})=>m))}</small>
          </span>
          ${e.manage&&r`<${Y} icon="minus" label=${s("Take {deck} off the shelf",{deck:ee(c.name)})} onClick=${()=>i(c)} />`}
        </li>`)}
    </ul>
    <p class="hint">${s("Everyone in the group can play with the decks on its shelf. A deck of your own goes there when a game starts with it.")}</p>
    ${t.data&&a.length>0&&r`<section class="stack">
        <h2>${s("On this phone")}</h2>
        <ul class="list">
          ${a.map(({id:c,name:m})=>r`<li key=${c} class="row">
              <span class="row-text"><b><bdi>${m}</bdi></b></span>
              <${Y} icon="plus" label=${s("Put {deck} on the shelf",{deck:ee(m)})} onClick=${()=>l(c)} />
            </li>`)}
        </ul>
      </section>`}`}var[Tr,Sr,rs,jl,Fl,Qu]=[320,180,30,26,12,24],ql=["","7 4","2 4","9 3 2 3"],Wl=["M-4 0a4 4 0 108 0 4 4 0 10-8 0","M-3.5-3.5h7v7h-7z","M0-5l5 8.5h-10z"],Hl=12;function Vl({index:e,points:t,marked:o}){return r`<g class="series series-${e%6}">
    <polyline points=${t.join(" ")} stroke-dasharray=${ql[e%ql.length]} />
    ${t.map(([n,a],l)=>o(l)&&r`<path d=${Wl[e%Wl.length]} transform="translate(${n} ${a})" />`)}
  </g>`}function xr({caption:e,series:t,labels:o,mostLabels:n=Hl}){let a=t.map(({gains:$})=>{let h=0;return[0,...$.map(g=>h+=g)]}),[l,i]=[Math.min(...a.flat()),Math.max(1,...a.flat())],c=$=>rs+$*(Tr-rs-jl)/o.length,m=$=>Fl+(i-$)*(Sr-Fl-Qu)/(i-l),u=$=>h=>h>0&&(o.length-h)%Math.ceil(o.length/$)===0,[p,d]=[u(Hl),u(n)],f=[[0,6],[18,6],[36,6]];return r`<figure class="chart">
    <figcaption>${e}</figcaption>
    <svg viewBox="0 0 ${Tr} ${Sr}" role="img" aria-label=${s("Chart of the running totals")}>
      ${[...new Set([l,0,Math.round(i/2),i])].map($=>r`<line x1=${rs} x2=${Tr-jl} y1=${m($)} y2=${m($)} />
          <text x=${rs-6} y=${m($)+4} text-anchor="end">${$}</text>`)}
      ${o.map(($,h)=>d(h+1)&&r`<text x=${c(h+1)} y=${Sr-5} text-anchor="middle">${$}</text>`)}
      ${a.map(($,h)=>r`<${Vl} index=${h} marked=${p} points=${$.map((g,T)=>[c(T),m(g)])} />`)}
    </svg>
    <ul class="legend">
      ${t.map(({name:$},h)=>r`<li>
          <svg viewBox="0 0 36 12" aria-hidden="true">
            <${Vl} index=${h} points=${f} marked=${g=>g===1} />
          </svg>
          <bdi>${$}</bdi>
        </li>`)}
    </ul>
  </figure>`}function Ul({standings:e,breakdown:t}){let o=e.map(({id:n,name:a})=>({name:a,gains:t.map(l=>l.standings.find(i=>i.id===n)?.points??0)}));return r`<${xr} caption=${s("Running totals")} series=${o} labels=${t.map(({number:n})=>n)} />`}var Xu=6e4;async function as(e,t,o){let n=URL.createObjectURL(await rt(e,t,a=>a.blob()));Object.assign(document.createElement("a"),{href:n,download:o}).click(),setTimeout(()=>URL.revokeObjectURL(n),Xu)}var Zu=1e4,Kl=12,ep=4;function tp({standings:{items:e,days:t}}){let[o,n]=w("won"),a=e.some(({points:u})=>u!==0),l=a?o:"won",i=[...e].sort((u,p)=>p[l]-u[l]).slice(0,Kl),c=e.filter(u=>i.includes(u)).map(({member:u,name:p})=>({name:p,gains:t.map(d=>d.items.find(f=>f.member===u)?.[l]??0)})),m=[{value:"won",label:s("Wins")},{value:"points",label:s("Points")}];return r`
    ${a&&r`<${K} quiet label=${s("What the chart shows")} options=${m} value=${l} onValue=${n} />`}
    <${xr} caption=${l==="won"?s("Wins so far"):s("Points so far")} series=${c} mostLabels=${ep}
      labels=${t.map(({date:u})=>ts(u,{day:"numeric",month:"short"}))} />
    ${e.length>Kl&&r`<p class="hint">${s("The chart shows only the leaders.")}</p>`}`}function zl({group:e}){let[t,o]=I(`${e.id}/standings-of`,""),n={...os(),game:t||void 0},a=[e.id],l=()=>C("GET /groups/{}/standings",{at:a,query:n},e),i=Lt(JSON.stringify([e.token,n]),l,Zu),c=j(),m=()=>c.run(()=>as(fe("GET /groups/{}/standings",{at:a,query:{...n,format:"csv"}}),e,`${["tableside-standings",t,n.from,n.to].filter(Boolean).join("-")}.csv`));function u(d){if(!d.items.length)return r`<${he} icon="chart" title=${s("Nothing to count yet")}>
        <p>${s("Standings count the chapters and rounds that members finished on these days.")}</p>
      <//>`;let[f]=d.items,$=({won:g,points:T})=>g>0&&g===f.won&&T===f.points,h=d.items.map(g=>({...g,label:r`<a href="#/${e.path}/members/${g.member}"><bdi>${g.name}</bdi>${$(g)&&r`<${x} name="crown" />`}</a>`}));return r`
      <${ss} title=${s("Standings")} first=${s("Member")} played=${t?Ce(t).stepsHeading:s("Played")} rows=${h} />
      <p class="hint">${s("Each finished chapter or round counts once. Guests are left out.")}</p>
      ${d.days.length>1&&r`<${tp} standings=${d} />`}
      <button class="button" aria-busy=${c.busy} onClick=${m}><${x} name="file" />${s("Save for a spreadsheet")}</button>`}let p=[{value:"",label:s("All games")},...Ge.map(({id:d,name:f})=>({value:d,label:f}))];return r`
    <div class="stack tight">
      <${K} quiet label=${s("Which game?")} options=${p} value=${t} onValue=${o} />
      <${ns} />
    </div>
    <${H} from=${i}>${u}<//>`}var Yl=36e5,op=12,np=6e4;function sp(){return new Date((Math.floor(Date.now()/Yl)-op)*Yl)}function Jl({group:e,summary:t,live:o}){let{id:n,game:a,seats:l,scores:i,status:c,finished:m,played_at:u}=t,p=j(),d=me(n),f=o&&!m&&(!d||d.gone);return r`<li class="panel stack tight" data-game=${a}>
    <div class="row">
      <span class="spine" aria-hidden="true">${Ce(String(a)).name[0]}</span>
      <div class="row-text">
        <h3><bdi>${Le(t)}</bdi></h3>
        <small>${Ne(l.map(({name:$})=>$))}</small>
      </div>
    </div>
    <div>
      <p><b>${m&&i?st(i):vr(t)}</b></p>
      <p class="hint">${o?!m&&c:s("Last played on {date}",{date:$t(u??0)})}</p>
    </div>
    ${!!i?.counted&&r`<ul class="tally" aria-label=${s("Scores")}>
        ${i?.standings.map(({name:$,points:h})=>r`<li><bdi>${$}</bdi> <b>${h}</b></li>`)}
      </ul>`}
    <button class="button" aria-busy=${p.busy} onClick=${()=>p.run($=>Jo(e,n,$),n)}>
      ${m?s("Open the game"):f?s("Join this table"):s("Carry on")}
    </button>
  </li>`}function rp({group:e,game:t,tonight:o}){let a=xo(e,{game:t.id,finished:!1},{atFirst:1/0,pause:np}).data?.items.filter(({id:l,readable:i})=>i&&!o.some(c=>c.id===l));return!!a?.length&&r`<section class="stack">
      <h2>${t.leftOpen}</h2>
      <ul class="tables">
        ${a?.map(l=>r`<${Jl} key=${l.id} group=${e} summary=${l} />`)}
      </ul>
    </section>`}function Ql({group:e,onShare:t}){let o=sp(),n=xo(e,{active_since:o.toISOString()},{atFirst:1/0}),a=n.data?.items.filter(({played_at:l,rematch:i},c,m)=>l&&new Date(l)>=o&&!m.some(({id:u})=>u===i));return r`
    ${we(e.id)?.unshared&&r`<div class="callout"><div class="stack tight">
        <p>${s("Links are the only way back in, and browsers forget. Keep the organiser’s link safe, and send the group’s link to the others.")}</p>
        <button class="button" onClick=${t}>${s("Show the links")}</button>
      </div></div>`}
    <section class="stack">
      <h2>${s("Tonight’s tables")}</h2>
      <${H} from=${n} />
      ${a?.length===0&&r`<p class="hint">${s("Nobody is playing yet. Each table that starts here shows up live.")}</p>`}
      ${!!a?.length&&r`<ul class="tables">
          ${a?.map(l=>r`<${Jl} live key=${l.id} group=${e} summary=${l} />`)}
        </ul>`}
    </section>
    ${a&&Ge.map(l=>l.leftOpen&&r`<${rp} group=${e} game=${l} tonight=${a} />`)}`}var ap=1e4,Cr=[{page:"",label:s("Tonight"),View:Ql},{page:"standings",label:s("Standings"),View:zl},{page:"games",label:R("a group's sessions","Games"),View:Pl},{page:"members",label:s("Members"),View:Nl},{page:"decks",label:s("Decks"),View:Gl}];async function ip({id:e,token:t}){let o=await Je("GET /groups/{}/decks",{at:[e]},{token:t});return we(e)&&at(e,{decks:o.map(n=>n.id)}),o}function lp({group:e,page:t,item:o,trouble:n,refresh:a}){let[l,i]=w(null),c=P(e.token,()=>ip(e),t);if(D(()=>i(null),[t]),t==="new")return r`<${Ml} group=${e} gameId=${o} shelf=${c} refresh=${a} />`;if(t==="members"&&o)return r`<${Ol} key=${o} group=${e} id=${o} refresh=${a} />`;let m=Cr.find(f=>f.page===t)??Cr[0],u=()=>i({view:_l}),p=r`
    <${Y} icon="code" label=${s("Share the group’s link")} onClick=${u} />
    <${Y} icon="menu" label=${s("Menu")} onClick=${()=>i({view:Dl})} />`,d=!m.page&&r`<p class="prompt">${s("Start a game")}</p>
    <div class="buttons">
      ${Ge.map(({id:f,name:$})=>r`<a class="button primary" data-game=${f} href="#/${e.path}/new/${f}">${$}</a>`)}
    </div>`;return r`
    <${Q} title=${e.name} subtitle=${B("{count} member","{count} members",e.members.length)}
      tools=${p} dock=${d} scene=${m.page}>
      <nav class="tabs" aria-label=${s("Parts of the group")}>
        ${Cr.map(f=>r`<a href="#/${e.path}/${f.page}" aria-current=${f===m?"page":void 0}>${f.label}</a>`)}
      </nav>
      ${m.page==="members"&&n}
      <${m.View} group=${e} shelf=${c} refresh=${a} onShare=${u} />
    <//>
    ${l&&r`<${l.view} group=${e} refresh=${a} onClose=${()=>i(null)} />`}`}function cp({id:e,deleted:t}){function o(){Go(e),ae("")}return r`<${he} icon="people" title=${t?s("This group is not on the server"):s("This link no longer works")}>
    <p>${t?s("It may have been deleted. Its games stay on the phones that played them."):s("Ask someone in the group for its new link.")}</p>
    ${we(e)&&r`<button class="button" onClick=${o}>${s("Remove it from this phone")}</button>`}
  <//>`}function mp({parts:[e,t,o="",n=""]}){let{data:a,problem:l,refresh:i}=Lt(e,()=>Ft(e,t),ap);D(()=>{(a||l)&&i()},[t]),D(()=>{a&&a.path!==`group/${e}/${t}`&&ae([a.path,o,n].filter(Boolean).join("/"))},[a]);let c=r`<${F} problem=${l} />`;if(a)return r`<${lp} group=${a} page=${o} item=${n} refresh=${i} trouble=${l&&c} />`;let m=l&&[401,403,404].includes(l.status);return r`<${Q} title=${we(e)?.name??"Tableside"}>
    ${m?r`<${cp} id=${e} deleted=${l.status===404} />`:c}
  <//>`}function Xl({parts:e}){return e[0]?r`<${mp} parts=${e} />`:r`<${Bl} />`}var up={sides:[],withdrawn:[],declined_requests:[],hosting_taken:!1,group:null,rematch:null};function Zl(){if(de("format",0)>=ms)return;let e=Ee().map(t=>({language:"en",...t,session:{...up,...t.session,seat_requests:[]}}));for(let{id:t}of Ge)Ue(t,"upgrade")?.(e.filter(({session:o})=>o.game===t));for(let t of e)le(`session:${t.id}`,t);for(let t of St("draft:setup/"))le(t,{after:"",...de(t,{})});le("format",ms)}var pp=50;async function dp(e,t){let o=Ee().map(n=>n.token).slice(0,pp);try{let n=await C("POST /joins",{body:{code:e,tokens:o}},{key:t}),{id:a}=n.session;return o.includes(n.token)?ke(a,{code:e,deviceName:n.device_name}):Re(n,e),a}catch(n){let a=Ee().find(l=>l.code===e&&!l.gone);if(a&&ce(n).code==="unknown_code")return a.id;throw n}}function ec({parts:[e=""]}){let[t,o]=I("join-code",""),[n,a]=w(e||t);function l(f){a(f),o(f.includes("/")?"":f)}let i=V(null),c=j(),m=n.replace(/[\s-]/g,"").toUpperCase(),u=/#\/([\w%/-]+)/.exec(n)?.[1],p=()=>u?ae(u):c.run(async f=>{let $=await dp(m,f);o(""),ae(`play/${$}`)},m);W(()=>{e?p():i.current?.querySelector("input")?.focus()},[]);let d=r`<button class="button primary large" form="join" disabled=${!m} aria-busy=${c.busy}>${u?s("Open"):s("Join")}</button>`;return r`<${Q} title=${s("Join a game")} tools=${r`<${Mt} />`} dock=${d}>
    <form id="join" class="stack" ref=${i} onSubmit=${te(p)}>
      <${M} label=${s("Code")} class=${u?"":"join-code"} value=${n} onValue=${l}
        autocapitalize="characters" spellcheck=${!1} enterkeyhint="go" />
      <p class="hint">${s("The host finds it under Menu, Invite phones. Your camera can scan the QR code there instead.")}</p>
      <p class="hint">${s("You can also paste a link here: a game’s, a group’s or the owner’s.")}</p>
    </form>
    ${c.busy&&r`<${F} />`}
  <//>`}var fp=3e4;function $p({summary:e,token:t,mode:o,group:n,copy:a,onDeleted:l}){let{id:i,status:c,readable:m,played_at:u}=e,[p,d]=w(!1),f=j(),$=()=>f.run(async T=>{let y=me(i),k=y&&await C("GET ~",{},y).catch(()=>null);return y&&k?.host===y.device?Ie(`play/${i}`):(Re(await C("POST ~/devices",{},{id:i,token:t,key:T})),Ie(`play/${i}`))},"resume");async function h(){let T=s("This deletes {game} and its history for everyone.",{game:Bo(e)});await J(T,s("Delete for good"))&&f.run(async()=>{await C("DELETE ~",{},{id:i,token:t}),It(i),l()})}let g=[u&&s("Last move: {time}",{time:yr(u)}),n&&s("Group: {group}",{group:ee(n)}),a&&s("A copy of another game here")];return r`<li class="panel stack">
    <div>
      <h2><bdi>${Le(e)}</bdi></h2>
      <p class="row-text"><${Co} summary=${e} mode=${o} />${g.map(T=>T&&r`<small>${T}</small>`)}</p>
    </div>
    <p>${c}</p>
    <div class="chips even">
      ${m&&r`<button class="chip" onClick=${$}>${s("Resume as host")}</button>
        <button class="chip" onClick=${()=>d(!0)}>${s("Share")}</button>`}
      <button class="chip" onClick=${h}>${s("Delete")}</button>
    </div>
    ${p&&r`<${E} title=${s("Share this game")} onClose=${()=>d(!1)}><${en} access=${{id:i,token:t}} /><//>`}
  </li>`}function hp({refused:e,onKey:t}){let[o,n]=w("");return r`<${he} icon="lock" title=${e?s("That key is not this server’s"):s("For whoever runs this server")}>
    <p>${s("Open the owner’s link that Tableside prints when it starts, or paste it here.")}</p>
    <form class="inline" onSubmit=${te(()=>t(o.trim().split("/").at(-1)??""))}>
      <${M} label=${s("Owner’s key")} type="password" value=${o} onValue=${n} />
      <button class="button primary">${s("Open")}</button>
    </form>
  <//>`}function bp({groups:e}){return r`<details>
    <summary>${B("{count} group","{count} groups",e.length)}</summary>
    <ul class="list">
      ${e.map(({id:t,name:o,members:n})=>r`<${X} key=${t} icon="crown" title=${o} href="#/group/${t}"
          detail=${B("{count} member","{count} members",n.length)} />`)}
    </ul>
  </details>`}function tc({parts:[e]}){let[t,o]=w(ue());function n(p){Ur(p||null),o(p||void 0)}W(()=>{e&&(n(decodeURIComponent(e)),ae("owner"))},[e]);let a=()=>Je("GET /groups",{},{token:t}),{data:l,problem:i}=Lt(e?null:t??null,a,fp),c=i?.status===401||i?.status===403,m=(p,{mode:d,copy:f,refresh:$})=>r`<${$p} key=${p.id} summary=${p} token=${t}
    mode=${d} copy=${f} group=${l?.find(({id:h})=>h===p.group)?.name} onDeleted=${$} />`;function u(){return!e&&(!t||c)?r`<${hp} refused=${c} onKey=${n} />`:l?r`
      ${l.length>0&&r`<${bp} groups=${l} />`}
      <${es} of=${{token:t}} look="stack" empty=${s("No games on this server yet")}>${m}<//>
      <button class="button quiet" onClick=${()=>n(null)}>${s("Forget the key on this device")}</button>`:r`<${F} problem=${i} />`}return r`<${Q} title=${s("Owner’s page")} subtitle=${s("Every game on this server")}>${u()}<//>`}async function gp(){for(let e of Ee())try{ke(e.id,{session:await C("GET ~",{},e),gone:void 0})}catch(t){let o=ce(t);if(o.passing)throw t;Do(e.id,o)}return!0}function oc({origin:e},t){return t.flatMap(({session:o,gone:n})=>!n&&(o.origin??o.id)===e?o:[]).sort((o,n)=>n.scores.counted-o.scores.counted||n.revision-o.revision)}function nc(){let e=P("sessions",gp),t=Ee(),o=j(),n=i=>o.run(async c=>{let m=new Blob([i],{type:"application/json"}),u=await C("POST /imports",{body:m},{key:c,token:ue()}),p=oc(u.session,t).length>0;Re(u,u.join_code),Ie(`play/${u.session.id}`,p?s("This phone already had this game. This is a copy."):"")},[i.name,i.size,i.lastModified]),a=i=>oc(i,t).indexOf(i)>0,l=r`<${jo} label=${s("Import a saved game")} accept=".json,application/json" onFile=${n} />`;return r`<${Q} title=${s("Past games")} subtitle=${s("Known to this device")} dock=${l}>
    ${t.length?r`<ul class="list">
          ${t.map(i=>r`<li key=${i.id}>
              <${Kr} saved=${i} to="/history" note=${a(i.session)&&s("A copy of another game here")} />
            </li>`)}
        </ul>
        <${H} from=${e} />`:r`<${he} icon="clock" title=${s("No games yet")}>
          <p>${s("Games that you start or join here are listed with their results.")}</p>
        <//>`}
    <ul class="list">
      <${X} icon="crown" title=${s("Make a group")} detail=${s("Standings, week after week")} href="#/group" />
    </ul>
  <//>`}var yp=2,vp=navigator.vendor.startsWith("Apple");function kp(){let e,t=()=>navigator.wakeLock.request("screen").catch(()=>null);return{hold:()=>{e=e?.then(o=>o&&!o.released?o:t())??t()},release:()=>{e?.then(o=>o?.release())}}}function wp(){let e=Object.assign(document.createElement("video"),{muted:!0,playsInline:!0,disableRemotePlayback:!0,src:"media/awake.mp4"});return e.setAttribute("aria-hidden","true"),e.style.cssText="position:fixed;inset:0;width:100%;height:100%;z-index:-1;opacity:0;pointer-events:none",e.addEventListener("timeupdate",()=>{e.currentTime>yp&&(e.currentTime=0)}),document.body.append(e),{hold(t){if(t&&e.muted&&vp){let{audioSession:o}=navigator;o&&(o.type="ambient"),e.muted=!1}e.error&&e.load(),e.play().catch(()=>{})},release:()=>e.remove()}}function is(){D(()=>{let e=navigator.wakeLock?kp():wp(),t=n=>document.hidden||e.hold(n?.type==="click"),o=new AbortController;for(let n of["visibilitychange","click"])document.addEventListener(n,t,{signal:o.signal});return t(),()=>{o.abort(),e.release()}},[])}var Er=6;function sc({way:e,onClose:t}){let o=b(),{session:n,live:a}=o,l=e==="undo"?n.undo_right:n.redo_right;if(!n[e]||!l)return null;let i=(!l.host||o.isHost)&&o.holds(l.seats),c=n[e],m=re((l.seats??[]).map($=>A(n,$))),[u,p,d]=e==="undo"?[s("Undo: {move}",{move:c}),s("That move is for the host to undo."),s("That move is for {names} to undo.",{names:m})]:[s("Redo: {move}",{move:c}),s("That move is for the host to redo."),s("That move is for {names} to redo.",{names:m})];function f(){a.write(e==="undo"?"POST ~/undo":"POST ~/redo",{},{checked:!0,blocking:!0,label:u}),t()}return r`
    <${oe} look="spread ${e==="undo"?"primary":""}" off=${!i} onTap=${f}>
      <${x} name=${e} /><span>${u}</span>
    <//>
    ${!i&&r`<p class="hint">${l.host?p:d}</p>`}`}function rc({onClose:e}){let{live:t,session:o}=b(),[n,a]=w(!1),l=n?void 0:Math.max(0,o.revision-5*Er),i=P("log",()=>t.list("GET ~/log",{query:{since:l}}),`${o.revision} ${n}`),c=n?i.data:i.data?.slice(-Er),m=r`<${sc} way="redo" onClose=${e} /><${sc} way="undo" onClose=${e} />`;return r`<${E} title=${s("Latest moves")} onClose=${e} footer=${m}>
    ${c?r`
          ${!n&&o.revision>Er&&r`<button class="button quiet" onClick=${()=>a(!0)}>${s("Show every move")}</button>`}
          <ol class="log">
            ${c.map(({at:u,text:p,undone:d})=>r`<li>
                <time>${new Date(u).toLocaleTimeString(et(),{hour:"2-digit",minute:"2-digit"})}</time>
                ${d?r`<span>${$e("{move} (undone)",{move:r`<s>${p}</s>`})}</span>`:r`<span>${p}</span>`}
              </li>`)}
          </ol>`:r`<${F} problem=${i.problem} />`}
  <//>`}var Tp=".picker button, .primary, .main, .feedback-cards button";function ac({view:{Latest:e,Tools:t,Moves:o,usePrompt:n}}){let{live:a,session:l,plays:i,open:c}=b(),m=n?.()??l.prompt.text,u=V(null),p=u.current?.contains(document.activeElement);return W(()=>{let d=u.current?.querySelector(Tp);p&&document.activeElement===document.body&&d instanceof HTMLElement&&d.focus()}),r`
    <${ne} live=${a} />
    ${e&&r`<div aria-live="polite" aria-atomic="true"><${e} /></div>`}
    <div class="prompt-row">
      <p class="prompt" aria-live="polite" aria-atomic="true">${m}</p>
      ${t&&r`<${t} />`}
      ${i&&(l.undo||l.redo)&&r`<button class="undo-button" onClick=${()=>c(rc)}><${x} name="undo" />${s("Undo")}</button>`}
    </div>
    <div class="moves" ref=${u}><${o} /></div>`}function ic(){let{live:e,session:t,seated:o}=b(),n=j(),a=P(o?"bgstats":null,()=>e.list("GET ~/bgstats",{}),t.revision),l=i=>n.run(()=>as(fe("GET ~/export",{query:{format:i}},t.id),e.access,`tableside-${t.game}-${t.created_at.slice(0,10)}.${i}`));return r`<section class="stack no-print">
    <h2>${s("Keep a copy")}</h2>
    <ul class="list">
      <${X} icon="pen" title=${s("Print the result sheet")} onClick=${()=>print()} />
      ${o&&r`
        <${X} icon="file" title=${s("Save the scores")} detail=${s("For a spreadsheet. No spoilers.")} onClick=${()=>l("csv")} />
        <${X} icon="file" title=${s("Save the whole game")} detail=${s("To import later. It holds the answers and rules.")}
          onClick=${()=>l("json")} />`}
      ${a.data?.map(({label:i,url:c})=>r`<${X} external icon="chart" title=${s("Log in BG Stats")} detail=${i} href=${c} />`)}
    </ul>
  </section>`}function Sp({standings:e,breakdown:t,step:o}){let n=(a,l)=>a.standings.find(i=>i.id===l)?.points??"–";return r`<div class="table-scroll" tabindex="0" role="region" aria-label=${s("Table of scores")}>
    <table>
      <thead>
        <tr>
          <th scope="col">${o}</th>
          ${t.map(({number:a})=>r`<th scope="col">${a}</th>`)}
          <th scope="col">${s("Total")}</th>
        </tr>
      </thead>
      <tbody>
        ${e.map(a=>r`<tr>
            <th scope="row"><bdi>${a.name}</bdi></th>
            ${t.map(l=>r`<td>${n(l,a.id)}</td>`)}
            <td><b>${a.points}</b></td>
          </tr>`)}
      </tbody>
    </table>
  </div>`}function lc({view:e,tools:t}){let{live:o,session:n,game:a}=b(),l=P("scores",()=>o.read("GET ~/scores",{}),n.revision),i=l.data,c=a?.modes.find(({id:u})=>u===n.mode)?.name,m=i&&{standings:i.standings,breakdown:i.breakdown};return r`<${Q} title=${s("History")} game=${n.game} back="play/${n.id}" tools=${t}>
    <div>
      <h2 class="headline"><bdi>${Le(n)}</bdi></h2>
      <p class="hint">${[n.title&&Ce(n.game).name,c,$t(n.created_at)].filter(Boolean).join(" · ")}</p>
      <p class="hint">${re(n.players.map(u=>u.name))}</p>
    </div>
    <${Ae} scores=${n.scores} title=${e.totalsTitle(n)} />
    <${H} from=${l} />
    ${m&&m.breakdown.length>1&&r`<${Ul} ...${m} /><${Sp} ...${m} step=${e.step} />`}
    <${e.Record} />
    <${ic} />
  <//>`}function cc(){let e=b(),{live:t,session:o}=e,n=[...Z("PUT ~/players/{}/device").map(({body:m})=>m.device),...Z("DELETE ~/seat-requests/{}").map(({at:m})=>m[0])],a=({device:m})=>!n.includes(m),l=m=>t.write("DELETE ~/seat-requests/{}",{at:[m]});function i({player:m,device:u,device_name:p,text:d,approvers:f,opens_a_secret:$}){if(f.some(g=>g===t.device))return r`<div key=${u} class="callout request">
        <p><b>${d}</b></p>
        <button class="chip" onClick=${()=>l(u)}>${s("Decline")}</button>
        <button class="chip" onClick=${()=>lo(e,m,u,$)}>${s("Give it to {phone}",{phone:p})}</button>
      </div>`;if(u!==t.device)return null;let h={phone:r`<b>${p}</b>`,name:A(o,m)};return r`<div key=${u} class="callout request">
      <p>${$e("{phone} has asked for {name}’s seat. The host or that player’s side can agree. If the host’s phone is gone, take over after two minutes.",h)}</p>
      <button class="chip" onClick=${()=>t.write("PUT ~/host",{body:{}})}>${s("Take over")}</button>
      <button class="chip" onClick=${()=>l(u)}>${s("Stop asking")}</button>
    </div>`}let c=o.declined_requests.filter(a).find(({device:m})=>m===t.device);return r`
    ${o.seat_requests.filter(a).map(i)}
    ${c&&r`<div class="callout request">
        <p>${s("Your request for {name}’s seat was declined.",{name:A(o,c.player)})}</p>
        <button class="chip" onClick=${()=>l(c.device)}>${s("Dismiss")}</button>
      </div>`}`}function xp({session:e,seats:t,claims:o,isHost:n,phoneName:a}){let l=(o.length?o:t).filter(c=>c.active);if(!e.players.length)return s("Scores only");if(!l.length&&n)return s("You host, with no seat");if(!l.length)return a?s("You are watching on {phone}",{phone:a}):s("You are watching");if(l.length>1&&l.length===e.players.filter(c=>c.active).length)return s("Everyone’s phone");let i=re(l.map(c=>c.name));return!o.length&&e.players.length>1?B("Holds {names}’s seat","Holds the seats of {names}",l.length,{names:i}):n&&e.players.length>1?B("You are {names} (host)","You are {names} (host)",l.length,{names:i}):B("You are {names}","You are {names}",l.length,{names:i})}function Cp({known:e},{id:t,announcements:o,withdrawn:n,revision:a}){D(()=>{let l=me(t)?.announced??a;for(let c of o)c.revision>l&&pe(c.text,"news",c.revision);let i=o.filter(({type:c})=>c==="undo"||c==="redo");No([...n,...e,...i.slice(0,-1).map(c=>c.revision)]),ke(t,{announced:a})},[a])}function Ep(){let{session:e,seated:t,claims:o}=b(),[n,a]=Wt(e),l=e.players.filter(m=>m.active),i=l.some(({claimed:m})=>m)&&l.some(({claimed:m})=>!m),c=l.length>0&&!o.length&&(i||!t);return r`
    ${e.warnings.map(m=>r`<${U} tone="warning">${m}<//>`)}
    ${c&&!n&&r`<${nn} />`}
    ${c&&n&&!t&&r`<button class="button" onClick=${()=>a(!1)}>${s("Take a seat")}</button>`}`}function Pp({live:e,page:t}){let o=G(e.session),{data:n,problem:a}=tt(o.game),{data:l,problem:i}=ve(o.deck),c=a??i,[m,u]=w(null),[p,d]=Wt(o);D(()=>u(null),[t]),Cp(e,o),Pa(e,o),is();function f(v,N){pt(),u({view:v,props:N})}let $=new zo(e,o,{game:n,deck:l,open:f}),h=$.claims.length>0;D(()=>{h&&d(!1)},[h]);let g=()=>u(v=>v===m?null:v),T=Ue(o.game,"view"),y=!$.plays&&!p&&o.players.length>0,k=[y,Ce(o.game).scene(o)].join(),_=T.isAlone?.(o),S={gameId:o.game,mode:o.mode,chosen:o.house_rules,alone:_},O=r`
    <${Y} icon="help" label=${s("How to play")} onClick=${()=>$.open(Kt,S)} />
    <${Y} icon="menu" label=${s("Menu")} onClick=${()=>$.open(Na,{extras:T.MenuRows,alone:_})} />`;return r`<${ws.Provider} value=${$}><${Br.Provider} value=${cc}>
    ${t==="history"?r`<${lc} view=${T} tools=${O} />`:r`<${Q} title=${Le(o)} subtitle=${y?$.phoneName&&s("This is {phone}",{phone:$.phoneName}):xp($)} game=${o.game} tools=${O}
          scene=${k} dock=${y?null:r`<${ac} view=${T} /><${_a} />`}>
          ${y?r`<${ne} live=${e} /><${va} onWatch=${()=>d(!0)} />`:r`${c&&r`<${F} problem=${c} />`}<${Ep} /><${T.Board} />
                ${o.scores.final&&r`<ul class="list"><${Xo} brief /></ul>`}`}
        <//>`}
    ${m&&r`<${m.view} ...${m.props} onClose=${g} />`}
  <//><//>`}function Pr({id:e,title:t,children:o}){function n(){It(e),ae("")}return r`<${Q} title="Tableside">
    <${he} icon="cards" title=${t}>
      <p>${o}</p>
      <a class="button primary" href="#/join">${s("Join with a code")}</a>
      ${me(e)&&r`<button class="button" onClick=${n}>${s("Remove it from this phone")}</button>`}
    <//>
  <//>`}function _p({live:e,page:t}){let{id:o}=e.access,n=G(e.gone);if(D(()=>(ke(o,{openedAt:Date.now()}),e.connect()),[e]),!n)return r`<${Pp} live=${e} page=${t} />`;if(n.status===401)return r`<${Pr} id=${o} title=${s("This phone is out of the game")}>${s("The host can invite it again.")}<//>`;let a=n.status===404?s("This game was deleted"):s("This game can’t be opened");return r`<${Pr} id=${o} title=${a}>${n.message}<//>`}function mc({parts:[e,t]}){let o=Oe(()=>In(e),[e]);return o?r`<${_p} live=${o} page=${t} />`:r`<${Pr} id=${e} title=${s("This phone is not in that game")}>${s("Ask the host for the code.")}<//>`}var Op="(min-width: 900px) and (orientation: landscape)",Np=45;function _r(){let e=document.documentElement;if(e.style.removeProperty("--fit"),!!matchMedia(Op).matches)for(let t=95;t>=Np&&e.scrollHeight>e.clientHeight;t-=5)e.style.setProperty("--fit",String(t/100))}function Or(e){W(()=>(document.documentElement.dataset.view=e,()=>delete document.documentElement.dataset.view),[e])}function Lp({session:e}){let{begun:t,deckShown:o,Board:n,Side:a}=Ue(e.game,"watch"),l=ve(o?.(e)??null).data;return W(_r),D(()=>(addEventListener("resize",_r),()=>removeEventListener("resize",_r)),[]),r`
    <div class="watch-table">
      ${t(e)?r`<${n} session=${e} deck=${l} />`:r`<${he} icon="cards" title=${s("The table is getting ready")} />`}
    </div>
    <div class="watch-side"><${a} session=${e} /></div>`}function uc({parts:[e,t,o]}){let n=Oe(()=>new vo({id:e,token:t}),[e,t]),a=G(n.session),l=G(n.gone),i=a?Le(a):"Tableside";D(()=>n.connect(),[n]),D(()=>{a?.rematch&&ae(["watch",a.rematch,t,o].filter(Boolean).join("/"))},[a?.rematch]);let c=!l&&a&&Ue(a.game,"watch").won?.(a);return Ro(i,a?.game),Or(o==="overlay"?"overlay":"tv"),is(),r`<div class="watch ${o==="overlay"?"overlay":""}">
    <header>
      <h1><bdi>${i}</bdi></h1>
      <p class="prompt ${c?"won":""}" aria-live="polite">${c&&r`<${x} name="crown" />`}${!l&&a&&a.prompt.text}</p>
      <${ne} live=${n} />
      ${o!=="overlay"&&r`<${Mt} />`}
    </header>
    <main>
      ${l?r`<${he} icon="eye" title=${s("This link no longer works")}><p>${s("Ask the host for a new one.")}</p>
            <a class="button" href="#/tv">${s("Type a TV code")}</a><//>`:a?r`<${Lp} session=${a} />`:r`<${F} />`}
    </main>
  </div>`}function pc(){let[e,t]=I("tv-code",""),o=V(null),n=j(),a=()=>n.run(async()=>{let{session:l,watch_key:i}=await C("POST /watches",{body:{code:e}});t(""),Ie(`watch/${l}/${i}`)});return Ro(s("Watch on this screen")),W(()=>o.current?.querySelector("input")?.focus(),[]),Or("tv"),r`<main class="watch tv-entry">
    <form class="stack" ref=${o} onSubmit=${te(a)}>
      <h1 class="headline">${s("Watch on this screen")}</h1>
      <${M} label=${s("TV code")} class="join-code" value=${e} onValue=${t} maxlength="20"
        autocapitalize="characters" spellcheck=${!1} enterkeyhint="go" />
      <button class="button primary large" disabled=${!e.trim()} aria-busy=${n.busy}>${s("Watch")}</button>
      <${Dr} />
      <p class="hint">${s("The host finds the code under Menu, Invite phones.")}</p>
    </form>
    <${Mt} />
  </main>`}function Rp({item:e}){let{queue:t,again:o,...n}=e,a=o??e,l=a.body;function i(m,u){let p={...n,...o,body:{...l,[m]:u}};ft(t,d=>d.map(f=>f.key===e.key?p:f))}function c(){let{method:m,path:u}=a,p=Object.entries(l).map(([f,$])=>[f,$===""&&f!=="base"?null:$]),d={...n,method:m,path:u,body:Object.fromEntries(p),refusal:void 0,box:void 0};ko(t).add(d,d)}return r`
    ${Object.entries(e.entered??{}).map(([m,u])=>r`<${Te} key=${m} label=${u} value=${l[m]??""}
        onValue=${p=>i(m,p)} />`)}
    <div class="buttons">
      <button class="button" onClick=${()=>At(e)}>${s("Drop it")}</button>
      <button class="button primary" disabled=${l.text===""} onClick=${c}>${s("Send it again")}</button>
    </div>`}function Ap({item:e}){let t=e.draft??"",[o]=I(t,"");function n(){ie(t,"").set(String(e.typed)),At(e)}return r`<p class="written" dir="auto">${e.typed}</p>
    <div class="buttons">
      <button class="button" onClick=${()=>At(e)}>${s("Drop it")}</button>
      ${t&&r`<button class="button primary" disabled=${!!o} onClick=${n}>${s("Put it back in its box")}</button>`}
    </div>
    ${o&&r`<p class="hint">${s("Its box holds other text just now.")}</p>`}`}function Mp({item:e}){let[t,o]=w(e.secret);$o(()=>o(e.secret));let n=me(e.queue)?.session,a=e.label??s("Not saved");return r`<section class="panel stack tight" aria-label=${a}>
    <h2>${a}</h2>
    ${n&&r`<p class="hint"><bdi>${Le(n)}</bdi></p>`}
    ${t?r`<p>${s("Everyone else, look away.")}</p>
          <button class="button" onClick=${()=>o(!1)}><${x} name="eye" />${s("Lift the cover")}</button>`:r`<${U} tone="warning">${e.refusal}<//><${e.entered?Rp:Ap} item=${e} />`}
  </section>`}function dc({parts:[e]}){let t=G(nt),o=t.filter(({refusal:n})=>n);return r`<${Q} title=${s("Not saved")} back=${e?`play/${e}`:""}>
    ${o.map(n=>r`<${Mp} key=${n.key} item=${n} />`)}
    ${!o.length&&r`<${he} icon=${t.length?"clock":"check"} title=${t.length?s("Saving…"):s("Nothing is left to save")} />`}
  <//>`}Zl();var wB=new Map([["new",Rl],["play",mc],["watch",uc],["tv",pc],["join",ec],["owner",tc],["group",Xl],["history",nc],["unsent",dc],...Ge.flatMap(({id:e})=>Object.entries(Ue(e,"screens")))]);function TB(){Gi()}function SB(){for(let{id:e}of Ge)Ue(e,"stockUp")?.().catch(Ip)}function Ip(e){if(!(e instanceof qr&&e.passing))throw e}export{wB as SCREENS,TB as resume,SB as stockUp};
