/* Made from clients/web by `make page`. For its libraries, see LICENSES.txt. */
import{$ as vo,$a as Yo,A as F,Aa as bt,Ab as Ue,B as W,Ba as Ee,Bb as ns,C as Ae,Ca as Ao,Cb as rs,D as ao,Da as Ro,Db as qe,E as io,Ea as Co,Eb as as,F as a,Fa as Lo,Fb as is,G as Q,Ga as M,Gb as de,H as Re,Ha as No,Hb as cs,I as co,Ia as Eo,Ib as Ye,J as ve,Ja as Io,Jb as Ke,K as J,Ka as Po,Kb as ls,L as g,La as Fo,Lb as z,M as G,Ma as Bo,Mb as ps,N,Na as Mo,Nb as ms,O as lo,Oa as wt,Ob as us,P as Z,Pa as Ho,Pb as fs,Q as po,Qa as Do,Qb as ds,R as mo,Ra as Go,Rb as Ve,S as uo,Sa as Wo,Sb as ze,T as fo,Ta as Ie,Tb as $s,U as $o,Ua as Pe,Ub as gs,V as yt,Va as Uo,W as go,Wa as H,X as ho,Xa as ne,Y as yo,Ya as qo,Z as bo,Za as Fe,_ as wo,_a as vt,a as dt,aa as le,ab as Be,b as $t,ba as $,bb as Ko,c as gt,ca as x,cb as me,d as zt,da as ko,db as Me,e as Xt,ea as L,eb as Vo,f as jt,fa as pe,fb as He,g as Qt,ga as E,gb as zo,h as Jt,ha as B,hb as Xo,i as Zt,ia as R,ib as ue,j as ie,ja as Ce,jb as jo,k as xe,ka as So,kb as Qo,l as eo,la as Le,lb as Jo,m as ce,ma as oe,mb as kt,n,na as xo,nb as St,o as w,oa as V,ob as De,p as _e,pa as Ne,pb as Zo,q as to,qa as U,qb as es,r as Te,ra as se,rb as C,s as oo,sa as _o,sb as K,t as so,ta as q,tb as ts,u as ht,ua as ke,ub as fe,v as no,va as P,vb as Ge,w as Oe,wa as ee,wb as os,x as ro,xa as To,xb as xt,y as h,ya as Oo,yb as ss,z as A,za as Y,zb as We}from"./page.js";function Sn(){return a`<${Tt} person=${$().session.people.seatOwner?.id} />`}function Tt({person:t}){let e=C({type:"figures",person:t}),o=e.replies?.[0];if(!o)return a`<${K}
asking=${e}
working=${n("page-fetching-scores")}
offline=${n("page-scores-when-online")}
/>`;let{overall:s,spells:r}=o;return a`${s?.games?a`<${xn} against=${o.against} overall=${s} />`:a`<p>${n("page-no-game-counted")}</p>`}
<p>${n("figures-reviews",{count:s?.reviewed??0,lost:s?.mean_lost??0})}</p>
${r.length>1&&a`<${_n} spells=${r} />`}
<p class="aside">${n("figures-what-counts")}</p>`}function xn({against:t,overall:e}){let o=t.map(({opposition:r,games:i,wins:c})=>[n("figures-opposition",{kind:r}),i,c]),s={count:e.hands,mean:e.mean_hand,best:e.best_hand};return a`<ul class="own-totals">
${_t(e.games,n("figures-games"))}
${_t(e.wins,n("figures-wins"))}
${_t(e.best_hand,n("page-column-best-hand"))}
</ul>
${hs(["figures-against","figures-games","figures-wins"],o)}
<p>${n("figures-hands",s)}</p>`}var _t=(t,e)=>t!==null&&a`<li><b class="display">${H(t)}</b>${e}</li>`;function _n({spells:t}){function e(s,r){let i=s[r],c=Math.max(1,...t.map(l=>l[r]??0));return i!==null&&a`<b class=${r} style="--share: ${Math.max(0,i)/c}">${H(i)}</b>`}let o=t.map(s=>[xe(s.since),s.games,s.wins,e(s,"mean_hand"),e(s,"mean_lost")]);return hs(["figures-from","figures-games","figures-wins","figures-mean-hand","figures-lost"],o)}function hs(t,e){let o=e.map(([s,...r])=>a`<tr><th scope="row">${s}</th>${r.map(i=>a`<td>${i}</td>`)}</tr>`);return a`<table class="own-figures">
<thead><tr>${t.map(s=>a`<th scope="col">${n(s)}</th>`)}</tr></thead>
<tbody>${o}</tbody>
</table>`}function Tn({secret:t}){let{people:e,connection:o}=x(),[s,r]=h(null);async function i(){await e.ready;let[p]=await o.ask({type:"peek_link",secret:t});r(p)}A(()=>{i()},[]);let c=()=>e.showDeviceLink(null);if(s?.type==="link_offer")return a`<${On} secret=${t} offer=${s} leave=${c} />`;let l=a`<${oe}>
${!s&&a`<p role="status">${n("page-checking-link")}</p>`}
${s?.type==="error"&&a`<p class="display" role="alert">${w(s)}</p>`}
<//>`;return a`<${q} scene=${l} actions=${g(n("page-home"),c,s?"primary":"")} />`}function On({secret:t,offer:e,leave:o}){let s=x(),{people:r}=s,{name:i}=e,[c,l]=h(null),[p]=h(!!r.withId(e.person)),{problem:m,attempt:f}=ee();F(()=>(gt("linking",!0),()=>{gt("linking",!1)}),[]);async function u(){let S=await r.ask({type:"use_link",secret:t,merged:c});if(S.type==="error")return w(S);r.switchTo(e.person),ro(!p),r.showDeviceLink(null),s.tell(n("page-device-linked",{name:i}))}function v(S){let O=n("page-merge-me",{other:S.name,name:i});return G(O,c===S.id,_=>l(_?S.id:null))}let y=r.all.filter(({id:S,devices:O})=>S!==e.person&&O.length===1),b=e.recovery?n("page-recovery-link-of",{name:i}):n("page-link-of",{name:i}),d=a`<${oe} heading=${b} picture=${Le(e.face)}>
<p>${p?n("page-already-this-device",{name:i}):n("page-link-would-add",{name:i})}</p>
<//>`,k=[g(n("page-not-now"),o),g(n("page-yes-i-am",{name:i}),()=>f(u),"primary")];return a`<${q} scene=${d} actions=${k}>
<p class="problem">${n("page-only-your-own-link")}</p>
${y.map(v)}
<${P} words=${m} />
<//>`}function An({person:t}){let{people:e}=x(),o=a`<span role="alert">${n("announcement-restored",{back_at:t.restored_to})}</span>`,s=()=>e.ask({type:"set_me",person:t.id,seen:!0});return a`<${V} words=${o}>${g(n("page-ok"),s,"small")}<//>`}function Ot({makeAnother:t}){return a`<${V} words=${a`<span role="alert">${n("notice-recovery-link-ended")}</span>`}>
${g(n("page-make-recovery-link"),t,"small")}
<//>`}var Rn=2e4,Ze=class{person=null;obstacle="";failure="";isKnown=!1;isOn=!1;isBusy=!1;#e=!1;constructor(e){this.session=e}get isTurningOn(){return this.#e&&!this.isOn}get isToBeOffered(){return this.isKnown&&!this.isOn&&Je(this.person)!==!1}async refresh(){if(this.isBusy)return;this.#n({isBusy:!0});let{people:e,has_key:o,seat_owner:s}=await this.#r({type:"me"}).catch(()=>({}));if(!e)return this.#n({isBusy:!1});let r=e.find(({id:p})=>p===s)??null,i=await ys()||Cn(r,o),c=!i&&Notification.permission==="granted"&&je(r),l=c&&!!r&&Qe(r);this.#n({person:r,obstacle:i,isOn:l,isKnown:!0}),this.#e=c,c&&await this.#t(e.filter(je)).catch(p=>this.#i(p)),this.#s()}turnOn(){return this.#o(!0,async e=>{if(await Notification.requestPermission()!=="granted")throw new $e(await ys()||n("page-push-not-allowed"));let{tables:o}=await this.#r({type:"tables",person:e.id});if(!o.some(({code:i})=>i===this.session.welcome?.code))throw new $e(n("page-push-needs-own-device"));let r=await this.#a();await this.#t(r.filter(i=>i.id===e.id||je(i)))})}turnOff(){return this.#o(!1,async e=>{await this.#r({type:"subscribe",person:e.id,subscription:null}).catch(o=>{throw this.isOn=!0,o}),At(e,!1),!(await this.#a()).some(je)&&await Xe(Ln()).catch(()=>{})})}decline(){At(this.person,!1),this.#n({failure:""})}async#o(e,o){if(!this.person||this.isBusy||!this.session.checkOnline())return this.session.changed();this.#e=e,this.#n({isOn:!1,isBusy:!0,failure:""}),await o(this.person).catch(s=>this.#i(s)),this.#s()}#s(){this.#e=!1,this.#n({isBusy:!1})}async#t(e){let{key:o}=await this.#r({type:"push_key"}),s=await bs(),r=await Xe(s.getSubscription()),i=e.some(u=>Je(u)===r?.endpoint&&!Qe(u)),c=!!r&&!i&&Nn(r)===o;c||this.#n({isOn:!1}),r&&!c&&await Xe(r.unsubscribe());let l=await Xe(s.subscribe({userVisibleOnly:!0,applicationServerKey:o})),{endpoint:p="",keys:m={}}=l.toJSON(),f={endpoint:p,p256dh:m.p256dh,auth:m.auth,language:Oe};for(let u of e)Je(u)===p&&Qe(u)&&!En(u)||(await this.#r({type:"subscribe",person:u.id,subscription:f}),At(u,p),$t(`push language ${u.id}`,Oe));this.#n({isOn:!0,failure:""})}async#a(){return(await this.#r({type:"me"})).people}async#r(e){let[o]=await this.session.connection.ask(e);if(o.type==="error")throw new $e(w(o));return o}#i(e){let o=e instanceof $e?e.message:n("page-push-service-failed");this.#n({failure:o})}#n(e){Object.assign(this,e),this.session.changed()}},$e=class extends Error{};async function ys(){return isSecureContext?!(await ht)?.pushManager||!("Notification"in window)?"standalone"in navigator&&!navigator.standalone?n("page-push-needs-installing"):n("page-push-not-in-browser"):Notification.permission==="denied"?n("page-push-blocked"):"":n("page-push-needs-https")}function Cn(t,e){return t?"":e?n("page-push-needs-own-device"):n("page-push-needs-cookie")}async function bs(){return(await ht).pushManager}async function Ln(){await(await(await bs()).getSubscription())?.unsubscribe()}function Xe(t){return new Promise((e,o)=>{let s=setTimeout(o,Rn);t.then(e,o).finally(()=>clearTimeout(s))})}function Nn(t){let e=new Uint8Array(t.options.applicationServerKey??new ArrayBuffer(0));return btoa(String.fromCharCode(...e)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}var Qe=t=>t.devices.some(e=>e.is_this&&e.is_subscribed),En=t=>dt(`push language ${t.id}`,"")!==Oe,je=t=>!!t&&!!(Je(t)??Qe(t)),Je=t=>dt(`push ${t?.id??"nobody"}`,null),At=(t,e)=>$t(`push ${t?.id??"nobody"}`,e);var ws;function vs(){let{session:t}=$();return ws??=new Ze(t),ws}function In(t){let{session:e,room:o}=$(),{welcome:s}=e,r=Fe(),i=t.person?.id;vt(()=>{i&&!document.hidden&&no(o.code,i)},[o.code,i]),A(()=>{r&&t.refresh()},[s,r,Xt.tag]),vt(()=>{r&&t.obstacle&&!document.hidden&&t.refresh()},[r])}function Pn(){let{session:t,game:e,isMyTurn:o}=$(),s=vs();In(s);let r=o||t.notebook.unread||e?.tallies;if(!Fe()||!s.isToBeOffered||r)return null;if(s.isTurningOn)return a`<${V} kind="suggestion" words=${n("page-push-turning-on")} />`;let i=s.obstacle||s.failure;return i?a`<${V} kind="suggestion" words=${i}>
${g(n("page-ok"),()=>s.decline(),"small")}
<//>`:a`<${V} kind="suggestion" words=${n("page-push-offer")}>
<span class="buttons">
${g(n("page-push-accept"),()=>s.turnOn(),"small")}
${g(n("page-push-decline"),()=>s.decline(),"small")}
</span>
<//>`}function Fn(){let t=vs();if(!Fe()||!t.isKnown)return null;let e=t.isTurningOn?n("page-push-turning-on"):t.obstacle||t.failure;return a`<fieldset class="turn-alerts" disabled=${!!t.obstacle} aria-busy=${t.isBusy}>
${G(n("page-push-switch"),t.isOn,o=>o?t.turnOn():t.turnOff())}
<p class="aside" role="status">${e}</p>
</fieldset>`}var Bn=2e3;function ks({person:t,done:e}){let o=x(),{url:s,endsAt:r,problem:i,makeAnother:c}=_s(t,!1),[l]=h(t.devices.length),p=t.devices.length>l,m=Date.now()>r;if(A(()=>{if(p)return o.tell(n("page-device-added")),e();if(m)return;let y=setInterval(()=>o.online&&o.people.ask({type:"me"}),Bn);return()=>clearInterval(y)},[p,m]),!s)return a`<${xs} problem=${i} />`;if(m)return a`<p role="status">${n("page-device-link-expired")}</p>
${g(n("page-make-another-link"),c,"primary")}`;let f=eo(r/1e3),u=a`<code>rummy link ${s}</code>`;return a`<p>${n("page-add-device-how",{time:f})}</p>
<${xt} link=${s} />
<p class="aside">${n("page-add-device-by-pasting")}</p>
<p class="aside">${to("page-add-terminal","command",u)}</p>`}function Ss({person:t}){let{url:e,problem:o}=_s(t,!0);if(!e)return a`<${xs} problem=${o} />`;let s=`${n("page-recovery-file",{name:t.name})}
${e}
`,r=`data:text/plain;charset=utf-8,${encodeURIComponent(s)}`;return a`<p>${n("page-recovery-link-how")}</p>
<${xt} link=${e} />
<a class="button" download="rummy-recovery-link.txt" href=${r}>${n("page-save-as-file")}</a>`}function xs({problem:t}){let{online:e}=x();return t?a`<${P} words=${t} />`:a`<p role="status">${e?n("page-making-link"):n("page-link-when-online")}</p>`}function _s(t,e){let o=x(),[s,r]=h({url:"",endsAt:1/0,problem:""});async function i(){let[l]=await o.connection.ask({type:"make_link",person:t.id,recovery:e});if(l.type==="error"&&r({...s,url:"",problem:w(l)}),l.type!=="link")return;let p=ts(l.url)?new URL(`me#${l.secret}`,document.baseURI).href:l.url;r({url:p,endsAt:Date.now()+1e3*(l.seconds??1/0),problem:""}),await o.people.ask({type:"me"})}let c=W(!1);return A(()=>{c.current||!o.online||(c.current=!0,i())},[o.online]),{...s,makeAnother:i}}function Ts({person:t}){let e=x(),[o,s]=h("");async function r(c){s(c);let l=await e.people.ask({type:"set_me",person:t.id,face:c});s(p=>p===c?"":p),l.type==="error"&&e.tell(w(l))}let i=ko.map(c=>{let l=n("page-face",{face:c});return a`<label title=${l}>
<input type="radio" name="face" aria-label=${l} checked=${c===(o||t.face)}
onChange=${()=>r(c)} />
${L(c)}
</label>`});return a`<div class="face-chooser" role="radiogroup" aria-label=${n("page-your-face")}>${i}</div>`}var Mn={iphone:"page-device-iphone",ipad:"page-device-ipad",android:"page-device-android",mac:"page-device-mac",windows:"page-device-windows",linux:"page-device-linux",terminal:"page-device-terminal",other:"page-device-other"},Hn=["iphone","ipad","android"],Dn={add:{title:"page-add-device",Content:ks},recovery:{title:"page-make-recovery-link",Content:Ss},figures:{title:"page-figures",Content:({person:t})=>a`<${Tt} person=${t.id} />`}};function Gn({firstPage:t,close:e}){let o=x();return a`<${M} title=${n("page-you")} close=${e}>
<${Os} firstPage=${t} close=${e} toasts=${a`<${Z} session=${o} />`} />
<//>`}function Wn(){let{state:t,people:e}=x();function o(s){zt(),e.choose(s),yt(yo(t?.room.code??"",null,s))}return a`<${xo} choose=${o} /><${Os} />`}function Os({firstPage:t="",close:e,toasts:o}){let s=x(),{people:r}=s,[i]=h(r.current?.id),[c,l]=h(t);A(()=>{r.refresh()},[]);let p=r.withId(i);if(!p)return a`<p role="status">${n("goodbye-signed-out")}</p>`;let m=()=>l("");if(c){let{title:k,Content:S}=Dn[c];return a`<h3>${n(k)}</h3>
<${S} person=${p} done=${m} />
<footer>${o}${g(n("page-back"),m)}</footer>`}let f=async(k,S)=>{let O=!!s.state,_=await r.ask(k);if(_.type==="error"&&_.code!=="no_such_person")return s.tell(w(_));if(so(p.id,p.name),O)return yt(document.baseURI);e?.(),s.tell(S),await r.refresh()},u=async k=>{if(!s.checkOnline()||!confirm(Un(p,k)))return;let S={type:"sign_out",person:p.id,device:k.id};if(k.is_this)return f(S,n("goodbye-signed-out"));let O=await r.ask(S);O.type==="error"&&s.tell(w(O))},v=()=>{!s.checkOnline()||!confirm(n("page-confirm-forget-me",{name:p.name}))||f({type:"forget_me",person:p.id},n("page-forgotten"))},y=()=>{p.has_recovery_link&&!confirm(n("page-confirm-replace-recovery-link"))||l("recovery")},b=p.devices.map(k=>a`<${Yn} person=${p} device=${k} signOut=${u} />`),d=p.has_recovery_link?n("page-replace-recovery-link"):n("page-make-recovery-link");return a`<${qn} key=${p.name} person=${p} />
<${Ts} person=${p} />
${p.has_figures&&se(R("chart"),n("page-figures"),()=>l("figures"))}
<h3>${n("page-your-devices")}</h3>
<ul class="devices">${b}</ul>
${p.is_recovery_link_ended&&a`<${Ot} makeAnother=${y} />`}
${!p.is_recovery_link_ended&&se(R("key"),d,y)}
<div class="inline">
<p class="aside">${n("page-forgetting-keeps-games")}</p>
${g(n("page-forget-me"),v,"small danger")}
</div>
<footer>${o}${g(n("page-add-device"),()=>l("add"),"primary")}</footer>`}function Un(t,e){let{name:o,devices:s,has_recovery_link:r}=t,i={name:o,device:As(t,e),note:Rs(e)};return s.length>1?n("page-confirm-sign-out",i):r?n("page-confirm-sign-out-last"):n("page-confirm-sign-out-for-good")}function qn({person:t}){let e=x(),[o,s]=h(t.name),{problem:r,attempt:i}=ee();async function c(){let l=await e.people.ask({type:"set_me",person:t.id,name:o});if(l.type==="error")return w(l);e.tell(n("page-renamed"))}return a`<form onSubmit=${J(()=>i(c))}>
<div class="field-and-button own-name">
${L(t.face)}
<${Y} label=${n("page-your-name")} value=${o} set=${s} />
${o!==t.name&&a`<button>${n("page-change-name")}</button>`}
</div>
<${P} words=${r} />
</form>`}function As({devices:t},e){let o=t.filter(({kind:r})=>r===e.kind),s=n(Mn[e.kind]);return o.length>1?n("page-device-numbered",{kind:s,number:o.indexOf(e)+1}):s}function Rs(t){return t.is_this?n("page-this-device"):n("page-device-dates",{added:ce(t.added_at),seen:xe(t.seen_at)})}function Yn({person:t,device:e,signOut:o}){return a`<li class="inline">
${R(Hn.includes(e.kind)?"device":"screen")}
<p>${As(t,e)}<small>${Rs(e)}</small></p>
${g(n("page-sign-out"),()=>o(e),"small")}
</li>`}function Kn({tables:t,close:e}){A(()=>{t.length||e()},[t.length]);let o=t.map(s=>a`<${Bo} key=${s.code} table=${s}>
${U("close",n("page-remove-game",{code:s.code}),s.remove)}
<//>`);return a`<${M} title=${n("page-your-games")} kind="brief" close=${e}>
<ul class="your-tables">${o}</ul>
<${Z} session=${x()} />
<//>`}function Vn({open:t}){let{member:e}=$();return a`<${Rt}
label=${n("page-name-at-table")}
current=${e?.name??""}
requestFor=${o=>({type:"rename",name:o})}
saved=${()=>t("")}
required
/>`}function Rt({label:t,current:e,required:o=!1,savesOnLeaving:s,requestFor:r,saved:i}){let{session:c}=$(),[l,p]=h(null),{problem:m,attempt:f}=ee(),u=l??e;async function v(){if(!c.checkOnline())return;let[y]=await c.connection.ask(r(u));if(y.type==="error")return _e(y);p(null),c.tell(n("page-name-saved")),i?.()}return a`<form class="naming" onSubmit=${J(()=>f(v))}>
<div class="inline">
<${Y} label=${t} value=${u} set=${p} required=${o} takesFocus=${!1}
aria-invalid=${!!m} onChange=${()=>s&&f(v)} />
<button class=${s?"":"primary"}>${n("page-save-name")}</button>
</div>
<${P} words=${m} />
</form>`}var Cs={table_name:"",slow:!1,turn_days:null},zn=[null,1,2,3,7];function Ls({choices:t,set:e}){let o=s=>e({...t,...s});return a`<${Y}
label=${n("page-table-name")}
value=${t.table_name}
set=${s=>o({table_name:s})}
required=${!1}
takesFocus=${!1}
/>
<${Es} pace=${t} change=${o} />`}function Ns(){let{session:t,room:e,can:o}=$();return o("set_up")?a`<${Rt}
label=${n("page-table-name")}
current=${e.name??""}
requestFor=${s=>({type:"set_up",table_name:s})}
savesOnLeaving
/>
<${Es} pace=${e} change=${s=>t.send({type:"set_up",...s})} />`:null}function Es({pace:{slow:t,turn_days:e},change:o}){let s=[...new Set([...zn,e])].map(r=>[r,r?n("page-days",{days:r}):n("page-no-limit")]);return[G(n("page-slow-game"),t,r=>o({slow:r})),t&&N(n("page-days-for-turn"),e,s,r=>o({turn_days:r}))]}function re({label:t,value:e,choices:o,set:s,hidesLabel:r}){let i=io(),c=o.map(([l,p])=>a`<label>
<input type="radio" name=${i} checked=${l===e} onChange=${()=>s(l)} />${p}
</label>`);return a`<div class="field">
${!r&&a`<span aria-hidden="true">${t}</span>`}
<div class="segmented" role="radiogroup" aria-label=${t}>${c}</div>
</div>`}var Ct=["relaxed","normal","fast"];function Xn(t,e){return N(n("page-bot-pace"),t,Ct.map(o=>[o,n("page-pace",{pace:o})]),e)}function Lt(t){return(t?.bots??[]).map(e=>[e,ue(e,"name")])}function et(){let{session:t,room:e,game:o}=$(),s=Lt(t.catalogue),r=e.seats.flatMap((m,f)=>m?.bot?{...m,seat:f}:[]);async function i(m){await t.send({type:"set_up",...m})&&Ao(e)&&Ee(m)}function c(m){i({bots:m});for(let{bot:f,seat:u}of r)f!==m&&t.send({type:"add_bot",seat:u})}let l=r.some(({bot:m})=>m!==e.bots),p=r.map(({label:m,bot:f,seat:u})=>N(n("page-level-of",{name:m}),f,s,v=>t.send({type:"add_bot",seat:u,level:v})));return[Xn(e.bot_pace,m=>i({bot_pace:m})),N(n("page-bots-level"),l?null:e.bots,l?[[null,n("page-level-mixed")],...s]:s,m=>m&&c(m)),o&&r.length>1&&p]}var tt=(t,e)=>Object.keys({...t,...e}).filter(o=>t[o]!==e[o]),X=(t,e)=>!tt(t,e).length;function Nt({hands:t,target:e,...o}){return[{...t&&{hands:t},...e&&{target:e}},o]}function Se({presets:t,preset_texts:e}){return[...e.map(({name:o,title:s,line:r})=>({name:w(s),line:w(r),options:t[o],preset:o})),...Eo().map(o=>({...o,line:n("page-your-own-rules")}))]}function Is(t,e){return t.flatMap(o=>{let[s,r]=Nt(o.options);if(!X(s,{}))return o.preset?[]:o;let i=X(r,{})?n("page-no-house-rules"):o.line;return{...o,line:i,options:{...e,...r}}})}function Ps(t,e){let o=i=>tt(i.options,e).length,[s]=[...t].sort((i,c)=>o(i)-o(c)),r=W(s);return o(s)||(r.current=s),r.current}var ge=t=>w(t.label??t),ae=(t,e)=>t[e.name]??e.default,ot=(t,e)=>t.options.find(o=>o.name===e);function st({form:t,option:e}){let o=n("page-put-back",{label:ge(e)}),s=ae(t.before,e);return a`<button type="button" class="icon-button put-back" aria-label=${o} title=${o}
disabled=${ae(t.options,e)===s} onClick=${()=>t.change({[e.name]:s})}>${R("undo")}</button>`}function nt({form:t,option:e,shown:o}){let{least:s,most:r}=e,i=Q(),[c,l]=h(null),[p,m]=h("");function f(y){i.current?.setCustomValidity(y),m(y)}function u(){l(null),f("")}F(u,[o]);async function v(y){let b=jn(y),d=!y.trim();if(!d&&!(b>=s&&b<=r))return f(n("page-number-range",{least:s,most:r}));f("");let k=await t.change({[e.name]:d?e.default:b});k?f(k):d&&u()}return a`<span class="number">
<input ref=${i} inputmode="numeric" autocomplete="off" aria-label=${ge(e)} aria-invalid=${!!p}
placeholder=${n("page-rule-auto")} value=${c??o??""} onInput=${ve(l)} onChange=${ve(v)} />
${p&&a`<small class="problem" role="alert">${p}</small>`}
</span>`}function jn(t){let e=go(t).trim().replace(/[,. \u066c](?=\d{3}\b)/g,"");return/^\d+$/.test(e)?Number(e):Number.NaN}function Et(){let{room:t}=$();return a`<${It} options=${t.options} seats=${t.seats.length} />`}function It({options:t,seats:e}){let o=x(),{preview:s}=Be(t,e);return s?a`<${Pt} rows=${s.card_values} />`:a`<p role="status">${o.online?n("page-part-loading"):n("page-values-when-online")}</p>`}function Pt({rows:t,form:e}){let o=t.map(({label:s,cards:r,tabled:i,held:c,is_redundant:l})=>{let p=e&&i.option&&i.option===c?.option;return(e||!l)&&a`<tr key=${s.key}>
<th scope="row">${B(r)}${w(s)}</th>
<td colspan=${p?2:1}><${Fs} worth=${i} form=${e} /></td>
${!p&&a`<td>${c&&a`<${Fs} worth=${c} form=${e} />`}</td>`}
</tr>`});return a`<table class="card-values">
<tr><td /><th>${n("page-values-tabled")}</th><th>${n("page-values-held")}</th></tr>
${o}
</table>`}function Fs({worth:{least:t,most:e,option:o},form:s}){let r=t===e?`${t}`:jt(`${t}\u2013${e}`);if(!s||!o)return r;let i=ot(s.catalogue,o),c=i.values.find(({value:p})=>p!==ae(s.options,i)),l=i.least===null?a`<button type="button" aria-label="${ge(i)}: ${r}"
onClick=${()=>s.change({[o]:c?.value??null})}>${r}</button>`:a`<${nt} form=${s} option=${i} shown=${r} />`;return a`<div>${l}<${st} form=${s} option=${i} /></div>`}function Bs({sets:t,...e}){let{catalogue:o,options:s,preview:r}=e,{name:i,options:c}=Ps(t,s),l={...e,before:c},p=tt(c,s),m=r?.card_values??[],f=m.flatMap(({tabled:b,held:d})=>[b.option,d?.option]),u=b=>!f.includes(b)&&(b in s||b in c||!r?.idle_options.includes(b)),v=o.groups.map(({title:b,options:d},k)=>{let S=d.filter(_=>p.includes(_)).length,O=d.filter(u).map(_=>a`<${Qn} key=${_} form=${l} option=${ot(o,_)} />`);return a`<details class="fold" open=${k===0}>
<summary>${w(b)} ${S>0&&a`<mark>${n("page-rules-changed",{count:S})}</mark>`}</summary>
${d.some(_=>f.includes(_))&&a`<${Pt} rows=${m} form=${l} />`}
${O}
</details>`}),y=p.length;return a`<details class="fold house-rules">
<summary>${n("page-house-rules")} ${y>0&&a`<mark>${n("page-rules-changed-from",{count:y,preset:i})}</mark>`}</summary>
${v}
</details>`}function Qn(t){let e=t.form.preview?.idle_options.includes(t.option.name);return a`<div class="rule">
<div><${Jn} ...${t} />${e&&a`<p class="aside">${n("page-rule-is-idle")}</p>`}</div>
<${st} ...${t} />
</div>`}function Jn({form:t,option:e}){let o=ge(e),s=ae(t.options,e),r=l=>t.change({[e.name]:l});if(typeof s=="string"){let l=e.values.map(p=>a`<label class="one-of">
<input type="radio" name=${e.name} checked=${p.value===s} onChange=${()=>r(p.value)} />
<small>${w(p)}</small>
</label>`);return a`<div role="radiogroup" aria-label=${o}><span>${o}</span>${l}</div>`}let i=a`<small>${Zn(t.options,e)??w(e)}</small>`;if(typeof s=="boolean")return[G(o,s,r),i];if(e.least!==null){let l=a`<${nt} form=${t} option=${e} shown=${s} />`;return a`<label class="field"><span>${o}</span>${l}</label>${i}`}let c=e.values.map(({value:l})=>l).sort((l,p)=>Number(l)-Number(p)).map(l=>[l,`${l??n("page-rule-auto")}`]);return[N(o,s,c,r),i]}function Zn(t,e){let o=e.values.find(({value:s})=>s===ae(t,e));return o&&w(o)}var er={classic:["AC","AH","AS"],quick:["2D","5S"],five_ten:["5H","TC"],persian:["XX","XX","XX"],marathon:["8S","9S","TS"],partnership:["QH","KH"],book:["XX","AD"],sprint:["3H"]},tr=24,or=/[^\s\p{DI}]/u,Ms=(t,e)=>t.some(o=>X(o.options,e));function Hs({sets:t,options:e,latest:o,choose:s,children:r}){let i=x(),[c,l]=h(null),p=()=>l(null);function m(b){p(),s(b)}function f(b){Ko(),Ms(t,o())||X({...b.options,...o()},b.options)?m(b.options):l(b)}function u(b){i.checkOnline()&&confirm(n("page-confirm-delete-rules",{name:b}))&&Po(b),i.changed()}function v({name:b,options:d}){let k={...d,...e};return a`<${M} title=${n("page-keep-your-rules")} kind="brief" close=${p}>
<p>${n("page-preset-would-undo",{preset:b})}</p>
${r}
<footer>
${g(n("page-start-afresh",{preset:b}),()=>m(d))}
${!X(k,e)&&g(n("page-add-preset",{preset:b}),()=>m(k),"primary")}
</footer>
<//>`}let y=t.map(b=>{let{name:d}=b,k=X(b.options,e);return a`<div class="offer">
${Ce(er[b.preset??""]?.map(pe)??[E(),E(),E()])}
<button type="button" aria-pressed=${k} aria-description=${b.line} onClick=${()=>f(b)}>
<bdi>${d}</bdi>
</button>
<small>${b.line}</small>
${k&&R("tick")}
${!b.preset&&U("close",n("page-delete-rules",{name:d}),()=>u(d))}
</div>`});return a`<div class="rule-cards">${y}</div>${c&&v(c)}`}function Ds({sets:t,options:e}){let o=x(),[s,r]=h(""),i=Vo(e);if(Ms(t,e))return null;async function c(){let p=s.trim();if(!or.test(p))return o.tell(n("page-rules-need-name"));let f=Se(o.catalogue).find(v=>oo(v.name,p));if(f?.preset)return o.tell(n("page-rules-name-is-a-preset",{name:p}));if(!o.checkOnline())return;let u=await i();!u||f&&!confirm(n("page-confirm-replace-rules",{name:f.name}))||await Io(o,{name:p,options:u})&&r("")}function l(p){p.key==="Enter"&&(p.preventDefault(),c())}return a`<div class="field-and-button">
<${Y} label=${n("page-name-for-rules")} value=${s} set=${r} maxlength=${tr}
required=${!1} takesFocus=${!1} onKeyDown=${l} />
${g(n("page-keep-rules"),c)}
</div>`}function he({rules:t}){let e=t.rules_in_words.map((o,s)=>a`<li>${w({...t.rule_phrases[s],words:o})}</li>`);return a`<ul class="words">${e}</ul>`}function rt({options:t,seats:e,set:o,length:s}){let{catalogue:r}=x(),{preview:i,problem:c}=Be(t,e),l=W(null),p=()=>l.current??t;async function m(y){let b=r?.options.filter(({name:S,default:O})=>S in y&&y[S]!==O),d=Object.fromEntries(b?.map(({name:S})=>[S,y[S]])??[]);l.current=d;let k=await o(d);return l.current===d&&(l.current=null),k}if(!r)return null;let f=y=>m({...p(),...y}),u=s?Is(Se(r),s):Se(r),v=i&&a`<${he} rules=${i} />`;return a`<${Hs} sets=${u} latest=${p} options=${t} choose=${m}>${v}<//>
<${Bs} sets=${u} catalogue=${r} options=${t} preview=${i} change=${f} />
${c?a`<${P} words=${c} />`:v}
<${Ds} sets=${u} options=${t} />`}var sr=["sprint","quick","classic","marathon"];function Gs({deal:t}){let e=x(),o=e.catalogue;me();let s=bt(),[r,i]=Nt(s.rules),c=sr.map(d=>o.presets[d]),l=c.find(d=>X(d,r));function p(d){Ee(d),e.changed()}async function m(d){if(!e.checkOnline())return n("page-not-connected");let{rules:k,seats:S}={...bt(),...d},[O]=await e.connection.ask({type:"preview",rules:k,seats:S});return O.type!=="error"?void p(d):(e.tell(w(O)),w(O))}let f=(l?c:[...c,r]).map(d=>[d,Ro(d,o)]),u=o.seats.map(d=>[d,`${d}`]),v={options:s.rules,seats:s.seats,set:d=>m({rules:d})},y=Ct.map(d=>[d,n("page-pace",{pace:d})]),b=async()=>await Me(e)&&t();return a`<${re} label=${n("page-seats")} value=${s.seats} choices=${u}
set=${d=>m({seats:d})} />
<${re} label=${n("page-bots-level")} value=${s.bots} choices=${Lt(o)}
set=${d=>p({bots:d})} />
<${re} label=${n("page-length")} value=${l??r} choices=${f}
set=${d=>p({rules:{...i,...d}})} />
<${re} label=${n("page-bot-pace")} value=${s.bot_pace} choices=${y}
set=${d=>p({bot_pace:d})} />
<h3>${n("page-rules")}</h3>
<${rt} ...${v} length=${l??{}} />
<footer class="dealing">
<${Z} session=${e} />
<${He} ...${v} />
${g(n("page-deal"),b,"primary")}
</footer>`}function nr({isForFriends:t=!1,playBots:e,close:o}){let{catalogue:s}=x(),[r,i]=h(!t),c=[[!0,n("page-against-bots")],[!1,n("page-with-friends")]];function l(){o(),e()}return a`<${M} title=${n("page-new-game")} close=${o}>
<${re} label=${n("page-new-game")} hidesLabel value=${r} choices=${c} set=${i} />
${r?s&&a`<${Gs} deal=${l} />`:a`<${rr} />`}
<//>`}function rr(){let[t,e]=h(Cs);return a`<div class="felt for-friends">${Ce(So())}<p>${n("page-what-a-table-offers")}</p></div>
<${Ws} isWithBots=${!1} choices=${t}>
<${Ls} choices=${t} set=${e} />
<//>`}function ar({choices:t,close:e}){return a`<${M} title=${n("page-who-is-playing")} kind="brief" close=${e}>
<${Ws} isWithBots choices=${t} />
<//>`}function Ws({isWithBots:t,choices:e,children:o}){let s=x(),[r,i]=Oo(),{problem:c,attempt:l}=ee();async function p(){let m=await Fo(s,r,t,e);return m||s.people.noteName(r),_e(m)}return a`<form class="entry-form" onSubmit=${J(()=>l(p))}>
<${To} value=${r} set=${i} />
${o}
<${P} words=${c} />
<footer>
<${Z} session=${s} />
<button class="primary">${t?n("page-play-bots"):n("page-start-table")}</button>
</footer>
</form>`}function ir({code:t,refusal:e,retry:o}){let{field:s,submit:r}=No(t),i=e.code==="no_such_room",c=a`<${oe} picture=${[E(),E(),pe("XX")]}>
<p class="display" role="alert">${i?n("page-link-expired"):w(e)}</p>
<//>`;if(!i){let p=a`<${ke} />${g(n("page-try-again"),o,"primary")}`;return a`<${q} scene=${c} actions=${p} />`}let l=a`<${ke} /><button class="primary">${n("page-join")}</button>`;return a`<${q} scene=${c} actions=${l} submit=${r}>
${s}
<a class="button list-row" href="./#new">${R("plus")}<span>${n("page-start-new-table")}</span>${R("next")}</a>
<//>`}function cr({code:t,cancelled:e}){let{entry:o}=x(),s=o.waiting,{answerer:r}=s,{application:i}=o,[c,l]=h(null),p=!!c?.slow,[m,f]=h(!1);A(()=>{o.relyOnList(t).then(f),o.peek(t).then(S=>S.type==="peek"&&l(S))},[]);function u(){o.leave(),e()}let v=r==="nobody"?n("page-nobody-can-answer"):n("page-waiting-for-answer"),y=r==="host"&&c?.host_face,b=y?Le(y):[E(),E(),E()],d=a`<${oe} heading=${v} picture=${b}>
<p role="status">${w(s)}</p>
<//>`,k=a`<${ke} />${g(n("page-cancel-request"),u)}`;return a`<${q} kind="unanswered" scene=${d} actions=${k}>
${(m||p)&&a`<p>${n(m?"page-request-is-listed":"page-close-and-come-back")}</p>`}
${i&&a`<p class="aside">${n("page-asked-as",{name:i.request.name})}</p>`}
${i?.isForPersonsSeat&&!m&&!p&&a`<${lr} answerer=${r} />`}
<${Mo} />
<//>`}function lr({answerer:t}){if(t==="host")return null;let e=t==="nobody"?n("page-old-browser-can-open"):n("page-can-only-be-lent");return a`<p class="aside">${e}</p>`}var pr=[null,30,60,120],mr=[30,90,300];function qs(){let{session:t,room:e,can:o}=$();if(!o("set_up"))return null;let s=l=>t.send({type:"set_up",...l}),r=Us(pr,e.turn_seconds),i=Us(mr,e.away_seconds),c=[N(n("page-turn-time"),e.turn_seconds,r,l=>s({turn_seconds:l})),N(n("page-away-time"),e.away_seconds,i,l=>s({away_seconds:l}))];return[a`<${et} />`,!e.slow&&c,G(n("page-allow-hints"),e.hints,l=>s({hints:l})),G(n("page-lock-table"),e.locked,l=>s({locked:l}))]}function Us(t,e){return(t.includes(e)?t:[...t,e]).map(s=>[s,s?n("page-seconds",{seconds:s}):n("page-no-limit")])}function ur({slow:t,turn_days:e,turn_seconds:o}){return t&&e?n("page-turn-may-take-days",{days:e}):!t&&o?n("page-turn-may-take",{seconds:o}):n("page-turns-not-timed")}function at(){let{room:t}=$(),e=t.slow?n("page-slow-explained"):n("page-bot-covers-after",{seconds:t.away_seconds});return a`<ul class="words">
<li>${ur(t)}</li>
<li>${t.hints?n("page-hints-allowed"):n("page-hints-off")}</li>
<li>${ue(t.bots,"inWords")}</li>
<li>${e}</li>
${t.locked&&a`<li>${n("page-locked-against-newcomers")}</li>`}
</ul>`}function fr({open:t}){let{session:e,room:o}=$(),s=Xo();if(me(),!s.set)return a`<${he} rules=${o} />
<h3>${n("group-values")}</h3><${Et} />
<h3>${n("page-bots-and-timers")}</h3><${at} />`;async function r(i){(!e.online||await Me(e))&&t(i)}return a`<${rt} ...${s} />
${se(R("sliders"),n("page-name-and-settings"),()=>r("host"))}
<footer class="game-chosen">
<${He} ...${s} />${g(n("page-done"),()=>r(""),"primary")}
</footer>`}function ye(t){let{room:e,game:o}=$(),r=t===e.games&&o&&!o.winners?`after hand ${Ue(o)}`:"final",i=C({type:"sheet",game:t},r);return{asking:i,sheet:Ft(i)}}function Ft({replies:t}){return t&&{...t[0],hands:t.flatMap(e=>e.hands)}}function D({asking:t,working:e=n("page-fetching-scores")}){return a`<${K} asking=${t} working=${e} offline=${n("page-scores-when-online")} />`}function dr({open:t}){let{room:e}=$(),{sheet:o}=ye(e.games),s=o?.hands.at(-1),r=s?.score.winners,i=r&&a`<${de} winners=${r} countsFor=${o?.counts_for}>
<small>${n("page-game-number",{game:e.games})}</small>
<//>`;return a`<section class="last-game" aria-label=${n("page-last-game")}>
${i||a`<p>${n("page-game-is-over",{game:e.games})}</p>`}
${U("chart",n("page-result"),()=>t("scores"))}
${s&&s.seat!==null&&U("hint",n("page-review"),()=>t("review"))}
${U("list",n("page-past-games"),()=>t("past"))}
</section>`}function Bt(t,e){let o=t.room.seats[e];return[...$r(t,o,e),...o&&!o.bot?Ks(t,o):[]]}var Ys=(t,e)=>[...hr(t,e),...Ks(t,e)];function*$r({session:t,game:e,can:o},s,r){if(!e){if(o("add_bot")&&(!s||s.bot)){let i=t.catalogue?.bots??[];for(let c of i)c!==s?.bot&&(yield[ue(c,"seatBot"),{type:"add_bot",seat:r,level:c}])}o("remove")&&s?.bot&&(yield[n("page-remove"),{type:"remove",player:s.id}])}}function*gr({room:t,game:e,can:o},s){let r=s.id;o("sit_out")&&!(t.stand_in&&s.connected)&&!e&&(yield[n("page-sit-them-out"),{type:"sit_out",player:r,on:!0}]),o("cover")&&e&&!s.covered&&(yield[n("page-have-bot-cover"),{type:"cover",player:r}])}function*hr({room:t,game:e,member:o,can:s},r){s("sit_out")&&!t.stand_in&&!e&&r!==o&&(yield[n("page-give-a-seat"),{type:"sit_out",player:r.id,on:!1}])}function*Ks(t,e){let{state:o,member:s,can:r}=t;if(!s||e===s)return;let i=e.id,c=o.muted.includes(i);yield[c?n("page-unmute"):n("page-mute"),{type:"mute",player:i,on:!c}],r("mute")&&(yield[e.silenced?n("page-unmute-for-everyone"):n("page-mute-for-everyone"),{type:"mute",player:i,on:!e.silenced,for_everyone:!0}]),"covered"in e&&(yield*gr(t,e)),yield*yr(t,e);let l=n("page-confirm-remove-player",{name:e.label});r("remove")&&(yield[n("page-remove"),{type:"remove",player:i},l])}function*yr({can:t},e){let{id:o,label:s}=e,r="borrowed_from"in e&&e.borrowed_from;if(r&&t("confirm_owner")){let i=n("page-confirm-owner",{name:s,owner:r});yield[n("page-this-is-the-owner",{owner:r}),{type:"confirm_owner",player:o},i]}else t("make_host")&&(yield[n("page-make-host"),{type:"make_host",player:o},n("page-confirm-make-host",{name:s})])}var br=6;function wr(){let{room:t}=$(),e=t.seats.map((s,r)=>a`<${kr} player=${s} seat=${r} />`),o=Jo(t).map(s=>a`<${vr} key=${s.title} ...${s} />`);return a`<ol class="seats">${e}</ol><${wt} />${o}<${_r} />
<h3>${n("page-invite-friends")}</h3><${os} />`}function vr({title:t,people:e}){let o=$(),s=e.map(r=>a`<li key=${r.id}>
<${Vs} person=${r} choices=${Ys(o,r)} />
</li>`);return a`<details open=${e.length<=br}>
<summary>${t}</summary>
<ul class="seats">${s}</ul>
</details>`}function kr({player:t,seat:e}){let o=Bt($(),e);return a`<li class="seat${e}">
<${Vs} key="${t?.id} ${t?.bot}" person=${t} seat=${e} choices=${o} />
</li>`}function Vs({person:t,seat:e,choices:o}){let s=$(),r=a`${Mt(t,e)}
${St(it(t),t?kt(s,t):[])}`;return o.length?a`<details name="seat">
<summary class="person">${r}${R("next")}</summary>
<${zs} choices=${o} />
</details>`:a`<div class="person">${r}</div>`}var Mt=(t,e)=>t?L(t.face,e):a`<span class="avatar free"></span>`,it=t=>t?.label??n("page-free-seat");function zs({choices:t,done:e}){let{session:o}=$();function s([,i,c]){c&&!confirm(c)||(o.send(i),e?.())}let r=t.map(i=>g(i[0],()=>s(i),"small"));return r.length>0&&a`<div class="buttons seat-choices">${r}</div>`}function Sr({seat:t,open:e,close:o}){let s=$(),{session:r,room:i,me:c,can:l}=s,p=i.seats[t],m=p?.id,f=W(m).current!==m;if(A(()=>{f&&o()},[f]),f)return null;function u(d,k,S){return se(d,k,()=>{o(),e(S)})}let v=a`<div>
${r.people.seatOwner&&u(R("people"),n("page-you"),"you")}
${u(R("pencil"),n("page-change-name-here"),"rename")}
</div>
<${wt} />`,y=p?kt(s,p):[],b=St(it(p),y);return a`<${M} title=${it(p)} heading=${b} kind="brief seat-sheet" status=${Mt(p,t)} close=${o}>
${!p&&u(R("share"),n("page-send-invite"),"invite")}
${c&&p===c&&v}
<${zs} choices=${Bt(s,t)} done=${o} />
${p&&l("reseat")&&a`<${xr} player=${p} />`}
<//>`}function xr({player:t}){let{session:e,room:o}=$(),s=o.seats.map((i,c)=>{let l=()=>e.send({type:"reseat",player:t.id,seat:c});return i!==t&&g([Mt(i,c),a`<bdi>${it(i)}</bdi>`],l,"quiet")}),r=n("page-change-places");return a`<h3>${r}</h3><div class="other-seats" role="group" aria-label=${r}>${s}</div>`}function _r(){let{room:t}=$(),e=t.former.filter(({name:s})=>!t.unseated.some(r=>r.name===s));if(!e.length)return null;let o=e.map(({name:s,wins:r})=>n("page-former-winner",{name:s,wins:r}));return a`<p class="aside">${n("page-no-longer-seated",{winners:Jt(o)})}</p>`}var Tr=12,Or=6,Ar=6;function ct({sheet:t}){let{target:e,game_hands:o,hands:s}=t,r=Rr(t),i=r.flatMap(T=>T.totals),[c,l]=[Math.min(...i),Math.max(e??1,...i)],p=T=>100*T/s.length,m=T=>100*(l-T)/(l-c),f=e??l,v=[f,0,c,Math.round(f/2)].filter((T,j,te)=>te.slice(0,j).every(we=>Math.abs(m(we)-m(T))>Tr)).map(T=>a`<span class=${T===e?"level target":"level"} style=${{top:`${m(T)}%`}}>
<span>${H(T)}</span>
</span>`),y=Math.ceil(s.length/Or),b=s.filter(({hand:T})=>T%y===0).map(({hand:T})=>a`<span class="hand-label" style=${{left:`${p(T)}%`}}>${T}</span>`),d=Math.max(r.length,Ar),k=Cr(r.map(T=>m(T.final)),100/(d-1)),S=r.map(({seats:T,totals:j})=>a`<g class="seat${T[0]}">
<polyline points=${j.map((te,we)=>`${p(we)},${m(te)}`).join(" ")} />
</g>`),O=r.map(({seats:T,final:j},te)=>a`<g class="seat${T[0]}">
<path d="M0 ${m(j)}L100 ${k[te]}" /><path d="M0 ${m(j)}h0" />
</g>`),_=r.map(({seats:T,faces:j,names:te,final:we},kn)=>a`<li style=${{"--down":`${k[kn]}`}}>
<span class="faces">${T.map(Vt=>L(j[Vt],Vt))}</span>
<bdi>${Qt(te)}</bdi><b>${H(we)}</b>
</li>`),I=e?n("page-race-to",{target:H(e)}):n("page-race-of",{hands:o});return a`<figure class="chart" style=${{"--rows":`${d}`}}>
<figcaption>${I}</figcaption>
<div class="plot" role="img" aria-label=${n("page-chart-described")}>
${v}${b}${Xs(S.reverse())}
</div>
<div>${Xs(O.reverse())}</div>
<ol>${_}</ol>
</figure>`}function Xs(t){return a`<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${t}</svg>`}function Rr({hands:t,sides:e,counts_for:o}){let s=t[t.length-1],r=s.score.winners?o.map(({name:l})=>l):s.players,i=s.score.winners?o.map(({face:l})=>l):s.faces;return qe(e).map(l=>({seats:l,faces:i,names:l.map(p=>r[p]),totals:[0,...t.map(p=>p.score.totals[l[0]])],final:s.score.totals[l[0]]})).sort((l,p)=>p.final-l.final)}function Cr(t,e){let o=-1/0;return t.map((s,r)=>{let i=100-e*(t.length-1-r);return o=Math.min(Math.max(s,o+e),i),o})}function Lr({number:t}){let{asking:e,sheet:o}=ye(t);if(!o)return a`<${D} asking=${e} />`;let s=o.hands.filter(({score:c})=>Ye(c));if(s.length===0)return null;let r=js(s,c=>c.tabled_points+c.bonus-c.held_points),i=js(s,c=>c.held_points);return a`<${ct} sheet=${o} />
<ul class="highlights">
<${Qs} title=${n("page-column-best-hand")} feat=${r} points=${r.size} />
<${Qs} title=${n("page-worst-catch")} feat=${i} points=${-i.size} />
</ul>`}function js(t,e){return t.flatMap(s=>s.score.tallies.map((r,i)=>({line:s,seat:i,size:e(r)}))).reduce((s,r)=>r.size>s.size?r:s)}function Qs({title:t,feat:{line:e,seat:o,size:s},points:r}){return s<=0?null:a`<li>
${L(e.faces[o],o)}
<small>${t}</small>
<p><bdi>${e.players[o]}</bdi><b>${ne(r)}</b></p>
</li>`}var Nr={draw:"page-draw",take:"page-take",pass:"page-end-hand",meld:"page-meld",lay_off:"page-lay-off",swap:"page-swap",discard:"page-discard"};function Js({lesson:t,isOwn:e}){let{hand:o,pile:s,melds:r,made:i}=t,c="better"in t?t.better:null,l=(m,f,u)=>a`<li class=${u}>
<small>${f}</small>${Ir(m,s)}<b>${n(Nr[m.type])}</b>
</li>`,p=a`<div role="group" aria-label=${n("page-review-table")} class="melds-then">${r.map(B)}</div>`;return a`<div class="lesson">
<div class="felt">
${r.length>0&&p}
<p class="pile-then"><small>${n("page-the-pile")}</small>${B(s)}</p>
<p class="hand-then"><small>${e?n("page-your-hand"):n("page-held")}</small>${B(o)}</p>
</div>
<div aria-live="polite">
<h3>${c?n("page-review-title",{kind:Er(i,c)}):n("page-review-best-move")}</h3>
<p>${w(t)}</p>
</div>
<ul>
${l(i,n("page-review-made"),c?"":"better")}
${c&&l(c,n("page-review-better"),"better")}
</ul>
</div>`}function Er(t,e){return["draw","take","pass"].includes(t.type)?"start":t.type==="discard"&&e.type==="discard"?"discard":"play"}function Ir(t,e){return t.type==="take"?B(e.slice(-t.count)):"cards"in t?B(t.cards):"card"in t?B([t.card]):t.type==="draw"&&E()}function Pr({open:t}){let{room:e,game:o}=$(),[s]=h(e.games),r=o&&s===e.games;return a`${!r&&a`<h3>${n("page-game-number",{game:s})}</h3>`}
<${en} request=${{type:"review"}} close=${()=>t("")} />`}function Zs({game:t,line:e,close:o}){let[s,r]=h(e.seat??0),i=N(n("page-review-of"),s,[...e.players.entries()],r),c={type:"review",game:t,hand:e.hand,seat:s},l=s===e.seat?void 0:e.players[s];return a`<div class="game-choice">${i}</div>
<${en} key=${s} request=${c} name=${l} close=${o} />`}function en({request:t,name:e,close:o}){let s=C(t),[r,i]=h(0),c=s.replies?.[0];if(!c)return a`<${K} asking=${s} working=${n("page-reviewing")} offline=${n("page-review-when-online")} />`;let l=c.praise?[...c.lessons,c.praise]:c.lessons,p=r>=l.length-1,m=l.map((v,y)=>a`<span class=${y===r?"current":""} />`),f=a`<span class="dots" role="img" aria-label=${n("page-review-place",{place:r+1,count:l.length})}>${m}</span>
${U("back",n("page-review-previous"),()=>i(Math.max(r-1,0)))}`,u=()=>p?o():i(r+1);return a`<p role="status" class=${l.length?"aside":""}>${Fr(c,e)}</p>
${l.length>0&&a`<${Js} lesson=${l[r]} isOwn=${!e} />`}
<footer class="review-steps">
${l.length>1&&f}
${g(p?n("page-review-done"):n("page-review-next"),u,"primary")}
</footer>`}function Fr({hand:t,lessons:e},o){return e.length===0?n("page-review-no-lessons",{hand:t}):o?n("page-review-lessons-of",{hand:t,name:o}):n("page-review-lessons",{hand:t})}var Br=4;function tn({position:t,place:e,isOver:o,sheet:{sides:s,target:r},line:i}){let{events:c,hands:l,melds:p,pile:m,stock:f,turn:u}=t,v=new Set(s).size<s.length,y=o?i.score.totals:as(i.score),b=l.map((O,_)=>{let I=Math.max(0,y[_]/(r??Math.max(1,...i.score.totals)));return{name:i.players[_],face:i.faces[_],cards:O,held:O.length,total:y[_],race:{total:I,soon:I},team:v?jo[s[_]]:"",isTurn:!o&&_===u}}),d=lo($s),k=l.length>Br?"shared":d?"wide":"narrow",S=Mr(e,c);return a`<${Ve} sitters=${b} melds=${p} nearest=${i.seat??0} shape=${k} news=${S} isFast>
<${ze} stock=${f} pile=${m} />
<//>`}function Mr(t,e){let o=W(t);return Ae(()=>{let s=t===o.current+1;return o.current=t,s?e:[]},[e])}var on=[{unit:"hand",by:-1,picture:"to_start",label:"page-previous-hand",key:"PageUp"},{unit:"turn",by:-1,picture:"rewind",label:"page-previous-turn",key:"Shift+ArrowLeft"},{unit:"step",by:-1,picture:"back",label:"page-previous-step",key:"ArrowLeft"},{unit:"step",by:1,picture:"next",label:"page-next-step",key:"ArrowRight"},{unit:"turn",by:1,picture:"forward",label:"page-next-turn",key:"Shift+ArrowRight"},{unit:"hand",by:1,picture:"to_end",label:"page-next-hand",key:"PageDown"}],Hr={hand:"page-hand-column",turn:"page-unit-turn",step:"page-unit-step"};function sn({ask:t,sheet:e,hand:o,chooseHand:s}){let r=e.hands,{asking:i,positions:c}=Gr(t,o),[l,p]=h(0),m=c.length-1,f=Math.min(l,m);function u({unit:_,by:I}){let T=c.length>0&&f===(I<0?0:m);_!=="hand"&&!T?c.length>0&&p(_==="step"?f+I:Ur(c,f,I)):r[o-1+I]?(s(o+I),p(_!=="hand"&&I<0?1/0:0)):p(I<0?0:1/0)}qr(u);let v=r[o-1],y=c[f],b=a`<${K}
asking=${i}
working=${n("page-fetching-replay")}
offline=${n("page-replay-when-online")}
/>`,d=_=>y?.events.map(I=>Ie(v.players,I,_)).join(" "),k=y?.next_card,S=k&&a`<p class="next-card"><small>${n("page-next-card")}</small>${B([k])}</p>`,O=on.map(_=>a`<${Dr} control=${_} go=${u} />`);return a`<div class="face-up scroll" tabindex="0" role="group" aria-label=${n("page-all-cards")}>
${y?a`<${tn} position=${y} place=${f} isOver=${f===m} sheet=${e} line=${v} />`:b}
</div>
<div class="told"><p aria-hidden="true">${d(void 0)}</p>${S}</div>
<p class="unseen" role="status">${d(ie)}</p>
<label class="place">
${n("page-hand-of-hands",{hand:o,hands:r.length})}
<input type="range" max=${m} value=${f} onInput=${ve(_=>p(Number(_)))} />
</label>
<div class="steps">${O}</div>`}function Dr({control:t,go:e}){let{picture:o,unit:s,label:r,key:i}=t;return a`<button type="button" class=${i==="ArrowRight"?"primary":""} aria-keyshortcuts=${i} onClick=${()=>e(t)}>
${R(o)}<small aria-hidden="true">${n(Hr[s])}</small><span class="unseen">${n(r)}</span>
</button>`}function Gr(t,e){let[o,s]=h(e),r=C({type:"replay",hand:o},`${o}`,t),i=r.replies??[],c=i[0]?.hand===o||!!r.refusal;F(()=>{c&&s(e)},[c,e]);let l=Ae(()=>Wr(i.flatMap(p=>p.steps)),[i[0]]);return{asking:r,positions:i[0]?.hand===e?l:[]}}function Wr(t){let e=[];for(let o of t){let s=e[e.length-1];e.push({...o,hands:o.hands.map((r,i)=>r??s.hands[i]),melds:o.melds.map((r,i)=>r??s.melds[i]),pile:o.pile??s.pile})}return e}function Ur(t,e,o){let s=e+o;for(;t[s+1]&&t[s-1]?.turn===t[s].turn;)s+=o;return s}function qr(t){F(()=>{function e(o){let s=o.shiftKey?`Shift+${o.key}`:o.key,r=on.find(({key:i})=>i===s);!r||o.altKey||o.ctrlKey||o.metaKey||(o.preventDefault(),t(r))}return addEventListener("keydown",e),()=>removeEventListener("keydown",e)})}function rn({sheet:t,...e}){let{hands:o,counts_for:s}=t,r=qe(t.sides),i=Yr(o).map(u=>a`<tbody>
<${nn} corner=${n("page-hand-column")} columns=${r} ...${u[0]} />
${u.map(v=>a`<${Kr} line=${v} columns=${r} ...${e} />`)}
</tbody>`),{score:c,players:l}=o[o.length-1],p=r.map(([u])=>a`<td>${H(c.totals[u])}</td>`),m=s.some(({name:u},v)=>u!==l[v]),f=a`<${nn} columns=${r}
players=${s.map(({name:u})=>u)} faces=${s.map(({face:u})=>u)} />`;return a`<div class="sheet scroll" style=${{"--columns":`${r.length}`}}>
<table>
${i}
<tfoot>${m&&f}<tr><th>${n("page-total")}</th>${p}</tr></tfoot>
</table>
</div>`}function Yr(t){let e=[];for(let o of t){let s=e.at(-1);s?.[0].players.every((r,i)=>r===o.players[i])?s.push(o):e.push([o])}return e}function nn({corner:t,columns:e,players:o,faces:s}){let r=e.map(i=>a`<th scope="col">
<span class="faces">${i.map(c=>L(s[c],c))}</span>
${i.map(c=>a`<bdi title=${o[c]}>${o[c]}</bdi>`)}
</th>`);return a`<tr class="names">${t?a`<th scope="col">${t}</th>`:a`<td />`}${r}</tr>`}function Kr({line:{hand:t,score:e},columns:o,shownHand:s,choose:r}){let i=Math.max(...e.hand_scores),c=o.map(([p])=>{let m=e.hand_scores[p];return a`<td class=${Re(m===i&&"best",m<0&&"loss")}>${ne(m)}</td>`}),l=a`<td class="uncounted" colspan=${c.length}>${n("page-not-counted")}</td>`;return a`<tr onClick=${()=>r(t)}>
<th scope="row"><button type="button" class="quiet small" aria-pressed=${t===s}>${t}</button></th>
${Ye(e)?c:l}
</tr>`}function lt({number:t,opensOnLast:e}){let{session:o}=$(),{asking:s,sheet:r}=ye(t);if(!r)return a`<${D} asking=${s} />`;let i=l=>o.connection.ask({...l,game:t}),c=!o.welcome?.token;return a`<${Ht} sheet=${r} ask=${i} opensOnLast=${e} isWatcher=${c} />`}function Ht({sheet:t,ask:e,opensOnLast:o,isWatcher:s}){let{game:r,hands:i}=t,[c,l]=h(o?i.length:1),[p,m]=h(""),f=Q(),u=i[c-1],{winners:v}=i[i.length-1].score,y=r>0;function b(_){l(_),f.current.scrollIntoView({block:"center"})}let d=()=>m(""),k=a`<footer class="ways-in">
${y&&g(n("page-review-hand",{hand:c}),()=>m("review"))}
${g(n("page-replay-hand",{hand:c}),()=>m("replay"),"primary")}
</footer>`,S=a`<${z} title=${n("page-replay")} kind="replay" close=${d}>
<${sn} ask=${e} sheet=${t} hand=${c} chooseHand=${l} />
<//>`,O=a`<${z} title=${n("page-review")} close=${d}>
<${Zs} game=${r} line=${u} close=${d} />
<//>`;return a`${v&&a`<${de} winners=${v} countsFor=${t.counts_for} />`}
${!v&&!y&&a`<p>${n("page-game-unfinished")}</p>`}
${t.lacks_proofs&&a`<p class="aside">${n("page-deals-have-no-proof")}</p>`}
<${ct} sheet=${t} />
<${rn} sheet=${t} shownHand=${c} choose=${b} />
<h3 ref=${f}>${n("page-hand-number",{hand:c})}</h3>
<div class="felt inset">
<${y?Vr:an} key=${c} sheet=${t} line=${u} score=${u.score} />
</div>
${y&&a`<${ns} number=${r} />`}
${!s&&k}
${p==="replay"&&S}${p==="review"&&O}`}function an({sheet:t,line:e,score:o}){return a`<${Ke} score=${o} names=${e.players} faces=${e.faces} sides=${t.sides} target=${t.target} />`}function Vr({sheet:t,line:e,score:o}){let{replies:s}=C({type:"recap",game:t.game,hand:e.hand});return a`<${an} sheet=${t} line=${e} score=${s?.[0].final??o} />`}var zr=20;function Xr(){let{room:t,game:e}=$(),o=e&&!e.winners?t.games-1:t.games,[s,r]=h(null);if(o===0)return a`<p>${n("page-no-past-games")}</p>`;let i=s&&a`<${z} title=${n("page-game-number",{game:s.game})} close=${()=>r(null)}>
<${lt} number=${s.game} />
<//>`;return a`<div class="past-games"><${cn} key=${o} before=${o+1} open=${r} /></div>
${i}`}function cn({before:t,open:e}){let o=C({type:"games",before:t,limit:zr}),[s,r]=h(!1),i=o.replies?.flatMap(p=>p.games);if(!i)return a`<${D} asking=${o} />`;let c=i.at(-1)?.game??1,l=s?a`<${cn} before=${c} open=${e} />`:g(n("page-older-games"),()=>r(!0));return[i.map(p=>a`<${jr} past=${p} open=${e} />`),c>1&&l]}function jr({past:t,open:e}){let{game:o,ended_at:s,hand_count:r,players:i,winners:c,counts_for:l}=t;return a`<button type="button" class="list-row" onClick=${()=>e(t)}>
<${de} winners=${c} countsFor=${l}>
<small>${n("page-past-game",{game:o,hands:r,names:i})}</small>
<small>${s!==null&&ce(s)}</small>
<//>
${R("next")}
</button>`}var Dt=2970,Qr=32;function Jr({file:t,close:e}){let{connection:o}=x(),[s]=h(()=>new Gt(o,t));A(()=>()=>s.abandon(),[]);let r=C({type:"sheet"},"",s.ask),i=Ft(r),c=a`<${D} asking=${r} working=${n("page-opening-file")} />`;return a`<${z} title=${n("page-saved-game")} close=${e}>
<p class="aside"><bdi>${t.name}</bdi></p>
${i?a`<${Ht} sheet=${i} ask=${s.ask} />`:c}
<//>`}var Gt=class{#e=!1;#o=!0;#s=null;constructor(e,o){this.connection=e,this.file=o}ask=async e=>{for(;this.#o;){let o=this.#e,s=await(o?this.connection.ask({...e,saved:!0}):this.#t()),r=ln(s);if(r?.code==="no_upload")this.#e=!1;else if(r||o)return s}return[]};abandon(){this.#o=!1}#t(){return this.#s??=this.#a().catch(()=>[Zr()]).finally(()=>{this.#s=null}),this.#s}async#a(){let e=0;do{let o=e+Dt*(e?Qr:1),s=new Uint8Array(await this.file.slice(e,o).arrayBuffer());if(!this.#o)return[];let r=await Promise.all(this.#r(e,s)),i=ln(r.flat());if(i)return[i];e=o}while(e<this.file.size);return this.#e=!0,[]}*#r(e,o){for(let s=0;s===0||s<o.length;s+=Dt){let r=btoa(String.fromCharCode(...o.subarray(s,s+Dt)));yield this.connection.ask({type:"upload",size:this.file.size,offset:e+s,data:r})}}},ln=t=>t.find(e=>e.type==="error"),Zr=()=>({type:"error",code:"bad_record",message:n("page-file-unreadable")});function ea(){let{room:t,game:e}=$(),[o,s]=h(t.games),r=o===t.games&&e&&Ue(e)===0,i=a`<p>${n("page-no-hand-finished")}</p>`;return a`<${ta} number=${o} choose=${s} />
${r?i:a`<${lt} key=${o} number=${o} opensOnLast />`}`}function ta({number:t,choose:e}){let{room:o,game:s}=$();if(o.games===1)return s?null:a`<h3>${n("page-game-number",{game:1})}</h3>`;let r=[];for(let i=o.games;i>=1;i--){let c=i===o.games&&s&&!s.winners;r.push([i,c?n("page-game-in-play",{game:i}):n("page-game-played",{game:i})])}return a`<div class="game-choice">${N(n("page-scores-of"),t,r,e)}</div>`}function oa(){let{session:t,room:e,game:o,you:s}=$(),[r,i]=h(!1);if(!s||!o||t.notebook.unread)return null;let c=e.players??e.seats.map(f=>f?.label??""),l=e.faces??e.seats.map(f=>f?.face??null),p=un({events:t.events,players:c,faces:l,seat:s.seat});if(!p)return null;let m=()=>t.update({hasMissedNews:!1});return a`<${V} words=${p.title}>
${g(n("page-show-missed"),()=>i(!0),"small")}
<//>
${r&&a`<${mn} story=${p} close=${m} />`}`}function pn({recap:t}){let[e,o]=h(!1),s=un(t);return s?a`${_o("list",s.title,()=>o(!0))}
${e&&a`<${mn} story=${s} close=${()=>o(!1)} />`}`:null}function mn({story:t,close:e}){return a`<${z} title=${t.title} kind="brief" close=${e}>
<ol class="missed-moves" tabindex="0">${t.lines}</ol>
<footer>${g(n("page-ok"),e,"primary")}</footer>
<//>`}function un({events:t,players:e,faces:o,seat:s}){if(s===null)return null;let{hasHadTurn:r,missed:i}=mo(t,s);if(!i.length)return null;let c=i.map(l=>{let p=Ie(e,l,void 0,s);return p&&a`<li>${"seat"in l&&L(o[l.seat],l.seat)}<p>${p}</p></li>`});return{title:r?n("page-since-your-turn"):n("page-hand-so-far"),lines:c}}function sa({place:t}){let e=$().session.notebook.witnessed(t);return e?a`<${fn} recap=${e} />`:a`<${na} place=${t} />`}function na({place:{game:t,hand:e}}){let{session:o,room:s}=$(),r=C({type:"recap",game:t,hand:e===uo?null:e});if(r.replies)return a`<${fn} recap=${r.replies[0]} />`;function i(){o.notebook.readOnFrom(t<s.games?{game:t+1,hand:1}:void 0),o.changed()}return a`<section class="result" aria-label=${n("page-result")}>
<div class="scroll felt fetching"><${D} asking=${r} /></div>
<footer>${r.refusal&&g(n("page-continue"),i,"primary")}</footer>
</section>`}function fn({recap:t}){let{session:e,isMyTurn:o}=$(),{notebook:s}=e,r=$o(t),i=s.isOver(r);function c(){s.markRead(t),e.changed()}function l(){s.readOnFrom(),e.changed()}let p=i&&!s.hasNotesOn(r),m=a`<p class="which-hand">${n("page-hand-is-over",{hand:t.hand})}</p>`;return a`<${ps} recap=${t} links=${[!t.final.winners&&m,a`<${pn} recap=${t} />`]}>
${o&&a`<p class="awaited" role="status">${n("page-your-turn-waits")}</p>`}
${p&&g(n("page-skip-results"),l)}
${g(i?n("page-next-result"):n("page-continue"),c,"primary")}
<//>`}var ra=3;function aa(t){let{room:e,game:o}=$(),s=o&&!o.winners?e.games-1:e.games,r=[...e.seats,...e.unseated].map(p=>p?.name),i=[t,e.season,s,...r].join(),c=C({type:"standings",all_time:t},i);return{standings:c.replies?.[0],notYet:a`<${D} asking=${c} />`}}function ia(){let{can:t}=$(),[e,o]=h(!1),{standings:s,notYet:r}=aa(e);if(!s)return r;let i=(p,m)=>a`<button type="button" aria-pressed=${e===m} onClick=${()=>o(m)}>${p}</button>`,c=a`<${Ne}
label=${n("page-new-season")}
request=${{type:"new_season"}}
question=${n("page-confirm-new-season")}
/>`,l=s.rows.filter(p=>p.games>0);return a`<div class="periods">${i(n("page-this-season"),!1)}${i(n("page-all-time"),!0)}</div>
${!s.all_time&&a`<p class="aside">${ca(s)}</p>`}
<${la} rows=${l} />
<${pa} rows=${l} />
${t("new_season")&&!s.all_time&&l.length>0&&c}`}function ca({season:t,season_began_at:e}){return e?n("page-season-since",{season:t,time:ce(e)}):n("page-season",{season:t})}var dn=(t,e)=>1+t.findIndex(({wins:o,points:s})=>o===e.wins&&s===e.points);function la({rows:t}){if(!t[0]?.wins)return null;let e=t.slice(0,ra).map(o=>{let s=dn(t,o),r=L(o.face);return a`<li data-rank=${s}>
${s===1?a`<span class="crowned">${is(r)}</span>`:r}
<bdi>${o.name}</bdi><b>${s}</b>
</li>`});return a`<ol class="podium felt inset" aria-hidden="true">${e}</ol>`}function pa({rows:t}){let{state:e}=$();if(!t.length)return a`<p>${n("page-no-game-counted")}</p>`;let o=t.map(r=>{let i=r.player===e.player;return a`<tr class=${i?"own":""}>
<th scope="row"><span><small>${dn(t,r)}</small>${L(r.face)}<bdi>${r.name}</bdi></span></th>
<td>${r.games}</td>
<td><b>${r.wins}</b></td>
<td>${H(r.points)}</td>
<td>${r.best_hand!==null&&H(r.best_hand)}</td>
</tr>`}),s=[n("page-column-player"),n("page-column-games"),n("page-column-wins"),n("page-column-points"),n("page-column-best-hand")];return a`<table class="standings">
<thead><tr>${s.map(r=>a`<th scope="col">${r}</th>`)}</tr></thead>
<tbody>${o}</tbody>
</table>`}function ma({open:t}){let{game:e}=$(),o=rs(),s=()=>t("");if(A(()=>{o||s()},[o]),me(),!o)return null;let r=!!e&&!e.winners,i=a`<${fa} close=${s} />`;return a`${r&&i}<div class="settings"><${Ns} /><${qs} /></div>`}function ua(){return a`<div class="settings"><${et} /></div>`}function fa({close:t}){let{session:e,room:o,game:s,me:r}=$();async function i(y){await e.sendIfOnline(y)&&t()}async function c(){r&&!r.ready&&!r.covered&&!await us(e)||i({type:"deal"})}function l(){let y=s.hand===1&&!s.tallies?n("page-confirm-score-first-hand"):n("page-confirm-score-game");confirm(y)&&i({type:"end_game",how:"scored"})}function p(){confirm(n("page-confirm-abandon"))&&i({type:"end_game",how:"abandoned"})}let m=g(n("page-pause"),()=>i({type:"pause"})),f=g(n("page-go-on"),()=>i({type:"go_on"})),u=s.phase==="hand_over"&&!o.paused&&!o.slow,v=!o.slow||o.turn_days!==null;return a`<div class="orders">
${o.paused?f:v&&m}
${u&&g(n("page-deal-next-hand"),c)}
${g(n("page-end-and-score"),l)}
${g(n("page-abandon"),p,"danger")}
</div>`}var da={options:{},seats:4};function $a(){let{room:t}=$();return a`<${$n} options=${t.options} seats=${t.seats.length}>
<section>
<h3>${n("page-at-this-table")}</h3>
<${he} rules=${t} />
<${at} />
<p>${n("page-how-to-read-figures")}</p>
</section>
<//>`}function ga({teach:t,close:e}){return a`<${M} title=${n("page-how-to-play")} close=${e}>
<${$n} ...${da} />
${t&&a`<footer>${g(n("page-teach-me"),t,"primary")}</footer>`}
<//>`}function $n({options:t,seats:e,children:o}){let s={type:"how_to_play",rules:t,seats:e},r=C(s,JSON.stringify(s)),i=r.replies?.[0].topics;return i?a`<div class="how-to">
${i.map(c=>a`<${ha} topic=${c} />`)}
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
</div>`:a`<${K} asking=${r} working=${n("page-part-loading")} offline=${n("page-how-to-when-online")} />`}function ha({topic:t}){return a`<section>
<h3>${w(t.title)}</h3>
${t.points.map(e=>a`<${ya} point=${e} />`)}
</section>`}function ya({point:t}){let e=t.shows_stock&&E(),o=e||t.examples.length>0;return a`<div class="point">
<p>${w(t)}</p>
${o&&a`<div class="felt examples">${e}${t.examples.map(B)}</div>`}
</div>`}var pt=t=>t.replace(/^\w+:\/\//,""),mt=t=>t.slice(0,t.lastIndexOf("/r/"));function ba(){let{room:t}=$(),e=mt(fe());return a`<p>${n("page-television-explained")}</p>
${t.locked&&a`<${wa} />`}
<p>${n("page-television-type-this")}</p>
<p class="felt television-address"><bdi>${pt(e)}<wbr />/tv/<b>${t.code}</b></bdi></p>
<${ss} link=${e} />
<footer>
<a class="button primary" href="tv/${t.code}" target="_blank">${R("screen")}${n("page-television-here")}</a>
</footer>`}function wa(){let{can:t}=$(),e=a`<${Ne} label=${n("page-unlock")} request=${{type:"set_up",locked:!1}} />`;return a`<p class="problem" role="status">${n("page-television-locked")}</p>${t("set_up")&&e}`}var va=1.5,ka=.4,Sa=.93;function gn(){let{session:t,state:e,game:o}=$(),s=fo(e,t.events),r=o.winners?a`<${cs} recap=${s} />`:a`<${xa} recap=${s} />`;return a`<div class="stage">${r}<${ms} /></div>`}function xa({recap:t}){let e=Q();return co(e,_a),a`<div ref=${e} class="scores felt"><${ls} recap=${t} /></div>`}function _a(t){for(let e=va;e>ka;e*=Sa)if(t.style.setProperty("--fit",`${e}`),t.scrollHeight<=t.clientHeight)return}var Ta=4;function hn(){let{session:t,room:e,game:o}=$(),s=!fs(t.news)&&!!o.tallies,[r,i]=qo(e.rules,o.hand);return a`<div class=${Re("on-air",!s&&e.seats.length<=Ta&&"at-corners")}>
<header><h1>${r}</h1><p><bdi>${De(e)}</bdi> <span>${i}</span></p></header>
<${s?gn:Oa} key="${e.games} ${o.hand}" />
<footer><${We} text=${fe()} />${Ge(e.code)}</footer>
</div>`}function Oa(){let{session:t,state:e,room:o,game:s}=$(),r=Wo(t.conversation),i=Qo(e).map((c,l)=>({...c,says:r.get(o.seats[l]?.id??-1)}));return a`<div class="stage">
<${Ve} sitters=${i} melds=${s.melds} shape="shared" news=${t.news} isFast=${o.bot_pace==="fast"}>
<${ze} stock=${s.stock} pile=${s.pile} /><${Aa} />
<//>
</div>`}function Aa(){let{session:t,state:e,room:o,game:s}=$(),r=t.events.findLast(({type:c})=>c!=="stall_warning"),i=a`<p class="whose-turn">${n("page-prompt-others-turn",{name:Te(o,s.turn)})}</p>`;return a`<div class="commentary" role="status">
${r&&a`<${Yo} state=${e} event=${r} />`}
${!s.tallies&&!o.paused&&i}
<${Ho} /><${Do} /><${Go} />
</div>`}function yn(){let{session:t,room:e}=$(),o=fe();return a`<div class="before-deal">
<${es}><${We} text=${o} /><//>
<div class="poster">
<header>
<h1><bdi>${De(e)}</bdi></h1>
<p>${Zo(e)}</p>
<p>${Zt(zo(e,t.catalogue))}</p>
</header>
<div class="how-to-join">
<p>${n("page-scan-or-go-to")}</p>
<bdi>${pt(mt(o))}</bdi>
${Ge(e.code)}
</div>
<p role="status">${n("page-waiting-for-deal",{name:Te(e,e.host)})}</p>
</div>
</div>`}function Wt({code:t,refusal:e}){let o=!t||e?.code==="no_such_room";return a`<div class="no-picture">
<h1>${n("page-title")}</h1>
${t&&a`<p role="status">${Ra(e)}</p>`}
${o&&a`<${Ca} wrongCode=${t} />`}
</div>`}function Ra(t){return t?t.code==="room_locked"?n("page-television-locked"):t.code==="no_such_room"?n("page-link-expired"):w(t):n("page-finding-table")}function Ca({wrongCode:t=""}){let[e,o]=h(t);return a`<form onSubmit=${J(()=>location.assign(new URL(`tv/${ho(e).code}`,document.baseURI)))}>
<${Y} label=${n("page-code-or-link")} autocomplete="off" autocapitalize="characters"
value=${e} set=${o} />
<button class="primary">${n("page-television-show")}</button>
</form>`}var La=5,ut=class{state=null;welcome=null;catalogue=null;events=[];news=[];refusal=null;conversation=new po(this);online=!0;receivedAt=0;#e=!0;#o=0;constructor(e,o){this.changed=o,this.connection=new wo(s=>this.#t(s),s=>this.#s(s)),this.connection.entrance={type:"watch",code:e},this.upgrade=new vo(this.connection,()=>!0),this.connection.ask({type:"catalogue"}).then(([s])=>this.#t(s))}#s(e){e&&!this.online&&this.upgrade.check(),this.online=e,this.changed()}#t(e){e.type==="catalogue"?this.catalogue=e:e.type==="welcome"?this.#a(e):e.type==="state"?this.#r(e):e.type==="chat"?this.conversation.receive(e):(e.type==="goodbye"||e.type==="error")&&this.#i(e),this.changed()}#a(e){clearTimeout(this.#o),this.welcome=e,this.#e=!0}#r(e){let o=this.#e||!e.game||e.events[0]?.type==="dealt";this.events=o?e.events:[...this.events,...e.events],this.news=this.#e?[]:e.events,this.#e=!1,this.state=e,this.refusal=null,this.receivedAt=Date.now()}#i(e){this.state=null,this.refusal=e,clearTimeout(this.#o),e.code==="no_such_room"?this.connection.entrance=null:this.#o=setTimeout(()=>this.#n(),La*1e3)}async#n(){let[e]=await this.connection.ask(this.connection.entrance);e.type==="error"&&this.#t(e)}};function Na({code:t}){return a`<main class="television">${t?a`<${Ea} code=${t} />`:a`<${Wt} />`}</main>`}function Ea({code:t}){let[,e]=h({}),[o]=h(()=>new ut(t,()=>e({}))),{state:s,refusal:r,online:i}=o,c=r?.code==="no_such_room";return A(()=>c?void 0:Uo(),[c]),a`<${le.Provider} value=${{session:o}}>
${s?a`<${s.game?hn:yn} />`:a`<${Wt} code=${t} refusal=${r} />`}
${!i&&a`<p class="offline" role="alert">${n("page-reconnecting")}</p>`}
<//>`}var Ia={hand:".hand",pile:".pile",melds:".meld"},Ut=(t,e)=>`.${t} [data-card="${e}"]`;function bn(t,e,o){if(t.type==="draw")return qt(t,".stock");if(t.type==="take"){let l=o[o.length-t.count];return e.depth===t.count?qt(t):{key:"tutorial-tap-pile-card",args:{card:l},targets:[Ut("pile",l)]}}let s=Pe(t),r=e.hand.selected.map(({card:l})=>l),i=r.find(l=>!s.includes(l));if(i)return{key:"tutorial-put-back",args:{card:i},targets:[Ut("hand",i)]};let c=s.filter(l=>!r.includes(l));return c.length===0?qt(t):{key:"tutorial-tap-cards",args:{cards:c},targets:c.map(l=>Ut("hand",l))}}function qt(t,...e){return{key:"tutorial-tap-button",args:{button:ds(t)},targets:[`[data-move="${t.type}"]`,...e]}}var wn=({subject:t})=>(t&&Ia[t])??"";function Yt(t,e){F(()=>{let o=e?document.querySelectorAll(e):[];for(let s of o)s.setAttribute(t,"");return()=>{for(let s of o)s.removeAttribute(t)}})}function be(){let t=ao(le).session;return{session:t,step:t.step}}function vn({turn:t}){let{session:e,step:o}=be(),{pile:s}=o.state.game,r=o.wants&&bn(o.wants,t,s);return Yt("data-pointed",r?.targets.join()??""),Yt("data-shown",wn(o)),F(()=>t.hand.select([]),[o.at]),F(()=>e.toasts.clear(),[t.hand.selected.length]),a`<${Kt} instruction=${r} />`}function Kt({instruction:t}){let{session:e,step:o}=be(),s=Q();F(()=>s.current.focus(),[o.at]);let r=!o.wants&&o.at+1<o.steps,i=()=>e.checkOnline()&&e.goTo(o.at+1),c=!!(e.remark&&t);return a`<section class="guide paper" aria-label=${n("tutorial-guide")}>
<div>
<p key=${o.at} ref=${s} tabindex="-1" class=${c&&"unseen"}>${w(o.says)}</p>
<p class="remark" role="alert">${e.remark}</p>
<p class="instruction" role="status">${t&&a`<${Pa} instruction=${t} />`}</p>
${t&&a`<p class="keys">${n("tutorial-keys")}</p>`}
</div>
${r&&a`<button type="button" class="primary" data-once onClick=${i}>${n("tutorial-next")}</button>`}
</section>`}function Pa({instruction:{key:t,args:e}}){return a`<span aria-hidden="true">${n(t,e)}</span>
<span class="unseen">${n(t,e,ie)}</span>`}var ft=class{step=null;events=[];news=[];remark="";toasts={clear:()=>this.#t("")};connection={ask:e=>e.type==="move"?this.#o(e.move):this.#e.connection.ask(e)};#e;constructor(e,o){this.#e=e,this.changed=o,this.moves=new bo(this)}get state(){return this.step?.state??null}checkOnline(){return this.#e.checkOnline()}tell(){this.#t(this.step?.wants?n("tutorial-not-now"):n("tutorial-read-first"))}async send({cards:e}){let o=this.step?.wants;return[{moves:o&&`${[...Pe(o)].sort()}`==`${[...e].sort()}`?[o]:[]}]}async goTo(e){let[o]=await this.#e.connection.ask({type:"tutorial",at:e});o.type==="tutorial"?this.#s(o):o.type==="error"&&o.code==="bad_message"&&e>0?this.goTo(0):o.type==="error"&&this.#e.tell(w(o))}async#o(e){let[o]=await this.#e.connection.ask({type:"tutorial",at:this.step?.at,move:e});return o.type==="tutorial"?this.#s(o):o.type==="error"&&this.#t(w(o)),[]}#s(e){e.at!==this.step?.at&&(this.news=this.step&&e.at>0?e.state.events:[],this.events=[...e.at>0?this.events:[],...e.state.events],Fa(e.state.room),this.step=e,Co(e.at),this.#t(""))}#t(e){this.remark=e,this.changed()}};function Fa(t){for(let e of t.seats)e&&(e.name=e.bot?n("tutorial-opponents-name"):n("page-default-name"),e.label=e.name);t.players&&=t.seats.map(e=>e?.label??"")}function Ba({from:t,...e}){let o=x(),[,s]=h({}),[r]=h(()=>new ft(o,()=>s({})));return A(()=>{r.goTo(t)},[]),r.step?a`<${le.Provider} value=${{session:r}}><${Ma} ...${e} /><//>`:a`<${q}>
<p role="status">${n("page-part-loading")}</p>
${g(n("page-back"),e.close)}
<//>`}function Ma(t){let{step:e}=be(),o=!!e.state.game?.tallies,s=e.at+1===e.steps;return A(()=>{s&&Lo()},[s]),a`<div class="room tutorial">
<header class="bar">
${g(s?n("page-home"):n("tutorial-skip"),t.close,"small quiet")}
<h1>${n("tutorial-progress",{step:e.at+1,steps:e.steps})}</h1>
</header>
<main class=${o?"over":"table"}>
${!o&&a`<${gs} Guide=${vn} />`}
${o&&a`<${Ha}>${s&&a`<${Ga} ...${t} />`}<//>`}
</main>
</div>`}function Ha({children:t}){let{step:e}=be(),{room:o,game:s}=e.state,r=o.seats.map(p=>p?.label),i=o.seats.map(p=>p?.face),c=a`<${Ke} names=${r} faces=${i} score=${s} isFresh />`,l=a`<ul class="counted">${e.counted.map(Da)}</ul>`;return a`<section class="result" aria-label=${n("page-result")}>
<div class="scroll felt" tabindex="0" role="group" aria-label=${n("page-scores")}>
<div class="hand-result">${e.counted.length?l:c}</div>
</div>
<${Kt} />
${t}
</section>`}function Da({card:t,points:e}){return a`<li>
${pe(t)}<b aria-hidden="true">${ne(e)}</b>
<span class="unseen">${n("tutorial-card-points",{card:t,points:ne(e)},ie)}</span>
</li>`}function Ga({play:t,opponents:e,problem:o}){let{session:s}=be();return a`<${P} words=${o} />
<footer>
<p class="awaited">${n("tutorial-opponents",{count:e})}</p>
${g(n("tutorial-again"),()=>s.goTo(0))}
${g(n("tutorial-play"),t,"primary")}
</footer>`}export{Kn as AllTables,ua as Bots,Et as CardValuesHere,Sn as FiguresAtTable,fr as GamePage,Lr as GameStory,ma as HostControls,$a as HowToPlay,dr as LastGame,ga as LearnDialog,Tn as Linking,ar as NameDialog,nr as NewGame,ir as NoTable,Xr as PastGames,wr as PlayersAndInvite,Ot as RecoveryLinkEnded,Vn as Rename,An as Restored,Pr as Review,Jr as SavedGame,ea as Scores,Sr as SeatSheet,oa as SinceYourTurn,ia as Standings,Na as Television,ba as TelevisionOffer,Pn as TurnAlertsOffer,Fn as TurnAlertsSwitch,Ba as Tutorial,sa as UnreadResult,cr as Waiting,Wn as YouAtTable,Gn as YouDialog};
