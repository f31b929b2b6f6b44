/* Made from clients/web by `make page`. For its libraries, see LICENSES.txt. */
import{$ as Pe,A as M,B as U,C as j,D as he,E as ye,F as we,G as P,H as ke,I as ve,J as be,K as xe,L as V,M as _e,N as Se,O as Ae,P as Re,Q as E,R as Le,S as Te,T as q,U as Oe,V as oe,W as Ie,X as Me,Y as z,Z as Q,_ as De,a as h,aa as se,b as O,ba as R,c as te,ca as L,d as H,da as Ee,e as le,ea as Ce,f as a,fa as Ne,g as pe,h as ce,i as b,j as F,k as K,l as ne,m as ue,n as W,o as me,p as $e,q as s,r as _,s as fe,t as G,u as Y,v as de,w as A,x as B,y as v,z as ge}from"./page.js";function ct(){let{room:n,game:e}=A(),[t]=h(n.games),o=R({type:"review"}),r=o.replies?.[0];if(!r)return a`<${Fe} asking=${o} />`;let i=e&&t===n.games,p=a`<h3>${s("page-game-number",{game:t})}</h3>`;return a`${!i&&p}
		<p role="status">${Ke(r)}</p>
		<${We} review=${r} handLabel=${s("page-your-hand")} />`}function He({game:n,hand:e,seat:t,name:o}){let r=R({type:"review",game:n,hand:e,seat:t}),i=r.replies?.[0];if(!i)return a`<${Fe} asking=${r} />`;let p=i.lessons.length?s("page-review-lessons-of",{hand:e,name:o}):Ke(i);return a`<p role="status">${p}</p>
		<${We} review=${i} handLabel=${s("page-held")} />`}function Fe({asking:n}){return a`<${L}
		asking=${n}
		working=${s("page-reviewing")}
		offline=${s("page-review-when-online")}
	/>`}function Ke({hand:n,lessons:e}){return e.length===0?s("page-review-no-lessons",{hand:n}):s("page-review-lessons",{hand:n})}function We({review:n,handLabel:e}){let t=n.lessons.map(o=>a`<li>
			<b>${_(o)}</b>
			<${oe} label=${e} cards=${o.hand} />
			<${oe} label=${s("page-the-pile")} cards=${o.pile} />
		</li>`);return a`<ul class="tallies">${t}</ul>`}var S={left:42,right:268,top:16,bottom:166},D={x:296,radius:9,spacing:19},ut=14,mt=6,$t=["none","8 4","2 3","12 3 2 3","4 4","14 4","2 7","8 3 2 3 2 3"];function Ge({lines:n,sheet:{target:e,sides:t,game_hands:o}}){let r=ft(n,t),i=r.flatMap(d=>d.totals),[p,l]=[Math.min(...i),Math.max(e??1,...i)],c=e??l,m=d=>S.left+(S.right-S.left)*d/n.length,f=d=>S.top+(S.bottom-S.top)*(l-d)/(l-p),$=[c,0,p,Math.round(c/2)].filter((d,T,N)=>N.slice(0,T).every(Z=>Math.abs(f(Z)-f(d))>ut)).map(d=>a`<path class=${d===e?"target":"level"} d="M${S.left} ${f(d)}H${S.right}" />
			<text x=${S.left-5} y=${f(d)} text-anchor="end">${E(d)}</text>`),x=Math.ceil(n.length/mt),u=n.filter(({hand:d})=>d%x===0).map(({hand:d})=>a`<text x=${m(d)} y=${S.bottom+16}>${d}</text>`),k=dt(r.map(d=>f(d.final))),y=r.map(({side:d,totals:T,final:N},Z)=>{let it=T.map((lt,pt)=>`${m(pt)},${f(lt)}`).join(" "),ee=k[Z];return a`<g class="seat${d}">
			<polyline points=${it} stroke-dasharray=${$t[d]} />
			<path d="M${S.right} ${f(N)}L${D.x-D.radius} ${ee}" />
			<circle cx=${D.x} cy=${ee} r=${D.radius} />
			<text x=${D.x} y=${ee}>${d+1}</text>
		</g>`}),w=r.map(({side:d,names:T,final:N})=>a`<li>
			<i class="seat${d}" aria-hidden="true">${d+1}</i><span>${me(T)}</span><b>${E(N)}</b>
		</li>`),I=e?s("page-race-to",{target:E(e)}):s("page-race-of",{hands:o});return a`<figure class="chart">
		<figcaption>${I}</figcaption>
		<svg viewBox="0 0 312 192" role="img" aria-label=${s("page-chart-described")}>
			${$}
			<text x="22" y=${S.bottom+16}>${s("page-hand-column")}</text>
			${u}${y}
		</svg>
		<ol>${w}</ol>
	</figure>`}function ft(n,e){let t=n[n.length-1];return[...new Set(e)].map(r=>{let i=e.indexOf(r);return{side:r,names:t.players.filter((p,l)=>e[l]===r),totals:[0,...n.map(p=>p.score.totals[i])],final:t.score.totals[i]}}).sort((r,i)=>i.final-r.final)}function dt(n){let e=-1/0;return n.map((t,o)=>{let r=S.bottom-D.spacing*(n.length-1-o);return e=Math.min(Math.max(t,e+D.spacing),r),e})}var Ye=[{unit:"hand",by:-1,sign:"|\u2039",label:"page-previous-hand",key:"PageUp"},{unit:"turn",by:-1,sign:"\u2039\u2039",label:"page-previous-turn",key:"Shift+ArrowLeft"},{unit:"step",by:-1,sign:"\u2039",label:"page-previous-step",key:"ArrowLeft"},{unit:"step",by:1,sign:"\u203A",label:"page-next-step",key:"ArrowRight"},{unit:"turn",by:1,sign:"\u203A\u203A",label:"page-next-turn",key:"Shift+ArrowRight"},{unit:"hand",by:1,sign:"\u203A|",label:"page-next-hand",key:"PageDown"}],gt={hand:"page-hand-column",turn:"page-unit-turn",step:"page-unit-step"};function Be({ask:n,lines:e,hand:t,chooseHand:o}){let{asking:r,positions:i}=ht(n,t),[p,l]=h(0),c=i.length-1,m=Math.min(p,c);function f({unit:y,by:w}){let I=i.length>0&&m===(w<0?0:c);y!=="hand"&&!I?i.length>0&&l(y==="step"?m+w:wt(i,m,w)):e[t-1+w]?(o(t+w),l(y!=="hand"&&w<0?1/0:0)):l(w<0?0:1/0)}kt(f);let g=e[t-1],$=i[m],x=a`<${L}
		asking=${r}
		working=${s("page-fetching-replay")}
		offline=${s("page-replay-when-online")}
	/>`,u=y=>$?.events.map(w=>Re(g.players,w,y)).join(" "),k=Ye.map(y=>a`<button type="button" aria-label=${s(y.label)} aria-keyshortcuts=${y.key}
			onClick=${()=>f(y)}
		><b>${y.sign}</b><small>${s(gt[y.unit])}</small></button>`);return a`<div class="face-up scroll" tabindex="0" role="group" aria-label=${s("page-all-cards")}>
			${$?a`<${vt} position=${$} line=${g} isOver=${m===c} />`:x}
		</div>
		<p class="told" aria-hidden="true">${u(void 0)}</p>
		<p class="unseen" role="status">${u($e)}</p>
		<label class="place">
			${s("page-hand-of-hands",{hand:t,hands:e.length})}
			<input type="range" max=${c} value=${m} onInput=${pe(y=>l(Number(y)))} />
		</label>
		<div class="steps">${k}</div>`}function ht(n,e){let[t,o]=h(e),r=R({type:"replay",hand:t},`${t}`,n),i=r.replies??[],p=i[0]?.hand===t||!!r.refusal;te(()=>{p&&o(e)},[p,e]);let l=le(()=>yt(i.flatMap(c=>c.steps)),[i[0]]);return{asking:r,positions:i[0]?.hand===e?l:[]}}function yt(n){let e=[];for(let t of n){let o=e[e.length-1];e.push({...t,hands:t.hands.map((r,i)=>r??o.hands[i]),melds:t.melds.map((r,i)=>r??o.melds[i]),pile:t.pile??o.pile})}return e}function wt(n,e,t){let o=e+t;for(;n[o+1]&&n[o-1]?.turn===n[o].turn;)o+=t;return o}function kt(n){te(()=>{function e(t){let o=t.shiftKey?`Shift+${t.key}`:t.key,r=Ye.find(({key:i})=>i===o);!r||t.altKey||t.ctrlKey||t.metaKey||(t.preventDefault(),n(r))}return addEventListener("keydown",e),()=>removeEventListener("keydown",e)})}function vt({position:n,line:e,isOver:t}){let{hands:o,melds:r,pile:i,stock:p,next_card:l,turn:c}=n,m=o.map((g,$)=>a`<li aria-current=${!t&&$===c}>
			<span><i class="seat${$}" aria-hidden="true">${$+1}</i><bdi>${e.players[$]}</bdi></span>
			${B(g)}
			${t&&a`<b>${Le(e.score.hand_scores[$])}</b>`}
		</li>`),f=r.map(g=>a`<div class="meld" role="img" aria-label=${Ne(g,$=>e.players[$])}>
			${Ce(g,$=>$+1)}
		</div>`);return a`<ul>${m}</ul>
		<p>
			<span>${s("page-stock-of",{count:p})}</span>${l&&B([l])}
			<span>${s("page-pile")}</span>${B(i)}
		</p>
		<div class="felt" data-cropped>${f}</div>`}function C({children:n,...e}){return a`<${P} ...${e}>${n}<${Y} session=${v()} /><//>`}function Ue({past:n}){let{session:e}=A(),t=r=>e.connection.ask({...r,game:n.game}),o=!e.welcome?.token;return a`<p class="aside">${n.ended_at!==null&&W(n.ended_at)}</p>
		<${re} ask=${t} past=${n} isWatcher=${o} working=${s("page-fetching-scores")} />`}function re({ask:n,working:e,past:t,isWatcher:o}){let r=R({type:"sheet"},"",n),[i,p]=h(1),[l,c]=h(""),m=r.replies;if(!m)return a`<${L} asking=${r} working=${e} offline=${s("page-scores-when-online")} />`;let f=m.flatMap(w=>w.hands),g=f[f.length-1],$=f[i-1],x=()=>c(""),u=!o&&a`<div class="buttons ways-in">
		${b(s("page-replay-hand",{hand:i}),()=>c("replay"),"primary")}
		${t&&b(s("page-review-hand",{hand:i}),()=>c("review"))}
	</div>`,k=a`<${C} title=${s("page-replay")} kind="replay" close=${x}>
		<${Be} ask=${n} lines=${f} hand=${i} chooseHand=${p} />
	<//>`,y=a`<${C} title=${s("page-review")} close=${x}>
		<${bt} past=${t} line=${$} />
	<//>`;return a`<p class="outcome">
			${g.score.winners?q(g.score.winners,g.players):s("page-game-unfinished")}
		</p>
		${u}
		<${Ge} lines=${f} sheet=${m[0]} />
		<${Ee} lines=${f} shownHand=${i} choose=${p} />
		${t&&a`<${Te} number=${t.game} />`}
		<h3>${s("page-hand-number",{hand:i})}</h3>
		${u}
		<${Oe} names=${$.players} score=${$.score} />
		${l==="replay"&&k}${l==="review"&&y}`}function bt({past:n,line:e}){let t=n.people.indexOf(A().state.player),[o,r]=h(Math.max(t,0)),i=e.players[o],p=K(s("page-review-of"),o,[...e.players.entries()],r);return a`<div class="game-choice">${p}</div>
		<${He} key=${o} game=${n.game} hand=${e.hand} seat=${o} name=${i} />`}var xt=20;function _t(){let{room:n,game:e}=A(),t=e&&!e.winners?n.games-1:n.games,[o,r]=h(null);if(t===0)return a`<p>${s("page-no-past-games")}</p>`;let i=o&&a`<${C} title=${s("page-game-number",{game:o.game})} close=${()=>r(null)}>
			<${Ue} past=${o} />
		<//>`;return a`<div class="past-games"><${je} key=${t} before=${t+1} open=${r} /></div>
		${i}`}function je({before:n,open:e}){let t=R({type:"games",before:n,limit:xt}),[o,r]=h(!1),i=t.replies?.flatMap(c=>c.games);if(!i)return a`<${L}
			asking=${t}
			working=${s("page-fetching-scores")}
			offline=${s("page-scores-when-online")}
		/>`;let p=i.at(-1)?.game??1,l=o?a`<${je} before=${p} open=${e} />`:b(s("page-older-games"),()=>r(!0));return[i.map(c=>a`<${St} past=${c} open=${e} />`),p>1&&l]}function St({past:n,open:e}){let{game:t,ended_at:o,hand_count:r,players:i,winners:p}=n;return a`<button type="button" onClick=${()=>e(n)}>
		<small>${o!==null&&W(o)}</small>
		${q(p,i)}
		<small>${s("page-past-game",{game:t,hands:r,names:i})}</small>
	</button>`}var ae=2970,At=32;function Rt({file:n,close:e}){let{connection:t}=v(),[o]=h(()=>new ie(t,n));return O(()=>()=>o.abandon(),[]),a`<${C} title=${s("page-saved-game")} close=${e}>
		<p class="aside"><bdi>${n.name}</bdi></p>
		<${re} ask=${o.ask} working=${s("page-opening-file")} />
	<//>`}var ie=class{#e=!1;#t=!0;#n=null;constructor(e,t){this.connection=e,this.file=t}ask=async e=>{for(;this.#t;){let t=this.#e,o=await(t?this.connection.ask({...e,saved:!0}):this.#o()),r=Ve(o);if(r?.code==="no_upload")this.#e=!1;else if(r||t)return o}return[]};abandon(){this.#t=!1}#o(){return this.#n??=this.#s().catch(()=>[Lt()]).finally(()=>{this.#n=null}),this.#n}async#s(){let e=0;do{let t=e+ae*(e?At:1),o=new Uint8Array(await this.file.slice(e,t).arrayBuffer());if(!this.#t)return[];let r=await Promise.all(this.#r(e,o)),i=Ve(r.flat());if(i)return[i];e=t}while(e<this.file.size);return this.#e=!0,[]}*#r(e,t){for(let o=0;o===0||o<t.length;o+=ae){let r=btoa(String.fromCharCode(...t.subarray(o,o+ae)));yield this.connection.ask({type:"upload",size:this.file.size,offset:e+o,data:r})}}},Ve=n=>n.find(e=>e.type==="error"),Lt=()=>({type:"error",code:"bad_record",message:s("page-file-unreadable")});function Tt(){return a`<${qe} person=${A().session.people.seatOwner?.id} />`}function qe({person:n}){let e=R({type:"figures",person:n}),t=e.replies?.[0];if(!t)return a`<${L}
			asking=${e}
			working=${s("page-fetching-scores")}
			offline=${s("page-scores-when-online")}
		/>`;let{overall:o,spells:r}=t;return a`${o?.games?a`<${Ot} against=${t.against} overall=${o} />`:a`<p>${s("page-no-game-counted")}</p>`}
		<p>${s("figures-reviews",{count:o?.reviewed??0,lost:o?.mean_lost??0})}</p>
		${r.length>1&&a`<${It} spells=${r} />`}
		<p class="aside">${s("figures-what-counts")}</p>`}function Ot({against:n,overall:e}){let t=n.map(({opposition:r,games:i,wins:p})=>[s("figures-opposition",{kind:r}),i,p]),o={count:e.hands,mean:e.mean_hand,best:e.best_hand};return a`${ze(["figures-against","figures-games","figures-wins"],t)}
		<p>${s("figures-hands",o)}</p>`}function It({spells:n}){function e(o,r){let i=o[r],p=Math.max(1,...n.map(l=>l[r]??0));return i!==null&&a`<b class=${r} style="--share: ${Math.max(0,i)/p}">${E(i)}</b>`}let t=n.map(o=>[new Date(1e3*o.since).toLocaleDateString(void 0,{dateStyle:"medium"}),o.games,o.wins,e(o,"mean_hand"),e(o,"mean_lost")]);return ze(["figures-from","figures-games","figures-wins","figures-mean-hand","figures-lost"],t)}function ze(n,e){let t=e.map(([o,...r])=>a`<tr><th scope="row">${o}</th>${r.map(i=>a`<td>${i}</td>`)}</tr>`);return a`<table class="standings own-figures">
		<thead><tr>${n.map(o=>a`<th scope="col">${s(o)}</th>`)}</tr></thead>
		<tbody>${t}</tbody>
	</table>`}function J({name:n}){let{session:e,room:t}=A();return e.catalogue&&` ${z(t.options,V(e.catalogue,n))}`}function Mt(){return a`<p>${s("page-how-to-score")}</p>
		<ol class="words">
			<li>
				${G("page-how-to-draw")}
				<${J} name="top_take" />
			</li>
			<li>
				${G("page-how-to-meld")}
				<${J} name="ace_runs" />
				<${J} name="meld_before_lay_off" />
			</li>
			<li>${G("page-how-to-discard")}</li>
		</ol>
		<p><${J} name="stock_out" /></p>
		<h3>${s("group-values")}</h3>
		<${De} />
		<h3>${s("page-at-this-table")}</h3>
		<${Q} rules=${A().room} />
		<${Ie} />
		<p>${s("page-how-to-read-figures")}</p>
		<h3>${s("page-controls")}</h3>
		<p>${s("page-how-to-tap")}</p>
		<p>${s("page-how-to-use-keys")}</p>`}function Dt({secret:n}){let{people:e,connection:t}=v(),[o,r]=h(null);async function i(){await e.ready;let[l]=await t.ask({type:"peek_link",secret:n});r(l)}O(()=>{i()},[]);let p=o?.type==="link_offer"?s("page-not-now"):s("page-home");return a`<${ge}>
		${!o&&a`<p role="status">${s("page-checking-link")}</p>`}
		${o?.type==="error"&&a`<p role="alert">${_(o)}</p>`}
		${o?.type==="link_offer"&&a`<${Pt} secret=${n} offer=${o} />`}
		${b(p,()=>e.showDeviceLink(null))}
	<//>`}function Pt({secret:n,offer:e}){let t=v(),{people:o}=t,{name:r}=e,[i,p]=h(null),[l]=h(!!o.withId(e.person)),{problem:c,attempt:m}=U();async function f(){let u=await o.ask({type:"use_link",secret:n,merged:i});if(u.type==="error")return _(u);o.chosen=e.person,o.showDeviceLink(null),t.tell(s("page-device-linked",{name:r}))}function g(u){let k=s("page-merge-me",{other:u.name,name:r});return F(k,i===u.id,y=>p(y?u.id:null))}let $=o.all.filter(({id:u,devices:k})=>u!==e.person&&k.length===1),x=e.recovery?s("page-recovery-link-of",{name:r}):s("page-link-of",{name:r});return a`<h2>${x}</h2>
		<p>${l?s("page-already-this-device",{name:r}):s("page-link-would-add",{name:r})}</p>
		<p class="problem">${s("page-only-your-own-link")}</p>
		${$.map(g)}
		<${M} words=${c} />
		${b(s("page-yes-i-am",{name:r}),()=>m(f),"primary")}`}function Qe({form:n}){let{catalogue:e,options:t,preview:o}=n,r=o?.card_values??[],i=r.flatMap(({tabled:l,held:c})=>[l.option,c?.option]),p=l=>!i.includes(l)&&(l in t||!o?.idle_options.includes(l));return e.groups.map(({title:l,options:c},m)=>{let f=c.filter($=>$ in t).length,g=c.filter(p).map($=>a`<${Et} key=${$} form=${n} option=${V(e,$)} />`);return a`<details open=${m===0}>
			<summary>${_(l)} ${f>0&&a`<mark>${s("page-rules-changed",{count:f})}</mark>`}</summary>
			${c.some($=>i.includes($))&&a`<${Me} rows=${r} form=${n} />`}
			${g}
		</details>`})}function Et(n){let e=n.form.preview?.idle_options.includes(n.option.name);return a`<div class="rule">
		<div><${Ct} ...${n} />${e&&a`<p class="aside">${s("page-rule-is-idle")}</p>`}</div>
		<${Se} ...${n} />
	</div>`}function Ct({form:n,option:e}){let t=be(e),o=xe(n.options,e),r=l=>n.change({[e.name]:l});if(typeof o=="string"){let l=e.values.map(c=>a`<label class="toggle">
				<input type="radio" name=${e.name} checked=${c.value===o} onChange=${()=>r(c.value)} />
				<small>${_(c)}</small>
			</label>`);return a`<div role="radiogroup" aria-label=${t}>${t}${l}</div>`}let i=a`<small>${z(n.options,e)??_(e)}</small>`;if(typeof o=="boolean")return[F(t,o,r),i];if(e.least!==null){let l=a`<${Ae} form=${n} option=${e} shown=${o} />`;return a`<label class="field"><span>${t}</span>${l}</label>${i}`}let p=e.values.map(({value:l})=>l).sort((l,c)=>Number(l)-Number(c)).map(l=>[l,`${l??s("page-rule-auto")}`]);return[K(t,o,p,r),i]}var Nt=24;function Je({presets:n,preset_texts:e}){return[...e.map(({name:t,title:o,line:r})=>({name:_(o),line:_(r),options:n[t]})),...he().map(t=>({...t,line:s("page-your-own-rules"),isOwn:!0}))]}var X=(n,e)=>Object.keys({...n,...e}).every(t=>n[t]===e[t]),Xe=(n,e)=>Je(n).some(t=>X(t.options,e));function Ze({catalogue:n,options:e,latest:t,choose:o,children:r}){let i=v(),[p,l]=h(null),c=()=>l(null);function m(u){c(),o(u)}function f(u){_e(),Xe(n,t())||X({...u.options,...t()},u.options)?m(u.options):l(u)}function g(u){confirm(s("page-confirm-delete-rules",{name:u}))&&we(u),i.changed()}function $({name:u,options:k}){let y={...k,...e};return a`<${P} title=${s("page-keep-your-rules")} close=${c}>
			<p>${s("page-preset-would-undo",{preset:u})}</p>
			${r}
			${!X(y,e)&&b(s("page-add-preset",{preset:u}),()=>m(y))}
			${b(s("page-start-afresh",{preset:u}),()=>m(k))}
		<//>`}let x=Je(n).map(u=>{let{name:k}=u,y=a`<button type="button" class="delete" aria-label=${s("page-delete-rules",{name:k})}
			onClick=${()=>g(k)}>×</button>`,w=X(u.options,e);return a`<div class=${w?"primary":""}>
			<button type="button" aria-pressed=${w} aria-description=${u.line} onClick=${()=>f(u)}>
				<bdi>${k}</bdi>
			</button>
			<small>${u.line}</small>
			${u.isOwn&&y}
		</div>`});return a`<div class="rule-cards">${x}</div>${p&&$(p)}`}function et({catalogue:n,options:e}){let t=v(),[o,r]=h("");if(Xe(n,e))return null;function i(){let l=o.trim();if(!l)return t.tell(s("page-rules-need-name"));let c=ye({name:l,options:e});c&&r(""),t.tell(c?s("page-rules-kept",{name:l}):s("page-too-many-rules"))}function p(l){l.key==="Enter"&&(l.preventDefault(),i())}return a`<div class="naming"><div class="inline">
		<${j} label=${s("page-name-for-rules")} value=${o} set=${r} maxlength=${Nt}
			required=${!1} takesFocus=${!1} onKeyDown=${p} />
		${b(s("page-keep-rules"),i)}
	</div></div>`}function Ht({options:n,seats:e,set:t}){let{catalogue:o}=v(),{preview:r,problem:i}=ve(n,e),p=H(null),l=()=>p.current??n;async function c(g){let $=o?.options.filter(({name:u,default:k})=>u in g&&g[u]!==k),x=Object.fromEntries($?.map(({name:u})=>[u,g[u]])??[]);p.current=x,await t(x),p.current===x&&(p.current=null)}if(!o)return null;let m=g=>c({...l(),...g}),f=r&&a`<${Q} rules=${r} />`;return a`<${Ze} catalogue=${o} latest=${l} options=${n} choose=${c}>${f}<//>
		<details class="house-rules">
			<summary>${s("page-house-rules")}</summary>
			<${Qe} form=${{catalogue:o,options:n,preview:r,change:m}} />
		</details>
		${i?a`<${M} words=${i} />`:f}
		<${et} catalogue=${o} options=${n} />`}var Ft=2e3;function tt({person:n,done:e}){let t=v(),{url:o,endsAt:r,problem:i,makeAnother:p}=st(n,!1),[l]=h(n.devices.length),c=n.devices.length>l,m=Date.now()>r;if(O(()=>{if(c)return t.tell(s("page-device-added")),e();if(m)return;let x=setInterval(()=>t.online&&t.people.ask({type:"me"}),Ft);return()=>clearInterval(x)},[c,m]),!o)return a`<${ot} problem=${i} />`;if(m)return a`<p role="status">${s("page-device-link-expired")}</p>
			${b(s("page-make-another-link"),p,"primary")}`;let f=new Date(r).toLocaleTimeString([],{timeStyle:"short"}),g=a`<code>rummy link ${o}</code>`;return a`<p>${s("page-add-device-how",{time:f})}</p>
		<${se} link=${o} />
		<p class="aside">${s("page-add-device-by-pasting")}</p>
		<p class="aside">${fe("page-add-terminal","command",g)}</p>`}function nt({person:n}){let{url:e,problem:t}=st(n,!0);if(!e)return a`<${ot} problem=${t} />`;let o=`${s("page-recovery-file",{name:n.name})}
${e}
`,r=`data:text/plain;charset=utf-8,${encodeURIComponent(o)}`;return a`<p>${s("page-recovery-link-how")}</p>
		<${se} link=${e} />
		<a class="button" download="rummy-recovery-link.txt" href=${r}>${s("page-save-as-file")}</a>`}function ot({problem:n}){let{online:e}=v();return n?a`<${M} words=${n} />`:a`<p role="status">${e?s("page-making-link"):s("page-link-when-online")}</p>`}function st(n,e){let t=v(),[o,r]=h({url:"",endsAt:1/0,problem:""});async function i(){let[l]=await t.connection.ask({type:"make_link",person:n.id,recovery:e});if(l.type==="error"&&r({...o,url:"",problem:_(l)}),l.type!=="link")return;let c=Pe(l.url)?new URL(`me#${l.secret}`,document.baseURI).href:l.url;r({url:c,endsAt:Date.now()+1e3*(l.seconds??1/0),problem:""}),await t.people.ask({type:"me"})}let p=H(!1);return O(()=>{p.current||!t.online||(p.current=!0,i())},[t.online]),{...o,makeAnother:i}}var rt={iphone:"page-device-iphone",ipad:"page-device-ipad",android:"page-device-android",mac:"page-device-mac",windows:"page-device-windows",linux:"page-device-linux",terminal:"page-device-terminal",other:"page-device-other"};function Kt({firstPage:n,close:e}){let t=v();return a`<${P} title=${s("page-you")} close=${e}>
		<${at} firstPage=${n} close=${e} />
		<${Y} session=${t} />
	<//>`}function Wt(){let{state:n}=v();return a`<${ke} choose=${t=>ne(ue(n?.room.code??"",null,t))} /><${at} />`}function at({firstPage:n="",close:e}){let t=v(),{people:o}=t,[r]=h(o.current?.id),[i,p]=h(n),[l,c]=h(!1);O(()=>{o.refresh()},[]);let m=o.withId(r);if(!m)return a`<p role="status">${s("goodbye-signed-out")}</p>`;let f=()=>p("");if(i)return a`<${i==="add"?tt:nt} person=${m} done=${f} />
			${b(s("page-back"),f)}`;let g=async(w,I)=>{let d=!!t.state,T=await o.ask(w);if(T.type==="error"&&T.code!=="no_such_person")return t.tell(_(T));if(de(m.id,m.name),d)return ne(document.baseURI);e?.(),t.tell(I),await o.refresh()},$=async w=>{if(!t.checkOnline()||!confirm(Gt(m,w)))return;let I={type:"sign_out",person:m.id,device:w.id};if(w.is_this)return g(I,s("goodbye-signed-out"));let d=await o.ask(I);d.type==="error"?t.tell(_(d)):c(m.has_recovery_link)},x=()=>{!t.checkOnline()||!confirm(s("page-confirm-forget-me",{name:m.name}))||g({type:"forget_me",person:m.id},s("page-forgotten"))},u=()=>{m.has_recovery_link&&!confirm(s("page-confirm-replace-recovery-link"))||(c(!1),p("recovery"))},k=m.devices.map(w=>a`<${Bt} device=${w} signOut=${$} />`),y=m.has_recovery_link?s("page-replace-recovery-link"):s("page-make-recovery-link");return a`<${Yt} key=${m.name} person=${m} />
		<h3>${s("page-your-devices")}</h3>
		<ul class="devices">${k}</ul>
		${l&&a`<p role="status">${s("page-replace-if-lost")}</p>`}
		<div class="menu">
			${b(s("page-add-device"),()=>p("add"))}
			${b(y,u)}
		</div>
		<div class="inline">
			<p class="aside">${s("page-forgetting-keeps-games")}</p>
			${b(s("page-forget-me"),x,"small")}
		</div>`}function Gt({name:n,devices:e,has_recovery_link:t},o){return e.length>1?s("page-confirm-sign-out",{name:n,device:s(rt[o.kind])}):t?s("page-confirm-sign-out-last"):s("page-confirm-sign-out-for-good")}function Yt({person:n}){let e=v(),[t,o]=h(n.name),{problem:r,attempt:i}=U();async function p(){let l=await e.people.ask({type:"set_me",person:n.id,name:t});if(l.type==="error")return _(l);e.tell(s("page-renamed"))}return a`<form onSubmit=${ce(()=>i(p))}>
		<div class="inline rename">
			<${j} label=${s("page-your-name")} value=${t} set=${o} />
			<button>${s("page-change-name")}</button>
		</div>
		<${M} words=${r} />
	</form>`}function Bt({device:n,signOut:e}){let[t,o]=[n.added_at,n.seen_at].map(i=>new Date(i*1e3).toLocaleDateString()),r=n.is_this?s("page-this-device"):s("page-device-dates",{added:t,seen:o});return a`<li class="inline">
		<p>${s(rt[n.kind])}<small>${r}</small></p>
		${b(s("page-sign-out"),()=>e(n),"small")}
	</li>`}export{qe as Figures,Tt as FiguresAtTable,Mt as HowToPlay,Dt as Linking,_t as PastGames,ct as Review,Ht as RulesChooser,Rt as SavedGame,Wt as YouAtTable,Kt as YouDialog};
