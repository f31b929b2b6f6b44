/* Made from clients/web by `make page`. For its libraries, see LICENSES.txt. */
import{$ as ie,$a as Fe,A as r,Aa as me,B as ct,Ba as Mt,C as lt,Ca as Ft,D as ae,Da as Bt,E as d,Ea as Dt,F as K,Fa as Wt,G as B,Ga as Gt,H as U,Ha as Ht,I as pt,Ia as fe,J as ut,Ja as Yt,K as mt,Ka as Kt,L as Ce,La as Ut,M as ft,Ma as qt,N as dt,Na as jt,O as $t,Oa as Vt,P as gt,Pa as O,Q as ht,Qa as A,R as q,Ra as zt,S,Sa as de,T,Ta as Qt,U as yt,Ua as Me,V as bt,Va as Jt,W as wt,Wa as Xt,X as D,Xa as $e,Y as C,Ya as V,Z as te,Za as z,_ as I,_a as ge,a as Re,aa as j,ab as Zt,b as Le,ba as kt,bb as es,c as Ee,ca as vt,cb as ts,d as Qe,da as xt,db as ss,e as Je,ea as W,eb as ns,f as Xe,fa as Ne,fb as os,g as H,ga as St,h as oe,ha as Tt,i as Ze,ia as _t,j as F,ja as Ot,k as n,ka as At,l as w,la as N,m as et,ma as ce,n as tt,na as le,o as st,oa as pe,p as nt,pa as Rt,q as Ie,qa as P,r as ot,ra as se,s as re,sa as ue,t as rt,ta as Pe,u as g,ua as Lt,v as _,va as Et,w as E,wa as It,x as Y,xa as Ct,y as at,ya as Nt,z as it,za as Pt}from"./page.js";function Us(){return r`<${rs} person=${S().session.people.seatOwner?.id} />`}function rs({person:t}){let e=O({type:"figures",person:t}),s=e.replies?.[0];if(!s)return r`<${A}
asking=${e}
working=${n("page-fetching-scores")}
offline=${n("page-scores-when-online")}
/>`;let{overall:o,spells:a}=s;return r`${o?.games?r`<${qs} against=${s.against} overall=${o} />`:r`<p>${n("page-no-game-counted")}</p>`}
<p>${n("figures-reviews",{count:o?.reviewed??0,lost:o?.mean_lost??0})}</p>
${a.length>1&&r`<${js} spells=${a} />`}
<p class="aside">${n("figures-what-counts")}</p>`}function qs({against:t,overall:e}){let s=t.map(({opposition:a,games:i,wins:l})=>[n("figures-opposition",{kind:a}),i,l]),o={count:e.hands,mean:e.mean_hand,best:e.best_hand};return r`${as(["figures-against","figures-games","figures-wins"],s)}
<p>${n("figures-hands",o)}</p>`}function js({spells:t}){function e(o,a){let i=o[a],l=Math.max(1,...t.map(c=>c[a]??0));return i!==null&&r`<b class=${a} style="--share: ${Math.max(0,i)/l}">${P(i)}</b>`}let s=t.map(o=>[oe(o.since),o.games,o.wins,e(o,"mean_hand"),e(o,"mean_lost")]);return as(["figures-from","figures-games","figures-wins","figures-mean-hand","figures-lost"],s)}function as(t,e){let s=e.map(([o,...a])=>r`<tr><th scope="row">${o}</th>${a.map(i=>r`<td>${i}</td>`)}</tr>`);return r`<table class="standings own-figures">
<thead><tr>${t.map(o=>r`<th scope="col">${n(o)}</th>`)}</tr></thead>
<tbody>${s}</tbody>
</table>`}function Vs({secret:t}){let{people:e,connection:s}=T(),[o,a]=g(null);async function i(){await e.ready;let[c]=await s.ask({type:"peek_link",secret:t});a(c)}_(()=>{i()},[]);let l=o?.type==="link_offer"?n("page-not-now"):n("page-home");return r`<${C}>
${!o&&r`<p role="status">${n("page-checking-link")}</p>`}
${o?.type==="error"&&r`<p role="alert">${w(o)}</p>`}
${o?.type==="link_offer"&&r`<${zs} secret=${t} offer=${o} />`}
${d(l,()=>e.showDeviceLink(null))}
<//>`}function zs({secret:t,offer:e}){let s=T(),{people:o}=s,{name:a}=e,[i,l]=g(null),[c]=g(!!o.withId(e.person)),{problem:p,attempt:u}=ie();E(()=>(Ee("linking",!0),()=>{Ee("linking",!1)}),[]);async function $(){let f=await o.ask({type:"use_link",secret:t,merged:i});if(f.type==="error")return w(f);o.switchTo(e.person),rt(!c),o.showDeviceLink(null),s.tell(n("page-device-linked",{name:a}))}function h(f){let y=n("page-merge-me",{other:f.name,name:a});return K(y,i===f.id,m=>l(m?f.id:null))}let v=o.all.filter(({id:f,devices:y})=>f!==e.person&&y.length===1),k=e.recovery?n("page-recovery-link-of",{name:a}):n("page-link-of",{name:a});return r`<h2>${k}</h2>
<p>${c?n("page-already-this-device",{name:a}):n("page-link-would-add",{name:a})}</p>
<p class="problem">${n("page-only-your-own-link")}</p>
${v.map(h)}
<${I} words=${p} />
${d(n("page-yes-i-am",{name:a}),()=>u($),"primary")}`}function Qs({person:t}){let{people:e}=T(),s=r`<span role="alert">${n("announcement-restored",{back_at:t.restored_to})}</span>`,o=()=>e.ask({type:"set_me",person:t.id,seen:!0});return r`<${N} words=${s}>${d(n("page-ok"),o,"small")}<//>`}function Be({makeAnother:t}){return r`<${N} words=${r`<span role="alert">${n("notice-recovery-link-ended")}</span>`}>
${d(n("page-make-recovery-link"),t,"small")}
<//>`}var Js=2e4,ke=class{person=null;obstacle="";failure="";isKnown=!1;isOn=!1;isBusy=!1;#e=!1;constructor(e){this.session=e}get isTurningOn(){return this.#e&&!this.isOn}get isToBeOffered(){return this.isKnown&&!this.isOn&&we(this.person)!==!1}async refresh(){if(this.isBusy)return;this.#o({isBusy:!0});let{people:e,has_key:s,seat_owner:o}=await this.#r({type:"me"}).catch(()=>({}));if(!e)return this.#o({isBusy:!1});let a=e.find(({id:p})=>p===o)??null,i=await is()||Xs(a,s),l=!i&&Notification.permission==="granted"&&ye(a),c=l&&!!a&&be(a);this.#o({person:a,obstacle:i,isOn:c,isKnown:!0}),this.#e=l,l&&await this.#t(e.filter(ye)).catch(p=>this.#i(p)),this.#n()}turnOn(){return this.#s(!0,async e=>{if(await Notification.requestPermission()!=="granted")throw new Q(await is()||n("page-push-not-allowed"));let{tables:s}=await this.#r({type:"tables",person:e.id});if(!s.some(({code:i})=>i===this.session.welcome?.code))throw new Q(n("page-push-needs-own-device"));let a=await this.#a();await this.#t(a.filter(i=>i.id===e.id||ye(i)))})}turnOff(){return this.#s(!1,async e=>{await this.#r({type:"subscribe",person:e.id,subscription:null}).catch(s=>{throw this.isOn=!0,s}),De(e,!1),!(await this.#a()).some(ye)&&await he(Zs()).catch(()=>{})})}decline(){De(this.person,!1),this.#o({failure:""})}async#s(e,s){if(!this.person||this.isBusy||!this.session.checkOnline())return this.session.changed();this.#e=e,this.#o({isOn:!1,isBusy:!0,failure:""}),await s(this.person).catch(o=>this.#i(o)),this.#n()}#n(){this.#e=!1,this.#o({isBusy:!1})}async#t(e){let{key:s}=await this.#r({type:"push_key"}),o=await cs(),a=await he(o.getSubscription()),i=e.some(h=>we(h)===a?.endpoint&&!be(h)),l=!!a&&!i&&en(a)===s;l||this.#o({isOn:!1}),a&&!l&&await he(a.unsubscribe());let c=await he(o.subscribe({userVisibleOnly:!0,applicationServerKey:s})),{endpoint:p="",keys:u={}}=c.toJSON(),$={endpoint:p,p256dh:u.p256dh,auth:u.auth,language:re};for(let h of e)we(h)===p&&be(h)&&!tn(h)||(await this.#r({type:"subscribe",person:h.id,subscription:$}),De(h,p),Le(`push language ${h.id}`,re));this.#o({isOn:!0,failure:""})}async#a(){return(await this.#r({type:"me"})).people}async#r(e){let[s]=await this.session.connection.ask(e);if(s.type==="error")throw new Q(w(s));return s}#i(e){let s=e instanceof Q?e.message:n("page-push-service-failed");this.#o({failure:s})}#o(e){Object.assign(this,e),this.session.changed()}},Q=class extends Error{};async function is(){return isSecureContext?!(await Ie)?.pushManager||!("Notification"in window)?"standalone"in navigator&&!navigator.standalone?n("page-push-needs-installing"):n("page-push-not-in-browser"):Notification.permission==="denied"?n("page-push-blocked"):"":n("page-push-needs-https")}function Xs(t,e){return t?"":e?n("page-push-needs-own-device"):n("page-push-needs-cookie")}async function cs(){return(await Ie).pushManager}async function Zs(){await(await(await cs()).getSubscription())?.unsubscribe()}function he(t){return new Promise((e,s)=>{let o=setTimeout(s,Js);t.then(e,s).finally(()=>clearTimeout(o))})}function en(t){let e=new Uint8Array(t.options.applicationServerKey??new ArrayBuffer(0));return btoa(String.fromCharCode(...e)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}var be=t=>t.devices.some(e=>e.is_this&&e.is_subscribed),tn=t=>Re(`push language ${t.id}`,"")!==re,ye=t=>!!t&&!!(we(t)??be(t)),we=t=>Re(`push ${t?.id??"nobody"}`,null),De=(t,e)=>Le(`push ${t?.id??"nobody"}`,e);var ls;function ps(){let{session:t}=S();return ls??=new ke(t),ls}function sn(t){let{session:e,room:s}=S(),{welcome:o}=e,a=ue(),i=t.person?.id;Pe(()=>{i&&!document.hidden&&ot(s.code,i)},[s.code,i]),_(()=>{a&&t.refresh()},[o,a,Je.tag]),Pe(()=>{a&&t.obstacle&&!document.hidden&&t.refresh()},[a])}function nn(){let{session:t,game:e,isMyTurn:s}=S(),o=ps();sn(o);let a=s||t.notebook.unread||e?.tallies;if(!ue()||!o.isToBeOffered||a)return null;if(o.isTurningOn)return r`<${N} kind="suggestion" words=${n("page-push-turning-on")} />`;let i=o.obstacle||o.failure;return i?r`<${N} kind="suggestion" words=${i}>
${d(n("page-ok"),()=>o.decline(),"small")}
<//>`:r`<${N} kind="suggestion" words=${n("page-push-offer")}>
<span class="buttons">
${d(n("page-push-accept"),()=>o.turnOn(),"small")}
${d(n("page-push-decline"),()=>o.decline(),"small")}
</span>
<//>`}function on(){let t=ps();if(!ue()||!t.isKnown)return null;let e=t.isTurningOn?n("page-push-turning-on"):t.obstacle||t.failure;return r`<fieldset class="turn-alerts" disabled=${!!t.obstacle} aria-busy=${t.isBusy}>
${K(n("page-push-switch"),t.isOn,s=>s?t.turnOn():t.turnOff())}
<p class="aside" role="status">${e}</p>
</fieldset>`}var rn=2e3;function us({person:t,done:e}){let s=T(),{url:o,endsAt:a,problem:i,makeAnother:l}=ds(t,!1),[c]=g(t.devices.length),p=t.devices.length>c,u=Date.now()>a;if(_(()=>{if(p)return s.tell(n("page-device-added")),e();if(u)return;let k=setInterval(()=>s.online&&s.people.ask({type:"me"}),rn);return()=>clearInterval(k)},[p,u]),!o)return r`<${fs} problem=${i} />`;if(u)return r`<p role="status">${n("page-device-link-expired")}</p>
${d(n("page-make-another-link"),l,"primary")}`;let $=Ze(a/1e3),h=r`<code>rummy link ${o}</code>`;return r`<p>${n("page-add-device-how",{time:$})}</p>
<${Me} link=${o} />
<p class="aside">${n("page-add-device-by-pasting")}</p>
<p class="aside">${et("page-add-terminal","command",h)}</p>`}function ms({person:t}){let{url:e,problem:s}=ds(t,!0);if(!e)return r`<${fs} problem=${s} />`;let o=`${n("page-recovery-file",{name:t.name})}
${e}
`,a=`data:text/plain;charset=utf-8,${encodeURIComponent(o)}`;return r`<p>${n("page-recovery-link-how")}</p>
<${Me} link=${e} />
<a class="button" download="rummy-recovery-link.txt" href=${a}>${n("page-save-as-file")}</a>`}function fs({problem:t}){let{online:e}=T();return t?r`<${I} words=${t} />`:r`<p role="status">${e?n("page-making-link"):n("page-link-when-online")}</p>`}function ds(t,e){let s=T(),[o,a]=g({url:"",endsAt:1/0,problem:""});async function i(){let[c]=await s.connection.ask({type:"make_link",person:t.id,recovery:e});if(c.type==="error"&&a({...o,url:"",problem:w(c)}),c.type!=="link")return;let p=zt(c.url)?new URL(`me#${c.secret}`,document.baseURI).href:c.url;a({url:p,endsAt:Date.now()+1e3*(c.seconds??1/0),problem:""}),await s.people.ask({type:"me"})}let l=Y(!1);return _(()=>{l.current||!s.online||(l.current=!0,i())},[s.online]),{...o,makeAnother:i}}var an={iphone:"page-device-iphone",ipad:"page-device-ipad",android:"page-device-android",mac:"page-device-mac",windows:"page-device-windows",linux:"page-device-linux",terminal:"page-device-terminal",other:"page-device-other"};function cn({firstPage:t,close:e}){let s=T();return r`<${W} title=${n("page-you")} close=${e}>
<${$s} firstPage=${t} close=${e} />
<${U} session=${s} />
<//>`}function ln(){let{state:t,people:e}=T();function s(o){Qe(),e.choose(o),Ce(dt(t?.room.code??"",null,o))}return r`<${yt} choose=${s} /><${$s} />`}function $s({firstPage:t="",close:e}){let s=T(),{people:o}=s,[a]=g(o.current?.id),[i,l]=g(t);_(()=>{o.refresh()},[]);let c=o.withId(a);if(!c)return r`<p role="status">${n("goodbye-signed-out")}</p>`;let p=()=>l("");if(i)return r`<${i==="add"?us:ms} person=${c} done=${p} />
${d(n("page-back"),p)}`;let u=async(y,m)=>{let x=!!s.state,R=await o.ask(y);if(R.type==="error"&&R.code!=="no_such_person")return s.tell(w(R));if(nt(c.id,c.name),x)return Ce(document.baseURI);e?.(),s.tell(m),await o.refresh()},$=async y=>{if(!s.checkOnline()||!confirm(pn(c,y)))return;let m={type:"sign_out",person:c.id,device:y.id};if(y.is_this)return u(m,n("goodbye-signed-out"));let x=await o.ask(m);x.type==="error"&&s.tell(w(x))},h=()=>{!s.checkOnline()||!confirm(n("page-confirm-forget-me",{name:c.name}))||u({type:"forget_me",person:c.id},n("page-forgotten"))},v=()=>{c.has_recovery_link&&!confirm(n("page-confirm-replace-recovery-link"))||l("recovery")},k=c.devices.map(y=>r`<${mn} person=${c} device=${y} signOut=${$} />`),f=c.has_recovery_link?n("page-replace-recovery-link"):n("page-make-recovery-link");return r`<${un} key=${c.name} person=${c} />
<h3>${n("page-your-devices")}</h3>
<ul class="devices">${k}</ul>
${c.is_recovery_link_ended&&r`<${Be} makeAnother=${v} />`}
<div class="menu">
${d(n("page-add-device"),()=>l("add"))}
${!c.is_recovery_link_ended&&d(f,v)}
</div>
<div class="inline">
<p class="aside">${n("page-forgetting-keeps-games")}</p>
${d(n("page-forget-me"),h,"small")}
</div>`}function pn(t,e){let{name:s,devices:o,has_recovery_link:a}=t,i={name:s,device:gs(t,e),note:hs(e)};return o.length>1?n("page-confirm-sign-out",i):a?n("page-confirm-sign-out-last"):n("page-confirm-sign-out-for-good")}function un({person:t}){let e=T(),[s,o]=g(t.name),{problem:a,attempt:i}=ie();async function l(){let c=await e.people.ask({type:"set_me",person:t.id,name:s});if(c.type==="error")return w(c);e.tell(n("page-renamed"))}return r`<form onSubmit=${ae(()=>i(l))}>
<div class="inline rename">
<${j} label=${n("page-your-name")} value=${s} set=${o} />
<button>${n("page-change-name")}</button>
</div>
<${I} words=${a} />
</form>`}function gs({devices:t},e){let s=t.filter(({kind:a})=>a===e.kind),o=n(an[e.kind]);return s.length>1?n("page-device-numbered",{kind:o,number:s.indexOf(e)+1}):o}function hs(t){return t.is_this?n("page-this-device"):n("page-device-dates",{added:F(t.added_at),seen:oe(t.seen_at)})}function mn({person:t,device:e,signOut:s}){return r`<li class="inline">
<p>${gs(t,e)}<small>${hs(e)}</small></p>
${d(n("page-sign-out"),()=>s(e),"small")}
</li>`}var ve=(t,e)=>Object.keys({...t,...e}).filter(s=>t[s]!==e[s]),M=(t,e)=>!ve(t,e).length;function We({hands:t,target:e,...s}){return[{...t&&{hands:t},...e&&{target:e}},s]}function ne({presets:t,preset_texts:e}){return[...e.map(({name:s,title:o,line:a})=>({name:w(o),line:w(a),options:t[s],preset:s})),...kt().map(s=>({...s,line:n("page-your-own-rules")}))]}function ys(t,e){return t.flatMap(s=>{let[o,a]=We(s.options);if(!M(o,{}))return s.preset?[]:s;let i=M(a,{})?n("page-no-house-rules"):s.line;return{...s,line:i,options:{...e,...a}}})}function bs(t,e){let s=i=>ve(i.options,e).length,[o]=[...t].sort((i,l)=>s(i)-s(l)),a=Y(o);return s(o)||(a.current=o),a.current}function ws({sets:t,...e}){let{catalogue:s,options:o,preview:a}=e,{name:i,options:l}=bs(t,o),c={...e,before:l},p=ve(l,o),u=a?.card_values??[],$=u.flatMap(({tabled:f,held:y})=>[f.option,y?.option]),h=f=>!$.includes(f)&&(f in o||f in l||!a?.idle_options.includes(f)),v=s.groups.map(({title:f,options:y},m)=>{let x=y.filter(b=>p.includes(b)).length,R=y.filter(h).map(b=>r`<${fn} key=${b} form=${c} option=${Pt(s,b)} />`);return r`<details open=${m===0}>
<summary>${w(f)} ${x>0&&r`<mark>${n("page-rules-changed",{count:x})}</mark>`}</summary>
${y.some(b=>$.includes(b))&&r`<${Gt} rows=${u} form=${c} />`}
${R}
</details>`}),k=p.length;return r`<details class="house-rules">
<summary>${n("page-house-rules")} ${k>0&&r`<mark>${n("page-rules-changed-from",{count:k,preset:i})}</mark>`}</summary>
${v}
</details>`}function fn(t){let e=t.form.preview?.idle_options.includes(t.option.name);return r`<div class="rule">
<div><${dn} ...${t} />${e&&r`<p class="aside">${n("page-rule-is-idle")}</p>`}</div>
<${Bt} ...${t} />
</div>`}function dn({form:t,option:e}){let s=Ct(e),o=Nt(t.options,e),a=c=>t.change({[e.name]:c});if(typeof o=="string"){let c=e.values.map(p=>r`<label class="toggle">
<input type="radio" name=${e.name} checked=${p.value===o} onChange=${()=>a(p.value)} />
<small>${w(p)}</small>
</label>`);return r`<div role="radiogroup" aria-label=${s}>${s}${c}</div>`}let i=r`<small>${Ht(t.options,e)??w(e)}</small>`;if(typeof o=="boolean")return[K(s,o,a),i];if(e.least!==null){let c=r`<${Dt} form=${t} option=${e} shown=${o} />`;return r`<label class="field"><span>${s}</span>${c}</label>${i}`}let l=e.values.map(({value:c})=>c).sort((c,p)=>Number(c)-Number(p)).map(c=>[c,`${c??n("page-rule-auto")}`]);return[B(s,o,l,a),i]}var $n=24,gn=/[^\s\p{DI}]/u,ks=(t,e)=>t.some(s=>M(s.options,e));function vs({sets:t,options:e,latest:s,choose:o,children:a}){let i=T(),[l,c]=g(null),p=()=>c(null);function u(f){p(),o(f)}function $(f){me(),ks(t,s())||M({...f.options,...s()},f.options)?u(f.options):c(f)}function h(f){i.checkOnline()&&confirm(n("page-confirm-delete-rules",{name:f}))&&xt(f),i.changed()}function v({name:f,options:y}){let m={...y,...e};return r`<${W} title=${n("page-keep-your-rules")} close=${p}>
<p>${n("page-preset-would-undo",{preset:f})}</p>
${a}
${!M(m,e)&&d(n("page-add-preset",{preset:f}),()=>u(m))}
${d(n("page-start-afresh",{preset:f}),()=>u(y))}
<//>`}let k=t.map(f=>{let{name:y}=f,m=r`<button type="button" class="delete" aria-label=${n("page-delete-rules",{name:y})}
onClick=${()=>h(y)}>×</button>`,x=M(f.options,e);return r`<div class=${x?"primary":""}>
<button type="button" aria-pressed=${x} aria-description=${f.line} onClick=${()=>$(f)}>
<bdi>${y}</bdi>
</button>
<small>${f.line}</small>
${!f.preset&&m}
</div>`});return r`<div class="rule-cards">${k}</div>${l&&v(l)}`}function xs({sets:t,options:e}){let s=T(),[o,a]=g(""),i=Ft(e);if(ks(t,e))return null;async function l(){let p=o.trim();if(!gn.test(p))return s.tell(n("page-rules-need-name"));let $=ne(s.catalogue).find(v=>st(v.name,p));if($?.preset)return s.tell(n("page-rules-name-is-a-preset",{name:p}));if(!s.checkOnline())return;let h=await i();!h||$&&!confirm(n("page-confirm-replace-rules",{name:$.name}))||await vt(s,{name:p,options:h})&&a("")}function c(p){p.key==="Enter"&&(p.preventDefault(),l())}return r`<div class="naming"><div class="inline">
<${j} label=${n("page-name-for-rules")} value=${o} set=${a} maxlength=${$n}
required=${!1} takesFocus=${!1} onKeyDown=${c} />
${d(n("page-keep-rules"),l)}
</div></div>`}function Ge({options:t,seats:e,set:s,length:o}){let{catalogue:a}=T(),{preview:i,problem:l}=It(t,e),c=Y(null),p=()=>c.current??t;async function u(k){let f=a?.options.filter(({name:x,default:R})=>x in k&&k[x]!==R),y=Object.fromEntries(f?.map(({name:x})=>[x,k[x]])??[]);c.current=y;let m=await s(y);return c.current===y&&(c.current=null),m}if(!a)return null;let $=k=>u({...p(),...k}),h=o?ys(ne(a),o):ne(a),v=i&&r`<${fe} rules=${i} />`;return r`<${vs} sets=${h} latest=${p} options=${t} choose=${u}>${v}<//>
<${ws} sets=${h} catalogue=${a} options=${t} preview=${i} change=${$} />
${l?r`<${I} words=${l} />`:v}
<${xs} sets=${h} options=${t} />`}var hn=["sprint","quick","classic","marathon"];function yn({start:t,close:e}){let s=T(),o=s.catalogue,a=Ne(),[i,l]=We(a.rules),c=hn.map(m=>o.presets[m]),p=c.find(m=>M(m,i));function u(m){St(m),s.changed()}async function $(m){if(!s.checkOnline())return n("page-not-connected");let{rules:x,seats:R}={...Ne(),...m},[b]=await s.connection.ask({type:"preview",rules:x,seats:R});return b.type!=="error"?void u(m):(s.tell(w(b)),w(b))}function h(){me(),e()}async function v(){await Mt(s)&&(e(),t())}let k=(p?c:[...c,i]).map(m=>[m,Tt(m,o)]),f=o.seats.map(m=>[m,`${m}`]),y={options:a.rules,seats:a.seats,set:m=>$({rules:m})};return r`<${W} title=${n("page-play-bots")} close=${h}>
<div class="solo-basics">
${B(n("page-seats"),a.seats,f,m=>$({seats:m}))}
${B(n("page-bots-level"),a.bots,Et(o),m=>u({bots:m}))}
${B(n("page-length"),p??i,k,m=>u({rules:{...l,...m}}))}
${Lt(a.bot_pace,m=>u({bot_pace:m}))}
</div>
<details><summary>${n("page-rules")}</summary><${Ge} ...${y} length=${p??{}} /></details>
<${Wt} ...${y} />
${d(n("page-deal"),v,"primary")}
<${U} session=${s} />
<//>`}function bn({code:t,refusal:e,retry:s}){return e.code!=="no_such_room"?r`<${C}>
<p role="alert">${w(e)}</p>
${d(n("page-try-again"),s,"primary")}
<${te} />
<//>`:r`<${C}>
<p role="alert">${n("page-link-expired")}</p>
<${At} wrongCode=${t} />
<a class="button" href="./#new">${n("page-start-new-table")}</a>
<${te} />
<//>`}function wn({code:t,cancelled:e}){let{entry:s}=T(),o=s.waiting,{answerer:a}=o,{application:i}=s,[l,c]=g(!1),[p,u]=g(!1);_(()=>{s.relyOnList(t).then(u),s.peek(t).then(h=>c(h.type==="peek"&&!!h.slow))},[]);function $(){s.leave(),e()}return r`<${C}>
<h2>${a==="nobody"?n("page-nobody-can-answer"):n("page-waiting-for-answer")}</h2>
<p role="status">${w(o)}</p>
${(p||l)&&r`<p>${n(p?"page-request-is-listed":"page-close-and-come-back")}</p>`}
${i&&r`<p class="aside">${n("page-asked-as",{name:i.request.name})}</p>`}
${i?.isForPersonsSeat&&!p&&!l&&r`<${kn} answerer=${a} />`}
${d(n("page-cancel-request"),$)}
<${te} />
<//>`}function kn({answerer:t}){if(t==="host")return null;let e=t==="nobody"?n("page-old-browser-can-open"):n("page-can-only-be-lent");return r`<p class="aside">${e}</p>`}function vn({open:t}){let{room:e,member:s}=S(),{lines:o,countsFor:a}=Zt(e.games),i=o.at(-1),l=i?.score.winners,c=l?V(l,a):n("page-game-is-over",{game:e.games}),p=!!s&&!!i?.players.includes(s.label);return r`<section class="last-game" aria-label=${n("page-last-game")}>
<p>${c}</p>
<${z} countsFor=${a} />
<div class="buttons">
${d(n("page-result"),()=>t("scores"),"small")}
${p&&d(n("page-review"),()=>t("review"),"small")}
<${$e} number=${e.games} kind="small" />
${d(n("page-past-games"),()=>t("past"),"small")}
</div>
</section>`}function xn(){let{room:t,game:e}=S(),[s]=g(t.games),o=O({type:"review"}),a=o.replies?.[0];if(!a)return r`<${Ts} asking=${o} />`;let i=e&&s===t.games,l=r`<h3>${n("page-game-number",{game:s})}</h3>`;return r`${!i&&l}
<p role="status">${_s(a)}</p>
<${Os} review=${a} handLabel=${n("page-your-hand")} />`}function Ss({game:t,hand:e,seat:s,name:o}){let a=O({type:"review",game:t,hand:e,seat:s}),i=a.replies?.[0];if(!i)return r`<${Ts} asking=${a} />`;let l=i.lessons.length?n("page-review-lessons-of",{hand:e,name:o}):_s(i);return r`<p role="status">${l}</p>
<${Os} review=${i} handLabel=${n("page-held")} />`}function Ts({asking:t}){return r`<${A}
asking=${t}
working=${n("page-reviewing")}
offline=${n("page-review-when-online")}
/>`}function _s({hand:t,lessons:e}){return e.length===0?n("page-review-no-lessons",{hand:t}):n("page-review-lessons",{hand:t})}function Os({review:t,handLabel:e}){let o=(t.praise?[...t.lessons,t.praise]:t.lessons).map(a=>r`<li>
<b>${w(a)}</b>
<${Fe} label=${e} cards=${a.hand} />
<${Fe} label=${n("page-the-pile")} cards=${a.pile} />
<${Sn} melds=${a.melds} />
</li>`);return r`<ul class="tallies">${o}</ul>`}function Sn({melds:t}){return t.length===0?null:r`<p><span>${n("page-review-table")}</span><span class="melds-then">${t.map(D)}</span></p>`}var L={left:42,right:268,top:16,bottom:166},G={x:296,radius:9,spacing:19},Tn=14,_n=6,On=["none","8 4","2 3","12 3 2 3","4 4","14 4","2 7","8 3 2 3 2 3"];function As({lines:t,sheet:e}){let{target:s,game_hands:o}=e,a=An(t,e),i=a.flatMap(b=>b.totals),[l,c]=[Math.min(...i),Math.max(s??1,...i)],p=s??c,u=b=>L.left+(L.right-L.left)*b/t.length,$=b=>L.top+(L.bottom-L.top)*(c-b)/(c-l),v=[p,0,l,Math.round(p/2)].filter((b,Z,ee)=>ee.slice(0,Z).every(Oe=>Math.abs($(Oe)-$(b))>Tn)).map(b=>r`<path class=${b===s?"target":"level"} d="M${L.left} ${$(b)}H${L.right}" />
<text x=${L.left-5} y=${$(b)} text-anchor="end">${P(b)}</text>`),k=Math.ceil(t.length/_n),f=t.filter(({hand:b})=>b%k===0).map(({hand:b})=>r`<text x=${u(b)} y=${L.bottom+16}>${b}</text>`),y=Rn(a.map(b=>$(b.final))),m=a.map(({side:b,totals:Z,final:ee},Oe)=>{let Hs=Z.map((Ys,Ks)=>`${u(Ks)},${$(Ys)}`).join(" "),Ae=y[Oe];return r`<g class="seat${b}">
<polyline points=${Hs} stroke-dasharray=${On[b]} />
<path d="M${L.right} ${$(ee)}L${G.x-G.radius} ${Ae}" />
<circle cx=${G.x} cy=${Ae} r=${G.radius} />
<text x=${G.x} y=${Ae}>${b+1}</text>
</g>`}),x=a.map(({side:b,names:Z,final:ee})=>r`<li>
<i class="seat${b}" aria-hidden="true">${b+1}</i><span>${Xe(Z)}</span><b>${P(ee)}</b>
</li>`),R=s?n("page-race-to",{target:P(s)}):n("page-race-of",{hands:o});return r`<figure class="chart">
<figcaption>${R}</figcaption>
<svg viewBox="0 0 312 192" role="img" aria-label=${n("page-chart-described")}>
${v}
<text x="22" y=${L.bottom+16}>${n("page-hand-column")}</text>
${f}${m}
</svg>
<ol>${x}</ol>
</figure>`}function An(t,{sides:e,counts_for:s}){let o=t[t.length-1],a=o.score.winners?s.map(({name:l})=>l):o.players;return[...new Set(e)].map(l=>{let c=e.indexOf(l);return{side:l,names:a.filter((p,u)=>e[u]===l),totals:[0,...t.map(p=>p.score.totals[c])],final:o.score.totals[c]}}).sort((l,c)=>c.final-l.final)}function Rn(t){let e=-1/0;return t.map((s,o)=>{let a=L.bottom-G.spacing*(t.length-1-o);return e=Math.min(Math.max(s,e+G.spacing),a),e})}var Rs=[{unit:"hand",by:-1,sign:"|\u2039",label:"page-previous-hand",key:"PageUp"},{unit:"turn",by:-1,sign:"\u2039\u2039",label:"page-previous-turn",key:"Shift+ArrowLeft"},{unit:"step",by:-1,sign:"\u2039",label:"page-previous-step",key:"ArrowLeft"},{unit:"step",by:1,sign:"\u203A",label:"page-next-step",key:"ArrowRight"},{unit:"turn",by:1,sign:"\u203A\u203A",label:"page-next-turn",key:"Shift+ArrowRight"},{unit:"hand",by:1,sign:"\u203A|",label:"page-next-hand",key:"PageDown"}],Ln={hand:"page-hand-column",turn:"page-unit-turn",step:"page-unit-step"};function Ls({ask:t,lines:e,hand:s,chooseHand:o}){let{asking:a,positions:i}=En(t,s),[l,c]=g(0),p=i.length-1,u=Math.min(l,p);function $({unit:m,by:x}){let R=i.length>0&&u===(x<0?0:p);m!=="hand"&&!R?i.length>0&&c(m==="step"?u+x:Cn(i,u,x)):e[s-1+x]?(o(s+x),c(m!=="hand"&&x<0?1/0:0)):c(x<0?0:1/0)}Nn($);let h=e[s-1],v=i[u],k=r`<${A}
asking=${a}
working=${n("page-fetching-replay")}
offline=${n("page-replay-when-online")}
/>`,f=m=>v?.events.map(x=>le(h.players,x,m)).join(" "),y=Rs.map(m=>r`<button type="button" aria-label=${n(m.label)} aria-keyshortcuts=${m.key}
onClick=${()=>$(m)}
><b>${m.sign}</b><small>${n(Ln[m.unit])}</small></button>`);return r`<div class="face-up scroll" tabindex="0" role="group" aria-label=${n("page-all-cards")}>
${v?r`<${Pn} position=${v} line=${h} isOver=${u===p} />`:k}
</div>
<p class="told" aria-hidden="true">${f(void 0)}</p>
<p class="unseen" role="status">${f(H)}</p>
<label class="place">
${n("page-hand-of-hands",{hand:s,hands:e.length})}
<input type="range" max=${p} value=${u} onInput=${lt(m=>c(Number(m)))} />
</label>
<div class="steps">${y}</div>`}function En(t,e){let[s,o]=g(e),a=O({type:"replay",hand:s},`${s}`,t),i=a.replies??[],l=i[0]?.hand===s||!!a.refusal;E(()=>{l&&o(e)},[l,e]);let c=at(()=>In(i.flatMap(p=>p.steps)),[i[0]]);return{asking:a,positions:i[0]?.hand===e?c:[]}}function In(t){let e=[];for(let s of t){let o=e[e.length-1];e.push({...s,hands:s.hands.map((a,i)=>a??o.hands[i]),melds:s.melds.map((a,i)=>a??o.melds[i]),pile:s.pile??o.pile})}return e}function Cn(t,e,s){let o=e+s;for(;t[o+1]&&t[o-1]?.turn===t[o].turn;)o+=s;return o}function Nn(t){E(()=>{function e(s){let o=s.shiftKey?`Shift+${s.key}`:s.key,a=Rs.find(({key:i})=>i===o);!a||s.altKey||s.ctrlKey||s.metaKey||(s.preventDefault(),t(a))}return addEventListener("keydown",e),()=>removeEventListener("keydown",e)})}function Pn({position:t,line:e,isOver:s}){let{hands:o,melds:a,pile:i,stock:l,next_card:c,turn:p}=t,u=o.map((v,k)=>r`<li aria-current=${!s&&k===p}>
<span><i class="seat${k}" aria-hidden="true">${k+1}</i><bdi>${e.players[k]}</bdi></span>
${D(v)}
${s&&r`<b>${se(e.score.hand_scores[k])}</b>`}
</li>`),$=e.players.map(v=>({name:v})),h=a.map((v,k)=>r`<${ns} meld=${v} index=${k} sitters=${$} />`);return r`<ul>${u}</ul>
<p>
<span>${n("page-stock-of",{count:l})}</span>${c&&D([c])}
<span>${n("page-pile")}</span>${D(i)}
</p>
<div class="felt" data-cropped>${h}</div>`}function J({children:t,...e}){return r`<${W} ...${e}>${t}<${U} session=${T()} /><//>`}function Es({past:t}){let{session:e}=S(),s=a=>e.connection.ask({...a,game:t.game}),o=!e.welcome?.token;return r`<p class="aside">${t.ended_at!==null&&F(t.ended_at)}</p>
<${He} ask=${s} past=${t} isWatcher=${o} working=${n("page-fetching-scores")} />`}function He({ask:t,working:e,past:s,isWatcher:o}){let a=O({type:"sheet"},"",t),[i,l]=g(1),[c,p]=g(""),u=a.replies;if(!u)return r`<${A} asking=${a} working=${e} offline=${n("page-scores-when-online")} />`;let $=u.flatMap(R=>R.hands),h=$[$.length-1],v=u[0].counts_for,k=$[i-1],f=()=>p(""),y=!o&&r`<div class="buttons ways-in">
${d(n("page-replay-hand",{hand:i}),()=>p("replay"),"primary")}
${s&&d(n("page-review-hand",{hand:i}),()=>p("review"))}
</div>`,m=r`<${J} title=${n("page-replay")} kind="replay" close=${f}>
<${Ls} ask=${t} lines=${$} hand=${i} chooseHand=${l} />
<//>`,x=r`<${J} title=${n("page-review")} close=${f}>
<${Mn} past=${s} line=${k} />
<//>`;return r`<p class="outcome">
${h.score.winners?V(h.score.winners,v):n("page-game-unfinished")}
</p>
<${z} countsFor=${v} />
${u[0].lacks_proofs&&r`<p class="aside">${n("page-deals-have-no-proof")}</p>`}
${y}
<${As} lines=${$} sheet=${u[0]} />
<${es} lines=${$} countsFor=${v} shownHand=${i} choose=${l} />
${s&&r`<${$e} number=${s.game} />`}
<h3>${n("page-hand-number",{hand:i})}</h3>
${y}
<${ge} names=${k.players} score=${k.score} />
${c==="replay"&&m}${c==="review"&&x}`}function Mn({past:t,line:e}){let s=t.people.indexOf(S().state.player),[o,a]=g(Math.max(s,0)),i=e.players[o],l=B(n("page-review-of"),o,[...e.players.entries()],a);return r`<div class="game-choice">${l}</div>
<${Ss} key=${o} game=${t.game} hand=${e.hand} seat=${o} name=${i} />`}var Fn=20;function Bn(){let{room:t,game:e}=S(),s=e&&!e.winners?t.games-1:t.games,[o,a]=g(null);if(s===0)return r`<p>${n("page-no-past-games")}</p>`;let i=o&&r`<${J} title=${n("page-game-number",{game:o.game})} close=${()=>a(null)}>
<${Es} past=${o} />
<//>`;return r`<div class="past-games"><${Is} key=${s} before=${s+1} open=${a} /></div>
${i}`}function Is({before:t,open:e}){let s=O({type:"games",before:t,limit:Fn}),[o,a]=g(!1),i=s.replies?.flatMap(p=>p.games);if(!i)return r`<${A}
asking=${s}
working=${n("page-fetching-scores")}
offline=${n("page-scores-when-online")}
/>`;let l=i.at(-1)?.game??1,c=o?r`<${Is} before=${l} open=${e} />`:d(n("page-older-games"),()=>a(!0));return[i.map(p=>r`<${Dn} past=${p} open=${e} />`),l>1&&c]}function Dn({past:t,open:e}){let{game:s,ended_at:o,hand_count:a,players:i,winners:l,counts_for:c}=t;return r`<button type="button" onClick=${()=>e(t)}>
<small>${o!==null&&F(o)}</small>
${V(l,c)}
<small>${n("page-past-game",{game:s,hands:a,names:i})}</small>
<${z} countsFor=${c} />
</button>`}var Ye=2970,Wn=32;function Gn({file:t,close:e}){let{connection:s}=T(),[o]=g(()=>new Ke(s,t));return _(()=>()=>o.abandon(),[]),r`<${J} title=${n("page-saved-game")} close=${e}>
<p class="aside"><bdi>${t.name}</bdi></p>
<${He} ask=${o.ask} working=${n("page-opening-file")} />
<//>`}var Ke=class{#e=!1;#s=!0;#n=null;constructor(e,s){this.connection=e,this.file=s}ask=async e=>{for(;this.#s;){let s=this.#e,o=await(s?this.connection.ask({...e,saved:!0}):this.#t()),a=Cs(o);if(a?.code==="no_upload")this.#e=!1;else if(a||s)return o}return[]};abandon(){this.#s=!1}#t(){return this.#n??=this.#a().catch(()=>[Hn()]).finally(()=>{this.#n=null}),this.#n}async#a(){let e=0;do{let s=e+Ye*(e?Wn:1),o=new Uint8Array(await this.file.slice(e,s).arrayBuffer());if(!this.#s)return[];let a=await Promise.all(this.#r(e,o)),i=Cs(a.flat());if(i)return[i];e=s}while(e<this.file.size);return this.#e=!0,[]}*#r(e,s){for(let o=0;o===0||o<s.length;o+=Ye){let a=btoa(String.fromCharCode(...s.subarray(o,o+Ye)));yield this.connection.ask({type:"upload",size:this.file.size,offset:e+o,data:a})}}},Cs=t=>t.find(e=>e.type==="error"),Hn=()=>({type:"error",code:"bad_record",message:n("page-file-unreadable")});function Yn({place:t}){let e=S().session.notebook.witnessed(t);return e?r`<${Ns} recap=${e} />`:r`<${Kn} place=${t} />`}function Kn({place:{game:t,hand:e}}){let{session:s,room:o}=S(),a=O({type:"recap",game:t,hand:e===ut?null:e});if(a.replies)return r`<${Ns} recap=${a.replies[0]} />`;function i(){s.notebook.readOnFrom(t<o.games?{game:t+1,hand:1}:void 0),s.changed()}return r`<section class="result panel" aria-label=${n("page-result")}>
<div class="scroll">
<${A} asking=${a} working=${n("page-fetching-scores")} offline=${n("page-scores-when-online")} />
</div>
<div class="buttons">${a.refusal&&d(n("page-continue"),i)}</div>
</section>`}function Ns({recap:t}){let{session:e,isMyTurn:s}=S(),{notebook:o}=e,a=mt(t),i=o.isOver(a);function l(){o.markRead(t),e.changed()}function c(){o.readOnFrom(),e.changed()}let p=t.seat!==null&&Ps(t.events,t.players,t.seat),u=i&&!o.hasNotesOn(a);return r`<${ts} recap=${t} above=${p&&r`<p class="story">${p}</p>`}>
${s&&r`<p class="awaited" role="status">${n("page-your-turn-waits")}</p>`}
<div class="buttons">
${d(i?n("page-next-result"):n("page-continue"),l,"primary")}
${u&&d(n("page-skip-results"),c)}
</div>
<//>`}function Un(){let{session:t,room:e,game:s,you:o}=S();if(!o||!s||t.notebook.unread)return null;let a=e.players??e.seats.map(c=>c?.label??""),i=Ps(t.events,a,o.seat),l=()=>t.update({hasMissedNews:!1});return i&&r`<${N} kind="missed" words=${i}>${d(n("page-ok"),l,"small")}<//>`}function Ps(t,e,s){let{hasHadTurn:o,missed:a}=pt(t,s);if(!a.length)return null;let i=a.map(c=>le(e,c,void 0,s)),l=o?n("page-since-your-turn"):n("page-before-your-turn");return r`<b>${l}</b> ${i.join(" ")}`}var qn=4;function Ms(t){let{room:e,game:s}=S(),o=s&&!s.winners?e.games-1:e.games,a=[...e.seats,...e.unseated].map(u=>u?.name),i=[t,e.season,o,...a].join(),l=O({type:"standings",all_time:t},i),c=l.replies?.[0],p=r`<${A}
asking=${l}
working=${n("page-fetching-scores")}
offline=${n("page-scores-when-online")}
/>`;return{standings:c,notYet:p}}function jn(){let{can:t}=S(),[e,s]=g(!1),{standings:o,notYet:a}=Ms(e);if(!o)return a;let i=(p,u)=>r`<button type="button" aria-pressed=${e===u} onClick=${()=>s(u)}>${p}</button>`,l=r`<${ce}
label=${n("page-new-season")}
request=${{type:"new_season"}}
question=${n("page-confirm-new-season")}
/>`,c=o.rows.filter(p=>p.games>0);return r`<div class="presets">${i(n("page-this-season"),!1)}${i(n("page-all-time"),!0)}</div>
${!o.all_time&&r`<h3>${Vn(o)}</h3>`}
<${Fs} rows=${c} />
${t("new_season")&&!o.all_time&&c.length>0&&l}`}function Vn({season:t,season_began_at:e}){return e?n("page-season-since",{season:t,time:F(e)}):n("page-season",{season:t})}function zn({open:t}){let{standings:e,notYet:s}=Ms(!1),o=e?n("page-season-standings",{season:e.season}):n("page-standings"),a=e?.rows.filter(i=>i.games>0);return r`<section class="panel">
<header><h2>${o}</h2>${d(n("page-all-standings"),()=>t("standings"),"small")}</header>
${a?r`<${Fs} rows=${a} most=${qn} />`:s}
</section>`}function Fs({rows:t,most:e=t.length}){let{state:s}=S();if(!t.length)return r`<p>${n("page-no-game-counted")}</p>`;let o=t.map((i,l)=>{let c=i.player===s.player;if(l>=e&&!c)return null;let p=1+t.findIndex(({wins:u,points:$})=>u===i.wins&&$===i.points);return r`<tr class=${c?"own":""}>
<th scope="row"><span><small>${p}</small><bdi>${i.name}</bdi></span></th>
<td>${i.games}</td>
<td><b>${i.wins}</b></td>
<td>${P(i.points)}</td>
<td>${i.best_hand!==null&&P(i.best_hand)}</td>
</tr>`}),a=[n("page-column-player"),n("page-column-games"),n("page-column-wins"),n("page-column-points"),n("page-column-best-hand")];return r`<table class="standings">
<thead><tr>${a.map(i=>r`<th scope="col">${i}</th>`)}</tr></thead>
<tbody>${o}</tbody>
</table>`}function Qn(){let{room:t}=S(),e={type:"how_to_play",rules:t.options,seats:t.seats.length},s=O(e,JSON.stringify(e)),o=s.replies?.[0].topics;return o?r`${o.map(a=>r`<${Jn} topic=${a} />`)}
<h3>${n("group-values")}</h3>
<${Yt} />
<h3>${n("page-at-this-table")}</h3>
<${fe} rules=${t} />
<${Kt} />
<p>${n("page-how-to-read-figures")}</p>
<h3>${n("page-controls")}</h3>
<p>${n("page-how-to-tap")}</p>
<p>${n("page-how-to-sort")}</p>
<p>${n("page-how-to-use-keys")}</p>`:r`<${A} asking=${s} working=${n("page-part-loading")} offline=${n("page-how-to-when-online")} />`}function Jn({topic:t}){return r`<h3>${w(t.title)}</h3>
<ul class="how-to">${t.points.map(e=>r`<${Xn} point=${e} />`)}</ul>`}function Xn({point:t}){let e=t.shows_stock&&r`<span class="card back"></span>`,s=e||t.examples.length>0;return r`<li>
<p>${w(t)}</p>
${s&&r`<div class="examples">${e}${t.examples.map(D)}</div>`}
</li>`}var xe=t=>t.replace(/^\w+:\/\//,""),Se=t=>t.slice(0,t.lastIndexOf("/r/"));function Zn(){let{room:t}=S(),e=Se(de());return r`<p>${n("page-television-explained")}</p>
${t.locked&&r`<${eo} />`}
<p>${n("page-television-type-this")}</p>
<p class="felt television-address"><bdi>${xe(e)}<wbr />/tv/<b>${t.code}</b></bdi></p>
<${Jt} link=${e} />
<footer>
<a class="button primary" href="tv/${t.code}" target="_blank">${bt("screen")}${n("page-television-here")}</a>
</footer>`}function eo(){let{can:t}=S(),e=r`<${ce} label=${n("page-unlock")} request=${{type:"set_up",locked:!1}} />`;return r`<p class="problem" role="status">${n("page-television-locked")}</p>${t("set_up")&&e}`}function Bs(){let{session:t,room:e}=S(),s=de();return r`<div class="before-deal">
<${Vt}><${Xt} text=${s} /><//>
<div class="poster">
<header>
<h1><bdi>${qt(e)}</bdi></h1>
<p>${jt(e)}</p>
<p>${Ut(e,t.catalogue)}</p>
</header>
<div class="how-to-join">
<p>${n("page-scan-or-go-to")}</p>
<bdi>${xe(Se(s))}</bdi>
${Qt(e.code)}
</div>
<p role="status">${n("page-waiting-for-deal",{name:tt(e,e.host)})}</p>
</div>
</div>`}function Ue({code:t,refusal:e}){let s=!t||e?.code==="no_such_room";return r`<div class="no-picture">
<h1>${n("page-title")}</h1>
${t&&r`<p role="status">${to(e)}</p>`}
${s&&r`<${so} wrongCode=${t} />`}
</div>`}function to(t){return t?t.code==="room_locked"?n("page-television-locked"):t.code==="no_such_room"?n("page-link-expired"):w(t):n("page-finding-table")}function so({wrongCode:t=""}){let[e,s]=g(t);return r`<form onSubmit=${ae(()=>location.assign(new URL(`tv/${ft(e).code}`,document.baseURI)))}>
<${j} label=${n("page-code-or-link")} autocomplete="off" autocapitalize="characters"
value=${e} set=${s} />
<button class="primary">${n("page-television-show")}</button>
</form>`}var no=5,Te=class{state=null;welcome=null;catalogue=null;events=[];news=[];refusal=null;online=!0;receivedAt=0;#e=!0;#s=0;constructor(e,s){this.changed=s,this.connection=new gt(o=>this.#t(o),o=>this.#n(o)),this.connection.entrance={type:"watch",code:e},this.upgrade=new ht(this.connection,()=>!0),this.connection.ask({type:"catalogue"}).then(([o])=>this.#t(o))}#n(e){e&&!this.online&&this.upgrade.check(),this.online=e,this.changed()}#t(e){e.type==="catalogue"?this.catalogue=e:e.type==="welcome"?this.#a(e):e.type==="state"?this.#r(e):(e.type==="goodbye"||e.type==="error")&&this.#i(e),this.changed()}#a(e){clearTimeout(this.#s),this.welcome=e,this.#e=!0}#r(e){let s=this.#e||!e.game||e.events[0]?.type==="dealt";this.events=s?e.events:[...this.events,...e.events],this.news=this.#e?[]:e.events,this.#e=!1,this.state=e,this.refusal=null,this.receivedAt=Date.now()}#i(e){this.state=null,this.refusal=e,clearTimeout(this.#s),e.code==="no_such_room"?this.connection.entrance=null:this.#s=setTimeout(()=>this.#o(),no*1e3)}async#o(){let[e]=await this.connection.ask(this.connection.entrance);e.type==="error"&&this.#t(e)}};function oo({code:t}){return r`<main class="television">${t?r`<${ro} code=${t} />`:r`<${Ue} />`}</main>`}function ro({code:t}){let[,e]=g({}),[s]=g(()=>new Te(t,()=>e({}))),{state:o,refusal:a,online:i}=s,l=a?.code==="no_such_room";return _(()=>l?void 0:Rt(),[l]),r`<${q.Provider} value=${{session:s}}>
${o?r`<${Bs} />`:r`<${Ue} code=${t} refusal=${a} />`}
${!i&&r`<p class="offline" role="alert">${n("page-reconnecting")}</p>`}
<//>`}var ao={hand:".hand",pile:".pile",melds:".meld"},qe=(t,e)=>`.${t} [data-card="${e}"]`;function Ds(t,e,s){if(t.type==="draw")return je(t,".stock");if(t.type==="take"){let c=s[s.length-t.count];return e.depth===t.count?je(t):{key:"tutorial-tap-pile-card",args:{card:c},targets:[qe("pile",c)]}}let o=pe(t),a=e.hand.selected.map(({card:c})=>c),i=a.find(c=>!o.includes(c));if(i)return{key:"tutorial-put-back",args:{card:i},targets:[qe("hand",i)]};let l=o.filter(c=>!a.includes(c));return l.length===0?je(t):{key:"tutorial-tap-cards",args:{cards:l},targets:l.map(c=>qe("hand",c))}}function je(t,...e){return{key:"tutorial-tap-button",args:{button:ss(t)},targets:[`[data-move="${t.type}"]`,...e]}}var Ws=({subject:t})=>(t&&ao[t])??"";function Ve(t,e){E(()=>{let s=e?document.querySelectorAll(e):[];for(let o of s)o.setAttribute(t,"");return()=>{for(let o of s)o.removeAttribute(t)}})}function X(){let t=it(q).session;return{session:t,step:t.step}}function Gs({turn:t}){let{session:e,step:s}=X(),{pile:o}=s.state.game,a=s.wants&&Ds(s.wants,t,o);return Ve("data-pointed",a?.targets.join()??""),Ve("data-shown",Ws(s)),E(()=>t.hand.select([]),[s.at]),E(()=>e.toasts.clear(),[t.hand.selected.length]),r`<${ze} instruction=${a} />`}function ze({instruction:t}){let{session:e,step:s}=X(),o=ct();E(()=>o.current.focus(),[s.at]);let a=!s.wants&&s.at+1<s.steps,i=()=>e.checkOnline()&&e.goTo(s.at+1),l=!!(e.remark&&t);return r`<section class="guide paper" aria-label=${n("tutorial-guide")}>
<div>
<p key=${s.at} ref=${o} tabindex="-1" class=${l&&"unseen"}>${w(s.says)}</p>
<p class="remark" role="alert">${e.remark}</p>
<p class="instruction" role="status">${t&&r`<${io} instruction=${t} />`}</p>
${t&&r`<p class="keys">${n("tutorial-keys")}</p>`}
</div>
${a&&r`<button type="button" class="primary" data-once onClick=${i}>${n("tutorial-next")}</button>`}
</section>`}function io({instruction:{key:t,args:e}}){return r`<span aria-hidden="true">${n(t,e)}</span>
<span class="unseen">${n(t,e,H)}</span>`}var _e=class{step=null;events=[];news=[];remark="";toasts={clear:()=>this.#t("")};connection={ask:e=>e.type==="move"?this.#s(e.move):this.#e.connection.ask(e)};#e;constructor(e,s){this.#e=e,this.changed=s,this.moves=new $t(this)}get state(){return this.step?.state??null}checkOnline(){return this.#e.checkOnline()}tell(){this.#t(this.step?.wants?n("tutorial-not-now"):n("tutorial-read-first"))}async send({cards:e}){let s=this.step?.wants;return[{moves:s&&`${[...pe(s)].sort()}`==`${[...e].sort()}`?[s]:[]}]}async goTo(e){let[s]=await this.#e.connection.ask({type:"tutorial",at:e});s.type==="tutorial"?this.#n(s):s.type==="error"&&s.code==="bad_message"&&e>0?this.goTo(0):s.type==="error"&&this.#e.tell(w(s))}async#s(e){let[s]=await this.#e.connection.ask({type:"tutorial",at:this.step?.at,move:e});return s.type==="tutorial"?this.#n(s):s.type==="error"&&this.#t(w(s)),[]}#n(e){e.at!==this.step?.at&&(this.news=this.step&&e.at>0?e.state.events:[],this.events=[...e.at>0?this.events:[],...e.state.events],co(e.state.room),this.step=e,_t(e.at),this.#t(""))}#t(e){this.remark=e,this.changed()}};function co(t){for(let e of t.seats)e&&(e.name=e.bot?n("tutorial-opponents-name"):n("page-default-name"),e.label=e.name);t.players&&=t.seats.map(e=>e?.label??"")}function lo({from:t,...e}){let s=T(),[,o]=g({}),[a]=g(()=>new _e(s,()=>o({})));return _(()=>{a.goTo(t)},[]),a.step?r`<${q.Provider} value=${{session:a}}><${po} ...${e} /><//>`:r`<${C}>
<p role="status">${n("page-part-loading")}</p>
${d(n("page-back"),e.close)}
<//>`}function po(t){let{step:e}=X(),s=!!e.state.game?.tallies,o=e.at+1===e.steps;return _(()=>{o&&Ot()},[o]),r`<div class="room tutorial">
<header class="bar">
${d(o?n("page-home"):n("tutorial-skip"),t.close,"small quiet")}
<h1>${n("tutorial-progress",{step:e.at+1,steps:e.steps})}</h1>
</header>
<main class=${s?"over":"table"}>
${!s&&r`<${os} Guide=${Gs} />`}
${s&&r`<${uo}>${o&&r`<${fo} ...${t} />`}<//>`}
</main>
</div>`}function uo({children:t}){let{step:e}=X(),{room:s,game:o}=e.state,a=s.seats.map(l=>l?.label),i=r`<${ge} names=${a} score=${o} />`;return r`<${ze} />
<section class="counting panel" aria-label=${n("page-result")}>
<div class="scroll" tabindex="0" role="group" aria-label=${n("page-scores")}>
${e.counted.length?r`<ul class="counted">${e.counted.map(mo)}</ul>`:i}
</div>
${t}
</section>`}function mo({card:t,points:e}){return r`<li>
${wt(t)}<b aria-hidden="true">${se(e)}</b>
<span class="unseen">${n("tutorial-card-points",{card:t,points:se(e)},H)}</span>
</li>`}function fo({play:t,opponents:e,problem:s}){let{session:o}=X();return r`<${I} words=${s} />
<p class="awaited">${n("tutorial-opponents",{count:e})}</p>
<div class="buttons">
${d(n("tutorial-play"),t,"primary")}
${d(n("tutorial-again"),()=>o.goTo(0))}
</div>`}export{rs as Figures,Us as FiguresAtTable,Qn as HowToPlay,vn as LastGame,zn as Leaders,Vs as Linking,bn as NoTable,Bn as PastGames,Be as RecoveryLinkEnded,Qs as Restored,xn as Review,Ge as RulesChooser,Gn as SavedGame,Un as SinceYourTurn,yn as SoloDialog,jn as Standings,oo as Television,Zn as TelevisionOffer,nn as TurnAlertsOffer,on as TurnAlertsSwitch,lo as Tutorial,Yn as UnreadResult,wn as Waiting,ln as YouAtTable,cn as YouDialog};
