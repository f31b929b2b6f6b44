/* Made from clients/web by `make page`. For its libraries, see LICENSES.txt. */
import{$ as ae,$a as Le,A as V,Aa as lo,Ab as qo,B as Se,Ba as po,Bb as Vo,C as Wt,Ca as mo,Cb as me,D as Ut,Da as uo,Db as zo,E as r,Ea as H,Eb as Me,F as z,Fa as fo,Fb as He,G as xe,Ga as $o,Gb as Xo,H as Yt,Ha as go,Hb as Y,I as he,Ia as ho,Ib as jo,J as se,Ja as yo,Jb as Qo,K as h,Ka as bo,Kb as Jo,L as ne,La as wo,Lb as Zo,M as re,Ma as vo,Mb as De,N as Kt,Na as ko,Nb as Ge,O as X,Oa as So,Ob as es,P as qt,Pa as xo,Pb as ts,Q as Vt,Qa as Ae,R as zt,Ra as Re,S as Xt,Sa as To,T as jt,Ta as F,U as it,Ua as J,V as Qt,Va as _o,W as Jt,Wa as Ce,X as Zt,Xa as pt,Y as eo,Ya as Oo,Z as to,Za as Ao,_ as oo,_a as Ro,a as st,aa as w,ab as Co,b as nt,ba as x,bb as Lo,c as rt,ca as so,cb as Eo,d as Ct,da as L,db as No,e as Lt,ea as ie,eb as Io,f as Et,fa as E,fb as Ee,g as Nt,ga as P,gb as Po,h as It,ha as C,hb as Bo,i as te,ia as Te,ib as Fo,j as we,ja as no,jb as Mo,k as Pt,ka as _e,kb as Ne,l as oe,la as Q,lb as Ho,m as n,ma as ro,mb as Do,n as b,na as U,nb as R,o as Bt,oa as Oe,ob as W,p as Ft,pa as D,pb as Go,q as ve,qa as ct,qb as pe,r as Mt,ra as ao,rb as Ie,s as Ht,sa as G,sb as mt,t as at,ta as ye,tb as Wo,u as Dt,ua as B,ub as Pe,v as ke,va as ce,vb as Uo,w as Gt,wa as io,wb as Yo,x as d,xa as co,xb as Be,y as A,ya as le,yb as Ko,z as I,za as lt,zb as Fe}from"./page.js";function Qs(){return r`<${ft} person=${w().session.people.seatOwner?.id} />`}function ft({person:t}){let e=R({type:"figures",person:t}),o=e.replies?.[0];if(!o)return r`<${W}
asking=${e}
working=${n("page-fetching-scores")}
offline=${n("page-scores-when-online")}
/>`;let{overall:s,spells:a}=o;return r`${s?.games?r`<${Js} against=${o.against} overall=${s} />`:r`<p>${n("page-no-game-counted")}</p>`}
<p>${n("figures-reviews",{count:s?.reviewed??0,lost:s?.mean_lost??0})}</p>
${a.length>1&&r`<${Zs} spells=${a} />`}
<p class="aside">${n("figures-what-counts")}</p>`}function Js({against:t,overall:e}){let o=t.map(({opposition:a,games:i,wins:c})=>[n("figures-opposition",{kind:a}),i,c]),s={count:e.hands,mean:e.mean_hand,best:e.best_hand};return r`<ul class="own-totals">
${ut(e.games,n("figures-games"))}
${ut(e.wins,n("figures-wins"))}
${ut(e.best_hand,n("page-column-best-hand"))}
</ul>
${os(["figures-against","figures-games","figures-wins"],o)}
<p>${n("figures-hands",s)}</p>`}var ut=(t,e)=>t!==null&&r`<li><b class="display">${F(t)}</b>${e}</li>`;function Zs({spells:t}){function e(s,a){let i=s[a],c=Math.max(1,...t.map(l=>l[a]??0));return i!==null&&r`<b class=${a} style="--share: ${Math.max(0,i)/c}">${F(i)}</b>`}let o=t.map(s=>[we(s.since),s.games,s.wins,e(s,"mean_hand"),e(s,"mean_lost")]);return os(["figures-from","figures-games","figures-wins","figures-mean-hand","figures-lost"],o)}function os(t,e){let o=e.map(([s,...a])=>r`<tr><th scope="row">${s}</th>${a.map(i=>r`<td>${i}</td>`)}</tr>`);return r`<table class="own-figures">
<thead><tr>${t.map(s=>r`<th scope="col">${n(s)}</th>`)}</tr></thead>
<tbody>${o}</tbody>
</table>`}function en({secret:t}){let{people:e,connection:o}=x(),[s,a]=d(null);async function i(){await e.ready;let[p]=await o.ask({type:"peek_link",secret:t});a(p)}A(()=>{i()},[]);let c=()=>e.showDeviceLink(null);if(s?.type==="link_offer")return r`<${tn} secret=${t} offer=${s} leave=${c} />`;let l=r`<${Q}>
${!s&&r`<p role="status">${n("page-checking-link")}</p>`}
${s?.type==="error"&&r`<p class="display" role="alert">${b(s)}</p>`}
<//>`;return r`<${G} scene=${l} actions=${h(n("page-home"),c,s?"primary":"")} />`}function tn({secret:t,offer:e,leave:o}){let s=x(),{people:a}=s,{name:i}=e,[c,l]=d(null),[p]=d(!!a.withId(e.person)),{problem:m,attempt:$}=ce();I(()=>(rt("linking",!0),()=>{rt("linking",!1)}),[]);async function f(){let k=await a.ask({type:"use_link",secret:t,merged:c});if(k.type==="error")return b(k);a.switchTo(e.person),Gt(!p),a.showDeviceLink(null),s.tell(n("page-device-linked",{name:i}))}function S(k){let O=n("page-merge-me",{other:k.name,name:i});return ne(O,c===k.id,T=>l(T?k.id:null))}let y=a.all.filter(({id:k,devices:O})=>k!==e.person&&O.length===1),g=e.recovery?n("page-recovery-link-of",{name:i}):n("page-link-of",{name:i}),u=r`<${Q} heading=${g} picture=${_e(e.face)}>
<p>${p?n("page-already-this-device",{name:i}):n("page-link-would-add",{name:i})}</p>
<//>`,v=[h(n("page-not-now"),o),h(n("page-yes-i-am",{name:i}),()=>$(f),"primary")];return r`<${G} scene=${u} actions=${v}>
<p class="problem">${n("page-only-your-own-link")}</p>
${y.map(S)}
<${B} words=${m} />
<//>`}function on({person:t}){let{people:e}=x(),o=r`<span role="alert">${n("announcement-restored",{back_at:t.restored_to})}</span>`,s=()=>e.ask({type:"set_me",person:t.id,seen:!0});return r`<${U} words=${o}>${h(n("page-ok"),s,"small")}<//>`}function dt({makeAnother:t}){return r`<${U} words=${r`<span role="alert">${n("notice-recovery-link-ended")}</span>`}>
${h(n("page-make-recovery-link"),t,"small")}
<//>`}var sn=2e4,qe=class{person=null;obstacle="";failure="";isKnown=!1;isOn=!1;isBusy=!1;#e=!1;constructor(e){this.session=e}get isTurningOn(){return this.#e&&!this.isOn}get isToBeOffered(){return this.isKnown&&!this.isOn&&Ke(this.person)!==!1}async refresh(){if(this.isBusy)return;this.#n({isBusy:!0});let{people:e,has_key:o,seat_owner:s}=await this.#r({type:"me"}).catch(()=>({}));if(!e)return this.#n({isBusy:!1});let a=e.find(({id:p})=>p===s)??null,i=await ss()||nn(a,o),c=!i&&Notification.permission==="granted"&&Ue(a),l=c&&!!a&&Ye(a);this.#n({person:a,obstacle:i,isOn:l,isKnown:!0}),this.#e=c,c&&await this.#t(e.filter(Ue)).catch(p=>this.#i(p)),this.#s()}turnOn(){return this.#o(!0,async e=>{if(await Notification.requestPermission()!=="granted")throw new ue(await ss()||n("page-push-not-allowed"));let{tables:o}=await this.#r({type:"tables",person:e.id});if(!o.some(({code:i})=>i===this.session.welcome?.code))throw new ue(n("page-push-needs-own-device"));let a=await this.#a();await this.#t(a.filter(i=>i.id===e.id||Ue(i)))})}turnOff(){return this.#o(!1,async e=>{await this.#r({type:"subscribe",person:e.id,subscription:null}).catch(o=>{throw this.isOn=!0,o}),$t(e,!1),!(await this.#a()).some(Ue)&&await We(rn()).catch(()=>{})})}decline(){$t(this.person,!1),this.#n({failure:""})}async#o(e,o){if(!this.person||this.isBusy||!this.session.checkOnline())return this.session.changed();this.#e=e,this.#n({isOn:!1,isBusy:!0,failure:""}),await o(this.person).catch(s=>this.#i(s)),this.#s()}#s(){this.#e=!1,this.#n({isBusy:!1})}async#t(e){let{key:o}=await this.#r({type:"push_key"}),s=await ns(),a=await We(s.getSubscription()),i=e.some(f=>Ke(f)===a?.endpoint&&!Ye(f)),c=!!a&&!i&&an(a)===o;c||this.#n({isOn:!1}),a&&!c&&await We(a.unsubscribe());let l=await We(s.subscribe({userVisibleOnly:!0,applicationServerKey:o})),{endpoint:p="",keys:m={}}=l.toJSON(),$={endpoint:p,p256dh:m.p256dh,auth:m.auth,language:ke};for(let f of e)Ke(f)===p&&Ye(f)&&!cn(f)||(await this.#r({type:"subscribe",person:f.id,subscription:$}),$t(f,p),nt(`push language ${f.id}`,ke));this.#n({isOn:!0,failure:""})}async#a(){return(await this.#r({type:"me"})).people}async#r(e){let[o]=await this.session.connection.ask(e);if(o.type==="error")throw new ue(b(o));return o}#i(e){let o=e instanceof ue?e.message:n("page-push-service-failed");this.#n({failure:o})}#n(e){Object.assign(this,e),this.session.changed()}},ue=class extends Error{};async function ss(){return isSecureContext?!(await at)?.pushManager||!("Notification"in window)?"standalone"in navigator&&!navigator.standalone?n("page-push-needs-installing"):n("page-push-not-in-browser"):Notification.permission==="denied"?n("page-push-blocked"):"":n("page-push-needs-https")}function nn(t,e){return t?"":e?n("page-push-needs-own-device"):n("page-push-needs-cookie")}async function ns(){return(await at).pushManager}async function rn(){await(await(await ns()).getSubscription())?.unsubscribe()}function We(t){return new Promise((e,o)=>{let s=setTimeout(o,sn);t.then(e,o).finally(()=>clearTimeout(s))})}function an(t){let e=new Uint8Array(t.options.applicationServerKey??new ArrayBuffer(0));return btoa(String.fromCharCode(...e)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}var Ye=t=>t.devices.some(e=>e.is_this&&e.is_subscribed),cn=t=>st(`push language ${t.id}`,"")!==ke,Ue=t=>!!t&&!!(Ke(t)??Ye(t)),Ke=t=>st(`push ${t?.id??"nobody"}`,null),$t=(t,e)=>nt(`push ${t?.id??"nobody"}`,e);var rs;function as(){let{session:t}=w();return rs??=new qe(t),rs}function ln(t){let{session:e,room:o}=w(),{welcome:s}=e,a=Ce(),i=t.person?.id;pt(()=>{i&&!document.hidden&&Dt(o.code,i)},[o.code,i]),A(()=>{a&&t.refresh()},[s,a,Lt.tag]),pt(()=>{a&&t.obstacle&&!document.hidden&&t.refresh()},[a])}function pn(){let{session:t,game:e,isMyTurn:o}=w(),s=as();ln(s);let a=o||t.notebook.unread||e?.tallies;if(!Ce()||!s.isToBeOffered||a)return null;if(s.isTurningOn)return r`<${U} kind="suggestion" words=${n("page-push-turning-on")} />`;let i=s.obstacle||s.failure;return i?r`<${U} kind="suggestion" words=${i}>
${h(n("page-ok"),()=>s.decline(),"small")}
<//>`:r`<${U} kind="suggestion" words=${n("page-push-offer")}>
<span class="buttons">
${h(n("page-push-accept"),()=>s.turnOn(),"small")}
${h(n("page-push-decline"),()=>s.decline(),"small")}
</span>
<//>`}function mn(){let t=as();if(!Ce()||!t.isKnown)return null;let e=t.isTurningOn?n("page-push-turning-on"):t.obstacle||t.failure;return r`<fieldset class="turn-alerts" disabled=${!!t.obstacle} aria-busy=${t.isBusy}>
${ne(n("page-push-switch"),t.isOn,o=>o?t.turnOn():t.turnOff())}
<p class="aside" role="status">${e}</p>
</fieldset>`}var un=2e3;function is({person:t,done:e}){let o=x(),{url:s,endsAt:a,problem:i,makeAnother:c}=ps(t,!1),[l]=d(t.devices.length),p=t.devices.length>l,m=Date.now()>a;if(A(()=>{if(p)return o.tell(n("page-device-added")),e();if(m)return;let y=setInterval(()=>o.online&&o.people.ask({type:"me"}),un);return()=>clearInterval(y)},[p,m]),!s)return r`<${ls} problem=${i} />`;if(m)return r`<p role="status">${n("page-device-link-expired")}</p>
${h(n("page-make-another-link"),c,"primary")}`;let $=Pt(a/1e3),f=r`<code>rummy link ${s}</code>`;return r`<p>${n("page-add-device-how",{time:$})}</p>
<${mt} link=${s} />
<p class="aside">${n("page-add-device-by-pasting")}</p>
<p class="aside">${Ft("page-add-terminal","command",f)}</p>`}function cs({person:t}){let{url:e,problem:o}=ps(t,!0);if(!e)return r`<${ls} problem=${o} />`;let s=`${n("page-recovery-file",{name:t.name})}
${e}
`,a=`data:text/plain;charset=utf-8,${encodeURIComponent(s)}`;return r`<p>${n("page-recovery-link-how")}</p>
<${mt} link=${e} />
<a class="button" download="rummy-recovery-link.txt" href=${a}>${n("page-save-as-file")}</a>`}function ls({problem:t}){let{online:e}=x();return t?r`<${B} words=${t} />`:r`<p role="status">${e?n("page-making-link"):n("page-link-when-online")}</p>`}function ps(t,e){let o=x(),[s,a]=d({url:"",endsAt:1/0,problem:""});async function i(){let[l]=await o.connection.ask({type:"make_link",person:t.id,recovery:e});if(l.type==="error"&&a({...s,url:"",problem:b(l)}),l.type!=="link")return;let p=Go(l.url)?new URL(`me#${l.secret}`,document.baseURI).href:l.url;a({url:p,endsAt:Date.now()+1e3*(l.seconds??1/0),problem:""}),await o.people.ask({type:"me"})}let c=V(!1);return A(()=>{c.current||!o.online||(c.current=!0,i())},[o.online]),{...s,makeAnother:i}}function ms({person:t}){let e=x(),[o,s]=d("");async function a(c){s(c);let l=await e.people.ask({type:"set_me",person:t.id,face:c});s(p=>p===c?"":p),l.type==="error"&&e.tell(b(l))}let i=so.map(c=>{let l=n("page-face",{face:c});return r`<label title=${l}>
<input type="radio" name="face" aria-label=${l} checked=${c===(o||t.face)}
onChange=${()=>a(c)} />
${L(c)}
</label>`});return r`<div class="face-chooser" role="radiogroup" aria-label=${n("page-your-face")}>${i}</div>`}var fn={iphone:"page-device-iphone",ipad:"page-device-ipad",android:"page-device-android",mac:"page-device-mac",windows:"page-device-windows",linux:"page-device-linux",terminal:"page-device-terminal",other:"page-device-other"},dn=["iphone","ipad","android"],$n={add:{title:"page-add-device",Content:is},recovery:{title:"page-make-recovery-link",Content:cs},figures:{title:"page-figures",Content:({person:t})=>r`<${ft} person=${t.id} />`}};function gn({firstPage:t,close:e}){let o=x();return r`<${H} title=${n("page-you")} close=${e}>
<${us} firstPage=${t} close=${e} toasts=${r`<${X} session=${o} />`} />
<//>`}function hn(){let{state:t,people:e}=x();function o(s){Ct(),e.choose(s),it(Zt(t?.room.code??"",null,s))}return r`<${ro} choose=${o} /><${us} />`}function us({firstPage:t="",close:e,toasts:o}){let s=x(),{people:a}=s,[i]=d(a.current?.id),[c,l]=d(t);A(()=>{a.refresh()},[]);let p=a.withId(i);if(!p)return r`<p role="status">${n("goodbye-signed-out")}</p>`;let m=()=>l("");if(c){let{title:v,Content:k}=$n[c];return r`<h3>${n(v)}</h3>
<${k} person=${p} done=${m} />
<footer>${o}${h(n("page-back"),m)}</footer>`}let $=async(v,k)=>{let O=!!s.state,T=await a.ask(v);if(T.type==="error"&&T.code!=="no_such_person")return s.tell(b(T));if(Ht(p.id,p.name),O)return it(document.baseURI);e?.(),s.tell(k),await a.refresh()},f=async v=>{if(!s.checkOnline()||!confirm(yn(p,v)))return;let k={type:"sign_out",person:p.id,device:v.id};if(v.is_this)return $(k,n("goodbye-signed-out"));let O=await a.ask(k);O.type==="error"&&s.tell(b(O))},S=()=>{!s.checkOnline()||!confirm(n("page-confirm-forget-me",{name:p.name}))||$({type:"forget_me",person:p.id},n("page-forgotten"))},y=()=>{p.has_recovery_link&&!confirm(n("page-confirm-replace-recovery-link"))||l("recovery")},g=p.devices.map(v=>r`<${wn} person=${p} device=${v} signOut=${f} />`),u=p.has_recovery_link?n("page-replace-recovery-link"):n("page-make-recovery-link");return r`<${bn} key=${p.name} person=${p} />
<${ms} person=${p} />
${p.has_figures&&ct(C("chart"),n("page-figures"),()=>l("figures"))}
<h3>${n("page-your-devices")}</h3>
<ul class="devices">${g}</ul>
${p.is_recovery_link_ended&&r`<${dt} makeAnother=${y} />`}
${!p.is_recovery_link_ended&&ct(C("key"),u,y)}
<div class="inline">
<p class="aside">${n("page-forgetting-keeps-games")}</p>
${h(n("page-forget-me"),S,"small danger")}
</div>
<footer>${o}${h(n("page-add-device"),()=>l("add"),"primary")}</footer>`}function yn(t,e){let{name:o,devices:s,has_recovery_link:a}=t,i={name:o,device:fs(t,e),note:ds(e)};return s.length>1?n("page-confirm-sign-out",i):a?n("page-confirm-sign-out-last"):n("page-confirm-sign-out-for-good")}function bn({person:t}){let e=x(),[o,s]=d(t.name),{problem:a,attempt:i}=ce();async function c(){let l=await e.people.ask({type:"set_me",person:t.id,name:o});if(l.type==="error")return b(l);e.tell(n("page-renamed"))}return r`<form onSubmit=${se(()=>i(c))}>
<div class="field-and-button own-name">
${L(t.face)}
<${le} label=${n("page-your-name")} value=${o} set=${s} />
${o!==t.name&&r`<button>${n("page-change-name")}</button>`}
</div>
<${B} words=${a} />
</form>`}function fs({devices:t},e){let o=t.filter(({kind:a})=>a===e.kind),s=n(fn[e.kind]);return o.length>1?n("page-device-numbered",{kind:s,number:o.indexOf(e)+1}):s}function ds(t){return t.is_this?n("page-this-device"):n("page-device-dates",{added:oe(t.added_at),seen:we(t.seen_at)})}function wn({person:t,device:e,signOut:o}){return r`<li class="inline">
${C(dn.includes(e.kind)?"device":"screen")}
<p>${fs(t,e)}<small>${ds(e)}</small></p>
${h(n("page-sign-out"),()=>o(e),"small")}
</li>`}function vn({tables:t,close:e}){A(()=>{t.length||e()},[t.length]);let o=t.map(s=>r`<${bo} key=${s.code} table=${s}>
${D("close",n("page-remove-game",{code:s.code}),s.remove)}
<//>`);return r`<${H} title=${n("page-your-games")} kind="brief" close=${e}>
<ul class="your-tables">${o}</ul>
<${X} session=${x()} />
<//>`}function Z({label:t,value:e,choices:o,set:s,hidesLabel:a}){let i=Ut(),c=o.map(([l,p])=>r`<label>
<input type="radio" name=${i} checked=${l===e} onChange=${()=>s(l)} />${p}
</label>`);return r`<div class="field">
${!a&&r`<span aria-hidden="true">${t}</span>`}
<div class="segmented" role="radiogroup" aria-label=${t}>${c}</div>
</div>`}var Ve=(t,e)=>Object.keys({...t,...e}).filter(o=>t[o]!==e[o]),K=(t,e)=>!Ve(t,e).length;function gt({hands:t,target:e,...o}){return[{...t&&{hands:t},...e&&{target:e}},o]}function be({presets:t,preset_texts:e}){return[...e.map(({name:o,title:s,line:a})=>({name:b(s),line:b(a),options:t[o],preset:o})),...$o().map(o=>({...o,line:n("page-your-own-rules")}))]}function $s(t,e){return t.flatMap(o=>{let[s,a]=gt(o.options);if(!K(s,{}))return o.preset?[]:o;let i=K(a,{})?n("page-no-house-rules"):o.line;return{...o,line:i,options:{...e,...a}}})}function gs(t,e){let o=i=>Ve(i.options,e).length,[s]=[...t].sort((i,c)=>o(i)-o(c)),a=V(s);return o(s)||(a.current=s),a.current}var fe=t=>b(t.label??t),ee=(t,e)=>t[e.name]??e.default,ze=(t,e)=>t.options.find(o=>o.name===e);function Xe({form:t,option:e}){let o=n("page-put-back",{label:fe(e)}),s=ee(t.before,e);return r`<button type="button" class="icon-button put-back" aria-label=${o} title=${o}
disabled=${ee(t.options,e)===s} onClick=${()=>t.change({[e.name]:s})}>${C("undo")}</button>`}function je({form:t,option:e,shown:o}){let{least:s,most:a}=e,i=z(),[c,l]=d(null),[p,m]=d("");function $(y){i.current?.setCustomValidity(y),m(y)}function f(){l(null),$("")}I(f,[o]);async function S(y){let g=kn(y),u=!y.trim();if(!u&&!(g>=s&&g<=a))return $(n("page-number-range",{least:s,most:a}));$("");let v=await t.change({[e.name]:u?e.default:g});v?$(v):u&&f()}return r`<span class="number">
<input ref=${i} inputmode="numeric" autocomplete="off" aria-label=${fe(e)} aria-invalid=${!!p}
placeholder=${n("page-rule-auto")} value=${c??o??""} onInput=${he(l)} onChange=${he(S)} />
${p&&r`<small class="problem" role="alert">${p}</small>`}
</span>`}function kn(t){let e=Qt(t).trim().replace(/[,. \u066c](?=\d{3}\b)/g,"");return/^\d+$/.test(e)?Number(e):Number.NaN}function Sn(){let{room:t}=w();return r`<${ht} options=${t.options} seats=${t.seats.length} />`}function ht({options:t,seats:e}){let o=x(),{preview:s}=Le(t,e);return s?r`<${yt} rows=${s.card_values} />`:r`<p role="status">${o.online?n("page-part-loading"):n("page-values-when-online")}</p>`}function yt({rows:t,form:e}){let o=t.map(({label:s,cards:a,tabled:i,held:c,is_redundant:l})=>{let p=e&&i.option&&i.option===c?.option;return(e||!l)&&r`<tr key=${s.key}>
<th scope="row">${P(a)}${b(s)}</th>
<td colspan=${p?2:1}><${hs} worth=${i} form=${e} /></td>
${!p&&r`<td>${c&&r`<${hs} worth=${c} form=${e} />`}</td>`}
</tr>`});return r`<table class="card-values">
<tr><td /><th>${n("page-values-tabled")}</th><th>${n("page-values-held")}</th></tr>
${o}
</table>`}function hs({worth:{least:t,most:e,option:o},form:s}){let a=t===e?`${t}`:Et(`${t}\u2013${e}`);if(!s||!o)return a;let i=ze(s.catalogue,o),c=i.values.find(({value:p})=>p!==ee(s.options,i)),l=i.least===null?r`<button type="button" aria-label="${fe(i)}: ${a}"
onClick=${()=>s.change({[o]:c?.value??null})}>${a}</button>`:r`<${je} form=${s} option=${i} shown=${a} />`;return r`<div>${l}<${Xe} form=${s} option=${i} /></div>`}function ys({sets:t,...e}){let{catalogue:o,options:s,preview:a}=e,{name:i,options:c}=gs(t,s),l={...e,before:c},p=Ve(c,s),m=a?.card_values??[],$=m.flatMap(({tabled:g,held:u})=>[g.option,u?.option]),f=g=>!$.includes(g)&&(g in s||g in c||!a?.idle_options.includes(g)),S=o.groups.map(({title:g,options:u},v)=>{let k=u.filter(T=>p.includes(T)).length,O=u.filter(f).map(T=>r`<${xn} key=${T} form=${l} option=${ze(o,T)} />`);return r`<details class="fold" open=${v===0}>
<summary>${b(g)} ${k>0&&r`<mark>${n("page-rules-changed",{count:k})}</mark>`}</summary>
${u.some(T=>$.includes(T))&&r`<${yt} rows=${m} form=${l} />`}
${O}
</details>`}),y=p.length;return r`<details class="fold house-rules">
<summary>${n("page-house-rules")} ${y>0&&r`<mark>${n("page-rules-changed-from",{count:y,preset:i})}</mark>`}</summary>
${S}
</details>`}function xn(t){let e=t.form.preview?.idle_options.includes(t.option.name);return r`<div class="rule">
<div><${Tn} ...${t} />${e&&r`<p class="aside">${n("page-rule-is-idle")}</p>`}</div>
<${Xe} ...${t} />
</div>`}function Tn({form:t,option:e}){let o=fe(e),s=ee(t.options,e),a=l=>t.change({[e.name]:l});if(typeof s=="string"){let l=e.values.map(p=>r`<label class="one-of">
<input type="radio" name=${e.name} checked=${p.value===s} onChange=${()=>a(p.value)} />
<small>${b(p)}</small>
</label>`);return r`<div role="radiogroup" aria-label=${o}><span>${o}</span>${l}</div>`}let i=r`<small>${_n(t.options,e)??b(e)}</small>`;if(typeof s=="boolean")return[ne(o,s,a),i];if(e.least!==null){let l=r`<${je} form=${t} option=${e} shown=${s} />`;return r`<label class="field"><span>${o}</span>${l}</label>${i}`}let c=e.values.map(({value:l})=>l).sort((l,p)=>Number(l)-Number(p)).map(l=>[l,`${l??n("page-rule-auto")}`]);return[re(o,s,c,a),i]}function _n(t,e){let o=e.values.find(({value:s})=>s===ee(t,e));return o&&b(o)}var On={classic:["AC","AH","AS"],quick:["2D","5S"],five_ten:["5H","TC"],persian:["XX","XX","XX"],marathon:["8S","9S","TS"],partnership:["QH","KH"],book:["XX","AD"],sprint:["3H"]},An=24,Rn=/[^\s\p{DI}]/u,bs=(t,e)=>t.some(o=>K(o.options,e));function ws({sets:t,options:e,latest:o,choose:s,children:a}){let i=x(),[c,l]=d(null),p=()=>l(null);function m(g){p(),s(g)}function $(g){Co(),bs(t,o())||K({...g.options,...o()},g.options)?m(g.options):l(g)}function f(g){i.checkOnline()&&confirm(n("page-confirm-delete-rules",{name:g}))&&ho(g),i.changed()}function S({name:g,options:u}){let v={...u,...e};return r`<${H} title=${n("page-keep-your-rules")} kind="brief" close=${p}>
<p>${n("page-preset-would-undo",{preset:g})}</p>
${a}
<footer>
${h(n("page-start-afresh",{preset:g}),()=>m(u))}
${!K(v,e)&&h(n("page-add-preset",{preset:g}),()=>m(v),"primary")}
</footer>
<//>`}let y=t.map(g=>{let{name:u}=g,v=K(g.options,e);return r`<div class="offer">
${Te(On[g.preset??""]?.map(ie)??[E(),E(),E()])}
<button type="button" aria-pressed=${v} aria-description=${g.line} onClick=${()=>$(g)}>
<bdi>${u}</bdi>
</button>
<small>${g.line}</small>
${v&&C("tick")}
${!g.preset&&D("close",n("page-delete-rules",{name:u}),()=>f(u))}
</div>`});return r`<div class="rule-cards">${y}</div>${c&&S(c)}`}function vs({sets:t,options:e}){let o=x(),[s,a]=d(""),i=No(e);if(bs(t,e))return null;async function c(){let p=s.trim();if(!Rn.test(p))return o.tell(n("page-rules-need-name"));let $=be(o.catalogue).find(S=>Mt(S.name,p));if($?.preset)return o.tell(n("page-rules-name-is-a-preset",{name:p}));if(!o.checkOnline())return;let f=await i();!f||$&&!confirm(n("page-confirm-replace-rules",{name:$.name}))||await go(o,{name:p,options:f})&&a("")}function l(p){p.key==="Enter"&&(p.preventDefault(),c())}return r`<div class="field-and-button">
<${le} label=${n("page-name-for-rules")} value=${s} set=${a} maxlength=${An}
required=${!1} takesFocus=${!1} onKeyDown=${l} />
${h(n("page-keep-rules"),c)}
</div>`}function bt({options:t,seats:e,set:o,length:s}){let{catalogue:a}=x(),{preview:i,problem:c}=Le(t,e),l=V(null),p=()=>l.current??t;async function m(y){let g=a?.options.filter(({name:k,default:O})=>k in y&&y[k]!==O),u=Object.fromEntries(g?.map(({name:k})=>[k,y[k]])??[]);l.current=u;let v=await o(u);return l.current===u&&(l.current=null),v}if(!a)return null;let $=y=>m({...p(),...y}),f=s?$s(be(a),s):be(a),S=i&&r`<${Ee} rules=${i} />`;return r`<${ws} sets=${f} latest=${p} options=${t} choose=${m}>${S}<//>
<${ys} sets=${f} catalogue=${a} options=${t} preview=${i} change=${$} />
${c?r`<${B} words=${c} />`:S}
<${vs} sets=${f} options=${t} />`}var Cn=["sprint","quick","classic","marathon"];function ks({deal:t}){let e=x(),o=e.catalogue;Lo();let s=lt(),[a,i]=gt(s.rules),c=Cn.map(u=>o.presets[u]),l=c.find(u=>K(u,a));function p(u){lo(u),e.changed()}async function m(u){if(!e.checkOnline())return n("page-not-connected");let{rules:v,seats:k}={...lt(),...u},[O]=await e.connection.ask({type:"preview",rules:v,seats:k});return O.type!=="error"?void p(u):(e.tell(b(O)),b(O))}let $=(l?c:[...c,a]).map(u=>[u,po(u,o)]),f=o.seats.map(u=>[u,`${u}`]),S={options:s.rules,seats:s.seats,set:u=>m({rules:u})},y=Ao.map(u=>[u,n("page-pace",{pace:u})]),g=async()=>await Eo(e)&&t();return r`<${Z} label=${n("page-seats")} value=${s.seats} choices=${f}
set=${u=>m({seats:u})} />
<${Z} label=${n("page-bots-level")} value=${s.bots} choices=${Ro(o)}
set=${u=>p({bots:u})} />
<${Z} label=${n("page-length")} value=${l??a} choices=${$}
set=${u=>p({rules:{...i,...u}})} />
<${Z} label=${n("page-bot-pace")} value=${s.bot_pace} choices=${y}
set=${u=>p({bot_pace:u})} />
<h3>${n("page-rules")}</h3>
<${bt} ...${S} length=${l??{}} />
<footer class="dealing">
<${X} session=${e} />
<${Io} ...${S} />
${h(n("page-deal"),g,"primary")}
</footer>`}function Ln({isForFriends:t=!1,playBots:e,close:o}){let{catalogue:s}=x(),[a,i]=d(!t),c=[[!0,n("page-against-bots")],[!1,n("page-with-friends")]];function l(){o(),e()}return r`<${H} title=${n("page-new-game")} close=${o}>
<${Z} label=${n("page-new-game")} hidesLabel value=${a} choices=${c} set=${i} />
${a?s&&r`<${ks} deal=${l} />`:r`<${En} />`}
<//>`}function En(){let[t,e]=d(Uo);return r`<div class="felt for-friends">${Te(no())}<p>${n("page-what-a-table-offers")}</p></div>
<${Ss} isWithBots=${!1} choices=${t}>
<${Yo} choices=${t} set=${e} />
<//>`}function Nn({choices:t,close:e}){return r`<${H} title=${n("page-who-is-playing")} kind="brief" close=${e}>
<${Ss} isWithBots choices=${t} />
<//>`}function Ss({isWithBots:t,choices:e,children:o}){let s=x(),[a,i]=co(),{problem:c,attempt:l}=ce();async function p(){let m=await yo(s,a,t,e);return m||s.people.noteName(a),Bt(m)}return r`<form class="entry-form" onSubmit=${se(()=>l(p))}>
<${io} value=${a} set=${i} />
${o}
<${B} words=${c} />
<footer>
<${X} session=${s} />
<button class="primary">${t?n("page-play-bots"):n("page-start-table")}</button>
</footer>
</form>`}function In({code:t,refusal:e,retry:o}){let{field:s,submit:a}=fo(t),i=e.code==="no_such_room",c=r`<${Q} picture=${[E(),E(),ie("XX")]}>
<p class="display" role="alert">${i?n("page-link-expired"):b(e)}</p>
<//>`;if(!i){let p=r`<${ye} />${h(n("page-try-again"),o,"primary")}`;return r`<${G} scene=${c} actions=${p} />`}let l=r`<${ye} /><button class="primary">${n("page-join")}</button>`;return r`<${G} scene=${c} actions=${l} submit=${a}>
${s}
<a class="button list-row" href="./#new">${C("plus")}<span>${n("page-start-new-table")}</span>${C("next")}</a>
<//>`}function Pn({code:t,cancelled:e}){let{entry:o}=x(),s=o.waiting,{answerer:a}=s,{application:i}=o,[c,l]=d(null),p=!!c?.slow,[m,$]=d(!1);A(()=>{o.relyOnList(t).then($),o.peek(t).then(k=>k.type==="peek"&&l(k))},[]);function f(){o.leave(),e()}let S=a==="nobody"?n("page-nobody-can-answer"):n("page-waiting-for-answer"),y=a==="host"&&c?.host_face,g=y?_e(y):[E(),E(),E()],u=r`<${Q} heading=${S} picture=${g}>
<p role="status">${b(s)}</p>
<//>`,v=r`<${ye} />${h(n("page-cancel-request"),f)}`;return r`<${G} kind="unanswered" scene=${u} actions=${v}>
${(m||p)&&r`<p>${n(m?"page-request-is-listed":"page-close-and-come-back")}</p>`}
${i&&r`<p class="aside">${n("page-asked-as",{name:i.request.name})}</p>`}
${i?.isForPersonsSeat&&!m&&!p&&r`<${Bn} answerer=${a} />`}
<${wo} />
<//>`}function Bn({answerer:t}){if(t==="host")return null;let e=t==="nobody"?n("page-old-browser-can-open"):n("page-can-only-be-lent");return r`<p class="aside">${e}</p>`}function de(t){let{room:e,game:o}=w(),a=t===e.games&&o&&!o.winners?`after hand ${Be(o)}`:"final",i=R({type:"sheet",game:t},a);return{asking:i,sheet:wt(i)}}function wt({replies:t}){return t&&{...t[0],hands:t.flatMap(e=>e.hands)}}function M({asking:t,working:e=n("page-fetching-scores")}){return r`<${W} asking=${t} working=${e} offline=${n("page-scores-when-online")} />`}function Fn({open:t}){let{room:e}=w(),{sheet:o}=de(e.games),s=o?.hands.at(-1),a=s?.score.winners,i=a&&r`<${me} winners=${a} countsFor=${o?.counts_for}>
<small>${n("page-game-number",{game:e.games})}</small>
<//>`;return r`<section class="last-game" aria-label=${n("page-last-game")}>
${i||r`<p>${n("page-game-is-over",{game:e.games})}</p>`}
${D("chart",n("page-result"),()=>t("scores"))}
${s&&s.seat!==null&&D("hint",n("page-review"),()=>t("review"))}
${D("list",n("page-past-games"),()=>t("past"))}
</section>`}var Mn=12,Hn=6,Dn=6;function Qe({sheet:t}){let{target:e,game_hands:o,hands:s}=t,a=Gn(t),i=a.flatMap(_=>_.totals),[c,l]=[Math.min(...i),Math.max(e??1,...i)],p=_=>100*_/s.length,m=_=>100*(l-_)/(l-c),$=e??l,S=[$,0,c,Math.round($/2)].filter((_,q,j)=>j.slice(0,q).every(ge=>Math.abs(m(ge)-m(_))>Mn)).map(_=>r`<span class=${_===e?"level target":"level"} style=${{top:`${m(_)}%`}}>
<span>${F(_)}</span>
</span>`),y=Math.ceil(s.length/Hn),g=s.filter(({hand:_})=>_%y===0).map(({hand:_})=>r`<span class="hand-label" style=${{left:`${p(_)}%`}}>${_}</span>`),u=Math.max(a.length,Dn),v=Wn(a.map(_=>m(_.final)),100/(u-1)),k=a.map(({seats:_,totals:q})=>r`<g class="seat${_[0]}">
<polyline points=${q.map((j,ge)=>`${p(ge)},${m(j)}`).join(" ")} />
</g>`),O=a.map(({seats:_,final:q},j)=>r`<g class="seat${_[0]}">
<path d="M0 ${m(q)}L100 ${v[j]}" /><path d="M0 ${m(q)}h0" />
</g>`),T=a.map(({seats:_,faces:q,names:j,final:ge},js)=>r`<li style=${{"--down":`${v[js]}`}}>
<span class="faces">${_.map(Rt=>L(q[Rt],Rt))}</span>
<bdi>${Nt(j)}</bdi><b>${F(ge)}</b>
</li>`),N=e?n("page-race-to",{target:F(e)}):n("page-race-of",{hands:o});return r`<figure class="chart" style=${{"--rows":`${u}`}}>
<figcaption>${N}</figcaption>
<div class="plot" role="img" aria-label=${n("page-chart-described")}>
${S}${g}${xs(k.reverse())}
</div>
<div>${xs(O.reverse())}</div>
<ol>${T}</ol>
</figure>`}function xs(t){return r`<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${t}</svg>`}function Gn({hands:t,sides:e,counts_for:o}){let s=t[t.length-1],a=s.score.winners?o.map(({name:l})=>l):s.players,i=s.score.winners?o.map(({face:l})=>l):s.faces;return Fe(e).map(l=>({seats:l,faces:i,names:l.map(p=>a[p]),totals:[0,...t.map(p=>p.score.totals[l[0]])],final:s.score.totals[l[0]]})).sort((l,p)=>p.final-l.final)}function Wn(t,e){let o=-1/0;return t.map((s,a)=>{let i=100-e*(t.length-1-a);return o=Math.min(Math.max(s,o+e),i),o})}function Un({number:t}){let{asking:e,sheet:o}=de(t);if(!o)return r`<${M} asking=${e} />`;let s=o.hands.filter(({score:c})=>Me(c));if(s.length===0)return null;let a=Ts(s,c=>c.tabled_points+c.bonus-c.held_points),i=Ts(s,c=>c.held_points);return r`<${Qe} sheet=${o} />
<ul class="highlights">
<${_s} title=${n("page-column-best-hand")} feat=${a} points=${a.size} />
<${_s} title=${n("page-worst-catch")} feat=${i} points=${-i.size} />
</ul>`}function Ts(t,e){return t.flatMap(s=>s.score.tallies.map((a,i)=>({line:s,seat:i,size:e(a)}))).reduce((s,a)=>a.size>s.size?a:s)}function _s({title:t,feat:{line:e,seat:o,size:s},points:a}){return s<=0?null:r`<li>
${L(e.faces[o],o)}
<small>${t}</small>
<p><bdi>${e.players[o]}</bdi><b>${J(a)}</b></p>
</li>`}var Yn={draw:"page-draw",take:"page-take",pass:"page-end-hand",meld:"page-meld",lay_off:"page-lay-off",swap:"page-swap",discard:"page-discard"};function Os({lesson:t,isOwn:e}){let{hand:o,pile:s,melds:a,made:i}=t,c="better"in t?t.better:null,l=(m,$,f)=>r`<li class=${f}>
<small>${$}</small>${qn(m,s)}<b>${n(Yn[m.type])}</b>
</li>`,p=r`<div role="group" aria-label=${n("page-review-table")} class="melds-then">${a.map(P)}</div>`;return r`<div class="lesson">
<div class="felt">
${a.length>0&&p}
<p class="pile-then"><small>${n("page-the-pile")}</small>${P(s)}</p>
<p class="hand-then"><small>${e?n("page-your-hand"):n("page-held")}</small>${P(o)}</p>
</div>
<div aria-live="polite">
<h3>${c?n("page-review-title",{kind:Kn(i,c)}):n("page-review-best-move")}</h3>
<p>${b(t)}</p>
</div>
<ul>
${l(i,n("page-review-made"),c?"":"better")}
${c&&l(c,n("page-review-better"),"better")}
</ul>
</div>`}function Kn(t,e){return["draw","take","pass"].includes(t.type)?"start":t.type==="discard"&&e.type==="discard"?"discard":"play"}function qn(t,e){return t.type==="take"?P(e.slice(-t.count)):"cards"in t?P(t.cards):"card"in t?P([t.card]):t.type==="draw"&&E()}function Vn({open:t}){let{room:e,game:o}=w(),[s]=d(e.games),a=o&&s===e.games;return r`${!a&&r`<h3>${n("page-game-number",{game:s})}</h3>`}
<${Rs} request=${{type:"review"}} close=${()=>t("")} />`}function As({game:t,line:e,close:o}){let[s,a]=d(e.seat??0),i=re(n("page-review-of"),s,[...e.players.entries()],a),c={type:"review",game:t,hand:e.hand,seat:s},l=s===e.seat?void 0:e.players[s];return r`<div class="game-choice">${i}</div>
<${Rs} key=${s} request=${c} name=${l} close=${o} />`}function Rs({request:t,name:e,close:o}){let s=R(t),[a,i]=d(0),c=s.replies?.[0];if(!c)return r`<${W} asking=${s} working=${n("page-reviewing")} offline=${n("page-review-when-online")} />`;let l=c.praise?[...c.lessons,c.praise]:c.lessons,p=a>=l.length-1,m=l.map((S,y)=>r`<span class=${y===a?"current":""} />`),$=r`<span class="dots" role="img" aria-label=${n("page-review-place",{place:a+1,count:l.length})}>${m}</span>
${D("back",n("page-review-previous"),()=>i(Math.max(a-1,0)))}`,f=()=>p?o():i(a+1);return r`<p role="status" class=${l.length?"aside":""}>${zn(c,e)}</p>
${l.length>0&&r`<${Os} lesson=${l[a]} isOwn=${!e} />`}
<footer class="review-steps">
${l.length>1&&$}
${h(p?n("page-review-done"):n("page-review-next"),f,"primary")}
</footer>`}function zn({hand:t,lessons:e},o){return e.length===0?n("page-review-no-lessons",{hand:t}):o?n("page-review-lessons-of",{hand:t,name:o}):n("page-review-lessons",{hand:t})}var Xn=4;function Cs({position:t,place:e,isOver:o,sheet:{sides:s,target:a},line:i}){let{events:c,hands:l,melds:p,pile:m,stock:$,turn:f}=t,S=new Set(s).size<s.length,y=o?i.score.totals:qo(i.score),g=l.map((O,T)=>{let N=Math.max(0,y[T]/(a??Math.max(1,...i.score.totals)));return{name:i.players[T],face:i.faces[T],cards:O,held:O.length,total:y[T],race:{total:N,soon:N},team:S?Fo[s[T]]:"",isTurn:!o&&T===f}}),u=Kt(es),v=l.length>Xn?"shared":u?"wide":"narrow",k=jn(e,c);return r`<${De} sitters=${g} melds=${p} nearest=${i.seat??0} shape=${v} news=${k} isFast>
<${Ge} stock=${$} pile=${m} />
<//>`}function jn(t,e){let o=V(t);return Se(()=>{let s=t===o.current+1;return o.current=t,s?e:[]},[e])}var Ls=[{unit:"hand",by:-1,picture:"to_start",label:"page-previous-hand",key:"PageUp"},{unit:"turn",by:-1,picture:"rewind",label:"page-previous-turn",key:"Shift+ArrowLeft"},{unit:"step",by:-1,picture:"back",label:"page-previous-step",key:"ArrowLeft"},{unit:"step",by:1,picture:"next",label:"page-next-step",key:"ArrowRight"},{unit:"turn",by:1,picture:"forward",label:"page-next-turn",key:"Shift+ArrowRight"},{unit:"hand",by:1,picture:"to_end",label:"page-next-hand",key:"PageDown"}],Qn={hand:"page-hand-column",turn:"page-unit-turn",step:"page-unit-step"};function Es({ask:t,sheet:e,hand:o,chooseHand:s}){let a=e.hands,{asking:i,positions:c}=Zn(t,o),[l,p]=d(0),m=c.length-1,$=Math.min(l,m);function f({unit:T,by:N}){let _=c.length>0&&$===(N<0?0:m);T!=="hand"&&!_?c.length>0&&p(T==="step"?$+N:tr(c,$,N)):a[o-1+N]?(s(o+N),p(T!=="hand"&&N<0?1/0:0)):p(N<0?0:1/0)}or(f);let S=a[o-1],y=c[$],g=r`<${W}
asking=${i}
working=${n("page-fetching-replay")}
offline=${n("page-replay-when-online")}
/>`,u=T=>y?.events.map(N=>Ae(S.players,N,T)).join(" "),v=y?.next_card,k=v&&r`<p class="next-card"><small>${n("page-next-card")}</small>${P([v])}</p>`,O=Ls.map(T=>r`<${Jn} control=${T} go=${f} />`);return r`<div class="face-up scroll" tabindex="0" role="group" aria-label=${n("page-all-cards")}>
${y?r`<${Cs} position=${y} place=${$} isOver=${$===m} sheet=${e} line=${S} />`:g}
</div>
<div class="told"><p aria-hidden="true">${u(void 0)}</p>${k}</div>
<p class="unseen" role="status">${u(te)}</p>
<label class="place">
${n("page-hand-of-hands",{hand:o,hands:a.length})}
<input type="range" max=${m} value=${$} onInput=${he(T=>p(Number(T)))} />
</label>
<div class="steps">${O}</div>`}function Jn({control:t,go:e}){let{picture:o,unit:s,label:a,key:i}=t;return r`<button type="button" class=${i==="ArrowRight"?"primary":""} aria-keyshortcuts=${i} onClick=${()=>e(t)}>
${C(o)}<small aria-hidden="true">${n(Qn[s])}</small><span class="unseen">${n(a)}</span>
</button>`}function Zn(t,e){let[o,s]=d(e),a=R({type:"replay",hand:o},`${o}`,t),i=a.replies??[],c=i[0]?.hand===o||!!a.refusal;I(()=>{c&&s(e)},[c,e]);let l=Se(()=>er(i.flatMap(p=>p.steps)),[i[0]]);return{asking:a,positions:i[0]?.hand===e?l:[]}}function er(t){let e=[];for(let o of t){let s=e[e.length-1];e.push({...o,hands:o.hands.map((a,i)=>a??s.hands[i]),melds:o.melds.map((a,i)=>a??s.melds[i]),pile:o.pile??s.pile})}return e}function tr(t,e,o){let s=e+o;for(;t[s+1]&&t[s-1]?.turn===t[s].turn;)s+=o;return s}function or(t){I(()=>{function e(o){let s=o.shiftKey?`Shift+${o.key}`:o.key,a=Ls.find(({key:i})=>i===s);!a||o.altKey||o.ctrlKey||o.metaKey||(o.preventDefault(),t(a))}return addEventListener("keydown",e),()=>removeEventListener("keydown",e)})}function Is({sheet:t,...e}){let{hands:o,counts_for:s}=t,a=Fe(t.sides),i=sr(o).map(f=>r`<tbody>
<${Ns} corner=${n("page-hand-column")} columns=${a} ...${f[0]} />
${f.map(S=>r`<${nr} line=${S} columns=${a} ...${e} />`)}
</tbody>`),{score:c,players:l}=o[o.length-1],p=a.map(([f])=>r`<td>${F(c.totals[f])}</td>`),m=s.some(({name:f},S)=>f!==l[S]),$=r`<${Ns} columns=${a}
players=${s.map(({name:f})=>f)} faces=${s.map(({face:f})=>f)} />`;return r`<div class="sheet scroll" style=${{"--columns":`${a.length}`}}>
<table>
${i}
<tfoot>${m&&$}<tr><th>${n("page-total")}</th>${p}</tr></tfoot>
</table>
</div>`}function sr(t){let e=[];for(let o of t){let s=e.at(-1);s?.[0].players.every((a,i)=>a===o.players[i])?s.push(o):e.push([o])}return e}function Ns({corner:t,columns:e,players:o,faces:s}){let a=e.map(i=>r`<th scope="col">
<span class="faces">${i.map(c=>L(s[c],c))}</span>
${i.map(c=>r`<bdi title=${o[c]}>${o[c]}</bdi>`)}
</th>`);return r`<tr class="names">${t?r`<th scope="col">${t}</th>`:r`<td />`}${a}</tr>`}function nr({line:{hand:t,score:e},columns:o,shownHand:s,choose:a}){let i=Math.max(...e.hand_scores),c=o.map(([p])=>{let m=e.hand_scores[p];return r`<td class=${xe(m===i&&"best",m<0&&"loss")}>${J(m)}</td>`}),l=r`<td class="uncounted" colspan=${c.length}>${n("page-not-counted")}</td>`;return r`<tr onClick=${()=>a(t)}>
<th scope="row"><button type="button" class="quiet small" aria-pressed=${t===s}>${t}</button></th>
${Me(e)?c:l}
</tr>`}function Je({number:t,opensOnLast:e}){let{session:o}=w(),{asking:s,sheet:a}=de(t);if(!a)return r`<${M} asking=${s} />`;let i=l=>o.connection.ask({...l,game:t}),c=!o.welcome?.token;return r`<${vt} sheet=${a} ask=${i} opensOnLast=${e} isWatcher=${c} />`}function vt({sheet:t,ask:e,opensOnLast:o,isWatcher:s}){let{game:a,hands:i}=t,[c,l]=d(o?i.length:1),[p,m]=d(""),$=z(),f=i[c-1],{winners:S}=i[i.length-1].score,y=a>0;function g(T){l(T),$.current.scrollIntoView({block:"center"})}let u=()=>m(""),v=r`<footer class="ways-in">
${y&&h(n("page-review-hand",{hand:c}),()=>m("review"))}
${h(n("page-replay-hand",{hand:c}),()=>m("replay"),"primary")}
</footer>`,k=r`<${Y} title=${n("page-replay")} kind="replay" close=${u}>
<${Es} ask=${e} sheet=${t} hand=${c} chooseHand=${l} />
<//>`,O=r`<${Y} title=${n("page-review")} close=${u}>
<${As} game=${a} line=${f} close=${u} />
<//>`;return r`${S&&r`<${me} winners=${S} countsFor=${t.counts_for} />`}
${!S&&!y&&r`<p>${n("page-game-unfinished")}</p>`}
${t.lacks_proofs&&r`<p class="aside">${n("page-deals-have-no-proof")}</p>`}
<${Qe} sheet=${t} />
<${Is} sheet=${t} shownHand=${c} choose=${g} />
<h3 ref=${$}>${n("page-hand-number",{hand:c})}</h3>
<div class="felt inset">
<${y?rr:Ps} key=${c} sheet=${t} line=${f} score=${f.score} />
</div>
${y&&r`<${Ko} number=${a} />`}
${!s&&v}
${p==="replay"&&k}${p==="review"&&O}`}function Ps({sheet:t,line:e,score:o}){return r`<${He} score=${o} names=${e.players} faces=${e.faces} sides=${t.sides} target=${t.target} />`}function rr({sheet:t,line:e,score:o}){let{replies:s}=R({type:"recap",game:t.game,hand:e.hand});return r`<${Ps} sheet=${t} line=${e} score=${s?.[0].final??o} />`}var ar=20;function ir(){let{room:t,game:e}=w(),o=e&&!e.winners?t.games-1:t.games,[s,a]=d(null);if(o===0)return r`<p>${n("page-no-past-games")}</p>`;let i=s&&r`<${Y} title=${n("page-game-number",{game:s.game})} close=${()=>a(null)}>
<${Je} number=${s.game} />
<//>`;return r`<div class="past-games"><${Bs} key=${o} before=${o+1} open=${a} /></div>
${i}`}function Bs({before:t,open:e}){let o=R({type:"games",before:t,limit:ar}),[s,a]=d(!1),i=o.replies?.flatMap(p=>p.games);if(!i)return r`<${M} asking=${o} />`;let c=i.at(-1)?.game??1,l=s?r`<${Bs} before=${c} open=${e} />`:h(n("page-older-games"),()=>a(!0));return[i.map(p=>r`<${cr} past=${p} open=${e} />`),c>1&&l]}function cr({past:t,open:e}){let{game:o,ended_at:s,hand_count:a,players:i,winners:c,counts_for:l}=t;return r`<button type="button" class="list-row" onClick=${()=>e(t)}>
<${me} winners=${c} countsFor=${l}>
<small>${n("page-past-game",{game:o,hands:a,names:i})}</small>
<small>${s!==null&&oe(s)}</small>
<//>
${C("next")}
</button>`}var kt=2970,lr=32;function pr({file:t,close:e}){let{connection:o}=x(),[s]=d(()=>new St(o,t));A(()=>()=>s.abandon(),[]);let a=R({type:"sheet"},"",s.ask),i=wt(a),c=r`<${M} asking=${a} working=${n("page-opening-file")} />`;return r`<${Y} title=${n("page-saved-game")} close=${e}>
<p class="aside"><bdi>${t.name}</bdi></p>
${i?r`<${vt} sheet=${i} ask=${s.ask} />`:c}
<//>`}var St=class{#e=!1;#o=!0;#s=null;constructor(e,o){this.connection=e,this.file=o}ask=async e=>{for(;this.#o;){let o=this.#e,s=await(o?this.connection.ask({...e,saved:!0}):this.#t()),a=Fs(s);if(a?.code==="no_upload")this.#e=!1;else if(a||o)return s}return[]};abandon(){this.#o=!1}#t(){return this.#s??=this.#a().catch(()=>[mr()]).finally(()=>{this.#s=null}),this.#s}async#a(){let e=0;do{let o=e+kt*(e?lr:1),s=new Uint8Array(await this.file.slice(e,o).arrayBuffer());if(!this.#o)return[];let a=await Promise.all(this.#r(e,s)),i=Fs(a.flat());if(i)return[i];e=o}while(e<this.file.size);return this.#e=!0,[]}*#r(e,o){for(let s=0;s===0||s<o.length;s+=kt){let a=btoa(String.fromCharCode(...o.subarray(s,s+kt)));yield this.connection.ask({type:"upload",size:this.file.size,offset:e+s,data:a})}}},Fs=t=>t.find(e=>e.type==="error"),mr=()=>({type:"error",code:"bad_record",message:n("page-file-unreadable")});function ur(){let{room:t,game:e}=w(),[o,s]=d(t.games),a=o===t.games&&e&&Be(e)===0,i=r`<p>${n("page-no-hand-finished")}</p>`;return r`<${fr} number=${o} choose=${s} />
${a?i:r`<${Je} key=${o} number=${o} opensOnLast />`}`}function fr({number:t,choose:e}){let{room:o,game:s}=w();if(o.games===1)return s?null:r`<h3>${n("page-game-number",{game:1})}</h3>`;let a=[];for(let i=o.games;i>=1;i--){let c=i===o.games&&s&&!s.winners;a.push([i,c?n("page-game-in-play",{game:i}):n("page-game-played",{game:i})])}return r`<div class="game-choice">${re(n("page-scores-of"),t,a,e)}</div>`}function dr(){let{session:t,room:e,game:o,you:s}=w(),[a,i]=d(!1);if(!s||!o||t.notebook.unread)return null;let c=e.players??e.seats.map($=>$?.label??""),l=e.faces??e.seats.map($=>$?.face??null),p=Ds({events:t.events,players:c,faces:l,seat:s.seat});if(!p)return null;let m=()=>t.update({hasMissedNews:!1});return r`<${U} words=${p.title}>
${h(n("page-show-missed"),()=>i(!0),"small")}
<//>
${a&&r`<${Hs} story=${p} close=${m} />`}`}function Ms({recap:t}){let[e,o]=d(!1),s=Ds(t);return s?r`${ao("list",s.title,()=>o(!0))}
${e&&r`<${Hs} story=${s} close=${()=>o(!1)} />`}`:null}function Hs({story:t,close:e}){return r`<${Y} title=${t.title} kind="brief" close=${e}>
<ol class="missed-moves" tabindex="0">${t.lines}</ol>
<footer>${h(n("page-ok"),e,"primary")}</footer>
<//>`}function Ds({events:t,players:e,faces:o,seat:s}){if(s===null)return null;let{hasHadTurn:a,missed:i}=Vt(t,s);if(!i.length)return null;let c=i.map(l=>{let p=Ae(e,l,void 0,s);return p&&r`<li>${"seat"in l&&L(o[l.seat],l.seat)}<p>${p}</p></li>`});return{title:a?n("page-since-your-turn"):n("page-hand-so-far"),lines:c}}function $r({place:t}){let e=w().session.notebook.witnessed(t);return e?r`<${Gs} recap=${e} />`:r`<${gr} place=${t} />`}function gr({place:{game:t,hand:e}}){let{session:o,room:s}=w(),a=R({type:"recap",game:t,hand:e===zt?null:e});if(a.replies)return r`<${Gs} recap=${a.replies[0]} />`;function i(){o.notebook.readOnFrom(t<s.games?{game:t+1,hand:1}:void 0),o.changed()}return r`<section class="result" aria-label=${n("page-result")}>
<div class="scroll felt fetching"><${M} asking=${a} /></div>
<footer>${a.refusal&&h(n("page-continue"),i,"primary")}</footer>
</section>`}function Gs({recap:t}){let{session:e,isMyTurn:o}=w(),{notebook:s}=e,a=jt(t),i=s.isOver(a);function c(){s.markRead(t),e.changed()}function l(){s.readOnFrom(),e.changed()}let p=i&&!s.hasNotesOn(a),m=r`<p class="which-hand">${n("page-hand-is-over",{hand:t.hand})}</p>`;return r`<${jo} recap=${t} links=${[!t.final.winners&&m,r`<${Ms} recap=${t} />`]}>
${o&&r`<p class="awaited" role="status">${n("page-your-turn-waits")}</p>`}
${p&&h(n("page-skip-results"),l)}
${h(i?n("page-next-result"):n("page-continue"),c,"primary")}
<//>`}var hr=3;function yr(t){let{room:e,game:o}=w(),s=o&&!o.winners?e.games-1:e.games,a=[...e.seats,...e.unseated].map(p=>p?.name),i=[t,e.season,s,...a].join(),c=R({type:"standings",all_time:t},i);return{standings:c.replies?.[0],notYet:r`<${M} asking=${c} />`}}function br(){let{can:t}=w(),[e,o]=d(!1),{standings:s,notYet:a}=yr(e);if(!s)return a;let i=(p,m)=>r`<button type="button" aria-pressed=${e===m} onClick=${()=>o(m)}>${p}</button>`,c=r`<${Oe}
label=${n("page-new-season")}
request=${{type:"new_season"}}
question=${n("page-confirm-new-season")}
/>`,l=s.rows.filter(p=>p.games>0);return r`<div class="periods">${i(n("page-this-season"),!1)}${i(n("page-all-time"),!0)}</div>
${!s.all_time&&r`<p class="aside">${wr(s)}</p>`}
<${vr} rows=${l} />
<${kr} rows=${l} />
${t("new_season")&&!s.all_time&&l.length>0&&c}`}function wr({season:t,season_began_at:e}){return e?n("page-season-since",{season:t,time:oe(e)}):n("page-season",{season:t})}var Ws=(t,e)=>1+t.findIndex(({wins:o,points:s})=>o===e.wins&&s===e.points);function vr({rows:t}){if(!t[0]?.wins)return null;let e=t.slice(0,hr).map(o=>{let s=Ws(t,o),a=L(o.face);return r`<li data-rank=${s}>
${s===1?r`<span class="crowned">${Vo(a)}</span>`:a}
<bdi>${o.name}</bdi><b>${s}</b>
</li>`});return r`<ol class="podium felt inset" aria-hidden="true">${e}</ol>`}function kr({rows:t}){let{state:e}=w();if(!t.length)return r`<p>${n("page-no-game-counted")}</p>`;let o=t.map(a=>{let i=a.player===e.player;return r`<tr class=${i?"own":""}>
<th scope="row"><span><small>${Ws(t,a)}</small>${L(a.face)}<bdi>${a.name}</bdi></span></th>
<td>${a.games}</td>
<td><b>${a.wins}</b></td>
<td>${F(a.points)}</td>
<td>${a.best_hand!==null&&F(a.best_hand)}</td>
</tr>`}),s=[n("page-column-player"),n("page-column-games"),n("page-column-wins"),n("page-column-points"),n("page-column-best-hand")];return r`<table class="standings">
<thead><tr>${s.map(a=>r`<th scope="col">${a}</th>`)}</tr></thead>
<tbody>${o}</tbody>
</table>`}var Sr={options:{},seats:4};function xr(){let{room:t}=w();return r`<${Us} options=${t.options} seats=${t.seats.length}>
<section>
<h3>${n("page-at-this-table")}</h3>
<${Ee} rules=${t} />
<${Po} />
<p>${n("page-how-to-read-figures")}</p>
</section>
<//>`}function Tr({teach:t,close:e}){return r`<${H} title=${n("page-how-to-play")} close=${e}>
<${Us} ...${Sr} />
${t&&r`<footer>${h(n("page-teach-me"),t,"primary")}</footer>`}
<//>`}function Us({options:t,seats:e,children:o}){let s={type:"how_to_play",rules:t,seats:e},a=R(s,JSON.stringify(s)),i=a.replies?.[0].topics;return i?r`<div class="how-to">
${i.map(c=>r`<${_r} topic=${c} />`)}
<section>
<h3>${n("group-values")}</h3>
<${ht} options=${t} seats=${e} />
</section>
${o}
<section>
<h3>${n("page-controls")}</h3>
<p>${n("page-how-to-tap")}</p>
<p>${n("page-how-to-sort")}</p>
<p>${n("page-how-to-use-keys")}</p>
</section>
</div>`:r`<${W} asking=${a} working=${n("page-part-loading")} offline=${n("page-how-to-when-online")} />`}function _r({topic:t}){return r`<section>
<h3>${b(t.title)}</h3>
${t.points.map(e=>r`<${Or} point=${e} />`)}
</section>`}function Or({point:t}){let e=t.shows_stock&&E(),o=e||t.examples.length>0;return r`<div class="point">
<p>${b(t)}</p>
${o&&r`<div class="felt examples">${e}${t.examples.map(P)}</div>`}
</div>`}var Ze=t=>t.replace(/^\w+:\/\//,""),et=t=>t.slice(0,t.lastIndexOf("/r/"));function Ar(){let{room:t}=w(),e=et(pe());return r`<p>${n("page-television-explained")}</p>
${t.locked&&r`<${Rr} />`}
<p>${n("page-television-type-this")}</p>
<p class="felt television-address"><bdi>${Ze(e)}<wbr />/tv/<b>${t.code}</b></bdi></p>
<${Wo} link=${e} />
<footer>
<a class="button primary" href="tv/${t.code}" target="_blank">${C("screen")}${n("page-television-here")}</a>
</footer>`}function Rr(){let{can:t}=w(),e=r`<${Oe} label=${n("page-unlock")} request=${{type:"set_up",locked:!1}} />`;return r`<p class="problem" role="status">${n("page-television-locked")}</p>${t("set_up")&&e}`}var Cr=1.5,Lr=.4,Er=.93;function Ys(){let{session:t,state:e,game:o}=w(),s=Xt(e,t.events),a=o.winners?r`<${zo} recap=${s} />`:r`<${Nr} recap=${s} />`;return r`<div class="stage">${a}<${Qo} /></div>`}function Nr({recap:t}){let e=z();return Yt(e,Ir),r`<div ref=${e} class="scores felt"><${Xo} recap=${t} /></div>`}function Ir(t){for(let e=Cr;e>Lr;e*=Er)if(t.style.setProperty("--fit",`${e}`),t.scrollHeight<=t.clientHeight)return}var Pr=4;function Ks(){let{session:t,room:e,game:o}=w(),s=!Jo(t.news)&&!!o.tallies,[a,i]=_o(e.rules,o.hand);return r`<div class=${xe("on-air",!s&&e.seats.length<=Pr&&"at-corners")}>
<header><h1>${a}</h1><p><bdi>${Ne(e)}</bdi> <span>${i}</span></p></header>
<${s?Ys:Br} key="${e.games} ${o.hand}" />
<footer><${Pe} text=${pe()} />${Ie(e.code)}</footer>
</div>`}function Br(){let{session:t,state:e,room:o,game:s}=w(),a=xo(t.conversation),i=Mo(e).map((c,l)=>({...c,says:a.get(o.seats[l]?.id??-1)}));return r`<div class="stage">
<${De} sitters=${i} melds=${s.melds} shape="shared" news=${t.news} isFast=${o.bot_pace==="fast"}>
<${Ge} stock=${s.stock} pile=${s.pile} /><${Fr} />
<//>
</div>`}function Fr(){let{session:t,state:e,room:o,game:s}=w(),a=t.events.findLast(({type:c})=>c!=="stall_warning"),i=r`<p class="whose-turn">${n("page-prompt-others-turn",{name:ve(o,s.turn)})}</p>`;return r`<div class="commentary" role="status">
${a&&r`<${Oo} state=${e} event=${a} />`}
${!s.tallies&&!o.paused&&i}
<${vo} /><${ko} /><${So} />
</div>`}function qs(){let{session:t,room:e}=w(),o=pe();return r`<div class="before-deal">
<${Do}><${Pe} text=${o} /><//>
<div class="poster">
<header>
<h1><bdi>${Ne(e)}</bdi></h1>
<p>${Ho(e)}</p>
<p>${It(Bo(e,t.catalogue))}</p>
</header>
<div class="how-to-join">
<p>${n("page-scan-or-go-to")}</p>
<bdi>${Ze(et(o))}</bdi>
${Ie(e.code)}
</div>
<p role="status">${n("page-waiting-for-deal",{name:ve(e,e.host)})}</p>
</div>
</div>`}function xt({code:t,refusal:e}){let o=!t||e?.code==="no_such_room";return r`<div class="no-picture">
<h1>${n("page-title")}</h1>
${t&&r`<p role="status">${Mr(e)}</p>`}
${o&&r`<${Hr} wrongCode=${t} />`}
</div>`}function Mr(t){return t?t.code==="room_locked"?n("page-television-locked"):t.code==="no_such_room"?n("page-link-expired"):b(t):n("page-finding-table")}function Hr({wrongCode:t=""}){let[e,o]=d(t);return r`<form onSubmit=${se(()=>location.assign(new URL(`tv/${Jt(e).code}`,document.baseURI)))}>
<${le} label=${n("page-code-or-link")} autocomplete="off" autocapitalize="characters"
value=${e} set=${o} />
<button class="primary">${n("page-television-show")}</button>
</form>`}var Dr=5,tt=class{state=null;welcome=null;catalogue=null;events=[];news=[];refusal=null;conversation=new qt(this);online=!0;receivedAt=0;#e=!0;#o=0;constructor(e,o){this.changed=o,this.connection=new to(s=>this.#t(s),s=>this.#s(s)),this.connection.entrance={type:"watch",code:e},this.upgrade=new oo(this.connection,()=>!0),this.connection.ask({type:"catalogue"}).then(([s])=>this.#t(s))}#s(e){e&&!this.online&&this.upgrade.check(),this.online=e,this.changed()}#t(e){e.type==="catalogue"?this.catalogue=e:e.type==="welcome"?this.#a(e):e.type==="state"?this.#r(e):e.type==="chat"?this.conversation.receive(e):(e.type==="goodbye"||e.type==="error")&&this.#i(e),this.changed()}#a(e){clearTimeout(this.#o),this.welcome=e,this.#e=!0}#r(e){let o=this.#e||!e.game||e.events[0]?.type==="dealt";this.events=o?e.events:[...this.events,...e.events],this.news=this.#e?[]:e.events,this.#e=!1,this.state=e,this.refusal=null,this.receivedAt=Date.now()}#i(e){this.state=null,this.refusal=e,clearTimeout(this.#o),e.code==="no_such_room"?this.connection.entrance=null:this.#o=setTimeout(()=>this.#n(),Dr*1e3)}async#n(){let[e]=await this.connection.ask(this.connection.entrance);e.type==="error"&&this.#t(e)}};function Gr({code:t}){return r`<main class="television">${t?r`<${Wr} code=${t} />`:r`<${xt} />`}</main>`}function Wr({code:t}){let[,e]=d({}),[o]=d(()=>new tt(t,()=>e({}))),{state:s,refusal:a,online:i}=o,c=a?.code==="no_such_room";return A(()=>c?void 0:To(),[c]),r`<${ae.Provider} value=${{session:o}}>
${s?r`<${s.game?Ks:qs} />`:r`<${xt} code=${t} refusal=${a} />`}
${!i&&r`<p class="offline" role="alert">${n("page-reconnecting")}</p>`}
<//>`}var Ur={hand:".hand",pile:".pile",melds:".meld"},Tt=(t,e)=>`.${t} [data-card="${e}"]`;function Vs(t,e,o){if(t.type==="draw")return _t(t,".stock");if(t.type==="take"){let l=o[o.length-t.count];return e.depth===t.count?_t(t):{key:"tutorial-tap-pile-card",args:{card:l},targets:[Tt("pile",l)]}}let s=Re(t),a=e.hand.selected.map(({card:l})=>l),i=a.find(l=>!s.includes(l));if(i)return{key:"tutorial-put-back",args:{card:i},targets:[Tt("hand",i)]};let c=s.filter(l=>!a.includes(l));return c.length===0?_t(t):{key:"tutorial-tap-cards",args:{cards:c},targets:c.map(l=>Tt("hand",l))}}function _t(t,...e){return{key:"tutorial-tap-button",args:{button:Zo(t)},targets:[`[data-move="${t.type}"]`,...e]}}var zs=({subject:t})=>(t&&Ur[t])??"";function Ot(t,e){I(()=>{let o=e?document.querySelectorAll(e):[];for(let s of o)s.setAttribute(t,"");return()=>{for(let s of o)s.removeAttribute(t)}})}function $e(){let t=Wt(ae).session;return{session:t,step:t.step}}function Xs({turn:t}){let{session:e,step:o}=$e(),{pile:s}=o.state.game,a=o.wants&&Vs(o.wants,t,s);return Ot("data-pointed",a?.targets.join()??""),Ot("data-shown",zs(o)),I(()=>t.hand.select([]),[o.at]),I(()=>e.toasts.clear(),[t.hand.selected.length]),r`<${At} instruction=${a} />`}function At({instruction:t}){let{session:e,step:o}=$e(),s=z();I(()=>s.current.focus(),[o.at]);let a=!o.wants&&o.at+1<o.steps,i=()=>e.checkOnline()&&e.goTo(o.at+1),c=!!(e.remark&&t);return r`<section class="guide paper" aria-label=${n("tutorial-guide")}>
<div>
<p key=${o.at} ref=${s} tabindex="-1" class=${c&&"unseen"}>${b(o.says)}</p>
<p class="remark" role="alert">${e.remark}</p>
<p class="instruction" role="status">${t&&r`<${Yr} instruction=${t} />`}</p>
${t&&r`<p class="keys">${n("tutorial-keys")}</p>`}
</div>
${a&&r`<button type="button" class="primary" data-once onClick=${i}>${n("tutorial-next")}</button>`}
</section>`}function Yr({instruction:{key:t,args:e}}){return r`<span aria-hidden="true">${n(t,e)}</span>
<span class="unseen">${n(t,e,te)}</span>`}var ot=class{step=null;events=[];news=[];remark="";toasts={clear:()=>this.#t("")};connection={ask:e=>e.type==="move"?this.#o(e.move):this.#e.connection.ask(e)};#e;constructor(e,o){this.#e=e,this.changed=o,this.moves=new eo(this)}get state(){return this.step?.state??null}checkOnline(){return this.#e.checkOnline()}tell(){this.#t(this.step?.wants?n("tutorial-not-now"):n("tutorial-read-first"))}async send({cards:e}){let o=this.step?.wants;return[{moves:o&&`${[...Re(o)].sort()}`==`${[...e].sort()}`?[o]:[]}]}async goTo(e){let[o]=await this.#e.connection.ask({type:"tutorial",at:e});o.type==="tutorial"?this.#s(o):o.type==="error"&&o.code==="bad_message"&&e>0?this.goTo(0):o.type==="error"&&this.#e.tell(b(o))}async#o(e){let[o]=await this.#e.connection.ask({type:"tutorial",at:this.step?.at,move:e});return o.type==="tutorial"?this.#s(o):o.type==="error"&&this.#t(b(o)),[]}#s(e){e.at!==this.step?.at&&(this.news=this.step&&e.at>0?e.state.events:[],this.events=[...e.at>0?this.events:[],...e.state.events],Kr(e.state.room),this.step=e,mo(e.at),this.#t(""))}#t(e){this.remark=e,this.changed()}};function Kr(t){for(let e of t.seats)e&&(e.name=e.bot?n("tutorial-opponents-name"):n("page-default-name"),e.label=e.name);t.players&&=t.seats.map(e=>e?.label??"")}function qr({from:t,...e}){let o=x(),[,s]=d({}),[a]=d(()=>new ot(o,()=>s({})));return A(()=>{a.goTo(t)},[]),a.step?r`<${ae.Provider} value=${{session:a}}><${Vr} ...${e} /><//>`:r`<${G}>
<p role="status">${n("page-part-loading")}</p>
${h(n("page-back"),e.close)}
<//>`}function Vr(t){let{step:e}=$e(),o=!!e.state.game?.tallies,s=e.at+1===e.steps;return A(()=>{s&&uo()},[s]),r`<div class="room tutorial">
<header class="bar">
${h(s?n("page-home"):n("tutorial-skip"),t.close,"small quiet")}
<h1>${n("tutorial-progress",{step:e.at+1,steps:e.steps})}</h1>
</header>
<main class=${o?"over":"table"}>
${!o&&r`<${ts} Guide=${Xs} />`}
${o&&r`<${zr}>${s&&r`<${jr} ...${t} />`}<//>`}
</main>
</div>`}function zr({children:t}){let{step:e}=$e(),{room:o,game:s}=e.state,a=o.seats.map(p=>p?.label),i=o.seats.map(p=>p?.face),c=r`<${He} names=${a} faces=${i} score=${s} isFresh />`,l=r`<ul class="counted">${e.counted.map(Xr)}</ul>`;return r`<section class="result" aria-label=${n("page-result")}>
<div class="scroll felt" tabindex="0" role="group" aria-label=${n("page-scores")}>
<div class="hand-result">${e.counted.length?l:c}</div>
</div>
<${At} />
${t}
</section>`}function Xr({card:t,points:e}){return r`<li>
${ie(t)}<b aria-hidden="true">${J(e)}</b>
<span class="unseen">${n("tutorial-card-points",{card:t,points:J(e)},te)}</span>
</li>`}function jr({play:t,opponents:e,problem:o}){let{session:s}=$e();return r`<${B} words=${o} />
<footer>
<p class="awaited">${n("tutorial-opponents",{count:e})}</p>
${h(n("tutorial-again"),()=>s.goTo(0))}
${h(n("tutorial-play"),t,"primary")}
</footer>`}export{vn as AllTables,Sn as CardValuesHere,Qs as FiguresAtTable,Un as GameStory,xr as HowToPlay,Fn as LastGame,Tr as LearnDialog,en as Linking,Nn as NameDialog,Ln as NewGame,In as NoTable,ir as PastGames,dt as RecoveryLinkEnded,on as Restored,Vn as Review,bt as RulesChooser,pr as SavedGame,ur as Scores,dr as SinceYourTurn,br as Standings,Gr as Television,Ar as TelevisionOffer,pn as TurnAlertsOffer,mn as TurnAlertsSwitch,qr as Tutorial,$r as UnreadResult,Pn as Waiting,hn as YouAtTable,gn as YouDialog};
