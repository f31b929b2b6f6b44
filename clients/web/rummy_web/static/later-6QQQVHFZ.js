/* Made from clients/web by `make page`. For its libraries, see LICENSES.txt. */
import{$ as je,A as q,B as I,C as Oe,D as N,E as S,F as z,G as C,H as Q,I as J,J as Ie,K as Ce,L as Me,M as Pe,N as F,O as Ee,P as De,Q as Ne,R as Fe,S as Ge,T as He,U as Ke,V as We,W as Ye,X as Be,Y as Ue,Z as G,_ as Y,a as $,aa as Ve,b as R,ba as X,c as O,ca as qe,d as E,da as Z,e as ke,ea as ee,f as ve,fa as pe,g as r,ga as ze,h as be,ha as Qe,i as we,ia as Je,j as xe,ja as te,k as Se,ka as Xe,l as w,la as Ze,m as B,ma as ue,n as U,na as T,o as le,oa as L,p as _e,pa as et,q as j,qa as tt,r as Te,ra as st,s as D,sa as nt,t as o,ta as ot,u as b,v as Ae,w as V,x as Re,y as ce,z as Le}from"./page.js";function Pt(){let{room:s,game:e}=I(),[t]=$(s.games),n=T({type:"review"}),a=n.replies?.[0];if(!a)return r`<${at} asking=${n} />`;let i=e&&t===s.games,c=r`<h3>${o("page-game-number",{game:t})}</h3>`;return r`${!i&&c}
		<p role="status">${it(a)}</p>
		<${lt} review=${a} handLabel=${o("page-your-hand")} />`}function rt({game:s,hand:e,seat:t,name:n}){let a=T({type:"review",game:s,hand:e,seat:t}),i=a.replies?.[0];if(!i)return r`<${at} asking=${a} />`;let c=i.lessons.length?o("page-review-lessons-of",{hand:e,name:n}):it(i);return r`<p role="status">${c}</p>
		<${lt} review=${i} handLabel=${o("page-held")} />`}function at({asking:s}){return r`<${L}
		asking=${s}
		working=${o("page-reviewing")}
		offline=${o("page-review-when-online")}
	/>`}function it({hand:s,lessons:e}){return e.length===0?o("page-review-no-lessons",{hand:s}):o("page-review-lessons",{hand:s})}function lt({review:s,handLabel:e}){let t=s.lessons.map(n=>r`<li>
			<b>${b(n)}</b>
			<${pe} label=${e} cards=${n.hand} />
			<${pe} label=${o("page-the-pile")} cards=${n.pile} />
		</li>`);return r`<ul class="tallies">${t}</ul>`}var A={left:42,right:268,top:16,bottom:166},P={x:296,radius:9,spacing:19},Et=14,Dt=6,Nt=["none","8 4","2 3","12 3 2 3","4 4","14 4","2 7","8 3 2 3 2 3"];function ct({lines:s,sheet:{target:e,sides:t,game_hands:n}}){let a=Ft(s,t),i=a.flatMap(g=>g.totals),[c,l]=[Math.min(...i),Math.max(e??1,...i)],m=e??l,u=g=>A.left+(A.right-A.left)*g/s.length,f=g=>A.top+(A.bottom-A.top)*(l-g)/(l-c),d=[m,0,c,Math.round(m/2)].filter((g,M,W)=>W.slice(0,M).every(ae=>Math.abs(f(ae)-f(g))>Et)).map(g=>r`<path class=${g===e?"target":"level"} d="M${A.left} ${f(g)}H${A.right}" />
			<text x=${A.left-5} y=${f(g)} text-anchor="end">${G(g)}</text>`),k=Math.ceil(s.length/Dt),p=s.filter(({hand:g})=>g%k===0).map(({hand:g})=>r`<text x=${u(g)} y=${A.bottom+16}>${g}</text>`),x=Gt(a.map(g=>f(g.final))),y=a.map(({side:g,totals:M,final:W},ae)=>{let It=M.map((Ct,Mt)=>`${u(Mt)},${f(Ct)}`).join(" "),ie=x[ae];return r`<g class="seat${g}">
			<polyline points=${It} stroke-dasharray=${Nt[g]} />
			<path d="M${A.right} ${f(W)}L${P.x-P.radius} ${ie}" />
			<circle cx=${P.x} cy=${ie} r=${P.radius} />
			<text x=${P.x} y=${ie}>${g+1}</text>
		</g>`}),v=a.map(({side:g,names:M,final:W})=>r`<li>
			<i class="seat${g}" aria-hidden="true">${g+1}</i><span>${Te(M)}</span><b>${G(W)}</b>
		</li>`),_=e?o("page-race-to",{target:G(e)}):o("page-race-of",{hands:n});return r`<figure class="chart">
		<figcaption>${_}</figcaption>
		<svg viewBox="0 0 312 192" role="img" aria-label=${o("page-chart-described")}>
			${d}
			<text x="22" y=${A.bottom+16}>${o("page-hand-column")}</text>
			${p}${y}
		</svg>
		<ol>${v}</ol>
	</figure>`}function Ft(s,e){let t=s[s.length-1];return[...new Set(e)].map(a=>{let i=e.indexOf(a);return{side:a,names:t.players.filter((c,l)=>e[l]===a),totals:[0,...s.map(c=>c.score.totals[i])],final:t.score.totals[i]}}).sort((a,i)=>i.final-a.final)}function Gt(s){let e=-1/0;return s.map((t,n)=>{let a=A.bottom-P.spacing*(s.length-1-n);return e=Math.min(Math.max(t,e+P.spacing),a),e})}var pt=[{unit:"hand",by:-1,sign:"|\u2039",label:"page-previous-hand",key:"PageUp"},{unit:"turn",by:-1,sign:"\u2039\u2039",label:"page-previous-turn",key:"Shift+ArrowLeft"},{unit:"step",by:-1,sign:"\u2039",label:"page-previous-step",key:"ArrowLeft"},{unit:"step",by:1,sign:"\u203A",label:"page-next-step",key:"ArrowRight"},{unit:"turn",by:1,sign:"\u203A\u203A",label:"page-next-turn",key:"Shift+ArrowRight"},{unit:"hand",by:1,sign:"\u203A|",label:"page-next-hand",key:"PageDown"}],Ht={hand:"page-hand-column",turn:"page-unit-turn",step:"page-unit-step"};function ut({ask:s,lines:e,hand:t,chooseHand:n}){let{asking:a,positions:i}=Kt(s,t),[c,l]=$(0),m=i.length-1,u=Math.min(c,m);function f({unit:y,by:v}){let _=i.length>0&&u===(v<0?0:m);y!=="hand"&&!_?i.length>0&&l(y==="step"?u+v:Yt(i,u,v)):e[t-1+v]?(n(t+v),l(y!=="hand"&&v<0?1/0:0)):l(v<0?0:1/0)}Bt(f);let h=e[t-1],d=i[u],k=r`<${L}
		asking=${a}
		working=${o("page-fetching-replay")}
		offline=${o("page-replay-when-online")}
	/>`,p=y=>d?.events.map(v=>Ue(h.players,v,y)).join(" "),x=pt.map(y=>r`<button type="button" aria-label=${o(y.label)} aria-keyshortcuts=${y.key}
			onClick=${()=>f(y)}
		><b>${y.sign}</b><small>${o(Ht[y.unit])}</small></button>`);return r`<div class="face-up scroll" tabindex="0" role="group" aria-label=${o("page-all-cards")}>
			${d?r`<${Ut} position=${d} line=${h} isOver=${u===m} />`:k}
		</div>
		<p class="told" aria-hidden="true">${p(void 0)}</p>
		<p class="unseen" role="status">${p(D)}</p>
		<label class="place">
			${o("page-hand-of-hands",{hand:t,hands:e.length})}
			<input type="range" max=${m} value=${u} onInput=${xe(y=>l(Number(y)))} />
		</label>
		<div class="steps">${x}</div>`}function Kt(s,e){let[t,n]=$(e),a=T({type:"replay",hand:t},`${t}`,s),i=a.replies??[],c=i[0]?.hand===t||!!a.refusal;O(()=>{c&&n(e)},[c,e]);let l=ke(()=>Wt(i.flatMap(m=>m.steps)),[i[0]]);return{asking:a,positions:i[0]?.hand===e?l:[]}}function Wt(s){let e=[];for(let t of s){let n=e[e.length-1];e.push({...t,hands:t.hands.map((a,i)=>a??n.hands[i]),melds:t.melds.map((a,i)=>a??n.melds[i]),pile:t.pile??n.pile})}return e}function Yt(s,e,t){let n=e+t;for(;s[n+1]&&s[n-1]?.turn===s[n].turn;)n+=t;return n}function Bt(s){O(()=>{function e(t){let n=t.shiftKey?`Shift+${t.key}`:t.key,a=pt.find(({key:i})=>i===n);!a||t.altKey||t.ctrlKey||t.metaKey||(t.preventDefault(),s(a))}return addEventListener("keydown",e),()=>removeEventListener("keydown",e)})}function Ut({position:s,line:e,isOver:t}){let{hands:n,melds:a,pile:i,stock:c,next_card:l,turn:m}=s,u=n.map((h,d)=>r`<li aria-current=${!t&&d===m}>
			<span><i class="seat${d}" aria-hidden="true">${d+1}</i><bdi>${e.players[d]}</bdi></span>
			${N(h)}
			${t&&r`<b>${Y(e.score.hand_scores[d])}</b>`}
		</li>`),f=a.map(h=>r`<div class="meld" role="img" aria-label=${st(h,d=>e.players[d])}>
			${tt(h,d=>d+1)}
		</div>`);return r`<ul>${u}</ul>
		<p>
			<span>${o("page-stock-of",{count:c})}</span>${l&&N([l])}
			<span>${o("page-pile")}</span>${N(i)}
		</p>
		<div class="felt" data-cropped>${f}</div>`}function H({children:s,...e}){return r`<${F} ...${e}>${s}<${V} session=${S()} /><//>`}function mt({past:s}){let{session:e}=I(),t=a=>e.connection.ask({...a,game:s.game}),n=!e.welcome?.token;return r`<p class="aside">${s.ended_at!==null&&j(s.ended_at)}</p>
		<${me} ask=${t} past=${s} isWatcher=${n} working=${o("page-fetching-scores")} />`}function me({ask:s,working:e,past:t,isWatcher:n}){let a=T({type:"sheet"},"",s),[i,c]=$(1),[l,m]=$(""),u=a.replies;if(!u)return r`<${L} asking=${a} working=${e} offline=${o("page-scores-when-online")} />`;let f=u.flatMap(v=>v.hands),h=f[f.length-1],d=f[i-1],k=()=>m(""),p=!n&&r`<div class="buttons ways-in">
		${w(o("page-replay-hand",{hand:i}),()=>m("replay"),"primary")}
		${t&&w(o("page-review-hand",{hand:i}),()=>m("review"))}
	</div>`,x=r`<${H} title=${o("page-replay")} kind="replay" close=${k}>
		<${ut} ask=${s} lines=${f} hand=${i} chooseHand=${c} />
	<//>`,y=r`<${H} title=${o("page-review")} close=${k}>
		<${jt} past=${t} line=${d} />
	<//>`;return r`<p class="outcome">
			${h.score.winners?Z(h.score.winners,h.players):o("page-game-unfinished")}
		</p>
		${u[0].lacks_proofs&&r`<p class="aside">${o("page-deals-have-no-proof")}</p>`}
		${p}
		<${ct} lines=${f} sheet=${u[0]} />
		<${et} lines=${f} shownHand=${i} choose=${c} />
		${t&&r`<${qe} number=${t.game} />`}
		<h3>${o("page-hand-number",{hand:i})}</h3>
		${p}
		<${ee} names=${d.players} score=${d.score} />
		${l==="replay"&&x}${l==="review"&&y}`}function jt({past:s,line:e}){let t=s.people.indexOf(I().state.player),[n,a]=$(Math.max(t,0)),i=e.players[n],c=U(o("page-review-of"),n,[...e.players.entries()],a);return r`<div class="game-choice">${c}</div>
		<${rt} key=${n} game=${s.game} hand=${e.hand} seat=${n} name=${i} />`}var Vt=20;function qt(){let{room:s,game:e}=I(),t=e&&!e.winners?s.games-1:s.games,[n,a]=$(null);if(t===0)return r`<p>${o("page-no-past-games")}</p>`;let i=n&&r`<${H} title=${o("page-game-number",{game:n.game})} close=${()=>a(null)}>
			<${mt} past=${n} />
		<//>`;return r`<div class="past-games"><${ft} key=${t} before=${t+1} open=${a} /></div>
		${i}`}function ft({before:s,open:e}){let t=T({type:"games",before:s,limit:Vt}),[n,a]=$(!1),i=t.replies?.flatMap(m=>m.games);if(!i)return r`<${L}
			asking=${t}
			working=${o("page-fetching-scores")}
			offline=${o("page-scores-when-online")}
		/>`;let c=i.at(-1)?.game??1,l=n?r`<${ft} before=${c} open=${e} />`:w(o("page-older-games"),()=>a(!0));return[i.map(m=>r`<${zt} past=${m} open=${e} />`),c>1&&l]}function zt({past:s,open:e}){let{game:t,ended_at:n,hand_count:a,players:i,winners:c}=s;return r`<button type="button" onClick=${()=>e(s)}>
		<small>${n!==null&&j(n)}</small>
		${Z(c,i)}
		<small>${o("page-past-game",{game:t,hands:a,names:i})}</small>
	</button>`}var fe=2970,Qt=32;function Jt({file:s,close:e}){let{connection:t}=S(),[n]=$(()=>new $e(t,s));return R(()=>()=>n.abandon(),[]),r`<${H} title=${o("page-saved-game")} close=${e}>
		<p class="aside"><bdi>${s.name}</bdi></p>
		<${me} ask=${n.ask} working=${o("page-opening-file")} />
	<//>`}var $e=class{#e=!1;#n=!0;#t=null;constructor(e,t){this.connection=e,this.file=t}ask=async e=>{for(;this.#n;){let t=this.#e,n=await(t?this.connection.ask({...e,saved:!0}):this.#s()),a=$t(n);if(a?.code==="no_upload")this.#e=!1;else if(a||t)return n}return[]};abandon(){this.#n=!1}#s(){return this.#t??=this.#o().catch(()=>[Xt()]).finally(()=>{this.#t=null}),this.#t}async#o(){let e=0;do{let t=e+fe*(e?Qt:1),n=new Uint8Array(await this.file.slice(e,t).arrayBuffer());if(!this.#n)return[];let a=await Promise.all(this.#r(e,n)),i=$t(a.flat());if(i)return[i];e=t}while(e<this.file.size);return this.#e=!0,[]}*#r(e,t){for(let n=0;n===0||n<t.length;n+=fe){let a=btoa(String.fromCharCode(...t.subarray(n,n+fe)));yield this.connection.ask({type:"upload",size:this.file.size,offset:e+n,data:a})}}},$t=s=>s.find(e=>e.type==="error"),Xt=()=>({type:"error",code:"bad_record",message:o("page-file-unreadable")});function Zt(){return r`<${dt} person=${I().session.people.seatOwner?.id} />`}function dt({person:s}){let e=T({type:"figures",person:s}),t=e.replies?.[0];if(!t)return r`<${L}
			asking=${e}
			working=${o("page-fetching-scores")}
			offline=${o("page-scores-when-online")}
		/>`;let{overall:n,spells:a}=t;return r`${n?.games?r`<${es} against=${t.against} overall=${n} />`:r`<p>${o("page-no-game-counted")}</p>`}
		<p>${o("figures-reviews",{count:n?.reviewed??0,lost:n?.mean_lost??0})}</p>
		${a.length>1&&r`<${ts} spells=${a} />`}
		<p class="aside">${o("figures-what-counts")}</p>`}function es({against:s,overall:e}){let t=s.map(({opposition:a,games:i,wins:c})=>[o("figures-opposition",{kind:a}),i,c]),n={count:e.hands,mean:e.mean_hand,best:e.best_hand};return r`${gt(["figures-against","figures-games","figures-wins"],t)}
		<p>${o("figures-hands",n)}</p>`}function ts({spells:s}){function e(n,a){let i=n[a],c=Math.max(1,...s.map(l=>l[a]??0));return i!==null&&r`<b class=${a} style="--share: ${Math.max(0,i)/c}">${G(i)}</b>`}let t=s.map(n=>[new Date(1e3*n.since).toLocaleDateString(void 0,{dateStyle:"medium"}),n.games,n.wins,e(n,"mean_hand"),e(n,"mean_lost")]);return gt(["figures-from","figures-games","figures-wins","figures-mean-hand","figures-lost"],t)}function gt(s,e){let t=e.map(([n,...a])=>r`<tr><th scope="row">${n}</th>${a.map(i=>r`<td>${i}</td>`)}</tr>`);return r`<table class="standings own-figures">
		<thead><tr>${s.map(n=>r`<th scope="col">${o(n)}</th>`)}</tr></thead>
		<tbody>${t}</tbody>
	</table>`}function ss(){let{room:s}=I(),e={type:"how_to_play",rules:s.options,seats:s.seats.length},t=T(e,JSON.stringify(e)),n=t.replies?.[0].topics;return n?r`${n.map(a=>r`<${ns} topic=${a} />`)}
		<h3>${o("group-values")}</h3>
		<${Xe} />
		<h3>${o("page-at-this-table")}</h3>
		<${te} rules=${s} />
		<${ze} />
		<p>${o("page-how-to-read-figures")}</p>
		<h3>${o("page-controls")}</h3>
		<p>${o("page-how-to-tap")}</p>
		<p>${o("page-how-to-sort")}</p>
		<p>${o("page-how-to-use-keys")}</p>`:r`<${L} asking=${t} working=${o("page-part-loading")} offline=${o("page-how-to-when-online")} />`}function ns({topic:s}){return r`<h3>${b(s.title)}</h3>
		<ul class="how-to">${s.points.map(e=>r`<${os} point=${e} />`)}</ul>`}function os({point:s}){let e=s.shows_stock&&r`<span class="card back"></span>`,t=e||s.examples.length>0;return r`<li>
		<p>${b(s)}</p>
		${t&&r`<div class="examples">${e}${s.examples.map(N)}</div>`}
	</li>`}function rs({secret:s}){let{people:e,connection:t}=S(),[n,a]=$(null);async function i(){await e.ready;let[l]=await t.ask({type:"peek_link",secret:s});a(l)}R(()=>{i()},[]);let c=n?.type==="link_offer"?o("page-not-now"):o("page-home");return r`<${z}>
		${!n&&r`<p role="status">${o("page-checking-link")}</p>`}
		${n?.type==="error"&&r`<p role="alert">${b(n)}</p>`}
		${n?.type==="link_offer"&&r`<${as} secret=${s} offer=${n} />`}
		${w(c,()=>e.showDeviceLink(null))}
	<//>`}function as({secret:s,offer:e}){let t=S(),{people:n}=t,{name:a}=e,[i,c]=$(null),[l]=$(!!n.withId(e.person)),{problem:m,attempt:u}=Q();O(()=>(ce("linking",!0),()=>{ce("linking",!1)}),[]);async function f(){let p=await n.ask({type:"use_link",secret:s,merged:i});if(p.type==="error")return b(p);n.chosen=e.person,n.showDeviceLink(null),t.tell(o("page-device-linked",{name:a}))}function h(p){let x=o("page-merge-me",{other:p.name,name:a});return B(x,i===p.id,y=>c(y?p.id:null))}let d=n.all.filter(({id:p,devices:x})=>p!==e.person&&x.length===1),k=e.recovery?o("page-recovery-link-of",{name:a}):o("page-link-of",{name:a});return r`<h2>${k}</h2>
		<p>${l?o("page-already-this-device",{name:a}):o("page-link-would-add",{name:a})}</p>
		<p class="problem">${o("page-only-your-own-link")}</p>
		${d.map(h)}
		<${C} words=${m} />
		${w(o("page-yes-i-am",{name:a}),()=>u(f),"primary")}`}var is=24,ls=/[^\s\p{DI}]/u;function ne({presets:s,preset_texts:e}){return[...e.map(({name:t,title:n,line:a})=>({name:b(n),line:b(a),options:s[t]})),...Ie().map(t=>({...t,line:o("page-your-own-rules"),isOwn:!0}))]}var oe=(s,e)=>Object.keys({...s,...e}).filter(t=>s[t]!==e[t]),se=(s,e)=>!oe(s,e).length;function ht(s,e){let t=i=>oe(i.options,e).length,[n]=ne(s).sort((i,c)=>t(i)-t(c)),a=E(n);return t(n)||(a.current=n),a.current}var yt=(s,e)=>ne(s).some(t=>se(t.options,e));function kt({catalogue:s,options:e,latest:t,choose:n,children:a}){let i=S(),[c,l]=$(null),m=()=>l(null);function u(p){m(),n(p)}function f(p){We(),yt(s,t())||se({...p.options,...t()},p.options)?u(p.options):l(p)}function h(p){confirm(o("page-confirm-delete-rules",{name:p}))&&Pe(p),i.changed()}function d({name:p,options:x}){let y={...x,...e};return r`<${F} title=${o("page-keep-your-rules")} close=${m}>
			<p>${o("page-preset-would-undo",{preset:p})}</p>
			${a}
			${!se(y,e)&&w(o("page-add-preset",{preset:p}),()=>u(y))}
			${w(o("page-start-afresh",{preset:p}),()=>u(x))}
		<//>`}let k=ne(s).map(p=>{let{name:x}=p,y=r`<button type="button" class="delete" aria-label=${o("page-delete-rules",{name:x})}
			onClick=${()=>h(x)}>×</button>`,v=se(p.options,e);return r`<div class=${v?"primary":""}>
			<button type="button" aria-pressed=${v} aria-description=${p.line} onClick=${()=>f(p)}>
				<bdi>${x}</bdi>
			</button>
			<small>${p.line}</small>
			${p.isOwn&&y}
		</div>`});return r`<div class="rule-cards">${k}</div>${c&&d(c)}`}function vt({catalogue:s,options:e}){let t=S(),[n,a]=$("");if(yt(s,e))return null;function i(){let l=n.trim();if(!ls.test(l))return t.tell(o("page-rules-need-name"));if(ne(s).some(u=>!u.isOwn&&Ce(u.name,l)))return t.tell(o("page-rules-name-is-a-preset",{name:l}));let m=Me({name:l,options:e});m&&a(""),t.tell(m?o("page-rules-kept",{name:l}):o("page-too-many-rules"))}function c(l){l.key==="Enter"&&(l.preventDefault(),i())}return r`<div class="naming"><div class="inline">
		<${J} label=${o("page-name-for-rules")} value=${n} set=${a} maxlength=${is}
			required=${!1} takesFocus=${!1} onKeyDown=${c} />
		${w(o("page-keep-rules"),i)}
	</div></div>`}function bt(s){let{catalogue:e,options:t,preview:n}=s,{name:a,options:i}=ht(e,t),c={...s,before:i},l=oe(i,t),m=n?.card_values??[],u=m.flatMap(({tabled:k,held:p})=>[k.option,p?.option]),f=k=>!u.includes(k)&&(k in t||k in i||!n?.idle_options.includes(k)),h=e.groups.map(({title:k,options:p},x)=>{let y=p.filter(_=>l.includes(_)).length,v=p.filter(f).map(_=>r`<${cs} key=${_} form=${c} option=${Ke(e,_)} />`);return r`<details open=${x===0}>
			<summary>${b(k)} ${y>0&&r`<mark>${o("page-rules-changed",{count:y})}</mark>`}</summary>
			${p.some(_=>u.includes(_))&&r`<${Qe} rows=${m} form=${c} />`}
			${v}
		</details>`}),d=l.length;return r`<details class="house-rules">
		<summary>${o("page-house-rules")} ${d>0&&r`<mark>${o("page-rules-changed-from",{count:d,preset:a})}</mark>`}</summary>
		${h}
	</details>`}function cs(s){let e=s.form.preview?.idle_options.includes(s.option.name);return r`<div class="rule">
		<div><${ps} ...${s} />${e&&r`<p class="aside">${o("page-rule-is-idle")}</p>`}</div>
		<${Ye} ...${s} />
	</div>`}function ps({form:s,option:e}){let t=Ge(e),n=He(s.options,e),a=l=>s.change({[e.name]:l});if(typeof n=="string"){let l=e.values.map(m=>r`<label class="toggle">
				<input type="radio" name=${e.name} checked=${m.value===n} onChange=${()=>a(m.value)} />
				<small>${b(m)}</small>
			</label>`);return r`<div role="radiogroup" aria-label=${t}>${t}${l}</div>`}let i=r`<small>${Je(s.options,e)??b(e)}</small>`;if(typeof n=="boolean")return[B(t,n,a),i];if(e.least!==null){let l=r`<${Be} form=${s} option=${e} shown=${n} />`;return r`<label class="field"><span>${t}</span>${l}</label>${i}`}let c=e.values.map(({value:l})=>l).sort((l,m)=>Number(l)-Number(m)).map(l=>[l,`${l??o("page-rule-auto")}`]);return[U(t,n,c,a),i]}function us({options:s,seats:e,set:t}){let{catalogue:n}=S(),{preview:a,problem:i}=Fe(s,e),c=E(null),l=()=>c.current??s;async function m(h){let d=n?.options.filter(({name:p,default:x})=>p in h&&h[p]!==x),k=Object.fromEntries(d?.map(({name:p})=>[p,h[p]])??[]);c.current=k,await t(k),c.current===k&&(c.current=null)}if(!n)return null;let u=h=>m({...l(),...h}),f=a&&r`<${te} rules=${a} />`;return r`<${kt} catalogue=${n} latest=${l} options=${s} choose=${m}>${f}<//>
		<${bt} catalogue=${n} options=${s} preview=${a} change=${u} />
		${i?r`<${C} words=${i} />`:f}
		<${vt} catalogue=${n} options=${s} />`}var ms=2e3;function wt({person:s,done:e}){let t=S(),{url:n,endsAt:a,problem:i,makeAnother:c}=_t(s,!1),[l]=$(s.devices.length),m=s.devices.length>l,u=Date.now()>a;if(R(()=>{if(m)return t.tell(o("page-device-added")),e();if(u)return;let k=setInterval(()=>t.online&&t.people.ask({type:"me"}),ms);return()=>clearInterval(k)},[m,u]),!n)return r`<${St} problem=${i} />`;if(u)return r`<p role="status">${o("page-device-link-expired")}</p>
			${w(o("page-make-another-link"),c,"primary")}`;let f=new Date(a).toLocaleTimeString([],{timeStyle:"short"}),h=r`<code>rummy link ${n}</code>`;return r`<p>${o("page-add-device-how",{time:f})}</p>
		<${ue} link=${n} />
		<p class="aside">${o("page-add-device-by-pasting")}</p>
		<p class="aside">${Ae("page-add-terminal","command",h)}</p>`}function xt({person:s}){let{url:e,problem:t}=_t(s,!0);if(!e)return r`<${St} problem=${t} />`;let n=`${o("page-recovery-file",{name:s.name})}
${e}
`,a=`data:text/plain;charset=utf-8,${encodeURIComponent(n)}`;return r`<p>${o("page-recovery-link-how")}</p>
		<${ue} link=${e} />
		<a class="button" download="rummy-recovery-link.txt" href=${a}>${o("page-save-as-file")}</a>`}function St({problem:s}){let{online:e}=S();return s?r`<${C} words=${s} />`:r`<p role="status">${e?o("page-making-link"):o("page-link-when-online")}</p>`}function _t(s,e){let t=S(),[n,a]=$({url:"",endsAt:1/0,problem:""});async function i(){let[l]=await t.connection.ask({type:"make_link",person:s.id,recovery:e});if(l.type==="error"&&a({...n,url:"",problem:b(l)}),l.type!=="link")return;let m=Ze(l.url)?new URL(`me#${l.secret}`,document.baseURI).href:l.url;a({url:m,endsAt:Date.now()+1e3*(l.seconds??1/0),problem:""}),await t.people.ask({type:"me"})}let c=E(!1);return R(()=>{c.current||!t.online||(c.current=!0,i())},[t.online]),{...n,makeAnother:i}}var Tt={iphone:"page-device-iphone",ipad:"page-device-ipad",android:"page-device-android",mac:"page-device-mac",windows:"page-device-windows",linux:"page-device-linux",terminal:"page-device-terminal",other:"page-device-other"};function fs({firstPage:s,close:e}){let t=S();return r`<${F} title=${o("page-you")} close=${e}>
		<${At} firstPage=${s} close=${e} />
		<${V} session=${t} />
	<//>`}function $s(){let{state:s}=S();return r`<${Ne} choose=${t=>le(_e(s?.room.code??"",null,t))} /><${At} />`}function At({firstPage:s="",close:e}){let t=S(),{people:n}=t,[a]=$(n.current?.id),[i,c]=$(s),[l,m]=$(!1);R(()=>{n.refresh()},[]);let u=n.withId(a);if(!u)return r`<p role="status">${o("goodbye-signed-out")}</p>`;let f=()=>c("");if(i)return r`<${i==="add"?wt:xt} person=${u} done=${f} />
			${w(o("page-back"),f)}`;let h=async(v,_)=>{let g=!!t.state,M=await n.ask(v);if(M.type==="error"&&M.code!=="no_such_person")return t.tell(b(M));if(Le(u.id,u.name),g)return le(document.baseURI);e?.(),t.tell(_),await n.refresh()},d=async v=>{if(!t.checkOnline()||!confirm(ds(u,v)))return;let _={type:"sign_out",person:u.id,device:v.id};if(v.is_this)return h(_,o("goodbye-signed-out"));let g=await n.ask(_);g.type==="error"?t.tell(b(g)):m(u.has_recovery_link)},k=()=>{!t.checkOnline()||!confirm(o("page-confirm-forget-me",{name:u.name}))||h({type:"forget_me",person:u.id},o("page-forgotten"))},p=()=>{u.has_recovery_link&&!confirm(o("page-confirm-replace-recovery-link"))||(m(!1),c("recovery"))},x=u.devices.map(v=>r`<${hs} device=${v} signOut=${d} />`),y=u.has_recovery_link?o("page-replace-recovery-link"):o("page-make-recovery-link");return r`<${gs} key=${u.name} person=${u} />
		<h3>${o("page-your-devices")}</h3>
		<ul class="devices">${x}</ul>
		${l&&r`<p role="status">${o("page-replace-if-lost")}</p>`}
		<div class="menu">
			${w(o("page-add-device"),()=>c("add"))}
			${w(y,p)}
		</div>
		<div class="inline">
			<p class="aside">${o("page-forgetting-keeps-games")}</p>
			${w(o("page-forget-me"),k,"small")}
		</div>`}function ds({name:s,devices:e,has_recovery_link:t},n){return e.length>1?o("page-confirm-sign-out",{name:s,device:o(Tt[n.kind])}):t?o("page-confirm-sign-out-last"):o("page-confirm-sign-out-for-good")}function gs({person:s}){let e=S(),[t,n]=$(s.name),{problem:a,attempt:i}=Q();async function c(){let l=await e.people.ask({type:"set_me",person:s.id,name:t});if(l.type==="error")return b(l);e.tell(o("page-renamed"))}return r`<form onSubmit=${Se(()=>i(c))}>
		<div class="inline rename">
			<${J} label=${o("page-your-name")} value=${t} set=${n} />
			<button>${o("page-change-name")}</button>
		</div>
		<${C} words=${a} />
	</form>`}function hs({device:s,signOut:e}){let[t,n]=[s.added_at,s.seen_at].map(i=>new Date(i*1e3).toLocaleDateString()),a=s.is_this?o("page-this-device"):o("page-device-dates",{added:t,seen:n});return r`<li class="inline">
		<p>${o(Tt[s.kind])}<small>${a}</small></p>
		${w(o("page-sign-out"),()=>e(s),"small")}
	</li>`}var ys={hand:".hand",pile:".pile",melds:".felt"},de=(s,e)=>`.${s} [data-card="${e}"]`;function Rt(s,e,t){if(s.type==="draw")return ge(s,".stock");if(s.type==="take"){let l=t[t.length-s.count];return e.depth===s.count?ge(s):{key:"tutorial-tap-pile-card",args:{card:l},targets:[de("pile",l)]}}let n=X(s),a=e.hand.selected.map(({card:l})=>l),i=a.find(l=>!n.includes(l));if(i)return{key:"tutorial-put-back",args:{card:i},targets:[de("hand",i)]};let c=n.filter(l=>!a.includes(l));return c.length===0?ge(s):{key:"tutorial-tap-cards",args:{cards:c},targets:c.map(l=>de("hand",l))}}function ge(s,...e){return{key:"tutorial-tap-button",args:{button:nt(s)},targets:[`[data-move="${s.type}"]`,...e]}}var Lt=({subject:s})=>(s&&ys[s])??"";function he(s,e){O(()=>{let t=e?document.querySelectorAll(e):[];for(let n of t)n.setAttribute(s,"");return()=>{for(let n of t)n.removeAttribute(s)}})}function K(){let s=ve(q).session;return{session:s,step:s.step}}function Ot({turn:s}){let{session:e,step:t}=K(),{pile:n}=t.state.game,a=t.wants&&Rt(t.wants,s,n);return he("data-pointed",a?.targets.join()??""),he("data-shown",Lt(t)),O(()=>s.hand.select([]),[t.at]),O(()=>e.toasts.clear(),[s.hand.selected.length]),r`<${ye} instruction=${a} />`}function ye({instruction:s}){let{session:e,step:t}=K(),n=be();O(()=>n.current.focus(),[t.at]);let a=!t.wants&&t.at+1<t.steps,i=()=>e.checkOnline()&&e.goTo(t.at+1),c=!!(e.remark&&s);return r`<section class="guide" aria-label=${o("tutorial-guide")}>
		<div>
			<p key=${t.at} ref=${n} tabindex="-1" class=${c&&"unseen"}>${b(t.says)}</p>
			<p class="remark" role="alert">${e.remark}</p>
			<p class="instruction" role="status">${s&&r`<${ks} instruction=${s} />`}</p>
			${s&&r`<p class="keys">${o("tutorial-keys")}</p>`}
		</div>
		${a&&r`<button type="button" class="primary" data-once onClick=${i}>${o("tutorial-next")}</button>`}
	</section>`}function ks({instruction:{key:s,args:e}}){return r`<span aria-hidden="true">${o(s,e)}</span>
		<span class="unseen">${o(s,e,D)}</span>`}var re=class{step=null;events=[];news=[];remark="";toasts={clear:()=>this.#s("")};connection={ask:e=>e.type==="move"?this.#n(e.move):this.#e.connection.ask(e)};#e;constructor(e,t){this.#e=e,this.changed=t,this.moves=new Re(this)}get state(){return this.step?.state??null}checkOnline(){return this.#e.checkOnline()}tell(){this.#s(this.step?.wants?o("tutorial-not-now"):o("tutorial-read-first"))}async send({cards:e}){let t=this.step?.wants;return[{moves:t&&`${[...X(t)].sort()}`==`${[...e].sort()}`?[t]:[]}]}async goTo(e){let[t]=await this.#e.connection.ask({type:"tutorial",at:e});t.type==="tutorial"?this.#t(t):t.type==="error"&&t.code==="bad_message"&&e>0?this.goTo(0):t.type==="error"&&this.#e.tell(b(t))}async#n(e){let[t]=await this.#e.connection.ask({type:"tutorial",at:this.step?.at,move:e});return t.type==="tutorial"?this.#t(t):t.type==="error"&&this.#s(b(t)),[]}#t(e){e.at!==this.step?.at&&(this.news=this.step&&e.at>0?e.state.events:[],this.events=[...e.at>0?this.events:[],...e.state.events],this.step=e,Ee(e.at),this.#s(""))}#s(e){this.remark=e,this.changed()}};function vs({from:s,...e}){let t=S(),[,n]=$({}),[a]=$(()=>new re(t,()=>n({})));return R(()=>{a.goTo(s)},[]),a.step?r`<${q.Provider} value=${{session:a}}><${bs} ...${e} /><//>`:r`<${z}>
			<p role="status">${o("page-part-loading")}</p>
			${w(o("page-back"),e.close)}
		<//>`}function bs(s){let{session:e,step:t}=K(),n=!!t.state.game?.tallies,a=t.at+1===t.steps;return je(e.news,t.state.you?.seat,!1),R(()=>{a&&De()},[a]),r`<div class="room tutorial">
		<header class="bar">
			${w(a?o("page-home"):o("tutorial-skip"),s.close,"small")}
			<h1>${o("tutorial-progress",{step:t.at+1,steps:t.steps})}</h1>
		</header>
		<main class=${we("table",n&&"over")}>
			${!n&&r`<div class="top"><${Ve} /></div><${ot} Guide=${Ot} />`}
			${n&&r`<${ws}>${a&&r`<${Ss} ...${s} />`}<//>`}
		</main>
	</div>`}function ws({children:s}){let{step:e}=K(),{room:t,game:n}=e.state,a=t.seats.map(c=>c?.label),i=r`<${ee} names=${a} score=${n} />`;return r`<${ye} />
		<section class="result panel" aria-label=${o("page-result")}>
			<div class="scroll" tabindex="0" role="group" aria-label=${o("page-scores")}>
				${e.counted.length?r`<ul class="counted">${e.counted.map(xs)}</ul>`:i}
			</div>
			${s}
		</section>`}function xs({card:s,points:e}){return r`<li>
		${Oe(s)}<b aria-hidden="true">${Y(e)}</b>
		<span class="unseen">${o("tutorial-card-points",{card:s,points:Y(e)},D)}</span>
	</li>`}function Ss({play:s,problem:e}){let{session:t}=K();return r`<${C} words=${e} />
		<div class="buttons">
			${w(o("tutorial-play"),s,"primary")}
			${w(o("tutorial-again"),()=>t.goTo(0))}
		</div>`}export{dt as Figures,Zt as FiguresAtTable,ss as HowToPlay,rs as Linking,qt as PastGames,Pt as Review,us as RulesChooser,Jt as SavedGame,vs as Tutorial,$s as YouAtTable,fs as YouDialog};
