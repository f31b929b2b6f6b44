/* Made from clients/web by `make page`. For its libraries, see LICENSES.txt. */
import{$ as le,$a as Vo,A as F,Aa as Ro,Ab as xt,B as U,Ba as K,Bb as as,C as Ae,Ca as bt,Cb as We,D as ao,Da as Ee,Db as Ue,E as io,Ea as Co,Eb as is,F as r,Fa as Lo,Fb as cs,G as Q,Ga as No,Gb as W,H as Re,Ha as Eo,Hb as qe,I as co,Ia as G,Ib as ls,J as ve,Ja as Io,Jb as ps,K as J,Ka as Po,Kb as de,L as lo,La as Fo,Lb as ms,M as po,Ma as Bo,Mb as Ye,N as ce,Na as Mo,Nb as Ke,O as mo,Oa as Ho,Ob as us,P as uo,Pa as Do,Pb as fs,Q as fo,Qa as wt,Qb as ds,R as $o,Ra as Go,Rb as $s,S as go,Sa as Wo,Sb as gs,T as yt,Ta as Uo,Tb as hs,U as ho,Ua as qo,Ub as Ve,V as yo,Va as Ie,Vb as ze,W as bo,Wa as Yo,Wb as ys,X as wo,Xa as Pe,Xb as bs,Y as vo,Ya as Ko,Z as ko,Za as M,_ as So,_a as se,a as dt,aa as $,ab as Fe,b as $t,ba as x,bb as vt,c as gt,ca as xo,cb as zo,d as zt,da as L,db as Be,e as jt,ea as pe,eb as jo,f as Xt,fa as N,fb as me,g as Qt,ga as B,gb as Me,h as Jt,ha as R,hb as Xo,i as Zt,ia as Ce,ib as He,j as ae,ja as _o,jb as Qo,k as xe,ka as Le,kb as Jo,l as eo,la as te,lb as ue,m as ie,ma as To,mb as Zo,n,na as q,nb as es,o as w,oa as oe,ob as ts,p as _e,pa as Oo,pb as kt,q as to,qa as g,qb as St,r as Te,ra as D,rb as De,s as oo,sa as E,sb as os,t as so,ta as z,tb as ss,u as ht,ua as Ne,ub as C,v as no,va as Y,vb as V,w as Oe,wa as ke,wb as ns,x as ro,xa as P,xb as fe,y as h,ya as Z,yb as Ge,z as A,za as Ao,zb as rs}from"./page.js";function Tn(){return r`<${Tt} person=${$().session.people.seatOwner?.id} />`}function Tt({person:t}){let e=C({type:"figures",person:t}),o=e.replies?.[0];if(!o)return r`<${V}
asking=${e}
working=${n("page-fetching-scores")}
offline=${n("page-scores-when-online")}
/>`;let{overall:s,spells:a}=o;return r`${s?.games?r`<${On} against=${o.against} overall=${s} />`:r`<p>${n("page-no-game-counted")}</p>`}
<p>${n("figures-reviews",{count:s?.reviewed??0,lost:s?.mean_lost??0})}</p>
${a.length>1&&r`<${An} spells=${a} />`}
<p class="aside">${n("figures-what-counts")}</p>`}function On({against:t,overall:e}){let o=t.map(({opposition:a,games:i,wins:c})=>[n("figures-opposition",{kind:a}),i,c]),s={count:e.hands,mean:e.mean_hand,best:e.best_hand};return r`<ul class="own-totals">
${_t(e.games,n("figures-games"))}
${_t(e.wins,n("figures-wins"))}
${_t(e.best_hand,n("page-column-best-hand"))}
</ul>
${ws(["figures-against","figures-games","figures-wins"],o)}
<p>${n("figures-hands",s)}</p>`}var _t=(t,e)=>t!==null&&r`<li><b class="display">${M(t)}</b>${e}</li>`;function An({spells:t}){function e(s,a){let i=s[a],c=Math.max(1,...t.map(l=>l[a]??0));return i!==null&&r`<b class=${a} style="--share: ${Math.max(0,i)/c}">${M(i)}</b>`}let o=t.map(s=>[xe(s.since),s.games,s.wins,e(s,"mean_hand"),e(s,"mean_lost")]);return ws(["figures-from","figures-games","figures-wins","figures-mean-hand","figures-lost"],o)}function ws(t,e){let o=e.map(([s,...a])=>r`<tr><th scope="row">${s}</th>${a.map(i=>r`<td>${i}</td>`)}</tr>`);return r`<table class="own-figures">
<thead><tr>${t.map(s=>r`<th scope="col">${n(s)}</th>`)}</tr></thead>
<tbody>${o}</tbody>
</table>`}function Rn({secret:t}){let{people:e,connection:o}=x(),[s,a]=h(null);async function i(){await e.ready;let[p]=await o.ask({type:"peek_link",secret:t});a(p)}A(()=>{i()},[]);let c=()=>e.showDeviceLink(null);if(s?.type==="link_offer")return r`<${Cn} secret=${t} offer=${s} leave=${c} />`;let l=r`<${te}>
${!s&&r`<p role="status">${n("page-checking-link")}</p>`}
${s?.type==="error"&&r`<p class="display" role="alert">${w(s)}</p>`}
<//>`;return r`<${Y} scene=${l} actions=${g(n("page-home"),c,s?"primary":"")} />`}function Cn({secret:t,offer:e,leave:o}){let s=x(),{people:a}=s,{name:i}=e,[c,l]=h(null),[p]=h(!!a.withId(e.person)),{problem:m,attempt:f}=Z();F(()=>(gt("linking",!0),()=>{gt("linking",!1)}),[]);async function u(){let S=await a.ask({type:"use_link",secret:t,merged:c});if(S.type==="error")return w(S);a.switchTo(e.person),ro(!p),a.showDeviceLink(null),s.tell(n("page-device-linked",{name:i}))}function v(S){let O=n("page-merge-me",{other:S.name,name:i});return D(O,c===S.id,_=>l(_?S.id:null))}let y=a.all.filter(({id:S,devices:O})=>S!==e.person&&O.length===1),b=e.recovery?n("page-recovery-link-of",{name:i}):n("page-link-of",{name:i}),d=r`<${te} heading=${b} picture=${Le(e.face)}>
<p>${p?n("page-already-this-device",{name:i}):n("page-link-would-add",{name:i})}</p>
<//>`,k=[g(n("page-not-now"),o),g(n("page-yes-i-am",{name:i}),()=>f(u),"primary")];return r`<${Y} scene=${d} actions=${k}>
<p class="problem">${n("page-only-your-own-link")}</p>
${y.map(v)}
<${P} words=${m} />
<//>`}function Ln({person:t}){let{people:e}=x(),o=r`<span role="alert">${n("announcement-restored",{back_at:t.restored_to})}</span>`,s=()=>e.ask({type:"set_me",person:t.id,seen:!0});return r`<${z} words=${o}>${g(n("page-ok"),s,"small")}<//>`}function Ot({makeAnother:t}){return r`<${z} words=${r`<span role="alert">${n("notice-recovery-link-ended")}</span>`}>
${g(n("page-make-recovery-link"),t,"small")}
<//>`}var Nn=2e4,Ze=class{person=null;obstacle="";failure="";isKnown=!1;isOn=!1;isBusy=!1;#e=!1;constructor(e){this.session=e}get isTurningOn(){return this.#e&&!this.isOn}get isToBeOffered(){return this.isKnown&&!this.isOn&&Je(this.person)!==!1}async refresh(){if(this.isBusy)return;this.#n({isBusy:!0});let{people:e,has_key:o,seat_owner:s}=await this.#r({type:"me"}).catch(()=>({}));if(!e)return this.#n({isBusy:!1});let a=e.find(({id:p})=>p===s)??null,i=await vs()||En(a,o),c=!i&&Notification.permission==="granted"&&Xe(a),l=c&&!!a&&Qe(a);this.#n({person:a,obstacle:i,isOn:l,isKnown:!0}),this.#e=c,c&&await this.#t(e.filter(Xe)).catch(p=>this.#i(p)),this.#s()}turnOn(){return this.#o(!0,async e=>{if(await Notification.requestPermission()!=="granted")throw new $e(await vs()||n("page-push-not-allowed"));let{tables:o}=await this.#r({type:"tables",person:e.id});if(!o.some(({code:i})=>i===this.session.welcome?.code))throw new $e(n("page-push-needs-own-device"));let a=await this.#a();await this.#t(a.filter(i=>i.id===e.id||Xe(i)))})}turnOff(){return this.#o(!1,async e=>{await this.#r({type:"subscribe",person:e.id,subscription:null}).catch(o=>{throw this.isOn=!0,o}),At(e,!1),!(await this.#a()).some(Xe)&&await je(In()).catch(()=>{})})}decline(){At(this.person,!1),this.#n({failure:""})}async#o(e,o){if(!this.person||this.isBusy||!this.session.checkOnline())return this.session.changed();this.#e=e,this.#n({isOn:!1,isBusy:!0,failure:""}),await o(this.person).catch(s=>this.#i(s)),this.#s()}#s(){this.#e=!1,this.#n({isBusy:!1})}async#t(e){let{key:o}=await this.#r({type:"push_key"}),s=await ks(),a=await je(s.getSubscription()),i=e.some(u=>Je(u)===a?.endpoint&&!Qe(u)),c=!!a&&!i&&Pn(a)===o;c||this.#n({isOn:!1}),a&&!c&&await je(a.unsubscribe());let l=await je(s.subscribe({userVisibleOnly:!0,applicationServerKey:o})),{endpoint:p="",keys:m={}}=l.toJSON(),f={endpoint:p,p256dh:m.p256dh,auth:m.auth,language:Oe};for(let u of e)Je(u)===p&&Qe(u)&&!Fn(u)||(await this.#r({type:"subscribe",person:u.id,subscription:f}),At(u,p),$t(`push language ${u.id}`,Oe));this.#n({isOn:!0,failure:""})}async#a(){return(await this.#r({type:"me"})).people}async#r(e){let[o]=await this.session.connection.ask(e);if(o.type==="error")throw new $e(w(o));return o}#i(e){let o=e instanceof $e?e.message:n("page-push-service-failed");this.#n({failure:o})}#n(e){Object.assign(this,e),this.session.changed()}},$e=class extends Error{};async function vs(){return isSecureContext?!(await ht)?.pushManager||!("Notification"in window)?"standalone"in navigator&&!navigator.standalone?n("page-push-needs-installing"):n("page-push-not-in-browser"):Notification.permission==="denied"?n("page-push-blocked"):"":n("page-push-needs-https")}function En(t,e){return t?"":e?n("page-push-needs-own-device"):n("page-push-needs-cookie")}async function ks(){return(await ht).pushManager}async function In(){await(await(await ks()).getSubscription())?.unsubscribe()}function je(t){return new Promise((e,o)=>{let s=setTimeout(o,Nn);t.then(e,o).finally(()=>clearTimeout(s))})}function Pn(t){let e=new Uint8Array(t.options.applicationServerKey??new ArrayBuffer(0));return btoa(String.fromCharCode(...e)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}var Qe=t=>t.devices.some(e=>e.is_this&&e.is_subscribed),Fn=t=>dt(`push language ${t.id}`,"")!==Oe,Xe=t=>!!t&&!!(Je(t)??Qe(t)),Je=t=>dt(`push ${t?.id??"nobody"}`,null),At=(t,e)=>$t(`push ${t?.id??"nobody"}`,e);var Ss;function xs(){let{session:t}=$();return Ss??=new Ze(t),Ss}function Bn(t){let{session:e,room:o}=$(),{welcome:s}=e,a=Fe(),i=t.person?.id;vt(()=>{i&&!document.hidden&&no(o.code,i)},[o.code,i]),A(()=>{a&&t.refresh()},[s,a,jt.tag]),vt(()=>{a&&t.obstacle&&!document.hidden&&t.refresh()},[a])}function Mn(){let{session:t,game:e,isMyTurn:o}=$(),s=xs();Bn(s);let a=o||t.notebook.unread||e?.tallies;if(!Fe()||!s.isToBeOffered||a)return null;if(s.isTurningOn)return r`<${z} kind="suggestion" words=${n("page-push-turning-on")} />`;let i=s.obstacle||s.failure;return i?r`<${z} kind="suggestion" words=${i}>
${g(n("page-ok"),()=>s.decline(),"small")}
<//>`:r`<${z} kind="suggestion" words=${n("page-push-offer")}>
<span class="buttons">
${g(n("page-push-accept"),()=>s.turnOn(),"small")}
${g(n("page-push-decline"),()=>s.decline(),"small")}
</span>
<//>`}function Hn(){let t=xs();if(!Fe()||!t.isKnown)return null;let e=t.isTurningOn?n("page-push-turning-on"):t.obstacle||t.failure;return r`<fieldset class="turn-alerts" disabled=${!!t.obstacle} aria-busy=${t.isBusy}>
${D(n("page-push-switch"),t.isOn,o=>o?t.turnOn():t.turnOff())}
<p class="aside" role="status">${e}</p>
</fieldset>`}var Dn=2e3;function _s({person:t,done:e}){let o=x(),{url:s,endsAt:a,problem:i,makeAnother:c}=As(t,!1),[l]=h(t.devices.length),p=t.devices.length>l,m=Date.now()>a;if(A(()=>{if(p)return o.tell(n("page-device-added")),e();if(m)return;let y=setInterval(()=>o.online&&o.people.ask({type:"me"}),Dn);return()=>clearInterval(y)},[p,m]),!s)return r`<${Os} problem=${i} />`;if(m)return r`<p role="status">${n("page-device-link-expired")}</p>
${g(n("page-make-another-link"),c,"primary")}`;let f=eo(a/1e3),u=r`<code>rummy link ${s}</code>`;return r`<p>${n("page-add-device-how",{time:f})}</p>
<${xt} link=${s} />
<p class="aside">${n("page-add-device-by-pasting")}</p>
<p class="aside">${to("page-add-terminal","command",u)}</p>`}function Ts({person:t}){let{url:e,problem:o}=As(t,!0);if(!e)return r`<${Os} problem=${o} />`;let s=`${n("page-recovery-file",{name:t.name})}
${e}
`,a=`data:text/plain;charset=utf-8,${encodeURIComponent(s)}`;return r`<p>${n("page-recovery-link-how")}</p>
<${xt} link=${e} />
<a class="button" download="rummy-recovery-link.txt" href=${a}>${n("page-save-as-file")}</a>`}function Os({problem:t}){let{online:e}=x();return t?r`<${P} words=${t} />`:r`<p role="status">${e?n("page-making-link"):n("page-link-when-online")}</p>`}function As(t,e){let o=x(),[s,a]=h({url:"",endsAt:1/0,problem:""});async function i(){let[l]=await o.connection.ask({type:"make_link",person:t.id,recovery:e});if(l.type==="error"&&a({...s,url:"",problem:w(l)}),l.type!=="link")return;let p=ns(l.url)?new URL(`me#${l.secret}`,document.baseURI).href:l.url;a({url:p,endsAt:Date.now()+1e3*(l.seconds??1/0),problem:""}),await o.people.ask({type:"me"})}let c=U(!1);return A(()=>{c.current||!o.online||(c.current=!0,i())},[o.online]),{...s,makeAnother:i}}function Rs({person:t}){let e=x(),[o,s]=h("");async function a(c){s(c);let l=await e.people.ask({type:"set_me",person:t.id,face:c});s(p=>p===c?"":p),l.type==="error"&&e.tell(w(l))}let i=xo.map(c=>{let l=n("page-face",{face:c});return r`<label title=${l}>
<input type="radio" name="face" aria-label=${l} checked=${c===(o||t.face)}
onChange=${()=>a(c)} />
${L(c)}
</label>`});return r`<div class="face-chooser" role="radiogroup" aria-label=${n("page-your-face")}>${i}</div>`}var Gn={iphone:"page-device-iphone",ipad:"page-device-ipad",android:"page-device-android",mac:"page-device-mac",windows:"page-device-windows",linux:"page-device-linux",terminal:"page-device-terminal",other:"page-device-other"},Wn=["iphone","ipad","android"],Un={add:{title:"page-add-device",Content:_s},recovery:{title:"page-make-recovery-link",Content:Ts},figures:{title:"page-figures",Content:({person:t})=>r`<${Tt} person=${t.id} />`}};function qn({firstPage:t,close:e}){let o=x();return r`<${G} title=${n("page-you")} close=${e}>
<${Cs} firstPage=${t} close=${e} toasts=${r`<${ce} session=${o} />`} />
<//>`}function Yn(){let{state:t,people:e}=x();function o(s){zt(),e.choose(s),yt(bo(t?.room.code??"",null,s))}return r`<${To} choose=${o} /><${Cs} />`}function Cs({firstPage:t="",close:e,toasts:o}){let s=x(),{people:a}=s,[i]=h(a.current?.id),[c,l]=h(t);A(()=>{a.refresh()},[]);let p=a.withId(i);if(!p)return r`<p role="status">${n("goodbye-signed-out")}</p>`;let m=()=>l("");if(c){let{title:k,Content:S}=Un[c];return r`<h3>${n(k)}</h3>
<${S} person=${p} done=${m} />
<footer>${o}${g(n("page-back"),m)}</footer>`}let f=async(k,S)=>{let O=!!s.state,_=await a.ask(k);if(_.type==="error"&&_.code!=="no_such_person")return s.tell(w(_));if(so(p.id,p.name),O)return yt(document.baseURI);e?.(),s.tell(S),await a.refresh()},u=async k=>{if(!s.checkOnline()||!confirm(Kn(p,k)))return;let S={type:"sign_out",person:p.id,device:k.id};if(k.is_this)return f(S,n("goodbye-signed-out"));let O=await a.ask(S);O.type==="error"&&s.tell(w(O))},v=()=>{!s.checkOnline()||!confirm(n("page-confirm-forget-me",{name:p.name}))||f({type:"forget_me",person:p.id},n("page-forgotten"))},y=()=>{p.has_recovery_link&&!confirm(n("page-confirm-replace-recovery-link"))||l("recovery")},b=p.devices.map(k=>r`<${zn} person=${p} device=${k} signOut=${u} />`),d=p.has_recovery_link?n("page-replace-recovery-link"):n("page-make-recovery-link");return r`<${Vn} key=${p.name} person=${p} />
<${Rs} person=${p} />
${p.has_figures&&oe(R("chart"),n("page-figures"),()=>l("figures"))}
<h3>${n("page-your-devices")}</h3>
<ul class="devices">${b}</ul>
${p.is_recovery_link_ended&&r`<${Ot} makeAnother=${y} />`}
${!p.is_recovery_link_ended&&oe(R("key"),d,y)}
<div class="inline">
<p class="aside">${n("page-forgetting-keeps-games")}</p>
${g(n("page-forget-me"),v,"small danger")}
</div>
<footer>${o}${g(n("page-add-device"),()=>l("add"),"primary")}</footer>`}function Kn(t,e){let{name:o,devices:s,has_recovery_link:a}=t,i={name:o,device:Ls(t,e),note:Ns(e)};return s.length>1?n("page-confirm-sign-out",i):a?n("page-confirm-sign-out-last"):n("page-confirm-sign-out-for-good")}function Vn({person:t}){let e=x(),[o,s]=h(t.name),{problem:a,attempt:i}=Z();async function c(){let l=await e.people.ask({type:"set_me",person:t.id,name:o});if(l.type==="error")return w(l);e.tell(n("page-renamed"))}return r`<form onSubmit=${J(()=>i(c))}>
<div class="field-and-button own-name">
${L(t.face)}
<${K} label=${n("page-your-name")} value=${o} set=${s} />
${o!==t.name&&r`<button>${n("page-change-name")}</button>`}
</div>
<${P} words=${a} />
</form>`}function Ls({devices:t},e){let o=t.filter(({kind:a})=>a===e.kind),s=n(Gn[e.kind]);return o.length>1?n("page-device-numbered",{kind:s,number:o.indexOf(e)+1}):s}function Ns(t){return t.is_this?n("page-this-device"):n("page-device-dates",{added:ie(t.added_at),seen:xe(t.seen_at)})}function zn({person:t,device:e,signOut:o}){return r`<li class="inline">
${R(Wn.includes(e.kind)?"device":"screen")}
<p>${Ls(t,e)}<small>${Ns(e)}</small></p>
${g(n("page-sign-out"),()=>o(e),"small")}
</li>`}function jn({tables:t,close:e}){A(()=>{t.length||e()},[t.length]);let o=t.map(s=>r`<${Ho} key=${s.code} table=${s}>
${q("close",n("page-remove-game",{code:s.code}),s.remove)}
<//>`);return r`<${W} title=${n("page-your-games")} kind="brief" close=${e}>
<ul class="your-tables">${o}</ul>
<//>`}function Xn({open:t}){let{member:e}=$();return r`<${Rt}
label=${n("page-name-at-table")}
current=${e?.name??""}
requestFor=${o=>({type:"rename",name:o})}
saved=${()=>t("")}
required
/>`}function Rt({label:t,current:e,required:o=!1,savesOnLeaving:s,requestFor:a,saved:i}){let{session:c}=$(),[l,p]=h(null),{problem:m,attempt:f}=Z(),u=l??e;async function v(){if(!c.checkOnline())return;let[y]=await c.connection.ask(a(u));if(y.type==="error")return _e(y);p(null),c.tell(n("page-name-saved")),i?.()}return r`<form class="naming" onSubmit=${J(()=>f(v))}>
<div class="inline">
<${K} label=${t} value=${u} set=${p} required=${o} takesFocus=${!1}
aria-invalid=${!!m} onChange=${()=>s&&f(v)} />
<button class=${s?"":"primary"}>${n("page-save-name")}</button>
</div>
<${P} words=${m} />
</form>`}var Es={table_name:"",slow:!1,turn_days:null},Qn=[null,1,2,3,7];function Is({choices:t,set:e}){let o=s=>e({...t,...s});return r`<${K}
label=${n("page-table-name")}
value=${t.table_name}
set=${s=>o({table_name:s})}
required=${!1}
takesFocus=${!1}
/>
<${Fs} pace=${t} change=${o} />`}function Ps(){let{session:t,room:e,can:o}=$();return o("set_up")?r`<${Rt}
label=${n("page-table-name")}
current=${e.name??""}
requestFor=${s=>({type:"set_up",table_name:s})}
savesOnLeaving
/>
<${Fs} pace=${e} change=${s=>t.send({type:"set_up",...s})} />`:null}function Fs({pace:{slow:t,turn_days:e},change:o}){let s=[...new Set([...Qn,e])].map(a=>[a,a?n("page-days",{days:a}):n("page-no-limit")]);return[D(n("page-slow-game"),t,a=>o({slow:a})),t&&E(n("page-days-for-turn"),e,s,a=>o({turn_days:a}))]}function ne({label:t,value:e,choices:o,set:s,hidesLabel:a}){let i=io(),c=o.map(([l,p])=>r`<label>
<input type="radio" name=${i} checked=${l===e} onChange=${()=>s(l)} />${p}
</label>`);return r`<div class="field">
${!a&&r`<span aria-hidden="true">${t}</span>`}
<div class="segmented" role="radiogroup" aria-label=${t}>${c}</div>
</div>`}var Ct=["relaxed","normal","fast"];function Jn(t,e){return E(n("page-bot-pace"),t,Ct.map(o=>[o,n("page-pace",{pace:o})]),e)}function Lt(t){return(t?.bots??[]).map(e=>[e,ue(e,"name")])}function et(){let{session:t,room:e,game:o}=$(),s=Lt(t.catalogue),a=e.seats.flatMap((m,f)=>m?.bot?{...m,seat:f}:[]);async function i(m){await t.send({type:"set_up",...m})&&Co(e)&&Ee(m)}function c(m){i({bots:m});for(let{bot:f,seat:u}of a)f!==m&&t.send({type:"add_bot",seat:u})}let l=a.some(({bot:m})=>m!==e.bots),p=a.map(({label:m,bot:f,seat:u})=>E(n("page-level-of",{name:m}),f,s,v=>t.send({type:"add_bot",seat:u,level:v})));return[Jn(e.bot_pace,m=>i({bot_pace:m})),E(n("page-bots-level"),l?null:e.bots,l?[[null,n("page-level-mixed")],...s]:s,m=>m&&c(m)),o&&a.length>1&&p]}var tt=(t,e)=>Object.keys({...t,...e}).filter(o=>t[o]!==e[o]),j=(t,e)=>!tt(t,e).length;function Nt({hands:t,target:e,...o}){return[{...t&&{hands:t},...e&&{target:e}},o]}function Se({presets:t,preset_texts:e}){return[...e.map(({name:o,title:s,line:a})=>({name:w(s),line:w(a),options:t[o],preset:o})),...Po().map(o=>({...o,line:n("page-your-own-rules")}))]}function Bs(t,e){return t.flatMap(o=>{let[s,a]=Nt(o.options);if(!j(s,{}))return o.preset?[]:o;let i=j(a,{})?n("page-no-house-rules"):o.line;return{...o,line:i,options:{...e,...a}}})}function Ms(t,e){let o=i=>tt(i.options,e).length,[s]=[...t].sort((i,c)=>o(i)-o(c)),a=U(s);return o(s)||(a.current=s),a.current}var ge=t=>w(t.label??t),re=(t,e)=>t[e.name]??e.default,ot=(t,e)=>t.options.find(o=>o.name===e);function st({form:t,option:e}){let o=n("page-put-back",{label:ge(e)}),s=re(t.before,e);return r`<button type="button" class="icon-button put-back" aria-label=${o} title=${o}
disabled=${re(t.options,e)===s} onClick=${()=>t.change({[e.name]:s})}>${R("undo")}</button>`}function nt({form:t,option:e,shown:o}){let{least:s,most:a}=e,i=Q(),[c,l]=h(null),[p,m]=h("");function f(y){i.current?.setCustomValidity(y),m(y)}function u(){l(null),f("")}F(u,[o]);async function v(y){let b=Zn(y),d=!y.trim();if(!d&&!(b>=s&&b<=a))return f(n("page-number-range",{least:s,most:a}));f("");let k=await t.change({[e.name]:d?e.default:b});k?f(k):d&&u()}return r`<span class="number">
<input ref=${i} inputmode="numeric" autocomplete="off" aria-label=${ge(e)} aria-invalid=${!!p}
placeholder=${n("page-rule-auto")} value=${c??o??""} onInput=${ve(l)} onChange=${ve(v)} />
${p&&r`<small class="problem" role="alert">${p}</small>`}
</span>`}function Zn(t){let e=ho(t).trim().replace(/[,. \u066c](?=\d{3}\b)/g,"");return/^\d+$/.test(e)?Number(e):Number.NaN}function Et(){let{room:t}=$();return r`<${It} options=${t.options} seats=${t.seats.length} />`}function It({options:t,seats:e}){let o=x(),{preview:s}=Be(t,e);return s?r`<${Pt} rows=${s.card_values} />`:r`<p role="status">${o.online?n("page-part-loading"):n("page-values-when-online")}</p>`}function Pt({rows:t,form:e}){let o=t.map(({label:s,cards:a,tabled:i,held:c,is_redundant:l})=>{let p=e&&i.option&&i.option===c?.option;return(e||!l)&&r`<tr key=${s.key}>
<th scope="row">${B(a)}${w(s)}</th>
<td colspan=${p?2:1}><${Hs} worth=${i} form=${e} /></td>
${!p&&r`<td>${c&&r`<${Hs} worth=${c} form=${e} />`}</td>`}
</tr>`});return r`<table class="card-values">
<tr><td /><th>${n("page-values-tabled")}</th><th>${n("page-values-held")}</th></tr>
${o}
</table>`}function Hs({worth:{least:t,most:e,option:o},form:s}){let a=t===e?`${t}`:Xt(`${t}\u2013${e}`);if(!s||!o)return a;let i=ot(s.catalogue,o),c=i.values.find(({value:p})=>p!==re(s.options,i)),l=i.least===null?r`<button type="button" aria-label="${ge(i)}: ${a}"
onClick=${()=>s.change({[o]:c?.value??null})}>${a}</button>`:r`<${nt} form=${s} option=${i} shown=${a} />`;return r`<div>${l}<${st} form=${s} option=${i} /></div>`}function Ds({sets:t,...e}){let{catalogue:o,options:s,preview:a}=e,{name:i,options:c}=Ms(t,s),l={...e,before:c},p=tt(c,s),m=a?.card_values??[],f=m.flatMap(({tabled:b,held:d})=>[b.option,d?.option]),u=b=>!f.includes(b)&&(b in s||b in c||!a?.idle_options.includes(b)),v=o.groups.map(({title:b,options:d},k)=>{let S=d.filter(_=>p.includes(_)).length,O=d.filter(u).map(_=>r`<${er} key=${_} form=${l} option=${ot(o,_)} />`);return r`<details class="fold" open=${k===0}>
<summary>${w(b)} ${S>0&&r`<mark>${n("page-rules-changed",{count:S})}</mark>`}</summary>
${d.some(_=>f.includes(_))&&r`<${Pt} rows=${m} form=${l} />`}
${O}
</details>`}),y=p.length;return r`<details class="fold house-rules">
<summary>${n("page-house-rules")} ${y>0&&r`<mark>${n("page-rules-changed-from",{count:y,preset:i})}</mark>`}</summary>
${v}
</details>`}function er(t){let e=t.form.preview?.idle_options.includes(t.option.name);return r`<div class="rule">
<div><${tr} ...${t} />${e&&r`<p class="aside">${n("page-rule-is-idle")}</p>`}</div>
<${st} ...${t} />
</div>`}function tr({form:t,option:e}){let o=ge(e),s=re(t.options,e),a=l=>t.change({[e.name]:l});if(typeof s=="string"){let l=e.values.map(p=>r`<label class="one-of">
<input type="radio" name=${e.name} checked=${p.value===s} onChange=${()=>a(p.value)} />
<small>${w(p)}</small>
</label>`);return r`<div role="radiogroup" aria-label=${o}><span>${o}</span>${l}</div>`}let i=r`<small>${or(t.options,e)??w(e)}</small>`;if(typeof s=="boolean")return[D(o,s,a),i];if(e.least!==null){let l=r`<${nt} form=${t} option=${e} shown=${s} />`;return r`<label class="field"><span>${o}</span>${l}</label>${i}`}let c=e.values.map(({value:l})=>l).sort((l,p)=>Number(l)-Number(p)).map(l=>[l,`${l??n("page-rule-auto")}`]);return[E(o,s,c,a),i]}function or(t,e){let o=e.values.find(({value:s})=>s===re(t,e));return o&&w(o)}var sr={classic:["AC","AH","AS"],quick:["2D","5S"],five_ten:["5H","TC"],persian:["XX","XX","XX"],marathon:["8S","9S","TS"],partnership:["QH","KH"],book:["XX","AD"],sprint:["3H"]},nr=24,rr=/[^\s\p{DI}]/u,Gs=(t,e)=>t.some(o=>j(o.options,e));function Ws({sets:t,options:e,latest:o,choose:s,children:a}){let i=x(),[c,l]=h(null),p=()=>l(null);function m(b){p(),s(b)}function f(b){jo(),Gs(t,o())||j({...b.options,...o()},b.options)?m(b.options):l(b)}function u(b){i.checkOnline()&&confirm(n("page-confirm-delete-rules",{name:b}))&&Bo(b),i.changed()}function v({name:b,options:d}){let k={...d,...e};return r`<${G} title=${n("page-keep-your-rules")} kind="brief" close=${p}>
<p>${n("page-preset-would-undo",{preset:b})}</p>
${a}
<footer>
${g(n("page-start-afresh",{preset:b}),()=>m(d))}
${!j(k,e)&&g(n("page-add-preset",{preset:b}),()=>m(k),"primary")}
</footer>
<//>`}let y=t.map(b=>{let{name:d}=b,k=j(b.options,e);return r`<div class="offer">
${Ce(sr[b.preset??""]?.map(pe)??[N(),N(),N()])}
<button type="button" aria-pressed=${k} aria-description=${b.line} onClick=${()=>f(b)}>
<bdi>${d}</bdi>
</button>
<small>${b.line}</small>
${k&&R("tick")}
${!b.preset&&q("close",n("page-delete-rules",{name:d}),()=>u(d))}
</div>`});return r`<div class="rule-cards">${y}</div>${c&&v(c)}`}function Us({sets:t,options:e}){let o=x(),[s,a]=h(""),i=Xo(e);if(Gs(t,e))return null;async function c(){let p=s.trim();if(!rr.test(p))return o.tell(n("page-rules-need-name"));let f=Se(o.catalogue).find(v=>oo(v.name,p));if(f?.preset)return o.tell(n("page-rules-name-is-a-preset",{name:p}));if(!o.checkOnline())return;let u=await i();!u||f&&!confirm(n("page-confirm-replace-rules",{name:f.name}))||await Fo(o,{name:p,options:u})&&a("")}function l(p){p.key==="Enter"&&(p.preventDefault(),c())}return r`<div class="field-and-button">
<${K} label=${n("page-name-for-rules")} value=${s} set=${a} maxlength=${nr}
required=${!1} takesFocus=${!1} onKeyDown=${l} />
${g(n("page-keep-rules"),c)}
</div>`}function he({rules:t}){let e=t.rules_in_words.map((o,s)=>r`<li>${w({...t.rule_phrases[s],words:o})}</li>`);return r`<ul class="words">${e}</ul>`}function rt({options:t,seats:e,set:o,length:s}){let{catalogue:a}=x(),{preview:i,problem:c}=Be(t,e),l=U(null),p=()=>l.current??t;async function m(y){let b=a?.options.filter(({name:S,default:O})=>S in y&&y[S]!==O),d=Object.fromEntries(b?.map(({name:S})=>[S,y[S]])??[]);l.current=d;let k=await o(d);return l.current===d&&(l.current=null),k}if(!a)return null;let f=y=>m({...p(),...y}),u=s?Bs(Se(a),s):Se(a),v=i&&r`<${he} rules=${i} />`;return r`<${Ws} sets=${u} latest=${p} options=${t} choose=${m}>${v}<//>
<${Ds} sets=${u} catalogue=${a} options=${t} preview=${i} change=${f} />
${c?r`<${P} words=${c} />`:v}
<${Us} sets=${u} options=${t} />`}var ar=["sprint","quick","classic","marathon"];function qs({deal:t}){let e=x(),o=e.catalogue;me();let s=bt(),[a,i]=Nt(s.rules),c=ar.map(d=>o.presets[d]),l=c.find(d=>j(d,a));function p(d){Ee(d),e.changed()}async function m(d){if(!e.checkOnline())return n("page-not-connected");let{rules:k,seats:S}={...bt(),...d},[O]=await e.connection.ask({type:"preview",rules:k,seats:S});return O.type!=="error"?void p(d):(e.tell(w(O)),w(O))}let f=(l?c:[...c,a]).map(d=>[d,Lo(d,o)]),u=o.seats.map(d=>[d,`${d}`]),v={options:s.rules,seats:s.seats,set:d=>m({rules:d})},y=Ct.map(d=>[d,n("page-pace",{pace:d})]),b=async()=>await Me(e)&&t();return r`<${ne} label=${n("page-seats")} value=${s.seats} choices=${u}
set=${d=>m({seats:d})} />
<${ne} label=${n("page-bots-level")} value=${s.bots} choices=${Lt(o)}
set=${d=>p({bots:d})} />
<${ne} label=${n("page-length")} value=${l??a} choices=${f}
set=${d=>p({rules:{...i,...d}})} />
<${ne} label=${n("page-bot-pace")} value=${s.bot_pace} choices=${y}
set=${d=>p({bot_pace:d})} />
<h3>${n("page-rules")}</h3>
<${rt} ...${v} length=${l??{}} />
<footer class="dealing">
<${ce} session=${e} />
<${He} ...${v} />
${g(n("page-deal"),b,"primary")}
</footer>`}function ir({isForFriends:t=!1,playBots:e,close:o}){let{catalogue:s}=x(),[a,i]=h(!t),c=[[!0,n("page-against-bots")],[!1,n("page-with-friends")]];function l(){o(),e()}return r`<${G} title=${n("page-new-game")} close=${o}>
<${ne} label=${n("page-new-game")} hidesLabel value=${a} choices=${c} set=${i} />
${a?s&&r`<${qs} deal=${l} />`:r`<${cr} />`}
<//>`}function cr(){let[t,e]=h(Es);return r`<div class="felt for-friends">${Ce(_o())}<p>${n("page-what-a-table-offers")}</p></div>
<${Ys} isWithBots=${!1} choices=${t}>
<${Is} choices=${t} set=${e} />
<//>`}function lr({choices:t,close:e}){return r`<${G} title=${n("page-who-is-playing")} kind="brief" close=${e}>
<${Ys} isWithBots choices=${t} />
<//>`}function Ys({isWithBots:t,choices:e,children:o}){let s=x(),[a,i]=Ro(),{problem:c,attempt:l}=Z();async function p(){let m=await Mo(s,a,t,e);return m||s.people.noteName(a),_e(m)}return r`<form class="entry-form" onSubmit=${J(()=>l(p))}>
<${Ao} value=${a} set=${i} />
${o}
<${P} words=${c} />
<footer>
<${ce} session=${s} />
<button class="primary">${t?n("page-play-bots"):n("page-start-table")}</button>
</footer>
</form>`}function pr({code:t,refusal:e,retry:o}){let{field:s,submit:a}=Io(t),i=e.code==="no_such_room",c=r`<${te} picture=${[N(),N(),pe("XX")]}>
<p class="display" role="alert">${i?n("page-link-expired"):w(e)}</p>
<//>`;if(!i){let p=r`<${ke} />${g(n("page-try-again"),o,"primary")}`;return r`<${Y} scene=${c} actions=${p} />`}let l=r`<${ke} /><button class="primary">${n("page-join")}</button>`;return r`<${Y} scene=${c} actions=${l} submit=${a}>
${s}
<a class="button list-row" href="./#new">${R("plus")}<span>${n("page-start-new-table")}</span>${R("next")}</a>
<//>`}function mr({code:t,cancelled:e}){let{entry:o}=x(),s=o.waiting,{answerer:a}=s,{application:i}=o,[c,l]=h(null),p=!!c?.slow,[m,f]=h(!1);A(()=>{o.relyOnList(t).then(f),o.peek(t).then(S=>S.type==="peek"&&l(S))},[]);function u(){o.leave(),e()}let v=a==="nobody"?n("page-nobody-can-answer"):n("page-waiting-for-answer"),y=a==="host"&&c?.host_face,b=y?Le(y):[N(),N(),N()],d=r`<${te} heading=${v} picture=${b}>
<p role="status">${w(s)}</p>
<//>`,k=r`<${ke} />${g(n("page-cancel-request"),u)}`;return r`<${Y} kind="unanswered" scene=${d} actions=${k}>
${(m||p)&&r`<p>${n(m?"page-request-is-listed":"page-close-and-come-back")}</p>`}
${i&&r`<p class="aside">${n("page-asked-as",{name:i.request.name})}</p>`}
${i?.isForPersonsSeat&&!m&&!p&&r`<${ur} answerer=${a} />`}
<${Do} />
<//>`}function ur({answerer:t}){if(t==="host")return null;let e=t==="nobody"?n("page-old-browser-can-open"):n("page-can-only-be-lent");return r`<p class="aside">${e}</p>`}var fr=[null,30,60,120],dr=[30,90,300];function Vs(){let{session:t,room:e,can:o}=$();if(!o("set_up"))return null;let s=l=>t.send({type:"set_up",...l}),a=Ks(fr,e.turn_seconds),i=Ks(dr,e.away_seconds),c=[E(n("page-turn-time"),e.turn_seconds,a,l=>s({turn_seconds:l})),E(n("page-away-time"),e.away_seconds,i,l=>s({away_seconds:l}))];return[r`<${et} />`,!e.slow&&c,D(n("page-allow-hints"),e.hints,l=>s({hints:l})),D(n("page-lock-table"),e.locked,l=>s({locked:l}))]}function Ks(t,e){return(t.includes(e)?t:[...t,e]).map(s=>[s,s?n("page-seconds",{seconds:s}):n("page-no-limit")])}function $r({slow:t,turn_days:e,turn_seconds:o}){return t&&e?n("page-turn-may-take-days",{days:e}):!t&&o?n("page-turn-may-take",{seconds:o}):n("page-turns-not-timed")}function at(){let{room:t}=$(),e=t.slow?n("page-slow-explained"):n("page-bot-covers-after",{seconds:t.away_seconds});return r`<ul class="words">
<li>${$r(t)}</li>
<li>${t.hints?n("page-hints-allowed"):n("page-hints-off")}</li>
<li>${ue(t.bots,"inWords")}</li>
<li>${e}</li>
${t.locked&&r`<li>${n("page-locked-against-newcomers")}</li>`}
</ul>`}function gr({open:t}){let{session:e,room:o}=$(),s=Jo();if(me(),!s.set)return r`<${he} rules=${o} />
<h3>${n("group-values")}</h3><${Et} />
<h3>${n("page-bots-and-timers")}</h3><${at} />`;async function a(i){(!e.online||await Me(e))&&t(i)}return r`<${rt} ...${s} />
${oe(R("sliders"),n("page-name-and-settings"),()=>a("host"))}
<footer class="game-chosen">
<${He} ...${s} />${g(n("page-done"),()=>a(""),"primary")}
</footer>`}function ye(t){let{room:e,game:o}=$(),a=t===e.games&&o&&!o.winners?`after hand ${Ue(o)}`:"final",i=C({type:"sheet",game:t},a);return{asking:i,sheet:Ft(i)}}function Ft({replies:t}){return t&&{...t[0],hands:t.flatMap(e=>e.hands)}}function H({asking:t,working:e=n("page-fetching-scores")}){return r`<${V} asking=${t} working=${e} offline=${n("page-scores-when-online")} />`}function hr({open:t}){let{room:e}=$(),{sheet:o}=ye(e.games),s=o?.hands.at(-1),a=s?.score.winners,i=a&&r`<${de} winners=${a} countsFor=${o?.counts_for}>
<small>${n("page-game-number",{game:e.games})}</small>
<//>`;return r`<section class="last-game" aria-label=${n("page-last-game")}>
${i||r`<p>${n("page-game-is-over",{game:e.games})}</p>`}
${q("chart",n("page-result"),()=>t("scores"))}
${s&&s.seat!==null&&q("hint",n("page-review"),()=>t("review"))}
${q("list",n("page-past-games"),()=>t("past"))}
</section>`}function Bt(t,e){let o=t.room.seats[e];return[...yr(t,o,e),...o&&!o.bot?js(t,o):[]]}var zs=(t,e)=>[...wr(t,e),...js(t,e)];function*yr({session:t,game:e,can:o},s,a){if(!e){if(o("add_bot")&&(!s||s.bot)){let i=t.catalogue?.bots??[];for(let c of i)c!==s?.bot&&(yield[ue(c,"seatBot"),{type:"add_bot",seat:a,level:c}])}o("remove")&&s?.bot&&(yield[n("page-remove"),{type:"remove",player:s.id}])}}function*br({room:t,game:e,can:o},s){let a=s.id;o("sit_out")&&!(t.stand_in&&s.connected)&&!e&&(yield[n("page-sit-them-out"),{type:"sit_out",player:a,on:!0}]),o("cover")&&e&&!s.covered&&(yield[n("page-have-bot-cover"),{type:"cover",player:a}])}function*wr({room:t,game:e,member:o,can:s},a){s("sit_out")&&!t.stand_in&&!e&&a!==o&&(yield[n("page-give-a-seat"),{type:"sit_out",player:a.id,on:!1}])}function*js(t,e){let{state:o,member:s,can:a}=t;if(!s||e===s)return;let i=e.id,c=o.muted.includes(i);yield[c?n("page-unmute"):n("page-mute"),{type:"mute",player:i,on:!c}],a("mute")&&(yield[e.silenced?n("page-unmute-for-everyone"):n("page-mute-for-everyone"),{type:"mute",player:i,on:!e.silenced,for_everyone:!0}]),"covered"in e&&(yield*br(t,e)),yield*vr(t,e);let l=n("page-confirm-remove-player",{name:e.label});a("remove")&&(yield[n("page-remove"),{type:"remove",player:i},l])}function*vr({can:t},e){let{id:o,label:s}=e,a="borrowed_from"in e&&e.borrowed_from;if(a&&t("confirm_owner")){let i=n("page-confirm-owner",{name:s,owner:a});yield[n("page-this-is-the-owner",{owner:a}),{type:"confirm_owner",player:o},i]}else t("make_host")&&(yield[n("page-make-host"),{type:"make_host",player:o},n("page-confirm-make-host",{name:s})])}var kr=6;function Sr(){let{room:t}=$(),e=t.seats.map((s,a)=>r`<${_r} player=${s} seat=${a} />`),o=ts(t).map(s=>r`<${xr} key=${s.title} ...${s} />`);return r`<ol class="seats">${e}</ol><${wt} />${o}<${Ar} />
<h3>${n("page-invite-friends")}</h3><${rs} />`}function xr({title:t,people:e}){let o=$(),s=e.map(a=>r`<li key=${a.id}>
<${Xs} person=${a} choices=${zs(o,a)} />
</li>`);return r`<details open=${e.length<=kr}>
<summary>${t}</summary>
<ul class="seats">${s}</ul>
</details>`}function _r({player:t,seat:e}){let o=Bt($(),e);return r`<li class="seat${e}">
<${Xs} key="${t?.id} ${t?.bot}" person=${t} seat=${e} choices=${o} />
</li>`}function Xs({person:t,seat:e,choices:o}){let s=$(),a=r`${Mt(t,e)}
${St(it(t),t?kt(s,t):[])}`;return o.length?r`<details name="seat">
<summary class="person">${a}${R("next")}</summary>
<${Qs} choices=${o} />
</details>`:r`<div class="person">${a}</div>`}var Mt=(t,e)=>t?L(t.face,e):r`<span class="avatar free"></span>`,it=t=>t?.label??n("page-free-seat");function Qs({choices:t,done:e}){let{session:o}=$();function s([,i,c]){c&&!confirm(c)||(o.send(i),e?.())}let a=t.map(i=>g(i[0],()=>s(i),"small"));return a.length>0&&r`<div class="buttons seat-choices">${a}</div>`}function Tr({seat:t,open:e,close:o}){let s=$(),{session:a,room:i,me:c,can:l}=s,p=i.seats[t],m=p?.id,f=U(m).current!==m;if(A(()=>{f&&o()},[f]),f)return null;function u(d,k,S){return oe(d,k,()=>{o(),e(S)})}let v=r`<div>
${a.people.seatOwner&&u(R("people"),n("page-you"),"you")}
${u(R("pencil"),n("page-change-name-here"),"rename")}
</div>
<${wt} />`,y=p?kt(s,p):[],b=r`${Mt(p,t)}<span>${St(it(p),y)}</span>`;return r`<${G} title=${it(p)} heading=${b} kind="brief seat-sheet" close=${o}>
${!p&&u(R("share"),n("page-send-invite"),"invite")}
${c&&p===c&&v}
<${Qs} choices=${Bt(s,t)} done=${o} />
${p&&l("reseat")&&r`<${Or} player=${p} />`}
<//>`}function Or({player:t}){let{session:e,room:o}=$(),s=o.seats.map((i,c)=>{let l=()=>e.send({type:"reseat",player:t.id,seat:c});return i!==t&&g([Mt(i,c),r`<bdi>${it(i)}</bdi>`],l,"quiet")}),a=n("page-change-places");return r`<h3>${a}</h3><div class="other-seats" role="group" aria-label=${a}>${s}</div>`}function Ar(){let{room:t}=$(),e=t.former.filter(({name:s})=>!t.unseated.some(a=>a.name===s));if(!e.length)return null;let o=e.map(({name:s,wins:a})=>n("page-former-winner",{name:s,wins:a}));return r`<p class="aside">${n("page-no-longer-seated",{winners:Jt(o)})}</p>`}var Rr=12,Cr=6,Lr=6;function ct({sheet:t}){let{target:e,game_hands:o,hands:s}=t,a=Nr(t),i=a.flatMap(T=>T.totals),[c,l]=[Math.min(...i),Math.max(e??1,...i)],p=T=>100*T/s.length,m=T=>100*(l-T)/(l-c),f=e??l,v=[f,0,c,Math.round(f/2)].filter((T,X,ee)=>ee.slice(0,X).every(we=>Math.abs(m(we)-m(T))>Rr)).map(T=>r`<span class=${T===e?"level target":"level"} style=${{top:`${m(T)}%`}}>
<span>${M(T)}</span>
</span>`),y=Math.ceil(s.length/Cr),b=s.filter(({hand:T})=>T%y===0).map(({hand:T})=>r`<span class="hand-label" style=${{left:`${p(T)}%`}}>${T}</span>`),d=Math.max(a.length,Lr),k=Er(a.map(T=>m(T.final)),100/(d-1)),S=a.map(({seats:T,totals:X})=>r`<g class="seat${T[0]}">
<polyline points=${X.map((ee,we)=>`${p(we)},${m(ee)}`).join(" ")} />
</g>`),O=a.map(({seats:T,final:X},ee)=>r`<g class="seat${T[0]}">
<path d="M0 ${m(X)}L100 ${k[ee]}" /><path d="M0 ${m(X)}h0" />
</g>`),_=a.map(({seats:T,faces:X,names:ee,final:we},_n)=>r`<li style=${{"--down":`${k[_n]}`}}>
<span class="faces">${T.map(Vt=>L(X[Vt],Vt))}</span>
<bdi>${Qt(ee)}</bdi><b>${M(we)}</b>
</li>`),I=e?n("page-race-to",{target:M(e)}):n("page-race-of",{hands:o});return r`<figure class="chart" style=${{"--rows":`${d}`}}>
<figcaption>${I}</figcaption>
<div class="plot" role="img" aria-label=${n("page-chart-described")}>
${v}${b}${Js(S.reverse())}
</div>
<div>${Js(O.reverse())}</div>
<ol>${_}</ol>
</figure>`}function Js(t){return r`<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${t}</svg>`}function Nr({hands:t,sides:e,counts_for:o}){let s=t[t.length-1],a=s.score.winners?o.map(({name:l})=>l):s.players,i=s.score.winners?o.map(({face:l})=>l):s.faces;return qe(e).map(l=>({seats:l,faces:i,names:l.map(p=>a[p]),totals:[0,...t.map(p=>p.score.totals[l[0]])],final:s.score.totals[l[0]]})).sort((l,p)=>p.final-l.final)}function Er(t,e){let o=-1/0;return t.map((s,a)=>{let i=100-e*(t.length-1-a);return o=Math.min(Math.max(s,o+e),i),o})}function Ir({number:t}){let{asking:e,sheet:o}=ye(t);if(!o)return r`<${H} asking=${e} />`;let s=o.hands.filter(({score:c})=>Ye(c));if(s.length===0)return null;let a=Zs(s,c=>c.tabled_points+c.bonus-c.held_points),i=Zs(s,c=>c.held_points);return r`<${ct} sheet=${o} />
<ul class="highlights">
<${en} title=${n("page-column-best-hand")} feat=${a} points=${a.size} />
<${en} title=${n("page-worst-catch")} feat=${i} points=${-i.size} />
</ul>`}function Zs(t,e){return t.flatMap(s=>s.score.tallies.map((a,i)=>({line:s,seat:i,size:e(a)}))).reduce((s,a)=>a.size>s.size?a:s)}function en({title:t,feat:{line:e,seat:o,size:s},points:a}){return s<=0?null:r`<li>
${L(e.faces[o],o)}
<small>${t}</small>
<p><bdi>${e.players[o]}</bdi><b>${se(a)}</b></p>
</li>`}var Pr={draw:"page-draw",take:"page-take",pass:"page-end-hand",meld:"page-meld",lay_off:"page-lay-off",swap:"page-swap",discard:"page-discard"};function tn({lesson:t,isOwn:e}){let{hand:o,pile:s,melds:a,made:i}=t,c="better"in t?t.better:null,l=(m,f,u)=>r`<li class=${u}>
<small>${f}</small>${Br(m,s)}<b>${n(Pr[m.type])}</b>
</li>`,p=r`<div role="group" aria-label=${n("page-review-table")} class="melds-then">${a.map(B)}</div>`;return r`<div class="lesson">
<div class="felt">
${a.length>0&&p}
<p class="pile-then"><small>${n("page-the-pile")}</small>${B(s)}</p>
<p class="hand-then"><small>${e?n("page-your-hand"):n("page-held")}</small>${B(o)}</p>
</div>
<div aria-live="polite">
<h3>${c?n("page-review-title",{kind:Fr(i,c)}):n("page-review-best-move")}</h3>
<p>${w(t)}</p>
</div>
<ul>
${l(i,n("page-review-made"),c?"":"better")}
${c&&l(c,n("page-review-better"),"better")}
</ul>
</div>`}function Fr(t,e){return["draw","take","pass"].includes(t.type)?"start":t.type==="discard"&&e.type==="discard"?"discard":"play"}function Br(t,e){return t.type==="take"?B(e.slice(-t.count)):"cards"in t?B(t.cards):"card"in t?B([t.card]):t.type==="draw"&&N()}function Mr({open:t}){let{room:e,game:o}=$(),[s]=h(e.games),a=o&&s===e.games;return r`${!a&&r`<h3>${n("page-game-number",{game:s})}</h3>`}
<${sn} request=${{type:"review"}} close=${()=>t("")} />`}function on({game:t,line:e,close:o}){let[s,a]=h(e.seat??0),i=E(n("page-review-of"),s,[...e.players.entries()],a),c={type:"review",game:t,hand:e.hand,seat:s},l=s===e.seat?void 0:e.players[s];return r`<div class="game-choice">${i}</div>
<${sn} key=${s} request=${c} name=${l} close=${o} />`}function sn({request:t,name:e,close:o}){let s=C(t),[a,i]=h(0),c=s.replies?.[0];if(!c)return r`<${V} asking=${s} working=${n("page-reviewing")} offline=${n("page-review-when-online")} />`;let l=c.praise?[...c.lessons,c.praise]:c.lessons,p=a>=l.length-1,m=l.map((v,y)=>r`<span class=${y===a?"current":""} />`),f=r`<span class="dots" role="img" aria-label=${n("page-review-place",{place:a+1,count:l.length})}>${m}</span>
${q("back",n("page-review-previous"),()=>i(Math.max(a-1,0)))}`,u=()=>p?o():i(a+1);return r`<p role="status" class=${l.length?"aside":""}>${Hr(c,e)}</p>
${l.length>0&&r`<${tn} lesson=${l[a]} isOwn=${!e} />`}
<footer class="review-steps">
${l.length>1&&f}
${g(p?n("page-review-done"):n("page-review-next"),u,"primary")}
</footer>`}function Hr({hand:t,lessons:e},o){return e.length===0?n("page-review-no-lessons",{hand:t}):o?n("page-review-lessons-of",{hand:t,name:o}):n("page-review-lessons",{hand:t})}var Dr=4;function nn({position:t,place:e,isOver:o,sheet:{sides:s,target:a},line:i}){let{events:c,hands:l,melds:p,pile:m,stock:f,turn:u}=t,v=new Set(s).size<s.length,y=o?i.score.totals:ls(i.score),b=l.map((O,_)=>{let I=Math.max(0,y[_]/(a??Math.max(1,...i.score.totals)));return{name:i.players[_],face:i.faces[_],cards:O,held:O.length,total:y[_],race:{total:I,soon:I},team:v?Zo[s[_]]:"",isTurn:!o&&_===u}}),d=lo(ys),k=l.length>Dr?"shared":d?"wide":"narrow",S=Gr(e,c);return r`<${Ve} sitters=${b} melds=${p} nearest=${i.seat??0} shape=${k} news=${S} isFast>
<${ze} stock=${f} pile=${m} />
<//>`}function Gr(t,e){let o=U(t);return Ae(()=>{let s=t===o.current+1;return o.current=t,s?e:[]},[e])}var rn=[{unit:"hand",by:-1,picture:"to_start",label:"page-previous-hand",key:"PageUp"},{unit:"turn",by:-1,picture:"rewind",label:"page-previous-turn",key:"Shift+ArrowLeft"},{unit:"step",by:-1,picture:"back",label:"page-previous-step",key:"ArrowLeft"},{unit:"step",by:1,picture:"next",label:"page-next-step",key:"ArrowRight"},{unit:"turn",by:1,picture:"forward",label:"page-next-turn",key:"Shift+ArrowRight"},{unit:"hand",by:1,picture:"to_end",label:"page-next-hand",key:"PageDown"}],Wr={hand:"page-hand-column",turn:"page-unit-turn",step:"page-unit-step"};function an({ask:t,sheet:e,hand:o,chooseHand:s}){let a=e.hands,{asking:i,positions:c}=qr(t,o),[l,p]=h(0),m=c.length-1,f=Math.min(l,m);function u({unit:_,by:I}){let T=c.length>0&&f===(I<0?0:m);_!=="hand"&&!T?c.length>0&&p(_==="step"?f+I:Kr(c,f,I)):a[o-1+I]?(s(o+I),p(_!=="hand"&&I<0?1/0:0)):p(I<0?0:1/0)}Vr(u);let v=a[o-1],y=c[f],b=r`<${V}
asking=${i}
working=${n("page-fetching-replay")}
offline=${n("page-replay-when-online")}
/>`,d=_=>y?.events.map(I=>Ie(v.players,I,_)).join(" "),k=y?.next_card,S=k&&r`<p class="next-card"><small>${n("page-next-card")}</small>${B([k])}</p>`,O=rn.map(_=>r`<${Ur} control=${_} go=${u} />`);return r`<div class="face-up scroll" tabindex="0" role="group" aria-label=${n("page-all-cards")}>
${y?r`<${nn} position=${y} place=${f} isOver=${f===m} sheet=${e} line=${v} />`:b}
</div>
<div class="told"><p aria-hidden="true">${d(void 0)}</p>${S}</div>
<p class="unseen" role="status">${d(ae)}</p>
<label class="place">
${n("page-hand-of-hands",{hand:o,hands:a.length})}
<input type="range" max=${m} value=${f} onInput=${ve(_=>p(Number(_)))} />
</label>
<div class="steps">${O}</div>`}function Ur({control:t,go:e}){let{picture:o,unit:s,label:a,key:i}=t;return r`<button type="button" class=${i==="ArrowRight"?"primary":""} aria-keyshortcuts=${i} onClick=${()=>e(t)}>
${R(o)}<small aria-hidden="true">${n(Wr[s])}</small><span class="unseen">${n(a)}</span>
</button>`}function qr(t,e){let[o,s]=h(e),a=C({type:"replay",hand:o},`${o}`,t),i=a.replies??[],c=i[0]?.hand===o||!!a.refusal;F(()=>{c&&s(e)},[c,e]);let l=Ae(()=>Yr(i.flatMap(p=>p.steps)),[i[0]]);return{asking:a,positions:i[0]?.hand===e?l:[]}}function Yr(t){let e=[];for(let o of t){let s=e[e.length-1];e.push({...o,hands:o.hands.map((a,i)=>a??s.hands[i]),melds:o.melds.map((a,i)=>a??s.melds[i]),pile:o.pile??s.pile})}return e}function Kr(t,e,o){let s=e+o;for(;t[s+1]&&t[s-1]?.turn===t[s].turn;)s+=o;return s}function Vr(t){F(()=>{function e(o){let s=o.shiftKey?`Shift+${o.key}`:o.key,a=rn.find(({key:i})=>i===s);!a||o.altKey||o.ctrlKey||o.metaKey||(o.preventDefault(),t(a))}return addEventListener("keydown",e),()=>removeEventListener("keydown",e)})}function ln({sheet:t,...e}){let{hands:o,counts_for:s}=t,a=qe(t.sides),i=zr(o).map(u=>r`<tbody>
<${cn} corner=${n("page-hand-column")} columns=${a} ...${u[0]} />
${u.map(v=>r`<${jr} line=${v} columns=${a} ...${e} />`)}
</tbody>`),{score:c,players:l}=o[o.length-1],p=a.map(([u])=>r`<td>${M(c.totals[u])}</td>`),m=s.some(({name:u},v)=>u!==l[v]),f=r`<${cn} columns=${a}
players=${s.map(({name:u})=>u)} faces=${s.map(({face:u})=>u)} />`;return r`<div class="sheet scroll" style=${{"--columns":`${a.length}`}}>
<table>
${i}
<tfoot>${m&&f}<tr><th>${n("page-total")}</th>${p}</tr></tfoot>
</table>
</div>`}function zr(t){let e=[];for(let o of t){let s=e.at(-1);s?.[0].players.every((a,i)=>a===o.players[i])?s.push(o):e.push([o])}return e}function cn({corner:t,columns:e,players:o,faces:s}){let a=e.map(i=>r`<th scope="col">
<span class="faces">${i.map(c=>L(s[c],c))}</span>
${i.map(c=>r`<bdi title=${o[c]}>${o[c]}</bdi>`)}
</th>`);return r`<tr class="names">${t?r`<th scope="col">${t}</th>`:r`<td />`}${a}</tr>`}function jr({line:{hand:t,score:e},columns:o,shownHand:s,choose:a}){let i=Math.max(...e.hand_scores),c=o.map(([p])=>{let m=e.hand_scores[p];return r`<td class=${Re(m===i&&"best",m<0&&"loss")}>${se(m)}</td>`}),l=r`<td class="uncounted" colspan=${c.length}>${n("page-not-counted")}</td>`;return r`<tr onClick=${()=>a(t)}>
<th scope="row"><button type="button" class="quiet small" aria-pressed=${t===s}>${t}</button></th>
${Ye(e)?c:l}
</tr>`}function lt({number:t,opensOnLast:e}){let{session:o}=$(),{asking:s,sheet:a}=ye(t);if(!a)return r`<${H} asking=${s} />`;let i=l=>o.connection.ask({...l,game:t}),c=!o.welcome?.token;return r`<${Ht} sheet=${a} ask=${i} opensOnLast=${e} isWatcher=${c} />`}function Ht({sheet:t,ask:e,opensOnLast:o,isWatcher:s}){let{game:a,hands:i}=t,[c,l]=h(o?i.length:1),[p,m]=h(""),f=Q(),u=i[c-1],{winners:v}=i[i.length-1].score,y=a>0;function b(_){l(_),f.current.scrollIntoView({block:"center"})}let d=()=>m(""),k=r`<footer class="ways-in">
${y&&g(n("page-review-hand",{hand:c}),()=>m("review"))}
${g(n("page-replay-hand",{hand:c}),()=>m("replay"),"primary")}
</footer>`,S=r`<${W} title=${n("page-replay")} kind="replay" close=${d}>
<${an} ask=${e} sheet=${t} hand=${c} chooseHand=${l} />
<//>`,O=r`<${W} title=${n("page-review")} close=${d}>
<${on} game=${a} line=${u} close=${d} />
<//>`;return r`${v&&r`<${de} winners=${v} countsFor=${t.counts_for} />`}
${!v&&!y&&r`<p>${n("page-game-unfinished")}</p>`}
${t.lacks_proofs&&r`<p class="aside">${n("page-deals-have-no-proof")}</p>`}
<${ct} sheet=${t} />
<${ln} sheet=${t} shownHand=${c} choose=${b} />
<h3 ref=${f}>${n("page-hand-number",{hand:c})}</h3>
<div class="felt inset">
<${y?Xr:pn} key=${c} sheet=${t} line=${u} score=${u.score} />
</div>
${y&&r`<${is} number=${a} />`}
${!s&&k}
${p==="replay"&&S}${p==="review"&&O}`}function pn({sheet:t,line:e,score:o}){return r`<${Ke} score=${o} names=${e.players} faces=${e.faces} sides=${t.sides} target=${t.target} />`}function Xr({sheet:t,line:e,score:o}){let{replies:s}=C({type:"recap",game:t.game,hand:e.hand});return r`<${pn} sheet=${t} line=${e} score=${s?.[0].final??o} />`}var Qr=20;function Jr(){let{room:t,game:e}=$(),o=e&&!e.winners?t.games-1:t.games,[s,a]=h(null);if(o===0)return r`<p>${n("page-no-past-games")}</p>`;let i=s&&r`<${W} title=${n("page-game-number",{game:s.game})} close=${()=>a(null)}>
<${lt} number=${s.game} />
<//>`;return r`<div class="past-games"><${mn} key=${o} before=${o+1} open=${a} /></div>
${i}`}function mn({before:t,open:e}){let o=C({type:"games",before:t,limit:Qr}),[s,a]=h(!1),i=o.replies?.flatMap(p=>p.games);if(!i)return r`<${H} asking=${o} />`;let c=i.at(-1)?.game??1,l=s?r`<${mn} before=${c} open=${e} />`:g(n("page-older-games"),()=>a(!0));return[i.map(p=>r`<${Zr} past=${p} open=${e} />`),c>1&&l]}function Zr({past:t,open:e}){let{game:o,ended_at:s,hand_count:a,players:i,winners:c,counts_for:l}=t;return r`<button type="button" class="list-row" onClick=${()=>e(t)}>
<${de} winners=${c} countsFor=${l}>
<small>${n("page-past-game",{game:o,hands:a,names:i})}</small>
<small>${s!==null&&ie(s)}</small>
<//>
${R("next")}
</button>`}var Dt=2970,ea=32;function ta({file:t,close:e}){let{connection:o}=x(),[s]=h(()=>new Gt(o,t));A(()=>()=>s.abandon(),[]);let a=C({type:"sheet"},"",s.ask),i=Ft(a),c=r`<${H} asking=${a} working=${n("page-opening-file")} />`;return r`<${W} title=${n("page-saved-game")} close=${e}>
<p class="aside"><bdi>${t.name}</bdi></p>
${i?r`<${Ht} sheet=${i} ask=${s.ask} />`:c}
<//>`}var Gt=class{#e=!1;#o=!0;#s=null;constructor(e,o){this.connection=e,this.file=o}ask=async e=>{for(;this.#o;){let o=this.#e,s=await(o?this.connection.ask({...e,saved:!0}):this.#t()),a=un(s);if(a?.code==="no_upload")this.#e=!1;else if(a||o)return s}return[]};abandon(){this.#o=!1}#t(){return this.#s??=this.#a().catch(()=>[oa()]).finally(()=>{this.#s=null}),this.#s}async#a(){let e=0;do{let o=e+Dt*(e?ea:1),s=new Uint8Array(await this.file.slice(e,o).arrayBuffer());if(!this.#o)return[];let a=await Promise.all(this.#r(e,s)),i=un(a.flat());if(i)return[i];e=o}while(e<this.file.size);return this.#e=!0,[]}*#r(e,o){for(let s=0;s===0||s<o.length;s+=Dt){let a=btoa(String.fromCharCode(...o.subarray(s,s+Dt)));yield this.connection.ask({type:"upload",size:this.file.size,offset:e+s,data:a})}}},un=t=>t.find(e=>e.type==="error"),oa=()=>({type:"error",code:"bad_record",message:n("page-file-unreadable")});function sa(){let{room:t,game:e}=$(),[o,s]=h(t.games),a=o===t.games&&e&&Ue(e)===0,i=r`<p>${n("page-no-hand-finished")}</p>`;return r`<${na} number=${o} choose=${s} />
${a?i:r`<${lt} key=${o} number=${o} opensOnLast />`}`}function na({number:t,choose:e}){let{room:o,game:s}=$();if(o.games===1)return s?null:r`<h3>${n("page-game-number",{game:1})}</h3>`;let a=[];for(let i=o.games;i>=1;i--){let c=i===o.games&&s&&!s.winners;a.push([i,c?n("page-game-in-play",{game:i}):n("page-game-played",{game:i})])}return r`<div class="game-choice">${E(n("page-scores-of"),t,a,e)}</div>`}function ra(){let{session:t,room:e,game:o,you:s}=$(),[a,i]=h(!1);if(!s||!o||t.notebook.unread)return null;let c=e.players??e.seats.map(f=>f?.label??""),l=e.faces??e.seats.map(f=>f?.face??null),p=$n({events:t.events,players:c,faces:l,seat:s.seat});if(!p)return null;let m=()=>t.update({hasMissedNews:!1});return r`<${z} words=${p.title}>
${g(n("page-show-missed"),()=>i(!0),"small")}
<//>
${a&&r`<${dn} story=${p} close=${m} />`}`}function fn({recap:t}){let[e,o]=h(!1),s=$n(t);return s?r`${Oo("list",s.title,()=>o(!0))}
${e&&r`<${dn} story=${s} close=${()=>o(!1)} />`}`:null}function dn({story:t,close:e}){return r`<${W} title=${t.title} kind="brief" close=${e}>
<ol class="missed-moves" tabindex="0">${t.lines}</ol>
<footer>${g(n("page-ok"),e,"primary")}</footer>
<//>`}function $n({events:t,players:e,faces:o,seat:s}){if(s===null)return null;let{hasHadTurn:a,missed:i}=uo(t,s);if(!i.length)return null;let c=i.map(l=>{let p=Ie(e,l,void 0,s);return p&&r`<li>${"seat"in l&&L(o[l.seat],l.seat)}<p>${p}</p></li>`});return{title:a?n("page-since-your-turn"):n("page-hand-so-far"),lines:c}}function aa({place:t}){let e=$().session.notebook.witnessed(t);return e?r`<${gn} recap=${e} />`:r`<${ia} place=${t} />`}function ia({place:{game:t,hand:e}}){let{session:o,room:s}=$(),a=C({type:"recap",game:t,hand:e===fo?null:e});if(a.replies)return r`<${gn} recap=${a.replies[0]} />`;function i(){o.notebook.readOnFrom(t<s.games?{game:t+1,hand:1}:void 0),o.changed()}return r`<section class="result" aria-label=${n("page-result")}>
<div class="scroll felt fetching"><${H} asking=${a} /></div>
<footer>${a.refusal&&g(n("page-continue"),i,"primary")}</footer>
</section>`}function gn({recap:t}){let{session:e,isMyTurn:o}=$(),{notebook:s}=e,a=go(t),i=s.isOver(a);function c(){s.markRead(t),e.changed()}function l(){s.readOnFrom(),e.changed()}let p=i&&!s.hasNotesOn(a),m=r`<p class="which-hand">${n("page-hand-is-over",{hand:t.hand})}</p>`;return r`<${fs} recap=${t} links=${[!t.final.winners&&m,r`<${fn} recap=${t} />`]}>
${o&&r`<p class="awaited" role="status">${n("page-your-turn-waits")}</p>`}
${p&&g(n("page-skip-results"),l)}
${g(i?n("page-next-result"):n("page-continue"),c,"primary")}
<//>`}var ca=3;function la(t){let{room:e,game:o}=$(),s=o&&!o.winners?e.games-1:e.games,a=[...e.seats,...e.unseated].map(p=>p?.name),i=[t,e.season,s,...a].join(),c=C({type:"standings",all_time:t},i);return{standings:c.replies?.[0],notYet:r`<${H} asking=${c} />`}}function pa(){let{can:t}=$(),[e,o]=h(!1),{standings:s,notYet:a}=la(e);if(!s)return a;let i=(p,m)=>r`<button type="button" aria-pressed=${e===m} onClick=${()=>o(m)}>${p}</button>`,c=r`<${Ne}
label=${n("page-new-season")}
request=${{type:"new_season"}}
question=${n("page-confirm-new-season")}
/>`,l=s.rows.filter(p=>p.games>0);return r`<div class="periods">${i(n("page-this-season"),!1)}${i(n("page-all-time"),!0)}</div>
${!s.all_time&&r`<p class="aside">${ma(s)}</p>`}
<${ua} rows=${l} />
<${fa} rows=${l} />
${t("new_season")&&!s.all_time&&l.length>0&&c}`}function ma({season:t,season_began_at:e}){return e?n("page-season-since",{season:t,time:ie(e)}):n("page-season",{season:t})}var hn=(t,e)=>1+t.findIndex(({wins:o,points:s})=>o===e.wins&&s===e.points);function ua({rows:t}){if(!t[0]?.wins)return null;let e=t.slice(0,ca).map(o=>{let s=hn(t,o),a=L(o.face);return r`<li data-rank=${s}>
${s===1?r`<span class="crowned">${ps(a)}</span>`:a}
<bdi>${o.name}</bdi><b>${s}</b>
</li>`});return r`<ol class="podium felt inset" aria-hidden="true">${e}</ol>`}function fa({rows:t}){let{state:e}=$();if(!t.length)return r`<p>${n("page-no-game-counted")}</p>`;let o=t.map(a=>{let i=a.player===e.player;return r`<tr class=${i?"own":""}>
<th scope="row"><span><small>${hn(t,a)}</small>${L(a.face)}<bdi>${a.name}</bdi></span></th>
<td>${a.games}</td>
<td><b>${a.wins}</b></td>
<td>${M(a.points)}</td>
<td>${a.best_hand!==null&&M(a.best_hand)}</td>
</tr>`}),s=[n("page-column-player"),n("page-column-games"),n("page-column-wins"),n("page-column-points"),n("page-column-best-hand")];return r`<table class="standings">
<thead><tr>${s.map(a=>r`<th scope="col">${a}</th>`)}</tr></thead>
<tbody>${o}</tbody>
</table>`}function da({open:t}){let{game:e}=$(),o=cs(),s=()=>t("");if(A(()=>{o||s()},[o]),me(),!o)return null;let a=!!e&&!e.winners,i=r`<${ga} close=${s} />`;return r`${a&&i}<div class="settings"><${Ps} /><${Vs} /></div>`}function $a(){return r`<div class="settings"><${et} /></div>`}function ga({close:t}){let{session:e,room:o,game:s,me:a}=$();async function i(y){await e.sendIfOnline(y)&&t()}async function c(){a&&!a.ready&&!a.covered&&!await $s(e)||i({type:"deal"})}function l(){let y=s.hand===1&&!s.tallies?n("page-confirm-score-first-hand"):n("page-confirm-score-game");confirm(y)&&i({type:"end_game",how:"scored"})}function p(){confirm(n("page-confirm-abandon"))&&i({type:"end_game",how:"abandoned"})}let m=g(n("page-pause"),()=>i({type:"pause"})),f=g(n("page-go-on"),()=>i({type:"go_on"})),u=s.phase==="hand_over"&&!o.paused&&!o.slow,v=!o.slow||o.turn_days!==null;return r`<div class="orders">
${o.paused?f:v&&m}
${u&&g(n("page-deal-next-hand"),c)}
${g(n("page-end-and-score"),l)}
${g(n("page-abandon"),p,"danger")}
</div>`}var ha={options:{},seats:4};function ya(){let{room:t}=$();return r`<${yn} options=${t.options} seats=${t.seats.length}>
<section>
<h3>${n("page-at-this-table")}</h3>
<${he} rules=${t} />
<${at} />
<p>${n("page-how-to-read-figures")}</p>
</section>
<//>`}function ba({teach:t,close:e}){return r`<${G} title=${n("page-how-to-play")} close=${e}>
<${yn} ...${ha} />
${t&&r`<footer>${g(n("page-teach-me"),t,"primary")}</footer>`}
<//>`}function yn({options:t,seats:e,children:o}){let s={type:"how_to_play",rules:t,seats:e},a=C(s,JSON.stringify(s)),i=a.replies?.[0].topics;return i?r`<div class="how-to">
${i.map(c=>r`<${wa} topic=${c} />`)}
<section>
<h3>${n("group-values")}</h3>
<${It} options=${t} seats=${e} />
</section>
${o}
<section>
<h3>${n("page-controls")}</h3>
<p>${n("page-how-to-tap")}</p>
<p>${n("page-how-to-sort")}</p>
<p>${n("page-how-to-use-keys")}</p>
</section>
</div>`:r`<${V} asking=${a} working=${n("page-part-loading")} offline=${n("page-how-to-when-online")} />`}function wa({topic:t}){return r`<section>
<h3>${w(t.title)}</h3>
${t.points.map(e=>r`<${va} point=${e} />`)}
</section>`}function va({point:t}){let e=t.shows_stock&&N(),o=e||t.examples.length>0;return r`<div class="point">
<p>${w(t)}</p>
${o&&r`<div class="felt examples">${e}${t.examples.map(B)}</div>`}
</div>`}var pt=t=>t.replace(/^\w+:\/\//,""),mt=t=>t.slice(0,t.lastIndexOf("/r/"));function ka(){let{room:t}=$(),e=mt(fe());return r`<p>${n("page-television-explained")}</p>
${t.locked&&r`<${Sa} />`}
<p>${n("page-television-type-this")}</p>
<p class="felt television-address"><bdi>${pt(e)}<wbr />/tv/<b>${t.code}</b></bdi></p>
<${as} link=${e} />
<footer>
<a class="button primary" href="tv/${t.code}" target="_blank">${R("screen")}${n("page-television-here")}</a>
</footer>`}function Sa(){let{can:t}=$(),e=r`<${Ne} label=${n("page-unlock")} request=${{type:"set_up",locked:!1}} />`;return r`<p class="problem" role="status">${n("page-television-locked")}</p>${t("set_up")&&e}`}var xa=1.5,_a=.4,Ta=.93;function bn(){let{session:t,state:e,game:o}=$(),s=$o(e,t.events),a=o.winners?r`<${ms} recap=${s} />`:r`<${Oa} recap=${s} />`;return r`<div class="stage">${a}<${ds} /></div>`}function Oa({recap:t}){let e=Q();return co(e,Aa),r`<div ref=${e} class="scores felt"><${us} recap=${t} /></div>`}function Aa(t){for(let e=xa;e>_a;e*=Ta)if(t.style.setProperty("--fit",`${e}`),t.scrollHeight<=t.clientHeight)return}var Ra=4;function wn(){let{session:t,room:e,game:o}=$(),s=!gs(t.news)&&!!o.tallies,[a,i]=Vo(e.rules,o.hand);return r`<div class=${Re("on-air",!s&&e.seats.length<=Ra&&"at-corners")}>
<header><h1>${a}</h1><p><bdi>${De(e)}</bdi> <span>${i}</span></p></header>
<${s?bn:Ca} key="${e.games} ${o.hand}" />
<footer><${We} text=${fe()} />${Ge(e.code)}</footer>
</div>`}function Ca(){let{session:t,state:e,room:o,game:s}=$(),a=es(e,qo(t.conversation));return r`<div class="stage">
<${Ve} sitters=${a} melds=${s.melds} shape="shared" news=${t.news} isFast=${o.bot_pace==="fast"}>
<${ze} stock=${s.stock} pile=${s.pile} /><${La} />
<//>
</div>`}function La(){let{session:t,state:e,room:o,game:s}=$(),a=t.events.findLast(({type:c})=>c!=="stall_warning"),i=r`<p class="whose-turn">${n("page-prompt-others-turn",{name:Te(o,s.turn)})}</p>`;return r`<div class="commentary" role="status">
${a&&r`<${zo} state=${e} event=${a} />`}
${!s.tallies&&!o.paused&&i}
<${Go} /><${Wo} /><${Uo} />
</div>`}function vn(){let{session:t,room:e}=$(),o=fe();return r`<div class="before-deal">
<${ss}><${We} text=${o} /><//>
<div class="poster">
<header>
<h1><bdi>${De(e)}</bdi></h1>
<p>${os(e)}</p>
<p>${Zt(Qo(e,t.catalogue))}</p>
</header>
<div class="how-to-join">
<p>${n("page-scan-or-go-to")}</p>
<bdi>${pt(mt(o))}</bdi>
${Ge(e.code)}
</div>
<p role="status">${n("page-waiting-for-deal",{name:Te(e,e.host)})}</p>
</div>
</div>`}function Wt({code:t,refusal:e}){let o=!t||e?.code==="no_such_room";return r`<div class="no-picture">
<h1>${n("page-title")}</h1>
${t&&r`<p role="status">${Na(e)}</p>`}
${o&&r`<${Ea} wrongCode=${t} />`}
</div>`}function Na(t){return t?t.code==="room_locked"?n("page-television-locked"):t.code==="no_such_room"?n("page-link-expired"):w(t):n("page-finding-table")}function Ea({wrongCode:t=""}){let[e,o]=h(t);return r`<form onSubmit=${J(()=>location.assign(new URL(`tv/${yo(e).code}`,document.baseURI)))}>
<${K} label=${n("page-code-or-link")} autocomplete="off" autocapitalize="characters"
value=${e} set=${o} />
<button class="primary">${n("page-television-show")}</button>
</form>`}var Ia=5,ut=class{state=null;welcome=null;catalogue=null;events=[];news=[];refusal=null;conversation=new mo(this);online=!0;receivedAt=0;#e=!0;#o=0;constructor(e,o){this.changed=o,this.connection=new vo(s=>this.#t(s),s=>this.#s(s)),this.connection.entrance={type:"watch",code:e},this.upgrade=new So(this.connection,()=>!0),this.connection.ask({type:"catalogue"}).then(([s])=>this.#t(s))}#s(e){e&&!this.online&&this.upgrade.check(),this.online=e,this.changed()}#t(e){e.type==="catalogue"?this.catalogue=e:e.type==="welcome"?this.#a(e):e.type==="state"?this.#r(e):e.type==="chat"?this.conversation.receive(e):(e.type==="goodbye"||e.type==="error")&&this.#i(e),this.changed()}#a(e){clearTimeout(this.#o),this.welcome=e,this.#e=!0}#r(e){Object.assign(this,ko(this.events,e,this.#e)),this.#e=!1,this.state=e,this.refusal=null,this.receivedAt=Date.now()}#i(e){this.state=null,this.refusal=e,clearTimeout(this.#o),e.code==="no_such_room"?this.connection.entrance=null:this.#o=setTimeout(()=>this.#n(),Ia*1e3)}async#n(){let[e]=await this.connection.ask(this.connection.entrance);e.type==="error"&&this.#t(e)}};function Pa({code:t}){return po("on-television"),r`<main class="television">${t?r`<${Fa} code=${t} />`:r`<${Wt} />`}</main>`}function Fa({code:t}){let[,e]=h({}),[o]=h(()=>new ut(t,()=>e({}))),{state:s,refusal:a,online:i}=o,c=a?.code==="no_such_room";return A(()=>c?void 0:Ko(),[c]),r`<${le.Provider} value=${{session:o}}>
${s?r`<${s.game?wn:vn} />`:r`<${Wt} code=${t} refusal=${a} />`}
${!i&&r`<p class="offline" role="alert">${n("page-reconnecting")}</p>`}
<//>`}var Ba={hand:".hand",pile:".pile",melds:".meld"},Ut=(t,e)=>`.${t} [data-card="${e}"]`;function kn(t,e,o){if(t.type==="draw")return qt(t,".stock");if(t.type==="take"){let l=o[o.length-t.count];return e.depth===t.count?qt(t):{key:"tutorial-tap-pile-card",args:{card:l},targets:[Ut("pile",l)]}}let s=Pe(t),a=e.hand.selected.map(({card:l})=>l),i=a.find(l=>!s.includes(l));if(i)return{key:"tutorial-put-back",args:{card:i},targets:[Ut("hand",i)]};let c=s.filter(l=>!a.includes(l));return c.length===0?qt(t):{key:"tutorial-tap-cards",args:{cards:c},targets:c.map(l=>Ut("hand",l))}}function qt(t,...e){return{key:"tutorial-tap-button",args:{button:hs(t)},targets:[`[data-move="${t.type}"]`,...e]}}var Sn=({subject:t})=>(t&&Ba[t])??"";function Yt(t,e){F(()=>{let o=e?document.querySelectorAll(e):[];for(let s of o)s.setAttribute(t,"");return()=>{for(let s of o)s.removeAttribute(t)}})}function be(){let t=ao(le).session;return{session:t,step:t.step}}function xn({turn:t}){let{session:e,step:o}=be(),{pile:s}=o.state.game,a=o.wants&&kn(o.wants,t,s);return Yt("data-pointed",a?.targets.join()??""),Yt("data-shown",Sn(o)),F(()=>t.hand.select([]),[o.at]),F(()=>e.toasts.clear(),[t.hand.selected.length]),r`<${Kt} instruction=${a} />`}function Kt({instruction:t}){let{session:e,step:o}=be(),s=Q();F(()=>s.current.focus(),[o.at]);let a=!o.wants&&o.at+1<o.steps,i=()=>e.checkOnline()&&e.goTo(o.at+1),c=!!(e.remark&&t);return r`<section class="guide paper" aria-label=${n("tutorial-guide")}>
<div>
<p key=${o.at} ref=${s} tabindex="-1" class=${c&&"unseen"}>${w(o.says)}</p>
<p class="remark" role="alert">${e.remark}</p>
<p class="instruction" role="status">${t&&r`<${Ma} instruction=${t} />`}</p>
${t&&r`<p class="keys">${n("tutorial-keys")}</p>`}
</div>
${a&&r`<button type="button" class="primary" data-once onClick=${i}>${n("tutorial-next")}</button>`}
</section>`}function Ma({instruction:{key:t,args:e}}){return r`<span aria-hidden="true">${n(t,e)}</span>
<span class="unseen">${n(t,e,ae)}</span>`}var ft=class{step=null;events=[];news=[];remark="";toasts={clear:()=>this.#t("")};connection={ask:e=>e.type==="move"?this.#o(e.move):this.#e.connection.ask(e)};#e;constructor(e,o){this.#e=e,this.changed=o,this.moves=new wo(this)}get state(){return this.step?.state??null}checkOnline(){return this.#e.checkOnline()}tell(){this.#t(this.step?.wants?n("tutorial-not-now"):n("tutorial-read-first"))}async send({cards:e}){let o=this.step?.wants;return[{moves:o&&`${[...Pe(o)].sort()}`==`${[...e].sort()}`?[o]:[]}]}async goTo(e){let[o]=await this.#e.connection.ask({type:"tutorial",at:e});o.type==="tutorial"?this.#s(o):o.type==="error"&&o.code==="bad_message"&&e>0?this.goTo(0):o.type==="error"&&this.#e.tell(w(o))}async#o(e){let[o]=await this.#e.connection.ask({type:"tutorial",at:this.step?.at,move:e});return o.type==="tutorial"?this.#s(o):o.type==="error"&&this.#t(w(o)),[]}#s(e){e.at!==this.step?.at&&(this.news=this.step&&e.at>0?e.state.events:[],this.events=[...e.at>0?this.events:[],...e.state.events],Ha(e.state.room),this.step=e,No(e.at),this.#t(""))}#t(e){this.remark=e,this.changed()}};function Ha(t){for(let e of t.seats)e&&(e.name=e.bot?n("tutorial-opponents-name"):n("page-default-name"),e.label=e.name);t.players&&=t.seats.map(e=>e?.label??"")}function Da({from:t,...e}){let o=x(),[,s]=h({}),[a]=h(()=>new ft(o,()=>s({})));return A(()=>{a.goTo(t)},[]),a.step?r`<${le.Provider} value=${{session:a}}><${Ga} ...${e} /><//>`:r`<${Y}>
<p role="status">${n("page-part-loading")}</p>
${g(n("page-back"),e.close)}
<//>`}function Ga(t){let{step:e}=be(),o=!!e.state.game?.tallies,s=e.at+1===e.steps;return A(()=>{s&&Eo()},[s]),r`<div class="room tutorial ${o?"with-result":Yo(e.state)}">
<header class="bar">
${g(s?n("page-home"):n("tutorial-skip"),t.close,"small quiet")}
<h1>${n("tutorial-progress",{step:e.at+1,steps:e.steps})}</h1>
</header>
<main class=${o?"over":"table"}>
${!o&&r`<${bs} Guide=${xn} />`}
${o&&r`<${Wa}>${s&&r`<${qa} ...${t} />`}<//>`}
</main>
</div>`}function Wa({children:t}){let{step:e}=be(),{room:o,game:s}=e.state,a=o.seats.map(p=>p?.label),i=o.seats.map(p=>p?.face),c=r`<${Ke} names=${a} faces=${i} score=${s} isFresh />`,l=r`<ul class="counted">${e.counted.map(Ua)}</ul>`;return r`<section class="result" aria-label=${n("page-result")}>
<div class="scroll felt" tabindex="0" role="group" aria-label=${n("page-scores")}>
<div class="hand-result">${e.counted.length?l:c}</div>
</div>
<${Kt} />
${t}
</section>`}function Ua({card:t,points:e}){return r`<li>
${pe(t)}<b aria-hidden="true">${se(e)}</b>
<span class="unseen">${n("tutorial-card-points",{card:t,points:se(e)},ae)}</span>
</li>`}function qa({play:t,opponents:e,problem:o}){let{session:s}=be();return r`<${P} words=${o} />
<footer>
<p class="awaited">${n("tutorial-opponents",{count:e})}</p>
${g(n("tutorial-again"),()=>s.goTo(0))}
${g(n("tutorial-play"),t,"primary")}
</footer>`}export{jn as AllTables,$a as Bots,Et as CardValuesHere,Tn as FiguresAtTable,gr as GamePage,Ir as GameStory,da as HostControls,ya as HowToPlay,hr as LastGame,ba as LearnDialog,Rn as Linking,lr as NameDialog,ir as NewGame,pr as NoTable,Jr as PastGames,Sr as PlayersAndInvite,Ot as RecoveryLinkEnded,Xn as Rename,Ln as Restored,Mr as Review,ta as SavedGame,sa as Scores,Tr as SeatSheet,ra as SinceYourTurn,pa as Standings,Pa as Television,ka as TelevisionOffer,Mn as TurnAlertsOffer,Hn as TurnAlertsSwitch,Da as Tutorial,aa as UnreadResult,mr as Waiting,Yn as YouAtTable,qn as YouDialog};
