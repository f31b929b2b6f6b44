/* Made from clients/web by `make page`. For its libraries, see LICENSES.txt. */
import{$ as qe,A as Pe,B as V,C as I,D as Me,E as C,F as S,G as q,H as P,I as z,J as Q,K as Ce,L as Ee,M as Ne,N as De,O as F,P as Fe,Q as Ge,R as He,S as J,T as We,U as X,V as Ye,W as Be,X as Ke,Y as Ue,Z as je,_ as Ve,a as $,aa as ze,b as O,ba as Qe,c as L,ca as G,d as N,da as B,e as be,ea as Je,f as ve,fa as Xe,g as a,ga as Z,h as we,ha as Ze,i as xe,ia as ee,j as Se,ja as te,k as _e,ka as ue,l as x,la as et,m as K,ma as tt,n as U,na as st,o as ce,oa as se,p as Te,pa as nt,q as Ae,qa as ot,r as D,ra as me,s as o,sa as T,t as w,ta as R,u as Oe,ua as rt,v as pe,va as at,w as Re,wa as it,x as Le,xa as lt,y as j,ya as ct,z as Ie}from"./page.js";function Gt(){let{room:t,game:e}=I(),[s]=$(t.games),n=T({type:"review"}),r=n.replies?.[0];if(!r)return a`<${ut} asking=${n} />`;let i=e&&s===t.games,c=a`<h3>${o("page-game-number",{game:s})}</h3>`;return a`${!i&&c}
		<p role="status">${mt(r)}</p>
		<${ft} review=${r} handLabel=${o("page-your-hand")} />`}function pt({game:t,hand:e,seat:s,name:n}){let r=T({type:"review",game:t,hand:e,seat:s}),i=r.replies?.[0];if(!i)return a`<${ut} asking=${r} />`;let c=i.lessons.length?o("page-review-lessons-of",{hand:e,name:n}):mt(i);return a`<p role="status">${c}</p>
		<${ft} review=${i} handLabel=${o("page-held")} />`}function ut({asking:t}){return a`<${R}
		asking=${t}
		working=${o("page-reviewing")}
		offline=${o("page-review-when-online")}
	/>`}function mt({hand:t,lessons:e}){return e.length===0?o("page-review-no-lessons",{hand:t}):o("page-review-lessons",{hand:t})}function ft({review:t,handLabel:e}){let n=(t.praise?[...t.lessons,t.praise]:t.lessons).map(r=>a`<li>
			<b>${w(r)}</b>
			<${ue} label=${e} cards=${r.hand} />
			<${ue} label=${o("page-the-pile")} cards=${r.pile} />
			<${Ht} melds=${r.melds} />
		</li>`);return a`<ul class="tallies">${n}</ul>`}function Ht({melds:t}){return t.length===0?null:a`<p><span>${o("page-review-table")}</span><span class="melds-then">${t.map(C)}</span></p>`}var A={left:42,right:268,top:16,bottom:166},E={x:296,radius:9,spacing:19},Wt=14,Yt=6,Bt=["none","8 4","2 3","12 3 2 3","4 4","14 4","2 7","8 3 2 3 2 3"];function $t({lines:t,sheet:{target:e,sides:s,game_hands:n}}){let r=Kt(t,s),i=r.flatMap(h=>h.totals),[c,l]=[Math.min(...i),Math.max(e??1,...i)],p=e??l,u=h=>A.left+(A.right-A.left)*h/t.length,f=h=>A.top+(A.bottom-A.top)*(l-h)/(l-c),d=[p,0,c,Math.round(p/2)].filter((h,M,Y)=>Y.slice(0,M).every(ie=>Math.abs(f(ie)-f(h))>Wt)).map(h=>a`<path class=${h===e?"target":"level"} d="M${A.left} ${f(h)}H${A.right}" />
			<text x=${A.left-5} y=${f(h)} text-anchor="end">${G(h)}</text>`),k=Math.ceil(t.length/Yt),m=t.filter(({hand:h})=>h%k===0).map(({hand:h})=>a`<text x=${u(h)} y=${A.bottom+16}>${h}</text>`),b=Ut(r.map(h=>f(h.final))),g=r.map(({side:h,totals:M,final:Y},ie)=>{let Nt=M.map((Dt,Ft)=>`${u(Ft)},${f(Dt)}`).join(" "),le=b[ie];return a`<g class="seat${h}">
			<polyline points=${Nt} stroke-dasharray=${Bt[h]} />
			<path d="M${A.right} ${f(Y)}L${E.x-E.radius} ${le}" />
			<circle cx=${E.x} cy=${le} r=${E.radius} />
			<text x=${E.x} y=${le}>${h+1}</text>
		</g>`}),v=r.map(({side:h,names:M,final:Y})=>a`<li>
			<i class="seat${h}" aria-hidden="true">${h+1}</i><span>${Ae(M)}</span><b>${G(Y)}</b>
		</li>`),_=e?o("page-race-to",{target:G(e)}):o("page-race-of",{hands:n});return a`<figure class="chart">
		<figcaption>${_}</figcaption>
		<svg viewBox="0 0 312 192" role="img" aria-label=${o("page-chart-described")}>
			${d}
			<text x="22" y=${A.bottom+16}>${o("page-hand-column")}</text>
			${m}${g}
		</svg>
		<ol>${v}</ol>
	</figure>`}function Kt(t,e){let s=t[t.length-1];return[...new Set(e)].map(r=>{let i=e.indexOf(r);return{side:r,names:s.players.filter((c,l)=>e[l]===r),totals:[0,...t.map(c=>c.score.totals[i])],final:s.score.totals[i]}}).sort((r,i)=>i.final-r.final)}function Ut(t){let e=-1/0;return t.map((s,n)=>{let r=A.bottom-E.spacing*(t.length-1-n);return e=Math.min(Math.max(s,e+E.spacing),r),e})}var dt=[{unit:"hand",by:-1,sign:"|\u2039",label:"page-previous-hand",key:"PageUp"},{unit:"turn",by:-1,sign:"\u2039\u2039",label:"page-previous-turn",key:"Shift+ArrowLeft"},{unit:"step",by:-1,sign:"\u2039",label:"page-previous-step",key:"ArrowLeft"},{unit:"step",by:1,sign:"\u203A",label:"page-next-step",key:"ArrowRight"},{unit:"turn",by:1,sign:"\u203A\u203A",label:"page-next-turn",key:"Shift+ArrowRight"},{unit:"hand",by:1,sign:"\u203A|",label:"page-next-hand",key:"PageDown"}],jt={hand:"page-hand-column",turn:"page-unit-turn",step:"page-unit-step"};function gt({ask:t,lines:e,hand:s,chooseHand:n}){let{asking:r,positions:i}=Vt(t,s),[c,l]=$(0),p=i.length-1,u=Math.min(c,p);function f({unit:g,by:v}){let _=i.length>0&&u===(v<0?0:p);g!=="hand"&&!_?i.length>0&&l(g==="step"?u+v:zt(i,u,v)):e[s-1+v]?(n(s+v),l(g!=="hand"&&v<0?1/0:0)):l(v<0?0:1/0)}Qt(f);let y=e[s-1],d=i[u],k=a`<${R}
		asking=${r}
		working=${o("page-fetching-replay")}
		offline=${o("page-replay-when-online")}
	/>`,m=g=>d?.events.map(v=>Qe(y.players,v,g)).join(" "),b=dt.map(g=>a`<button type="button" aria-label=${o(g.label)} aria-keyshortcuts=${g.key}
			onClick=${()=>f(g)}
		><b>${g.sign}</b><small>${o(jt[g.unit])}</small></button>`);return a`<div class="face-up scroll" tabindex="0" role="group" aria-label=${o("page-all-cards")}>
			${d?a`<${Jt} position=${d} line=${y} isOver=${u===p} />`:k}
		</div>
		<p class="told" aria-hidden="true">${m(void 0)}</p>
		<p class="unseen" role="status">${m(D)}</p>
		<label class="place">
			${o("page-hand-of-hands",{hand:s,hands:e.length})}
			<input type="range" max=${p} value=${u} onInput=${Se(g=>l(Number(g)))} />
		</label>
		<div class="steps">${b}</div>`}function Vt(t,e){let[s,n]=$(e),r=T({type:"replay",hand:s},`${s}`,t),i=r.replies??[],c=i[0]?.hand===s||!!r.refusal;L(()=>{c&&n(e)},[c,e]);let l=be(()=>qt(i.flatMap(p=>p.steps)),[i[0]]);return{asking:r,positions:i[0]?.hand===e?l:[]}}function qt(t){let e=[];for(let s of t){let n=e[e.length-1];e.push({...s,hands:s.hands.map((r,i)=>r??n.hands[i]),melds:s.melds.map((r,i)=>r??n.melds[i]),pile:s.pile??n.pile})}return e}function zt(t,e,s){let n=e+s;for(;t[n+1]&&t[n-1]?.turn===t[n].turn;)n+=s;return n}function Qt(t){L(()=>{function e(s){let n=s.shiftKey?`Shift+${s.key}`:s.key,r=dt.find(({key:i})=>i===n);!r||s.altKey||s.ctrlKey||s.metaKey||(s.preventDefault(),t(r))}return addEventListener("keydown",e),()=>removeEventListener("keydown",e)})}function Jt({position:t,line:e,isOver:s}){let{hands:n,melds:r,pile:i,stock:c,next_card:l,turn:p}=t,u=n.map((y,d)=>a`<li aria-current=${!s&&d===p}>
			<span><i class="seat${d}" aria-hidden="true">${d+1}</i><bdi>${e.players[d]}</bdi></span>
			${C(y)}
			${s&&a`<b>${B(e.score.hand_scores[d])}</b>`}
		</li>`),f=r.map(y=>a`<div class="meld" role="img" aria-label=${it(y,d=>e.players[d])}>
			${at(y,d=>d+1)}
		</div>`);return a`<ul>${u}</ul>
		<p>
			<span>${o("page-stock-of",{count:c})}</span>${l&&C([l])}
			<span>${o("page-pile")}</span>${C(i)}
		</p>
		<div class="felt" data-cropped>${f}</div>`}function H({children:t,...e}){return a`<${F} ...${e}>${t}<${j} session=${S()} /><//>`}function ht({past:t}){let{session:e}=I(),s=r=>e.connection.ask({...r,game:t.game}),n=!e.welcome?.token;return a`<p class="aside">${t.ended_at!==null&&X(t.ended_at)}</p>
		<${fe} ask=${s} past=${t} isWatcher=${n} working=${o("page-fetching-scores")} />`}function fe({ask:t,working:e,past:s,isWatcher:n}){let r=T({type:"sheet"},"",t),[i,c]=$(1),[l,p]=$(""),u=r.replies;if(!u)return a`<${R} asking=${r} working=${e} offline=${o("page-scores-when-online")} />`;let f=u.flatMap(v=>v.hands),y=f[f.length-1],d=f[i-1],k=()=>p(""),m=!n&&a`<div class="buttons ways-in">
		${x(o("page-replay-hand",{hand:i}),()=>p("replay"),"primary")}
		${s&&x(o("page-review-hand",{hand:i}),()=>p("review"))}
	</div>`,b=a`<${H} title=${o("page-replay")} kind="replay" close=${k}>
		<${gt} ask=${t} lines=${f} hand=${i} chooseHand=${c} />
	<//>`,g=a`<${H} title=${o("page-review")} close=${k}>
		<${Xt} past=${s} line=${d} />
	<//>`;return a`<p class="outcome">
			${y.score.winners?ee(y.score.winners,y.players):o("page-game-unfinished")}
		</p>
		${u[0].lacks_proofs&&a`<p class="aside">${o("page-deals-have-no-proof")}</p>`}
		${m}
		<${$t} lines=${f} sheet=${u[0]} />
		<${rt} lines=${f} shownHand=${i} choose=${c} />
		${s&&a`<${Ze} number=${s.game} />`}
		<h3>${o("page-hand-number",{hand:i})}</h3>
		${m}
		<${te} names=${d.players} score=${d.score} />
		${l==="replay"&&b}${l==="review"&&g}`}function Xt({past:t,line:e}){let s=t.people.indexOf(I().state.player),[n,r]=$(Math.max(s,0)),i=e.players[n],c=U(o("page-review-of"),n,[...e.players.entries()],r);return a`<div class="game-choice">${c}</div>
		<${pt} key=${n} game=${t.game} hand=${e.hand} seat=${n} name=${i} />`}var Zt=20;function es(){let{room:t,game:e}=I(),s=e&&!e.winners?t.games-1:t.games,[n,r]=$(null);if(s===0)return a`<p>${o("page-no-past-games")}</p>`;let i=n&&a`<${H} title=${o("page-game-number",{game:n.game})} close=${()=>r(null)}>
			<${ht} past=${n} />
		<//>`;return a`<div class="past-games"><${yt} key=${s} before=${s+1} open=${r} /></div>
		${i}`}function yt({before:t,open:e}){let s=T({type:"games",before:t,limit:Zt}),[n,r]=$(!1),i=s.replies?.flatMap(p=>p.games);if(!i)return a`<${R}
			asking=${s}
			working=${o("page-fetching-scores")}
			offline=${o("page-scores-when-online")}
		/>`;let c=i.at(-1)?.game??1,l=n?a`<${yt} before=${c} open=${e} />`:x(o("page-older-games"),()=>r(!0));return[i.map(p=>a`<${ts} past=${p} open=${e} />`),c>1&&l]}function ts({past:t,open:e}){let{game:s,ended_at:n,hand_count:r,players:i,winners:c}=t;return a`<button type="button" onClick=${()=>e(t)}>
		<small>${n!==null&&X(n)}</small>
		${ee(c,i)}
		<small>${o("page-past-game",{game:s,hands:r,names:i})}</small>
	</button>`}var $e=2970,ss=32;function ns({file:t,close:e}){let{connection:s}=S(),[n]=$(()=>new de(s,t));return O(()=>()=>n.abandon(),[]),a`<${H} title=${o("page-saved-game")} close=${e}>
		<p class="aside"><bdi>${t.name}</bdi></p>
		<${fe} ask=${n.ask} working=${o("page-opening-file")} />
	<//>`}var de=class{#e=!1;#n=!0;#t=null;constructor(e,s){this.connection=e,this.file=s}ask=async e=>{for(;this.#n;){let s=this.#e,n=await(s?this.connection.ask({...e,saved:!0}):this.#s()),r=kt(n);if(r?.code==="no_upload")this.#e=!1;else if(r||s)return n}return[]};abandon(){this.#n=!1}#s(){return this.#t??=this.#o().catch(()=>[os()]).finally(()=>{this.#t=null}),this.#t}async#o(){let e=0;do{let s=e+$e*(e?ss:1),n=new Uint8Array(await this.file.slice(e,s).arrayBuffer());if(!this.#n)return[];let r=await Promise.all(this.#r(e,n)),i=kt(r.flat());if(i)return[i];e=s}while(e<this.file.size);return this.#e=!0,[]}*#r(e,s){for(let n=0;n===0||n<s.length;n+=$e){let r=btoa(String.fromCharCode(...s.subarray(n,n+$e)));yield this.connection.ask({type:"upload",size:this.file.size,offset:e+n,data:r})}}},kt=t=>t.find(e=>e.type==="error"),os=()=>({type:"error",code:"bad_record",message:o("page-file-unreadable")});function rs(){return a`<${bt} person=${I().session.people.seatOwner?.id} />`}function bt({person:t}){let e=T({type:"figures",person:t}),s=e.replies?.[0];if(!s)return a`<${R}
			asking=${e}
			working=${o("page-fetching-scores")}
			offline=${o("page-scores-when-online")}
		/>`;let{overall:n,spells:r}=s;return a`${n?.games?a`<${as} against=${s.against} overall=${n} />`:a`<p>${o("page-no-game-counted")}</p>`}
		<p>${o("figures-reviews",{count:n?.reviewed??0,lost:n?.mean_lost??0})}</p>
		${r.length>1&&a`<${is} spells=${r} />`}
		<p class="aside">${o("figures-what-counts")}</p>`}function as({against:t,overall:e}){let s=t.map(({opposition:r,games:i,wins:c})=>[o("figures-opposition",{kind:r}),i,c]),n={count:e.hands,mean:e.mean_hand,best:e.best_hand};return a`${vt(["figures-against","figures-games","figures-wins"],s)}
		<p>${o("figures-hands",n)}</p>`}function is({spells:t}){function e(n,r){let i=n[r],c=Math.max(1,...t.map(l=>l[r]??0));return i!==null&&a`<b class=${r} style="--share: ${Math.max(0,i)/c}">${G(i)}</b>`}let s=t.map(n=>[J(n.since),n.games,n.wins,e(n,"mean_hand"),e(n,"mean_lost")]);return vt(["figures-from","figures-games","figures-wins","figures-mean-hand","figures-lost"],s)}function vt(t,e){let s=e.map(([n,...r])=>a`<tr><th scope="row">${n}</th>${r.map(i=>a`<td>${i}</td>`)}</tr>`);return a`<table class="standings own-figures">
		<thead><tr>${t.map(n=>a`<th scope="col">${o(n)}</th>`)}</tr></thead>
		<tbody>${s}</tbody>
	</table>`}function ls(){let{room:t}=I(),e={type:"how_to_play",rules:t.options,seats:t.seats.length},s=T(e,JSON.stringify(e)),n=s.replies?.[0].topics;return n?a`${n.map(r=>a`<${cs} topic=${r} />`)}
		<h3>${o("group-values")}</h3>
		<${nt} />
		<h3>${o("page-at-this-table")}</h3>
		<${se} rules=${t} />
		<${et} />
		<p>${o("page-how-to-read-figures")}</p>
		<h3>${o("page-controls")}</h3>
		<p>${o("page-how-to-tap")}</p>
		<p>${o("page-how-to-sort")}</p>
		<p>${o("page-how-to-use-keys")}</p>`:a`<${R} asking=${s} working=${o("page-part-loading")} offline=${o("page-how-to-when-online")} />`}function cs({topic:t}){return a`<h3>${w(t.title)}</h3>
		<ul class="how-to">${t.points.map(e=>a`<${ps} point=${e} />`)}</ul>`}function ps({point:t}){let e=t.shows_stock&&a`<span class="card back"></span>`,s=e||t.examples.length>0;return a`<li>
		<p>${w(t)}</p>
		${s&&a`<div class="examples">${e}${t.examples.map(C)}</div>`}
	</li>`}function us({secret:t}){let{people:e,connection:s}=S(),[n,r]=$(null);async function i(){await e.ready;let[l]=await s.ask({type:"peek_link",secret:t});r(l)}O(()=>{i()},[]);let c=n?.type==="link_offer"?o("page-not-now"):o("page-home");return a`<${q}>
		${!n&&a`<p role="status">${o("page-checking-link")}</p>`}
		${n?.type==="error"&&a`<p role="alert">${w(n)}</p>`}
		${n?.type==="link_offer"&&a`<${ms} secret=${t} offer=${n} />`}
		${x(c,()=>e.showDeviceLink(null))}
	<//>`}function ms({secret:t,offer:e}){let s=S(),{people:n}=s,{name:r}=e,[i,c]=$(null),[l]=$(!!n.withId(e.person)),{problem:p,attempt:u}=z();L(()=>(pe("linking",!0),()=>{pe("linking",!1)}),[]);async function f(){let m=await n.ask({type:"use_link",secret:t,merged:i});if(m.type==="error")return w(m);n.switchTo(e.person),Re(!l),n.showDeviceLink(null),s.tell(o("page-device-linked",{name:r}))}function y(m){let b=o("page-merge-me",{other:m.name,name:r});return K(b,i===m.id,g=>c(g?m.id:null))}let d=n.all.filter(({id:m,devices:b})=>m!==e.person&&b.length===1),k=e.recovery?o("page-recovery-link-of",{name:r}):o("page-link-of",{name:r});return a`<h2>${k}</h2>
		<p>${l?o("page-already-this-device",{name:r}):o("page-link-would-add",{name:r})}</p>
		<p class="problem">${o("page-only-your-own-link")}</p>
		${d.map(y)}
		<${P} words=${p} />
		${x(o("page-yes-i-am",{name:r}),()=>u(f),"primary")}`}var fs=24,$s=/[^\s\p{DI}]/u;function oe({presets:t,preset_texts:e}){return[...e.map(({name:s,title:n,line:r})=>({name:w(n),line:w(r),options:t[s]})),...Ce().map(s=>({...s,line:o("page-your-own-rules"),isOwn:!0}))]}var re=(t,e)=>Object.keys({...t,...e}).filter(s=>t[s]!==e[s]),ne=(t,e)=>!re(t,e).length;function wt(t,e){let s=i=>re(i.options,e).length,[n]=oe(t).sort((i,c)=>s(i)-s(c)),r=N(n);return s(n)||(r.current=n),r.current}var xt=(t,e)=>oe(t).some(s=>ne(s.options,e));function St({catalogue:t,options:e,latest:s,choose:n,children:r}){let i=S(),[c,l]=$(null),p=()=>l(null);function u(m){p(),n(m)}function f(m){je(),xt(t,s())||ne({...m.options,...s()},m.options)?u(m.options):l(m)}function y(m){i.checkOnline()&&confirm(o("page-confirm-delete-rules",{name:m}))&&De(m),i.changed()}function d({name:m,options:b}){let g={...b,...e};return a`<${F} title=${o("page-keep-your-rules")} close=${p}>
			<p>${o("page-preset-would-undo",{preset:m})}</p>
			${r}
			${!ne(g,e)&&x(o("page-add-preset",{preset:m}),()=>u(g))}
			${x(o("page-start-afresh",{preset:m}),()=>u(b))}
		<//>`}let k=oe(t).map(m=>{let{name:b}=m,g=a`<button type="button" class="delete" aria-label=${o("page-delete-rules",{name:b})}
			onClick=${()=>y(b)}>×</button>`,v=ne(m.options,e);return a`<div class=${v?"primary":""}>
			<button type="button" aria-pressed=${v} aria-description=${m.line} onClick=${()=>f(m)}>
				<bdi>${b}</bdi>
			</button>
			<small>${m.line}</small>
			${m.isOwn&&g}
		</div>`});return a`<div class="rule-cards">${k}</div>${c&&d(c)}`}function _t({catalogue:t,options:e}){let s=S(),[n,r]=$(""),i=Ve(e);if(xt(t,e))return null;async function c(){let p=n.trim();if(!$s.test(p))return s.tell(o("page-rules-need-name"));if(oe(t).some(f=>!f.isOwn&&Ee(f.name,p)))return s.tell(o("page-rules-name-is-a-preset",{name:p}));if(!s.checkOnline())return;let u=await i();u&&await Ne(s,{name:p,options:u})&&r("")}function l(p){p.key==="Enter"&&(p.preventDefault(),c())}return a`<div class="naming"><div class="inline">
		<${Q} label=${o("page-name-for-rules")} value=${n} set=${r} maxlength=${fs}
			required=${!1} takesFocus=${!1} onKeyDown=${l} />
		${x(o("page-keep-rules"),c)}
	</div></div>`}function Tt(t){let{catalogue:e,options:s,preview:n}=t,{name:r,options:i}=wt(e,s),c={...t,before:i},l=re(i,s),p=n?.card_values??[],u=p.flatMap(({tabled:k,held:m})=>[k.option,m?.option]),f=k=>!u.includes(k)&&(k in s||k in i||!n?.idle_options.includes(k)),y=e.groups.map(({title:k,options:m},b)=>{let g=m.filter(_=>l.includes(_)).length,v=m.filter(f).map(_=>a`<${ds} key=${_} form=${c} option=${Ue(e,_)} />`);return a`<details open=${b===0}>
			<summary>${w(k)} ${g>0&&a`<mark>${o("page-rules-changed",{count:g})}</mark>`}</summary>
			${m.some(_=>u.includes(_))&&a`<${tt} rows=${p} form=${c} />`}
			${v}
		</details>`}),d=l.length;return a`<details class="house-rules">
		<summary>${o("page-house-rules")} ${d>0&&a`<mark>${o("page-rules-changed-from",{count:d,preset:r})}</mark>`}</summary>
		${y}
	</details>`}function ds(t){let e=t.form.preview?.idle_options.includes(t.option.name);return a`<div class="rule">
		<div><${gs} ...${t} />${e&&a`<p class="aside">${o("page-rule-is-idle")}</p>`}</div>
		<${qe} ...${t} />
	</div>`}function gs({form:t,option:e}){let s=Be(e),n=Ke(t.options,e),r=l=>t.change({[e.name]:l});if(typeof n=="string"){let l=e.values.map(p=>a`<label class="toggle">
				<input type="radio" name=${e.name} checked=${p.value===n} onChange=${()=>r(p.value)} />
				<small>${w(p)}</small>
			</label>`);return a`<div role="radiogroup" aria-label=${s}>${s}${l}</div>`}let i=a`<small>${st(t.options,e)??w(e)}</small>`;if(typeof n=="boolean")return[K(s,n,r),i];if(e.least!==null){let l=a`<${ze} form=${t} option=${e} shown=${n} />`;return a`<label class="field"><span>${s}</span>${l}</label>${i}`}let c=e.values.map(({value:l})=>l).sort((l,p)=>Number(l)-Number(p)).map(l=>[l,`${l??o("page-rule-auto")}`]);return[U(s,n,c,r),i]}function hs({options:t,seats:e,set:s}){let{catalogue:n}=S(),{preview:r,problem:i}=Ye(t,e),c=N(null),l=()=>c.current??t;async function p(y){let d=n?.options.filter(({name:b,default:g})=>b in y&&y[b]!==g),k=Object.fromEntries(d?.map(({name:b})=>[b,y[b]])??[]);c.current=k;let m=await s(k);return c.current===k&&(c.current=null),m}if(!n)return null;let u=y=>p({...l(),...y}),f=r&&a`<${se} rules=${r} />`;return a`<${St} catalogue=${n} latest=${l} options=${t} choose=${p}>${f}<//>
		<${Tt} catalogue=${n} options=${t} preview=${r} change=${u} />
		${i?a`<${P} words=${i} />`:f}
		<${_t} catalogue=${n} options=${t} />`}var ys=2e3;function At({person:t,done:e}){let s=S(),{url:n,endsAt:r,problem:i,makeAnother:c}=Lt(t,!1),[l]=$(t.devices.length),p=t.devices.length>l,u=Date.now()>r;if(O(()=>{if(p)return s.tell(o("page-device-added")),e();if(u)return;let k=setInterval(()=>s.online&&s.people.ask({type:"me"}),ys);return()=>clearInterval(k)},[p,u]),!n)return a`<${Rt} problem=${i} />`;if(u)return a`<p role="status">${o("page-device-link-expired")}</p>
			${x(o("page-make-another-link"),c,"primary")}`;let f=We(r/1e3),y=a`<code>rummy link ${n}</code>`;return a`<p>${o("page-add-device-how",{time:f})}</p>
		<${me} link=${n} />
		<p class="aside">${o("page-add-device-by-pasting")}</p>
		<p class="aside">${Oe("page-add-terminal","command",y)}</p>`}function Ot({person:t}){let{url:e,problem:s}=Lt(t,!0);if(!e)return a`<${Rt} problem=${s} />`;let n=`${o("page-recovery-file",{name:t.name})}
${e}
`,r=`data:text/plain;charset=utf-8,${encodeURIComponent(n)}`;return a`<p>${o("page-recovery-link-how")}</p>
		<${me} link=${e} />
		<a class="button" download="rummy-recovery-link.txt" href=${r}>${o("page-save-as-file")}</a>`}function Rt({problem:t}){let{online:e}=S();return t?a`<${P} words=${t} />`:a`<p role="status">${e?o("page-making-link"):o("page-link-when-online")}</p>`}function Lt(t,e){let s=S(),[n,r]=$({url:"",endsAt:1/0,problem:""});async function i(){let[l]=await s.connection.ask({type:"make_link",person:t.id,recovery:e});if(l.type==="error"&&r({...n,url:"",problem:w(l)}),l.type!=="link")return;let p=ot(l.url)?new URL(`me#${l.secret}`,document.baseURI).href:l.url;r({url:p,endsAt:Date.now()+1e3*(l.seconds??1/0),problem:""}),await s.people.ask({type:"me"})}let c=N(!1);return O(()=>{c.current||!s.online||(c.current=!0,i())},[s.online]),{...n,makeAnother:i}}var It={iphone:"page-device-iphone",ipad:"page-device-ipad",android:"page-device-android",mac:"page-device-mac",windows:"page-device-windows",linux:"page-device-linux",terminal:"page-device-terminal",other:"page-device-other"};function ks({firstPage:t,close:e}){let s=S();return a`<${F} title=${o("page-you")} close=${e}>
		<${Pt} firstPage=${t} close=${e} />
		<${j} session=${s} />
	<//>`}function bs(){let{state:t,people:e}=S();function s(n){Le(),e.choose(n),ce(Te(t?.room.code??"",null,n))}return a`<${He} choose=${s} /><${Pt} />`}function Pt({firstPage:t="",close:e}){let s=S(),{people:n}=s,[r]=$(n.current?.id),[i,c]=$(t),[l,p]=$(!1);O(()=>{n.refresh()},[]);let u=n.withId(r);if(!u)return a`<p role="status">${o("goodbye-signed-out")}</p>`;let f=()=>c("");if(i)return a`<${i==="add"?At:Ot} person=${u} done=${f} />
			${x(o("page-back"),f)}`;let y=async(v,_)=>{let h=!!s.state,M=await n.ask(v);if(M.type==="error"&&M.code!=="no_such_person")return s.tell(w(M));if(Pe(u.id,u.name),h)return ce(document.baseURI);e?.(),s.tell(_),await n.refresh()},d=async v=>{if(!s.checkOnline()||!confirm(vs(u,v)))return;let _={type:"sign_out",person:u.id,device:v.id};if(v.is_this)return y(_,o("goodbye-signed-out"));let h=await n.ask(_);h.type==="error"?s.tell(w(h)):p(u.has_recovery_link)},k=()=>{!s.checkOnline()||!confirm(o("page-confirm-forget-me",{name:u.name}))||y({type:"forget_me",person:u.id},o("page-forgotten"))},m=()=>{u.has_recovery_link&&!confirm(o("page-confirm-replace-recovery-link"))||(p(!1),c("recovery"))},b=u.devices.map(v=>a`<${xs} device=${v} signOut=${d} />`),g=u.has_recovery_link?o("page-replace-recovery-link"):o("page-make-recovery-link");return a`<${ws} key=${u.name} person=${u} />
		<h3>${o("page-your-devices")}</h3>
		<ul class="devices">${b}</ul>
		${l&&a`<p role="status">${o("page-replace-if-lost")}</p>`}
		<div class="menu">
			${x(o("page-add-device"),()=>c("add"))}
			${x(g,m)}
		</div>
		<div class="inline">
			<p class="aside">${o("page-forgetting-keeps-games")}</p>
			${x(o("page-forget-me"),k,"small")}
		</div>`}function vs({name:t,devices:e,has_recovery_link:s},n){return e.length>1?o("page-confirm-sign-out",{name:t,device:o(It[n.kind])}):s?o("page-confirm-sign-out-last"):o("page-confirm-sign-out-for-good")}function ws({person:t}){let e=S(),[s,n]=$(t.name),{problem:r,attempt:i}=z();async function c(){let l=await e.people.ask({type:"set_me",person:t.id,name:s});if(l.type==="error")return w(l);e.tell(o("page-renamed"))}return a`<form onSubmit=${_e(()=>i(c))}>
		<div class="inline rename">
			<${Q} label=${o("page-your-name")} value=${s} set=${n} />
			<button>${o("page-change-name")}</button>
		</div>
		<${P} words=${r} />
	</form>`}function xs({device:t,signOut:e}){let[s,n]=[t.added_at,t.seen_at].map(J),r=t.is_this?o("page-this-device"):o("page-device-dates",{added:s,seen:n});return a`<li class="inline">
		<p>${o(It[t.kind])}<small>${r}</small></p>
		${x(o("page-sign-out"),()=>e(t),"small")}
	</li>`}var Ss={hand:".hand",pile:".pile",melds:".felt"},ge=(t,e)=>`.${t} [data-card="${e}"]`;function Mt(t,e,s){if(t.type==="draw")return he(t,".stock");if(t.type==="take"){let l=s[s.length-t.count];return e.depth===t.count?he(t):{key:"tutorial-tap-pile-card",args:{card:l},targets:[ge("pile",l)]}}let n=Z(t),r=e.hand.selected.map(({card:l})=>l),i=r.find(l=>!n.includes(l));if(i)return{key:"tutorial-put-back",args:{card:i},targets:[ge("hand",i)]};let c=n.filter(l=>!r.includes(l));return c.length===0?he(t):{key:"tutorial-tap-cards",args:{cards:c},targets:c.map(l=>ge("hand",l))}}function he(t,...e){return{key:"tutorial-tap-button",args:{button:lt(t)},targets:[`[data-move="${t.type}"]`,...e]}}var Ct=({subject:t})=>(t&&Ss[t])??"";function ye(t,e){L(()=>{let s=e?document.querySelectorAll(e):[];for(let n of s)n.setAttribute(t,"");return()=>{for(let n of s)n.removeAttribute(t)}})}function W(){let t=ve(V).session;return{session:t,step:t.step}}function Et({turn:t}){let{session:e,step:s}=W(),{pile:n}=s.state.game,r=s.wants&&Mt(s.wants,t,n);return ye("data-pointed",r?.targets.join()??""),ye("data-shown",Ct(s)),L(()=>t.hand.select([]),[s.at]),L(()=>e.toasts.clear(),[t.hand.selected.length]),a`<${ke} instruction=${r} />`}function ke({instruction:t}){let{session:e,step:s}=W(),n=we();L(()=>n.current.focus(),[s.at]);let r=!s.wants&&s.at+1<s.steps,i=()=>e.checkOnline()&&e.goTo(s.at+1),c=!!(e.remark&&t);return a`<section class="guide" aria-label=${o("tutorial-guide")}>
		<div>
			<p key=${s.at} ref=${n} tabindex="-1" class=${c&&"unseen"}>${w(s.says)}</p>
			<p class="remark" role="alert">${e.remark}</p>
			<p class="instruction" role="status">${t&&a`<${_s} instruction=${t} />`}</p>
			${t&&a`<p class="keys">${o("tutorial-keys")}</p>`}
		</div>
		${r&&a`<button type="button" class="primary" data-once onClick=${i}>${o("tutorial-next")}</button>`}
	</section>`}function _s({instruction:{key:t,args:e}}){return a`<span aria-hidden="true">${o(t,e)}</span>
		<span class="unseen">${o(t,e,D)}</span>`}var ae=class{step=null;events=[];news=[];remark="";toasts={clear:()=>this.#s("")};connection={ask:e=>e.type==="move"?this.#n(e.move):this.#e.connection.ask(e)};#e;constructor(e,s){this.#e=e,this.changed=s,this.moves=new Ie(this)}get state(){return this.step?.state??null}checkOnline(){return this.#e.checkOnline()}tell(){this.#s(this.step?.wants?o("tutorial-not-now"):o("tutorial-read-first"))}async send({cards:e}){let s=this.step?.wants;return[{moves:s&&`${[...Z(s)].sort()}`==`${[...e].sort()}`?[s]:[]}]}async goTo(e){let[s]=await this.#e.connection.ask({type:"tutorial",at:e});s.type==="tutorial"?this.#t(s):s.type==="error"&&s.code==="bad_message"&&e>0?this.goTo(0):s.type==="error"&&this.#e.tell(w(s))}async#n(e){let[s]=await this.#e.connection.ask({type:"tutorial",at:this.step?.at,move:e});return s.type==="tutorial"?this.#t(s):s.type==="error"&&this.#s(w(s)),[]}#t(e){e.at!==this.step?.at&&(this.news=this.step&&e.at>0?e.state.events:[],this.events=[...e.at>0?this.events:[],...e.state.events],Ts(e.state.room),this.step=e,Fe(e.at),this.#s(""))}#s(e){this.remark=e,this.changed()}};function Ts(t){for(let e of t.seats)e&&(e.name=e.bot?o("tutorial-opponents-name"):o("page-default-name"),e.label=e.name);t.players&&=t.seats.map(e=>e?.label??"")}function As({from:t,...e}){let s=S(),[,n]=$({}),[r]=$(()=>new ae(s,()=>n({})));return O(()=>{r.goTo(t)},[]),r.step?a`<${V.Provider} value=${{session:r}}><${Os} ...${e} /><//>`:a`<${q}>
			<p role="status">${o("page-part-loading")}</p>
			${x(o("page-back"),e.close)}
		<//>`}function Os(t){let{session:e,step:s}=W(),n=!!s.state.game?.tallies,r=s.at+1===s.steps;return Je(e.news,s.state.you?.seat,!1),O(()=>{r&&Ge()},[r]),a`<div class="room tutorial">
		<header class="bar">
			${x(r?o("page-home"):o("tutorial-skip"),t.close,"small")}
			<h1>${o("tutorial-progress",{step:s.at+1,steps:s.steps})}</h1>
		</header>
		<main class=${xe("table",n&&"over")}>
			${!n&&a`<div class="top"><${Xe} /></div><${ct} Guide=${Et} />`}
			${n&&a`<${Rs}>${r&&a`<${Is} ...${t} />`}<//>`}
		</main>
	</div>`}function Rs({children:t}){let{step:e}=W(),{room:s,game:n}=e.state,r=s.seats.map(c=>c?.label),i=a`<${te} names=${r} score=${n} />`;return a`<${ke} />
		<section class="result panel" aria-label=${o("page-result")}>
			<div class="scroll" tabindex="0" role="group" aria-label=${o("page-scores")}>
				${e.counted.length?a`<ul class="counted">${e.counted.map(Ls)}</ul>`:i}
			</div>
			${t}
		</section>`}function Ls({card:t,points:e}){return a`<li>
		${Me(t)}<b aria-hidden="true">${B(e)}</b>
		<span class="unseen">${o("tutorial-card-points",{card:t,points:B(e)},D)}</span>
	</li>`}function Is({play:t,opponents:e,problem:s}){let{session:n}=W();return a`<${P} words=${s} />
		<p class="awaited">${o("tutorial-opponents",{count:e})}</p>
		<div class="buttons">
			${x(o("tutorial-play"),t,"primary")}
			${x(o("tutorial-again"),()=>n.goTo(0))}
		</div>`}export{bt as Figures,rs as FiguresAtTable,ls as HowToPlay,us as Linking,es as PastGames,Gt as Review,hs as RulesChooser,ns as SavedGame,As as Tutorial,bs as YouAtTable,ks as YouDialog};
