/* Made from clients/web by `make page`. For its libraries, see LICENSES.txt. */
import{$ as C,$a as gs,A as Tt,Aa as Xt,Ab as Y,B as _t,Ba as jt,Bb as Is,C as r,Ca as Qt,Cb as Ns,D as ye,Da as Jt,Db as Ps,E as Ot,Ea as Zt,Eb as Bs,F as At,Fa as es,Fb as Ms,G as te,Ga as ve,Gb as Fs,H as g,Ha as Se,I as se,Ia as ts,J as oe,Ja as P,K as Rt,Ka as Q,L as V,La as xe,M as Lt,Ma as je,N as Ct,Na as ss,O as Et,Oa as os,P as ze,Pa as ns,Q as It,Qa as rs,R as Nt,Ra as as,S as Pt,Sa as is,T as Bt,Ta as cs,U as Mt,Ua as ls,V as ne,Va as ps,W as v,Wa as ms,X as T,Xa as us,Y as Ft,Ya as fs,Z as L,Za as ds,_ as re,_a as $s,a as Ue,aa as F,ab as Te,b as Ye,ba as E,bb as hs,c as Ke,ca as be,cb as ys,d as dt,da as Dt,db as bs,e as $t,ea as we,eb as ws,f as gt,fa as j,fb as ks,g as Z,ga as Ht,gb as vs,h as $e,ha as U,hb as Ss,i as ht,ia as ke,ib as R,j as ee,ja as H,jb as W,k as n,ka as Ve,kb as xs,l as b,la as Gt,lb as _e,m as yt,ma as G,mb as Ts,n as bt,na as fe,nb as Qe,o as wt,oa as N,ob as _s,p as kt,pa as ae,pb as Os,q as vt,qa as Wt,qb as As,r as qe,ra as Ut,rb as Rs,s as St,sa as ie,sb as Oe,t as ge,ta as Xe,tb as Ls,u as xt,ua as Yt,ub as Ae,v as d,va as Kt,vb as Cs,w as A,wa as qt,wb as Es,x as M,xa as zt,xb as ce,y as z,ya as D,yb as Re,z as he,za as Vt,zb as Le}from"./page.js";function Eo(){return r`<${Ze} person=${v().session.people.seatOwner?.id} />`}function Ze({person:t}){let e=R({type:"figures",person:t}),s=e.replies?.[0];if(!s)return r`<${W}
asking=${e}
working=${n("page-fetching-scores")}
offline=${n("page-scores-when-online")}
/>`;let{overall:o,spells:a}=s;return r`${o?.games?r`<${Io} against=${s.against} overall=${o} />`:r`<p>${n("page-no-game-counted")}</p>`}
<p>${n("figures-reviews",{count:o?.reviewed??0,lost:o?.mean_lost??0})}</p>
${a.length>1&&r`<${No} spells=${a} />`}
<p class="aside">${n("figures-what-counts")}</p>`}function Io({against:t,overall:e}){let s=t.map(({opposition:a,games:i,wins:c})=>[n("figures-opposition",{kind:a}),i,c]),o={count:e.hands,mean:e.mean_hand,best:e.best_hand};return r`<ul class="own-totals">
${Je(e.games,n("figures-games"))}
${Je(e.wins,n("figures-wins"))}
${Je(e.best_hand,n("page-column-best-hand"))}
</ul>
${Ds(["figures-against","figures-games","figures-wins"],s)}
<p>${n("figures-hands",o)}</p>`}var Je=(t,e)=>t!==null&&r`<li><b class="display">${P(t)}</b>${e}</li>`;function No({spells:t}){function e(o,a){let i=o[a],c=Math.max(1,...t.map(l=>l[a]??0));return i!==null&&r`<b class=${a} style="--share: ${Math.max(0,i)/c}">${P(i)}</b>`}let s=t.map(o=>[$e(o.since),o.games,o.wins,e(o,"mean_hand"),e(o,"mean_lost")]);return Ds(["figures-from","figures-games","figures-wins","figures-mean-hand","figures-lost"],s)}function Ds(t,e){let s=e.map(([o,...a])=>r`<tr><th scope="row">${o}</th>${a.map(i=>r`<td>${i}</td>`)}</tr>`);return r`<table class="own-figures">
<thead><tr>${t.map(o=>r`<th scope="col">${n(o)}</th>`)}</tr></thead>
<tbody>${s}</tbody>
</table>`}function Po({secret:t}){let{people:e,connection:s}=T(),[o,a]=d(null);async function i(){await e.ready;let[p]=await s.ask({type:"peek_link",secret:t});a(p)}A(()=>{i()},[]);let c=()=>e.showDeviceLink(null);if(o?.type==="link_offer")return r`<${Bo} secret=${t} offer=${o} leave=${c} />`;let l=r`<${j}>
${!o&&r`<p role="status">${n("page-checking-link")}</p>`}
${o?.type==="error"&&r`<p class="display" role="alert">${b(o)}</p>`}
<//>`;return r`<${G} scene=${l} actions=${g(n("page-home"),c,o?"primary":"")} />`}function Bo({secret:t,offer:e,leave:s}){let o=T(),{people:a}=o,{name:i}=e,[c,l]=d(null),[p]=d(!!a.withId(e.person)),{problem:m,attempt:$}=ae();M(()=>(Ke("linking",!0),()=>{Ke("linking",!1)}),[]);async function f(){let k=await a.ask({type:"use_link",secret:t,merged:c});if(k.type==="error")return b(k);a.switchTo(e.person),xt(!p),a.showDeviceLink(null),o.tell(n("page-device-linked",{name:i}))}function x(k){let O=n("page-merge-me",{other:k.name,name:i});return se(O,c===k.id,w=>l(w?k.id:null))}let y=a.all.filter(({id:k,devices:O})=>k!==e.person&&O.length===1),h=e.recovery?n("page-recovery-link-of",{name:i}):n("page-link-of",{name:i}),u=r`<${j} heading=${h} picture=${we(e.face)}>
<p>${p?n("page-already-this-device",{name:i}):n("page-link-would-add",{name:i})}</p>
<//>`,S=[g(n("page-not-now"),s),g(n("page-yes-i-am",{name:i}),()=>$(f),"primary")];return r`<${G} scene=${u} actions=${S}>
<p class="problem">${n("page-only-your-own-link")}</p>
${y.map(x)}
<${N} words=${m} />
<//>`}function Mo({person:t}){let{people:e}=T(),s=r`<span role="alert">${n("announcement-restored",{back_at:t.restored_to})}</span>`,o=()=>e.ask({type:"set_me",person:t.id,seen:!0});return r`<${U} words=${s}>${g(n("page-ok"),o,"small")}<//>`}function et({makeAnother:t}){return r`<${U} words=${r`<span role="alert">${n("notice-recovery-link-ended")}</span>`}>
${g(n("page-make-recovery-link"),t,"small")}
<//>`}var Fo=2e4,Pe=class{person=null;obstacle="";failure="";isKnown=!1;isOn=!1;isBusy=!1;#e=!1;constructor(e){this.session=e}get isTurningOn(){return this.#e&&!this.isOn}get isToBeOffered(){return this.isKnown&&!this.isOn&&Ne(this.person)!==!1}async refresh(){if(this.isBusy)return;this.#n({isBusy:!0});let{people:e,has_key:s,seat_owner:o}=await this.#r({type:"me"}).catch(()=>({}));if(!e)return this.#n({isBusy:!1});let a=e.find(({id:p})=>p===o)??null,i=await Hs()||Do(a,s),c=!i&&Notification.permission==="granted"&&Ee(a),l=c&&!!a&&Ie(a);this.#n({person:a,obstacle:i,isOn:l,isKnown:!0}),this.#e=c,c&&await this.#t(e.filter(Ee)).catch(p=>this.#i(p)),this.#o()}turnOn(){return this.#s(!0,async e=>{if(await Notification.requestPermission()!=="granted")throw new le(await Hs()||n("page-push-not-allowed"));let{tables:s}=await this.#r({type:"tables",person:e.id});if(!s.some(({code:i})=>i===this.session.welcome?.code))throw new le(n("page-push-needs-own-device"));let a=await this.#a();await this.#t(a.filter(i=>i.id===e.id||Ee(i)))})}turnOff(){return this.#s(!1,async e=>{await this.#r({type:"subscribe",person:e.id,subscription:null}).catch(s=>{throw this.isOn=!0,s}),tt(e,!1),!(await this.#a()).some(Ee)&&await Ce(Ho()).catch(()=>{})})}decline(){tt(this.person,!1),this.#n({failure:""})}async#s(e,s){if(!this.person||this.isBusy||!this.session.checkOnline())return this.session.changed();this.#e=e,this.#n({isOn:!1,isBusy:!0,failure:""}),await s(this.person).catch(o=>this.#i(o)),this.#o()}#o(){this.#e=!1,this.#n({isBusy:!1})}async#t(e){let{key:s}=await this.#r({type:"push_key"}),o=await Gs(),a=await Ce(o.getSubscription()),i=e.some(f=>Ne(f)===a?.endpoint&&!Ie(f)),c=!!a&&!i&&Go(a)===s;c||this.#n({isOn:!1}),a&&!c&&await Ce(a.unsubscribe());let l=await Ce(o.subscribe({userVisibleOnly:!0,applicationServerKey:s})),{endpoint:p="",keys:m={}}=l.toJSON(),$={endpoint:p,p256dh:m.p256dh,auth:m.auth,language:ge};for(let f of e)Ne(f)===p&&Ie(f)&&!Wo(f)||(await this.#r({type:"subscribe",person:f.id,subscription:$}),tt(f,p),Ye(`push language ${f.id}`,ge));this.#n({isOn:!0,failure:""})}async#a(){return(await this.#r({type:"me"})).people}async#r(e){let[s]=await this.session.connection.ask(e);if(s.type==="error")throw new le(b(s));return s}#i(e){let s=e instanceof le?e.message:n("page-push-service-failed");this.#n({failure:s})}#n(e){Object.assign(this,e),this.session.changed()}},le=class extends Error{};async function Hs(){return isSecureContext?!(await qe)?.pushManager||!("Notification"in window)?"standalone"in navigator&&!navigator.standalone?n("page-push-needs-installing"):n("page-push-not-in-browser"):Notification.permission==="denied"?n("page-push-blocked"):"":n("page-push-needs-https")}function Do(t,e){return t?"":e?n("page-push-needs-own-device"):n("page-push-needs-cookie")}async function Gs(){return(await qe).pushManager}async function Ho(){await(await(await Gs()).getSubscription())?.unsubscribe()}function Ce(t){return new Promise((e,s)=>{let o=setTimeout(s,Fo);t.then(e,s).finally(()=>clearTimeout(o))})}function Go(t){let e=new Uint8Array(t.options.applicationServerKey??new ArrayBuffer(0));return btoa(String.fromCharCode(...e)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}var Ie=t=>t.devices.some(e=>e.is_this&&e.is_subscribed),Wo=t=>Ue(`push language ${t.id}`,"")!==ge,Ee=t=>!!t&&!!(Ne(t)??Ie(t)),Ne=t=>Ue(`push ${t?.id??"nobody"}`,null),tt=(t,e)=>Ye(`push ${t?.id??"nobody"}`,e);var Ws;function Us(){let{session:t}=v();return Ws??=new Pe(t),Ws}function Uo(t){let{session:e,room:s}=v(),{welcome:o}=e,a=xe(),i=t.person?.id;je(()=>{i&&!document.hidden&&St(s.code,i)},[s.code,i]),A(()=>{a&&t.refresh()},[o,a,$t.tag]),je(()=>{a&&t.obstacle&&!document.hidden&&t.refresh()},[a])}function Yo(){let{session:t,game:e,isMyTurn:s}=v(),o=Us();Uo(o);let a=s||t.notebook.unread||e?.tallies;if(!xe()||!o.isToBeOffered||a)return null;if(o.isTurningOn)return r`<${U} kind="suggestion" words=${n("page-push-turning-on")} />`;let i=o.obstacle||o.failure;return i?r`<${U} kind="suggestion" words=${i}>
${g(n("page-ok"),()=>o.decline(),"small")}
<//>`:r`<${U} kind="suggestion" words=${n("page-push-offer")}>
<span class="buttons">
${g(n("page-push-accept"),()=>o.turnOn(),"small")}
${g(n("page-push-decline"),()=>o.decline(),"small")}
</span>
<//>`}function Ko(){let t=Us();if(!xe()||!t.isKnown)return null;let e=t.isTurningOn?n("page-push-turning-on"):t.obstacle||t.failure;return r`<fieldset class="turn-alerts" disabled=${!!t.obstacle} aria-busy=${t.isBusy}>
${se(n("page-push-switch"),t.isOn,s=>s?t.turnOn():t.turnOff())}
<p class="aside" role="status">${e}</p>
</fieldset>`}var qo=2e3;function Ys({person:t,done:e}){let s=T(),{url:o,endsAt:a,problem:i,makeAnother:c}=zs(t,!1),[l]=d(t.devices.length),p=t.devices.length>l,m=Date.now()>a;if(A(()=>{if(p)return s.tell(n("page-device-added")),e();if(m)return;let y=setInterval(()=>s.online&&s.people.ask({type:"me"}),qo);return()=>clearInterval(y)},[p,m]),!o)return r`<${qs} problem=${i} />`;if(m)return r`<p role="status">${n("page-device-link-expired")}</p>
${g(n("page-make-another-link"),c,"primary")}`;let $=ht(a/1e3),f=r`<code>rummy link ${o}</code>`;return r`<p>${n("page-add-device-how",{time:$})}</p>
<${Qe} link=${o} />
<p class="aside">${n("page-add-device-by-pasting")}</p>
<p class="aside">${bt("page-add-terminal","command",f)}</p>`}function Ks({person:t}){let{url:e,problem:s}=zs(t,!0);if(!e)return r`<${qs} problem=${s} />`;let o=`${n("page-recovery-file",{name:t.name})}
${e}
`,a=`data:text/plain;charset=utf-8,${encodeURIComponent(o)}`;return r`<p>${n("page-recovery-link-how")}</p>
<${Qe} link=${e} />
<a class="button" download="rummy-recovery-link.txt" href=${a}>${n("page-save-as-file")}</a>`}function qs({problem:t}){let{online:e}=T();return t?r`<${N} words=${t} />`:r`<p role="status">${e?n("page-making-link"):n("page-link-when-online")}</p>`}function zs(t,e){let s=T(),[o,a]=d({url:"",endsAt:1/0,problem:""});async function i(){let[l]=await s.connection.ask({type:"make_link",person:t.id,recovery:e});if(l.type==="error"&&a({...o,url:"",problem:b(l)}),l.type!=="link")return;let p=xs(l.url)?new URL(`me#${l.secret}`,document.baseURI).href:l.url;a({url:p,endsAt:Date.now()+1e3*(l.seconds??1/0),problem:""}),await s.people.ask({type:"me"})}let c=z(!1);return A(()=>{c.current||!s.online||(c.current=!0,i())},[s.online]),{...o,makeAnother:i}}function Vs({person:t}){let e=T(),[s,o]=d("");async function a(c){o(c);let l=await e.people.ask({type:"set_me",person:t.id,face:c});o(p=>p===c?"":p),l.type==="error"&&e.tell(b(l))}let i=Ft.map(c=>{let l=n("page-face",{face:c});return r`<label title=${l}>
<input type="radio" name="face" aria-label=${l} checked=${c===(s||t.face)}
onChange=${()=>a(c)} />
${L(c)}
</label>`});return r`<div class="face-chooser" role="radiogroup" aria-label=${n("page-your-face")}>${i}</div>`}var zo={iphone:"page-device-iphone",ipad:"page-device-ipad",android:"page-device-android",mac:"page-device-mac",windows:"page-device-windows",linux:"page-device-linux",terminal:"page-device-terminal",other:"page-device-other"},Vo=["iphone","ipad","android"],Xo={add:{title:"page-add-device",Content:Ys},recovery:{title:"page-make-recovery-link",Content:Ks},figures:{title:"page-figures",Content:({person:t})=>r`<${Ze} person=${t.id} />`}};function jo({firstPage:t,close:e}){let s=T();return r`<${D} title=${n("page-you")} close=${e}>
<${Xs} firstPage=${t} close=${e} toasts=${r`<${V} session=${s} />`} />
<//>`}function Qo(){let{state:t,people:e}=T();function s(o){dt(),e.choose(o),ze(Nt(t?.room.code??"",null,o))}return r`<${Ht} choose=${s} /><${Xs} />`}function Xs({firstPage:t="",close:e,toasts:s}){let o=T(),{people:a}=o,[i]=d(a.current?.id),[c,l]=d(t);A(()=>{a.refresh()},[]);let p=a.withId(i);if(!p)return r`<p role="status">${n("goodbye-signed-out")}</p>`;let m=()=>l("");if(c){let{title:S,Content:k}=Xo[c];return r`<h3>${n(S)}</h3>
<${k} person=${p} done=${m} />
<footer>${s}${g(n("page-back"),m)}</footer>`}let $=async(S,k)=>{let O=!!o.state,w=await a.ask(S);if(w.type==="error"&&w.code!=="no_such_person")return o.tell(b(w));if(vt(p.id,p.name),O)return ze(document.baseURI);e?.(),o.tell(k),await a.refresh()},f=async S=>{if(!o.checkOnline()||!confirm(Jo(p,S)))return;let k={type:"sign_out",person:p.id,device:S.id};if(S.is_this)return $(k,n("goodbye-signed-out"));let O=await a.ask(k);O.type==="error"&&o.tell(b(O))},x=()=>{!o.checkOnline()||!confirm(n("page-confirm-forget-me",{name:p.name}))||$({type:"forget_me",person:p.id},n("page-forgotten"))},y=()=>{p.has_recovery_link&&!confirm(n("page-confirm-replace-recovery-link"))||l("recovery")},h=p.devices.map(S=>r`<${en} person=${p} device=${S} signOut=${f} />`),u=p.has_recovery_link?n("page-replace-recovery-link"):n("page-make-recovery-link");return r`<${Zo} key=${p.name} person=${p} />
<${Vs} person=${p} />
${p.has_figures&&Ve(E("chart"),n("page-figures"),()=>l("figures"))}
<h3>${n("page-your-devices")}</h3>
<ul class="devices">${h}</ul>
${p.is_recovery_link_ended&&r`<${et} makeAnother=${y} />`}
${!p.is_recovery_link_ended&&Ve(E("key"),u,y)}
<div class="inline">
<p class="aside">${n("page-forgetting-keeps-games")}</p>
${g(n("page-forget-me"),x,"small danger")}
</div>
<footer>${s}${g(n("page-add-device"),()=>l("add"),"primary")}</footer>`}function Jo(t,e){let{name:s,devices:o,has_recovery_link:a}=t,i={name:s,device:js(t,e),note:Qs(e)};return o.length>1?n("page-confirm-sign-out",i):a?n("page-confirm-sign-out-last"):n("page-confirm-sign-out-for-good")}function Zo({person:t}){let e=T(),[s,o]=d(t.name),{problem:a,attempt:i}=ae();async function c(){let l=await e.people.ask({type:"set_me",person:t.id,name:s});if(l.type==="error")return b(l);e.tell(n("page-renamed"))}return r`<form onSubmit=${te(()=>i(c))}>
<div class="field-and-button own-name">
${L(t.face)}
<${ie} label=${n("page-your-name")} value=${s} set=${o} />
${s!==t.name&&r`<button>${n("page-change-name")}</button>`}
</div>
<${N} words=${a} />
</form>`}function js({devices:t},e){let s=t.filter(({kind:a})=>a===e.kind),o=n(zo[e.kind]);return s.length>1?n("page-device-numbered",{kind:o,number:s.indexOf(e)+1}):o}function Qs(t){return t.is_this?n("page-this-device"):n("page-device-dates",{added:ee(t.added_at),seen:$e(t.seen_at)})}function en({person:t,device:e,signOut:s}){return r`<li class="inline">
${E(Vo.includes(e.kind)?"device":"screen")}
<p>${js(t,e)}<small>${Qs(e)}</small></p>
${g(n("page-sign-out"),()=>s(e),"small")}
</li>`}function tn({tables:t,close:e}){A(()=>{t.length||e()},[t.length]);let s=t.map(o=>r`<${Zt} key=${o.code} table=${o}>
${H("close",n("page-remove-game",{code:o.code}),o.remove)}
<//>`);return r`<${D} title=${n("page-your-games")} kind="brief" close=${e}>
<ul class="your-tables">${s}</ul>
<${V} session=${T()} />
<//>`}function J({label:t,value:e,choices:s,set:o,hidesLabel:a}){let i=_t(),c=s.map(([l,p])=>r`<label>
<input type="radio" name=${i} checked=${l===e} onChange=${()=>o(l)} />${p}
</label>`);return r`<div class="field">
${!a&&r`<span aria-hidden="true">${t}</span>`}
<div class="segmented" role="radiogroup" aria-label=${t}>${c}</div>
</div>`}var Be=(t,e)=>Object.keys({...t,...e}).filter(s=>t[s]!==e[s]),K=(t,e)=>!Be(t,e).length;function st({hands:t,target:e,...s}){return[{...t&&{hands:t},...e&&{target:e}},s]}function de({presets:t,preset_texts:e}){return[...e.map(({name:s,title:o,line:a})=>({name:b(o),line:b(a),options:t[s],preset:s})),...Xt().map(s=>({...s,line:n("page-your-own-rules")}))]}function Js(t,e){return t.flatMap(s=>{let[o,a]=st(s.options);if(!K(o,{}))return s.preset?[]:s;let i=K(a,{})?n("page-no-house-rules"):s.line;return{...s,line:i,options:{...e,...a}}})}function Zs(t,e){let s=i=>Be(i.options,e).length,[o]=[...t].sort((i,c)=>s(i)-s(c)),a=z(o);return s(o)||(a.current=o),a.current}function eo({sets:t,...e}){let{catalogue:s,options:o,preview:a}=e,{name:i,options:c}=Zs(t,o),l={...e,before:c},p=Be(c,o),m=a?.card_values??[],$=m.flatMap(({tabled:h,held:u})=>[h.option,u?.option]),f=h=>!$.includes(h)&&(h in o||h in c||!a?.idle_options.includes(h)),x=s.groups.map(({title:h,options:u},S)=>{let k=u.filter(w=>p.includes(w)).length,O=u.filter(f).map(w=>r`<${sn} key=${w} form=${l} option=${is(s,w)} />`);return r`<details class="fold" open=${S===0}>
<summary>${b(h)} ${k>0&&r`<mark>${n("page-rules-changed",{count:k})}</mark>`}</summary>
${u.some(w=>$.includes(w))&&r`<${$s} rows=${m} form=${l} />`}
${O}
</details>`}),y=p.length;return r`<details class="fold house-rules">
<summary>${n("page-house-rules")} ${y>0&&r`<mark>${n("page-rules-changed-from",{count:y,preset:i})}</mark>`}</summary>
${x}
</details>`}function sn(t){let e=t.form.preview?.idle_options.includes(t.option.name);return r`<div class="rule">
<div><${on} ...${t} />${e&&r`<p class="aside">${n("page-rule-is-idle")}</p>`}</div>
<${us} ...${t} />
</div>`}function on({form:t,option:e}){let s=rs(e),o=as(t.options,e),a=l=>t.change({[e.name]:l});if(typeof o=="string"){let l=e.values.map(p=>r`<label class="one-of">
<input type="radio" name=${e.name} checked=${p.value===o} onChange=${()=>a(p.value)} />
<small>${b(p)}</small>
</label>`);return r`<div role="radiogroup" aria-label=${s}><span>${s}</span>${l}</div>`}let i=r`<small>${gs(t.options,e)??b(e)}</small>`;if(typeof o=="boolean")return[se(s,o,a),i];if(e.least!==null){let l=r`<${fs} form=${t} option=${e} shown=${o} />`;return r`<label class="field"><span>${s}</span>${l}</label>${i}`}let c=e.values.map(({value:l})=>l).sort((l,p)=>Number(l)-Number(p)).map(l=>[l,`${l??n("page-rule-auto")}`]);return[oe(s,o,c,a),i]}var nn={classic:["AC","AH","AS"],quick:["2D","5S"],five_ten:["5H","TC"],persian:["XX","XX","XX"],marathon:["8S","9S","TS"],partnership:["QH","KH"],book:["XX","AD"],sprint:["3H"]},rn=24,an=/[^\s\p{DI}]/u,to=(t,e)=>t.some(s=>K(s.options,e));function so({sets:t,options:e,latest:s,choose:o,children:a}){let i=T(),[c,l]=d(null),p=()=>l(null);function m(h){p(),o(h)}function $(h){cs(),to(t,s())||K({...h.options,...s()},h.options)?m(h.options):l(h)}function f(h){i.checkOnline()&&confirm(n("page-confirm-delete-rules",{name:h}))&&Qt(h),i.changed()}function x({name:h,options:u}){let S={...u,...e};return r`<${D} title=${n("page-keep-your-rules")} kind="brief" close=${p}>
<p>${n("page-preset-would-undo",{preset:h})}</p>
${a}
<footer>
${g(n("page-start-afresh",{preset:h}),()=>m(u))}
${!K(S,e)&&g(n("page-add-preset",{preset:h}),()=>m(S),"primary")}
</footer>
<//>`}let y=t.map(h=>{let{name:u}=h,S=K(h.options,e);return r`<div class="offer">
${be(nn[h.preset??""]?.map(re)??[C(),C(),C()])}
<button type="button" aria-pressed=${S} aria-description=${h.line} onClick=${()=>$(h)}>
<bdi>${u}</bdi>
</button>
<small>${h.line}</small>
${S&&E("tick")}
${!h.preset&&H("close",n("page-delete-rules",{name:u}),()=>f(u))}
</div>`});return r`<div class="rule-cards">${y}</div>${c&&x(c)}`}function oo({sets:t,options:e}){let s=T(),[o,a]=d(""),i=ms(e);if(to(t,e))return null;async function c(){let p=o.trim();if(!an.test(p))return s.tell(n("page-rules-need-name"));let $=de(s.catalogue).find(x=>kt(x.name,p));if($?.preset)return s.tell(n("page-rules-name-is-a-preset",{name:p}));if(!s.checkOnline())return;let f=await i();!f||$&&!confirm(n("page-confirm-replace-rules",{name:$.name}))||await jt(s,{name:p,options:f})&&a("")}function l(p){p.key==="Enter"&&(p.preventDefault(),c())}return r`<div class="field-and-button">
<${ie} label=${n("page-name-for-rules")} value=${o} set=${a} maxlength=${rn}
required=${!1} takesFocus=${!1} onKeyDown=${l} />
${g(n("page-keep-rules"),c)}
</div>`}function ot({options:t,seats:e,set:s,length:o}){let{catalogue:a}=T(),{preview:i,problem:c}=ns(t,e),l=z(null),p=()=>l.current??t;async function m(y){let h=a?.options.filter(({name:k,default:O})=>k in y&&y[k]!==O),u=Object.fromEntries(h?.map(({name:k})=>[k,y[k]])??[]);l.current=u;let S=await s(u);return l.current===u&&(l.current=null),S}if(!a)return null;let $=y=>m({...p(),...y}),f=o?Js(de(a),o):de(a),x=i&&r`<${Te} rules=${i} />`;return r`<${so} sets=${f} latest=${p} options=${t} choose=${m}>${x}<//>
<${eo} sets=${f} catalogue=${a} options=${t} preview=${i} change=${$} />
${c?r`<${N} words=${c} />`:x}
<${oo} sets=${f} options=${t} />`}var cn=["sprint","quick","classic","marathon"];function no({deal:t}){let e=T(),s=e.catalogue;ls();let o=Xe(),[a,i]=st(o.rules),c=cn.map(u=>s.presets[u]),l=c.find(u=>K(u,a));function p(u){Yt(u),e.changed()}async function m(u){if(!e.checkOnline())return n("page-not-connected");let{rules:S,seats:k}={...Xe(),...u},[O]=await e.connection.ask({type:"preview",rules:S,seats:k});return O.type!=="error"?void p(u):(e.tell(b(O)),b(O))}let $=(l?c:[...c,a]).map(u=>[u,Kt(u,s)]),f=s.seats.map(u=>[u,`${u}`]),x={options:o.rules,seats:o.seats,set:u=>m({rules:u})},y=ss.map(u=>[u,n("page-pace",{pace:u})]),h=async()=>await ps(e)&&t();return r`<${J} label=${n("page-seats")} value=${o.seats} choices=${f}
set=${u=>m({seats:u})} />
<${J} label=${n("page-bots-level")} value=${o.bots} choices=${os(s)}
set=${u=>p({bots:u})} />
<${J} label=${n("page-length")} value=${l??a} choices=${$}
set=${u=>p({rules:{...i,...u}})} />
<${J} label=${n("page-bot-pace")} value=${o.bot_pace} choices=${y}
set=${u=>p({bot_pace:u})} />
<h3>${n("page-rules")}</h3>
<${ot} ...${x} length=${l??{}} />
<footer class="dealing">
<${V} session=${e} />
<${ds} ...${x} />
${g(n("page-deal"),h,"primary")}
</footer>`}function ln({isForFriends:t=!1,playBots:e,close:s}){let{catalogue:o}=T(),[a,i]=d(!t),c=[[!0,n("page-against-bots")],[!1,n("page-with-friends")]];function l(){s(),e()}return r`<${D} title=${n("page-new-game")} close=${s}>
<${J} label=${n("page-new-game")} hidesLabel value=${a} choices=${c} set=${i} />
${a?o&&r`<${no} deal=${l} />`:r`<${pn} />`}
<//>`}function pn(){let[t,e]=d(As);return r`<div class="felt for-friends">${be(Dt())}<p>${n("page-what-a-table-offers")}</p></div>
<${ro} isWithBots=${!1} choices=${t}>
<${Rs} choices=${t} set=${e} />
<//>`}function mn({choices:t,close:e}){return r`<${D} title=${n("page-who-is-playing")} kind="brief" close=${e}>
<${ro} isWithBots choices=${t} />
<//>`}function ro({isWithBots:t,choices:e,children:s}){let o=T(),[a,i]=Ut(),{problem:c,attempt:l}=ae();async function p(){let m=await Jt(o,a,t,e);return m||o.people.noteName(a),yt(m)}return r`<form class="entry-form" onSubmit=${te(()=>l(p))}>
<${Wt} value=${a} set=${i} />
${s}
<${N} words=${c} />
<footer>
<${V} session=${o} />
<button class="primary">${t?n("page-play-bots"):n("page-start-table")}</button>
</footer>
</form>`}function un({code:t,refusal:e,retry:s}){let{field:o,submit:a}=Vt(t),i=e.code==="no_such_room",c=r`<${j} picture=${[C(),C(),re("XX")]}>
<p class="display" role="alert">${i?n("page-link-expired"):b(e)}</p>
<//>`;if(!i){let p=r`<${fe} />${g(n("page-try-again"),s,"primary")}`;return r`<${G} scene=${c} actions=${p} />`}let l=r`<${fe} /><button class="primary">${n("page-join")}</button>`;return r`<${G} scene=${c} actions=${l} submit=${a}>
${o}
<a class="button list-row" href="./#new">${E("plus")}<span>${n("page-start-new-table")}</span>${E("next")}</a>
<//>`}function fn({code:t,cancelled:e}){let{entry:s}=T(),o=s.waiting,{answerer:a}=o,{application:i}=s,[c,l]=d(null),p=!!c?.slow,[m,$]=d(!1);A(()=>{s.relyOnList(t).then($),s.peek(t).then(k=>k.type==="peek"&&l(k))},[]);function f(){s.leave(),e()}let x=a==="nobody"?n("page-nobody-can-answer"):n("page-waiting-for-answer"),y=a==="host"&&c?.host_face,h=y?we(y):[C(),C(),C()],u=r`<${j} heading=${x} picture=${h}>
<p role="status">${b(o)}</p>
<//>`,S=r`<${fe} />${g(n("page-cancel-request"),f)}`;return r`<${G} kind="unanswered" scene=${u} actions=${S}>
${(m||p)&&r`<p>${n(m?"page-request-is-listed":"page-close-and-come-back")}</p>`}
${i&&r`<p class="aside">${n("page-asked-as",{name:i.request.name})}</p>`}
${i?.isForPersonsSeat&&!m&&!p&&r`<${dn} answerer=${a} />`}
<${es} />
<//>`}function dn({answerer:t}){if(t==="host")return null;let e=t==="nobody"?n("page-old-browser-can-open"):n("page-can-only-be-lent");return r`<p class="aside">${e}</p>`}function pe(t){let{room:e,game:s}=v(),a=t===e.games&&s&&!s.winners?`after hand ${Oe(s)}`:"final",i=R({type:"sheet",game:t},a);return{asking:i,sheet:nt(i)}}function nt({replies:t}){return t&&{...t[0],hands:t.flatMap(e=>e.hands)}}function B({asking:t,working:e=n("page-fetching-scores")}){return r`<${W} asking=${t} working=${e} offline=${n("page-scores-when-online")} />`}function $n({open:t}){let{room:e}=v(),{sheet:s}=pe(e.games),o=s?.hands.at(-1),a=o?.score.winners,i=a&&r`<${ce} winners=${a} countsFor=${s?.counts_for}>
<small>${n("page-game-number",{game:e.games})}</small>
<//>`;return r`<section class="last-game" aria-label=${n("page-last-game")}>
${i||r`<p>${n("page-game-is-over",{game:e.games})}</p>`}
${H("chart",n("page-result"),()=>t("scores"))}
${o&&o.seat!==null&&H("hint",n("page-review"),()=>t("review"))}
${H("list",n("page-past-games"),()=>t("past"))}
</section>`}var gn=12,hn=6,yn=6;function Me({sheet:t}){let{target:e,game_hands:s,hands:o}=t,a=bn(t),i=a.flatMap(_=>_.totals),[c,l]=[Math.min(...i),Math.max(e??1,...i)],p=_=>100*_/o.length,m=_=>100*(l-_)/(l-c),$=e??l,x=[$,0,c,Math.round($/2)].filter((_,q,X)=>X.slice(0,q).every(ue=>Math.abs(m(ue)-m(_))>gn)).map(_=>r`<span class=${_===e?"level target":"level"} style=${{top:`${m(_)}%`}}>
<span>${P(_)}</span>
</span>`),y=Math.ceil(o.length/hn),h=o.filter(({hand:_})=>_%y===0).map(({hand:_})=>r`<span class="hand-label" style=${{left:`${p(_)}%`}}>${_}</span>`),u=Math.max(a.length,yn),S=wn(a.map(_=>m(_.final)),100/(u-1)),k=a.map(({seats:_,totals:q})=>r`<g class="seat${_[0]}">
<polyline points=${q.map((X,ue)=>`${p(ue)},${m(X)}`).join(" ")} />
</g>`),O=a.map(({seats:_,final:q},X)=>r`<g class="seat${_[0]}">
<path d="M0 ${m(q)}L100 ${S[X]}" /><path d="M0 ${m(q)}h0" />
</g>`),w=a.map(({seats:_,faces:q,names:X,final:ue},Co)=>r`<li style=${{"--down":`${S[Co]}`}}>
<span class="faces">${_.map(ft=>L(q[ft],ft))}</span>
<bdi>${gt(X)}</bdi><b>${P(ue)}</b>
</li>`),I=e?n("page-race-to",{target:P(e)}):n("page-race-of",{hands:s});return r`<figure class="chart" style=${{"--rows":`${u}`}}>
<figcaption>${I}</figcaption>
<div class="plot" role="img" aria-label=${n("page-chart-described")}>
${x}${h}${ao(k.reverse())}
</div>
<div>${ao(O.reverse())}</div>
<ol>${w}</ol>
</figure>`}function ao(t){return r`<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${t}</svg>`}function bn({hands:t,sides:e,counts_for:s}){let o=t[t.length-1],a=o.score.winners?s.map(({name:l})=>l):o.players,i=o.score.winners?s.map(({face:l})=>l):o.faces;return Ae(e).map(l=>({seats:l,faces:i,names:l.map(p=>a[p]),totals:[0,...t.map(p=>p.score.totals[l[0]])],final:o.score.totals[l[0]]})).sort((l,p)=>p.final-l.final)}function wn(t,e){let s=-1/0;return t.map((o,a)=>{let i=100-e*(t.length-1-a);return s=Math.min(Math.max(o,s+e),i),s})}function kn({number:t}){let{asking:e,sheet:s}=pe(t);if(!s)return r`<${B} asking=${e} />`;let o=s.hands.filter(({score:c})=>Re(c));if(o.length===0)return null;let a=io(o,c=>c.tabled_points+c.bonus-c.held_points),i=io(o,c=>c.held_points);return r`<${Me} sheet=${s} />
<ul class="highlights">
<${co} title=${n("page-column-best-hand")} feat=${a} points=${a.size} />
<${co} title=${n("page-worst-catch")} feat=${i} points=${-i.size} />
</ul>`}function io(t,e){return t.flatMap(o=>o.score.tallies.map((a,i)=>({line:o,seat:i,size:e(a)}))).reduce((o,a)=>a.size>o.size?a:o)}function co({title:t,feat:{line:e,seat:s,size:o},points:a}){return o<=0?null:r`<li>
${L(e.faces[s],s)}
<small>${t}</small>
<p><bdi>${e.players[s]}</bdi><b>${Q(a)}</b></p>
</li>`}var vn={draw:"page-draw",take:"page-take",pass:"page-end-hand",meld:"page-meld",lay_off:"page-lay-off",swap:"page-swap",discard:"page-discard"};function lo({lesson:t,isOwn:e}){let{hand:s,pile:o,melds:a,made:i}=t,c="better"in t?t.better:null,l=(m,$,f)=>r`<li class=${f}>
<small>${$}</small>${xn(m,o)}<b>${n(vn[m.type])}</b>
</li>`,p=r`<div role="group" aria-label=${n("page-review-table")} class="melds-then">${a.map(F)}</div>`;return r`<div class="lesson">
<div class="felt">
${a.length>0&&p}
<p class="pile-then"><small>${n("page-the-pile")}</small>${F(o)}</p>
<p class="hand-then"><small>${e?n("page-your-hand"):n("page-held")}</small>${F(s)}</p>
</div>
<div aria-live="polite">
<h3>${c?n("page-review-title",{kind:Sn(i,c)}):n("page-review-best-move")}</h3>
<p>${b(t)}</p>
</div>
<ul>
${l(i,n("page-review-made"),c?"":"better")}
${c&&l(c,n("page-review-better"),"better")}
</ul>
</div>`}function Sn(t,e){return["draw","take","pass"].includes(t.type)?"start":t.type==="discard"&&e.type==="discard"?"discard":"play"}function xn(t,e){return t.type==="take"?F(e.slice(-t.count)):"cards"in t?F(t.cards):"card"in t?F([t.card]):t.type==="draw"&&C()}function Tn({open:t}){let{room:e,game:s}=v(),[o]=d(e.games),a=s&&o===e.games;return r`${!a&&r`<h3>${n("page-game-number",{game:o})}</h3>`}
<${mo} request=${{type:"review"}} close=${()=>t("")} />`}function po({game:t,line:e,close:s}){let[o,a]=d(e.seat??0),i=oe(n("page-review-of"),o,[...e.players.entries()],a),c={type:"review",game:t,hand:e.hand,seat:o},l=o===e.seat?void 0:e.players[o];return r`<div class="game-choice">${i}</div>
<${mo} key=${o} request=${c} name=${l} close=${s} />`}function mo({request:t,name:e,close:s}){let o=R(t),[a,i]=d(0),c=o.replies?.[0];if(!c)return r`<${W} asking=${o} working=${n("page-reviewing")} offline=${n("page-review-when-online")} />`;let l=c.praise?[...c.lessons,c.praise]:c.lessons,p=a>=l.length-1,m=l.map((x,y)=>r`<span class=${y===a?"current":""} />`),$=r`<span class="dots" role="img" aria-label=${n("page-review-place",{place:a+1,count:l.length})}>${m}</span>
${H("back",n("page-review-previous"),()=>i(Math.max(a-1,0)))}`,f=()=>p?s():i(a+1);return r`<p role="status" class=${l.length?"aside":""}>${_n(c,e)}</p>
${l.length>0&&r`<${lo} lesson=${l[a]} isOwn=${!e} />`}
<footer class="review-steps">
${l.length>1&&$}
${g(p?n("page-review-done"):n("page-review-next"),f,"primary")}
</footer>`}function _n({hand:t,lessons:e},s){return e.length===0?n("page-review-no-lessons",{hand:t}):s?n("page-review-lessons-of",{hand:t,name:s}):n("page-review-lessons",{hand:t})}var On=4;function uo({position:t,place:e,isOver:s,sheet:{sides:o,target:a},line:i}){let{events:c,hands:l,melds:p,pile:m,stock:$,turn:f}=t,x=new Set(o).size<o.length,y=s?i.score.totals:Cs(i.score),h=l.map((O,w)=>{let I=Math.max(0,y[w]/(a??Math.max(1,...i.score.totals)));return{name:i.players[w],face:i.faces[w],cards:O,held:O.length,total:y[w],race:{total:I,soon:I},team:x?ws[o[w]]:"",isTurn:!s&&w===f}}),u=Rt(Ms),S=l.length>On?"shared":u?"wide":"narrow",k=An(e,c);return r`<${Ps} sitters=${h} melds=${p} nearest=${i.seat??0} shape=${S} news=${k} isFast>
<${Bs} stock=${$} pile=${m} />
<//>`}function An(t,e){let s=z(t);return he(()=>{let o=t===s.current+1;return s.current=t,o?e:[]},[e])}var fo=[{unit:"hand",by:-1,picture:"to_start",label:"page-previous-hand",key:"PageUp"},{unit:"turn",by:-1,picture:"rewind",label:"page-previous-turn",key:"Shift+ArrowLeft"},{unit:"step",by:-1,picture:"back",label:"page-previous-step",key:"ArrowLeft"},{unit:"step",by:1,picture:"next",label:"page-next-step",key:"ArrowRight"},{unit:"turn",by:1,picture:"forward",label:"page-next-turn",key:"Shift+ArrowRight"},{unit:"hand",by:1,picture:"to_end",label:"page-next-hand",key:"PageDown"}],Rn={hand:"page-hand-column",turn:"page-unit-turn",step:"page-unit-step"};function $o({ask:t,sheet:e,hand:s,chooseHand:o}){let a=e.hands,{asking:i,positions:c}=Ln(t,s),[l,p]=d(0),m=c.length-1,$=Math.min(l,m);function f({unit:w,by:I}){let _=c.length>0&&$===(I<0?0:m);w!=="hand"&&!_?c.length>0&&p(w==="step"?$+I:En(c,$,I)):a[s-1+I]?(o(s+I),p(w!=="hand"&&I<0?1/0:0)):p(I<0?0:1/0)}In(f);let x=a[s-1],y=c[$],h=r`<${W}
asking=${i}
working=${n("page-fetching-replay")}
offline=${n("page-replay-when-online")}
/>`,u=w=>y?.events.map(I=>ve(x.players,I,w)).join(" "),S=y?.next_card,k=S&&r`<p class="next-card"><small>${n("page-next-card")}</small>${F([S])}</p>`,O=fo.map(w=>r`<button type="button" class=${w.key==="ArrowRight"?"primary":""}
aria-label=${n(w.label)} aria-keyshortcuts=${w.key} onClick=${()=>f(w)}
>${E(w.picture)}<small>${n(Rn[w.unit])}</small></button>`);return r`<div class="face-up scroll" tabindex="0" role="group" aria-label=${n("page-all-cards")}>
${y?r`<${uo} position=${y} place=${$} isOver=${$===m} sheet=${e} line=${x} />`:h}
</div>
<div class="told"><p aria-hidden="true">${u(void 0)}</p>${k}</div>
<p class="unseen" role="status">${u(Z)}</p>
<label class="place">
${n("page-hand-of-hands",{hand:s,hands:a.length})}
<input type="range" max=${m} value=${$} onInput=${At(w=>p(Number(w)))} />
</label>
<div class="steps">${O}</div>`}function Ln(t,e){let[s,o]=d(e),a=R({type:"replay",hand:s},`${s}`,t),i=a.replies??[],c=i[0]?.hand===s||!!a.refusal;M(()=>{c&&o(e)},[c,e]);let l=he(()=>Cn(i.flatMap(p=>p.steps)),[i[0]]);return{asking:a,positions:i[0]?.hand===e?l:[]}}function Cn(t){let e=[];for(let s of t){let o=e[e.length-1];e.push({...s,hands:s.hands.map((a,i)=>a??o.hands[i]),melds:s.melds.map((a,i)=>a??o.melds[i]),pile:s.pile??o.pile})}return e}function En(t,e,s){let o=e+s;for(;t[o+1]&&t[o-1]?.turn===t[o].turn;)o+=s;return o}function In(t){M(()=>{function e(s){let o=s.shiftKey?`Shift+${s.key}`:s.key,a=fo.find(({key:i})=>i===o);!a||s.altKey||s.ctrlKey||s.metaKey||(s.preventDefault(),t(a))}return addEventListener("keydown",e),()=>removeEventListener("keydown",e)})}function ho({sheet:t,...e}){let{hands:s,counts_for:o}=t,a=Ae(t.sides),i=Nn(s).map(f=>r`<tbody>
<${go} corner=${n("page-hand-column")} columns=${a} ...${f[0]} />
${f.map(x=>r`<${Pn} line=${x} columns=${a} ...${e} />`)}
</tbody>`),{score:c,players:l}=s[s.length-1],p=a.map(([f])=>r`<td>${P(c.totals[f])}</td>`),m=o.some(({name:f},x)=>f!==l[x]),$=r`<${go} columns=${a}
players=${o.map(({name:f})=>f)} faces=${o.map(({face:f})=>f)} />`;return r`<div class="sheet scroll" style=${{"--columns":`${a.length}`}}>
<table>
${i}
<tfoot>${m&&$}<tr><th>${n("page-total")}</th>${p}</tr></tfoot>
</table>
</div>`}function Nn(t){let e=[];for(let s of t){let o=e.at(-1);o?.[0].players.every((a,i)=>a===s.players[i])?o.push(s):e.push([s])}return e}function go({corner:t,columns:e,players:s,faces:o}){let a=e.map(i=>r`<th scope="col">
<span class="faces">${i.map(c=>L(o[c],c))}</span>
${i.map(c=>r`<bdi title=${s[c]}>${s[c]}</bdi>`)}
</th>`);return r`<tr class="names">${t?r`<th scope="col">${t}</th>`:r`<td />`}${a}</tr>`}function Pn({line:{hand:t,score:e},columns:s,shownHand:o,choose:a}){let i=Math.max(...e.hand_scores),c=s.map(([p])=>{let m=e.hand_scores[p];return r`<td class=${Ot(m===i&&"best",m<0&&"loss")}>${Q(m)}</td>`}),l=r`<td class="uncounted" colspan=${c.length}>${n("page-not-counted")}</td>`;return r`<tr onClick=${()=>a(t)}>
<th scope="row"><button type="button" class="quiet small" aria-pressed=${t===o}>${t}</button></th>
${Re(e)?c:l}
</tr>`}function Fe({number:t,opensOnLast:e}){let{session:s}=v(),{asking:o,sheet:a}=pe(t);if(!a)return r`<${B} asking=${o} />`;let i=l=>s.connection.ask({...l,game:t}),c=!s.welcome?.token;return r`<${rt} sheet=${a} ask=${i} opensOnLast=${e} isWatcher=${c} />`}function rt({sheet:t,ask:e,opensOnLast:s,isWatcher:o}){let{game:a,hands:i}=t,[c,l]=d(s?i.length:1),[p,m]=d(""),$=ye(),f=i[c-1],{winners:x}=i[i.length-1].score,y=a>0;function h(w){l(w),$.current.scrollIntoView({block:"center"})}let u=()=>m(""),S=r`<footer class="ways-in">
${y&&g(n("page-review-hand",{hand:c}),()=>m("review"))}
${g(n("page-replay-hand",{hand:c}),()=>m("replay"),"primary")}
</footer>`,k=r`<${Y} title=${n("page-replay")} kind="replay" close=${u}>
<${$o} ask=${e} sheet=${t} hand=${c} chooseHand=${l} />
<//>`,O=r`<${Y} title=${n("page-review")} close=${u}>
<${po} game=${a} line=${f} close=${u} />
<//>`;return r`${x&&r`<${ce} winners=${x} countsFor=${t.counts_for} />`}
${!x&&!y&&r`<p>${n("page-game-unfinished")}</p>`}
${t.lacks_proofs&&r`<p class="aside">${n("page-deals-have-no-proof")}</p>`}
<${Me} sheet=${t} />
<${ho} sheet=${t} shownHand=${c} choose=${h} />
<h3 ref=${$}>${n("page-hand-number",{hand:c})}</h3>
<div class="felt inset">
<${y?Bn:yo} key=${c} sheet=${t} line=${f} score=${f.score} />
</div>
${y&&r`<${Ls} number=${a} />`}
${!o&&S}
${p==="replay"&&k}${p==="review"&&O}`}function yo({sheet:t,line:e,score:s}){return r`<${Le} score=${s} names=${e.players} faces=${e.faces} sides=${t.sides} target=${t.target} />`}function Bn({sheet:t,line:e,score:s}){let{replies:o}=R({type:"recap",game:t.game,hand:e.hand});return r`<${yo} sheet=${t} line=${e} score=${o?.[0].final??s} />`}var Mn=20;function Fn(){let{room:t,game:e}=v(),s=e&&!e.winners?t.games-1:t.games,[o,a]=d(null);if(s===0)return r`<p>${n("page-no-past-games")}</p>`;let i=o&&r`<${Y} title=${n("page-game-number",{game:o.game})} close=${()=>a(null)}>
<${Fe} number=${o.game} />
<//>`;return r`<div class="past-games"><${bo} key=${s} before=${s+1} open=${a} /></div>
${i}`}function bo({before:t,open:e}){let s=R({type:"games",before:t,limit:Mn}),[o,a]=d(!1),i=s.replies?.flatMap(p=>p.games);if(!i)return r`<${B} asking=${s} />`;let c=i.at(-1)?.game??1,l=o?r`<${bo} before=${c} open=${e} />`:g(n("page-older-games"),()=>a(!0));return[i.map(p=>r`<${Dn} past=${p} open=${e} />`),c>1&&l]}function Dn({past:t,open:e}){let{game:s,ended_at:o,hand_count:a,players:i,winners:c,counts_for:l}=t;return r`<button type="button" class="list-row" onClick=${()=>e(t)}>
<${ce} winners=${c} countsFor=${l}>
<small>${n("page-past-game",{game:s,hands:a,names:i})}</small>
<small>${o!==null&&ee(o)}</small>
<//>
${E("next")}
</button>`}var at=2970,Hn=32;function Gn({file:t,close:e}){let{connection:s}=T(),[o]=d(()=>new it(s,t));A(()=>()=>o.abandon(),[]);let a=R({type:"sheet"},"",o.ask),i=nt(a),c=r`<${B} asking=${a} working=${n("page-opening-file")} />`;return r`<${Y} title=${n("page-saved-game")} close=${e}>
<p class="aside"><bdi>${t.name}</bdi></p>
${i?r`<${rt} sheet=${i} ask=${o.ask} />`:c}
<//>`}var it=class{#e=!1;#s=!0;#o=null;constructor(e,s){this.connection=e,this.file=s}ask=async e=>{for(;this.#s;){let s=this.#e,o=await(s?this.connection.ask({...e,saved:!0}):this.#t()),a=wo(o);if(a?.code==="no_upload")this.#e=!1;else if(a||s)return o}return[]};abandon(){this.#s=!1}#t(){return this.#o??=this.#a().catch(()=>[Wn()]).finally(()=>{this.#o=null}),this.#o}async#a(){let e=0;do{let s=e+at*(e?Hn:1),o=new Uint8Array(await this.file.slice(e,s).arrayBuffer());if(!this.#s)return[];let a=await Promise.all(this.#r(e,o)),i=wo(a.flat());if(i)return[i];e=s}while(e<this.file.size);return this.#e=!0,[]}*#r(e,s){for(let o=0;o===0||o<s.length;o+=at){let a=btoa(String.fromCharCode(...s.subarray(o,o+at)));yield this.connection.ask({type:"upload",size:this.file.size,offset:e+o,data:a})}}},wo=t=>t.find(e=>e.type==="error"),Wn=()=>({type:"error",code:"bad_record",message:n("page-file-unreadable")});function Un(){let{room:t,game:e}=v(),[s,o]=d(t.games),a=s===t.games&&e&&Oe(e)===0,i=r`<p>${n("page-no-hand-finished")}</p>`;return r`<${Yn} number=${s} choose=${o} />
${a?i:r`<${Fe} key=${s} number=${s} opensOnLast />`}`}function Yn({number:t,choose:e}){let{room:s,game:o}=v();if(s.games===1)return o?null:r`<h3>${n("page-game-number",{game:1})}</h3>`;let a=[];for(let i=s.games;i>=1;i--){let c=i===s.games&&o&&!o.winners;a.push([i,c?n("page-game-in-play",{game:i}):n("page-game-played",{game:i})])}return r`<div class="game-choice">${oe(n("page-scores-of"),t,a,e)}</div>`}function Kn(){let{session:t,room:e,game:s,you:o}=v(),[a,i]=d(!1);if(!o||!s||t.notebook.unread)return null;let c=e.players??e.seats.map($=>$?.label??""),l=e.faces??e.seats.map($=>$?.face??null),p=So({events:t.events,players:c,faces:l,seat:o.seat});if(!p)return null;let m=()=>t.update({hasMissedNews:!1});return r`<${U} words=${p.title}>
${g(n("page-show-missed"),()=>i(!0),"small")}
<//>
${a&&r`<${vo} story=${p} close=${m} />`}`}function ko({recap:t}){let[e,s]=d(!1),o=So(t);return o?r`${Gt("list",o.title,()=>s(!0))}
${e&&r`<${vo} story=${o} close=${()=>s(!1)} />`}`:null}function vo({story:t,close:e}){return r`<${Y} title=${t.title} kind="brief" close=${e}>
<ol class="missed-moves" tabindex="0">${t.lines}</ol>
<footer>${g(n("page-ok"),e,"primary")}</footer>
<//>`}function So({events:t,players:e,faces:s,seat:o}){if(o===null)return null;let{hasHadTurn:a,missed:i}=Lt(t,o);if(!i.length)return null;let c=i.map(l=>{let p=ve(e,l,void 0,o);return p&&r`<li>${"seat"in l&&L(s[l.seat],l.seat)}<p>${p}</p></li>`});return{title:a?n("page-since-your-turn"):n("page-hand-so-far"),lines:c}}function qn({place:t}){let e=v().session.notebook.witnessed(t);return e?r`<${xo} recap=${e} />`:r`<${zn} place=${t} />`}function zn({place:{game:t,hand:e}}){let{session:s,room:o}=v(),a=R({type:"recap",game:t,hand:e===Ct?null:e});if(a.replies)return r`<${xo} recap=${a.replies[0]} />`;function i(){s.notebook.readOnFrom(t<o.games?{game:t+1,hand:1}:void 0),s.changed()}return r`<section class="result" aria-label=${n("page-result")}>
<div class="scroll felt fetching"><${B} asking=${a} /></div>
<footer>${a.refusal&&g(n("page-continue"),i,"primary")}</footer>
</section>`}function xo({recap:t}){let{session:e,isMyTurn:s}=v(),{notebook:o}=e,a=Et(t),i=o.isOver(a);function c(){o.markRead(t),e.changed()}function l(){o.readOnFrom(),e.changed()}let p=i&&!o.hasNotesOn(a),m=r`<p class="which-hand">${n("page-hand-is-over",{hand:t.hand})}</p>`;return r`<${Is} recap=${t} links=${[!t.final.winners&&m,r`<${ko} recap=${t} />`]}>
${s&&r`<p class="awaited" role="status">${n("page-your-turn-waits")}</p>`}
${p&&g(n("page-skip-results"),l)}
${g(i?n("page-next-result"):n("page-continue"),c,"primary")}
<//>`}var Vn=3;function Xn(t){let{room:e,game:s}=v(),o=s&&!s.winners?e.games-1:e.games,a=[...e.seats,...e.unseated].map(p=>p?.name),i=[t,e.season,o,...a].join(),c=R({type:"standings",all_time:t},i);return{standings:c.replies?.[0],notYet:r`<${B} asking=${c} />`}}function jn(){let{can:t}=v(),[e,s]=d(!1),{standings:o,notYet:a}=Xn(e);if(!o)return a;let i=(p,m)=>r`<button type="button" aria-pressed=${e===m} onClick=${()=>s(m)}>${p}</button>`,c=r`<${ke}
label=${n("page-new-season")}
request=${{type:"new_season"}}
question=${n("page-confirm-new-season")}
/>`,l=o.rows.filter(p=>p.games>0);return r`<div class="periods">${i(n("page-this-season"),!1)}${i(n("page-all-time"),!0)}</div>
${!o.all_time&&r`<p class="aside">${Qn(o)}</p>`}
<${Jn} rows=${l} />
<${Zn} rows=${l} />
${t("new_season")&&!o.all_time&&l.length>0&&r`<footer>${c}</footer>`}`}function Qn({season:t,season_began_at:e}){return e?n("page-season-since",{season:t,time:ee(e)}):n("page-season",{season:t})}var To=(t,e)=>1+t.findIndex(({wins:s,points:o})=>s===e.wins&&o===e.points);function Jn({rows:t}){if(!t[0]?.wins)return null;let e=t.slice(0,Vn).map(s=>{let o=To(t,s),a=L(s.face);return r`<li data-rank=${o}>
${o===1?r`<span class="crowned">${Es(a)}</span>`:a}
<bdi>${s.name}</bdi><b>${o}</b>
</li>`});return r`<ol class="podium felt inset" aria-hidden="true">${e}</ol>`}function Zn({rows:t}){let{state:e}=v();if(!t.length)return r`<p>${n("page-no-game-counted")}</p>`;let s=t.map(a=>{let i=a.player===e.player;return r`<tr class=${i?"own":""}>
<th scope="row"><span><small>${To(t,a)}</small>${L(a.face)}<bdi>${a.name}</bdi></span></th>
<td>${a.games}</td>
<td><b>${a.wins}</b></td>
<td>${P(a.points)}</td>
<td>${a.best_hand!==null&&P(a.best_hand)}</td>
</tr>`}),o=[n("page-column-player"),n("page-column-games"),n("page-column-wins"),n("page-column-points"),n("page-column-best-hand")];return r`<table class="standings">
<thead><tr>${o.map(a=>r`<th scope="col">${a}</th>`)}</tr></thead>
<tbody>${s}</tbody>
</table>`}var er={options:{},seats:4};function tr(){let{room:t}=v();return r`<${_o} options=${t.options} seats=${t.seats.length}>
<section>
<h3>${n("page-at-this-table")}</h3>
<${Te} rules=${t} />
<${ys} />
<p>${n("page-how-to-read-figures")}</p>
</section>
<//>`}function sr({teach:t,close:e}){return r`<${D} title=${n("page-how-to-play")} close=${e}>
<${_o} ...${er} />
${t&&r`<footer>${g(n("page-teach-me"),t,"primary")}</footer>`}
<//>`}function _o({options:t,seats:e,children:s}){let o={type:"how_to_play",rules:t,seats:e},a=R(o,JSON.stringify(o)),i=a.replies?.[0].topics;return i?r`<div class="how-to">
${i.map(c=>r`<${or} topic=${c} />`)}
<section>
<h3>${n("group-values")}</h3>
<${hs} options=${t} seats=${e} />
</section>
${s}
<section>
<h3>${n("page-controls")}</h3>
<p>${n("page-how-to-tap")}</p>
<p>${n("page-how-to-sort")}</p>
<p>${n("page-how-to-use-keys")}</p>
</section>
</div>`:r`<${W} asking=${a} working=${n("page-part-loading")} offline=${n("page-how-to-when-online")} />`}function or({topic:t}){return r`<section>
<h3>${b(t.title)}</h3>
${t.points.map(e=>r`<${nr} point=${e} />`)}
</section>`}function nr({point:t}){let e=t.shows_stock&&C(),s=e||t.examples.length>0;return r`<div class="point">
<p>${b(t)}</p>
${s&&r`<div class="felt examples">${e}${t.examples.map(F)}</div>`}
</div>`}var De=t=>t.replace(/^\w+:\/\//,""),He=t=>t.slice(0,t.lastIndexOf("/r/"));function rr(){let{room:t}=v(),e=He(_e());return r`<p>${n("page-television-explained")}</p>
${t.locked&&r`<${ar} />`}
<p>${n("page-television-type-this")}</p>
<p class="felt television-address"><bdi>${De(e)}<wbr />/tv/<b>${t.code}</b></bdi></p>
<${_s} link=${e} />
<footer>
<a class="button primary" href="tv/${t.code}" target="_blank">${E("screen")}${n("page-television-here")}</a>
</footer>`}function ar(){let{can:t}=v(),e=r`<${ke} label=${n("page-unlock")} request=${{type:"set_up",locked:!1}} />`;return r`<p class="problem" role="status">${n("page-television-locked")}</p>${t("set_up")&&e}`}function Oo(){let{session:t,room:e}=v(),s=_e();return r`<div class="before-deal">
<${Ss}><${Os} text=${s} /><//>
<div class="poster">
<header>
<h1><bdi>${ks(e)}</bdi></h1>
<p>${vs(e)}</p>
<p>${bs(e,t.catalogue)}</p>
</header>
<div class="how-to-join">
<p>${n("page-scan-or-go-to")}</p>
<bdi>${De(He(s))}</bdi>
${Ts(e.code)}
</div>
<p role="status">${n("page-waiting-for-deal",{name:wt(e,e.host)})}</p>
</div>
</div>`}function ct({code:t,refusal:e}){let s=!t||e?.code==="no_such_room";return r`<div class="no-picture">
<h1>${n("page-title")}</h1>
${t&&r`<p role="status">${ir(e)}</p>`}
${s&&r`<${cr} wrongCode=${t} />`}
</div>`}function ir(t){return t?t.code==="room_locked"?n("page-television-locked"):t.code==="no_such_room"?n("page-link-expired"):b(t):n("page-finding-table")}function cr({wrongCode:t=""}){let[e,s]=d(t);return r`<form onSubmit=${te(()=>location.assign(new URL(`tv/${It(e).code}`,document.baseURI)))}>
<${ie} label=${n("page-code-or-link")} autocomplete="off" autocapitalize="characters"
value=${e} set=${s} />
<button class="primary">${n("page-television-show")}</button>
</form>`}var lr=5,Ge=class{state=null;welcome=null;catalogue=null;events=[];news=[];refusal=null;online=!0;receivedAt=0;#e=!0;#s=0;constructor(e,s){this.changed=s,this.connection=new Bt(o=>this.#t(o),o=>this.#o(o)),this.connection.entrance={type:"watch",code:e},this.upgrade=new Mt(this.connection,()=>!0),this.connection.ask({type:"catalogue"}).then(([o])=>this.#t(o))}#o(e){e&&!this.online&&this.upgrade.check(),this.online=e,this.changed()}#t(e){e.type==="catalogue"?this.catalogue=e:e.type==="welcome"?this.#a(e):e.type==="state"?this.#r(e):(e.type==="goodbye"||e.type==="error")&&this.#i(e),this.changed()}#a(e){clearTimeout(this.#s),this.welcome=e,this.#e=!0}#r(e){let s=this.#e||!e.game||e.events[0]?.type==="dealt";this.events=s?e.events:[...this.events,...e.events],this.news=this.#e?[]:e.events,this.#e=!1,this.state=e,this.refusal=null,this.receivedAt=Date.now()}#i(e){this.state=null,this.refusal=e,clearTimeout(this.#s),e.code==="no_such_room"?this.connection.entrance=null:this.#s=setTimeout(()=>this.#n(),lr*1e3)}async#n(){let[e]=await this.connection.ask(this.connection.entrance);e.type==="error"&&this.#t(e)}};function pr({code:t}){return r`<main class="television">${t?r`<${mr} code=${t} />`:r`<${ct} />`}</main>`}function mr({code:t}){let[,e]=d({}),[s]=d(()=>new Ge(t,()=>e({}))),{state:o,refusal:a,online:i}=s,c=a?.code==="no_such_room";return A(()=>c?void 0:ts(),[c]),r`<${ne.Provider} value=${{session:s}}>
${o?r`<${Oo} />`:r`<${ct} code=${t} refusal=${a} />`}
${!i&&r`<p class="offline" role="alert">${n("page-reconnecting")}</p>`}
<//>`}var ur={hand:".hand",pile:".pile",melds:".meld"},lt=(t,e)=>`.${t} [data-card="${e}"]`;function Ao(t,e,s){if(t.type==="draw")return pt(t,".stock");if(t.type==="take"){let l=s[s.length-t.count];return e.depth===t.count?pt(t):{key:"tutorial-tap-pile-card",args:{card:l},targets:[lt("pile",l)]}}let o=Se(t),a=e.hand.selected.map(({card:l})=>l),i=a.find(l=>!o.includes(l));if(i)return{key:"tutorial-put-back",args:{card:i},targets:[lt("hand",i)]};let c=o.filter(l=>!a.includes(l));return c.length===0?pt(t):{key:"tutorial-tap-cards",args:{cards:c},targets:c.map(l=>lt("hand",l))}}function pt(t,...e){return{key:"tutorial-tap-button",args:{button:Ns(t)},targets:[`[data-move="${t.type}"]`,...e]}}var Ro=({subject:t})=>(t&&ur[t])??"";function mt(t,e){M(()=>{let s=e?document.querySelectorAll(e):[];for(let o of s)o.setAttribute(t,"");return()=>{for(let o of s)o.removeAttribute(t)}})}function me(){let t=Tt(ne).session;return{session:t,step:t.step}}function Lo({turn:t}){let{session:e,step:s}=me(),{pile:o}=s.state.game,a=s.wants&&Ao(s.wants,t,o);return mt("data-pointed",a?.targets.join()??""),mt("data-shown",Ro(s)),M(()=>t.hand.select([]),[s.at]),M(()=>e.toasts.clear(),[t.hand.selected.length]),r`<${ut} instruction=${a} />`}function ut({instruction:t}){let{session:e,step:s}=me(),o=ye();M(()=>o.current.focus(),[s.at]);let a=!s.wants&&s.at+1<s.steps,i=()=>e.checkOnline()&&e.goTo(s.at+1),c=!!(e.remark&&t);return r`<section class="guide paper" aria-label=${n("tutorial-guide")}>
<div>
<p key=${s.at} ref=${o} tabindex="-1" class=${c&&"unseen"}>${b(s.says)}</p>
<p class="remark" role="alert">${e.remark}</p>
<p class="instruction" role="status">${t&&r`<${fr} instruction=${t} />`}</p>
${t&&r`<p class="keys">${n("tutorial-keys")}</p>`}
</div>
${a&&r`<button type="button" class="primary" data-once onClick=${i}>${n("tutorial-next")}</button>`}
</section>`}function fr({instruction:{key:t,args:e}}){return r`<span aria-hidden="true">${n(t,e)}</span>
<span class="unseen">${n(t,e,Z)}</span>`}var We=class{step=null;events=[];news=[];remark="";toasts={clear:()=>this.#t("")};connection={ask:e=>e.type==="move"?this.#s(e.move):this.#e.connection.ask(e)};#e;constructor(e,s){this.#e=e,this.changed=s,this.moves=new Pt(this)}get state(){return this.step?.state??null}checkOnline(){return this.#e.checkOnline()}tell(){this.#t(this.step?.wants?n("tutorial-not-now"):n("tutorial-read-first"))}async send({cards:e}){let s=this.step?.wants;return[{moves:s&&`${[...Se(s)].sort()}`==`${[...e].sort()}`?[s]:[]}]}async goTo(e){let[s]=await this.#e.connection.ask({type:"tutorial",at:e});s.type==="tutorial"?this.#o(s):s.type==="error"&&s.code==="bad_message"&&e>0?this.goTo(0):s.type==="error"&&this.#e.tell(b(s))}async#s(e){let[s]=await this.#e.connection.ask({type:"tutorial",at:this.step?.at,move:e});return s.type==="tutorial"?this.#o(s):s.type==="error"&&this.#t(b(s)),[]}#o(e){e.at!==this.step?.at&&(this.news=this.step&&e.at>0?e.state.events:[],this.events=[...e.at>0?this.events:[],...e.state.events],dr(e.state.room),this.step=e,qt(e.at),this.#t(""))}#t(e){this.remark=e,this.changed()}};function dr(t){for(let e of t.seats)e&&(e.name=e.bot?n("tutorial-opponents-name"):n("page-default-name"),e.label=e.name);t.players&&=t.seats.map(e=>e?.label??"")}function $r({from:t,...e}){let s=T(),[,o]=d({}),[a]=d(()=>new We(s,()=>o({})));return A(()=>{a.goTo(t)},[]),a.step?r`<${ne.Provider} value=${{session:a}}><${gr} ...${e} /><//>`:r`<${G}>
<p role="status">${n("page-part-loading")}</p>
${g(n("page-back"),e.close)}
<//>`}function gr(t){let{step:e}=me(),s=!!e.state.game?.tallies,o=e.at+1===e.steps;return A(()=>{o&&zt()},[o]),r`<div class="room tutorial">
<header class="bar">
${g(o?n("page-home"):n("tutorial-skip"),t.close,"small quiet")}
<h1>${n("tutorial-progress",{step:e.at+1,steps:e.steps})}</h1>
</header>
<main class=${s?"over":"table"}>
${!s&&r`<${Fs} Guide=${Lo} />`}
${s&&r`<${hr}>${o&&r`<${br} ...${t} />`}<//>`}
</main>
</div>`}function hr({children:t}){let{step:e}=me(),{room:s,game:o}=e.state,a=s.seats.map(p=>p?.label),i=s.seats.map(p=>p?.face),c=r`<${Le} names=${a} faces=${i} score=${o} isFresh />`,l=r`<ul class="counted">${e.counted.map(yr)}</ul>`;return r`<section class="result" aria-label=${n("page-result")}>
<div class="scroll felt" tabindex="0" role="group" aria-label=${n("page-scores")}>
<div class="hand-result">${e.counted.length?l:c}</div>
</div>
<${ut} />
${t}
</section>`}function yr({card:t,points:e}){return r`<li>
${re(t)}<b aria-hidden="true">${Q(e)}</b>
<span class="unseen">${n("tutorial-card-points",{card:t,points:Q(e)},Z)}</span>
</li>`}function br({play:t,opponents:e,problem:s}){let{session:o}=me();return r`<${N} words=${s} />
<footer>
<p class="awaited">${n("tutorial-opponents",{count:e})}</p>
${g(n("tutorial-again"),()=>o.goTo(0))}
${g(n("tutorial-play"),t,"primary")}
</footer>`}export{tn as AllTables,Eo as FiguresAtTable,kn as GameStory,tr as HowToPlay,$n as LastGame,sr as LearnDialog,Po as Linking,mn as NameDialog,ln as NewGame,un as NoTable,Fn as PastGames,et as RecoveryLinkEnded,Mo as Restored,Tn as Review,ot as RulesChooser,Gn as SavedGame,Un as Scores,Kn as SinceYourTurn,jn as Standings,pr as Television,rr as TelevisionOffer,Yo as TurnAlertsOffer,Ko as TurnAlertsSwitch,$r as Tutorial,qn as UnreadResult,fn as Waiting,Qo as YouAtTable,jo as YouDialog};
