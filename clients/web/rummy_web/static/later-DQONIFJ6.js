/* Made from clients/web by `make page`. For its libraries, see LICENSES.txt. */
import{$ as ut,A as Ze,Aa as Le,B as et,Ba as xt,C as a,Ca as St,D as tt,Da as _t,E as st,Ea as Tt,F as nt,Fa as Ot,G as ot,Ga as pe,H as f,Ha as At,I as Y,Ia as Rt,J as B,Ja as Lt,K as Oe,Ka as Et,L as rt,La as Ct,M as K,Ma as Pt,N as at,Na as It,O as se,Oa as ue,P as S,Pa as Nt,Q as k,Qa as Mt,R as it,Ra as Bt,S as lt,Sa as Ft,T as F,Ta as Dt,U as P,Ua as Ht,V as X,Va as Gt,W as C,Wa as Wt,X as ne,Y as oe,Z as ct,_ as pt,a as xe,aa as D,b as Se,ba as mt,c as _e,ca as ft,d as Ge,da as dt,e as We,ea as $t,f as Ye,fa as gt,g as G,ga as I,h as ee,ha as ht,i as Ke,ia as re,j as W,ja as N,k as o,ka as Z,l as w,la as yt,m as Ue,ma as bt,n as qe,na as ae,o as je,oa as ie,p as Te,pa as Ae,q as Ve,qa as wt,r as te,ra as kt,s as ze,sa as vt,t as Je,ta as Re,u as Qe,ua as le,v as Xe,va as T,w as g,wa as R,x as A,xa as U,y as E,ya as q,z as M,za as ce}from"./page.js";function Os(){return a`<${Yt} person=${S().session.people.seatOwner?.id} />`}function Yt({person:t}){let e=T({type:"figures",person:t}),s=e.replies?.[0];if(!s)return a`<${R}
asking=${e}
working=${o("page-fetching-scores")}
offline=${o("page-scores-when-online")}
/>`;let{overall:n,spells:r}=s;return a`${n?.games?a`<${As} against=${s.against} overall=${n} />`:a`<p>${o("page-no-game-counted")}</p>`}
<p>${o("figures-reviews",{count:n?.reviewed??0,lost:n?.mean_lost??0})}</p>
${r.length>1&&a`<${Rs} spells=${r} />`}
<p class="aside">${o("figures-what-counts")}</p>`}function As({against:t,overall:e}){let s=t.map(({opposition:r,games:i,wins:c})=>[o("figures-opposition",{kind:r}),i,c]),n={count:e.hands,mean:e.mean_hand,best:e.best_hand};return a`${Kt(["figures-against","figures-games","figures-wins"],s)}
<p>${o("figures-hands",n)}</p>`}function Rs({spells:t}){function e(n,r){let i=n[r],c=Math.max(1,...t.map(l=>l[r]??0));return i!==null&&a`<b class=${r} style="--share: ${Math.max(0,i)/c}">${N(i)}</b>`}let s=t.map(n=>[ee(n.since),n.games,n.wins,e(n,"mean_hand"),e(n,"mean_lost")]);return Kt(["figures-from","figures-games","figures-wins","figures-mean-hand","figures-lost"],s)}function Kt(t,e){let s=e.map(([n,...r])=>a`<tr><th scope="row">${n}</th>${r.map(i=>a`<td>${i}</td>`)}</tr>`);return a`<table class="standings own-figures">
<thead><tr>${t.map(n=>a`<th scope="col">${o(n)}</th>`)}</tr></thead>
<tbody>${s}</tbody>
</table>`}function Ls({secret:t}){let{people:e,connection:s}=k(),[n,r]=g(null);async function i(){await e.ready;let[l]=await s.ask({type:"peek_link",secret:t});r(l)}A(()=>{i()},[]);let c=n?.type==="link_offer"?o("page-not-now"):o("page-home");return a`<${P}>
${!n&&a`<p role="status">${o("page-checking-link")}</p>`}
${n?.type==="error"&&a`<p role="alert">${w(n)}</p>`}
${n?.type==="link_offer"&&a`<${Es} secret=${t} offer=${n} />`}
${f(c,()=>e.showDeviceLink(null))}
<//>`}function Es({secret:t,offer:e}){let s=k(),{people:n}=s,{name:r}=e,[i,c]=g(null),[l]=g(!!n.withId(e.person)),{problem:p,attempt:m}=ne();E(()=>(_e("linking",!0),()=>{_e("linking",!1)}),[]);async function u(){let d=await n.ask({type:"use_link",secret:t,merged:i});if(d.type==="error")return w(d);n.switchTo(e.person),ze(!l),n.showDeviceLink(null),s.tell(o("page-device-linked",{name:r}))}function $(d){let h=o("page-merge-me",{other:d.name,name:r});return Y(h,i===d.id,y=>c(y?d.id:null))}let b=n.all.filter(({id:d,devices:h})=>d!==e.person&&h.length===1),v=e.recovery?o("page-recovery-link-of",{name:r}):o("page-link-of",{name:r});return a`<h2>${v}</h2>
<p>${l?o("page-already-this-device",{name:r}):o("page-link-would-add",{name:r})}</p>
<p class="problem">${o("page-only-your-own-link")}</p>
${b.map($)}
<${C} words=${p} />
${f(o("page-yes-i-am",{name:r}),()=>m(u),"primary")}`}function Cs({person:t}){let{people:e}=k(),s=a`<span role="alert">${o("announcement-restored",{back_at:t.restored_to})}</span>`,n=()=>e.ask({type:"set_me",person:t.id,seen:!0});return a`<${I} words=${s}>${f(o("page-ok"),n,"small")}<//>`}function Ee({makeAnother:t}){return a`<${I} words=${a`<span role="alert">${o("notice-recovery-link-ended")}</span>`}>
${f(o("page-make-recovery-link"),t,"small")}
<//>`}var Ps=2e4,ge=class{person=null;obstacle="";failure="";isKnown=!1;isOn=!1;isBusy=!1;#e=!1;constructor(e){this.session=e}get isTurningOn(){return this.#e&&!this.isOn}get isToBeOffered(){return this.isKnown&&!this.isOn&&$e(this.person)!==!1}async refresh(){if(this.isBusy)return;this.#n({isBusy:!0});let{people:e,has_key:s,seat_owner:n}=await this.#r({type:"me"}).catch(()=>({}));if(!e)return this.#n({isBusy:!1});let r=e.find(({id:p})=>p===n)??null,i=await Ut()||Is(r,s),c=!i&&Notification.permission==="granted"&&fe(r),l=c&&!!r&&de(r);this.#n({person:r,obstacle:i,isOn:l,isKnown:!0}),this.#e=c,c&&await this.#s(e.filter(fe)).catch(p=>this.#i(p)),this.#t()}turnOn(){return this.#o(!0,async e=>{if(await Notification.requestPermission()!=="granted")throw new j(await Ut()||o("page-push-not-allowed"));let{tables:s}=await this.#r({type:"tables",person:e.id});if(!s.some(({code:i})=>i===this.session.welcome?.code))throw new j(o("page-push-needs-own-device"));let r=await this.#a();await this.#s(r.filter(i=>i.id===e.id||fe(i)))})}turnOff(){return this.#o(!1,async e=>{await this.#r({type:"subscribe",person:e.id,subscription:null}).catch(s=>{throw this.isOn=!0,s}),Ce(e,!1),!(await this.#a()).some(fe)&&await me(Ns()).catch(()=>{})})}decline(){Ce(this.person,!1),this.#n({failure:""})}async#o(e,s){if(!this.person||this.isBusy||!this.session.checkOnline())return this.session.changed();this.#e=e,this.#n({isOn:!1,isBusy:!0,failure:""}),await s(this.person).catch(n=>this.#i(n)),this.#t()}#t(){this.#e=!1,this.#n({isBusy:!1})}async#s(e){let{key:s}=await this.#r({type:"push_key"}),n=await qt(),r=await me(n.getSubscription()),i=e.some($=>$e($)===r?.endpoint&&!de($)),c=!!r&&!i&&Ms(r)===s;c||this.#n({isOn:!1}),r&&!c&&await me(r.unsubscribe());let l=await me(n.subscribe({userVisibleOnly:!0,applicationServerKey:s})),{endpoint:p="",keys:m={}}=l.toJSON(),u={endpoint:p,p256dh:m.p256dh,auth:m.auth,language:te};for(let $ of e)$e($)===p&&de($)&&!Bs($)||(await this.#r({type:"subscribe",person:$.id,subscription:u}),Ce($,p),Se(`push language ${$.id}`,te));this.#n({isOn:!0,failure:""})}async#a(){return(await this.#r({type:"me"})).people}async#r(e){let[s]=await this.session.connection.ask(e);if(s.type==="error")throw new j(w(s));return s}#i(e){let s=e instanceof j?e.message:o("page-push-service-failed");this.#n({failure:s})}#n(e){Object.assign(this,e),this.session.changed()}},j=class extends Error{};async function Ut(){return isSecureContext?!(await Te)?.pushManager||!("Notification"in window)?"standalone"in navigator&&!navigator.standalone?o("page-push-needs-installing"):o("page-push-not-in-browser"):Notification.permission==="denied"?o("page-push-blocked"):"":o("page-push-needs-https")}function Is(t,e){return t?"":e?o("page-push-needs-own-device"):o("page-push-needs-cookie")}async function qt(){return(await Te).pushManager}async function Ns(){await(await(await qt()).getSubscription())?.unsubscribe()}function me(t){return new Promise((e,s)=>{let n=setTimeout(s,Ps);t.then(e,s).finally(()=>clearTimeout(n))})}function Ms(t){let e=new Uint8Array(t.options.applicationServerKey??new ArrayBuffer(0));return btoa(String.fromCharCode(...e)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}var de=t=>t.devices.some(e=>e.is_this&&e.is_subscribed),Bs=t=>xe(`push language ${t.id}`,"")!==te,fe=t=>!!t&&!!($e(t)??de(t)),$e=t=>xe(`push ${t?.id??"nobody"}`,null),Ce=(t,e)=>Se(`push ${t?.id??"nobody"}`,e);var jt;function Vt(){let{session:t}=S();return jt??=new ge(t),jt}function Fs(t){let{session:e,room:s}=S(),{welcome:n}=e,r=ie(),i=t.person?.id;Ae(()=>{i&&!document.hidden&&Ve(s.code,i)},[s.code,i]),A(()=>{r&&t.refresh()},[n,r,We.tag]),Ae(()=>{r&&t.obstacle&&!document.hidden&&t.refresh()},[r])}function Ds(){let{session:t,game:e,isMyTurn:s}=S(),n=Vt();Fs(n);let r=s||t.notebook.unread||e?.tallies;if(!ie()||!n.isToBeOffered||r)return null;if(n.isTurningOn)return a`<${I} kind="suggestion" words=${o("page-push-turning-on")} />`;let i=n.obstacle||n.failure;return i?a`<${I} kind="suggestion" words=${i}>
${f(o("page-ok"),()=>n.decline(),"small")}
<//>`:a`<${I} kind="suggestion" words=${o("page-push-offer")}>
<span class="buttons">
${f(o("page-push-accept"),()=>n.turnOn(),"small")}
${f(o("page-push-decline"),()=>n.decline(),"small")}
</span>
<//>`}function Hs(){let t=Vt();if(!ie()||!t.isKnown)return null;let e=t.isTurningOn?o("page-push-turning-on"):t.obstacle||t.failure;return a`<fieldset class="turn-alerts" disabled=${!!t.obstacle} aria-busy=${t.isBusy}>
${Y(o("page-push-switch"),t.isOn,s=>s?t.turnOn():t.turnOff())}
<p class="aside" role="status">${e}</p>
</fieldset>`}var Gs=2e3;function zt({person:t,done:e}){let s=k(),{url:n,endsAt:r,problem:i,makeAnother:c}=Xt(t,!1),[l]=g(t.devices.length),p=t.devices.length>l,m=Date.now()>r;if(A(()=>{if(p)return s.tell(o("page-device-added")),e();if(m)return;let v=setInterval(()=>s.online&&s.people.ask({type:"me"}),Gs);return()=>clearInterval(v)},[p,m]),!n)return a`<${Qt} problem=${i} />`;if(m)return a`<p role="status">${o("page-device-link-expired")}</p>
${f(o("page-make-another-link"),c,"primary")}`;let u=Ke(r/1e3),$=a`<code>rummy link ${n}</code>`;return a`<p>${o("page-add-device-how",{time:u})}</p>
<${Re} link=${n} />
<p class="aside">${o("page-add-device-by-pasting")}</p>
<p class="aside">${Ue("page-add-terminal","command",$)}</p>`}function Jt({person:t}){let{url:e,problem:s}=Xt(t,!0);if(!e)return a`<${Qt} problem=${s} />`;let n=`${o("page-recovery-file",{name:t.name})}
${e}
`,r=`data:text/plain;charset=utf-8,${encodeURIComponent(n)}`;return a`<p>${o("page-recovery-link-how")}</p>
<${Re} link=${e} />
<a class="button" download="rummy-recovery-link.txt" href=${r}>${o("page-save-as-file")}</a>`}function Qt({problem:t}){let{online:e}=k();return t?a`<${C} words=${t} />`:a`<p role="status">${e?o("page-making-link"):o("page-link-when-online")}</p>`}function Xt(t,e){let s=k(),[n,r]=g({url:"",endsAt:1/0,problem:""});async function i(){let[l]=await s.connection.ask({type:"make_link",person:t.id,recovery:e});if(l.type==="error"&&r({...n,url:"",problem:w(l)}),l.type!=="link")return;let p=vt(l.url)?new URL(`me#${l.secret}`,document.baseURI).href:l.url;r({url:p,endsAt:Date.now()+1e3*(l.seconds??1/0),problem:""}),await s.people.ask({type:"me"})}let c=M(!1);return A(()=>{c.current||!s.online||(c.current=!0,i())},[s.online]),{...n,makeAnother:i}}var Zt={iphone:"page-device-iphone",ipad:"page-device-ipad",android:"page-device-android",mac:"page-device-mac",windows:"page-device-windows",linux:"page-device-linux",terminal:"page-device-terminal",other:"page-device-other"};function Ws({firstPage:t,close:e}){let s=k();return a`<${D} title=${o("page-you")} close=${e}>
<${es} firstPage=${t} close=${e} />
<${K} session=${s} />
<//>`}function Ys(){let{state:t,people:e}=k();function s(n){Ge(),e.choose(n),Oe(rt(t?.room.code??"",null,n))}return a`<${it} choose=${s} /><${es} />`}function es({firstPage:t="",close:e}){let s=k(),{people:n}=s,[r]=g(n.current?.id),[i,c]=g(t);A(()=>{n.refresh()},[]);let l=n.withId(r);if(!l)return a`<p role="status">${o("goodbye-signed-out")}</p>`;let p=()=>c("");if(i)return a`<${i==="add"?zt:Jt} person=${l} done=${p} />
${f(o("page-back"),p)}`;let m=async(h,y)=>{let _=!!s.state,O=await n.ask(h);if(O.type==="error"&&O.code!=="no_such_person")return s.tell(w(O));if(je(l.id,l.name),_)return Oe(document.baseURI);e?.(),s.tell(y),await n.refresh()},u=async h=>{if(!s.checkOnline()||!confirm(Ks(l,h)))return;let y={type:"sign_out",person:l.id,device:h.id};if(h.is_this)return m(y,o("goodbye-signed-out"));let _=await n.ask(y);_.type==="error"&&s.tell(w(_))},$=()=>{!s.checkOnline()||!confirm(o("page-confirm-forget-me",{name:l.name}))||m({type:"forget_me",person:l.id},o("page-forgotten"))},b=()=>{l.has_recovery_link&&!confirm(o("page-confirm-replace-recovery-link"))||c("recovery")},v=l.devices.map(h=>a`<${qs} device=${h} signOut=${u} />`),d=l.has_recovery_link?o("page-replace-recovery-link"):o("page-make-recovery-link");return a`<${Us} key=${l.name} person=${l} />
<h3>${o("page-your-devices")}</h3>
<ul class="devices">${v}</ul>
${l.is_recovery_link_ended&&a`<${Ee} makeAnother=${b} />`}
<div class="menu">
${f(o("page-add-device"),()=>c("add"))}
${!l.is_recovery_link_ended&&f(d,b)}
</div>
<div class="inline">
<p class="aside">${o("page-forgetting-keeps-games")}</p>
${f(o("page-forget-me"),$,"small")}
</div>`}function Ks({name:t,devices:e,has_recovery_link:s},n){return e.length>1?o("page-confirm-sign-out",{name:t,device:o(Zt[n.kind])}):s?o("page-confirm-sign-out-last"):o("page-confirm-sign-out-for-good")}function Us({person:t}){let e=k(),[s,n]=g(t.name),{problem:r,attempt:i}=ne();async function c(){let l=await e.people.ask({type:"set_me",person:t.id,name:s});if(l.type==="error")return w(l);e.tell(o("page-renamed"))}return a`<form onSubmit=${ot(()=>i(c))}>
<div class="inline rename">
<${oe} label=${o("page-your-name")} value=${s} set=${n} />
<button>${o("page-change-name")}</button>
</div>
<${C} words=${r} />
</form>`}function qs({device:t,signOut:e}){let[s,n]=[t.added_at,t.seen_at].map(ee),r=t.is_this?o("page-this-device"):o("page-device-dates",{added:s,seen:n});return a`<li class="inline">
<p>${o(Zt[t.kind])}<small>${r}</small></p>
${f(o("page-sign-out"),()=>e(t),"small")}
</li>`}var js=24,Vs=/[^\s\p{DI}]/u;function ye({presets:t,preset_texts:e}){return[...e.map(({name:s,title:n,line:r})=>({name:w(n),line:w(r),options:t[s]})),...ct().map(s=>({...s,line:o("page-your-own-rules"),isOwn:!0}))]}var be=(t,e)=>Object.keys({...t,...e}).filter(s=>t[s]!==e[s]),he=(t,e)=>!be(t,e).length;function ts(t,e){let s=i=>be(i.options,e).length,[n]=ye(t).sort((i,c)=>s(i)-s(c)),r=M(n);return s(n)||(r.current=n),r.current}var ss=(t,e)=>ye(t).some(s=>he(s.options,e));function ns({catalogue:t,options:e,latest:s,choose:n,children:r}){let i=k(),[c,l]=g(null),p=()=>l(null);function m(d){p(),n(d)}function u(d){pe(),ss(t,s())||he({...d.options,...s()},d.options)?m(d.options):l(d)}function $(d){i.checkOnline()&&confirm(o("page-confirm-delete-rules",{name:d}))&&ut(d),i.changed()}function b({name:d,options:h}){let y={...h,...e};return a`<${D} title=${o("page-keep-your-rules")} close=${p}>
<p>${o("page-preset-would-undo",{preset:d})}</p>
${r}
${!he(y,e)&&f(o("page-add-preset",{preset:d}),()=>m(y))}
${f(o("page-start-afresh",{preset:d}),()=>m(h))}
<//>`}let v=ye(t).map(d=>{let{name:h}=d,y=a`<button type="button" class="delete" aria-label=${o("page-delete-rules",{name:h})}
onClick=${()=>$(h)}>×</button>`,_=he(d.options,e);return a`<div class=${_?"primary":""}>
<button type="button" aria-pressed=${_} aria-description=${d.line} onClick=${()=>u(d)}>
<bdi>${h}</bdi>
</button>
<small>${d.line}</small>
${d.isOwn&&y}
</div>`});return a`<div class="rule-cards">${v}</div>${c&&b(c)}`}function os({catalogue:t,options:e}){let s=k(),[n,r]=g(""),i=Rt(e);if(ss(t,e))return null;async function c(){let p=n.trim();if(!Vs.test(p))return s.tell(o("page-rules-need-name"));if(ye(t).some(u=>!u.isOwn&&qe(u.name,p)))return s.tell(o("page-rules-name-is-a-preset",{name:p}));if(!s.checkOnline())return;let m=await i();m&&await pt(s,{name:p,options:m})&&r("")}function l(p){p.key==="Enter"&&(p.preventDefault(),c())}return a`<div class="naming"><div class="inline">
<${oe} label=${o("page-name-for-rules")} value=${n} set=${r} maxlength=${js}
required=${!1} takesFocus=${!1} onKeyDown=${l} />
${f(o("page-keep-rules"),c)}
</div></div>`}function rs(t){let{catalogue:e,options:s,preview:n}=t,{name:r,options:i}=ts(e,s),c={...t,before:i},l=be(i,s),p=n?.card_values??[],m=p.flatMap(({tabled:v,held:d})=>[v.option,d?.option]),u=v=>!m.includes(v)&&(v in s||v in i||!n?.idle_options.includes(v)),$=e.groups.map(({title:v,options:d},h)=>{let y=d.filter(O=>l.includes(O)).length,_=d.filter(u).map(O=>a`<${zs} key=${O} form=${c} option=${Ot(e,O)} />`);return a`<details open=${h===0}>
<summary>${w(v)} ${y>0&&a`<mark>${o("page-rules-changed",{count:y})}</mark>`}</summary>
${d.some(O=>m.includes(O))&&a`<${Ct} rows=${p} form=${c} />`}
${_}
</details>`}),b=l.length;return a`<details class="house-rules">
<summary>${o("page-house-rules")} ${b>0&&a`<mark>${o("page-rules-changed-from",{count:b,preset:r})}</mark>`}</summary>
${$}
</details>`}function zs(t){let e=t.form.preview?.idle_options.includes(t.option.name);return a`<div class="rule">
<div><${Js} ...${t} />${e&&a`<p class="aside">${o("page-rule-is-idle")}</p>`}</div>
<${Lt} ...${t} />
</div>`}function Js({form:t,option:e}){let s=_t(e),n=Tt(t.options,e),r=l=>t.change({[e.name]:l});if(typeof n=="string"){let l=e.values.map(p=>a`<label class="toggle">
<input type="radio" name=${e.name} checked=${p.value===n} onChange=${()=>r(p.value)} />
<small>${w(p)}</small>
</label>`);return a`<div role="radiogroup" aria-label=${s}>${s}${l}</div>`}let i=a`<small>${It(t.options,e)??w(e)}</small>`;if(typeof n=="boolean")return[Y(s,n,r),i];if(e.least!==null){let l=a`<${Et} form=${t} option=${e} shown=${n} />`;return a`<label class="field"><span>${s}</span>${l}</label>${i}`}let c=e.values.map(({value:l})=>l).sort((l,p)=>Number(l)-Number(p)).map(l=>[l,`${l??o("page-rule-auto")}`]);return[B(s,n,c,r),i]}function Pe({options:t,seats:e,set:s}){let{catalogue:n}=k(),{preview:r,problem:i}=Pt(t,e),c=M(null),l=()=>c.current??t;async function p($){let b=n?.options.filter(({name:h,default:y})=>h in $&&$[h]!==y),v=Object.fromEntries(b?.map(({name:h})=>[h,$[h]])??[]);c.current=v;let d=await s(v);return c.current===v&&(c.current=null),d}if(!n)return null;let m=$=>p({...l(),...$}),u=r&&a`<${ue} rules=${r} />`;return a`<${ns} catalogue=${n} latest=${l} options=${t} choose=${p}>${u}<//>
<${rs} catalogue=${n} options=${t} preview=${r} change=${m} />
${i?a`<${C} words=${i} />`:u}
<${os} catalogue=${n} options=${t} />`}var as=["sprint","quick","classic"];function Qs({start:t,close:e}){let s=k(),[n,r]=g(mt),i=M(n);function c(u){i.current={...i.current,...u},r(i.current)}function l(){pe(),ft(i.current),e()}async function p(){await At(s)&&(l(),t())}let m={options:n.rules,seats:n.seats,set:u=>{c({rules:u})}};return a`<${D} title=${o("page-play-bots")} close=${l}>
<${Xs} choice=${n} change=${c} />
<details><summary>${o("page-rules")}</summary><${Pe} ...${m} /></details>
<${Ft} ...${m} />
${f(o("page-deal"),p,"primary")}
<${K} session=${s} />
<//>`}function Xs({choice:t,change:e}){let s=k().catalogue,{presets:n}=s,{hands:r,target:i,...c}={...t.rules},l=as.find(u=>n[u].hands===r&&n[u].target===i)??"",p=[...new Set([...as,l])].map(u=>[u,o("page-length-of",{name:u})]),m=s.seats.map(u=>[u,`${u-1}`]);return a`<div class="solo-basics">
${B(o("page-opponents"),t.seats,m,u=>e({seats:u}))}
${B(o("page-bots-level"),t.bots,kt(s),u=>e({bots:u}))}
${B(o("page-length"),l,p,u=>e({rules:{...c,...n[u]}}))}
${wt(t.bot_pace,u=>e({bot_pace:u}))}
</div>`}function Zs({code:t,refusal:e,retry:s}){return e.code!=="no_such_room"?a`<${P}>
<p role="alert">${w(e)}</p>
${f(o("page-try-again"),s,"primary")}
<${X} />
<//>`:a`<${P}>
<p role="alert">${o("page-link-expired")}</p>
<${gt} wrongCode=${t} />
<a class="button" href="./#new">${o("page-start-new-table")}</a>
<${X} />
<//>`}function en({code:t,cancelled:e}){let{entry:s}=k(),n=s.waiting,{answerer:r}=n,{application:i}=s,[c,l]=g(!1),[p,m]=g(!1);A(()=>{s.relyOnList(t).then(m),s.peek(t).then($=>l($.type==="peek"&&!!$.slow))},[]);function u(){s.leave(),e()}return a`<${P}>
<h2>${r==="nobody"?o("page-nobody-can-answer"):o("page-waiting-for-answer")}</h2>
<p role="status">${w(n)}</p>
${(p||c)&&a`<p>${o(p?"page-request-is-listed":"page-close-and-come-back")}</p>`}
${i&&a`<p class="aside">${o("page-asked-as",{name:i.request.name})}</p>`}
${i?.isForPersonsSeat&&!p&&!c&&a`<${tn} answerer=${r} />`}
${f(o("page-cancel-request"),u)}
<${X} />
<//>`}function tn({answerer:t}){if(t==="host")return null;let e=t==="nobody"?o("page-old-browser-can-open"):o("page-can-only-be-lent");return a`<p class="aside">${e}</p>`}function sn({open:t}){let{room:e,member:s}=S(),{lines:n,countsFor:r}=xt(e.games),i=n.at(-1),c=i?.score.winners,l=c?U(c,r):o("page-game-is-over",{game:e.games}),p=!!s&&!!i?.players.includes(s.label);return a`<section class="last-game" aria-label=${o("page-last-game")}>
<p>${l}</p>
<${q} countsFor=${r} />
<div class="buttons">
${f(o("page-result"),()=>t("scores"),"small")}
${p&&f(o("page-review"),()=>t("review"),"small")}
<${le} number=${e.games} kind="small" />
${f(o("page-past-games"),()=>t("past"),"small")}
</div>
</section>`}function nn(){let{room:t,game:e}=S(),[s]=g(t.games),n=T({type:"review"}),r=n.replies?.[0];if(!r)return a`<${ls} asking=${n} />`;let i=e&&s===t.games,c=a`<h3>${o("page-game-number",{game:s})}</h3>`;return a`${!i&&c}
<p role="status">${cs(r)}</p>
<${ps} review=${r} handLabel=${o("page-your-hand")} />`}function is({game:t,hand:e,seat:s,name:n}){let r=T({type:"review",game:t,hand:e,seat:s}),i=r.replies?.[0];if(!i)return a`<${ls} asking=${r} />`;let c=i.lessons.length?o("page-review-lessons-of",{hand:e,name:n}):cs(i);return a`<p role="status">${c}</p>
<${ps} review=${i} handLabel=${o("page-held")} />`}function ls({asking:t}){return a`<${R}
asking=${t}
working=${o("page-reviewing")}
offline=${o("page-review-when-online")}
/>`}function cs({hand:t,lessons:e}){return e.length===0?o("page-review-no-lessons",{hand:t}):o("page-review-lessons",{hand:t})}function ps({review:t,handLabel:e}){let n=(t.praise?[...t.lessons,t.praise]:t.lessons).map(r=>a`<li>
<b>${w(r)}</b>
<${Le} label=${e} cards=${r.hand} />
<${Le} label=${o("page-the-pile")} cards=${r.pile} />
<${on} melds=${r.melds} />
</li>`);return a`<ul class="tallies">${n}</ul>`}function on({melds:t}){return t.length===0?null:a`<p><span>${o("page-review-table")}</span><span class="melds-then">${t.map(F)}</span></p>`}var L={left:42,right:268,top:16,bottom:166},H={x:296,radius:9,spacing:19},rn=14,an=6,ln=["none","8 4","2 3","12 3 2 3","4 4","14 4","2 7","8 3 2 3 2 3"];function us({lines:t,sheet:e}){let{target:s,game_hands:n}=e,r=cn(t,e),i=r.flatMap(x=>x.totals),[c,l]=[Math.min(...i),Math.max(s??1,...i)],p=s??l,m=x=>L.left+(L.right-L.left)*x/t.length,u=x=>L.top+(L.bottom-L.top)*(l-x)/(l-c),b=[p,0,c,Math.round(p/2)].filter((x,J,Q)=>Q.slice(0,J).every(ke=>Math.abs(u(ke)-u(x))>rn)).map(x=>a`<path class=${x===s?"target":"level"} d="M${L.left} ${u(x)}H${L.right}" />
<text x=${L.left-5} y=${u(x)} text-anchor="end">${N(x)}</text>`),v=Math.ceil(t.length/an),d=t.filter(({hand:x})=>x%v===0).map(({hand:x})=>a`<text x=${m(x)} y=${L.bottom+16}>${x}</text>`),h=pn(r.map(x=>u(x.final))),y=r.map(({side:x,totals:J,final:Q},ke)=>{let Ss=J.map((_s,Ts)=>`${m(Ts)},${u(_s)}`).join(" "),ve=h[ke];return a`<g class="seat${x}">
<polyline points=${Ss} stroke-dasharray=${ln[x]} />
<path d="M${L.right} ${u(Q)}L${H.x-H.radius} ${ve}" />
<circle cx=${H.x} cy=${ve} r=${H.radius} />
<text x=${H.x} y=${ve}>${x+1}</text>
</g>`}),_=r.map(({side:x,names:J,final:Q})=>a`<li>
<i class="seat${x}" aria-hidden="true">${x+1}</i><span>${Ye(J)}</span><b>${N(Q)}</b>
</li>`),O=s?o("page-race-to",{target:N(s)}):o("page-race-of",{hands:n});return a`<figure class="chart">
<figcaption>${O}</figcaption>
<svg viewBox="0 0 312 192" role="img" aria-label=${o("page-chart-described")}>
${b}
<text x="22" y=${L.bottom+16}>${o("page-hand-column")}</text>
${d}${y}
</svg>
<ol>${_}</ol>
</figure>`}function cn(t,{sides:e,counts_for:s}){let n=t[t.length-1],r=n.score.winners?s.map(({name:c})=>c):n.players;return[...new Set(e)].map(c=>{let l=e.indexOf(c);return{side:c,names:r.filter((p,m)=>e[m]===c),totals:[0,...t.map(p=>p.score.totals[l])],final:n.score.totals[l]}}).sort((c,l)=>l.final-c.final)}function pn(t){let e=-1/0;return t.map((s,n)=>{let r=L.bottom-H.spacing*(t.length-1-n);return e=Math.min(Math.max(s,e+H.spacing),r),e})}var ms=[{unit:"hand",by:-1,sign:"|\u2039",label:"page-previous-hand",key:"PageUp"},{unit:"turn",by:-1,sign:"\u2039\u2039",label:"page-previous-turn",key:"Shift+ArrowLeft"},{unit:"step",by:-1,sign:"\u2039",label:"page-previous-step",key:"ArrowLeft"},{unit:"step",by:1,sign:"\u203A",label:"page-next-step",key:"ArrowRight"},{unit:"turn",by:1,sign:"\u203A\u203A",label:"page-next-turn",key:"Shift+ArrowRight"},{unit:"hand",by:1,sign:"\u203A|",label:"page-next-hand",key:"PageDown"}],un={hand:"page-hand-column",turn:"page-unit-turn",step:"page-unit-step"};function fs({ask:t,lines:e,hand:s,chooseHand:n}){let{asking:r,positions:i}=mn(t,s),[c,l]=g(0),p=i.length-1,m=Math.min(c,p);function u({unit:y,by:_}){let O=i.length>0&&m===(_<0?0:p);y!=="hand"&&!O?i.length>0&&l(y==="step"?m+_:dn(i,m,_)):e[s-1+_]?(n(s+_),l(y!=="hand"&&_<0?1/0:0)):l(_<0?0:1/0)}$n(u);let $=e[s-1],b=i[m],v=a`<${R}
asking=${r}
working=${o("page-fetching-replay")}
offline=${o("page-replay-when-online")}
/>`,d=y=>b?.events.map(_=>re($.players,_,y)).join(" "),h=ms.map(y=>a`<button type="button" aria-label=${o(y.label)} aria-keyshortcuts=${y.key}
onClick=${()=>u(y)}
><b>${y.sign}</b><small>${o(un[y.unit])}</small></button>`);return a`<div class="face-up scroll" tabindex="0" role="group" aria-label=${o("page-all-cards")}>
${b?a`<${gn} position=${b} line=${$} isOver=${m===p} />`:v}
</div>
<p class="told" aria-hidden="true">${d(void 0)}</p>
<p class="unseen" role="status">${d(G)}</p>
<label class="place">
${o("page-hand-of-hands",{hand:s,hands:e.length})}
<input type="range" max=${p} value=${m} onInput=${nt(y=>l(Number(y)))} />
</label>
<div class="steps">${h}</div>`}function mn(t,e){let[s,n]=g(e),r=T({type:"replay",hand:s},`${s}`,t),i=r.replies??[],c=i[0]?.hand===s||!!r.refusal;E(()=>{c&&n(e)},[c,e]);let l=Ze(()=>fn(i.flatMap(p=>p.steps)),[i[0]]);return{asking:r,positions:i[0]?.hand===e?l:[]}}function fn(t){let e=[];for(let s of t){let n=e[e.length-1];e.push({...s,hands:s.hands.map((r,i)=>r??n.hands[i]),melds:s.melds.map((r,i)=>r??n.melds[i]),pile:s.pile??n.pile})}return e}function dn(t,e,s){let n=e+s;for(;t[n+1]&&t[n-1]?.turn===t[n].turn;)n+=s;return n}function $n(t){E(()=>{function e(s){let n=s.shiftKey?`Shift+${s.key}`:s.key,r=ms.find(({key:i})=>i===n);!r||s.altKey||s.ctrlKey||s.metaKey||(s.preventDefault(),t(r))}return addEventListener("keydown",e),()=>removeEventListener("keydown",e)})}function gn({position:t,line:e,isOver:s}){let{hands:n,melds:r,pile:i,stock:c,next_card:l,turn:p}=t,m=n.map(($,b)=>a`<li aria-current=${!s&&b===p}>
<span><i class="seat${b}" aria-hidden="true">${b+1}</i><bdi>${e.players[b]}</bdi></span>
${F($)}
${s&&a`<b>${Z(e.score.hand_scores[b])}</b>`}
</li>`),u=r.map($=>a`<div class="meld" role="img" aria-label=${Ht($,b=>e.players[b])}>
${Dt($,b=>b+1)}
</div>`);return a`<ul>${m}</ul>
<p>
<span>${o("page-stock-of",{count:c})}</span>${l&&F([l])}
<span>${o("page-pile")}</span>${F(i)}
</p>
<div class="felt" data-cropped>${u}</div>`}function V({children:t,...e}){return a`<${D} ...${e}>${t}<${K} session=${k()} /><//>`}function ds({past:t}){let{session:e}=S(),s=r=>e.connection.ask({...r,game:t.game}),n=!e.welcome?.token;return a`<p class="aside">${t.ended_at!==null&&W(t.ended_at)}</p>
<${Ie} ask=${s} past=${t} isWatcher=${n} working=${o("page-fetching-scores")} />`}function Ie({ask:t,working:e,past:s,isWatcher:n}){let r=T({type:"sheet"},"",t),[i,c]=g(1),[l,p]=g(""),m=r.replies;if(!m)return a`<${R} asking=${r} working=${e} offline=${o("page-scores-when-online")} />`;let u=m.flatMap(O=>O.hands),$=u[u.length-1],b=m[0].counts_for,v=u[i-1],d=()=>p(""),h=!n&&a`<div class="buttons ways-in">
${f(o("page-replay-hand",{hand:i}),()=>p("replay"),"primary")}
${s&&f(o("page-review-hand",{hand:i}),()=>p("review"))}
</div>`,y=a`<${V} title=${o("page-replay")} kind="replay" close=${d}>
<${fs} ask=${t} lines=${u} hand=${i} chooseHand=${c} />
<//>`,_=a`<${V} title=${o("page-review")} close=${d}>
<${hn} past=${s} line=${v} />
<//>`;return a`<p class="outcome">
${$.score.winners?U($.score.winners,b):o("page-game-unfinished")}
</p>
<${q} countsFor=${b} />
${m[0].lacks_proofs&&a`<p class="aside">${o("page-deals-have-no-proof")}</p>`}
${h}
<${us} lines=${u} sheet=${m[0]} />
<${St} lines=${u} countsFor=${b} shownHand=${i} choose=${c} />
${s&&a`<${le} number=${s.game} />`}
<h3>${o("page-hand-number",{hand:i})}</h3>
${h}
<${ce} names=${v.players} score=${v.score} />
${l==="replay"&&y}${l==="review"&&_}`}function hn({past:t,line:e}){let s=t.people.indexOf(S().state.player),[n,r]=g(Math.max(s,0)),i=e.players[n],c=B(o("page-review-of"),n,[...e.players.entries()],r);return a`<div class="game-choice">${c}</div>
<${is} key=${n} game=${t.game} hand=${e.hand} seat=${n} name=${i} />`}var yn=20;function bn(){let{room:t,game:e}=S(),s=e&&!e.winners?t.games-1:t.games,[n,r]=g(null);if(s===0)return a`<p>${o("page-no-past-games")}</p>`;let i=n&&a`<${V} title=${o("page-game-number",{game:n.game})} close=${()=>r(null)}>
<${ds} past=${n} />
<//>`;return a`<div class="past-games"><${$s} key=${s} before=${s+1} open=${r} /></div>
${i}`}function $s({before:t,open:e}){let s=T({type:"games",before:t,limit:yn}),[n,r]=g(!1),i=s.replies?.flatMap(p=>p.games);if(!i)return a`<${R}
asking=${s}
working=${o("page-fetching-scores")}
offline=${o("page-scores-when-online")}
/>`;let c=i.at(-1)?.game??1,l=n?a`<${$s} before=${c} open=${e} />`:f(o("page-older-games"),()=>r(!0));return[i.map(p=>a`<${wn} past=${p} open=${e} />`),c>1&&l]}function wn({past:t,open:e}){let{game:s,ended_at:n,hand_count:r,players:i,winners:c,counts_for:l}=t;return a`<button type="button" onClick=${()=>e(t)}>
<small>${n!==null&&W(n)}</small>
${U(c,l)}
<small>${o("page-past-game",{game:s,hands:r,names:i})}</small>
<${q} countsFor=${l} />
</button>`}var Ne=2970,kn=32;function vn({file:t,close:e}){let{connection:s}=k(),[n]=g(()=>new Me(s,t));return A(()=>()=>n.abandon(),[]),a`<${V} title=${o("page-saved-game")} close=${e}>
<p class="aside"><bdi>${t.name}</bdi></p>
<${Ie} ask=${n.ask} working=${o("page-opening-file")} />
<//>`}var Me=class{#e=!1;#o=!0;#t=null;constructor(e,s){this.connection=e,this.file=s}ask=async e=>{for(;this.#o;){let s=this.#e,n=await(s?this.connection.ask({...e,saved:!0}):this.#s()),r=gs(n);if(r?.code==="no_upload")this.#e=!1;else if(r||s)return n}return[]};abandon(){this.#o=!1}#s(){return this.#t??=this.#a().catch(()=>[xn()]).finally(()=>{this.#t=null}),this.#t}async#a(){let e=0;do{let s=e+Ne*(e?kn:1),n=new Uint8Array(await this.file.slice(e,s).arrayBuffer());if(!this.#o)return[];let r=await Promise.all(this.#r(e,n)),i=gs(r.flat());if(i)return[i];e=s}while(e<this.file.size);return this.#e=!0,[]}*#r(e,s){for(let n=0;n===0||n<s.length;n+=Ne){let r=btoa(String.fromCharCode(...s.subarray(n,n+Ne)));yield this.connection.ask({type:"upload",size:this.file.size,offset:e+n,data:r})}}},gs=t=>t.find(e=>e.type==="error"),xn=()=>({type:"error",code:"bad_record",message:o("page-file-unreadable")});function Sn({place:t}){let e=S().session.notebook.witnessed(t);return e?a`<${hs} recap=${e} />`:a`<${_n} place=${t} />`}function _n({place:{game:t,hand:e}}){let{session:s,room:n}=S(),r=T({type:"recap",game:t,hand:e===Qe?null:e});if(r.replies)return a`<${hs} recap=${r.replies[0]} />`;function i(){s.notebook.readOnFrom(t<n.games?{game:t+1,hand:1}:void 0),s.changed()}return a`<section class="result panel" aria-label=${o("page-result")}>
<div class="scroll">
<${R} asking=${r} working=${o("page-fetching-scores")} offline=${o("page-scores-when-online")} />
</div>
<div class="buttons">${r.refusal&&f(o("page-continue"),i)}</div>
</section>`}function hs({recap:t}){let{session:e,isMyTurn:s}=S(),{notebook:n}=e,r=Xe(t),i=n.isOver(r);function c(){n.markRead(t),e.changed()}function l(){n.readOnFrom(),e.changed()}let p=t.seat!==null&&ys(t.events,t.players,t.seat),m=i&&!n.hasNotesOn(r);return a`<${Bt} recap=${t} above=${p&&a`<p class="story">${p}</p>`}>
${s&&a`<p class="awaited" role="status">${o("page-your-turn-waits")}</p>`}
<div class="buttons">
${f(i?o("page-next-result"):o("page-continue"),c,"primary")}
${m&&f(o("page-skip-results"),l)}
</div>
<//>`}function Tn(){let{session:t,room:e,game:s,you:n}=S();if(!n||!s||t.notebook.unread)return null;let r=e.players??e.seats.map(l=>l?.label??""),i=ys(t.events,r,n.seat),c=()=>t.update({hasMissedNews:!1});return i&&a`<${I} kind="missed" words=${i}>${f(o("page-ok"),c,"small")}<//>`}function ys(t,e,s){let{hasHadTurn:n,missed:r}=Je(t,s);if(!r.length)return null;let i=r.map(l=>re(e,l,void 0,s)),c=n?o("page-since-your-turn"):o("page-before-your-turn");return a`<b>${c}</b> ${i.join(" ")}`}var On=4;function bs(t){let{room:e,game:s}=S(),n=s&&!s.winners?e.games-1:e.games,r=[...e.seats,...e.unseated].map(m=>m?.name),i=[t,e.season,n,...r].join(),c=T({type:"standings",all_time:t},i),l=c.replies?.[0],p=a`<${R}
asking=${c}
working=${o("page-fetching-scores")}
offline=${o("page-scores-when-online")}
/>`;return{standings:l,notYet:p}}function An(){let{can:t}=S(),[e,s]=g(!1),{standings:n,notYet:r}=bs(e);if(!n)return r;let i=(p,m)=>a`<button type="button" aria-pressed=${e===m} onClick=${()=>s(m)}>${p}</button>`,c=a`<${ht}
label=${o("page-new-season")}
request=${{type:"new_season"}}
question=${o("page-confirm-new-season")}
/>`,l=n.rows.filter(p=>p.games>0);return a`<div class="presets">${i(o("page-this-season"),!1)}${i(o("page-all-time"),!0)}</div>
${!n.all_time&&a`<h3>${Rn(n)}</h3>`}
<${ws} rows=${l} />
${t("new_season")&&!n.all_time&&l.length>0&&c}`}function Rn({season:t,season_began_at:e}){return e?o("page-season-since",{season:t,time:W(e)}):o("page-season",{season:t})}function Ln({open:t}){let{standings:e,notYet:s}=bs(!1),n=e?o("page-season-standings",{season:e.season}):o("page-standings"),r=e?.rows.filter(i=>i.games>0);return a`<section class="panel">
<header><h2>${n}</h2>${f(o("page-all-standings"),()=>t("standings"),"small")}</header>
${r?a`<${ws} rows=${r} most=${On} />`:s}
</section>`}function ws({rows:t,most:e=t.length}){let{state:s}=S();if(!t.length)return a`<p>${o("page-no-game-counted")}</p>`;let n=t.map((i,c)=>{let l=i.player===s.player;if(c>=e&&!l)return null;let p=1+t.findIndex(({wins:m,points:u})=>m===i.wins&&u===i.points);return a`<tr class=${l?"own":""}>
<th scope="row"><span><small>${p}</small><bdi>${i.name}</bdi></span></th>
<td>${i.games}</td>
<td><b>${i.wins}</b></td>
<td>${N(i.points)}</td>
<td>${i.best_hand!==null&&N(i.best_hand)}</td>
</tr>`}),r=[o("page-column-player"),o("page-column-games"),o("page-column-wins"),o("page-column-points"),o("page-column-best-hand")];return a`<table class="standings">
<thead><tr>${r.map(i=>a`<th scope="col">${i}</th>`)}</tr></thead>
<tbody>${n}</tbody>
</table>`}function En(){let{room:t}=S(),e={type:"how_to_play",rules:t.options,seats:t.seats.length},s=T(e,JSON.stringify(e)),n=s.replies?.[0].topics;return n?a`${n.map(r=>a`<${Cn} topic=${r} />`)}
<h3>${o("group-values")}</h3>
<${Nt} />
<h3>${o("page-at-this-table")}</h3>
<${ue} rules=${t} />
<${Mt} />
<p>${o("page-how-to-read-figures")}</p>
<h3>${o("page-controls")}</h3>
<p>${o("page-how-to-tap")}</p>
<p>${o("page-how-to-sort")}</p>
<p>${o("page-how-to-use-keys")}</p>`:a`<${R} asking=${s} working=${o("page-part-loading")} offline=${o("page-how-to-when-online")} />`}function Cn({topic:t}){return a`<h3>${w(t.title)}</h3>
<ul class="how-to">${t.points.map(e=>a`<${Pn} point=${e} />`)}</ul>`}function Pn({point:t}){let e=t.shows_stock&&a`<span class="card back"></span>`,s=e||t.examples.length>0;return a`<li>
<p>${w(t)}</p>
${s&&a`<div class="examples">${e}${t.examples.map(F)}</div>`}
</li>`}var In={hand:".hand",pile:".pile",melds:".felt"},Be=(t,e)=>`.${t} [data-card="${e}"]`;function ks(t,e,s){if(t.type==="draw")return Fe(t,".stock");if(t.type==="take"){let l=s[s.length-t.count];return e.depth===t.count?Fe(t):{key:"tutorial-tap-pile-card",args:{card:l},targets:[Be("pile",l)]}}let n=ae(t),r=e.hand.selected.map(({card:l})=>l),i=r.find(l=>!n.includes(l));if(i)return{key:"tutorial-put-back",args:{card:i},targets:[Be("hand",i)]};let c=n.filter(l=>!r.includes(l));return c.length===0?Fe(t):{key:"tutorial-tap-cards",args:{cards:c},targets:c.map(l=>Be("hand",l))}}function Fe(t,...e){return{key:"tutorial-tap-button",args:{button:Gt(t)},targets:[`[data-move="${t.type}"]`,...e]}}var vs=({subject:t})=>(t&&In[t])??"";function De(t,e){E(()=>{let s=e?document.querySelectorAll(e):[];for(let n of s)n.setAttribute(t,"");return()=>{for(let n of s)n.removeAttribute(t)}})}function z(){let t=et(se).session;return{session:t,step:t.step}}function xs({turn:t}){let{session:e,step:s}=z(),{pile:n}=s.state.game,r=s.wants&&ks(s.wants,t,n);return De("data-pointed",r?.targets.join()??""),De("data-shown",vs(s)),E(()=>t.hand.select([]),[s.at]),E(()=>e.toasts.clear(),[t.hand.selected.length]),a`<${He} instruction=${r} />`}function He({instruction:t}){let{session:e,step:s}=z(),n=tt();E(()=>n.current.focus(),[s.at]);let r=!s.wants&&s.at+1<s.steps,i=()=>e.checkOnline()&&e.goTo(s.at+1),c=!!(e.remark&&t);return a`<section class="guide" aria-label=${o("tutorial-guide")}>
<div>
<p key=${s.at} ref=${n} tabindex="-1" class=${c&&"unseen"}>${w(s.says)}</p>
<p class="remark" role="alert">${e.remark}</p>
<p class="instruction" role="status">${t&&a`<${Nn} instruction=${t} />`}</p>
${t&&a`<p class="keys">${o("tutorial-keys")}</p>`}
</div>
${r&&a`<button type="button" class="primary" data-once onClick=${i}>${o("tutorial-next")}</button>`}
</section>`}function Nn({instruction:{key:t,args:e}}){return a`<span aria-hidden="true">${o(t,e)}</span>
<span class="unseen">${o(t,e,G)}</span>`}var we=class{step=null;events=[];news=[];remark="";toasts={clear:()=>this.#s("")};connection={ask:e=>e.type==="move"?this.#o(e.move):this.#e.connection.ask(e)};#e;constructor(e,s){this.#e=e,this.changed=s,this.moves=new at(this)}get state(){return this.step?.state??null}checkOnline(){return this.#e.checkOnline()}tell(){this.#s(this.step?.wants?o("tutorial-not-now"):o("tutorial-read-first"))}async send({cards:e}){let s=this.step?.wants;return[{moves:s&&`${[...ae(s)].sort()}`==`${[...e].sort()}`?[s]:[]}]}async goTo(e){let[s]=await this.#e.connection.ask({type:"tutorial",at:e});s.type==="tutorial"?this.#t(s):s.type==="error"&&s.code==="bad_message"&&e>0?this.goTo(0):s.type==="error"&&this.#e.tell(w(s))}async#o(e){let[s]=await this.#e.connection.ask({type:"tutorial",at:this.step?.at,move:e});return s.type==="tutorial"?this.#t(s):s.type==="error"&&this.#s(w(s)),[]}#t(e){e.at!==this.step?.at&&(this.news=this.step&&e.at>0?e.state.events:[],this.events=[...e.at>0?this.events:[],...e.state.events],Mn(e.state.room),this.step=e,dt(e.at),this.#s(""))}#s(e){this.remark=e,this.changed()}};function Mn(t){for(let e of t.seats)e&&(e.name=e.bot?o("tutorial-opponents-name"):o("page-default-name"),e.label=e.name);t.players&&=t.seats.map(e=>e?.label??"")}function Bn({from:t,...e}){let s=k(),[,n]=g({}),[r]=g(()=>new we(s,()=>n({})));return A(()=>{r.goTo(t)},[]),r.step?a`<${se.Provider} value=${{session:r}}><${Fn} ...${e} /><//>`:a`<${P}>
<p role="status">${o("page-part-loading")}</p>
${f(o("page-back"),e.close)}
<//>`}function Fn(t){let{session:e,step:s}=z(),n=!!s.state.game?.tallies,r=s.at+1===s.steps;return yt(e.news,s.state.you?.seat,!1),A(()=>{r&&$t()},[r]),a`<div class="room tutorial">
<header class="bar">
${f(r?o("page-home"):o("tutorial-skip"),t.close,"small")}
<h1>${o("tutorial-progress",{step:s.at+1,steps:s.steps})}</h1>
</header>
<main class=${st("table",n&&"over")}>
${!n&&a`<div class="top"><${bt} /></div><${Wt} Guide=${xs} />`}
${n&&a`<${Dn}>${r&&a`<${Gn} ...${t} />`}<//>`}
</main>
</div>`}function Dn({children:t}){let{step:e}=z(),{room:s,game:n}=e.state,r=s.seats.map(c=>c?.label),i=a`<${ce} names=${r} score=${n} />`;return a`<${He} />
<section class="result panel" aria-label=${o("page-result")}>
<div class="scroll" tabindex="0" role="group" aria-label=${o("page-scores")}>
${e.counted.length?a`<ul class="counted">${e.counted.map(Hn)}</ul>`:i}
</div>
${t}
</section>`}function Hn({card:t,points:e}){return a`<li>
${lt(t)}<b aria-hidden="true">${Z(e)}</b>
<span class="unseen">${o("tutorial-card-points",{card:t,points:Z(e)},G)}</span>
</li>`}function Gn({play:t,opponents:e,problem:s}){let{session:n}=z();return a`<${C} words=${s} />
<p class="awaited">${o("tutorial-opponents",{count:e})}</p>
<div class="buttons">
${f(o("tutorial-play"),t,"primary")}
${f(o("tutorial-again"),()=>n.goTo(0))}
</div>`}export{Yt as Figures,Os as FiguresAtTable,En as HowToPlay,sn as LastGame,Ln as Leaders,Ls as Linking,Zs as NoTable,bn as PastGames,Ee as RecoveryLinkEnded,Cs as Restored,nn as Review,Pe as RulesChooser,vn as SavedGame,Tn as SinceYourTurn,Qs as SoloDialog,An as Standings,Ds as TurnAlertsOffer,Hs as TurnAlertsSwitch,Bn as Tutorial,Sn as UnreadResult,en as Waiting,Ys as YouAtTable,Ws as YouDialog};
