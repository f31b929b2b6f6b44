/* Made from clients/web by `make page`. For its libraries, see LICENSES.txt. */
import{$ as ee,A as B,B as U,C as $e,D as fe,E as de,F as C,G as ge,H as he,I as ye,J as ke,K as we,L as ve,M as be,N as xe,O as Se,P as E,Q as _e,R as Ae,S as j,T as Re,U as Z,V as Te,W as Le,X as Oe,Y as q,Z as Me,_ as Ie,a as h,aa as _,b as O,ba as R,c as J,ca as Pe,d as F,da as De,e as se,ea as Ce,f as a,g as re,h as ae,i as x,j as K,k as Y,l as X,m as ie,n as G,o as le,p as pe,q as s,r as v,s as ce,t as W,u as ue,v as T,w as I,x as b,y as me,z as P}from"./page.js";function lt(){let{room:t,game:e}=T(),[n]=h(t.games),o=_({type:"review"}),r=o.replies?.[0];if(!r)return a`<${Ne} asking=${o} />`;let i=e&&n===t.games,p=a`<h3>${s("page-game-number",{game:n})}</h3>`;return a`${!i&&p}
		<p role="status">${He(r)}</p>
		<${Fe} review=${r} handLabel=${s("page-your-hand")} />`}function Ee({game:t,hand:e,seat:n,name:o}){let r=_({type:"review",game:t,hand:e,seat:n}),i=r.replies?.[0];if(!i)return a`<${Ne} asking=${r} />`;let p=i.lessons.length?s("page-review-lessons-of",{hand:e,name:o}):He(i);return a`<p role="status">${p}</p>
		<${Fe} review=${i} handLabel=${s("page-held")} />`}function Ne({asking:t}){return a`<${R}
		asking=${t}
		working=${s("page-reviewing")}
		offline=${s("page-review-when-online")}
	/>`}function He({hand:t,lessons:e}){return e.length===0?s("page-review-no-lessons",{hand:t}):s("page-review-lessons",{hand:t})}function Fe({review:t,handLabel:e}){let o=(t.praise?[...t.lessons,t.praise]:t.lessons).map(r=>a`<li>
			<b>${v(r)}</b>
			<${Z} label=${e} cards=${r.hand} />
			<${Z} label=${s("page-the-pile")} cards=${r.pile} />
			<${pt} melds=${r.melds} />
		</li>`);return a`<ul class="tallies">${o}</ul>`}function pt({melds:t}){return t.length===0?null:a`<p><span>${s("page-review-table")}</span><span class="melds-then">${t.map(I)}</span></p>`}var A={left:42,right:268,top:16,bottom:166},D={x:296,radius:9,spacing:19},ct=14,ut=6,mt=["none","8 4","2 3","12 3 2 3","4 4","14 4","2 7","8 3 2 3 2 3"];function Ke({lines:t,sheet:{target:e,sides:n,game_hands:o}}){let r=$t(t,n),i=r.flatMap(d=>d.totals),[p,l]=[Math.min(...i),Math.max(e??1,...i)],c=e??l,m=d=>A.left+(A.right-A.left)*d/t.length,f=d=>A.top+(A.bottom-A.top)*(l-d)/(l-p),$=[c,0,p,Math.round(c/2)].filter((d,L,H)=>H.slice(0,L).every(z=>Math.abs(f(z)-f(d))>ct)).map(d=>a`<path class=${d===e?"target":"level"} d="M${A.left} ${f(d)}H${A.right}" />
			<text x=${A.left-5} y=${f(d)} text-anchor="end">${E(d)}</text>`),S=Math.ceil(t.length/ut),u=t.filter(({hand:d})=>d%S===0).map(({hand:d})=>a`<text x=${m(d)} y=${A.bottom+16}>${d}</text>`),w=ft(r.map(d=>f(d.final))),y=r.map(({side:d,totals:L,final:H},z)=>{let rt=L.map((at,it)=>`${m(it)},${f(at)}`).join(" "),Q=w[z];return a`<g class="seat${d}">
			<polyline points=${rt} stroke-dasharray=${mt[d]} />
			<path d="M${A.right} ${f(H)}L${D.x-D.radius} ${Q}" />
			<circle cx=${D.x} cy=${Q} r=${D.radius} />
			<text x=${D.x} y=${Q}>${d+1}</text>
		</g>`}),k=r.map(({side:d,names:L,final:H})=>a`<li>
			<i class="seat${d}" aria-hidden="true">${d+1}</i><span>${le(L)}</span><b>${E(H)}</b>
		</li>`),M=e?s("page-race-to",{target:E(e)}):s("page-race-of",{hands:o});return a`<figure class="chart">
		<figcaption>${M}</figcaption>
		<svg viewBox="0 0 312 192" role="img" aria-label=${s("page-chart-described")}>
			${$}
			<text x="22" y=${A.bottom+16}>${s("page-hand-column")}</text>
			${u}${y}
		</svg>
		<ol>${k}</ol>
	</figure>`}function $t(t,e){let n=t[t.length-1];return[...new Set(e)].map(r=>{let i=e.indexOf(r);return{side:r,names:n.players.filter((p,l)=>e[l]===r),totals:[0,...t.map(p=>p.score.totals[i])],final:n.score.totals[i]}}).sort((r,i)=>i.final-r.final)}function ft(t){let e=-1/0;return t.map((n,o)=>{let r=A.bottom-D.spacing*(t.length-1-o);return e=Math.min(Math.max(n,e+D.spacing),r),e})}var Ye=[{unit:"hand",by:-1,sign:"|\u2039",label:"page-previous-hand",key:"PageUp"},{unit:"turn",by:-1,sign:"\u2039\u2039",label:"page-previous-turn",key:"Shift+ArrowLeft"},{unit:"step",by:-1,sign:"\u2039",label:"page-previous-step",key:"ArrowLeft"},{unit:"step",by:1,sign:"\u203A",label:"page-next-step",key:"ArrowRight"},{unit:"turn",by:1,sign:"\u203A\u203A",label:"page-next-turn",key:"Shift+ArrowRight"},{unit:"hand",by:1,sign:"\u203A|",label:"page-next-hand",key:"PageDown"}],dt={hand:"page-hand-column",turn:"page-unit-turn",step:"page-unit-step"};function Ge({ask:t,lines:e,hand:n,chooseHand:o}){let{asking:r,positions:i}=gt(t,n),[p,l]=h(0),c=i.length-1,m=Math.min(p,c);function f({unit:y,by:k}){let M=i.length>0&&m===(k<0?0:c);y!=="hand"&&!M?i.length>0&&l(y==="step"?m+k:yt(i,m,k)):e[n-1+k]?(o(n+k),l(y!=="hand"&&k<0?1/0:0)):l(k<0?0:1/0)}kt(f);let g=e[n-1],$=i[m],S=a`<${R}
		asking=${r}
		working=${s("page-fetching-replay")}
		offline=${s("page-replay-when-online")}
	/>`,u=y=>$?.events.map(k=>Se(g.players,k,y)).join(" "),w=Ye.map(y=>a`<button type="button" aria-label=${s(y.label)} aria-keyshortcuts=${y.key}
			onClick=${()=>f(y)}
		><b>${y.sign}</b><small>${s(dt[y.unit])}</small></button>`);return a`<div class="face-up scroll" tabindex="0" role="group" aria-label=${s("page-all-cards")}>
			${$?a`<${wt} position=${$} line=${g} isOver=${m===c} />`:S}
		</div>
		<p class="told" aria-hidden="true">${u(void 0)}</p>
		<p class="unseen" role="status">${u(pe)}</p>
		<label class="place">
			${s("page-hand-of-hands",{hand:n,hands:e.length})}
			<input type="range" max=${c} value=${m} onInput=${re(y=>l(Number(y)))} />
		</label>
		<div class="steps">${w}</div>`}function gt(t,e){let[n,o]=h(e),r=_({type:"replay",hand:n},`${n}`,t),i=r.replies??[],p=i[0]?.hand===n||!!r.refusal;J(()=>{p&&o(e)},[p,e]);let l=se(()=>ht(i.flatMap(c=>c.steps)),[i[0]]);return{asking:r,positions:i[0]?.hand===e?l:[]}}function ht(t){let e=[];for(let n of t){let o=e[e.length-1];e.push({...n,hands:n.hands.map((r,i)=>r??o.hands[i]),melds:n.melds.map((r,i)=>r??o.melds[i]),pile:n.pile??o.pile})}return e}function yt(t,e,n){let o=e+n;for(;t[o+1]&&t[o-1]?.turn===t[o].turn;)o+=n;return o}function kt(t){J(()=>{function e(n){let o=n.shiftKey?`Shift+${n.key}`:n.key,r=Ye.find(({key:i})=>i===o);!r||n.altKey||n.ctrlKey||n.metaKey||(n.preventDefault(),t(r))}return addEventListener("keydown",e),()=>removeEventListener("keydown",e)})}function wt({position:t,line:e,isOver:n}){let{hands:o,melds:r,pile:i,stock:p,next_card:l,turn:c}=t,m=o.map((g,$)=>a`<li aria-current=${!n&&$===c}>
			<span><i class="seat${$}" aria-hidden="true">${$+1}</i><bdi>${e.players[$]}</bdi></span>
			${I(g)}
			${n&&a`<b>${_e(e.score.hand_scores[$])}</b>`}
		</li>`),f=r.map(g=>a`<div class="meld" role="img" aria-label=${Ce(g,$=>e.players[$])}>
			${De(g,$=>$+1)}
		</div>`);return a`<ul>${m}</ul>
		<p>
			<span>${s("page-stock-of",{count:p})}</span>${l&&I([l])}
			<span>${s("page-pile")}</span>${I(i)}
		</p>
		<div class="felt" data-cropped>${f}</div>`}function N({children:t,...e}){return a`<${C} ...${e}>${t}<${W} session=${b()} /><//>`}function We({past:t}){let{session:e}=T(),n=r=>e.connection.ask({...r,game:t.game}),o=!e.welcome?.token;return a`<p class="aside">${t.ended_at!==null&&G(t.ended_at)}</p>
		<${te} ask=${n} past=${t} isWatcher=${o} working=${s("page-fetching-scores")} />`}function te({ask:t,working:e,past:n,isWatcher:o}){let r=_({type:"sheet"},"",t),[i,p]=h(1),[l,c]=h(""),m=r.replies;if(!m)return a`<${R} asking=${r} working=${e} offline=${s("page-scores-when-online")} />`;let f=m.flatMap(k=>k.hands),g=f[f.length-1],$=f[i-1],S=()=>c(""),u=!o&&a`<div class="buttons ways-in">
		${x(s("page-replay-hand",{hand:i}),()=>c("replay"),"primary")}
		${n&&x(s("page-review-hand",{hand:i}),()=>c("review"))}
	</div>`,w=a`<${N} title=${s("page-replay")} kind="replay" close=${S}>
		<${Ge} ask=${t} lines=${f} hand=${i} chooseHand=${p} />
	<//>`,y=a`<${N} title=${s("page-review")} close=${S}>
		<${vt} past=${n} line=${$} />
	<//>`;return a`<p class="outcome">
			${g.score.winners?j(g.score.winners,g.players):s("page-game-unfinished")}
		</p>
		${u}
		<${Ke} lines=${f} sheet=${m[0]} />
		<${Pe} lines=${f} shownHand=${i} choose=${p} />
		${n&&a`<${Ae} number=${n.game} />`}
		<h3>${s("page-hand-number",{hand:i})}</h3>
		${u}
		<${Re} names=${$.players} score=${$.score} />
		${l==="replay"&&w}${l==="review"&&y}`}function vt({past:t,line:e}){let n=t.people.indexOf(T().state.player),[o,r]=h(Math.max(n,0)),i=e.players[o],p=Y(s("page-review-of"),o,[...e.players.entries()],r);return a`<div class="game-choice">${p}</div>
		<${Ee} key=${o} game=${t.game} hand=${e.hand} seat=${o} name=${i} />`}var bt=20;function xt(){let{room:t,game:e}=T(),n=e&&!e.winners?t.games-1:t.games,[o,r]=h(null);if(n===0)return a`<p>${s("page-no-past-games")}</p>`;let i=o&&a`<${N} title=${s("page-game-number",{game:o.game})} close=${()=>r(null)}>
			<${We} past=${o} />
		<//>`;return a`<div class="past-games"><${Be} key=${n} before=${n+1} open=${r} /></div>
		${i}`}function Be({before:t,open:e}){let n=_({type:"games",before:t,limit:bt}),[o,r]=h(!1),i=n.replies?.flatMap(c=>c.games);if(!i)return a`<${R}
			asking=${n}
			working=${s("page-fetching-scores")}
			offline=${s("page-scores-when-online")}
		/>`;let p=i.at(-1)?.game??1,l=o?a`<${Be} before=${p} open=${e} />`:x(s("page-older-games"),()=>r(!0));return[i.map(c=>a`<${St} past=${c} open=${e} />`),p>1&&l]}function St({past:t,open:e}){let{game:n,ended_at:o,hand_count:r,players:i,winners:p}=t;return a`<button type="button" onClick=${()=>e(t)}>
		<small>${o!==null&&G(o)}</small>
		${j(p,i)}
		<small>${s("page-past-game",{game:n,hands:r,names:i})}</small>
	</button>`}var ne=2970,_t=32;function At({file:t,close:e}){let{connection:n}=b(),[o]=h(()=>new oe(n,t));return O(()=>()=>o.abandon(),[]),a`<${N} title=${s("page-saved-game")} close=${e}>
		<p class="aside"><bdi>${t.name}</bdi></p>
		<${te} ask=${o.ask} working=${s("page-opening-file")} />
	<//>`}var oe=class{#e=!1;#t=!0;#n=null;constructor(e,n){this.connection=e,this.file=n}ask=async e=>{for(;this.#t;){let n=this.#e,o=await(n?this.connection.ask({...e,saved:!0}):this.#o()),r=Ue(o);if(r?.code==="no_upload")this.#e=!1;else if(r||n)return o}return[]};abandon(){this.#t=!1}#o(){return this.#n??=this.#s().catch(()=>[Rt()]).finally(()=>{this.#n=null}),this.#n}async#s(){let e=0;do{let n=e+ne*(e?_t:1),o=new Uint8Array(await this.file.slice(e,n).arrayBuffer());if(!this.#t)return[];let r=await Promise.all(this.#r(e,o)),i=Ue(r.flat());if(i)return[i];e=n}while(e<this.file.size);return this.#e=!0,[]}*#r(e,n){for(let o=0;o===0||o<n.length;o+=ne){let r=btoa(String.fromCharCode(...n.subarray(o,o+ne)));yield this.connection.ask({type:"upload",size:this.file.size,offset:e+o,data:r})}}},Ue=t=>t.find(e=>e.type==="error"),Rt=()=>({type:"error",code:"bad_record",message:s("page-file-unreadable")});function Tt(){return a`<${je} person=${T().session.people.seatOwner?.id} />`}function je({person:t}){let e=_({type:"figures",person:t}),n=e.replies?.[0];if(!n)return a`<${R}
			asking=${e}
			working=${s("page-fetching-scores")}
			offline=${s("page-scores-when-online")}
		/>`;let{overall:o,spells:r}=n;return a`${o?.games?a`<${Lt} against=${n.against} overall=${o} />`:a`<p>${s("page-no-game-counted")}</p>`}
		<p>${s("figures-reviews",{count:o?.reviewed??0,lost:o?.mean_lost??0})}</p>
		${r.length>1&&a`<${Ot} spells=${r} />`}
		<p class="aside">${s("figures-what-counts")}</p>`}function Lt({against:t,overall:e}){let n=t.map(({opposition:r,games:i,wins:p})=>[s("figures-opposition",{kind:r}),i,p]),o={count:e.hands,mean:e.mean_hand,best:e.best_hand};return a`${qe(["figures-against","figures-games","figures-wins"],n)}
		<p>${s("figures-hands",o)}</p>`}function Ot({spells:t}){function e(o,r){let i=o[r],p=Math.max(1,...t.map(l=>l[r]??0));return i!==null&&a`<b class=${r} style="--share: ${Math.max(0,i)/p}">${E(i)}</b>`}let n=t.map(o=>[new Date(1e3*o.since).toLocaleDateString(void 0,{dateStyle:"medium"}),o.games,o.wins,e(o,"mean_hand"),e(o,"mean_lost")]);return qe(["figures-from","figures-games","figures-wins","figures-mean-hand","figures-lost"],n)}function qe(t,e){let n=e.map(([o,...r])=>a`<tr><th scope="row">${o}</th>${r.map(i=>a`<td>${i}</td>`)}</tr>`);return a`<table class="standings own-figures">
		<thead><tr>${t.map(o=>a`<th scope="col">${s(o)}</th>`)}</tr></thead>
		<tbody>${n}</tbody>
	</table>`}function Mt(){let{room:t}=T(),e={type:"how_to_play",rules:t.options,seats:t.seats.length},n=_(e,JSON.stringify(e)),o=n.replies?.[0].topics;return o?a`${o.map(r=>a`<${It} topic=${r} />`)}
		<h3>${s("group-values")}</h3>
		<${Me} />
		<h3>${s("page-at-this-table")}</h3>
		<${q} rules=${t} />
		<${Te} />
		<p>${s("page-how-to-read-figures")}</p>
		<h3>${s("page-controls")}</h3>
		<p>${s("page-how-to-tap")}</p>
		<p>${s("page-how-to-sort")}</p>
		<p>${s("page-how-to-use-keys")}</p>`:a`<${R} asking=${n} working=${s("page-part-loading")} offline=${s("page-how-to-when-online")} />`}function It({topic:t}){return a`<h3>${v(t.title)}</h3>
		<ul class="how-to">${t.points.map(e=>a`<${Pt} point=${e} />`)}</ul>`}function Pt({point:t}){let e=t.shows_stock&&a`<span class="card back"></span>`,n=e||t.examples.length>0;return a`<li>
		<p>${v(t)}</p>
		${n&&a`<div class="examples">${e}${t.examples.map(I)}</div>`}
	</li>`}function Dt({secret:t}){let{people:e,connection:n}=b(),[o,r]=h(null);async function i(){await e.ready;let[l]=await n.ask({type:"peek_link",secret:t});r(l)}O(()=>{i()},[]);let p=o?.type==="link_offer"?s("page-not-now"):s("page-home");return a`<${me}>
		${!o&&a`<p role="status">${s("page-checking-link")}</p>`}
		${o?.type==="error"&&a`<p role="alert">${v(o)}</p>`}
		${o?.type==="link_offer"&&a`<${Ct} secret=${t} offer=${o} />`}
		${x(p,()=>e.showDeviceLink(null))}
	<//>`}function Ct({secret:t,offer:e}){let n=b(),{people:o}=n,{name:r}=e,[i,p]=h(null),[l]=h(!!o.withId(e.person)),{problem:c,attempt:m}=B();async function f(){let u=await o.ask({type:"use_link",secret:t,merged:i});if(u.type==="error")return v(u);o.chosen=e.person,o.showDeviceLink(null),n.tell(s("page-device-linked",{name:r}))}function g(u){let w=s("page-merge-me",{other:u.name,name:r});return K(w,i===u.id,y=>p(y?u.id:null))}let $=o.all.filter(({id:u,devices:w})=>u!==e.person&&w.length===1),S=e.recovery?s("page-recovery-link-of",{name:r}):s("page-link-of",{name:r});return a`<h2>${S}</h2>
		<p>${l?s("page-already-this-device",{name:r}):s("page-link-would-add",{name:r})}</p>
		<p class="problem">${s("page-only-your-own-link")}</p>
		${$.map(g)}
		<${P} words=${c} />
		${x(s("page-yes-i-am",{name:r}),()=>m(f),"primary")}`}function Ve({form:t}){let{catalogue:e,options:n,preview:o}=t,r=o?.card_values??[],i=r.flatMap(({tabled:l,held:c})=>[l.option,c?.option]),p=l=>!i.includes(l)&&(l in n||!o?.idle_options.includes(l));return e.groups.map(({title:l,options:c},m)=>{let f=c.filter($=>$ in n).length,g=c.filter(p).map($=>a`<${Et} key=${$} form=${t} option=${we(e,$)} />`);return a`<details open=${m===0}>
			<summary>${v(l)} ${f>0&&a`<mark>${s("page-rules-changed",{count:f})}</mark>`}</summary>
			${c.some($=>i.includes($))&&a`<${Le} rows=${r} form=${t} />`}
			${g}
		</details>`})}function Et(t){let e=t.form.preview?.idle_options.includes(t.option.name);return a`<div class="rule">
		<div><${Nt} ...${t} />${e&&a`<p class="aside">${s("page-rule-is-idle")}</p>`}</div>
		<${be} ...${t} />
	</div>`}function Nt({form:t,option:e}){let n=ye(e),o=ke(t.options,e),r=l=>t.change({[e.name]:l});if(typeof o=="string"){let l=e.values.map(c=>a`<label class="toggle">
				<input type="radio" name=${e.name} checked=${c.value===o} onChange=${()=>r(c.value)} />
				<small>${v(c)}</small>
			</label>`);return a`<div role="radiogroup" aria-label=${n}>${n}${l}</div>`}let i=a`<small>${Oe(t.options,e)??v(e)}</small>`;if(typeof o=="boolean")return[K(n,o,r),i];if(e.least!==null){let l=a`<${xe} form=${t} option=${e} shown=${o} />`;return a`<label class="field"><span>${n}</span>${l}</label>${i}`}let p=e.values.map(({value:l})=>l).sort((l,c)=>Number(l)-Number(c)).map(l=>[l,`${l??s("page-rule-auto")}`]);return[Y(n,o,p,r),i]}var Ht=24;function ze({presets:t,preset_texts:e}){return[...e.map(({name:n,title:o,line:r})=>({name:v(o),line:v(r),options:t[n]})),...$e().map(n=>({...n,line:s("page-your-own-rules"),isOwn:!0}))]}var V=(t,e)=>Object.keys({...t,...e}).every(n=>t[n]===e[n]),Qe=(t,e)=>ze(t).some(n=>V(n.options,e));function Je({catalogue:t,options:e,latest:n,choose:o,children:r}){let i=b(),[p,l]=h(null),c=()=>l(null);function m(u){c(),o(u)}function f(u){ve(),Qe(t,n())||V({...u.options,...n()},u.options)?m(u.options):l(u)}function g(u){confirm(s("page-confirm-delete-rules",{name:u}))&&de(u),i.changed()}function $({name:u,options:w}){let y={...w,...e};return a`<${C} title=${s("page-keep-your-rules")} close=${c}>
			<p>${s("page-preset-would-undo",{preset:u})}</p>
			${r}
			${!V(y,e)&&x(s("page-add-preset",{preset:u}),()=>m(y))}
			${x(s("page-start-afresh",{preset:u}),()=>m(w))}
		<//>`}let S=ze(t).map(u=>{let{name:w}=u,y=a`<button type="button" class="delete" aria-label=${s("page-delete-rules",{name:w})}
			onClick=${()=>g(w)}>×</button>`,k=V(u.options,e);return a`<div class=${k?"primary":""}>
			<button type="button" aria-pressed=${k} aria-description=${u.line} onClick=${()=>f(u)}>
				<bdi>${w}</bdi>
			</button>
			<small>${u.line}</small>
			${u.isOwn&&y}
		</div>`});return a`<div class="rule-cards">${S}</div>${p&&$(p)}`}function Xe({catalogue:t,options:e}){let n=b(),[o,r]=h("");if(Qe(t,e))return null;function i(){let l=o.trim();if(!l)return n.tell(s("page-rules-need-name"));let c=fe({name:l,options:e});c&&r(""),n.tell(c?s("page-rules-kept",{name:l}):s("page-too-many-rules"))}function p(l){l.key==="Enter"&&(l.preventDefault(),i())}return a`<div class="naming"><div class="inline">
		<${U} label=${s("page-name-for-rules")} value=${o} set=${r} maxlength=${Ht}
			required=${!1} takesFocus=${!1} onKeyDown=${p} />
		${x(s("page-keep-rules"),i)}
	</div></div>`}function Ft({options:t,seats:e,set:n}){let{catalogue:o}=b(),{preview:r,problem:i}=he(t,e),p=F(null),l=()=>p.current??t;async function c(g){let $=o?.options.filter(({name:u,default:w})=>u in g&&g[u]!==w),S=Object.fromEntries($?.map(({name:u})=>[u,g[u]])??[]);p.current=S,await n(S),p.current===S&&(p.current=null)}if(!o)return null;let m=g=>c({...l(),...g}),f=r&&a`<${q} rules=${r} />`;return a`<${Je} catalogue=${o} latest=${l} options=${t} choose=${c}>${f}<//>
		<details class="house-rules">
			<summary>${s("page-house-rules")}</summary>
			<${Ve} form=${{catalogue:o,options:t,preview:r,change:m}} />
		</details>
		${i?a`<${P} words=${i} />`:f}
		<${Xe} catalogue=${o} options=${t} />`}var Kt=2e3;function Ze({person:t,done:e}){let n=b(),{url:o,endsAt:r,problem:i,makeAnother:p}=nt(t,!1),[l]=h(t.devices.length),c=t.devices.length>l,m=Date.now()>r;if(O(()=>{if(c)return n.tell(s("page-device-added")),e();if(m)return;let S=setInterval(()=>n.online&&n.people.ask({type:"me"}),Kt);return()=>clearInterval(S)},[c,m]),!o)return a`<${tt} problem=${i} />`;if(m)return a`<p role="status">${s("page-device-link-expired")}</p>
			${x(s("page-make-another-link"),p,"primary")}`;let f=new Date(r).toLocaleTimeString([],{timeStyle:"short"}),g=a`<code>rummy link ${o}</code>`;return a`<p>${s("page-add-device-how",{time:f})}</p>
		<${ee} link=${o} />
		<p class="aside">${s("page-add-device-by-pasting")}</p>
		<p class="aside">${ce("page-add-terminal","command",g)}</p>`}function et({person:t}){let{url:e,problem:n}=nt(t,!0);if(!e)return a`<${tt} problem=${n} />`;let o=`${s("page-recovery-file",{name:t.name})}
${e}
`,r=`data:text/plain;charset=utf-8,${encodeURIComponent(o)}`;return a`<p>${s("page-recovery-link-how")}</p>
		<${ee} link=${e} />
		<a class="button" download="rummy-recovery-link.txt" href=${r}>${s("page-save-as-file")}</a>`}function tt({problem:t}){let{online:e}=b();return t?a`<${P} words=${t} />`:a`<p role="status">${e?s("page-making-link"):s("page-link-when-online")}</p>`}function nt(t,e){let n=b(),[o,r]=h({url:"",endsAt:1/0,problem:""});async function i(){let[l]=await n.connection.ask({type:"make_link",person:t.id,recovery:e});if(l.type==="error"&&r({...o,url:"",problem:v(l)}),l.type!=="link")return;let c=Ie(l.url)?new URL(`me#${l.secret}`,document.baseURI).href:l.url;r({url:c,endsAt:Date.now()+1e3*(l.seconds??1/0),problem:""}),await n.people.ask({type:"me"})}let p=F(!1);return O(()=>{p.current||!n.online||(p.current=!0,i())},[n.online]),{...o,makeAnother:i}}var ot={iphone:"page-device-iphone",ipad:"page-device-ipad",android:"page-device-android",mac:"page-device-mac",windows:"page-device-windows",linux:"page-device-linux",terminal:"page-device-terminal",other:"page-device-other"};function Yt({firstPage:t,close:e}){let n=b();return a`<${C} title=${s("page-you")} close=${e}>
		<${st} firstPage=${t} close=${e} />
		<${W} session=${n} />
	<//>`}function Gt(){let{state:t}=b();return a`<${ge} choose=${n=>X(ie(t?.room.code??"",null,n))} /><${st} />`}function st({firstPage:t="",close:e}){let n=b(),{people:o}=n,[r]=h(o.current?.id),[i,p]=h(t),[l,c]=h(!1);O(()=>{o.refresh()},[]);let m=o.withId(r);if(!m)return a`<p role="status">${s("goodbye-signed-out")}</p>`;let f=()=>p("");if(i)return a`<${i==="add"?Ze:et} person=${m} done=${f} />
			${x(s("page-back"),f)}`;let g=async(k,M)=>{let d=!!n.state,L=await o.ask(k);if(L.type==="error"&&L.code!=="no_such_person")return n.tell(v(L));if(ue(m.id,m.name),d)return X(document.baseURI);e?.(),n.tell(M),await o.refresh()},$=async k=>{if(!n.checkOnline()||!confirm(Wt(m,k)))return;let M={type:"sign_out",person:m.id,device:k.id};if(k.is_this)return g(M,s("goodbye-signed-out"));let d=await o.ask(M);d.type==="error"?n.tell(v(d)):c(m.has_recovery_link)},S=()=>{!n.checkOnline()||!confirm(s("page-confirm-forget-me",{name:m.name}))||g({type:"forget_me",person:m.id},s("page-forgotten"))},u=()=>{m.has_recovery_link&&!confirm(s("page-confirm-replace-recovery-link"))||(c(!1),p("recovery"))},w=m.devices.map(k=>a`<${Ut} device=${k} signOut=${$} />`),y=m.has_recovery_link?s("page-replace-recovery-link"):s("page-make-recovery-link");return a`<${Bt} key=${m.name} person=${m} />
		<h3>${s("page-your-devices")}</h3>
		<ul class="devices">${w}</ul>
		${l&&a`<p role="status">${s("page-replace-if-lost")}</p>`}
		<div class="menu">
			${x(s("page-add-device"),()=>p("add"))}
			${x(y,u)}
		</div>
		<div class="inline">
			<p class="aside">${s("page-forgetting-keeps-games")}</p>
			${x(s("page-forget-me"),S,"small")}
		</div>`}function Wt({name:t,devices:e,has_recovery_link:n},o){return e.length>1?s("page-confirm-sign-out",{name:t,device:s(ot[o.kind])}):n?s("page-confirm-sign-out-last"):s("page-confirm-sign-out-for-good")}function Bt({person:t}){let e=b(),[n,o]=h(t.name),{problem:r,attempt:i}=B();async function p(){let l=await e.people.ask({type:"set_me",person:t.id,name:n});if(l.type==="error")return v(l);e.tell(s("page-renamed"))}return a`<form onSubmit=${ae(()=>i(p))}>
		<div class="inline rename">
			<${U} label=${s("page-your-name")} value=${n} set=${o} />
			<button>${s("page-change-name")}</button>
		</div>
		<${P} words=${r} />
	</form>`}function Ut({device:t,signOut:e}){let[n,o]=[t.added_at,t.seen_at].map(i=>new Date(i*1e3).toLocaleDateString()),r=t.is_this?s("page-this-device"):s("page-device-dates",{added:n,seen:o});return a`<li class="inline">
		<p>${s(ot[t.kind])}<small>${r}</small></p>
		${x(s("page-sign-out"),()=>e(t),"small")}
	</li>`}export{je as Figures,Tt as FiguresAtTable,Mt as HowToPlay,Dt as Linking,xt as PastGames,lt as Review,Ft as RulesChooser,At as SavedGame,Gt as YouAtTable,Yt as YouDialog};
