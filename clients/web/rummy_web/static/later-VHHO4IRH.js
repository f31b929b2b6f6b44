/* Made from clients/web by `make page`. For its libraries, see LICENSES.txt. */
import{$ as P,$a as ps,A as bt,Aa as Kt,B as wt,Ba as Yt,C as r,Ca as qt,D as kt,Da as ye,E as vt,Ea as be,F as X,Fa as jt,G as f,Ga as M,H as V,Ha as ce,I as me,Ia as we,J as F,Ja as Ke,K as St,Ka as Xt,L as xt,La as Vt,M as Tt,Ma as zt,N as He,Na as Qt,O as _t,Oa as Jt,P as Ot,Pa as Zt,Q as At,Qa as es,R as Rt,Ra as ts,S as Lt,Sa as ss,T as z,Ta as os,U as T,Ua as ns,V as S,Va as rs,W as Ct,Wa as as,X as fe,Xa as is,Y as Q,Ya as cs,Z as L,Za as ke,_ as W,_a as ls,a as Be,aa as de,ab as us,b as Me,ba as Et,bb as ms,c as De,ca as $e,cb as fs,d as it,da as U,db as ds,e as ct,ea as Nt,eb as A,f as lt,fa as D,fb as R,g as q,ga as ge,gb as $s,h as pe,ha as he,hb as ve,i as pt,ia as We,ib as gs,j as H,ja as B,jb as Ye,k as o,ka as ie,kb as hs,l as k,la as N,lb as ys,m as ut,ma as J,mb as bs,n as mt,na as It,nb as ws,o as ft,oa as Pt,ob as Se,p as dt,pa as Z,pb as ee,q as $t,qa as Ue,qb as te,r as Ge,ra as Ft,rb as xe,s as gt,sa as Bt,sb as qe,t as ue,ta as Mt,tb as ks,u as ht,ua as Dt,ub as vs,v as $,va as C,vb as Ss,w as O,wa as Gt,wb as xs,x as I,xa as Ht,xb as Ts,y as j,ya as Wt,yb as _s,z as yt,za as Ut}from"./page.js";function ho(){return r`<${Xe} person=${T().session.people.seatOwner?.id} />`}function Xe({person:t}){let e=A({type:"figures",person:t}),s=e.replies?.[0];if(!s)return r`<${R}
asking=${e}
working=${o("page-fetching-scores")}
offline=${o("page-scores-when-online")}
/>`;let{overall:n,spells:a}=s;return r`${n?.games?r`<${yo} against=${s.against} overall=${n} />`:r`<p>${o("page-no-game-counted")}</p>`}
<p>${o("figures-reviews",{count:n?.reviewed??0,lost:n?.mean_lost??0})}</p>
${a.length>1&&r`<${bo} spells=${a} />`}
<p class="aside">${o("figures-what-counts")}</p>`}function yo({against:t,overall:e}){let s=t.map(({opposition:a,games:i,wins:c})=>[o("figures-opposition",{kind:a}),i,c]),n={count:e.hands,mean:e.mean_hand,best:e.best_hand};return r`<ul class="own-totals">
${je(e.games,o("figures-games"))}
${je(e.wins,o("figures-wins"))}
${je(e.best_hand,o("page-column-best-hand"))}
</ul>
${Os(["figures-against","figures-games","figures-wins"],s)}
<p>${o("figures-hands",n)}</p>`}var je=(t,e)=>t!==null&&r`<li><b class="display">${M(t)}</b>${e}</li>`;function bo({spells:t}){function e(n,a){let i=n[a],c=Math.max(1,...t.map(l=>l[a]??0));return i!==null&&r`<b class=${a} style="--share: ${Math.max(0,i)/c}">${M(i)}</b>`}let s=t.map(n=>[pe(n.since),n.games,n.wins,e(n,"mean_hand"),e(n,"mean_lost")]);return Os(["figures-from","figures-games","figures-wins","figures-mean-hand","figures-lost"],s)}function Os(t,e){let s=e.map(([n,...a])=>r`<tr><th scope="row">${n}</th>${a.map(i=>r`<td>${i}</td>`)}</tr>`);return r`<table class="own-figures">
<thead><tr>${t.map(n=>r`<th scope="col">${o(n)}</th>`)}</tr></thead>
<tbody>${s}</tbody>
</table>`}function wo({secret:t}){let{people:e,connection:s}=S(),[n,a]=$(null);async function i(){await e.ready;let[p]=await s.ask({type:"peek_link",secret:t});a(p)}O(()=>{i()},[]);let c=()=>e.showDeviceLink(null);if(n?.type==="link_offer")return r`<${ko} secret=${t} offer=${n} leave=${c} />`;let l=r`<${U}>
${!n&&r`<p role="status">${o("page-checking-link")}</p>`}
${n?.type==="error"&&r`<p class="display" role="alert">${k(n)}</p>`}
<//>`;return r`<${B} scene=${l} actions=${f(o("page-home"),c,n?"primary":"")} />`}function ko({secret:t,offer:e,leave:s}){let n=S(),{people:a}=n,{name:i}=e,[c,l]=$(null),[p]=$(!!a.withId(e.person)),{problem:u,attempt:g}=J();I(()=>(De("linking",!0),()=>{De("linking",!1)}),[]);async function b(){let y=await a.ask({type:"use_link",secret:t,merged:c});if(y.type==="error")return k(y);a.switchTo(e.person),ht(!p),a.showDeviceLink(null),n.tell(o("page-device-linked",{name:i}))}function x(y){let _=o("page-merge-me",{other:y.name,name:i});return V(_,c===y.id,w=>l(w?y.id:null))}let v=a.all.filter(({id:y,devices:_})=>y!==e.person&&_.length===1),d=e.recovery?o("page-recovery-link-of",{name:i}):o("page-link-of",{name:i}),m=r`<${U} heading=${d} picture=${$e(e.face)}>
<p>${p?o("page-already-this-device",{name:i}):o("page-link-would-add",{name:i})}</p>
<//>`,h=[f(o("page-not-now"),s),f(o("page-yes-i-am",{name:i}),()=>g(b),"primary")];return r`<${B} scene=${m} actions=${h}>
<p class="problem">${o("page-only-your-own-link")}</p>
${v.map(x)}
<${N} words=${u} />
<//>`}function vo({person:t}){let{people:e}=S(),s=r`<span role="alert">${o("announcement-restored",{back_at:t.restored_to})}</span>`,n=()=>e.ask({type:"set_me",person:t.id,seen:!0});return r`<${D} words=${s}>${f(o("page-ok"),n,"small")}<//>`}function Ve({makeAnother:t}){return r`<${D} words=${r`<span role="alert">${o("notice-recovery-link-ended")}</span>`}>
${f(o("page-make-recovery-link"),t,"small")}
<//>`}var So=2e4,Re=class{person=null;obstacle="";failure="";isKnown=!1;isOn=!1;isBusy=!1;#e=!1;constructor(e){this.session=e}get isTurningOn(){return this.#e&&!this.isOn}get isToBeOffered(){return this.isKnown&&!this.isOn&&Ae(this.person)!==!1}async refresh(){if(this.isBusy)return;this.#n({isBusy:!0});let{people:e,has_key:s,seat_owner:n}=await this.#r({type:"me"}).catch(()=>({}));if(!e)return this.#n({isBusy:!1});let a=e.find(({id:p})=>p===n)??null,i=await As()||xo(a,s),c=!i&&Notification.permission==="granted"&&_e(a),l=c&&!!a&&Oe(a);this.#n({person:a,obstacle:i,isOn:l,isKnown:!0}),this.#e=c,c&&await this.#t(e.filter(_e)).catch(p=>this.#i(p)),this.#o()}turnOn(){return this.#s(!0,async e=>{if(await Notification.requestPermission()!=="granted")throw new se(await As()||o("page-push-not-allowed"));let{tables:s}=await this.#r({type:"tables",person:e.id});if(!s.some(({code:i})=>i===this.session.welcome?.code))throw new se(o("page-push-needs-own-device"));let a=await this.#a();await this.#t(a.filter(i=>i.id===e.id||_e(i)))})}turnOff(){return this.#s(!1,async e=>{await this.#r({type:"subscribe",person:e.id,subscription:null}).catch(s=>{throw this.isOn=!0,s}),ze(e,!1),!(await this.#a()).some(_e)&&await Te(To()).catch(()=>{})})}decline(){ze(this.person,!1),this.#n({failure:""})}async#s(e,s){if(!this.person||this.isBusy||!this.session.checkOnline())return this.session.changed();this.#e=e,this.#n({isOn:!1,isBusy:!0,failure:""}),await s(this.person).catch(n=>this.#i(n)),this.#o()}#o(){this.#e=!1,this.#n({isBusy:!1})}async#t(e){let{key:s}=await this.#r({type:"push_key"}),n=await Rs(),a=await Te(n.getSubscription()),i=e.some(b=>Ae(b)===a?.endpoint&&!Oe(b)),c=!!a&&!i&&_o(a)===s;c||this.#n({isOn:!1}),a&&!c&&await Te(a.unsubscribe());let l=await Te(n.subscribe({userVisibleOnly:!0,applicationServerKey:s})),{endpoint:p="",keys:u={}}=l.toJSON(),g={endpoint:p,p256dh:u.p256dh,auth:u.auth,language:ue};for(let b of e)Ae(b)===p&&Oe(b)&&!Oo(b)||(await this.#r({type:"subscribe",person:b.id,subscription:g}),ze(b,p),Me(`push language ${b.id}`,ue));this.#n({isOn:!0,failure:""})}async#a(){return(await this.#r({type:"me"})).people}async#r(e){let[s]=await this.session.connection.ask(e);if(s.type==="error")throw new se(k(s));return s}#i(e){let s=e instanceof se?e.message:o("page-push-service-failed");this.#n({failure:s})}#n(e){Object.assign(this,e),this.session.changed()}},se=class extends Error{};async function As(){return isSecureContext?!(await Ge)?.pushManager||!("Notification"in window)?"standalone"in navigator&&!navigator.standalone?o("page-push-needs-installing"):o("page-push-not-in-browser"):Notification.permission==="denied"?o("page-push-blocked"):"":o("page-push-needs-https")}function xo(t,e){return t?"":e?o("page-push-needs-own-device"):o("page-push-needs-cookie")}async function Rs(){return(await Ge).pushManager}async function To(){await(await(await Rs()).getSubscription())?.unsubscribe()}function Te(t){return new Promise((e,s)=>{let n=setTimeout(s,So);t.then(e,s).finally(()=>clearTimeout(n))})}function _o(t){let e=new Uint8Array(t.options.applicationServerKey??new ArrayBuffer(0));return btoa(String.fromCharCode(...e)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}var Oe=t=>t.devices.some(e=>e.is_this&&e.is_subscribed),Oo=t=>Be(`push language ${t.id}`,"")!==ue,_e=t=>!!t&&!!(Ae(t)??Oe(t)),Ae=t=>Be(`push ${t?.id??"nobody"}`,null),ze=(t,e)=>Me(`push ${t?.id??"nobody"}`,e);var Ls;function Cs(){let{session:t}=T();return Ls??=new Re(t),Ls}function Ao(t){let{session:e,room:s}=T(),{welcome:n}=e,a=we(),i=t.person?.id;Ke(()=>{i&&!document.hidden&&gt(s.code,i)},[s.code,i]),O(()=>{a&&t.refresh()},[n,a,ct.tag]),Ke(()=>{a&&t.obstacle&&!document.hidden&&t.refresh()},[a])}function Ro(){let{session:t,game:e,isMyTurn:s}=T(),n=Cs();Ao(n);let a=s||t.notebook.unread||e?.tallies;if(!we()||!n.isToBeOffered||a)return null;if(n.isTurningOn)return r`<${D} kind="suggestion" words=${o("page-push-turning-on")} />`;let i=n.obstacle||n.failure;return i?r`<${D} kind="suggestion" words=${i}>
${f(o("page-ok"),()=>n.decline(),"small")}
<//>`:r`<${D} kind="suggestion" words=${o("page-push-offer")}>
<span class="buttons">
${f(o("page-push-accept"),()=>n.turnOn(),"small")}
${f(o("page-push-decline"),()=>n.decline(),"small")}
</span>
<//>`}function Lo(){let t=Cs();if(!we()||!t.isKnown)return null;let e=t.isTurningOn?o("page-push-turning-on"):t.obstacle||t.failure;return r`<fieldset class="turn-alerts" disabled=${!!t.obstacle} aria-busy=${t.isBusy}>
${V(o("page-push-switch"),t.isOn,s=>s?t.turnOn():t.turnOff())}
<p class="aside" role="status">${e}</p>
</fieldset>`}var Co=2e3;function Es({person:t,done:e}){let s=S(),{url:n,endsAt:a,problem:i,makeAnother:c}=Ps(t,!1),[l]=$(t.devices.length),p=t.devices.length>l,u=Date.now()>a;if(O(()=>{if(p)return s.tell(o("page-device-added")),e();if(u)return;let v=setInterval(()=>s.online&&s.people.ask({type:"me"}),Co);return()=>clearInterval(v)},[p,u]),!n)return r`<${Is} problem=${i} />`;if(u)return r`<p role="status">${o("page-device-link-expired")}</p>
${f(o("page-make-another-link"),c,"primary")}`;let g=pt(a/1e3),b=r`<code>rummy link ${n}</code>`;return r`<p>${o("page-add-device-how",{time:g})}</p>
<${Ye} link=${n} />
<p class="aside">${o("page-add-device-by-pasting")}</p>
<p class="aside">${mt("page-add-terminal","command",b)}</p>`}function Ns({person:t}){let{url:e,problem:s}=Ps(t,!0);if(!e)return r`<${Is} problem=${s} />`;let n=`${o("page-recovery-file",{name:t.name})}
${e}
`,a=`data:text/plain;charset=utf-8,${encodeURIComponent(n)}`;return r`<p>${o("page-recovery-link-how")}</p>
<${Ye} link=${e} />
<a class="button" download="rummy-recovery-link.txt" href=${a}>${o("page-save-as-file")}</a>`}function Is({problem:t}){let{online:e}=S();return t?r`<${N} words=${t} />`:r`<p role="status">${e?o("page-making-link"):o("page-link-when-online")}</p>`}function Ps(t,e){let s=S(),[n,a]=$({url:"",endsAt:1/0,problem:""});async function i(){let[l]=await s.connection.ask({type:"make_link",person:t.id,recovery:e});if(l.type==="error"&&a({...n,url:"",problem:k(l)}),l.type!=="link")return;let p=$s(l.url)?new URL(`me#${l.secret}`,document.baseURI).href:l.url;a({url:p,endsAt:Date.now()+1e3*(l.seconds??1/0),problem:""}),await s.people.ask({type:"me"})}let c=j(!1);return O(()=>{c.current||!s.online||(c.current=!0,i())},[s.online]),{...n,makeAnother:i}}function Fs({person:t}){let e=S(),[s,n]=$("");async function a(c){n(c);let l=await e.people.ask({type:"set_me",person:t.id,face:c});n(p=>p===c?"":p),l.type==="error"&&e.tell(k(l))}let i=Ct.map(c=>{let l=o("page-face",{face:c});return r`<label title=${l}>
<input type="radio" name="face" aria-label=${l} checked=${c===(s||t.face)}
onChange=${()=>a(c)} />
${fe(c)}
</label>`});return r`<div class="face-chooser" role="radiogroup" aria-label=${o("page-your-face")}>${i}</div>`}var Eo={iphone:"page-device-iphone",ipad:"page-device-ipad",android:"page-device-android",mac:"page-device-mac",windows:"page-device-windows",linux:"page-device-linux",terminal:"page-device-terminal",other:"page-device-other"},No=["iphone","ipad","android"],Io={add:{title:"page-add-device",Content:Es},recovery:{title:"page-make-recovery-link",Content:Ns},figures:{title:"page-figures",Content:({person:t})=>r`<${Xe} person=${t.id} />`}};function Po({firstPage:t,close:e}){let s=S();return r`<${C} title=${o("page-you")} close=${e}>
<${Bs} firstPage=${t} close=${e} toasts=${r`<${F} session=${s} />`} />
<//>`}function Fo(){let{state:t,people:e}=S();function s(n){it(),e.choose(n),He(Ot(t?.room.code??"",null,n))}return r`<${Nt} choose=${s} /><${Bs} />`}function Bs({firstPage:t="",close:e,toasts:s}){let n=S(),{people:a}=n,[i]=$(a.current?.id),[c,l]=$(t);O(()=>{a.refresh()},[]);let p=a.withId(i);if(!p)return r`<p role="status">${o("goodbye-signed-out")}</p>`;let u=()=>l("");if(c){let{title:h,Content:y}=Io[c];return r`<h3>${o(h)}</h3>
<${y} person=${p} done=${u} />
<footer>${s}${f(o("page-back"),u)}</footer>`}let g=async(h,y)=>{let _=!!n.state,w=await a.ask(h);if(w.type==="error"&&w.code!=="no_such_person")return n.tell(k(w));if($t(p.id,p.name),_)return He(document.baseURI);e?.(),n.tell(y),await a.refresh()},b=async h=>{if(!n.checkOnline()||!confirm(Bo(p,h)))return;let y={type:"sign_out",person:p.id,device:h.id};if(h.is_this)return g(y,o("goodbye-signed-out"));let _=await a.ask(y);_.type==="error"&&n.tell(k(_))},x=()=>{!n.checkOnline()||!confirm(o("page-confirm-forget-me",{name:p.name}))||g({type:"forget_me",person:p.id},o("page-forgotten"))},v=()=>{p.has_recovery_link&&!confirm(o("page-confirm-replace-recovery-link"))||l("recovery")},d=p.devices.map(h=>r`<${Do} person=${p} device=${h} signOut=${b} />`),m=p.has_recovery_link?o("page-replace-recovery-link"):o("page-make-recovery-link");return r`<${Mo} key=${p.name} person=${p} />
<${Fs} person=${p} />
${p.has_figures&&We(P("chart"),o("page-figures"),()=>l("figures"))}
<h3>${o("page-your-devices")}</h3>
<ul class="devices">${d}</ul>
${p.is_recovery_link_ended&&r`<${Ve} makeAnother=${v} />`}
${!p.is_recovery_link_ended&&We(P("key"),m,v)}
<div class="inline">
<p class="aside">${o("page-forgetting-keeps-games")}</p>
${f(o("page-forget-me"),x,"small danger")}
</div>
<footer>${s}${f(o("page-add-device"),()=>l("add"),"primary")}</footer>`}function Bo(t,e){let{name:s,devices:n,has_recovery_link:a}=t,i={name:s,device:Ms(t,e),note:Ds(e)};return n.length>1?o("page-confirm-sign-out",i):a?o("page-confirm-sign-out-last"):o("page-confirm-sign-out-for-good")}function Mo({person:t}){let e=S(),[s,n]=$(t.name),{problem:a,attempt:i}=J();async function c(){let l=await e.people.ask({type:"set_me",person:t.id,name:s});if(l.type==="error")return k(l);e.tell(o("page-renamed"))}return r`<form onSubmit=${X(()=>i(c))}>
<div class="field-and-button own-name">
${fe(t.face)}
<${Z} label=${o("page-your-name")} value=${s} set=${n} />
${s!==t.name&&r`<button>${o("page-change-name")}</button>`}
</div>
<${N} words=${a} />
</form>`}function Ms({devices:t},e){let s=t.filter(({kind:a})=>a===e.kind),n=o(Eo[e.kind]);return s.length>1?o("page-device-numbered",{kind:n,number:s.indexOf(e)+1}):n}function Ds(t){return t.is_this?o("page-this-device"):o("page-device-dates",{added:H(t.added_at),seen:pe(t.seen_at)})}function Do({person:t,device:e,signOut:s}){return r`<li class="inline">
${P(No.includes(e.kind)?"device":"screen")}
<p>${Ms(t,e)}<small>${Ds(e)}</small></p>
${f(o("page-sign-out"),()=>s(e),"small")}
</li>`}function Go({tables:t,close:e}){O(()=>{t.length||e()},[t.length]);let s=t.map(n=>r`<${Yt} key=${n.code} table=${n}>
${he("close",o("page-remove-game",{code:n.code}),n.remove)}
<//>`);return r`<${C} title=${o("page-your-games")} kind="brief" close=${e}>
<ul class="your-tables">${s}</ul>
<${F} session=${S()} />
<//>`}function K({label:t,value:e,choices:s,set:n,hidesLabel:a}){let i=wt(),c=s.map(([l,p])=>r`<label>
<input type="radio" name=${i} checked=${l===e} onChange=${()=>n(l)} />${p}
</label>`);return r`<div class="field">
${!a&&r`<span aria-hidden="true">${t}</span>`}
<div class="segmented" role="radiogroup" aria-label=${t}>${c}</div>
</div>`}var Le=(t,e)=>Object.keys({...t,...e}).filter(s=>t[s]!==e[s]),G=(t,e)=>!Le(t,e).length;function Qe({hands:t,target:e,...s}){return[{...t&&{hands:t},...e&&{target:e}},s]}function le({presets:t,preset_texts:e}){return[...e.map(({name:s,title:n,line:a})=>({name:k(n),line:k(a),options:t[s],preset:s})),...Ht().map(s=>({...s,line:o("page-your-own-rules")}))]}function Gs(t,e){return t.flatMap(s=>{let[n,a]=Qe(s.options);if(!G(n,{}))return s.preset?[]:s;let i=G(a,{})?o("page-no-house-rules"):s.line;return{...s,line:i,options:{...e,...a}}})}function Hs(t,e){let s=i=>Le(i.options,e).length,[n]=[...t].sort((i,c)=>s(i)-s(c)),a=j(n);return s(n)||(a.current=n),a.current}function Ws({sets:t,...e}){let{catalogue:s,options:n,preview:a}=e,{name:i,options:c}=Hs(t,n),l={...e,before:c},p=Le(c,n),u=a?.card_values??[],g=u.flatMap(({tabled:d,held:m})=>[d.option,m?.option]),b=d=>!g.includes(d)&&(d in n||d in c||!a?.idle_options.includes(d)),x=s.groups.map(({title:d,options:m},h)=>{let y=m.filter(w=>p.includes(w)).length,_=m.filter(b).map(w=>r`<${Ho} key=${w} form=${l} option=${Zt(s,w)} />`);return r`<details class="fold" open=${h===0}>
<summary>${k(d)} ${y>0&&r`<mark>${o("page-rules-changed",{count:y})}</mark>`}</summary>
${m.some(w=>g.includes(w))&&r`<${is} rows=${u} form=${l} />`}
${_}
</details>`}),v=p.length;return r`<details class="fold house-rules">
<summary>${o("page-house-rules")} ${v>0&&r`<mark>${o("page-rules-changed-from",{count:v,preset:i})}</mark>`}</summary>
${x}
</details>`}function Ho(t){let e=t.form.preview?.idle_options.includes(t.option.name);return r`<div class="rule">
<div><${Wo} ...${t} />${e&&r`<p class="aside">${o("page-rule-is-idle")}</p>`}</div>
<${ns} ...${t} />
</div>`}function Wo({form:t,option:e}){let s=Qt(e),n=Jt(t.options,e),a=l=>t.change({[e.name]:l});if(typeof n=="string"){let l=e.values.map(p=>r`<label class="one-of">
<input type="radio" name=${e.name} checked=${p.value===n} onChange=${()=>a(p.value)} />
<small>${k(p)}</small>
</label>`);return r`<div role="radiogroup" aria-label=${s}><span>${s}</span>${l}</div>`}let i=r`<small>${cs(t.options,e)??k(e)}</small>`;if(typeof n=="boolean")return[V(s,n,a),i];if(e.least!==null){let l=r`<${rs} form=${t} option=${e} shown=${n} />`;return r`<label class="field"><span>${s}</span>${l}</label>${i}`}let c=e.values.map(({value:l})=>l).sort((l,p)=>Number(l)-Number(p)).map(l=>[l,`${l??o("page-rule-auto")}`]);return[me(s,n,c,a),i]}var Uo={classic:["AC","AH","AS"],quick:["2D","5S"],five_ten:["5H","TC"],persian:["XX","XX","XX"],marathon:["8S","9S","TS"],partnership:["QH","KH"],book:["XX","AD"],sprint:["3H"]},Ko=24,Yo=/[^\s\p{DI}]/u,Us=(t,e)=>t.some(s=>G(s.options,e));function Ks({sets:t,options:e,latest:s,choose:n,children:a}){let i=S(),[c,l]=$(null),p=()=>l(null);function u(d){p(),n(d)}function g(d){es(),Us(t,s())||G({...d.options,...s()},d.options)?u(d.options):l(d)}function b(d){i.checkOnline()&&confirm(o("page-confirm-delete-rules",{name:d}))&&Ut(d),i.changed()}function x({name:d,options:m}){let h={...m,...e};return r`<${C} title=${o("page-keep-your-rules")} kind="brief" close=${p}>
<p>${o("page-preset-would-undo",{preset:d})}</p>
${a}
<footer>
${f(o("page-start-afresh",{preset:d}),()=>u(m))}
${!G(h,e)&&f(o("page-add-preset",{preset:d}),()=>u(h),"primary")}
</footer>
<//>`}let v=t.map(d=>{let{name:m}=d,h=G(d.options,e);return r`<div class="offer">
${de(Uo[d.preset??""]?.map(Q)??[L(),L(),L()])}
<button type="button" aria-pressed=${h} aria-description=${d.line} onClick=${()=>g(d)}>
<bdi>${m}</bdi>
</button>
<small>${d.line}</small>
${h&&P("tick")}
${!d.preset&&he("close",o("page-delete-rules",{name:m}),()=>b(m))}
</div>`});return r`<div class="rule-cards">${v}</div>${c&&x(c)}`}function Ys({sets:t,options:e}){let s=S(),[n,a]=$(""),i=os(e);if(Us(t,e))return null;async function c(){let p=n.trim();if(!Yo.test(p))return s.tell(o("page-rules-need-name"));let g=le(s.catalogue).find(x=>dt(x.name,p));if(g?.preset)return s.tell(o("page-rules-name-is-a-preset",{name:p}));if(!s.checkOnline())return;let b=await i();!b||g&&!confirm(o("page-confirm-replace-rules",{name:g.name}))||await Wt(s,{name:p,options:b})&&a("")}function l(p){p.key==="Enter"&&(p.preventDefault(),c())}return r`<div class="field-and-button">
<${Z} label=${o("page-name-for-rules")} value=${n} set=${a} maxlength=${Ko}
required=${!1} takesFocus=${!1} onKeyDown=${l} />
${f(o("page-keep-rules"),c)}
</div>`}function Je({options:t,seats:e,set:s,length:n}){let{catalogue:a}=S(),{preview:i,problem:c}=zt(t,e),l=j(null),p=()=>l.current??t;async function u(v){let d=a?.options.filter(({name:y,default:_})=>y in v&&v[y]!==_),m=Object.fromEntries(d?.map(({name:y})=>[y,v[y]])??[]);l.current=m;let h=await s(m);return l.current===m&&(l.current=null),h}if(!a)return null;let g=v=>u({...p(),...v}),b=n?Gs(le(a),n):le(a),x=i&&r`<${ke} rules=${i} />`;return r`<${Ks} sets=${b} latest=${p} options=${t} choose=${u}>${x}<//>
<${Ws} sets=${b} catalogue=${a} options=${t} preview=${i} change=${g} />
${c?r`<${N} words=${c} />`:x}
<${Ys} sets=${b} options=${t} />`}var qo=["sprint","quick","classic","marathon"];function qs({deal:t}){let e=S(),s=e.catalogue;ts();let n=Ue(),[a,i]=Qe(n.rules),c=qo.map(m=>s.presets[m]),l=c.find(m=>G(m,a));function p(m){Ft(m),e.changed()}async function u(m){if(!e.checkOnline())return o("page-not-connected");let{rules:h,seats:y}={...Ue(),...m},[_]=await e.connection.ask({type:"preview",rules:h,seats:y});return _.type!=="error"?void p(m):(e.tell(k(_)),k(_))}let g=(l?c:[...c,a]).map(m=>[m,Bt(m,s)]),b=s.seats.map(m=>[m,`${m}`]),x={options:n.rules,seats:n.seats,set:m=>u({rules:m})},v=Xt.map(m=>[m,o("page-pace",{pace:m})]),d=async()=>await ss(e)&&t();return r`<${K} label=${o("page-seats")} value=${n.seats} choices=${b}
set=${m=>u({seats:m})} />
<${K} label=${o("page-bots-level")} value=${n.bots} choices=${Vt(s)}
set=${m=>p({bots:m})} />
<${K} label=${o("page-length")} value=${l??a} choices=${g}
set=${m=>p({rules:{...i,...m}})} />
<${K} label=${o("page-bot-pace")} value=${n.bot_pace} choices=${v}
set=${m=>p({bot_pace:m})} />
<h3>${o("page-rules")}</h3>
<${Je} ...${x} length=${l??{}} />
<footer class="dealing">
<${F} session=${e} />
<${as} ...${x} />
${f(o("page-deal"),d,"primary")}
</footer>`}function jo({isForFriends:t=!1,playBots:e,close:s}){let{catalogue:n}=S(),[a,i]=$(!t),c=[[!0,o("page-against-bots")],[!1,o("page-with-friends")]];function l(){s(),e()}return r`<${C} title=${o("page-new-game")} close=${s}>
<${K} label=${o("page-new-game")} hidesLabel value=${a} choices=${c} set=${i} />
${a?n&&r`<${qs} deal=${l} />`:r`<${Xo} />`}
<//>`}function Xo(){let[t,e]=$(bs);return r`<div class="felt for-friends">${de(Et())}<p>${o("page-what-a-table-offers")}</p></div>
<${js} isWithBots=${!1} choices=${t}>
<${ws} choices=${t} set=${e} />
<//>`}function Vo({choices:t,close:e}){return r`<${C} title=${o("page-who-is-playing")} kind="brief" close=${e}>
<${js} isWithBots choices=${t} />
<//>`}function js({isWithBots:t,choices:e,children:s}){let n=S(),[a,i]=Pt(),{problem:c,attempt:l}=J();async function p(){let u=await Kt(n,a,t,e);return u||n.people.noteName(a),ut(u)}return r`<form class="entry-form" onSubmit=${X(()=>l(p))}>
<${It} value=${a} set=${i} />
${s}
<${N} words=${c} />
<footer>
<${F} session=${n} />
<button class="primary">${t?o("page-play-bots"):o("page-start-table")}</button>
</footer>
</form>`}function zo({code:t,refusal:e,retry:s}){let{field:n,submit:a}=Gt(t),i=e.code==="no_such_room",c=r`<${U} picture=${[L(),L(),Q("XX")]}>
<p class="display" role="alert">${i?o("page-link-expired"):k(e)}</p>
<//>`;if(!i){let p=r`<${ie} />${f(o("page-try-again"),s,"primary")}`;return r`<${B} scene=${c} actions=${p} />`}let l=r`<${ie} /><button class="primary">${o("page-join")}</button>`;return r`<${B} scene=${c} actions=${l} submit=${a}>
${n}
<a class="button list-row" href="./#new">${P("plus")}<span>${o("page-start-new-table")}</span>${P("next")}</a>
<//>`}function Qo({code:t,cancelled:e}){let{entry:s}=S(),n=s.waiting,{answerer:a}=n,{application:i}=s,[c,l]=$(null),p=!!c?.slow,[u,g]=$(!1);O(()=>{s.relyOnList(t).then(g),s.peek(t).then(y=>y.type==="peek"&&l(y))},[]);function b(){s.leave(),e()}let x=a==="nobody"?o("page-nobody-can-answer"):o("page-waiting-for-answer"),v=a==="host"&&c?.host_face,d=v?$e(v):[L(),L(),L()],m=r`<${U} heading=${x} picture=${d}>
<p role="status">${k(n)}</p>
<//>`,h=r`<${ie} />${f(o("page-cancel-request"),b)}`;return r`<${B} kind="unanswered" scene=${m} actions=${h}>
${(u||p)&&r`<p>${o(u?"page-request-is-listed":"page-close-and-come-back")}</p>`}
${i&&r`<p class="aside">${o("page-asked-as",{name:i.request.name})}</p>`}
${i?.isForPersonsSeat&&!u&&!p&&r`<${Jo} answerer=${a} />`}
<${qt} />
<//>`}function Jo({answerer:t}){if(t==="host")return null;let e=t==="nobody"?o("page-old-browser-can-open"):o("page-can-only-be-lent");return r`<p class="aside">${e}</p>`}function Zo({open:t}){let{room:e,member:s}=T(),{lines:n,countsFor:a}=ks(e.games),i=n.at(-1),c=i?.score.winners,l=c?ee(c,a):o("page-game-is-over",{game:e.games}),p=!!s&&!!i?.players.includes(s.label);return r`<section class="last-game" aria-label=${o("page-last-game")}>
<p>${l}</p>
<${te} countsFor=${a} />
<div class="buttons">
${f(o("page-result"),()=>t("scores"),"small")}
${p&&f(o("page-review"),()=>t("review"),"small")}
<${Se} number=${e.games} kind="small" />
${f(o("page-past-games"),()=>t("past"),"small")}
</div>
</section>`}function en(){let{room:t,game:e}=T(),[s]=$(t.games),n=A({type:"review"}),a=n.replies?.[0];if(!a)return r`<${Vs} asking=${n} />`;let i=e&&s===t.games,c=r`<h3>${o("page-game-number",{game:s})}</h3>`;return r`${!i&&c}
<p role="status">${zs(a)}</p>
<${Qs} review=${a} handLabel=${o("page-your-hand")} />`}function Xs({game:t,hand:e,seat:s,name:n}){let a=A({type:"review",game:t,hand:e,seat:s}),i=a.replies?.[0];if(!i)return r`<${Vs} asking=${a} />`;let c=i.lessons.length?o("page-review-lessons-of",{hand:e,name:n}):zs(i);return r`<p role="status">${c}</p>
<${Qs} review=${i} handLabel=${o("page-held")} />`}function Vs({asking:t}){return r`<${R}
asking=${t}
working=${o("page-reviewing")}
offline=${o("page-review-when-online")}
/>`}function zs({hand:t,lessons:e}){return e.length===0?o("page-review-no-lessons",{hand:t}):o("page-review-lessons",{hand:t})}function Qs({review:t,handLabel:e}){let n=(t.praise?[...t.lessons,t.praise]:t.lessons).map(a=>r`<li>
<b>${k(a)}</b>
<${qe} label=${e} cards=${a.hand} />
<${qe} label=${o("page-the-pile")} cards=${a.pile} />
<${tn} melds=${a.melds} />
</li>`);return r`<ul class="tallies">${n}</ul>`}function tn({melds:t}){return t.length===0?null:r`<p><span>${o("page-review-table")}</span><span class="melds-then">${t.map(W)}</span></p>`}var E={left:42,right:268,top:16,bottom:166},Y={x:296,radius:9,spacing:19},sn=14,on=6,nn=["none","8 4","2 3","12 3 2 3","4 4","14 4","2 7","8 3 2 3 2 3"];function Js({lines:t,sheet:e}){let{target:s,game_hands:n}=e,a=rn(t,e),i=a.flatMap(w=>w.totals),[c,l]=[Math.min(...i),Math.max(s??1,...i)],p=s??l,u=w=>E.left+(E.right-E.left)*w/t.length,g=w=>E.top+(E.bottom-E.top)*(l-w)/(l-c),x=[p,0,c,Math.round(p/2)].filter((w,re,ae)=>ae.slice(0,re).every(Pe=>Math.abs(g(Pe)-g(w))>sn)).map(w=>r`<path class=${w===s?"target":"level"} d="M${E.left} ${g(w)}H${E.right}" />
<text x=${E.left-5} y=${g(w)} text-anchor="end">${M(w)}</text>`),v=Math.ceil(t.length/on),d=t.filter(({hand:w})=>w%v===0).map(({hand:w})=>r`<text x=${u(w)} y=${E.bottom+16}>${w}</text>`),m=an(a.map(w=>g(w.final))),h=a.map(({side:w,totals:re,final:ae},Pe)=>{let fo=re.map(($o,go)=>`${u(go)},${g($o)}`).join(" "),Fe=m[Pe];return r`<g class="seat${w}">
<polyline points=${fo} stroke-dasharray=${nn[w]} />
<path d="M${E.right} ${g(ae)}L${Y.x-Y.radius} ${Fe}" />
<circle cx=${Y.x} cy=${Fe} r=${Y.radius} />
<text x=${Y.x} y=${Fe}>${w+1}</text>
</g>`}),y=a.map(({side:w,names:re,final:ae})=>r`<li>
<i class="seat${w}" aria-hidden="true">${w+1}</i><span>${lt(re)}</span><b>${M(ae)}</b>
</li>`),_=s?o("page-race-to",{target:M(s)}):o("page-race-of",{hands:n});return r`<figure class="chart">
<figcaption>${_}</figcaption>
<svg viewBox="0 0 312 192" role="img" aria-label=${o("page-chart-described")}>
${x}
<text x="22" y=${E.bottom+16}>${o("page-hand-column")}</text>
${d}${h}
</svg>
<ol>${y}</ol>
</figure>`}function rn(t,{sides:e,counts_for:s}){let n=t[t.length-1],a=n.score.winners?s.map(({name:c})=>c):n.players;return[...new Set(e)].map(c=>{let l=e.indexOf(c);return{side:c,names:a.filter((p,u)=>e[u]===c),totals:[0,...t.map(p=>p.score.totals[l])],final:n.score.totals[l]}}).sort((c,l)=>l.final-c.final)}function an(t){let e=-1/0;return t.map((s,n)=>{let a=E.bottom-Y.spacing*(t.length-1-n);return e=Math.min(Math.max(s,e+Y.spacing),a),e})}var Zs=[{unit:"hand",by:-1,sign:"|\u2039",label:"page-previous-hand",key:"PageUp"},{unit:"turn",by:-1,sign:"\u2039\u2039",label:"page-previous-turn",key:"Shift+ArrowLeft"},{unit:"step",by:-1,sign:"\u2039",label:"page-previous-step",key:"ArrowLeft"},{unit:"step",by:1,sign:"\u203A",label:"page-next-step",key:"ArrowRight"},{unit:"turn",by:1,sign:"\u203A\u203A",label:"page-next-turn",key:"Shift+ArrowRight"},{unit:"hand",by:1,sign:"\u203A|",label:"page-next-hand",key:"PageDown"}],cn={hand:"page-hand-column",turn:"page-unit-turn",step:"page-unit-step"};function eo({ask:t,lines:e,hand:s,chooseHand:n}){let{asking:a,positions:i}=ln(t,s),[c,l]=$(0),p=i.length-1,u=Math.min(c,p);function g({unit:h,by:y}){let _=i.length>0&&u===(y<0?0:p);h!=="hand"&&!_?i.length>0&&l(h==="step"?u+y:un(i,u,y)):e[s-1+y]?(n(s+y),l(h!=="hand"&&y<0?1/0:0)):l(y<0?0:1/0)}mn(g);let b=e[s-1],x=i[u],v=r`<${R}
asking=${a}
working=${o("page-fetching-replay")}
offline=${o("page-replay-when-online")}
/>`,d=h=>x?.events.map(y=>ye(b.players,y,h)).join(" "),m=Zs.map(h=>r`<button type="button" aria-label=${o(h.label)} aria-keyshortcuts=${h.key}
onClick=${()=>g(h)}
><b>${h.sign}</b><small>${o(cn[h.unit])}</small></button>`);return r`<div class="face-up scroll" tabindex="0" role="group" aria-label=${o("page-all-cards")}>
${x?r`<${fn} position=${x} line=${b} isOver=${u===p} />`:v}
</div>
<p class="told" aria-hidden="true">${d(void 0)}</p>
<p class="unseen" role="status">${d(q)}</p>
<label class="place">
${o("page-hand-of-hands",{hand:s,hands:e.length})}
<input type="range" max=${p} value=${u} onInput=${vt(h=>l(Number(h)))} />
</label>
<div class="steps">${m}</div>`}function ln(t,e){let[s,n]=$(e),a=A({type:"replay",hand:s},`${s}`,t),i=a.replies??[],c=i[0]?.hand===s||!!a.refusal;I(()=>{c&&n(e)},[c,e]);let l=yt(()=>pn(i.flatMap(p=>p.steps)),[i[0]]);return{asking:a,positions:i[0]?.hand===e?l:[]}}function pn(t){let e=[];for(let s of t){let n=e[e.length-1];e.push({...s,hands:s.hands.map((a,i)=>a??n.hands[i]),melds:s.melds.map((a,i)=>a??n.melds[i]),pile:s.pile??n.pile})}return e}function un(t,e,s){let n=e+s;for(;t[n+1]&&t[n-1]?.turn===t[n].turn;)n+=s;return n}function mn(t){I(()=>{function e(s){let n=s.shiftKey?`Shift+${s.key}`:s.key,a=Zs.find(({key:i})=>i===n);!a||s.altKey||s.ctrlKey||s.metaKey||(s.preventDefault(),t(a))}return addEventListener("keydown",e),()=>removeEventListener("keydown",e)})}function fn({position:t,line:e,isOver:s}){let{hands:n,melds:a,pile:i,stock:c,next_card:l,turn:p}=t,u=n.map((x,v)=>r`<li aria-current=${!s&&v===p}>
<span><i class="seat${v}" aria-hidden="true">${v+1}</i><bdi>${e.players[v]}</bdi></span>
${W(x)}
${s&&r`<b>${ce(e.score.hand_scores[v])}</b>`}
</li>`),g=e.players.map(x=>({name:x})),b=a.map((x,v)=>r`<${Ts} meld=${x} index=${v} sitters=${g} />`);return r`<ul>${u}</ul>
<p>
<span>${o("page-stock-of",{count:c})}</span>${l&&W([l])}
<span>${o("page-pile")}</span>${W(i)}
</p>
<div class="felt" data-cropped>${b}</div>`}function oe({children:t,...e}){return r`<${C} ...${e}>${t}<${F} session=${S()} /><//>`}function to({past:t}){let{session:e}=T(),s=a=>e.connection.ask({...a,game:t.game}),n=!e.welcome?.token;return r`<p class="aside">${t.ended_at!==null&&H(t.ended_at)}</p>
<${Ze} ask=${s} past=${t} isWatcher=${n} working=${o("page-fetching-scores")} />`}function Ze({ask:t,working:e,past:s,isWatcher:n}){let a=A({type:"sheet"},"",t),[i,c]=$(1),[l,p]=$(""),u=a.replies;if(!u)return r`<${R} asking=${a} working=${e} offline=${o("page-scores-when-online")} />`;let g=u.flatMap(_=>_.hands),b=g[g.length-1],x=u[0].counts_for,v=g[i-1],d=()=>p(""),m=!n&&r`<div class="buttons ways-in">
${f(o("page-replay-hand",{hand:i}),()=>p("replay"),"primary")}
${s&&f(o("page-review-hand",{hand:i}),()=>p("review"))}
</div>`,h=r`<${oe} title=${o("page-replay")} kind="replay" close=${d}>
<${eo} ask=${t} lines=${g} hand=${i} chooseHand=${c} />
<//>`,y=r`<${oe} title=${o("page-review")} close=${d}>
<${dn} past=${s} line=${v} />
<//>`;return r`<p class="outcome">
${b.score.winners?ee(b.score.winners,x):o("page-game-unfinished")}
</p>
<${te} countsFor=${x} />
${u[0].lacks_proofs&&r`<p class="aside">${o("page-deals-have-no-proof")}</p>`}
${m}
<${Js} lines=${g} sheet=${u[0]} />
<${vs} lines=${g} countsFor=${x} shownHand=${i} choose=${c} />
${s&&r`<${Se} number=${s.game} />`}
<h3>${o("page-hand-number",{hand:i})}</h3>
${m}
<${xe} names=${v.players} score=${v.score} />
${l==="replay"&&h}${l==="review"&&y}`}function dn({past:t,line:e}){let s=t.people.indexOf(T().state.player),[n,a]=$(Math.max(s,0)),i=e.players[n],c=me(o("page-review-of"),n,[...e.players.entries()],a);return r`<div class="game-choice">${c}</div>
<${Xs} key=${n} game=${t.game} hand=${e.hand} seat=${n} name=${i} />`}var $n=20;function gn(){let{room:t,game:e}=T(),s=e&&!e.winners?t.games-1:t.games,[n,a]=$(null);if(s===0)return r`<p>${o("page-no-past-games")}</p>`;let i=n&&r`<${oe} title=${o("page-game-number",{game:n.game})} close=${()=>a(null)}>
<${to} past=${n} />
<//>`;return r`<div class="past-games"><${so} key=${s} before=${s+1} open=${a} /></div>
${i}`}function so({before:t,open:e}){let s=A({type:"games",before:t,limit:$n}),[n,a]=$(!1),i=s.replies?.flatMap(p=>p.games);if(!i)return r`<${R}
asking=${s}
working=${o("page-fetching-scores")}
offline=${o("page-scores-when-online")}
/>`;let c=i.at(-1)?.game??1,l=n?r`<${so} before=${c} open=${e} />`:f(o("page-older-games"),()=>a(!0));return[i.map(p=>r`<${hn} past=${p} open=${e} />`),c>1&&l]}function hn({past:t,open:e}){let{game:s,ended_at:n,hand_count:a,players:i,winners:c,counts_for:l}=t;return r`<button type="button" onClick=${()=>e(t)}>
<small>${n!==null&&H(n)}</small>
${ee(c,l)}
<small>${o("page-past-game",{game:s,hands:a,names:i})}</small>
<${te} countsFor=${l} />
</button>`}var et=2970,yn=32;function bn({file:t,close:e}){let{connection:s}=S(),[n]=$(()=>new tt(s,t));return O(()=>()=>n.abandon(),[]),r`<${oe} title=${o("page-saved-game")} close=${e}>
<p class="aside"><bdi>${t.name}</bdi></p>
<${Ze} ask=${n.ask} working=${o("page-opening-file")} />
<//>`}var tt=class{#e=!1;#s=!0;#o=null;constructor(e,s){this.connection=e,this.file=s}ask=async e=>{for(;this.#s;){let s=this.#e,n=await(s?this.connection.ask({...e,saved:!0}):this.#t()),a=oo(n);if(a?.code==="no_upload")this.#e=!1;else if(a||s)return n}return[]};abandon(){this.#s=!1}#t(){return this.#o??=this.#a().catch(()=>[wn()]).finally(()=>{this.#o=null}),this.#o}async#a(){let e=0;do{let s=e+et*(e?yn:1),n=new Uint8Array(await this.file.slice(e,s).arrayBuffer());if(!this.#s)return[];let a=await Promise.all(this.#r(e,n)),i=oo(a.flat());if(i)return[i];e=s}while(e<this.file.size);return this.#e=!0,[]}*#r(e,s){for(let n=0;n===0||n<s.length;n+=et){let a=btoa(String.fromCharCode(...s.subarray(n,n+et)));yield this.connection.ask({type:"upload",size:this.file.size,offset:e+n,data:a})}}},oo=t=>t.find(e=>e.type==="error"),wn=()=>({type:"error",code:"bad_record",message:o("page-file-unreadable")});function kn({place:t}){let e=T().session.notebook.witnessed(t);return e?r`<${no} recap=${e} />`:r`<${vn} place=${t} />`}function vn({place:{game:t,hand:e}}){let{session:s,room:n}=T(),a=A({type:"recap",game:t,hand:e===xt?null:e});if(a.replies)return r`<${no} recap=${a.replies[0]} />`;function i(){s.notebook.readOnFrom(t<n.games?{game:t+1,hand:1}:void 0),s.changed()}return r`<section class="result panel" aria-label=${o("page-result")}>
<div class="scroll">
<${R} asking=${a} working=${o("page-fetching-scores")} offline=${o("page-scores-when-online")} />
</div>
<div class="buttons">${a.refusal&&f(o("page-continue"),i)}</div>
</section>`}function no({recap:t}){let{session:e,isMyTurn:s}=T(),{notebook:n}=e,a=Tt(t),i=n.isOver(a);function c(){n.markRead(t),e.changed()}function l(){n.readOnFrom(),e.changed()}let p=t.seat!==null&&ro(t.events,t.players,t.seat),u=i&&!n.hasNotesOn(a);return r`<${Ss} recap=${t} above=${p&&r`<p class="story">${p}</p>`}>
${s&&r`<p class="awaited" role="status">${o("page-your-turn-waits")}</p>`}
<div class="buttons">
${f(i?o("page-next-result"):o("page-continue"),c,"primary")}
${u&&f(o("page-skip-results"),l)}
</div>
<//>`}function Sn(){let{session:t,room:e,game:s,you:n}=T();if(!n||!s||t.notebook.unread)return null;let a=e.players??e.seats.map(l=>l?.label??""),i=ro(t.events,a,n.seat),c=()=>t.update({hasMissedNews:!1});return i&&r`<${D} kind="missed" words=${i}>${f(o("page-ok"),c,"small")}<//>`}function ro(t,e,s){let{hasHadTurn:n,missed:a}=St(t,s);if(!a.length)return null;let i=a.map(l=>ye(e,l,void 0,s)),c=n?o("page-since-your-turn"):o("page-before-your-turn");return r`<b>${c}</b> ${i.join(" ")}`}var xn=4;function ao(t){let{room:e,game:s}=T(),n=s&&!s.winners?e.games-1:e.games,a=[...e.seats,...e.unseated].map(u=>u?.name),i=[t,e.season,n,...a].join(),c=A({type:"standings",all_time:t},i),l=c.replies?.[0],p=r`<${R}
asking=${c}
working=${o("page-fetching-scores")}
offline=${o("page-scores-when-online")}
/>`;return{standings:l,notYet:p}}function Tn(){let{can:t}=T(),[e,s]=$(!1),{standings:n,notYet:a}=ao(e);if(!n)return a;let i=(p,u)=>r`<button type="button" aria-pressed=${e===u} onClick=${()=>s(u)}>${p}</button>`,c=r`<${ge}
label=${o("page-new-season")}
request=${{type:"new_season"}}
question=${o("page-confirm-new-season")}
/>`,l=n.rows.filter(p=>p.games>0);return r`<div class="presets">${i(o("page-this-season"),!1)}${i(o("page-all-time"),!0)}</div>
${!n.all_time&&r`<h3>${_n(n)}</h3>`}
<${io} rows=${l} />
${t("new_season")&&!n.all_time&&l.length>0&&c}`}function _n({season:t,season_began_at:e}){return e?o("page-season-since",{season:t,time:H(e)}):o("page-season",{season:t})}function On({open:t}){let{standings:e,notYet:s}=ao(!1),n=e?o("page-season-standings",{season:e.season}):o("page-standings"),a=e?.rows.filter(i=>i.games>0);return r`<section class="panel">
<header><h2>${n}</h2>${f(o("page-all-standings"),()=>t("standings"),"small")}</header>
${a?r`<${io} rows=${a} most=${xn} />`:s}
</section>`}function io({rows:t,most:e=t.length}){let{state:s}=T();if(!t.length)return r`<p>${o("page-no-game-counted")}</p>`;let n=t.map((i,c)=>{let l=i.player===s.player;if(c>=e&&!l)return null;let p=1+t.findIndex(({wins:u,points:g})=>u===i.wins&&g===i.points);return r`<tr class=${l?"own":""}>
<th scope="row"><span><small>${p}</small><bdi>${i.name}</bdi></span></th>
<td>${i.games}</td>
<td><b>${i.wins}</b></td>
<td>${M(i.points)}</td>
<td>${i.best_hand!==null&&M(i.best_hand)}</td>
</tr>`}),a=[o("page-column-player"),o("page-column-games"),o("page-column-wins"),o("page-column-points"),o("page-column-best-hand")];return r`<table class="standings">
<thead><tr>${a.map(i=>r`<th scope="col">${i}</th>`)}</tr></thead>
<tbody>${n}</tbody>
</table>`}var An={options:{},seats:4};function Rn(){let{room:t}=T();return r`<${co} options=${t.options} seats=${t.seats.length}>
<section>
<h3>${o("page-at-this-table")}</h3>
<${ke} rules=${t} />
<${ps} />
<p>${o("page-how-to-read-figures")}</p>
</section>
<//>`}function Ln({teach:t,close:e}){return r`<${C} title=${o("page-how-to-play")} close=${e}>
<${co} ...${An} />
${t&&r`<footer>${f(o("page-teach-me"),t,"primary")}</footer>`}
<//>`}function co({options:t,seats:e,children:s}){let n={type:"how_to_play",rules:t,seats:e},a=A(n,JSON.stringify(n)),i=a.replies?.[0].topics;return i?r`<div class="how-to">
${i.map(c=>r`<${Cn} topic=${c} />`)}
<section>
<h3>${o("group-values")}</h3>
<${ls} options=${t} seats=${e} />
</section>
${s}
<section>
<h3>${o("page-controls")}</h3>
<p>${o("page-how-to-tap")}</p>
<p>${o("page-how-to-sort")}</p>
<p>${o("page-how-to-use-keys")}</p>
</section>
</div>`:r`<${R} asking=${a} working=${o("page-part-loading")} offline=${o("page-how-to-when-online")} />`}function Cn({topic:t}){return r`<section>
<h3>${k(t.title)}</h3>
${t.points.map(e=>r`<${En} point=${e} />`)}
</section>`}function En({point:t}){let e=t.shows_stock&&L(),s=e||t.examples.length>0;return r`<div class="point">
<p>${k(t)}</p>
${s&&r`<div class="felt examples">${e}${t.examples.map(W)}</div>`}
</div>`}var Ce=t=>t.replace(/^\w+:\/\//,""),Ee=t=>t.slice(0,t.lastIndexOf("/r/"));function Nn(){let{room:t}=T(),e=Ee(ve());return r`<p>${o("page-television-explained")}</p>
${t.locked&&r`<${In} />`}
<p>${o("page-television-type-this")}</p>
<p class="felt television-address"><bdi>${Ce(e)}<wbr />/tv/<b>${t.code}</b></bdi></p>
<${hs} link=${e} />
<footer>
<a class="button primary" href="tv/${t.code}" target="_blank">${P("screen")}${o("page-television-here")}</a>
</footer>`}function In(){let{can:t}=T(),e=r`<${ge} label=${o("page-unlock")} request=${{type:"set_up",locked:!1}} />`;return r`<p class="problem" role="status">${o("page-television-locked")}</p>${t("set_up")&&e}`}function lo(){let{session:t,room:e}=T(),s=ve();return r`<div class="before-deal">
<${ds}><${ys} text=${s} /><//>
<div class="poster">
<header>
<h1><bdi>${ms(e)}</bdi></h1>
<p>${fs(e)}</p>
<p>${us(e,t.catalogue)}</p>
</header>
<div class="how-to-join">
<p>${o("page-scan-or-go-to")}</p>
<bdi>${Ce(Ee(s))}</bdi>
${gs(e.code)}
</div>
<p role="status">${o("page-waiting-for-deal",{name:ft(e,e.host)})}</p>
</div>
</div>`}function st({code:t,refusal:e}){let s=!t||e?.code==="no_such_room";return r`<div class="no-picture">
<h1>${o("page-title")}</h1>
${t&&r`<p role="status">${Pn(e)}</p>`}
${s&&r`<${Fn} wrongCode=${t} />`}
</div>`}function Pn(t){return t?t.code==="room_locked"?o("page-television-locked"):t.code==="no_such_room"?o("page-link-expired"):k(t):o("page-finding-table")}function Fn({wrongCode:t=""}){let[e,s]=$(t);return r`<form onSubmit=${X(()=>location.assign(new URL(`tv/${_t(e).code}`,document.baseURI)))}>
<${Z} label=${o("page-code-or-link")} autocomplete="off" autocapitalize="characters"
value=${e} set=${s} />
<button class="primary">${o("page-television-show")}</button>
</form>`}var Bn=5,Ne=class{state=null;welcome=null;catalogue=null;events=[];news=[];refusal=null;online=!0;receivedAt=0;#e=!0;#s=0;constructor(e,s){this.changed=s,this.connection=new Rt(n=>this.#t(n),n=>this.#o(n)),this.connection.entrance={type:"watch",code:e},this.upgrade=new Lt(this.connection,()=>!0),this.connection.ask({type:"catalogue"}).then(([n])=>this.#t(n))}#o(e){e&&!this.online&&this.upgrade.check(),this.online=e,this.changed()}#t(e){e.type==="catalogue"?this.catalogue=e:e.type==="welcome"?this.#a(e):e.type==="state"?this.#r(e):(e.type==="goodbye"||e.type==="error")&&this.#i(e),this.changed()}#a(e){clearTimeout(this.#s),this.welcome=e,this.#e=!0}#r(e){let s=this.#e||!e.game||e.events[0]?.type==="dealt";this.events=s?e.events:[...this.events,...e.events],this.news=this.#e?[]:e.events,this.#e=!1,this.state=e,this.refusal=null,this.receivedAt=Date.now()}#i(e){this.state=null,this.refusal=e,clearTimeout(this.#s),e.code==="no_such_room"?this.connection.entrance=null:this.#s=setTimeout(()=>this.#n(),Bn*1e3)}async#n(){let[e]=await this.connection.ask(this.connection.entrance);e.type==="error"&&this.#t(e)}};function Mn({code:t}){return r`<main class="television">${t?r`<${Dn} code=${t} />`:r`<${st} />`}</main>`}function Dn({code:t}){let[,e]=$({}),[s]=$(()=>new Ne(t,()=>e({}))),{state:n,refusal:a,online:i}=s,c=a?.code==="no_such_room";return O(()=>c?void 0:jt(),[c]),r`<${z.Provider} value=${{session:s}}>
${n?r`<${lo} />`:r`<${st} code=${t} refusal=${a} />`}
${!i&&r`<p class="offline" role="alert">${o("page-reconnecting")}</p>`}
<//>`}var Gn={hand:".hand",pile:".pile",melds:".meld"},ot=(t,e)=>`.${t} [data-card="${e}"]`;function po(t,e,s){if(t.type==="draw")return nt(t,".stock");if(t.type==="take"){let l=s[s.length-t.count];return e.depth===t.count?nt(t):{key:"tutorial-tap-pile-card",args:{card:l},targets:[ot("pile",l)]}}let n=be(t),a=e.hand.selected.map(({card:l})=>l),i=a.find(l=>!n.includes(l));if(i)return{key:"tutorial-put-back",args:{card:i},targets:[ot("hand",i)]};let c=n.filter(l=>!a.includes(l));return c.length===0?nt(t):{key:"tutorial-tap-cards",args:{cards:c},targets:c.map(l=>ot("hand",l))}}function nt(t,...e){return{key:"tutorial-tap-button",args:{button:xs(t)},targets:[`[data-move="${t.type}"]`,...e]}}var uo=({subject:t})=>(t&&Gn[t])??"";function rt(t,e){I(()=>{let s=e?document.querySelectorAll(e):[];for(let n of s)n.setAttribute(t,"");return()=>{for(let n of s)n.removeAttribute(t)}})}function ne(){let t=bt(z).session;return{session:t,step:t.step}}function mo({turn:t}){let{session:e,step:s}=ne(),{pile:n}=s.state.game,a=s.wants&&po(s.wants,t,n);return rt("data-pointed",a?.targets.join()??""),rt("data-shown",uo(s)),I(()=>t.hand.select([]),[s.at]),I(()=>e.toasts.clear(),[t.hand.selected.length]),r`<${at} instruction=${a} />`}function at({instruction:t}){let{session:e,step:s}=ne(),n=kt();I(()=>n.current.focus(),[s.at]);let a=!s.wants&&s.at+1<s.steps,i=()=>e.checkOnline()&&e.goTo(s.at+1),c=!!(e.remark&&t);return r`<section class="guide paper" aria-label=${o("tutorial-guide")}>
<div>
<p key=${s.at} ref=${n} tabindex="-1" class=${c&&"unseen"}>${k(s.says)}</p>
<p class="remark" role="alert">${e.remark}</p>
<p class="instruction" role="status">${t&&r`<${Hn} instruction=${t} />`}</p>
${t&&r`<p class="keys">${o("tutorial-keys")}</p>`}
</div>
${a&&r`<button type="button" class="primary" data-once onClick=${i}>${o("tutorial-next")}</button>`}
</section>`}function Hn({instruction:{key:t,args:e}}){return r`<span aria-hidden="true">${o(t,e)}</span>
<span class="unseen">${o(t,e,q)}</span>`}var Ie=class{step=null;events=[];news=[];remark="";toasts={clear:()=>this.#t("")};connection={ask:e=>e.type==="move"?this.#s(e.move):this.#e.connection.ask(e)};#e;constructor(e,s){this.#e=e,this.changed=s,this.moves=new At(this)}get state(){return this.step?.state??null}checkOnline(){return this.#e.checkOnline()}tell(){this.#t(this.step?.wants?o("tutorial-not-now"):o("tutorial-read-first"))}async send({cards:e}){let s=this.step?.wants;return[{moves:s&&`${[...be(s)].sort()}`==`${[...e].sort()}`?[s]:[]}]}async goTo(e){let[s]=await this.#e.connection.ask({type:"tutorial",at:e});s.type==="tutorial"?this.#o(s):s.type==="error"&&s.code==="bad_message"&&e>0?this.goTo(0):s.type==="error"&&this.#e.tell(k(s))}async#s(e){let[s]=await this.#e.connection.ask({type:"tutorial",at:this.step?.at,move:e});return s.type==="tutorial"?this.#o(s):s.type==="error"&&this.#t(k(s)),[]}#o(e){e.at!==this.step?.at&&(this.news=this.step&&e.at>0?e.state.events:[],this.events=[...e.at>0?this.events:[],...e.state.events],Wn(e.state.room),this.step=e,Mt(e.at),this.#t(""))}#t(e){this.remark=e,this.changed()}};function Wn(t){for(let e of t.seats)e&&(e.name=e.bot?o("tutorial-opponents-name"):o("page-default-name"),e.label=e.name);t.players&&=t.seats.map(e=>e?.label??"")}function Un({from:t,...e}){let s=S(),[,n]=$({}),[a]=$(()=>new Ie(s,()=>n({})));return O(()=>{a.goTo(t)},[]),a.step?r`<${z.Provider} value=${{session:a}}><${Kn} ...${e} /><//>`:r`<${B}>
<p role="status">${o("page-part-loading")}</p>
${f(o("page-back"),e.close)}
<//>`}function Kn(t){let{step:e}=ne(),s=!!e.state.game?.tallies,n=e.at+1===e.steps;return O(()=>{n&&Dt()},[n]),r`<div class="room tutorial">
<header class="bar">
${f(n?o("page-home"):o("tutorial-skip"),t.close,"small quiet")}
<h1>${o("tutorial-progress",{step:e.at+1,steps:e.steps})}</h1>
</header>
<main class=${s?"over":"table"}>
${!s&&r`<${_s} Guide=${mo} />`}
${s&&r`<${Yn}>${n&&r`<${jn} ...${t} />`}<//>`}
</main>
</div>`}function Yn({children:t}){let{step:e}=ne(),{room:s,game:n}=e.state,a=s.seats.map(c=>c?.label),i=r`<${xe} names=${a} score=${n} />`;return r`<${at} />
<section class="counting panel" aria-label=${o("page-result")}>
<div class="scroll" tabindex="0" role="group" aria-label=${o("page-scores")}>
${e.counted.length?r`<ul class="counted">${e.counted.map(qn)}</ul>`:i}
</div>
${t}
</section>`}function qn({card:t,points:e}){return r`<li>
${Q(t)}<b aria-hidden="true">${ce(e)}</b>
<span class="unseen">${o("tutorial-card-points",{card:t,points:ce(e)},q)}</span>
</li>`}function jn({play:t,opponents:e,problem:s}){let{session:n}=ne();return r`<${N} words=${s} />
<p class="awaited">${o("tutorial-opponents",{count:e})}</p>
<div class="buttons">
${f(o("tutorial-play"),t,"primary")}
${f(o("tutorial-again"),()=>n.goTo(0))}
</div>`}export{Go as AllTables,ho as FiguresAtTable,Rn as HowToPlay,Zo as LastGame,On as Leaders,Ln as LearnDialog,wo as Linking,Vo as NameDialog,jo as NewGame,zo as NoTable,gn as PastGames,Ve as RecoveryLinkEnded,vo as Restored,en as Review,Je as RulesChooser,bn as SavedGame,Sn as SinceYourTurn,Tn as Standings,Mn as Television,Nn as TelevisionOffer,Ro as TurnAlertsOffer,Lo as TurnAlertsSwitch,Un as Tutorial,kn as UnreadResult,Qo as Waiting,Fo as YouAtTable,Po as YouDialog};
