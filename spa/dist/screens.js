import{$ as C,A as L,Aa as Z,B as de,Ba as Nt,C as te,Ca as A,D as ce,Da as Te,E as Re,Ea as H,F as G,Fa as ve,G as Ho,Ga as Jo,H as Wo,Ha as Qo,I as gt,Ia as j,J as it,Ja as be,K as r,Ka as W,L as Vo,La as V,M as lt,Ma as q,N as yt,Na as sa,O as qt,Oa as ra,P as Ae,Pa as aa,Q as Oe,Qa as ia,R as Uo,Ra as la,S as Ke,Sa as ca,T as Le,Ta as U,U as zo,Ua as st,V as Yr,Va as ma,W as he,Wa as ua,X as je,Xa as pa,Y as pe,Z as _t,_ as Jr,a as Vr,aa as Xe,b as T,ba as Ht,c as B,ca as Qr,d as Y,da as fe,e as Q,ea as xe,f as Pe,fa as Ge,g as Ur,ga as ye,h as Ie,ha as Ko,i as D,ia as Wt,j as ht,ja as Se,k as zr,ka as nt,l as qo,la as ct,m as $e,ma as Yo,n as Kr,na as vt,o as Be,oa as Xr,p as oe,pa as Vt,q as ws,qa as Zr,r as ae,ra as me,s as Ts,sa as ea,t as le,ta,u as ie,ua as x,v as Ot,va as X,w as bt,wa as oa,x as ot,xa as na,y as s,ya as O,z as I,za as K}from"./first.js";var qc=2e3;function E(e,t,o=0){let[n,a]=T({}),[l,i]=T(0),c=n.key===e?n:{};return B(()=>{if(e===null||o===null&&c.data!==void 0)return;let m=!0,u=async()=>{if(m)try{let p=await t();m&&a({key:e,version:o,data:p})}catch(p){let d=he(p);if(!m)return;a(f=>d.passing&&f.key===e?{...f,problem:d}:{key:e,version:o,problem:d}),d.passing&&setTimeout(u,qc)}};return u(),()=>{m=!1}},[e,o,l]),{data:c.data,problem:c.problem,retry:()=>i(l+1),fresh:c.version===o,amend:m=>a(u=>u.data===void 0?u:{...u,data:m(u.data)})}}function F(){let[e,t]=T(!1),o=Q({running:!1,input:"",key:""}).current;async function n(a,l=null){if(!o.running){o.input!==JSON.stringify(l)&&(o.key=je()),o.input=JSON.stringify(l),o.running=!0,t(!0),ht();try{await a(o.key),o.input=""}catch(i){let c=he(i);c.passing||(o.input=""),$e(c.message,"problem")}finally{o.running=!1,t(!1)}}}return{busy:e,run:n}}var Ss=4;function Ut({rows:e,label:t}){let o=e.length+2*Ss,n=e.flatMap((a,l)=>[...a.matchAll(/1+/g)].map(i=>`M${i.index} ${l}h${i[0].length}v1h-${i[0].length}z`));return r`<svg class="qr" viewBox="${-Ss} ${-Ss} ${o} ${o}" role="img" aria-label=${t}>
    <path d=${n.join("")} />
  </svg>`}var Hc=s("Other phones can’t reach this address. Connect the server’s computer to the Wi-Fi, or let Tableside listen on it.");function mo({label:e,url:t}){return r`<${A} label=${e} value=${t} readonly onFocus=${n=>n.currentTarget.select()} />`}var uo=e=>e.split("/#")[0].replace(/^http:\/\//,"");function po(){return r`<${V} tone="warning">${Hc}<//>`}function fo(e,t){let[o,n]=T(le("invitation-address",""));async function a(){let i=await t();return i.addresses.indexOf(o)>0?t(o):i}function l(i){ie("invitation-address",i),n(i)}return{...E(e,a,o),address:o,pick:l}}function $o({addresses:e,address:t,onPick:o}){return e.length>1&&r`<${ve} label=${s("If a phone can’t open it, try another address")} onValue=${o}
      value=${e.includes(t)?t:e[0]}
      options=${e.map(n=>({value:n,label:uo(n)}))} />`}function Xo({access:e,beforeCode:t,children:o}){let{data:n,problem:a,retry:l,address:i,pick:c}=fo(e.id,p=>C("GET ~/invitation",{query:{address:p}},e)),m=F();if(!n)return r`<${W} problem=${a} />`;let u=p=>m.run(async d=>{let f=await C("POST ~/invitation",{body:{watch_key:p}},{...e,key:d});l(),ye(e.id,{code:f.join_code}),$e(p?s("The old codes and table view link no longer work."):s("The old code no longer works."))},p);return r`
    ${a&&r`<${W} problem=${a} />`}
    ${!n.reachable&&r`<${po} />`}
    ${t||r`<div class="invitation">
      <${Ut} rows=${n.qr} label=${s("QR code for joining this game")} />
      <p>${de("Scan it, or open {address} and join with this code:",{address:r`<b>${uo(n.join_url)}</b>`})}</p>
      <p class="join-code">${n.join_code}</p>
    </div>`}
    <${$o} addresses=${n.addresses} address=${i} onPick=${c} />
    ${o}
    <h3>${s("For a TV or a stream")}</h3>
    <p class="hint">${s("Read-only, with no secrets and no spoilers.")}</p>
    ${n.tv_code&&r`<div class="invitation">
        <p>${de("On the TV, open {address} and type this code:",{address:r`<b>${uo(n.tv_url)}</b>`})}</p>
        <p class="tv-code">${n.tv_code}</p>
      </div>`}
    <div class="buttons">
      <a class="button" href=${n.watch_url} target="_blank" rel="noreferrer">${s("Open the table view")}</a>
      <a class="button" href="${n.watch_url}/overlay" target="_blank" rel="noreferrer">${s("Open the overlay")}</a>
    </div>
    <details>
      <summary>${s("Links and new codes")}</summary>
      <div class="stack">
        ${!t&&r`<${mo} label=${s("Link for joining")} url=${n.join_url} />`}
        <${mo} label=${s("Link to the table view")} url=${n.watch_url} />
        <button class="button" onClick=${()=>u(!1)}>${s("Renew the code")}</button>
        <button class="button" onClick=${()=>u(!0)}>${s("Renew both links")}</button>
      </div>
    </details>`}var da=new Map,xs=new Map;function ue(e,t){let o=da.get(e);if(o)return o;let n=new Ie(le(`draft:${e}`,t)),a=()=>JSON.stringify(n.value)===JSON.stringify(t);return n.watch(()=>ie(`draft:${e}`,a()?null:n.value)),da.set(e,n),n}function M(e,t){let o=Pe(()=>ue(e,t),[e]);return Y(()=>{let n=a=>{xs.set(e,(xs.get(e)??0)+a)};return n(1),()=>n(-1)},[e]),[D(o),n=>o.set(n)]}var fa=e=>!!xs.get(e);async function $a(e,t){let o=xe().flatMap(({session:i,gone:c})=>i.game==="solver"&&!c&&i.deck||[]),n=nt().flatMap(({decks:i})=>i??[]),a=[...e,...vt().filter(i=>i.cards||i.removed).map(({id:i})=>i)],l=new Set([...vt().map(({id:i})=>i),...o,...n,t].filter(i=>i&&!a.includes(i)));await Promise.allSettled([...l].map(async i=>{let c=await C("GET /decks/{}",{at:[i]});c.game==="solver"&&Vt(c)}))}var Cs=e=>vt().some(t=>t.id===e&&!t.removed);function Zo(e){ie("usual-deck",e||null)}async function Wc(e){let t=await Xe("GET /decks",{}),o=me()?await Xe("GET /decks",{},{token:me()}).catch(()=>t):t;return await $a(o.map(({id:n})=>n),e),o.filter(n=>n.game==="solver").map(n=>t.some(({id:a})=>a===n.id)?{id:n.id,name:n.name}:Xr(n))}function Vc(e){let t=({name:o,cards:n,attributes:a=[]})=>n?I("{name} ({count} card: {attributes})","{name} ({count} cards: {attributes})",n,{name:o,attributes:a.join(", ")}):o;return e.map(o=>{let n=e.some(a=>a!==o&&t(a)===t(o));return{value:o.id,label:t(n?{...o,name:`${o.name} #${o.id.slice(0,4)}`}:o)}})}function zt({form:e,change:t,session:o,group:n,challenge:a}){let l=E("decks",()=>Wc(e.deck)).data??[],i=vt().filter(({id:f,removed:$})=>(!$||f===e.deck)&&!l.some(h=>h.id===f)),c=i.find(({id:f})=>f===e.deck);function m(f){Zo(Cs(f)?f:""),t({deck:f})}B(()=>{o||n||a||(Cs(e.deck)?Zo(e.deck):!e.deck&&Cs(le("usual-deck",""))&&t({deck:le("usual-deck","")}))},[]);function u(f){Zr(f),m("")}let p=a?[]:[{value:"",label:s("None: a person judges the cards")}],d=a?"/challenge":o?`/${o}`:n?`/group/${n}`:"";return r`<section class="stack">
    <${ve} label=${a?s("Deck"):s("Deck (optional)")} value=${e.deck} onValue=${m}
      options=${[...p,...Vc([...l,...i])]} />
    ${!a&&r`<p class="hint">${s("With a deck, the app can judge cards and guesses, or be the Master so that everyone investigates.")}</p>`}
    <a class="button quiet" href="#/deck${d}">${s("Describe your own deck")}</a>
    ${c&&!o&&!a&&r`<button type="button" class="button quiet" onClick=${()=>u(c)}>${s("Remove this deck from the list")}</button>`}
  </section>`}var Kt={text:"",typed:""};function ha(e){return M(`${e}/built`,Kt)}var ho=e=>ue(`${e}/built`,Kt);function Rt(e){let t=ho(e).value;return ho(e).set(Kt),()=>ho(e).set(t)}function ba(e){let{tree:t,typed:o}=ho(e).value;return!!t||o.trim()!==""}function ga(e,t){let o=ho(e).value;return o.text===t&&o.formula||void 0}function kt(e,t){let o=ga(e,t);return o?{formula:o}:{rule:t}}function en(e,t){let o=ga(e,t);return o?{formula:o,text:void 0}:{text:t}}function tn(e,[t,...o],n){if(t===void 0)return n;let a=Array.isArray(e)?[...e]:{...e};return o.length||n!==void 0?a[t]=tn(a[t],o,n):Array.isArray(a)?a.splice(Number(t),1):delete a[t],a}function ya(e,t){return t.reduce((o,n)=>o?.[n],e)}var on=new Map,bo=e=>bt==="en"?`reference:${e}`:`reference:${bt}:${e}`;function va(e){return le(`version:${bo(e)}`,"")===ws?le(bo(e),void 0):void 0}async function ka(e,t){let o=await t();return on.set(e,o),ie(bo(e),o),ie(`version:${bo(e)}`,ws),o}async function nn(e,t){return va(e)??ka(e,t)}function wt(e,t){let o=String(e),{data:n,problem:a,retry:l}=E(e,async()=>{if(on.has(o))return on.get(o);try{return await ka(o,t)}catch(m){let u=le(bo(o),null);if(u&&he(m).passing)return u;throw m}}),i=Pe(()=>va(o),[o]),c=on.get(o)??(a?void 0:i);return{data:n??c,problem:a,retry:l}}function wa(e){return nn(`game/${e}`,()=>C("GET /games/{}",{at:[e]}))}function Ta(e){return nn(`deck/${e}`,()=>C("GET /decks/{}",{at:[e]}))}function Ye(e){return wt(e?`game/${e}`:null,()=>C("GET /games/{}",{at:[String(e)]}))}function ge(e){return wt(e?`deck/${e}`:null,()=>C("GET /decks/{}",{at:[String(e)]}))}function go(e,t){let o=e.rules.find(n=>n.id===t);return o?.house?s("House rule: {rule}",{rule:o.text}):o?.text??""}function sn(e){return e.flatMap(t=>[t,...sn(t.parts)])}function Es({parts:e,tapped:t,chosen:o,onPart:n}){return e.map(a=>{let l=sn([a]),i=a.parts.length>0&&(!a.simple||l.some(m=>m===t)),c=i?a===o:l.some(m=>m===o);return r`<div key=${a.path.join()} class="part ${i?"opened":""}">
      ${a.role&&r`<small>${a.role}</small>`}
      <button type="button" class="chip ${a.gap?"gap":""}" aria-pressed=${c}
        aria-label=${a.gap?s("Still to choose"):void 0} onClick=${()=>n(a)}>${a.label}</button>
      ${i&&r`<div class="parts"><${Es} parts=${a.parts} tapped=${t} chosen=${o} onPart=${n} /></div>`}
    </div>`})}var Uc=350;function Yt(e){let[t,o]=T(e);return B(()=>{let n=setTimeout(()=>o(e),Uc);return()=>clearTimeout(n)},[e]),t}function Sa(e,t){let o=Yt(t),n=e&&o===t&&o.trim(),a=()=>C("POST /rules/readings",{body:{deck:String(e),rule:o}});return E(n?`${e}/${o}`:null,a)}function Jt({reading:e}){return r`<b>${s("Read as:")}</b> ${e}`}function xa({text:e,problem:{message:t,column:o,suggestions:n,code:a},onReplace:l}){if(bt!=="en"&&a==="rule_not_understood")return r`<${V} tone="warning">${s("The app can’t read this. Typed rules are English only, but you can build any rule by tapping.")}<//>`;let i=[...e],c=(o??1)-1,[,m,u]=/^(\S*)([^]*)$/.exec(i.slice(c).join(""))??[];return r`
    <${V} tone="warning">
      ${t}
      ${o&&r`<span class="written pointer">${i.slice(0,c).join("")}<mark>${m||" …"}</mark>${u}</span>`}
    <//>
    <div class="chips">
      ${n.map(p=>r`<button type="button" class="chip" onClick=${()=>l(p)}>${p}</button>`)}
    </div>`}var Ca={rule:null};function zc(e){return wt(`composer/${e}`,()=>C("GET /rules/composer",{query:{deck:e}}))}function Kc({label:e,onNumber:t}){let[o,n]=T("");return r`<form class="inline" onSubmit=${Z(()=>t(Number(o)))}>
    <${A} quiet label=${e} type="number" step="1" required value=${o} onValue=${n} />
    <button class="button">${s("Use it")}</button>
  </form>`}function Yc({choices:e,onChoice:t}){let[o,n]=T([]),a=o.at(-1);return r`<div class="stack tight menu" role="group" aria-label=${s("Choices")}>
    ${a&&r`<button type="button" class="menu-back" aria-label=${s("Back from {menu}",{menu:a.label})} onClick=${()=>n(o.slice(0,-1))}>
        <${x} name="back" />${a.label}</button>`}
    ${a?.number?r`<${Kc} label=${a.label} onNumber=${l=>t({value:l})} />`:r`<div class="chips">
          ${(a?.choices??e).map(l=>r`<button key="${o.length}/${l.label}" type="button" class="chip"
              onClick=${()=>l.choices||l.number?n([...o,l]):t(l)}>
              ${l.label}${l.choices&&r`<${x} name="next" />`}</button>`)}
        </div>`}
  </div>`}function Ea({deck:e,tree:t,onTree:o,onOutline:n}){let a=zc(e),l=JSON.stringify(t??Ca),i=E(l,()=>C("POST /rules/outlines",{body:{deck:e,draft:JSON.parse(l)}})),[c,m]=T({path:"",changing:!1}),u=Q(null),p=Q(i.data),d=p.current=i.data??p.current;if(B(()=>{i.data&&t&&n(i.data)},[i.data]),B(()=>{for(let v of t?[".menu",".parts.panel"]:[])u.current?.querySelector(v)?.scrollIntoView({block:"nearest"})},[i.data,c]),!a.data)return r`<${q} from=${a} />`;if(!d)return r`<${q} from=${i} />`;let f=sn(d.parts),$=f.find(({path:v})=>v.join()===c.path),h=$??f.find(({gap:v})=>v),g=h??d.parts[0],k=v=>a.data?.menus.find(N=>N.name===v)?.choices??[];function w(v,N){let R=tn(JSON.parse(l),v,N);m({path:"",changing:!1}),o(JSON.stringify(R)===JSON.stringify(Ca)?void 0:R)}let y=({value:v,keep:N})=>w(g.path,N?tn(v,N,ya(t,g.path)):v),P=(v,N)=>r`<button key=${v} type="button" class="chip" onClick=${N}>${v}</button>`,S=(h?.edits??d.edits).map(({label:v,path:N,value:R,remove:re})=>P(v,()=>w(N,re?void 0:R??null))),_=g.gap||c.changing;return r`<section ref=${u} class="stack tight composer" aria-label=${s("Build by tapping")}>
    ${t&&r`<div class="parts panel" role="group" aria-label=${s("Parts")} inert=${!i.data}>
        <${Es} parts=${d.parts} tapped=${$} chosen=${h}
          onPart=${v=>m({path:v===$?"":v.path.join(),changing:v!==$&&!v.parts.length&&!v.joins})} />
      </div>`}
    <p class="hint read-back" aria-live="polite">${t&&d.reading&&r`<${Jt} reading=${d.reading} />`}</p>
    ${i.problem&&r`<${q} from=${i} />`}
    ${i.data?.problem&&r`<${V} tone="warning">${i.data.problem}<//>`}
    <div class="stack tight" inert=${!i.data}>
      ${_&&r`<${Yc} key="${l}/${g.path}" choices=${k(g.menu)} onChoice=${y} />`}
      <div class="chips edits" role="group" aria-label=${s("Changes")}>
        ${h&&!_&&P(s("Replace"),()=>m({...c,changing:!0}))}
        ${g.joins&&!_&&k("join").map(v=>P(v.label,()=>y(v)))}
        ${t&&S}
      </div>
    </div>
  </section>`}var rn=class{constructor(t,o,{game:n,deck:a,open:l}){this.live=t,this.session=o,this.game=n,this.deck=a,this.open=l,this.seats=o.players.filter(i=>i.device===t.device),this.claims=this.seats.filter(i=>i.claimed),this.isHost=o.host===t.device,this.seated=this.seats.length>0||this.isHost&&!o.players.length,this.plays=this.seated||this.isHost,this.phoneName=this.seats.at(0)?.device_name??t.deviceName}holds(t){return t?this.seats.some(o=>t.includes(o.id)):this.plays}sharedBeyond(t){return(this.claims.length?this.seats:this.session.players.filter(({active:n})=>n)).some(({id:n})=>!t.includes(n))}actions(...t){return this.session.actions.filter(o=>t.includes(o.kind)&&this.holds(o.seats))}acceptsTap(){let{justMoved:t,outbox:o}=this.live;return t.value&&$e(s("The game had just moved on. Tap again if you still mean it.")),t.value||o.entries.value.some(n=>n.blocking)?!1:(ht(),!0)}async perform(t,o,n){let a=this.session.revision,l=this.holds(t.confirm_seats)&&t.confirm;if(l&&!await K(l,t.confirm_label??t.label))return;let i=t.body||o?{...t.body,...o}:void 0,c={method:t.method,path:t.path,body:i};return this.overrulable(m=>this.live.submit(m?{...c,body:{...i,overrule:m}}:c,{seen:a,checked:!0,blocking:!0,label:t.label,...n,expected:["differs_from_referee",...n?.expected??[]]}))}async overrulable(t){let o=await t(void 0);return o.problem?.code!=="differs_from_referee"?o:await K(o.problem.message,s("Overrule the referee"))?t(!0):void 0}},Ps=Vr(null);function b(){return Ur(Ps)}var rt=[{value:"easy",label:s("Easy")},{value:"medium",label:s("Medium")},{value:"hard",label:s("Hard")}];function an({deck:e,onPick:t}){let[o,n]=T(rt[0].value),[a,l]=T(0);async function i(){if(e)return(await C("GET /rules/suggestions",{query:{deck:e,difficulty:o}})).items;let{items:u}=await C("GET /rules/ideas",{});return u.filter(p=>p.difficulty===o).map(({text:p})=>({reading:p,formula:null}))}let c=E(o,i,a),{data:m}=c;return r`<section class="stack" aria-label=${s("Suggested rules")}>
    <${H} quiet label=${s("Difficulty")} options=${rt} value=${o} onValue=${n}
      hint=${!e&&s("Fit these to the cards in your box.")} />
    <${q} from=${c} />
    ${m?.length===0&&r`<p class="hint">${s("This deck has no such rule.")}</p>`}
    <ul class="list">
      ${m?.map(({reading:u,formula:p})=>r`<li><${t?"button":"p"} class="row" onClick=${t&&(()=>t(u,p))}>${u}<//></li>`)}
    </ul>
    ${e&&r`<button type="button" class="button" onClick=${()=>l(a+1)}>${s("Other ideas")}</button>`}
  </section>`}function Pa({onClose:e}){return r`<${O} full title=${s("Ideas for a rule")} onClose=${e}><${an} deck=${b().session.deck} /><//>`}var Jc=[{value:"build",label:bt==="en"?s("Type or build it"):s("Build it")},{value:"ideas",label:s("Suggest one")}];function Tt({label:e,deck:t,home:o,value:n,onValue:a,suggests:l,stored:i,waiting:c,lenient:m,quiet:u}){let[p,d]=T("build"),f=bt==="en",[$,h]=T(f),[g,k]=ha(o),w=g.text===n&&(g.tree||g.typed)?g:{...Kt,typed:n},{tree:y,typed:P}=w,S=i?.rule===n&&i.formula?{reading:i.reading??n,formula:i.formula}:null,{data:_,problem:v}=Sa(t,y||S||c?"":n),N=S??_;function R(Ee){h(!0),k(Kt),a(Ee)}function re(Ee){k({...Ee,typed:P}),a(Ee.text),d("build"),h(f)}let z=(Ee,_e)=>re(_e?{text:Ee,formula:_e,tree:_e}:{text:Ee});function Ne(){return N?r`<${V} icon="check"><${Jt} reading=${N.reading} /><//>
        <div class="chips">
          <button type="button" class="chip" onClick=${()=>z(N.reading,N.formula)}>${s("Change it by tapping")}</button>
        </div>`:v?r`${m&&!v.passing?r`<p class="hint">${s("The app can’t read this, which is fine: a person judges.")}</p>`:r`<${xa} text=${n} problem=${v} onReplace=${Ee=>re({text:Ee})} />`}
      <button type="button" class="button quiet" onClick=${()=>re({text:""})}>${s("Build it by tapping")}</button>`:r`<p class="hint">${s("Reading…")}</p>`}let J=P!==n&&P.trim()&&r`<button type="button" class="button quiet" onClick=${()=>R(P)}>
      <span class="clamp" dir="auto">${s("Put back “{text}”",{text:P})}</span></button>`,Fe=r`<${Te} label=${e} quiet=${u} autocapitalize="none" value=${n} onValue=${R}
    placeholder=${t?s("Type it, or tap below"):void 0} />`;if(!t)return r`${Fe}${J}${l&&r`<h3>${s("Need an idea?")}</h3><${an} deck=${null} onPick=${z} />`}`;let Qe=l&&r`<${H} quiet label=${s("Help with the rule")} options=${Jc} value=${p} onValue=${d} />`;if(p==="ideas")return r`${Qe}<${an} deck=${t} onPick=${z} />`;let $t=!y&&($||n.trim()!=="");return r`
    ${Qe}
    ${$t&&Fe}
    ${$t&&!f&&!v&&r`<p class="hint">${s("Typed rules are English only.")}</p>`}
    ${!y&&n.trim()&&r`<div class="stack tight read-back" aria-live="polite">${Ne()}</div>`}
    ${(y||!n.trim())&&r`<${Ea} deck=${t} tree=${y} onTree=${Ee=>re({tree:Ee,text:""})}
        onOutline=${({reading:Ee,formula:_e})=>re({tree:y,formula:_e,text:Ee??""})} />`}
    <div class="chips">
      ${y&&r`<button type="button" class="button quiet" onClick=${()=>re({text:""})}>${s("Start again")}</button>`}
      ${!y&&!$t&&r`<button type="button" class="button quiet" onClick=${()=>h(!0)}>${s("Type it instead (English only)")}</button>`}
      ${f&&y&&n&&!J&&r`<button type="button" class="button quiet" onClick=${()=>R(n)}>${s("Type instead")}</button>`}
      ${J}
    </div>`}var Os="challenge-form",_s={title:"",deck:"standard-52",ownRule:!1,difficulty:rt[0].value},ln="challenge-rule",Qc=[{value:!1,label:s("The computer")},{value:!0,label:s("I do")}];function cn(){return le("challenges",[])}function Oa(){let[e,t]=M(Os,_s),[o,n]=M(ln,""),a=F(),l=cn(),i=u=>t({...e,...u});function c(){let u=e.ownRule?kt(ln,o):{difficulty:e.difficulty},p={deck:e.deck,title:e.title.trim()||void 0,...u};a.run(async d=>{let f=me()??nt()[0]?.key,$=await C("POST /challenges",{body:p},{key:d,token:f}),{code:h,title:g}=$.challenge;ie("challenges",[{code:h,title:g,key:$.key},...cn()]),n(""),Rt(ln),i({title:""}),oe(`board/${h}`)},p)}let m=r`<button class="button primary large" disabled=${e.ownRule&&!o.trim()} aria-busy=${a.busy} onClick=${c}>
    ${s("Show the code")}</button>`;return r`<${j} title=${s("Set a challenge")} subtitle=${s("One hidden rule for many tables")} game="solver" dock=${m}>
    <${A} label=${s("Title (optional)")} value=${e.title} onValue=${u=>i({title:u})} />
    <${zt} challenge form=${e} change=${i} />
    <${H} label=${s("Who chooses the rule?")} options=${Qc} value=${e.ownRule}
      hint=${!e.ownRule&&s("Nobody sees it until you close the challenge, so you can play too.")}
      onValue=${u=>i({ownRule:u})} />
    ${e.ownRule?r`<${Tt} label=${s("The rule")} deck=${e.deck} home=${ln} value=${o} onValue=${n} suggests />`:r`<${H} label=${s("How hard a rule?")} options=${rt} value=${e.difficulty}
          onValue=${u=>i({difficulty:u})} />`}
    ${l.length>0&&r`<section class="stack">
        <h2>${s("Your challenges")}</h2>
        <ul class="list">${l.map(({code:u,title:p})=>r`<${U} key=${u} icon="crown" title=${p??s("Challenge")} detail=${u} href="#/board/${u}" />`)}</ul>
      </section>`}
  <//>`}var Xc=3e3,Ns=20;function mt(e,t,o=Xc){let[n,a]=T(0),l=E(e,t,n),i=()=>a(m=>m+1),c=l.fresh&&!l.problem;return B(()=>{if(!c)return;let m=()=>document.hidden||i(),u=setTimeout(m,o);return document.addEventListener("visibilitychange",m),()=>{clearTimeout(u),document.removeEventListener("visibilitychange",m)}},[c,n]),{...l,refresh:i}}function yo(e,t,{atFirst:o=Ns,pause:n}={}){let a=JSON.stringify([e.id,e.token,t]),l=Pe(()=>({wanted:o,pages:new Map}),[a]);function i(u){let p={...t,limit:Ns,cursor:u||void 0},d=e.id?pe("GET /groups/{}/sessions",{at:[e.id],query:p}):pe("GET /sessions",{query:p}),f=l.pages.get(u),$=f&&{"If-None-Match":f.etag};return _t(d,{token:e.token,headers:$},async h=>{if(f&&h.status===304)return f.page;let g=await h.json();return l.pages.set(u,{etag:h.headers.get("ETag")??"",page:g}),g})}let c=mt(a,async()=>{let{items:u,next:p}=await i("");for(;p&&u.length<l.wanted;){let d=await i(p);[u,p]=[[...u,...d.items],d.next]}return{items:u,next:p}},n);function m(){l.wanted=(c.data?.items.length??0)+Ns,c.refresh()}return{...c,more:m}}function mn(e){return mt(e,()=>C("GET /challenges/{}/results",{at:[e]}))}function Rs({cards:e,hints:t,guesses:o}){return[I("{count} card","{count} cards",e),I("{count} hint","{count} hints",t),I("{count} guess","{count} guesses",o)].join(", ")}function Zc({solved:e,finished:t}){return e?s("Solved"):t?s("Not solved"):s("In play")}function un({items:e}){return e.length?r`<ol class="ranking" aria-label=${s("Tables")}>
    ${e.map(t=>r`<li class=${t.solved?"solved":""}>
        <b class="place">${t.rank===1?r`<${x} name="crown" /><span class="unseen">1</span>`:t.rank}</b>
        <bdi>${t.title}</bdi>
        <span class="status">${Zc(t)}</span>
        <small>${Rs(t)}</small>
      </li>`)}
  </ol>`:r`<p class="hint">${s("No table has entered yet.")}</p>`}function _a({rule:e}){return e&&r`<p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${e}</span></p>`}function em({code:e}){let{data:t,address:o,pick:n}=fo(e,a=>C("GET /challenges/{}/invitation",{at:[e],query:{address:a}}));return t?r`
    <div class="invitation">
      <${Ut} rows=${t.qr} label=${s("QR code for entering this challenge")} />
      <p>${de("Scan it, or open {address} and join with this code:",{address:r`<b>${uo(t.url)}</b>`})}</p>
      <p class="join-code">${e}</p>
    </div>
    ${!t.reachable&&r`<${po} />`}
    <${$o} addresses=${t.addresses} address=${o} onPick=${n} />`:null}function Na({parts:[e=""]}){let t=mn(e),o=F(),n=t.data?.challenge,a=cn().find(m=>m.code===e)?.key;async function l(){let m=s("This ends the challenge at every table, and shows everyone the rule.");await K(m,s("Close the challenge"))&&o.run(async()=>{await C("PATCH /challenges/{}",{at:[e],body:{closed:!0}},{token:a}),t.refresh()})}let i=pe("GET /challenges/{}/results",{at:[e],query:{format:"csv"}}),c=a&&n&&r`<div class="buttons">
      <button class="button" onClick=${()=>o.run(()=>Ht(i,{},`tableside-${e}.csv`))}>${s("Save as CSV")}</button>
      ${!n.closed&&r`<button class="button primary" aria-busy=${o.busy} onClick=${l}>${s("Close the challenge")}</button>`}
    </div>`;return r`<${j} title=${n?.title??s("Challenge")} game="solver" dock=${c} tools=${r`<${st} />`}>
    <${q} from=${t}>${({items:m,challenge:{closed:u,rule:p}})=>r`<div class="challenge-board">
      <section class="stack">${u?r`<${_a} rule=${p} />`:r`<${em} code=${e} />`}</section>
      <${un} items=${m} />
    </div>`}<//>
  <//>`}function vo(e,t,o){return e.find(({id:n})=>n===t.team)??e.at(o%e.length)}function pn({players:e,most:t,teams:o,shortcut:n,onChange:a}){let l=Q(null),i=e.map(({name:d})=>d!=="").lastIndexOf(!0)+1,c=Math.min(t,Math.max(2,i+1)),m=Array.from({length:c},(d,f)=>e[f]??{name:""}),u=d=>l.current?.querySelectorAll("input")[d]?.focus(),p=(d,f)=>a(m.map(($,h)=>h===d?{...$,...f}:$));return Y(()=>{!i&&!n&&u(0)},[]),r`<fieldset class="stack">
    <legend>${s("Who is playing?")} <small>${s("Clockwise round the table")}</small></legend>
    ${!i&&n}
    <ol class="names" ref=${l}>
      ${m.map((d,f)=>{let $=vo(o,d,f);return r`<li>
          <${A} quiet label=${s("Player {number}",{number:f+1})} placeholder=${s("Name")} value=${d.name} enterkeyhint="next"
            autocapitalize="words" onKeyDown=${Nt(()=>u(f+1))}
            onValue=${h=>p(f,{name:h})} />
          ${$&&r`<button type="button" class="chip team-${$.id}" aria-label=${s("{team}: change for player {number}",{team:$.name,number:f+1})}
            onClick=${()=>p(f,{team:o[(o.indexOf($)+1)%o.length].id})}>${$.name}</button>`}
        </li>`})}
    </ol>
  </fieldset>`}async function dn(e){let t=fe(e??"");if(t)try{return{token:t.token,session:await C("GET ~",{},t)}}catch(o){if(he(o).passing)throw o;return}}async function Qt({title:e,deck:t,names:o=[]},n){let a=(o.length?o:[s("Investigator")]).map(c=>({name:c})),i=await C("POST /sessions",{body:{game:"solver",title:e,deck:t,players:a}},{key:n,token:me()});return Ge(i,i.join_code),i}function fn(e,t,o){return e.settings.filter(n=>n.modes.includes(t)).map(n=>{let a=n.mode_defaults?.find(i=>i.mode===t)?.value??n.default,l=o[n.name]??a;return{...n,choice:n.choices.find(i=>i.value===l)}})}function $n({game:e,mode:t,chosen:o}){let n=fn(e,t,o).find(a=>a.name==="points");return n&&r`<p class="callout formula"><span><b>${s("Points, by house rule.")}</b> ${n.choice?.text}</span></p>`}function Xt({gameId:e,mode:t,chosen:o,alone:n,onClose:a}){let{data:l,problem:i}=Ye(e);if(!l)return r`<${O} title=${s("How to play")} onClose=${a}><${W} problem=${i} /><//>`;let c=fn(l,t,o),m=u=>r`<ul class="prose">
    ${l.rules.filter(p=>p.house===u&&!(n&&p.about_others)).map(p=>r`<li>${p.text}</li>`)}
  </ul>`;return r`<${O} title=${s("How to play")} onClose=${a}>
    <ol class="steps">${l.how_to_play.map(u=>r`<li>${u}</li>`)}</ol>
    <h3>${s("House rules in force")}</h3>
    <p class="hint">${s("The rulebook leaves these open. They are Tableside’s, not the publisher’s.")}</p>
    ${c.length>0&&r`<dl class="facts">
      ${c.map(({label:u,choice:p})=>r`<div><dt>${s("{setting}: {choice}",{setting:u,choice:p?.label??""})}</dt><dd>${p?.text}</dd></div>`)}
    </dl>`}
    ${m(!0)}
    <details><summary>${s("The printed rules, in our words")}</summary>${m(!1)}</details>
  <//>`}function ee(e,t=[]){let{live:o,session:n}=b(),{method:a,path:l}=pe(e,{at:[...t,"*","*","*"]},n.id),i=l.split("/");return D(o.outbox.entries).flatMap(c=>{let m=c.path.split("?")[0].split("/"),u=m.length===i.length&&i.every((d,f)=>["*",m[f]].includes(d));if(c.method!==a||!u)return[];let p=m.filter((d,f)=>i[f]==="*").map(decodeURIComponent);return{key:c.key,typed:c.typed,at:[...t.map(String),...p],body:c.body}})}function qe(){return r`<small class="pending"><${x} name="clock" />${s("Not saved yet")}</small>`}function Lt({sides:e},t){return e.find(o=>o.players.includes(t))}function Ra({session:e,claims:t},o){let n=Lt(e,o.id);return t.some(({id:a})=>![n,void 0].includes(Lt(e,a)))}function ko({live:e,isHost:t},o){return!(t||o.claimable||o.device===e.device)}async function wo(e,t=!1){let{value:o,problem:n}=await e(t,["opens_a_secret"]);return n?.code!=="opens_a_secret"?o:await K(n.message,s("Open it"))?(await e(!0,[])).value:void 0}function To({live:e,session:t},o,n,a){let l=L("give a player a seat","Seat {name}",{name:G(t,o)});return wo((i,c)=>e.write("PUT ~/players/{}/device",{at:[o],body:{device:n,open_secrets:i}},{label:l,expected:c}),a)}async function St(e,t){if(ko(e,t)){let n=s("Ask for {name}’s seat",{name:te(t.name)});return e.live.write("POST ~/seat-requests",{body:{player:t.id}},{label:n}),!1}let o=await To(e,t.id);return o?(e.live.known.add(o.revision),qo([o.revision]),!0):!1}function Ls(e){let{session:t,live:o}=e;return t.players.filter(({id:n,active:a,device:l})=>a&&(l?l!==o.device:!e.holds(Lt(t,n)?.players??[n])))}async function hn(e){for(let t of Ls(e))if(!await St(e,t))return}function bn({live:e},t){for(let{id:o,name:n}of t){let a=s("Give back {name}’s seat",{name:te(n)});e.write("DELETE ~/players/{}/device",{at:[o]},{label:a})}}function Zt({id:e}){return M(`${e}/watching`,!1)}function gn(){let e=b(),[,t]=Zt(e.session),o=ee("PUT ~/players/{}/device").length>0,n=e.session.players.filter(({active:a,claimed:l})=>a&&!(l&&e.seated));return r`<section class="stack tight" aria-label=${s("Who are you?")}>
    <h3>${s("Who are you?")}</h3>
    <div class="chips">
      ${n.map(a=>r`<button key=${a.id} class="chip" disabled=${o} onClick=${()=>St(e,a)}>
          ${s("I am {name}",{name:te(a.name)})}</button>`)}
      ${!e.seated&&r`<button class="chip" disabled=${o} onClick=${()=>hn(e)}>${s("Move every seat to this phone")}</button>`}
      <button class="chip" onClick=${()=>t(!0)}>${s("I am not playing")}</button>
    </div>
  </section>`}function La({onWatch:e}){let t=b(),{session:o}=t,n=o.players.filter(c=>c.active),[a]=[...ee("PUT ~/players/{}/device").map(({at:c})=>c[0]),...ee("POST ~/seat-requests").map(({body:c})=>c.player)];function l(c){let m=ko(t,c),u=r`<bdi>${c.name}</bdi>`;return r`<button key=${c.id} class="button large seat" disabled=${!!a}
      onClick=${()=>St(t,c)}>
      ${m?r`<span class="asking">${de("Ask for {name}’s seat",{name:u})}</span>`:u}
      ${c.id===a&&r`<${qe} />`}
    </button>`}function i(c){let m=n.filter(({id:u})=>Lt(o,u)===c);return m.length?r`<div class="stack tight" role="group" aria-label=${c?.name??s("Players")}>
      ${c&&r`<h3>${c.name}</h3>`}
      <div class="name-grid">${m.map(l)}</div>
    </div>`:null}return r`<section class="stack">
    <h2 class="headline">${s("Who are you?")}</h2>
    ${[...o.sides,void 0].map(i)}
    <button class="button quiet" onClick=${e}>${s("Just watch")}</button>
  </section>`}function As({onClose:e}){let{live:t,session:o,claims:n}=b(),[a]=Zt(o),l=o.players.filter(({active:c,device:m})=>c&&m&&m!==t.device),i=o.players.length>0&&!n.length&&!a;return r`<${O} title=${s("Invite phones")} onClose=${e}>
    <${Xo} access=${t.access} beforeCode=${i&&r`<${gn} /><p class="hint">${s("Tap your name, and the code for the other phones appears.")}</p>`}>
      <div role="status">
        ${l.length>0&&r`<p class="hint">${s("On other phones: {names}",{names:Re(l.map(({name:c})=>c))})}</p>`}
      </div>
    <//>
  <//>`}function yn(){let{isHost:e,open:t,session:o}=b();return ae||!e||o.players.length<2?null:r`<button class="button" onClick=${()=>t(As)}><${x} name="code" />${s("Invite phones")}</button>`}function ne({onTap:e,off:t,look:o="",label:n,children:a}){let l=b(),i=Q(null),c=D(ia),[m,u]=T(!1);Y(()=>queueMicrotask(()=>u(la(c,i.current))));let p=D(l.live.justMoved)||m,d=D(l.live.outbox.entries).some($=>$.blocking),f=D(l.live.outbox.struggling)&&d;return r`<button type="button" ref=${i} class="button move ${o} ${t||f?"off":""}" aria-label=${n}
    aria-disabled=${!!(t||p||d)} onClick=${()=>!t&&l.acceptsTap()&&e()}>
    ${a}
  </button>`}function ke({action:e,extra:t,look:o,off:n,onTap:a,children:l}){let i=b();return r`<${ne} look=${o} off=${n||!e.enabled} label=${l?e.label:void 0}
    onTap=${a??(()=>i.perform(e,t))}>${l??e.label}<//>`}function He({actions:e}){let t=e.find(n=>!n.enabled),o=Wo(t?.reason,t?.rule);return o&&r`<p class="hint reason">${o}</p>`}function We(e,t){return e.body?.[t]}var Aa="-";function Ms(e,t,o){let{id:n,name:a,members:l,merged:i,organiser:c}=e;t!==me()&&ct(n,{key:t,memberKey:o,name:a,members:l,merged:i});let m=c?t:me();return{...e,token:t,path:`group/${n}/${o??Aa}`,manage:m?{token:m}:null}}async function tm({id:e,organiser:t},o){if(o===me())return;if(!t)return o;let n=Se(e);return n?.key===o&&n.memberKey?n.memberKey:(await C("GET /groups/{}/invitation",{at:[e]},{token:o}).catch(()=>null))?.url.split("/").at(-1)}async function eo(e,t=Aa){let o=Se(e),n=[o?.key!==o?.memberKey&&o?.key,/^[\w-]{2,}$/.test(t)&&t,o?.key,me()],a=[...new Set(n.flatMap(l=>l||[]))];for(let l=a.shift()??"";;l=a.shift()??"")try{let i=await C("GET /groups/{}",{at:[e]},{token:l});return Ms(i,l,await tm(i,l))}catch(i){let{passing:c,status:m}=he(i);if(m===401&&o?.renewing&&l===o.key){let u=await Is(e,l,o.renewing).catch(()=>null);if(u)return u}if(c||!a.length)throw i}}async function Is(e,t,o){Se(e)?.key===t&&ct(e,{renewing:o});let n=await C("POST /groups/{}/key",{at:[e]},{token:t,key:o});return ct(e,{renewing:void 0}),Ms(n.group,n.key,n.member_key)}async function vn(e,t,o){let n={name:e,members:t.map(l=>({name:l}))},a=await C("POST /groups",{body:n},{key:o,token:me()});return ct(a.group.id,{unshared:!ae}),Ms(a.group,a.key,a.member_key)}async function kn({token:e},t,o,n=""){let a=fe(t);if(!a||a.gone){let l=await C("POST ~/devices",{},{id:t,token:e,key:o});Ge(l,l.join_code)}Be(`play/${t}${n}`)}function Ze({members:e,merged:t=[]},o){let n=t.find(a=>a.id===o)?.same_as??o;return e.find(a=>a.id===n)}function to(e,t){let o=n=>n.name.localeCompare(t.trim(),void 0,{sensitivity:"accent"})===0;return Ze(e,[...e.members,...e.merged].find(o)?.id)}function xt(e){return[...e].sort((t,o)=>t.name.localeCompare(o.name))}function se({live:e}){let t=D(e.outbox.struggling),o=D(e.reached),n=[...new Set(D(e.outbox.entries).flatMap(({label:l})=>l??[]))],a=t?s("Not saved, retrying…"):!o&&s("Offline. This is the last known state.");return r`<div class="link-status" role="status">
    ${a&&r`<p><${x} name="offline" />
        <span>${a}${n.length>0&&r`<small class="clamp">${n.join(" · ")}</small>`}</span></p>`}
  </div>`}function Ma(){let{live:e,session:t,plays:o}=b();return E(o?"devices":null,()=>e.list("GET ~/devices",{}),t.revision)}function Ia({devices:e}){let{live:t,session:o,isHost:n}=b();async function a({id:i,name:c}){let m=s("{phone} will be shut out of this game, and its seats left free for you to move.",{phone:c}),u=s("Drop {phone}",{phone:c});await K(m,u)&&t.write("DELETE ~/devices/{}",{at:[i]},{label:u})}function l({host:i,away:c,players:m}){let u=Re(m.map(p=>G(o,p)))||s("No seat");return[i&&(c?s("Host, not seen lately"):s("Host")),u].filter(Boolean).join(" · ")}return r`
    <h3>${s("Phones")}</h3>
    <${q} from=${e} />
    <ul class="list">
      ${e.data?.map(i=>r`<li key=${i.id} class="row wrap">
          <span class="row-text">
            <b>${i.id===t.device?s("{phone} (this one)",{phone:i.name}):i.name}</b><small>${l(i)}</small>
          </span>
          ${n&&i.id!==t.device&&r`<span class="chips">
            <button class="chip" aria-label=${s("Make host: {phone}",{phone:i.name})}
              onClick=${()=>t.write("PUT ~/host",{body:{device:i.id}})}>${s("Make host")}</button>
            <button class="chip" aria-label=${s("Drop {phone}",{phone:i.name})} onClick=${()=>a(i)}>${L("shut a phone out of the game","Drop")}</button>
          </span>`}
        </li>`)}
    </ul>
    ${!n&&r`<button class="button" onClick=${()=>t.write("PUT ~/host",{body:{}})}>${s("Take over as host")}</button>
      <p class="hint">${s("For when the host’s phone has died.")}</p>`}`}var Ba=({sides:e})=>e.map(({id:t,name:o})=>({value:t,label:o}));function om({player:e,devices:t}){let o=b(),{live:n}=o,[,a]=T({}),l=(m,u)=>({value:m,label:m===n.device?s("This phone"):u??s("No phone")}),i=t.filter(({id:m})=>m!==e.device).map(({id:m,name:u})=>l(m,u));async function c(m){await(m===n.device?St(o,e):To(o,e.id,m)),a({})}return i.length?r`<${ve} label=${s("Seat is on")} value=${e.device} onValue=${c}
    options=${[l(e.device,e.device_name),...i]} />`:null}function Ga({player:e,devices:t}){let{live:o,session:n}=b(),a=`${n.id}/rename/${e.id}`,[l,i]=M(a,""),[c,m]=T(!1),u=l||(c?"":e.name),p={name:te(e.name)},d=(g,k)=>wo((w,y)=>o.write("PATCH ~/players/{}",{at:[e.id],body:{...g,open_secrets:w}},{label:s("Change {name}",p),expected:y,...k}));function f(g){i(g),m(!g)}let $=e.active?s("{name} leaves the game",p):s("{name} comes back",p);async function h(){e.active&&e.leaving_confirm&&!await K(e.leaving_confirm,$)||d({active:!e.active},{label:$,checked:e.active,seen:n.revision})}return r`<div class="stack editor">
    <form class="inline" onSubmit=${Z(()=>u!==e.name&&d({name:u},{draft:a}))}>
      <${A} label=${s("Name")} value=${u} onValue=${f} />
      <button class="button">${s("Rename")}</button>
    </form>
    ${n.sides.length>0&&r`<${H} label=${s("Team")} options=${Ba(n)} value=${e.team}
      onValue=${g=>d({team:g})} />`}
    ${!ae&&r`<${om} player=${e} devices=${t} />`}
    <button class="button" onClick=${h}>${$}</button>
  </div>`}function Da(){let{live:e,session:t}=b(),o=`${t.id}/new-player`,[n,a]=M(o,""),l=Ba(t),[i,c]=T(l.at(0)?.value),m=()=>e.write("POST ~/players",{body:{name:n,team:i}},{draft:o,label:s("Add {name}",{name:te(n)})});return r`<form class="stack" onSubmit=${Z(()=>n.trim()&&m())}>
    <div class="inline">
      <${A} label=${s("New player")} value=${n} onValue=${a} />
      <button class="button">${s("Add")}</button>
    </div>
    ${i&&r`<${H} quiet label=${s("New player’s team")} options=${l} value=${i} onValue=${c} />`}
  </form>`}function wn({people:e,order:t,onTap:o}){return r`<div class="seat-grid">
    ${e.map(({id:n,name:a})=>{let l=t.indexOf(n)+1;return r`<button key=${n} type="button" class="button" aria-pressed=${l>0} onClick=${()=>o(n)}
        aria-label=${l?s("{name}, seat {number}",{name:te(a),number:l}):void 0}>
        <i aria-hidden="true" data-number=${l||""}></i><bdi>${a}</bdi>
      </button>`})}
  </div>`}function Fa({onClose:e}){let{live:t,session:o}=b(),[n,a]=T([]),l=o.players.filter(p=>p.active),i=n.filter(p=>l.some(d=>d.id===p)),c=p=>a(i.includes(p)?i.filter(d=>d!==p):[...i,p]);function m(){t.write("PUT ~/seat-order",{body:{players:i}},{label:s("The new seat order")}),e()}let u=r`<${se} live=${t} />
    <button class="button primary" disabled=${i.length<l.length} onClick=${m}>${s("Sit in this order")}</button>`;return r`<${O} title=${s("Seat order")} onClose=${e} footer=${u}>
    <p class="hint">${s("Tap the names clockwise round the table")}</p>
    <${wn} people=${l} order=${i} onTap=${c} />
  <//>`}function nm({player:e}){let t=b(),o=te(e.name);if(ee("PUT ~/players/{}/device").length)return null;if(t.claims.includes(e))return r`<button class="chip" aria-label=${s("Give back: {name}",{name:o})} onClick=${()=>bn(t,[e])}>${s("Give back")}</button>`;if(!e.active)return null;let n=Lt(t.session,e.id)?.players??[];if(Ra(t,e)&&t.session.players.some(({id:i,claimed:c})=>c&&n.includes(i)))return null;let[a,l]=ko(t,e)?[s("Ask for it"),s("Ask for it: {name}",{name:o})]:[s("Sit here"),s("Sit here: {name}",{name:o})];return r`<button class="chip" aria-label=${l} onClick=${()=>St(t,e)}>${a}</button>`}function sm(){let{live:e,session:t}=b(),o=[...t.players,...ee("POST ~/players").map(({body:c})=>c)],n=Se(t.group),a=E(n?.id??null,()=>eo(n?.id??"")).data??n??{members:[]},l=a.members.filter(({id:c,name:m})=>!o.some(u=>Ze(a,u.member)?.id===c||u.name===m));function i({id:c,name:m}){let u=s("Add {name}",{name:te(m)});return r`<button key=${c} class="chip" onClick=${()=>e.write("POST ~/players",{body:{name:m,member:c}},{label:u})}>${u}</button>`}return l.length>0&&r`<details><summary>${s("Add a member of the group")}</summary><div class="chips">${l.map(i)}</div></details>`}function Tn({onClose:e}){let t=b(),{live:o,session:n,isHost:a,plays:l}=t,i=Ma(),[c,m]=T(""),u=ee("POST ~/players"),p=[...ee("PATCH ~/players/{}"),...ee("PUT ~/players/{}/device"),...ee("DELETE ~/players/{}/device")],d=a&&!n.in_play&&n.players.filter(h=>h.active).length>1,f=a&&Ls(t).length>1;function $({device:h,device_name:g,team:k,active:w}){let y=n.sides.find(({id:P})=>P===k)?.name;return[!w&&s("Has left"),y,h===o.device?s("This phone"):g??s("No phone")].filter(Boolean).join(" · ")}return r`<${O} title=${ae?s("Players"):s("Players and phones")} onClose=${e} footer=${r`<${se} live=${o} />`}>
    <ul class="list">
      ${n.players.map(h=>r`<li key=${h.id}>
          <div class="row">
            <span class="row-text">
              <b><bdi>${h.name}</bdi></b>
              ${p.some(({at:g})=>g[0]===h.id)?r`<${qe} />`:r`<small>${$(h)}</small>`}
            </span>
            ${a?r`<${X} icon=${c===h.id?"minus":"pen"} label=${s("Change {name}",{name:h.name})}
                  onClick=${()=>m(c===h.id?"":h.id)} />`:r`<${nm} player=${h} />`}
          </div>
          ${a&&c===h.id&&r`<${Ga} player=${h} devices=${i.data??[]} />`}
        </li>`)}
      ${u.map(({key:h,body:g})=>r`<li key=${h} class="row"><span class="row-text"><b><bdi>${g.name}</bdi></b><${qe} /></span></li>`)}
    </ul>
    ${f&&r`<button class="button" onClick=${()=>hn(t)}>${s("Move every seat to this phone")}</button>`}
    ${d&&r`<button class="button" onClick=${()=>t.open(Fa)}>${s("Change the seat order")}</button>`}
    ${a?r`<${sm} /><${Da} />`:r`<p class="hint">${s("The host adds and renames players.")}</p>`}
    ${l&&!ae&&r`<${Ia} devices=${i} />`}
  <//>`}function At(){return le("puzzles",{})}function Bs(e,t){let o=At();ie("puzzles",{...o,[e]:{...o[e],...t}})}var ja=s("Practice"),oo=({id:e,players:t})=>t.length===1&&(e===le("practice","")||Object.values(At()).some(({session:o})=>o===e));async function rm(e){let{session:t,token:o}=await dn(le("practice",""))??await Qt({title:ja,deck:"shapes"},e);ie("practice",t.id);let{id:n,round:a,next_round:l}=t;if(l?.can_deal){let i={dealt:!0,difficulty:a?l.difficulty:"easy"};ye(n,{session:await C("POST ~/rounds",{body:i},{id:n,token:o,key:`${e}-round`})})}return n}function qa(){let e=Pe(je,[]),t=E(e,()=>rm(e));return B(()=>{t.data&&oe(`play/${t.data}`)},[t.data]),r`<${j} title=${ja} subtitle=${s("Dealing your cards")} game="solver"><${q} from=${t} /><//>`}var Ha={master:{label:s("The Master"),hint:s("The Master judges every card and guess. The app only keeps track.")},assisted:{label:s("The app"),hint:s("The Master gives the app a rule. It judges, and the Master can overrule it.")},computer:{label:s("Computer Master"),hint:s("The computer picks a rule that nobody can see, and everyone investigates.")}},Gs=[{value:!1,label:s("My own")},{value:!0,label:s("Dealt by the app")}];function Ds(){let e=b(),{id:t,round:o,players:n,next_round:a}=e.session,l={},[i,c]=M(`${t}/plan-after/${o?.id}`,l),m=e.actions("start_round"),u=m.filter(y=>y.enabled),p=y=>u.find(P=>We(P,"referee")===y),d=p(i.referee)??p(a?.referee)??m.at(0),f=d&&We(d,"referee"),$=n.filter(y=>a?.masters.includes(y.id)),h=$.find(y=>y.id===i.master)?.id??a?.master??void 0,g=a?.can_deal&&(i.dealt??a.dealt)||void 0,k=f==="computer"?{difficulty:i.difficulty??a?.difficulty,dealt:g}:{master:h};return{action:d,enabled:u,referee:f,masters:$,extra:k,change:y=>c({...i,...y})}}function Wa(){let{session:e}=b(),{next_round:t,prompt:o,round:n}=e,{action:a,referee:l=t?.referee,extra:i}=Ds();if(o.code==="match_over")return n?.reveal_prompt??s("That was the last round.");if(n?.challenge?.sealed&&n.outcome)return n.reveal_prompt??void 0;if(a&&!a.enabled)return;if(t&&n&&oo(e))return s("Another round?");let c=l==="computer"?null:i.master??null;return t?.prompts.find(({master:m})=>m===c)?.text}function am(){let{session:e,deck:t,live:o}=b(),n=ee("PATCH ~").filter(({body:i})=>i.deck!==void 0).at(-1),a=i=>o.write("PATCH ~",{body:{deck:i||null}},{label:s("The change of deck")});return r`<details onToggle=${({currentTarget:i})=>i.open&&i.scrollIntoView({block:"nearest"})}>
    <summary>${e.deck?s("Deck: {name}",{name:t?.name??"…"}):s("Add a deck")}</summary>
    <${zt} form=${{deck:(n?n.body.deck:e.deck)??""}} session=${e.id}
      change=${i=>a(i.deck)} />
  </details>`}function Fs(){let{session:e,game:t,isHost:o,plays:n,open:a}=b(),{action:l,enabled:i,referee:c,masters:m,extra:u,change:p}=Ds(),d=!e.round;return r`
    ${d&&!oo(e)&&r`<${yn} />`}
    ${o&&l&&!l.enabled&&r`<button class="button" onClick=${()=>a(Tn)}>${s("Add a player")}</button>`}
    ${d&&r`<section class="felt stack">
      <h2>${s("Before round 1")}</h2>
      <ol class="steps">${t?.how_to_play.slice(0,2).map(f=>r`<li>${f}</li>`)}</ol>
    </section>`}
    ${d&&t&&r`<${$n} game=${t} mode=${e.mode} chosen=${e.house_rules} />`}
    ${n&&e.next_round&&r`<${am} />`}
    ${i.length>1&&r`<${H} label=${s("Who judges the next round?")} value=${c} hint=${Ha[c]?.hint}
      options=${i.map(f=>We(f,"referee")).map(f=>({value:f,label:Ha[f]?.label}))}
      onValue=${f=>p({referee:f})} />`}
    ${l?.enabled&&(c==="computer"?r`<${H} label=${s("How hard a rule?")} options=${rt} value=${u.difficulty}
          onValue=${f=>p({difficulty:f})} />`:r`<${ve} label=${s("Next Master")} options=${m.map(({id:f,name:$})=>({value:f,label:$}))}
          value=${u.master} onValue=${f=>p({master:f})} />`)}
    ${c==="computer"&&e.next_round?.can_deal&&r`<${H} label=${s("Which cards?")} options=${Gs} value=${!!u.dealt}
        onValue=${f=>p({dealt:f})} />`}`}function Va({look:e}){let{action:t,extra:o}=Ds();return t&&r`<${He} actions=${[t]} /><${ke} action=${t} extra=${o} look=${e} />`}var im={title:"",dealt:!1,players:[]};function lm({challenge:{code:e,deck:t,title:o}}){let[n,a]=M("challenge-table",im),l=F(),[i,c]=[ge(t).data,Ye("solver").data],m=h=>a({...n,...h}),u=n.title.trim(),p=n.dealt?[]:n.players.map(({name:h})=>h).filter(h=>h.trim()),d=()=>l.run(async h=>{let{session:g,token:k}=await Qt({title:u||void 0,deck:t,names:p},h),[{id:w},y]=[g,{challenge:e,dealt:n.dealt}];ye(w,{session:await C("POST ~/rounds",{body:y},{id:w,token:k,key:`${h}-round`})}),oe(`play/${w}`)},n),f=u||p.length>0,$=r`<button class="button primary large" form="enter" disabled=${!f} aria-busy=${l.busy}>
    ${f?s("Enter the challenge"):s("Type a name to start")}</button>`;return r`<${j} title=${o??s("Challenge")} subtitle=${i&&s("Deck: {name}",{name:i.name})}
    game="solver" dock=${$} tools=${r`<${st} />`}>
    <form id="enter" class="stack loose" onSubmit=${Z(d)}>
      <${A} label=${s("Your name on the board")} value=${n.title} onValue=${h=>m({title:h})} />
      <${H} label=${s("Which cards?")} options=${Gs} value=${n.dealt} onValue=${h=>m({dealt:h})}
        hint=${n.dealt&&s("You play as one Investigator, and every such table gets the same pile.")} />
      ${!n.dealt&&c&&r`<${pn} players=${n.players} most=${c.max_players} teams=${[]}
          shortcut=${r`<p class="hint">${s("With no names, the table plays as one Investigator.")}</p>`}
          onChange=${h=>m({players:h})} />`}
    </form>
  <//>`}function Ua({parts:[e=""]}){let t=E(e,()=>C("GET /challenges/{}",{at:[e]})),o=t.data,n=o&&xe().find(({session:l,gone:i})=>!i&&l.round?.challenge?.code===o.code),a=n?`play/${n.id}`:o?.closed&&`board/${o.code}`;return B(()=>{a&&oe(a)},[a]),o&&!a?r`<${lm} challenge=${o} />`:r`<${j} title=${s("Challenge")} back="join" game="solver"><${q} from=${t} /><//>`}function za({onClose:e}){let{session:t,live:o}=b(),n=`${t.id}/challenge-code`,[a,l]=M(n,"");async function i(){let m={challenge:a,dealt:t.next_round?.dealt},{problem:u}=await o.write("POST ~/rounds",{body:m},{draft:n,label:s("Enter the challenge")});u||e()}let c=r`<button class="button primary" form="challenge" disabled=${!a.trim()}>${s("Enter the challenge")}</button>`;return r`<${O} title=${s("Enter a challenge")} onClose=${e} footer=${c}>
    <form id="challenge" onSubmit=${Z(i)}>
      <${A} label=${s("Code")} class="join-code" value=${a} onValue=${l} maxlength="20"
        autocapitalize="characters" spellcheck=${!1} enterkeyhint="go" />
    </form>
  <//>`}function cm(){let e=new Date;return new Date(e.getTime()-e.getTimezoneOffset()*6e4).toISOString().slice(0,10)}async function mm(e){let t=cm(),o=await dn(At()[t]?.session);if(o?.session.round||o?.session.redo)return o.session.id;let{code:n,deck:a}=await C("GET /challenges/daily",{query:{date:t}});o??=await Qt({title:s("Puzzle of {date}",{date:t}),deck:a},e);let{id:l}=o.session;Bs(t,{session:l});let i={id:l,token:o.token,key:`${e}-round`};return ye(l,{session:await C("POST ~/rounds",{body:{challenge:n,dealt:!0}},i)}),l}function Ka(){let e=Pe(je,[]),t=E(e,()=>mm(e));return B(()=>{t.data&&oe(`play/${t.data}`)},[t.data]),r`<${j} title=${s("Today’s puzzle")} subtitle=${s("Dealing your cards")} game="solver"><${q} from=${t} /><//>`}function um(e,t){let o=rt.find(({value:a})=>a===e.difficulty)?.label,n={date:t.date??"",difficulty:o??"",counts:Rs(t)};return t.solved?s("Tableside puzzle {date} ({difficulty}): solved. {counts}",n):s("Tableside puzzle {date} ({difficulty}): not solved. {counts}",n)}function pm(){let e=Object.values(At()).flatMap(({result:t})=>t??[]);return r`<table class="results">
    <caption>${s("Your puzzles on this phone")}</caption>
    <thead><tr><th>${s("Difficulty")}</th><th>${s("Played")}</th><th>${s("Solved")}</th><th>${s("Fewest cards")}</th></tr></thead>
    <tbody>${rt.map(({value:t,label:o})=>{let n=e.filter(({difficulty:l})=>l===t),a=n.filter(({solved:l})=>l).map(l=>l.cards);return r`<tr><th scope="row">${o}</th><td>${n.length}</td><td>${a.length}</td>
        <td>${a.length?Math.min(...a):"–"}</td></tr>`})}</tbody>
  </table>`}function Ya({session:e,round:t,attempt:o}){let[n,a]=T(!1),{date:l,solved:i,cards:c}=o,m=At()[l];m?.session===e.id&&!m.result&&Bs(l,{result:{difficulty:t.difficulty,solved:i,cards:c}});let u=um(t,o),p=()=>"share"in navigator?navigator.share({text:u}).catch(()=>{}):a(!0),d=f=>f.currentTarget.select();return r`<section class="panel stack tight">
    <${pm} />
    ${n?r`<${Te} label=${s("Copy this line. It spoils nothing.")} value=${u} readonly onFocus=${d} />`:r`<button class="button" onClick=${p}>${s("Share your result")}</button>`}
  </section>`}function js(){return{mode:"",players:[],title:"",deck:"",rules:{},after:""}}function no(e,t){return ue(t?`${t}/setup/${e}`:`setup/${e}`,js())}function Ja(e){let t=xe().map(({session:p})=>({session:p,roster:p.players.filter(d=>d.active)})).filter(({roster:p})=>p.length&&p.length<=e.max_players);if(!t.length)return;let o=p=>JSON.stringify(p.map(({name:d})=>d).sort()),n=t[0].roster,a=t.find(({session:p,roster:d})=>p.game===e.id&&o(d)===o(n));if(!a)return{players:n.map(({name:p})=>({name:p}))};let{mode:l,deck:i,house_rules:c}=a.session,m=e.modes.find(({id:p})=>p===l)?.teams.length;return{players:a.roster.map(({name:p,team:d})=>m&&d?{name:p,team:d}:{name:p}),mode:l,deck:i??"",rules:c}}var Hs={attribute:s("On the card"),copies:s("Number of copies"),id:s("The card’s id"),left_out:s("Left out")},qs=(e,t)=>String(e).toLowerCase()===String(t).toLowerCase();function So({label:e,values:t,picked:o,numbered:n,onPicked:a}){return r`<div class="chips value-chips" role="group" aria-label=${e}>
    ${t.map(l=>{let i=o.findIndex(c=>qs(c,l))+1;return r`<button type="button" class="chip" aria-pressed=${i>0}
        onClick=${()=>a(i?o.filter(c=>!qs(c,l)):[...o,l])}>
        <bdi>${l}</bdi>${n&&i>0&&r`<small aria-hidden="true">${i}</small>`}</button>`})}
  </div>`}function dm({values:e,order:t,unplaced:o,onChange:n}){let[a,l]=T([]),i=u=>!o.some(p=>qs(p,u)),c=u=>n({order:u,unplaced:o});function m(u){l(u),c([...u,...e.filter(p=>!u.includes(p))])}return r`
    <${H} label=${s("Order")} value=${t.length>0} onValue=${u=>u?m(a):c([])}
      options=${[{value:!1,label:s("No order")},{value:!0,label:s("Low to high")}]}
      hint=${t.length?t.filter(i).join(" < "):s("With an order, a rule can say “higher”.")} />
    ${t.length>0&&r`<div class="stack tight"><p class="hint">${s("To change the order, tap the values from the lowest up.")}</p>
        <${So} label=${s("Values in order")} values=${e.filter(i)} picked=${a} numbered onPicked=${m} />
        <details open=${o.length>0}><summary>${s("Outside the order, like a joker")}</summary>
          <${So} label=${s("Outside the order, like a joker")} values=${e} picked=${o}
            onPicked=${u=>n({order:t,unplaced:u})} /></details></div>`}`}function fm({values:e,groups:t,onGroups:o}){let n=(a,...l)=>o(t.flatMap(i=>i===a?l:i));return r`
    ${t.map((a,l)=>r`<div class="panel stack tight">
        <div class="inline">
          <${A} label=${s("Name of group {number}",{number:l+1})} placeholder=${s("Such as red")} value=${a.name}
            onValue=${i=>n(a,{...a,name:i})} />
          <${X} icon="bin" label=${s("Remove group {number}",{number:l+1})} onClick=${()=>n(a)} />
        </div>
        <${So} label=${s("Values of group {number}",{number:l+1})} values=${e} picked=${a.values}
          onPicked=${i=>n(a,{...a,values:i})} />
      </div>`)}
    <button type="button" class="button" onClick=${()=>o([...t,{name:"",values:[]}])}>
      <${x} name="plus" />${s("Add a group")}</button>
    ${!t.length&&r`<p class="hint">${s("A group is one word for several values, as red is for hearts and diamonds.")}</p>`}`}function Qa({column:e,chosen:t,onDone:o}){let[n,a]=T({...t,number:e.number,use:e.use}),[l,i]=T(t?.groups?.[0]?.family??""),{values:c}=e,{groups:m=[],order:u=e.ordered?c:[],unplaced:p=e.unplaced}=n,d=h=>a({...n,...h});function f(){let h=m.filter(k=>k.name.trim()||k.values.length),g=h.length>1&&l.trim()||null;o({...n,groups:h.map(k=>({...k,family:g}))})}let $=r`<button class="button primary large" onClick=${f}>${s("Done")}</button>`;return r`<${O} title=${s("Column {number}",{number:e.number})} full onClose=${f} footer=${$}>
    <${A} label=${s("Name")} placeholder=${e.name} value=${n.name??""} onValue=${h=>d({name:h})} />
    <${H} label=${s("What it holds")} value=${n.use} onValue=${h=>d({use:h})}
      options=${Object.entries(Hs).map(([h,g])=>({value:h,label:g}))} />
    ${n.use==="attribute"&&c.length>1&&r`${!e.numeric&&r`<${dm} values=${c} order=${u} unplaced=${p} onChange=${d} />`}
        <${fm} values=${c} groups=${m} onGroups=${h=>d({groups:h})} />
        ${m.length>1&&r`<${A} label=${s("One word for these groups (optional)")} placeholder=${s("Such as colour")} value=${l} onValue=${i} />
          <p class="hint">${s("A rule can then say “the same colour”. Each value has to be in exactly one group.")}</p>`}`}
  <//>`}var Ws={red:L("a colour","red"),blue:L("a colour","blue"),green:L("a colour","green"),yellow:L("a colour","yellow"),orange:L("a colour","orange"),purple:L("a colour","purple"),black:L("a colour","black"),white:L("a colour","white")},Vs={circle:L("a shape","circle"),square:L("a shape","square"),triangle:L("a shape","triangle"),star:L("a shape","star"),heart:L("a shape","heart"),cross:L("a shape","cross")},ei=new Map(Object.entries({...Ws,...Vs}).map(([e,t])=>[t.toLowerCase(),e])),Xa={circle:"M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19z",oval:"M12 6a10.5 6 0 100 12 10.5 6 0 000-12z",square:"M3.5 3.5h17v17h-17z",triangle:"M12 2.5l10.5 18.5h-21z",pentagon:"M12 2l10 7.5-3.8 12H5.8L2 9.5z",hexagon:"M7 3h10l5.5 9-5.5 9H7l-5.5-9z",cross:"M8.5 2.5h7v6h6v7h-6v6h-7v-6h-6v-7h6z",moon:"M13 2.5A9.6 9.6 0 1021.5 15 8 8 0 0113 2.5z",star:"M12 1.5l3.1 7 7.4.7-5.6 5 1.7 7.5L12 17.8l-6.6 3.9 1.7-7.5-5.6-5 7.4-.7z",diamond:"M12 1.5L20.5 12 12 22.5 3.5 12z",heart:"M12 21.5C5 16 2 12.5 2 8.5a5.3 5.3 0 0110-2.5 5.3 5.3 0 0110 2.5c0 4-3 7.5-10 13z",spade:"M12 1.5c5.5 5.5 9.5 8 9.5 12a4.5 4.5 0 01-8.3 2.4c0 2.6.8 4.6 2.3 6.1h-7c1.5-1.5 2.3-3.5 2.3-6.1a4.5 4.5 0 01-8.3-2.4c0-4 4-6.5 9.5-12z",club:"M12 1.5a4.7 4.7 0 013.7 7.7 4.7 4.7 0 11-2.6 6.8c0 2.5.9 4.5 2.4 6h-7c1.5-1.5 2.4-3.5 2.4-6A4.7 4.7 0 118.3 9.2 4.7 4.7 0 0112 1.5z"},Za={red:"#c62f2b",blue:"#2563c9",green:"#1f9457",yellow:"#f5c52b",black:"#1f2226"};function xo(e){let t=[ei.get(e)??e,e.replace(/s$/,""),e.replace(/es$/,"")].find(o=>Object.hasOwn(Xa,o));return t&&Xa[t]}function $m(e){let t=ei.get(e)??e;if(Object.hasOwn(Za,t))return Za[t];let o=t.replace(/[ -]/g,"");return/^[a-z]+$/.test(o)&&CSS.supports("color",o)&&!CSS.supports("width",o)?o:void 0}function Sn({values:e,labels:t},o){return t[e.findIndex(n=>n===o)]??String(o)}var ut=({name:e,label:t})=>t??e;function xn({groups:e},t){let o=e.filter(n=>n.values.some(a=>a===t)).map(n=>n.name);return[String(t),...o].map($m).find(Boolean)}function zs({shape:e,tint:t}){return r`<svg class="pip" viewBox="0 0 24 24" aria-hidden="true"><path d=${e} fill=${t??"#59606b"} /></svg>`}var hm=/^(?:yes|no|y|n|true|false|none|x|[✓✔✗-])$/i,Us=/^-?\d+$/;function bm(e,t,o){let n=e.attributes.flatMap(a=>a===t?[]:a.labels);return t.labels.every(a=>hm.test(a))?!0:t.labels.every(a=>Us.test(a))?n.some(a=>Us.test(a)):!Us.test(o)&&n.some(a=>a.toLowerCase()===o.toLowerCase())}var gm=({ordered:e,values:t,labels:o,unplaced:n})=>e&&t.every((a,l)=>n?.includes(a)||o[l].length<=4);function ti(e,t){let o=e?.cards.find(n=>n.id===t);return o&&e?.attributes.filter(({name:n})=>o.values[n]!==null).map(n=>{let a=o.values[n.name],l=Sn(n,a);return{attribute:n,value:a,label:l,text:bm(e,n,l)?`${ut(n)} ${l}`:l}})}function Ve(e,t){let o=e?.cards.find(a=>a.id===t)?.label;if(o)return o;let n=ti(e,t);return n&&(n.map(({text:a})=>a).join(" ")||String(t).replace(/_\d+$/,""))}function et({deck:e,id:t,label:o,only:n,children:a}){let l=ti(e,t)?.filter(({attribute:f})=>!n||f.name===n);if(!l)return r`<span class="card plain">${o?r`<span class="words" dir="auto">${o}</span>`:a}</span>`;let i=Ve(e,t),c=l.filter(f=>n||f.text===f.label),m=c.find(({attribute:f,value:$})=>gm(f)&&!f.unplaced?.some(h=>h===$)),u=c.find(({attribute:f})=>f.values.every($=>xo(String($)))),p=l.map(({attribute:f,value:$})=>xn(f,$)).find(Boolean),d=l.filter(f=>f!==m&&f!==u).map(f=>n?f.label:f.text);return r`<span class="card ${n?"single":""}" role="img" aria-label=${i}>
    ${m&&r`<span class="corner">${m.label}</span>`}
    ${u?r`<${zs} shape=${xo(String(u.value))} tint=${p} />`:p&&r`<span class="swatch" style=${{background:p}}></span>`}
    <span class="words">
      ${(l.length?d:[n?"–":i]).map(f=>r`<span dir="auto">${f}</span>`)}
    </span>
  </span>`}var ym=14,vm={comma:s("Comma"),semicolon:s("Semicolon"),tab:L("the key","Tab"),bar:s("Vertical bar")},Ks=(e,t)=>s("Row {number}: {cells}",{number:e,cells:t.filter(Boolean).join(", ")});function km({use:e,values:t,ordered:o,unplaced:n},a){if(e!=="attribute")return Hs[e];let l=t.filter(m=>!n.includes(m)),i=l.length>ym?[...l.slice(0,4),"…",l[l.length-1]]:l,c=(a?.groups??[]).map(({name:m})=>m);return[i.join(o?" < ":", "),n.join(", "),c.length&&s("Groups: {groups}",{groups:c.join(", ")})].filter(Boolean).join(" · ")}function wm({preview:e,choices:t,onChoices:o}){let n=e.rows.map((i,c)=>({number:c+1,cells:i})).filter(({cells:i})=>i.some(Boolean)),a=n.map(({number:i,cells:c})=>({value:i,label:Ks(i,c)})),l=(i,c)=>o({...t,left_out_rows:e.odd_rows.filter(m=>!m.certain&&(m.number===i?c:m.left_out)).map(m=>m.number)});return r`<section class="stack">
    <h2>${s("The file")}</h2>
    ${e.sheets.length>1&&r`<${ve} label=${s("Sheet")} value=${t.sheet??e.sheets[0]} onValue=${i=>o({sheet:i})}
        options=${e.sheets.map(i=>({value:i,label:i}))} />`}
    ${e.separator&&r`<${ve} label=${s("Between the columns")} value=${e.separator}
        options=${Object.entries(vm).map(([i,c])=>({value:i,label:c}))}
        onValue=${i=>o({separator:i})} />`}
    <${ve} label=${s("Header row")} value=${e.header_row} options=${[{value:0,label:s("None: every row is a card")},...a]}
      onValue=${i=>o({...t,header_row:i,left_out_rows:void 0})} />
    <div class="file-rows" role="region" aria-label=${s("The file’s first rows")} tabindex="0"><table>
      ${n.map(({number:i,cells:c})=>r`<tr class=${i===e.header_row?"heading":""}>
          <th scope="row">${i}</th>${c.map(m=>r`<td dir="auto">${m}</td>`)}
        </tr>`)}
    </table></div>
    ${e.odd_rows.filter(i=>i.certain).map(i=>r`<p class="hint">${s("Not a card")} · <bdi>${Ks(i.number,i.cells)}</bdi></p>`)}
    ${e.odd_rows.filter(i=>!i.certain).map(({number:i,cells:c,left_out:m})=>r`<${H} key=${i} label=${Ks(i,c)} value=${m}
        options=${[{value:!1,label:s("A card")},{value:!0,label:s("Not a card")}]}
        onValue=${u=>l(i,u)} />`)}
  </section>`}function Tm({preview:{header_row:e,rows:t},onHeader:o}){let n=t.findIndex(a=>a.some(Boolean))+1;return r`<p class="hint">${e?s("Row {row} is read as the header: {cells}",{row:e,cells:t[e-1]?.filter(Boolean).join(", ")}):s("Every row is read as a card.")}</p>
    <button type="button" class="button" onClick=${()=>o(e?0:n)}>
      ${e?s("There is no header"):s("Row {row} is the header",{row:n})}</button>`}function oi({work:e,onWork:t,back:o,onChange:n,onUse:a}){let{source:l,choices:i,name:c}=e,m=J=>t({...e,choices:J}),[u,p]=T(null),d=F(),f={token:me()},$=()=>C("POST /decks/previews",{body:{...l,...i}},f),{data:h,problem:g,fresh:k}=E("preview",$,JSON.stringify(i)),w=Q(h),y=w.current=h??w.current,P=r`<button class="button" onClick=${n}>${l.file?s("Start again"):s("Change")}</button>`;if(!y)return r`<${j} title=${s("Your deck")} game="solver" back=${o} dock=${P}>
      <${W} problem=${g} /><//>`;let{deck:S,result:_,warnings:v,columns:N}=y,R=J=>i.columns?.find(({number:Fe})=>Fe===J.number);function re(J){let Fe=(i.columns??[]).filter(({number:Qe})=>Qe!==J.number);m({...i,columns:[...Fe,J]}),p(null)}let z=()=>d.run(async()=>a(await C("POST /decks",{body:{...S,name:c}},f))),Ne=r`<div class="buttons">
    ${P}
    <button class="button primary wide" disabled=${!S||!k||!!g} aria-busy=${d.busy} onClick=${z}>${s("Use this deck")}</button>
  </div>`;return r`<${j} title=${s("Your deck")} game="solver" back=${o} dock=${Ne}>
    ${g&&r`<${W} problem=${g} />`}
    <div class="stack tight" aria-live="polite">
      <p>${_?I("{count} card. Does it match your box?","{count} cards. Do they match your box?",_.cards.length):s("This does not make a deck yet.")}</p>
      ${v.length>0&&r`<${V} tone="warning">${v.map(J=>r`<span class="deck-warning">${J}</span>`)}<//>`}
    </div>
    ${_&&r`<div class="felt deck-cards" role="region" aria-label=${s("The cards")} tabindex="0">
      ${_.cards.map(({id:J})=>r`<${et} deck=${_} id=${J} />`)}</div>`}
    ${l.file&&r`<div class="stack tight"><${Tm} preview=${y}
        onHeader=${J=>m({...i,header_row:J,left_out_rows:void 0})} /></div>`}
    <section class="stack tight">
      <h2>${l.file?s("Columns"):s("Attributes")}</h2>
      <p class="hint">${s("Tap one to name it, order it, group its values or leave it out.")}</p>
      <ul class="list">
        ${N.map(J=>r`<${U} icon=${J.use==="left_out"?"close":"tag"} title=${J.name}
            detail=${km(J,R(J))} onClick=${()=>p(J)} />`)}
      </ul>
    </section>
    ${l.file&&r`<${wm} preview=${y} choices=${i} onChoices=${m} />`}
    <${A} label=${s("Name of the deck")} value=${c} onValue=${J=>t({...e,name:J})} />
    ${u&&r`<${Qa} column=${u} chosen=${R(u)} onDone=${re} />`}
  <//>`}var ni=[{name:L("an attribute of cards","colour"),offered:Object.values(Ws)},{name:L("an attribute of cards","number"),offered:["1-5","1-6","1-9","1-10"],one:!0},{name:L("an attribute of cards","shape"),offered:Object.values(Vs)}],Sm={name:"",values:""},xm={name:"",copies:"1",attributes:ni.map(({name:e})=>({name:e,values:""}))},Cm=".csv,.tsv,.txt,.xlsx,.ods,text/csv,text/comma-separated-values";async function Em(e){let t=new Uint8Array(await e.arrayBuffer());return btoa(Array.from(t,o=>String.fromCharCode(o)).join(""))}function Pm({attribute:e,number:t,onChange:o}){let n=ni.find(({name:i})=>i===e.name),a=e.values.split(",").flatMap(i=>i.trim()||[]);function l(i){let c=i.filter(m=>!(n?.one&&n.offered.includes(m)&&a.includes(m)));o({...e,values:c.join(", ")})}return r`<div class="panel stack tight">
    <div class="inline">
      <${A} quiet label=${s("Attribute {number}",{number:t})} placeholder=${s("Such as colour")} value=${e.name}
        onValue=${i=>o({...e,name:i})} />
      <${X} icon="bin" label=${s("Remove attribute {number}",{number:t})} onClick=${()=>o()} />
    </div>
    ${n&&r`<${So} label=${n.name} values=${n.offered} picked=${a} onPicked=${l} />`}
    <${A} quiet label=${s("Values of attribute {number}",{number:t})} placeholder=${s("Values, with commas between")}
      maxlength="10000" value=${e.values} onValue=${i=>o({...e,values:i})} />
  </div>`}function si({parts:[e,t]}){let o=e==="challenge",n=t||o?"":e,[a,l]=M("deck",xm),[i,c]=M("deck-preview",null),m=F(),u=o?"challenges":n?`play/${n}`:t?`group/${t}/-/new/solver`:"new/solver";function p(y){let P=o?ue(Os,_s):no("solver",t);Vt(y),n?ue(`${n}/deck-wish`,"").set(y.id):P.set({...P.value,deck:y.id}),c(null),oe(u)}if(i?.open)return r`<${oi} work=${i} onWork=${c} back=${u} onUse=${p}
      onChange=${()=>c(i.source.file?null:{...i,open:!1})} />`;let d=a.attributes.filter(({values:y})=>y.trim()),f=a.name.trim(),$=y=>m.run(async()=>{let P=await y(),{deck:S}=await C("POST /decks/previews",{body:P},{token:me()}),_=(N,R)=>N.form?.attributes[R-1]?.name,v=i?.choices.columns?.filter(({number:N})=>_(i.source,N)===_(P,N));c({source:P,choices:{columns:v},name:P.name||i?.name||S?.name||"",open:!0})}),h=()=>$(async()=>({name:f,form:{attributes:d,copies:Number(a.copies||1)}})),g=y=>$(async()=>({name:y.name.replace(/\.\w+$/,"").slice(0,200),file:await Em(y)})),k=(y,...P)=>l({...a,attributes:a.attributes.flatMap((S,_)=>_===y?P:S)}),w=r`<button class="button primary large" form="deck" disabled=${!d.length} aria-busy=${m.busy}>
    ${s("Show the cards")}</button>`;return r`<${j} title=${s("Describe your deck")} subtitle="SOLVER" game="solver" back=${u} dock=${w}>
    <form id="deck" class="stack" onSubmit=${Z(h)}>
      <p>${s("Tap or type what is on your cards, and skip the rest. You get one card for every combination.")}</p>
      ${a.attributes.map((y,P)=>r`<${Pm} attribute=${y} number=${P+1}
          onChange=${(...S)=>k(P,...S)} />`)}
      <button type="button" class="button" onClick=${()=>l({...a,attributes:[...a.attributes,Sm]})}>
        <${x} name="plus" />${s("Add an attribute")}</button>
      <${A} label=${s("Copies of each card")} type="number" min="1" value=${a.copies}
        onValue=${y=>l({...a,copies:y})} />
      <${A} label=${s("Name of the deck")} value=${a.name} onValue=${y=>l({...a,name:y})} />
    </form>
    <section class="stack tight">
      <${Jo} label=${s("Choose a spreadsheet")} accept=${Cm} onFile=${g} />
      <p class="hint">${s("A CSV, Excel or OpenDocument file with one card a row.")}</p>
    </section>
  <//>`}var Om={dealt:!1,hints:[],hints_left:0,hints_seen:0,labels:[],hand:null,pile:null,pile_empty:!1,plays_after_draw:null,judge_seats:null,reveal_seats:[]};function _m(e,t){for(let o of Ot(`draft:${e}/`)){let[,n,a=""]=o.match(/^([^/]+\/(?:ideas|notes)\/[^/]+)(\/\d{1,6}(?:\/built)?)?$/)??[];n&&(ie(`${n}/${t}${a}`,le(o,null)),ie(o,null))}}function ri(e){for(let{id:t,session:o,device:n}of e){let{round:a}=o;Object.assign(o,{unfinished_rounds:[],late_reveal:null,...o});let l=f=>o.players.some($=>$.id===f&&$.device===n);_m(t,a?.investigators.map(({player:f})=>f).find(l)??"guest");let[i,c]=[`draft:${t}/referee`,`draft:${t}/master-after/${a?.id}`],m={...le(i,{}),master:le(c,void 0)};Object.values(m).some(Boolean)&&ie(`draft:${t}/plan-after/${a?.id}`,m);for(let f of[i,c])ie(f,null);if(!a)continue;let{deck:u=o.deck}=a,p=a.cards.map(f=>({...f,number:f.number??f.position})),d=a.guesses.map(f=>({...f,after_number:f.after_number??f.after_card,waiting:!f.feedback&&!a.outcome}));Object.assign(o,{round:{...Om,...a,deck:u,cards:p,guesses:d}})}}function Ys({right:e,wrong:t,void:o,working:n,points:a}){if(typeof e!="number")return"";let l={right:e,wrong:t??0,voided:o??0},i=o?s("{right} right, {wrong} wrong, {voided} void",l):s("{right} right, {wrong} wrong",l);return!e&&!t?i:de("{tally}: {sum}",{tally:i,sum:r`<span class="sum">${n} = ${a}</span>`})}function Cn({scores:e,children:t}){return e.standings.length<2?null:r`<div class="winners">
    <${x} name="crown" />
    <div><p class="headline">${it(e)}</p>${t&&r`<p>${t}</p>`}</div>
  </div>`}function Me({scores:e,title:t,leaders:o=!0}){let n=e.counted!==0,a=e.standings.length>1,l=i=>e.unit==="wins"?I("{count} win","{count} wins",i):I("{count} point","{count} points",i);return r`<section class="standings" aria-label=${t??s("Scores")}>
    ${t&&r`<h2>${t}${e.unofficial&&r` <small class="tag">${s("unofficial")}</small>`}</h2>`}
    <ol>
      ${e.standings.map(i=>{let c=n&&a&&e.winners.includes(i.id);return r`<li key=${i.id} class=${c?"ahead":""}>
          ${a&&r`<span class="rank">${c?r`<${x} name="crown" />`:n&&i.rank}</span>`}
          <span class="row-text"><b><bdi>${i.name}</bdi></b>${n&&r`<small>${Ys(i)}</small>`}</span>
          <span class="points" role="img" aria-label=${n?l(i.points):s("Not scored yet")}>
            ${n?i.points:"–"}</span>
        </li>`})}
    </ol>
    ${o&&n&&a&&r`<p class="hint">${it(e)}</p>`}
  </section>`}var[Js,Qs]=["guest","newcomer"];async function Xs({group:e},t){return!e||await(n=>C("GET /groups/{}",{at:[n]},{token:t}).then(()=>!1,a=>he(a).status===404))(e)||K(s("This game will leave the group that it is in now, and its standings."),s("Move the game"))}async function Zs(e,{id:t,token:o},n){await C("PUT /groups/{}/sessions/{}",{at:[e.id,t],body:{token:o,members:n}},e),ye(t,{session:await C("GET ~",{},{id:t,token:o})})}function En({group:e,session:t,token:o,onDone:n}){let[a,l]=T({}),i=F(),c=t.group===e.id,m=({id:d,name:f,member:$})=>a[d]??(c?Ze(e,$)?.id??Js:to(e,f)?.id??Qs);async function u(){let d=await C("GET /groups/{}",{at:[e.id]},e),f=async h=>to(d,h)??C("POST /groups/{}/members",{at:[e.id],body:{name:h}},e),$={};for(let h of t.players){let g=m(h);$[h.id]=g===Qs?(await f(h.name)).id:g===Js?null:g}await Zs(e,{id:t.id,token:o},$),n(),$e(s("This game counts for {group}.",{group:te(e.name)}))}let p=({name:d})=>[...xt(e.members).map(f=>({value:f.id,label:f.name})),...to(e,d)?[]:[{value:Qs,label:s("A new member")}],{value:Js,label:s("A guest")}];return r`<form class="stack" onSubmit=${Z(async()=>(c||await Xs(t,o))&&i.run(u))}>
    <p class="hint">${s("Say which member each player is. Guests are left out of the standings.")}</p>
    ${t.players.map(d=>r`<${ve} key=${d.id} label=${d.name} options=${p(d)} value=${m(d)}
        onValue=${f=>l({...a,[d.id]:f})} />`)}
    <button class="button primary" aria-busy=${i.busy}>
      ${c?s("Save who is who"):s("Add it to {group}",{group:te(e.name)})}
    </button>
  </form>`}var ai=60;async function ii({session:e,live:t},o){if(!await Xs(e,t.access.token))return;let n=e.players.map(({name:c})=>c),a=[...ce(n)],l=a.slice(0,ai).join("")+(a.length>ai?"…":""),i=await vn(l,n,o);await Zs(i,t.access),Be(i.path)}function li({onClose:e}){let{session:t,live:o}=b(),n=nt(),[a,l]=T((Se(t.group)??n[0]).id),i=E(a,()=>eo(a));return r`<${O} title=${a===t.group?s("Who is who"):s("Add to a group")} onClose=${e}>
    ${n.length>1&&r`<${ve} label=${s("Group")} value=${a} onValue=${l}
        options=${n.map(c=>({value:c.id,label:c.name}))} />`}
    <${q} from=${i} />
    ${i.data&&r`<${En} key=${a} group=${i.data} session=${t} token=${o.access.token} onDone=${e} />`}
  <//>`}function Pn({brief:e}){let t=b(),{session:o,isHost:n}=t,a=F(),l=Se(o.group),i=n&&o.players.length>0&&!(e&&o.group),c=()=>t.open(li),m=()=>a.run(u=>ii(t,u),"make");return l?r`
      <${U} icon="crown" title=${l.name} detail=${s("This game’s group")} href="#/group/${l.id}" />
      ${i&&r`<${U} icon="tag" title=${s("Who is who")} detail=${s("Members and guests")} onClick=${c} />`}`:i&&r`
      ${nt().length>0&&r`<${U} icon="plus" title=${s("Add to a group")} onClick=${c} />`}
      <${U} icon="crown" title=${s("Make a group of these players")} detail=${s("Standings, week after week")} onClick=${m} />`}function er(e){let t=e&&fe(e);return!!(t&&!t.gone)}async function ci(e,t){let o=Se(fe(e.access.id)?.session.group),n=await e.read("POST ~/rematch",{body:{follow:t,group_key:o?.key}}),{id:a}=n.session;er(a)||Ge(n,n.join_code),ye(e.access.id,{followed:a}),Kr.value[1]===e.access.id&&Be(`play/${a}`,s("Rematch! Everyone keeps their seat."))}function mi(e,{id:t,rematch:o}){E(o,async()=>{if(!(fe(t)?.followed===o||er(o)))try{await ci(e,!0)}catch(n){if(he(n).passing)throw n;ye(t,{followed:o??void 0})}})}function tr(){let{live:e,session:t,plays:o}=b(),n=F();if(er(t.rematch))return{label:s("Go to the rematch"),start:()=>Be(`play/${t.rematch}`)};if(!o||!t.players.length)return null;async function a(){let l=s("This game is not over. Every phone will move to a new one, and this one stays under Past games.");(t.scores.final||await K(l,s("Start the rematch")))&&n.run(()=>ci(e,!1))}return{label:s("Rematch"),start:a}}function ui(){let{session:e}=b(),t=tr();return!t||!e.scores.final?null:r`<${ne} onTap=${t.start}><${x} name="redo" />${t.label}<//>`}function pi({onClose:e}){let{live:t,session:o}=b(),n=`${o.id}/title`,[a,l]=M(n,""),[i,c]=T(!1),m=a||(i?"":o.title??"");function u(d){l(d),c(!d)}function p(){t.write("PATCH ~",{body:{title:m.trim()}},{draft:n,label:s("The new title")}),e()}return r`<${O} title=${s("Change the title")} onClose=${e}>
    <form class="stack" onSubmit=${Z(p)}>
      <${A} label=${s("Title of this game")} value=${m} onValue=${u} />
      <p class="hint">${s("It shows in lists and on the TV, so keep spoilers out of it.")}</p>
      <button class="button primary">${s("Save the title")}</button>
    </form>
  <//>`}function di({extras:e,alone:t,onClose:o}){let n=b(),{live:a,session:l,isHost:i,open:c,claims:m,phoneName:u}=n,p=i&&!l.hosting_taken,d=F(),f=tr();function $(){bn(n,m),o()}async function h(){let g=zo(l),k=p?s("This deletes {game} and its history for everyone.",{game:g}):s("This phone will forget {game}. The others can play on, and the host can invite you again.",{game:g});await K(k,p?s("Delete for good"):s("Forget it"))&&d.run(async()=>{p&&await a.read("DELETE ~",{}),Wt(l.id),oe("")})}return r`<${O} title=${s("Menu")} onClose=${o}>
    <ul class="list">
      ${i&&!t&&!ae&&r`<${U} icon="code" title=${s("Invite phones")} detail=${s("Or a TV")} onClick=${()=>c(As)} />`}
      ${l.players.length>0&&!t&&r`<${U} icon="people" title=${ae?s("Players"):s("Players and phones")} detail=${!ae&&u&&s("This is {phone}",{phone:u})} onClick=${()=>c(Tn)} />`}
      ${m.length>0&&r`<${U} immediate icon="undo" title=${s("Give the seat back")} detail=${s("If you tapped the wrong name")} onClick=${$} />`}
      <${U} icon="chart" title=${s("Scores and history")} detail=${s("Also to print or export")} href="#/play/${l.id}/history"
        onClick=${o} />
      <${e} onClose=${o} />
      ${f&&!t&&r`<${U} icon="redo" title=${f.label} detail=${s("The same table, in a new game")} onClick=${f.start} />`}
      ${n.plays&&!t&&r`<${U} icon="pen" title=${s("Change the title")} onClick=${()=>c(pi)} />`}
      ${!t&&r`<${Pn} />`}
      <${ma} open=${c} />
      <${U} icon="bin" title=${p?s("Delete this game"):s("Forget this game")} onClick=${h} />
    </ul>
  <//>`}function so({action:e,icon:t,onClose:o}){let n=b();function a(){e.enabled&&(o(),n.perform(e))}return r`<${U} immediate icon=${t} title=${e.label} detail=${Wo(e.reason,e.rule)} onClick=${a} />`}function fi(){let{session:e,live:t}=b(),[o,n]=M(`${e.id}/deck-wish`,""),a=e.round?.outcome===null?e.round:null;B(()=>{if(!o||a?.deck)return;let l={label:s("The change of deck")};n(""),Zo(o),a?t.write("PATCH ~/rounds/{}",{at:[a.number],body:{deck:o}},l):t.write("PATCH ~",{body:{deck:o}},l)},[o,a?.deck])}function Nm({code:e}){let t=mn(e);return t.problem?.status===404?null:r`<section class="stack tight">
    <h2>${s("Tables")}</h2>
    <${q} from=${t}>${({items:o})=>r`<${un} items=${o} />`}<//>
  </section>`}function $i({session:e,round:t}){let o=t.challenge;return o?o.date?r`<${Ya} session=${e} round=${t} attempt=${o} />`:r`<${Nm} code=${o.code} />`:null}var Rm=14,Lm=6;function or(e,t){return e.cards.filter(o=>Object.entries(t).every(([n,a])=>o.values[n]===a))}var On=(e,t)=>new Set(e.map(o=>o.values[t]));function _n(e,t,o){if(!Object.keys(t).length)return{};let n=or(e,t);if(!n.length)return{trouble:s("The deck has no such card.")};let a=e.attributes.find(({name:l})=>On(n,l).size>1);return a?{trouble:s("Tap its {attribute} too.",{attribute:ut(a)})}:{card:(n.find(l=>!o.some(({card:i})=>i===l.id))??n[0]).id}}function Am({keys:e}){let t=Q(null),[{width:o,rows:n},a]=T({width:0,rows:1});Y(()=>{let i=t.current,c=d=>d.clientHeight>(d.firstElementChild?.clientHeight??0)*1.5,m=()=>{i.clientWidth!==o?a({width:i.clientWidth,rows:1}):[...i.children].some(c)&&a({width:o,rows:n+1})};m();let u=new ResizeObserver(()=>requestAnimationFrame(()=>p&&m())),p=!0;return u.observe(i),()=>{p=!1,u.disconnect()}},[o,n]);let l=i=>Math.ceil(e.length*i/n);return r`<div ref=${t} class="key-rows">
    ${Array.from({length:n},(i,c)=>r`<div class="keys">${e.slice(l(c),l(c+1))}</div>`)}
  </div>`}function Nn({deck:e,picked:t,onPick:o}){let n=or(e,t),a=Q(null);Y(()=>{let c=[...a.current?.children??[]].find(m=>!m.querySelector('[aria-pressed="true"]'));if(a.current&&c instanceof HTMLElement){let{scrollTop:m,clientHeight:u}=a.current;c.offsetTop>=m&&c.offsetTop+c.offsetHeight<=m+u||(a.current.scrollTop=c.offsetTop-Lm)}},[JSON.stringify(t)]);function l(i){let{name:c,ordered:m}=i,u=ut(i),{[c]:p,...d}=t,f=On(e.cards,c);if(f.size<2||p===void 0&&On(n,c).size===1)return null;let $=On(or(e,d),c),h=S=>o(p===S?d:{...$.has(S)&&d,[c]:S});function g(S){let[_,v]=[xo(String(S)),xn(i,S)];return r`<button key=${S} type="button" aria-pressed=${p===S} class=${$.has(S)?"":"unlikely"}
        aria-label=${S===null?s("No {attribute}",{attribute:u}):void 0} onClick=${()=>h(S)}>
        ${_?r`<${zs} shape=${_} tint=${v} />`:v&&r`<span class="swatch" style=${{background:v}}></span>`}
        <span dir="auto">${S===null?"–":Sn(i,S)}</span>
      </button>`}let k=i.values.length>Rm,w=i.values.filter(S=>(k?$:f).has(S));k&&!m&&w.sort((S,_)=>String(S).localeCompare(String(_),ot(),{numeric:!0}));let y=[...w,...f.has(null)?[null]:[]].map(g),P=i.labels.every(S=>S.length<=4);return r`<div key="${e.id}/${c}" role="group" aria-label=${u} class=${m&&P?"numbers":""}>
      <span class="key-label" aria-hidden="true">${u}</span>
      ${k?r`<div class="many-keys">${y}</div>`:r`<${Am} keys=${y} />`}
    </div>`}return r`<div ref=${a} class="picker">${e.attributes.map(l)}</div>`}function Ce(e){let{live:t,session:o}=b(),n=o.round,a=n!==null&&n.number>e.number,l=()=>t.read("GET ~/rounds/{}",{at:[e.number]}),{data:i}=E(a?e.id:null,l,o.revision),c=a?i??("cards"in e?e:null):n;return c?.id===e.id?c:null}var at={none:{face:"0",meaning:s("No match"),inSentence:L("what a guess’s feedback means","no match")},one:{face:"1",meaning:s("One part matches"),inSentence:L("what a guess’s feedback means","one part matches")},two_plus:{face:"2+",meaning:s("Two or more parts match"),inSentence:L("what a guess’s feedback means","two or more parts match")},solver:{face:s("Solver!"),meaning:s("Solved"),inSentence:L("what a guess’s feedback means","solved")}},Rn=e=>e?at[e].face:"?",Mm=(e,t)=>t?I("{count} card, swapped","{count} cards, swapped",e):I("{count} card","{count} cards",e);function hi({session:e,round:t}){return r`<ul class="hands" aria-label=${s("Investigators")}>
    ${t.investigators.map(({player:o,hand:n,swapped:a,active:l})=>r`<li key=${o} aria-current=${o===t.turn}>
        <b class="clamp">${G(e,o)}</b>
        <small>${l?Mm(n,a):s("Has left")}</small>
      </li>`)}
  </ul>`}function Mt({session:e,guess:{player:t,after_number:o,text:n,feedback:a,waiting:l},children:i}){let c={name:G(e,t),number:o},m=l?s("{name}, after card {number}, waiting for the Master",c):s("{name}, after card {number}, not answered",c);return r`<div class="row">
    <span class="feedback ${a}">${Rn(a)}</span>
    <span class="row-text">
      <b class="written" dir="auto">${n||s("Said aloud")}</b>
      <small>${a?s("{name}, after card {number}",c):m}</small>
    </span>
    ${i}
  </div>`}function Ln({session:e,guesses:t,onGuess:o}){if(!t.length)return null;let n=t.map((a,l)=>r`<li key=${a.id}>
      <${Mt} session=${e} guess=${a}>
        ${o&&r`<${X} icon="pen" label=${s("Change guess {number}",{number:l+1})} onClick=${()=>o(a)} />`}
      <//>
    </li>`);return r`<section class="stack tight" aria-label=${s("Guesses")}><h2>${s("Guesses")}</h2><ul class="list">${n.reverse()}</ul></section>`}var bi=40;function ro(e){return(e??"").toLowerCase().split(/[\s,]+/).filter(Boolean)}function An({label:e,quiet:t,value:o,onValue:n}){let a=b().session.round?.labels??[],l=[...new Set(a.flatMap(ro))].slice(0,bi),i=[...new Set(a.filter(p=>ro(p).length>1))].slice(0,bi),c=ro(o),m=p=>n(c.includes(p)?c.filter(d=>d!==p).join(" "):`${o.trim()} ${p}`.trim()),u=(p,d,f)=>r`<button key=${p} type="button" class="chip" dir="auto" aria-pressed=${d} onClick=${f}>${p}</button>`;return r`<div class="stack tight">
    ${l.length>0&&r`<div class="chips sideways" role="group" aria-label=${s("Labels used before")}>
        ${l.map(p=>u(p,c.includes(p),()=>m(p)))}
        ${!o.trim()&&i.map(p=>u(p,!1,()=>n(p)))}
      </div>`}
    <${A} label=${e} quiet=${t} placeholder=${s("Such as red star")} autocapitalize="none" value=${o} onValue=${n} />
  </div>`}function nr(){return M(`${b().session.id}/labelling`,!1)}function gi(){let[e,t]=nr();return r`<button type="button" class="chip" aria-pressed=${e} onClick=${()=>t(!e)}>
    <${x} name="tag" />${s("Label the cards")}</button>`}var Je={main:{name:s("Main track"),icon:"check",move:s("Move to the main track"),lies:s("It lies on the main track."),landed:e=>s("{card}: main track",{card:e})},error:{name:s("Error track"),icon:"close",move:s("Move to the error track"),lies:s("It lies on the error track."),landed:e=>s("{card}: error track",{card:e})}};function Im(e){let t=[];for(let o of e)o.track==="main"?t.push({main:o,errors:[]}):t.length?t[t.length-1].errors.push(o):t.push({errors:[o]});return t}function Bm({session:e,round:t,deck:o,play:n,latest:a,onCard:l,misfits:i,highlight:c}){let{position:m,number:u,track:p,card:d,label:f,player:$,corrected:h,counts:g}=n,k=d?[]:t.guesses.filter(N=>N.after_card===m),w=$?G(e,$):"",y=i?.includes(m),P=y?L("a card","misfit"):g?h&&L("a card","corrected"):L("a card","not counted"),S=c?.lit?.(n),_=[s("Card {number}",{number:u}),Ve(o,d)??f,w||s("opening card"),...k.map(({player:N,feedback:R})=>s("{name} guessed: {feedback}",{name:G(e,N),feedback:Rn(R)})),P,S&&L("a card","highlighted")];return r`<${l?"button":"span"} class="played ${[p,a&&"latest",y&&"marked",S===!1&&"dimmed"].filter(Boolean).join(" ")}"
    onClick=${l?()=>l(n):void 0}>
    <span class="unseen">${_.filter(Boolean).join(", ")}</span>
    <span class="played-face" aria-hidden="true">
      <${et} deck=${o} id=${d} label=${f} only=${c?.only}><${x} name=${Je[p].icon} /><//>
      <span class="caption">#${u}</span>
      ${!d&&w&&r`<span class="who" dir="auto">${w}</span>`}
      ${k.length>0&&r`<span class="guessed">${k.map(({feedback:N})=>r`<span class="feedback ${N}">${N==="solver"?r`<${x} name="crown" />`:Rn(N)}</span>`)}</span>`}
      ${y?r`<span class="badge">!</span>`:P&&r`<span class="flag">${P}</span>`}
    </span>
  <//>`}function yi(e){let t=e.round.cards.slice(0,e.upTo),o=n=>r`<${Bm} ...${e} play=${n} latest=${n===t.at(-1)} />`;return r`<ol class="line" aria-label=${s("Main track")}>
    ${Im(t).map(({main:n,errors:a})=>r`<li key=${n?.position??0} class="stop">
        <div class="rail">${n?o(n):r`<span class="played start" aria-hidden="true">${L("where the main track begins","Start")}</span>`}</div>
        ${a.length>0&&r`<ol class="errors" aria-label=${n?s("Error track after card {number}",{number:n.number}):s("Error track at the start")}>
            ${a.map(l=>r`<li key=${l.position}>${o(l)}</li>`)}
          </ol>`}
      </li>`)}
  </ol>`}function Ct({children:e,...t}){let{session:o,round:n,upTo:a}=t,l=n.cards.slice(0,a),i=a===void 0?n.counted:l.at(-1)?.number??0,c=a===void 0?n.limit:n.cards.at(-1)?.number??0;return r`<section class="felt tracks" aria-label=${s("Tracks")}>
    <div class="split">
      <h2>${s("Round {number}",{number:n.number})}${" "}
        <small>${n.master?s("{name} is Master",{name:G(o,n.master)}):s("The computer is Master")}</small></h2>
      <p class="card-count">${de("{number} of {total}",{number:r`<b>${i}</b>`,total:c})}</p>
    </div>
    <div class="tracks-key">
      <p class="legend">
        ${Object.entries(Je).map(([m,{name:u,icon:p}])=>r`<span class=${m}><${x} name=${p} />${u}</span>`)}
      </p>
      ${e}
    </div>
    ${l.length?r`<${yi} ...${t} />`:r`<p class="vacant"><span class="card"></span>${s("Cards that fit the rule go in a line. One that breaks it hangs below the card that it followed.")}</p>`}
  </section>`}function It(e){let t=Q(null),{round:o,misfits:n}=e;return Y(()=>{queueMicrotask(()=>{let a=t.current;if(!a)return;let l=a.closest(".sheet-body");l instanceof HTMLElement&&(l.style.scrollPaddingTop=`${a.offsetHeight+4}px`),a.scrollLeft=a.scrollWidth;let i=[...a.querySelectorAll(".marked")].at(-1),c=i?a.getBoundingClientRect().left-i.getBoundingClientRect().left:0;i&&c>0&&!e.atNewest&&(a.scrollLeft-=c+i.clientWidth*1.5)})},[o.cards.length,n?.join(),e.deck,e.evenBlank]),o.cards.some(({card:a,label:l})=>a||l||e.evenBlank)?r`<div class="strip-place">
    <section ref=${t} class="felt strip" aria-label=${s("The cards so far")} tabindex="0"><${yi} ...${e} /></section>
  </div>`:null}function vi({onClose:e}){return r`<${O} title=${s("Correction")} onClose=${e}><${V}>${s("That is no longer on the table.")}<//><//>`}function Gm({round:e,position:t,onClose:o}){let n=b(),{session:a,live:l}=n,i=ge(e.deck).data,c=Ce(e),m=c?.cards.find(S=>S.position===t),u=`${a.id}/correction/${e.id}/${t}`,[p,d]=M(u,null),[f,$]=T({});if(!c||!m)return r`<${vi} onClose=${o} />`;let h=m.track==="main"?"error":"main",{card:g,trouble:k}=i?_n(i,f,c.cards):{},w=p!==null&&p.trim()!==(m.label??""),y=async S=>{let _={track:S,card:g,label:w?p.trim()||null:void 0},v={checked:!0,blocking:!0,expected:["differs_from_referee"],label:s("The change to card {number}",{number:m.number})};(await n.overrulable(R=>l.write("PATCH ~/rounds/{}/cards/{}",{at:[c.number,t],body:{..._,overrule:R}},v)))?.value&&(d(null),o())},P=r`<${se} live=${l} />
    ${n.holds(c.judge_seats)&&r`<${ne} look="large ${h}" off=${!!k} onTap=${()=>y(h)}>
      <${x} name=${Je[h].icon} />${Je[h].move}<//>`}`;return r`<${O} title=${s("Card {number}",{number:m.number})} onClose=${o} footer=${P}>
    <div class="card-summary">
      <${et} deck=${i} id=${m.card} label=${m.label}><${x} name=${Je[m.track].icon} /><//>
      <p>${m.player?s("Played by {name}.",{name:G(a,m.player)}):s("The opening card.")} ${Je[m.track].lies}</p>
    </div>
    ${c.guesses.map(S=>S.after_card===t&&r`<${Mt} session=${a} guess=${S} />`)}
    ${i?r`<h3>${m.card?s("Was it another card?"):s("Name the card")}</h3>
          <${Nn} deck=${i} picked=${f} onPick=${$} />
          ${k&&r`<p class="hint">${k}</p>`}
          ${g&&r`<${ne} onTap=${()=>y()}>${s("It was {card}",{card:Ve(i,g)??""})}<//>`}`:r`<form class="inline" onSubmit=${Z(()=>w?y():o())}>
          <${An} label=${s("What is on it? (optional)")} value=${p??m.label??""} onValue=${d} />
          <button class="button">${s("Save")}</button>
        </form>`}
  <//>`}function Dm({round:e,guessId:t,onClose:o}){let n=b(),{session:a,live:l}=n,i=Ce(e),c=i?.guesses.find(({id:k})=>k===t),[m,u]=M(`${a.id}/correction/${t}`,null),[p,d]=T(void 0);if(!i||!c)return r`<${vi} onClose=${o} />`;let f=Object.entries(at).map(([k,{face:w}])=>({value:k,label:w})),$={...m!==null&&m!==(c.text??"")&&{text:m},...p&&p!==c.feedback&&{feedback:p}},h=async()=>{if($.feedback==="solver"&&i.has_rule&&!i.outcome&&n.holds(i.reveal_seats)&&!await K(s("This ends the round and shows everyone the rule."),s("End the round")))return;let w={blocking:!0,expected:["differs_from_referee"],label:s("The change to the guess")};(await n.overrulable(P=>l.write("PATCH ~/rounds/{}/guesses/{}",{at:[i.number,t],body:{...$,overrule:P}},w)))?.value&&(u(null),o())},g=r`<${se} live=${l} />
    <${ne} look="primary" off=${!Object.keys($).length} onTap=${h}>${s("Save")}<//>`;return r`<${O} title=${s("{name}’s guess",{name:G(a,c.player)})} onClose=${o} footer=${g}>
    <${Te} label=${s("The guess")} value=${m??c.text??""} onValue=${u} />
    <${H} label=${s("Feedback")} options=${f} value=${p??c.feedback} onValue=${d} />
  <//>`}function Mn(e,t){let{plays:o,open:n}=e;return{onCard:o&&!t.dealt&&(({position:a})=>n(Gm,{round:t,position:a})),onGuess:o&&e.holds(t.judge_seats)&&(({id:a})=>n(Dm,{round:t,guessId:a}))}}function ki({round:e}){let t=b(),o=ge(e.deck).data,[n]=t.actions("play_card");return!o||!e.hand?.length||e.outcome||e.phase==="final_guesses"?null:r`<div class="dealt" role="group" aria-label=${s("Your hand")}>
    ${e.hand.map(a=>{let l=s("Play {card}",{card:Ve(o,a)??""});return r`<${ne} key=${a} off=${!n?.enabled}
        onTap=${()=>t.perform(n,{card:a},{label:l})}>
        <span class="unseen">${l}</span><span class="face" aria-hidden="true"><${et} deck=${o} id=${a} /></span><//>`})}
  </div>`}function wi(){return r`<p class="hint">${s("The computer has a secret rule. A card that fits it joins the line, and one that breaks it hangs below. Play cards to test the rule, and then guess it.")}</p>`}function Fm(e,t){let{name:o,values:n,labels:a,groups:l,ordered:i}=t,c=(p,d)=>({id:`${o}/${p}`,label:p,lit:f=>d.includes(e.cards.find(({id:$})=>$===f.card)?.values[o])}),m=p=>n.filter(d=>Math.abs(Number(d))%2===p),u=[{id:o,label:s("Only {attribute}",{attribute:ut(t)}),only:o},...l.map(p=>c(ut(p),p.values)),...i?[c(L("numbers","even"),m(0)),c(L("numbers","odd"),m(1))]:[],...n.map((p,d)=>c(a[d],[p]))];return{title:Ho(ut(t)),highlights:u}}function jm(e){let t=[...new Set(e.cards.flatMap(({label:n})=>ro(n)))].sort(),o=t.map(n=>({id:n,label:n,lit:({label:a})=>ro(a).includes(n)}));return t.length?[{title:s("Labels"),highlights:o}]:[]}function Bt(e,t,o){let[n,a]=M(`${e.id}/highlight/${t.id}`,""),l=o&&t.cards.some(({card:m})=>m)?o.attributes.filter(({values:m})=>m.length>1).map(m=>Fm(o,m)):jm(t),i=l.flatMap(m=>m.highlights).find(({id:m})=>m===n),c=l.length>0&&r`<select class="highlighter ${i?"on":""}" aria-label=${s("Highlight")} value=${i?.id??""}
      onChange=${m=>a(m.currentTarget.value)}>
      <option value="">${i?s("No highlight"):s("Highlight…")}</option>
      ${l.map(({title:m,highlights:u})=>r`<optgroup label=${m}>
          ${u.map(({id:p,label:d})=>r`<option value=${p}>${d}</option>`)}
        </optgroup>`)}
    </select>`;return{highlight:i,control:c}}function Co({round:{hints:e}}){return e?.length?r`<ol class="steps hints" aria-label=${s("Hints")}>${e.map(({text:t})=>r`<li>${t}</li>`)}</ol>`:null}function Ti({round:e,onClose:t}){let{live:o}=b(),n=Ce(e)??e,a=n.hints.length?s("Take a stronger hint"):s("Take a hint"),l=()=>o.write("POST ~/rounds/{}/hints",{at:[n.number]},{checked:!0,blocking:!0,label:a}),i=r`<${se} live=${o} />
    ${n.hints_left>0&&r`<${ne} look="primary" onTap=${l}>${a}<//>`}`;return r`<${O} title=${s("Hints")} onClose=${t} footer=${i}>
    <div aria-live="polite"><${Co} round=${n} /></div>
    <p class="hint">${s("There are three, from vague to strong. Everyone sees them, and the result shows them. Hints are a house rule.")}</p>
  <//>`}function Eo(e,{outcome:t}){if(!t)return s("In play");if(t.result!=="solved")return t.result==="void"?L("a round that does not count","Void"):s("Nobody solved it");let o={name:G(e,t.solver),number:t.cards};return t.rule_was_shown?s("{name} solved it at card {number}, after the rule was shown",o):s("{name} solved it at card {number}",o)}function In({session:e,round:t,children:o}){let{outcome:n}=t;if(!n)return null;let a=n.points.filter(({points:p})=>p!==0).map(({player:p,points:d})=>I("{name}: {count} point","{name}: {count} points",d,{name:G(e,p)})),l=ce(n.winners.map(p=>G(e,p))),i=t.awaits_points?s("The points are still to be entered."):a.join(" · ")||s("No points"),c=e.scores.unit==="points",m=!c&&n.winners.join()===n.solver,u=t.dealt&&n.result==="solved"&&!n.rule_was_shown?s("You solved it at card {number}",{number:n.cards}):Eo(e,t);return r`<section class="panel outcome ${n.result} stack tight" aria-label=${s("Result of round {number}",{number:t.number})}>
    <p class="eyebrow">${s("Round {number}",{number:t.number})}</p>
    <h2 class="headline">${n.result==="solved"&&r`<${x} name="crown" />`}<span>${u}</span></h2>
    ${!m&&r`<p>${c?i:l?s("A win for {names}",{names:l}):s("Nobody wins")}</p>`}
    ${n.rule&&r`<p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${n.rule}</span></p>`}
    ${o}
    ${n.hints>0&&r`<p>${I("{count} hint was taken.","{count} hints were taken.",n.hints)}</p><${Co} round=${t} />`}
    ${t.peeked&&r`<p class="hint">${s("A draw or a swap was taken back, after its cards had been seen.")}</p>`}
  </section>`}function qm({round:e,onClose:t}){let{live:o,session:n}=b(),a=[e.master??[],e.investigators.map(({player:p})=>p)].flat(),[l,i]=M(`${n.id}/points/${e.id}`,{}),c=p=>l[p]??String(e.outcome?.points.find(({player:d})=>d===p)?.points||"");async function m(){let p=Object.fromEntries(a.map($=>[$,Number(c($))])),d={label:s("The points of round {number}",{number:e.number})},{problem:f}=await o.write("PATCH ~/rounds/{}",{at:[e.number],body:{points:p}},d);f||(i({}),t())}let u=r`<${se} live=${o} /><button class="button primary" form="points">${s("Save the points")}</button>`;return r`<${O} title=${s("Points for round {number}",{number:e.number})} onClose=${t} footer=${u}>
    <form id="points" class="name-grid" onSubmit=${Z(m)}>
      ${a.map(p=>r`<${A} key=${p} label=${G(n,p)} type="number" step="1" placeholder="0"
          value=${c(p)} onValue=${d=>i({...l,[p]:d})} />`)}
    </form>
  <//>`}function sr({round:e,onClose:t}){let o=Ce(e);return o&&r`<${qm} round=${o} onClose=${t} />`}function ao({round:e,look:t}){let{plays:o,open:n}=b();return!o||!e.takes_points?null:r`<${ne} look=${t} onTap=${()=>n(sr,{round:e})}>
    <${x} name="pen" />${e.awaits_points?s("Enter points"):s("Change the points")}<//>`}function rr({round:{number:e,master:t,can_reveal:o},onRevealed:n}){let a=b();if(!o)return null;if(!a.holds(t?[t]:null)){let c=G(a.session,t);return r`<p class="hint">${s("{name} has yet to reveal the rule of round {number}.",{name:c,number:e})}</p>`}let l=s("Reveal the rule of round {number}",{number:e});async function i(){if(!await K(s("Everyone will see the rule."),s("Reveal the rule")))return;let c={at:[e],body:{reveal:!0}};(await a.live.write("PATCH ~/rounds/{}",c,{label:l})).value&&n?.()}return r`<${ne} onTap=${i}>${l}<//>`}function Bn(){let{session:e,plays:t,open:o}=b();return t?e.unfinished_rounds?.map(n=>r`
      ${n.awaits_points&&r`<${ne} onTap=${()=>o(sr,{round:n})}>${s("Enter the points of round {number}",{number:n.number})}<//>`}
      <${rr} round=${n} />`):null}function Gn({session:{late_reveal:e}}){return e?r`<p class="secret-rule"><small>${s("The rule of round {number}",{number:e.number})}</small>
    <span class="written" dir="auto">${e.rule}</span></p>`:null}function Si(){let{session:e,deck:t,live:o}=b(),{round:n}=e,[a]=ee("POST ~/rounds/{}/guesses"),l=D(o.outbox.struggling);if(a&&l){let{text:d=a.typed,feedback:f}=a.body;return r`<p class="answer">
      ${f&&r`<span class="feedback ${f}">${at[f].face}</span>`}
      <span class="row-text"><span class="clamp" dir="auto">${d||s("Said aloud")}</span><${qe} /></span>
    </p>`}if(e.late_reveal)return r`<${Gn} session=${e} />`;let[i,c]=[n?.cards.at(-1),n?.guesses.at(-1)];if(e.prompt.code==="match_over")return r`<p class="unseen">${e.prompt.text}</p>`;if(n?.outcome)return r`<p class="unseen">${Eo(e,n)}</p>`;if(!n||!i)return null;if(c?.after_card===i.position){if(!c.feedback)return null;let{face:d,inSentence:f}=at[c.feedback],$={name:G(e,c.player),feedback:d,meaning:f},h=n.dealt?s("Your guess gets {feedback}: {meaning}.",{feedback:d,meaning:f}):s("{name}’s guess gets {feedback}: {meaning}.",$);return r`<p class="answer">${h}</p>`}if(n.referee==="master")return null;let{landed:m,icon:u}=Je[i.track],p=Ho(Ve(t,i.card)??s("Card {number}",{number:i.number}));return r`<p class="answer ${i.track}"><${x} name=${u} />${m(p)}</p>`}function xi(e){return{action:b().actions("pass").find(({enabled:o})=>o),inDock:e.pile_empty||e.phase==="final_guesses"}}function Ci({round:e}){let t=b(),{action:o,inDock:n}=xi(e);return!o||!n?null:r`<${ne} look="large minor" onTap=${()=>t.perform(o)}>
    <span>${L("a button: skip the action","Pass")} <small>${s("if the deck is empty")}</small></span><//>`}function Ei({round:e,onClose:t}){let{action:o,inDock:n}=xi(e);return!o||n?null:r`<${so} action=${o} icon="next" onClose=${t} />`}var Hm=4,Gt=(e,t)=>!!(t.deck&&e.house_rules.aids),Pi=({deck:e,cards:t})=>({deck:String(e),plays:t.map(({card:o,track:n})=>({card:o,track:n}))});function Dn(e,t,o){let n=kt(t,o),a=Yt(o)===o,l={...Pi(e),...n},i=o.trim()&&(a||n.formula);return E(i?JSON.stringify(l):null,()=>C("POST /rules/trials",{body:l}))}function Oi(e,t){let o={...Pi(e),ideas:t.map(({home:n,text:a})=>kt(n,a))};return E(t.length?JSON.stringify(o):null,()=>C("POST /rules/trial-batches",{body:o}))}function ar({cards:e},t){return ce(t.map(o=>String(e[o-1]?.number)))}function Po(e,{fits:t,misfits:o,judged:n}){let a=e.cards.length-n;if(!n)return a?s("Name the cards on the tracks, and it can be tried."):s("No card has been played yet.");let l=[s("Fits {fits} of {total}.",{fits:t,total:n})],i=ar(e,o);return o.length>Hm?l.push(I("It fails on {count} card.","It fails on {count} cards.",o.length)):o.length&&l.push(I("It fails on card {numbers}.","It fails on cards {numbers}.",o.length,{numbers:i})),a&&l.push(I("Unnamed cards leave {count} untried.","Unnamed cards leave {count} untried.",a)),l.join(" ")}var Wm=3;function _i({deck:e,before:t,card:o}){return r`<div class="felt example">
    ${t.map(n=>r`<${et} deck=${e} id=${n}><${x} name="check" /><//>`)}
    ${t.length>0&&r`<${x} name="next" />`}
    <span class="latest"><${et} deck=${e} id=${o} /></span>
  </div>`}function Vm({matched:e}){return e.length?r`<p><b>${s("Parts that match")}</b></p>
    <ul class="prose">
      ${e.map(({guess:t,rule:o})=>r`<li>${t===o?t:s("“{guess}” for “{rule}”",{guess:t,rule:o})}</li>`)}
    </ul>`:null}function Um({round:e,deck:t,explained:{refuted_by:o,counterexample:n,note:a}}){if(o){let{number:m,card:u,track:p}=e.cards[o-1],d=e.cards.slice(0,o-1).filter(f=>f.track==="main");return r`<p>
        <b>${s("Card {number} had already ruled it out.",{number:m})}</b>${" "}
        ${p==="main"?s("It went to the main track, and this guess refuses it."):s("It went to the error track, and this guess allows it.")}
      </p>
      <${_i} deck=${t} before=${d.slice(-Wm).map(f=>f.card)} card=${u} />`}if(!n)return a&&r`<p class="hint">${a}</p>`;let{main_track:l,card:i,rule_accepts:c}=n;return r`<p>
      <b>${s("No card on the table had ruled it out.")}</b>${" "}
      ${c?s("Here the rule allows the marked card, and the guess refuses it."):s("Here the rule refuses the marked card, and the guess allows it.")}
    </p>
    <${_i} deck=${t} before=${l} card=${i} />`}function zm({cards:e}){return r`<section class="panel stack tight par">
    <b>${I("Par: {count} card","Par: {count} cards",e)}</b>
    <p class="hint">
      ${s("Par is ours, not the rulebook’s: the cards that a simple program needs with the same pile. It knows which rules the computer can pick, plays the card that tells it most, and guesses when at most three rules are left.")}
    </p>
  </section>`}function Km({round:e,onClose:t}){let{live:o,session:n}=b(),a=Ce(e)??e,l=ge(a.deck).data,i=E(a.id,()=>o.read("GET ~/rounds/{}/recap",{at:[a.number]}),n.revision),c=({misplaced:m,...u})=>r`
    <p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${u.rule}</span></p>
    ${u.reading&&u.reading!==u.rule&&r`<p class="hint"><${Jt} reading=${u.reading} /></p>`}
    ${u.note&&r`<${V}>${u.note}<//>`}
    ${u.par!==null&&r`<${zm} cards=${u.par} />`}
    ${u.guesses.map(p=>{let d=a.guesses.find(({id:f})=>f===p.id);return d&&r`<section class="panel stack tight explained">
          <${Mt} session=${n} guess=${d} />
          <${Vm} matched=${p.matched} />
          <${Um} round=${a} deck=${l} explained=${p} />
        </section>`})}
    ${m.length>0&&r`<${V} tone="warning">
          ${I("Placed against the rule: card {numbers}.","Placed against the rule: cards {numbers}.",m.length,{numbers:ar(a,m)})}<//>
        <${Ct} session=${n} round=${a} deck=${l} misfits=${m} />`}
    ${!m.length&&!u.note&&r`<p class="hint">${s("No named card was placed against the rule.")}</p>`}`;return r`<${O} full title=${s("Recap of round {number}",{number:a.number})} onClose=${t}><${q} from=${i}>${c}<//><//>`}function Fn({round:e}){let{open:t}=b();return!e.deck||!e.outcome?.rule?null:r`<button class="button" onClick=${()=>t(Km,{round:e})}><${x} name="bulb" />${s("See the recap")}</button>`}function Ym({round:e,onClose:t}){let o=b(),{session:n}=o,a=ge(e.deck).data,l=Ce(e)??e,{onCard:i,onGuess:c}=Mn(o,l),m=l.cards.length,[u,p]=T(Math.min(1,m)),d=r`<div class="stepper" data-repeats>
    <${X} icon="back" label=${s("Previous card")} disabled=${u===0} onClick=${()=>p(u-1)} />
    <input type="range" min="0" max=${m} value=${u} aria-label=${s("Cards shown")}
      onInput=${f=>p(Number(f.currentTarget.value))} />
    <${X} icon="next" label=${s("Next card")} disabled=${u===m} onClick=${()=>p(u+1)} />
  </div>`;return r`<${O} full title=${s("Round {number}, card by card",{number:l.number})} onClose=${t} footer=${d}>
    <${Ct} session=${n} round=${l} deck=${a} upTo=${u} onCard=${i} />
    ${u===m&&r`<${In} session=${n} round=${l} />`}
    <${Ln} session=${n} guesses=${l.guesses.filter(f=>f.after_card<=u)} onGuess=${c} />
    <div class="buttons">
      <${rr} round=${l} onRevealed=${()=>p(m)} /><${Fn} round=${l} /><${ao} round=${l} />
    </div>
  <//>`}function Ni(){let{live:e,session:t,open:o}=b(),{data:n,problem:a}=E("rounds",()=>e.list("GET ~/rounds",{}),t.revision);return n?r`<section class="stack">
    <h2>${s("Rounds")}</h2>
    ${!n.length&&r`<p class="hint">${s("None has been played yet.")}</p>`}
    <ul class="list">
      ${n.map(l=>r`<${U} key=${l.id} icon="cards" title=${s("Round {number}: {result}",{number:l.number,result:Eo(t,l)})}
          detail=${l.master?s("Master: {name}",{name:G(t,l.master)}):s("Master: the computer")}
          onClick=${()=>o(Ym,{round:l})} />`)}
    </ul>
  </section>`:r`<${W} problem=${a} />`}function Oo(e){B(()=>{let t=new AbortController;return document.addEventListener("visibilitychange",e,{signal:t.signal}),addEventListener("pagehide",e,{signal:t.signal}),()=>t.abort()},[])}function jn({title:e,seats:t,current:o,onClose:n,children:a}){let l=b(),[i,c]=T(!l.sharedBeyond(t)),m=o&&l.holds(t);if(Oo(()=>c(!1)),Y(()=>{m||n()},[m]),!m)return null;if(i)return a;let u=ce(t.map(d=>G(l.session,d))),p=r`<button class="button primary" onClick=${()=>c(!0)}><${x} name="eye" />${s("Lift the cover")}</button>`;return r`<${O} full title=${e} onClose=${n} footer=${p}>
    <div class="cover">
      <span class="state-mark"><${x} name="lock" /></span>
      <p class="cover-names">${s("Only for {names}",{names:u})}</p>
      <p>${s("Everyone else, look away.")}</p>
    </div>
  <//>`}var Ri=new Map;function ir(e,t){Ri.set(e.id,t)}function qn(e){let{live:t}=b(),{data:o,problem:n}=E(e.has_rule?e.id:null,async()=>{let u=await t.read("GET ~/rounds/{}/secret",{at:[e.number]});return ir(e,u.rule??""),u}),a=ee("PUT ~/rounds/{}/secret",[e.number]).at(-1),l=a?.body.rule??a?.typed,i=e.has_rule&&(!n||n.passing)?o?.rule??Ri.get(e.id):void 0,c=a?.body.formula;return{rule:l??i,stored:c?{rule:l??null,reading:l??null,formula:c}:o,problem:n,sending:l!==void 0}}var lr=s("The secret rule");function Jm({round:e,onClose:t}){let{live:o,session:n,deck:a}=b(),l=Ce(e)??e,i=[l.number],c=`${n.id}/rule/${l.id}`,[m,u]=M(c,""),[p]=T(m!==""),[d,f]=T(!1),{rule:$,stored:h,problem:g,sending:k}=qn(l),w=m||(d?"":$??"");function y(_e){u(_e),f(!_e)}let P=l.deck!==null&&m.trim()!=="",S=async _e=>({text:_e,...await o.read("POST ~/rounds/{}/secret/previews",{at:i,body:kt(c,_e)})}),_=Yt(w),[v,N]=T(""),R=v===w?w:_,re=E(P?R:null,()=>S(R),l.cards.length),z=m?re.data?.text===w?re.data:void 0:h,{misplaced:Ne=[],warnings:J=[]}=z??{};async function Fe(){if(!m)return t();if(P&&o.reached.value&&re.data?.text!==w&&(N(w),(await S(w).catch(()=>null))?.warnings.length))return;let _e={secret:!0,draft:c,label:lr},jt=o.write("PUT ~/rounds/{}/secret",{at:i,body:kt(c,w)},_e),Fo=Rt(c);if((await jt).problem)return Fo();ir(l,w),t()}let Qe=D(o.outbox.struggling)&&k&&!m,[$t]=T(Qe);B(()=>{Qe&&!$t&&t()},[Qe]);let Ee=r`<${se} live=${o} />
    <div aria-live="polite">${J.length>0&&r`<${V} tone="warning">${J.join(" ")}<//>`}</div>
    <button class="button primary" disabled=${!w.trim()} onClick=${Fe}>
      <${x} name="lock" />${Ne.length?s("Save it anyway"):s("Save and cover")}</button>`;return r`<${O} full title=${lr} onClose=${t} footer=${Ee}>
    <${It} session=${n} round=${l} deck=${a} misfits=${Ne} />
    ${p&&$&&w!==$&&r`<${V} icon="pen">${de("This change is not saved. The rule in force is: {rule}",{rule:r`<b class="written" dir="auto">${$}</b>`})}<//>
      <button class="button" onClick=${()=>(u(""),Rt(c),f(!1))}>${s("Drop the change")}</button>`}
    ${l.has_rule&&!$&&!m&&!d?r`<${W} problem=${g} />`:r`<${Tt} label=${s("The rule")} deck=${l.deck} home=${c} value=${w} onValue=${y} suggests
            stored=${h} waiting=${!m&&!h&&!g}
            lenient=${l.referee==="master"} />`}
  <//>`}function Hn({round:e,onClose:t}){let o=b().session.round?.id===e.id;return r`<${jn} title=${lr} seats=${[e.master]} current=${o} onClose=${t}>
    <${Jm} round=${e} onClose=${t} />
  <//>`}var Qm=400,Xm=8,Zm=24;function eu({round:e}){let{rule:t,problem:o}=qn(e);return r`<div class="glimpse">
    ${t?r`<p class="written" dir="auto">${t}</p>`:r`<${W} problem=${o} />`}
  </div>`}function tu({round:e,children:t}){let[o,n]=T(!1),a=Q({x:0,y:0,timer:0}).current;function l(){clearTimeout(a.timer),a.timer=0,n(!1)}Oo(l);function i({clientX:u,clientY:p,isPrimary:d,button:f}){l(),d&&f===0&&Object.assign(a,{x:u,y:p,timer:setTimeout(()=>n(!0),Qm)})}function c({clientX:u,clientY:p}){a.timer&&Math.hypot(u-a.x,p-a.y)>(o?Zm:Xm)&&l()}function m(u){u.key!==" "&&u.key!=="Enter"||(u.preventDefault(),n(u.type==="keydown"))}return r`
    <button class="chip peek" aria-expanded=${o} onPointerDown=${i} onPointerMove=${c} onPointerUp=${l}
      onPointerLeave=${l} onPointerCancel=${l} onBlur=${l} onKeyDown=${m} onKeyUp=${m}
      onClick=${u=>u.detail===0&&n(!o)}
      onContextMenu=${u=>u.preventDefault()}><${x} name="eye" /><span class="clamp">${t}</span></button>
    <div class="glimpse-place" aria-live="polite">${o&&r`<${eu} round=${e} />`}</div>`}function Li({round:e}){let t=b(),{session:o}=t,n=ee("PUT ~/rounds/{}/secret",[e.number]).length>0||e.has_rule;if(!t.holds([e.master])||o.prompt.code==="write_rule")return null;let a=t.sharedBeyond([e.master])?s("{name} only: hold to peek",{name:G(o,e.master)}):s("Hold to peek"),l=(n||!e.cards.length)&&e.referee==="master";return r`<div class="chips even ${l?"pinned":""}">
    ${n&&r`<${tu} round=${e}>${a}<//>`}
    <button class="chip" aria-label=${n?s("Edit the rule"):void 0} onClick=${()=>t.open(Hn,{round:e})}>
      <${x} name="pen" />${n?s("Edit"):s("Write the rule down (optional)")}</button>
  </div>`}function Dt({id:e,number:t,turn:o,guesses:n,cards:a}){return{round:{id:e,number:t},player:String(o),index:n.length,card:a.length}}var cr=(e,{round:t,player:o})=>`${e.id}/guess/${t.id}/${o}`,mr=e=>`${e.id}/guess-slots`,ur={};function pt(e,t){let o=ue(mr(e),ur);o.set({...o.value,[t.player]:t})}function Wn({round:e,player:t,index:o,card:n}){let a=Ce(e)?.guesses[o];return a?.player===t&&a.after_card===n?a:void 0}function Ai(e){let[t]=M(mr(b().session),ur),o=t[e.player]??e;return Wn(o)||o.round.id!==e.round.id?void 0:o.sent}function ou({slot:e}){let{live:t,session:o}=b(),n=cr(o,e),[a,l]=M(n,""),i=e.finished&&e.idea?e.sent:void 0,c=i??a,m=Wn(e),u=m&&!m.text&&c.trim()!=="";function p(){if(!m)return;pt(o,{...e,finished:!1,sent:c});let d={draft:i?void 0:n,label:s("The text of the guess")};t.write("PATCH ~/rounds/{}/guesses/{}",{at:[e.round.number,m.id],body:{text:c}},d)}return B(()=>{u&&e.finished?p():m?.text&&e.finished&&pt(o,{...e,finished:!1})},[u,m?.text,e.finished]),!u||e.finished?null:r`<div class="late-text stack tight">
    <p><small>${s("{name}’s guess was recorded without this text:",{name:G(o,e.player)})}</small>${" "}
      <b class="clamp" dir="auto">${c}</b></p>
    <div class="chips even">
      <button type="button" class="chip" onClick=${()=>l("")}>${s("Drop it")}</button>
      <button type="button" class="chip" onClick=${p}>${s("Add it to the guess")}</button>
    </div>
  </div>`}function Mi(){let[e]=M(mr(b().session),ur);return Object.values(e).map(t=>r`<${ou} key=${t.player} slot=${t} />`)}function pr(e){return{...e,label:s("Send to the Master"),body:null,confirm:null}}function dr({actions:e,onPick:t}){let o=b();return r`<div class="feedback-cards">
    ${e.map(n=>{let a=We(n,"feedback");return r`<${ne} key=${a} look=${a} off=${!n.enabled}
        onTap=${()=>t?t(n):o.perform(n,void 0,{label:s("The feedback")})}>
        <b>${at[a].face}</b> <small>${at[a].meaning}</small><//>`})}
  </div>`}function Ii({round:e,onClose:t}){let o=b(),{session:n,deck:a,live:l}=o,i=Ce(e)??e,{highlight:c}=Bt(n,i,a),m=Dt(e),u=cr(n,m),[p,d]=M(u,""),[f]=ee("POST ~/rounds/{}/guesses",[i.number]),$=f?f.typed??"":p,[h,g]=T(void 0),k=Wn(m),w=!k&&n.round?.id===e.id&&i.turn===e.turn,y=ze=>w?o.actions(ze):[],[P,[S],[_]]=[y("guess"),y("ask_referee"),y("ask_master")],v=G(n,e.turn),N=i.dealt?s("Your guess"):s("{name}’s guess",{name:v}),R=$.trim()!=="",[re,z]=T(R),Ne=w&&Gt(n,i)&&i.cards.some(({card:ze})=>ze),J=Dn(i,u,Ne?$:"").data,Fe=J?.misfits.length?Po(i,J):"",Qe=k&&!k.text&&!f,$t=D(l.outbox.struggling)&&f;B(()=>{($t||k?.text&&!R)&&t()},[$t,k?.text]);let Ee=Ai(m);B(()=>{Ee&&!p&&w&&_e(Ee)},[]);function _e(ze){f||(d(ze),pt(n,w&&!k?Dt(i):m))}async function jt(ze,jo=R){pt(n,{...Dt(i),finished:jo,sent:jo?$:void 0});let Fc={label:N,draft:jo?u:void 0},jc=jo?{...en(u,$),discard:h}:void 0;(await o.perform(ze,jc,Fc))?.value&&t()}function Fo(){Qe&&pt(n,{...m,finished:!0}),t()}function Dc(){return Qe?r`${k.feedback&&r`<${V} icon="check">${de("The Master has answered: {feedback}",{feedback:r`<b>${at[k.feedback].face}</b>`})}<//>`}
        <button type="button" class="button primary" disabled=${!R} onClick=${Fo}>${s("Save the text")}</button>`:S?r`<${He} actions=${[S]} />
        <div class="buttons">
          ${_&&r`<${ke} action=${_} onTap=${()=>jt(_,!1)} />`}
          <${ke} action=${S} look="primary wide" off=${!R} onTap=${()=>jt(S)} />
        </div>`:P.length?r`<${He} actions=${P} />
      <p class="hint feedback-ask">${s("What does the Master answer?")}</p>
      <${dr} actions=${P} onPick=${ze=>jt(ze)} />`:!f&&r`<${V}>${s("The game has moved on. This text is kept for {name}’s next guess.",{name:v})}<//>`}let ks=R&&P.length>0&&pr(P[0]),Wr=i.referee!=="master";return r`<${O} full=${Wr} title=${N} onClose=${Fo}
    footer=${r`<${se} live=${l} />
      <div class="refuted" aria-live="polite">${Fe&&r`<p class="answer error">${Fe}</p>`}</div>${Dc()}`}>
    <${It} session=${n} round=${i} deck=${a} highlight=${c} misfits=${J?.misfits}
      atNewest evenBlank=${re} />
    ${a&&Wr?r`<${Tt} quiet label=${s("The guess")} deck=${a.id} home=${u} value=${$} onValue=${_e} />`:r`<div class="guess-box" onfocusin=${()=>z(!0)}>
          <${Te} label=${s("The guess (optional, or add it later)")} value=${$} onValue=${_e} />
          ${ks&&r`<${ke} action=${ks} look="primary" onTap=${()=>jt(ks)}>${s("Send")}<//>`}
        </div>`}
    ${i.hand?.length&&i.phase==="acting"&&n.house_rules.guess_cost==="discard"?r`<${ve} label=${s("The card that it costs")} value=${h??i.hand[0]} onValue=${g}
          options=${i.hand.map(ze=>({value:ze,label:Ve(a,ze)}))} />`:null}
  <//>`}var nu=20,su="guest";function Bi({round:e,player:t,home:o,text:n,look:a,onClose:l,children:i}){let c=b(),{session:m,live:u}=c,[p]=[...c.actions("ask_referee"),...c.actions("guess").map(pr)],d=Q(!1),f=D(u.outbox.struggling);if(B(()=>{f&&d.current&&l()},[f]),!p?.enabled||m.round?.id!==e.id||e.turn!==t)return null;async function $(){pt(m,{...Dt(e),finished:!0,sent:n,idea:!0}),d.current=!0;let h=await c.perform(p,en(o,n),{label:s("The guess")});d.current=!1,h?.value?l():h?.problem?.code!=="stale_revision"&&pt(m,Dt(e))}return r`<${ne} look=${a} off=${!n.trim()} onTap=${$}>${i}<//>`}function ru({round:e,player:t,ideas:o,onOpen:n,onDrop:a,onClose:l}){let i=o.filter(({text:p})=>p.trim()),{data:c,problem:m}=Oi(e,i),u=p=>p?p.problem??Po(e,p):m?.message??s("Trying…");return r`<ul class="list" aria-label=${s("Kept ideas")}>
    ${o.map(({id:p,home:d,text:f})=>{let $=c?.items[i.findIndex(g=>g.id===p)],h=f.trim()||s("An unfinished idea");return r`<li key=${p} class="idea">
        <button type="button" class="row" onClick=${()=>n(p)}>
          <span class="row-text">
            <b class="clamp" dir="auto">${h}</b>
            <small class=${$?.misfits.length?"bad":""}>${f.trim()&&u($)}</small>
          </span>
        </button>
        <${Bi} round=${e} player=${t} home=${d} text=${f} onClose=${l}>${L("a button: make a guess","Guess")}<//>
        <${X} icon="bin" label=${s("Drop “{text}”",{text:h})} onClick=${()=>a(p)} />
      </li>`})}
  </ul>`}function au({round:e,player:t,onClose:o}){let{session:n,live:a}=b(),l=ge(e.deck).data,{highlight:i}=Bt(n,e,l),c=`${n.id}/ideas/${e.id}/${t}`,[{open:m,kept:u},p]=M(c,{open:1,kept:[]}),d=`${c}/${m}`,[f,$]=M(d,""),{data:h,problem:g}=Dn(e,d,f),k=u.map(R=>({id:R,home:`${c}/${R}`,text:ue(`${c}/${R}`,"").value})),w=Q(null);function y(R){ue(`${c}/${R}`,"").set(""),Rt(`${c}/${R}`)}function P(R){let re=f.trim()!==""||ba(d);re||y(m),p({open:R,kept:[...re?[m]:[],...u.filter(z=>z!==R)]}),w.current?.parentElement?.scrollTo(0,0)}function S(R){y(R),p({open:m,kept:u.filter(re=>re!==R)})}let _=u.length>=nu,v=h?.judged?h.misfits.length?"error":"main":"",N=r`<${se} live=${a} />
    <div aria-live="polite">
      ${(h||g?.passing)&&r`<p class="answer ${v}">${h?Po(e,h):g?.message}</p>`}
    </div>
    ${f.trim()&&r`<div class="buttons">
        <button type="button" class="button" disabled=${_} onClick=${()=>P(Math.max(m,...u)+1)}>
          <${x} name="plus" />${_?s("Drop an idea first"):s("Another idea")}</button>
        <${Bi} round=${e} player=${t} home=${d} text=${f} look="primary" onClose=${o}>${s("Guess this")}<//>
      </div>`}`;return r`<${O} full title=${s("Your ideas")} onClose=${o} footer=${N}>
    <${It} session=${n} round=${e} deck=${l} highlight=${i}
      misfits=${h?.misfits} />
    <div ref=${w} class="stack">
      <${Tt} key=${d} quiet label=${s("Your idea")} deck=${e.deck} home=${d} value=${f} onValue=${$} />
    </div>
    <${ru} round=${e} player=${t} ideas=${k} onOpen=${P} onDrop=${S} onClose=${o} />
    <p class="hint">${s("Only this phone sees them. Trying ideas against the cards is a house rule.")}</p>
  <//>`}function iu({round:e,player:t,onClose:o}){let{session:n}=b(),a=ge(e.deck).data,{highlight:l}=Bt(n,e,a),[i,c]=M(`${n.id}/notes/${e.id}/${t}`,"");return r`<${O} full title=${s("Your notes")} onClose=${o}>
    <${It} session=${n} round=${e} deck=${a} highlight=${l} />
    <${Te} quiet label=${s("Notes")} rows="5" value=${i} onValue=${c} />
    <p class="hint">${s("Only this phone sees them.")}</p>
    <p class="hint">
      ${e.deck?s("By a house rule of this game, the app does not try ideas."):s("With a deck, the app can try your ideas against the cards.")}
    </p>
  <//>`}function fr({round:e,onClose:t}){let o=b(),{session:n}=o,a=Ce(e)??e,l=a.investigators.map(({player:m})=>m).filter(m=>o.holds([m])),[i,c]=T(l.length>1?null:l[0]??su);return i?r`<${Gt(n,a)?au:iu} round=${a} player=${i} onClose=${t} />`:r`<${O} title=${s("Who are you?")} onClose=${t}>
    <div class="buttons">
      ${l.map(m=>r`<button type="button" class="button" onClick=${()=>c(m)}>${G(n,m)}</button>`)}
    </div>
  <//>`}function Gi(){let e=b(),{session:t,open:o}=e,{round:n}=t;if(!n?.cards.length||n.outcome)return null;let a=e.holds([n.master])&&!e.sharedBeyond([n.master]);return r`
    ${e.plays&&(n.hints_left>0||n.hints?.length>0)&&r`<button type="button" class="undo-button" onClick=${()=>o(Ti,{round:n})}><${x} name="help" />${s("Hint")}</button>`}
    ${Gt(t,n)&&!a&&r`<button type="button" class="undo-button" onClick=${()=>o(fr,{round:n})}><${x} name="bulb" />${s("Ideas")}</button>`}`}function Di({round:e}){let{session:t,plays:o,open:n}=b();return r`<div class="chips even">
    ${!e.deck&&o&&r`<a class="chip" href="#/deck/${t.id}"><${x} name="cards" />${s("Describe your cards")}</a><${gi} />`}
    ${!Gt(t,e)&&r`<button type="button" class="chip" onClick=${()=>n(fr,{round:e})}><${x} name="bulb" />${s("Your notes")}</button>`}
  </div>`}var lu=1500;function Fi(e){let{live:t,session:o}=b(),n=m=>({label:ue(`${o.id}/label/${e.id}/${m-1}`,""),picked:ue(`${o.id}/card/${e.id}/${m-1}`,{})});function a({position:m}){n(m).label.set(""),n(m).picked.set({})}function l(m,u){let p={label:s("The change to card {number}",{number:m.number})};t.write("PATCH ~/rounds/{}/cards/{}",{at:[e.number,m.position],body:u},p),a(m)}return{draftsAt:n,typedFor:m=>n(m.position).label.value.trim(),isPicked:m=>Object.keys(n(m.position).picked.value).length>0,forget:a,rename:l}}function ji(e,t){let{draftsAt:o,typedFor:n,isPicked:a,forget:l,rename:i}=Fi(e),c=e.cards.find(h=>!h.label&&n(h)||!h.card&&a(h)),m=o(c?.position??e.cards.length+1),[u,p]=[D(m.label),D(m.picked)],{card:d,trouble:f}=t?_n(t,p,e.cards):{},$=d?{card:d}:u.trim()?{label:u.trim()}:void 0;return B(()=>{if(!c||!$)return;let h=setTimeout(()=>i(c,$),d?0:lu);return()=>clearTimeout(h)},[c?.position,d,u]),B(()=>{for(let h of e.cards)(h.card&&a(h)||h.label===n(h))&&l(h)},[e.cards]),{drafts:m,label:u,picked:p,card:d,trouble:f,name:$,late:c,drop:()=>c&&l(c)}}function qi({round:e}){let{draftsAt:t,typedFor:o,forget:n,rename:a}=Fi(e),l=e.cards.find(c=>c.label&&o(c)&&o(c)!==c.label),i=D(t(l?.position??1).label).trim();return l?r`<div class="late-text stack tight">
    <p>${s("Card {number} is labelled “{label}”. You typed “{text}”.",{number:l.number,label:String(l.label),text:i})}</p>
    <div class="chips even">
      <button type="button" class="chip" onClick=${()=>n(l)}>${s("Drop it")}</button>
      <button type="button" class="chip" onClick=${()=>a(l,{label:i})}>${s("Use it")}</button>
    </div>
  </div>`:null}function Hi({round:e}){let{session:t,plays:o}=b();if(!e.plays_after_draw||!o)return null;let n=r`<b>${G(t,e.plays_after_draw)}</b>`,a={drawer:G(t,e.turn),name:n,number:e.counted+1},l=e.dealt?s("Or draw and play in one tap:"):e.plays_after_draw===e.turn?de("Or {name} draws, and plays card {number}:",a):de("Or {drawer} draws, and {name} plays card {number}:",a);return r`<p class="next-card" aria-live="polite">${l}</p>`}function cu({round:e}){let t=b(),o=ge(e.deck).data,{drafts:n,label:a,picked:l,late:i,drop:c,...m}=ji(e,o),{card:u,trouble:p,name:d}=i?{}:m,[f]=nr(),[$]=t.actions("play_card"),h=t.actions("place_main","place_error");if(!$&&!h.length)return null;let g=w=>t.perform(w,d);function k(w){let y=w.kind==="place_main"?"main":"error";return r`<${ne} key=${y} look="large ${y}" off=${!!p||!w.enabled} onTap=${()=>g(w)}>
      <${x} name=${Je[y].icon} />${Je[y].name}<//>`}return r`
    ${i&&m.trouble?r`<p class="next-card late">
          <span>${s("Card {number} has been placed.",{number:i.number})} ${m.trouble}</span>
          <button type="button" class="chip" onClick=${c}>${s("Drop it")}</button></p>`:p&&!$?r`<p class="next-card">${p}</p>`:r`<${Hi} round=${e} />`}
    ${o&&r`<${Nn} deck=${o} picked=${l} onPick=${w=>n.picked.set(w)} />`}
    ${!e.deck&&(f||a)&&r`<${An} quiet label=${s("What is on the card?")} value=${a} onValue=${w=>n.label.set(w)} />`}
    <${He} actions=${$?[$]:h} />
    <div class="buttons">
      ${$?r`<${ne} look="primary large" off=${!u||!$.enabled} onTap=${()=>g($)}>
            ${u?s("Play {card}",{card:Ve(o,u)??""}):p??s("Name the card")}<//>`:h.map(k)}
    </div>`}function mu({round:e}){let t=b(),o=t.actions("draw","swap","pass"),n=t.actions("guess","ask_referee","ask_master"),a=t.actions("give_feedback"),l=(u,p,d)=>t.actions(u).map(f=>r`<${ke} key=${u} action=${f} look=${p}>${d}<//>`);if(a.length){let u=e.guesses.at(-1)?.text;return r`${u&&r`<p class="answer written" dir="auto">${s("“{text}”",{text:u})}</p>`}<${dr} actions=${a} />`}if(!o.length&&!n.length)return null;let i=e.phase==="final_guesses",[c,m]=e.plays_after_draw?["",""]:["large","large primary"];return r`
    <${He} actions=${[...n,...t.actions("draw","swap")]} />
    <div class="buttons">
      ${i?l("pass","large"):r`<${Ci} round=${e} />`}
      ${l("swap",`${c} minor`,L("a button: swap the hand","Swap"))}
      ${n.length>0&&r`<${ne} look=${i?m:c} off=${!n.some(u=>u.enabled)}
        onTap=${()=>t.open(Ii,{round:e})}>${L("a button: make a guess","Guess")}<//>`}
      ${l("draw",m,L("a button: draw a card","Draw"))}
    </div>`}function Wi(){let e=b(),{round:t,prompt:o,id:n}=e.session;if(t&&o.code==="write_rule")return e.holds([t.master])&&r`<${ne} look="primary large" onTap=${()=>e.open(Hn,{round:t})}>${s("Choose the rule")}<//>`;let a=e.actions("reveal"),l=t?.awaits_points&&e.plays;return r`
    <${Mi} />
    ${t&&r`<${qi} round=${t} /><${mu} round=${t} />
        ${t.dealt?r`<${Hi} round=${t} /><${ki} round=${t} />`:r`<${cu} round=${t} />`}`}
    ${t?.outcome&&r`<${Bn} />`}
    ${a.map(i=>r`<${ke} action=${i} look=${l?"":"primary"} />`)}
    ${l&&r`<${ao} round=${t} look="primary large" />`}
    <${Va} look=${l||a.length?"":"primary large"} />
    ${o.code==="match_over"&&r`<a class="button ${a.length?"":"primary large"}" href="#/play/${n}/history"><${x} name="chart" />${s("See the whole match")}</a>`}`}var Vi=({scores:e})=>e.unit==="wins"?s("Wins"):s("Points"),uu=e=>e.getBoundingClientRect().bottom-(e.querySelector(".pinned")?.clientHeight??0)-6;function pu({cards:e,outcome:t}){Y(()=>{let o=document.querySelector("main");if(t||!o)return;let n=new ResizeObserver(()=>{let a=(o.querySelector(".line")?.getBoundingClientRect().bottom??0)-uu(o);a>0&&(o.scrollTop+=a),o.querySelector(".latest")?.scrollIntoView({block:"nearest"})});return n.observe(o),()=>n.disconnect()},[e.length,!!t])}function du({round:e}){let{session:t}=b(),{scores:o}=t;return r`
    ${o.final&&r`<${Cn} scores=${o}>${I("{count} point in the whole match","{count} points in the whole match",o.standings[0].points)}<//>`}
    <${In} session=${t} round=${e}>
      <div class="buttons"><${Fn} round=${e} />${!e.awaits_points&&r`<${ao} round=${e} />`}</div>
    <//>
    ${e.challenge?r`<${$i} session=${t} round=${e} />`:r`<${Me} scores=${o} title=${Vi(t)} leaders=${!o.final} />`}`}function fu({round:e}){let t=b(),{session:o}=t,n=ge(e.deck).data,{highlight:a,control:l}=Bt(o,e,n),{onCard:i,onGuess:c}=Mn(t,e);return pu(e),r`
    ${e.outcome&&r`<${du} round=${e} /><${Fs} />`}
    ${!e.outcome&&e.rule_seen&&r`<${V} icon="eye">${s("This round’s rule has been shown to the table.")}<//>`}
    <${Ct} session=${o} round=${e} deck=${n} onCard=${i} highlight=${a}>${l}<//>
    ${!e.outcome&&e.dealt&&e.number===1&&e.cards.length<=2&&r`<${wi} />`}
    ${!e.outcome&&r`<${Co} round=${e} />`}
    ${!e.outcome&&!e.dealt&&r`<${hi} session=${o} round=${e} />`}
    ${!e.outcome&&r`<${Bn} /><${Di} round=${e} />`}
    <${Ln} session=${o} guesses=${e.guesses} onGuess=${c} />
    ${!e.outcome&&r`<${Li} key=${e.id} round=${e} />`}`}function $u(){let{round:e}=b().session;return fi(),e?r`<${fu} round=${e} />`:r`<${Fs} />`}function hu({onClose:e}){let t=b(),o=(l,i)=>t.actions(l).map(c=>r`<${so} action=${c} icon=${i} onClose=${e} />`),{round:n}=t.session,a=oo(t.session);return r`
    ${n&&r`<${Ei} round=${n} onClose=${e} />`}
    ${!a&&r`<${U} icon="cards" title=${s("Ideas for a rule")} onClick=${()=>t.open(Pa)} />`}
    ${!a&&!ae&&t.actions("start_round").some(l=>l.enabled)&&t.session.mode!=="competitive"&&r`<${U} icon="crown" title=${s("Enter a challenge")} onClick=${()=>t.open(za)} />`}
    ${o("concede","eye")}${!a&&o("void","close")}`}var Ui={Board:$u,Moves:Wi,Latest:Si,Tools:Gi,usePrompt:Wa,MenuRows:hu,isAlone:oo,Record:Ni,step:s("Round"),totalsTitle:Vi};var bu=3;function gu({session:e,deck:t}){let{round:o}=e;if(!o)return null;let n=o.outcome?.rule,a=n?[]:o.guesses.slice(-bu).reverse();return r`
    <${Ct} session=${e} round=${o} deck=${t} />
    ${n&&r`<p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${n}</span></p>`}
    <${Gn} session=${e} />
    ${o.hints.length>0&&r`<ol class="watch-hints" aria-label=${s("Hints")}>${o.hints.map(({text:l})=>r`<li>${l}</li>`)}</ol>`}
    ${a.length>0&&r`<ul class="watch-guesses" aria-label=${s("Latest guesses")}>
        ${a.map(l=>r`<li key=${l.id}><${Mt} session=${e} guess=${l} /></li>`)}
      </ul>`}`}function yu(e,t){if(!e||e.outcome)return"";let o=e.investigators.find(n=>n.player===t)?.hand;return t===e.master?s("Master"):o===void 0?s("Next round"):I("{count} card","{count} cards",o)}function vu({session:{players:e,round:t,scores:o}}){let n=o.unit==="wins",a=new Map(o.standings.map(i=>[i.id,i.points])),l=e.filter(({id:i,active:c})=>c||o.winners.includes(i));return r`<section class="watch-players" aria-label=${s("Players")}>
    <h2>${s("Players")} <small>${n?s("Wins"):s("Points, by a house rule")}</small></h2>
    <ol>
      ${l.map(({id:i,name:c,active:m})=>{let u=l.length>1&&o.winners.includes(i),p=a.get(i)??0,d=n?I("{count} win","{count} wins",p):I("{count} point","{count} points",p);return r`<li key=${i} class=${u?"ahead":""} aria-current=${i===t?.turn}>
          <b dir="auto">${c}</b>
          <small>${m?yu(t,i):s("Has left")}</small>
          <span class="points" role="img" aria-label=${d}>${u&&r`<${x} name="crown" />`}${p}</span>
        </li>`})}
    </ol>
  </section>`}var zi={begun:({round:e})=>!!e,won:({round:e})=>e?.outcome?.result==="solved",deckShown:({round:e})=>e?.deck,Board:gu,Side:vu};Uo("solver",{view:Ui,upgrade:ri,watch:zi,setup:zt,screens:{practise:qa,puzzle:Ka,challenges:Oa,challenge:Ua,board:Na,deck:si}});var Ki=e=>()=>C("GET /decks/unsolved/chapters/{}",{at:[e]});function Yi(e){return wt(`chapter/${e}`,Ki(e))}var Ji=e=>(e?.attributes[0].values??[]).map(Number);async function Qi(){let[e]=await Promise.all([Ta("unsolved"),wa("unsolved")]);await Promise.all(Ji(e).map(t=>nn(`chapter/${t}`,Ki(t))))}function _o(){return Ji(ge("unsolved").data).map(t=>({value:t,label:s("Chapter {number}",{number:String(t)})}))}function Vn({label:e,cards:t}){return r`<div class="stack tight">
    <h3>${e}</h3>
    <ul class="card-backs" aria-label=${e}>${t.map(o=>r`<li>${o}</li>`)}</ul>
  </div>`}function hr({number:e}){let{data:t,problem:o}=Yi(e);return t?r`
    <${Vn} label=${I("Leave out this one","Leave out these {count}",t.leave_out.length)} cards=${t.leave_out} />
    <ol class="steps">${t.steps.map(n=>r`<li>${n}</li>`)}</ol>`:r`<${W} problem=${o} />`}function $r({number:e,list:t,label:o}){let{data:n}=Yi(e);return n&&r`<${Vn} label=${o} cards=${n[t]} />`}function Xi({first:e=1}){let[t,o]=T(e),n=_o();return r`
    <${H} label=${s("Build the deck for")} options=${n} value=${t} onValue=${o} />
    <section class="panel stack">
      <h2>${s("Chapter {number}",{number:t})}</h2>
      <${hr} number=${t} />
      <${$r} number=${t} list="own" label=${s("Afterwards, take out")} />
    </section>
    <section class="panel stack">
      <h2>${s("Sort a mixed box")}</h2>
      ${n.map(({value:a})=>r`<${$r} number=${a} list="own" label=${s("Chapter {number} only",{number:String(a)})} />`)}
      <${$r} number=${t} list="basic" label=${s("In every chapter")} />
    </section>`}function Zi(){return r`<${j} title=${s("Sort the cards")} subtitle="Unsolved" game="unsolved"><${Xi} /><//>`}function el({first:e,onClose:t}){return r`<${O} title=${s("Sort the cards")} onClose=${t}><${Xi} first=${e} /><//>`}function Un({chapter:e,team:t,title:o,onClose:n,children:a}){let l=b().session.chapter,i=l?.teams.find(({id:c})=>c===t.id)?.players??[];return r`<${jn} title=${o} seats=${i} current=${l?.id===e.id} onClose=${n}>${a}<//>`}function De({chapter:e,team:t},o){return{clues:[s("Our clues"),s("{team}’s clues",{team:t.name})],notes:[s("Our notes"),s("{team}’s notes",{team:t.name})],answers:[s("Our answers"),s("{team}’s answers",{team:t.name})]}[o][e.teams.length>1?1:0]}function zn(e){return{right:L("a verdict","Right"),wrong:L("a verdict","Wrong"),void:L("a verdict","Void")}[e]}function br(e,t,o){return e.length>1?s("{team}, question {number}",{team:String(e.find(({id:n})=>n===t)?.name),number:o}):s("Question {number}",{number:o})}var Ue=class{constructor(t,o,n){this.session=t,this.chapter=o,this.team=n}#e(t,o){let{chapter:n}=this,a=n.teams.find(({id:l})=>l===this.team);return{label:De({chapter:n,team:a},t),secret:n.teams.length>1,entered:o}}clue(t){let o=this.#e("clues",{text:s("Clue"),card:s("Card number"),subject:s("Subject")});if(!t)return o;let n={...t,team:this.team};return{...o,again:pe("POST ~/chapters/{}/clues",{at:[this.chapter.number],body:n},this.session)}}notes(){return{...this.#e("notes",{text:s("Notes")}),box:`notes/${this.chapter.id}/${this.team}`}}answer(t,o,n){let a={team:this.team,question:t,text:o},l=pe("POST ~/chapters/{}/guesses",{at:[this.chapter.number],body:a},this.session),i=this.#e("answers",{text:s("Question {number}",{number:t})});return{...i,again:l,box:n,entered:o?i.entered:void 0}}mark(t,o){let n=br(this.chapter.teams,this.team,t);return{label:s("{question}: {answer}",{question:n,answer:zn(o)}),entered:{}}}};var gr={right:"check",wrong:"close",void:"minus"},tl=Object.keys(gr);function ku(e,t){return{right:s("{question}: take back a right answer",{question:e}),wrong:s("{question}: take back a wrong answer",{question:e}),void:s("{question}: take back a void answer",{question:e})}[t]}function wu({answer:{id:e,text:t,verdict:o},where:n,onVerdict:a}){return r`<div class="judged" role="group" aria-label=${t?s("{question}: {answer}",{question:n,answer:t}):s("{question}: on paper",{question:n})}>
    <p class="written" dir="auto">${t??s("On paper")}</p>
    <div class="verdicts">
      ${tl.map(l=>r`<button class="verdict ${l}" aria-pressed=${l===o} onClick=${()=>a?.(e,l)}>
          <${x} name=${gr[l]} /><span>${zn(l)}</span></button>`)}
    </div>
  </div>`}function Tu({marks:e,team:t,question:o,where:n,onAdd:a,onRemove:l}){return r`
    <div class="verdicts adding">
      ${tl.filter(i=>i!=="void").map(i=>r`<button class="verdict ${i}" data-tallies aria-label=${i==="right"?s("{question}: add a right answer",{question:n}):s("{question}: add a wrong answer",{question:n})}
          onClick=${()=>a(t,o,i)}><${x} name="plus" /><span>${zn(i)}</span></button>`)}
    </div>
    <div class="marks">
      ${e.map(({id:i,verdict:c,pending:m})=>r`<button key=${i} class="mark ${c}" disabled=${m==="new"}
          aria-label=${ku(n,c??"void")} onClick=${()=>l(i)}>
          <${x} name=${gr[c??"void"]} /></button>`)}
    </div>`}function Kn({questions:e,teams:t,tallying:o,answers:n,...a}){function l(i,c){let m=br(t,i.id,c),u=n.filter(f=>f.team===i.id&&f.question===c),p=o.includes(i.id),d=p?u.filter(f=>!f.text):[];return r`<div class="side">
      ${t.length>1&&r`<p class="team-name">${i.name}</p>`}
      ${u.filter(f=>!d.includes(f)).map(f=>r`<${wu} key=${f.id} answer=${f} where=${m} ...${a} />`)}
      ${p&&r`<${Tu} marks=${d} team=${i.id} question=${c} where=${m} ...${a} />`}
      ${!p&&!u.length&&r`<p class="hint">${s("No answer")}</p>`}
    </div>`}return r`<div class="stack tight">
    ${e.map((i,c)=>r`<section class="panel marking ${t.length>1?"":"alone"}">
        <h2 class="question"><span>${c+1}</span>${i}</h2>
        <div class="sides">${t.map(m=>l(m,c+1))}</div>
      </section>`)}
    ${o.length>0&&r`<p class="hint">${s("One tap for each answer on paper. Tap a mark to take it back.")}</p>`}
  </div>`}function io({standings:e,stale:t,pending:o}){let n=[...e].sort((a,l)=>a.id.localeCompare(l.id));return r`<div class="tally" role="status" aria-label=${s("Score")} aria-busy=${t}>
    ${n.map(a=>r`<p>
        <b>${n.length>1?a.name:s("Score")}</b>
        <span class="points">${a.points}</span>
        <small>${Ys(a)}</small>
        ${o?.includes(a.id)&&r`<${qe} />`}
      </p>`)}
  </div>`}var Yn={marks:[]},tt=ue("just-score",Yn);function No(e,t,o){let n=t.map(({id:i,name:c})=>{let m=o.filter(({team:f})=>f===i).flatMap(({verdict:f})=>f??[]),[u,p]=["right","wrong"].map(f=>m.filter($=>$===f).length),d=m.reduce((f,$)=>f+e[$],0);return{id:i,name:c,points:d,right:u,wrong:p,working:`${u} × ${e.right} − ${p} × ${-e.wrong}`}}),a=n.map(i=>({...i,rank:n.filter(({points:c})=>c>i.points).length+1})),l=a.filter(({rank:i})=>i===1).map(({id:i})=>i);return{standings:a,winners:l,final:!0}}function Su(e,t){let o=xe().flatMap(({id:n,openedBy:a,session:l,device:i,gone:c})=>{let m=l.actions.filter(({kind:p})=>p==="score_chapter"),u=l.host===i?m.map(p=>Number(We(p,"number"))):[];return!l.chapter||c?[]:{id:a??n,session:l,made:l.created_at,teams:l.chapter.teams.length,after:l.chapter.number,left:u}});for(let{item:n,keptAt:a,teams:l,chapter:i}of e){let{queue:c,refusal:m}=n;if(m)continue;let u=o.find(d=>d.id===c),p=t.filter(d=>d>i);o=[{id:c,made:a,teams:l,...u,after:i,left:p},...o.filter(d=>d!==u)]}return o}function ol(e,t,o){let n=Su(t,o),a=d=>!d.session?.players.length,l=n.find(a),i=l?.left.length?l:void 0,c=e.teams??i?.teams??1,m=e.chapter??(i?.teams===c?i.left[0]:1),u=n.filter(d=>d.teams===c&&d.left.includes(m)),p=u.find(d=>e.into===void 0?a(d):d.id===e.into);return{teams:c,chapter:m,cases:u,into:p?.id??""}}function Ro(e,t){return e?.modes.find(({id:o})=>o===t)?.teams??[]}var nl=1500,xu=20,sl=4e3,Cu=25e3,Eu=1e4;async function Pu(e,t,o){let n=e.body.getReader(),a=new TextDecoder,l="";for(let i=await n.read();!i.done;i=await n.read()){t();let c=(l+a.decode(i.value,{stream:!0})).split(`
`);l=c.pop()??"";for(let m of c)m.startsWith("data:")&&o(JSON.parse(m.slice(5)))}}function rl({id:e,token:t},{expect:o,onLink:n,onGone:a}){let l=new AbortController;async function i($,h,g){let k=new AbortController,w=()=>k.abort(),y=setTimeout(w,h);$.addEventListener("abort",w);try{return await g(k.signal,()=>{clearTimeout(y),y=setTimeout(w,Cu)})}finally{clearTimeout(y),$.removeEventListener("abort",w)}}async function c($){let h=o(),g=!1;return await i($,sl,(k,w)=>_t(pe("GET ~/stream",{},e),{token:t,signal:k},y=>Pu(y,w,P=>{g=y.headers.get("Stream-Mode")!=="snapshot",h(P),n(!0)}))).catch(he),g}function m($,h){let g=o(),k=h?{"If-None-Match":h}:void 0;return i($,2*sl,w=>_t(pe("GET ~",{},e),{token:t,signal:w,headers:k},async y=>(y.status!==304&&g(await y.json()),n(!0),y.headers.get("ETag")??h)))}async function u($){let h="",g=0,k=0;for(;!$.aborted;){if(k===0){let w=performance.now(),y=await c($);if(y&&performance.now()-w>Eu)continue;k=y?1:xu}if($.aborted)return;try{h=await m($,h),k=g?0:k-1,g=0}catch(w){let y=he(w);if($.aborted)return;if(!y.passing)return a(y);++g>1&&n(!1)}await new Promise(w=>setTimeout(w,k?nl:nl/5))}}function p(){l.abort(),l=new AbortController,document.hidden||u(l.signal)}let d=new AbortController,{signal:f}=d;return document.addEventListener("visibilitychange",p,{signal:f}),addEventListener("online",p,{signal:f}),addEventListener("offline",p,{signal:f}),p(),()=>{d.abort(),l.abort()}}var al=[300,1e3,2e3,3e3],Ou=3e3,_u=700;function Nu(e,t){return t.code==="stale_revision"?s("Someone else moved first, so that tap was not counted."):e.secret&&e.draft&&t.status===422?s("Not saved, because the app can’t read it."):t.message}var Ft=e=>!!e.box&&!e.final;function il(e,t){let{base:o}=e.body;return o===void 0?t:{...t,body:{...t.body,base:o}}}async function Ru(e,t){let o=xe().find(({openedBy:l})=>l===e);if(o)return o;let n=await C("POST /sessions",{body:t},{key:e,token:me()}),{id:a}=n.session;return fe(a)||Ge(n,n.join_code),ye(a,{openedBy:e}),{id:a,token:n.token}}var Lo=class{struggling=new Ie(!1);#e=new Map;#t=!1;#s=()=>{};#o;#i;constructor(t,o){this.#o=t,this.#i=o,this.entries=new Ie(Vo(t.id).filter(({refusal:n})=>!n))}add(t,o){let n=o.draft?ue(o.draft,""):void 0,a={key:je(),...t,...o,typed:n?.value},l=Vo(this.#o.id).find(i=>Ft(i)&&i.box===a.box&&!i.tried);return Ft(a)||zr(),this.#r(i=>[...i.filter(({key:c})=>c!==l?.key&&c!==a.key),l?il(l,a):a]),l&&this.#a(l,{}),n?.set(""),new Promise(i=>{this.#e.set(a.key,i),Ft(a)&&this.#t||this.drain()})}async drain(){if(this.#t)return this.#s();this.#t=!0;try{for(;this.entries.value.length;)this.entries.value.every(Ft)&&await this.#l(_u),await this.#c(this.entries.value[0])}finally{this.#t=!1}}#l(t){return new Promise(o=>{this.#s=()=>o(null),setTimeout(o,t)})}#r(t){yt(this.#o.id,t),this.entries.set(t(this.entries.value).filter(({refusal:o})=>!o))}#n(t,...o){this.#r(n=>n.flatMap(a=>a.key===t.key?o:a))}#a({key:t},o){this.#e.get(t)?.(o),this.#e.delete(t)}async#c(t){if(Ft(t)&&!Vo(this.#o.id).some(({key:a})=>a===t.key))return this.#n(t),this.#a(t,{});Ft(t)&&this.#n(t,{...t,tried:!0});let o=setTimeout(()=>this.struggling.set(!0),Ou),n=await this.#p(t);clearTimeout(o),this.struggling.set(!1),n.problem?this.#u(t,n.problem):await this.#m(t,n.value),this.#a(t,n)}async#m(t,o){await this.#i(o),t.done&&$e(t.done);let n=o?.revision,a=n&&(t.checked||n===t.seen+1);this.#r(l=>l.filter(i=>i.key!==t.key).map(i=>a&&i.seen===t.seen?{...i,seen:n}:i))}#u(t,o){let n=this.entries.value.find(({box:m,key:u})=>m===t.box&&u!==t.key);if(Ft(t)&&n)return this.#n(n,il(t,n)),this.#n(t);let a=Nu(t,o),l=this.#e.has(t.key)&&t.expected?.includes(o.code),i=t.draft&&t.typed&&(l||fa(t.draft))&&ue(t.draft,""),c=i&&!i.value;if(c&&i.set(String(t.typed)),t.entered||t.typed&&!c)return this.#n(t,{...t,tried:!0,refusal:a});l||$e(a,"problem"),this.#n(t)}async#p(t){for(let o=0;;o++){try{return{value:await this.#d(t)}}catch(n){let a=he(n);if(!a.passing)return{problem:a};a.status&&$e(a.message)}this.struggling.set(!0),await this.#l(al[Math.min(o,al.length-1)])}}async#d(t){let o=this.#o.id,{id:n,token:a}=t.opens?await Ru(o,t.opens):this.#o,l;for(let{key:i,method:c,path:m,body:u}of[t,...t.steps??[]]){let p={"Idempotency-Key":i,...t.checked&&{"Based-On-Revision":`${t.seen}`}};l=await _t({method:c,path:m.replace(o,n),body:u},{token:a,headers:p},Jr)}return l}};var Lu=600;function ll({prompt:e,actions:t,undo:o,redo:n}){return JSON.stringify([e,t.map(({path:a,body:l,label:i})=>[a,l,i]),o,n])}var Ao=class{reached=new Ie(!0);gone=new Ie(null);justMoved=new Ie(!1);known=new Set;#e=0;constructor({id:t,token:o,device:n,deviceName:a,session:l}){this.access={id:t,token:o},this.device=n,this.deviceName=a,this.session=new Ie(l),this.outbox=new Lo(n?this.access:{id:""},i=>this.catchUp(i))}connect(){return this.gone.set(null),this.outbox.drain(),rl(this.access,{expect:()=>this.#t(),onGone:t=>{this.device&&Ko(this.access.id,t),this.gone.set(t)},onLink:t=>{t&&!this.reached.value&&this.outbox.drain(),this.reached.set(t)}})}read(t,o){return C(t,o,this.access)}list(t,o){return Xe(t,o,this.access)}write(t,o,n){return this.submit(pe(t,o,this.access.id),n)}submit(t,o){return this.outbox.add(t,{seen:this.revision,...o})}get revision(){return this.session.value?.revision??0}#t(){let t=this.session.value;return o=>{(o.revision>this.revision||this.session.value===t)&&this.#s(o)}}#s(t){let o=this.session.value;o&&ll(o)!==ll(t)&&!this.outbox.entries.value.length&&(clearTimeout(this.#e),this.justMoved.set(!0),this.#e=setTimeout(()=>this.justMoved.set(!1),Lu)),this.session.set(t),this.device&&ye(t.id,{session:t,gone:void 0})}async catchUp(t){!t||t.revision<=this.revision||("prompt"in t?this.#s(t):await this.read("GET ~",{}).then(this.#t(),he))}},yr=new Map;function Jn(e){let t=fe(e);if(t)return yr.has(t.token)||yr.set(t.token,new Ao(t)),yr.get(t.token)}var cl=new Map;function Mo(e){let t=Jn(e)?.outbox??cl.get(e);if(t)return t;let o=new Lo({id:e},n=>Jn(n.id)?.catchUp(n));return cl.set(e,o),o}function ml(){for(let e of new Set(lt.value.map(t=>t.queue)))Mo(e).drain()}function vr(e){return e.flatMap(t=>t.about?{...t.about,item:t}:[]).sort((t,o)=>t.keptAt-o.keptAt)}function kr(e,t,o){let{chapter:n,teams:a}=e,l=[n],i=e.marks.map(({team:u,question:p,verdict:d},f)=>({...pe("POST ~/chapters/{}/guesses",{at:l,body:{team:u,question:p,verdict:d}},o),key:`${t}-${f}`})),c=pe("PATCH ~/chapters/{}",{at:l,body:{phase:"scored"}},o),m=a>1?"teams":"cooperative";return{...pe("POST ~/chapters",{body:{number:n,score_only:!0}},o),key:t,seen:0,steps:[...i,{...c,key:t}],opens:fe(o)?void 0:{game:"unsolved",mode:m,players:[]},entered:{},about:e,label:s("Just score chapter {number}",{number:n}),done:s("The result of chapter {number} is saved in past games.",{number:n})}}function ul(e,t,o){let n=kr(e,t,o);return Mo(o).add(n,n)}var Au=2e3;function Mu({id:e,session:t,made:o,after:n}){let a=t?.title||ce(t?.players.map(l=>l.name)??[])||gt(o);return{value:e,label:s("{name}, after chapter {number}",{name:a,number:n})}}function Iu({item:e,marks:t,teams:o,chapter:n}){tt.set({marks:t,teams:o,chapter:n,into:""}),qt(e)}function Bu({result:e,game:t,sheetFree:o}){let{chapter:n,marks:a}=e,{refusal:l}=e.item,i=Ro(t,"teams").slice(0,e.teams),c=s("Chapter {number}",{number:n});return r`<section class="panel stack tight" aria-label=${c}>
    <h2>${c}</h2>
    ${t.verdict_points&&r`<${io} standings=${No(t.verdict_points,i,a).standings} />`}
    ${l?r`
          <${V} tone="warning">${s("Not saved. {reason}",{reason:l})}<//>
          <button class="button" disabled=${!o} onClick=${()=>Iu(e)}>${s("Put its marks back on the sheet")}</button>
          ${!o&&r`<p class="hint">${s("First keep or clear the marks below.")}</p>`}`:!ae&&r`<p class="hint">${s("Kept on this phone. It is sent once Tableside is open and can reach the server.")}</p>`}
  </section>`}function pl(){let{data:e,problem:t}=Ye("unsolved"),o=D(tt),n=_o(),a=vr(D(lt)),[l,i]=T(!1),[c,m]=T(o.marks.length>0),[u,p]=T(!1),d=z=>tt.set({...tt.value,...z}),{chapter:f,cases:$,into:h,teams:g}=ol(o,a,n.map(({value:z})=>z)),w=Ro(e,"teams").slice(0,g),y=o.marks.filter(z=>w.some(({id:Ne})=>Ne===z.team)),P=w.length>1?"teams":"cooperative",S=e?.verdict_points&&No(e.verdict_points,w,y),_={onAdd:(z,Ne,J)=>d({teams:g,marks:[...tt.value.marks,{id:je(),team:z,question:Ne,verdict:J}]}),onRemove:z=>d({marks:tt.value.marks.filter(Ne=>Ne.id!==z)})};async function v(){let z=I("This clears {count} mark, and can’t be undone.","This clears {count} marks, and can’t be undone.",o.marks.length);await K(z,s("Clear the marks"))&&(tt.set(Yn),m(!1))}async function N(){if(!tt.value.marks.length)return;let z=je(),Ne=ul({keptAt:Date.now(),teams:g,chapter:f,marks:y},z,h||z);tt.set(Yn),ht(),m(!1),i(!0),setTimeout(()=>i(!1),Au);let{value:J}=await Ne,Fe=location.hash.startsWith("#/score")&&!tt.value.marks.length;J&&Fe&&!vr(lt.value).length?oe(`play/${J.id}`):i(!1)}let R=r`
    ${S&&r`<${io} standings=${S.standings} />`}
    ${S&&w.length>1&&r`<p class="prompt">${y.length?it(S):s("No marks yet")}</p>`}
    <div class="buttons">
      <button class="button" onClick=${()=>d({teams:w.length>1?1:2})}>
        ${w.length>1?s("Just one team"):s("Add a team")}</button>
      <button class="button primary" disabled=${!y.length} onClick=${N}>${s("Keep the result")}</button>
    </div>`,re=r`<${X} icon="help" label=${s("How to play")} onClick=${()=>p(!0)} />`;return r`
    <${j} title=${s("Just score")} subtitle="Unsolved" game="unsolved" scene=${String(a.length)} dock=${!l&&R} tools=${re}>
      ${!e||l?r`<${W} problem=${t} />`:r`
            ${a.map(z=>r`<${Bu} key=${z.item.key} result=${z} game=${e} sheetFree=${!o.marks.length} />`)}
            ${c&&r`<div class="split"><p>${s("Marks from earlier")}</p><button class="chip" onClick=${v}>${s("Start afresh")}</button></div>`}
            <div class="stack tight">
              <${H} label=${s("Keep it as")} options=${n} value=${f}
                onValue=${z=>d({chapter:z})} />
              ${$.length>0&&r`<${ve} label=${s("In the case")} value=${h} onValue=${z=>d({into:z})}
                  options=${[...$.map(Mu),{value:"",label:s("A new case")}]} />`}
            </div>
            <${Kn} questions=${e.questions} teams=${w} tallying=${w.map(({id:z})=>z)} answers=${y} ...${_} />
            ${y.length>0&&r`<button class="button quiet" onClick=${v}>${s("Clear the marks")}</button>`}`}
    <//>
    ${u&&r`<${Xt} gameId="unsolved" mode=${P} chosen=${{}} onClose=${()=>p(!1)} />`}`}var dl=(e,t)=>yt(e,o=>[...o.filter(({key:n})=>n!==t.key),t]);function Gu(e,t,o){let[,n,a]=o.path.match(/\/chapters\/\d\/(clues|guesses|drafts|notes)\/?(.*)/)??[];if(!n||o.method==="DELETE")return o;let l=o.body,i=l.team??(n==="notes"&&a),c={...o,checked:!1,draft:void 0,typed:void 0};if(!i)return{...c,secret:!0,entered:l.text?{text:s("Text")}:{}};let m=new Ue(e,t,i);if(n==="clues")return{...c,...m.clue()};if(n==="notes")return{...c,...m.notes(),box:void 0};let u=Number(l.question);return{...c,...l.verdict?m.mark(u,l.verdict):m.answer(u,l.text??"")}}function Du(e,t,o){let[,n,a,l,i]=o.split("/"),c=a===t.id,m=le(o,null);function u(p,d,f){let $={entered:void 0,typed:d,refusal:s("Its chapter is over.")};dl(e,{...p,...f,key:je(),seen:0,...!c&&$})}if(n==="clue"&&c)ie(o.replace(a,String(t.number)),m);else if(n==="notes"){let p=[t.number,l],d=pe("PUT ~/chapters/{}/notes/{}",{at:p,body:{text:m.text,base:m.base.text}},e);c&&yt(e,$=>$.filter(({path:h})=>h!==d.path));let f=new Ue(e,t,l).notes();m.text!==m.base.text&&u(d,m.text,f)}else if(n==="answers"&&!i)for(let[p,d]of Object.entries(m)){if(!d.trim())continue;let f=pe("PATCH ~/chapters/{}/guesses/{}",{at:[t.number,p],body:{text:d}},e);p.length===1?ie(`${o}/${p}`,d):u(f,d,{secret:!0,entered:{text:s("Text")}})}else return;ie(o,null)}function fl(e){for(let{id:o,session:n}of e){let{chapter:a}=n;if(!a)continue;let{count:l,cards:i}=a.display;a.display.slots??=i.length===l?i:Array(l).fill(null),yt(o,c=>c.map(m=>m.entered?m:Gu(o,a,m)));for(let c of Ot(`draft:${o}/`))Du(o,a,c)}let t=Ot("unsent-result:").map(o=>le(o,null));for(let{key:o,into:n,refusal:a,keptAt:l,teams:i,chapter:c,marks:m}of t.sort((u,p)=>u.keptAt-p.keptAt))dl(n,{...kr({keptAt:l,teams:i,chapter:c,marks:m},o,n),refusal:a}),ie(`unsent-result:${o}`,null)}var Qn=class{constructor(t,o,n){this.live=t,this.chapter=o,this.team=n,this.input=new Ue(t.access.id,o,n)}box(t){return ue(`${this.live.access.id}/answers/${this.chapter.id}/${this.team}/${t}`,"")}draftId(t){return`${this.live.device}-${this.team}-${t}`}type(t,o){this.box(t).set(o);let n=this.draftId(t);this.putDraft(n,t,o.trim(),this.input.answer(t,o.trim(),n))}putDraft(t,o,n,a){let l={team:this.team,question:o,text:n};this.live.write("PUT ~/chapters/{}/drafts/{}",{at:[this.chapter.number,t],body:l},a)}};var Fu=(e,t)=>e.trim().toLowerCase().split(/\s+/).join()===t?.trim().toLowerCase().split(/\s+/).join();function ju({text:e}){return r`<p class="aside bad">${de("Not counted, since the answers were locked first: {text}",{text:r`<bdi>${e}</bdi>`})}</p>`}function qu({sheet:e,answer:t,label:o}){let{id:n,text:a,pending:l}=t,{writable:i}=e,[c,m]=T(null),u=i&&l!=="new";function p(f){m(f),f.trim()&&e.change(t,{text:f.trim()})}function d(){i&&c?.trim()===""&&e.remove(n),m(null)}return r`
    <div class="inline given">
      <${Te} quiet label=${o} value=${(i?c:null)??a} readonly=${!u}
        onValue=${p} onDone=${d} onBlur=${d} />
      ${i&&r`<${X} icon="bin" label=${s("Remove: {answer}",{answer:o})} disabled=${!u}
          onClick=${()=>(m(null),e.remove(n))} />`}
    </div>
    ${l==="new"&&r`<${qe} />`}`}function $l({sheet:e,number:t,question:o,children:n}){let{boxes:a,writable:l}=e,i=D(a.box(t)),c=e.answers.filter(u=>u.question===t&&u.text),m=c.some(({text:u})=>Fu(i,u));return B(()=>{!e.fetched.data||!i||(l?a.type(t,m?"":i):m&&a.box(t).set(""))},[!!e.fetched.data,l,!l&&m]),r`<section class="stack tight">
    <h3 class="question"><span>${t}</span>${o}</h3>
    ${c.map((u,p)=>r`<${qu} key=${u.id} sheet=${e} answer=${u}
        label=${s("Answer {place} to question {number}",{place:p+1,number:t})} />`)}
    ${e.othersDrafts.filter(u=>u.question===t).map(({id:u,text:p})=>r`<div key=${u} class="inline">
          <p class="aside">${de("Being typed on another phone: {text}",{text:r`<bdi>${p}</bdi>`})}</p>
          <${X} icon="bin" label=${s("Leave out: {text}",{text:p})} onClick=${()=>a.putDraft(u,t,"")} />
        </div>`)}
    ${l?r`<div key="new" class="inline">
          <${Te} quiet label=${o} placeholder=${c.length?s("Another answer"):s("Your answer")} value=${i}
            onValue=${u=>a.type(t,u)} onDone=${()=>e.handIn(t)} />
          <${X} icon="plus" label=${s("Add the answer to question {number}",{number:t})} onClick=${()=>e.handIn(t)} />
        </div>`:i.trim()&&!m&&e.fetched.fresh&&r`<${ju} text=${i} />`}
    ${!l&&e.fetched.data&&!c.length&&r`<p class="hint">${s("No answer")}</p>`}
    ${n}
  </section>`}var hl=new Map;function wr(e){let t=hl.get(e)??new Ie(void 0);return hl.set(e,t),t}function Io(e,t,o){let n=E(e,t,o),a=wr(e);Y(()=>{n.data&&a.set(n.data)},[n.data]);let l=i=>{a.value&&a.set(i(a.value))};return{...n,data:D(a),amend:l}}function Xn(e,{added:t,changed:o,removed:n}){let a=(i,{id:c})=>i.filter(({at:m})=>m.at(-1)===c);return[...e.filter(i=>!a(n,i).length).map(i=>{let c=a(o,i).map(({body:m})=>m);return c.length?Object.assign({...i,pending:"changed"},...c):i}),...t.map(i=>({...i,pending:"new"}))]}async function Et(e,t,o){let{value:n}=await t;n&&e(a=>o?a.filter(({id:i})=>i!==n.id):a.some(({id:i})=>i===n.id)?a.map(i=>i.id===n.id?n:i):[...a,n])}function Zn({id:e,number:t},o){let n=`${e}/answers/${o}`,a=ee("POST ~/chapters/{}/guesses",[t]).filter(({body:u})=>!o||u.team===o).map(u=>({text:null,verdict:null,...u.body,id:u.key})),l=ee("PATCH ~/chapters/{}/guesses/{}",[t]),i=ee("DELETE ~/chapters/{}/guesses/{}",[t]),c=D(wr(n))??[],m=a.length+l.length+i.length>0;return{key:n,writing:m,answers:Xn(c,{added:a,changed:l,removed:i})}}function es(e,t){let{live:o,session:n}=b(),{number:a}=e,{key:l,writing:i,answers:c}=Zn(e,t),u=Io(l,()=>o.list("GET ~/chapters/{}/guesses",{at:[a],query:{team:t}}),i?null:n.revision);function p({team:d,question:f,text:$="",verdict:h},g){let k=new Ue(n.id,e,d);return h?k.mark(f,h):k.answer(f,$,g)}return{fetched:u,answers:c,add(d){let f={...p(d,d.draft),again:void 0,final:!0};Et(u.amend,o.write("POST ~/chapters/{}/guesses",{at:[a],body:d},f))},change(d,f){let{id:$}=d,h=p({team:d.team,question:d.question,...f},$);Et(u.amend,o.write("PATCH ~/chapters/{}/guesses/{}",{at:[a,$],body:f},h))},remove(d){let f={box:d,final:!0};Et(u.amend,o.write("DELETE ~/chapters/{}/guesses/{}",{at:[a,d]},f),!0)}}}function Tr({clue:e,without:t,withTeam:o}){let{game:n,session:a}=b(),l=n?.question_topics??[],i=[t!=="subject"&&e.subject&&te(e.subject),t!=="question"&&Re(e.questions.map(c=>l[c-1])),o&&a.chapter?.teams.find(({id:c})=>c===e.team)?.name].filter(Boolean);return r`
    <span class="clue-text">
      <span dir="auto">${e.text}</span>
      ${i.length>0&&r`<small>${i.join(" · ")}</small>`}
      ${e.pending&&r`<${qe} />`}
    </span>
    ${t!=="card"&&e.card&&r`<span class="card-number"><span class="unseen">${s("Card {card}",{card:e.card})}</span><span aria-hidden="true">${e.card}</span></span>`}`}function Hu(e){queueMicrotask(()=>e?.scrollIntoView({block:"nearest"}))}function lo({clues:e,editing:t,onEdit:o,...n}){return r`<ul class="list clues">
    ${e.map(a=>{let l=r`<${Tr} clue=${a} ...${n} />`;return r`<li key=${a.id} ref=${a.pending==="new"?Hu:void 0}>
        ${o&&a.pending!=="new"?r`<button class="clue" aria-current=${a.id===t} onClick=${()=>o(a)}>
              <span class="unseen">${s("Change:")} </span>${l}</button>`:r`<p class="clue">${l}</p>`}
      </li>`})}
  </ul>`}function ts({clues:e,without:t}){let o=b().session.mode==="teams";return[...new Set(e.map(({chapter:n})=>n))].map(n=>r`<section key=${n} class="clue-group earlier" aria-label=${s("In chapter {number}",{number:n})}>
      <h4><${x} name="clock" />${s("In chapter {number}",{number:n})}</h4>
      <${lo} clues=${e.filter(({chapter:a})=>a===n)} without=${t} withTeam=${o} />
    </section>`)}function we(e){return(e??"").normalize("NFKD").replace(/[\u0300-\u036f]/g,"").trim().toLowerCase()}function dt(e){return we(e).replace(/^#?\s*0*(?=\d)/,"")}function Sr(e,t){let o=we(t),n=o.match(/\d+/)?.[0],l=n&&o===we(s("Card {card}",{card:n}))?[n]:o.split(/\s+/);return e.filter(({text:i,subject:c,card:m})=>l.every(u=>dt(u)===m||we(`${i} ${c??""}`).includes(u)))}function Bo(e){let t=new Map;for(let{subject:o}of e){if(!o)continue;let n=t.get(we(o))??o;t.delete(we(o)),t.set(we(o),n)}return[...t.values()].reverse()}function Go(e){return[...new Set(e.flatMap(({card:t})=>t??[]))].sort((t,o)=>Number(t)-Number(o))}function os(e,t){return e.filter(o=>"card"in t?o.card===t.card:we(o.subject)===we(t.subject))}var Wu={question:(e,t)=>[...t.map((o,n)=>({title:o,question:n+1,clues:e.filter(a=>a.questions.includes(n+1))})),{title:s("No question yet"),clues:e.filter(o=>!o.questions.length)}],subject:e=>[...Bo(e).sort((t,o)=>t.localeCompare(o,ot())).map(t=>({title:t,pick:{subject:t},clues:os(e,{subject:t})})),{title:s("No subject"),clues:e.filter(t=>!t.subject)}],card:e=>[...Go(e).map(t=>({title:s("Card {card}",{card:t}),pick:{card:t},clues:os(e,{card:t})})),{title:s("No card"),clues:e.filter(t=>!t.card)}],round:e=>[...new Set(e.map(({round:t})=>t))].sort((t,o)=>o-t).map(t=>({title:t?s("Round {number}",{number:t}):s("Outside the rounds"),clues:e.filter(o=>o.round===t).reverse()}))};function ns(e,t,o){return Wu[t](e,o).filter(n=>n.clues.length||n.question)}function ss(e,t){let{live:o,session:n}=b(),{number:a}=e,l=n.chapter?.round??0,i={chapter:a,round:l,card:null,subject:null,questions:[]},c=ee("POST ~/chapters/{}/clues",[a]).filter(({body:h})=>h.team===t).map(({key:h,body:g})=>({...i,...g,id:h})),m=ee("PATCH ~/chapters/{}/clues/{}",[a]),u=ee("DELETE ~/chapters/{}/clues/{}",[a]),p=c.length+m.length+u.length>0,d=Io(`${e.id}/${t}`,()=>o.list("GET ~/clues",{query:{chapter:a,team:t}}),p?null:n.revision),f=Io(`${e.id}/earlier`,async()=>{let h=xr(e).map(g=>o.list("GET ~/clues",{query:{chapter:g}}));return(await Promise.all(h)).flat()},0),$=new Ue(n.id,e,t);return{fetched:d,past:f,now:Xn(d.data??[],{added:c,changed:m,removed:u}),earlier:f.data??[],add(h){let g={at:[a],body:{...h,team:t,round:l}};return Et(d.amend,o.write("POST ~/chapters/{}/clues",g,$.clue()))},change:(h,g,k)=>Et(d.amend,o.write("PATCH ~/chapters/{}/clues/{}",{at:[a,h],body:g},$.clue(k))),remove:h=>Et(d.amend,o.write("DELETE ~/chapters/{}/clues/{}",{at:[a,h]}),!0)}}function xr({number:e,skipped:t}){return Array.from({length:e-1},(o,n)=>e-1-n).filter(o=>!t.includes(o))}function Pt({setup:e}){return[...e.basic,...e.own].sort((t,o)=>Number(t)-Number(o))}var Vu=5;function bl({sheet:e,question:t},o){let n=e.answers.some(a=>a.question===t&&we(a.text)===we(o));return{given:n,give:()=>n||e.add({team:e.boxes.team,question:t,text:o})}}function Uu(e){let{chapter:t,clues:o,question:n}=e,[a,l]=T(!1),i=b().session.chapter?.display.cards.map(m=>({card:m}))??[],c=Go([...i,...o.filter(m=>m.questions.includes(n))]);return r`<div class="card-grid" role="group" aria-label=${s("Cards as evidence")}>
    ${(a?Pt(t):c).map(m=>{let{given:u,give:p}=bl(e,s("Card {card}",{card:m}));return r`<button key=${m} aria-label=${s("Answer with card {card}",{card:m})} aria-disabled=${u} onClick=${p}>${m}</button>`})}
    ${!a&&r`<button class="chip" onClick=${()=>l(!0)}>${c.length?s("Other cards"):s("Name a card")}</button>`}
  </div>`}function gl(e){let{clues:t,question:o}=e,n=b().game?.evidence_question===o,[a,l]=T(0),i=t.filter(d=>d.questions.includes(o)),c=[...i,...t.filter(d=>!i.includes(d))],m=c.slice(0,a||Math.min(i.length,Vu)),u=m.length<i.length?i.length:c.length,p=u-m.length;return r`
    <ul class="clues offers" aria-label=${s("Clues for question {number}",{number:o})}>
      ${m.map(d=>{let{given:f,give:$}=bl(e,n&&d.card?s("Card {card}: {clue}",{card:d.card,clue:d.text}):d.text);return r`<li key=${d.id}><button class="clue" aria-disabled=${f} onClick=${$}>
          <${x} name=${f?"check":"plus"} /><span class="unseen">${s("Answer with:")} </span>
          <${Tr} clue=${d} without="question" />
        </button></li>`})}
    </ul>
    ${(p>0||a>0)&&r`<div class="split">
        ${p>0&&r`<button class="button quiet" onClick=${()=>l(u)}>
            ${m.length<i.length?s("More for this question ({number})",{number:p}):s("Other clues ({number})",{number:p})}</button>`}
        ${a>0&&r`<button class="button quiet" onClick=${()=>l(0)}>${s("Fewer")}</button>`}
      </div>`}
    ${n&&r`<${Uu} ...${e} />`}`}var yl={card:"",subject:"",questions:[]};function rs({text:e,card:t,subject:o,questions:n}){return{text:e,card:dt(t)||null,subject:o.trim()||null,questions:n}}function Cr({before:e,fields:t}){let o=rs(e);return Object.entries(rs(t)).filter(([n,a])=>JSON.stringify(a)!==JSON.stringify(o[n]))}function vl({chapter:e,team:t,card:o=""},n){let a=`${b().session.id}/clue/${e.number}/${t.id}`,[l,i]=M(a,""),[c,m]=M(`${a}/tags`,yl),[u,p]=M(`${a}/change`,null),d={...yl,card:o};Y(()=>{l||m(d),u&&!Cr(u).length&&p(null)},[]);function f(){n.add(rs({...c,text:l})),i(""),m(d)}function $(g){let k=rs(g.fields),w=n.fetched.data&&!n.now.some(({id:y})=>y===g.id);Cr(g).length&&(w?n.add(k):n.change(g.id,Object.fromEntries(Cr(g)),k)),p(null)}function h(){let g=dt((u?.fields??c).card);g&&!Pt(e).includes(g)?$e(s("Card {card} is not in chapter {number}.",{card:g,number:e.number}),"problem"):u?$(u):f()}return{editing:u?.id,fields:u?.fields??{...c,text:l},picked:c,set(g){let{text:k,...w}=g;u?p({...u,fields:{...u.fields,...g}}):k===void 0?m({...c,...w}):i(k)},pick(g){u?.fields.text.trim()?$(u):p(null),m({...c,...g})},save:h,edit(g){if(u?.id===g.id)return;u?.fields.text.trim()&&$(u);let k={text:g.text,card:g.card??"",subject:g.subject??"",questions:g.questions};p({id:g.id,before:k,fields:k})},cancel:()=>p(null),async remove(){!u||!await K(s("This removes the clue for the whole team."),s("Remove it"))||(p(null),n.remove(u.id))}}}function zu({clues:e,writer:t,group:{title:o,question:n,pick:a,clues:l},by:i}){let c=a?os(e.earlier,a).length:0;return r`<section class="clue-group" aria-label=${o}>
    <h3 class=${n?"question":""}>
      ${n&&r`<span>${n}</span>`}
      ${a?r`<button onClick=${()=>t.pick(a)}><bdi>${o}</bdi>
            ${c>0&&r`<small>${I("{count} from earlier","{count} from earlier",c)}</small>`}<${x} name="next" /></button>`:o}
      ${!a&&r`<small>${l.length||s("Nothing yet")}</small>`}
    </h3>
    <${lo} clues=${l} without=${i} editing=${t.editing} onEdit=${t.edit} />
  </section>`}function Ku({clues:{earlier:e},writer:t,by:o}){let n=[...o==="card"?Go(e).map(a=>({text:a,name:s("Card {card}",{card:a}),pick:{card:a}})):[],...o==="subject"?Bo(e).map(a=>({text:a,name:a,pick:{subject:a}})):[]];return n.length?r`<section class="clue-group" aria-label=${s("From earlier chapters")}>
    <h3>${s("From earlier chapters")}</h3>
    <div class="chips">
      ${n.map(({text:a,name:l,pick:i})=>r`<button class="chip" aria-label=${l} onClick=${()=>t.pick(i)}><bdi>${a}</bdi></button>`)}
    </div>
  </section>`:null}function kl({by:e,search:t,...o}){let{game:n}=b(),{now:a,earlier:l,fetched:i}=o.clues,c=!!t.trim(),m=Sr(a,t),u=c?Sr(l,t):[],p=ns(m,e,n?.questions??[]).filter(d=>!c||d.clues.length);return r`
    ${c&&!m.length&&!u.length&&r`<p class="hint" role="status">${s("No clue has those words.")}</p>`}
    ${!c&&!a.length&&i.data&&(l.length?r`<p class="hint">${s("No clues in this chapter yet. Those of earlier chapters are below.")}</p>`:r`<p class="hint">${s("No clues yet. Write one line for each thing that you notice. Its card, subject and questions are optional.")}</p>`)}
    ${p.map(d=>r`<${zu} key=${d.title} ...${o} group=${d} by=${e} />`)}
    ${c?r`<${ts} clues=${u} />`:r`<${Ku} ...${o} by=${e} />`}
    ${!c&&!a.length&&r`<${ts} clues=${l} />`}`}function wl({clues:e,writer:t,chapter:o}){let n=dt(t.picked.card),a=t.picked.subject.trim();function l(i,c,m){let[u,p]=[e.now.filter(m).reverse(),e.earlier.filter(m)],d=c==="card"&&!Pt(o).includes(n),f=c==="card"?c:void 0;return r`<section class="stack tight" aria-label=${i}>
      <div class="split picked">
        <h3><bdi>${i}</bdi></h3>
        <button class="chip" onClick=${()=>t.pick({[c]:""})}><${x} name="close" />${c==="card"?s("No card"):s("No subject")}</button>
      </div>
      ${d&&r`<p class="hint bad">${s("Chapter {number} has no such card.",{number:o.number})}</p>`}
      ${!d&&!u.length&&!p.length&&e.past.data&&r`<p class="hint">${s("Nothing is written about it yet.")}</p>`}
      <${lo} clues=${u} without=${f} editing=${t.editing} onEdit=${t.edit} />
      <${ts} clues=${p} without=${f} />
    </section>`}return r`
    ${n&&l(s("Card {card}",{card:n}),"card",i=>i.card===n)}
    ${a&&l(a,"subject",i=>we(`${i.subject??""}
${i.text}`).includes(we(a)))}
    ${!e.fetched.problem&&r`<${q} from=${e.past} />`}`}function Yu(e){e.target instanceof Element&&e.target.closest("button")&&e.preventDefault()}function Er({pressed:e,label:t,onTap:o,children:n}){return r`<button type="button" class="chip" aria-pressed=${e} aria-label=${t} onClick=${o}>${n}</button>`}function Tl({writer:e,subjects:t,lastCard:o,focused:n,inUse:a,onUse:l,onClose:i}){let c=b().game?.question_topics??[],m=Q(null),{fields:u,editing:p,set:d}=e,{text:f,card:$,subject:h,questions:g}=u,k=()=>m.current?.querySelector("textarea")?.focus(),w=t.some(v=>we(v)===we(h)),y=t.filter(v=>w||we(v).includes(we(h))),P=a||p||f||h||g.length>0;function S(){if(!f.trim())return k();e.save(),p||k()}function _(v){let N=g.filter(R=>R!==v);d({questions:N.length<g.length?N:[...N,v].sort()})}return r`<div ref=${m} class="clue-writer ${P?"begun":""}" role="group"
    aria-label=${p?s("Change the clue"):s("New clue")} onMouseDown=${Yu} onFocusIn=${l}>
    <div class="clue-tags">
      <div class="topics" role="group" aria-label=${s("It bears on")}>
        ${c.map((v,N)=>r`<${Er} pressed=${g.includes(N+1)} onTap=${()=>_(N+1)}>${v}<//>`)}
      </div>
      <div class="subjects">
        ${o&&!p&&r`<${Er} pressed=${dt($)===o} label=${s("Card {card} again",{card:o})}
            onTap=${()=>d({card:dt($)===o?"":o})}>${s("Card {card}",{card:o})}<//>`}
        <${A} key="subject" quiet label=${s("Subject")} placeholder=${s("Subject")} value=${h} spellcheck=${!1}
          enterkeyhint="done" onKeyDown=${Nt(S)} onValue=${v=>d({subject:v})} />
        ${y.map(v=>{let N=we(v)===we(h);return r`<${Er} key="subject ${v}" pressed=${N} onTap=${()=>d({subject:N?"":v})}>
            <bdi>${v}</bdi><//>`})}
      </div>
    </div>
    <div class="inline">
      <${A} quiet label=${s("Card number")} placeholder=${s("Card")} class="card-field" inputmode="numeric" value=${$}
        onFocus=${v=>v.currentTarget.select()}
        onKeyDown=${Nt(S)} onValue=${v=>d({card:v})} />
      <${Te} quiet label=${s("Clue")} placeholder=${s("What did you see?")} autofocus=${n} value=${f} onDone=${S}
        onValue=${v=>d({text:v})} />
      ${f.trim()||p?r`<button key="save" class="button primary" disabled=${!f.trim()} onClick=${S}>${p?s("Save"):s("Add")}</button>`:r`<button key="close" class="button" onClick=${i}>${s("Put away")}</button>`}
    </div>
    ${p&&r`<div class="split">
        <button class="button quiet" onClick=${e.remove}>${s("Remove the clue")}</button>
        <button class="button quiet" onClick=${e.cancel}>${s("Cancel")}</button>
      </div>`}
  </div>`}function Pr({chapter:e,number:t=e.number}){let{live:o}=b(),n=({id:l})=>o.read("GET ~/chapters/{}/notes/{}",{at:[t,l]}),a=E(`notes/${t}`,()=>Promise.all(e.teams.map(n)));return r`<${q} from=${a} />
    ${e.teams.map((l,i)=>{let c=a.data?.[i].text,m=De({chapter:e,team:l},"notes");return c&&r`<section class="clue-group">
          <h3>${m}${t!==e.number&&r`<small>${s("Chapter {number}",{number:t})}</small>`}</h3>
          <p class="written" dir="auto">${c}</p>
        </section>`})}`}function as({chapter:e}){let{live:t,session:o}=b(),n=()=>t.list("GET ~/clues",{query:{chapter:e.number}}),a=E(e.id,n,o.revision);return r`<${q} from=${a} />
    ${e.teams.map(l=>{let i=a.data?.filter(c=>c.team===l.id)??[];return i.length>0&&r`<section class="clue-group">
          <h3>${De({chapter:e,team:l},"clues")}<small>${s("Chapter {number}",{number:e.number})}</small></h3>
          <${lo} clues=${ns(i,"card",[]).flatMap(c=>c.clues)} />
        </section>`})}
    <${Pr} chapter=${e} />`}var Ju=100,Qu=1e4,Xu=e=>e.replace(/([^\n])$/,`$1
`).slice(0,Qu);function Sl({chapter:e,team:t}){let{live:o,session:n}=b(),a=[e.number,t.id],l=ee("PUT ~/chapters/{}/notes/{}",a),i=l.length>0,c=new Ue(n.id,e,t.id).notes(),m=D(lt).some(({box:R,refusal:re})=>re&&R===c.box),u=()=>o.read("GET ~/chapters/{}/notes/{}",{at:a}),{data:p,problem:d,amend:f}=E("notes",u,i?null:n.revision),[$,h]=T(null),[g,k]=T(!1),w=p||d?.passing?Xu(p?.text??""):null,y=$??l.at(-1)?.body.text??w,P=Q("");P.current=y??"";let S=`${l.at(0)?.body.base??""}
${y}`.split(`
`),_=p?.text.split(`
`).filter(R=>!S.includes(R)).join(`
`);async function v(R){let re={base:P.current,text:R};P.current=R,h(R);let{value:z}=await o.write("PUT ~/chapters/{}/notes/{}",{at:a,body:re},c);z&&f(()=>z)}let N=r`
    ${!p&&d&&r`<${V} icon="offline" tone="warning">${s("The saved notes can’t be loaded just now. What you write here will be added to them.")}<//>`}
    <${Te} quiet label=${s("Notes")} class="notepad" rows="4" placeholder=${s("Anything that is longer than a clue")} value=${y}
      onFocus=${()=>h(y)} onBlur=${()=>h(null)} onValue=${v} />
    <p class="hint">${i?s("Saving…"):m?s("Not saved"):y&&s("Saved")}</p>
    ${_&&r`<section aria-label=${s("Also in the notes")}>
        <h3>${s("Also in the notes")}</h3>
        <p class="written" dir="auto">${_}</p>
      </section>`}`;return r`<details class="board-notes"
    onToggle=${R=>k(R.currentTarget.open)}>
    <summary><b>${s("Notes")}</b> ${!g&&r`<small dir="auto">${y?.trim().slice(0,Ju)}</small>`}</summary>
    ${g&&r`<div class="stack tight">
        ${y!==null?N:r`<${W} problem=${d} />`}
        ${xr(e).map(R=>r`<${Pr} chapter=${e} number=${R} />`)}
      </div>`}
  </details>`}var Zu=[{value:"question",label:s("Question")},{value:"subject",label:s("Subject")},{value:"card",label:s("Card")},{value:"round",label:s("Round")}];function ep({by:e,onGroup:t,search:o,onSearch:n}){let a=Q(null),l=o===null;return Y(()=>a.current?.querySelector("[inputmode=search]")?.focus(),[l]),r`<div class="clue-sorting" ref=${a}>
    ${l?r`<${H} quiet label=${s("Group the clues by")} options=${Zu} value=${e} onValue=${t} />`:r`<${A} quiet label=${s("Search the clues")} inputmode="search" placeholder=${s("A word or a card’s number")}
          spellcheck=${!1} value=${o} onValue=${n} />`}
    <${X} icon=${l?"search":"close"} label=${l?s("Search"):s("End the search")}
      onClick=${()=>n(l?"":null)} />
  </div>`}function Or(e){let{chapter:t,team:o,onClose:n,writing:a,card:l,extra:i}=e,{live:c,session:m}=b(),u=ss(t,o.id),p=vl(e,u),[d,f]=T(a?"round":"question"),[$,h]=T(null),[g,k]=T(!!a),w=Q(null),y=!!(p.picked.card.trim()||p.picked.subject.trim());Y(()=>w.current?.parentElement?.scrollTo(0,0),[y,d,$]);let P=()=>setTimeout(()=>k(!1)),S={clues:u,writer:p},_=u.now.at(-1),v=r`<${se} live=${c} />
    <${Tl} writer=${p} focused=${a} inUse=${g} onUse=${()=>k(!0)} onClose=${n}
      subjects=${Bo([...u.earlier,...u.now])}
      lastCard=${_?.round===m.chapter?.round&&!l?_?.card:null} />`;return r`<${O} full title=${De(e,"clues")} onClose=${n} footer=${v}>
    <div ref=${w} class="stack clue-board ${g?"writing":""}" onClick=${P}>
      ${!y&&r`<${ep} by=${d} onGroup=${f} search=${$} onSearch=${h} />`}
      <${q} from=${u.fetched} />
      ${y?r`<${wl} ...${S} chapter=${t} />${p.picked.card===l&&i}`:r`
            ${$===null&&r`<${Sl} chapter=${t} team=${o} />`}
            <${kl} ...${S} by=${d} search=${$??""} />`}
    </div>
  <//>`}function _r(e){return r`<${Un} ...${e} title=${De(e,"clues")}><${Or} ...${e} /><//>`}function co({chapter:e}){let t=b(),o=e.teams.filter(n=>t.holds(n.players));return o.map(n=>{let a=l=>t.open(_r,{chapter:e,team:n,writing:l});return r`<div key=${n.id} class="chips even">
      <button class="chip" onClick=${()=>a(!1)}><${x} name="cards" />${De({chapter:e,team:n},"clues")}</button>
      ${e.phase==="investigating"&&r`<button class="chip" aria-label=${o.length>1?s("{team}: write a clue",{team:n.name}):void 0}
          onClick=${()=>a(!0)}><${x} name="pen" />${s("Write a clue")}</button>`}
    </div>`})}function is(e,t,o){return e.actions(t).find(n=>n.seats?.some(a=>o.players.includes(a)))}function tp({chapter:e,team:t}){let o=b(),{live:n,session:a}=o,l=es(e,t.id),i=Pe(()=>new Qn(n,e,t.id),[e.id,t.id]),c=is(o,"lock",t),m=!!c&&!a.chapter?.frozen,p=E(m?"drafts":null,()=>n.list("GET ~/chapters/{}/drafts",{at:[e.number],query:{team:t.id}}),a.revision).data??[];return{...l,boxes:i,lock:c,writable:m,othersDrafts:p.filter(d=>d.id!==i.draftId(d.question)),handIn(d){let f=i.box(d).value,$={team:t.id,question:d,text:f,draft:i.draftId(d)};f.trim()&&(l.add($),i.box(d).set(""))}}}function op({writable:e,answers:t,fetched:o,othersDrafts:n,boxes:a},l){return e?n.length?s("A team-mate has an answer that is not finished. It will count as it stands."):t.length||l.some(i=>a.box(i).value.trim())?"":o.data?s("This sheet has no answers, so it will score 0."):s("This sheet has not loaded, and may be empty."):""}function np(e){let{chapter:t,team:o,onClose:n}=e,a=b(),{game:l,live:i}=a,c=tp(e),{lock:m,writable:u}=c,p=ss(t,o.id),[d,f]=T(!1),$=l?.questions??[],h=$.map((w,y)=>y+1);async function g(w){let y=[op(c,h),w.confirm].filter(Boolean).join(" ");if(y&&!await K(y,w.confirm_label??s("Lock the answers")))return;u&&h.forEach(c.handIn);let P=c.othersDrafts.map(({id:S})=>S);(await a.perform({...w,confirm:null},u?{drafts:P}:void 0))?.value&&n()}let k=r`<${se} live=${i} />
    <div class="buttons">
      <button class="button" onClick=${n}>${s("Put away")}</button>
      ${m&&r`<${ke} action=${m} look="primary wide" onTap=${()=>g(m)}><${x} name="lock" />${s("Lock answers")}<//>`}
    </div>`;return r`<${O} full title=${De(e,"answers")} onClose=${n} footer=${k}>
    ${!u&&r`<${V} icon="lock">${s("These answers are locked.")}<//>`}
    <button class="chip" onClick=${()=>f(!0)}><${x} name="cards" />${s("Look at the clues and notes")}</button>
    <${q} from=${c.fetched.data&&p.fetched.problem?p.fetched:c.fetched} />
    ${$.map((w,y)=>r`<${$l} key=${y} sheet=${c} number=${y+1} question=${w}>
        ${u&&r`<${gl} sheet=${c} chapter=${t} question=${y+1} clues=${p.now} />`}
      <//>`)}
    ${l&&r`<p class="hint">${go(l,"H1")}</p>`}
  <//>
  ${d&&r`<${Or} chapter=${t} team=${o} onClose=${()=>f(!1)} />`}`}function xl(e){return r`<${Un} ...${e} title=${De(e,"answers")}><${np} ...${e} /><//>`}function ls({chapter:{number:e,round:t,rounds:o,lead:n,cards_left:a},children:l}){return r`<section class="panel file stack tight" aria-label=${s("Chapter {number}",{number:e})}>
    <div class="split">
      <h2>${s("Chapter {number}",{number:e})}</h2>
      <p class="hint">${n?I("{count} card left","{count} cards left",a):s("Investigation over")}</p>
    </div>
    ${n&&r`<progress max=${o} value=${t-1} aria-label=${s("Rounds played")}></progress>${l}`}
  </section>`}function Cl({session:e,chapter:{round:t,rounds:o,lead:n,deal:a}}){return r`<dl class="stats">
    <div><dt>${s("Round")}</dt><dd>${s("{round} of {rounds}",{round:t,rounds:o})}</dd></div>
    <div class="wide"><dt>${L("the player who leads a round","Lead")}</dt><dd>${G(e,n)}</dd></div>
    <div><dt>${L("how many cards are dealt","Deal")}</dt><dd>${a}</dd></div>
  </dl>`}function cs({display:{count:e,limit:t,slots:o},onSlot:n}){let a=t-e;function l(i,c){let m=o[c];if(c>=e)return r`<span key="free ${c}" class="slot"></span>`;let u=`slot taken ${m?"":"unnamed"}`;if(!n)return r`<span key=${c} class=${u}>${m}</span>`;let p=m?s("Slot {slot}: card {card}",{slot:c+1,card:m}):s("Slot {slot}: enter the card’s number",{slot:c+1});return r`<button key=${c} class=${u} aria-label=${p} onClick=${()=>n(c+1)}>${m??"?"}</button>`}return r`<section class="display" aria-label=${L("the cards that lie face up","Display")}>
    <div class="split">
      <h2>${L("the cards that lie face up","Display")}</h2>
      <p class="hint">${a?I("{count} slot left","{count} slots left",a):s("Full")}</p>
    </div>
    <div class="slots" role=${n?"group":"img"} aria-label=${s("{used} of {limit} slots used",{used:e,limit:t})}>
      ${Array.from({length:t},l)}
    </div>
  </section>`}function El(e,t,o,n){let a=r`<button class="button quiet" onClick=${()=>e.open(Ol,{slot:o})}>
    ${s("Slot {slot} holds another card",{slot:o})}</button>`;e.open(_r,{...t,card:n,extra:a})}function sp(e,t,o,n){let a=t.teams.filter(l=>e.holds(l.players));n&&a.length===1?El(e,{chapter:t,team:a[0]},o,n):e.open(Ol,{slot:o})}function Pl(){let{chapter:e}=b().session,t=ee("PUT ~/displays/{}/slots/{}",[e?.number??0]),o=[...e?.display.slots??[]];for(let{at:n,body:a}of t)Number(n[1])<=o.length&&(o[Number(n[1])-1]=a.card);return o}function ms({chapter:e}){let t=b(),o=Pl(),n=a=>sp(t,e,a,o[a-1]);return r`<${cs} display=${{...e.display,slots:o}} onSlot=${t.plays?n:void 0} />`}function Ol({slot:e,onClose:t}){let o=b(),{chapter:n}=o.session,a=Pl(),l=n&&e<=a.length;if(Y(()=>{l||t()},[l]),!l)return null;let i=a[e-1],c=m=>{let u={label:s("Card number for slot {slot}",{slot:e}),entered:{card:s("Card number")}};m!==i&&o.live.write("PUT ~/displays/{}/slots/{}",{at:[n.number,e],body:{card:m}},u),t()};return r`<${O} title=${i?s("Card {card}, in slot {slot}",{card:i,slot:e}):s("Which card is in slot {slot}?",{slot:e})} onClose=${t}>
    <div class="chips even">
      ${i&&n.teams.filter(m=>o.holds(m.players)).map(m=>r`<button class="chip" onClick=${()=>El(o,{chapter:n,team:m},e,i)}>
              <${x} name="cards" />${De({chapter:n,team:m},"clues")}</button>`)}
    </div>
    <div class="card-grid" role="group" aria-label=${s("The card’s number")}>
      ${Pt(n).map(m=>r`<button aria-label=${s("Card {card}",{card:m})} aria-pressed=${m===i}
          disabled=${m!==i&&a.includes(m)} onClick=${()=>c(m)}>${m}</button>`)}
    </div>
    ${i&&r`<button class="button quiet" onClick=${()=>c(null)}>${s("Forget the number")}</button>`}
  <//>`}function _l({chapter:e}){let{session:t,game:o}=b();function n({id:a}){return e.on_paper.includes(a)?s("Locked, on paper"):e.locked.includes(a)?s("Locked"):s("Answering")}return r`
    ${e.frozen&&r`<${V} icon="lock">${s("The answers have been opened, so by house rule they can’t change. Lock again to mark them.")}<//>`}
    <section class="panel file stack tight">
      <h2>${s("Chapter {number}: the questions",{number:e.number})}</h2>
      <ol class="steps">${o?.questions.map(a=>r`<li>${a}</li>`)}</ol>
    </section>
    <${co} chapter=${e} />
    <ul class="list">
      ${e.teams.map(a=>r`<li class="row wrap">
          <${x} name=${e.locked.includes(a.id)?"lock":"pen"} />
          <span class="row-text">
            <b>${a.name}</b><small>${ce(a.players.map(l=>G(t,l)))}</small>
          </span>
          <span class="tag">${n(a)}</span>
        </li>`)}
    </ul>
    ${e.display.count>0&&r`<${ms} chapter=${e} />`}`}function Nl({chapter:e}){let t=b(),o=e.frozen?s("See answers"):s("Type answers");return r`<div class="buttons">
    ${e.teams.map(n=>{let[a,l]=[is(t,"lock_on_paper",n),is(t,"unlock",n)];return!a&&!l?null:r`<div key=${n.id} class="stack tight team-moves">
        ${e.teams.length>1&&r`<p class="team-name">${n.name}</p>`}
        ${a&&r`<${ne} look="primary" label=${e.frozen?s("{team}: see answers",{team:n.name}):s("{team}: type answers",{team:n.name})}
            onTap=${()=>t.open(xl,{chapter:e,team:n})}>${o}<//>
          <${ke} action=${a} extra=${e.frozen?void 0:{drafts:[]}}>${s("Answered on paper")}<//>`}
        ${l&&r`<${ke} action=${l}>${s("Unlock")}<//>`}
      </div>`})}
  </div>`}function Rl(){let{live:e,session:t,game:o,isHost:n}=b(),[a,l]=T(!1),i=t.players.filter(p=>p.active),c=Ro(o,t.mode);if(!c.length||!i.length)return null;let m=(p,d)=>wo((f,$)=>e.write("PATCH ~/players/{}",{at:[p],body:{team:d,open_secrets:f}},{expected:$}));function u({id:p,name:d},f){let $=i.filter(k=>k.team===p),h=c[1-f],g=({id:k,name:w})=>r`<button key=${k} class="chip" aria-label=${s("Move {name} to {team}",{name:w,team:h.name})}
      onClick=${()=>m(k,h.id)}>${te(w)}</button>`;return r`<div>
      <dt class="team-name">${d}</dt>
      <dd class=${a?"chips":""}>${a?$.map(g):ce($.map(({name:k})=>k))}</dd>
    </div>`}return r`<section class="panel next-teams" aria-label=${s("Teams")}>
    <dl>${c.map(u)}</dl>
    ${n&&r`<${X} icon=${a?"check":"pen"} label=${a?s("Keep these teams"):s("Change the teams")}
        onClick=${()=>l(!a)} />`}
    ${a&&r`<p class="hint">${s("Tap a name to move that player to the other team.")}</p>`}
  </section>`}function Ll({chapter:e}){let{game:t}=b(),{answers:o,fetched:n,add:a,change:l,remove:i}=es(e);if(!n.data||!t)return r`<${q} from=${n} />`;let c={onAdd:(m,u,p)=>a({team:m,question:u,verdict:p}),onVerdict(m,u){let p=o.find(d=>d.id===m);p&&p.verdict!==u&&l(p,{verdict:u})},onRemove:i};return r`<${Kn} questions=${t.questions} teams=${e.teams} answers=${o}
    tallying=${e.on_paper} ...${c} />`}function Al({chapter:e}){return b().seated?r`<${Ll} chapter=${e} /><${co} chapter=${e} />`:r`<${be} icon="envelope" title=${s("The answers are being marked")}><p>${s("Only players see them.")}</p><//>`}function Ml({chapter:e,stale:t}){let{game:o,live:n}=b(),a=o?.verdict_points,l=D(n.outbox.struggling),{answers:i,writing:c}=Zn(e),m=e.scores.standings;if(!c||!a)return r`<${io} standings=${m} stale=${t} />`;let{standings:u}=No(a,e.teams,i),p=u.filter(({id:d,points:f})=>m.some($=>$.id===d&&$.points!==f));return r`<${io} standings=${u} pending=${l?p.map(({id:d})=>d):[]} />`}function Il({chapter:e}){let[t]=b().actions("finish_marking"),{answers:o,writing:n}=Zn(e),a=e.teams.every(({id:i})=>o.some(({team:c,verdict:m})=>c===i&&m)),l=t&&n&&a?{...t,confirm:null}:t;return r`
    <${Ml} chapter=${e} />
    ${l&&r`<${He} actions=${[l]} /><${ke} action=${l} look="primary" />`}`}function rp({chapter:e,onClose:t}){let{live:o,session:n,seats:a}=b(),l=()=>o.read("GET ~/chapters/{}",{at:[e.number]}),{data:i,fresh:c}=E(e.id,l,n.revision),m=r`<${se} live=${o} />
    <${Ml} chapter=${i??e} stale=${!c} />`;return r`<${O} full title=${s("Answers of chapter {number}",{number:e.number})} onClose=${t} footer=${m}>
    <p class="hint">${s("A change here corrects the score, and the table is told.")}</p>
    <${Ll} chapter=${e} />
    ${a.length>0&&r`<${as} chapter=${e} />`}
  <//>`}function us({chapter:e}){let{seated:t,open:o}=b();return!t||e.phase!=="scored"?null:r`<button class="button no-print" onClick=${()=>o(rp,{chapter:e})}>
    <${x} name="eye" />${s("Show the answers (spoilers)")}</button>`}function ap({scores:e,teams:t}){let{session:o}=b(),[n,a]=t.filter(({id:i})=>e.winners.includes(i)),l=n&&!a&&ce(n.players.map(i=>G(o,i)));return r`<${Cn} scores=${e}>${l}<//>`}function Bl({chapter:e}){let{scores:t}=b().session,{final:o,counted:n=0}=t,a=o&&n>1,l=n>1&&r`<${Me} scores=${t} title=${s("Case total")} leaders=${!a} />`,i=r`<p class="stamp">${o?s("Case closed"):s("Scored")}</p>
    <${ap} scores=${a?t:e.scores} teams=${e.teams} />`;return r`
    ${a&&r`<section class="panel file stack">${i}${l}</section>`}
    <section class="panel file stack">
      ${!a&&i}
      <${Me} scores=${e.scores} title=${s("Chapter {number}",{number:e.number})} leaders=${a} />
      <${Vn} label=${s("Take these out")} cards=${e.setup.own} />
      <${us} chapter=${e} />
    </section>
    ${!a&&l}`}function Nr(){let{code:e}=b().session.prompt;return e==="chapter_scored"?s("Take out this chapter’s cards before the next one."):e==="case_closed"?s("That was the last chapter."):void 0}function Gl(){let{prompt:e}=b().session;return Nr()&&r`<p class="unseen">${e.text}</p>`}function ps(){let e=b(),{id:t,chapter:o,players:n}=e.session,[a,l]=M(`${t}/after/${o?.id}`,{number:0,lead:""}),i=e.actions("score_chapter").map(m=>We(m,"number")),c=n.filter(m=>m.active);return{numbers:i,active:c,number:i.find(m=>m===a.number)??i.at(0),lead:(c.find(m=>m.id===a.lead)??c.at(0))?.id,change:m=>l({...a,...m})}}function Dl(){let{game:e}=b(),{numbers:t,number:o,active:n,lead:a,change:l}=ps();if(!o)return null;let i=n.length>1&&r`<${H} label=${s("First lead")} value=${a} hint=${e&&go(e,"U7")}
      options=${n.map(({id:c,name:m})=>({value:c,label:m}))}
      onValue=${c=>l({lead:c})} />`;return r`
    <${Rl} />
    ${n.length>0&&r`<section class="panel file stack">
      <h2 class="headline">${s("Chapter {number}",{number:o})}</h2>
      <${hr} number=${o} />
    </section>`}
    ${i}
    ${t.length>1&&r`<${H} label=${s("Chapter to play")} value=${o} options=${t.map(c=>({value:c,label:c}))}
      onValue=${c=>l({number:c})} />`}
    ${e&&o!==t[0]&&r`<${V}>${go(e,"H7")}<//>`}`}function Fl(){let e=b(),{number:t,lead:o}=ps(),n=i=>e.actions(i).find(c=>c.enabled&&We(c,"number")===t),[a,l]=[n("start_chapter"),n("score_chapter")];return r`<div class="buttons">
    ${l&&r`<${ke} action=${l} look=${a?"":"primary"}>${a?s("Just score"):l.label}<//>`}
    ${a&&r`<${ke} action=${a} extra=${{lead:o}} look="primary wide" />`}
  </div>`}function ip({onClose:e}){let{live:t}=b(),{number:o}=ps();Y(()=>{o||e()},[o]);let n=r`<${se} live=${t} /><${Fl} />`;return r`<${O} full title=${s("The next chapter")} onClose=${e} footer=${n}><${Dl} /><//>`}function jl({chapter:e}){return e?r`<${Bl} chapter=${e} />`:r`<${yn} /><${Dl} />`}function ql({chapter:e}){let{session:t,open:o}=b(),{number:n}=ps();return e?t.scores.final?r`<a class="button primary" href="#/play/${t.id}/history"><${x} name="chart" />${s("Open the case file")}</a>`:n&&r`<${ne} look="primary" onTap=${()=>o(ip)}>${s("Set up chapter {number}",{number:n})}<//>`:r`<${Fl} />`}function lp({chapter:e,round:t,onDone:o}){let{live:n}=b(),[a,l]=T(t.displayed),[i,c]=T(t.cards.join(" ")),m=Array.from({length:t.dealt+1},(p,d)=>({value:d,label:d}));async function u(){let p={displayed:a,cards:i.split(/[\s,.;]+/).filter(Boolean)},{problem:d}=await n.write("PATCH ~/chapters/{}/rounds/{}",{at:[e,t.number],body:p});d||o()}return r`<form class="stack editor" onSubmit=${Z(u)}>
    <${H} label=${s("Cards displayed")} options=${m} value=${a} onValue=${l} />
    <${A} label=${s("Their numbers (optional)")} inputmode="decimal" value=${i} onValue=${c} />
    <button class="button primary">${s("Save the correction")}</button>
  </form>`}function ds({number:e,onClose:t}){let{live:o,session:n,plays:a}=b(),[l,i]=T(0),c=()=>o.list("GET ~/chapters/{}/rounds",{at:[e]}),{data:m,problem:u}=E(`rounds/${e}`,c,n.revision);return r`<${O} title=${s("Rounds of chapter {number}",{number:e})} onClose=${t}>
    ${!m&&r`<${W} problem=${u} />`}
    ${m?.length===0&&r`<${be} icon="cards" title=${s("No round has been played")} />`}
    <ul class="list">
      ${m?.map(p=>r`<li key=${p.number}>
          <div class="row">
            <span class="row-text">
              <b>${s("Round {number}: {displayed} of {dealt} displayed",{number:p.number,displayed:p.displayed,dealt:p.dealt})}</b>
              <small>${s("{name} led",{name:G(n,p.lead)})}${p.cards.length>0&&` · ${I("Card {cards}","Cards {cards}",p.cards.length,{cards:Re(p.cards.map(String))})}`}</small>
            </span>
            ${a&&r`<${X} icon=${l===p.number?"minus":"pen"} label=${s("Correct round {number}",{number:p.number})}
              onClick=${()=>i(l===p.number?0:p.number)} />`}
          </div>
          ${l===p.number&&r`<${lp} chapter=${e} round=${p} onDone=${()=>i(0)} />`}
        </li>`)}
    </ul>
  <//>`}function cp({chapter:e}){let{session:t,open:o}=b(),{number:n,teams:a,rounds:l,display:i}=e;return r`
    <${Me} scores=${e.scores} title=${s("Chapter {number}",{number:n})} />
    <div class="hint">
      ${a.map(({name:c,players:m})=>m.length>0&&r`<p>${s("{team}: {players}",{team:c,players:ce(m.map(u=>G(t,u)))})}</p>`)}
      <p>${e.score_only?s("Played on paper"):[I("{count} round","{count} rounds",l),I("{count} card on display","{count} cards on display",i.count)].join(" · ")}</p>
    </div>
    <${us} chapter=${e} />
    ${!e.score_only&&r`<button class="button quiet no-print" onClick=${()=>o(ds,{number:n})}>${s("See the rounds")}</button>`}`}function Hl(){let{live:e,session:t,seats:o}=b(),n=_o(),{data:a,problem:l}=E("chapters",()=>e.list("GET ~/chapters",{}),t.revision),[i,c]=T(!1);if(!a)return r`<${W} problem=${l} />`;let m=a.filter(({phase:p,score_only:d})=>p==="scored"&&!d),u=n.map(({value:p,label:d})=>{let f=a.find(({number:h})=>h===p),$=t.chapter?.skipped.includes(Number(p));return r`<section class="panel file stack">
      ${f?r`<${cp} chapter=${f} />`:r`<h2>${d}</h2><p class="hint">${$?s("Played elsewhere"):s("Not played yet")}</p>`}
    </section>
    ${i&&f&&m.includes(f)&&r`<${as} chapter=${f} />`}`});return r`${u}
    ${o.length>0&&m.length>0&&r`<button class="button no-print" onClick=${()=>c(!i)}>
        ${i?s("Leave the clues out"):s("Include the clues and notes (spoilers)")}</button>`}`}function Vl({onClose:e}){let t=b(),o=t.actions("set_lead");function n(a){t.perform(a),e()}return r`<${O} title=${s("Change the lead")} onClose=${e}>
    <div class="name-grid">${o.map(a=>r`<${ke} action=${a} onTap=${()=>n(a)} />`)}</div>
    <${He} actions=${o} />
  <//>`}function Ul({chapter:e}){let t=b();return r`<div class="stack">
    <${ls} chapter=${e}>
      <ol class="five-questions" aria-label=${s("The questions")}>${t.game?.questions.map(o=>r`<li>${o}</li>`)}</ol>
    <//>
    <${ms} chapter=${e} />
    <div class="stack tight"><${co} chapter=${e} /></div>
  </div>`}var Wl=L("no cards go on display","None"),mp=4;function zl(){let e=b().actions("end_round");return e.length?r`
    <p class="hint">${s("How many go on display this round?")}</p>
    <${He} actions=${e} />
    <div class="keypad ${e.length>6?"long":""}">
      ${e.map(t=>{let o=We(t,"displayed"),n=o===0&&Wl.length<=mp;return r`<${ke} key=${o} action=${t} look="primary ${n?"word":""}">${n?Wl:o}<//>`})}
    </div>`:null}var up={investigating:{Board:Ul,Moves:zl},answering:{Board:_l,Moves:Nl},marking:{Board:Al,Moves:Il},scored:{Board:jl,Moves:ql}},Kl=e=>function(){let{chapter:o}=b().session;return r`<${up[o?.phase??"scored"][e]} chapter=${o} />`};function pp({onClose:e}){let t=b(),{chapter:o}=t.session,n=o&&!o.score_only;return r`
    ${t.actions("set_lead").length>0&&r`<${U} icon="people" title=${s("Change the lead")} onClick=${()=>t.open(Vl)} />`}
    <${U} icon="cards" title=${s("Sort the cards")} onClick=${()=>t.open(el,{first:o?.number})} />
    ${n&&r`<${U} icon="pen" title=${s("Rounds so far")} detail=${s("See or correct what was displayed")}
      onClick=${()=>t.open(ds,{number:o.number})} />`}
    ${t.actions("skip_to_answers").map(a=>r`<${so} action=${a} icon="envelope" onClose=${e} />`)}`}var Yl={Board:Kl("Board"),Moves:Kl("Moves"),Latest:Gl,usePrompt:Nr,MenuRows:pp,Record:Hl,step:s("Chapter"),totalsTitle:()=>s("Case total")};function dp({session:e}){let{chapter:t}=e;return!t||t.score_only?null:r`<${ls} chapter=${t}><${Cl} session=${e} chapter=${t} /><//>
    <${cs} display=${t.display} />`}function fp({session:e,chapter:{teams:t,lead:o}}){return t.filter(({players:n})=>n.length>0).map(({id:n,name:a,players:l})=>r`<section key=${n} class="watch-players">
        <h2>${t.length>1?a:s("Players")}</h2>
        <ol>
          ${l.map(i=>r`<li aria-current=${i===o}><b>${G(e,i)}</b></li>`)}
        </ol>
      </section>`)}function $p({session:e}){let{chapter:t,scores:o}=e,n=t&&["marking","scored"].includes(t.phase)&&t.scores;return t&&!n?r`<${fp} session=${e} chapter=${t} />
      ${o.counted>0&&r`<${Me} scores=${o} title=${s("Totals")} />`}`:r`
    ${n&&r`<${Me} scores=${n} title=${s("Chapter {number}",{number:t.number})} />`}
    ${!(n&&o.counted<2)&&r`<${Me} scores=${o} title=${s("Totals")} />`}`}var Jl={begun:({chapter:e})=>!!e,Board:dp,Side:$p};Uo("unsolved",{view:Yl,watch:Jl,screens:{score:pl,cards:Zi},upgrade:fl,stockUp:Qi});var hp=300;function Rr(e){return new Date(e).toLocaleString(ot(),{dateStyle:"medium",timeStyle:"short"})}function Lr({game:e,number:t,in_play:o}){return e&&t?Oe(e).stage(t,o):""}function Do({summary:e,mode:t,leaders:o=!0}){let{title:n,game:a,players:l,scores:i,created_at:c}=e,m=[n&&a&&Oe(a).name,t],u=[Lr(e),o&&i?.counted&&it(i)];return[m,[c&&Rr(c)],[Re(l)],u].map(p=>r`<small>${p.filter(Boolean).join(" · ")}</small>`)}function fs({of:e,empty:t,look:o,children:n}){let[a,l]=T(""),[i,c]=T("");B(()=>{let $=setTimeout(()=>c(a.trim()),hp);return()=>clearTimeout($)},[a]);let m=yo(e,{q:i||void 0}),u=wt("games",()=>Xe("GET /games",{})).data,p=m.data?.items,d=({game:$,mode:h})=>u?.find(({id:g})=>g===$)?.modes.find(({id:g})=>g===h)?.name,f=({origin:$},h)=>!!($&&p?.slice(h+1).some(g=>g.origin===$));return p?.length===0&&!a&&!i?r`<${be} icon="cards" title=${t} />`:r`
    <${A} quiet type="search" label=${s("Search by title or player")} placeholder=${s("Search by title or player")}
      value=${a} onValue=${l} />
    <${q} from=${m} />
    <p class="hint" role="status">${p?.length===0&&s("No game has those words in its title or players.")}</p>
    <ul class=${o}>
      ${p?.map(($,h)=>n($,{mode:d($),copy:f($,h),refresh:m.refresh}))}
    </ul>
    ${m.data?.next&&r`<button class="button" onClick=${m.more}>${s("Show older games")}</button>`}`}function Ql({summary:e,onClick:t,children:o}){return r`<button class="row session-link" data-game=${e.game} onClick=${t}>
    <span class="spine" aria-hidden="true">${e.game?Oe(e.game).name[0]:"?"}</span>
    <span class="row-text"><b><bdi>${Le(e)}</bdi></b>${o}</span>
    <${x} name="next" />
  </button>`}function bp({group:e,summary:t,mode:o,copy:n,onGone:a}){let[l,i]=T(!1),c=F(),{id:m,scores:u,readable:p,status:d}=t;async function f(){let h=s("This game will no longer count for the group. It stays on the phones that played it.");await K(h,s("Take it out"))&&c.run(()=>C("DELETE /groups/{}/sessions/{}",{at:[e.id,m]},{...e.manage}).then(a))}let $=p&&r`${!fe(m)&&r`<p class="hint">${s("This phone joins the game, and its table is told.")}</p>`}
    <button class="button primary" aria-busy=${c.busy} onClick=${()=>c.run(h=>kn(e,m,h),m)}>
      ${s("Open the game")}</button>`;return r`<li>
    <${Ql} summary=${t} onClick=${()=>i(!0)}>
      <${Do} summary=${t} mode=${o} />
      ${n&&r`<small>${s("A copy of another game here")}</small>`}
    <//>
    ${l&&r`<${O} title=${Le(t)} footer=${$} onClose=${()=>i(!1)}>
        <div><p class="row-text"><${Do} summary=${t} mode=${o} leaders=${!1} /></p></div>
        ${u?r`<${Me} scores=${u} />`:r`<p>${d}</p>`}
        ${e.manage&&r`<button class="button quiet" onClick=${f}>${s("Take it out of the group")}</button>`}
      <//>`}
  </li>`}function Xl(e){return xe().filter(({session:t,device:o,gone:n})=>!n&&t.host===o&&t.group!==e.id&&t.players.length>0)}function gp({group:e,refresh:t,onClose:o}){let[n,a]=T(null),l=Xl(e);function i(){t(),l.length>1?a(null):o()}return r`<${O} title=${n?Le(n.session):s("Add an earlier game")} onClose=${o}>
    ${n?r`<${En} group=${e} session=${n.session} token=${n.token} onDone=${i} />`:r`<p class="hint">${s("Only a game’s host can add it, so these are the games that this phone hosts.")}</p>
          <ul class="list">
            ${l.map(c=>r`<li key=${c.id}>
                <${Ql} summary=${c.session} onClick=${()=>a(c)}>
                  <small>${gt(c.session.created_at)} · ${Re(c.session.players.map(({name:m})=>m))}</small>
                <//>
              </li>`)}
          </ul>`}
  <//>`}function Zl({group:e,refresh:t}){let[o,n]=T(!1),a=(l,{mode:i,copy:c,refresh:m})=>r`<${bp} key=${l.id} group=${e} summary=${l} mode=${i} copy=${c} onGone=${m} />`;return r`
    ${Xl(e).length>0&&r`<button class="button" onClick=${()=>n(!0)}><${x} name="plus" />${s("Add an earlier game")}</button>`}
    <${fs} of=${e} look="list" empty=${s("No games yet")}>${a}<//>
    ${o&&r`<${gp} group=${e} refresh=${t} onClose=${()=>n(!1)} />`}`}function yp({group:e}){let{data:t,problem:o,address:n,pick:a}=fo(e.token,i=>C("GET /groups/{}/invitation",{at:[e.id],query:{address:i}},e));if(B(()=>ct(e.id,{unshared:void 0}),[]),!t)return r`<${W} problem=${o} />`;let l=()=>navigator.share({title:e.name,url:t.url}).catch(()=>{});return r`
    ${!t.reachable&&r`<${po} />`}
    <div class="invitation">
      <${Ut} rows=${t.qr} label=${s("QR code for opening this group")} />
      <p>${s("Scan it, or keep the link in your group’s chat. It brings everything back to a phone that has forgotten.")}</p>
    </div>
    <${mo} label=${s("The group’s link")} url=${t.url} />
    ${"share"in navigator&&r`<button class="button" onClick=${l}>${s("Send the link")}</button>`}
    <${$o} addresses=${t.addresses} address=${n} onPick=${a} />
    <p class="hint">${s("Anyone with the link can see the standings, start and join games, and add members.")}</p>
    ${e.organiser&&r`<${mo} label=${s("The organiser’s link")} url=${t.url.replace(/[^/]+$/,e.token)} />
      <p class="hint">${s("Keep this one to yourself, somewhere safe. Only it can merge members, take out games, renew the links and delete the group.")}</p>`}`}function ec({group:e,refresh:t,onClose:o}){let n=F();async function a(){let l=s("Both old links will stop working, and you will have to share the new one.");await K(l,s("Renew the link"))&&n.run(async i=>{await Is(e.id,e.manage?.token??"",i),$e(s("The old link no longer works.")),t()})}return r`<${O} title=${s("Share the group")} onClose=${o}>
    ${e.token===me()?r`<p>${s("The server does not keep a group’s link. If the group has lost it, renew it here.")}</p>`:r`<${yp} group=${e} />`}
    ${e.manage&&r`<button class="button" aria-busy=${n.busy} onClick=${a}>${s("Renew the link")}</button>`}
  <//>`}var Ar=new Ie({kind:"all",from:"",to:""});function $s(e,t){return new Date(e).toLocaleDateString(ot(),{...t,timeZone:"UTC"})}function vp(){let{timeZone:e}=new Intl.DateTimeFormat().resolvedOptions();return e&&e!=="Etc/Unknown"?e:"UTC"}function hs(){let{kind:e,from:t,to:o}=D(Ar);return{...{year:{from:`${new Date().getFullYear()}-01-01`},dates:{from:t||void 0,to:o||void 0}}[e],time_zone:vp()}}function bs(){let e=D(Ar),t=n=>a=>Ar.set({...e,[n]:a}),o=[{value:"all",label:s("All time")},{value:"year",label:s("This year")},{value:"dates",label:s("Dates")}];return r`
    <${H} quiet label=${s("Which days count?")} options=${o} value=${e.kind} onValue=${t("kind")} />
    ${e.kind==="dates"&&r`<div class="dates">
        <${A} type="date" max="9999-12-31" label=${s("First day")} value=${e.from} onValue=${t("from")} />
        <${A} type="date" max="9999-12-31" label=${s("Last day")} value=${e.to} onValue=${t("to")} />
      </div>`}`}function gs({title:e,first:t,played:o,rows:n}){let a=n.some(({points:i})=>i!==0),l=[t,o,s("Won"),...a?[s("Points")]:[]];return r`<div class="table-scroll season" tabindex="0" role="region" aria-label=${e}>
    <table>
      <thead><tr>${l.map(i=>r`<th scope="col">${i}</th>`)}</tr></thead>
      <tbody>
        ${n.map(i=>r`<tr>
            <th scope="row">${i.label}</th><td>${i.played}</td><td>${i.won}</td>${a&&r`<td>${i.points}</td>`}
          </tr>`)}
      </tbody>
    </table>
  </div>`}function kp({record:{games:e,sessions:t}}){if(!e.length)return r`<p class="hint">${s("No finished chapter or round on these days.")}</p>`;let o=e.map(a=>({...a,label:Oe(a.game).name})),n=t.map(a=>({...a,label:r`<span class="row-text">${Oe(a.game).name}<small>${$s(a.date,{dateStyle:"medium"})}</small></span>`}));return[{title:s("In all"),rows:o},{title:s("Latest games"),rows:n}].map(({title:a,rows:l})=>r`<section class="stack tight">
      <h2>${a}</h2>
      <${gs} title=${a} first=${s("Game")} played=${s("Played")} rows=${l} />
    </section>`)}function wp({group:e,member:t,refresh:o}){let[n,a]=T(t.name),[l,i]=T(""),c=F(),m=xt(e.members.filter(({id:$})=>$!==t.id)),u=m.find(({id:$})=>$===l),p=($,h)=>c.run(async()=>{await C("PATCH /groups/{}/members/{}",{at:[e.id,t.id],body:$},{...e.manage}),$e(h),o()}),d=()=>p({name:n},s("The name is changed. Games already played keep the old one."));async function f(){let $={old:te(t.name),kept:te(u?.name??"")},h=s("Every result of {old} will count for {kept}, and {old} leaves the list. This can’t be undone.",$);await K(h,s("Merge them"))&&p({same_as:l},s("{old} is now part of {kept}’s record.",$))}return r`<details>
    <summary>${s("Rename or merge")}</summary>
    <div class="stack loose">
      <form class="inline" onSubmit=${Z(()=>n.trim()&&n!==t.name&&d())}>
        <${A} label=${s("Name")} value=${n} onValue=${a} />
        <button class="button">${s("Rename")}</button>
      </form>
      ${m.length>0&&r`<div class="inline">
          <${ve} label=${s("The same person as")} value=${l} onValue=${i}
            options=${[{value:"",label:s("Nobody else")},...m.map($=>({value:$.id,label:$.name}))]} />
          <button class="button" disabled=${!u} onClick=${f}>${s("Merge")}</button>
        </div>`}
    </div>
  </details>`}function tc({group:e,id:t,refresh:o}){let n=Ze(e,t),a=hs(),l=E(JSON.stringify([n?.id,a]),()=>C("GET /groups/{}/members/{}/record",{at:[e.id,t],query:a},e));return r`<${j} title=${n?.name??s("Member")} subtitle=${e.name} back="${e.path}/members">
    ${n&&e.manage&&r`<${wp} key=${n.id} group=${e} member=${n} refresh=${o} />`}
    <${bs} />
    <${q} from=${l} />
    ${l.data&&r`<${kp} record=${l.data} />`}
  <//>`}function oc({group:e,refresh:t}){let o=`${e.id}/new-member`,[n,a]=M(o,""),l=F(),i=()=>l.run(async()=>{let c=await C("POST /groups/{}/members",{at:[e.id],body:{name:n}},e);ue(o,"").value===n&&a(""),$e(s("{name} is now a member.",{name:te(c.name)})),t()});return r`
    <form class="inline" onSubmit=${Z(()=>n.trim()&&i())}>
      <${A} label=${s("New member")} autocapitalize="words" value=${n} onValue=${a} />
      <button class="button" aria-busy=${l.busy}>${s("Add")}</button>
    </form>
    <ul class="list">
      ${xt(e.members).map(c=>r`<li key=${c.id}>
          <a class="row" href="#/${e.path}/members/${c.id}">
            <span class="row-text"><b><bdi>${c.name}</bdi></b></span><${x} name="next" />
          </a>
        </li>`)}
    </ul>
    ${e.manage&&e.members.length>0&&r`<p class="hint">${s("Tap a member to see their record, or to rename or merge them.")}</p>`}`}function Tp(e,t,o){return t<e.min_players_with_deck?I("This takes at least {count} player.","This takes at least {count} players.",o):s("To play alone, choose a deck.")}function Mr({game:e,group:t,roster:o}){let n=no(e.id,t?.id),a=D(n),l=F(),[i,c]=T(!1),m=v=>n.set({...n.value,...v}),u=e.modes.find(({id:v})=>v===a.mode)??e.modes[0],p=fn(e,u.id,a.rules),d=a.players.map((v,N)=>({name:v.name,member:v.member,team:vo(u.teams,v,N)?.id})).filter(({name:v})=>v.trim()),f=Pe(()=>Ja(e),[e]),h=f&&r`<button type="button" class="chip" onClick=${()=>m({...f,mode:a.mode||f?.mode||"",deck:a.deck||f?.deck||"",rules:{...f?.rules,...a.rules}})}>${s("Again: {names}",{names:ce(f.players.map(({name:v})=>v))})}</button>`,g={players:a.players,most:e.max_players,teams:u.teams,onChange:v=>m({players:v})},k=a.deck?u.min_players_with_deck:u.min_players,w=Ke(e.id,"setup");function y(){let v={game:e.id,group:t?.id,mode:u.id,players:d,title:a.title.trim()||void 0,deck:a.deck||void 0,house_rules:Object.fromEntries(p.map(({name:N,choice:R})=>[N,R?.value]))};l.run(async N=>{let R=await C("POST /sessions",{body:v},{key:N,token:t?.token??me()});Ge(R,R.join_code),n.set(js()),oe(`play/${R.session.id}`)},v)}let P=r`<${$n} game=${e} mode=${u.id} chosen=${a.rules} />`,S=r`
    ${!t&&P}
    ${d.length>0&&d.length<k&&r`<p class="hint">${Tp(u,d.length,k)}</p>`}
    <button class="button primary large" form="setup" disabled=${!d.length} aria-busy=${l.busy}>
      ${d.length?s("Start the game"):t?s("Tap a name to start"):s("Type a name to start")}
    </button>`,_=r`<${X} icon="help" label=${s("How to play")} onClick=${()=>c(!0)} />`;return r`
    <${j} title=${Oe(e.id).name} subtitle=${t?.name??s("New game")} back=${t?.path} game=${e.id} dock=${S} tools=${_}>
      <form id="setup" class="stack loose" onSubmit=${Z(y)}>
        <${H} label=${s("How are you playing?")} value=${u.id} hint=${u.text}
          options=${e.modes.map(({id:v,name:N})=>({value:v,label:N}))}
          onValue=${v=>m({mode:v})} />
        ${o?o(g):r`<${pn} ...${g} shortcut=${h} />`}
        ${w&&r`<${w} form=${a} change=${m} group=${t?.id} />`}
        ${t&&P}
        <details>
          <summary>${p.length?s("Title and house rules"):s("Title")}</summary>
          <div class="stack loose">
            <${A} label=${s("Title of this game")} value=${a.title}
              onValue=${v=>m({title:v})} />
            ${p.map(({name:v,label:N,choices:R,choice:re})=>r`<${H} key=${v} label=${N} options=${R}
                value=${re?.value} hint=${re?.text}
                onValue=${z=>m({rules:{...a.rules,[v]:z}})} />`)}
          </div>
        </details>
      </form>
    <//>
    ${i&&r`<${Xt} gameId=${e.id} mode=${u.id} chosen=${a.rules} onClose=${()=>c(!1)} />`}`}function nc({parts:[e]}){let{data:t,problem:o}=Ye(e||Ae[0].id);return t?r`<${Mr} game=${t} />`:r`<${j} title=${s("New game")} game=${e}><${W} problem=${o} /><//>`}var ft=({member:e,name:t})=>e??`guest ${t.toLowerCase()}`;function Sp({seated:e,teams:t,onChange:o}){return r`<ol class="names">
    ${e.map((n,a)=>{let l=vo(t,n,a)??t[0],i={...n,team:t[(t.indexOf(l)+1)%t.length].id};return r`<li key=${ft(n)}>
        <span class="row-text"><bdi>${n.name}</bdi></span>
        <button type="button" class="chip team-${l.id}" aria-label=${s("{team}: change for {name}",{team:l.name,name:te(n.name)})}
          onClick=${()=>o(e.map(c=>c===n?i:c))}>${l.name}</button>
      </li>`})}
  </ol>`}function sc({group:e,lastTime:t,players:o,most:n,teams:a,onChange:l,refresh:i}){let c=F(),m=o.filter(S=>!S.typing),u=o.filter(S=>S.typing),p=u.at(0)?.name??"",d=Q(m);d.current=m,B(()=>{let S=o.map(_=>{let v=!_.typing&&Ze(e,_.member);return v?{..._,member:v.id,name:v.name}:_}).filter((_,v,N)=>_.typing||N.findIndex(R=>ft(R)===ft(_))===v);JSON.stringify(S)!==JSON.stringify(o)&&l(S)},[e]);function f(S,_=[]){let v=d.current;v.some(N=>ft(N)===ft(S))?l([...v,..._]):v.length<n?l([...v,S,..._]):$e(s("This game has no more seats. Start a second table for the others."),"problem")}let $=S=>({name:S,member:to(e,S)?.id}),h=()=>p.trim()&&f($(p.trim())),g=()=>c.run(async()=>{let{id:S,name:_}=await C("POST /groups/{}/members",{at:[e.id],body:{name:p}},e);f({name:_,member:S}),i()}),k=xt(e.members).map(({id:S,name:_})=>({name:_,member:S})),w=[...k,...m.filter(S=>!k.some(({member:_})=>_===S.member))];function y(S){let _=o.filter(v=>ft(v)!==S);_.length<o.length?l(_):f(w.filter(v=>ft(v)===S)[0],u)}let P=S=>({id:ft(S),name:S.member?S.name:s("{name} (guest)",{name:te(S.name)})});return r`<fieldset class="stack">
    <legend>${s("Who is here?")} <small>${s("Tap the names clockwise round the table")}</small></legend>
    <${wn} people=${w.map(P)} order=${o.map(ft)} onTap=${y} />
    ${!o.length&&t.length>0&&r`<button type="button" class="chip" onClick=${()=>l(t)}>
        ${s("Again: {names}",{names:ce(t.map(({name:S})=>S))})}</button>`}
    <${A} label=${s("Someone else")} placeholder=${s("Name")} autocapitalize="words" value=${p} onKeyDown=${Nt(h)}
      onValue=${S=>l(S?[...m,{...$(S),typing:!0}]:m)} />
    ${p.trim()&&!u[0].member&&r`<div class="buttons">
        <button type="button" class="button" onClick=${h}>${s("Add as a guest")}</button>
        <button type="button" class="button" aria-busy=${c.busy} onClick=${g}>${s("Add as a member")}</button>
      </div>`}
    ${a.length>0&&m.length>0&&r`<${Sp} seated=${m} teams=${a} onChange=${S=>l([...S,...u])} />`}
  </fieldset>`}async function xp(e,t){let o={game:t,limit:1},n=(await C("GET /groups/{}/sessions",{at:[e.id],query:o},e)).items.at(0),a=no(t,e.id);if(n?.mode&&a.value.after!==n.id&&!a.value.players.length){let i={...n.house_rules};a.set({...a.value,after:n.id,mode:n.mode,deck:n.deck??"",rules:i})}let l=(n?.seats??[]).map(i=>{let c=Ze(e,i.member);return{name:c?.name??i.name,member:c?.id,team:i.team??void 0}});return l.filter(({name:i},c)=>l.findIndex(m=>m.name===i)===c)}function rc({group:e,gameId:t,shelf:o,refresh:n}){let a=Ye(t),l=E(t,()=>xp(e,t));if(!a.data||!l.data||!(o.data||o.problem))return r`<${j} title=${s("New game")} game=${t} back=${e.path}>
      <${W} problem=${a.problem??l.problem} />
    <//>`;let i=c=>r`<${sc} ...${c} group=${e} lastTime=${l.data} refresh=${n} />`;return r`<${Mr} game=${a.data} group=${e} roster=${i} />`}var ac={name:"",members:""};function ic(){let[e,t]=M("group",ac),o=F(),n=e.members.split(`
`).flatMap(i=>i.trim()||[]),a=()=>o.run(async i=>{let c=await vn(e.name.trim(),n,i);t(ac),oe(c.path)},e),l=r`<button class="button primary large" form="group" disabled=${!e.name.trim()} aria-busy=${o.busy}>
    ${s("Make the group")}</button>`;return r`<${j} title=${s("New group")} dock=${l}>
    <form id="group" class="stack loose" onSubmit=${Z(a)}>
      ${!ae&&r`<p>${s("A group keeps its games, standings and decks on the server. One link opens it, and nobody needs an account.")}</p>`}
      <${A} label=${s("Name of the group")} value=${e.name}
        onValue=${i=>t({...e,name:i})} />
      <${Te} label=${s("Members, one on each line")} rows="4" autocapitalize="words" value=${e.members}
        onValue=${i=>t({...e,members:i})} />
      <p class="hint">${s("You can add members and earlier games later.")}</p>
    </form>
  <//>`}function lc({group:e,refresh:t,onClose:o}){let[n,a]=T(e.name),l=F(),i={group:te(e.name)},c=()=>l.run(async()=>{await C("PATCH /groups/{}",{at:[e.id],body:{name:n}},{...e.manage}),t(),o()});function m(){Yo(e.id),oe("")}async function u(){let d=e.organiser?s("This phone will forget “{group}”. Only the organiser’s link makes it the organiser again.",i):s("This phone will forget “{group}”. The group’s link brings it back.",i);await K(d,s("Forget it"))&&m()}async function p(){let d=s("This deletes “{group}”, its members and its standings for everyone. Its games stay on the phones that played them.",i);await K(d,s("Delete for good"))&&l.run(()=>C("DELETE /groups/{}",{at:[e.id]},{...e.manage}).then(m))}return r`<${O} title=${s("Menu")} onClose=${o}>
    ${e.manage?r`<form class="inline" onSubmit=${Z(()=>n.trim()&&c())}>
      <${A} label=${s("Name of the group")} value=${n} onValue=${a} />
      <button class="button" aria-busy=${l.busy}>${s("Rename")}</button>
    </form>`:r`<p class="hint">${s("The group’s organiser can rename, merge and remove things.")}</p>`}
    <ul class="list">
      ${!ae&&Se(e.id)&&r`<${U} icon="close" title=${s("Forget this group")} detail=${s("Only on this phone")} onClick=${u} />`}
      ${e.manage&&r`<${U} icon="bin" title=${s("Delete this group")} detail=${s("For everyone")} onClick=${p} />`}
    </ul>
  <//>`}function cc({group:e,shelf:t}){let o=F(),n=t.data??[],a=vt().filter(({id:c,removed:m})=>!m&&!n.some(u=>u.id===c)),l=c=>o.run(()=>C("POST /groups/{}/decks",{at:[e.id],body:{deck:c}},e).then(t.retry)),i=c=>o.run(async()=>{await C("DELETE /groups/{}/decks/{}",{at:[e.id,c.id]},{...e.manage}),Vt(c),t.retry()});return r`
    <${q} from=${t} />
    ${t.data?.length===0&&r`<${be} icon="cards" title=${s("The shelf is empty")} />`}
    <ul class="list">
      ${n.map(c=>r`<li key=${c.id} class="row">
          <span class="row-text">
            <b><bdi>${c.name}</bdi></b>
            <small>${I("{count} card","{count} cards",c.cards.length)} · ${Re(c.attributes.map(({name:m})=>m))}</small>
          </span>
          ${e.manage&&r`<${X} icon="minus" label=${s("Take {deck} off the shelf",{deck:te(c.name)})} onClick=${()=>i(c)} />`}
        </li>`)}
    </ul>
    <p class="hint">${s("Everyone in the group can play with the decks on its shelf. A deck of your own goes there when a game starts with it.")}</p>
    ${t.data&&a.length>0&&r`<section class="stack">
        <h2>${s("On this phone")}</h2>
        <ul class="list">
          ${a.map(({id:c,name:m})=>r`<li key=${c} class="row">
              <span class="row-text"><b><bdi>${m}</bdi></b></span>
              <${X} icon="plus" label=${s("Put {deck} on the shelf",{deck:te(m)})} onClick=${()=>l(c)} />
            </li>`)}
        </ul>
      </section>`}`}var[Ir,Br,ys,mc,uc,Cp]=[320,180,30,26,12,24],pc=["","7 4","2 4","9 3 2 3"],dc=["M-4 0a4 4 0 108 0 4 4 0 10-8 0","M-3.5-3.5h7v7h-7z","M0-5l5 8.5h-10z"],fc=12;function $c({index:e,points:t,marked:o}){return r`<g class="series series-${e%6}">
    <polyline points=${t.join(" ")} stroke-dasharray=${pc[e%pc.length]} />
    ${t.map(([n,a],l)=>o(l)&&r`<path d=${dc[e%dc.length]} transform="translate(${n} ${a})" />`)}
  </g>`}function Gr({caption:e,series:t,labels:o,mostLabels:n=fc}){let a=t.map(({gains:$})=>{let h=0;return[0,...$.map(g=>h+=g)]}),[l,i]=[Math.min(...a.flat()),Math.max(1,...a.flat())],c=$=>ys+$*(Ir-ys-mc)/o.length,m=$=>uc+(i-$)*(Br-uc-Cp)/(i-l),u=$=>h=>h>0&&(o.length-h)%Math.ceil(o.length/$)===0,[p,d]=[u(fc),u(n)],f=[[0,6],[18,6],[36,6]];return r`<figure class="chart">
    <figcaption>${e}</figcaption>
    <svg viewBox="0 0 ${Ir} ${Br}" role="img" aria-label=${s("Chart of the running totals")}>
      ${[...new Set([l,0,Math.round(i/2),i])].map($=>r`<line x1=${ys} x2=${Ir-mc} y1=${m($)} y2=${m($)} />
          <text x=${ys-6} y=${m($)+4} text-anchor="end">${$}</text>`)}
      ${o.map(($,h)=>d(h+1)&&r`<text x=${c(h+1)} y=${Br-5} text-anchor="middle">${$}</text>`)}
      ${a.map(($,h)=>r`<${$c} index=${h} marked=${p} points=${$.map((g,k)=>[c(k),m(g)])} />`)}
    </svg>
    <ul class="legend">
      ${t.map(({name:$},h)=>r`<li>
          <svg viewBox="0 0 36 12" aria-hidden="true">
            <${$c} index=${h} points=${f} marked=${g=>g===1} />
          </svg>
          <bdi>${$}</bdi>
        </li>`)}
    </ul>
  </figure>`}function hc({standings:e,breakdown:t}){let o=e.map(({id:n,name:a})=>({name:a,gains:t.map(l=>l.standings.find(i=>i.id===n)?.points??0)}));return r`<${Gr} caption=${s("Running totals")} series=${o} labels=${t.map(({number:n})=>n)} />`}var Ep=1e4,bc=12,Pp=4;function Op({standings:{items:e,days:t}}){let[o,n]=T("won"),a=e.some(({points:u})=>u!==0),l=a?o:"won",i=[...e].sort((u,p)=>p[l]-u[l]).slice(0,bc),c=e.filter(u=>i.includes(u)).map(({member:u,name:p})=>({name:p,gains:t.map(d=>d.items.find(f=>f.member===u)?.[l]??0)})),m=[{value:"won",label:s("Wins")},{value:"points",label:s("Points")}];return r`
    ${a&&r`<${H} quiet label=${s("What the chart shows")} options=${m} value=${l} onValue=${n} />`}
    <${Gr} caption=${l==="won"?s("Wins so far"):s("Points so far")} series=${c} mostLabels=${Pp}
      labels=${t.map(({date:u})=>$s(u,{day:"numeric",month:"short"}))} />
    ${e.length>bc&&r`<p class="hint">${s("The chart shows only the leaders.")}</p>`}`}function gc({group:e}){let[t,o]=M(`${e.id}/standings-of`,""),n={...hs(),game:t||void 0},a=[e.id],l=()=>C("GET /groups/{}/standings",{at:a,query:n},e),i=mt(JSON.stringify([e.token,n]),l,Ep),c=F(),m=()=>c.run(()=>Ht(pe("GET /groups/{}/standings",{at:a,query:{...n,format:"csv"}}),e,`${["tableside-standings",t,n.from,n.to].filter(Boolean).join("-")}.csv`));function u(d){if(!d.items.length)return r`<${be} icon="chart" title=${s("Nothing to count yet")}>
        <p>${s("Standings count the chapters and rounds that members finished on these days.")}</p>
      <//>`;let[f]=d.items,$=({won:g,points:k})=>g>0&&g===f.won&&k===f.points,h=d.items.map(g=>({...g,label:r`<a href="#/${e.path}/members/${g.member}"><bdi>${g.name}</bdi>${$(g)&&r`<${x} name="crown" />`}</a>`}));return r`
      <${gs} title=${s("Standings")} first=${s("Member")} played=${t?Oe(t).stepsHeading:s("Played")} rows=${h} />
      <p class="hint">${s("Each finished chapter or round counts once. Guests are left out.")}</p>
      ${d.days.length>1&&r`<${Op} standings=${d} />`}
      <button class="button" aria-busy=${c.busy} onClick=${m}><${x} name="file" />${s("Save for a spreadsheet")}</button>`}let p=[{value:"",label:s("All games")},...Ae.map(({id:d,name:f})=>({value:d,label:f}))];return r`
    <div class="stack tight">
      <${H} quiet label=${s("Which game?")} options=${p} value=${t} onValue=${o} />
      <${bs} />
    </div>
    <${q} from=${i}>${u}<//>`}var yc=36e5,_p=12,Np=6e4;function Rp(){return new Date((Math.floor(Date.now()/yc)-_p)*yc)}function vc({group:e,summary:t,live:o}){let{id:n,game:a,seats:l,scores:i,status:c,finished:m,played_at:u}=t,p=F(),d=fe(n),f=o&&!m&&(!d||d.gone);return r`<li class="panel stack tight" data-game=${a}>
    <div class="row">
      <span class="spine" aria-hidden="true">${Oe(String(a)).name[0]}</span>
      <div class="row-text">
        <h3><bdi>${Le(t)}</bdi></h3>
        <small>${Re(l.map(({name:$})=>$))}</small>
      </div>
    </div>
    <div>
      <p><b>${m&&i?it(i):Lr(t)}</b></p>
      <p class="hint">${o?!m&&c:s("Last played on {date}",{date:gt(u??0)})}</p>
    </div>
    ${!!i?.counted&&r`<ul class="tally" aria-label=${s("Scores")}>
        ${i?.standings.map(({name:$,points:h})=>r`<li><bdi>${$}</bdi> <b>${h}</b></li>`)}
      </ul>`}
    <button class="button" aria-busy=${p.busy} onClick=${()=>p.run($=>kn(e,n,$),n)}>
      ${m?s("Open the game"):f?s("Join this table"):s("Carry on")}
    </button>
  </li>`}function Lp({group:e,game:t,tonight:o}){let a=yo(e,{game:t.id,finished:!1},{atFirst:1/0,pause:Np}).data?.items.filter(({id:l,readable:i})=>i&&!o.some(c=>c.id===l));return!!a?.length&&r`<section class="stack">
      <h2>${t.leftOpen}</h2>
      <ul class="tables">
        ${a?.map(l=>r`<${vc} key=${l.id} group=${e} summary=${l} />`)}
      </ul>
    </section>`}function kc({group:e,onShare:t}){let o=Rp(),n=yo(e,{active_since:o.toISOString()},{atFirst:1/0}),a=n.data?.items.filter(({played_at:l,rematch:i},c,m)=>l&&new Date(l)>=o&&!m.some(({id:u})=>u===i));return r`
    ${Se(e.id)?.unshared&&r`<div class="callout"><div class="stack tight">
        <p>${s("Links are the only way back in, and browsers forget. Keep the organiser’s link safe, and send the group’s link to the others.")}</p>
        <button class="button" onClick=${t}>${s("Show the links")}</button>
      </div></div>`}
    <section class="stack">
      <h2>${s("Tonight’s tables")}</h2>
      <${q} from=${n} />
      ${a?.length===0&&r`<p class="hint">${s("Nobody is playing yet. Each table that starts here shows up live.")}</p>`}
      ${!!a?.length&&r`<ul class="tables">
          ${a?.map(l=>r`<${vc} live key=${l.id} group=${e} summary=${l} />`)}
        </ul>`}
    </section>
    ${a&&Ae.map(l=>l.leftOpen&&r`<${Lp} group=${e} game=${l} tonight=${a} />`)}`}var Ap=1e4,Dr=[{page:"",label:s("Tonight"),View:kc},{page:"standings",label:s("Standings"),View:gc},{page:"games",label:L("a group's sessions","Games"),View:Zl},{page:"members",label:s("Members"),View:oc},{page:"decks",label:s("Decks"),View:cc}];async function Mp({id:e,token:t}){let o=await Xe("GET /groups/{}/decks",{at:[e]},{token:t});return Se(e)&&ct(e,{decks:o.map(n=>n.id)}),o}function Ip({group:e,page:t,item:o,trouble:n,refresh:a}){let[l,i]=T(null),c=E(e.token,()=>Mp(e),t);if(B(()=>i(null),[t]),t==="new")return r`<${rc} group=${e} gameId=${o} shelf=${c} refresh=${a} />`;if(t==="members"&&o)return r`<${tc} key=${o} group=${e} id=${o} refresh=${a} />`;let m=Dr.find(f=>f.page===t)??Dr[0],u=()=>i({view:ec}),p=r`
    ${!ae&&r`<${X} icon="code" label=${s("Share the group’s link")} onClick=${u} />`}
    <${X} icon="menu" label=${s("Menu")} onClick=${()=>i({view:lc})} />`,d=!m.page&&r`<p class="prompt">${s("Start a game")}</p>
    <div class="buttons">
      ${Ae.map(({id:f,name:$})=>r`<a class="button primary" data-game=${f} href="#/${e.path}/new/${f}">${$}</a>`)}
    </div>`;return r`
    <${j} title=${e.name} subtitle=${I("{count} member","{count} members",e.members.length)}
      tools=${p} dock=${d} scene=${m.page}>
      <nav class="tabs" aria-label=${s("Parts of the group")}>
        ${Dr.map(f=>r`<a href="#/${e.path}/${f.page}" aria-current=${f===m?"page":void 0}>${f.label}</a>`)}
      </nav>
      ${m.page==="members"&&n}
      <${m.View} group=${e} shelf=${c} refresh=${a} onShare=${u} />
    <//>
    ${l&&r`<${l.view} group=${e} refresh=${a} onClose=${()=>i(null)} />`}`}function Bp({id:e,deleted:t}){function o(){Yo(e),oe("")}return r`<${be} icon="people" title=${t?s("This group is not on the server"):s("This link no longer works")}>
    <p>${t?s("It may have been deleted. Its games stay on the phones that played them."):s("Ask someone in the group for its new link.")}</p>
    ${Se(e)&&r`<button class="button" onClick=${o}>${s("Remove it from this phone")}</button>`}
  <//>`}function Gp({parts:[e,t,o="",n=""]}){let{data:a,problem:l,refresh:i}=mt(e,()=>eo(e,t),Ap);B(()=>{(a||l)&&i()},[t]),B(()=>{a&&a.path!==`group/${e}/${t}`&&oe([a.path,o,n].filter(Boolean).join("/"))},[a]);let c=r`<${W} problem=${l} />`;if(a)return r`<${Ip} group=${a} page=${o} item=${n} refresh=${i} trouble=${l&&c} />`;let m=l&&[401,403,404].includes(l.status);return r`<${j} title=${Se(e)?.name??"Tableside"}>
    ${m?r`<${Bp} id=${e} deleted=${l.status===404} />`:c}
  <//>`}function wc({parts:e}){return e[0]?r`<${Gp} parts=${e} />`:r`<${ic} />`}var Dp={sides:[],withdrawn:[],declined_requests:[],hosting_taken:!1,group:null,rematch:null};function Tc(){if(le("format",0)>=Ts)return;let e=xe().map(t=>({language:"en",...t,session:{...Dp,...t.session,seat_requests:[]}}));for(let{id:t}of Ae)Ke(t,"upgrade")?.(e.filter(({session:o})=>o.game===t));for(let t of e)ie(`session:${t.id}`,t);for(let t of Ot("draft:setup/"))ie(t,{after:"",...le(t,{})});ie("format",Ts)}function Fp(){return r`<section class="stack">
    <h2>${s("Add Tableside to the Home Screen")}</h2>
    <p>${s("On an iPhone, tap Share and then Add to Home Screen. On Android, it is in the browser’s menu.")}</p>
    <p class="hint">${s("An iPhone starts that copy empty. Open it once while online, and restore a backup there to bring your games.")}</p>
  </section>`}function Sc(){let e=D(sa),t=E("earlier",async()=>ae?.store.earlier()).data,o=ae;if(!o)return r`<${pa} />`;let n=r`
    <${aa} engine=${o} replaces=${xe().length+nt().length>0} />
    <button class="button primary large" onClick=${()=>ta(o)}>${s("Save a backup")}</button>`;return r`<${j} title=${s("Backups")} subtitle=${s("The games are only on this phone")} dock=${n}>
    ${e?r`<${V} icon="check">${s("This browser has promised to keep them.")}<//>`:r`<${V} tone="warning">${s("This browser may erase them, so the end of each chapter or match saves a backup.")}<//>`}
    ${!e&&!ra()&&r`<${Fp} />`}
    <p class="hint">${s("One file holds every game, group and deck, secrets included.")}</p>
    ${t&&r`<ul class="list"><${U} immediate icon="undo" title=${s("Save the earlier games")} detail=${s("As they were before the last upgrade or restore")}
        onClick=${()=>Qr(new Blob([t]),"tableside-earlier.db")} /></ul>`}
  <//>`}function xc({parts:[e=""]}){let[t,o]=M("join-code",""),[n,a]=T(e||t);function l($){a($),o($.includes("/")?"":$)}let i=Q(null),c=F(),m=n.replace(/[\s-]/g,"").toUpperCase(),u=/#\/([\w%/-]+)/.exec(n)?.[1],p=u??Ae.map($=>$.opens?.(m)).find(Boolean),d=()=>p?oe(p):c.run(async $=>{let h=await ca(m,$);o(""),oe(`play/${h}`)},m);Y(()=>{e?d():i.current?.querySelector("input")?.focus()},[]);let f=r`<button class="button primary large" form="join" disabled=${!m} aria-busy=${c.busy}>${u?s("Open"):s("Join")}</button>`;return r`<${j} title=${s("Join a game")} tools=${r`<${st} />`} dock=${f}>
    <form id="join" class="stack" ref=${i} onSubmit=${Z(d)}>
      <${A} label=${s("Code")} class=${u?"":"join-code"} value=${n} onValue=${l}
        autocapitalize="characters" spellcheck=${!1} enterkeyhint="go" />
      <p class="hint">${s("The host finds it under Menu, Invite phones. Your camera can scan the QR code there instead.")}</p>
      <p class="hint">${s("You can also paste a link here: a game’s, a group’s or the owner’s.")}</p>
    </form>
    ${c.busy&&r`<${W} />`}
  <//>`}var jp=3e4;function qp({summary:e,token:t,mode:o,group:n,copy:a,onDeleted:l}){let{id:i,status:c,readable:m,played_at:u}=e,[p,d]=T(!1),f=F(),$=()=>f.run(async k=>{let w=fe(i),y=w&&await C("GET ~",{},w).catch(()=>null);return w&&y?.host===w.device?Be(`play/${i}`):(Ge(await C("POST ~/devices",{},{id:i,token:t,key:k})),Be(`play/${i}`))},"resume");async function h(){let k=s("This deletes {game} and its history for everyone.",{game:zo(e)});await K(k,s("Delete for good"))&&f.run(async()=>{await C("DELETE ~",{},{id:i,token:t}),Wt(i),l()})}let g=[u&&s("Last move: {time}",{time:Rr(u)}),n&&s("Group: {group}",{group:te(n)}),a&&s("A copy of another game here")];return r`<li class="panel stack">
    <div>
      <h2><bdi>${Le(e)}</bdi></h2>
      <p class="row-text"><${Do} summary=${e} mode=${o} />${g.map(k=>k&&r`<small>${k}</small>`)}</p>
    </div>
    <p>${c}</p>
    <div class="chips even">
      ${m&&r`<button class="chip" onClick=${$}>${s("Resume as host")}</button>
        <button class="chip" onClick=${()=>d(!0)}>${s("Share")}</button>`}
      <button class="chip" onClick=${h}>${s("Delete")}</button>
    </div>
    ${p&&r`<${O} title=${s("Share this game")} onClose=${()=>d(!1)}><${Xo} access=${{id:i,token:t}} /><//>`}
  </li>`}function Hp({refused:e,onKey:t}){let[o,n]=T("");return r`<${be} icon="lock" title=${e?s("That key is not this server’s"):s("For whoever runs this server")}>
    <p>${s("Open the owner’s link that Tableside prints when it starts, or paste it here.")}</p>
    <form class="inline" onSubmit=${Z(()=>t(o.trim().split("/").at(-1)??""))}>
      <${A} label=${s("Owner’s key")} type="password" value=${o} onValue=${n} />
      <button class="button primary">${s("Open")}</button>
    </form>
  <//>`}function Wp({groups:e}){return r`<details>
    <summary>${I("{count} group","{count} groups",e.length)}</summary>
    <ul class="list">
      ${e.map(({id:t,name:o,members:n})=>r`<${U} key=${t} icon="crown" title=${o} href="#/group/${t}"
          detail=${I("{count} member","{count} members",n.length)} />`)}
    </ul>
  </details>`}function Cc({parts:[e]}){let[t,o]=T(me());function n(p){ea(p||null),o(p||void 0)}Y(()=>{e&&(n(decodeURIComponent(e)),oe("owner"))},[e]);let a=()=>Xe("GET /groups",{},{token:t}),{data:l,problem:i}=mt(e?null:t??null,a,jp),c=i?.status===401||i?.status===403,m=(p,{mode:d,copy:f,refresh:$})=>r`<${qp} key=${p.id} summary=${p} token=${t}
    mode=${d} copy=${f} group=${l?.find(({id:h})=>h===p.group)?.name} onDeleted=${$} />`;function u(){return!e&&(!t||c)?r`<${Hp} refused=${c} onKey=${n} />`:l?r`
      ${l.length>0&&r`<${Wp} groups=${l} />`}
      <${fs} of=${{token:t}} look="stack" empty=${s("No games on this server yet")}>${m}<//>
      <button class="button quiet" onClick=${()=>n(null)}>${s("Forget the key on this device")}</button>`:r`<${W} problem=${i} />`}return r`<${j} title=${s("Owner’s page")} subtitle=${s("Every game on this server")}>${u()}<//>`}async function Vp(){for(let e of xe())try{ye(e.id,{session:await C("GET ~",{},e),gone:void 0})}catch(t){let o=he(t);if(o.passing)throw t;Ko(e.id,o)}return!0}function Ec({origin:e},t){return t.flatMap(({session:o,gone:n})=>!n&&(o.origin??o.id)===e?o:[]).sort((o,n)=>n.scores.counted-o.scores.counted||n.revision-o.revision)}function Pc(){let e=E("sessions",Vp),t=xe(),o=F(),n=i=>o.run(async c=>{let m=new Blob([i],{type:"application/json"}),u=await C("POST /imports",{body:m},{key:c,token:me()}),p=Ec(u.session,t).length>0;Ge(u,u.join_code),Be(`play/${u.session.id}`,p?s("This phone already had this game. This is a copy."):"")},[i.name,i.size,i.lastModified]),a=i=>Ec(i,t).indexOf(i)>0,l=r`<${Jo} label=${s("Import a saved game")} accept=".json,application/json" onFile=${n} />`;return r`<${j} title=${s("Past games")} subtitle=${s("Known to this device")} dock=${l}>
    ${t.length?r`<ul class="list">
          ${t.map(i=>r`<li key=${i.id}>
              <${ua} saved=${i} to="/history" note=${a(i.session)&&s("A copy of another game here")} />
            </li>`)}
        </ul>
        <${q} from=${e} />`:r`<${be} icon="clock" title=${s("No games yet")}>
          <p>${s("Games that you start or join here are listed with their results.")}</p>
        <//>`}
    <ul class="list">
      <${U} icon="crown" title=${s("Make a group")} detail=${s("Standings, week after week")} href="#/group" />
    </ul>
  <//>`}var Up=2,zp=navigator.vendor.startsWith("Apple");function Kp(){let e,t=()=>navigator.wakeLock.request("screen").catch(()=>null);return{hold:()=>{e=e?.then(o=>o&&!o.released?o:t())??t()},release:()=>{e?.then(o=>o?.release())}}}function Yp(){let e=Object.assign(document.createElement("video"),{muted:!0,playsInline:!0,disableRemotePlayback:!0,src:"media/awake.mp4"});return e.setAttribute("aria-hidden","true"),e.style.cssText="position:fixed;inset:0;width:100%;height:100%;z-index:-1;opacity:0;pointer-events:none",e.addEventListener("timeupdate",()=>{e.currentTime>Up&&(e.currentTime=0)}),document.body.append(e),{hold(t){if(t&&e.muted&&zp){let{audioSession:o}=navigator;o&&(o.type="ambient"),e.muted=!1}e.error&&e.load(),e.play().catch(()=>{})},release:()=>e.remove()}}function vs(){B(()=>{let e=navigator.wakeLock?Kp():Yp(),t=n=>document.hidden||e.hold(n?.type==="click"),o=new AbortController;for(let n of["visibilitychange","click"])document.addEventListener(n,t,{signal:o.signal});return t(),()=>{o.abort(),e.release()}},[])}var Fr=6;function Oc({way:e,onClose:t}){let o=b(),{session:n,live:a}=o,l=e==="undo"?n.undo_right:n.redo_right;if(!n[e]||!l)return null;let i=(!l.host||o.isHost)&&o.holds(l.seats),c=n[e],m=ce((l.seats??[]).map($=>G(n,$))),[u,p,d]=e==="undo"?[s("Undo: {move}",{move:c}),s("That move is for the host to undo."),s("That move is for {names} to undo.",{names:m})]:[s("Redo: {move}",{move:c}),s("That move is for the host to redo."),s("That move is for {names} to redo.",{names:m})];function f(){a.write(e==="undo"?"POST ~/undo":"POST ~/redo",{},{checked:!0,blocking:!0,label:u}),t()}return r`
    <${ne} look="spread ${e==="undo"?"primary":""}" off=${!i} onTap=${f}>
      <${x} name=${e} /><span>${u}</span>
    <//>
    ${!i&&r`<p class="hint">${l.host?p:d}</p>`}`}function _c({onClose:e}){let{live:t,session:o}=b(),[n,a]=T(!1),l=n?void 0:Math.max(0,o.revision-5*Fr),i=E("log",()=>t.list("GET ~/log",{query:{since:l}}),`${o.revision} ${n}`),c=n?i.data:i.data?.slice(-Fr),m=r`<${Oc} way="redo" onClose=${e} /><${Oc} way="undo" onClose=${e} />`;return r`<${O} title=${s("Latest moves")} onClose=${e} footer=${m}>
    ${c?r`
          ${!n&&o.revision>Fr&&r`<button class="button quiet" onClick=${()=>a(!0)}>${s("Show every move")}</button>`}
          <ol class="log">
            ${c.map(({at:u,text:p,undone:d})=>r`<li>
                <time>${new Date(u).toLocaleTimeString(ot(),{hour:"2-digit",minute:"2-digit"})}</time>
                ${d?r`<span>${de("{move} (undone)",{move:r`<s>${p}</s>`})}</span>`:r`<span>${p}</span>`}
              </li>`)}
          </ol>`:r`<${W} problem=${i.problem} />`}
  <//>`}var Jp=".picker button, .primary, .main, .feedback-cards button";function Nc({view:{Latest:e,Tools:t,Moves:o,usePrompt:n}}){let{live:a,session:l,plays:i,open:c}=b(),m=n?.()??l.prompt.text,u=Q(null),p=u.current?.contains(document.activeElement);return Y(()=>{let d=u.current?.querySelector(Jp);p&&document.activeElement===document.body&&d instanceof HTMLElement&&d.focus()}),r`
    <${se} live=${a} />
    ${e&&r`<div aria-live="polite" aria-atomic="true"><${e} /></div>`}
    <div class="prompt-row">
      <p class="prompt" aria-live="polite" aria-atomic="true">${m}</p>
      ${t&&r`<${t} />`}
      ${i&&(l.undo||l.redo)&&r`<button class="undo-button" onClick=${()=>c(_c)}><${x} name="undo" />${s("Undo")}</button>`}
    </div>
    <div class="moves" ref=${u}><${o} /></div>`}function Rc(){let{live:e,session:t,seated:o}=b(),n=F(),a=E(o?"bgstats":null,()=>e.list("GET ~/bgstats",{}),t.revision),l=i=>n.run(()=>Ht(pe("GET ~/export",{query:{format:i}},t.id),e.access,`tableside-${t.game}-${t.created_at.slice(0,10)}.${i}`));return r`<section class="stack no-print">
    <h2>${s("Keep a copy")}</h2>
    <ul class="list">
      <${U} icon="pen" title=${s("Print the result sheet")} onClick=${()=>print()} />
      ${o&&r`
        <${U} icon="file" title=${s("Save the scores")} detail=${s("For a spreadsheet. No spoilers.")} onClick=${()=>l("csv")} />
        <${U} icon="file" title=${s("Save the whole game")} detail=${s("To import later. It holds the answers and rules.")}
          onClick=${()=>l("json")} />`}
      ${a.data?.map(({label:i,url:c})=>r`<${U} external icon="chart" title=${s("Log in BG Stats")} detail=${i} href=${c} />`)}
    </ul>
  </section>`}function Qp({standings:e,breakdown:t,step:o}){let n=(a,l)=>a.standings.find(i=>i.id===l)?.points??"–";return r`<div class="table-scroll" tabindex="0" role="region" aria-label=${s("Table of scores")}>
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
  </div>`}function Lc({view:e,tools:t}){let{live:o,session:n,game:a}=b(),l=E("scores",()=>o.read("GET ~/scores",{}),n.revision),i=l.data,c=a?.modes.find(({id:u})=>u===n.mode)?.name,m=i&&{standings:i.standings,breakdown:i.breakdown};return r`<${j} title=${s("History")} game=${n.game} back="play/${n.id}" tools=${t}>
    <div>
      <h2 class="headline"><bdi>${Le(n)}</bdi></h2>
      <p class="hint">${[n.title&&Oe(n.game).name,c,gt(n.created_at)].filter(Boolean).join(" · ")}</p>
      <p class="hint">${ce(n.players.map(u=>u.name))}</p>
    </div>
    <${Me} scores=${n.scores} title=${e.totalsTitle(n)} />
    <${q} from=${l} />
    ${m&&m.breakdown.length>1&&r`<${hc} ...${m} /><${Qp} ...${m} step=${e.step} />`}
    <${e.Record} />
    <${Rc} />
  <//>`}function Ac(){let e=b(),{live:t,session:o}=e,n=[...ee("PUT ~/players/{}/device").map(({body:m})=>m.device),...ee("DELETE ~/seat-requests/{}").map(({at:m})=>m[0])],a=({device:m})=>!n.includes(m),l=m=>t.write("DELETE ~/seat-requests/{}",{at:[m]});function i({player:m,device:u,device_name:p,text:d,approvers:f,opens_a_secret:$}){if(f.some(g=>g===t.device))return r`<div key=${u} class="callout request">
        <p><b>${d}</b></p>
        <button class="chip" onClick=${()=>l(u)}>${s("Decline")}</button>
        <button class="chip" onClick=${()=>To(e,m,u,$)}>${s("Give it to {phone}",{phone:p})}</button>
      </div>`;if(u!==t.device)return null;let h={phone:r`<b>${p}</b>`,name:G(o,m)};return r`<div key=${u} class="callout request">
      <p>${de("{phone} has asked for {name}’s seat. The host or that player’s side can agree. If the host’s phone is gone, take over after two minutes.",h)}</p>
      <button class="chip" onClick=${()=>t.write("PUT ~/host",{body:{}})}>${s("Take over")}</button>
      <button class="chip" onClick=${()=>l(u)}>${s("Stop asking")}</button>
    </div>`}let c=o.declined_requests.filter(a).find(({device:m})=>m===t.device);return r`
    ${o.seat_requests.filter(a).map(i)}
    ${c&&r`<div class="callout request">
        <p>${s("Your request for {name}’s seat was declined.",{name:G(o,c.player)})}</p>
        <button class="chip" onClick=${()=>l(c.device)}>${s("Dismiss")}</button>
      </div>`}`}function Xp({session:e,seats:t,claims:o,isHost:n,phoneName:a}){let l=(o.length?o:t).filter(c=>c.active);if(!e.players.length)return s("Scores only");if(!l.length&&n)return s("You host, with no seat");if(!l.length)return a?s("You are watching on {phone}",{phone:a}):s("You are watching");if(l.length>1&&l.length===e.players.filter(c=>c.active).length)return s("Everyone’s phone");let i=ce(l.map(c=>c.name));return!o.length&&e.players.length>1?I("Holds {names}’s seat","Holds the seats of {names}",l.length,{names:i}):n&&e.players.length>1?I("You are {names} (host)","You are {names} (host)",l.length,{names:i}):I("You are {names}","You are {names}",l.length,{names:i})}function Zp({known:e},{id:t,announcements:o,withdrawn:n,revision:a}){B(()=>{let l=fe(t)?.announced??a;for(let c of o)c.revision>l&&$e(c.text,"news",c.revision);let i=o.filter(({type:c})=>c==="undo"||c==="redo");qo([...n,...e,...i.slice(0,-1).map(c=>c.revision)]),ye(t,{announced:a})},[a])}function ed(){let{session:e,seated:t,claims:o}=b(),[n,a]=Zt(e),l=e.players.filter(m=>m.active),i=l.some(({claimed:m})=>m)&&l.some(({claimed:m})=>!m),c=l.length>0&&!o.length&&(i||!t);return r`
    ${e.warnings.map(m=>r`<${V} tone="warning">${m}<//>`)}
    ${c&&!n&&r`<${gn} />`}
    ${c&&n&&!t&&r`<button class="button" onClick=${()=>a(!1)}>${s("Take a seat")}</button>`}`}function td({live:e,page:t}){let o=D(e.session),{data:n,problem:a}=Ye(o.game),{data:l,problem:i}=ge(o.deck),c=a??i,[m,u]=T(null),[p,d]=Zt(o);B(()=>u(null),[t]),Zp(e,o),mi(e,o),vs();function f(v,N){ht(),u({view:v,props:N})}let $=new rn(e,o,{game:n,deck:l,open:f}),h=$.claims.length>0;B(()=>{h&&d(!1)},[h]);let g=()=>u(v=>v===m?null:v),k=Ke(o.game,"view"),w=!$.plays&&!p&&o.players.length>0,y=[w,Oe(o.game).scene(o)].join(),P=k.isAlone?.(o),S={gameId:o.game,mode:o.mode,chosen:o.house_rules,alone:P},_=r`
    <${X} icon="help" label=${s("How to play")} onClick=${()=>$.open(Xt,S)} />
    <${X} icon="menu" label=${s("Menu")} onClick=${()=>$.open(di,{extras:k.MenuRows,alone:P})} />`;return r`<${Ps.Provider} value=${$}><${oa.Provider} value=${Ac}>
    ${t==="history"?r`<${Lc} view=${k} tools=${_} />`:r`<${j} title=${Le(o)} subtitle=${w?$.phoneName&&s("This is {phone}",{phone:$.phoneName}):Xp($)} game=${o.game} tools=${_}
          scene=${y} dock=${w?null:r`<${Nc} view=${k} /><${ui} />`}>
          ${w?r`<${se} live=${e} /><${La} onWatch=${()=>d(!0)} />`:r`${c&&r`<${W} problem=${c} />`}<${ed} /><${k.Board} />
                ${o.scores.final&&r`<ul class="list"><${Pn} brief /></ul>`}`}
        <//>`}
    ${m&&r`<${m.view} ...${m.props} onClose=${g} />`}
  <//><//>`}function jr({id:e,title:t,children:o}){function n(){Wt(e),oe("")}return r`<${j} title="Tableside">
    <${be} icon="cards" title=${t}>
      <p>${o}</p>
      ${!ae&&r`<a class="button primary" href="#/join">${s("Join with a code")}</a>`}
      ${fe(e)&&r`<button class="button" onClick=${n}>${s("Remove it from this phone")}</button>`}
    <//>
  <//>`}function od({live:e,page:t}){let{id:o}=e.access,n=D(e.gone);if(B(()=>(ye(o,{openedAt:Date.now()}),e.connect()),[e]),!n)return r`<${td} live=${e} page=${t} />`;if(n.status===401)return r`<${jr} id=${o} title=${s("This phone is out of the game")}>${s("The host can invite it again.")}<//>`;let a=n.status===404?s("This game was deleted"):s("This game can’t be opened");return r`<${jr} id=${o} title=${a}>${n.message}<//>`}function Mc({parts:[e,t]}){let o=Pe(()=>Jn(e),[e]);return o?r`<${od} live=${o} page=${t} />`:r`<${jr} id=${e} title=${s("This phone is not in that game")}>${s("Ask the host for the code.")}<//>`}var nd="(min-width: 900px) and (orientation: landscape)",sd=45;function qr(){let e=document.documentElement;if(e.style.removeProperty("--fit"),!!matchMedia(nd).matches)for(let t=95;t>=sd&&e.scrollHeight>e.clientHeight;t-=5)e.style.setProperty("--fit",String(t/100))}function Hr(e){Y(()=>(document.documentElement.dataset.view=e,()=>delete document.documentElement.dataset.view),[e])}function rd({session:e}){let{begun:t,deckShown:o,Board:n,Side:a}=Ke(e.game,"watch"),l=ge(o?.(e)??null).data;return Y(qr),B(()=>(addEventListener("resize",qr),()=>removeEventListener("resize",qr)),[]),r`
    <div class="watch-table">
      ${t(e)?r`<${n} session=${e} deck=${l} />`:r`<${be} icon="cards" title=${s("The table is getting ready")} />`}
    </div>
    <div class="watch-side"><${a} session=${e} /></div>`}function Ic({parts:[e,t,o]}){let n=Pe(()=>new Ao({id:e,token:t}),[e,t]),a=D(n.session),l=D(n.gone),i=a?Le(a):"Tableside";B(()=>n.connect(),[n]),B(()=>{a?.rematch&&oe(["watch",a.rematch,t,o].filter(Boolean).join("/"))},[a?.rematch]);let c=!l&&a&&Ke(a.game,"watch").won?.(a);return Qo(i,a?.game),Hr(o==="overlay"?"overlay":"tv"),vs(),r`<div class="watch ${o==="overlay"?"overlay":""}">
    <header>
      <h1><bdi>${i}</bdi></h1>
      <p class="prompt ${c?"won":""}" aria-live="polite">${c&&r`<${x} name="crown" />`}${!l&&a&&a.prompt.text}</p>
      <${se} live=${n} />
      ${o!=="overlay"&&r`<${st} />`}
    </header>
    <main>
      ${l?r`<${be} icon="eye" title=${s("This link no longer works")}><p>${s("Ask the host for a new one.")}</p>
            <a class="button" href="#/tv">${s("Type a TV code")}</a><//>`:a?r`<${rd} session=${a} />`:r`<${W} />`}
    </main>
  </div>`}function Bc(){let[e,t]=M("tv-code",""),o=Q(null),n=F(),a=()=>n.run(async()=>{let{session:l,watch_key:i}=await C("POST /watches",{body:{code:e}});t(""),Be(`watch/${l}/${i}`)});return Qo(s("Watch on this screen")),Y(()=>o.current?.querySelector("input")?.focus(),[]),Hr("tv"),r`<main class="watch tv-entry">
    <form class="stack" ref=${o} onSubmit=${Z(a)}>
      <h1 class="headline">${s("Watch on this screen")}</h1>
      <${A} label=${s("TV code")} class="join-code" value=${e} onValue=${t} maxlength="20"
        autocapitalize="characters" spellcheck=${!1} enterkeyhint="go" />
      <button class="button primary large" disabled=${!e.trim()} aria-busy=${n.busy}>${s("Watch")}</button>
      <${na} />
      <p class="hint">${s("The host finds the code under Menu, Invite phones.")}</p>
    </form>
    <${st} />
  </main>`}function ad({item:e}){let{queue:t,again:o,...n}=e,a=o??e,l=a.body;function i(m,u){let p={...n,...o,body:{...l,[m]:u}};yt(t,d=>d.map(f=>f.key===e.key?p:f))}function c(){let{method:m,path:u}=a,p=Object.entries(l).map(([f,$])=>[f,$===""&&f!=="base"?null:$]),d={...n,method:m,path:u,body:Object.fromEntries(p),refusal:void 0,box:void 0};Mo(t).add(d,d)}return r`
    ${Object.entries(e.entered??{}).map(([m,u])=>r`<${Te} key=${m} label=${u} value=${l[m]??""}
        onValue=${p=>i(m,p)} />`)}
    <div class="buttons">
      <button class="button" onClick=${()=>qt(e)}>${s("Drop it")}</button>
      <button class="button primary" disabled=${l.text===""} onClick=${c}>${s("Send it again")}</button>
    </div>`}function id({item:e}){let t=e.draft??"",[o]=M(t,"");function n(){ue(t,"").set(String(e.typed)),qt(e)}return r`<p class="written" dir="auto">${e.typed}</p>
    <div class="buttons">
      <button class="button" onClick=${()=>qt(e)}>${s("Drop it")}</button>
      ${t&&r`<button class="button primary" disabled=${!!o} onClick=${n}>${s("Put it back in its box")}</button>`}
    </div>
    ${o&&r`<p class="hint">${s("Its box holds other text just now.")}</p>`}`}function ld({item:e}){let[t,o]=T(e.secret);Oo(()=>o(e.secret));let n=fe(e.queue)?.session,a=e.label??s("Not saved");return r`<section class="panel stack tight" aria-label=${a}>
    <h2>${a}</h2>
    ${n&&r`<p class="hint"><bdi>${Le(n)}</bdi></p>`}
    ${t?r`<p>${s("Everyone else, look away.")}</p>
          <button class="button" onClick=${()=>o(!1)}><${x} name="eye" />${s("Lift the cover")}</button>`:r`<${V} tone="warning">${e.refusal}<//><${e.entered?ad:id} item=${e} />`}
  </section>`}function Gc({parts:[e]}){let t=D(lt),o=t.filter(({refusal:n})=>n);return r`<${j} title=${s("Not saved")} back=${e?`play/${e}`:""}>
    ${o.map(n=>r`<${ld} key=${n.key} item=${n} />`)}
    ${!o.length&&r`<${be} icon=${t.length?"clock":"check"} title=${t.length?s("Saving…"):s("Nothing is left to save")} />`}
  <//>`}Tc();var tF=new Map([["new",nc],["play",Mc],["group",wc],["history",Pc],["backups",Sc],["unsent",Gc],...Object.entries(ae?{}:{watch:Ic,tv:Bc,join:xc,owner:Cc}),...Ae.flatMap(({id:e})=>Object.entries(Ke(e,"screens")))]);function oF(){ml()}function nF(){for(let{id:e}of Ae)Ke(e,"stockUp")?.().catch(cd)}function cd(e){if(!(e instanceof Yr&&e.passing))throw e}export{tF as SCREENS,oF as resume,nF as stockUp};
