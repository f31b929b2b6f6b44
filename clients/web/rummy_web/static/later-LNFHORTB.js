/* Made from clients/web by `make page`. For its libraries, see LICENSES.txt. */
import{$ as qe,A as Me,Aa as mt,B as V,Ba as ft,C,Ca as $t,D as Ee,Da as dt,E as D,Ea as gt,F as S,G as q,H as I,I as z,J as Q,K as De,L as Ne,M as Ge,N as Fe,O as He,P as Be,Q as N,R as We,S as Ye,T as Ke,U as J,V as Ue,W as X,X as je,Y as B,Z as U,_ as Ve,a as $,aa as Z,b as O,ba as ze,c as L,ca as Qe,d as M,da as Je,e as we,ea as ee,f as xe,fa as te,g as a,ga as me,h as Se,ha as Xe,i as Te,ia as Ze,j as _e,ja as et,k as Ae,ka as tt,l as v,la as se,m as j,ma as st,n as E,na as ot,o as pe,oa as nt,p as Oe,pa as rt,q as Re,qa as at,r as F,ra as it,s as n,sa as lt,t as x,ta as oe,u as Le,ua as ct,v as ue,va as pt,w as Ce,wa as fe,x as Ie,xa as _,y as H,ya as R,z as Pe,za as ut}from"./page.js";function Vt(){let{room:t,game:e}=C(),[s]=$(t.games),o=_({type:"review"}),r=o.replies?.[0];if(!r)return a`<${yt} asking=${o} />`;let i=e&&s===t.games,c=a`<h3>${n("page-game-number",{game:s})}</h3>`;return a`${!i&&c}
		<p role="status">${kt(r)}</p>
		<${bt} review=${r} handLabel=${n("page-your-hand")} />`}function ht({game:t,hand:e,seat:s,name:o}){let r=_({type:"review",game:t,hand:e,seat:s}),i=r.replies?.[0];if(!i)return a`<${yt} asking=${r} />`;let c=i.lessons.length?n("page-review-lessons-of",{hand:e,name:o}):kt(i);return a`<p role="status">${c}</p>
		<${bt} review=${i} handLabel=${n("page-held")} />`}function yt({asking:t}){return a`<${R}
		asking=${t}
		working=${n("page-reviewing")}
		offline=${n("page-review-when-online")}
	/>`}function kt({hand:t,lessons:e}){return e.length===0?n("page-review-no-lessons",{hand:t}):n("page-review-lessons",{hand:t})}function bt({review:t,handLabel:e}){let o=(t.praise?[...t.lessons,t.praise]:t.lessons).map(r=>a`<li>
			<b>${x(r)}</b>
			<${me} label=${e} cards=${r.hand} />
			<${me} label=${n("page-the-pile")} cards=${r.pile} />
			<${qt} melds=${r.melds} />
		</li>`);return a`<ul class="tallies">${o}</ul>`}function qt({melds:t}){return t.length===0?null:a`<p><span>${n("page-review-table")}</span><span class="melds-then">${t.map(D)}</span></p>`}var A={left:42,right:268,top:16,bottom:166},G={x:296,radius:9,spacing:19},zt=14,Qt=6,Jt=["none","8 4","2 3","12 3 2 3","4 4","14 4","2 7","8 3 2 3 2 3"];function vt({lines:t,sheet:{target:e,sides:s,game_hands:o}}){let r=Xt(t,s),i=r.flatMap(h=>h.totals),[c,l]=[Math.min(...i),Math.max(e??1,...i)],u=e??l,m=h=>A.left+(A.right-A.left)*h/t.length,p=h=>A.top+(A.bottom-A.top)*(l-h)/(l-c),d=[u,0,c,Math.round(u/2)].filter((h,P,K)=>K.slice(0,P).every(le=>Math.abs(p(le)-p(h))>zt)).map(h=>a`<path class=${h===e?"target":"level"} d="M${A.left} ${p(h)}H${A.right}" />
			<text x=${A.left-5} y=${p(h)} text-anchor="end">${B(h)}</text>`),k=Math.ceil(t.length/Qt),f=t.filter(({hand:h})=>h%k===0).map(({hand:h})=>a`<text x=${m(h)} y=${A.bottom+16}>${h}</text>`),b=Zt(r.map(h=>p(h.final))),g=r.map(({side:h,totals:P,final:K},le)=>{let Kt=P.map((Ut,jt)=>`${m(jt)},${p(Ut)}`).join(" "),ce=b[le];return a`<g class="seat${h}">
			<polyline points=${Kt} stroke-dasharray=${Jt[h]} />
			<path d="M${A.right} ${p(K)}L${G.x-G.radius} ${ce}" />
			<circle cx=${G.x} cy=${ce} r=${G.radius} />
			<text x=${G.x} y=${ce}>${h+1}</text>
		</g>`}),w=r.map(({side:h,names:P,final:K})=>a`<li>
			<i class="seat${h}" aria-hidden="true">${h+1}</i><span>${Re(P)}</span><b>${B(K)}</b>
		</li>`),T=e?n("page-race-to",{target:B(e)}):n("page-race-of",{hands:o});return a`<figure class="chart">
		<figcaption>${T}</figcaption>
		<svg viewBox="0 0 312 192" role="img" aria-label=${n("page-chart-described")}>
			${d}
			<text x="22" y=${A.bottom+16}>${n("page-hand-column")}</text>
			${f}${g}
		</svg>
		<ol>${w}</ol>
	</figure>`}function Xt(t,e){let s=t[t.length-1];return[...new Set(e)].map(r=>{let i=e.indexOf(r);return{side:r,names:s.players.filter((c,l)=>e[l]===r),totals:[0,...t.map(c=>c.score.totals[i])],final:s.score.totals[i]}}).sort((r,i)=>i.final-r.final)}function Zt(t){let e=-1/0;return t.map((s,o)=>{let r=A.bottom-G.spacing*(t.length-1-o);return e=Math.min(Math.max(s,e+G.spacing),r),e})}var wt=[{unit:"hand",by:-1,sign:"|\u2039",label:"page-previous-hand",key:"PageUp"},{unit:"turn",by:-1,sign:"\u2039\u2039",label:"page-previous-turn",key:"Shift+ArrowLeft"},{unit:"step",by:-1,sign:"\u2039",label:"page-previous-step",key:"ArrowLeft"},{unit:"step",by:1,sign:"\u203A",label:"page-next-step",key:"ArrowRight"},{unit:"turn",by:1,sign:"\u203A\u203A",label:"page-next-turn",key:"Shift+ArrowRight"},{unit:"hand",by:1,sign:"\u203A|",label:"page-next-hand",key:"PageDown"}],es={hand:"page-hand-column",turn:"page-unit-turn",step:"page-unit-step"};function xt({ask:t,lines:e,hand:s,chooseHand:o}){let{asking:r,positions:i}=ts(t,s),[c,l]=$(0),u=i.length-1,m=Math.min(c,u);function p({unit:g,by:w}){let T=i.length>0&&m===(w<0?0:u);g!=="hand"&&!T?i.length>0&&l(g==="step"?m+w:os(i,m,w)):e[s-1+w]?(o(s+w),l(g!=="hand"&&w<0?1/0:0)):l(w<0?0:1/0)}ns(p);let y=e[s-1],d=i[m],k=a`<${R}
		asking=${r}
		working=${n("page-fetching-replay")}
		offline=${n("page-replay-when-online")}
	/>`,f=g=>d?.events.map(w=>je(y.players,w,g)).join(" "),b=wt.map(g=>a`<button type="button" aria-label=${n(g.label)} aria-keyshortcuts=${g.key}
			onClick=${()=>p(g)}
		><b>${g.sign}</b><small>${n(es[g.unit])}</small></button>`);return a`<div class="face-up scroll" tabindex="0" role="group" aria-label=${n("page-all-cards")}>
			${d?a`<${rs} position=${d} line=${y} isOver=${m===u} />`:k}
		</div>
		<p class="told" aria-hidden="true">${f(void 0)}</p>
		<p class="unseen" role="status">${f(F)}</p>
		<label class="place">
			${n("page-hand-of-hands",{hand:s,hands:e.length})}
			<input type="range" max=${u} value=${m} onInput=${_e(g=>l(Number(g)))} />
		</label>
		<div class="steps">${b}</div>`}function ts(t,e){let[s,o]=$(e),r=_({type:"replay",hand:s},`${s}`,t),i=r.replies??[],c=i[0]?.hand===s||!!r.refusal;L(()=>{c&&o(e)},[c,e]);let l=we(()=>ss(i.flatMap(u=>u.steps)),[i[0]]);return{asking:r,positions:i[0]?.hand===e?l:[]}}function ss(t){let e=[];for(let s of t){let o=e[e.length-1];e.push({...s,hands:s.hands.map((r,i)=>r??o.hands[i]),melds:s.melds.map((r,i)=>r??o.melds[i]),pile:s.pile??o.pile})}return e}function os(t,e,s){let o=e+s;for(;t[o+1]&&t[o-1]?.turn===t[o].turn;)o+=s;return o}function ns(t){L(()=>{function e(s){let o=s.shiftKey?`Shift+${s.key}`:s.key,r=wt.find(({key:i})=>i===o);!r||s.altKey||s.ctrlKey||s.metaKey||(s.preventDefault(),t(r))}return addEventListener("keydown",e),()=>removeEventListener("keydown",e)})}function rs({position:t,line:e,isOver:s}){let{hands:o,melds:r,pile:i,stock:c,next_card:l,turn:u}=t,m=o.map((y,d)=>a`<li aria-current=${!s&&d===u}>
			<span><i class="seat${d}" aria-hidden="true">${d+1}</i><bdi>${e.players[d]}</bdi></span>
			${D(y)}
			${s&&a`<b>${U(e.score.hand_scores[d])}</b>`}
		</li>`),p=r.map(y=>a`<div class="meld" role="img" aria-label=${ft(y,d=>e.players[d])}>
			${mt(y,d=>d+1)}
		</div>`);return a`<ul>${m}</ul>
		<p>
			<span>${n("page-stock-of",{count:c})}</span>${l&&D([l])}
			<span>${n("page-pile")}</span>${D(i)}
		</p>
		<div class="felt" data-cropped>${p}</div>`}function W({children:t,...e}){return a`<${N} ...${e}>${t}<${H} session=${S()} /><//>`}function St({past:t}){let{session:e}=C(),s=r=>e.connection.ask({...r,game:t.game}),o=!e.welcome?.token;return a`<p class="aside">${t.ended_at!==null&&X(t.ended_at)}</p>
		<${$e} ask=${s} past=${t} isWatcher=${o} working=${n("page-fetching-scores")} />`}function $e({ask:t,working:e,past:s,isWatcher:o}){let r=_({type:"sheet"},"",t),[i,c]=$(1),[l,u]=$(""),m=r.replies;if(!m)return a`<${R} asking=${r} working=${e} offline=${n("page-scores-when-online")} />`;let p=m.flatMap(w=>w.hands),y=p[p.length-1],d=p[i-1],k=()=>u(""),f=!o&&a`<div class="buttons ways-in">
		${v(n("page-replay-hand",{hand:i}),()=>u("replay"),"primary")}
		${s&&v(n("page-review-hand",{hand:i}),()=>u("review"))}
	</div>`,b=a`<${W} title=${n("page-replay")} kind="replay" close=${k}>
		<${xt} ask=${t} lines=${p} hand=${i} chooseHand=${c} />
	<//>`,g=a`<${W} title=${n("page-review")} close=${k}>
		<${as} past=${s} line=${d} />
	<//>`;return a`<p class="outcome">
			${y.score.winners?ee(y.score.winners,y.players):n("page-game-unfinished")}
		</p>
		${m[0].lacks_proofs&&a`<p class="aside">${n("page-deals-have-no-proof")}</p>`}
		${f}
		<${vt} lines=${p} sheet=${m[0]} />
		<${ut} lines=${p} shownHand=${i} choose=${c} />
		${s&&a`<${Je} number=${s.game} />`}
		<h3>${n("page-hand-number",{hand:i})}</h3>
		${f}
		<${te} names=${d.players} score=${d.score} />
		${l==="replay"&&b}${l==="review"&&g}`}function as({past:t,line:e}){let s=t.people.indexOf(C().state.player),[o,r]=$(Math.max(s,0)),i=e.players[o],c=E(n("page-review-of"),o,[...e.players.entries()],r);return a`<div class="game-choice">${c}</div>
		<${ht} key=${o} game=${t.game} hand=${e.hand} seat=${o} name=${i} />`}var is=20;function ls(){let{room:t,game:e}=C(),s=e&&!e.winners?t.games-1:t.games,[o,r]=$(null);if(s===0)return a`<p>${n("page-no-past-games")}</p>`;let i=o&&a`<${W} title=${n("page-game-number",{game:o.game})} close=${()=>r(null)}>
			<${St} past=${o} />
		<//>`;return a`<div class="past-games"><${Tt} key=${s} before=${s+1} open=${r} /></div>
		${i}`}function Tt({before:t,open:e}){let s=_({type:"games",before:t,limit:is}),[o,r]=$(!1),i=s.replies?.flatMap(u=>u.games);if(!i)return a`<${R}
			asking=${s}
			working=${n("page-fetching-scores")}
			offline=${n("page-scores-when-online")}
		/>`;let c=i.at(-1)?.game??1,l=o?a`<${Tt} before=${c} open=${e} />`:v(n("page-older-games"),()=>r(!0));return[i.map(u=>a`<${cs} past=${u} open=${e} />`),c>1&&l]}function cs({past:t,open:e}){let{game:s,ended_at:o,hand_count:r,players:i,winners:c}=t;return a`<button type="button" onClick=${()=>e(t)}>
		<small>${o!==null&&X(o)}</small>
		${ee(c,i)}
		<small>${n("page-past-game",{game:s,hands:r,names:i})}</small>
	</button>`}var de=2970,ps=32;function us({file:t,close:e}){let{connection:s}=S(),[o]=$(()=>new ge(s,t));return O(()=>()=>o.abandon(),[]),a`<${W} title=${n("page-saved-game")} close=${e}>
		<p class="aside"><bdi>${t.name}</bdi></p>
		<${$e} ask=${o.ask} working=${n("page-opening-file")} />
	<//>`}var ge=class{#e=!1;#o=!0;#t=null;constructor(e,s){this.connection=e,this.file=s}ask=async e=>{for(;this.#o;){let s=this.#e,o=await(s?this.connection.ask({...e,saved:!0}):this.#s()),r=_t(o);if(r?.code==="no_upload")this.#e=!1;else if(r||s)return o}return[]};abandon(){this.#o=!1}#s(){return this.#t??=this.#n().catch(()=>[ms()]).finally(()=>{this.#t=null}),this.#t}async#n(){let e=0;do{let s=e+de*(e?ps:1),o=new Uint8Array(await this.file.slice(e,s).arrayBuffer());if(!this.#o)return[];let r=await Promise.all(this.#r(e,o)),i=_t(r.flat());if(i)return[i];e=s}while(e<this.file.size);return this.#e=!0,[]}*#r(e,s){for(let o=0;o===0||o<s.length;o+=de){let r=btoa(String.fromCharCode(...s.subarray(o,o+de)));yield this.connection.ask({type:"upload",size:this.file.size,offset:e+o,data:r})}}},_t=t=>t.find(e=>e.type==="error"),ms=()=>({type:"error",code:"bad_record",message:n("page-file-unreadable")});function fs(){return a`<${At} person=${C().session.people.seatOwner?.id} />`}function At({person:t}){let e=_({type:"figures",person:t}),s=e.replies?.[0];if(!s)return a`<${R}
			asking=${e}
			working=${n("page-fetching-scores")}
			offline=${n("page-scores-when-online")}
		/>`;let{overall:o,spells:r}=s;return a`${o?.games?a`<${$s} against=${s.against} overall=${o} />`:a`<p>${n("page-no-game-counted")}</p>`}
		<p>${n("figures-reviews",{count:o?.reviewed??0,lost:o?.mean_lost??0})}</p>
		${r.length>1&&a`<${ds} spells=${r} />`}
		<p class="aside">${n("figures-what-counts")}</p>`}function $s({against:t,overall:e}){let s=t.map(({opposition:r,games:i,wins:c})=>[n("figures-opposition",{kind:r}),i,c]),o={count:e.hands,mean:e.mean_hand,best:e.best_hand};return a`${Ot(["figures-against","figures-games","figures-wins"],s)}
		<p>${n("figures-hands",o)}</p>`}function ds({spells:t}){function e(o,r){let i=o[r],c=Math.max(1,...t.map(l=>l[r]??0));return i!==null&&a`<b class=${r} style="--share: ${Math.max(0,i)/c}">${B(i)}</b>`}let s=t.map(o=>[J(o.since),o.games,o.wins,e(o,"mean_hand"),e(o,"mean_lost")]);return Ot(["figures-from","figures-games","figures-wins","figures-mean-hand","figures-lost"],s)}function Ot(t,e){let s=e.map(([o,...r])=>a`<tr><th scope="row">${o}</th>${r.map(i=>a`<td>${i}</td>`)}</tr>`);return a`<table class="standings own-figures">
		<thead><tr>${t.map(o=>a`<th scope="col">${n(o)}</th>`)}</tr></thead>
		<tbody>${s}</tbody>
	</table>`}function gs(){let{room:t}=C(),e={type:"how_to_play",rules:t.options,seats:t.seats.length},s=_(e,JSON.stringify(e)),o=s.replies?.[0].topics;return o?a`${o.map(r=>a`<${hs} topic=${r} />`)}
		<h3>${n("group-values")}</h3>
		<${ct} />
		<h3>${n("page-at-this-table")}</h3>
		<${oe} rules=${t} />
		<${Xe} />
		<p>${n("page-how-to-read-figures")}</p>
		<h3>${n("page-controls")}</h3>
		<p>${n("page-how-to-tap")}</p>
		<p>${n("page-how-to-sort")}</p>
		<p>${n("page-how-to-use-keys")}</p>`:a`<${R} asking=${s} working=${n("page-part-loading")} offline=${n("page-how-to-when-online")} />`}function hs({topic:t}){return a`<h3>${x(t.title)}</h3>
		<ul class="how-to">${t.points.map(e=>a`<${ys} point=${e} />`)}</ul>`}function ys({point:t}){let e=t.shows_stock&&a`<span class="card back"></span>`,s=e||t.examples.length>0;return a`<li>
		<p>${x(t)}</p>
		${s&&a`<div class="examples">${e}${t.examples.map(D)}</div>`}
	</li>`}function ks({secret:t}){let{people:e,connection:s}=S(),[o,r]=$(null);async function i(){await e.ready;let[l]=await s.ask({type:"peek_link",secret:t});r(l)}O(()=>{i()},[]);let c=o?.type==="link_offer"?n("page-not-now"):n("page-home");return a`<${q}>
		${!o&&a`<p role="status">${n("page-checking-link")}</p>`}
		${o?.type==="error"&&a`<p role="alert">${x(o)}</p>`}
		${o?.type==="link_offer"&&a`<${bs} secret=${t} offer=${o} />`}
		${v(c,()=>e.showDeviceLink(null))}
	<//>`}function bs({secret:t,offer:e}){let s=S(),{people:o}=s,{name:r}=e,[i,c]=$(null),[l]=$(!!o.withId(e.person)),{problem:u,attempt:m}=z();L(()=>(ue("linking",!0),()=>{ue("linking",!1)}),[]);async function p(){let f=await o.ask({type:"use_link",secret:t,merged:i});if(f.type==="error")return x(f);o.switchTo(e.person),Ce(!l),o.showDeviceLink(null),s.tell(n("page-device-linked",{name:r}))}function y(f){let b=n("page-merge-me",{other:f.name,name:r});return j(b,i===f.id,g=>c(g?f.id:null))}let d=o.all.filter(({id:f,devices:b})=>f!==e.person&&b.length===1),k=e.recovery?n("page-recovery-link-of",{name:r}):n("page-link-of",{name:r});return a`<h2>${k}</h2>
		<p>${l?n("page-already-this-device",{name:r}):n("page-link-would-add",{name:r})}</p>
		<p class="problem">${n("page-only-your-own-link")}</p>
		${d.map(y)}
		<${I} words=${u} />
		${v(n("page-yes-i-am",{name:r}),()=>m(p),"primary")}`}var vs=24,ws=/[^\s\p{DI}]/u;function re({presets:t,preset_texts:e}){return[...e.map(({name:s,title:o,line:r})=>({name:x(o),line:x(r),options:t[s]})),...De().map(s=>({...s,line:n("page-your-own-rules"),isOwn:!0}))]}var ae=(t,e)=>Object.keys({...t,...e}).filter(s=>t[s]!==e[s]),ne=(t,e)=>!ae(t,e).length;function Rt(t,e){let s=i=>ae(i.options,e).length,[o]=re(t).sort((i,c)=>s(i)-s(c)),r=M(o);return s(o)||(r.current=o),r.current}var Lt=(t,e)=>re(t).some(s=>ne(s.options,e));function Ct({catalogue:t,options:e,latest:s,choose:o,children:r}){let i=S(),[c,l]=$(null),u=()=>l(null);function m(f){u(),o(f)}function p(f){se(),Lt(t,s())||ne({...f.options,...s()},f.options)?m(f.options):l(f)}function y(f){i.checkOnline()&&confirm(n("page-confirm-delete-rules",{name:f}))&&Fe(f),i.changed()}function d({name:f,options:b}){let g={...b,...e};return a`<${N} title=${n("page-keep-your-rules")} close=${u}>
			<p>${n("page-preset-would-undo",{preset:f})}</p>
			${r}
			${!ne(g,e)&&v(n("page-add-preset",{preset:f}),()=>m(g))}
			${v(n("page-start-afresh",{preset:f}),()=>m(b))}
		<//>`}let k=re(t).map(f=>{let{name:b}=f,g=a`<button type="button" class="delete" aria-label=${n("page-delete-rules",{name:b})}
			onClick=${()=>y(b)}>×</button>`,w=ne(f.options,e);return a`<div class=${w?"primary":""}>
			<button type="button" aria-pressed=${w} aria-description=${f.line} onClick=${()=>p(f)}>
				<bdi>${b}</bdi>
			</button>
			<small>${f.line}</small>
			${f.isOwn&&g}
		</div>`});return a`<div class="rule-cards">${k}</div>${c&&d(c)}`}function It({catalogue:t,options:e}){let s=S(),[o,r]=$(""),i=ot(e);if(Lt(t,e))return null;async function c(){let u=o.trim();if(!ws.test(u))return s.tell(n("page-rules-need-name"));if(re(t).some(p=>!p.isOwn&&Ne(p.name,u)))return s.tell(n("page-rules-name-is-a-preset",{name:u}));if(!s.checkOnline())return;let m=await i();m&&await Ge(s,{name:u,options:m})&&r("")}function l(u){u.key==="Enter"&&(u.preventDefault(),c())}return a`<div class="naming"><div class="inline">
		<${Q} label=${n("page-name-for-rules")} value=${o} set=${r} maxlength=${vs}
			required=${!1} takesFocus=${!1} onKeyDown=${l} />
		${v(n("page-keep-rules"),c)}
	</div></div>`}function Pt(t){let{catalogue:e,options:s,preview:o}=t,{name:r,options:i}=Rt(e,s),c={...t,before:i},l=ae(i,s),u=o?.card_values??[],m=u.flatMap(({tabled:k,held:f})=>[k.option,f?.option]),p=k=>!m.includes(k)&&(k in s||k in i||!o?.idle_options.includes(k)),y=e.groups.map(({title:k,options:f},b)=>{let g=f.filter(T=>l.includes(T)).length,w=f.filter(p).map(T=>a`<${xs} key=${T} form=${c} option=${tt(e,T)} />`);return a`<details open=${b===0}>
			<summary>${x(k)} ${g>0&&a`<mark>${n("page-rules-changed",{count:g})}</mark>`}</summary>
			${f.some(T=>m.includes(T))&&a`<${at} rows=${u} form=${c} />`}
			${w}
		</details>`}),d=l.length;return a`<details class="house-rules">
		<summary>${n("page-house-rules")} ${d>0&&a`<mark>${n("page-rules-changed-from",{count:d,preset:r})}</mark>`}</summary>
		${y}
	</details>`}function xs(t){let e=t.form.preview?.idle_options.includes(t.option.name);return a`<div class="rule">
		<div><${Ss} ...${t} />${e&&a`<p class="aside">${n("page-rule-is-idle")}</p>`}</div>
		<${nt} ...${t} />
	</div>`}function Ss({form:t,option:e}){let s=Ze(e),o=et(t.options,e),r=l=>t.change({[e.name]:l});if(typeof o=="string"){let l=e.values.map(u=>a`<label class="toggle">
				<input type="radio" name=${e.name} checked=${u.value===o} onChange=${()=>r(u.value)} />
				<small>${x(u)}</small>
			</label>`);return a`<div role="radiogroup" aria-label=${s}>${s}${l}</div>`}let i=a`<small>${lt(t.options,e)??x(e)}</small>`;if(typeof o=="boolean")return[j(s,o,r),i];if(e.least!==null){let l=a`<${rt} form=${t} option=${e} shown=${o} />`;return a`<label class="field"><span>${s}</span>${l}</label>${i}`}let c=e.values.map(({value:l})=>l).sort((l,u)=>Number(l)-Number(u)).map(l=>[l,`${l??n("page-rule-auto")}`]);return[E(s,o,c,r),i]}function he({options:t,seats:e,set:s}){let{catalogue:o}=S(),{preview:r,problem:i}=it(t,e),c=M(null),l=()=>c.current??t;async function u(y){let d=o?.options.filter(({name:b,default:g})=>b in y&&y[b]!==g),k=Object.fromEntries(d?.map(({name:b})=>[b,y[b]])??[]);c.current=k;let f=await s(k);return c.current===k&&(c.current=null),f}if(!o)return null;let m=y=>u({...l(),...y}),p=r&&a`<${oe} rules=${r} />`;return a`<${Ct} catalogue=${o} latest=${l} options=${t} choose=${u}>${p}<//>
		<${Pt} catalogue=${o} options=${t} preview=${r} change=${m} />
		${i?a`<${I} words=${i} />`:p}
		<${It} catalogue=${o} options=${t} />`}var Mt=["sprint","quick","classic"];function Ts({start:t,close:e}){let s=S(),[o,r]=$(He),i=M(o);function c(p){i.current={...i.current,...p},r(i.current)}function l(){se(),Be(i.current),e()}async function u(){await st(s)&&(l(),t())}let m={options:o.rules,seats:o.seats,set:p=>{c({rules:p})}};return a`<${N} title=${n("page-play-bots")} close=${l}>
		<${_s} choice=${o} change=${c} />
		<details><summary>${n("page-rules")}</summary><${he} ...${m} /></details>
		<${gt} ...${m} />
		${v(n("page-deal"),u,"primary")}
		<${H} session=${s} />
	<//>`}function _s({choice:t,change:e}){let s=S().catalogue,{presets:o}=s,{hands:r,target:i,...c}={...t.rules},l=Mt.find(p=>o[p].hands===r&&o[p].target===i)??"",u=[...new Set([...Mt,l])].map(p=>[p,n("page-length-of",{name:p})]),m=s.seats.map(p=>[p,`${p-1}`]);return a`<div class="solo-basics">
		${E(n("page-opponents"),t.seats,m,p=>e({seats:p}))}
		${E(n("page-bots-level"),t.bots,Qe(s),p=>e({bots:p}))}
		${E(n("page-length"),l,u,p=>e({rules:{...c,...o[p]}}))}
		${ze(t.bot_pace,p=>e({bot_pace:p}))}
	</div>`}var As=2e3;function Et({person:t,done:e}){let s=S(),{url:o,endsAt:r,problem:i,makeAnother:c}=Gt(t,!1),[l]=$(t.devices.length),u=t.devices.length>l,m=Date.now()>r;if(O(()=>{if(u)return s.tell(n("page-device-added")),e();if(m)return;let k=setInterval(()=>s.online&&s.people.ask({type:"me"}),As);return()=>clearInterval(k)},[u,m]),!o)return a`<${Nt} problem=${i} />`;if(m)return a`<p role="status">${n("page-device-link-expired")}</p>
			${v(n("page-make-another-link"),c,"primary")}`;let p=Ue(r/1e3),y=a`<code>rummy link ${o}</code>`;return a`<p>${n("page-add-device-how",{time:p})}</p>
		<${fe} link=${o} />
		<p class="aside">${n("page-add-device-by-pasting")}</p>
		<p class="aside">${Le("page-add-terminal","command",y)}</p>`}function Dt({person:t}){let{url:e,problem:s}=Gt(t,!0);if(!e)return a`<${Nt} problem=${s} />`;let o=`${n("page-recovery-file",{name:t.name})}
${e}
`,r=`data:text/plain;charset=utf-8,${encodeURIComponent(o)}`;return a`<p>${n("page-recovery-link-how")}</p>
		<${fe} link=${e} />
		<a class="button" download="rummy-recovery-link.txt" href=${r}>${n("page-save-as-file")}</a>`}function Nt({problem:t}){let{online:e}=S();return t?a`<${I} words=${t} />`:a`<p role="status">${e?n("page-making-link"):n("page-link-when-online")}</p>`}function Gt(t,e){let s=S(),[o,r]=$({url:"",endsAt:1/0,problem:""});async function i(){let[l]=await s.connection.ask({type:"make_link",person:t.id,recovery:e});if(l.type==="error"&&r({...o,url:"",problem:x(l)}),l.type!=="link")return;let u=pt(l.url)?new URL(`me#${l.secret}`,document.baseURI).href:l.url;r({url:u,endsAt:Date.now()+1e3*(l.seconds??1/0),problem:""}),await s.people.ask({type:"me"})}let c=M(!1);return O(()=>{c.current||!s.online||(c.current=!0,i())},[s.online]),{...o,makeAnother:i}}var Ft={iphone:"page-device-iphone",ipad:"page-device-ipad",android:"page-device-android",mac:"page-device-mac",windows:"page-device-windows",linux:"page-device-linux",terminal:"page-device-terminal",other:"page-device-other"};function Os({firstPage:t,close:e}){let s=S();return a`<${N} title=${n("page-you")} close=${e}>
		<${Ht} firstPage=${t} close=${e} />
		<${H} session=${s} />
	<//>`}function Rs(){let{state:t,people:e}=S();function s(o){Ie(),e.choose(o),pe(Oe(t?.room.code??"",null,o))}return a`<${Ke} choose=${s} /><${Ht} />`}function Ht({firstPage:t="",close:e}){let s=S(),{people:o}=s,[r]=$(o.current?.id),[i,c]=$(t),[l,u]=$(!1);O(()=>{o.refresh()},[]);let m=o.withId(r);if(!m)return a`<p role="status">${n("goodbye-signed-out")}</p>`;let p=()=>c("");if(i)return a`<${i==="add"?Et:Dt} person=${m} done=${p} />
			${v(n("page-back"),p)}`;let y=async(w,T)=>{let h=!!s.state,P=await o.ask(w);if(P.type==="error"&&P.code!=="no_such_person")return s.tell(x(P));if(Me(m.id,m.name),h)return pe(document.baseURI);e?.(),s.tell(T),await o.refresh()},d=async w=>{if(!s.checkOnline()||!confirm(Ls(m,w)))return;let T={type:"sign_out",person:m.id,device:w.id};if(w.is_this)return y(T,n("goodbye-signed-out"));let h=await o.ask(T);h.type==="error"?s.tell(x(h)):u(m.has_recovery_link)},k=()=>{!s.checkOnline()||!confirm(n("page-confirm-forget-me",{name:m.name}))||y({type:"forget_me",person:m.id},n("page-forgotten"))},f=()=>{m.has_recovery_link&&!confirm(n("page-confirm-replace-recovery-link"))||(u(!1),c("recovery"))},b=m.devices.map(w=>a`<${Is} device=${w} signOut=${d} />`),g=m.has_recovery_link?n("page-replace-recovery-link"):n("page-make-recovery-link");return a`<${Cs} key=${m.name} person=${m} />
		<h3>${n("page-your-devices")}</h3>
		<ul class="devices">${b}</ul>
		${l&&a`<p role="status">${n("page-replace-if-lost")}</p>`}
		<div class="menu">
			${v(n("page-add-device"),()=>c("add"))}
			${v(g,f)}
		</div>
		<div class="inline">
			<p class="aside">${n("page-forgetting-keeps-games")}</p>
			${v(n("page-forget-me"),k,"small")}
		</div>`}function Ls({name:t,devices:e,has_recovery_link:s},o){return e.length>1?n("page-confirm-sign-out",{name:t,device:n(Ft[o.kind])}):s?n("page-confirm-sign-out-last"):n("page-confirm-sign-out-for-good")}function Cs({person:t}){let e=S(),[s,o]=$(t.name),{problem:r,attempt:i}=z();async function c(){let l=await e.people.ask({type:"set_me",person:t.id,name:s});if(l.type==="error")return x(l);e.tell(n("page-renamed"))}return a`<form onSubmit=${Ae(()=>i(c))}>
		<div class="inline rename">
			<${Q} label=${n("page-your-name")} value=${s} set=${o} />
			<button>${n("page-change-name")}</button>
		</div>
		<${I} words=${r} />
	</form>`}function Is({device:t,signOut:e}){let[s,o]=[t.added_at,t.seen_at].map(J),r=t.is_this?n("page-this-device"):n("page-device-dates",{added:s,seen:o});return a`<li class="inline">
		<p>${n(Ft[t.kind])}<small>${r}</small></p>
		${v(n("page-sign-out"),()=>e(t),"small")}
	</li>`}var Ps={hand:".hand",pile:".pile",melds:".felt"},ye=(t,e)=>`.${t} [data-card="${e}"]`;function Bt(t,e,s){if(t.type==="draw")return ke(t,".stock");if(t.type==="take"){let l=s[s.length-t.count];return e.depth===t.count?ke(t):{key:"tutorial-tap-pile-card",args:{card:l},targets:[ye("pile",l)]}}let o=Z(t),r=e.hand.selected.map(({card:l})=>l),i=r.find(l=>!o.includes(l));if(i)return{key:"tutorial-put-back",args:{card:i},targets:[ye("hand",i)]};let c=o.filter(l=>!r.includes(l));return c.length===0?ke(t):{key:"tutorial-tap-cards",args:{cards:c},targets:c.map(l=>ye("hand",l))}}function ke(t,...e){return{key:"tutorial-tap-button",args:{button:$t(t)},targets:[`[data-move="${t.type}"]`,...e]}}var Wt=({subject:t})=>(t&&Ps[t])??"";function be(t,e){L(()=>{let s=e?document.querySelectorAll(e):[];for(let o of s)o.setAttribute(t,"");return()=>{for(let o of s)o.removeAttribute(t)}})}function Y(){let t=xe(V).session;return{session:t,step:t.step}}function Yt({turn:t}){let{session:e,step:s}=Y(),{pile:o}=s.state.game,r=s.wants&&Bt(s.wants,t,o);return be("data-pointed",r?.targets.join()??""),be("data-shown",Wt(s)),L(()=>t.hand.select([]),[s.at]),L(()=>e.toasts.clear(),[t.hand.selected.length]),a`<${ve} instruction=${r} />`}function ve({instruction:t}){let{session:e,step:s}=Y(),o=Se();L(()=>o.current.focus(),[s.at]);let r=!s.wants&&s.at+1<s.steps,i=()=>e.checkOnline()&&e.goTo(s.at+1),c=!!(e.remark&&t);return a`<section class="guide" aria-label=${n("tutorial-guide")}>
		<div>
			<p key=${s.at} ref=${o} tabindex="-1" class=${c&&"unseen"}>${x(s.says)}</p>
			<p class="remark" role="alert">${e.remark}</p>
			<p class="instruction" role="status">${t&&a`<${Ms} instruction=${t} />`}</p>
			${t&&a`<p class="keys">${n("tutorial-keys")}</p>`}
		</div>
		${r&&a`<button type="button" class="primary" data-once onClick=${i}>${n("tutorial-next")}</button>`}
	</section>`}function Ms({instruction:{key:t,args:e}}){return a`<span aria-hidden="true">${n(t,e)}</span>
		<span class="unseen">${n(t,e,F)}</span>`}var ie=class{step=null;events=[];news=[];remark="";toasts={clear:()=>this.#s("")};connection={ask:e=>e.type==="move"?this.#o(e.move):this.#e.connection.ask(e)};#e;constructor(e,s){this.#e=e,this.changed=s,this.moves=new Pe(this)}get state(){return this.step?.state??null}checkOnline(){return this.#e.checkOnline()}tell(){this.#s(this.step?.wants?n("tutorial-not-now"):n("tutorial-read-first"))}async send({cards:e}){let s=this.step?.wants;return[{moves:s&&`${[...Z(s)].sort()}`==`${[...e].sort()}`?[s]:[]}]}async goTo(e){let[s]=await this.#e.connection.ask({type:"tutorial",at:e});s.type==="tutorial"?this.#t(s):s.type==="error"&&s.code==="bad_message"&&e>0?this.goTo(0):s.type==="error"&&this.#e.tell(x(s))}async#o(e){let[s]=await this.#e.connection.ask({type:"tutorial",at:this.step?.at,move:e});return s.type==="tutorial"?this.#t(s):s.type==="error"&&this.#s(x(s)),[]}#t(e){e.at!==this.step?.at&&(this.news=this.step&&e.at>0?e.state.events:[],this.events=[...e.at>0?this.events:[],...e.state.events],Es(e.state.room),this.step=e,We(e.at),this.#s(""))}#s(e){this.remark=e,this.changed()}};function Es(t){for(let e of t.seats)e&&(e.name=e.bot?n("tutorial-opponents-name"):n("page-default-name"),e.label=e.name);t.players&&=t.seats.map(e=>e?.label??"")}function Ds({from:t,...e}){let s=S(),[,o]=$({}),[r]=$(()=>new ie(s,()=>o({})));return O(()=>{r.goTo(t)},[]),r.step?a`<${V.Provider} value=${{session:r}}><${Ns} ...${e} /><//>`:a`<${q}>
			<p role="status">${n("page-part-loading")}</p>
			${v(n("page-back"),e.close)}
		<//>`}function Ns(t){let{session:e,step:s}=Y(),o=!!s.state.game?.tallies,r=s.at+1===s.steps;return Ve(e.news,s.state.you?.seat,!1),O(()=>{r&&Ye()},[r]),a`<div class="room tutorial">
		<header class="bar">
			${v(r?n("page-home"):n("tutorial-skip"),t.close,"small")}
			<h1>${n("tutorial-progress",{step:s.at+1,steps:s.steps})}</h1>
		</header>
		<main class=${Te("table",o&&"over")}>
			${!o&&a`<div class="top"><${qe} /></div><${dt} Guide=${Yt} />`}
			${o&&a`<${Gs}>${r&&a`<${Hs} ...${t} />`}<//>`}
		</main>
	</div>`}function Gs({children:t}){let{step:e}=Y(),{room:s,game:o}=e.state,r=s.seats.map(c=>c?.label),i=a`<${te} names=${r} score=${o} />`;return a`<${ve} />
		<section class="result panel" aria-label=${n("page-result")}>
			<div class="scroll" tabindex="0" role="group" aria-label=${n("page-scores")}>
				${e.counted.length?a`<ul class="counted">${e.counted.map(Fs)}</ul>`:i}
			</div>
			${t}
		</section>`}function Fs({card:t,points:e}){return a`<li>
		${Ee(t)}<b aria-hidden="true">${U(e)}</b>
		<span class="unseen">${n("tutorial-card-points",{card:t,points:U(e)},F)}</span>
	</li>`}function Hs({play:t,opponents:e,problem:s}){let{session:o}=Y();return a`<${I} words=${s} />
		<p class="awaited">${n("tutorial-opponents",{count:e})}</p>
		<div class="buttons">
			${v(n("tutorial-play"),t,"primary")}
			${v(n("tutorial-again"),()=>o.goTo(0))}
		</div>`}export{At as Figures,fs as FiguresAtTable,gs as HowToPlay,ks as Linking,ls as PastGames,Vt as Review,he as RulesChooser,us as SavedGame,Ts as SoloDialog,Ds as Tutorial,Rs as YouAtTable,Os as YouDialog};
