/* Made from clients/web by `make page`. For its libraries, see LICENSES.txt. */
import{$ as qe,A as Pe,B as V,C as I,D as Me,E as C,F as S,G as q,H as P,I as z,J as Q,K as Ce,L as Ee,M as Ne,N as De,O as F,P as Fe,Q as Ge,R as He,S as J,T as Ke,U as X,V as We,W as Ye,X as Be,Y as Ue,Z as je,_ as Ve,a as $,aa as ze,b as R,ba as G,c as L,ca as Y,d as N,da as Qe,e as be,ea as Je,f as ve,fa as Z,g as a,ga as Xe,h as we,ha as ee,i as xe,ia as te,j as Se,ja as ue,k as _e,ka as Ze,l as w,la as et,m as B,ma as tt,n as U,na as se,o as pe,oa as st,p as Te,pa as nt,q as Ae,qa as me,r as D,ra as T,s as o,sa as O,t as v,ta as ot,u as Re,ua as rt,v as ce,va as at,w as Oe,wa as it,x as Le,xa as lt,y as j,z as Ie}from"./page.js";function Ft(){let{room:t,game:e}=I(),[s]=$(t.games),n=T({type:"review"}),r=n.replies?.[0];if(!r)return a`<${ct} asking=${n} />`;let i=e&&s===t.games,p=a`<h3>${o("page-game-number",{game:s})}</h3>`;return a`${!i&&p}
		<p role="status">${ut(r)}</p>
		<${mt} review=${r} handLabel=${o("page-your-hand")} />`}function pt({game:t,hand:e,seat:s,name:n}){let r=T({type:"review",game:t,hand:e,seat:s}),i=r.replies?.[0];if(!i)return a`<${ct} asking=${r} />`;let p=i.lessons.length?o("page-review-lessons-of",{hand:e,name:n}):ut(i);return a`<p role="status">${p}</p>
		<${mt} review=${i} handLabel=${o("page-held")} />`}function ct({asking:t}){return a`<${O}
		asking=${t}
		working=${o("page-reviewing")}
		offline=${o("page-review-when-online")}
	/>`}function ut({hand:t,lessons:e}){return e.length===0?o("page-review-no-lessons",{hand:t}):o("page-review-lessons",{hand:t})}function mt({review:t,handLabel:e}){let n=(t.praise?[...t.lessons,t.praise]:t.lessons).map(r=>a`<li>
			<b>${v(r)}</b>
			<${ue} label=${e} cards=${r.hand} />
			<${ue} label=${o("page-the-pile")} cards=${r.pile} />
			<${Gt} melds=${r.melds} />
		</li>`);return a`<ul class="tallies">${n}</ul>`}function Gt({melds:t}){return t.length===0?null:a`<p><span>${o("page-review-table")}</span><span class="melds-then">${t.map(C)}</span></p>`}var A={left:42,right:268,top:16,bottom:166},E={x:296,radius:9,spacing:19},Ht=14,Kt=6,Wt=["none","8 4","2 3","12 3 2 3","4 4","14 4","2 7","8 3 2 3 2 3"];function ft({lines:t,sheet:{target:e,sides:s,game_hands:n}}){let r=Yt(t,s),i=r.flatMap(g=>g.totals),[p,l]=[Math.min(...i),Math.max(e??1,...i)],m=e??l,u=g=>A.left+(A.right-A.left)*g/t.length,f=g=>A.top+(A.bottom-A.top)*(l-g)/(l-p),d=[m,0,p,Math.round(m/2)].filter((g,M,W)=>W.slice(0,M).every(ie=>Math.abs(f(ie)-f(g))>Ht)).map(g=>a`<path class=${g===e?"target":"level"} d="M${A.left} ${f(g)}H${A.right}" />
			<text x=${A.left-5} y=${f(g)} text-anchor="end">${G(g)}</text>`),k=Math.ceil(t.length/Kt),c=t.filter(({hand:g})=>g%k===0).map(({hand:g})=>a`<text x=${u(g)} y=${A.bottom+16}>${g}</text>`),x=Bt(r.map(g=>f(g.final))),y=r.map(({side:g,totals:M,final:W},ie)=>{let Et=M.map((Nt,Dt)=>`${u(Dt)},${f(Nt)}`).join(" "),le=x[ie];return a`<g class="seat${g}">
			<polyline points=${Et} stroke-dasharray=${Wt[g]} />
			<path d="M${A.right} ${f(W)}L${E.x-E.radius} ${le}" />
			<circle cx=${E.x} cy=${le} r=${E.radius} />
			<text x=${E.x} y=${le}>${g+1}</text>
		</g>`}),b=r.map(({side:g,names:M,final:W})=>a`<li>
			<i class="seat${g}" aria-hidden="true">${g+1}</i><span>${Ae(M)}</span><b>${G(W)}</b>
		</li>`),_=e?o("page-race-to",{target:G(e)}):o("page-race-of",{hands:n});return a`<figure class="chart">
		<figcaption>${_}</figcaption>
		<svg viewBox="0 0 312 192" role="img" aria-label=${o("page-chart-described")}>
			${d}
			<text x="22" y=${A.bottom+16}>${o("page-hand-column")}</text>
			${c}${y}
		</svg>
		<ol>${b}</ol>
	</figure>`}function Yt(t,e){let s=t[t.length-1];return[...new Set(e)].map(r=>{let i=e.indexOf(r);return{side:r,names:s.players.filter((p,l)=>e[l]===r),totals:[0,...t.map(p=>p.score.totals[i])],final:s.score.totals[i]}}).sort((r,i)=>i.final-r.final)}function Bt(t){let e=-1/0;return t.map((s,n)=>{let r=A.bottom-E.spacing*(t.length-1-n);return e=Math.min(Math.max(s,e+E.spacing),r),e})}var $t=[{unit:"hand",by:-1,sign:"|\u2039",label:"page-previous-hand",key:"PageUp"},{unit:"turn",by:-1,sign:"\u2039\u2039",label:"page-previous-turn",key:"Shift+ArrowLeft"},{unit:"step",by:-1,sign:"\u2039",label:"page-previous-step",key:"ArrowLeft"},{unit:"step",by:1,sign:"\u203A",label:"page-next-step",key:"ArrowRight"},{unit:"turn",by:1,sign:"\u203A\u203A",label:"page-next-turn",key:"Shift+ArrowRight"},{unit:"hand",by:1,sign:"\u203A|",label:"page-next-hand",key:"PageDown"}],Ut={hand:"page-hand-column",turn:"page-unit-turn",step:"page-unit-step"};function dt({ask:t,lines:e,hand:s,chooseHand:n}){let{asking:r,positions:i}=jt(t,s),[p,l]=$(0),m=i.length-1,u=Math.min(p,m);function f({unit:y,by:b}){let _=i.length>0&&u===(b<0?0:m);y!=="hand"&&!_?i.length>0&&l(y==="step"?u+b:qt(i,u,b)):e[s-1+b]?(n(s+b),l(y!=="hand"&&b<0?1/0:0)):l(b<0?0:1/0)}zt(f);let h=e[s-1],d=i[u],k=a`<${O}
		asking=${r}
		working=${o("page-fetching-replay")}
		offline=${o("page-replay-when-online")}
	/>`,c=y=>d?.events.map(b=>ze(h.players,b,y)).join(" "),x=$t.map(y=>a`<button type="button" aria-label=${o(y.label)} aria-keyshortcuts=${y.key}
			onClick=${()=>f(y)}
		><b>${y.sign}</b><small>${o(Ut[y.unit])}</small></button>`);return a`<div class="face-up scroll" tabindex="0" role="group" aria-label=${o("page-all-cards")}>
			${d?a`<${Qt} position=${d} line=${h} isOver=${u===m} />`:k}
		</div>
		<p class="told" aria-hidden="true">${c(void 0)}</p>
		<p class="unseen" role="status">${c(D)}</p>
		<label class="place">
			${o("page-hand-of-hands",{hand:s,hands:e.length})}
			<input type="range" max=${m} value=${u} onInput=${Se(y=>l(Number(y)))} />
		</label>
		<div class="steps">${x}</div>`}function jt(t,e){let[s,n]=$(e),r=T({type:"replay",hand:s},`${s}`,t),i=r.replies??[],p=i[0]?.hand===s||!!r.refusal;L(()=>{p&&n(e)},[p,e]);let l=be(()=>Vt(i.flatMap(m=>m.steps)),[i[0]]);return{asking:r,positions:i[0]?.hand===e?l:[]}}function Vt(t){let e=[];for(let s of t){let n=e[e.length-1];e.push({...s,hands:s.hands.map((r,i)=>r??n.hands[i]),melds:s.melds.map((r,i)=>r??n.melds[i]),pile:s.pile??n.pile})}return e}function qt(t,e,s){let n=e+s;for(;t[n+1]&&t[n-1]?.turn===t[n].turn;)n+=s;return n}function zt(t){L(()=>{function e(s){let n=s.shiftKey?`Shift+${s.key}`:s.key,r=$t.find(({key:i})=>i===n);!r||s.altKey||s.ctrlKey||s.metaKey||(s.preventDefault(),t(r))}return addEventListener("keydown",e),()=>removeEventListener("keydown",e)})}function Qt({position:t,line:e,isOver:s}){let{hands:n,melds:r,pile:i,stock:p,next_card:l,turn:m}=t,u=n.map((h,d)=>a`<li aria-current=${!s&&d===m}>
			<span><i class="seat${d}" aria-hidden="true">${d+1}</i><bdi>${e.players[d]}</bdi></span>
			${C(h)}
			${s&&a`<b>${Y(e.score.hand_scores[d])}</b>`}
		</li>`),f=r.map(h=>a`<div class="meld" role="img" aria-label=${at(h,d=>e.players[d])}>
			${rt(h,d=>d+1)}
		</div>`);return a`<ul>${u}</ul>
		<p>
			<span>${o("page-stock-of",{count:p})}</span>${l&&C([l])}
			<span>${o("page-pile")}</span>${C(i)}
		</p>
		<div class="felt" data-cropped>${f}</div>`}function H({children:t,...e}){return a`<${F} ...${e}>${t}<${j} session=${S()} /><//>`}function gt({past:t}){let{session:e}=I(),s=r=>e.connection.ask({...r,game:t.game}),n=!e.welcome?.token;return a`<p class="aside">${t.ended_at!==null&&X(t.ended_at)}</p>
		<${fe} ask=${s} past=${t} isWatcher=${n} working=${o("page-fetching-scores")} />`}function fe({ask:t,working:e,past:s,isWatcher:n}){let r=T({type:"sheet"},"",t),[i,p]=$(1),[l,m]=$(""),u=r.replies;if(!u)return a`<${O} asking=${r} working=${e} offline=${o("page-scores-when-online")} />`;let f=u.flatMap(b=>b.hands),h=f[f.length-1],d=f[i-1],k=()=>m(""),c=!n&&a`<div class="buttons ways-in">
		${w(o("page-replay-hand",{hand:i}),()=>m("replay"),"primary")}
		${s&&w(o("page-review-hand",{hand:i}),()=>m("review"))}
	</div>`,x=a`<${H} title=${o("page-replay")} kind="replay" close=${k}>
		<${dt} ask=${t} lines=${f} hand=${i} chooseHand=${p} />
	<//>`,y=a`<${H} title=${o("page-review")} close=${k}>
		<${Jt} past=${s} line=${d} />
	<//>`;return a`<p class="outcome">
			${h.score.winners?ee(h.score.winners,h.players):o("page-game-unfinished")}
		</p>
		${u[0].lacks_proofs&&a`<p class="aside">${o("page-deals-have-no-proof")}</p>`}
		${c}
		<${ft} lines=${f} sheet=${u[0]} />
		<${ot} lines=${f} shownHand=${i} choose=${p} />
		${s&&a`<${Xe} number=${s.game} />`}
		<h3>${o("page-hand-number",{hand:i})}</h3>
		${c}
		<${te} names=${d.players} score=${d.score} />
		${l==="replay"&&x}${l==="review"&&y}`}function Jt({past:t,line:e}){let s=t.people.indexOf(I().state.player),[n,r]=$(Math.max(s,0)),i=e.players[n],p=U(o("page-review-of"),n,[...e.players.entries()],r);return a`<div class="game-choice">${p}</div>
		<${pt} key=${n} game=${t.game} hand=${e.hand} seat=${n} name=${i} />`}var Xt=20;function Zt(){let{room:t,game:e}=I(),s=e&&!e.winners?t.games-1:t.games,[n,r]=$(null);if(s===0)return a`<p>${o("page-no-past-games")}</p>`;let i=n&&a`<${H} title=${o("page-game-number",{game:n.game})} close=${()=>r(null)}>
			<${gt} past=${n} />
		<//>`;return a`<div class="past-games"><${ht} key=${s} before=${s+1} open=${r} /></div>
		${i}`}function ht({before:t,open:e}){let s=T({type:"games",before:t,limit:Xt}),[n,r]=$(!1),i=s.replies?.flatMap(m=>m.games);if(!i)return a`<${O}
			asking=${s}
			working=${o("page-fetching-scores")}
			offline=${o("page-scores-when-online")}
		/>`;let p=i.at(-1)?.game??1,l=n?a`<${ht} before=${p} open=${e} />`:w(o("page-older-games"),()=>r(!0));return[i.map(m=>a`<${es} past=${m} open=${e} />`),p>1&&l]}function es({past:t,open:e}){let{game:s,ended_at:n,hand_count:r,players:i,winners:p}=t;return a`<button type="button" onClick=${()=>e(t)}>
		<small>${n!==null&&X(n)}</small>
		${ee(p,i)}
		<small>${o("page-past-game",{game:s,hands:r,names:i})}</small>
	</button>`}var $e=2970,ts=32;function ss({file:t,close:e}){let{connection:s}=S(),[n]=$(()=>new de(s,t));return R(()=>()=>n.abandon(),[]),a`<${H} title=${o("page-saved-game")} close=${e}>
		<p class="aside"><bdi>${t.name}</bdi></p>
		<${fe} ask=${n.ask} working=${o("page-opening-file")} />
	<//>`}var de=class{#e=!1;#n=!0;#t=null;constructor(e,s){this.connection=e,this.file=s}ask=async e=>{for(;this.#n;){let s=this.#e,n=await(s?this.connection.ask({...e,saved:!0}):this.#s()),r=yt(n);if(r?.code==="no_upload")this.#e=!1;else if(r||s)return n}return[]};abandon(){this.#n=!1}#s(){return this.#t??=this.#o().catch(()=>[ns()]).finally(()=>{this.#t=null}),this.#t}async#o(){let e=0;do{let s=e+$e*(e?ts:1),n=new Uint8Array(await this.file.slice(e,s).arrayBuffer());if(!this.#n)return[];let r=await Promise.all(this.#r(e,n)),i=yt(r.flat());if(i)return[i];e=s}while(e<this.file.size);return this.#e=!0,[]}*#r(e,s){for(let n=0;n===0||n<s.length;n+=$e){let r=btoa(String.fromCharCode(...s.subarray(n,n+$e)));yield this.connection.ask({type:"upload",size:this.file.size,offset:e+n,data:r})}}},yt=t=>t.find(e=>e.type==="error"),ns=()=>({type:"error",code:"bad_record",message:o("page-file-unreadable")});function os(){return a`<${kt} person=${I().session.people.seatOwner?.id} />`}function kt({person:t}){let e=T({type:"figures",person:t}),s=e.replies?.[0];if(!s)return a`<${O}
			asking=${e}
			working=${o("page-fetching-scores")}
			offline=${o("page-scores-when-online")}
		/>`;let{overall:n,spells:r}=s;return a`${n?.games?a`<${rs} against=${s.against} overall=${n} />`:a`<p>${o("page-no-game-counted")}</p>`}
		<p>${o("figures-reviews",{count:n?.reviewed??0,lost:n?.mean_lost??0})}</p>
		${r.length>1&&a`<${as} spells=${r} />`}
		<p class="aside">${o("figures-what-counts")}</p>`}function rs({against:t,overall:e}){let s=t.map(({opposition:r,games:i,wins:p})=>[o("figures-opposition",{kind:r}),i,p]),n={count:e.hands,mean:e.mean_hand,best:e.best_hand};return a`${bt(["figures-against","figures-games","figures-wins"],s)}
		<p>${o("figures-hands",n)}</p>`}function as({spells:t}){function e(n,r){let i=n[r],p=Math.max(1,...t.map(l=>l[r]??0));return i!==null&&a`<b class=${r} style="--share: ${Math.max(0,i)/p}">${G(i)}</b>`}let s=t.map(n=>[J(n.since),n.games,n.wins,e(n,"mean_hand"),e(n,"mean_lost")]);return bt(["figures-from","figures-games","figures-wins","figures-mean-hand","figures-lost"],s)}function bt(t,e){let s=e.map(([n,...r])=>a`<tr><th scope="row">${n}</th>${r.map(i=>a`<td>${i}</td>`)}</tr>`);return a`<table class="standings own-figures">
		<thead><tr>${t.map(n=>a`<th scope="col">${o(n)}</th>`)}</tr></thead>
		<tbody>${s}</tbody>
	</table>`}function is(){let{room:t}=I(),e={type:"how_to_play",rules:t.options,seats:t.seats.length},s=T(e,JSON.stringify(e)),n=s.replies?.[0].topics;return n?a`${n.map(r=>a`<${ls} topic=${r} />`)}
		<h3>${o("group-values")}</h3>
		<${st} />
		<h3>${o("page-at-this-table")}</h3>
		<${se} rules=${t} />
		<${Ze} />
		<p>${o("page-how-to-read-figures")}</p>
		<h3>${o("page-controls")}</h3>
		<p>${o("page-how-to-tap")}</p>
		<p>${o("page-how-to-sort")}</p>
		<p>${o("page-how-to-use-keys")}</p>`:a`<${O} asking=${s} working=${o("page-part-loading")} offline=${o("page-how-to-when-online")} />`}function ls({topic:t}){return a`<h3>${v(t.title)}</h3>
		<ul class="how-to">${t.points.map(e=>a`<${ps} point=${e} />`)}</ul>`}function ps({point:t}){let e=t.shows_stock&&a`<span class="card back"></span>`,s=e||t.examples.length>0;return a`<li>
		<p>${v(t)}</p>
		${s&&a`<div class="examples">${e}${t.examples.map(C)}</div>`}
	</li>`}function cs({secret:t}){let{people:e,connection:s}=S(),[n,r]=$(null);async function i(){await e.ready;let[l]=await s.ask({type:"peek_link",secret:t});r(l)}R(()=>{i()},[]);let p=n?.type==="link_offer"?o("page-not-now"):o("page-home");return a`<${q}>
		${!n&&a`<p role="status">${o("page-checking-link")}</p>`}
		${n?.type==="error"&&a`<p role="alert">${v(n)}</p>`}
		${n?.type==="link_offer"&&a`<${us} secret=${t} offer=${n} />`}
		${w(p,()=>e.showDeviceLink(null))}
	<//>`}function us({secret:t,offer:e}){let s=S(),{people:n}=s,{name:r}=e,[i,p]=$(null),[l]=$(!!n.withId(e.person)),{problem:m,attempt:u}=z();L(()=>(ce("linking",!0),()=>{ce("linking",!1)}),[]);async function f(){let c=await n.ask({type:"use_link",secret:t,merged:i});if(c.type==="error")return v(c);n.switchTo(e.person),Oe(!l),n.showDeviceLink(null),s.tell(o("page-device-linked",{name:r}))}function h(c){let x=o("page-merge-me",{other:c.name,name:r});return B(x,i===c.id,y=>p(y?c.id:null))}let d=n.all.filter(({id:c,devices:x})=>c!==e.person&&x.length===1),k=e.recovery?o("page-recovery-link-of",{name:r}):o("page-link-of",{name:r});return a`<h2>${k}</h2>
		<p>${l?o("page-already-this-device",{name:r}):o("page-link-would-add",{name:r})}</p>
		<p class="problem">${o("page-only-your-own-link")}</p>
		${d.map(h)}
		<${P} words=${m} />
		${w(o("page-yes-i-am",{name:r}),()=>u(f),"primary")}`}var ms=24,fs=/[^\s\p{DI}]/u;function oe({presets:t,preset_texts:e}){return[...e.map(({name:s,title:n,line:r})=>({name:v(n),line:v(r),options:t[s]})),...Ce().map(s=>({...s,line:o("page-your-own-rules"),isOwn:!0}))]}var re=(t,e)=>Object.keys({...t,...e}).filter(s=>t[s]!==e[s]),ne=(t,e)=>!re(t,e).length;function vt(t,e){let s=i=>re(i.options,e).length,[n]=oe(t).sort((i,p)=>s(i)-s(p)),r=N(n);return s(n)||(r.current=n),r.current}var wt=(t,e)=>oe(t).some(s=>ne(s.options,e));function xt({catalogue:t,options:e,latest:s,choose:n,children:r}){let i=S(),[p,l]=$(null),m=()=>l(null);function u(c){m(),n(c)}function f(c){je(),wt(t,s())||ne({...c.options,...s()},c.options)?u(c.options):l(c)}function h(c){confirm(o("page-confirm-delete-rules",{name:c}))&&De(c),i.changed()}function d({name:c,options:x}){let y={...x,...e};return a`<${F} title=${o("page-keep-your-rules")} close=${m}>
			<p>${o("page-preset-would-undo",{preset:c})}</p>
			${r}
			${!ne(y,e)&&w(o("page-add-preset",{preset:c}),()=>u(y))}
			${w(o("page-start-afresh",{preset:c}),()=>u(x))}
		<//>`}let k=oe(t).map(c=>{let{name:x}=c,y=a`<button type="button" class="delete" aria-label=${o("page-delete-rules",{name:x})}
			onClick=${()=>h(x)}>×</button>`,b=ne(c.options,e);return a`<div class=${b?"primary":""}>
			<button type="button" aria-pressed=${b} aria-description=${c.line} onClick=${()=>f(c)}>
				<bdi>${x}</bdi>
			</button>
			<small>${c.line}</small>
			${c.isOwn&&y}
		</div>`});return a`<div class="rule-cards">${k}</div>${p&&d(p)}`}function St({catalogue:t,options:e}){let s=S(),[n,r]=$("");if(wt(t,e))return null;function i(){let l=n.trim();if(!fs.test(l))return s.tell(o("page-rules-need-name"));if(oe(t).some(u=>!u.isOwn&&Ee(u.name,l)))return s.tell(o("page-rules-name-is-a-preset",{name:l}));let m=Ne({name:l,options:e});m&&r(""),s.tell(m?o("page-rules-kept",{name:l}):o("page-too-many-rules"))}function p(l){l.key==="Enter"&&(l.preventDefault(),i())}return a`<div class="naming"><div class="inline">
		<${Q} label=${o("page-name-for-rules")} value=${n} set=${r} maxlength=${ms}
			required=${!1} takesFocus=${!1} onKeyDown=${p} />
		${w(o("page-keep-rules"),i)}
	</div></div>`}function _t(t){let{catalogue:e,options:s,preview:n}=t,{name:r,options:i}=vt(e,s),p={...t,before:i},l=re(i,s),m=n?.card_values??[],u=m.flatMap(({tabled:k,held:c})=>[k.option,c?.option]),f=k=>!u.includes(k)&&(k in s||k in i||!n?.idle_options.includes(k)),h=e.groups.map(({title:k,options:c},x)=>{let y=c.filter(_=>l.includes(_)).length,b=c.filter(f).map(_=>a`<${$s} key=${_} form=${p} option=${Ue(e,_)} />`);return a`<details open=${x===0}>
			<summary>${v(k)} ${y>0&&a`<mark>${o("page-rules-changed",{count:y})}</mark>`}</summary>
			${c.some(_=>u.includes(_))&&a`<${et} rows=${m} form=${p} />`}
			${b}
		</details>`}),d=l.length;return a`<details class="house-rules">
		<summary>${o("page-house-rules")} ${d>0&&a`<mark>${o("page-rules-changed-from",{count:d,preset:r})}</mark>`}</summary>
		${h}
	</details>`}function $s(t){let e=t.form.preview?.idle_options.includes(t.option.name);return a`<div class="rule">
		<div><${ds} ...${t} />${e&&a`<p class="aside">${o("page-rule-is-idle")}</p>`}</div>
		<${Ve} ...${t} />
	</div>`}function ds({form:t,option:e}){let s=Ye(e),n=Be(t.options,e),r=l=>t.change({[e.name]:l});if(typeof n=="string"){let l=e.values.map(m=>a`<label class="toggle">
				<input type="radio" name=${e.name} checked=${m.value===n} onChange=${()=>r(m.value)} />
				<small>${v(m)}</small>
			</label>`);return a`<div role="radiogroup" aria-label=${s}>${s}${l}</div>`}let i=a`<small>${tt(t.options,e)??v(e)}</small>`;if(typeof n=="boolean")return[B(s,n,r),i];if(e.least!==null){let l=a`<${qe} form=${t} option=${e} shown=${n} />`;return a`<label class="field"><span>${s}</span>${l}</label>${i}`}let p=e.values.map(({value:l})=>l).sort((l,m)=>Number(l)-Number(m)).map(l=>[l,`${l??o("page-rule-auto")}`]);return[U(s,n,p,r),i]}function gs({options:t,seats:e,set:s}){let{catalogue:n}=S(),{preview:r,problem:i}=We(t,e),p=N(null),l=()=>p.current??t;async function m(h){let d=n?.options.filter(({name:c,default:x})=>c in h&&h[c]!==x),k=Object.fromEntries(d?.map(({name:c})=>[c,h[c]])??[]);p.current=k,await s(k),p.current===k&&(p.current=null)}if(!n)return null;let u=h=>m({...l(),...h}),f=r&&a`<${se} rules=${r} />`;return a`<${xt} catalogue=${n} latest=${l} options=${t} choose=${m}>${f}<//>
		<${_t} catalogue=${n} options=${t} preview=${r} change=${u} />
		${i?a`<${P} words=${i} />`:f}
		<${St} catalogue=${n} options=${t} />`}var hs=2e3;function Tt({person:t,done:e}){let s=S(),{url:n,endsAt:r,problem:i,makeAnother:p}=Ot(t,!1),[l]=$(t.devices.length),m=t.devices.length>l,u=Date.now()>r;if(R(()=>{if(m)return s.tell(o("page-device-added")),e();if(u)return;let k=setInterval(()=>s.online&&s.people.ask({type:"me"}),hs);return()=>clearInterval(k)},[m,u]),!n)return a`<${Rt} problem=${i} />`;if(u)return a`<p role="status">${o("page-device-link-expired")}</p>
			${w(o("page-make-another-link"),p,"primary")}`;let f=Ke(r/1e3),h=a`<code>rummy link ${n}</code>`;return a`<p>${o("page-add-device-how",{time:f})}</p>
		<${me} link=${n} />
		<p class="aside">${o("page-add-device-by-pasting")}</p>
		<p class="aside">${Re("page-add-terminal","command",h)}</p>`}function At({person:t}){let{url:e,problem:s}=Ot(t,!0);if(!e)return a`<${Rt} problem=${s} />`;let n=`${o("page-recovery-file",{name:t.name})}
${e}
`,r=`data:text/plain;charset=utf-8,${encodeURIComponent(n)}`;return a`<p>${o("page-recovery-link-how")}</p>
		<${me} link=${e} />
		<a class="button" download="rummy-recovery-link.txt" href=${r}>${o("page-save-as-file")}</a>`}function Rt({problem:t}){let{online:e}=S();return t?a`<${P} words=${t} />`:a`<p role="status">${e?o("page-making-link"):o("page-link-when-online")}</p>`}function Ot(t,e){let s=S(),[n,r]=$({url:"",endsAt:1/0,problem:""});async function i(){let[l]=await s.connection.ask({type:"make_link",person:t.id,recovery:e});if(l.type==="error"&&r({...n,url:"",problem:v(l)}),l.type!=="link")return;let m=nt(l.url)?new URL(`me#${l.secret}`,document.baseURI).href:l.url;r({url:m,endsAt:Date.now()+1e3*(l.seconds??1/0),problem:""}),await s.people.ask({type:"me"})}let p=N(!1);return R(()=>{p.current||!s.online||(p.current=!0,i())},[s.online]),{...n,makeAnother:i}}var Lt={iphone:"page-device-iphone",ipad:"page-device-ipad",android:"page-device-android",mac:"page-device-mac",windows:"page-device-windows",linux:"page-device-linux",terminal:"page-device-terminal",other:"page-device-other"};function ys({firstPage:t,close:e}){let s=S();return a`<${F} title=${o("page-you")} close=${e}>
		<${It} firstPage=${t} close=${e} />
		<${j} session=${s} />
	<//>`}function ks(){let{state:t,people:e}=S();function s(n){Le(),e.choose(n),pe(Te(t?.room.code??"",null,n))}return a`<${He} choose=${s} /><${It} />`}function It({firstPage:t="",close:e}){let s=S(),{people:n}=s,[r]=$(n.current?.id),[i,p]=$(t),[l,m]=$(!1);R(()=>{n.refresh()},[]);let u=n.withId(r);if(!u)return a`<p role="status">${o("goodbye-signed-out")}</p>`;let f=()=>p("");if(i)return a`<${i==="add"?Tt:At} person=${u} done=${f} />
			${w(o("page-back"),f)}`;let h=async(b,_)=>{let g=!!s.state,M=await n.ask(b);if(M.type==="error"&&M.code!=="no_such_person")return s.tell(v(M));if(Pe(u.id,u.name),g)return pe(document.baseURI);e?.(),s.tell(_),await n.refresh()},d=async b=>{if(!s.checkOnline()||!confirm(bs(u,b)))return;let _={type:"sign_out",person:u.id,device:b.id};if(b.is_this)return h(_,o("goodbye-signed-out"));let g=await n.ask(_);g.type==="error"?s.tell(v(g)):m(u.has_recovery_link)},k=()=>{!s.checkOnline()||!confirm(o("page-confirm-forget-me",{name:u.name}))||h({type:"forget_me",person:u.id},o("page-forgotten"))},c=()=>{u.has_recovery_link&&!confirm(o("page-confirm-replace-recovery-link"))||(m(!1),p("recovery"))},x=u.devices.map(b=>a`<${ws} device=${b} signOut=${d} />`),y=u.has_recovery_link?o("page-replace-recovery-link"):o("page-make-recovery-link");return a`<${vs} key=${u.name} person=${u} />
		<h3>${o("page-your-devices")}</h3>
		<ul class="devices">${x}</ul>
		${l&&a`<p role="status">${o("page-replace-if-lost")}</p>`}
		<div class="menu">
			${w(o("page-add-device"),()=>p("add"))}
			${w(y,c)}
		</div>
		<div class="inline">
			<p class="aside">${o("page-forgetting-keeps-games")}</p>
			${w(o("page-forget-me"),k,"small")}
		</div>`}function bs({name:t,devices:e,has_recovery_link:s},n){return e.length>1?o("page-confirm-sign-out",{name:t,device:o(Lt[n.kind])}):s?o("page-confirm-sign-out-last"):o("page-confirm-sign-out-for-good")}function vs({person:t}){let e=S(),[s,n]=$(t.name),{problem:r,attempt:i}=z();async function p(){let l=await e.people.ask({type:"set_me",person:t.id,name:s});if(l.type==="error")return v(l);e.tell(o("page-renamed"))}return a`<form onSubmit=${_e(()=>i(p))}>
		<div class="inline rename">
			<${Q} label=${o("page-your-name")} value=${s} set=${n} />
			<button>${o("page-change-name")}</button>
		</div>
		<${P} words=${r} />
	</form>`}function ws({device:t,signOut:e}){let[s,n]=[t.added_at,t.seen_at].map(J),r=t.is_this?o("page-this-device"):o("page-device-dates",{added:s,seen:n});return a`<li class="inline">
		<p>${o(Lt[t.kind])}<small>${r}</small></p>
		${w(o("page-sign-out"),()=>e(t),"small")}
	</li>`}var xs={hand:".hand",pile:".pile",melds:".felt"},ge=(t,e)=>`.${t} [data-card="${e}"]`;function Pt(t,e,s){if(t.type==="draw")return he(t,".stock");if(t.type==="take"){let l=s[s.length-t.count];return e.depth===t.count?he(t):{key:"tutorial-tap-pile-card",args:{card:l},targets:[ge("pile",l)]}}let n=Z(t),r=e.hand.selected.map(({card:l})=>l),i=r.find(l=>!n.includes(l));if(i)return{key:"tutorial-put-back",args:{card:i},targets:[ge("hand",i)]};let p=n.filter(l=>!r.includes(l));return p.length===0?he(t):{key:"tutorial-tap-cards",args:{cards:p},targets:p.map(l=>ge("hand",l))}}function he(t,...e){return{key:"tutorial-tap-button",args:{button:it(t)},targets:[`[data-move="${t.type}"]`,...e]}}var Mt=({subject:t})=>(t&&xs[t])??"";function ye(t,e){L(()=>{let s=e?document.querySelectorAll(e):[];for(let n of s)n.setAttribute(t,"");return()=>{for(let n of s)n.removeAttribute(t)}})}function K(){let t=ve(V).session;return{session:t,step:t.step}}function Ct({turn:t}){let{session:e,step:s}=K(),{pile:n}=s.state.game,r=s.wants&&Pt(s.wants,t,n);return ye("data-pointed",r?.targets.join()??""),ye("data-shown",Mt(s)),L(()=>t.hand.select([]),[s.at]),L(()=>e.toasts.clear(),[t.hand.selected.length]),a`<${ke} instruction=${r} />`}function ke({instruction:t}){let{session:e,step:s}=K(),n=we();L(()=>n.current.focus(),[s.at]);let r=!s.wants&&s.at+1<s.steps,i=()=>e.checkOnline()&&e.goTo(s.at+1),p=!!(e.remark&&t);return a`<section class="guide" aria-label=${o("tutorial-guide")}>
		<div>
			<p key=${s.at} ref=${n} tabindex="-1" class=${p&&"unseen"}>${v(s.says)}</p>
			<p class="remark" role="alert">${e.remark}</p>
			<p class="instruction" role="status">${t&&a`<${Ss} instruction=${t} />`}</p>
			${t&&a`<p class="keys">${o("tutorial-keys")}</p>`}
		</div>
		${r&&a`<button type="button" class="primary" data-once onClick=${i}>${o("tutorial-next")}</button>`}
	</section>`}function Ss({instruction:{key:t,args:e}}){return a`<span aria-hidden="true">${o(t,e)}</span>
		<span class="unseen">${o(t,e,D)}</span>`}var ae=class{step=null;events=[];news=[];remark="";toasts={clear:()=>this.#s("")};connection={ask:e=>e.type==="move"?this.#n(e.move):this.#e.connection.ask(e)};#e;constructor(e,s){this.#e=e,this.changed=s,this.moves=new Ie(this)}get state(){return this.step?.state??null}checkOnline(){return this.#e.checkOnline()}tell(){this.#s(this.step?.wants?o("tutorial-not-now"):o("tutorial-read-first"))}async send({cards:e}){let s=this.step?.wants;return[{moves:s&&`${[...Z(s)].sort()}`==`${[...e].sort()}`?[s]:[]}]}async goTo(e){let[s]=await this.#e.connection.ask({type:"tutorial",at:e});s.type==="tutorial"?this.#t(s):s.type==="error"&&s.code==="bad_message"&&e>0?this.goTo(0):s.type==="error"&&this.#e.tell(v(s))}async#n(e){let[s]=await this.#e.connection.ask({type:"tutorial",at:this.step?.at,move:e});return s.type==="tutorial"?this.#t(s):s.type==="error"&&this.#s(v(s)),[]}#t(e){e.at!==this.step?.at&&(this.news=this.step&&e.at>0?e.state.events:[],this.events=[...e.at>0?this.events:[],...e.state.events],_s(e.state.room),this.step=e,Fe(e.at),this.#s(""))}#s(e){this.remark=e,this.changed()}};function _s(t){for(let e of t.seats)e&&(e.name=e.bot?o("tutorial-opponents-name"):o("page-default-name"),e.label=e.name);t.players&&=t.seats.map(e=>e?.label??"")}function Ts({from:t,...e}){let s=S(),[,n]=$({}),[r]=$(()=>new ae(s,()=>n({})));return R(()=>{r.goTo(t)},[]),r.step?a`<${V.Provider} value=${{session:r}}><${As} ...${e} /><//>`:a`<${q}>
			<p role="status">${o("page-part-loading")}</p>
			${w(o("page-back"),e.close)}
		<//>`}function As(t){let{session:e,step:s}=K(),n=!!s.state.game?.tallies,r=s.at+1===s.steps;return Qe(e.news,s.state.you?.seat,!1),R(()=>{r&&Ge()},[r]),a`<div class="room tutorial">
		<header class="bar">
			${w(r?o("page-home"):o("tutorial-skip"),t.close,"small")}
			<h1>${o("tutorial-progress",{step:s.at+1,steps:s.steps})}</h1>
		</header>
		<main class=${xe("table",n&&"over")}>
			${!n&&a`<div class="top"><${Je} /></div><${lt} Guide=${Ct} />`}
			${n&&a`<${Rs}>${r&&a`<${Ls} ...${t} />`}<//>`}
		</main>
	</div>`}function Rs({children:t}){let{step:e}=K(),{room:s,game:n}=e.state,r=s.seats.map(p=>p?.label),i=a`<${te} names=${r} score=${n} />`;return a`<${ke} />
		<section class="result panel" aria-label=${o("page-result")}>
			<div class="scroll" tabindex="0" role="group" aria-label=${o("page-scores")}>
				${e.counted.length?a`<ul class="counted">${e.counted.map(Os)}</ul>`:i}
			</div>
			${t}
		</section>`}function Os({card:t,points:e}){return a`<li>
		${Me(t)}<b aria-hidden="true">${Y(e)}</b>
		<span class="unseen">${o("tutorial-card-points",{card:t,points:Y(e)},D)}</span>
	</li>`}function Ls({play:t,opponents:e,problem:s}){let{session:n}=K();return a`<${P} words=${s} />
		<p class="awaited">${o("tutorial-opponents",{count:e})}</p>
		<div class="buttons">
			${w(o("tutorial-play"),t,"primary")}
			${w(o("tutorial-again"),()=>n.goTo(0))}
		</div>`}export{kt as Figures,os as FiguresAtTable,is as HowToPlay,cs as Linking,Zt as PastGames,Ft as Review,gs as RulesChooser,ss as SavedGame,Ts as Tutorial,ks as YouAtTable,ys as YouDialog};
