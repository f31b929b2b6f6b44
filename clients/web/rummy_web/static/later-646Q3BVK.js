/* Made from clients/web by `make page`. For its libraries, see LICENSES.txt. */
import{$ as J,A as ke,B as D,C as V,D as j,E as we,F as ve,G as be,H as xe,I as E,J as Se,K as _e,L as Ae,M as Re,N as q,O as Le,P as Te,Q as Oe,R as Ie,S as C,T as De,U as Me,V as z,W as Pe,X as ae,Y as Ee,Z as Ce,_ as Q,a as y,aa as Ne,b as I,ba as He,c as F,ca as ie,d as P,da as L,e as ue,ea as T,f as a,fa as Fe,g as me,ga as Ke,h as fe,ha as We,i as x,j as K,k as W,l as se,m as $e,n as G,o as de,p as ge,q as s,r as S,s as he,t as Y,u as B,v as re,w as ye,x as R,y as U,z as b}from"./page.js";function $t(){let{room:n,game:e}=R(),[t]=y(n.games),o=L({type:"review"}),r=o.replies?.[0];if(!r)return a`<${Ye} asking=${o} />`;let i=e&&t===n.games,p=a`<h3>${s("page-game-number",{game:t})}</h3>`;return a`${!i&&p}
		<p role="status">${Be(r)}</p>
		<${Ue} review=${r} handLabel=${s("page-your-hand")} />`}function Ge({game:n,hand:e,seat:t,name:o}){let r=L({type:"review",game:n,hand:e,seat:t}),i=r.replies?.[0];if(!i)return a`<${Ye} asking=${r} />`;let p=i.lessons.length?s("page-review-lessons-of",{hand:e,name:o}):Be(i);return a`<p role="status">${p}</p>
		<${Ue} review=${i} handLabel=${s("page-held")} />`}function Ye({asking:n}){return a`<${T}
		asking=${n}
		working=${s("page-reviewing")}
		offline=${s("page-review-when-online")}
	/>`}function Be({hand:n,lessons:e}){return e.length===0?s("page-review-no-lessons",{hand:n}):s("page-review-lessons",{hand:n})}function Ue({review:n,handLabel:e}){let t=n.lessons.map(o=>a`<li>
			<b>${S(o)}</b>
			<${ae} label=${e} cards=${o.hand} />
			<${ae} label=${s("page-the-pile")} cards=${o.pile} />
		</li>`);return a`<ul class="tallies">${t}</ul>`}var A={left:42,right:268,top:16,bottom:166},M={x:296,radius:9,spacing:19},dt=14,gt=6,ht=["none","8 4","2 3","12 3 2 3","4 4","14 4","2 7","8 3 2 3 2 3"];function Ve({lines:n,sheet:{target:e,sides:t,game_hands:o}}){let r=yt(n,t),i=r.flatMap(d=>d.totals),[p,l]=[Math.min(...i),Math.max(e??1,...i)],m=e??l,u=d=>A.left+(A.right-A.left)*d/n.length,f=d=>A.top+(A.bottom-A.top)*(l-d)/(l-p),$=[m,0,p,Math.round(m/2)].filter((d,O,H)=>H.slice(0,O).every(ne=>Math.abs(f(ne)-f(d))>dt)).map(d=>a`<path class=${d===e?"target":"level"} d="M${A.left} ${f(d)}H${A.right}" />
			<text x=${A.left-5} y=${f(d)} text-anchor="end">${C(d)}</text>`),k=Math.ceil(n.length/gt),c=n.filter(({hand:d})=>d%k===0).map(({hand:d})=>a`<text x=${u(d)} y=${A.bottom+16}>${d}</text>`),v=kt(r.map(d=>f(d.final))),h=r.map(({side:d,totals:O,final:H},ne)=>{let ut=O.map((mt,ft)=>`${u(ft)},${f(mt)}`).join(" "),oe=v[ne];return a`<g class="seat${d}">
			<polyline points=${ut} stroke-dasharray=${ht[d]} />
			<path d="M${A.right} ${f(H)}L${M.x-M.radius} ${oe}" />
			<circle cx=${M.x} cy=${oe} r=${M.radius} />
			<text x=${M.x} y=${oe}>${d+1}</text>
		</g>`}),w=r.map(({side:d,names:O,final:H})=>a`<li>
			<i class="seat${d}" aria-hidden="true">${d+1}</i><span>${de(O)}</span><b>${C(H)}</b>
		</li>`),_=e?s("page-race-to",{target:C(e)}):s("page-race-of",{hands:o});return a`<figure class="chart">
		<figcaption>${_}</figcaption>
		<svg viewBox="0 0 312 192" role="img" aria-label=${s("page-chart-described")}>
			${$}
			<text x="22" y=${A.bottom+16}>${s("page-hand-column")}</text>
			${c}${h}
		</svg>
		<ol>${w}</ol>
	</figure>`}function yt(n,e){let t=n[n.length-1];return[...new Set(e)].map(r=>{let i=e.indexOf(r);return{side:r,names:t.players.filter((p,l)=>e[l]===r),totals:[0,...n.map(p=>p.score.totals[i])],final:t.score.totals[i]}}).sort((r,i)=>i.final-r.final)}function kt(n){let e=-1/0;return n.map((t,o)=>{let r=A.bottom-M.spacing*(n.length-1-o);return e=Math.min(Math.max(t,e+M.spacing),r),e})}var je=[{unit:"hand",by:-1,sign:"|\u2039",label:"page-previous-hand",key:"PageUp"},{unit:"turn",by:-1,sign:"\u2039\u2039",label:"page-previous-turn",key:"Shift+ArrowLeft"},{unit:"step",by:-1,sign:"\u2039",label:"page-previous-step",key:"ArrowLeft"},{unit:"step",by:1,sign:"\u203A",label:"page-next-step",key:"ArrowRight"},{unit:"turn",by:1,sign:"\u203A\u203A",label:"page-next-turn",key:"Shift+ArrowRight"},{unit:"hand",by:1,sign:"\u203A|",label:"page-next-hand",key:"PageDown"}],wt={hand:"page-hand-column",turn:"page-unit-turn",step:"page-unit-step"};function qe({ask:n,lines:e,hand:t,chooseHand:o}){let{asking:r,positions:i}=vt(n,t),[p,l]=y(0),m=i.length-1,u=Math.min(p,m);function f({unit:h,by:w}){let _=i.length>0&&u===(w<0?0:m);h!=="hand"&&!_?i.length>0&&l(h==="step"?u+w:xt(i,u,w)):e[t-1+w]?(o(t+w),l(h!=="hand"&&w<0?1/0:0)):l(w<0?0:1/0)}St(f);let g=e[t-1],$=i[u],k=a`<${T}
		asking=${r}
		working=${s("page-fetching-replay")}
		offline=${s("page-replay-when-online")}
	/>`,c=h=>$?.events.map(w=>Ie(g.players,w,h)).join(" "),v=je.map(h=>a`<button type="button" aria-label=${s(h.label)} aria-keyshortcuts=${h.key}
			onClick=${()=>f(h)}
		><b>${h.sign}</b><small>${s(wt[h.unit])}</small></button>`);return a`<div class="face-up scroll" tabindex="0" role="group" aria-label=${s("page-all-cards")}>
			${$?a`<${_t} position=${$} line=${g} isOver=${u===m} />`:k}
		</div>
		<p class="told" aria-hidden="true">${c(void 0)}</p>
		<p class="unseen" role="status">${c(ge)}</p>
		<label class="place">
			${s("page-hand-of-hands",{hand:t,hands:e.length})}
			<input type="range" max=${m} value=${u} onInput=${me(h=>l(Number(h)))} />
		</label>
		<div class="steps">${v}</div>`}function vt(n,e){let[t,o]=y(e),r=L({type:"replay",hand:t},`${t}`,n),i=r.replies??[],p=i[0]?.hand===t||!!r.refusal;F(()=>{p&&o(e)},[p,e]);let l=ue(()=>bt(i.flatMap(m=>m.steps)),[i[0]]);return{asking:r,positions:i[0]?.hand===e?l:[]}}function bt(n){let e=[];for(let t of n){let o=e[e.length-1];e.push({...t,hands:t.hands.map((r,i)=>r??o.hands[i]),melds:t.melds.map((r,i)=>r??o.melds[i]),pile:t.pile??o.pile})}return e}function xt(n,e,t){let o=e+t;for(;n[o+1]&&n[o-1]?.turn===n[o].turn;)o+=t;return o}function St(n){F(()=>{function e(t){let o=t.shiftKey?`Shift+${t.key}`:t.key,r=je.find(({key:i})=>i===o);!r||t.altKey||t.ctrlKey||t.metaKey||(t.preventDefault(),n(r))}return addEventListener("keydown",e),()=>removeEventListener("keydown",e)})}function _t({position:n,line:e,isOver:t}){let{hands:o,melds:r,pile:i,stock:p,next_card:l,turn:m}=n,u=o.map((g,$)=>a`<li aria-current=${!t&&$===m}>
			<span><i class="seat${$}" aria-hidden="true">${$+1}</i><bdi>${e.players[$]}</bdi></span>
			${U(g)}
			${t&&a`<b>${De(e.score.hand_scores[$])}</b>`}
		</li>`),f=r.map(g=>a`<div class="meld" role="img" aria-label=${We(g,$=>e.players[$])}>
			${Ke(g,$=>$+1)}
		</div>`);return a`<ul>${u}</ul>
		<p>
			<span>${s("page-stock-of",{count:p})}</span>${l&&U([l])}
			<span>${s("page-pile")}</span>${U(i)}
		</p>
		<div class="felt" data-cropped>${f}</div>`}function N({children:n,...e}){return a`<${E} ...${e}>${n}<${B} session=${b()} /><//>`}function ze({past:n}){let{session:e}=R(),t=r=>e.connection.ask({...r,game:n.game}),o=!e.welcome?.token;return a`<p class="aside">${n.ended_at!==null&&G(n.ended_at)}</p>
		<${le} ask=${t} past=${n} isWatcher=${o} working=${s("page-fetching-scores")} />`}function le({ask:n,working:e,past:t,isWatcher:o}){let r=L({type:"sheet"},"",n),[i,p]=y(1),[l,m]=y(""),u=r.replies;if(!u)return a`<${T} asking=${r} working=${e} offline=${s("page-scores-when-online")} />`;let f=u.flatMap(w=>w.hands),g=f[f.length-1],$=f[i-1],k=()=>m(""),c=!o&&a`<div class="buttons ways-in">
		${x(s("page-replay-hand",{hand:i}),()=>m("replay"),"primary")}
		${t&&x(s("page-review-hand",{hand:i}),()=>m("review"))}
	</div>`,v=a`<${N} title=${s("page-replay")} kind="replay" close=${k}>
		<${qe} ask=${n} lines=${f} hand=${i} chooseHand=${p} />
	<//>`,h=a`<${N} title=${s("page-review")} close=${k}>
		<${At} past=${t} line=${$} />
	<//>`;return a`<p class="outcome">
			${g.score.winners?z(g.score.winners,g.players):s("page-game-unfinished")}
		</p>
		${u[0].lacks_proofs&&a`<p class="aside">${s("page-deals-have-no-proof")}</p>`}
		${c}
		<${Ve} lines=${f} sheet=${u[0]} />
		<${Fe} lines=${f} shownHand=${i} choose=${p} />
		${t&&a`<${Me} number=${t.game} />`}
		<h3>${s("page-hand-number",{hand:i})}</h3>
		${c}
		<${Pe} names=${$.players} score=${$.score} />
		${l==="replay"&&v}${l==="review"&&h}`}function At({past:n,line:e}){let t=n.people.indexOf(R().state.player),[o,r]=y(Math.max(t,0)),i=e.players[o],p=W(s("page-review-of"),o,[...e.players.entries()],r);return a`<div class="game-choice">${p}</div>
		<${Ge} key=${o} game=${n.game} hand=${e.hand} seat=${o} name=${i} />`}var Rt=20;function Lt(){let{room:n,game:e}=R(),t=e&&!e.winners?n.games-1:n.games,[o,r]=y(null);if(t===0)return a`<p>${s("page-no-past-games")}</p>`;let i=o&&a`<${N} title=${s("page-game-number",{game:o.game})} close=${()=>r(null)}>
			<${ze} past=${o} />
		<//>`;return a`<div class="past-games"><${Qe} key=${t} before=${t+1} open=${r} /></div>
		${i}`}function Qe({before:n,open:e}){let t=L({type:"games",before:n,limit:Rt}),[o,r]=y(!1),i=t.replies?.flatMap(m=>m.games);if(!i)return a`<${T}
			asking=${t}
			working=${s("page-fetching-scores")}
			offline=${s("page-scores-when-online")}
		/>`;let p=i.at(-1)?.game??1,l=o?a`<${Qe} before=${p} open=${e} />`:x(s("page-older-games"),()=>r(!0));return[i.map(m=>a`<${Tt} past=${m} open=${e} />`),p>1&&l]}function Tt({past:n,open:e}){let{game:t,ended_at:o,hand_count:r,players:i,winners:p}=n;return a`<button type="button" onClick=${()=>e(n)}>
		<small>${o!==null&&G(o)}</small>
		${z(p,i)}
		<small>${s("page-past-game",{game:t,hands:r,names:i})}</small>
	</button>`}var pe=2970,Ot=32;function It({file:n,close:e}){let{connection:t}=b(),[o]=y(()=>new ce(t,n));return I(()=>()=>o.abandon(),[]),a`<${N} title=${s("page-saved-game")} close=${e}>
		<p class="aside"><bdi>${n.name}</bdi></p>
		<${le} ask=${o.ask} working=${s("page-opening-file")} />
	<//>`}var ce=class{#e=!1;#t=!0;#n=null;constructor(e,t){this.connection=e,this.file=t}ask=async e=>{for(;this.#t;){let t=this.#e,o=await(t?this.connection.ask({...e,saved:!0}):this.#o()),r=Je(o);if(r?.code==="no_upload")this.#e=!1;else if(r||t)return o}return[]};abandon(){this.#t=!1}#o(){return this.#n??=this.#s().catch(()=>[Dt()]).finally(()=>{this.#n=null}),this.#n}async#s(){let e=0;do{let t=e+pe*(e?Ot:1),o=new Uint8Array(await this.file.slice(e,t).arrayBuffer());if(!this.#t)return[];let r=await Promise.all(this.#r(e,o)),i=Je(r.flat());if(i)return[i];e=t}while(e<this.file.size);return this.#e=!0,[]}*#r(e,t){for(let o=0;o===0||o<t.length;o+=pe){let r=btoa(String.fromCharCode(...t.subarray(o,o+pe)));yield this.connection.ask({type:"upload",size:this.file.size,offset:e+o,data:r})}}},Je=n=>n.find(e=>e.type==="error"),Dt=()=>({type:"error",code:"bad_record",message:s("page-file-unreadable")});function Mt(){return a`<${Xe} person=${R().session.people.seatOwner?.id} />`}function Xe({person:n}){let e=L({type:"figures",person:n}),t=e.replies?.[0];if(!t)return a`<${T}
			asking=${e}
			working=${s("page-fetching-scores")}
			offline=${s("page-scores-when-online")}
		/>`;let{overall:o,spells:r}=t;return a`${o?.games?a`<${Pt} against=${t.against} overall=${o} />`:a`<p>${s("page-no-game-counted")}</p>`}
		<p>${s("figures-reviews",{count:o?.reviewed??0,lost:o?.mean_lost??0})}</p>
		${r.length>1&&a`<${Et} spells=${r} />`}
		<p class="aside">${s("figures-what-counts")}</p>`}function Pt({against:n,overall:e}){let t=n.map(({opposition:r,games:i,wins:p})=>[s("figures-opposition",{kind:r}),i,p]),o={count:e.hands,mean:e.mean_hand,best:e.best_hand};return a`${Ze(["figures-against","figures-games","figures-wins"],t)}
		<p>${s("figures-hands",o)}</p>`}function Et({spells:n}){function e(o,r){let i=o[r],p=Math.max(1,...n.map(l=>l[r]??0));return i!==null&&a`<b class=${r} style="--share: ${Math.max(0,i)/p}">${C(i)}</b>`}let t=n.map(o=>[new Date(1e3*o.since).toLocaleDateString(void 0,{dateStyle:"medium"}),o.games,o.wins,e(o,"mean_hand"),e(o,"mean_lost")]);return Ze(["figures-from","figures-games","figures-wins","figures-mean-hand","figures-lost"],t)}function Ze(n,e){let t=e.map(([o,...r])=>a`<tr><th scope="row">${o}</th>${r.map(i=>a`<td>${i}</td>`)}</tr>`);return a`<table class="standings own-figures">
		<thead><tr>${n.map(o=>a`<th scope="col">${s(o)}</th>`)}</tr></thead>
		<tbody>${t}</tbody>
	</table>`}function X({name:n}){let{session:e,room:t}=R();return e.catalogue&&` ${Q(t.options,q(e.catalogue,n))}`}function Ct(){return a`<p>${s("page-how-to-score")}</p>
		<ol class="words">
			<li>
				${Y("page-how-to-draw")}
				<${X} name="top_take" />
			</li>
			<li>
				${Y("page-how-to-meld")}
				<${X} name="ace_runs" />
				<${X} name="meld_before_lay_off" />
			</li>
			<li>${Y("page-how-to-discard")}</li>
		</ol>
		<p><${X} name="stock_out" /></p>
		<h3>${s("group-values")}</h3>
		<${Ne} />
		<h3>${s("page-at-this-table")}</h3>
		<${J} rules=${R().room} />
		<${Ee} />
		<p>${s("page-how-to-read-figures")}</p>
		<h3>${s("page-controls")}</h3>
		<p>${s("page-how-to-tap")}</p>
		<p>${s("page-how-to-use-keys")}</p>`}function Nt({secret:n}){let{people:e,connection:t}=b(),[o,r]=y(null);async function i(){await e.ready;let[l]=await t.ask({type:"peek_link",secret:n});r(l)}I(()=>{i()},[]);let p=o?.type==="link_offer"?s("page-not-now"):s("page-home");return a`<${ke}>
		${!o&&a`<p role="status">${s("page-checking-link")}</p>`}
		${o?.type==="error"&&a`<p role="alert">${S(o)}</p>`}
		${o?.type==="link_offer"&&a`<${Ht} secret=${n} offer=${o} />`}
		${x(p,()=>e.showDeviceLink(null))}
	<//>`}function Ht({secret:n,offer:e}){let t=b(),{people:o}=t,{name:r}=e,[i,p]=y(null),[l]=y(!!o.withId(e.person)),{problem:m,attempt:u}=V();F(()=>(re("linking",!0),()=>{re("linking",!1)}),[]);async function f(){let c=await o.ask({type:"use_link",secret:n,merged:i});if(c.type==="error")return S(c);o.chosen=e.person,o.showDeviceLink(null),t.tell(s("page-device-linked",{name:r}))}function g(c){let v=s("page-merge-me",{other:c.name,name:r});return K(v,i===c.id,h=>p(h?c.id:null))}let $=o.all.filter(({id:c,devices:v})=>c!==e.person&&v.length===1),k=e.recovery?s("page-recovery-link-of",{name:r}):s("page-link-of",{name:r});return a`<h2>${k}</h2>
		<p>${l?s("page-already-this-device",{name:r}):s("page-link-would-add",{name:r})}</p>
		<p class="problem">${s("page-only-your-own-link")}</p>
		${$.map(g)}
		<${D} words=${m} />
		${x(s("page-yes-i-am",{name:r}),()=>u(f),"primary")}`}var Ft=24,Kt=/[^\s\p{DI}]/u;function ee({presets:n,preset_texts:e}){return[...e.map(({name:t,title:o,line:r})=>({name:S(o),line:S(r),options:n[t]})),...we().map(t=>({...t,line:s("page-your-own-rules"),isOwn:!0}))]}var te=(n,e)=>Object.keys({...n,...e}).filter(t=>n[t]!==e[t]),Z=(n,e)=>!te(n,e).length;function et(n,e){let t=i=>te(i.options,e).length,[o]=ee(n).sort((i,p)=>t(i)-t(p)),r=P(o);return t(o)||(r.current=o),r.current}var tt=(n,e)=>ee(n).some(t=>Z(t.options,e));function nt({catalogue:n,options:e,latest:t,choose:o,children:r}){let i=b(),[p,l]=y(null),m=()=>l(null);function u(c){m(),o(c)}function f(c){Le(),tt(n,t())||Z({...c.options,...t()},c.options)?u(c.options):l(c)}function g(c){confirm(s("page-confirm-delete-rules",{name:c}))&&xe(c),i.changed()}function $({name:c,options:v}){let h={...v,...e};return a`<${E} title=${s("page-keep-your-rules")} close=${m}>
			<p>${s("page-preset-would-undo",{preset:c})}</p>
			${r}
			${!Z(h,e)&&x(s("page-add-preset",{preset:c}),()=>u(h))}
			${x(s("page-start-afresh",{preset:c}),()=>u(v))}
		<//>`}let k=ee(n).map(c=>{let{name:v}=c,h=a`<button type="button" class="delete" aria-label=${s("page-delete-rules",{name:v})}
			onClick=${()=>g(v)}>×</button>`,w=Z(c.options,e);return a`<div class=${w?"primary":""}>
			<button type="button" aria-pressed=${w} aria-description=${c.line} onClick=${()=>f(c)}>
				<bdi>${v}</bdi>
			</button>
			<small>${c.line}</small>
			${c.isOwn&&h}
		</div>`});return a`<div class="rule-cards">${k}</div>${p&&$(p)}`}function ot({catalogue:n,options:e}){let t=b(),[o,r]=y("");if(tt(n,e))return null;function i(){let l=o.trim();if(!Kt.test(l))return t.tell(s("page-rules-need-name"));if(ee(n).some(u=>!u.isOwn&&ve(u.name,l)))return t.tell(s("page-rules-name-is-a-preset",{name:l}));let m=be({name:l,options:e});m&&r(""),t.tell(m?s("page-rules-kept",{name:l}):s("page-too-many-rules"))}function p(l){l.key==="Enter"&&(l.preventDefault(),i())}return a`<div class="naming"><div class="inline">
		<${j} label=${s("page-name-for-rules")} value=${o} set=${r} maxlength=${Ft}
			required=${!1} takesFocus=${!1} onKeyDown=${p} />
		${x(s("page-keep-rules"),i)}
	</div></div>`}function st(n){let{catalogue:e,options:t,preview:o}=n,{name:r,options:i}=et(e,t),p={...n,before:i},l=te(i,t),m=o?.card_values??[],u=m.flatMap(({tabled:k,held:c})=>[k.option,c?.option]),f=k=>!u.includes(k)&&(k in t||k in i||!o?.idle_options.includes(k)),g=e.groups.map(({title:k,options:c},v)=>{let h=c.filter(_=>l.includes(_)).length,w=c.filter(f).map(_=>a`<${Wt} key=${_} form=${p} option=${q(e,_)} />`);return a`<details open=${v===0}>
			<summary>${S(k)} ${h>0&&a`<mark>${s("page-rules-changed",{count:h})}</mark>`}</summary>
			${c.some(_=>u.includes(_))&&a`<${Ce} rows=${m} form=${p} />`}
			${w}
		</details>`}),$=l.length;return a`<details class="house-rules">
		<summary>${s("page-house-rules")} ${$>0&&a`<mark>${s("page-rules-changed-from",{count:$,preset:r})}</mark>`}</summary>
		${g}
	</details>`}function Wt(n){let e=n.form.preview?.idle_options.includes(n.option.name);return a`<div class="rule">
		<div><${Gt} ...${n} />${e&&a`<p class="aside">${s("page-rule-is-idle")}</p>`}</div>
		<${Te} ...${n} />
	</div>`}function Gt({form:n,option:e}){let t=Ae(e),o=Re(n.options,e),r=l=>n.change({[e.name]:l});if(typeof o=="string"){let l=e.values.map(m=>a`<label class="toggle">
				<input type="radio" name=${e.name} checked=${m.value===o} onChange=${()=>r(m.value)} />
				<small>${S(m)}</small>
			</label>`);return a`<div role="radiogroup" aria-label=${t}>${t}${l}</div>`}let i=a`<small>${Q(n.options,e)??S(e)}</small>`;if(typeof o=="boolean")return[K(t,o,r),i];if(e.least!==null){let l=a`<${Oe} form=${n} option=${e} shown=${o} />`;return a`<label class="field"><span>${t}</span>${l}</label>${i}`}let p=e.values.map(({value:l})=>l).sort((l,m)=>Number(l)-Number(m)).map(l=>[l,`${l??s("page-rule-auto")}`]);return[W(t,o,p,r),i]}function Yt({options:n,seats:e,set:t}){let{catalogue:o}=b(),{preview:r,problem:i}=_e(n,e),p=P(null),l=()=>p.current??n;async function m(g){let $=o?.options.filter(({name:c,default:v})=>c in g&&g[c]!==v),k=Object.fromEntries($?.map(({name:c})=>[c,g[c]])??[]);p.current=k,await t(k),p.current===k&&(p.current=null)}if(!o)return null;let u=g=>m({...l(),...g}),f=r&&a`<${J} rules=${r} />`;return a`<${nt} catalogue=${o} latest=${l} options=${n} choose=${m}>${f}<//>
		<${st} catalogue=${o} options=${n} preview=${r} change=${u} />
		${i?a`<${D} words=${i} />`:f}
		<${ot} catalogue=${o} options=${n} />`}var Bt=2e3;function rt({person:n,done:e}){let t=b(),{url:o,endsAt:r,problem:i,makeAnother:p}=lt(n,!1),[l]=y(n.devices.length),m=n.devices.length>l,u=Date.now()>r;if(I(()=>{if(m)return t.tell(s("page-device-added")),e();if(u)return;let k=setInterval(()=>t.online&&t.people.ask({type:"me"}),Bt);return()=>clearInterval(k)},[m,u]),!o)return a`<${it} problem=${i} />`;if(u)return a`<p role="status">${s("page-device-link-expired")}</p>
			${x(s("page-make-another-link"),p,"primary")}`;let f=new Date(r).toLocaleTimeString([],{timeStyle:"short"}),g=a`<code>rummy link ${o}</code>`;return a`<p>${s("page-add-device-how",{time:f})}</p>
		<${ie} link=${o} />
		<p class="aside">${s("page-add-device-by-pasting")}</p>
		<p class="aside">${he("page-add-terminal","command",g)}</p>`}function at({person:n}){let{url:e,problem:t}=lt(n,!0);if(!e)return a`<${it} problem=${t} />`;let o=`${s("page-recovery-file",{name:n.name})}
${e}
`,r=`data:text/plain;charset=utf-8,${encodeURIComponent(o)}`;return a`<p>${s("page-recovery-link-how")}</p>
		<${ie} link=${e} />
		<a class="button" download="rummy-recovery-link.txt" href=${r}>${s("page-save-as-file")}</a>`}function it({problem:n}){let{online:e}=b();return n?a`<${D} words=${n} />`:a`<p role="status">${e?s("page-making-link"):s("page-link-when-online")}</p>`}function lt(n,e){let t=b(),[o,r]=y({url:"",endsAt:1/0,problem:""});async function i(){let[l]=await t.connection.ask({type:"make_link",person:n.id,recovery:e});if(l.type==="error"&&r({...o,url:"",problem:S(l)}),l.type!=="link")return;let m=He(l.url)?new URL(`me#${l.secret}`,document.baseURI).href:l.url;r({url:m,endsAt:Date.now()+1e3*(l.seconds??1/0),problem:""}),await t.people.ask({type:"me"})}let p=P(!1);return I(()=>{p.current||!t.online||(p.current=!0,i())},[t.online]),{...o,makeAnother:i}}var pt={iphone:"page-device-iphone",ipad:"page-device-ipad",android:"page-device-android",mac:"page-device-mac",windows:"page-device-windows",linux:"page-device-linux",terminal:"page-device-terminal",other:"page-device-other"};function Ut({firstPage:n,close:e}){let t=b();return a`<${E} title=${s("page-you")} close=${e}>
		<${ct} firstPage=${n} close=${e} />
		<${B} session=${t} />
	<//>`}function Vt(){let{state:n}=b();return a`<${Se} choose=${t=>se($e(n?.room.code??"",null,t))} /><${ct} />`}function ct({firstPage:n="",close:e}){let t=b(),{people:o}=t,[r]=y(o.current?.id),[i,p]=y(n),[l,m]=y(!1);I(()=>{o.refresh()},[]);let u=o.withId(r);if(!u)return a`<p role="status">${s("goodbye-signed-out")}</p>`;let f=()=>p("");if(i)return a`<${i==="add"?rt:at} person=${u} done=${f} />
			${x(s("page-back"),f)}`;let g=async(w,_)=>{let d=!!t.state,O=await o.ask(w);if(O.type==="error"&&O.code!=="no_such_person")return t.tell(S(O));if(ye(u.id,u.name),d)return se(document.baseURI);e?.(),t.tell(_),await o.refresh()},$=async w=>{if(!t.checkOnline()||!confirm(jt(u,w)))return;let _={type:"sign_out",person:u.id,device:w.id};if(w.is_this)return g(_,s("goodbye-signed-out"));let d=await o.ask(_);d.type==="error"?t.tell(S(d)):m(u.has_recovery_link)},k=()=>{!t.checkOnline()||!confirm(s("page-confirm-forget-me",{name:u.name}))||g({type:"forget_me",person:u.id},s("page-forgotten"))},c=()=>{u.has_recovery_link&&!confirm(s("page-confirm-replace-recovery-link"))||(m(!1),p("recovery"))},v=u.devices.map(w=>a`<${zt} device=${w} signOut=${$} />`),h=u.has_recovery_link?s("page-replace-recovery-link"):s("page-make-recovery-link");return a`<${qt} key=${u.name} person=${u} />
		<h3>${s("page-your-devices")}</h3>
		<ul class="devices">${v}</ul>
		${l&&a`<p role="status">${s("page-replace-if-lost")}</p>`}
		<div class="menu">
			${x(s("page-add-device"),()=>p("add"))}
			${x(h,c)}
		</div>
		<div class="inline">
			<p class="aside">${s("page-forgetting-keeps-games")}</p>
			${x(s("page-forget-me"),k,"small")}
		</div>`}function jt({name:n,devices:e,has_recovery_link:t},o){return e.length>1?s("page-confirm-sign-out",{name:n,device:s(pt[o.kind])}):t?s("page-confirm-sign-out-last"):s("page-confirm-sign-out-for-good")}function qt({person:n}){let e=b(),[t,o]=y(n.name),{problem:r,attempt:i}=V();async function p(){let l=await e.people.ask({type:"set_me",person:n.id,name:t});if(l.type==="error")return S(l);e.tell(s("page-renamed"))}return a`<form onSubmit=${fe(()=>i(p))}>
		<div class="inline rename">
			<${j} label=${s("page-your-name")} value=${t} set=${o} />
			<button>${s("page-change-name")}</button>
		</div>
		<${D} words=${r} />
	</form>`}function zt({device:n,signOut:e}){let[t,o]=[n.added_at,n.seen_at].map(i=>new Date(i*1e3).toLocaleDateString()),r=n.is_this?s("page-this-device"):s("page-device-dates",{added:t,seen:o});return a`<li class="inline">
		<p>${s(pt[n.kind])}<small>${r}</small></p>
		${x(s("page-sign-out"),()=>e(n),"small")}
	</li>`}export{Xe as Figures,Mt as FiguresAtTable,Ct as HowToPlay,Nt as Linking,Lt as PastGames,$t as Review,Yt as RulesChooser,It as SavedGame,Vt as YouAtTable,Ut as YouDialog};
