/* Made from clients/web by `make page`. For its libraries, see LICENSES.txt. */
import{$ as H,A as et,Aa as xt,B as tt,Ba as St,C as st,Ca as Tt,D as d,Da as _t,E as K,Ea as me,F,Fa as Ot,G as U,Ga as At,H as nt,Ha as Rt,I as ot,Ia as Lt,J as rt,Ja as Et,K as Oe,Ka as It,L as at,La as Nt,M as it,Ma as fe,N as oe,Na as Ct,O as T,Oa as Pt,P as S,Pa as Mt,Q as lt,Qa as Bt,R as ct,Ra as Ft,S as D,Sa as Dt,T as N,Ta as Ht,U as Z,V as I,W as re,X as ae,Y as pt,Z as ut,_ as mt,a as xe,aa as Ae,b as Se,ba as ft,c as Te,ca as dt,d as Ye,da as $t,e as Ke,ea as gt,f as Ue,fa as ht,g as W,ga as C,h as se,ha as yt,i as qe,ia as ie,j as B,ja as le,k as n,ka as P,l as w,la as ee,m as je,ma as ce,n as Ve,na as Re,o as ze,oa as bt,p as _e,pa as wt,q as Je,qa as kt,r as ne,ra as Le,s as Qe,sa as pe,t as b,ta as _,u as O,ua as A,v as E,va as q,w as Y,wa as j,x as Xe,xa as ue,y as Ze,ya as Ee,z as a,za as vt}from"./page.js";function _s(){return a`<${Gt} person=${T().session.people.seatOwner?.id} />`}function Gt({person:t}){let e=_({type:"figures",person:t}),s=e.replies?.[0];if(!s)return a`<${A}
asking=${e}
working=${n("page-fetching-scores")}
offline=${n("page-scores-when-online")}
/>`;let{overall:o,spells:r}=s;return a`${o?.games?a`<${Os} against=${s.against} overall=${o} />`:a`<p>${n("page-no-game-counted")}</p>`}
<p>${n("figures-reviews",{count:o?.reviewed??0,lost:o?.mean_lost??0})}</p>
${r.length>1&&a`<${As} spells=${r} />`}
<p class="aside">${n("figures-what-counts")}</p>`}function Os({against:t,overall:e}){let s=t.map(({opposition:r,games:i,wins:c})=>[n("figures-opposition",{kind:r}),i,c]),o={count:e.hands,mean:e.mean_hand,best:e.best_hand};return a`${Wt(["figures-against","figures-games","figures-wins"],s)}
<p>${n("figures-hands",o)}</p>`}function As({spells:t}){function e(o,r){let i=o[r],c=Math.max(1,...t.map(l=>l[r]??0));return i!==null&&a`<b class=${r} style="--share: ${Math.max(0,i)/c}">${P(i)}</b>`}let s=t.map(o=>[se(o.since),o.games,o.wins,e(o,"mean_hand"),e(o,"mean_lost")]);return Wt(["figures-from","figures-games","figures-wins","figures-mean-hand","figures-lost"],s)}function Wt(t,e){let s=e.map(([o,...r])=>a`<tr><th scope="row">${o}</th>${r.map(i=>a`<td>${i}</td>`)}</tr>`);return a`<table class="standings own-figures">
<thead><tr>${t.map(o=>a`<th scope="col">${n(o)}</th>`)}</tr></thead>
<tbody>${s}</tbody>
</table>`}function Rs({secret:t}){let{people:e,connection:s}=S(),[o,r]=b(null);async function i(){await e.ready;let[l]=await s.ask({type:"peek_link",secret:t});r(l)}O(()=>{i()},[]);let c=o?.type==="link_offer"?n("page-not-now"):n("page-home");return a`<${N}>
${!o&&a`<p role="status">${n("page-checking-link")}</p>`}
${o?.type==="error"&&a`<p role="alert">${w(o)}</p>`}
${o?.type==="link_offer"&&a`<${Ls} secret=${t} offer=${o} />`}
${d(c,()=>e.showDeviceLink(null))}
<//>`}function Ls({secret:t,offer:e}){let s=S(),{people:o}=s,{name:r}=e,[i,c]=b(null),[l]=b(!!o.withId(e.person)),{problem:p,attempt:u}=re();E(()=>(Te("linking",!0),()=>{Te("linking",!1)}),[]);async function $(){let f=await o.ask({type:"use_link",secret:t,merged:i});if(f.type==="error")return w(f);o.switchTo(e.person),Qe(!l),o.showDeviceLink(null),s.tell(n("page-device-linked",{name:r}))}function g(f){let h=n("page-merge-me",{other:f.name,name:r});return K(h,i===f.id,m=>c(m?f.id:null))}let v=o.all.filter(({id:f,devices:h})=>f!==e.person&&h.length===1),k=e.recovery?n("page-recovery-link-of",{name:r}):n("page-link-of",{name:r});return a`<h2>${k}</h2>
<p>${l?n("page-already-this-device",{name:r}):n("page-link-would-add",{name:r})}</p>
<p class="problem">${n("page-only-your-own-link")}</p>
${v.map(g)}
<${I} words=${p} />
${d(n("page-yes-i-am",{name:r}),()=>u($),"primary")}`}function Es({person:t}){let{people:e}=S(),s=a`<span role="alert">${n("announcement-restored",{back_at:t.restored_to})}</span>`,o=()=>e.ask({type:"set_me",person:t.id,seen:!0});return a`<${C} words=${s}>${d(n("page-ok"),o,"small")}<//>`}function Ie({makeAnother:t}){return a`<${C} words=${a`<span role="alert">${n("notice-recovery-link-ended")}</span>`}>
${d(n("page-make-recovery-link"),t,"small")}
<//>`}var Is=2e4,ye=class{person=null;obstacle="";failure="";isKnown=!1;isOn=!1;isBusy=!1;#e=!1;constructor(e){this.session=e}get isTurningOn(){return this.#e&&!this.isOn}get isToBeOffered(){return this.isKnown&&!this.isOn&&he(this.person)!==!1}async refresh(){if(this.isBusy)return;this.#n({isBusy:!0});let{people:e,has_key:s,seat_owner:o}=await this.#r({type:"me"}).catch(()=>({}));if(!e)return this.#n({isBusy:!1});let r=e.find(({id:p})=>p===o)??null,i=await Yt()||Ns(r,s),c=!i&&Notification.permission==="granted"&&$e(r),l=c&&!!r&&ge(r);this.#n({person:r,obstacle:i,isOn:l,isKnown:!0}),this.#e=c,c&&await this.#s(e.filter($e)).catch(p=>this.#i(p)),this.#t()}turnOn(){return this.#o(!0,async e=>{if(await Notification.requestPermission()!=="granted")throw new V(await Yt()||n("page-push-not-allowed"));let{tables:s}=await this.#r({type:"tables",person:e.id});if(!s.some(({code:i})=>i===this.session.welcome?.code))throw new V(n("page-push-needs-own-device"));let r=await this.#a();await this.#s(r.filter(i=>i.id===e.id||$e(i)))})}turnOff(){return this.#o(!1,async e=>{await this.#r({type:"subscribe",person:e.id,subscription:null}).catch(s=>{throw this.isOn=!0,s}),Ne(e,!1),!(await this.#a()).some($e)&&await de(Cs()).catch(()=>{})})}decline(){Ne(this.person,!1),this.#n({failure:""})}async#o(e,s){if(!this.person||this.isBusy||!this.session.checkOnline())return this.session.changed();this.#e=e,this.#n({isOn:!1,isBusy:!0,failure:""}),await s(this.person).catch(o=>this.#i(o)),this.#t()}#t(){this.#e=!1,this.#n({isBusy:!1})}async#s(e){let{key:s}=await this.#r({type:"push_key"}),o=await Kt(),r=await de(o.getSubscription()),i=e.some(g=>he(g)===r?.endpoint&&!ge(g)),c=!!r&&!i&&Ps(r)===s;c||this.#n({isOn:!1}),r&&!c&&await de(r.unsubscribe());let l=await de(o.subscribe({userVisibleOnly:!0,applicationServerKey:s})),{endpoint:p="",keys:u={}}=l.toJSON(),$={endpoint:p,p256dh:u.p256dh,auth:u.auth,language:ne};for(let g of e)he(g)===p&&ge(g)&&!Ms(g)||(await this.#r({type:"subscribe",person:g.id,subscription:$}),Ne(g,p),Se(`push language ${g.id}`,ne));this.#n({isOn:!0,failure:""})}async#a(){return(await this.#r({type:"me"})).people}async#r(e){let[s]=await this.session.connection.ask(e);if(s.type==="error")throw new V(w(s));return s}#i(e){let s=e instanceof V?e.message:n("page-push-service-failed");this.#n({failure:s})}#n(e){Object.assign(this,e),this.session.changed()}},V=class extends Error{};async function Yt(){return isSecureContext?!(await _e)?.pushManager||!("Notification"in window)?"standalone"in navigator&&!navigator.standalone?n("page-push-needs-installing"):n("page-push-not-in-browser"):Notification.permission==="denied"?n("page-push-blocked"):"":n("page-push-needs-https")}function Ns(t,e){return t?"":e?n("page-push-needs-own-device"):n("page-push-needs-cookie")}async function Kt(){return(await _e).pushManager}async function Cs(){await(await(await Kt()).getSubscription())?.unsubscribe()}function de(t){return new Promise((e,s)=>{let o=setTimeout(s,Is);t.then(e,s).finally(()=>clearTimeout(o))})}function Ps(t){let e=new Uint8Array(t.options.applicationServerKey??new ArrayBuffer(0));return btoa(String.fromCharCode(...e)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}var ge=t=>t.devices.some(e=>e.is_this&&e.is_subscribed),Ms=t=>xe(`push language ${t.id}`,"")!==ne,$e=t=>!!t&&!!(he(t)??ge(t)),he=t=>xe(`push ${t?.id??"nobody"}`,null),Ne=(t,e)=>Se(`push ${t?.id??"nobody"}`,e);var Ut;function qt(){let{session:t}=T();return Ut??=new ye(t),Ut}function Bs(t){let{session:e,room:s}=T(),{welcome:o}=e,r=ce(),i=t.person?.id;Re(()=>{i&&!document.hidden&&Je(s.code,i)},[s.code,i]),O(()=>{r&&t.refresh()},[o,r,Ke.tag]),Re(()=>{r&&t.obstacle&&!document.hidden&&t.refresh()},[r])}function Fs(){let{session:t,game:e,isMyTurn:s}=T(),o=qt();Bs(o);let r=s||t.notebook.unread||e?.tallies;if(!ce()||!o.isToBeOffered||r)return null;if(o.isTurningOn)return a`<${C} kind="suggestion" words=${n("page-push-turning-on")} />`;let i=o.obstacle||o.failure;return i?a`<${C} kind="suggestion" words=${i}>
${d(n("page-ok"),()=>o.decline(),"small")}
<//>`:a`<${C} kind="suggestion" words=${n("page-push-offer")}>
<span class="buttons">
${d(n("page-push-accept"),()=>o.turnOn(),"small")}
${d(n("page-push-decline"),()=>o.decline(),"small")}
</span>
<//>`}function Ds(){let t=qt();if(!ce()||!t.isKnown)return null;let e=t.isTurningOn?n("page-push-turning-on"):t.obstacle||t.failure;return a`<fieldset class="turn-alerts" disabled=${!!t.obstacle} aria-busy=${t.isBusy}>
${K(n("page-push-switch"),t.isOn,s=>s?t.turnOn():t.turnOff())}
<p class="aside" role="status">${e}</p>
</fieldset>`}var Hs=2e3;function jt({person:t,done:e}){let s=S(),{url:o,endsAt:r,problem:i,makeAnother:c}=Jt(t,!1),[l]=b(t.devices.length),p=t.devices.length>l,u=Date.now()>r;if(O(()=>{if(p)return s.tell(n("page-device-added")),e();if(u)return;let k=setInterval(()=>s.online&&s.people.ask({type:"me"}),Hs);return()=>clearInterval(k)},[p,u]),!o)return a`<${zt} problem=${i} />`;if(u)return a`<p role="status">${n("page-device-link-expired")}</p>
${d(n("page-make-another-link"),c,"primary")}`;let $=qe(r/1e3),g=a`<code>rummy link ${o}</code>`;return a`<p>${n("page-add-device-how",{time:$})}</p>
<${Le} link=${o} />
<p class="aside">${n("page-add-device-by-pasting")}</p>
<p class="aside">${je("page-add-terminal","command",g)}</p>`}function Vt({person:t}){let{url:e,problem:s}=Jt(t,!0);if(!e)return a`<${zt} problem=${s} />`;let o=`${n("page-recovery-file",{name:t.name})}
${e}
`,r=`data:text/plain;charset=utf-8,${encodeURIComponent(o)}`;return a`<p>${n("page-recovery-link-how")}</p>
<${Le} link=${e} />
<a class="button" download="rummy-recovery-link.txt" href=${r}>${n("page-save-as-file")}</a>`}function zt({problem:t}){let{online:e}=S();return t?a`<${I} words=${t} />`:a`<p role="status">${e?n("page-making-link"):n("page-link-when-online")}</p>`}function Jt(t,e){let s=S(),[o,r]=b({url:"",endsAt:1/0,problem:""});async function i(){let[l]=await s.connection.ask({type:"make_link",person:t.id,recovery:e});if(l.type==="error"&&r({...o,url:"",problem:w(l)}),l.type!=="link")return;let p=kt(l.url)?new URL(`me#${l.secret}`,document.baseURI).href:l.url;r({url:p,endsAt:Date.now()+1e3*(l.seconds??1/0),problem:""}),await s.people.ask({type:"me"})}let c=Y(!1);return O(()=>{c.current||!s.online||(c.current=!0,i())},[s.online]),{...o,makeAnother:i}}var Gs={iphone:"page-device-iphone",ipad:"page-device-ipad",android:"page-device-android",mac:"page-device-mac",windows:"page-device-windows",linux:"page-device-linux",terminal:"page-device-terminal",other:"page-device-other"};function Ws({firstPage:t,close:e}){let s=S();return a`<${H} title=${n("page-you")} close=${e}>
<${Qt} firstPage=${t} close=${e} />
<${U} session=${s} />
<//>`}function Ys(){let{state:t,people:e}=S();function s(o){Ye(),e.choose(o),Oe(at(t?.room.code??"",null,o))}return a`<${lt} choose=${s} /><${Qt} />`}function Qt({firstPage:t="",close:e}){let s=S(),{people:o}=s,[r]=b(o.current?.id),[i,c]=b(t);O(()=>{o.refresh()},[]);let l=o.withId(r);if(!l)return a`<p role="status">${n("goodbye-signed-out")}</p>`;let p=()=>c("");if(i)return a`<${i==="add"?jt:Vt} person=${l} done=${p} />
${d(n("page-back"),p)}`;let u=async(h,m)=>{let x=!!s.state,R=await o.ask(h);if(R.type==="error"&&R.code!=="no_such_person")return s.tell(w(R));if(ze(l.id,l.name),x)return Oe(document.baseURI);e?.(),s.tell(m),await o.refresh()},$=async h=>{if(!s.checkOnline()||!confirm(Ks(l,h)))return;let m={type:"sign_out",person:l.id,device:h.id};if(h.is_this)return u(m,n("goodbye-signed-out"));let x=await o.ask(m);x.type==="error"&&s.tell(w(x))},g=()=>{!s.checkOnline()||!confirm(n("page-confirm-forget-me",{name:l.name}))||u({type:"forget_me",person:l.id},n("page-forgotten"))},v=()=>{l.has_recovery_link&&!confirm(n("page-confirm-replace-recovery-link"))||c("recovery")},k=l.devices.map(h=>a`<${qs} person=${l} device=${h} signOut=${$} />`),f=l.has_recovery_link?n("page-replace-recovery-link"):n("page-make-recovery-link");return a`<${Us} key=${l.name} person=${l} />
<h3>${n("page-your-devices")}</h3>
<ul class="devices">${k}</ul>
${l.is_recovery_link_ended&&a`<${Ie} makeAnother=${v} />`}
<div class="menu">
${d(n("page-add-device"),()=>c("add"))}
${!l.is_recovery_link_ended&&d(f,v)}
</div>
<div class="inline">
<p class="aside">${n("page-forgetting-keeps-games")}</p>
${d(n("page-forget-me"),g,"small")}
</div>`}function Ks(t,e){let{name:s,devices:o,has_recovery_link:r}=t,i={name:s,device:Xt(t,e),note:Zt(e)};return o.length>1?n("page-confirm-sign-out",i):r?n("page-confirm-sign-out-last"):n("page-confirm-sign-out-for-good")}function Us({person:t}){let e=S(),[s,o]=b(t.name),{problem:r,attempt:i}=re();async function c(){let l=await e.people.ask({type:"set_me",person:t.id,name:s});if(l.type==="error")return w(l);e.tell(n("page-renamed"))}return a`<form onSubmit=${st(()=>i(c))}>
<div class="inline rename">
<${ae} label=${n("page-your-name")} value=${s} set=${o} />
<button>${n("page-change-name")}</button>
</div>
<${I} words=${r} />
</form>`}function Xt({devices:t},e){let s=t.filter(({kind:r})=>r===e.kind),o=n(Gs[e.kind]);return s.length>1?n("page-device-numbered",{kind:o,number:s.indexOf(e)+1}):o}function Zt(t){return t.is_this?n("page-this-device"):n("page-device-dates",{added:B(t.added_at),seen:se(t.seen_at)})}function qs({person:t,device:e,signOut:s}){return a`<li class="inline">
<p>${Xt(t,e)}<small>${Zt(e)}</small></p>
${d(n("page-sign-out"),()=>s(e),"small")}
</li>`}var be=(t,e)=>Object.keys({...t,...e}).filter(s=>t[s]!==e[s]),M=(t,e)=>!be(t,e).length;function Ce({hands:t,target:e,...s}){return[{...t&&{hands:t},...e&&{target:e}},s]}function te({presets:t,preset_texts:e}){return[...e.map(({name:s,title:o,line:r})=>({name:w(o),line:w(r),options:t[s],preset:s})),...pt().map(s=>({...s,line:n("page-your-own-rules")}))]}function es(t,e){return t.flatMap(s=>{let[o,r]=Ce(s.options);if(!M(o,{}))return s.preset?[]:s;let i=M(r,{})?n("page-no-house-rules"):s.line;return{...s,line:i,options:{...e,...r}}})}function ts(t,e){let s=i=>be(i.options,e).length,[o]=[...t].sort((i,c)=>s(i)-s(c)),r=Y(o);return s(o)||(r.current=o),r.current}function ss({sets:t,...e}){let{catalogue:s,options:o,preview:r}=e,{name:i,options:c}=ts(t,o),l={...e,before:c},p=be(c,o),u=r?.card_values??[],$=u.flatMap(({tabled:f,held:h})=>[f.option,h?.option]),g=f=>!$.includes(f)&&(f in o||f in c||!r?.idle_options.includes(f)),v=s.groups.map(({title:f,options:h},m)=>{let x=h.filter(y=>p.includes(y)).length,R=h.filter(g).map(y=>a`<${js} key=${y} form=${l} option=${_t(s,y)} />`);return a`<details open=${m===0}>
<summary>${w(f)} ${x>0&&a`<mark>${n("page-rules-changed",{count:x})}</mark>`}</summary>
${h.some(y=>$.includes(y))&&a`<${Et} rows=${u} form=${l} />`}
${R}
</details>`}),k=p.length;return a`<details class="house-rules">
<summary>${n("page-house-rules")} ${k>0&&a`<mark>${n("page-rules-changed-from",{count:k,preset:i})}</mark>`}</summary>
${v}
</details>`}function js(t){let e=t.form.preview?.idle_options.includes(t.option.name);return a`<div class="rule">
<div><${Vs} ...${t} />${e&&a`<p class="aside">${n("page-rule-is-idle")}</p>`}</div>
<${Rt} ...${t} />
</div>`}function Vs({form:t,option:e}){let s=St(e),o=Tt(t.options,e),r=l=>t.change({[e.name]:l});if(typeof o=="string"){let l=e.values.map(p=>a`<label class="toggle">
<input type="radio" name=${e.name} checked=${p.value===o} onChange=${()=>r(p.value)} />
<small>${w(p)}</small>
</label>`);return a`<div role="radiogroup" aria-label=${s}>${s}${l}</div>`}let i=a`<small>${Nt(t.options,e)??w(e)}</small>`;if(typeof o=="boolean")return[K(s,o,r),i];if(e.least!==null){let l=a`<${Lt} form=${t} option=${e} shown=${o} />`;return a`<label class="field"><span>${s}</span>${l}</label>${i}`}let c=e.values.map(({value:l})=>l).sort((l,p)=>Number(l)-Number(p)).map(l=>[l,`${l??n("page-rule-auto")}`]);return[F(s,o,c,r),i]}var zs=24,Js=/[^\s\p{DI}]/u,ns=(t,e)=>t.some(s=>M(s.options,e));function os({sets:t,options:e,latest:s,choose:o,children:r}){let i=S(),[c,l]=b(null),p=()=>l(null);function u(f){p(),o(f)}function $(f){me(),ns(t,s())||M({...f.options,...s()},f.options)?u(f.options):l(f)}function g(f){i.checkOnline()&&confirm(n("page-confirm-delete-rules",{name:f}))&&mt(f),i.changed()}function v({name:f,options:h}){let m={...h,...e};return a`<${H} title=${n("page-keep-your-rules")} close=${p}>
<p>${n("page-preset-would-undo",{preset:f})}</p>
${r}
${!M(m,e)&&d(n("page-add-preset",{preset:f}),()=>u(m))}
${d(n("page-start-afresh",{preset:f}),()=>u(h))}
<//>`}let k=t.map(f=>{let{name:h}=f,m=a`<button type="button" class="delete" aria-label=${n("page-delete-rules",{name:h})}
onClick=${()=>g(h)}>×</button>`,x=M(f.options,e);return a`<div class=${x?"primary":""}>
<button type="button" aria-pressed=${x} aria-description=${f.line} onClick=${()=>$(f)}>
<bdi>${h}</bdi>
</button>
<small>${f.line}</small>
${!f.preset&&m}
</div>`});return a`<div class="rule-cards">${k}</div>${c&&v(c)}`}function rs({sets:t,options:e}){let s=S(),[o,r]=b(""),i=At(e);if(ns(t,e))return null;async function c(){let p=o.trim();if(!Js.test(p))return s.tell(n("page-rules-need-name"));let $=te(s.catalogue).find(v=>Ve(v.name,p));if($?.preset)return s.tell(n("page-rules-name-is-a-preset",{name:p}));if(!s.checkOnline())return;let g=await i();!g||$&&!confirm(n("page-confirm-replace-rules",{name:$.name}))||await ut(s,{name:p,options:g})&&r("")}function l(p){p.key==="Enter"&&(p.preventDefault(),c())}return a`<div class="naming"><div class="inline">
<${ae} label=${n("page-name-for-rules")} value=${o} set=${r} maxlength=${zs}
required=${!1} takesFocus=${!1} onKeyDown=${l} />
${d(n("page-keep-rules"),c)}
</div></div>`}function Pe({options:t,seats:e,set:s,length:o}){let{catalogue:r}=S(),{preview:i,problem:c}=It(t,e),l=Y(null),p=()=>l.current??t;async function u(k){let f=r?.options.filter(({name:x,default:R})=>x in k&&k[x]!==R),h=Object.fromEntries(f?.map(({name:x})=>[x,k[x]])??[]);l.current=h;let m=await s(h);return l.current===h&&(l.current=null),m}if(!r)return null;let $=k=>u({...p(),...k}),g=o?es(te(r),o):te(r),v=i&&a`<${fe} rules=${i} />`;return a`<${os} sets=${g} latest=${p} options=${t} choose=${u}>${v}<//>
<${ss} sets=${g} catalogue=${r} options=${t} preview=${i} change=${$} />
${c?a`<${I} words=${c} />`:v}
<${rs} sets=${g} options=${t} />`}var Qs=["sprint","quick","classic","marathon"];function Xs({start:t,close:e}){let s=S(),o=s.catalogue,r=Ae(),[i,c]=Ce(r.rules),l=Qs.map(m=>o.presets[m]),p=l.find(m=>M(m,i));function u(m){ft(m),s.changed()}async function $(m){if(!s.checkOnline())return n("page-not-connected");let{rules:x,seats:R}={...Ae(),...m},[y]=await s.connection.ask({type:"preview",rules:x,seats:R});return y.type!=="error"?void u(m):(s.tell(w(y)),w(y))}function g(){me(),e()}async function v(){await Ot(s)&&(e(),t())}let k=(p?l:[...l,i]).map(m=>[m,dt(m,o)]),f=o.seats.map(m=>[m,`${m}`]),h={options:r.rules,seats:r.seats,set:m=>$({rules:m})};return a`<${H} title=${n("page-play-bots")} close=${g}>
<div class="solo-basics">
${F(n("page-seats"),r.seats,f,m=>$({seats:m}))}
${F(n("page-bots-level"),r.bots,wt(o),m=>u({bots:m}))}
${F(n("page-length"),p??i,k,m=>u({rules:{...c,...m}}))}
${bt(r.bot_pace,m=>u({bot_pace:m}))}
</div>
<details><summary>${n("page-rules")}</summary><${Pe} ...${h} length=${p??{}} /></details>
<${Bt} ...${h} />
${d(n("page-deal"),v,"primary")}
<${U} session=${s} />
<//>`}function Zs({code:t,refusal:e,retry:s}){return e.code!=="no_such_room"?a`<${N}>
<p role="alert">${w(e)}</p>
${d(n("page-try-again"),s,"primary")}
<${Z} />
<//>`:a`<${N}>
<p role="alert">${n("page-link-expired")}</p>
<${ht} wrongCode=${t} />
<a class="button" href="./#new">${n("page-start-new-table")}</a>
<${Z} />
<//>`}function en({code:t,cancelled:e}){let{entry:s}=S(),o=s.waiting,{answerer:r}=o,{application:i}=s,[c,l]=b(!1),[p,u]=b(!1);O(()=>{s.relyOnList(t).then(u),s.peek(t).then(g=>l(g.type==="peek"&&!!g.slow))},[]);function $(){s.leave(),e()}return a`<${N}>
<h2>${r==="nobody"?n("page-nobody-can-answer"):n("page-waiting-for-answer")}</h2>
<p role="status">${w(o)}</p>
${(p||c)&&a`<p>${n(p?"page-request-is-listed":"page-close-and-come-back")}</p>`}
${i&&a`<p class="aside">${n("page-asked-as",{name:i.request.name})}</p>`}
${i?.isForPersonsSeat&&!p&&!c&&a`<${tn} answerer=${r} />`}
${d(n("page-cancel-request"),$)}
<${Z} />
<//>`}function tn({answerer:t}){if(t==="host")return null;let e=t==="nobody"?n("page-old-browser-can-open"):n("page-can-only-be-lent");return a`<p class="aside">${e}</p>`}function sn({open:t}){let{room:e,member:s}=T(),{lines:o,countsFor:r}=vt(e.games),i=o.at(-1),c=i?.score.winners,l=c?q(c,r):n("page-game-is-over",{game:e.games}),p=!!s&&!!i?.players.includes(s.label);return a`<section class="last-game" aria-label=${n("page-last-game")}>
<p>${l}</p>
<${j} countsFor=${r} />
<div class="buttons">
${d(n("page-result"),()=>t("scores"),"small")}
${p&&d(n("page-review"),()=>t("review"),"small")}
<${pe} number=${e.games} kind="small" />
${d(n("page-past-games"),()=>t("past"),"small")}
</div>
</section>`}function nn(){let{room:t,game:e}=T(),[s]=b(t.games),o=_({type:"review"}),r=o.replies?.[0];if(!r)return a`<${is} asking=${o} />`;let i=e&&s===t.games,c=a`<h3>${n("page-game-number",{game:s})}</h3>`;return a`${!i&&c}
<p role="status">${ls(r)}</p>
<${cs} review=${r} handLabel=${n("page-your-hand")} />`}function as({game:t,hand:e,seat:s,name:o}){let r=_({type:"review",game:t,hand:e,seat:s}),i=r.replies?.[0];if(!i)return a`<${is} asking=${r} />`;let c=i.lessons.length?n("page-review-lessons-of",{hand:e,name:o}):ls(i);return a`<p role="status">${c}</p>
<${cs} review=${i} handLabel=${n("page-held")} />`}function is({asking:t}){return a`<${A}
asking=${t}
working=${n("page-reviewing")}
offline=${n("page-review-when-online")}
/>`}function ls({hand:t,lessons:e}){return e.length===0?n("page-review-no-lessons",{hand:t}):n("page-review-lessons",{hand:t})}function cs({review:t,handLabel:e}){let o=(t.praise?[...t.lessons,t.praise]:t.lessons).map(r=>a`<li>
<b>${w(r)}</b>
<${Ee} label=${e} cards=${r.hand} />
<${Ee} label=${n("page-the-pile")} cards=${r.pile} />
<${on} melds=${r.melds} />
</li>`);return a`<ul class="tallies">${o}</ul>`}function on({melds:t}){return t.length===0?null:a`<p><span>${n("page-review-table")}</span><span class="melds-then">${t.map(D)}</span></p>`}var L={left:42,right:268,top:16,bottom:166},G={x:296,radius:9,spacing:19},rn=14,an=6,ln=["none","8 4","2 3","12 3 2 3","4 4","14 4","2 7","8 3 2 3 2 3"];function ps({lines:t,sheet:e}){let{target:s,game_hands:o}=e,r=cn(t,e),i=r.flatMap(y=>y.totals),[c,l]=[Math.min(...i),Math.max(s??1,...i)],p=s??l,u=y=>L.left+(L.right-L.left)*y/t.length,$=y=>L.top+(L.bottom-L.top)*(l-y)/(l-c),v=[p,0,c,Math.round(p/2)].filter((y,Q,X)=>X.slice(0,Q).every(ke=>Math.abs($(ke)-$(y))>rn)).map(y=>a`<path class=${y===s?"target":"level"} d="M${L.left} ${$(y)}H${L.right}" />
<text x=${L.left-5} y=${$(y)} text-anchor="end">${P(y)}</text>`),k=Math.ceil(t.length/an),f=t.filter(({hand:y})=>y%k===0).map(({hand:y})=>a`<text x=${u(y)} y=${L.bottom+16}>${y}</text>`),h=pn(r.map(y=>$(y.final))),m=r.map(({side:y,totals:Q,final:X},ke)=>{let xs=Q.map((Ss,Ts)=>`${u(Ts)},${$(Ss)}`).join(" "),ve=h[ke];return a`<g class="seat${y}">
<polyline points=${xs} stroke-dasharray=${ln[y]} />
<path d="M${L.right} ${$(X)}L${G.x-G.radius} ${ve}" />
<circle cx=${G.x} cy=${ve} r=${G.radius} />
<text x=${G.x} y=${ve}>${y+1}</text>
</g>`}),x=r.map(({side:y,names:Q,final:X})=>a`<li>
<i class="seat${y}" aria-hidden="true">${y+1}</i><span>${Ue(Q)}</span><b>${P(X)}</b>
</li>`),R=s?n("page-race-to",{target:P(s)}):n("page-race-of",{hands:o});return a`<figure class="chart">
<figcaption>${R}</figcaption>
<svg viewBox="0 0 312 192" role="img" aria-label=${n("page-chart-described")}>
${v}
<text x="22" y=${L.bottom+16}>${n("page-hand-column")}</text>
${f}${m}
</svg>
<ol>${x}</ol>
</figure>`}function cn(t,{sides:e,counts_for:s}){let o=t[t.length-1],r=o.score.winners?s.map(({name:c})=>c):o.players;return[...new Set(e)].map(c=>{let l=e.indexOf(c);return{side:c,names:r.filter((p,u)=>e[u]===c),totals:[0,...t.map(p=>p.score.totals[l])],final:o.score.totals[l]}}).sort((c,l)=>l.final-c.final)}function pn(t){let e=-1/0;return t.map((s,o)=>{let r=L.bottom-G.spacing*(t.length-1-o);return e=Math.min(Math.max(s,e+G.spacing),r),e})}var us=[{unit:"hand",by:-1,sign:"|\u2039",label:"page-previous-hand",key:"PageUp"},{unit:"turn",by:-1,sign:"\u2039\u2039",label:"page-previous-turn",key:"Shift+ArrowLeft"},{unit:"step",by:-1,sign:"\u2039",label:"page-previous-step",key:"ArrowLeft"},{unit:"step",by:1,sign:"\u203A",label:"page-next-step",key:"ArrowRight"},{unit:"turn",by:1,sign:"\u203A\u203A",label:"page-next-turn",key:"Shift+ArrowRight"},{unit:"hand",by:1,sign:"\u203A|",label:"page-next-hand",key:"PageDown"}],un={hand:"page-hand-column",turn:"page-unit-turn",step:"page-unit-step"};function ms({ask:t,lines:e,hand:s,chooseHand:o}){let{asking:r,positions:i}=mn(t,s),[c,l]=b(0),p=i.length-1,u=Math.min(c,p);function $({unit:m,by:x}){let R=i.length>0&&u===(x<0?0:p);m!=="hand"&&!R?i.length>0&&l(m==="step"?u+x:dn(i,u,x)):e[s-1+x]?(o(s+x),l(m!=="hand"&&x<0?1/0:0)):l(x<0?0:1/0)}$n($);let g=e[s-1],v=i[u],k=a`<${A}
asking=${r}
working=${n("page-fetching-replay")}
offline=${n("page-replay-when-online")}
/>`,f=m=>v?.events.map(x=>ie(g.players,x,m)).join(" "),h=us.map(m=>a`<button type="button" aria-label=${n(m.label)} aria-keyshortcuts=${m.key}
onClick=${()=>$(m)}
><b>${m.sign}</b><small>${n(un[m.unit])}</small></button>`);return a`<div class="face-up scroll" tabindex="0" role="group" aria-label=${n("page-all-cards")}>
${v?a`<${gn} position=${v} line=${g} isOver=${u===p} />`:k}
</div>
<p class="told" aria-hidden="true">${f(void 0)}</p>
<p class="unseen" role="status">${f(W)}</p>
<label class="place">
${n("page-hand-of-hands",{hand:s,hands:e.length})}
<input type="range" max=${p} value=${u} onInput=${tt(m=>l(Number(m)))} />
</label>
<div class="steps">${h}</div>`}function mn(t,e){let[s,o]=b(e),r=_({type:"replay",hand:s},`${s}`,t),i=r.replies??[],c=i[0]?.hand===s||!!r.refusal;E(()=>{c&&o(e)},[c,e]);let l=Xe(()=>fn(i.flatMap(p=>p.steps)),[i[0]]);return{asking:r,positions:i[0]?.hand===e?l:[]}}function fn(t){let e=[];for(let s of t){let o=e[e.length-1];e.push({...s,hands:s.hands.map((r,i)=>r??o.hands[i]),melds:s.melds.map((r,i)=>r??o.melds[i]),pile:s.pile??o.pile})}return e}function dn(t,e,s){let o=e+s;for(;t[o+1]&&t[o-1]?.turn===t[o].turn;)o+=s;return o}function $n(t){E(()=>{function e(s){let o=s.shiftKey?`Shift+${s.key}`:s.key,r=us.find(({key:i})=>i===o);!r||s.altKey||s.ctrlKey||s.metaKey||(s.preventDefault(),t(r))}return addEventListener("keydown",e),()=>removeEventListener("keydown",e)})}function gn({position:t,line:e,isOver:s}){let{hands:o,melds:r,pile:i,stock:c,next_card:l,turn:p}=t,u=o.map((v,k)=>a`<li aria-current=${!s&&k===p}>
<span><i class="seat${k}" aria-hidden="true">${k+1}</i><bdi>${e.players[k]}</bdi></span>
${D(v)}
${s&&a`<b>${ee(e.score.hand_scores[k])}</b>`}
</li>`),$=e.players.map(v=>({name:v})),g=r.map((v,k)=>a`<${Dt} meld=${v} index=${k} sitters=${$} />`);return a`<ul>${u}</ul>
<p>
<span>${n("page-stock-of",{count:c})}</span>${l&&D([l])}
<span>${n("page-pile")}</span>${D(i)}
</p>
<div class="felt" data-cropped>${g}</div>`}function z({children:t,...e}){return a`<${H} ...${e}>${t}<${U} session=${S()} /><//>`}function fs({past:t}){let{session:e}=T(),s=r=>e.connection.ask({...r,game:t.game}),o=!e.welcome?.token;return a`<p class="aside">${t.ended_at!==null&&B(t.ended_at)}</p>
<${Me} ask=${s} past=${t} isWatcher=${o} working=${n("page-fetching-scores")} />`}function Me({ask:t,working:e,past:s,isWatcher:o}){let r=_({type:"sheet"},"",t),[i,c]=b(1),[l,p]=b(""),u=r.replies;if(!u)return a`<${A} asking=${r} working=${e} offline=${n("page-scores-when-online")} />`;let $=u.flatMap(R=>R.hands),g=$[$.length-1],v=u[0].counts_for,k=$[i-1],f=()=>p(""),h=!o&&a`<div class="buttons ways-in">
${d(n("page-replay-hand",{hand:i}),()=>p("replay"),"primary")}
${s&&d(n("page-review-hand",{hand:i}),()=>p("review"))}
</div>`,m=a`<${z} title=${n("page-replay")} kind="replay" close=${f}>
<${ms} ask=${t} lines=${$} hand=${i} chooseHand=${c} />
<//>`,x=a`<${z} title=${n("page-review")} close=${f}>
<${hn} past=${s} line=${k} />
<//>`;return a`<p class="outcome">
${g.score.winners?q(g.score.winners,v):n("page-game-unfinished")}
</p>
<${j} countsFor=${v} />
${u[0].lacks_proofs&&a`<p class="aside">${n("page-deals-have-no-proof")}</p>`}
${h}
<${ps} lines=${$} sheet=${u[0]} />
<${xt} lines=${$} countsFor=${v} shownHand=${i} choose=${c} />
${s&&a`<${pe} number=${s.game} />`}
<h3>${n("page-hand-number",{hand:i})}</h3>
${h}
<${ue} names=${k.players} score=${k.score} />
${l==="replay"&&m}${l==="review"&&x}`}function hn({past:t,line:e}){let s=t.people.indexOf(T().state.player),[o,r]=b(Math.max(s,0)),i=e.players[o],c=F(n("page-review-of"),o,[...e.players.entries()],r);return a`<div class="game-choice">${c}</div>
<${as} key=${o} game=${t.game} hand=${e.hand} seat=${o} name=${i} />`}var yn=20;function bn(){let{room:t,game:e}=T(),s=e&&!e.winners?t.games-1:t.games,[o,r]=b(null);if(s===0)return a`<p>${n("page-no-past-games")}</p>`;let i=o&&a`<${z} title=${n("page-game-number",{game:o.game})} close=${()=>r(null)}>
<${fs} past=${o} />
<//>`;return a`<div class="past-games"><${ds} key=${s} before=${s+1} open=${r} /></div>
${i}`}function ds({before:t,open:e}){let s=_({type:"games",before:t,limit:yn}),[o,r]=b(!1),i=s.replies?.flatMap(p=>p.games);if(!i)return a`<${A}
asking=${s}
working=${n("page-fetching-scores")}
offline=${n("page-scores-when-online")}
/>`;let c=i.at(-1)?.game??1,l=o?a`<${ds} before=${c} open=${e} />`:d(n("page-older-games"),()=>r(!0));return[i.map(p=>a`<${wn} past=${p} open=${e} />`),c>1&&l]}function wn({past:t,open:e}){let{game:s,ended_at:o,hand_count:r,players:i,winners:c,counts_for:l}=t;return a`<button type="button" onClick=${()=>e(t)}>
<small>${o!==null&&B(o)}</small>
${q(c,l)}
<small>${n("page-past-game",{game:s,hands:r,names:i})}</small>
<${j} countsFor=${l} />
</button>`}var Be=2970,kn=32;function vn({file:t,close:e}){let{connection:s}=S(),[o]=b(()=>new Fe(s,t));return O(()=>()=>o.abandon(),[]),a`<${z} title=${n("page-saved-game")} close=${e}>
<p class="aside"><bdi>${t.name}</bdi></p>
<${Me} ask=${o.ask} working=${n("page-opening-file")} />
<//>`}var Fe=class{#e=!1;#o=!0;#t=null;constructor(e,s){this.connection=e,this.file=s}ask=async e=>{for(;this.#o;){let s=this.#e,o=await(s?this.connection.ask({...e,saved:!0}):this.#s()),r=$s(o);if(r?.code==="no_upload")this.#e=!1;else if(r||s)return o}return[]};abandon(){this.#o=!1}#s(){return this.#t??=this.#a().catch(()=>[xn()]).finally(()=>{this.#t=null}),this.#t}async#a(){let e=0;do{let s=e+Be*(e?kn:1),o=new Uint8Array(await this.file.slice(e,s).arrayBuffer());if(!this.#o)return[];let r=await Promise.all(this.#r(e,o)),i=$s(r.flat());if(i)return[i];e=s}while(e<this.file.size);return this.#e=!0,[]}*#r(e,s){for(let o=0;o===0||o<s.length;o+=Be){let r=btoa(String.fromCharCode(...s.subarray(o,o+Be)));yield this.connection.ask({type:"upload",size:this.file.size,offset:e+o,data:r})}}},$s=t=>t.find(e=>e.type==="error"),xn=()=>({type:"error",code:"bad_record",message:n("page-file-unreadable")});function Sn({place:t}){let e=T().session.notebook.witnessed(t);return e?a`<${gs} recap=${e} />`:a`<${Tn} place=${t} />`}function Tn({place:{game:t,hand:e}}){let{session:s,room:o}=T(),r=_({type:"recap",game:t,hand:e===ot?null:e});if(r.replies)return a`<${gs} recap=${r.replies[0]} />`;function i(){s.notebook.readOnFrom(t<o.games?{game:t+1,hand:1}:void 0),s.changed()}return a`<section class="result panel" aria-label=${n("page-result")}>
<div class="scroll">
<${A} asking=${r} working=${n("page-fetching-scores")} offline=${n("page-scores-when-online")} />
</div>
<div class="buttons">${r.refusal&&d(n("page-continue"),i)}</div>
</section>`}function gs({recap:t}){let{session:e,isMyTurn:s}=T(),{notebook:o}=e,r=rt(t),i=o.isOver(r);function c(){o.markRead(t),e.changed()}function l(){o.readOnFrom(),e.changed()}let p=t.seat!==null&&hs(t.events,t.players,t.seat),u=i&&!o.hasNotesOn(r);return a`<${Mt} recap=${t} above=${p&&a`<p class="story">${p}</p>`}>
${s&&a`<p class="awaited" role="status">${n("page-your-turn-waits")}</p>`}
<div class="buttons">
${d(i?n("page-next-result"):n("page-continue"),c,"primary")}
${u&&d(n("page-skip-results"),l)}
</div>
<//>`}function _n(){let{session:t,room:e,game:s,you:o}=T();if(!o||!s||t.notebook.unread)return null;let r=e.players??e.seats.map(l=>l?.label??""),i=hs(t.events,r,o.seat),c=()=>t.update({hasMissedNews:!1});return i&&a`<${C} kind="missed" words=${i}>${d(n("page-ok"),c,"small")}<//>`}function hs(t,e,s){let{hasHadTurn:o,missed:r}=nt(t,s);if(!r.length)return null;let i=r.map(l=>ie(e,l,void 0,s)),c=o?n("page-since-your-turn"):n("page-before-your-turn");return a`<b>${c}</b> ${i.join(" ")}`}var On=4;function ys(t){let{room:e,game:s}=T(),o=s&&!s.winners?e.games-1:e.games,r=[...e.seats,...e.unseated].map(u=>u?.name),i=[t,e.season,o,...r].join(),c=_({type:"standings",all_time:t},i),l=c.replies?.[0],p=a`<${A}
asking=${c}
working=${n("page-fetching-scores")}
offline=${n("page-scores-when-online")}
/>`;return{standings:l,notYet:p}}function An(){let{can:t}=T(),[e,s]=b(!1),{standings:o,notYet:r}=ys(e);if(!o)return r;let i=(p,u)=>a`<button type="button" aria-pressed=${e===u} onClick=${()=>s(u)}>${p}</button>`,c=a`<${yt}
label=${n("page-new-season")}
request=${{type:"new_season"}}
question=${n("page-confirm-new-season")}
/>`,l=o.rows.filter(p=>p.games>0);return a`<div class="presets">${i(n("page-this-season"),!1)}${i(n("page-all-time"),!0)}</div>
${!o.all_time&&a`<h3>${Rn(o)}</h3>`}
<${bs} rows=${l} />
${t("new_season")&&!o.all_time&&l.length>0&&c}`}function Rn({season:t,season_began_at:e}){return e?n("page-season-since",{season:t,time:B(e)}):n("page-season",{season:t})}function Ln({open:t}){let{standings:e,notYet:s}=ys(!1),o=e?n("page-season-standings",{season:e.season}):n("page-standings"),r=e?.rows.filter(i=>i.games>0);return a`<section class="panel">
<header><h2>${o}</h2>${d(n("page-all-standings"),()=>t("standings"),"small")}</header>
${r?a`<${bs} rows=${r} most=${On} />`:s}
</section>`}function bs({rows:t,most:e=t.length}){let{state:s}=T();if(!t.length)return a`<p>${n("page-no-game-counted")}</p>`;let o=t.map((i,c)=>{let l=i.player===s.player;if(c>=e&&!l)return null;let p=1+t.findIndex(({wins:u,points:$})=>u===i.wins&&$===i.points);return a`<tr class=${l?"own":""}>
<th scope="row"><span><small>${p}</small><bdi>${i.name}</bdi></span></th>
<td>${i.games}</td>
<td><b>${i.wins}</b></td>
<td>${P(i.points)}</td>
<td>${i.best_hand!==null&&P(i.best_hand)}</td>
</tr>`}),r=[n("page-column-player"),n("page-column-games"),n("page-column-wins"),n("page-column-points"),n("page-column-best-hand")];return a`<table class="standings">
<thead><tr>${r.map(i=>a`<th scope="col">${i}</th>`)}</tr></thead>
<tbody>${o}</tbody>
</table>`}function En(){let{room:t}=T(),e={type:"how_to_play",rules:t.options,seats:t.seats.length},s=_(e,JSON.stringify(e)),o=s.replies?.[0].topics;return o?a`${o.map(r=>a`<${In} topic=${r} />`)}
<h3>${n("group-values")}</h3>
<${Ct} />
<h3>${n("page-at-this-table")}</h3>
<${fe} rules=${t} />
<${Pt} />
<p>${n("page-how-to-read-figures")}</p>
<h3>${n("page-controls")}</h3>
<p>${n("page-how-to-tap")}</p>
<p>${n("page-how-to-sort")}</p>
<p>${n("page-how-to-use-keys")}</p>`:a`<${A} asking=${s} working=${n("page-part-loading")} offline=${n("page-how-to-when-online")} />`}function In({topic:t}){return a`<h3>${w(t.title)}</h3>
<ul class="how-to">${t.points.map(e=>a`<${Nn} point=${e} />`)}</ul>`}function Nn({point:t}){let e=t.shows_stock&&a`<span class="card back"></span>`,s=e||t.examples.length>0;return a`<li>
<p>${w(t)}</p>
${s&&a`<div class="examples">${e}${t.examples.map(D)}</div>`}
</li>`}var Cn={hand:".hand",pile:".pile",melds:".meld"},De=(t,e)=>`.${t} [data-card="${e}"]`;function ws(t,e,s){if(t.type==="draw")return He(t,".stock");if(t.type==="take"){let l=s[s.length-t.count];return e.depth===t.count?He(t):{key:"tutorial-tap-pile-card",args:{card:l},targets:[De("pile",l)]}}let o=le(t),r=e.hand.selected.map(({card:l})=>l),i=r.find(l=>!o.includes(l));if(i)return{key:"tutorial-put-back",args:{card:i},targets:[De("hand",i)]};let c=o.filter(l=>!r.includes(l));return c.length===0?He(t):{key:"tutorial-tap-cards",args:{cards:c},targets:c.map(l=>De("hand",l))}}function He(t,...e){return{key:"tutorial-tap-button",args:{button:Ft(t)},targets:[`[data-move="${t.type}"]`,...e]}}var ks=({subject:t})=>(t&&Cn[t])??"";function Ge(t,e){E(()=>{let s=e?document.querySelectorAll(e):[];for(let o of s)o.setAttribute(t,"");return()=>{for(let o of s)o.removeAttribute(t)}})}function J(){let t=Ze(oe).session;return{session:t,step:t.step}}function vs({turn:t}){let{session:e,step:s}=J(),{pile:o}=s.state.game,r=s.wants&&ws(s.wants,t,o);return Ge("data-pointed",r?.targets.join()??""),Ge("data-shown",ks(s)),E(()=>t.hand.select([]),[s.at]),E(()=>e.toasts.clear(),[t.hand.selected.length]),a`<${We} instruction=${r} />`}function We({instruction:t}){let{session:e,step:s}=J(),o=et();E(()=>o.current.focus(),[s.at]);let r=!s.wants&&s.at+1<s.steps,i=()=>e.checkOnline()&&e.goTo(s.at+1),c=!!(e.remark&&t);return a`<section class="guide paper" aria-label=${n("tutorial-guide")}>
<div>
<p key=${s.at} ref=${o} tabindex="-1" class=${c&&"unseen"}>${w(s.says)}</p>
<p class="remark" role="alert">${e.remark}</p>
<p class="instruction" role="status">${t&&a`<${Pn} instruction=${t} />`}</p>
${t&&a`<p class="keys">${n("tutorial-keys")}</p>`}
</div>
${r&&a`<button type="button" class="primary" data-once onClick=${i}>${n("tutorial-next")}</button>`}
</section>`}function Pn({instruction:{key:t,args:e}}){return a`<span aria-hidden="true">${n(t,e)}</span>
<span class="unseen">${n(t,e,W)}</span>`}var we=class{step=null;events=[];news=[];remark="";toasts={clear:()=>this.#s("")};connection={ask:e=>e.type==="move"?this.#o(e.move):this.#e.connection.ask(e)};#e;constructor(e,s){this.#e=e,this.changed=s,this.moves=new it(this)}get state(){return this.step?.state??null}checkOnline(){return this.#e.checkOnline()}tell(){this.#s(this.step?.wants?n("tutorial-not-now"):n("tutorial-read-first"))}async send({cards:e}){let s=this.step?.wants;return[{moves:s&&`${[...le(s)].sort()}`==`${[...e].sort()}`?[s]:[]}]}async goTo(e){let[s]=await this.#e.connection.ask({type:"tutorial",at:e});s.type==="tutorial"?this.#t(s):s.type==="error"&&s.code==="bad_message"&&e>0?this.goTo(0):s.type==="error"&&this.#e.tell(w(s))}async#o(e){let[s]=await this.#e.connection.ask({type:"tutorial",at:this.step?.at,move:e});return s.type==="tutorial"?this.#t(s):s.type==="error"&&this.#s(w(s)),[]}#t(e){e.at!==this.step?.at&&(this.news=this.step&&e.at>0?e.state.events:[],this.events=[...e.at>0?this.events:[],...e.state.events],Mn(e.state.room),this.step=e,$t(e.at),this.#s(""))}#s(e){this.remark=e,this.changed()}};function Mn(t){for(let e of t.seats)e&&(e.name=e.bot?n("tutorial-opponents-name"):n("page-default-name"),e.label=e.name);t.players&&=t.seats.map(e=>e?.label??"")}function Bn({from:t,...e}){let s=S(),[,o]=b({}),[r]=b(()=>new we(s,()=>o({})));return O(()=>{r.goTo(t)},[]),r.step?a`<${oe.Provider} value=${{session:r}}><${Fn} ...${e} /><//>`:a`<${N}>
<p role="status">${n("page-part-loading")}</p>
${d(n("page-back"),e.close)}
<//>`}function Fn(t){let{step:e}=J(),s=!!e.state.game?.tallies,o=e.at+1===e.steps;return O(()=>{o&&gt()},[o]),a`<div class="room tutorial">
<header class="bar">
${d(o?n("page-home"):n("tutorial-skip"),t.close,"small quiet")}
<h1>${n("tutorial-progress",{step:e.at+1,steps:e.steps})}</h1>
</header>
<main class=${s?"over":"table"}>
${!s&&a`<${Ht} Guide=${vs} />`}
${s&&a`<${Dn}>${o&&a`<${Gn} ...${t} />`}<//>`}
</main>
</div>`}function Dn({children:t}){let{step:e}=J(),{room:s,game:o}=e.state,r=s.seats.map(c=>c?.label),i=a`<${ue} names=${r} score=${o} />`;return a`<${We} />
<section class="counting panel" aria-label=${n("page-result")}>
<div class="scroll" tabindex="0" role="group" aria-label=${n("page-scores")}>
${e.counted.length?a`<ul class="counted">${e.counted.map(Hn)}</ul>`:i}
</div>
${t}
</section>`}function Hn({card:t,points:e}){return a`<li>
${ct(t)}<b aria-hidden="true">${ee(e)}</b>
<span class="unseen">${n("tutorial-card-points",{card:t,points:ee(e)},W)}</span>
</li>`}function Gn({play:t,opponents:e,problem:s}){let{session:o}=J();return a`<${I} words=${s} />
<p class="awaited">${n("tutorial-opponents",{count:e})}</p>
<div class="buttons">
${d(n("tutorial-play"),t,"primary")}
${d(n("tutorial-again"),()=>o.goTo(0))}
</div>`}export{Gt as Figures,_s as FiguresAtTable,En as HowToPlay,sn as LastGame,Ln as Leaders,Rs as Linking,Zs as NoTable,bn as PastGames,Ie as RecoveryLinkEnded,Es as Restored,nn as Review,Pe as RulesChooser,vn as SavedGame,_n as SinceYourTurn,Xs as SoloDialog,An as Standings,Fs as TurnAlertsOffer,Ds as TurnAlertsSwitch,Bn as Tutorial,Sn as UnreadResult,en as Waiting,Ys as YouAtTable,Ws as YouDialog};
