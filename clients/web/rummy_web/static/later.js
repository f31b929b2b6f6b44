/* Made from clients/web by `make page`. For its libraries, see LICENSES.txt. */
import{$ as dn,$a as Bn,$b as us,A as Ve,Aa as G,Ab as Jn,Ac as Ls,B as Ye,Ba as re,Bb as Qn,Bc as Es,C as sn,Ca as et,Cb as at,D as qe,Da as T,Db as no,E as Ke,Ea as j,Eb as Zn,F as w,Fa as Sn,Fb as it,G as O,Ga as Fe,Gb as es,H as F,Ha as tt,Hb as _e,I as te,Ia as ot,Ib as ct,J as Xe,Ja as _n,Jb as ts,K as rn,Ka as ae,Kb as lt,L as ze,La as An,Lb as os,M as a,Ma as ie,Mb as ns,N as D,Na as He,Nb as ss,O as H,Oa as On,Ob as rs,P as an,Pa as Tn,Pb as as,Q as he,Qa as Ln,Qb as so,R as pe,Ra as En,Rb as pt,S as cn,Sa as Rn,Sb as ut,T as ln,Ta as W,Tb as is,U as ke,Ua as V,Ub as cs,V as pn,Va as In,Vb as ls,W as un,Wa as Cn,Wb as Ae,X as mn,Xa as Nn,Xb as mt,Y as Je,Ya as Pn,Yb as ft,Z as fn,Za as eo,Zb as ps,_ as Zt,_a as to,_b as ye,a as se,aa as $n,ab as Fn,ac as ms,b as $e,ba as hn,bb as U,bc as dt,c as Pe,ca as gn,cb as Me,cc as $t,d as Ge,da as yn,db as fe,dc as fs,e as qo,ea as bn,eb as P,ec as ds,f as Ko,fa as wn,fb as Y,fc as $s,g as Xo,ga as vn,gb as Se,gc as hs,h as Qt,ha as xe,hb as nt,hc as gs,i as zo,ia as y,ib as ne,ic as N,j as Jo,ja as x,jb as Z,jc as ht,k as Qo,ka as kn,kb as Hn,kc as ys,l as Be,la as E,lb as Mn,lc as bs,m as Zo,ma as oe,mb as Un,mc as Oe,n as en,na as C,nb as Dn,nc as ws,o as je,oa as ue,ob as Gn,oc as gt,p as X,pa as L,pb as jn,pc as yt,q as le,qa as Qe,qb as Wn,qc as vs,r as we,ra as xn,rb as oo,rc as ks,s as We,sa as me,sb as Vn,sc as xs,t as z,ta as q,tb as Yn,tc as Ss,u as tn,ua as Ze,ub as qn,uc as _s,v as on,va as K,vb as Kn,vc as As,w as r,wa as ge,wb as st,wc as Os,x as S,xa as J,xb as Xn,xc as Ts,y as ve,ya as b,yb as rt,yc as bt,z as nn,za as M,zb as zn,zc as wt}from"./page.js";function Rs({ladder:e,play:t}){let o=Fe(e).map(n=>{let{name:s,level:i,games:c,wins:l,isNext:p}=n,u=t?b(r("page-ladder-play",{name:s}),()=>t(i),"primary small"):a`<span class="pill">${r("ladder-next")}</span>`;return a`<li class=${H(n.is_beaten&&"beaten",p&&"next")}>
${tt(n)}
<div>
<b>${X([s,ae(i)])}</b>
${!!c&&a`<span>${r("ladder-record",{wins:l,games:c})}</span>`}
<small>${ie(i)}</small>
${p&&u}
</div>
</li>`});return a`<h3>${r("page-ladder")}</h3><ol class="rungs" reversed>${o.reverse()}</ol>`}function ka(){return a`<${ao} person=${y().session.people.seatOwner?.id} />`}function ao({person:e,play:t}){let o=T({type:"figures",person:e}),n=o.replies?.[0];if(!n)return a`<${j}
asking=${o}
working=${r("page-fetching-scores")}
offline=${r("page-scores-when-online")}
/>`;let{overall:s,spells:i}=n;return a`${s?.games?a`<${xa} against=${n.against} overall=${s} />`:a`<p>${r("page-no-game-counted")}</p>`}
<${Rs} ladder=${n.ladder} play=${t} />
<p>${r("figures-reviews",{count:s?.reviewed??0,lost:s?.mean_lost??0})}</p>
${i.length>1&&a`<${Sa} spells=${i} />`}
<p class="aside">${r("figures-what-counts")}</p>`}function xa({against:e,overall:t}){let o=e.find(({opposition:s})=>s==="people"),n={count:t.hands,mean:t.mean_hand,best:t.best_hand};return a`<ul class="own-totals">
${ro(t.games,r("figures-games"))}
${ro(t.wins,r("figures-wins"))}
${ro(t.best_hand,r("page-column-best-hand"))}
</ul>
${o&&a`<p>${X([r("figures-people"),r("ladder-record",o)])}</p>`}
<p>${r("figures-hands",n)}</p>`}var ro=(e,t)=>e!==null&&a`<li><b class="display">${W(e)}</b>${t}</li>`;function Sa({spells:e}){function t(n,s){let i=n[s],c=Math.max(1,...e.map(l=>l[s]??0));return i!==null&&a`<b class=${s} style="--share: ${Math.max(0,i)/c}">${W(i)}</b>`}let o=e.map(n=>[we(n.since),n.games,n.wins,t(n,"mean_hand"),t(n,"mean_lost")]);return _a(["figures-from","figures-games","figures-wins","figures-mean-hand","figures-lost"],o)}function _a(e,t){let o=t.map(([n,...s])=>a`<tr><th scope="row">${n}</th>${s.map(i=>a`<td>${i}</td>`)}</tr>`);return a`<table class="own-figures">
<thead><tr>${e.map(n=>a`<th scope="col">${r(n)}</th>`)}</tr></thead>
<tbody>${o}</tbody>
</table>`}function Is({secret:e,offer:t,leave:o}){let{people:n}=x(),[s,i]=nt(),{problem:c,attempt:l}=Y();async function p(){let h=await n.ask({type:"use_link",secret:e,name:s});if(h.type==="error")return S(h);n.switchTo(h.people[0].id),Ke(!t.person),Pe("new owner",!0),o()}let u=n.all.filter(({id:h})=>h!==t.person).map(h=>h.name),m=t.person?me(t.face):void 0,f=a`<${q} heading=${r("page-become-owner")} picture=${m}>
<p>${r("page-owner-explained")}</p>
<//>`,d=t.person?r("page-yes-i-am",{name:t.name}):r("page-be-owner"),$=[b(r("page-not-now"),o),a`<button class="primary">${d}</button>`];return a`<${U} scene=${f} actions=${$} submit=${()=>l(p)}>
${!t.person&&a`<${Se} value=${s} set=${i} />`}
${u.length>0&&a`<p class="problem">${r("link-shared-device",{names:u})}</p>`}
<${P} words=${c} />
<//>`}function Aa({secret:e}){let{people:t,connection:o}=x(),[n,s]=w(null);async function i(){await t.ready;let[p]=await o.ask({type:"peek_link",secret:e});s(p)}O(()=>{i()},[]),F(()=>(Pe("linking",n?.type==="link_offer"),()=>{Pe("linking",!1)}),[n]);let c=()=>t.showDeviceLink(null);if(n?.type==="link_offer")return a`<${n.makes_owner?Is:Oa} secret=${e} offer=${n} leave=${c} />`;let l=a`<${q}>
${!n&&a`<p role="status">${r("page-checking-link")}</p>`}
${n?.type==="error"&&a`<p class="display" role="alert">${S(n)}</p>`}
<//>`;return a`<${U} scene=${l} actions=${b(r("page-home"),c,n?"primary":"")} />`}function Oa({secret:e,offer:t,leave:o}){let n=x(),{people:s}=n,{name:i}=t,c=s.all.filter(v=>v.id!==t.person&&v.devices.length===1&&(t.is_way_back||!v.is_owner)),l=t.is_way_back?c.find(v=>Ye(v.name,i)):void 0,[p,u]=w(l?.id??null),[m]=w(!!s.withId(t.person)),{problem:f,attempt:d}=Y();async function $(){let v=await s.ask({type:"use_link",secret:e,merged:p});if(v.type==="error")return S(v);s.switchTo(t.person),Ke(!m),s.showDeviceLink(null),n.tell(r("page-device-linked",{name:i}))}function h(v){let A=r("page-merge-me",{other:v.name,name:i});return M(A,p===v.id,I=>u(I?v.id:null))}let g=t.recovery?r("page-recovery-link-of",{name:i}):r("page-link-of",{name:i}),_=a`<${q} heading=${g} picture=${me(t.face)}>
<p>${m?r("page-already-this-device",{name:i}):r("page-link-would-add",{name:i})}</p>
<//>`,k=[b(r("page-not-now"),o),b(r("page-yes-i-am",{name:i}),()=>d($),"primary")];return a`<${U} scene=${_} actions=${k}>
${t.is_way_back?a`<p>${r("link-is-way-back",{name:i})}</p>`:a`<p class="problem">${r("page-only-your-own-link")}</p>`}
${!l&&c.map(h)}
<${P} words=${f} />
<//>`}function Ta({person:e}){let{people:t}=x(),o=a`<span role="alert">${r("announcement-restored",{back_at:e.restored_to})}</span>`,n=()=>t.ask({type:"set_me",person:e.id,seen:!0});return a`<${re} words=${o}>${b(r("page-ok"),n,"small")}<//>`}function io({makeAnother:e}){return a`<${re} words=${a`<span role="alert">${r("notice-recovery-link-ended")}</span>`}>
${b(r("page-make-recovery-link"),e,"small")}
<//>`}var La=2e4,_t=class{person=null;obstacle="";failure="";isKnown=!1;isOn=!1;isBusy=!1;#e=!1;constructor(t){this.session=t}get isTurningOn(){return this.#e&&!this.isOn}get isToBeOffered(){return this.isKnown&&!this.isOn&&St(this.person)!==!1}async refresh(){if(this.isBusy)return;this.#s({isBusy:!0});let{people:t,has_key:o,seat_owner:n}=await this.#r({type:"me"}).catch(()=>({}));if(!t)return this.#s({isBusy:!1});let s=t.find(({id:p})=>p===n)??null,i=await Cs()||Ra(s,o),c=!i&&Notification.permission==="granted"&&kt(s),l=c&&!!s&&xt(s);this.#s({person:s,obstacle:i,isOn:l,isKnown:!0}),this.#e=c,c&&await this.#n(t.filter(kt)).catch(p=>this.#i(p)),this.#o()}turnOn(){return this.#t(!0,async t=>{if(await Notification.requestPermission()!=="granted")throw new Te(await Cs()||r("page-push-not-allowed"));let{tables:o}=await this.#r({type:"tables",person:t.id});if(!o.some(({code:i})=>i===this.session.welcome?.code))throw new Te(r("page-push-needs-own-device"));let s=await this.#a();await this.#n(s.filter(i=>i.id===t.id||kt(i)))})}turnOff(){return this.#t(!1,async t=>{await this.#r({type:"subscribe",person:t.id,subscription:null}).catch(o=>{throw this.isOn=!0,o}),co(t,!1),!(await this.#a()).some(kt)&&await vt(Ia()).catch(()=>{})})}decline(){co(this.person,!1),this.#s({failure:""})}async#t(t,o){if(!this.person||this.isBusy||!this.session.checkOnline())return this.session.changed();this.#e=t,this.#s({isOn:!1,isBusy:!0,failure:""}),await o(this.person).catch(n=>this.#i(n)),this.#o()}#o(){this.#e=!1,this.#s({isBusy:!1})}async#n(t){let{key:o}=await this.#r({type:"push_key"}),n=await Ns(),s=await vt(n.getSubscription()),i=t.some(f=>St(f)===s?.endpoint&&!xt(f)),c=!!s&&!i&&Ca(s)===o;c||this.#s({isOn:!1}),s&&!c&&await vt(s.unsubscribe());let l=await vt(n.subscribe({userVisibleOnly:!0,applicationServerKey:o})),{endpoint:p="",keys:u={}}=l.toJSON(),m={endpoint:p,p256dh:u.p256dh,auth:u.auth,language:qe};for(let f of t)St(f)===p&&xt(f)&&!Na(f)||(await this.#r({type:"subscribe",person:f.id,subscription:m}),co(f,p),$e(`push language ${f.id}`,qe));this.#s({isOn:!0,failure:""})}async#a(){return(await this.#r({type:"me"})).people}async#r(t){let[o]=await this.session.connection.ask(t);if(o.type==="error")throw new Te(S(o));return o}#i(t){let o=t instanceof Te?t.message:r("page-push-service-failed");this.#s({failure:o})}#s(t){Object.assign(this,t),this.session.changed()}},Te=class extends Error{};async function Cs(){return isSecureContext?!(await Qt)?.pushManager||!("Notification"in window)?"standalone"in navigator&&!navigator.standalone?Ea():r("page-push-not-in-browser"):Notification.permission==="denied"?r("page-push-blocked"):"":r("page-push-needs-https")}function Ea(){let e=r("page-push-needs-installing"),[,t,o]=navigator.userAgent.match(/(?:OS |Version\/)(\d+)[._](\d+)/)?.map(Number)??[];return t<17||t===17&&o<2?`${e} ${r("page-push-needs-linking")}`:e}function Ra(e,t){return e?"":t?r("page-push-needs-own-device"):r("page-push-needs-cookie")}async function Ns(){return(await Qt).pushManager}async function Ia(){await(await(await Ns()).getSubscription())?.unsubscribe()}function vt(e){return new Promise((t,o)=>{let n=setTimeout(o,La);e.then(t,o).finally(()=>clearTimeout(n))})}function Ca(e){let t=new Uint8Array(e.options.applicationServerKey??new ArrayBuffer(0));return btoa(String.fromCharCode(...t)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}var xt=e=>e.devices.some(t=>t.is_this&&t.is_subscribed),Na=e=>se(`push language ${e.id}`,"")!==qe,kt=e=>!!e&&!!(St(e)??xt(e)),St=e=>se(`push ${e?.id??"nobody"}`,null),co=(e,t)=>$e(`push ${e?.id??"nobody"}`,t);var Ps;function Bs(){let{session:e}=y();return Ps??=new _t(e),Ps}function Pa(e){let{session:t,room:o}=y(),{welcome:n}=t,s=at(),i=e.person?.id;no(()=>{i&&!document.hidden&&zo(o.code,i)},[o.code,i]),O(()=>{s&&e.refresh()},[n,s,Be.tag]),no(()=>{s&&e.obstacle&&!document.hidden&&e.refresh()},[s])}function Ba(){let{session:e,game:t,isMyTurn:o}=y(),n=Bs();Pa(n);let s=o||e.notebook.unread||t?.tallies;if(!at()||!n.isToBeOffered||s)return null;if(n.isTurningOn)return a`<${re} kind="suggestion" words=${r("page-push-turning-on")} />`;let i=n.obstacle||n.failure;return i?a`<${re} kind="suggestion" words=${i}>
${b(r("page-ok"),()=>n.decline(),"small")}
<//>`:a`<${re} kind="suggestion" words=${r("page-push-offer")}>
<span class="buttons">
${b(r("page-push-accept"),()=>n.turnOn(),"small")}
${b(r("page-push-decline"),()=>n.decline(),"small")}
</span>
<//>`}function Fa(){let e=Bs();if(!at()||!e.isKnown)return null;let t=e.isTurningOn?r("page-push-turning-on"):e.obstacle||e.failure;return a`<fieldset class="turn-alerts" disabled=${!!e.obstacle} aria-busy=${e.isBusy}>
${M(r("page-push-switch"),e.isOn,o=>o?e.turnOn():e.turnOff())}
<p class="aside" role="status">${t}</p>
</fieldset>`}var Ha=2e3;function Fs({person:e,done:t}){let o=x(),{url:n,endsAt:s,problem:i,makeAnother:c}=Us(e,!1),[l]=w(e.devices.length),p=e.devices.length>l,u=Date.now()>s;if(O(()=>{if(p)return o.tell(r("page-device-added")),t();if(u)return;let $=setInterval(()=>o.online&&o.people.ask({type:"me"}),Ha);return()=>clearInterval($)},[p,u]),!n)return a`<${Ms} problem=${i} />`;if(u)return a`<p role="status">${r("page-device-link-expired")}</p>
${b(r("page-make-another-link"),c,"primary")}`;let m=We(s/1e3),f=a`<code>rummy link ${n}</code>`;return a`<p>${r("page-add-device-how",{time:m})}</p>
<${ye} link=${n} />
<p class="aside">${r("page-add-device-by-pasting")}</p>
<p class="aside">${nn("page-add-terminal","command",f)}</p>`}function Hs({person:e}){let{url:t,problem:o}=Us(e,!0);if(!t)return a`<${Ms} problem=${o} />`;let n=`${r("page-recovery-file",{name:e.name})}
${t}
`,s=`data:text/plain;charset=utf-8,${encodeURIComponent(n)}`;return a`<p>${r("page-recovery-link-how")}</p>
<${ye} link=${t} />
<a class="button" download="rummy-recovery-link.txt" href=${s}>${r("page-save-as-file")}</a>`}function Ms({problem:e}){let{online:t}=x();return e?a`<${P} words=${e} />`:a`<p role="status">${t?r("page-making-link"):r("page-link-when-online")}</p>`}function Us(e,t){let o=x(),[n,s]=w({url:"",endsAt:1/0,problem:""});async function i(){let[l]=await o.connection.ask({type:"make_link",person:e.id,recovery:t});if(l.type==="error"&&s({...n,url:"",problem:S(l)}),l.type!=="link")return;let p=mt(l);s({url:p,endsAt:Date.now()+1e3*(l.seconds??1/0),problem:""}),await o.people.ask({type:"me"})}let c=te(!1);return O(()=>{c.current||!o.online||(c.current=!0,i())},[o.online]),{...n,makeAnother:i}}function Ds({person:e}){let t=x(),[o,n]=w("");async function s(c){n(c);let l=await t.people.ask({type:"set_me",person:e.id,face:c});n(p=>p===c?"":p),l.type==="error"&&t.tell(S(l))}let i=kn.map(c=>{let l=r("page-face",{face:c});return a`<label title=${l}>
<input type="radio" name="face" aria-label=${l} checked=${c===(o||e.face)}
onChange=${()=>s(c)} />
${E(c)}
</label>`});return a`<div class="face-chooser" role="radiogroup" aria-label=${r("page-your-face")}>${i}</div>`}var Ma={iphone:"page-device-iphone",ipad:"page-device-ipad",android:"page-device-android",mac:"page-device-mac",windows:"page-device-windows",linux:"page-device-linux",terminal:"page-device-terminal",other:"page-device-other"},Ua=["iphone","ipad","android"],Da={add:{title:"page-add-device",Content:Fs},recovery:{title:"page-make-recovery-link",Content:Hs},figures:{title:"page-figures",Content:({person:e,play:t})=>a`<${ao} person=${e.id} play=${t} />`}};function Ga({firstPage:e,play:t,close:o}){let n=x();return a`<${Z} title=${r("page-you")} close=${o}>
<${Gs} firstPage=${e} play=${t} close=${o} toasts=${a`<${ke} session=${n} />`} />
<//>`}function ja(){let{state:e,people:t}=x();function o(n){Xo(),t.choose(n),Zt(hn(e?.room.code??"",null,n))}return a`<${Ze} choose=${o} /><${Gs} />`}function Gs({firstPage:e="",play:t,close:o,toasts:n}){let s=x(),{people:i}=s,[c]=w(i.current?.id),[l,p]=w(e);O(()=>{i.refresh()},[]);let u=i.withId(c);if(!u)return a`<p role="status">${r("goodbye-signed-out")}</p>`;let m=()=>p("");if(l){let{title:k,Content:v}=Da[l];return a`<h3>${r(k)}</h3>
<${v} person=${u} done=${m} play=${t} />
<footer>${n}${b(r("page-back"),m)}</footer>`}let f=async(k,v)=>{let A=!!s.state,I=await i.ask(k);if(I.type==="error"&&I.code!=="no_such_person")return s.tell(S(I));if(sn(u.id,u.name),A)return Zt(document.baseURI);o?.(),s.tell(v),await i.refresh()},d=async k=>{if(!s.checkOnline()||!confirm(Wa(u,k)))return;let v={type:"sign_out",person:u.id,device:k.id};if(k.is_this)return f(v,r("goodbye-signed-out"));let A=await i.ask(v);A.type==="error"&&s.tell(S(A))},$=()=>{!s.checkOnline()||!confirm(r("page-confirm-forget-me",{name:u.name}))||f({type:"forget_me",person:u.id},r("page-forgotten"))},h=()=>{u.has_recovery_link&&!confirm(r("page-confirm-replace-recovery-link"))||p("recovery")},g=u.devices.map(k=>a`<${Ya} person=${u} device=${k} signOut=${d} />`),_=u.has_recovery_link?r("page-replace-recovery-link"):r("page-make-recovery-link");return a`<${Va} key=${u.name} person=${u} />
<${Ds} person=${u} />
${u.has_figures&&ge(L("chart"),r("page-figures"),()=>p("figures"))}
<h3>${r("page-your-devices")}</h3>
<ul class="devices">${g}</ul>
${u.is_recovery_link_ended&&a`<${io} makeAnother=${h} />`}
${!u.is_recovery_link_ended&&ge(L("key"),_,h)}
<div class="inline">
<p class="aside">${r("page-forgetting-keeps-games")}</p>
${b(r("page-forget-me"),$,"small danger")}
</div>
<footer>${n}${b(r("page-add-device"),()=>p("add"),"primary")}</footer>`}function Wa(e,t){let{name:o,devices:n,has_recovery_link:s}=e,i={name:o,device:js(e,t),note:Ws(t)};return n.length>1?r("page-confirm-sign-out",i):s?r("page-confirm-sign-out-last"):r("page-confirm-sign-out-for-good")}function Va({person:e}){let t=x(),[o,n]=w(e.name),{problem:s,attempt:i}=Y();async function c(){let l=await t.people.ask({type:"set_me",person:e.id,name:o});if(l.type==="error")return S(l);t.tell(r("page-renamed"))}return a`<form onSubmit=${pe(()=>i(c))}>
<div class="field-and-button own-name">
${E(e.face)}
<${ne} label=${r("page-your-name")} value=${o} set=${n} />
${o!==e.name&&a`<button>${r("page-change-name")}</button>`}
</div>
<${P} words=${s} />
</form>`}function js({devices:e},t){let o=e.filter(({kind:s})=>s===t.kind),n=r(Ma[t.kind]);return o.length>1?r("page-device-numbered",{kind:n,number:o.indexOf(t)+1}):n}function Ws(e){return e.is_this?r("page-this-device"):r("page-device-dates",{added:z(e.added_at),seen:we(e.seen_at)})}function Ya({person:e,device:t,signOut:o}){return a`<li class="inline">
${L(Ua.includes(t.kind)?"device":"screen")}
<p>${js(e,t)}<small>${Ws(t)}</small></p>
${b(r("page-sign-out"),()=>o(t),"small")}
</li>`}var qa=e=>e/2**32|0,Ka=e=>e>>>0;function Vs(e,t,o,n){let s=qa(o),i=Ka(o);e.setUint32(t,n?i:s,n),e.setUint32(t+4,n?s:i,n)}function Ys(e){return e instanceof Uint8Array||ArrayBuffer.isView(e)&&e.constructor.name==="Uint8Array"&&"BYTES_PER_ELEMENT"in e&&e.BYTES_PER_ELEMENT===1}var At=e=>e?`"${e}" `:"";function Ue(e,t=""){if(typeof e!="number")throw new TypeError(At(t)+"expected number, got "+typeof e);if(!Number.isSafeInteger(e)||e<0)throw new RangeError(At(t)+"expected integer >= 0, got "+e);return e}function qs(e,t=""){if(typeof e!="boolean")throw new TypeError(At(t)+"expected boolean, got type="+typeof e);return e}function lo(e,t,o=""){if(Ys(e)&&(t===void 0||e.length===t))return e;t!==void 0&&Ue(t,"length");let n=Ys(e),s=t!==void 0?` of length ${t}`:"",i=n?`length=${e.length}`:`type=${typeof e}`,c=At(o)+"expected Uint8Array"+s+", got "+i;throw n?new RangeError(c):new TypeError(c)}function po(e,t=!0){if(t!==!0&&t!==!1)throw new TypeError('"checkFinished" expected boolean, got type='+typeof t);if(e.destroyed)throw new Error("hash was destroyed");if(t&&e.finished)throw new Error("digest() was already called")}function Ks(e,t){lo(e,void 0,"output");let o=t.outputLen;if(!(e.length>=o))throw new RangeError('"output" expected length >= '+o)}function uo(e){return new DataView(e.buffer,e.byteOffset,e.byteLength)}function Xs(e,t,o,n=!1){let s=Uint8Array.prototype,i=Object.getPrototypeOf,c=ArrayBuffer.isView,l=Object.prototype.hasOwnProperty,p=Object.getOwnPropertyDescriptor(i(s),Symbol.toStringTag).get;return Object.freeze(Object.assign((m,f)=>n&&f!==void 0||!c(m)||i(m)!==s||p.call(m)!=="Uint8Array"||l.call(m,"length")||l.call(m,"buffer")||l.call(m,"byteOffset")||l.call(m,"byteLength")||m.length>t?e(m,f):o(m,m.length),e))}function Xa(e,t,o){let n=t(void 0);return e.outputLen=n.outputLen,e.blockLen=n.blockLen,e.canXOF=n.canXOF,e.create=s=>t(s),o&&Object.assign(e,o),Object.freeze(e)}function zs(e,t){return Xa((n,s)=>{let i=e(s);try{return i.update(n).digest()}catch(c){throw i.destroy(),c}},e,t)}var Js=e=>({oid:Uint8Array.from([6,9,96,134,72,1,101,3,4,2,e])});var Ot=class{blockLen;outputLen;canXOF=!1;padOffset;isLE;buffer;view;finished=!1;length=0;pos=0;destroyed=!1;constructor(t,o,n,s){Ue(t,"blockLen"),Ue(o,"outputLen"),Ue(n,"padOffset"),qs(s,"isLE"),this.blockLen=t,this.outputLen=o,this.padOffset=n,this.isLE=s,this.buffer=new Uint8Array(t),this.view=uo(this.buffer)}update(t){po(this),lo(t);let{view:o,buffer:n,blockLen:s}=this,i=t.length,c=!1;for(let l=0;l<i;){let p=Math.min(s-this.pos,i-l);if(p===s){if(i-l<2*s&&t.byteLength-l>=s){n.set(i===s?t:t.subarray(l,l+s)),this.process(o,0),n.fill(0),l+=s,c=!0;continue}let u=uo(t);for(;s<=i-l;l+=s)this.process(u,l);c=!0;continue}n.set(l===0&&p===i?t:t.subarray(l,l+p),this.pos),this.pos+=p,l+=p,this.pos===s&&(this.process(o,0),this.pos=0,c=!0)}return this.length+=t.length,c&&this.roundClean(),this}digestInto(t){po(this),Ks(t,this),this.finished=!0;let{buffer:o,view:n,blockLen:s,isLE:i}=this,{pos:c}=this;o[c++]=128,o.fill(0,c),this.padOffset>s-c&&(this.process(n,0),o.fill(0)),Vs(n,s-8,this.length*8,i),this.process(n,0),this.roundClean();let l=this.outputLen,p=l/4,u=this.get();if(l%4||p>u.length)throw new Error("invalid outputLen");for(let m=0,f=0;m<p;m++,f+=4){let d=u[m];i?(t[f]=d,t[f+1]=d>>>8,t[f+2]=d>>>16,t[f+3]=d>>>24):(t[f]=d>>>24,t[f+1]=d>>>16,t[f+2]=d>>>8,t[f+3]=d)}}digest(){let{buffer:t,outputLen:o}=this;this.digestInto(t);let n=t.slice(0,o);return this.destroy(),n}_cloneIntoMeta(t){let{buffer:o,length:n,finished:s,destroyed:i,pos:c}=this;return t.destroyed=i,t.finished=s,t.length=n,t.pos=c,c&&t.buffer.set(o),t}clone(){return this._cloneInto()}};function mo(e,t,o){let n=0;for(let s=2,i=0;i<e.length;s++){let c=2;for(;s%c;)c++;if(c===s){let l=t(s)%1*4294967296|0;e[i++]=l,n=(n<<5)-n+l|0}}if(n!==o)throw new Error("invalid SHA2 constants");return e}var fo=mo(new Uint32Array(8),Math.sqrt,-1516613119);var Qs=mo(new Int32Array(64),Math.cbrt,-366505483),Tt=new Int32Array(new ArrayBuffer(64)),$o=!1;function za(e,t,o){e[t]=o>>>24,e[t+1]=o>>>16,e[t+2]=o>>>8,e[t+3]=o}var Ja=new Int32Array(8);function Zs(e,t){let o=e[0],n=e[1],s=e[2],i=e[3],c=e[4],l=e[5],p=e[6],u=e[7],m=0,f=0;for(let d=0;d<64;d+=2){let $=d&15,h=t[$];if(d>=16){let k=t[$+1&15],v=t[$+14&15];h=(h+((k>>>7|k<<25)^(k>>>18|k<<14)^k>>>3)|0)+(t[$+9&15]+((v>>>17|v<<15)^(v>>>19|v<<13)^v>>>10)|0)|0,t[$]=h}m=((u+Qs[d]|0)+h|0)+(p^c&(l^p))|0,m=m+((c>>>6|c<<26)^(c>>>11|c<<21)^(c>>>25|c<<7))|0,f=((o>>>2|o<<30)^(o>>>13|o<<19)^(o>>>22|o<<10))+(o&n^s&(o^n))|0,u=p,p=l,l=c,c=i+m|0,i=s,s=n,n=o,o=m+f|0;let g=d+1&15,_=t[g];if(d>=16){let k=t[g+1&15],v=t[g+14&15];_=(_+((k>>>7|k<<25)^(k>>>18|k<<14)^k>>>3)|0)+(t[g+9&15]+((v>>>17|v<<15)^(v>>>19|v<<13)^v>>>10)|0)|0,t[g]=_}m=((u+Qs[d+1]|0)+_|0)+(p^c&(l^p))|0,m=m+((c>>>6|c<<26)^(c>>>11|c<<21)^(c>>>25|c<<7))|0,f=((o>>>2|o<<30)^(o>>>13|o<<19)^(o>>>22|o<<10))+(o&n^s&(o^n))|0,u=p,p=l,l=c,c=i+m|0,i=s,s=n,n=o,o=m+f|0}e[0]=o+e[0]|0,e[1]=n+e[1]|0,e[2]=s+e[2]|0,e[3]=i+e[3]|0,e[4]=c+e[4]|0,e[5]=l+e[5]|0,e[6]=p+e[6]|0,e[7]=u+e[7]|0}function Qa(e,t,o,n,s,i){i.set(o);for(let l=0;;l+=64){let p=Math.min(64,Math.max(0,t-l)),u=0;for(;u+4<=p;u+=4){let $=l+u;s[u>>>2]=e[$]<<24|e[$+1]<<16|e[$+2]<<8|e[$+3]}for(let $=u>>>2;$<16;$++)s[$]=0;let m=0,f=24;for(;u<p;u++,f-=8)m|=e[l+u]<<f;t>=l&&p<64&&(s[u>>>2]=m|128<<f);let d=t-l<56;if(d&&(s[15]=t*8),Zs(i,s),d)break}let c=new Uint8Array(n);for(let l=0;l<n;l+=4)za(c,l,i[l>>>2]);return c}function Za(e,t,o,n){let s=!$o,i=s?Tt:new Int32Array(16),c=s?Ja:new Int32Array(8);s&&($o=!0);try{return Qa(e,t,o,n,i,c)}finally{for(let l=0;l<16;l++)i[l]=0;for(let l=0;l<8;l++)c[l]=0;s&&($o=!1)}}function ei(e,t){let o=e.outputLen;return Xs(e,119,(n,s)=>Za(n,s,t,o))}var ho=class extends Ot{S;constructor(t,o){super(64,t,8,!1);let n=new Int32Array(8);n.set(o),this.S=n}get(){return this.S}_cloneInto(t){return(t||=new this.constructor).S.set(this.S),this._cloneIntoMeta(t)}process(t,o){for(let n=0;n<16;n++,o+=4)Tt[n]=t.getInt32(o,!1);Zs(this.S,Tt)}roundClean(){for(let t=0;t<16;t++)Tt[t]=0}destroy(){this.destroyed=!0,this.buffer.fill(0);for(let t=0;t<8;t++)this.S[t]=0}},go=class extends ho{constructor(){super(32,fo)}};var Lt=ei(zs(()=>new go,Js(1)),fo);var er=2**32,yo=e=>Uint8Array.from(e.match(/../g)??[],t=>Number.parseInt(t,16)),sr=e=>qo(Lt(yo(e))),Et=class{constructor(t,o){let n=new bo(o);this.seats=o.entropy.length,this.each=oi(t,this.seats),this.deck=n.shuffled(ti(t,this.seats)),this.reshuffle=t.stock_out==="reshuffle"?n.shuffled([...this.deck.keys()]):[],this.firstDealer=n.below(this.seats)}endsAs(t,o){return!!this.#e(o)?.every((n,s)=>tr(n,t[s]))}explains({events:t,own:o}){let n=this.#e(t);return!!n&&(!o||tr(n[o.seat]??[],o.cards))}#e([t,...o]){let n=new wo(this.deck,this.reshuffle,this.seats,this.each);return t?.type!=="dealt"||t.upcard!==n.pile[0]||t.each!==this.each||t.hand===1&&t.dealer!==this.firstDealer?null:o.every(s=>n.follow(s))?n.hands:null}},rr=(e,t)=>e.decks??(t>=e.two_decks_from?2:1);function ti(e,t){let n=[...[...Qo].flatMap(s=>[...Jo].map(i=>i+s)),...Array(e.jokers).fill("XX")];return rr(e,t)===2?[...n,...n]:n}function oi(e,t){return e.deal?e.deal:t===2?13:t<=4||rr(e,t)===2?7:6}function tr(e,t){return[...e].sort().join()===[...t].sort().join()}function*ni({secret:e,entropy:t}){let o=t.map(yo).flatMap(i=>[i.length,...i]),n=Lt(Uint8Array.of(...yo(e),...o)),s=Uint8Array.of(...n,0,0,0,0);for(let i=0;;i++){new DataView(s.buffer).setUint32(n.length,i);let c=new DataView(Lt(s).buffer);for(let l=0;l<c.byteLength;l+=4)yield c.getUint32(l)}}var bo=class{constructor(t){this.words=ni(t)}below(t){let o=er-er%t,n=this.words.next().value;for(;n>=o;)n=this.words.next().value;return n%t}shuffled(t){let o=[...t];for(let n=o.length-1;n>0;n--){let s=this.below(n+1);[o[n],o[s]]=[o[s],o[n]]}return o}},wo=class{constructor(t,o,n,s){this.reshuffle=o,this.stock=[...t],this.hands=Array.from({length:n},()=>this.stock.splice(0,s)),this.pile=this.stock.splice(0,1)}follow(t){return t.type==="dealt"||"seat"in t&&!this.hands[t.seat]?!1:t.type==="drew"?this.#e(t.seat,t.card):(t.type==="reshuffled"&&this.#t(),t.type==="took"&&`${this.pile.splice(-t.cards.length)}`!=`${t.cards}`?!1:(t.type==="discarded"&&this.pile.push(t.card),t.type==="undone"&&t.event.type==="took"&&this.pile.push(...t.event.cards),"seat"in t?this.#o(t.seat,ar(t)):!0))}#e(t,o){let n=this.stock.shift();return!n||o&&o!==n?!1:(this.hands[t].push(n),!0)}#t(){let t=this.pile.splice(0,this.pile.length-1);this.stock=this.reshuffle.filter(o=>o<t.length).map(o=>t[o])}#o(t,{gained:o,spent:n}){let s=this.hands[t];s.push(...o.map(or));for(let i of n){let c=s.indexOf(or(i));if(c<0)return!1;s.splice(c,1)}return!0}},or=e=>e.slice(0,2);function ar(e){switch(e.type){case"took":return{gained:e.cards,spent:[]};case"melded":case"laid_off":return{gained:[],spent:e.cards};case"discarded":return{gained:[],spent:[e.card]};case"swapped":return{gained:["XX"],spent:[e.card]};case"undone":{let{gained:t,spent:o}=ar(e.event);return{gained:o,spent:t}}default:return{gained:[],spent:[]}}}function ir(e,t,o,n,s){if(!(o.length>0&&t.entropy.length===o.length)||![null,sr(t.secret)].includes(s.commitment))return"failed";let c=new Et(e,t);return!c.endsAs(o,n)||!s.sightings.every(p=>c.explains(p))?"failed":s.commitment&&!s.wasRedrawn&&t.entropy.includes(s.entropy)?"checked":"unchecked"}function si({recap:e}){let t=x(),{rules:o,proof:n,final:s,events:i}=e;if(!n)return null;let c=s.tallies?.map(u=>u.held)??[],l=ir(o,n,c,i,t.notebook.noteOn(e));if(l==="failed")return a`<p class="verdict failed" role="alert">${r("page-deal-check-failed")}</p>`;let p=r(l==="checked"?"page-deal-checked":"page-deal-unchecked");return a`<button type="button" class="verdict icon-button ${l}" title=${p} onClick=${()=>t.tell(p)}>
${L("tick")}<span class="unseen">${p}</span>
</button>`}function ri({tables:e,close:t}){O(()=>{e.length||t()},[e.length]);let o=e.map(n=>a`<${jn} key=${n.code} table=${n}>
${K("close",r("page-remove-game",{code:n.code}),n.remove)}
<//>`);return a`<${N} title=${r("page-your-games")} kind="brief" close=${t}>
<ul class="your-tables">${o}</ul>
<//>`}function ai({open:e}){let{member:t}=y();return a`<${vo}
label=${r("page-name-at-table")}
current=${t?.name??""}
requestFor=${o=>({type:"rename",name:o})}
saved=${()=>e("")}
required
/>`}function vo({label:e,current:t,required:o=!1,savesOnLeaving:n,requestFor:s,saved:i}){let{session:c}=y(),[l,p]=w(null),{problem:u,attempt:m}=Y(),f=l??t;async function d(){if(!c.checkOnline())return;let[$]=await c.connection.ask(s(f));if($.type==="error")return ve($);p(null),c.tell(r("page-name-saved")),i?.()}return a`<form class="naming" onSubmit=${pe(()=>m(d))}>
<div class="inline">
<${ne} label=${e} value=${f} set=${p} required=${o} takesFocus=${!1}
aria-invalid=${!!u} onChange=${()=>n&&m(d)} />
<button class=${n?"":"primary"}>${r("page-save-name")}</button>
</div>
<${P} words=${u} />
</form>`}var cr={table_name:"",slow:!1,turn_days:null},ii=[null,1,2,3,7];function lr({choices:e,set:t}){let o=n=>t({...e,...n});return a`<${ne}
label=${r("page-table-name")}
value=${e.table_name}
set=${n=>o({table_name:n})}
required=${!1}
takesFocus=${!1}
/>
<${ur} pace=${e} change=${o} />`}function pr(){let{session:e,room:t,can:o}=y();return o("set_up")?a`<${vo}
label=${r("page-table-name")}
current=${t.name??""}
requestFor=${n=>({type:"set_up",table_name:n})}
savesOnLeaving
/>
<${ur} pace=${t} change=${n=>e.send({type:"set_up",...n})} />`:null}function ur({pace:{slow:e,turn_days:t},change:o}){let n=[...new Set([...ii,t])].map(s=>[s,s?r("page-days",{days:s}):r("page-no-limit")]);return[M(r("page-slow-game"),e,s=>o({slow:s})),e&&G(r("page-days-for-turn"),t,n,s=>o({turn_days:s}))]}function de({label:e,value:t,choices:o,set:n,hidesLabel:s}){let i=ze(),c=o.map(([l,p])=>a`<label>
<input type="radio" name=${i} checked=${l===t} onChange=${()=>n(l)} />${p}
</label>`);return a`<div class="field">
${!s&&a`<span aria-hidden="true">${e}</span>`}
<div class="segmented" role="radiogroup" aria-label=${e}>${c}</div>
</div>`}function mr({value:e,set:t}){let o=Fe(x().people.current?.ladder),n=ze(),s=o.map(c=>a`<label class=${fr(c,e)} style="--place: ${c.place}">
${dr(c)}
<input type="radio" name=${n} aria-label=${ae(c.level)} checked=${c.level===e}
onChange=${()=>t(c.level)} />
</label>`),i=o.find(({level:c})=>c===e);return a`<div class="ladder">
<div class="stairs" role="radiogroup" aria-label=${r("page-bots-level")}>${s}</div>
${i&&$r(i.name,i)}
</div>`}function ci(){let{session:e,room:t}=y(),o=e.people.seatOwner?.id,s=T({type:"figures",person:o??""},o,p=>o?e.connection.ask(p):Promise.resolve([])).replies?.[0],i=Fe(s?.ladder).map(p=>({...p,is_beaten:p.is_beaten||p.level===t.beaten,isNext:!1})),c=i.map(p=>a`<li class=${fr(p,t.next_level)} style="--place: ${p.place}">${dr(p)}</li>`),l=i.find(({level:p})=>p===t.next_level);return a`<section class="ladder just-climbed">
<h3>${ot("ladder-won",`${t.beaten}`)}</h3>
<ol class="stairs" aria-hidden="true">${c}</ol>
${l?$r(r("page-ladder-next",l),l):a`<p>${r("ladder-top")}</p>`}
</section>`}var fr=({level:e,isNext:t},o)=>H(e===o&&"marked",t&&"next"),dr=e=>a`${tt(e)}<b aria-hidden="true">${e.place+1}</b>`;function $r(e,{level:t,isNext:o,is_beaten:n}){let s=n?r("ladder-beaten"):o&&r("ladder-next");return a`<p aria-live="polite">
<b>${X([e,ae(t)])}</b>${s&&a`<span class="pill">${s}</span>`}
<small>${ie(t)}</small>
</p>`}var ko=["relaxed","normal","fast"];function li(e,t){return G(r("page-bot-pace"),e,ko.map(o=>[o,r("page-pace",{pace:o})]),t)}function hr({label:e,level:t,isExplained:o,set:n}){let s=(y().session.catalogue?.bots??[]).map(c=>[c,ae(c)]);return t||s.unshift([null,r("page-level-mixed")]),G(e,t,s,c=>c&&n(c),o?ie(`${t}`):"")}function Rt(){let{session:e,room:t,game:o}=y(),n=t.seats.flatMap((c,l)=>c?.bot?{...c,seat:l}:[]),s=n.some(({bot:c})=>c!==t.bots),i=n.map(({label:c,bot:l,seat:p})=>a`<${hr} label=${r("page-level-of",{name:c})} level=${l}
isExplained=${s} set=${u=>e.send({type:"add_bot",seat:p,level:u})} />`);return[li(t.bot_pace,c=>hs(e,t,{bot_pace:c})),a`<${hr} label=${r("page-bots-level")} level=${s?null:t.bots}
isExplained=${!s} set=${c=>gs(e,t,c)} />`,o&&n.length>1&&i]}var It=(e,t)=>Object.keys({...e,...t}).filter(o=>e[o]!==t[o]),ce=(e,t)=>!It(e,t).length;function xo({hands:e,target:t,...o}){return[{...e&&{hands:e},...t&&{target:t}},o]}function De({presets:e,preset_texts:t}){return[...t.map(({name:o,title:n,line:s})=>({name:S(n),line:S(s),options:e[o],preset:o})),...Mn().map(o=>({...o,line:r("page-your-own-rules")}))]}function gr(e,t){return e.flatMap(o=>{let[n,s]=xo(o.options);if(!ce(n,{}))return o.preset?[]:o;let i=ce(s,{})?r("page-no-house-rules"):o.line;return{...o,line:i,options:{...t,...s}}})}function yr(e,t){let o=i=>It(i.options,t).length,[n]=[...e].sort((i,c)=>o(i)-o(c)),s=te(n);return o(n)||(s.current=n),s.current}var Le=e=>S(e.label??e),be=(e,t)=>e[t.name]??t.default,Ct=(e,t)=>e.options.find(o=>o.name===t);function Nt({form:e,option:t}){let o=r("page-put-back",{label:Le(t)}),n=be(e.before,t);return a`<button type="button" class="icon-button put-back" aria-label=${o} title=${o}
disabled=${be(e.options,t)===n} onClick=${()=>e.change({[t.name]:n})}>${L("undo")}</button>`}function Pt({form:e,option:t,shown:o}){let{least:n,most:s}=t,i=D(),[c,l]=w(null),[p,u]=w("");function m($){i.current?.setCustomValidity($),u($)}function f(){l(null),m("")}F(f,[o]);async function d($){let h=pi($),g=!$.trim();if(!g&&!(h>=n&&h<=s))return m(r("page-number-range",{least:n,most:s}));m("");let _=await e.change({[t.name]:g?t.default:h});_?m(_):g&&f()}return a`<span class="number">
<input ref=${i} inputmode="numeric" autocomplete="off" aria-label=${Le(t)} aria-invalid=${!!p}
placeholder=${r("page-rule-auto")} value=${c??o??""} onInput=${he(l)} onChange=${he(d)} />
${p&&a`<small class="problem" role="alert">${p}</small>`}
</span>`}function pi(e){let t=dn(e).trim().replace(/[,. \u066c](?=\d{3}\b)/g,"");return/^\d+$/.test(t)?Number(t):Number.NaN}function So(){let{room:e}=y();return a`<${_o} options=${e.options} seats=${e.seats.length} />`}function _o({options:e,seats:t}){let o=x(),{preview:n}=it(e,t);return n?a`<${Ao} rows=${n.card_values} />`:a`<p role="status">${o.online?r("page-part-loading"):r("page-values-when-online")}</p>`}function Ao({rows:e,form:t}){let o=e.map(({label:n,cards:s,tabled:i,held:c,is_redundant:l})=>{let p=t&&i.option&&i.option===c?.option;return(t||!l)&&a`<tr key=${n.key}>
<th scope="row">${ue(s)}${S(n)}</th>
<td colspan=${p?2:1}><${br} worth=${i} form=${t} /></td>
${!p&&a`<td>${c&&a`<${br} worth=${c} form=${t} />`}</td>`}
</tr>`});return a`<table class="card-values">
<tr><td /><th>${r("page-values-tabled")}</th><th>${r("page-values-held")}</th></tr>
${o}
</table>`}function br({worth:{least:e,most:t,option:o},form:n}){let s=e===t?`${e}`:Zo(`${e}\u2013${t}`);if(!n||!o)return s;let i=Ct(n.catalogue,o),c=i.values.find(({value:p})=>p!==be(n.options,i)),l=i.least===null?a`<button type="button" aria-label="${Le(i)}: ${s}"
onClick=${()=>n.change({[o]:c?.value??null})}>${s}</button>`:a`<${Pt} form=${n} option=${i} shown=${s} />`;return a`<div>${l}<${Nt} form=${n} option=${i} /></div>`}function wr({sets:e,...t}){let{catalogue:o,options:n,preview:s}=t,{name:i,options:c}=yr(e,n),l={...t,before:c},p=It(c,n),u=s?.card_values??[],m=u.flatMap(({tabled:h,held:g})=>[h.option,g?.option]),f=h=>!m.includes(h)&&(h in n||h in c||!s?.idle_options.includes(h)),d=o.groups.map(({title:h,options:g},_)=>{let k=g.filter(A=>p.includes(A)).length,v=g.filter(f).map(A=>a`<${ui} key=${A} form=${l} option=${Ct(o,A)} />`);return a`<details class="fold" open=${_===0}>
<summary>${S(h)} ${k>0&&a`<mark>${r("page-rules-changed",{count:k})}</mark>`}</summary>
${g.some(A=>m.includes(A))&&a`<${Ao} rows=${u} form=${l} />`}
${v}
</details>`}),$=p.length;return a`<details class="fold house-rules">
<summary>${r("page-house-rules")} ${$>0&&a`<mark>${r("page-rules-changed-from",{count:$,preset:i})}</mark>`}</summary>
${d}
</details>`}function ui(e){let t=e.form.preview?.idle_options.includes(e.option.name);return a`<div class="rule">
<div><${mi} ...${e} />${t&&a`<p class="aside">${r("page-rule-is-idle")}</p>`}</div>
<${Nt} ...${e} />
</div>`}function mi({form:e,option:t}){let o=Le(t),n=be(e.options,t),s=l=>e.change({[t.name]:l});if(typeof n=="string"){let l=t.values.map(p=>a`<label class="one-of">
<input type="radio" name=${t.name} checked=${p.value===n} onChange=${()=>s(p.value)} />
<small>${S(p)}</small>
</label>`);return a`<div role="radiogroup" aria-label=${o}><span>${o}</span>${l}</div>`}let i=a`<small>${fi(e.options,t)??S(t)}</small>`;if(typeof n=="boolean")return[M(o,n,s),i];if(t.least!==null){let l=a`<${Pt} form=${e} option=${t} shown=${n} />`;return a`<label class="field"><span>${o}</span>${l}</label>${i}`}let c=t.values.map(({value:l})=>l).sort((l,p)=>Number(l)-Number(p)).map(l=>[l,`${l??r("page-rule-auto")}`]);return[G(o,n,c,s),i]}function fi(e,t){let o=t.values.find(({value:n})=>n===be(e,t));return o&&S(o)}var di={classic:["AC","AH","AS"],quick:["2D","5S"],five_ten:["5H","TC"],persian:["XX","XX","XX"],marathon:["8S","9S","TS"],partnership:["QH","KH"],book:["XX","AD"],sprint:["3H"]},$i=24,hi=/[^\s\p{DI}]/u,vr=(e,t)=>e.some(o=>ce(o.options,t));function kr({sets:e,options:t,latest:o,choose:n,children:s}){let i=x(),[c,l]=w(null),p=()=>l(null);function u(h){p(),n(h)}function m(h){es(),vr(e,o())||ce({...h.options,...o()},h.options)?u(h.options):l(h)}function f(h){i.checkOnline()&&confirm(r("page-confirm-delete-rules",{name:h}))&&Dn(h),i.changed()}function d({name:h,options:g}){let _={...g,...t};return a`<${Z} title=${r("page-keep-your-rules")} kind="brief" close=${p}>
<p>${r("page-preset-would-undo",{preset:h})}</p>
${s}
<footer>
${b(r("page-start-afresh",{preset:h}),()=>u(g))}
${!ce(_,t)&&b(r("page-add-preset",{preset:h}),()=>u(_),"primary")}
</footer>
<//>`}let $=e.map(h=>{let{name:g}=h,_=ce(h.options,t);return a`<div class="offer">
${Qe(di[h.preset??""]?.map(oe)??[C(),C(),C()])}
<button type="button" aria-pressed=${_} aria-description=${h.line} onClick=${()=>m(h)}>
<bdi>${g}</bdi>
</button>
<small>${h.line}</small>
${_&&L("tick")}
${!h.preset&&K("close",r("page-delete-rules",{name:g}),()=>f(g))}
</div>`});return a`<div class="rule-cards">${$}</div>${c&&d(c)}`}function xr({sets:e,options:t}){let o=x(),[n,s]=w(""),i=ts(t);if(vr(e,t))return null;async function c(){let p=n.trim();if(!hi.test(p))return o.tell(r("page-rules-need-name"));let m=De(o.catalogue).find(d=>Ye(d.name,p));if(m?.preset)return o.tell(r("page-rules-name-is-a-preset",{name:p}));if(!o.checkOnline())return;let f=await i();!f||m&&!confirm(r("page-confirm-replace-rules",{name:m.name}))||await Un(o,{name:p,options:f})&&s("")}function l(p){p.key==="Enter"&&(p.preventDefault(),c())}return a`<div class="field-and-button">
<${ne} label=${r("page-name-for-rules")} value=${n} set=${s} maxlength=${$i}
required=${!1} takesFocus=${!1} onKeyDown=${l} />
${b(r("page-keep-rules"),c)}
</div>`}function Ee({rules:e}){let t=e.rules_in_words.map((o,n)=>a`<li>${S({...e.rule_phrases[n],words:o})}</li>`);return a`<ul class="words">${t}</ul>`}function Bt({options:e,seats:t,set:o,length:n}){let{catalogue:s}=x(),{preview:i,problem:c}=it(e,t),l=te(null),p=()=>l.current??e;async function u($){let h=s?.options.filter(({name:k,default:v})=>k in $&&$[k]!==v),g=Object.fromEntries(h?.map(({name:k})=>[k,$[k]])??[]);l.current=g;let _=await o(g);return l.current===g&&(l.current=null),_}if(!s)return null;let m=$=>u({...p(),...$}),f=n?gr(De(s),n):De(s),d=i&&a`<${Ee} rules=${i} />`;return a`<${kr} sets=${f} latest=${p} options=${e} choose=${u}>${d}<//>
<${wr} sets=${f} catalogue=${s} options=${e} preview=${i} change=${m} />
${c?a`<${P} words=${c} />`:d}
<${xr} sets=${f} options=${e} />`}var gi=["sprint","quick","classic","marathon"];function Sr({deal:e}){let t=x(),o=t.catalogue;_e();let n=He(),[s,i]=xo(n.rules),c=gi.map(g=>o.presets[g]),l=c.find(g=>ce(g,s));function p(g){On(g),t.changed()}async function u(g){if(!t.checkOnline())return r("page-not-connected");let{rules:_,seats:k}={...He(),...g},[v]=await t.connection.ask({type:"preview",rules:_,seats:k});return v.type!=="error"?void p(g):(t.tell(S(v)),S(v))}let m=(l?c:[...c,s]).map(g=>[g,Ln(g,o)]),f=o.seats.map(g=>[g,`${g}`]),d={options:n.rules,seats:n.seats,set:g=>u({rules:g})},$=ko.map(g=>[g,r("page-pace",{pace:g})]),h=async()=>await ct(t)&&e();return a`<${mr} value=${n.bots} set=${g=>p({bots:g})} />
<${de} label=${r("page-seats")} value=${n.seats} choices=${f}
set=${g=>u({seats:g})} />
<${de} label=${r("page-length")} value=${l??s} choices=${m}
set=${g=>p({rules:{...i,...g}})} />
<${de} label=${r("page-bot-pace")} value=${n.bot_pace} choices=${$}
set=${g=>p({bot_pace:g})} />
<h3>${r("page-rules")}</h3>
<${Bt} ...${d} length=${l??{}} />
<footer class="dealing">
<${ke} session=${t} />
<${lt} ...${d} />
${b(r("page-deal"),h,"primary")}
</footer>`}function yi({isForFriends:e=!1,playBots:t,close:o}){let{catalogue:n}=x(),[s,i]=w(!e),c=[[!0,r("page-against-bots")],[!1,r("page-with-friends")]];function l(){o(),t()}return a`<${Z} title=${r("page-new-game")} close=${o}>
<${de} label=${r("page-new-game")} hidesLabel value=${s} choices=${c} set=${i} />
${s?n&&a`<${Sr} deal=${l} />`:a`<${bi} />`}
<//>`}function bi(){let[e,t]=w(cr);return a`<div class="felt for-friends">${Qe(xn())}<p>${r("page-what-a-table-offers")}</p></div>
<${_r} isWithBots=${!1} choices=${e}>
<${lr} choices=${e} set=${t} />
<//>`}function wi({choices:e,close:t}){return a`<${Z} title=${r("page-who-is-playing")} kind="brief" close=${t}>
<${_r} isWithBots choices=${e} />
<//>`}function _r({isWithBots:e,choices:t,children:o}){let n=x(),[s,i]=nt(),{problem:c,attempt:l}=Y();async function p(){let u=await Gn(n,s,e,t);return u||n.people.noteName(s),ve(u)}return a`<form class="entry-form" onSubmit=${pe(()=>l(p))}>
<${Se} value=${s} set=${i} />
${o}
<${P} words=${c} />
<footer>
<${ke} session=${n} />
<button class="primary">${e?r("page-play-bots"):r("page-start-table")}</button>
</footer>
</form>`}function vi({code:e,refusal:t,retry:o}){let{field:n,submit:s}=Hn(e),i=t.code==="no_such_room",c=a`<${q} picture=${[C(),C(),oe("XX")]}>
<p class="display" role="alert">${i?r("page-link-expired"):S(t)}</p>
<//>`;if(!i){let p=a`<${fe} />${b(r("page-try-again"),o,"primary")}`;return a`<${U} scene=${c} actions=${p} />`}let l=a`<${fe} /><button class="primary">${r("page-join")}</button>`;return a`<${U} scene=${c} actions=${l} submit=${s}>
${n}
<a class="button list-row" href="./#new">${L("plus")}<span>${r("page-start-new-table")}</span>${L("next")}</a>
<//>`}function ki({code:e,cancelled:t}){let{entry:o}=x(),n=o.waiting,{answerer:s}=n,{application:i}=o,[c,l]=w(null),p=!!c?.slow,[u,m]=w(!1);O(()=>{o.relyOnList(e).then(m),o.peek(e).then(k=>k.type==="peek"&&l(k))},[]);function f(){o.leave(),t()}let d=s==="nobody"?r("page-nobody-can-answer"):r("page-waiting-for-answer"),$=s==="host"&&c?.host_face,h=$?me($):[C(),C(),C()],g=a`<${q} heading=${d} picture=${h}>
<p role="status">${S(n)}</p>
<//>`,_=a`<${fe} />${b(r("page-cancel-request"),f)}`;return a`<${U} kind="unanswered" scene=${g} actions=${_}>
${(u||p)&&a`<p>${r(u?"page-request-is-listed":"page-close-and-come-back")}</p>`}
${i&&a`<p class="aside">${r("page-asked-as",{name:i.request.name})}</p>`}
${i?.isForPersonsSeat&&!u&&!p&&a`<${xi} answerer=${s} />`}
<${Wn} />
<//>`}function xi({answerer:e}){if(e==="host")return null;let t=e==="nobody"?r("page-old-browser-can-open"):r("page-can-only-be-lent");return a`<p class="aside">${t}</p>`}var Si=[null,30,60,120],_i=[30,90,300];function Or(){let{session:e,room:t,can:o}=y();if(!o("set_up"))return null;let n=l=>e.send({type:"set_up",...l}),s=Ar(Si,t.turn_seconds),i=Ar(_i,t.away_seconds),c=[G(r("page-turn-time"),t.turn_seconds,s,l=>n({turn_seconds:l})),G(r("page-away-time"),t.away_seconds,i,l=>n({away_seconds:l}))];return[a`<${Rt} />`,!t.slow&&c,M(r("page-allow-hints"),t.hints,l=>n({hints:l})),M(r("page-lock-table"),t.locked,l=>n({locked:l}))]}function Ar(e,t){return(e.includes(t)?e:[...e,t]).map(n=>[n,n?r("page-seconds",{seconds:n}):r("page-no-limit")])}function Ai({slow:e,turn_days:t,turn_seconds:o}){return e&&t?r("page-turn-may-take-days",{days:t}):!e&&o?r("page-turn-may-take",{seconds:o}):r("page-turns-not-timed")}function Ft(){let{room:e}=y(),t=e.slow?r("page-slow-explained"):r("page-bot-covers-after",{seconds:e.away_seconds});return a`<ul class="words">
<li>${Ai(e)}</li>
<li>${e.hints?r("page-hints-allowed"):r("page-hints-off")}</li>
<li>${ot("page-bots-are",e.bots)}</li>
<li>${t}</li>
${e.locked&&a`<li>${r("page-locked-against-newcomers")}</li>`}
</ul>`}function Oi({open:e}){let{session:t,room:o}=y(),n=ns();if(_e(),!n.set)return a`<${Ee} rules=${o} />
<h3>${r("group-values")}</h3><${So} />
<h3>${r("page-bots-and-timers")}</h3><${Ft} />`;async function s(i){(!t.online||await ct(t))&&e(i)}return a`<${Bt} ...${n} />
${ge(L("sliders"),r("page-name-and-settings"),()=>s("host"))}
<footer class="game-chosen">
<${lt} ...${n} />${b(r("page-done"),()=>s(""),"primary")}
</footer>`}function Re(e){let{room:t,game:o}=y(),s=e===t.games&&o&&!o.winners?`after hand ${$t(o)}`:"final",i=T({type:"sheet",game:e},s);return{asking:i,sheet:Oo(i)}}function Oo({replies:e}){return e&&{...e[0],hands:e.flatMap(t=>t.hands)}}function Q({asking:e,working:t=r("page-fetching-scores")}){return a`<${j} asking=${e} working=${t} offline=${r("page-scores-when-online")} />`}function Ti({open:e}){let{room:t}=y(),{sheet:o}=Re(t.games),n=o?.hands.at(-1),s=n?.score.winners,i=s&&a`<${Oe} winners=${s} countsFor=${o?.counts_for}>
<small>${r("page-game-number",{game:t.games})}</small>
<//>`;return a`<section class="last-game" aria-label=${r("page-last-game")}>
${i||a`<p>${r("page-game-is-over",{game:t.games})}</p>`}
${K("chart",r("page-result"),()=>e("scores"))}
${n&&n.seat!==null&&K("hint",r("page-review"),()=>e("review"))}
${K("list",r("page-past-games"),()=>e("past"))}
</section>`}function To(e,t){let o=e.room.seats[t];return[...Li(e,o,t),...o&&!o.bot?Lr(e,o):[]]}var Tr=(e,t)=>[...Ri(e,t),...Lr(e,t)];function*Li({session:e,game:t,can:o},n,s){if(!t){if(o("add_bot")&&(!n||n.bot)){let i=e.catalogue?.bots??[];for(let c of i)c!==n?.bot&&(yield[_n(An(c)),{type:"add_bot",seat:s,level:c}])}o("remove")&&n?.bot&&(yield[r("page-remove"),{type:"remove",player:n.id}])}}function*Ei({room:e,game:t,can:o},n){let s=n.id;o("sit_out")&&!(e.stand_in&&n.connected)&&!t&&(yield[r("page-sit-them-out"),{type:"sit_out",player:s,on:!0}]),o("cover")&&t&&!n.covered&&(yield[r("page-have-bot-cover"),{type:"cover",player:s}])}function*Ri({room:e,game:t,member:o,can:n},s){n("sit_out")&&!e.stand_in&&!t&&s!==o&&(yield[r("page-give-a-seat"),{type:"sit_out",player:s.id,on:!1}])}function*Lr(e,t){let{state:o,member:n,can:s}=e;if(!n||t===n)return;let i=t.id,c=o.muted.includes(i);yield[c?r("page-unmute"):r("page-mute"),{type:"mute",player:i,on:!c}],s("mute")&&(yield[t.silenced?r("page-unmute-for-everyone"):r("page-mute-for-everyone"),{type:"mute",player:i,on:!t.silenced,for_everyone:!0}]),"covered"in t&&(yield*Ei(e,t)),yield*Ci(e,t),s("remove")&&(yield*Ii(e.room,t))}function*Ii({locked:e},{id:t,label:o}){let n=r("page-confirm-remove-player",{name:o}),s=e?n:`${n} ${r("page-can-come-back")}`;if(yield[r("page-remove"),{type:"remove",player:t},s],e)return;let i=`${n} ${r("page-what-a-lock-does")}`;yield[r("page-remove-and-lock"),{type:"remove",player:t,lock:!0},i]}var Er=()=>[[r("page-remove-and-lock"),{type:"set_up",locked:!0},r("page-what-a-lock-does")]];function Rr(e,t){let o=e.televisions.filter(i=>i!==t),n=(i,c)=>[i,{type:"set_up",locked:!0,televisions:c}],s=n(r("page-remove"),o);return o.length>1?[s,n(r("page-remove-the-others"),[t])]:[s]}function*Ci({can:e},t){let{id:o,label:n}=t,s="borrowed_from"in t&&t.borrowed_from;if(s&&e("confirm_owner")){let i=r("page-confirm-owner",{name:n,owner:s});yield[r("page-this-is-the-owner",{owner:s}),{type:"confirm_owner",player:o},i]}else e("make_host")&&(yield[r("page-make-host"),{type:"make_host",player:o},r("page-confirm-make-host",{name:n})])}var Ni=6;function Pi(){let{room:e}=y(),t=e.seats.map((n,s)=>a`<${Fi} player=${n} seat=${s} />`),o=as(e).map(n=>a`<${Bi} key=${n.title} ...${n} />`);return a`<ol class="seats">${t}</ol><${oo} />${o}<${Hi} /><${Di} />
<h3>${r("page-invite-friends")}</h3><${ps} />`}function Bi({title:e,people:t}){let o=y(),n=t.map(s=>a`<li key=${s.id}>
<${Ir} person=${s} choices=${Tr(o,s)} />
</li>`);return a`<details open=${t.length<=Ni}>
<summary>${e}</summary>
<ul class="seats">${n}</ul>
</details>`}function Fi({player:e,seat:t}){let o=To(y(),t);return a`<li class="seat${t}">
<${Ir} key="${e?.id} ${e?.bot}" person=${e} seat=${t} choices=${o} />
</li>`}function Ir({person:e,seat:t,choices:o}){let n=y(),s=e?[...so(n,e),Nr(e)]:[],i=a`${Lo(e,t)}${pt(Ht(e),s)}`;return a`<${Cr} summary=${i} choices=${o} />`}function Hi(){let{room:e,can:t}=y();function o(i,c,l,p){let u=a`<span class="onlooker">${L(i)}</span>${pt(c,l)}`;return a`<li key=${c}><${Cr} summary=${u} choices=${p} /></li>`}let n=[e.televisions.length>1&&r("page-shows-its-number")],s=e.televisions.map(i=>o("screen",r("page-television-number",{number:i}),n,Rr(e,i)));return e.watchers&&!e.locked&&s.push(o("people",r("page-watchers",{count:e.watchers}),[],Er())),t("set_up")&&s.length>0&&a`<ul class="seats">${s}</ul>`}function Cr({summary:e,choices:t}){return t.length?a`<details name="seat">
<summary class="person">${e}${L("next")}</summary>
<${Pr} choices=${t} />
</details>`:a`<div class="person">${e}</div>`}var Lo=(e,t)=>e?E(e.face,t):a`<span class="avatar free"></span>`,Ht=e=>e?.label??r("page-free-seat"),Nr=e=>"bot"in e&&e.bot&&ie(e.bot);function Pr({choices:e,done:t}){let{session:o}=y();function n([,i,c]){c&&!confirm(c)||(o.send(i),t?.())}let s=e.map(i=>{let[c,l]=i,p=l.type==="add_bot"&&l.level,u=b(c,()=>n(i),"small");return p?a`<p class="level-choice">${u}<small>${ie(p)}</small></p>`:u});return s.length>0&&a`<div class="buttons seat-choices">${s}</div>`}function Mi({seat:e,open:t,close:o}){let n=y(),{session:s,room:i,me:c,can:l}=n,p=i.seats[e],u=p?.id,m=te(u).current!==u;if(O(()=>{m&&o()},[m]),m)return null;function f(g,_,k){return ge(g,_,()=>{o(),t(k)})}let d=a`<div>
${s.people.seatOwner&&f(L("people"),r("page-you"),"you")}
${f(L("pencil"),r("page-change-name-here"),"rename")}
</div>
<${oo} />`,$=p?so(n,p):[],h=a`${Lo(p,e)}<span>${pt(Ht(p),$)}</span>`;return a`<${Z} title=${Ht(p)} heading=${h} kind="brief seat-sheet" close=${o}>
${!p&&f(L("share"),r("page-send-invite"),"invite")}
${c&&p===c&&d}
${p?.bot&&a`<p>${Nr(p)}</p>`}
<${Pr} choices=${To(n,e)} done=${o} />
${p&&l("reseat")&&a`<${Ui} player=${p} />`}
<//>`}function Ui({player:e}){let{session:t,room:o}=y(),n=o.seats.map((i,c)=>{let l=()=>t.send({type:"reseat",player:e.id,seat:c});return i!==e&&b([Lo(i,c),a`<bdi>${Ht(i)}</bdi>`],l,"quiet")}),s=r("page-change-places");return a`<h3>${s}</h3><div class="other-seats" role="group" aria-label=${s}>${n}</div>`}function Di(){let{room:e}=y(),t=e.former.filter(({name:n})=>!e.unseated.some(s=>s.name===n));if(!t.length)return null;let o=t.map(({name:n,wins:s})=>r("page-former-winner",{name:n,wins:s}));return a`<p class="aside">${r("page-no-longer-seated",{winners:je(o)})}</p>`}var Gi=250,ji=3,Wi={lobby:"page-server-stage-lobby",playing:"page-server-stage-playing",over:"page-server-stage-over",unreadable:"page-server-stage-unreadable"};function Br({rows:e,count:t,size:o,place:n,move:s}){let[i,c]=w(n.search),l=D(),{page:p,search:u}=n,m=Math.max(1,Math.ceil(t/o)),f=$=>s({...n,page:Math.max(0,Math.min($,m-1))});O(()=>{if(i===u)return;let $=setTimeout(()=>s({...n,search:i,page:0}),Gi);return()=>clearTimeout($)},[i]),O(()=>{p>=m&&f(p)},[m]),F(()=>{l.current.closest("dialog").scrollTo(0,0)},[p]);let d=r("page-server-search");return a`<input ref=${l} type="search" maxlength="200" aria-label=${d} placeholder=${d} value=${i} onInput=${he(c)} />
${e.length?a`<ul class="your-tables">${e}</ul>`:a`<p role="status">${r("page-server-nothing-found")}</p>`}
${m>1&&a`<footer class="pager">
${K("back",r("page-server-earlier-page"),()=>f(p-1))}
<span role="status">${r("page-server-page-of",{page:p+1,pages:m})}</span>
${K("next",r("page-server-later-page"),()=>f(p+1))}
</footer>`}`}function Mt({table:e,open:t}){let o=e.members.slice(0,ji).map(({face:s})=>E(s)),n=a`<div class="huddle">${o.length?o:C()}</div>`;return Hr(n,a`<bdi>${Eo(e)}</bdi>`,Ro(e),t)}function Fr({person:e,open:t}){let o=a`<div class="huddle">${E(e.face)}</div>`,n=e.is_owner&&a`<span class="pill">${r("page-server-owner")}</span>`;return Hr(o,a`<bdi>${e.name}</bdi>`,Io(e),t,n)}function Hr(e,t,o,n,s){return a`<li>
<button type="button" class="list-row" onClick=${n}>
${e}<span><b>${t}</b><small>${o}</small></span>${s}${L("next")}
</button>
</li>`}function Eo({name:e,members:t,code:o}){let n=t.map(({label:s})=>s);return e??(n.length?je(n):o)}function Ro({code:e,stage:t,at:o}){return X([e,r(Wi[t]),...o?[z(o)]:[]])}function Io({at:e}){return e?r("page-server-last-here",{day:we(e)}):r("page-server-no-device")}function Ie(){let e=x();return async(t,o="")=>{if(!e.checkOnline()||o&&!confirm(o))return null;let[n]=await e.connection.ask(t);return n.type!=="error"?n:(e.tell(S(n)),null)}}function Mr({server:e,changed:t}){let o=Ie();async function n(i){await o({type:"set_server",closed:i}),t()}let s=new Intl.NumberFormat(Be.locale).format;return a`<ul class="own-totals">
<li><b>${s(e.table_count)}</b>${r("page-server-tables")}</li>
<li><b>${s(e.people_count)}</b>${r("page-server-people")}</li>
${e.store_bytes!==null&&a`<li><b>${Vi(e.store_bytes)}</b>${r("page-server-stored")}</li>`}
</ul>
${e.backups.enabled&&a`<p class="fact">${L("save")}${Yi(e.backups)}</p>`}
${!e.problems.length&&!e.warnings.length&&a`<p class="fact">${L("tick")}${r("page-server-is-well")}</p>`}
${e.warnings.length>0&&a`<${qi} lines=${e.warnings} />`}
<div>
${M(r("page-server-closed"),e.closed,n)}
<p class="aside">${r("page-server-closed-explained")}</p>
</div>`}function Vi(e){return new Intl.NumberFormat(Be.locale,{style:"unit",unit:"megabyte",maximumFractionDigits:1}).format(e/1e6)}function Yi({last_at:e,kept:t}){return e===null?r("page-server-no-backup-yet"):r("page-server-last-backup",{when:z(e),kept:t})}function qi({lines:e}){let t=e.map(({at:o,text:n})=>a`<li><small>${on(o)}</small><p lang="en" dir="ltr">${n}</p></li>`);return a`<details class="warnings">
<summary>${r("page-server-warnings",{count:e.length})}</summary>
<ul>${t}</ul>
</details>`}function Ut(e){let t=T({type:"server",search:e},e);return{asking:t,found:t.replies?.[0]}}function Dt({title:e,asking:t,close:o,children:n}){let s=t.replies?a`<p role="status">${r("page-server-nothing-found")}</p>`:a`<${Co} asking=${t} />`;return a`<${N} title=${e||r("page-server")} kind="brief server-page" close=${o}>
${e?n:s}
<//>`}function Co({asking:e}){return a`<${j} asking=${e} working=${r("page-part-loading")} offline=${r("page-part-unreachable")} />`}function Ur({id:e,close:t,changed:o,show:n}){let{asking:s,found:i}=Ut(e),c=i?.people.find(A=>A.id===e),l=x(),p=Ie(),[u,m]=w({url:"",until:""}),f=c?.name??"";async function d(){let A=await p({type:"let_back_in",person:e},r("page-server-confirm-way-back",{name:f}));A?.type==="link"&&m({url:mt(A),until:z(Date.now()/1e3+(A.seconds??0))})}async function $(){await p({type:"forget_person",person:e},r("page-server-confirm-forget",{name:f}))&&(t(),o())}let h=a`<p>${r("page-server-way-back-how",{name:f,until:u.until})}</p>
<${ye} link=${u.url} />`,g=!l.people.withId(e),_=i?.tables.map(A=>a`<${Mt} key=${A.code} table=${A} open=${()=>n({code:A.code})} />`),k=a`<footer>
${b(r("page-server-forget"),$,"danger")}
${b(r("page-server-let-back-in"),d,"primary")}
</footer>`,v=a`<p class="aside">${c&&Io(c)}</p>
<ul class="your-tables">${_}</ul>
${g&&k}`;return a`<${Dt} title=${f} asking=${s} close=${t}>${u.url?h:v}<//>`}function Dr({code:e,close:t,changed:o,show:n}){let{asking:s,found:i}=Ut(e),c=i?.tables.find(d=>d.code===e),l=Ie(),p=c&&Eo(c);async function u({player:d,label:$}){let h=r("page-server-confirm-host",{name:$,code:e});await l({type:"appoint_host",code:e,player:d},h)&&(s.askAgain(),o())}async function m(){let d=r("page-server-confirm-delete",{table:p,code:e});await l({type:"delete_table",code:e},d)&&(t(),o())}function f(d){let{person:$,is_host:h}=d,g=a`${E(d.face)}<bdi>${d.label}</bdi>`;return a`<li class="inline" key=${d.player}>
${$?b(g,()=>n({person:$}),"quiet who"):a`<span class="who">${g}</span>`}
${h&&a`<span class="pill">${r("page-server-host")}</span>`}
${!h&&d.could_host&&b(r("page-make-host"),()=>u(d),"small")}
</li>`}return a`<${Dt} title=${p} asking=${s} close=${t}>
<p class="aside">${c&&Ro(c)}</p>
<ul class="members">${c?.members.map(f)}</ul>
${b(r("page-server-delete-table"),m,"danger")}
<//>`}var Ki=2e3;function Xi({close:e}){let[t,o]=w({tab:"overview",search:"",page:0}),[n,s]=w(0),[i,c]=w({}),{tab:l,search:p,page:u}=t,{online:m}=x(),f=T({type:"server",search:p,page:u},`${n} ${m} ${u} ${p}`),d=f.replies?.[0],$=()=>s(v=>v+1);O(()=>{if(!d||d.is_complete)return;let v=setTimeout($,Ki);return()=>clearTimeout(v)},[d]);function h(v){o({tab:v,search:"",page:0}),$()}function g(v){if(l==="overview")return a`<${Mr} server=${v} changed=${$} />`;let A=v.tables.map(B=>a`<${Mt} key=${B.code} table=${B} open=${()=>c({code:B.code})} />`),I=v.people.map(B=>a`<${Fr} key=${B.id} person=${B} open=${()=>c({person:B.id})} />`),[R,ee]=l==="tables"?[A,v.table_count]:[I,v.people_count];return a`<${Br} key=${l} rows=${R} count=${ee} size=${v.page_size} place=${t} move=${o} />`}let _=[["overview",r("page-server-overview")],["tables",r("page-server-tables")],["people",r("page-server-people")]],k={close:()=>c({}),changed:$,show:c};return a`<${N} title=${r("page-server")} kind="server-page" close=${e}>
<${de} label=${r("page-server")} hidesLabel value=${l} choices=${_} set=${h} />
${!d&&a`<${Co} asking=${f} />`}
${l==="overview"&&d?.problems.map(v=>a`<p class="problem">${S(v)}</p>`)}
${d&&!d.is_complete&&a`<p class="aside" role="status">${r("page-server-still-reading")}</p>`}
${d&&g(d)}
<//>
${i.code&&a`<${Dr} code=${i.code} ...${k} />`}
${i.person&&a`<${Ur} id=${i.person} ...${k} />`}`}var zi=12,Ji=6,Qi=6;function Gt({sheet:e}){let{target:t,game_hands:o,hands:n}=e,s=Zi(e),i=s.flatMap(R=>R.totals),[c,l]=[Math.min(...i),Math.max(t??1,...i)],p=R=>100*R/n.length,u=R=>100*(l-R)/(l-c),m=t??l,d=[m,0,c,Math.round(m/2)].filter((R,ee,B)=>B.slice(0,ee).every(Ne=>Math.abs(u(Ne)-u(R))>zi)).map(R=>a`<span class=${R===t?"level target":"level"} style=${{top:`${u(R)}%`}}>
<span>${W(R)}</span>
</span>`),$=Math.ceil(n.length/Ji),h=n.filter(({hand:R})=>R%$===0).map(({hand:R})=>a`<span class="hand-label" style=${{left:`${p(R)}%`}}>${R}</span>`),g=Math.max(s.length,Qi),_=ec(s.map(R=>u(R.final)),100/(g-1)),k=s.map(({seats:R,totals:ee})=>a`<g class="seat${R[0]}">
<polyline points=${ee.map((B,Ne)=>`${p(Ne)},${u(B)}`).join(" ")} />
</g>`),v=s.map(({seats:R,final:ee},B)=>a`<g class="seat${R[0]}">
<path d="M0 ${u(ee)}L100 ${_[B]}" /><path d="M0 ${u(ee)}h0" />
</g>`),A=s.map(({seats:R,faces:ee,names:B,final:Ne},va)=>a`<li style=${{"--down":`${_[va]}`}}>
<span class="faces">${R.map(Yo=>E(ee[Yo],Yo))}</span>
<bdi>${en(B)}</bdi><b>${W(Ne)}</b>
</li>`),I=t?r("page-race-to",{target:W(t)}):r("page-race-of",{hands:o});return a`<figure class="chart" style=${{"--rows":`${g}`}}>
<figcaption>${I}</figcaption>
<div class="plot" role="img" aria-label=${r("page-chart-described")}>
${d}${h}${Gr(k.reverse())}
</div>
<div>${Gr(v.reverse())}</div>
<ol>${A}</ol>
</figure>`}function Gr(e){return a`<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${e}</svg>`}function Zi({hands:e,sides:t,counts_for:o}){let n=e[e.length-1],s=n.score.winners?o.map(({name:l})=>l):n.players,i=n.score.winners?o.map(({face:l})=>l):n.faces;return ht(t).map(l=>({seats:l,faces:i,names:l.map(p=>s[p]),totals:[0,...e.map(p=>p.score.totals[l[0]])],final:n.score.totals[l[0]]})).sort((l,p)=>p.final-l.final)}function ec(e,t){let o=-1/0;return e.map((n,s)=>{let i=100-t*(e.length-1-s);return o=Math.min(Math.max(n,o+t),i),o})}function tc({number:e}){let{asking:t,sheet:o}=Re(e);if(!o)return a`<${Q} asking=${t} />`;let n=o.hands.filter(({score:c})=>gt(c));if(n.length===0)return null;let s=jr(n,c=>c.tabled_points+c.bonus-c.held_points),i=jr(n,c=>c.held_points);return a`<${Gt} sheet=${o} />
<ul class="highlights">
<${Wr} title=${r("page-column-best-hand")} feat=${s} points=${s.size} />
<${Wr} title=${r("page-worst-catch")} feat=${i} points=${-i.size} />
</ul>`}function jr(e,t){return e.flatMap(n=>n.score.tallies.map((s,i)=>({line:n,seat:i,size:t(s)}))).reduce((n,s)=>s.size>n.size?s:n)}function Wr({title:e,feat:{line:t,seat:o,size:n},points:s}){return n<=0?null:a`<li>
${E(t.faces[o],o)}
<small>${e}</small>
<p><bdi>${t.players[o]}</bdi><b>${V(s)}</b></p>
</li>`}var No=({url:e,secret:t})=>e&&!ls(e)?e:In(t);function Vr({game:e,hand:t}){let o=T({type:"share_deal",game:e,hand:t}),n=o.replies?.[0];return n?a`<p>${r("page-play-my-deal-line")}</p>
<${ye} link=${No(n)} />
<p class="aside">${r("page-deal-link-lasts",{days:n.days})}</p>`:a`<${j} asking=${o} working=${r("page-part-loading")} offline=${r("page-not-connected")} />`}function Yr(e){let[t,o]=w(!1),{practice:n}=y().room;if(n&&n.kind!=="deal")return null;let s=a`<${N} title=${r("page-play-my-deal")} kind="brief" close=${()=>o(!1)}>
<${Vr} ...${e} />
<//>`;return a`${J("share",r("page-play-my-deal"),()=>o(!0),"")}${t&&s}`}function qr({review:e,lesson:t}){let{session:o,room:n,game:s,me:i}=y(),{attempt:c}=Y();async function l(){let p=i&&s&&!s.winners&&!n.slow&&!Tn(n);if(!o.checkOnline()||p&&!confirm(r("page-confirm-practice")))return;let{hand:u,seat:m}=e,f=await o.send({type:"share_deal",game:e.game,hand:u,seat:m,step:t.step});f&&Cn(f[0].secret)}return J("again",r("page-try-it-again"),()=>c(l),"primary")}function Xr({lesson:e,faces:t,isOwn:o}){return a`<div class="lesson">
<${oc} lesson=${e} faces=${t} isOwn=${o} />
<div class="paper why">
<div aria-live="polite">
<h3>${r("lesson-title",{kind:e.kind})}</h3>
<p>${S(e)}</p>
</div>
${e.cause.length>0&&a`<ul class="cause">${e.cause.map(sc)}</ul>`}
</div>
</div>`}function oc({lesson:e,faces:t,isOwn:o}){let{hand:n,pile:s,made:i}=e,c="better"in e?e.better:null,l=c??i,p=["draw","take","pass"].includes(i.type),u=a`<p class="moves-then">
<span class=${c?"":"marked"}>${r("page-review-made",{move:Kr(i,s)})}</span>
${c&&a`<span class="marked">${r("page-review-better",{move:Kr(c,s)})}</span>`}
</p>`,m=s.length-(l.type==="take"?l.count:0);return a`<div class="felt table-then">
${e.melds.length>0&&a`<${nc} lesson=${e} faces=${t} />`}
<div class="pile-then" role="group" aria-label=${r("page-the-pile")}>
<span class=${H("stock-then",l.type==="draw"&&"marked")}>${C(e.stock)}</span>
${Po(s,(f,d)=>d>=m)}
${p&&u}
</div>
<div class="hand-then" role="group" aria-label=${o?r("page-your-hand"):r("page-held")}>
${Po(n,rc(zr(l)))}
${!p&&u}
</div>
</div>`}function nc({lesson:{melds:e,owners:t},faces:o}){let n=i=>e.filter((c,l)=>t[l]===i),s=[...new Set(t)].sort();return a`<div role="group" aria-label=${r("page-review-table")} class="melds-then">
${s.map(i=>a`<div>${E(o[i],i)}${n(i).map(ue)}</div>`)}
</div>`}function sc({kind:e,cards:t,marked:o,points:n}){return a`<li class=${e}>
${Po(t,s=>o.includes(s))}
<b>${r("page-review-exhibit",{kind:e,points:n})}</b>
</li>`}function Po(e,t){let o=e.length?le(...e):r("page-no-cards"),n=e.map((s,i)=>a`<span class=${t(s,i)?"marked":""}>${oe(s)}</span>`);return a`<span class="row" role="img" aria-label=${o}>${n}</span>`}function rc(e){let t=[...e];return o=>{let n=t.findIndex(s=>s.startsWith(o));return n>=0&&t.splice(n,1).length>0}}function zr(e){return"cards"in e?e.cards:"card"in e?[e.card]:[]}function Kr(e,t){return e.type==="take"?r("doing-take",{count:e.count,card:t.at(-e.count)}):e.type==="discard"?r("doing-discard",{card:e.card}):e.type==="draw"?r("doing-draw"):e.type==="pass"?r("doing-pass"):r("doing-put-down",{plays:r("coach-meld",{cards:zr(e)})})}function ac({open:e}){let{room:t,game:o}=y(),[n]=w(t.games),s=o&&n===t.games;return a`${!s&&a`<h3>${r("page-game-number",{game:n})}</h3>`}
<${Qr} request=${{type:"review"}} close=${()=>e("")} />`}function Jr({game:e,line:t,close:o}){let[n,s]=w(t.seat??0),i=G(r("page-review-of"),n,[...t.players.entries()],s),c={type:"review",game:e,hand:t.hand,seat:n},l=n===t.seat?void 0:t.players[n];return a`<div class="game-choice">${i}</div>
<${Qr} key=${n} request=${c} name=${l} close=${o} />`}function Qr({request:e,name:t,close:o}){let{connection:n}=x(),[s,i]=w(void 0),c=T(e,"",()=>n.ask({...e,early:!0},i)),[l,p]=w(0),u=c.replies?.at(-1)??(c.refusal?void 0:s);if(!u)return a`<${j} asking=${c} working=${r("page-reviewing")} offline=${r("page-review-when-online")} />`;let m=[...u.lessons,u.luck,u.praise].filter(_=>_!==null),f=m[l],d=!u.more&&l>=m.length-1,$=m.map((_,k)=>a`<span class=${k===l?"current":""} />`),h=a`${l>0&&K("back",r("page-review-previous"),()=>p(l-1))}
<span class="dots" role="img" aria-label=${r("page-review-place",{place:l+1,count:m.length})}>${$}</span>`,g=a`<button type="button" disabled=${u.more} onClick=${()=>p(l+1)}>${r("page-review-next")}</button>`;return a`<div class="review-place">
<p role="status">${ic(u,t)}</p>
${m.length>1&&h}
</div>
${f&&a`<${Xr} lesson=${f} faces=${u.faces} isOwn=${!t} />`}
<footer class="review-steps paper">
${f&&a`<${qr} review=${u} lesson=${f} />`}
${d?b(r("page-review-done"),o):g}
</footer>`}function ic({hand:e,lessons:t},o){return t.length===0?r("page-review-no-lessons",{hand:e}):o?r("page-review-lessons-of",{hand:e,name:o}):r("page-review-lessons",{hand:e})}var cc=4;function Zr({position:e,place:t,isOver:o,sheet:{sides:n,target:s},line:i}){let{events:c,hands:l,melds:p,pile:u,stock:m,turn:f}=e,d=new Set(n).size<n.length,$=o?i.score.totals:ys(i.score),h=l.map((v,A)=>{let I=Math.max(0,$[A]/(s??Math.max(1,...i.score.totals)));return{name:i.players[A],face:i.faces[A],cards:v,held:v.length,total:$[A],race:{total:I,soon:I},team:d?ss[n[A]]:"",isTurn:!o&&A===f}}),g=cn(Ls),_=l.length>cc?"shared":g?"wide":"narrow",k=lc(t,c);return a`<${bt} sitters=${h} melds=${p} nearest=${i.seat??0} shape=${_} news=${k} isFast>
<${wt} stock=${m} pile=${u} />
<//>`}function lc(e,t){let o=te(e);return Xe(()=>{let n=e===o.current+1;return o.current=e,n?t:[]},[t])}var ea=[{unit:"hand",by:-1,picture:"to_start",label:"page-previous-hand",key:"PageUp"},{unit:"turn",by:-1,picture:"rewind",label:"page-previous-turn",key:"Shift+ArrowLeft"},{unit:"step",by:-1,picture:"back",label:"page-previous-step",key:"ArrowLeft"},{unit:"step",by:1,picture:"next",label:"page-next-step",key:"ArrowRight"},{unit:"turn",by:1,picture:"forward",label:"page-next-turn",key:"Shift+ArrowRight"},{unit:"hand",by:1,picture:"to_end",label:"page-next-hand",key:"PageDown"}],pc={hand:"page-hand-column",turn:"page-unit-turn",step:"page-unit-step"};function ta({ask:e,sheet:t,hand:o,chooseHand:n}){let s=t.hands,{asking:i,positions:c}=mc(e,o),[l,p]=w(0),u=c.length-1,m=Math.min(l,u);function f({unit:A,by:I}){let R=c.length>0&&m===(I<0?0:u);A!=="hand"&&!R?c.length>0&&p(A==="step"?m+I:dc(c,m,I)):s[o-1+I]?(n(o+I),p(A!=="hand"&&I<0?1/0:0)):p(I<0?0:1/0)}$c(f);let d=s[o-1],$=c[m],h=a`<${j}
asking=${i}
working=${r("page-fetching-replay")}
offline=${r("page-replay-when-online")}
/>`,g=A=>$?.events.map(I=>st(d.players,I,A)).join(" "),_=$?.next_card,k=_&&a`<p class="next-card"><small>${r("page-next-card")}</small>${ue([_])}</p>`,v=ea.map(A=>a`<${uc} control=${A} go=${f} />`);return a`<div class="face-up scroll" tabindex="0" role="group" aria-label=${r("page-all-cards")}>
${$?a`<${Zr} position=${$} place=${m} isOver=${m===u} sheet=${t} line=${d} />`:h}
</div>
<div class="told"><p aria-hidden="true">${g(void 0)}</p>${k}</div>
<p class="unseen" role="status">${g(le)}</p>
<label class="place">
${r("page-hand-of-hands",{hand:o,hands:s.length})}
<input type="range" max=${u} value=${m} onInput=${he(A=>p(Number(A)))} />
</label>
<div class="steps">${v}</div>`}function uc({control:e,go:t}){let{picture:o,unit:n,label:s,key:i}=e;return a`<button type="button" class=${i==="ArrowRight"?"primary":""} aria-keyshortcuts=${i} onClick=${()=>t(e)}>
${L(o)}<small aria-hidden="true">${r(pc[n])}</small><span class="unseen">${r(s)}</span>
</button>`}function mc(e,t){let[o,n]=w(t),s=T({type:"replay",hand:o},`${o}`,e),i=s.replies??[],c=i[0]?.hand===o||!!s.refusal;F(()=>{c&&n(t)},[c,t]);let l=Xe(()=>fc(i.flatMap(p=>p.steps)),[i[0]]);return{asking:s,positions:i[0]?.hand===t?l:[]}}function fc(e){let t=[];for(let o of e){let n=t[t.length-1];t.push({...o,hands:o.hands.map((s,i)=>s??n.hands[i]),melds:o.melds.map((s,i)=>s??n.melds[i]),pile:o.pile??n.pile})}return t}function dc(e,t,o){let n=t+o;for(;e[n+1]&&e[n-1]?.turn===e[n].turn;)n+=o;return n}function $c(e){F(()=>{function t(o){let n=o.shiftKey?`Shift+${o.key}`:o.key,s=ea.find(({key:i})=>i===n);!s||o.altKey||o.ctrlKey||o.metaKey||(o.preventDefault(),e(s))}return addEventListener("keydown",t),()=>removeEventListener("keydown",t)})}function na({sheet:e,...t}){let{hands:o,counts_for:n}=e,s=ht(e.sides),i=hc(o).map(f=>a`<tbody>
<${oa} corner=${r("page-hand-column")} columns=${s} ...${f[0]} />
${f.map(d=>a`<${gc} line=${d} columns=${s} ...${t} />`)}
</tbody>`),{score:c,players:l}=o[o.length-1],p=s.map(([f])=>a`<td>${W(c.totals[f])}</td>`),u=n.some(({name:f},d)=>f!==l[d]),m=a`<${oa} columns=${s}
players=${n.map(({name:f})=>f)} faces=${n.map(({face:f})=>f)} />`;return a`<div class="sheet scroll" style=${{"--columns":`${s.length}`}}>
<table>
${i}
<tfoot>${u&&m}<tr><th>${r("page-total")}</th>${p}</tr></tfoot>
</table>
</div>`}function hc(e){let t=[];for(let o of e){let n=t.at(-1);n?.[0].players.every((s,i)=>s===o.players[i])?n.push(o):t.push([o])}return t}function oa({corner:e,columns:t,players:o,faces:n}){let s=t.map(i=>a`<th scope="col">
<span class="faces">${i.map(c=>E(n[c],c))}</span>
${i.map(c=>a`<bdi title=${o[c]}>${o[c]}</bdi>`)}
</th>`);return a`<tr class="names">${e?a`<th scope="col">${e}</th>`:a`<td />`}${s}</tr>`}function gc({line:{hand:e,score:t},columns:o,shownHand:n,choose:s}){let i=Math.max(...t.hand_scores),c=o.map(([p])=>{let u=t.hand_scores[p];return a`<td class=${H(u===i&&"best",u<0&&"loss")}>${V(u)}</td>`}),l=a`<td class="uncounted" colspan=${c.length}>${r("page-not-counted")}</td>`;return a`<tr onClick=${()=>s(e)}>
<th scope="row"><button type="button" class="quiet small" aria-pressed=${e===n}>${e}</button></th>
${gt(t)?c:l}
</tr>`}function jt({number:e,opensOnLast:t}){let{session:o,room:n}=y(),{asking:s,sheet:i}=Re(e);if(!i)return a`<${Q} asking=${s} />`;let c=p=>o.connection.ask({...p,game:e}),l=!o.welcome?.token;return a`<${Bo} sheet=${i} ask=${c} opensOnLast=${t} isWatcher=${l} isPractice=${!!n.practice} />`}function Bo({sheet:e,ask:t,opensOnLast:o,isWatcher:n,isPractice:s}){let{game:i,hands:c}=e,[l,p]=w(o?c.length:1),[u,m]=w(""),f=D(),d=c[l-1],{winners:$}=c[c.length-1].score,h=i>0;function g(I){p(I),f.current.scrollIntoView({block:"center"})}let _=()=>m(""),k=a`<footer class="ways-in">
${h&&b(r("page-review-hand",{hand:l}),()=>m("review"))}
${b(r("page-replay-hand",{hand:l}),()=>m("replay"),"primary")}
</footer>`,v=a`<${N} title=${r("page-replay")} kind="replay" close=${_}>
<${ta} ask=${t} sheet=${e} hand=${l} chooseHand=${p} />
<//>`,A=a`<${N} title=${r("page-review")} kind="review" close=${_}>
<${Jr} game=${i} line=${d} close=${_} />
<//>`;return a`${$&&a`<${Oe} winners=${$} countsFor=${e.counts_for} />`}
${!$&&!h&&a`<p>${r("page-game-unfinished")}</p>`}
${e.lacks_proofs&&a`<p class="aside">${r("page-deals-have-no-proof")}</p>`}
${!s&&a`<${Gt} sheet=${e} />`}
<${na} sheet=${e} shownHand=${l} choose=${g} />
<h3 ref=${f}>${r("page-hand-number",{hand:l})}</h3>
<div class="felt inset">
<${h?yc:sa} key=${l} sheet=${e} line=${d} score=${d.score} />
</div>
${h&&d.seat!==null&&a`<${Yr} game=${i} hand=${l} />`}
${h&&a`<${fs} number=${i} />`}
${!n&&k}
${u==="replay"&&v}${u==="review"&&A}`}function sa({sheet:e,line:t,score:o}){return a`<${yt} score=${o} names=${t.players} faces=${t.faces} sides=${e.sides} target=${e.target} />`}function yc({sheet:e,line:t,score:o}){let{replies:n}=T({type:"recap",game:e.game,hand:t.hand});return a`<${sa} sheet=${e} line=${t} score=${n?.[0].final??o} />`}var bc=20;function wc(){let{room:e,game:t}=y(),o=t&&!t.winners?e.games-1:e.games,[n,s]=w(null);if(o===0)return a`<p>${r("page-no-past-games")}</p>`;let i=n&&a`<${N} title=${r("page-game-number",{game:n.game})} close=${()=>s(null)}>
<${jt} number=${n.game} />
<//>`;return a`<div class="past-games"><${ra} key=${o} before=${o+1} open=${s} /></div>
${i}`}function ra({before:e,open:t}){let o=T({type:"games",before:e,limit:bc}),[n,s]=w(!1),i=o.replies?.flatMap(p=>p.games);if(!i)return a`<${Q} asking=${o} />`;let c=i.at(-1)?.game??1,l=n?a`<${ra} before=${c} open=${t} />`:b(r("page-older-games"),()=>s(!0));return[i.map(p=>a`<${vc} past=${p} open=${t} />`),c>1&&l]}function vc({past:e,open:t}){let{game:o,ended_at:n,hand_count:s,players:i,winners:c,counts_for:l}=e;return a`<button type="button" class="list-row" onClick=${()=>t(e)}>
<${Oe} winners=${c} countsFor=${l}>
<small>${r("page-past-game",{game:o,hands:s,names:i})}</small>
<small>${n!==null&&z(n)}</small>
<//>
${L("next")}
</button>`}var Fo=2970,kc=32;function xc({file:e,close:t}){let{connection:o}=x(),[n]=w(()=>new Ho(o,e));O(()=>()=>n.abandon(),[]);let s=T({type:"sheet"},"",n.ask),i=Oo(s),c=a`<${Q} asking=${s} working=${r("page-opening-file")} />`;return a`<${N} title=${r("page-saved-game")} close=${t}>
<p class="aside"><bdi>${e.name}</bdi></p>
${i?a`<${Bo} sheet=${i} ask=${n.ask} />`:c}
<//>`}var Ho=class{#e=!1;#t=!0;#o=null;constructor(t,o){this.connection=t,this.file=o}ask=async t=>{for(;this.#t;){let o=this.#e,n=await(o?this.connection.ask({...t,saved:!0}):this.#n()),s=aa(n);if(s?.code==="no_upload")this.#e=!1;else if(s||o)return n}return[]};abandon(){this.#t=!1}#n(){return this.#o??=this.#a().catch(()=>[Sc()]).finally(()=>{this.#o=null}),this.#o}async#a(){let t=0;do{let o=t+Fo*(t?kc:1),n=new Uint8Array(await this.file.slice(t,o).arrayBuffer());if(!this.#t)return[];let s=await Promise.all(this.#r(t,n)),i=aa(s.flat());if(i)return[i];t=o}while(t<this.file.size);return this.#e=!0,[]}*#r(t,o){for(let n=0;n===0||n<o.length;n+=Fo){let s=btoa(String.fromCharCode(...o.subarray(n,n+Fo)));yield this.connection.ask({type:"upload",size:this.file.size,offset:t+n,data:s})}}},aa=e=>e.find(t=>t.type==="error"),Sc=()=>({type:"error",code:"bad_record",message:r("page-file-unreadable")});function _c(){let{room:e,game:t}=y(),[o,n]=w(e.games),s=o===e.games&&t&&$t(t)===0,i=a`<p>${r("page-no-hand-finished")}</p>`;return a`<${Ac} number=${o} choose=${n} />
${s?i:a`<${jt} key=${o} number=${o} opensOnLast />`}`}function Ac({number:e,choose:t}){let{room:o,game:n}=y();if(o.games===1)return n?null:a`<h3>${r("page-game-number",{game:1})}</h3>`;let s=[];for(let i=o.games;i>=1;i--){let c=i===o.games&&n&&!n.winners;s.push([i,c?r("page-game-in-play",{game:i}):r("page-game-played",{game:i})])}return a`<div class="game-choice">${G(r("page-scores-of"),e,s,t)}</div>`}var Oc=/[\u2066-\u2069]/g;function Wt(e,t,o=null){let{connection:n}=x(),s=T({type:"today",person:e,day:t},e).replies?.[0],i=s?.points??o,c=!!s&&i!==null&&s.expert===null,l=async f=>c?n.ask(f):[],{replies:p,refusal:u}=T({type:"today",day:s?.day,wait:!0},`${c}`,l),m=s?.expert??p?.[0].expert??null;return s&&{...s,points:i,expert:m,isExpertPlaying:c&&!p&&!u}}function Vt({today:e,face:t}){let{points:o,expert:n,friends:s,isExpertPlaying:i}=e,[c]=Sn(x().catalogue,"expert"),l={name:ae("expert"),face:c?.face,points:n},p={name:r("page-result-you"),face:t,points:o,isOwn:!0},u=[...s];o!==null&&u.unshift(p,...n!==null||i?[l]:[]),u.sort((f,d)=>(d.points??-1/0)-(f.points??-1/0));let m=u.map(f=>a`<li class=${H(f.isOwn&&"paper")}>
${E(f.face)}<bdi>${f.name}</bdi>
${f.points===null?a`<small>${r("page-expert-playing")}</small>`:a`<b>${V(f.points)}</b>`}
</li>`);return a`${u.length>0&&a`<ol class="days-scores" aria-live="polite">${m}</ol>`}
<p class="days-notes">
<${Fn} today=${e} />
${o!==null&&r("page-today-next",{time:We((e.day+1)*to)})}
</p>`}function Yt({today:e}){let[t,o]=w(!1),n=a`<${N} title=${r("page-share")} kind="brief" close=${()=>o(!1)}>
<${Tc} today=${e} />
<//>`;return a`${J("share",r("page-share"),()=>o(!0),"primary")}${t&&n}`}function Tc({today:{day:e,points:t,expert:o,streak:n}}){let s=x(),i=D(),c=T({type:"peek_deal",secret:"today"}).replies?.[0],p=[X([r("page-title"),r("page-today"),tn(e*to)]),`\u{1F0CF} ${r("page-i-made",{points:V(t??0)})}`,o!==null&&`\u{1F988} ${r("page-expert-made",{points:V(o)})}`,n>1&&`\u{1F525} ${r("page-days-in-a-row",{days:n})}`,No(c??{secret:"today"})].filter(Boolean).join(`
`),u=document.dir==="rtl"?p:p.replace(Oc,"");async function m(){i.current.select(),await ms(u)&&s.tell(r("page-copied"))}let f="share"in navigator,d=()=>navigator.share({text:u}).catch(()=>{});return a`<textarea ref=${i} class="text-to-share" readonly rows="6" aria-label=${r("page-result")} value=${u} />
<footer>
${b(r("page-copy"),m,f?"":"primary")}${f&&b(r("page-share"),d,"primary")}
</footer>`}function Lc({secret:e}){let{entry:t,people:o}=x(),[n]=w(Nn),[s,i]=w(!0);async function c(){await o.ready;let{code:l,token:p,...u}=gn();(!(l&&p&&Ko(u,o.all))||await t.enter({type:"resume",code:l,token:p}))&&i(!1)}return O(()=>{c()},[]),s?a`<${Me} />`:a`<${Ec} secret=${e} isAskedFor=${n} />`}function Ec({secret:e,isAskedFor:t}){let{replies:o,refusal:n,askAgain:s}=T({type:"peek_deal",secret:e});if(n){let c=a`<${q} picture=${[C(),C(),oe("XX")]}>
<p class="display" role="alert">${S(n)}</p>
<//>`,l=n.code!=="bad_link"&&b(r("page-try-again"),s,"primary");return a`<${U} scene=${c} actions=${a`<${fe} isMain=${!l} />${l}`} />`}if(!o)return a`<${Me} />`;let i=o[0];return a`<${i.practice.kind==="today"?Ic:Rc} link=${i} isAskedFor=${t} />`}function Rc({link:e,isAskedFor:t}){let{practice:o}=e,n=a`<${q} picture=${me(o.face??"")} heading=${Jn(o)}>
<p>${r("page-deal-offer")}</p>
<//>`;return a`<${ia} secret=${e.secret} scene=${n} label=${r("page-play")}
startsAtOnce=${t&&(o.kind==="position"||history.state.isRepeat)} />`}function Ic({link:e,isAskedFor:t}){let o=x().people.current,n=Wt(o?.id,null);if(!n)return a`<${Me} />`;let s=n.points!==null,i=a`<${q} picture=${Bn(n.day)} heading=${r("page-today")}>
<p>${s?r("page-first-try-stands"):r("page-today-offer")}</p>
<//>`,c=s?r("page-play-again"):n.code?r("page-continue"):r("page-play");return a`<${ia} secret=${e.secret} scene=${i} label=${c} startsAtOnce=${t&&!s}
mainAction=${s&&a`<${Yt} today=${n} />`}>
<${Vt} today=${n} face=${o?.face} />
<//>`}function ia({secret:e,scene:t,label:o,startsAtOnce:n,mainAction:s,children:i}){let{people:c,entry:l}=x(),[p,u]=w(""),[m,f]=w(n&&!c.isSomeoneNew),{problem:d,attempt:$}=Y();async function h(){let _=c.isSomeoneNew?p:c.current?.name||c.name||r("page-default-name");await c.introduce(_);let{bot_pace:k}=He(),v=await l.enter({type:"create",name:_,key:Ge(),practice:e,bot_pace:k});return f(!1),ve(v)}if(O(()=>{m&&$(h)},[]),m)return a`<${Me} />`;let g=a`<${fe} />${s||a`<button class="primary">${o}</button>`}`;return a`<${U} scene=${t} actions=${g} submit=${()=>$(h)}>
${i}
${s&&a`<button>${o}</button>`}
<${Ze} choose=${_=>c.choose(_)} />
${c.isSomeoneNew&&a`<${Se} value=${p} set=${u} />`}
<${P} words=${d} />
<//>`}function Cc({open:e}){let{session:t,state:o,room:n}=y(),s=n.practice?.kind==="today"?Nc:Pc;return a`<${s} recap=${Je(o,t.events)} practice=${n.practice} open=${e} />`}function Nc({recap:e,practice:t,open:o}){let{people:n}=y().session,s=e.final.hand_scores[e.seat],i=Wt(n.seatOwner?.id,t.day??null,s),c=a`${b(r("page-done"),eo)}${i&&a`<${Yt} today=${i} />`}`,l=r("page-you-made",{points:W(s)});return a`<${ca} recap=${e} headline=${l} actions=${c} open=${o}>
<ul class="tallies"><${Uo} recap=${e} name=${r("page-this-hand")} /></ul>
${t.is_repeat&&a`<p>${r("page-first-try-stands")}</p>`}
${i&&a`<${Vt} today=${i} face=${e.faces[e.seat]} />`}
<//>`}function Pc({recap:e,practice:t,open:o}){let{session:n}=y(),s=t.score,i=e.final.hand_scores[e.seat]-s.hand_scores[e.seat],c=r(i>0?"page-points-better":"page-points-worse",{points:Math.abs(i)}),l=i-Mo(e,e.final)+Mo(e,s),p=r(l>0?"page-but-gained":"page-but-lost",{points:Math.abs(l)}),u=t.kind==="position",[m,f]=u?[r("page-this-time"),r("page-last-time")]:[r("page-result-you"),t.name],d=a`${J("again",r("page-play-again"),()=>n.checkOnline()&&Pn(),"")}
${b(r("page-done"),eo,"primary")}`;return a`<${ca} recap=${e} headline=${i?c:r("page-same-score")} actions=${d} open=${o}>
<ul class="tallies">
<${Uo} recap=${e} name=${m} />
<${Uo} recap=${e} name=${f} earlier=${s} face=${t.face} />
</ul>
${l!==0&&i*l<=0&&a`<p>${p}</p>`}
<//>`}function Mo({seat:e,sides:t},o){return Math.max(...o.hand_scores.filter((n,s)=>t[s]!==t[e]))}function Uo({recap:e,name:t,earlier:o,face:n}){let{seat:s}=e,i=o??e.final,c=i.hand_scores[s],l=[...e.sides.keys()].filter(u=>e.sides[u]===e.sides[s]),p=u=>a`<div class="scored-cards">
${l.length>1&&a`<span role="img" aria-label=${e.players[u]}>${E(e.faces[u],u)}</span>`}
<${vs} score=${i} seat=${u} />
</div>`;return a`<li class=${H(!o&&"paper")}>
<div class="tally-line">
<span class="faces">${o?E(n):E(e.faces[s],s)}</span>
<h3><bdi>${t}</bdi></h3>
<p class=${H("gain",c<0&&"loss")}>${V(c)}</p>
<small>${r("page-best-opponent",{points:V(Mo(e,i))})}</small>
</div>
${l.map(p)}
</li>`}function ca({recap:e,headline:t,actions:o,open:n,children:s}){let i=D();return O(()=>i.current.focus(),[]),O($s),a`<section class="result practice-result" aria-label=${r("page-result")}>
<div class="scroll felt" tabindex="0" role="group" aria-label=${r("page-scores")}>
<div class="hand-result">
<hgroup><h2 ref=${i} tabindex="-1">${t}</h2><p>${xs(e)}</p></hgroup>
${s}
<div class="looking-back">
${J("hint",r("page-review"),()=>n("review"))}
${J("chart",r("page-scores"),()=>n("scores"))}
</div>
</div>
</div>
<footer>${o}</footer>
</section>`}function Bc(){let{session:e,room:t,game:o,you:n}=y(),[s,i]=w(!1);if(!n||!o||e.notebook.unread)return null;let c=t.players??t.seats.map(m=>m?.label??""),l=t.faces??t.seats.map(m=>m?.face??null),p=ua({events:e.events,players:c,faces:l,seat:n.seat});if(!p)return null;let u=()=>e.update({hasMissedNews:!1});return a`<${re} words=${p.title}>
${b(r("page-show-missed"),()=>i(!0),"small")}
<//>
${s&&a`<${pa} story=${p} close=${u} />`}`}function la({recap:e}){let[t,o]=w(!1),n=ua(e);return n?a`${J("list",n.title,()=>o(!0))}
${t&&a`<${pa} story=${n} close=${()=>o(!1)} />`}`:null}function pa({story:e,close:t}){return a`<${N} title=${e.title} kind="brief" close=${t}>
<ol class="missed-moves" tabindex="0">${e.lines}</ol>
<footer>${b(r("page-ok"),t,"primary")}</footer>
<//>`}function ua({events:e,players:t,faces:o,seat:n}){if(n===null)return null;let{hasHadTurn:s,missed:i}=un(e,n);if(!i.length)return null;let c=i.map(l=>{let p=st(t,l,void 0,n);return p&&a`<li>${"seat"in l&&E(o[l.seat],l.seat)}<p>${p}</p></li>`});return{title:s?r("page-since-your-turn"):r("page-hand-so-far"),lines:c}}function Fc({place:e}){let t=y().session.notebook.witnessed(e);return t?a`<${ma} recap=${t} />`:a`<${Hc} place=${e} />`}function Hc({place:{game:e,hand:t}}){let{session:o,room:n}=y(),s=T({type:"recap",game:e,hand:t===mn?null:t});if(s.replies)return a`<${ma} recap=${s.replies[0]} />`;function i(){o.notebook.readOnFrom(e<n.games?{game:e+1,hand:1}:void 0),o.changed()}return a`<section class="result" aria-label=${r("page-result")}>
<div class="scroll felt fetching"><${Q} asking=${s} /></div>
<footer>${s.refusal&&b(r("page-continue"),i,"primary")}</footer>
</section>`}function ma({recap:e}){let{session:t,isMyTurn:o}=y(),{notebook:n}=t,s=fn(e),i=n.isOver(s);function c(){n.markRead(e),t.changed()}function l(){n.readOnFrom(),t.changed()}let p=i&&!n.hasNotesOn(s),u=a`<p class="which-hand">${r("page-hand-is-over",{hand:e.hand})}</p>`;return a`<${Ss} recap=${e} links=${[!e.final.winners&&u,a`<${la} recap=${e} />`]}>
${o&&a`<p class="awaited" role="status">${r("page-your-turn-waits")}</p>`}
${p&&b(r("page-skip-results"),l)}
${b(i?r("page-next-result"):r("page-continue"),c,"primary")}
<//>`}var Mc=3;function Uc(e){let{room:t,game:o}=y(),n=o&&!o.winners?t.games-1:t.games,s=[...t.seats,...t.unseated].map(p=>p?.name),i=[e,t.season,n,...s].join(),c=T({type:"standings",all_time:e},i);return{standings:c.replies?.[0],notYet:a`<${Q} asking=${c} />`}}function Dc(){let{can:e}=y(),[t,o]=w(!1),{standings:n,notYet:s}=Uc(t);if(!n)return s;let i=(p,u)=>a`<button type="button" aria-pressed=${t===u} onClick=${()=>o(u)}>${p}</button>`,c=a`<${et}
label=${r("page-new-season")}
request=${{type:"new_season"}}
question=${r("page-confirm-new-season")}
/>`,l=n.rows.filter(p=>p.games>0);return a`<div class="periods">${i(r("page-this-season"),!1)}${i(r("page-all-time"),!0)}</div>
${!n.all_time&&a`<p class="aside">${Gc(n)}</p>`}
<${jc} rows=${l} />
<${Wc} rows=${l} />
${e("new_season")&&!n.all_time&&l.length>0&&c}`}function Gc({season:e,season_began_at:t}){return t?r("page-season-since",{season:e,time:z(t)}):r("page-season",{season:e})}var fa=(e,t)=>1+e.findIndex(({wins:o,points:n})=>o===t.wins&&n===t.points);function jc({rows:e}){if(!e[0]?.wins)return null;let t=e.slice(0,Mc).map(o=>{let n=fa(e,o),s=E(o.face);return a`<li data-rank=${n}>
${n===1?a`<span class="crowned">${bs(s)}</span>`:s}
<bdi>${o.name}</bdi><b>${n}</b>
</li>`});return a`<ol class="podium felt inset" aria-hidden="true">${t}</ol>`}function Wc({rows:e}){let{state:t}=y();if(!e.length)return a`<p>${r("page-no-game-counted")}</p>`;let o=e.map(s=>{let i=s.player===t.player;return a`<tr class=${i?"own":""}>
<th scope="row"><span><small>${fa(e,s)}</small>${E(s.face)}<bdi>${s.name}</bdi></span></th>
<td>${s.games}</td>
<td><b>${s.wins}</b></td>
<td>${W(s.points)}</td>
<td>${s.best_hand!==null&&W(s.best_hand)}</td>
</tr>`}),n=[r("page-column-player"),r("page-column-games"),r("page-column-wins"),r("page-column-points"),r("page-column-best-hand")];return a`<table class="standings">
<thead><tr>${n.map(s=>a`<th scope="col">${s}</th>`)}</tr></thead>
<tbody>${o}</tbody>
</table>`}function Vc({open:e}){let{game:t}=y(),o=ds(),n=()=>e("");if(O(()=>{o||n()},[o]),_e(),!o)return null;let s=!!t&&!t.winners,i=a`<${qc} close=${n} />`;return a`${s&&i}<div class="settings"><${pr} /><${Or} /></div>`}function Yc(){return a`<div class="settings"><${Rt} /></div>`}function qc({close:e}){let{session:t,room:o,game:n,me:s}=y();async function i($){await t.sendIfOnline($)&&e()}async function c(){s&&!s.ready&&!s.covered&&!await As(t)||i({type:"deal"})}function l(){let $=n.hand===1&&!n.tallies?r("page-confirm-score-first-hand"):r("page-confirm-score-game");confirm($)&&i({type:"end_game",how:"scored"})}function p(){confirm(r("page-confirm-abandon"))&&i({type:"end_game",how:"abandoned"})}let u=b(r("page-pause"),()=>i({type:"pause"})),m=b(r("page-go-on"),()=>i({type:"go_on"})),f=n.phase==="hand_over"&&!o.paused&&!o.slow,d=!o.slow||o.turn_days!==null;return a`<div class="orders">
${o.paused?m:d&&u}
${f&&b(r("page-deal-next-hand"),c)}
${b(r("page-end-and-score"),l)}
${b(r("page-abandon"),p,"danger")}
</div>`}var Kc={options:{},seats:4};function Xc(){let{room:e}=y();return a`<${da} options=${e.options} seats=${e.seats.length}>
<section>
<h3>${r("page-at-this-table")}</h3>
<${Ee} rules=${e} />
<${Ft} />
<p>${r("page-how-to-read-figures")}</p>
</section>
<//>`}function zc({teach:e,close:t}){return a`<${Z} title=${r("page-how-to-play")} close=${t}>
<${da} ...${Kc} />
${e&&a`<footer>${b(r("page-teach-me"),e,"primary")}</footer>`}
<//>`}function da({options:e,seats:t,children:o}){let n={type:"how_to_play",rules:e,seats:t},s=T(n,JSON.stringify(n)),i=s.replies?.[0].topics;return i?a`<div class="how-to">
${i.map(c=>a`<${Jc} topic=${c} />`)}
<section>
<h3>${r("group-values")}</h3>
<${_o} options=${e} seats=${t} />
</section>
${o}
<section>
<h3>${r("page-controls")}</h3>
<p>${r("page-how-to-tap")}</p>
<p>${r("page-how-to-sort")}</p>
<p>${r("page-how-to-use-keys")}</p>
</section>
</div>`:a`<${j} asking=${s} working=${r("page-part-loading")} offline=${r("page-how-to-when-online")} />`}function Jc({topic:e}){return a`<section>
<h3>${S(e.title)}</h3>
${e.points.map(t=>a`<${Qc} point=${t} />`)}
</section>`}function Qc({point:e}){let t=e.shows_stock&&C(),o=t||e.examples.length>0;return a`<div class="point">
<p>${S(e)}</p>
${o&&a`<div class="felt examples">${t}${e.examples.map(ue)}</div>`}
</div>`}var qt=e=>e.replace(/^\w+:\/\//,""),Kt=e=>e.slice(0,e.lastIndexOf("/r/"));function Zc(){let{room:e}=y(),t=Kt(Ae());return a`<p>${r("page-television-explained")}</p>
${e.locked&&a`<${el} />`}
<p>${r("page-television-type-this")}</p>
<p class="felt television-address"><bdi>${qt(t)}<wbr />/tv/<b>${e.code}</b></bdi></p>
<${us} link=${t} />
<footer>
<a class="button primary" href="tv/${e.code}" target="_blank">${L("screen")}${r("page-television-here")}</a>
</footer>`}function el(){let{can:e}=y(),t=a`<${et} label=${r("page-unlock")} request=${{type:"set_up",locked:!1}} />`;return a`<p class="problem" role="status">${r("page-television-locked")}</p>${e("set_up")&&t}`}var tl=1.5,ol=.4,nl=.93;function $a(){let{session:e,state:t,game:o}=y(),n=Je(t,e.events),s=o.winners?a`<${ws} recap=${n} />`:a`<${sl} recap=${n} />`;return a`<div class="stage">${s}<${_s} /></div>`}function sl({recap:e}){let t=D();return an(t,rl),a`<div ref=${t} class="scores felt"><${ks} recap=${e} /></div>`}function rl(e){for(let t=tl;t>ol;t*=nl)if(e.style.setProperty("--fit",`${t}`),e.scrollHeight<=e.clientHeight)return}var Xt=({room:e,television:t})=>e.televisions.length>1&&r("page-television-number",{number:t});var al=4;function ha(){let{session:e,state:t,room:o,game:n}=y(),s=!Os(e.news)&&!!n.tallies,[i,c]=Qn(o.rules,n.hand);return a`<div class=${H("on-air",!s&&o.seats.length<=al&&"at-corners")}>
<header><h1>${i}</h1><p><bdi>${Xt(t)||ut(o)}</bdi> <span>${c}</span></p></header>
<${s?$a:il} key="${o.games} ${n.hand}" />
<footer><${dt} text=${Ae()} />${ft(o.code)}</footer>
</div>`}function il(){let{session:e,state:t,room:o,game:n}=y(),s=rs(t,Kn(e.conversation));return a`<div class="stage">
<${bt} sitters=${s} melds=${n.melds} shape="shared" news=${e.news} isFast=${o.bot_pace==="fast"}>
<${wt} stock=${n.stock} pile=${n.pile} /><${cl} />
<//>
</div>`}function cl(){let{session:e,state:t,room:o,game:n}=y(),s=e.events.findLast(({type:c})=>c!=="stall_warning"),i=a`<p class="whose-turn">${r("page-prompt-others-turn",{name:Ve(o,n.turn)})}</p>`;return a`<div class="commentary" role="status">
${s&&a`<${Zn} state=${t} event=${s} />`}
${!n.tallies&&!o.paused&&i}
<${Vn} /><${Yn} /><${qn} />
</div>`}function ga(){let{session:e,state:t,room:o}=y(),n=Ae();return a`<div class="before-deal">
<${cs}><${dt} text=${n} /><//>
<div class="poster">
<header>
<h1><bdi>${ut(o)}</bdi></h1>
<p>${is(o)}</p>
<p>${X([...os(o,e.catalogue),Xt(t)])}</p>
</header>
<div class="how-to-join">
<p>${r("page-scan-or-go-to")}</p>
<bdi>${qt(Kt(n))}</bdi>
${ft(o.code)}
</div>
<p role="status">${r("page-waiting-for-deal",{name:Ve(o,o.host)})}</p>
</div>
</div>`}function Do({code:e,refusal:t}){let o=!e||t?.code==="no_such_room";return a`<div class="no-picture">
<h1>${r("page-title")}</h1>
${e&&a`<p role="status">${ll(t)}</p>`}
${o&&a`<${pl} wrongCode=${e} />`}
</div>`}function ll(e){return e?e.code==="room_locked"?r("page-television-locked"):e.code==="no_such_room"?r("page-link-expired"):S(e):r("page-finding-table")}function pl({wrongCode:e=""}){let[t,o]=w(e),[n,s]=w(se("four colours",!1));function i(l){$e("four colours",l),s(l)}return a`<form onSubmit=${pe(()=>location.assign(new URL(`tv/${$n(t).code}`,document.baseURI)))}>
<${ne} label=${r("page-code-or-link")} autocomplete="off" autocapitalize="characters"
value=${t} set=${o} />
${M(r("page-four-colours"),n,i)}
<button class="primary">${r("page-television-show")}</button>
</form>`}var ul=5,ml=3600*1e3;function fl(){let e=se("television",Ge());return $e("television",e),e}var zt=class{state=null;welcome=null;catalogue=null;events=[];news=[];refusal=null;conversation=new pn(this);wantsFourColours=!1;online=!0;receivedAt=0;#e=!0;#t=0;constructor(t,o){this.changed=o,this.connection=new bn(n=>this.#n(n),n=>this.#o(n)),this.connection.entrance={type:"watch",code:t,television:fl()},this.upgrade=new vn(this.connection,()=>!0);for(let n of["catalogue","me"])this.connection.ask({type:n}).then(([s])=>this.#n(s));setInterval(()=>this.state&&this.connection.ask({type:"peek",code:t}),ml)}#o(t){t&&!this.online&&this.upgrade.check(),this.online=t,this.changed()}#n(t){t.type==="catalogue"?this.catalogue=t:t.type==="me"?this.wantsFourColours=t.people[0]?.settings["four colours"]==="true":t.type==="welcome"?this.#a(t):t.type==="state"?this.#r(t):t.type==="chat"?this.conversation.receive(t):(t.type==="goodbye"||t.type==="error")&&this.#i(t),this.changed()}#a(t){clearTimeout(this.#t),this.welcome=t,this.#e=!0}#r(t){Object.assign(this,wn(this.events,t,this.#e)),this.#e=!1,this.state=t,this.refusal=null,this.receivedAt=Date.now()}#i(t){this.state=null,this.refusal=t,clearTimeout(this.#t),t.code==="no_such_room"?this.connection.entrance=null:this.#t=setTimeout(()=>this.#s(),ul*1e3)}async#s(){let[t]=await this.connection.ask(this.connection.entrance);t.type==="error"&&this.#n(t)}};function dl({code:e}){return ln("on-television"),a`<main class="television">${e?a`<${$l} code=${e} />`:a`<${Do} />`}</main>`}function $l({code:e}){let[,t]=w({}),[o]=w(()=>new zt(e,()=>t({}))),{state:n,refusal:s,online:i}=o;document.documentElement.classList.toggle("four-colours",o.wantsFourColours||se("four colours",!1));let c=s?.code==="no_such_room";return O(()=>c?void 0:zn(),[c]),a`<${xe.Provider} value=${{session:o}}>
${n?a`<${n.game?ha:ga} />`:a`<${Do} code=${e} refusal=${s} />`}
${!i&&a`<p class="offline" role="alert">${r("page-reconnecting")}</p>`}
<//>`}var hl={hand:".hand",pile:".pile",melds:".meld"},Go=(e,t)=>`.${e} [data-card="${t}"]`;function ya(e,t,o){if(e.type==="draw")return jo(e,".stock");if(e.type==="take"){let l=o[o.length-e.count];return t.depth===e.count?jo(e):{key:"tutorial-tap-pile-card",args:{card:l},targets:[Go("pile",l)]}}let n=rt(e),s=t.hand.selected.map(({card:l})=>l),i=s.find(l=>!n.includes(l));if(i)return{key:"tutorial-put-back",args:{card:i},targets:[Go("hand",i)]};let c=n.filter(l=>!s.includes(l));return c.length===0?jo(e):{key:"tutorial-tap-cards",args:{cards:c},targets:c.map(l=>Go("hand",l))}}function jo(e,...t){return{key:"tutorial-tap-button",args:{button:Ts(e)},targets:[`[data-move="${e.type}"]`,...t]}}var ba=({subject:e})=>(e&&hl[e])??"";function Wo(e,t){F(()=>{let o=t?document.querySelectorAll(t):[];for(let n of o)n.setAttribute(e,"");return()=>{for(let n of o)n.removeAttribute(e)}})}function Ce(){let e=rn(xe).session;return{session:e,step:e.step}}function wa({turn:e}){let{session:t,step:o}=Ce(),{pile:n}=o.state.game,s=o.wants&&ya(o.wants,e,n);return Wo("data-pointed",s?.targets.join()??""),Wo("data-shown",ba(o)),F(()=>e.hand.select([]),[o.at]),F(()=>t.toasts.clear(),[e.hand.selected.length]),a`<${Vo} instruction=${s} />`}function Vo({instruction:e}){let{session:t,step:o}=Ce(),n=D();F(()=>n.current.focus(),[o.at]);let s=!o.wants&&o.at+1<o.steps,i=()=>t.checkOnline()&&t.goTo(o.at+1),c=!!(t.remark&&e);return a`<section class="guide paper" aria-label=${r("tutorial-guide")}>
<div>
<p key=${o.at} ref=${n} tabindex="-1" class=${c&&"unseen"}>${S(o.says)}</p>
<p class="remark" role="alert">${t.remark}</p>
<p class="instruction" role="status">${e&&a`<${gl} instruction=${e} />`}</p>
${e&&a`<p class="keys">${r("tutorial-keys")}</p>`}
</div>
${s&&a`<button type="button" class="primary" data-once onClick=${i}>${r("tutorial-next")}</button>`}
</section>`}function gl({instruction:{key:e,args:t}}){return a`<span aria-hidden="true">${r(e,t)}</span>
<span class="unseen">${r(e,t,le)}</span>`}var Jt=class{step=null;events=[];news=[];remark="";toasts={clear:()=>this.#n("")};connection={ask:t=>t.type==="move"?this.#t(t.move):this.#e.connection.ask(t)};#e;constructor(t,o){this.#e=t,this.changed=o,this.moves=new yn(this)}get state(){return this.step?.state??null}checkOnline(){return this.#e.checkOnline()}tell(){this.#n(this.step?.wants?r("tutorial-not-now"):r("tutorial-read-first"))}async send({cards:t}){let o=this.step?.wants;return[{moves:o&&`${[...rt(o)].sort()}`==`${[...t].sort()}`?[o]:[]}]}async goTo(t){let[o]=await this.#e.connection.ask({type:"tutorial",at:t});o.type==="tutorial"?this.#o(o):o.type==="error"&&o.code==="bad_message"&&t>0?this.goTo(0):o.type==="error"&&this.#e.tell(S(o))}async#t(t){let[o]=await this.#e.connection.ask({type:"tutorial",at:this.step?.at,move:t});return o.type==="tutorial"?this.#o(o):o.type==="error"&&this.#n(S(o)),[]}#o(t){t.at!==this.step?.at&&(this.news=this.step&&t.at>0?t.state.events:[],this.events=[...t.at>0?this.events:[],...t.state.events],yl(t.state.room),this.step=t,En(t.at),this.#n(""))}#n(t){this.remark=t,this.changed()}};function yl(e){for(let t of e.seats)t&&(t.name=t.bot?r("tutorial-opponents-name"):r("page-default-name"),t.label=t.name);e.players&&=e.seats.map(t=>t?.label??"")}function bl({from:e,...t}){let o=x(),[,n]=w({}),[s]=w(()=>new Jt(o,()=>n({})));return O(()=>{s.goTo(e)},[]),s.step?a`<${xe.Provider} value=${{session:s}}><${wl} ...${t} /><//>`:a`<${U}>
<p role="status">${r("page-part-loading")}</p>
${b(r("page-back"),t.close)}
<//>`}function wl(e){let{step:t}=Ce(),o=!!t.state.game?.tallies,n=t.at+1===t.steps;return O(()=>{n&&Rn()},[n]),a`<div class="room tutorial ${o?"with-result":Xn(t.state)}">
<header class="bar">
${b(n?r("page-home"):r("tutorial-skip"),e.close,"small quiet")}
<h1>${r("tutorial-progress",{step:t.at+1,steps:t.steps})}</h1>
</header>
<main class=${o?"over":"table"}>
${!o&&a`<${Es} Guide=${wa} />`}
${o&&a`<${vl}>${n&&a`<${xl} ...${e} />`}<//>`}
</main>
</div>`}function vl({children:e}){let{step:t}=Ce(),{room:o,game:n}=t.state,s=o.seats.map(p=>p?.label),i=o.seats.map(p=>p?.face),c=a`<${yt} names=${s} faces=${i} score=${n} isFresh />`,l=a`<ul class="counted">${t.counted.map(kl)}</ul>`;return a`<section class="result" aria-label=${r("page-result")}>
<div class="scroll felt" tabindex="0" role="group" aria-label=${r("page-scores")}>
<div class="hand-result">${t.counted.length?l:c}</div>
</div>
<${Vo} />
${e}
</section>`}function kl({card:e,points:t}){return a`<li>
${oe(e)}<b aria-hidden="true">${V(t)}</b>
<span class="unseen">${r("tutorial-card-points",{card:e,points:V(t)},le)}</span>
</li>`}function xl({play:e,opponents:t,problem:o}){let{session:n}=Ce();return a`<${P} words=${o} />
<footer>
<p class="awaited">${r("tutorial-opponents",{count:t})}</p>
${b(r("tutorial-again"),()=>n.goTo(0))}
${b(r("tutorial-play"),e,"primary")}
</footer>`}export{ri as AllTables,Yc as Bots,So as CardValuesHere,ka as FiguresAtTable,Oi as GamePage,tc as GameStory,Vc as HostControls,Xc as HowToPlay,Ti as LastGame,zc as LearnDialog,ci as LevelBeaten,Aa as Linking,wi as NameDialog,yi as NewGame,vi as NoTable,wc as PastGames,Vr as PlayMyDeal,Pi as PlayersAndInvite,Lc as PracticeArrival,Cc as PracticeResult,io as RecoveryLinkEnded,ai as Rename,Ta as Restored,ac as Review,xc as SavedGame,_c as Scores,Mi as SeatSheet,Xi as ServerPage,Bc as SinceYourTurn,Dc as Standings,dl as Television,Zc as TelevisionOffer,Ba as TurnAlertsOffer,Fa as TurnAlertsSwitch,bl as Tutorial,Fc as UnreadResult,si as Verdict,ki as Waiting,ja as YouAtTable,Ga as YouDialog};
