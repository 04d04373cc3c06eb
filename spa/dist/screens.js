import{$ as nn,A as en,Aa as L,B as Tt,Ba as Z,C as $t,Ca as te,D as ba,Da as mt,E as ge,Ea as A,F as Ie,Fa as Te,G as ae,Ga as U,H as It,Ha as be,I as ga,Ia as ln,J as O,Ja as cn,K as tt,Ka as W,L as ya,La as ve,M as xt,Ma as z,N as vo,Na as J,O as tn,Oa as H,P as de,Pa as Oa,Q as va,Qa as Pa,R as Fe,Ra as _a,S as se,Sa as Na,T as on,Ta as La,U as Xe,Ua as Ra,V as it,Va as K,W as Yt,Wa as ut,X as $e,Xa as Aa,Y as Oe,Ya as Ma,Z as qe,Za as Ba,_ as ye,a as ce,aa as Jt,b as $a,ba as Ce,c as k,ca as lt,d as D,da as ht,e as q,ea as sn,f as V,fa as ct,g as xe,ga as ka,h as ha,ha as Ct,i as je,ia as ko,j as M,ja as pe,k as Ls,ka as wa,l as me,la as Sa,m as re,ma as r,n as et,na as De,o as Rs,oa as _e,p as As,pa as rn,q as at,qa as Ne,r as s,ra as Ae,s as I,sa as an,t as B,ta as Qt,u as fe,ua as Ta,v as ee,va as xa,w as ue,wa as E,x as Re,xa as Y,y as j,ya as Ca,z as Zo,za as Ea}from"./first.js";var km=2e3;function P(e,t,o=0){let[n,a]=k({}),[l,i]=k(0),c=n.key===e?n:{};return D(()=>{if(e===null||o===null&&c.data!==void 0)return;let m=!0,p=async()=>{if(m)try{let u=await t();m&&a({key:e,version:o,data:u})}catch(u){let d=ge(u);if(!m)return;a(f=>d.passing&&f.key===e?{...f,problem:d}:{key:e,version:o,problem:d}),d.passing&&setTimeout(p,km)}};return p(),()=>{m=!1}},[e,o,l]),{data:c.data,problem:c.problem,retry:()=>i(l+1),fresh:c.version===o,amend:m=>a(p=>p.data===void 0?p:{...p,data:m(p.data)})}}function F(){let[e,t]=k(!1),o=V({running:!1,input:"",key:""}).current;async function n(a,l=null){if(o.running)return!1;o.input!==JSON.stringify(l)&&(o.key=Ie()),o.input=JSON.stringify(l),o.running=!0,t(!0),xt();try{return await a(o.key),o.input="",!0}catch(i){let c=ge(i);return c.passing||(o.input=""),de(c.message,"problem"),!1}finally{o.running=!1,t(!1)}}return{busy:e,run:n}}var Ms=4;function Xt({rows:e,label:t}){let o=e.length+2*Ms,n=e.flatMap((a,l)=>[...a.matchAll(/1+/g)].map(i=>`M${i.index} ${l}h${i[0].length}v1h-${i[0].length}z`));return r`<svg class="qr" viewBox="${-Ms} ${-Ms} ${o} ${o}" role="img" aria-label=${t}>
    <path d=${n.join("")} />
  </svg>`}var wm=s("Other phones can’t reach this address. Connect the server’s computer to the Wi-Fi, or let Tableside listen on it.");function wo({label:e,url:t}){return r`<${A} label=${e} value=${t} readonly onFocus=${n=>n.currentTarget.select()} />`}var So=e=>e.split("/#")[0].replace(/^http:\/\//,"");function To(){return r`<${J} tone="warning">${wm}<//>`}function xo(e,t){let[o,n]=k(me("invitation-address",""));async function a(){let i=await t();return i.addresses.indexOf(o)>0?t(o):i}function l(i){re("invitation-address",i),n(i)}return{...P(e,a,o),address:o,pick:l}}function Co({addresses:e,address:t,onPick:o}){return e.length>1&&r`<${be} label=${s("If a phone can’t open it, try another address")} onValue=${o}
      value=${e.includes(t)?t:e[0]}
      options=${e.map(n=>({value:n,label:So(n)}))} />`}function mn({access:e,beforeCode:t,children:o}){let{data:n,problem:a,retry:l,address:i,pick:c}=xo(e.id,u=>O("GET ~/invitation",{query:{address:u}},e)),m=F();if(!n)return r`<${z} problem=${a} />`;let p=u=>m.run(async d=>{let f=await O("POST ~/invitation",{body:{watch_key:u}},{...e,key:d});l(),ye(e.id,{code:f.join_code}),de(u?s("The old codes and table view link no longer work."):s("The old code no longer works."))},u);return r`
    ${a&&r`<${z} problem=${a} />`}
    ${!n.reachable&&r`<${To} />`}
    ${t||r`<div class="invitation">
      <${Xt} rows=${n.qr} label=${s("QR code for joining this game")} />
      <p>${fe("Scan it, or open {address} and join with this code:",{address:r`<b>${So(n.join_url)}</b>`})}</p>
      <p class="join-code">${n.join_code}</p>
    </div>`}
    <${Co} addresses=${n.addresses} address=${i} onPick=${c} />
    ${o}
    <h3>${s("For a TV or a stream")}</h3>
    <p class="hint">${s("Read-only, with no secrets and no spoilers.")}</p>
    ${n.tv_code&&r`<div class="invitation">
        <p>${fe("On the TV, open {address} and type this code:",{address:r`<b>${So(n.tv_url)}</b>`})}</p>
        <p class="tv-code">${n.tv_code}</p>
      </div>`}
    <div class="buttons">
      <a class="button" href=${n.watch_url} target="_blank" rel="noreferrer">${s("Open the table view")}</a>
      <a class="button" href="${n.watch_url}/overlay" target="_blank" rel="noreferrer">${s("Open the overlay")}</a>
    </div>
    <details>
      <summary>${s("Links and new codes")}</summary>
      <div class="stack">
        ${!t&&r`<${wo} label=${s("Link for joining")} url=${n.join_url} />`}
        <${wo} label=${s("Link to the table view")} url=${n.watch_url} />
        <button class="button" onClick=${()=>p(!1)}>${s("Renew the code")}</button>
        <button class="button" onClick=${()=>p(!0)}>${s("Renew both links")}</button>
      </div>
    </details>`}var Ia=new Map,Bs=new Map;function ne(e,t){let o=Ia.get(e);if(o)return o;let n=new je(me(`draft:${e}`,t)),a=()=>JSON.stringify(n.value)===JSON.stringify(t);return n.watch(()=>re(`draft:${e}`,a()?null:n.value)),Ia.set(e,n),n}function R(e,t){let o=xe(()=>ne(e,t),[e]);return q(()=>{let n=a=>{Bs.set(e,(Bs.get(e)??0)+a)};return n(1),()=>n(-1)},[e]),[M(o),n=>o.set(n)]}var Da=e=>!!Bs.get(e);async function Ga(e,t){let o=Oe().flatMap(({session:i,gone:c})=>i.game==="solver"&&!c&&i.deck||[]),n=lt().flatMap(({decks:i})=>i??[]),a=[...e,...ct().filter(i=>i.cards||i.removed).map(({id:i})=>i)],l=new Set([...ct().map(({id:i})=>i),...o,...n,t].filter(i=>i&&!a.includes(i)));await Promise.allSettled([...l].map(async i=>{let c=await O("GET /decks/{}",{at:[i]});c.game==="solver"&&Ct(c)}))}var Is=e=>ct().some(t=>t.id===e&&!t.removed);function un(e){re("usual-deck",e||null)}async function Sm(e){let t=await tt("GET /decks",{}),o=pe()?await tt("GET /decks",{},{token:pe()}).catch(()=>t):t;return await Ga(o.map(({id:n})=>n),e),o.filter(n=>n.game==="solver").map(n=>t.some(({id:a})=>a===n.id)?{id:n.id,name:n.name}:ka(n))}function Tm(e){let t=({name:o,cards:n,attributes:a=[]})=>n?I("{name} ({count} card: {attributes})","{name} ({count} cards: {attributes})",n,{name:o,attributes:a.join(", ")}):o;return e.map(o=>{let n=e.some(a=>a!==o&&t(a)===t(o));return{value:o.id,label:t(n?{...o,name:`${o.name} #${o.id.slice(0,4)}`}:o)}})}function Zt({form:e,change:t,session:o,group:n,challenge:a}){let l=P("decks",()=>Sm(e.deck)).data??[],i=ct().filter(({id:f,game:$="solver",removed:h})=>$==="solver"&&(!h||f===e.deck)&&!l.some(g=>g.id===f)),c=i.find(({id:f})=>f===e.deck);function m(f){un(Is(f)?f:""),t({deck:f})}D(()=>{o||n||a||(Is(e.deck)?un(e.deck):!e.deck&&Is(me("usual-deck",""))&&t({deck:me("usual-deck","")}))},[]);function p(f){ko(f),m("")}let u=a?[]:[{value:"",label:s("None: a person judges the cards")}],d=a?"/challenge":o?`/${o}`:n?`/group/${n}`:"";return r`<section class="stack">
    <${be} label=${a?s("Deck"):s("Deck (optional)")} value=${e.deck} onValue=${m}
      options=${[...u,...Tm([...l,...i])]} />
    ${!a&&r`<p class="hint">${s("With a deck, the app can judge cards and guesses, or be the Master so that everyone investigates.")}</p>`}
    <a class="button quiet" href="#/deck${d}">${s("Describe your own deck")}</a>
    ${c&&!o&&!a&&r`<button type="button" class="button quiet" onClick=${()=>p(c)}>${s("Remove this deck from the list")}</button>`}
  </section>`}var eo={text:"",typed:""};function ja(e){return R(`${e}/built`,eo)}var Eo=e=>ne(`${e}/built`,eo);function Dt(e){let t=Eo(e).value;return Eo(e).set(eo),()=>Eo(e).set(t)}function Fa(e){let{tree:t,typed:o}=Eo(e).value;return!!t||o.trim()!==""}function qa(e,t){let o=Eo(e).value;return o.text===t&&o.formula||void 0}function Et(e,t){let o=qa(e,t);return o?{formula:o}:{rule:t}}function pn(e,t){let o=qa(e,t);return o?{formula:o,text:void 0}:{text:t}}function dn(e,[t,...o],n){if(t===void 0)return n;let a=Array.isArray(e)?[...e]:{...e};return o.length||n!==void 0?a[t]=dn(a[t],o,n):Array.isArray(a)?a.splice(Number(t),1):delete a[t],a}function Ha(e,t){return t.reduce((o,n)=>o?.[n],e)}var fn=new Map,Oo=e=>As==="en"?`reference:${e}`:`reference:${As}:${e}`;function Wa(e){return me(`version:${Oo(e)}`,"")===Rs?me(Oo(e),void 0):void 0}async function Va(e,t){let o=await t();return fn.set(e,o),re(Oo(e),o),re(`version:${Oo(e)}`,Rs),o}async function $n(e,t){return Wa(e)??Va(e,t)}function bt(e,t){let o=String(e),{data:n,problem:a,retry:l}=P(e,async()=>{if(fn.has(o))return fn.get(o);try{return await Va(o,t)}catch(m){let p=me(Oo(o),null);if(p&&ge(m).passing)return p;throw m}}),i=xe(()=>Wa(o),[o]),c=fn.get(o)??(a?void 0:i);return{data:n??c,problem:a,retry:l}}function Ua(e){return $n(`game/${e}`,()=>O("GET /games/{}",{at:[e]}))}function za(e){return $n(`deck/${e}`,()=>O("GET /decks/{}",{at:[e]}))}function He(e){return bt(e?`game/${e}`:null,()=>O("GET /games/{}",{at:[String(e)]}))}function he(e){return bt(e?`deck/${e}`:null,()=>O("GET /decks/{}",{at:[String(e)]}))}function Po(e,t){let o=e.rules.find(n=>n.id===t);return o?.house?s("House rule: {rule}",{rule:o.text}):o?.text??""}function hn(e){return e.flatMap(t=>[t,...hn(t.parts)])}function Ds({parts:e,tapped:t,chosen:o,onPart:n}){return e.map(a=>{let l=hn([a]),i=a.parts.length>0&&(!a.simple||l.some(m=>m===t)),c=i?a===o:l.some(m=>m===o);return r`<div key=${a.path.join()} class="part ${i?"opened":""}">
      ${a.role&&r`<small>${a.role}</small>`}
      <button type="button" class="chip ${a.gap?"gap":""}" aria-pressed=${c}
        aria-label=${a.gap?s("Still to choose"):void 0} onClick=${()=>n(a)}>${a.label}</button>
      ${i&&r`<div class="parts"><${Ds} parts=${a.parts} tapped=${t} chosen=${o} onPart=${n} /></div>`}
    </div>`})}var xm=350;function to(e){let[t,o]=k(e);return D(()=>{let n=setTimeout(()=>o(e),xm);return()=>clearTimeout(n)},[e]),t}function Ka(e,t){let o=to(t),n=e&&o===t&&o.trim(),a=()=>O("POST /rules/readings",{body:{deck:String(e),rule:o}});return P(n?`${e}/${o}`:null,a)}function Ot({reading:e}){return r`<b>${s("Read as:")}</b> <span class="written">${e}</span>`}var Ya={rule:null};function Cm(e){return bt(`composer/${e}`,()=>O("GET /rules/composer",{query:{deck:e}}))}function Em({label:e,onNumber:t}){let[o,n]=k("");return r`<form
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
  </form>`}function Om({choices:e,opensAt:t,onChoice:o}){let n=[...e,...e[0]?.choices??[]],[a,l]=k(n.filter(c=>c.choices&&c.label===t).slice(0,1)),i=a.at(-1);return r`<div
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
        <${E} name="back" />${i.label}
      </button>`}
    ${i?.number?r`<${Em}
            label=${i.label}
            onNumber=${c=>o({value:c})}
          />`:r`<div class="chips">
            ${(i?.choices??e).map(c=>r`<button
                  key="${a.length}/${c.label}"
                  type="button"
                  class="chip"
                  onClick=${()=>c.choices||c.number?l([...a,c]):o(c)}
                >
                  ${c.label}${c.choices&&r`<${E} name="next" />`}
                </button>`)}
          </div>`}
  </div>`}function Ja({deck:e,tree:t,opensAt:o,onTree:n,onOutline:a}){let l=Cm(e),i=JSON.stringify(t??Ya),c=P(i,()=>O("POST /rules/outlines",{body:{deck:e,draft:JSON.parse(i)}})),[m,p]=k({path:"",changing:!1}),u=V(null),d=V(c.data),f=d.current=c.data??d.current;if(D(()=>{c.data&&t&&a(c.data)},[c.data]),D(()=>{for(let C of t?[".menu",".parts.panel"]:[])u.current?.querySelector(C)?.scrollIntoView({block:"nearest"})},[c.data,m]),!l.data)return r`<${H} from=${l} />`;if(!f)return r`<${H} from=${c} />`;let $=hn(f.parts),h=$.find(({path:C})=>C.join()===m.path),g=h??$.find(({gap:C})=>C),v=g??f.parts[0],S=C=>l.data?.menus.find(_=>_.name===C)?.choices??[];function y(C,_){let X=dn(JSON.parse(i),C,_);p({path:"",changing:!1}),n(JSON.stringify(X)===JSON.stringify(Ya)?void 0:X)}let x=({value:C,keep:_})=>y(v.path,_?dn(C,_,Ha(t,v.path)):C),w=(C,_)=>r`<button key=${C} type="button" class="chip" onClick=${_}>
      ${C}
    </button>`,N=(g?.edits??f.edits).map(({label:C,path:_,value:X,remove:we})=>w(C,()=>y(_,we?void 0:X??null))),T=v.gap||m.changing;return r`<section
    ref=${u}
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
          onPart=${C=>p({path:C===h?"":C.path.join(),changing:C!==h&&!C.parts.length&&!C.joins})}
        />
      </div>`}
    <p class="hint read-back" aria-live="polite">
      ${t&&f.reading&&r`<${Ot} reading=${f.reading} />`}
    </p>
    ${c.problem&&r`<${H} from=${c} />`}
    ${c.data?.problem&&r`<${J} tone="warning">${c.data.problem}<//>`}
    <div class="stack tight" inert=${!c.data}>
      ${T&&r`<${Om} key="${i}/${v.path}" choices=${S(v.menu)} opensAt=${t?void 0:o} onChoice=${x} />`}
      <div class="chips edits" role="group" aria-label=${s("Changes")}>
        ${g&&!T&&w(s("Replace"),()=>p({...m,changing:!0}))}
        ${v.joins&&!T&&S("join").map(C=>w(C.label,()=>x(C)))}
        ${t&&N}
      </div>
    </div>
  </section>`}var Pm=4,Gt=(e,t)=>!!(t.deck&&e.house_rules.aids),Gs=({deck:e,cards:t})=>({deck:String(e),plays:t.map(({card:o,track:n})=>({card:o,track:n}))});function bn(e,t,o){let n=Et(t,o),a=to(o)===o,l={...Gs(e),...n},i=o.trim()&&(a||n.formula);return P(i?JSON.stringify(l):null,()=>O("POST /rules/trials",{body:l}))}function Qa(e,t){let o={...Gs(e),ideas:t.map(({home:n,text:a})=>Et(n,a))};return P(t.length?JSON.stringify(o):null,()=>O("POST /rules/trial-batches",{body:o}))}function Xa(e,t){let o=e&&{...Gs(e),ideas:t.map(({formula:n})=>({formula:n}))};return P(o?.plays.length?JSON.stringify(o):null,()=>O("POST /rules/trial-batches",{body:o}))}function js({cards:e},t){return ue(t.map(o=>String(e[o-1]?.number)))}function _o(e,{fits:t,misfits:o,judged:n}){let a=e.cards.length-n;if(!n)return a?s("Name the cards on the tracks, and it can be tried."):s("No card has been played yet.");let l=[s("Fits {fits} of {total}.",{fits:t,total:n})],i=js(e,o);return o.length>Pm?l.push(I("It fails on {count} card.","It fails on {count} cards.",o.length)):o.length&&l.push(I("It fails on card {numbers}.","It fails on cards {numbers}.",o.length,{numbers:i})),a&&l.push(I("Unnamed cards leave {count} untried.","Unnamed cards leave {count} untried.",a)),l.join(" ")}function Za({offers:e,tried:t,onPick:o}){let n=Xa(t,e).data?.items,a=V(null);return q(()=>{a.current?.querySelector(".offer")?.scrollIntoView({block:"nearest"}),document.activeElement instanceof HTMLTextAreaElement&&document.activeElement.scrollIntoView({block:"nearest"})},[]),r`<div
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
  </div>`}var gn=class{constructor(t,o,{game:n,deck:a,open:l}){this.live=t,this.session=o,this.game=n,this.deck=a,this.open=l,this.seats=o.players.filter(i=>i.device===t.device),this.claims=this.seats.filter(i=>i.claimed),this.isHost=o.host===t.device,this.seated=this.seats.length>0||this.isHost&&!o.players.length,this.plays=this.seated||this.isHost,this.phoneName=this.seats.at(0)?.device_name??t.deviceName}holds(t){return t?this.seats.some(o=>t.includes(o.id)):this.plays}sharedBeyond(t){return(this.claims.length?this.seats:this.session.players.filter(({active:n})=>n)).some(({id:n})=>!t.includes(n))}actions(...t){return this.session.actions.filter(o=>t.includes(o.kind)&&this.holds(o.seats))}acceptsTap(){let{justMoved:t,outbox:o}=this.live;return t.value&&de(s("The game had just moved on. Tap again if you still mean it.")),t.value||o.entries.value.some(n=>n.blocking)?!1:(xt(),!0)}async perform(t,o,n){let a=this.session.revision,l=this.holds(t.confirm_seats)&&t.confirm;if(l&&!await Z(l,t.confirm_label??t.label))return;let i=t.body||o?{...t.body,...o}:void 0,c={method:t.method,path:t.path,body:i};return this.overrulable(m=>this.live.submit(m?{...c,body:{...i,overrule:m}}:c,{seen:a,checked:!0,blocking:!0,label:t.label,...n,expected:["differs_from_referee",...n?.expected??[]]}))}async overrulable(t){let o=await t(void 0);return o.problem?.code!=="differs_from_referee"?o:await Z(o.problem.message,s("Overrule the referee"))?t(!0):void 0}},Fs=$a(null);function b(){return ha(Fs)}var pt=[{value:"easy",label:s("Easy")},{value:"medium",label:s("Medium")},{value:"hard",label:s("Hard")}];function yn({deck:e,onPick:t}){let[o,n]=k(pt[0].value),[a,l]=k(0);async function i(){if(e)return(await O("GET /rules/suggestions",{query:{deck:e,difficulty:o}})).items;let{items:p}=await O("GET /rules/ideas",{});return p.filter(u=>u.difficulty===o).map(({text:u})=>({reading:u,formula:null}))}let c=P(o,i,a),{data:m}=c;return r`<section class="stack" aria-label=${s("Suggested rules")}>
    <${U} quiet label=${s("Difficulty")} options=${pt} value=${o} onValue=${n}
      hint=${!e&&s("Fit these to the cards in your box.")} />
    <${H} from=${c} />
    ${m?.length===0&&r`<p class="hint">${s("This deck has no such rule.")}</p>`}
    <ul class="list">
      ${m?.map(({reading:p,formula:u})=>r`<li><${t?"button":"p"} class="row" onClick=${t&&(()=>t(p,u))}>${p}<//></li>`)}
    </ul>
    ${e&&r`<button type="button" class="button" onClick=${()=>l(a+1)}>${s("Other ideas")}</button>`}
  </section>`}function ei({onClose:e}){return r`<${L} full title=${s("Ideas for a rule")} onClose=${e}><${yn} deck=${b().session.deck} /><//>`}var _m=[{value:"build",label:s("Type or build it")},{value:"ideas",label:s("Suggest one")}];function Pt({label:e,deck:t,home:o,value:n,onValue:a,suggests:l,stored:i,waiting:c,lenient:m,tried:p,quiet:u}){let[d,f]=k("build"),[$,h]=k(void 0),[g,v]=ja(o),S=g.text===n&&(g.tree||g.typed)?g:{...eo,typed:n},{tree:y,typed:x}=S,w=i?.rule===n&&i.formula?{reading:i.reading??n,formula:i.formula}:null,{data:N,problem:T}=Ka(t,y||w||c?"":n),C=w??N;function _(Se){vo(),v(eo),a(Se)}function X(Se){vo(),v({...Se,typed:x}),a(Se.text),f("build")}let we=(Se,Je)=>X(Je?{text:Se,formula:Je,tree:Je}:{text:Se});function Ve(){if(C)return r`<${J} icon="check"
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
        </div>`;if(!T)return r`<p class="hint">${s("Reading…")}</p>`;let{offers:Se,passing:Je,message:Ue}=T,ft=m&&!Je,Bt=()=>{h(T.attribute),X({text:""})};return r`${ft&&r`<p class="hint">${s("The app can’t read this, which is fine: a person judges.")}</p>`}
      ${Se.length?r`<${Za}
              offers=${Se}
              tried=${p}
              onPick=${({reading:Ns,formula:yo})=>X({text:Ns,formula:yo})}
            />`:!ft&&r`<${J} tone="warning">${Ue}<//>`}
      <button type="button" class="button quiet" onClick=${Bt}>
        ${s("Build it by tapping")}
      </button>`}let G=x!==n&&x.trim()&&r`<button
      type="button"
      class="button quiet"
      onClick=${()=>_(x)}
    >
      <span class="clamp" dir="auto"
        >${s("Put back “{text}”",{text:x})}</span
      >
    </button>`,Ee=r`<${Te}
    label=${e}
    quiet=${u}
    autocapitalize="none"
    value=${n}
    onValue=${_}
    placeholder=${t?s("Type it, or tap below"):void 0}
  />`;if(!t)return r`${Ee}${G}${l&&r`<h3>${s("Need an idea?")}</h3>
        <${yn} deck=${null} onPick=${we} />`}`;let Le=l&&r`<${U}
      quiet
      label=${s("Help with the rule")}
      options=${_m}
      value=${d}
      onValue=${f}
    />`;return d==="ideas"?r`${Le}<${yn} deck=${t} onPick=${we} />`:r` ${Le} ${!y&&Ee}
    ${!y&&n.trim()&&r`<div class="stack tight read-back" aria-live="polite">${Ve()}</div>`}
    ${(y||!n.trim())&&r`<${Ja}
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
    </div>`}var qs="challenge-form",Hs={title:"",deck:"standard-52",ownRule:!1,difficulty:pt[0].value},vn="challenge-rule",Nm=[{value:!1,label:s("The computer")},{value:!0,label:s("I do")}];function kn(){return me("challenges",[])}function ti(){let[e,t]=R(qs,Hs),[o,n]=R(vn,""),a=F(),[l,...i]=kn().map(({code:u,title:d})=>r`<${K} key=${u} icon="crown" title=${d??s("Challenge")} detail=${u} href="#/board/${u}" />`),c=u=>t({...e,...u});function m(){let u=e.ownRule?Et(vn,o):{difficulty:e.difficulty},d={deck:e.deck,title:e.title.trim()||void 0,...u};a.run(async f=>{let $=pe()??lt()[0]?.key,h=await O("POST /challenges",{body:d},{key:f,token:$}),{code:g,title:v}=h.challenge;re("challenges",[{code:g,title:v,key:h.key},...kn()]),n(""),Dt(vn),c({title:""}),se(`board/${g}`)},d)}let p=r`<button class="button primary large" disabled=${e.ownRule&&!o.trim()} aria-busy=${a.busy} onClick=${m}>
    ${s("Show the code")}</button>`;return r`<${W} title=${s("Set a challenge")} subtitle=${s("One hidden rule for many tables")} game="solver" dock=${p}>
    ${l&&r`<ul class="list">${l}</ul>`}
    <${A} label=${s("Title (optional)")} value=${e.title} onValue=${u=>c({title:u})} />
    <${Zt} challenge form=${e} change=${c} />
    <${U} label=${s("Who chooses the rule?")} options=${Nm} value=${e.ownRule}
      hint=${!e.ownRule&&s("Nobody sees it until you close the challenge, so you can play too.")}
      onValue=${u=>c({ownRule:u})} />
    ${e.ownRule?r`<${Pt} label=${s("The rule")} deck=${e.deck} home=${vn} value=${o} onValue=${n} suggests />`:r`<${U} label=${s("How hard a rule?")} options=${pt} value=${e.difficulty}
          onValue=${u=>c({difficulty:u})} />`}
    ${i.length>0&&r`<section class="stack">
        <h2>${s("Your challenges")}</h2>
        <ul class="list">${i}</ul>
      </section>`}
  <//>`}var Lm=3e3,Ws=20;function ot(e,t,o=Lm){let[n,a]=k(0),l=P(e,t,n),i=()=>a(m=>m+1),c=l.fresh&&!l.problem;return D(()=>{if(!c)return;let m=()=>document.hidden||i(),p=setTimeout(m,o);return document.addEventListener("visibilitychange",m),()=>{clearTimeout(p),document.removeEventListener("visibilitychange",m)}},[c,n]),{...l,refresh:i}}function No(e,t,{atFirst:o=Ws,pause:n}={}){let a=JSON.stringify([e.id,e.token,t]),l=xe(()=>({wanted:o,pages:new Map}),[a]);function i(p){let u={...t,limit:Ws,cursor:p||void 0},d=e.id?ae("GET /groups/{}/sessions",{at:[e.id],query:u}):ae("GET /sessions",{query:u}),f=l.pages.get(p),$=f&&{"If-None-Match":f.etag};return It(d,{token:e.token,headers:$},async h=>{if(f&&h.status===304)return f.page;let g=await h.json();return l.pages.set(p,{etag:h.headers.get("ETag")??"",page:g}),g})}let c=ot(a,async()=>{let{items:p,next:u}=await i("");for(;u&&p.length<l.wanted;){let d=await i(u);[p,u]=[[...p,...d.items],d.next]}return{items:p,next:u}},n);function m(){l.wanted=(c.data?.items.length??0)+Ws,c.refresh()}return{...c,more:m}}function wn(e){return ot(e,()=>O("GET /challenges/{}/results",{at:[e]}))}function Vs({cards:e,hints:t,guesses:o}){return[I("{count} card","{count} cards",e),I("{count} hint","{count} hints",t),I("{count} guess","{count} guesses",o)].join(", ")}function Rm({solved:e,finished:t}){return e?s("Solved"):t?s("Not solved"):s("In play")}function Sn({items:e,ours:t}){return e.length?r`<ol class="ranking" aria-label=${s("Tables")}>
    ${e.map(o=>r`<li class=${o.solved?"solved":""} aria-current=${o.round===t}>
        <b class="place">${o.rank===1?r`<${E} name="crown" /><span class="unseen">1</span>`:o.rank}</b>
        <bdi class="clamp">${o.title}</bdi>
        <span class="status">${Rm(o)}</span>
        <small>${o.round===t&&r`<b>${s("Your table")}</b> · `}${Vs(o)}</small>
      </li>`)}
  </ol>`:r`<p class="hint">${s("No table has entered yet.")}</p>`}function oi({rule:e}){return e&&r`<p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${e}</span></p>`}function Am({code:e}){let{data:t,address:o,pick:n}=xo(e,a=>O("GET /challenges/{}/invitation",{at:[e],query:{address:a}}));return t?r`
    <div class="invitation">
      <${Xt} rows=${t.qr} label=${s("QR code for entering this challenge")} />
      <p>${fe("Scan it, or open {address} and join with this code:",{address:r`<b>${So(t.url)}</b>`})}</p>
      <p class="join-code">${e}</p>
    </div>
    ${!t.reachable&&r`<${To} />`}
    <${Co} addresses=${t.addresses} address=${o} onPick=${n} />`:null}function ni({parts:[e=""]}){let t=wn(e),o=F(),n=t.data?.challenge,a=kn().find(m=>m.code===e)?.key;async function l(){let m=s("This ends the challenge at every table, and shows everyone the rule.");await Z(m,s("Close the challenge"))&&o.run(async()=>{await O("PATCH /challenges/{}",{at:[e],body:{closed:!0}},{token:a}),t.refresh()})}let i=ae("GET /challenges/{}/results",{at:[e],query:{format:"csv"}}),c=a&&n&&r`<div class="buttons">
      <button class="button" onClick=${()=>o.run(()=>Qt(i,{},`tableside-${e}.csv`))}>${s("Save as CSV")}</button>
      ${!n.closed&&r`<button class="button primary" aria-busy=${o.busy} onClick=${l}>${s("Close the challenge")}</button>`}
    </div>`;return r`<${W} title=${n?.title??s("Challenge")} game="solver" dock=${c} tools=${r`<${ut} />`}>
    <${H} from=${t}>${({items:m,challenge:{closed:p,rule:u}})=>r`<div class="challenge-board">
      <section class="stack">${p?r`<${oi} rule=${u} />`:r`<${Am} code=${e} />`}</section>
      <${Sn} items=${m} />
    </div>`}<//>
  <//>`}function Lo(e,t,o){return e.find(({id:n})=>n===t.team)??e.at(o%e.length)}function Tn({players:e,most:t,teams:o,shortcut:n,onChange:a}){let l=V(null),i=e.map(({name:d})=>d!=="").lastIndexOf(!0)+1,c=Math.min(t,Math.max(2,i+1)),m=Array.from({length:c},(d,f)=>e[f]??{name:""}),p=d=>l.current?.querySelectorAll("input")[d]?.focus(),u=(d,f)=>a(m.map(($,h)=>h===d?{...$,...f}:$));return q(()=>{!i&&!n&&p(0)},[]),r`<fieldset class="stack">
    <legend>${s("Who is playing?")} <small>${s("Clockwise round the table")}</small></legend>
    ${!i&&n}
    <ol class="names" ref=${l}>
      ${m.map((d,f)=>{let $=Lo(o,d,f);return r`<li>
          <${A} quiet label=${s("Player {number}",{number:f+1})} placeholder=${s("Name")} value=${d.name} enterkeyhint="next"
            autocapitalize="words" onKeyDown=${mt(()=>p(f+1))}
            onValue=${h=>u(f,{name:h})} />
          ${$&&r`<button type="button" class="chip team-${$.id}" aria-label=${s("{team}: change for player {number}",{team:$.name,number:f+1})}
            onClick=${()=>u(f,{team:o[(o.indexOf($)+1)%o.length].id})}>${$.name}</button>`}
        </li>`})}
    </ol>
  </fieldset>`}async function xn(e){let t=$e(e??"");if(t)try{return{token:t.token,session:await O("GET ~",{},t)}}catch(o){if(ge(o).passing)throw o;return}}async function oo({title:e,deck:t,names:o=[]},n){let a=(o.length?o:[s("Investigator")]).map(c=>({name:c})),i=await O("POST /sessions",{body:{game:"solver",title:e,deck:t,players:a}},{key:n,token:pe()});return qe(i,i.join_code),i}function Cn(e,t,o){return e.settings.filter(n=>n.modes.includes(t)).map(n=>{let a=n.mode_defaults?.find(i=>i.mode===t)?.value??n.default,l=o[n.name]??a;return{...n,choice:n.choices.find(i=>i.value===l)}})}function En({game:e,mode:t,chosen:o}){let n=Cn(e,t,o).find(a=>a.name==="points");return n&&r`<p class="callout formula"><span><b>${s("Points, by house rule.")}</b> ${n.choice?.text}</span></p>`}function no({gameId:e,mode:t,chosen:o,alone:n,onClose:a}){let{data:l,problem:i}=He(e);if(!l)return r`<${L} title=${s("How to play")} onClose=${a}><${z} problem=${i} /><//>`;let c=Cn(l,t,o),m=p=>r`<ul class="prose">
    ${l.rules.filter(u=>u.house===p&&!(n&&u.about_others)).map(u=>r`<li>${u.text}</li>`)}
  </ul>`;return r`<${L} title=${s("How to play")} onClose=${a}>
    <ol class="steps">${l.how_to_play.map(p=>r`<li>${p}</li>`)}</ol>
    <h3>${s("House rules in force")}</h3>
    <p class="hint">${s("The rulebook leaves these open. They are Tableside’s, not the publisher’s.")}</p>
    ${c.length>0&&r`<dl class="facts">
      ${c.map(({label:p,choice:u})=>r`<div><dt>${s("{setting}: {choice}",{setting:p,choice:u?.label??""})}</dt><dd>${u?.text}</dd></div>`)}
    </dl>`}
    ${m(!0)}
    <details><summary>${s("The printed rules, in our words")}</summary>${m(!1)}</details>
  <//>`}function Q(e,t=[]){let{live:o,session:n}=b(),{method:a,path:l}=ae(e,{at:[...t,"*","*","*"]},n.id),i=l.split("/");return M(o.outbox.entries).flatMap(c=>{let m=c.path.split("?")[0].split("/"),p=m.length===i.length&&i.every((d,f)=>["*",m[f]].includes(d));if(c.method!==a||!p)return[];let u=m.filter((d,f)=>i[f]==="*").map(decodeURIComponent);return{key:c.key,typed:c.typed,at:[...t.map(String),...u],body:c.body}})}function ze(){return r`<small class="pending"><${E} name="clock" />${s("Not saved yet")}</small>`}function jt({sides:e},t){return e.find(o=>o.players.includes(t))}function si({session:e,claims:t},o){let n=jt(e,o.id);return t.some(({id:a})=>![n,void 0].includes(jt(e,a)))}function Ro({live:e,isHost:t},o){return!(t||o.claimable||o.device===e.device)}async function Ao(e,t=!1){let{value:o,problem:n}=await e(t,["opens_a_secret"]);return n?.code!=="opens_a_secret"?o:await Z(n.message,s("Open it"))?(await e(!0,[])).value:void 0}function Mo({live:e,session:t},o,n,a){let l=B("give a player a seat","Seat {name}",{name:j(t,o)});return Ao((i,c)=>e.write("PUT ~/players/{}/device",{at:[o],body:{device:n,open_secrets:i}},{label:l,expected:c}),a)}async function _t(e,t){if(Ro(e,t)){let n=s("Ask for {name}’s seat",{name:ee(t.name)});return e.live.write("POST ~/seat-requests",{body:{player:t.id}},{label:n}),!1}let o=await Mo(e,t.id);return o?(e.live.known.add(o.revision),tn([o.revision]),!0):!1}function Us(e){let{session:t,live:o}=e;return t.players.filter(({id:n,active:a,device:l})=>a&&(l?l!==o.device:!e.holds(jt(t,n)?.players??[n])))}async function On(e){for(let t of Us(e))if(!await _t(e,t))return}function Pn({live:e},t){for(let{id:o,name:n}of t){let a=s("Give back {name}’s seat",{name:ee(n)});e.write("DELETE ~/players/{}/device",{at:[o]},{label:a})}}function so({id:e}){return R(`${e}/watching`,!1)}function _n(){let e=b(),[,t]=so(e.session),o=Q("PUT ~/players/{}/device").length>0,n=e.session.players.filter(({active:a,claimed:l})=>a&&!(l&&e.seated));return r`<section class="stack tight" aria-label=${s("Who are you?")}>
    <h3>${s("Who are you?")}</h3>
    <div class="chips">
      ${n.map(a=>r`<button key=${a.id} class="chip" disabled=${o} onClick=${()=>_t(e,a)}>
          ${s("I am {name}",{name:ee(a.name)})}</button>`)}
      ${!e.seated&&r`<button class="chip" disabled=${o} onClick=${()=>On(e)}>${s("Move every seat to this phone")}</button>`}
      <button class="chip" onClick=${()=>t(!0)}>${s("I am not playing")}</button>
    </div>
  </section>`}function ri({onWatch:e}){let t=b(),{session:o}=t,n=o.players.filter(c=>c.active),[a]=[...Q("PUT ~/players/{}/device").map(({at:c})=>c[0]),...Q("POST ~/seat-requests").map(({body:c})=>c.player)];function l(c){let m=Ro(t,c),p=r`<bdi>${c.name}</bdi>`;return r`<button key=${c.id} class="button large seat" disabled=${!!a}
      onClick=${()=>_t(t,c)}>
      ${m?r`<span class="asking">${fe("Ask for {name}’s seat",{name:p})}</span>`:p}
      ${c.id===a&&r`<${ze} />`}
    </button>`}function i(c){let m=n.filter(({id:p})=>jt(o,p)===c);return m.length?r`<div class="stack tight" role="group" aria-label=${c?.name??s("Players")}>
      ${c&&r`<h3>${c.name}</h3>`}
      <div class="name-grid">${m.map(l)}</div>
    </div>`:null}return r`<section class="stack">
    <h2 class="headline">${s("Who are you?")}</h2>
    ${[...o.sides,void 0].map(i)}
    <button class="button quiet" onClick=${e}>${s("Just watch")}</button>
  </section>`}function zs({onClose:e}){let{live:t,session:o,claims:n}=b(),[a]=so(o),l=o.players.filter(({active:c,device:m})=>c&&m&&m!==t.device),i=o.players.length>0&&!n.length&&!a;return r`<${L} title=${s("Invite phones")} onClose=${e}>
    <${mn} access=${t.access} beforeCode=${i&&r`<${_n} /><p class="hint">${s("Tap your name, and the code for the other phones appears.")}</p>`}>
      <div role="status">
        ${l.length>0&&r`<p class="hint">${s("On other phones: {names}",{names:Re(l.map(({name:c})=>c))})}</p>`}
      </div>
    <//>
  <//>`}function Nn(){let{isHost:e,open:t,session:o}=b();return ce||!e||o.players.length<2?null:r`<button class="button" onClick=${()=>t(zs)}><${E} name="code" />${s("Invite phones")}</button>`}function oe({onTap:e,off:t,look:o="",label:n,children:a}){let l=b(),i=V(null),c=M(La),[m,p]=k(!1);q(()=>queueMicrotask(()=>p(Ra(c,i.current))));let u=M(l.live.justMoved)||m,d=M(l.live.outbox.entries).some($=>$.blocking),f=M(l.live.outbox.struggling)&&d;return r`<button type="button" ref=${i} class="button move ${o} ${t||f?"off":""}" aria-label=${n}
    aria-disabled=${!!(t||u||d)} onClick=${()=>!t&&l.acceptsTap()&&e()}>
    ${a}
  </button>`}function ke({action:e,extra:t,look:o,off:n,onTap:a,children:l}){let i=b();return r`<${oe} look=${o} off=${n||!e.enabled} label=${l?e.label:void 0}
    onTap=${a??(()=>i.perform(e,t))}>${l??e.label}<//>`}function Ke({actions:e}){let t=e.find(n=>!n.enabled),o=en(t?.reason,t?.rule);return o&&r`<p class="hint reason">${o}</p>`}function Ye(e,t){return e.body?.[t]}var ai="-";function Ks(e,t,o){let{id:n,name:a,members:l,merged:i,organiser:c}=e;t!==pe()&&ht(n,{key:t,memberKey:o,name:a,members:l,merged:i});let m=c?t:pe();return{...e,token:t,path:`group/${n}/${o??ai}`,manage:m?{token:m}:null}}async function Mm({id:e,organiser:t},o){if(o===pe())return;if(!t)return o;let n=Ce(e);return n?.key===o&&n.memberKey?n.memberKey:(await O("GET /groups/{}/invitation",{at:[e]},{token:o}).catch(()=>null))?.url.split("/").at(-1)}async function ro(e,t=ai){let o=Ce(e),n=[o?.key!==o?.memberKey&&o?.key,/^[\w-]{2,}$/.test(t)&&t,o?.key,pe()],a=[...new Set(n.flatMap(l=>l||[]))];for(let l=a.shift()??"";;l=a.shift()??"")try{let i=await O("GET /groups/{}",{at:[e]},{token:l});return Ks(i,l,await Mm(i,l))}catch(i){let{passing:c,status:m}=ge(i);if(m===401&&o?.renewing&&l===o.key){let p=await Ys(e,l,o.renewing).catch(()=>null);if(p)return p}if(c||!a.length)throw i}}async function Ys(e,t,o){Ce(e)?.key===t&&ht(e,{renewing:o});let n=await O("POST /groups/{}/key",{at:[e]},{token:t,key:o});return ht(e,{renewing:void 0}),Ks(n.group,n.key,n.member_key)}async function Ln(e,t,o){let n={name:e,members:t.map(l=>({name:l}))},a=await O("POST /groups",{body:n},{key:o,token:pe()});return ht(a.group.id,{unshared:!ce}),Ks(a.group,a.key,a.member_key)}async function Rn({token:e},t,o,n=""){let a=$e(t);if(!a||a.gone){let l=await O("POST ~/devices",{},{id:t,token:e,key:o});qe(l,l.join_code)}Fe(`play/${t}${n}`)}function nt({members:e,merged:t=[]},o){let n=t.find(a=>a.id===o)?.same_as??o;return e.find(a=>a.id===n)}function ao(e,t){let o=n=>n.name.localeCompare(t.trim(),void 0,{sensitivity:"accent"})===0;return nt(e,[...e.members,...e.merged].find(o)?.id)}function Nt(e){return[...e].sort((t,o)=>t.name.localeCompare(o.name))}function ie({live:e}){let t=M(e.outbox.struggling),o=M(e.reached),n=M(e.outbox.entries),a=[...new Set(n.flatMap(({label:c})=>c??[]))].reverse();if(M(Pa)!==void 0&&n.length)return r`<div class="link-status" role="status"><p><${E} name="clock" />${s("Starting. Your move is kept.")}</p></div>`;let i=t?s("Not saved, retrying…"):!o&&s("Offline. This is the last known state.");return r`<div class="link-status" role="status">
    ${i&&r`<p><${E} name="offline" />
        <span>${i}${a.length>0&&r`<small class="clamp">${a.join(" · ")}</small>`}</span></p>`}
  </div>`}function An({look:e,children:t}){let{live:o}=b(),n=V(null);q(()=>()=>{n.current&&ya(n.current)},[]);async function a(){let{problem:l}=await o.write("PUT ~/host",{body:{}},{expected:["host_present"]});l?.code==="host_present"&&(n.current=de(l.message))}return r`<button class=${e} onClick=${a}>${t}</button>`}function ii(){let{live:e,session:t,plays:o}=b();return P(o?"devices":null,()=>e.list("GET ~/devices",{}),t.revision)}function li({devices:e}){let{live:t,session:o,isHost:n}=b();async function a({id:i,name:c}){let m=s("{phone} will be shut out of this game, and its seats left free for you to move.",{phone:c}),p=s("Drop {phone}",{phone:c});await Z(m,p)&&t.write("DELETE ~/devices/{}",{at:[i]},{label:p})}function l({host:i,away:c,players:m}){let p=Re(m.map(u=>j(o,u)))||s("No seat");return[i&&(c?s("Host, not seen lately"):s("Host")),p].filter(Boolean).join(" · ")}return r`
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
            <button class="chip" aria-label=${s("Drop {phone}",{phone:i.name})} onClick=${()=>a(i)}>${B("shut a phone out of the game","Drop")}</button>
          </span>`}
        </li>`)}
    </ul>
    ${!n&&r`<${An} look="button">${s("Take over as host")}<//>
      <p class="hint">${s("For when the host’s phone has died.")}</p>`}`}var ci=({sides:e})=>e.map(({id:t,name:o})=>({value:t,label:o}));function Bm({player:e,devices:t}){let o=b(),{live:n}=o,[,a]=k({}),l=(m,p)=>({value:m,label:m===n.device?s("This phone"):p??s("No phone")}),i=t.filter(({id:m})=>m!==e.device).map(({id:m,name:p})=>l(m,p));async function c(m){await(m===n.device?_t(o,e):Mo(o,e.id,m)),a({})}return i.length?r`<${be} label=${s("Seat is on")} value=${e.device} onValue=${c}
    options=${[l(e.device,e.device_name),...i]} />`:null}function mi({player:e,devices:t}){let{live:o,session:n}=b(),a=`${n.id}/rename/${e.id}`,[l,i]=R(a,""),[c,m]=k(!1),p=l||(c?"":e.name),u={name:ee(e.name)},d=(g,v)=>Ao((S,y)=>o.write("PATCH ~/players/{}",{at:[e.id],body:{...g,open_secrets:S}},{label:s("Change {name}",u),expected:y,...v}));function f(g){i(g),m(!g)}let $=e.active?s("{name} leaves the game",u):s("{name} comes back",u);async function h(){e.active&&e.leaving_confirm&&!await Z(e.leaving_confirm,$)||d({active:!e.active},{label:$,checked:e.active,seen:n.revision})}return r`<div class="stack editor">
    <form class="inline" onSubmit=${te(()=>p!==e.name&&d({name:p},{draft:a}))}>
      <${A} label=${s("Name")} value=${p} onValue=${f} />
      <button class="button">${s("Rename")}</button>
    </form>
    ${n.sides.length>0&&r`<${U} label=${s("Team")} options=${ci(n)} value=${e.team}
      onValue=${g=>d({team:g})} />`}
    ${!ce&&r`<${Bm} player=${e} devices=${t} />`}
    <button class="button" onClick=${h}>${$}</button>
  </div>`}function ui(){let{live:e,session:t}=b(),o=`${t.id}/new-player`,[n,a]=R(o,""),l=ci(t),[i,c]=k(l.at(0)?.value),m=()=>e.write("POST ~/players",{body:{name:n,team:i}},{draft:o,label:s("Add {name}",{name:ee(n)})});return r`<form class="stack" onSubmit=${te(()=>n.trim()&&m())}>
    <div class="inline">
      <${A} label=${s("New player")} value=${n} onValue=${a} />
      <button class="button">${s("Add")}</button>
    </div>
    ${i&&r`<${U} quiet label=${s("New player’s team")} options=${l} value=${i} onValue=${c} />`}
  </form>`}function Mn({people:e,order:t,onTap:o}){return r`<div class="seat-grid">
    ${e.map(({id:n,name:a})=>{let l=t.indexOf(n)+1;return r`<button key=${n} type="button" class="button" aria-pressed=${l>0} onClick=${()=>o(n)}
        aria-label=${l?s("{name}, seat {number}",{name:ee(a),number:l}):void 0}>
        <i aria-hidden="true" data-number=${l||""}></i><bdi>${a}</bdi>
      </button>`})}
  </div>`}function pi({onClose:e}){let{live:t,session:o}=b(),[n,a]=k([]),l=o.players.filter(u=>u.active),i=n.filter(u=>l.some(d=>d.id===u)),c=u=>a(i.includes(u)?i.filter(d=>d!==u):[...i,u]);function m(){t.write("PUT ~/seat-order",{body:{players:i}},{label:s("The new seat order")}),e()}let p=r`<${ie} live=${t} />
    <button class="button primary" disabled=${i.length<l.length} onClick=${m}>${s("Sit in this order")}</button>`;return r`<${L} title=${s("Seat order")} onClose=${e} footer=${p}>
    <p class="hint">${s("Tap the names clockwise round the table")}</p>
    <${Mn} people=${l} order=${i} onTap=${c} />
  <//>`}function Im({player:e}){let t=b(),o=ee(e.name);if(Q("PUT ~/players/{}/device").length)return null;if(t.claims.includes(e))return r`<button class="chip" aria-label=${s("Give back: {name}",{name:o})} onClick=${()=>Pn(t,[e])}>${s("Give back")}</button>`;if(!e.active)return null;let n=jt(t.session,e.id)?.players??[];if(si(t,e)&&t.session.players.some(({id:i,claimed:c})=>c&&n.includes(i)))return null;let[a,l]=Ro(t,e)?[s("Ask for it"),s("Ask for it: {name}",{name:o})]:[s("Sit here"),s("Sit here: {name}",{name:o})];return r`<button class="chip" aria-label=${l} onClick=${()=>_t(t,e)}>${a}</button>`}function Dm(){let{live:e,session:t}=b(),o=[...t.players,...Q("POST ~/players").map(({body:c})=>c)],n=Ce(t.group),a=P(n?.id??null,()=>ro(n?.id??"")).data??n??{members:[]},l=a.members.filter(({id:c,name:m})=>!o.some(p=>nt(a,p.member)?.id===c||p.name===m));function i({id:c,name:m}){let p=s("Add {name}",{name:ee(m)});return r`<button key=${c} class="chip" onClick=${()=>e.write("POST ~/players",{body:{name:m,member:c}},{label:p})}>${p}</button>`}return l.length>0&&r`<details><summary>${s("Add a member of the group")}</summary><div class="chips">${l.map(i)}</div></details>`}function Bn({onClose:e}){let t=b(),{live:o,session:n,isHost:a,plays:l}=t,i=ii(),[c,m]=k(""),p=Q("POST ~/players"),u=[...Q("PATCH ~/players/{}"),...Q("PUT ~/players/{}/device"),...Q("DELETE ~/players/{}/device")],d=a&&!n.in_play&&n.players.filter(h=>h.active).length>1,f=a&&Us(t).length>1;function $({device:h,device_name:g,team:v,active:S}){let y=n.sides.find(({id:x})=>x===v)?.name;return[!S&&s("Has left"),y,h===o.device?s("This phone"):g??s("No phone")].filter(Boolean).join(" · ")}return r`<${L} title=${ce?s("Players"):s("Players and phones")} onClose=${e} footer=${r`<${ie} live=${o} />`}>
    <ul class="list">
      ${n.players.map(h=>r`<li key=${h.id}>
          <div class="row">
            <span class="row-text">
              <b><bdi>${h.name}</bdi></b>
              ${u.some(({at:g})=>g[0]===h.id)?r`<${ze} />`:r`<small>${$(h)}</small>`}
            </span>
            ${a?r`<${Y} icon=${c===h.id?"minus":"pen"} label=${s("Change {name}",{name:h.name})}
                  onClick=${()=>m(c===h.id?"":h.id)} />`:r`<${Im} player=${h} />`}
          </div>
          ${a&&c===h.id&&r`<${mi} player=${h} devices=${i.data??[]} />`}
        </li>`)}
      ${p.map(({key:h,body:g})=>r`<li key=${h} class="row"><span class="row-text"><b><bdi>${g.name}</bdi></b><${ze} /></span></li>`)}
    </ul>
    ${f&&r`<button class="button" onClick=${()=>On(t)}>${s("Move every seat to this phone")}</button>`}
    ${d&&r`<button class="button" onClick=${()=>t.open(pi)}>${s("Change the seat order")}</button>`}
    ${a?r`<${Dm} /><${ui} />`:r`<p class="hint">${s("The host adds and renames players.")}</p>`}
    ${l&&!ce&&r`<${li} devices=${i} />`}
  <//>`}function Ft(){return me("puzzles",{})}function Js(e,t){let o=Ft();re("puzzles",{...o,[e]:{...o[e],...t}})}var di=s("Practice"),io=({id:e,players:t})=>t.length===1&&(e===me("practice","")||Object.values(Ft()).some(({session:o})=>o===e));async function Gm(e){let{session:t,token:o}=await xn(me("practice",""))??await oo({title:di,deck:"shapes"},e);re("practice",t.id);let{id:n,round:a,next_round:l}=t;if(l?.can_deal){let i={dealt:!0,difficulty:a?l.difficulty:"easy"};ye(n,{session:await O("POST ~/rounds",{body:i},{id:n,token:o,key:`${e}-round`})})}return n}function fi(){let e=xe(Ie,[]),t=P(e,()=>Gm(e));return D(()=>{t.data&&se(`play/${t.data}`)},[t.data]),r`<${W} title=${di} subtitle=${s("Dealing your cards")} game="solver"><${H} from=${t} /><//>`}var $i={master:{label:s("The Master"),hint:s("The Master judges every card and guess. The app only keeps track.")},assisted:{label:s("The app"),hint:s("The Master gives the app a rule. It judges, and the Master can overrule it.")},computer:{label:s("Computer Master"),hint:s("The computer picks a rule that nobody can see, and everyone investigates.")}},Qs=[{value:!1,label:s("My own")},{value:!0,label:s("Dealt by the app")}];function Xs(){let e=b(),{id:t,round:o,players:n,next_round:a}=e.session,l={},[i,c]=R(`${t}/plan-after/${o?.id}`,l),m=e.actions("start_round"),p=m.filter(y=>y.enabled),u=y=>p.find(x=>Ye(x,"referee")===y),d=u(i.referee)??u(a?.referee)??m.at(0),f=d&&Ye(d,"referee"),$=n.filter(y=>a?.masters.includes(y.id)),h=$.find(y=>y.id===i.master)?.id??a?.master??void 0,g=a?.can_deal&&(i.dealt??a.dealt)||void 0,v=f==="computer"?{difficulty:i.difficulty??a?.difficulty,dealt:g}:{master:h};return{action:d,enabled:p,referee:f,masters:$,extra:v,change:y=>c({...i,...y})}}function hi(){let{session:e}=b(),{next_round:t,prompt:o,round:n}=e,{action:a,referee:l=t?.referee,extra:i}=Xs();if(o.code==="match_over")return n?.reveal_prompt??s("That was the last round.");if(n?.challenge?.sealed&&n.outcome)return n.reveal_prompt??void 0;if(a&&!a.enabled)return;if(t&&n&&(io(e)||n.challenge&&l==="computer"))return s("Another round?");let c=l==="computer"?null:i.master??null;return t?.prompts.find(({master:m})=>m===c)?.text}function jm(){let{session:e,deck:t,live:o}=b(),n=Q("PATCH ~").filter(({body:i})=>i.deck!==void 0).at(-1),a=i=>o.write("PATCH ~",{body:{deck:i||null}},{label:s("The change of deck")});return r`<details onToggle=${({currentTarget:i})=>i.open&&i.scrollIntoView({block:"nearest"})}>
    <summary>${e.deck?s("Deck: {name}",{name:t?.name??"…"}):s("Add a deck")}</summary>
    <${Zt} form=${{deck:(n?n.body.deck:e.deck)??""}} session=${e.id}
      change=${i=>a(i.deck)} />
  </details>`}function Zs(){let{session:e,game:t,isHost:o,plays:n,open:a}=b(),{action:l,enabled:i,referee:c,masters:m,extra:p,change:u}=Xs(),d=!e.round;return r`
    ${d&&!io(e)&&r`<${Nn} />`}
    ${o&&l&&!l.enabled&&r`<button class="button" onClick=${()=>a(Bn)}>${s("Add a player")}</button>`}
    ${d&&r`<section class="felt stack">
      <h2>${s("Before round 1")}</h2>
      <ol class="steps">${t?.how_to_play.slice(0,2).map(f=>r`<li>${f}</li>`)}</ol>
    </section>`}
    ${d&&t&&r`<${En} game=${t} mode=${e.mode} chosen=${e.house_rules} />`}
    ${n&&e.next_round&&r`<${jm} />`}
    ${i.length>1&&r`<${U} label=${s("Who judges the next round?")} value=${c} hint=${$i[c]?.hint}
      options=${i.map(f=>Ye(f,"referee")).map(f=>({value:f,label:$i[f]?.label}))}
      onValue=${f=>u({referee:f})} />`}
    ${l?.enabled&&(c==="computer"?r`<${U} label=${s("How hard a rule?")} options=${pt} value=${p.difficulty}
          onValue=${f=>u({difficulty:f})} />`:r`<${be} label=${s("Next Master")} options=${m.map(({id:f,name:$})=>({value:f,label:$}))}
          value=${p.master} onValue=${f=>u({master:f})} />`)}
    ${c==="computer"&&e.next_round?.can_deal&&r`<${U} label=${s("Which cards?")} options=${Qs} value=${!!p.dealt}
        onValue=${f=>u({dealt:f})} />`}`}function bi({look:e}){let{action:t,extra:o}=Xs();return t&&r`<${Ke} actions=${[t]} /><${ke} action=${t} extra=${o} look=${e} />`}var Fm={title:"",dealt:!1,players:[]};function qm({challenge:{code:e,deck:t,title:o}}){let[n,a]=R("challenge-table",Fm),l=F(),[i,c]=[he(t).data,He("solver").data],m=h=>a({...n,...h}),p=n.title.trim(),u=n.dealt?[]:n.players.map(({name:h})=>h).filter(h=>h.trim()),d=()=>l.run(async h=>{let{session:g,token:v}=await oo({title:p||void 0,deck:t,names:u},h),[{id:S},y]=[g,{challenge:e,dealt:n.dealt}],x=await O("POST ~/rounds",{body:y},{id:S,token:v,key:`${h}-round`});ye(S,{session:x,challenge:e}),se(`play/${S}`)},n),f=p||u.length>0,$=r`<button class="button primary large" form="enter" disabled=${!f} aria-busy=${l.busy}>
    ${f?s("Enter the challenge"):s("Type a name to start")}</button>`;return r`<${W} title=${o??s("Challenge")} subtitle=${i&&s("Deck: {name}",{name:i.name})}
    game="solver" dock=${$} tools=${r`<${ut} />`}>
    <form id="enter" class="stack loose" onSubmit=${te(d)}>
      <${A} label=${s("Your name on the board")} value=${n.title} onValue=${h=>m({title:h})} />
      <${U} label=${s("Which cards?")} options=${Qs} value=${n.dealt} onValue=${h=>m({dealt:h})}
        hint=${n.dealt&&s("You play as one Investigator, and every such table gets the same pile.")} />
      ${!n.dealt&&c&&r`<${Tn} players=${n.players} most=${c.max_players} teams=${[]}
          shortcut=${r`<p class="hint">${s("With no names, the table plays as one Investigator.")}</p>`}
          onChange=${h=>m({players:h})} />`}
    </form>
  <//>`}function Hm({code:e,closed:t}){return Oe().find(({session:o,gone:n,challenge:a})=>!n&&(o.round?.challenge?.code===e||!t&&a===e))}function gi({parts:[e=""]}){let t=P(e,()=>O("GET /challenges/{}",{at:[e]})),o=t.data,n=o&&Hm(o),a=n?`play/${n.id}`:o?.closed&&`board/${o.code}`;return D(()=>{a&&se(a)},[a]),o&&!a?r`<${qm} challenge=${o} />`:r`<${W} title=${s("Challenge")} back="join" game="solver"><${H} from=${t} /><//>`}function yi({onClose:e}){let{session:t,live:o}=b(),n=`${t.id}/challenge-code`,[a,l]=R(n,"");async function i(){let m={challenge:a,dealt:t.next_round?.dealt},{value:p}=await o.write("POST ~/rounds",{body:m},{draft:n,label:s("Enter the challenge")});p&&(ye(t.id,{challenge:p.round?.challenge?.code}),e())}let c=r`<button class="button primary" form="challenge" disabled=${!a.trim()}>${s("Enter the challenge")}</button>`;return r`<${L} title=${s("Enter a challenge")} onClose=${e} footer=${c}>
    <form id="challenge" onSubmit=${te(i)}>
      <${A} label=${s("Code")} class="join-code" value=${a} onValue=${l} maxlength="20"
        autocapitalize="characters" spellcheck=${!1} enterkeyhint="go" />
    </form>
  <//>`}function Wm(){let e=new Date;return new Date(e.getTime()-e.getTimezoneOffset()*6e4).toISOString().slice(0,10)}async function Vm(e){let t=Wm(),o=await xn(Ft()[t]?.session);if(o?.session.round||o?.session.redo)return o.session.id;let{code:n,deck:a}=await O("GET /challenges/daily",{query:{date:t}});o??=await oo({title:s("Daily puzzle"),deck:a},e);let{id:l}=o.session;Js(t,{session:l});let i={id:l,token:o.token,key:`${e}-round`};return ye(l,{session:await O("POST ~/rounds",{body:{challenge:n,dealt:!0}},i)}),l}function vi(){let e=xe(Ie,[]),t=P(e,()=>Vm(e));return D(()=>{t.data&&se(`play/${t.data}`)},[t.data]),r`<${W} title=${s("Today’s puzzle")} subtitle=${s("Dealing your cards")} game="solver"><${H} from=${t} /><//>`}function Um(e,t){let o=pt.find(({value:a})=>a===e.difficulty)?.label,n={date:t.date??"",difficulty:o??"",counts:Vs(t)};return t.solved?s("Tableside puzzle {date} ({difficulty}): solved. {counts}",n):s("Tableside puzzle {date} ({difficulty}): not solved. {counts}",n)}function zm(){let e=Object.values(Ft()).flatMap(({result:o})=>o??[]),t=s("Your puzzles on this phone");return r`<h2>${t}</h2>
  <div class="table-scroll results" tabindex="0" role="region" aria-label=${t}><table>
    <thead><tr><th>${s("Difficulty")}</th><th>${s("Played")}</th><th>${s("Solved")}</th><th>${s("Fewest cards")}</th></tr></thead>
    <tbody>${pt.map(({value:o,label:n})=>{let a=e.filter(({difficulty:i})=>i===o),l=a.filter(({solved:i})=>i).map(i=>i.cards);return r`<tr><th scope="row">${n}</th><td>${a.length}</td><td>${l.length}</td>
        <td>${l.length?Math.min(...l):"–"}</td></tr>`})}</tbody>
  </table></div>`}function ki({session:e,round:t,attempt:o}){let[n,a]=k(!1),{date:l,solved:i,cards:c}=o,m=Ft()[l];m?.session===e.id&&!m.result&&Js(l,{result:{difficulty:t.difficulty,solved:i,cards:c}});let p=Um(t,o),u=()=>"share"in navigator?navigator.share({text:p}).catch(()=>{}):a(!0),d=f=>f.currentTarget.select();return r`<section class="stack tight">
    <${zm} />
    ${n?r`<${Te} label=${s("Copy this line. It spoils nothing.")} value=${p} readonly onFocus=${d} />`:r`<button class="button" onClick=${u}>${s("Share your result")}</button>`}
  </section>`}function er(){return{mode:"",players:[],title:"",deck:"",rules:{},after:""}}function lo(e,t){return ne(t?`${t}/setup/${e}`:`setup/${e}`,er())}var Km=({session:e,challenge:t})=>Ne(e.game,"view").isAlone?.(e)||t&&e.players.length===1;function wi(e){let t=Oe().filter(u=>!Km(u)).map(({session:u})=>({session:u,roster:u.players.filter(d=>d.active)})).filter(({roster:u})=>u.length&&u.length<=e.max_players);if(!t.length)return;let o=u=>JSON.stringify(u.map(({name:d})=>d).sort()),n=t[0].roster,a=t.find(({session:u,roster:d})=>u.game===e.id&&o(d)===o(n));if(!a)return{players:n.map(({name:u})=>({name:u}))};let{mode:l,deck:i,house_rules:c}=a.session,m=e.modes.find(({id:u})=>u===l)?.teams.length;return{players:a.roster.map(({name:u,team:d})=>m&&d?{name:u,team:d}:{name:u}),mode:l,deck:i??"",rules:c}}var or={attribute:s("On the card"),copies:s("Number of copies"),id:s("The card’s id"),left_out:s("Left out")},tr=(e,t)=>String(e).toLowerCase()===String(t).toLowerCase();function Bo({label:e,values:t,picked:o,numbered:n,onPicked:a}){return r`<div class="chips value-chips" role="group" aria-label=${e}>
    ${t.map(l=>{let i=o.findIndex(c=>tr(c,l))+1;return r`<button type="button" class="chip" aria-pressed=${i>0}
        onClick=${()=>a(i?o.filter(c=>!tr(c,l)):[...o,l])}>
        <bdi>${l}</bdi>${n&&i>0&&r`<small aria-hidden="true">${i}</small>`}</button>`})}
  </div>`}function Ym({values:e,order:t,unplaced:o,onChange:n}){let[a,l]=k([]),i=p=>!o.some(u=>tr(u,p)),c=p=>n({order:p,unplaced:o});function m(p){l(p),c([...p,...e.filter(u=>!p.includes(u))])}return r`
    <${U} label=${s("Order")} value=${t.length>0} onValue=${p=>p?m(a):c([])}
      options=${[{value:!1,label:s("No order")},{value:!0,label:s("Low to high")}]}
      hint=${t.length?t.filter(i).join(" < "):s("With an order, a rule can say “higher”.")} />
    ${t.length>0&&r`<div class="stack tight"><p class="hint">${s("To change the order, tap the values from the lowest up.")}</p>
        <${Bo} label=${s("Values in order")} values=${e.filter(i)} picked=${a} numbered onPicked=${m} />
        <details open=${o.length>0}><summary>${s("Outside the order, like a joker")}</summary>
          <${Bo} label=${s("Outside the order, like a joker")} values=${e} picked=${o}
            onPicked=${p=>n({order:t,unplaced:p})} /></details></div>`}`}function Jm({values:e,groups:t,onGroups:o}){let n=(a,...l)=>o(t.flatMap(i=>i===a?l:i));return r`
    ${t.map((a,l)=>r`<div class="panel stack tight">
        <div class="inline">
          <${A} label=${s("Name of group {number}",{number:l+1})} placeholder=${s("Such as red")} value=${a.name}
            onValue=${i=>n(a,{...a,name:i})} />
          <${Y} icon="bin" label=${s("Remove group {number}",{number:l+1})} onClick=${()=>n(a)} />
        </div>
        <${Bo} label=${s("Values of group {number}",{number:l+1})} values=${e} picked=${a.values}
          onPicked=${i=>n(a,{...a,values:i})} />
      </div>`)}
    <button type="button" class="button" onClick=${()=>o([...t,{name:"",values:[]}])}>
      <${E} name="plus" />${s("Add a group")}</button>
    ${!t.length&&r`<p class="hint">${s("A group is one word for several values, as red is for hearts and diamonds.")}</p>`}`}function Si({column:e,chosen:t,onDone:o}){let[n,a]=k({...t,number:e.number,use:e.use}),[l,i]=k(t?.groups?.[0]?.family??""),{values:c}=e,{groups:m=[],order:p=e.ordered?c:[],unplaced:u=e.unplaced}=n,d=h=>a({...n,...h});function f(){let h=m.filter(v=>v.name.trim()||v.values.length),g=h.length>1&&l.trim()||null;o({...n,groups:h.map(v=>({...v,family:g}))})}let $=r`<button class="button primary large" onClick=${f}>${s("Done")}</button>`;return r`<${L} title=${s("Column {number}",{number:e.number})} full onClose=${f} footer=${$}>
    <${A} label=${s("Name")} placeholder=${e.name} value=${n.name??""} onValue=${h=>d({name:h})} />
    <${U} label=${s("What it holds")} value=${n.use} onValue=${h=>d({use:h})}
      options=${Object.entries(or).map(([h,g])=>({value:h,label:g}))} />
    ${n.use==="attribute"&&c.length>1&&r`${!e.numeric&&r`<${Ym} values=${c} order=${p} unplaced=${u} onChange=${d} />`}
        <${Jm} values=${c} groups=${m} onGroups=${h=>d({groups:h})} />
        ${m.length>1&&r`<${A} label=${s("One word for these groups (optional)")} placeholder=${s("Such as colour")} value=${l} onValue=${i} />
          <p class="hint">${s("A rule can then say “the same colour”. Each value has to be in exactly one group.")}</p>`}`}
  <//>`}var nr={red:B("a colour","red"),blue:B("a colour","blue"),green:B("a colour","green"),yellow:B("a colour","yellow"),orange:B("a colour","orange"),purple:B("a colour","purple"),black:B("a colour","black"),white:B("a colour","white")},sr={circle:B("a shape","circle"),square:B("a shape","square"),triangle:B("a shape","triangle"),star:B("a shape","star"),heart:B("a shape","heart"),cross:B("a shape","cross")},Ci=new Map(Object.entries({...nr,...sr}).map(([e,t])=>[t.toLowerCase(),e])),Ti={circle:"M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19z",oval:"M12 6a10.5 6 0 100 12 10.5 6 0 000-12z",square:"M3.5 3.5h17v17h-17z",triangle:"M12 2.5l10.5 18.5h-21z",pentagon:"M12 2l10 7.5-3.8 12H5.8L2 9.5z",hexagon:"M7 3h10l5.5 9-5.5 9H7l-5.5-9z",cross:"M8.5 2.5h7v6h6v7h-6v6h-7v-6h-6v-7h6z",moon:"M13 2.5A9.6 9.6 0 1021.5 15 8 8 0 0113 2.5z",star:"M12 1.5l3.1 7 7.4.7-5.6 5 1.7 7.5L12 17.8l-6.6 3.9 1.7-7.5-5.6-5 7.4-.7z",diamond:"M12 1.5L20.5 12 12 22.5 3.5 12z",heart:"M12 21.5C5 16 2 12.5 2 8.5a5.3 5.3 0 0110-2.5 5.3 5.3 0 0110 2.5c0 4-3 7.5-10 13z",spade:"M12 1.5c5.5 5.5 9.5 8 9.5 12a4.5 4.5 0 01-8.3 2.4c0 2.6.8 4.6 2.3 6.1h-7c1.5-1.5 2.3-3.5 2.3-6.1a4.5 4.5 0 01-8.3-2.4c0-4 4-6.5 9.5-12z",club:"M12 1.5a4.7 4.7 0 013.7 7.7 4.7 4.7 0 11-2.6 6.8c0 2.5.9 4.5 2.4 6h-7c1.5-1.5 2.4-3.5 2.4-6A4.7 4.7 0 118.3 9.2 4.7 4.7 0 0112 1.5z"},xi={red:"#c62f2b",blue:"#2563c9",green:"#1f9457",yellow:"#f5c52b",black:"#1f2226"};function Io(e){let t=[Ci.get(e)??e,e.replace(/s$/,""),e.replace(/es$/,"")].find(o=>Object.hasOwn(Ti,o));return t&&Ti[t]}function Qm(e){let t=Ci.get(e)??e;if(Object.hasOwn(xi,t))return xi[t];let o=t.replace(/[ -]/g,"");return/^[a-z]+$/.test(o)&&CSS.supports("color",o)&&!CSS.supports("width",o)?o:void 0}function co({values:e,labels:t},o){return t[e.findIndex(n=>n===o)]??String(o)}var gt=({name:e,label:t})=>t??e;function In({groups:e},t){let o=e.filter(n=>n.values.some(a=>a===t)).map(n=>n.name);return[String(t),...o].map(Qm).find(Boolean)}function ar({shape:e,tint:t}){return r`<svg class="pip" viewBox="0 0 24 24" aria-hidden="true"><path d=${e} fill=${t??"#59606b"} /></svg>`}var Xm=/^(?:yes|no|y|n|true|false|none|x|[✓✔✗-])$/i,rr=/^-?\d+$/;function Zm(e,t,o){let n=e.attributes.flatMap(a=>a===t?[]:a.labels);return t.labels.every(a=>Xm.test(a))?!0:t.labels.every(a=>rr.test(a))?n.some(a=>rr.test(a)):!rr.test(o)&&n.some(a=>a.toLowerCase()===o.toLowerCase())}var eu=({ordered:e,values:t,labels:o,unplaced:n})=>e&&t.every((a,l)=>n?.includes(a)||o[l].length<=4);function Ei(e,t){let o=e?.cards.find(n=>n.id===t);return o&&e?.attributes.filter(({name:n})=>o.values[n]!==null).map(n=>{let a=o.values[n.name],l=co(n,a);return{attribute:n,value:a,label:l,text:Zm(e,n,l)?`${gt(n)} ${l}`:l}})}function Me(e,t){let o=e?.cards.find(a=>a.id===t)?.label;if(o)return o;let n=Ei(e,t);return n&&(n.map(({text:a})=>a).join(" ")||String(t).replace(/_\d+$/,""))}function st({deck:e,id:t,label:o,only:n,children:a}){let l=Ei(e,t)?.filter(({attribute:f})=>!n||f.name===n);if(!l)return r`<span class="card plain">${o?r`<span class="words" dir="auto">${o}</span>`:a}</span>`;let i=Me(e,t),c=l.filter(f=>n||f.text===f.label),m=c.find(({attribute:f,value:$})=>eu(f)&&!f.unplaced?.some(h=>h===$)),p=c.find(({attribute:f})=>f.values.every($=>Io(String($)))),u=l.map(({attribute:f,value:$})=>In(f,$)).find(Boolean),d=l.filter(f=>f!==m&&f!==p).map(f=>n?f.label:f.text);return r`<span class="card ${n?"single":""}" role="img" aria-label=${i}>
    ${m&&r`<span class="corner">${m.label}</span>`}
    ${p?r`<${ar} shape=${Io(String(p.value))} tint=${u} />`:u&&r`<span class="swatch" style=${{background:u}}></span>`}
    <span class="words">
      ${(l.length?d:[n?"–":i]).map(f=>r`<span dir="auto">${f}</span>`)}
    </span>
  </span>`}var tu=14,ou={comma:s("Comma"),semicolon:s("Semicolon"),tab:B("the key","Tab"),bar:s("Vertical bar")},ir=(e,t)=>s("Row {number}: {cells}",{number:e,cells:t.filter(Boolean).join(", ")});function nu({use:e,values:t,ordered:o,unplaced:n},a){if(e!=="attribute")return or[e];let l=t.filter(m=>!n.includes(m)),i=l.length>tu?[...l.slice(0,4),"…",l[l.length-1]]:l,c=(a?.groups??[]).map(({name:m})=>m);return[i.join(o?" < ":", "),n.join(", "),c.length&&s("Groups: {groups}",{groups:c.join(", ")})].filter(Boolean).join(" · ")}function su({preview:e,choices:t,onChoices:o}){let n=e.rows.map((i,c)=>({number:c+1,cells:i})).filter(({cells:i})=>i.some(Boolean)),a=n.map(({number:i,cells:c})=>({value:i,label:ir(i,c)})),l=(i,c)=>o({...t,left_out_rows:e.odd_rows.filter(m=>!m.certain&&(m.number===i?c:m.left_out)).map(m=>m.number)});return r`<section class="stack">
    <h2>${s("The file")}</h2>
    ${e.sheets.length>1&&r`<${be} label=${s("Sheet")} value=${t.sheet??e.sheets[0]} onValue=${i=>o({sheet:i})}
        options=${e.sheets.map(i=>({value:i,label:i}))} />`}
    ${e.separator&&r`<${be} label=${s("Between the columns")} value=${e.separator}
        options=${Object.entries(ou).map(([i,c])=>({value:i,label:c}))}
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
        onValue=${p=>l(i,p)} />`)}
  </section>`}function ru({preview:{header_row:e,rows:t},onHeader:o}){let n=t.findIndex(a=>a.some(Boolean))+1;return r`<p class="hint">${e?s("Row {row} is read as the header: {cells}",{row:e,cells:t[e-1]?.filter(Boolean).join(", ")}):s("Every row is read as a card.")}</p>
    <button type="button" class="button" onClick=${()=>o(e?0:n)}>
      ${e?s("There is no header"):s("Row {row} is the header",{row:n})}</button>`}function Oi({work:e,onWork:t,back:o,onChange:n,onUse:a}){let{source:l,choices:i,name:c}=e,m=G=>t({...e,choices:G}),[p,u]=k(null),d=F(),f={token:pe()},$=()=>O("POST /decks/previews",{body:{...l,...i}},f),{data:h,problem:g,fresh:v}=P("preview",$,JSON.stringify(i)),S=V(h),y=S.current=h??S.current,x=r`<button class="button" onClick=${n}>${l.file?s("Start again"):s("Change")}</button>`;if(!y)return r`<${W} title=${s("Your deck")} game="solver" back=${o} dock=${x}>
      <${z} problem=${g} /><//>`;let{deck:w,result:N,warnings:T,columns:C}=y,_=G=>i.columns?.find(({number:Ee})=>Ee===G.number);function X(G){let Ee=(i.columns??[]).filter(({number:Le})=>Le!==G.number);m({...i,columns:[...Ee,G]}),u(null)}let we=()=>d.run(async()=>a(await O("POST /decks",{body:{...w,name:c}},f))),Ve=r`<div class="buttons">
    ${x}
    <button class="button primary wide" disabled=${!w||!v||!!g} aria-busy=${d.busy} onClick=${we}>${s("Use this deck")}</button>
  </div>`;return r`<${W} title=${s("Your deck")} game="solver" back=${o} dock=${Ve}>
    ${g&&r`<${z} problem=${g} />`}
    <div class="stack tight" aria-live="polite">
      <p>${N?I("{count} card. Does it match your box?","{count} cards. Do they match your box?",N.cards.length):s("This does not make a deck yet.")}</p>
      ${T.length>0&&r`<${J} tone="warning">${T.map(G=>r`<span class="deck-warning">${G}</span>`)}<//>`}
    </div>
    ${N&&r`<div class="felt deck-cards" role="region" aria-label=${s("The cards")} tabindex="0">
      ${N.cards.map(({id:G})=>r`<${st} deck=${N} id=${G} />`)}</div>`}
    ${l.file&&r`<div class="stack tight"><${ru} preview=${y}
        onHeader=${G=>m({...i,header_row:G,left_out_rows:void 0})} /></div>`}
    <section class="stack tight">
      <h2>${l.file?s("Columns"):s("Attributes")}</h2>
      <p class="hint">${s("Tap one to name it, order it, group its values or leave it out.")}</p>
      <ul class="list">
        ${C.map(G=>r`<${K} icon=${G.use==="left_out"?"close":"tag"} title=${G.name}
            detail=${nu(G,_(G))} onClick=${()=>u(G)} />`)}
      </ul>
    </section>
    ${l.file&&r`<${su} preview=${y} choices=${i} onChoices=${m} />`}
    <${A} label=${s("Name of the deck")} value=${c} onValue=${G=>t({...e,name:G})} />
    ${p&&r`<${Si} column=${p} chosen=${_(p)} onDone=${X} />`}
  <//>`}var Pi=[{name:B("an attribute of cards","colour"),offered:Object.values(nr)},{name:B("an attribute of cards","number"),offered:["1-5","1-6","1-9","1-10"],one:!0},{name:B("an attribute of cards","shape"),offered:Object.values(sr)}],au={name:"",values:""},iu={name:"",copies:"1",attributes:Pi.map(({name:e})=>({name:e,values:""}))},lu=".csv,.tsv,.txt,.xlsx,.ods,text/csv,text/comma-separated-values";async function cu(e){let t=new Uint8Array(await e.arrayBuffer());return btoa(Array.from(t,o=>String.fromCharCode(o)).join(""))}function mu({attribute:e,number:t,onChange:o}){let n=Pi.find(({name:i})=>i===e.name),a=e.values.split(",").flatMap(i=>i.trim()||[]);function l(i){let c=i.filter(m=>!(n?.one&&n.offered.includes(m)&&a.includes(m)));o({...e,values:c.join(", ")})}return r`<div class="panel stack tight">
    <div class="inline">
      <${A} quiet label=${s("Attribute {number}",{number:t})} placeholder=${s("Such as colour")} value=${e.name}
        onValue=${i=>o({...e,name:i})} />
      <${Y} icon="bin" label=${s("Remove attribute {number}",{number:t})} onClick=${()=>o()} />
    </div>
    ${n&&r`<${Bo} label=${n.name} values=${n.offered} picked=${a} onPicked=${l} />`}
    <${A} quiet label=${s("Values of attribute {number}",{number:t})} placeholder=${s("Values, with commas between")}
      maxlength="10000" value=${e.values} onValue=${i=>o({...e,values:i})} />
  </div>`}function _i({parts:[e,t]}){let o=e==="challenge",n=t||o?"":e,[a,l]=R("deck",iu),[i,c]=R("deck-preview",null),m=F(),p=o?"challenges":n?`play/${n}`:t?`group/${t}/-/new/solver`:"new/solver";function u(y){let x=o?ne(qs,Hs):lo("solver",t);Ct(y),n?ne(`${n}/deck-wish`,"").set(y.id):x.set({...x.value,deck:y.id}),c(null),se(p)}if(i?.open)return r`<${Oi} work=${i} onWork=${c} back=${p} onUse=${u}
      onChange=${()=>c(i.source.file?null:{...i,open:!1})} />`;let d=a.attributes.filter(({values:y})=>y.trim()),f=a.name.trim(),$=y=>m.run(async()=>{let x=await y(),{deck:w}=await O("POST /decks/previews",{body:x},{token:pe()}),N=(C,_)=>C.form?.attributes[_-1]?.name,T=i?.choices.columns?.filter(({number:C})=>N(i.source,C)===N(x,C));c({source:x,choices:{columns:T},name:x.name||i?.name||w?.name||"",open:!0})}),h=()=>$(async()=>({name:f,form:{attributes:d,copies:Number(a.copies||1)}})),g=y=>$(async()=>({name:y.name.replace(/\.\w+$/,"").slice(0,200),file:await cu(y)})),v=(y,...x)=>l({...a,attributes:a.attributes.flatMap((w,N)=>N===y?x:w)}),S=r`<button class="button primary large" form="deck" disabled=${!d.length} aria-busy=${m.busy}>
    ${s("Show the cards")}</button>`;return r`<${W} title=${s("Describe your deck")} subtitle="SOLVER" game="solver" back=${p} dock=${S}>
    <form id="deck" class="stack" onSubmit=${te(h)}>
      <p>${s("Tap or type what is on your cards, and skip the rest. You get one card for every combination.")}</p>
      ${a.attributes.map((y,x)=>r`<${mu} attribute=${y} number=${x+1}
          onChange=${(...w)=>v(x,...w)} />`)}
      <button type="button" class="button" onClick=${()=>l({...a,attributes:[...a.attributes,au]})}>
        <${E} name="plus" />${s("Add an attribute")}</button>
      <${A} label=${s("Copies of each card")} type="number" min="1" value=${a.copies}
        onValue=${y=>l({...a,copies:y})} />
      <${A} label=${s("Name of the deck")} value=${a.name} onValue=${y=>l({...a,name:y})} />
    </form>
    <section class="stack tight">
      <${ln} label=${s("Choose a spreadsheet")} accept=${lu} onFile=${g} />
      <p class="hint">${s("A CSV, Excel or OpenDocument file with one card a row.")}</p>
    </section>
  <//>`}var uu={dealt:!1,hints:[],hints_left:0,hints_seen:0,labels:[],hand:null,pile:null,pile_empty:!1,plays_after_draw:null,judge_seats:null,reveal_seats:[]};function pu(e,t){for(let o of et(`draft:${e}/`)){let[,n,a=""]=o.match(/^([^/]+\/(?:ideas|notes)\/[^/]+)(\/\d{1,6}(?:\/built)?)?$/)??[];n&&(re(`${n}/${t}${a}`,me(o,null)),re(o,null))}}function Ni(e){for(let{id:t,session:o,device:n}of e){let{round:a}=o;Object.assign(o,{unfinished_rounds:[],late_reveal:null,...o});let l=f=>o.players.some($=>$.id===f&&$.device===n);pu(t,a?.investigators.map(({player:f})=>f).find(l)??"guest");let[i,c]=[`draft:${t}/referee`,`draft:${t}/master-after/${a?.id}`],m={...me(i,{}),master:me(c,void 0)};Object.values(m).some(Boolean)&&re(`draft:${t}/plan-after/${a?.id}`,m);for(let f of[i,c])re(f,null);if(!a)continue;let{deck:p=o.deck}=a,u=a.cards.map(f=>({...f,number:f.number??f.position})),d=a.guesses.map(f=>({...f,after_number:f.after_number??f.after_card,waiting:!f.feedback&&!a.outcome}));Object.assign(o,{round:{...uu,...a,deck:p,cards:u,guesses:d}})}}function lr({right:e,wrong:t,void:o}){if(typeof e!="number")return"";let n={right:e,wrong:t??0,voided:o??0};return o?s("{right} right, {wrong} wrong, {voided} void",n):s("{right} right, {wrong} wrong",n)}var Do=e=>s("of a possible {best}",{best:e});function Dn({scores:e,children:t}){return e.standings.length<2?null:r`<div class="winners">
    <${E} name="crown" />
    <div><p class="headline">${$t(e)}</p>${t&&r`<p>${t}</p>`}</div>
  </div>`}function Ge({scores:e,title:t,leaders:o=!0}){let n=e.counted!==0,a=e.best_score??null,l=e.standings.length>1,i=c=>e.unit==="wins"?I("{count} win","{count} wins",c):I("{count} point","{count} points",c);return r`<section class="standings" aria-label=${t??s("Scores")}>
    ${t&&r`<h2>${t}${e.unofficial&&r` <small class="tag">${s("unofficial")}</small>`}</h2>`}
    <ol>
      ${e.standings.map(c=>{let m=n&&l&&e.winners.includes(c.id);return r`<li key=${c.id} class=${m?"ahead":""}>
          ${l&&r`<span class="rank">${m?r`<${E} name="crown" />`:n&&c.rank}</span>`}
          <span class="row-text"><b><bdi>${c.name}</bdi></b>${n&&r`<small>${lr(c)}</small>`}</span>
          <span class="points" role="img" aria-label=${n?i(c.points):s("Not scored yet")}>
            ${n?c.points:"–"}</span>
          ${n&&a!==null&&r`<small class="out-of">${Do(a)}</small>`}
        </li>`})}
    </ol>
    ${o&&n&&l&&r`<p class="hint">${$t(e)}</p>`}
  </section>`}var[cr,mr]=["guest","newcomer"];async function ur({group:e},t){return!e||await(n=>O("GET /groups/{}",{at:[n]},{token:t}).then(()=>!1,a=>ge(a).status===404))(e)||Z(s("This game will leave the group that it is in now, and its standings."),s("Move the game"))}async function pr(e,{id:t,token:o},n){await O("PUT /groups/{}/sessions/{}",{at:[e.id,t],body:{token:o,members:n}},e),ye(t,{session:await O("GET ~",{},{id:t,token:o})})}function Gn({group:e,session:t,token:o,onDone:n}){let[a,l]=k({}),i=F(),c=t.group===e.id,m=({id:d,name:f,member:$})=>a[d]??(c?nt(e,$)?.id??cr:ao(e,f)?.id??mr);async function p(){let d=await O("GET /groups/{}",{at:[e.id]},e),f=async h=>ao(d,h)??O("POST /groups/{}/members",{at:[e.id],body:{name:h}},e),$={};for(let h of t.players){let g=m(h);$[h.id]=g===mr?(await f(h.name)).id:g===cr?null:g}await pr(e,{id:t.id,token:o},$),n(),de(s("This game counts for {group}.",{group:ee(e.name)}))}let u=({name:d})=>[...Nt(e.members).map(f=>({value:f.id,label:f.name})),...ao(e,d)?[]:[{value:mr,label:s("A new member")}],{value:cr,label:s("A guest")}];return r`<form class="stack" onSubmit=${te(async()=>(c||await ur(t,o))&&i.run(p))}>
    <p class="hint">${s("Say which member each player is. Guests are left out of the standings.")}</p>
    ${t.players.map(d=>r`<${be} key=${d.id} label=${d.name} options=${u(d)} value=${m(d)}
        onValue=${f=>l({...a,[d.id]:f})} />`)}
    <button class="button primary" aria-busy=${i.busy}>
      ${c?s("Save who is who"):s("Add it to {group}",{group:ee(e.name)})}
    </button>
  </form>`}var Li=60;async function Ri({session:e,live:t},o){if(!await ur(e,t.access.token))return;let n=e.players.map(({name:c})=>c),a=[...ue(n)],l=a.slice(0,Li).join("")+(a.length>Li?"…":""),i=await Ln(l,n,o);await pr(i,t.access),Fe(i.path)}function Ai({onClose:e}){let{session:t,live:o}=b(),n=lt(),[a,l]=k((Ce(t.group)??n[0]).id),i=P(a,()=>ro(a));return r`<${L} title=${a===t.group?s("Who is who"):s("Add to a group")} onClose=${e}>
    ${n.length>1&&r`<${be} label=${s("Group")} value=${a} onValue=${l}
        options=${n.map(c=>({value:c.id,label:c.name}))} />`}
    <${H} from=${i} />
    ${i.data&&r`<${Gn} key=${a} group=${i.data} session=${t} token=${o.access.token} onDone=${e} />`}
  <//>`}function jn({brief:e}){let t=b(),{session:o,isHost:n}=t,a=F(),l=Ce(o.group),i=n&&o.players.length>0&&!(e&&o.group),c=()=>t.open(Ai),m=()=>a.run(p=>Ri(t,p),"make");return l?r`
      <${K} icon="crown" title=${l.name} detail=${s("This game’s group")} href="#/group/${l.id}" />
      ${i&&r`<${K} icon="tag" title=${s("Who is who")} detail=${s("Members and guests")} onClick=${c} />`}`:i&&!o.hosting_taken&&r`
      ${lt().length>0&&r`<${K} icon="plus" title=${s("Add to a group")} onClick=${c} />`}
      <${K} icon="crown" title=${s("Make a group of these players")} detail=${s("Standings, week after week")} onClick=${m} />`}function dr(e){let t=e&&$e(e);return!!(t&&!t.gone)}async function Mi(e,t){let o=Ce($e(e.access.id)?.session.group),n=await e.read("POST ~/rematch",{body:{follow:t,group_key:o?.key}}),{id:a}=n.session;dr(a)||qe(n,n.join_code),ye(e.access.id,{followed:a}),va.value[1]===e.access.id&&Fe(`play/${a}`,s("Rematch! Everyone keeps their seat."))}function Bi(e,{id:t,rematch:o}){P(o,async()=>{if(!($e(t)?.followed===o||dr(o)))try{await Mi(e,!0)}catch(n){if(ge(n).passing)throw n;ye(t,{followed:o??void 0})}})}function fr(){let{live:e,session:t,plays:o}=b(),n=F();if(dr(t.rematch))return{label:s("Go to the rematch"),start:()=>Fe(`play/${t.rematch}`)};if(!o||!t.players.length)return null;async function a(){let l=s("This game is not over. Every phone will move to a new one, and this one stays under Past games.");(t.scores.final||await Z(l,s("Start the rematch")))&&n.run(()=>Mi(e,!1))}return{label:s("Rematch"),start:a}}function Ii(){let{session:e}=b(),t=fr();return!t||!e.scores.final?null:r`<${oe} onTap=${t.start}><${E} name="redo" />${t.label}<//>`}function Di({onClose:e}){let{live:t,session:o}=b(),n=`${o.id}/title`,[a,l]=R(n,""),[i,c]=k(!1),m=a||(i?"":o.title??"");function p(d){l(d),c(!d)}function u(){t.write("PATCH ~",{body:{title:m.trim()}},{draft:n,label:s("The new title")}),e()}return r`<${L} title=${s("Change the title")} onClose=${e}>
    <form class="stack" onSubmit=${te(u)}>
      <${A} label=${s("Title of this game")} value=${m} onValue=${p} />
      <p class="hint">${s("It shows in lists and on the TV, so keep spoilers out of it.")}</p>
      <button class="button primary">${s("Save the title")}</button>
    </form>
  <//>`}function Gi({extras:e,alone:t,onClose:o}){let n=b(),{live:a,session:l,isHost:i,open:c,claims:m,phoneName:p}=n,u=i&&!l.hosting_taken,d=F(),f=fr();function $(){Pn(n,m),o()}async function h(){let g=an(l),v=u?s("This deletes {game} and its history for everyone.",{game:g}):s("This phone will forget {game}. The others can play on, and the host can invite you again.",{game:g});await Z(v,u?s("Delete for good"):s("Forget it"))&&d.run(async()=>{u&&await a.read("DELETE ~",{}),Jt(l.id),se("")})}return r`<${L} title=${s("Menu")} onClose=${o}>
    <ul class="list">
      ${i&&!t&&!ce&&r`<${K} icon="code" title=${s("Invite phones")} detail=${s("Or a TV")} onClick=${()=>c(zs)} />`}
      ${l.players.length>0&&!t&&r`<${K} icon="people" title=${ce?s("Players"):s("Players and phones")} detail=${!ce&&p&&s("This is {phone}",{phone:p})} onClick=${()=>c(Bn)} />`}
      ${m.length>0&&r`<${K} immediate icon="undo" title=${s("Give the seat back")} detail=${s("If you tapped the wrong name")} onClick=${$} />`}
      <${K} icon="chart" title=${s("Scores and history")} detail=${s("Also to print or export")} href="#/play/${l.id}/history"
        onClick=${o} />
      <${e} onClose=${o} />
      ${f&&!t&&r`<${K} icon="redo" title=${f.label} detail=${s("The same table, in a new game")} onClick=${f.start} />`}
      ${n.plays&&!t&&r`<${K} icon="pen" title=${s("Change the title")} onClick=${()=>c(Di)} />`}
      ${!t&&r`<${jn} />`}
      <${Aa} open=${c} />
      <${K} icon="bin" title=${u?s("Delete this game"):s("Forget this game")} onClick=${h} />
    </ul>
  <//>`}function mo({action:e,icon:t,onClose:o}){let n=b();function a(){e.enabled&&(o(),n.perform(e))}return r`<${K} immediate icon=${t} title=${e.label} detail=${en(e.reason,e.rule)} onClick=${a} />`}function ji(){let{session:e,live:t}=b(),[o,n]=R(`${e.id}/deck-wish`,""),a=e.round?.outcome===null?e.round:null;D(()=>{if(!o||a?.deck)return;let l={label:s("The change of deck")};n(""),un(o),a?t.write("PATCH ~/rounds/{}",{at:[a.number],body:{deck:o}},l):t.write("PATCH ~",{body:{deck:o}},l)},[o,a?.deck])}function Pe(e){let{live:t,session:o}=b(),n=o.round,a=n!==null&&n.number>e.number,l=()=>t.read("GET ~/rounds/{}",{at:[e.number]}),{data:i}=P(a?e.id:null,l,o.revision),c=a?i??("cards"in e?e:null):n;return c?.id===e.id?c:null}var dt={none:{face:"0",meaning:s("No match"),inSentence:B("what a guess’s feedback means","no match")},one:{face:"1",meaning:s("One part matches"),inSentence:B("what a guess’s feedback means","one part matches")},two_plus:{face:"2+",meaning:s("Two or more parts match"),inSentence:B("what a guess’s feedback means","two or more parts match")},solver:{face:s("Solver!"),meaning:s("Solved"),inSentence:B("what a guess’s feedback means","solved")}},Fn=e=>e?dt[e].face:"?",du=(e,t)=>t?I("{count} card, swapped","{count} cards, swapped",e):I("{count} card","{count} cards",e);function Fi({session:e,round:t}){return r`<ul class="hands" aria-label=${s("Investigators")}>
    ${t.investigators.map(({player:o,hand:n,swapped:a,active:l})=>r`<li key=${o} aria-current=${o===t.turn}>
        <b class="clamp">${j(e,o)}</b>
        <small>${l?du(n,a):s("Has left")}</small>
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
    </li>`);return r`<section class="stack tight" aria-label=${s("Guesses")}><h2>${s("Guesses")}</h2><ul class="list">${n.reverse()}</ul></section>`}var Ze={main:{name:s("Main track"),icon:"check",move:s("Move to the main track"),lies:s("It lies on the main track."),landed:e=>s("{card}: main track",{card:e})},error:{name:s("Error track"),icon:"close",move:s("Move to the error track"),lies:s("It lies on the error track."),landed:e=>s("{card}: error track",{card:e})}};function fu(e){let t=[];for(let o of e)o.track==="main"?t.push({main:o,errors:[]}):t.length?t[t.length-1].errors.push(o):t.push({errors:[o]});return t}function $u({session:e,round:t,deck:o,play:n,latest:a,onCard:l,misfits:i,highlight:c}){let{position:m,number:p,track:u,card:d,label:f,player:$,corrected:h,counts:g}=n,v=d?[]:t.guesses.filter(C=>C.after_card===m),S=$?j(e,$):"",y=i?.includes(m),x=y?B("a card","misfit"):g?h&&B("a card","corrected"):B("a card","not counted"),w=c?.lit?.(n),N=[s("Card {number}",{number:p}),Me(o,d)??f,S||s("opening card"),...v.map(({player:C,feedback:_})=>s("{name} guessed: {feedback}",{name:j(e,C),feedback:Fn(_)})),x,w&&B("a card","highlighted")];return r`<${l?"button":"span"} class="played ${[u,a&&"latest",y&&"marked",w===!1&&"dimmed"].filter(Boolean).join(" ")}"
    onClick=${l?()=>l(n):void 0}>
    <span class="unseen">${N.filter(Boolean).join(", ")}</span>
    <span class="played-face" aria-hidden="true">
      <${st} deck=${o} id=${d} label=${f} only=${c?.only}><${E} name=${Ze[u].icon} /><//>
      <span class="caption">#${p}</span>
      ${!d&&S&&r`<span class="who" dir="auto">${S}</span>`}
      ${v.length>0&&r`<span class="guessed">${v.map(({feedback:C})=>r`<span class="feedback ${C}">${C==="solver"?r`<${E} name="crown" />`:Fn(C)}</span>`)}</span>`}
      ${y?r`<span class="badge">!</span>`:x&&r`<span class="flag">${x}</span>`}
    </span>
  <//>`}function qi(e){let t=e.round.cards.slice(0,e.upTo),o=n=>r`<${$u} ...${e} play=${n} latest=${n===t.at(-1)} />`;return r`<ol class="line" aria-label=${s("Main track")}>
    ${fu(t).map(({main:n,errors:a})=>r`<li key=${n?.position??0} class="stop">
        <div class="rail">${n?o(n):r`<span class="played start" aria-hidden="true">${B("where the main track begins","Start")}</span>`}</div>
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
        ${Object.entries(Ze).map(([m,{name:p,icon:u}])=>r`<span class=${m}><${E} name=${u} />${p}</span>`)}
      </p>
      ${e}
    </div>
    ${l.length?r`<${qi} ...${t} />`:r`<p class="vacant"><span class="card"></span>${s("Cards that fit the rule go in a line. One that breaks it hangs below the card that it followed.")}</p>`}
  </section>`}function Ht(e){let t=V(null),{round:o,misfits:n}=e;return q(()=>{queueMicrotask(()=>{let a=t.current;if(!a)return;let l=a.closest(".sheet-body");l instanceof HTMLElement&&(l.style.scrollPaddingTop=`${a.offsetHeight+4}px`),a.scrollLeft=a.scrollWidth;let i=[...a.querySelectorAll(".marked")].at(-1),c=i?a.getBoundingClientRect().left-i.getBoundingClientRect().left:0;i&&c>0&&!e.atNewest&&(a.scrollLeft-=c+i.clientWidth*1.5)})},[o.cards.length,n?.join(),e.deck,e.evenBlank]),o.cards.some(({card:a,label:l})=>a||l||e.evenBlank)?r`<div class="strip-place">
    <section ref=${t} class="felt strip" aria-label=${s("The cards so far")} tabindex="0"><${qi} ...${e} /></section>
  </div>`:null}var hu=3;function Hi({deck:e,before:t,card:o}){return r`<div class="felt example">
    ${t.map(n=>r`<${st} deck=${e} id=${n}><${E} name="check" /><//>`)}
    ${t.length>0&&r`<${E} name="next" />`}
    <span class="latest"><${st} deck=${e} id=${o} /></span>
  </div>`}function bu({matched:e}){return e.length?r`<p><b>${s("Parts that match")}</b></p>
    <ul class="prose">
      ${e.map(({guess:t,rule:o})=>r`<li>${t===o?t:s("“{guess}” for “{rule}”",{guess:t,rule:o})}</li>`)}
    </ul>`:null}function gu({round:e,deck:t,explained:{refuted_by:o,counterexample:n,note:a}}){if(o){let{number:m,card:p,track:u}=e.cards[o-1],d=e.cards.slice(0,o-1).filter(f=>f.track==="main");return r`<p>
        <b>${s("Card {number} had already ruled it out.",{number:m})}</b>${" "}
        ${u==="main"?s("It went to the main track, and this guess refuses it."):s("It went to the error track, and this guess allows it.")}
      </p>
      <${Hi} deck=${t} before=${d.slice(-hu).map(f=>f.card)} card=${p} />`}if(!n)return a&&r`<p class="hint">${a}</p>`;let{main_track:l,card:i,rule_accepts:c}=n;return r`<p>
      <b>${s("No card on the table had ruled it out.")}</b>${" "}
      ${c?s("Here the rule allows the marked card, and the guess refuses it."):s("Here the rule refuses the marked card, and the guess allows it.")}
    </p>
    <${Hi} deck=${t} before=${l} card=${i} />`}var $r=e=>I("Par: {count} card","Par: {count} cards",e);function yu({cards:e}){return r`<section class="panel stack tight par">
    <b>${$r(e)}</b>
    <p class="hint">
      ${s("Par is ours, not the rulebook’s: the cards that a simple program needs with the same pile. It knows which rules the computer can pick, plays the card that tells it most, and guesses when at most three rules are left.")}
    </p>
  </section>`}function vu({round:e,onClose:t}){let{live:o,session:n}=b(),a=Pe(e)??e,l=he(a.deck).data,i=P(a.id,()=>o.read("GET ~/rounds/{}/recap",{at:[a.number]}),n.revision),c=({misplaced:m,...p})=>r`
    <p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${p.rule}</span></p>
    ${p.reading&&p.reading!==p.rule&&r`<p class="hint"><${Ot} reading=${p.reading} /></p>`}
    ${p.note&&r`<${J}>${p.note}<//>`}
    ${p.par!==null&&r`<${yu} cards=${p.par} />`}
    ${p.guesses.map(u=>{let d=a.guesses.find(({id:f})=>f===u.id);return d&&r`<section class="panel stack tight explained">
          <${qt} session=${n} guess=${d} />
          <${bu} matched=${u.matched} />
          <${gu} round=${a} deck=${l} explained=${u} />
        </section>`})}
    ${m.length>0&&r`<${J} tone="warning">
          ${I("Placed against the rule: card {numbers}.","Placed against the rule: cards {numbers}.",m.length,{numbers:js(a,m)})}<//>
        <${Lt} session=${n} round=${a} deck=${l} misfits=${m} />`}
    ${!m.length&&!p.note&&r`<p class="hint">${s("No named card was placed against the rule.")}</p>`}`;return r`<${L} full title=${s("Recap of round {number}",{number:a.number})} onClose=${t}><${H} from=${i}>${c}<//><//>`}function Hn({round:e}){let{open:t}=b();return!e.deck||!e.outcome?.rule?null:r`<button class="button" onClick=${()=>t(vu,{round:e})}><${E} name="bulb" />${s("See the recap")}</button>`}function Wi({round:e}){let{live:t}=b(),o=!e.difficulty,n=e.challenge&&e.outcome?.rule&&(o||e.dealt),{data:a}=P(n?e.id:null,()=>t.read("GET ~/rounds/{}/recap",{at:[e.number]}));return a?r`
    ${o&&a.reading&&a.reading!==a.rule&&r`<p><${Ot} reading=${a.reading} /></p>`}
    ${a.par!==null&&r`<p><b>${$r(a.par)}</b></p>`}`:null}function ku({code:e,ours:t}){let o=wn(e);return o.problem?.status===404?null:r`<section class="stack tight">
    <h2>${s("Tables")}</h2>
    <${H} from=${o}>${({items:n})=>r`<${Sn} items=${n} ours=${t} />`}<//>
  </section>`}function Vi({session:e,round:t}){let o=t.challenge;return o?o.date?r`<${ki} session=${e} round=${t} attempt=${o} />`:r`<${ku} code=${o.code} ours=${t.id} />`:null}var wu=14,Su=6;function hr(e,t){return e.cards.filter(o=>Object.entries(t).every(([n,a])=>o.values[n]===a))}var Wn=(e,t)=>new Set(e.map(o=>o.values[t]));function Vn(e,t,o){if(!Object.keys(t).length)return{};let n=hr(e,t);if(!n.length)return{trouble:s("The deck has no such card.")};let a=e.attributes.find(({name:l})=>Wn(n,l).size>1);return a?{trouble:s("Tap its {attribute} too.",{attribute:gt(a)})}:{card:(n.find(l=>!o.some(({card:i})=>i===l.id))??n[0]).id}}function Tu({keys:e}){let t=V(null),[{width:o,rows:n},a]=k({width:0,rows:1});q(()=>{let i=t.current,c=d=>d.clientHeight>(d.firstElementChild?.clientHeight??0)*1.5,m=()=>{i.clientWidth!==o?a({width:i.clientWidth,rows:1}):[...i.children].some(c)&&a({width:o,rows:n+1})};m();let p=new ResizeObserver(()=>requestAnimationFrame(()=>u&&m())),u=!0;return p.observe(i),()=>{u=!1,p.disconnect()}},[o,n]);let l=i=>Math.ceil(e.length*i/n);return r`<div ref=${t} class="key-rows">
    ${Array.from({length:n},(i,c)=>r`<div class="keys">${e.slice(l(c),l(c+1))}</div>`)}
  </div>`}function Un({deck:e,picked:t,onPick:o}){let n=hr(e,t),a=V(null);q(()=>{let c=[...a.current?.children??[]].find(m=>!m.querySelector('[aria-pressed="true"]'));if(a.current&&c instanceof HTMLElement){let{scrollTop:m,clientHeight:p}=a.current;c.offsetTop>=m&&c.offsetTop+c.offsetHeight<=m+p||(a.current.scrollTop=c.offsetTop-Su)}},[JSON.stringify(t)]);function l(i){let{name:c,ordered:m}=i,p=gt(i),{[c]:u,...d}=t,f=Wn(e.cards,c);if(f.size<2||u===void 0&&Wn(n,c).size===1)return null;let $=Wn(hr(e,d),c),h=w=>o(u===w?d:{...$.has(w)&&d,[c]:w});function g(w){let[N,T]=[Io(String(w)),In(i,w)];return r`<button key=${w} type="button" aria-pressed=${u===w} class=${$.has(w)?"":"unlikely"}
        aria-label=${w===null?s("No {attribute}",{attribute:p}):void 0} onClick=${()=>h(w)}>
        ${N?r`<${ar} shape=${N} tint=${T} />`:T&&r`<span class="swatch" style=${{background:T}}></span>`}
        <span dir="auto">${w===null?"–":co(i,w)}</span>
      </button>`}let v=i.values.length>wu,S=i.values.filter(w=>(v?$:f).has(w));v&&!m&&S.sort((w,N)=>String(w).localeCompare(String(N),at(),{numeric:!0}));let y=[...S,...f.has(null)?[null]:[]].map(g),x=i.labels.every(w=>w.length<=4);return r`<div key="${e.id}/${c}" role="group" aria-label=${p} class=${m&&x?"numbers":""}>
      <span class="key-label" aria-hidden="true">${p}</span>
      ${v?r`<div class="many-keys">${y}</div>`:r`<${Tu} keys=${y} />`}
    </div>`}return r`<div ref=${a} class="picker">${e.attributes.map(l)}</div>`}var Ui=40;function uo(e){return(e??"").toLowerCase().split(/[\s,]+/).filter(Boolean)}function zn({label:e,quiet:t,value:o,onValue:n}){let a=b().session.round?.labels??[],l=[...new Set(a.flatMap(uo))].slice(0,Ui),i=[...new Set(a.filter(u=>uo(u).length>1))].slice(0,Ui),c=uo(o),m=u=>n(c.includes(u)?c.filter(d=>d!==u).join(" "):`${o.trim()} ${u}`.trim()),p=(u,d,f)=>r`<button key=${u} type="button" class="chip" dir="auto" aria-pressed=${d} onClick=${f}>${u}</button>`;return r`<div class="stack tight">
    ${l.length>0&&r`<div class="chips sideways" role="group" aria-label=${s("Labels used before")}>
        ${l.map(u=>p(u,c.includes(u),()=>m(u)))}
        ${!o.trim()&&i.map(u=>p(u,!1,()=>n(u)))}
      </div>`}
    <${A} label=${e} quiet=${t} placeholder=${s("Such as red star")} autocapitalize="none" value=${o} onValue=${n} />
  </div>`}function br(){return R(`${b().session.id}/labelling`,!1)}function zi(){let[e,t]=br();return r`<button type="button" class="chip" aria-pressed=${e} onClick=${()=>t(!e)}>
    <${E} name="tag" />${s("Label the cards")}</button>`}function Ki({onClose:e}){return r`<${L} title=${s("Correction")} onClose=${e}><${J}>${s("That is no longer on the table.")}<//><//>`}function xu({round:e,position:t,onClose:o}){let n=b(),{session:a,live:l}=n,i=he(e.deck).data,c=Pe(e),m=c?.cards.find(w=>w.position===t),p=`${a.id}/correction/${e.id}/${t}`,[u,d]=R(p,null),[f,$]=k({});if(!c||!m)return r`<${Ki} onClose=${o} />`;let h=m.track==="main"?"error":"main",{card:g,trouble:v}=i?Vn(i,f,c.cards):{},S=u!==null&&u.trim()!==(m.label??""),y=async w=>{let N={track:w,card:g,label:S?u.trim()||null:void 0},T={checked:!0,blocking:!0,expected:["differs_from_referee"],label:s("The change to card {number}",{number:m.number})};(await n.overrulable(_=>l.write("PATCH ~/rounds/{}/cards/{}",{at:[c.number,t],body:{...N,overrule:_}},T)))?.value&&(d(null),o())},x=r`<${ie} live=${l} />
    ${n.holds(c.judge_seats)&&r`<${oe} look="large ${h}" off=${!!v} onTap=${()=>y(h)}>
      <${E} name=${Ze[h].icon} />${Ze[h].move}<//>`}`;return r`<${L} title=${s("Card {number}",{number:m.number})} onClose=${o} footer=${x}>
    <div class="card-summary">
      <${st} deck=${i} id=${m.card} label=${m.label}><${E} name=${Ze[m.track].icon} /><//>
      <p>${m.player?s("Played by {name}.",{name:j(a,m.player)}):s("The opening card.")} ${Ze[m.track].lies}</p>
    </div>
    ${c.guesses.map(w=>w.after_card===t&&r`<${qt} session=${a} guess=${w} />`)}
    ${i?r`<h3>${m.card?s("Was it another card?"):s("Name the card")}</h3>
          <${Un} deck=${i} picked=${f} onPick=${$} />
          ${v&&r`<p class="hint">${v}</p>`}
          ${g&&r`<${oe} onTap=${()=>y()}>${s("It was {card}",{card:Me(i,g)??""})}<//>`}`:r`<form class="inline" onSubmit=${te(()=>S?y():o())}>
          <${zn} label=${s("What is on it? (optional)")} value=${u??m.label??""} onValue=${d} />
          <button class="button">${s("Save")}</button>
        </form>`}
  <//>`}function Cu({round:e,guessId:t,onClose:o}){let n=b(),{session:a,live:l}=n,i=Pe(e),c=i?.guesses.find(({id:v})=>v===t),[m,p]=R(`${a.id}/correction/${t}`,null),[u,d]=k(void 0);if(!i||!c)return r`<${Ki} onClose=${o} />`;let f=Object.entries(dt).map(([v,{face:S}])=>({value:v,label:S})),$={...m!==null&&m!==(c.text??"")&&{text:m},...u&&u!==c.feedback&&{feedback:u}},h=async()=>{if($.feedback==="solver"&&i.has_rule&&!i.outcome&&n.holds(i.reveal_seats)&&!await Z(s("This ends the round and shows everyone the rule."),s("End the round")))return;let S={blocking:!0,expected:["differs_from_referee"],label:s("The change to the guess")};(await n.overrulable(x=>l.write("PATCH ~/rounds/{}/guesses/{}",{at:[i.number,t],body:{...$,overrule:x}},S)))?.value&&(p(null),o())},g=r`<${ie} live=${l} />
    <${oe} look="primary" off=${!Object.keys($).length} onTap=${h}>${s("Save")}<//>`;return r`<${L} title=${s("{name}’s guess",{name:j(a,c.player)})} onClose=${o} footer=${g}>
    <${Te} label=${s("The guess")} value=${m??c.text??""} onValue=${p} />
    <${U} label=${s("Feedback")} options=${f} value=${u??c.feedback} onValue=${d} />
  <//>`}function Kn(e,t){let{plays:o,open:n}=e;return{onCard:o&&!t.dealt&&(({position:a})=>n(xu,{round:t,position:a})),onGuess:o&&e.holds(t.judge_seats)&&(({id:a})=>n(Cu,{round:t,guessId:a}))}}function Yi({round:e}){let t=b(),o=he(e.deck).data,[n]=t.actions("play_card");return!o||!e.hand?.length||e.outcome||e.phase==="final_guesses"?null:r`<div class="dealt" role="group" aria-label=${s("Your hand")}>
    ${e.hand.map(a=>{let l=s("Play {card}",{card:Me(o,a)??""});return r`<${oe} key=${a} off=${!n?.enabled}
        onTap=${()=>t.perform(n,{card:a},{label:l})}>
        <span class="unseen">${l}</span><span class="face" aria-hidden="true"><${st} deck=${o} id=${a} /></span><//>`})}
  </div>`}function Ji(){return r`<p class="hint">${s("The computer has a secret rule. A card that fits it joins the line, and one that breaks it hangs below. Play cards to test the rule, and then guess it.")}</p>`}function Eu(e,t){let{name:o,values:n,labels:a,groups:l,ordered:i}=t,c=(u,d)=>({id:`${o}/${u}`,label:u,lit:f=>d.includes(e.cards.find(({id:$})=>$===f.card)?.values[o])}),m=u=>n.filter(d=>Math.abs(Number(d))%2===u),p=[{id:o,label:s("Only {attribute}",{attribute:gt(t)}),only:o},...l.map(u=>c(gt(u),u.values)),...i?[c(B("numbers","even"),m(0)),c(B("numbers","odd"),m(1))]:[],...n.map((u,d)=>c(a[d],[u]))];return{title:Zo(gt(t)),highlights:p}}function Ou(e){let t=[...new Set(e.cards.flatMap(({label:n})=>uo(n)))].sort(),o=t.map(n=>({id:n,label:n,lit:({label:a})=>uo(a).includes(n)}));return t.length?[{title:s("Labels"),highlights:o}]:[]}function Wt(e,t,o){let[n,a]=R(`${e.id}/highlight/${t.id}`,""),l=o&&t.cards.some(({card:m})=>m)?o.attributes.filter(({values:m})=>m.length>1).map(m=>Eu(o,m)):Ou(t),i=l.flatMap(m=>m.highlights).find(({id:m})=>m===n),c=l.length>0&&r`<select class="highlighter ${i?"on":""}" aria-label=${s("Highlight")} value=${i?.id??""}
      onChange=${m=>a(m.currentTarget.value)}>
      <option value="">${i?s("No highlight"):s("Highlight…")}</option>
      ${l.map(({title:m,highlights:p})=>r`<optgroup label=${m}>
          ${p.map(({id:u,label:d})=>r`<option value=${u}>${d}</option>`)}
        </optgroup>`)}
    </select>`;return{highlight:i,control:c}}function Go({round:{hints:e}}){return e?.length?r`<ol class="steps hints" aria-label=${s("Hints")}>${e.map(({text:t})=>r`<li>${t}</li>`)}</ol>`:null}function Qi({round:e,onClose:t}){let{live:o}=b(),n=Pe(e)??e,a=n.hints.length?s("Take a stronger hint"):s("Take a hint"),l=()=>o.write("POST ~/rounds/{}/hints",{at:[n.number]},{checked:!0,blocking:!0,label:a}),i=r`<${ie} live=${o} />
    ${n.hints_left>0&&r`<${oe} look="primary" onTap=${l}>${a}<//>`}`;return r`<${L} title=${s("Hints")} onClose=${t} footer=${i}>
    <div aria-live="polite"><${Go} round=${n} /></div>
    <p class="hint">${s("There are three, from vague to strong. Everyone sees them, and the result shows them. Hints are a house rule.")}</p>
  <//>`}function jo(e,{outcome:t,challenge:o}){if(!t)return s("In play");if(o&&t.result==="unsolved")return s("Not solved");if(t.result!=="solved")return t.result==="void"?B("a round that does not count","Void"):s("Nobody solved it");let n={name:j(e,t.solver),number:t.cards};return t.rule_was_shown?s("{name} solved it at card {number}, after the rule was shown",n):s("{name} solved it at card {number}",n)}function Yn({session:e,round:t,children:o}){let{outcome:n}=t;if(!n)return null;let a=n.points.filter(({points:d})=>d!==0).map(({player:d,points:f})=>I("{name}: {count} point","{name}: {count} points",f,{name:j(e,d)})),l=ue(n.winners.map(d=>j(e,d))),i=t.awaits_points?s("The points are still to be entered."):a.join(" · ")||s("No points"),c=e.scores.unit==="points",m=!c&&n.winners.join()===n.solver,p=!c&&!l&&(t.dealt||t.challenge),u=t.dealt&&n.result==="solved"&&!n.rule_was_shown?s("You solved it at card {number}",{number:n.cards}):jo(e,t);return r`<section class="panel outcome ${n.result} stack tight" aria-label=${s("Result of round {number}",{number:t.number})}>
    <p class="eyebrow">${s("Round {number}",{number:t.number})}</p>
    <h2 class="headline">${n.result==="solved"&&r`<${E} name="crown" />`}<span>${u}</span></h2>
    ${!m&&!p&&r`<p>${c?i:l?s("A win for {names}",{names:l}):s("Nobody wins")}</p>`}
    ${n.rule&&r`<p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${n.rule}</span></p>`}
    ${o}
    ${n.hints>0&&r`<p>${I("{count} hint was taken.","{count} hints were taken.",n.hints)}</p><${Go} round=${t} />`}
    ${t.peeked&&r`<p class="hint">${s("A draw or a swap was taken back, after its cards had been seen.")}</p>`}
  </section>`}function Pu({round:e,onClose:t}){let{live:o,session:n}=b(),a=[e.master??[],e.investigators.map(({player:u})=>u)].flat(),[l,i]=R(`${n.id}/points/${e.id}`,{}),c=u=>l[u]??String(e.outcome?.points.find(({player:d})=>d===u)?.points||"");async function m(){let u=Object.fromEntries(a.map($=>[$,Number(c($))])),d={label:s("The points of round {number}",{number:e.number})},{problem:f}=await o.write("PATCH ~/rounds/{}",{at:[e.number],body:{points:u}},d);f||(i({}),t())}let p=r`<${ie} live=${o} /><button class="button primary" form="points">${s("Save the points")}</button>`;return r`<${L} title=${s("Points for round {number}",{number:e.number})} onClose=${t} footer=${p}>
    <form id="points" class="name-grid" onSubmit=${te(m)}>
      ${a.map(u=>r`<${A} key=${u} label=${j(n,u)} type="number" step="1" placeholder="0"
          value=${c(u)} onValue=${d=>i({...l,[u]:d})} />`)}
    </form>
  <//>`}function gr({round:e,onClose:t}){let o=Pe(e);return o&&r`<${Pu} round=${o} onClose=${t} />`}function po({round:e,look:t}){let{plays:o,open:n}=b();return!o||!e.takes_points?null:r`<${oe} look=${t} onTap=${()=>n(gr,{round:e})}>
    <${E} name="pen" />${e.awaits_points?s("Enter points"):s("Change the points")}<//>`}function yr({round:{number:e,master:t,can_reveal:o},onRevealed:n}){let a=b();if(!o)return null;if(!a.holds(t?[t]:null)){let c=j(a.session,t);return r`<p class="hint">${s("{name} has yet to reveal the rule of round {number}.",{name:c,number:e})}</p>`}let l=s("Reveal the rule of round {number}",{number:e});async function i(){if(!await Z(s("Everyone will see the rule."),s("Reveal the rule")))return;let c={at:[e],body:{reveal:!0}};(await a.live.write("PATCH ~/rounds/{}",c,{label:l})).value&&n?.()}return r`<${oe} onTap=${i}>${l}<//>`}function Jn(){let{session:e,plays:t,open:o}=b();return t?e.unfinished_rounds?.map(n=>r`
      ${n.awaits_points&&r`<${oe} onTap=${()=>o(gr,{round:n})}>${s("Enter the points of round {number}",{number:n.number})}<//>`}
      <${yr} round=${n} />`):null}function Qn({session:{late_reveal:e}}){return e?r`<p class="secret-rule"><small>${s("The rule of round {number}",{number:e.number})}</small>
    <span class="written" dir="auto">${e.rule}</span></p>`:null}function Xi(){let{session:e,deck:t,live:o}=b(),{round:n}=e,[a]=Q("POST ~/rounds/{}/guesses"),l=M(o.outbox.struggling);if(a&&l){let{text:d=a.typed,feedback:f}=a.body;return r`<p class="answer">
      ${f&&r`<span class="feedback ${f}">${dt[f].face}</span>`}
      <span class="row-text"><span class="clamp" dir="auto">${d||s("Said aloud")}</span><${ze} /></span>
    </p>`}if(e.late_reveal)return r`<${Qn} session=${e} />`;let[i,c]=[n?.cards.at(-1),n?.guesses.at(-1)];if(e.prompt.code==="match_over")return r`<p class="unseen">${e.prompt.text}</p>`;if(n?.outcome)return r`<p class="unseen">${jo(e,n)}</p>`;if(!n||!i)return null;if(c?.after_card===i.position){if(!c.feedback)return null;let{face:d,inSentence:f}=dt[c.feedback],$={name:j(e,c.player),feedback:d,meaning:f},h=n.dealt?s("Your guess gets {feedback}: {meaning}.",{feedback:d,meaning:f}):s("{name}’s guess gets {feedback}: {meaning}.",$);return r`<p class="answer">${h}</p>`}if(n.referee==="master")return null;let{landed:m,icon:p}=Ze[i.track],u=Zo(Me(t,i.card)??s("Card {number}",{number:i.number}));return r`<p class="answer ${i.track}"><${E} name=${p} />${m(u)}</p>`}function Zi(e){return{action:b().actions("pass").find(({enabled:o})=>o),inDock:e.pile_empty||e.phase==="final_guesses"}}function el({round:e}){let t=b(),{action:o,inDock:n}=Zi(e);return!o||!n?null:r`<${oe} look="large minor" onTap=${()=>t.perform(o)}>
    <span>${B("a button: skip the action","Pass")} <small>${s("if the deck is empty")}</small></span><//>`}function tl({round:e,onClose:t}){let{action:o,inDock:n}=Zi(e);return!o||n?null:r`<${mo} action=${o} icon="next" onClose=${t} />`}function _u({round:e,onClose:t}){let o=b(),{session:n}=o,a=he(e.deck).data,l=Pe(e)??e,{onCard:i,onGuess:c}=Kn(o,l),m=l.cards.length,[p,u]=k(Math.min(1,m)),d=r`<div class="stepper" data-repeats>
    <${Y} icon="back" label=${s("Previous card")} disabled=${p===0} onClick=${()=>u(p-1)} />
    <input type="range" min="0" max=${m} value=${p} aria-label=${s("Cards shown")}
      onInput=${f=>u(Number(f.currentTarget.value))} />
    <${Y} icon="next" label=${s("Next card")} disabled=${p===m} onClick=${()=>u(p+1)} />
  </div>`;return r`<${L} full title=${s("Round {number}, card by card",{number:l.number})} onClose=${t} footer=${d}>
    <${Lt} session=${n} round=${l} deck=${a} upTo=${p} onCard=${i} />
    ${p===m&&r`<${Yn} session=${n} round=${l} />`}
    <${qn} session=${n} guesses=${l.guesses.filter(f=>f.after_card<=p)} onGuess=${c} />
    <div class="buttons">
      <${yr} round=${l} onRevealed=${()=>u(m)} /><${Hn} round=${l} /><${po} round=${l} />
    </div>
  <//>`}function ol(){let{live:e,session:t,open:o}=b(),{data:n,problem:a}=P("rounds",()=>e.list("GET ~/rounds",{}),t.revision);return n?r`<section class="stack">
    <h2>${s("Rounds")}</h2>
    ${!n.length&&r`<p class="hint">${s("None has been played yet.")}</p>`}
    <ul class="list">
      ${n.map(l=>r`<${K} key=${l.id} icon="cards" title=${s("Round {number}: {result}",{number:l.number,result:jo(t,l)})}
          detail=${l.master?s("Master: {name}",{name:j(t,l.master)}):s("Master: the computer")}
          onClick=${()=>o(_u,{round:l})} />`)}
    </ul>
  </section>`:r`<${z} problem=${a} />`}function Fo(e){D(()=>{let t=new AbortController;return document.addEventListener("visibilitychange",e,{signal:t.signal}),addEventListener("pagehide",e,{signal:t.signal}),()=>t.abort()},[])}function Xn({title:e,seats:t,current:o,onClose:n,children:a}){let l=b(),[i,c]=k(!l.sharedBeyond(t)),m=o&&l.holds(t);if(Fo(()=>c(!1)),q(()=>{m||n()},[m]),!m)return null;if(i)return a;let p=ue(t.map(d=>j(l.session,d))),u=r`<button class="button primary" onClick=${()=>c(!0)}><${E} name="eye" />${s("Lift the cover")}</button>`;return r`<${L} full title=${e} onClose=${n} footer=${u}>
    <div class="cover">
      <span class="state-mark"><${E} name="lock" /></span>
      <p class="cover-names">${s("Only for {names}",{names:p})}</p>
      <p>${s("Everyone else, look away.")}</p>
    </div>
  <//>`}var nl=new Map;function vr(e,t){nl.set(e.id,t)}function Zn(e){let{live:t}=b(),{data:o,problem:n}=P(e.has_rule?e.id:null,async()=>{let p=await t.read("GET ~/rounds/{}/secret",{at:[e.number]});return vr(e,p.rule??""),p}),a=Q("PUT ~/rounds/{}/secret",[e.number]).at(-1),l=a?.body.rule??a?.typed,i=e.has_rule&&(!n||n.passing)?o?.rule??nl.get(e.id):void 0,c=a?.body.formula;return{rule:l??i,stored:c?{rule:l??null,reading:l??null,formula:c}:o,problem:n,sending:l!==void 0}}var kr=s("The secret rule");function Nu({round:e,onClose:t}){let{live:o,session:n,deck:a}=b(),l=Pe(e)??e,i=[l.number],c=`${n.id}/rule/${l.id}`,[m,p]=R(c,""),[u]=k(m!==""),[d,f]=k(!1),{rule:$,stored:h,problem:g,sending:v}=Zn(l),S=m||(d?"":$??"");function y(Ue){p(Ue),f(!Ue)}let x=l.deck!==null&&m.trim()!=="",w=async Ue=>({text:Ue,...await o.read("POST ~/rounds/{}/secret/previews",{at:i,body:Et(c,Ue)})}),N=to(S),[T,C]=k(""),_=T===S?S:N,X=P(x?_:null,()=>w(_),l.cards.length),we=m?X.data?.text===S?X.data:void 0:h,{misplaced:Ve=[],warnings:G=[]}=we??{};async function Ee(){if(!m)return t();if(x&&o.reached.value&&X.data?.text!==S&&(C(S),(await w(S).catch(()=>null))?.warnings.length))return;let Ue={secret:!0,draft:c,label:kr},ft=o.write("PUT ~/rounds/{}/secret",{at:i,body:Et(c,S)},Ue),Bt=Dt(c);if((await ft).problem)return Bt();vr(l,S),t()}let Le=M(o.outbox.struggling)&&v&&!m,[Se]=k(Le);D(()=>{Le&&!Se&&t()},[Le]);let Je=r`<${ie} live=${o} />
    <div aria-live="polite">${G.length>0&&r`<${J} tone="warning">${G.join(" ")}<//>`}</div>
    <button class="button primary" disabled=${!S.trim()} onClick=${Ee}>
      <${E} name="lock" />${Ve.length?s("Save it anyway"):s("Save and cover")}</button>`;return r`<${L} full title=${kr} onClose=${t} footer=${Je}>
    <${Ht} session=${n} round=${l} deck=${a} misfits=${Ve} />
    ${u&&$&&S!==$&&r`<${J} icon="pen">${fe("This change is not saved. The rule in force is: {rule}",{rule:r`<b class="written" dir="auto">${$}</b>`})}<//>
      <button class="button" onClick=${()=>(p(""),Dt(c),f(!1))}>${s("Drop the change")}</button>`}
    ${l.has_rule&&!$&&!m&&!d?r`<${z} problem=${g} />`:r`<${Pt} label=${s("The rule")} deck=${l.deck} home=${c} value=${S} onValue=${y} suggests
            stored=${h} waiting=${!m&&!h&&!g}
            lenient=${l.referee==="master"} />`}
  <//>`}function es({round:e,onClose:t}){let o=b().session.round?.id===e.id;return r`<${Xn} title=${kr} seats=${[e.master]} current=${o} onClose=${t}>
    <${Nu} round=${e} onClose=${t} />
  <//>`}var Lu=400,Ru=8,Au=24;function Mu({round:e}){let{rule:t,problem:o}=Zn(e);return r`<div class="glimpse">
    ${t?r`<p class="written" dir="auto">${t}</p>`:r`<${z} problem=${o} />`}
  </div>`}function Bu({round:e,children:t}){let[o,n]=k(!1),a=V({x:0,y:0,timer:0}).current;function l(){clearTimeout(a.timer),a.timer=0,n(!1)}Fo(l);function i({clientX:p,clientY:u,isPrimary:d,button:f}){l(),d&&f===0&&Object.assign(a,{x:p,y:u,timer:setTimeout(()=>n(!0),Lu)})}function c({clientX:p,clientY:u}){a.timer&&Math.hypot(p-a.x,u-a.y)>(o?Au:Ru)&&l()}function m(p){p.key!==" "&&p.key!=="Enter"||(p.preventDefault(),n(p.type==="keydown"))}return r`
    <button class="chip peek" aria-expanded=${o} onPointerDown=${i} onPointerMove=${c} onPointerUp=${l}
      onPointerLeave=${l} onPointerCancel=${l} onBlur=${l} onKeyDown=${m} onKeyUp=${m}
      onClick=${p=>p.detail===0&&n(!o)}
      onContextMenu=${p=>p.preventDefault()}><${E} name="eye" /><span class="clamp">${t}</span></button>
    <div class="glimpse-place" aria-live="polite">${o&&r`<${Mu} round=${e} />`}</div>`}function Iu({children:e}){return q(()=>{let t=document.querySelector("main");return t?.classList.add("above-pinned"),()=>t?.classList.remove("above-pinned")},[]),r`<div class="chips even pinned">${e}</div>`}function sl({round:e}){let t=b(),{session:o}=t,n=Q("PUT ~/rounds/{}/secret",[e.number]).length>0||e.has_rule;if(!t.holds([e.master])||o.prompt.code==="write_rule")return null;let a=t.sharedBeyond([e.master])?s("{name} only: hold to peek",{name:j(o,e.master)}):s("Hold to peek"),l=(n||!e.cards.length)&&e.referee==="master",i=r`
    ${n&&r`<${Bu} round=${e}>${a}<//>`}
    <button class="chip" aria-label=${n?s("Edit the rule"):void 0} onClick=${()=>t.open(es,{round:e})}>
      <${E} name="pen" />${n?s("Edit"):s("Write the rule down (optional)")}</button>`;return l?r`<${Iu}>${i}<//>`:r`<div class="chips even">${i}</div>`}function Vt({id:e,number:t,turn:o,guesses:n,cards:a}){return{round:{id:e,number:t},player:String(o),index:n.length,card:a.length}}var wr=(e,{round:t,player:o})=>`${e.id}/guess/${t.id}/${o}`,Sr=e=>`${e.id}/guess-slots`,Tr={};function yt(e,t){let o=ne(Sr(e),Tr);o.set({...o.value,[t.player]:t})}function ts({round:e,player:t,index:o,card:n}){let a=Pe(e)?.guesses[o];return a?.player===t&&a.after_card===n?a:void 0}function rl(e){let[t]=R(Sr(b().session),Tr),o=t[e.player]??e;return ts(o)||o.round.id!==e.round.id?void 0:o.sent}function Du({slot:e}){let{live:t,session:o}=b(),n=wr(o,e),[a,l]=R(n,""),i=e.finished&&e.idea?e.sent:void 0,c=i??a,m=ts(e),p=m&&!m.text&&c.trim()!=="";function u(){if(!m)return;yt(o,{...e,finished:!1,sent:c});let d={draft:i?void 0:n,label:s("The text of the guess")};t.write("PATCH ~/rounds/{}/guesses/{}",{at:[e.round.number,m.id],body:{text:c}},d)}return D(()=>{p&&e.finished?u():m?.text&&e.finished&&yt(o,{...e,finished:!1})},[p,m?.text,e.finished]),!p||e.finished?null:r`<div class="late-text stack tight">
    <p><small>${s("{name}’s guess was recorded without this text:",{name:j(o,e.player)})}</small>${" "}
      <b class="clamp" dir="auto">${c}</b></p>
    <div class="chips even">
      <button type="button" class="chip" onClick=${()=>l("")}>${s("Drop it")}</button>
      <button type="button" class="chip" onClick=${u}>${s("Add it to the guess")}</button>
    </div>
  </div>`}function al(){let[e]=R(Sr(b().session),Tr);return Object.values(e).map(t=>r`<${Du} key=${t.player} slot=${t} />`)}function xr(e){return{...e,label:s("Send to the Master"),body:null,confirm:null}}function Cr({actions:e,onPick:t}){let o=b();return r`<div class="feedback-cards">
    ${e.map(n=>{let a=Ye(n,"feedback");return r`<${oe}
        key=${a}
        look=${a}
        off=${!n.enabled}
        onTap=${()=>t?t(n):o.perform(n,void 0,{label:s("The feedback")})}
      >
        <b>${dt[a].face}</b>
        <small>${dt[a].meaning}</small><//
      >`})}
  </div>`}function il({round:e,onClose:t}){let o=b(),{session:n,deck:a,live:l}=o,i=Pe(e)??e,{highlight:c}=Wt(n,i,a),m=Vt(e),p=wr(n,m),[u,d]=R(p,""),[f]=Q("POST ~/rounds/{}/guesses",[i.number]),$=f?f.typed??"":u,[h,g]=k(void 0),v=ts(m),S=!v&&n.round?.id===e.id&&i.turn===e.turn,y=Qe=>S?o.actions(Qe):[],[x,[w],[N]]=[y("guess"),y("ask_referee"),y("ask_master")],T=j(n,e.turn),C=i.dealt?s("Your guess"):s("{name}’s guess",{name:T}),_=$.trim()!=="",[X,we]=k(_),Ve=S&&Gt(n,i)&&i.cards.some(({card:Qe})=>Qe),G=bn(i,p,Ve?$:"").data,Ee=G?.misfits.length?_o(i,G):"",Le=v&&!v.text&&!f,Se=M(l.outbox.struggling)&&f;D(()=>{(Se||v?.text&&!_)&&t()},[Se,v?.text]);let Je=rl(m);D(()=>{Je&&!u&&S&&Ue(Je)},[]);function Ue(Qe){f||(d(Qe),yt(n,S&&!v?Vt(i):m))}async function ft(Qe,Xo=_){yt(n,{...Vt(i),finished:Xo,sent:Xo?$:void 0});let ym={label:C,draft:Xo?p:void 0},vm=Xo?{...pn(p,$),discard:h}:void 0;(await o.perform(Qe,vm,ym))?.value&&t()}function Bt(){Le&&yt(n,{...m,finished:!0}),t()}function Ns(){return Le?r`${v.feedback&&r`<${J} icon="check">${fe("The Master has answered: {feedback}",{feedback:r`<b>${dt[v.feedback].face}</b>`})}<//>`}
        <button
          type="button"
          class="button primary"
          disabled=${!_}
          onClick=${Bt}
        >
          ${s("Save the text")}
        </button>`:w?r`<${Ke} actions=${[w]} />
        <div class="buttons">
          ${N&&r`<${ke} action=${N} onTap=${()=>ft(N,!1)} />`}
          <${ke}
            action=${w}
            look="primary wide"
            off=${!_}
            onTap=${()=>ft(w)}
          />
        </div>`:i.outcome&&!f?r`<button type="button" class="button primary" onClick=${Bt}>${s("Back to the game")}</button>`:x.length?r`<${Ke} actions=${x} />
      <p class="hint feedback-ask">${s("What does the Master answer?")}</p>
      <${Cr}
        actions=${x}
        onPick=${Qe=>ft(Qe)}
      />`:!f&&r`<${J}
          >${s("The game has moved on. This text is kept for {name}’s next guess.",{name:T})}<//
        >`}let yo=_&&x.length>0&&xr(x[0]),fa=i.referee!=="master";return r`<${L}
    full=${fa}
    title=${C}
    onClose=${Bt}
    footer=${r`<${ie} live=${l} />
      <div class="refuted" aria-live="polite">
        ${Ee&&r`<p class="answer error">${Ee}</p>`}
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
    ${a&&fa?r`<${Pt}
            quiet
            label=${s("The guess")}
            deck=${a.id}
            home=${p}
            value=${$}
            onValue=${Ue}
            tried=${Ve?i:void 0}
          />`:r`<div class="guess-box" onfocusin=${()=>we(!0)}>
            <${Te}
              label=${s("The guess (optional, or add it later)")}
              value=${$}
              onValue=${Ue}
            />
            ${yo&&r`<${ke} action=${yo} look="primary" onTap=${()=>ft(yo)}>${s("Send")}<//>`}
          </div>`}
    ${i.hand?.length&&i.phase==="acting"&&n.house_rules.guess_cost==="discard"?r`<${be}
            label=${s("The card that it costs")}
            value=${h??i.hand[0]}
            onValue=${g}
            options=${i.hand.map(Qe=>({value:Qe,label:Me(a,Qe)}))}
          />`:null}
  <//>`}var Gu=20,ju="guest";function ll({round:e,player:t,home:o,text:n,look:a,onClose:l,children:i}){let c=b(),{session:m,live:p}=c,[u]=[...c.actions("ask_referee"),...c.actions("guess").map(xr)],d=V(!1),f=M(p.outbox.struggling);if(D(()=>{f&&d.current&&l()},[f]),!u?.enabled||m.round?.id!==e.id||e.turn!==t)return null;async function $(){yt(m,{...Vt(e),finished:!0,sent:n,idea:!0}),d.current=!0;let h=await c.perform(u,pn(o,n),{label:s("The guess")});d.current=!1,h?.value?l():h?.problem?.code!=="stale_revision"&&yt(m,Vt(e))}return r`<${oe} look=${a} off=${!n.trim()} onTap=${$}
    >${i}<//
  >`}function Fu({round:e,player:t,ideas:o,onOpen:n,onDrop:a,onClose:l}){let i=o.filter(({text:u})=>u.trim()),{data:c,problem:m}=Qa(e,i),p=u=>u?u.problem??_o(e,u):m?.message??s("Trying…");return r`<ul class="list" aria-label=${s("Kept ideas")}>
    ${o.map(({id:u,home:d,text:f})=>{let $=c?.items[i.findIndex(g=>g.id===u)],h=f.trim()||s("An unfinished idea");return r`<li key=${u} class="idea">
        <button type="button" class="row" onClick=${()=>n(u)}>
          <span class="row-text">
            <b class="clamp" dir="auto">${h}</b>
            <small class=${$?.misfits.length?"bad":""}
              >${f.trim()&&p($)}</small
            >
          </span>
        </button>
        <${ll}
          round=${e}
          player=${t}
          home=${d}
          text=${f}
          onClose=${l}
          >${B("a button: make a guess","Guess")}<//
        >
        <${Y}
          icon="bin"
          label=${s("Drop “{text}”",{text:h})}
          onClick=${()=>a(u)}
        />
      </li>`})}
  </ul>`}function qu({round:e,player:t,onClose:o}){let{session:n,live:a}=b(),l=he(e.deck).data,{highlight:i}=Wt(n,e,l),c=`${n.id}/ideas/${e.id}/${t}`,[{open:m,kept:p},u]=R(c,{open:1,kept:[]}),d=`${c}/${m}`,[f,$]=R(d,""),{data:h,problem:g}=bn(e,d,f),v=p.map(_=>({id:_,home:`${c}/${_}`,text:ne(`${c}/${_}`,"").value})),S=V(null);function y(_){ne(`${c}/${_}`,"").set(""),Dt(`${c}/${_}`)}function x(_){let X=f.trim()!==""||Fa(d);X||y(m),u({open:_,kept:[...X?[m]:[],...p.filter(we=>we!==_)]}),S.current?.parentElement?.scrollTo(0,0)}function w(_){y(_),u({open:m,kept:p.filter(X=>X!==_)})}let N=p.length>=Gu,T=h?.judged?h.misfits.length?"error":"main":"",C=r`<${ie} live=${a} />
    <div aria-live="polite">
      ${(h||g?.passing)&&r`<p class="answer ${T}">${h?_o(e,h):g?.message}</p>`}
    </div>
    ${f.trim()&&r`<div class="buttons">
        <button
          type="button"
          class="button"
          disabled=${N}
          onClick=${()=>x(Math.max(m,...p)+1)}
        >
          <${E}
            name="plus"
          />${N?s("Drop an idea first"):s("Another idea")}
        </button>
        <${ll}
          round=${e}
          player=${t}
          home=${d}
          text=${f}
          look="primary"
          onClose=${o}
          >${s("Guess this")}<//
        >
      </div>`}`;return r`<${L}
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
    <div ref=${S} class="stack">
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
    <${Fu}
      round=${e}
      player=${t}
      ideas=${v}
      onOpen=${x}
      onDrop=${w}
      onClose=${o}
    />
    <p class="hint">
      ${s("Only this phone sees them. Trying ideas against the cards is a house rule.")}
    </p>
  <//>`}function Hu({round:e,player:t,onClose:o}){let{session:n}=b(),a=he(e.deck).data,{highlight:l}=Wt(n,e,a),[i,c]=R(`${n.id}/notes/${e.id}/${t}`,"");return r`<${L} full title=${s("Your notes")} onClose=${o}>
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
  <//>`}function Er({round:e,onClose:t}){let o=b(),{session:n}=o,a=Pe(e)??e,l=a.investigators.map(({player:m})=>m).filter(m=>o.holds([m])),[i,c]=k(l.length>1?null:l[0]??ju);return i?r`<${Gt(n,a)?qu:Hu}
      round=${a}
      player=${i}
      onClose=${t}
    />`:r`<${L} title=${s("Who are you?")} onClose=${t}>
    <div class="buttons">
      ${l.map(m=>r`<button type="button" class="button" onClick=${()=>c(m)}>${j(n,m)}</button>`)}
    </div>
  <//>`}function cl(){let e=b(),{session:t,open:o}=e,{round:n}=t;if(!n?.cards.length||n.outcome)return null;let a=e.holds([n.master])&&!e.sharedBeyond([n.master]);return r`
    ${e.plays&&(n.hints_left>0||n.hints?.length>0)&&r`<button type="button" class="undo-button" onClick=${()=>o(Qi,{round:n})}><${E} name="help" />${s("Hint")}</button>`}
    ${Gt(t,n)&&!a&&r`<button type="button" class="undo-button" onClick=${()=>o(Er,{round:n})}><${E} name="bulb" />${s("Ideas")}</button>`}`}function ml({round:e}){let{session:t,plays:o,open:n}=b();return r`<div class="chips even">
    ${!e.deck&&o&&r`<a class="chip" href="#/deck/${t.id}"><${E} name="cards" />${s("Describe your cards")}</a><${zi} />`}
    ${!Gt(t,e)&&r`<button type="button" class="chip" onClick=${()=>n(Er,{round:e})}><${E} name="bulb" />${s("Your notes")}</button>`}
  </div>`}function ul({round:e,naming:{names:t,next:o,upcoming:n,doubt:a}}){if(!a)return null;let{kind:l,position:i,drop:c,use:m}=a,p=e.cards.find($=>$.position===i),u=p?.number??e.counted+1+i-o,{text:d}=t.at(i),f={disputed:()=>s("Card {number} is “{name}”. You entered “{text}”.",{number:u,name:String(p&&t.of(p)),text:d}),refused:()=>s("“{card}” was not saved.",{card:d||s("Card {number}",{number:u})}),undone:()=>s("“{text}” was for card {number}. Use it for card {due}?",{text:d,number:u,due:u+n-i})}[l];return r`<p class="late-text name-question">${f()}</p>
    <div class="buttons">
      <${oe} onTap=${c}>${s("Drop it")}<//>
      <${oe} off=${!m} onTap=${m}>${l==="refused"?s("Send it again"):s("Use it")}<//>
    </div>`}var Wu=1500,Or=class{constructor({live:t,session:o},n,a){this.live=t,this.round=n,this.deck=a,this.keys={label:`${o.id}/label/${n.id}/`,picked:`${o.id}/card/${n.id}/`}}drafts(t){return{label:ne(`${this.keys.label}${t-1}`,""),picked:ne(`${this.keys.picked}${t-1}`,{})}}positions(){return Object.values(this.keys).flatMap(o=>et(`draft:${o}`)).map(o=>Number(o.split("/").pop())+1).sort((o,n)=>o-n)}at(t){let{deck:o,round:n}=this,a=this.drafts(t),[l,i]=[a.label.value.trim(),a.picked.value],{card:c,trouble:m}=o?Vn(o,i,n.cards):{},p=o?.attributes.flatMap(d=>d.name in i?co(d,i[d.name]):[]),u=(c?Me(o,c):p?.join(" "))||l;return{card:c,trouble:m,text:u,name:c?{card:c}:l?{label:l}:void 0}}of(t){return t.card?Me(this.deck,t.card):t.label}disputes(t){let{name:o,text:n}=this.at(t.position);return!!(o&&this.of(t))&&this.of(t)!==n}forget(t){this.drafts(t).label.set(""),this.drafts(t).picked.set({})}move(t,o){this.drafts(o).label.set(this.drafts(t).label.value),this.drafts(o).picked.set(this.drafts(t).picked.value),this.forget(t)}give(t){let{position:o,number:n}=t,{name:a,text:l}=this.at(o),i={label:s("The change to card {number}",{number:n})};a&&l!==this.of(t)&&this.live.write("PATCH ~/rounds/{}/cards/{}",{at:[this.round.number,o],body:a},i),this.forget(o)}};function pl(e,t){let o=e.drafts(t);return{drafts:o,label:M(o.label),picked:M(o.picked)}}function dl(e,t){let o=b(),n=new Or(o,e,t),a=`${o.session.id}/sent-card/${e.id}`,[l,i]=R(a,null),c=M(o.live.outbox.entries).some(T=>T.holds===a),m=e.cards.length+1,p=T=>!!n.at(T).text,u=l&&l.position>=m,d=u&&c,f=u&&!c&&(l.asked||p(l.position+1)),$=d||f?l.position+1:m,h=xe(()=>n.positions(),[a,$]).filter(T=>T>$&&p(T)).at(-1),g=e.cards.filter(({position:T})=>p(T)),v=g.find(T=>n.disputes(T)),S=h||c||f||p($)?void 0:g.at(-1),y=h??S?.position??$,x={...pl(n,y),...n.at(y)};pl(n,v?.position??m),q(()=>{if(!(e.deck&&!t))for(let T of g)(T.position===l?.position||n.of(T)===n.at(T.position).text)&&!n.disputes(T)&&n.give(T)},[e.cards,t]),D(()=>{if(!S||!x.name||n.disputes(S))return;let T=setTimeout(()=>n.give(S),x.card?0:Wu);return()=>clearTimeout(T)},[S?.position,S&&n.of(S),x.card,x.label]),q(()=>{l&&!c&&i(f?{...l,asked:!0}:null)},[c,f]);function w(T){S&&n.give(S),i({position:m,kind:T.kind}),o.perform(T,n.at(m).name,{holds:a})}function N(){if(v){let T=()=>n.forget(v.position);return{kind:"disputed",position:v.position,drop:T,use:()=>n.give(v)}}if(f){let T=o.actions(l.kind).find(({enabled:_})=>_&&l.position===m),C=()=>(n.forget(l.position),i(null));return{kind:"refused",position:l.position,drop:C,use:T&&(()=>w(T))}}if(h)return{kind:"undone",position:h,drop:()=>n.forget(h),use:()=>n.move(h,$)}}return{names:n,current:x,next:m,upcoming:$,saving:d,late:S,doubt:N(),send:w}}function fl({round:e}){let{session:t,plays:o}=b();if(!e.plays_after_draw||!o)return null;let n=r`<b>${j(t,e.plays_after_draw)}</b>`,a={drawer:j(t,e.turn),name:n,number:e.counted+1},l=e.dealt?s("Or draw and play in one tap:"):e.plays_after_draw===e.turn?fe("Or {name} draws, and plays card {number}:",a):fe("Or {drawer} draws, and {name} plays card {number}:",a);return r`<p class="next-card" aria-live="polite">${l}</p>`}function Vu({round:e,naming:{names:t,current:o,upcoming:n,saving:a,late:l,doubt:i},refereed:c}){let m=M(b().live.outbox.struggling);if(i)return null;if(l&&o.trouble)return r`<p class="next-card late">
      <span>${s("Card {number} has been placed.",{number:l.number})} ${o.trouble}</span>
      <button type="button" class="chip" onClick=${()=>t.forget(l.position)}>${s("Drop it")}</button></p>`;let p=a&&m&&t.at(n-1).text;return p?r`<p class="next-card">${s("“{card}” is being saved. You can name the next card.",{card:p})}</p>`:o.trouble&&!c?r`<p class="next-card">${o.trouble}</p>`:r`<${fl} round=${e} />`}function Uu({round:e}){let t=b(),o=he(e.deck).data,n=dl(e,o),{drafts:a,label:l,picked:i}=n.current,{card:c,trouble:m}=n.names.at(n.upcoming),[p]=br(),[u]=t.actions("play_card"),d=t.actions("place_main","place_error"),f=r`<${ul} round=${e} naming=${n} />`;if(!u&&!d.length)return n.doubt?.kind==="disputed"&&f;function $(g){let v=g.kind==="place_main"?"main":"error";return r`<${oe} key=${v} look="large ${v}" off=${!!m||!g.enabled} onTap=${()=>n.send(g)}>
      <${E} name=${Ze[v].icon} />${Ze[v].name}<//>`}let h=r`<${Ke} actions=${u?[u]:d} />
    <div class="buttons">
      ${u?r`<${oe} look="primary large" off=${!c||!u.enabled} onTap=${()=>n.send(u)}>
            ${c?s("Play {card}",{card:Me(o,c)??""}):m??s("Name the card")}<//>`:d.map($)}
    </div>`;return r`
    <${Vu} round=${e} naming=${n} refereed=${!!u} />
    ${o&&r`<${Un} deck=${o} picked=${i} onPick=${g=>a.picked.set(g)} />`}
    ${!e.deck&&(p||l)&&r`<${zn} quiet label=${s("What is on the card?")} value=${l} onValue=${g=>a.label.set(g)} />`}
    ${n.doubt?f:h}`}function zu({round:e}){let t=b(),o=t.actions("draw","swap","pass"),n=t.actions("guess","ask_referee","ask_master"),a=t.actions("give_feedback"),l=(p,u,d)=>t.actions(p).map(f=>r`<${ke} key=${p} action=${f} look=${u}>${d}<//>`);if(a.length){let p=e.guesses.at(-1)?.text;return r`${p&&r`<p class="answer written" dir="auto">${s("“{text}”",{text:p})}</p>`}<${Cr} actions=${a} />`}if(!o.length&&!n.length)return null;let i=e.phase==="final_guesses",[c,m]=e.plays_after_draw?["",""]:["large","large primary"];return r`
    <${Ke} actions=${[...n,...t.actions("draw","swap")]} />
    <div class="buttons">
      ${i?l("pass","large"):r`<${el} round=${e} />`}
      ${l("swap",`${c} minor`,B("a button: swap the hand","Swap"))}
      ${n.length>0&&r`<${oe} look=${i?m:c} off=${!n.some(p=>p.enabled)}
        onTap=${()=>t.open(il,{round:e})}>${B("a button: make a guess","Guess")}<//>`}
      ${l("draw",m,B("a button: draw a card","Draw"))}
    </div>`}function $l(){let e=b(),{round:t,prompt:o,id:n}=e.session;if(t&&o.code==="write_rule")return e.holds([t.master])&&r`<${oe} look="primary large" onTap=${()=>e.open(es,{round:t})}>${s("Choose the rule")}<//>`;let a=e.actions("reveal"),l=t?.awaits_points&&e.plays;return r`
    <${al} />
    ${t&&r`<${zu} round=${t} />
        ${t.dealt?r`<${fl} round=${t} /><${Yi} round=${t} />`:r`<${Uu} round=${t} />`}`}
    ${t?.outcome&&r`<${Jn} />`}
    ${a.map(i=>r`<${ke} action=${i} look=${l?"":"primary"} />`)}
    ${l&&r`<${po} round=${t} look="primary large" />`}
    <${bi} look=${l||a.length||t?.challenge?.sealed?"":"primary large"} />
    ${o.code==="match_over"&&r`<a class="button ${a.length?"":"primary large"}" href="#/play/${n}/history"><${E} name="chart" />${s("See the whole match")}</a>`}`}var hl=({scores:e})=>e.unit==="wins"?s("Wins"):s("Points"),Ku=e=>e.getBoundingClientRect().bottom-(e.querySelector(".pinned")?.clientHeight??0)-6;function Yu({cards:e,outcome:t}){q(()=>{let o=document.querySelector("main");if(t||!o)return;let n=new ResizeObserver(()=>{let a=(o.querySelector(".line")?.getBoundingClientRect().bottom??0)-Ku(o);a>0&&(o.scrollTop+=a),o.querySelector(".latest")?.scrollIntoView({block:"nearest"})});return n.observe(o),()=>n.disconnect()},[e.length,!!t])}function Ju({round:e}){let{session:t}=b(),{scores:o}=t;return r`
    ${o.final&&r`<${Dn} scores=${o}>${I("{count} point in the whole match","{count} points in the whole match",o.standings[0].points)}<//>`}
    <${Yn} session=${t} round=${e}>
      <${Wi} round=${e} />
      <div class="buttons"><${Hn} round=${e} />${!e.awaits_points&&r`<${po} round=${e} />`}</div>
    <//>
    ${e.challenge?r`<${Vi} session=${t} round=${e} />`:r`<${Ge} scores=${o} title=${hl(t)} leaders=${!o.final} />`}`}function Qu({round:e}){let t=b(),{session:o}=t,n=he(e.deck).data,{highlight:a,control:l}=Wt(o,e,n),{onCard:i,onGuess:c}=Kn(t,e);return Yu(e),r`
    ${e.outcome&&r`<${Ju} round=${e} /><${Zs} />`}
    ${!e.outcome&&e.rule_seen&&r`<${J} icon="eye">${s("This round’s rule has been shown to the table.")}<//>`}
    <${Lt} session=${o} round=${e} deck=${n} onCard=${i} highlight=${a}>${l}<//>
    ${!e.outcome&&e.dealt&&e.number===1&&e.cards.length<=2&&r`<${Ji} />`}
    ${!e.outcome&&r`<${Go} round=${e} />`}
    ${!e.outcome&&!e.dealt&&r`<${Fi} session=${o} round=${e} />`}
    ${!e.outcome&&r`<${Jn} /><${ml} round=${e} />`}
    <${qn} session=${o} guesses=${e.guesses} onGuess=${c} />
    ${!e.outcome&&r`<${sl} key=${e.id} round=${e} />`}`}function Xu(){let{round:e}=b().session;return ji(),e?r`<${Qu} round=${e} />`:r`<${Zs} />`}function Zu({onClose:e}){let t=b(),o=(l,i)=>t.actions(l).map(c=>r`<${mo} action=${c} icon=${i} onClose=${e} />`),{round:n}=t.session,a=io(t.session);return r`
    ${n&&r`<${tl} round=${n} onClose=${e} />`}
    ${!a&&r`<${K} icon="cards" title=${s("Ideas for a rule")} onClick=${()=>t.open(ei)} />`}
    ${!a&&!ce&&t.actions("start_round").some(l=>l.enabled)&&t.session.mode!=="competitive"&&r`<${K} icon="crown" title=${s("Enter a challenge")} onClick=${()=>t.open(yi)} />`}
    ${o("concede","eye")}${!a&&o("void","close")}`}function ep({round:e}){return!e?.challenge||e.number>1||e.outcome?!1:e.cards.length<=(e.dealt?1:0)&&!e.hints.length}var bl={Board:Xu,Moves:$l,Latest:Xi,Tools:cl,usePrompt:hi,MenuRows:Zu,isAlone:io,isAtItsStart:ep,Record:ol,step:s("Round"),totalsTitle:hl};var tp=50,op=3;function np({session:e,deck:t}){let{round:o}=e;if(!o)return null;let n=o.outcome?.rule,a=n?[]:o.guesses.slice(-op).reverse();return r`
    <${Lt} session=${e} round=${o} deck=${t} />
    ${n&&r`<p class="secret-rule"><small>${s("The rule")}</small><span class="written" dir="auto">${n}</span></p>`}
    <${Qn} session=${e} />
    ${o.hints.length>0&&r`<ol class="watch-hints" aria-label=${s("Hints")}>${o.hints.map(({text:l})=>r`<li>${l}</li>`)}</ol>`}
    ${a.length>0&&r`<ul class="watch-guesses" aria-label=${s("Latest guesses")}>
        ${a.map(l=>r`<li key=${l.id} class=${(l.text?.length??0)>tp?"long":""}><${qt} session=${e} guess=${l} /></li>`)}
      </ul>`}`}function sp(e,t){if(!e||e.outcome)return"";let o=e.investigators.find(n=>n.player===t)?.hand;return t===e.master?s("Master"):o===void 0?s("Next round"):I("{count} card","{count} cards",o)}function rp({session:{players:e,round:t,scores:o}}){let n=o.unit==="wins",a=new Map(o.standings.map(i=>[i.id,i.points])),l=e.filter(({id:i,active:c})=>c||o.winners.includes(i));return r`<section class="watch-players" aria-label=${s("Players")}>
    <h2>${s("Players")} <small>${n?s("Wins"):s("Points, by a house rule")}</small></h2>
    <ol>
      ${l.map(({id:i,name:c,active:m})=>{let p=l.length>1&&o.winners.includes(i),u=a.get(i)??0,d=n?I("{count} win","{count} wins",u):I("{count} point","{count} points",u);return r`<li key=${i} class=${p?"ahead":""} aria-current=${i===t?.turn}>
          <b dir="auto">${c}</b>
          <small>${m?sp(t,i):s("Has left")}</small>
          <span class="points" role="img" aria-label=${d}>${p&&r`<${E} name="crown" />`}${u}</span>
        </li>`})}
    </ol>
  </section>`}var gl={begun:({round:e})=>!!e,won:({round:e})=>e?.outcome?.result==="solved",deckShown:({round:e})=>e?.deck,Board:np,Side:rp};rn("solver",{view:bl,upgrade:Ni,watch:gl,setup:Zt,screens:{practise:fi,puzzle:vi,challenges:ti,challenge:gi,board:ni,deck:_i}});var vt="unsolved",yl={name:"",lists:["","",""]},kt=ne("usual-box",vt),Pr=()=>ct().filter(({game:e,removed:t})=>e==="unsolved"&&!t);function ap(e){return e.replace(/\s*[-–—]\s*/g,"-").split(/[\s,;.#]+/).filter(Boolean).flatMap(o=>{let[n,a]=/^\d\d?-\d\d?$/.test(o)?o.split("-").map(Number):[];return n<=a?Array.from({length:a-n+1},(l,i)=>String(n+i)):o})}function _r({box:e,onBox:t}){let{data:o}=He("unsolved"),n=Pr(),a=e===vt||n.some(({id:p})=>p===e),{data:l}=he(a?null:e),i=a?n:[...n,{id:e,name:l?.name??"…"}];if(!i.length)return null;let c=[{id:vt,name:o?.name??"Unsolved"},...i];function m(p){kt.set(p),t?.(p)}return r`<${be} label=${s("Box")} value=${e} onValue=${m}
    options=${c.map(({id:p,name:u})=>({value:p,label:u}))} />`}function ip({onBox:e,beforeStart:t}){let[o,n]=R("new-box",yl),a=F();q(()=>{if(!(!t||!o.lists.some(i=>i.trim())))return t.current=l,()=>{t.current=null}});function l(){let i=o.lists.map(ap),c={game:"unsolved",name:o.name.trim()||s("Another box"),chapters:i};return a.run(async m=>{let p=await O("POST /decks",{body:c},{key:m,token:pe()});Pr().filter(({name:u})=>u===p.name).forEach(ko),Ct(p),n(yl),kt.set(p.id),e(p.id)},c)}return r`<div class="stack">
    <p class="hint">${s("Type the numbers of each chapter’s own six cards, from the box’s rulebook. A range is written 13-18.")}</p>
    <${A} label=${s("Name of the box")} value=${o.name} onKeyDown=${mt(l)}
      onValue=${i=>n({...o,name:i})} />
    ${o.lists.map((i,c)=>r`<${A} label=${s("Chapter {number} only",{number:String(c+1)})} value=${i}
        inputmode="decimal" placeholder="3, 8, 21-24" onKeyDown=${mt(l)}
        onValue=${m=>n({...o,lists:o.lists.map((p,u)=>u===c?m:p)})} />`)}
    <button type="button" class="button" aria-busy=${a.busy} onClick=${l}>${s("Use this box")}</button>
  </div>`}function Nr({box:e,onBox:t,beforeStart:o}){let[n,a]=k(!1);function l(m){a(!1),t?.(m)}let i=Pr().find(({id:m})=>m===e);function c(m){ko(m),kt.set(vt),t?.(vt)}return r`<${_r} box=${e} onBox=${t} />
    ${i&&r`<button type="button" class="button quiet" onClick=${()=>c(i)}>${s("Remove this box from the list")}</button>`}
    <details open=${n} onToggle=${m=>a(m.currentTarget.open)}>
      <summary>${s("Another box")}</summary>${n&&r`<${ip} onBox=${l} beforeStart=${o} />`}
    </details>`}function vl({form:e,change:t,beforeStart:o}){let n=M(kt);return q(()=>{!e.deck&&n!==vt&&t({deck:n})},[]),r`<${Nr} box=${e.deck||vt} beforeStart=${o}
    onBox=${a=>t({deck:a})} />`}var Rr=(e,t)=>[e===vt?`chapter/${t}`:`chapter/${t}/${e}`,()=>O("GET /decks/unsolved/chapters/{}",{at:[t],query:{deck:e}})],kl=e=>(e?.attributes[0].values??[]).map(Number);async function wl(){let[e]=await Promise.all([za("unsolved"),Ua("unsolved")]);await Promise.all(kl(e).map(t=>$n(...Rr(kt.value,t))))}function qo(){return kl(he("unsolved").data).map(t=>({value:t,label:s("Chapter {number}",{number:String(t)})}))}function os({label:e,cards:t}){return r`<div class="stack tight">
    <h3>${e}</h3>
    <ul class="card-backs" aria-label=${e}>${t.map(o=>r`<li>${o}</li>`)}</ul>
  </div>`}function Ar({box:e,number:t}){let{data:o,problem:n}=bt(...Rr(e,t));return o?r`
    <${os} label=${I("Leave out this one","Leave out these {count}",o.leave_out.length)} cards=${o.leave_out} />
    <ol class="steps">${o.steps.map(a=>r`<li>${a}</li>`)}</ol>`:r`<${z} problem=${n} />`}function Lr({box:e,number:t,list:o,label:n}){let{data:a}=bt(...Rr(e,t));return a&&r`<${os} label=${n} cards=${a[o]} />`}function Sl({box:e,first:t=1}){let[o,n]=k(t),a=qo();return r`
    <${U} label=${s("Build the deck for")} options=${a} value=${o} onValue=${n} />
    <section class="panel stack">
      <h2>${s("Chapter {number}",{number:o})}</h2>
      <${Ar} box=${e} number=${o} />
      <${Lr} box=${e} number=${o} list="own" label=${s("Afterwards, take out")} />
    </section>
    <section class="panel stack">
      <h2>${s("Sort a mixed box")}</h2>
      ${a.map(({value:l})=>r`<${Lr} box=${e} number=${l} list="own" label=${s("Chapter {number} only",{number:String(l)})} />`)}
      <${Lr} box=${e} number=${o} list="basic" label=${s("In every chapter")} />
    </section>`}function Tl(){let e=M(kt);return r`<${W} title=${s("Sort the cards")} subtitle="Unsolved" game="unsolved">
    <div><${Nr} box=${e} /></div><${Sl} box=${e} />
  <//>`}function xl({box:e,first:t,onClose:o}){return r`<${L} title=${s("Sort the cards")} onClose=${o}><${Sl} box=${e} first=${t} /><//>`}function ns({chapter:e,team:t,title:o,onClose:n,children:a}){let l=b().session.chapter,i=l?.teams.find(({id:c})=>c===t.id)?.players??[];return r`<${Xn} title=${o} seats=${i} current=${l?.id===e.id} onClose=${n}>${a}<//>`}function We({chapter:e,team:t},o){return{clues:[s("Our clues"),s("{team}’s clues",{team:t.name})],notes:[s("Our notes"),s("{team}’s notes",{team:t.name})],answers:[s("Our answers"),s("{team}’s answers",{team:t.name})]}[o][e.teams.length>1?1:0]}function rs(e){return{right:B("a verdict","Right"),wrong:B("a verdict","Wrong"),void:B("a verdict","Void")}[e]}function ss(e,t,o){return e.length>1?s("{team}, question {number}",{team:String(e.find(({id:n})=>n===t)?.name),number:o}):s("Question {number}",{number:o})}function Cl({path:e,body:t},{chapter:o}){let n=Number(e.match(/\/chapters\/(\d+)\/guesses(\/[^/]+)?$/)?.[1]);if(!o||!n)return!1;let a="text"in Object(t)?o.frozen:o.phase==="scored";return n<o.number||n===o.number&&a}var Be=class{constructor(t,o,n){this.session=t,this.chapter=o,this.team=n}#e(t,o){let{chapter:n}=this,a=n.teams.find(({id:l})=>l===this.team);return{label:We({chapter:n,team:a},t),secret:n.teams.length>1,entered:o}}clue(t){let o=this.#e("clues",{text:s("Clue"),card:s("Card number"),subject:s("Subject")});if(!t)return o;let n={...t,team:this.team};return{...o,again:ae("POST ~/chapters/{}/clues",{at:[this.chapter.number],body:n},this.session)}}notes(){return{...this.#e("notes",{text:s("Notes")}),box:`notes/${this.chapter.id}/${this.team}`}}answer(t,o,n){let a={team:this.team,question:t,text:o},l=ae("POST ~/chapters/{}/guesses",{at:[this.chapter.number],body:a},this.session),i=this.#e("answers",{text:s("Question {number}",{number:t})});return{...i,again:l,box:n,entered:o?i.entered:void 0}}split(t){let o=ss(this.chapter.teams,this.team,t);return{label:s("{question}: split an answer",{question:o}),entered:{}}}mark(t,o){let n=ss(this.chapter.teams,this.team,t);return{label:s("{question}: {answer}",{question:n,answer:rs(o)}),entered:{}}}};var lp=/[\u3040-\u30ff\u3400-\u9fff]|[^\s,/\u3040-\u30ff\u3400-\u9fff]+/g;function cp({answer:e,words:[t,...o],onSplit:n,onCancel:a}){let[l,i]=k([]),c=p=>i(l.includes(p)?l.filter(u=>u!==p):[...l,p].sort((u,d)=>u-d)),m=[0,...l].map((p,u)=>String(e.text).slice(p,l[u]).replace(/[\s,/]+$/,""));return r`<div class="stack tight cutter">
    <p class="hint">${s("Tap the word that starts each new part.")}</p>
    <div class="chips" dir="auto">
      <span>${t[0]}</span>
      ${o.map(({0:p,index:u=0})=>r`<button class="chip" aria-pressed=${l.includes(u)} onClick=${()=>c(u)}>${p}</button>`)}
    </div>
    <div class="chips">
      ${l.length>0&&r`<${El} texts=${m} onSplit=${n} />`}
      <button class="button quiet" onClick=${a}>${s("Cancel")}</button>
    </div>
  </div>`}function El({texts:e,onSplit:t}){return r`<button class="chip" onClick=${()=>t(e)}>${s("Split: {parts}",{parts:e.join(" | ")})}</button>`}function Ol({answer:e,onSplit:t}){let[o,n]=k(!1),a=[...String(e.text).matchAll(lp)],l=e.pending!=="new";return o?r`<${cp} answer=${e} words=${a} onSplit=${t} onCancel=${()=>n(!1)} />`:r`<div class="splittable">
    <p class="written" dir="auto">${e.text}</p>
    ${l&&a.length>1&&r`<button class="button quiet" onClick=${()=>n(!0)}>${s("Cut…")}</button>`}
    </div>
    ${e.pieces?.length>0&&r`<${El} texts=${e.pieces.map(({text:i})=>i)} onSplit=${t} />`}`}var Mr={right:"check",wrong:"close",void:"minus"},Pl=Object.keys(Mr);function mp(e,t){return{right:s("{question}: take back a right answer",{question:e}),wrong:s("{question}: take back a wrong answer",{question:e}),void:s("{question}: take back a void answer",{question:e})}[t]}function up({answer:e,where:t,onVerdict:o,onSplit:n}){let{id:a,text:l,verdict:i,pending:c}=e;return r`<div class="judged" role="group" aria-label=${l?s("{question}: {answer}",{question:t,answer:l}):s("{question}: on paper",{question:t})}>
    ${l?r`<${Ol} answer=${e} onSplit=${m=>n?.(e,m)} />`:r`<p class="written">${s("On paper")}</p>`}
    <div class="verdicts">
      ${Pl.map(m=>r`<button class="verdict ${m}" aria-pressed=${m===i} disabled=${c==="new"} onClick=${()=>o?.(a,m)}>
          <${E} name=${Mr[m]} /><span>${rs(m)}</span></button>`)}
    </div>
  </div>`}function pp({marks:e,team:t,question:o,where:n,onAdd:a,onRemove:l}){return r`
    <div class="verdicts adding">
      ${Pl.filter(i=>i!=="void").map(i=>r`<button class="verdict ${i}" data-tallies aria-label=${i==="right"?s("{question}: add a right answer",{question:n}):s("{question}: add a wrong answer",{question:n})}
          onClick=${()=>a(t,o,i)}><${E} name="plus" /><span>${rs(i)}</span></button>`)}
    </div>
    <div class="marks">
      ${e.map(({id:i,verdict:c,pending:m})=>r`<button key=${i} class="mark ${c}" disabled=${m==="new"}
          aria-label=${mp(n,c??"void")} onClick=${()=>l(i)}>
          <${E} name=${Mr[c??"void"]} /></button>`)}
    </div>`}function as({questions:e,teams:t,tallying:o,answers:n,...a}){function l(i,c){let m=ss(t,i.id,c),p=n.filter(f=>f.team===i.id&&f.question===c),u=o.includes(i.id),d=u?p.filter(f=>!f.text):[];return r`<div class="side">
      ${t.length>1&&r`<p class="team-name">${i.name}</p>`}
      ${p.filter(f=>!d.includes(f)).map(f=>r`<${up} key=${f.id} answer=${f} where=${m} ...${a} />`)}
      ${u&&r`<${pp} marks=${d} team=${i.id} question=${c} where=${m} ...${a} />`}
      ${!u&&!p.length&&r`<p class="hint">${s("No answer")}</p>`}
    </div>`}return r`<div class="stack tight">
    ${e.map((i,c)=>r`<section class="panel marking ${t.length>1?"":"alone"}">
        <h2 class="question"><span>${c+1}</span>${i}</h2>
        <div class="sides">${t.map(m=>l(m,c+1))}</div>
      </section>`)}
    ${o.length>0&&r`<p class="hint">${s("One tap for each answer on paper. Tap a mark to take it back.")}</p>`}
  </div>`}function dp(e){let t=lr(e);if(!e.right&&!e.wrong)return t;let o=r`<span class="sum">${e.working} = ${e.points}</span>`;return fe("{tally}: {sum}",{tally:t,sum:o})}function Ut({standings:e,best:t,stale:o,pending:n}){let a=[...e].sort((l,i)=>l.id.localeCompare(i.id));return r`<div class="tally" role="status" aria-label=${s("Score")} aria-busy=${o}>
    ${a.map(l=>r`<p>
        <b>${a.length>1?l.name:s("Score")}</b>
        <span class="points">${l.points}</span>
        ${typeof t=="number"&&r`<span>${Do(t)}</span>`}
        <small>${dp(l)}</small>
      </p>`)}
    ${n&&r`<${ze} />`}
  </div>`}var is={marks:[]},rt=ne("just-score",is);function fo(e,t,o,n){let a=t.map(({id:m,name:p})=>{let u=o.filter(({team:g})=>g===m).flatMap(({verdict:g})=>g??[]),[d,f]=["right","wrong"].map(g=>u.filter(v=>v===g).length),$=u.reduce((g,v)=>g+e[v],0),h=[d&&`${d} × ${e.right}`,f&&`− ${f} × ${-e.wrong}`];return{id:m,name:p,points:$,right:d,wrong:f,working:h.filter(Boolean).join(" ")||"0"}}),l=a.map(m=>({...m,rank:a.filter(({points:p})=>p>m.points).length+1})),i=l.filter(({rank:m})=>m===1).map(({id:m})=>m),c=n?.reduce((m,p)=>m+p*e.right,0);return{standings:l,winners:i,final:!0,best_score:c}}function fp(e,t){let o=Oe().flatMap(({id:n,openedBy:a,session:l,device:i,gone:c})=>{let m=l.actions.filter(({kind:u})=>u==="score_chapter"),p=l.host===i?m.map(u=>Number(Ye(u,"number"))):[];return!l.chapter||c?[]:{id:a??n,session:l,made:l.created_at,teams:l.chapter.teams.length,after:l.chapter.number,left:p}});for(let{item:n,keptAt:a,teams:l,chapter:i}of e){let{queue:c,refusal:m}=n;if(m)continue;let p=o.find(d=>d.id===c),u=t.filter(d=>d>i);o=[{id:c,made:a,teams:l,...p,after:i,left:u},...o.filter(d=>d!==p)]}return o}function _l(e,t,o){let n=fp(t,o),a=d=>!d.session?.players.length,l=n.find(a),i=l?.left.length?l:void 0,c=e.teams??i?.teams??1,m=e.chapter??(i?.teams===c?i.left[0]:1),p=n.filter(d=>d.teams===c&&d.left.includes(m)),u=p.find(d=>e.into===void 0?a(d):d.id===e.into);return{teams:c,chapter:m,cases:p,into:u?.id??""}}var $p=50;function Nl(e,t,o){return e.filter(n=>n.team===t&&n.question===o&&n.verdict==="right").length}function ls(e,t){return e.questions.map((o,n)=>Math.max(1,...t.map(({team:a})=>Nl(t,a,n+1))))}function hp(e,t){return t>e?s("More are marked right than that"):t<e?I("Missed {count}","Missed {count}",e-t):s("None missed")}function cs({game:e,teams:t,marks:o,counts:n,onCounts:a}){function l(i,c){let m=n[c],p=d=>a(n.map((f,$)=>$===c?f+d:f)),u=t.map(({id:d,name:f})=>{let $=Nl(o,d,c+1),h=hp(m,$);return r`<small class=${$===m?"":"missed"}>
        ${t.length>1?s("{question}: {answer}",{question:f,answer:h}):h}</small>`});return r`<li><div class="solution-count" role="group" aria-label=${i} data-repeats>
      <span class="row-text"><b>${i}</b>${u}</span>
      <${Y} icon="minus" label=${s("One fewer")} disabled=${m===0} onClick=${()=>p(-1)} />
      <output>${m}</output>
      <${Y} icon="plus" label=${s("One more")} disabled=${m===$p} onClick=${()=>p(1)} />
    </div></li>`}return r`<div class="stack tight">
    <p class="hint">${s("How many right answers does the solution list?")}</p>
    <ul class="list">${e.questions.map(l)}</ul>
  </div>`}function Ho(e,t){return e?.modes.find(({id:o})=>o===t)?.teams??[]}var Ll=1500,bp=20,Rl=4e3,gp=25e3,yp=1e4;async function vp(e,t,o){let n=e.body.getReader(),a=new TextDecoder,l="";for(let i=await n.read();!i.done;i=await n.read()){t();let c=(l+a.decode(i.value,{stream:!0})).split(`
`);l=c.pop()??"";for(let m of c)m.startsWith("data:")&&o(JSON.parse(m.slice(5)))}}function Al({id:e,token:t},{expect:o,onLink:n,onGone:a}){let l=new AbortController;async function i($,h,g){let v=new AbortController,S=()=>v.abort(),y=setTimeout(S,h);$.addEventListener("abort",S);try{return await g(v.signal,()=>{clearTimeout(y),y=setTimeout(S,gp)})}finally{clearTimeout(y),$.removeEventListener("abort",S)}}async function c($){let h=o(),g=!1;return await i($,Rl,(v,S)=>It(ae("GET ~/stream",{},e),{token:t,signal:v},y=>vp(y,S,x=>{g=y.headers.get("Stream-Mode")!=="snapshot",h(x),n(!0)}))).catch(ge),g}function m($,h){let g=o(),v=h?{"If-None-Match":h}:void 0;return i($,2*Rl,S=>It(ae("GET ~",{},e),{token:t,signal:S,headers:v},async y=>(y.status!==304&&g(await y.json()),n(!0),y.headers.get("ETag")??h)))}async function p($){let h="",g=0,v=0;for(;!$.aborted;){if(v===0){let S=performance.now(),y=await c($);if(y&&performance.now()-S>yp)continue;v=y?1:bp}if($.aborted)return;try{h=await m($,h),v=g?0:v-1,g=0}catch(S){let y=ge(S);if($.aborted)return;if(!y.passing)return a(y);++g>1&&n(!1)}await new Promise(S=>setTimeout(S,v?Ll:Ll/5))}}function u(){l.abort(),l=new AbortController,document.hidden||p(l.signal)}let d=new AbortController,{signal:f}=d;return document.addEventListener("visibilitychange",u,{signal:f}),addEventListener("online",u,{signal:f}),addEventListener("offline",u,{signal:f}),u(),()=>{d.abort(),l.abort()}}var Ml=[300,1e3,2e3,3e3],kp=3e3,wp=700;function Sp(e,t){return t.code==="stale_revision"?s("The game had moved on, so that tap was not counted."):e.secret&&t.offers.length?s("Not saved. Pick the reading that you mean."):e.secret&&e.draft&&t.status===422?s("Not saved, because the app can’t read it."):t.message}var zt=e=>!!e.box&&!e.final;function Tp(e,t){let{base:o}=Object(t.body);return!!(e.refusal&&o)&&o===Object(e.body).text}function Bl(e,t){let{base:o}=e.body;return o===void 0?t:{...t,body:{...t.body,base:o}}}async function xp(e,t){let o=Oe().find(({openedBy:l})=>l===e);if(o)return o;let n=await O("POST /sessions",{body:t},{key:e,token:pe()}),{id:a}=n.session;return $e(a)||qe(n,n.join_code),ye(a,{openedBy:e}),{id:a,token:n.token}}var Wo=class{struggling=new je(!1);#e=new Map;#t=!1;#s=-1/0;#i=()=>{};#o;#l;constructor(t,o){this.#o=t,this.#l=o,this.entries=new je(on(t.id).filter(({refusal:n})=>!n))}add(t,o){let n=o.draft?ne(o.draft,""):void 0,a={key:Ie(),...t,...o,typed:n?.value},l=on(this.#o.id).find(i=>zt(i)&&i.box===a.box&&(!i.tried||Tp(i,a)));return zt(a)||vo(),this.#r(i=>[...i.filter(({key:c})=>c!==l?.key&&c!==a.key),l?Bl(l,a):a]),l&&this.#a(l,{}),n?.set(""),new Promise(i=>{this.#e.set(a.key,i),zt(a)&&this.#t||this.drain()})}async drain(){if(this.#t)return this.#i();this.#t=!0;try{for(;this.entries.value.length;){let t=this.#s+wp-performance.now();t>0&&this.entries.value.every(zt)&&await this.#c(t),await this.#m(this.entries.value[0])}}finally{this.#t=!1}}#c(t){return new Promise(o=>{this.#i=()=>o(null),setTimeout(o,t)})}#r(t){it(this.#o.id,t),this.entries.set(t(this.entries.value).filter(({refusal:o})=>!o))}#n(t,...o){this.#r(n=>n.flatMap(a=>a.key===t.key?o:a))}#a({key:t},o){this.#e.get(t)?.(o),this.#e.delete(t)}async#m(t){if(zt(t)&&!on(this.#o.id).some(({key:a})=>a===t.key))return this.#n(t),this.#a(t,{});zt(t)&&(this.#n(t,{...t,tried:!0}),this.#s=performance.now());let o=setTimeout(()=>this.struggling.set(!0),kp),n=await this.#d(t);clearTimeout(o),this.struggling.set(!1),n.problem?this.#p(t,n.problem):await this.#u(t,n.value),this.#a(t,n)}async#u(t,o){await this.#l(o),t.done&&de(t.done);let n=o?.revision,a=n&&(t.checked||n===t.seen+1);this.#r(l=>l.filter(i=>i.key!==t.key).map(i=>a&&i.seen===t.seen?{...i,seen:n}:i))}#p(t,o){let n=this.entries.value.find(({box:m,key:p})=>m===t.box&&p!==t.key);if(zt(t)&&n)return this.#n(n,Bl(t,n)),this.#n(t);let a=Sp(t,o),l=this.#e.has(t.key)&&t.expected?.includes(o.code),i=t.draft&&t.typed&&(l||Da(t.draft))&&ne(t.draft,""),c=i&&!i.value;if(c&&i.set(String(t.typed)),t.entered||t.typed&&!c)return this.#n(t,{...t,tried:!0,refusal:a});l||de(a,"problem"),this.#n(t)}async#d(t){for(let o=0;;o++){try{return{value:await this.#f(t)}}catch(n){let a=ge(n);if(!a.passing||a.code==="not_downloaded")return{problem:a};a.status&&de(a.message)}this.struggling.set(!0),await this.#c(Ml[Math.min(o,Ml.length-1)])}}async#f(t){let o=this.#o.id,{id:n,token:a}=t.opens?await xp(o,t.opens):this.#o,l;for(let{key:i,method:c,path:m,body:p}of[t,...t.steps??[]]){let u={"Idempotency-Key":i,...t.checked&&{"Based-On-Revision":`${t.seen}`}};l=await It({method:c,path:m.replace(o,n),body:p},{token:a,headers:u},ga)}return l}};var Cp=600;function Il({prompt:e,actions:t,undo:o,redo:n}){return JSON.stringify([e,t.map(({path:a,body:l,label:i})=>[a,l,i]),o,n])}var Vo=class{reached=new je(!0);gone=new je(null);justMoved=new je(!1);known=new Set;#e=0;constructor({id:t,token:o,device:n,deviceName:a,session:l}){this.access={id:t,token:o},this.device=n,this.deviceName=a,this.session=new je(l),this.outbox=new Wo(n?this.access:{id:""},i=>this.catchUp(i))}connect(){return this.gone.set(null),this.outbox.drain(),Al(this.access,{expect:()=>this.#t(),onGone:t=>{this.device&&nn(this.access.id,t),this.gone.set(t)},onLink:t=>{t&&!this.reached.value&&this.outbox.drain(),this.reached.set(t)}})}read(t,o){return O(t,o,this.access)}list(t,o){return tt(t,o,this.access)}write(t,o,n){return this.submit(ae(t,o,this.access.id),n)}submit(t,o){return this.outbox.add(t,{seen:this.revision,...o})}get revision(){return this.session.value?.revision??0}#t(){let t=this.session.value;return o=>{(o.revision>this.revision||this.session.value===t)&&this.#s(o)}}#s(t){let o=this.session.value;o&&Il(o)!==Il(t)&&!this.outbox.entries.value.length&&(clearTimeout(this.#e),this.justMoved.set(!0),this.#e=setTimeout(()=>this.justMoved.set(!1),Cp)),this.session.set(t),this.device&&ye(t.id,{session:t,gone:void 0})}async catchUp(t){!t||t.revision<=this.revision||("prompt"in t?this.#s(t):await this.read("GET ~",{}).then(this.#t(),ge))}},Br=new Map;function $o(e){let t=$e(e);if(t)return Br.has(t.token)||Br.set(t.token,new Vo(t)),Br.get(t.token)}var Dl=new Map;function Uo(e){let t=$o(e)?.outbox??Dl.get(e);if(t)return t;let o=new Wo({id:e},n=>$o(n.id)?.catchUp(n));return Dl.set(e,o),o}function Gl(){for(let e of new Set(Xe.value.map(t=>t.queue)))Uo(e).drain()}function Ir(e){return e.flatMap(t=>t.about?{...t.about,item:t}:[]).sort((t,o)=>t.keptAt-o.keptAt)}function Dr(e,t,o){let{chapter:n,teams:a}=e,l=[n],i=e.marks.map(({team:p,question:u,verdict:d},f)=>({...ae("POST ~/chapters/{}/guesses",{at:l,body:{team:p,question:u,verdict:d}},o),key:`${t}-${f}`})),c=ae("PATCH ~/chapters/{}",{at:l,body:{phase:"scored",right_answers:e.counts}},o),m=a>1?"teams":"cooperative";return{...ae("POST ~/chapters",{body:{number:n,score_only:!0}},o),key:t,seen:0,steps:[...i,{...c,key:t}],opens:$e(o)?void 0:{game:"unsolved",mode:m,players:[],deck:e.box},entered:{},about:e,label:s("Just score chapter {number}",{number:n}),done:s("The result of chapter {number} is saved in past games.",{number:n})}}function jl(e,t,o){let n=Dr(e,t,o);return Uo(o).add(n,n)}var Ep=2e3;function Op({id:e,session:t,made:o,after:n}){let a=t?.title||ue(t?.players.map(l=>l.name)??[])||Tt(o);return{value:e,label:s("{name}, after chapter {number}",{name:a,number:n})}}function Pp({item:e,marks:t,counts:o,teams:n,chapter:a}){rt.set({marks:t,counts:o,teams:n,chapter:a,into:""}),Yt(e)}function _p({result:e,game:t,sheetFree:o}){let{chapter:n,marks:a}=e,{refusal:l}=e.item,i=Ho(t,"teams").slice(0,e.teams),c=s("Chapter {number}",{number:n}),m=t.verdict_points&&fo(t.verdict_points,i,a,e.counts);return r`<section class="panel stack tight" aria-label=${c}>
    <h2>${c}</h2>
    ${m&&r`<${Ut} standings=${m.standings} best=${m.best_score} />`}
    ${l?r`
          <${J} tone="warning">${s("Not saved. {reason}",{reason:l})}<//>
          <button class="button" disabled=${!o} onClick=${()=>Pp(e)}>${s("Put its marks back on the sheet")}</button>
          ${!o&&r`<p class="hint">${s("First keep or clear the marks below.")}</p>`}`:!ce&&r`<p class="hint">${s("Kept on this phone. It is sent once Tableside is open and can reach the server.")}</p>`}
  </section>`}function Fl(){let{data:e,problem:t}=He("unsolved"),o=M(rt),{counts:n}=o,a=M(kt),l=qo(),i=Ir(M(Xe)),[c,m]=k(!1),[p,u]=k(o.marks.length>0),[d,f]=k(!1),$=G=>rt.set({...rt.value,...G}),{chapter:h,cases:g,into:v,teams:S}=_l(o,i,l.map(({value:G})=>G)),x=Ho(e,"teams").slice(0,S),w=o.marks.filter(G=>x.some(({id:Ee})=>Ee===G.team)),N=x.length>1?"teams":"cooperative",T=e?.verdict_points&&fo(e.verdict_points,x,w,n),C={onAdd:(G,Ee,Le)=>$({teams:S,marks:[...rt.value.marks,{id:Ie(),team:G,question:Ee,verdict:Le}]}),onRemove:G=>$({marks:rt.value.marks.filter(Ee=>Ee.id!==G)})};async function _(){let G=I("This clears {count} mark, and can’t be undone.","This clears {count} marks, and can’t be undone.",o.marks.length);await Z(G,s("Clear the marks"))&&(rt.set(is),u(!1))}async function X(){if(!rt.value.marks.length)return;let G=Ie(),Ee=jl({keptAt:Date.now(),teams:S,chapter:h,marks:w,counts:n,box:a},G,v||G);rt.set(is),xt(),u(!1),m(!0),setTimeout(()=>m(!1),Ep);let{value:Le}=await Ee,Se=location.hash.startsWith("#/score")&&!rt.value.marks.length;Le&&Se&&!Ir(Xe.value).length?se(`play/${Le.id}`):m(!1)}let we=r`
    ${T&&r`<${Ut} standings=${T.standings} best=${T.best_score} />`}
    ${T&&x.length>1&&r`<p class="prompt">${w.length?$t(T):s("No marks yet")}</p>`}
    <div class="buttons">
      <button class="button" onClick=${()=>$({teams:x.length>1?1:2})}>
        ${x.length>1?s("Just one team"):s("Add a team")}</button>
      <button class="button primary" disabled=${!w.length} onClick=${X}>${s("Keep the result")}</button>
    </div>`,Ve=r`<${Y} icon="help" label=${s("How to play")} onClick=${()=>f(!0)} />`;return r`
    <${W} title=${s("Just score")} subtitle="Unsolved" game="unsolved" scene=${String(i.length)} dock=${!c&&we} tools=${Ve}>
      ${!e||c?r`<${z} problem=${t} />`:r`
            ${i.map(G=>r`<${_p} key=${G.item.key} result=${G} game=${e} sheetFree=${!o.marks.length} />`)}
            ${p&&r`<div class="split"><p>${s("Marks from earlier")}</p><button class="chip" onClick=${_}>${s("Start afresh")}</button></div>`}
            <div class="stack tight">
              <${U} label=${s("Keep it as")} options=${l} value=${h}
                onValue=${G=>$({chapter:G})} />
              ${g.length>0&&r`<${be} label=${s("In the case")} value=${v} onValue=${G=>$({into:G})}
                  options=${[...g.map(Op),{value:"",label:s("A new case")}]} />`}
              ${!v&&r`<${_r} box=${a} />`}
            </div>
            <${as} questions=${e.questions} teams=${x} tallying=${x.map(({id:G})=>G)} answers=${w} ...${C} />
            ${n?r`<${cs} game=${e} teams=${x} marks=${w} counts=${n}
                    onCounts=${G=>$({counts:G})} />
                  <button class="button quiet" onClick=${()=>$({counts:void 0})}>${s("Do not compare")}</button>`:w.length>0&&r`<button class="button" onClick=${()=>$({counts:ls(e,w)})}>${s("Compare with the solution")}</button>`}
            ${w.length>0&&r`<button class="button quiet" onClick=${_}>${s("Clear the marks")}</button>`}`}
    <//>
    ${d&&r`<${no} gameId="unsolved" mode=${N} chosen=${{}} onClose=${()=>f(!1)} />`}`}var ql=(e,t)=>it(e,o=>[...o.filter(({key:n})=>n!==t.key),t]);function Np(e,t,o){let[,n,a]=o.path.match(/\/chapters\/\d\/(clues|guesses|drafts|notes)\/?(.*)/)??[];if(!n||o.method==="DELETE")return o;let l=o.body,i=l.team??(n==="notes"&&a),c={...o,checked:!1,draft:void 0,typed:void 0};if(!i)return{...c,secret:!0,entered:l.text?{text:s("Text")}:{}};let m=new Be(e,t,i);if(n==="clues")return{...c,...m.clue()};if(n==="notes")return{...c,...m.notes(),box:void 0};let p=Number(l.question);return{...c,...l.verdict?m.mark(p,l.verdict):m.answer(p,l.text??"")}}function Lp(e,t,o){let[,n,a,l,i]=o.split("/"),c=a===t.id,m=me(o,null);function p(u,d,f){let $={entered:void 0,typed:d,refusal:s("Its chapter is over.")};ql(e,{...u,...f,key:Ie(),seen:0,...!c&&$})}if(n==="clue"&&c)re(o.replace(a,String(t.number)),m);else if(n==="notes"){let u=[t.number,l],d=ae("PUT ~/chapters/{}/notes/{}",{at:u,body:{text:m.text,base:m.base.text}},e);c&&it(e,$=>$.filter(({path:h})=>h!==d.path));let f=new Be(e,t,l).notes();m.text!==m.base.text&&p(d,m.text,f)}else if(n==="answers"&&!i)for(let[u,d]of Object.entries(m)){if(!d.trim())continue;let f=ae("PATCH ~/chapters/{}/guesses/{}",{at:[t.number,u],body:{text:d}},e);u.length===1?re(`${o}/${u}`,d):p(f,d,{secret:!0,entered:{text:s("Text")}})}else return;re(o,null)}function Hl(e){for(let{id:o,session:n}of e){let{chapter:a}=n;if(!a)continue;let{count:l,cards:i}=a.display;a.display.slots??=i.length===l?i:Array(l).fill(null),it(o,c=>c.map(m=>m.entered?m:Np(o,a,m)));for(let c of et(`draft:${o}/`))Lp(o,a,c)}let t=et("unsent-result:").map(o=>me(o,null));for(let{key:o,into:n,refusal:a,keptAt:l,teams:i,chapter:c,marks:m}of t.sort((p,u)=>p.keptAt-u.keptAt))ql(n,{...Dr({keptAt:l,teams:i,chapter:c,marks:m},o,n),refusal:a}),re(`unsent-result:${o}`,null)}var ms=class{constructor(t,o,n){this.live=t,this.chapter=o,this.team=n,this.input=new Be(t.access.id,o,n)}box(t){return ne(`${this.live.access.id}/answers/${this.chapter.id}/${this.team}/${t}`,"")}draftId(t){return`${this.live.device}-${this.team}-${t}`}type(t,o){this.box(t).set(o);let n=this.draftId(t);this.putDraft(n,t,o.trim(),this.input.answer(t,o.trim(),n))}putDraft(t,o,n,a){let l={team:this.team,question:o,text:n};this.live.write("PUT ~/chapters/{}/drafts/{}",{at:[this.chapter.number,t],body:l},a)}};var Wl=(e,t)=>e.trim().toLowerCase().split(/\s+/).join()===t?.trim().toLowerCase().split(/\s+/).join();function Rp({text:e}){return r`<p class="aside bad">${fe("Not counted, since the answers were locked first: {text}",{text:r`<bdi>${e}</bdi>`})}</p>`}function Ap({sheet:e,answer:t,label:o}){let{id:n,text:a,pending:l}=t,{writable:i}=e,[c,m]=k(null),p=V(""),u=i&&l!=="new";function d($){c===null&&(p.current=a??""),m($),$.trim()&&(e.change(t,{text:$.trim(),base:p.current}),p.current=$.trim())}function f(){i&&c?.trim()===""&&Wl(p.current,a)&&e.remove(n),p.current="",m(null)}return r`
    <div class="inline given">
      <${Te} quiet label=${o} value=${(i?c:null)??a} readonly=${!u}
        onValue=${d} onDone=${f} onBlur=${f} />
      ${i&&r`<${Y} icon="bin" label=${s("Remove: {answer}",{answer:o})} disabled=${!u}
          onClick=${()=>(m(null),e.remove(n))} />`}
    </div>
    ${l==="new"&&r`<${ze} />`}`}function Vl({sheet:e,number:t,question:o,children:n}){let{boxes:a,writable:l}=e,i=M(a.box(t)),c=e.answers.filter(p=>p.question===t&&p.text),m=c.some(({text:p})=>Wl(i,p));return D(()=>{!e.fetched.data||!i||(l?a.type(t,m?"":i):m&&a.box(t).set(""))},[!!e.fetched.data,l,!l&&m]),r`<section class="stack tight">
    <h3 class="question"><span>${t}</span>${o}</h3>
    ${c.map((p,u)=>r`<${Ap} key=${p.id} sheet=${e} answer=${p}
        label=${s("Answer {place} to question {number}",{place:u+1,number:t})} />`)}
    ${e.othersDrafts.filter(p=>p.question===t).map(({id:p,text:u})=>r`<div key=${p} class="inline">
          <p class="aside">${fe("Being typed on another phone: {text}",{text:r`<bdi>${u}</bdi>`})}</p>
          <${Y} icon="bin" label=${s("Leave out: {text}",{text:u})} onClick=${()=>a.putDraft(p,t,"")} />
        </div>`)}
    ${l?r`<div key="new" class="inline">
          <${Te} quiet label=${o} placeholder=${c.length?s("Another answer"):s("Your answer")} value=${i}
            onValue=${p=>a.type(t,p)} onDone=${()=>e.handIn(t)} />
          <${Y} icon="plus" label=${s("Add the answer to question {number}",{number:t})} onClick=${()=>e.handIn(t)} />
        </div>`:i.trim()&&!m&&e.fetched.fresh&&r`<${Rp} text=${i} />`}
    ${!l&&e.fetched.data&&!c.length&&r`<p class="hint">${s("No answer")}</p>`}
    ${n}
  </section>`}var Gr=new Map,us="loaded:";function jr(){let e=t=>Xe.value.some(({queue:o,refusal:n})=>!n&&t.startsWith(`${o}/`));for(let[t,{value:o}]of Gr)o&&e(t)&&re(us+t,o);for(let t of et(us))e(t.slice(us.length))||re(t,null)}Xe.watch(jr);jr();function Fr(e){let t=Gr.get(e);if(t)return t;let o=new je(me(us+e,void 0));return o.watch(jr),Gr.set(e,o),o}function zo(e,t,o){let n=P(e,t,o),a=Fr(e);q(()=>{n.data&&a.set(n.data)},[n.data]);let l=i=>{a.value&&a.set(i(a.value))};return{...n,data:M(a),amend:l}}function ps(e,{added:t,changed:o,removed:n}){let a=(i,{id:c})=>i.filter(({at:m})=>m.at(-1)===c);return[...e.filter(i=>!a(n,i).length).map(i=>{let c=a(o,i).map(({body:m})=>m);return c.length?Object.assign({...i,pending:"changed"},...c):i}),...t.map(i=>({...i,pending:"new"}))]}async function Rt(e,t,o){let{value:n}=await t;n&&e(a=>o?a.filter(({id:i})=>i!==n.id):a.some(({id:i})=>i===n.id)?a.map(i=>i.id===n.id?n:i):[...a,n])}function Mp(e,{key:t,at:o,body:{texts:n}}){return e.flatMap(a=>{if(a.id!==o.at(-1))return a;let l=String(a.pieces.map(({text:i})=>i))===String(n);return n.map((i,c)=>({...a,text:i,verdict:null,pieces:[],...l?{id:a.pieces[c].id}:{id:t+c,pending:"new"}}))})}function ds({id:e,number:t},o){let n=`${b().session.id}/${e}/answers/${o}`,a=Q("POST ~/chapters/{}/guesses",[t]).filter(({body:u})=>!o||u.team===o).map(u=>({text:null,verdict:null,pieces:[],...u.body,id:u.key})),l=Q("PATCH ~/chapters/{}/guesses/{}",[t]),i=Q("DELETE ~/chapters/{}/guesses/{}",[t]),c=Q("POST ~/chapters/{}/guesses/{}/parts",[t]),m=M(Fr(n))??[],p=a.length+l.length+i.length+c.length>0;return{key:n,writing:p,answers:ps(c.reduce(Mp,m),{added:a,changed:l,removed:i})}}function Ko(e,t){let{live:o,session:n}=b(),{number:a}=e,{key:l,writing:i,answers:c}=ds(e,t),p=zo(l,()=>o.list("GET ~/chapters/{}/guesses",{at:[a],query:{team:t}}),i?null:n.revision);function u({team:d,question:f,text:$="",verdict:h},g){let v=new Be(n.id,e,d);return h?v.mark(f,h):v.answer(f,$,g)}return{fetched:p,answers:c,add(d){let f={...u(d,d.draft),again:void 0,final:!0};Rt(p.amend,o.write("POST ~/chapters/{}/guesses",{at:[a],body:d},f))},change(d,f){let{id:$}=d,h=f.verdict?{...f,old_verdict:d.verdict}:f,g=u({team:d.team,question:d.question,...h},$);f.verdict&&(g.again=ae("PATCH ~/chapters/{}/guesses/{}",{at:[a,$],body:f},n.id)),Rt(p.amend,o.write("PATCH ~/chapters/{}/guesses/{}",{at:[a,$],body:h},g))},async split({id:d,team:f,question:$},h){let g=new Be(n.id,e,f).split($),{value:v}=await o.write("POST ~/chapters/{}/guesses/{}/parts",{at:[a,d],body:{texts:h}},g);v&&p.amend(S=>S.flatMap(y=>y.id===d?v.items:y))},remove(d){let f={box:d,final:!0};Rt(p.amend,o.write("DELETE ~/chapters/{}/guesses/{}",{at:[a,d]},f),!0)}}}function qr({clue:e,without:t,withTeam:o}){let{game:n,session:a}=b(),l=n?.question_topics??[],i=[t!=="subject"&&e.subject&&ee(e.subject),t!=="question"&&Re(e.questions.map(c=>l[c-1])),o&&a.chapter?.teams.find(({id:c})=>c===e.team)?.name].filter(Boolean);return r`
    <span class="clue-text">
      <span dir="auto">${e.text}</span>
      ${i.length>0&&r`<small>${i.join(" · ")}</small>`}
      ${e.pending&&r`<${ze} />`}
    </span>
    ${t!=="card"&&e.card&&r`<span class="card-number"><span class="unseen">${s("Card {card}",{card:e.card})}</span><span aria-hidden="true">${e.card}</span></span>`}`}function Bp(e){queueMicrotask(()=>e?.scrollIntoView({block:"nearest"}))}function At({clues:e,editing:t,onEdit:o,...n}){return r`<ul class="list clues">
    ${e.map(a=>{let l=r`<${qr} clue=${a} ...${n} />`;return r`<li key=${a.id} ref=${a.pending==="new"?Bp:void 0}>
        ${o&&a.pending!=="new"?r`<button class="clue" aria-current=${a.id===t} onClick=${()=>o(a)}>
              <span class="unseen">${s("Change:")} </span>${l}</button>`:r`<p class="clue">${l}</p>`}
      </li>`})}
  </ul>`}function Kt({clues:e,without:t}){let o=b().session.mode==="teams";return[...new Set(e.map(({chapter:n})=>n))].map(n=>r`<section key=${n} class="clue-group earlier" aria-label=${s("In chapter {number}",{number:n})}>
      <h4><${E} name="clock" />${s("In chapter {number}",{number:n})}</h4>
      <${At} clues=${e.filter(({chapter:a})=>a===n)} without=${t} withTeam=${o} />
    </section>`)}function le(e){return(e??"").normalize("NFKD").replace(/[\u0300-\u036f]/g,"").trim().toLowerCase()}function wt(e){return le(e).replace(/^#?\s*0*(?=\d)/,"")}function Wr(e,t){let o=le(t),n=o.match(/\d+/)?.[0],l=n&&o===le(s("Card {card}",{card:n}))?[n]:o.split(/\s+/);return e.filter(({text:i,subject:c,card:m})=>l.every(p=>wt(p)===m||le(`${i} ${c??""}`).includes(p)))}function ho(e){let t=new Map;for(let{subject:o}of e){if(!o)continue;let n=t.get(le(o))??o;t.delete(le(o)),t.set(le(o),n)}return[...t.values()].reverse()}function Yo(e){return[...new Set(e.flatMap(({card:t})=>t??[]))].sort((t,o)=>Number(t)-Number(o))}function Ul({subject:e,mentions:t}){return new Set([e,...t].filter(Boolean).map(le))}function Hr(e){let t=new Map;for(let o of e)for(let n of o.subject?[o.subject,...o.mentions]:o.mentions){let a=t.get(le(n))??{subject:n,clues:[]};a.clues.at(-1)!==o&&a.clues.push(o),t.set(le(n),a)}return[...t.values()].sort((o,n)=>o.subject.localeCompare(n.subject,at()))}function zl(e){return Hr(e).map(({subject:t,clues:o})=>({subject:t,count:o.length,links:Hr(o).filter(n=>le(n.subject)!==le(t)).sort((n,a)=>a.clues.length-n.clues.length)}))}function Vr(e,t){return e.filter(o=>"card"in t?o.card===t.card:Ul(o).has(le(t.subject)))}var Ip={question:(e,t)=>[...t.map((o,n)=>({title:o,question:n+1,clues:e.filter(a=>a.questions.includes(n+1))})),{title:s("No question yet"),clues:e.filter(o=>!o.questions.length)}],subject:e=>[...Hr(e).map(({subject:t,clues:o})=>({title:t,pick:{subject:t},clues:o})),{title:s("No subject"),clues:e.filter(t=>!Ul(t).size)}],card:e=>[...Yo(e).map(t=>({title:s("Card {card}",{card:t}),pick:{card:t},clues:Vr(e,{card:t})})),{title:s("No card"),clues:e.filter(t=>!t.card)}],round:e=>[...new Set(e.map(({round:t})=>t))].sort((t,o)=>o-t).map(t=>({title:t?s("Round {number}",{number:t}):s("Outside the rounds"),clues:e.filter(o=>o.round===t).reverse()}))};function fs(e,t,o){return Ip[t](e,o).filter(n=>n.clues.length||n.question)}function $s(e,t){let{live:o,session:n}=b(),{number:a}=e,l=n.chapter?.round??0,i={chapter:a,round:l,card:null,subject:null,questions:[],mentions:[]},c=Q("POST ~/chapters/{}/clues",[a]).filter(({body:g})=>g.team===t).map(({key:g,body:v})=>({...i,...v,id:g})),m=Q("PATCH ~/chapters/{}/clues/{}",[a]),p=Q("DELETE ~/chapters/{}/clues/{}",[a]),u=c.length+m.length+p.length>0,d=zo(`${n.id}/${e.id}/${t}`,()=>o.list("GET ~/clues",{query:{chapter:a,team:t}}),u?null:n.revision),f=JSON.stringify(ho(d.data??[]).sort()),$=zo(`${n.id}/${e.id}/earlier`,async()=>{let g=Ur(e).map(v=>o.list("GET ~/clues",{query:{chapter:v}}));return(await Promise.all(g)).flat()},f),h=new Be(n.id,e,t);return{fetched:d,past:$,now:ps(d.data??[],{added:c,changed:m,removed:p}),earlier:Dp($.data??[],t),add(g){let v={at:[a],body:{...g,team:t,round:l}};return Rt(d.amend,o.write("POST ~/chapters/{}/clues",v,h.clue()))},change:(g,v,S)=>Rt(d.amend,o.write("PATCH ~/chapters/{}/clues/{}",{at:[a,g],body:v},h.clue(S))),remove:g=>Rt(d.amend,o.write("DELETE ~/chapters/{}/clues/{}",{at:[a,g]}),!0)}}function Dp(e,t){let o=new Set(e.filter(n=>n.team!==t).map(({subject:n})=>le(n)));return e.map(n=>n.team===t?n:{...n,mentions:n.mentions.filter(a=>o.has(le(a)))})}function Ur({number:e,skipped:t}){return Array.from({length:e-1},(o,n)=>e-1-n).filter(o=>!t.includes(o))}function Mt({setup:e}){return[...e.basic,...e.own].sort((t,o)=>Number(t)-Number(o))}var Gp=5;function Kl({sheet:e,question:t},o){let n=e.answers.some(a=>a.question===t&&le(a.text)===le(o));return{given:n,give:()=>n||e.add({team:e.boxes.team,question:t,text:o})}}function jp({subject:e,text:t}){return e&&!le(t).includes(le(e))?s("{subject}: {clue}",{subject:e,clue:t}):t}function Fp(e){let{chapter:t,clues:o,question:n}=e,[a,l]=k(!1),i=b().session.chapter?.display.cards.map(m=>({card:m}))??[],c=Yo([...i,...o.filter(m=>m.questions.includes(n))]);return r`<div class="card-grid" role="group" aria-label=${s("Cards as evidence")}>
    ${(a?Mt(t):c).map(m=>{let{given:p,give:u}=Kl(e,s("Card {card}",{card:m}));return r`<button key=${m} aria-label=${s("Answer with card {card}",{card:m})} aria-disabled=${p} onClick=${u}>${m}</button>`})}
    ${!a&&r`<button class="chip" onClick=${()=>l(!0)}>${c.length?s("Other cards"):s("Name a card")}</button>`}
  </div>`}function Yl(e){let{clues:t,question:o}=e,n=b().game?.evidence_question===o,[a,l]=k(0),i=t.filter(d=>d.questions.includes(o)),c=[...i,...t.filter(d=>!i.includes(d))],m=c.slice(0,a||Math.min(i.length,Gp)),p=m.length<i.length?i.length:c.length,u=p-m.length;return r`
    <ul class="clues offers" aria-label=${s("Clues for question {number}",{number:o})}>
      ${m.map(d=>{let f=jp(d),{given:$,give:h}=Kl(e,n&&d.card?s("Card {card}: {clue}",{card:d.card,clue:f}):f);return r`<li key=${d.id}><button class="clue" aria-disabled=${$} onClick=${h}>
          <${E} name=${$?"check":"plus"} /><span class="unseen">${s("Answer with:")} </span>
          <${qr} clue=${d} without="question" />
        </button></li>`})}
    </ul>
    ${(u>0||a>0)&&r`<div class="split">
        ${u>0&&r`<button class="button quiet" onClick=${()=>l(p)}>
            ${m.length<i.length?s("More for this question ({number})",{number:u}):s("Other clues ({number})",{number:u})}</button>`}
        ${a>0&&r`<button class="button quiet" onClick=${()=>l(0)}>${s("Fewer")}</button>`}
      </div>`}
    ${n&&r`<${Fp} ...${e} />`}`}function qp({clues:{now:e},writer:t,member:{subject:o,count:n,links:a}}){let[l,i]=k(""),c=a.find(m=>m.subject===l);return r`<section class="cast-member stack tight" aria-label=${o}>
    <h3><bdi>${o}</bdi> <small>${I("{count} clue","{count} clues",n)}</small></h3>
    <div class="chips">
      ${a.map(m=>r`<button class="chip" aria-expanded=${m===c} onClick=${()=>i(m===c?"":m.subject)}>
          ${s("with {subject}",{subject:ee(m.subject)})} <small>(${m.clues.length})</small></button>`)}
    </div>
    ${c&&r`<${At} clues=${c.clues.filter(m=>e.includes(m))} editing=${t.editing} onEdit=${t.edit} />
      <${Kt} clues=${c.clues.filter(m=>!e.includes(m))} />`}
  </section>`}function Jl(e){let t=zl([...e.clues.earlier,...e.clues.now]);return r`<div>
    ${!t.some(({links:o})=>o.length)&&r`<p class="hint">${s("Give clues a subject. A clue that names two subjects links them here.")}</p>`}
    ${t.map(o=>r`<${qp} key=${o.subject} ...${e} member=${o} />`)}
  </div>`}var hs={card:"",subject:"",questions:[]};function bo({text:e,card:t,subject:o,questions:n}){return{text:e,card:wt(t)||null,subject:o.trim()||null,questions:n}}function zr({before:e,fields:t}){let o=bo(e);return Object.entries(bo(t)).filter(([n,a])=>JSON.stringify(a)!==JSON.stringify(o[n]))}var Jo=(e,t,o)=>`${e}/clue/${t}/${o}`;function Ql(...e){let[t,o]=[ne(Jo(...e),""),ne(`${Jo(...e)}/tags`,hs)];if(!t.value.trim())return;let n=bo({...o.value,text:t.value});return t.set(""),o.set(hs),n}function Xl(...e){let t=ne(`${Jo(...e)}/change`,null),o=t.value;return t.set(null),o&&zr(o).length?{id:o.id,whole:bo(o.fields)}:void 0}function Zl({chapter:e,team:t,card:o=""},n){let{session:a}=b(),l=Jo(a.id,e.number,t.id),[i,c]=R(l,""),[m,p]=R(`${l}/tags`,hs),[u,d]=R(`${l}/change`,null),[f,$]=R(`${l}/subject-typed`,!1),h={...hs,card:o};q(()=>{i||p(f&&m.subject?{...m,card:o||m.card}:h),u&&!zr(u).length&&d(null);for(let y=e.number-1;y>0&&!ne(l,"").value;y--){let x=ne(Jo(a.id,y,t.id),"");c(x.value),x.set("")}},[]);function g(){n.add(bo({...m,text:i})),c(""),p(h)}function v(y){let x=bo(y.fields),w=n.fetched.data&&!n.now.some(({id:T})=>T===y.id),N=zr(y);if(N.length){let T=Object.fromEntries(N);w?n.add(x):n.change(y.id,"text"in T?{...T,base:y.before.text}:T,x)}d(null)}function S(){let y=wt((u?.fields??m).card);y&&!Mt(e).includes(y)?de(s("Card {card} is not in chapter {number}.",{card:y,number:e.number}),"problem"):u?v(u):g()}return{editing:u?.id,fields:u?.fields??{...m,text:i},picked:m,set(y){let{text:x,...w}=y;!u&&w.subject!==void 0&&$(!0),u?d({...u,fields:{...u.fields,...y}}):x===void 0?p({...m,...w}):c(x)},pick(y){u?.fields.text.trim()?v(u):d(null),y.subject!==void 0&&$(!1),p({...m,...y})},save:S,edit(y){if(u?.id===y.id)return;u?.fields.text.trim()&&v(u);let x={text:y.text,card:y.card??"",subject:y.subject??"",questions:y.questions};d({id:y.id,before:x,fields:x})},cancel:()=>d(null),async remove(){!u||!await Z(s("This removes the clue for the whole team."),s("Remove it"))||(d(null),n.remove(u.id))}}}function Hp({clues:e,writer:t,group:{title:o,question:n,pick:a,clues:l},by:i}){let c=a?Vr(e.earlier,a).length:0;return r`<section class="clue-group" aria-label=${o}>
    <h3 class=${n?"question":""}>
      ${n&&r`<span>${n}</span>`}
      ${a?r`<button onClick=${()=>t.pick(a)}><bdi>${o}</bdi>
            ${c>0&&r`<small>${I("{count} from earlier","{count} from earlier",c)}</small>`}<${E} name="next" /></button>`:o}
      ${!a&&r`<small>${l.length||s("Nothing yet")}</small>`}
    </h3>
    <${At} clues=${l} without=${i} editing=${t.editing} onEdit=${t.edit} />
  </section>`}function Wp({clues:{earlier:e},writer:t,by:o}){let n=[...o==="card"?Yo(e).map(a=>({text:a,name:s("Card {card}",{card:a}),pick:{card:a}})):[],...o==="subject"?ho(e).map(a=>({text:a,name:a,pick:{subject:a}})):[]];return n.length?r`<section class="clue-group" aria-label=${s("From earlier chapters")}>
    <h3>${s("From earlier chapters")}</h3>
    <div class="chips">
      ${n.map(({text:a,name:l,pick:i})=>r`<button class="chip" aria-label=${l} onClick=${()=>t.pick(i)}><bdi>${a}</bdi></button>`)}
    </div>
  </section>`:null}function Vp({clues:e}){let[t,o]=k(!1);return r`<details onToggle=${n=>o(n.currentTarget.open)}>
    <summary>${s("Earlier clues ({number})",{number:e.length})}</summary>
    ${t&&r`<div class="stack"><${Kt} clues=${e} /></div>`}
  </details>`}function ec({by:e,search:t,...o}){let{game:n}=b(),{now:a,earlier:l,fetched:i}=o.clues,c=!!t.trim(),m=Wr(a,t),p=c?Wr(l,t):[],u=fs(m,e,n?.questions??[]).filter(d=>!c||d.clues.length);return r`
    ${c&&!m.length&&!p.length&&r`<p class="hint" role="status">${s("No clue has those words.")}</p>`}
    ${!c&&!a.length&&i.data&&(l.length?r`<p class="hint">${s("No clues in this chapter yet. Those of earlier chapters are below.")}</p>`:r`<p class="hint">${s("No clues yet. Write one line for each thing that you notice. Its card, subject and questions are optional.")}</p>`)}
    ${u.map(d=>r`<${Hp} key=${d.title} ...${o} group=${d} by=${e} />`)}
    ${c?r`<${Kt} clues=${p} />`:r`<${Wp} ...${o} by=${e} />`}
    ${!c&&l.length>0&&r`<${a.length?Vp:Kt} clues=${l} />`}`}function tc({clues:e,writer:t,chapter:o}){let n=wt(t.picked.card),a=t.picked.subject.trim();function l(i,c,m){let[p,u]=[e.now.filter(m).reverse(),e.earlier.filter(m)],d=c==="card"&&!Mt(o).includes(n),f=c==="card"?c:void 0;return r`<section class="stack tight" aria-label=${i}>
      <div class="split picked">
        <h3><bdi>${i}</bdi></h3>
        <button class="chip" onClick=${()=>t.pick({[c]:""})}><${E} name="close" />${c==="card"?s("No card"):s("No subject")}</button>
      </div>
      ${d&&r`<p class="hint bad">${s("Chapter {number} has no such card.",{number:o.number})}</p>`}
      ${!d&&!p.length&&!u.length&&e.past.data&&r`<p class="hint">${s("Nothing is written about it yet.")}</p>`}
      <${At} clues=${p} without=${f} editing=${t.editing} onEdit=${t.edit} />
      <${Kt} clues=${u} without=${f} />
    </section>`}return r`
    ${n&&l(s("Card {card}",{card:n}),"card",i=>i.card===n)}
    ${a&&l(a,"subject",i=>le(`${i.subject??""}
${i.text}`).includes(le(a)))}
    ${!e.fetched.problem&&r`<${H} from=${e.past} />`}`}function Up(e){e.target instanceof Element&&e.target.closest("button")&&e.preventDefault()}function Kr({pressed:e,label:t,onTap:o,children:n}){return r`<button type="button" class="chip" aria-pressed=${e} aria-label=${t} onClick=${o}>${n}</button>`}function oc({writer:e,subjects:t,lastCard:o,focused:n,inUse:a,onUse:l,onClose:i}){let c=b().game?.question_topics??[],m=V(null),{fields:p,editing:u,set:d}=e,{text:f,card:$,subject:h,questions:g}=p,v=()=>m.current?.querySelector("textarea")?.focus(),S=t.some(T=>le(T)===le(h)),y=t.filter(T=>S||le(T).includes(le(h))),x=a||u||f||h||g.length>0;function w(){if(!f.trim())return v();e.save(),u||v()}function N(T){let C=g.filter(_=>_!==T);d({questions:C.length<g.length?C:[...C,T].sort()})}return r`<div ref=${m} class="clue-writer ${x?"begun":""}" role="group"
    aria-label=${u?s("Change the clue"):s("New clue")} onMouseDown=${Up} onFocusIn=${l}>
    <div class="clue-tags">
      <div class="topics" role="group" aria-label=${s("It bears on")}>
        ${c.map((T,C)=>r`<${Kr} pressed=${g.includes(C+1)} onTap=${()=>N(C+1)}>${T}<//>`)}
      </div>
      <div class="subjects">
        ${o&&!u&&r`<${Kr} pressed=${wt($)===o} label=${s("Card {card} again",{card:o})}
            onTap=${()=>d({card:wt($)===o?"":o})}>${s("Card {card}",{card:o})}<//>`}
        <${A} key="subject" quiet label=${s("Subject")} placeholder=${s("Subject")} value=${h} spellcheck=${!1}
          enterkeyhint="done" onKeyDown=${mt(w)} onValue=${T=>d({subject:T})} />
        ${y.map(T=>{let C=le(T)===le(h);return r`<${Kr} key="subject ${T}" pressed=${C} onTap=${()=>d({subject:C?"":T})}>
            <bdi>${T}</bdi><//>`})}
      </div>
    </div>
    <div class="inline">
      <${A} quiet label=${s("Card number")} placeholder=${s("Card")} class="card-field" inputmode="numeric" value=${$}
        onFocus=${T=>T.currentTarget.select()}
        onKeyDown=${mt(w)} onValue=${T=>d({card:T})} />
      <${Te} quiet label=${s("Clue")} placeholder=${s("What did you see?")} autofocus=${n} value=${f} onDone=${w}
        onValue=${T=>d({text:T})} />
      ${f.trim()||u?r`<button key="save" class="button primary" disabled=${!f.trim()} onClick=${w}>${u?s("Save"):s("Add")}</button>`:r`<button key="close" class="button" onClick=${i}>${s("Put away")}</button>`}
    </div>
    ${u&&r`<div class="split">
        <button class="button quiet" onClick=${e.remove}>${s("Remove the clue")}</button>
        <button class="button quiet" onClick=${e.cancel}>${s("Cancel")}</button>
      </div>`}
  </div>`}function Yr({chapter:e,number:t=e.number}){let{live:o}=b(),n=({id:l})=>o.read("GET ~/chapters/{}/notes/{}",{at:[t,l]}),a=P(`notes/${t}`,()=>Promise.all(e.teams.map(n)));return r`<${H} from=${a} />
    ${e.teams.map((l,i)=>{let c=a.data?.[i].text,m=We({chapter:e,team:l},"notes");return c&&r`<section class="clue-group">
          <h3>${m}${t!==e.number&&r`<small>${s("Chapter {number}",{number:t})}</small>`}</h3>
          <p class="written" dir="auto">${c}</p>
        </section>`})}`}function bs({chapter:e}){let{live:t,session:o}=b(),n=()=>t.list("GET ~/clues",{query:{chapter:e.number}}),a=P(e.id,n,o.revision);return r`<${H} from=${a} />
    ${e.teams.map(l=>{let i=a.data?.filter(c=>c.team===l.id)??[];return i.length>0&&r`<section class="clue-group">
          <h3>${We({chapter:e,team:l},"clues")}<small>${s("Chapter {number}",{number:e.number})}</small></h3>
          <${At} clues=${fs(i,"card",[]).flatMap(c=>c.clues)} />
        </section>`})}
    <${Yr} chapter=${e} />`}var zp=100,Kp=1e4,Yp=e=>e.replace(/([^\n])$/,`$1
`).slice(0,Kp);function nc({chapter:e,team:t}){let{live:o,session:n}=b(),a=[e.number,t.id],l=Q("PUT ~/chapters/{}/notes/{}",a),i=l.length>0,c=new Be(n.id,e,t.id).notes(),m=M(Xe).some(({box:_,refusal:X})=>X&&_===c.box),p=()=>o.read("GET ~/chapters/{}/notes/{}",{at:a}),{data:u,problem:d,amend:f}=P("notes",p,i?null:n.revision),[$,h]=k(null),[g,v]=k(!1),S=u||d?.passing?Yp(u?.text??""):null,y=$??l.at(-1)?.body.text??S,x=V("");x.current=y??"";let w=`${l.at(0)?.body.base??""}
${y}`.split(`
`),N=u?.text.split(`
`).filter(_=>!w.includes(_)).join(`
`);async function T(_){let X={base:x.current,text:_};x.current=_,h(_);let{value:we}=await o.write("PUT ~/chapters/{}/notes/{}",{at:a,body:X},c);we&&f(()=>we)}let C=r`
    ${!u&&d&&r`<${J} icon="offline" tone="warning">${s("The saved notes can’t be loaded just now. What you write here will be added to them.")}<//>`}
    <${Te} quiet label=${s("Notes")} class="notepad" rows="4" placeholder=${s("Anything that is longer than a clue")} value=${y}
      onFocus=${()=>h(y)} onBlur=${()=>h(null)} onValue=${T} />
    <p class="hint">${i?s("Saving…"):m?s("Not saved"):y&&s("Saved")}</p>
    ${N&&r`<section aria-label=${s("Also in the notes")}>
        <h3>${s("Also in the notes")}</h3>
        <p class="written" dir="auto">${N}</p>
      </section>`}`;return r`<details class="board-notes"
    onToggle=${_=>v(_.currentTarget.open)}>
    <summary><b>${s("Notes")}</b> ${!g&&r`<small dir="auto">${y?.trim().slice(0,zp)}</small>`}</summary>
    ${g&&r`<div class="stack tight">
        ${y!==null?C:r`<${z} problem=${d} />`}
        ${Ur(e).map(_=>r`<${Yr} chapter=${e} number=${_} />`)}
      </div>`}
  </details>`}var Jp=[{value:"question",label:s("Question")},{value:"subject",label:s("Subject")},{value:"card",label:s("Card")},{value:"round",label:s("Round")},{value:"cast",label:s("Cast")}];function Qp({by:e,onGroup:t,search:o,onSearch:n}){let a=V(null),l=o===null;return q(()=>a.current?.querySelector("[inputmode=search]")?.focus(),[l]),r`<div class="clue-sorting" ref=${a}>
    ${l?r`<${U} quiet label=${s("Group the clues by")} options=${Jp} value=${e} onValue=${t} />`:r`<${A} quiet label=${s("Search the clues")} inputmode="search" placeholder=${s("A word or a card’s number")}
          spellcheck=${!1} value=${o} onValue=${n} />`}
    <${Y} icon=${l?"search":"close"} label=${l?s("Search"):s("End the search")}
      onClick=${()=>n(l?"":null)} />
  </div>`}function Jr(e){let{chapter:t,team:o,onClose:n,writing:a,card:l,extra:i}=e,{live:c,session:m}=b(),p=$s(t,o.id),u=Zl(e,p),[d,f]=k(a?"round":"question"),[$,h]=k(null),[g,v]=k(!!a),S=V(null),y=!!(u.picked.card.trim()||u.picked.subject.trim());q(()=>S.current?.parentElement?.scrollTo(0,0),[y,d,$]);let x=()=>setTimeout(()=>v(!1)),w={clues:p,writer:u},N=p.now.at(-1),T=r`<${ie} live=${c} />
    <${oc} writer=${u} focused=${a} inUse=${g} onUse=${()=>v(!0)} onClose=${n}
      subjects=${ho([...p.earlier,...p.now])}
      lastCard=${N?.round===m.chapter?.round&&!l?N?.card:null} />`;return r`<${L} full title=${We(e,"clues")} onClose=${n} footer=${T}>
    <div ref=${S} class="stack clue-board ${g?"writing":""}" onClick=${x}>
      ${!y&&r`<${Qp} by=${d} onGroup=${f} search=${$} onSearch=${h} />`}
      <${H} from=${p.fetched} />
      ${y?r`<${tc} ...${w} chapter=${t} />${u.picked.card===l&&i}`:r`
            ${$===null&&r`<${nc} chapter=${t} team=${o} />`}
            ${d==="cast"&&$===null?r`<${Jl} ...${w} />`:r`<${ec} ...${w} by=${d==="cast"?"subject":d} search=${$??""} />`}`}
    </div>
  <//>`}function Qr(e){return r`<${ns} ...${e} title=${We(e,"clues")}><${Jr} ...${e} /><//>`}function go({chapter:e}){let t=b(),o=e.teams.filter(n=>t.holds(n.players));return o.map(n=>{let a=l=>t.open(Qr,{chapter:e,team:n,writing:l});return r`<div key=${n.id} class="chips even">
      <button class="chip" onClick=${()=>a(!1)}><${E} name="cards" />${We({chapter:e,team:n},"clues")}</button>
      ${e.phase==="investigating"&&r`<button class="chip" aria-label=${o.length>1?s("{team}: write a clue",{team:n.name}):void 0}
          onClick=${()=>a(!0)}><${E} name="pen" />${s("Write a clue")}</button>`}
    </div>`})}function Xr(e,t,o){return e.actions(t).find(n=>n.seats?.some(a=>o.players.includes(a)))}function Zr(e,t,o){let n=Xr(e,t,o),a=e.session.players.filter(({id:c,claimed:m,device:p})=>o.players.includes(c)&&m&&p!==e.live.device);if(!n?.confirm||!a.length||e.session.chapter?.frozen)return n;let l=ue(a.map(({name:c})=>c)),i=s("Ask {names} first: answers on a phone that is offline will not count.",{names:l});return{...n,confirm:`${n.confirm} ${i}`}}function Xp({chapter:e,team:t}){let o=b(),{live:n,session:a}=o,l=Ko(e,t.id),i=xe(()=>new ms(n,e,t.id),[e.id,t.id]),c=Zr(o,"lock",t),m=!!c&&!a.chapter?.frozen,u=P(m?"drafts":null,()=>n.list("GET ~/chapters/{}/drafts",{at:[e.number],query:{team:t.id}}),a.revision).data??[];return{...l,boxes:i,lock:c,writable:m,othersDrafts:u.filter(d=>d.id!==i.draftId(d.question)),handIn(d){let f=i.box(d).value,$={team:t.id,question:d,text:f,draft:i.draftId(d)};f.trim()&&(l.add($),i.box(d).set(""))}}}function Zp({writable:e,answers:t,fetched:o,othersDrafts:n,boxes:a},l){return e?n.length?s("A team-mate has an answer that is not finished. It will count as it stands."):t.length||l.some(i=>a.box(i).value.trim())?"":o.data?s("This sheet has no answers, so it will score 0."):s("This sheet has not loaded, and may be empty."):""}function ed(e){let{chapter:t,team:o,onClose:n}=e,a=b(),{game:l,live:i}=a,c=Xp(e),{lock:m,writable:p}=c,u=$s(t,o.id),[d,f]=k(!1),$=l?.questions??[],h=$.map((S,y)=>y+1);async function g(S){let y=[Zp(c,h),S.confirm].filter(Boolean).join(" ");if(y&&!await Z(y,S.confirm_label??s("Lock the answers")))return;p&&h.forEach(c.handIn);let x=c.othersDrafts.map(({id:w})=>w);(await a.perform({...S,confirm:null},p?{drafts:x}:void 0))?.value&&n()}let v=r`<${ie} live=${i} />
    <div class="buttons">
      <button class="button" onClick=${n}>${s("Put away")}</button>
      ${m&&r`<${ke} action=${m} look="primary wide" onTap=${()=>g(m)}><${E} name="lock" />${s("Lock answers")}<//>`}
    </div>`;return r`<${L} full title=${We(e,"answers")} onClose=${n} footer=${v}>
    ${!p&&r`<${J} icon="lock">${s("These answers are locked.")}<//>`}
    <button class="chip" onClick=${()=>f(!0)}><${E} name="cards" />${s("Look at the clues and notes")}</button>
    <${H} from=${c.fetched.data&&u.fetched.problem?u.fetched:c.fetched} />
    ${$.map((S,y)=>r`<${Vl} key=${y} sheet=${c} number=${y+1} question=${S}>
        ${p&&r`<${Yl} sheet=${c} chapter=${t} question=${y+1} clues=${u.now} />`}
      <//>`)}
    ${l&&r`<p class="hint">${Po(l,"H1")}</p>`}
  <//>
  ${d&&r`<${Jr} chapter=${t} team=${o} onClose=${()=>f(!1)} />`}`}function sc(e){return r`<${ns} ...${e} title=${We(e,"answers")}><${ed} ...${e} /><//>`}function gs({chapter:{number:e,round:t,rounds:o,lead:n,cards_left:a},children:l}){return r`<section class="panel file stack tight" aria-label=${s("Chapter {number}",{number:e})}>
    <div class="split">
      <h2>${s("Chapter {number}",{number:e})}</h2>
      <p class="hint">${n?I("{count} card left","{count} cards left",a):s("Investigation over")}</p>
    </div>
    ${n&&r`<progress max=${o} value=${t-1} aria-label=${s("Rounds played")}></progress>${l}`}
  </section>`}function rc({session:e,chapter:{round:t,rounds:o,lead:n,deal:a}}){return r`<dl class="stats">
    <div><dt>${s("Round")}</dt><dd>${s("{round} of {rounds}",{round:t,rounds:o})}</dd></div>
    <div class="wide"><dt>${B("the player who leads a round","Lead")}</dt><dd>${j(e,n)}</dd></div>
    <div><dt>${B("how many cards are dealt","Deal")}</dt><dd>${a}</dd></div>
  </dl>`}function ys({display:{count:e,limit:t,slots:o},onSlot:n}){let a=t-e;function l(i,c){let m=o[c];if(c>=e)return r`<span key="free ${c}" class="slot"></span>`;let p=`slot taken ${m?"":"unnamed"}`;if(!n)return r`<span key=${c} class=${p}>${m}</span>`;let u=m?s("Slot {slot}: card {card}",{slot:c+1,card:m}):s("Slot {slot}: enter the card’s number",{slot:c+1});return r`<button key=${c} class=${p} aria-label=${u} onClick=${()=>n(c+1)}>${m??"?"}</button>`}return r`<section class="display" aria-label=${B("the cards that lie face up","Display")}>
    <div class="split">
      <h2>${B("the cards that lie face up","Display")}</h2>
      <p class="hint">${a?I("{count} slot left","{count} slots left",a):s("Full")}</p>
    </div>
    <div class="slots" role=${n?"group":"img"} aria-label=${s("{used} of {limit} slots used",{used:e,limit:t})}>
      ${Array.from({length:t},l)}
    </div>
  </section>`}function ac(e,t,o,n){let a=r`<button class="button quiet" onClick=${()=>e.open(lc,{slot:o})}>
    ${s("Slot {slot} holds another card",{slot:o})}</button>`;e.open(Qr,{...t,card:n,extra:a})}function td(e,t,o,n){let a=t.teams.filter(l=>e.holds(l.players));n&&a.length===1?ac(e,{chapter:t,team:a[0]},o,n):e.open(lc,{slot:o})}function ic(){let{chapter:e}=b().session,t=Q("PUT ~/displays/{}/slots/{}",[e?.number??0]),o=[...e?.display.slots??[]];for(let{at:n,body:a}of t)Number(n[1])<=o.length&&(o[Number(n[1])-1]=a.card);return o}function vs({chapter:e}){let t=b(),o=ic(),n=a=>td(t,e,a,o[a-1]);return r`<${ys} display=${{...e.display,slots:o}} onSlot=${t.plays?n:void 0} />`}function lc({slot:e,onClose:t}){let o=b(),{chapter:n}=o.session,a=ic(),l=n&&e<=a.length;if(q(()=>{l||t()},[l]),!l)return null;let i=a[e-1],c=m=>{let p={label:s("Card number for slot {slot}",{slot:e}),entered:{card:s("Card number")}};m!==i&&o.live.write("PUT ~/displays/{}/slots/{}",{at:[n.number,e],body:{card:m}},p),t()};return r`<${L} title=${i?s("Card {card}, in slot {slot}",{card:i,slot:e}):s("Which card is in slot {slot}?",{slot:e})} onClose=${t}>
    <div class="chips even">
      ${i&&n.teams.filter(m=>o.holds(m.players)).map(m=>r`<button class="chip" onClick=${()=>ac(o,{chapter:n,team:m},e,i)}>
              <${E} name="cards" />${We({chapter:n,team:m},"clues")}</button>`)}
    </div>
    <div class="card-grid" role="group" aria-label=${s("The card’s number")}>
      ${Mt(n).map(m=>r`<button aria-label=${s("Card {card}",{card:m})} aria-pressed=${m===i}
          disabled=${m!==i&&a.includes(m)} onClick=${()=>c(m)}>${m}</button>`)}
    </div>
    ${i&&r`<button class="button quiet" onClick=${()=>c(null)}>${s("Forget the number")}</button>`}
  <//>`}function cc({chapter:e}){let{session:t,game:o}=b();function n({id:a}){return e.on_paper.includes(a)?s("Locked, on paper"):e.locked.includes(a)?s("Locked"):s("Answering")}return r`
    ${e.frozen&&r`<${J} icon="lock">${s("The answers have been opened, so by house rule they can’t change. Lock again to mark them.")}<//>`}
    <section class="panel file stack tight">
      <h2>${s("Chapter {number}: the questions",{number:e.number})}</h2>
      <ol class="steps">${o?.questions.map(a=>r`<li>${a}</li>`)}</ol>
    </section>
    <${go} chapter=${e} />
    <ul class="list">
      ${e.teams.map(a=>r`<li class="row wrap">
          <${E} name=${e.locked.includes(a.id)?"lock":"pen"} />
          <span class="row-text">
            <b>${a.name}</b><small>${ue(a.players.map(l=>j(t,l)))}</small>
          </span>
          <span class="tag">${n(a)}</span>
        </li>`)}
    </ul>
    ${e.display.count>0&&r`<${vs} chapter=${e} />`}`}function mc({chapter:e}){let t=b(),o=e.frozen?s("See answers"):s("Type answers");return r`<div class="buttons">
    ${e.teams.map(n=>{let[a,l]=[Zr(t,"lock_on_paper",n),Xr(t,"unlock",n)];return!a&&!l?null:r`<div key=${n.id} class="stack tight team-moves">
        ${e.teams.length>1&&r`<p class="team-name">${n.name}</p>`}
        ${a&&r`<${oe} look="primary" label=${e.frozen?s("{team}: see answers",{team:n.name}):s("{team}: type answers",{team:n.name})}
            onTap=${()=>t.open(sc,{chapter:e,team:n})}>${o}<//>
          <${ke} action=${a} extra=${e.frozen?void 0:{drafts:[]}}>${s("Answered on paper")}<//>`}
        ${l&&r`<${ke} action=${l}>${s("Unlock")}<//>`}
      </div>`})}
  </div>`}function uc(){let{live:e,session:t,game:o,isHost:n}=b(),[a,l]=k(!1),i=t.players.filter(u=>u.active),c=Ho(o,t.mode);if(!c.length||!i.length)return null;let m=(u,d)=>Ao((f,$)=>e.write("PATCH ~/players/{}",{at:[u],body:{team:d,open_secrets:f}},{expected:$}));function p({id:u,name:d},f){let $=i.filter(v=>v.team===u),h=c[1-f],g=({id:v,name:S})=>r`<button key=${v} class="chip" aria-label=${s("Move {name} to {team}",{name:S,team:h.name})}
      onClick=${()=>m(v,h.id)}>${ee(S)}</button>`;return r`<div>
      <dt class="team-name">${d}</dt>
      <dd class=${a?"chips":""}>${a?$.map(g):ue($.map(({name:v})=>v))}</dd>
    </div>`}return r`<section class="panel next-teams" aria-label=${s("Teams")}>
    <dl>${c.map(p)}</dl>
    ${n&&r`<${Y} icon=${a?"check":"pen"} label=${a?s("Keep these teams"):s("Change the teams")}
        onClick=${()=>l(!a)} />`}
    ${a&&r`<p class="hint">${s("Tap a name to move that player to the other team.")}</p>`}
  </section>`}function pc({chapter:e}){let{game:t}=b(),{answers:o,fetched:n,add:a,change:l,split:i,remove:c}=Ko(e);if(!n.data||!t)return r`<${H} from=${n} />`;let m={onAdd:(p,u,d)=>a({team:p,question:u,verdict:d}),onVerdict(p,u){let d=o.find(f=>f.id===p);d&&d.verdict!==u&&l(d,{verdict:u})},onSplit:i,onRemove:c};return r`<${as} questions=${t.questions} teams=${e.teams} answers=${o}
    tallying=${e.on_paper} ...${m} />`}function dc({chapter:e}){return b().seated?r`<${pc} chapter=${e} /><${go} chapter=${e} />`:r`<${ve} icon="envelope" title=${s("The answers are being marked")}><p>${s("Only players see them.")}</p><//>`}function fc({chapter:e,stale:t}){let{game:o,live:n}=b(),a=o?.verdict_points,l=M(n.outbox.struggling),{answers:i,writing:c}=ds(e),m=e.scores.standings;if(!c||!a)return r`<${Ut} standings=${m} best=${e.best_score} stale=${t} />`;let{standings:p}=fo(a,e.teams,i);return r`<${Ut} standings=${p} best=${e.best_score} pending=${l} />`}function $c({chapter:e}){let t=b(),[o]=t.actions("finish_marking"),n=M(t.live.outbox.struggling),{answers:a,writing:l}=ds(e),i=e.teams.every(({id:m})=>a.some(({team:p,verdict:u})=>p===m&&u)),c=o&&l&&i?{...o,confirm:null}:o;return r`
    <${fc} chapter=${e} />
    ${c&&r`${!n&&r`<${Ke} actions=${[c]} />`}<${ke} action=${c} look="primary" />`}`}function od({chapter:e,onClose:t}){let{live:o,session:n,seats:a}=b(),l=()=>o.read("GET ~/chapters/{}",{at:[e.number]}),{data:i,fresh:c}=P(e.id,l,n.revision),m=r`<${ie} live=${o} />
    <${fc} chapter=${i??e} stale=${!c} />`;return r`<${L} full title=${s("Answers of chapter {number}",{number:e.number})} onClose=${t} footer=${m}>
    <p class="hint">${s("A change here corrects the score, and the table is told.")}</p>
    <${pc} chapter=${e} />
    ${a.length>0&&r`<${bs} chapter=${e} />`}
  <//>`}function nd({chapter:e,onClose:t}){let{live:o,session:n,game:a}=b(),l=[e.number],{answers:i,fetched:c}=Ko(e),m=P(e.id,()=>o.read("GET ~/chapters/{}",{at:l}),n.revision),[p,u]=R(`${n.id}/solution/${e.id}`,null),d=Q("PATCH ~/chapters/{}",l).filter(({body:x})=>x.right_answers!==void 0).at(-1),f=(d?.body??m.data)?.right_answers,$=s("Compare with the solution");if(!a?.verdict_points||!c.data)return r`<${L} title=${$} onClose=${t}><${H} from=${c} /><//>`;let h=p??f??ls(a,i),g=fo(a.verdict_points,e.teams,i,h);function v(x){let w={right_answers:x&&[...x]};o.write("PATCH ~/chapters/{}",{at:l,body:w},{label:$,entered:{}}),u(null),t()}let S=r`<${Ut} standings=${g.standings} best=${g.best_score} />
    <div class="buttons">
      ${f&&r`<button class="button" onClick=${()=>v(null)}>${s("Do not compare")}</button>`}
      <button class="button primary" onClick=${()=>v(h)}>${s("Save")}</button>
    </div>`,y=d||m.data||typeof e.best_score!="number";return r`<${L} full title=${$} onClose=${t} footer=${y&&S}>
    ${y?r`<${cs} game=${a} teams=${e.teams} marks=${i} counts=${h} onCounts=${u} />`:r`<${H} from=${m} />`}
  <//>`}function ks({chapter:e}){let{seated:t,open:o}=b();return!t||e.phase!=="scored"?null:r`<button class="button no-print" onClick=${()=>o(od,{chapter:e})}>
    <${E} name="eye" />${s("Show the answers (spoilers)")}</button>
    <button class="button no-print" onClick=${()=>o(nd,{chapter:e})}>
      ${typeof e.best_score=="number"?s("What was missed (spoilers)"):s("Compare with the solution")}</button>`}function sd({scores:e,teams:t}){let{session:o}=b(),[n,a]=t.filter(({id:i})=>e.winners.includes(i)),l=n&&!a&&ue(n.players.map(i=>j(o,i)));return r`<${Dn} scores=${e}>${l}<//>`}function hc({chapter:e}){let{scores:t}=b().session,{final:o,counted:n=0}=t,a=o&&n>1,l=n>1&&r`<${Ge} scores=${t} title=${s("Case total")} leaders=${!a} />`,i=r`<p class="stamp">${o?s("Case closed"):s("Scored")}</p>
    <${sd} scores=${a?t:e.scores} teams=${e.teams} />`;return r`
    ${a&&r`<section class="panel file stack">${i}${l}</section>`}
    <section class="panel file stack">
      ${!a&&i}
      <${Ge} scores=${e.scores} title=${s("Chapter {number}",{number:e.number})} leaders=${a} />
      <${os} label=${s("Take these out")} cards=${e.setup.own} />
      <${ks} chapter=${e} />
    </section>
    ${!a&&l}`}function ea(){let{code:e}=b().session.prompt;return e==="chapter_scored"?s("Play on now, or on another day."):e==="case_closed"?s("That was the last chapter."):void 0}function bc(){let{prompt:e}=b().session;return ea()&&r`<p class="unseen">${e.text}</p>`}function ws(){let e=b(),{id:t,chapter:o,players:n}=e.session,[a,l]=R(`${t}/after/${o?.id}`,{number:0,lead:""}),i=e.actions("score_chapter").map(m=>Ye(m,"number")),c=n.filter(m=>m.active);return{numbers:i,active:c,number:i.find(m=>m===a.number)??i.at(0),lead:(c.find(m=>m.id===a.lead)??c.at(0))?.id,change:m=>l({...a,...m})}}function gc(){let{game:e,session:t}=b(),{numbers:o,number:n,active:a,lead:l,change:i}=ws();if(!n)return null;let c=a.length>1&&r`<${U} label=${s("First lead")} value=${l} hint=${e&&Po(e,"U7")}
      options=${a.map(({id:m,name:p})=>({value:m,label:p}))}
      onValue=${m=>i({lead:m})} />`;return r`
    <${uc} />
    ${a.length>0&&r`<section class="panel file stack">
      <h2 class="headline">${s("Chapter {number}",{number:n})}</h2>
      <${Ar} box=${t.deck} number=${n} />
    </section>`}
    ${c}
    ${o.length>1&&r`<${U} label=${s("Chapter to play")} value=${n} options=${o.map(m=>({value:m,label:m}))}
      onValue=${m=>i({number:m})} />`}
    ${e&&n!==o[0]&&r`<${J}>${Po(e,"H7")}<//>`}`}function yc(){let e=b(),{number:t,lead:o}=ws(),n=i=>e.actions(i).find(c=>c.enabled&&Ye(c,"number")===t),[a,l]=[n("start_chapter"),n("score_chapter")];return r`<div class="buttons">
    ${l&&r`<${ke} action=${l} look=${a?"":"primary"}>${a?s("Just score"):l.label}<//>`}
    ${a&&r`<${ke} action=${a} extra=${{lead:o}} look="primary wide" />`}
  </div>`}function rd({onClose:e}){let{live:t}=b(),{number:o}=ws();q(()=>{o||e()},[o]);let n=r`<${ie} live=${t} /><${yc} />`;return r`<${L} full title=${s("The next chapter")} onClose=${e} footer=${n}><${gc} /><//>`}function vc({chapter:e}){return e?r`<${hc} chapter=${e} />`:r`<${Nn} /><${gc} />`}function kc({chapter:e}){let{session:t,open:o}=b(),{number:n}=ws();return e?t.scores.final?r`<a class="button primary" href="#/play/${t.id}/history"><${E} name="chart" />${s("Open the case file")}</a>`:n&&r`<${oe} look="primary" onTap=${()=>o(rd)}>${s("Set up chapter {number}",{number:n})}<//>`:r`<${yc} />`}function ad({chapter:e,round:t,onDone:o}){let{live:n}=b(),[a,l]=k(t.displayed),[i,c]=k(t.cards.join(" ")),m=Array.from({length:t.dealt+1},(u,d)=>({value:d,label:d}));async function p(){let u={displayed:a,cards:i.split(/[\s,.;]+/).filter(Boolean)},{problem:d}=await n.write("PATCH ~/chapters/{}/rounds/{}",{at:[e,t.number],body:u});d||o()}return r`<form class="stack editor" onSubmit=${te(p)}>
    <${U} label=${s("Cards displayed")} options=${m} value=${a} onValue=${l} />
    <${A} label=${s("Their numbers (optional)")} inputmode="decimal" value=${i} onValue=${c} />
    <button class="button primary">${s("Save the correction")}</button>
  </form>`}function Ss({number:e,onClose:t}){let{live:o,session:n,plays:a}=b(),[l,i]=k(0),c=()=>o.list("GET ~/chapters/{}/rounds",{at:[e]}),{data:m,problem:p}=P(`rounds/${e}`,c,n.revision);return r`<${L} title=${s("Rounds of chapter {number}",{number:e})} onClose=${t}>
    ${!m&&r`<${z} problem=${p} />`}
    ${m?.length===0&&r`<${ve} icon="cards" title=${s("No round has been played")} />`}
    <ul class="list">
      ${m?.map(u=>r`<li key=${u.number}>
          <div class="row">
            <span class="row-text">
              <b>${s("Round {number}: {displayed} of {dealt} displayed",{number:u.number,displayed:u.displayed,dealt:u.dealt})}</b>
              <small>${s("{name} led",{name:j(n,u.lead)})}${u.cards.length>0&&` · ${I("Card {cards}","Cards {cards}",u.cards.length,{cards:Re(u.cards.map(String))})}`}</small>
            </span>
            ${a&&r`<${Y} icon=${l===u.number?"minus":"pen"} label=${s("Correct round {number}",{number:u.number})}
              onClick=${()=>i(l===u.number?0:u.number)} />`}
          </div>
          ${l===u.number&&r`<${ad} chapter=${e} round=${u} onDone=${()=>i(0)} />`}
        </li>`)}
    </ul>
  <//>`}function id({chapter:e}){let{session:t,open:o}=b(),{number:n,teams:a,rounds:l,display:i}=e;return r`
    <${Ge} scores=${e.scores} title=${s("Chapter {number}",{number:n})} />
    <div class="hint">
      ${a.map(({name:c,players:m})=>m.length>0&&r`<p>${s("{team}: {players}",{team:c,players:ue(m.map(p=>j(t,p)))})}</p>`)}
      <p>${e.score_only?s("Played on paper"):[I("{count} round","{count} rounds",l),I("{count} card on display","{count} cards on display",i.count)].join(" · ")}</p>
    </div>
    <${ks} chapter=${e} />
    ${!e.score_only&&r`<button class="button quiet no-print" onClick=${()=>o(Ss,{number:n})}>${s("See the rounds")}</button>`}`}function wc(){let{live:e,session:t,seats:o}=b(),n=qo(),{data:a,problem:l}=P("chapters",()=>e.list("GET ~/chapters",{}),t.revision),[i,c]=k(!1);if(!a)return r`<${z} problem=${l} />`;let m=a.filter(({phase:u,score_only:d})=>u==="scored"&&!d),p=n.map(({value:u,label:d})=>{let f=a.find(({number:h})=>h===u),$=t.chapter?.skipped.includes(Number(u));return r`<section class="panel file stack">
      ${f?r`<${id} chapter=${f} />`:r`<h2>${d}</h2><p class="hint">${$?s("Played elsewhere"):s("Not played yet")}</p>`}
    </section>
    ${i&&f&&m.includes(f)&&r`<${bs} chapter=${f} />`}`});return r`${p}
    ${o.length>0&&m.length>0&&r`<button class="button no-print" onClick=${()=>c(!i)}>
        ${i?s("Leave the clues out"):s("Include the clues and notes (spoilers)")}</button>`}`}function Sc({id:e,chapter:t,revision:o,scores:n},a){if(t)for(let l of t.teams){let i=a(l.players),c=i?s("This was still being typed when the chapter ended."):s("This was still being typed when this phone left the team.");for(let m=1;m<=t.number;m++){let p=new Be(e,{...t,number:m},l.id),u=(h,g)=>it(e,v=>[...v,{...h,...g,key:Ie(),seen:o,refusal:c}]),d=(!i||n.final)&&Ql(e,m,l.id);if(d){let h={...d,team:l.id};u(ae("POST ~/chapters/{}/clues",{at:[m],body:h},e),p.clue())}let f=m<t.number||t.phase==="scored",$=(!i||f)&&Xl(e,m,l.id);if($){let h=ae("PATCH ~/chapters/{}/clues/{}",{at:[m,$.id],body:$.whole},e);u(h,p.clue())}}}}function xc({onClose:e}){let t=b(),o=t.actions("set_lead");function n(a){t.perform(a),e()}return r`<${L} title=${s("Change the lead")} onClose=${e}>
    <div class="name-grid">${o.map(a=>r`<${ke} action=${a} onTap=${()=>n(a)} />`)}</div>
    <${Ke} actions=${o} />
  <//>`}function Cc({chapter:e}){let t=b();return r`<div class="stack">
    <${gs} chapter=${e}>
      <ol class="five-questions" aria-label=${s("The questions")}>${t.game?.questions.map(o=>r`<li>${o}</li>`)}</ol>
    <//>
    <${vs} chapter=${e} />
    <div class="stack tight"><${go} chapter=${e} /></div>
  </div>`}var Tc=B("no cards go on display","None"),ld=4;function Ec(){let e=b().actions("end_round");return e.length?r`
    <p class="hint">${s("How many go on display this round?")}</p>
    <${Ke} actions=${e} />
    <div class="keypad ${e.length>6?"long":""}">
      ${e.map(t=>{let o=Ye(t,"displayed"),n=o===0&&Tc.length<=ld;return r`<${ke} key=${o} action=${t} look="primary ${n?"word":""}">${n?Tc:o}<//>`})}
    </div>`:null}var cd={investigating:{Board:Cc,Moves:Ec},answering:{Board:cc,Moves:mc},marking:{Board:dc,Moves:$c},scored:{Board:vc,Moves:kc}},Oc=e=>function(){let{chapter:o}=b().session;return r`<${cd[o?.phase??"scored"][e]} chapter=${o} />`};function md({onClose:e}){let t=b(),{chapter:o}=t.session,n=o&&!o.score_only;return r`
    ${t.actions("set_lead").length>0&&r`<${K} icon="people" title=${s("Change the lead")} onClick=${()=>t.open(xc)} />`}
    <${K} icon="cards" title=${s("Sort the cards")} onClick=${()=>t.open(xl,{first:o?.number,box:t.session.deck})} />
    ${n&&r`<${K} icon="pen" title=${s("Rounds so far")} detail=${s("See or correct what was displayed")}
      onClick=${()=>t.open(Ss,{number:o.number})} />`}
    ${t.actions("skip_to_answers").map(a=>r`<${mo} action=${a} icon="envelope" onClose=${e} />`)}`}var Pc={Board:Oc("Board"),Moves:Oc("Moves"),Latest:bc,usePrompt:ea,MenuRows:md,keepStranded:Sc,isTooLate:Cl,Record:wc,step:s("Chapter"),totalsTitle:()=>s("Case total")};function ud({session:e}){let{chapter:t}=e;return!t||t.score_only?null:r`<${gs} chapter=${t}><${rc} session=${e} chapter=${t} /><//>
    <${ys} display=${t.display} />`}function pd({session:e,chapter:{teams:t,lead:o}}){return t.filter(({players:n})=>n.length>0).map(({id:n,name:a,players:l})=>r`<section key=${n} class="watch-players">
        <h2>${t.length>1?a:s("Players")}</h2>
        <ol>
          ${l.map(i=>r`<li aria-current=${i===o}><b>${j(e,i)}</b></li>`)}
        </ol>
      </section>`)}function dd({session:e}){let{chapter:t}=e,o=l=>({...l,best_score:null}),n=o(e.scores),a=t&&["marking","scored"].includes(t.phase)&&o(t.scores);return t&&!a?r`<${pd} session=${e} chapter=${t} />
      ${n.counted>0&&r`<${Ge} scores=${n} title=${s("Totals")} />`}`:r`
    ${a&&r`<${Ge} scores=${a} title=${s("Chapter {number}",{number:t.number})} />`}
    ${!(a&&n.counted<2)&&r`<${Ge} scores=${n} title=${s("Totals")} />`}`}var _c={begun:({chapter:e})=>!!e,Board:ud,Side:dd};rn("unsolved",{view:Pc,watch:_c,setup:vl,screens:{score:Fl,cards:Tl},upgrade:Hl,stockUp:wl});var fd=300;function ta(e){return new Date(e).toLocaleString(at(),{dateStyle:"medium",timeStyle:"short"})}function oa({game:e,number:t,in_play:o}){return e&&t?_e(e).stage(t,o):""}function Qo({summary:e,mode:t,leaders:o=!0}){let{title:n,game:a,players:l,scores:i,created_at:c}=e,m=[n&&a&&_e(a).name,t],p=[oa(e),o&&i?.counted&&$t(i)];return[m,[c&&ta(c)],[Re(l)],p].map(u=>r`<small>${u.filter(Boolean).join(" · ")}</small>`)}function Ts({of:e,empty:t,look:o,children:n}){let[a,l]=k(""),[i,c]=k("");D(()=>{let $=setTimeout(()=>c(a.trim()),fd);return()=>clearTimeout($)},[a]);let m=No(e,{q:i||void 0}),p=bt("games",()=>tt("GET /games",{})).data,u=m.data?.items,d=({game:$,mode:h})=>p?.find(({id:g})=>g===$)?.modes.find(({id:g})=>g===h)?.name,f=({origin:$},h)=>!!($&&u?.slice(h+1).some(g=>g.origin===$));return u?.length===0&&!a&&!i?r`<${ve} icon="cards" title=${t} />`:r`
    <${A} quiet type="search" label=${s("Search by title or player")} placeholder=${s("Search by title or player")}
      value=${a} onValue=${l} />
    <${H} from=${m} />
    <p class="hint" role="status">${u?.length===0&&s("No game has those words in its title or players.")}</p>
    <ul class=${o}>
      ${u?.map(($,h)=>n($,{mode:d($),copy:f($,h),refresh:m.refresh}))}
    </ul>
    ${m.data?.next&&r`<button class="button" onClick=${m.more}>${s("Show older games")}</button>`}`}function Nc({summary:e,onClick:t,children:o}){return r`<button class="row session-link" data-game=${e.game} onClick=${t}>
    <span class="spine" aria-hidden="true">${e.game?_e(e.game).name[0]:"?"}</span>
    <span class="row-text"><b><bdi>${Ae(e)}</bdi></b>${o}</span>
    <${E} name="next" />
  </button>`}function $d({group:e,summary:t,mode:o,copy:n,onGone:a}){let[l,i]=k(!1),c=F(),{id:m,scores:p,readable:u,status:d}=t;async function f(){let h=s("This game will no longer count for the group. It stays on the phones that played it.");await Z(h,s("Take it out"))&&c.run(()=>O("DELETE /groups/{}/sessions/{}",{at:[e.id,m]},{...e.manage}).then(a))}let $=u&&r`${!$e(m)&&r`<p class="hint">${s("This phone joins the game, and its table is told.")}</p>`}
    <button class="button primary" aria-busy=${c.busy} onClick=${()=>c.run(h=>Rn(e,m,h),m)}>
      ${s("Open the game")}</button>`;return r`<li>
    <${Nc} summary=${t} onClick=${()=>i(!0)}>
      <${Qo} summary=${t} mode=${o} />
      ${n&&r`<small>${s("A copy of another game here")}</small>`}
    <//>
    ${l&&r`<${L} title=${Ae(t)} footer=${$} onClose=${()=>i(!1)}>
        <div><p class="row-text"><${Qo} summary=${t} mode=${o} leaders=${!1} /></p></div>
        ${p?r`<${Ge} scores=${p} />`:r`<p>${d}</p>`}
        ${e.manage&&r`<button class="button quiet" onClick=${f}>${s("Take it out of the group")}</button>`}
      <//>`}
  </li>`}function Lc(e){return Oe().filter(({session:t,device:o,gone:n})=>!n&&t.host===o&&t.group!==e.id&&t.players.length>0)}function hd({group:e,refresh:t,onClose:o}){let[n,a]=k(null),l=Lc(e);function i(){t(),l.length>1?a(null):o()}return r`<${L} title=${n?Ae(n.session):s("Add an earlier game")} onClose=${o}>
    ${n?r`<${Gn} group=${e} session=${n.session} token=${n.token} onDone=${i} />`:r`<p class="hint">${s("Only a game’s host can add it, so these are the games that this phone hosts.")}</p>
          <ul class="list">
            ${l.map(c=>r`<li key=${c.id}>
                <${Nc} summary=${c.session} onClick=${()=>a(c)}>
                  <small>${Tt(c.session.created_at)} · ${Re(c.session.players.map(({name:m})=>m))}</small>
                <//>
              </li>`)}
          </ul>`}
  <//>`}function Rc({group:e,refresh:t}){let[o,n]=k(!1),a=(l,{mode:i,copy:c,refresh:m})=>r`<${$d} key=${l.id} group=${e} summary=${l} mode=${i} copy=${c} onGone=${m} />`;return r`
    ${Lc(e).length>0&&r`<button class="button" onClick=${()=>n(!0)}><${E} name="plus" />${s("Add an earlier game")}</button>`}
    <${Ts} of=${e} look="list" empty=${s("No games yet")}>${a}<//>
    ${o&&r`<${hd} group=${e} refresh=${t} onClose=${()=>n(!1)} />`}`}function bd({group:e}){let{data:t,problem:o,address:n,pick:a}=xo(e.token,i=>O("GET /groups/{}/invitation",{at:[e.id],query:{address:i}},e));if(D(()=>ht(e.id,{unshared:void 0}),[]),!t)return r`<${z} problem=${o} />`;let l=()=>navigator.share({title:e.name,url:t.url}).catch(()=>{});return r`
    ${!t.reachable&&r`<${To} />`}
    <div class="invitation">
      <${Xt} rows=${t.qr} label=${s("QR code for opening this group")} />
      <p>${s("Scan it, or keep the link in your group’s chat. It brings everything back to a phone that has forgotten.")}</p>
    </div>
    <${wo} label=${s("The group’s link")} url=${t.url} />
    ${"share"in navigator&&r`<button class="button" onClick=${l}>${s("Send the link")}</button>`}
    <${Co} addresses=${t.addresses} address=${n} onPick=${a} />
    <p class="hint">${s("Anyone with the link can see the standings, start and join games, and add members.")}</p>
    ${e.organiser&&r`<${wo} label=${s("The organiser’s link")} url=${t.url.replace(/[^/]+$/,e.token)} />
      <p class="hint">${s("Keep this one to yourself, somewhere safe. Only it can merge members, take out games, renew the links and delete the group.")}</p>`}`}function Ac({group:e,refresh:t,onClose:o}){let n=F();async function a(){let l=s("Both old links will stop working, and you will have to share the new one.");await Z(l,s("Renew the link"))&&n.run(async i=>{await Ys(e.id,e.manage?.token??"",i),de(s("The old link no longer works.")),t()})}return r`<${L} title=${s("Share the group")} onClose=${o}>
    ${e.token===pe()?r`<p>${s("The server does not keep a group’s link. If the group has lost it, renew it here.")}</p>`:r`<${bd} group=${e} />`}
    ${e.manage&&r`<button class="button" aria-busy=${n.busy} onClick=${a}>${s("Renew the link")}</button>`}
  <//>`}var na=new je({kind:"all",from:"",to:""});function xs(e,t){return new Date(e).toLocaleDateString(at(),{...t,timeZone:"UTC"})}function gd(){let{timeZone:e}=new Intl.DateTimeFormat().resolvedOptions();return e&&e!=="Etc/Unknown"?e:"UTC"}function Cs(){let{kind:e,from:t,to:o}=M(na);return{...{year:{from:`${new Date().getFullYear()}-01-01`},dates:{from:t||void 0,to:o||void 0}}[e],time_zone:gd()}}function Es(){let e=M(na),t=n=>a=>na.set({...e,[n]:a}),o=[{value:"all",label:s("All time")},{value:"year",label:s("This year")},{value:"dates",label:s("Dates")}];return r`
    <${U} quiet label=${s("Which days count?")} options=${o} value=${e.kind} onValue=${t("kind")} />
    ${e.kind==="dates"&&r`<div class="dates">
        <${A} type="date" max="9999-12-31" label=${s("First day")} value=${e.from} onValue=${t("from")} />
        <${A} type="date" max="9999-12-31" label=${s("Last day")} value=${e.to} onValue=${t("to")} />
      </div>`}`}function Os({title:e,first:t,played:o,rows:n}){let a=n.some(i=>i.points!==0||i.best_score),l=[t,o,s("Won"),...a?[s("Points")]:[]];return r`<div class="table-scroll season" tabindex="0" role="region" aria-label=${e}>
    <table>
      <thead><tr>${l.map(i=>r`<th scope="col">${i}</th>`)}</tr></thead>
      <tbody>
        ${n.map(i=>r`<tr>
            <th scope="row">${i.label}</th><td>${i.played}</td><td>${i.won}</td>${a&&r`<td>${i.points}${typeof i.best_score=="number"&&r` <small class="out-of">${Do(i.best_score)}</small>`}</td>`}
          </tr>`)}
      </tbody>
    </table>
  </div>`}function yd({record:{games:e,sessions:t}}){if(!e.length)return r`<p class="hint">${s("No finished chapter or round on these days.")}</p>`;let o=e.map(a=>({...a,label:_e(a.game).name})),n=t.map(a=>({...a,label:r`<span class="row-text">${_e(a.game).name}<small>${xs(a.date,{dateStyle:"medium"})}</small></span>`}));return[{title:s("In all"),rows:o},{title:s("Latest games"),rows:n}].map(({title:a,rows:l})=>r`<section class="stack tight">
      <h2>${a}</h2>
      <${Os} title=${a} first=${s("Game")} played=${s("Played")} rows=${l} />
    </section>`)}function vd({group:e,member:t,refresh:o}){let[n,a]=k(t.name),[l,i]=k(""),c=F(),m=Nt(e.members.filter(({id:$})=>$!==t.id)),p=m.find(({id:$})=>$===l),u=($,h)=>c.run(async()=>{await O("PATCH /groups/{}/members/{}",{at:[e.id,t.id],body:$},{...e.manage}),de(h),o()}),d=()=>u({name:n},s("The name is changed. Games already played keep the old one."));async function f(){let $={old:ee(t.name),kept:ee(p?.name??"")},h=s("Every result of {old} will count for {kept}, and {old} leaves the list. This can’t be undone.",$);await Z(h,s("Merge them"))&&u({same_as:l},s("{old} is now part of {kept}’s record.",$))}return r`<details>
    <summary>${s("Rename or merge")}</summary>
    <div class="stack loose">
      <form class="inline" onSubmit=${te(()=>n.trim()&&n!==t.name&&d())}>
        <${A} label=${s("Name")} value=${n} onValue=${a} />
        <button class="button">${s("Rename")}</button>
      </form>
      ${m.length>0&&r`<div class="inline">
          <${be} label=${s("The same person as")} value=${l} onValue=${i}
            options=${[{value:"",label:s("Nobody else")},...m.map($=>({value:$.id,label:$.name}))]} />
          <button class="button" disabled=${!p} onClick=${f}>${s("Merge")}</button>
        </div>`}
    </div>
  </details>`}function Mc({group:e,id:t,refresh:o}){let n=nt(e,t),a=Cs(),l=P(JSON.stringify([n?.id,a]),()=>O("GET /groups/{}/members/{}/record",{at:[e.id,t],query:a},e));return r`<${W} title=${n?.name??s("Member")} subtitle=${e.name} back="${e.path}/members">
    ${n&&e.manage&&r`<${vd} key=${n.id} group=${e} member=${n} refresh=${o} />`}
    <${Es} />
    <${H} from=${l} />
    ${l.data&&r`<${yd} record=${l.data} />`}
  <//>`}function Bc({group:e,refresh:t}){let o=`${e.id}/new-member`,[n,a]=R(o,""),l=F(),i=()=>l.run(async()=>{let c=await O("POST /groups/{}/members",{at:[e.id],body:{name:n}},e);ne(o,"").value===n&&a(""),de(s("{name} is now a member.",{name:ee(c.name)})),t()});return r`
    <form class="inline" onSubmit=${te(()=>n.trim()&&i())}>
      <${A} label=${s("New member")} autocapitalize="words" value=${n} onValue=${a} />
      <button class="button" aria-busy=${l.busy}>${s("Add")}</button>
    </form>
    <ul class="list">
      ${Nt(e.members).map(c=>r`<li key=${c.id}>
          <a class="row" href="#/${e.path}/members/${c.id}">
            <span class="row-text"><b><bdi>${c.name}</bdi></b></span><${E} name="next" />
          </a>
        </li>`)}
    </ul>
    ${e.manage&&e.members.length>0&&r`<p class="hint">${s("Tap a member to see their record, or to rename or merge them.")}</p>`}`}function kd(e,t,o){return t<e.min_players_with_deck?I("This takes at least {count} player.","This takes at least {count} players.",o):s("To play alone, choose a deck.")}function sa({game:e,group:t,roster:o}){let n=lo(e.id,t?.id),a=M(n),l=F(),[i,c]=k(!1),m=C=>n.set({...n.value,...C}),p=e.modes.find(({id:C})=>C===a.mode)??e.modes[0],u=Cn(e,p.id,a.rules),d=a.players.map((C,_)=>({name:C.name,member:C.member,team:Lo(p.teams,C,_)?.id})).filter(({name:C})=>C.trim()),f=xe(()=>wi(e),[e]),h=f&&r`<button type="button" class="chip" onClick=${()=>m({...f,mode:a.mode||f?.mode||"",deck:a.deck||f?.deck||"",rules:{...f?.rules,...a.rules}})}>${s("Again: {names}",{names:ue(f.players.map(({name:C})=>C))})}</button>`,g={players:a.players,most:e.max_players,teams:p.teams,onChange:C=>m({players:C})},v=a.deck?p.min_players_with_deck:p.min_players,S=Ne(e.id,"setup"),y=V(null);async function x(){if(y.current&&!await y.current())return;let C={game:e.id,group:t?.id,mode:p.id,players:d,title:a.title.trim()||void 0,deck:n.value.deck||void 0,house_rules:Object.fromEntries(u.map(({name:_,choice:X})=>[_,X?.value]))};l.run(async _=>{let X=await O("POST /sessions",{body:C},{key:_,token:t?.token??pe()});qe(X,X.join_code),n.set(er()),se(`play/${X.session.id}`)},C)}let w=r`<${En} game=${e} mode=${p.id} chosen=${a.rules} />`,N=r`
    ${!t&&w}
    ${d.length>0&&d.length<v&&r`<p class="hint">${kd(p,d.length,v)}</p>`}
    <button class="button primary large" form="setup" disabled=${!d.length} aria-busy=${l.busy}>
      ${d.length?s("Start the game"):t?s("Tap a name to start"):s("Type a name to start")}
    </button>`,T=r`<${Y} icon="help" label=${s("How to play")} onClick=${()=>c(!0)} />`;return r`
    <${W} title=${_e(e.id).name} subtitle=${t?.name??s("New game")} back=${t?.path} game=${e.id} dock=${N} tools=${T}>
      <form id="setup" class="stack loose" onSubmit=${te(x)}>
        <${U} label=${s("How are you playing?")} value=${p.id} hint=${p.text}
          options=${e.modes.map(({id:C,name:_})=>({value:C,label:_}))}
          onValue=${C=>m({mode:C})} />
        ${o?o(g):r`<${Tn} ...${g} shortcut=${h} />`}
        ${S&&r`<${S} form=${a} change=${m} group=${t?.id} beforeStart=${y} />`}
        ${t&&w}
        <details>
          <summary>${u.length?s("Title and house rules"):s("Title")}</summary>
          <div class="stack loose">
            <${A} label=${s("Title of this game")} value=${a.title}
              onValue=${C=>m({title:C})} />
            ${u.map(({name:C,label:_,choices:X,choice:we})=>r`<${U} key=${C} label=${_} options=${X}
                value=${we?.value} hint=${we?.text}
                onValue=${Ve=>m({rules:{...a.rules,[C]:Ve}})} />`)}
          </div>
        </details>
      </form>
    <//>
    ${i&&r`<${no} gameId=${e.id} mode=${p.id} chosen=${a.rules} onClose=${()=>c(!1)} />`}`}function Ic({parts:[e]}){let{data:t,problem:o}=He(e||De[0].id);return t?r`<${sa} game=${t} />`:r`<${W} title=${s("New game")} game=${e}><${z} problem=${o} /><//>`}var St=({member:e,name:t})=>e??`guest ${t.toLowerCase()}`;function wd({seated:e,teams:t,onChange:o}){return r`<ol class="names">
    ${e.map((n,a)=>{let l=Lo(t,n,a)??t[0],i={...n,team:t[(t.indexOf(l)+1)%t.length].id};return r`<li key=${St(n)}>
        <span class="row-text"><bdi>${n.name}</bdi></span>
        <button type="button" class="chip team-${l.id}" aria-label=${s("{team}: change for {name}",{team:l.name,name:ee(n.name)})}
          onClick=${()=>o(e.map(c=>c===n?i:c))}>${l.name}</button>
      </li>`})}
  </ol>`}function Dc({group:e,lastTime:t,players:o,most:n,teams:a,onChange:l,refresh:i}){let c=F(),m=o.filter(w=>!w.typing),p=o.filter(w=>w.typing),u=p.at(0)?.name??"",d=V(m);d.current=m,D(()=>{let w=o.map(N=>{let T=!N.typing&&nt(e,N.member);return T?{...N,member:T.id,name:T.name}:N}).filter((N,T,C)=>N.typing||C.findIndex(_=>St(_)===St(N))===T);JSON.stringify(w)!==JSON.stringify(o)&&l(w)},[e]);function f(w,N=[]){let T=d.current;T.some(C=>St(C)===St(w))?l([...T,...N]):T.length<n?l([...T,w,...N]):de(s("This game has no more seats. Start a second table for the others."),"problem")}let $=w=>({name:w,member:ao(e,w)?.id}),h=()=>u.trim()&&f($(u.trim())),g=()=>c.run(async()=>{let{id:w,name:N}=await O("POST /groups/{}/members",{at:[e.id],body:{name:u}},e);f({name:N,member:w}),i()}),v=Nt(e.members).map(({id:w,name:N})=>({name:N,member:w})),S=[...v,...m.filter(w=>!v.some(({member:N})=>N===w.member))];function y(w){let N=o.filter(T=>St(T)!==w);N.length<o.length?l(N):f(S.filter(T=>St(T)===w)[0],p)}let x=w=>({id:St(w),name:w.member?w.name:s("{name} (guest)",{name:ee(w.name)})});return r`<fieldset class="stack">
    <legend>${s("Who is here?")} <small>${s("Tap the names clockwise round the table")}</small></legend>
    <${Mn} people=${S.map(x)} order=${o.map(St)} onTap=${y} />
    ${!o.length&&t.length>0&&r`<button type="button" class="chip" onClick=${()=>l(t)}>
        ${s("Again: {names}",{names:ue(t.map(({name:w})=>w))})}</button>`}
    <${A} label=${s("Someone else")} placeholder=${s("Name")} autocapitalize="words" value=${u} onKeyDown=${mt(h)}
      onValue=${w=>l(w?[...m,{...$(w),typing:!0}]:m)} />
    ${u.trim()&&!p[0].member&&r`<div class="buttons">
        <button type="button" class="button" onClick=${h}>${s("Add as a guest")}</button>
        <button type="button" class="button" aria-busy=${c.busy} onClick=${g}>${s("Add as a member")}</button>
      </div>`}
    ${a.length>0&&m.length>0&&r`<${wd} seated=${m} teams=${a} onChange=${w=>l([...w,...p])} />`}
  </fieldset>`}async function Sd(e,t){let o={game:t,limit:1},n=(await O("GET /groups/{}/sessions",{at:[e.id],query:o},e)).items.at(0),a=lo(t,e.id);if(n?.mode&&a.value.after!==n.id&&!a.value.players.length){let i={...n.house_rules};a.set({...a.value,after:n.id,mode:n.mode,deck:n.deck??"",rules:i})}let l=(n?.seats??[]).map(i=>{let c=nt(e,i.member);return{name:c?.name??i.name,member:c?.id,team:i.team??void 0}});return l.filter(({name:i},c)=>l.findIndex(m=>m.name===i)===c)}function Gc({group:e,gameId:t,shelf:o,refresh:n}){let a=He(t),l=P(t,()=>Sd(e,t));if(!a.data||!l.data||!(o.data||o.problem))return r`<${W} title=${s("New game")} game=${t} back=${e.path}>
      <${z} problem=${a.problem??l.problem} />
    <//>`;let i=c=>r`<${Dc} ...${c} group=${e} lastTime=${l.data} refresh=${n} />`;return r`<${sa} game=${a.data} group=${e} roster=${i} />`}var jc={name:"",members:""};function Fc(){let[e,t]=R("group",jc),o=F(),n=e.members.split(`
`).flatMap(i=>i.trim()||[]),a=()=>o.run(async i=>{let c=await Ln(e.name.trim(),n,i);t(jc),se(c.path)},e),l=r`<button class="button primary large" form="group" disabled=${!e.name.trim()} aria-busy=${o.busy}>
    ${s("Make the group")}</button>`;return r`<${W} title=${s("New group")} dock=${l}>
    <form id="group" class="stack loose" onSubmit=${te(a)}>
      ${!ce&&r`<p>${s("A group keeps its games, standings and decks on the server. One link opens it, and nobody needs an account.")}</p>`}
      <${A} label=${s("Name of the group")} value=${e.name}
        onValue=${i=>t({...e,name:i})} />
      <${Te} label=${s("Members, one on each line")} rows="4" autocapitalize="words" value=${e.members}
        onValue=${i=>t({...e,members:i})} />
      <p class="hint">${s("You can add members and earlier games later.")}</p>
    </form>
  <//>`}function qc({group:e,refresh:t,onClose:o}){let[n,a]=k(e.name),l=F(),i={group:ee(e.name)},c=()=>l.run(async()=>{await O("PATCH /groups/{}",{at:[e.id],body:{name:n}},{...e.manage}),t(),o()});function m(){sn(e.id),se("")}async function p(){let d=e.organiser?s("This phone will forget “{group}”. Only the organiser’s link makes it the organiser again.",i):s("This phone will forget “{group}”. The group’s link brings it back.",i);await Z(d,s("Forget it"))&&m()}async function u(){let d=s("This deletes “{group}”, its members and its standings for everyone. Its games stay on the phones that played them.",i);await Z(d,s("Delete for good"))&&l.run(()=>O("DELETE /groups/{}",{at:[e.id]},{...e.manage}).then(m))}return r`<${L} title=${s("Menu")} onClose=${o}>
    ${e.manage?r`<form class="inline" onSubmit=${te(()=>n.trim()&&c())}>
      <${A} label=${s("Name of the group")} value=${n} onValue=${a} />
      <button class="button" aria-busy=${l.busy}>${s("Rename")}</button>
    </form>`:r`<p class="hint">${s("The group’s organiser can rename, merge and remove things.")}</p>`}
    <ul class="list">
      ${!ce&&Ce(e.id)&&r`<${K} icon="close" title=${s("Forget this group")} detail=${s("Only on this phone")} onClick=${p} />`}
      ${e.manage&&r`<${K} icon="bin" title=${s("Delete this group")} detail=${s("For everyone")} onClick=${u} />`}
    </ul>
  <//>`}function Hc({group:e,shelf:t}){let o=F(),n=t.data??[],a=ct().filter(({id:c,removed:m})=>!m&&!n.some(p=>p.id===c)),l=c=>o.run(()=>O("POST /groups/{}/decks",{at:[e.id],body:{deck:c}},e).then(t.retry)),i=c=>o.run(async()=>{await O("DELETE /groups/{}/decks/{}",{at:[e.id,c.id]},{...e.manage}),Ct(c),t.retry()});return r`
    <${H} from=${t} />
    ${t.data?.length===0&&r`<${ve} icon="cards" title=${s("The shelf is empty")} />`}
    <ul class="list">
      ${n.map(c=>r`<li key=${c.id} class="row">
          <span class="row-text">
            <b><bdi>${c.name}</bdi></b>
            <small>${I("{count} card","{count} cards",c.cards.length)} · ${Re(c.attributes.map(({name:m})=>m))}</small>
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
      </section>`}`}var[ra,aa,Ps,Wc,Vc,Td]=[320,180,30,26,12,24],Uc=["","7 4","2 4","9 3 2 3"],zc=["M-4 0a4 4 0 108 0 4 4 0 10-8 0","M-3.5-3.5h7v7h-7z","M0-5l5 8.5h-10z"],Kc=12;function Yc({index:e,points:t,marked:o}){return r`<g class="series series-${e%6}">
    <polyline points=${t.join(" ")} stroke-dasharray=${Uc[e%Uc.length]} />
    ${t.map(([n,a],l)=>o(l)&&r`<path d=${zc[e%zc.length]} transform="translate(${n} ${a})" />`)}
  </g>`}function ia({caption:e,series:t,labels:o,mostLabels:n=Kc}){let a=t.map(({gains:$})=>{let h=0;return[0,...$.map(g=>h+=g)]}),[l,i]=[Math.min(...a.flat()),Math.max(1,...a.flat())],c=$=>Ps+$*(ra-Ps-Wc)/o.length,m=$=>Vc+(i-$)*(aa-Vc-Td)/(i-l),p=$=>h=>h>0&&(o.length-h)%Math.ceil(o.length/$)===0,[u,d]=[p(Kc),p(n)],f=[[0,6],[18,6],[36,6]];return r`<figure class="chart">
    <figcaption>${e}</figcaption>
    <svg viewBox="0 0 ${ra} ${aa}" role="img" aria-label=${s("Chart of the running totals")}>
      ${[...new Set([l,0,Math.round(i/2),i])].map($=>r`<line x1=${Ps} x2=${ra-Wc} y1=${m($)} y2=${m($)} />
          <text x=${Ps-6} y=${m($)+4} text-anchor="end">${$}</text>`)}
      ${o.map(($,h)=>d(h+1)&&r`<text x=${c(h+1)} y=${aa-5} text-anchor="middle">${$}</text>`)}
      ${a.map(($,h)=>r`<${Yc} index=${h} marked=${u} points=${$.map((g,v)=>[c(v),m(g)])} />`)}
    </svg>
    <ul class="chart-legend">
      ${t.map(({name:$},h)=>r`<li>
          <svg viewBox="0 0 36 12" aria-hidden="true">
            <${Yc} index=${h} points=${f} marked=${g=>g===1} />
          </svg>
          <bdi>${$}</bdi>
        </li>`)}
    </ul>
  </figure>`}function Jc({standings:e,breakdown:t}){let o=e.map(({id:n,name:a})=>({name:a,gains:t.map(l=>l.standings.find(i=>i.id===n)?.points??0)}));return r`<${ia} caption=${s("Running totals")} series=${o} labels=${t.map(({number:n})=>n)} />`}var xd=1e4,Qc=12,Cd=4;function Ed({standings:{items:e,days:t}}){let[o,n]=k("won"),a=e.some(({points:p})=>p!==0),l=a?o:"won",i=[...e].sort((p,u)=>u[l]-p[l]).slice(0,Qc),c=e.filter(p=>i.includes(p)).map(({member:p,name:u})=>({name:u,gains:t.map(d=>d.items.find(f=>f.member===p)?.[l]??0)})),m=[{value:"won",label:s("Wins")},{value:"points",label:s("Points")}];return r`
    ${a&&r`<${U} quiet label=${s("What the chart shows")} options=${m} value=${l} onValue=${n} />`}
    <${ia} caption=${l==="won"?s("Wins so far"):s("Points so far")} series=${c} mostLabels=${Cd}
      labels=${t.map(({date:p})=>xs(p,{day:"numeric",month:"short"}))} />
    ${e.length>Qc&&r`<p class="hint">${s("The chart shows only the leaders.")}</p>`}`}function Xc({group:e}){let[t,o]=R(`${e.id}/standings-of`,""),n={...Cs(),game:t||void 0},a=[e.id],l=()=>O("GET /groups/{}/standings",{at:a,query:n},e),i=ot(JSON.stringify([e.token,n]),l,xd),c=F(),m=()=>c.run(()=>Qt(ae("GET /groups/{}/standings",{at:a,query:{...n,format:"csv"}}),e,`${["tableside-standings",t,n.from,n.to].filter(Boolean).join("-")}.csv`));function p(d){if(!d.items.length)return r`<${ve} icon="chart" title=${s("Nothing to count yet")}>
        <p>${s("Standings count the chapters and rounds that members finished on these days.")}</p>
      <//>`;let[f]=d.items,$=({won:g,points:v})=>g>0&&g===f.won&&v===f.points,h=d.items.map(g=>({...g,label:r`<a href="#/${e.path}/members/${g.member}"><bdi>${g.name}</bdi>${$(g)&&r`<${E} name="crown" />`}</a>`}));return r`
      <${Os} title=${s("Standings")} first=${s("Member")} played=${t?_e(t).stepsHeading:s("Played")} rows=${h} />
      <p class="hint">${s("Each finished chapter or round counts once. Guests are left out.")}</p>
      ${d.days.length>1&&r`<${Ed} standings=${d} />`}
      <button class="button" aria-busy=${c.busy} onClick=${m}><${E} name="file" />${s("Save for a spreadsheet")}</button>`}let u=[{value:"",label:s("All games")},...De.map(({id:d,name:f})=>({value:d,label:f}))];return r`
    <div class="stack tight">
      <${U} quiet label=${s("Which game?")} options=${u} value=${t} onValue=${o} />
      <${Es} />
    </div>
    <${H} from=${i}>${p}<//>`}var Zc=36e5,Od=12,Pd=6e4;function _d(){return new Date((Math.floor(Date.now()/Zc)-Od)*Zc)}function em({group:e,summary:t,live:o}){let{id:n,game:a,seats:l,scores:i,status:c,finished:m,played_at:p}=t,u=F(),d=$e(n),f=o&&!m&&(!d||d.gone);return r`<li class="panel stack tight" data-game=${a}>
    <div class="row">
      <span class="spine" aria-hidden="true">${_e(String(a)).name[0]}</span>
      <div class="row-text">
        <h3><bdi>${Ae(t)}</bdi></h3>
        <small>${Re(l.map(({name:$})=>$))}</small>
      </div>
    </div>
    <div>
      <p><b>${m&&i?$t(i):oa(t)}</b></p>
      <p class="hint">${o?!m&&c:s("Last played on {date}",{date:Tt(p??0)})}</p>
    </div>
    ${!!i?.counted&&r`<ul class="table-scores" aria-label=${s("Scores")}>
        ${i?.standings.map(({name:$,points:h})=>r`<li><bdi>${$}</bdi> <b>${h}</b></li>`)}
      </ul>`}
    <button class="button" aria-busy=${u.busy} onClick=${()=>u.run($=>Rn(e,n,$),n)}>
      ${m?s("Open the game"):f?s("Join this table"):s("Carry on")}
    </button>
  </li>`}function Nd({group:e,game:t,tonight:o}){let a=No(e,{game:t.id,finished:!1},{atFirst:1/0,pause:Pd}).data?.items.filter(({id:l,readable:i})=>i&&!o.some(c=>c.id===l));return!!a?.length&&r`<section class="stack">
      <h2>${t.leftOpen}</h2>
      <ul class="tables">
        ${a?.map(l=>r`<${em} key=${l.id} group=${e} summary=${l} />`)}
      </ul>
    </section>`}function tm({group:e,onShare:t}){let o=_d(),n=No(e,{active_since:o.toISOString()},{atFirst:1/0}),a=n.data?.items.filter(({played_at:l,rematch:i},c,m)=>l&&new Date(l)>=o&&!m.some(({id:p})=>p===i));return r`
    ${Ce(e.id)?.unshared&&r`<div class="callout"><div class="stack tight">
        <p>${s("Links are the only way back in, and browsers forget. Keep the organiser’s link safe, and send the group’s link to the others.")}</p>
        <button class="button" onClick=${t}>${s("Show the links")}</button>
      </div></div>`}
    <section class="stack">
      <h2>${s("Tonight’s tables")}</h2>
      <${H} from=${n} />
      ${a?.length===0&&r`<p class="hint">${s("Nobody is playing yet. Each table that starts here shows up live.")}</p>`}
      ${!!a?.length&&r`<ul class="tables">
          ${a?.map(l=>r`<${em} live key=${l.id} group=${e} summary=${l} />`)}
        </ul>`}
    </section>
    ${a&&De.map(l=>l.leftOpen&&r`<${Nd} group=${e} game=${l} tonight=${a} />`)}`}var Ld=1e4,la=[{page:"",label:s("Tonight"),View:tm},{page:"standings",label:s("Standings"),View:Xc},{page:"games",label:B("a group's sessions","Games"),View:Rc},{page:"members",label:s("Members"),View:Bc},{page:"decks",label:s("Decks"),View:Hc}];async function Rd({id:e,token:t}){let o=await tt("GET /groups/{}/decks",{at:[e]},{token:t});return Ce(e)&&ht(e,{decks:o.map(n=>n.id)}),o}function Ad({group:e,page:t,item:o,trouble:n,refresh:a}){let[l,i]=k(null),c=P(e.token,()=>Rd(e),t);if(D(()=>i(null),[t]),t==="new")return r`<${Gc} group=${e} gameId=${o} shelf=${c} refresh=${a} />`;if(t==="members"&&o)return r`<${Mc} key=${o} group=${e} id=${o} refresh=${a} />`;let m=la.find(f=>f.page===t)??la[0],p=()=>i({view:Ac}),u=r`
    ${!ce&&r`<${Y} icon="code" label=${s("Share the group’s link")} onClick=${p} />`}
    <${Y} icon="menu" label=${s("Menu")} onClick=${()=>i({view:qc})} />`,d=!m.page&&r`<p class="prompt">${s("Start a game")}</p>
    <div class="buttons">
      ${De.map(({id:f,name:$})=>r`<a class="button primary" data-game=${f} href="#/${e.path}/new/${f}">${$}</a>`)}
    </div>`;return r`
    <${W} title=${e.name} subtitle=${I("{count} member","{count} members",e.members.length)}
      tools=${u} dock=${d} scene=${m.page}>
      <nav class="tabs" aria-label=${s("Parts of the group")}>
        ${la.map(f=>r`<a href="#/${e.path}/${f.page}" aria-current=${f===m?"page":void 0}>${f.label}</a>`)}
      </nav>
      ${m.page==="members"&&n}
      <${m.View} group=${e} shelf=${c} refresh=${a} onShare=${p} />
    <//>
    ${l&&r`<${l.view} group=${e} refresh=${a} onClose=${()=>i(null)} />`}`}function Md({id:e,deleted:t}){function o(){sn(e),se("")}return r`<${ve} icon="people" title=${t?s("This group is not on the server"):s("This link no longer works")}>
    <p>${t?s("It may have been deleted. Its games stay on the phones that played them."):s("Ask someone in the group for its new link.")}</p>
    ${Ce(e)&&r`<button class="button" onClick=${o}>${s("Remove it from this phone")}</button>`}
  <//>`}function Bd({parts:[e,t,o="",n=""]}){let{data:a,problem:l,refresh:i}=ot(e,()=>ro(e,t),Ld);D(()=>{(a||l)&&i()},[t]),D(()=>{a&&a.path!==`group/${e}/${t}`&&se([a.path,o,n].filter(Boolean).join("/"))},[a]);let c=r`<${z} problem=${l} />`;if(a)return r`<${Ad} group=${a} page=${o} item=${n} refresh=${i} trouble=${l&&c} />`;let m=l&&[401,403,404].includes(l.status);return r`<${W} title=${Ce(e)?.name??"Tableside"}>
    ${m?r`<${Md} id=${e} deleted=${l.status===404} />`:c}
  <//>`}function om({parts:e}){return e[0]?r`<${Bd} parts=${e} />`:r`<${Fc} />`}var Id={sides:[],withdrawn:[],declined_requests:[],hosting_taken:!1,group:null,rematch:null};function nm(){if(me("format",0)>=Ls)return;let e=Oe().map(t=>({language:"en",...t,session:{...Id,...t.session,seat_requests:[]}}));for(let{id:t}of De)Ne(t,"upgrade")?.(e.filter(({session:o})=>o.game===t));for(let t of e)re(`session:${t.id}`,t);for(let t of et("draft:setup/"))re(t,{after:"",...me(t,{})});re("format",Ls)}function Dd(){return r`<section class="stack">
    <h2>${s("Add Tableside to the Home Screen")}</h2>
    <p>${s("On an iPhone, tap Share and then Add to Home Screen. On Android, it is in the browser’s menu.")}</p>
    <p class="hint">${s("An iPhone starts that copy empty. Open it once while online, and restore a backup there to bring your games.")}</p>
  </section>`}function sm(){let e=M(Oa),t=P("earlier",async()=>ce?.store.earlier()).data,o=ce;if(!o)return r`<${Ba} />`;let n=r`
    <${Na} engine=${o} replaces=${Oe().length+lt().length>0} />
    <button class="button primary large" onClick=${()=>xa(o)}>${s("Save a backup")}</button>`;return r`<${W} title=${s("Backups")} subtitle=${s("The games are only on this phone")} dock=${n}>
    ${e?r`<${J} icon="check">${s("This browser has promised to keep them.")}<//>`:r`<${J} tone="warning">${s("This browser may erase them, so the end of each chapter or match saves a backup.")}${" "}
          ${s("SOLVER with no last round saves one after a round, at most once an hour.")}<//>`}
    ${!e&&!_a()&&r`<${Dd} />`}
    <p class="hint">${s("One file holds every game, group and deck, secrets included.")}</p>
    ${t&&r`<ul class="list"><${K} immediate icon="undo" title=${s("Save the earlier games")} detail=${s("As they were before the last upgrade or restore")}
        onClick=${()=>Ta(new Blob([t]),"tableside-earlier.db")} /></ul>`}
  <//>`}function rm({parts:[e=""]}){let[t,o]=R("join-code",""),[n,a]=k(e||t);function l($){a($),o($.includes("/")?"":$)}let i=V(null),c=F(),m=n.replace(/[\s-]/g,"").toUpperCase(),p=/#\/([\w%/-]+)/.exec(n)?.[1],u=p??De.map($=>$.opens?.(m)).find(Boolean),d=()=>u?se(u):c.run(async $=>{let h=await Sa(m,$);o(""),se(`play/${h}`)},m);q(()=>{e?d():i.current?.querySelector("input")?.focus()},[]);let f=r`<button class="button primary large" form="join" disabled=${!m} aria-busy=${c.busy}>${p?s("Open"):s("Join")}</button>`;return r`<${W} title=${s("Join a game")} tools=${r`<${ut} />`} dock=${f}>
    <form id="join" class="stack" ref=${i} onSubmit=${te(d)}>
      <${A} label=${s("Code")} class=${p?"":"join-code"} value=${n} onValue=${l}
        autocapitalize="characters" spellcheck=${!1} enterkeyhint="go" />
      <p class="hint">${s("The host finds it under Menu, Invite phones. Your camera can scan the QR code there instead.")}</p>
      <p class="hint">${s("You can also paste a link here: a game’s, a group’s or the owner’s.")}</p>
    </form>
    ${c.busy&&r`<${z} />`}
  <//>`}var Gd=3e4;function jd({summary:e,token:t,mode:o,group:n,copy:a,onDeleted:l}){let{id:i,status:c,readable:m,played_at:p}=e,[u,d]=k(!1),f=F(),$=()=>f.run(async v=>{let S=$e(i),y=S&&await O("GET ~",{},S).catch(()=>null);return S&&y?.host===S.device?Fe(`play/${i}`):(qe(await O("POST ~/devices",{},{id:i,token:t,key:v})),Fe(`play/${i}`))},"resume");async function h(){let v=s("This deletes {game} and its history for everyone.",{game:an(e)});await Z(v,s("Delete for good"))&&f.run(async()=>{await O("DELETE ~",{},{id:i,token:t}),Jt(i),l()})}let g=[p&&s("Last move: {time}",{time:ta(p)}),n&&s("Group: {group}",{group:ee(n)}),a&&s("A copy of another game here")];return r`<li class="panel stack">
    <div>
      <h2><bdi>${Ae(e)}</bdi></h2>
      <p class="row-text"><${Qo} summary=${e} mode=${o} />${g.map(v=>v&&r`<small>${v}</small>`)}</p>
    </div>
    <p>${c}</p>
    <div class="chips even">
      ${m&&r`<button class="chip" onClick=${$}>${s("Resume as host")}</button>
        <button class="chip" onClick=${()=>d(!0)}>${s("Share")}</button>`}
      <button class="chip" onClick=${h}>${s("Delete")}</button>
    </div>
    ${u&&r`<${L} title=${s("Share this game")} onClose=${()=>d(!1)}><${mn} access=${{id:i,token:t}} /><//>`}
  </li>`}function Fd({refused:e,onKey:t}){let[o,n]=k("");return r`<${ve} icon="lock" title=${e?s("That key is not this server’s"):s("For whoever runs this server")}>
    <p>${s("Open the owner’s link that Tableside prints when it starts, or paste it here.")}</p>
    <form class="inline" onSubmit=${te(()=>t(o.trim().split("/").at(-1)??""))}>
      <${A} label=${s("Owner’s key")} type="password" value=${o} onValue=${n} />
      <button class="button primary">${s("Open")}</button>
    </form>
  <//>`}function qd({groups:e}){return r`<details>
    <summary>${I("{count} group","{count} groups",e.length)}</summary>
    <ul class="list">
      ${e.map(({id:t,name:o,members:n})=>r`<${K} key=${t} icon="crown" title=${o} href="#/group/${t}"
          detail=${I("{count} member","{count} members",n.length)} />`)}
    </ul>
  </details>`}function am({parts:[e]}){let[t,o]=k(pe());function n(u){wa(u||null),o(u||void 0)}q(()=>{e&&(n(decodeURIComponent(e)),se("owner"))},[e]);let a=()=>tt("GET /groups",{},{token:t}),{data:l,problem:i}=ot(e?null:t??null,a,Gd),c=i?.status===401||i?.status===403,m=(u,{mode:d,copy:f,refresh:$})=>r`<${jd} key=${u.id} summary=${u} token=${t}
    mode=${d} copy=${f} group=${l?.find(({id:h})=>h===u.group)?.name} onDeleted=${$} />`;function p(){return!e&&(!t||c)?r`<${Fd} refused=${c} onKey=${n} />`:l?r`
      ${l.length>0&&r`<${qd} groups=${l} />`}
      <${Ts} of=${{token:t}} look="stack" empty=${s("No games on this server yet")}>${m}<//>
      <button class="button quiet" onClick=${()=>n(null)}>${s("Forget the key on this device")}</button>`:r`<${z} problem=${i} />`}return r`<${W} title=${s("Owner’s page")} subtitle=${s("Every game on this server")}>${p()}<//>`}var ca="SQLite format 3\0";async function Hd(){for(let e of Oe())try{ye(e.id,{session:await O("GET ~",{},e),gone:void 0})}catch(t){let o=ge(t);if(o.passing)throw t;nn(e.id,o)}return!0}function im({origin:e},t){return t.flatMap(({session:o,gone:n})=>!n&&(o.origin??o.id)===e?o:[]).sort((o,n)=>n.scores.counted-o.scores.counted||n.revision-o.revision)}function lm(){let e=P("sessions",Hd),t=Oe(),o=F(),n=i=>o.run(async c=>{if(await i.slice(0,ca.length).text()===ca)return de(s("That is a backup of many games. Save one game from its history, and import that."),"problem");let m=new Blob([i],{type:"application/json"}),p=await O("POST /imports",{body:m},{key:c,token:pe()}),u=im(p.session,t).length>0;qe(p,p.join_code),Fe(`play/${p.session.id}`,u?s("This phone already had this game. This is a copy."):"")},[i.name,i.size,i.lastModified]),a=i=>im(i,t).indexOf(i)>0,l=r`<${ln} label=${s("Import a saved game")} accept=".json,application/json" onFile=${n} />`;return r`<${W} title=${s("Past games")} subtitle=${s("Known to this device")} dock=${l}>
    ${t.length?r`<ul class="list">
          ${t.map(i=>r`<li key=${i.id}>
              <${Ma} saved=${i} to="/history" note=${a(i.session)&&s("A copy of another game here")} />
            </li>`)}
        </ul>
        <${H} from=${e} />`:r`<${ve} icon="clock" title=${s("No games yet")}>
          <p>${s("Games that you start or join here are listed with their results.")}</p>
        <//>`}
    <ul class="list">
      <${K} icon="crown" title=${s("Make a group")} detail=${s("Standings, week after week")} href="#/group" />
    </ul>
  <//>`}var Wd=2,Vd=navigator.vendor.startsWith("Apple");function Ud(){let e,t=()=>navigator.wakeLock.request("screen").catch(()=>null);return{hold:()=>{e=e?.then(o=>o&&!o.released?o:t())??t()},release:()=>{e?.then(o=>o?.release())}}}function zd(){let e=Object.assign(document.createElement("video"),{muted:!0,playsInline:!0,disableRemotePlayback:!0,src:"media/awake.mp4"});return e.setAttribute("aria-hidden","true"),e.style.cssText="position:fixed;inset:0;width:100%;height:100%;z-index:-1;opacity:0;pointer-events:none",e.addEventListener("timeupdate",()=>{e.currentTime>Wd&&(e.currentTime=0)}),document.body.append(e),{hold(t){if(t&&e.muted&&Vd){let{audioSession:o}=navigator;o&&(o.type="ambient"),e.muted=!1}e.error&&e.load(),e.play().catch(()=>{})},release:()=>e.remove()}}function _s(){D(()=>{let e=navigator.wakeLock?Ud():zd(),t=n=>document.hidden||e.hold(n?.type==="click"),o=new AbortController;for(let n of["visibilitychange","click"])document.addEventListener(n,t,{signal:o.signal});return t(),()=>{o.abort(),e.release()}},[])}var ma=6;function cm({way:e,onClose:t}){let o=b(),{session:n,live:a}=o,l=e==="undo"?n.undo_right:n.redo_right;if(!n[e]||!l)return null;let i=(!l.host||o.isHost)&&o.holds(l.seats),c=n[e],m=ue((l.seats??[]).map($=>j(n,$))),[p,u,d]=e==="undo"?[s("Undo: {move}",{move:c}),s("That move is for the host to undo."),s("That move is for {names} to undo.",{names:m})]:[s("Redo: {move}",{move:c}),s("That move is for the host to redo."),s("That move is for {names} to redo.",{names:m})];function f(){a.write(e==="undo"?"POST ~/undo":"POST ~/redo",{},{checked:!0,blocking:!0,label:p}),t()}return r`
    <${oe} look="spread ${e==="undo"?"primary":""}" off=${!i} onTap=${f}>
      <${E} name=${e} /><span>${p}</span>
    <//>
    ${!i&&r`<p class="hint">${l.host?u:d}</p>`}`}function mm({isAtItsStart:e,onClose:t}){let{live:o,session:n}=b(),[a,l]=k(!1),i=a?void 0:Math.max(0,n.revision-5*ma),c=P("log",()=>o.list("GET ~/log",{query:{since:i}}),`${n.revision} ${a}`),m=a?c.data:c.data?.slice(-ma),p=r`<${cm} way="redo" onClose=${t} />
    ${!e?.(n)&&r`<${cm} way="undo" onClose=${t} />`}`;return r`<${L} title=${s("Latest moves")} onClose=${t} footer=${p}>
    ${m?r`
          ${!a&&n.revision>ma&&r`<button class="button quiet" onClick=${()=>l(!0)}>${s("Show every move")}</button>`}
          <ol class="log">
            ${m.map(({at:u,text:d,undone:f})=>r`<li>
                <time>${new Date(u).toLocaleTimeString(at(),{hour:"2-digit",minute:"2-digit"})}</time>
                ${f?r`<span>${fe("{move} (undone)",{move:r`<s>${d}</s>`})}</span>`:r`<span>${d}</span>`}
              </li>`)}
          </ol>`:r`<${z} problem=${c.problem} />`}
  <//>`}var Kd=".picker button, .primary, .main, .feedback-cards button";function um({view:{Latest:e,Tools:t,Moves:o,usePrompt:n,isAtItsStart:a}}){let{live:l,session:i,plays:c,open:m}=b(),p=n?.()??i.prompt.text,u=V(null),d=u.current?.contains(document.activeElement);return q(()=>{let f=u.current?.querySelector(Kd);d&&document.activeElement===document.body&&f instanceof HTMLElement&&f.focus()}),r`
    <${ie} live=${l} />
    ${e&&r`<div aria-live="polite" aria-atomic="true"><${e} /></div>`}
    <div class="prompt-row">
      <p class="prompt" aria-live="polite" aria-atomic="true">${p}</p>
      ${t&&r`<${t} />`}
      ${c&&(i.undo&&!a?.(i)||i.redo)&&r`<button class="undo-button" onClick=${()=>m(mm,{isAtItsStart:a})}><${E} name="undo" />${s("Undo")}</button>`}
    </div>
    <div class="moves" ref=${u}><${o} /></div>`}function pm(){let{live:e,session:t,seated:o}=b(),n=F(),a=P(o?"bgstats":null,()=>e.list("GET ~/bgstats",{}),t.revision),l=i=>n.run(()=>Qt(ae("GET ~/export",{query:{format:i}},t.id),e.access,`tableside-${t.game}-${t.created_at.slice(0,10)}.${i}`));return r`<section class="stack no-print">
    <h2>${s("Keep a copy")}</h2>
    <ul class="list">
      <${K} icon="pen" title=${s("Print the result sheet")} onClick=${()=>print()} />
      ${o&&r`
        <${K} icon="file" title=${s("Save the scores")} detail=${s("For a spreadsheet. No spoilers.")} onClick=${()=>l("csv")} />
        <${K} icon="file" title=${s("Save the whole game")} detail=${s("To import later. It holds the answers and rules.")}
          onClick=${()=>l("json")} />`}
      ${a.data?.map(({label:i,url:c})=>r`<${K} external icon="chart" title=${s("Log in BG Stats")} detail=${i} href=${c} />`)}
    </ul>
  </section>`}function Yd({standings:e,breakdown:t,step:o}){let n=(a,l)=>a.standings.find(i=>i.id===l)?.points??"–";return r`<div class="table-scroll" tabindex="0" role="region" aria-label=${s("Table of scores")}>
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
  </div>`}function dm({view:e,tools:t}){let{live:o,session:n,game:a}=b(),l=P("scores",()=>o.read("GET ~/scores",{}),n.revision),i=l.data,c=a?.modes.find(({id:p})=>p===n.mode)?.name,m=i&&{standings:i.standings,breakdown:i.breakdown};return r`<${W} title=${s("History")} game=${n.game} back="play/${n.id}" tools=${t}>
    <div>
      <h2 class="headline"><bdi>${Ae(n)}</bdi></h2>
      <p class="hint">${[n.title&&_e(n.game).name,c,Tt(n.created_at)].filter(Boolean).join(" · ")}</p>
      <p class="hint">${ue(n.players.map(p=>p.name))}</p>
    </div>
    ${!n.scores.final&&r`<a class="button no-print" href="#/play/${n.id}">${s("Carry on")}</a>`}
    <${Ge} scores=${n.scores} title=${e.totalsTitle(n)} />
    <${H} from=${l} />
    ${m&&m.breakdown.length>1&&r`<${Jc} ...${m} /><${Yd} ...${m} step=${e.step} />`}
    <${e.Record} />
    <${pm} />
  <//>`}var Jd=1e3;function Qd({request:{player:e,device:t,device_name:o,text:n,opens_a_secret:a},onDecline:l}){let i=b(),[c,m]=k("");return D(()=>{let p=setTimeout(()=>m(n),Jd);return()=>clearTimeout(p)},[n]),r`<div class="callout request">
    <p><b>${n}</b></p>
    <button class="chip" disabled=${c!==n} onClick=${l}>${s("Decline")}</button>
    <button class="chip" disabled=${c!==n} onClick=${()=>Mo(i,e,t,a)}>
      ${s("Give it to {phone}",{phone:o})}</button>
  </div>`}function fm(){let{live:e,session:t}=b(),o=[...Q("PUT ~/players/{}/device").map(({body:u})=>u.device),...Q("DELETE ~/seat-requests/{}").map(({at:u})=>u[0])],n=({device:u})=>!o.includes(u),a=u=>e.write("DELETE ~/seat-requests/{}",{at:[u]});function l({player:u,device:d,device_name:f}){let $={phone:r`<b>${f}</b>`,name:j(t,u)};return r`<div class="callout request">
      <p>${fe("{phone} has asked for {name}’s seat. The host or that player’s side can agree. If the host’s phone is gone, take over after two minutes.",$)}</p>
      <${An} look="chip">${s("Take over")}<//>
      <button class="chip" onClick=${()=>a(d)}>${s("Stop asking")}</button>
    </div>`}let i=t.seat_requests.filter(n),c=i.find(({approvers:u})=>u.some(d=>d===e.device)),m=i.find(({device:u})=>u===e.device),p=t.declined_requests.filter(n).find(({device:u})=>u===e.device);return r`
    ${c?r`<${Qd} request=${c} onDecline=${()=>a(c.device)} />`:m&&l(m)}
    ${p&&r`<div class="callout request">
        <p>${s("Your request for {name}’s seat was declined.",{name:j(t,p.player)})}</p>
        <button class="chip" onClick=${()=>a(p.device)}>${s("Dismiss")}</button>
      </div>`}`}function Xd({session:e,seats:t,claims:o,isHost:n,phoneName:a}){let l=(o.length?o:t).filter(c=>c.active);if(!e.players.length)return s("Scores only");if(!l.length&&n)return s("You host, with no seat");if(!l.length)return a?s("You are watching on {phone}",{phone:a}):s("You are watching");if(l.length>1&&l.length===e.players.filter(c=>c.active).length)return s("Everyone’s phone");let i=ue(l.map(c=>c.name));return!o.length&&e.players.length>1?I("Holds {names}’s seat","Holds the seats of {names}",l.length,{names:i}):n&&e.players.length>1?I("You are {names} (host)","You are {names} (host)",l.length,{names:i}):I("You are {names}","You are {names}",l.length,{names:i})}function Zd({known:e},{id:t,announcements:o,withdrawn:n,revision:a}){D(()=>{let l=$e(t)?.announced??a;for(let c of o)c.revision>l&&de(c.text,"news",c.revision);let i=o.filter(({type:c})=>c==="undo"||c==="redo");tn([...n,...e,...i.slice(0,-1).map(c=>c.revision)]),ye(t,{announced:a})},[a])}function ef(){let{session:e,seated:t,claims:o}=b(),[n,a]=so(e),l=e.players.filter(m=>m.active),i=l.some(({claimed:m})=>m)&&l.some(({claimed:m})=>!m),c=l.length>0&&!o.length&&(i||!t);return r`
    ${e.warnings.map(m=>r`<${J} tone="warning">${m}<//>`)}
    ${c&&!n&&r`<${_n} />`}
    ${c&&n&&!t&&r`<button class="button" onClick=${()=>a(!1)}>${s("Take a seat")}</button>`}`}function tf({live:e,page:t}){let o=M(e.session),{data:n,problem:a}=He(o.game),{data:l,problem:i}=he(o.deck),c=a??i,[m,p]=k(null),[u,d]=so(o);D(()=>p(null),[t]),Zd(e,o),Bi(e,o),_s();function f(T,C){xt(),p({view:T,props:C})}let $=new gn(e,o,{game:n,deck:l,open:f}),h=$.claims.length>0;D(()=>{h&&d(!1)},[h]);let g=()=>p(T=>T===m?null:T),v=Ne(o.game,"view");D(()=>v.keepStranded?.(o,T=>$.holds(T)),[o.revision]);let S=!$.plays&&!u&&o.players.length>0,y=[S,_e(o.game).scene(o)].join(),x=v.isAlone?.(o),w={gameId:o.game,mode:o.mode,chosen:o.house_rules,alone:x},N=r`
    <${Y} icon="help" label=${s("How to play")} onClick=${()=>$.open(no,w)} />
    <${Y} icon="menu" label=${s("Menu")} onClick=${()=>$.open(Gi,{extras:v.MenuRows,alone:x})} />`;return r`<${Fs.Provider} value=${$}><${Ca.Provider} value=${fm}>
    ${t==="history"?r`<${dm} view=${v} tools=${N} />`:r`<${W} title=${Ae(o)} subtitle=${S?$.phoneName&&s("This is {phone}",{phone:$.phoneName}):Xd($)} game=${o.game} tools=${N}
          scene=${y} dock=${S?null:r`<${um} view=${v} /><${Ii} />`}>
          ${S?r`<${ie} live=${e} /><${ri} onWatch=${()=>d(!0)} />`:r`${c&&r`<${z} problem=${c} />`}<${ef} /><${v.Board} />
                ${o.scores.final&&r`<ul class="list"><${jn} brief /></ul>`}`}
        <//>`}
    ${m&&r`<${m.view} ...${m.props} onClose=${g} />`}
  <//><//>`}function ua({id:e,title:t,children:o}){function n(){Jt(e),se("")}return r`<${W} title="Tableside">
    <${ve} icon="cards" title=${t}>
      <p>${o}</p>
      ${!ce&&r`<a class="button primary" href="#/join">${s("Join with a code")}</a>`}
      ${$e(e)&&r`<button class="button" onClick=${n}>${s("Remove it from this phone")}</button>`}
    <//>
  <//>`}function of({live:e,page:t}){let{id:o}=e.access,n=M(e.gone);if(D(()=>(ye(o,{openedAt:Date.now()}),e.connect()),[e]),D(()=>{let l=e.session.value;l&&n?.status===401&&Ne(l.game,"view").keepStranded?.(l,()=>!1)},[n]),!n)return r`<${tf} live=${e} page=${t} />`;if(n.status===401)return r`<${ua} id=${o} title=${s("This phone is out of the game")}>${s("The host can invite it again.")}<//>`;let a=n.status===404?s("This game was deleted"):s("This game can’t be opened");return r`<${ua} id=${o} title=${a}>${n.message}<//>`}function $m({parts:[e,t]}){let o=xe(()=>$o(e),[e]);return o?r`<${of} live=${o} page=${t} />`:r`<${ua} id=${e} title=${s("This phone is not in that game")}>${s("Ask the host for the code.")}<//>`}var nf="(min-width: 900px) and (orientation: landscape)",sf=45;function pa(){let e=document.documentElement;if(e.style.removeProperty("--fit"),!!matchMedia(nf).matches)for(let t=98;t>=sf&&e.scrollHeight>e.clientHeight;t-=2)e.style.setProperty("--fit",String(t/100))}function da(e){q(()=>(document.documentElement.dataset.view=e,()=>delete document.documentElement.dataset.view),[e])}function rf({session:e}){let{begun:t,deckShown:o,Board:n,Side:a}=Ne(e.game,"watch"),l=he(o?.(e)??null).data;return q(pa),D(()=>(addEventListener("resize",pa),()=>removeEventListener("resize",pa)),[]),r`
    <div class="watch-table">
      ${t(e)?r`<${n} session=${e} deck=${l} />`:r`<${ve} icon="cards" title=${s("The table is getting ready")} />`}
    </div>
    <div class="watch-side"><${a} session=${e} /></div>`}function hm({parts:[e,t,o]}){let n=xe(()=>new Vo({id:e,token:t}),[e,t]),a=M(n.session),l=M(n.gone),i=a?Ae(a):"Tableside";D(()=>n.connect(),[n]),D(()=>{a?.rematch&&se(["watch",a.rematch,t,o].filter(Boolean).join("/"))},[a?.rematch]);let c=!l&&a&&Ne(a.game,"watch").won?.(a);return cn(i,a?.game),da(o==="overlay"?"overlay":"tv"),_s(),r`<div class="watch ${o==="overlay"?"overlay":""}">
    <header>
      <h1><bdi>${i}</bdi></h1>
      <p class="prompt ${c?"won":""}" aria-live="polite">${c&&r`<${E} name="crown" />`}${!l&&a&&a.prompt.text}</p>
      <${ie} live=${n} />
      ${o!=="overlay"&&r`<${ut} />`}
    </header>
    <main>
      ${l?r`<${ve} icon="eye" title=${s("This link no longer works")}><p>${s("Ask the host for a new one.")}</p>
            <a class="button" href="#/tv">${s("Type a TV code")}</a><//>`:a?r`<${rf} session=${a} />`:r`<${z} />`}
    </main>
  </div>`}function bm(){let[e,t]=R("tv-code",""),o=V(null),n=F(),a=()=>n.run(async()=>{let{session:l,watch_key:i}=await O("POST /watches",{body:{code:e}});t(""),Fe(`watch/${l}/${i}`)});return cn(s("Watch on this screen")),q(()=>o.current?.querySelector("input")?.focus(),[]),da("tv"),r`<main class="watch tv-entry">
    <form class="stack" ref=${o} onSubmit=${te(a)}>
      <h1 class="headline">${s("Watch on this screen")}</h1>
      <${A} label=${s("TV code")} class="join-code" value=${e} onValue=${t} maxlength="20"
        autocapitalize="characters" spellcheck=${!1} enterkeyhint="go" />
      <button class="button primary large" disabled=${!e.trim()} aria-busy=${n.busy}>${s("Watch")}</button>
      <${Ea} />
      <p class="hint">${s("The host finds the code under Menu, Invite phones.")}</p>
    </form>
    <${ut} />
  </main>`}function af({item:e,now:t}){let{queue:o,again:n,...a}=e,l=n??e,i=t&&Ne(t.game,"view").isTooLate?.(l,t),c=l.body;function m(u,d){let f={...a,...n,body:{...c,[u]:d}};it(o,$=>$.map(h=>h.key===e.key?f:h))}function p(){let{method:u,path:d}=l,f=Object.entries(c).map(([h,g])=>[h,g===""&&h!=="base"?null:g]),$={...a,method:u,path:d,body:Object.fromEntries(f),refusal:void 0,box:void 0};Uo(o).add($,$)}return r`
    ${Object.entries(e.entered??{}).map(([u,d])=>r`<${Te} key=${u} label=${d} value=${c[u]??""} readonly=${i}
        onValue=${f=>m(u,f)} />`)}
    <div class="buttons">
      <button class="button" onClick=${()=>Yt(e)}>${s("Drop it")}</button>
      ${!i&&r`<button class="button primary" disabled=${c.text===""} onClick=${p}>${s("Send it again")}</button>`}
    </div>`}function lf({item:e}){let t=e.draft??"",[o]=R(t,"");function n(){ne(t,"").set(String(e.typed)),Yt(e)}return r`<p class="written" dir="auto">${e.typed}</p>
    <div class="buttons">
      <button class="button" onClick=${()=>Yt(e)}>${s("Drop it")}</button>
      ${t&&r`<button class="button primary" disabled=${!!o} onClick=${n}>${s("Put it back in its box")}</button>`}
    </div>
    ${o&&r`<p class="hint">${s("Its box holds other text just now.")}</p>`}`}function cf({item:e,now:t,covered:o,onLift:n}){let a=$e(e.queue)?.session,l=e.label??s("Not saved");return r`<section class="panel stack tight" aria-label=${l}>
    <h2>${l}</h2>
    ${a&&r`<p class="hint"><bdi>${Ae(a)}</bdi></p>`}
    ${o?r`<p>${s("Everyone else, look away.")}</p>
          <button class="button" onClick=${n}><${E} name="eye" />${s("Lift the cover")}</button>`:r`<${J} tone="warning">${e.refusal}<//><${e.entered?af:lf} item=${e} now=${t} />`}
  </section>`}function mf({queue:e,items:t,show:o}){let n=$o(e),{data:a}=ot(e,async()=>n?.read("GET ~",{}));return t.filter(l=>l.queue===e).map(l=>o(l,a??n?.session.value))}function gm({parts:[e]}){let t=M(Xe),o=t.filter(({refusal:c})=>c),[n,a]=k("");Fo(()=>a(""));let l=[...new Set(o.map(({queue:c})=>c))];function i(c,m){let p=`${c.queue} ${c.label??c.key}`;return r`<${cf} key=${c.key} item=${c} now=${m} covered=${c.secret&&n!==p}
      onLift=${()=>a(p)} />`}return r`<${W} title=${s("Not saved")} back=${e?`play/${e}`:""}>
    ${l.map(c=>r`<${mf} key=${c} queue=${c} items=${o} show=${i} />`)}
    ${!o.length&&r`<${ve} icon=${t.length?"clock":"check"} title=${t.length?s("Saving…"):s("Nothing is left to save")} />`}
  <//>`}nm();var Nq=new Map([["new",Ic],["play",$m],["group",om],["history",lm],["backups",sm],["unsent",gm],...Object.entries(ce?{}:{watch:hm,tv:bm,join:rm,owner:am}),...De.flatMap(({id:e})=>Object.entries(Ne(e,"screens")))]);function Lq(){Gl()}function Rq(){for(let{id:e}of De)Ne(e,"stockUp")?.().catch(uf)}function uf(e){if(!(e instanceof ba&&e.passing))throw e}export{Nq as SCREENS,Lq as resume,Rq as stockUp};
