import{$ as C,A as M,Aa as ee,B as de,Ba as at,C as X,Ca as A,D as ue,Da as Se,E as Le,Ea as W,F as j,Fa as be,G as Ko,Ga as on,H as Yo,Ha as nn,I as kt,Ia as H,J as ut,Ja as ye,K as r,Ka as V,L as Jo,La as Y,M as pt,Ma as q,N as wt,Na as $a,O as zt,Oa as ha,P as Ae,Pa as ba,Q as _e,Qa as ga,R as Qo,Ra as ya,S as Je,Sa as va,T as Re,Ta as U,U as Xo,Ua as it,V as ia,Va as ka,W as ge,Wa as wa,X as He,Xa as Sa,Y as pe,Z as At,_ as la,a as na,aa as Ze,b as w,ba as Kt,c as B,ca,d as z,da as fe,e as J,ea as Ee,f as Oe,fa as Ge,g as sa,ga as ve,h as Ie,ha as Zo,i as G,ia as Yt,j as vt,ja as xe,k as ra,ka as st,l as zo,la as dt,m as he,ma as en,n as aa,na as rt,o as Be,oa as ma,p as oe,pa as St,q as Ps,qa as tn,r as ae,ra as le,s as Os,sa as ua,t as me,ta as pa,u as ie,ua as x,v as Rt,va as K,w as _s,wa as da,x as nt,xa as fa,y as s,ya as N,z as I,za as Q}from"./first.js";var sm=2e3;function O(e,t,o=0){let[n,a]=w({}),[l,i]=w(0),c=n.key===e?n:{};return B(()=>{if(e===null||o===null&&c.data!==void 0)return;let m=!0,u=async()=>{if(m)try{let p=await t();m&&a({key:e,version:o,data:p})}catch(p){let d=ge(p);if(!m)return;a(f=>d.passing&&f.key===e?{...f,problem:d}:{key:e,version:o,problem:d}),d.passing&&setTimeout(u,sm)}};return u(),()=>{m=!1}},[e,o,l]),{data:c.data,problem:c.problem,retry:()=>i(l+1),fresh:c.version===o,amend:m=>a(u=>u.data===void 0?u:{...u,data:m(u.data)})}}function F(){let[e,t]=w(!1),o=J({running:!1,input:"",key:""}).current;async function n(a,l=null){if(!o.running){o.input!==JSON.stringify(l)&&(o.key=He()),o.input=JSON.stringify(l),o.running=!0,t(!0),vt();try{await a(o.key),o.input=""}catch(i){let c=ge(i);c.passing||(o.input=""),he(c.message,"problem")}finally{o.running=!1,t(!1)}}}return{busy:e,run:n}}var Ns=4;function Jt({rows:e,label:t}){let o=e.length+2*Ns,n=e.flatMap((a,l)=>[...a.matchAll(/1+/g)].map(i=>`M${i.index} ${l}h${i[0].length}v1h-${i[0].length}z`));return r`<svg class="qr" viewBox="${-Ns} ${-Ns} ${o} ${o}" role="img" aria-label=${t}>
    <path d=${n.join("")} />
  </svg>`}var rm=s("Other phones can’t reach this address. Connect the server’s computer to the Wi-Fi, or let Tableside listen on it.");function bo({label:e,url:t}){return r`<${A} label=${e} value=${t} readonly onFocus=${n=>n.currentTarget.select()} />`}var go=e=>e.split("/#")[0].replace(/^http:\/\//,"");function yo(){return r`<${Y} tone="warning">${rm}<//>`}function vo(e,t){let[o,n]=w(me("invitation-address",""));async function a(){let i=await t();return i.addresses.indexOf(o)>0?t(o):i}function l(i){ie("invitation-address",i),n(i)}return{...O(e,a,o),address:o,pick:l}}function ko({addresses:e,address:t,onPick:o}){return e.length>1&&r`<${be} label=${s("If a phone can’t open it, try another address")} onValue=${o}
      value=${e.includes(t)?t:e[0]}
      options=${e.map(n=>({value:n,label:go(n)}))} />`}function sn({access:e,beforeCode:t,children:o}){let{data:n,problem:a,retry:l,address:i,pick:c}=vo(e.id,p=>C("GET ~/invitation",{query:{address:p}},e)),m=F();if(!n)return r`<${V} problem=${a} />`;let u=p=>m.run(async d=>{let f=await C("POST ~/invitation",{body:{watch_key:p}},{...e,key:d});l(),ve(e.id,{code:f.join_code}),he(p?s("The old codes and table view link no longer work."):s("The old code no longer works."))},p);return r`
    ${a&&r`<${V} problem=${a} />`}
    ${!n.reachable&&r`<${yo} />`}
    ${t||r`<div class="invitation">
      <${Jt} rows=${n.qr} label=${s("QR code for joining this game")} />
      <p>${de("Scan it, or open {address} and join with this code:",{address:r`<b>${go(n.join_url)}</b>`})}</p>
      <p class="join-code">${n.join_code}</p>
    </div>`}
    <${ko} addresses=${n.addresses} address=${i} onPick=${c} />
    ${o}
    <h3>${s("For a TV or a stream")}</h3>
    <p class="hint">${s("Read-only, with no secrets and no spoilers.")}</p>
    ${n.tv_code&&r`<div class="invitation">
        <p>${de("On the TV, open {address} and type this code:",{address:r`<b>${go(n.tv_url)}</b>`})}</p>
        <p class="tv-code">${n.tv_code}</p>
      </div>`}
    <div class="buttons">
      <a class="button" href=${n.watch_url} target="_blank" rel="noreferrer">${s("Open the table view")}</a>
      <a class="button" href="${n.watch_url}/overlay" target="_blank" rel="noreferrer">${s("Open the overlay")}</a>
    </div>
    <details>
      <summary>${s("Links and new codes")}</summary>
      <div class="stack">
        ${!t&&r`<${bo} label=${s("Link for joining")} url=${n.join_url} />`}
        <${bo} label=${s("Link to the table view")} url=${n.watch_url} />
        <button class="button" onClick=${()=>u(!1)}>${s("Renew the code")}</button>
        <button class="button" onClick=${()=>u(!0)}>${s("Renew both links")}</button>
      </div>
    </details>`}var Ta=new Map,Ls=new Map;function se(e,t){let o=Ta.get(e);if(o)return o;let n=new Ie(me(`draft:${e}`,t)),a=()=>JSON.stringify(n.value)===JSON.stringify(t);return n.watch(()=>ie(`draft:${e}`,a()?null:n.value)),Ta.set(e,n),n}function R(e,t){let o=Oe(()=>se(e,t),[e]);return z(()=>{let n=a=>{Ls.set(e,(Ls.get(e)??0)+a)};return n(1),()=>n(-1)},[e]),[G(o),n=>o.set(n)]}var xa=e=>!!Ls.get(e);async function Ca(e,t){let o=Ee().flatMap(({session:i,gone:c})=>i.game==="solver"&&!c&&i.deck||[]),n=st().flatMap(({decks:i})=>i??[]),a=[...e,...rt().filter(i=>i.cards||i.removed).map(({id:i})=>i)],l=new Set([...rt().map(({id:i})=>i),...o,...n,t].filter(i=>i&&!a.includes(i)));await Promise.allSettled([...l].map(async i=>{let c=await C("GET /decks/{}",{at:[i]});c.game==="solver"&&St(c)}))}var Rs=e=>rt().some(t=>t.id===e&&!t.removed);function rn(e){ie("usual-deck",e||null)}async function am(e){let t=await Ze("GET /decks",{}),o=le()?await Ze("GET /decks",{},{token:le()}).catch(()=>t):t;return await Ca(o.map(({id:n})=>n),e),o.filter(n=>n.game==="solver").map(n=>t.some(({id:a})=>a===n.id)?{id:n.id,name:n.name}:ma(n))}function im(e){let t=({name:o,cards:n,attributes:a=[]})=>n?I("{name} ({count} card: {attributes})","{name} ({count} cards: {attributes})",n,{name:o,attributes:a.join(", ")}):o;return e.map(o=>{let n=e.some(a=>a!==o&&t(a)===t(o));return{value:o.id,label:t(n?{...o,name:`${o.name} #${o.id.slice(0,4)}`}:o)}})}function Qt({form:e,change:t,session:o,group:n,challenge:a}){let l=O("decks",()=>am(e.deck)).data??[],i=rt().filter(({id:f,game:$="solver",removed:h})=>$==="solver"&&(!h||f===e.deck)&&!l.some(g=>g.id===f)),c=i.find(({id:f})=>f===e.deck);function m(f){rn(Rs(f)?f:""),t({deck:f})}B(()=>{o||n||a||(Rs(e.deck)?rn(e.deck):!e.deck&&Rs(me("usual-deck",""))&&t({deck:me("usual-deck","")}))},[]);function u(f){tn(f),m("")}let p=a?[]:[{value:"",label:s("None: a person judges the cards")}],d=a?"/challenge":o?`/${o}`:n?`/group/${n}`:"";return r`<section class="stack">
    <${be} label=${a?s("Deck"):s("Deck (optional)")} value=${e.deck} onValue=${m}
      options=${[...p,...im([...l,...i])]} />
    ${!a&&r`<p class="hint">${s("With a deck, the app can judge cards and guesses, or be the Master so that everyone investigates.")}</p>`}
    <a class="button quiet" href="#/deck${d}">${s("Describe your own deck")}</a>
    ${c&&!o&&!a&&r`<button type="button" class="button quiet" onClick=${()=>u(c)}>${s("Remove this deck from the list")}</button>`}
  </section>`}var Xt={text:"",typed:""};function Ea(e){return R(`${e}/built`,Xt)}var wo=e=>se(`${e}/built`,Xt);function Mt(e){let t=wo(e).value;return wo(e).set(Xt),()=>wo(e).set(t)}function Pa(e){let{tree:t,typed:o}=wo(e).value;return!!t||o.trim()!==""}function Oa(e,t){let o=wo(e).value;return o.text===t&&o.formula||void 0}function Tt(e,t){let o=Oa(e,t);return o?{formula:o}:{rule:t}}function an(e,t){let o=Oa(e,t);return o?{formula:o,text:void 0}:{text:t}}function ln(e,[t,...o],n){if(t===void 0)return n;let a=Array.isArray(e)?[...e]:{...e};return o.length||n!==void 0?a[t]=ln(a[t],o,n):Array.isArray(a)?a.splice(Number(t),1):delete a[t],a}function _a(e,t){return t.reduce((o,n)=>o?.[n],e)}var cn=new Map,So=e=>_s==="en"?`reference:${e}`:`reference:${_s}:${e}`;function Na(e){return me(`version:${So(e)}`,"")===Ps?me(So(e),void 0):void 0}async function La(e,t){let o=await t();return cn.set(e,o),ie(So(e),o),ie(`version:${So(e)}`,Ps),o}async function mn(e,t){return Na(e)??La(e,t)}function ft(e,t){let o=String(e),{data:n,problem:a,retry:l}=O(e,async()=>{if(cn.has(o))return cn.get(o);try{return await La(o,t)}catch(m){let u=me(So(o),null);if(u&&ge(m).passing)return u;throw m}}),i=Oe(()=>Na(o),[o]),c=cn.get(o)??(a?void 0:i);return{data:n??c,problem:a,retry:l}}function Ra(e){return mn(`game/${e}`,()=>C("GET /games/{}",{at:[e]}))}function Aa(e){return mn(`deck/${e}`,()=>C("GET /decks/{}",{at:[e]}))}function De(e){return ft(e?`game/${e}`:null,()=>C("GET /games/{}",{at:[String(e)]}))}function $e(e){return ft(e?`deck/${e}`:null,()=>C("GET /decks/{}",{at:[String(e)]}))}function To(e,t){let o=e.rules.find(n=>n.id===t);return o?.house?s("House rule: {rule}",{rule:o.text}):o?.text??""}function un(e){return e.flatMap(t=>[t,...un(t.parts)])}function As({parts:e,tapped:t,chosen:o,onPart:n}){return e.map(a=>{let l=un([a]),i=a.parts.length>0&&(!a.simple||l.some(m=>m===t)),c=i?a===o:l.some(m=>m===o);return r`<div key=${a.path.join()} class="part ${i?"opened":""}">
      ${a.role&&r`<small>${a.role}</small>`}
      <button type="button" class="chip ${a.gap?"gap":""}" aria-pressed=${c}
        aria-label=${a.gap?s("Still to choose"):void 0} onClick=${()=>n(a)}>${a.label}</button>
      ${i&&r`<div class="parts"><${As} parts=${a.parts} tapped=${t} chosen=${o} onPart=${n} /></div>`}
    </div>`})}var lm=350;function Zt(e){let[t,o]=w(e);return B(()=>{let n=setTimeout(()=>o(e),lm);return()=>clearTimeout(n)},[e]),t}function Ma(e,t){let o=Zt(t),n=e&&o===t&&o.trim(),a=()=>C("POST /rules/readings",{body:{deck:String(e),rule:o}});return O(n?`${e}/${o}`:null,a)}function eo({reading:e}){return r`<b>${s("Read as:")}</b>
    <span class="written">${e}</span>`}var Ia={rule:null};function cm(e){return ft(`composer/${e}`,()=>C("GET /rules/composer",{query:{deck:e}}))}function mm({label:e,onNumber:t}){let[o,n]=w("");return r`<form
    class="inline"
    onSubmit=${ee(()=>t(Number(o)))}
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
  </form>`}function um({choices:e,opensAt:t,onChoice:o}){let n=[...e,...e[0]?.choices??[]],[a,l]=w(n.filter(c=>c.choices&&c.label===t).slice(0,1)),i=a.at(-1);return r`<div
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
    ${i?.number?r`<${mm}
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
  </div>`}function Ba({deck:e,tree:t,opensAt:o,onTree:n,onOutline:a}){let l=cm(e),i=JSON.stringify(t??Ia),c=O(i,()=>C("POST /rules/outlines",{body:{deck:e,draft:JSON.parse(i)}})),[m,u]=w({path:"",changing:!1}),p=J(null),d=J(c.data),f=d.current=c.data??d.current;if(B(()=>{c.data&&t&&a(c.data)},[c.data]),B(()=>{for(let P of t?[".menu",".parts.panel"]:[])p.current?.querySelector(P)?.scrollIntoView({block:"nearest"})},[c.data,m]),!l.data)return r`<${q} from=${l} />`;if(!f)return r`<${q} from=${c} />`;let $=un(f.parts),h=$.find(({path:P})=>P.join()===m.path),g=h??$.find(({gap:P})=>P),k=g??f.parts[0],y=P=>l.data?.menus.find(_=>_.name===P)?.choices??[];function v(P,_){let te=ln(JSON.parse(i),P,_);u({path:"",changing:!1}),n(JSON.stringify(te)===JSON.stringify(Ia)?void 0:te)}let E=({value:P,keep:_})=>v(k.path,_?ln(P,_,_a(t,k.path)):P),S=(P,_)=>r`<button key=${P} type="button" class="chip" onClick=${_}>
      ${P}
    </button>`,L=(g?.edits??f.edits).map(({label:P,path:_,value:te,remove:Te})=>S(P,()=>v(_,Te?void 0:te??null))),T=k.gap||m.changing;return r`<section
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
        <${As}
          parts=${f.parts}
          tapped=${h}
          chosen=${g}
          onPart=${P=>u({path:P===h?"":P.path.join(),changing:P!==h&&!P.parts.length&&!P.joins})}
        />
      </div>`}
    <p class="hint read-back" aria-live="polite">
      ${t&&f.reading&&r`<${eo} reading=${f.reading} />`}
    </p>
    ${c.problem&&r`<${q} from=${c} />`}
    ${c.data?.problem&&r`<${Y} tone="warning">${c.data.problem}<//>`}
    <div class="stack tight" inert=${!c.data}>
      ${T&&r`<${um} key="${i}/${k.path}" choices=${y(k.menu)} opensAt=${t?void 0:o} onChoice=${E} />`}
      <div class="chips edits" role="group" aria-label=${s("Changes")}>
        ${g&&!T&&S(s("Replace"),()=>u({...m,changing:!0}))}
        ${k.joins&&!T&&y("join").map(P=>S(P.label,()=>E(P)))}
        ${t&&L}
      </div>
    </div>
  </section>`}var pm=4,It=(e,t)=>!!(t.deck&&e.house_rules.aids),Ms=({deck:e,cards:t})=>({deck:String(e),plays:t.map(({card:o,track:n})=>({card:o,track:n}))});function pn(e,t,o){let n=Tt(t,o),a=Zt(o)===o,l={...Ms(e),...n},i=o.trim()&&(a||n.formula);return O(i?JSON.stringify(l):null,()=>C("POST /rules/trials",{body:l}))}function Ga(e,t){let o={...Ms(e),ideas:t.map(({home:n,text:a})=>Tt(n,a))};return O(t.length?JSON.stringify(o):null,()=>C("POST /rules/trial-batches",{body:o}))}function Da(e,t){let o=e&&{...Ms(e),ideas:t.map(({formula:n})=>({formula:n}))};return O(o?.plays.length?JSON.stringify(o):null,()=>C("POST /rules/trial-batches",{body:o}))}function Is({cards:e},t){return ue(t.map(o=>String(e[o-1]?.number)))}function xo(e,{fits:t,misfits:o,judged:n}){let a=e.cards.length-n;if(!n)return a?s("Name the cards on the tracks, and it can be tried."):s("No card has been played yet.");let l=[s("Fits {fits} of {total}.",{fits:t,total:n})],i=Is(e,o);return o.length>pm?l.push(I("It fails on {count} card.","It fails on {count} cards.",o.length)):o.length&&l.push(I("It fails on card {numbers}.","It fails on cards {numbers}.",o.length,{numbers:i})),a&&l.push(I("Unnamed cards leave {count} untried.","Unnamed cards leave {count} untried.",a)),l.join(" ")}function ja({offers:e,tried:t,onPick:o}){let n=Da(t,e).data?.items;return r`<div
    class="stack tight offers"
    role="group"
    aria-label=${s("Which do you mean?")}
  >
    <p class="hint">${s("Which do you mean?")}</p>
    ${e.map((a,l)=>{let i=n?.[l];return r`<button
        key=${a.reading}
        type="button"
        class="button offer"
        onClick=${()=>o(a)}
      >
        <span class="written" dir="auto">${a.reading}</span>
        ${a.unread.length>0&&r`<small>${s("Leaves out: {words}",{words:a.unread.join(" ")})}</small>`}
        ${i?.judged?r`<small>${s("Fits {fits} of {total}.",{fits:i.fits,total:i.judged})}</small>`:null}
      </button>`})}
  </div>`}var dn=class{constructor(t,o,{game:n,deck:a,open:l}){this.live=t,this.session=o,this.game=n,this.deck=a,this.open=l,this.seats=o.players.filter(i=>i.device===t.device),this.claims=this.seats.filter(i=>i.claimed),this.isHost=o.host===t.device,this.seated=this.seats.length>0||this.isHost&&!o.players.length,this.plays=this.seated||this.isHost,this.phoneName=this.seats.at(0)?.device_name??t.deviceName}holds(t){return t?this.seats.some(o=>t.includes(o.id)):this.plays}sharedBeyond(t){return(this.claims.length?this.seats:this.session.players.filter(({active:n})=>n)).some(({id:n})=>!t.includes(n))}actions(...t){return this.session.actions.filter(o=>t.includes(o.kind)&&this.holds(o.seats))}acceptsTap(){let{justMoved:t,outbox:o}=this.live;return t.value&&he(s("The game had just moved on. Tap again if you still mean it.")),t.value||o.entries.value.some(n=>n.blocking)?!1:(vt(),!0)}async perform(t,o,n){let a=this.session.revision,l=this.holds(t.confirm_seats)&&t.confirm;if(l&&!await Q(l,t.confirm_label??t.label))return;let i=t.body||o?{...t.body,...o}:void 0,c={method:t.method,path:t.path,body:i};return this.overrulable(m=>this.live.submit(m?{...c,body:{...i,overrule:m}}:c,{seen:a,checked:!0,blocking:!0,label:t.label,...n,expected:["differs_from_referee",...n?.expected??[]]}))}async overrulable(t){let o=await t(void 0);return o.problem?.code!=="differs_from_referee"?o:await Q(o.problem.message,s("Overrule the referee"))?t(!0):void 0}},Bs=na(null);function b(){return sa(Bs)}var lt=[{value:"easy",label:s("Easy")},{value:"medium",label:s("Medium")},{value:"hard",label:s("Hard")}];function fn({deck:e,onPick:t}){let[o,n]=w(lt[0].value),[a,l]=w(0);async function i(){if(e)return(await C("GET /rules/suggestions",{query:{deck:e,difficulty:o}})).items;let{items:u}=await C("GET /rules/ideas",{});return u.filter(p=>p.difficulty===o).map(({text:p})=>({reading:p,formula:null}))}let c=O(o,i,a),{data:m}=c;return r`<section class="stack" aria-label=${s("Suggested rules")}>
    <${W} quiet label=${s("Difficulty")} options=${lt} value=${o} onValue=${n}
      hint=${!e&&s("Fit these to the cards in your box.")} />
    <${q} from=${c} />
    ${m?.length===0&&r`<p class="hint">${s("This deck has no such rule.")}</p>`}
    <ul class="list">
      ${m?.map(({reading:u,formula:p})=>r`<li><${t?"button":"p"} class="row" onClick=${t&&(()=>t(u,p))}>${u}<//></li>`)}
    </ul>
    ${e&&r`<button type="button" class="button" onClick=${()=>l(a+1)}>${s("Other ideas")}</button>`}
  </section>`}function Fa({onClose:e}){return r`<${N} full title=${s("Ideas for a rule")} onClose=${e}><${fn} deck=${b().session.deck} /><//>`}var dm=[{value:"build",label:s("Type or build it")},{value:"ideas",label:s("Suggest one")}];function xt({label:e,deck:t,home:o,value:n,onValue:a,suggests:l,stored:i,waiting:c,lenient:m,tried:u,quiet:p}){let[d,f]=w("build"),[$,h]=w(void 0),[g,k]=Ea(o),y=g.text===n&&(g.tree||g.typed)?g:{...Xt,typed:n},{tree:v,typed:E}=y,S=i?.rule===n&&i.formula?{reading:i.reading??n,formula:i.formula}:null,{data:L,problem:T}=Ma(t,v||S||c?"":n),P=S??L;function _(we){k(Xt),a(we)}function te(we){k({...we,typed:E}),a(we.text),f("build")}let Te=(we,Ke)=>te(Ke?{text:we,formula:Ke,tree:Ke}:{text:we});function Xe(){if(P)return r`<${Y} icon="check"
          ><${eo} reading=${P.reading}
        /><//>
        <div class="chips">
          <button
            type="button"
            class="chip"
            onClick=${()=>Te(P.reading,P.formula)}
          >
            ${s("Change it by tapping")}
          </button>
        </div>`;if(!T)return r`<p class="hint">${s("Reading…")}</p>`;let{offers:we,passing:Ke,message:qe}=T,mt=m&&!Ke,Ut=()=>{h(T.attribute),te({text:""})};return r`${mt&&r`<p class="hint">${s("The app can’t read this, which is fine: a person judges.")}</p>`}
      ${we.length?r`<${ja}
              offers=${we}
              tried=${u}
              onPick=${({reading:Es,formula:ho})=>te({text:Es,formula:ho})}
            />`:!mt&&r`<${Y} tone="warning">${qe}<//>`}
      <button type="button" class="button quiet" onClick=${Ut}>
        ${s("Build it by tapping")}
      </button>`}let D=E!==n&&E.trim()&&r`<button
      type="button"
      class="button quiet"
      onClick=${()=>_(E)}
    >
      <span class="clamp" dir="auto"
        >${s("Put back “{text}”",{text:E})}</span
      >
    </button>`,Ce=r`<${Se}
    label=${e}
    quiet=${p}
    autocapitalize="none"
    value=${n}
    onValue=${_}
    placeholder=${t?s("Type it, or tap below"):void 0}
  />`;if(!t)return r`${Ce}${D}${l&&r`<h3>${s("Need an idea?")}</h3>
        <${fn} deck=${null} onPick=${Te} />`}`;let Ne=l&&r`<${W}
      quiet
      label=${s("Help with the rule")}
      options=${dm}
      value=${d}
      onValue=${f}
    />`;return d==="ideas"?r`${Ne}<${fn} deck=${t} onPick=${Te} />`:r` ${Ne} ${!v&&Ce}
    ${!v&&n.trim()&&r`<div class="stack tight read-back" aria-live="polite">${Xe()}</div>`}
    ${(v||!n.trim())&&r`<${Ba}
        deck=${t}
        tree=${v}
        opensAt=${$}
        onTree=${we=>te({tree:we,text:""})}
        onOutline=${({reading:we,formula:Ke})=>te({tree:v,formula:Ke,text:we??""})}
      />`}
    <div class="chips">
      ${v&&r`<button type="button" class="button quiet" onClick=${()=>te({text:""})}>${s("Start again")}</button>`}
      ${v&&n&&!D&&r`<button type="button" class="button quiet" onClick=${()=>_(n)}>${s("Type instead")}</button>`}
      ${D}
    </div>`}var Gs="challenge-form",Ds={title:"",deck:"standard-52",ownRule:!1,difficulty:lt[0].value},$n="challenge-rule",fm=[{value:!1,label:s("The computer")},{value:!0,label:s("I do")}];function hn(){return me("challenges",[])}function qa(){let[e,t]=R(Gs,Ds),[o,n]=R($n,""),a=F(),l=hn(),i=u=>t({...e,...u});function c(){let u=e.ownRule?Tt($n,o):{difficulty:e.difficulty},p={deck:e.deck,title:e.title.trim()||void 0,...u};a.run(async d=>{let f=le()??st()[0]?.key,$=await C("POST /challenges",{body:p},{key:d,token:f}),{code:h,title:g}=$.challenge;ie("challenges",[{code:h,title:g,key:$.key},...hn()]),n(""),Mt($n),i({title:""}),oe(`board/${h}`)},p)}let m=r`<button class="button primary large" disabled=${e.ownRule&&!o.trim()} aria-busy=${a.busy} onClick=${c}>
    ${s("Show the code")}</button>`;return r`<${H} title=${s("Set a challenge")} subtitle=${s("One hidden rule for many tables")} game="solver" dock=${m}>
    <${A} label=${s("Title (optional)")} value=${e.title} onValue=${u=>i({title:u})} />
    <${Qt} challenge form=${e} change=${i} />
    <${W} label=${s("Who chooses the rule?")} options=${fm} value=${e.ownRule}
      hint=${!e.ownRule&&s("Nobody sees it until you close the challenge, so you can play too.")}
      onValue=${u=>i({ownRule:u})} />
    ${e.ownRule?r`<${xt} label=${s("The rule")} deck=${e.deck} home=${$n} value=${o} onValue=${n} suggests />`:r`<${W} label=${s("How hard a rule?")} options=${lt} value=${e.difficulty}
          onValue=${u=>i({difficulty:u})} />`}
    ${l.length>0&&r`<section class="stack">
        <h2>${s("Your challenges")}</h2>
        <ul class="list">${l.map(({code:u,title:p})=>r`<${U} key=${u} icon="crown" title=${p??s("Challenge")} detail=${u} href="#/board/${u}" />`)}</ul>
      </section>`}
  <//>`}var $m=3e3,js=20;function $t(e,t,o=$m){let[n,a]=w(0),l=O(e,t,n),i=()=>a(m=>m+1),c=l.fresh&&!l.problem;return B(()=>{if(!c)return;let m=()=>document.hidden||i(),u=setTimeout(m,o);return document.addEventListener("visibilitychange",m),()=>{clearTimeout(u),document.removeEventListener("visibilitychange",m)}},[c,n]),{...l,refresh:i}}function Co(e,t,{atFirst:o=js,pause:n}={}){let a=JSON.stringify([e.id,e.token,t]),l=Oe(()=>({wanted:o,pages:new Map}),[a]);function i(u){let p={...t,limit:js,cursor:u||void 0},d=e.id?pe("GET /groups/{}/sessions",{at:[e.id],query:p}):pe("GET /sessions",{query:p}),f=l.pages.get(u),$=f&&{"If-None-Match":f.etag};return At(d,{token:e.token,headers:$},async h=>{if(f&&h.status===304)return f.page;let g=await h.json();return l.pages.set(u,{etag:h.headers.get("ETag")??"",page:g}),g})}let c=$t(a,async()=>{let{items:u,next:p}=await i("");for(;p&&u.length<l.wanted;){let d=await i(p);[u,p]=[[...u,...d.items],d.next]}return{items:u,next:p}},n);function m(){l.wanted=(c.data?.items.length??0)+js,c.refresh()}return{...c,more:m}}function bn(e){return $t(e,()=>C("GET /challenges/{}/results",{at:[e]}))}function Fs({cards:e,hints:t,guesses:o}){return[I("{count} card","{count} cards",e),I("{count} hint","{count} hints",t),I("{count} guess","{count} guesses",o)].join(", ")}function hm({solved:e,finished:t}){return e?s("Solved"):t?s("Not solved"):s("In play")}function gn({items:e}){return e.length?r`<ol class="ranking" aria-label=${s("Tables")}>
    ${e.map(t=>r`<li class=${t.solved?"solved":""}>
        <b class="place">${t.rank===1?r`<${x} name="crown" /><span class="unseen">1</span>`:t.rank}</b>
        <bdi>${t.title}</bdi>
        <span class="status">${hm(t)}</span>
        <small>${Fs(t)}</small>
      </li>`)}
  </ol>`:r`<p class="hint">${s("No table has entered yet.")}</p>`}function Ha({rule:e}){return e&&r`<p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${e}</span></p>`}function bm({code:e}){let{data:t,address:o,pick:n}=vo(e,a=>C("GET /challenges/{}/invitation",{at:[e],query:{address:a}}));return t?r`
    <div class="invitation">
      <${Jt} rows=${t.qr} label=${s("QR code for entering this challenge")} />
      <p>${de("Scan it, or open {address} and join with this code:",{address:r`<b>${go(t.url)}</b>`})}</p>
      <p class="join-code">${e}</p>
    </div>
    ${!t.reachable&&r`<${yo} />`}
    <${ko} addresses=${t.addresses} address=${o} onPick=${n} />`:null}function Wa({parts:[e=""]}){let t=bn(e),o=F(),n=t.data?.challenge,a=hn().find(m=>m.code===e)?.key;async function l(){let m=s("This ends the challenge at every table, and shows everyone the rule.");await Q(m,s("Close the challenge"))&&o.run(async()=>{await C("PATCH /challenges/{}",{at:[e],body:{closed:!0}},{token:a}),t.refresh()})}let i=pe("GET /challenges/{}/results",{at:[e],query:{format:"csv"}}),c=a&&n&&r`<div class="buttons">
      <button class="button" onClick=${()=>o.run(()=>Kt(i,{},`tableside-${e}.csv`))}>${s("Save as CSV")}</button>
      ${!n.closed&&r`<button class="button primary" aria-busy=${o.busy} onClick=${l}>${s("Close the challenge")}</button>`}
    </div>`;return r`<${H} title=${n?.title??s("Challenge")} game="solver" dock=${c} tools=${r`<${it} />`}>
    <${q} from=${t}>${({items:m,challenge:{closed:u,rule:p}})=>r`<div class="challenge-board">
      <section class="stack">${u?r`<${Ha} rule=${p} />`:r`<${bm} code=${e} />`}</section>
      <${gn} items=${m} />
    </div>`}<//>
  <//>`}function Eo(e,t,o){return e.find(({id:n})=>n===t.team)??e.at(o%e.length)}function yn({players:e,most:t,teams:o,shortcut:n,onChange:a}){let l=J(null),i=e.map(({name:d})=>d!=="").lastIndexOf(!0)+1,c=Math.min(t,Math.max(2,i+1)),m=Array.from({length:c},(d,f)=>e[f]??{name:""}),u=d=>l.current?.querySelectorAll("input")[d]?.focus(),p=(d,f)=>a(m.map(($,h)=>h===d?{...$,...f}:$));return z(()=>{!i&&!n&&u(0)},[]),r`<fieldset class="stack">
    <legend>${s("Who is playing?")} <small>${s("Clockwise round the table")}</small></legend>
    ${!i&&n}
    <ol class="names" ref=${l}>
      ${m.map((d,f)=>{let $=Eo(o,d,f);return r`<li>
          <${A} quiet label=${s("Player {number}",{number:f+1})} placeholder=${s("Name")} value=${d.name} enterkeyhint="next"
            autocapitalize="words" onKeyDown=${at(()=>u(f+1))}
            onValue=${h=>p(f,{name:h})} />
          ${$&&r`<button type="button" class="chip team-${$.id}" aria-label=${s("{team}: change for player {number}",{team:$.name,number:f+1})}
            onClick=${()=>p(f,{team:o[(o.indexOf($)+1)%o.length].id})}>${$.name}</button>`}
        </li>`})}
    </ol>
  </fieldset>`}async function vn(e){let t=fe(e??"");if(t)try{return{token:t.token,session:await C("GET ~",{},t)}}catch(o){if(ge(o).passing)throw o;return}}async function to({title:e,deck:t,names:o=[]},n){let a=(o.length?o:[s("Investigator")]).map(c=>({name:c})),i=await C("POST /sessions",{body:{game:"solver",title:e,deck:t,players:a}},{key:n,token:le()});return Ge(i,i.join_code),i}function kn(e,t,o){return e.settings.filter(n=>n.modes.includes(t)).map(n=>{let a=n.mode_defaults?.find(i=>i.mode===t)?.value??n.default,l=o[n.name]??a;return{...n,choice:n.choices.find(i=>i.value===l)}})}function wn({game:e,mode:t,chosen:o}){let n=kn(e,t,o).find(a=>a.name==="points");return n&&r`<p class="callout formula"><span><b>${s("Points, by house rule.")}</b> ${n.choice?.text}</span></p>`}function oo({gameId:e,mode:t,chosen:o,alone:n,onClose:a}){let{data:l,problem:i}=De(e);if(!l)return r`<${N} title=${s("How to play")} onClose=${a}><${V} problem=${i} /><//>`;let c=kn(l,t,o),m=u=>r`<ul class="prose">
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
  <//>`}function Z(e,t=[]){let{live:o,session:n}=b(),{method:a,path:l}=pe(e,{at:[...t,"*","*","*"]},n.id),i=l.split("/");return G(o.outbox.entries).flatMap(c=>{let m=c.path.split("?")[0].split("/"),u=m.length===i.length&&i.every((d,f)=>["*",m[f]].includes(d));if(c.method!==a||!u)return[];let p=m.filter((d,f)=>i[f]==="*").map(decodeURIComponent);return{key:c.key,typed:c.typed,at:[...t.map(String),...p],body:c.body}})}function We(){return r`<small class="pending"><${x} name="clock" />${s("Not saved yet")}</small>`}function Bt({sides:e},t){return e.find(o=>o.players.includes(t))}function Va({session:e,claims:t},o){let n=Bt(e,o.id);return t.some(({id:a})=>![n,void 0].includes(Bt(e,a)))}function Po({live:e,isHost:t},o){return!(t||o.claimable||o.device===e.device)}async function Oo(e,t=!1){let{value:o,problem:n}=await e(t,["opens_a_secret"]);return n?.code!=="opens_a_secret"?o:await Q(n.message,s("Open it"))?(await e(!0,[])).value:void 0}function _o({live:e,session:t},o,n,a){let l=M("give a player a seat","Seat {name}",{name:j(t,o)});return Oo((i,c)=>e.write("PUT ~/players/{}/device",{at:[o],body:{device:n,open_secrets:i}},{label:l,expected:c}),a)}async function Ct(e,t){if(Po(e,t)){let n=s("Ask for {name}’s seat",{name:X(t.name)});return e.live.write("POST ~/seat-requests",{body:{player:t.id}},{label:n}),!1}let o=await _o(e,t.id);return o?(e.live.known.add(o.revision),zo([o.revision]),!0):!1}function qs(e){let{session:t,live:o}=e;return t.players.filter(({id:n,active:a,device:l})=>a&&(l?l!==o.device:!e.holds(Bt(t,n)?.players??[n])))}async function Sn(e){for(let t of qs(e))if(!await Ct(e,t))return}function Tn({live:e},t){for(let{id:o,name:n}of t){let a=s("Give back {name}’s seat",{name:X(n)});e.write("DELETE ~/players/{}/device",{at:[o]},{label:a})}}function no({id:e}){return R(`${e}/watching`,!1)}function xn(){let e=b(),[,t]=no(e.session),o=Z("PUT ~/players/{}/device").length>0,n=e.session.players.filter(({active:a,claimed:l})=>a&&!(l&&e.seated));return r`<section class="stack tight" aria-label=${s("Who are you?")}>
    <h3>${s("Who are you?")}</h3>
    <div class="chips">
      ${n.map(a=>r`<button key=${a.id} class="chip" disabled=${o} onClick=${()=>Ct(e,a)}>
          ${s("I am {name}",{name:X(a.name)})}</button>`)}
      ${!e.seated&&r`<button class="chip" disabled=${o} onClick=${()=>Sn(e)}>${s("Move every seat to this phone")}</button>`}
      <button class="chip" onClick=${()=>t(!0)}>${s("I am not playing")}</button>
    </div>
  </section>`}function Ua({onWatch:e}){let t=b(),{session:o}=t,n=o.players.filter(c=>c.active),[a]=[...Z("PUT ~/players/{}/device").map(({at:c})=>c[0]),...Z("POST ~/seat-requests").map(({body:c})=>c.player)];function l(c){let m=Po(t,c),u=r`<bdi>${c.name}</bdi>`;return r`<button key=${c.id} class="button large seat" disabled=${!!a}
      onClick=${()=>Ct(t,c)}>
      ${m?r`<span class="asking">${de("Ask for {name}’s seat",{name:u})}</span>`:u}
      ${c.id===a&&r`<${We} />`}
    </button>`}function i(c){let m=n.filter(({id:u})=>Bt(o,u)===c);return m.length?r`<div class="stack tight" role="group" aria-label=${c?.name??s("Players")}>
      ${c&&r`<h3>${c.name}</h3>`}
      <div class="name-grid">${m.map(l)}</div>
    </div>`:null}return r`<section class="stack">
    <h2 class="headline">${s("Who are you?")}</h2>
    ${[...o.sides,void 0].map(i)}
    <button class="button quiet" onClick=${e}>${s("Just watch")}</button>
  </section>`}function Hs({onClose:e}){let{live:t,session:o,claims:n}=b(),[a]=no(o),l=o.players.filter(({active:c,device:m})=>c&&m&&m!==t.device),i=o.players.length>0&&!n.length&&!a;return r`<${N} title=${s("Invite phones")} onClose=${e}>
    <${sn} access=${t.access} beforeCode=${i&&r`<${xn} /><p class="hint">${s("Tap your name, and the code for the other phones appears.")}</p>`}>
      <div role="status">
        ${l.length>0&&r`<p class="hint">${s("On other phones: {names}",{names:Le(l.map(({name:c})=>c))})}</p>`}
      </div>
    <//>
  <//>`}function Cn(){let{isHost:e,open:t,session:o}=b();return ae||!e||o.players.length<2?null:r`<button class="button" onClick=${()=>t(Hs)}><${x} name="code" />${s("Invite phones")}</button>`}function ne({onTap:e,off:t,look:o="",label:n,children:a}){let l=b(),i=J(null),c=G(ga),[m,u]=w(!1);z(()=>queueMicrotask(()=>u(ya(c,i.current))));let p=G(l.live.justMoved)||m,d=G(l.live.outbox.entries).some($=>$.blocking),f=G(l.live.outbox.struggling)&&d;return r`<button type="button" ref=${i} class="button move ${o} ${t||f?"off":""}" aria-label=${n}
    aria-disabled=${!!(t||p||d)} onClick=${()=>!t&&l.acceptsTap()&&e()}>
    ${a}
  </button>`}function ke({action:e,extra:t,look:o,off:n,onTap:a,children:l}){let i=b();return r`<${ne} look=${o} off=${n||!e.enabled} label=${l?e.label:void 0}
    onTap=${a??(()=>i.perform(e,t))}>${l??e.label}<//>`}function Ve({actions:e}){let t=e.find(n=>!n.enabled),o=Yo(t?.reason,t?.rule);return o&&r`<p class="hint reason">${o}</p>`}function Ue(e,t){return e.body?.[t]}var za="-";function Ws(e,t,o){let{id:n,name:a,members:l,merged:i,organiser:c}=e;t!==le()&&dt(n,{key:t,memberKey:o,name:a,members:l,merged:i});let m=c?t:le();return{...e,token:t,path:`group/${n}/${o??za}`,manage:m?{token:m}:null}}async function gm({id:e,organiser:t},o){if(o===le())return;if(!t)return o;let n=xe(e);return n?.key===o&&n.memberKey?n.memberKey:(await C("GET /groups/{}/invitation",{at:[e]},{token:o}).catch(()=>null))?.url.split("/").at(-1)}async function so(e,t=za){let o=xe(e),n=[o?.key!==o?.memberKey&&o?.key,/^[\w-]{2,}$/.test(t)&&t,o?.key,le()],a=[...new Set(n.flatMap(l=>l||[]))];for(let l=a.shift()??"";;l=a.shift()??"")try{let i=await C("GET /groups/{}",{at:[e]},{token:l});return Ws(i,l,await gm(i,l))}catch(i){let{passing:c,status:m}=ge(i);if(m===401&&o?.renewing&&l===o.key){let u=await Vs(e,l,o.renewing).catch(()=>null);if(u)return u}if(c||!a.length)throw i}}async function Vs(e,t,o){xe(e)?.key===t&&dt(e,{renewing:o});let n=await C("POST /groups/{}/key",{at:[e]},{token:t,key:o});return dt(e,{renewing:void 0}),Ws(n.group,n.key,n.member_key)}async function En(e,t,o){let n={name:e,members:t.map(l=>({name:l}))},a=await C("POST /groups",{body:n},{key:o,token:le()});return dt(a.group.id,{unshared:!ae}),Ws(a.group,a.key,a.member_key)}async function Pn({token:e},t,o,n=""){let a=fe(t);if(!a||a.gone){let l=await C("POST ~/devices",{},{id:t,token:e,key:o});Ge(l,l.join_code)}Be(`play/${t}${n}`)}function et({members:e,merged:t=[]},o){let n=t.find(a=>a.id===o)?.same_as??o;return e.find(a=>a.id===n)}function ro(e,t){let o=n=>n.name.localeCompare(t.trim(),void 0,{sensitivity:"accent"})===0;return et(e,[...e.members,...e.merged].find(o)?.id)}function Et(e){return[...e].sort((t,o)=>t.name.localeCompare(o.name))}function re({live:e}){let t=G(e.outbox.struggling),o=G(e.reached),n=[...new Set(G(e.outbox.entries).flatMap(({label:l})=>l??[]))],a=t?s("Not saved, retrying…"):!o&&s("Offline. This is the last known state.");return r`<div class="link-status" role="status">
    ${a&&r`<p><${x} name="offline" />
        <span>${a}${n.length>0&&r`<small class="clamp">${n.join(" · ")}</small>`}</span></p>`}
  </div>`}function Ka(){let{live:e,session:t,plays:o}=b();return O(o?"devices":null,()=>e.list("GET ~/devices",{}),t.revision)}function Ya({devices:e}){let{live:t,session:o,isHost:n}=b();async function a({id:i,name:c}){let m=s("{phone} will be shut out of this game, and its seats left free for you to move.",{phone:c}),u=s("Drop {phone}",{phone:c});await Q(m,u)&&t.write("DELETE ~/devices/{}",{at:[i]},{label:u})}function l({host:i,away:c,players:m}){let u=Le(m.map(p=>j(o,p)))||s("No seat");return[i&&(c?s("Host, not seen lately"):s("Host")),u].filter(Boolean).join(" · ")}return r`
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
    ${!n&&r`<button class="button" onClick=${()=>t.write("PUT ~/host",{body:{}})}>${s("Take over as host")}</button>
      <p class="hint">${s("For when the host’s phone has died.")}</p>`}`}var Ja=({sides:e})=>e.map(({id:t,name:o})=>({value:t,label:o}));function ym({player:e,devices:t}){let o=b(),{live:n}=o,[,a]=w({}),l=(m,u)=>({value:m,label:m===n.device?s("This phone"):u??s("No phone")}),i=t.filter(({id:m})=>m!==e.device).map(({id:m,name:u})=>l(m,u));async function c(m){await(m===n.device?Ct(o,e):_o(o,e.id,m)),a({})}return i.length?r`<${be} label=${s("Seat is on")} value=${e.device} onValue=${c}
    options=${[l(e.device,e.device_name),...i]} />`:null}function Qa({player:e,devices:t}){let{live:o,session:n}=b(),a=`${n.id}/rename/${e.id}`,[l,i]=R(a,""),[c,m]=w(!1),u=l||(c?"":e.name),p={name:X(e.name)},d=(g,k)=>Oo((y,v)=>o.write("PATCH ~/players/{}",{at:[e.id],body:{...g,open_secrets:y}},{label:s("Change {name}",p),expected:v,...k}));function f(g){i(g),m(!g)}let $=e.active?s("{name} leaves the game",p):s("{name} comes back",p);async function h(){e.active&&e.leaving_confirm&&!await Q(e.leaving_confirm,$)||d({active:!e.active},{label:$,checked:e.active,seen:n.revision})}return r`<div class="stack editor">
    <form class="inline" onSubmit=${ee(()=>u!==e.name&&d({name:u},{draft:a}))}>
      <${A} label=${s("Name")} value=${u} onValue=${f} />
      <button class="button">${s("Rename")}</button>
    </form>
    ${n.sides.length>0&&r`<${W} label=${s("Team")} options=${Ja(n)} value=${e.team}
      onValue=${g=>d({team:g})} />`}
    ${!ae&&r`<${ym} player=${e} devices=${t} />`}
    <button class="button" onClick=${h}>${$}</button>
  </div>`}function Xa(){let{live:e,session:t}=b(),o=`${t.id}/new-player`,[n,a]=R(o,""),l=Ja(t),[i,c]=w(l.at(0)?.value),m=()=>e.write("POST ~/players",{body:{name:n,team:i}},{draft:o,label:s("Add {name}",{name:X(n)})});return r`<form class="stack" onSubmit=${ee(()=>n.trim()&&m())}>
    <div class="inline">
      <${A} label=${s("New player")} value=${n} onValue=${a} />
      <button class="button">${s("Add")}</button>
    </div>
    ${i&&r`<${W} quiet label=${s("New player’s team")} options=${l} value=${i} onValue=${c} />`}
  </form>`}function On({people:e,order:t,onTap:o}){return r`<div class="seat-grid">
    ${e.map(({id:n,name:a})=>{let l=t.indexOf(n)+1;return r`<button key=${n} type="button" class="button" aria-pressed=${l>0} onClick=${()=>o(n)}
        aria-label=${l?s("{name}, seat {number}",{name:X(a),number:l}):void 0}>
        <i aria-hidden="true" data-number=${l||""}></i><bdi>${a}</bdi>
      </button>`})}
  </div>`}function Za({onClose:e}){let{live:t,session:o}=b(),[n,a]=w([]),l=o.players.filter(p=>p.active),i=n.filter(p=>l.some(d=>d.id===p)),c=p=>a(i.includes(p)?i.filter(d=>d!==p):[...i,p]);function m(){t.write("PUT ~/seat-order",{body:{players:i}},{label:s("The new seat order")}),e()}let u=r`<${re} live=${t} />
    <button class="button primary" disabled=${i.length<l.length} onClick=${m}>${s("Sit in this order")}</button>`;return r`<${N} title=${s("Seat order")} onClose=${e} footer=${u}>
    <p class="hint">${s("Tap the names clockwise round the table")}</p>
    <${On} people=${l} order=${i} onTap=${c} />
  <//>`}function vm({player:e}){let t=b(),o=X(e.name);if(Z("PUT ~/players/{}/device").length)return null;if(t.claims.includes(e))return r`<button class="chip" aria-label=${s("Give back: {name}",{name:o})} onClick=${()=>Tn(t,[e])}>${s("Give back")}</button>`;if(!e.active)return null;let n=Bt(t.session,e.id)?.players??[];if(Va(t,e)&&t.session.players.some(({id:i,claimed:c})=>c&&n.includes(i)))return null;let[a,l]=Po(t,e)?[s("Ask for it"),s("Ask for it: {name}",{name:o})]:[s("Sit here"),s("Sit here: {name}",{name:o})];return r`<button class="chip" aria-label=${l} onClick=${()=>Ct(t,e)}>${a}</button>`}function km(){let{live:e,session:t}=b(),o=[...t.players,...Z("POST ~/players").map(({body:c})=>c)],n=xe(t.group),a=O(n?.id??null,()=>so(n?.id??"")).data??n??{members:[]},l=a.members.filter(({id:c,name:m})=>!o.some(u=>et(a,u.member)?.id===c||u.name===m));function i({id:c,name:m}){let u=s("Add {name}",{name:X(m)});return r`<button key=${c} class="chip" onClick=${()=>e.write("POST ~/players",{body:{name:m,member:c}},{label:u})}>${u}</button>`}return l.length>0&&r`<details><summary>${s("Add a member of the group")}</summary><div class="chips">${l.map(i)}</div></details>`}function _n({onClose:e}){let t=b(),{live:o,session:n,isHost:a,plays:l}=t,i=Ka(),[c,m]=w(""),u=Z("POST ~/players"),p=[...Z("PATCH ~/players/{}"),...Z("PUT ~/players/{}/device"),...Z("DELETE ~/players/{}/device")],d=a&&!n.in_play&&n.players.filter(h=>h.active).length>1,f=a&&qs(t).length>1;function $({device:h,device_name:g,team:k,active:y}){let v=n.sides.find(({id:E})=>E===k)?.name;return[!y&&s("Has left"),v,h===o.device?s("This phone"):g??s("No phone")].filter(Boolean).join(" · ")}return r`<${N} title=${ae?s("Players"):s("Players and phones")} onClose=${e} footer=${r`<${re} live=${o} />`}>
    <ul class="list">
      ${n.players.map(h=>r`<li key=${h.id}>
          <div class="row">
            <span class="row-text">
              <b><bdi>${h.name}</bdi></b>
              ${p.some(({at:g})=>g[0]===h.id)?r`<${We} />`:r`<small>${$(h)}</small>`}
            </span>
            ${a?r`<${K} icon=${c===h.id?"minus":"pen"} label=${s("Change {name}",{name:h.name})}
                  onClick=${()=>m(c===h.id?"":h.id)} />`:r`<${vm} player=${h} />`}
          </div>
          ${a&&c===h.id&&r`<${Qa} player=${h} devices=${i.data??[]} />`}
        </li>`)}
      ${u.map(({key:h,body:g})=>r`<li key=${h} class="row"><span class="row-text"><b><bdi>${g.name}</bdi></b><${We} /></span></li>`)}
    </ul>
    ${f&&r`<button class="button" onClick=${()=>Sn(t)}>${s("Move every seat to this phone")}</button>`}
    ${d&&r`<button class="button" onClick=${()=>t.open(Za)}>${s("Change the seat order")}</button>`}
    ${a?r`<${km} /><${Xa} />`:r`<p class="hint">${s("The host adds and renames players.")}</p>`}
    ${l&&!ae&&r`<${Ya} devices=${i} />`}
  <//>`}function Gt(){return me("puzzles",{})}function Us(e,t){let o=Gt();ie("puzzles",{...o,[e]:{...o[e],...t}})}var ei=s("Practice"),ao=({id:e,players:t})=>t.length===1&&(e===me("practice","")||Object.values(Gt()).some(({session:o})=>o===e));async function wm(e){let{session:t,token:o}=await vn(me("practice",""))??await to({title:ei,deck:"shapes"},e);ie("practice",t.id);let{id:n,round:a,next_round:l}=t;if(l?.can_deal){let i={dealt:!0,difficulty:a?l.difficulty:"easy"};ve(n,{session:await C("POST ~/rounds",{body:i},{id:n,token:o,key:`${e}-round`})})}return n}function ti(){let e=Oe(He,[]),t=O(e,()=>wm(e));return B(()=>{t.data&&oe(`play/${t.data}`)},[t.data]),r`<${H} title=${ei} subtitle=${s("Dealing your cards")} game="solver"><${q} from=${t} /><//>`}var oi={master:{label:s("The Master"),hint:s("The Master judges every card and guess. The app only keeps track.")},assisted:{label:s("The app"),hint:s("The Master gives the app a rule. It judges, and the Master can overrule it.")},computer:{label:s("Computer Master"),hint:s("The computer picks a rule that nobody can see, and everyone investigates.")}},zs=[{value:!1,label:s("My own")},{value:!0,label:s("Dealt by the app")}];function Ks(){let e=b(),{id:t,round:o,players:n,next_round:a}=e.session,l={},[i,c]=R(`${t}/plan-after/${o?.id}`,l),m=e.actions("start_round"),u=m.filter(v=>v.enabled),p=v=>u.find(E=>Ue(E,"referee")===v),d=p(i.referee)??p(a?.referee)??m.at(0),f=d&&Ue(d,"referee"),$=n.filter(v=>a?.masters.includes(v.id)),h=$.find(v=>v.id===i.master)?.id??a?.master??void 0,g=a?.can_deal&&(i.dealt??a.dealt)||void 0,k=f==="computer"?{difficulty:i.difficulty??a?.difficulty,dealt:g}:{master:h};return{action:d,enabled:u,referee:f,masters:$,extra:k,change:v=>c({...i,...v})}}function ni(){let{session:e}=b(),{next_round:t,prompt:o,round:n}=e,{action:a,referee:l=t?.referee,extra:i}=Ks();if(o.code==="match_over")return n?.reveal_prompt??s("That was the last round.");if(n?.challenge?.sealed&&n.outcome)return n.reveal_prompt??void 0;if(a&&!a.enabled)return;if(t&&n&&ao(e))return s("Another round?");let c=l==="computer"?null:i.master??null;return t?.prompts.find(({master:m})=>m===c)?.text}function Sm(){let{session:e,deck:t,live:o}=b(),n=Z("PATCH ~").filter(({body:i})=>i.deck!==void 0).at(-1),a=i=>o.write("PATCH ~",{body:{deck:i||null}},{label:s("The change of deck")});return r`<details onToggle=${({currentTarget:i})=>i.open&&i.scrollIntoView({block:"nearest"})}>
    <summary>${e.deck?s("Deck: {name}",{name:t?.name??"…"}):s("Add a deck")}</summary>
    <${Qt} form=${{deck:(n?n.body.deck:e.deck)??""}} session=${e.id}
      change=${i=>a(i.deck)} />
  </details>`}function Ys(){let{session:e,game:t,isHost:o,plays:n,open:a}=b(),{action:l,enabled:i,referee:c,masters:m,extra:u,change:p}=Ks(),d=!e.round;return r`
    ${d&&!ao(e)&&r`<${Cn} />`}
    ${o&&l&&!l.enabled&&r`<button class="button" onClick=${()=>a(_n)}>${s("Add a player")}</button>`}
    ${d&&r`<section class="felt stack">
      <h2>${s("Before round 1")}</h2>
      <ol class="steps">${t?.how_to_play.slice(0,2).map(f=>r`<li>${f}</li>`)}</ol>
    </section>`}
    ${d&&t&&r`<${wn} game=${t} mode=${e.mode} chosen=${e.house_rules} />`}
    ${n&&e.next_round&&r`<${Sm} />`}
    ${i.length>1&&r`<${W} label=${s("Who judges the next round?")} value=${c} hint=${oi[c]?.hint}
      options=${i.map(f=>Ue(f,"referee")).map(f=>({value:f,label:oi[f]?.label}))}
      onValue=${f=>p({referee:f})} />`}
    ${l?.enabled&&(c==="computer"?r`<${W} label=${s("How hard a rule?")} options=${lt} value=${u.difficulty}
          onValue=${f=>p({difficulty:f})} />`:r`<${be} label=${s("Next Master")} options=${m.map(({id:f,name:$})=>({value:f,label:$}))}
          value=${u.master} onValue=${f=>p({master:f})} />`)}
    ${c==="computer"&&e.next_round?.can_deal&&r`<${W} label=${s("Which cards?")} options=${zs} value=${!!u.dealt}
        onValue=${f=>p({dealt:f})} />`}`}function si({look:e}){let{action:t,extra:o}=Ks();return t&&r`<${Ve} actions=${[t]} /><${ke} action=${t} extra=${o} look=${e} />`}var Tm={title:"",dealt:!1,players:[]};function xm({challenge:{code:e,deck:t,title:o}}){let[n,a]=R("challenge-table",Tm),l=F(),[i,c]=[$e(t).data,De("solver").data],m=h=>a({...n,...h}),u=n.title.trim(),p=n.dealt?[]:n.players.map(({name:h})=>h).filter(h=>h.trim()),d=()=>l.run(async h=>{let{session:g,token:k}=await to({title:u||void 0,deck:t,names:p},h),[{id:y},v]=[g,{challenge:e,dealt:n.dealt}];ve(y,{session:await C("POST ~/rounds",{body:v},{id:y,token:k,key:`${h}-round`})}),oe(`play/${y}`)},n),f=u||p.length>0,$=r`<button class="button primary large" form="enter" disabled=${!f} aria-busy=${l.busy}>
    ${f?s("Enter the challenge"):s("Type a name to start")}</button>`;return r`<${H} title=${o??s("Challenge")} subtitle=${i&&s("Deck: {name}",{name:i.name})}
    game="solver" dock=${$} tools=${r`<${it} />`}>
    <form id="enter" class="stack loose" onSubmit=${ee(d)}>
      <${A} label=${s("Your name on the board")} value=${n.title} onValue=${h=>m({title:h})} />
      <${W} label=${s("Which cards?")} options=${zs} value=${n.dealt} onValue=${h=>m({dealt:h})}
        hint=${n.dealt&&s("You play as one Investigator, and every such table gets the same pile.")} />
      ${!n.dealt&&c&&r`<${yn} players=${n.players} most=${c.max_players} teams=${[]}
          shortcut=${r`<p class="hint">${s("With no names, the table plays as one Investigator.")}</p>`}
          onChange=${h=>m({players:h})} />`}
    </form>
  <//>`}function ri({parts:[e=""]}){let t=O(e,()=>C("GET /challenges/{}",{at:[e]})),o=t.data,n=o&&Ee().find(({session:l,gone:i})=>!i&&l.round?.challenge?.code===o.code),a=n?`play/${n.id}`:o?.closed&&`board/${o.code}`;return B(()=>{a&&oe(a)},[a]),o&&!a?r`<${xm} challenge=${o} />`:r`<${H} title=${s("Challenge")} back="join" game="solver"><${q} from=${t} /><//>`}function ai({onClose:e}){let{session:t,live:o}=b(),n=`${t.id}/challenge-code`,[a,l]=R(n,"");async function i(){let m={challenge:a,dealt:t.next_round?.dealt},{problem:u}=await o.write("POST ~/rounds",{body:m},{draft:n,label:s("Enter the challenge")});u||e()}let c=r`<button class="button primary" form="challenge" disabled=${!a.trim()}>${s("Enter the challenge")}</button>`;return r`<${N} title=${s("Enter a challenge")} onClose=${e} footer=${c}>
    <form id="challenge" onSubmit=${ee(i)}>
      <${A} label=${s("Code")} class="join-code" value=${a} onValue=${l} maxlength="20"
        autocapitalize="characters" spellcheck=${!1} enterkeyhint="go" />
    </form>
  <//>`}function Cm(){let e=new Date;return new Date(e.getTime()-e.getTimezoneOffset()*6e4).toISOString().slice(0,10)}async function Em(e){let t=Cm(),o=await vn(Gt()[t]?.session);if(o?.session.round||o?.session.redo)return o.session.id;let{code:n,deck:a}=await C("GET /challenges/daily",{query:{date:t}});o??=await to({title:s("Puzzle of {date}",{date:t}),deck:a},e);let{id:l}=o.session;Us(t,{session:l});let i={id:l,token:o.token,key:`${e}-round`};return ve(l,{session:await C("POST ~/rounds",{body:{challenge:n,dealt:!0}},i)}),l}function ii(){let e=Oe(He,[]),t=O(e,()=>Em(e));return B(()=>{t.data&&oe(`play/${t.data}`)},[t.data]),r`<${H} title=${s("Today’s puzzle")} subtitle=${s("Dealing your cards")} game="solver"><${q} from=${t} /><//>`}function Pm(e,t){let o=lt.find(({value:a})=>a===e.difficulty)?.label,n={date:t.date??"",difficulty:o??"",counts:Fs(t)};return t.solved?s("Tableside puzzle {date} ({difficulty}): solved. {counts}",n):s("Tableside puzzle {date} ({difficulty}): not solved. {counts}",n)}function Om(){let e=Object.values(Gt()).flatMap(({result:t})=>t??[]);return r`<table class="results">
    <caption>${s("Your puzzles on this phone")}</caption>
    <thead><tr><th>${s("Difficulty")}</th><th>${s("Played")}</th><th>${s("Solved")}</th><th>${s("Fewest cards")}</th></tr></thead>
    <tbody>${lt.map(({value:t,label:o})=>{let n=e.filter(({difficulty:l})=>l===t),a=n.filter(({solved:l})=>l).map(l=>l.cards);return r`<tr><th scope="row">${o}</th><td>${n.length}</td><td>${a.length}</td>
        <td>${a.length?Math.min(...a):"–"}</td></tr>`})}</tbody>
  </table>`}function li({session:e,round:t,attempt:o}){let[n,a]=w(!1),{date:l,solved:i,cards:c}=o,m=Gt()[l];m?.session===e.id&&!m.result&&Us(l,{result:{difficulty:t.difficulty,solved:i,cards:c}});let u=Pm(t,o),p=()=>"share"in navigator?navigator.share({text:u}).catch(()=>{}):a(!0),d=f=>f.currentTarget.select();return r`<section class="panel stack tight">
    <${Om} />
    ${n?r`<${Se} label=${s("Copy this line. It spoils nothing.")} value=${u} readonly onFocus=${d} />`:r`<button class="button" onClick=${p}>${s("Share your result")}</button>`}
  </section>`}function Js(){return{mode:"",players:[],title:"",deck:"",rules:{},after:""}}function io(e,t){return se(t?`${t}/setup/${e}`:`setup/${e}`,Js())}function ci(e){let t=Ee().map(({session:p})=>({session:p,roster:p.players.filter(d=>d.active)})).filter(({roster:p})=>p.length&&p.length<=e.max_players);if(!t.length)return;let o=p=>JSON.stringify(p.map(({name:d})=>d).sort()),n=t[0].roster,a=t.find(({session:p,roster:d})=>p.game===e.id&&o(d)===o(n));if(!a)return{players:n.map(({name:p})=>({name:p}))};let{mode:l,deck:i,house_rules:c}=a.session,m=e.modes.find(({id:p})=>p===l)?.teams.length;return{players:a.roster.map(({name:p,team:d})=>m&&d?{name:p,team:d}:{name:p}),mode:l,deck:i??"",rules:c}}var Xs={attribute:s("On the card"),copies:s("Number of copies"),id:s("The card’s id"),left_out:s("Left out")},Qs=(e,t)=>String(e).toLowerCase()===String(t).toLowerCase();function No({label:e,values:t,picked:o,numbered:n,onPicked:a}){return r`<div class="chips value-chips" role="group" aria-label=${e}>
    ${t.map(l=>{let i=o.findIndex(c=>Qs(c,l))+1;return r`<button type="button" class="chip" aria-pressed=${i>0}
        onClick=${()=>a(i?o.filter(c=>!Qs(c,l)):[...o,l])}>
        <bdi>${l}</bdi>${n&&i>0&&r`<small aria-hidden="true">${i}</small>`}</button>`})}
  </div>`}function _m({values:e,order:t,unplaced:o,onChange:n}){let[a,l]=w([]),i=u=>!o.some(p=>Qs(p,u)),c=u=>n({order:u,unplaced:o});function m(u){l(u),c([...u,...e.filter(p=>!u.includes(p))])}return r`
    <${W} label=${s("Order")} value=${t.length>0} onValue=${u=>u?m(a):c([])}
      options=${[{value:!1,label:s("No order")},{value:!0,label:s("Low to high")}]}
      hint=${t.length?t.filter(i).join(" < "):s("With an order, a rule can say “higher”.")} />
    ${t.length>0&&r`<div class="stack tight"><p class="hint">${s("To change the order, tap the values from the lowest up.")}</p>
        <${No} label=${s("Values in order")} values=${e.filter(i)} picked=${a} numbered onPicked=${m} />
        <details open=${o.length>0}><summary>${s("Outside the order, like a joker")}</summary>
          <${No} label=${s("Outside the order, like a joker")} values=${e} picked=${o}
            onPicked=${u=>n({order:t,unplaced:u})} /></details></div>`}`}function Nm({values:e,groups:t,onGroups:o}){let n=(a,...l)=>o(t.flatMap(i=>i===a?l:i));return r`
    ${t.map((a,l)=>r`<div class="panel stack tight">
        <div class="inline">
          <${A} label=${s("Name of group {number}",{number:l+1})} placeholder=${s("Such as red")} value=${a.name}
            onValue=${i=>n(a,{...a,name:i})} />
          <${K} icon="bin" label=${s("Remove group {number}",{number:l+1})} onClick=${()=>n(a)} />
        </div>
        <${No} label=${s("Values of group {number}",{number:l+1})} values=${e} picked=${a.values}
          onPicked=${i=>n(a,{...a,values:i})} />
      </div>`)}
    <button type="button" class="button" onClick=${()=>o([...t,{name:"",values:[]}])}>
      <${x} name="plus" />${s("Add a group")}</button>
    ${!t.length&&r`<p class="hint">${s("A group is one word for several values, as red is for hearts and diamonds.")}</p>`}`}function mi({column:e,chosen:t,onDone:o}){let[n,a]=w({...t,number:e.number,use:e.use}),[l,i]=w(t?.groups?.[0]?.family??""),{values:c}=e,{groups:m=[],order:u=e.ordered?c:[],unplaced:p=e.unplaced}=n,d=h=>a({...n,...h});function f(){let h=m.filter(k=>k.name.trim()||k.values.length),g=h.length>1&&l.trim()||null;o({...n,groups:h.map(k=>({...k,family:g}))})}let $=r`<button class="button primary large" onClick=${f}>${s("Done")}</button>`;return r`<${N} title=${s("Column {number}",{number:e.number})} full onClose=${f} footer=${$}>
    <${A} label=${s("Name")} placeholder=${e.name} value=${n.name??""} onValue=${h=>d({name:h})} />
    <${W} label=${s("What it holds")} value=${n.use} onValue=${h=>d({use:h})}
      options=${Object.entries(Xs).map(([h,g])=>({value:h,label:g}))} />
    ${n.use==="attribute"&&c.length>1&&r`${!e.numeric&&r`<${_m} values=${c} order=${u} unplaced=${p} onChange=${d} />`}
        <${Nm} values=${c} groups=${m} onGroups=${h=>d({groups:h})} />
        ${m.length>1&&r`<${A} label=${s("One word for these groups (optional)")} placeholder=${s("Such as colour")} value=${l} onValue=${i} />
          <p class="hint">${s("A rule can then say “the same colour”. Each value has to be in exactly one group.")}</p>`}`}
  <//>`}var Zs={red:M("a colour","red"),blue:M("a colour","blue"),green:M("a colour","green"),yellow:M("a colour","yellow"),orange:M("a colour","orange"),purple:M("a colour","purple"),black:M("a colour","black"),white:M("a colour","white")},er={circle:M("a shape","circle"),square:M("a shape","square"),triangle:M("a shape","triangle"),star:M("a shape","star"),heart:M("a shape","heart"),cross:M("a shape","cross")},di=new Map(Object.entries({...Zs,...er}).map(([e,t])=>[t.toLowerCase(),e])),ui={circle:"M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19z",oval:"M12 6a10.5 6 0 100 12 10.5 6 0 000-12z",square:"M3.5 3.5h17v17h-17z",triangle:"M12 2.5l10.5 18.5h-21z",pentagon:"M12 2l10 7.5-3.8 12H5.8L2 9.5z",hexagon:"M7 3h10l5.5 9-5.5 9H7l-5.5-9z",cross:"M8.5 2.5h7v6h6v7h-6v6h-7v-6h-6v-7h6z",moon:"M13 2.5A9.6 9.6 0 1021.5 15 8 8 0 0113 2.5z",star:"M12 1.5l3.1 7 7.4.7-5.6 5 1.7 7.5L12 17.8l-6.6 3.9 1.7-7.5-5.6-5 7.4-.7z",diamond:"M12 1.5L20.5 12 12 22.5 3.5 12z",heart:"M12 21.5C5 16 2 12.5 2 8.5a5.3 5.3 0 0110-2.5 5.3 5.3 0 0110 2.5c0 4-3 7.5-10 13z",spade:"M12 1.5c5.5 5.5 9.5 8 9.5 12a4.5 4.5 0 01-8.3 2.4c0 2.6.8 4.6 2.3 6.1h-7c1.5-1.5 2.3-3.5 2.3-6.1a4.5 4.5 0 01-8.3-2.4c0-4 4-6.5 9.5-12z",club:"M12 1.5a4.7 4.7 0 013.7 7.7 4.7 4.7 0 11-2.6 6.8c0 2.5.9 4.5 2.4 6h-7c1.5-1.5 2.4-3.5 2.4-6A4.7 4.7 0 118.3 9.2 4.7 4.7 0 0112 1.5z"},pi={red:"#c62f2b",blue:"#2563c9",green:"#1f9457",yellow:"#f5c52b",black:"#1f2226"};function Lo(e){let t=[di.get(e)??e,e.replace(/s$/,""),e.replace(/es$/,"")].find(o=>Object.hasOwn(ui,o));return t&&ui[t]}function Lm(e){let t=di.get(e)??e;if(Object.hasOwn(pi,t))return pi[t];let o=t.replace(/[ -]/g,"");return/^[a-z]+$/.test(o)&&CSS.supports("color",o)&&!CSS.supports("width",o)?o:void 0}function Nn({values:e,labels:t},o){return t[e.findIndex(n=>n===o)]??String(o)}var ht=({name:e,label:t})=>t??e;function Ln({groups:e},t){let o=e.filter(n=>n.values.some(a=>a===t)).map(n=>n.name);return[String(t),...o].map(Lm).find(Boolean)}function or({shape:e,tint:t}){return r`<svg class="pip" viewBox="0 0 24 24" aria-hidden="true"><path d=${e} fill=${t??"#59606b"} /></svg>`}var Rm=/^(?:yes|no|y|n|true|false|none|x|[✓✔✗-])$/i,tr=/^-?\d+$/;function Am(e,t,o){let n=e.attributes.flatMap(a=>a===t?[]:a.labels);return t.labels.every(a=>Rm.test(a))?!0:t.labels.every(a=>tr.test(a))?n.some(a=>tr.test(a)):!tr.test(o)&&n.some(a=>a.toLowerCase()===o.toLowerCase())}var Mm=({ordered:e,values:t,labels:o,unplaced:n})=>e&&t.every((a,l)=>n?.includes(a)||o[l].length<=4);function fi(e,t){let o=e?.cards.find(n=>n.id===t);return o&&e?.attributes.filter(({name:n})=>o.values[n]!==null).map(n=>{let a=o.values[n.name],l=Nn(n,a);return{attribute:n,value:a,label:l,text:Am(e,n,l)?`${ht(n)} ${l}`:l}})}function ze(e,t){let o=e?.cards.find(a=>a.id===t)?.label;if(o)return o;let n=fi(e,t);return n&&(n.map(({text:a})=>a).join(" ")||String(t).replace(/_\d+$/,""))}function tt({deck:e,id:t,label:o,only:n,children:a}){let l=fi(e,t)?.filter(({attribute:f})=>!n||f.name===n);if(!l)return r`<span class="card plain">${o?r`<span class="words" dir="auto">${o}</span>`:a}</span>`;let i=ze(e,t),c=l.filter(f=>n||f.text===f.label),m=c.find(({attribute:f,value:$})=>Mm(f)&&!f.unplaced?.some(h=>h===$)),u=c.find(({attribute:f})=>f.values.every($=>Lo(String($)))),p=l.map(({attribute:f,value:$})=>Ln(f,$)).find(Boolean),d=l.filter(f=>f!==m&&f!==u).map(f=>n?f.label:f.text);return r`<span class="card ${n?"single":""}" role="img" aria-label=${i}>
    ${m&&r`<span class="corner">${m.label}</span>`}
    ${u?r`<${or} shape=${Lo(String(u.value))} tint=${p} />`:p&&r`<span class="swatch" style=${{background:p}}></span>`}
    <span class="words">
      ${(l.length?d:[n?"–":i]).map(f=>r`<span dir="auto">${f}</span>`)}
    </span>
  </span>`}var Im=14,Bm={comma:s("Comma"),semicolon:s("Semicolon"),tab:M("the key","Tab"),bar:s("Vertical bar")},nr=(e,t)=>s("Row {number}: {cells}",{number:e,cells:t.filter(Boolean).join(", ")});function Gm({use:e,values:t,ordered:o,unplaced:n},a){if(e!=="attribute")return Xs[e];let l=t.filter(m=>!n.includes(m)),i=l.length>Im?[...l.slice(0,4),"…",l[l.length-1]]:l,c=(a?.groups??[]).map(({name:m})=>m);return[i.join(o?" < ":", "),n.join(", "),c.length&&s("Groups: {groups}",{groups:c.join(", ")})].filter(Boolean).join(" · ")}function Dm({preview:e,choices:t,onChoices:o}){let n=e.rows.map((i,c)=>({number:c+1,cells:i})).filter(({cells:i})=>i.some(Boolean)),a=n.map(({number:i,cells:c})=>({value:i,label:nr(i,c)})),l=(i,c)=>o({...t,left_out_rows:e.odd_rows.filter(m=>!m.certain&&(m.number===i?c:m.left_out)).map(m=>m.number)});return r`<section class="stack">
    <h2>${s("The file")}</h2>
    ${e.sheets.length>1&&r`<${be} label=${s("Sheet")} value=${t.sheet??e.sheets[0]} onValue=${i=>o({sheet:i})}
        options=${e.sheets.map(i=>({value:i,label:i}))} />`}
    ${e.separator&&r`<${be} label=${s("Between the columns")} value=${e.separator}
        options=${Object.entries(Bm).map(([i,c])=>({value:i,label:c}))}
        onValue=${i=>o({separator:i})} />`}
    <${be} label=${s("Header row")} value=${e.header_row} options=${[{value:0,label:s("None: every row is a card")},...a]}
      onValue=${i=>o({...t,header_row:i,left_out_rows:void 0})} />
    <div class="file-rows" role="region" aria-label=${s("The file’s first rows")} tabindex="0"><table>
      ${n.map(({number:i,cells:c})=>r`<tr class=${i===e.header_row?"heading":""}>
          <th scope="row">${i}</th>${c.map(m=>r`<td dir="auto">${m}</td>`)}
        </tr>`)}
    </table></div>
    ${e.odd_rows.filter(i=>i.certain).map(i=>r`<p class="hint">${s("Not a card")} · <bdi>${nr(i.number,i.cells)}</bdi></p>`)}
    ${e.odd_rows.filter(i=>!i.certain).map(({number:i,cells:c,left_out:m})=>r`<${W} key=${i} label=${nr(i,c)} value=${m}
        options=${[{value:!1,label:s("A card")},{value:!0,label:s("Not a card")}]}
        onValue=${u=>l(i,u)} />`)}
  </section>`}function jm({preview:{header_row:e,rows:t},onHeader:o}){let n=t.findIndex(a=>a.some(Boolean))+1;return r`<p class="hint">${e?s("Row {row} is read as the header: {cells}",{row:e,cells:t[e-1]?.filter(Boolean).join(", ")}):s("Every row is read as a card.")}</p>
    <button type="button" class="button" onClick=${()=>o(e?0:n)}>
      ${e?s("There is no header"):s("Row {row} is the header",{row:n})}</button>`}function $i({work:e,onWork:t,back:o,onChange:n,onUse:a}){let{source:l,choices:i,name:c}=e,m=D=>t({...e,choices:D}),[u,p]=w(null),d=F(),f={token:le()},$=()=>C("POST /decks/previews",{body:{...l,...i}},f),{data:h,problem:g,fresh:k}=O("preview",$,JSON.stringify(i)),y=J(h),v=y.current=h??y.current,E=r`<button class="button" onClick=${n}>${l.file?s("Start again"):s("Change")}</button>`;if(!v)return r`<${H} title=${s("Your deck")} game="solver" back=${o} dock=${E}>
      <${V} problem=${g} /><//>`;let{deck:S,result:L,warnings:T,columns:P}=v,_=D=>i.columns?.find(({number:Ce})=>Ce===D.number);function te(D){let Ce=(i.columns??[]).filter(({number:Ne})=>Ne!==D.number);m({...i,columns:[...Ce,D]}),p(null)}let Te=()=>d.run(async()=>a(await C("POST /decks",{body:{...S,name:c}},f))),Xe=r`<div class="buttons">
    ${E}
    <button class="button primary wide" disabled=${!S||!k||!!g} aria-busy=${d.busy} onClick=${Te}>${s("Use this deck")}</button>
  </div>`;return r`<${H} title=${s("Your deck")} game="solver" back=${o} dock=${Xe}>
    ${g&&r`<${V} problem=${g} />`}
    <div class="stack tight" aria-live="polite">
      <p>${L?I("{count} card. Does it match your box?","{count} cards. Do they match your box?",L.cards.length):s("This does not make a deck yet.")}</p>
      ${T.length>0&&r`<${Y} tone="warning">${T.map(D=>r`<span class="deck-warning">${D}</span>`)}<//>`}
    </div>
    ${L&&r`<div class="felt deck-cards" role="region" aria-label=${s("The cards")} tabindex="0">
      ${L.cards.map(({id:D})=>r`<${tt} deck=${L} id=${D} />`)}</div>`}
    ${l.file&&r`<div class="stack tight"><${jm} preview=${v}
        onHeader=${D=>m({...i,header_row:D,left_out_rows:void 0})} /></div>`}
    <section class="stack tight">
      <h2>${l.file?s("Columns"):s("Attributes")}</h2>
      <p class="hint">${s("Tap one to name it, order it, group its values or leave it out.")}</p>
      <ul class="list">
        ${P.map(D=>r`<${U} icon=${D.use==="left_out"?"close":"tag"} title=${D.name}
            detail=${Gm(D,_(D))} onClick=${()=>p(D)} />`)}
      </ul>
    </section>
    ${l.file&&r`<${Dm} preview=${v} choices=${i} onChoices=${m} />`}
    <${A} label=${s("Name of the deck")} value=${c} onValue=${D=>t({...e,name:D})} />
    ${u&&r`<${mi} column=${u} chosen=${_(u)} onDone=${te} />`}
  <//>`}var hi=[{name:M("an attribute of cards","colour"),offered:Object.values(Zs)},{name:M("an attribute of cards","number"),offered:["1-5","1-6","1-9","1-10"],one:!0},{name:M("an attribute of cards","shape"),offered:Object.values(er)}],Fm={name:"",values:""},qm={name:"",copies:"1",attributes:hi.map(({name:e})=>({name:e,values:""}))},Hm=".csv,.tsv,.txt,.xlsx,.ods,text/csv,text/comma-separated-values";async function Wm(e){let t=new Uint8Array(await e.arrayBuffer());return btoa(Array.from(t,o=>String.fromCharCode(o)).join(""))}function Vm({attribute:e,number:t,onChange:o}){let n=hi.find(({name:i})=>i===e.name),a=e.values.split(",").flatMap(i=>i.trim()||[]);function l(i){let c=i.filter(m=>!(n?.one&&n.offered.includes(m)&&a.includes(m)));o({...e,values:c.join(", ")})}return r`<div class="panel stack tight">
    <div class="inline">
      <${A} quiet label=${s("Attribute {number}",{number:t})} placeholder=${s("Such as colour")} value=${e.name}
        onValue=${i=>o({...e,name:i})} />
      <${K} icon="bin" label=${s("Remove attribute {number}",{number:t})} onClick=${()=>o()} />
    </div>
    ${n&&r`<${No} label=${n.name} values=${n.offered} picked=${a} onPicked=${l} />`}
    <${A} quiet label=${s("Values of attribute {number}",{number:t})} placeholder=${s("Values, with commas between")}
      maxlength="10000" value=${e.values} onValue=${i=>o({...e,values:i})} />
  </div>`}function bi({parts:[e,t]}){let o=e==="challenge",n=t||o?"":e,[a,l]=R("deck",qm),[i,c]=R("deck-preview",null),m=F(),u=o?"challenges":n?`play/${n}`:t?`group/${t}/-/new/solver`:"new/solver";function p(v){let E=o?se(Gs,Ds):io("solver",t);St(v),n?se(`${n}/deck-wish`,"").set(v.id):E.set({...E.value,deck:v.id}),c(null),oe(u)}if(i?.open)return r`<${$i} work=${i} onWork=${c} back=${u} onUse=${p}
      onChange=${()=>c(i.source.file?null:{...i,open:!1})} />`;let d=a.attributes.filter(({values:v})=>v.trim()),f=a.name.trim(),$=v=>m.run(async()=>{let E=await v(),{deck:S}=await C("POST /decks/previews",{body:E},{token:le()}),L=(P,_)=>P.form?.attributes[_-1]?.name,T=i?.choices.columns?.filter(({number:P})=>L(i.source,P)===L(E,P));c({source:E,choices:{columns:T},name:E.name||i?.name||S?.name||"",open:!0})}),h=()=>$(async()=>({name:f,form:{attributes:d,copies:Number(a.copies||1)}})),g=v=>$(async()=>({name:v.name.replace(/\.\w+$/,"").slice(0,200),file:await Wm(v)})),k=(v,...E)=>l({...a,attributes:a.attributes.flatMap((S,L)=>L===v?E:S)}),y=r`<button class="button primary large" form="deck" disabled=${!d.length} aria-busy=${m.busy}>
    ${s("Show the cards")}</button>`;return r`<${H} title=${s("Describe your deck")} subtitle="SOLVER" game="solver" back=${u} dock=${y}>
    <form id="deck" class="stack" onSubmit=${ee(h)}>
      <p>${s("Tap or type what is on your cards, and skip the rest. You get one card for every combination.")}</p>
      ${a.attributes.map((v,E)=>r`<${Vm} attribute=${v} number=${E+1}
          onChange=${(...S)=>k(E,...S)} />`)}
      <button type="button" class="button" onClick=${()=>l({...a,attributes:[...a.attributes,Fm]})}>
        <${x} name="plus" />${s("Add an attribute")}</button>
      <${A} label=${s("Copies of each card")} type="number" min="1" value=${a.copies}
        onValue=${v=>l({...a,copies:v})} />
      <${A} label=${s("Name of the deck")} value=${a.name} onValue=${v=>l({...a,name:v})} />
    </form>
    <section class="stack tight">
      <${on} label=${s("Choose a spreadsheet")} accept=${Hm} onFile=${g} />
      <p class="hint">${s("A CSV, Excel or OpenDocument file with one card a row.")}</p>
    </section>
  <//>`}var Um={dealt:!1,hints:[],hints_left:0,hints_seen:0,labels:[],hand:null,pile:null,pile_empty:!1,plays_after_draw:null,judge_seats:null,reveal_seats:[]};function zm(e,t){for(let o of Rt(`draft:${e}/`)){let[,n,a=""]=o.match(/^([^/]+\/(?:ideas|notes)\/[^/]+)(\/\d{1,6}(?:\/built)?)?$/)??[];n&&(ie(`${n}/${t}${a}`,me(o,null)),ie(o,null))}}function gi(e){for(let{id:t,session:o,device:n}of e){let{round:a}=o;Object.assign(o,{unfinished_rounds:[],late_reveal:null,...o});let l=f=>o.players.some($=>$.id===f&&$.device===n);zm(t,a?.investigators.map(({player:f})=>f).find(l)??"guest");let[i,c]=[`draft:${t}/referee`,`draft:${t}/master-after/${a?.id}`],m={...me(i,{}),master:me(c,void 0)};Object.values(m).some(Boolean)&&ie(`draft:${t}/plan-after/${a?.id}`,m);for(let f of[i,c])ie(f,null);if(!a)continue;let{deck:u=o.deck}=a,p=a.cards.map(f=>({...f,number:f.number??f.position})),d=a.guesses.map(f=>({...f,after_number:f.after_number??f.after_card,waiting:!f.feedback&&!a.outcome}));Object.assign(o,{round:{...Um,...a,deck:u,cards:p,guesses:d}})}}function sr({right:e,wrong:t,void:o}){if(typeof e!="number")return"";let n={right:e,wrong:t??0,voided:o??0};return o?s("{right} right, {wrong} wrong, {voided} void",n):s("{right} right, {wrong} wrong",n)}var Ro=e=>s("of a possible {best}",{best:e});function Rn({scores:e,children:t}){return e.standings.length<2?null:r`<div class="winners">
    <${x} name="crown" />
    <div><p class="headline">${ut(e)}</p>${t&&r`<p>${t}</p>`}</div>
  </div>`}function Me({scores:e,title:t,leaders:o=!0}){let n=e.counted!==0,a=e.best_score??null,l=e.standings.length>1,i=c=>e.unit==="wins"?I("{count} win","{count} wins",c):I("{count} point","{count} points",c);return r`<section class="standings" aria-label=${t??s("Scores")}>
    ${t&&r`<h2>${t}${e.unofficial&&r` <small class="tag">${s("unofficial")}</small>`}</h2>`}
    <ol>
      ${e.standings.map(c=>{let m=n&&l&&e.winners.includes(c.id);return r`<li key=${c.id} class=${m?"ahead":""}>
          ${l&&r`<span class="rank">${m?r`<${x} name="crown" />`:n&&c.rank}</span>`}
          <span class="row-text"><b><bdi>${c.name}</bdi></b>${n&&r`<small>${sr(c)}</small>`}</span>
          <span class="points" role="img" aria-label=${n?i(c.points):s("Not scored yet")}>
            ${n?c.points:"–"}</span>
          ${n&&a!==null&&r`<small class="out-of">${Ro(a)}</small>`}
        </li>`})}
    </ol>
    ${o&&n&&l&&r`<p class="hint">${ut(e)}</p>`}
  </section>`}var[rr,ar]=["guest","newcomer"];async function ir({group:e},t){return!e||await(n=>C("GET /groups/{}",{at:[n]},{token:t}).then(()=>!1,a=>ge(a).status===404))(e)||Q(s("This game will leave the group that it is in now, and its standings."),s("Move the game"))}async function lr(e,{id:t,token:o},n){await C("PUT /groups/{}/sessions/{}",{at:[e.id,t],body:{token:o,members:n}},e),ve(t,{session:await C("GET ~",{},{id:t,token:o})})}function An({group:e,session:t,token:o,onDone:n}){let[a,l]=w({}),i=F(),c=t.group===e.id,m=({id:d,name:f,member:$})=>a[d]??(c?et(e,$)?.id??rr:ro(e,f)?.id??ar);async function u(){let d=await C("GET /groups/{}",{at:[e.id]},e),f=async h=>ro(d,h)??C("POST /groups/{}/members",{at:[e.id],body:{name:h}},e),$={};for(let h of t.players){let g=m(h);$[h.id]=g===ar?(await f(h.name)).id:g===rr?null:g}await lr(e,{id:t.id,token:o},$),n(),he(s("This game counts for {group}.",{group:X(e.name)}))}let p=({name:d})=>[...Et(e.members).map(f=>({value:f.id,label:f.name})),...ro(e,d)?[]:[{value:ar,label:s("A new member")}],{value:rr,label:s("A guest")}];return r`<form class="stack" onSubmit=${ee(async()=>(c||await ir(t,o))&&i.run(u))}>
    <p class="hint">${s("Say which member each player is. Guests are left out of the standings.")}</p>
    ${t.players.map(d=>r`<${be} key=${d.id} label=${d.name} options=${p(d)} value=${m(d)}
        onValue=${f=>l({...a,[d.id]:f})} />`)}
    <button class="button primary" aria-busy=${i.busy}>
      ${c?s("Save who is who"):s("Add it to {group}",{group:X(e.name)})}
    </button>
  </form>`}var yi=60;async function vi({session:e,live:t},o){if(!await ir(e,t.access.token))return;let n=e.players.map(({name:c})=>c),a=[...ue(n)],l=a.slice(0,yi).join("")+(a.length>yi?"…":""),i=await En(l,n,o);await lr(i,t.access),Be(i.path)}function ki({onClose:e}){let{session:t,live:o}=b(),n=st(),[a,l]=w((xe(t.group)??n[0]).id),i=O(a,()=>so(a));return r`<${N} title=${a===t.group?s("Who is who"):s("Add to a group")} onClose=${e}>
    ${n.length>1&&r`<${be} label=${s("Group")} value=${a} onValue=${l}
        options=${n.map(c=>({value:c.id,label:c.name}))} />`}
    <${q} from=${i} />
    ${i.data&&r`<${An} key=${a} group=${i.data} session=${t} token=${o.access.token} onDone=${e} />`}
  <//>`}function Mn({brief:e}){let t=b(),{session:o,isHost:n}=t,a=F(),l=xe(o.group),i=n&&o.players.length>0&&!(e&&o.group),c=()=>t.open(ki),m=()=>a.run(u=>vi(t,u),"make");return l?r`
      <${U} icon="crown" title=${l.name} detail=${s("This game’s group")} href="#/group/${l.id}" />
      ${i&&r`<${U} icon="tag" title=${s("Who is who")} detail=${s("Members and guests")} onClick=${c} />`}`:i&&r`
      ${st().length>0&&r`<${U} icon="plus" title=${s("Add to a group")} onClick=${c} />`}
      <${U} icon="crown" title=${s("Make a group of these players")} detail=${s("Standings, week after week")} onClick=${m} />`}function cr(e){let t=e&&fe(e);return!!(t&&!t.gone)}async function wi(e,t){let o=xe(fe(e.access.id)?.session.group),n=await e.read("POST ~/rematch",{body:{follow:t,group_key:o?.key}}),{id:a}=n.session;cr(a)||Ge(n,n.join_code),ve(e.access.id,{followed:a}),aa.value[1]===e.access.id&&Be(`play/${a}`,s("Rematch! Everyone keeps their seat."))}function Si(e,{id:t,rematch:o}){O(o,async()=>{if(!(fe(t)?.followed===o||cr(o)))try{await wi(e,!0)}catch(n){if(ge(n).passing)throw n;ve(t,{followed:o??void 0})}})}function mr(){let{live:e,session:t,plays:o}=b(),n=F();if(cr(t.rematch))return{label:s("Go to the rematch"),start:()=>Be(`play/${t.rematch}`)};if(!o||!t.players.length)return null;async function a(){let l=s("This game is not over. Every phone will move to a new one, and this one stays under Past games.");(t.scores.final||await Q(l,s("Start the rematch")))&&n.run(()=>wi(e,!1))}return{label:s("Rematch"),start:a}}function Ti(){let{session:e}=b(),t=mr();return!t||!e.scores.final?null:r`<${ne} onTap=${t.start}><${x} name="redo" />${t.label}<//>`}function xi({onClose:e}){let{live:t,session:o}=b(),n=`${o.id}/title`,[a,l]=R(n,""),[i,c]=w(!1),m=a||(i?"":o.title??"");function u(d){l(d),c(!d)}function p(){t.write("PATCH ~",{body:{title:m.trim()}},{draft:n,label:s("The new title")}),e()}return r`<${N} title=${s("Change the title")} onClose=${e}>
    <form class="stack" onSubmit=${ee(p)}>
      <${A} label=${s("Title of this game")} value=${m} onValue=${u} />
      <p class="hint">${s("It shows in lists and on the TV, so keep spoilers out of it.")}</p>
      <button class="button primary">${s("Save the title")}</button>
    </form>
  <//>`}function Ci({extras:e,alone:t,onClose:o}){let n=b(),{live:a,session:l,isHost:i,open:c,claims:m,phoneName:u}=n,p=i&&!l.hosting_taken,d=F(),f=mr();function $(){Tn(n,m),o()}async function h(){let g=Xo(l),k=p?s("This deletes {game} and its history for everyone.",{game:g}):s("This phone will forget {game}. The others can play on, and the host can invite you again.",{game:g});await Q(k,p?s("Delete for good"):s("Forget it"))&&d.run(async()=>{p&&await a.read("DELETE ~",{}),Yt(l.id),oe("")})}return r`<${N} title=${s("Menu")} onClose=${o}>
    <ul class="list">
      ${i&&!t&&!ae&&r`<${U} icon="code" title=${s("Invite phones")} detail=${s("Or a TV")} onClick=${()=>c(Hs)} />`}
      ${l.players.length>0&&!t&&r`<${U} icon="people" title=${ae?s("Players"):s("Players and phones")} detail=${!ae&&u&&s("This is {phone}",{phone:u})} onClick=${()=>c(_n)} />`}
      ${m.length>0&&r`<${U} immediate icon="undo" title=${s("Give the seat back")} detail=${s("If you tapped the wrong name")} onClick=${$} />`}
      <${U} icon="chart" title=${s("Scores and history")} detail=${s("Also to print or export")} href="#/play/${l.id}/history"
        onClick=${o} />
      <${e} onClose=${o} />
      ${f&&!t&&r`<${U} icon="redo" title=${f.label} detail=${s("The same table, in a new game")} onClick=${f.start} />`}
      ${n.plays&&!t&&r`<${U} icon="pen" title=${s("Change the title")} onClick=${()=>c(xi)} />`}
      ${!t&&r`<${Mn} />`}
      <${ka} open=${c} />
      <${U} icon="bin" title=${p?s("Delete this game"):s("Forget this game")} onClick=${h} />
    </ul>
  <//>`}function lo({action:e,icon:t,onClose:o}){let n=b();function a(){e.enabled&&(o(),n.perform(e))}return r`<${U} immediate icon=${t} title=${e.label} detail=${Yo(e.reason,e.rule)} onClick=${a} />`}function Ei(){let{session:e,live:t}=b(),[o,n]=R(`${e.id}/deck-wish`,""),a=e.round?.outcome===null?e.round:null;B(()=>{if(!o||a?.deck)return;let l={label:s("The change of deck")};n(""),rn(o),a?t.write("PATCH ~/rounds/{}",{at:[a.number],body:{deck:o}},l):t.write("PATCH ~",{body:{deck:o}},l)},[o,a?.deck])}function Km({code:e}){let t=bn(e);return t.problem?.status===404?null:r`<section class="stack tight">
    <h2>${s("Tables")}</h2>
    <${q} from=${t}>${({items:o})=>r`<${gn} items=${o} />`}<//>
  </section>`}function Pi({session:e,round:t}){let o=t.challenge;return o?o.date?r`<${li} session=${e} round=${t} attempt=${o} />`:r`<${Km} code=${o.code} />`:null}var Ym=14,Jm=6;function ur(e,t){return e.cards.filter(o=>Object.entries(t).every(([n,a])=>o.values[n]===a))}var In=(e,t)=>new Set(e.map(o=>o.values[t]));function Bn(e,t,o){if(!Object.keys(t).length)return{};let n=ur(e,t);if(!n.length)return{trouble:s("The deck has no such card.")};let a=e.attributes.find(({name:l})=>In(n,l).size>1);return a?{trouble:s("Tap its {attribute} too.",{attribute:ht(a)})}:{card:(n.find(l=>!o.some(({card:i})=>i===l.id))??n[0]).id}}function Qm({keys:e}){let t=J(null),[{width:o,rows:n},a]=w({width:0,rows:1});z(()=>{let i=t.current,c=d=>d.clientHeight>(d.firstElementChild?.clientHeight??0)*1.5,m=()=>{i.clientWidth!==o?a({width:i.clientWidth,rows:1}):[...i.children].some(c)&&a({width:o,rows:n+1})};m();let u=new ResizeObserver(()=>requestAnimationFrame(()=>p&&m())),p=!0;return u.observe(i),()=>{p=!1,u.disconnect()}},[o,n]);let l=i=>Math.ceil(e.length*i/n);return r`<div ref=${t} class="key-rows">
    ${Array.from({length:n},(i,c)=>r`<div class="keys">${e.slice(l(c),l(c+1))}</div>`)}
  </div>`}function Gn({deck:e,picked:t,onPick:o}){let n=ur(e,t),a=J(null);z(()=>{let c=[...a.current?.children??[]].find(m=>!m.querySelector('[aria-pressed="true"]'));if(a.current&&c instanceof HTMLElement){let{scrollTop:m,clientHeight:u}=a.current;c.offsetTop>=m&&c.offsetTop+c.offsetHeight<=m+u||(a.current.scrollTop=c.offsetTop-Jm)}},[JSON.stringify(t)]);function l(i){let{name:c,ordered:m}=i,u=ht(i),{[c]:p,...d}=t,f=In(e.cards,c);if(f.size<2||p===void 0&&In(n,c).size===1)return null;let $=In(ur(e,d),c),h=S=>o(p===S?d:{...$.has(S)&&d,[c]:S});function g(S){let[L,T]=[Lo(String(S)),Ln(i,S)];return r`<button key=${S} type="button" aria-pressed=${p===S} class=${$.has(S)?"":"unlikely"}
        aria-label=${S===null?s("No {attribute}",{attribute:u}):void 0} onClick=${()=>h(S)}>
        ${L?r`<${or} shape=${L} tint=${T} />`:T&&r`<span class="swatch" style=${{background:T}}></span>`}
        <span dir="auto">${S===null?"–":Nn(i,S)}</span>
      </button>`}let k=i.values.length>Ym,y=i.values.filter(S=>(k?$:f).has(S));k&&!m&&y.sort((S,L)=>String(S).localeCompare(String(L),nt(),{numeric:!0}));let v=[...y,...f.has(null)?[null]:[]].map(g),E=i.labels.every(S=>S.length<=4);return r`<div key="${e.id}/${c}" role="group" aria-label=${u} class=${m&&E?"numbers":""}>
      <span class="key-label" aria-hidden="true">${u}</span>
      ${k?r`<div class="many-keys">${v}</div>`:r`<${Qm} keys=${v} />`}
    </div>`}return r`<div ref=${a} class="picker">${e.attributes.map(l)}</div>`}function Pe(e){let{live:t,session:o}=b(),n=o.round,a=n!==null&&n.number>e.number,l=()=>t.read("GET ~/rounds/{}",{at:[e.number]}),{data:i}=O(a?e.id:null,l,o.revision),c=a?i??("cards"in e?e:null):n;return c?.id===e.id?c:null}var ct={none:{face:"0",meaning:s("No match"),inSentence:M("what a guess’s feedback means","no match")},one:{face:"1",meaning:s("One part matches"),inSentence:M("what a guess’s feedback means","one part matches")},two_plus:{face:"2+",meaning:s("Two or more parts match"),inSentence:M("what a guess’s feedback means","two or more parts match")},solver:{face:s("Solver!"),meaning:s("Solved"),inSentence:M("what a guess’s feedback means","solved")}},Dn=e=>e?ct[e].face:"?",Xm=(e,t)=>t?I("{count} card, swapped","{count} cards, swapped",e):I("{count} card","{count} cards",e);function Oi({session:e,round:t}){return r`<ul class="hands" aria-label=${s("Investigators")}>
    ${t.investigators.map(({player:o,hand:n,swapped:a,active:l})=>r`<li key=${o} aria-current=${o===t.turn}>
        <b class="clamp">${j(e,o)}</b>
        <small>${l?Xm(n,a):s("Has left")}</small>
      </li>`)}
  </ul>`}function Dt({session:e,guess:{player:t,after_number:o,text:n,feedback:a,waiting:l},children:i}){let c={name:j(e,t),number:o},m=l?s("{name}, after card {number}, waiting for the Master",c):s("{name}, after card {number}, not answered",c);return r`<div class="row">
    <span class="feedback ${a}">${Dn(a)}</span>
    <span class="row-text">
      <b class="written" dir="auto">${n||s("Said aloud")}</b>
      <small>${a?s("{name}, after card {number}",c):m}</small>
    </span>
    ${i}
  </div>`}function jn({session:e,guesses:t,onGuess:o}){if(!t.length)return null;let n=t.map((a,l)=>r`<li key=${a.id}>
      <${Dt} session=${e} guess=${a}>
        ${o&&r`<${K} icon="pen" label=${s("Change guess {number}",{number:l+1})} onClick=${()=>o(a)} />`}
      <//>
    </li>`);return r`<section class="stack tight" aria-label=${s("Guesses")}><h2>${s("Guesses")}</h2><ul class="list">${n.reverse()}</ul></section>`}var _i=40;function co(e){return(e??"").toLowerCase().split(/[\s,]+/).filter(Boolean)}function Fn({label:e,quiet:t,value:o,onValue:n}){let a=b().session.round?.labels??[],l=[...new Set(a.flatMap(co))].slice(0,_i),i=[...new Set(a.filter(p=>co(p).length>1))].slice(0,_i),c=co(o),m=p=>n(c.includes(p)?c.filter(d=>d!==p).join(" "):`${o.trim()} ${p}`.trim()),u=(p,d,f)=>r`<button key=${p} type="button" class="chip" dir="auto" aria-pressed=${d} onClick=${f}>${p}</button>`;return r`<div class="stack tight">
    ${l.length>0&&r`<div class="chips sideways" role="group" aria-label=${s("Labels used before")}>
        ${l.map(p=>u(p,c.includes(p),()=>m(p)))}
        ${!o.trim()&&i.map(p=>u(p,!1,()=>n(p)))}
      </div>`}
    <${A} label=${e} quiet=${t} placeholder=${s("Such as red star")} autocapitalize="none" value=${o} onValue=${n} />
  </div>`}function pr(){return R(`${b().session.id}/labelling`,!1)}function Ni(){let[e,t]=pr();return r`<button type="button" class="chip" aria-pressed=${e} onClick=${()=>t(!e)}>
    <${x} name="tag" />${s("Label the cards")}</button>`}var Qe={main:{name:s("Main track"),icon:"check",move:s("Move to the main track"),lies:s("It lies on the main track."),landed:e=>s("{card}: main track",{card:e})},error:{name:s("Error track"),icon:"close",move:s("Move to the error track"),lies:s("It lies on the error track."),landed:e=>s("{card}: error track",{card:e})}};function Zm(e){let t=[];for(let o of e)o.track==="main"?t.push({main:o,errors:[]}):t.length?t[t.length-1].errors.push(o):t.push({errors:[o]});return t}function eu({session:e,round:t,deck:o,play:n,latest:a,onCard:l,misfits:i,highlight:c}){let{position:m,number:u,track:p,card:d,label:f,player:$,corrected:h,counts:g}=n,k=d?[]:t.guesses.filter(P=>P.after_card===m),y=$?j(e,$):"",v=i?.includes(m),E=v?M("a card","misfit"):g?h&&M("a card","corrected"):M("a card","not counted"),S=c?.lit?.(n),L=[s("Card {number}",{number:u}),ze(o,d)??f,y||s("opening card"),...k.map(({player:P,feedback:_})=>s("{name} guessed: {feedback}",{name:j(e,P),feedback:Dn(_)})),E,S&&M("a card","highlighted")];return r`<${l?"button":"span"} class="played ${[p,a&&"latest",v&&"marked",S===!1&&"dimmed"].filter(Boolean).join(" ")}"
    onClick=${l?()=>l(n):void 0}>
    <span class="unseen">${L.filter(Boolean).join(", ")}</span>
    <span class="played-face" aria-hidden="true">
      <${tt} deck=${o} id=${d} label=${f} only=${c?.only}><${x} name=${Qe[p].icon} /><//>
      <span class="caption">#${u}</span>
      ${!d&&y&&r`<span class="who" dir="auto">${y}</span>`}
      ${k.length>0&&r`<span class="guessed">${k.map(({feedback:P})=>r`<span class="feedback ${P}">${P==="solver"?r`<${x} name="crown" />`:Dn(P)}</span>`)}</span>`}
      ${v?r`<span class="badge">!</span>`:E&&r`<span class="flag">${E}</span>`}
    </span>
  <//>`}function Li(e){let t=e.round.cards.slice(0,e.upTo),o=n=>r`<${eu} ...${e} play=${n} latest=${n===t.at(-1)} />`;return r`<ol class="line" aria-label=${s("Main track")}>
    ${Zm(t).map(({main:n,errors:a})=>r`<li key=${n?.position??0} class="stop">
        <div class="rail">${n?o(n):r`<span class="played start" aria-hidden="true">${M("where the main track begins","Start")}</span>`}</div>
        ${a.length>0&&r`<ol class="errors" aria-label=${n?s("Error track after card {number}",{number:n.number}):s("Error track at the start")}>
            ${a.map(l=>r`<li key=${l.position}>${o(l)}</li>`)}
          </ol>`}
      </li>`)}
  </ol>`}function Pt({children:e,...t}){let{session:o,round:n,upTo:a}=t,l=n.cards.slice(0,a),i=a===void 0?n.counted:l.at(-1)?.number??0,c=a===void 0?n.limit:n.cards.at(-1)?.number??0;return r`<section class="felt tracks" aria-label=${s("Tracks")}>
    <div class="split">
      <h2>${s("Round {number}",{number:n.number})}${" "}
        <small>${n.master?s("{name} is Master",{name:j(o,n.master)}):s("The computer is Master")}</small></h2>
      <p class="card-count">${de("{number} of {total}",{number:r`<b>${i}</b>`,total:c})}</p>
    </div>
    <div class="tracks-key">
      <p class="legend">
        ${Object.entries(Qe).map(([m,{name:u,icon:p}])=>r`<span class=${m}><${x} name=${p} />${u}</span>`)}
      </p>
      ${e}
    </div>
    ${l.length?r`<${Li} ...${t} />`:r`<p class="vacant"><span class="card"></span>${s("Cards that fit the rule go in a line. One that breaks it hangs below the card that it followed.")}</p>`}
  </section>`}function jt(e){let t=J(null),{round:o,misfits:n}=e;return z(()=>{queueMicrotask(()=>{let a=t.current;if(!a)return;let l=a.closest(".sheet-body");l instanceof HTMLElement&&(l.style.scrollPaddingTop=`${a.offsetHeight+4}px`),a.scrollLeft=a.scrollWidth;let i=[...a.querySelectorAll(".marked")].at(-1),c=i?a.getBoundingClientRect().left-i.getBoundingClientRect().left:0;i&&c>0&&!e.atNewest&&(a.scrollLeft-=c+i.clientWidth*1.5)})},[o.cards.length,n?.join(),e.deck,e.evenBlank]),o.cards.some(({card:a,label:l})=>a||l||e.evenBlank)?r`<div class="strip-place">
    <section ref=${t} class="felt strip" aria-label=${s("The cards so far")} tabindex="0"><${Li} ...${e} /></section>
  </div>`:null}function Ri({onClose:e}){return r`<${N} title=${s("Correction")} onClose=${e}><${Y}>${s("That is no longer on the table.")}<//><//>`}function tu({round:e,position:t,onClose:o}){let n=b(),{session:a,live:l}=n,i=$e(e.deck).data,c=Pe(e),m=c?.cards.find(S=>S.position===t),u=`${a.id}/correction/${e.id}/${t}`,[p,d]=R(u,null),[f,$]=w({});if(!c||!m)return r`<${Ri} onClose=${o} />`;let h=m.track==="main"?"error":"main",{card:g,trouble:k}=i?Bn(i,f,c.cards):{},y=p!==null&&p.trim()!==(m.label??""),v=async S=>{let L={track:S,card:g,label:y?p.trim()||null:void 0},T={checked:!0,blocking:!0,expected:["differs_from_referee"],label:s("The change to card {number}",{number:m.number})};(await n.overrulable(_=>l.write("PATCH ~/rounds/{}/cards/{}",{at:[c.number,t],body:{...L,overrule:_}},T)))?.value&&(d(null),o())},E=r`<${re} live=${l} />
    ${n.holds(c.judge_seats)&&r`<${ne} look="large ${h}" off=${!!k} onTap=${()=>v(h)}>
      <${x} name=${Qe[h].icon} />${Qe[h].move}<//>`}`;return r`<${N} title=${s("Card {number}",{number:m.number})} onClose=${o} footer=${E}>
    <div class="card-summary">
      <${tt} deck=${i} id=${m.card} label=${m.label}><${x} name=${Qe[m.track].icon} /><//>
      <p>${m.player?s("Played by {name}.",{name:j(a,m.player)}):s("The opening card.")} ${Qe[m.track].lies}</p>
    </div>
    ${c.guesses.map(S=>S.after_card===t&&r`<${Dt} session=${a} guess=${S} />`)}
    ${i?r`<h3>${m.card?s("Was it another card?"):s("Name the card")}</h3>
          <${Gn} deck=${i} picked=${f} onPick=${$} />
          ${k&&r`<p class="hint">${k}</p>`}
          ${g&&r`<${ne} onTap=${()=>v()}>${s("It was {card}",{card:ze(i,g)??""})}<//>`}`:r`<form class="inline" onSubmit=${ee(()=>y?v():o())}>
          <${Fn} label=${s("What is on it? (optional)")} value=${p??m.label??""} onValue=${d} />
          <button class="button">${s("Save")}</button>
        </form>`}
  <//>`}function ou({round:e,guessId:t,onClose:o}){let n=b(),{session:a,live:l}=n,i=Pe(e),c=i?.guesses.find(({id:k})=>k===t),[m,u]=R(`${a.id}/correction/${t}`,null),[p,d]=w(void 0);if(!i||!c)return r`<${Ri} onClose=${o} />`;let f=Object.entries(ct).map(([k,{face:y}])=>({value:k,label:y})),$={...m!==null&&m!==(c.text??"")&&{text:m},...p&&p!==c.feedback&&{feedback:p}},h=async()=>{if($.feedback==="solver"&&i.has_rule&&!i.outcome&&n.holds(i.reveal_seats)&&!await Q(s("This ends the round and shows everyone the rule."),s("End the round")))return;let y={blocking:!0,expected:["differs_from_referee"],label:s("The change to the guess")};(await n.overrulable(E=>l.write("PATCH ~/rounds/{}/guesses/{}",{at:[i.number,t],body:{...$,overrule:E}},y)))?.value&&(u(null),o())},g=r`<${re} live=${l} />
    <${ne} look="primary" off=${!Object.keys($).length} onTap=${h}>${s("Save")}<//>`;return r`<${N} title=${s("{name}’s guess",{name:j(a,c.player)})} onClose=${o} footer=${g}>
    <${Se} label=${s("The guess")} value=${m??c.text??""} onValue=${u} />
    <${W} label=${s("Feedback")} options=${f} value=${p??c.feedback} onValue=${d} />
  <//>`}function qn(e,t){let{plays:o,open:n}=e;return{onCard:o&&!t.dealt&&(({position:a})=>n(tu,{round:t,position:a})),onGuess:o&&e.holds(t.judge_seats)&&(({id:a})=>n(ou,{round:t,guessId:a}))}}function Ai({round:e}){let t=b(),o=$e(e.deck).data,[n]=t.actions("play_card");return!o||!e.hand?.length||e.outcome||e.phase==="final_guesses"?null:r`<div class="dealt" role="group" aria-label=${s("Your hand")}>
    ${e.hand.map(a=>{let l=s("Play {card}",{card:ze(o,a)??""});return r`<${ne} key=${a} off=${!n?.enabled}
        onTap=${()=>t.perform(n,{card:a},{label:l})}>
        <span class="unseen">${l}</span><span class="face" aria-hidden="true"><${tt} deck=${o} id=${a} /></span><//>`})}
  </div>`}function Mi(){return r`<p class="hint">${s("The computer has a secret rule. A card that fits it joins the line, and one that breaks it hangs below. Play cards to test the rule, and then guess it.")}</p>`}function nu(e,t){let{name:o,values:n,labels:a,groups:l,ordered:i}=t,c=(p,d)=>({id:`${o}/${p}`,label:p,lit:f=>d.includes(e.cards.find(({id:$})=>$===f.card)?.values[o])}),m=p=>n.filter(d=>Math.abs(Number(d))%2===p),u=[{id:o,label:s("Only {attribute}",{attribute:ht(t)}),only:o},...l.map(p=>c(ht(p),p.values)),...i?[c(M("numbers","even"),m(0)),c(M("numbers","odd"),m(1))]:[],...n.map((p,d)=>c(a[d],[p]))];return{title:Ko(ht(t)),highlights:u}}function su(e){let t=[...new Set(e.cards.flatMap(({label:n})=>co(n)))].sort(),o=t.map(n=>({id:n,label:n,lit:({label:a})=>co(a).includes(n)}));return t.length?[{title:s("Labels"),highlights:o}]:[]}function Ft(e,t,o){let[n,a]=R(`${e.id}/highlight/${t.id}`,""),l=o&&t.cards.some(({card:m})=>m)?o.attributes.filter(({values:m})=>m.length>1).map(m=>nu(o,m)):su(t),i=l.flatMap(m=>m.highlights).find(({id:m})=>m===n),c=l.length>0&&r`<select class="highlighter ${i?"on":""}" aria-label=${s("Highlight")} value=${i?.id??""}
      onChange=${m=>a(m.currentTarget.value)}>
      <option value="">${i?s("No highlight"):s("Highlight…")}</option>
      ${l.map(({title:m,highlights:u})=>r`<optgroup label=${m}>
          ${u.map(({id:p,label:d})=>r`<option value=${p}>${d}</option>`)}
        </optgroup>`)}
    </select>`;return{highlight:i,control:c}}function Ao({round:{hints:e}}){return e?.length?r`<ol class="steps hints" aria-label=${s("Hints")}>${e.map(({text:t})=>r`<li>${t}</li>`)}</ol>`:null}function Ii({round:e,onClose:t}){let{live:o}=b(),n=Pe(e)??e,a=n.hints.length?s("Take a stronger hint"):s("Take a hint"),l=()=>o.write("POST ~/rounds/{}/hints",{at:[n.number]},{checked:!0,blocking:!0,label:a}),i=r`<${re} live=${o} />
    ${n.hints_left>0&&r`<${ne} look="primary" onTap=${l}>${a}<//>`}`;return r`<${N} title=${s("Hints")} onClose=${t} footer=${i}>
    <div aria-live="polite"><${Ao} round=${n} /></div>
    <p class="hint">${s("There are three, from vague to strong. Everyone sees them, and the result shows them. Hints are a house rule.")}</p>
  <//>`}function Mo(e,{outcome:t}){if(!t)return s("In play");if(t.result!=="solved")return t.result==="void"?M("a round that does not count","Void"):s("Nobody solved it");let o={name:j(e,t.solver),number:t.cards};return t.rule_was_shown?s("{name} solved it at card {number}, after the rule was shown",o):s("{name} solved it at card {number}",o)}function Hn({session:e,round:t,children:o}){let{outcome:n}=t;if(!n)return null;let a=n.points.filter(({points:p})=>p!==0).map(({player:p,points:d})=>I("{name}: {count} point","{name}: {count} points",d,{name:j(e,p)})),l=ue(n.winners.map(p=>j(e,p))),i=t.awaits_points?s("The points are still to be entered."):a.join(" · ")||s("No points"),c=e.scores.unit==="points",m=!c&&n.winners.join()===n.solver,u=t.dealt&&n.result==="solved"&&!n.rule_was_shown?s("You solved it at card {number}",{number:n.cards}):Mo(e,t);return r`<section class="panel outcome ${n.result} stack tight" aria-label=${s("Result of round {number}",{number:t.number})}>
    <p class="eyebrow">${s("Round {number}",{number:t.number})}</p>
    <h2 class="headline">${n.result==="solved"&&r`<${x} name="crown" />`}<span>${u}</span></h2>
    ${!m&&r`<p>${c?i:l?s("A win for {names}",{names:l}):s("Nobody wins")}</p>`}
    ${n.rule&&r`<p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${n.rule}</span></p>`}
    ${o}
    ${n.hints>0&&r`<p>${I("{count} hint was taken.","{count} hints were taken.",n.hints)}</p><${Ao} round=${t} />`}
    ${t.peeked&&r`<p class="hint">${s("A draw or a swap was taken back, after its cards had been seen.")}</p>`}
  </section>`}function ru({round:e,onClose:t}){let{live:o,session:n}=b(),a=[e.master??[],e.investigators.map(({player:p})=>p)].flat(),[l,i]=R(`${n.id}/points/${e.id}`,{}),c=p=>l[p]??String(e.outcome?.points.find(({player:d})=>d===p)?.points||"");async function m(){let p=Object.fromEntries(a.map($=>[$,Number(c($))])),d={label:s("The points of round {number}",{number:e.number})},{problem:f}=await o.write("PATCH ~/rounds/{}",{at:[e.number],body:{points:p}},d);f||(i({}),t())}let u=r`<${re} live=${o} /><button class="button primary" form="points">${s("Save the points")}</button>`;return r`<${N} title=${s("Points for round {number}",{number:e.number})} onClose=${t} footer=${u}>
    <form id="points" class="name-grid" onSubmit=${ee(m)}>
      ${a.map(p=>r`<${A} key=${p} label=${j(n,p)} type="number" step="1" placeholder="0"
          value=${c(p)} onValue=${d=>i({...l,[p]:d})} />`)}
    </form>
  <//>`}function dr({round:e,onClose:t}){let o=Pe(e);return o&&r`<${ru} round=${o} onClose=${t} />`}function mo({round:e,look:t}){let{plays:o,open:n}=b();return!o||!e.takes_points?null:r`<${ne} look=${t} onTap=${()=>n(dr,{round:e})}>
    <${x} name="pen" />${e.awaits_points?s("Enter points"):s("Change the points")}<//>`}function fr({round:{number:e,master:t,can_reveal:o},onRevealed:n}){let a=b();if(!o)return null;if(!a.holds(t?[t]:null)){let c=j(a.session,t);return r`<p class="hint">${s("{name} has yet to reveal the rule of round {number}.",{name:c,number:e})}</p>`}let l=s("Reveal the rule of round {number}",{number:e});async function i(){if(!await Q(s("Everyone will see the rule."),s("Reveal the rule")))return;let c={at:[e],body:{reveal:!0}};(await a.live.write("PATCH ~/rounds/{}",c,{label:l})).value&&n?.()}return r`<${ne} onTap=${i}>${l}<//>`}function Wn(){let{session:e,plays:t,open:o}=b();return t?e.unfinished_rounds?.map(n=>r`
      ${n.awaits_points&&r`<${ne} onTap=${()=>o(dr,{round:n})}>${s("Enter the points of round {number}",{number:n.number})}<//>`}
      <${fr} round=${n} />`):null}function Vn({session:{late_reveal:e}}){return e?r`<p class="secret-rule"><small>${s("The rule of round {number}",{number:e.number})}</small>
    <span class="written" dir="auto">${e.rule}</span></p>`:null}function Bi(){let{session:e,deck:t,live:o}=b(),{round:n}=e,[a]=Z("POST ~/rounds/{}/guesses"),l=G(o.outbox.struggling);if(a&&l){let{text:d=a.typed,feedback:f}=a.body;return r`<p class="answer">
      ${f&&r`<span class="feedback ${f}">${ct[f].face}</span>`}
      <span class="row-text"><span class="clamp" dir="auto">${d||s("Said aloud")}</span><${We} /></span>
    </p>`}if(e.late_reveal)return r`<${Vn} session=${e} />`;let[i,c]=[n?.cards.at(-1),n?.guesses.at(-1)];if(e.prompt.code==="match_over")return r`<p class="unseen">${e.prompt.text}</p>`;if(n?.outcome)return r`<p class="unseen">${Mo(e,n)}</p>`;if(!n||!i)return null;if(c?.after_card===i.position){if(!c.feedback)return null;let{face:d,inSentence:f}=ct[c.feedback],$={name:j(e,c.player),feedback:d,meaning:f},h=n.dealt?s("Your guess gets {feedback}: {meaning}.",{feedback:d,meaning:f}):s("{name}’s guess gets {feedback}: {meaning}.",$);return r`<p class="answer">${h}</p>`}if(n.referee==="master")return null;let{landed:m,icon:u}=Qe[i.track],p=Ko(ze(t,i.card)??s("Card {number}",{number:i.number}));return r`<p class="answer ${i.track}"><${x} name=${u} />${m(p)}</p>`}function Gi(e){return{action:b().actions("pass").find(({enabled:o})=>o),inDock:e.pile_empty||e.phase==="final_guesses"}}function Di({round:e}){let t=b(),{action:o,inDock:n}=Gi(e);return!o||!n?null:r`<${ne} look="large minor" onTap=${()=>t.perform(o)}>
    <span>${M("a button: skip the action","Pass")} <small>${s("if the deck is empty")}</small></span><//>`}function ji({round:e,onClose:t}){let{action:o,inDock:n}=Gi(e);return!o||n?null:r`<${lo} action=${o} icon="next" onClose=${t} />`}var au=3;function Fi({deck:e,before:t,card:o}){return r`<div class="felt example">
    ${t.map(n=>r`<${tt} deck=${e} id=${n}><${x} name="check" /><//>`)}
    ${t.length>0&&r`<${x} name="next" />`}
    <span class="latest"><${tt} deck=${e} id=${o} /></span>
  </div>`}function iu({matched:e}){return e.length?r`<p><b>${s("Parts that match")}</b></p>
    <ul class="prose">
      ${e.map(({guess:t,rule:o})=>r`<li>${t===o?t:s("“{guess}” for “{rule}”",{guess:t,rule:o})}</li>`)}
    </ul>`:null}function lu({round:e,deck:t,explained:{refuted_by:o,counterexample:n,note:a}}){if(o){let{number:m,card:u,track:p}=e.cards[o-1],d=e.cards.slice(0,o-1).filter(f=>f.track==="main");return r`<p>
        <b>${s("Card {number} had already ruled it out.",{number:m})}</b>${" "}
        ${p==="main"?s("It went to the main track, and this guess refuses it."):s("It went to the error track, and this guess allows it.")}
      </p>
      <${Fi} deck=${t} before=${d.slice(-au).map(f=>f.card)} card=${u} />`}if(!n)return a&&r`<p class="hint">${a}</p>`;let{main_track:l,card:i,rule_accepts:c}=n;return r`<p>
      <b>${s("No card on the table had ruled it out.")}</b>${" "}
      ${c?s("Here the rule allows the marked card, and the guess refuses it."):s("Here the rule refuses the marked card, and the guess allows it.")}
    </p>
    <${Fi} deck=${t} before=${l} card=${i} />`}function cu({cards:e}){return r`<section class="panel stack tight par">
    <b>${I("Par: {count} card","Par: {count} cards",e)}</b>
    <p class="hint">
      ${s("Par is ours, not the rulebook’s: the cards that a simple program needs with the same pile. It knows which rules the computer can pick, plays the card that tells it most, and guesses when at most three rules are left.")}
    </p>
  </section>`}function mu({round:e,onClose:t}){let{live:o,session:n}=b(),a=Pe(e)??e,l=$e(a.deck).data,i=O(a.id,()=>o.read("GET ~/rounds/{}/recap",{at:[a.number]}),n.revision),c=({misplaced:m,...u})=>r`
    <p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${u.rule}</span></p>
    ${u.reading&&u.reading!==u.rule&&r`<p class="hint"><${eo} reading=${u.reading} /></p>`}
    ${u.note&&r`<${Y}>${u.note}<//>`}
    ${u.par!==null&&r`<${cu} cards=${u.par} />`}
    ${u.guesses.map(p=>{let d=a.guesses.find(({id:f})=>f===p.id);return d&&r`<section class="panel stack tight explained">
          <${Dt} session=${n} guess=${d} />
          <${iu} matched=${p.matched} />
          <${lu} round=${a} deck=${l} explained=${p} />
        </section>`})}
    ${m.length>0&&r`<${Y} tone="warning">
          ${I("Placed against the rule: card {numbers}.","Placed against the rule: cards {numbers}.",m.length,{numbers:Is(a,m)})}<//>
        <${Pt} session=${n} round=${a} deck=${l} misfits=${m} />`}
    ${!m.length&&!u.note&&r`<p class="hint">${s("No named card was placed against the rule.")}</p>`}`;return r`<${N} full title=${s("Recap of round {number}",{number:a.number})} onClose=${t}><${q} from=${i}>${c}<//><//>`}function Un({round:e}){let{open:t}=b();return!e.deck||!e.outcome?.rule?null:r`<button class="button" onClick=${()=>t(mu,{round:e})}><${x} name="bulb" />${s("See the recap")}</button>`}function uu({round:e,onClose:t}){let o=b(),{session:n}=o,a=$e(e.deck).data,l=Pe(e)??e,{onCard:i,onGuess:c}=qn(o,l),m=l.cards.length,[u,p]=w(Math.min(1,m)),d=r`<div class="stepper" data-repeats>
    <${K} icon="back" label=${s("Previous card")} disabled=${u===0} onClick=${()=>p(u-1)} />
    <input type="range" min="0" max=${m} value=${u} aria-label=${s("Cards shown")}
      onInput=${f=>p(Number(f.currentTarget.value))} />
    <${K} icon="next" label=${s("Next card")} disabled=${u===m} onClick=${()=>p(u+1)} />
  </div>`;return r`<${N} full title=${s("Round {number}, card by card",{number:l.number})} onClose=${t} footer=${d}>
    <${Pt} session=${n} round=${l} deck=${a} upTo=${u} onCard=${i} />
    ${u===m&&r`<${Hn} session=${n} round=${l} />`}
    <${jn} session=${n} guesses=${l.guesses.filter(f=>f.after_card<=u)} onGuess=${c} />
    <div class="buttons">
      <${fr} round=${l} onRevealed=${()=>p(m)} /><${Un} round=${l} /><${mo} round=${l} />
    </div>
  <//>`}function qi(){let{live:e,session:t,open:o}=b(),{data:n,problem:a}=O("rounds",()=>e.list("GET ~/rounds",{}),t.revision);return n?r`<section class="stack">
    <h2>${s("Rounds")}</h2>
    ${!n.length&&r`<p class="hint">${s("None has been played yet.")}</p>`}
    <ul class="list">
      ${n.map(l=>r`<${U} key=${l.id} icon="cards" title=${s("Round {number}: {result}",{number:l.number,result:Mo(t,l)})}
          detail=${l.master?s("Master: {name}",{name:j(t,l.master)}):s("Master: the computer")}
          onClick=${()=>o(uu,{round:l})} />`)}
    </ul>
  </section>`:r`<${V} problem=${a} />`}function Io(e){B(()=>{let t=new AbortController;return document.addEventListener("visibilitychange",e,{signal:t.signal}),addEventListener("pagehide",e,{signal:t.signal}),()=>t.abort()},[])}function zn({title:e,seats:t,current:o,onClose:n,children:a}){let l=b(),[i,c]=w(!l.sharedBeyond(t)),m=o&&l.holds(t);if(Io(()=>c(!1)),z(()=>{m||n()},[m]),!m)return null;if(i)return a;let u=ue(t.map(d=>j(l.session,d))),p=r`<button class="button primary" onClick=${()=>c(!0)}><${x} name="eye" />${s("Lift the cover")}</button>`;return r`<${N} full title=${e} onClose=${n} footer=${p}>
    <div class="cover">
      <span class="state-mark"><${x} name="lock" /></span>
      <p class="cover-names">${s("Only for {names}",{names:u})}</p>
      <p>${s("Everyone else, look away.")}</p>
    </div>
  <//>`}var Hi=new Map;function $r(e,t){Hi.set(e.id,t)}function Kn(e){let{live:t}=b(),{data:o,problem:n}=O(e.has_rule?e.id:null,async()=>{let u=await t.read("GET ~/rounds/{}/secret",{at:[e.number]});return $r(e,u.rule??""),u}),a=Z("PUT ~/rounds/{}/secret",[e.number]).at(-1),l=a?.body.rule??a?.typed,i=e.has_rule&&(!n||n.passing)?o?.rule??Hi.get(e.id):void 0,c=a?.body.formula;return{rule:l??i,stored:c?{rule:l??null,reading:l??null,formula:c}:o,problem:n,sending:l!==void 0}}var hr=s("The secret rule");function pu({round:e,onClose:t}){let{live:o,session:n,deck:a}=b(),l=Pe(e)??e,i=[l.number],c=`${n.id}/rule/${l.id}`,[m,u]=R(c,""),[p]=w(m!==""),[d,f]=w(!1),{rule:$,stored:h,problem:g,sending:k}=Kn(l),y=m||(d?"":$??"");function v(qe){u(qe),f(!qe)}let E=l.deck!==null&&m.trim()!=="",S=async qe=>({text:qe,...await o.read("POST ~/rounds/{}/secret/previews",{at:i,body:Tt(c,qe)})}),L=Zt(y),[T,P]=w(""),_=T===y?y:L,te=O(E?_:null,()=>S(_),l.cards.length),Te=m?te.data?.text===y?te.data:void 0:h,{misplaced:Xe=[],warnings:D=[]}=Te??{};async function Ce(){if(!m)return t();if(E&&o.reached.value&&te.data?.text!==y&&(P(y),(await S(y).catch(()=>null))?.warnings.length))return;let qe={secret:!0,draft:c,label:hr},mt=o.write("PUT ~/rounds/{}/secret",{at:i,body:Tt(c,y)},qe),Ut=Mt(c);if((await mt).problem)return Ut();$r(l,y),t()}let Ne=G(o.outbox.struggling)&&k&&!m,[we]=w(Ne);B(()=>{Ne&&!we&&t()},[Ne]);let Ke=r`<${re} live=${o} />
    <div aria-live="polite">${D.length>0&&r`<${Y} tone="warning">${D.join(" ")}<//>`}</div>
    <button class="button primary" disabled=${!y.trim()} onClick=${Ce}>
      <${x} name="lock" />${Xe.length?s("Save it anyway"):s("Save and cover")}</button>`;return r`<${N} full title=${hr} onClose=${t} footer=${Ke}>
    <${jt} session=${n} round=${l} deck=${a} misfits=${Xe} />
    ${p&&$&&y!==$&&r`<${Y} icon="pen">${de("This change is not saved. The rule in force is: {rule}",{rule:r`<b class="written" dir="auto">${$}</b>`})}<//>
      <button class="button" onClick=${()=>(u(""),Mt(c),f(!1))}>${s("Drop the change")}</button>`}
    ${l.has_rule&&!$&&!m&&!d?r`<${V} problem=${g} />`:r`<${xt} label=${s("The rule")} deck=${l.deck} home=${c} value=${y} onValue=${v} suggests
            stored=${h} waiting=${!m&&!h&&!g}
            lenient=${l.referee==="master"} />`}
  <//>`}function Yn({round:e,onClose:t}){let o=b().session.round?.id===e.id;return r`<${zn} title=${hr} seats=${[e.master]} current=${o} onClose=${t}>
    <${pu} round=${e} onClose=${t} />
  <//>`}var du=400,fu=8,$u=24;function hu({round:e}){let{rule:t,problem:o}=Kn(e);return r`<div class="glimpse">
    ${t?r`<p class="written" dir="auto">${t}</p>`:r`<${V} problem=${o} />`}
  </div>`}function bu({round:e,children:t}){let[o,n]=w(!1),a=J({x:0,y:0,timer:0}).current;function l(){clearTimeout(a.timer),a.timer=0,n(!1)}Io(l);function i({clientX:u,clientY:p,isPrimary:d,button:f}){l(),d&&f===0&&Object.assign(a,{x:u,y:p,timer:setTimeout(()=>n(!0),du)})}function c({clientX:u,clientY:p}){a.timer&&Math.hypot(u-a.x,p-a.y)>(o?$u:fu)&&l()}function m(u){u.key!==" "&&u.key!=="Enter"||(u.preventDefault(),n(u.type==="keydown"))}return r`
    <button class="chip peek" aria-expanded=${o} onPointerDown=${i} onPointerMove=${c} onPointerUp=${l}
      onPointerLeave=${l} onPointerCancel=${l} onBlur=${l} onKeyDown=${m} onKeyUp=${m}
      onClick=${u=>u.detail===0&&n(!o)}
      onContextMenu=${u=>u.preventDefault()}><${x} name="eye" /><span class="clamp">${t}</span></button>
    <div class="glimpse-place" aria-live="polite">${o&&r`<${hu} round=${e} />`}</div>`}function Wi({round:e}){let t=b(),{session:o}=t,n=Z("PUT ~/rounds/{}/secret",[e.number]).length>0||e.has_rule;if(!t.holds([e.master])||o.prompt.code==="write_rule")return null;let a=t.sharedBeyond([e.master])?s("{name} only: hold to peek",{name:j(o,e.master)}):s("Hold to peek"),l=(n||!e.cards.length)&&e.referee==="master";return r`<div class="chips even ${l?"pinned":""}">
    ${n&&r`<${bu} round=${e}>${a}<//>`}
    <button class="chip" aria-label=${n?s("Edit the rule"):void 0} onClick=${()=>t.open(Yn,{round:e})}>
      <${x} name="pen" />${n?s("Edit"):s("Write the rule down (optional)")}</button>
  </div>`}function qt({id:e,number:t,turn:o,guesses:n,cards:a}){return{round:{id:e,number:t},player:String(o),index:n.length,card:a.length}}var br=(e,{round:t,player:o})=>`${e.id}/guess/${t.id}/${o}`,gr=e=>`${e.id}/guess-slots`,yr={};function bt(e,t){let o=se(gr(e),yr);o.set({...o.value,[t.player]:t})}function Jn({round:e,player:t,index:o,card:n}){let a=Pe(e)?.guesses[o];return a?.player===t&&a.after_card===n?a:void 0}function Vi(e){let[t]=R(gr(b().session),yr),o=t[e.player]??e;return Jn(o)||o.round.id!==e.round.id?void 0:o.sent}function gu({slot:e}){let{live:t,session:o}=b(),n=br(o,e),[a,l]=R(n,""),i=e.finished&&e.idea?e.sent:void 0,c=i??a,m=Jn(e),u=m&&!m.text&&c.trim()!=="";function p(){if(!m)return;bt(o,{...e,finished:!1,sent:c});let d={draft:i?void 0:n,label:s("The text of the guess")};t.write("PATCH ~/rounds/{}/guesses/{}",{at:[e.round.number,m.id],body:{text:c}},d)}return B(()=>{u&&e.finished?p():m?.text&&e.finished&&bt(o,{...e,finished:!1})},[u,m?.text,e.finished]),!u||e.finished?null:r`<div class="late-text stack tight">
    <p><small>${s("{name}’s guess was recorded without this text:",{name:j(o,e.player)})}</small>${" "}
      <b class="clamp" dir="auto">${c}</b></p>
    <div class="chips even">
      <button type="button" class="chip" onClick=${()=>l("")}>${s("Drop it")}</button>
      <button type="button" class="chip" onClick=${p}>${s("Add it to the guess")}</button>
    </div>
  </div>`}function Ui(){let[e]=R(gr(b().session),yr);return Object.values(e).map(t=>r`<${gu} key=${t.player} slot=${t} />`)}function vr(e){return{...e,label:s("Send to the Master"),body:null,confirm:null}}function kr({actions:e,onPick:t}){let o=b();return r`<div class="feedback-cards">
    ${e.map(n=>{let a=Ue(n,"feedback");return r`<${ne}
        key=${a}
        look=${a}
        off=${!n.enabled}
        onTap=${()=>t?t(n):o.perform(n,void 0,{label:s("The feedback")})}
      >
        <b>${ct[a].face}</b>
        <small>${ct[a].meaning}</small><//
      >`})}
  </div>`}function zi({round:e,onClose:t}){let o=b(),{session:n,deck:a,live:l}=o,i=Pe(e)??e,{highlight:c}=Ft(n,i,a),m=qt(e),u=br(n,m),[p,d]=R(u,""),[f]=Z("POST ~/rounds/{}/guesses",[i.number]),$=f?f.typed??"":p,[h,g]=w(void 0),k=Jn(m),y=!k&&n.round?.id===e.id&&i.turn===e.turn,v=Ye=>y?o.actions(Ye):[],[E,[S],[L]]=[v("guess"),v("ask_referee"),v("ask_master")],T=j(n,e.turn),P=i.dealt?s("Your guess"):s("{name}’s guess",{name:T}),_=$.trim()!=="",[te,Te]=w(_),Xe=y&&It(n,i)&&i.cards.some(({card:Ye})=>Ye),D=pn(i,u,Xe?$:"").data,Ce=D?.misfits.length?xo(i,D):"",Ne=k&&!k.text&&!f,we=G(l.outbox.struggling)&&f;B(()=>{(we||k?.text&&!_)&&t()},[we,k?.text]);let Ke=Vi(m);B(()=>{Ke&&!p&&y&&qe(Ke)},[]);function qe(Ye){f||(d(Ye),bt(n,y&&!k?qt(i):m))}async function mt(Ye,Uo=_){bt(n,{...qt(i),finished:Uo,sent:Uo?$:void 0});let om={label:P,draft:Uo?u:void 0},nm=Uo?{...an(u,$),discard:h}:void 0;(await o.perform(Ye,nm,om))?.value&&t()}function Ut(){Ne&&bt(n,{...m,finished:!0}),t()}function Es(){return Ne?r`${k.feedback&&r`<${Y} icon="check">${de("The Master has answered: {feedback}",{feedback:r`<b>${ct[k.feedback].face}</b>`})}<//>`}
        <button
          type="button"
          class="button primary"
          disabled=${!_}
          onClick=${Ut}
        >
          ${s("Save the text")}
        </button>`:S?r`<${Ve} actions=${[S]} />
        <div class="buttons">
          ${L&&r`<${ke} action=${L} onTap=${()=>mt(L,!1)} />`}
          <${ke}
            action=${S}
            look="primary wide"
            off=${!_}
            onTap=${()=>mt(S)}
          />
        </div>`:E.length?r`<${Ve} actions=${E} />
      <p class="hint feedback-ask">${s("What does the Master answer?")}</p>
      <${kr}
        actions=${E}
        onPick=${Ye=>mt(Ye)}
      />`:!f&&r`<${Y}
          >${s("The game has moved on. This text is kept for {name}’s next guess.",{name:T})}<//
        >`}let ho=_&&E.length>0&&vr(E[0]),oa=i.referee!=="master";return r`<${N}
    full=${oa}
    title=${P}
    onClose=${Ut}
    footer=${r`<${re} live=${l} />
      <div class="refuted" aria-live="polite">
        ${Ce&&r`<p class="answer error">${Ce}</p>`}
      </div>
      ${Es()}`}
  >
    <${jt}
      session=${n}
      round=${i}
      deck=${a}
      highlight=${c}
      misfits=${D?.misfits}
      atNewest
      evenBlank=${te}
    />
    ${a&&oa?r`<${xt}
            quiet
            label=${s("The guess")}
            deck=${a.id}
            home=${u}
            value=${$}
            onValue=${qe}
            tried=${Xe?i:void 0}
          />`:r`<div class="guess-box" onfocusin=${()=>Te(!0)}>
            <${Se}
              label=${s("The guess (optional, or add it later)")}
              value=${$}
              onValue=${qe}
            />
            ${ho&&r`<${ke} action=${ho} look="primary" onTap=${()=>mt(ho)}>${s("Send")}<//>`}
          </div>`}
    ${i.hand?.length&&i.phase==="acting"&&n.house_rules.guess_cost==="discard"?r`<${be}
            label=${s("The card that it costs")}
            value=${h??i.hand[0]}
            onValue=${g}
            options=${i.hand.map(Ye=>({value:Ye,label:ze(a,Ye)}))}
          />`:null}
  <//>`}var yu=20,vu="guest";function Ki({round:e,player:t,home:o,text:n,look:a,onClose:l,children:i}){let c=b(),{session:m,live:u}=c,[p]=[...c.actions("ask_referee"),...c.actions("guess").map(vr)],d=J(!1),f=G(u.outbox.struggling);if(B(()=>{f&&d.current&&l()},[f]),!p?.enabled||m.round?.id!==e.id||e.turn!==t)return null;async function $(){bt(m,{...qt(e),finished:!0,sent:n,idea:!0}),d.current=!0;let h=await c.perform(p,an(o,n),{label:s("The guess")});d.current=!1,h?.value?l():h?.problem?.code!=="stale_revision"&&bt(m,qt(e))}return r`<${ne} look=${a} off=${!n.trim()} onTap=${$}
    >${i}<//
  >`}function ku({round:e,player:t,ideas:o,onOpen:n,onDrop:a,onClose:l}){let i=o.filter(({text:p})=>p.trim()),{data:c,problem:m}=Ga(e,i),u=p=>p?p.problem??xo(e,p):m?.message??s("Trying…");return r`<ul class="list" aria-label=${s("Kept ideas")}>
    ${o.map(({id:p,home:d,text:f})=>{let $=c?.items[i.findIndex(g=>g.id===p)],h=f.trim()||s("An unfinished idea");return r`<li key=${p} class="idea">
        <button type="button" class="row" onClick=${()=>n(p)}>
          <span class="row-text">
            <b class="clamp" dir="auto">${h}</b>
            <small class=${$?.misfits.length?"bad":""}
              >${f.trim()&&u($)}</small
            >
          </span>
        </button>
        <${Ki}
          round=${e}
          player=${t}
          home=${d}
          text=${f}
          onClose=${l}
          >${M("a button: make a guess","Guess")}<//
        >
        <${K}
          icon="bin"
          label=${s("Drop “{text}”",{text:h})}
          onClick=${()=>a(p)}
        />
      </li>`})}
  </ul>`}function wu({round:e,player:t,onClose:o}){let{session:n,live:a}=b(),l=$e(e.deck).data,{highlight:i}=Ft(n,e,l),c=`${n.id}/ideas/${e.id}/${t}`,[{open:m,kept:u},p]=R(c,{open:1,kept:[]}),d=`${c}/${m}`,[f,$]=R(d,""),{data:h,problem:g}=pn(e,d,f),k=u.map(_=>({id:_,home:`${c}/${_}`,text:se(`${c}/${_}`,"").value})),y=J(null);function v(_){se(`${c}/${_}`,"").set(""),Mt(`${c}/${_}`)}function E(_){let te=f.trim()!==""||Pa(d);te||v(m),p({open:_,kept:[...te?[m]:[],...u.filter(Te=>Te!==_)]}),y.current?.parentElement?.scrollTo(0,0)}function S(_){v(_),p({open:m,kept:u.filter(te=>te!==_)})}let L=u.length>=yu,T=h?.judged?h.misfits.length?"error":"main":"",P=r`<${re} live=${a} />
    <div aria-live="polite">
      ${(h||g?.passing)&&r`<p class="answer ${T}">${h?xo(e,h):g?.message}</p>`}
    </div>
    ${f.trim()&&r`<div class="buttons">
        <button
          type="button"
          class="button"
          disabled=${L}
          onClick=${()=>E(Math.max(m,...u)+1)}
        >
          <${x}
            name="plus"
          />${L?s("Drop an idea first"):s("Another idea")}
        </button>
        <${Ki}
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
    footer=${P}
  >
    <${jt}
      session=${n}
      round=${e}
      deck=${l}
      highlight=${i}
      misfits=${h?.misfits}
    />
    <div ref=${y} class="stack">
      <${xt}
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
    <${ku}
      round=${e}
      player=${t}
      ideas=${k}
      onOpen=${E}
      onDrop=${S}
      onClose=${o}
    />
    <p class="hint">
      ${s("Only this phone sees them. Trying ideas against the cards is a house rule.")}
    </p>
  <//>`}function Su({round:e,player:t,onClose:o}){let{session:n}=b(),a=$e(e.deck).data,{highlight:l}=Ft(n,e,a),[i,c]=R(`${n.id}/notes/${e.id}/${t}`,"");return r`<${N} full title=${s("Your notes")} onClose=${o}>
    <${jt}
      session=${n}
      round=${e}
      deck=${a}
      highlight=${l}
    />
    <${Se}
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
  <//>`}function wr({round:e,onClose:t}){let o=b(),{session:n}=o,a=Pe(e)??e,l=a.investigators.map(({player:m})=>m).filter(m=>o.holds([m])),[i,c]=w(l.length>1?null:l[0]??vu);return i?r`<${It(n,a)?wu:Su}
      round=${a}
      player=${i}
      onClose=${t}
    />`:r`<${N} title=${s("Who are you?")} onClose=${t}>
    <div class="buttons">
      ${l.map(m=>r`<button type="button" class="button" onClick=${()=>c(m)}>${j(n,m)}</button>`)}
    </div>
  <//>`}function Yi(){let e=b(),{session:t,open:o}=e,{round:n}=t;if(!n?.cards.length||n.outcome)return null;let a=e.holds([n.master])&&!e.sharedBeyond([n.master]);return r`
    ${e.plays&&(n.hints_left>0||n.hints?.length>0)&&r`<button type="button" class="undo-button" onClick=${()=>o(Ii,{round:n})}><${x} name="help" />${s("Hint")}</button>`}
    ${It(t,n)&&!a&&r`<button type="button" class="undo-button" onClick=${()=>o(wr,{round:n})}><${x} name="bulb" />${s("Ideas")}</button>`}`}function Ji({round:e}){let{session:t,plays:o,open:n}=b();return r`<div class="chips even">
    ${!e.deck&&o&&r`<a class="chip" href="#/deck/${t.id}"><${x} name="cards" />${s("Describe your cards")}</a><${Ni} />`}
    ${!It(t,e)&&r`<button type="button" class="chip" onClick=${()=>n(wr,{round:e})}><${x} name="bulb" />${s("Your notes")}</button>`}
  </div>`}var Tu=1500;function Qi(e){let{live:t,session:o}=b(),n=m=>({label:se(`${o.id}/label/${e.id}/${m-1}`,""),picked:se(`${o.id}/card/${e.id}/${m-1}`,{})});function a({position:m}){n(m).label.set(""),n(m).picked.set({})}function l(m,u){let p={label:s("The change to card {number}",{number:m.number})};t.write("PATCH ~/rounds/{}/cards/{}",{at:[e.number,m.position],body:u},p),a(m)}return{draftsAt:n,typedFor:m=>n(m.position).label.value.trim(),isPicked:m=>Object.keys(n(m.position).picked.value).length>0,forget:a,rename:l}}function Xi(e,t){let{draftsAt:o,typedFor:n,isPicked:a,forget:l,rename:i}=Qi(e),c=e.cards.find(h=>!h.label&&n(h)||!h.card&&a(h)),m=o(c?.position??e.cards.length+1),[u,p]=[G(m.label),G(m.picked)],{card:d,trouble:f}=t?Bn(t,p,e.cards):{},$=d?{card:d}:u.trim()?{label:u.trim()}:void 0;return B(()=>{if(!c||!$)return;let h=setTimeout(()=>i(c,$),d?0:Tu);return()=>clearTimeout(h)},[c?.position,d,u]),B(()=>{for(let h of e.cards)(h.card&&a(h)||h.label===n(h))&&l(h)},[e.cards]),{drafts:m,label:u,picked:p,card:d,trouble:f,name:$,late:c,drop:()=>c&&l(c)}}function Zi({round:e}){let{draftsAt:t,typedFor:o,forget:n,rename:a}=Qi(e),l=e.cards.find(c=>c.label&&o(c)&&o(c)!==c.label),i=G(t(l?.position??1).label).trim();return l?r`<div class="late-text stack tight">
    <p>${s("Card {number} is labelled “{label}”. You typed “{text}”.",{number:l.number,label:String(l.label),text:i})}</p>
    <div class="chips even">
      <button type="button" class="chip" onClick=${()=>n(l)}>${s("Drop it")}</button>
      <button type="button" class="chip" onClick=${()=>a(l,{label:i})}>${s("Use it")}</button>
    </div>
  </div>`:null}function el({round:e}){let{session:t,plays:o}=b();if(!e.plays_after_draw||!o)return null;let n=r`<b>${j(t,e.plays_after_draw)}</b>`,a={drawer:j(t,e.turn),name:n,number:e.counted+1},l=e.dealt?s("Or draw and play in one tap:"):e.plays_after_draw===e.turn?de("Or {name} draws, and plays card {number}:",a):de("Or {drawer} draws, and {name} plays card {number}:",a);return r`<p class="next-card" aria-live="polite">${l}</p>`}function xu({round:e}){let t=b(),o=$e(e.deck).data,{drafts:n,label:a,picked:l,late:i,drop:c,...m}=Xi(e,o),{card:u,trouble:p,name:d}=i?{}:m,[f]=pr(),[$]=t.actions("play_card"),h=t.actions("place_main","place_error");if(!$&&!h.length)return null;let g=y=>t.perform(y,d);function k(y){let v=y.kind==="place_main"?"main":"error";return r`<${ne} key=${v} look="large ${v}" off=${!!p||!y.enabled} onTap=${()=>g(y)}>
      <${x} name=${Qe[v].icon} />${Qe[v].name}<//>`}return r`
    ${i&&m.trouble?r`<p class="next-card late">
          <span>${s("Card {number} has been placed.",{number:i.number})} ${m.trouble}</span>
          <button type="button" class="chip" onClick=${c}>${s("Drop it")}</button></p>`:p&&!$?r`<p class="next-card">${p}</p>`:r`<${el} round=${e} />`}
    ${o&&r`<${Gn} deck=${o} picked=${l} onPick=${y=>n.picked.set(y)} />`}
    ${!e.deck&&(f||a)&&r`<${Fn} quiet label=${s("What is on the card?")} value=${a} onValue=${y=>n.label.set(y)} />`}
    <${Ve} actions=${$?[$]:h} />
    <div class="buttons">
      ${$?r`<${ne} look="primary large" off=${!u||!$.enabled} onTap=${()=>g($)}>
            ${u?s("Play {card}",{card:ze(o,u)??""}):p??s("Name the card")}<//>`:h.map(k)}
    </div>`}function Cu({round:e}){let t=b(),o=t.actions("draw","swap","pass"),n=t.actions("guess","ask_referee","ask_master"),a=t.actions("give_feedback"),l=(u,p,d)=>t.actions(u).map(f=>r`<${ke} key=${u} action=${f} look=${p}>${d}<//>`);if(a.length){let u=e.guesses.at(-1)?.text;return r`${u&&r`<p class="answer written" dir="auto">${s("“{text}”",{text:u})}</p>`}<${kr} actions=${a} />`}if(!o.length&&!n.length)return null;let i=e.phase==="final_guesses",[c,m]=e.plays_after_draw?["",""]:["large","large primary"];return r`
    <${Ve} actions=${[...n,...t.actions("draw","swap")]} />
    <div class="buttons">
      ${i?l("pass","large"):r`<${Di} round=${e} />`}
      ${l("swap",`${c} minor`,M("a button: swap the hand","Swap"))}
      ${n.length>0&&r`<${ne} look=${i?m:c} off=${!n.some(u=>u.enabled)}
        onTap=${()=>t.open(zi,{round:e})}>${M("a button: make a guess","Guess")}<//>`}
      ${l("draw",m,M("a button: draw a card","Draw"))}
    </div>`}function tl(){let e=b(),{round:t,prompt:o,id:n}=e.session;if(t&&o.code==="write_rule")return e.holds([t.master])&&r`<${ne} look="primary large" onTap=${()=>e.open(Yn,{round:t})}>${s("Choose the rule")}<//>`;let a=e.actions("reveal"),l=t?.awaits_points&&e.plays;return r`
    <${Ui} />
    ${t&&r`<${Zi} round=${t} /><${Cu} round=${t} />
        ${t.dealt?r`<${el} round=${t} /><${Ai} round=${t} />`:r`<${xu} round=${t} />`}`}
    ${t?.outcome&&r`<${Wn} />`}
    ${a.map(i=>r`<${ke} action=${i} look=${l?"":"primary"} />`)}
    ${l&&r`<${mo} round=${t} look="primary large" />`}
    <${si} look=${l||a.length?"":"primary large"} />
    ${o.code==="match_over"&&r`<a class="button ${a.length?"":"primary large"}" href="#/play/${n}/history"><${x} name="chart" />${s("See the whole match")}</a>`}`}var ol=({scores:e})=>e.unit==="wins"?s("Wins"):s("Points"),Eu=e=>e.getBoundingClientRect().bottom-(e.querySelector(".pinned")?.clientHeight??0)-6;function Pu({cards:e,outcome:t}){z(()=>{let o=document.querySelector("main");if(t||!o)return;let n=new ResizeObserver(()=>{let a=(o.querySelector(".line")?.getBoundingClientRect().bottom??0)-Eu(o);a>0&&(o.scrollTop+=a),o.querySelector(".latest")?.scrollIntoView({block:"nearest"})});return n.observe(o),()=>n.disconnect()},[e.length,!!t])}function Ou({round:e}){let{session:t}=b(),{scores:o}=t;return r`
    ${o.final&&r`<${Rn} scores=${o}>${I("{count} point in the whole match","{count} points in the whole match",o.standings[0].points)}<//>`}
    <${Hn} session=${t} round=${e}>
      <div class="buttons"><${Un} round=${e} />${!e.awaits_points&&r`<${mo} round=${e} />`}</div>
    <//>
    ${e.challenge?r`<${Pi} session=${t} round=${e} />`:r`<${Me} scores=${o} title=${ol(t)} leaders=${!o.final} />`}`}function _u({round:e}){let t=b(),{session:o}=t,n=$e(e.deck).data,{highlight:a,control:l}=Ft(o,e,n),{onCard:i,onGuess:c}=qn(t,e);return Pu(e),r`
    ${e.outcome&&r`<${Ou} round=${e} /><${Ys} />`}
    ${!e.outcome&&e.rule_seen&&r`<${Y} icon="eye">${s("This round’s rule has been shown to the table.")}<//>`}
    <${Pt} session=${o} round=${e} deck=${n} onCard=${i} highlight=${a}>${l}<//>
    ${!e.outcome&&e.dealt&&e.number===1&&e.cards.length<=2&&r`<${Mi} />`}
    ${!e.outcome&&r`<${Ao} round=${e} />`}
    ${!e.outcome&&!e.dealt&&r`<${Oi} session=${o} round=${e} />`}
    ${!e.outcome&&r`<${Wn} /><${Ji} round=${e} />`}
    <${jn} session=${o} guesses=${e.guesses} onGuess=${c} />
    ${!e.outcome&&r`<${Wi} key=${e.id} round=${e} />`}`}function Nu(){let{round:e}=b().session;return Ei(),e?r`<${_u} round=${e} />`:r`<${Ys} />`}function Lu({onClose:e}){let t=b(),o=(l,i)=>t.actions(l).map(c=>r`<${lo} action=${c} icon=${i} onClose=${e} />`),{round:n}=t.session,a=ao(t.session);return r`
    ${n&&r`<${ji} round=${n} onClose=${e} />`}
    ${!a&&r`<${U} icon="cards" title=${s("Ideas for a rule")} onClick=${()=>t.open(Fa)} />`}
    ${!a&&!ae&&t.actions("start_round").some(l=>l.enabled)&&t.session.mode!=="competitive"&&r`<${U} icon="crown" title=${s("Enter a challenge")} onClick=${()=>t.open(ai)} />`}
    ${o("concede","eye")}${!a&&o("void","close")}`}var nl={Board:Nu,Moves:tl,Latest:Bi,Tools:Yi,usePrompt:ni,MenuRows:Lu,isAlone:ao,Record:qi,step:s("Round"),totalsTitle:ol};var Ru=50,Au=3;function Mu({session:e,deck:t}){let{round:o}=e;if(!o)return null;let n=o.outcome?.rule,a=n?[]:o.guesses.slice(-Au).reverse();return r`
    <${Pt} session=${e} round=${o} deck=${t} />
    ${n&&r`<p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${n}</span></p>`}
    <${Vn} session=${e} />
    ${o.hints.length>0&&r`<ol class="watch-hints" aria-label=${s("Hints")}>${o.hints.map(({text:l})=>r`<li>${l}</li>`)}</ol>`}
    ${a.length>0&&r`<ul class="watch-guesses" aria-label=${s("Latest guesses")}>
        ${a.map(l=>r`<li key=${l.id} class=${(l.text?.length??0)>Ru?"long":""}><${Dt} session=${e} guess=${l} /></li>`)}
      </ul>`}`}function Iu(e,t){if(!e||e.outcome)return"";let o=e.investigators.find(n=>n.player===t)?.hand;return t===e.master?s("Master"):o===void 0?s("Next round"):I("{count} card","{count} cards",o)}function Bu({session:{players:e,round:t,scores:o}}){let n=o.unit==="wins",a=new Map(o.standings.map(i=>[i.id,i.points])),l=e.filter(({id:i,active:c})=>c||o.winners.includes(i));return r`<section class="watch-players" aria-label=${s("Players")}>
    <h2>${s("Players")} <small>${n?s("Wins"):s("Points, by a house rule")}</small></h2>
    <ol>
      ${l.map(({id:i,name:c,active:m})=>{let u=l.length>1&&o.winners.includes(i),p=a.get(i)??0,d=n?I("{count} win","{count} wins",p):I("{count} point","{count} points",p);return r`<li key=${i} class=${u?"ahead":""} aria-current=${i===t?.turn}>
          <b dir="auto">${c}</b>
          <small>${m?Iu(t,i):s("Has left")}</small>
          <span class="points" role="img" aria-label=${d}>${u&&r`<${x} name="crown" />`}${p}</span>
        </li>`})}
    </ol>
  </section>`}var sl={begun:({round:e})=>!!e,won:({round:e})=>e?.outcome?.result==="solved",deckShown:({round:e})=>e?.deck,Board:Mu,Side:Bu};Qo("solver",{view:nl,upgrade:gi,watch:sl,setup:Qt,screens:{practise:ti,puzzle:ii,challenges:qa,challenge:ri,board:Wa,deck:bi}});var Ht="unsolved",rl={name:"",lists:["","",""]},Ot=se("usual-box",Ht),al=()=>rt().filter(({game:e,removed:t})=>e==="unsolved"&&!t);function Sr({box:e,onBox:t}){let{data:o}=De("unsolved"),n=al(),a=e===Ht||n.some(({id:u})=>u===e),{data:l}=$e(a?null:e),i=a?n:[...n,{id:e,name:l?.name??"…"}];if(!i.length)return null;let c=[{id:Ht,name:o?.name??"Unsolved"},...i];function m(u){Ot.set(u),t?.(u)}return r`<${be} label=${s("Box")} value=${e} onValue=${m}
    options=${c.map(({id:u,name:p})=>({value:u,label:p}))} />`}function Gu({onBox:e}){let[t,o]=R("new-box",rl),n=F(),a=J(null),l=t.lists.some(Boolean)?s("First tap “Use this box”."):"";z(()=>a.current?.querySelector("input")?.setCustomValidity(l),[l]);function i(){let c=t.lists.map(u=>u.split(/[\s,;.#]+/).filter(Boolean)),m={game:"unsolved",name:t.name.trim()||s("Another box"),chapters:c};n.run(async u=>{let p=await C("POST /decks",{body:m},{key:u,token:le()});al().filter(({name:d})=>d===p.name).forEach(tn),St(p),o(rl),Ot.set(p.id),e(p.id)},m)}return r`<div class="stack" ref=${a}>
    <p class="hint">${s("Type the numbers of each chapter’s own six cards, from the box’s rulebook.")}</p>
    <${A} label=${s("Name of the box")} value=${t.name} onKeyDown=${at(i)}
      onValue=${c=>o({...t,name:c})} />
    ${t.lists.map((c,m)=>r`<${A} label=${s("Chapter {number} only",{number:String(m+1)})} value=${c}
        inputmode="decimal" onKeyDown=${at(i)}
        onValue=${u=>o({...t,lists:t.lists.map((p,d)=>d===m?u:p)})} />`)}
    <button type="button" class="button" aria-busy=${n.busy} onClick=${i}>${s("Use this box")}</button>
  </div>`}function Tr({box:e,onBox:t}){let[o,n]=w(!1);function a(l){n(!1),t?.(l)}return r`<${Sr} box=${e} onBox=${t} />
    <details open=${o} onToggle=${l=>n(l.currentTarget.open)}>
      <summary>${s("Another box")}</summary>${o&&r`<${Gu} onBox=${a} />`}
    </details>`}function il({form:e,change:t}){let o=G(Ot);return z(()=>{!e.deck&&o!==Ht&&t({deck:o})},[]),r`<${Tr} box=${e.deck||Ht} onBox=${n=>t({deck:n})} />`}var Cr=(e,t)=>[e===Ht?`chapter/${t}`:`chapter/${t}/${e}`,()=>C("GET /decks/unsolved/chapters/{}",{at:[t],query:{deck:e}})],ll=e=>(e?.attributes[0].values??[]).map(Number);async function cl(){let[e]=await Promise.all([Aa("unsolved"),Ra("unsolved")]);await Promise.all(ll(e).map(t=>mn(...Cr(Ot.value,t))))}function Bo(){return ll($e("unsolved").data).map(t=>({value:t,label:s("Chapter {number}",{number:String(t)})}))}function Qn({label:e,cards:t}){return r`<div class="stack tight">
    <h3>${e}</h3>
    <ul class="card-backs" aria-label=${e}>${t.map(o=>r`<li>${o}</li>`)}</ul>
  </div>`}function Er({box:e,number:t}){let{data:o,problem:n}=ft(...Cr(e,t));return o?r`
    <${Qn} label=${I("Leave out this one","Leave out these {count}",o.leave_out.length)} cards=${o.leave_out} />
    <ol class="steps">${o.steps.map(a=>r`<li>${a}</li>`)}</ol>`:r`<${V} problem=${n} />`}function xr({box:e,number:t,list:o,label:n}){let{data:a}=ft(...Cr(e,t));return a&&r`<${Qn} label=${n} cards=${a[o]} />`}function ml({box:e,first:t=1}){let[o,n]=w(t),a=Bo();return r`
    <${W} label=${s("Build the deck for")} options=${a} value=${o} onValue=${n} />
    <section class="panel stack">
      <h2>${s("Chapter {number}",{number:o})}</h2>
      <${Er} box=${e} number=${o} />
      <${xr} box=${e} number=${o} list="own" label=${s("Afterwards, take out")} />
    </section>
    <section class="panel stack">
      <h2>${s("Sort a mixed box")}</h2>
      ${a.map(({value:l})=>r`<${xr} box=${e} number=${l} list="own" label=${s("Chapter {number} only",{number:String(l)})} />`)}
      <${xr} box=${e} number=${o} list="basic" label=${s("In every chapter")} />
    </section>`}function ul(){let e=G(Ot);return r`<${H} title=${s("Sort the cards")} subtitle="Unsolved" game="unsolved">
    <div><${Tr} box=${e} /></div><${ml} box=${e} />
  <//>`}function pl({box:e,first:t,onClose:o}){return r`<${N} title=${s("Sort the cards")} onClose=${o}><${ml} box=${e} first=${t} /><//>`}function Xn({chapter:e,team:t,title:o,onClose:n,children:a}){let l=b().session.chapter,i=l?.teams.find(({id:c})=>c===t.id)?.players??[];return r`<${zn} title=${o} seats=${i} current=${l?.id===e.id} onClose=${n}>${a}<//>`}function je({chapter:e,team:t},o){return{clues:[s("Our clues"),s("{team}’s clues",{team:t.name})],notes:[s("Our notes"),s("{team}’s notes",{team:t.name})],answers:[s("Our answers"),s("{team}’s answers",{team:t.name})]}[o][e.teams.length>1?1:0]}function es(e){return{right:M("a verdict","Right"),wrong:M("a verdict","Wrong"),void:M("a verdict","Void")}[e]}function Zn(e,t,o){return e.length>1?s("{team}, question {number}",{team:String(e.find(({id:n})=>n===t)?.name),number:o}):s("Question {number}",{number:o})}var Fe=class{constructor(t,o,n){this.session=t,this.chapter=o,this.team=n}#e(t,o){let{chapter:n}=this,a=n.teams.find(({id:l})=>l===this.team);return{label:je({chapter:n,team:a},t),secret:n.teams.length>1,entered:o}}clue(t){let o=this.#e("clues",{text:s("Clue"),card:s("Card number"),subject:s("Subject")});if(!t)return o;let n={...t,team:this.team};return{...o,again:pe("POST ~/chapters/{}/clues",{at:[this.chapter.number],body:n},this.session)}}notes(){return{...this.#e("notes",{text:s("Notes")}),box:`notes/${this.chapter.id}/${this.team}`}}answer(t,o,n){let a={team:this.team,question:t,text:o},l=pe("POST ~/chapters/{}/guesses",{at:[this.chapter.number],body:a},this.session),i=this.#e("answers",{text:s("Question {number}",{number:t})});return{...i,again:l,box:n,entered:o?i.entered:void 0}}split(t){let o=Zn(this.chapter.teams,this.team,t);return{label:s("{question}: split an answer",{question:o}),entered:{}}}mark(t,o){let n=Zn(this.chapter.teams,this.team,t);return{label:s("{question}: {answer}",{question:n,answer:es(o)}),entered:{}}}};var Du=/[\u3040-\u30ff\u3400-\u9fff]|[^\s,/\u3040-\u30ff\u3400-\u9fff]+/g;function ju({answer:e,words:[t,...o],onSplit:n,onCancel:a}){let[l,i]=w([]),c=u=>i(l.includes(u)?l.filter(p=>p!==u):[...l,u].sort((p,d)=>p-d)),m=[0,...l].map((u,p)=>String(e.text).slice(u,l[p]).replace(/[\s,/]+$/,""));return r`<div class="stack tight cutter">
    <p class="hint">${s("Tap the word that starts each new part.")}</p>
    <div class="chips" dir="auto">
      <span>${t[0]}</span>
      ${o.map(({0:u,index:p=0})=>r`<button class="chip" aria-pressed=${l.includes(p)} onClick=${()=>c(p)}>${u}</button>`)}
    </div>
    <div class="chips">
      ${l.length>0&&r`<${dl} texts=${m} onSplit=${n} />`}
      <button class="button quiet" onClick=${a}>${s("Cancel")}</button>
    </div>
  </div>`}function dl({texts:e,onSplit:t}){return r`<button class="chip" onClick=${()=>t(e)}>${s("Split: {parts}",{parts:e.join(" | ")})}</button>`}function fl({answer:e,onSplit:t}){let[o,n]=w(!1),a=[...String(e.text).matchAll(Du)],l=e.pending!=="new";return o?r`<${ju} answer=${e} words=${a} onSplit=${t} onCancel=${()=>n(!1)} />`:r`<div class="splittable">
    <p class="written" dir="auto">${e.text}</p>
    ${l&&a.length>1&&r`<button class="button quiet" onClick=${()=>n(!0)}>${s("Cut…")}</button>`}
    </div>
    ${e.pieces?.length>0&&r`<${dl} texts=${e.pieces.map(({text:i})=>i)} onSplit=${t} />`}`}var Pr={right:"check",wrong:"close",void:"minus"},$l=Object.keys(Pr);function Fu(e,t){return{right:s("{question}: take back a right answer",{question:e}),wrong:s("{question}: take back a wrong answer",{question:e}),void:s("{question}: take back a void answer",{question:e})}[t]}function qu({answer:e,where:t,onVerdict:o,onSplit:n}){let{id:a,text:l,verdict:i,pending:c}=e;return r`<div class="judged" role="group" aria-label=${l?s("{question}: {answer}",{question:t,answer:l}):s("{question}: on paper",{question:t})}>
    ${l?r`<${fl} answer=${e} onSplit=${m=>n?.(e,m)} />`:r`<p class="written">${s("On paper")}</p>`}
    <div class="verdicts">
      ${$l.map(m=>r`<button class="verdict ${m}" aria-pressed=${m===i} disabled=${c==="new"} onClick=${()=>o?.(a,m)}>
          <${x} name=${Pr[m]} /><span>${es(m)}</span></button>`)}
    </div>
  </div>`}function Hu({marks:e,team:t,question:o,where:n,onAdd:a,onRemove:l}){return r`
    <div class="verdicts adding">
      ${$l.filter(i=>i!=="void").map(i=>r`<button class="verdict ${i}" data-tallies aria-label=${i==="right"?s("{question}: add a right answer",{question:n}):s("{question}: add a wrong answer",{question:n})}
          onClick=${()=>a(t,o,i)}><${x} name="plus" /><span>${es(i)}</span></button>`)}
    </div>
    <div class="marks">
      ${e.map(({id:i,verdict:c,pending:m})=>r`<button key=${i} class="mark ${c}" disabled=${m==="new"}
          aria-label=${Fu(n,c??"void")} onClick=${()=>l(i)}>
          <${x} name=${Pr[c??"void"]} /></button>`)}
    </div>`}function ts({questions:e,teams:t,tallying:o,answers:n,...a}){function l(i,c){let m=Zn(t,i.id,c),u=n.filter(f=>f.team===i.id&&f.question===c),p=o.includes(i.id),d=p?u.filter(f=>!f.text):[];return r`<div class="side">
      ${t.length>1&&r`<p class="team-name">${i.name}</p>`}
      ${u.filter(f=>!d.includes(f)).map(f=>r`<${qu} key=${f.id} answer=${f} where=${m} ...${a} />`)}
      ${p&&r`<${Hu} marks=${d} team=${i.id} question=${c} where=${m} ...${a} />`}
      ${!p&&!u.length&&r`<p class="hint">${s("No answer")}</p>`}
    </div>`}return r`<div class="stack tight">
    ${e.map((i,c)=>r`<section class="panel marking ${t.length>1?"":"alone"}">
        <h2 class="question"><span>${c+1}</span>${i}</h2>
        <div class="sides">${t.map(m=>l(m,c+1))}</div>
      </section>`)}
    ${o.length>0&&r`<p class="hint">${s("One tap for each answer on paper. Tap a mark to take it back.")}</p>`}
  </div>`}function Wu(e){let t=sr(e);if(!e.right&&!e.wrong)return t;let o=r`<span class="sum">${e.working} = ${e.points}</span>`;return de("{tally}: {sum}",{tally:t,sum:o})}function Wt({standings:e,best:t,stale:o,pending:n}){let a=[...e].sort((l,i)=>l.id.localeCompare(i.id));return r`<div class="tally" role="status" aria-label=${s("Score")} aria-busy=${o}>
    ${a.map(l=>r`<p>
        <b>${a.length>1?l.name:s("Score")}</b>
        <span class="points">${l.points}</span>
        ${typeof t=="number"&&r`<span>${Ro(t)}</span>`}
        <small>${Wu(l)}</small>
        ${n?.includes(l.id)&&r`<${We} />`}
      </p>`)}
  </div>`}var os={marks:[]},ot=se("just-score",os);function uo(e,t,o,n){let a=t.map(({id:m,name:u})=>{let p=o.filter(({team:g})=>g===m).flatMap(({verdict:g})=>g??[]),[d,f]=["right","wrong"].map(g=>p.filter(k=>k===g).length),$=p.reduce((g,k)=>g+e[k],0),h=[d&&`${d} × ${e.right}`,f&&`− ${f} × ${-e.wrong}`];return{id:m,name:u,points:$,right:d,wrong:f,working:h.filter(Boolean).join(" ")||"0"}}),l=a.map(m=>({...m,rank:a.filter(({points:u})=>u>m.points).length+1})),i=l.filter(({rank:m})=>m===1).map(({id:m})=>m),c=n?.reduce((m,u)=>m+u*e.right,0);return{standings:l,winners:i,final:!0,best_score:c}}function Vu(e,t){let o=Ee().flatMap(({id:n,openedBy:a,session:l,device:i,gone:c})=>{let m=l.actions.filter(({kind:p})=>p==="score_chapter"),u=l.host===i?m.map(p=>Number(Ue(p,"number"))):[];return!l.chapter||c?[]:{id:a??n,session:l,made:l.created_at,teams:l.chapter.teams.length,after:l.chapter.number,left:u}});for(let{item:n,keptAt:a,teams:l,chapter:i}of e){let{queue:c,refusal:m}=n;if(m)continue;let u=o.find(d=>d.id===c),p=t.filter(d=>d>i);o=[{id:c,made:a,teams:l,...u,after:i,left:p},...o.filter(d=>d!==u)]}return o}function hl(e,t,o){let n=Vu(t,o),a=d=>!d.session?.players.length,l=n.find(a),i=l?.left.length?l:void 0,c=e.teams??i?.teams??1,m=e.chapter??(i?.teams===c?i.left[0]:1),u=n.filter(d=>d.teams===c&&d.left.includes(m)),p=u.find(d=>e.into===void 0?a(d):d.id===e.into);return{teams:c,chapter:m,cases:u,into:p?.id??""}}var Uu=50,ns=e=>e.questions.map(()=>1);function zu(e,t){return t>e?s("More are marked right than that"):t<e?I("Missed {count}","Missed {count}",e-t):s("None missed")}function ss({game:e,teams:t,marks:o,counts:n,onCounts:a}){function l(i,c){let m=n[c],u=d=>a(n.map((f,$)=>$===c?f+d:f)),p=t.map(({id:d,name:f})=>{let $=o.filter(g=>g.team===d&&g.question===c+1&&g.verdict==="right").length,h=zu(m,$);return r`<small class=${$===m?"":"missed"}>
        ${t.length>1?s("{question}: {answer}",{question:f,answer:h}):h}</small>`});return r`<li><div class="solution-count" role="group" aria-label=${i} data-repeats>
      <span class="row-text"><b>${i}</b>${p}</span>
      <${K} icon="minus" label=${s("One fewer")} disabled=${m===0} onClick=${()=>u(-1)} />
      <output>${m}</output>
      <${K} icon="plus" label=${s("One more")} disabled=${m===Uu} onClick=${()=>u(1)} />
    </div></li>`}return r`<div class="stack tight">
    <p class="hint">${s("How many right answers does the solution list?")}</p>
    <ul class="list">${e.questions.map(l)}</ul>
  </div>`}function Go(e,t){return e?.modes.find(({id:o})=>o===t)?.teams??[]}var bl=1500,Ku=20,gl=4e3,Yu=25e3,Ju=1e4;async function Qu(e,t,o){let n=e.body.getReader(),a=new TextDecoder,l="";for(let i=await n.read();!i.done;i=await n.read()){t();let c=(l+a.decode(i.value,{stream:!0})).split(`
`);l=c.pop()??"";for(let m of c)m.startsWith("data:")&&o(JSON.parse(m.slice(5)))}}function yl({id:e,token:t},{expect:o,onLink:n,onGone:a}){let l=new AbortController;async function i($,h,g){let k=new AbortController,y=()=>k.abort(),v=setTimeout(y,h);$.addEventListener("abort",y);try{return await g(k.signal,()=>{clearTimeout(v),v=setTimeout(y,Yu)})}finally{clearTimeout(v),$.removeEventListener("abort",y)}}async function c($){let h=o(),g=!1;return await i($,gl,(k,y)=>At(pe("GET ~/stream",{},e),{token:t,signal:k},v=>Qu(v,y,E=>{g=v.headers.get("Stream-Mode")!=="snapshot",h(E),n(!0)}))).catch(ge),g}function m($,h){let g=o(),k=h?{"If-None-Match":h}:void 0;return i($,2*gl,y=>At(pe("GET ~",{},e),{token:t,signal:y,headers:k},async v=>(v.status!==304&&g(await v.json()),n(!0),v.headers.get("ETag")??h)))}async function u($){let h="",g=0,k=0;for(;!$.aborted;){if(k===0){let y=performance.now(),v=await c($);if(v&&performance.now()-y>Ju)continue;k=v?1:Ku}if($.aborted)return;try{h=await m($,h),k=g?0:k-1,g=0}catch(y){let v=ge(y);if($.aborted)return;if(!v.passing)return a(v);++g>1&&n(!1)}await new Promise(y=>setTimeout(y,k?bl:bl/5))}}function p(){l.abort(),l=new AbortController,document.hidden||u(l.signal)}let d=new AbortController,{signal:f}=d;return document.addEventListener("visibilitychange",p,{signal:f}),addEventListener("online",p,{signal:f}),addEventListener("offline",p,{signal:f}),p(),()=>{d.abort(),l.abort()}}var vl=[300,1e3,2e3,3e3],Xu=3e3,Zu=700;function ep(e,t){return t.code==="stale_revision"?s("Someone else moved first, so that tap was not counted."):e.secret&&e.draft&&t.status===422?s("Not saved, because the app can’t read it."):t.message}var Vt=e=>!!e.box&&!e.final;function kl(e,t){let{base:o}=e.body;return o===void 0?t:{...t,body:{...t.body,base:o}}}async function tp(e,t){let o=Ee().find(({openedBy:l})=>l===e);if(o)return o;let n=await C("POST /sessions",{body:t},{key:e,token:le()}),{id:a}=n.session;return fe(a)||Ge(n,n.join_code),ve(a,{openedBy:e}),{id:a,token:n.token}}var Do=class{struggling=new Ie(!1);#e=new Map;#t=!1;#s=()=>{};#o;#i;constructor(t,o){this.#o=t,this.#i=o,this.entries=new Ie(Jo(t.id).filter(({refusal:n})=>!n))}add(t,o){let n=o.draft?se(o.draft,""):void 0,a={key:He(),...t,...o,typed:n?.value},l=Jo(this.#o.id).find(i=>Vt(i)&&i.box===a.box&&!i.tried);return Vt(a)||ra(),this.#r(i=>[...i.filter(({key:c})=>c!==l?.key&&c!==a.key),l?kl(l,a):a]),l&&this.#a(l,{}),n?.set(""),new Promise(i=>{this.#e.set(a.key,i),Vt(a)&&this.#t||this.drain()})}async drain(){if(this.#t)return this.#s();this.#t=!0;try{for(;this.entries.value.length;)this.entries.value.every(Vt)&&await this.#l(Zu),await this.#c(this.entries.value[0])}finally{this.#t=!1}}#l(t){return new Promise(o=>{this.#s=()=>o(null),setTimeout(o,t)})}#r(t){wt(this.#o.id,t),this.entries.set(t(this.entries.value).filter(({refusal:o})=>!o))}#n(t,...o){this.#r(n=>n.flatMap(a=>a.key===t.key?o:a))}#a({key:t},o){this.#e.get(t)?.(o),this.#e.delete(t)}async#c(t){if(Vt(t)&&!Jo(this.#o.id).some(({key:a})=>a===t.key))return this.#n(t),this.#a(t,{});Vt(t)&&this.#n(t,{...t,tried:!0});let o=setTimeout(()=>this.struggling.set(!0),Xu),n=await this.#p(t);clearTimeout(o),this.struggling.set(!1),n.problem?this.#u(t,n.problem):await this.#m(t,n.value),this.#a(t,n)}async#m(t,o){await this.#i(o),t.done&&he(t.done);let n=o?.revision,a=n&&(t.checked||n===t.seen+1);this.#r(l=>l.filter(i=>i.key!==t.key).map(i=>a&&i.seen===t.seen?{...i,seen:n}:i))}#u(t,o){let n=this.entries.value.find(({box:m,key:u})=>m===t.box&&u!==t.key);if(Vt(t)&&n)return this.#n(n,kl(t,n)),this.#n(t);let a=ep(t,o),l=this.#e.has(t.key)&&t.expected?.includes(o.code),i=t.draft&&t.typed&&(l||xa(t.draft))&&se(t.draft,""),c=i&&!i.value;if(c&&i.set(String(t.typed)),t.entered||t.typed&&!c)return this.#n(t,{...t,tried:!0,refusal:a});l||he(a,"problem"),this.#n(t)}async#p(t){for(let o=0;;o++){try{return{value:await this.#d(t)}}catch(n){let a=ge(n);if(!a.passing)return{problem:a};a.status&&he(a.message)}this.struggling.set(!0),await this.#l(vl[Math.min(o,vl.length-1)])}}async#d(t){let o=this.#o.id,{id:n,token:a}=t.opens?await tp(o,t.opens):this.#o,l;for(let{key:i,method:c,path:m,body:u}of[t,...t.steps??[]]){let p={"Idempotency-Key":i,...t.checked&&{"Based-On-Revision":`${t.seen}`}};l=await At({method:c,path:m.replace(o,n),body:u},{token:a,headers:p},la)}return l}};var op=600;function wl({prompt:e,actions:t,undo:o,redo:n}){return JSON.stringify([e,t.map(({path:a,body:l,label:i})=>[a,l,i]),o,n])}var jo=class{reached=new Ie(!0);gone=new Ie(null);justMoved=new Ie(!1);known=new Set;#e=0;constructor({id:t,token:o,device:n,deviceName:a,session:l}){this.access={id:t,token:o},this.device=n,this.deviceName=a,this.session=new Ie(l),this.outbox=new Do(n?this.access:{id:""},i=>this.catchUp(i))}connect(){return this.gone.set(null),this.outbox.drain(),yl(this.access,{expect:()=>this.#t(),onGone:t=>{this.device&&Zo(this.access.id,t),this.gone.set(t)},onLink:t=>{t&&!this.reached.value&&this.outbox.drain(),this.reached.set(t)}})}read(t,o){return C(t,o,this.access)}list(t,o){return Ze(t,o,this.access)}write(t,o,n){return this.submit(pe(t,o,this.access.id),n)}submit(t,o){return this.outbox.add(t,{seen:this.revision,...o})}get revision(){return this.session.value?.revision??0}#t(){let t=this.session.value;return o=>{(o.revision>this.revision||this.session.value===t)&&this.#s(o)}}#s(t){let o=this.session.value;o&&wl(o)!==wl(t)&&!this.outbox.entries.value.length&&(clearTimeout(this.#e),this.justMoved.set(!0),this.#e=setTimeout(()=>this.justMoved.set(!1),op)),this.session.set(t),this.device&&ve(t.id,{session:t,gone:void 0})}async catchUp(t){!t||t.revision<=this.revision||("prompt"in t?this.#s(t):await this.read("GET ~",{}).then(this.#t(),ge))}},Or=new Map;function rs(e){let t=fe(e);if(t)return Or.has(t.token)||Or.set(t.token,new jo(t)),Or.get(t.token)}var Sl=new Map;function Fo(e){let t=rs(e)?.outbox??Sl.get(e);if(t)return t;let o=new Do({id:e},n=>rs(n.id)?.catchUp(n));return Sl.set(e,o),o}function Tl(){for(let e of new Set(pt.value.map(t=>t.queue)))Fo(e).drain()}function _r(e){return e.flatMap(t=>t.about?{...t.about,item:t}:[]).sort((t,o)=>t.keptAt-o.keptAt)}function Nr(e,t,o){let{chapter:n,teams:a}=e,l=[n],i=e.marks.map(({team:u,question:p,verdict:d},f)=>({...pe("POST ~/chapters/{}/guesses",{at:l,body:{team:u,question:p,verdict:d}},o),key:`${t}-${f}`})),c=pe("PATCH ~/chapters/{}",{at:l,body:{phase:"scored",right_answers:e.counts}},o),m=a>1?"teams":"cooperative";return{...pe("POST ~/chapters",{body:{number:n,score_only:!0}},o),key:t,seen:0,steps:[...i,{...c,key:t}],opens:fe(o)?void 0:{game:"unsolved",mode:m,players:[],deck:e.box},entered:{},about:e,label:s("Just score chapter {number}",{number:n}),done:s("The result of chapter {number} is saved in past games.",{number:n})}}function xl(e,t,o){let n=Nr(e,t,o);return Fo(o).add(n,n)}var np=2e3;function sp({id:e,session:t,made:o,after:n}){let a=t?.title||ue(t?.players.map(l=>l.name)??[])||kt(o);return{value:e,label:s("{name}, after chapter {number}",{name:a,number:n})}}function rp({item:e,marks:t,counts:o,teams:n,chapter:a}){ot.set({marks:t,counts:o,teams:n,chapter:a,into:""}),zt(e)}function ap({result:e,game:t,sheetFree:o}){let{chapter:n,marks:a}=e,{refusal:l}=e.item,i=Go(t,"teams").slice(0,e.teams),c=s("Chapter {number}",{number:n}),m=t.verdict_points&&uo(t.verdict_points,i,a,e.counts);return r`<section class="panel stack tight" aria-label=${c}>
    <h2>${c}</h2>
    ${m&&r`<${Wt} standings=${m.standings} best=${m.best_score} />`}
    ${l?r`
          <${Y} tone="warning">${s("Not saved. {reason}",{reason:l})}<//>
          <button class="button" disabled=${!o} onClick=${()=>rp(e)}>${s("Put its marks back on the sheet")}</button>
          ${!o&&r`<p class="hint">${s("First keep or clear the marks below.")}</p>`}`:!ae&&r`<p class="hint">${s("Kept on this phone. It is sent once Tableside is open and can reach the server.")}</p>`}
  </section>`}function Cl(){let{data:e,problem:t}=De("unsolved"),o=G(ot),{counts:n}=o,a=G(Ot),l=Bo(),i=_r(G(pt)),[c,m]=w(!1),[u,p]=w(o.marks.length>0),[d,f]=w(!1),$=D=>ot.set({...ot.value,...D}),{chapter:h,cases:g,into:k,teams:y}=hl(o,i,l.map(({value:D})=>D)),E=Go(e,"teams").slice(0,y),S=o.marks.filter(D=>E.some(({id:Ce})=>Ce===D.team)),L=E.length>1?"teams":"cooperative",T=e?.verdict_points&&uo(e.verdict_points,E,S,n),P={onAdd:(D,Ce,Ne)=>$({teams:y,marks:[...ot.value.marks,{id:He(),team:D,question:Ce,verdict:Ne}]}),onRemove:D=>$({marks:ot.value.marks.filter(Ce=>Ce.id!==D)})};async function _(){let D=I("This clears {count} mark, and can’t be undone.","This clears {count} marks, and can’t be undone.",o.marks.length);await Q(D,s("Clear the marks"))&&(ot.set(os),p(!1))}async function te(){if(!ot.value.marks.length)return;let D=He(),Ce=xl({keptAt:Date.now(),teams:y,chapter:h,marks:S,counts:n,box:a},D,k||D);ot.set(os),vt(),p(!1),m(!0),setTimeout(()=>m(!1),np);let{value:Ne}=await Ce,we=location.hash.startsWith("#/score")&&!ot.value.marks.length;Ne&&we&&!_r(pt.value).length?oe(`play/${Ne.id}`):m(!1)}let Te=r`
    ${T&&r`<${Wt} standings=${T.standings} best=${T.best_score} />`}
    ${T&&E.length>1&&r`<p class="prompt">${S.length?ut(T):s("No marks yet")}</p>`}
    <div class="buttons">
      <button class="button" onClick=${()=>$({teams:E.length>1?1:2})}>
        ${E.length>1?s("Just one team"):s("Add a team")}</button>
      <button class="button primary" disabled=${!S.length} onClick=${te}>${s("Keep the result")}</button>
    </div>`,Xe=r`<${K} icon="help" label=${s("How to play")} onClick=${()=>f(!0)} />`;return r`
    <${H} title=${s("Just score")} subtitle="Unsolved" game="unsolved" scene=${String(i.length)} dock=${!c&&Te} tools=${Xe}>
      ${!e||c?r`<${V} problem=${t} />`:r`
            ${i.map(D=>r`<${ap} key=${D.item.key} result=${D} game=${e} sheetFree=${!o.marks.length} />`)}
            ${u&&r`<div class="split"><p>${s("Marks from earlier")}</p><button class="chip" onClick=${_}>${s("Start afresh")}</button></div>`}
            <div class="stack tight">
              <${W} label=${s("Keep it as")} options=${l} value=${h}
                onValue=${D=>$({chapter:D})} />
              ${g.length>0&&r`<${be} label=${s("In the case")} value=${k} onValue=${D=>$({into:D})}
                  options=${[...g.map(sp),{value:"",label:s("A new case")}]} />`}
              ${!k&&r`<${Sr} box=${a} />`}
            </div>
            <${ts} questions=${e.questions} teams=${E} tallying=${E.map(({id:D})=>D)} answers=${S} ...${P} />
            ${n?r`<${ss} game=${e} teams=${E} marks=${S} counts=${n}
                    onCounts=${D=>$({counts:D})} />
                  <button class="button quiet" onClick=${()=>$({counts:void 0})}>${s("Do not compare")}</button>`:S.length>0&&r`<button class="button" onClick=${()=>$({counts:ns(e)})}>${s("Compare with the solution")}</button>`}
            ${S.length>0&&r`<button class="button quiet" onClick=${_}>${s("Clear the marks")}</button>`}`}
    <//>
    ${d&&r`<${oo} gameId="unsolved" mode=${L} chosen=${{}} onClose=${()=>f(!1)} />`}`}var El=(e,t)=>wt(e,o=>[...o.filter(({key:n})=>n!==t.key),t]);function ip(e,t,o){let[,n,a]=o.path.match(/\/chapters\/\d\/(clues|guesses|drafts|notes)\/?(.*)/)??[];if(!n||o.method==="DELETE")return o;let l=o.body,i=l.team??(n==="notes"&&a),c={...o,checked:!1,draft:void 0,typed:void 0};if(!i)return{...c,secret:!0,entered:l.text?{text:s("Text")}:{}};let m=new Fe(e,t,i);if(n==="clues")return{...c,...m.clue()};if(n==="notes")return{...c,...m.notes(),box:void 0};let u=Number(l.question);return{...c,...l.verdict?m.mark(u,l.verdict):m.answer(u,l.text??"")}}function lp(e,t,o){let[,n,a,l,i]=o.split("/"),c=a===t.id,m=me(o,null);function u(p,d,f){let $={entered:void 0,typed:d,refusal:s("Its chapter is over.")};El(e,{...p,...f,key:He(),seen:0,...!c&&$})}if(n==="clue"&&c)ie(o.replace(a,String(t.number)),m);else if(n==="notes"){let p=[t.number,l],d=pe("PUT ~/chapters/{}/notes/{}",{at:p,body:{text:m.text,base:m.base.text}},e);c&&wt(e,$=>$.filter(({path:h})=>h!==d.path));let f=new Fe(e,t,l).notes();m.text!==m.base.text&&u(d,m.text,f)}else if(n==="answers"&&!i)for(let[p,d]of Object.entries(m)){if(!d.trim())continue;let f=pe("PATCH ~/chapters/{}/guesses/{}",{at:[t.number,p],body:{text:d}},e);p.length===1?ie(`${o}/${p}`,d):u(f,d,{secret:!0,entered:{text:s("Text")}})}else return;ie(o,null)}function Pl(e){for(let{id:o,session:n}of e){let{chapter:a}=n;if(!a)continue;let{count:l,cards:i}=a.display;a.display.slots??=i.length===l?i:Array(l).fill(null),wt(o,c=>c.map(m=>m.entered?m:ip(o,a,m)));for(let c of Rt(`draft:${o}/`))lp(o,a,c)}let t=Rt("unsent-result:").map(o=>me(o,null));for(let{key:o,into:n,refusal:a,keptAt:l,teams:i,chapter:c,marks:m}of t.sort((u,p)=>u.keptAt-p.keptAt))El(n,{...Nr({keptAt:l,teams:i,chapter:c,marks:m},o,n),refusal:a}),ie(`unsent-result:${o}`,null)}var as=class{constructor(t,o,n){this.live=t,this.chapter=o,this.team=n,this.input=new Fe(t.access.id,o,n)}box(t){return se(`${this.live.access.id}/answers/${this.chapter.id}/${this.team}/${t}`,"")}draftId(t){return`${this.live.device}-${this.team}-${t}`}type(t,o){this.box(t).set(o);let n=this.draftId(t);this.putDraft(n,t,o.trim(),this.input.answer(t,o.trim(),n))}putDraft(t,o,n,a){let l={team:this.team,question:o,text:n};this.live.write("PUT ~/chapters/{}/drafts/{}",{at:[this.chapter.number,t],body:l},a)}};var cp=(e,t)=>e.trim().toLowerCase().split(/\s+/).join()===t?.trim().toLowerCase().split(/\s+/).join();function mp({text:e}){return r`<p class="aside bad">${de("Not counted, since the answers were locked first: {text}",{text:r`<bdi>${e}</bdi>`})}</p>`}function up({sheet:e,answer:t,label:o}){let{id:n,text:a,pending:l}=t,{writable:i}=e,[c,m]=w(null),u=i&&l!=="new";function p(f){m(f),f.trim()&&e.change(t,{text:f.trim()})}function d(){i&&c?.trim()===""&&e.remove(n),m(null)}return r`
    <div class="inline given">
      <${Se} quiet label=${o} value=${(i?c:null)??a} readonly=${!u}
        onValue=${p} onDone=${d} onBlur=${d} />
      ${i&&r`<${K} icon="bin" label=${s("Remove: {answer}",{answer:o})} disabled=${!u}
          onClick=${()=>(m(null),e.remove(n))} />`}
    </div>
    ${l==="new"&&r`<${We} />`}`}function Ol({sheet:e,number:t,question:o,children:n}){let{boxes:a,writable:l}=e,i=G(a.box(t)),c=e.answers.filter(u=>u.question===t&&u.text),m=c.some(({text:u})=>cp(i,u));return B(()=>{!e.fetched.data||!i||(l?a.type(t,m?"":i):m&&a.box(t).set(""))},[!!e.fetched.data,l,!l&&m]),r`<section class="stack tight">
    <h3 class="question"><span>${t}</span>${o}</h3>
    ${c.map((u,p)=>r`<${up} key=${u.id} sheet=${e} answer=${u}
        label=${s("Answer {place} to question {number}",{place:p+1,number:t})} />`)}
    ${e.othersDrafts.filter(u=>u.question===t).map(({id:u,text:p})=>r`<div key=${u} class="inline">
          <p class="aside">${de("Being typed on another phone: {text}",{text:r`<bdi>${p}</bdi>`})}</p>
          <${K} icon="bin" label=${s("Leave out: {text}",{text:p})} onClick=${()=>a.putDraft(u,t,"")} />
        </div>`)}
    ${l?r`<div key="new" class="inline">
          <${Se} quiet label=${o} placeholder=${c.length?s("Another answer"):s("Your answer")} value=${i}
            onValue=${u=>a.type(t,u)} onDone=${()=>e.handIn(t)} />
          <${K} icon="plus" label=${s("Add the answer to question {number}",{number:t})} onClick=${()=>e.handIn(t)} />
        </div>`:i.trim()&&!m&&e.fetched.fresh&&r`<${mp} text=${i} />`}
    ${!l&&e.fetched.data&&!c.length&&r`<p class="hint">${s("No answer")}</p>`}
    ${n}
  </section>`}var _l=new Map;function Lr(e){let t=_l.get(e)??new Ie(void 0);return _l.set(e,t),t}function qo(e,t,o){let n=O(e,t,o),a=Lr(e);z(()=>{n.data&&a.set(n.data)},[n.data]);let l=i=>{a.value&&a.set(i(a.value))};return{...n,data:G(a),amend:l}}function is(e,{added:t,changed:o,removed:n}){let a=(i,{id:c})=>i.filter(({at:m})=>m.at(-1)===c);return[...e.filter(i=>!a(n,i).length).map(i=>{let c=a(o,i).map(({body:m})=>m);return c.length?Object.assign({...i,pending:"changed"},...c):i}),...t.map(i=>({...i,pending:"new"}))]}async function _t(e,t,o){let{value:n}=await t;n&&e(a=>o?a.filter(({id:i})=>i!==n.id):a.some(({id:i})=>i===n.id)?a.map(i=>i.id===n.id?n:i):[...a,n])}function pp(e,{key:t,at:o,body:{texts:n}}){return e.flatMap(a=>{if(a.id!==o.at(-1))return a;let l=String(a.pieces.map(({text:i})=>i))===String(n);return n.map((i,c)=>({...a,text:i,verdict:null,pieces:[],...l?{id:a.pieces[c].id}:{id:t+c,pending:"new"}}))})}function ls({id:e,number:t},o){let n=`${e}/answers/${o}`,a=Z("POST ~/chapters/{}/guesses",[t]).filter(({body:p})=>!o||p.team===o).map(p=>({text:null,verdict:null,pieces:[],...p.body,id:p.key})),l=Z("PATCH ~/chapters/{}/guesses/{}",[t]),i=Z("DELETE ~/chapters/{}/guesses/{}",[t]),c=Z("POST ~/chapters/{}/guesses/{}/parts",[t]),m=G(Lr(n))??[],u=a.length+l.length+i.length+c.length>0;return{key:n,writing:u,answers:is(c.reduce(pp,m),{added:a,changed:l,removed:i})}}function Ho(e,t){let{live:o,session:n}=b(),{number:a}=e,{key:l,writing:i,answers:c}=ls(e,t),u=qo(l,()=>o.list("GET ~/chapters/{}/guesses",{at:[a],query:{team:t}}),i?null:n.revision);function p({team:d,question:f,text:$="",verdict:h},g){let k=new Fe(n.id,e,d);return h?k.mark(f,h):k.answer(f,$,g)}return{fetched:u,answers:c,add(d){let f={...p(d,d.draft),again:void 0,final:!0};_t(u.amend,o.write("POST ~/chapters/{}/guesses",{at:[a],body:d},f))},change(d,f){let{id:$}=d,h=f.verdict?{...f,old_verdict:d.verdict}:f,g=p({team:d.team,question:d.question,...h},$);_t(u.amend,o.write("PATCH ~/chapters/{}/guesses/{}",{at:[a,$],body:h},g))},async split({id:d,team:f,question:$},h){let g=new Fe(n.id,e,f).split($),{value:k}=await o.write("POST ~/chapters/{}/guesses/{}/parts",{at:[a,d],body:{texts:h}},g);k&&u.amend(y=>y.flatMap(v=>v.id===d?k.items:v))},remove(d){let f={box:d,final:!0};_t(u.amend,o.write("DELETE ~/chapters/{}/guesses/{}",{at:[a,d]},f),!0)}}}function Rr({clue:e,without:t,withTeam:o}){let{game:n,session:a}=b(),l=n?.question_topics??[],i=[t!=="subject"&&e.subject&&X(e.subject),t!=="question"&&Le(e.questions.map(c=>l[c-1])),o&&a.chapter?.teams.find(({id:c})=>c===e.team)?.name].filter(Boolean);return r`
    <span class="clue-text">
      <span dir="auto">${e.text}</span>
      ${i.length>0&&r`<small>${i.join(" · ")}</small>`}
      ${e.pending&&r`<${We} />`}
    </span>
    ${t!=="card"&&e.card&&r`<span class="card-number"><span class="unseen">${s("Card {card}",{card:e.card})}</span><span aria-hidden="true">${e.card}</span></span>`}`}function dp(e){queueMicrotask(()=>e?.scrollIntoView({block:"nearest"}))}function Nt({clues:e,editing:t,onEdit:o,...n}){return r`<ul class="list clues">
    ${e.map(a=>{let l=r`<${Rr} clue=${a} ...${n} />`;return r`<li key=${a.id} ref=${a.pending==="new"?dp:void 0}>
        ${o&&a.pending!=="new"?r`<button class="clue" aria-current=${a.id===t} onClick=${()=>o(a)}>
              <span class="unseen">${s("Change:")} </span>${l}</button>`:r`<p class="clue">${l}</p>`}
      </li>`})}
  </ul>`}function po({clues:e,without:t}){let o=b().session.mode==="teams";return[...new Set(e.map(({chapter:n})=>n))].map(n=>r`<section key=${n} class="clue-group earlier" aria-label=${s("In chapter {number}",{number:n})}>
      <h4><${x} name="clock" />${s("In chapter {number}",{number:n})}</h4>
      <${Nt} clues=${e.filter(({chapter:a})=>a===n)} without=${t} withTeam=${o} />
    </section>`)}function ce(e){return(e??"").normalize("NFKD").replace(/[\u0300-\u036f]/g,"").trim().toLowerCase()}function gt(e){return ce(e).replace(/^#?\s*0*(?=\d)/,"")}function Mr(e,t){let o=ce(t),n=o.match(/\d+/)?.[0],l=n&&o===ce(s("Card {card}",{card:n}))?[n]:o.split(/\s+/);return e.filter(({text:i,subject:c,card:m})=>l.every(u=>gt(u)===m||ce(`${i} ${c??""}`).includes(u)))}function fo(e){let t=new Map;for(let{subject:o}of e){if(!o)continue;let n=t.get(ce(o))??o;t.delete(ce(o)),t.set(ce(o),n)}return[...t.values()].reverse()}function Wo(e){return[...new Set(e.flatMap(({card:t})=>t??[]))].sort((t,o)=>Number(t)-Number(o))}function Nl({subject:e,mentions:t}){return new Set([e,...t].filter(Boolean).map(ce))}function Ar(e){let t=new Map;for(let o of e)for(let n of o.subject?[o.subject,...o.mentions]:o.mentions){let a=t.get(ce(n))??{subject:n,clues:[]};a.clues.at(-1)!==o&&a.clues.push(o),t.set(ce(n),a)}return[...t.values()].sort((o,n)=>o.subject.localeCompare(n.subject,nt()))}function Ll(e){return Ar(e).map(({subject:t,clues:o})=>({subject:t,count:o.length,links:Ar(o).filter(n=>ce(n.subject)!==ce(t)).sort((n,a)=>a.clues.length-n.clues.length)}))}function Ir(e,t){return e.filter(o=>"card"in t?o.card===t.card:Nl(o).has(ce(t.subject)))}var fp={question:(e,t)=>[...t.map((o,n)=>({title:o,question:n+1,clues:e.filter(a=>a.questions.includes(n+1))})),{title:s("No question yet"),clues:e.filter(o=>!o.questions.length)}],subject:e=>[...Ar(e).map(({subject:t,clues:o})=>({title:t,pick:{subject:t},clues:o})),{title:s("No subject"),clues:e.filter(t=>!Nl(t).size)}],card:e=>[...Wo(e).map(t=>({title:s("Card {card}",{card:t}),pick:{card:t},clues:Ir(e,{card:t})})),{title:s("No card"),clues:e.filter(t=>!t.card)}],round:e=>[...new Set(e.map(({round:t})=>t))].sort((t,o)=>o-t).map(t=>({title:t?s("Round {number}",{number:t}):s("Outside the rounds"),clues:e.filter(o=>o.round===t).reverse()}))};function cs(e,t,o){return fp[t](e,o).filter(n=>n.clues.length||n.question)}function ms(e,t){let{live:o,session:n}=b(),{number:a}=e,l=n.chapter?.round??0,i={chapter:a,round:l,card:null,subject:null,questions:[],mentions:[]},c=Z("POST ~/chapters/{}/clues",[a]).filter(({body:g})=>g.team===t).map(({key:g,body:k})=>({...i,...k,id:g})),m=Z("PATCH ~/chapters/{}/clues/{}",[a]),u=Z("DELETE ~/chapters/{}/clues/{}",[a]),p=c.length+m.length+u.length>0,d=qo(`${e.id}/${t}`,()=>o.list("GET ~/clues",{query:{chapter:a,team:t}}),p?null:n.revision),f=JSON.stringify(fo(d.data??[]).sort()),$=qo(`${e.id}/earlier`,async()=>{let g=Br(e).map(k=>o.list("GET ~/clues",{query:{chapter:k}}));return(await Promise.all(g)).flat()},f),h=new Fe(n.id,e,t);return{fetched:d,past:$,now:is(d.data??[],{added:c,changed:m,removed:u}),earlier:$p($.data??[],t),add(g){let k={at:[a],body:{...g,team:t,round:l}};return _t(d.amend,o.write("POST ~/chapters/{}/clues",k,h.clue()))},change:(g,k,y)=>_t(d.amend,o.write("PATCH ~/chapters/{}/clues/{}",{at:[a,g],body:k},h.clue(y))),remove:g=>_t(d.amend,o.write("DELETE ~/chapters/{}/clues/{}",{at:[a,g]}),!0)}}function $p(e,t){let o=new Set(e.filter(n=>n.team!==t).map(({subject:n})=>ce(n)));return e.map(n=>n.team===t?n:{...n,mentions:n.mentions.filter(a=>o.has(ce(a)))})}function Br({number:e,skipped:t}){return Array.from({length:e-1},(o,n)=>e-1-n).filter(o=>!t.includes(o))}function Lt({setup:e}){return[...e.basic,...e.own].sort((t,o)=>Number(t)-Number(o))}var hp=5;function Rl({sheet:e,question:t},o){let n=e.answers.some(a=>a.question===t&&ce(a.text)===ce(o));return{given:n,give:()=>n||e.add({team:e.boxes.team,question:t,text:o})}}function bp(e){let{chapter:t,clues:o,question:n}=e,[a,l]=w(!1),i=b().session.chapter?.display.cards.map(m=>({card:m}))??[],c=Wo([...i,...o.filter(m=>m.questions.includes(n))]);return r`<div class="card-grid" role="group" aria-label=${s("Cards as evidence")}>
    ${(a?Lt(t):c).map(m=>{let{given:u,give:p}=Rl(e,s("Card {card}",{card:m}));return r`<button key=${m} aria-label=${s("Answer with card {card}",{card:m})} aria-disabled=${u} onClick=${p}>${m}</button>`})}
    ${!a&&r`<button class="chip" onClick=${()=>l(!0)}>${c.length?s("Other cards"):s("Name a card")}</button>`}
  </div>`}function Al(e){let{clues:t,question:o}=e,n=b().game?.evidence_question===o,[a,l]=w(0),i=t.filter(d=>d.questions.includes(o)),c=[...i,...t.filter(d=>!i.includes(d))],m=c.slice(0,a||Math.min(i.length,hp)),u=m.length<i.length?i.length:c.length,p=u-m.length;return r`
    <ul class="clues offers" aria-label=${s("Clues for question {number}",{number:o})}>
      ${m.map(d=>{let{given:f,give:$}=Rl(e,n&&d.card?s("Card {card}: {clue}",{card:d.card,clue:d.text}):d.text);return r`<li key=${d.id}><button class="clue" aria-disabled=${f} onClick=${$}>
          <${x} name=${f?"check":"plus"} /><span class="unseen">${s("Answer with:")} </span>
          <${Rr} clue=${d} without="question" />
        </button></li>`})}
    </ul>
    ${(p>0||a>0)&&r`<div class="split">
        ${p>0&&r`<button class="button quiet" onClick=${()=>l(u)}>
            ${m.length<i.length?s("More for this question ({number})",{number:p}):s("Other clues ({number})",{number:p})}</button>`}
        ${a>0&&r`<button class="button quiet" onClick=${()=>l(0)}>${s("Fewer")}</button>`}
      </div>`}
    ${n&&r`<${bp} ...${e} />`}`}function gp({clues:{now:e},writer:t,member:{subject:o,count:n,links:a}}){let[l,i]=w(""),c=a.find(m=>m.subject===l);return r`<section class="cast-member stack tight" aria-label=${o}>
    <h3><bdi>${o}</bdi> <small>${I("{count} clue","{count} clues",n)}</small></h3>
    <div class="chips">
      ${a.map(m=>r`<button class="chip" aria-expanded=${m===c} onClick=${()=>i(m===c?"":m.subject)}>
          ${s("with {subject}",{subject:X(m.subject)})} <small>(${m.clues.length})</small></button>`)}
    </div>
    ${c&&r`<${Nt} clues=${c.clues.filter(m=>e.includes(m))} editing=${t.editing} onEdit=${t.edit} />
      <${po} clues=${c.clues.filter(m=>!e.includes(m))} />`}
  </section>`}function Ml(e){let t=Ll([...e.clues.earlier,...e.clues.now]);return r`<div>
    ${!t.some(({links:o})=>o.length)&&r`<p class="hint">${s("Give clues a subject. A clue that names two subjects links them here.")}</p>`}
    ${t.map(o=>r`<${gp} key=${o.subject} ...${e} member=${o} />`)}
  </div>`}var Il={card:"",subject:"",questions:[]};function us({text:e,card:t,subject:o,questions:n}){return{text:e,card:gt(t)||null,subject:o.trim()||null,questions:n}}function Gr({before:e,fields:t}){let o=us(e);return Object.entries(us(t)).filter(([n,a])=>JSON.stringify(a)!==JSON.stringify(o[n]))}function Bl({chapter:e,team:t,card:o=""},n){let{session:a}=b(),l=y=>`${a.id}/clue/${y}/${t.id}`,i=l(e.number),[c,m]=R(i,""),[u,p]=R(`${i}/tags`,Il),[d,f]=R(`${i}/change`,null),$={...Il,card:o};z(()=>{c||p($),d&&!Gr(d).length&&f(null);for(let y=e.number-1;y>0&&!se(i,"").value;y--){let v=se(l(y),"");m(v.value),v.set("")}},[]);function h(){n.add(us({...u,text:c})),m(""),p($)}function g(y){let v=us(y.fields),E=n.fetched.data&&!n.now.some(({id:S})=>S===y.id);Gr(y).length&&(E?n.add(v):n.change(y.id,Object.fromEntries(Gr(y)),v)),f(null)}function k(){let y=gt((d?.fields??u).card);y&&!Lt(e).includes(y)?he(s("Card {card} is not in chapter {number}.",{card:y,number:e.number}),"problem"):d?g(d):h()}return{editing:d?.id,fields:d?.fields??{...u,text:c},picked:u,set(y){let{text:v,...E}=y;d?f({...d,fields:{...d.fields,...y}}):v===void 0?p({...u,...E}):m(v)},pick(y){d?.fields.text.trim()?g(d):f(null),p({...u,...y})},save:k,edit(y){if(d?.id===y.id)return;d?.fields.text.trim()&&g(d);let v={text:y.text,card:y.card??"",subject:y.subject??"",questions:y.questions};f({id:y.id,before:v,fields:v})},cancel:()=>f(null),async remove(){!d||!await Q(s("This removes the clue for the whole team."),s("Remove it"))||(f(null),n.remove(d.id))}}}function yp({clues:e,writer:t,group:{title:o,question:n,pick:a,clues:l},by:i}){let c=a?Ir(e.earlier,a).length:0;return r`<section class="clue-group" aria-label=${o}>
    <h3 class=${n?"question":""}>
      ${n&&r`<span>${n}</span>`}
      ${a?r`<button onClick=${()=>t.pick(a)}><bdi>${o}</bdi>
            ${c>0&&r`<small>${I("{count} from earlier","{count} from earlier",c)}</small>`}<${x} name="next" /></button>`:o}
      ${!a&&r`<small>${l.length||s("Nothing yet")}</small>`}
    </h3>
    <${Nt} clues=${l} without=${i} editing=${t.editing} onEdit=${t.edit} />
  </section>`}function vp({clues:{earlier:e},writer:t,by:o}){let n=[...o==="card"?Wo(e).map(a=>({text:a,name:s("Card {card}",{card:a}),pick:{card:a}})):[],...o==="subject"?fo(e).map(a=>({text:a,name:a,pick:{subject:a}})):[]];return n.length?r`<section class="clue-group" aria-label=${s("From earlier chapters")}>
    <h3>${s("From earlier chapters")}</h3>
    <div class="chips">
      ${n.map(({text:a,name:l,pick:i})=>r`<button class="chip" aria-label=${l} onClick=${()=>t.pick(i)}><bdi>${a}</bdi></button>`)}
    </div>
  </section>`:null}function Gl({by:e,search:t,...o}){let{game:n}=b(),{now:a,earlier:l,fetched:i}=o.clues,c=!!t.trim(),m=Mr(a,t),u=c?Mr(l,t):[],p=cs(m,e,n?.questions??[]).filter(d=>!c||d.clues.length);return r`
    ${c&&!m.length&&!u.length&&r`<p class="hint" role="status">${s("No clue has those words.")}</p>`}
    ${!c&&!a.length&&i.data&&(l.length?r`<p class="hint">${s("No clues in this chapter yet. Those of earlier chapters are below.")}</p>`:r`<p class="hint">${s("No clues yet. Write one line for each thing that you notice. Its card, subject and questions are optional.")}</p>`)}
    ${p.map(d=>r`<${yp} key=${d.title} ...${o} group=${d} by=${e} />`)}
    ${c?r`<${po} clues=${u} />`:r`<${vp} ...${o} by=${e} />`}
    ${!c&&!a.length&&r`<${po} clues=${l} />`}`}function Dl({clues:e,writer:t,chapter:o}){let n=gt(t.picked.card),a=t.picked.subject.trim();function l(i,c,m){let[u,p]=[e.now.filter(m).reverse(),e.earlier.filter(m)],d=c==="card"&&!Lt(o).includes(n),f=c==="card"?c:void 0;return r`<section class="stack tight" aria-label=${i}>
      <div class="split picked">
        <h3><bdi>${i}</bdi></h3>
        <button class="chip" onClick=${()=>t.pick({[c]:""})}><${x} name="close" />${c==="card"?s("No card"):s("No subject")}</button>
      </div>
      ${d&&r`<p class="hint bad">${s("Chapter {number} has no such card.",{number:o.number})}</p>`}
      ${!d&&!u.length&&!p.length&&e.past.data&&r`<p class="hint">${s("Nothing is written about it yet.")}</p>`}
      <${Nt} clues=${u} without=${f} editing=${t.editing} onEdit=${t.edit} />
      <${po} clues=${p} without=${f} />
    </section>`}return r`
    ${n&&l(s("Card {card}",{card:n}),"card",i=>i.card===n)}
    ${a&&l(a,"subject",i=>ce(`${i.subject??""}
${i.text}`).includes(ce(a)))}
    ${!e.fetched.problem&&r`<${q} from=${e.past} />`}`}function kp(e){e.target instanceof Element&&e.target.closest("button")&&e.preventDefault()}function Dr({pressed:e,label:t,onTap:o,children:n}){return r`<button type="button" class="chip" aria-pressed=${e} aria-label=${t} onClick=${o}>${n}</button>`}function jl({writer:e,subjects:t,lastCard:o,focused:n,inUse:a,onUse:l,onClose:i}){let c=b().game?.question_topics??[],m=J(null),{fields:u,editing:p,set:d}=e,{text:f,card:$,subject:h,questions:g}=u,k=()=>m.current?.querySelector("textarea")?.focus(),y=t.some(T=>ce(T)===ce(h)),v=t.filter(T=>y||ce(T).includes(ce(h))),E=a||p||f||h||g.length>0;function S(){if(!f.trim())return k();e.save(),p||k()}function L(T){let P=g.filter(_=>_!==T);d({questions:P.length<g.length?P:[...P,T].sort()})}return r`<div ref=${m} class="clue-writer ${E?"begun":""}" role="group"
    aria-label=${p?s("Change the clue"):s("New clue")} onMouseDown=${kp} onFocusIn=${l}>
    <div class="clue-tags">
      <div class="topics" role="group" aria-label=${s("It bears on")}>
        ${c.map((T,P)=>r`<${Dr} pressed=${g.includes(P+1)} onTap=${()=>L(P+1)}>${T}<//>`)}
      </div>
      <div class="subjects">
        ${o&&!p&&r`<${Dr} pressed=${gt($)===o} label=${s("Card {card} again",{card:o})}
            onTap=${()=>d({card:gt($)===o?"":o})}>${s("Card {card}",{card:o})}<//>`}
        <${A} key="subject" quiet label=${s("Subject")} placeholder=${s("Subject")} value=${h} spellcheck=${!1}
          enterkeyhint="done" onKeyDown=${at(S)} onValue=${T=>d({subject:T})} />
        ${v.map(T=>{let P=ce(T)===ce(h);return r`<${Dr} key="subject ${T}" pressed=${P} onTap=${()=>d({subject:P?"":T})}>
            <bdi>${T}</bdi><//>`})}
      </div>
    </div>
    <div class="inline">
      <${A} quiet label=${s("Card number")} placeholder=${s("Card")} class="card-field" inputmode="numeric" value=${$}
        onFocus=${T=>T.currentTarget.select()}
        onKeyDown=${at(S)} onValue=${T=>d({card:T})} />
      <${Se} quiet label=${s("Clue")} placeholder=${s("What did you see?")} autofocus=${n} value=${f} onDone=${S}
        onValue=${T=>d({text:T})} />
      ${f.trim()||p?r`<button key="save" class="button primary" disabled=${!f.trim()} onClick=${S}>${p?s("Save"):s("Add")}</button>`:r`<button key="close" class="button" onClick=${i}>${s("Put away")}</button>`}
    </div>
    ${p&&r`<div class="split">
        <button class="button quiet" onClick=${e.remove}>${s("Remove the clue")}</button>
        <button class="button quiet" onClick=${e.cancel}>${s("Cancel")}</button>
      </div>`}
  </div>`}function jr({chapter:e,number:t=e.number}){let{live:o}=b(),n=({id:l})=>o.read("GET ~/chapters/{}/notes/{}",{at:[t,l]}),a=O(`notes/${t}`,()=>Promise.all(e.teams.map(n)));return r`<${q} from=${a} />
    ${e.teams.map((l,i)=>{let c=a.data?.[i].text,m=je({chapter:e,team:l},"notes");return c&&r`<section class="clue-group">
          <h3>${m}${t!==e.number&&r`<small>${s("Chapter {number}",{number:t})}</small>`}</h3>
          <p class="written" dir="auto">${c}</p>
        </section>`})}`}function ps({chapter:e}){let{live:t,session:o}=b(),n=()=>t.list("GET ~/clues",{query:{chapter:e.number}}),a=O(e.id,n,o.revision);return r`<${q} from=${a} />
    ${e.teams.map(l=>{let i=a.data?.filter(c=>c.team===l.id)??[];return i.length>0&&r`<section class="clue-group">
          <h3>${je({chapter:e,team:l},"clues")}<small>${s("Chapter {number}",{number:e.number})}</small></h3>
          <${Nt} clues=${cs(i,"card",[]).flatMap(c=>c.clues)} />
        </section>`})}
    <${jr} chapter=${e} />`}var wp=100,Sp=1e4,Tp=e=>e.replace(/([^\n])$/,`$1
`).slice(0,Sp);function Fl({chapter:e,team:t}){let{live:o,session:n}=b(),a=[e.number,t.id],l=Z("PUT ~/chapters/{}/notes/{}",a),i=l.length>0,c=new Fe(n.id,e,t.id).notes(),m=G(pt).some(({box:_,refusal:te})=>te&&_===c.box),u=()=>o.read("GET ~/chapters/{}/notes/{}",{at:a}),{data:p,problem:d,amend:f}=O("notes",u,i?null:n.revision),[$,h]=w(null),[g,k]=w(!1),y=p||d?.passing?Tp(p?.text??""):null,v=$??l.at(-1)?.body.text??y,E=J("");E.current=v??"";let S=`${l.at(0)?.body.base??""}
${v}`.split(`
`),L=p?.text.split(`
`).filter(_=>!S.includes(_)).join(`
`);async function T(_){let te={base:E.current,text:_};E.current=_,h(_);let{value:Te}=await o.write("PUT ~/chapters/{}/notes/{}",{at:a,body:te},c);Te&&f(()=>Te)}let P=r`
    ${!p&&d&&r`<${Y} icon="offline" tone="warning">${s("The saved notes can’t be loaded just now. What you write here will be added to them.")}<//>`}
    <${Se} quiet label=${s("Notes")} class="notepad" rows="4" placeholder=${s("Anything that is longer than a clue")} value=${v}
      onFocus=${()=>h(v)} onBlur=${()=>h(null)} onValue=${T} />
    <p class="hint">${i?s("Saving…"):m?s("Not saved"):v&&s("Saved")}</p>
    ${L&&r`<section aria-label=${s("Also in the notes")}>
        <h3>${s("Also in the notes")}</h3>
        <p class="written" dir="auto">${L}</p>
      </section>`}`;return r`<details class="board-notes"
    onToggle=${_=>k(_.currentTarget.open)}>
    <summary><b>${s("Notes")}</b> ${!g&&r`<small dir="auto">${v?.trim().slice(0,wp)}</small>`}</summary>
    ${g&&r`<div class="stack tight">
        ${v!==null?P:r`<${V} problem=${d} />`}
        ${Br(e).map(_=>r`<${jr} chapter=${e} number=${_} />`)}
      </div>`}
  </details>`}var xp=[{value:"question",label:s("Question")},{value:"subject",label:s("Subject")},{value:"card",label:s("Card")},{value:"round",label:s("Round")},{value:"cast",label:s("Cast")}];function Cp({by:e,onGroup:t,search:o,onSearch:n}){let a=J(null),l=o===null;return z(()=>a.current?.querySelector("[inputmode=search]")?.focus(),[l]),r`<div class="clue-sorting" ref=${a}>
    ${l?r`<${W} quiet label=${s("Group the clues by")} options=${xp} value=${e} onValue=${t} />`:r`<${A} quiet label=${s("Search the clues")} inputmode="search" placeholder=${s("A word or a card’s number")}
          spellcheck=${!1} value=${o} onValue=${n} />`}
    <${K} icon=${l?"search":"close"} label=${l?s("Search"):s("End the search")}
      onClick=${()=>n(l?"":null)} />
  </div>`}function Fr(e){let{chapter:t,team:o,onClose:n,writing:a,card:l,extra:i}=e,{live:c,session:m}=b(),u=ms(t,o.id),p=Bl(e,u),[d,f]=w(a?"round":"question"),[$,h]=w(null),[g,k]=w(!!a),y=J(null),v=!!(p.picked.card.trim()||p.picked.subject.trim());z(()=>y.current?.parentElement?.scrollTo(0,0),[v,d,$]);let E=()=>setTimeout(()=>k(!1)),S={clues:u,writer:p},L=u.now.at(-1),T=r`<${re} live=${c} />
    <${jl} writer=${p} focused=${a} inUse=${g} onUse=${()=>k(!0)} onClose=${n}
      subjects=${fo([...u.earlier,...u.now])}
      lastCard=${L?.round===m.chapter?.round&&!l?L?.card:null} />`;return r`<${N} full title=${je(e,"clues")} onClose=${n} footer=${T}>
    <div ref=${y} class="stack clue-board ${g?"writing":""}" onClick=${E}>
      ${!v&&r`<${Cp} by=${d} onGroup=${f} search=${$} onSearch=${h} />`}
      <${q} from=${u.fetched} />
      ${v?r`<${Dl} ...${S} chapter=${t} />${p.picked.card===l&&i}`:r`
            ${$===null&&r`<${Fl} chapter=${t} team=${o} />`}
            ${d==="cast"&&$===null?r`<${Ml} ...${S} />`:r`<${Gl} ...${S} by=${d==="cast"?"subject":d} search=${$??""} />`}`}
    </div>
  <//>`}function qr(e){return r`<${Xn} ...${e} title=${je(e,"clues")}><${Fr} ...${e} /><//>`}function $o({chapter:e}){let t=b(),o=e.teams.filter(n=>t.holds(n.players));return o.map(n=>{let a=l=>t.open(qr,{chapter:e,team:n,writing:l});return r`<div key=${n.id} class="chips even">
      <button class="chip" onClick=${()=>a(!1)}><${x} name="cards" />${je({chapter:e,team:n},"clues")}</button>
      ${e.phase==="investigating"&&r`<button class="chip" aria-label=${o.length>1?s("{team}: write a clue",{team:n.name}):void 0}
          onClick=${()=>a(!0)}><${x} name="pen" />${s("Write a clue")}</button>`}
    </div>`})}function ds(e,t,o){return e.actions(t).find(n=>n.seats?.some(a=>o.players.includes(a)))}function Ep({chapter:e,team:t}){let o=b(),{live:n,session:a}=o,l=Ho(e,t.id),i=Oe(()=>new as(n,e,t.id),[e.id,t.id]),c=ds(o,"lock",t),m=!!c&&!a.chapter?.frozen,p=O(m?"drafts":null,()=>n.list("GET ~/chapters/{}/drafts",{at:[e.number],query:{team:t.id}}),a.revision).data??[];return{...l,boxes:i,lock:c,writable:m,othersDrafts:p.filter(d=>d.id!==i.draftId(d.question)),handIn(d){let f=i.box(d).value,$={team:t.id,question:d,text:f,draft:i.draftId(d)};f.trim()&&(l.add($),i.box(d).set(""))}}}function Pp({writable:e,answers:t,fetched:o,othersDrafts:n,boxes:a},l){return e?n.length?s("A team-mate has an answer that is not finished. It will count as it stands."):t.length||l.some(i=>a.box(i).value.trim())?"":o.data?s("This sheet has no answers, so it will score 0."):s("This sheet has not loaded, and may be empty."):""}function Op(e){let{chapter:t,team:o,onClose:n}=e,a=b(),{game:l,live:i}=a,c=Ep(e),{lock:m,writable:u}=c,p=ms(t,o.id),[d,f]=w(!1),$=l?.questions??[],h=$.map((y,v)=>v+1);async function g(y){let v=[Pp(c,h),y.confirm].filter(Boolean).join(" ");if(v&&!await Q(v,y.confirm_label??s("Lock the answers")))return;u&&h.forEach(c.handIn);let E=c.othersDrafts.map(({id:S})=>S);(await a.perform({...y,confirm:null},u?{drafts:E}:void 0))?.value&&n()}let k=r`<${re} live=${i} />
    <div class="buttons">
      <button class="button" onClick=${n}>${s("Put away")}</button>
      ${m&&r`<${ke} action=${m} look="primary wide" onTap=${()=>g(m)}><${x} name="lock" />${s("Lock answers")}<//>`}
    </div>`;return r`<${N} full title=${je(e,"answers")} onClose=${n} footer=${k}>
    ${!u&&r`<${Y} icon="lock">${s("These answers are locked.")}<//>`}
    <button class="chip" onClick=${()=>f(!0)}><${x} name="cards" />${s("Look at the clues and notes")}</button>
    <${q} from=${c.fetched.data&&p.fetched.problem?p.fetched:c.fetched} />
    ${$.map((y,v)=>r`<${Ol} key=${v} sheet=${c} number=${v+1} question=${y}>
        ${u&&r`<${Al} sheet=${c} chapter=${t} question=${v+1} clues=${p.now} />`}
      <//>`)}
    ${l&&r`<p class="hint">${To(l,"H1")}</p>`}
  <//>
  ${d&&r`<${Fr} chapter=${t} team=${o} onClose=${()=>f(!1)} />`}`}function ql(e){return r`<${Xn} ...${e} title=${je(e,"answers")}><${Op} ...${e} /><//>`}function fs({chapter:{number:e,round:t,rounds:o,lead:n,cards_left:a},children:l}){return r`<section class="panel file stack tight" aria-label=${s("Chapter {number}",{number:e})}>
    <div class="split">
      <h2>${s("Chapter {number}",{number:e})}</h2>
      <p class="hint">${n?I("{count} card left","{count} cards left",a):s("Investigation over")}</p>
    </div>
    ${n&&r`<progress max=${o} value=${t-1} aria-label=${s("Rounds played")}></progress>${l}`}
  </section>`}function Hl({session:e,chapter:{round:t,rounds:o,lead:n,deal:a}}){return r`<dl class="stats">
    <div><dt>${s("Round")}</dt><dd>${s("{round} of {rounds}",{round:t,rounds:o})}</dd></div>
    <div class="wide"><dt>${M("the player who leads a round","Lead")}</dt><dd>${j(e,n)}</dd></div>
    <div><dt>${M("how many cards are dealt","Deal")}</dt><dd>${a}</dd></div>
  </dl>`}function $s({display:{count:e,limit:t,slots:o},onSlot:n}){let a=t-e;function l(i,c){let m=o[c];if(c>=e)return r`<span key="free ${c}" class="slot"></span>`;let u=`slot taken ${m?"":"unnamed"}`;if(!n)return r`<span key=${c} class=${u}>${m}</span>`;let p=m?s("Slot {slot}: card {card}",{slot:c+1,card:m}):s("Slot {slot}: enter the card’s number",{slot:c+1});return r`<button key=${c} class=${u} aria-label=${p} onClick=${()=>n(c+1)}>${m??"?"}</button>`}return r`<section class="display" aria-label=${M("the cards that lie face up","Display")}>
    <div class="split">
      <h2>${M("the cards that lie face up","Display")}</h2>
      <p class="hint">${a?I("{count} slot left","{count} slots left",a):s("Full")}</p>
    </div>
    <div class="slots" role=${n?"group":"img"} aria-label=${s("{used} of {limit} slots used",{used:e,limit:t})}>
      ${Array.from({length:t},l)}
    </div>
  </section>`}function Wl(e,t,o,n){let a=r`<button class="button quiet" onClick=${()=>e.open(Ul,{slot:o})}>
    ${s("Slot {slot} holds another card",{slot:o})}</button>`;e.open(qr,{...t,card:n,extra:a})}function _p(e,t,o,n){let a=t.teams.filter(l=>e.holds(l.players));n&&a.length===1?Wl(e,{chapter:t,team:a[0]},o,n):e.open(Ul,{slot:o})}function Vl(){let{chapter:e}=b().session,t=Z("PUT ~/displays/{}/slots/{}",[e?.number??0]),o=[...e?.display.slots??[]];for(let{at:n,body:a}of t)Number(n[1])<=o.length&&(o[Number(n[1])-1]=a.card);return o}function hs({chapter:e}){let t=b(),o=Vl(),n=a=>_p(t,e,a,o[a-1]);return r`<${$s} display=${{...e.display,slots:o}} onSlot=${t.plays?n:void 0} />`}function Ul({slot:e,onClose:t}){let o=b(),{chapter:n}=o.session,a=Vl(),l=n&&e<=a.length;if(z(()=>{l||t()},[l]),!l)return null;let i=a[e-1],c=m=>{let u={label:s("Card number for slot {slot}",{slot:e}),entered:{card:s("Card number")}};m!==i&&o.live.write("PUT ~/displays/{}/slots/{}",{at:[n.number,e],body:{card:m}},u),t()};return r`<${N} title=${i?s("Card {card}, in slot {slot}",{card:i,slot:e}):s("Which card is in slot {slot}?",{slot:e})} onClose=${t}>
    <div class="chips even">
      ${i&&n.teams.filter(m=>o.holds(m.players)).map(m=>r`<button class="chip" onClick=${()=>Wl(o,{chapter:n,team:m},e,i)}>
              <${x} name="cards" />${je({chapter:n,team:m},"clues")}</button>`)}
    </div>
    <div class="card-grid" role="group" aria-label=${s("The card’s number")}>
      ${Lt(n).map(m=>r`<button aria-label=${s("Card {card}",{card:m})} aria-pressed=${m===i}
          disabled=${m!==i&&a.includes(m)} onClick=${()=>c(m)}>${m}</button>`)}
    </div>
    ${i&&r`<button class="button quiet" onClick=${()=>c(null)}>${s("Forget the number")}</button>`}
  <//>`}function zl({chapter:e}){let{session:t,game:o}=b();function n({id:a}){return e.on_paper.includes(a)?s("Locked, on paper"):e.locked.includes(a)?s("Locked"):s("Answering")}return r`
    ${e.frozen&&r`<${Y} icon="lock">${s("The answers have been opened, so by house rule they can’t change. Lock again to mark them.")}<//>`}
    <section class="panel file stack tight">
      <h2>${s("Chapter {number}: the questions",{number:e.number})}</h2>
      <ol class="steps">${o?.questions.map(a=>r`<li>${a}</li>`)}</ol>
    </section>
    <${$o} chapter=${e} />
    <ul class="list">
      ${e.teams.map(a=>r`<li class="row wrap">
          <${x} name=${e.locked.includes(a.id)?"lock":"pen"} />
          <span class="row-text">
            <b>${a.name}</b><small>${ue(a.players.map(l=>j(t,l)))}</small>
          </span>
          <span class="tag">${n(a)}</span>
        </li>`)}
    </ul>
    ${e.display.count>0&&r`<${hs} chapter=${e} />`}`}function Kl({chapter:e}){let t=b(),o=e.frozen?s("See answers"):s("Type answers");return r`<div class="buttons">
    ${e.teams.map(n=>{let[a,l]=[ds(t,"lock_on_paper",n),ds(t,"unlock",n)];return!a&&!l?null:r`<div key=${n.id} class="stack tight team-moves">
        ${e.teams.length>1&&r`<p class="team-name">${n.name}</p>`}
        ${a&&r`<${ne} look="primary" label=${e.frozen?s("{team}: see answers",{team:n.name}):s("{team}: type answers",{team:n.name})}
            onTap=${()=>t.open(ql,{chapter:e,team:n})}>${o}<//>
          <${ke} action=${a} extra=${e.frozen?void 0:{drafts:[]}}>${s("Answered on paper")}<//>`}
        ${l&&r`<${ke} action=${l}>${s("Unlock")}<//>`}
      </div>`})}
  </div>`}function Yl(){let{live:e,session:t,game:o,isHost:n}=b(),[a,l]=w(!1),i=t.players.filter(p=>p.active),c=Go(o,t.mode);if(!c.length||!i.length)return null;let m=(p,d)=>Oo((f,$)=>e.write("PATCH ~/players/{}",{at:[p],body:{team:d,open_secrets:f}},{expected:$}));function u({id:p,name:d},f){let $=i.filter(k=>k.team===p),h=c[1-f],g=({id:k,name:y})=>r`<button key=${k} class="chip" aria-label=${s("Move {name} to {team}",{name:y,team:h.name})}
      onClick=${()=>m(k,h.id)}>${X(y)}</button>`;return r`<div>
      <dt class="team-name">${d}</dt>
      <dd class=${a?"chips":""}>${a?$.map(g):ue($.map(({name:k})=>k))}</dd>
    </div>`}return r`<section class="panel next-teams" aria-label=${s("Teams")}>
    <dl>${c.map(u)}</dl>
    ${n&&r`<${K} icon=${a?"check":"pen"} label=${a?s("Keep these teams"):s("Change the teams")}
        onClick=${()=>l(!a)} />`}
    ${a&&r`<p class="hint">${s("Tap a name to move that player to the other team.")}</p>`}
  </section>`}function Jl({chapter:e}){let{game:t}=b(),{answers:o,fetched:n,add:a,change:l,split:i,remove:c}=Ho(e);if(!n.data||!t)return r`<${q} from=${n} />`;let m={onAdd:(u,p,d)=>a({team:u,question:p,verdict:d}),onVerdict(u,p){let d=o.find(f=>f.id===u);d&&d.verdict!==p&&l(d,{verdict:p})},onSplit:i,onRemove:c};return r`<${ts} questions=${t.questions} teams=${e.teams} answers=${o}
    tallying=${e.on_paper} ...${m} />`}function Ql({chapter:e}){return b().seated?r`<${Jl} chapter=${e} /><${$o} chapter=${e} />`:r`<${ye} icon="envelope" title=${s("The answers are being marked")}><p>${s("Only players see them.")}</p><//>`}function Xl({chapter:e,stale:t}){let{game:o,live:n}=b(),a=o?.verdict_points,l=G(n.outbox.struggling),{answers:i,writing:c}=ls(e),m=e.scores.standings;if(!c||!a)return r`<${Wt} standings=${m} best=${e.best_score} stale=${t} />`;let{standings:u}=uo(a,e.teams,i),p=u.filter(({id:d,points:f})=>m.some($=>$.id===d&&$.points!==f));return r`<${Wt} standings=${u} best=${e.best_score} pending=${l?p.map(({id:d})=>d):[]} />`}function Zl({chapter:e}){let[t]=b().actions("finish_marking"),{answers:o,writing:n}=ls(e),a=e.teams.every(({id:i})=>o.some(({team:c,verdict:m})=>c===i&&m)),l=t&&n&&a?{...t,confirm:null}:t;return r`
    <${Xl} chapter=${e} />
    ${l&&r`<${Ve} actions=${[l]} /><${ke} action=${l} look="primary" />`}`}function Np({chapter:e,onClose:t}){let{live:o,session:n,seats:a}=b(),l=()=>o.read("GET ~/chapters/{}",{at:[e.number]}),{data:i,fresh:c}=O(e.id,l,n.revision),m=r`<${re} live=${o} />
    <${Xl} chapter=${i??e} stale=${!c} />`;return r`<${N} full title=${s("Answers of chapter {number}",{number:e.number})} onClose=${t} footer=${m}>
    <p class="hint">${s("A change here corrects the score, and the table is told.")}</p>
    <${Jl} chapter=${e} />
    ${a.length>0&&r`<${ps} chapter=${e} />`}
  <//>`}function Lp({chapter:e,onClose:t}){let{live:o,session:n,game:a}=b(),l=[e.number],{answers:i,fetched:c}=Ho(e),m=O(e.id,()=>o.read("GET ~/chapters/{}",{at:l}),n.revision),[u,p]=R(`${n.id}/solution/${e.id}`,null),d=s("Compare with the solution");if(!a?.verdict_points||!c.data)return r`<${N} title=${d} onClose=${t}><${q} from=${c} /><//>`;let f=u??m.data?.right_answers??ns(a),$=uo(a.verdict_points,e.teams,i,f);function h(y){let v={right_answers:y&&[...y]};o.write("PATCH ~/chapters/{}",{at:l,body:v},{label:d,entered:{}}),p(null),t()}let g=r`<${Wt} standings=${$.standings} best=${$.best_score} />
    <div class="buttons">
      ${m.data?.right_answers&&r`<button class="button" onClick=${()=>h(null)}>${s("Do not compare")}</button>`}
      <button class="button primary" onClick=${()=>h(f)}>${s("Save")}</button>
    </div>`,k=m.data||typeof e.best_score!="number";return r`<${N} full title=${d} onClose=${t} footer=${k&&g}>
    ${k?r`<${ss} game=${a} teams=${e.teams} marks=${i} counts=${f} onCounts=${p} />`:r`<${q} from=${m} />`}
  <//>`}function bs({chapter:e}){let{seated:t,open:o}=b();return!t||e.phase!=="scored"?null:r`<button class="button no-print" onClick=${()=>o(Np,{chapter:e})}>
    <${x} name="eye" />${s("Show the answers (spoilers)")}</button>
    <button class="button no-print" onClick=${()=>o(Lp,{chapter:e})}>
      ${typeof e.best_score=="number"?s("What was missed (spoilers)"):s("Compare with the solution")}</button>`}function Rp({scores:e,teams:t}){let{session:o}=b(),[n,a]=t.filter(({id:i})=>e.winners.includes(i)),l=n&&!a&&ue(n.players.map(i=>j(o,i)));return r`<${Rn} scores=${e}>${l}<//>`}function ec({chapter:e}){let{scores:t}=b().session,{final:o,counted:n=0}=t,a=o&&n>1,l=n>1&&r`<${Me} scores=${t} title=${s("Case total")} leaders=${!a} />`,i=r`<p class="stamp">${o?s("Case closed"):s("Scored")}</p>
    <${Rp} scores=${a?t:e.scores} teams=${e.teams} />`;return r`
    ${a&&r`<section class="panel file stack">${i}${l}</section>`}
    <section class="panel file stack">
      ${!a&&i}
      <${Me} scores=${e.scores} title=${s("Chapter {number}",{number:e.number})} leaders=${a} />
      <${Qn} label=${s("Take these out")} cards=${e.setup.own} />
      <${bs} chapter=${e} />
    </section>
    ${!a&&l}`}function Hr(){let{code:e}=b().session.prompt;return e==="chapter_scored"?s("Play on now, or on another day."):e==="case_closed"?s("That was the last chapter."):void 0}function tc(){let{prompt:e}=b().session;return Hr()&&r`<p class="unseen">${e.text}</p>`}function gs(){let e=b(),{id:t,chapter:o,players:n}=e.session,[a,l]=R(`${t}/after/${o?.id}`,{number:0,lead:""}),i=e.actions("score_chapter").map(m=>Ue(m,"number")),c=n.filter(m=>m.active);return{numbers:i,active:c,number:i.find(m=>m===a.number)??i.at(0),lead:(c.find(m=>m.id===a.lead)??c.at(0))?.id,change:m=>l({...a,...m})}}function oc(){let{game:e,session:t}=b(),{numbers:o,number:n,active:a,lead:l,change:i}=gs();if(!n)return null;let c=a.length>1&&r`<${W} label=${s("First lead")} value=${l} hint=${e&&To(e,"U7")}
      options=${a.map(({id:m,name:u})=>({value:m,label:u}))}
      onValue=${m=>i({lead:m})} />`;return r`
    <${Yl} />
    ${a.length>0&&r`<section class="panel file stack">
      <h2 class="headline">${s("Chapter {number}",{number:n})}</h2>
      <${Er} box=${t.deck} number=${n} />
    </section>`}
    ${c}
    ${o.length>1&&r`<${W} label=${s("Chapter to play")} value=${n} options=${o.map(m=>({value:m,label:m}))}
      onValue=${m=>i({number:m})} />`}
    ${e&&n!==o[0]&&r`<${Y}>${To(e,"H7")}<//>`}`}function nc(){let e=b(),{number:t,lead:o}=gs(),n=i=>e.actions(i).find(c=>c.enabled&&Ue(c,"number")===t),[a,l]=[n("start_chapter"),n("score_chapter")];return r`<div class="buttons">
    ${l&&r`<${ke} action=${l} look=${a?"":"primary"}>${a?s("Just score"):l.label}<//>`}
    ${a&&r`<${ke} action=${a} extra=${{lead:o}} look="primary wide" />`}
  </div>`}function Ap({onClose:e}){let{live:t}=b(),{number:o}=gs();z(()=>{o||e()},[o]);let n=r`<${re} live=${t} /><${nc} />`;return r`<${N} full title=${s("The next chapter")} onClose=${e} footer=${n}><${oc} /><//>`}function sc({chapter:e}){return e?r`<${ec} chapter=${e} />`:r`<${Cn} /><${oc} />`}function rc({chapter:e}){let{session:t,open:o}=b(),{number:n}=gs();return e?t.scores.final?r`<a class="button primary" href="#/play/${t.id}/history"><${x} name="chart" />${s("Open the case file")}</a>`:n&&r`<${ne} look="primary" onTap=${()=>o(Ap)}>${s("Set up chapter {number}",{number:n})}<//>`:r`<${nc} />`}function Mp({chapter:e,round:t,onDone:o}){let{live:n}=b(),[a,l]=w(t.displayed),[i,c]=w(t.cards.join(" ")),m=Array.from({length:t.dealt+1},(p,d)=>({value:d,label:d}));async function u(){let p={displayed:a,cards:i.split(/[\s,.;]+/).filter(Boolean)},{problem:d}=await n.write("PATCH ~/chapters/{}/rounds/{}",{at:[e,t.number],body:p});d||o()}return r`<form class="stack editor" onSubmit=${ee(u)}>
    <${W} label=${s("Cards displayed")} options=${m} value=${a} onValue=${l} />
    <${A} label=${s("Their numbers (optional)")} inputmode="decimal" value=${i} onValue=${c} />
    <button class="button primary">${s("Save the correction")}</button>
  </form>`}function ys({number:e,onClose:t}){let{live:o,session:n,plays:a}=b(),[l,i]=w(0),c=()=>o.list("GET ~/chapters/{}/rounds",{at:[e]}),{data:m,problem:u}=O(`rounds/${e}`,c,n.revision);return r`<${N} title=${s("Rounds of chapter {number}",{number:e})} onClose=${t}>
    ${!m&&r`<${V} problem=${u} />`}
    ${m?.length===0&&r`<${ye} icon="cards" title=${s("No round has been played")} />`}
    <ul class="list">
      ${m?.map(p=>r`<li key=${p.number}>
          <div class="row">
            <span class="row-text">
              <b>${s("Round {number}: {displayed} of {dealt} displayed",{number:p.number,displayed:p.displayed,dealt:p.dealt})}</b>
              <small>${s("{name} led",{name:j(n,p.lead)})}${p.cards.length>0&&` · ${I("Card {cards}","Cards {cards}",p.cards.length,{cards:Le(p.cards.map(String))})}`}</small>
            </span>
            ${a&&r`<${K} icon=${l===p.number?"minus":"pen"} label=${s("Correct round {number}",{number:p.number})}
              onClick=${()=>i(l===p.number?0:p.number)} />`}
          </div>
          ${l===p.number&&r`<${Mp} chapter=${e} round=${p} onDone=${()=>i(0)} />`}
        </li>`)}
    </ul>
  <//>`}function Ip({chapter:e}){let{session:t,open:o}=b(),{number:n,teams:a,rounds:l,display:i}=e;return r`
    <${Me} scores=${e.scores} title=${s("Chapter {number}",{number:n})} />
    <div class="hint">
      ${a.map(({name:c,players:m})=>m.length>0&&r`<p>${s("{team}: {players}",{team:c,players:ue(m.map(u=>j(t,u)))})}</p>`)}
      <p>${e.score_only?s("Played on paper"):[I("{count} round","{count} rounds",l),I("{count} card on display","{count} cards on display",i.count)].join(" · ")}</p>
    </div>
    <${bs} chapter=${e} />
    ${!e.score_only&&r`<button class="button quiet no-print" onClick=${()=>o(ys,{number:n})}>${s("See the rounds")}</button>`}`}function ac(){let{live:e,session:t,seats:o}=b(),n=Bo(),{data:a,problem:l}=O("chapters",()=>e.list("GET ~/chapters",{}),t.revision),[i,c]=w(!1);if(!a)return r`<${V} problem=${l} />`;let m=a.filter(({phase:p,score_only:d})=>p==="scored"&&!d),u=n.map(({value:p,label:d})=>{let f=a.find(({number:h})=>h===p),$=t.chapter?.skipped.includes(Number(p));return r`<section class="panel file stack">
      ${f?r`<${Ip} chapter=${f} />`:r`<h2>${d}</h2><p class="hint">${$?s("Played elsewhere"):s("Not played yet")}</p>`}
    </section>
    ${i&&f&&m.includes(f)&&r`<${ps} chapter=${f} />`}`});return r`${u}
    ${o.length>0&&m.length>0&&r`<button class="button no-print" onClick=${()=>c(!i)}>
        ${i?s("Leave the clues out"):s("Include the clues and notes (spoilers)")}</button>`}`}function lc({onClose:e}){let t=b(),o=t.actions("set_lead");function n(a){t.perform(a),e()}return r`<${N} title=${s("Change the lead")} onClose=${e}>
    <div class="name-grid">${o.map(a=>r`<${ke} action=${a} onTap=${()=>n(a)} />`)}</div>
    <${Ve} actions=${o} />
  <//>`}function cc({chapter:e}){let t=b();return r`<div class="stack">
    <${fs} chapter=${e}>
      <ol class="five-questions" aria-label=${s("The questions")}>${t.game?.questions.map(o=>r`<li>${o}</li>`)}</ol>
    <//>
    <${hs} chapter=${e} />
    <div class="stack tight"><${$o} chapter=${e} /></div>
  </div>`}var ic=M("no cards go on display","None"),Bp=4;function mc(){let e=b().actions("end_round");return e.length?r`
    <p class="hint">${s("How many go on display this round?")}</p>
    <${Ve} actions=${e} />
    <div class="keypad ${e.length>6?"long":""}">
      ${e.map(t=>{let o=Ue(t,"displayed"),n=o===0&&ic.length<=Bp;return r`<${ke} key=${o} action=${t} look="primary ${n?"word":""}">${n?ic:o}<//>`})}
    </div>`:null}var Gp={investigating:{Board:cc,Moves:mc},answering:{Board:zl,Moves:Kl},marking:{Board:Ql,Moves:Zl},scored:{Board:sc,Moves:rc}},uc=e=>function(){let{chapter:o}=b().session;return r`<${Gp[o?.phase??"scored"][e]} chapter=${o} />`};function Dp({onClose:e}){let t=b(),{chapter:o}=t.session,n=o&&!o.score_only;return r`
    ${t.actions("set_lead").length>0&&r`<${U} icon="people" title=${s("Change the lead")} onClick=${()=>t.open(lc)} />`}
    <${U} icon="cards" title=${s("Sort the cards")} onClick=${()=>t.open(pl,{first:o?.number,box:t.session.deck})} />
    ${n&&r`<${U} icon="pen" title=${s("Rounds so far")} detail=${s("See or correct what was displayed")}
      onClick=${()=>t.open(ys,{number:o.number})} />`}
    ${t.actions("skip_to_answers").map(a=>r`<${lo} action=${a} icon="envelope" onClose=${e} />`)}`}var pc={Board:uc("Board"),Moves:uc("Moves"),Latest:tc,usePrompt:Hr,MenuRows:Dp,Record:ac,step:s("Chapter"),totalsTitle:()=>s("Case total")};function jp({session:e}){let{chapter:t}=e;return!t||t.score_only?null:r`<${fs} chapter=${t}><${Hl} session=${e} chapter=${t} /><//>
    <${$s} display=${t.display} />`}function Fp({session:e,chapter:{teams:t,lead:o}}){return t.filter(({players:n})=>n.length>0).map(({id:n,name:a,players:l})=>r`<section key=${n} class="watch-players">
        <h2>${t.length>1?a:s("Players")}</h2>
        <ol>
          ${l.map(i=>r`<li aria-current=${i===o}><b>${j(e,i)}</b></li>`)}
        </ol>
      </section>`)}function qp({session:e}){let{chapter:t}=e,o=l=>({...l,best_score:null}),n=o(e.scores),a=t&&["marking","scored"].includes(t.phase)&&o(t.scores);return t&&!a?r`<${Fp} session=${e} chapter=${t} />
      ${n.counted>0&&r`<${Me} scores=${n} title=${s("Totals")} />`}`:r`
    ${a&&r`<${Me} scores=${a} title=${s("Chapter {number}",{number:t.number})} />`}
    ${!(a&&n.counted<2)&&r`<${Me} scores=${n} title=${s("Totals")} />`}`}var dc={begun:({chapter:e})=>!!e,Board:jp,Side:qp};Qo("unsolved",{view:pc,watch:dc,setup:il,screens:{score:Cl,cards:ul},upgrade:Pl,stockUp:cl});var Hp=300;function Wr(e){return new Date(e).toLocaleString(nt(),{dateStyle:"medium",timeStyle:"short"})}function Vr({game:e,number:t,in_play:o}){return e&&t?_e(e).stage(t,o):""}function Vo({summary:e,mode:t,leaders:o=!0}){let{title:n,game:a,players:l,scores:i,created_at:c}=e,m=[n&&a&&_e(a).name,t],u=[Vr(e),o&&i?.counted&&ut(i)];return[m,[c&&Wr(c)],[Le(l)],u].map(p=>r`<small>${p.filter(Boolean).join(" · ")}</small>`)}function vs({of:e,empty:t,look:o,children:n}){let[a,l]=w(""),[i,c]=w("");B(()=>{let $=setTimeout(()=>c(a.trim()),Hp);return()=>clearTimeout($)},[a]);let m=Co(e,{q:i||void 0}),u=ft("games",()=>Ze("GET /games",{})).data,p=m.data?.items,d=({game:$,mode:h})=>u?.find(({id:g})=>g===$)?.modes.find(({id:g})=>g===h)?.name,f=({origin:$},h)=>!!($&&p?.slice(h+1).some(g=>g.origin===$));return p?.length===0&&!a&&!i?r`<${ye} icon="cards" title=${t} />`:r`
    <${A} quiet type="search" label=${s("Search by title or player")} placeholder=${s("Search by title or player")}
      value=${a} onValue=${l} />
    <${q} from=${m} />
    <p class="hint" role="status">${p?.length===0&&s("No game has those words in its title or players.")}</p>
    <ul class=${o}>
      ${p?.map(($,h)=>n($,{mode:d($),copy:f($,h),refresh:m.refresh}))}
    </ul>
    ${m.data?.next&&r`<button class="button" onClick=${m.more}>${s("Show older games")}</button>`}`}function fc({summary:e,onClick:t,children:o}){return r`<button class="row session-link" data-game=${e.game} onClick=${t}>
    <span class="spine" aria-hidden="true">${e.game?_e(e.game).name[0]:"?"}</span>
    <span class="row-text"><b><bdi>${Re(e)}</bdi></b>${o}</span>
    <${x} name="next" />
  </button>`}function Wp({group:e,summary:t,mode:o,copy:n,onGone:a}){let[l,i]=w(!1),c=F(),{id:m,scores:u,readable:p,status:d}=t;async function f(){let h=s("This game will no longer count for the group. It stays on the phones that played it.");await Q(h,s("Take it out"))&&c.run(()=>C("DELETE /groups/{}/sessions/{}",{at:[e.id,m]},{...e.manage}).then(a))}let $=p&&r`${!fe(m)&&r`<p class="hint">${s("This phone joins the game, and its table is told.")}</p>`}
    <button class="button primary" aria-busy=${c.busy} onClick=${()=>c.run(h=>Pn(e,m,h),m)}>
      ${s("Open the game")}</button>`;return r`<li>
    <${fc} summary=${t} onClick=${()=>i(!0)}>
      <${Vo} summary=${t} mode=${o} />
      ${n&&r`<small>${s("A copy of another game here")}</small>`}
    <//>
    ${l&&r`<${N} title=${Re(t)} footer=${$} onClose=${()=>i(!1)}>
        <div><p class="row-text"><${Vo} summary=${t} mode=${o} leaders=${!1} /></p></div>
        ${u?r`<${Me} scores=${u} />`:r`<p>${d}</p>`}
        ${e.manage&&r`<button class="button quiet" onClick=${f}>${s("Take it out of the group")}</button>`}
      <//>`}
  </li>`}function $c(e){return Ee().filter(({session:t,device:o,gone:n})=>!n&&t.host===o&&t.group!==e.id&&t.players.length>0)}function Vp({group:e,refresh:t,onClose:o}){let[n,a]=w(null),l=$c(e);function i(){t(),l.length>1?a(null):o()}return r`<${N} title=${n?Re(n.session):s("Add an earlier game")} onClose=${o}>
    ${n?r`<${An} group=${e} session=${n.session} token=${n.token} onDone=${i} />`:r`<p class="hint">${s("Only a game’s host can add it, so these are the games that this phone hosts.")}</p>
          <ul class="list">
            ${l.map(c=>r`<li key=${c.id}>
                <${fc} summary=${c.session} onClick=${()=>a(c)}>
                  <small>${kt(c.session.created_at)} · ${Le(c.session.players.map(({name:m})=>m))}</small>
                <//>
              </li>`)}
          </ul>`}
  <//>`}function hc({group:e,refresh:t}){let[o,n]=w(!1),a=(l,{mode:i,copy:c,refresh:m})=>r`<${Wp} key=${l.id} group=${e} summary=${l} mode=${i} copy=${c} onGone=${m} />`;return r`
    ${$c(e).length>0&&r`<button class="button" onClick=${()=>n(!0)}><${x} name="plus" />${s("Add an earlier game")}</button>`}
    <${vs} of=${e} look="list" empty=${s("No games yet")}>${a}<//>
    ${o&&r`<${Vp} group=${e} refresh=${t} onClose=${()=>n(!1)} />`}`}function Up({group:e}){let{data:t,problem:o,address:n,pick:a}=vo(e.token,i=>C("GET /groups/{}/invitation",{at:[e.id],query:{address:i}},e));if(B(()=>dt(e.id,{unshared:void 0}),[]),!t)return r`<${V} problem=${o} />`;let l=()=>navigator.share({title:e.name,url:t.url}).catch(()=>{});return r`
    ${!t.reachable&&r`<${yo} />`}
    <div class="invitation">
      <${Jt} rows=${t.qr} label=${s("QR code for opening this group")} />
      <p>${s("Scan it, or keep the link in your group’s chat. It brings everything back to a phone that has forgotten.")}</p>
    </div>
    <${bo} label=${s("The group’s link")} url=${t.url} />
    ${"share"in navigator&&r`<button class="button" onClick=${l}>${s("Send the link")}</button>`}
    <${ko} addresses=${t.addresses} address=${n} onPick=${a} />
    <p class="hint">${s("Anyone with the link can see the standings, start and join games, and add members.")}</p>
    ${e.organiser&&r`<${bo} label=${s("The organiser’s link")} url=${t.url.replace(/[^/]+$/,e.token)} />
      <p class="hint">${s("Keep this one to yourself, somewhere safe. Only it can merge members, take out games, renew the links and delete the group.")}</p>`}`}function bc({group:e,refresh:t,onClose:o}){let n=F();async function a(){let l=s("Both old links will stop working, and you will have to share the new one.");await Q(l,s("Renew the link"))&&n.run(async i=>{await Vs(e.id,e.manage?.token??"",i),he(s("The old link no longer works.")),t()})}return r`<${N} title=${s("Share the group")} onClose=${o}>
    ${e.token===le()?r`<p>${s("The server does not keep a group’s link. If the group has lost it, renew it here.")}</p>`:r`<${Up} group=${e} />`}
    ${e.manage&&r`<button class="button" aria-busy=${n.busy} onClick=${a}>${s("Renew the link")}</button>`}
  <//>`}var Ur=new Ie({kind:"all",from:"",to:""});function ks(e,t){return new Date(e).toLocaleDateString(nt(),{...t,timeZone:"UTC"})}function zp(){let{timeZone:e}=new Intl.DateTimeFormat().resolvedOptions();return e&&e!=="Etc/Unknown"?e:"UTC"}function ws(){let{kind:e,from:t,to:o}=G(Ur);return{...{year:{from:`${new Date().getFullYear()}-01-01`},dates:{from:t||void 0,to:o||void 0}}[e],time_zone:zp()}}function Ss(){let e=G(Ur),t=n=>a=>Ur.set({...e,[n]:a}),o=[{value:"all",label:s("All time")},{value:"year",label:s("This year")},{value:"dates",label:s("Dates")}];return r`
    <${W} quiet label=${s("Which days count?")} options=${o} value=${e.kind} onValue=${t("kind")} />
    ${e.kind==="dates"&&r`<div class="dates">
        <${A} type="date" max="9999-12-31" label=${s("First day")} value=${e.from} onValue=${t("from")} />
        <${A} type="date" max="9999-12-31" label=${s("Last day")} value=${e.to} onValue=${t("to")} />
      </div>`}`}function Ts({title:e,first:t,played:o,rows:n}){let a=n.some(i=>i.points!==0||i.best_score),l=[t,o,s("Won"),...a?[s("Points")]:[]];return r`<div class="table-scroll season" tabindex="0" role="region" aria-label=${e}>
    <table>
      <thead><tr>${l.map(i=>r`<th scope="col">${i}</th>`)}</tr></thead>
      <tbody>
        ${n.map(i=>r`<tr>
            <th scope="row">${i.label}</th><td>${i.played}</td><td>${i.won}</td>${a&&r`<td>${i.points}${typeof i.best_score=="number"&&r` <small class="out-of">${Ro(i.best_score)}</small>`}</td>`}
          </tr>`)}
      </tbody>
    </table>
  </div>`}function Kp({record:{games:e,sessions:t}}){if(!e.length)return r`<p class="hint">${s("No finished chapter or round on these days.")}</p>`;let o=e.map(a=>({...a,label:_e(a.game).name})),n=t.map(a=>({...a,label:r`<span class="row-text">${_e(a.game).name}<small>${ks(a.date,{dateStyle:"medium"})}</small></span>`}));return[{title:s("In all"),rows:o},{title:s("Latest games"),rows:n}].map(({title:a,rows:l})=>r`<section class="stack tight">
      <h2>${a}</h2>
      <${Ts} title=${a} first=${s("Game")} played=${s("Played")} rows=${l} />
    </section>`)}function Yp({group:e,member:t,refresh:o}){let[n,a]=w(t.name),[l,i]=w(""),c=F(),m=Et(e.members.filter(({id:$})=>$!==t.id)),u=m.find(({id:$})=>$===l),p=($,h)=>c.run(async()=>{await C("PATCH /groups/{}/members/{}",{at:[e.id,t.id],body:$},{...e.manage}),he(h),o()}),d=()=>p({name:n},s("The name is changed. Games already played keep the old one."));async function f(){let $={old:X(t.name),kept:X(u?.name??"")},h=s("Every result of {old} will count for {kept}, and {old} leaves the list. This can’t be undone.",$);await Q(h,s("Merge them"))&&p({same_as:l},s("{old} is now part of {kept}’s record.",$))}return r`<details>
    <summary>${s("Rename or merge")}</summary>
    <div class="stack loose">
      <form class="inline" onSubmit=${ee(()=>n.trim()&&n!==t.name&&d())}>
        <${A} label=${s("Name")} value=${n} onValue=${a} />
        <button class="button">${s("Rename")}</button>
      </form>
      ${m.length>0&&r`<div class="inline">
          <${be} label=${s("The same person as")} value=${l} onValue=${i}
            options=${[{value:"",label:s("Nobody else")},...m.map($=>({value:$.id,label:$.name}))]} />
          <button class="button" disabled=${!u} onClick=${f}>${s("Merge")}</button>
        </div>`}
    </div>
  </details>`}function gc({group:e,id:t,refresh:o}){let n=et(e,t),a=ws(),l=O(JSON.stringify([n?.id,a]),()=>C("GET /groups/{}/members/{}/record",{at:[e.id,t],query:a},e));return r`<${H} title=${n?.name??s("Member")} subtitle=${e.name} back="${e.path}/members">
    ${n&&e.manage&&r`<${Yp} key=${n.id} group=${e} member=${n} refresh=${o} />`}
    <${Ss} />
    <${q} from=${l} />
    ${l.data&&r`<${Kp} record=${l.data} />`}
  <//>`}function yc({group:e,refresh:t}){let o=`${e.id}/new-member`,[n,a]=R(o,""),l=F(),i=()=>l.run(async()=>{let c=await C("POST /groups/{}/members",{at:[e.id],body:{name:n}},e);se(o,"").value===n&&a(""),he(s("{name} is now a member.",{name:X(c.name)})),t()});return r`
    <form class="inline" onSubmit=${ee(()=>n.trim()&&i())}>
      <${A} label=${s("New member")} autocapitalize="words" value=${n} onValue=${a} />
      <button class="button" aria-busy=${l.busy}>${s("Add")}</button>
    </form>
    <ul class="list">
      ${Et(e.members).map(c=>r`<li key=${c.id}>
          <a class="row" href="#/${e.path}/members/${c.id}">
            <span class="row-text"><b><bdi>${c.name}</bdi></b></span><${x} name="next" />
          </a>
        </li>`)}
    </ul>
    ${e.manage&&e.members.length>0&&r`<p class="hint">${s("Tap a member to see their record, or to rename or merge them.")}</p>`}`}function Jp(e,t,o){return t<e.min_players_with_deck?I("This takes at least {count} player.","This takes at least {count} players.",o):s("To play alone, choose a deck.")}function zr({game:e,group:t,roster:o}){let n=io(e.id,t?.id),a=G(n),l=F(),[i,c]=w(!1),m=T=>n.set({...n.value,...T}),u=e.modes.find(({id:T})=>T===a.mode)??e.modes[0],p=kn(e,u.id,a.rules),d=a.players.map((T,P)=>({name:T.name,member:T.member,team:Eo(u.teams,T,P)?.id})).filter(({name:T})=>T.trim()),f=Oe(()=>ci(e),[e]),h=f&&r`<button type="button" class="chip" onClick=${()=>m({...f,mode:a.mode||f?.mode||"",deck:a.deck||f?.deck||"",rules:{...f?.rules,...a.rules}})}>${s("Again: {names}",{names:ue(f.players.map(({name:T})=>T))})}</button>`,g={players:a.players,most:e.max_players,teams:u.teams,onChange:T=>m({players:T})},k=a.deck?u.min_players_with_deck:u.min_players,y=Je(e.id,"setup");function v(){let T={game:e.id,group:t?.id,mode:u.id,players:d,title:a.title.trim()||void 0,deck:a.deck||void 0,house_rules:Object.fromEntries(p.map(({name:P,choice:_})=>[P,_?.value]))};l.run(async P=>{let _=await C("POST /sessions",{body:T},{key:P,token:t?.token??le()});Ge(_,_.join_code),n.set(Js()),oe(`play/${_.session.id}`)},T)}let E=r`<${wn} game=${e} mode=${u.id} chosen=${a.rules} />`,S=r`
    ${!t&&E}
    ${d.length>0&&d.length<k&&r`<p class="hint">${Jp(u,d.length,k)}</p>`}
    <button class="button primary large" form="setup" disabled=${!d.length} aria-busy=${l.busy}>
      ${d.length?s("Start the game"):t?s("Tap a name to start"):s("Type a name to start")}
    </button>`,L=r`<${K} icon="help" label=${s("How to play")} onClick=${()=>c(!0)} />`;return r`
    <${H} title=${_e(e.id).name} subtitle=${t?.name??s("New game")} back=${t?.path} game=${e.id} dock=${S} tools=${L}>
      <form id="setup" class="stack loose" onSubmit=${ee(v)}>
        <${W} label=${s("How are you playing?")} value=${u.id} hint=${u.text}
          options=${e.modes.map(({id:T,name:P})=>({value:T,label:P}))}
          onValue=${T=>m({mode:T})} />
        ${o?o(g):r`<${yn} ...${g} shortcut=${h} />`}
        ${y&&r`<${y} form=${a} change=${m} group=${t?.id} />`}
        ${t&&E}
        <details>
          <summary>${p.length?s("Title and house rules"):s("Title")}</summary>
          <div class="stack loose">
            <${A} label=${s("Title of this game")} value=${a.title}
              onValue=${T=>m({title:T})} />
            ${p.map(({name:T,label:P,choices:_,choice:te})=>r`<${W} key=${T} label=${P} options=${_}
                value=${te?.value} hint=${te?.text}
                onValue=${Te=>m({rules:{...a.rules,[T]:Te}})} />`)}
          </div>
        </details>
      </form>
    <//>
    ${i&&r`<${oo} gameId=${e.id} mode=${u.id} chosen=${a.rules} onClose=${()=>c(!1)} />`}`}function vc({parts:[e]}){let{data:t,problem:o}=De(e||Ae[0].id);return t?r`<${zr} game=${t} />`:r`<${H} title=${s("New game")} game=${e}><${V} problem=${o} /><//>`}var yt=({member:e,name:t})=>e??`guest ${t.toLowerCase()}`;function Qp({seated:e,teams:t,onChange:o}){return r`<ol class="names">
    ${e.map((n,a)=>{let l=Eo(t,n,a)??t[0],i={...n,team:t[(t.indexOf(l)+1)%t.length].id};return r`<li key=${yt(n)}>
        <span class="row-text"><bdi>${n.name}</bdi></span>
        <button type="button" class="chip team-${l.id}" aria-label=${s("{team}: change for {name}",{team:l.name,name:X(n.name)})}
          onClick=${()=>o(e.map(c=>c===n?i:c))}>${l.name}</button>
      </li>`})}
  </ol>`}function kc({group:e,lastTime:t,players:o,most:n,teams:a,onChange:l,refresh:i}){let c=F(),m=o.filter(S=>!S.typing),u=o.filter(S=>S.typing),p=u.at(0)?.name??"",d=J(m);d.current=m,B(()=>{let S=o.map(L=>{let T=!L.typing&&et(e,L.member);return T?{...L,member:T.id,name:T.name}:L}).filter((L,T,P)=>L.typing||P.findIndex(_=>yt(_)===yt(L))===T);JSON.stringify(S)!==JSON.stringify(o)&&l(S)},[e]);function f(S,L=[]){let T=d.current;T.some(P=>yt(P)===yt(S))?l([...T,...L]):T.length<n?l([...T,S,...L]):he(s("This game has no more seats. Start a second table for the others."),"problem")}let $=S=>({name:S,member:ro(e,S)?.id}),h=()=>p.trim()&&f($(p.trim())),g=()=>c.run(async()=>{let{id:S,name:L}=await C("POST /groups/{}/members",{at:[e.id],body:{name:p}},e);f({name:L,member:S}),i()}),k=Et(e.members).map(({id:S,name:L})=>({name:L,member:S})),y=[...k,...m.filter(S=>!k.some(({member:L})=>L===S.member))];function v(S){let L=o.filter(T=>yt(T)!==S);L.length<o.length?l(L):f(y.filter(T=>yt(T)===S)[0],u)}let E=S=>({id:yt(S),name:S.member?S.name:s("{name} (guest)",{name:X(S.name)})});return r`<fieldset class="stack">
    <legend>${s("Who is here?")} <small>${s("Tap the names clockwise round the table")}</small></legend>
    <${On} people=${y.map(E)} order=${o.map(yt)} onTap=${v} />
    ${!o.length&&t.length>0&&r`<button type="button" class="chip" onClick=${()=>l(t)}>
        ${s("Again: {names}",{names:ue(t.map(({name:S})=>S))})}</button>`}
    <${A} label=${s("Someone else")} placeholder=${s("Name")} autocapitalize="words" value=${p} onKeyDown=${at(h)}
      onValue=${S=>l(S?[...m,{...$(S),typing:!0}]:m)} />
    ${p.trim()&&!u[0].member&&r`<div class="buttons">
        <button type="button" class="button" onClick=${h}>${s("Add as a guest")}</button>
        <button type="button" class="button" aria-busy=${c.busy} onClick=${g}>${s("Add as a member")}</button>
      </div>`}
    ${a.length>0&&m.length>0&&r`<${Qp} seated=${m} teams=${a} onChange=${S=>l([...S,...u])} />`}
  </fieldset>`}async function Xp(e,t){let o={game:t,limit:1},n=(await C("GET /groups/{}/sessions",{at:[e.id],query:o},e)).items.at(0),a=io(t,e.id);if(n?.mode&&a.value.after!==n.id&&!a.value.players.length){let i={...n.house_rules};a.set({...a.value,after:n.id,mode:n.mode,deck:n.deck??"",rules:i})}let l=(n?.seats??[]).map(i=>{let c=et(e,i.member);return{name:c?.name??i.name,member:c?.id,team:i.team??void 0}});return l.filter(({name:i},c)=>l.findIndex(m=>m.name===i)===c)}function wc({group:e,gameId:t,shelf:o,refresh:n}){let a=De(t),l=O(t,()=>Xp(e,t));if(!a.data||!l.data||!(o.data||o.problem))return r`<${H} title=${s("New game")} game=${t} back=${e.path}>
      <${V} problem=${a.problem??l.problem} />
    <//>`;let i=c=>r`<${kc} ...${c} group=${e} lastTime=${l.data} refresh=${n} />`;return r`<${zr} game=${a.data} group=${e} roster=${i} />`}var Sc={name:"",members:""};function Tc(){let[e,t]=R("group",Sc),o=F(),n=e.members.split(`
`).flatMap(i=>i.trim()||[]),a=()=>o.run(async i=>{let c=await En(e.name.trim(),n,i);t(Sc),oe(c.path)},e),l=r`<button class="button primary large" form="group" disabled=${!e.name.trim()} aria-busy=${o.busy}>
    ${s("Make the group")}</button>`;return r`<${H} title=${s("New group")} dock=${l}>
    <form id="group" class="stack loose" onSubmit=${ee(a)}>
      ${!ae&&r`<p>${s("A group keeps its games, standings and decks on the server. One link opens it, and nobody needs an account.")}</p>`}
      <${A} label=${s("Name of the group")} value=${e.name}
        onValue=${i=>t({...e,name:i})} />
      <${Se} label=${s("Members, one on each line")} rows="4" autocapitalize="words" value=${e.members}
        onValue=${i=>t({...e,members:i})} />
      <p class="hint">${s("You can add members and earlier games later.")}</p>
    </form>
  <//>`}function xc({group:e,refresh:t,onClose:o}){let[n,a]=w(e.name),l=F(),i={group:X(e.name)},c=()=>l.run(async()=>{await C("PATCH /groups/{}",{at:[e.id],body:{name:n}},{...e.manage}),t(),o()});function m(){en(e.id),oe("")}async function u(){let d=e.organiser?s("This phone will forget “{group}”. Only the organiser’s link makes it the organiser again.",i):s("This phone will forget “{group}”. The group’s link brings it back.",i);await Q(d,s("Forget it"))&&m()}async function p(){let d=s("This deletes “{group}”, its members and its standings for everyone. Its games stay on the phones that played them.",i);await Q(d,s("Delete for good"))&&l.run(()=>C("DELETE /groups/{}",{at:[e.id]},{...e.manage}).then(m))}return r`<${N} title=${s("Menu")} onClose=${o}>
    ${e.manage?r`<form class="inline" onSubmit=${ee(()=>n.trim()&&c())}>
      <${A} label=${s("Name of the group")} value=${n} onValue=${a} />
      <button class="button" aria-busy=${l.busy}>${s("Rename")}</button>
    </form>`:r`<p class="hint">${s("The group’s organiser can rename, merge and remove things.")}</p>`}
    <ul class="list">
      ${!ae&&xe(e.id)&&r`<${U} icon="close" title=${s("Forget this group")} detail=${s("Only on this phone")} onClick=${u} />`}
      ${e.manage&&r`<${U} icon="bin" title=${s("Delete this group")} detail=${s("For everyone")} onClick=${p} />`}
    </ul>
  <//>`}function Cc({group:e,shelf:t}){let o=F(),n=t.data??[],a=rt().filter(({id:c,removed:m})=>!m&&!n.some(u=>u.id===c)),l=c=>o.run(()=>C("POST /groups/{}/decks",{at:[e.id],body:{deck:c}},e).then(t.retry)),i=c=>o.run(async()=>{await C("DELETE /groups/{}/decks/{}",{at:[e.id,c.id]},{...e.manage}),St(c),t.retry()});return r`
    <${q} from=${t} />
    ${t.data?.length===0&&r`<${ye} icon="cards" title=${s("The shelf is empty")} />`}
    <ul class="list">
      ${n.map(c=>r`<li key=${c.id} class="row">
          <span class="row-text">
            <b><bdi>${c.name}</bdi></b>
            <small>${I("{count} card","{count} cards",c.cards.length)} · ${Le(c.attributes.map(({name:m})=>m))}</small>
          </span>
          ${e.manage&&r`<${K} icon="minus" label=${s("Take {deck} off the shelf",{deck:X(c.name)})} onClick=${()=>i(c)} />`}
        </li>`)}
    </ul>
    <p class="hint">${s("Everyone in the group can play with the decks on its shelf. A deck of your own goes there when a game starts with it.")}</p>
    ${t.data&&a.length>0&&r`<section class="stack">
        <h2>${s("On this phone")}</h2>
        <ul class="list">
          ${a.map(({id:c,name:m})=>r`<li key=${c} class="row">
              <span class="row-text"><b><bdi>${m}</bdi></b></span>
              <${K} icon="plus" label=${s("Put {deck} on the shelf",{deck:X(m)})} onClick=${()=>l(c)} />
            </li>`)}
        </ul>
      </section>`}`}var[Kr,Yr,xs,Ec,Pc,Zp]=[320,180,30,26,12,24],Oc=["","7 4","2 4","9 3 2 3"],_c=["M-4 0a4 4 0 108 0 4 4 0 10-8 0","M-3.5-3.5h7v7h-7z","M0-5l5 8.5h-10z"],Nc=12;function Lc({index:e,points:t,marked:o}){return r`<g class="series series-${e%6}">
    <polyline points=${t.join(" ")} stroke-dasharray=${Oc[e%Oc.length]} />
    ${t.map(([n,a],l)=>o(l)&&r`<path d=${_c[e%_c.length]} transform="translate(${n} ${a})" />`)}
  </g>`}function Jr({caption:e,series:t,labels:o,mostLabels:n=Nc}){let a=t.map(({gains:$})=>{let h=0;return[0,...$.map(g=>h+=g)]}),[l,i]=[Math.min(...a.flat()),Math.max(1,...a.flat())],c=$=>xs+$*(Kr-xs-Ec)/o.length,m=$=>Pc+(i-$)*(Yr-Pc-Zp)/(i-l),u=$=>h=>h>0&&(o.length-h)%Math.ceil(o.length/$)===0,[p,d]=[u(Nc),u(n)],f=[[0,6],[18,6],[36,6]];return r`<figure class="chart">
    <figcaption>${e}</figcaption>
    <svg viewBox="0 0 ${Kr} ${Yr}" role="img" aria-label=${s("Chart of the running totals")}>
      ${[...new Set([l,0,Math.round(i/2),i])].map($=>r`<line x1=${xs} x2=${Kr-Ec} y1=${m($)} y2=${m($)} />
          <text x=${xs-6} y=${m($)+4} text-anchor="end">${$}</text>`)}
      ${o.map(($,h)=>d(h+1)&&r`<text x=${c(h+1)} y=${Yr-5} text-anchor="middle">${$}</text>`)}
      ${a.map(($,h)=>r`<${Lc} index=${h} marked=${p} points=${$.map((g,k)=>[c(k),m(g)])} />`)}
    </svg>
    <ul class="legend">
      ${t.map(({name:$},h)=>r`<li>
          <svg viewBox="0 0 36 12" aria-hidden="true">
            <${Lc} index=${h} points=${f} marked=${g=>g===1} />
          </svg>
          <bdi>${$}</bdi>
        </li>`)}
    </ul>
  </figure>`}function Rc({standings:e,breakdown:t}){let o=e.map(({id:n,name:a})=>({name:a,gains:t.map(l=>l.standings.find(i=>i.id===n)?.points??0)}));return r`<${Jr} caption=${s("Running totals")} series=${o} labels=${t.map(({number:n})=>n)} />`}var ed=1e4,Ac=12,td=4;function od({standings:{items:e,days:t}}){let[o,n]=w("won"),a=e.some(({points:u})=>u!==0),l=a?o:"won",i=[...e].sort((u,p)=>p[l]-u[l]).slice(0,Ac),c=e.filter(u=>i.includes(u)).map(({member:u,name:p})=>({name:p,gains:t.map(d=>d.items.find(f=>f.member===u)?.[l]??0)})),m=[{value:"won",label:s("Wins")},{value:"points",label:s("Points")}];return r`
    ${a&&r`<${W} quiet label=${s("What the chart shows")} options=${m} value=${l} onValue=${n} />`}
    <${Jr} caption=${l==="won"?s("Wins so far"):s("Points so far")} series=${c} mostLabels=${td}
      labels=${t.map(({date:u})=>ks(u,{day:"numeric",month:"short"}))} />
    ${e.length>Ac&&r`<p class="hint">${s("The chart shows only the leaders.")}</p>`}`}function Mc({group:e}){let[t,o]=R(`${e.id}/standings-of`,""),n={...ws(),game:t||void 0},a=[e.id],l=()=>C("GET /groups/{}/standings",{at:a,query:n},e),i=$t(JSON.stringify([e.token,n]),l,ed),c=F(),m=()=>c.run(()=>Kt(pe("GET /groups/{}/standings",{at:a,query:{...n,format:"csv"}}),e,`${["tableside-standings",t,n.from,n.to].filter(Boolean).join("-")}.csv`));function u(d){if(!d.items.length)return r`<${ye} icon="chart" title=${s("Nothing to count yet")}>
        <p>${s("Standings count the chapters and rounds that members finished on these days.")}</p>
      <//>`;let[f]=d.items,$=({won:g,points:k})=>g>0&&g===f.won&&k===f.points,h=d.items.map(g=>({...g,label:r`<a href="#/${e.path}/members/${g.member}"><bdi>${g.name}</bdi>${$(g)&&r`<${x} name="crown" />`}</a>`}));return r`
      <${Ts} title=${s("Standings")} first=${s("Member")} played=${t?_e(t).stepsHeading:s("Played")} rows=${h} />
      <p class="hint">${s("Each finished chapter or round counts once. Guests are left out.")}</p>
      ${d.days.length>1&&r`<${od} standings=${d} />`}
      <button class="button" aria-busy=${c.busy} onClick=${m}><${x} name="file" />${s("Save for a spreadsheet")}</button>`}let p=[{value:"",label:s("All games")},...Ae.map(({id:d,name:f})=>({value:d,label:f}))];return r`
    <div class="stack tight">
      <${W} quiet label=${s("Which game?")} options=${p} value=${t} onValue=${o} />
      <${Ss} />
    </div>
    <${q} from=${i}>${u}<//>`}var Ic=36e5,nd=12,sd=6e4;function rd(){return new Date((Math.floor(Date.now()/Ic)-nd)*Ic)}function Bc({group:e,summary:t,live:o}){let{id:n,game:a,seats:l,scores:i,status:c,finished:m,played_at:u}=t,p=F(),d=fe(n),f=o&&!m&&(!d||d.gone);return r`<li class="panel stack tight" data-game=${a}>
    <div class="row">
      <span class="spine" aria-hidden="true">${_e(String(a)).name[0]}</span>
      <div class="row-text">
        <h3><bdi>${Re(t)}</bdi></h3>
        <small>${Le(l.map(({name:$})=>$))}</small>
      </div>
    </div>
    <div>
      <p><b>${m&&i?ut(i):Vr(t)}</b></p>
      <p class="hint">${o?!m&&c:s("Last played on {date}",{date:kt(u??0)})}</p>
    </div>
    ${!!i?.counted&&r`<ul class="tally" aria-label=${s("Scores")}>
        ${i?.standings.map(({name:$,points:h})=>r`<li><bdi>${$}</bdi> <b>${h}</b></li>`)}
      </ul>`}
    <button class="button" aria-busy=${p.busy} onClick=${()=>p.run($=>Pn(e,n,$),n)}>
      ${m?s("Open the game"):f?s("Join this table"):s("Carry on")}
    </button>
  </li>`}function ad({group:e,game:t,tonight:o}){let a=Co(e,{game:t.id,finished:!1},{atFirst:1/0,pause:sd}).data?.items.filter(({id:l,readable:i})=>i&&!o.some(c=>c.id===l));return!!a?.length&&r`<section class="stack">
      <h2>${t.leftOpen}</h2>
      <ul class="tables">
        ${a?.map(l=>r`<${Bc} key=${l.id} group=${e} summary=${l} />`)}
      </ul>
    </section>`}function Gc({group:e,onShare:t}){let o=rd(),n=Co(e,{active_since:o.toISOString()},{atFirst:1/0}),a=n.data?.items.filter(({played_at:l,rematch:i},c,m)=>l&&new Date(l)>=o&&!m.some(({id:u})=>u===i));return r`
    ${xe(e.id)?.unshared&&r`<div class="callout"><div class="stack tight">
        <p>${s("Links are the only way back in, and browsers forget. Keep the organiser’s link safe, and send the group’s link to the others.")}</p>
        <button class="button" onClick=${t}>${s("Show the links")}</button>
      </div></div>`}
    <section class="stack">
      <h2>${s("Tonight’s tables")}</h2>
      <${q} from=${n} />
      ${a?.length===0&&r`<p class="hint">${s("Nobody is playing yet. Each table that starts here shows up live.")}</p>`}
      ${!!a?.length&&r`<ul class="tables">
          ${a?.map(l=>r`<${Bc} live key=${l.id} group=${e} summary=${l} />`)}
        </ul>`}
    </section>
    ${a&&Ae.map(l=>l.leftOpen&&r`<${ad} group=${e} game=${l} tonight=${a} />`)}`}var id=1e4,Qr=[{page:"",label:s("Tonight"),View:Gc},{page:"standings",label:s("Standings"),View:Mc},{page:"games",label:M("a group's sessions","Games"),View:hc},{page:"members",label:s("Members"),View:yc},{page:"decks",label:s("Decks"),View:Cc}];async function ld({id:e,token:t}){let o=await Ze("GET /groups/{}/decks",{at:[e]},{token:t});return xe(e)&&dt(e,{decks:o.map(n=>n.id)}),o}function cd({group:e,page:t,item:o,trouble:n,refresh:a}){let[l,i]=w(null),c=O(e.token,()=>ld(e),t);if(B(()=>i(null),[t]),t==="new")return r`<${wc} group=${e} gameId=${o} shelf=${c} refresh=${a} />`;if(t==="members"&&o)return r`<${gc} key=${o} group=${e} id=${o} refresh=${a} />`;let m=Qr.find(f=>f.page===t)??Qr[0],u=()=>i({view:bc}),p=r`
    ${!ae&&r`<${K} icon="code" label=${s("Share the group’s link")} onClick=${u} />`}
    <${K} icon="menu" label=${s("Menu")} onClick=${()=>i({view:xc})} />`,d=!m.page&&r`<p class="prompt">${s("Start a game")}</p>
    <div class="buttons">
      ${Ae.map(({id:f,name:$})=>r`<a class="button primary" data-game=${f} href="#/${e.path}/new/${f}">${$}</a>`)}
    </div>`;return r`
    <${H} title=${e.name} subtitle=${I("{count} member","{count} members",e.members.length)}
      tools=${p} dock=${d} scene=${m.page}>
      <nav class="tabs" aria-label=${s("Parts of the group")}>
        ${Qr.map(f=>r`<a href="#/${e.path}/${f.page}" aria-current=${f===m?"page":void 0}>${f.label}</a>`)}
      </nav>
      ${m.page==="members"&&n}
      <${m.View} group=${e} shelf=${c} refresh=${a} onShare=${u} />
    <//>
    ${l&&r`<${l.view} group=${e} refresh=${a} onClose=${()=>i(null)} />`}`}function md({id:e,deleted:t}){function o(){en(e),oe("")}return r`<${ye} icon="people" title=${t?s("This group is not on the server"):s("This link no longer works")}>
    <p>${t?s("It may have been deleted. Its games stay on the phones that played them."):s("Ask someone in the group for its new link.")}</p>
    ${xe(e)&&r`<button class="button" onClick=${o}>${s("Remove it from this phone")}</button>`}
  <//>`}function ud({parts:[e,t,o="",n=""]}){let{data:a,problem:l,refresh:i}=$t(e,()=>so(e,t),id);B(()=>{(a||l)&&i()},[t]),B(()=>{a&&a.path!==`group/${e}/${t}`&&oe([a.path,o,n].filter(Boolean).join("/"))},[a]);let c=r`<${V} problem=${l} />`;if(a)return r`<${cd} group=${a} page=${o} item=${n} refresh=${i} trouble=${l&&c} />`;let m=l&&[401,403,404].includes(l.status);return r`<${H} title=${xe(e)?.name??"Tableside"}>
    ${m?r`<${md} id=${e} deleted=${l.status===404} />`:c}
  <//>`}function Dc({parts:e}){return e[0]?r`<${ud} parts=${e} />`:r`<${Tc} />`}var pd={sides:[],withdrawn:[],declined_requests:[],hosting_taken:!1,group:null,rematch:null};function jc(){if(me("format",0)>=Os)return;let e=Ee().map(t=>({language:"en",...t,session:{...pd,...t.session,seat_requests:[]}}));for(let{id:t}of Ae)Je(t,"upgrade")?.(e.filter(({session:o})=>o.game===t));for(let t of e)ie(`session:${t.id}`,t);for(let t of Rt("draft:setup/"))ie(t,{after:"",...me(t,{})});ie("format",Os)}function dd(){return r`<section class="stack">
    <h2>${s("Add Tableside to the Home Screen")}</h2>
    <p>${s("On an iPhone, tap Share and then Add to Home Screen. On Android, it is in the browser’s menu.")}</p>
    <p class="hint">${s("An iPhone starts that copy empty. Open it once while online, and restore a backup there to bring your games.")}</p>
  </section>`}function Fc(){let e=G($a),t=O("earlier",async()=>ae?.store.earlier()).data,o=ae;if(!o)return r`<${Sa} />`;let n=r`
    <${ba} engine=${o} replaces=${Ee().length+st().length>0} />
    <button class="button primary large" onClick=${()=>pa(o)}>${s("Save a backup")}</button>`;return r`<${H} title=${s("Backups")} subtitle=${s("The games are only on this phone")} dock=${n}>
    ${e?r`<${Y} icon="check">${s("This browser has promised to keep them.")}<//>`:r`<${Y} tone="warning">${s("This browser may erase them, so the end of each chapter or match saves a backup.")}<//>`}
    ${!e&&!ha()&&r`<${dd} />`}
    <p class="hint">${s("One file holds every game, group and deck, secrets included.")}</p>
    ${t&&r`<ul class="list"><${U} immediate icon="undo" title=${s("Save the earlier games")} detail=${s("As they were before the last upgrade or restore")}
        onClick=${()=>ca(new Blob([t]),"tableside-earlier.db")} /></ul>`}
  <//>`}function qc({parts:[e=""]}){let[t,o]=R("join-code",""),[n,a]=w(e||t);function l($){a($),o($.includes("/")?"":$)}let i=J(null),c=F(),m=n.replace(/[\s-]/g,"").toUpperCase(),u=/#\/([\w%/-]+)/.exec(n)?.[1],p=u??Ae.map($=>$.opens?.(m)).find(Boolean),d=()=>p?oe(p):c.run(async $=>{let h=await va(m,$);o(""),oe(`play/${h}`)},m);z(()=>{e?d():i.current?.querySelector("input")?.focus()},[]);let f=r`<button class="button primary large" form="join" disabled=${!m} aria-busy=${c.busy}>${u?s("Open"):s("Join")}</button>`;return r`<${H} title=${s("Join a game")} tools=${r`<${it} />`} dock=${f}>
    <form id="join" class="stack" ref=${i} onSubmit=${ee(d)}>
      <${A} label=${s("Code")} class=${u?"":"join-code"} value=${n} onValue=${l}
        autocapitalize="characters" spellcheck=${!1} enterkeyhint="go" />
      <p class="hint">${s("The host finds it under Menu, Invite phones. Your camera can scan the QR code there instead.")}</p>
      <p class="hint">${s("You can also paste a link here: a game’s, a group’s or the owner’s.")}</p>
    </form>
    ${c.busy&&r`<${V} />`}
  <//>`}var fd=3e4;function $d({summary:e,token:t,mode:o,group:n,copy:a,onDeleted:l}){let{id:i,status:c,readable:m,played_at:u}=e,[p,d]=w(!1),f=F(),$=()=>f.run(async k=>{let y=fe(i),v=y&&await C("GET ~",{},y).catch(()=>null);return y&&v?.host===y.device?Be(`play/${i}`):(Ge(await C("POST ~/devices",{},{id:i,token:t,key:k})),Be(`play/${i}`))},"resume");async function h(){let k=s("This deletes {game} and its history for everyone.",{game:Xo(e)});await Q(k,s("Delete for good"))&&f.run(async()=>{await C("DELETE ~",{},{id:i,token:t}),Yt(i),l()})}let g=[u&&s("Last move: {time}",{time:Wr(u)}),n&&s("Group: {group}",{group:X(n)}),a&&s("A copy of another game here")];return r`<li class="panel stack">
    <div>
      <h2><bdi>${Re(e)}</bdi></h2>
      <p class="row-text"><${Vo} summary=${e} mode=${o} />${g.map(k=>k&&r`<small>${k}</small>`)}</p>
    </div>
    <p>${c}</p>
    <div class="chips even">
      ${m&&r`<button class="chip" onClick=${$}>${s("Resume as host")}</button>
        <button class="chip" onClick=${()=>d(!0)}>${s("Share")}</button>`}
      <button class="chip" onClick=${h}>${s("Delete")}</button>
    </div>
    ${p&&r`<${N} title=${s("Share this game")} onClose=${()=>d(!1)}><${sn} access=${{id:i,token:t}} /><//>`}
  </li>`}function hd({refused:e,onKey:t}){let[o,n]=w("");return r`<${ye} icon="lock" title=${e?s("That key is not this server’s"):s("For whoever runs this server")}>
    <p>${s("Open the owner’s link that Tableside prints when it starts, or paste it here.")}</p>
    <form class="inline" onSubmit=${ee(()=>t(o.trim().split("/").at(-1)??""))}>
      <${A} label=${s("Owner’s key")} type="password" value=${o} onValue=${n} />
      <button class="button primary">${s("Open")}</button>
    </form>
  <//>`}function bd({groups:e}){return r`<details>
    <summary>${I("{count} group","{count} groups",e.length)}</summary>
    <ul class="list">
      ${e.map(({id:t,name:o,members:n})=>r`<${U} key=${t} icon="crown" title=${o} href="#/group/${t}"
          detail=${I("{count} member","{count} members",n.length)} />`)}
    </ul>
  </details>`}function Hc({parts:[e]}){let[t,o]=w(le());function n(p){ua(p||null),o(p||void 0)}z(()=>{e&&(n(decodeURIComponent(e)),oe("owner"))},[e]);let a=()=>Ze("GET /groups",{},{token:t}),{data:l,problem:i}=$t(e?null:t??null,a,fd),c=i?.status===401||i?.status===403,m=(p,{mode:d,copy:f,refresh:$})=>r`<${$d} key=${p.id} summary=${p} token=${t}
    mode=${d} copy=${f} group=${l?.find(({id:h})=>h===p.group)?.name} onDeleted=${$} />`;function u(){return!e&&(!t||c)?r`<${hd} refused=${c} onKey=${n} />`:l?r`
      ${l.length>0&&r`<${bd} groups=${l} />`}
      <${vs} of=${{token:t}} look="stack" empty=${s("No games on this server yet")}>${m}<//>
      <button class="button quiet" onClick=${()=>n(null)}>${s("Forget the key on this device")}</button>`:r`<${V} problem=${i} />`}return r`<${H} title=${s("Owner’s page")} subtitle=${s("Every game on this server")}>${u()}<//>`}async function gd(){for(let e of Ee())try{ve(e.id,{session:await C("GET ~",{},e),gone:void 0})}catch(t){let o=ge(t);if(o.passing)throw t;Zo(e.id,o)}return!0}function Wc({origin:e},t){return t.flatMap(({session:o,gone:n})=>!n&&(o.origin??o.id)===e?o:[]).sort((o,n)=>n.scores.counted-o.scores.counted||n.revision-o.revision)}function Vc(){let e=O("sessions",gd),t=Ee(),o=F(),n=i=>o.run(async c=>{let m=new Blob([i],{type:"application/json"}),u=await C("POST /imports",{body:m},{key:c,token:le()}),p=Wc(u.session,t).length>0;Ge(u,u.join_code),Be(`play/${u.session.id}`,p?s("This phone already had this game. This is a copy."):"")},[i.name,i.size,i.lastModified]),a=i=>Wc(i,t).indexOf(i)>0,l=r`<${on} label=${s("Import a saved game")} accept=".json,application/json" onFile=${n} />`;return r`<${H} title=${s("Past games")} subtitle=${s("Known to this device")} dock=${l}>
    ${t.length?r`<ul class="list">
          ${t.map(i=>r`<li key=${i.id}>
              <${wa} saved=${i} to="/history" note=${a(i.session)&&s("A copy of another game here")} />
            </li>`)}
        </ul>
        <${q} from=${e} />`:r`<${ye} icon="clock" title=${s("No games yet")}>
          <p>${s("Games that you start or join here are listed with their results.")}</p>
        <//>`}
    <ul class="list">
      <${U} icon="crown" title=${s("Make a group")} detail=${s("Standings, week after week")} href="#/group" />
    </ul>
  <//>`}var yd=2,vd=navigator.vendor.startsWith("Apple");function kd(){let e,t=()=>navigator.wakeLock.request("screen").catch(()=>null);return{hold:()=>{e=e?.then(o=>o&&!o.released?o:t())??t()},release:()=>{e?.then(o=>o?.release())}}}function wd(){let e=Object.assign(document.createElement("video"),{muted:!0,playsInline:!0,disableRemotePlayback:!0,src:"media/awake.mp4"});return e.setAttribute("aria-hidden","true"),e.style.cssText="position:fixed;inset:0;width:100%;height:100%;z-index:-1;opacity:0;pointer-events:none",e.addEventListener("timeupdate",()=>{e.currentTime>yd&&(e.currentTime=0)}),document.body.append(e),{hold(t){if(t&&e.muted&&vd){let{audioSession:o}=navigator;o&&(o.type="ambient"),e.muted=!1}e.error&&e.load(),e.play().catch(()=>{})},release:()=>e.remove()}}function Cs(){B(()=>{let e=navigator.wakeLock?kd():wd(),t=n=>document.hidden||e.hold(n?.type==="click"),o=new AbortController;for(let n of["visibilitychange","click"])document.addEventListener(n,t,{signal:o.signal});return t(),()=>{o.abort(),e.release()}},[])}var Xr=6;function Uc({way:e,onClose:t}){let o=b(),{session:n,live:a}=o,l=e==="undo"?n.undo_right:n.redo_right;if(!n[e]||!l)return null;let i=(!l.host||o.isHost)&&o.holds(l.seats),c=n[e],m=ue((l.seats??[]).map($=>j(n,$))),[u,p,d]=e==="undo"?[s("Undo: {move}",{move:c}),s("That move is for the host to undo."),s("That move is for {names} to undo.",{names:m})]:[s("Redo: {move}",{move:c}),s("That move is for the host to redo."),s("That move is for {names} to redo.",{names:m})];function f(){a.write(e==="undo"?"POST ~/undo":"POST ~/redo",{},{checked:!0,blocking:!0,label:u}),t()}return r`
    <${ne} look="spread ${e==="undo"?"primary":""}" off=${!i} onTap=${f}>
      <${x} name=${e} /><span>${u}</span>
    <//>
    ${!i&&r`<p class="hint">${l.host?p:d}</p>`}`}function zc({onClose:e}){let{live:t,session:o}=b(),[n,a]=w(!1),l=n?void 0:Math.max(0,o.revision-5*Xr),i=O("log",()=>t.list("GET ~/log",{query:{since:l}}),`${o.revision} ${n}`),c=n?i.data:i.data?.slice(-Xr),m=r`<${Uc} way="redo" onClose=${e} /><${Uc} way="undo" onClose=${e} />`;return r`<${N} title=${s("Latest moves")} onClose=${e} footer=${m}>
    ${c?r`
          ${!n&&o.revision>Xr&&r`<button class="button quiet" onClick=${()=>a(!0)}>${s("Show every move")}</button>`}
          <ol class="log">
            ${c.map(({at:u,text:p,undone:d})=>r`<li>
                <time>${new Date(u).toLocaleTimeString(nt(),{hour:"2-digit",minute:"2-digit"})}</time>
                ${d?r`<span>${de("{move} (undone)",{move:r`<s>${p}</s>`})}</span>`:r`<span>${p}</span>`}
              </li>`)}
          </ol>`:r`<${V} problem=${i.problem} />`}
  <//>`}var Sd=".picker button, .primary, .main, .feedback-cards button";function Kc({view:{Latest:e,Tools:t,Moves:o,usePrompt:n}}){let{live:a,session:l,plays:i,open:c}=b(),m=n?.()??l.prompt.text,u=J(null),p=u.current?.contains(document.activeElement);return z(()=>{let d=u.current?.querySelector(Sd);p&&document.activeElement===document.body&&d instanceof HTMLElement&&d.focus()}),r`
    <${re} live=${a} />
    ${e&&r`<div aria-live="polite" aria-atomic="true"><${e} /></div>`}
    <div class="prompt-row">
      <p class="prompt" aria-live="polite" aria-atomic="true">${m}</p>
      ${t&&r`<${t} />`}
      ${i&&(l.undo||l.redo)&&r`<button class="undo-button" onClick=${()=>c(zc)}><${x} name="undo" />${s("Undo")}</button>`}
    </div>
    <div class="moves" ref=${u}><${o} /></div>`}function Yc(){let{live:e,session:t,seated:o}=b(),n=F(),a=O(o?"bgstats":null,()=>e.list("GET ~/bgstats",{}),t.revision),l=i=>n.run(()=>Kt(pe("GET ~/export",{query:{format:i}},t.id),e.access,`tableside-${t.game}-${t.created_at.slice(0,10)}.${i}`));return r`<section class="stack no-print">
    <h2>${s("Keep a copy")}</h2>
    <ul class="list">
      <${U} icon="pen" title=${s("Print the result sheet")} onClick=${()=>print()} />
      ${o&&r`
        <${U} icon="file" title=${s("Save the scores")} detail=${s("For a spreadsheet. No spoilers.")} onClick=${()=>l("csv")} />
        <${U} icon="file" title=${s("Save the whole game")} detail=${s("To import later. It holds the answers and rules.")}
          onClick=${()=>l("json")} />`}
      ${a.data?.map(({label:i,url:c})=>r`<${U} external icon="chart" title=${s("Log in BG Stats")} detail=${i} href=${c} />`)}
    </ul>
  </section>`}function Td({standings:e,breakdown:t,step:o}){let n=(a,l)=>a.standings.find(i=>i.id===l)?.points??"–";return r`<div class="table-scroll" tabindex="0" role="region" aria-label=${s("Table of scores")}>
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
  </div>`}function Jc({view:e,tools:t}){let{live:o,session:n,game:a}=b(),l=O("scores",()=>o.read("GET ~/scores",{}),n.revision),i=l.data,c=a?.modes.find(({id:u})=>u===n.mode)?.name,m=i&&{standings:i.standings,breakdown:i.breakdown};return r`<${H} title=${s("History")} game=${n.game} back="play/${n.id}" tools=${t}>
    <div>
      <h2 class="headline"><bdi>${Re(n)}</bdi></h2>
      <p class="hint">${[n.title&&_e(n.game).name,c,kt(n.created_at)].filter(Boolean).join(" · ")}</p>
      <p class="hint">${ue(n.players.map(u=>u.name))}</p>
    </div>
    <${Me} scores=${n.scores} title=${e.totalsTitle(n)} />
    <${q} from=${l} />
    ${m&&m.breakdown.length>1&&r`<${Rc} ...${m} /><${Td} ...${m} step=${e.step} />`}
    <${e.Record} />
    <${Yc} />
  <//>`}var xd=1e3;function Cd({request:{player:e,device:t,device_name:o,text:n,opens_a_secret:a},onDecline:l}){let i=b(),[c,m]=w("");return B(()=>{let u=setTimeout(()=>m(n),xd);return()=>clearTimeout(u)},[n]),r`<div class="callout request">
    <p><b>${n}</b></p>
    <button class="chip" disabled=${c!==n} onClick=${l}>${s("Decline")}</button>
    <button class="chip" disabled=${c!==n} onClick=${()=>_o(i,e,t,a)}>
      ${s("Give it to {phone}",{phone:o})}</button>
  </div>`}function Qc(){let{live:e,session:t}=b(),o=[...Z("PUT ~/players/{}/device").map(({body:p})=>p.device),...Z("DELETE ~/seat-requests/{}").map(({at:p})=>p[0])],n=({device:p})=>!o.includes(p),a=p=>e.write("DELETE ~/seat-requests/{}",{at:[p]});function l({player:p,device:d,device_name:f}){let $={phone:r`<b>${f}</b>`,name:j(t,p)};return r`<div class="callout request">
      <p>${de("{phone} has asked for {name}’s seat. The host or that player’s side can agree. If the host’s phone is gone, take over after two minutes.",$)}</p>
      <button class="chip" onClick=${()=>e.write("PUT ~/host",{body:{}})}>${s("Take over")}</button>
      <button class="chip" onClick=${()=>a(d)}>${s("Stop asking")}</button>
    </div>`}let i=t.seat_requests.filter(n),c=i.find(({approvers:p})=>p.some(d=>d===e.device)),m=i.find(({device:p})=>p===e.device),u=t.declined_requests.filter(n).find(({device:p})=>p===e.device);return r`
    ${c?r`<${Cd} request=${c} onDecline=${()=>a(c.device)} />`:m&&l(m)}
    ${u&&r`<div class="callout request">
        <p>${s("Your request for {name}’s seat was declined.",{name:j(t,u.player)})}</p>
        <button class="chip" onClick=${()=>a(u.device)}>${s("Dismiss")}</button>
      </div>`}`}function Ed({session:e,seats:t,claims:o,isHost:n,phoneName:a}){let l=(o.length?o:t).filter(c=>c.active);if(!e.players.length)return s("Scores only");if(!l.length&&n)return s("You host, with no seat");if(!l.length)return a?s("You are watching on {phone}",{phone:a}):s("You are watching");if(l.length>1&&l.length===e.players.filter(c=>c.active).length)return s("Everyone’s phone");let i=ue(l.map(c=>c.name));return!o.length&&e.players.length>1?I("Holds {names}’s seat","Holds the seats of {names}",l.length,{names:i}):n&&e.players.length>1?I("You are {names} (host)","You are {names} (host)",l.length,{names:i}):I("You are {names}","You are {names}",l.length,{names:i})}function Pd({known:e},{id:t,announcements:o,withdrawn:n,revision:a}){B(()=>{let l=fe(t)?.announced??a;for(let c of o)c.revision>l&&he(c.text,"news",c.revision);let i=o.filter(({type:c})=>c==="undo"||c==="redo");zo([...n,...e,...i.slice(0,-1).map(c=>c.revision)]),ve(t,{announced:a})},[a])}function Od(){let{session:e,seated:t,claims:o}=b(),[n,a]=no(e),l=e.players.filter(m=>m.active),i=l.some(({claimed:m})=>m)&&l.some(({claimed:m})=>!m),c=l.length>0&&!o.length&&(i||!t);return r`
    ${e.warnings.map(m=>r`<${Y} tone="warning">${m}<//>`)}
    ${c&&!n&&r`<${xn} />`}
    ${c&&n&&!t&&r`<button class="button" onClick=${()=>a(!1)}>${s("Take a seat")}</button>`}`}function _d({live:e,page:t}){let o=G(e.session),{data:n,problem:a}=De(o.game),{data:l,problem:i}=$e(o.deck),c=a??i,[m,u]=w(null),[p,d]=no(o);B(()=>u(null),[t]),Pd(e,o),Si(e,o),Cs();function f(T,P){vt(),u({view:T,props:P})}let $=new dn(e,o,{game:n,deck:l,open:f}),h=$.claims.length>0;B(()=>{h&&d(!1)},[h]);let g=()=>u(T=>T===m?null:T),k=Je(o.game,"view"),y=!$.plays&&!p&&o.players.length>0,v=[y,_e(o.game).scene(o)].join(),E=k.isAlone?.(o),S={gameId:o.game,mode:o.mode,chosen:o.house_rules,alone:E},L=r`
    <${K} icon="help" label=${s("How to play")} onClick=${()=>$.open(oo,S)} />
    <${K} icon="menu" label=${s("Menu")} onClick=${()=>$.open(Ci,{extras:k.MenuRows,alone:E})} />`;return r`<${Bs.Provider} value=${$}><${da.Provider} value=${Qc}>
    ${t==="history"?r`<${Jc} view=${k} tools=${L} />`:r`<${H} title=${Re(o)} subtitle=${y?$.phoneName&&s("This is {phone}",{phone:$.phoneName}):Ed($)} game=${o.game} tools=${L}
          scene=${v} dock=${y?null:r`<${Kc} view=${k} /><${Ti} />`}>
          ${y?r`<${re} live=${e} /><${Ua} onWatch=${()=>d(!0)} />`:r`${c&&r`<${V} problem=${c} />`}<${Od} /><${k.Board} />
                ${o.scores.final&&r`<ul class="list"><${Mn} brief /></ul>`}`}
        <//>`}
    ${m&&r`<${m.view} ...${m.props} onClose=${g} />`}
  <//><//>`}function Zr({id:e,title:t,children:o}){function n(){Yt(e),oe("")}return r`<${H} title="Tableside">
    <${ye} icon="cards" title=${t}>
      <p>${o}</p>
      ${!ae&&r`<a class="button primary" href="#/join">${s("Join with a code")}</a>`}
      ${fe(e)&&r`<button class="button" onClick=${n}>${s("Remove it from this phone")}</button>`}
    <//>
  <//>`}function Nd({live:e,page:t}){let{id:o}=e.access,n=G(e.gone);if(B(()=>(ve(o,{openedAt:Date.now()}),e.connect()),[e]),!n)return r`<${_d} live=${e} page=${t} />`;if(n.status===401)return r`<${Zr} id=${o} title=${s("This phone is out of the game")}>${s("The host can invite it again.")}<//>`;let a=n.status===404?s("This game was deleted"):s("This game can’t be opened");return r`<${Zr} id=${o} title=${a}>${n.message}<//>`}function Xc({parts:[e,t]}){let o=Oe(()=>rs(e),[e]);return o?r`<${Nd} live=${o} page=${t} />`:r`<${Zr} id=${e} title=${s("This phone is not in that game")}>${s("Ask the host for the code.")}<//>`}var Ld="(min-width: 900px) and (orientation: landscape)",Rd=45;function ea(){let e=document.documentElement;if(e.style.removeProperty("--fit"),!!matchMedia(Ld).matches)for(let t=98;t>=Rd&&e.scrollHeight>e.clientHeight;t-=2)e.style.setProperty("--fit",String(t/100))}function ta(e){z(()=>(document.documentElement.dataset.view=e,()=>delete document.documentElement.dataset.view),[e])}function Ad({session:e}){let{begun:t,deckShown:o,Board:n,Side:a}=Je(e.game,"watch"),l=$e(o?.(e)??null).data;return z(ea),B(()=>(addEventListener("resize",ea),()=>removeEventListener("resize",ea)),[]),r`
    <div class="watch-table">
      ${t(e)?r`<${n} session=${e} deck=${l} />`:r`<${ye} icon="cards" title=${s("The table is getting ready")} />`}
    </div>
    <div class="watch-side"><${a} session=${e} /></div>`}function Zc({parts:[e,t,o]}){let n=Oe(()=>new jo({id:e,token:t}),[e,t]),a=G(n.session),l=G(n.gone),i=a?Re(a):"Tableside";B(()=>n.connect(),[n]),B(()=>{a?.rematch&&oe(["watch",a.rematch,t,o].filter(Boolean).join("/"))},[a?.rematch]);let c=!l&&a&&Je(a.game,"watch").won?.(a);return nn(i,a?.game),ta(o==="overlay"?"overlay":"tv"),Cs(),r`<div class="watch ${o==="overlay"?"overlay":""}">
    <header>
      <h1><bdi>${i}</bdi></h1>
      <p class="prompt ${c?"won":""}" aria-live="polite">${c&&r`<${x} name="crown" />`}${!l&&a&&a.prompt.text}</p>
      <${re} live=${n} />
      ${o!=="overlay"&&r`<${it} />`}
    </header>
    <main>
      ${l?r`<${ye} icon="eye" title=${s("This link no longer works")}><p>${s("Ask the host for a new one.")}</p>
            <a class="button" href="#/tv">${s("Type a TV code")}</a><//>`:a?r`<${Ad} session=${a} />`:r`<${V} />`}
    </main>
  </div>`}function em(){let[e,t]=R("tv-code",""),o=J(null),n=F(),a=()=>n.run(async()=>{let{session:l,watch_key:i}=await C("POST /watches",{body:{code:e}});t(""),Be(`watch/${l}/${i}`)});return nn(s("Watch on this screen")),z(()=>o.current?.querySelector("input")?.focus(),[]),ta("tv"),r`<main class="watch tv-entry">
    <form class="stack" ref=${o} onSubmit=${ee(a)}>
      <h1 class="headline">${s("Watch on this screen")}</h1>
      <${A} label=${s("TV code")} class="join-code" value=${e} onValue=${t} maxlength="20"
        autocapitalize="characters" spellcheck=${!1} enterkeyhint="go" />
      <button class="button primary large" disabled=${!e.trim()} aria-busy=${n.busy}>${s("Watch")}</button>
      <${fa} />
      <p class="hint">${s("The host finds the code under Menu, Invite phones.")}</p>
    </form>
    <${it} />
  </main>`}function Md({item:e}){let{queue:t,again:o,...n}=e,a=o??e,l=a.body;function i(m,u){let p={...n,...o,body:{...l,[m]:u}};wt(t,d=>d.map(f=>f.key===e.key?p:f))}function c(){let{method:m,path:u}=a,p=Object.entries(l).map(([f,$])=>[f,$===""&&f!=="base"?null:$]),d={...n,method:m,path:u,body:Object.fromEntries(p),refusal:void 0,box:void 0};Fo(t).add(d,d)}return r`
    ${Object.entries(e.entered??{}).map(([m,u])=>r`<${Se} key=${m} label=${u} value=${l[m]??""}
        onValue=${p=>i(m,p)} />`)}
    <div class="buttons">
      <button class="button" onClick=${()=>zt(e)}>${s("Drop it")}</button>
      <button class="button primary" disabled=${l.text===""} onClick=${c}>${s("Send it again")}</button>
    </div>`}function Id({item:e}){let t=e.draft??"",[o]=R(t,"");function n(){se(t,"").set(String(e.typed)),zt(e)}return r`<p class="written" dir="auto">${e.typed}</p>
    <div class="buttons">
      <button class="button" onClick=${()=>zt(e)}>${s("Drop it")}</button>
      ${t&&r`<button class="button primary" disabled=${!!o} onClick=${n}>${s("Put it back in its box")}</button>`}
    </div>
    ${o&&r`<p class="hint">${s("Its box holds other text just now.")}</p>`}`}function Bd({item:e,covered:t,onLift:o}){let n=fe(e.queue)?.session,a=e.label??s("Not saved");return r`<section class="panel stack tight" aria-label=${a}>
    <h2>${a}</h2>
    ${n&&r`<p class="hint"><bdi>${Re(n)}</bdi></p>`}
    ${t?r`<p>${s("Everyone else, look away.")}</p>
          <button class="button" onClick=${o}><${x} name="eye" />${s("Lift the cover")}</button>`:r`<${Y} tone="warning">${e.refusal}<//><${e.entered?Md:Id} item=${e} />`}
  </section>`}function tm({parts:[e]}){let t=G(pt),o=t.filter(({refusal:i})=>i),[n,a]=w("");Io(()=>a(""));function l(i){let c=`${i.queue} ${i.label??i.key}`;return r`<${Bd} key=${i.key} item=${i} covered=${i.secret&&n!==c}
      onLift=${()=>a(c)} />`}return r`<${H} title=${s("Not saved")} back=${e?`play/${e}`:""}>
    ${o.map(l)}
    ${!o.length&&r`<${ye} icon=${t.length?"clock":"check"} title=${t.length?s("Saving…"):s("Nothing is left to save")} />`}
  <//>`}jc();var gF=new Map([["new",vc],["play",Xc],["group",Dc],["history",Vc],["backups",Fc],["unsent",tm],...Object.entries(ae?{}:{watch:Zc,tv:em,join:qc,owner:Hc}),...Ae.flatMap(({id:e})=>Object.entries(Je(e,"screens")))]);function yF(){Tl()}function vF(){for(let{id:e}of Ae)Je(e,"stockUp")?.().catch(Gd)}function Gd(e){if(!(e instanceof ia&&e.passing))throw e}export{gF as SCREENS,yF as resume,vF as stockUp};
