/* Made from clients/web by `make page`. For its libraries, see LICENSES.txt. */
import{$ as T,$a as vs,A as we,Aa as ts,Ab as Ce,B as Et,Ba as ss,Bb as Gs,C as Nt,Ca as H,Cb as Ws,D as r,Da as os,Db as Ee,E as te,Ea as ns,Eb as Us,F as ve,Fa as rs,Fb as Ne,G as It,Ga as as,Gb as Ys,H as Pt,Ha as is,Hb as Ks,I as se,Ia as cs,Ib as pe,J as g,Ja as ls,Jb as qs,K as oe,Ka as ps,Kb as Ie,L as ne,La as ms,Lb as Pe,M as Bt,Ma as us,Mb as zs,N as V,Na as fs,Nb as Y,O as Mt,Oa as Te,Ob as Vs,P as Ft,Pa as _e,Pb as Xs,Q as Ht,Qa as ds,Qb as js,R as Dt,Ra as P,Rb as Qs,S as Gt,Sa as Q,Sb as Be,T as et,Ta as $s,Tb as Me,U as Wt,Ua as Oe,Ub as Js,V as Ut,Va as ot,Vb as Zs,W as Yt,Wa as gs,X as Kt,Xa as hs,Y as qt,Ya as ys,Z as re,Za as bs,_ as y,_a as ws,a as je,aa as zt,ab as ks,b as Qe,ba as L,bb as Ss,c as Je,ca as ae,cb as xs,d as vt,da as C,db as Ts,e as kt,ea as F,eb as _s,f as St,fa as E,fb as Os,g as xt,ga as ke,gb as As,h as Z,ha as Vt,hb as Rs,i as he,ia as Se,ib as Ls,j as Tt,ja as j,jb as Cs,k as ee,ka as Xt,kb as Ae,l as n,la as U,lb as Es,m as w,ma as xe,mb as Ns,n as _t,na as D,nb as Is,o as Ot,oa as tt,ob as Ps,p as ye,pa as jt,pb as Bs,q as At,qa as G,qb as Re,r as Rt,ra as $e,rb as Ms,s as Ze,sa as I,sb as Fs,t as Lt,ta as ie,tb as R,u as be,ua as Qt,ub as W,v as Ct,va as Jt,vb as Hs,w as d,wa as ce,wb as le,x as A,xa as st,xb as Le,y as M,ya as Zt,yb as nt,z,za as es,zb as Ds}from"./page.js";function Xo(){return r`<${at} person=${y().session.people.seatOwner?.id} />`}function at({person:t}){let e=R({type:"figures",person:t}),s=e.replies?.[0];if(!s)return r`<${W}
asking=${e}
working=${n("page-fetching-scores")}
offline=${n("page-scores-when-online")}
/>`;let{overall:o,spells:a}=s;return r`${o?.games?r`<${jo} against=${s.against} overall=${o} />`:r`<p>${n("page-no-game-counted")}</p>`}
<p>${n("figures-reviews",{count:o?.reviewed??0,lost:o?.mean_lost??0})}</p>
${a.length>1&&r`<${Qo} spells=${a} />`}
<p class="aside">${n("figures-what-counts")}</p>`}function jo({against:t,overall:e}){let s=t.map(({opposition:a,games:i,wins:c})=>[n("figures-opposition",{kind:a}),i,c]),o={count:e.hands,mean:e.mean_hand,best:e.best_hand};return r`<ul class="own-totals">
${rt(e.games,n("figures-games"))}
${rt(e.wins,n("figures-wins"))}
${rt(e.best_hand,n("page-column-best-hand"))}
</ul>
${eo(["figures-against","figures-games","figures-wins"],s)}
<p>${n("figures-hands",o)}</p>`}var rt=(t,e)=>t!==null&&r`<li><b class="display">${P(t)}</b>${e}</li>`;function Qo({spells:t}){function e(o,a){let i=o[a],c=Math.max(1,...t.map(l=>l[a]??0));return i!==null&&r`<b class=${a} style="--share: ${Math.max(0,i)/c}">${P(i)}</b>`}let s=t.map(o=>[he(o.since),o.games,o.wins,e(o,"mean_hand"),e(o,"mean_lost")]);return eo(["figures-from","figures-games","figures-wins","figures-mean-hand","figures-lost"],s)}function eo(t,e){let s=e.map(([o,...a])=>r`<tr><th scope="row">${o}</th>${a.map(i=>r`<td>${i}</td>`)}</tr>`);return r`<table class="own-figures">
<thead><tr>${t.map(o=>r`<th scope="col">${n(o)}</th>`)}</tr></thead>
<tbody>${s}</tbody>
</table>`}function Jo({secret:t}){let{people:e,connection:s}=T(),[o,a]=d(null);async function i(){await e.ready;let[p]=await s.ask({type:"peek_link",secret:t});a(p)}A(()=>{i()},[]);let c=()=>e.showDeviceLink(null);if(o?.type==="link_offer")return r`<${Zo} secret=${t} offer=${o} leave=${c} />`;let l=r`<${j}>
${!o&&r`<p role="status">${n("page-checking-link")}</p>`}
${o?.type==="error"&&r`<p class="display" role="alert">${w(o)}</p>`}
<//>`;return r`<${G} scene=${l} actions=${g(n("page-home"),c,o?"primary":"")} />`}function Zo({secret:t,offer:e,leave:s}){let o=T(),{people:a}=o,{name:i}=e,[c,l]=d(null),[p]=d(!!a.withId(e.person)),{problem:m,attempt:$}=ie();M(()=>(Je("linking",!0),()=>{Je("linking",!1)}),[]);async function f(){let k=await a.ask({type:"use_link",secret:t,merged:c});if(k.type==="error")return w(k);a.switchTo(e.person),Ct(!p),a.showDeviceLink(null),o.tell(n("page-device-linked",{name:i}))}function x(k){let O=n("page-merge-me",{other:k.name,name:i});return oe(O,c===k.id,v=>l(v?k.id:null))}let b=a.all.filter(({id:k,devices:O})=>k!==e.person&&O.length===1),h=e.recovery?n("page-recovery-link-of",{name:i}):n("page-link-of",{name:i}),u=r`<${j} heading=${h} picture=${Se(e.face)}>
<p>${p?n("page-already-this-device",{name:i}):n("page-link-would-add",{name:i})}</p>
<//>`,S=[g(n("page-not-now"),s),g(n("page-yes-i-am",{name:i}),()=>$(f),"primary")];return r`<${G} scene=${u} actions=${S}>
<p class="problem">${n("page-only-your-own-link")}</p>
${b.map(x)}
<${I} words=${m} />
<//>`}function en({person:t}){let{people:e}=T(),s=r`<span role="alert">${n("announcement-restored",{back_at:t.restored_to})}</span>`,o=()=>e.ask({type:"set_me",person:t.id,seen:!0});return r`<${U} words=${s}>${g(n("page-ok"),o,"small")}<//>`}function it({makeAnother:t}){return r`<${U} words=${r`<span role="alert">${n("notice-recovery-link-ended")}</span>`}>
${g(n("page-make-recovery-link"),t,"small")}
<//>`}var tn=2e4,We=class{person=null;obstacle="";failure="";isKnown=!1;isOn=!1;isBusy=!1;#e=!1;constructor(e){this.session=e}get isTurningOn(){return this.#e&&!this.isOn}get isToBeOffered(){return this.isKnown&&!this.isOn&&Ge(this.person)!==!1}async refresh(){if(this.isBusy)return;this.#n({isBusy:!0});let{people:e,has_key:s,seat_owner:o}=await this.#r({type:"me"}).catch(()=>({}));if(!e)return this.#n({isBusy:!1});let a=e.find(({id:p})=>p===o)??null,i=await to()||sn(a,s),c=!i&&Notification.permission==="granted"&&He(a),l=c&&!!a&&De(a);this.#n({person:a,obstacle:i,isOn:l,isKnown:!0}),this.#e=c,c&&await this.#t(e.filter(He)).catch(p=>this.#i(p)),this.#o()}turnOn(){return this.#s(!0,async e=>{if(await Notification.requestPermission()!=="granted")throw new me(await to()||n("page-push-not-allowed"));let{tables:s}=await this.#r({type:"tables",person:e.id});if(!s.some(({code:i})=>i===this.session.welcome?.code))throw new me(n("page-push-needs-own-device"));let a=await this.#a();await this.#t(a.filter(i=>i.id===e.id||He(i)))})}turnOff(){return this.#s(!1,async e=>{await this.#r({type:"subscribe",person:e.id,subscription:null}).catch(s=>{throw this.isOn=!0,s}),ct(e,!1),!(await this.#a()).some(He)&&await Fe(on()).catch(()=>{})})}decline(){ct(this.person,!1),this.#n({failure:""})}async#s(e,s){if(!this.person||this.isBusy||!this.session.checkOnline())return this.session.changed();this.#e=e,this.#n({isOn:!1,isBusy:!0,failure:""}),await s(this.person).catch(o=>this.#i(o)),this.#o()}#o(){this.#e=!1,this.#n({isBusy:!1})}async#t(e){let{key:s}=await this.#r({type:"push_key"}),o=await so(),a=await Fe(o.getSubscription()),i=e.some(f=>Ge(f)===a?.endpoint&&!De(f)),c=!!a&&!i&&nn(a)===s;c||this.#n({isOn:!1}),a&&!c&&await Fe(a.unsubscribe());let l=await Fe(o.subscribe({userVisibleOnly:!0,applicationServerKey:s})),{endpoint:p="",keys:m={}}=l.toJSON(),$={endpoint:p,p256dh:m.p256dh,auth:m.auth,language:be};for(let f of e)Ge(f)===p&&De(f)&&!rn(f)||(await this.#r({type:"subscribe",person:f.id,subscription:$}),ct(f,p),Qe(`push language ${f.id}`,be));this.#n({isOn:!0,failure:""})}async#a(){return(await this.#r({type:"me"})).people}async#r(e){let[s]=await this.session.connection.ask(e);if(s.type==="error")throw new me(w(s));return s}#i(e){let s=e instanceof me?e.message:n("page-push-service-failed");this.#n({failure:s})}#n(e){Object.assign(this,e),this.session.changed()}},me=class extends Error{};async function to(){return isSecureContext?!(await Ze)?.pushManager||!("Notification"in window)?"standalone"in navigator&&!navigator.standalone?n("page-push-needs-installing"):n("page-push-not-in-browser"):Notification.permission==="denied"?n("page-push-blocked"):"":n("page-push-needs-https")}function sn(t,e){return t?"":e?n("page-push-needs-own-device"):n("page-push-needs-cookie")}async function so(){return(await Ze).pushManager}async function on(){await(await(await so()).getSubscription())?.unsubscribe()}function Fe(t){return new Promise((e,s)=>{let o=setTimeout(s,tn);t.then(e,s).finally(()=>clearTimeout(o))})}function nn(t){let e=new Uint8Array(t.options.applicationServerKey??new ArrayBuffer(0));return btoa(String.fromCharCode(...e)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}var De=t=>t.devices.some(e=>e.is_this&&e.is_subscribed),rn=t=>je(`push language ${t.id}`,"")!==be,He=t=>!!t&&!!(Ge(t)??De(t)),Ge=t=>je(`push ${t?.id??"nobody"}`,null),ct=(t,e)=>Qe(`push ${t?.id??"nobody"}`,e);var oo;function no(){let{session:t}=y();return oo??=new We(t),oo}function an(t){let{session:e,room:s}=y(),{welcome:o}=e,a=Oe(),i=t.person?.id;ot(()=>{i&&!document.hidden&&Lt(s.code,i)},[s.code,i]),A(()=>{a&&t.refresh()},[o,a,kt.tag]),ot(()=>{a&&t.obstacle&&!document.hidden&&t.refresh()},[a])}function cn(){let{session:t,game:e,isMyTurn:s}=y(),o=no();an(o);let a=s||t.notebook.unread||e?.tallies;if(!Oe()||!o.isToBeOffered||a)return null;if(o.isTurningOn)return r`<${U} kind="suggestion" words=${n("page-push-turning-on")} />`;let i=o.obstacle||o.failure;return i?r`<${U} kind="suggestion" words=${i}>
${g(n("page-ok"),()=>o.decline(),"small")}
<//>`:r`<${U} kind="suggestion" words=${n("page-push-offer")}>
<span class="buttons">
${g(n("page-push-accept"),()=>o.turnOn(),"small")}
${g(n("page-push-decline"),()=>o.decline(),"small")}
</span>
<//>`}function ln(){let t=no();if(!Oe()||!t.isKnown)return null;let e=t.isTurningOn?n("page-push-turning-on"):t.obstacle||t.failure;return r`<fieldset class="turn-alerts" disabled=${!!t.obstacle} aria-busy=${t.isBusy}>
${oe(n("page-push-switch"),t.isOn,s=>s?t.turnOn():t.turnOff())}
<p class="aside" role="status">${e}</p>
</fieldset>`}var pn=2e3;function ro({person:t,done:e}){let s=T(),{url:o,endsAt:a,problem:i,makeAnother:c}=co(t,!1),[l]=d(t.devices.length),p=t.devices.length>l,m=Date.now()>a;if(A(()=>{if(p)return s.tell(n("page-device-added")),e();if(m)return;let b=setInterval(()=>s.online&&s.people.ask({type:"me"}),pn);return()=>clearInterval(b)},[p,m]),!o)return r`<${io} problem=${i} />`;if(m)return r`<p role="status">${n("page-device-link-expired")}</p>
${g(n("page-make-another-link"),c,"primary")}`;let $=Tt(a/1e3),f=r`<code>rummy link ${o}</code>`;return r`<p>${n("page-add-device-how",{time:$})}</p>
<${nt} link=${o} />
<p class="aside">${n("page-add-device-by-pasting")}</p>
<p class="aside">${Ot("page-add-terminal","command",f)}</p>`}function ao({person:t}){let{url:e,problem:s}=co(t,!0);if(!e)return r`<${io} problem=${s} />`;let o=`${n("page-recovery-file",{name:t.name})}
${e}
`,a=`data:text/plain;charset=utf-8,${encodeURIComponent(o)}`;return r`<p>${n("page-recovery-link-how")}</p>
<${nt} link=${e} />
<a class="button" download="rummy-recovery-link.txt" href=${a}>${n("page-save-as-file")}</a>`}function io({problem:t}){let{online:e}=T();return t?r`<${I} words=${t} />`:r`<p role="status">${e?n("page-making-link"):n("page-link-when-online")}</p>`}function co(t,e){let s=T(),[o,a]=d({url:"",endsAt:1/0,problem:""});async function i(){let[l]=await s.connection.ask({type:"make_link",person:t.id,recovery:e});if(l.type==="error"&&a({...o,url:"",problem:w(l)}),l.type!=="link")return;let p=Hs(l.url)?new URL(`me#${l.secret}`,document.baseURI).href:l.url;a({url:p,endsAt:Date.now()+1e3*(l.seconds??1/0),problem:""}),await s.people.ask({type:"me"})}let c=z(!1);return A(()=>{c.current||!s.online||(c.current=!0,i())},[s.online]),{...o,makeAnother:i}}function lo({person:t}){let e=T(),[s,o]=d("");async function a(c){o(c);let l=await e.people.ask({type:"set_me",person:t.id,face:c});o(p=>p===c?"":p),l.type==="error"&&e.tell(w(l))}let i=zt.map(c=>{let l=n("page-face",{face:c});return r`<label title=${l}>
<input type="radio" name="face" aria-label=${l} checked=${c===(s||t.face)}
onChange=${()=>a(c)} />
${L(c)}
</label>`});return r`<div class="face-chooser" role="radiogroup" aria-label=${n("page-your-face")}>${i}</div>`}var mn={iphone:"page-device-iphone",ipad:"page-device-ipad",android:"page-device-android",mac:"page-device-mac",windows:"page-device-windows",linux:"page-device-linux",terminal:"page-device-terminal",other:"page-device-other"},un=["iphone","ipad","android"],fn={add:{title:"page-add-device",Content:ro},recovery:{title:"page-make-recovery-link",Content:ao},figures:{title:"page-figures",Content:({person:t})=>r`<${at} person=${t.id} />`}};function dn({firstPage:t,close:e}){let s=T();return r`<${H} title=${n("page-you")} close=${e}>
<${po} firstPage=${t} close=${e} toasts=${r`<${V} session=${s} />`} />
<//>`}function $n(){let{state:t,people:e}=T();function s(o){vt(),e.choose(o),et(Ut(t?.room.code??"",null,o))}return r`<${Xt} choose=${s} /><${po} />`}function po({firstPage:t="",close:e,toasts:s}){let o=T(),{people:a}=o,[i]=d(a.current?.id),[c,l]=d(t);A(()=>{a.refresh()},[]);let p=a.withId(i);if(!p)return r`<p role="status">${n("goodbye-signed-out")}</p>`;let m=()=>l("");if(c){let{title:S,Content:k}=fn[c];return r`<h3>${n(S)}</h3>
<${k} person=${p} done=${m} />
<footer>${s}${g(n("page-back"),m)}</footer>`}let $=async(S,k)=>{let O=!!o.state,v=await a.ask(S);if(v.type==="error"&&v.code!=="no_such_person")return o.tell(w(v));if(Rt(p.id,p.name),O)return et(document.baseURI);e?.(),o.tell(k),await a.refresh()},f=async S=>{if(!o.checkOnline()||!confirm(gn(p,S)))return;let k={type:"sign_out",person:p.id,device:S.id};if(S.is_this)return $(k,n("goodbye-signed-out"));let O=await a.ask(k);O.type==="error"&&o.tell(w(O))},x=()=>{!o.checkOnline()||!confirm(n("page-confirm-forget-me",{name:p.name}))||$({type:"forget_me",person:p.id},n("page-forgotten"))},b=()=>{p.has_recovery_link&&!confirm(n("page-confirm-replace-recovery-link"))||l("recovery")},h=p.devices.map(S=>r`<${yn} person=${p} device=${S} signOut=${f} />`),u=p.has_recovery_link?n("page-replace-recovery-link"):n("page-make-recovery-link");return r`<${hn} key=${p.name} person=${p} />
<${lo} person=${p} />
${p.has_figures&&tt(E("chart"),n("page-figures"),()=>l("figures"))}
<h3>${n("page-your-devices")}</h3>
<ul class="devices">${h}</ul>
${p.is_recovery_link_ended&&r`<${it} makeAnother=${b} />`}
${!p.is_recovery_link_ended&&tt(E("key"),u,b)}
<div class="inline">
<p class="aside">${n("page-forgetting-keeps-games")}</p>
${g(n("page-forget-me"),x,"small danger")}
</div>
<footer>${s}${g(n("page-add-device"),()=>l("add"),"primary")}</footer>`}function gn(t,e){let{name:s,devices:o,has_recovery_link:a}=t,i={name:s,device:mo(t,e),note:uo(e)};return o.length>1?n("page-confirm-sign-out",i):a?n("page-confirm-sign-out-last"):n("page-confirm-sign-out-for-good")}function hn({person:t}){let e=T(),[s,o]=d(t.name),{problem:a,attempt:i}=ie();async function c(){let l=await e.people.ask({type:"set_me",person:t.id,name:s});if(l.type==="error")return w(l);e.tell(n("page-renamed"))}return r`<form onSubmit=${se(()=>i(c))}>
<div class="field-and-button own-name">
${L(t.face)}
<${ce} label=${n("page-your-name")} value=${s} set=${o} />
${s!==t.name&&r`<button>${n("page-change-name")}</button>`}
</div>
<${I} words=${a} />
</form>`}function mo({devices:t},e){let s=t.filter(({kind:a})=>a===e.kind),o=n(mn[e.kind]);return s.length>1?n("page-device-numbered",{kind:o,number:s.indexOf(e)+1}):o}function uo(t){return t.is_this?n("page-this-device"):n("page-device-dates",{added:ee(t.added_at),seen:he(t.seen_at)})}function yn({person:t,device:e,signOut:s}){return r`<li class="inline">
${E(un.includes(e.kind)?"device":"screen")}
<p>${mo(t,e)}<small>${uo(e)}</small></p>
${g(n("page-sign-out"),()=>s(e),"small")}
</li>`}function bn({tables:t,close:e}){A(()=>{t.length||e()},[t.length]);let s=t.map(o=>r`<${cs} key=${o.code} table=${o}>
${D("close",n("page-remove-game",{code:o.code}),o.remove)}
<//>`);return r`<${H} title=${n("page-your-games")} kind="brief" close=${e}>
<ul class="your-tables">${s}</ul>
<${V} session=${T()} />
<//>`}function J({label:t,value:e,choices:s,set:o,hidesLabel:a}){let i=Nt(),c=s.map(([l,p])=>r`<label>
<input type="radio" name=${i} checked=${l===e} onChange=${()=>o(l)} />${p}
</label>`);return r`<div class="field">
${!a&&r`<span aria-hidden="true">${t}</span>`}
<div class="segmented" role="radiogroup" aria-label=${t}>${c}</div>
</div>`}var Ue=(t,e)=>Object.keys({...t,...e}).filter(s=>t[s]!==e[s]),K=(t,e)=>!Ue(t,e).length;function lt({hands:t,target:e,...s}){return[{...t&&{hands:t},...e&&{target:e}},s]}function ge({presets:t,preset_texts:e}){return[...e.map(({name:s,title:o,line:a})=>({name:w(o),line:w(a),options:t[s],preset:s})),...ns().map(s=>({...s,line:n("page-your-own-rules")}))]}function fo(t,e){return t.flatMap(s=>{let[o,a]=lt(s.options);if(!K(o,{}))return s.preset?[]:s;let i=K(a,{})?n("page-no-house-rules"):s.line;return{...s,line:i,options:{...e,...a}}})}function $o(t,e){let s=i=>Ue(i.options,e).length,[o]=[...t].sort((i,c)=>s(i)-s(c)),a=z(o);return s(o)||(a.current=o),a.current}function go({sets:t,...e}){let{catalogue:s,options:o,preview:a}=e,{name:i,options:c}=$o(t,o),l={...e,before:c},p=Ue(c,o),m=a?.card_values??[],$=m.flatMap(({tabled:h,held:u})=>[h.option,u?.option]),f=h=>!$.includes(h)&&(h in o||h in c||!a?.idle_options.includes(h)),x=s.groups.map(({title:h,options:u},S)=>{let k=u.filter(v=>p.includes(v)).length,O=u.filter(f).map(v=>r`<${wn} key=${v} form=${l} option=${ks(s,v)} />`);return r`<details class="fold" open=${S===0}>
<summary>${w(h)} ${k>0&&r`<mark>${n("page-rules-changed",{count:k})}</mark>`}</summary>
${u.some(v=>$.includes(v))&&r`<${Ls} rows=${m} form=${l} />`}
${O}
</details>`}),b=p.length;return r`<details class="fold house-rules">
<summary>${n("page-house-rules")} ${b>0&&r`<mark>${n("page-rules-changed-from",{count:b,preset:i})}</mark>`}</summary>
${x}
</details>`}function wn(t){let e=t.form.preview?.idle_options.includes(t.option.name);return r`<div class="rule">
<div><${vn} ...${t} />${e&&r`<p class="aside">${n("page-rule-is-idle")}</p>`}</div>
<${Os} ...${t} />
</div>`}function vn({form:t,option:e}){let s=ws(e),o=vs(t.options,e),a=l=>t.change({[e.name]:l});if(typeof o=="string"){let l=e.values.map(p=>r`<label class="one-of">
<input type="radio" name=${e.name} checked=${p.value===o} onChange=${()=>a(p.value)} />
<small>${w(p)}</small>
</label>`);return r`<div role="radiogroup" aria-label=${s}><span>${s}</span>${l}</div>`}let i=r`<small>${Cs(t.options,e)??w(e)}</small>`;if(typeof o=="boolean")return[oe(s,o,a),i];if(e.least!==null){let l=r`<${As} form=${t} option=${e} shown=${o} />`;return r`<label class="field"><span>${s}</span>${l}</label>${i}`}let c=e.values.map(({value:l})=>l).sort((l,p)=>Number(l)-Number(p)).map(l=>[l,`${l??n("page-rule-auto")}`]);return[ne(s,o,c,a),i]}var kn={classic:["AC","AH","AS"],quick:["2D","5S"],five_ten:["5H","TC"],persian:["XX","XX","XX"],marathon:["8S","9S","TS"],partnership:["QH","KH"],book:["XX","AD"],sprint:["3H"]},Sn=24,xn=/[^\s\p{DI}]/u,ho=(t,e)=>t.some(s=>K(s.options,e));function yo({sets:t,options:e,latest:s,choose:o,children:a}){let i=T(),[c,l]=d(null),p=()=>l(null);function m(h){p(),o(h)}function $(h){Ss(),ho(t,s())||K({...h.options,...s()},h.options)?m(h.options):l(h)}function f(h){i.checkOnline()&&confirm(n("page-confirm-delete-rules",{name:h}))&&as(h),i.changed()}function x({name:h,options:u}){let S={...u,...e};return r`<${H} title=${n("page-keep-your-rules")} kind="brief" close=${p}>
<p>${n("page-preset-would-undo",{preset:h})}</p>
${a}
<footer>
${g(n("page-start-afresh",{preset:h}),()=>m(u))}
${!K(S,e)&&g(n("page-add-preset",{preset:h}),()=>m(S),"primary")}
</footer>
<//>`}let b=t.map(h=>{let{name:u}=h,S=K(h.options,e);return r`<div class="offer">
${ke(kn[h.preset??""]?.map(ae)??[C(),C(),C()])}
<button type="button" aria-pressed=${S} aria-description=${h.line} onClick=${()=>$(h)}>
<bdi>${u}</bdi>
</button>
<small>${h.line}</small>
${S&&E("tick")}
${!h.preset&&D("close",n("page-delete-rules",{name:u}),()=>f(u))}
</div>`});return r`<div class="rule-cards">${b}</div>${c&&x(c)}`}function bo({sets:t,options:e}){let s=T(),[o,a]=d(""),i=_s(e);if(ho(t,e))return null;async function c(){let p=o.trim();if(!xn.test(p))return s.tell(n("page-rules-need-name"));let $=ge(s.catalogue).find(x=>At(x.name,p));if($?.preset)return s.tell(n("page-rules-name-is-a-preset",{name:p}));if(!s.checkOnline())return;let f=await i();!f||$&&!confirm(n("page-confirm-replace-rules",{name:$.name}))||await rs(s,{name:p,options:f})&&a("")}function l(p){p.key==="Enter"&&(p.preventDefault(),c())}return r`<div class="field-and-button">
<${ce} label=${n("page-name-for-rules")} value=${o} set=${a} maxlength=${Sn}
required=${!1} takesFocus=${!1} onKeyDown=${l} />
${g(n("page-keep-rules"),c)}
</div>`}function pt({options:t,seats:e,set:s,length:o}){let{catalogue:a}=T(),{preview:i,problem:c}=bs(t,e),l=z(null),p=()=>l.current??t;async function m(b){let h=a?.options.filter(({name:k,default:O})=>k in b&&b[k]!==O),u=Object.fromEntries(h?.map(({name:k})=>[k,b[k]])??[]);l.current=u;let S=await s(u);return l.current===u&&(l.current=null),S}if(!a)return null;let $=b=>m({...p(),...b}),f=o?fo(ge(a),o):ge(a),x=i&&r`<${Ae} rules=${i} />`;return r`<${yo} sets=${f} latest=${p} options=${t} choose=${m}>${x}<//>
<${go} sets=${f} catalogue=${a} options=${t} preview=${i} change=${$} />
${c?r`<${I} words=${c} />`:x}
<${bo} sets=${f} options=${t} />`}var Tn=["sprint","quick","classic","marathon"];function wo({deal:t}){let e=T(),s=e.catalogue;xs();let o=st(),[a,i]=lt(o.rules),c=Tn.map(u=>s.presets[u]),l=c.find(u=>K(u,a));function p(u){Zt(u),e.changed()}async function m(u){if(!e.checkOnline())return n("page-not-connected");let{rules:S,seats:k}={...st(),...u},[O]=await e.connection.ask({type:"preview",rules:S,seats:k});return O.type!=="error"?void p(u):(e.tell(w(O)),w(O))}let $=(l?c:[...c,a]).map(u=>[u,es(u,s)]),f=s.seats.map(u=>[u,`${u}`]),x={options:o.rules,seats:o.seats,set:u=>m({rules:u})},b=hs.map(u=>[u,n("page-pace",{pace:u})]),h=async()=>await Ts(e)&&t();return r`<${J} label=${n("page-seats")} value=${o.seats} choices=${f}
set=${u=>m({seats:u})} />
<${J} label=${n("page-bots-level")} value=${o.bots} choices=${ys(s)}
set=${u=>p({bots:u})} />
<${J} label=${n("page-length")} value=${l??a} choices=${$}
set=${u=>p({rules:{...i,...u}})} />
<${J} label=${n("page-bot-pace")} value=${o.bot_pace} choices=${b}
set=${u=>p({bot_pace:u})} />
<h3>${n("page-rules")}</h3>
<${pt} ...${x} length=${l??{}} />
<footer class="dealing">
<${V} session=${e} />
<${Rs} ...${x} />
${g(n("page-deal"),h,"primary")}
</footer>`}function _n({isForFriends:t=!1,playBots:e,close:s}){let{catalogue:o}=T(),[a,i]=d(!t),c=[[!0,n("page-against-bots")],[!1,n("page-with-friends")]];function l(){s(),e()}return r`<${H} title=${n("page-new-game")} close=${s}>
<${J} label=${n("page-new-game")} hidesLabel value=${a} choices=${c} set=${i} />
${a?o&&r`<${wo} deal=${l} />`:r`<${On} />`}
<//>`}function On(){let[t,e]=d(Gs);return r`<div class="felt for-friends">${ke(Vt())}<p>${n("page-what-a-table-offers")}</p></div>
<${vo} isWithBots=${!1} choices=${t}>
<${Ws} choices=${t} set=${e} />
<//>`}function An({choices:t,close:e}){return r`<${H} title=${n("page-who-is-playing")} kind="brief" close=${e}>
<${vo} isWithBots choices=${t} />
<//>`}function vo({isWithBots:t,choices:e,children:s}){let o=T(),[a,i]=Jt(),{problem:c,attempt:l}=ie();async function p(){let m=await is(o,a,t,e);return m||o.people.noteName(a),_t(m)}return r`<form class="entry-form" onSubmit=${se(()=>l(p))}>
<${Qt} value=${a} set=${i} />
${s}
<${I} words=${c} />
<footer>
<${V} session=${o} />
<button class="primary">${t?n("page-play-bots"):n("page-start-table")}</button>
</footer>
</form>`}function Rn({code:t,refusal:e,retry:s}){let{field:o,submit:a}=os(t),i=e.code==="no_such_room",c=r`<${j} picture=${[C(),C(),ae("XX")]}>
<p class="display" role="alert">${i?n("page-link-expired"):w(e)}</p>
<//>`;if(!i){let p=r`<${$e} />${g(n("page-try-again"),s,"primary")}`;return r`<${G} scene=${c} actions=${p} />`}let l=r`<${$e} /><button class="primary">${n("page-join")}</button>`;return r`<${G} scene=${c} actions=${l} submit=${a}>
${o}
<a class="button list-row" href="./#new">${E("plus")}<span>${n("page-start-new-table")}</span>${E("next")}</a>
<//>`}function Ln({code:t,cancelled:e}){let{entry:s}=T(),o=s.waiting,{answerer:a}=o,{application:i}=s,[c,l]=d(null),p=!!c?.slow,[m,$]=d(!1);A(()=>{s.relyOnList(t).then($),s.peek(t).then(k=>k.type==="peek"&&l(k))},[]);function f(){s.leave(),e()}let x=a==="nobody"?n("page-nobody-can-answer"):n("page-waiting-for-answer"),b=a==="host"&&c?.host_face,h=b?Se(b):[C(),C(),C()],u=r`<${j} heading=${x} picture=${h}>
<p role="status">${w(o)}</p>
<//>`,S=r`<${$e} />${g(n("page-cancel-request"),f)}`;return r`<${G} kind="unanswered" scene=${u} actions=${S}>
${(m||p)&&r`<p>${n(m?"page-request-is-listed":"page-close-and-come-back")}</p>`}
${i&&r`<p class="aside">${n("page-asked-as",{name:i.request.name})}</p>`}
${i?.isForPersonsSeat&&!m&&!p&&r`<${Cn} answerer=${a} />`}
<${ls} />
<//>`}function Cn({answerer:t}){if(t==="host")return null;let e=t==="nobody"?n("page-old-browser-can-open"):n("page-can-only-be-lent");return r`<p class="aside">${e}</p>`}function ue(t){let{room:e,game:s}=y(),a=t===e.games&&s&&!s.winners?`after hand ${Ee(s)}`:"final",i=R({type:"sheet",game:t},a);return{asking:i,sheet:mt(i)}}function mt({replies:t}){return t&&{...t[0],hands:t.flatMap(e=>e.hands)}}function B({asking:t,working:e=n("page-fetching-scores")}){return r`<${W} asking=${t} working=${e} offline=${n("page-scores-when-online")} />`}function En({open:t}){let{room:e}=y(),{sheet:s}=ue(e.games),o=s?.hands.at(-1),a=o?.score.winners,i=a&&r`<${pe} winners=${a} countsFor=${s?.counts_for}>
<small>${n("page-game-number",{game:e.games})}</small>
<//>`;return r`<section class="last-game" aria-label=${n("page-last-game")}>
${i||r`<p>${n("page-game-is-over",{game:e.games})}</p>`}
${D("chart",n("page-result"),()=>t("scores"))}
${o&&o.seat!==null&&D("hint",n("page-review"),()=>t("review"))}
${D("list",n("page-past-games"),()=>t("past"))}
</section>`}var Nn=12,In=6,Pn=6;function Ye({sheet:t}){let{target:e,game_hands:s,hands:o}=t,a=Bn(t),i=a.flatMap(_=>_.totals),[c,l]=[Math.min(...i),Math.max(e??1,...i)],p=_=>100*_/o.length,m=_=>100*(l-_)/(l-c),$=e??l,x=[$,0,c,Math.round($/2)].filter((_,q,X)=>X.slice(0,q).every(de=>Math.abs(m(de)-m(_))>Nn)).map(_=>r`<span class=${_===e?"level target":"level"} style=${{top:`${m(_)}%`}}>
<span>${P(_)}</span>
</span>`),b=Math.ceil(o.length/In),h=o.filter(({hand:_})=>_%b===0).map(({hand:_})=>r`<span class="hand-label" style=${{left:`${p(_)}%`}}>${_}</span>`),u=Math.max(a.length,Pn),S=Mn(a.map(_=>m(_.final)),100/(u-1)),k=a.map(({seats:_,totals:q})=>r`<g class="seat${_[0]}">
<polyline points=${q.map((X,de)=>`${p(de)},${m(X)}`).join(" ")} />
</g>`),O=a.map(({seats:_,final:q},X)=>r`<g class="seat${_[0]}">
<path d="M0 ${m(q)}L100 ${S[X]}" /><path d="M0 ${m(q)}h0" />
</g>`),v=a.map(({seats:_,faces:q,names:X,final:de},Vo)=>r`<li style=${{"--down":`${S[Vo]}`}}>
<span class="faces">${_.map(wt=>L(q[wt],wt))}</span>
<bdi>${St(X)}</bdi><b>${P(de)}</b>
</li>`),N=e?n("page-race-to",{target:P(e)}):n("page-race-of",{hands:s});return r`<figure class="chart" style=${{"--rows":`${u}`}}>
<figcaption>${N}</figcaption>
<div class="plot" role="img" aria-label=${n("page-chart-described")}>
${x}${h}${ko(k.reverse())}
</div>
<div>${ko(O.reverse())}</div>
<ol>${v}</ol>
</figure>`}function ko(t){return r`<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${t}</svg>`}function Bn({hands:t,sides:e,counts_for:s}){let o=t[t.length-1],a=o.score.winners?s.map(({name:l})=>l):o.players,i=o.score.winners?s.map(({face:l})=>l):o.faces;return Ne(e).map(l=>({seats:l,faces:i,names:l.map(p=>a[p]),totals:[0,...t.map(p=>p.score.totals[l[0]])],final:o.score.totals[l[0]]})).sort((l,p)=>p.final-l.final)}function Mn(t,e){let s=-1/0;return t.map((o,a)=>{let i=100-e*(t.length-1-a);return s=Math.min(Math.max(o,s+e),i),s})}function Fn({number:t}){let{asking:e,sheet:s}=ue(t);if(!s)return r`<${B} asking=${e} />`;let o=s.hands.filter(({score:c})=>Ie(c));if(o.length===0)return null;let a=So(o,c=>c.tabled_points+c.bonus-c.held_points),i=So(o,c=>c.held_points);return r`<${Ye} sheet=${s} />
<ul class="highlights">
<${xo} title=${n("page-column-best-hand")} feat=${a} points=${a.size} />
<${xo} title=${n("page-worst-catch")} feat=${i} points=${-i.size} />
</ul>`}function So(t,e){return t.flatMap(o=>o.score.tallies.map((a,i)=>({line:o,seat:i,size:e(a)}))).reduce((o,a)=>a.size>o.size?a:o)}function xo({title:t,feat:{line:e,seat:s,size:o},points:a}){return o<=0?null:r`<li>
${L(e.faces[s],s)}
<small>${t}</small>
<p><bdi>${e.players[s]}</bdi><b>${Q(a)}</b></p>
</li>`}var Hn={draw:"page-draw",take:"page-take",pass:"page-end-hand",meld:"page-meld",lay_off:"page-lay-off",swap:"page-swap",discard:"page-discard"};function To({lesson:t,isOwn:e}){let{hand:s,pile:o,melds:a,made:i}=t,c="better"in t?t.better:null,l=(m,$,f)=>r`<li class=${f}>
<small>${$}</small>${Gn(m,o)}<b>${n(Hn[m.type])}</b>
</li>`,p=r`<div role="group" aria-label=${n("page-review-table")} class="melds-then">${a.map(F)}</div>`;return r`<div class="lesson">
<div class="felt">
${a.length>0&&p}
<p class="pile-then"><small>${n("page-the-pile")}</small>${F(o)}</p>
<p class="hand-then"><small>${e?n("page-your-hand"):n("page-held")}</small>${F(s)}</p>
</div>
<div aria-live="polite">
<h3>${c?n("page-review-title",{kind:Dn(i,c)}):n("page-review-best-move")}</h3>
<p>${w(t)}</p>
</div>
<ul>
${l(i,n("page-review-made"),c?"":"better")}
${c&&l(c,n("page-review-better"),"better")}
</ul>
</div>`}function Dn(t,e){return["draw","take","pass"].includes(t.type)?"start":t.type==="discard"&&e.type==="discard"?"discard":"play"}function Gn(t,e){return t.type==="take"?F(e.slice(-t.count)):"cards"in t?F(t.cards):"card"in t?F([t.card]):t.type==="draw"&&C()}function Wn({open:t}){let{room:e,game:s}=y(),[o]=d(e.games),a=s&&o===e.games;return r`${!a&&r`<h3>${n("page-game-number",{game:o})}</h3>`}
<${Oo} request=${{type:"review"}} close=${()=>t("")} />`}function _o({game:t,line:e,close:s}){let[o,a]=d(e.seat??0),i=ne(n("page-review-of"),o,[...e.players.entries()],a),c={type:"review",game:t,hand:e.hand,seat:o},l=o===e.seat?void 0:e.players[o];return r`<div class="game-choice">${i}</div>
<${Oo} key=${o} request=${c} name=${l} close=${s} />`}function Oo({request:t,name:e,close:s}){let o=R(t),[a,i]=d(0),c=o.replies?.[0];if(!c)return r`<${W} asking=${o} working=${n("page-reviewing")} offline=${n("page-review-when-online")} />`;let l=c.praise?[...c.lessons,c.praise]:c.lessons,p=a>=l.length-1,m=l.map((x,b)=>r`<span class=${b===a?"current":""} />`),$=r`<span class="dots" role="img" aria-label=${n("page-review-place",{place:a+1,count:l.length})}>${m}</span>
${D("back",n("page-review-previous"),()=>i(Math.max(a-1,0)))}`,f=()=>p?s():i(a+1);return r`<p role="status" class=${l.length?"aside":""}>${Un(c,e)}</p>
${l.length>0&&r`<${To} lesson=${l[a]} isOwn=${!e} />`}
<footer class="review-steps">
${l.length>1&&$}
${g(p?n("page-review-done"):n("page-review-next"),f,"primary")}
</footer>`}function Un({hand:t,lessons:e},s){return e.length===0?n("page-review-no-lessons",{hand:t}):s?n("page-review-lessons-of",{hand:t,name:s}):n("page-review-lessons",{hand:t})}var Yn=4;function Ao({position:t,place:e,isOver:s,sheet:{sides:o,target:a},line:i}){let{events:c,hands:l,melds:p,pile:m,stock:$,turn:f}=t,x=new Set(o).size<o.length,b=s?i.score.totals:Ys(i.score),h=l.map((O,v)=>{let N=Math.max(0,b[v]/(a??Math.max(1,...i.score.totals)));return{name:i.players[v],face:i.faces[v],cards:O,held:O.length,total:b[v],race:{total:N,soon:N},team:x?Ps[o[v]]:"",isTurn:!s&&v===f}}),u=Bt(Js),S=l.length>Yn?"shared":u?"wide":"narrow",k=Kn(e,c);return r`<${Be} sitters=${h} melds=${p} nearest=${i.seat??0} shape=${S} news=${k} isFast>
<${Me} stock=${$} pile=${m} />
<//>`}function Kn(t,e){let s=z(t);return we(()=>{let o=t===s.current+1;return s.current=t,o?e:[]},[e])}var Ro=[{unit:"hand",by:-1,picture:"to_start",label:"page-previous-hand",key:"PageUp"},{unit:"turn",by:-1,picture:"rewind",label:"page-previous-turn",key:"Shift+ArrowLeft"},{unit:"step",by:-1,picture:"back",label:"page-previous-step",key:"ArrowLeft"},{unit:"step",by:1,picture:"next",label:"page-next-step",key:"ArrowRight"},{unit:"turn",by:1,picture:"forward",label:"page-next-turn",key:"Shift+ArrowRight"},{unit:"hand",by:1,picture:"to_end",label:"page-next-hand",key:"PageDown"}],qn={hand:"page-hand-column",turn:"page-unit-turn",step:"page-unit-step"};function Lo({ask:t,sheet:e,hand:s,chooseHand:o}){let a=e.hands,{asking:i,positions:c}=zn(t,s),[l,p]=d(0),m=c.length-1,$=Math.min(l,m);function f({unit:v,by:N}){let _=c.length>0&&$===(N<0?0:m);v!=="hand"&&!_?c.length>0&&p(v==="step"?$+N:Xn(c,$,N)):a[s-1+N]?(o(s+N),p(v!=="hand"&&N<0?1/0:0)):p(N<0?0:1/0)}jn(f);let x=a[s-1],b=c[$],h=r`<${W}
asking=${i}
working=${n("page-fetching-replay")}
offline=${n("page-replay-when-online")}
/>`,u=v=>b?.events.map(N=>Te(x.players,N,v)).join(" "),S=b?.next_card,k=S&&r`<p class="next-card"><small>${n("page-next-card")}</small>${F([S])}</p>`,O=Ro.map(v=>r`<button type="button" class=${v.key==="ArrowRight"?"primary":""}
aria-label=${n(v.label)} aria-keyshortcuts=${v.key} onClick=${()=>f(v)}
>${E(v.picture)}<small>${n(qn[v.unit])}</small></button>`);return r`<div class="face-up scroll" tabindex="0" role="group" aria-label=${n("page-all-cards")}>
${b?r`<${Ao} position=${b} place=${$} isOver=${$===m} sheet=${e} line=${x} />`:h}
</div>
<div class="told"><p aria-hidden="true">${u(void 0)}</p>${k}</div>
<p class="unseen" role="status">${u(Z)}</p>
<label class="place">
${n("page-hand-of-hands",{hand:s,hands:a.length})}
<input type="range" max=${m} value=${$} onInput=${Pt(v=>p(Number(v)))} />
</label>
<div class="steps">${O}</div>`}function zn(t,e){let[s,o]=d(e),a=R({type:"replay",hand:s},`${s}`,t),i=a.replies??[],c=i[0]?.hand===s||!!a.refusal;M(()=>{c&&o(e)},[c,e]);let l=we(()=>Vn(i.flatMap(p=>p.steps)),[i[0]]);return{asking:a,positions:i[0]?.hand===e?l:[]}}function Vn(t){let e=[];for(let s of t){let o=e[e.length-1];e.push({...s,hands:s.hands.map((a,i)=>a??o.hands[i]),melds:s.melds.map((a,i)=>a??o.melds[i]),pile:s.pile??o.pile})}return e}function Xn(t,e,s){let o=e+s;for(;t[o+1]&&t[o-1]?.turn===t[o].turn;)o+=s;return o}function jn(t){M(()=>{function e(s){let o=s.shiftKey?`Shift+${s.key}`:s.key,a=Ro.find(({key:i})=>i===o);!a||s.altKey||s.ctrlKey||s.metaKey||(s.preventDefault(),t(a))}return addEventListener("keydown",e),()=>removeEventListener("keydown",e)})}function Eo({sheet:t,...e}){let{hands:s,counts_for:o}=t,a=Ne(t.sides),i=Qn(s).map(f=>r`<tbody>
<${Co} corner=${n("page-hand-column")} columns=${a} ...${f[0]} />
${f.map(x=>r`<${Jn} line=${x} columns=${a} ...${e} />`)}
</tbody>`),{score:c,players:l}=s[s.length-1],p=a.map(([f])=>r`<td>${P(c.totals[f])}</td>`),m=o.some(({name:f},x)=>f!==l[x]),$=r`<${Co} columns=${a}
players=${o.map(({name:f})=>f)} faces=${o.map(({face:f})=>f)} />`;return r`<div class="sheet scroll" style=${{"--columns":`${a.length}`}}>
<table>
${i}
<tfoot>${m&&$}<tr><th>${n("page-total")}</th>${p}</tr></tfoot>
</table>
</div>`}function Qn(t){let e=[];for(let s of t){let o=e.at(-1);o?.[0].players.every((a,i)=>a===s.players[i])?o.push(s):e.push([s])}return e}function Co({corner:t,columns:e,players:s,faces:o}){let a=e.map(i=>r`<th scope="col">
<span class="faces">${i.map(c=>L(o[c],c))}</span>
${i.map(c=>r`<bdi title=${s[c]}>${s[c]}</bdi>`)}
</th>`);return r`<tr class="names">${t?r`<th scope="col">${t}</th>`:r`<td />`}${a}</tr>`}function Jn({line:{hand:t,score:e},columns:s,shownHand:o,choose:a}){let i=Math.max(...e.hand_scores),c=s.map(([p])=>{let m=e.hand_scores[p];return r`<td class=${ve(m===i&&"best",m<0&&"loss")}>${Q(m)}</td>`}),l=r`<td class="uncounted" colspan=${c.length}>${n("page-not-counted")}</td>`;return r`<tr onClick=${()=>a(t)}>
<th scope="row"><button type="button" class="quiet small" aria-pressed=${t===o}>${t}</button></th>
${Ie(e)?c:l}
</tr>`}function Ke({number:t,opensOnLast:e}){let{session:s}=y(),{asking:o,sheet:a}=ue(t);if(!a)return r`<${B} asking=${o} />`;let i=l=>s.connection.ask({...l,game:t}),c=!s.welcome?.token;return r`<${ut} sheet=${a} ask=${i} opensOnLast=${e} isWatcher=${c} />`}function ut({sheet:t,ask:e,opensOnLast:s,isWatcher:o}){let{game:a,hands:i}=t,[c,l]=d(s?i.length:1),[p,m]=d(""),$=te(),f=i[c-1],{winners:x}=i[i.length-1].score,b=a>0;function h(v){l(v),$.current.scrollIntoView({block:"center"})}let u=()=>m(""),S=r`<footer class="ways-in">
${b&&g(n("page-review-hand",{hand:c}),()=>m("review"))}
${g(n("page-replay-hand",{hand:c}),()=>m("replay"),"primary")}
</footer>`,k=r`<${Y} title=${n("page-replay")} kind="replay" close=${u}>
<${Lo} ask=${e} sheet=${t} hand=${c} chooseHand=${l} />
<//>`,O=r`<${Y} title=${n("page-review")} close=${u}>
<${_o} game=${a} line=${f} close=${u} />
<//>`;return r`${x&&r`<${pe} winners=${x} countsFor=${t.counts_for} />`}
${!x&&!b&&r`<p>${n("page-game-unfinished")}</p>`}
${t.lacks_proofs&&r`<p class="aside">${n("page-deals-have-no-proof")}</p>`}
<${Ye} sheet=${t} />
<${Eo} sheet=${t} shownHand=${c} choose=${h} />
<h3 ref=${$}>${n("page-hand-number",{hand:c})}</h3>
<div class="felt inset">
<${b?Zn:No} key=${c} sheet=${t} line=${f} score=${f.score} />
</div>
${b&&r`<${Us} number=${a} />`}
${!o&&S}
${p==="replay"&&k}${p==="review"&&O}`}function No({sheet:t,line:e,score:s}){return r`<${Pe} score=${s} names=${e.players} faces=${e.faces} sides=${t.sides} target=${t.target} />`}function Zn({sheet:t,line:e,score:s}){let{replies:o}=R({type:"recap",game:t.game,hand:e.hand});return r`<${No} sheet=${t} line=${e} score=${o?.[0].final??s} />`}var er=20;function tr(){let{room:t,game:e}=y(),s=e&&!e.winners?t.games-1:t.games,[o,a]=d(null);if(s===0)return r`<p>${n("page-no-past-games")}</p>`;let i=o&&r`<${Y} title=${n("page-game-number",{game:o.game})} close=${()=>a(null)}>
<${Ke} number=${o.game} />
<//>`;return r`<div class="past-games"><${Io} key=${s} before=${s+1} open=${a} /></div>
${i}`}function Io({before:t,open:e}){let s=R({type:"games",before:t,limit:er}),[o,a]=d(!1),i=s.replies?.flatMap(p=>p.games);if(!i)return r`<${B} asking=${s} />`;let c=i.at(-1)?.game??1,l=o?r`<${Io} before=${c} open=${e} />`:g(n("page-older-games"),()=>a(!0));return[i.map(p=>r`<${sr} past=${p} open=${e} />`),c>1&&l]}function sr({past:t,open:e}){let{game:s,ended_at:o,hand_count:a,players:i,winners:c,counts_for:l}=t;return r`<button type="button" class="list-row" onClick=${()=>e(t)}>
<${pe} winners=${c} countsFor=${l}>
<small>${n("page-past-game",{game:s,hands:a,names:i})}</small>
<small>${o!==null&&ee(o)}</small>
<//>
${E("next")}
</button>`}var ft=2970,or=32;function nr({file:t,close:e}){let{connection:s}=T(),[o]=d(()=>new dt(s,t));A(()=>()=>o.abandon(),[]);let a=R({type:"sheet"},"",o.ask),i=mt(a),c=r`<${B} asking=${a} working=${n("page-opening-file")} />`;return r`<${Y} title=${n("page-saved-game")} close=${e}>
<p class="aside"><bdi>${t.name}</bdi></p>
${i?r`<${ut} sheet=${i} ask=${o.ask} />`:c}
<//>`}var dt=class{#e=!1;#s=!0;#o=null;constructor(e,s){this.connection=e,this.file=s}ask=async e=>{for(;this.#s;){let s=this.#e,o=await(s?this.connection.ask({...e,saved:!0}):this.#t()),a=Po(o);if(a?.code==="no_upload")this.#e=!1;else if(a||s)return o}return[]};abandon(){this.#s=!1}#t(){return this.#o??=this.#a().catch(()=>[rr()]).finally(()=>{this.#o=null}),this.#o}async#a(){let e=0;do{let s=e+ft*(e?or:1),o=new Uint8Array(await this.file.slice(e,s).arrayBuffer());if(!this.#s)return[];let a=await Promise.all(this.#r(e,o)),i=Po(a.flat());if(i)return[i];e=s}while(e<this.file.size);return this.#e=!0,[]}*#r(e,s){for(let o=0;o===0||o<s.length;o+=ft){let a=btoa(String.fromCharCode(...s.subarray(o,o+ft)));yield this.connection.ask({type:"upload",size:this.file.size,offset:e+o,data:a})}}},Po=t=>t.find(e=>e.type==="error"),rr=()=>({type:"error",code:"bad_record",message:n("page-file-unreadable")});function ar(){let{room:t,game:e}=y(),[s,o]=d(t.games),a=s===t.games&&e&&Ee(e)===0,i=r`<p>${n("page-no-hand-finished")}</p>`;return r`<${ir} number=${s} choose=${o} />
${a?i:r`<${Ke} key=${s} number=${s} opensOnLast />`}`}function ir({number:t,choose:e}){let{room:s,game:o}=y();if(s.games===1)return o?null:r`<h3>${n("page-game-number",{game:1})}</h3>`;let a=[];for(let i=s.games;i>=1;i--){let c=i===s.games&&o&&!o.winners;a.push([i,c?n("page-game-in-play",{game:i}):n("page-game-played",{game:i})])}return r`<div class="game-choice">${ne(n("page-scores-of"),t,a,e)}</div>`}function cr(){let{session:t,room:e,game:s,you:o}=y(),[a,i]=d(!1);if(!o||!s||t.notebook.unread)return null;let c=e.players??e.seats.map($=>$?.label??""),l=e.faces??e.seats.map($=>$?.face??null),p=Fo({events:t.events,players:c,faces:l,seat:o.seat});if(!p)return null;let m=()=>t.update({hasMissedNews:!1});return r`<${U} words=${p.title}>
${g(n("page-show-missed"),()=>i(!0),"small")}
<//>
${a&&r`<${Mo} story=${p} close=${m} />`}`}function Bo({recap:t}){let[e,s]=d(!1),o=Fo(t);return o?r`${jt("list",o.title,()=>s(!0))}
${e&&r`<${Mo} story=${o} close=${()=>s(!1)} />`}`:null}function Mo({story:t,close:e}){return r`<${Y} title=${t.title} kind="brief" close=${e}>
<ol class="missed-moves" tabindex="0">${t.lines}</ol>
<footer>${g(n("page-ok"),e,"primary")}</footer>
<//>`}function Fo({events:t,players:e,faces:s,seat:o}){if(o===null)return null;let{hasHadTurn:a,missed:i}=Ft(t,o);if(!i.length)return null;let c=i.map(l=>{let p=Te(e,l,void 0,o);return p&&r`<li>${"seat"in l&&L(s[l.seat],l.seat)}<p>${p}</p></li>`});return{title:a?n("page-since-your-turn"):n("page-hand-so-far"),lines:c}}function lr({place:t}){let e=y().session.notebook.witnessed(t);return e?r`<${Ho} recap=${e} />`:r`<${pr} place=${t} />`}function pr({place:{game:t,hand:e}}){let{session:s,room:o}=y(),a=R({type:"recap",game:t,hand:e===Ht?null:e});if(a.replies)return r`<${Ho} recap=${a.replies[0]} />`;function i(){s.notebook.readOnFrom(t<o.games?{game:t+1,hand:1}:void 0),s.changed()}return r`<section class="result" aria-label=${n("page-result")}>
<div class="scroll felt fetching"><${B} asking=${a} /></div>
<footer>${a.refusal&&g(n("page-continue"),i,"primary")}</footer>
</section>`}function Ho({recap:t}){let{session:e,isMyTurn:s}=y(),{notebook:o}=e,a=Gt(t),i=o.isOver(a);function c(){o.markRead(t),e.changed()}function l(){o.readOnFrom(),e.changed()}let p=i&&!o.hasNotesOn(a),m=r`<p class="which-hand">${n("page-hand-is-over",{hand:t.hand})}</p>`;return r`<${Vs} recap=${t} links=${[!t.final.winners&&m,r`<${Bo} recap=${t} />`]}>
${s&&r`<p class="awaited" role="status">${n("page-your-turn-waits")}</p>`}
${p&&g(n("page-skip-results"),l)}
${g(i?n("page-next-result"):n("page-continue"),c,"primary")}
<//>`}var mr=3;function ur(t){let{room:e,game:s}=y(),o=s&&!s.winners?e.games-1:e.games,a=[...e.seats,...e.unseated].map(p=>p?.name),i=[t,e.season,o,...a].join(),c=R({type:"standings",all_time:t},i);return{standings:c.replies?.[0],notYet:r`<${B} asking=${c} />`}}function fr(){let{can:t}=y(),[e,s]=d(!1),{standings:o,notYet:a}=ur(e);if(!o)return a;let i=(p,m)=>r`<button type="button" aria-pressed=${e===m} onClick=${()=>s(m)}>${p}</button>`,c=r`<${xe}
label=${n("page-new-season")}
request=${{type:"new_season"}}
question=${n("page-confirm-new-season")}
/>`,l=o.rows.filter(p=>p.games>0);return r`<div class="periods">${i(n("page-this-season"),!1)}${i(n("page-all-time"),!0)}</div>
${!o.all_time&&r`<p class="aside">${dr(o)}</p>`}
<${$r} rows=${l} />
<${gr} rows=${l} />
${t("new_season")&&!o.all_time&&l.length>0&&r`<footer>${c}</footer>`}`}function dr({season:t,season_began_at:e}){return e?n("page-season-since",{season:t,time:ee(e)}):n("page-season",{season:t})}var Do=(t,e)=>1+t.findIndex(({wins:s,points:o})=>s===e.wins&&o===e.points);function $r({rows:t}){if(!t[0]?.wins)return null;let e=t.slice(0,mr).map(s=>{let o=Do(t,s),a=L(s.face);return r`<li data-rank=${o}>
${o===1?r`<span class="crowned">${Ks(a)}</span>`:a}
<bdi>${s.name}</bdi><b>${o}</b>
</li>`});return r`<ol class="podium felt inset" aria-hidden="true">${e}</ol>`}function gr({rows:t}){let{state:e}=y();if(!t.length)return r`<p>${n("page-no-game-counted")}</p>`;let s=t.map(a=>{let i=a.player===e.player;return r`<tr class=${i?"own":""}>
<th scope="row"><span><small>${Do(t,a)}</small>${L(a.face)}<bdi>${a.name}</bdi></span></th>
<td>${a.games}</td>
<td><b>${a.wins}</b></td>
<td>${P(a.points)}</td>
<td>${a.best_hand!==null&&P(a.best_hand)}</td>
</tr>`}),o=[n("page-column-player"),n("page-column-games"),n("page-column-wins"),n("page-column-points"),n("page-column-best-hand")];return r`<table class="standings">
<thead><tr>${o.map(a=>r`<th scope="col">${a}</th>`)}</tr></thead>
<tbody>${s}</tbody>
</table>`}var hr={options:{},seats:4};function yr(){let{room:t}=y();return r`<${Go} options=${t.options} seats=${t.seats.length}>
<section>
<h3>${n("page-at-this-table")}</h3>
<${Ae} rules=${t} />
<${Ns} />
<p>${n("page-how-to-read-figures")}</p>
</section>
<//>`}function br({teach:t,close:e}){return r`<${H} title=${n("page-how-to-play")} close=${e}>
<${Go} ...${hr} />
${t&&r`<footer>${g(n("page-teach-me"),t,"primary")}</footer>`}
<//>`}function Go({options:t,seats:e,children:s}){let o={type:"how_to_play",rules:t,seats:e},a=R(o,JSON.stringify(o)),i=a.replies?.[0].topics;return i?r`<div class="how-to">
${i.map(c=>r`<${wr} topic=${c} />`)}
<section>
<h3>${n("group-values")}</h3>
<${Es} options=${t} seats=${e} />
</section>
${s}
<section>
<h3>${n("page-controls")}</h3>
<p>${n("page-how-to-tap")}</p>
<p>${n("page-how-to-sort")}</p>
<p>${n("page-how-to-use-keys")}</p>
</section>
</div>`:r`<${W} asking=${a} working=${n("page-part-loading")} offline=${n("page-how-to-when-online")} />`}function wr({topic:t}){return r`<section>
<h3>${w(t.title)}</h3>
${t.points.map(e=>r`<${vr} point=${e} />`)}
</section>`}function vr({point:t}){let e=t.shows_stock&&C(),s=e||t.examples.length>0;return r`<div class="point">
<p>${w(t)}</p>
${s&&r`<div class="felt examples">${e}${t.examples.map(F)}</div>`}
</div>`}var qe=t=>t.replace(/^\w+:\/\//,""),ze=t=>t.slice(0,t.lastIndexOf("/r/"));function kr(){let{room:t}=y(),e=ze(le());return r`<p>${n("page-television-explained")}</p>
${t.locked&&r`<${Sr} />`}
<p>${n("page-television-type-this")}</p>
<p class="felt television-address"><bdi>${qe(e)}<wbr />/tv/<b>${t.code}</b></bdi></p>
<${Ds} link=${e} />
<footer>
<a class="button primary" href="tv/${t.code}" target="_blank">${E("screen")}${n("page-television-here")}</a>
</footer>`}function Sr(){let{can:t}=y(),e=r`<${xe} label=${n("page-unlock")} request=${{type:"set_up",locked:!1}} />`;return r`<p class="problem" role="status">${n("page-television-locked")}</p>${t("set_up")&&e}`}var xr=1.5,Tr=.4,_r=.93;function Wo(){let{session:t,state:e,game:s}=y(),o=Dt(e,t.events),a=s.winners?r`<${qs} recap=${o} />`:r`<${Or} recap=${o} />`;return r`<div class="stage">${a}<${Xs} /></div>`}function Or({recap:t}){let e=te();return It(e,Ar),r`<div ref=${e} class="scores felt"><${zs} recap=${t} /></div>`}function Ar(t){for(let e=xr;e>Tr;e*=_r)if(t.style.setProperty("--fit",`${e}`),t.scrollHeight<=t.clientHeight)return}var Rr=4;function Uo(){let{session:t,room:e,game:s}=y(),o=!js(t.news)&&!!s.tallies,[a,i]=$s(e.rules,s.hand);return r`<div class=${ve("on-air",!o&&e.seats.length<=Rr&&"at-corners")}>
<header><h1>${a}</h1><p><bdi>${Re(e)}</bdi> <span>${i}</span></p></header>
<${o?Wo:Lr} key="${e.games} ${s.hand}" />
<footer><${Ce} text=${le()} />${Le(e.code)}</footer>
</div>`}function Lr(){let{session:t,state:e,room:s,game:o}=y(),a=fs(t.conversation),i=Bs(e).map((c,l)=>({...c,says:a.get(s.seats[l]?.id??-1)}));return r`<div class="stage">
<${Be} sitters=${i} melds=${o.melds} shape="shared" news=${t.news} isFast=${s.bot_pace==="fast"}>
<${Me} stock=${o.stock} pile=${o.pile} /><${Cr} />
<//>
</div>`}function Cr(){let{session:t,state:e,room:s,game:o}=y(),a=t.events.findLast(({type:c})=>c!=="stall_warning"),i=r`<p class="whose-turn">${n("page-prompt-others-turn",{name:ye(s,o.turn)})}</p>`;return r`<div class="commentary" role="status">
${a&&r`<${gs} state=${e} event=${a} />`}
${!o.tallies&&!s.paused&&i}
<${ps} /><${ms} /><${us} />
</div>`}function Yo(){let{session:t,room:e}=y(),s=le();return r`<div class="before-deal">
<${Fs}><${Ce} text=${s} /><//>
<div class="poster">
<header>
<h1><bdi>${Re(e)}</bdi></h1>
<p>${Ms(e)}</p>
<p>${xt(Is(e,t.catalogue))}</p>
</header>
<div class="how-to-join">
<p>${n("page-scan-or-go-to")}</p>
<bdi>${qe(ze(s))}</bdi>
${Le(e.code)}
</div>
<p role="status">${n("page-waiting-for-deal",{name:ye(e,e.host)})}</p>
</div>
</div>`}function $t({code:t,refusal:e}){let s=!t||e?.code==="no_such_room";return r`<div class="no-picture">
<h1>${n("page-title")}</h1>
${t&&r`<p role="status">${Er(e)}</p>`}
${s&&r`<${Nr} wrongCode=${t} />`}
</div>`}function Er(t){return t?t.code==="room_locked"?n("page-television-locked"):t.code==="no_such_room"?n("page-link-expired"):w(t):n("page-finding-table")}function Nr({wrongCode:t=""}){let[e,s]=d(t);return r`<form onSubmit=${se(()=>location.assign(new URL(`tv/${Wt(e).code}`,document.baseURI)))}>
<${ce} label=${n("page-code-or-link")} autocomplete="off" autocapitalize="characters"
value=${e} set=${s} />
<button class="primary">${n("page-television-show")}</button>
</form>`}var Ir=5,Ve=class{state=null;welcome=null;catalogue=null;events=[];news=[];refusal=null;conversation=new Mt(this);online=!0;receivedAt=0;#e=!0;#s=0;constructor(e,s){this.changed=s,this.connection=new Kt(o=>this.#t(o),o=>this.#o(o)),this.connection.entrance={type:"watch",code:e},this.upgrade=new qt(this.connection,()=>!0),this.connection.ask({type:"catalogue"}).then(([o])=>this.#t(o))}#o(e){e&&!this.online&&this.upgrade.check(),this.online=e,this.changed()}#t(e){e.type==="catalogue"?this.catalogue=e:e.type==="welcome"?this.#a(e):e.type==="state"?this.#r(e):e.type==="chat"?this.conversation.receive(e):(e.type==="goodbye"||e.type==="error")&&this.#i(e),this.changed()}#a(e){clearTimeout(this.#s),this.welcome=e,this.#e=!0}#r(e){let s=this.#e||!e.game||e.events[0]?.type==="dealt";this.events=s?e.events:[...this.events,...e.events],this.news=this.#e?[]:e.events,this.#e=!1,this.state=e,this.refusal=null,this.receivedAt=Date.now()}#i(e){this.state=null,this.refusal=e,clearTimeout(this.#s),e.code==="no_such_room"?this.connection.entrance=null:this.#s=setTimeout(()=>this.#n(),Ir*1e3)}async#n(){let[e]=await this.connection.ask(this.connection.entrance);e.type==="error"&&this.#t(e)}};function Pr({code:t}){return r`<main class="television">${t?r`<${Br} code=${t} />`:r`<${$t} />`}</main>`}function Br({code:t}){let[,e]=d({}),[s]=d(()=>new Ve(t,()=>e({}))),{state:o,refusal:a,online:i}=s,c=a?.code==="no_such_room";return A(()=>c?void 0:ds(),[c]),r`<${re.Provider} value=${{session:s}}>
${o?r`<${o.game?Uo:Yo} />`:r`<${$t} code=${t} refusal=${a} />`}
${!i&&r`<p class="offline" role="alert">${n("page-reconnecting")}</p>`}
<//>`}var Mr={hand:".hand",pile:".pile",melds:".meld"},gt=(t,e)=>`.${t} [data-card="${e}"]`;function Ko(t,e,s){if(t.type==="draw")return ht(t,".stock");if(t.type==="take"){let l=s[s.length-t.count];return e.depth===t.count?ht(t):{key:"tutorial-tap-pile-card",args:{card:l},targets:[gt("pile",l)]}}let o=_e(t),a=e.hand.selected.map(({card:l})=>l),i=a.find(l=>!o.includes(l));if(i)return{key:"tutorial-put-back",args:{card:i},targets:[gt("hand",i)]};let c=o.filter(l=>!a.includes(l));return c.length===0?ht(t):{key:"tutorial-tap-cards",args:{cards:c},targets:c.map(l=>gt("hand",l))}}function ht(t,...e){return{key:"tutorial-tap-button",args:{button:Qs(t)},targets:[`[data-move="${t.type}"]`,...e]}}var qo=({subject:t})=>(t&&Mr[t])??"";function yt(t,e){M(()=>{let s=e?document.querySelectorAll(e):[];for(let o of s)o.setAttribute(t,"");return()=>{for(let o of s)o.removeAttribute(t)}})}function fe(){let t=Et(re).session;return{session:t,step:t.step}}function zo({turn:t}){let{session:e,step:s}=fe(),{pile:o}=s.state.game,a=s.wants&&Ko(s.wants,t,o);return yt("data-pointed",a?.targets.join()??""),yt("data-shown",qo(s)),M(()=>t.hand.select([]),[s.at]),M(()=>e.toasts.clear(),[t.hand.selected.length]),r`<${bt} instruction=${a} />`}function bt({instruction:t}){let{session:e,step:s}=fe(),o=te();M(()=>o.current.focus(),[s.at]);let a=!s.wants&&s.at+1<s.steps,i=()=>e.checkOnline()&&e.goTo(s.at+1),c=!!(e.remark&&t);return r`<section class="guide paper" aria-label=${n("tutorial-guide")}>
<div>
<p key=${s.at} ref=${o} tabindex="-1" class=${c&&"unseen"}>${w(s.says)}</p>
<p class="remark" role="alert">${e.remark}</p>
<p class="instruction" role="status">${t&&r`<${Fr} instruction=${t} />`}</p>
${t&&r`<p class="keys">${n("tutorial-keys")}</p>`}
</div>
${a&&r`<button type="button" class="primary" data-once onClick=${i}>${n("tutorial-next")}</button>`}
</section>`}function Fr({instruction:{key:t,args:e}}){return r`<span aria-hidden="true">${n(t,e)}</span>
<span class="unseen">${n(t,e,Z)}</span>`}var Xe=class{step=null;events=[];news=[];remark="";toasts={clear:()=>this.#t("")};connection={ask:e=>e.type==="move"?this.#s(e.move):this.#e.connection.ask(e)};#e;constructor(e,s){this.#e=e,this.changed=s,this.moves=new Yt(this)}get state(){return this.step?.state??null}checkOnline(){return this.#e.checkOnline()}tell(){this.#t(this.step?.wants?n("tutorial-not-now"):n("tutorial-read-first"))}async send({cards:e}){let s=this.step?.wants;return[{moves:s&&`${[..._e(s)].sort()}`==`${[...e].sort()}`?[s]:[]}]}async goTo(e){let[s]=await this.#e.connection.ask({type:"tutorial",at:e});s.type==="tutorial"?this.#o(s):s.type==="error"&&s.code==="bad_message"&&e>0?this.goTo(0):s.type==="error"&&this.#e.tell(w(s))}async#s(e){let[s]=await this.#e.connection.ask({type:"tutorial",at:this.step?.at,move:e});return s.type==="tutorial"?this.#o(s):s.type==="error"&&this.#t(w(s)),[]}#o(e){e.at!==this.step?.at&&(this.news=this.step&&e.at>0?e.state.events:[],this.events=[...e.at>0?this.events:[],...e.state.events],Hr(e.state.room),this.step=e,ts(e.at),this.#t(""))}#t(e){this.remark=e,this.changed()}};function Hr(t){for(let e of t.seats)e&&(e.name=e.bot?n("tutorial-opponents-name"):n("page-default-name"),e.label=e.name);t.players&&=t.seats.map(e=>e?.label??"")}function Dr({from:t,...e}){let s=T(),[,o]=d({}),[a]=d(()=>new Xe(s,()=>o({})));return A(()=>{a.goTo(t)},[]),a.step?r`<${re.Provider} value=${{session:a}}><${Gr} ...${e} /><//>`:r`<${G}>
<p role="status">${n("page-part-loading")}</p>
${g(n("page-back"),e.close)}
<//>`}function Gr(t){let{step:e}=fe(),s=!!e.state.game?.tallies,o=e.at+1===e.steps;return A(()=>{o&&ss()},[o]),r`<div class="room tutorial">
<header class="bar">
${g(o?n("page-home"):n("tutorial-skip"),t.close,"small quiet")}
<h1>${n("tutorial-progress",{step:e.at+1,steps:e.steps})}</h1>
</header>
<main class=${s?"over":"table"}>
${!s&&r`<${Zs} Guide=${zo} />`}
${s&&r`<${Wr}>${o&&r`<${Yr} ...${t} />`}<//>`}
</main>
</div>`}function Wr({children:t}){let{step:e}=fe(),{room:s,game:o}=e.state,a=s.seats.map(p=>p?.label),i=s.seats.map(p=>p?.face),c=r`<${Pe} names=${a} faces=${i} score=${o} isFresh />`,l=r`<ul class="counted">${e.counted.map(Ur)}</ul>`;return r`<section class="result" aria-label=${n("page-result")}>
<div class="scroll felt" tabindex="0" role="group" aria-label=${n("page-scores")}>
<div class="hand-result">${e.counted.length?l:c}</div>
</div>
<${bt} />
${t}
</section>`}function Ur({card:t,points:e}){return r`<li>
${ae(t)}<b aria-hidden="true">${Q(e)}</b>
<span class="unseen">${n("tutorial-card-points",{card:t,points:Q(e)},Z)}</span>
</li>`}function Yr({play:t,opponents:e,problem:s}){let{session:o}=fe();return r`<${I} words=${s} />
<footer>
<p class="awaited">${n("tutorial-opponents",{count:e})}</p>
${g(n("tutorial-again"),()=>o.goTo(0))}
${g(n("tutorial-play"),t,"primary")}
</footer>`}export{bn as AllTables,Xo as FiguresAtTable,Fn as GameStory,yr as HowToPlay,En as LastGame,br as LearnDialog,Jo as Linking,An as NameDialog,_n as NewGame,Rn as NoTable,tr as PastGames,it as RecoveryLinkEnded,en as Restored,Wn as Review,pt as RulesChooser,nr as SavedGame,ar as Scores,cr as SinceYourTurn,fr as Standings,Pr as Television,kr as TelevisionOffer,cn as TurnAlertsOffer,ln as TurnAlertsSwitch,Dr as Tutorial,lr as UnreadResult,Ln as Waiting,$n as YouAtTable,dn as YouDialog};
