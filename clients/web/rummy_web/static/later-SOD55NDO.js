/* Made from clients/web by `make page`. For its libraries, see LICENSES.txt. */
import{$ as je,A as V,B as T,C as Ie,D as z,E as w,F as Q,G as L,H as J,I as X,J as Me,K as Pe,L as Ce,M as D,N as Ee,O as De,P as Ne,Q as Fe,R as Ge,S as He,T as Z,U as We,V as Ke,W as Be,X as Ye,Y as N,Z as W,_ as Ue,a as $,aa as ee,b as A,ba as qe,c as M,ca as te,d as K,da as se,e as be,ea as ue,f as ve,fa as Ve,g as a,ga as ze,h as we,ha as oe,i as xe,ia as ne,j as Se,ja as Qe,k as _e,ka as Je,l as k,la as me,m as B,ma as R,n as Y,na as O,o as pe,oa as Xe,p as Ae,pa as Ze,q as U,qa as et,r as Te,ra as tt,s as E,sa as st,t as n,u as v,v as Re,w as j,x as q,y as Le,z as Oe}from"./page.js";function Mt(){let{room:s,game:e}=T(),[t]=$(s.games),o=R({type:"review"}),r=o.replies?.[0];if(!r)return a`<${nt} asking=${o} />`;let i=e&&t===s.games,c=a`<h3>${n("page-game-number",{game:t})}</h3>`;return a`${!i&&c}
		<p role="status">${rt(r)}</p>
		<${at} review=${r} handLabel=${n("page-your-hand")} />`}function ot({game:s,hand:e,seat:t,name:o}){let r=R({type:"review",game:s,hand:e,seat:t}),i=r.replies?.[0];if(!i)return a`<${nt} asking=${r} />`;let c=i.lessons.length?n("page-review-lessons-of",{hand:e,name:o}):rt(i);return a`<p role="status">${c}</p>
		<${at} review=${i} handLabel=${n("page-held")} />`}function nt({asking:s}){return a`<${O}
		asking=${s}
		working=${n("page-reviewing")}
		offline=${n("page-review-when-online")}
	/>`}function rt({hand:s,lessons:e}){return e.length===0?n("page-review-no-lessons",{hand:s}):n("page-review-lessons",{hand:s})}function at({review:s,handLabel:e}){let t=s.lessons.map(o=>a`<li>
			<b>${v(o)}</b>
			<${ue} label=${e} cards=${o.hand} />
			<${ue} label=${n("page-the-pile")} cards=${o.pile} />
		</li>`);return a`<ul class="tallies">${t}</ul>`}var _={left:42,right:268,top:16,bottom:166},C={x:296,radius:9,spacing:19},Pt=14,Ct=6,Et=["none","8 4","2 3","12 3 2 3","4 4","14 4","2 7","8 3 2 3 2 3"];function it({lines:s,sheet:{target:e,sides:t,game_hands:o}}){let r=Dt(s,t),i=r.flatMap(g=>g.totals),[c,l]=[Math.min(...i),Math.max(e??1,...i)],p=e??l,m=g=>_.left+(_.right-_.left)*g/s.length,d=g=>_.top+(_.bottom-_.top)*(l-g)/(l-c),f=[p,0,c,Math.round(p/2)].filter((g,I,H)=>H.slice(0,I).every(le=>Math.abs(d(le)-d(g))>Pt)).map(g=>a`<path class=${g===e?"target":"level"} d="M${_.left} ${d(g)}H${_.right}" />
			<text x=${_.left-5} y=${d(g)} text-anchor="end">${N(g)}</text>`),S=Math.ceil(s.length/Ct),u=s.filter(({hand:g})=>g%S===0).map(({hand:g})=>a`<text x=${m(g)} y=${_.bottom+16}>${g}</text>`),x=Nt(r.map(g=>d(g.final))),y=r.map(({side:g,totals:I,final:H},le)=>{let Lt=I.map((Ot,It)=>`${m(It)},${d(Ot)}`).join(" "),ce=x[le];return a`<g class="seat${g}">
			<polyline points=${Lt} stroke-dasharray=${Et[g]} />
			<path d="M${_.right} ${d(H)}L${C.x-C.radius} ${ce}" />
			<circle cx=${C.x} cy=${ce} r=${C.radius} />
			<text x=${C.x} y=${ce}>${g+1}</text>
		</g>`}),b=r.map(({side:g,names:I,final:H})=>a`<li>
			<i class="seat${g}" aria-hidden="true">${g+1}</i><span>${Te(I)}</span><b>${N(H)}</b>
		</li>`),P=e?n("page-race-to",{target:N(e)}):n("page-race-of",{hands:o});return a`<figure class="chart">
		<figcaption>${P}</figcaption>
		<svg viewBox="0 0 312 192" role="img" aria-label=${n("page-chart-described")}>
			${f}
			<text x="22" y=${_.bottom+16}>${n("page-hand-column")}</text>
			${u}${y}
		</svg>
		<ol>${b}</ol>
	</figure>`}function Dt(s,e){let t=s[s.length-1];return[...new Set(e)].map(r=>{let i=e.indexOf(r);return{side:r,names:t.players.filter((c,l)=>e[l]===r),totals:[0,...s.map(c=>c.score.totals[i])],final:t.score.totals[i]}}).sort((r,i)=>i.final-r.final)}function Nt(s){let e=-1/0;return s.map((t,o)=>{let r=_.bottom-C.spacing*(s.length-1-o);return e=Math.min(Math.max(t,e+C.spacing),r),e})}var lt=[{unit:"hand",by:-1,sign:"|\u2039",label:"page-previous-hand",key:"PageUp"},{unit:"turn",by:-1,sign:"\u2039\u2039",label:"page-previous-turn",key:"Shift+ArrowLeft"},{unit:"step",by:-1,sign:"\u2039",label:"page-previous-step",key:"ArrowLeft"},{unit:"step",by:1,sign:"\u203A",label:"page-next-step",key:"ArrowRight"},{unit:"turn",by:1,sign:"\u203A\u203A",label:"page-next-turn",key:"Shift+ArrowRight"},{unit:"hand",by:1,sign:"\u203A|",label:"page-next-hand",key:"PageDown"}],Ft={hand:"page-hand-column",turn:"page-unit-turn",step:"page-unit-step"};function ct({ask:s,lines:e,hand:t,chooseHand:o}){let{asking:r,positions:i}=Gt(s,t),[c,l]=$(0),p=i.length-1,m=Math.min(c,p);function d({unit:y,by:b}){let P=i.length>0&&m===(b<0?0:p);y!=="hand"&&!P?i.length>0&&l(y==="step"?m+b:Wt(i,m,b)):e[t-1+b]?(o(t+b),l(y!=="hand"&&b<0?1/0:0)):l(b<0?0:1/0)}Kt(d);let h=e[t-1],f=i[m],S=a`<${O}
		asking=${r}
		working=${n("page-fetching-replay")}
		offline=${n("page-replay-when-online")}
	/>`,u=y=>f?.events.map(b=>Ye(h.players,b,y)).join(" "),x=lt.map(y=>a`<button type="button" aria-label=${n(y.label)} aria-keyshortcuts=${y.key}
			onClick=${()=>d(y)}
		><b>${y.sign}</b><small>${n(Ft[y.unit])}</small></button>`);return a`<div class="face-up scroll" tabindex="0" role="group" aria-label=${n("page-all-cards")}>
			${f?a`<${Bt} position=${f} line=${h} isOver=${m===p} />`:S}
		</div>
		<p class="told" aria-hidden="true">${u(void 0)}</p>
		<p class="unseen" role="status">${u(E)}</p>
		<label class="place">
			${n("page-hand-of-hands",{hand:t,hands:e.length})}
			<input type="range" max=${p} value=${m} onInput=${Se(y=>l(Number(y)))} />
		</label>
		<div class="steps">${x}</div>`}function Gt(s,e){let[t,o]=$(e),r=R({type:"replay",hand:t},`${t}`,s),i=r.replies??[],c=i[0]?.hand===t||!!r.refusal;M(()=>{c&&o(e)},[c,e]);let l=be(()=>Ht(i.flatMap(p=>p.steps)),[i[0]]);return{asking:r,positions:i[0]?.hand===e?l:[]}}function Ht(s){let e=[];for(let t of s){let o=e[e.length-1];e.push({...t,hands:t.hands.map((r,i)=>r??o.hands[i]),melds:t.melds.map((r,i)=>r??o.melds[i]),pile:t.pile??o.pile})}return e}function Wt(s,e,t){let o=e+t;for(;s[o+1]&&s[o-1]?.turn===s[o].turn;)o+=t;return o}function Kt(s){M(()=>{function e(t){let o=t.shiftKey?`Shift+${t.key}`:t.key,r=lt.find(({key:i})=>i===o);!r||t.altKey||t.ctrlKey||t.metaKey||(t.preventDefault(),s(r))}return addEventListener("keydown",e),()=>removeEventListener("keydown",e)})}function Bt({position:s,line:e,isOver:t}){let{hands:o,melds:r,pile:i,stock:c,next_card:l,turn:p}=s,m=o.map((h,f)=>a`<li aria-current=${!t&&f===p}>
			<span><i class="seat${f}" aria-hidden="true">${f+1}</i><bdi>${e.players[f]}</bdi></span>
			${z(h)}
			${t&&a`<b>${W(e.score.hand_scores[f])}</b>`}
		</li>`),d=r.map(h=>a`<div class="meld" role="img" aria-label=${et(h,f=>e.players[f])}>
			${Ze(h,f=>f+1)}
		</div>`);return a`<ul>${m}</ul>
		<p>
			<span>${n("page-stock-of",{count:c})}</span>${l&&z([l])}
			<span>${n("page-pile")}</span>${z(i)}
		</p>
		<div class="felt" data-cropped>${d}</div>`}function F({children:s,...e}){return a`<${D} ...${e}>${s}<${q} session=${w()} /><//>`}function pt({past:s}){let{session:e}=T(),t=r=>e.connection.ask({...r,game:s.game}),o=!e.welcome?.token;return a`<p class="aside">${s.ended_at!==null&&U(s.ended_at)}</p>
		<${fe} ask=${t} past=${s} isWatcher=${o} working=${n("page-fetching-scores")} />`}function fe({ask:s,working:e,past:t,isWatcher:o}){let r=R({type:"sheet"},"",s),[i,c]=$(1),[l,p]=$(""),m=r.replies;if(!m)return a`<${O} asking=${r} working=${e} offline=${n("page-scores-when-online")} />`;let d=m.flatMap(b=>b.hands),h=d[d.length-1],f=d[i-1],S=()=>p(""),u=!o&&a`<div class="buttons ways-in">
		${k(n("page-replay-hand",{hand:i}),()=>p("replay"),"primary")}
		${t&&k(n("page-review-hand",{hand:i}),()=>p("review"))}
	</div>`,x=a`<${F} title=${n("page-replay")} kind="replay" close=${S}>
		<${ct} ask=${s} lines=${d} hand=${i} chooseHand=${c} />
	<//>`,y=a`<${F} title=${n("page-review")} close=${S}>
		<${Yt} past=${t} line=${f} />
	<//>`;return a`<p class="outcome">
			${h.score.winners?te(h.score.winners,h.players):n("page-game-unfinished")}
		</p>
		${u}
		<${it} lines=${d} sheet=${m[0]} />
		<${Xe} lines=${d} shownHand=${i} choose=${c} />
		${t&&a`<${qe} number=${t.game} />`}
		<h3>${n("page-hand-number",{hand:i})}</h3>
		${u}
		<${se} names=${f.players} score=${f.score} />
		${l==="replay"&&x}${l==="review"&&y}`}function Yt({past:s,line:e}){let t=s.people.indexOf(T().state.player),[o,r]=$(Math.max(t,0)),i=e.players[o],c=Y(n("page-review-of"),o,[...e.players.entries()],r);return a`<div class="game-choice">${c}</div>
		<${ot} key=${o} game=${s.game} hand=${e.hand} seat=${o} name=${i} />`}var Ut=20;function jt(){let{room:s,game:e}=T(),t=e&&!e.winners?s.games-1:s.games,[o,r]=$(null);if(t===0)return a`<p>${n("page-no-past-games")}</p>`;let i=o&&a`<${F} title=${n("page-game-number",{game:o.game})} close=${()=>r(null)}>
			<${pt} past=${o} />
		<//>`;return a`<div class="past-games"><${ut} key=${t} before=${t+1} open=${r} /></div>
		${i}`}function ut({before:s,open:e}){let t=R({type:"games",before:s,limit:Ut}),[o,r]=$(!1),i=t.replies?.flatMap(p=>p.games);if(!i)return a`<${O}
			asking=${t}
			working=${n("page-fetching-scores")}
			offline=${n("page-scores-when-online")}
		/>`;let c=i.at(-1)?.game??1,l=o?a`<${ut} before=${c} open=${e} />`:k(n("page-older-games"),()=>r(!0));return[i.map(p=>a`<${qt} past=${p} open=${e} />`),c>1&&l]}function qt({past:s,open:e}){let{game:t,ended_at:o,hand_count:r,players:i,winners:c}=s;return a`<button type="button" onClick=${()=>e(s)}>
		<small>${o!==null&&U(o)}</small>
		${te(c,i)}
		<small>${n("page-past-game",{game:t,hands:r,names:i})}</small>
	</button>`}var de=2970,Vt=32;function zt({file:s,close:e}){let{connection:t}=w(),[o]=$(()=>new $e(t,s));return A(()=>()=>o.abandon(),[]),a`<${F} title=${n("page-saved-game")} close=${e}>
		<p class="aside"><bdi>${s.name}</bdi></p>
		<${fe} ask=${o.ask} working=${n("page-opening-file")} />
	<//>`}var $e=class{#e=!1;#o=!0;#t=null;constructor(e,t){this.connection=e,this.file=t}ask=async e=>{for(;this.#o;){let t=this.#e,o=await(t?this.connection.ask({...e,saved:!0}):this.#s()),r=mt(o);if(r?.code==="no_upload")this.#e=!1;else if(r||t)return o}return[]};abandon(){this.#o=!1}#s(){return this.#t??=this.#n().catch(()=>[Qt()]).finally(()=>{this.#t=null}),this.#t}async#n(){let e=0;do{let t=e+de*(e?Vt:1),o=new Uint8Array(await this.file.slice(e,t).arrayBuffer());if(!this.#o)return[];let r=await Promise.all(this.#r(e,o)),i=mt(r.flat());if(i)return[i];e=t}while(e<this.file.size);return this.#e=!0,[]}*#r(e,t){for(let o=0;o===0||o<t.length;o+=de){let r=btoa(String.fromCharCode(...t.subarray(o,o+de)));yield this.connection.ask({type:"upload",size:this.file.size,offset:e+o,data:r})}}},mt=s=>s.find(e=>e.type==="error"),Qt=()=>({type:"error",code:"bad_record",message:n("page-file-unreadable")});function Jt(){return a`<${ft} person=${T().session.people.seatOwner?.id} />`}function ft({person:s}){let e=R({type:"figures",person:s}),t=e.replies?.[0];if(!t)return a`<${O}
			asking=${e}
			working=${n("page-fetching-scores")}
			offline=${n("page-scores-when-online")}
		/>`;let{overall:o,spells:r}=t;return a`${o?.games?a`<${Xt} against=${t.against} overall=${o} />`:a`<p>${n("page-no-game-counted")}</p>`}
		<p>${n("figures-reviews",{count:o?.reviewed??0,lost:o?.mean_lost??0})}</p>
		${r.length>1&&a`<${Zt} spells=${r} />`}
		<p class="aside">${n("figures-what-counts")}</p>`}function Xt({against:s,overall:e}){let t=s.map(({opposition:r,games:i,wins:c})=>[n("figures-opposition",{kind:r}),i,c]),o={count:e.hands,mean:e.mean_hand,best:e.best_hand};return a`${dt(["figures-against","figures-games","figures-wins"],t)}
		<p>${n("figures-hands",o)}</p>`}function Zt({spells:s}){function e(o,r){let i=o[r],c=Math.max(1,...s.map(l=>l[r]??0));return i!==null&&a`<b class=${r} style="--share: ${Math.max(0,i)/c}">${N(i)}</b>`}let t=s.map(o=>[new Date(1e3*o.since).toLocaleDateString(void 0,{dateStyle:"medium"}),o.games,o.wins,e(o,"mean_hand"),e(o,"mean_lost")]);return dt(["figures-from","figures-games","figures-wins","figures-mean-hand","figures-lost"],t)}function dt(s,e){let t=e.map(([o,...r])=>a`<tr><th scope="row">${o}</th>${r.map(i=>a`<td>${i}</td>`)}</tr>`);return a`<table class="standings own-figures">
		<thead><tr>${s.map(o=>a`<th scope="col">${n(o)}</th>`)}</tr></thead>
		<tbody>${t}</tbody>
	</table>`}function re({name:s}){let{session:e,room:t}=T();return e.catalogue&&` ${oe(t.options,Z(e.catalogue,s))}`}function es(){return a`<p>${n("page-how-to-score")}</p>
		<ol class="words">
			<li>
				${j("page-how-to-draw")}
				<${re} name="top_take" />
			</li>
			<li>
				${j("page-how-to-meld")}
				<${re} name="ace_runs" />
				<${re} name="meld_before_lay_off" />
			</li>
			<li>${j("page-how-to-discard")}</li>
		</ol>
		<p><${re} name="stock_out" /></p>
		<h3>${n("group-values")}</h3>
		<${Qe} />
		<h3>${n("page-at-this-table")}</h3>
		<${ne} rules=${T().room} />
		<${Ve} />
		<p>${n("page-how-to-read-figures")}</p>
		<h3>${n("page-controls")}</h3>
		<p>${n("page-how-to-tap")}</p>
		<p>${n("page-how-to-use-keys")}</p>`}function ts({secret:s}){let{people:e,connection:t}=w(),[o,r]=$(null);async function i(){await e.ready;let[l]=await t.ask({type:"peek_link",secret:s});r(l)}A(()=>{i()},[]);let c=o?.type==="link_offer"?n("page-not-now"):n("page-home");return a`<${Q}>
		${!o&&a`<p role="status">${n("page-checking-link")}</p>`}
		${o?.type==="error"&&a`<p role="alert">${v(o)}</p>`}
		${o?.type==="link_offer"&&a`<${ss} secret=${s} offer=${o} />`}
		${k(c,()=>e.showDeviceLink(null))}
	<//>`}function ss({secret:s,offer:e}){let t=w(),{people:o}=t,{name:r}=e,[i,c]=$(null),[l]=$(!!o.withId(e.person)),{problem:p,attempt:m}=J();async function d(){let u=await o.ask({type:"use_link",secret:s,merged:i});if(u.type==="error")return v(u);o.chosen=e.person,o.showDeviceLink(null),t.tell(n("page-device-linked",{name:r}))}function h(u){let x=n("page-merge-me",{other:u.name,name:r});return B(x,i===u.id,y=>c(y?u.id:null))}let f=o.all.filter(({id:u,devices:x})=>u!==e.person&&x.length===1),S=e.recovery?n("page-recovery-link-of",{name:r}):n("page-link-of",{name:r});return a`<h2>${S}</h2>
		<p>${l?n("page-already-this-device",{name:r}):n("page-link-would-add",{name:r})}</p>
		<p class="problem">${n("page-only-your-own-link")}</p>
		${f.map(h)}
		<${L} words=${p} />
		${k(n("page-yes-i-am",{name:r}),()=>m(d),"primary")}`}function $t({form:s}){let{catalogue:e,options:t,preview:o}=s,r=o?.card_values??[],i=r.flatMap(({tabled:l,held:p})=>[l.option,p?.option]),c=l=>!i.includes(l)&&(l in t||!o?.idle_options.includes(l));return e.groups.map(({title:l,options:p},m)=>{let d=p.filter(f=>f in t).length,h=p.filter(c).map(f=>a`<${os} key=${f} form=${s} option=${Z(e,f)} />`);return a`<details open=${m===0}>
			<summary>${v(l)} ${d>0&&a`<mark>${n("page-rules-changed",{count:d})}</mark>`}</summary>
			${p.some(f=>i.includes(f))&&a`<${ze} rows=${r} form=${s} />`}
			${h}
		</details>`})}function os(s){let e=s.form.preview?.idle_options.includes(s.option.name);return a`<div class="rule">
		<div><${ns} ...${s} />${e&&a`<p class="aside">${n("page-rule-is-idle")}</p>`}</div>
		<${Ke} ...${s} />
	</div>`}function ns({form:s,option:e}){let t=Ge(e),o=He(s.options,e),r=l=>s.change({[e.name]:l});if(typeof o=="string"){let l=e.values.map(p=>a`<label class="toggle">
				<input type="radio" name=${e.name} checked=${p.value===o} onChange=${()=>r(p.value)} />
				<small>${v(p)}</small>
			</label>`);return a`<div role="radiogroup" aria-label=${t}>${t}${l}</div>`}let i=a`<small>${oe(s.options,e)??v(e)}</small>`;if(typeof o=="boolean")return[B(t,o,r),i];if(e.least!==null){let l=a`<${Be} form=${s} option=${e} shown=${o} />`;return a`<label class="field"><span>${t}</span>${l}</label>${i}`}let c=e.values.map(({value:l})=>l).sort((l,p)=>Number(l)-Number(p)).map(l=>[l,`${l??n("page-rule-auto")}`]);return[Y(t,o,c,r),i]}var rs=24;function gt({presets:s,preset_texts:e}){return[...e.map(({name:t,title:o,line:r})=>({name:v(o),line:v(r),options:s[t]})),...Me().map(t=>({...t,line:n("page-your-own-rules"),isOwn:!0}))]}var ae=(s,e)=>Object.keys({...s,...e}).every(t=>s[t]===e[t]),ht=(s,e)=>gt(s).some(t=>ae(t.options,e));function yt({catalogue:s,options:e,latest:t,choose:o,children:r}){let i=w(),[c,l]=$(null),p=()=>l(null);function m(u){p(),o(u)}function d(u){We(),ht(s,t())||ae({...u.options,...t()},u.options)?m(u.options):l(u)}function h(u){confirm(n("page-confirm-delete-rules",{name:u}))&&Ce(u),i.changed()}function f({name:u,options:x}){let y={...x,...e};return a`<${D} title=${n("page-keep-your-rules")} close=${p}>
			<p>${n("page-preset-would-undo",{preset:u})}</p>
			${r}
			${!ae(y,e)&&k(n("page-add-preset",{preset:u}),()=>m(y))}
			${k(n("page-start-afresh",{preset:u}),()=>m(x))}
		<//>`}let S=gt(s).map(u=>{let{name:x}=u,y=a`<button type="button" class="delete" aria-label=${n("page-delete-rules",{name:x})}
			onClick=${()=>h(x)}>×</button>`,b=ae(u.options,e);return a`<div class=${b?"primary":""}>
			<button type="button" aria-pressed=${b} aria-description=${u.line} onClick=${()=>d(u)}>
				<bdi>${x}</bdi>
			</button>
			<small>${u.line}</small>
			${u.isOwn&&y}
		</div>`});return a`<div class="rule-cards">${S}</div>${c&&f(c)}`}function kt({catalogue:s,options:e}){let t=w(),[o,r]=$("");if(ht(s,e))return null;function i(){let l=o.trim();if(!l)return t.tell(n("page-rules-need-name"));let p=Pe({name:l,options:e});p&&r(""),t.tell(p?n("page-rules-kept",{name:l}):n("page-too-many-rules"))}function c(l){l.key==="Enter"&&(l.preventDefault(),i())}return a`<div class="naming"><div class="inline">
		<${X} label=${n("page-name-for-rules")} value=${o} set=${r} maxlength=${rs}
			required=${!1} takesFocus=${!1} onKeyDown=${c} />
		${k(n("page-keep-rules"),i)}
	</div></div>`}function as({options:s,seats:e,set:t}){let{catalogue:o}=w(),{preview:r,problem:i}=Fe(s,e),c=K(null),l=()=>c.current??s;async function p(h){let f=o?.options.filter(({name:u,default:x})=>u in h&&h[u]!==x),S=Object.fromEntries(f?.map(({name:u})=>[u,h[u]])??[]);c.current=S,await t(S),c.current===S&&(c.current=null)}if(!o)return null;let m=h=>p({...l(),...h}),d=r&&a`<${ne} rules=${r} />`;return a`<${yt} catalogue=${o} latest=${l} options=${s} choose=${p}>${d}<//>
		<details class="house-rules">
			<summary>${n("page-house-rules")}</summary>
			<${$t} form=${{catalogue:o,options:s,preview:r,change:m}} />
		</details>
		${i?a`<${L} words=${i} />`:d}
		<${kt} catalogue=${o} options=${s} />`}var is=2e3;function bt({person:s,done:e}){let t=w(),{url:o,endsAt:r,problem:i,makeAnother:c}=xt(s,!1),[l]=$(s.devices.length),p=s.devices.length>l,m=Date.now()>r;if(A(()=>{if(p)return t.tell(n("page-device-added")),e();if(m)return;let S=setInterval(()=>t.online&&t.people.ask({type:"me"}),is);return()=>clearInterval(S)},[p,m]),!o)return a`<${wt} problem=${i} />`;if(m)return a`<p role="status">${n("page-device-link-expired")}</p>
			${k(n("page-make-another-link"),c,"primary")}`;let d=new Date(r).toLocaleTimeString([],{timeStyle:"short"}),h=a`<code>rummy link ${o}</code>`;return a`<p>${n("page-add-device-how",{time:d})}</p>
		<${me} link=${o} />
		<p class="aside">${n("page-add-device-by-pasting")}</p>
		<p class="aside">${Re("page-add-terminal","command",h)}</p>`}function vt({person:s}){let{url:e,problem:t}=xt(s,!0);if(!e)return a`<${wt} problem=${t} />`;let o=`${n("page-recovery-file",{name:s.name})}
${e}
`,r=`data:text/plain;charset=utf-8,${encodeURIComponent(o)}`;return a`<p>${n("page-recovery-link-how")}</p>
		<${me} link=${e} />
		<a class="button" download="rummy-recovery-link.txt" href=${r}>${n("page-save-as-file")}</a>`}function wt({problem:s}){let{online:e}=w();return s?a`<${L} words=${s} />`:a`<p role="status">${e?n("page-making-link"):n("page-link-when-online")}</p>`}function xt(s,e){let t=w(),[o,r]=$({url:"",endsAt:1/0,problem:""});async function i(){let[l]=await t.connection.ask({type:"make_link",person:s.id,recovery:e});if(l.type==="error"&&r({...o,url:"",problem:v(l)}),l.type!=="link")return;let p=Je(l.url)?new URL(`me#${l.secret}`,document.baseURI).href:l.url;r({url:p,endsAt:Date.now()+1e3*(l.seconds??1/0),problem:""}),await t.people.ask({type:"me"})}let c=K(!1);return A(()=>{c.current||!t.online||(c.current=!0,i())},[t.online]),{...o,makeAnother:i}}var St={iphone:"page-device-iphone",ipad:"page-device-ipad",android:"page-device-android",mac:"page-device-mac",windows:"page-device-windows",linux:"page-device-linux",terminal:"page-device-terminal",other:"page-device-other"};function ls({firstPage:s,close:e}){let t=w();return a`<${D} title=${n("page-you")} close=${e}>
		<${_t} firstPage=${s} close=${e} />
		<${q} session=${t} />
	<//>`}function cs(){let{state:s}=w();return a`<${Ne} choose=${t=>pe(Ae(s?.room.code??"",null,t))} /><${_t} />`}function _t({firstPage:s="",close:e}){let t=w(),{people:o}=t,[r]=$(o.current?.id),[i,c]=$(s),[l,p]=$(!1);A(()=>{o.refresh()},[]);let m=o.withId(r);if(!m)return a`<p role="status">${n("goodbye-signed-out")}</p>`;let d=()=>c("");if(i)return a`<${i==="add"?bt:vt} person=${m} done=${d} />
			${k(n("page-back"),d)}`;let h=async(b,P)=>{let g=!!t.state,I=await o.ask(b);if(I.type==="error"&&I.code!=="no_such_person")return t.tell(v(I));if(Oe(m.id,m.name),g)return pe(document.baseURI);e?.(),t.tell(P),await o.refresh()},f=async b=>{if(!t.checkOnline()||!confirm(ps(m,b)))return;let P={type:"sign_out",person:m.id,device:b.id};if(b.is_this)return h(P,n("goodbye-signed-out"));let g=await o.ask(P);g.type==="error"?t.tell(v(g)):p(m.has_recovery_link)},S=()=>{!t.checkOnline()||!confirm(n("page-confirm-forget-me",{name:m.name}))||h({type:"forget_me",person:m.id},n("page-forgotten"))},u=()=>{m.has_recovery_link&&!confirm(n("page-confirm-replace-recovery-link"))||(p(!1),c("recovery"))},x=m.devices.map(b=>a`<${ms} device=${b} signOut=${f} />`),y=m.has_recovery_link?n("page-replace-recovery-link"):n("page-make-recovery-link");return a`<${us} key=${m.name} person=${m} />
		<h3>${n("page-your-devices")}</h3>
		<ul class="devices">${x}</ul>
		${l&&a`<p role="status">${n("page-replace-if-lost")}</p>`}
		<div class="menu">
			${k(n("page-add-device"),()=>c("add"))}
			${k(y,u)}
		</div>
		<div class="inline">
			<p class="aside">${n("page-forgetting-keeps-games")}</p>
			${k(n("page-forget-me"),S,"small")}
		</div>`}function ps({name:s,devices:e,has_recovery_link:t},o){return e.length>1?n("page-confirm-sign-out",{name:s,device:n(St[o.kind])}):t?n("page-confirm-sign-out-last"):n("page-confirm-sign-out-for-good")}function us({person:s}){let e=w(),[t,o]=$(s.name),{problem:r,attempt:i}=J();async function c(){let l=await e.people.ask({type:"set_me",person:s.id,name:t});if(l.type==="error")return v(l);e.tell(n("page-renamed"))}return a`<form onSubmit=${_e(()=>i(c))}>
		<div class="inline rename">
			<${X} label=${n("page-your-name")} value=${t} set=${o} />
			<button>${n("page-change-name")}</button>
		</div>
		<${L} words=${r} />
	</form>`}function ms({device:s,signOut:e}){let[t,o]=[s.added_at,s.seen_at].map(i=>new Date(i*1e3).toLocaleDateString()),r=s.is_this?n("page-this-device"):n("page-device-dates",{added:t,seen:o});return a`<li class="inline">
		<p>${n(St[s.kind])}<small>${r}</small></p>
		${k(n("page-sign-out"),()=>e(s),"small")}
	</li>`}var fs={hand:".hand",pile:".pile",melds:".felt"},ge=(s,e)=>`.${s} [data-card="${e}"]`;function At(s,e,t){if(s.type==="draw")return he(s,".stock");if(s.type==="take"){let l=t[t.length-s.count];return e.depth===s.count?he(s):{key:"tutorial-tap-pile-card",args:{card:l},targets:[ge("pile",l)]}}let o=ee(s),r=e.hand.selected.map(({card:l})=>l),i=r.find(l=>!o.includes(l));if(i)return{key:"tutorial-put-back",args:{card:i},targets:[ge("hand",i)]};let c=o.filter(l=>!r.includes(l));return c.length===0?he(s):{key:"tutorial-tap-cards",args:{cards:c},targets:c.map(l=>ge("hand",l))}}function he(s,...e){return{key:"tutorial-tap-button",args:{button:tt(s)},targets:[`[data-move="${s.type}"]`,...e]}}var Tt=({subject:s})=>(s&&fs[s])??"";function ye(s,e){M(()=>{let t=e?document.querySelectorAll(e):[];for(let o of t)o.setAttribute(s,"");return()=>{for(let o of t)o.removeAttribute(s)}})}function G(){let s=ve(V).session;return{session:s,step:s.step}}function Rt({turn:s}){let{session:e,step:t}=G(),{pile:o}=t.state.game,r=t.wants&&At(t.wants,s,o);return ye("data-pointed",r?.targets.join()??""),ye("data-shown",Tt(t)),M(()=>s.hand.select([]),[t.at]),M(()=>e.toasts.clear(),[s.hand.selected.length]),a`<${ke} instruction=${r} />`}function ke({instruction:s}){let{session:e,step:t}=G(),o=we();M(()=>o.current.focus(),[t.at]);let r=!t.wants&&t.at+1<t.steps,i=()=>e.checkOnline()&&e.goTo(t.at+1),c=!!(e.remark&&s);return a`<section class="guide" aria-label=${n("tutorial-guide")}>
		<div>
			<p key=${t.at} ref=${o} tabindex="-1" class=${c&&"unseen"}>${v(t.says)}</p>
			<p class="remark" role="alert">${e.remark}</p>
			<p class="instruction" role="status">${s&&a`<${ds} instruction=${s} />`}</p>
			${s&&a`<p class="keys">${n("tutorial-keys")}</p>`}
		</div>
		${r&&a`<button type="button" class="primary" data-once onClick=${i}>${n("tutorial-next")}</button>`}
	</section>`}function ds({instruction:{key:s,args:e}}){return a`<span aria-hidden="true">${n(s,e)}</span>
		<span class="unseen">${n(s,e,E)}</span>`}var ie=class{step=null;events=[];news=[];remark="";toasts={clear:()=>this.#s("")};connection={ask:({move:e})=>this.#o(e)};#e;constructor(e,t){this.#e=e,this.changed=t,this.moves=new Le(this)}get state(){return this.step?.state??null}checkOnline(){return this.#e.checkOnline()}tell(){this.#s(this.step?.wants?n("tutorial-not-now"):n("tutorial-read-first"))}async send({cards:e}){let t=this.step?.wants;return[{moves:t&&`${[...ee(t)].sort()}`==`${[...e].sort()}`?[t]:[]}]}async goTo(e){let[t]=await this.#e.connection.ask({type:"tutorial",at:e});t.type==="tutorial"?this.#t(t):t.type==="error"&&t.code==="bad_message"&&e>0?this.goTo(0):t.type==="error"&&this.#e.tell(v(t))}async#o(e){let[t]=await this.#e.connection.ask({type:"tutorial",at:this.step?.at,move:e});return t.type==="tutorial"?this.#t(t):t.type==="error"&&this.#s(v(t)),[]}#t(e){e.at!==this.step?.at&&(this.news=this.step&&e.at>0?e.state.events:[],this.events=[...e.at>0?this.events:[],...e.state.events],this.step=e,Ee(e.at),this.#s(""))}#s(e){this.remark=e,this.changed()}};function $s({from:s,...e}){let t=w(),[,o]=$({}),[r]=$(()=>new ie(t,()=>o({})));return A(()=>{r.goTo(s)},[]),r.step?a`<${V.Provider} value=${{session:r}}><${gs} ...${e} /><//>`:a`<${Q}>
			<p role="status">${n("page-part-loading")}</p>
			${k(n("page-back"),e.close)}
		<//>`}function gs(s){let{session:e,step:t}=G(),o=!!t.state.game?.tallies,r=t.at+1===t.steps;return Ue(e.news,t.state.you?.seat,!1),A(()=>{r&&De()},[r]),a`<div class="room tutorial">
		<header class="bar">
			${k(r?n("page-home"):n("tutorial-skip"),s.close,"small")}
			<h1>${n("tutorial-progress",{step:t.at+1,steps:t.steps})}</h1>
		</header>
		<main class=${xe("table",o&&"over")}>
			${!o&&a`<div class="top"><${je} /></div><${st} Guide=${Rt} />`}
			${o&&a`<${hs}>${r&&a`<${ks} ...${s} />`}<//>`}
		</main>
	</div>`}function hs({children:s}){let{step:e}=G(),{room:t,game:o}=e.state,r=t.seats.map(c=>c?.label),i=a`<${se} names=${r} score=${o} />`;return a`<${ke} />
		<section class="result panel" aria-label=${n("page-result")}>
			<div class="scroll" tabindex="0" role="group" aria-label=${n("page-scores")}>
				${e.counted.length?a`<ul class="counted">${e.counted.map(ys)}</ul>`:i}
			</div>
			${s}
		</section>`}function ys({card:s,points:e}){return a`<li>
		${Ie(s)}<b aria-hidden="true">${W(e)}</b>
		<span class="unseen">${n("tutorial-card-points",{card:s,points:W(e)},E)}</span>
	</li>`}function ks({play:s,problem:e}){let{session:t}=G();return a`<${L} words=${e} />
		<div class="buttons">
			${k(n("tutorial-play"),s,"primary")}
			${k(n("tutorial-again"),()=>t.goTo(0))}
		</div>`}export{ft as Figures,Jt as FiguresAtTable,es as HowToPlay,ts as Linking,jt as PastGames,Mt as Review,as as RulesChooser,zt as SavedGame,$s as Tutorial,cs as YouAtTable,ls as YouDialog};
