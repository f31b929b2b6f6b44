/* Made from clients/web by `make page`. For its libraries, see LICENSES.txt. */
import{$ as X,A as L,B as Ae,C as D,D as w,E as z,F as O,G as Q,H as J,I as Re,J as Le,K as Oe,L as N,M as Me,N as Pe,O as Ie,P as Ce,Q as Ee,R as De,S as Ne,T as Fe,U as Ge,V as He,W as Ke,X as F,Y as W,Z as We,_ as Ye,a as d,aa as Be,b as A,ba as Z,c as P,ca as ee,d as Y,da as ie,e as ge,ea as Ue,f as he,fa as je,g as r,ga as Ve,h as ye,ha as te,i as ke,ia as qe,j as ve,ja as ze,k as be,ka as le,l as v,la as _,m as B,ma as R,n as U,na as Qe,o as ae,oa as Je,p as we,pa as Xe,q as j,qa as Ze,r as xe,ra as et,s as E,t as o,u as k,v as Se,w as V,x as _e,y as Te,z as q}from"./page.js";function Ot(){let{room:s,game:e}=L(),[t]=d(s.games),n=_({type:"review"}),a=n.replies?.[0];if(!a)return r`<${st} asking=${n} />`;let i=e&&t===s.games,c=r`<h3>${o("page-game-number",{game:t})}</h3>`;return r`${!i&&c}
		<p role="status">${nt(a)}</p>
		<${ot} review=${a} handLabel=${o("page-your-hand")} />`}function tt({game:s,hand:e,seat:t,name:n}){let a=_({type:"review",game:s,hand:e,seat:t}),i=a.replies?.[0];if(!i)return r`<${st} asking=${a} />`;let c=i.lessons.length?o("page-review-lessons-of",{hand:e,name:n}):nt(i);return r`<p role="status">${c}</p>
		<${ot} review=${i} handLabel=${o("page-held")} />`}function st({asking:s}){return r`<${R}
		asking=${s}
		working=${o("page-reviewing")}
		offline=${o("page-review-when-online")}
	/>`}function nt({hand:s,lessons:e}){return e.length===0?o("page-review-no-lessons",{hand:s}):o("page-review-lessons",{hand:s})}function ot({review:s,handLabel:e}){let t=s.lessons.map(n=>r`<li>
			<b>${k(n)}</b>
			<${ie} label=${e} cards=${n.hand} />
			<${ie} label=${o("page-the-pile")} cards=${n.pile} />
		</li>`);return r`<ul class="tallies">${t}</ul>`}var T={left:42,right:268,top:16,bottom:166},C={x:296,radius:9,spacing:19},Mt=14,Pt=6,It=["none","8 4","2 3","12 3 2 3","4 4","14 4","2 7","8 3 2 3 2 3"];function rt({lines:s,sheet:{target:e,sides:t,game_hands:n}}){let a=Ct(s,t),i=a.flatMap(g=>g.totals),[c,l]=[Math.min(...i),Math.max(e??1,...i)],p=e??l,m=g=>T.left+(T.right-T.left)*g/s.length,$=g=>T.top+(T.bottom-T.top)*(l-g)/(l-c),f=[p,0,c,Math.round(p/2)].filter((g,M,K)=>K.slice(0,M).every(oe=>Math.abs($(oe)-$(g))>Mt)).map(g=>r`<path class=${g===e?"target":"level"} d="M${T.left} ${$(g)}H${T.right}" />
			<text x=${T.left-5} y=${$(g)} text-anchor="end">${F(g)}</text>`),S=Math.ceil(s.length/Pt),u=s.filter(({hand:g})=>g%S===0).map(({hand:g})=>r`<text x=${m(g)} y=${T.bottom+16}>${g}</text>`),x=Et(a.map(g=>$(g.final))),y=a.map(({side:g,totals:M,final:K},oe)=>{let At=M.map((Rt,Lt)=>`${m(Lt)},${$(Rt)}`).join(" "),re=x[oe];return r`<g class="seat${g}">
			<polyline points=${At} stroke-dasharray=${It[g]} />
			<path d="M${T.right} ${$(K)}L${C.x-C.radius} ${re}" />
			<circle cx=${C.x} cy=${re} r=${C.radius} />
			<text x=${C.x} y=${re}>${g+1}</text>
		</g>`}),b=a.map(({side:g,names:M,final:K})=>r`<li>
			<i class="seat${g}" aria-hidden="true">${g+1}</i><span>${xe(M)}</span><b>${F(K)}</b>
		</li>`),I=e?o("page-race-to",{target:F(e)}):o("page-race-of",{hands:n});return r`<figure class="chart">
		<figcaption>${I}</figcaption>
		<svg viewBox="0 0 312 192" role="img" aria-label=${o("page-chart-described")}>
			${f}
			<text x="22" y=${T.bottom+16}>${o("page-hand-column")}</text>
			${u}${y}
		</svg>
		<ol>${b}</ol>
	</figure>`}function Ct(s,e){let t=s[s.length-1];return[...new Set(e)].map(a=>{let i=e.indexOf(a);return{side:a,names:t.players.filter((c,l)=>e[l]===a),totals:[0,...s.map(c=>c.score.totals[i])],final:t.score.totals[i]}}).sort((a,i)=>i.final-a.final)}function Et(s){let e=-1/0;return s.map((t,n)=>{let a=T.bottom-C.spacing*(s.length-1-n);return e=Math.min(Math.max(t,e+C.spacing),a),e})}var at=[{unit:"hand",by:-1,sign:"|\u2039",label:"page-previous-hand",key:"PageUp"},{unit:"turn",by:-1,sign:"\u2039\u2039",label:"page-previous-turn",key:"Shift+ArrowLeft"},{unit:"step",by:-1,sign:"\u2039",label:"page-previous-step",key:"ArrowLeft"},{unit:"step",by:1,sign:"\u203A",label:"page-next-step",key:"ArrowRight"},{unit:"turn",by:1,sign:"\u203A\u203A",label:"page-next-turn",key:"Shift+ArrowRight"},{unit:"hand",by:1,sign:"\u203A|",label:"page-next-hand",key:"PageDown"}],Dt={hand:"page-hand-column",turn:"page-unit-turn",step:"page-unit-step"};function it({ask:s,lines:e,hand:t,chooseHand:n}){let{asking:a,positions:i}=Nt(s,t),[c,l]=d(0),p=i.length-1,m=Math.min(c,p);function $({unit:y,by:b}){let I=i.length>0&&m===(b<0?0:p);y!=="hand"&&!I?i.length>0&&l(y==="step"?m+b:Gt(i,m,b)):e[t-1+b]?(n(t+b),l(y!=="hand"&&b<0?1/0:0)):l(b<0?0:1/0)}Ht($);let h=e[t-1],f=i[m],S=r`<${R}
		asking=${a}
		working=${o("page-fetching-replay")}
		offline=${o("page-replay-when-online")}
	/>`,u=y=>f?.events.map(b=>Ke(h.players,b,y)).join(" "),x=at.map(y=>r`<button type="button" aria-label=${o(y.label)} aria-keyshortcuts=${y.key}
			onClick=${()=>$(y)}
		><b>${y.sign}</b><small>${o(Dt[y.unit])}</small></button>`);return r`<div class="face-up scroll" tabindex="0" role="group" aria-label=${o("page-all-cards")}>
			${f?r`<${Kt} position=${f} line=${h} isOver=${m===p} />`:S}
		</div>
		<p class="told" aria-hidden="true">${u(void 0)}</p>
		<p class="unseen" role="status">${u(E)}</p>
		<label class="place">
			${o("page-hand-of-hands",{hand:t,hands:e.length})}
			<input type="range" max=${p} value=${m} onInput=${ve(y=>l(Number(y)))} />
		</label>
		<div class="steps">${x}</div>`}function Nt(s,e){let[t,n]=d(e),a=_({type:"replay",hand:t},`${t}`,s),i=a.replies??[],c=i[0]?.hand===t||!!a.refusal;P(()=>{c&&n(e)},[c,e]);let l=ge(()=>Ft(i.flatMap(p=>p.steps)),[i[0]]);return{asking:a,positions:i[0]?.hand===e?l:[]}}function Ft(s){let e=[];for(let t of s){let n=e[e.length-1];e.push({...t,hands:t.hands.map((a,i)=>a??n.hands[i]),melds:t.melds.map((a,i)=>a??n.melds[i]),pile:t.pile??n.pile})}return e}function Gt(s,e,t){let n=e+t;for(;s[n+1]&&s[n-1]?.turn===s[n].turn;)n+=t;return n}function Ht(s){P(()=>{function e(t){let n=t.shiftKey?`Shift+${t.key}`:t.key,a=at.find(({key:i})=>i===n);!a||t.altKey||t.ctrlKey||t.metaKey||(t.preventDefault(),s(a))}return addEventListener("keydown",e),()=>removeEventListener("keydown",e)})}function Kt({position:s,line:e,isOver:t}){let{hands:n,melds:a,pile:i,stock:c,next_card:l,turn:p}=s,m=n.map((h,f)=>r`<li aria-current=${!t&&f===p}>
			<span><i class="seat${f}" aria-hidden="true">${f+1}</i><bdi>${e.players[f]}</bdi></span>
			${D(h)}
			${t&&r`<b>${W(e.score.hand_scores[f])}</b>`}
		</li>`),$=a.map(h=>r`<div class="meld" role="img" aria-label=${Xe(h,f=>e.players[f])}>
			${Je(h,f=>f+1)}
		</div>`);return r`<ul>${m}</ul>
		<p>
			<span>${o("page-stock-of",{count:c})}</span>${l&&D([l])}
			<span>${o("page-pile")}</span>${D(i)}
		</p>
		<div class="felt" data-cropped>${$}</div>`}function G({children:s,...e}){return r`<${N} ...${e}>${s}<${V} session=${w()} /><//>`}function lt({past:s}){let{session:e}=L(),t=a=>e.connection.ask({...a,game:s.game}),n=!e.welcome?.token;return r`<p class="aside">${s.ended_at!==null&&j(s.ended_at)}</p>
		<${ce} ask=${t} past=${s} isWatcher=${n} working=${o("page-fetching-scores")} />`}function ce({ask:s,working:e,past:t,isWatcher:n}){let a=_({type:"sheet"},"",s),[i,c]=d(1),[l,p]=d(""),m=a.replies;if(!m)return r`<${R} asking=${a} working=${e} offline=${o("page-scores-when-online")} />`;let $=m.flatMap(b=>b.hands),h=$[$.length-1],f=$[i-1],S=()=>p(""),u=!n&&r`<div class="buttons ways-in">
		${v(o("page-replay-hand",{hand:i}),()=>p("replay"),"primary")}
		${t&&v(o("page-review-hand",{hand:i}),()=>p("review"))}
	</div>`,x=r`<${G} title=${o("page-replay")} kind="replay" close=${S}>
		<${it} ask=${s} lines=${$} hand=${i} chooseHand=${c} />
	<//>`,y=r`<${G} title=${o("page-review")} close=${S}>
		<${Wt} past=${t} line=${f} />
	<//>`;return r`<p class="outcome">
			${h.score.winners?Z(h.score.winners,h.players):o("page-game-unfinished")}
		</p>
		${u}
		<${rt} lines=${$} sheet=${m[0]} />
		<${Qe} lines=${$} shownHand=${i} choose=${c} />
		${t&&r`<${Be} number=${t.game} />`}
		<h3>${o("page-hand-number",{hand:i})}</h3>
		${u}
		<${ee} names=${f.players} score=${f.score} />
		${l==="replay"&&x}${l==="review"&&y}`}function Wt({past:s,line:e}){let t=s.people.indexOf(L().state.player),[n,a]=d(Math.max(t,0)),i=e.players[n],c=U(o("page-review-of"),n,[...e.players.entries()],a);return r`<div class="game-choice">${c}</div>
		<${tt} key=${n} game=${s.game} hand=${e.hand} seat=${n} name=${i} />`}var Yt=20;function Bt(){let{room:s,game:e}=L(),t=e&&!e.winners?s.games-1:s.games,[n,a]=d(null);if(t===0)return r`<p>${o("page-no-past-games")}</p>`;let i=n&&r`<${G} title=${o("page-game-number",{game:n.game})} close=${()=>a(null)}>
			<${lt} past=${n} />
		<//>`;return r`<div class="past-games"><${ct} key=${t} before=${t+1} open=${a} /></div>
		${i}`}function ct({before:s,open:e}){let t=_({type:"games",before:s,limit:Yt}),[n,a]=d(!1),i=t.replies?.flatMap(p=>p.games);if(!i)return r`<${R}
			asking=${t}
			working=${o("page-fetching-scores")}
			offline=${o("page-scores-when-online")}
		/>`;let c=i.at(-1)?.game??1,l=n?r`<${ct} before=${c} open=${e} />`:v(o("page-older-games"),()=>a(!0));return[i.map(p=>r`<${Ut} past=${p} open=${e} />`),c>1&&l]}function Ut({past:s,open:e}){let{game:t,ended_at:n,hand_count:a,players:i,winners:c}=s;return r`<button type="button" onClick=${()=>e(s)}>
		<small>${n!==null&&j(n)}</small>
		${Z(c,i)}
		<small>${o("page-past-game",{game:t,hands:a,names:i})}</small>
	</button>`}var pe=2970,jt=32;function Vt({file:s,close:e}){let{connection:t}=w(),[n]=d(()=>new ue(t,s));return A(()=>()=>n.abandon(),[]),r`<${G} title=${o("page-saved-game")} close=${e}>
		<p class="aside"><bdi>${s.name}</bdi></p>
		<${ce} ask=${n.ask} working=${o("page-opening-file")} />
	<//>`}var ue=class{#e=!1;#n=!0;#t=null;constructor(e,t){this.connection=e,this.file=t}ask=async e=>{for(;this.#n;){let t=this.#e,n=await(t?this.connection.ask({...e,saved:!0}):this.#s()),a=pt(n);if(a?.code==="no_upload")this.#e=!1;else if(a||t)return n}return[]};abandon(){this.#n=!1}#s(){return this.#t??=this.#o().catch(()=>[qt()]).finally(()=>{this.#t=null}),this.#t}async#o(){let e=0;do{let t=e+pe*(e?jt:1),n=new Uint8Array(await this.file.slice(e,t).arrayBuffer());if(!this.#n)return[];let a=await Promise.all(this.#r(e,n)),i=pt(a.flat());if(i)return[i];e=t}while(e<this.file.size);return this.#e=!0,[]}*#r(e,t){for(let n=0;n===0||n<t.length;n+=pe){let a=btoa(String.fromCharCode(...t.subarray(n,n+pe)));yield this.connection.ask({type:"upload",size:this.file.size,offset:e+n,data:a})}}},pt=s=>s.find(e=>e.type==="error"),qt=()=>({type:"error",code:"bad_record",message:o("page-file-unreadable")});function zt(){return r`<${ut} person=${L().session.people.seatOwner?.id} />`}function ut({person:s}){let e=_({type:"figures",person:s}),t=e.replies?.[0];if(!t)return r`<${R}
			asking=${e}
			working=${o("page-fetching-scores")}
			offline=${o("page-scores-when-online")}
		/>`;let{overall:n,spells:a}=t;return r`${n?.games?r`<${Qt} against=${t.against} overall=${n} />`:r`<p>${o("page-no-game-counted")}</p>`}
		<p>${o("figures-reviews",{count:n?.reviewed??0,lost:n?.mean_lost??0})}</p>
		${a.length>1&&r`<${Jt} spells=${a} />`}
		<p class="aside">${o("figures-what-counts")}</p>`}function Qt({against:s,overall:e}){let t=s.map(({opposition:a,games:i,wins:c})=>[o("figures-opposition",{kind:a}),i,c]),n={count:e.hands,mean:e.mean_hand,best:e.best_hand};return r`${mt(["figures-against","figures-games","figures-wins"],t)}
		<p>${o("figures-hands",n)}</p>`}function Jt({spells:s}){function e(n,a){let i=n[a],c=Math.max(1,...s.map(l=>l[a]??0));return i!==null&&r`<b class=${a} style="--share: ${Math.max(0,i)/c}">${F(i)}</b>`}let t=s.map(n=>[new Date(1e3*n.since).toLocaleDateString(void 0,{dateStyle:"medium"}),n.games,n.wins,e(n,"mean_hand"),e(n,"mean_lost")]);return mt(["figures-from","figures-games","figures-wins","figures-mean-hand","figures-lost"],t)}function mt(s,e){let t=e.map(([n,...a])=>r`<tr><th scope="row">${n}</th>${a.map(i=>r`<td>${i}</td>`)}</tr>`);return r`<table class="standings own-figures">
		<thead><tr>${s.map(n=>r`<th scope="col">${o(n)}</th>`)}</tr></thead>
		<tbody>${t}</tbody>
	</table>`}function Xt(){let{room:s}=L(),e={type:"how_to_play",rules:s.options,seats:s.seats.length},t=_(e,JSON.stringify(e)),n=t.replies?.[0].topics;return n?r`${n.map(a=>r`<${Zt} topic=${a} />`)}
		<h3>${o("group-values")}</h3>
		<${qe} />
		<h3>${o("page-at-this-table")}</h3>
		<${te} rules=${s} />
		<${Ue} />
		<p>${o("page-how-to-read-figures")}</p>
		<h3>${o("page-controls")}</h3>
		<p>${o("page-how-to-tap")}</p>
		<p>${o("page-how-to-sort")}</p>
		<p>${o("page-how-to-use-keys")}</p>`:r`<${R} asking=${t} working=${o("page-part-loading")} offline=${o("page-how-to-when-online")} />`}function Zt({topic:s}){return r`<h3>${k(s.title)}</h3>
		<ul class="how-to">${s.points.map(e=>r`<${es} point=${e} />`)}</ul>`}function es({point:s}){let e=s.shows_stock&&r`<span class="card back"></span>`,t=e||s.examples.length>0;return r`<li>
		<p>${k(s)}</p>
		${t&&r`<div class="examples">${e}${s.examples.map(D)}</div>`}
	</li>`}function ts({secret:s}){let{people:e,connection:t}=w(),[n,a]=d(null);async function i(){await e.ready;let[l]=await t.ask({type:"peek_link",secret:s});a(l)}A(()=>{i()},[]);let c=n?.type==="link_offer"?o("page-not-now"):o("page-home");return r`<${z}>
		${!n&&r`<p role="status">${o("page-checking-link")}</p>`}
		${n?.type==="error"&&r`<p role="alert">${k(n)}</p>`}
		${n?.type==="link_offer"&&r`<${ss} secret=${s} offer=${n} />`}
		${v(c,()=>e.showDeviceLink(null))}
	<//>`}function ss({secret:s,offer:e}){let t=w(),{people:n}=t,{name:a}=e,[i,c]=d(null),[l]=d(!!n.withId(e.person)),{problem:p,attempt:m}=Q();async function $(){let u=await n.ask({type:"use_link",secret:s,merged:i});if(u.type==="error")return k(u);n.chosen=e.person,n.showDeviceLink(null),t.tell(o("page-device-linked",{name:a}))}function h(u){let x=o("page-merge-me",{other:u.name,name:a});return B(x,i===u.id,y=>c(y?u.id:null))}let f=n.all.filter(({id:u,devices:x})=>u!==e.person&&x.length===1),S=e.recovery?o("page-recovery-link-of",{name:a}):o("page-link-of",{name:a});return r`<h2>${S}</h2>
		<p>${l?o("page-already-this-device",{name:a}):o("page-link-would-add",{name:a})}</p>
		<p class="problem">${o("page-only-your-own-link")}</p>
		${f.map(h)}
		<${O} words=${p} />
		${v(o("page-yes-i-am",{name:a}),()=>m($),"primary")}`}function ft({form:s}){let{catalogue:e,options:t,preview:n}=s,a=n?.card_values??[],i=a.flatMap(({tabled:l,held:p})=>[l.option,p?.option]),c=l=>!i.includes(l)&&(l in t||!n?.idle_options.includes(l));return e.groups.map(({title:l,options:p},m)=>{let $=p.filter(f=>f in t).length,h=p.filter(c).map(f=>r`<${ns} key=${f} form=${s} option=${Ne(e,f)} />`);return r`<details open=${m===0}>
			<summary>${k(l)} ${$>0&&r`<mark>${o("page-rules-changed",{count:$})}</mark>`}</summary>
			${p.some(f=>i.includes(f))&&r`<${je} rows=${a} form=${s} />`}
			${h}
		</details>`})}function ns(s){let e=s.form.preview?.idle_options.includes(s.option.name);return r`<div class="rule">
		<div><${os} ...${s} />${e&&r`<p class="aside">${o("page-rule-is-idle")}</p>`}</div>
		<${Ge} ...${s} />
	</div>`}function os({form:s,option:e}){let t=Ee(e),n=De(s.options,e),a=l=>s.change({[e.name]:l});if(typeof n=="string"){let l=e.values.map(p=>r`<label class="toggle">
				<input type="radio" name=${e.name} checked=${p.value===n} onChange=${()=>a(p.value)} />
				<small>${k(p)}</small>
			</label>`);return r`<div role="radiogroup" aria-label=${t}>${t}${l}</div>`}let i=r`<small>${Ve(s.options,e)??k(e)}</small>`;if(typeof n=="boolean")return[B(t,n,a),i];if(e.least!==null){let l=r`<${He} form=${s} option=${e} shown=${n} />`;return r`<label class="field"><span>${t}</span>${l}</label>${i}`}let c=e.values.map(({value:l})=>l).sort((l,p)=>Number(l)-Number(p)).map(l=>[l,`${l??o("page-rule-auto")}`]);return[U(t,n,c,a),i]}var rs=24;function $t({presets:s,preset_texts:e}){return[...e.map(({name:t,title:n,line:a})=>({name:k(n),line:k(a),options:s[t]})),...Re().map(t=>({...t,line:o("page-your-own-rules"),isOwn:!0}))]}var se=(s,e)=>Object.keys({...s,...e}).every(t=>s[t]===e[t]),dt=(s,e)=>$t(s).some(t=>se(t.options,e));function gt({catalogue:s,options:e,latest:t,choose:n,children:a}){let i=w(),[c,l]=d(null),p=()=>l(null);function m(u){p(),n(u)}function $(u){Fe(),dt(s,t())||se({...u.options,...t()},u.options)?m(u.options):l(u)}function h(u){confirm(o("page-confirm-delete-rules",{name:u}))&&Oe(u),i.changed()}function f({name:u,options:x}){let y={...x,...e};return r`<${N} title=${o("page-keep-your-rules")} close=${p}>
			<p>${o("page-preset-would-undo",{preset:u})}</p>
			${a}
			${!se(y,e)&&v(o("page-add-preset",{preset:u}),()=>m(y))}
			${v(o("page-start-afresh",{preset:u}),()=>m(x))}
		<//>`}let S=$t(s).map(u=>{let{name:x}=u,y=r`<button type="button" class="delete" aria-label=${o("page-delete-rules",{name:x})}
			onClick=${()=>h(x)}>×</button>`,b=se(u.options,e);return r`<div class=${b?"primary":""}>
			<button type="button" aria-pressed=${b} aria-description=${u.line} onClick=${()=>$(u)}>
				<bdi>${x}</bdi>
			</button>
			<small>${u.line}</small>
			${u.isOwn&&y}
		</div>`});return r`<div class="rule-cards">${S}</div>${c&&f(c)}`}function ht({catalogue:s,options:e}){let t=w(),[n,a]=d("");if(dt(s,e))return null;function i(){let l=n.trim();if(!l)return t.tell(o("page-rules-need-name"));let p=Le({name:l,options:e});p&&a(""),t.tell(p?o("page-rules-kept",{name:l}):o("page-too-many-rules"))}function c(l){l.key==="Enter"&&(l.preventDefault(),i())}return r`<div class="naming"><div class="inline">
		<${J} label=${o("page-name-for-rules")} value=${n} set=${a} maxlength=${rs}
			required=${!1} takesFocus=${!1} onKeyDown=${c} />
		${v(o("page-keep-rules"),i)}
	</div></div>`}function as({options:s,seats:e,set:t}){let{catalogue:n}=w(),{preview:a,problem:i}=Ce(s,e),c=Y(null),l=()=>c.current??s;async function p(h){let f=n?.options.filter(({name:u,default:x})=>u in h&&h[u]!==x),S=Object.fromEntries(f?.map(({name:u})=>[u,h[u]])??[]);c.current=S,await t(S),c.current===S&&(c.current=null)}if(!n)return null;let m=h=>p({...l(),...h}),$=a&&r`<${te} rules=${a} />`;return r`<${gt} catalogue=${n} latest=${l} options=${s} choose=${p}>${$}<//>
		<details class="house-rules">
			<summary>${o("page-house-rules")}</summary>
			<${ft} form=${{catalogue:n,options:s,preview:a,change:m}} />
		</details>
		${i?r`<${O} words=${i} />`:$}
		<${ht} catalogue=${n} options=${s} />`}var is=2e3;function yt({person:s,done:e}){let t=w(),{url:n,endsAt:a,problem:i,makeAnother:c}=bt(s,!1),[l]=d(s.devices.length),p=s.devices.length>l,m=Date.now()>a;if(A(()=>{if(p)return t.tell(o("page-device-added")),e();if(m)return;let S=setInterval(()=>t.online&&t.people.ask({type:"me"}),is);return()=>clearInterval(S)},[p,m]),!n)return r`<${vt} problem=${i} />`;if(m)return r`<p role="status">${o("page-device-link-expired")}</p>
			${v(o("page-make-another-link"),c,"primary")}`;let $=new Date(a).toLocaleTimeString([],{timeStyle:"short"}),h=r`<code>rummy link ${n}</code>`;return r`<p>${o("page-add-device-how",{time:$})}</p>
		<${le} link=${n} />
		<p class="aside">${o("page-add-device-by-pasting")}</p>
		<p class="aside">${Se("page-add-terminal","command",h)}</p>`}function kt({person:s}){let{url:e,problem:t}=bt(s,!0);if(!e)return r`<${vt} problem=${t} />`;let n=`${o("page-recovery-file",{name:s.name})}
${e}
`,a=`data:text/plain;charset=utf-8,${encodeURIComponent(n)}`;return r`<p>${o("page-recovery-link-how")}</p>
		<${le} link=${e} />
		<a class="button" download="rummy-recovery-link.txt" href=${a}>${o("page-save-as-file")}</a>`}function vt({problem:s}){let{online:e}=w();return s?r`<${O} words=${s} />`:r`<p role="status">${e?o("page-making-link"):o("page-link-when-online")}</p>`}function bt(s,e){let t=w(),[n,a]=d({url:"",endsAt:1/0,problem:""});async function i(){let[l]=await t.connection.ask({type:"make_link",person:s.id,recovery:e});if(l.type==="error"&&a({...n,url:"",problem:k(l)}),l.type!=="link")return;let p=ze(l.url)?new URL(`me#${l.secret}`,document.baseURI).href:l.url;a({url:p,endsAt:Date.now()+1e3*(l.seconds??1/0),problem:""}),await t.people.ask({type:"me"})}let c=Y(!1);return A(()=>{c.current||!t.online||(c.current=!0,i())},[t.online]),{...n,makeAnother:i}}var wt={iphone:"page-device-iphone",ipad:"page-device-ipad",android:"page-device-android",mac:"page-device-mac",windows:"page-device-windows",linux:"page-device-linux",terminal:"page-device-terminal",other:"page-device-other"};function ls({firstPage:s,close:e}){let t=w();return r`<${N} title=${o("page-you")} close=${e}>
		<${xt} firstPage=${s} close=${e} />
		<${V} session=${t} />
	<//>`}function cs(){let{state:s}=w();return r`<${Ie} choose=${t=>ae(we(s?.room.code??"",null,t))} /><${xt} />`}function xt({firstPage:s="",close:e}){let t=w(),{people:n}=t,[a]=d(n.current?.id),[i,c]=d(s),[l,p]=d(!1);A(()=>{n.refresh()},[]);let m=n.withId(a);if(!m)return r`<p role="status">${o("goodbye-signed-out")}</p>`;let $=()=>c("");if(i)return r`<${i==="add"?yt:kt} person=${m} done=${$} />
			${v(o("page-back"),$)}`;let h=async(b,I)=>{let g=!!t.state,M=await n.ask(b);if(M.type==="error"&&M.code!=="no_such_person")return t.tell(k(M));if(Te(m.id,m.name),g)return ae(document.baseURI);e?.(),t.tell(I),await n.refresh()},f=async b=>{if(!t.checkOnline()||!confirm(ps(m,b)))return;let I={type:"sign_out",person:m.id,device:b.id};if(b.is_this)return h(I,o("goodbye-signed-out"));let g=await n.ask(I);g.type==="error"?t.tell(k(g)):p(m.has_recovery_link)},S=()=>{!t.checkOnline()||!confirm(o("page-confirm-forget-me",{name:m.name}))||h({type:"forget_me",person:m.id},o("page-forgotten"))},u=()=>{m.has_recovery_link&&!confirm(o("page-confirm-replace-recovery-link"))||(p(!1),c("recovery"))},x=m.devices.map(b=>r`<${ms} device=${b} signOut=${f} />`),y=m.has_recovery_link?o("page-replace-recovery-link"):o("page-make-recovery-link");return r`<${us} key=${m.name} person=${m} />
		<h3>${o("page-your-devices")}</h3>
		<ul class="devices">${x}</ul>
		${l&&r`<p role="status">${o("page-replace-if-lost")}</p>`}
		<div class="menu">
			${v(o("page-add-device"),()=>c("add"))}
			${v(y,u)}
		</div>
		<div class="inline">
			<p class="aside">${o("page-forgetting-keeps-games")}</p>
			${v(o("page-forget-me"),S,"small")}
		</div>`}function ps({name:s,devices:e,has_recovery_link:t},n){return e.length>1?o("page-confirm-sign-out",{name:s,device:o(wt[n.kind])}):t?o("page-confirm-sign-out-last"):o("page-confirm-sign-out-for-good")}function us({person:s}){let e=w(),[t,n]=d(s.name),{problem:a,attempt:i}=Q();async function c(){let l=await e.people.ask({type:"set_me",person:s.id,name:t});if(l.type==="error")return k(l);e.tell(o("page-renamed"))}return r`<form onSubmit=${be(()=>i(c))}>
		<div class="inline rename">
			<${J} label=${o("page-your-name")} value=${t} set=${n} />
			<button>${o("page-change-name")}</button>
		</div>
		<${O} words=${a} />
	</form>`}function ms({device:s,signOut:e}){let[t,n]=[s.added_at,s.seen_at].map(i=>new Date(i*1e3).toLocaleDateString()),a=s.is_this?o("page-this-device"):o("page-device-dates",{added:t,seen:n});return r`<li class="inline">
		<p>${o(wt[s.kind])}<small>${a}</small></p>
		${v(o("page-sign-out"),()=>e(s),"small")}
	</li>`}var fs={hand:".hand",pile:".pile",melds:".felt"},me=(s,e)=>`.${s} [data-card="${e}"]`;function St(s,e,t){if(s.type==="draw")return fe(s,".stock");if(s.type==="take"){let l=t[t.length-s.count];return e.depth===s.count?fe(s):{key:"tutorial-tap-pile-card",args:{card:l},targets:[me("pile",l)]}}let n=X(s),a=e.hand.selected.map(({card:l})=>l),i=a.find(l=>!n.includes(l));if(i)return{key:"tutorial-put-back",args:{card:i},targets:[me("hand",i)]};let c=n.filter(l=>!a.includes(l));return c.length===0?fe(s):{key:"tutorial-tap-cards",args:{cards:c},targets:c.map(l=>me("hand",l))}}function fe(s,...e){return{key:"tutorial-tap-button",args:{button:Ze(s)},targets:[`[data-move="${s.type}"]`,...e]}}var _t=({subject:s})=>(s&&fs[s])??"";function $e(s,e){P(()=>{let t=e?document.querySelectorAll(e):[];for(let n of t)n.setAttribute(s,"");return()=>{for(let n of t)n.removeAttribute(s)}})}function H(){let s=he(q).session;return{session:s,step:s.step}}function Tt({turn:s}){let{session:e,step:t}=H(),{pile:n}=t.state.game,a=t.wants&&St(t.wants,s,n);return $e("data-pointed",a?.targets.join()??""),$e("data-shown",_t(t)),P(()=>s.hand.select([]),[t.at]),P(()=>e.toasts.clear(),[s.hand.selected.length]),r`<${de} instruction=${a} />`}function de({instruction:s}){let{session:e,step:t}=H(),n=ye();P(()=>n.current.focus(),[t.at]);let a=!t.wants&&t.at+1<t.steps,i=()=>e.checkOnline()&&e.goTo(t.at+1),c=!!(e.remark&&s);return r`<section class="guide" aria-label=${o("tutorial-guide")}>
		<div>
			<p key=${t.at} ref=${n} tabindex="-1" class=${c&&"unseen"}>${k(t.says)}</p>
			<p class="remark" role="alert">${e.remark}</p>
			<p class="instruction" role="status">${s&&r`<${$s} instruction=${s} />`}</p>
			${s&&r`<p class="keys">${o("tutorial-keys")}</p>`}
		</div>
		${a&&r`<button type="button" class="primary" data-once onClick=${i}>${o("tutorial-next")}</button>`}
	</section>`}function $s({instruction:{key:s,args:e}}){return r`<span aria-hidden="true">${o(s,e)}</span>
		<span class="unseen">${o(s,e,E)}</span>`}var ne=class{step=null;events=[];news=[];remark="";toasts={clear:()=>this.#s("")};connection={ask:e=>e.type==="move"?this.#n(e.move):this.#e.connection.ask(e)};#e;constructor(e,t){this.#e=e,this.changed=t,this.moves=new _e(this)}get state(){return this.step?.state??null}checkOnline(){return this.#e.checkOnline()}tell(){this.#s(this.step?.wants?o("tutorial-not-now"):o("tutorial-read-first"))}async send({cards:e}){let t=this.step?.wants;return[{moves:t&&`${[...X(t)].sort()}`==`${[...e].sort()}`?[t]:[]}]}async goTo(e){let[t]=await this.#e.connection.ask({type:"tutorial",at:e});t.type==="tutorial"?this.#t(t):t.type==="error"&&t.code==="bad_message"&&e>0?this.goTo(0):t.type==="error"&&this.#e.tell(k(t))}async#n(e){let[t]=await this.#e.connection.ask({type:"tutorial",at:this.step?.at,move:e});return t.type==="tutorial"?this.#t(t):t.type==="error"&&this.#s(k(t)),[]}#t(e){e.at!==this.step?.at&&(this.news=this.step&&e.at>0?e.state.events:[],this.events=[...e.at>0?this.events:[],...e.state.events],this.step=e,Me(e.at),this.#s(""))}#s(e){this.remark=e,this.changed()}};function ds({from:s,...e}){let t=w(),[,n]=d({}),[a]=d(()=>new ne(t,()=>n({})));return A(()=>{a.goTo(s)},[]),a.step?r`<${q.Provider} value=${{session:a}}><${gs} ...${e} /><//>`:r`<${z}>
			<p role="status">${o("page-part-loading")}</p>
			${v(o("page-back"),e.close)}
		<//>`}function gs(s){let{session:e,step:t}=H(),n=!!t.state.game?.tallies,a=t.at+1===t.steps;return We(e.news,t.state.you?.seat,!1),A(()=>{a&&Pe()},[a]),r`<div class="room tutorial">
		<header class="bar">
			${v(a?o("page-home"):o("tutorial-skip"),s.close,"small")}
			<h1>${o("tutorial-progress",{step:t.at+1,steps:t.steps})}</h1>
		</header>
		<main class=${ke("table",n&&"over")}>
			${!n&&r`<div class="top"><${Ye} /></div><${et} Guide=${Tt} />`}
			${n&&r`<${hs}>${a&&r`<${ks} ...${s} />`}<//>`}
		</main>
	</div>`}function hs({children:s}){let{step:e}=H(),{room:t,game:n}=e.state,a=t.seats.map(c=>c?.label),i=r`<${ee} names=${a} score=${n} />`;return r`<${de} />
		<section class="result panel" aria-label=${o("page-result")}>
			<div class="scroll" tabindex="0" role="group" aria-label=${o("page-scores")}>
				${e.counted.length?r`<ul class="counted">${e.counted.map(ys)}</ul>`:i}
			</div>
			${s}
		</section>`}function ys({card:s,points:e}){return r`<li>
		${Ae(s)}<b aria-hidden="true">${W(e)}</b>
		<span class="unseen">${o("tutorial-card-points",{card:s,points:W(e)},E)}</span>
	</li>`}function ks({play:s,problem:e}){let{session:t}=H();return r`<${O} words=${e} />
		<div class="buttons">
			${v(o("tutorial-play"),s,"primary")}
			${v(o("tutorial-again"),()=>t.goTo(0))}
		</div>`}export{ut as Figures,zt as FiguresAtTable,Xt as HowToPlay,ts as Linking,Bt as PastGames,Ot as Review,as as RulesChooser,Vt as SavedGame,ds as Tutorial,cs as YouAtTable,ls as YouDialog};
