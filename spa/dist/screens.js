import{$ as on,A as Zo,Aa as N,B as Tt,Ba as Z,C as $t,Ca as te,D as ha,Da as ct,E as ge,Ea as A,F as Ie,Fa as Te,G as ae,Ga as U,H as Bt,Ha as be,I as ba,Ia as an,J as E,Ja as ln,K as et,Ka as H,L as ga,La as ve,M as xt,Ma as z,N as yo,Na as J,O as en,Oa as q,P as de,Pa as Ea,Q as ya,Qa as Oa,R as je,Ra as Pa,S as ne,Sa as _a,T as tn,Ta as Na,U as Xe,Ua as La,V as at,Va as K,W as Yt,Wa as mt,X as $e,Xa as Ra,Y as Ee,Ya as Aa,Z as Fe,Za as Ma,_ as ye,a as ce,aa as Jt,b as fa,ba as xe,c as k,ca as it,d as D,da as ht,e as W,ea as nn,f as V,fa as lt,g as Pe,ga as va,h as $a,ha as Ct,i as Ge,ia as vo,j as I,ja as pe,k as Ls,ka,l as me,la as wa,m as re,ma as r,n as ft,na as Be,o as Rs,oa as _e,p as As,pa as sn,q as rt,qa as Ne,r as s,ra as Ae,s as B,sa as rn,t as M,ta as Qt,u as fe,ua as Sa,v as ee,va as Ta,w as ue,wa as x,x as Re,xa as Y,y as j,ya as xa,z as Xo,za as Ca}from"./first.js";var vm=2e3;function P(e,t,o=0){let[n,a]=k({}),[l,i]=k(0),c=n.key===e?n:{};return D(()=>{if(e===null||o===null&&c.data!==void 0)return;let m=!0,u=async()=>{if(m)try{let p=await t();m&&a({key:e,version:o,data:p})}catch(p){let d=ge(p);if(!m)return;a(f=>d.passing&&f.key===e?{...f,problem:d}:{key:e,version:o,problem:d}),d.passing&&setTimeout(u,vm)}};return u(),()=>{m=!1}},[e,o,l]),{data:c.data,problem:c.problem,retry:()=>i(l+1),fresh:c.version===o,amend:m=>a(u=>u.data===void 0?u:{...u,data:m(u.data)})}}function F(){let[e,t]=k(!1),o=V({running:!1,input:"",key:""}).current;async function n(a,l=null){if(o.running)return!1;o.input!==JSON.stringify(l)&&(o.key=Ie()),o.input=JSON.stringify(l),o.running=!0,t(!0),xt();try{return await a(o.key),o.input="",!0}catch(i){let c=ge(i);return c.passing||(o.input=""),de(c.message,"problem"),!1}finally{o.running=!1,t(!1)}}return{busy:e,run:n}}var Ms=4;function Xt({rows:e,label:t}){let o=e.length+2*Ms,n=e.flatMap((a,l)=>[...a.matchAll(/1+/g)].map(i=>`M${i.index} ${l}h${i[0].length}v1h-${i[0].length}z`));return r`<svg class="qr" viewBox="${-Ms} ${-Ms} ${o} ${o}" role="img" aria-label=${t}>
    <path d=${n.join("")} />
  </svg>`}var km=s("Other phones can’t reach this address. Connect the server’s computer to the Wi-Fi, or let Tableside listen on it.");function ko({label:e,url:t}){return r`<${A} label=${e} value=${t} readonly onFocus=${n=>n.currentTarget.select()} />`}var wo=e=>e.split("/#")[0].replace(/^http:\/\//,"");function So(){return r`<${J} tone="warning">${km}<//>`}function To(e,t){let[o,n]=k(me("invitation-address",""));async function a(){let i=await t();return i.addresses.indexOf(o)>0?t(o):i}function l(i){re("invitation-address",i),n(i)}return{...P(e,a,o),address:o,pick:l}}function xo({addresses:e,address:t,onPick:o}){return e.length>1&&r`<${be} label=${s("If a phone can’t open it, try another address")} onValue=${o}
      value=${e.includes(t)?t:e[0]}
      options=${e.map(n=>({value:n,label:wo(n)}))} />`}function cn({access:e,beforeCode:t,children:o}){let{data:n,problem:a,retry:l,address:i,pick:c}=To(e.id,p=>E("GET ~/invitation",{query:{address:p}},e)),m=F();if(!n)return r`<${z} problem=${a} />`;let u=p=>m.run(async d=>{let f=await E("POST ~/invitation",{body:{watch_key:p}},{...e,key:d});l(),ye(e.id,{code:f.join_code}),de(p?s("The old codes and table view link no longer work."):s("The old code no longer works."))},p);return r`
    ${a&&r`<${z} problem=${a} />`}
    ${!n.reachable&&r`<${So} />`}
    ${t||r`<div class="invitation">
      <${Xt} rows=${n.qr} label=${s("QR code for joining this game")} />
      <p>${fe("Scan it, or open {address} and join with this code:",{address:r`<b>${wo(n.join_url)}</b>`})}</p>
      <p class="join-code">${n.join_code}</p>
    </div>`}
    <${xo} addresses=${n.addresses} address=${i} onPick=${c} />
    ${o}
    <h3>${s("For a TV or a stream")}</h3>
    <p class="hint">${s("Read-only, with no secrets and no spoilers.")}</p>
    ${n.tv_code&&r`<div class="invitation">
        <p>${fe("On the TV, open {address} and type this code:",{address:r`<b>${wo(n.tv_url)}</b>`})}</p>
        <p class="tv-code">${n.tv_code}</p>
      </div>`}
    <div class="buttons">
      <a class="button" href=${n.watch_url} target="_blank" rel="noreferrer">${s("Open the table view")}</a>
      <a class="button" href="${n.watch_url}/overlay" target="_blank" rel="noreferrer">${s("Open the overlay")}</a>
    </div>
    <details>
      <summary>${s("Links and new codes")}</summary>
      <div class="stack">
        ${!t&&r`<${ko} label=${s("Link for joining")} url=${n.join_url} />`}
        <${ko} label=${s("Link to the table view")} url=${n.watch_url} />
        <button class="button" onClick=${()=>u(!1)}>${s("Renew the code")}</button>
        <button class="button" onClick=${()=>u(!0)}>${s("Renew both links")}</button>
      </div>
    </details>`}var Ia=new Map,Is=new Map;function oe(e,t){let o=Ia.get(e);if(o)return o;let n=new Ge(me(`draft:${e}`,t)),a=()=>JSON.stringify(n.value)===JSON.stringify(t);return n.watch(()=>re(`draft:${e}`,a()?null:n.value)),Ia.set(e,n),n}function R(e,t){let o=Pe(()=>oe(e,t),[e]);return W(()=>{let n=a=>{Is.set(e,(Is.get(e)??0)+a)};return n(1),()=>n(-1)},[e]),[I(o),n=>o.set(n)]}var Ba=e=>!!Is.get(e);async function Da(e,t){let o=Ee().flatMap(({session:i,gone:c})=>i.game==="solver"&&!c&&i.deck||[]),n=it().flatMap(({decks:i})=>i??[]),a=[...e,...lt().filter(i=>i.cards||i.removed).map(({id:i})=>i)],l=new Set([...lt().map(({id:i})=>i),...o,...n,t].filter(i=>i&&!a.includes(i)));await Promise.allSettled([...l].map(async i=>{let c=await E("GET /decks/{}",{at:[i]});c.game==="solver"&&Ct(c)}))}var Bs=e=>lt().some(t=>t.id===e&&!t.removed);function mn(e){re("usual-deck",e||null)}async function wm(e){let t=await et("GET /decks",{}),o=pe()?await et("GET /decks",{},{token:pe()}).catch(()=>t):t;return await Da(o.map(({id:n})=>n),e),o.filter(n=>n.game==="solver").map(n=>t.some(({id:a})=>a===n.id)?{id:n.id,name:n.name}:va(n))}function Sm(e){let t=({name:o,cards:n,attributes:a=[]})=>n?B("{name} ({count} card: {attributes})","{name} ({count} cards: {attributes})",n,{name:o,attributes:a.join(", ")}):o;return e.map(o=>{let n=e.some(a=>a!==o&&t(a)===t(o));return{value:o.id,label:t(n?{...o,name:`${o.name} #${o.id.slice(0,4)}`}:o)}})}function Zt({form:e,change:t,session:o,group:n,challenge:a}){let l=P("decks",()=>wm(e.deck)).data??[],i=lt().filter(({id:f,game:$="solver",removed:h})=>$==="solver"&&(!h||f===e.deck)&&!l.some(g=>g.id===f)),c=i.find(({id:f})=>f===e.deck);function m(f){mn(Bs(f)?f:""),t({deck:f})}D(()=>{o||n||a||(Bs(e.deck)?mn(e.deck):!e.deck&&Bs(me("usual-deck",""))&&t({deck:me("usual-deck","")}))},[]);function u(f){vo(f),m("")}let p=a?[]:[{value:"",label:s("None: a person judges the cards")}],d=a?"/challenge":o?`/${o}`:n?`/group/${n}`:"";return r`<section class="stack">
    <${be} label=${a?s("Deck"):s("Deck (optional)")} value=${e.deck} onValue=${m}
      options=${[...p,...Sm([...l,...i])]} />
    ${!a&&r`<p class="hint">${s("With a deck, the app can judge cards and guesses, or be the Master so that everyone investigates.")}</p>`}
    <a class="button quiet" href="#/deck${d}">${s("Describe your own deck")}</a>
    ${c&&!o&&!a&&r`<button type="button" class="button quiet" onClick=${()=>u(c)}>${s("Remove this deck from the list")}</button>`}
  </section>`}var eo={text:"",typed:""};function Ga(e){return R(`${e}/built`,eo)}var Co=e=>oe(`${e}/built`,eo);function Dt(e){let t=Co(e).value;return Co(e).set(eo),()=>Co(e).set(t)}function ja(e){let{tree:t,typed:o}=Co(e).value;return!!t||o.trim()!==""}function Fa(e,t){let o=Co(e).value;return o.text===t&&o.formula||void 0}function Et(e,t){let o=Fa(e,t);return o?{formula:o}:{rule:t}}function un(e,t){let o=Fa(e,t);return o?{formula:o,text:void 0}:{text:t}}function pn(e,[t,...o],n){if(t===void 0)return n;let a=Array.isArray(e)?[...e]:{...e};return o.length||n!==void 0?a[t]=pn(a[t],o,n):Array.isArray(a)?a.splice(Number(t),1):delete a[t],a}function qa(e,t){return t.reduce((o,n)=>o?.[n],e)}var dn=new Map,Eo=e=>As==="en"?`reference:${e}`:`reference:${As}:${e}`;function Ha(e){return me(`version:${Eo(e)}`,"")===Rs?me(Eo(e),void 0):void 0}async function Wa(e,t){let o=await t();return dn.set(e,o),re(Eo(e),o),re(`version:${Eo(e)}`,Rs),o}async function fn(e,t){return Ha(e)??Wa(e,t)}function bt(e,t){let o=String(e),{data:n,problem:a,retry:l}=P(e,async()=>{if(dn.has(o))return dn.get(o);try{return await Wa(o,t)}catch(m){let u=me(Eo(o),null);if(u&&ge(m).passing)return u;throw m}}),i=Pe(()=>Ha(o),[o]),c=dn.get(o)??(a?void 0:i);return{data:n??c,problem:a,retry:l}}function Va(e){return fn(`game/${e}`,()=>E("GET /games/{}",{at:[e]}))}function Ua(e){return fn(`deck/${e}`,()=>E("GET /decks/{}",{at:[e]}))}function qe(e){return bt(e?`game/${e}`:null,()=>E("GET /games/{}",{at:[String(e)]}))}function he(e){return bt(e?`deck/${e}`:null,()=>E("GET /decks/{}",{at:[String(e)]}))}function Oo(e,t){let o=e.rules.find(n=>n.id===t);return o?.house?s("House rule: {rule}",{rule:o.text}):o?.text??""}function $n(e){return e.flatMap(t=>[t,...$n(t.parts)])}function Ds({parts:e,tapped:t,chosen:o,onPart:n}){return e.map(a=>{let l=$n([a]),i=a.parts.length>0&&(!a.simple||l.some(m=>m===t)),c=i?a===o:l.some(m=>m===o);return r`<div key=${a.path.join()} class="part ${i?"opened":""}">
      ${a.role&&r`<small>${a.role}</small>`}
      <button type="button" class="chip ${a.gap?"gap":""}" aria-pressed=${c}
        aria-label=${a.gap?s("Still to choose"):void 0} onClick=${()=>n(a)}>${a.label}</button>
      ${i&&r`<div class="parts"><${Ds} parts=${a.parts} tapped=${t} chosen=${o} onPart=${n} /></div>`}
    </div>`})}var Tm=350;function to(e){let[t,o]=k(e);return D(()=>{let n=setTimeout(()=>o(e),Tm);return()=>clearTimeout(n)},[e]),t}function za(e,t){let o=to(t),n=e&&o===t&&o.trim(),a=()=>E("POST /rules/readings",{body:{deck:String(e),rule:o}});return P(n?`${e}/${o}`:null,a)}function Ot({reading:e}){return r`<b>${s("Read as:")}</b> <span class="written">${e}</span>`}var Ka={rule:null};function xm(e){return bt(`composer/${e}`,()=>E("GET /rules/composer",{query:{deck:e}}))}function Cm({label:e,onNumber:t}){let[o,n]=k("");return r`<form
    class="inline"
    onSubmit=${te(()=>t(Number(o)))}
  >
    <${A}
      quiet
      label=${e}
      type="number"
      step="1"
      required
      value=${o}
      onValue=${n}
    />
    <button class="button">${s("Use it")}</button>
  </form>`}function Em({choices:e,opensAt:t,onChoice:o}){let n=[...e,...e[0]?.choices??[]],[a,l]=k(n.filter(c=>c.choices&&c.label===t).slice(0,1)),i=a.at(-1);return r`<div
    class="stack tight menu"
    role="group"
    aria-label=${s("Choices")}
  >
    ${i&&r`<button
        type="button"
        class="menu-back"
        aria-label=${s("Back from {menu}",{menu:i.label})}
        onClick=${()=>l(a.slice(0,-1))}
      >
        <${x} name="back" />${i.label}
      </button>`}
    ${i?.number?r`<${Cm}
            label=${i.label}
            onNumber=${c=>o({value:c})}
          />`:r`<div class="chips">
            ${(i?.choices??e).map(c=>r`<button
                  key="${a.length}/${c.label}"
                  type="button"
                  class="chip"
                  onClick=${()=>c.choices||c.number?l([...a,c]):o(c)}
                >
                  ${c.label}${c.choices&&r`<${x} name="next" />`}
                </button>`)}
          </div>`}
  </div>`}function Ya({deck:e,tree:t,opensAt:o,onTree:n,onOutline:a}){let l=xm(e),i=JSON.stringify(t??Ka),c=P(i,()=>E("POST /rules/outlines",{body:{deck:e,draft:JSON.parse(i)}})),[m,u]=k({path:"",changing:!1}),p=V(null),d=V(c.data),f=d.current=c.data??d.current;if(D(()=>{c.data&&t&&a(c.data)},[c.data]),D(()=>{for(let C of t?[".menu",".parts.panel"]:[])p.current?.querySelector(C)?.scrollIntoView({block:"nearest"})},[c.data,m]),!l.data)return r`<${q} from=${l} />`;if(!f)return r`<${q} from=${c} />`;let $=$n(f.parts),h=$.find(({path:C})=>C.join()===m.path),g=h??$.find(({gap:C})=>C),v=g??f.parts[0],w=C=>l.data?.menus.find(_=>_.name===C)?.choices??[];function y(C,_){let X=pn(JSON.parse(i),C,_);u({path:"",changing:!1}),n(JSON.stringify(X)===JSON.stringify(Ka)?void 0:X)}let T=({value:C,keep:_})=>y(v.path,_?pn(C,_,qa(t,v.path)):C),S=(C,_)=>r`<button key=${C} type="button" class="chip" onClick=${_}>
      ${C}
    </button>`,L=(g?.edits??f.edits).map(({label:C,path:_,value:X,remove:we})=>S(C,()=>y(_,we?void 0:X??null))),O=v.gap||m.changing;return r`<section
    ref=${p}
    class="stack tight composer"
    aria-label=${s("Build by tapping")}
  >
    ${t&&r`<div
        class="parts panel"
        role="group"
        aria-label=${s("Parts")}
        inert=${!c.data}
      >
        <${Ds}
          parts=${f.parts}
          tapped=${h}
          chosen=${g}
          onPart=${C=>u({path:C===h?"":C.path.join(),changing:C!==h&&!C.parts.length&&!C.joins})}
        />
      </div>`}
    <p class="hint read-back" aria-live="polite">
      ${t&&f.reading&&r`<${Ot} reading=${f.reading} />`}
    </p>
    ${c.problem&&r`<${q} from=${c} />`}
    ${c.data?.problem&&r`<${J} tone="warning">${c.data.problem}<//>`}
    <div class="stack tight" inert=${!c.data}>
      ${O&&r`<${Em} key="${i}/${v.path}" choices=${w(v.menu)} opensAt=${t?void 0:o} onChoice=${T} />`}
      <div class="chips edits" role="group" aria-label=${s("Changes")}>
        ${g&&!O&&S(s("Replace"),()=>u({...m,changing:!0}))}
        ${v.joins&&!O&&w("join").map(C=>S(C.label,()=>T(C)))}
        ${t&&L}
      </div>
    </div>
  </section>`}var Om=4,Gt=(e,t)=>!!(t.deck&&e.house_rules.aids),Gs=({deck:e,cards:t})=>({deck:String(e),plays:t.map(({card:o,track:n})=>({card:o,track:n}))});function hn(e,t,o){let n=Et(t,o),a=to(o)===o,l={...Gs(e),...n},i=o.trim()&&(a||n.formula);return P(i?JSON.stringify(l):null,()=>E("POST /rules/trials",{body:l}))}function Ja(e,t){let o={...Gs(e),ideas:t.map(({home:n,text:a})=>Et(n,a))};return P(t.length?JSON.stringify(o):null,()=>E("POST /rules/trial-batches",{body:o}))}function Qa(e,t){let o=e&&{...Gs(e),ideas:t.map(({formula:n})=>({formula:n}))};return P(o?.plays.length?JSON.stringify(o):null,()=>E("POST /rules/trial-batches",{body:o}))}function js({cards:e},t){return ue(t.map(o=>String(e[o-1]?.number)))}function Po(e,{fits:t,misfits:o,judged:n}){let a=e.cards.length-n;if(!n)return a?s("Name the cards on the tracks, and it can be tried."):s("No card has been played yet.");let l=[s("Fits {fits} of {total}.",{fits:t,total:n})],i=js(e,o);return o.length>Om?l.push(B("It fails on {count} card.","It fails on {count} cards.",o.length)):o.length&&l.push(B("It fails on card {numbers}.","It fails on cards {numbers}.",o.length,{numbers:i})),a&&l.push(B("Unnamed cards leave {count} untried.","Unnamed cards leave {count} untried.",a)),l.join(" ")}function Xa({offers:e,tried:t,onPick:o}){let n=Qa(t,e).data?.items,a=V(null);return W(()=>{a.current?.querySelector(".offer")?.scrollIntoView({block:"nearest"}),document.activeElement instanceof HTMLTextAreaElement&&document.activeElement.scrollIntoView({block:"nearest"})},[]),r`<div
    ref=${a}
    class="stack tight offers"
    role="group"
    aria-label=${s("Which do you mean?")}
  >
    <p class="hint">${s("Which do you mean?")}</p>
    ${e.map((l,i)=>{let c=n?.[i];return r`<button
        key=${l.reading}
        type="button"
        class="button offer"
        onClick=${()=>o(l)}
      >
        <span class="written" dir="auto">${l.reading}</span>
        ${l.unread.length>0&&r`<small>${s("Leaves out: {words}",{words:l.unread.join(" ")})}</small>`}
        ${c?.judged?r`<small>${s("Fits {fits} of {total}.",{fits:c.fits,total:c.judged})}</small>`:null}
      </button>`})}
  </div>`}var bn=class{constructor(t,o,{game:n,deck:a,open:l}){this.live=t,this.session=o,this.game=n,this.deck=a,this.open=l,this.seats=o.players.filter(i=>i.device===t.device),this.claims=this.seats.filter(i=>i.claimed),this.isHost=o.host===t.device,this.seated=this.seats.length>0||this.isHost&&!o.players.length,this.plays=this.seated||this.isHost,this.phoneName=this.seats.at(0)?.device_name??t.deviceName}holds(t){return t?this.seats.some(o=>t.includes(o.id)):this.plays}sharedBeyond(t){return(this.claims.length?this.seats:this.session.players.filter(({active:n})=>n)).some(({id:n})=>!t.includes(n))}actions(...t){return this.session.actions.filter(o=>t.includes(o.kind)&&this.holds(o.seats))}acceptsTap(){let{justMoved:t,outbox:o}=this.live;return t.value&&de(s("The game had just moved on. Tap again if you still mean it.")),t.value||o.entries.value.some(n=>n.blocking)?!1:(xt(),!0)}async perform(t,o,n){let a=this.session.revision,l=this.holds(t.confirm_seats)&&t.confirm;if(l&&!await Z(l,t.confirm_label??t.label))return;let i=t.body||o?{...t.body,...o}:void 0,c={method:t.method,path:t.path,body:i};return this.overrulable(m=>this.live.submit(m?{...c,body:{...i,overrule:m}}:c,{seen:a,checked:!0,blocking:!0,label:t.label,...n,expected:["differs_from_referee",...n?.expected??[]]}))}async overrulable(t){let o=await t(void 0);return o.problem?.code!=="differs_from_referee"?o:await Z(o.problem.message,s("Overrule the referee"))?t(!0):void 0}},Fs=fa(null);function b(){return $a(Fs)}var ut=[{value:"easy",label:s("Easy")},{value:"medium",label:s("Medium")},{value:"hard",label:s("Hard")}];function gn({deck:e,onPick:t}){let[o,n]=k(ut[0].value),[a,l]=k(0);async function i(){if(e)return(await E("GET /rules/suggestions",{query:{deck:e,difficulty:o}})).items;let{items:u}=await E("GET /rules/ideas",{});return u.filter(p=>p.difficulty===o).map(({text:p})=>({reading:p,formula:null}))}let c=P(o,i,a),{data:m}=c;return r`<section class="stack" aria-label=${s("Suggested rules")}>
    <${U} quiet label=${s("Difficulty")} options=${ut} value=${o} onValue=${n}
      hint=${!e&&s("Fit these to the cards in your box.")} />
    <${q} from=${c} />
    ${m?.length===0&&r`<p class="hint">${s("This deck has no such rule.")}</p>`}
    <ul class="list">
      ${m?.map(({reading:u,formula:p})=>r`<li><${t?"button":"p"} class="row" onClick=${t&&(()=>t(u,p))}>${u}<//></li>`)}
    </ul>
    ${e&&r`<button type="button" class="button" onClick=${()=>l(a+1)}>${s("Other ideas")}</button>`}
  </section>`}function Za({onClose:e}){return r`<${N} full title=${s("Ideas for a rule")} onClose=${e}><${gn} deck=${b().session.deck} /><//>`}var Pm=[{value:"build",label:s("Type or build it")},{value:"ideas",label:s("Suggest one")}];function Pt({label:e,deck:t,home:o,value:n,onValue:a,suggests:l,stored:i,waiting:c,lenient:m,tried:u,quiet:p}){let[d,f]=k("build"),[$,h]=k(void 0),[g,v]=Ga(o),w=g.text===n&&(g.tree||g.typed)?g:{...eo,typed:n},{tree:y,typed:T}=w,S=i?.rule===n&&i.formula?{reading:i.reading??n,formula:i.formula}:null,{data:L,problem:O}=za(t,y||S||c?"":n),C=S??L;function _(Se){yo(),v(eo),a(Se)}function X(Se){yo(),v({...Se,typed:T}),a(Se.text),f("build")}let we=(Se,Je)=>X(Je?{text:Se,formula:Je,tree:Je}:{text:Se});function We(){if(C)return r`<${J} icon="check"
          ><${Ot} reading=${C.reading}
        /><//>
        <div class="chips">
          <button
            type="button"
            class="chip"
            onClick=${()=>we(C.reading,C.formula)}
          >
            ${s("Change it by tapping")}
          </button>
        </div>`;if(!O)return r`<p class="hint">${s("Reading…")}</p>`;let{offers:Se,passing:Je,message:Ve}=O,dt=m&&!Je,It=()=>{h(O.attribute),X({text:""})};return r`${dt&&r`<p class="hint">${s("The app can’t read this, which is fine: a person judges.")}</p>`}
      ${Se.length?r`<${Xa}
              offers=${Se}
              tried=${u}
              onPick=${({reading:Ns,formula:go})=>X({text:Ns,formula:go})}
            />`:!dt&&r`<${J} tone="warning">${Ve}<//>`}
      <button type="button" class="button quiet" onClick=${It}>
        ${s("Build it by tapping")}
      </button>`}let G=T!==n&&T.trim()&&r`<button
      type="button"
      class="button quiet"
      onClick=${()=>_(T)}
    >
      <span class="clamp" dir="auto"
        >${s("Put back “{text}”",{text:T})}</span
      >
    </button>`,Ce=r`<${Te}
    label=${e}
    quiet=${p}
    autocapitalize="none"
    value=${n}
    onValue=${_}
    placeholder=${t?s("Type it, or tap below"):void 0}
  />`;if(!t)return r`${Ce}${G}${l&&r`<h3>${s("Need an idea?")}</h3>
        <${gn} deck=${null} onPick=${we} />`}`;let Le=l&&r`<${U}
      quiet
      label=${s("Help with the rule")}
      options=${Pm}
      value=${d}
      onValue=${f}
    />`;return d==="ideas"?r`${Le}<${gn} deck=${t} onPick=${we} />`:r` ${Le} ${!y&&Ce}
    ${!y&&n.trim()&&r`<div class="stack tight read-back" aria-live="polite">${We()}</div>`}
    ${(y||!n.trim())&&r`<${Ya}
        deck=${t}
        tree=${y}
        opensAt=${$}
        onTree=${Se=>X({tree:Se,text:""})}
        onOutline=${({reading:Se,formula:Je})=>X({tree:y,formula:Je,text:Se??""})}
      />`}
    <div class="chips">
      ${y&&r`<button type="button" class="button quiet" onClick=${()=>X({text:""})}>${s("Start again")}</button>`}
      ${y&&n&&!G&&r`<button type="button" class="button quiet" onClick=${()=>_(n)}>${s("Type instead")}</button>`}
      ${G}
    </div>`}var qs="challenge-form",Hs={title:"",deck:"standard-52",ownRule:!1,difficulty:ut[0].value},yn="challenge-rule",_m=[{value:!1,label:s("The computer")},{value:!0,label:s("I do")}];function vn(){return me("challenges",[])}function ei(){let[e,t]=R(qs,Hs),[o,n]=R(yn,""),a=F(),[l,...i]=vn().map(({code:p,title:d})=>r`<${K} key=${p} icon="crown" title=${d??s("Challenge")} detail=${p} href="#/board/${p}" />`),c=p=>t({...e,...p});function m(){let p=e.ownRule?Et(yn,o):{difficulty:e.difficulty},d={deck:e.deck,title:e.title.trim()||void 0,...p};a.run(async f=>{let $=pe()??it()[0]?.key,h=await E("POST /challenges",{body:d},{key:f,token:$}),{code:g,title:v}=h.challenge;re("challenges",[{code:g,title:v,key:h.key},...vn()]),n(""),Dt(yn),c({title:""}),ne(`board/${g}`)},d)}let u=r`<button class="button primary large" disabled=${e.ownRule&&!o.trim()} aria-busy=${a.busy} onClick=${m}>
    ${s("Show the code")}</button>`;return r`<${H} title=${s("Set a challenge")} subtitle=${s("One hidden rule for many tables")} game="solver" dock=${u}>
    ${l&&r`<ul class="list">${l}</ul>`}
    <${A} label=${s("Title (optional)")} value=${e.title} onValue=${p=>c({title:p})} />
    <${Zt} challenge form=${e} change=${c} />
    <${U} label=${s("Who chooses the rule?")} options=${_m} value=${e.ownRule}
      hint=${!e.ownRule&&s("Nobody sees it until you close the challenge, so you can play too.")}
      onValue=${p=>c({ownRule:p})} />
    ${e.ownRule?r`<${Pt} label=${s("The rule")} deck=${e.deck} home=${yn} value=${o} onValue=${n} suggests />`:r`<${U} label=${s("How hard a rule?")} options=${ut} value=${e.difficulty}
          onValue=${p=>c({difficulty:p})} />`}
    ${i.length>0&&r`<section class="stack">
        <h2>${s("Your challenges")}</h2>
        <ul class="list">${i}</ul>
      </section>`}
  <//>`}var Nm=3e3,Ws=20;function tt(e,t,o=Nm){let[n,a]=k(0),l=P(e,t,n),i=()=>a(m=>m+1),c=l.fresh&&!l.problem;return D(()=>{if(!c)return;let m=()=>document.hidden||i(),u=setTimeout(m,o);return document.addEventListener("visibilitychange",m),()=>{clearTimeout(u),document.removeEventListener("visibilitychange",m)}},[c,n]),{...l,refresh:i}}function _o(e,t,{atFirst:o=Ws,pause:n}={}){let a=JSON.stringify([e.id,e.token,t]),l=Pe(()=>({wanted:o,pages:new Map}),[a]);function i(u){let p={...t,limit:Ws,cursor:u||void 0},d=e.id?ae("GET /groups/{}/sessions",{at:[e.id],query:p}):ae("GET /sessions",{query:p}),f=l.pages.get(u),$=f&&{"If-None-Match":f.etag};return Bt(d,{token:e.token,headers:$},async h=>{if(f&&h.status===304)return f.page;let g=await h.json();return l.pages.set(u,{etag:h.headers.get("ETag")??"",page:g}),g})}let c=tt(a,async()=>{let{items:u,next:p}=await i("");for(;p&&u.length<l.wanted;){let d=await i(p);[u,p]=[[...u,...d.items],d.next]}return{items:u,next:p}},n);function m(){l.wanted=(c.data?.items.length??0)+Ws,c.refresh()}return{...c,more:m}}function kn(e){return tt(e,()=>E("GET /challenges/{}/results",{at:[e]}))}function Vs({cards:e,hints:t,guesses:o}){return[B("{count} card","{count} cards",e),B("{count} hint","{count} hints",t),B("{count} guess","{count} guesses",o)].join(", ")}function Lm({solved:e,finished:t}){return e?s("Solved"):t?s("Not solved"):s("In play")}function wn({items:e,ours:t}){return e.length?r`<ol class="ranking" aria-label=${s("Tables")}>
    ${e.map(o=>r`<li class=${o.solved?"solved":""} aria-current=${o.round===t}>
        <b class="place">${o.rank===1?r`<${x} name="crown" /><span class="unseen">1</span>`:o.rank}</b>
        <bdi class="clamp">${o.title}</bdi>
        <span class="status">${Lm(o)}</span>
        <small>${o.round===t&&r`<b>${s("Your table")}</b> · `}${Vs(o)}</small>
      </li>`)}
  </ol>`:r`<p class="hint">${s("No table has entered yet.")}</p>`}function ti({rule:e}){return e&&r`<p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${e}</span></p>`}function Rm({code:e}){let{data:t,address:o,pick:n}=To(e,a=>E("GET /challenges/{}/invitation",{at:[e],query:{address:a}}));return t?r`
    <div class="invitation">
      <${Xt} rows=${t.qr} label=${s("QR code for entering this challenge")} />
      <p>${fe("Scan it, or open {address} and join with this code:",{address:r`<b>${wo(t.url)}</b>`})}</p>
      <p class="join-code">${e}</p>
    </div>
    ${!t.reachable&&r`<${So} />`}
    <${xo} addresses=${t.addresses} address=${o} onPick=${n} />`:null}function oi({parts:[e=""]}){let t=kn(e),o=F(),n=t.data?.challenge,a=vn().find(m=>m.code===e)?.key;async function l(){let m=s("This ends the challenge at every table, and shows everyone the rule.");await Z(m,s("Close the challenge"))&&o.run(async()=>{await E("PATCH /challenges/{}",{at:[e],body:{closed:!0}},{token:a}),t.refresh()})}let i=ae("GET /challenges/{}/results",{at:[e],query:{format:"csv"}}),c=a&&n&&r`<div class="buttons">
      <button class="button" onClick=${()=>o.run(()=>Qt(i,{},`tableside-${e}.csv`))}>${s("Save as CSV")}</button>
      ${!n.closed&&r`<button class="button primary" aria-busy=${o.busy} onClick=${l}>${s("Close the challenge")}</button>`}
    </div>`;return r`<${H} title=${n?.title??s("Challenge")} game="solver" dock=${c} tools=${r`<${mt} />`}>
    <${q} from=${t}>${({items:m,challenge:{closed:u,rule:p}})=>r`<div class="challenge-board">
      <section class="stack">${u?r`<${ti} rule=${p} />`:r`<${Rm} code=${e} />`}</section>
      <${wn} items=${m} />
    </div>`}<//>
  <//>`}function No(e,t,o){return e.find(({id:n})=>n===t.team)??e.at(o%e.length)}function Sn({players:e,most:t,teams:o,shortcut:n,onChange:a}){let l=V(null),i=e.map(({name:d})=>d!=="").lastIndexOf(!0)+1,c=Math.min(t,Math.max(2,i+1)),m=Array.from({length:c},(d,f)=>e[f]??{name:""}),u=d=>l.current?.querySelectorAll("input")[d]?.focus(),p=(d,f)=>a(m.map(($,h)=>h===d?{...$,...f}:$));return W(()=>{!i&&!n&&u(0)},[]),r`<fieldset class="stack">
    <legend>${s("Who is playing?")} <small>${s("Clockwise round the table")}</small></legend>
    ${!i&&n}
    <ol class="names" ref=${l}>
      ${m.map((d,f)=>{let $=No(o,d,f);return r`<li>
          <${A} quiet label=${s("Player {number}",{number:f+1})} placeholder=${s("Name")} value=${d.name} enterkeyhint="next"
            autocapitalize="words" onKeyDown=${ct(()=>u(f+1))}
            onValue=${h=>p(f,{name:h})} />
          ${$&&r`<button type="button" class="chip team-${$.id}" aria-label=${s("{team}: change for player {number}",{team:$.name,number:f+1})}
            onClick=${()=>p(f,{team:o[(o.indexOf($)+1)%o.length].id})}>${$.name}</button>`}
        </li>`})}
    </ol>
  </fieldset>`}async function Tn(e){let t=$e(e??"");if(t)try{return{token:t.token,session:await E("GET ~",{},t)}}catch(o){if(ge(o).passing)throw o;return}}async function oo({title:e,deck:t,names:o=[]},n){let a=(o.length?o:[s("Investigator")]).map(c=>({name:c})),i=await E("POST /sessions",{body:{game:"solver",title:e,deck:t,players:a}},{key:n,token:pe()});return Fe(i,i.join_code),i}function xn(e,t,o){return e.settings.filter(n=>n.modes.includes(t)).map(n=>{let a=n.mode_defaults?.find(i=>i.mode===t)?.value??n.default,l=o[n.name]??a;return{...n,choice:n.choices.find(i=>i.value===l)}})}function Cn({game:e,mode:t,chosen:o}){let n=xn(e,t,o).find(a=>a.name==="points");return n&&r`<p class="callout formula"><span><b>${s("Points, by house rule.")}</b> ${n.choice?.text}</span></p>`}function no({gameId:e,mode:t,chosen:o,alone:n,onClose:a}){let{data:l,problem:i}=qe(e);if(!l)return r`<${N} title=${s("How to play")} onClose=${a}><${z} problem=${i} /><//>`;let c=xn(l,t,o),m=u=>r`<ul class="prose">
    ${l.rules.filter(p=>p.house===u&&!(n&&p.about_others)).map(p=>r`<li>${p.text}</li>`)}
  </ul>`;return r`<${N} title=${s("How to play")} onClose=${a}>
    <ol class="steps">${l.how_to_play.map(u=>r`<li>${u}</li>`)}</ol>
    <h3>${s("House rules in force")}</h3>
    <p class="hint">${s("The rulebook leaves these open. They are Tableside’s, not the publisher’s.")}</p>
    ${c.length>0&&r`<dl class="facts">
      ${c.map(({label:u,choice:p})=>r`<div><dt>${s("{setting}: {choice}",{setting:u,choice:p?.label??""})}</dt><dd>${p?.text}</dd></div>`)}
    </dl>`}
    ${m(!0)}
    <details><summary>${s("The printed rules, in our words")}</summary>${m(!1)}</details>
  <//>`}function Q(e,t=[]){let{live:o,session:n}=b(),{method:a,path:l}=ae(e,{at:[...t,"*","*","*"]},n.id),i=l.split("/");return I(o.outbox.entries).flatMap(c=>{let m=c.path.split("?")[0].split("/"),u=m.length===i.length&&i.every((d,f)=>["*",m[f]].includes(d));if(c.method!==a||!u)return[];let p=m.filter((d,f)=>i[f]==="*").map(decodeURIComponent);return{key:c.key,typed:c.typed,at:[...t.map(String),...p],body:c.body}})}function Ue(){return r`<small class="pending"><${x} name="clock" />${s("Not saved yet")}</small>`}function jt({sides:e},t){return e.find(o=>o.players.includes(t))}function ni({session:e,claims:t},o){let n=jt(e,o.id);return t.some(({id:a})=>![n,void 0].includes(jt(e,a)))}function Lo({live:e,isHost:t},o){return!(t||o.claimable||o.device===e.device)}async function Ro(e,t=!1){let{value:o,problem:n}=await e(t,["opens_a_secret"]);return n?.code!=="opens_a_secret"?o:await Z(n.message,s("Open it"))?(await e(!0,[])).value:void 0}function Ao({live:e,session:t},o,n,a){let l=M("give a player a seat","Seat {name}",{name:j(t,o)});return Ro((i,c)=>e.write("PUT ~/players/{}/device",{at:[o],body:{device:n,open_secrets:i}},{label:l,expected:c}),a)}async function _t(e,t){if(Lo(e,t)){let n=s("Ask for {name}’s seat",{name:ee(t.name)});return e.live.write("POST ~/seat-requests",{body:{player:t.id}},{label:n}),!1}let o=await Ao(e,t.id);return o?(e.live.known.add(o.revision),en([o.revision]),!0):!1}function Us(e){let{session:t,live:o}=e;return t.players.filter(({id:n,active:a,device:l})=>a&&(l?l!==o.device:!e.holds(jt(t,n)?.players??[n])))}async function En(e){for(let t of Us(e))if(!await _t(e,t))return}function On({live:e},t){for(let{id:o,name:n}of t){let a=s("Give back {name}’s seat",{name:ee(n)});e.write("DELETE ~/players/{}/device",{at:[o]},{label:a})}}function so({id:e}){return R(`${e}/watching`,!1)}function Pn(){let e=b(),[,t]=so(e.session),o=Q("PUT ~/players/{}/device").length>0,n=e.session.players.filter(({active:a,claimed:l})=>a&&!(l&&e.seated));return r`<section class="stack tight" aria-label=${s("Who are you?")}>
    <h3>${s("Who are you?")}</h3>
    <div class="chips">
      ${n.map(a=>r`<button key=${a.id} class="chip" disabled=${o} onClick=${()=>_t(e,a)}>
          ${s("I am {name}",{name:ee(a.name)})}</button>`)}
      ${!e.seated&&r`<button class="chip" disabled=${o} onClick=${()=>En(e)}>${s("Move every seat to this phone")}</button>`}
      <button class="chip" onClick=${()=>t(!0)}>${s("I am not playing")}</button>
    </div>
  </section>`}function si({onWatch:e}){let t=b(),{session:o}=t,n=o.players.filter(c=>c.active),[a]=[...Q("PUT ~/players/{}/device").map(({at:c})=>c[0]),...Q("POST ~/seat-requests").map(({body:c})=>c.player)];function l(c){let m=Lo(t,c),u=r`<bdi>${c.name}</bdi>`;return r`<button key=${c.id} class="button large seat" disabled=${!!a}
      onClick=${()=>_t(t,c)}>
      ${m?r`<span class="asking">${fe("Ask for {name}’s seat",{name:u})}</span>`:u}
      ${c.id===a&&r`<${Ue} />`}
    </button>`}function i(c){let m=n.filter(({id:u})=>jt(o,u)===c);return m.length?r`<div class="stack tight" role="group" aria-label=${c?.name??s("Players")}>
      ${c&&r`<h3>${c.name}</h3>`}
      <div class="name-grid">${m.map(l)}</div>
    </div>`:null}return r`<section class="stack">
    <h2 class="headline">${s("Who are you?")}</h2>
    ${[...o.sides,void 0].map(i)}
    <button class="button quiet" onClick=${e}>${s("Just watch")}</button>
  </section>`}function zs({onClose:e}){let{live:t,session:o,claims:n}=b(),[a]=so(o),l=o.players.filter(({active:c,device:m})=>c&&m&&m!==t.device),i=o.players.length>0&&!n.length&&!a;return r`<${N} title=${s("Invite phones")} onClose=${e}>
    <${cn} access=${t.access} beforeCode=${i&&r`<${Pn} /><p class="hint">${s("Tap your name, and the code for the other phones appears.")}</p>`}>
      <div role="status">
        ${l.length>0&&r`<p class="hint">${s("On other phones: {names}",{names:Re(l.map(({name:c})=>c))})}</p>`}
      </div>
    <//>
  <//>`}function _n(){let{isHost:e,open:t,session:o}=b();return ce||!e||o.players.length<2?null:r`<button class="button" onClick=${()=>t(zs)}><${x} name="code" />${s("Invite phones")}</button>`}function se({onTap:e,off:t,look:o="",label:n,children:a}){let l=b(),i=V(null),c=I(Na),[m,u]=k(!1);W(()=>queueMicrotask(()=>u(La(c,i.current))));let p=I(l.live.justMoved)||m,d=I(l.live.outbox.entries).some($=>$.blocking),f=I(l.live.outbox.struggling)&&d;return r`<button type="button" ref=${i} class="button move ${o} ${t||f?"off":""}" aria-label=${n}
    aria-disabled=${!!(t||p||d)} onClick=${()=>!t&&l.acceptsTap()&&e()}>
    ${a}
  </button>`}function ke({action:e,extra:t,look:o,off:n,onTap:a,children:l}){let i=b();return r`<${se} look=${o} off=${n||!e.enabled} label=${l?e.label:void 0}
    onTap=${a??(()=>i.perform(e,t))}>${l??e.label}<//>`}function ze({actions:e}){let t=e.find(n=>!n.enabled),o=Zo(t?.reason,t?.rule);return o&&r`<p class="hint reason">${o}</p>`}function Ke(e,t){return e.body?.[t]}var ri="-";function Ks(e,t,o){let{id:n,name:a,members:l,merged:i,organiser:c}=e;t!==pe()&&ht(n,{key:t,memberKey:o,name:a,members:l,merged:i});let m=c?t:pe();return{...e,token:t,path:`group/${n}/${o??ri}`,manage:m?{token:m}:null}}async function Am({id:e,organiser:t},o){if(o===pe())return;if(!t)return o;let n=xe(e);return n?.key===o&&n.memberKey?n.memberKey:(await E("GET /groups/{}/invitation",{at:[e]},{token:o}).catch(()=>null))?.url.split("/").at(-1)}async function ro(e,t=ri){let o=xe(e),n=[o?.key!==o?.memberKey&&o?.key,/^[\w-]{2,}$/.test(t)&&t,o?.key,pe()],a=[...new Set(n.flatMap(l=>l||[]))];for(let l=a.shift()??"";;l=a.shift()??"")try{let i=await E("GET /groups/{}",{at:[e]},{token:l});return Ks(i,l,await Am(i,l))}catch(i){let{passing:c,status:m}=ge(i);if(m===401&&o?.renewing&&l===o.key){let u=await Ys(e,l,o.renewing).catch(()=>null);if(u)return u}if(c||!a.length)throw i}}async function Ys(e,t,o){xe(e)?.key===t&&ht(e,{renewing:o});let n=await E("POST /groups/{}/key",{at:[e]},{token:t,key:o});return ht(e,{renewing:void 0}),Ks(n.group,n.key,n.member_key)}async function Nn(e,t,o){let n={name:e,members:t.map(l=>({name:l}))},a=await E("POST /groups",{body:n},{key:o,token:pe()});return ht(a.group.id,{unshared:!ce}),Ks(a.group,a.key,a.member_key)}async function Ln({token:e},t,o,n=""){let a=$e(t);if(!a||a.gone){let l=await E("POST ~/devices",{},{id:t,token:e,key:o});Fe(l,l.join_code)}je(`play/${t}${n}`)}function ot({members:e,merged:t=[]},o){let n=t.find(a=>a.id===o)?.same_as??o;return e.find(a=>a.id===n)}function ao(e,t){let o=n=>n.name.localeCompare(t.trim(),void 0,{sensitivity:"accent"})===0;return ot(e,[...e.members,...e.merged].find(o)?.id)}function Nt(e){return[...e].sort((t,o)=>t.name.localeCompare(o.name))}function ie({live:e}){let t=I(e.outbox.struggling),o=I(e.reached),n=I(e.outbox.entries),a=[...new Set(n.flatMap(({label:c})=>c??[]))].reverse();if(I(Oa)!==void 0&&n.length)return r`<div class="link-status" role="status"><p><${x} name="clock" />${s("Starting. Your move is kept.")}</p></div>`;let i=t?s("Not saved, retrying…"):!o&&s("Offline. This is the last known state.");return r`<div class="link-status" role="status">
    ${i&&r`<p><${x} name="offline" />
        <span>${i}${a.length>0&&r`<small class="clamp">${a.join(" · ")}</small>`}</span></p>`}
  </div>`}function Rn({look:e,children:t}){let{live:o}=b(),n=V(null);W(()=>()=>{n.current&&ga(n.current)},[]);async function a(){let{problem:l}=await o.write("PUT ~/host",{body:{}},{expected:["host_present"]});l?.code==="host_present"&&(n.current=de(l.message))}return r`<button class=${e} onClick=${a}>${t}</button>`}function ai(){let{live:e,session:t,plays:o}=b();return P(o?"devices":null,()=>e.list("GET ~/devices",{}),t.revision)}function ii({devices:e}){let{live:t,session:o,isHost:n}=b();async function a({id:i,name:c}){let m=s("{phone} will be shut out of this game, and its seats left free for you to move.",{phone:c}),u=s("Drop {phone}",{phone:c});await Z(m,u)&&t.write("DELETE ~/devices/{}",{at:[i]},{label:u})}function l({host:i,away:c,players:m}){let u=Re(m.map(p=>j(o,p)))||s("No seat");return[i&&(c?s("Host, not seen lately"):s("Host")),u].filter(Boolean).join(" · ")}return r`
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
            <button class="chip" aria-label=${s("Drop {phone}",{phone:i.name})} onClick=${()=>a(i)}>${M("shut a phone out of the game","Drop")}</button>
          </span>`}
        </li>`)}
    </ul>
    ${!n&&r`<${Rn} look="button">${s("Take over as host")}<//>
      <p class="hint">${s("For when the host’s phone has died.")}</p>`}`}var li=({sides:e})=>e.map(({id:t,name:o})=>({value:t,label:o}));function Mm({player:e,devices:t}){let o=b(),{live:n}=o,[,a]=k({}),l=(m,u)=>({value:m,label:m===n.device?s("This phone"):u??s("No phone")}),i=t.filter(({id:m})=>m!==e.device).map(({id:m,name:u})=>l(m,u));async function c(m){await(m===n.device?_t(o,e):Ao(o,e.id,m)),a({})}return i.length?r`<${be} label=${s("Seat is on")} value=${e.device} onValue=${c}
    options=${[l(e.device,e.device_name),...i]} />`:null}function ci({player:e,devices:t}){let{live:o,session:n}=b(),a=`${n.id}/rename/${e.id}`,[l,i]=R(a,""),[c,m]=k(!1),u=l||(c?"":e.name),p={name:ee(e.name)},d=(g,v)=>Ro((w,y)=>o.write("PATCH ~/players/{}",{at:[e.id],body:{...g,open_secrets:w}},{label:s("Change {name}",p),expected:y,...v}));function f(g){i(g),m(!g)}let $=e.active?s("{name} leaves the game",p):s("{name} comes back",p);async function h(){e.active&&e.leaving_confirm&&!await Z(e.leaving_confirm,$)||d({active:!e.active},{label:$,checked:e.active,seen:n.revision})}return r`<div class="stack editor">
    <form class="inline" onSubmit=${te(()=>u!==e.name&&d({name:u},{draft:a}))}>
      <${A} label=${s("Name")} value=${u} onValue=${f} />
      <button class="button">${s("Rename")}</button>
    </form>
    ${n.sides.length>0&&r`<${U} label=${s("Team")} options=${li(n)} value=${e.team}
      onValue=${g=>d({team:g})} />`}
    ${!ce&&r`<${Mm} player=${e} devices=${t} />`}
    <button class="button" onClick=${h}>${$}</button>
  </div>`}function mi(){let{live:e,session:t}=b(),o=`${t.id}/new-player`,[n,a]=R(o,""),l=li(t),[i,c]=k(l.at(0)?.value),m=()=>e.write("POST ~/players",{body:{name:n,team:i}},{draft:o,label:s("Add {name}",{name:ee(n)})});return r`<form class="stack" onSubmit=${te(()=>n.trim()&&m())}>
    <div class="inline">
      <${A} label=${s("New player")} value=${n} onValue=${a} />
      <button class="button">${s("Add")}</button>
    </div>
    ${i&&r`<${U} quiet label=${s("New player’s team")} options=${l} value=${i} onValue=${c} />`}
  </form>`}function An({people:e,order:t,onTap:o}){return r`<div class="seat-grid">
    ${e.map(({id:n,name:a})=>{let l=t.indexOf(n)+1;return r`<button key=${n} type="button" class="button" aria-pressed=${l>0} onClick=${()=>o(n)}
        aria-label=${l?s("{name}, seat {number}",{name:ee(a),number:l}):void 0}>
        <i aria-hidden="true" data-number=${l||""}></i><bdi>${a}</bdi>
      </button>`})}
  </div>`}function ui({onClose:e}){let{live:t,session:o}=b(),[n,a]=k([]),l=o.players.filter(p=>p.active),i=n.filter(p=>l.some(d=>d.id===p)),c=p=>a(i.includes(p)?i.filter(d=>d!==p):[...i,p]);function m(){t.write("PUT ~/seat-order",{body:{players:i}},{label:s("The new seat order")}),e()}let u=r`<${ie} live=${t} />
    <button class="button primary" disabled=${i.length<l.length} onClick=${m}>${s("Sit in this order")}</button>`;return r`<${N} title=${s("Seat order")} onClose=${e} footer=${u}>
    <p class="hint">${s("Tap the names clockwise round the table")}</p>
    <${An} people=${l} order=${i} onTap=${c} />
  <//>`}function Im({player:e}){let t=b(),o=ee(e.name);if(Q("PUT ~/players/{}/device").length)return null;if(t.claims.includes(e))return r`<button class="chip" aria-label=${s("Give back: {name}",{name:o})} onClick=${()=>On(t,[e])}>${s("Give back")}</button>`;if(!e.active)return null;let n=jt(t.session,e.id)?.players??[];if(ni(t,e)&&t.session.players.some(({id:i,claimed:c})=>c&&n.includes(i)))return null;let[a,l]=Lo(t,e)?[s("Ask for it"),s("Ask for it: {name}",{name:o})]:[s("Sit here"),s("Sit here: {name}",{name:o})];return r`<button class="chip" aria-label=${l} onClick=${()=>_t(t,e)}>${a}</button>`}function Bm(){let{live:e,session:t}=b(),o=[...t.players,...Q("POST ~/players").map(({body:c})=>c)],n=xe(t.group),a=P(n?.id??null,()=>ro(n?.id??"")).data??n??{members:[]},l=a.members.filter(({id:c,name:m})=>!o.some(u=>ot(a,u.member)?.id===c||u.name===m));function i({id:c,name:m}){let u=s("Add {name}",{name:ee(m)});return r`<button key=${c} class="chip" onClick=${()=>e.write("POST ~/players",{body:{name:m,member:c}},{label:u})}>${u}</button>`}return l.length>0&&r`<details><summary>${s("Add a member of the group")}</summary><div class="chips">${l.map(i)}</div></details>`}function Mn({onClose:e}){let t=b(),{live:o,session:n,isHost:a,plays:l}=t,i=ai(),[c,m]=k(""),u=Q("POST ~/players"),p=[...Q("PATCH ~/players/{}"),...Q("PUT ~/players/{}/device"),...Q("DELETE ~/players/{}/device")],d=a&&!n.in_play&&n.players.filter(h=>h.active).length>1,f=a&&Us(t).length>1;function $({device:h,device_name:g,team:v,active:w}){let y=n.sides.find(({id:T})=>T===v)?.name;return[!w&&s("Has left"),y,h===o.device?s("This phone"):g??s("No phone")].filter(Boolean).join(" · ")}return r`<${N} title=${ce?s("Players"):s("Players and phones")} onClose=${e} footer=${r`<${ie} live=${o} />`}>
    <ul class="list">
      ${n.players.map(h=>r`<li key=${h.id}>
          <div class="row">
            <span class="row-text">
              <b><bdi>${h.name}</bdi></b>
              ${p.some(({at:g})=>g[0]===h.id)?r`<${Ue} />`:r`<small>${$(h)}</small>`}
            </span>
            ${a?r`<${Y} icon=${c===h.id?"minus":"pen"} label=${s("Change {name}",{name:h.name})}
                  onClick=${()=>m(c===h.id?"":h.id)} />`:r`<${Im} player=${h} />`}
          </div>
          ${a&&c===h.id&&r`<${ci} player=${h} devices=${i.data??[]} />`}
        </li>`)}
      ${u.map(({key:h,body:g})=>r`<li key=${h} class="row"><span class="row-text"><b><bdi>${g.name}</bdi></b><${Ue} /></span></li>`)}
    </ul>
    ${f&&r`<button class="button" onClick=${()=>En(t)}>${s("Move every seat to this phone")}</button>`}
    ${d&&r`<button class="button" onClick=${()=>t.open(ui)}>${s("Change the seat order")}</button>`}
    ${a?r`<${Bm} /><${mi} />`:r`<p class="hint">${s("The host adds and renames players.")}</p>`}
    ${l&&!ce&&r`<${ii} devices=${i} />`}
  <//>`}function Ft(){return me("puzzles",{})}function Js(e,t){let o=Ft();re("puzzles",{...o,[e]:{...o[e],...t}})}var pi=s("Practice"),io=({id:e,players:t})=>t.length===1&&(e===me("practice","")||Object.values(Ft()).some(({session:o})=>o===e));async function Dm(e){let{session:t,token:o}=await Tn(me("practice",""))??await oo({title:pi,deck:"shapes"},e);re("practice",t.id);let{id:n,round:a,next_round:l}=t;if(l?.can_deal){let i={dealt:!0,difficulty:a?l.difficulty:"easy"};ye(n,{session:await E("POST ~/rounds",{body:i},{id:n,token:o,key:`${e}-round`})})}return n}function di(){let e=Pe(Ie,[]),t=P(e,()=>Dm(e));return D(()=>{t.data&&ne(`play/${t.data}`)},[t.data]),r`<${H} title=${pi} subtitle=${s("Dealing your cards")} game="solver"><${q} from=${t} /><//>`}var fi={master:{label:s("The Master"),hint:s("The Master judges every card and guess. The app only keeps track.")},assisted:{label:s("The app"),hint:s("The Master gives the app a rule. It judges, and the Master can overrule it.")},computer:{label:s("Computer Master"),hint:s("The computer picks a rule that nobody can see, and everyone investigates.")}},Qs=[{value:!1,label:s("My own")},{value:!0,label:s("Dealt by the app")}];function Xs(){let e=b(),{id:t,round:o,players:n,next_round:a}=e.session,l={},[i,c]=R(`${t}/plan-after/${o?.id}`,l),m=e.actions("start_round"),u=m.filter(y=>y.enabled),p=y=>u.find(T=>Ke(T,"referee")===y),d=p(i.referee)??p(a?.referee)??m.at(0),f=d&&Ke(d,"referee"),$=n.filter(y=>a?.masters.includes(y.id)),h=$.find(y=>y.id===i.master)?.id??a?.master??void 0,g=a?.can_deal&&(i.dealt??a.dealt)||void 0,v=f==="computer"?{difficulty:i.difficulty??a?.difficulty,dealt:g}:{master:h};return{action:d,enabled:u,referee:f,masters:$,extra:v,change:y=>c({...i,...y})}}function $i(){let{session:e}=b(),{next_round:t,prompt:o,round:n}=e,{action:a,referee:l=t?.referee,extra:i}=Xs();if(o.code==="match_over")return n?.reveal_prompt??s("That was the last round.");if(n?.challenge?.sealed&&n.outcome)return n.reveal_prompt??void 0;if(a&&!a.enabled)return;if(t&&n&&(io(e)||n.challenge&&l==="computer"))return s("Another round?");let c=l==="computer"?null:i.master??null;return t?.prompts.find(({master:m})=>m===c)?.text}function Gm(){let{session:e,deck:t,live:o}=b(),n=Q("PATCH ~").filter(({body:i})=>i.deck!==void 0).at(-1),a=i=>o.write("PATCH ~",{body:{deck:i||null}},{label:s("The change of deck")});return r`<details onToggle=${({currentTarget:i})=>i.open&&i.scrollIntoView({block:"nearest"})}>
    <summary>${e.deck?s("Deck: {name}",{name:t?.name??"…"}):s("Add a deck")}</summary>
    <${Zt} form=${{deck:(n?n.body.deck:e.deck)??""}} session=${e.id}
      change=${i=>a(i.deck)} />
  </details>`}function Zs(){let{session:e,game:t,isHost:o,plays:n,open:a}=b(),{action:l,enabled:i,referee:c,masters:m,extra:u,change:p}=Xs(),d=!e.round;return r`
    ${d&&!io(e)&&r`<${_n} />`}
    ${o&&l&&!l.enabled&&r`<button class="button" onClick=${()=>a(Mn)}>${s("Add a player")}</button>`}
    ${d&&r`<section class="felt stack">
      <h2>${s("Before round 1")}</h2>
      <ol class="steps">${t?.how_to_play.slice(0,2).map(f=>r`<li>${f}</li>`)}</ol>
    </section>`}
    ${d&&t&&r`<${Cn} game=${t} mode=${e.mode} chosen=${e.house_rules} />`}
    ${n&&e.next_round&&r`<${Gm} />`}
    ${i.length>1&&r`<${U} label=${s("Who judges the next round?")} value=${c} hint=${fi[c]?.hint}
      options=${i.map(f=>Ke(f,"referee")).map(f=>({value:f,label:fi[f]?.label}))}
      onValue=${f=>p({referee:f})} />`}
    ${l?.enabled&&(c==="computer"?r`<${U} label=${s("How hard a rule?")} options=${ut} value=${u.difficulty}
          onValue=${f=>p({difficulty:f})} />`:r`<${be} label=${s("Next Master")} options=${m.map(({id:f,name:$})=>({value:f,label:$}))}
          value=${u.master} onValue=${f=>p({master:f})} />`)}
    ${c==="computer"&&e.next_round?.can_deal&&r`<${U} label=${s("Which cards?")} options=${Qs} value=${!!u.dealt}
        onValue=${f=>p({dealt:f})} />`}`}function hi({look:e}){let{action:t,extra:o}=Xs();return t&&r`<${ze} actions=${[t]} /><${ke} action=${t} extra=${o} look=${e} />`}var jm={title:"",dealt:!1,players:[]};function Fm({challenge:{code:e,deck:t,title:o}}){let[n,a]=R("challenge-table",jm),l=F(),[i,c]=[he(t).data,qe("solver").data],m=h=>a({...n,...h}),u=n.title.trim(),p=n.dealt?[]:n.players.map(({name:h})=>h).filter(h=>h.trim()),d=()=>l.run(async h=>{let{session:g,token:v}=await oo({title:u||void 0,deck:t,names:p},h),[{id:w},y]=[g,{challenge:e,dealt:n.dealt}],T=await E("POST ~/rounds",{body:y},{id:w,token:v,key:`${h}-round`});ye(w,{session:T,challenge:e}),ne(`play/${w}`)},n),f=u||p.length>0,$=r`<button class="button primary large" form="enter" disabled=${!f} aria-busy=${l.busy}>
    ${f?s("Enter the challenge"):s("Type a name to start")}</button>`;return r`<${H} title=${o??s("Challenge")} subtitle=${i&&s("Deck: {name}",{name:i.name})}
    game="solver" dock=${$} tools=${r`<${mt} />`}>
    <form id="enter" class="stack loose" onSubmit=${te(d)}>
      <${A} label=${s("Your name on the board")} value=${n.title} onValue=${h=>m({title:h})} />
      <${U} label=${s("Which cards?")} options=${Qs} value=${n.dealt} onValue=${h=>m({dealt:h})}
        hint=${n.dealt&&s("You play as one Investigator, and every such table gets the same pile.")} />
      ${!n.dealt&&c&&r`<${Sn} players=${n.players} most=${c.max_players} teams=${[]}
          shortcut=${r`<p class="hint">${s("With no names, the table plays as one Investigator.")}</p>`}
          onChange=${h=>m({players:h})} />`}
    </form>
  <//>`}function qm({code:e,closed:t}){return Ee().find(({session:o,gone:n,challenge:a})=>!n&&(o.round?.challenge?.code===e||!t&&a===e))}function bi({parts:[e=""]}){let t=P(e,()=>E("GET /challenges/{}",{at:[e]})),o=t.data,n=o&&qm(o),a=n?`play/${n.id}`:o?.closed&&`board/${o.code}`;return D(()=>{a&&ne(a)},[a]),o&&!a?r`<${Fm} challenge=${o} />`:r`<${H} title=${s("Challenge")} back="join" game="solver"><${q} from=${t} /><//>`}function gi({onClose:e}){let{session:t,live:o}=b(),n=`${t.id}/challenge-code`,[a,l]=R(n,"");async function i(){let m={challenge:a,dealt:t.next_round?.dealt},{value:u}=await o.write("POST ~/rounds",{body:m},{draft:n,label:s("Enter the challenge")});u&&(ye(t.id,{challenge:u.round?.challenge?.code}),e())}let c=r`<button class="button primary" form="challenge" disabled=${!a.trim()}>${s("Enter the challenge")}</button>`;return r`<${N} title=${s("Enter a challenge")} onClose=${e} footer=${c}>
    <form id="challenge" onSubmit=${te(i)}>
      <${A} label=${s("Code")} class="join-code" value=${a} onValue=${l} maxlength="20"
        autocapitalize="characters" spellcheck=${!1} enterkeyhint="go" />
    </form>
  <//>`}function Hm(){let e=new Date;return new Date(e.getTime()-e.getTimezoneOffset()*6e4).toISOString().slice(0,10)}async function Wm(e){let t=Hm(),o=await Tn(Ft()[t]?.session);if(o?.session.round||o?.session.redo)return o.session.id;let{code:n,deck:a}=await E("GET /challenges/daily",{query:{date:t}});o??=await oo({title:s("Daily puzzle"),deck:a},e);let{id:l}=o.session;Js(t,{session:l});let i={id:l,token:o.token,key:`${e}-round`};return ye(l,{session:await E("POST ~/rounds",{body:{challenge:n,dealt:!0}},i)}),l}function yi(){let e=Pe(Ie,[]),t=P(e,()=>Wm(e));return D(()=>{t.data&&ne(`play/${t.data}`)},[t.data]),r`<${H} title=${s("Today’s puzzle")} subtitle=${s("Dealing your cards")} game="solver"><${q} from=${t} /><//>`}function Vm(e,t){let o=ut.find(({value:a})=>a===e.difficulty)?.label,n={date:t.date??"",difficulty:o??"",counts:Vs(t)};return t.solved?s("Tableside puzzle {date} ({difficulty}): solved. {counts}",n):s("Tableside puzzle {date} ({difficulty}): not solved. {counts}",n)}function Um(){let e=Object.values(Ft()).flatMap(({result:o})=>o??[]),t=s("Your puzzles on this phone");return r`<h2>${t}</h2>
  <div class="table-scroll results" tabindex="0" role="region" aria-label=${t}><table>
    <thead><tr><th>${s("Difficulty")}</th><th>${s("Played")}</th><th>${s("Solved")}</th><th>${s("Fewest cards")}</th></tr></thead>
    <tbody>${ut.map(({value:o,label:n})=>{let a=e.filter(({difficulty:i})=>i===o),l=a.filter(({solved:i})=>i).map(i=>i.cards);return r`<tr><th scope="row">${n}</th><td>${a.length}</td><td>${l.length}</td>
        <td>${l.length?Math.min(...l):"–"}</td></tr>`})}</tbody>
  </table></div>`}function vi({session:e,round:t,attempt:o}){let[n,a]=k(!1),{date:l,solved:i,cards:c}=o,m=Ft()[l];m?.session===e.id&&!m.result&&Js(l,{result:{difficulty:t.difficulty,solved:i,cards:c}});let u=Vm(t,o),p=()=>"share"in navigator?navigator.share({text:u}).catch(()=>{}):a(!0),d=f=>f.currentTarget.select();return r`<section class="stack tight">
    <${Um} />
    ${n?r`<${Te} label=${s("Copy this line. It spoils nothing.")} value=${u} readonly onFocus=${d} />`:r`<button class="button" onClick=${p}>${s("Share your result")}</button>`}
  </section>`}function er(){return{mode:"",players:[],title:"",deck:"",rules:{},after:""}}function lo(e,t){return oe(t?`${t}/setup/${e}`:`setup/${e}`,er())}var zm=({session:e,challenge:t})=>Ne(e.game,"view").isAlone?.(e)||t&&e.players.length===1;function ki(e){let t=Ee().filter(p=>!zm(p)).map(({session:p})=>({session:p,roster:p.players.filter(d=>d.active)})).filter(({roster:p})=>p.length&&p.length<=e.max_players);if(!t.length)return;let o=p=>JSON.stringify(p.map(({name:d})=>d).sort()),n=t[0].roster,a=t.find(({session:p,roster:d})=>p.game===e.id&&o(d)===o(n));if(!a)return{players:n.map(({name:p})=>({name:p}))};let{mode:l,deck:i,house_rules:c}=a.session,m=e.modes.find(({id:p})=>p===l)?.teams.length;return{players:a.roster.map(({name:p,team:d})=>m&&d?{name:p,team:d}:{name:p}),mode:l,deck:i??"",rules:c}}var or={attribute:s("On the card"),copies:s("Number of copies"),id:s("The card’s id"),left_out:s("Left out")},tr=(e,t)=>String(e).toLowerCase()===String(t).toLowerCase();function Mo({label:e,values:t,picked:o,numbered:n,onPicked:a}){return r`<div class="chips value-chips" role="group" aria-label=${e}>
    ${t.map(l=>{let i=o.findIndex(c=>tr(c,l))+1;return r`<button type="button" class="chip" aria-pressed=${i>0}
        onClick=${()=>a(i?o.filter(c=>!tr(c,l)):[...o,l])}>
        <bdi>${l}</bdi>${n&&i>0&&r`<small aria-hidden="true">${i}</small>`}</button>`})}
  </div>`}function Km({values:e,order:t,unplaced:o,onChange:n}){let[a,l]=k([]),i=u=>!o.some(p=>tr(p,u)),c=u=>n({order:u,unplaced:o});function m(u){l(u),c([...u,...e.filter(p=>!u.includes(p))])}return r`
    <${U} label=${s("Order")} value=${t.length>0} onValue=${u=>u?m(a):c([])}
      options=${[{value:!1,label:s("No order")},{value:!0,label:s("Low to high")}]}
      hint=${t.length?t.filter(i).join(" < "):s("With an order, a rule can say “higher”.")} />
    ${t.length>0&&r`<div class="stack tight"><p class="hint">${s("To change the order, tap the values from the lowest up.")}</p>
        <${Mo} label=${s("Values in order")} values=${e.filter(i)} picked=${a} numbered onPicked=${m} />
        <details open=${o.length>0}><summary>${s("Outside the order, like a joker")}</summary>
          <${Mo} label=${s("Outside the order, like a joker")} values=${e} picked=${o}
            onPicked=${u=>n({order:t,unplaced:u})} /></details></div>`}`}function Ym({values:e,groups:t,onGroups:o}){let n=(a,...l)=>o(t.flatMap(i=>i===a?l:i));return r`
    ${t.map((a,l)=>r`<div class="panel stack tight">
        <div class="inline">
          <${A} label=${s("Name of group {number}",{number:l+1})} placeholder=${s("Such as red")} value=${a.name}
            onValue=${i=>n(a,{...a,name:i})} />
          <${Y} icon="bin" label=${s("Remove group {number}",{number:l+1})} onClick=${()=>n(a)} />
        </div>
        <${Mo} label=${s("Values of group {number}",{number:l+1})} values=${e} picked=${a.values}
          onPicked=${i=>n(a,{...a,values:i})} />
      </div>`)}
    <button type="button" class="button" onClick=${()=>o([...t,{name:"",values:[]}])}>
      <${x} name="plus" />${s("Add a group")}</button>
    ${!t.length&&r`<p class="hint">${s("A group is one word for several values, as red is for hearts and diamonds.")}</p>`}`}function wi({column:e,chosen:t,onDone:o}){let[n,a]=k({...t,number:e.number,use:e.use}),[l,i]=k(t?.groups?.[0]?.family??""),{values:c}=e,{groups:m=[],order:u=e.ordered?c:[],unplaced:p=e.unplaced}=n,d=h=>a({...n,...h});function f(){let h=m.filter(v=>v.name.trim()||v.values.length),g=h.length>1&&l.trim()||null;o({...n,groups:h.map(v=>({...v,family:g}))})}let $=r`<button class="button primary large" onClick=${f}>${s("Done")}</button>`;return r`<${N} title=${s("Column {number}",{number:e.number})} full onClose=${f} footer=${$}>
    <${A} label=${s("Name")} placeholder=${e.name} value=${n.name??""} onValue=${h=>d({name:h})} />
    <${U} label=${s("What it holds")} value=${n.use} onValue=${h=>d({use:h})}
      options=${Object.entries(or).map(([h,g])=>({value:h,label:g}))} />
    ${n.use==="attribute"&&c.length>1&&r`${!e.numeric&&r`<${Km} values=${c} order=${u} unplaced=${p} onChange=${d} />`}
        <${Ym} values=${c} groups=${m} onGroups=${h=>d({groups:h})} />
        ${m.length>1&&r`<${A} label=${s("One word for these groups (optional)")} placeholder=${s("Such as colour")} value=${l} onValue=${i} />
          <p class="hint">${s("A rule can then say “the same colour”. Each value has to be in exactly one group.")}</p>`}`}
  <//>`}var nr={red:M("a colour","red"),blue:M("a colour","blue"),green:M("a colour","green"),yellow:M("a colour","yellow"),orange:M("a colour","orange"),purple:M("a colour","purple"),black:M("a colour","black"),white:M("a colour","white")},sr={circle:M("a shape","circle"),square:M("a shape","square"),triangle:M("a shape","triangle"),star:M("a shape","star"),heart:M("a shape","heart"),cross:M("a shape","cross")},xi=new Map(Object.entries({...nr,...sr}).map(([e,t])=>[t.toLowerCase(),e])),Si={circle:"M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19z",oval:"M12 6a10.5 6 0 100 12 10.5 6 0 000-12z",square:"M3.5 3.5h17v17h-17z",triangle:"M12 2.5l10.5 18.5h-21z",pentagon:"M12 2l10 7.5-3.8 12H5.8L2 9.5z",hexagon:"M7 3h10l5.5 9-5.5 9H7l-5.5-9z",cross:"M8.5 2.5h7v6h6v7h-6v6h-7v-6h-6v-7h6z",moon:"M13 2.5A9.6 9.6 0 1021.5 15 8 8 0 0113 2.5z",star:"M12 1.5l3.1 7 7.4.7-5.6 5 1.7 7.5L12 17.8l-6.6 3.9 1.7-7.5-5.6-5 7.4-.7z",diamond:"M12 1.5L20.5 12 12 22.5 3.5 12z",heart:"M12 21.5C5 16 2 12.5 2 8.5a5.3 5.3 0 0110-2.5 5.3 5.3 0 0110 2.5c0 4-3 7.5-10 13z",spade:"M12 1.5c5.5 5.5 9.5 8 9.5 12a4.5 4.5 0 01-8.3 2.4c0 2.6.8 4.6 2.3 6.1h-7c1.5-1.5 2.3-3.5 2.3-6.1a4.5 4.5 0 01-8.3-2.4c0-4 4-6.5 9.5-12z",club:"M12 1.5a4.7 4.7 0 013.7 7.7 4.7 4.7 0 11-2.6 6.8c0 2.5.9 4.5 2.4 6h-7c1.5-1.5 2.4-3.5 2.4-6A4.7 4.7 0 118.3 9.2 4.7 4.7 0 0112 1.5z"},Ti={red:"#c62f2b",blue:"#2563c9",green:"#1f9457",yellow:"#f5c52b",black:"#1f2226"};function Io(e){let t=[xi.get(e)??e,e.replace(/s$/,""),e.replace(/es$/,"")].find(o=>Object.hasOwn(Si,o));return t&&Si[t]}function Jm(e){let t=xi.get(e)??e;if(Object.hasOwn(Ti,t))return Ti[t];let o=t.replace(/[ -]/g,"");return/^[a-z]+$/.test(o)&&CSS.supports("color",o)&&!CSS.supports("width",o)?o:void 0}function In({values:e,labels:t},o){return t[e.findIndex(n=>n===o)]??String(o)}var gt=({name:e,label:t})=>t??e;function Bn({groups:e},t){let o=e.filter(n=>n.values.some(a=>a===t)).map(n=>n.name);return[String(t),...o].map(Jm).find(Boolean)}function ar({shape:e,tint:t}){return r`<svg class="pip" viewBox="0 0 24 24" aria-hidden="true"><path d=${e} fill=${t??"#59606b"} /></svg>`}var Qm=/^(?:yes|no|y|n|true|false|none|x|[✓✔✗-])$/i,rr=/^-?\d+$/;function Xm(e,t,o){let n=e.attributes.flatMap(a=>a===t?[]:a.labels);return t.labels.every(a=>Qm.test(a))?!0:t.labels.every(a=>rr.test(a))?n.some(a=>rr.test(a)):!rr.test(o)&&n.some(a=>a.toLowerCase()===o.toLowerCase())}var Zm=({ordered:e,values:t,labels:o,unplaced:n})=>e&&t.every((a,l)=>n?.includes(a)||o[l].length<=4);function Ci(e,t){let o=e?.cards.find(n=>n.id===t);return o&&e?.attributes.filter(({name:n})=>o.values[n]!==null).map(n=>{let a=o.values[n.name],l=In(n,a);return{attribute:n,value:a,label:l,text:Xm(e,n,l)?`${gt(n)} ${l}`:l}})}function Ye(e,t){let o=e?.cards.find(a=>a.id===t)?.label;if(o)return o;let n=Ci(e,t);return n&&(n.map(({text:a})=>a).join(" ")||String(t).replace(/_\d+$/,""))}function nt({deck:e,id:t,label:o,only:n,children:a}){let l=Ci(e,t)?.filter(({attribute:f})=>!n||f.name===n);if(!l)return r`<span class="card plain">${o?r`<span class="words" dir="auto">${o}</span>`:a}</span>`;let i=Ye(e,t),c=l.filter(f=>n||f.text===f.label),m=c.find(({attribute:f,value:$})=>Zm(f)&&!f.unplaced?.some(h=>h===$)),u=c.find(({attribute:f})=>f.values.every($=>Io(String($)))),p=l.map(({attribute:f,value:$})=>Bn(f,$)).find(Boolean),d=l.filter(f=>f!==m&&f!==u).map(f=>n?f.label:f.text);return r`<span class="card ${n?"single":""}" role="img" aria-label=${i}>
    ${m&&r`<span class="corner">${m.label}</span>`}
    ${u?r`<${ar} shape=${Io(String(u.value))} tint=${p} />`:p&&r`<span class="swatch" style=${{background:p}}></span>`}
    <span class="words">
      ${(l.length?d:[n?"–":i]).map(f=>r`<span dir="auto">${f}</span>`)}
    </span>
  </span>`}var eu=14,tu={comma:s("Comma"),semicolon:s("Semicolon"),tab:M("the key","Tab"),bar:s("Vertical bar")},ir=(e,t)=>s("Row {number}: {cells}",{number:e,cells:t.filter(Boolean).join(", ")});function ou({use:e,values:t,ordered:o,unplaced:n},a){if(e!=="attribute")return or[e];let l=t.filter(m=>!n.includes(m)),i=l.length>eu?[...l.slice(0,4),"…",l[l.length-1]]:l,c=(a?.groups??[]).map(({name:m})=>m);return[i.join(o?" < ":", "),n.join(", "),c.length&&s("Groups: {groups}",{groups:c.join(", ")})].filter(Boolean).join(" · ")}function nu({preview:e,choices:t,onChoices:o}){let n=e.rows.map((i,c)=>({number:c+1,cells:i})).filter(({cells:i})=>i.some(Boolean)),a=n.map(({number:i,cells:c})=>({value:i,label:ir(i,c)})),l=(i,c)=>o({...t,left_out_rows:e.odd_rows.filter(m=>!m.certain&&(m.number===i?c:m.left_out)).map(m=>m.number)});return r`<section class="stack">
    <h2>${s("The file")}</h2>
    ${e.sheets.length>1&&r`<${be} label=${s("Sheet")} value=${t.sheet??e.sheets[0]} onValue=${i=>o({sheet:i})}
        options=${e.sheets.map(i=>({value:i,label:i}))} />`}
    ${e.separator&&r`<${be} label=${s("Between the columns")} value=${e.separator}
        options=${Object.entries(tu).map(([i,c])=>({value:i,label:c}))}
        onValue=${i=>o({separator:i})} />`}
    <${be} label=${s("Header row")} value=${e.header_row} options=${[{value:0,label:s("None: every row is a card")},...a]}
      onValue=${i=>o({...t,header_row:i,left_out_rows:void 0})} />
    <div class="file-rows" role="region" aria-label=${s("The file’s first rows")} tabindex="0"><table>
      ${n.map(({number:i,cells:c})=>r`<tr class=${i===e.header_row?"heading":""}>
          <th scope="row">${i}</th>${c.map(m=>r`<td dir="auto">${m}</td>`)}
        </tr>`)}
    </table></div>
    ${e.odd_rows.filter(i=>i.certain).map(i=>r`<p class="hint">${s("Not a card")} · <bdi>${ir(i.number,i.cells)}</bdi></p>`)}
    ${e.odd_rows.filter(i=>!i.certain).map(({number:i,cells:c,left_out:m})=>r`<${U} key=${i} label=${ir(i,c)} value=${m}
        options=${[{value:!1,label:s("A card")},{value:!0,label:s("Not a card")}]}
        onValue=${u=>l(i,u)} />`)}
  </section>`}function su({preview:{header_row:e,rows:t},onHeader:o}){let n=t.findIndex(a=>a.some(Boolean))+1;return r`<p class="hint">${e?s("Row {row} is read as the header: {cells}",{row:e,cells:t[e-1]?.filter(Boolean).join(", ")}):s("Every row is read as a card.")}</p>
    <button type="button" class="button" onClick=${()=>o(e?0:n)}>
      ${e?s("There is no header"):s("Row {row} is the header",{row:n})}</button>`}function Ei({work:e,onWork:t,back:o,onChange:n,onUse:a}){let{source:l,choices:i,name:c}=e,m=G=>t({...e,choices:G}),[u,p]=k(null),d=F(),f={token:pe()},$=()=>E("POST /decks/previews",{body:{...l,...i}},f),{data:h,problem:g,fresh:v}=P("preview",$,JSON.stringify(i)),w=V(h),y=w.current=h??w.current,T=r`<button class="button" onClick=${n}>${l.file?s("Start again"):s("Change")}</button>`;if(!y)return r`<${H} title=${s("Your deck")} game="solver" back=${o} dock=${T}>
      <${z} problem=${g} /><//>`;let{deck:S,result:L,warnings:O,columns:C}=y,_=G=>i.columns?.find(({number:Ce})=>Ce===G.number);function X(G){let Ce=(i.columns??[]).filter(({number:Le})=>Le!==G.number);m({...i,columns:[...Ce,G]}),p(null)}let we=()=>d.run(async()=>a(await E("POST /decks",{body:{...S,name:c}},f))),We=r`<div class="buttons">
    ${T}
    <button class="button primary wide" disabled=${!S||!v||!!g} aria-busy=${d.busy} onClick=${we}>${s("Use this deck")}</button>
  </div>`;return r`<${H} title=${s("Your deck")} game="solver" back=${o} dock=${We}>
    ${g&&r`<${z} problem=${g} />`}
    <div class="stack tight" aria-live="polite">
      <p>${L?B("{count} card. Does it match your box?","{count} cards. Do they match your box?",L.cards.length):s("This does not make a deck yet.")}</p>
      ${O.length>0&&r`<${J} tone="warning">${O.map(G=>r`<span class="deck-warning">${G}</span>`)}<//>`}
    </div>
    ${L&&r`<div class="felt deck-cards" role="region" aria-label=${s("The cards")} tabindex="0">
      ${L.cards.map(({id:G})=>r`<${nt} deck=${L} id=${G} />`)}</div>`}
    ${l.file&&r`<div class="stack tight"><${su} preview=${y}
        onHeader=${G=>m({...i,header_row:G,left_out_rows:void 0})} /></div>`}
    <section class="stack tight">
      <h2>${l.file?s("Columns"):s("Attributes")}</h2>
      <p class="hint">${s("Tap one to name it, order it, group its values or leave it out.")}</p>
      <ul class="list">
        ${C.map(G=>r`<${K} icon=${G.use==="left_out"?"close":"tag"} title=${G.name}
            detail=${ou(G,_(G))} onClick=${()=>p(G)} />`)}
      </ul>
    </section>
    ${l.file&&r`<${nu} preview=${y} choices=${i} onChoices=${m} />`}
    <${A} label=${s("Name of the deck")} value=${c} onValue=${G=>t({...e,name:G})} />
    ${u&&r`<${wi} column=${u} chosen=${_(u)} onDone=${X} />`}
  <//>`}var Oi=[{name:M("an attribute of cards","colour"),offered:Object.values(nr)},{name:M("an attribute of cards","number"),offered:["1-5","1-6","1-9","1-10"],one:!0},{name:M("an attribute of cards","shape"),offered:Object.values(sr)}],ru={name:"",values:""},au={name:"",copies:"1",attributes:Oi.map(({name:e})=>({name:e,values:""}))},iu=".csv,.tsv,.txt,.xlsx,.ods,text/csv,text/comma-separated-values";async function lu(e){let t=new Uint8Array(await e.arrayBuffer());return btoa(Array.from(t,o=>String.fromCharCode(o)).join(""))}function cu({attribute:e,number:t,onChange:o}){let n=Oi.find(({name:i})=>i===e.name),a=e.values.split(",").flatMap(i=>i.trim()||[]);function l(i){let c=i.filter(m=>!(n?.one&&n.offered.includes(m)&&a.includes(m)));o({...e,values:c.join(", ")})}return r`<div class="panel stack tight">
    <div class="inline">
      <${A} quiet label=${s("Attribute {number}",{number:t})} placeholder=${s("Such as colour")} value=${e.name}
        onValue=${i=>o({...e,name:i})} />
      <${Y} icon="bin" label=${s("Remove attribute {number}",{number:t})} onClick=${()=>o()} />
    </div>
    ${n&&r`<${Mo} label=${n.name} values=${n.offered} picked=${a} onPicked=${l} />`}
    <${A} quiet label=${s("Values of attribute {number}",{number:t})} placeholder=${s("Values, with commas between")}
      maxlength="10000" value=${e.values} onValue=${i=>o({...e,values:i})} />
  </div>`}function Pi({parts:[e,t]}){let o=e==="challenge",n=t||o?"":e,[a,l]=R("deck",au),[i,c]=R("deck-preview",null),m=F(),u=o?"challenges":n?`play/${n}`:t?`group/${t}/-/new/solver`:"new/solver";function p(y){let T=o?oe(qs,Hs):lo("solver",t);Ct(y),n?oe(`${n}/deck-wish`,"").set(y.id):T.set({...T.value,deck:y.id}),c(null),ne(u)}if(i?.open)return r`<${Ei} work=${i} onWork=${c} back=${u} onUse=${p}
      onChange=${()=>c(i.source.file?null:{...i,open:!1})} />`;let d=a.attributes.filter(({values:y})=>y.trim()),f=a.name.trim(),$=y=>m.run(async()=>{let T=await y(),{deck:S}=await E("POST /decks/previews",{body:T},{token:pe()}),L=(C,_)=>C.form?.attributes[_-1]?.name,O=i?.choices.columns?.filter(({number:C})=>L(i.source,C)===L(T,C));c({source:T,choices:{columns:O},name:T.name||i?.name||S?.name||"",open:!0})}),h=()=>$(async()=>({name:f,form:{attributes:d,copies:Number(a.copies||1)}})),g=y=>$(async()=>({name:y.name.replace(/\.\w+$/,"").slice(0,200),file:await lu(y)})),v=(y,...T)=>l({...a,attributes:a.attributes.flatMap((S,L)=>L===y?T:S)}),w=r`<button class="button primary large" form="deck" disabled=${!d.length} aria-busy=${m.busy}>
    ${s("Show the cards")}</button>`;return r`<${H} title=${s("Describe your deck")} subtitle="SOLVER" game="solver" back=${u} dock=${w}>
    <form id="deck" class="stack" onSubmit=${te(h)}>
      <p>${s("Tap or type what is on your cards, and skip the rest. You get one card for every combination.")}</p>
      ${a.attributes.map((y,T)=>r`<${cu} attribute=${y} number=${T+1}
          onChange=${(...S)=>v(T,...S)} />`)}
      <button type="button" class="button" onClick=${()=>l({...a,attributes:[...a.attributes,ru]})}>
        <${x} name="plus" />${s("Add an attribute")}</button>
      <${A} label=${s("Copies of each card")} type="number" min="1" value=${a.copies}
        onValue=${y=>l({...a,copies:y})} />
      <${A} label=${s("Name of the deck")} value=${a.name} onValue=${y=>l({...a,name:y})} />
    </form>
    <section class="stack tight">
      <${an} label=${s("Choose a spreadsheet")} accept=${iu} onFile=${g} />
      <p class="hint">${s("A CSV, Excel or OpenDocument file with one card a row.")}</p>
    </section>
  <//>`}var mu={dealt:!1,hints:[],hints_left:0,hints_seen:0,labels:[],hand:null,pile:null,pile_empty:!1,plays_after_draw:null,judge_seats:null,reveal_seats:[]};function uu(e,t){for(let o of ft(`draft:${e}/`)){let[,n,a=""]=o.match(/^([^/]+\/(?:ideas|notes)\/[^/]+)(\/\d{1,6}(?:\/built)?)?$/)??[];n&&(re(`${n}/${t}${a}`,me(o,null)),re(o,null))}}function _i(e){for(let{id:t,session:o,device:n}of e){let{round:a}=o;Object.assign(o,{unfinished_rounds:[],late_reveal:null,...o});let l=f=>o.players.some($=>$.id===f&&$.device===n);uu(t,a?.investigators.map(({player:f})=>f).find(l)??"guest");let[i,c]=[`draft:${t}/referee`,`draft:${t}/master-after/${a?.id}`],m={...me(i,{}),master:me(c,void 0)};Object.values(m).some(Boolean)&&re(`draft:${t}/plan-after/${a?.id}`,m);for(let f of[i,c])re(f,null);if(!a)continue;let{deck:u=o.deck}=a,p=a.cards.map(f=>({...f,number:f.number??f.position})),d=a.guesses.map(f=>({...f,after_number:f.after_number??f.after_card,waiting:!f.feedback&&!a.outcome}));Object.assign(o,{round:{...mu,...a,deck:u,cards:p,guesses:d}})}}function lr({right:e,wrong:t,void:o}){if(typeof e!="number")return"";let n={right:e,wrong:t??0,voided:o??0};return o?s("{right} right, {wrong} wrong, {voided} void",n):s("{right} right, {wrong} wrong",n)}var Bo=e=>s("of a possible {best}",{best:e});function Dn({scores:e,children:t}){return e.standings.length<2?null:r`<div class="winners">
    <${x} name="crown" />
    <div><p class="headline">${$t(e)}</p>${t&&r`<p>${t}</p>`}</div>
  </div>`}function De({scores:e,title:t,leaders:o=!0}){let n=e.counted!==0,a=e.best_score??null,l=e.standings.length>1,i=c=>e.unit==="wins"?B("{count} win","{count} wins",c):B("{count} point","{count} points",c);return r`<section class="standings" aria-label=${t??s("Scores")}>
    ${t&&r`<h2>${t}${e.unofficial&&r` <small class="tag">${s("unofficial")}</small>`}</h2>`}
    <ol>
      ${e.standings.map(c=>{let m=n&&l&&e.winners.includes(c.id);return r`<li key=${c.id} class=${m?"ahead":""}>
          ${l&&r`<span class="rank">${m?r`<${x} name="crown" />`:n&&c.rank}</span>`}
          <span class="row-text"><b><bdi>${c.name}</bdi></b>${n&&r`<small>${lr(c)}</small>`}</span>
          <span class="points" role="img" aria-label=${n?i(c.points):s("Not scored yet")}>
            ${n?c.points:"–"}</span>
          ${n&&a!==null&&r`<small class="out-of">${Bo(a)}</small>`}
        </li>`})}
    </ol>
    ${o&&n&&l&&r`<p class="hint">${$t(e)}</p>`}
  </section>`}var[cr,mr]=["guest","newcomer"];async function ur({group:e},t){return!e||await(n=>E("GET /groups/{}",{at:[n]},{token:t}).then(()=>!1,a=>ge(a).status===404))(e)||Z(s("This game will leave the group that it is in now, and its standings."),s("Move the game"))}async function pr(e,{id:t,token:o},n){await E("PUT /groups/{}/sessions/{}",{at:[e.id,t],body:{token:o,members:n}},e),ye(t,{session:await E("GET ~",{},{id:t,token:o})})}function Gn({group:e,session:t,token:o,onDone:n}){let[a,l]=k({}),i=F(),c=t.group===e.id,m=({id:d,name:f,member:$})=>a[d]??(c?ot(e,$)?.id??cr:ao(e,f)?.id??mr);async function u(){let d=await E("GET /groups/{}",{at:[e.id]},e),f=async h=>ao(d,h)??E("POST /groups/{}/members",{at:[e.id],body:{name:h}},e),$={};for(let h of t.players){let g=m(h);$[h.id]=g===mr?(await f(h.name)).id:g===cr?null:g}await pr(e,{id:t.id,token:o},$),n(),de(s("This game counts for {group}.",{group:ee(e.name)}))}let p=({name:d})=>[...Nt(e.members).map(f=>({value:f.id,label:f.name})),...ao(e,d)?[]:[{value:mr,label:s("A new member")}],{value:cr,label:s("A guest")}];return r`<form class="stack" onSubmit=${te(async()=>(c||await ur(t,o))&&i.run(u))}>
    <p class="hint">${s("Say which member each player is. Guests are left out of the standings.")}</p>
    ${t.players.map(d=>r`<${be} key=${d.id} label=${d.name} options=${p(d)} value=${m(d)}
        onValue=${f=>l({...a,[d.id]:f})} />`)}
    <button class="button primary" aria-busy=${i.busy}>
      ${c?s("Save who is who"):s("Add it to {group}",{group:ee(e.name)})}
    </button>
  </form>`}var Ni=60;async function Li({session:e,live:t},o){if(!await ur(e,t.access.token))return;let n=e.players.map(({name:c})=>c),a=[...ue(n)],l=a.slice(0,Ni).join("")+(a.length>Ni?"…":""),i=await Nn(l,n,o);await pr(i,t.access),je(i.path)}function Ri({onClose:e}){let{session:t,live:o}=b(),n=it(),[a,l]=k((xe(t.group)??n[0]).id),i=P(a,()=>ro(a));return r`<${N} title=${a===t.group?s("Who is who"):s("Add to a group")} onClose=${e}>
    ${n.length>1&&r`<${be} label=${s("Group")} value=${a} onValue=${l}
        options=${n.map(c=>({value:c.id,label:c.name}))} />`}
    <${q} from=${i} />
    ${i.data&&r`<${Gn} key=${a} group=${i.data} session=${t} token=${o.access.token} onDone=${e} />`}
  <//>`}function jn({brief:e}){let t=b(),{session:o,isHost:n}=t,a=F(),l=xe(o.group),i=n&&o.players.length>0&&!(e&&o.group),c=()=>t.open(Ri),m=()=>a.run(u=>Li(t,u),"make");return l?r`
      <${K} icon="crown" title=${l.name} detail=${s("This game’s group")} href="#/group/${l.id}" />
      ${i&&r`<${K} icon="tag" title=${s("Who is who")} detail=${s("Members and guests")} onClick=${c} />`}`:i&&!o.hosting_taken&&r`
      ${it().length>0&&r`<${K} icon="plus" title=${s("Add to a group")} onClick=${c} />`}
      <${K} icon="crown" title=${s("Make a group of these players")} detail=${s("Standings, week after week")} onClick=${m} />`}function dr(e){let t=e&&$e(e);return!!(t&&!t.gone)}async function Ai(e,t){let o=xe($e(e.access.id)?.session.group),n=await e.read("POST ~/rematch",{body:{follow:t,group_key:o?.key}}),{id:a}=n.session;dr(a)||Fe(n,n.join_code),ye(e.access.id,{followed:a}),ya.value[1]===e.access.id&&je(`play/${a}`,s("Rematch! Everyone keeps their seat."))}function Mi(e,{id:t,rematch:o}){P(o,async()=>{if(!($e(t)?.followed===o||dr(o)))try{await Ai(e,!0)}catch(n){if(ge(n).passing)throw n;ye(t,{followed:o??void 0})}})}function fr(){let{live:e,session:t,plays:o}=b(),n=F();if(dr(t.rematch))return{label:s("Go to the rematch"),start:()=>je(`play/${t.rematch}`)};if(!o||!t.players.length)return null;async function a(){let l=s("This game is not over. Every phone will move to a new one, and this one stays under Past games.");(t.scores.final||await Z(l,s("Start the rematch")))&&n.run(()=>Ai(e,!1))}return{label:s("Rematch"),start:a}}function Ii(){let{session:e}=b(),t=fr();return!t||!e.scores.final?null:r`<${se} onTap=${t.start}><${x} name="redo" />${t.label}<//>`}function Bi({onClose:e}){let{live:t,session:o}=b(),n=`${o.id}/title`,[a,l]=R(n,""),[i,c]=k(!1),m=a||(i?"":o.title??"");function u(d){l(d),c(!d)}function p(){t.write("PATCH ~",{body:{title:m.trim()}},{draft:n,label:s("The new title")}),e()}return r`<${N} title=${s("Change the title")} onClose=${e}>
    <form class="stack" onSubmit=${te(p)}>
      <${A} label=${s("Title of this game")} value=${m} onValue=${u} />
      <p class="hint">${s("It shows in lists and on the TV, so keep spoilers out of it.")}</p>
      <button class="button primary">${s("Save the title")}</button>
    </form>
  <//>`}function Di({extras:e,alone:t,onClose:o}){let n=b(),{live:a,session:l,isHost:i,open:c,claims:m,phoneName:u}=n,p=i&&!l.hosting_taken,d=F(),f=fr();function $(){On(n,m),o()}async function h(){let g=rn(l),v=p?s("This deletes {game} and its history for everyone.",{game:g}):s("This phone will forget {game}. The others can play on, and the host can invite you again.",{game:g});await Z(v,p?s("Delete for good"):s("Forget it"))&&d.run(async()=>{p&&await a.read("DELETE ~",{}),Jt(l.id),ne("")})}return r`<${N} title=${s("Menu")} onClose=${o}>
    <ul class="list">
      ${i&&!t&&!ce&&r`<${K} icon="code" title=${s("Invite phones")} detail=${s("Or a TV")} onClick=${()=>c(zs)} />`}
      ${l.players.length>0&&!t&&r`<${K} icon="people" title=${ce?s("Players"):s("Players and phones")} detail=${!ce&&u&&s("This is {phone}",{phone:u})} onClick=${()=>c(Mn)} />`}
      ${m.length>0&&r`<${K} immediate icon="undo" title=${s("Give the seat back")} detail=${s("If you tapped the wrong name")} onClick=${$} />`}
      <${K} icon="chart" title=${s("Scores and history")} detail=${s("Also to print or export")} href="#/play/${l.id}/history"
        onClick=${o} />
      <${e} onClose=${o} />
      ${f&&!t&&r`<${K} icon="redo" title=${f.label} detail=${s("The same table, in a new game")} onClick=${f.start} />`}
      ${n.plays&&!t&&r`<${K} icon="pen" title=${s("Change the title")} onClick=${()=>c(Bi)} />`}
      ${!t&&r`<${jn} />`}
      <${Ra} open=${c} />
      <${K} icon="bin" title=${p?s("Delete this game"):s("Forget this game")} onClick=${h} />
    </ul>
  <//>`}function co({action:e,icon:t,onClose:o}){let n=b();function a(){e.enabled&&(o(),n.perform(e))}return r`<${K} immediate icon=${t} title=${e.label} detail=${Zo(e.reason,e.rule)} onClick=${a} />`}function Gi(){let{session:e,live:t}=b(),[o,n]=R(`${e.id}/deck-wish`,""),a=e.round?.outcome===null?e.round:null;D(()=>{if(!o||a?.deck)return;let l={label:s("The change of deck")};n(""),mn(o),a?t.write("PATCH ~/rounds/{}",{at:[a.number],body:{deck:o}},l):t.write("PATCH ~",{body:{deck:o}},l)},[o,a?.deck])}function Oe(e){let{live:t,session:o}=b(),n=o.round,a=n!==null&&n.number>e.number,l=()=>t.read("GET ~/rounds/{}",{at:[e.number]}),{data:i}=P(a?e.id:null,l,o.revision),c=a?i??("cards"in e?e:null):n;return c?.id===e.id?c:null}var pt={none:{face:"0",meaning:s("No match"),inSentence:M("what a guess’s feedback means","no match")},one:{face:"1",meaning:s("One part matches"),inSentence:M("what a guess’s feedback means","one part matches")},two_plus:{face:"2+",meaning:s("Two or more parts match"),inSentence:M("what a guess’s feedback means","two or more parts match")},solver:{face:s("Solver!"),meaning:s("Solved"),inSentence:M("what a guess’s feedback means","solved")}},Fn=e=>e?pt[e].face:"?",pu=(e,t)=>t?B("{count} card, swapped","{count} cards, swapped",e):B("{count} card","{count} cards",e);function ji({session:e,round:t}){return r`<ul class="hands" aria-label=${s("Investigators")}>
    ${t.investigators.map(({player:o,hand:n,swapped:a,active:l})=>r`<li key=${o} aria-current=${o===t.turn}>
        <b class="clamp">${j(e,o)}</b>
        <small>${l?pu(n,a):s("Has left")}</small>
      </li>`)}
  </ul>`}function qt({session:e,guess:{player:t,after_number:o,text:n,feedback:a,waiting:l},children:i}){let c={name:j(e,t),number:o},m=l?s("{name}, after card {number}, waiting for the Master",c):s("{name}, after card {number}, not answered",c);return r`<div class="row">
    <span class="feedback ${a}">${Fn(a)}</span>
    <span class="row-text">
      <b class="written" dir="auto">${n||s("Said aloud")}</b>
      <small>${a?s("{name}, after card {number}",c):m}</small>
    </span>
    ${i}
  </div>`}function qn({session:e,guesses:t,onGuess:o}){if(!t.length)return null;let n=t.map((a,l)=>r`<li key=${a.id}>
      <${qt} session=${e} guess=${a}>
        ${o&&r`<${Y} icon="pen" label=${s("Change guess {number}",{number:l+1})} onClick=${()=>o(a)} />`}
      <//>
    </li>`);return r`<section class="stack tight" aria-label=${s("Guesses")}><h2>${s("Guesses")}</h2><ul class="list">${n.reverse()}</ul></section>`}var Ze={main:{name:s("Main track"),icon:"check",move:s("Move to the main track"),lies:s("It lies on the main track."),landed:e=>s("{card}: main track",{card:e})},error:{name:s("Error track"),icon:"close",move:s("Move to the error track"),lies:s("It lies on the error track."),landed:e=>s("{card}: error track",{card:e})}};function du(e){let t=[];for(let o of e)o.track==="main"?t.push({main:o,errors:[]}):t.length?t[t.length-1].errors.push(o):t.push({errors:[o]});return t}function fu({session:e,round:t,deck:o,play:n,latest:a,onCard:l,misfits:i,highlight:c}){let{position:m,number:u,track:p,card:d,label:f,player:$,corrected:h,counts:g}=n,v=d?[]:t.guesses.filter(C=>C.after_card===m),w=$?j(e,$):"",y=i?.includes(m),T=y?M("a card","misfit"):g?h&&M("a card","corrected"):M("a card","not counted"),S=c?.lit?.(n),L=[s("Card {number}",{number:u}),Ye(o,d)??f,w||s("opening card"),...v.map(({player:C,feedback:_})=>s("{name} guessed: {feedback}",{name:j(e,C),feedback:Fn(_)})),T,S&&M("a card","highlighted")];return r`<${l?"button":"span"} class="played ${[p,a&&"latest",y&&"marked",S===!1&&"dimmed"].filter(Boolean).join(" ")}"
    onClick=${l?()=>l(n):void 0}>
    <span class="unseen">${L.filter(Boolean).join(", ")}</span>
    <span class="played-face" aria-hidden="true">
      <${nt} deck=${o} id=${d} label=${f} only=${c?.only}><${x} name=${Ze[p].icon} /><//>
      <span class="caption">#${u}</span>
      ${!d&&w&&r`<span class="who" dir="auto">${w}</span>`}
      ${v.length>0&&r`<span class="guessed">${v.map(({feedback:C})=>r`<span class="feedback ${C}">${C==="solver"?r`<${x} name="crown" />`:Fn(C)}</span>`)}</span>`}
      ${y?r`<span class="badge">!</span>`:T&&r`<span class="flag">${T}</span>`}
    </span>
  <//>`}function Fi(e){let t=e.round.cards.slice(0,e.upTo),o=n=>r`<${fu} ...${e} play=${n} latest=${n===t.at(-1)} />`;return r`<ol class="line" aria-label=${s("Main track")}>
    ${du(t).map(({main:n,errors:a})=>r`<li key=${n?.position??0} class="stop">
        <div class="rail">${n?o(n):r`<span class="played start" aria-hidden="true">${M("where the main track begins","Start")}</span>`}</div>
        ${a.length>0&&r`<ol class="errors" aria-label=${n?s("Error track after card {number}",{number:n.number}):s("Error track at the start")}>
            ${a.map(l=>r`<li key=${l.position}>${o(l)}</li>`)}
          </ol>`}
      </li>`)}
  </ol>`}function Lt({children:e,...t}){let{session:o,round:n,upTo:a}=t,l=n.cards.slice(0,a),i=a===void 0?n.counted:l.at(-1)?.number??0,c=a===void 0?n.limit:n.cards.at(-1)?.number??0;return r`<section class="felt tracks" aria-label=${s("Tracks")}>
    <div class="split">
      <h2>${s("Round {number}",{number:n.number})}${" "}
        <small>${n.master?s("{name} is Master",{name:j(o,n.master)}):s("The computer is Master")}</small></h2>
      <p class="card-count">${fe("{number} of {total}",{number:r`<b>${i}</b>`,total:c})}</p>
    </div>
    <div class="tracks-key">
      <p class="legend">
        ${Object.entries(Ze).map(([m,{name:u,icon:p}])=>r`<span class=${m}><${x} name=${p} />${u}</span>`)}
      </p>
      ${e}
    </div>
    ${l.length?r`<${Fi} ...${t} />`:r`<p class="vacant"><span class="card"></span>${s("Cards that fit the rule go in a line. One that breaks it hangs below the card that it followed.")}</p>`}
  </section>`}function Ht(e){let t=V(null),{round:o,misfits:n}=e;return W(()=>{queueMicrotask(()=>{let a=t.current;if(!a)return;let l=a.closest(".sheet-body");l instanceof HTMLElement&&(l.style.scrollPaddingTop=`${a.offsetHeight+4}px`),a.scrollLeft=a.scrollWidth;let i=[...a.querySelectorAll(".marked")].at(-1),c=i?a.getBoundingClientRect().left-i.getBoundingClientRect().left:0;i&&c>0&&!e.atNewest&&(a.scrollLeft-=c+i.clientWidth*1.5)})},[o.cards.length,n?.join(),e.deck,e.evenBlank]),o.cards.some(({card:a,label:l})=>a||l||e.evenBlank)?r`<div class="strip-place">
    <section ref=${t} class="felt strip" aria-label=${s("The cards so far")} tabindex="0"><${Fi} ...${e} /></section>
  </div>`:null}var $u=3;function qi({deck:e,before:t,card:o}){return r`<div class="felt example">
    ${t.map(n=>r`<${nt} deck=${e} id=${n}><${x} name="check" /><//>`)}
    ${t.length>0&&r`<${x} name="next" />`}
    <span class="latest"><${nt} deck=${e} id=${o} /></span>
  </div>`}function hu({matched:e}){return e.length?r`<p><b>${s("Parts that match")}</b></p>
    <ul class="prose">
      ${e.map(({guess:t,rule:o})=>r`<li>${t===o?t:s("“{guess}” for “{rule}”",{guess:t,rule:o})}</li>`)}
    </ul>`:null}function bu({round:e,deck:t,explained:{refuted_by:o,counterexample:n,note:a}}){if(o){let{number:m,card:u,track:p}=e.cards[o-1],d=e.cards.slice(0,o-1).filter(f=>f.track==="main");return r`<p>
        <b>${s("Card {number} had already ruled it out.",{number:m})}</b>${" "}
        ${p==="main"?s("It went to the main track, and this guess refuses it."):s("It went to the error track, and this guess allows it.")}
      </p>
      <${qi} deck=${t} before=${d.slice(-$u).map(f=>f.card)} card=${u} />`}if(!n)return a&&r`<p class="hint">${a}</p>`;let{main_track:l,card:i,rule_accepts:c}=n;return r`<p>
      <b>${s("No card on the table had ruled it out.")}</b>${" "}
      ${c?s("Here the rule allows the marked card, and the guess refuses it."):s("Here the rule refuses the marked card, and the guess allows it.")}
    </p>
    <${qi} deck=${t} before=${l} card=${i} />`}var $r=e=>B("Par: {count} card","Par: {count} cards",e);function gu({cards:e}){return r`<section class="panel stack tight par">
    <b>${$r(e)}</b>
    <p class="hint">
      ${s("Par is ours, not the rulebook’s: the cards that a simple program needs with the same pile. It knows which rules the computer can pick, plays the card that tells it most, and guesses when at most three rules are left.")}
    </p>
  </section>`}function yu({round:e,onClose:t}){let{live:o,session:n}=b(),a=Oe(e)??e,l=he(a.deck).data,i=P(a.id,()=>o.read("GET ~/rounds/{}/recap",{at:[a.number]}),n.revision),c=({misplaced:m,...u})=>r`
    <p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${u.rule}</span></p>
    ${u.reading&&u.reading!==u.rule&&r`<p class="hint"><${Ot} reading=${u.reading} /></p>`}
    ${u.note&&r`<${J}>${u.note}<//>`}
    ${u.par!==null&&r`<${gu} cards=${u.par} />`}
    ${u.guesses.map(p=>{let d=a.guesses.find(({id:f})=>f===p.id);return d&&r`<section class="panel stack tight explained">
          <${qt} session=${n} guess=${d} />
          <${hu} matched=${p.matched} />
          <${bu} round=${a} deck=${l} explained=${p} />
        </section>`})}
    ${m.length>0&&r`<${J} tone="warning">
          ${B("Placed against the rule: card {numbers}.","Placed against the rule: cards {numbers}.",m.length,{numbers:js(a,m)})}<//>
        <${Lt} session=${n} round=${a} deck=${l} misfits=${m} />`}
    ${!m.length&&!u.note&&r`<p class="hint">${s("No named card was placed against the rule.")}</p>`}`;return r`<${N} full title=${s("Recap of round {number}",{number:a.number})} onClose=${t}><${q} from=${i}>${c}<//><//>`}function Hn({round:e}){let{open:t}=b();return!e.deck||!e.outcome?.rule?null:r`<button class="button" onClick=${()=>t(yu,{round:e})}><${x} name="bulb" />${s("See the recap")}</button>`}function Hi({round:e}){let{live:t}=b(),o=!e.difficulty,n=e.challenge&&e.outcome?.rule&&(o||e.dealt),{data:a}=P(n?e.id:null,()=>t.read("GET ~/rounds/{}/recap",{at:[e.number]}));return a?r`
    ${o&&a.reading&&a.reading!==a.rule&&r`<p><${Ot} reading=${a.reading} /></p>`}
    ${a.par!==null&&r`<p><b>${$r(a.par)}</b></p>`}`:null}function vu({code:e,ours:t}){let o=kn(e);return o.problem?.status===404?null:r`<section class="stack tight">
    <h2>${s("Tables")}</h2>
    <${q} from=${o}>${({items:n})=>r`<${wn} items=${n} ours=${t} />`}<//>
  </section>`}function Wi({session:e,round:t}){let o=t.challenge;return o?o.date?r`<${vi} session=${e} round=${t} attempt=${o} />`:r`<${vu} code=${o.code} ours=${t.id} />`:null}var ku=14,wu=6;function hr(e,t){return e.cards.filter(o=>Object.entries(t).every(([n,a])=>o.values[n]===a))}var Wn=(e,t)=>new Set(e.map(o=>o.values[t]));function Vn(e,t,o){if(!Object.keys(t).length)return{};let n=hr(e,t);if(!n.length)return{trouble:s("The deck has no such card.")};let a=e.attributes.find(({name:l})=>Wn(n,l).size>1);return a?{trouble:s("Tap its {attribute} too.",{attribute:gt(a)})}:{card:(n.find(l=>!o.some(({card:i})=>i===l.id))??n[0]).id}}function Su({keys:e}){let t=V(null),[{width:o,rows:n},a]=k({width:0,rows:1});W(()=>{let i=t.current,c=d=>d.clientHeight>(d.firstElementChild?.clientHeight??0)*1.5,m=()=>{i.clientWidth!==o?a({width:i.clientWidth,rows:1}):[...i.children].some(c)&&a({width:o,rows:n+1})};m();let u=new ResizeObserver(()=>requestAnimationFrame(()=>p&&m())),p=!0;return u.observe(i),()=>{p=!1,u.disconnect()}},[o,n]);let l=i=>Math.ceil(e.length*i/n);return r`<div ref=${t} class="key-rows">
    ${Array.from({length:n},(i,c)=>r`<div class="keys">${e.slice(l(c),l(c+1))}</div>`)}
  </div>`}function Un({deck:e,picked:t,onPick:o}){let n=hr(e,t),a=V(null);W(()=>{let c=[...a.current?.children??[]].find(m=>!m.querySelector('[aria-pressed="true"]'));if(a.current&&c instanceof HTMLElement){let{scrollTop:m,clientHeight:u}=a.current;c.offsetTop>=m&&c.offsetTop+c.offsetHeight<=m+u||(a.current.scrollTop=c.offsetTop-wu)}},[JSON.stringify(t)]);function l(i){let{name:c,ordered:m}=i,u=gt(i),{[c]:p,...d}=t,f=Wn(e.cards,c);if(f.size<2||p===void 0&&Wn(n,c).size===1)return null;let $=Wn(hr(e,d),c),h=S=>o(p===S?d:{...$.has(S)&&d,[c]:S});function g(S){let[L,O]=[Io(String(S)),Bn(i,S)];return r`<button key=${S} type="button" aria-pressed=${p===S} class=${$.has(S)?"":"unlikely"}
        aria-label=${S===null?s("No {attribute}",{attribute:u}):void 0} onClick=${()=>h(S)}>
        ${L?r`<${ar} shape=${L} tint=${O} />`:O&&r`<span class="swatch" style=${{background:O}}></span>`}
        <span dir="auto">${S===null?"–":In(i,S)}</span>
      </button>`}let v=i.values.length>ku,w=i.values.filter(S=>(v?$:f).has(S));v&&!m&&w.sort((S,L)=>String(S).localeCompare(String(L),rt(),{numeric:!0}));let y=[...w,...f.has(null)?[null]:[]].map(g),T=i.labels.every(S=>S.length<=4);return r`<div key="${e.id}/${c}" role="group" aria-label=${u} class=${m&&T?"numbers":""}>
      <span class="key-label" aria-hidden="true">${u}</span>
      ${v?r`<div class="many-keys">${y}</div>`:r`<${Su} keys=${y} />`}
    </div>`}return r`<div ref=${a} class="picker">${e.attributes.map(l)}</div>`}var Vi=40;function mo(e){return(e??"").toLowerCase().split(/[\s,]+/).filter(Boolean)}function zn({label:e,quiet:t,value:o,onValue:n}){let a=b().session.round?.labels??[],l=[...new Set(a.flatMap(mo))].slice(0,Vi),i=[...new Set(a.filter(p=>mo(p).length>1))].slice(0,Vi),c=mo(o),m=p=>n(c.includes(p)?c.filter(d=>d!==p).join(" "):`${o.trim()} ${p}`.trim()),u=(p,d,f)=>r`<button key=${p} type="button" class="chip" dir="auto" aria-pressed=${d} onClick=${f}>${p}</button>`;return r`<div class="stack tight">
    ${l.length>0&&r`<div class="chips sideways" role="group" aria-label=${s("Labels used before")}>
        ${l.map(p=>u(p,c.includes(p),()=>m(p)))}
        ${!o.trim()&&i.map(p=>u(p,!1,()=>n(p)))}
      </div>`}
    <${A} label=${e} quiet=${t} placeholder=${s("Such as red star")} autocapitalize="none" value=${o} onValue=${n} />
  </div>`}function br(){return R(`${b().session.id}/labelling`,!1)}function Ui(){let[e,t]=br();return r`<button type="button" class="chip" aria-pressed=${e} onClick=${()=>t(!e)}>
    <${x} name="tag" />${s("Label the cards")}</button>`}function zi({onClose:e}){return r`<${N} title=${s("Correction")} onClose=${e}><${J}>${s("That is no longer on the table.")}<//><//>`}function Tu({round:e,position:t,onClose:o}){let n=b(),{session:a,live:l}=n,i=he(e.deck).data,c=Oe(e),m=c?.cards.find(S=>S.position===t),u=`${a.id}/correction/${e.id}/${t}`,[p,d]=R(u,null),[f,$]=k({});if(!c||!m)return r`<${zi} onClose=${o} />`;let h=m.track==="main"?"error":"main",{card:g,trouble:v}=i?Vn(i,f,c.cards):{},w=p!==null&&p.trim()!==(m.label??""),y=async S=>{let L={track:S,card:g,label:w?p.trim()||null:void 0},O={checked:!0,blocking:!0,expected:["differs_from_referee"],label:s("The change to card {number}",{number:m.number})};(await n.overrulable(_=>l.write("PATCH ~/rounds/{}/cards/{}",{at:[c.number,t],body:{...L,overrule:_}},O)))?.value&&(d(null),o())},T=r`<${ie} live=${l} />
    ${n.holds(c.judge_seats)&&r`<${se} look="large ${h}" off=${!!v} onTap=${()=>y(h)}>
      <${x} name=${Ze[h].icon} />${Ze[h].move}<//>`}`;return r`<${N} title=${s("Card {number}",{number:m.number})} onClose=${o} footer=${T}>
    <div class="card-summary">
      <${nt} deck=${i} id=${m.card} label=${m.label}><${x} name=${Ze[m.track].icon} /><//>
      <p>${m.player?s("Played by {name}.",{name:j(a,m.player)}):s("The opening card.")} ${Ze[m.track].lies}</p>
    </div>
    ${c.guesses.map(S=>S.after_card===t&&r`<${qt} session=${a} guess=${S} />`)}
    ${i?r`<h3>${m.card?s("Was it another card?"):s("Name the card")}</h3>
          <${Un} deck=${i} picked=${f} onPick=${$} />
          ${v&&r`<p class="hint">${v}</p>`}
          ${g&&r`<${se} onTap=${()=>y()}>${s("It was {card}",{card:Ye(i,g)??""})}<//>`}`:r`<form class="inline" onSubmit=${te(()=>w?y():o())}>
          <${zn} label=${s("What is on it? (optional)")} value=${p??m.label??""} onValue=${d} />
          <button class="button">${s("Save")}</button>
        </form>`}
  <//>`}function xu({round:e,guessId:t,onClose:o}){let n=b(),{session:a,live:l}=n,i=Oe(e),c=i?.guesses.find(({id:v})=>v===t),[m,u]=R(`${a.id}/correction/${t}`,null),[p,d]=k(void 0);if(!i||!c)return r`<${zi} onClose=${o} />`;let f=Object.entries(pt).map(([v,{face:w}])=>({value:v,label:w})),$={...m!==null&&m!==(c.text??"")&&{text:m},...p&&p!==c.feedback&&{feedback:p}},h=async()=>{if($.feedback==="solver"&&i.has_rule&&!i.outcome&&n.holds(i.reveal_seats)&&!await Z(s("This ends the round and shows everyone the rule."),s("End the round")))return;let w={blocking:!0,expected:["differs_from_referee"],label:s("The change to the guess")};(await n.overrulable(T=>l.write("PATCH ~/rounds/{}/guesses/{}",{at:[i.number,t],body:{...$,overrule:T}},w)))?.value&&(u(null),o())},g=r`<${ie} live=${l} />
    <${se} look="primary" off=${!Object.keys($).length} onTap=${h}>${s("Save")}<//>`;return r`<${N} title=${s("{name}’s guess",{name:j(a,c.player)})} onClose=${o} footer=${g}>
    <${Te} label=${s("The guess")} value=${m??c.text??""} onValue=${u} />
    <${U} label=${s("Feedback")} options=${f} value=${p??c.feedback} onValue=${d} />
  <//>`}function Kn(e,t){let{plays:o,open:n}=e;return{onCard:o&&!t.dealt&&(({position:a})=>n(Tu,{round:t,position:a})),onGuess:o&&e.holds(t.judge_seats)&&(({id:a})=>n(xu,{round:t,guessId:a}))}}function Ki({round:e}){let t=b(),o=he(e.deck).data,[n]=t.actions("play_card");return!o||!e.hand?.length||e.outcome||e.phase==="final_guesses"?null:r`<div class="dealt" role="group" aria-label=${s("Your hand")}>
    ${e.hand.map(a=>{let l=s("Play {card}",{card:Ye(o,a)??""});return r`<${se} key=${a} off=${!n?.enabled}
        onTap=${()=>t.perform(n,{card:a},{label:l})}>
        <span class="unseen">${l}</span><span class="face" aria-hidden="true"><${nt} deck=${o} id=${a} /></span><//>`})}
  </div>`}function Yi(){return r`<p class="hint">${s("The computer has a secret rule. A card that fits it joins the line, and one that breaks it hangs below. Play cards to test the rule, and then guess it.")}</p>`}function Cu(e,t){let{name:o,values:n,labels:a,groups:l,ordered:i}=t,c=(p,d)=>({id:`${o}/${p}`,label:p,lit:f=>d.includes(e.cards.find(({id:$})=>$===f.card)?.values[o])}),m=p=>n.filter(d=>Math.abs(Number(d))%2===p),u=[{id:o,label:s("Only {attribute}",{attribute:gt(t)}),only:o},...l.map(p=>c(gt(p),p.values)),...i?[c(M("numbers","even"),m(0)),c(M("numbers","odd"),m(1))]:[],...n.map((p,d)=>c(a[d],[p]))];return{title:Xo(gt(t)),highlights:u}}function Eu(e){let t=[...new Set(e.cards.flatMap(({label:n})=>mo(n)))].sort(),o=t.map(n=>({id:n,label:n,lit:({label:a})=>mo(a).includes(n)}));return t.length?[{title:s("Labels"),highlights:o}]:[]}function Wt(e,t,o){let[n,a]=R(`${e.id}/highlight/${t.id}`,""),l=o&&t.cards.some(({card:m})=>m)?o.attributes.filter(({values:m})=>m.length>1).map(m=>Cu(o,m)):Eu(t),i=l.flatMap(m=>m.highlights).find(({id:m})=>m===n),c=l.length>0&&r`<select class="highlighter ${i?"on":""}" aria-label=${s("Highlight")} value=${i?.id??""}
      onChange=${m=>a(m.currentTarget.value)}>
      <option value="">${i?s("No highlight"):s("Highlight…")}</option>
      ${l.map(({title:m,highlights:u})=>r`<optgroup label=${m}>
          ${u.map(({id:p,label:d})=>r`<option value=${p}>${d}</option>`)}
        </optgroup>`)}
    </select>`;return{highlight:i,control:c}}function Do({round:{hints:e}}){return e?.length?r`<ol class="steps hints" aria-label=${s("Hints")}>${e.map(({text:t})=>r`<li>${t}</li>`)}</ol>`:null}function Ji({round:e,onClose:t}){let{live:o}=b(),n=Oe(e)??e,a=n.hints.length?s("Take a stronger hint"):s("Take a hint"),l=()=>o.write("POST ~/rounds/{}/hints",{at:[n.number]},{checked:!0,blocking:!0,label:a}),i=r`<${ie} live=${o} />
    ${n.hints_left>0&&r`<${se} look="primary" onTap=${l}>${a}<//>`}`;return r`<${N} title=${s("Hints")} onClose=${t} footer=${i}>
    <div aria-live="polite"><${Do} round=${n} /></div>
    <p class="hint">${s("There are three, from vague to strong. Everyone sees them, and the result shows them. Hints are a house rule.")}</p>
  <//>`}function Go(e,{outcome:t,challenge:o}){if(!t)return s("In play");if(o&&t.result==="unsolved")return s("Not solved");if(t.result!=="solved")return t.result==="void"?M("a round that does not count","Void"):s("Nobody solved it");let n={name:j(e,t.solver),number:t.cards};return t.rule_was_shown?s("{name} solved it at card {number}, after the rule was shown",n):s("{name} solved it at card {number}",n)}function Yn({session:e,round:t,children:o}){let{outcome:n}=t;if(!n)return null;let a=n.points.filter(({points:d})=>d!==0).map(({player:d,points:f})=>B("{name}: {count} point","{name}: {count} points",f,{name:j(e,d)})),l=ue(n.winners.map(d=>j(e,d))),i=t.awaits_points?s("The points are still to be entered."):a.join(" · ")||s("No points"),c=e.scores.unit==="points",m=!c&&n.winners.join()===n.solver,u=!c&&!l&&(t.dealt||t.challenge),p=t.dealt&&n.result==="solved"&&!n.rule_was_shown?s("You solved it at card {number}",{number:n.cards}):Go(e,t);return r`<section class="panel outcome ${n.result} stack tight" aria-label=${s("Result of round {number}",{number:t.number})}>
    <p class="eyebrow">${s("Round {number}",{number:t.number})}</p>
    <h2 class="headline">${n.result==="solved"&&r`<${x} name="crown" />`}<span>${p}</span></h2>
    ${!m&&!u&&r`<p>${c?i:l?s("A win for {names}",{names:l}):s("Nobody wins")}</p>`}
    ${n.rule&&r`<p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${n.rule}</span></p>`}
    ${o}
    ${n.hints>0&&r`<p>${B("{count} hint was taken.","{count} hints were taken.",n.hints)}</p><${Do} round=${t} />`}
    ${t.peeked&&r`<p class="hint">${s("A draw or a swap was taken back, after its cards had been seen.")}</p>`}
  </section>`}function Ou({round:e,onClose:t}){let{live:o,session:n}=b(),a=[e.master??[],e.investigators.map(({player:p})=>p)].flat(),[l,i]=R(`${n.id}/points/${e.id}`,{}),c=p=>l[p]??String(e.outcome?.points.find(({player:d})=>d===p)?.points||"");async function m(){let p=Object.fromEntries(a.map($=>[$,Number(c($))])),d={label:s("The points of round {number}",{number:e.number})},{problem:f}=await o.write("PATCH ~/rounds/{}",{at:[e.number],body:{points:p}},d);f||(i({}),t())}let u=r`<${ie} live=${o} /><button class="button primary" form="points">${s("Save the points")}</button>`;return r`<${N} title=${s("Points for round {number}",{number:e.number})} onClose=${t} footer=${u}>
    <form id="points" class="name-grid" onSubmit=${te(m)}>
      ${a.map(p=>r`<${A} key=${p} label=${j(n,p)} type="number" step="1" placeholder="0"
          value=${c(p)} onValue=${d=>i({...l,[p]:d})} />`)}
    </form>
  <//>`}function gr({round:e,onClose:t}){let o=Oe(e);return o&&r`<${Ou} round=${o} onClose=${t} />`}function uo({round:e,look:t}){let{plays:o,open:n}=b();return!o||!e.takes_points?null:r`<${se} look=${t} onTap=${()=>n(gr,{round:e})}>
    <${x} name="pen" />${e.awaits_points?s("Enter points"):s("Change the points")}<//>`}function yr({round:{number:e,master:t,can_reveal:o},onRevealed:n}){let a=b();if(!o)return null;if(!a.holds(t?[t]:null)){let c=j(a.session,t);return r`<p class="hint">${s("{name} has yet to reveal the rule of round {number}.",{name:c,number:e})}</p>`}let l=s("Reveal the rule of round {number}",{number:e});async function i(){if(!await Z(s("Everyone will see the rule."),s("Reveal the rule")))return;let c={at:[e],body:{reveal:!0}};(await a.live.write("PATCH ~/rounds/{}",c,{label:l})).value&&n?.()}return r`<${se} onTap=${i}>${l}<//>`}function Jn(){let{session:e,plays:t,open:o}=b();return t?e.unfinished_rounds?.map(n=>r`
      ${n.awaits_points&&r`<${se} onTap=${()=>o(gr,{round:n})}>${s("Enter the points of round {number}",{number:n.number})}<//>`}
      <${yr} round=${n} />`):null}function Qn({session:{late_reveal:e}}){return e?r`<p class="secret-rule"><small>${s("The rule of round {number}",{number:e.number})}</small>
    <span class="written" dir="auto">${e.rule}</span></p>`:null}function Qi(){let{session:e,deck:t,live:o}=b(),{round:n}=e,[a]=Q("POST ~/rounds/{}/guesses"),l=I(o.outbox.struggling);if(a&&l){let{text:d=a.typed,feedback:f}=a.body;return r`<p class="answer">
      ${f&&r`<span class="feedback ${f}">${pt[f].face}</span>`}
      <span class="row-text"><span class="clamp" dir="auto">${d||s("Said aloud")}</span><${Ue} /></span>
    </p>`}if(e.late_reveal)return r`<${Qn} session=${e} />`;let[i,c]=[n?.cards.at(-1),n?.guesses.at(-1)];if(e.prompt.code==="match_over")return r`<p class="unseen">${e.prompt.text}</p>`;if(n?.outcome)return r`<p class="unseen">${Go(e,n)}</p>`;if(!n||!i)return null;if(c?.after_card===i.position){if(!c.feedback)return null;let{face:d,inSentence:f}=pt[c.feedback],$={name:j(e,c.player),feedback:d,meaning:f},h=n.dealt?s("Your guess gets {feedback}: {meaning}.",{feedback:d,meaning:f}):s("{name}’s guess gets {feedback}: {meaning}.",$);return r`<p class="answer">${h}</p>`}if(n.referee==="master")return null;let{landed:m,icon:u}=Ze[i.track],p=Xo(Ye(t,i.card)??s("Card {number}",{number:i.number}));return r`<p class="answer ${i.track}"><${x} name=${u} />${m(p)}</p>`}function Xi(e){return{action:b().actions("pass").find(({enabled:o})=>o),inDock:e.pile_empty||e.phase==="final_guesses"}}function Zi({round:e}){let t=b(),{action:o,inDock:n}=Xi(e);return!o||!n?null:r`<${se} look="large minor" onTap=${()=>t.perform(o)}>
    <span>${M("a button: skip the action","Pass")} <small>${s("if the deck is empty")}</small></span><//>`}function el({round:e,onClose:t}){let{action:o,inDock:n}=Xi(e);return!o||n?null:r`<${co} action=${o} icon="next" onClose=${t} />`}function Pu({round:e,onClose:t}){let o=b(),{session:n}=o,a=he(e.deck).data,l=Oe(e)??e,{onCard:i,onGuess:c}=Kn(o,l),m=l.cards.length,[u,p]=k(Math.min(1,m)),d=r`<div class="stepper" data-repeats>
    <${Y} icon="back" label=${s("Previous card")} disabled=${u===0} onClick=${()=>p(u-1)} />
    <input type="range" min="0" max=${m} value=${u} aria-label=${s("Cards shown")}
      onInput=${f=>p(Number(f.currentTarget.value))} />
    <${Y} icon="next" label=${s("Next card")} disabled=${u===m} onClick=${()=>p(u+1)} />
  </div>`;return r`<${N} full title=${s("Round {number}, card by card",{number:l.number})} onClose=${t} footer=${d}>
    <${Lt} session=${n} round=${l} deck=${a} upTo=${u} onCard=${i} />
    ${u===m&&r`<${Yn} session=${n} round=${l} />`}
    <${qn} session=${n} guesses=${l.guesses.filter(f=>f.after_card<=u)} onGuess=${c} />
    <div class="buttons">
      <${yr} round=${l} onRevealed=${()=>p(m)} /><${Hn} round=${l} /><${uo} round=${l} />
    </div>
  <//>`}function tl(){let{live:e,session:t,open:o}=b(),{data:n,problem:a}=P("rounds",()=>e.list("GET ~/rounds",{}),t.revision);return n?r`<section class="stack">
    <h2>${s("Rounds")}</h2>
    ${!n.length&&r`<p class="hint">${s("None has been played yet.")}</p>`}
    <ul class="list">
      ${n.map(l=>r`<${K} key=${l.id} icon="cards" title=${s("Round {number}: {result}",{number:l.number,result:Go(t,l)})}
          detail=${l.master?s("Master: {name}",{name:j(t,l.master)}):s("Master: the computer")}
          onClick=${()=>o(Pu,{round:l})} />`)}
    </ul>
  </section>`:r`<${z} problem=${a} />`}function jo(e){D(()=>{let t=new AbortController;return document.addEventListener("visibilitychange",e,{signal:t.signal}),addEventListener("pagehide",e,{signal:t.signal}),()=>t.abort()},[])}function Xn({title:e,seats:t,current:o,onClose:n,children:a}){let l=b(),[i,c]=k(!l.sharedBeyond(t)),m=o&&l.holds(t);if(jo(()=>c(!1)),W(()=>{m||n()},[m]),!m)return null;if(i)return a;let u=ue(t.map(d=>j(l.session,d))),p=r`<button class="button primary" onClick=${()=>c(!0)}><${x} name="eye" />${s("Lift the cover")}</button>`;return r`<${N} full title=${e} onClose=${n} footer=${p}>
    <div class="cover">
      <span class="state-mark"><${x} name="lock" /></span>
      <p class="cover-names">${s("Only for {names}",{names:u})}</p>
      <p>${s("Everyone else, look away.")}</p>
    </div>
  <//>`}var ol=new Map;function vr(e,t){ol.set(e.id,t)}function Zn(e){let{live:t}=b(),{data:o,problem:n}=P(e.has_rule?e.id:null,async()=>{let u=await t.read("GET ~/rounds/{}/secret",{at:[e.number]});return vr(e,u.rule??""),u}),a=Q("PUT ~/rounds/{}/secret",[e.number]).at(-1),l=a?.body.rule??a?.typed,i=e.has_rule&&(!n||n.passing)?o?.rule??ol.get(e.id):void 0,c=a?.body.formula;return{rule:l??i,stored:c?{rule:l??null,reading:l??null,formula:c}:o,problem:n,sending:l!==void 0}}var kr=s("The secret rule");function _u({round:e,onClose:t}){let{live:o,session:n,deck:a}=b(),l=Oe(e)??e,i=[l.number],c=`${n.id}/rule/${l.id}`,[m,u]=R(c,""),[p]=k(m!==""),[d,f]=k(!1),{rule:$,stored:h,problem:g,sending:v}=Zn(l),w=m||(d?"":$??"");function y(Ve){u(Ve),f(!Ve)}let T=l.deck!==null&&m.trim()!=="",S=async Ve=>({text:Ve,...await o.read("POST ~/rounds/{}/secret/previews",{at:i,body:Et(c,Ve)})}),L=to(w),[O,C]=k(""),_=O===w?w:L,X=P(T?_:null,()=>S(_),l.cards.length),we=m?X.data?.text===w?X.data:void 0:h,{misplaced:We=[],warnings:G=[]}=we??{};async function Ce(){if(!m)return t();if(T&&o.reached.value&&X.data?.text!==w&&(C(w),(await S(w).catch(()=>null))?.warnings.length))return;let Ve={secret:!0,draft:c,label:kr},dt=o.write("PUT ~/rounds/{}/secret",{at:i,body:Et(c,w)},Ve),It=Dt(c);if((await dt).problem)return It();vr(l,w),t()}let Le=I(o.outbox.struggling)&&v&&!m,[Se]=k(Le);D(()=>{Le&&!Se&&t()},[Le]);let Je=r`<${ie} live=${o} />
    <div aria-live="polite">${G.length>0&&r`<${J} tone="warning">${G.join(" ")}<//>`}</div>
    <button class="button primary" disabled=${!w.trim()} onClick=${Ce}>
      <${x} name="lock" />${We.length?s("Save it anyway"):s("Save and cover")}</button>`;return r`<${N} full title=${kr} onClose=${t} footer=${Je}>
    <${Ht} session=${n} round=${l} deck=${a} misfits=${We} />
    ${p&&$&&w!==$&&r`<${J} icon="pen">${fe("This change is not saved. The rule in force is: {rule}",{rule:r`<b class="written" dir="auto">${$}</b>`})}<//>
      <button class="button" onClick=${()=>(u(""),Dt(c),f(!1))}>${s("Drop the change")}</button>`}
    ${l.has_rule&&!$&&!m&&!d?r`<${z} problem=${g} />`:r`<${Pt} label=${s("The rule")} deck=${l.deck} home=${c} value=${w} onValue=${y} suggests
            stored=${h} waiting=${!m&&!h&&!g}
            lenient=${l.referee==="master"} />`}
  <//>`}function es({round:e,onClose:t}){let o=b().session.round?.id===e.id;return r`<${Xn} title=${kr} seats=${[e.master]} current=${o} onClose=${t}>
    <${_u} round=${e} onClose=${t} />
  <//>`}var Nu=400,Lu=8,Ru=24;function Au({round:e}){let{rule:t,problem:o}=Zn(e);return r`<div class="glimpse">
    ${t?r`<p class="written" dir="auto">${t}</p>`:r`<${z} problem=${o} />`}
  </div>`}function Mu({round:e,children:t}){let[o,n]=k(!1),a=V({x:0,y:0,timer:0}).current;function l(){clearTimeout(a.timer),a.timer=0,n(!1)}jo(l);function i({clientX:u,clientY:p,isPrimary:d,button:f}){l(),d&&f===0&&Object.assign(a,{x:u,y:p,timer:setTimeout(()=>n(!0),Nu)})}function c({clientX:u,clientY:p}){a.timer&&Math.hypot(u-a.x,p-a.y)>(o?Ru:Lu)&&l()}function m(u){u.key!==" "&&u.key!=="Enter"||(u.preventDefault(),n(u.type==="keydown"))}return r`
    <button class="chip peek" aria-expanded=${o} onPointerDown=${i} onPointerMove=${c} onPointerUp=${l}
      onPointerLeave=${l} onPointerCancel=${l} onBlur=${l} onKeyDown=${m} onKeyUp=${m}
      onClick=${u=>u.detail===0&&n(!o)}
      onContextMenu=${u=>u.preventDefault()}><${x} name="eye" /><span class="clamp">${t}</span></button>
    <div class="glimpse-place" aria-live="polite">${o&&r`<${Au} round=${e} />`}</div>`}function Iu({children:e}){return W(()=>{let t=document.querySelector("main");return t?.classList.add("above-pinned"),()=>t?.classList.remove("above-pinned")},[]),r`<div class="chips even pinned">${e}</div>`}function nl({round:e}){let t=b(),{session:o}=t,n=Q("PUT ~/rounds/{}/secret",[e.number]).length>0||e.has_rule;if(!t.holds([e.master])||o.prompt.code==="write_rule")return null;let a=t.sharedBeyond([e.master])?s("{name} only: hold to peek",{name:j(o,e.master)}):s("Hold to peek"),l=(n||!e.cards.length)&&e.referee==="master",i=r`
    ${n&&r`<${Mu} round=${e}>${a}<//>`}
    <button class="chip" aria-label=${n?s("Edit the rule"):void 0} onClick=${()=>t.open(es,{round:e})}>
      <${x} name="pen" />${n?s("Edit"):s("Write the rule down (optional)")}</button>`;return l?r`<${Iu}>${i}<//>`:r`<div class="chips even">${i}</div>`}function Vt({id:e,number:t,turn:o,guesses:n,cards:a}){return{round:{id:e,number:t},player:String(o),index:n.length,card:a.length}}var wr=(e,{round:t,player:o})=>`${e.id}/guess/${t.id}/${o}`,Sr=e=>`${e.id}/guess-slots`,Tr={};function yt(e,t){let o=oe(Sr(e),Tr);o.set({...o.value,[t.player]:t})}function ts({round:e,player:t,index:o,card:n}){let a=Oe(e)?.guesses[o];return a?.player===t&&a.after_card===n?a:void 0}function sl(e){let[t]=R(Sr(b().session),Tr),o=t[e.player]??e;return ts(o)||o.round.id!==e.round.id?void 0:o.sent}function Bu({slot:e}){let{live:t,session:o}=b(),n=wr(o,e),[a,l]=R(n,""),i=e.finished&&e.idea?e.sent:void 0,c=i??a,m=ts(e),u=m&&!m.text&&c.trim()!=="";function p(){if(!m)return;yt(o,{...e,finished:!1,sent:c});let d={draft:i?void 0:n,label:s("The text of the guess")};t.write("PATCH ~/rounds/{}/guesses/{}",{at:[e.round.number,m.id],body:{text:c}},d)}return D(()=>{u&&e.finished?p():m?.text&&e.finished&&yt(o,{...e,finished:!1})},[u,m?.text,e.finished]),!u||e.finished?null:r`<div class="late-text stack tight">
    <p><small>${s("{name}’s guess was recorded without this text:",{name:j(o,e.player)})}</small>${" "}
      <b class="clamp" dir="auto">${c}</b></p>
    <div class="chips even">
      <button type="button" class="chip" onClick=${()=>l("")}>${s("Drop it")}</button>
      <button type="button" class="chip" onClick=${p}>${s("Add it to the guess")}</button>
    </div>
  </div>`}function rl(){let[e]=R(Sr(b().session),Tr);return Object.values(e).map(t=>r`<${Bu} key=${t.player} slot=${t} />`)}function xr(e){return{...e,label:s("Send to the Master"),body:null,confirm:null}}function Cr({actions:e,onPick:t}){let o=b();return r`<div class="feedback-cards">
    ${e.map(n=>{let a=Ke(n,"feedback");return r`<${se}
        key=${a}
        look=${a}
        off=${!n.enabled}
        onTap=${()=>t?t(n):o.perform(n,void 0,{label:s("The feedback")})}
      >
        <b>${pt[a].face}</b>
        <small>${pt[a].meaning}</small><//
      >`})}
  </div>`}function al({round:e,onClose:t}){let o=b(),{session:n,deck:a,live:l}=o,i=Oe(e)??e,{highlight:c}=Wt(n,i,a),m=Vt(e),u=wr(n,m),[p,d]=R(u,""),[f]=Q("POST ~/rounds/{}/guesses",[i.number]),$=f?f.typed??"":p,[h,g]=k(void 0),v=ts(m),w=!v&&n.round?.id===e.id&&i.turn===e.turn,y=Qe=>w?o.actions(Qe):[],[T,[S],[L]]=[y("guess"),y("ask_referee"),y("ask_master")],O=j(n,e.turn),C=i.dealt?s("Your guess"):s("{name}’s guess",{name:O}),_=$.trim()!=="",[X,we]=k(_),We=w&&Gt(n,i)&&i.cards.some(({card:Qe})=>Qe),G=hn(i,u,We?$:"").data,Ce=G?.misfits.length?Po(i,G):"",Le=v&&!v.text&&!f,Se=I(l.outbox.struggling)&&f;D(()=>{(Se||v?.text&&!_)&&t()},[Se,v?.text]);let Je=sl(m);D(()=>{Je&&!p&&w&&Ve(Je)},[]);function Ve(Qe){f||(d(Qe),yt(n,w&&!v?Vt(i):m))}async function dt(Qe,Qo=_){yt(n,{...Vt(i),finished:Qo,sent:Qo?$:void 0});let gm={label:C,draft:Qo?u:void 0},ym=Qo?{...un(u,$),discard:h}:void 0;(await o.perform(Qe,ym,gm))?.value&&t()}function It(){Le&&yt(n,{...m,finished:!0}),t()}function Ns(){return Le?r`${v.feedback&&r`<${J} icon="check">${fe("The Master has answered: {feedback}",{feedback:r`<b>${pt[v.feedback].face}</b>`})}<//>`}
        <button
          type="button"
          class="button primary"
          disabled=${!_}
          onClick=${It}
        >
          ${s("Save the text")}
        </button>`:S?r`<${ze} actions=${[S]} />
        <div class="buttons">
          ${L&&r`<${ke} action=${L} onTap=${()=>dt(L,!1)} />`}
          <${ke}
            action=${S}
            look="primary wide"
            off=${!_}
            onTap=${()=>dt(S)}
          />
        </div>`:i.outcome&&!f?r`<button type="button" class="button primary" onClick=${It}>${s("Back to the game")}</button>`:T.length?r`<${ze} actions=${T} />
      <p class="hint feedback-ask">${s("What does the Master answer?")}</p>
      <${Cr}
        actions=${T}
        onPick=${Qe=>dt(Qe)}
      />`:!f&&r`<${J}
          >${s("The game has moved on. This text is kept for {name}’s next guess.",{name:O})}<//
        >`}let go=_&&T.length>0&&xr(T[0]),da=i.referee!=="master";return r`<${N}
    full=${da}
    title=${C}
    onClose=${It}
    footer=${r`<${ie} live=${l} />
      <div class="refuted" aria-live="polite">
        ${Ce&&r`<p class="answer error">${Ce}</p>`}
      </div>
      ${Ns()}`}
  >
    <${Ht}
      session=${n}
      round=${i}
      deck=${a}
      highlight=${c}
      misfits=${G?.misfits}
      atNewest
      evenBlank=${X}
    />
    ${a&&da?r`<${Pt}
            quiet
            label=${s("The guess")}
            deck=${a.id}
            home=${u}
            value=${$}
            onValue=${Ve}
            tried=${We?i:void 0}
          />`:r`<div class="guess-box" onfocusin=${()=>we(!0)}>
            <${Te}
              label=${s("The guess (optional, or add it later)")}
              value=${$}
              onValue=${Ve}
            />
            ${go&&r`<${ke} action=${go} look="primary" onTap=${()=>dt(go)}>${s("Send")}<//>`}
          </div>`}
    ${i.hand?.length&&i.phase==="acting"&&n.house_rules.guess_cost==="discard"?r`<${be}
            label=${s("The card that it costs")}
            value=${h??i.hand[0]}
            onValue=${g}
            options=${i.hand.map(Qe=>({value:Qe,label:Ye(a,Qe)}))}
          />`:null}
  <//>`}var Du=20,Gu="guest";function il({round:e,player:t,home:o,text:n,look:a,onClose:l,children:i}){let c=b(),{session:m,live:u}=c,[p]=[...c.actions("ask_referee"),...c.actions("guess").map(xr)],d=V(!1),f=I(u.outbox.struggling);if(D(()=>{f&&d.current&&l()},[f]),!p?.enabled||m.round?.id!==e.id||e.turn!==t)return null;async function $(){yt(m,{...Vt(e),finished:!0,sent:n,idea:!0}),d.current=!0;let h=await c.perform(p,un(o,n),{label:s("The guess")});d.current=!1,h?.value?l():h?.problem?.code!=="stale_revision"&&yt(m,Vt(e))}return r`<${se} look=${a} off=${!n.trim()} onTap=${$}
    >${i}<//
  >`}function ju({round:e,player:t,ideas:o,onOpen:n,onDrop:a,onClose:l}){let i=o.filter(({text:p})=>p.trim()),{data:c,problem:m}=Ja(e,i),u=p=>p?p.problem??Po(e,p):m?.message??s("Trying…");return r`<ul class="list" aria-label=${s("Kept ideas")}>
    ${o.map(({id:p,home:d,text:f})=>{let $=c?.items[i.findIndex(g=>g.id===p)],h=f.trim()||s("An unfinished idea");return r`<li key=${p} class="idea">
        <button type="button" class="row" onClick=${()=>n(p)}>
          <span class="row-text">
            <b class="clamp" dir="auto">${h}</b>
            <small class=${$?.misfits.length?"bad":""}
              >${f.trim()&&u($)}</small
            >
          </span>
        </button>
        <${il}
          round=${e}
          player=${t}
          home=${d}
          text=${f}
          onClose=${l}
          >${M("a button: make a guess","Guess")}<//
        >
        <${Y}
          icon="bin"
          label=${s("Drop “{text}”",{text:h})}
          onClick=${()=>a(p)}
        />
      </li>`})}
  </ul>`}function Fu({round:e,player:t,onClose:o}){let{session:n,live:a}=b(),l=he(e.deck).data,{highlight:i}=Wt(n,e,l),c=`${n.id}/ideas/${e.id}/${t}`,[{open:m,kept:u},p]=R(c,{open:1,kept:[]}),d=`${c}/${m}`,[f,$]=R(d,""),{data:h,problem:g}=hn(e,d,f),v=u.map(_=>({id:_,home:`${c}/${_}`,text:oe(`${c}/${_}`,"").value})),w=V(null);function y(_){oe(`${c}/${_}`,"").set(""),Dt(`${c}/${_}`)}function T(_){let X=f.trim()!==""||ja(d);X||y(m),p({open:_,kept:[...X?[m]:[],...u.filter(we=>we!==_)]}),w.current?.parentElement?.scrollTo(0,0)}function S(_){y(_),p({open:m,kept:u.filter(X=>X!==_)})}let L=u.length>=Du,O=h?.judged?h.misfits.length?"error":"main":"",C=r`<${ie} live=${a} />
    <div aria-live="polite">
      ${(h||g?.passing)&&r`<p class="answer ${O}">${h?Po(e,h):g?.message}</p>`}
    </div>
    ${f.trim()&&r`<div class="buttons">
        <button
          type="button"
          class="button"
          disabled=${L}
          onClick=${()=>T(Math.max(m,...u)+1)}
        >
          <${x}
            name="plus"
          />${L?s("Drop an idea first"):s("Another idea")}
        </button>
        <${il}
          round=${e}
          player=${t}
          home=${d}
          text=${f}
          look="primary"
          onClose=${o}
          >${s("Guess this")}<//
        >
      </div>`}`;return r`<${N}
    full
    title=${s("Your ideas")}
    onClose=${o}
    footer=${C}
  >
    <${Ht}
      session=${n}
      round=${e}
      deck=${l}
      highlight=${i}
      misfits=${h?.misfits}
    />
    <div ref=${w} class="stack">
      <${Pt}
        key=${d}
        quiet
        label=${s("Your idea")}
        deck=${e.deck}
        home=${d}
        value=${f}
        onValue=${$}
        tried=${e}
      />
    </div>
    <${ju}
      round=${e}
      player=${t}
      ideas=${v}
      onOpen=${T}
      onDrop=${S}
      onClose=${o}
    />
    <p class="hint">
      ${s("Only this phone sees them. Trying ideas against the cards is a house rule.")}
    </p>
  <//>`}function qu({round:e,player:t,onClose:o}){let{session:n}=b(),a=he(e.deck).data,{highlight:l}=Wt(n,e,a),[i,c]=R(`${n.id}/notes/${e.id}/${t}`,"");return r`<${N} full title=${s("Your notes")} onClose=${o}>
    <${Ht}
      session=${n}
      round=${e}
      deck=${a}
      highlight=${l}
    />
    <${Te}
      quiet
      label=${s("Notes")}
      rows="5"
      value=${i}
      onValue=${c}
    />
    <p class="hint">${s("Only this phone sees them.")}</p>
    <p class="hint">
      ${e.deck?s("By a house rule of this game, the app does not try ideas."):s("With a deck, the app can try your ideas against the cards.")}
    </p>
  <//>`}function Er({round:e,onClose:t}){let o=b(),{session:n}=o,a=Oe(e)??e,l=a.investigators.map(({player:m})=>m).filter(m=>o.holds([m])),[i,c]=k(l.length>1?null:l[0]??Gu);return i?r`<${Gt(n,a)?Fu:qu}
      round=${a}
      player=${i}
      onClose=${t}
    />`:r`<${N} title=${s("Who are you?")} onClose=${t}>
    <div class="buttons">
      ${l.map(m=>r`<button type="button" class="button" onClick=${()=>c(m)}>${j(n,m)}</button>`)}
    </div>
  <//>`}function ll(){let e=b(),{session:t,open:o}=e,{round:n}=t;if(!n?.cards.length||n.outcome)return null;let a=e.holds([n.master])&&!e.sharedBeyond([n.master]);return r`
    ${e.plays&&(n.hints_left>0||n.hints?.length>0)&&r`<button type="button" class="undo-button" onClick=${()=>o(Ji,{round:n})}><${x} name="help" />${s("Hint")}</button>`}
    ${Gt(t,n)&&!a&&r`<button type="button" class="undo-button" onClick=${()=>o(Er,{round:n})}><${x} name="bulb" />${s("Ideas")}</button>`}`}function cl({round:e}){let{session:t,plays:o,open:n}=b();return r`<div class="chips even">
    ${!e.deck&&o&&r`<a class="chip" href="#/deck/${t.id}"><${x} name="cards" />${s("Describe your cards")}</a><${Ui} />`}
    ${!Gt(t,e)&&r`<button type="button" class="chip" onClick=${()=>n(Er,{round:e})}><${x} name="bulb" />${s("Your notes")}</button>`}
  </div>`}var Hu=1500;function ml(e){let{live:t,session:o}=b(),n=u=>`${o.id}/card/${e.id}/${u-1}`,a=u=>({label:oe(`${o.id}/label/${e.id}/${u-1}`,""),picked:oe(n(u),{})});function l({position:u}){a(u).label.set(""),a(u).picked.set({})}function i(u,p){let d={label:s("The change to card {number}",{number:u.number})};t.write("PATCH ~/rounds/{}/cards/{}",{at:[e.number,u.position],body:p},d),l(u)}return{keyAt:n,draftsAt:a,typedFor:u=>a(u.position).label.value.trim(),isPicked:u=>Object.keys(a(u.position).picked.value).length>0,forget:l,rename:i}}function ul(e,t){let{keyAt:o,draftsAt:n,typedFor:a,isPicked:l,forget:i,rename:c}=ml(e),m={holds:o(e.cards.length+1)},u=I(b().live.outbox.entries).some(({holds:w})=>w===m.holds),p=e.cards.find(w=>!w.label&&a(w)||!w.card&&l(w)),d=n(p?.position??e.cards.length+(u?2:1)),[f,$]=[I(d.label),I(d.picked)],{card:h,trouble:g}=t?Vn(t,$,e.cards):{},v=h?{card:h}:f.trim()?{label:f.trim()}:void 0;return D(()=>{if(!p||!v)return;let w=setTimeout(()=>c(p,v),h?0:Hu);return()=>clearTimeout(w)},[p?.position,h,f]),D(()=>{for(let w of e.cards)(w.card&&l(w)||w.label===a(w))&&i(w)},[e.cards]),{drafts:d,label:f,picked:$,card:h,trouble:g,name:v,terms:m,late:p,drop:()=>p&&i(p)}}function pl({round:e}){let{draftsAt:t,typedFor:o,forget:n,rename:a}=ml(e),l=e.cards.find(c=>c.label&&o(c)&&o(c)!==c.label),i=I(t(l?.position??1).label).trim();return l?r`<div class="late-text stack tight">
    <p>${s("Card {number} is labelled “{label}”. You typed “{text}”.",{number:l.number,label:String(l.label),text:i})}</p>
    <div class="chips even">
      <button type="button" class="chip" onClick=${()=>n(l)}>${s("Drop it")}</button>
      <button type="button" class="chip" onClick=${()=>a(l,{label:i})}>${s("Use it")}</button>
    </div>
  </div>`:null}function dl({round:e}){let{session:t,plays:o}=b();if(!e.plays_after_draw||!o)return null;let n=r`<b>${j(t,e.plays_after_draw)}</b>`,a={drawer:j(t,e.turn),name:n,number:e.counted+1},l=e.dealt?s("Or draw and play in one tap:"):e.plays_after_draw===e.turn?fe("Or {name} draws, and plays card {number}:",a):fe("Or {drawer} draws, and {name} plays card {number}:",a);return r`<p class="next-card" aria-live="polite">${l}</p>`}function Wu({round:e}){let t=b(),o=he(e.deck).data,{drafts:n,label:a,picked:l,terms:i,late:c,drop:m,...u}=ul(e,o),{card:p,trouble:d,name:f}=c?{}:u,[$]=br(),[h]=t.actions("play_card"),g=t.actions("place_main","place_error");if(!h&&!g.length)return null;let v=y=>t.perform(y,f,i);function w(y){let T=y.kind==="place_main"?"main":"error";return r`<${se} key=${T} look="large ${T}" off=${!!d||!y.enabled} onTap=${()=>v(y)}>
      <${x} name=${Ze[T].icon} />${Ze[T].name}<//>`}return r`
    ${c&&u.trouble?r`<p class="next-card late">
          <span>${s("Card {number} has been placed.",{number:c.number})} ${u.trouble}</span>
          <button type="button" class="chip" onClick=${m}>${s("Drop it")}</button></p>`:d&&!h?r`<p class="next-card">${d}</p>`:r`<${dl} round=${e} />`}
    ${o&&r`<${Un} deck=${o} picked=${l} onPick=${y=>n.picked.set(y)} />`}
    ${!e.deck&&($||a)&&r`<${zn} quiet label=${s("What is on the card?")} value=${a} onValue=${y=>n.label.set(y)} />`}
    <${ze} actions=${h?[h]:g} />
    <div class="buttons">
      ${h?r`<${se} look="primary large" off=${!p||!h.enabled} onTap=${()=>v(h)}>
            ${p?s("Play {card}",{card:Ye(o,p)??""}):d??s("Name the card")}<//>`:g.map(w)}
    </div>`}function Vu({round:e}){let t=b(),o=t.actions("draw","swap","pass"),n=t.actions("guess","ask_referee","ask_master"),a=t.actions("give_feedback"),l=(u,p,d)=>t.actions(u).map(f=>r`<${ke} key=${u} action=${f} look=${p}>${d}<//>`);if(a.length){let u=e.guesses.at(-1)?.text;return r`${u&&r`<p class="answer written" dir="auto">${s("“{text}”",{text:u})}</p>`}<${Cr} actions=${a} />`}if(!o.length&&!n.length)return null;let i=e.phase==="final_guesses",[c,m]=e.plays_after_draw?["",""]:["large","large primary"];return r`
    <${ze} actions=${[...n,...t.actions("draw","swap")]} />
    <div class="buttons">
      ${i?l("pass","large"):r`<${Zi} round=${e} />`}
      ${l("swap",`${c} minor`,M("a button: swap the hand","Swap"))}
      ${n.length>0&&r`<${se} look=${i?m:c} off=${!n.some(u=>u.enabled)}
        onTap=${()=>t.open(al,{round:e})}>${M("a button: make a guess","Guess")}<//>`}
      ${l("draw",m,M("a button: draw a card","Draw"))}
    </div>`}function fl(){let e=b(),{round:t,prompt:o,id:n}=e.session;if(t&&o.code==="write_rule")return e.holds([t.master])&&r`<${se} look="primary large" onTap=${()=>e.open(es,{round:t})}>${s("Choose the rule")}<//>`;let a=e.actions("reveal"),l=t?.awaits_points&&e.plays;return r`
    <${rl} />
    ${t&&r`<${pl} round=${t} /><${Vu} round=${t} />
        ${t.dealt?r`<${dl} round=${t} /><${Ki} round=${t} />`:r`<${Wu} round=${t} />`}`}
    ${t?.outcome&&r`<${Jn} />`}
    ${a.map(i=>r`<${ke} action=${i} look=${l?"":"primary"} />`)}
    ${l&&r`<${uo} round=${t} look="primary large" />`}
    <${hi} look=${l||a.length||t?.challenge?.sealed?"":"primary large"} />
    ${o.code==="match_over"&&r`<a class="button ${a.length?"":"primary large"}" href="#/play/${n}/history"><${x} name="chart" />${s("See the whole match")}</a>`}`}var $l=({scores:e})=>e.unit==="wins"?s("Wins"):s("Points"),Uu=e=>e.getBoundingClientRect().bottom-(e.querySelector(".pinned")?.clientHeight??0)-6;function zu({cards:e,outcome:t}){W(()=>{let o=document.querySelector("main");if(t||!o)return;let n=new ResizeObserver(()=>{let a=(o.querySelector(".line")?.getBoundingClientRect().bottom??0)-Uu(o);a>0&&(o.scrollTop+=a),o.querySelector(".latest")?.scrollIntoView({block:"nearest"})});return n.observe(o),()=>n.disconnect()},[e.length,!!t])}function Ku({round:e}){let{session:t}=b(),{scores:o}=t;return r`
    ${o.final&&r`<${Dn} scores=${o}>${B("{count} point in the whole match","{count} points in the whole match",o.standings[0].points)}<//>`}
    <${Yn} session=${t} round=${e}>
      <${Hi} round=${e} />
      <div class="buttons"><${Hn} round=${e} />${!e.awaits_points&&r`<${uo} round=${e} />`}</div>
    <//>
    ${e.challenge?r`<${Wi} session=${t} round=${e} />`:r`<${De} scores=${o} title=${$l(t)} leaders=${!o.final} />`}`}function Yu({round:e}){let t=b(),{session:o}=t,n=he(e.deck).data,{highlight:a,control:l}=Wt(o,e,n),{onCard:i,onGuess:c}=Kn(t,e);return zu(e),r`
    ${e.outcome&&r`<${Ku} round=${e} /><${Zs} />`}
    ${!e.outcome&&e.rule_seen&&r`<${J} icon="eye">${s("This round’s rule has been shown to the table.")}<//>`}
    <${Lt} session=${o} round=${e} deck=${n} onCard=${i} highlight=${a}>${l}<//>
    ${!e.outcome&&e.dealt&&e.number===1&&e.cards.length<=2&&r`<${Yi} />`}
    ${!e.outcome&&r`<${Do} round=${e} />`}
    ${!e.outcome&&!e.dealt&&r`<${ji} session=${o} round=${e} />`}
    ${!e.outcome&&r`<${Jn} /><${cl} round=${e} />`}
    <${qn} session=${o} guesses=${e.guesses} onGuess=${c} />
    ${!e.outcome&&r`<${nl} key=${e.id} round=${e} />`}`}function Ju(){let{round:e}=b().session;return Gi(),e?r`<${Yu} round=${e} />`:r`<${Zs} />`}function Qu({onClose:e}){let t=b(),o=(l,i)=>t.actions(l).map(c=>r`<${co} action=${c} icon=${i} onClose=${e} />`),{round:n}=t.session,a=io(t.session);return r`
    ${n&&r`<${el} round=${n} onClose=${e} />`}
    ${!a&&r`<${K} icon="cards" title=${s("Ideas for a rule")} onClick=${()=>t.open(Za)} />`}
    ${!a&&!ce&&t.actions("start_round").some(l=>l.enabled)&&t.session.mode!=="competitive"&&r`<${K} icon="crown" title=${s("Enter a challenge")} onClick=${()=>t.open(gi)} />`}
    ${o("concede","eye")}${!a&&o("void","close")}`}function Xu({round:e}){return!e?.challenge||e.number>1||e.outcome?!1:e.cards.length<=(e.dealt?1:0)&&!e.hints.length}var hl={Board:Ju,Moves:fl,Latest:Qi,Tools:ll,usePrompt:$i,MenuRows:Qu,isAlone:io,isAtItsStart:Xu,Record:tl,step:s("Round"),totalsTitle:$l};var Zu=50,ep=3;function tp({session:e,deck:t}){let{round:o}=e;if(!o)return null;let n=o.outcome?.rule,a=n?[]:o.guesses.slice(-ep).reverse();return r`
    <${Lt} session=${e} round=${o} deck=${t} />
    ${n&&r`<p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${n}</span></p>`}
    <${Qn} session=${e} />
    ${o.hints.length>0&&r`<ol class="watch-hints" aria-label=${s("Hints")}>${o.hints.map(({text:l})=>r`<li>${l}</li>`)}</ol>`}
    ${a.length>0&&r`<ul class="watch-guesses" aria-label=${s("Latest guesses")}>
        ${a.map(l=>r`<li key=${l.id} class=${(l.text?.length??0)>Zu?"long":""}><${qt} session=${e} guess=${l} /></li>`)}
      </ul>`}`}function op(e,t){if(!e||e.outcome)return"";let o=e.investigators.find(n=>n.player===t)?.hand;return t===e.master?s("Master"):o===void 0?s("Next round"):B("{count} card","{count} cards",o)}function np({session:{players:e,round:t,scores:o}}){let n=o.unit==="wins",a=new Map(o.standings.map(i=>[i.id,i.points])),l=e.filter(({id:i,active:c})=>c||o.winners.includes(i));return r`<section class="watch-players" aria-label=${s("Players")}>
    <h2>${s("Players")} <small>${n?s("Wins"):s("Points, by a house rule")}</small></h2>
    <ol>
      ${l.map(({id:i,name:c,active:m})=>{let u=l.length>1&&o.winners.includes(i),p=a.get(i)??0,d=n?B("{count} win","{count} wins",p):B("{count} point","{count} points",p);return r`<li key=${i} class=${u?"ahead":""} aria-current=${i===t?.turn}>
          <b dir="auto">${c}</b>
          <small>${m?op(t,i):s("Has left")}</small>
          <span class="points" role="img" aria-label=${d}>${u&&r`<${x} name="crown" />`}${p}</span>
        </li>`})}
    </ol>
  </section>`}var bl={begun:({round:e})=>!!e,won:({round:e})=>e?.outcome?.result==="solved",deckShown:({round:e})=>e?.deck,Board:tp,Side:np};sn("solver",{view:hl,upgrade:_i,watch:bl,setup:Zt,screens:{practise:di,puzzle:yi,challenges:ei,challenge:bi,board:oi,deck:Pi}});var vt="unsolved",gl={name:"",lists:["","",""]},kt=oe("usual-box",vt),Or=()=>lt().filter(({game:e,removed:t})=>e==="unsolved"&&!t);function sp(e){return e.replace(/\s*[-–—]\s*/g,"-").split(/[\s,;.#]+/).filter(Boolean).flatMap(o=>{let[n,a]=/^\d\d?-\d\d?$/.test(o)?o.split("-").map(Number):[];return n<=a?Array.from({length:a-n+1},(l,i)=>String(n+i)):o})}function Pr({box:e,onBox:t}){let{data:o}=qe("unsolved"),n=Or(),a=e===vt||n.some(({id:u})=>u===e),{data:l}=he(a?null:e),i=a?n:[...n,{id:e,name:l?.name??"…"}];if(!i.length)return null;let c=[{id:vt,name:o?.name??"Unsolved"},...i];function m(u){kt.set(u),t?.(u)}return r`<${be} label=${s("Box")} value=${e} onValue=${m}
    options=${c.map(({id:u,name:p})=>({value:u,label:p}))} />`}function rp({onBox:e,beforeStart:t}){let[o,n]=R("new-box",gl),a=F();W(()=>{if(!(!t||!o.lists.some(i=>i.trim())))return t.current=l,()=>{t.current=null}});function l(){let i=o.lists.map(sp),c={game:"unsolved",name:o.name.trim()||s("Another box"),chapters:i};return a.run(async m=>{let u=await E("POST /decks",{body:c},{key:m,token:pe()});Or().filter(({name:p})=>p===u.name).forEach(vo),Ct(u),n(gl),kt.set(u.id),e(u.id)},c)}return r`<div class="stack">
    <p class="hint">${s("Type the numbers of each chapter’s own six cards, from the box’s rulebook. A range is written 13-18.")}</p>
    <${A} label=${s("Name of the box")} value=${o.name} onKeyDown=${ct(l)}
      onValue=${i=>n({...o,name:i})} />
    ${o.lists.map((i,c)=>r`<${A} label=${s("Chapter {number} only",{number:String(c+1)})} value=${i}
        inputmode="decimal" placeholder="3, 8, 21-24" onKeyDown=${ct(l)}
        onValue=${m=>n({...o,lists:o.lists.map((u,p)=>p===c?m:u)})} />`)}
    <button type="button" class="button" aria-busy=${a.busy} onClick=${l}>${s("Use this box")}</button>
  </div>`}function _r({box:e,onBox:t,beforeStart:o}){let[n,a]=k(!1);function l(m){a(!1),t?.(m)}let i=Or().find(({id:m})=>m===e);function c(m){vo(m),kt.set(vt),t?.(vt)}return r`<${Pr} box=${e} onBox=${t} />
    ${i&&r`<button type="button" class="button quiet" onClick=${()=>c(i)}>${s("Remove this box from the list")}</button>`}
    <details open=${n} onToggle=${m=>a(m.currentTarget.open)}>
      <summary>${s("Another box")}</summary>${n&&r`<${rp} onBox=${l} beforeStart=${o} />`}
    </details>`}function yl({form:e,change:t,beforeStart:o}){let n=I(kt);return W(()=>{!e.deck&&n!==vt&&t({deck:n})},[]),r`<${_r} box=${e.deck||vt} beforeStart=${o}
    onBox=${a=>t({deck:a})} />`}var Lr=(e,t)=>[e===vt?`chapter/${t}`:`chapter/${t}/${e}`,()=>E("GET /decks/unsolved/chapters/{}",{at:[t],query:{deck:e}})],vl=e=>(e?.attributes[0].values??[]).map(Number);async function kl(){let[e]=await Promise.all([Ua("unsolved"),Va("unsolved")]);await Promise.all(vl(e).map(t=>fn(...Lr(kt.value,t))))}function Fo(){return vl(he("unsolved").data).map(t=>({value:t,label:s("Chapter {number}",{number:String(t)})}))}function os({label:e,cards:t}){return r`<div class="stack tight">
    <h3>${e}</h3>
    <ul class="card-backs" aria-label=${e}>${t.map(o=>r`<li>${o}</li>`)}</ul>
  </div>`}function Rr({box:e,number:t}){let{data:o,problem:n}=bt(...Lr(e,t));return o?r`
    <${os} label=${B("Leave out this one","Leave out these {count}",o.leave_out.length)} cards=${o.leave_out} />
    <ol class="steps">${o.steps.map(a=>r`<li>${a}</li>`)}</ol>`:r`<${z} problem=${n} />`}function Nr({box:e,number:t,list:o,label:n}){let{data:a}=bt(...Lr(e,t));return a&&r`<${os} label=${n} cards=${a[o]} />`}function wl({box:e,first:t=1}){let[o,n]=k(t),a=Fo();return r`
    <${U} label=${s("Build the deck for")} options=${a} value=${o} onValue=${n} />
    <section class="panel stack">
      <h2>${s("Chapter {number}",{number:o})}</h2>
      <${Rr} box=${e} number=${o} />
      <${Nr} box=${e} number=${o} list="own" label=${s("Afterwards, take out")} />
    </section>
    <section class="panel stack">
      <h2>${s("Sort a mixed box")}</h2>
      ${a.map(({value:l})=>r`<${Nr} box=${e} number=${l} list="own" label=${s("Chapter {number} only",{number:String(l)})} />`)}
      <${Nr} box=${e} number=${o} list="basic" label=${s("In every chapter")} />
    </section>`}function Sl(){let e=I(kt);return r`<${H} title=${s("Sort the cards")} subtitle="Unsolved" game="unsolved">
    <div><${_r} box=${e} /></div><${wl} box=${e} />
  <//>`}function Tl({box:e,first:t,onClose:o}){return r`<${N} title=${s("Sort the cards")} onClose=${o}><${wl} box=${e} first=${t} /><//>`}function ns({chapter:e,team:t,title:o,onClose:n,children:a}){let l=b().session.chapter,i=l?.teams.find(({id:c})=>c===t.id)?.players??[];return r`<${Xn} title=${o} seats=${i} current=${l?.id===e.id} onClose=${n}>${a}<//>`}function He({chapter:e,team:t},o){return{clues:[s("Our clues"),s("{team}’s clues",{team:t.name})],notes:[s("Our notes"),s("{team}’s notes",{team:t.name})],answers:[s("Our answers"),s("{team}’s answers",{team:t.name})]}[o][e.teams.length>1?1:0]}function rs(e){return{right:M("a verdict","Right"),wrong:M("a verdict","Wrong"),void:M("a verdict","Void")}[e]}function ss(e,t,o){return e.length>1?s("{team}, question {number}",{team:String(e.find(({id:n})=>n===t)?.name),number:o}):s("Question {number}",{number:o})}function xl({path:e,body:t},{chapter:o}){let n=Number(e.match(/\/chapters\/(\d+)\/guesses(\/[^/]+)?$/)?.[1]);if(!o||!n)return!1;let a="text"in Object(t)?o.frozen:o.phase==="scored";return n<o.number||n===o.number&&a}var Me=class{constructor(t,o,n){this.session=t,this.chapter=o,this.team=n}#e(t,o){let{chapter:n}=this,a=n.teams.find(({id:l})=>l===this.team);return{label:He({chapter:n,team:a},t),secret:n.teams.length>1,entered:o}}clue(t){let o=this.#e("clues",{text:s("Clue"),card:s("Card number"),subject:s("Subject")});if(!t)return o;let n={...t,team:this.team};return{...o,again:ae("POST ~/chapters/{}/clues",{at:[this.chapter.number],body:n},this.session)}}notes(){return{...this.#e("notes",{text:s("Notes")}),box:`notes/${this.chapter.id}/${this.team}`}}answer(t,o,n){let a={team:this.team,question:t,text:o},l=ae("POST ~/chapters/{}/guesses",{at:[this.chapter.number],body:a},this.session),i=this.#e("answers",{text:s("Question {number}",{number:t})});return{...i,again:l,box:n,entered:o?i.entered:void 0}}split(t){let o=ss(this.chapter.teams,this.team,t);return{label:s("{question}: split an answer",{question:o}),entered:{}}}mark(t,o){let n=ss(this.chapter.teams,this.team,t);return{label:s("{question}: {answer}",{question:n,answer:rs(o)}),entered:{}}}};var ap=/[\u3040-\u30ff\u3400-\u9fff]|[^\s,/\u3040-\u30ff\u3400-\u9fff]+/g;function ip({answer:e,words:[t,...o],onSplit:n,onCancel:a}){let[l,i]=k([]),c=u=>i(l.includes(u)?l.filter(p=>p!==u):[...l,u].sort((p,d)=>p-d)),m=[0,...l].map((u,p)=>String(e.text).slice(u,l[p]).replace(/[\s,/]+$/,""));return r`<div class="stack tight cutter">
    <p class="hint">${s("Tap the word that starts each new part.")}</p>
    <div class="chips" dir="auto">
      <span>${t[0]}</span>
      ${o.map(({0:u,index:p=0})=>r`<button class="chip" aria-pressed=${l.includes(p)} onClick=${()=>c(p)}>${u}</button>`)}
    </div>
    <div class="chips">
      ${l.length>0&&r`<${Cl} texts=${m} onSplit=${n} />`}
      <button class="button quiet" onClick=${a}>${s("Cancel")}</button>
    </div>
  </div>`}function Cl({texts:e,onSplit:t}){return r`<button class="chip" onClick=${()=>t(e)}>${s("Split: {parts}",{parts:e.join(" | ")})}</button>`}function El({answer:e,onSplit:t}){let[o,n]=k(!1),a=[...String(e.text).matchAll(ap)],l=e.pending!=="new";return o?r`<${ip} answer=${e} words=${a} onSplit=${t} onCancel=${()=>n(!1)} />`:r`<div class="splittable">
    <p class="written" dir="auto">${e.text}</p>
    ${l&&a.length>1&&r`<button class="button quiet" onClick=${()=>n(!0)}>${s("Cut…")}</button>`}
    </div>
    ${e.pieces?.length>0&&r`<${Cl} texts=${e.pieces.map(({text:i})=>i)} onSplit=${t} />`}`}var Ar={right:"check",wrong:"close",void:"minus"},Ol=Object.keys(Ar);function lp(e,t){return{right:s("{question}: take back a right answer",{question:e}),wrong:s("{question}: take back a wrong answer",{question:e}),void:s("{question}: take back a void answer",{question:e})}[t]}function cp({answer:e,where:t,onVerdict:o,onSplit:n}){let{id:a,text:l,verdict:i,pending:c}=e;return r`<div class="judged" role="group" aria-label=${l?s("{question}: {answer}",{question:t,answer:l}):s("{question}: on paper",{question:t})}>
    ${l?r`<${El} answer=${e} onSplit=${m=>n?.(e,m)} />`:r`<p class="written">${s("On paper")}</p>`}
    <div class="verdicts">
      ${Ol.map(m=>r`<button class="verdict ${m}" aria-pressed=${m===i} disabled=${c==="new"} onClick=${()=>o?.(a,m)}>
          <${x} name=${Ar[m]} /><span>${rs(m)}</span></button>`)}
    </div>
  </div>`}function mp({marks:e,team:t,question:o,where:n,onAdd:a,onRemove:l}){return r`
    <div class="verdicts adding">
      ${Ol.filter(i=>i!=="void").map(i=>r`<button class="verdict ${i}" data-tallies aria-label=${i==="right"?s("{question}: add a right answer",{question:n}):s("{question}: add a wrong answer",{question:n})}
          onClick=${()=>a(t,o,i)}><${x} name="plus" /><span>${rs(i)}</span></button>`)}
    </div>
    <div class="marks">
      ${e.map(({id:i,verdict:c,pending:m})=>r`<button key=${i} class="mark ${c}" disabled=${m==="new"}
          aria-label=${lp(n,c??"void")} onClick=${()=>l(i)}>
          <${x} name=${Ar[c??"void"]} /></button>`)}
    </div>`}function as({questions:e,teams:t,tallying:o,answers:n,...a}){function l(i,c){let m=ss(t,i.id,c),u=n.filter(f=>f.team===i.id&&f.question===c),p=o.includes(i.id),d=p?u.filter(f=>!f.text):[];return r`<div class="side">
      ${t.length>1&&r`<p class="team-name">${i.name}</p>`}
      ${u.filter(f=>!d.includes(f)).map(f=>r`<${cp} key=${f.id} answer=${f} where=${m} ...${a} />`)}
      ${p&&r`<${mp} marks=${d} team=${i.id} question=${c} where=${m} ...${a} />`}
      ${!p&&!u.length&&r`<p class="hint">${s("No answer")}</p>`}
    </div>`}return r`<div class="stack tight">
    ${e.map((i,c)=>r`<section class="panel marking ${t.length>1?"":"alone"}">
        <h2 class="question"><span>${c+1}</span>${i}</h2>
        <div class="sides">${t.map(m=>l(m,c+1))}</div>
      </section>`)}
    ${o.length>0&&r`<p class="hint">${s("One tap for each answer on paper. Tap a mark to take it back.")}</p>`}
  </div>`}function up(e){let t=lr(e);if(!e.right&&!e.wrong)return t;let o=r`<span class="sum">${e.working} = ${e.points}</span>`;return fe("{tally}: {sum}",{tally:t,sum:o})}function Ut({standings:e,best:t,stale:o,pending:n}){let a=[...e].sort((l,i)=>l.id.localeCompare(i.id));return r`<div class="tally" role="status" aria-label=${s("Score")} aria-busy=${o}>
    ${a.map(l=>r`<p>
        <b>${a.length>1?l.name:s("Score")}</b>
        <span class="points">${l.points}</span>
        ${typeof t=="number"&&r`<span>${Bo(t)}</span>`}
        <small>${up(l)}</small>
      </p>`)}
    ${n&&r`<${Ue} />`}
  </div>`}var is={marks:[]},st=oe("just-score",is);function po(e,t,o,n){let a=t.map(({id:m,name:u})=>{let p=o.filter(({team:g})=>g===m).flatMap(({verdict:g})=>g??[]),[d,f]=["right","wrong"].map(g=>p.filter(v=>v===g).length),$=p.reduce((g,v)=>g+e[v],0),h=[d&&`${d} × ${e.right}`,f&&`− ${f} × ${-e.wrong}`];return{id:m,name:u,points:$,right:d,wrong:f,working:h.filter(Boolean).join(" ")||"0"}}),l=a.map(m=>({...m,rank:a.filter(({points:u})=>u>m.points).length+1})),i=l.filter(({rank:m})=>m===1).map(({id:m})=>m),c=n?.reduce((m,u)=>m+u*e.right,0);return{standings:l,winners:i,final:!0,best_score:c}}function pp(e,t){let o=Ee().flatMap(({id:n,openedBy:a,session:l,device:i,gone:c})=>{let m=l.actions.filter(({kind:p})=>p==="score_chapter"),u=l.host===i?m.map(p=>Number(Ke(p,"number"))):[];return!l.chapter||c?[]:{id:a??n,session:l,made:l.created_at,teams:l.chapter.teams.length,after:l.chapter.number,left:u}});for(let{item:n,keptAt:a,teams:l,chapter:i}of e){let{queue:c,refusal:m}=n;if(m)continue;let u=o.find(d=>d.id===c),p=t.filter(d=>d>i);o=[{id:c,made:a,teams:l,...u,after:i,left:p},...o.filter(d=>d!==u)]}return o}function Pl(e,t,o){let n=pp(t,o),a=d=>!d.session?.players.length,l=n.find(a),i=l?.left.length?l:void 0,c=e.teams??i?.teams??1,m=e.chapter??(i?.teams===c?i.left[0]:1),u=n.filter(d=>d.teams===c&&d.left.includes(m)),p=u.find(d=>e.into===void 0?a(d):d.id===e.into);return{teams:c,chapter:m,cases:u,into:p?.id??""}}var dp=50;function _l(e,t,o){return e.filter(n=>n.team===t&&n.question===o&&n.verdict==="right").length}function ls(e,t){return e.questions.map((o,n)=>Math.max(1,...t.map(({team:a})=>_l(t,a,n+1))))}function fp(e,t){return t>e?s("More are marked right than that"):t<e?B("Missed {count}","Missed {count}",e-t):s("None missed")}function cs({game:e,teams:t,marks:o,counts:n,onCounts:a}){function l(i,c){let m=n[c],u=d=>a(n.map((f,$)=>$===c?f+d:f)),p=t.map(({id:d,name:f})=>{let $=_l(o,d,c+1),h=fp(m,$);return r`<small class=${$===m?"":"missed"}>
        ${t.length>1?s("{question}: {answer}",{question:f,answer:h}):h}</small>`});return r`<li><div class="solution-count" role="group" aria-label=${i} data-repeats>
      <span class="row-text"><b>${i}</b>${p}</span>
      <${Y} icon="minus" label=${s("One fewer")} disabled=${m===0} onClick=${()=>u(-1)} />
      <output>${m}</output>
      <${Y} icon="plus" label=${s("One more")} disabled=${m===dp} onClick=${()=>u(1)} />
    </div></li>`}return r`<div class="stack tight">
    <p class="hint">${s("How many right answers does the solution list?")}</p>
    <ul class="list">${e.questions.map(l)}</ul>
  </div>`}function qo(e,t){return e?.modes.find(({id:o})=>o===t)?.teams??[]}var Nl=1500,$p=20,Ll=4e3,hp=25e3,bp=1e4;async function gp(e,t,o){let n=e.body.getReader(),a=new TextDecoder,l="";for(let i=await n.read();!i.done;i=await n.read()){t();let c=(l+a.decode(i.value,{stream:!0})).split(`
`);l=c.pop()??"";for(let m of c)m.startsWith("data:")&&o(JSON.parse(m.slice(5)))}}function Rl({id:e,token:t},{expect:o,onLink:n,onGone:a}){let l=new AbortController;async function i($,h,g){let v=new AbortController,w=()=>v.abort(),y=setTimeout(w,h);$.addEventListener("abort",w);try{return await g(v.signal,()=>{clearTimeout(y),y=setTimeout(w,hp)})}finally{clearTimeout(y),$.removeEventListener("abort",w)}}async function c($){let h=o(),g=!1;return await i($,Ll,(v,w)=>Bt(ae("GET ~/stream",{},e),{token:t,signal:v},y=>gp(y,w,T=>{g=y.headers.get("Stream-Mode")!=="snapshot",h(T),n(!0)}))).catch(ge),g}function m($,h){let g=o(),v=h?{"If-None-Match":h}:void 0;return i($,2*Ll,w=>Bt(ae("GET ~",{},e),{token:t,signal:w,headers:v},async y=>(y.status!==304&&g(await y.json()),n(!0),y.headers.get("ETag")??h)))}async function u($){let h="",g=0,v=0;for(;!$.aborted;){if(v===0){let w=performance.now(),y=await c($);if(y&&performance.now()-w>bp)continue;v=y?1:$p}if($.aborted)return;try{h=await m($,h),v=g?0:v-1,g=0}catch(w){let y=ge(w);if($.aborted)return;if(!y.passing)return a(y);++g>1&&n(!1)}await new Promise(w=>setTimeout(w,v?Nl:Nl/5))}}function p(){l.abort(),l=new AbortController,document.hidden||u(l.signal)}let d=new AbortController,{signal:f}=d;return document.addEventListener("visibilitychange",p,{signal:f}),addEventListener("online",p,{signal:f}),addEventListener("offline",p,{signal:f}),p(),()=>{d.abort(),l.abort()}}var Al=[300,1e3,2e3,3e3],yp=3e3,vp=700;function kp(e,t){return t.code==="stale_revision"?s("The game had moved on, so that tap was not counted."):e.secret&&t.offers.length?s("Not saved. Pick the reading that you mean."):e.secret&&e.draft&&t.status===422?s("Not saved, because the app can’t read it."):t.message}var zt=e=>!!e.box&&!e.final;function wp(e,t){let{base:o}=Object(t.body);return!!(e.refusal&&o)&&o===Object(e.body).text}function Ml(e,t){let{base:o}=e.body;return o===void 0?t:{...t,body:{...t.body,base:o}}}async function Sp(e,t){let o=Ee().find(({openedBy:l})=>l===e);if(o)return o;let n=await E("POST /sessions",{body:t},{key:e,token:pe()}),{id:a}=n.session;return $e(a)||Fe(n,n.join_code),ye(a,{openedBy:e}),{id:a,token:n.token}}var Ho=class{struggling=new Ge(!1);#e=new Map;#t=!1;#s=-1/0;#i=()=>{};#o;#l;constructor(t,o){this.#o=t,this.#l=o,this.entries=new Ge(tn(t.id).filter(({refusal:n})=>!n))}add(t,o){let n=o.draft?oe(o.draft,""):void 0,a={key:Ie(),...t,...o,typed:n?.value},l=tn(this.#o.id).find(i=>zt(i)&&i.box===a.box&&(!i.tried||wp(i,a)));return zt(a)||yo(),this.#r(i=>[...i.filter(({key:c})=>c!==l?.key&&c!==a.key),l?Ml(l,a):a]),l&&this.#a(l,{}),n?.set(""),new Promise(i=>{this.#e.set(a.key,i),zt(a)&&this.#t||this.drain()})}async drain(){if(this.#t)return this.#i();this.#t=!0;try{for(;this.entries.value.length;){let t=this.#s+vp-performance.now();t>0&&this.entries.value.every(zt)&&await this.#c(t),await this.#m(this.entries.value[0])}}finally{this.#t=!1}}#c(t){return new Promise(o=>{this.#i=()=>o(null),setTimeout(o,t)})}#r(t){at(this.#o.id,t),this.entries.set(t(this.entries.value).filter(({refusal:o})=>!o))}#n(t,...o){this.#r(n=>n.flatMap(a=>a.key===t.key?o:a))}#a({key:t},o){this.#e.get(t)?.(o),this.#e.delete(t)}async#m(t){if(zt(t)&&!tn(this.#o.id).some(({key:a})=>a===t.key))return this.#n(t),this.#a(t,{});zt(t)&&(this.#n(t,{...t,tried:!0}),this.#s=performance.now());let o=setTimeout(()=>this.struggling.set(!0),yp),n=await this.#d(t);clearTimeout(o),this.struggling.set(!1),n.problem?this.#p(t,n.problem):await this.#u(t,n.value),this.#a(t,n)}async#u(t,o){await this.#l(o),t.done&&de(t.done);let n=o?.revision,a=n&&(t.checked||n===t.seen+1);this.#r(l=>l.filter(i=>i.key!==t.key).map(i=>a&&i.seen===t.seen?{...i,seen:n}:i))}#p(t,o){let n=this.entries.value.find(({box:m,key:u})=>m===t.box&&u!==t.key);if(zt(t)&&n)return this.#n(n,Ml(t,n)),this.#n(t);let a=kp(t,o),l=this.#e.has(t.key)&&t.expected?.includes(o.code),i=t.draft&&t.typed&&(l||Ba(t.draft))&&oe(t.draft,""),c=i&&!i.value;if(c&&i.set(String(t.typed)),t.entered||t.typed&&!c)return this.#n(t,{...t,tried:!0,refusal:a});l||de(a,"problem"),this.#n(t)}async#d(t){for(let o=0;;o++){try{return{value:await this.#f(t)}}catch(n){let a=ge(n);if(!a.passing||a.code==="not_downloaded")return{problem:a};a.status&&de(a.message)}this.struggling.set(!0),await this.#c(Al[Math.min(o,Al.length-1)])}}async#f(t){let o=this.#o.id,{id:n,token:a}=t.opens?await Sp(o,t.opens):this.#o,l;for(let{key:i,method:c,path:m,body:u}of[t,...t.steps??[]]){let p={"Idempotency-Key":i,...t.checked&&{"Based-On-Revision":`${t.seen}`}};l=await Bt({method:c,path:m.replace(o,n),body:u},{token:a,headers:p},ba)}return l}};var Tp=600;function Il({prompt:e,actions:t,undo:o,redo:n}){return JSON.stringify([e,t.map(({path:a,body:l,label:i})=>[a,l,i]),o,n])}var Wo=class{reached=new Ge(!0);gone=new Ge(null);justMoved=new Ge(!1);known=new Set;#e=0;constructor({id:t,token:o,device:n,deviceName:a,session:l}){this.access={id:t,token:o},this.device=n,this.deviceName=a,this.session=new Ge(l),this.outbox=new Ho(n?this.access:{id:""},i=>this.catchUp(i))}connect(){return this.gone.set(null),this.outbox.drain(),Rl(this.access,{expect:()=>this.#t(),onGone:t=>{this.device&&on(this.access.id,t),this.gone.set(t)},onLink:t=>{t&&!this.reached.value&&this.outbox.drain(),this.reached.set(t)}})}read(t,o){return E(t,o,this.access)}list(t,o){return et(t,o,this.access)}write(t,o,n){return this.submit(ae(t,o,this.access.id),n)}submit(t,o){return this.outbox.add(t,{seen:this.revision,...o})}get revision(){return this.session.value?.revision??0}#t(){let t=this.session.value;return o=>{(o.revision>this.revision||this.session.value===t)&&this.#s(o)}}#s(t){let o=this.session.value;o&&Il(o)!==Il(t)&&!this.outbox.entries.value.length&&(clearTimeout(this.#e),this.justMoved.set(!0),this.#e=setTimeout(()=>this.justMoved.set(!1),Tp)),this.session.set(t),this.device&&ye(t.id,{session:t,gone:void 0})}async catchUp(t){!t||t.revision<=this.revision||("prompt"in t?this.#s(t):await this.read("GET ~",{}).then(this.#t(),ge))}},Mr=new Map;function fo(e){let t=$e(e);if(t)return Mr.has(t.token)||Mr.set(t.token,new Wo(t)),Mr.get(t.token)}var Bl=new Map;function Vo(e){let t=fo(e)?.outbox??Bl.get(e);if(t)return t;let o=new Ho({id:e},n=>fo(n.id)?.catchUp(n));return Bl.set(e,o),o}function Dl(){for(let e of new Set(Xe.value.map(t=>t.queue)))Vo(e).drain()}function Ir(e){return e.flatMap(t=>t.about?{...t.about,item:t}:[]).sort((t,o)=>t.keptAt-o.keptAt)}function Br(e,t,o){let{chapter:n,teams:a}=e,l=[n],i=e.marks.map(({team:u,question:p,verdict:d},f)=>({...ae("POST ~/chapters/{}/guesses",{at:l,body:{team:u,question:p,verdict:d}},o),key:`${t}-${f}`})),c=ae("PATCH ~/chapters/{}",{at:l,body:{phase:"scored",right_answers:e.counts}},o),m=a>1?"teams":"cooperative";return{...ae("POST ~/chapters",{body:{number:n,score_only:!0}},o),key:t,seen:0,steps:[...i,{...c,key:t}],opens:$e(o)?void 0:{game:"unsolved",mode:m,players:[],deck:e.box},entered:{},about:e,label:s("Just score chapter {number}",{number:n}),done:s("The result of chapter {number} is saved in past games.",{number:n})}}function Gl(e,t,o){let n=Br(e,t,o);return Vo(o).add(n,n)}var xp=2e3;function Cp({id:e,session:t,made:o,after:n}){let a=t?.title||ue(t?.players.map(l=>l.name)??[])||Tt(o);return{value:e,label:s("{name}, after chapter {number}",{name:a,number:n})}}function Ep({item:e,marks:t,counts:o,teams:n,chapter:a}){st.set({marks:t,counts:o,teams:n,chapter:a,into:""}),Yt(e)}function Op({result:e,game:t,sheetFree:o}){let{chapter:n,marks:a}=e,{refusal:l}=e.item,i=qo(t,"teams").slice(0,e.teams),c=s("Chapter {number}",{number:n}),m=t.verdict_points&&po(t.verdict_points,i,a,e.counts);return r`<section class="panel stack tight" aria-label=${c}>
    <h2>${c}</h2>
    ${m&&r`<${Ut} standings=${m.standings} best=${m.best_score} />`}
    ${l?r`
          <${J} tone="warning">${s("Not saved. {reason}",{reason:l})}<//>
          <button class="button" disabled=${!o} onClick=${()=>Ep(e)}>${s("Put its marks back on the sheet")}</button>
          ${!o&&r`<p class="hint">${s("First keep or clear the marks below.")}</p>`}`:!ce&&r`<p class="hint">${s("Kept on this phone. It is sent once Tableside is open and can reach the server.")}</p>`}
  </section>`}function jl(){let{data:e,problem:t}=qe("unsolved"),o=I(st),{counts:n}=o,a=I(kt),l=Fo(),i=Ir(I(Xe)),[c,m]=k(!1),[u,p]=k(o.marks.length>0),[d,f]=k(!1),$=G=>st.set({...st.value,...G}),{chapter:h,cases:g,into:v,teams:w}=Pl(o,i,l.map(({value:G})=>G)),T=qo(e,"teams").slice(0,w),S=o.marks.filter(G=>T.some(({id:Ce})=>Ce===G.team)),L=T.length>1?"teams":"cooperative",O=e?.verdict_points&&po(e.verdict_points,T,S,n),C={onAdd:(G,Ce,Le)=>$({teams:w,marks:[...st.value.marks,{id:Ie(),team:G,question:Ce,verdict:Le}]}),onRemove:G=>$({marks:st.value.marks.filter(Ce=>Ce.id!==G)})};async function _(){let G=B("This clears {count} mark, and can’t be undone.","This clears {count} marks, and can’t be undone.",o.marks.length);await Z(G,s("Clear the marks"))&&(st.set(is),p(!1))}async function X(){if(!st.value.marks.length)return;let G=Ie(),Ce=Gl({keptAt:Date.now(),teams:w,chapter:h,marks:S,counts:n,box:a},G,v||G);st.set(is),xt(),p(!1),m(!0),setTimeout(()=>m(!1),xp);let{value:Le}=await Ce,Se=location.hash.startsWith("#/score")&&!st.value.marks.length;Le&&Se&&!Ir(Xe.value).length?ne(`play/${Le.id}`):m(!1)}let we=r`
    ${O&&r`<${Ut} standings=${O.standings} best=${O.best_score} />`}
    ${O&&T.length>1&&r`<p class="prompt">${S.length?$t(O):s("No marks yet")}</p>`}
    <div class="buttons">
      <button class="button" onClick=${()=>$({teams:T.length>1?1:2})}>
        ${T.length>1?s("Just one team"):s("Add a team")}</button>
      <button class="button primary" disabled=${!S.length} onClick=${X}>${s("Keep the result")}</button>
    </div>`,We=r`<${Y} icon="help" label=${s("How to play")} onClick=${()=>f(!0)} />`;return r`
    <${H} title=${s("Just score")} subtitle="Unsolved" game="unsolved" scene=${String(i.length)} dock=${!c&&we} tools=${We}>
      ${!e||c?r`<${z} problem=${t} />`:r`
            ${i.map(G=>r`<${Op} key=${G.item.key} result=${G} game=${e} sheetFree=${!o.marks.length} />`)}
            ${u&&r`<div class="split"><p>${s("Marks from earlier")}</p><button class="chip" onClick=${_}>${s("Start afresh")}</button></div>`}
            <div class="stack tight">
              <${U} label=${s("Keep it as")} options=${l} value=${h}
                onValue=${G=>$({chapter:G})} />
              ${g.length>0&&r`<${be} label=${s("In the case")} value=${v} onValue=${G=>$({into:G})}
                  options=${[...g.map(Cp),{value:"",label:s("A new case")}]} />`}
              ${!v&&r`<${Pr} box=${a} />`}
            </div>
            <${as} questions=${e.questions} teams=${T} tallying=${T.map(({id:G})=>G)} answers=${S} ...${C} />
            ${n?r`<${cs} game=${e} teams=${T} marks=${S} counts=${n}
                    onCounts=${G=>$({counts:G})} />
                  <button class="button quiet" onClick=${()=>$({counts:void 0})}>${s("Do not compare")}</button>`:S.length>0&&r`<button class="button" onClick=${()=>$({counts:ls(e,S)})}>${s("Compare with the solution")}</button>`}
            ${S.length>0&&r`<button class="button quiet" onClick=${_}>${s("Clear the marks")}</button>`}`}
    <//>
    ${d&&r`<${no} gameId="unsolved" mode=${L} chosen=${{}} onClose=${()=>f(!1)} />`}`}var Fl=(e,t)=>at(e,o=>[...o.filter(({key:n})=>n!==t.key),t]);function Pp(e,t,o){let[,n,a]=o.path.match(/\/chapters\/\d\/(clues|guesses|drafts|notes)\/?(.*)/)??[];if(!n||o.method==="DELETE")return o;let l=o.body,i=l.team??(n==="notes"&&a),c={...o,checked:!1,draft:void 0,typed:void 0};if(!i)return{...c,secret:!0,entered:l.text?{text:s("Text")}:{}};let m=new Me(e,t,i);if(n==="clues")return{...c,...m.clue()};if(n==="notes")return{...c,...m.notes(),box:void 0};let u=Number(l.question);return{...c,...l.verdict?m.mark(u,l.verdict):m.answer(u,l.text??"")}}function _p(e,t,o){let[,n,a,l,i]=o.split("/"),c=a===t.id,m=me(o,null);function u(p,d,f){let $={entered:void 0,typed:d,refusal:s("Its chapter is over.")};Fl(e,{...p,...f,key:Ie(),seen:0,...!c&&$})}if(n==="clue"&&c)re(o.replace(a,String(t.number)),m);else if(n==="notes"){let p=[t.number,l],d=ae("PUT ~/chapters/{}/notes/{}",{at:p,body:{text:m.text,base:m.base.text}},e);c&&at(e,$=>$.filter(({path:h})=>h!==d.path));let f=new Me(e,t,l).notes();m.text!==m.base.text&&u(d,m.text,f)}else if(n==="answers"&&!i)for(let[p,d]of Object.entries(m)){if(!d.trim())continue;let f=ae("PATCH ~/chapters/{}/guesses/{}",{at:[t.number,p],body:{text:d}},e);p.length===1?re(`${o}/${p}`,d):u(f,d,{secret:!0,entered:{text:s("Text")}})}else return;re(o,null)}function ql(e){for(let{id:o,session:n}of e){let{chapter:a}=n;if(!a)continue;let{count:l,cards:i}=a.display;a.display.slots??=i.length===l?i:Array(l).fill(null),at(o,c=>c.map(m=>m.entered?m:Pp(o,a,m)));for(let c of ft(`draft:${o}/`))_p(o,a,c)}let t=ft("unsent-result:").map(o=>me(o,null));for(let{key:o,into:n,refusal:a,keptAt:l,teams:i,chapter:c,marks:m}of t.sort((u,p)=>u.keptAt-p.keptAt))Fl(n,{...Br({keptAt:l,teams:i,chapter:c,marks:m},o,n),refusal:a}),re(`unsent-result:${o}`,null)}var ms=class{constructor(t,o,n){this.live=t,this.chapter=o,this.team=n,this.input=new Me(t.access.id,o,n)}box(t){return oe(`${this.live.access.id}/answers/${this.chapter.id}/${this.team}/${t}`,"")}draftId(t){return`${this.live.device}-${this.team}-${t}`}type(t,o){this.box(t).set(o);let n=this.draftId(t);this.putDraft(n,t,o.trim(),this.input.answer(t,o.trim(),n))}putDraft(t,o,n,a){let l={team:this.team,question:o,text:n};this.live.write("PUT ~/chapters/{}/drafts/{}",{at:[this.chapter.number,t],body:l},a)}};var Hl=(e,t)=>e.trim().toLowerCase().split(/\s+/).join()===t?.trim().toLowerCase().split(/\s+/).join();function Np({text:e}){return r`<p class="aside bad">${fe("Not counted, since the answers were locked first: {text}",{text:r`<bdi>${e}</bdi>`})}</p>`}function Lp({sheet:e,answer:t,label:o}){let{id:n,text:a,pending:l}=t,{writable:i}=e,[c,m]=k(null),u=V(""),p=i&&l!=="new";function d($){c===null&&(u.current=a??""),m($),$.trim()&&(e.change(t,{text:$.trim(),base:u.current}),u.current=$.trim())}function f(){i&&c?.trim()===""&&Hl(u.current,a)&&e.remove(n),u.current="",m(null)}return r`
    <div class="inline given">
      <${Te} quiet label=${o} value=${(i?c:null)??a} readonly=${!p}
        onValue=${d} onDone=${f} onBlur=${f} />
      ${i&&r`<${Y} icon="bin" label=${s("Remove: {answer}",{answer:o})} disabled=${!p}
          onClick=${()=>(m(null),e.remove(n))} />`}
    </div>
    ${l==="new"&&r`<${Ue} />`}`}function Wl({sheet:e,number:t,question:o,children:n}){let{boxes:a,writable:l}=e,i=I(a.box(t)),c=e.answers.filter(u=>u.question===t&&u.text),m=c.some(({text:u})=>Hl(i,u));return D(()=>{!e.fetched.data||!i||(l?a.type(t,m?"":i):m&&a.box(t).set(""))},[!!e.fetched.data,l,!l&&m]),r`<section class="stack tight">
    <h3 class="question"><span>${t}</span>${o}</h3>
    ${c.map((u,p)=>r`<${Lp} key=${u.id} sheet=${e} answer=${u}
        label=${s("Answer {place} to question {number}",{place:p+1,number:t})} />`)}
    ${e.othersDrafts.filter(u=>u.question===t).map(({id:u,text:p})=>r`<div key=${u} class="inline">
          <p class="aside">${fe("Being typed on another phone: {text}",{text:r`<bdi>${p}</bdi>`})}</p>
          <${Y} icon="bin" label=${s("Leave out: {text}",{text:p})} onClick=${()=>a.putDraft(u,t,"")} />
        </div>`)}
    ${l?r`<div key="new" class="inline">
          <${Te} quiet label=${o} placeholder=${c.length?s("Another answer"):s("Your answer")} value=${i}
            onValue=${u=>a.type(t,u)} onDone=${()=>e.handIn(t)} />
          <${Y} icon="plus" label=${s("Add the answer to question {number}",{number:t})} onClick=${()=>e.handIn(t)} />
        </div>`:i.trim()&&!m&&e.fetched.fresh&&r`<${Np} text=${i} />`}
    ${!l&&e.fetched.data&&!c.length&&r`<p class="hint">${s("No answer")}</p>`}
    ${n}
  </section>`}var Dr=new Map,us="loaded:";function Gr(){let e=t=>Xe.value.some(({queue:o,refusal:n})=>!n&&t.startsWith(`${o}/`));for(let[t,{value:o}]of Dr)o&&e(t)&&re(us+t,o);for(let t of ft(us))e(t.slice(us.length))||re(t,null)}Xe.watch(Gr);Gr();function jr(e){let t=Dr.get(e);if(t)return t;let o=new Ge(me(us+e,void 0));return o.watch(Gr),Dr.set(e,o),o}function Uo(e,t,o){let n=P(e,t,o),a=jr(e);W(()=>{n.data&&a.set(n.data)},[n.data]);let l=i=>{a.value&&a.set(i(a.value))};return{...n,data:I(a),amend:l}}function ps(e,{added:t,changed:o,removed:n}){let a=(i,{id:c})=>i.filter(({at:m})=>m.at(-1)===c);return[...e.filter(i=>!a(n,i).length).map(i=>{let c=a(o,i).map(({body:m})=>m);return c.length?Object.assign({...i,pending:"changed"},...c):i}),...t.map(i=>({...i,pending:"new"}))]}async function Rt(e,t,o){let{value:n}=await t;n&&e(a=>o?a.filter(({id:i})=>i!==n.id):a.some(({id:i})=>i===n.id)?a.map(i=>i.id===n.id?n:i):[...a,n])}function Rp(e,{key:t,at:o,body:{texts:n}}){return e.flatMap(a=>{if(a.id!==o.at(-1))return a;let l=String(a.pieces.map(({text:i})=>i))===String(n);return n.map((i,c)=>({...a,text:i,verdict:null,pieces:[],...l?{id:a.pieces[c].id}:{id:t+c,pending:"new"}}))})}function ds({id:e,number:t},o){let n=`${b().session.id}/${e}/answers/${o}`,a=Q("POST ~/chapters/{}/guesses",[t]).filter(({body:p})=>!o||p.team===o).map(p=>({text:null,verdict:null,pieces:[],...p.body,id:p.key})),l=Q("PATCH ~/chapters/{}/guesses/{}",[t]),i=Q("DELETE ~/chapters/{}/guesses/{}",[t]),c=Q("POST ~/chapters/{}/guesses/{}/parts",[t]),m=I(jr(n))??[],u=a.length+l.length+i.length+c.length>0;return{key:n,writing:u,answers:ps(c.reduce(Rp,m),{added:a,changed:l,removed:i})}}function zo(e,t){let{live:o,session:n}=b(),{number:a}=e,{key:l,writing:i,answers:c}=ds(e,t),u=Uo(l,()=>o.list("GET ~/chapters/{}/guesses",{at:[a],query:{team:t}}),i?null:n.revision);function p({team:d,question:f,text:$="",verdict:h},g){let v=new Me(n.id,e,d);return h?v.mark(f,h):v.answer(f,$,g)}return{fetched:u,answers:c,add(d){let f={...p(d,d.draft),again:void 0,final:!0};Rt(u.amend,o.write("POST ~/chapters/{}/guesses",{at:[a],body:d},f))},change(d,f){let{id:$}=d,h=f.verdict?{...f,old_verdict:d.verdict}:f,g=p({team:d.team,question:d.question,...h},$);f.verdict&&(g.again=ae("PATCH ~/chapters/{}/guesses/{}",{at:[a,$],body:f},n.id)),Rt(u.amend,o.write("PATCH ~/chapters/{}/guesses/{}",{at:[a,$],body:h},g))},async split({id:d,team:f,question:$},h){let g=new Me(n.id,e,f).split($),{value:v}=await o.write("POST ~/chapters/{}/guesses/{}/parts",{at:[a,d],body:{texts:h}},g);v&&u.amend(w=>w.flatMap(y=>y.id===d?v.items:y))},remove(d){let f={box:d,final:!0};Rt(u.amend,o.write("DELETE ~/chapters/{}/guesses/{}",{at:[a,d]},f),!0)}}}function Fr({clue:e,without:t,withTeam:o}){let{game:n,session:a}=b(),l=n?.question_topics??[],i=[t!=="subject"&&e.subject&&ee(e.subject),t!=="question"&&Re(e.questions.map(c=>l[c-1])),o&&a.chapter?.teams.find(({id:c})=>c===e.team)?.name].filter(Boolean);return r`
    <span class="clue-text">
      <span dir="auto">${e.text}</span>
      ${i.length>0&&r`<small>${i.join(" · ")}</small>`}
      ${e.pending&&r`<${Ue} />`}
    </span>
    ${t!=="card"&&e.card&&r`<span class="card-number"><span class="unseen">${s("Card {card}",{card:e.card})}</span><span aria-hidden="true">${e.card}</span></span>`}`}function Ap(e){queueMicrotask(()=>e?.scrollIntoView({block:"nearest"}))}function At({clues:e,editing:t,onEdit:o,...n}){return r`<ul class="list clues">
    ${e.map(a=>{let l=r`<${Fr} clue=${a} ...${n} />`;return r`<li key=${a.id} ref=${a.pending==="new"?Ap:void 0}>
        ${o&&a.pending!=="new"?r`<button class="clue" aria-current=${a.id===t} onClick=${()=>o(a)}>
              <span class="unseen">${s("Change:")} </span>${l}</button>`:r`<p class="clue">${l}</p>`}
      </li>`})}
  </ul>`}function Kt({clues:e,without:t}){let o=b().session.mode==="teams";return[...new Set(e.map(({chapter:n})=>n))].map(n=>r`<section key=${n} class="clue-group earlier" aria-label=${s("In chapter {number}",{number:n})}>
      <h4><${x} name="clock" />${s("In chapter {number}",{number:n})}</h4>
      <${At} clues=${e.filter(({chapter:a})=>a===n)} without=${t} withTeam=${o} />
    </section>`)}function le(e){return(e??"").normalize("NFKD").replace(/[\u0300-\u036f]/g,"").trim().toLowerCase()}function wt(e){return le(e).replace(/^#?\s*0*(?=\d)/,"")}function Hr(e,t){let o=le(t),n=o.match(/\d+/)?.[0],l=n&&o===le(s("Card {card}",{card:n}))?[n]:o.split(/\s+/);return e.filter(({text:i,subject:c,card:m})=>l.every(u=>wt(u)===m||le(`${i} ${c??""}`).includes(u)))}function $o(e){let t=new Map;for(let{subject:o}of e){if(!o)continue;let n=t.get(le(o))??o;t.delete(le(o)),t.set(le(o),n)}return[...t.values()].reverse()}function Ko(e){return[...new Set(e.flatMap(({card:t})=>t??[]))].sort((t,o)=>Number(t)-Number(o))}function Vl({subject:e,mentions:t}){return new Set([e,...t].filter(Boolean).map(le))}function qr(e){let t=new Map;for(let o of e)for(let n of o.subject?[o.subject,...o.mentions]:o.mentions){let a=t.get(le(n))??{subject:n,clues:[]};a.clues.at(-1)!==o&&a.clues.push(o),t.set(le(n),a)}return[...t.values()].sort((o,n)=>o.subject.localeCompare(n.subject,rt()))}function Ul(e){return qr(e).map(({subject:t,clues:o})=>({subject:t,count:o.length,links:qr(o).filter(n=>le(n.subject)!==le(t)).sort((n,a)=>a.clues.length-n.clues.length)}))}function Wr(e,t){return e.filter(o=>"card"in t?o.card===t.card:Vl(o).has(le(t.subject)))}var Mp={question:(e,t)=>[...t.map((o,n)=>({title:o,question:n+1,clues:e.filter(a=>a.questions.includes(n+1))})),{title:s("No question yet"),clues:e.filter(o=>!o.questions.length)}],subject:e=>[...qr(e).map(({subject:t,clues:o})=>({title:t,pick:{subject:t},clues:o})),{title:s("No subject"),clues:e.filter(t=>!Vl(t).size)}],card:e=>[...Ko(e).map(t=>({title:s("Card {card}",{card:t}),pick:{card:t},clues:Wr(e,{card:t})})),{title:s("No card"),clues:e.filter(t=>!t.card)}],round:e=>[...new Set(e.map(({round:t})=>t))].sort((t,o)=>o-t).map(t=>({title:t?s("Round {number}",{number:t}):s("Outside the rounds"),clues:e.filter(o=>o.round===t).reverse()}))};function fs(e,t,o){return Mp[t](e,o).filter(n=>n.clues.length||n.question)}function $s(e,t){let{live:o,session:n}=b(),{number:a}=e,l=n.chapter?.round??0,i={chapter:a,round:l,card:null,subject:null,questions:[],mentions:[]},c=Q("POST ~/chapters/{}/clues",[a]).filter(({body:g})=>g.team===t).map(({key:g,body:v})=>({...i,...v,id:g})),m=Q("PATCH ~/chapters/{}/clues/{}",[a]),u=Q("DELETE ~/chapters/{}/clues/{}",[a]),p=c.length+m.length+u.length>0,d=Uo(`${n.id}/${e.id}/${t}`,()=>o.list("GET ~/clues",{query:{chapter:a,team:t}}),p?null:n.revision),f=JSON.stringify($o(d.data??[]).sort()),$=Uo(`${n.id}/${e.id}/earlier`,async()=>{let g=Vr(e).map(v=>o.list("GET ~/clues",{query:{chapter:v}}));return(await Promise.all(g)).flat()},f),h=new Me(n.id,e,t);return{fetched:d,past:$,now:ps(d.data??[],{added:c,changed:m,removed:u}),earlier:Ip($.data??[],t),add(g){let v={at:[a],body:{...g,team:t,round:l}};return Rt(d.amend,o.write("POST ~/chapters/{}/clues",v,h.clue()))},change:(g,v,w)=>Rt(d.amend,o.write("PATCH ~/chapters/{}/clues/{}",{at:[a,g],body:v},h.clue(w))),remove:g=>Rt(d.amend,o.write("DELETE ~/chapters/{}/clues/{}",{at:[a,g]}),!0)}}function Ip(e,t){let o=new Set(e.filter(n=>n.team!==t).map(({subject:n})=>le(n)));return e.map(n=>n.team===t?n:{...n,mentions:n.mentions.filter(a=>o.has(le(a)))})}function Vr({number:e,skipped:t}){return Array.from({length:e-1},(o,n)=>e-1-n).filter(o=>!t.includes(o))}function Mt({setup:e}){return[...e.basic,...e.own].sort((t,o)=>Number(t)-Number(o))}var Bp=5;function zl({sheet:e,question:t},o){let n=e.answers.some(a=>a.question===t&&le(a.text)===le(o));return{given:n,give:()=>n||e.add({team:e.boxes.team,question:t,text:o})}}function Dp({subject:e,text:t}){return e&&!le(t).includes(le(e))?s("{subject}: {clue}",{subject:e,clue:t}):t}function Gp(e){let{chapter:t,clues:o,question:n}=e,[a,l]=k(!1),i=b().session.chapter?.display.cards.map(m=>({card:m}))??[],c=Ko([...i,...o.filter(m=>m.questions.includes(n))]);return r`<div class="card-grid" role="group" aria-label=${s("Cards as evidence")}>
    ${(a?Mt(t):c).map(m=>{let{given:u,give:p}=zl(e,s("Card {card}",{card:m}));return r`<button key=${m} aria-label=${s("Answer with card {card}",{card:m})} aria-disabled=${u} onClick=${p}>${m}</button>`})}
    ${!a&&r`<button class="chip" onClick=${()=>l(!0)}>${c.length?s("Other cards"):s("Name a card")}</button>`}
  </div>`}function Kl(e){let{clues:t,question:o}=e,n=b().game?.evidence_question===o,[a,l]=k(0),i=t.filter(d=>d.questions.includes(o)),c=[...i,...t.filter(d=>!i.includes(d))],m=c.slice(0,a||Math.min(i.length,Bp)),u=m.length<i.length?i.length:c.length,p=u-m.length;return r`
    <ul class="clues offers" aria-label=${s("Clues for question {number}",{number:o})}>
      ${m.map(d=>{let f=Dp(d),{given:$,give:h}=zl(e,n&&d.card?s("Card {card}: {clue}",{card:d.card,clue:f}):f);return r`<li key=${d.id}><button class="clue" aria-disabled=${$} onClick=${h}>
          <${x} name=${$?"check":"plus"} /><span class="unseen">${s("Answer with:")} </span>
          <${Fr} clue=${d} without="question" />
        </button></li>`})}
    </ul>
    ${(p>0||a>0)&&r`<div class="split">
        ${p>0&&r`<button class="button quiet" onClick=${()=>l(u)}>
            ${m.length<i.length?s("More for this question ({number})",{number:p}):s("Other clues ({number})",{number:p})}</button>`}
        ${a>0&&r`<button class="button quiet" onClick=${()=>l(0)}>${s("Fewer")}</button>`}
      </div>`}
    ${n&&r`<${Gp} ...${e} />`}`}function jp({clues:{now:e},writer:t,member:{subject:o,count:n,links:a}}){let[l,i]=k(""),c=a.find(m=>m.subject===l);return r`<section class="cast-member stack tight" aria-label=${o}>
    <h3><bdi>${o}</bdi> <small>${B("{count} clue","{count} clues",n)}</small></h3>
    <div class="chips">
      ${a.map(m=>r`<button class="chip" aria-expanded=${m===c} onClick=${()=>i(m===c?"":m.subject)}>
          ${s("with {subject}",{subject:ee(m.subject)})} <small>(${m.clues.length})</small></button>`)}
    </div>
    ${c&&r`<${At} clues=${c.clues.filter(m=>e.includes(m))} editing=${t.editing} onEdit=${t.edit} />
      <${Kt} clues=${c.clues.filter(m=>!e.includes(m))} />`}
  </section>`}function Yl(e){let t=Ul([...e.clues.earlier,...e.clues.now]);return r`<div>
    ${!t.some(({links:o})=>o.length)&&r`<p class="hint">${s("Give clues a subject. A clue that names two subjects links them here.")}</p>`}
    ${t.map(o=>r`<${jp} key=${o.subject} ...${e} member=${o} />`)}
  </div>`}var hs={card:"",subject:"",questions:[]};function ho({text:e,card:t,subject:o,questions:n}){return{text:e,card:wt(t)||null,subject:o.trim()||null,questions:n}}function Ur({before:e,fields:t}){let o=ho(e);return Object.entries(ho(t)).filter(([n,a])=>JSON.stringify(a)!==JSON.stringify(o[n]))}var Yo=(e,t,o)=>`${e}/clue/${t}/${o}`;function Jl(...e){let[t,o]=[oe(Yo(...e),""),oe(`${Yo(...e)}/tags`,hs)];if(!t.value.trim())return;let n=ho({...o.value,text:t.value});return t.set(""),o.set(hs),n}function Ql(...e){let t=oe(`${Yo(...e)}/change`,null),o=t.value;return t.set(null),o&&Ur(o).length?{id:o.id,whole:ho(o.fields)}:void 0}function Xl({chapter:e,team:t,card:o=""},n){let{session:a}=b(),l=Yo(a.id,e.number,t.id),[i,c]=R(l,""),[m,u]=R(`${l}/tags`,hs),[p,d]=R(`${l}/change`,null),[f,$]=R(`${l}/subject-typed`,!1),h={...hs,card:o};W(()=>{i||u(f&&m.subject?{...m,card:o||m.card}:h),p&&!Ur(p).length&&d(null);for(let y=e.number-1;y>0&&!oe(l,"").value;y--){let T=oe(Yo(a.id,y,t.id),"");c(T.value),T.set("")}},[]);function g(){n.add(ho({...m,text:i})),c(""),u(h)}function v(y){let T=ho(y.fields),S=n.fetched.data&&!n.now.some(({id:O})=>O===y.id),L=Ur(y);if(L.length){let O=Object.fromEntries(L);S?n.add(T):n.change(y.id,"text"in O?{...O,base:y.before.text}:O,T)}d(null)}function w(){let y=wt((p?.fields??m).card);y&&!Mt(e).includes(y)?de(s("Card {card} is not in chapter {number}.",{card:y,number:e.number}),"problem"):p?v(p):g()}return{editing:p?.id,fields:p?.fields??{...m,text:i},picked:m,set(y){let{text:T,...S}=y;!p&&S.subject!==void 0&&$(!0),p?d({...p,fields:{...p.fields,...y}}):T===void 0?u({...m,...S}):c(T)},pick(y){p?.fields.text.trim()?v(p):d(null),y.subject!==void 0&&$(!1),u({...m,...y})},save:w,edit(y){if(p?.id===y.id)return;p?.fields.text.trim()&&v(p);let T={text:y.text,card:y.card??"",subject:y.subject??"",questions:y.questions};d({id:y.id,before:T,fields:T})},cancel:()=>d(null),async remove(){!p||!await Z(s("This removes the clue for the whole team."),s("Remove it"))||(d(null),n.remove(p.id))}}}function Fp({clues:e,writer:t,group:{title:o,question:n,pick:a,clues:l},by:i}){let c=a?Wr(e.earlier,a).length:0;return r`<section class="clue-group" aria-label=${o}>
    <h3 class=${n?"question":""}>
      ${n&&r`<span>${n}</span>`}
      ${a?r`<button onClick=${()=>t.pick(a)}><bdi>${o}</bdi>
            ${c>0&&r`<small>${B("{count} from earlier","{count} from earlier",c)}</small>`}<${x} name="next" /></button>`:o}
      ${!a&&r`<small>${l.length||s("Nothing yet")}</small>`}
    </h3>
    <${At} clues=${l} without=${i} editing=${t.editing} onEdit=${t.edit} />
  </section>`}function qp({clues:{earlier:e},writer:t,by:o}){let n=[...o==="card"?Ko(e).map(a=>({text:a,name:s("Card {card}",{card:a}),pick:{card:a}})):[],...o==="subject"?$o(e).map(a=>({text:a,name:a,pick:{subject:a}})):[]];return n.length?r`<section class="clue-group" aria-label=${s("From earlier chapters")}>
    <h3>${s("From earlier chapters")}</h3>
    <div class="chips">
      ${n.map(({text:a,name:l,pick:i})=>r`<button class="chip" aria-label=${l} onClick=${()=>t.pick(i)}><bdi>${a}</bdi></button>`)}
    </div>
  </section>`:null}function Hp({clues:e}){let[t,o]=k(!1);return r`<details onToggle=${n=>o(n.currentTarget.open)}>
    <summary>${s("Earlier clues ({number})",{number:e.length})}</summary>
    ${t&&r`<div class="stack"><${Kt} clues=${e} /></div>`}
  </details>`}function Zl({by:e,search:t,...o}){let{game:n}=b(),{now:a,earlier:l,fetched:i}=o.clues,c=!!t.trim(),m=Hr(a,t),u=c?Hr(l,t):[],p=fs(m,e,n?.questions??[]).filter(d=>!c||d.clues.length);return r`
    ${c&&!m.length&&!u.length&&r`<p class="hint" role="status">${s("No clue has those words.")}</p>`}
    ${!c&&!a.length&&i.data&&(l.length?r`<p class="hint">${s("No clues in this chapter yet. Those of earlier chapters are below.")}</p>`:r`<p class="hint">${s("No clues yet. Write one line for each thing that you notice. Its card, subject and questions are optional.")}</p>`)}
    ${p.map(d=>r`<${Fp} key=${d.title} ...${o} group=${d} by=${e} />`)}
    ${c?r`<${Kt} clues=${u} />`:r`<${qp} ...${o} by=${e} />`}
    ${!c&&l.length>0&&r`<${a.length?Hp:Kt} clues=${l} />`}`}function ec({clues:e,writer:t,chapter:o}){let n=wt(t.picked.card),a=t.picked.subject.trim();function l(i,c,m){let[u,p]=[e.now.filter(m).reverse(),e.earlier.filter(m)],d=c==="card"&&!Mt(o).includes(n),f=c==="card"?c:void 0;return r`<section class="stack tight" aria-label=${i}>
      <div class="split picked">
        <h3><bdi>${i}</bdi></h3>
        <button class="chip" onClick=${()=>t.pick({[c]:""})}><${x} name="close" />${c==="card"?s("No card"):s("No subject")}</button>
      </div>
      ${d&&r`<p class="hint bad">${s("Chapter {number} has no such card.",{number:o.number})}</p>`}
      ${!d&&!u.length&&!p.length&&e.past.data&&r`<p class="hint">${s("Nothing is written about it yet.")}</p>`}
      <${At} clues=${u} without=${f} editing=${t.editing} onEdit=${t.edit} />
      <${Kt} clues=${p} without=${f} />
    </section>`}return r`
    ${n&&l(s("Card {card}",{card:n}),"card",i=>i.card===n)}
    ${a&&l(a,"subject",i=>le(`${i.subject??""}
${i.text}`).includes(le(a)))}
    ${!e.fetched.problem&&r`<${q} from=${e.past} />`}`}function Wp(e){e.target instanceof Element&&e.target.closest("button")&&e.preventDefault()}function zr({pressed:e,label:t,onTap:o,children:n}){return r`<button type="button" class="chip" aria-pressed=${e} aria-label=${t} onClick=${o}>${n}</button>`}function tc({writer:e,subjects:t,lastCard:o,focused:n,inUse:a,onUse:l,onClose:i}){let c=b().game?.question_topics??[],m=V(null),{fields:u,editing:p,set:d}=e,{text:f,card:$,subject:h,questions:g}=u,v=()=>m.current?.querySelector("textarea")?.focus(),w=t.some(O=>le(O)===le(h)),y=t.filter(O=>w||le(O).includes(le(h))),T=a||p||f||h||g.length>0;function S(){if(!f.trim())return v();e.save(),p||v()}function L(O){let C=g.filter(_=>_!==O);d({questions:C.length<g.length?C:[...C,O].sort()})}return r`<div ref=${m} class="clue-writer ${T?"begun":""}" role="group"
    aria-label=${p?s("Change the clue"):s("New clue")} onMouseDown=${Wp} onFocusIn=${l}>
    <div class="clue-tags">
      <div class="topics" role="group" aria-label=${s("It bears on")}>
        ${c.map((O,C)=>r`<${zr} pressed=${g.includes(C+1)} onTap=${()=>L(C+1)}>${O}<//>`)}
      </div>
      <div class="subjects">
        ${o&&!p&&r`<${zr} pressed=${wt($)===o} label=${s("Card {card} again",{card:o})}
            onTap=${()=>d({card:wt($)===o?"":o})}>${s("Card {card}",{card:o})}<//>`}
        <${A} key="subject" quiet label=${s("Subject")} placeholder=${s("Subject")} value=${h} spellcheck=${!1}
          enterkeyhint="done" onKeyDown=${ct(S)} onValue=${O=>d({subject:O})} />
        ${y.map(O=>{let C=le(O)===le(h);return r`<${zr} key="subject ${O}" pressed=${C} onTap=${()=>d({subject:C?"":O})}>
            <bdi>${O}</bdi><//>`})}
      </div>
    </div>
    <div class="inline">
      <${A} quiet label=${s("Card number")} placeholder=${s("Card")} class="card-field" inputmode="numeric" value=${$}
        onFocus=${O=>O.currentTarget.select()}
        onKeyDown=${ct(S)} onValue=${O=>d({card:O})} />
      <${Te} quiet label=${s("Clue")} placeholder=${s("What did you see?")} autofocus=${n} value=${f} onDone=${S}
        onValue=${O=>d({text:O})} />
      ${f.trim()||p?r`<button key="save" class="button primary" disabled=${!f.trim()} onClick=${S}>${p?s("Save"):s("Add")}</button>`:r`<button key="close" class="button" onClick=${i}>${s("Put away")}</button>`}
    </div>
    ${p&&r`<div class="split">
        <button class="button quiet" onClick=${e.remove}>${s("Remove the clue")}</button>
        <button class="button quiet" onClick=${e.cancel}>${s("Cancel")}</button>
      </div>`}
  </div>`}function Kr({chapter:e,number:t=e.number}){let{live:o}=b(),n=({id:l})=>o.read("GET ~/chapters/{}/notes/{}",{at:[t,l]}),a=P(`notes/${t}`,()=>Promise.all(e.teams.map(n)));return r`<${q} from=${a} />
    ${e.teams.map((l,i)=>{let c=a.data?.[i].text,m=He({chapter:e,team:l},"notes");return c&&r`<section class="clue-group">
          <h3>${m}${t!==e.number&&r`<small>${s("Chapter {number}",{number:t})}</small>`}</h3>
          <p class="written" dir="auto">${c}</p>
        </section>`})}`}function bs({chapter:e}){let{live:t,session:o}=b(),n=()=>t.list("GET ~/clues",{query:{chapter:e.number}}),a=P(e.id,n,o.revision);return r`<${q} from=${a} />
    ${e.teams.map(l=>{let i=a.data?.filter(c=>c.team===l.id)??[];return i.length>0&&r`<section class="clue-group">
          <h3>${He({chapter:e,team:l},"clues")}<small>${s("Chapter {number}",{number:e.number})}</small></h3>
          <${At} clues=${fs(i,"card",[]).flatMap(c=>c.clues)} />
        </section>`})}
    <${Kr} chapter=${e} />`}var Vp=100,Up=1e4,zp=e=>e.replace(/([^\n])$/,`$1
`).slice(0,Up);function oc({chapter:e,team:t}){let{live:o,session:n}=b(),a=[e.number,t.id],l=Q("PUT ~/chapters/{}/notes/{}",a),i=l.length>0,c=new Me(n.id,e,t.id).notes(),m=I(Xe).some(({box:_,refusal:X})=>X&&_===c.box),u=()=>o.read("GET ~/chapters/{}/notes/{}",{at:a}),{data:p,problem:d,amend:f}=P("notes",u,i?null:n.revision),[$,h]=k(null),[g,v]=k(!1),w=p||d?.passing?zp(p?.text??""):null,y=$??l.at(-1)?.body.text??w,T=V("");T.current=y??"";let S=`${l.at(0)?.body.base??""}
${y}`.split(`
`),L=p?.text.split(`
`).filter(_=>!S.includes(_)).join(`
`);async function O(_){let X={base:T.current,text:_};T.current=_,h(_);let{value:we}=await o.write("PUT ~/chapters/{}/notes/{}",{at:a,body:X},c);we&&f(()=>we)}let C=r`
    ${!p&&d&&r`<${J} icon="offline" tone="warning">${s("The saved notes can’t be loaded just now. What you write here will be added to them.")}<//>`}
    <${Te} quiet label=${s("Notes")} class="notepad" rows="4" placeholder=${s("Anything that is longer than a clue")} value=${y}
      onFocus=${()=>h(y)} onBlur=${()=>h(null)} onValue=${O} />
    <p class="hint">${i?s("Saving…"):m?s("Not saved"):y&&s("Saved")}</p>
    ${L&&r`<section aria-label=${s("Also in the notes")}>
        <h3>${s("Also in the notes")}</h3>
        <p class="written" dir="auto">${L}</p>
      </section>`}`;return r`<details class="board-notes"
    onToggle=${_=>v(_.currentTarget.open)}>
    <summary><b>${s("Notes")}</b> ${!g&&r`<small dir="auto">${y?.trim().slice(0,Vp)}</small>`}</summary>
    ${g&&r`<div class="stack tight">
        ${y!==null?C:r`<${z} problem=${d} />`}
        ${Vr(e).map(_=>r`<${Kr} chapter=${e} number=${_} />`)}
      </div>`}
  </details>`}var Kp=[{value:"question",label:s("Question")},{value:"subject",label:s("Subject")},{value:"card",label:s("Card")},{value:"round",label:s("Round")},{value:"cast",label:s("Cast")}];function Yp({by:e,onGroup:t,search:o,onSearch:n}){let a=V(null),l=o===null;return W(()=>a.current?.querySelector("[inputmode=search]")?.focus(),[l]),r`<div class="clue-sorting" ref=${a}>
    ${l?r`<${U} quiet label=${s("Group the clues by")} options=${Kp} value=${e} onValue=${t} />`:r`<${A} quiet label=${s("Search the clues")} inputmode="search" placeholder=${s("A word or a card’s number")}
          spellcheck=${!1} value=${o} onValue=${n} />`}
    <${Y} icon=${l?"search":"close"} label=${l?s("Search"):s("End the search")}
      onClick=${()=>n(l?"":null)} />
  </div>`}function Yr(e){let{chapter:t,team:o,onClose:n,writing:a,card:l,extra:i}=e,{live:c,session:m}=b(),u=$s(t,o.id),p=Xl(e,u),[d,f]=k(a?"round":"question"),[$,h]=k(null),[g,v]=k(!!a),w=V(null),y=!!(p.picked.card.trim()||p.picked.subject.trim());W(()=>w.current?.parentElement?.scrollTo(0,0),[y,d,$]);let T=()=>setTimeout(()=>v(!1)),S={clues:u,writer:p},L=u.now.at(-1),O=r`<${ie} live=${c} />
    <${tc} writer=${p} focused=${a} inUse=${g} onUse=${()=>v(!0)} onClose=${n}
      subjects=${$o([...u.earlier,...u.now])}
      lastCard=${L?.round===m.chapter?.round&&!l?L?.card:null} />`;return r`<${N} full title=${He(e,"clues")} onClose=${n} footer=${O}>
    <div ref=${w} class="stack clue-board ${g?"writing":""}" onClick=${T}>
      ${!y&&r`<${Yp} by=${d} onGroup=${f} search=${$} onSearch=${h} />`}
      <${q} from=${u.fetched} />
      ${y?r`<${ec} ...${S} chapter=${t} />${p.picked.card===l&&i}`:r`
            ${$===null&&r`<${oc} chapter=${t} team=${o} />`}
            ${d==="cast"&&$===null?r`<${Yl} ...${S} />`:r`<${Zl} ...${S} by=${d==="cast"?"subject":d} search=${$??""} />`}`}
    </div>
  <//>`}function Jr(e){return r`<${ns} ...${e} title=${He(e,"clues")}><${Yr} ...${e} /><//>`}function bo({chapter:e}){let t=b(),o=e.teams.filter(n=>t.holds(n.players));return o.map(n=>{let a=l=>t.open(Jr,{chapter:e,team:n,writing:l});return r`<div key=${n.id} class="chips even">
      <button class="chip" onClick=${()=>a(!1)}><${x} name="cards" />${He({chapter:e,team:n},"clues")}</button>
      ${e.phase==="investigating"&&r`<button class="chip" aria-label=${o.length>1?s("{team}: write a clue",{team:n.name}):void 0}
          onClick=${()=>a(!0)}><${x} name="pen" />${s("Write a clue")}</button>`}
    </div>`})}function Qr(e,t,o){return e.actions(t).find(n=>n.seats?.some(a=>o.players.includes(a)))}function Xr(e,t,o){let n=Qr(e,t,o),a=e.session.players.filter(({id:c,claimed:m,device:u})=>o.players.includes(c)&&m&&u!==e.live.device);if(!n?.confirm||!a.length||e.session.chapter?.frozen)return n;let l=ue(a.map(({name:c})=>c)),i=s("Ask {names} first: answers on a phone that is offline will not count.",{names:l});return{...n,confirm:`${n.confirm} ${i}`}}function Jp({chapter:e,team:t}){let o=b(),{live:n,session:a}=o,l=zo(e,t.id),i=Pe(()=>new ms(n,e,t.id),[e.id,t.id]),c=Xr(o,"lock",t),m=!!c&&!a.chapter?.frozen,p=P(m?"drafts":null,()=>n.list("GET ~/chapters/{}/drafts",{at:[e.number],query:{team:t.id}}),a.revision).data??[];return{...l,boxes:i,lock:c,writable:m,othersDrafts:p.filter(d=>d.id!==i.draftId(d.question)),handIn(d){let f=i.box(d).value,$={team:t.id,question:d,text:f,draft:i.draftId(d)};f.trim()&&(l.add($),i.box(d).set(""))}}}function Qp({writable:e,answers:t,fetched:o,othersDrafts:n,boxes:a},l){return e?n.length?s("A team-mate has an answer that is not finished. It will count as it stands."):t.length||l.some(i=>a.box(i).value.trim())?"":o.data?s("This sheet has no answers, so it will score 0."):s("This sheet has not loaded, and may be empty."):""}function Xp(e){let{chapter:t,team:o,onClose:n}=e,a=b(),{game:l,live:i}=a,c=Jp(e),{lock:m,writable:u}=c,p=$s(t,o.id),[d,f]=k(!1),$=l?.questions??[],h=$.map((w,y)=>y+1);async function g(w){let y=[Qp(c,h),w.confirm].filter(Boolean).join(" ");if(y&&!await Z(y,w.confirm_label??s("Lock the answers")))return;u&&h.forEach(c.handIn);let T=c.othersDrafts.map(({id:S})=>S);(await a.perform({...w,confirm:null},u?{drafts:T}:void 0))?.value&&n()}let v=r`<${ie} live=${i} />
    <div class="buttons">
      <button class="button" onClick=${n}>${s("Put away")}</button>
      ${m&&r`<${ke} action=${m} look="primary wide" onTap=${()=>g(m)}><${x} name="lock" />${s("Lock answers")}<//>`}
    </div>`;return r`<${N} full title=${He(e,"answers")} onClose=${n} footer=${v}>
    ${!u&&r`<${J} icon="lock">${s("These answers are locked.")}<//>`}
    <button class="chip" onClick=${()=>f(!0)}><${x} name="cards" />${s("Look at the clues and notes")}</button>
    <${q} from=${c.fetched.data&&p.fetched.problem?p.fetched:c.fetched} />
    ${$.map((w,y)=>r`<${Wl} key=${y} sheet=${c} number=${y+1} question=${w}>
        ${u&&r`<${Kl} sheet=${c} chapter=${t} question=${y+1} clues=${p.now} />`}
      <//>`)}
    ${l&&r`<p class="hint">${Oo(l,"H1")}</p>`}
  <//>
  ${d&&r`<${Yr} chapter=${t} team=${o} onClose=${()=>f(!1)} />`}`}function nc(e){return r`<${ns} ...${e} title=${He(e,"answers")}><${Xp} ...${e} /><//>`}function gs({chapter:{number:e,round:t,rounds:o,lead:n,cards_left:a},children:l}){return r`<section class="panel file stack tight" aria-label=${s("Chapter {number}",{number:e})}>
    <div class="split">
      <h2>${s("Chapter {number}",{number:e})}</h2>
      <p class="hint">${n?B("{count} card left","{count} cards left",a):s("Investigation over")}</p>
    </div>
    ${n&&r`<progress max=${o} value=${t-1} aria-label=${s("Rounds played")}></progress>${l}`}
  </section>`}function sc({session:e,chapter:{round:t,rounds:o,lead:n,deal:a}}){return r`<dl class="stats">
    <div><dt>${s("Round")}</dt><dd>${s("{round} of {rounds}",{round:t,rounds:o})}</dd></div>
    <div class="wide"><dt>${M("the player who leads a round","Lead")}</dt><dd>${j(e,n)}</dd></div>
    <div><dt>${M("how many cards are dealt","Deal")}</dt><dd>${a}</dd></div>
  </dl>`}function ys({display:{count:e,limit:t,slots:o},onSlot:n}){let a=t-e;function l(i,c){let m=o[c];if(c>=e)return r`<span key="free ${c}" class="slot"></span>`;let u=`slot taken ${m?"":"unnamed"}`;if(!n)return r`<span key=${c} class=${u}>${m}</span>`;let p=m?s("Slot {slot}: card {card}",{slot:c+1,card:m}):s("Slot {slot}: enter the card’s number",{slot:c+1});return r`<button key=${c} class=${u} aria-label=${p} onClick=${()=>n(c+1)}>${m??"?"}</button>`}return r`<section class="display" aria-label=${M("the cards that lie face up","Display")}>
    <div class="split">
      <h2>${M("the cards that lie face up","Display")}</h2>
      <p class="hint">${a?B("{count} slot left","{count} slots left",a):s("Full")}</p>
    </div>
    <div class="slots" role=${n?"group":"img"} aria-label=${s("{used} of {limit} slots used",{used:e,limit:t})}>
      ${Array.from({length:t},l)}
    </div>
  </section>`}function rc(e,t,o,n){let a=r`<button class="button quiet" onClick=${()=>e.open(ic,{slot:o})}>
    ${s("Slot {slot} holds another card",{slot:o})}</button>`;e.open(Jr,{...t,card:n,extra:a})}function Zp(e,t,o,n){let a=t.teams.filter(l=>e.holds(l.players));n&&a.length===1?rc(e,{chapter:t,team:a[0]},o,n):e.open(ic,{slot:o})}function ac(){let{chapter:e}=b().session,t=Q("PUT ~/displays/{}/slots/{}",[e?.number??0]),o=[...e?.display.slots??[]];for(let{at:n,body:a}of t)Number(n[1])<=o.length&&(o[Number(n[1])-1]=a.card);return o}function vs({chapter:e}){let t=b(),o=ac(),n=a=>Zp(t,e,a,o[a-1]);return r`<${ys} display=${{...e.display,slots:o}} onSlot=${t.plays?n:void 0} />`}function ic({slot:e,onClose:t}){let o=b(),{chapter:n}=o.session,a=ac(),l=n&&e<=a.length;if(W(()=>{l||t()},[l]),!l)return null;let i=a[e-1],c=m=>{let u={label:s("Card number for slot {slot}",{slot:e}),entered:{card:s("Card number")}};m!==i&&o.live.write("PUT ~/displays/{}/slots/{}",{at:[n.number,e],body:{card:m}},u),t()};return r`<${N} title=${i?s("Card {card}, in slot {slot}",{card:i,slot:e}):s("Which card is in slot {slot}?",{slot:e})} onClose=${t}>
    <div class="chips even">
      ${i&&n.teams.filter(m=>o.holds(m.players)).map(m=>r`<button class="chip" onClick=${()=>rc(o,{chapter:n,team:m},e,i)}>
              <${x} name="cards" />${He({chapter:n,team:m},"clues")}</button>`)}
    </div>
    <div class="card-grid" role="group" aria-label=${s("The card’s number")}>
      ${Mt(n).map(m=>r`<button aria-label=${s("Card {card}",{card:m})} aria-pressed=${m===i}
          disabled=${m!==i&&a.includes(m)} onClick=${()=>c(m)}>${m}</button>`)}
    </div>
    ${i&&r`<button class="button quiet" onClick=${()=>c(null)}>${s("Forget the number")}</button>`}
  <//>`}function lc({chapter:e}){let{session:t,game:o}=b();function n({id:a}){return e.on_paper.includes(a)?s("Locked, on paper"):e.locked.includes(a)?s("Locked"):s("Answering")}return r`
    ${e.frozen&&r`<${J} icon="lock">${s("The answers have been opened, so by house rule they can’t change. Lock again to mark them.")}<//>`}
    <section class="panel file stack tight">
      <h2>${s("Chapter {number}: the questions",{number:e.number})}</h2>
      <ol class="steps">${o?.questions.map(a=>r`<li>${a}</li>`)}</ol>
    </section>
    <${bo} chapter=${e} />
    <ul class="list">
      ${e.teams.map(a=>r`<li class="row wrap">
          <${x} name=${e.locked.includes(a.id)?"lock":"pen"} />
          <span class="row-text">
            <b>${a.name}</b><small>${ue(a.players.map(l=>j(t,l)))}</small>
          </span>
          <span class="tag">${n(a)}</span>
        </li>`)}
    </ul>
    ${e.display.count>0&&r`<${vs} chapter=${e} />`}`}function cc({chapter:e}){let t=b(),o=e.frozen?s("See answers"):s("Type answers");return r`<div class="buttons">
    ${e.teams.map(n=>{let[a,l]=[Xr(t,"lock_on_paper",n),Qr(t,"unlock",n)];return!a&&!l?null:r`<div key=${n.id} class="stack tight team-moves">
        ${e.teams.length>1&&r`<p class="team-name">${n.name}</p>`}
        ${a&&r`<${se} look="primary" label=${e.frozen?s("{team}: see answers",{team:n.name}):s("{team}: type answers",{team:n.name})}
            onTap=${()=>t.open(nc,{chapter:e,team:n})}>${o}<//>
          <${ke} action=${a} extra=${e.frozen?void 0:{drafts:[]}}>${s("Answered on paper")}<//>`}
        ${l&&r`<${ke} action=${l}>${s("Unlock")}<//>`}
      </div>`})}
  </div>`}function mc(){let{live:e,session:t,game:o,isHost:n}=b(),[a,l]=k(!1),i=t.players.filter(p=>p.active),c=qo(o,t.mode);if(!c.length||!i.length)return null;let m=(p,d)=>Ro((f,$)=>e.write("PATCH ~/players/{}",{at:[p],body:{team:d,open_secrets:f}},{expected:$}));function u({id:p,name:d},f){let $=i.filter(v=>v.team===p),h=c[1-f],g=({id:v,name:w})=>r`<button key=${v} class="chip" aria-label=${s("Move {name} to {team}",{name:w,team:h.name})}
      onClick=${()=>m(v,h.id)}>${ee(w)}</button>`;return r`<div>
      <dt class="team-name">${d}</dt>
      <dd class=${a?"chips":""}>${a?$.map(g):ue($.map(({name:v})=>v))}</dd>
    </div>`}return r`<section class="panel next-teams" aria-label=${s("Teams")}>
    <dl>${c.map(u)}</dl>
    ${n&&r`<${Y} icon=${a?"check":"pen"} label=${a?s("Keep these teams"):s("Change the teams")}
        onClick=${()=>l(!a)} />`}
    ${a&&r`<p class="hint">${s("Tap a name to move that player to the other team.")}</p>`}
  </section>`}function uc({chapter:e}){let{game:t}=b(),{answers:o,fetched:n,add:a,change:l,split:i,remove:c}=zo(e);if(!n.data||!t)return r`<${q} from=${n} />`;let m={onAdd:(u,p,d)=>a({team:u,question:p,verdict:d}),onVerdict(u,p){let d=o.find(f=>f.id===u);d&&d.verdict!==p&&l(d,{verdict:p})},onSplit:i,onRemove:c};return r`<${as} questions=${t.questions} teams=${e.teams} answers=${o}
    tallying=${e.on_paper} ...${m} />`}function pc({chapter:e}){return b().seated?r`<${uc} chapter=${e} /><${bo} chapter=${e} />`:r`<${ve} icon="envelope" title=${s("The answers are being marked")}><p>${s("Only players see them.")}</p><//>`}function dc({chapter:e,stale:t}){let{game:o,live:n}=b(),a=o?.verdict_points,l=I(n.outbox.struggling),{answers:i,writing:c}=ds(e),m=e.scores.standings;if(!c||!a)return r`<${Ut} standings=${m} best=${e.best_score} stale=${t} />`;let{standings:u}=po(a,e.teams,i);return r`<${Ut} standings=${u} best=${e.best_score} pending=${l} />`}function fc({chapter:e}){let t=b(),[o]=t.actions("finish_marking"),n=I(t.live.outbox.struggling),{answers:a,writing:l}=ds(e),i=e.teams.every(({id:m})=>a.some(({team:u,verdict:p})=>u===m&&p)),c=o&&l&&i?{...o,confirm:null}:o;return r`
    <${dc} chapter=${e} />
    ${c&&r`${!n&&r`<${ze} actions=${[c]} />`}<${ke} action=${c} look="primary" />`}`}function ed({chapter:e,onClose:t}){let{live:o,session:n,seats:a}=b(),l=()=>o.read("GET ~/chapters/{}",{at:[e.number]}),{data:i,fresh:c}=P(e.id,l,n.revision),m=r`<${ie} live=${o} />
    <${dc} chapter=${i??e} stale=${!c} />`;return r`<${N} full title=${s("Answers of chapter {number}",{number:e.number})} onClose=${t} footer=${m}>
    <p class="hint">${s("A change here corrects the score, and the table is told.")}</p>
    <${uc} chapter=${e} />
    ${a.length>0&&r`<${bs} chapter=${e} />`}
  <//>`}function td({chapter:e,onClose:t}){let{live:o,session:n,game:a}=b(),l=[e.number],{answers:i,fetched:c}=zo(e),m=P(e.id,()=>o.read("GET ~/chapters/{}",{at:l}),n.revision),[u,p]=R(`${n.id}/solution/${e.id}`,null),d=Q("PATCH ~/chapters/{}",l).filter(({body:T})=>T.right_answers!==void 0).at(-1),f=(d?.body??m.data)?.right_answers,$=s("Compare with the solution");if(!a?.verdict_points||!c.data)return r`<${N} title=${$} onClose=${t}><${q} from=${c} /><//>`;let h=u??f??ls(a,i),g=po(a.verdict_points,e.teams,i,h);function v(T){let S={right_answers:T&&[...T]};o.write("PATCH ~/chapters/{}",{at:l,body:S},{label:$,entered:{}}),p(null),t()}let w=r`<${Ut} standings=${g.standings} best=${g.best_score} />
    <div class="buttons">
      ${f&&r`<button class="button" onClick=${()=>v(null)}>${s("Do not compare")}</button>`}
      <button class="button primary" onClick=${()=>v(h)}>${s("Save")}</button>
    </div>`,y=d||m.data||typeof e.best_score!="number";return r`<${N} full title=${$} onClose=${t} footer=${y&&w}>
    ${y?r`<${cs} game=${a} teams=${e.teams} marks=${i} counts=${h} onCounts=${p} />`:r`<${q} from=${m} />`}
  <//>`}function ks({chapter:e}){let{seated:t,open:o}=b();return!t||e.phase!=="scored"?null:r`<button class="button no-print" onClick=${()=>o(ed,{chapter:e})}>
    <${x} name="eye" />${s("Show the answers (spoilers)")}</button>
    <button class="button no-print" onClick=${()=>o(td,{chapter:e})}>
      ${typeof e.best_score=="number"?s("What was missed (spoilers)"):s("Compare with the solution")}</button>`}function od({scores:e,teams:t}){let{session:o}=b(),[n,a]=t.filter(({id:i})=>e.winners.includes(i)),l=n&&!a&&ue(n.players.map(i=>j(o,i)));return r`<${Dn} scores=${e}>${l}<//>`}function $c({chapter:e}){let{scores:t}=b().session,{final:o,counted:n=0}=t,a=o&&n>1,l=n>1&&r`<${De} scores=${t} title=${s("Case total")} leaders=${!a} />`,i=r`<p class="stamp">${o?s("Case closed"):s("Scored")}</p>
    <${od} scores=${a?t:e.scores} teams=${e.teams} />`;return r`
    ${a&&r`<section class="panel file stack">${i}${l}</section>`}
    <section class="panel file stack">
      ${!a&&i}
      <${De} scores=${e.scores} title=${s("Chapter {number}",{number:e.number})} leaders=${a} />
      <${os} label=${s("Take these out")} cards=${e.setup.own} />
      <${ks} chapter=${e} />
    </section>
    ${!a&&l}`}function Zr(){let{code:e}=b().session.prompt;return e==="chapter_scored"?s("Play on now, or on another day."):e==="case_closed"?s("That was the last chapter."):void 0}function hc(){let{prompt:e}=b().session;return Zr()&&r`<p class="unseen">${e.text}</p>`}function ws(){let e=b(),{id:t,chapter:o,players:n}=e.session,[a,l]=R(`${t}/after/${o?.id}`,{number:0,lead:""}),i=e.actions("score_chapter").map(m=>Ke(m,"number")),c=n.filter(m=>m.active);return{numbers:i,active:c,number:i.find(m=>m===a.number)??i.at(0),lead:(c.find(m=>m.id===a.lead)??c.at(0))?.id,change:m=>l({...a,...m})}}function bc(){let{game:e,session:t}=b(),{numbers:o,number:n,active:a,lead:l,change:i}=ws();if(!n)return null;let c=a.length>1&&r`<${U} label=${s("First lead")} value=${l} hint=${e&&Oo(e,"U7")}
      options=${a.map(({id:m,name:u})=>({value:m,label:u}))}
      onValue=${m=>i({lead:m})} />`;return r`
    <${mc} />
    ${a.length>0&&r`<section class="panel file stack">
      <h2 class="headline">${s("Chapter {number}",{number:n})}</h2>
      <${Rr} box=${t.deck} number=${n} />
    </section>`}
    ${c}
    ${o.length>1&&r`<${U} label=${s("Chapter to play")} value=${n} options=${o.map(m=>({value:m,label:m}))}
      onValue=${m=>i({number:m})} />`}
    ${e&&n!==o[0]&&r`<${J}>${Oo(e,"H7")}<//>`}`}function gc(){let e=b(),{number:t,lead:o}=ws(),n=i=>e.actions(i).find(c=>c.enabled&&Ke(c,"number")===t),[a,l]=[n("start_chapter"),n("score_chapter")];return r`<div class="buttons">
    ${l&&r`<${ke} action=${l} look=${a?"":"primary"}>${a?s("Just score"):l.label}<//>`}
    ${a&&r`<${ke} action=${a} extra=${{lead:o}} look="primary wide" />`}
  </div>`}function nd({onClose:e}){let{live:t}=b(),{number:o}=ws();W(()=>{o||e()},[o]);let n=r`<${ie} live=${t} /><${gc} />`;return r`<${N} full title=${s("The next chapter")} onClose=${e} footer=${n}><${bc} /><//>`}function yc({chapter:e}){return e?r`<${$c} chapter=${e} />`:r`<${_n} /><${bc} />`}function vc({chapter:e}){let{session:t,open:o}=b(),{number:n}=ws();return e?t.scores.final?r`<a class="button primary" href="#/play/${t.id}/history"><${x} name="chart" />${s("Open the case file")}</a>`:n&&r`<${se} look="primary" onTap=${()=>o(nd)}>${s("Set up chapter {number}",{number:n})}<//>`:r`<${gc} />`}function sd({chapter:e,round:t,onDone:o}){let{live:n}=b(),[a,l]=k(t.displayed),[i,c]=k(t.cards.join(" ")),m=Array.from({length:t.dealt+1},(p,d)=>({value:d,label:d}));async function u(){let p={displayed:a,cards:i.split(/[\s,.;]+/).filter(Boolean)},{problem:d}=await n.write("PATCH ~/chapters/{}/rounds/{}",{at:[e,t.number],body:p});d||o()}return r`<form class="stack editor" onSubmit=${te(u)}>
    <${U} label=${s("Cards displayed")} options=${m} value=${a} onValue=${l} />
    <${A} label=${s("Their numbers (optional)")} inputmode="decimal" value=${i} onValue=${c} />
    <button class="button primary">${s("Save the correction")}</button>
  </form>`}function Ss({number:e,onClose:t}){let{live:o,session:n,plays:a}=b(),[l,i]=k(0),c=()=>o.list("GET ~/chapters/{}/rounds",{at:[e]}),{data:m,problem:u}=P(`rounds/${e}`,c,n.revision);return r`<${N} title=${s("Rounds of chapter {number}",{number:e})} onClose=${t}>
    ${!m&&r`<${z} problem=${u} />`}
    ${m?.length===0&&r`<${ve} icon="cards" title=${s("No round has been played")} />`}
    <ul class="list">
      ${m?.map(p=>r`<li key=${p.number}>
          <div class="row">
            <span class="row-text">
              <b>${s("Round {number}: {displayed} of {dealt} displayed",{number:p.number,displayed:p.displayed,dealt:p.dealt})}</b>
              <small>${s("{name} led",{name:j(n,p.lead)})}${p.cards.length>0&&` · ${B("Card {cards}","Cards {cards}",p.cards.length,{cards:Re(p.cards.map(String))})}`}</small>
            </span>
            ${a&&r`<${Y} icon=${l===p.number?"minus":"pen"} label=${s("Correct round {number}",{number:p.number})}
              onClick=${()=>i(l===p.number?0:p.number)} />`}
          </div>
          ${l===p.number&&r`<${sd} chapter=${e} round=${p} onDone=${()=>i(0)} />`}
        </li>`)}
    </ul>
  <//>`}function rd({chapter:e}){let{session:t,open:o}=b(),{number:n,teams:a,rounds:l,display:i}=e;return r`
    <${De} scores=${e.scores} title=${s("Chapter {number}",{number:n})} />
    <div class="hint">
      ${a.map(({name:c,players:m})=>m.length>0&&r`<p>${s("{team}: {players}",{team:c,players:ue(m.map(u=>j(t,u)))})}</p>`)}
      <p>${e.score_only?s("Played on paper"):[B("{count} round","{count} rounds",l),B("{count} card on display","{count} cards on display",i.count)].join(" · ")}</p>
    </div>
    <${ks} chapter=${e} />
    ${!e.score_only&&r`<button class="button quiet no-print" onClick=${()=>o(Ss,{number:n})}>${s("See the rounds")}</button>`}`}function kc(){let{live:e,session:t,seats:o}=b(),n=Fo(),{data:a,problem:l}=P("chapters",()=>e.list("GET ~/chapters",{}),t.revision),[i,c]=k(!1);if(!a)return r`<${z} problem=${l} />`;let m=a.filter(({phase:p,score_only:d})=>p==="scored"&&!d),u=n.map(({value:p,label:d})=>{let f=a.find(({number:h})=>h===p),$=t.chapter?.skipped.includes(Number(p));return r`<section class="panel file stack">
      ${f?r`<${rd} chapter=${f} />`:r`<h2>${d}</h2><p class="hint">${$?s("Played elsewhere"):s("Not played yet")}</p>`}
    </section>
    ${i&&f&&m.includes(f)&&r`<${bs} chapter=${f} />`}`});return r`${u}
    ${o.length>0&&m.length>0&&r`<button class="button no-print" onClick=${()=>c(!i)}>
        ${i?s("Leave the clues out"):s("Include the clues and notes (spoilers)")}</button>`}`}function wc({id:e,chapter:t,revision:o,scores:n},a){if(t)for(let l of t.teams){let i=a(l.players),c=i?s("This was still being typed when the chapter ended."):s("This was still being typed when this phone left the team.");for(let m=1;m<=t.number;m++){let u=new Me(e,{...t,number:m},l.id),p=(h,g)=>at(e,v=>[...v,{...h,...g,key:Ie(),seen:o,refusal:c}]),d=(!i||n.final)&&Jl(e,m,l.id);if(d){let h={...d,team:l.id};p(ae("POST ~/chapters/{}/clues",{at:[m],body:h},e),u.clue())}let f=m<t.number||t.phase==="scored",$=(!i||f)&&Ql(e,m,l.id);if($){let h=ae("PATCH ~/chapters/{}/clues/{}",{at:[m,$.id],body:$.whole},e);p(h,u.clue())}}}}function Tc({onClose:e}){let t=b(),o=t.actions("set_lead");function n(a){t.perform(a),e()}return r`<${N} title=${s("Change the lead")} onClose=${e}>
    <div class="name-grid">${o.map(a=>r`<${ke} action=${a} onTap=${()=>n(a)} />`)}</div>
    <${ze} actions=${o} />
  <//>`}function xc({chapter:e}){let t=b();return r`<div class="stack">
    <${gs} chapter=${e}>
      <ol class="five-questions" aria-label=${s("The questions")}>${t.game?.questions.map(o=>r`<li>${o}</li>`)}</ol>
    <//>
    <${vs} chapter=${e} />
    <div class="stack tight"><${bo} chapter=${e} /></div>
  </div>`}var Sc=M("no cards go on display","None"),ad=4;function Cc(){let e=b().actions("end_round");return e.length?r`
    <p class="hint">${s("How many go on display this round?")}</p>
    <${ze} actions=${e} />
    <div class="keypad ${e.length>6?"long":""}">
      ${e.map(t=>{let o=Ke(t,"displayed"),n=o===0&&Sc.length<=ad;return r`<${ke} key=${o} action=${t} look="primary ${n?"word":""}">${n?Sc:o}<//>`})}
    </div>`:null}var id={investigating:{Board:xc,Moves:Cc},answering:{Board:lc,Moves:cc},marking:{Board:pc,Moves:fc},scored:{Board:yc,Moves:vc}},Ec=e=>function(){let{chapter:o}=b().session;return r`<${id[o?.phase??"scored"][e]} chapter=${o} />`};function ld({onClose:e}){let t=b(),{chapter:o}=t.session,n=o&&!o.score_only;return r`
    ${t.actions("set_lead").length>0&&r`<${K} icon="people" title=${s("Change the lead")} onClick=${()=>t.open(Tc)} />`}
    <${K} icon="cards" title=${s("Sort the cards")} onClick=${()=>t.open(Tl,{first:o?.number,box:t.session.deck})} />
    ${n&&r`<${K} icon="pen" title=${s("Rounds so far")} detail=${s("See or correct what was displayed")}
      onClick=${()=>t.open(Ss,{number:o.number})} />`}
    ${t.actions("skip_to_answers").map(a=>r`<${co} action=${a} icon="envelope" onClose=${e} />`)}`}var Oc={Board:Ec("Board"),Moves:Ec("Moves"),Latest:hc,usePrompt:Zr,MenuRows:ld,keepStranded:wc,isTooLate:xl,Record:kc,step:s("Chapter"),totalsTitle:()=>s("Case total")};function cd({session:e}){let{chapter:t}=e;return!t||t.score_only?null:r`<${gs} chapter=${t}><${sc} session=${e} chapter=${t} /><//>
    <${ys} display=${t.display} />`}function md({session:e,chapter:{teams:t,lead:o}}){return t.filter(({players:n})=>n.length>0).map(({id:n,name:a,players:l})=>r`<section key=${n} class="watch-players">
        <h2>${t.length>1?a:s("Players")}</h2>
        <ol>
          ${l.map(i=>r`<li aria-current=${i===o}><b>${j(e,i)}</b></li>`)}
        </ol>
      </section>`)}function ud({session:e}){let{chapter:t}=e,o=l=>({...l,best_score:null}),n=o(e.scores),a=t&&["marking","scored"].includes(t.phase)&&o(t.scores);return t&&!a?r`<${md} session=${e} chapter=${t} />
      ${n.counted>0&&r`<${De} scores=${n} title=${s("Totals")} />`}`:r`
    ${a&&r`<${De} scores=${a} title=${s("Chapter {number}",{number:t.number})} />`}
    ${!(a&&n.counted<2)&&r`<${De} scores=${n} title=${s("Totals")} />`}`}var Pc={begun:({chapter:e})=>!!e,Board:cd,Side:ud};sn("unsolved",{view:Oc,watch:Pc,setup:yl,screens:{score:jl,cards:Sl},upgrade:ql,stockUp:kl});var pd=300;function ea(e){return new Date(e).toLocaleString(rt(),{dateStyle:"medium",timeStyle:"short"})}function ta({game:e,number:t,in_play:o}){return e&&t?_e(e).stage(t,o):""}function Jo({summary:e,mode:t,leaders:o=!0}){let{title:n,game:a,players:l,scores:i,created_at:c}=e,m=[n&&a&&_e(a).name,t],u=[ta(e),o&&i?.counted&&$t(i)];return[m,[c&&ea(c)],[Re(l)],u].map(p=>r`<small>${p.filter(Boolean).join(" · ")}</small>`)}function Ts({of:e,empty:t,look:o,children:n}){let[a,l]=k(""),[i,c]=k("");D(()=>{let $=setTimeout(()=>c(a.trim()),pd);return()=>clearTimeout($)},[a]);let m=_o(e,{q:i||void 0}),u=bt("games",()=>et("GET /games",{})).data,p=m.data?.items,d=({game:$,mode:h})=>u?.find(({id:g})=>g===$)?.modes.find(({id:g})=>g===h)?.name,f=({origin:$},h)=>!!($&&p?.slice(h+1).some(g=>g.origin===$));return p?.length===0&&!a&&!i?r`<${ve} icon="cards" title=${t} />`:r`
    <${A} quiet type="search" label=${s("Search by title or player")} placeholder=${s("Search by title or player")}
      value=${a} onValue=${l} />
    <${q} from=${m} />
    <p class="hint" role="status">${p?.length===0&&s("No game has those words in its title or players.")}</p>
    <ul class=${o}>
      ${p?.map(($,h)=>n($,{mode:d($),copy:f($,h),refresh:m.refresh}))}
    </ul>
    ${m.data?.next&&r`<button class="button" onClick=${m.more}>${s("Show older games")}</button>`}`}function _c({summary:e,onClick:t,children:o}){return r`<button class="row session-link" data-game=${e.game} onClick=${t}>
    <span class="spine" aria-hidden="true">${e.game?_e(e.game).name[0]:"?"}</span>
    <span class="row-text"><b><bdi>${Ae(e)}</bdi></b>${o}</span>
    <${x} name="next" />
  </button>`}function dd({group:e,summary:t,mode:o,copy:n,onGone:a}){let[l,i]=k(!1),c=F(),{id:m,scores:u,readable:p,status:d}=t;async function f(){let h=s("This game will no longer count for the group. It stays on the phones that played it.");await Z(h,s("Take it out"))&&c.run(()=>E("DELETE /groups/{}/sessions/{}",{at:[e.id,m]},{...e.manage}).then(a))}let $=p&&r`${!$e(m)&&r`<p class="hint">${s("This phone joins the game, and its table is told.")}</p>`}
    <button class="button primary" aria-busy=${c.busy} onClick=${()=>c.run(h=>Ln(e,m,h),m)}>
      ${s("Open the game")}</button>`;return r`<li>
    <${_c} summary=${t} onClick=${()=>i(!0)}>
      <${Jo} summary=${t} mode=${o} />
      ${n&&r`<small>${s("A copy of another game here")}</small>`}
    <//>
    ${l&&r`<${N} title=${Ae(t)} footer=${$} onClose=${()=>i(!1)}>
        <div><p class="row-text"><${Jo} summary=${t} mode=${o} leaders=${!1} /></p></div>
        ${u?r`<${De} scores=${u} />`:r`<p>${d}</p>`}
        ${e.manage&&r`<button class="button quiet" onClick=${f}>${s("Take it out of the group")}</button>`}
      <//>`}
  </li>`}function Nc(e){return Ee().filter(({session:t,device:o,gone:n})=>!n&&t.host===o&&t.group!==e.id&&t.players.length>0)}function fd({group:e,refresh:t,onClose:o}){let[n,a]=k(null),l=Nc(e);function i(){t(),l.length>1?a(null):o()}return r`<${N} title=${n?Ae(n.session):s("Add an earlier game")} onClose=${o}>
    ${n?r`<${Gn} group=${e} session=${n.session} token=${n.token} onDone=${i} />`:r`<p class="hint">${s("Only a game’s host can add it, so these are the games that this phone hosts.")}</p>
          <ul class="list">
            ${l.map(c=>r`<li key=${c.id}>
                <${_c} summary=${c.session} onClick=${()=>a(c)}>
                  <small>${Tt(c.session.created_at)} · ${Re(c.session.players.map(({name:m})=>m))}</small>
                <//>
              </li>`)}
          </ul>`}
  <//>`}function Lc({group:e,refresh:t}){let[o,n]=k(!1),a=(l,{mode:i,copy:c,refresh:m})=>r`<${dd} key=${l.id} group=${e} summary=${l} mode=${i} copy=${c} onGone=${m} />`;return r`
    ${Nc(e).length>0&&r`<button class="button" onClick=${()=>n(!0)}><${x} name="plus" />${s("Add an earlier game")}</button>`}
    <${Ts} of=${e} look="list" empty=${s("No games yet")}>${a}<//>
    ${o&&r`<${fd} group=${e} refresh=${t} onClose=${()=>n(!1)} />`}`}function $d({group:e}){let{data:t,problem:o,address:n,pick:a}=To(e.token,i=>E("GET /groups/{}/invitation",{at:[e.id],query:{address:i}},e));if(D(()=>ht(e.id,{unshared:void 0}),[]),!t)return r`<${z} problem=${o} />`;let l=()=>navigator.share({title:e.name,url:t.url}).catch(()=>{});return r`
    ${!t.reachable&&r`<${So} />`}
    <div class="invitation">
      <${Xt} rows=${t.qr} label=${s("QR code for opening this group")} />
      <p>${s("Scan it, or keep the link in your group’s chat. It brings everything back to a phone that has forgotten.")}</p>
    </div>
    <${ko} label=${s("The group’s link")} url=${t.url} />
    ${"share"in navigator&&r`<button class="button" onClick=${l}>${s("Send the link")}</button>`}
    <${xo} addresses=${t.addresses} address=${n} onPick=${a} />
    <p class="hint">${s("Anyone with the link can see the standings, start and join games, and add members.")}</p>
    ${e.organiser&&r`<${ko} label=${s("The organiser’s link")} url=${t.url.replace(/[^/]+$/,e.token)} />
      <p class="hint">${s("Keep this one to yourself, somewhere safe. Only it can merge members, take out games, renew the links and delete the group.")}</p>`}`}function Rc({group:e,refresh:t,onClose:o}){let n=F();async function a(){let l=s("Both old links will stop working, and you will have to share the new one.");await Z(l,s("Renew the link"))&&n.run(async i=>{await Ys(e.id,e.manage?.token??"",i),de(s("The old link no longer works.")),t()})}return r`<${N} title=${s("Share the group")} onClose=${o}>
    ${e.token===pe()?r`<p>${s("The server does not keep a group’s link. If the group has lost it, renew it here.")}</p>`:r`<${$d} group=${e} />`}
    ${e.manage&&r`<button class="button" aria-busy=${n.busy} onClick=${a}>${s("Renew the link")}</button>`}
  <//>`}var oa=new Ge({kind:"all",from:"",to:""});function xs(e,t){return new Date(e).toLocaleDateString(rt(),{...t,timeZone:"UTC"})}function hd(){let{timeZone:e}=new Intl.DateTimeFormat().resolvedOptions();return e&&e!=="Etc/Unknown"?e:"UTC"}function Cs(){let{kind:e,from:t,to:o}=I(oa);return{...{year:{from:`${new Date().getFullYear()}-01-01`},dates:{from:t||void 0,to:o||void 0}}[e],time_zone:hd()}}function Es(){let e=I(oa),t=n=>a=>oa.set({...e,[n]:a}),o=[{value:"all",label:s("All time")},{value:"year",label:s("This year")},{value:"dates",label:s("Dates")}];return r`
    <${U} quiet label=${s("Which days count?")} options=${o} value=${e.kind} onValue=${t("kind")} />
    ${e.kind==="dates"&&r`<div class="dates">
        <${A} type="date" max="9999-12-31" label=${s("First day")} value=${e.from} onValue=${t("from")} />
        <${A} type="date" max="9999-12-31" label=${s("Last day")} value=${e.to} onValue=${t("to")} />
      </div>`}`}function Os({title:e,first:t,played:o,rows:n}){let a=n.some(i=>i.points!==0||i.best_score),l=[t,o,s("Won"),...a?[s("Points")]:[]];return r`<div class="table-scroll season" tabindex="0" role="region" aria-label=${e}>
    <table>
      <thead><tr>${l.map(i=>r`<th scope="col">${i}</th>`)}</tr></thead>
      <tbody>
        ${n.map(i=>r`<tr>
            <th scope="row">${i.label}</th><td>${i.played}</td><td>${i.won}</td>${a&&r`<td>${i.points}${typeof i.best_score=="number"&&r` <small class="out-of">${Bo(i.best_score)}</small>`}</td>`}
          </tr>`)}
      </tbody>
    </table>
  </div>`}function bd({record:{games:e,sessions:t}}){if(!e.length)return r`<p class="hint">${s("No finished chapter or round on these days.")}</p>`;let o=e.map(a=>({...a,label:_e(a.game).name})),n=t.map(a=>({...a,label:r`<span class="row-text">${_e(a.game).name}<small>${xs(a.date,{dateStyle:"medium"})}</small></span>`}));return[{title:s("In all"),rows:o},{title:s("Latest games"),rows:n}].map(({title:a,rows:l})=>r`<section class="stack tight">
      <h2>${a}</h2>
      <${Os} title=${a} first=${s("Game")} played=${s("Played")} rows=${l} />
    </section>`)}function gd({group:e,member:t,refresh:o}){let[n,a]=k(t.name),[l,i]=k(""),c=F(),m=Nt(e.members.filter(({id:$})=>$!==t.id)),u=m.find(({id:$})=>$===l),p=($,h)=>c.run(async()=>{await E("PATCH /groups/{}/members/{}",{at:[e.id,t.id],body:$},{...e.manage}),de(h),o()}),d=()=>p({name:n},s("The name is changed. Games already played keep the old one."));async function f(){let $={old:ee(t.name),kept:ee(u?.name??"")},h=s("Every result of {old} will count for {kept}, and {old} leaves the list. This can’t be undone.",$);await Z(h,s("Merge them"))&&p({same_as:l},s("{old} is now part of {kept}’s record.",$))}return r`<details>
    <summary>${s("Rename or merge")}</summary>
    <div class="stack loose">
      <form class="inline" onSubmit=${te(()=>n.trim()&&n!==t.name&&d())}>
        <${A} label=${s("Name")} value=${n} onValue=${a} />
        <button class="button">${s("Rename")}</button>
      </form>
      ${m.length>0&&r`<div class="inline">
          <${be} label=${s("The same person as")} value=${l} onValue=${i}
            options=${[{value:"",label:s("Nobody else")},...m.map($=>({value:$.id,label:$.name}))]} />
          <button class="button" disabled=${!u} onClick=${f}>${s("Merge")}</button>
        </div>`}
    </div>
  </details>`}function Ac({group:e,id:t,refresh:o}){let n=ot(e,t),a=Cs(),l=P(JSON.stringify([n?.id,a]),()=>E("GET /groups/{}/members/{}/record",{at:[e.id,t],query:a},e));return r`<${H} title=${n?.name??s("Member")} subtitle=${e.name} back="${e.path}/members">
    ${n&&e.manage&&r`<${gd} key=${n.id} group=${e} member=${n} refresh=${o} />`}
    <${Es} />
    <${q} from=${l} />
    ${l.data&&r`<${bd} record=${l.data} />`}
  <//>`}function Mc({group:e,refresh:t}){let o=`${e.id}/new-member`,[n,a]=R(o,""),l=F(),i=()=>l.run(async()=>{let c=await E("POST /groups/{}/members",{at:[e.id],body:{name:n}},e);oe(o,"").value===n&&a(""),de(s("{name} is now a member.",{name:ee(c.name)})),t()});return r`
    <form class="inline" onSubmit=${te(()=>n.trim()&&i())}>
      <${A} label=${s("New member")} autocapitalize="words" value=${n} onValue=${a} />
      <button class="button" aria-busy=${l.busy}>${s("Add")}</button>
    </form>
    <ul class="list">
      ${Nt(e.members).map(c=>r`<li key=${c.id}>
          <a class="row" href="#/${e.path}/members/${c.id}">
            <span class="row-text"><b><bdi>${c.name}</bdi></b></span><${x} name="next" />
          </a>
        </li>`)}
    </ul>
    ${e.manage&&e.members.length>0&&r`<p class="hint">${s("Tap a member to see their record, or to rename or merge them.")}</p>`}`}function yd(e,t,o){return t<e.min_players_with_deck?B("This takes at least {count} player.","This takes at least {count} players.",o):s("To play alone, choose a deck.")}function na({game:e,group:t,roster:o}){let n=lo(e.id,t?.id),a=I(n),l=F(),[i,c]=k(!1),m=C=>n.set({...n.value,...C}),u=e.modes.find(({id:C})=>C===a.mode)??e.modes[0],p=xn(e,u.id,a.rules),d=a.players.map((C,_)=>({name:C.name,member:C.member,team:No(u.teams,C,_)?.id})).filter(({name:C})=>C.trim()),f=Pe(()=>ki(e),[e]),h=f&&r`<button type="button" class="chip" onClick=${()=>m({...f,mode:a.mode||f?.mode||"",deck:a.deck||f?.deck||"",rules:{...f?.rules,...a.rules}})}>${s("Again: {names}",{names:ue(f.players.map(({name:C})=>C))})}</button>`,g={players:a.players,most:e.max_players,teams:u.teams,onChange:C=>m({players:C})},v=a.deck?u.min_players_with_deck:u.min_players,w=Ne(e.id,"setup"),y=V(null);async function T(){if(y.current&&!await y.current())return;let C={game:e.id,group:t?.id,mode:u.id,players:d,title:a.title.trim()||void 0,deck:n.value.deck||void 0,house_rules:Object.fromEntries(p.map(({name:_,choice:X})=>[_,X?.value]))};l.run(async _=>{let X=await E("POST /sessions",{body:C},{key:_,token:t?.token??pe()});Fe(X,X.join_code),n.set(er()),ne(`play/${X.session.id}`)},C)}let S=r`<${Cn} game=${e} mode=${u.id} chosen=${a.rules} />`,L=r`
    ${!t&&S}
    ${d.length>0&&d.length<v&&r`<p class="hint">${yd(u,d.length,v)}</p>`}
    <button class="button primary large" form="setup" disabled=${!d.length} aria-busy=${l.busy}>
      ${d.length?s("Start the game"):t?s("Tap a name to start"):s("Type a name to start")}
    </button>`,O=r`<${Y} icon="help" label=${s("How to play")} onClick=${()=>c(!0)} />`;return r`
    <${H} title=${_e(e.id).name} subtitle=${t?.name??s("New game")} back=${t?.path} game=${e.id} dock=${L} tools=${O}>
      <form id="setup" class="stack loose" onSubmit=${te(T)}>
        <${U} label=${s("How are you playing?")} value=${u.id} hint=${u.text}
          options=${e.modes.map(({id:C,name:_})=>({value:C,label:_}))}
          onValue=${C=>m({mode:C})} />
        ${o?o(g):r`<${Sn} ...${g} shortcut=${h} />`}
        ${w&&r`<${w} form=${a} change=${m} group=${t?.id} beforeStart=${y} />`}
        ${t&&S}
        <details>
          <summary>${p.length?s("Title and house rules"):s("Title")}</summary>
          <div class="stack loose">
            <${A} label=${s("Title of this game")} value=${a.title}
              onValue=${C=>m({title:C})} />
            ${p.map(({name:C,label:_,choices:X,choice:we})=>r`<${U} key=${C} label=${_} options=${X}
                value=${we?.value} hint=${we?.text}
                onValue=${We=>m({rules:{...a.rules,[C]:We}})} />`)}
          </div>
        </details>
      </form>
    <//>
    ${i&&r`<${no} gameId=${e.id} mode=${u.id} chosen=${a.rules} onClose=${()=>c(!1)} />`}`}function Ic({parts:[e]}){let{data:t,problem:o}=qe(e||Be[0].id);return t?r`<${na} game=${t} />`:r`<${H} title=${s("New game")} game=${e}><${z} problem=${o} /><//>`}var St=({member:e,name:t})=>e??`guest ${t.toLowerCase()}`;function vd({seated:e,teams:t,onChange:o}){return r`<ol class="names">
    ${e.map((n,a)=>{let l=No(t,n,a)??t[0],i={...n,team:t[(t.indexOf(l)+1)%t.length].id};return r`<li key=${St(n)}>
        <span class="row-text"><bdi>${n.name}</bdi></span>
        <button type="button" class="chip team-${l.id}" aria-label=${s("{team}: change for {name}",{team:l.name,name:ee(n.name)})}
          onClick=${()=>o(e.map(c=>c===n?i:c))}>${l.name}</button>
      </li>`})}
  </ol>`}function Bc({group:e,lastTime:t,players:o,most:n,teams:a,onChange:l,refresh:i}){let c=F(),m=o.filter(S=>!S.typing),u=o.filter(S=>S.typing),p=u.at(0)?.name??"",d=V(m);d.current=m,D(()=>{let S=o.map(L=>{let O=!L.typing&&ot(e,L.member);return O?{...L,member:O.id,name:O.name}:L}).filter((L,O,C)=>L.typing||C.findIndex(_=>St(_)===St(L))===O);JSON.stringify(S)!==JSON.stringify(o)&&l(S)},[e]);function f(S,L=[]){let O=d.current;O.some(C=>St(C)===St(S))?l([...O,...L]):O.length<n?l([...O,S,...L]):de(s("This game has no more seats. Start a second table for the others."),"problem")}let $=S=>({name:S,member:ao(e,S)?.id}),h=()=>p.trim()&&f($(p.trim())),g=()=>c.run(async()=>{let{id:S,name:L}=await E("POST /groups/{}/members",{at:[e.id],body:{name:p}},e);f({name:L,member:S}),i()}),v=Nt(e.members).map(({id:S,name:L})=>({name:L,member:S})),w=[...v,...m.filter(S=>!v.some(({member:L})=>L===S.member))];function y(S){let L=o.filter(O=>St(O)!==S);L.length<o.length?l(L):f(w.filter(O=>St(O)===S)[0],u)}let T=S=>({id:St(S),name:S.member?S.name:s("{name} (guest)",{name:ee(S.name)})});return r`<fieldset class="stack">
    <legend>${s("Who is here?")} <small>${s("Tap the names clockwise round the table")}</small></legend>
    <${An} people=${w.map(T)} order=${o.map(St)} onTap=${y} />
    ${!o.length&&t.length>0&&r`<button type="button" class="chip" onClick=${()=>l(t)}>
        ${s("Again: {names}",{names:ue(t.map(({name:S})=>S))})}</button>`}
    <${A} label=${s("Someone else")} placeholder=${s("Name")} autocapitalize="words" value=${p} onKeyDown=${ct(h)}
      onValue=${S=>l(S?[...m,{...$(S),typing:!0}]:m)} />
    ${p.trim()&&!u[0].member&&r`<div class="buttons">
        <button type="button" class="button" onClick=${h}>${s("Add as a guest")}</button>
        <button type="button" class="button" aria-busy=${c.busy} onClick=${g}>${s("Add as a member")}</button>
      </div>`}
    ${a.length>0&&m.length>0&&r`<${vd} seated=${m} teams=${a} onChange=${S=>l([...S,...u])} />`}
  </fieldset>`}async function kd(e,t){let o={game:t,limit:1},n=(await E("GET /groups/{}/sessions",{at:[e.id],query:o},e)).items.at(0),a=lo(t,e.id);if(n?.mode&&a.value.after!==n.id&&!a.value.players.length){let i={...n.house_rules};a.set({...a.value,after:n.id,mode:n.mode,deck:n.deck??"",rules:i})}let l=(n?.seats??[]).map(i=>{let c=ot(e,i.member);return{name:c?.name??i.name,member:c?.id,team:i.team??void 0}});return l.filter(({name:i},c)=>l.findIndex(m=>m.name===i)===c)}function Dc({group:e,gameId:t,shelf:o,refresh:n}){let a=qe(t),l=P(t,()=>kd(e,t));if(!a.data||!l.data||!(o.data||o.problem))return r`<${H} title=${s("New game")} game=${t} back=${e.path}>
      <${z} problem=${a.problem??l.problem} />
    <//>`;let i=c=>r`<${Bc} ...${c} group=${e} lastTime=${l.data} refresh=${n} />`;return r`<${na} game=${a.data} group=${e} roster=${i} />`}var Gc={name:"",members:""};function jc(){let[e,t]=R("group",Gc),o=F(),n=e.members.split(`
`).flatMap(i=>i.trim()||[]),a=()=>o.run(async i=>{let c=await Nn(e.name.trim(),n,i);t(Gc),ne(c.path)},e),l=r`<button class="button primary large" form="group" disabled=${!e.name.trim()} aria-busy=${o.busy}>
    ${s("Make the group")}</button>`;return r`<${H} title=${s("New group")} dock=${l}>
    <form id="group" class="stack loose" onSubmit=${te(a)}>
      ${!ce&&r`<p>${s("A group keeps its games, standings and decks on the server. One link opens it, and nobody needs an account.")}</p>`}
      <${A} label=${s("Name of the group")} value=${e.name}
        onValue=${i=>t({...e,name:i})} />
      <${Te} label=${s("Members, one on each line")} rows="4" autocapitalize="words" value=${e.members}
        onValue=${i=>t({...e,members:i})} />
      <p class="hint">${s("You can add members and earlier games later.")}</p>
    </form>
  <//>`}function Fc({group:e,refresh:t,onClose:o}){let[n,a]=k(e.name),l=F(),i={group:ee(e.name)},c=()=>l.run(async()=>{await E("PATCH /groups/{}",{at:[e.id],body:{name:n}},{...e.manage}),t(),o()});function m(){nn(e.id),ne("")}async function u(){let d=e.organiser?s("This phone will forget “{group}”. Only the organiser’s link makes it the organiser again.",i):s("This phone will forget “{group}”. The group’s link brings it back.",i);await Z(d,s("Forget it"))&&m()}async function p(){let d=s("This deletes “{group}”, its members and its standings for everyone. Its games stay on the phones that played them.",i);await Z(d,s("Delete for good"))&&l.run(()=>E("DELETE /groups/{}",{at:[e.id]},{...e.manage}).then(m))}return r`<${N} title=${s("Menu")} onClose=${o}>
    ${e.manage?r`<form class="inline" onSubmit=${te(()=>n.trim()&&c())}>
      <${A} label=${s("Name of the group")} value=${n} onValue=${a} />
      <button class="button" aria-busy=${l.busy}>${s("Rename")}</button>
    </form>`:r`<p class="hint">${s("The group’s organiser can rename, merge and remove things.")}</p>`}
    <ul class="list">
      ${!ce&&xe(e.id)&&r`<${K} icon="close" title=${s("Forget this group")} detail=${s("Only on this phone")} onClick=${u} />`}
      ${e.manage&&r`<${K} icon="bin" title=${s("Delete this group")} detail=${s("For everyone")} onClick=${p} />`}
    </ul>
  <//>`}function qc({group:e,shelf:t}){let o=F(),n=t.data??[],a=lt().filter(({id:c,removed:m})=>!m&&!n.some(u=>u.id===c)),l=c=>o.run(()=>E("POST /groups/{}/decks",{at:[e.id],body:{deck:c}},e).then(t.retry)),i=c=>o.run(async()=>{await E("DELETE /groups/{}/decks/{}",{at:[e.id,c.id]},{...e.manage}),Ct(c),t.retry()});return r`
    <${q} from=${t} />
    ${t.data?.length===0&&r`<${ve} icon="cards" title=${s("The shelf is empty")} />`}
    <ul class="list">
      ${n.map(c=>r`<li key=${c.id} class="row">
          <span class="row-text">
            <b><bdi>${c.name}</bdi></b>
            <small>${B("{count} card","{count} cards",c.cards.length)} · ${Re(c.attributes.map(({name:m})=>m))}</small>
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
      </section>`}`}var[sa,ra,Ps,Hc,Wc,wd]=[320,180,30,26,12,24],Vc=["","7 4","2 4","9 3 2 3"],Uc=["M-4 0a4 4 0 108 0 4 4 0 10-8 0","M-3.5-3.5h7v7h-7z","M0-5l5 8.5h-10z"],zc=12;function Kc({index:e,points:t,marked:o}){return r`<g class="series series-${e%6}">
    <polyline points=${t.join(" ")} stroke-dasharray=${Vc[e%Vc.length]} />
    ${t.map(([n,a],l)=>o(l)&&r`<path d=${Uc[e%Uc.length]} transform="translate(${n} ${a})" />`)}
  </g>`}function aa({caption:e,series:t,labels:o,mostLabels:n=zc}){let a=t.map(({gains:$})=>{let h=0;return[0,...$.map(g=>h+=g)]}),[l,i]=[Math.min(...a.flat()),Math.max(1,...a.flat())],c=$=>Ps+$*(sa-Ps-Hc)/o.length,m=$=>Wc+(i-$)*(ra-Wc-wd)/(i-l),u=$=>h=>h>0&&(o.length-h)%Math.ceil(o.length/$)===0,[p,d]=[u(zc),u(n)],f=[[0,6],[18,6],[36,6]];return r`<figure class="chart">
    <figcaption>${e}</figcaption>
    <svg viewBox="0 0 ${sa} ${ra}" role="img" aria-label=${s("Chart of the running totals")}>
      ${[...new Set([l,0,Math.round(i/2),i])].map($=>r`<line x1=${Ps} x2=${sa-Hc} y1=${m($)} y2=${m($)} />
          <text x=${Ps-6} y=${m($)+4} text-anchor="end">${$}</text>`)}
      ${o.map(($,h)=>d(h+1)&&r`<text x=${c(h+1)} y=${ra-5} text-anchor="middle">${$}</text>`)}
      ${a.map(($,h)=>r`<${Kc} index=${h} marked=${p} points=${$.map((g,v)=>[c(v),m(g)])} />`)}
    </svg>
    <ul class="chart-legend">
      ${t.map(({name:$},h)=>r`<li>
          <svg viewBox="0 0 36 12" aria-hidden="true">
            <${Kc} index=${h} points=${f} marked=${g=>g===1} />
          </svg>
          <bdi>${$}</bdi>
        </li>`)}
    </ul>
  </figure>`}function Yc({standings:e,breakdown:t}){let o=e.map(({id:n,name:a})=>({name:a,gains:t.map(l=>l.standings.find(i=>i.id===n)?.points??0)}));return r`<${aa} caption=${s("Running totals")} series=${o} labels=${t.map(({number:n})=>n)} />`}var Sd=1e4,Jc=12,Td=4;function xd({standings:{items:e,days:t}}){let[o,n]=k("won"),a=e.some(({points:u})=>u!==0),l=a?o:"won",i=[...e].sort((u,p)=>p[l]-u[l]).slice(0,Jc),c=e.filter(u=>i.includes(u)).map(({member:u,name:p})=>({name:p,gains:t.map(d=>d.items.find(f=>f.member===u)?.[l]??0)})),m=[{value:"won",label:s("Wins")},{value:"points",label:s("Points")}];return r`
    ${a&&r`<${U} quiet label=${s("What the chart shows")} options=${m} value=${l} onValue=${n} />`}
    <${aa} caption=${l==="won"?s("Wins so far"):s("Points so far")} series=${c} mostLabels=${Td}
      labels=${t.map(({date:u})=>xs(u,{day:"numeric",month:"short"}))} />
    ${e.length>Jc&&r`<p class="hint">${s("The chart shows only the leaders.")}</p>`}`}function Qc({group:e}){let[t,o]=R(`${e.id}/standings-of`,""),n={...Cs(),game:t||void 0},a=[e.id],l=()=>E("GET /groups/{}/standings",{at:a,query:n},e),i=tt(JSON.stringify([e.token,n]),l,Sd),c=F(),m=()=>c.run(()=>Qt(ae("GET /groups/{}/standings",{at:a,query:{...n,format:"csv"}}),e,`${["tableside-standings",t,n.from,n.to].filter(Boolean).join("-")}.csv`));function u(d){if(!d.items.length)return r`<${ve} icon="chart" title=${s("Nothing to count yet")}>
        <p>${s("Standings count the chapters and rounds that members finished on these days.")}</p>
      <//>`;let[f]=d.items,$=({won:g,points:v})=>g>0&&g===f.won&&v===f.points,h=d.items.map(g=>({...g,label:r`<a href="#/${e.path}/members/${g.member}"><bdi>${g.name}</bdi>${$(g)&&r`<${x} name="crown" />`}</a>`}));return r`
      <${Os} title=${s("Standings")} first=${s("Member")} played=${t?_e(t).stepsHeading:s("Played")} rows=${h} />
      <p class="hint">${s("Each finished chapter or round counts once. Guests are left out.")}</p>
      ${d.days.length>1&&r`<${xd} standings=${d} />`}
      <button class="button" aria-busy=${c.busy} onClick=${m}><${x} name="file" />${s("Save for a spreadsheet")}</button>`}let p=[{value:"",label:s("All games")},...Be.map(({id:d,name:f})=>({value:d,label:f}))];return r`
    <div class="stack tight">
      <${U} quiet label=${s("Which game?")} options=${p} value=${t} onValue=${o} />
      <${Es} />
    </div>
    <${q} from=${i}>${u}<//>`}var Xc=36e5,Cd=12,Ed=6e4;function Od(){return new Date((Math.floor(Date.now()/Xc)-Cd)*Xc)}function Zc({group:e,summary:t,live:o}){let{id:n,game:a,seats:l,scores:i,status:c,finished:m,played_at:u}=t,p=F(),d=$e(n),f=o&&!m&&(!d||d.gone);return r`<li class="panel stack tight" data-game=${a}>
    <div class="row">
      <span class="spine" aria-hidden="true">${_e(String(a)).name[0]}</span>
      <div class="row-text">
        <h3><bdi>${Ae(t)}</bdi></h3>
        <small>${Re(l.map(({name:$})=>$))}</small>
      </div>
    </div>
    <div>
      <p><b>${m&&i?$t(i):ta(t)}</b></p>
      <p class="hint">${o?!m&&c:s("Last played on {date}",{date:Tt(u??0)})}</p>
    </div>
    ${!!i?.counted&&r`<ul class="table-scores" aria-label=${s("Scores")}>
        ${i?.standings.map(({name:$,points:h})=>r`<li><bdi>${$}</bdi> <b>${h}</b></li>`)}
      </ul>`}
    <button class="button" aria-busy=${p.busy} onClick=${()=>p.run($=>Ln(e,n,$),n)}>
      ${m?s("Open the game"):f?s("Join this table"):s("Carry on")}
    </button>
  </li>`}function Pd({group:e,game:t,tonight:o}){let a=_o(e,{game:t.id,finished:!1},{atFirst:1/0,pause:Ed}).data?.items.filter(({id:l,readable:i})=>i&&!o.some(c=>c.id===l));return!!a?.length&&r`<section class="stack">
      <h2>${t.leftOpen}</h2>
      <ul class="tables">
        ${a?.map(l=>r`<${Zc} key=${l.id} group=${e} summary=${l} />`)}
      </ul>
    </section>`}function em({group:e,onShare:t}){let o=Od(),n=_o(e,{active_since:o.toISOString()},{atFirst:1/0}),a=n.data?.items.filter(({played_at:l,rematch:i},c,m)=>l&&new Date(l)>=o&&!m.some(({id:u})=>u===i));return r`
    ${xe(e.id)?.unshared&&r`<div class="callout"><div class="stack tight">
        <p>${s("Links are the only way back in, and browsers forget. Keep the organiser’s link safe, and send the group’s link to the others.")}</p>
        <button class="button" onClick=${t}>${s("Show the links")}</button>
      </div></div>`}
    <section class="stack">
      <h2>${s("Tonight’s tables")}</h2>
      <${q} from=${n} />
      ${a?.length===0&&r`<p class="hint">${s("Nobody is playing yet. Each table that starts here shows up live.")}</p>`}
      ${!!a?.length&&r`<ul class="tables">
          ${a?.map(l=>r`<${Zc} live key=${l.id} group=${e} summary=${l} />`)}
        </ul>`}
    </section>
    ${a&&Be.map(l=>l.leftOpen&&r`<${Pd} group=${e} game=${l} tonight=${a} />`)}`}var _d=1e4,ia=[{page:"",label:s("Tonight"),View:em},{page:"standings",label:s("Standings"),View:Qc},{page:"games",label:M("a group's sessions","Games"),View:Lc},{page:"members",label:s("Members"),View:Mc},{page:"decks",label:s("Decks"),View:qc}];async function Nd({id:e,token:t}){let o=await et("GET /groups/{}/decks",{at:[e]},{token:t});return xe(e)&&ht(e,{decks:o.map(n=>n.id)}),o}function Ld({group:e,page:t,item:o,trouble:n,refresh:a}){let[l,i]=k(null),c=P(e.token,()=>Nd(e),t);if(D(()=>i(null),[t]),t==="new")return r`<${Dc} group=${e} gameId=${o} shelf=${c} refresh=${a} />`;if(t==="members"&&o)return r`<${Ac} key=${o} group=${e} id=${o} refresh=${a} />`;let m=ia.find(f=>f.page===t)??ia[0],u=()=>i({view:Rc}),p=r`
    ${!ce&&r`<${Y} icon="code" label=${s("Share the group’s link")} onClick=${u} />`}
    <${Y} icon="menu" label=${s("Menu")} onClick=${()=>i({view:Fc})} />`,d=!m.page&&r`<p class="prompt">${s("Start a game")}</p>
    <div class="buttons">
      ${Be.map(({id:f,name:$})=>r`<a class="button primary" data-game=${f} href="#/${e.path}/new/${f}">${$}</a>`)}
    </div>`;return r`
    <${H} title=${e.name} subtitle=${B("{count} member","{count} members",e.members.length)}
      tools=${p} dock=${d} scene=${m.page}>
      <nav class="tabs" aria-label=${s("Parts of the group")}>
        ${ia.map(f=>r`<a href="#/${e.path}/${f.page}" aria-current=${f===m?"page":void 0}>${f.label}</a>`)}
      </nav>
      ${m.page==="members"&&n}
      <${m.View} group=${e} shelf=${c} refresh=${a} onShare=${u} />
    <//>
    ${l&&r`<${l.view} group=${e} refresh=${a} onClose=${()=>i(null)} />`}`}function Rd({id:e,deleted:t}){function o(){nn(e),ne("")}return r`<${ve} icon="people" title=${t?s("This group is not on the server"):s("This link no longer works")}>
    <p>${t?s("It may have been deleted. Its games stay on the phones that played them."):s("Ask someone in the group for its new link.")}</p>
    ${xe(e)&&r`<button class="button" onClick=${o}>${s("Remove it from this phone")}</button>`}
  <//>`}function Ad({parts:[e,t,o="",n=""]}){let{data:a,problem:l,refresh:i}=tt(e,()=>ro(e,t),_d);D(()=>{(a||l)&&i()},[t]),D(()=>{a&&a.path!==`group/${e}/${t}`&&ne([a.path,o,n].filter(Boolean).join("/"))},[a]);let c=r`<${z} problem=${l} />`;if(a)return r`<${Ld} group=${a} page=${o} item=${n} refresh=${i} trouble=${l&&c} />`;let m=l&&[401,403,404].includes(l.status);return r`<${H} title=${xe(e)?.name??"Tableside"}>
    ${m?r`<${Rd} id=${e} deleted=${l.status===404} />`:c}
  <//>`}function tm({parts:e}){return e[0]?r`<${Ad} parts=${e} />`:r`<${jc} />`}var Md={sides:[],withdrawn:[],declined_requests:[],hosting_taken:!1,group:null,rematch:null};function om(){if(me("format",0)>=Ls)return;let e=Ee().map(t=>({language:"en",...t,session:{...Md,...t.session,seat_requests:[]}}));for(let{id:t}of Be)Ne(t,"upgrade")?.(e.filter(({session:o})=>o.game===t));for(let t of e)re(`session:${t.id}`,t);for(let t of ft("draft:setup/"))re(t,{after:"",...me(t,{})});re("format",Ls)}function Id(){return r`<section class="stack">
    <h2>${s("Add Tableside to the Home Screen")}</h2>
    <p>${s("On an iPhone, tap Share and then Add to Home Screen. On Android, it is in the browser’s menu.")}</p>
    <p class="hint">${s("An iPhone starts that copy empty. Open it once while online, and restore a backup there to bring your games.")}</p>
  </section>`}function nm(){let e=I(Ea),t=P("earlier",async()=>ce?.store.earlier()).data,o=ce;if(!o)return r`<${Ma} />`;let n=r`
    <${_a} engine=${o} replaces=${Ee().length+it().length>0} />
    <button class="button primary large" onClick=${()=>Ta(o)}>${s("Save a backup")}</button>`;return r`<${H} title=${s("Backups")} subtitle=${s("The games are only on this phone")} dock=${n}>
    ${e?r`<${J} icon="check">${s("This browser has promised to keep them.")}<//>`:r`<${J} tone="warning">${s("This browser may erase them, so the end of each chapter or match saves a backup.")}${" "}
          ${s("SOLVER with no last round saves one after a round, at most once an hour.")}<//>`}
    ${!e&&!Pa()&&r`<${Id} />`}
    <p class="hint">${s("One file holds every game, group and deck, secrets included.")}</p>
    ${t&&r`<ul class="list"><${K} immediate icon="undo" title=${s("Save the earlier games")} detail=${s("As they were before the last upgrade or restore")}
        onClick=${()=>Sa(new Blob([t]),"tableside-earlier.db")} /></ul>`}
  <//>`}function sm({parts:[e=""]}){let[t,o]=R("join-code",""),[n,a]=k(e||t);function l($){a($),o($.includes("/")?"":$)}let i=V(null),c=F(),m=n.replace(/[\s-]/g,"").toUpperCase(),u=/#\/([\w%/-]+)/.exec(n)?.[1],p=u??Be.map($=>$.opens?.(m)).find(Boolean),d=()=>p?ne(p):c.run(async $=>{let h=await wa(m,$);o(""),ne(`play/${h}`)},m);W(()=>{e?d():i.current?.querySelector("input")?.focus()},[]);let f=r`<button class="button primary large" form="join" disabled=${!m} aria-busy=${c.busy}>${u?s("Open"):s("Join")}</button>`;return r`<${H} title=${s("Join a game")} tools=${r`<${mt} />`} dock=${f}>
    <form id="join" class="stack" ref=${i} onSubmit=${te(d)}>
      <${A} label=${s("Code")} class=${u?"":"join-code"} value=${n} onValue=${l}
        autocapitalize="characters" spellcheck=${!1} enterkeyhint="go" />
      <p class="hint">${s("The host finds it under Menu, Invite phones. Your camera can scan the QR code there instead.")}</p>
      <p class="hint">${s("You can also paste a link here: a game’s, a group’s or the owner’s.")}</p>
    </form>
    ${c.busy&&r`<${z} />`}
  <//>`}var Bd=3e4;function Dd({summary:e,token:t,mode:o,group:n,copy:a,onDeleted:l}){let{id:i,status:c,readable:m,played_at:u}=e,[p,d]=k(!1),f=F(),$=()=>f.run(async v=>{let w=$e(i),y=w&&await E("GET ~",{},w).catch(()=>null);return w&&y?.host===w.device?je(`play/${i}`):(Fe(await E("POST ~/devices",{},{id:i,token:t,key:v})),je(`play/${i}`))},"resume");async function h(){let v=s("This deletes {game} and its history for everyone.",{game:rn(e)});await Z(v,s("Delete for good"))&&f.run(async()=>{await E("DELETE ~",{},{id:i,token:t}),Jt(i),l()})}let g=[u&&s("Last move: {time}",{time:ea(u)}),n&&s("Group: {group}",{group:ee(n)}),a&&s("A copy of another game here")];return r`<li class="panel stack">
    <div>
      <h2><bdi>${Ae(e)}</bdi></h2>
      <p class="row-text"><${Jo} summary=${e} mode=${o} />${g.map(v=>v&&r`<small>${v}</small>`)}</p>
    </div>
    <p>${c}</p>
    <div class="chips even">
      ${m&&r`<button class="chip" onClick=${$}>${s("Resume as host")}</button>
        <button class="chip" onClick=${()=>d(!0)}>${s("Share")}</button>`}
      <button class="chip" onClick=${h}>${s("Delete")}</button>
    </div>
    ${p&&r`<${N} title=${s("Share this game")} onClose=${()=>d(!1)}><${cn} access=${{id:i,token:t}} /><//>`}
  </li>`}function Gd({refused:e,onKey:t}){let[o,n]=k("");return r`<${ve} icon="lock" title=${e?s("That key is not this server’s"):s("For whoever runs this server")}>
    <p>${s("Open the owner’s link that Tableside prints when it starts, or paste it here.")}</p>
    <form class="inline" onSubmit=${te(()=>t(o.trim().split("/").at(-1)??""))}>
      <${A} label=${s("Owner’s key")} type="password" value=${o} onValue=${n} />
      <button class="button primary">${s("Open")}</button>
    </form>
  <//>`}function jd({groups:e}){return r`<details>
    <summary>${B("{count} group","{count} groups",e.length)}</summary>
    <ul class="list">
      ${e.map(({id:t,name:o,members:n})=>r`<${K} key=${t} icon="crown" title=${o} href="#/group/${t}"
          detail=${B("{count} member","{count} members",n.length)} />`)}
    </ul>
  </details>`}function rm({parts:[e]}){let[t,o]=k(pe());function n(p){ka(p||null),o(p||void 0)}W(()=>{e&&(n(decodeURIComponent(e)),ne("owner"))},[e]);let a=()=>et("GET /groups",{},{token:t}),{data:l,problem:i}=tt(e?null:t??null,a,Bd),c=i?.status===401||i?.status===403,m=(p,{mode:d,copy:f,refresh:$})=>r`<${Dd} key=${p.id} summary=${p} token=${t}
    mode=${d} copy=${f} group=${l?.find(({id:h})=>h===p.group)?.name} onDeleted=${$} />`;function u(){return!e&&(!t||c)?r`<${Gd} refused=${c} onKey=${n} />`:l?r`
      ${l.length>0&&r`<${jd} groups=${l} />`}
      <${Ts} of=${{token:t}} look="stack" empty=${s("No games on this server yet")}>${m}<//>
      <button class="button quiet" onClick=${()=>n(null)}>${s("Forget the key on this device")}</button>`:r`<${z} problem=${i} />`}return r`<${H} title=${s("Owner’s page")} subtitle=${s("Every game on this server")}>${u()}<//>`}var la="SQLite format 3\0";async function Fd(){for(let e of Ee())try{ye(e.id,{session:await E("GET ~",{},e),gone:void 0})}catch(t){let o=ge(t);if(o.passing)throw t;on(e.id,o)}return!0}function am({origin:e},t){return t.flatMap(({session:o,gone:n})=>!n&&(o.origin??o.id)===e?o:[]).sort((o,n)=>n.scores.counted-o.scores.counted||n.revision-o.revision)}function im(){let e=P("sessions",Fd),t=Ee(),o=F(),n=i=>o.run(async c=>{if(await i.slice(0,la.length).text()===la)return de(s("That is a backup of many games. Save one game from its history, and import that."),"problem");let m=new Blob([i],{type:"application/json"}),u=await E("POST /imports",{body:m},{key:c,token:pe()}),p=am(u.session,t).length>0;Fe(u,u.join_code),je(`play/${u.session.id}`,p?s("This phone already had this game. This is a copy."):"")},[i.name,i.size,i.lastModified]),a=i=>am(i,t).indexOf(i)>0,l=r`<${an} label=${s("Import a saved game")} accept=".json,application/json" onFile=${n} />`;return r`<${H} title=${s("Past games")} subtitle=${s("Known to this device")} dock=${l}>
    ${t.length?r`<ul class="list">
          ${t.map(i=>r`<li key=${i.id}>
              <${Aa} saved=${i} to="/history" note=${a(i.session)&&s("A copy of another game here")} />
            </li>`)}
        </ul>
        <${q} from=${e} />`:r`<${ve} icon="clock" title=${s("No games yet")}>
          <p>${s("Games that you start or join here are listed with their results.")}</p>
        <//>`}
    <ul class="list">
      <${K} icon="crown" title=${s("Make a group")} detail=${s("Standings, week after week")} href="#/group" />
    </ul>
  <//>`}var qd=2,Hd=navigator.vendor.startsWith("Apple");function Wd(){let e,t=()=>navigator.wakeLock.request("screen").catch(()=>null);return{hold:()=>{e=e?.then(o=>o&&!o.released?o:t())??t()},release:()=>{e?.then(o=>o?.release())}}}function Vd(){let e=Object.assign(document.createElement("video"),{muted:!0,playsInline:!0,disableRemotePlayback:!0,src:"media/awake.mp4"});return e.setAttribute("aria-hidden","true"),e.style.cssText="position:fixed;inset:0;width:100%;height:100%;z-index:-1;opacity:0;pointer-events:none",e.addEventListener("timeupdate",()=>{e.currentTime>qd&&(e.currentTime=0)}),document.body.append(e),{hold(t){if(t&&e.muted&&Hd){let{audioSession:o}=navigator;o&&(o.type="ambient"),e.muted=!1}e.error&&e.load(),e.play().catch(()=>{})},release:()=>e.remove()}}function _s(){D(()=>{let e=navigator.wakeLock?Wd():Vd(),t=n=>document.hidden||e.hold(n?.type==="click"),o=new AbortController;for(let n of["visibilitychange","click"])document.addEventListener(n,t,{signal:o.signal});return t(),()=>{o.abort(),e.release()}},[])}var ca=6;function lm({way:e,onClose:t}){let o=b(),{session:n,live:a}=o,l=e==="undo"?n.undo_right:n.redo_right;if(!n[e]||!l)return null;let i=(!l.host||o.isHost)&&o.holds(l.seats),c=n[e],m=ue((l.seats??[]).map($=>j(n,$))),[u,p,d]=e==="undo"?[s("Undo: {move}",{move:c}),s("That move is for the host to undo."),s("That move is for {names} to undo.",{names:m})]:[s("Redo: {move}",{move:c}),s("That move is for the host to redo."),s("That move is for {names} to redo.",{names:m})];function f(){a.write(e==="undo"?"POST ~/undo":"POST ~/redo",{},{checked:!0,blocking:!0,label:u}),t()}return r`
    <${se} look="spread ${e==="undo"?"primary":""}" off=${!i} onTap=${f}>
      <${x} name=${e} /><span>${u}</span>
    <//>
    ${!i&&r`<p class="hint">${l.host?p:d}</p>`}`}function cm({isAtItsStart:e,onClose:t}){let{live:o,session:n}=b(),[a,l]=k(!1),i=a?void 0:Math.max(0,n.revision-5*ca),c=P("log",()=>o.list("GET ~/log",{query:{since:i}}),`${n.revision} ${a}`),m=a?c.data:c.data?.slice(-ca),u=r`<${lm} way="redo" onClose=${t} />
    ${!e?.(n)&&r`<${lm} way="undo" onClose=${t} />`}`;return r`<${N} title=${s("Latest moves")} onClose=${t} footer=${u}>
    ${m?r`
          ${!a&&n.revision>ca&&r`<button class="button quiet" onClick=${()=>l(!0)}>${s("Show every move")}</button>`}
          <ol class="log">
            ${m.map(({at:p,text:d,undone:f})=>r`<li>
                <time>${new Date(p).toLocaleTimeString(rt(),{hour:"2-digit",minute:"2-digit"})}</time>
                ${f?r`<span>${fe("{move} (undone)",{move:r`<s>${d}</s>`})}</span>`:r`<span>${d}</span>`}
              </li>`)}
          </ol>`:r`<${z} problem=${c.problem} />`}
  <//>`}var Ud=".picker button, .primary, .main, .feedback-cards button";function mm({view:{Latest:e,Tools:t,Moves:o,usePrompt:n,isAtItsStart:a}}){let{live:l,session:i,plays:c,open:m}=b(),u=n?.()??i.prompt.text,p=V(null),d=p.current?.contains(document.activeElement);return W(()=>{let f=p.current?.querySelector(Ud);d&&document.activeElement===document.body&&f instanceof HTMLElement&&f.focus()}),r`
    <${ie} live=${l} />
    ${e&&r`<div aria-live="polite" aria-atomic="true"><${e} /></div>`}
    <div class="prompt-row">
      <p class="prompt" aria-live="polite" aria-atomic="true">${u}</p>
      ${t&&r`<${t} />`}
      ${c&&(i.undo&&!a?.(i)||i.redo)&&r`<button class="undo-button" onClick=${()=>m(cm,{isAtItsStart:a})}><${x} name="undo" />${s("Undo")}</button>`}
    </div>
    <div class="moves" ref=${p}><${o} /></div>`}function um(){let{live:e,session:t,seated:o}=b(),n=F(),a=P(o?"bgstats":null,()=>e.list("GET ~/bgstats",{}),t.revision),l=i=>n.run(()=>Qt(ae("GET ~/export",{query:{format:i}},t.id),e.access,`tableside-${t.game}-${t.created_at.slice(0,10)}.${i}`));return r`<section class="stack no-print">
    <h2>${s("Keep a copy")}</h2>
    <ul class="list">
      <${K} icon="pen" title=${s("Print the result sheet")} onClick=${()=>print()} />
      ${o&&r`
        <${K} icon="file" title=${s("Save the scores")} detail=${s("For a spreadsheet. No spoilers.")} onClick=${()=>l("csv")} />
        <${K} icon="file" title=${s("Save the whole game")} detail=${s("To import later. It holds the answers and rules.")}
          onClick=${()=>l("json")} />`}
      ${a.data?.map(({label:i,url:c})=>r`<${K} external icon="chart" title=${s("Log in BG Stats")} detail=${i} href=${c} />`)}
    </ul>
  </section>`}function zd({standings:e,breakdown:t,step:o}){let n=(a,l)=>a.standings.find(i=>i.id===l)?.points??"–";return r`<div class="table-scroll" tabindex="0" role="region" aria-label=${s("Table of scores")}>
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
  </div>`}function pm({view:e,tools:t}){let{live:o,session:n,game:a}=b(),l=P("scores",()=>o.read("GET ~/scores",{}),n.revision),i=l.data,c=a?.modes.find(({id:u})=>u===n.mode)?.name,m=i&&{standings:i.standings,breakdown:i.breakdown};return r`<${H} title=${s("History")} game=${n.game} back="play/${n.id}" tools=${t}>
    <div>
      <h2 class="headline"><bdi>${Ae(n)}</bdi></h2>
      <p class="hint">${[n.title&&_e(n.game).name,c,Tt(n.created_at)].filter(Boolean).join(" · ")}</p>
      <p class="hint">${ue(n.players.map(u=>u.name))}</p>
    </div>
    ${!n.scores.final&&r`<a class="button no-print" href="#/play/${n.id}">${s("Carry on")}</a>`}
    <${De} scores=${n.scores} title=${e.totalsTitle(n)} />
    <${q} from=${l} />
    ${m&&m.breakdown.length>1&&r`<${Yc} ...${m} /><${zd} ...${m} step=${e.step} />`}
    <${e.Record} />
    <${um} />
  <//>`}var Kd=1e3;function Yd({request:{player:e,device:t,device_name:o,text:n,opens_a_secret:a},onDecline:l}){let i=b(),[c,m]=k("");return D(()=>{let u=setTimeout(()=>m(n),Kd);return()=>clearTimeout(u)},[n]),r`<div class="callout request">
    <p><b>${n}</b></p>
    <button class="chip" disabled=${c!==n} onClick=${l}>${s("Decline")}</button>
    <button class="chip" disabled=${c!==n} onClick=${()=>Ao(i,e,t,a)}>
      ${s("Give it to {phone}",{phone:o})}</button>
  </div>`}function dm(){let{live:e,session:t}=b(),o=[...Q("PUT ~/players/{}/device").map(({body:p})=>p.device),...Q("DELETE ~/seat-requests/{}").map(({at:p})=>p[0])],n=({device:p})=>!o.includes(p),a=p=>e.write("DELETE ~/seat-requests/{}",{at:[p]});function l({player:p,device:d,device_name:f}){let $={phone:r`<b>${f}</b>`,name:j(t,p)};return r`<div class="callout request">
      <p>${fe("{phone} has asked for {name}’s seat. The host or that player’s side can agree. If the host’s phone is gone, take over after two minutes.",$)}</p>
      <${Rn} look="chip">${s("Take over")}<//>
      <button class="chip" onClick=${()=>a(d)}>${s("Stop asking")}</button>
    </div>`}let i=t.seat_requests.filter(n),c=i.find(({approvers:p})=>p.some(d=>d===e.device)),m=i.find(({device:p})=>p===e.device),u=t.declined_requests.filter(n).find(({device:p})=>p===e.device);return r`
    ${c?r`<${Yd} request=${c} onDecline=${()=>a(c.device)} />`:m&&l(m)}
    ${u&&r`<div class="callout request">
        <p>${s("Your request for {name}’s seat was declined.",{name:j(t,u.player)})}</p>
        <button class="chip" onClick=${()=>a(u.device)}>${s("Dismiss")}</button>
      </div>`}`}function Jd({session:e,seats:t,claims:o,isHost:n,phoneName:a}){let l=(o.length?o:t).filter(c=>c.active);if(!e.players.length)return s("Scores only");if(!l.length&&n)return s("You host, with no seat");if(!l.length)return a?s("You are watching on {phone}",{phone:a}):s("You are watching");if(l.length>1&&l.length===e.players.filter(c=>c.active).length)return s("Everyone’s phone");let i=ue(l.map(c=>c.name));return!o.length&&e.players.length>1?B("Holds {names}’s seat","Holds the seats of {names}",l.length,{names:i}):n&&e.players.length>1?B("You are {names} (host)","You are {names} (host)",l.length,{names:i}):B("You are {names}","You are {names}",l.length,{names:i})}function Qd({known:e},{id:t,announcements:o,withdrawn:n,revision:a}){D(()=>{let l=$e(t)?.announced??a;for(let c of o)c.revision>l&&de(c.text,"news",c.revision);let i=o.filter(({type:c})=>c==="undo"||c==="redo");en([...n,...e,...i.slice(0,-1).map(c=>c.revision)]),ye(t,{announced:a})},[a])}function Xd(){let{session:e,seated:t,claims:o}=b(),[n,a]=so(e),l=e.players.filter(m=>m.active),i=l.some(({claimed:m})=>m)&&l.some(({claimed:m})=>!m),c=l.length>0&&!o.length&&(i||!t);return r`
    ${e.warnings.map(m=>r`<${J} tone="warning">${m}<//>`)}
    ${c&&!n&&r`<${Pn} />`}
    ${c&&n&&!t&&r`<button class="button" onClick=${()=>a(!1)}>${s("Take a seat")}</button>`}`}function Zd({live:e,page:t}){let o=I(e.session),{data:n,problem:a}=qe(o.game),{data:l,problem:i}=he(o.deck),c=a??i,[m,u]=k(null),[p,d]=so(o);D(()=>u(null),[t]),Qd(e,o),Mi(e,o),_s();function f(O,C){xt(),u({view:O,props:C})}let $=new bn(e,o,{game:n,deck:l,open:f}),h=$.claims.length>0;D(()=>{h&&d(!1)},[h]);let g=()=>u(O=>O===m?null:O),v=Ne(o.game,"view");D(()=>v.keepStranded?.(o,O=>$.holds(O)),[o.revision]);let w=!$.plays&&!p&&o.players.length>0,y=[w,_e(o.game).scene(o)].join(),T=v.isAlone?.(o),S={gameId:o.game,mode:o.mode,chosen:o.house_rules,alone:T},L=r`
    <${Y} icon="help" label=${s("How to play")} onClick=${()=>$.open(no,S)} />
    <${Y} icon="menu" label=${s("Menu")} onClick=${()=>$.open(Di,{extras:v.MenuRows,alone:T})} />`;return r`<${Fs.Provider} value=${$}><${xa.Provider} value=${dm}>
    ${t==="history"?r`<${pm} view=${v} tools=${L} />`:r`<${H} title=${Ae(o)} subtitle=${w?$.phoneName&&s("This is {phone}",{phone:$.phoneName}):Jd($)} game=${o.game} tools=${L}
          scene=${y} dock=${w?null:r`<${mm} view=${v} /><${Ii} />`}>
          ${w?r`<${ie} live=${e} /><${si} onWatch=${()=>d(!0)} />`:r`${c&&r`<${z} problem=${c} />`}<${Xd} /><${v.Board} />
                ${o.scores.final&&r`<ul class="list"><${jn} brief /></ul>`}`}
        <//>`}
    ${m&&r`<${m.view} ...${m.props} onClose=${g} />`}
  <//><//>`}function ma({id:e,title:t,children:o}){function n(){Jt(e),ne("")}return r`<${H} title="Tableside">
    <${ve} icon="cards" title=${t}>
      <p>${o}</p>
      ${!ce&&r`<a class="button primary" href="#/join">${s("Join with a code")}</a>`}
      ${$e(e)&&r`<button class="button" onClick=${n}>${s("Remove it from this phone")}</button>`}
    <//>
  <//>`}function ef({live:e,page:t}){let{id:o}=e.access,n=I(e.gone);if(D(()=>(ye(o,{openedAt:Date.now()}),e.connect()),[e]),D(()=>{let l=e.session.value;l&&n?.status===401&&Ne(l.game,"view").keepStranded?.(l,()=>!1)},[n]),!n)return r`<${Zd} live=${e} page=${t} />`;if(n.status===401)return r`<${ma} id=${o} title=${s("This phone is out of the game")}>${s("The host can invite it again.")}<//>`;let a=n.status===404?s("This game was deleted"):s("This game can’t be opened");return r`<${ma} id=${o} title=${a}>${n.message}<//>`}function fm({parts:[e,t]}){let o=Pe(()=>fo(e),[e]);return o?r`<${ef} live=${o} page=${t} />`:r`<${ma} id=${e} title=${s("This phone is not in that game")}>${s("Ask the host for the code.")}<//>`}var tf="(min-width: 900px) and (orientation: landscape)",of=45;function ua(){let e=document.documentElement;if(e.style.removeProperty("--fit"),!!matchMedia(tf).matches)for(let t=98;t>=of&&e.scrollHeight>e.clientHeight;t-=2)e.style.setProperty("--fit",String(t/100))}function pa(e){W(()=>(document.documentElement.dataset.view=e,()=>delete document.documentElement.dataset.view),[e])}function nf({session:e}){let{begun:t,deckShown:o,Board:n,Side:a}=Ne(e.game,"watch"),l=he(o?.(e)??null).data;return W(ua),D(()=>(addEventListener("resize",ua),()=>removeEventListener("resize",ua)),[]),r`
    <div class="watch-table">
      ${t(e)?r`<${n} session=${e} deck=${l} />`:r`<${ve} icon="cards" title=${s("The table is getting ready")} />`}
    </div>
    <div class="watch-side"><${a} session=${e} /></div>`}function $m({parts:[e,t,o]}){let n=Pe(()=>new Wo({id:e,token:t}),[e,t]),a=I(n.session),l=I(n.gone),i=a?Ae(a):"Tableside";D(()=>n.connect(),[n]),D(()=>{a?.rematch&&ne(["watch",a.rematch,t,o].filter(Boolean).join("/"))},[a?.rematch]);let c=!l&&a&&Ne(a.game,"watch").won?.(a);return ln(i,a?.game),pa(o==="overlay"?"overlay":"tv"),_s(),r`<div class="watch ${o==="overlay"?"overlay":""}">
    <header>
      <h1><bdi>${i}</bdi></h1>
      <p class="prompt ${c?"won":""}" aria-live="polite">${c&&r`<${x} name="crown" />`}${!l&&a&&a.prompt.text}</p>
      <${ie} live=${n} />
      ${o!=="overlay"&&r`<${mt} />`}
    </header>
    <main>
      ${l?r`<${ve} icon="eye" title=${s("This link no longer works")}><p>${s("Ask the host for a new one.")}</p>
            <a class="button" href="#/tv">${s("Type a TV code")}</a><//>`:a?r`<${nf} session=${a} />`:r`<${z} />`}
    </main>
  </div>`}function hm(){let[e,t]=R("tv-code",""),o=V(null),n=F(),a=()=>n.run(async()=>{let{session:l,watch_key:i}=await E("POST /watches",{body:{code:e}});t(""),je(`watch/${l}/${i}`)});return ln(s("Watch on this screen")),W(()=>o.current?.querySelector("input")?.focus(),[]),pa("tv"),r`<main class="watch tv-entry">
    <form class="stack" ref=${o} onSubmit=${te(a)}>
      <h1 class="headline">${s("Watch on this screen")}</h1>
      <${A} label=${s("TV code")} class="join-code" value=${e} onValue=${t} maxlength="20"
        autocapitalize="characters" spellcheck=${!1} enterkeyhint="go" />
      <button class="button primary large" disabled=${!e.trim()} aria-busy=${n.busy}>${s("Watch")}</button>
      <${Ca} />
      <p class="hint">${s("The host finds the code under Menu, Invite phones.")}</p>
    </form>
    <${mt} />
  </main>`}function sf({item:e,now:t}){let{queue:o,again:n,...a}=e,l=n??e,i=t&&Ne(t.game,"view").isTooLate?.(l,t),c=l.body;function m(p,d){let f={...a,...n,body:{...c,[p]:d}};at(o,$=>$.map(h=>h.key===e.key?f:h))}function u(){let{method:p,path:d}=l,f=Object.entries(c).map(([h,g])=>[h,g===""&&h!=="base"?null:g]),$={...a,method:p,path:d,body:Object.fromEntries(f),refusal:void 0,box:void 0};Vo(o).add($,$)}return r`
    ${Object.entries(e.entered??{}).map(([p,d])=>r`<${Te} key=${p} label=${d} value=${c[p]??""} readonly=${i}
        onValue=${f=>m(p,f)} />`)}
    <div class="buttons">
      <button class="button" onClick=${()=>Yt(e)}>${s("Drop it")}</button>
      ${!i&&r`<button class="button primary" disabled=${c.text===""} onClick=${u}>${s("Send it again")}</button>`}
    </div>`}function rf({item:e}){let t=e.draft??"",[o]=R(t,"");function n(){oe(t,"").set(String(e.typed)),Yt(e)}return r`<p class="written" dir="auto">${e.typed}</p>
    <div class="buttons">
      <button class="button" onClick=${()=>Yt(e)}>${s("Drop it")}</button>
      ${t&&r`<button class="button primary" disabled=${!!o} onClick=${n}>${s("Put it back in its box")}</button>`}
    </div>
    ${o&&r`<p class="hint">${s("Its box holds other text just now.")}</p>`}`}function af({item:e,now:t,covered:o,onLift:n}){let a=$e(e.queue)?.session,l=e.label??s("Not saved");return r`<section class="panel stack tight" aria-label=${l}>
    <h2>${l}</h2>
    ${a&&r`<p class="hint"><bdi>${Ae(a)}</bdi></p>`}
    ${o?r`<p>${s("Everyone else, look away.")}</p>
          <button class="button" onClick=${n}><${x} name="eye" />${s("Lift the cover")}</button>`:r`<${J} tone="warning">${e.refusal}<//><${e.entered?sf:rf} item=${e} now=${t} />`}
  </section>`}function lf({queue:e,items:t,show:o}){let n=fo(e),{data:a}=tt(e,async()=>n?.read("GET ~",{}));return t.filter(l=>l.queue===e).map(l=>o(l,a??n?.session.value))}function bm({parts:[e]}){let t=I(Xe),o=t.filter(({refusal:c})=>c),[n,a]=k("");jo(()=>a(""));let l=[...new Set(o.map(({queue:c})=>c))];function i(c,m){let u=`${c.queue} ${c.label??c.key}`;return r`<${af} key=${c.key} item=${c} now=${m} covered=${c.secret&&n!==u}
      onLift=${()=>a(u)} />`}return r`<${H} title=${s("Not saved")} back=${e?`play/${e}`:""}>
    ${l.map(c=>r`<${lf} key=${c} queue=${c} items=${o} show=${i} />`)}
    ${!o.length&&r`<${ve} icon=${t.length?"clock":"check"} title=${t.length?s("Saving…"):s("Nothing is left to save")} />`}
  <//>`}om();var kq=new Map([["new",Ic],["play",fm],["group",tm],["history",im],["backups",nm],["unsent",bm],...Object.entries(ce?{}:{watch:$m,tv:hm,join:sm,owner:rm}),...Be.flatMap(({id:e})=>Object.entries(Ne(e,"screens")))]);function wq(){Dl()}function Sq(){for(let{id:e}of Be)Ne(e,"stockUp")?.().catch(cf)}function cf(e){if(!(e instanceof ha&&e.passing))throw e}export{kq as SCREENS,wq as resume,Sq as stockUp};
