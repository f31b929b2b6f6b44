/* Made from clients/web by `make page`. For its libraries, see LICENSES.txt. */
import{$ as Mo,$a as rs,$b as Es,A as v,Aa as J,Ab as bs,B as A,Ba as Ke,Bb as R,C as F,Ca as Ve,Cb as Y,D as X,Da as Z,Db as we,E as Ge,Ea as ze,Eb as nt,F as xo,Fa as qo,Fb as rt,G as Ue,Ga as me,Gb as vs,H as r,Ha as Yo,Hb as Ie,I as Q,Ia as se,Ib as ws,J as re,Ja as Mt,Jb as at,K as _o,Ka as Ko,Kb as it,L as le,La as Vo,Lb as ks,M as ae,Ma as zo,Mb as Ss,N as To,Na as jo,Nb as xs,O as Oo,Oa as V,Ob as _s,P as ge,Pa as Xo,Pb as M,Q as Ao,Qa as Ee,Qb as ct,R as Co,Ra as je,Rb as Ts,S as Ro,Sa as Qo,Sb as Os,T as Lo,Ta as Jo,Tb as ke,U as No,Ua as Zo,Ub as As,V as Bt,Va as es,Vb as lt,W as Eo,Wa as ts,Wb as pt,X as Io,Xa as os,Xb as Cs,Y as Po,Ya as Ht,Yb as Rs,Z as Fo,Za as ss,Zb as Ls,_ as Bo,_a as ns,_b as Ns,a as ee,aa as Ho,ab as as,ac as Is,b as ce,ba as he,bb as Xe,bc as mt,c as Re,ca as y,cb as is,cc as ut,d as $o,da as x,db as Qe,dc as Ps,e as go,ea as Do,eb as cs,ec as Fs,f as Ft,fa as N,fb as q,g as ho,ga as ye,gb as ue,h as Le,ha as E,hb as ls,i as yo,ia as D,ib as Je,j as bo,ja as O,jb as Dt,k as Fe,ka as qe,kb as ps,l as j,la as Wo,lb as Ze,m as de,ma as be,mb as ms,n as $e,na as te,nb as ve,o as vo,oa as Go,ob as et,p as G,pa as W,pb as us,q as wo,qa as pe,qb as tt,r as n,ra as Uo,rb as fs,s as k,sa as b,sb as ds,t as Be,ta as B,tb as $s,u as ko,ua as H,ub as gs,v as Me,va as oe,vb as hs,w as He,wa as Ye,wb as Wt,x as So,xa as U,xb as ot,y as De,ya as Ne,yb as st,z as We,za as I,zb as ys}from"./page.js";function Bs({ladder:e,play:t}){let o=Ee(e).map(s=>{let{name:a,level:i,games:c,wins:l,isNext:p}=s,m=t?b(n("page-ladder-play",{name:a}),()=>t(i),"primary small"):r`<span class="pill">${n("ladder-next")}</span>`;return r`<li class=${re(s.is_beaten&&"beaten",p&&"next")}>
${je(s)}
<div>
<b>${j([a,me(i)])}</b>
${!!c&&r`<span>${n("ladder-record",{wins:l,games:c})}</span>`}
<small>${se(i)}</small>
${p&&m}
</div>
</li>`});return r`<h3>${n("page-ladder")}</h3><ol class="rungs" reversed>${o.reverse()}</ol>`}function rr(){return r`<${Ut} person=${y().session.people.seatOwner?.id} />`}function Ut({person:e,play:t}){let o=R({type:"figures",person:e}),s=o.replies?.[0];if(!s)return r`<${Y}
asking=${o}
working=${n("page-fetching-scores")}
offline=${n("page-scores-when-online")}
/>`;let{overall:a,spells:i}=s;return r`${a?.games?r`<${ar} against=${s.against} overall=${a} />`:r`<p>${n("page-no-game-counted")}</p>`}
<${Bs} ladder=${s.ladder} play=${t} />
<p>${n("figures-reviews",{count:a?.reviewed??0,lost:a?.mean_lost??0})}</p>
${i.length>1&&r`<${ir} spells=${i} />`}
<p class="aside">${n("figures-what-counts")}</p>`}function ar({against:e,overall:t}){let o=e.find(({opposition:a})=>a==="people"),s={count:t.hands,mean:t.mean_hand,best:t.best_hand};return r`<ul class="own-totals">
${Gt(t.games,n("figures-games"))}
${Gt(t.wins,n("figures-wins"))}
${Gt(t.best_hand,n("page-column-best-hand"))}
</ul>
${o&&r`<p>${j([n("figures-people"),n("ladder-record",o)])}</p>`}
<p>${n("figures-hands",s)}</p>`}var Gt=(e,t)=>e!==null&&r`<li><b class="display">${q(e)}</b>${t}</li>`;function ir({spells:e}){function t(s,a){let i=s[a],c=Math.max(1,...e.map(l=>l[a]??0));return i!==null&&r`<b class=${a} style="--share: ${Math.max(0,i)/c}">${q(i)}</b>`}let o=e.map(s=>[$e(s.since),s.games,s.wins,t(s,"mean_hand"),t(s,"mean_lost")]);return cr(["figures-from","figures-games","figures-wins","figures-mean-hand","figures-lost"],o)}function cr(e,t){let o=t.map(([s,...a])=>r`<tr><th scope="row">${s}</th>${a.map(i=>r`<td>${i}</td>`)}</tr>`);return r`<table class="own-figures">
<thead><tr>${e.map(s=>r`<th scope="col">${n(s)}</th>`)}</tr></thead>
<tbody>${o}</tbody>
</table>`}function Ms({secret:e,offer:t,leave:o}){let{people:s}=x(),[a,i]=Ve(),{problem:c,attempt:l}=J();async function p(){let h=await s.ask({type:"use_link",secret:e,name:a});if(h.type==="error")return k(h);s.switchTo(h.people[0].id),We(!t.person),Re("new owner",!0),o()}let m=s.all.filter(({id:h})=>h!==t.person).map(h=>h.name),f=t.person?be(t.face):void 0,u=r`<${te} heading=${n("page-become-owner")} picture=${f}>
<p>${n("page-owner-explained")}</p>
<//>`,$=t.person?n("page-yes-i-am",{name:t.name}):n("page-be-owner"),g=[b(n("page-not-now"),o),r`<button class="primary">${$}</button>`];return r`<${U} scene=${u} actions=${g} submit=${()=>l(p)}>
${!t.person&&r`<${Ke} value=${a} set=${i} />`}
${m.length>0&&r`<p class="problem">${n("link-shared-device",{names:m})}</p>`}
<${I} words=${c} />
<//>`}function lr({secret:e}){let{people:t,connection:o}=x(),[s,a]=v(null);async function i(){await t.ready;let[p]=await o.ask({type:"peek_link",secret:e});a(p)}A(()=>{i()},[]),F(()=>(Re("linking",s?.type==="link_offer"),()=>{Re("linking",!1)}),[s]);let c=()=>t.showDeviceLink(null);if(s?.type==="link_offer")return r`<${s.makes_owner?Ms:pr} secret=${e} offer=${s} leave=${c} />`;let l=r`<${te}>
${!s&&r`<p role="status">${n("page-checking-link")}</p>`}
${s?.type==="error"&&r`<p class="display" role="alert">${k(s)}</p>`}
<//>`;return r`<${U} scene=${l} actions=${b(n("page-home"),c,s?"primary":"")} />`}function pr({secret:e,offer:t,leave:o}){let s=x(),{people:a}=s,{name:i}=t,c=a.all.filter(w=>w.id!==t.person&&w.devices.length===1&&(t.is_way_back||!w.is_owner)),l=t.is_way_back?c.find(w=>He(w.name,i)):void 0,[p,m]=v(l?.id??null),[f]=v(!!a.withId(t.person)),{problem:u,attempt:$}=J();async function g(){let w=await a.ask({type:"use_link",secret:e,merged:p});if(w.type==="error")return k(w);a.switchTo(t.person),We(!f),a.showDeviceLink(null),s.tell(n("page-device-linked",{name:i}))}function h(w){let S=n("page-merge-me",{other:w.name,name:i});return B(S,p===w.id,L=>m(L?w.id:null))}let d=t.recovery?n("page-recovery-link-of",{name:i}):n("page-link-of",{name:i}),T=r`<${te} heading=${d} picture=${be(t.face)}>
<p>${f?n("page-already-this-device",{name:i}):n("page-link-would-add",{name:i})}</p>
<//>`,_=[b(n("page-not-now"),o),b(n("page-yes-i-am",{name:i}),()=>$(g),"primary")];return r`<${U} scene=${T} actions=${_}>
${t.is_way_back?r`<p>${n("link-is-way-back",{name:i})}</p>`:r`<p class="problem">${n("page-only-your-own-link")}</p>`}
${!l&&c.map(h)}
<${I} words=${u} />
<//>`}function mr({person:e}){let{people:t}=x(),o=r`<span role="alert">${n("announcement-restored",{back_at:e.restored_to})}</span>`,s=()=>t.ask({type:"set_me",person:e.id,seen:!0});return r`<${oe} words=${o}>${b(n("page-ok"),s,"small")}<//>`}function qt({makeAnother:e}){return r`<${oe} words=${r`<span role="alert">${n("notice-recovery-link-ended")}</span>`}>
${b(n("page-make-recovery-link"),e,"small")}
<//>`}var ur=2e4,ht=class{person=null;obstacle="";failure="";isKnown=!1;isOn=!1;isBusy=!1;#e=!1;constructor(t){this.session=t}get isTurningOn(){return this.#e&&!this.isOn}get isToBeOffered(){return this.isKnown&&!this.isOn&&gt(this.person)!==!1}async refresh(){if(this.isBusy)return;this.#n({isBusy:!0});let{people:t,has_key:o,seat_owner:s}=await this.#r({type:"me"}).catch(()=>({}));if(!t)return this.#n({isBusy:!1});let a=t.find(({id:p})=>p===s)??null,i=await Hs()||dr(a,o),c=!i&&Notification.permission==="granted"&&dt(a),l=c&&!!a&&$t(a);this.#n({person:a,obstacle:i,isOn:l,isKnown:!0}),this.#e=c,c&&await this.#t(t.filter(dt)).catch(p=>this.#i(p)),this.#s()}turnOn(){return this.#o(!0,async t=>{if(await Notification.requestPermission()!=="granted")throw new Se(await Hs()||n("page-push-not-allowed"));let{tables:o}=await this.#r({type:"tables",person:t.id});if(!o.some(({code:i})=>i===this.session.welcome?.code))throw new Se(n("page-push-needs-own-device"));let a=await this.#a();await this.#t(a.filter(i=>i.id===t.id||dt(i)))})}turnOff(){return this.#o(!1,async t=>{await this.#r({type:"subscribe",person:t.id,subscription:null}).catch(o=>{throw this.isOn=!0,o}),Yt(t,!1),!(await this.#a()).some(dt)&&await ft($r()).catch(()=>{})})}decline(){Yt(this.person,!1),this.#n({failure:""})}async#o(t,o){if(!this.person||this.isBusy||!this.session.checkOnline())return this.session.changed();this.#e=t,this.#n({isOn:!1,isBusy:!0,failure:""}),await o(this.person).catch(s=>this.#i(s)),this.#s()}#s(){this.#e=!1,this.#n({isBusy:!1})}async#t(t){let{key:o}=await this.#r({type:"push_key"}),s=await Ds(),a=await ft(s.getSubscription()),i=t.some(u=>gt(u)===a?.endpoint&&!$t(u)),c=!!a&&!i&&gr(a)===o;c||this.#n({isOn:!1}),a&&!c&&await ft(a.unsubscribe());let l=await ft(s.subscribe({userVisibleOnly:!0,applicationServerKey:o})),{endpoint:p="",keys:m={}}=l.toJSON(),f={endpoint:p,p256dh:m.p256dh,auth:m.auth,language:De};for(let u of t)gt(u)===p&&$t(u)&&!hr(u)||(await this.#r({type:"subscribe",person:u.id,subscription:f}),Yt(u,p),ce(`push language ${u.id}`,De));this.#n({isOn:!0,failure:""})}async#a(){return(await this.#r({type:"me"})).people}async#r(t){let[o]=await this.session.connection.ask(t);if(o.type==="error")throw new Se(k(o));return o}#i(t){let o=t instanceof Se?t.message:n("page-push-service-failed");this.#n({failure:o})}#n(t){Object.assign(this,t),this.session.changed()}},Se=class extends Error{};async function Hs(){return isSecureContext?!(await Ft)?.pushManager||!("Notification"in window)?"standalone"in navigator&&!navigator.standalone?fr():n("page-push-not-in-browser"):Notification.permission==="denied"?n("page-push-blocked"):"":n("page-push-needs-https")}function fr(){let e=n("page-push-needs-installing"),[,t,o]=navigator.userAgent.match(/(?:OS |Version\/)(\d+)[._](\d+)/)?.map(Number)??[];return t<17||t===17&&o<2?`${e} ${n("page-push-needs-linking")}`:e}function dr(e,t){return e?"":t?n("page-push-needs-own-device"):n("page-push-needs-cookie")}async function Ds(){return(await Ft).pushManager}async function $r(){await(await(await Ds()).getSubscription())?.unsubscribe()}function ft(e){return new Promise((t,o)=>{let s=setTimeout(o,ur);e.then(t,o).finally(()=>clearTimeout(s))})}function gr(e){let t=new Uint8Array(e.options.applicationServerKey??new ArrayBuffer(0));return btoa(String.fromCharCode(...t)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}var $t=e=>e.devices.some(t=>t.is_this&&t.is_subscribed),hr=e=>ee(`push language ${e.id}`,"")!==De,dt=e=>!!e&&!!(gt(e)??$t(e)),gt=e=>ee(`push ${e?.id??"nobody"}`,null),Yt=(e,t)=>ce(`push ${e?.id??"nobody"}`,t);var Ws;function Gs(){let{session:e}=y();return Ws??=new ht(e),Ws}function yr(e){let{session:t,room:o}=y(),{welcome:s}=t,a=Je(),i=e.person?.id;Dt(()=>{i&&!document.hidden&&ho(o.code,i)},[o.code,i]),A(()=>{a&&e.refresh()},[s,a,Le.tag]),Dt(()=>{a&&e.obstacle&&!document.hidden&&e.refresh()},[a])}function br(){let{session:e,game:t,isMyTurn:o}=y(),s=Gs();yr(s);let a=o||e.notebook.unread||t?.tallies;if(!Je()||!s.isToBeOffered||a)return null;if(s.isTurningOn)return r`<${oe} kind="suggestion" words=${n("page-push-turning-on")} />`;let i=s.obstacle||s.failure;return i?r`<${oe} kind="suggestion" words=${i}>
${b(n("page-ok"),()=>s.decline(),"small")}
<//>`:r`<${oe} kind="suggestion" words=${n("page-push-offer")}>
<span class="buttons">
${b(n("page-push-accept"),()=>s.turnOn(),"small")}
${b(n("page-push-decline"),()=>s.decline(),"small")}
</span>
<//>`}function vr(){let e=Gs();if(!Je()||!e.isKnown)return null;let t=e.isTurningOn?n("page-push-turning-on"):e.obstacle||e.failure;return r`<fieldset class="turn-alerts" disabled=${!!e.obstacle} aria-busy=${e.isBusy}>
${B(n("page-push-switch"),e.isOn,o=>o?e.turnOn():e.turnOff())}
<p class="aside" role="status">${t}</p>
</fieldset>`}var wr=2e3;function Us({person:e,done:t}){let o=x(),{url:s,endsAt:a,problem:i,makeAnother:c}=Ks(e,!1),[l]=v(e.devices.length),p=e.devices.length>l,m=Date.now()>a;if(A(()=>{if(p)return o.tell(n("page-device-added")),t();if(m)return;let g=setInterval(()=>o.online&&o.people.ask({type:"me"}),wr);return()=>clearInterval(g)},[p,m]),!s)return r`<${Ys} problem=${i} />`;if(m)return r`<p role="status">${n("page-device-link-expired")}</p>
${b(n("page-make-another-link"),c,"primary")}`;let f=vo(a/1e3),u=r`<code>rummy link ${s}</code>`;return r`<p>${n("page-add-device-how",{time:f})}</p>
<${Ie} link=${s} />
<p class="aside">${n("page-add-device-by-pasting")}</p>
<p class="aside">${ko("page-add-terminal","command",u)}</p>`}function qs({person:e}){let{url:t,problem:o}=Ks(e,!0);if(!t)return r`<${Ys} problem=${o} />`;let s=`${n("page-recovery-file",{name:e.name})}
${t}
`,a=`data:text/plain;charset=utf-8,${encodeURIComponent(s)}`;return r`<p>${n("page-recovery-link-how")}</p>
<${Ie} link=${t} />
<a class="button" download="rummy-recovery-link.txt" href=${a}>${n("page-save-as-file")}</a>`}function Ys({problem:e}){let{online:t}=x();return e?r`<${I} words=${e} />`:r`<p role="status">${t?n("page-making-link"):n("page-link-when-online")}</p>`}function Ks(e,t){let o=x(),[s,a]=v({url:"",endsAt:1/0,problem:""});async function i(){let[l]=await o.connection.ask({type:"make_link",person:e.id,recovery:t});if(l.type==="error"&&a({...s,url:"",problem:k(l)}),l.type!=="link")return;let p=nt(l);a({url:p,endsAt:Date.now()+1e3*(l.seconds??1/0),problem:""}),await o.people.ask({type:"me"})}let c=X(!1);return A(()=>{c.current||!o.online||(c.current=!0,i())},[o.online]),{...s,makeAnother:i}}function Vs({person:e}){let t=x(),[o,s]=v("");async function a(c){s(c);let l=await t.people.ask({type:"set_me",person:e.id,face:c});s(p=>p===c?"":p),l.type==="error"&&t.tell(k(l))}let i=Do.map(c=>{let l=n("page-face",{face:c});return r`<label title=${l}>
<input type="radio" name="face" aria-label=${l} checked=${c===(o||e.face)}
onChange=${()=>a(c)} />
${N(c)}
</label>`});return r`<div class="face-chooser" role="radiogroup" aria-label=${n("page-your-face")}>${i}</div>`}var kr={iphone:"page-device-iphone",ipad:"page-device-ipad",android:"page-device-android",mac:"page-device-mac",windows:"page-device-windows",linux:"page-device-linux",terminal:"page-device-terminal",other:"page-device-other"},Sr=["iphone","ipad","android"],xr={add:{title:"page-add-device",Content:Us},recovery:{title:"page-make-recovery-link",Content:qs},figures:{title:"page-figures",Content:({person:e,play:t})=>r`<${Ut} person=${e.id} play=${t} />`}};function _r({firstPage:e,play:t,close:o}){let s=x();return r`<${V} title=${n("page-you")} close=${o}>
<${zs} firstPage=${e} play=${t} close=${o} toasts=${r`<${ge} session=${s} />`} />
<//>`}function Tr(){let{state:e,people:t}=x();function o(s){go(),t.choose(s),Bt(Po(e?.room.code??"",null,s))}return r`<${Go} choose=${o} /><${zs} />`}function zs({firstPage:e="",play:t,close:o,toasts:s}){let a=x(),{people:i}=a,[c]=v(i.current?.id),[l,p]=v(e);A(()=>{i.refresh()},[]);let m=i.withId(c);if(!m)return r`<p role="status">${n("goodbye-signed-out")}</p>`;let f=()=>p("");if(l){let{title:_,Content:w}=xr[l];return r`<h3>${n(_)}</h3>
<${w} person=${m} done=${f} play=${t} />
<footer>${s}${b(n("page-back"),f)}</footer>`}let u=async(_,w)=>{let S=!!a.state,L=await i.ask(_);if(L.type==="error"&&L.code!=="no_such_person")return a.tell(k(L));if(So(m.id,m.name),S)return Bt(document.baseURI);o?.(),a.tell(w),await i.refresh()},$=async _=>{if(!a.checkOnline()||!confirm(Or(m,_)))return;let w={type:"sign_out",person:m.id,device:_.id};if(_.is_this)return u(w,n("goodbye-signed-out"));let S=await i.ask(w);S.type==="error"&&a.tell(k(S))},g=()=>{!a.checkOnline()||!confirm(n("page-confirm-forget-me",{name:m.name}))||u({type:"forget_me",person:m.id},n("page-forgotten"))},h=()=>{m.has_recovery_link&&!confirm(n("page-confirm-replace-recovery-link"))||p("recovery")},d=m.devices.map(_=>r`<${Cr} person=${m} device=${_} signOut=${$} />`),T=m.has_recovery_link?n("page-replace-recovery-link"):n("page-make-recovery-link");return r`<${Ar} key=${m.name} person=${m} />
<${Vs} person=${m} />
${m.has_figures&&pe(O("chart"),n("page-figures"),()=>p("figures"))}
<h3>${n("page-your-devices")}</h3>
<ul class="devices">${d}</ul>
${m.is_recovery_link_ended&&r`<${qt} makeAnother=${h} />`}
${!m.is_recovery_link_ended&&pe(O("key"),T,h)}
<div class="inline">
<p class="aside">${n("page-forgetting-keeps-games")}</p>
${b(n("page-forget-me"),g,"small danger")}
</div>
<footer>${s}${b(n("page-add-device"),()=>p("add"),"primary")}</footer>`}function Or(e,t){let{name:o,devices:s,has_recovery_link:a}=e,i={name:o,device:js(e,t),note:Xs(t)};return s.length>1?n("page-confirm-sign-out",i):a?n("page-confirm-sign-out-last"):n("page-confirm-sign-out-for-good")}function Ar({person:e}){let t=x(),[o,s]=v(e.name),{problem:a,attempt:i}=J();async function c(){let l=await t.people.ask({type:"set_me",person:e.id,name:o});if(l.type==="error")return k(l);t.tell(n("page-renamed"))}return r`<form onSubmit=${ae(()=>i(c))}>
<div class="field-and-button own-name">
${N(e.face)}
<${Z} label=${n("page-your-name")} value=${o} set=${s} />
${o!==e.name&&r`<button>${n("page-change-name")}</button>`}
</div>
<${I} words=${a} />
</form>`}function js({devices:e},t){let o=e.filter(({kind:a})=>a===t.kind),s=n(kr[t.kind]);return o.length>1?n("page-device-numbered",{kind:s,number:o.indexOf(t)+1}):s}function Xs(e){return e.is_this?n("page-this-device"):n("page-device-dates",{added:G(e.added_at),seen:$e(e.seen_at)})}function Cr({person:e,device:t,signOut:o}){return r`<li class="inline">
${O(Sr.includes(t.kind)?"device":"screen")}
<p>${js(e,t)}<small>${Xs(t)}</small></p>
${b(n("page-sign-out"),()=>o(t),"small")}
</li>`}function Rr({tables:e,close:t}){A(()=>{e.length||t()},[e.length]);let o=e.map(s=>r`<${ts} key=${s.code} table=${s}>
${W("close",n("page-remove-game",{code:s.code}),s.remove)}
<//>`);return r`<${M} title=${n("page-your-games")} kind="brief" close=${t}>
<ul class="your-tables">${o}</ul>
<//>`}function Lr({open:e}){let{member:t}=y();return r`<${Kt}
label=${n("page-name-at-table")}
current=${t?.name??""}
requestFor=${o=>({type:"rename",name:o})}
saved=${()=>e("")}
required
/>`}function Kt({label:e,current:t,required:o=!1,savesOnLeaving:s,requestFor:a,saved:i}){let{session:c}=y(),[l,p]=v(null),{problem:m,attempt:f}=J(),u=l??t;async function $(){if(!c.checkOnline())return;let[g]=await c.connection.ask(a(u));if(g.type==="error")return Be(g);p(null),c.tell(n("page-name-saved")),i?.()}return r`<form class="naming" onSubmit=${ae(()=>f($))}>
<div class="inline">
<${Z} label=${e} value=${u} set=${p} required=${o} takesFocus=${!1}
aria-invalid=${!!m} onChange=${()=>s&&f($)} />
<button class=${s?"":"primary"}>${n("page-save-name")}</button>
</div>
<${I} words=${m} />
</form>`}var Qs={table_name:"",slow:!1,turn_days:null},Nr=[null,1,2,3,7];function Js({choices:e,set:t}){let o=s=>t({...e,...s});return r`<${Z}
label=${n("page-table-name")}
value=${e.table_name}
set=${s=>o({table_name:s})}
required=${!1}
takesFocus=${!1}
/>
<${en} pace=${e} change=${o} />`}function Zs(){let{session:e,room:t,can:o}=y();return o("set_up")?r`<${Kt}
label=${n("page-table-name")}
current=${t.name??""}
requestFor=${s=>({type:"set_up",table_name:s})}
savesOnLeaving
/>
<${en} pace=${t} change=${s=>e.send({type:"set_up",...s})} />`:null}function en({pace:{slow:e,turn_days:t},change:o}){let s=[...new Set([...Nr,t])].map(a=>[a,a?n("page-days",{days:a}):n("page-no-limit")]);return[B(n("page-slow-game"),e,a=>o({slow:a})),e&&H(n("page-days-for-turn"),t,s,a=>o({turn_days:a}))]}function ie({label:e,value:t,choices:o,set:s,hidesLabel:a}){let i=Ue(),c=o.map(([l,p])=>r`<label>
<input type="radio" name=${i} checked=${l===t} onChange=${()=>s(l)} />${p}
</label>`);return r`<div class="field">
${!a&&r`<span aria-hidden="true">${e}</span>`}
<div class="segmented" role="radiogroup" aria-label=${e}>${c}</div>
</div>`}function tn({value:e,set:t}){let o=Ee(x().people.current?.ladder),s=Ue(),a=o.map(c=>r`<label class=${on(c,e)} style="--place: ${c.place}">
${sn(c)}
<input type="radio" name=${s} aria-label=${me(c.level)} checked=${c.level===e}
onChange=${()=>t(c.level)} />
</label>`),i=o.find(({level:c})=>c===e);return r`<div class="ladder">
<div class="stairs" role="radiogroup" aria-label=${n("page-bots-level")}>${a}</div>
${i&&nn(i.name,i)}
</div>`}function Er(){let{session:e,room:t}=y(),o=e.people.seatOwner?.id,a=R({type:"figures",person:o??""},o,p=>o?e.connection.ask(p):Promise.resolve([])).replies?.[0],i=Ee(a?.ladder).map(p=>({...p,is_beaten:p.is_beaten||p.level===t.beaten,isNext:!1})),c=i.map(p=>r`<li class=${on(p,t.next_level)} style="--place: ${p.place}">${sn(p)}</li>`),l=i.find(({level:p})=>p===t.next_level);return r`<section class="ladder just-climbed">
<h3>${ze("ladder-won",`${t.beaten}`)}</h3>
<ol class="stairs" aria-hidden="true">${c}</ol>
${l?nn(n("page-ladder-next",l),l):r`<p>${n("ladder-top")}</p>`}
</section>`}var on=({level:e,isNext:t},o)=>re(e===o&&"marked",t&&"next"),sn=e=>r`${je(e)}<b aria-hidden="true">${e.place+1}</b>`;function nn(e,{level:t,isNext:o,is_beaten:s}){let a=s?n("ladder-beaten"):o&&n("ladder-next");return r`<p aria-live="polite">
<b>${j([e,me(t)])}</b>${a&&r`<span class="pill">${a}</span>`}
<small>${se(t)}</small>
</p>`}var Vt=["relaxed","normal","fast"];function Ir(e,t){return H(n("page-bot-pace"),e,Vt.map(o=>[o,n("page-pace",{pace:o})]),t)}function rn({label:e,level:t,isExplained:o,set:s}){let a=(y().session.catalogue?.bots??[]).map(c=>[c,me(c)]);return t||a.unshift([null,n("page-level-mixed")]),H(e,t,a,c=>c&&s(c),o?se(`${t}`):"")}function yt(){let{session:e,room:t,game:o}=y(),s=t.seats.flatMap((c,l)=>c?.bot?{...c,seat:l}:[]),a=s.some(({bot:c})=>c!==t.bots),i=s.map(({label:c,bot:l,seat:p})=>r`<${rn} label=${n("page-level-of",{name:c})} level=${l}
isExplained=${a} set=${m=>e.send({type:"add_bot",seat:p,level:m})} />`);return[Ir(t.bot_pace,c=>xs(e,t,{bot_pace:c})),r`<${rn} label=${n("page-bots-level")} level=${a?null:t.bots}
isExplained=${!a} set=${c=>_s(e,t,c)} />`,o&&s.length>1&&i]}var bt=(e,t)=>Object.keys({...e,...t}).filter(o=>e[o]!==t[o]),ne=(e,t)=>!bt(e,t).length;function zt({hands:e,target:t,...o}){return[{...e&&{hands:e},...t&&{target:t}},o]}function Pe({presets:e,preset_texts:t}){return[...t.map(({name:o,title:s,line:a})=>({name:k(s),line:k(a),options:e[o],preset:o})),...Qo().map(o=>({...o,line:n("page-your-own-rules")}))]}function an(e,t){return e.flatMap(o=>{let[s,a]=zt(o.options);if(!ne(s,{}))return o.preset?[]:o;let i=ne(a,{})?n("page-no-house-rules"):o.line;return{...o,line:i,options:{...t,...a}}})}function cn(e,t){let o=i=>bt(i.options,t).length,[s]=[...e].sort((i,c)=>o(i)-o(c)),a=X(s);return o(s)||(a.current=s),a.current}var xe=e=>k(e.label??e),fe=(e,t)=>e[t.name]??t.default,vt=(e,t)=>e.options.find(o=>o.name===t);function wt({form:e,option:t}){let o=n("page-put-back",{label:xe(t)}),s=fe(e.before,t);return r`<button type="button" class="icon-button put-back" aria-label=${o} title=${o}
disabled=${fe(e.options,t)===s} onClick=${()=>e.change({[t.name]:s})}>${O("undo")}</button>`}function kt({form:e,option:t,shown:o}){let{least:s,most:a}=t,i=Q(),[c,l]=v(null),[p,m]=v("");function f(g){i.current?.setCustomValidity(g),m(g)}function u(){l(null),f("")}F(u,[o]);async function $(g){let h=Pr(g),d=!g.trim();if(!d&&!(h>=s&&h<=a))return f(n("page-number-range",{least:s,most:a}));f("");let T=await e.change({[t.name]:d?t.default:h});T?f(T):d&&u()}return r`<span class="number">
<input ref=${i} inputmode="numeric" autocomplete="off" aria-label=${xe(t)} aria-invalid=${!!p}
placeholder=${n("page-rule-auto")} value=${c??o??""} onInput=${le(l)} onChange=${le($)} />
${p&&r`<small class="problem" role="alert">${p}</small>`}
</span>`}function Pr(e){let t=Eo(e).trim().replace(/[,. \u066c](?=\d{3}\b)/g,"");return/^\d+$/.test(t)?Number(t):Number.NaN}function jt(){let{room:e}=y();return r`<${Xt} options=${e.options} seats=${e.seats.length} />`}function Xt({options:e,seats:t}){let o=x(),{preview:s}=Ze(e,t);return s?r`<${Qt} rows=${s.card_values} />`:r`<p role="status">${o.online?n("page-part-loading"):n("page-values-when-online")}</p>`}function Qt({rows:e,form:t}){let o=e.map(({label:s,cards:a,tabled:i,held:c,is_redundant:l})=>{let p=t&&i.option&&i.option===c?.option;return(t||!l)&&r`<tr key=${s.key}>
<th scope="row">${D(a)}${k(s)}</th>
<td colspan=${p?2:1}><${ln} worth=${i} form=${t} /></td>
${!p&&r`<td>${c&&r`<${ln} worth=${c} form=${t} />`}</td>`}
</tr>`});return r`<table class="card-values">
<tr><td /><th>${n("page-values-tabled")}</th><th>${n("page-values-held")}</th></tr>
${o}
</table>`}function ln({worth:{least:e,most:t,option:o},form:s}){let a=e===t?`${e}`:yo(`${e}\u2013${t}`);if(!s||!o)return a;let i=vt(s.catalogue,o),c=i.values.find(({value:p})=>p!==fe(s.options,i)),l=i.least===null?r`<button type="button" aria-label="${xe(i)}: ${a}"
onClick=${()=>s.change({[o]:c?.value??null})}>${a}</button>`:r`<${kt} form=${s} option=${i} shown=${a} />`;return r`<div>${l}<${wt} form=${s} option=${i} /></div>`}function pn({sets:e,...t}){let{catalogue:o,options:s,preview:a}=t,{name:i,options:c}=cn(e,s),l={...t,before:c},p=bt(c,s),m=a?.card_values??[],f=m.flatMap(({tabled:h,held:d})=>[h.option,d?.option]),u=h=>!f.includes(h)&&(h in s||h in c||!a?.idle_options.includes(h)),$=o.groups.map(({title:h,options:d},T)=>{let _=d.filter(S=>p.includes(S)).length,w=d.filter(u).map(S=>r`<${Fr} key=${S} form=${l} option=${vt(o,S)} />`);return r`<details class="fold" open=${T===0}>
<summary>${k(h)} ${_>0&&r`<mark>${n("page-rules-changed",{count:_})}</mark>`}</summary>
${d.some(S=>f.includes(S))&&r`<${Qt} rows=${m} form=${l} />`}
${w}
</details>`}),g=p.length;return r`<details class="fold house-rules">
<summary>${n("page-house-rules")} ${g>0&&r`<mark>${n("page-rules-changed-from",{count:g,preset:i})}</mark>`}</summary>
${$}
</details>`}function Fr(e){let t=e.form.preview?.idle_options.includes(e.option.name);return r`<div class="rule">
<div><${Br} ...${e} />${t&&r`<p class="aside">${n("page-rule-is-idle")}</p>`}</div>
<${wt} ...${e} />
</div>`}function Br({form:e,option:t}){let o=xe(t),s=fe(e.options,t),a=l=>e.change({[t.name]:l});if(typeof s=="string"){let l=t.values.map(p=>r`<label class="one-of">
<input type="radio" name=${t.name} checked=${p.value===s} onChange=${()=>a(p.value)} />
<small>${k(p)}</small>
</label>`);return r`<div role="radiogroup" aria-label=${o}><span>${o}</span>${l}</div>`}let i=r`<small>${Mr(e.options,t)??k(t)}</small>`;if(typeof s=="boolean")return[B(o,s,a),i];if(t.least!==null){let l=r`<${kt} form=${e} option=${t} shown=${s} />`;return r`<label class="field"><span>${o}</span>${l}</label>${i}`}let c=t.values.map(({value:l})=>l).sort((l,p)=>Number(l)-Number(p)).map(l=>[l,`${l??n("page-rule-auto")}`]);return[H(o,s,c,a),i]}function Mr(e,t){let o=t.values.find(({value:s})=>s===fe(e,t));return o&&k(o)}var Hr={classic:["AC","AH","AS"],quick:["2D","5S"],five_ten:["5H","TC"],persian:["XX","XX","XX"],marathon:["8S","9S","TS"],partnership:["QH","KH"],book:["XX","AD"],sprint:["3H"]},Dr=24,Wr=/[^\s\p{DI}]/u,mn=(e,t)=>e.some(o=>ne(o.options,t));function un({sets:e,options:t,latest:o,choose:s,children:a}){let i=x(),[c,l]=v(null),p=()=>l(null);function m(h){p(),s(h)}function f(h){ms(),mn(e,o())||ne({...h.options,...o()},h.options)?m(h.options):l(h)}function u(h){i.checkOnline()&&confirm(n("page-confirm-delete-rules",{name:h}))&&Zo(h),i.changed()}function $({name:h,options:d}){let T={...d,...t};return r`<${V} title=${n("page-keep-your-rules")} kind="brief" close=${p}>
<p>${n("page-preset-would-undo",{preset:h})}</p>
${a}
<footer>
${b(n("page-start-afresh",{preset:h}),()=>m(d))}
${!ne(T,t)&&b(n("page-add-preset",{preset:h}),()=>m(T),"primary")}
</footer>
<//>`}let g=e.map(h=>{let{name:d}=h,T=ne(h.options,t);return r`<div class="offer">
${qe(Hr[h.preset??""]?.map(ye)??[E(),E(),E()])}
<button type="button" aria-pressed=${T} aria-description=${h.line} onClick=${()=>f(h)}>
<bdi>${d}</bdi>
</button>
<small>${h.line}</small>
${T&&O("tick")}
${!h.preset&&W("close",n("page-delete-rules",{name:d}),()=>u(d))}
</div>`});return r`<div class="rule-cards">${g}</div>${c&&$(c)}`}function fn({sets:e,options:t}){let o=x(),[s,a]=v(""),i=us(t);if(mn(e,t))return null;async function c(){let p=s.trim();if(!Wr.test(p))return o.tell(n("page-rules-need-name"));let f=Pe(o.catalogue).find($=>He($.name,p));if(f?.preset)return o.tell(n("page-rules-name-is-a-preset",{name:p}));if(!o.checkOnline())return;let u=await i();!u||f&&!confirm(n("page-confirm-replace-rules",{name:f.name}))||await Jo(o,{name:p,options:u})&&a("")}function l(p){p.key==="Enter"&&(p.preventDefault(),c())}return r`<div class="field-and-button">
<${Z} label=${n("page-name-for-rules")} value=${s} set=${a} maxlength=${Dr}
required=${!1} takesFocus=${!1} onKeyDown=${l} />
${b(n("page-keep-rules"),c)}
</div>`}function _e({rules:e}){let t=e.rules_in_words.map((o,s)=>r`<li>${k({...e.rule_phrases[s],words:o})}</li>`);return r`<ul class="words">${t}</ul>`}function St({options:e,seats:t,set:o,length:s}){let{catalogue:a}=x(),{preview:i,problem:c}=Ze(e,t),l=X(null),p=()=>l.current??e;async function m(g){let h=a?.options.filter(({name:_,default:w})=>_ in g&&g[_]!==w),d=Object.fromEntries(h?.map(({name:_})=>[_,g[_]])??[]);l.current=d;let T=await o(d);return l.current===d&&(l.current=null),T}if(!a)return null;let f=g=>m({...p(),...g}),u=s?an(Pe(a),s):Pe(a),$=i&&r`<${_e} rules=${i} />`;return r`<${un} sets=${u} latest=${p} options=${e} choose=${m}>${$}<//>
<${pn} sets=${u} catalogue=${a} options=${e} preview=${i} change=${f} />
${c?r`<${I} words=${c} />`:$}
<${fn} sets=${u} options=${e} />`}var Gr=["sprint","quick","classic","marathon"];function dn({deal:e}){let t=x(),o=t.catalogue;ve();let s=Mt(),[a,i]=zt(s.rules),c=Gr.map(d=>o.presets[d]),l=c.find(d=>ne(d,a));function p(d){Ko(d),t.changed()}async function m(d){if(!t.checkOnline())return n("page-not-connected");let{rules:T,seats:_}={...Mt(),...d},[w]=await t.connection.ask({type:"preview",rules:T,seats:_});return w.type!=="error"?void p(d):(t.tell(k(w)),k(w))}let f=(l?c:[...c,a]).map(d=>[d,Vo(d,o)]),u=o.seats.map(d=>[d,`${d}`]),$={options:s.rules,seats:s.seats,set:d=>m({rules:d})},g=Vt.map(d=>[d,n("page-pace",{pace:d})]),h=async()=>await et(t)&&e();return r`<${tn} value=${s.bots} set=${d=>p({bots:d})} />
<${ie} label=${n("page-seats")} value=${s.seats} choices=${u}
set=${d=>m({seats:d})} />
<${ie} label=${n("page-length")} value=${l??a} choices=${f}
set=${d=>p({rules:{...i,...d}})} />
<${ie} label=${n("page-bot-pace")} value=${s.bot_pace} choices=${g}
set=${d=>p({bot_pace:d})} />
<h3>${n("page-rules")}</h3>
<${St} ...${$} length=${l??{}} />
<footer class="dealing">
<${ge} session=${t} />
<${tt} ...${$} />
${b(n("page-deal"),h,"primary")}
</footer>`}function Ur({isForFriends:e=!1,playBots:t,close:o}){let{catalogue:s}=x(),[a,i]=v(!e),c=[[!0,n("page-against-bots")],[!1,n("page-with-friends")]];function l(){o(),t()}return r`<${V} title=${n("page-new-game")} close=${o}>
<${ie} label=${n("page-new-game")} hidesLabel value=${a} choices=${c} set=${i} />
${a?s&&r`<${dn} deal=${l} />`:r`<${qr} />`}
<//>`}function qr(){let[e,t]=v(Qs);return r`<div class="felt for-friends">${qe(Wo())}<p>${n("page-what-a-table-offers")}</p></div>
<${$n} isWithBots=${!1} choices=${e}>
<${Js} choices=${e} set=${t} />
<//>`}function Yr({choices:e,close:t}){return r`<${V} title=${n("page-who-is-playing")} kind="brief" close=${t}>
<${$n} isWithBots choices=${e} />
<//>`}function $n({isWithBots:e,choices:t,children:o}){let s=x(),[a,i]=Ve(),{problem:c,attempt:l}=J();async function p(){let m=await es(s,a,e,t);return m||s.people.noteName(a),Be(m)}return r`<form class="entry-form" onSubmit=${ae(()=>l(p))}>
<${Ke} value=${a} set=${i} />
${o}
<${I} words=${c} />
<footer>
<${ge} session=${s} />
<button class="primary">${e?n("page-play-bots"):n("page-start-table")}</button>
</footer>
</form>`}function Kr({code:e,refusal:t,retry:o}){let{field:s,submit:a}=Xo(e),i=t.code==="no_such_room",c=r`<${te} picture=${[E(),E(),ye("XX")]}>
<p class="display" role="alert">${i?n("page-link-expired"):k(t)}</p>
<//>`;if(!i){let p=r`<${Ne} />${b(n("page-try-again"),o,"primary")}`;return r`<${U} scene=${c} actions=${p} />`}let l=r`<${Ne} /><button class="primary">${n("page-join")}</button>`;return r`<${U} scene=${c} actions=${l} submit=${a}>
${s}
<a class="button list-row" href="./#new">${O("plus")}<span>${n("page-start-new-table")}</span>${O("next")}</a>
<//>`}function Vr({code:e,cancelled:t}){let{entry:o}=x(),s=o.waiting,{answerer:a}=s,{application:i}=o,[c,l]=v(null),p=!!c?.slow,[m,f]=v(!1);A(()=>{o.relyOnList(e).then(f),o.peek(e).then(_=>_.type==="peek"&&l(_))},[]);function u(){o.leave(),t()}let $=a==="nobody"?n("page-nobody-can-answer"):n("page-waiting-for-answer"),g=a==="host"&&c?.host_face,h=g?be(g):[E(),E(),E()],d=r`<${te} heading=${$} picture=${h}>
<p role="status">${k(s)}</p>
<//>`,T=r`<${Ne} />${b(n("page-cancel-request"),u)}`;return r`<${U} kind="unanswered" scene=${d} actions=${T}>
${(m||p)&&r`<p>${n(m?"page-request-is-listed":"page-close-and-come-back")}</p>`}
${i&&r`<p class="aside">${n("page-asked-as",{name:i.request.name})}</p>`}
${i?.isForPersonsSeat&&!m&&!p&&r`<${zr} answerer=${a} />`}
<${os} />
<//>`}function zr({answerer:e}){if(e==="host")return null;let t=e==="nobody"?n("page-old-browser-can-open"):n("page-can-only-be-lent");return r`<p class="aside">${t}</p>`}var jr=[null,30,60,120],Xr=[30,90,300];function hn(){let{session:e,room:t,can:o}=y();if(!o("set_up"))return null;let s=l=>e.send({type:"set_up",...l}),a=gn(jr,t.turn_seconds),i=gn(Xr,t.away_seconds),c=[H(n("page-turn-time"),t.turn_seconds,a,l=>s({turn_seconds:l})),H(n("page-away-time"),t.away_seconds,i,l=>s({away_seconds:l}))];return[r`<${yt} />`,!t.slow&&c,B(n("page-allow-hints"),t.hints,l=>s({hints:l})),B(n("page-lock-table"),t.locked,l=>s({locked:l}))]}function gn(e,t){return(e.includes(t)?e:[...e,t]).map(s=>[s,s?n("page-seconds",{seconds:s}):n("page-no-limit")])}function Qr({slow:e,turn_days:t,turn_seconds:o}){return e&&t?n("page-turn-may-take-days",{days:t}):!e&&o?n("page-turn-may-take",{seconds:o}):n("page-turns-not-timed")}function xt(){let{room:e}=y(),t=e.slow?n("page-slow-explained"):n("page-bot-covers-after",{seconds:e.away_seconds});return r`<ul class="words">
<li>${Qr(e)}</li>
<li>${e.hints?n("page-hints-allowed"):n("page-hints-off")}</li>
<li>${ze("page-bots-are",e.bots)}</li>
<li>${t}</li>
${e.locked&&r`<li>${n("page-locked-against-newcomers")}</li>`}
</ul>`}function Jr({open:e}){let{session:t,room:o}=y(),s=ds();if(ve(),!s.set)return r`<${_e} rules=${o} />
<h3>${n("group-values")}</h3><${jt} />
<h3>${n("page-bots-and-timers")}</h3><${xt} />`;async function a(i){(!t.online||await et(t))&&e(i)}return r`<${St} ...${s} />
${pe(O("sliders"),n("page-name-and-settings"),()=>a("host"))}
<footer class="game-chosen">
<${tt} ...${s} />${b(n("page-done"),()=>a(""),"primary")}
</footer>`}function Te(e){let{room:t,game:o}=y(),a=e===t.games&&o&&!o.winners?`after hand ${it(o)}`:"final",i=R({type:"sheet",game:e},a);return{asking:i,sheet:Jt(i)}}function Jt({replies:e}){return e&&{...e[0],hands:e.flatMap(t=>t.hands)}}function K({asking:e,working:t=n("page-fetching-scores")}){return r`<${Y} asking=${e} working=${t} offline=${n("page-scores-when-online")} />`}function Zr({open:e}){let{room:t}=y(),{sheet:o}=Te(t.games),s=o?.hands.at(-1),a=s?.score.winners,i=a&&r`<${ke} winners=${a} countsFor=${o?.counts_for}>
<small>${n("page-game-number",{game:t.games})}</small>
<//>`;return r`<section class="last-game" aria-label=${n("page-last-game")}>
${i||r`<p>${n("page-game-is-over",{game:t.games})}</p>`}
${W("chart",n("page-result"),()=>e("scores"))}
${s&&s.seat!==null&&W("hint",n("page-review"),()=>e("review"))}
${W("list",n("page-past-games"),()=>e("past"))}
</section>`}function Zt(e,t){let o=e.room.seats[t];return[...ea(e,o,t),...o&&!o.bot?bn(e,o):[]]}var yn=(e,t)=>[...oa(e,t),...bn(e,t)];function*ea({session:e,game:t,can:o},s,a){if(!t){if(o("add_bot")&&(!s||s.bot)){let i=e.catalogue?.bots??[];for(let c of i)c!==s?.bot&&(yield[qo(Yo(c)),{type:"add_bot",seat:a,level:c}])}o("remove")&&s?.bot&&(yield[n("page-remove"),{type:"remove",player:s.id}])}}function*ta({room:e,game:t,can:o},s){let a=s.id;o("sit_out")&&!(e.stand_in&&s.connected)&&!t&&(yield[n("page-sit-them-out"),{type:"sit_out",player:a,on:!0}]),o("cover")&&t&&!s.covered&&(yield[n("page-have-bot-cover"),{type:"cover",player:a}])}function*oa({room:e,game:t,member:o,can:s},a){s("sit_out")&&!e.stand_in&&!t&&a!==o&&(yield[n("page-give-a-seat"),{type:"sit_out",player:a.id,on:!1}])}function*bn(e,t){let{state:o,member:s,can:a}=e;if(!s||t===s)return;let i=t.id,c=o.muted.includes(i);yield[c?n("page-unmute"):n("page-mute"),{type:"mute",player:i,on:!c}],a("mute")&&(yield[t.silenced?n("page-unmute-for-everyone"):n("page-mute-for-everyone"),{type:"mute",player:i,on:!t.silenced,for_everyone:!0}]),"covered"in t&&(yield*ta(e,t)),yield*na(e,t),a("remove")&&(yield*sa(e.room,t))}function*sa({locked:e},{id:t,label:o}){let s=n("page-confirm-remove-player",{name:o}),a=e?s:`${s} ${n("page-can-come-back")}`;if(yield[n("page-remove"),{type:"remove",player:t},a],e)return;let i=`${s} ${n("page-what-a-lock-does")}`;yield[n("page-remove-and-lock"),{type:"remove",player:t,lock:!0},i]}var vn=()=>[[n("page-remove-and-lock"),{type:"set_up",locked:!0},n("page-what-a-lock-does")]];function wn(e,t){let o=e.televisions.filter(i=>i!==t),s=(i,c)=>[i,{type:"set_up",locked:!0,televisions:c}],a=s(n("page-remove"),o);return o.length>1?[a,s(n("page-remove-the-others"),[t])]:[a]}function*na({can:e},t){let{id:o,label:s}=t,a="borrowed_from"in t&&t.borrowed_from;if(a&&e("confirm_owner")){let i=n("page-confirm-owner",{name:s,owner:a});yield[n("page-this-is-the-owner",{owner:a}),{type:"confirm_owner",player:o},i]}else e("make_host")&&(yield[n("page-make-host"),{type:"make_host",player:o},n("page-confirm-make-host",{name:s})])}var ra=6;function aa(){let{room:e}=y(),t=e.seats.map((s,a)=>r`<${ca} player=${s} seat=${a} />`),o=hs(e).map(s=>r`<${ia} key=${s.title} ...${s} />`);return r`<ol class="seats">${t}</ol><${Ht} />${o}<${la} /><${ua} />
<h3>${n("page-invite-friends")}</h3><${vs} />`}function ia({title:e,people:t}){let o=y(),s=t.map(a=>r`<li key=${a.id}>
<${kn} person=${a} choices=${yn(o,a)} />
</li>`);return r`<details open=${t.length<=ra}>
<summary>${e}</summary>
<ul class="seats">${s}</ul>
</details>`}function ca({player:e,seat:t}){let o=Zt(y(),t);return r`<li class="seat${t}">
<${kn} key="${e?.id} ${e?.bot}" person=${e} seat=${t} choices=${o} />
</li>`}function kn({person:e,seat:t,choices:o}){let s=y(),a=e?[...Wt(s,e),xn(e)]:[],i=r`${eo(e,t)}${ot(_t(e),a)}`;return r`<${Sn} summary=${i} choices=${o} />`}function la(){let{room:e,can:t}=y();function o(i,c,l,p){let m=r`<span class="onlooker">${O(i)}</span>${ot(c,l)}`;return r`<li key=${c}><${Sn} summary=${m} choices=${p} /></li>`}let s=[e.televisions.length>1&&n("page-shows-its-number")],a=e.televisions.map(i=>o("screen",n("page-television-number",{number:i}),s,wn(e,i)));return e.watchers&&!e.locked&&a.push(o("people",n("page-watchers",{count:e.watchers}),[],vn())),t("set_up")&&a.length>0&&r`<ul class="seats">${a}</ul>`}function Sn({summary:e,choices:t}){return t.length?r`<details name="seat">
<summary class="person">${e}${O("next")}</summary>
<${_n} choices=${t} />
</details>`:r`<div class="person">${e}</div>`}var eo=(e,t)=>e?N(e.face,t):r`<span class="avatar free"></span>`,_t=e=>e?.label??n("page-free-seat"),xn=e=>"bot"in e&&e.bot&&se(e.bot);function _n({choices:e,done:t}){let{session:o}=y();function s([,i,c]){c&&!confirm(c)||(o.send(i),t?.())}let a=e.map(i=>{let[c,l]=i,p=l.type==="add_bot"&&l.level,m=b(c,()=>s(i),"small");return p?r`<p class="level-choice">${m}<small>${se(p)}</small></p>`:m});return a.length>0&&r`<div class="buttons seat-choices">${a}</div>`}function pa({seat:e,open:t,close:o}){let s=y(),{session:a,room:i,me:c,can:l}=s,p=i.seats[e],m=p?.id,f=X(m).current!==m;if(A(()=>{f&&o()},[f]),f)return null;function u(d,T,_){return pe(d,T,()=>{o(),t(_)})}let $=r`<div>
${a.people.seatOwner&&u(O("people"),n("page-you"),"you")}
${u(O("pencil"),n("page-change-name-here"),"rename")}
</div>
<${Ht} />`,g=p?Wt(s,p):[],h=r`${eo(p,e)}<span>${ot(_t(p),g)}</span>`;return r`<${V} title=${_t(p)} heading=${h} kind="brief seat-sheet" close=${o}>
${!p&&u(O("share"),n("page-send-invite"),"invite")}
${c&&p===c&&$}
${p?.bot&&r`<p>${xn(p)}</p>`}
<${_n} choices=${Zt(s,e)} done=${o} />
${p&&l("reseat")&&r`<${ma} player=${p} />`}
<//>`}function ma({player:e}){let{session:t,room:o}=y(),s=o.seats.map((i,c)=>{let l=()=>t.send({type:"reseat",player:e.id,seat:c});return i!==e&&b([eo(i,c),r`<bdi>${_t(i)}</bdi>`],l,"quiet")}),a=n("page-change-places");return r`<h3>${a}</h3><div class="other-seats" role="group" aria-label=${a}>${s}</div>`}function ua(){let{room:e}=y(),t=e.former.filter(({name:s})=>!e.unseated.some(a=>a.name===s));if(!t.length)return null;let o=t.map(({name:s,wins:a})=>n("page-former-winner",{name:s,wins:a}));return r`<p class="aside">${n("page-no-longer-seated",{winners:Fe(o)})}</p>`}var fa=250,da=3,$a={lobby:"page-server-stage-lobby",playing:"page-server-stage-playing",over:"page-server-stage-over",unreadable:"page-server-stage-unreadable"};function Tn({rows:e,count:t,size:o,place:s,move:a}){let[i,c]=v(s.search),l=Q(),{page:p,search:m}=s,f=Math.max(1,Math.ceil(t/o)),u=g=>a({...s,page:Math.max(0,Math.min(g,f-1))});A(()=>{if(i===m)return;let g=setTimeout(()=>a({...s,search:i,page:0}),fa);return()=>clearTimeout(g)},[i]),A(()=>{p>=f&&u(p)},[f]),F(()=>{l.current.closest("dialog").scrollTo(0,0)},[p]);let $=n("page-server-search");return r`<input ref=${l} type="search" maxlength="200" aria-label=${$} placeholder=${$} value=${i} onInput=${le(c)} />
${e.length?r`<ul class="your-tables">${e}</ul>`:r`<p role="status">${n("page-server-nothing-found")}</p>`}
${f>1&&r`<footer class="pager">
${W("back",n("page-server-earlier-page"),()=>u(p-1))}
<span role="status">${n("page-server-page-of",{page:p+1,pages:f})}</span>
${W("next",n("page-server-later-page"),()=>u(p+1))}
</footer>`}`}function Tt({table:e,open:t}){let o=e.members.slice(0,da).map(({face:a})=>N(a)),s=r`<div class="huddle">${o.length?o:E()}</div>`;return An(s,r`<bdi>${to(e)}</bdi>`,oo(e),t)}function On({person:e,open:t}){let o=r`<div class="huddle">${N(e.face)}</div>`,s=e.is_owner&&r`<span class="pill">${n("page-server-owner")}</span>`;return An(o,r`<bdi>${e.name}</bdi>`,so(e),t,s)}function An(e,t,o,s,a){return r`<li>
<button type="button" class="list-row" onClick=${s}>
${e}<span><b>${t}</b><small>${o}</small></span>${a}${O("next")}
</button>
</li>`}function to({name:e,members:t,code:o}){let s=t.map(({label:a})=>a);return e??(s.length?Fe(s):o)}function oo({code:e,stage:t,at:o}){return j([e,n($a[t]),...o?[G(o)]:[]])}function so({at:e}){return e?n("page-server-last-here",{day:$e(e)}):n("page-server-no-device")}function Oe(){let e=x();return async(t,o="")=>{if(!e.checkOnline()||o&&!confirm(o))return null;let[s]=await e.connection.ask(t);return s.type!=="error"?s:(e.tell(k(s)),null)}}function Cn({server:e,changed:t}){let o=Oe();async function s(i){await o({type:"set_server",closed:i}),t()}let a=new Intl.NumberFormat(Le.locale).format;return r`<ul class="own-totals">
<li><b>${a(e.table_count)}</b>${n("page-server-tables")}</li>
<li><b>${a(e.people_count)}</b>${n("page-server-people")}</li>
${e.store_bytes!==null&&r`<li><b>${ga(e.store_bytes)}</b>${n("page-server-stored")}</li>`}
</ul>
${e.backups.enabled&&r`<p class="fact">${O("save")}${ha(e.backups)}</p>`}
${!e.problems.length&&!e.warnings.length&&r`<p class="fact">${O("tick")}${n("page-server-is-well")}</p>`}
${e.warnings.length>0&&r`<${ya} lines=${e.warnings} />`}
<div>
${B(n("page-server-closed"),e.closed,s)}
<p class="aside">${n("page-server-closed-explained")}</p>
</div>`}function ga(e){return new Intl.NumberFormat(Le.locale,{style:"unit",unit:"megabyte",maximumFractionDigits:1}).format(e/1e6)}function ha({last_at:e,kept:t}){return e===null?n("page-server-no-backup-yet"):n("page-server-last-backup",{when:G(e),kept:t})}function ya({lines:e}){let t=e.map(({at:o,text:s})=>r`<li><small>${wo(o)}</small><p lang="en" dir="ltr">${s}</p></li>`);return r`<details class="warnings">
<summary>${n("page-server-warnings",{count:e.length})}</summary>
<ul>${t}</ul>
</details>`}function Ot(e){let t=R({type:"server",search:e},e);return{asking:t,found:t.replies?.[0]}}function At({title:e,asking:t,close:o,children:s}){let a=t.replies?r`<p role="status">${n("page-server-nothing-found")}</p>`:r`<${no} asking=${t} />`;return r`<${M} title=${e||n("page-server")} kind="brief server-page" close=${o}>
${e?s:a}
<//>`}function no({asking:e}){return r`<${Y} asking=${e} working=${n("page-part-loading")} offline=${n("page-part-unreachable")} />`}function Rn({id:e,close:t,changed:o,show:s}){let{asking:a,found:i}=Ot(e),c=i?.people.find(S=>S.id===e),l=x(),p=Oe(),[m,f]=v({url:"",until:""}),u=c?.name??"";async function $(){let S=await p({type:"let_back_in",person:e},n("page-server-confirm-way-back",{name:u}));S?.type==="link"&&f({url:nt(S),until:G(Date.now()/1e3+(S.seconds??0))})}async function g(){await p({type:"forget_person",person:e},n("page-server-confirm-forget",{name:u}))&&(t(),o())}let h=r`<p>${n("page-server-way-back-how",{name:u,until:m.until})}</p>
<${Ie} link=${m.url} />`,d=!l.people.withId(e),T=i?.tables.map(S=>r`<${Tt} key=${S.code} table=${S} open=${()=>s({code:S.code})} />`),_=r`<footer>
${b(n("page-server-forget"),g,"danger")}
${b(n("page-server-let-back-in"),$,"primary")}
</footer>`,w=r`<p class="aside">${c&&so(c)}</p>
<ul class="your-tables">${T}</ul>
${d&&_}`;return r`<${At} title=${u} asking=${a} close=${t}>${m.url?h:w}<//>`}function Ln({code:e,close:t,changed:o,show:s}){let{asking:a,found:i}=Ot(e),c=i?.tables.find($=>$.code===e),l=Oe(),p=c&&to(c);async function m({player:$,label:g}){let h=n("page-server-confirm-host",{name:g,code:e});await l({type:"appoint_host",code:e,player:$},h)&&(a.askAgain(),o())}async function f(){let $=n("page-server-confirm-delete",{table:p,code:e});await l({type:"delete_table",code:e},$)&&(t(),o())}function u($){let{person:g,is_host:h}=$,d=r`${N($.face)}<bdi>${$.label}</bdi>`;return r`<li class="inline" key=${$.player}>
${g?b(d,()=>s({person:g}),"quiet who"):r`<span class="who">${d}</span>`}
${h&&r`<span class="pill">${n("page-server-host")}</span>`}
${!h&&$.could_host&&b(n("page-make-host"),()=>m($),"small")}
</li>`}return r`<${At} title=${p} asking=${a} close=${t}>
<p class="aside">${c&&oo(c)}</p>
<ul class="members">${c?.members.map(u)}</ul>
${b(n("page-server-delete-table"),f,"danger")}
<//>`}var ba=2e3;function va({close:e}){let[t,o]=v({tab:"overview",search:"",page:0}),[s,a]=v(0),[i,c]=v({}),{tab:l,search:p,page:m}=t,{online:f}=x(),u=R({type:"server",search:p,page:m},`${s} ${f} ${m} ${p}`),$=u.replies?.[0],g=()=>a(w=>w+1);A(()=>{if(!$||$.is_complete)return;let w=setTimeout(g,ba);return()=>clearTimeout(w)},[$]);function h(w){o({tab:w,search:"",page:0}),g()}function d(w){if(l==="overview")return r`<${Cn} server=${w} changed=${g} />`;let S=w.tables.map(P=>r`<${Tt} key=${P.code} table=${P} open=${()=>c({code:P.code})} />`),L=w.people.map(P=>r`<${On} key=${P.id} person=${P} open=${()=>c({person:P.id})} />`),[C,z]=l==="tables"?[S,w.table_count]:[L,w.people_count];return r`<${Tn} key=${l} rows=${C} count=${z} size=${w.page_size} place=${t} move=${o} />`}let T=[["overview",n("page-server-overview")],["tables",n("page-server-tables")],["people",n("page-server-people")]],_={close:()=>c({}),changed:g,show:c};return r`<${M} title=${n("page-server")} kind="server-page" close=${e}>
<${ie} label=${n("page-server")} hidesLabel value=${l} choices=${T} set=${h} />
${!$&&r`<${no} asking=${u} />`}
${l==="overview"&&$?.problems.map(w=>r`<p class="problem">${k(w)}</p>`)}
${$&&!$.is_complete&&r`<p class="aside" role="status">${n("page-server-still-reading")}</p>`}
${$&&d($)}
<//>
${i.code&&r`<${Ln} code=${i.code} ...${_} />`}
${i.person&&r`<${Rn} id=${i.person} ...${_} />`}`}var wa=12,ka=6,Sa=6;function Ct({sheet:e}){let{target:t,game_hands:o,hands:s}=e,a=xa(e),i=a.flatMap(C=>C.totals),[c,l]=[Math.min(...i),Math.max(t??1,...i)],p=C=>100*C/s.length,m=C=>100*(l-C)/(l-c),f=t??l,$=[f,0,c,Math.round(f/2)].filter((C,z,P)=>P.slice(0,z).every(Ce=>Math.abs(m(Ce)-m(C))>wa)).map(C=>r`<span class=${C===t?"level target":"level"} style=${{top:`${m(C)}%`}}>
<span>${q(C)}</span>
</span>`),g=Math.ceil(s.length/ka),h=s.filter(({hand:C})=>C%g===0).map(({hand:C})=>r`<span class="hand-label" style=${{left:`${p(C)}%`}}>${C}</span>`),d=Math.max(a.length,Sa),T=_a(a.map(C=>m(C.final)),100/(d-1)),_=a.map(({seats:C,totals:z})=>r`<g class="seat${C[0]}">
<polyline points=${z.map((P,Ce)=>`${p(Ce)},${m(P)}`).join(" ")} />
</g>`),w=a.map(({seats:C,final:z},P)=>r`<g class="seat${C[0]}">
<path d="M0 ${m(z)}L100 ${T[P]}" /><path d="M0 ${m(z)}h0" />
</g>`),S=a.map(({seats:C,faces:z,names:P,final:Ce},nr)=>r`<li style=${{"--down":`${T[nr]}`}}>
<span class="faces">${C.map(fo=>N(z[fo],fo))}</span>
<bdi>${bo(P)}</bdi><b>${q(Ce)}</b>
</li>`),L=t?n("page-race-to",{target:q(t)}):n("page-race-of",{hands:o});return r`<figure class="chart" style=${{"--rows":`${d}`}}>
<figcaption>${L}</figcaption>
<div class="plot" role="img" aria-label=${n("page-chart-described")}>
${$}${h}${Nn(_.reverse())}
</div>
<div>${Nn(w.reverse())}</div>
<ol>${S}</ol>
</figure>`}function Nn(e){return r`<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${e}</svg>`}function xa({hands:e,sides:t,counts_for:o}){let s=e[e.length-1],a=s.score.winners?o.map(({name:l})=>l):s.players,i=s.score.winners?o.map(({face:l})=>l):s.faces;return ct(t).map(l=>({seats:l,faces:i,names:l.map(p=>a[p]),totals:[0,...e.map(p=>p.score.totals[l[0]])],final:s.score.totals[l[0]]})).sort((l,p)=>p.final-l.final)}function _a(e,t){let o=-1/0;return e.map((s,a)=>{let i=100-t*(e.length-1-a);return o=Math.min(Math.max(s,o+t),i),o})}function Ta({number:e}){let{asking:t,sheet:o}=Te(e);if(!o)return r`<${K} asking=${t} />`;let s=o.hands.filter(({score:c})=>lt(c));if(s.length===0)return null;let a=En(s,c=>c.tabled_points+c.bonus-c.held_points),i=En(s,c=>c.held_points);return r`<${Ct} sheet=${o} />
<ul class="highlights">
<${In} title=${n("page-column-best-hand")} feat=${a} points=${a.size} />
<${In} title=${n("page-worst-catch")} feat=${i} points=${-i.size} />
</ul>`}function En(e,t){return e.flatMap(s=>s.score.tallies.map((a,i)=>({line:s,seat:i,size:t(a)}))).reduce((s,a)=>a.size>s.size?a:s)}function In({title:e,feat:{line:t,seat:o,size:s},points:a}){return s<=0?null:r`<li>
${N(t.faces[o],o)}
<small>${e}</small>
<p><bdi>${t.players[o]}</bdi><b>${ue(a)}</b></p>
</li>`}var Oa={draw:"page-draw",take:"page-take",pass:"page-end-hand",meld:"page-meld",lay_off:"page-lay-off",swap:"page-swap",discard:"page-discard"};function Pn({lesson:e,isOwn:t}){let{hand:o,pile:s,melds:a,made:i}=e,c="better"in e?e.better:null,l=(m,f,u)=>r`<li class=${u}>
<small>${f}</small>${Ca(m,s)}<b>${n(Oa[m.type])}</b>
</li>`,p=r`<div role="group" aria-label=${n("page-review-table")} class="melds-then">${a.map(D)}</div>`;return r`<div class="lesson">
<div class="felt">
${a.length>0&&p}
<p class="pile-then"><small>${n("page-the-pile")}</small>${D(s)}</p>
<p class="hand-then"><small>${t?n("page-your-hand"):n("page-held")}</small>${D(o)}</p>
</div>
<div aria-live="polite">
<h3>${c?n("page-review-title",{kind:Aa(i,c)}):n("page-review-best-move")}</h3>
<p>${k(e)}</p>
</div>
<ul>
${l(i,n("page-review-made"),c?"":"better")}
${c&&l(c,n("page-review-better"),"better")}
</ul>
</div>`}function Aa(e,t){return["draw","take","pass"].includes(e.type)?"start":e.type==="discard"&&t.type==="discard"?"discard":"play"}function Ca(e,t){return e.type==="take"?D(t.slice(-e.count)):"cards"in e?D(e.cards):"card"in e?D([e.card]):e.type==="draw"&&E()}function Ra({open:e}){let{room:t,game:o}=y(),[s]=v(t.games),a=o&&s===t.games;return r`${!a&&r`<h3>${n("page-game-number",{game:s})}</h3>`}
<${Bn} request=${{type:"review"}} close=${()=>e("")} />`}function Fn({game:e,line:t,close:o}){let[s,a]=v(t.seat??0),i=H(n("page-review-of"),s,[...t.players.entries()],a),c={type:"review",game:e,hand:t.hand,seat:s},l=s===t.seat?void 0:t.players[s];return r`<div class="game-choice">${i}</div>
<${Bn} key=${s} request=${c} name=${l} close=${o} />`}function Bn({request:e,name:t,close:o}){let s=R(e),[a,i]=v(0),c=s.replies?.[0];if(!c)return r`<${Y} asking=${s} working=${n("page-reviewing")} offline=${n("page-review-when-online")} />`;let l=c.praise?[...c.lessons,c.praise]:c.lessons,p=a>=l.length-1,m=l.map(($,g)=>r`<span class=${g===a?"current":""} />`),f=r`<span class="dots" role="img" aria-label=${n("page-review-place",{place:a+1,count:l.length})}>${m}</span>
${W("back",n("page-review-previous"),()=>i(Math.max(a-1,0)))}`,u=()=>p?o():i(a+1);return r`<p role="status" class=${l.length?"aside":""}>${La(c,t)}</p>
${l.length>0&&r`<${Pn} lesson=${l[a]} isOwn=${!t} />`}
<footer class="review-steps">
${l.length>1&&f}
${b(p?n("page-review-done"):n("page-review-next"),u,"primary")}
</footer>`}function La({hand:e,lessons:t},o){return t.length===0?n("page-review-no-lessons",{hand:e}):o?n("page-review-lessons-of",{hand:e,name:o}):n("page-review-lessons",{hand:e})}var Na=4;function Mn({position:e,place:t,isOver:o,sheet:{sides:s,target:a},line:i}){let{events:c,hands:l,melds:p,pile:m,stock:f,turn:u}=e,$=new Set(s).size<s.length,g=o?i.score.totals:Ts(i.score),h=l.map((w,S)=>{let L=Math.max(0,g[S]/(a??Math.max(1,...i.score.totals)));return{name:i.players[S],face:i.faces[S],cards:w,held:w.length,total:g[S],race:{total:L,soon:L},team:$?$s[s[S]]:"",isTurn:!o&&S===u}}),d=To(Ps),T=l.length>Na?"shared":d?"wide":"narrow",_=Ea(t,c);return r`<${mt} sitters=${h} melds=${p} nearest=${i.seat??0} shape=${T} news=${_} isFast>
<${ut} stock=${f} pile=${m} />
<//>`}function Ea(e,t){let o=X(e);return Ge(()=>{let s=e===o.current+1;return o.current=e,s?t:[]},[t])}var Hn=[{unit:"hand",by:-1,picture:"to_start",label:"page-previous-hand",key:"PageUp"},{unit:"turn",by:-1,picture:"rewind",label:"page-previous-turn",key:"Shift+ArrowLeft"},{unit:"step",by:-1,picture:"back",label:"page-previous-step",key:"ArrowLeft"},{unit:"step",by:1,picture:"next",label:"page-next-step",key:"ArrowRight"},{unit:"turn",by:1,picture:"forward",label:"page-next-turn",key:"Shift+ArrowRight"},{unit:"hand",by:1,picture:"to_end",label:"page-next-hand",key:"PageDown"}],Ia={hand:"page-hand-column",turn:"page-unit-turn",step:"page-unit-step"};function Dn({ask:e,sheet:t,hand:o,chooseHand:s}){let a=t.hands,{asking:i,positions:c}=Fa(e,o),[l,p]=v(0),m=c.length-1,f=Math.min(l,m);function u({unit:S,by:L}){let C=c.length>0&&f===(L<0?0:m);S!=="hand"&&!C?c.length>0&&p(S==="step"?f+L:Ma(c,f,L)):a[o-1+L]?(s(o+L),p(S!=="hand"&&L<0?1/0:0)):p(L<0?0:1/0)}Ha(u);let $=a[o-1],g=c[f],h=r`<${Y}
asking=${i}
working=${n("page-fetching-replay")}
offline=${n("page-replay-when-online")}
/>`,d=S=>g?.events.map(L=>Xe($.players,L,S)).join(" "),T=g?.next_card,_=T&&r`<p class="next-card"><small>${n("page-next-card")}</small>${D([T])}</p>`,w=Hn.map(S=>r`<${Pa} control=${S} go=${u} />`);return r`<div class="face-up scroll" tabindex="0" role="group" aria-label=${n("page-all-cards")}>
${g?r`<${Mn} position=${g} place=${f} isOver=${f===m} sheet=${t} line=${$} />`:h}
</div>
<div class="told"><p aria-hidden="true">${d(void 0)}</p>${_}</div>
<p class="unseen" role="status">${d(de)}</p>
<label class="place">
${n("page-hand-of-hands",{hand:o,hands:a.length})}
<input type="range" max=${m} value=${f} onInput=${le(S=>p(Number(S)))} />
</label>
<div class="steps">${w}</div>`}function Pa({control:e,go:t}){let{picture:o,unit:s,label:a,key:i}=e;return r`<button type="button" class=${i==="ArrowRight"?"primary":""} aria-keyshortcuts=${i} onClick=${()=>t(e)}>
${O(o)}<small aria-hidden="true">${n(Ia[s])}</small><span class="unseen">${n(a)}</span>
</button>`}function Fa(e,t){let[o,s]=v(t),a=R({type:"replay",hand:o},`${o}`,e),i=a.replies??[],c=i[0]?.hand===o||!!a.refusal;F(()=>{c&&s(t)},[c,t]);let l=Ge(()=>Ba(i.flatMap(p=>p.steps)),[i[0]]);return{asking:a,positions:i[0]?.hand===t?l:[]}}function Ba(e){let t=[];for(let o of e){let s=t[t.length-1];t.push({...o,hands:o.hands.map((a,i)=>a??s.hands[i]),melds:o.melds.map((a,i)=>a??s.melds[i]),pile:o.pile??s.pile})}return t}function Ma(e,t,o){let s=t+o;for(;e[s+1]&&e[s-1]?.turn===e[s].turn;)s+=o;return s}function Ha(e){F(()=>{function t(o){let s=o.shiftKey?`Shift+${o.key}`:o.key,a=Hn.find(({key:i})=>i===s);!a||o.altKey||o.ctrlKey||o.metaKey||(o.preventDefault(),e(a))}return addEventListener("keydown",t),()=>removeEventListener("keydown",t)})}function Gn({sheet:e,...t}){let{hands:o,counts_for:s}=e,a=ct(e.sides),i=Da(o).map(u=>r`<tbody>
<${Wn} corner=${n("page-hand-column")} columns=${a} ...${u[0]} />
${u.map($=>r`<${Wa} line=${$} columns=${a} ...${t} />`)}
</tbody>`),{score:c,players:l}=o[o.length-1],p=a.map(([u])=>r`<td>${q(c.totals[u])}</td>`),m=s.some(({name:u},$)=>u!==l[$]),f=r`<${Wn} columns=${a}
players=${s.map(({name:u})=>u)} faces=${s.map(({face:u})=>u)} />`;return r`<div class="sheet scroll" style=${{"--columns":`${a.length}`}}>
<table>
${i}
<tfoot>${m&&f}<tr><th>${n("page-total")}</th>${p}</tr></tfoot>
</table>
</div>`}function Da(e){let t=[];for(let o of e){let s=t.at(-1);s?.[0].players.every((a,i)=>a===o.players[i])?s.push(o):t.push([o])}return t}function Wn({corner:e,columns:t,players:o,faces:s}){let a=t.map(i=>r`<th scope="col">
<span class="faces">${i.map(c=>N(s[c],c))}</span>
${i.map(c=>r`<bdi title=${o[c]}>${o[c]}</bdi>`)}
</th>`);return r`<tr class="names">${e?r`<th scope="col">${e}</th>`:r`<td />`}${a}</tr>`}function Wa({line:{hand:e,score:t},columns:o,shownHand:s,choose:a}){let i=Math.max(...t.hand_scores),c=o.map(([p])=>{let m=t.hand_scores[p];return r`<td class=${re(m===i&&"best",m<0&&"loss")}>${ue(m)}</td>`}),l=r`<td class="uncounted" colspan=${c.length}>${n("page-not-counted")}</td>`;return r`<tr onClick=${()=>a(e)}>
<th scope="row"><button type="button" class="quiet small" aria-pressed=${e===s}>${e}</button></th>
${lt(t)?c:l}
</tr>`}function Rt({number:e,opensOnLast:t}){let{session:o}=y(),{asking:s,sheet:a}=Te(e);if(!a)return r`<${K} asking=${s} />`;let i=l=>o.connection.ask({...l,game:e}),c=!o.welcome?.token;return r`<${ro} sheet=${a} ask=${i} opensOnLast=${t} isWatcher=${c} />`}function ro({sheet:e,ask:t,opensOnLast:o,isWatcher:s}){let{game:a,hands:i}=e,[c,l]=v(o?i.length:1),[p,m]=v(""),f=Q(),u=i[c-1],{winners:$}=i[i.length-1].score,g=a>0;function h(S){l(S),f.current.scrollIntoView({block:"center"})}let d=()=>m(""),T=r`<footer class="ways-in">
${g&&b(n("page-review-hand",{hand:c}),()=>m("review"))}
${b(n("page-replay-hand",{hand:c}),()=>m("replay"),"primary")}
</footer>`,_=r`<${M} title=${n("page-replay")} kind="replay" close=${d}>
<${Dn} ask=${t} sheet=${e} hand=${c} chooseHand=${l} />
<//>`,w=r`<${M} title=${n("page-review")} close=${d}>
<${Fn} game=${a} line=${u} close=${d} />
<//>`;return r`${$&&r`<${ke} winners=${$} countsFor=${e.counts_for} />`}
${!$&&!g&&r`<p>${n("page-game-unfinished")}</p>`}
${e.lacks_proofs&&r`<p class="aside">${n("page-deals-have-no-proof")}</p>`}
<${Ct} sheet=${e} />
<${Gn} sheet=${e} shownHand=${c} choose=${h} />
<h3 ref=${f}>${n("page-hand-number",{hand:c})}</h3>
<div class="felt inset">
<${g?Ga:Un} key=${c} sheet=${e} line=${u} score=${u.score} />
</div>
${g&&r`<${ks} number=${a} />`}
${!s&&T}
${p==="replay"&&_}${p==="review"&&w}`}function Un({sheet:e,line:t,score:o}){return r`<${pt} score=${o} names=${t.players} faces=${t.faces} sides=${e.sides} target=${e.target} />`}function Ga({sheet:e,line:t,score:o}){let{replies:s}=R({type:"recap",game:e.game,hand:t.hand});return r`<${Un} sheet=${e} line=${t} score=${s?.[0].final??o} />`}var Ua=20;function qa(){let{room:e,game:t}=y(),o=t&&!t.winners?e.games-1:e.games,[s,a]=v(null);if(o===0)return r`<p>${n("page-no-past-games")}</p>`;let i=s&&r`<${M} title=${n("page-game-number",{game:s.game})} close=${()=>a(null)}>
<${Rt} number=${s.game} />
<//>`;return r`<div class="past-games"><${qn} key=${o} before=${o+1} open=${a} /></div>
${i}`}function qn({before:e,open:t}){let o=R({type:"games",before:e,limit:Ua}),[s,a]=v(!1),i=o.replies?.flatMap(p=>p.games);if(!i)return r`<${K} asking=${o} />`;let c=i.at(-1)?.game??1,l=s?r`<${qn} before=${c} open=${t} />`:b(n("page-older-games"),()=>a(!0));return[i.map(p=>r`<${Ya} past=${p} open=${t} />`),c>1&&l]}function Ya({past:e,open:t}){let{game:o,ended_at:s,hand_count:a,players:i,winners:c,counts_for:l}=e;return r`<button type="button" class="list-row" onClick=${()=>t(e)}>
<${ke} winners=${c} countsFor=${l}>
<small>${n("page-past-game",{game:o,hands:a,names:i})}</small>
<small>${s!==null&&G(s)}</small>
<//>
${O("next")}
</button>`}var ao=2970,Ka=32;function Va({file:e,close:t}){let{connection:o}=x(),[s]=v(()=>new io(o,e));A(()=>()=>s.abandon(),[]);let a=R({type:"sheet"},"",s.ask),i=Jt(a),c=r`<${K} asking=${a} working=${n("page-opening-file")} />`;return r`<${M} title=${n("page-saved-game")} close=${t}>
<p class="aside"><bdi>${e.name}</bdi></p>
${i?r`<${ro} sheet=${i} ask=${s.ask} />`:c}
<//>`}var io=class{#e=!1;#o=!0;#s=null;constructor(t,o){this.connection=t,this.file=o}ask=async t=>{for(;this.#o;){let o=this.#e,s=await(o?this.connection.ask({...t,saved:!0}):this.#t()),a=Yn(s);if(a?.code==="no_upload")this.#e=!1;else if(a||o)return s}return[]};abandon(){this.#o=!1}#t(){return this.#s??=this.#a().catch(()=>[za()]).finally(()=>{this.#s=null}),this.#s}async#a(){let t=0;do{let o=t+ao*(t?Ka:1),s=new Uint8Array(await this.file.slice(t,o).arrayBuffer());if(!this.#o)return[];let a=await Promise.all(this.#r(t,s)),i=Yn(a.flat());if(i)return[i];t=o}while(t<this.file.size);return this.#e=!0,[]}*#r(t,o){for(let s=0;s===0||s<o.length;s+=ao){let a=btoa(String.fromCharCode(...o.subarray(s,s+ao)));yield this.connection.ask({type:"upload",size:this.file.size,offset:t+s,data:a})}}},Yn=e=>e.find(t=>t.type==="error"),za=()=>({type:"error",code:"bad_record",message:n("page-file-unreadable")});function ja(){let{room:e,game:t}=y(),[o,s]=v(e.games),a=o===e.games&&t&&it(t)===0,i=r`<p>${n("page-no-hand-finished")}</p>`;return r`<${Xa} number=${o} choose=${s} />
${a?i:r`<${Rt} key=${o} number=${o} opensOnLast />`}`}function Xa({number:e,choose:t}){let{room:o,game:s}=y();if(o.games===1)return s?null:r`<h3>${n("page-game-number",{game:1})}</h3>`;let a=[];for(let i=o.games;i>=1;i--){let c=i===o.games&&s&&!s.winners;a.push([i,c?n("page-game-in-play",{game:i}):n("page-game-played",{game:i})])}return r`<div class="game-choice">${H(n("page-scores-of"),e,a,t)}</div>`}function Qa(){let{session:e,room:t,game:o,you:s}=y(),[a,i]=v(!1);if(!s||!o||e.notebook.unread)return null;let c=t.players??t.seats.map(f=>f?.label??""),l=t.faces??t.seats.map(f=>f?.face??null),p=zn({events:e.events,players:c,faces:l,seat:s.seat});if(!p)return null;let m=()=>e.update({hasMissedNews:!1});return r`<${oe} words=${p.title}>
${b(n("page-show-missed"),()=>i(!0),"small")}
<//>
${a&&r`<${Vn} story=${p} close=${m} />`}`}function Kn({recap:e}){let[t,o]=v(!1),s=zn(e);return s?r`${Uo("list",s.title,()=>o(!0))}
${t&&r`<${Vn} story=${s} close=${()=>o(!1)} />`}`:null}function Vn({story:e,close:t}){return r`<${M} title=${e.title} kind="brief" close=${t}>
<ol class="missed-moves" tabindex="0">${e.lines}</ol>
<footer>${b(n("page-ok"),t,"primary")}</footer>
<//>`}function zn({events:e,players:t,faces:o,seat:s}){if(s===null)return null;let{hasHadTurn:a,missed:i}=Co(e,s);if(!i.length)return null;let c=i.map(l=>{let p=Xe(t,l,void 0,s);return p&&r`<li>${"seat"in l&&N(o[l.seat],l.seat)}<p>${p}</p></li>`});return{title:a?n("page-since-your-turn"):n("page-hand-so-far"),lines:c}}function Ja({place:e}){let t=y().session.notebook.witnessed(e);return t?r`<${jn} recap=${t} />`:r`<${Za} place=${e} />`}function Za({place:{game:e,hand:t}}){let{session:o,room:s}=y(),a=R({type:"recap",game:e,hand:t===Ro?null:t});if(a.replies)return r`<${jn} recap=${a.replies[0]} />`;function i(){o.notebook.readOnFrom(e<s.games?{game:e+1,hand:1}:void 0),o.changed()}return r`<section class="result" aria-label=${n("page-result")}>
<div class="scroll felt fetching"><${K} asking=${a} /></div>
<footer>${a.refusal&&b(n("page-continue"),i,"primary")}</footer>
</section>`}function jn({recap:e}){let{session:t,isMyTurn:o}=y(),{notebook:s}=t,a=No(e),i=s.isOver(a);function c(){s.markRead(e),t.changed()}function l(){s.readOnFrom(),t.changed()}let p=i&&!s.hasNotesOn(a),m=r`<p class="which-hand">${n("page-hand-is-over",{hand:e.hand})}</p>`;return r`<${Rs} recap=${e} links=${[!e.final.winners&&m,r`<${Kn} recap=${e} />`]}>
${o&&r`<p class="awaited" role="status">${n("page-your-turn-waits")}</p>`}
${p&&b(n("page-skip-results"),l)}
${b(i?n("page-next-result"):n("page-continue"),c,"primary")}
<//>`}var ei=3;function ti(e){let{room:t,game:o}=y(),s=o&&!o.winners?t.games-1:t.games,a=[...t.seats,...t.unseated].map(p=>p?.name),i=[e,t.season,s,...a].join(),c=R({type:"standings",all_time:e},i);return{standings:c.replies?.[0],notYet:r`<${K} asking=${c} />`}}function oi(){let{can:e}=y(),[t,o]=v(!1),{standings:s,notYet:a}=ti(t);if(!s)return a;let i=(p,m)=>r`<button type="button" aria-pressed=${t===m} onClick=${()=>o(m)}>${p}</button>`,c=r`<${Ye}
label=${n("page-new-season")}
request=${{type:"new_season"}}
question=${n("page-confirm-new-season")}
/>`,l=s.rows.filter(p=>p.games>0);return r`<div class="periods">${i(n("page-this-season"),!1)}${i(n("page-all-time"),!0)}</div>
${!s.all_time&&r`<p class="aside">${si(s)}</p>`}
<${ni} rows=${l} />
<${ri} rows=${l} />
${e("new_season")&&!s.all_time&&l.length>0&&c}`}function si({season:e,season_began_at:t}){return t?n("page-season-since",{season:e,time:G(t)}):n("page-season",{season:e})}var Xn=(e,t)=>1+e.findIndex(({wins:o,points:s})=>o===t.wins&&s===t.points);function ni({rows:e}){if(!e[0]?.wins)return null;let t=e.slice(0,ei).map(o=>{let s=Xn(e,o),a=N(o.face);return r`<li data-rank=${s}>
${s===1?r`<span class="crowned">${Os(a)}</span>`:a}
<bdi>${o.name}</bdi><b>${s}</b>
</li>`});return r`<ol class="podium felt inset" aria-hidden="true">${t}</ol>`}function ri({rows:e}){let{state:t}=y();if(!e.length)return r`<p>${n("page-no-game-counted")}</p>`;let o=e.map(a=>{let i=a.player===t.player;return r`<tr class=${i?"own":""}>
<th scope="row"><span><small>${Xn(e,a)}</small>${N(a.face)}<bdi>${a.name}</bdi></span></th>
<td>${a.games}</td>
<td><b>${a.wins}</b></td>
<td>${q(a.points)}</td>
<td>${a.best_hand!==null&&q(a.best_hand)}</td>
</tr>`}),s=[n("page-column-player"),n("page-column-games"),n("page-column-wins"),n("page-column-points"),n("page-column-best-hand")];return r`<table class="standings">
<thead><tr>${s.map(a=>r`<th scope="col">${a}</th>`)}</tr></thead>
<tbody>${o}</tbody>
</table>`}function ai({open:e}){let{game:t}=y(),o=Ss(),s=()=>e("");if(A(()=>{o||s()},[o]),ve(),!o)return null;let a=!!t&&!t.winners,i=r`<${ci} close=${s} />`;return r`${a&&i}<div class="settings"><${Zs} /><${hn} /></div>`}function ii(){return r`<div class="settings"><${yt} /></div>`}function ci({close:e}){let{session:t,room:o,game:s,me:a}=y();async function i(g){await t.sendIfOnline(g)&&e()}async function c(){a&&!a.ready&&!a.covered&&!await Ns(t)||i({type:"deal"})}function l(){let g=s.hand===1&&!s.tallies?n("page-confirm-score-first-hand"):n("page-confirm-score-game");confirm(g)&&i({type:"end_game",how:"scored"})}function p(){confirm(n("page-confirm-abandon"))&&i({type:"end_game",how:"abandoned"})}let m=b(n("page-pause"),()=>i({type:"pause"})),f=b(n("page-go-on"),()=>i({type:"go_on"})),u=s.phase==="hand_over"&&!o.paused&&!o.slow,$=!o.slow||o.turn_days!==null;return r`<div class="orders">
${o.paused?f:$&&m}
${u&&b(n("page-deal-next-hand"),c)}
${b(n("page-end-and-score"),l)}
${b(n("page-abandon"),p,"danger")}
</div>`}var li={options:{},seats:4};function pi(){let{room:e}=y();return r`<${Qn} options=${e.options} seats=${e.seats.length}>
<section>
<h3>${n("page-at-this-table")}</h3>
<${_e} rules=${e} />
<${xt} />
<p>${n("page-how-to-read-figures")}</p>
</section>
<//>`}function mi({teach:e,close:t}){return r`<${V} title=${n("page-how-to-play")} close=${t}>
<${Qn} ...${li} />
${e&&r`<footer>${b(n("page-teach-me"),e,"primary")}</footer>`}
<//>`}function Qn({options:e,seats:t,children:o}){let s={type:"how_to_play",rules:e,seats:t},a=R(s,JSON.stringify(s)),i=a.replies?.[0].topics;return i?r`<div class="how-to">
${i.map(c=>r`<${ui} topic=${c} />`)}
<section>
<h3>${n("group-values")}</h3>
<${Xt} options=${e} seats=${t} />
</section>
${o}
<section>
<h3>${n("page-controls")}</h3>
<p>${n("page-how-to-tap")}</p>
<p>${n("page-how-to-sort")}</p>
<p>${n("page-how-to-use-keys")}</p>
</section>
</div>`:r`<${Y} asking=${a} working=${n("page-part-loading")} offline=${n("page-how-to-when-online")} />`}function ui({topic:e}){return r`<section>
<h3>${k(e.title)}</h3>
${e.points.map(t=>r`<${fi} point=${t} />`)}
</section>`}function fi({point:e}){let t=e.shows_stock&&E(),o=t||e.examples.length>0;return r`<div class="point">
<p>${k(e)}</p>
${o&&r`<div class="felt examples">${t}${e.examples.map(D)}</div>`}
</div>`}var Lt=e=>e.replace(/^\w+:\/\//,""),Nt=e=>e.slice(0,e.lastIndexOf("/r/"));function di(){let{room:e}=y(),t=Nt(we());return r`<p>${n("page-television-explained")}</p>
${e.locked&&r`<${$i} />`}
<p>${n("page-television-type-this")}</p>
<p class="felt television-address"><bdi>${Lt(t)}<wbr />/tv/<b>${e.code}</b></bdi></p>
<${ws} link=${t} />
<footer>
<a class="button primary" href="tv/${e.code}" target="_blank">${O("screen")}${n("page-television-here")}</a>
</footer>`}function $i(){let{can:e}=y(),t=r`<${Ye} label=${n("page-unlock")} request=${{type:"set_up",locked:!1}} />`;return r`<p class="problem" role="status">${n("page-television-locked")}</p>${e("set_up")&&t}`}var gi=1.5,hi=.4,yi=.93;function Jn(){let{session:e,state:t,game:o}=y(),s=Lo(t,e.events),a=o.winners?r`<${As} recap=${s} />`:r`<${bi} recap=${s} />`;return r`<div class="stage">${a}<${Ls} /></div>`}function bi({recap:e}){let t=Q();return _o(t,vi),r`<div ref=${t} class="scores felt"><${Cs} recap=${e} /></div>`}function vi(e){for(let t=gi;t>hi;t*=yi)if(e.style.setProperty("--fit",`${t}`),e.scrollHeight<=e.clientHeight)return}var Et=({room:e,television:t})=>e.televisions.length>1&&n("page-television-number",{number:t});var wi=4;function Zn(){let{session:e,state:t,room:o,game:s}=y(),a=!Es(e.news)&&!!s.tallies,[i,c]=ls(o.rules,s.hand);return r`<div class=${re("on-air",!a&&o.seats.length<=wi&&"at-corners")}>
<header><h1>${i}</h1><p><bdi>${Et(t)||st(o)}</bdi> <span>${c}</span></p></header>
<${a?Jn:ki} key="${o.games} ${s.hand}" />
<footer><${at} text=${we()} />${rt(o.code)}</footer>
</div>`}function ki(){let{session:e,state:t,room:o,game:s}=y(),a=gs(t,as(e.conversation));return r`<div class="stage">
<${mt} sitters=${a} melds=${s.melds} shape="shared" news=${e.news} isFast=${o.bot_pace==="fast"}>
<${ut} stock=${s.stock} pile=${s.pile} /><${Si} />
<//>
</div>`}function Si(){let{session:e,state:t,room:o,game:s}=y(),a=e.events.findLast(({type:c})=>c!=="stall_warning"),i=r`<p class="whose-turn">${n("page-prompt-others-turn",{name:Me(o,s.turn)})}</p>`;return r`<div class="commentary" role="status">
${a&&r`<${ps} state=${t} event=${a} />`}
${!s.tallies&&!o.paused&&i}
<${ss} /><${ns} /><${rs} />
</div>`}function er(){let{session:e,state:t,room:o}=y(),s=we();return r`<div class="before-deal">
<${bs}><${at} text=${s} /><//>
<div class="poster">
<header>
<h1><bdi>${st(o)}</bdi></h1>
<p>${ys(o)}</p>
<p>${j([...fs(o,e.catalogue),Et(t)])}</p>
</header>
<div class="how-to-join">
<p>${n("page-scan-or-go-to")}</p>
<bdi>${Lt(Nt(s))}</bdi>
${rt(o.code)}
</div>
<p role="status">${n("page-waiting-for-deal",{name:Me(o,o.host)})}</p>
</div>
</div>`}function co({code:e,refusal:t}){let o=!e||t?.code==="no_such_room";return r`<div class="no-picture">
<h1>${n("page-title")}</h1>
${e&&r`<p role="status">${xi(t)}</p>`}
${o&&r`<${_i} wrongCode=${e} />`}
</div>`}function xi(e){return e?e.code==="room_locked"?n("page-television-locked"):e.code==="no_such_room"?n("page-link-expired"):k(e):n("page-finding-table")}function _i({wrongCode:e=""}){let[t,o]=v(e),[s,a]=v(ee("four colours",!1));function i(l){ce("four colours",l),a(l)}return r`<form onSubmit=${ae(()=>location.assign(new URL(`tv/${Io(t).code}`,document.baseURI)))}>
<${Z} label=${n("page-code-or-link")} autocomplete="off" autocapitalize="characters"
value=${t} set=${o} />
${B(n("page-four-colours"),s,i)}
<button class="primary">${n("page-television-show")}</button>
</form>`}var Ti=5,Oi=3600*1e3;function Ai(){let e=ee("television",$o());return ce("television",e),e}var It=class{state=null;welcome=null;catalogue=null;events=[];news=[];refusal=null;conversation=new Ao(this);wantsFourColours=!1;online=!0;receivedAt=0;#e=!0;#o=0;constructor(t,o){this.changed=o,this.connection=new Bo(s=>this.#t(s),s=>this.#s(s)),this.connection.entrance={type:"watch",code:t,television:Ai()},this.upgrade=new Ho(this.connection,()=>!0);for(let s of["catalogue","me"])this.connection.ask({type:s}).then(([a])=>this.#t(a));setInterval(()=>this.state&&this.connection.ask({type:"peek",code:t}),Oi)}#s(t){t&&!this.online&&this.upgrade.check(),this.online=t,this.changed()}#t(t){t.type==="catalogue"?this.catalogue=t:t.type==="me"?this.wantsFourColours=t.people[0]?.settings["four colours"]==="true":t.type==="welcome"?this.#a(t):t.type==="state"?this.#r(t):t.type==="chat"?this.conversation.receive(t):(t.type==="goodbye"||t.type==="error")&&this.#i(t),this.changed()}#a(t){clearTimeout(this.#o),this.welcome=t,this.#e=!0}#r(t){Object.assign(this,Mo(this.events,t,this.#e)),this.#e=!1,this.state=t,this.refusal=null,this.receivedAt=Date.now()}#i(t){this.state=null,this.refusal=t,clearTimeout(this.#o),t.code==="no_such_room"?this.connection.entrance=null:this.#o=setTimeout(()=>this.#n(),Ti*1e3)}async#n(){let[t]=await this.connection.ask(this.connection.entrance);t.type==="error"&&this.#t(t)}};function Ci({code:e}){return Oo("on-television"),r`<main class="television">${e?r`<${Ri} code=${e} />`:r`<${co} />`}</main>`}function Ri({code:e}){let[,t]=v({}),[o]=v(()=>new It(e,()=>t({}))),{state:s,refusal:a,online:i}=o;document.documentElement.classList.toggle("four-colours",o.wantsFourColours||ee("four colours",!1));let c=a?.code==="no_such_room";return A(()=>c?void 0:cs(),[c]),r`<${he.Provider} value=${{session:o}}>
${s?r`<${s.game?Zn:er} />`:r`<${co} code=${e} refusal=${a} />`}
${!i&&r`<p class="offline" role="alert">${n("page-reconnecting")}</p>`}
<//>`}var Li={hand:".hand",pile:".pile",melds:".meld"},lo=(e,t)=>`.${e} [data-card="${t}"]`;function tr(e,t,o){if(e.type==="draw")return po(e,".stock");if(e.type==="take"){let l=o[o.length-e.count];return t.depth===e.count?po(e):{key:"tutorial-tap-pile-card",args:{card:l},targets:[lo("pile",l)]}}let s=Qe(e),a=t.hand.selected.map(({card:l})=>l),i=a.find(l=>!s.includes(l));if(i)return{key:"tutorial-put-back",args:{card:i},targets:[lo("hand",i)]};let c=s.filter(l=>!a.includes(l));return c.length===0?po(e):{key:"tutorial-tap-cards",args:{cards:c},targets:c.map(l=>lo("hand",l))}}function po(e,...t){return{key:"tutorial-tap-button",args:{button:Is(e)},targets:[`[data-move="${e.type}"]`,...t]}}var or=({subject:e})=>(e&&Li[e])??"";function mo(e,t){F(()=>{let o=t?document.querySelectorAll(t):[];for(let s of o)s.setAttribute(e,"");return()=>{for(let s of o)s.removeAttribute(e)}})}function Ae(){let e=xo(he).session;return{session:e,step:e.step}}function sr({turn:e}){let{session:t,step:o}=Ae(),{pile:s}=o.state.game,a=o.wants&&tr(o.wants,e,s);return mo("data-pointed",a?.targets.join()??""),mo("data-shown",or(o)),F(()=>e.hand.select([]),[o.at]),F(()=>t.toasts.clear(),[e.hand.selected.length]),r`<${uo} instruction=${a} />`}function uo({instruction:e}){let{session:t,step:o}=Ae(),s=Q();F(()=>s.current.focus(),[o.at]);let a=!o.wants&&o.at+1<o.steps,i=()=>t.checkOnline()&&t.goTo(o.at+1),c=!!(t.remark&&e);return r`<section class="guide paper" aria-label=${n("tutorial-guide")}>
<div>
<p key=${o.at} ref=${s} tabindex="-1" class=${c&&"unseen"}>${k(o.says)}</p>
<p class="remark" role="alert">${t.remark}</p>
<p class="instruction" role="status">${e&&r`<${Ni} instruction=${e} />`}</p>
${e&&r`<p class="keys">${n("tutorial-keys")}</p>`}
</div>
${a&&r`<button type="button" class="primary" data-once onClick=${i}>${n("tutorial-next")}</button>`}
</section>`}function Ni({instruction:{key:e,args:t}}){return r`<span aria-hidden="true">${n(e,t)}</span>
<span class="unseen">${n(e,t,de)}</span>`}var Pt=class{step=null;events=[];news=[];remark="";toasts={clear:()=>this.#t("")};connection={ask:t=>t.type==="move"?this.#o(t.move):this.#e.connection.ask(t)};#e;constructor(t,o){this.#e=t,this.changed=o,this.moves=new Fo(this)}get state(){return this.step?.state??null}checkOnline(){return this.#e.checkOnline()}tell(){this.#t(this.step?.wants?n("tutorial-not-now"):n("tutorial-read-first"))}async send({cards:t}){let o=this.step?.wants;return[{moves:o&&`${[...Qe(o)].sort()}`==`${[...t].sort()}`?[o]:[]}]}async goTo(t){let[o]=await this.#e.connection.ask({type:"tutorial",at:t});o.type==="tutorial"?this.#s(o):o.type==="error"&&o.code==="bad_message"&&t>0?this.goTo(0):o.type==="error"&&this.#e.tell(k(o))}async#o(t){let[o]=await this.#e.connection.ask({type:"tutorial",at:this.step?.at,move:t});return o.type==="tutorial"?this.#s(o):o.type==="error"&&this.#t(k(o)),[]}#s(t){t.at!==this.step?.at&&(this.news=this.step&&t.at>0?t.state.events:[],this.events=[...t.at>0?this.events:[],...t.state.events],Ei(t.state.room),this.step=t,zo(t.at),this.#t(""))}#t(t){this.remark=t,this.changed()}};function Ei(e){for(let t of e.seats)t&&(t.name=t.bot?n("tutorial-opponents-name"):n("page-default-name"),t.label=t.name);e.players&&=e.seats.map(t=>t?.label??"")}function Ii({from:e,...t}){let o=x(),[,s]=v({}),[a]=v(()=>new Pt(o,()=>s({})));return A(()=>{a.goTo(e)},[]),a.step?r`<${he.Provider} value=${{session:a}}><${Pi} ...${t} /><//>`:r`<${U}>
<p role="status">${n("page-part-loading")}</p>
${b(n("page-back"),t.close)}
<//>`}function Pi(e){let{step:t}=Ae(),o=!!t.state.game?.tallies,s=t.at+1===t.steps;return A(()=>{s&&jo()},[s]),r`<div class="room tutorial ${o?"with-result":is(t.state)}">
<header class="bar">
${b(s?n("page-home"):n("tutorial-skip"),e.close,"small quiet")}
<h1>${n("tutorial-progress",{step:t.at+1,steps:t.steps})}</h1>
</header>
<main class=${o?"over":"table"}>
${!o&&r`<${Fs} Guide=${sr} />`}
${o&&r`<${Fi}>${s&&r`<${Mi} ...${e} />`}<//>`}
</main>
</div>`}function Fi({children:e}){let{step:t}=Ae(),{room:o,game:s}=t.state,a=o.seats.map(p=>p?.label),i=o.seats.map(p=>p?.face),c=r`<${pt} names=${a} faces=${i} score=${s} isFresh />`,l=r`<ul class="counted">${t.counted.map(Bi)}</ul>`;return r`<section class="result" aria-label=${n("page-result")}>
<div class="scroll felt" tabindex="0" role="group" aria-label=${n("page-scores")}>
<div class="hand-result">${t.counted.length?l:c}</div>
</div>
<${uo} />
${e}
</section>`}function Bi({card:e,points:t}){return r`<li>
${ye(e)}<b aria-hidden="true">${ue(t)}</b>
<span class="unseen">${n("tutorial-card-points",{card:e,points:ue(t)},de)}</span>
</li>`}function Mi({play:e,opponents:t,problem:o}){let{session:s}=Ae();return r`<${I} words=${o} />
<footer>
<p class="awaited">${n("tutorial-opponents",{count:t})}</p>
${b(n("tutorial-again"),()=>s.goTo(0))}
${b(n("tutorial-play"),e,"primary")}
</footer>`}export{Rr as AllTables,ii as Bots,jt as CardValuesHere,rr as FiguresAtTable,Jr as GamePage,Ta as GameStory,ai as HostControls,pi as HowToPlay,Zr as LastGame,mi as LearnDialog,Er as LevelBeaten,lr as Linking,Yr as NameDialog,Ur as NewGame,Kr as NoTable,qa as PastGames,aa as PlayersAndInvite,qt as RecoveryLinkEnded,Lr as Rename,mr as Restored,Ra as Review,Va as SavedGame,ja as Scores,pa as SeatSheet,va as ServerPage,Qa as SinceYourTurn,oi as Standings,Ci as Television,di as TelevisionOffer,br as TurnAlertsOffer,vr as TurnAlertsSwitch,Ii as Tutorial,Ja as UnreadResult,Vr as Waiting,Tr as YouAtTable,_r as YouDialog};
