/* Made from clients/web by `make page`. For its libraries, see LICENSES.txt. */
import{$ as dn,$a as Bn,$b as us,A as Ve,Aa as G,Ab as Jn,Ac as Ls,B as Ye,Ba as re,Bb as Qn,Bc as Es,C as sn,Ca as et,Cb as at,D as qe,Da as T,Db as no,E as Ke,Ea as j,Eb as Zn,F as w,Fa as Sn,Fb as it,G as O,Ga as Fe,Gb as es,H as F,Ha as tt,Hb as _e,I as te,Ia as ot,Ib as ct,J as Xe,Ja as _n,Jb as ts,K as rn,Ka as ae,Kb as lt,L as ze,La as An,Lb as os,M as a,Ma as ie,Mb as ns,N as D,Na as He,Nb as ss,O as H,Oa as On,Ob as rs,P as an,Pa as Tn,Pb as as,Q as he,Qa as Ln,Qb as so,R as pe,Ra as En,Rb as pt,S as cn,Sa as Rn,Sb as ut,T as ln,Ta as W,Tb as is,U as ke,Ua as V,Ub as cs,V as pn,Va as In,Vb as ls,W as un,Wa as Cn,Wb as Ae,X as mn,Xa as Nn,Xb as mt,Y as Je,Ya as Pn,Yb as ft,Z as fn,Za as eo,Zb as ps,_ as Zt,_a as to,_b as ye,a as se,aa as $n,ab as Fn,ac as ms,b as $e,ba as hn,bb as U,bc as dt,c as Pe,ca as gn,cb as Me,cc as $t,d as Ge,da as yn,db as fe,dc as fs,e as qo,ea as bn,eb as P,ec as ds,f as Ko,fa as wn,fb as Y,fc as $s,g as Xo,ga as vn,gb as Se,gc as hs,h as Qt,ha as xe,hb as nt,hc as gs,i as zo,ia as y,ib as ne,ic as N,j as Jo,ja as x,jb as Z,jc as ht,k as Qo,ka as kn,kb as Hn,kc as ys,l as Be,la as E,lb as Mn,lc as bs,m as Zo,ma as oe,mb as Un,mc as Oe,n as en,na as C,nb as Dn,nc as ws,o as je,oa as ue,ob as Gn,oc as gt,p as X,pa as L,pb as jn,pc as yt,q as le,qa as Qe,qb as Wn,qc as vs,r as we,ra as xn,rb as oo,rc as ks,s as We,sa as me,sb as Vn,sc as xs,t as z,ta as q,tb as Yn,tc as Ss,u as tn,ua as Ze,ub as qn,uc as _s,v as on,va as K,vb as Kn,vc as As,w as r,wa as ge,wb as st,wc as Os,x as S,xa as J,xb as Xn,xc as Ts,y as ve,ya as b,yb as rt,yc as bt,z as nn,za as M,zb as zn,zc as wt}from"./page.js";function Rs({ladder:t,play:e}){let o=Fe(t).map(n=>{let{name:s,level:i,games:c,wins:l,isNext:p}=n,u=e?b(r("page-ladder-play",{name:s}),()=>e(i),"primary small"):a`<span class="pill">${r("ladder-next")}</span>`;return a`<li class=${H(n.is_beaten&&"beaten",p&&"next")}>
${tt(n)}
<div>
<b>${X([s,ae(i)])}</b>
${!!c&&a`<span>${r("ladder-record",{wins:l,games:c})}</span>`}
<small>${ie(i)}</small>
${p&&u}
</div>
</li>`});return a`<h3>${r("page-ladder")}</h3><ol class="rungs" reversed>${o.reverse()}</ol>`}function ka(){return a`<${ao} person=${y().session.people.seatOwner?.id} />`}function ao({person:t,play:e}){let o=T({type:"figures",person:t}),n=o.replies?.[0];if(!n)return a`<${j}
asking=${o}
working=${r("page-fetching-scores")}
offline=${r("page-scores-when-online")}
/>`;let{overall:s,spells:i}=n;return a`${s?.games?a`<${xa} against=${n.against} overall=${s} />`:a`<p>${r("page-no-game-counted")}</p>`}
<${Rs} ladder=${n.ladder} play=${e} />
<p>${r("figures-reviews",{count:s?.reviewed??0,lost:s?.mean_lost??0})}</p>
${i.length>1&&a`<${Sa} spells=${i} />`}
<p class="aside">${r("figures-what-counts")}</p>`}function xa({against:t,overall:e}){let o=t.find(({opposition:s})=>s==="people"),n={count:e.hands,mean:e.mean_hand,best:e.best_hand};return a`<ul class="own-totals">
${ro(e.games,r("figures-games"))}
${ro(e.wins,r("figures-wins"))}
${ro(e.best_hand,r("page-column-best-hand"))}
</ul>
${o&&a`<p>${X([r("figures-people"),r("ladder-record",o)])}</p>`}
<p>${r("figures-hands",n)}</p>`}var ro=(t,e)=>t!==null&&a`<li><b class="display">${W(t)}</b>${e}</li>`;function Sa({spells:t}){function e(n,s){let i=n[s],c=Math.max(1,...t.map(l=>l[s]??0));return i!==null&&a`<b class=${s} style="--share: ${Math.max(0,i)/c}">${W(i)}</b>`}let o=t.map(n=>[we(n.since),n.games,n.wins,e(n,"mean_hand"),e(n,"mean_lost")]);return _a(["figures-from","figures-games","figures-wins","figures-mean-hand","figures-lost"],o)}function _a(t,e){let o=e.map(([n,...s])=>a`<tr><th scope="row">${n}</th>${s.map(i=>a`<td>${i}</td>`)}</tr>`);return a`<table class="own-figures">
<thead><tr>${t.map(n=>a`<th scope="col">${r(n)}</th>`)}</tr></thead>
<tbody>${o}</tbody>
</table>`}function Is({secret:t,offer:e,leave:o}){let{people:n}=x(),[s,i]=nt(),{problem:c,attempt:l}=Y();async function p(){let g=await n.ask({type:"use_link",secret:t,name:s});if(g.type==="error")return S(g);n.switchTo(g.people[0].id),Ke(!e.person),Pe("new owner",!0),o()}let u=n.all.filter(({id:g})=>g!==e.person).map(g=>g.name),f=e.person?me(e.face):void 0,m=a`<${q} heading=${r("page-become-owner")} picture=${f}>
<p>${r("page-owner-explained")}</p>
<//>`,d=e.person?r("page-yes-i-am",{name:e.name}):r("page-be-owner"),$=[b(r("page-not-now"),o),a`<button class="primary">${d}</button>`];return a`<${U} scene=${m} actions=${$} submit=${()=>l(p)}>
${!e.person&&a`<${Se} value=${s} set=${i} />`}
${u.length>0&&a`<p class="problem">${r("link-shared-device",{names:u})}</p>`}
<${P} words=${c} />
<//>`}function Aa({secret:t}){let{people:e,connection:o}=x(),[n,s]=w(null);async function i(){await e.ready;let[p]=await o.ask({type:"peek_link",secret:t});s(p)}O(()=>{i()},[]),F(()=>(Pe("linking",n?.type==="link_offer"),()=>{Pe("linking",!1)}),[n]);let c=()=>e.showDeviceLink(null);if(n?.type==="link_offer")return a`<${n.makes_owner?Is:Oa} secret=${t} offer=${n} leave=${c} />`;let l=a`<${q}>
${!n&&a`<p role="status">${r("page-checking-link")}</p>`}
${n?.type==="error"&&a`<p class="display" role="alert">${S(n)}</p>`}
<//>`;return a`<${U} scene=${l} actions=${b(r("page-home"),c,n?"primary":"")} />`}function Oa({secret:t,offer:e,leave:o}){let n=x(),{people:s}=n,{name:i}=e,c=s.all.filter(v=>v.id!==e.person&&v.devices.length===1&&(e.is_way_back||!v.is_owner)),l=e.is_way_back?c.find(v=>Ye(v.name,i)):void 0,[p,u]=w(l?.id??null),[f]=w(!!s.withId(e.person)),{problem:m,attempt:d}=Y();async function $(){let v=await s.ask({type:"use_link",secret:t,merged:p});if(v.type==="error")return S(v);s.switchTo(e.person),Ke(!f),s.showDeviceLink(null),n.tell(r("page-device-linked",{name:i}))}function g(v){let A=r("page-merge-me",{other:v.name,name:i});return M(A,p===v.id,I=>u(I?v.id:null))}let h=e.recovery?r("page-recovery-link-of",{name:i}):r("page-link-of",{name:i}),_=a`<${q} heading=${h} picture=${me(e.face)}>
<p>${f?r("page-already-this-device",{name:i}):r("page-link-would-add",{name:i})}</p>
<//>`,k=[b(r("page-not-now"),o),b(r("page-yes-i-am",{name:i}),()=>d($),"primary")];return a`<${U} scene=${_} actions=${k}>
${e.is_way_back?a`<p>${r("link-is-way-back",{name:i})}</p>`:a`<p class="problem">${r("page-only-your-own-link")}</p>`}
${!l&&c.map(g)}
<${P} words=${m} />
<//>`}function Ta({person:t}){let{people:e}=x(),o=a`<span role="alert">${r("announcement-restored",{back_at:t.restored_to})}</span>`,n=()=>e.ask({type:"set_me",person:t.id,seen:!0});return a`<${re} words=${o}>${b(r("page-ok"),n,"small")}<//>`}function io({makeAnother:t}){return a`<${re} words=${a`<span role="alert">${r("notice-recovery-link-ended")}</span>`}>
${b(r("page-make-recovery-link"),t,"small")}
<//>`}var La=2e4,_t=class{person=null;obstacle="";failure="";isKnown=!1;isOn=!1;isBusy=!1;#e=!1;constructor(e){this.session=e}get isTurningOn(){return this.#e&&!this.isOn}get isToBeOffered(){return this.isKnown&&!this.isOn&&St(this.person)!==!1}async refresh(){if(this.isBusy)return;this.#s({isBusy:!0});let{people:e,has_key:o,seat_owner:n}=await this.#r({type:"me"}).catch(()=>({}));if(!e)return this.#s({isBusy:!1});let s=e.find(({id:p})=>p===n)??null,i=await Cs()||Ra(s,o),c=!i&&Notification.permission==="granted"&&kt(s),l=c&&!!s&&xt(s);this.#s({person:s,obstacle:i,isOn:l,isKnown:!0}),this.#e=c,c&&await this.#n(e.filter(kt)).catch(p=>this.#i(p)),this.#o()}turnOn(){return this.#t(!0,async e=>{if(await Notification.requestPermission()!=="granted")throw new Te(await Cs()||r("page-push-not-allowed"));let{tables:o}=await this.#r({type:"tables",person:e.id});if(!o.some(({code:i})=>i===this.session.welcome?.code))throw new Te(r("page-push-needs-own-device"));let s=await this.#a();await this.#n(s.filter(i=>i.id===e.id||kt(i)))})}turnOff(){return this.#t(!1,async e=>{await this.#r({type:"subscribe",person:e.id,subscription:null}).catch(o=>{throw this.isOn=!0,o}),co(e,!1),!(await this.#a()).some(kt)&&await vt(Ia()).catch(()=>{})})}decline(){co(this.person,!1),this.#s({failure:""})}async#t(e,o){if(!this.person||this.isBusy||!this.session.checkOnline())return this.session.changed();this.#e=e,this.#s({isOn:!1,isBusy:!0,failure:""}),await o(this.person).catch(n=>this.#i(n)),this.#o()}#o(){this.#e=!1,this.#s({isBusy:!1})}async#n(e){let{key:o}=await this.#r({type:"push_key"}),n=await Ns(),s=await vt(n.getSubscription()),i=e.some(m=>St(m)===s?.endpoint&&!xt(m)),c=!!s&&!i&&Ca(s)===o;c||this.#s({isOn:!1}),s&&!c&&await vt(s.unsubscribe());let l=await vt(n.subscribe({userVisibleOnly:!0,applicationServerKey:o})),{endpoint:p="",keys:u={}}=l.toJSON(),f={endpoint:p,p256dh:u.p256dh,auth:u.auth,language:qe};for(let m of e)St(m)===p&&xt(m)&&!Na(m)||(await this.#r({type:"subscribe",person:m.id,subscription:f}),co(m,p),$e(`push language ${m.id}`,qe));this.#s({isOn:!0,failure:""})}async#a(){return(await this.#r({type:"me"})).people}async#r(e){let[o]=await this.session.connection.ask(e);if(o.type==="error")throw new Te(S(o));return o}#i(e){let o=e instanceof Te?e.message:r("page-push-service-failed");this.#s({failure:o})}#s(e){Object.assign(this,e),this.session.changed()}},Te=class extends Error{};async function Cs(){return isSecureContext?!(await Qt)?.pushManager||!("Notification"in window)?"standalone"in navigator&&!navigator.standalone?Ea():r("page-push-not-in-browser"):Notification.permission==="denied"?r("page-push-blocked"):"":r("page-push-needs-https")}function Ea(){let t=r("page-push-needs-installing"),[,e,o]=navigator.userAgent.match(/(?:OS |Version\/)(\d+)[._](\d+)/)?.map(Number)??[];return e<17||e===17&&o<2?`${t} ${r("page-push-needs-linking")}`:t}function Ra(t,e){return t?"":e?r("page-push-needs-own-device"):r("page-push-needs-cookie")}async function Ns(){return(await Qt).pushManager}async function Ia(){await(await(await Ns()).getSubscription())?.unsubscribe()}function vt(t){return new Promise((e,o)=>{let n=setTimeout(o,La);t.then(e,o).finally(()=>clearTimeout(n))})}function Ca(t){let e=new Uint8Array(t.options.applicationServerKey??new ArrayBuffer(0));return btoa(String.fromCharCode(...e)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}var xt=t=>t.devices.some(e=>e.is_this&&e.is_subscribed),Na=t=>se(`push language ${t.id}`,"")!==qe,kt=t=>!!t&&!!(St(t)??xt(t)),St=t=>se(`push ${t?.id??"nobody"}`,null),co=(t,e)=>$e(`push ${t?.id??"nobody"}`,e);var Ps;function Bs(){let{session:t}=y();return Ps??=new _t(t),Ps}function Pa(t){let{session:e,room:o}=y(),{welcome:n}=e,s=at(),i=t.person?.id;no(()=>{i&&!document.hidden&&zo(o.code,i)},[o.code,i]),O(()=>{s&&t.refresh()},[n,s,Be.tag]),no(()=>{s&&t.obstacle&&!document.hidden&&t.refresh()},[s])}function Ba(){let{session:t,game:e,isMyTurn:o}=y(),n=Bs();Pa(n);let s=o||t.notebook.unread||e?.tallies;if(!at()||!n.isToBeOffered||s)return null;if(n.isTurningOn)return a`<${re} kind="suggestion" words=${r("page-push-turning-on")} />`;let i=n.obstacle||n.failure;return i?a`<${re} kind="suggestion" words=${i}>
${b(r("page-ok"),()=>n.decline(),"small")}
<//>`:a`<${re} kind="suggestion" words=${r("page-push-offer")}>
<span class="buttons">
${b(r("page-push-accept"),()=>n.turnOn(),"small")}
${b(r("page-push-decline"),()=>n.decline(),"small")}
</span>
<//>`}function Fa(){let t=Bs();if(!at()||!t.isKnown)return null;let e=t.isTurningOn?r("page-push-turning-on"):t.obstacle||t.failure;return a`<fieldset class="turn-alerts" disabled=${!!t.obstacle} aria-busy=${t.isBusy}>
${M(r("page-push-switch"),t.isOn,o=>o?t.turnOn():t.turnOff())}
<p class="aside" role="status">${e}</p>
</fieldset>`}var Ha=2e3;function Fs({person:t,done:e}){let o=x(),{url:n,endsAt:s,problem:i,makeAnother:c}=Us(t,!1),[l]=w(t.devices.length),p=t.devices.length>l,u=Date.now()>s;if(O(()=>{if(p)return o.tell(r("page-device-added")),e();if(u)return;let $=setInterval(()=>o.online&&o.people.ask({type:"me"}),Ha);return()=>clearInterval($)},[p,u]),!n)return a`<${Ms} problem=${i} />`;if(u)return a`<p role="status">${r("page-device-link-expired")}</p>
${b(r("page-make-another-link"),c,"primary")}`;let f=We(s/1e3),m=a`<code>rummy link ${n}</code>`;return a`<p>${r("page-add-device-how",{time:f})}</p>
<${ye} link=${n} />
<p class="aside">${r("page-add-device-by-pasting")}</p>
<p class="aside">${nn("page-add-terminal","command",m)}</p>`}function Hs({person:t}){let{url:e,problem:o}=Us(t,!0);if(!e)return a`<${Ms} problem=${o} />`;let n=`${r("page-recovery-file",{name:t.name})}
${e}
`,s=`data:text/plain;charset=utf-8,${encodeURIComponent(n)}`;return a`<p>${r("page-recovery-link-how")}</p>
<${ye} link=${e} />
<a class="button" download="rummy-recovery-link.txt" href=${s}>${r("page-save-as-file")}</a>`}function Ms({problem:t}){let{online:e}=x();return t?a`<${P} words=${t} />`:a`<p role="status">${e?r("page-making-link"):r("page-link-when-online")}</p>`}function Us(t,e){let o=x(),[n,s]=w({url:"",endsAt:1/0,problem:""});async function i(){let[l]=await o.connection.ask({type:"make_link",person:t.id,recovery:e});if(l.type==="error"&&s({...n,url:"",problem:S(l)}),l.type!=="link")return;let p=mt(l);s({url:p,endsAt:Date.now()+1e3*(l.seconds??1/0),problem:""}),await o.people.ask({type:"me"})}let c=te(!1);return O(()=>{c.current||!o.online||(c.current=!0,i())},[o.online]),{...n,makeAnother:i}}function Ds({person:t}){let e=x(),[o,n]=w("");async function s(c){n(c);let l=await e.people.ask({type:"set_me",person:t.id,face:c});n(p=>p===c?"":p),l.type==="error"&&e.tell(S(l))}let i=kn.map(c=>{let l=r("page-face",{face:c});return a`<label title=${l}>
<input type="radio" name="face" aria-label=${l} checked=${c===(o||t.face)}
onChange=${()=>s(c)} />
${E(c)}
</label>`});return a`<div class="face-chooser" role="radiogroup" aria-label=${r("page-your-face")}>${i}</div>`}var Ma={iphone:"page-device-iphone",ipad:"page-device-ipad",android:"page-device-android",mac:"page-device-mac",windows:"page-device-windows",linux:"page-device-linux",terminal:"page-device-terminal",other:"page-device-other"},Ua=["iphone","ipad","android"],Da={add:{title:"page-add-device",Content:Fs},recovery:{title:"page-make-recovery-link",Content:Hs},figures:{title:"page-figures",Content:({person:t,play:e})=>a`<${ao} person=${t.id} play=${e} />`}};function Ga({firstPage:t,play:e,close:o}){let n=x();return a`<${Z} title=${r("page-you")} close=${o}>
<${Gs} firstPage=${t} play=${e} close=${o} toasts=${a`<${ke} session=${n} />`} />
<//>`}function ja(){let{state:t,people:e}=x();function o(n){Xo(),e.choose(n),Zt(hn(t?.room.code??"",null,n))}return a`<${Ze} choose=${o} /><${Gs} />`}function Gs({firstPage:t="",play:e,close:o,toasts:n}){let s=x(),{people:i}=s,[c]=w(i.current?.id),[l,p]=w(t);O(()=>{i.refresh()},[]);let u=i.withId(c);if(!u)return a`<p role="status">${r("goodbye-signed-out")}</p>`;let f=()=>p("");if(l){let{title:k,Content:v}=Da[l];return a`<h3>${r(k)}</h3>
<${v} person=${u} done=${f} play=${e} />
<footer>${n}${b(r("page-back"),f)}</footer>`}let m=async(k,v)=>{let A=!!s.state,I=await i.ask(k);if(I.type==="error"&&I.code!=="no_such_person")return s.tell(S(I));if(sn(u.id,u.name),A)return Zt(document.baseURI);o?.(),s.tell(v),await i.refresh()},d=async k=>{if(!s.checkOnline()||!confirm(Wa(u,k)))return;let v={type:"sign_out",person:u.id,device:k.id};if(k.is_this)return m(v,r("goodbye-signed-out"));let A=await i.ask(v);A.type==="error"&&s.tell(S(A))},$=()=>{!s.checkOnline()||!confirm(r("page-confirm-forget-me",{name:u.name}))||m({type:"forget_me",person:u.id},r("page-forgotten"))},g=()=>{u.has_recovery_link&&!confirm(r("page-confirm-replace-recovery-link"))||p("recovery")},h=u.devices.map(k=>a`<${Ya} person=${u} device=${k} signOut=${d} />`),_=u.has_recovery_link?r("page-replace-recovery-link"):r("page-make-recovery-link");return a`<${Va} key=${u.name} person=${u} />
<${Ds} person=${u} />
${u.has_figures&&ge(L("chart"),r("page-figures"),()=>p("figures"))}
<h3>${r("page-your-devices")}</h3>
<ul class="devices">${h}</ul>
${u.is_recovery_link_ended&&a`<${io} makeAnother=${g} />`}
${!u.is_recovery_link_ended&&ge(L("key"),_,g)}
<div class="inline">
<p class="aside">${r("page-forgetting-keeps-games")}</p>
${b(r("page-forget-me"),$,"small danger")}
</div>
<footer>${n}${b(r("page-add-device"),()=>p("add"),"primary")}</footer>`}function Wa(t,e){let{name:o,devices:n,has_recovery_link:s}=t,i={name:o,device:js(t,e),note:Ws(e)};return n.length>1?r("page-confirm-sign-out",i):s?r("page-confirm-sign-out-last"):r("page-confirm-sign-out-for-good")}function Va({person:t}){let e=x(),[o,n]=w(t.name),{problem:s,attempt:i}=Y();async function c(){let l=await e.people.ask({type:"set_me",person:t.id,name:o});if(l.type==="error")return S(l);e.tell(r("page-renamed"))}return a`<form onSubmit=${pe(()=>i(c))}>
<div class="field-and-button own-name">
${E(t.face)}
<${ne} label=${r("page-your-name")} value=${o} set=${n} />
${o!==t.name&&a`<button>${r("page-change-name")}</button>`}
</div>
<${P} words=${s} />
</form>`}function js({devices:t},e){let o=t.filter(({kind:s})=>s===e.kind),n=r(Ma[e.kind]);return o.length>1?r("page-device-numbered",{kind:n,number:o.indexOf(e)+1}):n}function Ws(t){return t.is_this?r("page-this-device"):r("page-device-dates",{added:z(t.added_at),seen:we(t.seen_at)})}function Ya({person:t,device:e,signOut:o}){return a`<li class="inline">
${L(Ua.includes(e.kind)?"device":"screen")}
<p>${js(t,e)}<small>${Ws(e)}</small></p>
${b(r("page-sign-out"),()=>o(e),"small")}
</li>`}var qa=t=>t/2**32|0,Ka=t=>t>>>0;function Vs(t,e,o,n){let s=qa(o),i=Ka(o);t.setUint32(e,n?i:s,n),t.setUint32(e+4,n?s:i,n)}function Ys(t){return t instanceof Uint8Array||ArrayBuffer.isView(t)&&t.constructor.name==="Uint8Array"&&"BYTES_PER_ELEMENT"in t&&t.BYTES_PER_ELEMENT===1}var At=t=>t?`"${t}" `:"";function Ue(t,e=""){if(typeof t!="number")throw new TypeError(At(e)+"expected number, got "+typeof t);if(!Number.isSafeInteger(t)||t<0)throw new RangeError(At(e)+"expected integer >= 0, got "+t);return t}function qs(t,e=""){if(typeof t!="boolean")throw new TypeError(At(e)+"expected boolean, got type="+typeof t);return t}function lo(t,e,o=""){if(Ys(t)&&(e===void 0||t.length===e))return t;e!==void 0&&Ue(e,"length");let n=Ys(t),s=e!==void 0?` of length ${e}`:"",i=n?`length=${t.length}`:`type=${typeof t}`,c=At(o)+"expected Uint8Array"+s+", got "+i;throw n?new RangeError(c):new TypeError(c)}function po(t,e=!0){if(e!==!0&&e!==!1)throw new TypeError('"checkFinished" expected boolean, got type='+typeof e);if(t.destroyed)throw new Error("hash was destroyed");if(e&&t.finished)throw new Error("digest() was already called")}function Ks(t,e){lo(t,void 0,"output");let o=e.outputLen;if(!(t.length>=o))throw new RangeError('"output" expected length >= '+o)}function uo(t){return new DataView(t.buffer,t.byteOffset,t.byteLength)}function Xs(t,e,o,n=!1){let s=Uint8Array.prototype,i=Object.getPrototypeOf,c=ArrayBuffer.isView,l=Object.prototype.hasOwnProperty,p=Object.getOwnPropertyDescriptor(i(s),Symbol.toStringTag).get;return Object.freeze(Object.assign((f,m)=>n&&m!==void 0||!c(f)||i(f)!==s||p.call(f)!=="Uint8Array"||l.call(f,"length")||l.call(f,"buffer")||l.call(f,"byteOffset")||l.call(f,"byteLength")||f.length>e?t(f,m):o(f,f.length),t))}function Xa(t,e,o){let n=e(void 0);return t.outputLen=n.outputLen,t.blockLen=n.blockLen,t.canXOF=n.canXOF,t.create=s=>e(s),o&&Object.assign(t,o),Object.freeze(t)}function zs(t,e){return Xa((n,s)=>{let i=t(s);try{return i.update(n).digest()}catch(c){throw i.destroy(),c}},t,e)}var Js=t=>({oid:Uint8Array.from([6,9,96,134,72,1,101,3,4,2,t])});var Ot=class{blockLen;outputLen;canXOF=!1;padOffset;isLE;buffer;view;finished=!1;length=0;pos=0;destroyed=!1;constructor(e,o,n,s){Ue(e,"blockLen"),Ue(o,"outputLen"),Ue(n,"padOffset"),qs(s,"isLE"),this.blockLen=e,this.outputLen=o,this.padOffset=n,this.isLE=s,this.buffer=new Uint8Array(e),this.view=uo(this.buffer)}update(e){po(this),lo(e);let{view:o,buffer:n,blockLen:s}=this,i=e.length,c=!1;for(let l=0;l<i;){let p=Math.min(s-this.pos,i-l);if(p===s){if(i-l<2*s&&e.byteLength-l>=s){n.set(i===s?e:e.subarray(l,l+s)),this.process(o,0),n.fill(0),l+=s,c=!0;continue}let u=uo(e);for(;s<=i-l;l+=s)this.process(u,l);c=!0;continue}n.set(l===0&&p===i?e:e.subarray(l,l+p),this.pos),this.pos+=p,l+=p,this.pos===s&&(this.process(o,0),this.pos=0,c=!0)}return this.length+=e.length,c&&this.roundClean(),this}digestInto(e){po(this),Ks(e,this),this.finished=!0;let{buffer:o,view:n,blockLen:s,isLE:i}=this,{pos:c}=this;o[c++]=128,o.fill(0,c),this.padOffset>s-c&&(this.process(n,0),o.fill(0)),Vs(n,s-8,this.length*8,i),this.process(n,0),this.roundClean();let l=this.outputLen,p=l/4,u=this.get();if(l%4||p>u.length)throw new Error("invalid outputLen");for(let f=0,m=0;f<p;f++,m+=4){let d=u[f];i?(e[m]=d,e[m+1]=d>>>8,e[m+2]=d>>>16,e[m+3]=d>>>24):(e[m]=d>>>24,e[m+1]=d>>>16,e[m+2]=d>>>8,e[m+3]=d)}}digest(){let{buffer:e,outputLen:o}=this;this.digestInto(e);let n=e.slice(0,o);return this.destroy(),n}_cloneIntoMeta(e){let{buffer:o,length:n,finished:s,destroyed:i,pos:c}=this;return e.destroyed=i,e.finished=s,e.length=n,e.pos=c,c&&e.buffer.set(o),e}clone(){return this._cloneInto()}};function mo(t,e,o){let n=0;for(let s=2,i=0;i<t.length;s++){let c=2;for(;s%c;)c++;if(c===s){let l=e(s)%1*4294967296|0;t[i++]=l,n=(n<<5)-n+l|0}}if(n!==o)throw new Error("invalid SHA2 constants");return t}var fo=mo(new Uint32Array(8),Math.sqrt,-1516613119);var Qs=mo(new Int32Array(64),Math.cbrt,-366505483),Tt=new Int32Array(new ArrayBuffer(64)),$o=!1;function za(t,e,o){t[e]=o>>>24,t[e+1]=o>>>16,t[e+2]=o>>>8,t[e+3]=o}var Ja=new Int32Array(8);function Zs(t,e){let o=t[0],n=t[1],s=t[2],i=t[3],c=t[4],l=t[5],p=t[6],u=t[7],f=0,m=0;for(let d=0;d<64;d+=2){let $=d&15,g=e[$];if(d>=16){let k=e[$+1&15],v=e[$+14&15];g=(g+((k>>>7|k<<25)^(k>>>18|k<<14)^k>>>3)|0)+(e[$+9&15]+((v>>>17|v<<15)^(v>>>19|v<<13)^v>>>10)|0)|0,e[$]=g}f=((u+Qs[d]|0)+g|0)+(p^c&(l^p))|0,f=f+((c>>>6|c<<26)^(c>>>11|c<<21)^(c>>>25|c<<7))|0,m=((o>>>2|o<<30)^(o>>>13|o<<19)^(o>>>22|o<<10))+(o&n^s&(o^n))|0,u=p,p=l,l=c,c=i+f|0,i=s,s=n,n=o,o=f+m|0;let h=d+1&15,_=e[h];if(d>=16){let k=e[h+1&15],v=e[h+14&15];_=(_+((k>>>7|k<<25)^(k>>>18|k<<14)^k>>>3)|0)+(e[h+9&15]+((v>>>17|v<<15)^(v>>>19|v<<13)^v>>>10)|0)|0,e[h]=_}f=((u+Qs[d+1]|0)+_|0)+(p^c&(l^p))|0,f=f+((c>>>6|c<<26)^(c>>>11|c<<21)^(c>>>25|c<<7))|0,m=((o>>>2|o<<30)^(o>>>13|o<<19)^(o>>>22|o<<10))+(o&n^s&(o^n))|0,u=p,p=l,l=c,c=i+f|0,i=s,s=n,n=o,o=f+m|0}t[0]=o+t[0]|0,t[1]=n+t[1]|0,t[2]=s+t[2]|0,t[3]=i+t[3]|0,t[4]=c+t[4]|0,t[5]=l+t[5]|0,t[6]=p+t[6]|0,t[7]=u+t[7]|0}function Qa(t,e,o,n,s,i){i.set(o);for(let l=0;;l+=64){let p=Math.min(64,Math.max(0,e-l)),u=0;for(;u+4<=p;u+=4){let $=l+u;s[u>>>2]=t[$]<<24|t[$+1]<<16|t[$+2]<<8|t[$+3]}for(let $=u>>>2;$<16;$++)s[$]=0;let f=0,m=24;for(;u<p;u++,m-=8)f|=t[l+u]<<m;e>=l&&p<64&&(s[u>>>2]=f|128<<m);let d=e-l<56;if(d&&(s[15]=e*8),Zs(i,s),d)break}let c=new Uint8Array(n);for(let l=0;l<n;l+=4)za(c,l,i[l>>>2]);return c}function Za(t,e,o,n){let s=!$o,i=s?Tt:new Int32Array(16),c=s?Ja:new Int32Array(8);s&&($o=!0);try{return Qa(t,e,o,n,i,c)}finally{for(let l=0;l<16;l++)i[l]=0;for(let l=0;l<8;l++)c[l]=0;s&&($o=!1)}}function ei(t,e){let o=t.outputLen;return Xs(t,119,(n,s)=>Za(n,s,e,o))}var ho=class extends Ot{S;constructor(e,o){super(64,e,8,!1);let n=new Int32Array(8);n.set(o),this.S=n}get(){return this.S}_cloneInto(e){return(e||=new this.constructor).S.set(this.S),this._cloneIntoMeta(e)}process(e,o){for(let n=0;n<16;n++,o+=4)Tt[n]=e.getInt32(o,!1);Zs(this.S,Tt)}roundClean(){for(let e=0;e<16;e++)Tt[e]=0}destroy(){this.destroyed=!0,this.buffer.fill(0);for(let e=0;e<8;e++)this.S[e]=0}},go=class extends ho{constructor(){super(32,fo)}};var Lt=ei(zs(()=>new go,Js(1)),fo);var er=2**32,yo=t=>Uint8Array.from(t.match(/../g)??[],e=>Number.parseInt(e,16)),sr=t=>qo(Lt(yo(t))),Et=class{constructor(e,o){let n=new bo(o);this.seats=o.entropy.length,this.each=oi(e,this.seats),this.deck=n.shuffled(ti(e,this.seats)),this.reshuffle=e.stock_out==="reshuffle"?n.shuffled([...this.deck.keys()]):[],this.firstDealer=n.below(this.seats)}endsAs(e,o){return!!this.#e(o)?.every((n,s)=>tr(n,e[s]))}explains({events:e,own:o}){let n=this.#e(e);return!!n&&(!o||tr(n[o.seat]??[],o.cards))}#e([e,...o]){let n=new wo(this.deck,this.reshuffle,this.seats,this.each);return e?.type!=="dealt"||e.upcard!==n.pile[0]||e.each!==this.each||e.hand===1&&e.dealer!==this.firstDealer?null:o.every(s=>n.follow(s))?n.hands:null}},rr=(t,e)=>t.decks??(e>=t.two_decks_from?2:1);function ti(t,e){let n=[...[...Qo].flatMap(s=>[...Jo].map(i=>i+s)),...Array(t.jokers).fill("XX")];return rr(t,e)===2?[...n,...n]:n}function oi(t,e){return t.deal?t.deal:e===2?13:e<=4||rr(t,e)===2?7:6}function tr(t,e){return[...t].sort().join()===[...e].sort().join()}function*ni({secret:t,entropy:e}){let o=e.map(yo).flatMap(i=>[i.length,...i]),n=Lt(Uint8Array.of(...yo(t),...o)),s=Uint8Array.of(...n,0,0,0,0);for(let i=0;;i++){new DataView(s.buffer).setUint32(n.length,i);let c=new DataView(Lt(s).buffer);for(let l=0;l<c.byteLength;l+=4)yield c.getUint32(l)}}var bo=class{constructor(e){this.words=ni(e)}below(e){let o=er-er%e,n=this.words.next().value;for(;n>=o;)n=this.words.next().value;return n%e}shuffled(e){let o=[...e];for(let n=o.length-1;n>0;n--){let s=this.below(n+1);[o[n],o[s]]=[o[s],o[n]]}return o}},wo=class{constructor(e,o,n,s){this.reshuffle=o,this.stock=[...e],this.hands=Array.from({length:n},()=>this.stock.splice(0,s)),this.pile=this.stock.splice(0,1)}follow(e){return e.type==="dealt"||"seat"in e&&!this.hands[e.seat]?!1:e.type==="drew"?this.#e(e.seat,e.card):(e.type==="reshuffled"&&this.#t(),e.type==="took"&&`${this.pile.splice(-e.cards.length)}`!=`${e.cards}`?!1:(e.type==="discarded"&&this.pile.push(e.card),e.type==="undone"&&e.event.type==="took"&&this.pile.push(...e.event.cards),"seat"in e?this.#o(e.seat,ar(e)):!0))}#e(e,o){let n=this.stock.shift();return!n||o&&o!==n?!1:(this.hands[e].push(n),!0)}#t(){let e=this.pile.splice(0,this.pile.length-1);this.stock=this.reshuffle.filter(o=>o<e.length).map(o=>e[o])}#o(e,{gained:o,spent:n}){let s=this.hands[e];s.push(...o.map(or));for(let i of n){let c=s.indexOf(or(i));if(c<0)return!1;s.splice(c,1)}return!0}},or=t=>t.slice(0,2);function ar(t){switch(t.type){case"took":return{gained:t.cards,spent:[]};case"melded":case"laid_off":return{gained:[],spent:t.cards};case"discarded":return{gained:[],spent:[t.card]};case"swapped":return{gained:["XX"],spent:[t.card]};case"undone":{let{gained:e,spent:o}=ar(t.event);return{gained:o,spent:e}}default:return{gained:[],spent:[]}}}function ir(t,e,o,n,s){if(!(o.length>0&&e.entropy.length===o.length)||![null,sr(e.secret)].includes(s.commitment))return"failed";let c=new Et(t,e);return!c.endsAs(o,n)||!s.sightings.every(p=>c.explains(p))?"failed":s.commitment&&!s.wasRedrawn&&e.entropy.includes(s.entropy)?"checked":"unchecked"}function si({recap:t}){let e=x(),{rules:o,proof:n,final:s,events:i}=t;if(!n)return null;let c=s.tallies?.map(u=>u.held)??[],l=ir(o,n,c,i,e.notebook.noteOn(t));if(l==="failed")return a`<p class="verdict failed" role="alert">${r("page-deal-check-failed")}</p>`;let p=r(l==="checked"?"page-deal-checked":"page-deal-unchecked");return a`<button type="button" class="verdict icon-button ${l}" title=${p} onClick=${()=>e.tell(p)}>
${L("tick")}<span class="unseen">${p}</span>
</button>`}function ri({tables:t,close:e}){O(()=>{t.length||e()},[t.length]);let o=t.map(n=>a`<${jn} key=${n.code} table=${n}>
${K("close",r("page-remove-game",{code:n.code}),n.remove)}
<//>`);return a`<${N} title=${r("page-your-games")} kind="brief" close=${e}>
<ul class="your-tables">${o}</ul>
<//>`}function ai({open:t}){let{member:e}=y();return a`<${vo}
label=${r("page-name-at-table")}
current=${e?.name??""}
requestFor=${o=>({type:"rename",name:o})}
saved=${()=>t("")}
required
/>`}function vo({label:t,current:e,required:o=!1,savesOnLeaving:n,requestFor:s,saved:i}){let{session:c}=y(),[l,p]=w(null),{problem:u,attempt:f}=Y(),m=l??e;async function d(){if(!c.checkOnline())return;let[$]=await c.connection.ask(s(m));if($.type==="error")return ve($);p(null),c.tell(r("page-name-saved")),i?.()}return a`<form class="naming" onSubmit=${pe(()=>f(d))}>
<div class="inline">
<${ne} label=${t} value=${m} set=${p} required=${o} takesFocus=${!1}
aria-invalid=${!!u} onChange=${()=>n&&f(d)} />
<button class=${n?"":"primary"}>${r("page-save-name")}</button>
</div>
<${P} words=${u} />
</form>`}var cr={table_name:"",slow:!1,turn_days:null},ii=[null,1,2,3,7];function lr({choices:t,set:e}){let o=n=>e({...t,...n});return a`<${ne}
label=${r("page-table-name")}
value=${t.table_name}
set=${n=>o({table_name:n})}
required=${!1}
takesFocus=${!1}
/>
<${ur} pace=${t} change=${o} />`}function pr(){let{session:t,room:e,can:o}=y();return o("set_up")?a`<${vo}
label=${r("page-table-name")}
current=${e.name??""}
requestFor=${n=>({type:"set_up",table_name:n})}
savesOnLeaving
/>
<${ur} pace=${e} change=${n=>t.send({type:"set_up",...n})} />`:null}function ur({pace:{slow:t,turn_days:e},change:o}){let n=[...new Set([...ii,e])].map(s=>[s,s?r("page-days",{days:s}):r("page-no-limit")]);return[M(r("page-slow-game"),t,s=>o({slow:s})),t&&G(r("page-days-for-turn"),e,n,s=>o({turn_days:s}))]}function de({label:t,value:e,choices:o,set:n,hidesLabel:s}){let i=ze(),c=o.map(([l,p])=>a`<label>
<input type="radio" name=${i} checked=${l===e} onChange=${()=>n(l)} />${p}
</label>`);return a`<div class="field">
${!s&&a`<span aria-hidden="true">${t}</span>`}
<div class="segmented" role="radiogroup" aria-label=${t}>${c}</div>
</div>`}function mr({value:t,set:e}){let o=Fe(x().people.current?.ladder),n=ze(),s=o.map(c=>a`<label class=${fr(c,t)} style="--place: ${c.place}">
${dr(c)}
<input type="radio" name=${n} aria-label=${ae(c.level)} checked=${c.level===t}
onChange=${()=>e(c.level)} />
</label>`),i=o.find(({level:c})=>c===t);return a`<div class="ladder">
<div class="stairs" role="radiogroup" aria-label=${r("page-bots-level")}>${s}</div>
${i&&$r(i.name,i)}
</div>`}function ci(){let{session:t,room:e}=y(),o=t.people.seatOwner?.id,s=T({type:"figures",person:o??""},o,p=>o?t.connection.ask(p):Promise.resolve([])).replies?.[0],i=Fe(s?.ladder).map(p=>({...p,is_beaten:p.is_beaten||p.level===e.beaten,isNext:!1})),c=i.map(p=>a`<li class=${fr(p,e.next_level)} style="--place: ${p.place}">${dr(p)}</li>`),l=i.find(({level:p})=>p===e.next_level);return a`<section class="ladder just-climbed">
<h3>${ot("ladder-won",`${e.beaten}`)}</h3>
<ol class="stairs" aria-hidden="true">${c}</ol>
${l?$r(r("page-ladder-next",l),l):a`<p>${r("ladder-top")}</p>`}
</section>`}var fr=({level:t,isNext:e},o)=>H(t===o&&"marked",e&&"next"),dr=t=>a`${tt(t)}<b aria-hidden="true">${t.place+1}</b>`;function $r(t,{level:e,isNext:o,is_beaten:n}){let s=n?r("ladder-beaten"):o&&r("ladder-next");return a`<p aria-live="polite">
<b>${X([t,ae(e)])}</b>${s&&a`<span class="pill">${s}</span>`}
<small>${ie(e)}</small>
</p>`}var ko=["relaxed","normal","fast"];function li(t,e){return G(r("page-bot-pace"),t,ko.map(o=>[o,r("page-pace",{pace:o})]),e)}function hr({label:t,level:e,isExplained:o,set:n}){let s=(y().session.catalogue?.bots??[]).map(c=>[c,ae(c)]);return e||s.unshift([null,r("page-level-mixed")]),G(t,e,s,c=>c&&n(c),o?ie(`${e}`):"")}function Rt(){let{session:t,room:e,game:o}=y(),n=e.seats.flatMap((c,l)=>c?.bot?{...c,seat:l}:[]),s=n.some(({bot:c})=>c!==e.bots),i=n.map(({label:c,bot:l,seat:p})=>a`<${hr} label=${r("page-level-of",{name:c})} level=${l}
isExplained=${s} set=${u=>t.send({type:"add_bot",seat:p,level:u})} />`);return[li(e.bot_pace,c=>hs(t,e,{bot_pace:c})),a`<${hr} label=${r("page-bots-level")} level=${s?null:e.bots}
isExplained=${!s} set=${c=>gs(t,e,c)} />`,o&&n.length>1&&i]}var It=(t,e)=>Object.keys({...t,...e}).filter(o=>t[o]!==e[o]),ce=(t,e)=>!It(t,e).length;function xo({hands:t,target:e,...o}){return[{...t&&{hands:t},...e&&{target:e}},o]}function De({presets:t,preset_texts:e}){return[...e.map(({name:o,title:n,line:s})=>({name:S(n),line:S(s),options:t[o],preset:o})),...Mn().map(o=>({...o,line:r("page-your-own-rules")}))]}function gr(t,e){return t.flatMap(o=>{let[n,s]=xo(o.options);if(!ce(n,{}))return o.preset?[]:o;let i=ce(s,{})?r("page-no-house-rules"):o.line;return{...o,line:i,options:{...e,...s}}})}function yr(t,e){let o=i=>It(i.options,e).length,[n]=[...t].sort((i,c)=>o(i)-o(c)),s=te(n);return o(n)||(s.current=n),s.current}var Le=t=>S(t.label??t),be=(t,e)=>t[e.name]??e.default,Ct=(t,e)=>t.options.find(o=>o.name===e);function Nt({form:t,option:e}){let o=r("page-put-back",{label:Le(e)}),n=be(t.before,e);return a`<button type="button" class="icon-button put-back" aria-label=${o} title=${o}
disabled=${be(t.options,e)===n} onClick=${()=>t.change({[e.name]:n})}>${L("undo")}</button>`}function Pt({form:t,option:e,shown:o}){let{least:n,most:s}=e,i=D(),[c,l]=w(null),[p,u]=w("");function f($){i.current?.setCustomValidity($),u($)}function m(){l(null),f("")}F(m,[o]);async function d($){let g=pi($),h=!$.trim();if(!h&&!(g>=n&&g<=s))return f(r("page-number-range",{least:n,most:s}));f("");let _=await t.change({[e.name]:h?e.default:g});_?f(_):h&&m()}return a`<span class="number">
<input ref=${i} inputmode="numeric" autocomplete="off" aria-label=${Le(e)} aria-invalid=${!!p}
placeholder=${r("page-rule-auto")} value=${c??o??""} onInput=${he(l)} onChange=${he(d)} />
${p&&a`<small class="problem" role="alert">${p}</small>`}
</span>`}function pi(t){let e=dn(t).trim().replace(/[,. \u066c](?=\d{3}\b)/g,"");return/^\d+$/.test(e)?Number(e):Number.NaN}function So(){let{room:t}=y();return a`<${_o} options=${t.options} seats=${t.seats.length} />`}function _o({options:t,seats:e}){let o=x(),{preview:n}=it(t,e);return n?a`<${Ao} rows=${n.card_values} />`:a`<p role="status">${o.online?r("page-part-loading"):r("page-values-when-online")}</p>`}function Ao({rows:t,form:e}){let o=t.map(({label:n,cards:s,tabled:i,held:c,is_redundant:l})=>{let p=e&&i.option&&i.option===c?.option;return(e||!l)&&a`<tr key=${n.key}>
<th scope="row">${ue(s)}${S(n)}</th>
<td colspan=${p?2:1}><${br} worth=${i} form=${e} /></td>
${!p&&a`<td>${c&&a`<${br} worth=${c} form=${e} />`}</td>`}
</tr>`});return a`<table class="card-values">
<tr><td /><th>${r("page-values-tabled")}</th><th>${r("page-values-held")}</th></tr>
${o}
</table>`}function br({worth:{least:t,most:e,option:o},form:n}){let s=t===e?`${t}`:Zo(`${t}\u2013${e}`);if(!n||!o)return s;let i=Ct(n.catalogue,o),c=i.values.find(({value:p})=>p!==be(n.options,i)),l=i.least===null?a`<button type="button" aria-label="${Le(i)}: ${s}"
onClick=${()=>n.change({[o]:c?.value??null})}>${s}</button>`:a`<${Pt} form=${n} option=${i} shown=${s} />`;return a`<div>${l}<${Nt} form=${n} option=${i} /></div>`}function wr({sets:t,...e}){let{catalogue:o,options:n,preview:s}=e,{name:i,options:c}=yr(t,n),l={...e,before:c},p=It(c,n),u=s?.card_values??[],f=u.flatMap(({tabled:g,held:h})=>[g.option,h?.option]),m=g=>!f.includes(g)&&(g in n||g in c||!s?.idle_options.includes(g)),d=o.groups.map(({title:g,options:h},_)=>{let k=h.filter(A=>p.includes(A)).length,v=h.filter(m).map(A=>a`<${ui} key=${A} form=${l} option=${Ct(o,A)} />`);return a`<details class="fold" open=${_===0}>
<summary>${S(g)} ${k>0&&a`<mark>${r("page-rules-changed",{count:k})}</mark>`}</summary>
${h.some(A=>f.includes(A))&&a`<${Ao} rows=${u} form=${l} />`}
${v}
</details>`}),$=p.length;return a`<details class="fold house-rules">
<summary>${r("page-house-rules")} ${$>0&&a`<mark>${r("page-rules-changed-from",{count:$,preset:i})}</mark>`}</summary>
${d}
</details>`}function ui(t){let e=t.form.preview?.idle_options.includes(t.option.name);return a`<div class="rule">
<div><${mi} ...${t} />${e&&a`<p class="aside">${r("page-rule-is-idle")}</p>`}</div>
<${Nt} ...${t} />
</div>`}function mi({form:t,option:e}){let o=Le(e),n=be(t.options,e),s=l=>t.change({[e.name]:l});if(typeof n=="string"){let l=e.values.map(p=>a`<label class="one-of">
<input type="radio" name=${e.name} checked=${p.value===n} onChange=${()=>s(p.value)} />
<small>${S(p)}</small>
</label>`);return a`<div role="radiogroup" aria-label=${o}><span>${o}</span>${l}</div>`}let i=a`<small>${fi(t.options,e)??S(e)}</small>`;if(typeof n=="boolean")return[M(o,n,s),i];if(e.least!==null){let l=a`<${Pt} form=${t} option=${e} shown=${n} />`;return a`<label class="field"><span>${o}</span>${l}</label>${i}`}let c=e.values.map(({value:l})=>l).sort((l,p)=>Number(l)-Number(p)).map(l=>[l,`${l??r("page-rule-auto")}`]);return[G(o,n,c,s),i]}function fi(t,e){let o=e.values.find(({value:n})=>n===be(t,e));return o&&S(o)}var di={classic:["AC","AH","AS"],quick:["2D","5S"],five_ten:["5H","TC"],persian:["XX","XX","XX"],marathon:["8S","9S","TS"],partnership:["QH","KH"],book:["XX","AD"],sprint:["3H"]},$i=24,hi=/[^\s\p{DI}]/u,vr=(t,e)=>t.some(o=>ce(o.options,e));function kr({sets:t,options:e,latest:o,choose:n,children:s}){let i=x(),[c,l]=w(null),p=()=>l(null);function u(g){p(),n(g)}function f(g){es(),vr(t,o())||ce({...g.options,...o()},g.options)?u(g.options):l(g)}function m(g){i.checkOnline()&&confirm(r("page-confirm-delete-rules",{name:g}))&&Dn(g),i.changed()}function d({name:g,options:h}){let _={...h,...e};return a`<${Z} title=${r("page-keep-your-rules")} kind="brief" close=${p}>
<p>${r("page-preset-would-undo",{preset:g})}</p>
${s}
<footer>
${b(r("page-start-afresh",{preset:g}),()=>u(h))}
${!ce(_,e)&&b(r("page-add-preset",{preset:g}),()=>u(_),"primary")}
</footer>
<//>`}let $=t.map(g=>{let{name:h}=g,_=ce(g.options,e);return a`<div class="offer">
${Qe(di[g.preset??""]?.map(oe)??[C(),C(),C()])}
<button type="button" aria-pressed=${_} aria-description=${g.line} onClick=${()=>f(g)}>
<bdi>${h}</bdi>
</button>
<small>${g.line}</small>
${_&&L("tick")}
${!g.preset&&K("close",r("page-delete-rules",{name:h}),()=>m(h))}
</div>`});return a`<div class="rule-cards">${$}</div>${c&&d(c)}`}function xr({sets:t,options:e}){let o=x(),[n,s]=w(""),i=ts(e);if(vr(t,e))return null;async function c(){let p=n.trim();if(!hi.test(p))return o.tell(r("page-rules-need-name"));let f=De(o.catalogue).find(d=>Ye(d.name,p));if(f?.preset)return o.tell(r("page-rules-name-is-a-preset",{name:p}));if(!o.checkOnline())return;let m=await i();!m||f&&!confirm(r("page-confirm-replace-rules",{name:f.name}))||await Un(o,{name:p,options:m})&&s("")}function l(p){p.key==="Enter"&&(p.preventDefault(),c())}return a`<div class="field-and-button">
<${ne} label=${r("page-name-for-rules")} value=${n} set=${s} maxlength=${$i}
required=${!1} takesFocus=${!1} onKeyDown=${l} />
${b(r("page-keep-rules"),c)}
</div>`}function Ee({rules:t}){let e=t.rules_in_words.map((o,n)=>a`<li>${S({...t.rule_phrases[n],words:o})}</li>`);return a`<ul class="words">${e}</ul>`}function Bt({options:t,seats:e,set:o,length:n}){let{catalogue:s}=x(),{preview:i,problem:c}=it(t,e),l=te(null),p=()=>l.current??t;async function u($){let g=s?.options.filter(({name:k,default:v})=>k in $&&$[k]!==v),h=Object.fromEntries(g?.map(({name:k})=>[k,$[k]])??[]);l.current=h;let _=await o(h);return l.current===h&&(l.current=null),_}if(!s)return null;let f=$=>u({...p(),...$}),m=n?gr(De(s),n):De(s),d=i&&a`<${Ee} rules=${i} />`;return a`<${kr} sets=${m} latest=${p} options=${t} choose=${u}>${d}<//>
<${wr} sets=${m} catalogue=${s} options=${t} preview=${i} change=${f} />
${c?a`<${P} words=${c} />`:d}
<${xr} sets=${m} options=${t} />`}var gi=["sprint","quick","classic","marathon"];function Sr({deal:t}){let e=x(),o=e.catalogue;_e();let n=He(),[s,i]=xo(n.rules),c=gi.map(h=>o.presets[h]),l=c.find(h=>ce(h,s));function p(h){On(h),e.changed()}async function u(h){if(!e.checkOnline())return r("page-not-connected");let{rules:_,seats:k}={...He(),...h},[v]=await e.connection.ask({type:"preview",rules:_,seats:k});return v.type!=="error"?void p(h):(e.tell(S(v)),S(v))}let f=(l?c:[...c,s]).map(h=>[h,Ln(h,o)]),m=o.seats.map(h=>[h,`${h}`]),d={options:n.rules,seats:n.seats,set:h=>u({rules:h})},$=ko.map(h=>[h,r("page-pace",{pace:h})]),g=async()=>await ct(e)&&t();return a`<${mr} value=${n.bots} set=${h=>p({bots:h})} />
<${de} label=${r("page-seats")} value=${n.seats} choices=${m}
set=${h=>u({seats:h})} />
<${de} label=${r("page-length")} value=${l??s} choices=${f}
set=${h=>p({rules:{...i,...h}})} />
<${de} label=${r("page-bot-pace")} value=${n.bot_pace} choices=${$}
set=${h=>p({bot_pace:h})} />
<h3>${r("page-rules")}</h3>
<${Bt} ...${d} length=${l??{}} />
<footer class="dealing">
<${ke} session=${e} />
<${lt} ...${d} />
${b(r("page-deal"),g,"primary")}
</footer>`}function yi({isForFriends:t=!1,playBots:e,close:o}){let{catalogue:n}=x(),[s,i]=w(!t),c=[[!0,r("page-against-bots")],[!1,r("page-with-friends")]];function l(){o(),e()}return a`<${Z} title=${r("page-new-game")} close=${o}>
<${de} label=${r("page-new-game")} hidesLabel value=${s} choices=${c} set=${i} />
${s?n&&a`<${Sr} deal=${l} />`:a`<${bi} />`}
<//>`}function bi(){let[t,e]=w(cr);return a`<div class="felt for-friends">${Qe(xn())}<p>${r("page-what-a-table-offers")}</p></div>
<${_r} isWithBots=${!1} choices=${t}>
<${lr} choices=${t} set=${e} />
<//>`}function wi({choices:t,close:e}){return a`<${Z} title=${r("page-who-is-playing")} kind="brief" close=${e}>
<${_r} isWithBots choices=${t} />
<//>`}function _r({isWithBots:t,choices:e,children:o}){let n=x(),[s,i]=nt(),{problem:c,attempt:l}=Y();async function p(){let u=await Gn(n,s,t,e);return u||n.people.noteName(s),ve(u)}return a`<form class="entry-form" onSubmit=${pe(()=>l(p))}>
<${Se} value=${s} set=${i} />
${o}
<${P} words=${c} />
<footer>
<${ke} session=${n} />
<button class="primary">${t?r("page-play-bots"):r("page-start-table")}</button>
</footer>
</form>`}function vi({code:t,refusal:e,retry:o}){let{field:n,submit:s}=Hn(t),i=e.code==="no_such_room",c=a`<${q} picture=${[C(),C(),oe("XX")]}>
<p class="display" role="alert">${i?r("page-link-expired"):S(e)}</p>
<//>`;if(!i){let p=a`<${fe} />${b(r("page-try-again"),o,"primary")}`;return a`<${U} scene=${c} actions=${p} />`}let l=a`<${fe} /><button class="primary">${r("page-join")}</button>`;return a`<${U} scene=${c} actions=${l} submit=${s}>
${n}
<a class="button list-row" href="./#new">${L("plus")}<span>${r("page-start-new-table")}</span>${L("next")}</a>
<//>`}function ki({code:t,cancelled:e}){let{entry:o}=x(),n=o.waiting,{answerer:s}=n,{application:i}=o,[c,l]=w(null),p=!!c?.slow,[u,f]=w(!1);O(()=>{o.relyOnList(t).then(f),o.peek(t).then(k=>k.type==="peek"&&l(k))},[]);function m(){o.leave(),e()}let d=s==="nobody"?r("page-nobody-can-answer"):r("page-waiting-for-answer"),$=s==="host"&&c?.host_face,g=$?me($):[C(),C(),C()],h=a`<${q} heading=${d} picture=${g}>
<p role="status">${S(n)}</p>
<//>`,_=a`<${fe} />${b(r("page-cancel-request"),m)}`;return a`<${U} kind="unanswered" scene=${h} actions=${_}>
${(u||p)&&a`<p>${r(u?"page-request-is-listed":"page-close-and-come-back")}</p>`}
${i&&a`<p class="aside">${r("page-asked-as",{name:i.request.name})}</p>`}
${i?.isForPersonsSeat&&!u&&!p&&a`<${xi} answerer=${s} />`}
<${Wn} />
<//>`}function xi({answerer:t}){if(t==="host")return null;let e=t==="nobody"?r("page-old-browser-can-open"):r("page-can-only-be-lent");return a`<p class="aside">${e}</p>`}var Si=[null,30,60,120],_i=[30,90,300];function Or(){let{session:t,room:e,can:o}=y();if(!o("set_up"))return null;let n=l=>t.send({type:"set_up",...l}),s=Ar(Si,e.turn_seconds),i=Ar(_i,e.away_seconds),c=[G(r("page-turn-time"),e.turn_seconds,s,l=>n({turn_seconds:l})),G(r("page-away-time"),e.away_seconds,i,l=>n({away_seconds:l}))];return[a`<${Rt} />`,!e.slow&&c,M(r("page-allow-hints"),e.hints,l=>n({hints:l})),M(r("page-lock-table"),e.locked,l=>n({locked:l}))]}function Ar(t,e){return(t.includes(e)?t:[...t,e]).map(n=>[n,n?r("page-seconds",{seconds:n}):r("page-no-limit")])}function Ai({slow:t,turn_days:e,turn_seconds:o}){return t&&e?r("page-turn-may-take-days",{days:e}):!t&&o?r("page-turn-may-take",{seconds:o}):r("page-turns-not-timed")}function Ft(){let{room:t}=y(),e=t.slow?r("page-slow-explained"):r("page-bot-covers-after",{seconds:t.away_seconds});return a`<ul class="words">
<li>${Ai(t)}</li>
<li>${t.hints?r("page-hints-allowed"):r("page-hints-off")}</li>
<li>${ot("page-bots-are",t.bots)}</li>
<li>${e}</li>
${t.locked&&a`<li>${r("page-locked-against-newcomers")}</li>`}
</ul>`}function Oi({open:t}){let{session:e,room:o}=y(),n=ns();if(_e(),!n.set)return a`<${Ee} rules=${o} />
<h3>${r("group-values")}</h3><${So} />
<h3>${r("page-bots-and-timers")}</h3><${Ft} />`;async function s(i){(!e.online||await ct(e))&&t(i)}return a`<${Bt} ...${n} />
${ge(L("sliders"),r("page-name-and-settings"),()=>s("host"))}
<footer class="game-chosen">
<${lt} ...${n} />${b(r("page-done"),()=>s(""),"primary")}
</footer>`}function Re(t){let{room:e,game:o}=y(),s=t===e.games&&o&&!o.winners?`after hand ${$t(o)}`:"final",i=T({type:"sheet",game:t},s);return{asking:i,sheet:Oo(i)}}function Oo({replies:t}){return t&&{...t[0],hands:t.flatMap(e=>e.hands)}}function Q({asking:t,working:e=r("page-fetching-scores")}){return a`<${j} asking=${t} working=${e} offline=${r("page-scores-when-online")} />`}function Ti({open:t}){let{room:e}=y(),{sheet:o}=Re(e.games),n=o?.hands.at(-1),s=n?.score.winners,i=s&&a`<${Oe} winners=${s} countsFor=${o?.counts_for}>
<small>${r("page-game-number",{game:e.games})}</small>
<//>`;return a`<section class="last-game" aria-label=${r("page-last-game")}>
${i||a`<p>${r("page-game-is-over",{game:e.games})}</p>`}
${K("chart",r("page-result"),()=>t("scores"))}
${n&&n.seat!==null&&K("hint",r("page-review"),()=>t("review"))}
${K("list",r("page-past-games"),()=>t("past"))}
</section>`}function To(t,e){let o=t.room.seats[e];return[...Li(t,o,e),...o&&!o.bot?Lr(t,o):[]]}var Tr=(t,e)=>[...Ri(t,e),...Lr(t,e)];function*Li({session:t,game:e,can:o},n,s){if(!e){if(o("add_bot")&&(!n||n.bot)){let i=t.catalogue?.bots??[];for(let c of i)c!==n?.bot&&(yield[_n(An(c)),{type:"add_bot",seat:s,level:c}])}o("remove")&&n?.bot&&(yield[r("page-remove"),{type:"remove",player:n.id}])}}function*Ei({room:t,game:e,can:o},n){let s=n.id;o("sit_out")&&!(t.stand_in&&n.connected)&&!e&&(yield[r("page-sit-them-out"),{type:"sit_out",player:s,on:!0}]),o("cover")&&e&&!n.covered&&(yield[r("page-have-bot-cover"),{type:"cover",player:s}])}function*Ri({room:t,game:e,member:o,can:n},s){n("sit_out")&&!t.stand_in&&!e&&s!==o&&(yield[r("page-give-a-seat"),{type:"sit_out",player:s.id,on:!1}])}function*Lr(t,e){let{state:o,member:n,can:s}=t;if(!n||e===n)return;let i=e.id,c=o.muted.includes(i);yield[c?r("page-unmute"):r("page-mute"),{type:"mute",player:i,on:!c}],s("mute")&&(yield[e.silenced?r("page-unmute-for-everyone"):r("page-mute-for-everyone"),{type:"mute",player:i,on:!e.silenced,for_everyone:!0}]),"covered"in e&&(yield*Ei(t,e)),yield*Ci(t,e),s("remove")&&(yield*Ii(t.room,e))}function*Ii({locked:t},{id:e,label:o}){let n=r("page-confirm-remove-player",{name:o}),s=t?n:`${n} ${r("page-can-come-back")}`;if(yield[r("page-remove"),{type:"remove",player:e},s],t)return;let i=`${n} ${r("page-what-a-lock-does")}`;yield[r("page-remove-and-lock"),{type:"remove",player:e,lock:!0},i]}var Er=()=>[[r("page-remove-and-lock"),{type:"set_up",locked:!0},r("page-what-a-lock-does")]];function Rr(t,e){let o=t.televisions.filter(i=>i!==e),n=(i,c)=>[i,{type:"set_up",locked:!0,televisions:c}],s=n(r("page-remove"),o);return o.length>1?[s,n(r("page-remove-the-others"),[e])]:[s]}function*Ci({can:t},e){let{id:o,label:n}=e,s="borrowed_from"in e&&e.borrowed_from;if(s&&t("confirm_owner")){let i=r("page-confirm-owner",{name:n,owner:s});yield[r("page-this-is-the-owner",{owner:s}),{type:"confirm_owner",player:o},i]}else t("make_host")&&(yield[r("page-make-host"),{type:"make_host",player:o},r("page-confirm-make-host",{name:n})])}var Ni=6;function Pi(){let{room:t}=y(),e=t.seats.map((n,s)=>a`<${Fi} player=${n} seat=${s} />`),o=as(t).map(n=>a`<${Bi} key=${n.title} ...${n} />`);return a`<ol class="seats">${e}</ol><${oo} />${o}<${Hi} /><${Di} />
<h3>${r("page-invite-friends")}</h3><${ps} />`}function Bi({title:t,people:e}){let o=y(),n=e.map(s=>a`<li key=${s.id}>
<${Ir} person=${s} choices=${Tr(o,s)} />
</li>`);return a`<details open=${e.length<=Ni}>
<summary>${t}</summary>
<ul class="seats">${n}</ul>
</details>`}function Fi({player:t,seat:e}){let o=To(y(),e);return a`<li class="seat${e}">
<${Ir} key="${t?.id} ${t?.bot}" person=${t} seat=${e} choices=${o} />
</li>`}function Ir({person:t,seat:e,choices:o}){let n=y(),s=t?[...so(n,t),Nr(t)]:[],i=a`${Lo(t,e)}${pt(Ht(t),s)}`;return a`<${Cr} summary=${i} choices=${o} />`}function Hi(){let{room:t,can:e}=y();function o(i,c,l,p){let u=a`<span class="onlooker">${L(i)}</span>${pt(c,l)}`;return a`<li key=${c}><${Cr} summary=${u} choices=${p} /></li>`}let n=[t.televisions.length>1&&r("page-shows-its-number")],s=t.televisions.map(i=>o("screen",r("page-television-number",{number:i}),n,Rr(t,i)));return t.watchers&&!t.locked&&s.push(o("people",r("page-watchers",{count:t.watchers}),[],Er())),e("set_up")&&s.length>0&&a`<ul class="seats">${s}</ul>`}function Cr({summary:t,choices:e}){return e.length?a`<details name="seat">
<summary class="person">${t}${L("next")}</summary>
<${Pr} choices=${e} />
</details>`:a`<div class="person">${t}</div>`}var Lo=(t,e)=>t?E(t.face,e):a`<span class="avatar free"></span>`,Ht=t=>t?.label??r("page-free-seat"),Nr=t=>"bot"in t&&t.bot&&ie(t.bot);function Pr({choices:t,done:e}){let{session:o}=y();function n([,i,c]){c&&!confirm(c)||(o.send(i),e?.())}let s=t.map(i=>{let[c,l]=i,p=l.type==="add_bot"&&l.level,u=b(c,()=>n(i),"small");return p?a`<p class="level-choice">${u}<small>${ie(p)}</small></p>`:u});return s.length>0&&a`<div class="buttons seat-choices">${s}</div>`}function Mi({seat:t,open:e,close:o}){let n=y(),{session:s,room:i,me:c,can:l}=n,p=i.seats[t],u=p?.id,f=te(u).current!==u;if(O(()=>{f&&o()},[f]),f)return null;function m(h,_,k){return ge(h,_,()=>{o(),e(k)})}let d=a`<div>
${s.people.seatOwner&&m(L("people"),r("page-you"),"you")}
${m(L("pencil"),r("page-change-name-here"),"rename")}
</div>
<${oo} />`,$=p?so(n,p):[],g=a`${Lo(p,t)}<span>${pt(Ht(p),$)}</span>`;return a`<${Z} title=${Ht(p)} heading=${g} kind="brief seat-sheet" close=${o}>
${!p&&m(L("share"),r("page-send-invite"),"invite")}
${c&&p===c&&d}
${p?.bot&&a`<p>${Nr(p)}</p>`}
<${Pr} choices=${To(n,t)} done=${o} />
${p&&l("reseat")&&a`<${Ui} player=${p} />`}
<//>`}function Ui({player:t}){let{session:e,room:o}=y(),n=o.seats.map((i,c)=>{let l=()=>e.send({type:"reseat",player:t.id,seat:c});return i!==t&&b([Lo(i,c),a`<bdi>${Ht(i)}</bdi>`],l,"quiet")}),s=r("page-change-places");return a`<h3>${s}</h3><div class="other-seats" role="group" aria-label=${s}>${n}</div>`}function Di(){let{room:t}=y(),e=t.former.filter(({name:n})=>!t.unseated.some(s=>s.name===n));if(!e.length)return null;let o=e.map(({name:n,wins:s})=>r("page-former-winner",{name:n,wins:s}));return a`<p class="aside">${r("page-no-longer-seated",{winners:je(o)})}</p>`}var Gi=250,ji=3,Wi={lobby:"page-server-stage-lobby",playing:"page-server-stage-playing",over:"page-server-stage-over",unreadable:"page-server-stage-unreadable"};function Br({rows:t,count:e,size:o,place:n,move:s}){let[i,c]=w(n.search),l=D(),{page:p,search:u}=n,f=Math.max(1,Math.ceil(e/o)),m=$=>s({...n,page:Math.max(0,Math.min($,f-1))});O(()=>{if(i===u)return;let $=setTimeout(()=>s({...n,search:i,page:0}),Gi);return()=>clearTimeout($)},[i]),O(()=>{p>=f&&m(p)},[f]),F(()=>{l.current.closest("dialog").scrollTo(0,0)},[p]);let d=r("page-server-search");return a`<input ref=${l} type="search" maxlength="200" aria-label=${d} placeholder=${d} value=${i} onInput=${he(c)} />
${t.length?a`<ul class="your-tables">${t}</ul>`:a`<p role="status">${r("page-server-nothing-found")}</p>`}
${f>1&&a`<footer class="pager">
${K("back",r("page-server-earlier-page"),()=>m(p-1))}
<span role="status">${r("page-server-page-of",{page:p+1,pages:f})}</span>
${K("next",r("page-server-later-page"),()=>m(p+1))}
</footer>`}`}function Mt({table:t,open:e}){let o=t.members.slice(0,ji).map(({face:s})=>E(s)),n=a`<div class="huddle">${o.length?o:C()}</div>`;return Hr(n,a`<bdi>${Eo(t)}</bdi>`,Ro(t),e)}function Fr({person:t,open:e}){let o=a`<div class="huddle">${E(t.face)}</div>`,n=t.is_owner&&a`<span class="pill">${r("page-server-owner")}</span>`;return Hr(o,a`<bdi>${t.name}</bdi>`,Io(t),e,n)}function Hr(t,e,o,n,s){return a`<li>
<button type="button" class="list-row" onClick=${n}>
${t}<span><b>${e}</b><small>${o}</small></span>${s}${L("next")}
</button>
</li>`}function Eo({name:t,members:e,code:o}){let n=e.map(({label:s})=>s);return t??(n.length?je(n):o)}function Ro({code:t,stage:e,at:o}){return X([t,r(Wi[e]),...o?[z(o)]:[]])}function Io({at:t}){return t?r("page-server-last-here",{day:we(t)}):r("page-server-no-device")}function Ie(){let t=x();return async(e,o="")=>{if(!t.checkOnline()||o&&!confirm(o))return null;let[n]=await t.connection.ask(e);return n.type!=="error"?n:(t.tell(S(n)),null)}}function Mr({server:t,changed:e}){let o=Ie();async function n(i){await o({type:"set_server",closed:i}),e()}let s=new Intl.NumberFormat(Be.locale).format;return a`<ul class="own-totals">
<li><b>${s(t.table_count)}</b>${r("page-server-tables")}</li>
<li><b>${s(t.people_count)}</b>${r("page-server-people")}</li>
${t.store_bytes!==null&&a`<li><b>${Vi(t.store_bytes)}</b>${r("page-server-stored")}</li>`}
</ul>
${t.backups.enabled&&a`<p class="fact">${L("save")}${Yi(t.backups)}</p>`}
${!t.problems.length&&!t.warnings.length&&a`<p class="fact">${L("tick")}${r("page-server-is-well")}</p>`}
${t.warnings.length>0&&a`<${qi} lines=${t.warnings} />`}
<div>
${M(r("page-server-closed"),t.closed,n)}
<p class="aside">${r("page-server-closed-explained")}</p>
</div>`}function Vi(t){return new Intl.NumberFormat(Be.locale,{style:"unit",unit:"megabyte",maximumFractionDigits:1}).format(t/1e6)}function Yi({last_at:t,kept:e}){return t===null?r("page-server-no-backup-yet"):r("page-server-last-backup",{when:z(t),kept:e})}function qi({lines:t}){let e=t.map(({at:o,text:n})=>a`<li><small>${on(o)}</small><p lang="en" dir="ltr">${n}</p></li>`);return a`<details class="warnings">
<summary>${r("page-server-warnings",{count:t.length})}</summary>
<ul>${e}</ul>
</details>`}function Ut(t){let e=T({type:"server",search:t},t);return{asking:e,found:e.replies?.[0]}}function Dt({title:t,asking:e,close:o,children:n}){let s=e.replies?a`<p role="status">${r("page-server-nothing-found")}</p>`:a`<${Co} asking=${e} />`;return a`<${N} title=${t||r("page-server")} kind="brief server-page" close=${o}>
${t?n:s}
<//>`}function Co({asking:t}){return a`<${j} asking=${t} working=${r("page-part-loading")} offline=${r("page-part-unreachable")} />`}function Ur({id:t,close:e,changed:o,show:n}){let{asking:s,found:i}=Ut(t),c=i?.people.find(A=>A.id===t),l=x(),p=Ie(),[u,f]=w({url:"",until:""}),m=c?.name??"";async function d(){let A=await p({type:"let_back_in",person:t},r("page-server-confirm-way-back",{name:m}));A?.type==="link"&&f({url:mt(A),until:z(Date.now()/1e3+(A.seconds??0))})}async function $(){await p({type:"forget_person",person:t},r("page-server-confirm-forget",{name:m}))&&(e(),o())}let g=a`<p>${r("page-server-way-back-how",{name:m,until:u.until})}</p>
<${ye} link=${u.url} />`,h=!l.people.withId(t),_=i?.tables.map(A=>a`<${Mt} key=${A.code} table=${A} open=${()=>n({code:A.code})} />`),k=a`<footer>
${b(r("page-server-forget"),$,"danger")}
${b(r("page-server-let-back-in"),d,"primary")}
</footer>`,v=a`<p class="aside">${c&&Io(c)}</p>
<ul class="your-tables">${_}</ul>
${h&&k}`;return a`<${Dt} title=${m} asking=${s} close=${e}>${u.url?g:v}<//>`}function Dr({code:t,close:e,changed:o,show:n}){let{asking:s,found:i}=Ut(t),c=i?.tables.find(d=>d.code===t),l=Ie(),p=c&&Eo(c);async function u({player:d,label:$}){let g=r("page-server-confirm-host",{name:$,code:t});await l({type:"appoint_host",code:t,player:d},g)&&(s.askAgain(),o())}async function f(){let d=r("page-server-confirm-delete",{table:p,code:t});await l({type:"delete_table",code:t},d)&&(e(),o())}function m(d){let{person:$,is_host:g}=d,h=a`${E(d.face)}<bdi>${d.label}</bdi>`;return a`<li class="inline" key=${d.player}>
${$?b(h,()=>n({person:$}),"quiet who"):a`<span class="who">${h}</span>`}
${g&&a`<span class="pill">${r("page-server-host")}</span>`}
${!g&&d.could_host&&b(r("page-make-host"),()=>u(d),"small")}
</li>`}return a`<${Dt} title=${p} asking=${s} close=${e}>
<p class="aside">${c&&Ro(c)}</p>
<ul class="members">${c?.members.map(m)}</ul>
${b(r("page-server-delete-table"),f,"danger")}
<//>`}var Ki=2e3;function Xi({close:t}){let[e,o]=w({tab:"overview",search:"",page:0}),[n,s]=w(0),[i,c]=w({}),{tab:l,search:p,page:u}=e,{online:f}=x(),m=T({type:"server",search:p,page:u},`${n} ${f} ${u} ${p}`),d=m.replies?.[0],$=()=>s(v=>v+1);O(()=>{if(!d||d.is_complete)return;let v=setTimeout($,Ki);return()=>clearTimeout(v)},[d]);function g(v){o({tab:v,search:"",page:0}),$()}function h(v){if(l==="overview")return a`<${Mr} server=${v} changed=${$} />`;let A=v.tables.map(B=>a`<${Mt} key=${B.code} table=${B} open=${()=>c({code:B.code})} />`),I=v.people.map(B=>a`<${Fr} key=${B.id} person=${B} open=${()=>c({person:B.id})} />`),[R,ee]=l==="tables"?[A,v.table_count]:[I,v.people_count];return a`<${Br} key=${l} rows=${R} count=${ee} size=${v.page_size} place=${e} move=${o} />`}let _=[["overview",r("page-server-overview")],["tables",r("page-server-tables")],["people",r("page-server-people")]],k={close:()=>c({}),changed:$,show:c};return a`<${N} title=${r("page-server")} kind="server-page" close=${t}>
<${de} label=${r("page-server")} hidesLabel value=${l} choices=${_} set=${g} />
${!d&&a`<${Co} asking=${m} />`}
${l==="overview"&&d?.problems.map(v=>a`<p class="problem">${S(v)}</p>`)}
${d&&!d.is_complete&&a`<p class="aside" role="status">${r("page-server-still-reading")}</p>`}
${d&&h(d)}
<//>
${i.code&&a`<${Dr} code=${i.code} ...${k} />`}
${i.person&&a`<${Ur} id=${i.person} ...${k} />`}`}var zi=12,Ji=6,Qi=6;function Gt({sheet:t}){let{target:e,game_hands:o,hands:n}=t,s=Zi(t),i=s.flatMap(R=>R.totals),[c,l]=[Math.min(...i),Math.max(e??1,...i)],p=R=>100*R/n.length,u=R=>100*(l-R)/(l-c),f=e??l,d=[f,0,c,Math.round(f/2)].filter((R,ee,B)=>B.slice(0,ee).every(Ne=>Math.abs(u(Ne)-u(R))>zi)).map(R=>a`<span class=${R===e?"level target":"level"} style=${{top:`${u(R)}%`}}>
<span>${W(R)}</span>
</span>`),$=Math.ceil(n.length/Ji),g=n.filter(({hand:R})=>R%$===0).map(({hand:R})=>a`<span class="hand-label" style=${{left:`${p(R)}%`}}>${R}</span>`),h=Math.max(s.length,Qi),_=ec(s.map(R=>u(R.final)),100/(h-1)),k=s.map(({seats:R,totals:ee})=>a`<g class="seat${R[0]}">
<polyline points=${ee.map((B,Ne)=>`${p(Ne)},${u(B)}`).join(" ")} />
</g>`),v=s.map(({seats:R,final:ee},B)=>a`<g class="seat${R[0]}">
<path d="M0 ${u(ee)}L100 ${_[B]}" /><path d="M0 ${u(ee)}h0" />
</g>`),A=s.map(({seats:R,faces:ee,names:B,final:Ne},va)=>a`<li style=${{"--down":`${_[va]}`}}>
<span class="faces">${R.map(Yo=>E(ee[Yo],Yo))}</span>
<bdi>${en(B)}</bdi><b>${W(Ne)}</b>
</li>`),I=e?r("page-race-to",{target:W(e)}):r("page-race-of",{hands:o});return a`<figure class="chart" style=${{"--rows":`${h}`}}>
<figcaption>${I}</figcaption>
<div class="plot" role="img" aria-label=${r("page-chart-described")}>
${d}${g}${Gr(k.reverse())}
</div>
<div>${Gr(v.reverse())}</div>
<ol>${A}</ol>
</figure>`}function Gr(t){return a`<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${t}</svg>`}function Zi({hands:t,sides:e,counts_for:o}){let n=t[t.length-1],s=n.score.winners?o.map(({name:l})=>l):n.players,i=n.score.winners?o.map(({face:l})=>l):n.faces;return ht(e).map(l=>({seats:l,faces:i,names:l.map(p=>s[p]),totals:[0,...t.map(p=>p.score.totals[l[0]])],final:n.score.totals[l[0]]})).sort((l,p)=>p.final-l.final)}function ec(t,e){let o=-1/0;return t.map((n,s)=>{let i=100-e*(t.length-1-s);return o=Math.min(Math.max(n,o+e),i),o})}function tc({number:t}){let{asking:e,sheet:o}=Re(t);if(!o)return a`<${Q} asking=${e} />`;let n=o.hands.filter(({score:c})=>gt(c));if(n.length===0)return null;let s=jr(n,c=>c.tabled_points+c.bonus-c.held_points),i=jr(n,c=>c.held_points);return a`<${Gt} sheet=${o} />
<ul class="highlights">
<${Wr} title=${r("page-column-best-hand")} feat=${s} points=${s.size} />
<${Wr} title=${r("page-worst-catch")} feat=${i} points=${-i.size} />
</ul>`}function jr(t,e){return t.flatMap(n=>n.score.tallies.map((s,i)=>({line:n,seat:i,size:e(s)}))).reduce((n,s)=>s.size>n.size?s:n)}function Wr({title:t,feat:{line:e,seat:o,size:n},points:s}){return n<=0?null:a`<li>
${E(e.faces[o],o)}
<small>${t}</small>
<p><bdi>${e.players[o]}</bdi><b>${V(s)}</b></p>
</li>`}var No=({url:t,secret:e})=>t&&!ls(t)?t:In(e);function Vr({game:t,hand:e}){let o=T({type:"share_deal",game:t,hand:e}),n=o.replies?.[0];return n?a`<p>${r("page-play-my-deal-line")}</p>
<${ye} link=${No(n)} />
<p class="aside">${r("page-deal-link-lasts",{days:n.days})}</p>`:a`<${j} asking=${o} working=${r("page-part-loading")} offline=${r("page-not-connected")} />`}function Yr(t){let[e,o]=w(!1);if(y().room.practice?.kind==="today")return null;let n=a`<${N} title=${r("page-play-my-deal")} kind="brief" close=${()=>o(!1)}>
<${Vr} ...${t} />
<//>`;return a`${J("share",r("page-play-my-deal"),()=>o(!0),"")}${e&&n}`}function qr({review:t,lesson:e}){let{session:o,room:n,game:s,me:i}=y(),{attempt:c}=Y();async function l(){let p=i&&s&&!s.winners&&!n.slow&&!Tn(n);if(!o.checkOnline()||p&&!confirm(r("page-confirm-practice")))return;let{hand:u,seat:f}=t,m=await o.send({type:"share_deal",game:t.game,hand:u,seat:f,step:e.step});m&&Cn(m[0].secret)}return J("again",r("page-try-it-again"),()=>c(l),"primary")}function Xr({lesson:t,faces:e,isOwn:o}){return a`<div class="lesson">
<${oc} lesson=${t} faces=${e} isOwn=${o} />
<div class="paper why">
<div aria-live="polite">
<h3>${r("lesson-title",{kind:t.kind})}</h3>
<p>${S(t)}</p>
</div>
${t.cause.length>0&&a`<ul class="cause">${t.cause.map(sc)}</ul>`}
</div>
</div>`}function oc({lesson:t,faces:e,isOwn:o}){let{hand:n,pile:s,made:i}=t,c="better"in t?t.better:null,l=c??i,p=["draw","take","pass"].includes(i.type),u=a`<p class="moves-then">
<span class=${c?"":"marked"}>${r("page-review-made",{move:Kr(i,s)})}</span>
${c&&a`<span class="marked">${r("page-review-better",{move:Kr(c,s)})}</span>`}
</p>`,f=s.length-(l.type==="take"?l.count:0);return a`<div class="felt table-then">
${t.melds.length>0&&a`<${nc} lesson=${t} faces=${e} />`}
<div class="pile-then" role="group" aria-label=${r("page-the-pile")}>
<span class=${H("stock-then",l.type==="draw"&&"marked")}>${C(t.stock)}</span>
${Po(s,(m,d)=>d>=f)}
${p&&u}
</div>
<div class="hand-then" role="group" aria-label=${o?r("page-your-hand"):r("page-held")}>
${Po(n,rc(zr(l)))}
${!p&&u}
</div>
</div>`}function nc({lesson:{melds:t,owners:e},faces:o}){let n=i=>t.filter((c,l)=>e[l]===i),s=[...new Set(e)].sort();return a`<div role="group" aria-label=${r("page-review-table")} class="melds-then">
${s.map(i=>a`<div>${E(o[i],i)}${n(i).map(ue)}</div>`)}
</div>`}function sc({kind:t,cards:e,marked:o,points:n}){return a`<li class=${t}>
${Po(e,s=>o.includes(s))}
<b>${r("page-review-exhibit",{kind:t,points:n})}</b>
</li>`}function Po(t,e){let o=t.length?le(...t):r("page-no-cards"),n=t.map((s,i)=>a`<span class=${e(s,i)?"marked":""}>${oe(s)}</span>`);return a`<span class="row" role="img" aria-label=${o}>${n}</span>`}function rc(t){let e=[...t];return o=>{let n=e.findIndex(s=>s.startsWith(o));return n>=0&&e.splice(n,1).length>0}}function zr(t){return"cards"in t?t.cards:"card"in t?[t.card]:[]}function Kr(t,e){return t.type==="take"?r("doing-take",{count:t.count,card:e.at(-t.count)}):t.type==="discard"?r("doing-discard",{card:t.card}):t.type==="draw"?r("doing-draw"):t.type==="pass"?r("doing-pass"):r("doing-put-down",{cards:zr(t)})}function ac({open:t}){let{room:e,game:o}=y(),[n]=w(e.games),s=o&&n===e.games;return a`${!s&&a`<h3>${r("page-game-number",{game:n})}</h3>`}
<${Qr} request=${{type:"review"}} close=${()=>t("")} />`}function Jr({game:t,line:e,close:o}){let[n,s]=w(e.seat??0),i=G(r("page-review-of"),n,[...e.players.entries()],s),c={type:"review",game:t,hand:e.hand,seat:n},l=n===e.seat?void 0:e.players[n];return a`<div class="game-choice">${i}</div>
<${Qr} key=${n} request=${c} name=${l} close=${o} />`}function Qr({request:t,name:e,close:o}){let{connection:n}=x(),[s,i]=w(void 0),c=T(t,"",()=>n.ask({...t,early:!0},i)),[l,p]=w(0),u=c.replies?.at(-1)??(c.refusal?void 0:s);if(!u)return a`<${j} asking=${c} working=${r("page-reviewing")} offline=${r("page-review-when-online")} />`;let f=[...u.lessons,u.luck,u.praise].filter(_=>_!==null),m=f[l],d=!u.more&&l>=f.length-1,$=f.map((_,k)=>a`<span class=${k===l?"current":""} />`),g=a`${l>0&&K("back",r("page-review-previous"),()=>p(l-1))}
<span class="dots" role="img" aria-label=${r("page-review-place",{place:l+1,count:f.length})}>${$}</span>`,h=a`<button type="button" disabled=${u.more} onClick=${()=>p(l+1)}>${r("page-review-next")}</button>`;return a`<div class="review-place">
<p role="status">${ic(u,e)}</p>
${f.length>1&&g}
</div>
${m&&a`<${Xr} lesson=${m} faces=${u.faces} isOwn=${!e} />`}
<footer class="review-steps paper">
${m&&a`<${qr} review=${u} lesson=${m} />`}
${d?b(r("page-review-done"),o):h}
</footer>`}function ic({hand:t,lessons:e},o){return e.length===0?r("page-review-no-lessons",{hand:t}):o?r("page-review-lessons-of",{hand:t,name:o}):r("page-review-lessons",{hand:t})}var cc=4;function Zr({position:t,place:e,isOver:o,sheet:{sides:n,target:s},line:i}){let{events:c,hands:l,melds:p,pile:u,stock:f,turn:m}=t,d=new Set(n).size<n.length,$=o?i.score.totals:ys(i.score),g=l.map((v,A)=>{let I=Math.max(0,$[A]/(s??Math.max(1,...i.score.totals)));return{name:i.players[A],face:i.faces[A],cards:v,held:v.length,total:$[A],race:{total:I,soon:I},team:d?ss[n[A]]:"",isTurn:!o&&A===m}}),h=cn(Ls),_=l.length>cc?"shared":h?"wide":"narrow",k=lc(e,c);return a`<${bt} sitters=${g} melds=${p} nearest=${i.seat??0} shape=${_} news=${k} isFast>
<${wt} stock=${f} pile=${u} />
<//>`}function lc(t,e){let o=te(t);return Xe(()=>{let n=t===o.current+1;return o.current=t,n?e:[]},[e])}var ea=[{unit:"hand",by:-1,picture:"to_start",label:"page-previous-hand",key:"PageUp"},{unit:"turn",by:-1,picture:"rewind",label:"page-previous-turn",key:"Shift+ArrowLeft"},{unit:"step",by:-1,picture:"back",label:"page-previous-step",key:"ArrowLeft"},{unit:"step",by:1,picture:"next",label:"page-next-step",key:"ArrowRight"},{unit:"turn",by:1,picture:"forward",label:"page-next-turn",key:"Shift+ArrowRight"},{unit:"hand",by:1,picture:"to_end",label:"page-next-hand",key:"PageDown"}],pc={hand:"page-hand-column",turn:"page-unit-turn",step:"page-unit-step"};function ta({ask:t,sheet:e,hand:o,chooseHand:n}){let s=e.hands,{asking:i,positions:c}=mc(t,o),[l,p]=w(0),u=c.length-1,f=Math.min(l,u);function m({unit:A,by:I}){let R=c.length>0&&f===(I<0?0:u);A!=="hand"&&!R?c.length>0&&p(A==="step"?f+I:dc(c,f,I)):s[o-1+I]?(n(o+I),p(A!=="hand"&&I<0?1/0:0)):p(I<0?0:1/0)}$c(m);let d=s[o-1],$=c[f],g=a`<${j}
asking=${i}
working=${r("page-fetching-replay")}
offline=${r("page-replay-when-online")}
/>`,h=A=>$?.events.map(I=>st(d.players,I,A)).join(" "),_=$?.next_card,k=_&&a`<p class="next-card"><small>${r("page-next-card")}</small>${ue([_])}</p>`,v=ea.map(A=>a`<${uc} control=${A} go=${m} />`);return a`<div class="face-up scroll" tabindex="0" role="group" aria-label=${r("page-all-cards")}>
${$?a`<${Zr} position=${$} place=${f} isOver=${f===u} sheet=${e} line=${d} />`:g}
</div>
<div class="told"><p aria-hidden="true">${h(void 0)}</p>${k}</div>
<p class="unseen" role="status">${h(le)}</p>
<label class="place">
${r("page-hand-of-hands",{hand:o,hands:s.length})}
<input type="range" max=${u} value=${f} onInput=${he(A=>p(Number(A)))} />
</label>
<div class="steps">${v}</div>`}function uc({control:t,go:e}){let{picture:o,unit:n,label:s,key:i}=t;return a`<button type="button" class=${i==="ArrowRight"?"primary":""} aria-keyshortcuts=${i} onClick=${()=>e(t)}>
${L(o)}<small aria-hidden="true">${r(pc[n])}</small><span class="unseen">${r(s)}</span>
</button>`}function mc(t,e){let[o,n]=w(e),s=T({type:"replay",hand:o},`${o}`,t),i=s.replies??[],c=i[0]?.hand===o||!!s.refusal;F(()=>{c&&n(e)},[c,e]);let l=Xe(()=>fc(i.flatMap(p=>p.steps)),[i[0]]);return{asking:s,positions:i[0]?.hand===e?l:[]}}function fc(t){let e=[];for(let o of t){let n=e[e.length-1];e.push({...o,hands:o.hands.map((s,i)=>s??n.hands[i]),melds:o.melds.map((s,i)=>s??n.melds[i]),pile:o.pile??n.pile})}return e}function dc(t,e,o){let n=e+o;for(;t[n+1]&&t[n-1]?.turn===t[n].turn;)n+=o;return n}function $c(t){F(()=>{function e(o){let n=o.shiftKey?`Shift+${o.key}`:o.key,s=ea.find(({key:i})=>i===n);!s||o.altKey||o.ctrlKey||o.metaKey||(o.preventDefault(),t(s))}return addEventListener("keydown",e),()=>removeEventListener("keydown",e)})}function na({sheet:t,...e}){let{hands:o,counts_for:n}=t,s=ht(t.sides),i=hc(o).map(m=>a`<tbody>
<${oa} corner=${r("page-hand-column")} columns=${s} ...${m[0]} />
${m.map(d=>a`<${gc} line=${d} columns=${s} ...${e} />`)}
</tbody>`),{score:c,players:l}=o[o.length-1],p=s.map(([m])=>a`<td>${W(c.totals[m])}</td>`),u=n.some(({name:m},d)=>m!==l[d]),f=a`<${oa} columns=${s}
players=${n.map(({name:m})=>m)} faces=${n.map(({face:m})=>m)} />`;return a`<div class="sheet scroll" style=${{"--columns":`${s.length}`}}>
<table>
${i}
<tfoot>${u&&f}<tr><th>${r("page-total")}</th>${p}</tr></tfoot>
</table>
</div>`}function hc(t){let e=[];for(let o of t){let n=e.at(-1);n?.[0].players.every((s,i)=>s===o.players[i])?n.push(o):e.push([o])}return e}function oa({corner:t,columns:e,players:o,faces:n}){let s=e.map(i=>a`<th scope="col">
<span class="faces">${i.map(c=>E(n[c],c))}</span>
${i.map(c=>a`<bdi title=${o[c]}>${o[c]}</bdi>`)}
</th>`);return a`<tr class="names">${t?a`<th scope="col">${t}</th>`:a`<td />`}${s}</tr>`}function gc({line:{hand:t,score:e},columns:o,shownHand:n,choose:s}){let i=Math.max(...e.hand_scores),c=o.map(([p])=>{let u=e.hand_scores[p];return a`<td class=${H(u===i&&"best",u<0&&"loss")}>${V(u)}</td>`}),l=a`<td class="uncounted" colspan=${c.length}>${r("page-not-counted")}</td>`;return a`<tr onClick=${()=>s(t)}>
<th scope="row"><button type="button" class="quiet small" aria-pressed=${t===n}>${t}</button></th>
${gt(e)?c:l}
</tr>`}function jt({number:t,opensOnLast:e}){let{session:o}=y(),{asking:n,sheet:s}=Re(t);if(!s)return a`<${Q} asking=${n} />`;let i=l=>o.connection.ask({...l,game:t}),c=!o.welcome?.token;return a`<${Bo} sheet=${s} ask=${i} opensOnLast=${e} isWatcher=${c} />`}function Bo({sheet:t,ask:e,opensOnLast:o,isWatcher:n}){let{game:s,hands:i}=t,[c,l]=w(o?i.length:1),[p,u]=w(""),f=D(),m=i[c-1],{winners:d}=i[i.length-1].score,$=s>0;function g(A){l(A),f.current.scrollIntoView({block:"center"})}let h=()=>u(""),_=a`<footer class="ways-in">
${$&&b(r("page-review-hand",{hand:c}),()=>u("review"))}
${b(r("page-replay-hand",{hand:c}),()=>u("replay"),"primary")}
</footer>`,k=a`<${N} title=${r("page-replay")} kind="replay" close=${h}>
<${ta} ask=${e} sheet=${t} hand=${c} chooseHand=${l} />
<//>`,v=a`<${N} title=${r("page-review")} kind="review" close=${h}>
<${Jr} game=${s} line=${m} close=${h} />
<//>`;return a`${d&&a`<${Oe} winners=${d} countsFor=${t.counts_for} />`}
${!d&&!$&&a`<p>${r("page-game-unfinished")}</p>`}
${t.lacks_proofs&&a`<p class="aside">${r("page-deals-have-no-proof")}</p>`}
<${Gt} sheet=${t} />
<${na} sheet=${t} shownHand=${c} choose=${g} />
<h3 ref=${f}>${r("page-hand-number",{hand:c})}</h3>
<div class="felt inset">
<${$?yc:sa} key=${c} sheet=${t} line=${m} score=${m.score} />
</div>
${$&&m.seat!==null&&a`<${Yr} game=${s} hand=${c} />`}
${$&&a`<${fs} number=${s} />`}
${!n&&_}
${p==="replay"&&k}${p==="review"&&v}`}function sa({sheet:t,line:e,score:o}){return a`<${yt} score=${o} names=${e.players} faces=${e.faces} sides=${t.sides} target=${t.target} />`}function yc({sheet:t,line:e,score:o}){let{replies:n}=T({type:"recap",game:t.game,hand:e.hand});return a`<${sa} sheet=${t} line=${e} score=${n?.[0].final??o} />`}var bc=20;function wc(){let{room:t,game:e}=y(),o=e&&!e.winners?t.games-1:t.games,[n,s]=w(null);if(o===0)return a`<p>${r("page-no-past-games")}</p>`;let i=n&&a`<${N} title=${r("page-game-number",{game:n.game})} close=${()=>s(null)}>
<${jt} number=${n.game} />
<//>`;return a`<div class="past-games"><${ra} key=${o} before=${o+1} open=${s} /></div>
${i}`}function ra({before:t,open:e}){let o=T({type:"games",before:t,limit:bc}),[n,s]=w(!1),i=o.replies?.flatMap(p=>p.games);if(!i)return a`<${Q} asking=${o} />`;let c=i.at(-1)?.game??1,l=n?a`<${ra} before=${c} open=${e} />`:b(r("page-older-games"),()=>s(!0));return[i.map(p=>a`<${vc} past=${p} open=${e} />`),c>1&&l]}function vc({past:t,open:e}){let{game:o,ended_at:n,hand_count:s,players:i,winners:c,counts_for:l}=t;return a`<button type="button" class="list-row" onClick=${()=>e(t)}>
<${Oe} winners=${c} countsFor=${l}>
<small>${r("page-past-game",{game:o,hands:s,names:i})}</small>
<small>${n!==null&&z(n)}</small>
<//>
${L("next")}
</button>`}var Fo=2970,kc=32;function xc({file:t,close:e}){let{connection:o}=x(),[n]=w(()=>new Ho(o,t));O(()=>()=>n.abandon(),[]);let s=T({type:"sheet"},"",n.ask),i=Oo(s),c=a`<${Q} asking=${s} working=${r("page-opening-file")} />`;return a`<${N} title=${r("page-saved-game")} close=${e}>
<p class="aside"><bdi>${t.name}</bdi></p>
${i?a`<${Bo} sheet=${i} ask=${n.ask} />`:c}
<//>`}var Ho=class{#e=!1;#t=!0;#o=null;constructor(e,o){this.connection=e,this.file=o}ask=async e=>{for(;this.#t;){let o=this.#e,n=await(o?this.connection.ask({...e,saved:!0}):this.#n()),s=aa(n);if(s?.code==="no_upload")this.#e=!1;else if(s||o)return n}return[]};abandon(){this.#t=!1}#n(){return this.#o??=this.#a().catch(()=>[Sc()]).finally(()=>{this.#o=null}),this.#o}async#a(){let e=0;do{let o=e+Fo*(e?kc:1),n=new Uint8Array(await this.file.slice(e,o).arrayBuffer());if(!this.#t)return[];let s=await Promise.all(this.#r(e,n)),i=aa(s.flat());if(i)return[i];e=o}while(e<this.file.size);return this.#e=!0,[]}*#r(e,o){for(let n=0;n===0||n<o.length;n+=Fo){let s=btoa(String.fromCharCode(...o.subarray(n,n+Fo)));yield this.connection.ask({type:"upload",size:this.file.size,offset:e+n,data:s})}}},aa=t=>t.find(e=>e.type==="error"),Sc=()=>({type:"error",code:"bad_record",message:r("page-file-unreadable")});function _c(){let{room:t,game:e}=y(),[o,n]=w(t.games),s=o===t.games&&e&&$t(e)===0,i=a`<p>${r("page-no-hand-finished")}</p>`;return a`<${Ac} number=${o} choose=${n} />
${s?i:a`<${jt} key=${o} number=${o} opensOnLast />`}`}function Ac({number:t,choose:e}){let{room:o,game:n}=y();if(o.games===1)return n?null:a`<h3>${r("page-game-number",{game:1})}</h3>`;let s=[];for(let i=o.games;i>=1;i--){let c=i===o.games&&n&&!n.winners;s.push([i,c?r("page-game-in-play",{game:i}):r("page-game-played",{game:i})])}return a`<div class="game-choice">${G(r("page-scores-of"),t,s,e)}</div>`}var Oc=/[\u2066-\u2069]/g;function Wt(t,e,o=null){let{connection:n}=x(),s=T({type:"today",person:t,day:e},t).replies?.[0],i=s?.points??o,c=!!s&&i!==null&&s.expert===null,l=async m=>c?n.ask(m):[],{replies:p,refusal:u}=T({type:"today",day:s?.day,wait:!0},`${c}`,l),f=s?.expert??p?.[0].expert??null;return s&&{...s,points:i,expert:f,isExpertPlaying:c&&!p&&!u}}function Vt({today:t,face:e}){let{points:o,expert:n,friends:s,isExpertPlaying:i}=t,[c]=Sn(x().catalogue,"expert"),l={name:ae("expert"),face:c?.face,points:n},p={name:r("page-result-you"),face:e,points:o,isOwn:!0},u=[...s];o!==null&&u.unshift(p,...n!==null||i?[l]:[]),u.sort((m,d)=>(d.points??-1/0)-(m.points??-1/0));let f=u.map(m=>a`<li class=${H(m.isOwn&&"paper")}>
${E(m.face)}<bdi>${m.name}</bdi>
${m.points===null?a`<small>${r("page-expert-playing")}</small>`:a`<b>${V(m.points)}</b>`}
</li>`);return a`${u.length>0&&a`<ol class="days-scores" aria-live="polite">${f}</ol>`}
<p class="days-notes">
<${Fn} today=${t} />
${o!==null&&r("page-today-next",{time:We((t.day+1)*to)})}
</p>`}function Yt({today:t}){let[e,o]=w(!1),n=a`<${N} title=${r("page-share")} kind="brief" close=${()=>o(!1)}>
<${Tc} today=${t} />
<//>`;return a`${J("share",r("page-share"),()=>o(!0),"primary")}${e&&n}`}function Tc({today:{day:t,points:e,expert:o,streak:n}}){let s=x(),i=D(),c=T({type:"peek_deal",secret:"today"}).replies?.[0],p=[X([r("page-title"),r("page-today"),tn(t*to)]),`\u{1F0CF} ${r("page-i-made",{points:V(e??0)})}`,o!==null&&`\u{1F988} ${r("page-expert-made",{points:V(o)})}`,n>1&&`\u{1F525} ${r("page-days-in-a-row",{days:n})}`,No(c??{secret:"today"})].filter(Boolean).join(`
`),u=document.dir==="rtl"?p:p.replace(Oc,"");async function f(){i.current.select(),await ms(u)&&s.tell(r("page-copied"))}let m="share"in navigator,d=()=>navigator.share({text:u}).catch(()=>{});return a`<textarea ref=${i} class="text-to-share" readonly rows="6" aria-label=${r("page-result")} value=${u} />
<footer>
${b(r("page-copy"),f,m?"":"primary")}${m&&b(r("page-share"),d,"primary")}
</footer>`}function Lc({secret:t}){let{entry:e,people:o}=x(),[n]=w(Nn),[s,i]=w(!0);async function c(){await o.ready;let{code:l,token:p,...u}=gn();(!(l&&p&&Ko(u,o.all))||await e.enter({type:"resume",code:l,token:p}))&&i(!1)}return O(()=>{c()},[]),s?a`<${Me} />`:a`<${Ec} secret=${t} isAskedFor=${n} />`}function Ec({secret:t,isAskedFor:e}){let{replies:o,refusal:n,askAgain:s}=T({type:"peek_deal",secret:t});if(n){let c=a`<${q} picture=${[C(),C(),oe("XX")]}>
<p class="display" role="alert">${S(n)}</p>
<//>`,l=n.code!=="bad_link"&&b(r("page-try-again"),s,"primary");return a`<${U} scene=${c} actions=${a`<${fe} isMain=${!l} />${l}`} />`}if(!o)return a`<${Me} />`;let i=o[0];return a`<${i.practice.kind==="today"?Ic:Rc} link=${i} isAskedFor=${e} />`}function Rc({link:t,isAskedFor:e}){let{practice:o}=t,n=a`<${q} picture=${me(o.face??"")} heading=${Jn(o)}>
<p>${r("page-deal-offer")}</p>
<//>`;return a`<${ia} secret=${t.secret} scene=${n} label=${r("page-play")}
startsAtOnce=${e&&(o.kind==="position"||history.state.isRepeat)} />`}function Ic({link:t,isAskedFor:e}){let o=x().people.current,n=Wt(o?.id,null);if(!n)return a`<${Me} />`;let s=n.points!==null,i=a`<${q} picture=${Bn(n.day)} heading=${r("page-today")}>
<p>${s?r("page-first-try-stands"):r("page-today-offer")}</p>
<//>`,c=s?r("page-play-again"):n.code?r("page-continue"):r("page-play");return a`<${ia} secret=${t.secret} scene=${i} label=${c} startsAtOnce=${e&&!s}
mainAction=${s&&a`<${Yt} today=${n} />`}>
<${Vt} today=${n} face=${o?.face} />
<//>`}function ia({secret:t,scene:e,label:o,startsAtOnce:n,mainAction:s,children:i}){let{people:c,entry:l}=x(),[p,u]=w(""),[f,m]=w(n&&!c.isSomeoneNew),{problem:d,attempt:$}=Y();async function g(){let _=c.isSomeoneNew?p:c.current?.name||c.name||r("page-default-name");await c.introduce(_);let{bot_pace:k}=He(),v=await l.enter({type:"create",name:_,key:Ge(),practice:t,bot_pace:k});return m(!1),ve(v)}if(O(()=>{f&&$(g)},[]),f)return a`<${Me} />`;let h=a`<${fe} />${s||a`<button class="primary">${o}</button>`}`;return a`<${U} scene=${e} actions=${h} submit=${()=>$(g)}>
${i}
${s&&a`<button>${o}</button>`}
<${Ze} choose=${_=>c.choose(_)} />
${c.isSomeoneNew&&a`<${Se} value=${p} set=${u} />`}
<${P} words=${d} />
<//>`}function Cc({open:t}){let{session:e,state:o,room:n}=y(),s=n.practice?.kind==="today"?Nc:Pc;return a`<${s} recap=${Je(o,e.events)} practice=${n.practice} open=${t} />`}function Nc({recap:t,practice:e,open:o}){let{people:n}=y().session,s=t.final.hand_scores[t.seat],i=Wt(n.seatOwner?.id,e.day??null,s),c=a`${b(r("page-done"),eo)}${i&&a`<${Yt} today=${i} />`}`,l=r("page-you-made",{points:W(s)});return a`<${ca} recap=${t} headline=${l} actions=${c} open=${o}>
<ul class="tallies"><${Uo} recap=${t} name=${r("page-this-hand")} /></ul>
${e.is_repeat&&a`<p>${r("page-first-try-stands")}</p>`}
${i&&a`<${Vt} today=${i} face=${t.faces[t.seat]} />`}
<//>`}function Pc({recap:t,practice:e,open:o}){let{session:n}=y(),s=e.score,i=t.final.hand_scores[t.seat]-s.hand_scores[t.seat],c=r(i>0?"page-points-better":"page-points-worse",{points:Math.abs(i)}),l=i-Mo(t,t.final)+Mo(t,s),p=r(l>0?"page-but-gained":"page-but-lost",{points:Math.abs(l)}),u=e.kind==="position",[f,m]=u?[r("page-this-time"),r("page-last-time")]:[r("page-result-you"),e.name],d=a`${J("again",r("page-play-again"),()=>n.checkOnline()&&Pn(),"")}
${b(r("page-done"),eo,"primary")}`;return a`<${ca} recap=${t} headline=${i?c:r("page-same-score")} actions=${d} open=${o}>
<ul class="tallies">
<${Uo} recap=${t} name=${f} />
<${Uo} recap=${t} name=${m} earlier=${s} face=${e.face} />
</ul>
${l!==0&&i*l<=0&&a`<p>${p}</p>`}
<//>`}function Mo({seat:t,sides:e},o){return Math.max(...o.hand_scores.filter((n,s)=>e[s]!==e[t]))}function Uo({recap:t,name:e,earlier:o,face:n}){let{seat:s}=t,i=o??t.final,c=i.hand_scores[s];return a`<li class=${H(!o&&"paper")}>
<div class="tally-line">
<span class="faces">${o?E(n):E(t.faces[s],s)}</span>
<h3><bdi>${e}</bdi></h3>
<p class=${H("gain",c<0&&"loss")}>${V(c)}</p>
<small>${r("page-best-opponent",{points:V(Mo(t,i))})}</small>
</div>
<div class="scored-cards"><${vs} score=${i} seat=${s} /></div>
</li>`}function ca({recap:t,headline:e,actions:o,open:n,children:s}){let i=D();return O(()=>i.current.focus(),[]),O($s),a`<section class="result practice-result" aria-label=${r("page-result")}>
<div class="scroll felt" tabindex="0" role="group" aria-label=${r("page-scores")}>
<div class="hand-result">
<hgroup><h2 ref=${i} tabindex="-1">${e}</h2><p>${xs(t)}</p></hgroup>
${s}
<div class="looking-back">
${J("hint",r("page-review"),()=>n("review"))}
${J("chart",r("page-scores"),()=>n("scores"))}
</div>
</div>
</div>
<footer>${o}</footer>
</section>`}function Bc(){let{session:t,room:e,game:o,you:n}=y(),[s,i]=w(!1);if(!n||!o||t.notebook.unread)return null;let c=e.players??e.seats.map(f=>f?.label??""),l=e.faces??e.seats.map(f=>f?.face??null),p=ua({events:t.events,players:c,faces:l,seat:n.seat});if(!p)return null;let u=()=>t.update({hasMissedNews:!1});return a`<${re} words=${p.title}>
${b(r("page-show-missed"),()=>i(!0),"small")}
<//>
${s&&a`<${pa} story=${p} close=${u} />`}`}function la({recap:t}){let[e,o]=w(!1),n=ua(t);return n?a`${J("list",n.title,()=>o(!0))}
${e&&a`<${pa} story=${n} close=${()=>o(!1)} />`}`:null}function pa({story:t,close:e}){return a`<${N} title=${t.title} kind="brief" close=${e}>
<ol class="missed-moves" tabindex="0">${t.lines}</ol>
<footer>${b(r("page-ok"),e,"primary")}</footer>
<//>`}function ua({events:t,players:e,faces:o,seat:n}){if(n===null)return null;let{hasHadTurn:s,missed:i}=un(t,n);if(!i.length)return null;let c=i.map(l=>{let p=st(e,l,void 0,n);return p&&a`<li>${"seat"in l&&E(o[l.seat],l.seat)}<p>${p}</p></li>`});return{title:s?r("page-since-your-turn"):r("page-hand-so-far"),lines:c}}function Fc({place:t}){let e=y().session.notebook.witnessed(t);return e?a`<${ma} recap=${e} />`:a`<${Hc} place=${t} />`}function Hc({place:{game:t,hand:e}}){let{session:o,room:n}=y(),s=T({type:"recap",game:t,hand:e===mn?null:e});if(s.replies)return a`<${ma} recap=${s.replies[0]} />`;function i(){o.notebook.readOnFrom(t<n.games?{game:t+1,hand:1}:void 0),o.changed()}return a`<section class="result" aria-label=${r("page-result")}>
<div class="scroll felt fetching"><${Q} asking=${s} /></div>
<footer>${s.refusal&&b(r("page-continue"),i,"primary")}</footer>
</section>`}function ma({recap:t}){let{session:e,isMyTurn:o}=y(),{notebook:n}=e,s=fn(t),i=n.isOver(s);function c(){n.markRead(t),e.changed()}function l(){n.readOnFrom(),e.changed()}let p=i&&!n.hasNotesOn(s),u=a`<p class="which-hand">${r("page-hand-is-over",{hand:t.hand})}</p>`;return a`<${Ss} recap=${t} links=${[!t.final.winners&&u,a`<${la} recap=${t} />`]}>
${o&&a`<p class="awaited" role="status">${r("page-your-turn-waits")}</p>`}
${p&&b(r("page-skip-results"),l)}
${b(i?r("page-next-result"):r("page-continue"),c,"primary")}
<//>`}var Mc=3;function Uc(t){let{room:e,game:o}=y(),n=o&&!o.winners?e.games-1:e.games,s=[...e.seats,...e.unseated].map(p=>p?.name),i=[t,e.season,n,...s].join(),c=T({type:"standings",all_time:t},i);return{standings:c.replies?.[0],notYet:a`<${Q} asking=${c} />`}}function Dc(){let{can:t}=y(),[e,o]=w(!1),{standings:n,notYet:s}=Uc(e);if(!n)return s;let i=(p,u)=>a`<button type="button" aria-pressed=${e===u} onClick=${()=>o(u)}>${p}</button>`,c=a`<${et}
label=${r("page-new-season")}
request=${{type:"new_season"}}
question=${r("page-confirm-new-season")}
/>`,l=n.rows.filter(p=>p.games>0);return a`<div class="periods">${i(r("page-this-season"),!1)}${i(r("page-all-time"),!0)}</div>
${!n.all_time&&a`<p class="aside">${Gc(n)}</p>`}
<${jc} rows=${l} />
<${Wc} rows=${l} />
${t("new_season")&&!n.all_time&&l.length>0&&c}`}function Gc({season:t,season_began_at:e}){return e?r("page-season-since",{season:t,time:z(e)}):r("page-season",{season:t})}var fa=(t,e)=>1+t.findIndex(({wins:o,points:n})=>o===e.wins&&n===e.points);function jc({rows:t}){if(!t[0]?.wins)return null;let e=t.slice(0,Mc).map(o=>{let n=fa(t,o),s=E(o.face);return a`<li data-rank=${n}>
${n===1?a`<span class="crowned">${bs(s)}</span>`:s}
<bdi>${o.name}</bdi><b>${n}</b>
</li>`});return a`<ol class="podium felt inset" aria-hidden="true">${e}</ol>`}function Wc({rows:t}){let{state:e}=y();if(!t.length)return a`<p>${r("page-no-game-counted")}</p>`;let o=t.map(s=>{let i=s.player===e.player;return a`<tr class=${i?"own":""}>
<th scope="row"><span><small>${fa(t,s)}</small>${E(s.face)}<bdi>${s.name}</bdi></span></th>
<td>${s.games}</td>
<td><b>${s.wins}</b></td>
<td>${W(s.points)}</td>
<td>${s.best_hand!==null&&W(s.best_hand)}</td>
</tr>`}),n=[r("page-column-player"),r("page-column-games"),r("page-column-wins"),r("page-column-points"),r("page-column-best-hand")];return a`<table class="standings">
<thead><tr>${n.map(s=>a`<th scope="col">${s}</th>`)}</tr></thead>
<tbody>${o}</tbody>
</table>`}function Vc({open:t}){let{game:e}=y(),o=ds(),n=()=>t("");if(O(()=>{o||n()},[o]),_e(),!o)return null;let s=!!e&&!e.winners,i=a`<${qc} close=${n} />`;return a`${s&&i}<div class="settings"><${pr} /><${Or} /></div>`}function Yc(){return a`<div class="settings"><${Rt} /></div>`}function qc({close:t}){let{session:e,room:o,game:n,me:s}=y();async function i($){await e.sendIfOnline($)&&t()}async function c(){s&&!s.ready&&!s.covered&&!await As(e)||i({type:"deal"})}function l(){let $=n.hand===1&&!n.tallies?r("page-confirm-score-first-hand"):r("page-confirm-score-game");confirm($)&&i({type:"end_game",how:"scored"})}function p(){confirm(r("page-confirm-abandon"))&&i({type:"end_game",how:"abandoned"})}let u=b(r("page-pause"),()=>i({type:"pause"})),f=b(r("page-go-on"),()=>i({type:"go_on"})),m=n.phase==="hand_over"&&!o.paused&&!o.slow,d=!o.slow||o.turn_days!==null;return a`<div class="orders">
${o.paused?f:d&&u}
${m&&b(r("page-deal-next-hand"),c)}
${b(r("page-end-and-score"),l)}
${b(r("page-abandon"),p,"danger")}
</div>`}var Kc={options:{},seats:4};function Xc(){let{room:t}=y();return a`<${da} options=${t.options} seats=${t.seats.length}>
<section>
<h3>${r("page-at-this-table")}</h3>
<${Ee} rules=${t} />
<${Ft} />
<p>${r("page-how-to-read-figures")}</p>
</section>
<//>`}function zc({teach:t,close:e}){return a`<${Z} title=${r("page-how-to-play")} close=${e}>
<${da} ...${Kc} />
${t&&a`<footer>${b(r("page-teach-me"),t,"primary")}</footer>`}
<//>`}function da({options:t,seats:e,children:o}){let n={type:"how_to_play",rules:t,seats:e},s=T(n,JSON.stringify(n)),i=s.replies?.[0].topics;return i?a`<div class="how-to">
${i.map(c=>a`<${Jc} topic=${c} />`)}
<section>
<h3>${r("group-values")}</h3>
<${_o} options=${t} seats=${e} />
</section>
${o}
<section>
<h3>${r("page-controls")}</h3>
<p>${r("page-how-to-tap")}</p>
<p>${r("page-how-to-sort")}</p>
<p>${r("page-how-to-use-keys")}</p>
</section>
</div>`:a`<${j} asking=${s} working=${r("page-part-loading")} offline=${r("page-how-to-when-online")} />`}function Jc({topic:t}){return a`<section>
<h3>${S(t.title)}</h3>
${t.points.map(e=>a`<${Qc} point=${e} />`)}
</section>`}function Qc({point:t}){let e=t.shows_stock&&C(),o=e||t.examples.length>0;return a`<div class="point">
<p>${S(t)}</p>
${o&&a`<div class="felt examples">${e}${t.examples.map(ue)}</div>`}
</div>`}var qt=t=>t.replace(/^\w+:\/\//,""),Kt=t=>t.slice(0,t.lastIndexOf("/r/"));function Zc(){let{room:t}=y(),e=Kt(Ae());return a`<p>${r("page-television-explained")}</p>
${t.locked&&a`<${el} />`}
<p>${r("page-television-type-this")}</p>
<p class="felt television-address"><bdi>${qt(e)}<wbr />/tv/<b>${t.code}</b></bdi></p>
<${us} link=${e} />
<footer>
<a class="button primary" href="tv/${t.code}" target="_blank">${L("screen")}${r("page-television-here")}</a>
</footer>`}function el(){let{can:t}=y(),e=a`<${et} label=${r("page-unlock")} request=${{type:"set_up",locked:!1}} />`;return a`<p class="problem" role="status">${r("page-television-locked")}</p>${t("set_up")&&e}`}var tl=1.5,ol=.4,nl=.93;function $a(){let{session:t,state:e,game:o}=y(),n=Je(e,t.events),s=o.winners?a`<${ws} recap=${n} />`:a`<${sl} recap=${n} />`;return a`<div class="stage">${s}<${_s} /></div>`}function sl({recap:t}){let e=D();return an(e,rl),a`<div ref=${e} class="scores felt"><${ks} recap=${t} /></div>`}function rl(t){for(let e=tl;e>ol;e*=nl)if(t.style.setProperty("--fit",`${e}`),t.scrollHeight<=t.clientHeight)return}var Xt=({room:t,television:e})=>t.televisions.length>1&&r("page-television-number",{number:e});var al=4;function ha(){let{session:t,state:e,room:o,game:n}=y(),s=!Os(t.news)&&!!n.tallies,[i,c]=Qn(o.rules,n.hand);return a`<div class=${H("on-air",!s&&o.seats.length<=al&&"at-corners")}>
<header><h1>${i}</h1><p><bdi>${Xt(e)||ut(o)}</bdi> <span>${c}</span></p></header>
<${s?$a:il} key="${o.games} ${n.hand}" />
<footer><${dt} text=${Ae()} />${ft(o.code)}</footer>
</div>`}function il(){let{session:t,state:e,room:o,game:n}=y(),s=rs(e,Kn(t.conversation));return a`<div class="stage">
<${bt} sitters=${s} melds=${n.melds} shape="shared" news=${t.news} isFast=${o.bot_pace==="fast"}>
<${wt} stock=${n.stock} pile=${n.pile} /><${cl} />
<//>
</div>`}function cl(){let{session:t,state:e,room:o,game:n}=y(),s=t.events.findLast(({type:c})=>c!=="stall_warning"),i=a`<p class="whose-turn">${r("page-prompt-others-turn",{name:Ve(o,n.turn)})}</p>`;return a`<div class="commentary" role="status">
${s&&a`<${Zn} state=${e} event=${s} />`}
${!n.tallies&&!o.paused&&i}
<${Vn} /><${Yn} /><${qn} />
</div>`}function ga(){let{session:t,state:e,room:o}=y(),n=Ae();return a`<div class="before-deal">
<${cs}><${dt} text=${n} /><//>
<div class="poster">
<header>
<h1><bdi>${ut(o)}</bdi></h1>
<p>${is(o)}</p>
<p>${X([...os(o,t.catalogue),Xt(e)])}</p>
</header>
<div class="how-to-join">
<p>${r("page-scan-or-go-to")}</p>
<bdi>${qt(Kt(n))}</bdi>
${ft(o.code)}
</div>
<p role="status">${r("page-waiting-for-deal",{name:Ve(o,o.host)})}</p>
</div>
</div>`}function Do({code:t,refusal:e}){let o=!t||e?.code==="no_such_room";return a`<div class="no-picture">
<h1>${r("page-title")}</h1>
${t&&a`<p role="status">${ll(e)}</p>`}
${o&&a`<${pl} wrongCode=${t} />`}
</div>`}function ll(t){return t?t.code==="room_locked"?r("page-television-locked"):t.code==="no_such_room"?r("page-link-expired"):S(t):r("page-finding-table")}function pl({wrongCode:t=""}){let[e,o]=w(t),[n,s]=w(se("four colours",!1));function i(l){$e("four colours",l),s(l)}return a`<form onSubmit=${pe(()=>location.assign(new URL(`tv/${$n(e).code}`,document.baseURI)))}>
<${ne} label=${r("page-code-or-link")} autocomplete="off" autocapitalize="characters"
value=${e} set=${o} />
${M(r("page-four-colours"),n,i)}
<button class="primary">${r("page-television-show")}</button>
</form>`}var ul=5,ml=3600*1e3;function fl(){let t=se("television",Ge());return $e("television",t),t}var zt=class{state=null;welcome=null;catalogue=null;events=[];news=[];refusal=null;conversation=new pn(this);wantsFourColours=!1;online=!0;receivedAt=0;#e=!0;#t=0;constructor(e,o){this.changed=o,this.connection=new bn(n=>this.#n(n),n=>this.#o(n)),this.connection.entrance={type:"watch",code:e,television:fl()},this.upgrade=new vn(this.connection,()=>!0);for(let n of["catalogue","me"])this.connection.ask({type:n}).then(([s])=>this.#n(s));setInterval(()=>this.state&&this.connection.ask({type:"peek",code:e}),ml)}#o(e){e&&!this.online&&this.upgrade.check(),this.online=e,this.changed()}#n(e){e.type==="catalogue"?this.catalogue=e:e.type==="me"?this.wantsFourColours=e.people[0]?.settings["four colours"]==="true":e.type==="welcome"?this.#a(e):e.type==="state"?this.#r(e):e.type==="chat"?this.conversation.receive(e):(e.type==="goodbye"||e.type==="error")&&this.#i(e),this.changed()}#a(e){clearTimeout(this.#t),this.welcome=e,this.#e=!0}#r(e){Object.assign(this,wn(this.events,e,this.#e)),this.#e=!1,this.state=e,this.refusal=null,this.receivedAt=Date.now()}#i(e){this.state=null,this.refusal=e,clearTimeout(this.#t),e.code==="no_such_room"?this.connection.entrance=null:this.#t=setTimeout(()=>this.#s(),ul*1e3)}async#s(){let[e]=await this.connection.ask(this.connection.entrance);e.type==="error"&&this.#n(e)}};function dl({code:t}){return ln("on-television"),a`<main class="television">${t?a`<${$l} code=${t} />`:a`<${Do} />`}</main>`}function $l({code:t}){let[,e]=w({}),[o]=w(()=>new zt(t,()=>e({}))),{state:n,refusal:s,online:i}=o;document.documentElement.classList.toggle("four-colours",o.wantsFourColours||se("four colours",!1));let c=s?.code==="no_such_room";return O(()=>c?void 0:zn(),[c]),a`<${xe.Provider} value=${{session:o}}>
${n?a`<${n.game?ha:ga} />`:a`<${Do} code=${t} refusal=${s} />`}
${!i&&a`<p class="offline" role="alert">${r("page-reconnecting")}</p>`}
<//>`}var hl={hand:".hand",pile:".pile",melds:".meld"},Go=(t,e)=>`.${t} [data-card="${e}"]`;function ya(t,e,o){if(t.type==="draw")return jo(t,".stock");if(t.type==="take"){let l=o[o.length-t.count];return e.depth===t.count?jo(t):{key:"tutorial-tap-pile-card",args:{card:l},targets:[Go("pile",l)]}}let n=rt(t),s=e.hand.selected.map(({card:l})=>l),i=s.find(l=>!n.includes(l));if(i)return{key:"tutorial-put-back",args:{card:i},targets:[Go("hand",i)]};let c=n.filter(l=>!s.includes(l));return c.length===0?jo(t):{key:"tutorial-tap-cards",args:{cards:c},targets:c.map(l=>Go("hand",l))}}function jo(t,...e){return{key:"tutorial-tap-button",args:{button:Ts(t)},targets:[`[data-move="${t.type}"]`,...e]}}var ba=({subject:t})=>(t&&hl[t])??"";function Wo(t,e){F(()=>{let o=e?document.querySelectorAll(e):[];for(let n of o)n.setAttribute(t,"");return()=>{for(let n of o)n.removeAttribute(t)}})}function Ce(){let t=rn(xe).session;return{session:t,step:t.step}}function wa({turn:t}){let{session:e,step:o}=Ce(),{pile:n}=o.state.game,s=o.wants&&ya(o.wants,t,n);return Wo("data-pointed",s?.targets.join()??""),Wo("data-shown",ba(o)),F(()=>t.hand.select([]),[o.at]),F(()=>e.toasts.clear(),[t.hand.selected.length]),a`<${Vo} instruction=${s} />`}function Vo({instruction:t}){let{session:e,step:o}=Ce(),n=D();F(()=>n.current.focus(),[o.at]);let s=!o.wants&&o.at+1<o.steps,i=()=>e.checkOnline()&&e.goTo(o.at+1),c=!!(e.remark&&t);return a`<section class="guide paper" aria-label=${r("tutorial-guide")}>
<div>
<p key=${o.at} ref=${n} tabindex="-1" class=${c&&"unseen"}>${S(o.says)}</p>
<p class="remark" role="alert">${e.remark}</p>
<p class="instruction" role="status">${t&&a`<${gl} instruction=${t} />`}</p>
${t&&a`<p class="keys">${r("tutorial-keys")}</p>`}
</div>
${s&&a`<button type="button" class="primary" data-once onClick=${i}>${r("tutorial-next")}</button>`}
</section>`}function gl({instruction:{key:t,args:e}}){return a`<span aria-hidden="true">${r(t,e)}</span>
<span class="unseen">${r(t,e,le)}</span>`}var Jt=class{step=null;events=[];news=[];remark="";toasts={clear:()=>this.#n("")};connection={ask:e=>e.type==="move"?this.#t(e.move):this.#e.connection.ask(e)};#e;constructor(e,o){this.#e=e,this.changed=o,this.moves=new yn(this)}get state(){return this.step?.state??null}checkOnline(){return this.#e.checkOnline()}tell(){this.#n(this.step?.wants?r("tutorial-not-now"):r("tutorial-read-first"))}async send({cards:e}){let o=this.step?.wants;return[{moves:o&&`${[...rt(o)].sort()}`==`${[...e].sort()}`?[o]:[]}]}async goTo(e){let[o]=await this.#e.connection.ask({type:"tutorial",at:e});o.type==="tutorial"?this.#o(o):o.type==="error"&&o.code==="bad_message"&&e>0?this.goTo(0):o.type==="error"&&this.#e.tell(S(o))}async#t(e){let[o]=await this.#e.connection.ask({type:"tutorial",at:this.step?.at,move:e});return o.type==="tutorial"?this.#o(o):o.type==="error"&&this.#n(S(o)),[]}#o(e){e.at!==this.step?.at&&(this.news=this.step&&e.at>0?e.state.events:[],this.events=[...e.at>0?this.events:[],...e.state.events],yl(e.state.room),this.step=e,En(e.at),this.#n(""))}#n(e){this.remark=e,this.changed()}};function yl(t){for(let e of t.seats)e&&(e.name=e.bot?r("tutorial-opponents-name"):r("page-default-name"),e.label=e.name);t.players&&=t.seats.map(e=>e?.label??"")}function bl({from:t,...e}){let o=x(),[,n]=w({}),[s]=w(()=>new Jt(o,()=>n({})));return O(()=>{s.goTo(t)},[]),s.step?a`<${xe.Provider} value=${{session:s}}><${wl} ...${e} /><//>`:a`<${U}>
<p role="status">${r("page-part-loading")}</p>
${b(r("page-back"),e.close)}
<//>`}function wl(t){let{step:e}=Ce(),o=!!e.state.game?.tallies,n=e.at+1===e.steps;return O(()=>{n&&Rn()},[n]),a`<div class="room tutorial ${o?"with-result":Xn(e.state)}">
<header class="bar">
${b(n?r("page-home"):r("tutorial-skip"),t.close,"small quiet")}
<h1>${r("tutorial-progress",{step:e.at+1,steps:e.steps})}</h1>
</header>
<main class=${o?"over":"table"}>
${!o&&a`<${Es} Guide=${wa} />`}
${o&&a`<${vl}>${n&&a`<${xl} ...${t} />`}<//>`}
</main>
</div>`}function vl({children:t}){let{step:e}=Ce(),{room:o,game:n}=e.state,s=o.seats.map(p=>p?.label),i=o.seats.map(p=>p?.face),c=a`<${yt} names=${s} faces=${i} score=${n} isFresh />`,l=a`<ul class="counted">${e.counted.map(kl)}</ul>`;return a`<section class="result" aria-label=${r("page-result")}>
<div class="scroll felt" tabindex="0" role="group" aria-label=${r("page-scores")}>
<div class="hand-result">${e.counted.length?l:c}</div>
</div>
<${Vo} />
${t}
</section>`}function kl({card:t,points:e}){return a`<li>
${oe(t)}<b aria-hidden="true">${V(e)}</b>
<span class="unseen">${r("tutorial-card-points",{card:t,points:V(e)},le)}</span>
</li>`}function xl({play:t,opponents:e,problem:o}){let{session:n}=Ce();return a`<${P} words=${o} />
<footer>
<p class="awaited">${r("tutorial-opponents",{count:e})}</p>
${b(r("tutorial-again"),()=>n.goTo(0))}
${b(r("tutorial-play"),t,"primary")}
</footer>`}export{ri as AllTables,Yc as Bots,So as CardValuesHere,ka as FiguresAtTable,Oi as GamePage,tc as GameStory,Vc as HostControls,Xc as HowToPlay,Ti as LastGame,zc as LearnDialog,ci as LevelBeaten,Aa as Linking,wi as NameDialog,yi as NewGame,vi as NoTable,wc as PastGames,Vr as PlayMyDeal,Pi as PlayersAndInvite,Lc as PracticeArrival,Cc as PracticeResult,io as RecoveryLinkEnded,ai as Rename,Ta as Restored,ac as Review,xc as SavedGame,_c as Scores,Mi as SeatSheet,Xi as ServerPage,Bc as SinceYourTurn,Dc as Standings,dl as Television,Zc as TelevisionOffer,Ba as TurnAlertsOffer,Fa as TurnAlertsSwitch,bl as Tutorial,Fc as UnreadResult,si as Verdict,ki as Waiting,ja as YouAtTable,Ga as YouDialog};
