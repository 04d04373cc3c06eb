import{$ as C,A as M,Aa as ee,B as de,Ba as at,C as X,Ca as A,D as ue,Da as we,E as Le,Ea as W,F as j,Fa as be,G as Ko,Ga as on,H as Yo,Ha as nn,I as kt,Ia as H,J as mt,Ja as ye,K as r,Ka as V,L as Jo,La as U,M as ut,Ma as q,N as wt,Na as da,O as zt,Oa as fa,P as Me,Pa as $a,Q as _e,Qa as ha,R as Qo,Ra as ba,S as Ye,Sa as ga,T as Ae,Ta as z,U as Xo,Ua as it,V as ra,Va as ya,W as ge,Wa as va,X as He,Xa as ka,Y as pe,Z as At,_ as aa,a as ta,aa as Qe,b as k,ba as Kt,c as G,ca as ia,d as K,da as fe,e as J,ea as xe,f as Oe,fa as Ge,g as oa,ga as ve,h as Ie,ha as Zo,i as I,ia as Yt,j as yt,ja as Se,k as na,ka as st,l as zo,la as pt,m as he,ma as en,n as sa,na as rt,o as De,oa as la,p as te,pa as St,q as Ps,qa as tn,r as re,ra as ie,s as Os,sa as ca,t as me,ta as ma,u as ae,ua as x,v as Lt,va as Y,w as vt,wa as ua,x as nt,xa as pa,y as s,ya as O,z as B,za as Q}from"./first.js";var nm=2e3;function P(e,t,o=0){let[n,a]=k({}),[i,l]=k(0),c=n.key===e?n:{};return G(()=>{if(e===null||o===null&&c.data!==void 0)return;let m=!0,u=async()=>{if(m)try{let p=await t();m&&a({key:e,version:o,data:p})}catch(p){let d=ge(p);if(!m)return;a(f=>d.passing&&f.key===e?{...f,problem:d}:{key:e,version:o,problem:d}),d.passing&&setTimeout(u,nm)}};return u(),()=>{m=!1}},[e,o,i]),{data:c.data,problem:c.problem,retry:()=>l(i+1),fresh:c.version===o,amend:m=>a(u=>u.data===void 0?u:{...u,data:m(u.data)})}}function F(){let[e,t]=k(!1),o=J({running:!1,input:"",key:""}).current;async function n(a,i=null){if(!o.running){o.input!==JSON.stringify(i)&&(o.key=He()),o.input=JSON.stringify(i),o.running=!0,t(!0),yt();try{await a(o.key),o.input=""}catch(l){let c=ge(l);c.passing||(o.input=""),he(c.message,"problem")}finally{o.running=!1,t(!1)}}}return{busy:e,run:n}}var _s=4;function Jt({rows:e,label:t}){let o=e.length+2*_s,n=e.flatMap((a,i)=>[...a.matchAll(/1+/g)].map(l=>`M${l.index} ${i}h${l[0].length}v1h-${l[0].length}z`));return r`<svg class="qr" viewBox="${-_s} ${-_s} ${o} ${o}" role="img" aria-label=${t}>
    <path d=${n.join("")} />
  </svg>`}var sm=s("Other phones can’t reach this address. Connect the server’s computer to the Wi-Fi, or let Tableside listen on it.");function ho({label:e,url:t}){return r`<${A} label=${e} value=${t} readonly onFocus=${n=>n.currentTarget.select()} />`}var bo=e=>e.split("/#")[0].replace(/^http:\/\//,"");function go(){return r`<${U} tone="warning">${sm}<//>`}function yo(e,t){let[o,n]=k(me("invitation-address",""));async function a(){let l=await t();return l.addresses.indexOf(o)>0?t(o):l}function i(l){ae("invitation-address",l),n(l)}return{...P(e,a,o),address:o,pick:i}}function vo({addresses:e,address:t,onPick:o}){return e.length>1&&r`<${be} label=${s("If a phone can’t open it, try another address")} onValue=${o}
      value=${e.includes(t)?t:e[0]}
      options=${e.map(n=>({value:n,label:bo(n)}))} />`}function sn({access:e,beforeCode:t,children:o}){let{data:n,problem:a,retry:i,address:l,pick:c}=yo(e.id,p=>C("GET ~/invitation",{query:{address:p}},e)),m=F();if(!n)return r`<${V} problem=${a} />`;let u=p=>m.run(async d=>{let f=await C("POST ~/invitation",{body:{watch_key:p}},{...e,key:d});i(),ve(e.id,{code:f.join_code}),he(p?s("The old codes and table view link no longer work."):s("The old code no longer works."))},p);return r`
    ${a&&r`<${V} problem=${a} />`}
    ${!n.reachable&&r`<${go} />`}
    ${t||r`<div class="invitation">
      <${Jt} rows=${n.qr} label=${s("QR code for joining this game")} />
      <p>${de("Scan it, or open {address} and join with this code:",{address:r`<b>${bo(n.join_url)}</b>`})}</p>
      <p class="join-code">${n.join_code}</p>
    </div>`}
    <${vo} addresses=${n.addresses} address=${l} onPick=${c} />
    ${o}
    <h3>${s("For a TV or a stream")}</h3>
    <p class="hint">${s("Read-only, with no secrets and no spoilers.")}</p>
    ${n.tv_code&&r`<div class="invitation">
        <p>${de("On the TV, open {address} and type this code:",{address:r`<b>${bo(n.tv_url)}</b>`})}</p>
        <p class="tv-code">${n.tv_code}</p>
      </div>`}
    <div class="buttons">
      <a class="button" href=${n.watch_url} target="_blank" rel="noreferrer">${s("Open the table view")}</a>
      <a class="button" href="${n.watch_url}/overlay" target="_blank" rel="noreferrer">${s("Open the overlay")}</a>
    </div>
    <details>
      <summary>${s("Links and new codes")}</summary>
      <div class="stack">
        ${!t&&r`<${ho} label=${s("Link for joining")} url=${n.join_url} />`}
        <${ho} label=${s("Link to the table view")} url=${n.watch_url} />
        <button class="button" onClick=${()=>u(!1)}>${s("Renew the code")}</button>
        <button class="button" onClick=${()=>u(!0)}>${s("Renew both links")}</button>
      </div>
    </details>`}var wa=new Map,Ns=new Map;function le(e,t){let o=wa.get(e);if(o)return o;let n=new Ie(me(`draft:${e}`,t)),a=()=>JSON.stringify(n.value)===JSON.stringify(t);return n.watch(()=>ae(`draft:${e}`,a()?null:n.value)),wa.set(e,n),n}function L(e,t){let o=Oe(()=>le(e,t),[e]);return K(()=>{let n=a=>{Ns.set(e,(Ns.get(e)??0)+a)};return n(1),()=>n(-1)},[e]),[I(o),n=>o.set(n)]}var Sa=e=>!!Ns.get(e);async function Ta(e,t){let o=xe().flatMap(({session:l,gone:c})=>l.game==="solver"&&!c&&l.deck||[]),n=st().flatMap(({decks:l})=>l??[]),a=[...e,...rt().filter(l=>l.cards||l.removed).map(({id:l})=>l)],i=new Set([...rt().map(({id:l})=>l),...o,...n,t].filter(l=>l&&!a.includes(l)));await Promise.allSettled([...i].map(async l=>{let c=await C("GET /decks/{}",{at:[l]});c.game==="solver"&&St(c)}))}var Rs=e=>rt().some(t=>t.id===e&&!t.removed);function rn(e){ae("usual-deck",e||null)}async function rm(e){let t=await Qe("GET /decks",{}),o=ie()?await Qe("GET /decks",{},{token:ie()}).catch(()=>t):t;return await Ta(o.map(({id:n})=>n),e),o.filter(n=>n.game==="solver").map(n=>t.some(({id:a})=>a===n.id)?{id:n.id,name:n.name}:la(n))}function am(e){let t=({name:o,cards:n,attributes:a=[]})=>n?B("{name} ({count} card: {attributes})","{name} ({count} cards: {attributes})",n,{name:o,attributes:a.join(", ")}):o;return e.map(o=>{let n=e.some(a=>a!==o&&t(a)===t(o));return{value:o.id,label:t(n?{...o,name:`${o.name} #${o.id.slice(0,4)}`}:o)}})}function Qt({form:e,change:t,session:o,group:n,challenge:a}){let i=P("decks",()=>rm(e.deck)).data??[],l=rt().filter(({id:f,game:$="solver",removed:h})=>$==="solver"&&(!h||f===e.deck)&&!i.some(g=>g.id===f)),c=l.find(({id:f})=>f===e.deck);function m(f){rn(Rs(f)?f:""),t({deck:f})}G(()=>{o||n||a||(Rs(e.deck)?rn(e.deck):!e.deck&&Rs(me("usual-deck",""))&&t({deck:me("usual-deck","")}))},[]);function u(f){tn(f),m("")}let p=a?[]:[{value:"",label:s("None: a person judges the cards")}],d=a?"/challenge":o?`/${o}`:n?`/group/${n}`:"";return r`<section class="stack">
    <${be} label=${a?s("Deck"):s("Deck (optional)")} value=${e.deck} onValue=${m}
      options=${[...p,...am([...i,...l])]} />
    ${!a&&r`<p class="hint">${s("With a deck, the app can judge cards and guesses, or be the Master so that everyone investigates.")}</p>`}
    <a class="button quiet" href="#/deck${d}">${s("Describe your own deck")}</a>
    ${c&&!o&&!a&&r`<button type="button" class="button quiet" onClick=${()=>u(c)}>${s("Remove this deck from the list")}</button>`}
  </section>`}var Xt={text:"",typed:""};function xa(e){return L(`${e}/built`,Xt)}var ko=e=>le(`${e}/built`,Xt);function Mt(e){let t=ko(e).value;return ko(e).set(Xt),()=>ko(e).set(t)}function Ca(e){let{tree:t,typed:o}=ko(e).value;return!!t||o.trim()!==""}function Ea(e,t){let o=ko(e).value;return o.text===t&&o.formula||void 0}function Tt(e,t){let o=Ea(e,t);return o?{formula:o}:{rule:t}}function an(e,t){let o=Ea(e,t);return o?{formula:o,text:void 0}:{text:t}}function ln(e,[t,...o],n){if(t===void 0)return n;let a=Array.isArray(e)?[...e]:{...e};return o.length||n!==void 0?a[t]=ln(a[t],o,n):Array.isArray(a)?a.splice(Number(t),1):delete a[t],a}function Pa(e,t){return t.reduce((o,n)=>o?.[n],e)}var cn=new Map,wo=e=>vt==="en"?`reference:${e}`:`reference:${vt}:${e}`;function Oa(e){return me(`version:${wo(e)}`,"")===Ps?me(wo(e),void 0):void 0}async function _a(e,t){let o=await t();return cn.set(e,o),ae(wo(e),o),ae(`version:${wo(e)}`,Ps),o}async function mn(e,t){return Oa(e)??_a(e,t)}function dt(e,t){let o=String(e),{data:n,problem:a,retry:i}=P(e,async()=>{if(cn.has(o))return cn.get(o);try{return await _a(o,t)}catch(m){let u=me(wo(o),null);if(u&&ge(m).passing)return u;throw m}}),l=Oe(()=>Oa(o),[o]),c=cn.get(o)??(a?void 0:l);return{data:n??c,problem:a,retry:i}}function Na(e){return mn(`game/${e}`,()=>C("GET /games/{}",{at:[e]}))}function Ra(e){return mn(`deck/${e}`,()=>C("GET /decks/{}",{at:[e]}))}function je(e){return dt(e?`game/${e}`:null,()=>C("GET /games/{}",{at:[String(e)]}))}function $e(e){return dt(e?`deck/${e}`:null,()=>C("GET /decks/{}",{at:[String(e)]}))}function So(e,t){let o=e.rules.find(n=>n.id===t);return o?.house?s("House rule: {rule}",{rule:o.text}):o?.text??""}function un(e){return e.flatMap(t=>[t,...un(t.parts)])}function Ls({parts:e,tapped:t,chosen:o,onPart:n}){return e.map(a=>{let i=un([a]),l=a.parts.length>0&&(!a.simple||i.some(m=>m===t)),c=l?a===o:i.some(m=>m===o);return r`<div key=${a.path.join()} class="part ${l?"opened":""}">
      ${a.role&&r`<small>${a.role}</small>`}
      <button type="button" class="chip ${a.gap?"gap":""}" aria-pressed=${c}
        aria-label=${a.gap?s("Still to choose"):void 0} onClick=${()=>n(a)}>${a.label}</button>
      ${l&&r`<div class="parts"><${Ls} parts=${a.parts} tapped=${t} chosen=${o} onPart=${n} /></div>`}
    </div>`})}var im=350;function Zt(e){let[t,o]=k(e);return G(()=>{let n=setTimeout(()=>o(e),im);return()=>clearTimeout(n)},[e]),t}function La(e,t){let o=Zt(t),n=e&&o===t&&o.trim(),a=()=>C("POST /rules/readings",{body:{deck:String(e),rule:o}});return P(n?`${e}/${o}`:null,a)}function eo({reading:e}){return r`<b>${s("Read as:")}</b> ${e}`}function Aa({text:e,problem:{message:t,column:o,suggestions:n,code:a},onReplace:i}){if(vt!=="en"&&a==="rule_not_understood")return r`<${U} tone="warning">${s("The app can’t read this. Typed rules are English only, but you can build any rule by tapping.")}<//>`;let l=[...e],c=(o??1)-1,[,m,u]=/^(\S*)([^]*)$/.exec(l.slice(c).join(""))??[];return r`
    <${U} tone="warning">
      ${t}
      ${o&&r`<span class="written pointer">${l.slice(0,c).join("")}<mark>${m||" …"}</mark>${u}</span>`}
    <//>
    <div class="chips">
      ${n.map(p=>r`<button type="button" class="chip" onClick=${()=>i(p)}>${p}</button>`)}
    </div>`}var Ma={rule:null};function lm(e){return dt(`composer/${e}`,()=>C("GET /rules/composer",{query:{deck:e}}))}function cm({label:e,onNumber:t}){let[o,n]=k("");return r`<form class="inline" onSubmit=${ee(()=>t(Number(o)))}>
    <${A} quiet label=${e} type="number" step="1" required value=${o} onValue=${n} />
    <button class="button">${s("Use it")}</button>
  </form>`}function mm({choices:e,onChoice:t}){let[o,n]=k([]),a=o.at(-1);return r`<div class="stack tight menu" role="group" aria-label=${s("Choices")}>
    ${a&&r`<button type="button" class="menu-back" aria-label=${s("Back from {menu}",{menu:a.label})} onClick=${()=>n(o.slice(0,-1))}>
        <${x} name="back" />${a.label}</button>`}
    ${a?.number?r`<${cm} label=${a.label} onNumber=${i=>t({value:i})} />`:r`<div class="chips">
          ${(a?.choices??e).map(i=>r`<button key="${o.length}/${i.label}" type="button" class="chip"
              onClick=${()=>i.choices||i.number?n([...o,i]):t(i)}>
              ${i.label}${i.choices&&r`<${x} name="next" />`}</button>`)}
        </div>`}
  </div>`}function Ba({deck:e,tree:t,onTree:o,onOutline:n}){let a=lm(e),i=JSON.stringify(t??Ma),l=P(i,()=>C("POST /rules/outlines",{body:{deck:e,draft:JSON.parse(i)}})),[c,m]=k({path:"",changing:!1}),u=J(null),p=J(l.data),d=p.current=l.data??p.current;if(G(()=>{l.data&&t&&n(l.data)},[l.data]),G(()=>{for(let w of t?[".menu",".parts.panel"]:[])u.current?.querySelector(w)?.scrollIntoView({block:"nearest"})},[l.data,c]),!a.data)return r`<${q} from=${a} />`;if(!d)return r`<${q} from=${l} />`;let f=un(d.parts),$=f.find(({path:w})=>w.join()===c.path),h=$??f.find(({gap:w})=>w),g=h??d.parts[0],y=w=>a.data?.menus.find(N=>N.name===w)?.choices??[];function S(w,N){let R=ln(JSON.parse(i),w,N);m({path:"",changing:!1}),o(JSON.stringify(R)===JSON.stringify(Ma)?void 0:R)}let v=({value:w,keep:N})=>S(g.path,N?ln(w,N,Pa(t,g.path)):w),E=(w,N)=>r`<button key=${w} type="button" class="chip" onClick=${N}>${w}</button>`,T=(h?.edits??d.edits).map(({label:w,path:N,value:R,remove:se})=>E(w,()=>S(N,se?void 0:R??null))),_=g.gap||c.changing;return r`<section ref=${u} class="stack tight composer" aria-label=${s("Build by tapping")}>
    ${t&&r`<div class="parts panel" role="group" aria-label=${s("Parts")} inert=${!l.data}>
        <${Ls} parts=${d.parts} tapped=${$} chosen=${h}
          onPart=${w=>m({path:w===$?"":w.path.join(),changing:w!==$&&!w.parts.length&&!w.joins})} />
      </div>`}
    <p class="hint read-back" aria-live="polite">${t&&d.reading&&r`<${eo} reading=${d.reading} />`}</p>
    ${l.problem&&r`<${q} from=${l} />`}
    ${l.data?.problem&&r`<${U} tone="warning">${l.data.problem}<//>`}
    <div class="stack tight" inert=${!l.data}>
      ${_&&r`<${mm} key="${i}/${g.path}" choices=${y(g.menu)} onChoice=${v} />`}
      <div class="chips edits" role="group" aria-label=${s("Changes")}>
        ${h&&!_&&E(s("Replace"),()=>m({...c,changing:!0}))}
        ${g.joins&&!_&&y("join").map(w=>E(w.label,()=>v(w)))}
        ${t&&T}
      </div>
    </div>
  </section>`}var pn=class{constructor(t,o,{game:n,deck:a,open:i}){this.live=t,this.session=o,this.game=n,this.deck=a,this.open=i,this.seats=o.players.filter(l=>l.device===t.device),this.claims=this.seats.filter(l=>l.claimed),this.isHost=o.host===t.device,this.seated=this.seats.length>0||this.isHost&&!o.players.length,this.plays=this.seated||this.isHost,this.phoneName=this.seats.at(0)?.device_name??t.deviceName}holds(t){return t?this.seats.some(o=>t.includes(o.id)):this.plays}sharedBeyond(t){return(this.claims.length?this.seats:this.session.players.filter(({active:n})=>n)).some(({id:n})=>!t.includes(n))}actions(...t){return this.session.actions.filter(o=>t.includes(o.kind)&&this.holds(o.seats))}acceptsTap(){let{justMoved:t,outbox:o}=this.live;return t.value&&he(s("The game had just moved on. Tap again if you still mean it.")),t.value||o.entries.value.some(n=>n.blocking)?!1:(yt(),!0)}async perform(t,o,n){let a=this.session.revision,i=this.holds(t.confirm_seats)&&t.confirm;if(i&&!await Q(i,t.confirm_label??t.label))return;let l=t.body||o?{...t.body,...o}:void 0,c={method:t.method,path:t.path,body:l};return this.overrulable(m=>this.live.submit(m?{...c,body:{...l,overrule:m}}:c,{seen:a,checked:!0,blocking:!0,label:t.label,...n,expected:["differs_from_referee",...n?.expected??[]]}))}async overrulable(t){let o=await t(void 0);return o.problem?.code!=="differs_from_referee"?o:await Q(o.problem.message,s("Overrule the referee"))?t(!0):void 0}},As=ta(null);function b(){return oa(As)}var lt=[{value:"easy",label:s("Easy")},{value:"medium",label:s("Medium")},{value:"hard",label:s("Hard")}];function dn({deck:e,onPick:t}){let[o,n]=k(lt[0].value),[a,i]=k(0);async function l(){if(e)return(await C("GET /rules/suggestions",{query:{deck:e,difficulty:o}})).items;let{items:u}=await C("GET /rules/ideas",{});return u.filter(p=>p.difficulty===o).map(({text:p})=>({reading:p,formula:null}))}let c=P(o,l,a),{data:m}=c;return r`<section class="stack" aria-label=${s("Suggested rules")}>
    <${W} quiet label=${s("Difficulty")} options=${lt} value=${o} onValue=${n}
      hint=${!e&&s("Fit these to the cards in your box.")} />
    <${q} from=${c} />
    ${m?.length===0&&r`<p class="hint">${s("This deck has no such rule.")}</p>`}
    <ul class="list">
      ${m?.map(({reading:u,formula:p})=>r`<li><${t?"button":"p"} class="row" onClick=${t&&(()=>t(u,p))}>${u}<//></li>`)}
    </ul>
    ${e&&r`<button type="button" class="button" onClick=${()=>i(a+1)}>${s("Other ideas")}</button>`}
  </section>`}function Ia({onClose:e}){return r`<${O} full title=${s("Ideas for a rule")} onClose=${e}><${dn} deck=${b().session.deck} /><//>`}var um=[{value:"build",label:vt==="en"?s("Type or build it"):s("Build it")},{value:"ideas",label:s("Suggest one")}];function xt({label:e,deck:t,home:o,value:n,onValue:a,suggests:i,stored:l,waiting:c,lenient:m,quiet:u}){let[p,d]=k("build"),f=vt==="en",[$,h]=k(f),[g,y]=xa(o),S=g.text===n&&(g.tree||g.typed)?g:{...Xt,typed:n},{tree:v,typed:E}=S,T=l?.rule===n&&l.formula?{reading:l.reading??n,formula:l.formula}:null,{data:_,problem:w}=La(t,v||T||c?"":n),N=T??_;function R(Pe){h(!0),y(Xt),a(Pe)}function se(Pe){y({...Pe,typed:E}),a(Pe.text),d("build"),h(f)}let Ee=(Pe,Ne)=>se(Ne?{text:Pe,formula:Ne,tree:Ne}:{text:Pe});function tt(){return N?r`<${U} icon="check"><${eo} reading=${N.reading} /><//>
        <div class="chips">
          <button type="button" class="chip" onClick=${()=>Ee(N.reading,N.formula)}>${s("Change it by tapping")}</button>
        </div>`:w?r`${m&&!w.passing?r`<p class="hint">${s("The app can’t read this, which is fine: a person judges.")}</p>`:r`<${Aa} text=${n} problem=${w} onReplace=${Pe=>se({text:Pe})} />`}
      <button type="button" class="button quiet" onClick=${()=>se({text:""})}>${s("Build it by tapping")}</button>`:r`<p class="hint">${s("Reading…")}</p>`}let D=E!==n&&E.trim()&&r`<button type="button" class="button quiet" onClick=${()=>R(E)}>
      <span class="clamp" dir="auto">${s("Put back “{text}”",{text:E})}</span></button>`,Te=r`<${we} label=${e} quiet=${u} autocapitalize="none" value=${n} onValue=${R}
    placeholder=${t?s("Type it, or tap below"):void 0} />`;if(!t)return r`${Te}${D}${i&&r`<h3>${s("Need an idea?")}</h3><${dn} deck=${null} onPick=${Ee} />`}`;let Re=i&&r`<${W} quiet label=${s("Help with the rule")} options=${um} value=${p} onValue=${d} />`;if(p==="ideas")return r`${Re}<${dn} deck=${t} onPick=${Ee} />`;let ot=!v&&($||n.trim()!=="");return r`
    ${Re}
    ${ot&&Te}
    ${ot&&!f&&!w&&r`<p class="hint">${s("Typed rules are English only.")}</p>`}
    ${!v&&n.trim()&&r`<div class="stack tight read-back" aria-live="polite">${tt()}</div>`}
    ${(v||!n.trim())&&r`<${Ba} deck=${t} tree=${v} onTree=${Pe=>se({tree:Pe,text:""})}
        onOutline=${({reading:Pe,formula:Ne})=>se({tree:v,formula:Ne,text:Pe??""})} />`}
    <div class="chips">
      ${v&&r`<button type="button" class="button quiet" onClick=${()=>se({text:""})}>${s("Start again")}</button>`}
      ${!v&&!ot&&r`<button type="button" class="button quiet" onClick=${()=>h(!0)}>${s("Type it instead (English only)")}</button>`}
      ${f&&v&&n&&!D&&r`<button type="button" class="button quiet" onClick=${()=>R(n)}>${s("Type instead")}</button>`}
      ${D}
    </div>`}var Ms="challenge-form",Bs={title:"",deck:"standard-52",ownRule:!1,difficulty:lt[0].value},fn="challenge-rule",pm=[{value:!1,label:s("The computer")},{value:!0,label:s("I do")}];function $n(){return me("challenges",[])}function Da(){let[e,t]=L(Ms,Bs),[o,n]=L(fn,""),a=F(),i=$n(),l=u=>t({...e,...u});function c(){let u=e.ownRule?Tt(fn,o):{difficulty:e.difficulty},p={deck:e.deck,title:e.title.trim()||void 0,...u};a.run(async d=>{let f=ie()??st()[0]?.key,$=await C("POST /challenges",{body:p},{key:d,token:f}),{code:h,title:g}=$.challenge;ae("challenges",[{code:h,title:g,key:$.key},...$n()]),n(""),Mt(fn),l({title:""}),te(`board/${h}`)},p)}let m=r`<button class="button primary large" disabled=${e.ownRule&&!o.trim()} aria-busy=${a.busy} onClick=${c}>
    ${s("Show the code")}</button>`;return r`<${H} title=${s("Set a challenge")} subtitle=${s("One hidden rule for many tables")} game="solver" dock=${m}>
    <${A} label=${s("Title (optional)")} value=${e.title} onValue=${u=>l({title:u})} />
    <${Qt} challenge form=${e} change=${l} />
    <${W} label=${s("Who chooses the rule?")} options=${pm} value=${e.ownRule}
      hint=${!e.ownRule&&s("Nobody sees it until you close the challenge, so you can play too.")}
      onValue=${u=>l({ownRule:u})} />
    ${e.ownRule?r`<${xt} label=${s("The rule")} deck=${e.deck} home=${fn} value=${o} onValue=${n} suggests />`:r`<${W} label=${s("How hard a rule?")} options=${lt} value=${e.difficulty}
          onValue=${u=>l({difficulty:u})} />`}
    ${i.length>0&&r`<section class="stack">
        <h2>${s("Your challenges")}</h2>
        <ul class="list">${i.map(({code:u,title:p})=>r`<${z} key=${u} icon="crown" title=${p??s("Challenge")} detail=${u} href="#/board/${u}" />`)}</ul>
      </section>`}
  <//>`}var dm=3e3,Is=20;function ft(e,t,o=dm){let[n,a]=k(0),i=P(e,t,n),l=()=>a(m=>m+1),c=i.fresh&&!i.problem;return G(()=>{if(!c)return;let m=()=>document.hidden||l(),u=setTimeout(m,o);return document.addEventListener("visibilitychange",m),()=>{clearTimeout(u),document.removeEventListener("visibilitychange",m)}},[c,n]),{...i,refresh:l}}function To(e,t,{atFirst:o=Is,pause:n}={}){let a=JSON.stringify([e.id,e.token,t]),i=Oe(()=>({wanted:o,pages:new Map}),[a]);function l(u){let p={...t,limit:Is,cursor:u||void 0},d=e.id?pe("GET /groups/{}/sessions",{at:[e.id],query:p}):pe("GET /sessions",{query:p}),f=i.pages.get(u),$=f&&{"If-None-Match":f.etag};return At(d,{token:e.token,headers:$},async h=>{if(f&&h.status===304)return f.page;let g=await h.json();return i.pages.set(u,{etag:h.headers.get("ETag")??"",page:g}),g})}let c=ft(a,async()=>{let{items:u,next:p}=await l("");for(;p&&u.length<i.wanted;){let d=await l(p);[u,p]=[[...u,...d.items],d.next]}return{items:u,next:p}},n);function m(){i.wanted=(c.data?.items.length??0)+Is,c.refresh()}return{...c,more:m}}function hn(e){return ft(e,()=>C("GET /challenges/{}/results",{at:[e]}))}function Ds({cards:e,hints:t,guesses:o}){return[B("{count} card","{count} cards",e),B("{count} hint","{count} hints",t),B("{count} guess","{count} guesses",o)].join(", ")}function fm({solved:e,finished:t}){return e?s("Solved"):t?s("Not solved"):s("In play")}function bn({items:e}){return e.length?r`<ol class="ranking" aria-label=${s("Tables")}>
    ${e.map(t=>r`<li class=${t.solved?"solved":""}>
        <b class="place">${t.rank===1?r`<${x} name="crown" /><span class="unseen">1</span>`:t.rank}</b>
        <bdi>${t.title}</bdi>
        <span class="status">${fm(t)}</span>
        <small>${Ds(t)}</small>
      </li>`)}
  </ol>`:r`<p class="hint">${s("No table has entered yet.")}</p>`}function Ga({rule:e}){return e&&r`<p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${e}</span></p>`}function $m({code:e}){let{data:t,address:o,pick:n}=yo(e,a=>C("GET /challenges/{}/invitation",{at:[e],query:{address:a}}));return t?r`
    <div class="invitation">
      <${Jt} rows=${t.qr} label=${s("QR code for entering this challenge")} />
      <p>${de("Scan it, or open {address} and join with this code:",{address:r`<b>${bo(t.url)}</b>`})}</p>
      <p class="join-code">${e}</p>
    </div>
    ${!t.reachable&&r`<${go} />`}
    <${vo} addresses=${t.addresses} address=${o} onPick=${n} />`:null}function ja({parts:[e=""]}){let t=hn(e),o=F(),n=t.data?.challenge,a=$n().find(m=>m.code===e)?.key;async function i(){let m=s("This ends the challenge at every table, and shows everyone the rule.");await Q(m,s("Close the challenge"))&&o.run(async()=>{await C("PATCH /challenges/{}",{at:[e],body:{closed:!0}},{token:a}),t.refresh()})}let l=pe("GET /challenges/{}/results",{at:[e],query:{format:"csv"}}),c=a&&n&&r`<div class="buttons">
      <button class="button" onClick=${()=>o.run(()=>Kt(l,{},`tableside-${e}.csv`))}>${s("Save as CSV")}</button>
      ${!n.closed&&r`<button class="button primary" aria-busy=${o.busy} onClick=${i}>${s("Close the challenge")}</button>`}
    </div>`;return r`<${H} title=${n?.title??s("Challenge")} game="solver" dock=${c} tools=${r`<${it} />`}>
    <${q} from=${t}>${({items:m,challenge:{closed:u,rule:p}})=>r`<div class="challenge-board">
      <section class="stack">${u?r`<${Ga} rule=${p} />`:r`<${$m} code=${e} />`}</section>
      <${bn} items=${m} />
    </div>`}<//>
  <//>`}function xo(e,t,o){return e.find(({id:n})=>n===t.team)??e.at(o%e.length)}function gn({players:e,most:t,teams:o,shortcut:n,onChange:a}){let i=J(null),l=e.map(({name:d})=>d!=="").lastIndexOf(!0)+1,c=Math.min(t,Math.max(2,l+1)),m=Array.from({length:c},(d,f)=>e[f]??{name:""}),u=d=>i.current?.querySelectorAll("input")[d]?.focus(),p=(d,f)=>a(m.map(($,h)=>h===d?{...$,...f}:$));return K(()=>{!l&&!n&&u(0)},[]),r`<fieldset class="stack">
    <legend>${s("Who is playing?")} <small>${s("Clockwise round the table")}</small></legend>
    ${!l&&n}
    <ol class="names" ref=${i}>
      ${m.map((d,f)=>{let $=xo(o,d,f);return r`<li>
          <${A} quiet label=${s("Player {number}",{number:f+1})} placeholder=${s("Name")} value=${d.name} enterkeyhint="next"
            autocapitalize="words" onKeyDown=${at(()=>u(f+1))}
            onValue=${h=>p(f,{name:h})} />
          ${$&&r`<button type="button" class="chip team-${$.id}" aria-label=${s("{team}: change for player {number}",{team:$.name,number:f+1})}
            onClick=${()=>p(f,{team:o[(o.indexOf($)+1)%o.length].id})}>${$.name}</button>`}
        </li>`})}
    </ol>
  </fieldset>`}async function yn(e){let t=fe(e??"");if(t)try{return{token:t.token,session:await C("GET ~",{},t)}}catch(o){if(ge(o).passing)throw o;return}}async function to({title:e,deck:t,names:o=[]},n){let a=(o.length?o:[s("Investigator")]).map(c=>({name:c})),l=await C("POST /sessions",{body:{game:"solver",title:e,deck:t,players:a}},{key:n,token:ie()});return Ge(l,l.join_code),l}function vn(e,t,o){return e.settings.filter(n=>n.modes.includes(t)).map(n=>{let a=n.mode_defaults?.find(l=>l.mode===t)?.value??n.default,i=o[n.name]??a;return{...n,choice:n.choices.find(l=>l.value===i)}})}function kn({game:e,mode:t,chosen:o}){let n=vn(e,t,o).find(a=>a.name==="points");return n&&r`<p class="callout formula"><span><b>${s("Points, by house rule.")}</b> ${n.choice?.text}</span></p>`}function oo({gameId:e,mode:t,chosen:o,alone:n,onClose:a}){let{data:i,problem:l}=je(e);if(!i)return r`<${O} title=${s("How to play")} onClose=${a}><${V} problem=${l} /><//>`;let c=vn(i,t,o),m=u=>r`<ul class="prose">
    ${i.rules.filter(p=>p.house===u&&!(n&&p.about_others)).map(p=>r`<li>${p.text}</li>`)}
  </ul>`;return r`<${O} title=${s("How to play")} onClose=${a}>
    <ol class="steps">${i.how_to_play.map(u=>r`<li>${u}</li>`)}</ol>
    <h3>${s("House rules in force")}</h3>
    <p class="hint">${s("The rulebook leaves these open. They are Tableside’s, not the publisher’s.")}</p>
    ${c.length>0&&r`<dl class="facts">
      ${c.map(({label:u,choice:p})=>r`<div><dt>${s("{setting}: {choice}",{setting:u,choice:p?.label??""})}</dt><dd>${p?.text}</dd></div>`)}
    </dl>`}
    ${m(!0)}
    <details><summary>${s("The printed rules, in our words")}</summary>${m(!1)}</details>
  <//>`}function Z(e,t=[]){let{live:o,session:n}=b(),{method:a,path:i}=pe(e,{at:[...t,"*","*","*"]},n.id),l=i.split("/");return I(o.outbox.entries).flatMap(c=>{let m=c.path.split("?")[0].split("/"),u=m.length===l.length&&l.every((d,f)=>["*",m[f]].includes(d));if(c.method!==a||!u)return[];let p=m.filter((d,f)=>l[f]==="*").map(decodeURIComponent);return{key:c.key,typed:c.typed,at:[...t.map(String),...p],body:c.body}})}function We(){return r`<small class="pending"><${x} name="clock" />${s("Not saved yet")}</small>`}function Bt({sides:e},t){return e.find(o=>o.players.includes(t))}function Fa({session:e,claims:t},o){let n=Bt(e,o.id);return t.some(({id:a})=>![n,void 0].includes(Bt(e,a)))}function Co({live:e,isHost:t},o){return!(t||o.claimable||o.device===e.device)}async function Eo(e,t=!1){let{value:o,problem:n}=await e(t,["opens_a_secret"]);return n?.code!=="opens_a_secret"?o:await Q(n.message,s("Open it"))?(await e(!0,[])).value:void 0}function Po({live:e,session:t},o,n,a){let i=M("give a player a seat","Seat {name}",{name:j(t,o)});return Eo((l,c)=>e.write("PUT ~/players/{}/device",{at:[o],body:{device:n,open_secrets:l}},{label:i,expected:c}),a)}async function Ct(e,t){if(Co(e,t)){let n=s("Ask for {name}’s seat",{name:X(t.name)});return e.live.write("POST ~/seat-requests",{body:{player:t.id}},{label:n}),!1}let o=await Po(e,t.id);return o?(e.live.known.add(o.revision),zo([o.revision]),!0):!1}function Gs(e){let{session:t,live:o}=e;return t.players.filter(({id:n,active:a,device:i})=>a&&(i?i!==o.device:!e.holds(Bt(t,n)?.players??[n])))}async function wn(e){for(let t of Gs(e))if(!await Ct(e,t))return}function Sn({live:e},t){for(let{id:o,name:n}of t){let a=s("Give back {name}’s seat",{name:X(n)});e.write("DELETE ~/players/{}/device",{at:[o]},{label:a})}}function no({id:e}){return L(`${e}/watching`,!1)}function Tn(){let e=b(),[,t]=no(e.session),o=Z("PUT ~/players/{}/device").length>0,n=e.session.players.filter(({active:a,claimed:i})=>a&&!(i&&e.seated));return r`<section class="stack tight" aria-label=${s("Who are you?")}>
    <h3>${s("Who are you?")}</h3>
    <div class="chips">
      ${n.map(a=>r`<button key=${a.id} class="chip" disabled=${o} onClick=${()=>Ct(e,a)}>
          ${s("I am {name}",{name:X(a.name)})}</button>`)}
      ${!e.seated&&r`<button class="chip" disabled=${o} onClick=${()=>wn(e)}>${s("Move every seat to this phone")}</button>`}
      <button class="chip" onClick=${()=>t(!0)}>${s("I am not playing")}</button>
    </div>
  </section>`}function qa({onWatch:e}){let t=b(),{session:o}=t,n=o.players.filter(c=>c.active),[a]=[...Z("PUT ~/players/{}/device").map(({at:c})=>c[0]),...Z("POST ~/seat-requests").map(({body:c})=>c.player)];function i(c){let m=Co(t,c),u=r`<bdi>${c.name}</bdi>`;return r`<button key=${c.id} class="button large seat" disabled=${!!a}
      onClick=${()=>Ct(t,c)}>
      ${m?r`<span class="asking">${de("Ask for {name}’s seat",{name:u})}</span>`:u}
      ${c.id===a&&r`<${We} />`}
    </button>`}function l(c){let m=n.filter(({id:u})=>Bt(o,u)===c);return m.length?r`<div class="stack tight" role="group" aria-label=${c?.name??s("Players")}>
      ${c&&r`<h3>${c.name}</h3>`}
      <div class="name-grid">${m.map(i)}</div>
    </div>`:null}return r`<section class="stack">
    <h2 class="headline">${s("Who are you?")}</h2>
    ${[...o.sides,void 0].map(l)}
    <button class="button quiet" onClick=${e}>${s("Just watch")}</button>
  </section>`}function js({onClose:e}){let{live:t,session:o,claims:n}=b(),[a]=no(o),i=o.players.filter(({active:c,device:m})=>c&&m&&m!==t.device),l=o.players.length>0&&!n.length&&!a;return r`<${O} title=${s("Invite phones")} onClose=${e}>
    <${sn} access=${t.access} beforeCode=${l&&r`<${Tn} /><p class="hint">${s("Tap your name, and the code for the other phones appears.")}</p>`}>
      <div role="status">
        ${i.length>0&&r`<p class="hint">${s("On other phones: {names}",{names:Le(i.map(({name:c})=>c))})}</p>`}
      </div>
    <//>
  <//>`}function xn(){let{isHost:e,open:t,session:o}=b();return re||!e||o.players.length<2?null:r`<button class="button" onClick=${()=>t(js)}><${x} name="code" />${s("Invite phones")}</button>`}function oe({onTap:e,off:t,look:o="",label:n,children:a}){let i=b(),l=J(null),c=I(ha),[m,u]=k(!1);K(()=>queueMicrotask(()=>u(ba(c,l.current))));let p=I(i.live.justMoved)||m,d=I(i.live.outbox.entries).some($=>$.blocking),f=I(i.live.outbox.struggling)&&d;return r`<button type="button" ref=${l} class="button move ${o} ${t||f?"off":""}" aria-label=${n}
    aria-disabled=${!!(t||p||d)} onClick=${()=>!t&&i.acceptsTap()&&e()}>
    ${a}
  </button>`}function ke({action:e,extra:t,look:o,off:n,onTap:a,children:i}){let l=b();return r`<${oe} look=${o} off=${n||!e.enabled} label=${i?e.label:void 0}
    onTap=${a??(()=>l.perform(e,t))}>${i??e.label}<//>`}function Ve({actions:e}){let t=e.find(n=>!n.enabled),o=Yo(t?.reason,t?.rule);return o&&r`<p class="hint reason">${o}</p>`}function Ue(e,t){return e.body?.[t]}var Ha="-";function Fs(e,t,o){let{id:n,name:a,members:i,merged:l,organiser:c}=e;t!==ie()&&pt(n,{key:t,memberKey:o,name:a,members:i,merged:l});let m=c?t:ie();return{...e,token:t,path:`group/${n}/${o??Ha}`,manage:m?{token:m}:null}}async function hm({id:e,organiser:t},o){if(o===ie())return;if(!t)return o;let n=Se(e);return n?.key===o&&n.memberKey?n.memberKey:(await C("GET /groups/{}/invitation",{at:[e]},{token:o}).catch(()=>null))?.url.split("/").at(-1)}async function so(e,t=Ha){let o=Se(e),n=[o?.key!==o?.memberKey&&o?.key,/^[\w-]{2,}$/.test(t)&&t,o?.key,ie()],a=[...new Set(n.flatMap(i=>i||[]))];for(let i=a.shift()??"";;i=a.shift()??"")try{let l=await C("GET /groups/{}",{at:[e]},{token:i});return Fs(l,i,await hm(l,i))}catch(l){let{passing:c,status:m}=ge(l);if(m===401&&o?.renewing&&i===o.key){let u=await qs(e,i,o.renewing).catch(()=>null);if(u)return u}if(c||!a.length)throw l}}async function qs(e,t,o){Se(e)?.key===t&&pt(e,{renewing:o});let n=await C("POST /groups/{}/key",{at:[e]},{token:t,key:o});return pt(e,{renewing:void 0}),Fs(n.group,n.key,n.member_key)}async function Cn(e,t,o){let n={name:e,members:t.map(i=>({name:i}))},a=await C("POST /groups",{body:n},{key:o,token:ie()});return pt(a.group.id,{unshared:!re}),Fs(a.group,a.key,a.member_key)}async function En({token:e},t,o,n=""){let a=fe(t);if(!a||a.gone){let i=await C("POST ~/devices",{},{id:t,token:e,key:o});Ge(i,i.join_code)}De(`play/${t}${n}`)}function Xe({members:e,merged:t=[]},o){let n=t.find(a=>a.id===o)?.same_as??o;return e.find(a=>a.id===n)}function ro(e,t){let o=n=>n.name.localeCompare(t.trim(),void 0,{sensitivity:"accent"})===0;return Xe(e,[...e.members,...e.merged].find(o)?.id)}function Et(e){return[...e].sort((t,o)=>t.name.localeCompare(o.name))}function ne({live:e}){let t=I(e.outbox.struggling),o=I(e.reached),n=[...new Set(I(e.outbox.entries).flatMap(({label:i})=>i??[]))],a=t?s("Not saved, retrying…"):!o&&s("Offline. This is the last known state.");return r`<div class="link-status" role="status">
    ${a&&r`<p><${x} name="offline" />
        <span>${a}${n.length>0&&r`<small class="clamp">${n.join(" · ")}</small>`}</span></p>`}
  </div>`}function Wa(){let{live:e,session:t,plays:o}=b();return P(o?"devices":null,()=>e.list("GET ~/devices",{}),t.revision)}function Va({devices:e}){let{live:t,session:o,isHost:n}=b();async function a({id:l,name:c}){let m=s("{phone} will be shut out of this game, and its seats left free for you to move.",{phone:c}),u=s("Drop {phone}",{phone:c});await Q(m,u)&&t.write("DELETE ~/devices/{}",{at:[l]},{label:u})}function i({host:l,away:c,players:m}){let u=Le(m.map(p=>j(o,p)))||s("No seat");return[l&&(c?s("Host, not seen lately"):s("Host")),u].filter(Boolean).join(" · ")}return r`
    <h3>${s("Phones")}</h3>
    <${q} from=${e} />
    <ul class="list">
      ${e.data?.map(l=>r`<li key=${l.id} class="row wrap">
          <span class="row-text">
            <b>${l.id===t.device?s("{phone} (this one)",{phone:l.name}):l.name}</b><small>${i(l)}</small>
          </span>
          ${n&&l.id!==t.device&&r`<span class="chips">
            <button class="chip" aria-label=${s("Make host: {phone}",{phone:l.name})}
              onClick=${()=>t.write("PUT ~/host",{body:{device:l.id}})}>${s("Make host")}</button>
            <button class="chip" aria-label=${s("Drop {phone}",{phone:l.name})} onClick=${()=>a(l)}>${M("shut a phone out of the game","Drop")}</button>
          </span>`}
        </li>`)}
    </ul>
    ${!n&&r`<button class="button" onClick=${()=>t.write("PUT ~/host",{body:{}})}>${s("Take over as host")}</button>
      <p class="hint">${s("For when the host’s phone has died.")}</p>`}`}var Ua=({sides:e})=>e.map(({id:t,name:o})=>({value:t,label:o}));function bm({player:e,devices:t}){let o=b(),{live:n}=o,[,a]=k({}),i=(m,u)=>({value:m,label:m===n.device?s("This phone"):u??s("No phone")}),l=t.filter(({id:m})=>m!==e.device).map(({id:m,name:u})=>i(m,u));async function c(m){await(m===n.device?Ct(o,e):Po(o,e.id,m)),a({})}return l.length?r`<${be} label=${s("Seat is on")} value=${e.device} onValue=${c}
    options=${[i(e.device,e.device_name),...l]} />`:null}function za({player:e,devices:t}){let{live:o,session:n}=b(),a=`${n.id}/rename/${e.id}`,[i,l]=L(a,""),[c,m]=k(!1),u=i||(c?"":e.name),p={name:X(e.name)},d=(g,y)=>Eo((S,v)=>o.write("PATCH ~/players/{}",{at:[e.id],body:{...g,open_secrets:S}},{label:s("Change {name}",p),expected:v,...y}));function f(g){l(g),m(!g)}let $=e.active?s("{name} leaves the game",p):s("{name} comes back",p);async function h(){e.active&&e.leaving_confirm&&!await Q(e.leaving_confirm,$)||d({active:!e.active},{label:$,checked:e.active,seen:n.revision})}return r`<div class="stack editor">
    <form class="inline" onSubmit=${ee(()=>u!==e.name&&d({name:u},{draft:a}))}>
      <${A} label=${s("Name")} value=${u} onValue=${f} />
      <button class="button">${s("Rename")}</button>
    </form>
    ${n.sides.length>0&&r`<${W} label=${s("Team")} options=${Ua(n)} value=${e.team}
      onValue=${g=>d({team:g})} />`}
    ${!re&&r`<${bm} player=${e} devices=${t} />`}
    <button class="button" onClick=${h}>${$}</button>
  </div>`}function Ka(){let{live:e,session:t}=b(),o=`${t.id}/new-player`,[n,a]=L(o,""),i=Ua(t),[l,c]=k(i.at(0)?.value),m=()=>e.write("POST ~/players",{body:{name:n,team:l}},{draft:o,label:s("Add {name}",{name:X(n)})});return r`<form class="stack" onSubmit=${ee(()=>n.trim()&&m())}>
    <div class="inline">
      <${A} label=${s("New player")} value=${n} onValue=${a} />
      <button class="button">${s("Add")}</button>
    </div>
    ${l&&r`<${W} quiet label=${s("New player’s team")} options=${i} value=${l} onValue=${c} />`}
  </form>`}function Pn({people:e,order:t,onTap:o}){return r`<div class="seat-grid">
    ${e.map(({id:n,name:a})=>{let i=t.indexOf(n)+1;return r`<button key=${n} type="button" class="button" aria-pressed=${i>0} onClick=${()=>o(n)}
        aria-label=${i?s("{name}, seat {number}",{name:X(a),number:i}):void 0}>
        <i aria-hidden="true" data-number=${i||""}></i><bdi>${a}</bdi>
      </button>`})}
  </div>`}function Ya({onClose:e}){let{live:t,session:o}=b(),[n,a]=k([]),i=o.players.filter(p=>p.active),l=n.filter(p=>i.some(d=>d.id===p)),c=p=>a(l.includes(p)?l.filter(d=>d!==p):[...l,p]);function m(){t.write("PUT ~/seat-order",{body:{players:l}},{label:s("The new seat order")}),e()}let u=r`<${ne} live=${t} />
    <button class="button primary" disabled=${l.length<i.length} onClick=${m}>${s("Sit in this order")}</button>`;return r`<${O} title=${s("Seat order")} onClose=${e} footer=${u}>
    <p class="hint">${s("Tap the names clockwise round the table")}</p>
    <${Pn} people=${i} order=${l} onTap=${c} />
  <//>`}function gm({player:e}){let t=b(),o=X(e.name);if(Z("PUT ~/players/{}/device").length)return null;if(t.claims.includes(e))return r`<button class="chip" aria-label=${s("Give back: {name}",{name:o})} onClick=${()=>Sn(t,[e])}>${s("Give back")}</button>`;if(!e.active)return null;let n=Bt(t.session,e.id)?.players??[];if(Fa(t,e)&&t.session.players.some(({id:l,claimed:c})=>c&&n.includes(l)))return null;let[a,i]=Co(t,e)?[s("Ask for it"),s("Ask for it: {name}",{name:o})]:[s("Sit here"),s("Sit here: {name}",{name:o})];return r`<button class="chip" aria-label=${i} onClick=${()=>Ct(t,e)}>${a}</button>`}function ym(){let{live:e,session:t}=b(),o=[...t.players,...Z("POST ~/players").map(({body:c})=>c)],n=Se(t.group),a=P(n?.id??null,()=>so(n?.id??"")).data??n??{members:[]},i=a.members.filter(({id:c,name:m})=>!o.some(u=>Xe(a,u.member)?.id===c||u.name===m));function l({id:c,name:m}){let u=s("Add {name}",{name:X(m)});return r`<button key=${c} class="chip" onClick=${()=>e.write("POST ~/players",{body:{name:m,member:c}},{label:u})}>${u}</button>`}return i.length>0&&r`<details><summary>${s("Add a member of the group")}</summary><div class="chips">${i.map(l)}</div></details>`}function On({onClose:e}){let t=b(),{live:o,session:n,isHost:a,plays:i}=t,l=Wa(),[c,m]=k(""),u=Z("POST ~/players"),p=[...Z("PATCH ~/players/{}"),...Z("PUT ~/players/{}/device"),...Z("DELETE ~/players/{}/device")],d=a&&!n.in_play&&n.players.filter(h=>h.active).length>1,f=a&&Gs(t).length>1;function $({device:h,device_name:g,team:y,active:S}){let v=n.sides.find(({id:E})=>E===y)?.name;return[!S&&s("Has left"),v,h===o.device?s("This phone"):g??s("No phone")].filter(Boolean).join(" · ")}return r`<${O} title=${re?s("Players"):s("Players and phones")} onClose=${e} footer=${r`<${ne} live=${o} />`}>
    <ul class="list">
      ${n.players.map(h=>r`<li key=${h.id}>
          <div class="row">
            <span class="row-text">
              <b><bdi>${h.name}</bdi></b>
              ${p.some(({at:g})=>g[0]===h.id)?r`<${We} />`:r`<small>${$(h)}</small>`}
            </span>
            ${a?r`<${Y} icon=${c===h.id?"minus":"pen"} label=${s("Change {name}",{name:h.name})}
                  onClick=${()=>m(c===h.id?"":h.id)} />`:r`<${gm} player=${h} />`}
          </div>
          ${a&&c===h.id&&r`<${za} player=${h} devices=${l.data??[]} />`}
        </li>`)}
      ${u.map(({key:h,body:g})=>r`<li key=${h} class="row"><span class="row-text"><b><bdi>${g.name}</bdi></b><${We} /></span></li>`)}
    </ul>
    ${f&&r`<button class="button" onClick=${()=>wn(t)}>${s("Move every seat to this phone")}</button>`}
    ${d&&r`<button class="button" onClick=${()=>t.open(Ya)}>${s("Change the seat order")}</button>`}
    ${a?r`<${ym} /><${Ka} />`:r`<p class="hint">${s("The host adds and renames players.")}</p>`}
    ${i&&!re&&r`<${Va} devices=${l} />`}
  <//>`}function It(){return me("puzzles",{})}function Hs(e,t){let o=It();ae("puzzles",{...o,[e]:{...o[e],...t}})}var Ja=s("Practice"),ao=({id:e,players:t})=>t.length===1&&(e===me("practice","")||Object.values(It()).some(({session:o})=>o===e));async function vm(e){let{session:t,token:o}=await yn(me("practice",""))??await to({title:Ja,deck:"shapes"},e);ae("practice",t.id);let{id:n,round:a,next_round:i}=t;if(i?.can_deal){let l={dealt:!0,difficulty:a?i.difficulty:"easy"};ve(n,{session:await C("POST ~/rounds",{body:l},{id:n,token:o,key:`${e}-round`})})}return n}function Qa(){let e=Oe(He,[]),t=P(e,()=>vm(e));return G(()=>{t.data&&te(`play/${t.data}`)},[t.data]),r`<${H} title=${Ja} subtitle=${s("Dealing your cards")} game="solver"><${q} from=${t} /><//>`}var Xa={master:{label:s("The Master"),hint:s("The Master judges every card and guess. The app only keeps track.")},assisted:{label:s("The app"),hint:s("The Master gives the app a rule. It judges, and the Master can overrule it.")},computer:{label:s("Computer Master"),hint:s("The computer picks a rule that nobody can see, and everyone investigates.")}},Ws=[{value:!1,label:s("My own")},{value:!0,label:s("Dealt by the app")}];function Vs(){let e=b(),{id:t,round:o,players:n,next_round:a}=e.session,i={},[l,c]=L(`${t}/plan-after/${o?.id}`,i),m=e.actions("start_round"),u=m.filter(v=>v.enabled),p=v=>u.find(E=>Ue(E,"referee")===v),d=p(l.referee)??p(a?.referee)??m.at(0),f=d&&Ue(d,"referee"),$=n.filter(v=>a?.masters.includes(v.id)),h=$.find(v=>v.id===l.master)?.id??a?.master??void 0,g=a?.can_deal&&(l.dealt??a.dealt)||void 0,y=f==="computer"?{difficulty:l.difficulty??a?.difficulty,dealt:g}:{master:h};return{action:d,enabled:u,referee:f,masters:$,extra:y,change:v=>c({...l,...v})}}function Za(){let{session:e}=b(),{next_round:t,prompt:o,round:n}=e,{action:a,referee:i=t?.referee,extra:l}=Vs();if(o.code==="match_over")return n?.reveal_prompt??s("That was the last round.");if(n?.challenge?.sealed&&n.outcome)return n.reveal_prompt??void 0;if(a&&!a.enabled)return;if(t&&n&&ao(e))return s("Another round?");let c=i==="computer"?null:l.master??null;return t?.prompts.find(({master:m})=>m===c)?.text}function km(){let{session:e,deck:t,live:o}=b(),n=Z("PATCH ~").filter(({body:l})=>l.deck!==void 0).at(-1),a=l=>o.write("PATCH ~",{body:{deck:l||null}},{label:s("The change of deck")});return r`<details onToggle=${({currentTarget:l})=>l.open&&l.scrollIntoView({block:"nearest"})}>
    <summary>${e.deck?s("Deck: {name}",{name:t?.name??"…"}):s("Add a deck")}</summary>
    <${Qt} form=${{deck:(n?n.body.deck:e.deck)??""}} session=${e.id}
      change=${l=>a(l.deck)} />
  </details>`}function Us(){let{session:e,game:t,isHost:o,plays:n,open:a}=b(),{action:i,enabled:l,referee:c,masters:m,extra:u,change:p}=Vs(),d=!e.round;return r`
    ${d&&!ao(e)&&r`<${xn} />`}
    ${o&&i&&!i.enabled&&r`<button class="button" onClick=${()=>a(On)}>${s("Add a player")}</button>`}
    ${d&&r`<section class="felt stack">
      <h2>${s("Before round 1")}</h2>
      <ol class="steps">${t?.how_to_play.slice(0,2).map(f=>r`<li>${f}</li>`)}</ol>
    </section>`}
    ${d&&t&&r`<${kn} game=${t} mode=${e.mode} chosen=${e.house_rules} />`}
    ${n&&e.next_round&&r`<${km} />`}
    ${l.length>1&&r`<${W} label=${s("Who judges the next round?")} value=${c} hint=${Xa[c]?.hint}
      options=${l.map(f=>Ue(f,"referee")).map(f=>({value:f,label:Xa[f]?.label}))}
      onValue=${f=>p({referee:f})} />`}
    ${i?.enabled&&(c==="computer"?r`<${W} label=${s("How hard a rule?")} options=${lt} value=${u.difficulty}
          onValue=${f=>p({difficulty:f})} />`:r`<${be} label=${s("Next Master")} options=${m.map(({id:f,name:$})=>({value:f,label:$}))}
          value=${u.master} onValue=${f=>p({master:f})} />`)}
    ${c==="computer"&&e.next_round?.can_deal&&r`<${W} label=${s("Which cards?")} options=${Ws} value=${!!u.dealt}
        onValue=${f=>p({dealt:f})} />`}`}function ei({look:e}){let{action:t,extra:o}=Vs();return t&&r`<${Ve} actions=${[t]} /><${ke} action=${t} extra=${o} look=${e} />`}var wm={title:"",dealt:!1,players:[]};function Sm({challenge:{code:e,deck:t,title:o}}){let[n,a]=L("challenge-table",wm),i=F(),[l,c]=[$e(t).data,je("solver").data],m=h=>a({...n,...h}),u=n.title.trim(),p=n.dealt?[]:n.players.map(({name:h})=>h).filter(h=>h.trim()),d=()=>i.run(async h=>{let{session:g,token:y}=await to({title:u||void 0,deck:t,names:p},h),[{id:S},v]=[g,{challenge:e,dealt:n.dealt}];ve(S,{session:await C("POST ~/rounds",{body:v},{id:S,token:y,key:`${h}-round`})}),te(`play/${S}`)},n),f=u||p.length>0,$=r`<button class="button primary large" form="enter" disabled=${!f} aria-busy=${i.busy}>
    ${f?s("Enter the challenge"):s("Type a name to start")}</button>`;return r`<${H} title=${o??s("Challenge")} subtitle=${l&&s("Deck: {name}",{name:l.name})}
    game="solver" dock=${$} tools=${r`<${it} />`}>
    <form id="enter" class="stack loose" onSubmit=${ee(d)}>
      <${A} label=${s("Your name on the board")} value=${n.title} onValue=${h=>m({title:h})} />
      <${W} label=${s("Which cards?")} options=${Ws} value=${n.dealt} onValue=${h=>m({dealt:h})}
        hint=${n.dealt&&s("You play as one Investigator, and every such table gets the same pile.")} />
      ${!n.dealt&&c&&r`<${gn} players=${n.players} most=${c.max_players} teams=${[]}
          shortcut=${r`<p class="hint">${s("With no names, the table plays as one Investigator.")}</p>`}
          onChange=${h=>m({players:h})} />`}
    </form>
  <//>`}function ti({parts:[e=""]}){let t=P(e,()=>C("GET /challenges/{}",{at:[e]})),o=t.data,n=o&&xe().find(({session:i,gone:l})=>!l&&i.round?.challenge?.code===o.code),a=n?`play/${n.id}`:o?.closed&&`board/${o.code}`;return G(()=>{a&&te(a)},[a]),o&&!a?r`<${Sm} challenge=${o} />`:r`<${H} title=${s("Challenge")} back="join" game="solver"><${q} from=${t} /><//>`}function oi({onClose:e}){let{session:t,live:o}=b(),n=`${t.id}/challenge-code`,[a,i]=L(n,"");async function l(){let m={challenge:a,dealt:t.next_round?.dealt},{problem:u}=await o.write("POST ~/rounds",{body:m},{draft:n,label:s("Enter the challenge")});u||e()}let c=r`<button class="button primary" form="challenge" disabled=${!a.trim()}>${s("Enter the challenge")}</button>`;return r`<${O} title=${s("Enter a challenge")} onClose=${e} footer=${c}>
    <form id="challenge" onSubmit=${ee(l)}>
      <${A} label=${s("Code")} class="join-code" value=${a} onValue=${i} maxlength="20"
        autocapitalize="characters" spellcheck=${!1} enterkeyhint="go" />
    </form>
  <//>`}function Tm(){let e=new Date;return new Date(e.getTime()-e.getTimezoneOffset()*6e4).toISOString().slice(0,10)}async function xm(e){let t=Tm(),o=await yn(It()[t]?.session);if(o?.session.round||o?.session.redo)return o.session.id;let{code:n,deck:a}=await C("GET /challenges/daily",{query:{date:t}});o??=await to({title:s("Puzzle of {date}",{date:t}),deck:a},e);let{id:i}=o.session;Hs(t,{session:i});let l={id:i,token:o.token,key:`${e}-round`};return ve(i,{session:await C("POST ~/rounds",{body:{challenge:n,dealt:!0}},l)}),i}function ni(){let e=Oe(He,[]),t=P(e,()=>xm(e));return G(()=>{t.data&&te(`play/${t.data}`)},[t.data]),r`<${H} title=${s("Today’s puzzle")} subtitle=${s("Dealing your cards")} game="solver"><${q} from=${t} /><//>`}function Cm(e,t){let o=lt.find(({value:a})=>a===e.difficulty)?.label,n={date:t.date??"",difficulty:o??"",counts:Ds(t)};return t.solved?s("Tableside puzzle {date} ({difficulty}): solved. {counts}",n):s("Tableside puzzle {date} ({difficulty}): not solved. {counts}",n)}function Em(){let e=Object.values(It()).flatMap(({result:t})=>t??[]);return r`<table class="results">
    <caption>${s("Your puzzles on this phone")}</caption>
    <thead><tr><th>${s("Difficulty")}</th><th>${s("Played")}</th><th>${s("Solved")}</th><th>${s("Fewest cards")}</th></tr></thead>
    <tbody>${lt.map(({value:t,label:o})=>{let n=e.filter(({difficulty:i})=>i===t),a=n.filter(({solved:i})=>i).map(i=>i.cards);return r`<tr><th scope="row">${o}</th><td>${n.length}</td><td>${a.length}</td>
        <td>${a.length?Math.min(...a):"–"}</td></tr>`})}</tbody>
  </table>`}function si({session:e,round:t,attempt:o}){let[n,a]=k(!1),{date:i,solved:l,cards:c}=o,m=It()[i];m?.session===e.id&&!m.result&&Hs(i,{result:{difficulty:t.difficulty,solved:l,cards:c}});let u=Cm(t,o),p=()=>"share"in navigator?navigator.share({text:u}).catch(()=>{}):a(!0),d=f=>f.currentTarget.select();return r`<section class="panel stack tight">
    <${Em} />
    ${n?r`<${we} label=${s("Copy this line. It spoils nothing.")} value=${u} readonly onFocus=${d} />`:r`<button class="button" onClick=${p}>${s("Share your result")}</button>`}
  </section>`}function zs(){return{mode:"",players:[],title:"",deck:"",rules:{},after:""}}function io(e,t){return le(t?`${t}/setup/${e}`:`setup/${e}`,zs())}function ri(e){let t=xe().map(({session:p})=>({session:p,roster:p.players.filter(d=>d.active)})).filter(({roster:p})=>p.length&&p.length<=e.max_players);if(!t.length)return;let o=p=>JSON.stringify(p.map(({name:d})=>d).sort()),n=t[0].roster,a=t.find(({session:p,roster:d})=>p.game===e.id&&o(d)===o(n));if(!a)return{players:n.map(({name:p})=>({name:p}))};let{mode:i,deck:l,house_rules:c}=a.session,m=e.modes.find(({id:p})=>p===i)?.teams.length;return{players:a.roster.map(({name:p,team:d})=>m&&d?{name:p,team:d}:{name:p}),mode:i,deck:l??"",rules:c}}var Ys={attribute:s("On the card"),copies:s("Number of copies"),id:s("The card’s id"),left_out:s("Left out")},Ks=(e,t)=>String(e).toLowerCase()===String(t).toLowerCase();function Oo({label:e,values:t,picked:o,numbered:n,onPicked:a}){return r`<div class="chips value-chips" role="group" aria-label=${e}>
    ${t.map(i=>{let l=o.findIndex(c=>Ks(c,i))+1;return r`<button type="button" class="chip" aria-pressed=${l>0}
        onClick=${()=>a(l?o.filter(c=>!Ks(c,i)):[...o,i])}>
        <bdi>${i}</bdi>${n&&l>0&&r`<small aria-hidden="true">${l}</small>`}</button>`})}
  </div>`}function Pm({values:e,order:t,unplaced:o,onChange:n}){let[a,i]=k([]),l=u=>!o.some(p=>Ks(p,u)),c=u=>n({order:u,unplaced:o});function m(u){i(u),c([...u,...e.filter(p=>!u.includes(p))])}return r`
    <${W} label=${s("Order")} value=${t.length>0} onValue=${u=>u?m(a):c([])}
      options=${[{value:!1,label:s("No order")},{value:!0,label:s("Low to high")}]}
      hint=${t.length?t.filter(l).join(" < "):s("With an order, a rule can say “higher”.")} />
    ${t.length>0&&r`<div class="stack tight"><p class="hint">${s("To change the order, tap the values from the lowest up.")}</p>
        <${Oo} label=${s("Values in order")} values=${e.filter(l)} picked=${a} numbered onPicked=${m} />
        <details open=${o.length>0}><summary>${s("Outside the order, like a joker")}</summary>
          <${Oo} label=${s("Outside the order, like a joker")} values=${e} picked=${o}
            onPicked=${u=>n({order:t,unplaced:u})} /></details></div>`}`}function Om({values:e,groups:t,onGroups:o}){let n=(a,...i)=>o(t.flatMap(l=>l===a?i:l));return r`
    ${t.map((a,i)=>r`<div class="panel stack tight">
        <div class="inline">
          <${A} label=${s("Name of group {number}",{number:i+1})} placeholder=${s("Such as red")} value=${a.name}
            onValue=${l=>n(a,{...a,name:l})} />
          <${Y} icon="bin" label=${s("Remove group {number}",{number:i+1})} onClick=${()=>n(a)} />
        </div>
        <${Oo} label=${s("Values of group {number}",{number:i+1})} values=${e} picked=${a.values}
          onPicked=${l=>n(a,{...a,values:l})} />
      </div>`)}
    <button type="button" class="button" onClick=${()=>o([...t,{name:"",values:[]}])}>
      <${x} name="plus" />${s("Add a group")}</button>
    ${!t.length&&r`<p class="hint">${s("A group is one word for several values, as red is for hearts and diamonds.")}</p>`}`}function ai({column:e,chosen:t,onDone:o}){let[n,a]=k({...t,number:e.number,use:e.use}),[i,l]=k(t?.groups?.[0]?.family??""),{values:c}=e,{groups:m=[],order:u=e.ordered?c:[],unplaced:p=e.unplaced}=n,d=h=>a({...n,...h});function f(){let h=m.filter(y=>y.name.trim()||y.values.length),g=h.length>1&&i.trim()||null;o({...n,groups:h.map(y=>({...y,family:g}))})}let $=r`<button class="button primary large" onClick=${f}>${s("Done")}</button>`;return r`<${O} title=${s("Column {number}",{number:e.number})} full onClose=${f} footer=${$}>
    <${A} label=${s("Name")} placeholder=${e.name} value=${n.name??""} onValue=${h=>d({name:h})} />
    <${W} label=${s("What it holds")} value=${n.use} onValue=${h=>d({use:h})}
      options=${Object.entries(Ys).map(([h,g])=>({value:h,label:g}))} />
    ${n.use==="attribute"&&c.length>1&&r`${!e.numeric&&r`<${Pm} values=${c} order=${u} unplaced=${p} onChange=${d} />`}
        <${Om} values=${c} groups=${m} onGroups=${h=>d({groups:h})} />
        ${m.length>1&&r`<${A} label=${s("One word for these groups (optional)")} placeholder=${s("Such as colour")} value=${i} onValue=${l} />
          <p class="hint">${s("A rule can then say “the same colour”. Each value has to be in exactly one group.")}</p>`}`}
  <//>`}var Js={red:M("a colour","red"),blue:M("a colour","blue"),green:M("a colour","green"),yellow:M("a colour","yellow"),orange:M("a colour","orange"),purple:M("a colour","purple"),black:M("a colour","black"),white:M("a colour","white")},Qs={circle:M("a shape","circle"),square:M("a shape","square"),triangle:M("a shape","triangle"),star:M("a shape","star"),heart:M("a shape","heart"),cross:M("a shape","cross")},ci=new Map(Object.entries({...Js,...Qs}).map(([e,t])=>[t.toLowerCase(),e])),ii={circle:"M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19z",oval:"M12 6a10.5 6 0 100 12 10.5 6 0 000-12z",square:"M3.5 3.5h17v17h-17z",triangle:"M12 2.5l10.5 18.5h-21z",pentagon:"M12 2l10 7.5-3.8 12H5.8L2 9.5z",hexagon:"M7 3h10l5.5 9-5.5 9H7l-5.5-9z",cross:"M8.5 2.5h7v6h6v7h-6v6h-7v-6h-6v-7h6z",moon:"M13 2.5A9.6 9.6 0 1021.5 15 8 8 0 0113 2.5z",star:"M12 1.5l3.1 7 7.4.7-5.6 5 1.7 7.5L12 17.8l-6.6 3.9 1.7-7.5-5.6-5 7.4-.7z",diamond:"M12 1.5L20.5 12 12 22.5 3.5 12z",heart:"M12 21.5C5 16 2 12.5 2 8.5a5.3 5.3 0 0110-2.5 5.3 5.3 0 0110 2.5c0 4-3 7.5-10 13z",spade:"M12 1.5c5.5 5.5 9.5 8 9.5 12a4.5 4.5 0 01-8.3 2.4c0 2.6.8 4.6 2.3 6.1h-7c1.5-1.5 2.3-3.5 2.3-6.1a4.5 4.5 0 01-8.3-2.4c0-4 4-6.5 9.5-12z",club:"M12 1.5a4.7 4.7 0 013.7 7.7 4.7 4.7 0 11-2.6 6.8c0 2.5.9 4.5 2.4 6h-7c1.5-1.5 2.4-3.5 2.4-6A4.7 4.7 0 118.3 9.2 4.7 4.7 0 0112 1.5z"},li={red:"#c62f2b",blue:"#2563c9",green:"#1f9457",yellow:"#f5c52b",black:"#1f2226"};function _o(e){let t=[ci.get(e)??e,e.replace(/s$/,""),e.replace(/es$/,"")].find(o=>Object.hasOwn(ii,o));return t&&ii[t]}function _m(e){let t=ci.get(e)??e;if(Object.hasOwn(li,t))return li[t];let o=t.replace(/[ -]/g,"");return/^[a-z]+$/.test(o)&&CSS.supports("color",o)&&!CSS.supports("width",o)?o:void 0}function _n({values:e,labels:t},o){return t[e.findIndex(n=>n===o)]??String(o)}var $t=({name:e,label:t})=>t??e;function Nn({groups:e},t){let o=e.filter(n=>n.values.some(a=>a===t)).map(n=>n.name);return[String(t),...o].map(_m).find(Boolean)}function Zs({shape:e,tint:t}){return r`<svg class="pip" viewBox="0 0 24 24" aria-hidden="true"><path d=${e} fill=${t??"#59606b"} /></svg>`}var Nm=/^(?:yes|no|y|n|true|false|none|x|[✓✔✗-])$/i,Xs=/^-?\d+$/;function Rm(e,t,o){let n=e.attributes.flatMap(a=>a===t?[]:a.labels);return t.labels.every(a=>Nm.test(a))?!0:t.labels.every(a=>Xs.test(a))?n.some(a=>Xs.test(a)):!Xs.test(o)&&n.some(a=>a.toLowerCase()===o.toLowerCase())}var Lm=({ordered:e,values:t,labels:o,unplaced:n})=>e&&t.every((a,i)=>n?.includes(a)||o[i].length<=4);function mi(e,t){let o=e?.cards.find(n=>n.id===t);return o&&e?.attributes.filter(({name:n})=>o.values[n]!==null).map(n=>{let a=o.values[n.name],i=_n(n,a);return{attribute:n,value:a,label:i,text:Rm(e,n,i)?`${$t(n)} ${i}`:i}})}function ze(e,t){let o=e?.cards.find(a=>a.id===t)?.label;if(o)return o;let n=mi(e,t);return n&&(n.map(({text:a})=>a).join(" ")||String(t).replace(/_\d+$/,""))}function Ze({deck:e,id:t,label:o,only:n,children:a}){let i=mi(e,t)?.filter(({attribute:f})=>!n||f.name===n);if(!i)return r`<span class="card plain">${o?r`<span class="words" dir="auto">${o}</span>`:a}</span>`;let l=ze(e,t),c=i.filter(f=>n||f.text===f.label),m=c.find(({attribute:f,value:$})=>Lm(f)&&!f.unplaced?.some(h=>h===$)),u=c.find(({attribute:f})=>f.values.every($=>_o(String($)))),p=i.map(({attribute:f,value:$})=>Nn(f,$)).find(Boolean),d=i.filter(f=>f!==m&&f!==u).map(f=>n?f.label:f.text);return r`<span class="card ${n?"single":""}" role="img" aria-label=${l}>
    ${m&&r`<span class="corner">${m.label}</span>`}
    ${u?r`<${Zs} shape=${_o(String(u.value))} tint=${p} />`:p&&r`<span class="swatch" style=${{background:p}}></span>`}
    <span class="words">
      ${(i.length?d:[n?"–":l]).map(f=>r`<span dir="auto">${f}</span>`)}
    </span>
  </span>`}var Am=14,Mm={comma:s("Comma"),semicolon:s("Semicolon"),tab:M("the key","Tab"),bar:s("Vertical bar")},er=(e,t)=>s("Row {number}: {cells}",{number:e,cells:t.filter(Boolean).join(", ")});function Bm({use:e,values:t,ordered:o,unplaced:n},a){if(e!=="attribute")return Ys[e];let i=t.filter(m=>!n.includes(m)),l=i.length>Am?[...i.slice(0,4),"…",i[i.length-1]]:i,c=(a?.groups??[]).map(({name:m})=>m);return[l.join(o?" < ":", "),n.join(", "),c.length&&s("Groups: {groups}",{groups:c.join(", ")})].filter(Boolean).join(" · ")}function Im({preview:e,choices:t,onChoices:o}){let n=e.rows.map((l,c)=>({number:c+1,cells:l})).filter(({cells:l})=>l.some(Boolean)),a=n.map(({number:l,cells:c})=>({value:l,label:er(l,c)})),i=(l,c)=>o({...t,left_out_rows:e.odd_rows.filter(m=>!m.certain&&(m.number===l?c:m.left_out)).map(m=>m.number)});return r`<section class="stack">
    <h2>${s("The file")}</h2>
    ${e.sheets.length>1&&r`<${be} label=${s("Sheet")} value=${t.sheet??e.sheets[0]} onValue=${l=>o({sheet:l})}
        options=${e.sheets.map(l=>({value:l,label:l}))} />`}
    ${e.separator&&r`<${be} label=${s("Between the columns")} value=${e.separator}
        options=${Object.entries(Mm).map(([l,c])=>({value:l,label:c}))}
        onValue=${l=>o({separator:l})} />`}
    <${be} label=${s("Header row")} value=${e.header_row} options=${[{value:0,label:s("None: every row is a card")},...a]}
      onValue=${l=>o({...t,header_row:l,left_out_rows:void 0})} />
    <div class="file-rows" role="region" aria-label=${s("The file’s first rows")} tabindex="0"><table>
      ${n.map(({number:l,cells:c})=>r`<tr class=${l===e.header_row?"heading":""}>
          <th scope="row">${l}</th>${c.map(m=>r`<td dir="auto">${m}</td>`)}
        </tr>`)}
    </table></div>
    ${e.odd_rows.filter(l=>l.certain).map(l=>r`<p class="hint">${s("Not a card")} · <bdi>${er(l.number,l.cells)}</bdi></p>`)}
    ${e.odd_rows.filter(l=>!l.certain).map(({number:l,cells:c,left_out:m})=>r`<${W} key=${l} label=${er(l,c)} value=${m}
        options=${[{value:!1,label:s("A card")},{value:!0,label:s("Not a card")}]}
        onValue=${u=>i(l,u)} />`)}
  </section>`}function Dm({preview:{header_row:e,rows:t},onHeader:o}){let n=t.findIndex(a=>a.some(Boolean))+1;return r`<p class="hint">${e?s("Row {row} is read as the header: {cells}",{row:e,cells:t[e-1]?.filter(Boolean).join(", ")}):s("Every row is read as a card.")}</p>
    <button type="button" class="button" onClick=${()=>o(e?0:n)}>
      ${e?s("There is no header"):s("Row {row} is the header",{row:n})}</button>`}function ui({work:e,onWork:t,back:o,onChange:n,onUse:a}){let{source:i,choices:l,name:c}=e,m=D=>t({...e,choices:D}),[u,p]=k(null),d=F(),f={token:ie()},$=()=>C("POST /decks/previews",{body:{...i,...l}},f),{data:h,problem:g,fresh:y}=P("preview",$,JSON.stringify(l)),S=J(h),v=S.current=h??S.current,E=r`<button class="button" onClick=${n}>${i.file?s("Start again"):s("Change")}</button>`;if(!v)return r`<${H} title=${s("Your deck")} game="solver" back=${o} dock=${E}>
      <${V} problem=${g} /><//>`;let{deck:T,result:_,warnings:w,columns:N}=v,R=D=>l.columns?.find(({number:Te})=>Te===D.number);function se(D){let Te=(l.columns??[]).filter(({number:Re})=>Re!==D.number);m({...l,columns:[...Te,D]}),p(null)}let Ee=()=>d.run(async()=>a(await C("POST /decks",{body:{...T,name:c}},f))),tt=r`<div class="buttons">
    ${E}
    <button class="button primary wide" disabled=${!T||!y||!!g} aria-busy=${d.busy} onClick=${Ee}>${s("Use this deck")}</button>
  </div>`;return r`<${H} title=${s("Your deck")} game="solver" back=${o} dock=${tt}>
    ${g&&r`<${V} problem=${g} />`}
    <div class="stack tight" aria-live="polite">
      <p>${_?B("{count} card. Does it match your box?","{count} cards. Do they match your box?",_.cards.length):s("This does not make a deck yet.")}</p>
      ${w.length>0&&r`<${U} tone="warning">${w.map(D=>r`<span class="deck-warning">${D}</span>`)}<//>`}
    </div>
    ${_&&r`<div class="felt deck-cards" role="region" aria-label=${s("The cards")} tabindex="0">
      ${_.cards.map(({id:D})=>r`<${Ze} deck=${_} id=${D} />`)}</div>`}
    ${i.file&&r`<div class="stack tight"><${Dm} preview=${v}
        onHeader=${D=>m({...l,header_row:D,left_out_rows:void 0})} /></div>`}
    <section class="stack tight">
      <h2>${i.file?s("Columns"):s("Attributes")}</h2>
      <p class="hint">${s("Tap one to name it, order it, group its values or leave it out.")}</p>
      <ul class="list">
        ${N.map(D=>r`<${z} icon=${D.use==="left_out"?"close":"tag"} title=${D.name}
            detail=${Bm(D,R(D))} onClick=${()=>p(D)} />`)}
      </ul>
    </section>
    ${i.file&&r`<${Im} preview=${v} choices=${l} onChoices=${m} />`}
    <${A} label=${s("Name of the deck")} value=${c} onValue=${D=>t({...e,name:D})} />
    ${u&&r`<${ai} column=${u} chosen=${R(u)} onDone=${se} />`}
  <//>`}var pi=[{name:M("an attribute of cards","colour"),offered:Object.values(Js)},{name:M("an attribute of cards","number"),offered:["1-5","1-6","1-9","1-10"],one:!0},{name:M("an attribute of cards","shape"),offered:Object.values(Qs)}],Gm={name:"",values:""},jm={name:"",copies:"1",attributes:pi.map(({name:e})=>({name:e,values:""}))},Fm=".csv,.tsv,.txt,.xlsx,.ods,text/csv,text/comma-separated-values";async function qm(e){let t=new Uint8Array(await e.arrayBuffer());return btoa(Array.from(t,o=>String.fromCharCode(o)).join(""))}function Hm({attribute:e,number:t,onChange:o}){let n=pi.find(({name:l})=>l===e.name),a=e.values.split(",").flatMap(l=>l.trim()||[]);function i(l){let c=l.filter(m=>!(n?.one&&n.offered.includes(m)&&a.includes(m)));o({...e,values:c.join(", ")})}return r`<div class="panel stack tight">
    <div class="inline">
      <${A} quiet label=${s("Attribute {number}",{number:t})} placeholder=${s("Such as colour")} value=${e.name}
        onValue=${l=>o({...e,name:l})} />
      <${Y} icon="bin" label=${s("Remove attribute {number}",{number:t})} onClick=${()=>o()} />
    </div>
    ${n&&r`<${Oo} label=${n.name} values=${n.offered} picked=${a} onPicked=${i} />`}
    <${A} quiet label=${s("Values of attribute {number}",{number:t})} placeholder=${s("Values, with commas between")}
      maxlength="10000" value=${e.values} onValue=${l=>o({...e,values:l})} />
  </div>`}function di({parts:[e,t]}){let o=e==="challenge",n=t||o?"":e,[a,i]=L("deck",jm),[l,c]=L("deck-preview",null),m=F(),u=o?"challenges":n?`play/${n}`:t?`group/${t}/-/new/solver`:"new/solver";function p(v){let E=o?le(Ms,Bs):io("solver",t);St(v),n?le(`${n}/deck-wish`,"").set(v.id):E.set({...E.value,deck:v.id}),c(null),te(u)}if(l?.open)return r`<${ui} work=${l} onWork=${c} back=${u} onUse=${p}
      onChange=${()=>c(l.source.file?null:{...l,open:!1})} />`;let d=a.attributes.filter(({values:v})=>v.trim()),f=a.name.trim(),$=v=>m.run(async()=>{let E=await v(),{deck:T}=await C("POST /decks/previews",{body:E},{token:ie()}),_=(N,R)=>N.form?.attributes[R-1]?.name,w=l?.choices.columns?.filter(({number:N})=>_(l.source,N)===_(E,N));c({source:E,choices:{columns:w},name:E.name||l?.name||T?.name||"",open:!0})}),h=()=>$(async()=>({name:f,form:{attributes:d,copies:Number(a.copies||1)}})),g=v=>$(async()=>({name:v.name.replace(/\.\w+$/,"").slice(0,200),file:await qm(v)})),y=(v,...E)=>i({...a,attributes:a.attributes.flatMap((T,_)=>_===v?E:T)}),S=r`<button class="button primary large" form="deck" disabled=${!d.length} aria-busy=${m.busy}>
    ${s("Show the cards")}</button>`;return r`<${H} title=${s("Describe your deck")} subtitle="SOLVER" game="solver" back=${u} dock=${S}>
    <form id="deck" class="stack" onSubmit=${ee(h)}>
      <p>${s("Tap or type what is on your cards, and skip the rest. You get one card for every combination.")}</p>
      ${a.attributes.map((v,E)=>r`<${Hm} attribute=${v} number=${E+1}
          onChange=${(...T)=>y(E,...T)} />`)}
      <button type="button" class="button" onClick=${()=>i({...a,attributes:[...a.attributes,Gm]})}>
        <${x} name="plus" />${s("Add an attribute")}</button>
      <${A} label=${s("Copies of each card")} type="number" min="1" value=${a.copies}
        onValue=${v=>i({...a,copies:v})} />
      <${A} label=${s("Name of the deck")} value=${a.name} onValue=${v=>i({...a,name:v})} />
    </form>
    <section class="stack tight">
      <${on} label=${s("Choose a spreadsheet")} accept=${Fm} onFile=${g} />
      <p class="hint">${s("A CSV, Excel or OpenDocument file with one card a row.")}</p>
    </section>
  <//>`}var Wm={dealt:!1,hints:[],hints_left:0,hints_seen:0,labels:[],hand:null,pile:null,pile_empty:!1,plays_after_draw:null,judge_seats:null,reveal_seats:[]};function Vm(e,t){for(let o of Lt(`draft:${e}/`)){let[,n,a=""]=o.match(/^([^/]+\/(?:ideas|notes)\/[^/]+)(\/\d{1,6}(?:\/built)?)?$/)??[];n&&(ae(`${n}/${t}${a}`,me(o,null)),ae(o,null))}}function fi(e){for(let{id:t,session:o,device:n}of e){let{round:a}=o;Object.assign(o,{unfinished_rounds:[],late_reveal:null,...o});let i=f=>o.players.some($=>$.id===f&&$.device===n);Vm(t,a?.investigators.map(({player:f})=>f).find(i)??"guest");let[l,c]=[`draft:${t}/referee`,`draft:${t}/master-after/${a?.id}`],m={...me(l,{}),master:me(c,void 0)};Object.values(m).some(Boolean)&&ae(`draft:${t}/plan-after/${a?.id}`,m);for(let f of[l,c])ae(f,null);if(!a)continue;let{deck:u=o.deck}=a,p=a.cards.map(f=>({...f,number:f.number??f.position})),d=a.guesses.map(f=>({...f,after_number:f.after_number??f.after_card,waiting:!f.feedback&&!a.outcome}));Object.assign(o,{round:{...Wm,...a,deck:u,cards:p,guesses:d}})}}function tr({right:e,wrong:t,void:o}){if(typeof e!="number")return"";let n={right:e,wrong:t??0,voided:o??0};return o?s("{right} right, {wrong} wrong, {voided} void",n):s("{right} right, {wrong} wrong",n)}var No=e=>s("of a possible {best}",{best:e});function Rn({scores:e,children:t}){return e.standings.length<2?null:r`<div class="winners">
    <${x} name="crown" />
    <div><p class="headline">${mt(e)}</p>${t&&r`<p>${t}</p>`}</div>
  </div>`}function Be({scores:e,title:t,leaders:o=!0}){let n=e.counted!==0,a=e.best_score??null,i=e.standings.length>1,l=c=>e.unit==="wins"?B("{count} win","{count} wins",c):B("{count} point","{count} points",c);return r`<section class="standings" aria-label=${t??s("Scores")}>
    ${t&&r`<h2>${t}${e.unofficial&&r` <small class="tag">${s("unofficial")}</small>`}</h2>`}
    <ol>
      ${e.standings.map(c=>{let m=n&&i&&e.winners.includes(c.id);return r`<li key=${c.id} class=${m?"ahead":""}>
          ${i&&r`<span class="rank">${m?r`<${x} name="crown" />`:n&&c.rank}</span>`}
          <span class="row-text"><b><bdi>${c.name}</bdi></b>${n&&r`<small>${tr(c)}</small>`}</span>
          <span class="points" role="img" aria-label=${n?l(c.points):s("Not scored yet")}>
            ${n?c.points:"–"}</span>
          ${n&&a!==null&&r`<small class="out-of">${No(a)}</small>`}
        </li>`})}
    </ol>
    ${o&&n&&i&&r`<p class="hint">${mt(e)}</p>`}
  </section>`}var[or,nr]=["guest","newcomer"];async function sr({group:e},t){return!e||await(n=>C("GET /groups/{}",{at:[n]},{token:t}).then(()=>!1,a=>ge(a).status===404))(e)||Q(s("This game will leave the group that it is in now, and its standings."),s("Move the game"))}async function rr(e,{id:t,token:o},n){await C("PUT /groups/{}/sessions/{}",{at:[e.id,t],body:{token:o,members:n}},e),ve(t,{session:await C("GET ~",{},{id:t,token:o})})}function Ln({group:e,session:t,token:o,onDone:n}){let[a,i]=k({}),l=F(),c=t.group===e.id,m=({id:d,name:f,member:$})=>a[d]??(c?Xe(e,$)?.id??or:ro(e,f)?.id??nr);async function u(){let d=await C("GET /groups/{}",{at:[e.id]},e),f=async h=>ro(d,h)??C("POST /groups/{}/members",{at:[e.id],body:{name:h}},e),$={};for(let h of t.players){let g=m(h);$[h.id]=g===nr?(await f(h.name)).id:g===or?null:g}await rr(e,{id:t.id,token:o},$),n(),he(s("This game counts for {group}.",{group:X(e.name)}))}let p=({name:d})=>[...Et(e.members).map(f=>({value:f.id,label:f.name})),...ro(e,d)?[]:[{value:nr,label:s("A new member")}],{value:or,label:s("A guest")}];return r`<form class="stack" onSubmit=${ee(async()=>(c||await sr(t,o))&&l.run(u))}>
    <p class="hint">${s("Say which member each player is. Guests are left out of the standings.")}</p>
    ${t.players.map(d=>r`<${be} key=${d.id} label=${d.name} options=${p(d)} value=${m(d)}
        onValue=${f=>i({...a,[d.id]:f})} />`)}
    <button class="button primary" aria-busy=${l.busy}>
      ${c?s("Save who is who"):s("Add it to {group}",{group:X(e.name)})}
    </button>
  </form>`}var $i=60;async function hi({session:e,live:t},o){if(!await sr(e,t.access.token))return;let n=e.players.map(({name:c})=>c),a=[...ue(n)],i=a.slice(0,$i).join("")+(a.length>$i?"…":""),l=await Cn(i,n,o);await rr(l,t.access),De(l.path)}function bi({onClose:e}){let{session:t,live:o}=b(),n=st(),[a,i]=k((Se(t.group)??n[0]).id),l=P(a,()=>so(a));return r`<${O} title=${a===t.group?s("Who is who"):s("Add to a group")} onClose=${e}>
    ${n.length>1&&r`<${be} label=${s("Group")} value=${a} onValue=${i}
        options=${n.map(c=>({value:c.id,label:c.name}))} />`}
    <${q} from=${l} />
    ${l.data&&r`<${Ln} key=${a} group=${l.data} session=${t} token=${o.access.token} onDone=${e} />`}
  <//>`}function An({brief:e}){let t=b(),{session:o,isHost:n}=t,a=F(),i=Se(o.group),l=n&&o.players.length>0&&!(e&&o.group),c=()=>t.open(bi),m=()=>a.run(u=>hi(t,u),"make");return i?r`
      <${z} icon="crown" title=${i.name} detail=${s("This game’s group")} href="#/group/${i.id}" />
      ${l&&r`<${z} icon="tag" title=${s("Who is who")} detail=${s("Members and guests")} onClick=${c} />`}`:l&&r`
      ${st().length>0&&r`<${z} icon="plus" title=${s("Add to a group")} onClick=${c} />`}
      <${z} icon="crown" title=${s("Make a group of these players")} detail=${s("Standings, week after week")} onClick=${m} />`}function ar(e){let t=e&&fe(e);return!!(t&&!t.gone)}async function gi(e,t){let o=Se(fe(e.access.id)?.session.group),n=await e.read("POST ~/rematch",{body:{follow:t,group_key:o?.key}}),{id:a}=n.session;ar(a)||Ge(n,n.join_code),ve(e.access.id,{followed:a}),sa.value[1]===e.access.id&&De(`play/${a}`,s("Rematch! Everyone keeps their seat."))}function yi(e,{id:t,rematch:o}){P(o,async()=>{if(!(fe(t)?.followed===o||ar(o)))try{await gi(e,!0)}catch(n){if(ge(n).passing)throw n;ve(t,{followed:o??void 0})}})}function ir(){let{live:e,session:t,plays:o}=b(),n=F();if(ar(t.rematch))return{label:s("Go to the rematch"),start:()=>De(`play/${t.rematch}`)};if(!o||!t.players.length)return null;async function a(){let i=s("This game is not over. Every phone will move to a new one, and this one stays under Past games.");(t.scores.final||await Q(i,s("Start the rematch")))&&n.run(()=>gi(e,!1))}return{label:s("Rematch"),start:a}}function vi(){let{session:e}=b(),t=ir();return!t||!e.scores.final?null:r`<${oe} onTap=${t.start}><${x} name="redo" />${t.label}<//>`}function ki({onClose:e}){let{live:t,session:o}=b(),n=`${o.id}/title`,[a,i]=L(n,""),[l,c]=k(!1),m=a||(l?"":o.title??"");function u(d){i(d),c(!d)}function p(){t.write("PATCH ~",{body:{title:m.trim()}},{draft:n,label:s("The new title")}),e()}return r`<${O} title=${s("Change the title")} onClose=${e}>
    <form class="stack" onSubmit=${ee(p)}>
      <${A} label=${s("Title of this game")} value=${m} onValue=${u} />
      <p class="hint">${s("It shows in lists and on the TV, so keep spoilers out of it.")}</p>
      <button class="button primary">${s("Save the title")}</button>
    </form>
  <//>`}function wi({extras:e,alone:t,onClose:o}){let n=b(),{live:a,session:i,isHost:l,open:c,claims:m,phoneName:u}=n,p=l&&!i.hosting_taken,d=F(),f=ir();function $(){Sn(n,m),o()}async function h(){let g=Xo(i),y=p?s("This deletes {game} and its history for everyone.",{game:g}):s("This phone will forget {game}. The others can play on, and the host can invite you again.",{game:g});await Q(y,p?s("Delete for good"):s("Forget it"))&&d.run(async()=>{p&&await a.read("DELETE ~",{}),Yt(i.id),te("")})}return r`<${O} title=${s("Menu")} onClose=${o}>
    <ul class="list">
      ${l&&!t&&!re&&r`<${z} icon="code" title=${s("Invite phones")} detail=${s("Or a TV")} onClick=${()=>c(js)} />`}
      ${i.players.length>0&&!t&&r`<${z} icon="people" title=${re?s("Players"):s("Players and phones")} detail=${!re&&u&&s("This is {phone}",{phone:u})} onClick=${()=>c(On)} />`}
      ${m.length>0&&r`<${z} immediate icon="undo" title=${s("Give the seat back")} detail=${s("If you tapped the wrong name")} onClick=${$} />`}
      <${z} icon="chart" title=${s("Scores and history")} detail=${s("Also to print or export")} href="#/play/${i.id}/history"
        onClick=${o} />
      <${e} onClose=${o} />
      ${f&&!t&&r`<${z} icon="redo" title=${f.label} detail=${s("The same table, in a new game")} onClick=${f.start} />`}
      ${n.plays&&!t&&r`<${z} icon="pen" title=${s("Change the title")} onClick=${()=>c(ki)} />`}
      ${!t&&r`<${An} />`}
      <${ya} open=${c} />
      <${z} icon="bin" title=${p?s("Delete this game"):s("Forget this game")} onClick=${h} />
    </ul>
  <//>`}function lo({action:e,icon:t,onClose:o}){let n=b();function a(){e.enabled&&(o(),n.perform(e))}return r`<${z} immediate icon=${t} title=${e.label} detail=${Yo(e.reason,e.rule)} onClick=${a} />`}function Si(){let{session:e,live:t}=b(),[o,n]=L(`${e.id}/deck-wish`,""),a=e.round?.outcome===null?e.round:null;G(()=>{if(!o||a?.deck)return;let i={label:s("The change of deck")};n(""),rn(o),a?t.write("PATCH ~/rounds/{}",{at:[a.number],body:{deck:o}},i):t.write("PATCH ~",{body:{deck:o}},i)},[o,a?.deck])}function Um({code:e}){let t=hn(e);return t.problem?.status===404?null:r`<section class="stack tight">
    <h2>${s("Tables")}</h2>
    <${q} from=${t}>${({items:o})=>r`<${bn} items=${o} />`}<//>
  </section>`}function Ti({session:e,round:t}){let o=t.challenge;return o?o.date?r`<${si} session=${e} round=${t} attempt=${o} />`:r`<${Um} code=${o.code} />`:null}var zm=14,Km=6;function lr(e,t){return e.cards.filter(o=>Object.entries(t).every(([n,a])=>o.values[n]===a))}var Mn=(e,t)=>new Set(e.map(o=>o.values[t]));function Bn(e,t,o){if(!Object.keys(t).length)return{};let n=lr(e,t);if(!n.length)return{trouble:s("The deck has no such card.")};let a=e.attributes.find(({name:i})=>Mn(n,i).size>1);return a?{trouble:s("Tap its {attribute} too.",{attribute:$t(a)})}:{card:(n.find(i=>!o.some(({card:l})=>l===i.id))??n[0]).id}}function Ym({keys:e}){let t=J(null),[{width:o,rows:n},a]=k({width:0,rows:1});K(()=>{let l=t.current,c=d=>d.clientHeight>(d.firstElementChild?.clientHeight??0)*1.5,m=()=>{l.clientWidth!==o?a({width:l.clientWidth,rows:1}):[...l.children].some(c)&&a({width:o,rows:n+1})};m();let u=new ResizeObserver(()=>requestAnimationFrame(()=>p&&m())),p=!0;return u.observe(l),()=>{p=!1,u.disconnect()}},[o,n]);let i=l=>Math.ceil(e.length*l/n);return r`<div ref=${t} class="key-rows">
    ${Array.from({length:n},(l,c)=>r`<div class="keys">${e.slice(i(c),i(c+1))}</div>`)}
  </div>`}function In({deck:e,picked:t,onPick:o}){let n=lr(e,t),a=J(null);K(()=>{let c=[...a.current?.children??[]].find(m=>!m.querySelector('[aria-pressed="true"]'));if(a.current&&c instanceof HTMLElement){let{scrollTop:m,clientHeight:u}=a.current;c.offsetTop>=m&&c.offsetTop+c.offsetHeight<=m+u||(a.current.scrollTop=c.offsetTop-Km)}},[JSON.stringify(t)]);function i(l){let{name:c,ordered:m}=l,u=$t(l),{[c]:p,...d}=t,f=Mn(e.cards,c);if(f.size<2||p===void 0&&Mn(n,c).size===1)return null;let $=Mn(lr(e,d),c),h=T=>o(p===T?d:{...$.has(T)&&d,[c]:T});function g(T){let[_,w]=[_o(String(T)),Nn(l,T)];return r`<button key=${T} type="button" aria-pressed=${p===T} class=${$.has(T)?"":"unlikely"}
        aria-label=${T===null?s("No {attribute}",{attribute:u}):void 0} onClick=${()=>h(T)}>
        ${_?r`<${Zs} shape=${_} tint=${w} />`:w&&r`<span class="swatch" style=${{background:w}}></span>`}
        <span dir="auto">${T===null?"–":_n(l,T)}</span>
      </button>`}let y=l.values.length>zm,S=l.values.filter(T=>(y?$:f).has(T));y&&!m&&S.sort((T,_)=>String(T).localeCompare(String(_),nt(),{numeric:!0}));let v=[...S,...f.has(null)?[null]:[]].map(g),E=l.labels.every(T=>T.length<=4);return r`<div key="${e.id}/${c}" role="group" aria-label=${u} class=${m&&E?"numbers":""}>
      <span class="key-label" aria-hidden="true">${u}</span>
      ${y?r`<div class="many-keys">${v}</div>`:r`<${Ym} keys=${v} />`}
    </div>`}return r`<div ref=${a} class="picker">${e.attributes.map(i)}</div>`}function Ce(e){let{live:t,session:o}=b(),n=o.round,a=n!==null&&n.number>e.number,i=()=>t.read("GET ~/rounds/{}",{at:[e.number]}),{data:l}=P(a?e.id:null,i,o.revision),c=a?l??("cards"in e?e:null):n;return c?.id===e.id?c:null}var ct={none:{face:"0",meaning:s("No match"),inSentence:M("what a guess’s feedback means","no match")},one:{face:"1",meaning:s("One part matches"),inSentence:M("what a guess’s feedback means","one part matches")},two_plus:{face:"2+",meaning:s("Two or more parts match"),inSentence:M("what a guess’s feedback means","two or more parts match")},solver:{face:s("Solver!"),meaning:s("Solved"),inSentence:M("what a guess’s feedback means","solved")}},Dn=e=>e?ct[e].face:"?",Jm=(e,t)=>t?B("{count} card, swapped","{count} cards, swapped",e):B("{count} card","{count} cards",e);function xi({session:e,round:t}){return r`<ul class="hands" aria-label=${s("Investigators")}>
    ${t.investigators.map(({player:o,hand:n,swapped:a,active:i})=>r`<li key=${o} aria-current=${o===t.turn}>
        <b class="clamp">${j(e,o)}</b>
        <small>${i?Jm(n,a):s("Has left")}</small>
      </li>`)}
  </ul>`}function Dt({session:e,guess:{player:t,after_number:o,text:n,feedback:a,waiting:i},children:l}){let c={name:j(e,t),number:o},m=i?s("{name}, after card {number}, waiting for the Master",c):s("{name}, after card {number}, not answered",c);return r`<div class="row">
    <span class="feedback ${a}">${Dn(a)}</span>
    <span class="row-text">
      <b class="written" dir="auto">${n||s("Said aloud")}</b>
      <small>${a?s("{name}, after card {number}",c):m}</small>
    </span>
    ${l}
  </div>`}function Gn({session:e,guesses:t,onGuess:o}){if(!t.length)return null;let n=t.map((a,i)=>r`<li key=${a.id}>
      <${Dt} session=${e} guess=${a}>
        ${o&&r`<${Y} icon="pen" label=${s("Change guess {number}",{number:i+1})} onClick=${()=>o(a)} />`}
      <//>
    </li>`);return r`<section class="stack tight" aria-label=${s("Guesses")}><h2>${s("Guesses")}</h2><ul class="list">${n.reverse()}</ul></section>`}var Ci=40;function co(e){return(e??"").toLowerCase().split(/[\s,]+/).filter(Boolean)}function jn({label:e,quiet:t,value:o,onValue:n}){let a=b().session.round?.labels??[],i=[...new Set(a.flatMap(co))].slice(0,Ci),l=[...new Set(a.filter(p=>co(p).length>1))].slice(0,Ci),c=co(o),m=p=>n(c.includes(p)?c.filter(d=>d!==p).join(" "):`${o.trim()} ${p}`.trim()),u=(p,d,f)=>r`<button key=${p} type="button" class="chip" dir="auto" aria-pressed=${d} onClick=${f}>${p}</button>`;return r`<div class="stack tight">
    ${i.length>0&&r`<div class="chips sideways" role="group" aria-label=${s("Labels used before")}>
        ${i.map(p=>u(p,c.includes(p),()=>m(p)))}
        ${!o.trim()&&l.map(p=>u(p,!1,()=>n(p)))}
      </div>`}
    <${A} label=${e} quiet=${t} placeholder=${s("Such as red star")} autocapitalize="none" value=${o} onValue=${n} />
  </div>`}function cr(){return L(`${b().session.id}/labelling`,!1)}function Ei(){let[e,t]=cr();return r`<button type="button" class="chip" aria-pressed=${e} onClick=${()=>t(!e)}>
    <${x} name="tag" />${s("Label the cards")}</button>`}var Je={main:{name:s("Main track"),icon:"check",move:s("Move to the main track"),lies:s("It lies on the main track."),landed:e=>s("{card}: main track",{card:e})},error:{name:s("Error track"),icon:"close",move:s("Move to the error track"),lies:s("It lies on the error track."),landed:e=>s("{card}: error track",{card:e})}};function Qm(e){let t=[];for(let o of e)o.track==="main"?t.push({main:o,errors:[]}):t.length?t[t.length-1].errors.push(o):t.push({errors:[o]});return t}function Xm({session:e,round:t,deck:o,play:n,latest:a,onCard:i,misfits:l,highlight:c}){let{position:m,number:u,track:p,card:d,label:f,player:$,corrected:h,counts:g}=n,y=d?[]:t.guesses.filter(N=>N.after_card===m),S=$?j(e,$):"",v=l?.includes(m),E=v?M("a card","misfit"):g?h&&M("a card","corrected"):M("a card","not counted"),T=c?.lit?.(n),_=[s("Card {number}",{number:u}),ze(o,d)??f,S||s("opening card"),...y.map(({player:N,feedback:R})=>s("{name} guessed: {feedback}",{name:j(e,N),feedback:Dn(R)})),E,T&&M("a card","highlighted")];return r`<${i?"button":"span"} class="played ${[p,a&&"latest",v&&"marked",T===!1&&"dimmed"].filter(Boolean).join(" ")}"
    onClick=${i?()=>i(n):void 0}>
    <span class="unseen">${_.filter(Boolean).join(", ")}</span>
    <span class="played-face" aria-hidden="true">
      <${Ze} deck=${o} id=${d} label=${f} only=${c?.only}><${x} name=${Je[p].icon} /><//>
      <span class="caption">#${u}</span>
      ${!d&&S&&r`<span class="who" dir="auto">${S}</span>`}
      ${y.length>0&&r`<span class="guessed">${y.map(({feedback:N})=>r`<span class="feedback ${N}">${N==="solver"?r`<${x} name="crown" />`:Dn(N)}</span>`)}</span>`}
      ${v?r`<span class="badge">!</span>`:E&&r`<span class="flag">${E}</span>`}
    </span>
  <//>`}function Pi(e){let t=e.round.cards.slice(0,e.upTo),o=n=>r`<${Xm} ...${e} play=${n} latest=${n===t.at(-1)} />`;return r`<ol class="line" aria-label=${s("Main track")}>
    ${Qm(t).map(({main:n,errors:a})=>r`<li key=${n?.position??0} class="stop">
        <div class="rail">${n?o(n):r`<span class="played start" aria-hidden="true">${M("where the main track begins","Start")}</span>`}</div>
        ${a.length>0&&r`<ol class="errors" aria-label=${n?s("Error track after card {number}",{number:n.number}):s("Error track at the start")}>
            ${a.map(i=>r`<li key=${i.position}>${o(i)}</li>`)}
          </ol>`}
      </li>`)}
  </ol>`}function Pt({children:e,...t}){let{session:o,round:n,upTo:a}=t,i=n.cards.slice(0,a),l=a===void 0?n.counted:i.at(-1)?.number??0,c=a===void 0?n.limit:n.cards.at(-1)?.number??0;return r`<section class="felt tracks" aria-label=${s("Tracks")}>
    <div class="split">
      <h2>${s("Round {number}",{number:n.number})}${" "}
        <small>${n.master?s("{name} is Master",{name:j(o,n.master)}):s("The computer is Master")}</small></h2>
      <p class="card-count">${de("{number} of {total}",{number:r`<b>${l}</b>`,total:c})}</p>
    </div>
    <div class="tracks-key">
      <p class="legend">
        ${Object.entries(Je).map(([m,{name:u,icon:p}])=>r`<span class=${m}><${x} name=${p} />${u}</span>`)}
      </p>
      ${e}
    </div>
    ${i.length?r`<${Pi} ...${t} />`:r`<p class="vacant"><span class="card"></span>${s("Cards that fit the rule go in a line. One that breaks it hangs below the card that it followed.")}</p>`}
  </section>`}function Gt(e){let t=J(null),{round:o,misfits:n}=e;return K(()=>{queueMicrotask(()=>{let a=t.current;if(!a)return;let i=a.closest(".sheet-body");i instanceof HTMLElement&&(i.style.scrollPaddingTop=`${a.offsetHeight+4}px`),a.scrollLeft=a.scrollWidth;let l=[...a.querySelectorAll(".marked")].at(-1),c=l?a.getBoundingClientRect().left-l.getBoundingClientRect().left:0;l&&c>0&&!e.atNewest&&(a.scrollLeft-=c+l.clientWidth*1.5)})},[o.cards.length,n?.join(),e.deck,e.evenBlank]),o.cards.some(({card:a,label:i})=>a||i||e.evenBlank)?r`<div class="strip-place">
    <section ref=${t} class="felt strip" aria-label=${s("The cards so far")} tabindex="0"><${Pi} ...${e} /></section>
  </div>`:null}function Oi({onClose:e}){return r`<${O} title=${s("Correction")} onClose=${e}><${U}>${s("That is no longer on the table.")}<//><//>`}function Zm({round:e,position:t,onClose:o}){let n=b(),{session:a,live:i}=n,l=$e(e.deck).data,c=Ce(e),m=c?.cards.find(T=>T.position===t),u=`${a.id}/correction/${e.id}/${t}`,[p,d]=L(u,null),[f,$]=k({});if(!c||!m)return r`<${Oi} onClose=${o} />`;let h=m.track==="main"?"error":"main",{card:g,trouble:y}=l?Bn(l,f,c.cards):{},S=p!==null&&p.trim()!==(m.label??""),v=async T=>{let _={track:T,card:g,label:S?p.trim()||null:void 0},w={checked:!0,blocking:!0,expected:["differs_from_referee"],label:s("The change to card {number}",{number:m.number})};(await n.overrulable(R=>i.write("PATCH ~/rounds/{}/cards/{}",{at:[c.number,t],body:{..._,overrule:R}},w)))?.value&&(d(null),o())},E=r`<${ne} live=${i} />
    ${n.holds(c.judge_seats)&&r`<${oe} look="large ${h}" off=${!!y} onTap=${()=>v(h)}>
      <${x} name=${Je[h].icon} />${Je[h].move}<//>`}`;return r`<${O} title=${s("Card {number}",{number:m.number})} onClose=${o} footer=${E}>
    <div class="card-summary">
      <${Ze} deck=${l} id=${m.card} label=${m.label}><${x} name=${Je[m.track].icon} /><//>
      <p>${m.player?s("Played by {name}.",{name:j(a,m.player)}):s("The opening card.")} ${Je[m.track].lies}</p>
    </div>
    ${c.guesses.map(T=>T.after_card===t&&r`<${Dt} session=${a} guess=${T} />`)}
    ${l?r`<h3>${m.card?s("Was it another card?"):s("Name the card")}</h3>
          <${In} deck=${l} picked=${f} onPick=${$} />
          ${y&&r`<p class="hint">${y}</p>`}
          ${g&&r`<${oe} onTap=${()=>v()}>${s("It was {card}",{card:ze(l,g)??""})}<//>`}`:r`<form class="inline" onSubmit=${ee(()=>S?v():o())}>
          <${jn} label=${s("What is on it? (optional)")} value=${p??m.label??""} onValue=${d} />
          <button class="button">${s("Save")}</button>
        </form>`}
  <//>`}function eu({round:e,guessId:t,onClose:o}){let n=b(),{session:a,live:i}=n,l=Ce(e),c=l?.guesses.find(({id:y})=>y===t),[m,u]=L(`${a.id}/correction/${t}`,null),[p,d]=k(void 0);if(!l||!c)return r`<${Oi} onClose=${o} />`;let f=Object.entries(ct).map(([y,{face:S}])=>({value:y,label:S})),$={...m!==null&&m!==(c.text??"")&&{text:m},...p&&p!==c.feedback&&{feedback:p}},h=async()=>{if($.feedback==="solver"&&l.has_rule&&!l.outcome&&n.holds(l.reveal_seats)&&!await Q(s("This ends the round and shows everyone the rule."),s("End the round")))return;let S={blocking:!0,expected:["differs_from_referee"],label:s("The change to the guess")};(await n.overrulable(E=>i.write("PATCH ~/rounds/{}/guesses/{}",{at:[l.number,t],body:{...$,overrule:E}},S)))?.value&&(u(null),o())},g=r`<${ne} live=${i} />
    <${oe} look="primary" off=${!Object.keys($).length} onTap=${h}>${s("Save")}<//>`;return r`<${O} title=${s("{name}’s guess",{name:j(a,c.player)})} onClose=${o} footer=${g}>
    <${we} label=${s("The guess")} value=${m??c.text??""} onValue=${u} />
    <${W} label=${s("Feedback")} options=${f} value=${p??c.feedback} onValue=${d} />
  <//>`}function Fn(e,t){let{plays:o,open:n}=e;return{onCard:o&&!t.dealt&&(({position:a})=>n(Zm,{round:t,position:a})),onGuess:o&&e.holds(t.judge_seats)&&(({id:a})=>n(eu,{round:t,guessId:a}))}}function _i({round:e}){let t=b(),o=$e(e.deck).data,[n]=t.actions("play_card");return!o||!e.hand?.length||e.outcome||e.phase==="final_guesses"?null:r`<div class="dealt" role="group" aria-label=${s("Your hand")}>
    ${e.hand.map(a=>{let i=s("Play {card}",{card:ze(o,a)??""});return r`<${oe} key=${a} off=${!n?.enabled}
        onTap=${()=>t.perform(n,{card:a},{label:i})}>
        <span class="unseen">${i}</span><span class="face" aria-hidden="true"><${Ze} deck=${o} id=${a} /></span><//>`})}
  </div>`}function Ni(){return r`<p class="hint">${s("The computer has a secret rule. A card that fits it joins the line, and one that breaks it hangs below. Play cards to test the rule, and then guess it.")}</p>`}function tu(e,t){let{name:o,values:n,labels:a,groups:i,ordered:l}=t,c=(p,d)=>({id:`${o}/${p}`,label:p,lit:f=>d.includes(e.cards.find(({id:$})=>$===f.card)?.values[o])}),m=p=>n.filter(d=>Math.abs(Number(d))%2===p),u=[{id:o,label:s("Only {attribute}",{attribute:$t(t)}),only:o},...i.map(p=>c($t(p),p.values)),...l?[c(M("numbers","even"),m(0)),c(M("numbers","odd"),m(1))]:[],...n.map((p,d)=>c(a[d],[p]))];return{title:Ko($t(t)),highlights:u}}function ou(e){let t=[...new Set(e.cards.flatMap(({label:n})=>co(n)))].sort(),o=t.map(n=>({id:n,label:n,lit:({label:a})=>co(a).includes(n)}));return t.length?[{title:s("Labels"),highlights:o}]:[]}function jt(e,t,o){let[n,a]=L(`${e.id}/highlight/${t.id}`,""),i=o&&t.cards.some(({card:m})=>m)?o.attributes.filter(({values:m})=>m.length>1).map(m=>tu(o,m)):ou(t),l=i.flatMap(m=>m.highlights).find(({id:m})=>m===n),c=i.length>0&&r`<select class="highlighter ${l?"on":""}" aria-label=${s("Highlight")} value=${l?.id??""}
      onChange=${m=>a(m.currentTarget.value)}>
      <option value="">${l?s("No highlight"):s("Highlight…")}</option>
      ${i.map(({title:m,highlights:u})=>r`<optgroup label=${m}>
          ${u.map(({id:p,label:d})=>r`<option value=${p}>${d}</option>`)}
        </optgroup>`)}
    </select>`;return{highlight:l,control:c}}function Ro({round:{hints:e}}){return e?.length?r`<ol class="steps hints" aria-label=${s("Hints")}>${e.map(({text:t})=>r`<li>${t}</li>`)}</ol>`:null}function Ri({round:e,onClose:t}){let{live:o}=b(),n=Ce(e)??e,a=n.hints.length?s("Take a stronger hint"):s("Take a hint"),i=()=>o.write("POST ~/rounds/{}/hints",{at:[n.number]},{checked:!0,blocking:!0,label:a}),l=r`<${ne} live=${o} />
    ${n.hints_left>0&&r`<${oe} look="primary" onTap=${i}>${a}<//>`}`;return r`<${O} title=${s("Hints")} onClose=${t} footer=${l}>
    <div aria-live="polite"><${Ro} round=${n} /></div>
    <p class="hint">${s("There are three, from vague to strong. Everyone sees them, and the result shows them. Hints are a house rule.")}</p>
  <//>`}function Lo(e,{outcome:t}){if(!t)return s("In play");if(t.result!=="solved")return t.result==="void"?M("a round that does not count","Void"):s("Nobody solved it");let o={name:j(e,t.solver),number:t.cards};return t.rule_was_shown?s("{name} solved it at card {number}, after the rule was shown",o):s("{name} solved it at card {number}",o)}function qn({session:e,round:t,children:o}){let{outcome:n}=t;if(!n)return null;let a=n.points.filter(({points:p})=>p!==0).map(({player:p,points:d})=>B("{name}: {count} point","{name}: {count} points",d,{name:j(e,p)})),i=ue(n.winners.map(p=>j(e,p))),l=t.awaits_points?s("The points are still to be entered."):a.join(" · ")||s("No points"),c=e.scores.unit==="points",m=!c&&n.winners.join()===n.solver,u=t.dealt&&n.result==="solved"&&!n.rule_was_shown?s("You solved it at card {number}",{number:n.cards}):Lo(e,t);return r`<section class="panel outcome ${n.result} stack tight" aria-label=${s("Result of round {number}",{number:t.number})}>
    <p class="eyebrow">${s("Round {number}",{number:t.number})}</p>
    <h2 class="headline">${n.result==="solved"&&r`<${x} name="crown" />`}<span>${u}</span></h2>
    ${!m&&r`<p>${c?l:i?s("A win for {names}",{names:i}):s("Nobody wins")}</p>`}
    ${n.rule&&r`<p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${n.rule}</span></p>`}
    ${o}
    ${n.hints>0&&r`<p>${B("{count} hint was taken.","{count} hints were taken.",n.hints)}</p><${Ro} round=${t} />`}
    ${t.peeked&&r`<p class="hint">${s("A draw or a swap was taken back, after its cards had been seen.")}</p>`}
  </section>`}function nu({round:e,onClose:t}){let{live:o,session:n}=b(),a=[e.master??[],e.investigators.map(({player:p})=>p)].flat(),[i,l]=L(`${n.id}/points/${e.id}`,{}),c=p=>i[p]??String(e.outcome?.points.find(({player:d})=>d===p)?.points||"");async function m(){let p=Object.fromEntries(a.map($=>[$,Number(c($))])),d={label:s("The points of round {number}",{number:e.number})},{problem:f}=await o.write("PATCH ~/rounds/{}",{at:[e.number],body:{points:p}},d);f||(l({}),t())}let u=r`<${ne} live=${o} /><button class="button primary" form="points">${s("Save the points")}</button>`;return r`<${O} title=${s("Points for round {number}",{number:e.number})} onClose=${t} footer=${u}>
    <form id="points" class="name-grid" onSubmit=${ee(m)}>
      ${a.map(p=>r`<${A} key=${p} label=${j(n,p)} type="number" step="1" placeholder="0"
          value=${c(p)} onValue=${d=>l({...i,[p]:d})} />`)}
    </form>
  <//>`}function mr({round:e,onClose:t}){let o=Ce(e);return o&&r`<${nu} round=${o} onClose=${t} />`}function mo({round:e,look:t}){let{plays:o,open:n}=b();return!o||!e.takes_points?null:r`<${oe} look=${t} onTap=${()=>n(mr,{round:e})}>
    <${x} name="pen" />${e.awaits_points?s("Enter points"):s("Change the points")}<//>`}function ur({round:{number:e,master:t,can_reveal:o},onRevealed:n}){let a=b();if(!o)return null;if(!a.holds(t?[t]:null)){let c=j(a.session,t);return r`<p class="hint">${s("{name} has yet to reveal the rule of round {number}.",{name:c,number:e})}</p>`}let i=s("Reveal the rule of round {number}",{number:e});async function l(){if(!await Q(s("Everyone will see the rule."),s("Reveal the rule")))return;let c={at:[e],body:{reveal:!0}};(await a.live.write("PATCH ~/rounds/{}",c,{label:i})).value&&n?.()}return r`<${oe} onTap=${l}>${i}<//>`}function Hn(){let{session:e,plays:t,open:o}=b();return t?e.unfinished_rounds?.map(n=>r`
      ${n.awaits_points&&r`<${oe} onTap=${()=>o(mr,{round:n})}>${s("Enter the points of round {number}",{number:n.number})}<//>`}
      <${ur} round=${n} />`):null}function Wn({session:{late_reveal:e}}){return e?r`<p class="secret-rule"><small>${s("The rule of round {number}",{number:e.number})}</small>
    <span class="written" dir="auto">${e.rule}</span></p>`:null}function Li(){let{session:e,deck:t,live:o}=b(),{round:n}=e,[a]=Z("POST ~/rounds/{}/guesses"),i=I(o.outbox.struggling);if(a&&i){let{text:d=a.typed,feedback:f}=a.body;return r`<p class="answer">
      ${f&&r`<span class="feedback ${f}">${ct[f].face}</span>`}
      <span class="row-text"><span class="clamp" dir="auto">${d||s("Said aloud")}</span><${We} /></span>
    </p>`}if(e.late_reveal)return r`<${Wn} session=${e} />`;let[l,c]=[n?.cards.at(-1),n?.guesses.at(-1)];if(e.prompt.code==="match_over")return r`<p class="unseen">${e.prompt.text}</p>`;if(n?.outcome)return r`<p class="unseen">${Lo(e,n)}</p>`;if(!n||!l)return null;if(c?.after_card===l.position){if(!c.feedback)return null;let{face:d,inSentence:f}=ct[c.feedback],$={name:j(e,c.player),feedback:d,meaning:f},h=n.dealt?s("Your guess gets {feedback}: {meaning}.",{feedback:d,meaning:f}):s("{name}’s guess gets {feedback}: {meaning}.",$);return r`<p class="answer">${h}</p>`}if(n.referee==="master")return null;let{landed:m,icon:u}=Je[l.track],p=Ko(ze(t,l.card)??s("Card {number}",{number:l.number}));return r`<p class="answer ${l.track}"><${x} name=${u} />${m(p)}</p>`}function Ai(e){return{action:b().actions("pass").find(({enabled:o})=>o),inDock:e.pile_empty||e.phase==="final_guesses"}}function Mi({round:e}){let t=b(),{action:o,inDock:n}=Ai(e);return!o||!n?null:r`<${oe} look="large minor" onTap=${()=>t.perform(o)}>
    <span>${M("a button: skip the action","Pass")} <small>${s("if the deck is empty")}</small></span><//>`}function Bi({round:e,onClose:t}){let{action:o,inDock:n}=Ai(e);return!o||n?null:r`<${lo} action=${o} icon="next" onClose=${t} />`}var su=4,Ft=(e,t)=>!!(t.deck&&e.house_rules.aids),Ii=({deck:e,cards:t})=>({deck:String(e),plays:t.map(({card:o,track:n})=>({card:o,track:n}))});function Vn(e,t,o){let n=Tt(t,o),a=Zt(o)===o,i={...Ii(e),...n},l=o.trim()&&(a||n.formula);return P(l?JSON.stringify(i):null,()=>C("POST /rules/trials",{body:i}))}function Di(e,t){let o={...Ii(e),ideas:t.map(({home:n,text:a})=>Tt(n,a))};return P(t.length?JSON.stringify(o):null,()=>C("POST /rules/trial-batches",{body:o}))}function pr({cards:e},t){return ue(t.map(o=>String(e[o-1]?.number)))}function Ao(e,{fits:t,misfits:o,judged:n}){let a=e.cards.length-n;if(!n)return a?s("Name the cards on the tracks, and it can be tried."):s("No card has been played yet.");let i=[s("Fits {fits} of {total}.",{fits:t,total:n})],l=pr(e,o);return o.length>su?i.push(B("It fails on {count} card.","It fails on {count} cards.",o.length)):o.length&&i.push(B("It fails on card {numbers}.","It fails on cards {numbers}.",o.length,{numbers:l})),a&&i.push(B("Unnamed cards leave {count} untried.","Unnamed cards leave {count} untried.",a)),i.join(" ")}var ru=3;function Gi({deck:e,before:t,card:o}){return r`<div class="felt example">
    ${t.map(n=>r`<${Ze} deck=${e} id=${n}><${x} name="check" /><//>`)}
    ${t.length>0&&r`<${x} name="next" />`}
    <span class="latest"><${Ze} deck=${e} id=${o} /></span>
  </div>`}function au({matched:e}){return e.length?r`<p><b>${s("Parts that match")}</b></p>
    <ul class="prose">
      ${e.map(({guess:t,rule:o})=>r`<li>${t===o?t:s("“{guess}” for “{rule}”",{guess:t,rule:o})}</li>`)}
    </ul>`:null}function iu({round:e,deck:t,explained:{refuted_by:o,counterexample:n,note:a}}){if(o){let{number:m,card:u,track:p}=e.cards[o-1],d=e.cards.slice(0,o-1).filter(f=>f.track==="main");return r`<p>
        <b>${s("Card {number} had already ruled it out.",{number:m})}</b>${" "}
        ${p==="main"?s("It went to the main track, and this guess refuses it."):s("It went to the error track, and this guess allows it.")}
      </p>
      <${Gi} deck=${t} before=${d.slice(-ru).map(f=>f.card)} card=${u} />`}if(!n)return a&&r`<p class="hint">${a}</p>`;let{main_track:i,card:l,rule_accepts:c}=n;return r`<p>
      <b>${s("No card on the table had ruled it out.")}</b>${" "}
      ${c?s("Here the rule allows the marked card, and the guess refuses it."):s("Here the rule refuses the marked card, and the guess allows it.")}
    </p>
    <${Gi} deck=${t} before=${i} card=${l} />`}function lu({cards:e}){return r`<section class="panel stack tight par">
    <b>${B("Par: {count} card","Par: {count} cards",e)}</b>
    <p class="hint">
      ${s("Par is ours, not the rulebook’s: the cards that a simple program needs with the same pile. It knows which rules the computer can pick, plays the card that tells it most, and guesses when at most three rules are left.")}
    </p>
  </section>`}function cu({round:e,onClose:t}){let{live:o,session:n}=b(),a=Ce(e)??e,i=$e(a.deck).data,l=P(a.id,()=>o.read("GET ~/rounds/{}/recap",{at:[a.number]}),n.revision),c=({misplaced:m,...u})=>r`
    <p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${u.rule}</span></p>
    ${u.reading&&u.reading!==u.rule&&r`<p class="hint"><${eo} reading=${u.reading} /></p>`}
    ${u.note&&r`<${U}>${u.note}<//>`}
    ${u.par!==null&&r`<${lu} cards=${u.par} />`}
    ${u.guesses.map(p=>{let d=a.guesses.find(({id:f})=>f===p.id);return d&&r`<section class="panel stack tight explained">
          <${Dt} session=${n} guess=${d} />
          <${au} matched=${p.matched} />
          <${iu} round=${a} deck=${i} explained=${p} />
        </section>`})}
    ${m.length>0&&r`<${U} tone="warning">
          ${B("Placed against the rule: card {numbers}.","Placed against the rule: cards {numbers}.",m.length,{numbers:pr(a,m)})}<//>
        <${Pt} session=${n} round=${a} deck=${i} misfits=${m} />`}
    ${!m.length&&!u.note&&r`<p class="hint">${s("No named card was placed against the rule.")}</p>`}`;return r`<${O} full title=${s("Recap of round {number}",{number:a.number})} onClose=${t}><${q} from=${l}>${c}<//><//>`}function Un({round:e}){let{open:t}=b();return!e.deck||!e.outcome?.rule?null:r`<button class="button" onClick=${()=>t(cu,{round:e})}><${x} name="bulb" />${s("See the recap")}</button>`}function mu({round:e,onClose:t}){let o=b(),{session:n}=o,a=$e(e.deck).data,i=Ce(e)??e,{onCard:l,onGuess:c}=Fn(o,i),m=i.cards.length,[u,p]=k(Math.min(1,m)),d=r`<div class="stepper" data-repeats>
    <${Y} icon="back" label=${s("Previous card")} disabled=${u===0} onClick=${()=>p(u-1)} />
    <input type="range" min="0" max=${m} value=${u} aria-label=${s("Cards shown")}
      onInput=${f=>p(Number(f.currentTarget.value))} />
    <${Y} icon="next" label=${s("Next card")} disabled=${u===m} onClick=${()=>p(u+1)} />
  </div>`;return r`<${O} full title=${s("Round {number}, card by card",{number:i.number})} onClose=${t} footer=${d}>
    <${Pt} session=${n} round=${i} deck=${a} upTo=${u} onCard=${l} />
    ${u===m&&r`<${qn} session=${n} round=${i} />`}
    <${Gn} session=${n} guesses=${i.guesses.filter(f=>f.after_card<=u)} onGuess=${c} />
    <div class="buttons">
      <${ur} round=${i} onRevealed=${()=>p(m)} /><${Un} round=${i} /><${mo} round=${i} />
    </div>
  <//>`}function ji(){let{live:e,session:t,open:o}=b(),{data:n,problem:a}=P("rounds",()=>e.list("GET ~/rounds",{}),t.revision);return n?r`<section class="stack">
    <h2>${s("Rounds")}</h2>
    ${!n.length&&r`<p class="hint">${s("None has been played yet.")}</p>`}
    <ul class="list">
      ${n.map(i=>r`<${z} key=${i.id} icon="cards" title=${s("Round {number}: {result}",{number:i.number,result:Lo(t,i)})}
          detail=${i.master?s("Master: {name}",{name:j(t,i.master)}):s("Master: the computer")}
          onClick=${()=>o(mu,{round:i})} />`)}
    </ul>
  </section>`:r`<${V} problem=${a} />`}function Mo(e){G(()=>{let t=new AbortController;return document.addEventListener("visibilitychange",e,{signal:t.signal}),addEventListener("pagehide",e,{signal:t.signal}),()=>t.abort()},[])}function zn({title:e,seats:t,current:o,onClose:n,children:a}){let i=b(),[l,c]=k(!i.sharedBeyond(t)),m=o&&i.holds(t);if(Mo(()=>c(!1)),K(()=>{m||n()},[m]),!m)return null;if(l)return a;let u=ue(t.map(d=>j(i.session,d))),p=r`<button class="button primary" onClick=${()=>c(!0)}><${x} name="eye" />${s("Lift the cover")}</button>`;return r`<${O} full title=${e} onClose=${n} footer=${p}>
    <div class="cover">
      <span class="state-mark"><${x} name="lock" /></span>
      <p class="cover-names">${s("Only for {names}",{names:u})}</p>
      <p>${s("Everyone else, look away.")}</p>
    </div>
  <//>`}var Fi=new Map;function dr(e,t){Fi.set(e.id,t)}function Kn(e){let{live:t}=b(),{data:o,problem:n}=P(e.has_rule?e.id:null,async()=>{let u=await t.read("GET ~/rounds/{}/secret",{at:[e.number]});return dr(e,u.rule??""),u}),a=Z("PUT ~/rounds/{}/secret",[e.number]).at(-1),i=a?.body.rule??a?.typed,l=e.has_rule&&(!n||n.passing)?o?.rule??Fi.get(e.id):void 0,c=a?.body.formula;return{rule:i??l,stored:c?{rule:i??null,reading:i??null,formula:c}:o,problem:n,sending:i!==void 0}}var fr=s("The secret rule");function uu({round:e,onClose:t}){let{live:o,session:n,deck:a}=b(),i=Ce(e)??e,l=[i.number],c=`${n.id}/rule/${i.id}`,[m,u]=L(c,""),[p]=k(m!==""),[d,f]=k(!1),{rule:$,stored:h,problem:g,sending:y}=Kn(i),S=m||(d?"":$??"");function v(Ne){u(Ne),f(!Ne)}let E=i.deck!==null&&m.trim()!=="",T=async Ne=>({text:Ne,...await o.read("POST ~/rounds/{}/secret/previews",{at:l,body:Tt(c,Ne)})}),_=Zt(S),[w,N]=k(""),R=w===S?S:_,se=P(E?R:null,()=>T(R),i.cards.length),Ee=m?se.data?.text===S?se.data:void 0:h,{misplaced:tt=[],warnings:D=[]}=Ee??{};async function Te(){if(!m)return t();if(E&&o.reached.value&&se.data?.text!==S&&(N(S),(await T(S).catch(()=>null))?.warnings.length))return;let Ne={secret:!0,draft:c,label:fr},Ut=o.write("PUT ~/rounds/{}/secret",{at:l,body:Tt(c,S)},Ne),Vo=Mt(c);if((await Ut).problem)return Vo();dr(i,S),t()}let Re=I(o.outbox.struggling)&&y&&!m,[ot]=k(Re);G(()=>{Re&&!ot&&t()},[Re]);let Pe=r`<${ne} live=${o} />
    <div aria-live="polite">${D.length>0&&r`<${U} tone="warning">${D.join(" ")}<//>`}</div>
    <button class="button primary" disabled=${!S.trim()} onClick=${Te}>
      <${x} name="lock" />${tt.length?s("Save it anyway"):s("Save and cover")}</button>`;return r`<${O} full title=${fr} onClose=${t} footer=${Pe}>
    <${Gt} session=${n} round=${i} deck=${a} misfits=${tt} />
    ${p&&$&&S!==$&&r`<${U} icon="pen">${de("This change is not saved. The rule in force is: {rule}",{rule:r`<b class="written" dir="auto">${$}</b>`})}<//>
      <button class="button" onClick=${()=>(u(""),Mt(c),f(!1))}>${s("Drop the change")}</button>`}
    ${i.has_rule&&!$&&!m&&!d?r`<${V} problem=${g} />`:r`<${xt} label=${s("The rule")} deck=${i.deck} home=${c} value=${S} onValue=${v} suggests
            stored=${h} waiting=${!m&&!h&&!g}
            lenient=${i.referee==="master"} />`}
  <//>`}function Yn({round:e,onClose:t}){let o=b().session.round?.id===e.id;return r`<${zn} title=${fr} seats=${[e.master]} current=${o} onClose=${t}>
    <${uu} round=${e} onClose=${t} />
  <//>`}var pu=400,du=8,fu=24;function $u({round:e}){let{rule:t,problem:o}=Kn(e);return r`<div class="glimpse">
    ${t?r`<p class="written" dir="auto">${t}</p>`:r`<${V} problem=${o} />`}
  </div>`}function hu({round:e,children:t}){let[o,n]=k(!1),a=J({x:0,y:0,timer:0}).current;function i(){clearTimeout(a.timer),a.timer=0,n(!1)}Mo(i);function l({clientX:u,clientY:p,isPrimary:d,button:f}){i(),d&&f===0&&Object.assign(a,{x:u,y:p,timer:setTimeout(()=>n(!0),pu)})}function c({clientX:u,clientY:p}){a.timer&&Math.hypot(u-a.x,p-a.y)>(o?fu:du)&&i()}function m(u){u.key!==" "&&u.key!=="Enter"||(u.preventDefault(),n(u.type==="keydown"))}return r`
    <button class="chip peek" aria-expanded=${o} onPointerDown=${l} onPointerMove=${c} onPointerUp=${i}
      onPointerLeave=${i} onPointerCancel=${i} onBlur=${i} onKeyDown=${m} onKeyUp=${m}
      onClick=${u=>u.detail===0&&n(!o)}
      onContextMenu=${u=>u.preventDefault()}><${x} name="eye" /><span class="clamp">${t}</span></button>
    <div class="glimpse-place" aria-live="polite">${o&&r`<${$u} round=${e} />`}</div>`}function qi({round:e}){let t=b(),{session:o}=t,n=Z("PUT ~/rounds/{}/secret",[e.number]).length>0||e.has_rule;if(!t.holds([e.master])||o.prompt.code==="write_rule")return null;let a=t.sharedBeyond([e.master])?s("{name} only: hold to peek",{name:j(o,e.master)}):s("Hold to peek"),i=(n||!e.cards.length)&&e.referee==="master";return r`<div class="chips even ${i?"pinned":""}">
    ${n&&r`<${hu} round=${e}>${a}<//>`}
    <button class="chip" aria-label=${n?s("Edit the rule"):void 0} onClick=${()=>t.open(Yn,{round:e})}>
      <${x} name="pen" />${n?s("Edit"):s("Write the rule down (optional)")}</button>
  </div>`}function qt({id:e,number:t,turn:o,guesses:n,cards:a}){return{round:{id:e,number:t},player:String(o),index:n.length,card:a.length}}var $r=(e,{round:t,player:o})=>`${e.id}/guess/${t.id}/${o}`,hr=e=>`${e.id}/guess-slots`,br={};function ht(e,t){let o=le(hr(e),br);o.set({...o.value,[t.player]:t})}function Jn({round:e,player:t,index:o,card:n}){let a=Ce(e)?.guesses[o];return a?.player===t&&a.after_card===n?a:void 0}function Hi(e){let[t]=L(hr(b().session),br),o=t[e.player]??e;return Jn(o)||o.round.id!==e.round.id?void 0:o.sent}function bu({slot:e}){let{live:t,session:o}=b(),n=$r(o,e),[a,i]=L(n,""),l=e.finished&&e.idea?e.sent:void 0,c=l??a,m=Jn(e),u=m&&!m.text&&c.trim()!=="";function p(){if(!m)return;ht(o,{...e,finished:!1,sent:c});let d={draft:l?void 0:n,label:s("The text of the guess")};t.write("PATCH ~/rounds/{}/guesses/{}",{at:[e.round.number,m.id],body:{text:c}},d)}return G(()=>{u&&e.finished?p():m?.text&&e.finished&&ht(o,{...e,finished:!1})},[u,m?.text,e.finished]),!u||e.finished?null:r`<div class="late-text stack tight">
    <p><small>${s("{name}’s guess was recorded without this text:",{name:j(o,e.player)})}</small>${" "}
      <b class="clamp" dir="auto">${c}</b></p>
    <div class="chips even">
      <button type="button" class="chip" onClick=${()=>i("")}>${s("Drop it")}</button>
      <button type="button" class="chip" onClick=${p}>${s("Add it to the guess")}</button>
    </div>
  </div>`}function Wi(){let[e]=L(hr(b().session),br);return Object.values(e).map(t=>r`<${bu} key=${t.player} slot=${t} />`)}function gr(e){return{...e,label:s("Send to the Master"),body:null,confirm:null}}function yr({actions:e,onPick:t}){let o=b();return r`<div class="feedback-cards">
    ${e.map(n=>{let a=Ue(n,"feedback");return r`<${oe} key=${a} look=${a} off=${!n.enabled}
        onTap=${()=>t?t(n):o.perform(n,void 0,{label:s("The feedback")})}>
        <b>${ct[a].face}</b> <small>${ct[a].meaning}</small><//>`})}
  </div>`}function Vi({round:e,onClose:t}){let o=b(),{session:n,deck:a,live:i}=o,l=Ce(e)??e,{highlight:c}=jt(n,l,a),m=qt(e),u=$r(n,m),[p,d]=L(u,""),[f]=Z("POST ~/rounds/{}/guesses",[l.number]),$=f?f.typed??"":p,[h,g]=k(void 0),y=Jn(m),S=!y&&n.round?.id===e.id&&l.turn===e.turn,v=Ke=>S?o.actions(Ke):[],[E,[T],[_]]=[v("guess"),v("ask_referee"),v("ask_master")],w=j(n,e.turn),N=l.dealt?s("Your guess"):s("{name}’s guess",{name:w}),R=$.trim()!=="",[se,Ee]=k(R),tt=S&&Ft(n,l)&&l.cards.some(({card:Ke})=>Ke),D=Vn(l,u,tt?$:"").data,Te=D?.misfits.length?Ao(l,D):"",Re=y&&!y.text&&!f,ot=I(i.outbox.struggling)&&f;G(()=>{(ot||y?.text&&!R)&&t()},[ot,y?.text]);let Pe=Hi(m);G(()=>{Pe&&!p&&S&&Ne(Pe)},[]);function Ne(Ke){f||(d(Ke),ht(n,S&&!y?qt(l):m))}async function Ut(Ke,Uo=R){ht(n,{...qt(l),finished:Uo,sent:Uo?$:void 0});let tm={label:N,draft:Uo?u:void 0},om=Uo?{...an(u,$),discard:h}:void 0;(await o.perform(Ke,om,tm))?.value&&t()}function Vo(){Re&&ht(n,{...m,finished:!0}),t()}function em(){return Re?r`${y.feedback&&r`<${U} icon="check">${de("The Master has answered: {feedback}",{feedback:r`<b>${ct[y.feedback].face}</b>`})}<//>`}
        <button type="button" class="button primary" disabled=${!R} onClick=${Vo}>${s("Save the text")}</button>`:T?r`<${Ve} actions=${[T]} />
        <div class="buttons">
          ${_&&r`<${ke} action=${_} onTap=${()=>Ut(_,!1)} />`}
          <${ke} action=${T} look="primary wide" off=${!R} onTap=${()=>Ut(T)} />
        </div>`:E.length?r`<${Ve} actions=${E} />
      <p class="hint feedback-ask">${s("What does the Master answer?")}</p>
      <${yr} actions=${E} onPick=${Ke=>Ut(Ke)} />`:!f&&r`<${U}>${s("The game has moved on. This text is kept for {name}’s next guess.",{name:w})}<//>`}let Es=R&&E.length>0&&gr(E[0]),ea=l.referee!=="master";return r`<${O} full=${ea} title=${N} onClose=${Vo}
    footer=${r`<${ne} live=${i} />
      <div class="refuted" aria-live="polite">${Te&&r`<p class="answer error">${Te}</p>`}</div>${em()}`}>
    <${Gt} session=${n} round=${l} deck=${a} highlight=${c} misfits=${D?.misfits}
      atNewest evenBlank=${se} />
    ${a&&ea?r`<${xt} quiet label=${s("The guess")} deck=${a.id} home=${u} value=${$} onValue=${Ne} />`:r`<div class="guess-box" onfocusin=${()=>Ee(!0)}>
          <${we} label=${s("The guess (optional, or add it later)")} value=${$} onValue=${Ne} />
          ${Es&&r`<${ke} action=${Es} look="primary" onTap=${()=>Ut(Es)}>${s("Send")}<//>`}
        </div>`}
    ${l.hand?.length&&l.phase==="acting"&&n.house_rules.guess_cost==="discard"?r`<${be} label=${s("The card that it costs")} value=${h??l.hand[0]} onValue=${g}
          options=${l.hand.map(Ke=>({value:Ke,label:ze(a,Ke)}))} />`:null}
  <//>`}var gu=20,yu="guest";function Ui({round:e,player:t,home:o,text:n,look:a,onClose:i,children:l}){let c=b(),{session:m,live:u}=c,[p]=[...c.actions("ask_referee"),...c.actions("guess").map(gr)],d=J(!1),f=I(u.outbox.struggling);if(G(()=>{f&&d.current&&i()},[f]),!p?.enabled||m.round?.id!==e.id||e.turn!==t)return null;async function $(){ht(m,{...qt(e),finished:!0,sent:n,idea:!0}),d.current=!0;let h=await c.perform(p,an(o,n),{label:s("The guess")});d.current=!1,h?.value?i():h?.problem?.code!=="stale_revision"&&ht(m,qt(e))}return r`<${oe} look=${a} off=${!n.trim()} onTap=${$}>${l}<//>`}function vu({round:e,player:t,ideas:o,onOpen:n,onDrop:a,onClose:i}){let l=o.filter(({text:p})=>p.trim()),{data:c,problem:m}=Di(e,l),u=p=>p?p.problem??Ao(e,p):m?.message??s("Trying…");return r`<ul class="list" aria-label=${s("Kept ideas")}>
    ${o.map(({id:p,home:d,text:f})=>{let $=c?.items[l.findIndex(g=>g.id===p)],h=f.trim()||s("An unfinished idea");return r`<li key=${p} class="idea">
        <button type="button" class="row" onClick=${()=>n(p)}>
          <span class="row-text">
            <b class="clamp" dir="auto">${h}</b>
            <small class=${$?.misfits.length?"bad":""}>${f.trim()&&u($)}</small>
          </span>
        </button>
        <${Ui} round=${e} player=${t} home=${d} text=${f} onClose=${i}>${M("a button: make a guess","Guess")}<//>
        <${Y} icon="bin" label=${s("Drop “{text}”",{text:h})} onClick=${()=>a(p)} />
      </li>`})}
  </ul>`}function ku({round:e,player:t,onClose:o}){let{session:n,live:a}=b(),i=$e(e.deck).data,{highlight:l}=jt(n,e,i),c=`${n.id}/ideas/${e.id}/${t}`,[{open:m,kept:u},p]=L(c,{open:1,kept:[]}),d=`${c}/${m}`,[f,$]=L(d,""),{data:h,problem:g}=Vn(e,d,f),y=u.map(R=>({id:R,home:`${c}/${R}`,text:le(`${c}/${R}`,"").value})),S=J(null);function v(R){le(`${c}/${R}`,"").set(""),Mt(`${c}/${R}`)}function E(R){let se=f.trim()!==""||Ca(d);se||v(m),p({open:R,kept:[...se?[m]:[],...u.filter(Ee=>Ee!==R)]}),S.current?.parentElement?.scrollTo(0,0)}function T(R){v(R),p({open:m,kept:u.filter(se=>se!==R)})}let _=u.length>=gu,w=h?.judged?h.misfits.length?"error":"main":"",N=r`<${ne} live=${a} />
    <div aria-live="polite">
      ${(h||g?.passing)&&r`<p class="answer ${w}">${h?Ao(e,h):g?.message}</p>`}
    </div>
    ${f.trim()&&r`<div class="buttons">
        <button type="button" class="button" disabled=${_} onClick=${()=>E(Math.max(m,...u)+1)}>
          <${x} name="plus" />${_?s("Drop an idea first"):s("Another idea")}</button>
        <${Ui} round=${e} player=${t} home=${d} text=${f} look="primary" onClose=${o}>${s("Guess this")}<//>
      </div>`}`;return r`<${O} full title=${s("Your ideas")} onClose=${o} footer=${N}>
    <${Gt} session=${n} round=${e} deck=${i} highlight=${l}
      misfits=${h?.misfits} />
    <div ref=${S} class="stack">
      <${xt} key=${d} quiet label=${s("Your idea")} deck=${e.deck} home=${d} value=${f} onValue=${$} />
    </div>
    <${vu} round=${e} player=${t} ideas=${y} onOpen=${E} onDrop=${T} onClose=${o} />
    <p class="hint">${s("Only this phone sees them. Trying ideas against the cards is a house rule.")}</p>
  <//>`}function wu({round:e,player:t,onClose:o}){let{session:n}=b(),a=$e(e.deck).data,{highlight:i}=jt(n,e,a),[l,c]=L(`${n.id}/notes/${e.id}/${t}`,"");return r`<${O} full title=${s("Your notes")} onClose=${o}>
    <${Gt} session=${n} round=${e} deck=${a} highlight=${i} />
    <${we} quiet label=${s("Notes")} rows="5" value=${l} onValue=${c} />
    <p class="hint">${s("Only this phone sees them.")}</p>
    <p class="hint">
      ${e.deck?s("By a house rule of this game, the app does not try ideas."):s("With a deck, the app can try your ideas against the cards.")}
    </p>
  <//>`}function vr({round:e,onClose:t}){let o=b(),{session:n}=o,a=Ce(e)??e,i=a.investigators.map(({player:m})=>m).filter(m=>o.holds([m])),[l,c]=k(i.length>1?null:i[0]??yu);return l?r`<${Ft(n,a)?ku:wu} round=${a} player=${l} onClose=${t} />`:r`<${O} title=${s("Who are you?")} onClose=${t}>
    <div class="buttons">
      ${i.map(m=>r`<button type="button" class="button" onClick=${()=>c(m)}>${j(n,m)}</button>`)}
    </div>
  <//>`}function zi(){let e=b(),{session:t,open:o}=e,{round:n}=t;if(!n?.cards.length||n.outcome)return null;let a=e.holds([n.master])&&!e.sharedBeyond([n.master]);return r`
    ${e.plays&&(n.hints_left>0||n.hints?.length>0)&&r`<button type="button" class="undo-button" onClick=${()=>o(Ri,{round:n})}><${x} name="help" />${s("Hint")}</button>`}
    ${Ft(t,n)&&!a&&r`<button type="button" class="undo-button" onClick=${()=>o(vr,{round:n})}><${x} name="bulb" />${s("Ideas")}</button>`}`}function Ki({round:e}){let{session:t,plays:o,open:n}=b();return r`<div class="chips even">
    ${!e.deck&&o&&r`<a class="chip" href="#/deck/${t.id}"><${x} name="cards" />${s("Describe your cards")}</a><${Ei} />`}
    ${!Ft(t,e)&&r`<button type="button" class="chip" onClick=${()=>n(vr,{round:e})}><${x} name="bulb" />${s("Your notes")}</button>`}
  </div>`}var Su=1500;function Yi(e){let{live:t,session:o}=b(),n=m=>({label:le(`${o.id}/label/${e.id}/${m-1}`,""),picked:le(`${o.id}/card/${e.id}/${m-1}`,{})});function a({position:m}){n(m).label.set(""),n(m).picked.set({})}function i(m,u){let p={label:s("The change to card {number}",{number:m.number})};t.write("PATCH ~/rounds/{}/cards/{}",{at:[e.number,m.position],body:u},p),a(m)}return{draftsAt:n,typedFor:m=>n(m.position).label.value.trim(),isPicked:m=>Object.keys(n(m.position).picked.value).length>0,forget:a,rename:i}}function Ji(e,t){let{draftsAt:o,typedFor:n,isPicked:a,forget:i,rename:l}=Yi(e),c=e.cards.find(h=>!h.label&&n(h)||!h.card&&a(h)),m=o(c?.position??e.cards.length+1),[u,p]=[I(m.label),I(m.picked)],{card:d,trouble:f}=t?Bn(t,p,e.cards):{},$=d?{card:d}:u.trim()?{label:u.trim()}:void 0;return G(()=>{if(!c||!$)return;let h=setTimeout(()=>l(c,$),d?0:Su);return()=>clearTimeout(h)},[c?.position,d,u]),G(()=>{for(let h of e.cards)(h.card&&a(h)||h.label===n(h))&&i(h)},[e.cards]),{drafts:m,label:u,picked:p,card:d,trouble:f,name:$,late:c,drop:()=>c&&i(c)}}function Qi({round:e}){let{draftsAt:t,typedFor:o,forget:n,rename:a}=Yi(e),i=e.cards.find(c=>c.label&&o(c)&&o(c)!==c.label),l=I(t(i?.position??1).label).trim();return i?r`<div class="late-text stack tight">
    <p>${s("Card {number} is labelled “{label}”. You typed “{text}”.",{number:i.number,label:String(i.label),text:l})}</p>
    <div class="chips even">
      <button type="button" class="chip" onClick=${()=>n(i)}>${s("Drop it")}</button>
      <button type="button" class="chip" onClick=${()=>a(i,{label:l})}>${s("Use it")}</button>
    </div>
  </div>`:null}function Xi({round:e}){let{session:t,plays:o}=b();if(!e.plays_after_draw||!o)return null;let n=r`<b>${j(t,e.plays_after_draw)}</b>`,a={drawer:j(t,e.turn),name:n,number:e.counted+1},i=e.dealt?s("Or draw and play in one tap:"):e.plays_after_draw===e.turn?de("Or {name} draws, and plays card {number}:",a):de("Or {drawer} draws, and {name} plays card {number}:",a);return r`<p class="next-card" aria-live="polite">${i}</p>`}function Tu({round:e}){let t=b(),o=$e(e.deck).data,{drafts:n,label:a,picked:i,late:l,drop:c,...m}=Ji(e,o),{card:u,trouble:p,name:d}=l?{}:m,[f]=cr(),[$]=t.actions("play_card"),h=t.actions("place_main","place_error");if(!$&&!h.length)return null;let g=S=>t.perform(S,d);function y(S){let v=S.kind==="place_main"?"main":"error";return r`<${oe} key=${v} look="large ${v}" off=${!!p||!S.enabled} onTap=${()=>g(S)}>
      <${x} name=${Je[v].icon} />${Je[v].name}<//>`}return r`
    ${l&&m.trouble?r`<p class="next-card late">
          <span>${s("Card {number} has been placed.",{number:l.number})} ${m.trouble}</span>
          <button type="button" class="chip" onClick=${c}>${s("Drop it")}</button></p>`:p&&!$?r`<p class="next-card">${p}</p>`:r`<${Xi} round=${e} />`}
    ${o&&r`<${In} deck=${o} picked=${i} onPick=${S=>n.picked.set(S)} />`}
    ${!e.deck&&(f||a)&&r`<${jn} quiet label=${s("What is on the card?")} value=${a} onValue=${S=>n.label.set(S)} />`}
    <${Ve} actions=${$?[$]:h} />
    <div class="buttons">
      ${$?r`<${oe} look="primary large" off=${!u||!$.enabled} onTap=${()=>g($)}>
            ${u?s("Play {card}",{card:ze(o,u)??""}):p??s("Name the card")}<//>`:h.map(y)}
    </div>`}function xu({round:e}){let t=b(),o=t.actions("draw","swap","pass"),n=t.actions("guess","ask_referee","ask_master"),a=t.actions("give_feedback"),i=(u,p,d)=>t.actions(u).map(f=>r`<${ke} key=${u} action=${f} look=${p}>${d}<//>`);if(a.length){let u=e.guesses.at(-1)?.text;return r`${u&&r`<p class="answer written" dir="auto">${s("“{text}”",{text:u})}</p>`}<${yr} actions=${a} />`}if(!o.length&&!n.length)return null;let l=e.phase==="final_guesses",[c,m]=e.plays_after_draw?["",""]:["large","large primary"];return r`
    <${Ve} actions=${[...n,...t.actions("draw","swap")]} />
    <div class="buttons">
      ${l?i("pass","large"):r`<${Mi} round=${e} />`}
      ${i("swap",`${c} minor`,M("a button: swap the hand","Swap"))}
      ${n.length>0&&r`<${oe} look=${l?m:c} off=${!n.some(u=>u.enabled)}
        onTap=${()=>t.open(Vi,{round:e})}>${M("a button: make a guess","Guess")}<//>`}
      ${i("draw",m,M("a button: draw a card","Draw"))}
    </div>`}function Zi(){let e=b(),{round:t,prompt:o,id:n}=e.session;if(t&&o.code==="write_rule")return e.holds([t.master])&&r`<${oe} look="primary large" onTap=${()=>e.open(Yn,{round:t})}>${s("Choose the rule")}<//>`;let a=e.actions("reveal"),i=t?.awaits_points&&e.plays;return r`
    <${Wi} />
    ${t&&r`<${Qi} round=${t} /><${xu} round=${t} />
        ${t.dealt?r`<${Xi} round=${t} /><${_i} round=${t} />`:r`<${Tu} round=${t} />`}`}
    ${t?.outcome&&r`<${Hn} />`}
    ${a.map(l=>r`<${ke} action=${l} look=${i?"":"primary"} />`)}
    ${i&&r`<${mo} round=${t} look="primary large" />`}
    <${ei} look=${i||a.length?"":"primary large"} />
    ${o.code==="match_over"&&r`<a class="button ${a.length?"":"primary large"}" href="#/play/${n}/history"><${x} name="chart" />${s("See the whole match")}</a>`}`}var el=({scores:e})=>e.unit==="wins"?s("Wins"):s("Points"),Cu=e=>e.getBoundingClientRect().bottom-(e.querySelector(".pinned")?.clientHeight??0)-6;function Eu({cards:e,outcome:t}){K(()=>{let o=document.querySelector("main");if(t||!o)return;let n=new ResizeObserver(()=>{let a=(o.querySelector(".line")?.getBoundingClientRect().bottom??0)-Cu(o);a>0&&(o.scrollTop+=a),o.querySelector(".latest")?.scrollIntoView({block:"nearest"})});return n.observe(o),()=>n.disconnect()},[e.length,!!t])}function Pu({round:e}){let{session:t}=b(),{scores:o}=t;return r`
    ${o.final&&r`<${Rn} scores=${o}>${B("{count} point in the whole match","{count} points in the whole match",o.standings[0].points)}<//>`}
    <${qn} session=${t} round=${e}>
      <div class="buttons"><${Un} round=${e} />${!e.awaits_points&&r`<${mo} round=${e} />`}</div>
    <//>
    ${e.challenge?r`<${Ti} session=${t} round=${e} />`:r`<${Be} scores=${o} title=${el(t)} leaders=${!o.final} />`}`}function Ou({round:e}){let t=b(),{session:o}=t,n=$e(e.deck).data,{highlight:a,control:i}=jt(o,e,n),{onCard:l,onGuess:c}=Fn(t,e);return Eu(e),r`
    ${e.outcome&&r`<${Pu} round=${e} /><${Us} />`}
    ${!e.outcome&&e.rule_seen&&r`<${U} icon="eye">${s("This round’s rule has been shown to the table.")}<//>`}
    <${Pt} session=${o} round=${e} deck=${n} onCard=${l} highlight=${a}>${i}<//>
    ${!e.outcome&&e.dealt&&e.number===1&&e.cards.length<=2&&r`<${Ni} />`}
    ${!e.outcome&&r`<${Ro} round=${e} />`}
    ${!e.outcome&&!e.dealt&&r`<${xi} session=${o} round=${e} />`}
    ${!e.outcome&&r`<${Hn} /><${Ki} round=${e} />`}
    <${Gn} session=${o} guesses=${e.guesses} onGuess=${c} />
    ${!e.outcome&&r`<${qi} key=${e.id} round=${e} />`}`}function _u(){let{round:e}=b().session;return Si(),e?r`<${Ou} round=${e} />`:r`<${Us} />`}function Nu({onClose:e}){let t=b(),o=(i,l)=>t.actions(i).map(c=>r`<${lo} action=${c} icon=${l} onClose=${e} />`),{round:n}=t.session,a=ao(t.session);return r`
    ${n&&r`<${Bi} round=${n} onClose=${e} />`}
    ${!a&&r`<${z} icon="cards" title=${s("Ideas for a rule")} onClick=${()=>t.open(Ia)} />`}
    ${!a&&!re&&t.actions("start_round").some(i=>i.enabled)&&t.session.mode!=="competitive"&&r`<${z} icon="crown" title=${s("Enter a challenge")} onClick=${()=>t.open(oi)} />`}
    ${o("concede","eye")}${!a&&o("void","close")}`}var tl={Board:_u,Moves:Zi,Latest:Li,Tools:zi,usePrompt:Za,MenuRows:Nu,isAlone:ao,Record:ji,step:s("Round"),totalsTitle:el};var Ru=3;function Lu({session:e,deck:t}){let{round:o}=e;if(!o)return null;let n=o.outcome?.rule,a=n?[]:o.guesses.slice(-Ru).reverse();return r`
    <${Pt} session=${e} round=${o} deck=${t} />
    ${n&&r`<p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${n}</span></p>`}
    <${Wn} session=${e} />
    ${o.hints.length>0&&r`<ol class="watch-hints" aria-label=${s("Hints")}>${o.hints.map(({text:i})=>r`<li>${i}</li>`)}</ol>`}
    ${a.length>0&&r`<ul class="watch-guesses" aria-label=${s("Latest guesses")}>
        ${a.map(i=>r`<li key=${i.id}><${Dt} session=${e} guess=${i} /></li>`)}
      </ul>`}`}function Au(e,t){if(!e||e.outcome)return"";let o=e.investigators.find(n=>n.player===t)?.hand;return t===e.master?s("Master"):o===void 0?s("Next round"):B("{count} card","{count} cards",o)}function Mu({session:{players:e,round:t,scores:o}}){let n=o.unit==="wins",a=new Map(o.standings.map(l=>[l.id,l.points])),i=e.filter(({id:l,active:c})=>c||o.winners.includes(l));return r`<section class="watch-players" aria-label=${s("Players")}>
    <h2>${s("Players")} <small>${n?s("Wins"):s("Points, by a house rule")}</small></h2>
    <ol>
      ${i.map(({id:l,name:c,active:m})=>{let u=i.length>1&&o.winners.includes(l),p=a.get(l)??0,d=n?B("{count} win","{count} wins",p):B("{count} point","{count} points",p);return r`<li key=${l} class=${u?"ahead":""} aria-current=${l===t?.turn}>
          <b dir="auto">${c}</b>
          <small>${m?Au(t,l):s("Has left")}</small>
          <span class="points" role="img" aria-label=${d}>${u&&r`<${x} name="crown" />`}${p}</span>
        </li>`})}
    </ol>
  </section>`}var ol={begun:({round:e})=>!!e,won:({round:e})=>e?.outcome?.result==="solved",deckShown:({round:e})=>e?.deck,Board:Lu,Side:Mu};Qo("solver",{view:tl,upgrade:fi,watch:ol,setup:Qt,screens:{practise:Qa,puzzle:ni,challenges:Da,challenge:ti,board:ja,deck:di}});var Ht="unsolved",nl={name:"",lists:["","",""]},Ot=le("usual-box",Ht),sl=()=>rt().filter(({game:e,removed:t})=>e==="unsolved"&&!t);function kr({box:e,onBox:t}){let{data:o}=je("unsolved"),n=sl(),a=e===Ht||n.some(({id:u})=>u===e),{data:i}=$e(a?null:e),l=a?n:[...n,{id:e,name:i?.name??"…"}];if(!l.length)return null;let c=[{id:Ht,name:o?.name??"Unsolved"},...l];function m(u){Ot.set(u),t?.(u)}return r`<${be} label=${s("Box")} value=${e} onValue=${m}
    options=${c.map(({id:u,name:p})=>({value:u,label:p}))} />`}function Bu({onBox:e}){let[t,o]=L("new-box",nl),n=F(),a=J(null),i=t.lists.some(Boolean)?s("First tap “Use this box”."):"";K(()=>a.current?.querySelector("input")?.setCustomValidity(i),[i]);function l(){let c=t.lists.map(u=>u.split(/[\s,;.#]+/).filter(Boolean)),m={game:"unsolved",name:t.name.trim()||s("Another box"),chapters:c};n.run(async u=>{let p=await C("POST /decks",{body:m},{key:u,token:ie()});sl().filter(({name:d})=>d===p.name).forEach(tn),St(p),o(nl),Ot.set(p.id),e(p.id)},m)}return r`<div class="stack" ref=${a}>
    <p class="hint">${s("Type the numbers of each chapter’s own six cards, from the box’s rulebook.")}</p>
    <${A} label=${s("Name of the box")} value=${t.name} onKeyDown=${at(l)}
      onValue=${c=>o({...t,name:c})} />
    ${t.lists.map((c,m)=>r`<${A} label=${s("Chapter {number} only",{number:String(m+1)})} value=${c}
        inputmode="decimal" onKeyDown=${at(l)}
        onValue=${u=>o({...t,lists:t.lists.map((p,d)=>d===m?u:p)})} />`)}
    <button type="button" class="button" aria-busy=${n.busy} onClick=${l}>${s("Use this box")}</button>
  </div>`}function wr({box:e,onBox:t}){let[o,n]=k(!1);function a(i){n(!1),t?.(i)}return r`<${kr} box=${e} onBox=${t} />
    <details open=${o} onToggle=${i=>n(i.currentTarget.open)}>
      <summary>${s("Another box")}</summary>${o&&r`<${Bu} onBox=${a} />`}
    </details>`}function rl({form:e,change:t}){let o=I(Ot);return K(()=>{!e.deck&&o!==Ht&&t({deck:o})},[]),r`<${wr} box=${e.deck||Ht} onBox=${n=>t({deck:n})} />`}var Tr=(e,t)=>[e===Ht?`chapter/${t}`:`chapter/${t}/${e}`,()=>C("GET /decks/unsolved/chapters/{}",{at:[t],query:{deck:e}})],al=e=>(e?.attributes[0].values??[]).map(Number);async function il(){let[e]=await Promise.all([Ra("unsolved"),Na("unsolved")]);await Promise.all(al(e).map(t=>mn(...Tr(Ot.value,t))))}function Bo(){return al($e("unsolved").data).map(t=>({value:t,label:s("Chapter {number}",{number:String(t)})}))}function Qn({label:e,cards:t}){return r`<div class="stack tight">
    <h3>${e}</h3>
    <ul class="card-backs" aria-label=${e}>${t.map(o=>r`<li>${o}</li>`)}</ul>
  </div>`}function xr({box:e,number:t}){let{data:o,problem:n}=dt(...Tr(e,t));return o?r`
    <${Qn} label=${B("Leave out this one","Leave out these {count}",o.leave_out.length)} cards=${o.leave_out} />
    <ol class="steps">${o.steps.map(a=>r`<li>${a}</li>`)}</ol>`:r`<${V} problem=${n} />`}function Sr({box:e,number:t,list:o,label:n}){let{data:a}=dt(...Tr(e,t));return a&&r`<${Qn} label=${n} cards=${a[o]} />`}function ll({box:e,first:t=1}){let[o,n]=k(t),a=Bo();return r`
    <${W} label=${s("Build the deck for")} options=${a} value=${o} onValue=${n} />
    <section class="panel stack">
      <h2>${s("Chapter {number}",{number:o})}</h2>
      <${xr} box=${e} number=${o} />
      <${Sr} box=${e} number=${o} list="own" label=${s("Afterwards, take out")} />
    </section>
    <section class="panel stack">
      <h2>${s("Sort a mixed box")}</h2>
      ${a.map(({value:i})=>r`<${Sr} box=${e} number=${i} list="own" label=${s("Chapter {number} only",{number:String(i)})} />`)}
      <${Sr} box=${e} number=${o} list="basic" label=${s("In every chapter")} />
    </section>`}function cl(){let e=I(Ot);return r`<${H} title=${s("Sort the cards")} subtitle="Unsolved" game="unsolved">
    <div><${wr} box=${e} /></div><${ll} box=${e} />
  <//>`}function ml({box:e,first:t,onClose:o}){return r`<${O} title=${s("Sort the cards")} onClose=${o}><${ll} box=${e} first=${t} /><//>`}function Xn({chapter:e,team:t,title:o,onClose:n,children:a}){let i=b().session.chapter,l=i?.teams.find(({id:c})=>c===t.id)?.players??[];return r`<${zn} title=${o} seats=${l} current=${i?.id===e.id} onClose=${n}>${a}<//>`}function Fe({chapter:e,team:t},o){return{clues:[s("Our clues"),s("{team}’s clues",{team:t.name})],notes:[s("Our notes"),s("{team}’s notes",{team:t.name})],answers:[s("Our answers"),s("{team}’s answers",{team:t.name})]}[o][e.teams.length>1?1:0]}function es(e){return{right:M("a verdict","Right"),wrong:M("a verdict","Wrong"),void:M("a verdict","Void")}[e]}function Zn(e,t,o){return e.length>1?s("{team}, question {number}",{team:String(e.find(({id:n})=>n===t)?.name),number:o}):s("Question {number}",{number:o})}var qe=class{constructor(t,o,n){this.session=t,this.chapter=o,this.team=n}#e(t,o){let{chapter:n}=this,a=n.teams.find(({id:i})=>i===this.team);return{label:Fe({chapter:n,team:a},t),secret:n.teams.length>1,entered:o}}clue(t){let o=this.#e("clues",{text:s("Clue"),card:s("Card number"),subject:s("Subject")});if(!t)return o;let n={...t,team:this.team};return{...o,again:pe("POST ~/chapters/{}/clues",{at:[this.chapter.number],body:n},this.session)}}notes(){return{...this.#e("notes",{text:s("Notes")}),box:`notes/${this.chapter.id}/${this.team}`}}answer(t,o,n){let a={team:this.team,question:t,text:o},i=pe("POST ~/chapters/{}/guesses",{at:[this.chapter.number],body:a},this.session),l=this.#e("answers",{text:s("Question {number}",{number:t})});return{...l,again:i,box:n,entered:o?l.entered:void 0}}split(t){let o=Zn(this.chapter.teams,this.team,t);return{label:s("{question}: split an answer",{question:o}),entered:{}}}mark(t,o){let n=Zn(this.chapter.teams,this.team,t);return{label:s("{question}: {answer}",{question:n,answer:es(o)}),entered:{}}}};var Iu=/[\u3040-\u30ff\u3400-\u9fff]|[^\s,/\u3040-\u30ff\u3400-\u9fff]+/g;function Du({answer:e,words:[t,...o],onSplit:n,onCancel:a}){let[i,l]=k([]),c=u=>l(i.includes(u)?i.filter(p=>p!==u):[...i,u].sort((p,d)=>p-d)),m=[0,...i].map((u,p)=>String(e.text).slice(u,i[p]).replace(/[\s,/]+$/,""));return r`<div class="stack tight cutter">
    <p class="hint">${s("Tap the word that starts each new part.")}</p>
    <div class="chips" dir="auto">
      <span>${t[0]}</span>
      ${o.map(({0:u,index:p=0})=>r`<button class="chip" aria-pressed=${i.includes(p)} onClick=${()=>c(p)}>${u}</button>`)}
    </div>
    <div class="chips">
      ${i.length>0&&r`<${ul} texts=${m} onSplit=${n} />`}
      <button class="button quiet" onClick=${a}>${s("Cancel")}</button>
    </div>
  </div>`}function ul({texts:e,onSplit:t}){return r`<button class="chip" onClick=${()=>t(e)}>${s("Split: {parts}",{parts:e.join(" | ")})}</button>`}function pl({answer:e,onSplit:t}){let[o,n]=k(!1),a=[...String(e.text).matchAll(Iu)],i=e.pending!=="new";return o?r`<${Du} answer=${e} words=${a} onSplit=${t} onCancel=${()=>n(!1)} />`:r`<div class="splittable">
    <p class="written" dir="auto">${e.text}</p>
    ${i&&a.length>1&&r`<button class="button quiet" onClick=${()=>n(!0)}>${s("Cut…")}</button>`}
    </div>
    ${e.pieces?.length>0&&r`<${ul} texts=${e.pieces.map(({text:l})=>l)} onSplit=${t} />`}`}var Cr={right:"check",wrong:"close",void:"minus"},dl=Object.keys(Cr);function Gu(e,t){return{right:s("{question}: take back a right answer",{question:e}),wrong:s("{question}: take back a wrong answer",{question:e}),void:s("{question}: take back a void answer",{question:e})}[t]}function ju({answer:e,where:t,onVerdict:o,onSplit:n}){let{id:a,text:i,verdict:l,pending:c}=e;return r`<div class="judged" role="group" aria-label=${i?s("{question}: {answer}",{question:t,answer:i}):s("{question}: on paper",{question:t})}>
    ${i?r`<${pl} answer=${e} onSplit=${m=>n?.(e,m)} />`:r`<p class="written">${s("On paper")}</p>`}
    <div class="verdicts">
      ${dl.map(m=>r`<button class="verdict ${m}" aria-pressed=${m===l} disabled=${c==="new"} onClick=${()=>o?.(a,m)}>
          <${x} name=${Cr[m]} /><span>${es(m)}</span></button>`)}
    </div>
  </div>`}function Fu({marks:e,team:t,question:o,where:n,onAdd:a,onRemove:i}){return r`
    <div class="verdicts adding">
      ${dl.filter(l=>l!=="void").map(l=>r`<button class="verdict ${l}" data-tallies aria-label=${l==="right"?s("{question}: add a right answer",{question:n}):s("{question}: add a wrong answer",{question:n})}
          onClick=${()=>a(t,o,l)}><${x} name="plus" /><span>${es(l)}</span></button>`)}
    </div>
    <div class="marks">
      ${e.map(({id:l,verdict:c,pending:m})=>r`<button key=${l} class="mark ${c}" disabled=${m==="new"}
          aria-label=${Gu(n,c??"void")} onClick=${()=>i(l)}>
          <${x} name=${Cr[c??"void"]} /></button>`)}
    </div>`}function ts({questions:e,teams:t,tallying:o,answers:n,...a}){function i(l,c){let m=Zn(t,l.id,c),u=n.filter(f=>f.team===l.id&&f.question===c),p=o.includes(l.id),d=p?u.filter(f=>!f.text):[];return r`<div class="side">
      ${t.length>1&&r`<p class="team-name">${l.name}</p>`}
      ${u.filter(f=>!d.includes(f)).map(f=>r`<${ju} key=${f.id} answer=${f} where=${m} ...${a} />`)}
      ${p&&r`<${Fu} marks=${d} team=${l.id} question=${c} where=${m} ...${a} />`}
      ${!p&&!u.length&&r`<p class="hint">${s("No answer")}</p>`}
    </div>`}return r`<div class="stack tight">
    ${e.map((l,c)=>r`<section class="panel marking ${t.length>1?"":"alone"}">
        <h2 class="question"><span>${c+1}</span>${l}</h2>
        <div class="sides">${t.map(m=>i(m,c+1))}</div>
      </section>`)}
    ${o.length>0&&r`<p class="hint">${s("One tap for each answer on paper. Tap a mark to take it back.")}</p>`}
  </div>`}function qu(e){let t=tr(e);if(!e.right&&!e.wrong)return t;let o=r`<span class="sum">${e.working} = ${e.points}</span>`;return de("{tally}: {sum}",{tally:t,sum:o})}function Wt({standings:e,best:t,stale:o,pending:n}){let a=[...e].sort((i,l)=>i.id.localeCompare(l.id));return r`<div class="tally" role="status" aria-label=${s("Score")} aria-busy=${o}>
    ${a.map(i=>r`<p>
        <b>${a.length>1?i.name:s("Score")}</b>
        <span class="points">${i.points}</span>
        ${typeof t=="number"&&r`<span>${No(t)}</span>`}
        <small>${qu(i)}</small>
        ${n?.includes(i.id)&&r`<${We} />`}
      </p>`)}
  </div>`}var os={marks:[]},et=le("just-score",os);function uo(e,t,o,n){let a=t.map(({id:m,name:u})=>{let p=o.filter(({team:g})=>g===m).flatMap(({verdict:g})=>g??[]),[d,f]=["right","wrong"].map(g=>p.filter(y=>y===g).length),$=p.reduce((g,y)=>g+e[y],0),h=[d&&`${d} × ${e.right}`,f&&`− ${f} × ${-e.wrong}`];return{id:m,name:u,points:$,right:d,wrong:f,working:h.filter(Boolean).join(" ")}}),i=a.map(m=>({...m,rank:a.filter(({points:u})=>u>m.points).length+1})),l=i.filter(({rank:m})=>m===1).map(({id:m})=>m),c=n?.reduce((m,u)=>m+u*e.right,0);return{standings:i,winners:l,final:!0,best_score:c}}function Hu(e,t){let o=xe().flatMap(({id:n,openedBy:a,session:i,device:l,gone:c})=>{let m=i.actions.filter(({kind:p})=>p==="score_chapter"),u=i.host===l?m.map(p=>Number(Ue(p,"number"))):[];return!i.chapter||c?[]:{id:a??n,session:i,made:i.created_at,teams:i.chapter.teams.length,after:i.chapter.number,left:u}});for(let{item:n,keptAt:a,teams:i,chapter:l}of e){let{queue:c,refusal:m}=n;if(m)continue;let u=o.find(d=>d.id===c),p=t.filter(d=>d>l);o=[{id:c,made:a,teams:i,...u,after:l,left:p},...o.filter(d=>d!==u)]}return o}function fl(e,t,o){let n=Hu(t,o),a=d=>!d.session?.players.length,i=n.find(a),l=i?.left.length?i:void 0,c=e.teams??l?.teams??1,m=e.chapter??(l?.teams===c?l.left[0]:1),u=n.filter(d=>d.teams===c&&d.left.includes(m)),p=u.find(d=>e.into===void 0?a(d):d.id===e.into);return{teams:c,chapter:m,cases:u,into:p?.id??""}}var Wu=50,ns=e=>e.questions.map(()=>1);function Vu(e,t){return t>e?s("More are marked right than that"):t<e?B("Missed {count}","Missed {count}",e-t):s("None missed")}function ss({game:e,teams:t,marks:o,counts:n,onCounts:a}){function i(l,c){let m=n[c],u=d=>a(n.map((f,$)=>$===c?f+d:f)),p=t.map(({id:d,name:f})=>{let $=o.filter(g=>g.team===d&&g.question===c+1&&g.verdict==="right").length,h=Vu(m,$);return r`<small class=${$===m?"":"missed"}>
        ${t.length>1?s("{question}: {answer}",{question:f,answer:h}):h}</small>`});return r`<li><div class="solution-count" role="group" aria-label=${l} data-repeats>
      <span class="row-text"><b>${l}</b>${p}</span>
      <${Y} icon="minus" label=${s("One fewer")} disabled=${m===0} onClick=${()=>u(-1)} />
      <output>${m}</output>
      <${Y} icon="plus" label=${s("One more")} disabled=${m===Wu} onClick=${()=>u(1)} />
    </div></li>`}return r`<div class="stack tight">
    <p class="hint">${s("How many right answers does the solution list?")}</p>
    <ul class="list">${e.questions.map(i)}</ul>
  </div>`}function Io(e,t){return e?.modes.find(({id:o})=>o===t)?.teams??[]}var $l=1500,Uu=20,hl=4e3,zu=25e3,Ku=1e4;async function Yu(e,t,o){let n=e.body.getReader(),a=new TextDecoder,i="";for(let l=await n.read();!l.done;l=await n.read()){t();let c=(i+a.decode(l.value,{stream:!0})).split(`
`);i=c.pop()??"";for(let m of c)m.startsWith("data:")&&o(JSON.parse(m.slice(5)))}}function bl({id:e,token:t},{expect:o,onLink:n,onGone:a}){let i=new AbortController;async function l($,h,g){let y=new AbortController,S=()=>y.abort(),v=setTimeout(S,h);$.addEventListener("abort",S);try{return await g(y.signal,()=>{clearTimeout(v),v=setTimeout(S,zu)})}finally{clearTimeout(v),$.removeEventListener("abort",S)}}async function c($){let h=o(),g=!1;return await l($,hl,(y,S)=>At(pe("GET ~/stream",{},e),{token:t,signal:y},v=>Yu(v,S,E=>{g=v.headers.get("Stream-Mode")!=="snapshot",h(E),n(!0)}))).catch(ge),g}function m($,h){let g=o(),y=h?{"If-None-Match":h}:void 0;return l($,2*hl,S=>At(pe("GET ~",{},e),{token:t,signal:S,headers:y},async v=>(v.status!==304&&g(await v.json()),n(!0),v.headers.get("ETag")??h)))}async function u($){let h="",g=0,y=0;for(;!$.aborted;){if(y===0){let S=performance.now(),v=await c($);if(v&&performance.now()-S>Ku)continue;y=v?1:Uu}if($.aborted)return;try{h=await m($,h),y=g?0:y-1,g=0}catch(S){let v=ge(S);if($.aborted)return;if(!v.passing)return a(v);++g>1&&n(!1)}await new Promise(S=>setTimeout(S,y?$l:$l/5))}}function p(){i.abort(),i=new AbortController,document.hidden||u(i.signal)}let d=new AbortController,{signal:f}=d;return document.addEventListener("visibilitychange",p,{signal:f}),addEventListener("online",p,{signal:f}),addEventListener("offline",p,{signal:f}),p(),()=>{d.abort(),i.abort()}}var gl=[300,1e3,2e3,3e3],Ju=3e3,Qu=700;function Xu(e,t){return t.code==="stale_revision"?s("Someone else moved first, so that tap was not counted."):e.secret&&e.draft&&t.status===422?s("Not saved, because the app can’t read it."):t.message}var Vt=e=>!!e.box&&!e.final;function yl(e,t){let{base:o}=e.body;return o===void 0?t:{...t,body:{...t.body,base:o}}}async function Zu(e,t){let o=xe().find(({openedBy:i})=>i===e);if(o)return o;let n=await C("POST /sessions",{body:t},{key:e,token:ie()}),{id:a}=n.session;return fe(a)||Ge(n,n.join_code),ve(a,{openedBy:e}),{id:a,token:n.token}}var Do=class{struggling=new Ie(!1);#e=new Map;#t=!1;#s=()=>{};#o;#i;constructor(t,o){this.#o=t,this.#i=o,this.entries=new Ie(Jo(t.id).filter(({refusal:n})=>!n))}add(t,o){let n=o.draft?le(o.draft,""):void 0,a={key:He(),...t,...o,typed:n?.value},i=Jo(this.#o.id).find(l=>Vt(l)&&l.box===a.box&&!l.tried);return Vt(a)||na(),this.#r(l=>[...l.filter(({key:c})=>c!==i?.key&&c!==a.key),i?yl(i,a):a]),i&&this.#a(i,{}),n?.set(""),new Promise(l=>{this.#e.set(a.key,l),Vt(a)&&this.#t||this.drain()})}async drain(){if(this.#t)return this.#s();this.#t=!0;try{for(;this.entries.value.length;)this.entries.value.every(Vt)&&await this.#l(Qu),await this.#c(this.entries.value[0])}finally{this.#t=!1}}#l(t){return new Promise(o=>{this.#s=()=>o(null),setTimeout(o,t)})}#r(t){wt(this.#o.id,t),this.entries.set(t(this.entries.value).filter(({refusal:o})=>!o))}#n(t,...o){this.#r(n=>n.flatMap(a=>a.key===t.key?o:a))}#a({key:t},o){this.#e.get(t)?.(o),this.#e.delete(t)}async#c(t){if(Vt(t)&&!Jo(this.#o.id).some(({key:a})=>a===t.key))return this.#n(t),this.#a(t,{});Vt(t)&&this.#n(t,{...t,tried:!0});let o=setTimeout(()=>this.struggling.set(!0),Ju),n=await this.#p(t);clearTimeout(o),this.struggling.set(!1),n.problem?this.#u(t,n.problem):await this.#m(t,n.value),this.#a(t,n)}async#m(t,o){await this.#i(o),t.done&&he(t.done);let n=o?.revision,a=n&&(t.checked||n===t.seen+1);this.#r(i=>i.filter(l=>l.key!==t.key).map(l=>a&&l.seen===t.seen?{...l,seen:n}:l))}#u(t,o){let n=this.entries.value.find(({box:m,key:u})=>m===t.box&&u!==t.key);if(Vt(t)&&n)return this.#n(n,yl(t,n)),this.#n(t);let a=Xu(t,o),i=this.#e.has(t.key)&&t.expected?.includes(o.code),l=t.draft&&t.typed&&(i||Sa(t.draft))&&le(t.draft,""),c=l&&!l.value;if(c&&l.set(String(t.typed)),t.entered||t.typed&&!c)return this.#n(t,{...t,tried:!0,refusal:a});i||he(a,"problem"),this.#n(t)}async#p(t){for(let o=0;;o++){try{return{value:await this.#d(t)}}catch(n){let a=ge(n);if(!a.passing)return{problem:a};a.status&&he(a.message)}this.struggling.set(!0),await this.#l(gl[Math.min(o,gl.length-1)])}}async#d(t){let o=this.#o.id,{id:n,token:a}=t.opens?await Zu(o,t.opens):this.#o,i;for(let{key:l,method:c,path:m,body:u}of[t,...t.steps??[]]){let p={"Idempotency-Key":l,...t.checked&&{"Based-On-Revision":`${t.seen}`}};i=await At({method:c,path:m.replace(o,n),body:u},{token:a,headers:p},aa)}return i}};var ep=600;function vl({prompt:e,actions:t,undo:o,redo:n}){return JSON.stringify([e,t.map(({path:a,body:i,label:l})=>[a,i,l]),o,n])}var Go=class{reached=new Ie(!0);gone=new Ie(null);justMoved=new Ie(!1);known=new Set;#e=0;constructor({id:t,token:o,device:n,deviceName:a,session:i}){this.access={id:t,token:o},this.device=n,this.deviceName=a,this.session=new Ie(i),this.outbox=new Do(n?this.access:{id:""},l=>this.catchUp(l))}connect(){return this.gone.set(null),this.outbox.drain(),bl(this.access,{expect:()=>this.#t(),onGone:t=>{this.device&&Zo(this.access.id,t),this.gone.set(t)},onLink:t=>{t&&!this.reached.value&&this.outbox.drain(),this.reached.set(t)}})}read(t,o){return C(t,o,this.access)}list(t,o){return Qe(t,o,this.access)}write(t,o,n){return this.submit(pe(t,o,this.access.id),n)}submit(t,o){return this.outbox.add(t,{seen:this.revision,...o})}get revision(){return this.session.value?.revision??0}#t(){let t=this.session.value;return o=>{(o.revision>this.revision||this.session.value===t)&&this.#s(o)}}#s(t){let o=this.session.value;o&&vl(o)!==vl(t)&&!this.outbox.entries.value.length&&(clearTimeout(this.#e),this.justMoved.set(!0),this.#e=setTimeout(()=>this.justMoved.set(!1),ep)),this.session.set(t),this.device&&ve(t.id,{session:t,gone:void 0})}async catchUp(t){!t||t.revision<=this.revision||("prompt"in t?this.#s(t):await this.read("GET ~",{}).then(this.#t(),ge))}},Er=new Map;function rs(e){let t=fe(e);if(t)return Er.has(t.token)||Er.set(t.token,new Go(t)),Er.get(t.token)}var kl=new Map;function jo(e){let t=rs(e)?.outbox??kl.get(e);if(t)return t;let o=new Do({id:e},n=>rs(n.id)?.catchUp(n));return kl.set(e,o),o}function wl(){for(let e of new Set(ut.value.map(t=>t.queue)))jo(e).drain()}function Pr(e){return e.flatMap(t=>t.about?{...t.about,item:t}:[]).sort((t,o)=>t.keptAt-o.keptAt)}function Or(e,t,o){let{chapter:n,teams:a}=e,i=[n],l=e.marks.map(({team:u,question:p,verdict:d},f)=>({...pe("POST ~/chapters/{}/guesses",{at:i,body:{team:u,question:p,verdict:d}},o),key:`${t}-${f}`})),c=pe("PATCH ~/chapters/{}",{at:i,body:{phase:"scored",right_answers:e.counts}},o),m=a>1?"teams":"cooperative";return{...pe("POST ~/chapters",{body:{number:n,score_only:!0}},o),key:t,seen:0,steps:[...l,{...c,key:t}],opens:fe(o)?void 0:{game:"unsolved",mode:m,players:[],deck:e.box},entered:{},about:e,label:s("Just score chapter {number}",{number:n}),done:s("The result of chapter {number} is saved in past games.",{number:n})}}function Sl(e,t,o){let n=Or(e,t,o);return jo(o).add(n,n)}var tp=2e3;function op({id:e,session:t,made:o,after:n}){let a=t?.title||ue(t?.players.map(i=>i.name)??[])||kt(o);return{value:e,label:s("{name}, after chapter {number}",{name:a,number:n})}}function np({item:e,marks:t,counts:o,teams:n,chapter:a}){et.set({marks:t,counts:o,teams:n,chapter:a,into:""}),zt(e)}function sp({result:e,game:t,sheetFree:o}){let{chapter:n,marks:a}=e,{refusal:i}=e.item,l=Io(t,"teams").slice(0,e.teams),c=s("Chapter {number}",{number:n}),m=t.verdict_points&&uo(t.verdict_points,l,a,e.counts);return r`<section class="panel stack tight" aria-label=${c}>
    <h2>${c}</h2>
    ${m&&r`<${Wt} standings=${m.standings} best=${m.best_score} />`}
    ${i?r`
          <${U} tone="warning">${s("Not saved. {reason}",{reason:i})}<//>
          <button class="button" disabled=${!o} onClick=${()=>np(e)}>${s("Put its marks back on the sheet")}</button>
          ${!o&&r`<p class="hint">${s("First keep or clear the marks below.")}</p>`}`:!re&&r`<p class="hint">${s("Kept on this phone. It is sent once Tableside is open and can reach the server.")}</p>`}
  </section>`}function Tl(){let{data:e,problem:t}=je("unsolved"),o=I(et),{counts:n}=o,a=I(Ot),i=Bo(),l=Pr(I(ut)),[c,m]=k(!1),[u,p]=k(o.marks.length>0),[d,f]=k(!1),$=D=>et.set({...et.value,...D}),{chapter:h,cases:g,into:y,teams:S}=fl(o,l,i.map(({value:D})=>D)),E=Io(e,"teams").slice(0,S),T=o.marks.filter(D=>E.some(({id:Te})=>Te===D.team)),_=E.length>1?"teams":"cooperative",w=e?.verdict_points&&uo(e.verdict_points,E,T,n),N={onAdd:(D,Te,Re)=>$({teams:S,marks:[...et.value.marks,{id:He(),team:D,question:Te,verdict:Re}]}),onRemove:D=>$({marks:et.value.marks.filter(Te=>Te.id!==D)})};async function R(){let D=B("This clears {count} mark, and can’t be undone.","This clears {count} marks, and can’t be undone.",o.marks.length);await Q(D,s("Clear the marks"))&&(et.set(os),p(!1))}async function se(){if(!et.value.marks.length)return;let D=He(),Te=Sl({keptAt:Date.now(),teams:S,chapter:h,marks:T,counts:n,box:a},D,y||D);et.set(os),yt(),p(!1),m(!0),setTimeout(()=>m(!1),tp);let{value:Re}=await Te,ot=location.hash.startsWith("#/score")&&!et.value.marks.length;Re&&ot&&!Pr(ut.value).length?te(`play/${Re.id}`):m(!1)}let Ee=r`
    ${w&&r`<${Wt} standings=${w.standings} best=${w.best_score} />`}
    ${w&&E.length>1&&r`<p class="prompt">${T.length?mt(w):s("No marks yet")}</p>`}
    <div class="buttons">
      <button class="button" onClick=${()=>$({teams:E.length>1?1:2})}>
        ${E.length>1?s("Just one team"):s("Add a team")}</button>
      <button class="button primary" disabled=${!T.length} onClick=${se}>${s("Keep the result")}</button>
    </div>`,tt=r`<${Y} icon="help" label=${s("How to play")} onClick=${()=>f(!0)} />`;return r`
    <${H} title=${s("Just score")} subtitle="Unsolved" game="unsolved" scene=${String(l.length)} dock=${!c&&Ee} tools=${tt}>
      ${!e||c?r`<${V} problem=${t} />`:r`
            ${l.map(D=>r`<${sp} key=${D.item.key} result=${D} game=${e} sheetFree=${!o.marks.length} />`)}
            ${u&&r`<div class="split"><p>${s("Marks from earlier")}</p><button class="chip" onClick=${R}>${s("Start afresh")}</button></div>`}
            <div class="stack tight">
              <${W} label=${s("Keep it as")} options=${i} value=${h}
                onValue=${D=>$({chapter:D})} />
              ${g.length>0&&r`<${be} label=${s("In the case")} value=${y} onValue=${D=>$({into:D})}
                  options=${[...g.map(op),{value:"",label:s("A new case")}]} />`}
              ${!y&&r`<${kr} box=${a} />`}
            </div>
            <${ts} questions=${e.questions} teams=${E} tallying=${E.map(({id:D})=>D)} answers=${T} ...${N} />
            ${n?r`<${ss} game=${e} teams=${E} marks=${T} counts=${n}
                    onCounts=${D=>$({counts:D})} />
                  <button class="button quiet" onClick=${()=>$({counts:void 0})}>${s("Do not compare")}</button>`:T.length>0&&r`<button class="button" onClick=${()=>$({counts:ns(e)})}>${s("Compare with the solution")}</button>`}
            ${T.length>0&&r`<button class="button quiet" onClick=${R}>${s("Clear the marks")}</button>`}`}
    <//>
    ${d&&r`<${oo} gameId="unsolved" mode=${_} chosen=${{}} onClose=${()=>f(!1)} />`}`}var xl=(e,t)=>wt(e,o=>[...o.filter(({key:n})=>n!==t.key),t]);function rp(e,t,o){let[,n,a]=o.path.match(/\/chapters\/\d\/(clues|guesses|drafts|notes)\/?(.*)/)??[];if(!n||o.method==="DELETE")return o;let i=o.body,l=i.team??(n==="notes"&&a),c={...o,checked:!1,draft:void 0,typed:void 0};if(!l)return{...c,secret:!0,entered:i.text?{text:s("Text")}:{}};let m=new qe(e,t,l);if(n==="clues")return{...c,...m.clue()};if(n==="notes")return{...c,...m.notes(),box:void 0};let u=Number(i.question);return{...c,...i.verdict?m.mark(u,i.verdict):m.answer(u,i.text??"")}}function ap(e,t,o){let[,n,a,i,l]=o.split("/"),c=a===t.id,m=me(o,null);function u(p,d,f){let $={entered:void 0,typed:d,refusal:s("Its chapter is over.")};xl(e,{...p,...f,key:He(),seen:0,...!c&&$})}if(n==="clue"&&c)ae(o.replace(a,String(t.number)),m);else if(n==="notes"){let p=[t.number,i],d=pe("PUT ~/chapters/{}/notes/{}",{at:p,body:{text:m.text,base:m.base.text}},e);c&&wt(e,$=>$.filter(({path:h})=>h!==d.path));let f=new qe(e,t,i).notes();m.text!==m.base.text&&u(d,m.text,f)}else if(n==="answers"&&!l)for(let[p,d]of Object.entries(m)){if(!d.trim())continue;let f=pe("PATCH ~/chapters/{}/guesses/{}",{at:[t.number,p],body:{text:d}},e);p.length===1?ae(`${o}/${p}`,d):u(f,d,{secret:!0,entered:{text:s("Text")}})}else return;ae(o,null)}function Cl(e){for(let{id:o,session:n}of e){let{chapter:a}=n;if(!a)continue;let{count:i,cards:l}=a.display;a.display.slots??=l.length===i?l:Array(i).fill(null),wt(o,c=>c.map(m=>m.entered?m:rp(o,a,m)));for(let c of Lt(`draft:${o}/`))ap(o,a,c)}let t=Lt("unsent-result:").map(o=>me(o,null));for(let{key:o,into:n,refusal:a,keptAt:i,teams:l,chapter:c,marks:m}of t.sort((u,p)=>u.keptAt-p.keptAt))xl(n,{...Or({keptAt:i,teams:l,chapter:c,marks:m},o,n),refusal:a}),ae(`unsent-result:${o}`,null)}var as=class{constructor(t,o,n){this.live=t,this.chapter=o,this.team=n,this.input=new qe(t.access.id,o,n)}box(t){return le(`${this.live.access.id}/answers/${this.chapter.id}/${this.team}/${t}`,"")}draftId(t){return`${this.live.device}-${this.team}-${t}`}type(t,o){this.box(t).set(o);let n=this.draftId(t);this.putDraft(n,t,o.trim(),this.input.answer(t,o.trim(),n))}putDraft(t,o,n,a){let i={team:this.team,question:o,text:n};this.live.write("PUT ~/chapters/{}/drafts/{}",{at:[this.chapter.number,t],body:i},a)}};var ip=(e,t)=>e.trim().toLowerCase().split(/\s+/).join()===t?.trim().toLowerCase().split(/\s+/).join();function lp({text:e}){return r`<p class="aside bad">${de("Not counted, since the answers were locked first: {text}",{text:r`<bdi>${e}</bdi>`})}</p>`}function cp({sheet:e,answer:t,label:o}){let{id:n,text:a,pending:i}=t,{writable:l}=e,[c,m]=k(null),u=l&&i!=="new";function p(f){m(f),f.trim()&&e.change(t,{text:f.trim()})}function d(){l&&c?.trim()===""&&e.remove(n),m(null)}return r`
    <div class="inline given">
      <${we} quiet label=${o} value=${(l?c:null)??a} readonly=${!u}
        onValue=${p} onDone=${d} onBlur=${d} />
      ${l&&r`<${Y} icon="bin" label=${s("Remove: {answer}",{answer:o})} disabled=${!u}
          onClick=${()=>(m(null),e.remove(n))} />`}
    </div>
    ${i==="new"&&r`<${We} />`}`}function El({sheet:e,number:t,question:o,children:n}){let{boxes:a,writable:i}=e,l=I(a.box(t)),c=e.answers.filter(u=>u.question===t&&u.text),m=c.some(({text:u})=>ip(l,u));return G(()=>{!e.fetched.data||!l||(i?a.type(t,m?"":l):m&&a.box(t).set(""))},[!!e.fetched.data,i,!i&&m]),r`<section class="stack tight">
    <h3 class="question"><span>${t}</span>${o}</h3>
    ${c.map((u,p)=>r`<${cp} key=${u.id} sheet=${e} answer=${u}
        label=${s("Answer {place} to question {number}",{place:p+1,number:t})} />`)}
    ${e.othersDrafts.filter(u=>u.question===t).map(({id:u,text:p})=>r`<div key=${u} class="inline">
          <p class="aside">${de("Being typed on another phone: {text}",{text:r`<bdi>${p}</bdi>`})}</p>
          <${Y} icon="bin" label=${s("Leave out: {text}",{text:p})} onClick=${()=>a.putDraft(u,t,"")} />
        </div>`)}
    ${i?r`<div key="new" class="inline">
          <${we} quiet label=${o} placeholder=${c.length?s("Another answer"):s("Your answer")} value=${l}
            onValue=${u=>a.type(t,u)} onDone=${()=>e.handIn(t)} />
          <${Y} icon="plus" label=${s("Add the answer to question {number}",{number:t})} onClick=${()=>e.handIn(t)} />
        </div>`:l.trim()&&!m&&e.fetched.fresh&&r`<${lp} text=${l} />`}
    ${!i&&e.fetched.data&&!c.length&&r`<p class="hint">${s("No answer")}</p>`}
    ${n}
  </section>`}var Pl=new Map;function _r(e){let t=Pl.get(e)??new Ie(void 0);return Pl.set(e,t),t}function Fo(e,t,o){let n=P(e,t,o),a=_r(e);K(()=>{n.data&&a.set(n.data)},[n.data]);let i=l=>{a.value&&a.set(l(a.value))};return{...n,data:I(a),amend:i}}function is(e,{added:t,changed:o,removed:n}){let a=(l,{id:c})=>l.filter(({at:m})=>m.at(-1)===c);return[...e.filter(l=>!a(n,l).length).map(l=>{let c=a(o,l).map(({body:m})=>m);return c.length?Object.assign({...l,pending:"changed"},...c):l}),...t.map(l=>({...l,pending:"new"}))]}async function _t(e,t,o){let{value:n}=await t;n&&e(a=>o?a.filter(({id:l})=>l!==n.id):a.some(({id:l})=>l===n.id)?a.map(l=>l.id===n.id?n:l):[...a,n])}function mp(e,{key:t,at:o,body:{texts:n}}){return e.flatMap(a=>{if(a.id!==o.at(-1))return a;let i=String(a.pieces.map(({text:l})=>l))===String(n);return n.map((l,c)=>({...a,text:l,verdict:null,pieces:[],...i?{id:a.pieces[c].id}:{id:t+c,pending:"new"}}))})}function ls({id:e,number:t},o){let n=`${e}/answers/${o}`,a=Z("POST ~/chapters/{}/guesses",[t]).filter(({body:p})=>!o||p.team===o).map(p=>({text:null,verdict:null,pieces:[],...p.body,id:p.key})),i=Z("PATCH ~/chapters/{}/guesses/{}",[t]),l=Z("DELETE ~/chapters/{}/guesses/{}",[t]),c=Z("POST ~/chapters/{}/guesses/{}/parts",[t]),m=I(_r(n))??[],u=a.length+i.length+l.length+c.length>0;return{key:n,writing:u,answers:is(c.reduce(mp,m),{added:a,changed:i,removed:l})}}function qo(e,t){let{live:o,session:n}=b(),{number:a}=e,{key:i,writing:l,answers:c}=ls(e,t),u=Fo(i,()=>o.list("GET ~/chapters/{}/guesses",{at:[a],query:{team:t}}),l?null:n.revision);function p({team:d,question:f,text:$="",verdict:h},g){let y=new qe(n.id,e,d);return h?y.mark(f,h):y.answer(f,$,g)}return{fetched:u,answers:c,add(d){let f={...p(d,d.draft),again:void 0,final:!0};_t(u.amend,o.write("POST ~/chapters/{}/guesses",{at:[a],body:d},f))},change(d,f){let{id:$}=d,h=p({team:d.team,question:d.question,...f},$);_t(u.amend,o.write("PATCH ~/chapters/{}/guesses/{}",{at:[a,$],body:f},h))},async split({id:d,team:f,question:$},h){let g=new qe(n.id,e,f).split($),{value:y}=await o.write("POST ~/chapters/{}/guesses/{}/parts",{at:[a,d],body:{texts:h}},g);y&&u.amend(S=>S.flatMap(v=>v.id===d?y.items:v))},remove(d){let f={box:d,final:!0};_t(u.amend,o.write("DELETE ~/chapters/{}/guesses/{}",{at:[a,d]},f),!0)}}}function Nr({clue:e,without:t,withTeam:o}){let{game:n,session:a}=b(),i=n?.question_topics??[],l=[t!=="subject"&&e.subject&&X(e.subject),t!=="question"&&Le(e.questions.map(c=>i[c-1])),o&&a.chapter?.teams.find(({id:c})=>c===e.team)?.name].filter(Boolean);return r`
    <span class="clue-text">
      <span dir="auto">${e.text}</span>
      ${l.length>0&&r`<small>${l.join(" · ")}</small>`}
      ${e.pending&&r`<${We} />`}
    </span>
    ${t!=="card"&&e.card&&r`<span class="card-number"><span class="unseen">${s("Card {card}",{card:e.card})}</span><span aria-hidden="true">${e.card}</span></span>`}`}function up(e){queueMicrotask(()=>e?.scrollIntoView({block:"nearest"}))}function Nt({clues:e,editing:t,onEdit:o,...n}){return r`<ul class="list clues">
    ${e.map(a=>{let i=r`<${Nr} clue=${a} ...${n} />`;return r`<li key=${a.id} ref=${a.pending==="new"?up:void 0}>
        ${o&&a.pending!=="new"?r`<button class="clue" aria-current=${a.id===t} onClick=${()=>o(a)}>
              <span class="unseen">${s("Change:")} </span>${i}</button>`:r`<p class="clue">${i}</p>`}
      </li>`})}
  </ul>`}function po({clues:e,without:t}){let o=b().session.mode==="teams";return[...new Set(e.map(({chapter:n})=>n))].map(n=>r`<section key=${n} class="clue-group earlier" aria-label=${s("In chapter {number}",{number:n})}>
      <h4><${x} name="clock" />${s("In chapter {number}",{number:n})}</h4>
      <${Nt} clues=${e.filter(({chapter:a})=>a===n)} without=${t} withTeam=${o} />
    </section>`)}function ce(e){return(e??"").normalize("NFKD").replace(/[\u0300-\u036f]/g,"").trim().toLowerCase()}function bt(e){return ce(e).replace(/^#?\s*0*(?=\d)/,"")}function Lr(e,t){let o=ce(t),n=o.match(/\d+/)?.[0],i=n&&o===ce(s("Card {card}",{card:n}))?[n]:o.split(/\s+/);return e.filter(({text:l,subject:c,card:m})=>i.every(u=>bt(u)===m||ce(`${l} ${c??""}`).includes(u)))}function fo(e){let t=new Map;for(let{subject:o}of e){if(!o)continue;let n=t.get(ce(o))??o;t.delete(ce(o)),t.set(ce(o),n)}return[...t.values()].reverse()}function Ho(e){return[...new Set(e.flatMap(({card:t})=>t??[]))].sort((t,o)=>Number(t)-Number(o))}function Ol({subject:e,mentions:t}){return new Set([e,...t].filter(Boolean).map(ce))}function Rr(e){let t=new Map;for(let o of e)for(let n of o.subject?[o.subject,...o.mentions]:o.mentions){let a=t.get(ce(n))??{subject:n,clues:[]};a.clues.at(-1)!==o&&a.clues.push(o),t.set(ce(n),a)}return[...t.values()].sort((o,n)=>o.subject.localeCompare(n.subject,nt()))}function _l(e){return Rr(e).map(({subject:t,clues:o})=>({subject:t,count:o.length,links:Rr(o).filter(n=>ce(n.subject)!==ce(t)).sort((n,a)=>a.clues.length-n.clues.length)}))}function Ar(e,t){return e.filter(o=>"card"in t?o.card===t.card:Ol(o).has(ce(t.subject)))}var pp={question:(e,t)=>[...t.map((o,n)=>({title:o,question:n+1,clues:e.filter(a=>a.questions.includes(n+1))})),{title:s("No question yet"),clues:e.filter(o=>!o.questions.length)}],subject:e=>[...Rr(e).map(({subject:t,clues:o})=>({title:t,pick:{subject:t},clues:o})),{title:s("No subject"),clues:e.filter(t=>!Ol(t).size)}],card:e=>[...Ho(e).map(t=>({title:s("Card {card}",{card:t}),pick:{card:t},clues:Ar(e,{card:t})})),{title:s("No card"),clues:e.filter(t=>!t.card)}],round:e=>[...new Set(e.map(({round:t})=>t))].sort((t,o)=>o-t).map(t=>({title:t?s("Round {number}",{number:t}):s("Outside the rounds"),clues:e.filter(o=>o.round===t).reverse()}))};function cs(e,t,o){return pp[t](e,o).filter(n=>n.clues.length||n.question)}function ms(e,t){let{live:o,session:n}=b(),{number:a}=e,i=n.chapter?.round??0,l={chapter:a,round:i,card:null,subject:null,questions:[],mentions:[]},c=Z("POST ~/chapters/{}/clues",[a]).filter(({body:g})=>g.team===t).map(({key:g,body:y})=>({...l,...y,id:g})),m=Z("PATCH ~/chapters/{}/clues/{}",[a]),u=Z("DELETE ~/chapters/{}/clues/{}",[a]),p=c.length+m.length+u.length>0,d=Fo(`${e.id}/${t}`,()=>o.list("GET ~/clues",{query:{chapter:a,team:t}}),p?null:n.revision),f=JSON.stringify(fo(d.data??[]).sort()),$=Fo(`${e.id}/earlier`,async()=>{let g=Mr(e).map(y=>o.list("GET ~/clues",{query:{chapter:y}}));return(await Promise.all(g)).flat()},f),h=new qe(n.id,e,t);return{fetched:d,past:$,now:is(d.data??[],{added:c,changed:m,removed:u}),earlier:dp($.data??[],t),add(g){let y={at:[a],body:{...g,team:t,round:i}};return _t(d.amend,o.write("POST ~/chapters/{}/clues",y,h.clue()))},change:(g,y,S)=>_t(d.amend,o.write("PATCH ~/chapters/{}/clues/{}",{at:[a,g],body:y},h.clue(S))),remove:g=>_t(d.amend,o.write("DELETE ~/chapters/{}/clues/{}",{at:[a,g]}),!0)}}function dp(e,t){let o=new Set(e.filter(n=>n.team!==t).map(({subject:n})=>ce(n)));return e.map(n=>n.team===t?n:{...n,mentions:n.mentions.filter(a=>o.has(ce(a)))})}function Mr({number:e,skipped:t}){return Array.from({length:e-1},(o,n)=>e-1-n).filter(o=>!t.includes(o))}function Rt({setup:e}){return[...e.basic,...e.own].sort((t,o)=>Number(t)-Number(o))}var fp=5;function Nl({sheet:e,question:t},o){let n=e.answers.some(a=>a.question===t&&ce(a.text)===ce(o));return{given:n,give:()=>n||e.add({team:e.boxes.team,question:t,text:o})}}function $p(e){let{chapter:t,clues:o,question:n}=e,[a,i]=k(!1),l=b().session.chapter?.display.cards.map(m=>({card:m}))??[],c=Ho([...l,...o.filter(m=>m.questions.includes(n))]);return r`<div class="card-grid" role="group" aria-label=${s("Cards as evidence")}>
    ${(a?Rt(t):c).map(m=>{let{given:u,give:p}=Nl(e,s("Card {card}",{card:m}));return r`<button key=${m} aria-label=${s("Answer with card {card}",{card:m})} aria-disabled=${u} onClick=${p}>${m}</button>`})}
    ${!a&&r`<button class="chip" onClick=${()=>i(!0)}>${c.length?s("Other cards"):s("Name a card")}</button>`}
  </div>`}function Rl(e){let{clues:t,question:o}=e,n=b().game?.evidence_question===o,[a,i]=k(0),l=t.filter(d=>d.questions.includes(o)),c=[...l,...t.filter(d=>!l.includes(d))],m=c.slice(0,a||Math.min(l.length,fp)),u=m.length<l.length?l.length:c.length,p=u-m.length;return r`
    <ul class="clues offers" aria-label=${s("Clues for question {number}",{number:o})}>
      ${m.map(d=>{let{given:f,give:$}=Nl(e,n&&d.card?s("Card {card}: {clue}",{card:d.card,clue:d.text}):d.text);return r`<li key=${d.id}><button class="clue" aria-disabled=${f} onClick=${$}>
          <${x} name=${f?"check":"plus"} /><span class="unseen">${s("Answer with:")} </span>
          <${Nr} clue=${d} without="question" />
        </button></li>`})}
    </ul>
    ${(p>0||a>0)&&r`<div class="split">
        ${p>0&&r`<button class="button quiet" onClick=${()=>i(u)}>
            ${m.length<l.length?s("More for this question ({number})",{number:p}):s("Other clues ({number})",{number:p})}</button>`}
        ${a>0&&r`<button class="button quiet" onClick=${()=>i(0)}>${s("Fewer")}</button>`}
      </div>`}
    ${n&&r`<${$p} ...${e} />`}`}function hp({clues:{now:e},writer:t,member:{subject:o,count:n,links:a}}){let[i,l]=k(""),c=a.find(m=>m.subject===i);return r`<section class="cast-member stack tight" aria-label=${o}>
    <h3><bdi>${o}</bdi> <small>${B("{count} clue","{count} clues",n)}</small></h3>
    <div class="chips">
      ${a.map(m=>r`<button class="chip" aria-expanded=${m===c} onClick=${()=>l(m===c?"":m.subject)}>
          ${s("with {subject}",{subject:X(m.subject)})} <small>(${m.clues.length})</small></button>`)}
    </div>
    ${c&&r`<${Nt} clues=${c.clues.filter(m=>e.includes(m))} editing=${t.editing} onEdit=${t.edit} />
      <${po} clues=${c.clues.filter(m=>!e.includes(m))} />`}
  </section>`}function Ll(e){let t=_l([...e.clues.earlier,...e.clues.now]);return r`<div>
    ${!t.some(({links:o})=>o.length)&&r`<p class="hint">${s("Give clues a subject. A clue that names two subjects links them here.")}</p>`}
    ${t.map(o=>r`<${hp} key=${o.subject} ...${e} member=${o} />`)}
  </div>`}var Al={card:"",subject:"",questions:[]};function us({text:e,card:t,subject:o,questions:n}){return{text:e,card:bt(t)||null,subject:o.trim()||null,questions:n}}function Br({before:e,fields:t}){let o=us(e);return Object.entries(us(t)).filter(([n,a])=>JSON.stringify(a)!==JSON.stringify(o[n]))}function Ml({chapter:e,team:t,card:o=""},n){let a=`${b().session.id}/clue/${e.number}/${t.id}`,[i,l]=L(a,""),[c,m]=L(`${a}/tags`,Al),[u,p]=L(`${a}/change`,null),d={...Al,card:o};K(()=>{i||m(d),u&&!Br(u).length&&p(null)},[]);function f(){n.add(us({...c,text:i})),l(""),m(d)}function $(g){let y=us(g.fields),S=n.fetched.data&&!n.now.some(({id:v})=>v===g.id);Br(g).length&&(S?n.add(y):n.change(g.id,Object.fromEntries(Br(g)),y)),p(null)}function h(){let g=bt((u?.fields??c).card);g&&!Rt(e).includes(g)?he(s("Card {card} is not in chapter {number}.",{card:g,number:e.number}),"problem"):u?$(u):f()}return{editing:u?.id,fields:u?.fields??{...c,text:i},picked:c,set(g){let{text:y,...S}=g;u?p({...u,fields:{...u.fields,...g}}):y===void 0?m({...c,...S}):l(y)},pick(g){u?.fields.text.trim()?$(u):p(null),m({...c,...g})},save:h,edit(g){if(u?.id===g.id)return;u?.fields.text.trim()&&$(u);let y={text:g.text,card:g.card??"",subject:g.subject??"",questions:g.questions};p({id:g.id,before:y,fields:y})},cancel:()=>p(null),async remove(){!u||!await Q(s("This removes the clue for the whole team."),s("Remove it"))||(p(null),n.remove(u.id))}}}function bp({clues:e,writer:t,group:{title:o,question:n,pick:a,clues:i},by:l}){let c=a?Ar(e.earlier,a).length:0;return r`<section class="clue-group" aria-label=${o}>
    <h3 class=${n?"question":""}>
      ${n&&r`<span>${n}</span>`}
      ${a?r`<button onClick=${()=>t.pick(a)}><bdi>${o}</bdi>
            ${c>0&&r`<small>${B("{count} from earlier","{count} from earlier",c)}</small>`}<${x} name="next" /></button>`:o}
      ${!a&&r`<small>${i.length||s("Nothing yet")}</small>`}
    </h3>
    <${Nt} clues=${i} without=${l} editing=${t.editing} onEdit=${t.edit} />
  </section>`}function gp({clues:{earlier:e},writer:t,by:o}){let n=[...o==="card"?Ho(e).map(a=>({text:a,name:s("Card {card}",{card:a}),pick:{card:a}})):[],...o==="subject"?fo(e).map(a=>({text:a,name:a,pick:{subject:a}})):[]];return n.length?r`<section class="clue-group" aria-label=${s("From earlier chapters")}>
    <h3>${s("From earlier chapters")}</h3>
    <div class="chips">
      ${n.map(({text:a,name:i,pick:l})=>r`<button class="chip" aria-label=${i} onClick=${()=>t.pick(l)}><bdi>${a}</bdi></button>`)}
    </div>
  </section>`:null}function Bl({by:e,search:t,...o}){let{game:n}=b(),{now:a,earlier:i,fetched:l}=o.clues,c=!!t.trim(),m=Lr(a,t),u=c?Lr(i,t):[],p=cs(m,e,n?.questions??[]).filter(d=>!c||d.clues.length);return r`
    ${c&&!m.length&&!u.length&&r`<p class="hint" role="status">${s("No clue has those words.")}</p>`}
    ${!c&&!a.length&&l.data&&(i.length?r`<p class="hint">${s("No clues in this chapter yet. Those of earlier chapters are below.")}</p>`:r`<p class="hint">${s("No clues yet. Write one line for each thing that you notice. Its card, subject and questions are optional.")}</p>`)}
    ${p.map(d=>r`<${bp} key=${d.title} ...${o} group=${d} by=${e} />`)}
    ${c?r`<${po} clues=${u} />`:r`<${gp} ...${o} by=${e} />`}
    ${!c&&!a.length&&r`<${po} clues=${i} />`}`}function Il({clues:e,writer:t,chapter:o}){let n=bt(t.picked.card),a=t.picked.subject.trim();function i(l,c,m){let[u,p]=[e.now.filter(m).reverse(),e.earlier.filter(m)],d=c==="card"&&!Rt(o).includes(n),f=c==="card"?c:void 0;return r`<section class="stack tight" aria-label=${l}>
      <div class="split picked">
        <h3><bdi>${l}</bdi></h3>
        <button class="chip" onClick=${()=>t.pick({[c]:""})}><${x} name="close" />${c==="card"?s("No card"):s("No subject")}</button>
      </div>
      ${d&&r`<p class="hint bad">${s("Chapter {number} has no such card.",{number:o.number})}</p>`}
      ${!d&&!u.length&&!p.length&&e.past.data&&r`<p class="hint">${s("Nothing is written about it yet.")}</p>`}
      <${Nt} clues=${u} without=${f} editing=${t.editing} onEdit=${t.edit} />
      <${po} clues=${p} without=${f} />
    </section>`}return r`
    ${n&&i(s("Card {card}",{card:n}),"card",l=>l.card===n)}
    ${a&&i(a,"subject",l=>ce(`${l.subject??""}
${l.text}`).includes(ce(a)))}
    ${!e.fetched.problem&&r`<${q} from=${e.past} />`}`}function yp(e){e.target instanceof Element&&e.target.closest("button")&&e.preventDefault()}function Ir({pressed:e,label:t,onTap:o,children:n}){return r`<button type="button" class="chip" aria-pressed=${e} aria-label=${t} onClick=${o}>${n}</button>`}function Dl({writer:e,subjects:t,lastCard:o,focused:n,inUse:a,onUse:i,onClose:l}){let c=b().game?.question_topics??[],m=J(null),{fields:u,editing:p,set:d}=e,{text:f,card:$,subject:h,questions:g}=u,y=()=>m.current?.querySelector("textarea")?.focus(),S=t.some(w=>ce(w)===ce(h)),v=t.filter(w=>S||ce(w).includes(ce(h))),E=a||p||f||h||g.length>0;function T(){if(!f.trim())return y();e.save(),p||y()}function _(w){let N=g.filter(R=>R!==w);d({questions:N.length<g.length?N:[...N,w].sort()})}return r`<div ref=${m} class="clue-writer ${E?"begun":""}" role="group"
    aria-label=${p?s("Change the clue"):s("New clue")} onMouseDown=${yp} onFocusIn=${i}>
    <div class="clue-tags">
      <div class="topics" role="group" aria-label=${s("It bears on")}>
        ${c.map((w,N)=>r`<${Ir} pressed=${g.includes(N+1)} onTap=${()=>_(N+1)}>${w}<//>`)}
      </div>
      <div class="subjects">
        ${o&&!p&&r`<${Ir} pressed=${bt($)===o} label=${s("Card {card} again",{card:o})}
            onTap=${()=>d({card:bt($)===o?"":o})}>${s("Card {card}",{card:o})}<//>`}
        <${A} key="subject" quiet label=${s("Subject")} placeholder=${s("Subject")} value=${h} spellcheck=${!1}
          enterkeyhint="done" onKeyDown=${at(T)} onValue=${w=>d({subject:w})} />
        ${v.map(w=>{let N=ce(w)===ce(h);return r`<${Ir} key="subject ${w}" pressed=${N} onTap=${()=>d({subject:N?"":w})}>
            <bdi>${w}</bdi><//>`})}
      </div>
    </div>
    <div class="inline">
      <${A} quiet label=${s("Card number")} placeholder=${s("Card")} class="card-field" inputmode="numeric" value=${$}
        onFocus=${w=>w.currentTarget.select()}
        onKeyDown=${at(T)} onValue=${w=>d({card:w})} />
      <${we} quiet label=${s("Clue")} placeholder=${s("What did you see?")} autofocus=${n} value=${f} onDone=${T}
        onValue=${w=>d({text:w})} />
      ${f.trim()||p?r`<button key="save" class="button primary" disabled=${!f.trim()} onClick=${T}>${p?s("Save"):s("Add")}</button>`:r`<button key="close" class="button" onClick=${l}>${s("Put away")}</button>`}
    </div>
    ${p&&r`<div class="split">
        <button class="button quiet" onClick=${e.remove}>${s("Remove the clue")}</button>
        <button class="button quiet" onClick=${e.cancel}>${s("Cancel")}</button>
      </div>`}
  </div>`}function Dr({chapter:e,number:t=e.number}){let{live:o}=b(),n=({id:i})=>o.read("GET ~/chapters/{}/notes/{}",{at:[t,i]}),a=P(`notes/${t}`,()=>Promise.all(e.teams.map(n)));return r`<${q} from=${a} />
    ${e.teams.map((i,l)=>{let c=a.data?.[l].text,m=Fe({chapter:e,team:i},"notes");return c&&r`<section class="clue-group">
          <h3>${m}${t!==e.number&&r`<small>${s("Chapter {number}",{number:t})}</small>`}</h3>
          <p class="written" dir="auto">${c}</p>
        </section>`})}`}function ps({chapter:e}){let{live:t,session:o}=b(),n=()=>t.list("GET ~/clues",{query:{chapter:e.number}}),a=P(e.id,n,o.revision);return r`<${q} from=${a} />
    ${e.teams.map(i=>{let l=a.data?.filter(c=>c.team===i.id)??[];return l.length>0&&r`<section class="clue-group">
          <h3>${Fe({chapter:e,team:i},"clues")}<small>${s("Chapter {number}",{number:e.number})}</small></h3>
          <${Nt} clues=${cs(l,"card",[]).flatMap(c=>c.clues)} />
        </section>`})}
    <${Dr} chapter=${e} />`}var vp=100,kp=1e4,wp=e=>e.replace(/([^\n])$/,`$1
`).slice(0,kp);function Gl({chapter:e,team:t}){let{live:o,session:n}=b(),a=[e.number,t.id],i=Z("PUT ~/chapters/{}/notes/{}",a),l=i.length>0,c=new qe(n.id,e,t.id).notes(),m=I(ut).some(({box:R,refusal:se})=>se&&R===c.box),u=()=>o.read("GET ~/chapters/{}/notes/{}",{at:a}),{data:p,problem:d,amend:f}=P("notes",u,l?null:n.revision),[$,h]=k(null),[g,y]=k(!1),S=p||d?.passing?wp(p?.text??""):null,v=$??i.at(-1)?.body.text??S,E=J("");E.current=v??"";let T=`${i.at(0)?.body.base??""}
${v}`.split(`
`),_=p?.text.split(`
`).filter(R=>!T.includes(R)).join(`
`);async function w(R){let se={base:E.current,text:R};E.current=R,h(R);let{value:Ee}=await o.write("PUT ~/chapters/{}/notes/{}",{at:a,body:se},c);Ee&&f(()=>Ee)}let N=r`
    ${!p&&d&&r`<${U} icon="offline" tone="warning">${s("The saved notes can’t be loaded just now. What you write here will be added to them.")}<//>`}
    <${we} quiet label=${s("Notes")} class="notepad" rows="4" placeholder=${s("Anything that is longer than a clue")} value=${v}
      onFocus=${()=>h(v)} onBlur=${()=>h(null)} onValue=${w} />
    <p class="hint">${l?s("Saving…"):m?s("Not saved"):v&&s("Saved")}</p>
    ${_&&r`<section aria-label=${s("Also in the notes")}>
        <h3>${s("Also in the notes")}</h3>
        <p class="written" dir="auto">${_}</p>
      </section>`}`;return r`<details class="board-notes"
    onToggle=${R=>y(R.currentTarget.open)}>
    <summary><b>${s("Notes")}</b> ${!g&&r`<small dir="auto">${v?.trim().slice(0,vp)}</small>`}</summary>
    ${g&&r`<div class="stack tight">
        ${v!==null?N:r`<${V} problem=${d} />`}
        ${Mr(e).map(R=>r`<${Dr} chapter=${e} number=${R} />`)}
      </div>`}
  </details>`}var Sp=[{value:"question",label:s("Question")},{value:"subject",label:s("Subject")},{value:"card",label:s("Card")},{value:"round",label:s("Round")},{value:"cast",label:s("Cast")}];function Tp({by:e,onGroup:t,search:o,onSearch:n}){let a=J(null),i=o===null;return K(()=>a.current?.querySelector("[inputmode=search]")?.focus(),[i]),r`<div class="clue-sorting" ref=${a}>
    ${i?r`<${W} quiet label=${s("Group the clues by")} options=${Sp} value=${e} onValue=${t} />`:r`<${A} quiet label=${s("Search the clues")} inputmode="search" placeholder=${s("A word or a card’s number")}
          spellcheck=${!1} value=${o} onValue=${n} />`}
    <${Y} icon=${i?"search":"close"} label=${i?s("Search"):s("End the search")}
      onClick=${()=>n(i?"":null)} />
  </div>`}function Gr(e){let{chapter:t,team:o,onClose:n,writing:a,card:i,extra:l}=e,{live:c,session:m}=b(),u=ms(t,o.id),p=Ml(e,u),[d,f]=k(a?"round":"question"),[$,h]=k(null),[g,y]=k(!!a),S=J(null),v=!!(p.picked.card.trim()||p.picked.subject.trim());K(()=>S.current?.parentElement?.scrollTo(0,0),[v,d,$]);let E=()=>setTimeout(()=>y(!1)),T={clues:u,writer:p},_=u.now.at(-1),w=r`<${ne} live=${c} />
    <${Dl} writer=${p} focused=${a} inUse=${g} onUse=${()=>y(!0)} onClose=${n}
      subjects=${fo([...u.earlier,...u.now])}
      lastCard=${_?.round===m.chapter?.round&&!i?_?.card:null} />`;return r`<${O} full title=${Fe(e,"clues")} onClose=${n} footer=${w}>
    <div ref=${S} class="stack clue-board ${g?"writing":""}" onClick=${E}>
      ${!v&&r`<${Tp} by=${d} onGroup=${f} search=${$} onSearch=${h} />`}
      <${q} from=${u.fetched} />
      ${v?r`<${Il} ...${T} chapter=${t} />${p.picked.card===i&&l}`:r`
            ${$===null&&r`<${Gl} chapter=${t} team=${o} />`}
            ${d==="cast"&&$===null?r`<${Ll} ...${T} />`:r`<${Bl} ...${T} by=${d==="cast"?"subject":d} search=${$??""} />`}`}
    </div>
  <//>`}function jr(e){return r`<${Xn} ...${e} title=${Fe(e,"clues")}><${Gr} ...${e} /><//>`}function $o({chapter:e}){let t=b(),o=e.teams.filter(n=>t.holds(n.players));return o.map(n=>{let a=i=>t.open(jr,{chapter:e,team:n,writing:i});return r`<div key=${n.id} class="chips even">
      <button class="chip" onClick=${()=>a(!1)}><${x} name="cards" />${Fe({chapter:e,team:n},"clues")}</button>
      ${e.phase==="investigating"&&r`<button class="chip" aria-label=${o.length>1?s("{team}: write a clue",{team:n.name}):void 0}
          onClick=${()=>a(!0)}><${x} name="pen" />${s("Write a clue")}</button>`}
    </div>`})}function ds(e,t,o){return e.actions(t).find(n=>n.seats?.some(a=>o.players.includes(a)))}function xp({chapter:e,team:t}){let o=b(),{live:n,session:a}=o,i=qo(e,t.id),l=Oe(()=>new as(n,e,t.id),[e.id,t.id]),c=ds(o,"lock",t),m=!!c&&!a.chapter?.frozen,p=P(m?"drafts":null,()=>n.list("GET ~/chapters/{}/drafts",{at:[e.number],query:{team:t.id}}),a.revision).data??[];return{...i,boxes:l,lock:c,writable:m,othersDrafts:p.filter(d=>d.id!==l.draftId(d.question)),handIn(d){let f=l.box(d).value,$={team:t.id,question:d,text:f,draft:l.draftId(d)};f.trim()&&(i.add($),l.box(d).set(""))}}}function Cp({writable:e,answers:t,fetched:o,othersDrafts:n,boxes:a},i){return e?n.length?s("A team-mate has an answer that is not finished. It will count as it stands."):t.length||i.some(l=>a.box(l).value.trim())?"":o.data?s("This sheet has no answers, so it will score 0."):s("This sheet has not loaded, and may be empty."):""}function Ep(e){let{chapter:t,team:o,onClose:n}=e,a=b(),{game:i,live:l}=a,c=xp(e),{lock:m,writable:u}=c,p=ms(t,o.id),[d,f]=k(!1),$=i?.questions??[],h=$.map((S,v)=>v+1);async function g(S){let v=[Cp(c,h),S.confirm].filter(Boolean).join(" ");if(v&&!await Q(v,S.confirm_label??s("Lock the answers")))return;u&&h.forEach(c.handIn);let E=c.othersDrafts.map(({id:T})=>T);(await a.perform({...S,confirm:null},u?{drafts:E}:void 0))?.value&&n()}let y=r`<${ne} live=${l} />
    <div class="buttons">
      <button class="button" onClick=${n}>${s("Put away")}</button>
      ${m&&r`<${ke} action=${m} look="primary wide" onTap=${()=>g(m)}><${x} name="lock" />${s("Lock answers")}<//>`}
    </div>`;return r`<${O} full title=${Fe(e,"answers")} onClose=${n} footer=${y}>
    ${!u&&r`<${U} icon="lock">${s("These answers are locked.")}<//>`}
    <button class="chip" onClick=${()=>f(!0)}><${x} name="cards" />${s("Look at the clues and notes")}</button>
    <${q} from=${c.fetched.data&&p.fetched.problem?p.fetched:c.fetched} />
    ${$.map((S,v)=>r`<${El} key=${v} sheet=${c} number=${v+1} question=${S}>
        ${u&&r`<${Rl} sheet=${c} chapter=${t} question=${v+1} clues=${p.now} />`}
      <//>`)}
    ${i&&r`<p class="hint">${So(i,"H1")}</p>`}
  <//>
  ${d&&r`<${Gr} chapter=${t} team=${o} onClose=${()=>f(!1)} />`}`}function jl(e){return r`<${Xn} ...${e} title=${Fe(e,"answers")}><${Ep} ...${e} /><//>`}function fs({chapter:{number:e,round:t,rounds:o,lead:n,cards_left:a},children:i}){return r`<section class="panel file stack tight" aria-label=${s("Chapter {number}",{number:e})}>
    <div class="split">
      <h2>${s("Chapter {number}",{number:e})}</h2>
      <p class="hint">${n?B("{count} card left","{count} cards left",a):s("Investigation over")}</p>
    </div>
    ${n&&r`<progress max=${o} value=${t-1} aria-label=${s("Rounds played")}></progress>${i}`}
  </section>`}function Fl({session:e,chapter:{round:t,rounds:o,lead:n,deal:a}}){return r`<dl class="stats">
    <div><dt>${s("Round")}</dt><dd>${s("{round} of {rounds}",{round:t,rounds:o})}</dd></div>
    <div class="wide"><dt>${M("the player who leads a round","Lead")}</dt><dd>${j(e,n)}</dd></div>
    <div><dt>${M("how many cards are dealt","Deal")}</dt><dd>${a}</dd></div>
  </dl>`}function $s({display:{count:e,limit:t,slots:o},onSlot:n}){let a=t-e;function i(l,c){let m=o[c];if(c>=e)return r`<span key="free ${c}" class="slot"></span>`;let u=`slot taken ${m?"":"unnamed"}`;if(!n)return r`<span key=${c} class=${u}>${m}</span>`;let p=m?s("Slot {slot}: card {card}",{slot:c+1,card:m}):s("Slot {slot}: enter the card’s number",{slot:c+1});return r`<button key=${c} class=${u} aria-label=${p} onClick=${()=>n(c+1)}>${m??"?"}</button>`}return r`<section class="display" aria-label=${M("the cards that lie face up","Display")}>
    <div class="split">
      <h2>${M("the cards that lie face up","Display")}</h2>
      <p class="hint">${a?B("{count} slot left","{count} slots left",a):s("Full")}</p>
    </div>
    <div class="slots" role=${n?"group":"img"} aria-label=${s("{used} of {limit} slots used",{used:e,limit:t})}>
      ${Array.from({length:t},i)}
    </div>
  </section>`}function ql(e,t,o,n){let a=r`<button class="button quiet" onClick=${()=>e.open(Wl,{slot:o})}>
    ${s("Slot {slot} holds another card",{slot:o})}</button>`;e.open(jr,{...t,card:n,extra:a})}function Pp(e,t,o,n){let a=t.teams.filter(i=>e.holds(i.players));n&&a.length===1?ql(e,{chapter:t,team:a[0]},o,n):e.open(Wl,{slot:o})}function Hl(){let{chapter:e}=b().session,t=Z("PUT ~/displays/{}/slots/{}",[e?.number??0]),o=[...e?.display.slots??[]];for(let{at:n,body:a}of t)Number(n[1])<=o.length&&(o[Number(n[1])-1]=a.card);return o}function hs({chapter:e}){let t=b(),o=Hl(),n=a=>Pp(t,e,a,o[a-1]);return r`<${$s} display=${{...e.display,slots:o}} onSlot=${t.plays?n:void 0} />`}function Wl({slot:e,onClose:t}){let o=b(),{chapter:n}=o.session,a=Hl(),i=n&&e<=a.length;if(K(()=>{i||t()},[i]),!i)return null;let l=a[e-1],c=m=>{let u={label:s("Card number for slot {slot}",{slot:e}),entered:{card:s("Card number")}};m!==l&&o.live.write("PUT ~/displays/{}/slots/{}",{at:[n.number,e],body:{card:m}},u),t()};return r`<${O} title=${l?s("Card {card}, in slot {slot}",{card:l,slot:e}):s("Which card is in slot {slot}?",{slot:e})} onClose=${t}>
    <div class="chips even">
      ${l&&n.teams.filter(m=>o.holds(m.players)).map(m=>r`<button class="chip" onClick=${()=>ql(o,{chapter:n,team:m},e,l)}>
              <${x} name="cards" />${Fe({chapter:n,team:m},"clues")}</button>`)}
    </div>
    <div class="card-grid" role="group" aria-label=${s("The card’s number")}>
      ${Rt(n).map(m=>r`<button aria-label=${s("Card {card}",{card:m})} aria-pressed=${m===l}
          disabled=${m!==l&&a.includes(m)} onClick=${()=>c(m)}>${m}</button>`)}
    </div>
    ${l&&r`<button class="button quiet" onClick=${()=>c(null)}>${s("Forget the number")}</button>`}
  <//>`}function Vl({chapter:e}){let{session:t,game:o}=b();function n({id:a}){return e.on_paper.includes(a)?s("Locked, on paper"):e.locked.includes(a)?s("Locked"):s("Answering")}return r`
    ${e.frozen&&r`<${U} icon="lock">${s("The answers have been opened, so by house rule they can’t change. Lock again to mark them.")}<//>`}
    <section class="panel file stack tight">
      <h2>${s("Chapter {number}: the questions",{number:e.number})}</h2>
      <ol class="steps">${o?.questions.map(a=>r`<li>${a}</li>`)}</ol>
    </section>
    <${$o} chapter=${e} />
    <ul class="list">
      ${e.teams.map(a=>r`<li class="row wrap">
          <${x} name=${e.locked.includes(a.id)?"lock":"pen"} />
          <span class="row-text">
            <b>${a.name}</b><small>${ue(a.players.map(i=>j(t,i)))}</small>
          </span>
          <span class="tag">${n(a)}</span>
        </li>`)}
    </ul>
    ${e.display.count>0&&r`<${hs} chapter=${e} />`}`}function Ul({chapter:e}){let t=b(),o=e.frozen?s("See answers"):s("Type answers");return r`<div class="buttons">
    ${e.teams.map(n=>{let[a,i]=[ds(t,"lock_on_paper",n),ds(t,"unlock",n)];return!a&&!i?null:r`<div key=${n.id} class="stack tight team-moves">
        ${e.teams.length>1&&r`<p class="team-name">${n.name}</p>`}
        ${a&&r`<${oe} look="primary" label=${e.frozen?s("{team}: see answers",{team:n.name}):s("{team}: type answers",{team:n.name})}
            onTap=${()=>t.open(jl,{chapter:e,team:n})}>${o}<//>
          <${ke} action=${a} extra=${e.frozen?void 0:{drafts:[]}}>${s("Answered on paper")}<//>`}
        ${i&&r`<${ke} action=${i}>${s("Unlock")}<//>`}
      </div>`})}
  </div>`}function zl(){let{live:e,session:t,game:o,isHost:n}=b(),[a,i]=k(!1),l=t.players.filter(p=>p.active),c=Io(o,t.mode);if(!c.length||!l.length)return null;let m=(p,d)=>Eo((f,$)=>e.write("PATCH ~/players/{}",{at:[p],body:{team:d,open_secrets:f}},{expected:$}));function u({id:p,name:d},f){let $=l.filter(y=>y.team===p),h=c[1-f],g=({id:y,name:S})=>r`<button key=${y} class="chip" aria-label=${s("Move {name} to {team}",{name:S,team:h.name})}
      onClick=${()=>m(y,h.id)}>${X(S)}</button>`;return r`<div>
      <dt class="team-name">${d}</dt>
      <dd class=${a?"chips":""}>${a?$.map(g):ue($.map(({name:y})=>y))}</dd>
    </div>`}return r`<section class="panel next-teams" aria-label=${s("Teams")}>
    <dl>${c.map(u)}</dl>
    ${n&&r`<${Y} icon=${a?"check":"pen"} label=${a?s("Keep these teams"):s("Change the teams")}
        onClick=${()=>i(!a)} />`}
    ${a&&r`<p class="hint">${s("Tap a name to move that player to the other team.")}</p>`}
  </section>`}function Kl({chapter:e}){let{game:t}=b(),{answers:o,fetched:n,add:a,change:i,split:l,remove:c}=qo(e);if(!n.data||!t)return r`<${q} from=${n} />`;let m={onAdd:(u,p,d)=>a({team:u,question:p,verdict:d}),onVerdict(u,p){let d=o.find(f=>f.id===u);d&&d.verdict!==p&&i(d,{verdict:p})},onSplit:l,onRemove:c};return r`<${ts} questions=${t.questions} teams=${e.teams} answers=${o}
    tallying=${e.on_paper} ...${m} />`}function Yl({chapter:e}){return b().seated?r`<${Kl} chapter=${e} /><${$o} chapter=${e} />`:r`<${ye} icon="envelope" title=${s("The answers are being marked")}><p>${s("Only players see them.")}</p><//>`}function Jl({chapter:e,stale:t}){let{game:o,live:n}=b(),a=o?.verdict_points,i=I(n.outbox.struggling),{answers:l,writing:c}=ls(e),m=e.scores.standings;if(!c||!a)return r`<${Wt} standings=${m} best=${e.best_score} stale=${t} />`;let{standings:u}=uo(a,e.teams,l),p=u.filter(({id:d,points:f})=>m.some($=>$.id===d&&$.points!==f));return r`<${Wt} standings=${u} best=${e.best_score} pending=${i?p.map(({id:d})=>d):[]} />`}function Ql({chapter:e}){let[t]=b().actions("finish_marking"),{answers:o,writing:n}=ls(e),a=e.teams.every(({id:l})=>o.some(({team:c,verdict:m})=>c===l&&m)),i=t&&n&&a?{...t,confirm:null}:t;return r`
    <${Jl} chapter=${e} />
    ${i&&r`<${Ve} actions=${[i]} /><${ke} action=${i} look="primary" />`}`}function Op({chapter:e,onClose:t}){let{live:o,session:n,seats:a}=b(),i=()=>o.read("GET ~/chapters/{}",{at:[e.number]}),{data:l,fresh:c}=P(e.id,i,n.revision),m=r`<${ne} live=${o} />
    <${Jl} chapter=${l??e} stale=${!c} />`;return r`<${O} full title=${s("Answers of chapter {number}",{number:e.number})} onClose=${t} footer=${m}>
    <p class="hint">${s("A change here corrects the score, and the table is told.")}</p>
    <${Kl} chapter=${e} />
    ${a.length>0&&r`<${ps} chapter=${e} />`}
  <//>`}function _p({chapter:e,onClose:t}){let{live:o,session:n,game:a}=b(),i=[e.number],{answers:l,fetched:c}=qo(e),m=P(e.id,()=>o.read("GET ~/chapters/{}",{at:i}),n.revision),[u,p]=L(`${n.id}/solution/${e.id}`,null),d=s("Compare with the solution");if(!a?.verdict_points||!c.data)return r`<${O} title=${d} onClose=${t}><${q} from=${c} /><//>`;let f=u??m.data?.right_answers??ns(a),$=uo(a.verdict_points,e.teams,l,f);function h(S){let v={right_answers:S&&[...S]};o.write("PATCH ~/chapters/{}",{at:i,body:v},{label:d,entered:{}}),p(null),t()}let g=r`<${Wt} standings=${$.standings} best=${$.best_score} />
    <div class="buttons">
      ${m.data?.right_answers&&r`<button class="button" onClick=${()=>h(null)}>${s("Do not compare")}</button>`}
      <button class="button primary" onClick=${()=>h(f)}>${s("Save")}</button>
    </div>`,y=m.data||typeof e.best_score!="number";return r`<${O} full title=${d} onClose=${t} footer=${y&&g}>
    ${y?r`<${ss} game=${a} teams=${e.teams} marks=${l} counts=${f} onCounts=${p} />`:r`<${q} from=${m} />`}
  <//>`}function bs({chapter:e}){let{seated:t,open:o}=b();return!t||e.phase!=="scored"?null:r`<button class="button no-print" onClick=${()=>o(Op,{chapter:e})}>
    <${x} name="eye" />${s("Show the answers (spoilers)")}</button>
    <button class="button no-print" onClick=${()=>o(_p,{chapter:e})}>
      ${typeof e.best_score=="number"?s("What was missed (spoilers)"):s("Compare with the solution")}</button>`}function Np({scores:e,teams:t}){let{session:o}=b(),[n,a]=t.filter(({id:l})=>e.winners.includes(l)),i=n&&!a&&ue(n.players.map(l=>j(o,l)));return r`<${Rn} scores=${e}>${i}<//>`}function Xl({chapter:e}){let{scores:t}=b().session,{final:o,counted:n=0}=t,a=o&&n>1,i=n>1&&r`<${Be} scores=${t} title=${s("Case total")} leaders=${!a} />`,l=r`<p class="stamp">${o?s("Case closed"):s("Scored")}</p>
    <${Np} scores=${a?t:e.scores} teams=${e.teams} />`;return r`
    ${a&&r`<section class="panel file stack">${l}${i}</section>`}
    <section class="panel file stack">
      ${!a&&l}
      <${Be} scores=${e.scores} title=${s("Chapter {number}",{number:e.number})} leaders=${a} />
      <${Qn} label=${s("Take these out")} cards=${e.setup.own} />
      <${bs} chapter=${e} />
    </section>
    ${!a&&i}`}function Fr(){let{code:e}=b().session.prompt;return e==="chapter_scored"?s("Play on now, or on another day."):e==="case_closed"?s("That was the last chapter."):void 0}function Zl(){let{prompt:e}=b().session;return Fr()&&r`<p class="unseen">${e.text}</p>`}function gs(){let e=b(),{id:t,chapter:o,players:n}=e.session,[a,i]=L(`${t}/after/${o?.id}`,{number:0,lead:""}),l=e.actions("score_chapter").map(m=>Ue(m,"number")),c=n.filter(m=>m.active);return{numbers:l,active:c,number:l.find(m=>m===a.number)??l.at(0),lead:(c.find(m=>m.id===a.lead)??c.at(0))?.id,change:m=>i({...a,...m})}}function ec(){let{game:e,session:t}=b(),{numbers:o,number:n,active:a,lead:i,change:l}=gs();if(!n)return null;let c=a.length>1&&r`<${W} label=${s("First lead")} value=${i} hint=${e&&So(e,"U7")}
      options=${a.map(({id:m,name:u})=>({value:m,label:u}))}
      onValue=${m=>l({lead:m})} />`;return r`
    <${zl} />
    ${a.length>0&&r`<section class="panel file stack">
      <h2 class="headline">${s("Chapter {number}",{number:n})}</h2>
      <${xr} box=${t.deck} number=${n} />
    </section>`}
    ${c}
    ${o.length>1&&r`<${W} label=${s("Chapter to play")} value=${n} options=${o.map(m=>({value:m,label:m}))}
      onValue=${m=>l({number:m})} />`}
    ${e&&n!==o[0]&&r`<${U}>${So(e,"H7")}<//>`}`}function tc(){let e=b(),{number:t,lead:o}=gs(),n=l=>e.actions(l).find(c=>c.enabled&&Ue(c,"number")===t),[a,i]=[n("start_chapter"),n("score_chapter")];return r`<div class="buttons">
    ${i&&r`<${ke} action=${i} look=${a?"":"primary"}>${a?s("Just score"):i.label}<//>`}
    ${a&&r`<${ke} action=${a} extra=${{lead:o}} look="primary wide" />`}
  </div>`}function Rp({onClose:e}){let{live:t}=b(),{number:o}=gs();K(()=>{o||e()},[o]);let n=r`<${ne} live=${t} /><${tc} />`;return r`<${O} full title=${s("The next chapter")} onClose=${e} footer=${n}><${ec} /><//>`}function oc({chapter:e}){return e?r`<${Xl} chapter=${e} />`:r`<${xn} /><${ec} />`}function nc({chapter:e}){let{session:t,open:o}=b(),{number:n}=gs();return e?t.scores.final?r`<a class="button primary" href="#/play/${t.id}/history"><${x} name="chart" />${s("Open the case file")}</a>`:n&&r`<${oe} look="primary" onTap=${()=>o(Rp)}>${s("Set up chapter {number}",{number:n})}<//>`:r`<${tc} />`}function Lp({chapter:e,round:t,onDone:o}){let{live:n}=b(),[a,i]=k(t.displayed),[l,c]=k(t.cards.join(" ")),m=Array.from({length:t.dealt+1},(p,d)=>({value:d,label:d}));async function u(){let p={displayed:a,cards:l.split(/[\s,.;]+/).filter(Boolean)},{problem:d}=await n.write("PATCH ~/chapters/{}/rounds/{}",{at:[e,t.number],body:p});d||o()}return r`<form class="stack editor" onSubmit=${ee(u)}>
    <${W} label=${s("Cards displayed")} options=${m} value=${a} onValue=${i} />
    <${A} label=${s("Their numbers (optional)")} inputmode="decimal" value=${l} onValue=${c} />
    <button class="button primary">${s("Save the correction")}</button>
  </form>`}function ys({number:e,onClose:t}){let{live:o,session:n,plays:a}=b(),[i,l]=k(0),c=()=>o.list("GET ~/chapters/{}/rounds",{at:[e]}),{data:m,problem:u}=P(`rounds/${e}`,c,n.revision);return r`<${O} title=${s("Rounds of chapter {number}",{number:e})} onClose=${t}>
    ${!m&&r`<${V} problem=${u} />`}
    ${m?.length===0&&r`<${ye} icon="cards" title=${s("No round has been played")} />`}
    <ul class="list">
      ${m?.map(p=>r`<li key=${p.number}>
          <div class="row">
            <span class="row-text">
              <b>${s("Round {number}: {displayed} of {dealt} displayed",{number:p.number,displayed:p.displayed,dealt:p.dealt})}</b>
              <small>${s("{name} led",{name:j(n,p.lead)})}${p.cards.length>0&&` · ${B("Card {cards}","Cards {cards}",p.cards.length,{cards:Le(p.cards.map(String))})}`}</small>
            </span>
            ${a&&r`<${Y} icon=${i===p.number?"minus":"pen"} label=${s("Correct round {number}",{number:p.number})}
              onClick=${()=>l(i===p.number?0:p.number)} />`}
          </div>
          ${i===p.number&&r`<${Lp} chapter=${e} round=${p} onDone=${()=>l(0)} />`}
        </li>`)}
    </ul>
  <//>`}function Ap({chapter:e}){let{session:t,open:o}=b(),{number:n,teams:a,rounds:i,display:l}=e;return r`
    <${Be} scores=${e.scores} title=${s("Chapter {number}",{number:n})} />
    <div class="hint">
      ${a.map(({name:c,players:m})=>m.length>0&&r`<p>${s("{team}: {players}",{team:c,players:ue(m.map(u=>j(t,u)))})}</p>`)}
      <p>${e.score_only?s("Played on paper"):[B("{count} round","{count} rounds",i),B("{count} card on display","{count} cards on display",l.count)].join(" · ")}</p>
    </div>
    <${bs} chapter=${e} />
    ${!e.score_only&&r`<button class="button quiet no-print" onClick=${()=>o(ys,{number:n})}>${s("See the rounds")}</button>`}`}function sc(){let{live:e,session:t,seats:o}=b(),n=Bo(),{data:a,problem:i}=P("chapters",()=>e.list("GET ~/chapters",{}),t.revision),[l,c]=k(!1);if(!a)return r`<${V} problem=${i} />`;let m=a.filter(({phase:p,score_only:d})=>p==="scored"&&!d),u=n.map(({value:p,label:d})=>{let f=a.find(({number:h})=>h===p),$=t.chapter?.skipped.includes(Number(p));return r`<section class="panel file stack">
      ${f?r`<${Ap} chapter=${f} />`:r`<h2>${d}</h2><p class="hint">${$?s("Played elsewhere"):s("Not played yet")}</p>`}
    </section>
    ${l&&f&&m.includes(f)&&r`<${ps} chapter=${f} />`}`});return r`${u}
    ${o.length>0&&m.length>0&&r`<button class="button no-print" onClick=${()=>c(!l)}>
        ${l?s("Leave the clues out"):s("Include the clues and notes (spoilers)")}</button>`}`}function ac({onClose:e}){let t=b(),o=t.actions("set_lead");function n(a){t.perform(a),e()}return r`<${O} title=${s("Change the lead")} onClose=${e}>
    <div class="name-grid">${o.map(a=>r`<${ke} action=${a} onTap=${()=>n(a)} />`)}</div>
    <${Ve} actions=${o} />
  <//>`}function ic({chapter:e}){let t=b();return r`<div class="stack">
    <${fs} chapter=${e}>
      <ol class="five-questions" aria-label=${s("The questions")}>${t.game?.questions.map(o=>r`<li>${o}</li>`)}</ol>
    <//>
    <${hs} chapter=${e} />
    <div class="stack tight"><${$o} chapter=${e} /></div>
  </div>`}var rc=M("no cards go on display","None"),Mp=4;function lc(){let e=b().actions("end_round");return e.length?r`
    <p class="hint">${s("How many go on display this round?")}</p>
    <${Ve} actions=${e} />
    <div class="keypad ${e.length>6?"long":""}">
      ${e.map(t=>{let o=Ue(t,"displayed"),n=o===0&&rc.length<=Mp;return r`<${ke} key=${o} action=${t} look="primary ${n?"word":""}">${n?rc:o}<//>`})}
    </div>`:null}var Bp={investigating:{Board:ic,Moves:lc},answering:{Board:Vl,Moves:Ul},marking:{Board:Yl,Moves:Ql},scored:{Board:oc,Moves:nc}},cc=e=>function(){let{chapter:o}=b().session;return r`<${Bp[o?.phase??"scored"][e]} chapter=${o} />`};function Ip({onClose:e}){let t=b(),{chapter:o}=t.session,n=o&&!o.score_only;return r`
    ${t.actions("set_lead").length>0&&r`<${z} icon="people" title=${s("Change the lead")} onClick=${()=>t.open(ac)} />`}
    <${z} icon="cards" title=${s("Sort the cards")} onClick=${()=>t.open(ml,{first:o?.number,box:t.session.deck})} />
    ${n&&r`<${z} icon="pen" title=${s("Rounds so far")} detail=${s("See or correct what was displayed")}
      onClick=${()=>t.open(ys,{number:o.number})} />`}
    ${t.actions("skip_to_answers").map(a=>r`<${lo} action=${a} icon="envelope" onClose=${e} />`)}`}var mc={Board:cc("Board"),Moves:cc("Moves"),Latest:Zl,usePrompt:Fr,MenuRows:Ip,Record:sc,step:s("Chapter"),totalsTitle:()=>s("Case total")};function Dp({session:e}){let{chapter:t}=e;return!t||t.score_only?null:r`<${fs} chapter=${t}><${Fl} session=${e} chapter=${t} /><//>
    <${$s} display=${t.display} />`}function Gp({session:e,chapter:{teams:t,lead:o}}){return t.filter(({players:n})=>n.length>0).map(({id:n,name:a,players:i})=>r`<section key=${n} class="watch-players">
        <h2>${t.length>1?a:s("Players")}</h2>
        <ol>
          ${i.map(l=>r`<li aria-current=${l===o}><b>${j(e,l)}</b></li>`)}
        </ol>
      </section>`)}function jp({session:e}){let{chapter:t}=e,o=i=>({...i,best_score:null}),n=o(e.scores),a=t&&["marking","scored"].includes(t.phase)&&o(t.scores);return t&&!a?r`<${Gp} session=${e} chapter=${t} />
      ${n.counted>0&&r`<${Be} scores=${n} title=${s("Totals")} />`}`:r`
    ${a&&r`<${Be} scores=${a} title=${s("Chapter {number}",{number:t.number})} />`}
    ${!(a&&n.counted<2)&&r`<${Be} scores=${n} title=${s("Totals")} />`}`}var uc={begun:({chapter:e})=>!!e,Board:Dp,Side:jp};Qo("unsolved",{view:mc,watch:uc,setup:rl,screens:{score:Tl,cards:cl},upgrade:Cl,stockUp:il});var Fp=300;function qr(e){return new Date(e).toLocaleString(nt(),{dateStyle:"medium",timeStyle:"short"})}function Hr({game:e,number:t,in_play:o}){return e&&t?_e(e).stage(t,o):""}function Wo({summary:e,mode:t,leaders:o=!0}){let{title:n,game:a,players:i,scores:l,created_at:c}=e,m=[n&&a&&_e(a).name,t],u=[Hr(e),o&&l?.counted&&mt(l)];return[m,[c&&qr(c)],[Le(i)],u].map(p=>r`<small>${p.filter(Boolean).join(" · ")}</small>`)}function vs({of:e,empty:t,look:o,children:n}){let[a,i]=k(""),[l,c]=k("");G(()=>{let $=setTimeout(()=>c(a.trim()),Fp);return()=>clearTimeout($)},[a]);let m=To(e,{q:l||void 0}),u=dt("games",()=>Qe("GET /games",{})).data,p=m.data?.items,d=({game:$,mode:h})=>u?.find(({id:g})=>g===$)?.modes.find(({id:g})=>g===h)?.name,f=({origin:$},h)=>!!($&&p?.slice(h+1).some(g=>g.origin===$));return p?.length===0&&!a&&!l?r`<${ye} icon="cards" title=${t} />`:r`
    <${A} quiet type="search" label=${s("Search by title or player")} placeholder=${s("Search by title or player")}
      value=${a} onValue=${i} />
    <${q} from=${m} />
    <p class="hint" role="status">${p?.length===0&&s("No game has those words in its title or players.")}</p>
    <ul class=${o}>
      ${p?.map(($,h)=>n($,{mode:d($),copy:f($,h),refresh:m.refresh}))}
    </ul>
    ${m.data?.next&&r`<button class="button" onClick=${m.more}>${s("Show older games")}</button>`}`}function pc({summary:e,onClick:t,children:o}){return r`<button class="row session-link" data-game=${e.game} onClick=${t}>
    <span class="spine" aria-hidden="true">${e.game?_e(e.game).name[0]:"?"}</span>
    <span class="row-text"><b><bdi>${Ae(e)}</bdi></b>${o}</span>
    <${x} name="next" />
  </button>`}function qp({group:e,summary:t,mode:o,copy:n,onGone:a}){let[i,l]=k(!1),c=F(),{id:m,scores:u,readable:p,status:d}=t;async function f(){let h=s("This game will no longer count for the group. It stays on the phones that played it.");await Q(h,s("Take it out"))&&c.run(()=>C("DELETE /groups/{}/sessions/{}",{at:[e.id,m]},{...e.manage}).then(a))}let $=p&&r`${!fe(m)&&r`<p class="hint">${s("This phone joins the game, and its table is told.")}</p>`}
    <button class="button primary" aria-busy=${c.busy} onClick=${()=>c.run(h=>En(e,m,h),m)}>
      ${s("Open the game")}</button>`;return r`<li>
    <${pc} summary=${t} onClick=${()=>l(!0)}>
      <${Wo} summary=${t} mode=${o} />
      ${n&&r`<small>${s("A copy of another game here")}</small>`}
    <//>
    ${i&&r`<${O} title=${Ae(t)} footer=${$} onClose=${()=>l(!1)}>
        <div><p class="row-text"><${Wo} summary=${t} mode=${o} leaders=${!1} /></p></div>
        ${u?r`<${Be} scores=${u} />`:r`<p>${d}</p>`}
        ${e.manage&&r`<button class="button quiet" onClick=${f}>${s("Take it out of the group")}</button>`}
      <//>`}
  </li>`}function dc(e){return xe().filter(({session:t,device:o,gone:n})=>!n&&t.host===o&&t.group!==e.id&&t.players.length>0)}function Hp({group:e,refresh:t,onClose:o}){let[n,a]=k(null),i=dc(e);function l(){t(),i.length>1?a(null):o()}return r`<${O} title=${n?Ae(n.session):s("Add an earlier game")} onClose=${o}>
    ${n?r`<${Ln} group=${e} session=${n.session} token=${n.token} onDone=${l} />`:r`<p class="hint">${s("Only a game’s host can add it, so these are the games that this phone hosts.")}</p>
          <ul class="list">
            ${i.map(c=>r`<li key=${c.id}>
                <${pc} summary=${c.session} onClick=${()=>a(c)}>
                  <small>${kt(c.session.created_at)} · ${Le(c.session.players.map(({name:m})=>m))}</small>
                <//>
              </li>`)}
          </ul>`}
  <//>`}function fc({group:e,refresh:t}){let[o,n]=k(!1),a=(i,{mode:l,copy:c,refresh:m})=>r`<${qp} key=${i.id} group=${e} summary=${i} mode=${l} copy=${c} onGone=${m} />`;return r`
    ${dc(e).length>0&&r`<button class="button" onClick=${()=>n(!0)}><${x} name="plus" />${s("Add an earlier game")}</button>`}
    <${vs} of=${e} look="list" empty=${s("No games yet")}>${a}<//>
    ${o&&r`<${Hp} group=${e} refresh=${t} onClose=${()=>n(!1)} />`}`}function Wp({group:e}){let{data:t,problem:o,address:n,pick:a}=yo(e.token,l=>C("GET /groups/{}/invitation",{at:[e.id],query:{address:l}},e));if(G(()=>pt(e.id,{unshared:void 0}),[]),!t)return r`<${V} problem=${o} />`;let i=()=>navigator.share({title:e.name,url:t.url}).catch(()=>{});return r`
    ${!t.reachable&&r`<${go} />`}
    <div class="invitation">
      <${Jt} rows=${t.qr} label=${s("QR code for opening this group")} />
      <p>${s("Scan it, or keep the link in your group’s chat. It brings everything back to a phone that has forgotten.")}</p>
    </div>
    <${ho} label=${s("The group’s link")} url=${t.url} />
    ${"share"in navigator&&r`<button class="button" onClick=${i}>${s("Send the link")}</button>`}
    <${vo} addresses=${t.addresses} address=${n} onPick=${a} />
    <p class="hint">${s("Anyone with the link can see the standings, start and join games, and add members.")}</p>
    ${e.organiser&&r`<${ho} label=${s("The organiser’s link")} url=${t.url.replace(/[^/]+$/,e.token)} />
      <p class="hint">${s("Keep this one to yourself, somewhere safe. Only it can merge members, take out games, renew the links and delete the group.")}</p>`}`}function $c({group:e,refresh:t,onClose:o}){let n=F();async function a(){let i=s("Both old links will stop working, and you will have to share the new one.");await Q(i,s("Renew the link"))&&n.run(async l=>{await qs(e.id,e.manage?.token??"",l),he(s("The old link no longer works.")),t()})}return r`<${O} title=${s("Share the group")} onClose=${o}>
    ${e.token===ie()?r`<p>${s("The server does not keep a group’s link. If the group has lost it, renew it here.")}</p>`:r`<${Wp} group=${e} />`}
    ${e.manage&&r`<button class="button" aria-busy=${n.busy} onClick=${a}>${s("Renew the link")}</button>`}
  <//>`}var Wr=new Ie({kind:"all",from:"",to:""});function ks(e,t){return new Date(e).toLocaleDateString(nt(),{...t,timeZone:"UTC"})}function Vp(){let{timeZone:e}=new Intl.DateTimeFormat().resolvedOptions();return e&&e!=="Etc/Unknown"?e:"UTC"}function ws(){let{kind:e,from:t,to:o}=I(Wr);return{...{year:{from:`${new Date().getFullYear()}-01-01`},dates:{from:t||void 0,to:o||void 0}}[e],time_zone:Vp()}}function Ss(){let e=I(Wr),t=n=>a=>Wr.set({...e,[n]:a}),o=[{value:"all",label:s("All time")},{value:"year",label:s("This year")},{value:"dates",label:s("Dates")}];return r`
    <${W} quiet label=${s("Which days count?")} options=${o} value=${e.kind} onValue=${t("kind")} />
    ${e.kind==="dates"&&r`<div class="dates">
        <${A} type="date" max="9999-12-31" label=${s("First day")} value=${e.from} onValue=${t("from")} />
        <${A} type="date" max="9999-12-31" label=${s("Last day")} value=${e.to} onValue=${t("to")} />
      </div>`}`}function Ts({title:e,first:t,played:o,rows:n}){let a=n.some(l=>l.points!==0||l.best_score),i=[t,o,s("Won"),...a?[s("Points")]:[]];return r`<div class="table-scroll season" tabindex="0" role="region" aria-label=${e}>
    <table>
      <thead><tr>${i.map(l=>r`<th scope="col">${l}</th>`)}</tr></thead>
      <tbody>
        ${n.map(l=>r`<tr>
            <th scope="row">${l.label}</th><td>${l.played}</td><td>${l.won}</td>${a&&r`<td>${l.points}${typeof l.best_score=="number"&&r` <small class="out-of">${No(l.best_score)}</small>`}</td>`}
          </tr>`)}
      </tbody>
    </table>
  </div>`}function Up({record:{games:e,sessions:t}}){if(!e.length)return r`<p class="hint">${s("No finished chapter or round on these days.")}</p>`;let o=e.map(a=>({...a,label:_e(a.game).name})),n=t.map(a=>({...a,label:r`<span class="row-text">${_e(a.game).name}<small>${ks(a.date,{dateStyle:"medium"})}</small></span>`}));return[{title:s("In all"),rows:o},{title:s("Latest games"),rows:n}].map(({title:a,rows:i})=>r`<section class="stack tight">
      <h2>${a}</h2>
      <${Ts} title=${a} first=${s("Game")} played=${s("Played")} rows=${i} />
    </section>`)}function zp({group:e,member:t,refresh:o}){let[n,a]=k(t.name),[i,l]=k(""),c=F(),m=Et(e.members.filter(({id:$})=>$!==t.id)),u=m.find(({id:$})=>$===i),p=($,h)=>c.run(async()=>{await C("PATCH /groups/{}/members/{}",{at:[e.id,t.id],body:$},{...e.manage}),he(h),o()}),d=()=>p({name:n},s("The name is changed. Games already played keep the old one."));async function f(){let $={old:X(t.name),kept:X(u?.name??"")},h=s("Every result of {old} will count for {kept}, and {old} leaves the list. This can’t be undone.",$);await Q(h,s("Merge them"))&&p({same_as:i},s("{old} is now part of {kept}’s record.",$))}return r`<details>
    <summary>${s("Rename or merge")}</summary>
    <div class="stack loose">
      <form class="inline" onSubmit=${ee(()=>n.trim()&&n!==t.name&&d())}>
        <${A} label=${s("Name")} value=${n} onValue=${a} />
        <button class="button">${s("Rename")}</button>
      </form>
      ${m.length>0&&r`<div class="inline">
          <${be} label=${s("The same person as")} value=${i} onValue=${l}
            options=${[{value:"",label:s("Nobody else")},...m.map($=>({value:$.id,label:$.name}))]} />
          <button class="button" disabled=${!u} onClick=${f}>${s("Merge")}</button>
        </div>`}
    </div>
  </details>`}function hc({group:e,id:t,refresh:o}){let n=Xe(e,t),a=ws(),i=P(JSON.stringify([n?.id,a]),()=>C("GET /groups/{}/members/{}/record",{at:[e.id,t],query:a},e));return r`<${H} title=${n?.name??s("Member")} subtitle=${e.name} back="${e.path}/members">
    ${n&&e.manage&&r`<${zp} key=${n.id} group=${e} member=${n} refresh=${o} />`}
    <${Ss} />
    <${q} from=${i} />
    ${i.data&&r`<${Up} record=${i.data} />`}
  <//>`}function bc({group:e,refresh:t}){let o=`${e.id}/new-member`,[n,a]=L(o,""),i=F(),l=()=>i.run(async()=>{let c=await C("POST /groups/{}/members",{at:[e.id],body:{name:n}},e);le(o,"").value===n&&a(""),he(s("{name} is now a member.",{name:X(c.name)})),t()});return r`
    <form class="inline" onSubmit=${ee(()=>n.trim()&&l())}>
      <${A} label=${s("New member")} autocapitalize="words" value=${n} onValue=${a} />
      <button class="button" aria-busy=${i.busy}>${s("Add")}</button>
    </form>
    <ul class="list">
      ${Et(e.members).map(c=>r`<li key=${c.id}>
          <a class="row" href="#/${e.path}/members/${c.id}">
            <span class="row-text"><b><bdi>${c.name}</bdi></b></span><${x} name="next" />
          </a>
        </li>`)}
    </ul>
    ${e.manage&&e.members.length>0&&r`<p class="hint">${s("Tap a member to see their record, or to rename or merge them.")}</p>`}`}function Kp(e,t,o){return t<e.min_players_with_deck?B("This takes at least {count} player.","This takes at least {count} players.",o):s("To play alone, choose a deck.")}function Vr({game:e,group:t,roster:o}){let n=io(e.id,t?.id),a=I(n),i=F(),[l,c]=k(!1),m=w=>n.set({...n.value,...w}),u=e.modes.find(({id:w})=>w===a.mode)??e.modes[0],p=vn(e,u.id,a.rules),d=a.players.map((w,N)=>({name:w.name,member:w.member,team:xo(u.teams,w,N)?.id})).filter(({name:w})=>w.trim()),f=Oe(()=>ri(e),[e]),h=f&&r`<button type="button" class="chip" onClick=${()=>m({...f,mode:a.mode||f?.mode||"",deck:a.deck||f?.deck||"",rules:{...f?.rules,...a.rules}})}>${s("Again: {names}",{names:ue(f.players.map(({name:w})=>w))})}</button>`,g={players:a.players,most:e.max_players,teams:u.teams,onChange:w=>m({players:w})},y=a.deck?u.min_players_with_deck:u.min_players,S=Ye(e.id,"setup");function v(){let w={game:e.id,group:t?.id,mode:u.id,players:d,title:a.title.trim()||void 0,deck:a.deck||void 0,house_rules:Object.fromEntries(p.map(({name:N,choice:R})=>[N,R?.value]))};i.run(async N=>{let R=await C("POST /sessions",{body:w},{key:N,token:t?.token??ie()});Ge(R,R.join_code),n.set(zs()),te(`play/${R.session.id}`)},w)}let E=r`<${kn} game=${e} mode=${u.id} chosen=${a.rules} />`,T=r`
    ${!t&&E}
    ${d.length>0&&d.length<y&&r`<p class="hint">${Kp(u,d.length,y)}</p>`}
    <button class="button primary large" form="setup" disabled=${!d.length} aria-busy=${i.busy}>
      ${d.length?s("Start the game"):t?s("Tap a name to start"):s("Type a name to start")}
    </button>`,_=r`<${Y} icon="help" label=${s("How to play")} onClick=${()=>c(!0)} />`;return r`
    <${H} title=${_e(e.id).name} subtitle=${t?.name??s("New game")} back=${t?.path} game=${e.id} dock=${T} tools=${_}>
      <form id="setup" class="stack loose" onSubmit=${ee(v)}>
        <${W} label=${s("How are you playing?")} value=${u.id} hint=${u.text}
          options=${e.modes.map(({id:w,name:N})=>({value:w,label:N}))}
          onValue=${w=>m({mode:w})} />
        ${o?o(g):r`<${gn} ...${g} shortcut=${h} />`}
        ${S&&r`<${S} form=${a} change=${m} group=${t?.id} />`}
        ${t&&E}
        <details>
          <summary>${p.length?s("Title and house rules"):s("Title")}</summary>
          <div class="stack loose">
            <${A} label=${s("Title of this game")} value=${a.title}
              onValue=${w=>m({title:w})} />
            ${p.map(({name:w,label:N,choices:R,choice:se})=>r`<${W} key=${w} label=${N} options=${R}
                value=${se?.value} hint=${se?.text}
                onValue=${Ee=>m({rules:{...a.rules,[w]:Ee}})} />`)}
          </div>
        </details>
      </form>
    <//>
    ${l&&r`<${oo} gameId=${e.id} mode=${u.id} chosen=${a.rules} onClose=${()=>c(!1)} />`}`}function gc({parts:[e]}){let{data:t,problem:o}=je(e||Me[0].id);return t?r`<${Vr} game=${t} />`:r`<${H} title=${s("New game")} game=${e}><${V} problem=${o} /><//>`}var gt=({member:e,name:t})=>e??`guest ${t.toLowerCase()}`;function Yp({seated:e,teams:t,onChange:o}){return r`<ol class="names">
    ${e.map((n,a)=>{let i=xo(t,n,a)??t[0],l={...n,team:t[(t.indexOf(i)+1)%t.length].id};return r`<li key=${gt(n)}>
        <span class="row-text"><bdi>${n.name}</bdi></span>
        <button type="button" class="chip team-${i.id}" aria-label=${s("{team}: change for {name}",{team:i.name,name:X(n.name)})}
          onClick=${()=>o(e.map(c=>c===n?l:c))}>${i.name}</button>
      </li>`})}
  </ol>`}function yc({group:e,lastTime:t,players:o,most:n,teams:a,onChange:i,refresh:l}){let c=F(),m=o.filter(T=>!T.typing),u=o.filter(T=>T.typing),p=u.at(0)?.name??"",d=J(m);d.current=m,G(()=>{let T=o.map(_=>{let w=!_.typing&&Xe(e,_.member);return w?{..._,member:w.id,name:w.name}:_}).filter((_,w,N)=>_.typing||N.findIndex(R=>gt(R)===gt(_))===w);JSON.stringify(T)!==JSON.stringify(o)&&i(T)},[e]);function f(T,_=[]){let w=d.current;w.some(N=>gt(N)===gt(T))?i([...w,..._]):w.length<n?i([...w,T,..._]):he(s("This game has no more seats. Start a second table for the others."),"problem")}let $=T=>({name:T,member:ro(e,T)?.id}),h=()=>p.trim()&&f($(p.trim())),g=()=>c.run(async()=>{let{id:T,name:_}=await C("POST /groups/{}/members",{at:[e.id],body:{name:p}},e);f({name:_,member:T}),l()}),y=Et(e.members).map(({id:T,name:_})=>({name:_,member:T})),S=[...y,...m.filter(T=>!y.some(({member:_})=>_===T.member))];function v(T){let _=o.filter(w=>gt(w)!==T);_.length<o.length?i(_):f(S.filter(w=>gt(w)===T)[0],u)}let E=T=>({id:gt(T),name:T.member?T.name:s("{name} (guest)",{name:X(T.name)})});return r`<fieldset class="stack">
    <legend>${s("Who is here?")} <small>${s("Tap the names clockwise round the table")}</small></legend>
    <${Pn} people=${S.map(E)} order=${o.map(gt)} onTap=${v} />
    ${!o.length&&t.length>0&&r`<button type="button" class="chip" onClick=${()=>i(t)}>
        ${s("Again: {names}",{names:ue(t.map(({name:T})=>T))})}</button>`}
    <${A} label=${s("Someone else")} placeholder=${s("Name")} autocapitalize="words" value=${p} onKeyDown=${at(h)}
      onValue=${T=>i(T?[...m,{...$(T),typing:!0}]:m)} />
    ${p.trim()&&!u[0].member&&r`<div class="buttons">
        <button type="button" class="button" onClick=${h}>${s("Add as a guest")}</button>
        <button type="button" class="button" aria-busy=${c.busy} onClick=${g}>${s("Add as a member")}</button>
      </div>`}
    ${a.length>0&&m.length>0&&r`<${Yp} seated=${m} teams=${a} onChange=${T=>i([...T,...u])} />`}
  </fieldset>`}async function Jp(e,t){let o={game:t,limit:1},n=(await C("GET /groups/{}/sessions",{at:[e.id],query:o},e)).items.at(0),a=io(t,e.id);if(n?.mode&&a.value.after!==n.id&&!a.value.players.length){let l={...n.house_rules};a.set({...a.value,after:n.id,mode:n.mode,deck:n.deck??"",rules:l})}let i=(n?.seats??[]).map(l=>{let c=Xe(e,l.member);return{name:c?.name??l.name,member:c?.id,team:l.team??void 0}});return i.filter(({name:l},c)=>i.findIndex(m=>m.name===l)===c)}function vc({group:e,gameId:t,shelf:o,refresh:n}){let a=je(t),i=P(t,()=>Jp(e,t));if(!a.data||!i.data||!(o.data||o.problem))return r`<${H} title=${s("New game")} game=${t} back=${e.path}>
      <${V} problem=${a.problem??i.problem} />
    <//>`;let l=c=>r`<${yc} ...${c} group=${e} lastTime=${i.data} refresh=${n} />`;return r`<${Vr} game=${a.data} group=${e} roster=${l} />`}var kc={name:"",members:""};function wc(){let[e,t]=L("group",kc),o=F(),n=e.members.split(`
`).flatMap(l=>l.trim()||[]),a=()=>o.run(async l=>{let c=await Cn(e.name.trim(),n,l);t(kc),te(c.path)},e),i=r`<button class="button primary large" form="group" disabled=${!e.name.trim()} aria-busy=${o.busy}>
    ${s("Make the group")}</button>`;return r`<${H} title=${s("New group")} dock=${i}>
    <form id="group" class="stack loose" onSubmit=${ee(a)}>
      ${!re&&r`<p>${s("A group keeps its games, standings and decks on the server. One link opens it, and nobody needs an account.")}</p>`}
      <${A} label=${s("Name of the group")} value=${e.name}
        onValue=${l=>t({...e,name:l})} />
      <${we} label=${s("Members, one on each line")} rows="4" autocapitalize="words" value=${e.members}
        onValue=${l=>t({...e,members:l})} />
      <p class="hint">${s("You can add members and earlier games later.")}</p>
    </form>
  <//>`}function Sc({group:e,refresh:t,onClose:o}){let[n,a]=k(e.name),i=F(),l={group:X(e.name)},c=()=>i.run(async()=>{await C("PATCH /groups/{}",{at:[e.id],body:{name:n}},{...e.manage}),t(),o()});function m(){en(e.id),te("")}async function u(){let d=e.organiser?s("This phone will forget “{group}”. Only the organiser’s link makes it the organiser again.",l):s("This phone will forget “{group}”. The group’s link brings it back.",l);await Q(d,s("Forget it"))&&m()}async function p(){let d=s("This deletes “{group}”, its members and its standings for everyone. Its games stay on the phones that played them.",l);await Q(d,s("Delete for good"))&&i.run(()=>C("DELETE /groups/{}",{at:[e.id]},{...e.manage}).then(m))}return r`<${O} title=${s("Menu")} onClose=${o}>
    ${e.manage?r`<form class="inline" onSubmit=${ee(()=>n.trim()&&c())}>
      <${A} label=${s("Name of the group")} value=${n} onValue=${a} />
      <button class="button" aria-busy=${i.busy}>${s("Rename")}</button>
    </form>`:r`<p class="hint">${s("The group’s organiser can rename, merge and remove things.")}</p>`}
    <ul class="list">
      ${!re&&Se(e.id)&&r`<${z} icon="close" title=${s("Forget this group")} detail=${s("Only on this phone")} onClick=${u} />`}
      ${e.manage&&r`<${z} icon="bin" title=${s("Delete this group")} detail=${s("For everyone")} onClick=${p} />`}
    </ul>
  <//>`}function Tc({group:e,shelf:t}){let o=F(),n=t.data??[],a=rt().filter(({id:c,removed:m})=>!m&&!n.some(u=>u.id===c)),i=c=>o.run(()=>C("POST /groups/{}/decks",{at:[e.id],body:{deck:c}},e).then(t.retry)),l=c=>o.run(async()=>{await C("DELETE /groups/{}/decks/{}",{at:[e.id,c.id]},{...e.manage}),St(c),t.retry()});return r`
    <${q} from=${t} />
    ${t.data?.length===0&&r`<${ye} icon="cards" title=${s("The shelf is empty")} />`}
    <ul class="list">
      ${n.map(c=>r`<li key=${c.id} class="row">
          <span class="row-text">
            <b><bdi>${c.name}</bdi></b>
            <small>${B("{count} card","{count} cards",c.cards.length)} · ${Le(c.attributes.map(({name:m})=>m))}</small>
          </span>
          ${e.manage&&r`<${Y} icon="minus" label=${s("Take {deck} off the shelf",{deck:X(c.name)})} onClick=${()=>l(c)} />`}
        </li>`)}
    </ul>
    <p class="hint">${s("Everyone in the group can play with the decks on its shelf. A deck of your own goes there when a game starts with it.")}</p>
    ${t.data&&a.length>0&&r`<section class="stack">
        <h2>${s("On this phone")}</h2>
        <ul class="list">
          ${a.map(({id:c,name:m})=>r`<li key=${c} class="row">
              <span class="row-text"><b><bdi>${m}</bdi></b></span>
              <${Y} icon="plus" label=${s("Put {deck} on the shelf",{deck:X(m)})} onClick=${()=>i(c)} />
            </li>`)}
        </ul>
      </section>`}`}var[Ur,zr,xs,xc,Cc,Qp]=[320,180,30,26,12,24],Ec=["","7 4","2 4","9 3 2 3"],Pc=["M-4 0a4 4 0 108 0 4 4 0 10-8 0","M-3.5-3.5h7v7h-7z","M0-5l5 8.5h-10z"],Oc=12;function _c({index:e,points:t,marked:o}){return r`<g class="series series-${e%6}">
    <polyline points=${t.join(" ")} stroke-dasharray=${Ec[e%Ec.length]} />
    ${t.map(([n,a],i)=>o(i)&&r`<path d=${Pc[e%Pc.length]} transform="translate(${n} ${a})" />`)}
  </g>`}function Kr({caption:e,series:t,labels:o,mostLabels:n=Oc}){let a=t.map(({gains:$})=>{let h=0;return[0,...$.map(g=>h+=g)]}),[i,l]=[Math.min(...a.flat()),Math.max(1,...a.flat())],c=$=>xs+$*(Ur-xs-xc)/o.length,m=$=>Cc+(l-$)*(zr-Cc-Qp)/(l-i),u=$=>h=>h>0&&(o.length-h)%Math.ceil(o.length/$)===0,[p,d]=[u(Oc),u(n)],f=[[0,6],[18,6],[36,6]];return r`<figure class="chart">
    <figcaption>${e}</figcaption>
    <svg viewBox="0 0 ${Ur} ${zr}" role="img" aria-label=${s("Chart of the running totals")}>
      ${[...new Set([i,0,Math.round(l/2),l])].map($=>r`<line x1=${xs} x2=${Ur-xc} y1=${m($)} y2=${m($)} />
          <text x=${xs-6} y=${m($)+4} text-anchor="end">${$}</text>`)}
      ${o.map(($,h)=>d(h+1)&&r`<text x=${c(h+1)} y=${zr-5} text-anchor="middle">${$}</text>`)}
      ${a.map(($,h)=>r`<${_c} index=${h} marked=${p} points=${$.map((g,y)=>[c(y),m(g)])} />`)}
    </svg>
    <ul class="legend">
      ${t.map(({name:$},h)=>r`<li>
          <svg viewBox="0 0 36 12" aria-hidden="true">
            <${_c} index=${h} points=${f} marked=${g=>g===1} />
          </svg>
          <bdi>${$}</bdi>
        </li>`)}
    </ul>
  </figure>`}function Nc({standings:e,breakdown:t}){let o=e.map(({id:n,name:a})=>({name:a,gains:t.map(i=>i.standings.find(l=>l.id===n)?.points??0)}));return r`<${Kr} caption=${s("Running totals")} series=${o} labels=${t.map(({number:n})=>n)} />`}var Xp=1e4,Rc=12,Zp=4;function ed({standings:{items:e,days:t}}){let[o,n]=k("won"),a=e.some(({points:u})=>u!==0),i=a?o:"won",l=[...e].sort((u,p)=>p[i]-u[i]).slice(0,Rc),c=e.filter(u=>l.includes(u)).map(({member:u,name:p})=>({name:p,gains:t.map(d=>d.items.find(f=>f.member===u)?.[i]??0)})),m=[{value:"won",label:s("Wins")},{value:"points",label:s("Points")}];return r`
    ${a&&r`<${W} quiet label=${s("What the chart shows")} options=${m} value=${i} onValue=${n} />`}
    <${Kr} caption=${i==="won"?s("Wins so far"):s("Points so far")} series=${c} mostLabels=${Zp}
      labels=${t.map(({date:u})=>ks(u,{day:"numeric",month:"short"}))} />
    ${e.length>Rc&&r`<p class="hint">${s("The chart shows only the leaders.")}</p>`}`}function Lc({group:e}){let[t,o]=L(`${e.id}/standings-of`,""),n={...ws(),game:t||void 0},a=[e.id],i=()=>C("GET /groups/{}/standings",{at:a,query:n},e),l=ft(JSON.stringify([e.token,n]),i,Xp),c=F(),m=()=>c.run(()=>Kt(pe("GET /groups/{}/standings",{at:a,query:{...n,format:"csv"}}),e,`${["tableside-standings",t,n.from,n.to].filter(Boolean).join("-")}.csv`));function u(d){if(!d.items.length)return r`<${ye} icon="chart" title=${s("Nothing to count yet")}>
        <p>${s("Standings count the chapters and rounds that members finished on these days.")}</p>
      <//>`;let[f]=d.items,$=({won:g,points:y})=>g>0&&g===f.won&&y===f.points,h=d.items.map(g=>({...g,label:r`<a href="#/${e.path}/members/${g.member}"><bdi>${g.name}</bdi>${$(g)&&r`<${x} name="crown" />`}</a>`}));return r`
      <${Ts} title=${s("Standings")} first=${s("Member")} played=${t?_e(t).stepsHeading:s("Played")} rows=${h} />
      <p class="hint">${s("Each finished chapter or round counts once. Guests are left out.")}</p>
      ${d.days.length>1&&r`<${ed} standings=${d} />`}
      <button class="button" aria-busy=${c.busy} onClick=${m}><${x} name="file" />${s("Save for a spreadsheet")}</button>`}let p=[{value:"",label:s("All games")},...Me.map(({id:d,name:f})=>({value:d,label:f}))];return r`
    <div class="stack tight">
      <${W} quiet label=${s("Which game?")} options=${p} value=${t} onValue=${o} />
      <${Ss} />
    </div>
    <${q} from=${l}>${u}<//>`}var Ac=36e5,td=12,od=6e4;function nd(){return new Date((Math.floor(Date.now()/Ac)-td)*Ac)}function Mc({group:e,summary:t,live:o}){let{id:n,game:a,seats:i,scores:l,status:c,finished:m,played_at:u}=t,p=F(),d=fe(n),f=o&&!m&&(!d||d.gone);return r`<li class="panel stack tight" data-game=${a}>
    <div class="row">
      <span class="spine" aria-hidden="true">${_e(String(a)).name[0]}</span>
      <div class="row-text">
        <h3><bdi>${Ae(t)}</bdi></h3>
        <small>${Le(i.map(({name:$})=>$))}</small>
      </div>
    </div>
    <div>
      <p><b>${m&&l?mt(l):Hr(t)}</b></p>
      <p class="hint">${o?!m&&c:s("Last played on {date}",{date:kt(u??0)})}</p>
    </div>
    ${!!l?.counted&&r`<ul class="tally" aria-label=${s("Scores")}>
        ${l?.standings.map(({name:$,points:h})=>r`<li><bdi>${$}</bdi> <b>${h}</b></li>`)}
      </ul>`}
    <button class="button" aria-busy=${p.busy} onClick=${()=>p.run($=>En(e,n,$),n)}>
      ${m?s("Open the game"):f?s("Join this table"):s("Carry on")}
    </button>
  </li>`}function sd({group:e,game:t,tonight:o}){let a=To(e,{game:t.id,finished:!1},{atFirst:1/0,pause:od}).data?.items.filter(({id:i,readable:l})=>l&&!o.some(c=>c.id===i));return!!a?.length&&r`<section class="stack">
      <h2>${t.leftOpen}</h2>
      <ul class="tables">
        ${a?.map(i=>r`<${Mc} key=${i.id} group=${e} summary=${i} />`)}
      </ul>
    </section>`}function Bc({group:e,onShare:t}){let o=nd(),n=To(e,{active_since:o.toISOString()},{atFirst:1/0}),a=n.data?.items.filter(({played_at:i,rematch:l},c,m)=>i&&new Date(i)>=o&&!m.some(({id:u})=>u===l));return r`
    ${Se(e.id)?.unshared&&r`<div class="callout"><div class="stack tight">
        <p>${s("Links are the only way back in, and browsers forget. Keep the organiser’s link safe, and send the group’s link to the others.")}</p>
        <button class="button" onClick=${t}>${s("Show the links")}</button>
      </div></div>`}
    <section class="stack">
      <h2>${s("Tonight’s tables")}</h2>
      <${q} from=${n} />
      ${a?.length===0&&r`<p class="hint">${s("Nobody is playing yet. Each table that starts here shows up live.")}</p>`}
      ${!!a?.length&&r`<ul class="tables">
          ${a?.map(i=>r`<${Mc} live key=${i.id} group=${e} summary=${i} />`)}
        </ul>`}
    </section>
    ${a&&Me.map(i=>i.leftOpen&&r`<${sd} group=${e} game=${i} tonight=${a} />`)}`}var rd=1e4,Yr=[{page:"",label:s("Tonight"),View:Bc},{page:"standings",label:s("Standings"),View:Lc},{page:"games",label:M("a group's sessions","Games"),View:fc},{page:"members",label:s("Members"),View:bc},{page:"decks",label:s("Decks"),View:Tc}];async function ad({id:e,token:t}){let o=await Qe("GET /groups/{}/decks",{at:[e]},{token:t});return Se(e)&&pt(e,{decks:o.map(n=>n.id)}),o}function id({group:e,page:t,item:o,trouble:n,refresh:a}){let[i,l]=k(null),c=P(e.token,()=>ad(e),t);if(G(()=>l(null),[t]),t==="new")return r`<${vc} group=${e} gameId=${o} shelf=${c} refresh=${a} />`;if(t==="members"&&o)return r`<${hc} key=${o} group=${e} id=${o} refresh=${a} />`;let m=Yr.find(f=>f.page===t)??Yr[0],u=()=>l({view:$c}),p=r`
    ${!re&&r`<${Y} icon="code" label=${s("Share the group’s link")} onClick=${u} />`}
    <${Y} icon="menu" label=${s("Menu")} onClick=${()=>l({view:Sc})} />`,d=!m.page&&r`<p class="prompt">${s("Start a game")}</p>
    <div class="buttons">
      ${Me.map(({id:f,name:$})=>r`<a class="button primary" data-game=${f} href="#/${e.path}/new/${f}">${$}</a>`)}
    </div>`;return r`
    <${H} title=${e.name} subtitle=${B("{count} member","{count} members",e.members.length)}
      tools=${p} dock=${d} scene=${m.page}>
      <nav class="tabs" aria-label=${s("Parts of the group")}>
        ${Yr.map(f=>r`<a href="#/${e.path}/${f.page}" aria-current=${f===m?"page":void 0}>${f.label}</a>`)}
      </nav>
      ${m.page==="members"&&n}
      <${m.View} group=${e} shelf=${c} refresh=${a} onShare=${u} />
    <//>
    ${i&&r`<${i.view} group=${e} refresh=${a} onClose=${()=>l(null)} />`}`}function ld({id:e,deleted:t}){function o(){en(e),te("")}return r`<${ye} icon="people" title=${t?s("This group is not on the server"):s("This link no longer works")}>
    <p>${t?s("It may have been deleted. Its games stay on the phones that played them."):s("Ask someone in the group for its new link.")}</p>
    ${Se(e)&&r`<button class="button" onClick=${o}>${s("Remove it from this phone")}</button>`}
  <//>`}function cd({parts:[e,t,o="",n=""]}){let{data:a,problem:i,refresh:l}=ft(e,()=>so(e,t),rd);G(()=>{(a||i)&&l()},[t]),G(()=>{a&&a.path!==`group/${e}/${t}`&&te([a.path,o,n].filter(Boolean).join("/"))},[a]);let c=r`<${V} problem=${i} />`;if(a)return r`<${id} group=${a} page=${o} item=${n} refresh=${l} trouble=${i&&c} />`;let m=i&&[401,403,404].includes(i.status);return r`<${H} title=${Se(e)?.name??"Tableside"}>
    ${m?r`<${ld} id=${e} deleted=${i.status===404} />`:c}
  <//>`}function Ic({parts:e}){return e[0]?r`<${cd} parts=${e} />`:r`<${wc} />`}var md={sides:[],withdrawn:[],declined_requests:[],hosting_taken:!1,group:null,rematch:null};function Dc(){if(me("format",0)>=Os)return;let e=xe().map(t=>({language:"en",...t,session:{...md,...t.session,seat_requests:[]}}));for(let{id:t}of Me)Ye(t,"upgrade")?.(e.filter(({session:o})=>o.game===t));for(let t of e)ae(`session:${t.id}`,t);for(let t of Lt("draft:setup/"))ae(t,{after:"",...me(t,{})});ae("format",Os)}function ud(){return r`<section class="stack">
    <h2>${s("Add Tableside to the Home Screen")}</h2>
    <p>${s("On an iPhone, tap Share and then Add to Home Screen. On Android, it is in the browser’s menu.")}</p>
    <p class="hint">${s("An iPhone starts that copy empty. Open it once while online, and restore a backup there to bring your games.")}</p>
  </section>`}function Gc(){let e=I(da),t=P("earlier",async()=>re?.store.earlier()).data,o=re;if(!o)return r`<${ka} />`;let n=r`
    <${$a} engine=${o} replaces=${xe().length+st().length>0} />
    <button class="button primary large" onClick=${()=>ma(o)}>${s("Save a backup")}</button>`;return r`<${H} title=${s("Backups")} subtitle=${s("The games are only on this phone")} dock=${n}>
    ${e?r`<${U} icon="check">${s("This browser has promised to keep them.")}<//>`:r`<${U} tone="warning">${s("This browser may erase them, so the end of each chapter or match saves a backup.")}<//>`}
    ${!e&&!fa()&&r`<${ud} />`}
    <p class="hint">${s("One file holds every game, group and deck, secrets included.")}</p>
    ${t&&r`<ul class="list"><${z} immediate icon="undo" title=${s("Save the earlier games")} detail=${s("As they were before the last upgrade or restore")}
        onClick=${()=>ia(new Blob([t]),"tableside-earlier.db")} /></ul>`}
  <//>`}function jc({parts:[e=""]}){let[t,o]=L("join-code",""),[n,a]=k(e||t);function i($){a($),o($.includes("/")?"":$)}let l=J(null),c=F(),m=n.replace(/[\s-]/g,"").toUpperCase(),u=/#\/([\w%/-]+)/.exec(n)?.[1],p=u??Me.map($=>$.opens?.(m)).find(Boolean),d=()=>p?te(p):c.run(async $=>{let h=await ga(m,$);o(""),te(`play/${h}`)},m);K(()=>{e?d():l.current?.querySelector("input")?.focus()},[]);let f=r`<button class="button primary large" form="join" disabled=${!m} aria-busy=${c.busy}>${u?s("Open"):s("Join")}</button>`;return r`<${H} title=${s("Join a game")} tools=${r`<${it} />`} dock=${f}>
    <form id="join" class="stack" ref=${l} onSubmit=${ee(d)}>
      <${A} label=${s("Code")} class=${u?"":"join-code"} value=${n} onValue=${i}
        autocapitalize="characters" spellcheck=${!1} enterkeyhint="go" />
      <p class="hint">${s("The host finds it under Menu, Invite phones. Your camera can scan the QR code there instead.")}</p>
      <p class="hint">${s("You can also paste a link here: a game’s, a group’s or the owner’s.")}</p>
    </form>
    ${c.busy&&r`<${V} />`}
  <//>`}var pd=3e4;function dd({summary:e,token:t,mode:o,group:n,copy:a,onDeleted:i}){let{id:l,status:c,readable:m,played_at:u}=e,[p,d]=k(!1),f=F(),$=()=>f.run(async y=>{let S=fe(l),v=S&&await C("GET ~",{},S).catch(()=>null);return S&&v?.host===S.device?De(`play/${l}`):(Ge(await C("POST ~/devices",{},{id:l,token:t,key:y})),De(`play/${l}`))},"resume");async function h(){let y=s("This deletes {game} and its history for everyone.",{game:Xo(e)});await Q(y,s("Delete for good"))&&f.run(async()=>{await C("DELETE ~",{},{id:l,token:t}),Yt(l),i()})}let g=[u&&s("Last move: {time}",{time:qr(u)}),n&&s("Group: {group}",{group:X(n)}),a&&s("A copy of another game here")];return r`<li class="panel stack">
    <div>
      <h2><bdi>${Ae(e)}</bdi></h2>
      <p class="row-text"><${Wo} summary=${e} mode=${o} />${g.map(y=>y&&r`<small>${y}</small>`)}</p>
    </div>
    <p>${c}</p>
    <div class="chips even">
      ${m&&r`<button class="chip" onClick=${$}>${s("Resume as host")}</button>
        <button class="chip" onClick=${()=>d(!0)}>${s("Share")}</button>`}
      <button class="chip" onClick=${h}>${s("Delete")}</button>
    </div>
    ${p&&r`<${O} title=${s("Share this game")} onClose=${()=>d(!1)}><${sn} access=${{id:l,token:t}} /><//>`}
  </li>`}function fd({refused:e,onKey:t}){let[o,n]=k("");return r`<${ye} icon="lock" title=${e?s("That key is not this server’s"):s("For whoever runs this server")}>
    <p>${s("Open the owner’s link that Tableside prints when it starts, or paste it here.")}</p>
    <form class="inline" onSubmit=${ee(()=>t(o.trim().split("/").at(-1)??""))}>
      <${A} label=${s("Owner’s key")} type="password" value=${o} onValue=${n} />
      <button class="button primary">${s("Open")}</button>
    </form>
  <//>`}function $d({groups:e}){return r`<details>
    <summary>${B("{count} group","{count} groups",e.length)}</summary>
    <ul class="list">
      ${e.map(({id:t,name:o,members:n})=>r`<${z} key=${t} icon="crown" title=${o} href="#/group/${t}"
          detail=${B("{count} member","{count} members",n.length)} />`)}
    </ul>
  </details>`}function Fc({parts:[e]}){let[t,o]=k(ie());function n(p){ca(p||null),o(p||void 0)}K(()=>{e&&(n(decodeURIComponent(e)),te("owner"))},[e]);let a=()=>Qe("GET /groups",{},{token:t}),{data:i,problem:l}=ft(e?null:t??null,a,pd),c=l?.status===401||l?.status===403,m=(p,{mode:d,copy:f,refresh:$})=>r`<${dd} key=${p.id} summary=${p} token=${t}
    mode=${d} copy=${f} group=${i?.find(({id:h})=>h===p.group)?.name} onDeleted=${$} />`;function u(){return!e&&(!t||c)?r`<${fd} refused=${c} onKey=${n} />`:i?r`
      ${i.length>0&&r`<${$d} groups=${i} />`}
      <${vs} of=${{token:t}} look="stack" empty=${s("No games on this server yet")}>${m}<//>
      <button class="button quiet" onClick=${()=>n(null)}>${s("Forget the key on this device")}</button>`:r`<${V} problem=${l} />`}return r`<${H} title=${s("Owner’s page")} subtitle=${s("Every game on this server")}>${u()}<//>`}async function hd(){for(let e of xe())try{ve(e.id,{session:await C("GET ~",{},e),gone:void 0})}catch(t){let o=ge(t);if(o.passing)throw t;Zo(e.id,o)}return!0}function qc({origin:e},t){return t.flatMap(({session:o,gone:n})=>!n&&(o.origin??o.id)===e?o:[]).sort((o,n)=>n.scores.counted-o.scores.counted||n.revision-o.revision)}function Hc(){let e=P("sessions",hd),t=xe(),o=F(),n=l=>o.run(async c=>{let m=new Blob([l],{type:"application/json"}),u=await C("POST /imports",{body:m},{key:c,token:ie()}),p=qc(u.session,t).length>0;Ge(u,u.join_code),De(`play/${u.session.id}`,p?s("This phone already had this game. This is a copy."):"")},[l.name,l.size,l.lastModified]),a=l=>qc(l,t).indexOf(l)>0,i=r`<${on} label=${s("Import a saved game")} accept=".json,application/json" onFile=${n} />`;return r`<${H} title=${s("Past games")} subtitle=${s("Known to this device")} dock=${i}>
    ${t.length?r`<ul class="list">
          ${t.map(l=>r`<li key=${l.id}>
              <${va} saved=${l} to="/history" note=${a(l.session)&&s("A copy of another game here")} />
            </li>`)}
        </ul>
        <${q} from=${e} />`:r`<${ye} icon="clock" title=${s("No games yet")}>
          <p>${s("Games that you start or join here are listed with their results.")}</p>
        <//>`}
    <ul class="list">
      <${z} icon="crown" title=${s("Make a group")} detail=${s("Standings, week after week")} href="#/group" />
    </ul>
  <//>`}var bd=2,gd=navigator.vendor.startsWith("Apple");function yd(){let e,t=()=>navigator.wakeLock.request("screen").catch(()=>null);return{hold:()=>{e=e?.then(o=>o&&!o.released?o:t())??t()},release:()=>{e?.then(o=>o?.release())}}}function vd(){let e=Object.assign(document.createElement("video"),{muted:!0,playsInline:!0,disableRemotePlayback:!0,src:"media/awake.mp4"});return e.setAttribute("aria-hidden","true"),e.style.cssText="position:fixed;inset:0;width:100%;height:100%;z-index:-1;opacity:0;pointer-events:none",e.addEventListener("timeupdate",()=>{e.currentTime>bd&&(e.currentTime=0)}),document.body.append(e),{hold(t){if(t&&e.muted&&gd){let{audioSession:o}=navigator;o&&(o.type="ambient"),e.muted=!1}e.error&&e.load(),e.play().catch(()=>{})},release:()=>e.remove()}}function Cs(){G(()=>{let e=navigator.wakeLock?yd():vd(),t=n=>document.hidden||e.hold(n?.type==="click"),o=new AbortController;for(let n of["visibilitychange","click"])document.addEventListener(n,t,{signal:o.signal});return t(),()=>{o.abort(),e.release()}},[])}var Jr=6;function Wc({way:e,onClose:t}){let o=b(),{session:n,live:a}=o,i=e==="undo"?n.undo_right:n.redo_right;if(!n[e]||!i)return null;let l=(!i.host||o.isHost)&&o.holds(i.seats),c=n[e],m=ue((i.seats??[]).map($=>j(n,$))),[u,p,d]=e==="undo"?[s("Undo: {move}",{move:c}),s("That move is for the host to undo."),s("That move is for {names} to undo.",{names:m})]:[s("Redo: {move}",{move:c}),s("That move is for the host to redo."),s("That move is for {names} to redo.",{names:m})];function f(){a.write(e==="undo"?"POST ~/undo":"POST ~/redo",{},{checked:!0,blocking:!0,label:u}),t()}return r`
    <${oe} look="spread ${e==="undo"?"primary":""}" off=${!l} onTap=${f}>
      <${x} name=${e} /><span>${u}</span>
    <//>
    ${!l&&r`<p class="hint">${i.host?p:d}</p>`}`}function Vc({onClose:e}){let{live:t,session:o}=b(),[n,a]=k(!1),i=n?void 0:Math.max(0,o.revision-5*Jr),l=P("log",()=>t.list("GET ~/log",{query:{since:i}}),`${o.revision} ${n}`),c=n?l.data:l.data?.slice(-Jr),m=r`<${Wc} way="redo" onClose=${e} /><${Wc} way="undo" onClose=${e} />`;return r`<${O} title=${s("Latest moves")} onClose=${e} footer=${m}>
    ${c?r`
          ${!n&&o.revision>Jr&&r`<button class="button quiet" onClick=${()=>a(!0)}>${s("Show every move")}</button>`}
          <ol class="log">
            ${c.map(({at:u,text:p,undone:d})=>r`<li>
                <time>${new Date(u).toLocaleTimeString(nt(),{hour:"2-digit",minute:"2-digit"})}</time>
                ${d?r`<span>${de("{move} (undone)",{move:r`<s>${p}</s>`})}</span>`:r`<span>${p}</span>`}
              </li>`)}
          </ol>`:r`<${V} problem=${l.problem} />`}
  <//>`}var kd=".picker button, .primary, .main, .feedback-cards button";function Uc({view:{Latest:e,Tools:t,Moves:o,usePrompt:n}}){let{live:a,session:i,plays:l,open:c}=b(),m=n?.()??i.prompt.text,u=J(null),p=u.current?.contains(document.activeElement);return K(()=>{let d=u.current?.querySelector(kd);p&&document.activeElement===document.body&&d instanceof HTMLElement&&d.focus()}),r`
    <${ne} live=${a} />
    ${e&&r`<div aria-live="polite" aria-atomic="true"><${e} /></div>`}
    <div class="prompt-row">
      <p class="prompt" aria-live="polite" aria-atomic="true">${m}</p>
      ${t&&r`<${t} />`}
      ${l&&(i.undo||i.redo)&&r`<button class="undo-button" onClick=${()=>c(Vc)}><${x} name="undo" />${s("Undo")}</button>`}
    </div>
    <div class="moves" ref=${u}><${o} /></div>`}function zc(){let{live:e,session:t,seated:o}=b(),n=F(),a=P(o?"bgstats":null,()=>e.list("GET ~/bgstats",{}),t.revision),i=l=>n.run(()=>Kt(pe("GET ~/export",{query:{format:l}},t.id),e.access,`tableside-${t.game}-${t.created_at.slice(0,10)}.${l}`));return r`<section class="stack no-print">
    <h2>${s("Keep a copy")}</h2>
    <ul class="list">
      <${z} icon="pen" title=${s("Print the result sheet")} onClick=${()=>print()} />
      ${o&&r`
        <${z} icon="file" title=${s("Save the scores")} detail=${s("For a spreadsheet. No spoilers.")} onClick=${()=>i("csv")} />
        <${z} icon="file" title=${s("Save the whole game")} detail=${s("To import later. It holds the answers and rules.")}
          onClick=${()=>i("json")} />`}
      ${a.data?.map(({label:l,url:c})=>r`<${z} external icon="chart" title=${s("Log in BG Stats")} detail=${l} href=${c} />`)}
    </ul>
  </section>`}function wd({standings:e,breakdown:t,step:o}){let n=(a,i)=>a.standings.find(l=>l.id===i)?.points??"–";return r`<div class="table-scroll" tabindex="0" role="region" aria-label=${s("Table of scores")}>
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
            ${t.map(i=>r`<td>${n(i,a.id)}</td>`)}
            <td><b>${a.points}</b></td>
          </tr>`)}
      </tbody>
    </table>
  </div>`}function Kc({view:e,tools:t}){let{live:o,session:n,game:a}=b(),i=P("scores",()=>o.read("GET ~/scores",{}),n.revision),l=i.data,c=a?.modes.find(({id:u})=>u===n.mode)?.name,m=l&&{standings:l.standings,breakdown:l.breakdown};return r`<${H} title=${s("History")} game=${n.game} back="play/${n.id}" tools=${t}>
    <div>
      <h2 class="headline"><bdi>${Ae(n)}</bdi></h2>
      <p class="hint">${[n.title&&_e(n.game).name,c,kt(n.created_at)].filter(Boolean).join(" · ")}</p>
      <p class="hint">${ue(n.players.map(u=>u.name))}</p>
    </div>
    <${Be} scores=${n.scores} title=${e.totalsTitle(n)} />
    <${q} from=${i} />
    ${m&&m.breakdown.length>1&&r`<${Nc} ...${m} /><${wd} ...${m} step=${e.step} />`}
    <${e.Record} />
    <${zc} />
  <//>`}function Yc(){let e=b(),{live:t,session:o}=e,n=[...Z("PUT ~/players/{}/device").map(({body:m})=>m.device),...Z("DELETE ~/seat-requests/{}").map(({at:m})=>m[0])],a=({device:m})=>!n.includes(m),i=m=>t.write("DELETE ~/seat-requests/{}",{at:[m]});function l({player:m,device:u,device_name:p,text:d,approvers:f,opens_a_secret:$}){if(f.some(g=>g===t.device))return r`<div key=${u} class="callout request">
        <p><b>${d}</b></p>
        <button class="chip" onClick=${()=>i(u)}>${s("Decline")}</button>
        <button class="chip" onClick=${()=>Po(e,m,u,$)}>${s("Give it to {phone}",{phone:p})}</button>
      </div>`;if(u!==t.device)return null;let h={phone:r`<b>${p}</b>`,name:j(o,m)};return r`<div key=${u} class="callout request">
      <p>${de("{phone} has asked for {name}’s seat. The host or that player’s side can agree. If the host’s phone is gone, take over after two minutes.",h)}</p>
      <button class="chip" onClick=${()=>t.write("PUT ~/host",{body:{}})}>${s("Take over")}</button>
      <button class="chip" onClick=${()=>i(u)}>${s("Stop asking")}</button>
    </div>`}let c=o.declined_requests.filter(a).find(({device:m})=>m===t.device);return r`
    ${o.seat_requests.filter(a).map(l)}
    ${c&&r`<div class="callout request">
        <p>${s("Your request for {name}’s seat was declined.",{name:j(o,c.player)})}</p>
        <button class="chip" onClick=${()=>i(c.device)}>${s("Dismiss")}</button>
      </div>`}`}function Sd({session:e,seats:t,claims:o,isHost:n,phoneName:a}){let i=(o.length?o:t).filter(c=>c.active);if(!e.players.length)return s("Scores only");if(!i.length&&n)return s("You host, with no seat");if(!i.length)return a?s("You are watching on {phone}",{phone:a}):s("You are watching");if(i.length>1&&i.length===e.players.filter(c=>c.active).length)return s("Everyone’s phone");let l=ue(i.map(c=>c.name));return!o.length&&e.players.length>1?B("Holds {names}’s seat","Holds the seats of {names}",i.length,{names:l}):n&&e.players.length>1?B("You are {names} (host)","You are {names} (host)",i.length,{names:l}):B("You are {names}","You are {names}",i.length,{names:l})}function Td({known:e},{id:t,announcements:o,withdrawn:n,revision:a}){G(()=>{let i=fe(t)?.announced??a;for(let c of o)c.revision>i&&he(c.text,"news",c.revision);let l=o.filter(({type:c})=>c==="undo"||c==="redo");zo([...n,...e,...l.slice(0,-1).map(c=>c.revision)]),ve(t,{announced:a})},[a])}function xd(){let{session:e,seated:t,claims:o}=b(),[n,a]=no(e),i=e.players.filter(m=>m.active),l=i.some(({claimed:m})=>m)&&i.some(({claimed:m})=>!m),c=i.length>0&&!o.length&&(l||!t);return r`
    ${e.warnings.map(m=>r`<${U} tone="warning">${m}<//>`)}
    ${c&&!n&&r`<${Tn} />`}
    ${c&&n&&!t&&r`<button class="button" onClick=${()=>a(!1)}>${s("Take a seat")}</button>`}`}function Cd({live:e,page:t}){let o=I(e.session),{data:n,problem:a}=je(o.game),{data:i,problem:l}=$e(o.deck),c=a??l,[m,u]=k(null),[p,d]=no(o);G(()=>u(null),[t]),Td(e,o),yi(e,o),Cs();function f(w,N){yt(),u({view:w,props:N})}let $=new pn(e,o,{game:n,deck:i,open:f}),h=$.claims.length>0;G(()=>{h&&d(!1)},[h]);let g=()=>u(w=>w===m?null:w),y=Ye(o.game,"view"),S=!$.plays&&!p&&o.players.length>0,v=[S,_e(o.game).scene(o)].join(),E=y.isAlone?.(o),T={gameId:o.game,mode:o.mode,chosen:o.house_rules,alone:E},_=r`
    <${Y} icon="help" label=${s("How to play")} onClick=${()=>$.open(oo,T)} />
    <${Y} icon="menu" label=${s("Menu")} onClick=${()=>$.open(wi,{extras:y.MenuRows,alone:E})} />`;return r`<${As.Provider} value=${$}><${ua.Provider} value=${Yc}>
    ${t==="history"?r`<${Kc} view=${y} tools=${_} />`:r`<${H} title=${Ae(o)} subtitle=${S?$.phoneName&&s("This is {phone}",{phone:$.phoneName}):Sd($)} game=${o.game} tools=${_}
          scene=${v} dock=${S?null:r`<${Uc} view=${y} /><${vi} />`}>
          ${S?r`<${ne} live=${e} /><${qa} onWatch=${()=>d(!0)} />`:r`${c&&r`<${V} problem=${c} />`}<${xd} /><${y.Board} />
                ${o.scores.final&&r`<ul class="list"><${An} brief /></ul>`}`}
        <//>`}
    ${m&&r`<${m.view} ...${m.props} onClose=${g} />`}
  <//><//>`}function Qr({id:e,title:t,children:o}){function n(){Yt(e),te("")}return r`<${H} title="Tableside">
    <${ye} icon="cards" title=${t}>
      <p>${o}</p>
      ${!re&&r`<a class="button primary" href="#/join">${s("Join with a code")}</a>`}
      ${fe(e)&&r`<button class="button" onClick=${n}>${s("Remove it from this phone")}</button>`}
    <//>
  <//>`}function Ed({live:e,page:t}){let{id:o}=e.access,n=I(e.gone);if(G(()=>(ve(o,{openedAt:Date.now()}),e.connect()),[e]),!n)return r`<${Cd} live=${e} page=${t} />`;if(n.status===401)return r`<${Qr} id=${o} title=${s("This phone is out of the game")}>${s("The host can invite it again.")}<//>`;let a=n.status===404?s("This game was deleted"):s("This game can’t be opened");return r`<${Qr} id=${o} title=${a}>${n.message}<//>`}function Jc({parts:[e,t]}){let o=Oe(()=>rs(e),[e]);return o?r`<${Ed} live=${o} page=${t} />`:r`<${Qr} id=${e} title=${s("This phone is not in that game")}>${s("Ask the host for the code.")}<//>`}var Pd="(min-width: 900px) and (orientation: landscape)",Od=45;function Xr(){let e=document.documentElement;if(e.style.removeProperty("--fit"),!!matchMedia(Pd).matches)for(let t=95;t>=Od&&e.scrollHeight>e.clientHeight;t-=5)e.style.setProperty("--fit",String(t/100))}function Zr(e){K(()=>(document.documentElement.dataset.view=e,()=>delete document.documentElement.dataset.view),[e])}function _d({session:e}){let{begun:t,deckShown:o,Board:n,Side:a}=Ye(e.game,"watch"),i=$e(o?.(e)??null).data;return K(Xr),G(()=>(addEventListener("resize",Xr),()=>removeEventListener("resize",Xr)),[]),r`
    <div class="watch-table">
      ${t(e)?r`<${n} session=${e} deck=${i} />`:r`<${ye} icon="cards" title=${s("The table is getting ready")} />`}
    </div>
    <div class="watch-side"><${a} session=${e} /></div>`}function Qc({parts:[e,t,o]}){let n=Oe(()=>new Go({id:e,token:t}),[e,t]),a=I(n.session),i=I(n.gone),l=a?Ae(a):"Tableside";G(()=>n.connect(),[n]),G(()=>{a?.rematch&&te(["watch",a.rematch,t,o].filter(Boolean).join("/"))},[a?.rematch]);let c=!i&&a&&Ye(a.game,"watch").won?.(a);return nn(l,a?.game),Zr(o==="overlay"?"overlay":"tv"),Cs(),r`<div class="watch ${o==="overlay"?"overlay":""}">
    <header>
      <h1><bdi>${l}</bdi></h1>
      <p class="prompt ${c?"won":""}" aria-live="polite">${c&&r`<${x} name="crown" />`}${!i&&a&&a.prompt.text}</p>
      <${ne} live=${n} />
      ${o!=="overlay"&&r`<${it} />`}
    </header>
    <main>
      ${i?r`<${ye} icon="eye" title=${s("This link no longer works")}><p>${s("Ask the host for a new one.")}</p>
            <a class="button" href="#/tv">${s("Type a TV code")}</a><//>`:a?r`<${_d} session=${a} />`:r`<${V} />`}
    </main>
  </div>`}function Xc(){let[e,t]=L("tv-code",""),o=J(null),n=F(),a=()=>n.run(async()=>{let{session:i,watch_key:l}=await C("POST /watches",{body:{code:e}});t(""),De(`watch/${i}/${l}`)});return nn(s("Watch on this screen")),K(()=>o.current?.querySelector("input")?.focus(),[]),Zr("tv"),r`<main class="watch tv-entry">
    <form class="stack" ref=${o} onSubmit=${ee(a)}>
      <h1 class="headline">${s("Watch on this screen")}</h1>
      <${A} label=${s("TV code")} class="join-code" value=${e} onValue=${t} maxlength="20"
        autocapitalize="characters" spellcheck=${!1} enterkeyhint="go" />
      <button class="button primary large" disabled=${!e.trim()} aria-busy=${n.busy}>${s("Watch")}</button>
      <${pa} />
      <p class="hint">${s("The host finds the code under Menu, Invite phones.")}</p>
    </form>
    <${it} />
  </main>`}function Nd({item:e}){let{queue:t,again:o,...n}=e,a=o??e,i=a.body;function l(m,u){let p={...n,...o,body:{...i,[m]:u}};wt(t,d=>d.map(f=>f.key===e.key?p:f))}function c(){let{method:m,path:u}=a,p=Object.entries(i).map(([f,$])=>[f,$===""&&f!=="base"?null:$]),d={...n,method:m,path:u,body:Object.fromEntries(p),refusal:void 0,box:void 0};jo(t).add(d,d)}return r`
    ${Object.entries(e.entered??{}).map(([m,u])=>r`<${we} key=${m} label=${u} value=${i[m]??""}
        onValue=${p=>l(m,p)} />`)}
    <div class="buttons">
      <button class="button" onClick=${()=>zt(e)}>${s("Drop it")}</button>
      <button class="button primary" disabled=${i.text===""} onClick=${c}>${s("Send it again")}</button>
    </div>`}function Rd({item:e}){let t=e.draft??"",[o]=L(t,"");function n(){le(t,"").set(String(e.typed)),zt(e)}return r`<p class="written" dir="auto">${e.typed}</p>
    <div class="buttons">
      <button class="button" onClick=${()=>zt(e)}>${s("Drop it")}</button>
      ${t&&r`<button class="button primary" disabled=${!!o} onClick=${n}>${s("Put it back in its box")}</button>`}
    </div>
    ${o&&r`<p class="hint">${s("Its box holds other text just now.")}</p>`}`}function Ld({item:e}){let[t,o]=k(e.secret);Mo(()=>o(e.secret));let n=fe(e.queue)?.session,a=e.label??s("Not saved");return r`<section class="panel stack tight" aria-label=${a}>
    <h2>${a}</h2>
    ${n&&r`<p class="hint"><bdi>${Ae(n)}</bdi></p>`}
    ${t?r`<p>${s("Everyone else, look away.")}</p>
          <button class="button" onClick=${()=>o(!1)}><${x} name="eye" />${s("Lift the cover")}</button>`:r`<${U} tone="warning">${e.refusal}<//><${e.entered?Nd:Rd} item=${e} />`}
  </section>`}function Zc({parts:[e]}){let t=I(ut),o=t.filter(({refusal:n})=>n);return r`<${H} title=${s("Not saved")} back=${e?`play/${e}`:""}>
    ${o.map(n=>r`<${Ld} key=${n.key} item=${n} />`)}
    ${!o.length&&r`<${ye} icon=${t.length?"clock":"check"} title=${t.length?s("Saving…"):s("Nothing is left to save")} />`}
  <//>`}Dc();var cF=new Map([["new",gc],["play",Jc],["group",Ic],["history",Hc],["backups",Gc],["unsent",Zc],...Object.entries(re?{}:{watch:Qc,tv:Xc,join:jc,owner:Fc}),...Me.flatMap(({id:e})=>Object.entries(Ye(e,"screens")))]);function mF(){wl()}function uF(){for(let{id:e}of Me)Ye(e,"stockUp")?.().catch(Ad)}function Ad(e){if(!(e instanceof ra&&e.passing))throw e}export{cF as SCREENS,mF as resume,uF as stockUp};
