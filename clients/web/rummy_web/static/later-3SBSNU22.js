/* Made from clients/web by `make page`. For its libraries, see LICENSES.txt. */
import{$ as ut,A as Xe,Aa as _t,B as _e,Ba as Tt,C as Te,Ca as pe,D as Oe,Da as Ot,E as te,Ea as At,F as Ze,Fa as Rt,G as et,Ga as Lt,H as tt,Ha as Ct,I as K,Ia as Nt,J as st,Ja as Et,K as nt,Ka as ue,L as ot,La as Pt,M as rt,Ma as It,N as se,Na as Le,O as S,Oa as T,P as at,Pa as R,Q as F,Qa as Mt,R as k,Ra as Dt,S as E,Sa as Ft,T as X,Ta as Bt,U as N,Ua as Ht,V as ne,Va as Gt,W as oe,Wa as Wt,X as it,Y as lt,Z as ct,_ as pt,a as g,aa as mt,b as A,ba as B,c as C,ca as ft,d as M,da as dt,e as Ge,ea as $t,f as We,fa as gt,g as a,ga as P,h as Ye,ha as ht,i as Ke,ia as re,j as Ue,ja as I,k as qe,ka as Z,l as f,la as yt,m as G,ma as bt,n as D,na as ae,o as xe,oa as ie,p as je,pa as Ae,q as Ve,qa as wt,r as ze,ra as kt,s as W,sa as le,t as ee,ta as U,u as Je,ua as q,v as Y,va as ce,w as o,wa as Re,x as w,xa as vt,y as Qe,ya as xt,z as Se,za as St}from"./page.js";function Os(){let{room:t,game:e}=S(),[s]=g(t.games),n=T({type:"review"}),r=n.replies?.[0];if(!r)return a`<${Kt} asking=${n} />`;let i=e&&s===t.games,c=a`<h3>${o("page-game-number",{game:s})}</h3>`;return a`${!i&&c}
		<p role="status">${Ut(r)}</p>
		<${qt} review=${r} handLabel=${o("page-your-hand")} />`}function Yt({game:t,hand:e,seat:s,name:n}){let r=T({type:"review",game:t,hand:e,seat:s}),i=r.replies?.[0];if(!i)return a`<${Kt} asking=${r} />`;let c=i.lessons.length?o("page-review-lessons-of",{hand:e,name:n}):Ut(i);return a`<p role="status">${c}</p>
		<${qt} review=${i} handLabel=${o("page-held")} />`}function Kt({asking:t}){return a`<${R}
		asking=${t}
		working=${o("page-reviewing")}
		offline=${o("page-review-when-online")}
	/>`}function Ut({hand:t,lessons:e}){return e.length===0?o("page-review-no-lessons",{hand:t}):o("page-review-lessons",{hand:t})}function qt({review:t,handLabel:e}){let n=(t.praise?[...t.lessons,t.praise]:t.lessons).map(r=>a`<li>
			<b>${w(r)}</b>
			<${Re} label=${e} cards=${r.hand} />
			<${Re} label=${o("page-the-pile")} cards=${r.pile} />
			<${As} melds=${r.melds} />
		</li>`);return a`<ul class="tallies">${n}</ul>`}function As({melds:t}){return t.length===0?null:a`<p><span>${o("page-review-table")}</span><span class="melds-then">${t.map(F)}</span></p>`}var L={left:42,right:268,top:16,bottom:166},H={x:296,radius:9,spacing:19},Rs=14,Ls=6,Cs=["none","8 4","2 3","12 3 2 3","4 4","14 4","2 7","8 3 2 3 2 3"];function jt({lines:t,sheet:e}){let{target:s,game_hands:n}=e,r=Ns(t,e),i=r.flatMap(x=>x.totals),[c,l]=[Math.min(...i),Math.max(s??1,...i)],p=s??l,m=x=>L.left+(L.right-L.left)*x/t.length,u=x=>L.top+(L.bottom-L.top)*(l-x)/(l-c),b=[p,0,c,Math.round(p/2)].filter((x,J,Q)=>Q.slice(0,J).every(ke=>Math.abs(u(ke)-u(x))>Rs)).map(x=>a`<path class=${x===s?"target":"level"} d="M${L.left} ${u(x)}H${L.right}" />
			<text x=${L.left-5} y=${u(x)} text-anchor="end">${I(x)}</text>`),v=Math.ceil(t.length/Ls),d=t.filter(({hand:x})=>x%v===0).map(({hand:x})=>a`<text x=${m(x)} y=${L.bottom+16}>${x}</text>`),h=Es(r.map(x=>u(x.final))),y=r.map(({side:x,totals:J,final:Q},ke)=>{let Ss=J.map((_s,Ts)=>`${m(Ts)},${u(_s)}`).join(" "),ve=h[ke];return a`<g class="seat${x}">
			<polyline points=${Ss} stroke-dasharray=${Cs[x]} />
			<path d="M${L.right} ${u(Q)}L${H.x-H.radius} ${ve}" />
			<circle cx=${H.x} cy=${ve} r=${H.radius} />
			<text x=${H.x} y=${ve}>${x+1}</text>
		</g>`}),_=r.map(({side:x,names:J,final:Q})=>a`<li>
			<i class="seat${x}" aria-hidden="true">${x+1}</i><span>${ze(J)}</span><b>${I(Q)}</b>
		</li>`),O=s?o("page-race-to",{target:I(s)}):o("page-race-of",{hands:n});return a`<figure class="chart">
		<figcaption>${O}</figcaption>
		<svg viewBox="0 0 312 192" role="img" aria-label=${o("page-chart-described")}>
			${b}
			<text x="22" y=${L.bottom+16}>${o("page-hand-column")}</text>
			${d}${y}
		</svg>
		<ol>${_}</ol>
	</figure>`}function Ns(t,{sides:e,counts_for:s}){let n=t[t.length-1],r=n.score.winners?s.map(({name:c})=>c):n.players;return[...new Set(e)].map(c=>{let l=e.indexOf(c);return{side:c,names:r.filter((p,m)=>e[m]===c),totals:[0,...t.map(p=>p.score.totals[l])],final:n.score.totals[l]}}).sort((c,l)=>l.final-c.final)}function Es(t){let e=-1/0;return t.map((s,n)=>{let r=L.bottom-H.spacing*(t.length-1-n);return e=Math.min(Math.max(s,e+H.spacing),r),e})}var Vt=[{unit:"hand",by:-1,sign:"|\u2039",label:"page-previous-hand",key:"PageUp"},{unit:"turn",by:-1,sign:"\u2039\u2039",label:"page-previous-turn",key:"Shift+ArrowLeft"},{unit:"step",by:-1,sign:"\u2039",label:"page-previous-step",key:"ArrowLeft"},{unit:"step",by:1,sign:"\u203A",label:"page-next-step",key:"ArrowRight"},{unit:"turn",by:1,sign:"\u203A\u203A",label:"page-next-turn",key:"Shift+ArrowRight"},{unit:"hand",by:1,sign:"\u203A|",label:"page-next-hand",key:"PageDown"}],Ps={hand:"page-hand-column",turn:"page-unit-turn",step:"page-unit-step"};function zt({ask:t,lines:e,hand:s,chooseHand:n}){let{asking:r,positions:i}=Is(t,s),[c,l]=g(0),p=i.length-1,m=Math.min(c,p);function u({unit:y,by:_}){let O=i.length>0&&m===(_<0?0:p);y!=="hand"&&!O?i.length>0&&l(y==="step"?m+_:Ds(i,m,_)):e[s-1+_]?(n(s+_),l(y!=="hand"&&_<0?1/0:0)):l(_<0?0:1/0)}Fs(u);let $=e[s-1],b=i[m],v=a`<${R}
		asking=${r}
		working=${o("page-fetching-replay")}
		offline=${o("page-replay-when-online")}
	/>`,d=y=>b?.events.map(_=>re($.players,_,y)).join(" "),h=Vt.map(y=>a`<button type="button" aria-label=${o(y.label)} aria-keyshortcuts=${y.key}
			onClick=${()=>u(y)}
		><b>${y.sign}</b><small>${o(Ps[y.unit])}</small></button>`);return a`<div class="face-up scroll" tabindex="0" role="group" aria-label=${o("page-all-cards")}>
			${b?a`<${Bs} position=${b} line=${$} isOver=${m===p} />`:v}
		</div>
		<p class="told" aria-hidden="true">${d(void 0)}</p>
		<p class="unseen" role="status">${d(W)}</p>
		<label class="place">
			${o("page-hand-of-hands",{hand:s,hands:e.length})}
			<input type="range" max=${p} value=${m} onInput=${Ue(y=>l(Number(y)))} />
		</label>
		<div class="steps">${h}</div>`}function Is(t,e){let[s,n]=g(e),r=T({type:"replay",hand:s},`${s}`,t),i=r.replies??[],c=i[0]?.hand===s||!!r.refusal;C(()=>{c&&n(e)},[c,e]);let l=Ge(()=>Ms(i.flatMap(p=>p.steps)),[i[0]]);return{asking:r,positions:i[0]?.hand===e?l:[]}}function Ms(t){let e=[];for(let s of t){let n=e[e.length-1];e.push({...s,hands:s.hands.map((r,i)=>r??n.hands[i]),melds:s.melds.map((r,i)=>r??n.melds[i]),pile:s.pile??n.pile})}return e}function Ds(t,e,s){let n=e+s;for(;t[n+1]&&t[n-1]?.turn===t[n].turn;)n+=s;return n}function Fs(t){C(()=>{function e(s){let n=s.shiftKey?`Shift+${s.key}`:s.key,r=Vt.find(({key:i})=>i===n);!r||s.altKey||s.ctrlKey||s.metaKey||(s.preventDefault(),t(r))}return addEventListener("keydown",e),()=>removeEventListener("keydown",e)})}function Bs({position:t,line:e,isOver:s}){let{hands:n,melds:r,pile:i,stock:c,next_card:l,turn:p}=t,m=n.map(($,b)=>a`<li aria-current=${!s&&b===p}>
			<span><i class="seat${b}" aria-hidden="true">${b+1}</i><bdi>${e.players[b]}</bdi></span>
			${F($)}
			${s&&a`<b>${Z(e.score.hand_scores[b])}</b>`}
		</li>`),u=r.map($=>a`<div class="meld" role="img" aria-label=${Bt($,b=>e.players[b])}>
			${Ft($,b=>b+1)}
		</div>`);return a`<ul>${m}</ul>
		<p>
			<span>${o("page-stock-of",{count:c})}</span>${l&&F([l])}
			<span>${o("page-pile")}</span>${F(i)}
		</p>
		<div class="felt" data-cropped>${u}</div>`}function j({children:t,...e}){return a`<${B} ...${e}>${t}<${K} session=${k()} /><//>`}function Jt({past:t}){let{session:e}=S(),s=r=>e.connection.ask({...r,game:t.game}),n=!e.welcome?.token;return a`<p class="aside">${t.ended_at!==null&&Y(t.ended_at)}</p>
		<${Ce} ask=${s} past=${t} isWatcher=${n} working=${o("page-fetching-scores")} />`}function Ce({ask:t,working:e,past:s,isWatcher:n}){let r=T({type:"sheet"},"",t),[i,c]=g(1),[l,p]=g(""),m=r.replies;if(!m)return a`<${R} asking=${r} working=${e} offline=${o("page-scores-when-online")} />`;let u=m.flatMap(O=>O.hands),$=u[u.length-1],b=m[0].counts_for,v=u[i-1],d=()=>p(""),h=!n&&a`<div class="buttons ways-in">
		${f(o("page-replay-hand",{hand:i}),()=>p("replay"),"primary")}
		${s&&f(o("page-review-hand",{hand:i}),()=>p("review"))}
	</div>`,y=a`<${j} title=${o("page-replay")} kind="replay" close=${d}>
		<${zt} ask=${t} lines=${u} hand=${i} chooseHand=${c} />
	<//>`,_=a`<${j} title=${o("page-review")} close=${d}>
		<${Hs} past=${s} line=${v} />
	<//>`;return a`<p class="outcome">
			${$.score.winners?U($.score.winners,b):o("page-game-unfinished")}
		</p>
		<${q} countsFor=${b} />
		${m[0].lacks_proofs&&a`<p class="aside">${o("page-deals-have-no-proof")}</p>`}
		${h}
		<${jt} lines=${u} sheet=${m[0]} />
		<${Dt} lines=${u} countsFor=${b} shownHand=${i} choose=${c} />
		${s&&a`<${le} number=${s.game} />`}
		<h3>${o("page-hand-number",{hand:i})}</h3>
		${h}
		<${ce} names=${v.players} score=${v.score} />
		${l==="replay"&&y}${l==="review"&&_}`}function Hs({past:t,line:e}){let s=t.people.indexOf(S().state.player),[n,r]=g(Math.max(s,0)),i=e.players[n],c=D(o("page-review-of"),n,[...e.players.entries()],r);return a`<div class="game-choice">${c}</div>
		<${Yt} key=${n} game=${t.game} hand=${e.hand} seat=${n} name=${i} />`}var Gs=20;function Ws(){let{room:t,game:e}=S(),s=e&&!e.winners?t.games-1:t.games,[n,r]=g(null);if(s===0)return a`<p>${o("page-no-past-games")}</p>`;let i=n&&a`<${j} title=${o("page-game-number",{game:n.game})} close=${()=>r(null)}>
			<${Jt} past=${n} />
		<//>`;return a`<div class="past-games"><${Qt} key=${s} before=${s+1} open=${r} /></div>
		${i}`}function Qt({before:t,open:e}){let s=T({type:"games",before:t,limit:Gs}),[n,r]=g(!1),i=s.replies?.flatMap(p=>p.games);if(!i)return a`<${R}
			asking=${s}
			working=${o("page-fetching-scores")}
			offline=${o("page-scores-when-online")}
		/>`;let c=i.at(-1)?.game??1,l=n?a`<${Qt} before=${c} open=${e} />`:f(o("page-older-games"),()=>r(!0));return[i.map(p=>a`<${Ys} past=${p} open=${e} />`),c>1&&l]}function Ys({past:t,open:e}){let{game:s,ended_at:n,hand_count:r,players:i,winners:c,counts_for:l}=t;return a`<button type="button" onClick=${()=>e(t)}>
		<small>${n!==null&&Y(n)}</small>
		${U(c,l)}
		<small>${o("page-past-game",{game:s,hands:r,names:i})}</small>
		<${q} countsFor=${l} />
	</button>`}var Ne=2970,Ks=32;function Us({file:t,close:e}){let{connection:s}=k(),[n]=g(()=>new Ee(s,t));return A(()=>()=>n.abandon(),[]),a`<${j} title=${o("page-saved-game")} close=${e}>
		<p class="aside"><bdi>${t.name}</bdi></p>
		<${Ce} ask=${n.ask} working=${o("page-opening-file")} />
	<//>`}var Ee=class{#e=!1;#o=!0;#t=null;constructor(e,s){this.connection=e,this.file=s}ask=async e=>{for(;this.#o;){let s=this.#e,n=await(s?this.connection.ask({...e,saved:!0}):this.#s()),r=Xt(n);if(r?.code==="no_upload")this.#e=!1;else if(r||s)return n}return[]};abandon(){this.#o=!1}#s(){return this.#t??=this.#a().catch(()=>[qs()]).finally(()=>{this.#t=null}),this.#t}async#a(){let e=0;do{let s=e+Ne*(e?Ks:1),n=new Uint8Array(await this.file.slice(e,s).arrayBuffer());if(!this.#o)return[];let r=await Promise.all(this.#r(e,n)),i=Xt(r.flat());if(i)return[i];e=s}while(e<this.file.size);return this.#e=!0,[]}*#r(e,s){for(let n=0;n===0||n<s.length;n+=Ne){let r=btoa(String.fromCharCode(...s.subarray(n,n+Ne)));yield this.connection.ask({type:"upload",size:this.file.size,offset:e+n,data:r})}}},Xt=t=>t.find(e=>e.type==="error"),qs=()=>({type:"error",code:"bad_record",message:o("page-file-unreadable")});function js({place:t}){let e=S().session.notebook.witnessed(t);return e?a`<${Zt} recap=${e} />`:a`<${Vs} place=${t} />`}function Vs({place:{game:t,hand:e}}){let{session:s,room:n}=S(),r=T({type:"recap",game:t,hand:e===ot?null:e});if(r.replies)return a`<${Zt} recap=${r.replies[0]} />`;function i(){s.notebook.readOnFrom(t<n.games?{game:t+1,hand:1}:void 0),s.changed()}return a`<section class="result panel" aria-label=${o("page-result")}>
		<div class="scroll">
			<${R} asking=${r} working=${o("page-fetching-scores")} offline=${o("page-scores-when-online")} />
		</div>
		<div class="buttons">${r.refusal&&f(o("page-continue"),i)}</div>
	</section>`}function Zt({recap:t}){let{session:e,isMyTurn:s}=S(),{notebook:n}=e,r=rt(t),i=n.isOver(r);function c(){n.markRead(t),e.changed()}function l(){n.readOnFrom(),e.changed()}let p=t.seat!==null&&es(t.events,t.players,t.seat),m=i&&!n.hasNotesOn(r);return a`<${vt} recap=${t} above=${p&&a`<p class="story">${p}</p>`}>
		${s&&a`<p class="awaited" role="status">${o("page-your-turn-waits")}</p>`}
		<div class="buttons">
			${f(i?o("page-next-result"):o("page-continue"),c,"primary")}
			${m&&f(o("page-skip-results"),l)}
		</div>
	<//>`}function zs(){let{session:t,room:e,game:s,you:n}=S();if(!n||!s||t.notebook.unread)return null;let r=e.players??e.seats.map(l=>l?.label??""),i=es(t.events,r,n.seat),c=()=>t.update({hasMissedNews:!1});return i&&a`<${P} kind="missed" words=${i}>${f(o("page-ok"),c,"small")}<//>`}function es(t,e,s){let{hasHadTurn:n,missed:r}=tt(t,s);if(!r.length)return null;let i=r.map(l=>re(e,l,void 0,s)),c=n?o("page-since-your-turn"):o("page-before-your-turn");return a`<b>${c}</b> ${i.join(" ")}`}function Js(){return a`<${ts} person=${S().session.people.seatOwner?.id} />`}function ts({person:t}){let e=T({type:"figures",person:t}),s=e.replies?.[0];if(!s)return a`<${R}
			asking=${e}
			working=${o("page-fetching-scores")}
			offline=${o("page-scores-when-online")}
		/>`;let{overall:n,spells:r}=s;return a`${n?.games?a`<${Qs} against=${s.against} overall=${n} />`:a`<p>${o("page-no-game-counted")}</p>`}
		<p>${o("figures-reviews",{count:n?.reviewed??0,lost:n?.mean_lost??0})}</p>
		${r.length>1&&a`<${Xs} spells=${r} />`}
		<p class="aside">${o("figures-what-counts")}</p>`}function Qs({against:t,overall:e}){let s=t.map(({opposition:r,games:i,wins:c})=>[o("figures-opposition",{kind:r}),i,c]),n={count:e.hands,mean:e.mean_hand,best:e.best_hand};return a`${ss(["figures-against","figures-games","figures-wins"],s)}
		<p>${o("figures-hands",n)}</p>`}function Xs({spells:t}){function e(n,r){let i=n[r],c=Math.max(1,...t.map(l=>l[r]??0));return i!==null&&a`<b class=${r} style="--share: ${Math.max(0,i)/c}">${I(i)}</b>`}let s=t.map(n=>[ee(n.since),n.games,n.wins,e(n,"mean_hand"),e(n,"mean_lost")]);return ss(["figures-from","figures-games","figures-wins","figures-mean-hand","figures-lost"],s)}function ss(t,e){let s=e.map(([n,...r])=>a`<tr><th scope="row">${n}</th>${r.map(i=>a`<td>${i}</td>`)}</tr>`);return a`<table class="standings own-figures">
		<thead><tr>${t.map(n=>a`<th scope="col">${o(n)}</th>`)}</tr></thead>
		<tbody>${s}</tbody>
	</table>`}function Zs(){let{room:t}=S(),e={type:"how_to_play",rules:t.options,seats:t.seats.length},s=T(e,JSON.stringify(e)),n=s.replies?.[0].topics;return n?a`${n.map(r=>a`<${en} topic=${r} />`)}
		<h3>${o("group-values")}</h3>
		<${Pt} />
		<h3>${o("page-at-this-table")}</h3>
		<${ue} rules=${t} />
		<${xt} />
		<p>${o("page-how-to-read-figures")}</p>
		<h3>${o("page-controls")}</h3>
		<p>${o("page-how-to-tap")}</p>
		<p>${o("page-how-to-sort")}</p>
		<p>${o("page-how-to-use-keys")}</p>`:a`<${R} asking=${s} working=${o("page-part-loading")} offline=${o("page-how-to-when-online")} />`}function en({topic:t}){return a`<h3>${w(t.title)}</h3>
		<ul class="how-to">${t.points.map(e=>a`<${tn} point=${e} />`)}</ul>`}function tn({point:t}){let e=t.shows_stock&&a`<span class="card back"></span>`,s=e||t.examples.length>0;return a`<li>
		<p>${w(t)}</p>
		${s&&a`<div class="examples">${e}${t.examples.map(F)}</div>`}
	</li>`}function sn({open:t}){let{room:e,member:s}=S(),{lines:n,countsFor:r}=Mt(e.games),i=n.at(-1),c=i?.score.winners,l=c?U(c,r):o("page-game-is-over",{game:e.games}),p=!!s&&!!i?.players.includes(s.label);return a`<section class="last-game" aria-label=${o("page-last-game")}>
		<p>${l}</p>
		<${q} countsFor=${r} />
		<div class="buttons">
			${f(o("page-result"),()=>t("scores"),"small")}
			${p&&f(o("page-review"),()=>t("review"),"small")}
			<${le} number=${e.games} kind="small" />
			${f(o("page-past-games"),()=>t("past"),"small")}
		</div>
	</section>`}function nn({secret:t}){let{people:e,connection:s}=k(),[n,r]=g(null);async function i(){await e.ready;let[l]=await s.ask({type:"peek_link",secret:t});r(l)}A(()=>{i()},[]);let c=n?.type==="link_offer"?o("page-not-now"):o("page-home");return a`<${E}>
		${!n&&a`<p role="status">${o("page-checking-link")}</p>`}
		${n?.type==="error"&&a`<p role="alert">${w(n)}</p>`}
		${n?.type==="link_offer"&&a`<${on} secret=${t} offer=${n} />`}
		${f(c,()=>e.showDeviceLink(null))}
	<//>`}function on({secret:t,offer:e}){let s=k(),{people:n}=s,{name:r}=e,[i,c]=g(null),[l]=g(!!n.withId(e.person)),{problem:p,attempt:m}=ne();C(()=>(Oe("linking",!0),()=>{Oe("linking",!1)}),[]);async function u(){let d=await n.ask({type:"use_link",secret:t,merged:i});if(d.type==="error")return w(d);n.switchTo(e.person),Ze(!l),n.showDeviceLink(null),s.tell(o("page-device-linked",{name:r}))}function $(d){let h=o("page-merge-me",{other:d.name,name:r});return G(h,i===d.id,y=>c(y?d.id:null))}let b=n.all.filter(({id:d,devices:h})=>d!==e.person&&h.length===1),v=e.recovery?o("page-recovery-link-of",{name:r}):o("page-link-of",{name:r});return a`<h2>${v}</h2>
		<p>${l?o("page-already-this-device",{name:r}):o("page-link-would-add",{name:r})}</p>
		<p class="problem">${o("page-only-your-own-link")}</p>
		${b.map($)}
		<${N} words=${p} />
		${f(o("page-yes-i-am",{name:r}),()=>m(u),"primary")}`}function rn({code:t,refusal:e,retry:s}){return e.code!=="no_such_room"?a`<${E}>
			<p role="alert">${w(e)}</p>
			${f(o("page-try-again"),s,"primary")}
			<${X} />
		<//>`:a`<${E}>
		<p role="alert">${o("page-link-expired")}</p>
		<${$t} wrongCode=${t} />
		<a class="button" href="./#new">${o("page-start-new-table")}</a>
		<${X} />
	<//>`}function an({person:t}){let{people:e}=k(),s=a`<span role="alert">${o("announcement-restored",{back_at:t.restored_to})}</span>`,n=()=>e.ask({type:"set_me",person:t.id,seen:!0});return a`<${P} words=${s}>${f(o("page-ok"),n,"small")}<//>`}function Pe({makeAnother:t}){return a`<${P} words=${a`<span role="alert">${o("notice-recovery-link-ended")}</span>`}>
		${f(o("page-make-recovery-link"),t,"small")}
	<//>`}var ln=24,cn=/[^\s\p{DI}]/u;function fe({presets:t,preset_texts:e}){return[...e.map(({name:s,title:n,line:r})=>({name:w(n),line:w(r),options:t[s]})),...it().map(s=>({...s,line:o("page-your-own-rules"),isOwn:!0}))]}var de=(t,e)=>Object.keys({...t,...e}).filter(s=>t[s]!==e[s]),me=(t,e)=>!de(t,e).length;function ns(t,e){let s=i=>de(i.options,e).length,[n]=fe(t).sort((i,c)=>s(i)-s(c)),r=M(n);return s(n)||(r.current=n),r.current}var os=(t,e)=>fe(t).some(s=>me(s.options,e));function rs({catalogue:t,options:e,latest:s,choose:n,children:r}){let i=k(),[c,l]=g(null),p=()=>l(null);function m(d){p(),n(d)}function u(d){pe(),os(t,s())||me({...d.options,...s()},d.options)?m(d.options):l(d)}function $(d){i.checkOnline()&&confirm(o("page-confirm-delete-rules",{name:d}))&&pt(d),i.changed()}function b({name:d,options:h}){let y={...h,...e};return a`<${B} title=${o("page-keep-your-rules")} close=${p}>
			<p>${o("page-preset-would-undo",{preset:d})}</p>
			${r}
			${!me(y,e)&&f(o("page-add-preset",{preset:d}),()=>m(y))}
			${f(o("page-start-afresh",{preset:d}),()=>m(h))}
		<//>`}let v=fe(t).map(d=>{let{name:h}=d,y=a`<button type="button" class="delete" aria-label=${o("page-delete-rules",{name:h})}
			onClick=${()=>$(h)}>×</button>`,_=me(d.options,e);return a`<div class=${_?"primary":""}>
			<button type="button" aria-pressed=${_} aria-description=${d.line} onClick=${()=>u(d)}>
				<bdi>${h}</bdi>
			</button>
			<small>${d.line}</small>
			${d.isOwn&&y}
		</div>`});return a`<div class="rule-cards">${v}</div>${c&&b(c)}`}function as({catalogue:t,options:e}){let s=k(),[n,r]=g(""),i=At(e);if(os(t,e))return null;async function c(){let p=n.trim();if(!cn.test(p))return s.tell(o("page-rules-need-name"));if(fe(t).some(u=>!u.isOwn&&lt(u.name,p)))return s.tell(o("page-rules-name-is-a-preset",{name:p}));if(!s.checkOnline())return;let m=await i();m&&await ct(s,{name:p,options:m})&&r("")}function l(p){p.key==="Enter"&&(p.preventDefault(),c())}return a`<div class="naming"><div class="inline">
		<${oe} label=${o("page-name-for-rules")} value=${n} set=${r} maxlength=${ln}
			required=${!1} takesFocus=${!1} onKeyDown=${l} />
		${f(o("page-keep-rules"),c)}
	</div></div>`}function is(t){let{catalogue:e,options:s,preview:n}=t,{name:r,options:i}=ns(e,s),c={...t,before:i},l=de(i,s),p=n?.card_values??[],m=p.flatMap(({tabled:v,held:d})=>[v.option,d?.option]),u=v=>!m.includes(v)&&(v in s||v in i||!n?.idle_options.includes(v)),$=e.groups.map(({title:v,options:d},h)=>{let y=d.filter(O=>l.includes(O)).length,_=d.filter(u).map(O=>a`<${pn} key=${O} form=${c} option=${Tt(e,O)} />`);return a`<details open=${h===0}>
			<summary>${w(v)} ${y>0&&a`<mark>${o("page-rules-changed",{count:y})}</mark>`}</summary>
			${d.some(O=>m.includes(O))&&a`<${Ct} rows=${p} form=${c} />`}
			${_}
		</details>`}),b=l.length;return a`<details class="house-rules">
		<summary>${o("page-house-rules")} ${b>0&&a`<mark>${o("page-rules-changed-from",{count:b,preset:r})}</mark>`}</summary>
		${$}
	</details>`}function pn(t){let e=t.form.preview?.idle_options.includes(t.option.name);return a`<div class="rule">
		<div><${un} ...${t} />${e&&a`<p class="aside">${o("page-rule-is-idle")}</p>`}</div>
		<${Rt} ...${t} />
	</div>`}function un({form:t,option:e}){let s=St(e),n=_t(t.options,e),r=l=>t.change({[e.name]:l});if(typeof n=="string"){let l=e.values.map(p=>a`<label class="toggle">
				<input type="radio" name=${e.name} checked=${p.value===n} onChange=${()=>r(p.value)} />
				<small>${w(p)}</small>
			</label>`);return a`<div role="radiogroup" aria-label=${s}>${s}${l}</div>`}let i=a`<small>${Et(t.options,e)??w(e)}</small>`;if(typeof n=="boolean")return[G(s,n,r),i];if(e.least!==null){let l=a`<${Lt} form=${t} option=${e} shown=${n} />`;return a`<label class="field"><span>${s}</span>${l}</label>${i}`}let c=e.values.map(({value:l})=>l).sort((l,p)=>Number(l)-Number(p)).map(l=>[l,`${l??o("page-rule-auto")}`]);return[D(s,n,c,r),i]}function Ie({options:t,seats:e,set:s}){let{catalogue:n}=k(),{preview:r,problem:i}=Nt(t,e),c=M(null),l=()=>c.current??t;async function p($){let b=n?.options.filter(({name:h,default:y})=>h in $&&$[h]!==y),v=Object.fromEntries(b?.map(({name:h})=>[h,$[h]])??[]);c.current=v;let d=await s(v);return c.current===v&&(c.current=null),d}if(!n)return null;let m=$=>p({...l(),...$}),u=r&&a`<${ue} rules=${r} />`;return a`<${rs} catalogue=${n} latest=${l} options=${t} choose=${p}>${u}<//>
		<${is} catalogue=${n} options=${t} preview=${r} change=${m} />
		${i?a`<${N} words=${i} />`:u}
		<${as} catalogue=${n} options=${t} />`}var ls=["sprint","quick","classic"];function mn({start:t,close:e}){let s=k(),[n,r]=g(ut),i=M(n);function c(u){i.current={...i.current,...u},r(i.current)}function l(){pe(),mt(i.current),e()}async function p(){await Ot(s)&&(l(),t())}let m={options:n.rules,seats:n.seats,set:u=>{c({rules:u})}};return a`<${B} title=${o("page-play-bots")} close=${l}>
		<${fn} choice=${n} change=${c} />
		<details><summary>${o("page-rules")}</summary><${Ie} ...${m} /></details>
		<${Wt} ...${m} />
		${f(o("page-deal"),p,"primary")}
		<${K} session=${s} />
	<//>`}function fn({choice:t,change:e}){let s=k().catalogue,{presets:n}=s,{hands:r,target:i,...c}={...t.rules},l=ls.find(u=>n[u].hands===r&&n[u].target===i)??"",p=[...new Set([...ls,l])].map(u=>[u,o("page-length-of",{name:u})]),m=s.seats.map(u=>[u,`${u-1}`]);return a`<div class="solo-basics">
		${D(o("page-opponents"),t.seats,m,u=>e({seats:u}))}
		${D(o("page-bots-level"),t.bots,kt(s),u=>e({bots:u}))}
		${D(o("page-length"),l,p,u=>e({rules:{...c,...n[u]}}))}
		${wt(t.bot_pace,u=>e({bot_pace:u}))}
	</div>`}var dn=4;function cs(t){let{room:e,game:s}=S(),n=s&&!s.winners?e.games-1:e.games,r=[...e.seats,...e.unseated].map(m=>m?.name),i=[t,e.season,n,...r].join(),c=T({type:"standings",all_time:t},i),l=c.replies?.[0],p=a`<${R}
		asking=${c}
		working=${o("page-fetching-scores")}
		offline=${o("page-scores-when-online")}
	/>`;return{standings:l,notYet:p}}function $n(){let{can:t}=S(),[e,s]=g(!1),{standings:n,notYet:r}=cs(e);if(!n)return r;let i=(p,m)=>a`<button type="button" aria-pressed=${e===m} onClick=${()=>s(m)}>${p}</button>`,c=a`<${ht}
		label=${o("page-new-season")}
		request=${{type:"new_season"}}
		question=${o("page-confirm-new-season")}
	/>`,l=n.rows.filter(p=>p.games>0);return a`<div class="presets">${i(o("page-this-season"),!1)}${i(o("page-all-time"),!0)}</div>
		${!n.all_time&&a`<h3>${gn(n)}</h3>`}
		<${ps} rows=${l} />
		${t("new_season")&&!n.all_time&&l.length>0&&c}`}function gn({season:t,season_began_at:e}){return e?o("page-season-since",{season:t,time:Y(e)}):o("page-season",{season:t})}function hn({open:t}){let{standings:e,notYet:s}=cs(!1),n=e?o("page-season-standings",{season:e.season}):o("page-standings"),r=e?.rows.filter(i=>i.games>0);return a`<section class="panel">
		<header><h2>${n}</h2>${f(o("page-all-standings"),()=>t("standings"),"small")}</header>
		${r?a`<${ps} rows=${r} most=${dn} />`:s}
	</section>`}function ps({rows:t,most:e=t.length}){let{state:s}=S();if(!t.length)return a`<p>${o("page-no-game-counted")}</p>`;let n=t.map((i,c)=>{let l=i.player===s.player;if(c>=e&&!l)return null;let p=1+t.findIndex(({wins:m,points:u})=>m===i.wins&&u===i.points);return a`<tr class=${l?"own":""}>
			<th scope="row"><span><small>${p}</small><bdi>${i.name}</bdi></span></th>
			<td>${i.games}</td>
			<td><b>${i.wins}</b></td>
			<td>${I(i.points)}</td>
			<td>${i.best_hand!==null&&I(i.best_hand)}</td>
		</tr>`}),r=[o("page-column-player"),o("page-column-games"),o("page-column-wins"),o("page-column-points"),o("page-column-best-hand")];return a`<table class="standings">
		<thead><tr>${r.map(i=>a`<th scope="col">${i}</th>`)}</tr></thead>
		<tbody>${n}</tbody>
	</table>`}var yn=2e4,be=class{person=null;obstacle="";failure="";isKnown=!1;isOn=!1;isBusy=!1;#e=!1;constructor(e){this.session=e}get isTurningOn(){return this.#e&&!this.isOn}get isToBeOffered(){return this.isKnown&&!this.isOn&&ye(this.person)!==!1}async refresh(){if(this.isBusy)return;this.#n({isBusy:!0});let{people:e,has_key:s,seat_owner:n}=await this.#r({type:"me"}).catch(()=>({}));if(!e)return this.#n({isBusy:!1});let r=e.find(({id:p})=>p===n)??null,i=await us()||bn(r,s),c=!i&&Notification.permission==="granted"&&ge(r),l=c&&!!r&&he(r);this.#n({person:r,obstacle:i,isOn:l,isKnown:!0}),this.#e=c,c&&await this.#s(e.filter(ge)).catch(p=>this.#i(p)),this.#t()}turnOn(){return this.#o(!0,async e=>{if(await Notification.requestPermission()!=="granted")throw new V(await us()||o("page-push-not-allowed"));let{tables:s}=await this.#r({type:"tables",person:e.id});if(!s.some(({code:i})=>i===this.session.welcome?.code))throw new V(o("page-push-needs-own-device"));let r=await this.#a();await this.#s(r.filter(i=>i.id===e.id||ge(i)))})}turnOff(){return this.#o(!1,async e=>{await this.#r({type:"subscribe",person:e.id,subscription:null}).catch(s=>{throw this.isOn=!0,s}),Me(e,!1),!(await this.#a()).some(ge)&&await $e(wn()).catch(()=>{})})}decline(){Me(this.person,!1),this.#n({failure:""})}async#o(e,s){if(!this.person||this.isBusy||!this.session.checkOnline())return this.session.changed();this.#e=e,this.#n({isOn:!1,isBusy:!0,failure:""}),await s(this.person).catch(n=>this.#i(n)),this.#t()}#t(){this.#e=!1,this.#n({isBusy:!1})}async#s(e){let{key:s}=await this.#r({type:"push_key"}),n=await ms(),r=await $e(n.getSubscription()),i=e.some($=>ye($)===r?.endpoint&&!he($)),c=!!r&&!i&&kn(r)===s;c||this.#n({isOn:!1}),r&&!c&&await $e(r.unsubscribe());let l=await $e(n.subscribe({userVisibleOnly:!0,applicationServerKey:s})),{endpoint:p="",keys:m={}}=l.toJSON(),u={endpoint:p,p256dh:m.p256dh,auth:m.auth,language:te};for(let $ of e)ye($)===p&&he($)&&!vn($)||(await this.#r({type:"subscribe",person:$.id,subscription:u}),Me($,p),Te(`push language ${$.id}`,te));this.#n({isOn:!0,failure:""})}async#a(){return(await this.#r({type:"me"})).people}async#r(e){let[s]=await this.session.connection.ask(e);if(s.type==="error")throw new V(w(s));return s}#i(e){let s=e instanceof V?e.message:o("page-push-service-failed");this.#n({failure:s})}#n(e){Object.assign(this,e),this.session.changed()}},V=class extends Error{};async function us(){return isSecureContext?!(await Se)?.pushManager||!("Notification"in window)?"standalone"in navigator&&!navigator.standalone?o("page-push-needs-installing"):o("page-push-not-in-browser"):Notification.permission==="denied"?o("page-push-blocked"):"":o("page-push-needs-https")}function bn(t,e){return t?"":e?o("page-push-needs-own-device"):o("page-push-needs-cookie")}async function ms(){return(await Se).pushManager}async function wn(){await(await(await ms()).getSubscription())?.unsubscribe()}function $e(t){return new Promise((e,s)=>{let n=setTimeout(s,yn);t.then(e,s).finally(()=>clearTimeout(n))})}function kn(t){let e=new Uint8Array(t.options.applicationServerKey??new ArrayBuffer(0));return btoa(String.fromCharCode(...e)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}var he=t=>t.devices.some(e=>e.is_this&&e.is_subscribed),vn=t=>_e(`push language ${t.id}`,"")!==te,ge=t=>!!t&&!!(ye(t)??he(t)),ye=t=>_e(`push ${t?.id??"nobody"}`,null),Me=(t,e)=>Te(`push ${t?.id??"nobody"}`,e);var fs;function ds(){let{session:t}=S();return fs??=new be(t),fs}function xn(t){let{session:e,room:s}=S(),{welcome:n}=e,r=ie(),i=t.person?.id;Ae(()=>{i&&!document.hidden&&Xe(s.code,i)},[s.code,i]),A(()=>{r&&t.refresh()},[n,r,Ve.tag]),Ae(()=>{r&&t.obstacle&&!document.hidden&&t.refresh()},[r])}function Sn(){let{session:t,game:e,isMyTurn:s}=S(),n=ds();xn(n);let r=s||t.notebook.unread||e?.tallies;if(!ie()||!n.isToBeOffered||r)return null;if(n.isTurningOn)return a`<${P} kind="suggestion" words=${o("page-push-turning-on")} />`;let i=n.obstacle||n.failure;return i?a`<${P} kind="suggestion" words=${i}>
			${f(o("page-ok"),()=>n.decline(),"small")}
		<//>`:a`<${P} kind="suggestion" words=${o("page-push-offer")}>
		<span class="buttons">
			${f(o("page-push-accept"),()=>n.turnOn(),"small")}
			${f(o("page-push-decline"),()=>n.decline(),"small")}
		</span>
	<//>`}function _n(){let t=ds();if(!ie()||!t.isKnown)return null;let e=t.isTurningOn?o("page-push-turning-on"):t.obstacle||t.failure;return a`<fieldset class="turn-alerts" disabled=${!!t.obstacle} aria-busy=${t.isBusy}>
		${G(o("page-push-switch"),t.isOn,s=>s?t.turnOn():t.turnOff())}
		<p class="aside" role="status">${e}</p>
	</fieldset>`}function Tn({code:t,cancelled:e}){let{entry:s}=k(),n=s.waiting,{answerer:r}=n,{application:i}=s,[c,l]=g(!1),[p,m]=g(!1);A(()=>{s.relyOnList(t).then(m),s.peek(t).then($=>l($.type==="peek"&&!!$.slow))},[]);function u(){s.leave(),e()}return a`<${E}>
		<h2>${r==="nobody"?o("page-nobody-can-answer"):o("page-waiting-for-answer")}</h2>
		<p role="status">${w(n)}</p>
		${(p||c)&&a`<p>${o(p?"page-request-is-listed":"page-close-and-come-back")}</p>`}
		${i&&a`<p class="aside">${o("page-asked-as",{name:i.request.name})}</p>`}
		${i?.isForPersonsSeat&&!p&&!c&&a`<${On} answerer=${r} />`}
		${f(o("page-cancel-request"),u)}
		<${X} />
	<//>`}function On({answerer:t}){if(t==="host")return null;let e=t==="nobody"?o("page-old-browser-can-open"):o("page-can-only-be-lent");return a`<p class="aside">${e}</p>`}var An=2e3;function $s({person:t,done:e}){let s=k(),{url:n,endsAt:r,problem:i,makeAnother:c}=ys(t,!1),[l]=g(t.devices.length),p=t.devices.length>l,m=Date.now()>r;if(A(()=>{if(p)return s.tell(o("page-device-added")),e();if(m)return;let v=setInterval(()=>s.online&&s.people.ask({type:"me"}),An);return()=>clearInterval(v)},[p,m]),!n)return a`<${hs} problem=${i} />`;if(m)return a`<p role="status">${o("page-device-link-expired")}</p>
			${f(o("page-make-another-link"),c,"primary")}`;let u=Je(r/1e3),$=a`<code>rummy link ${n}</code>`;return a`<p>${o("page-add-device-how",{time:u})}</p>
		<${Le} link=${n} />
		<p class="aside">${o("page-add-device-by-pasting")}</p>
		<p class="aside">${Qe("page-add-terminal","command",$)}</p>`}function gs({person:t}){let{url:e,problem:s}=ys(t,!0);if(!e)return a`<${hs} problem=${s} />`;let n=`${o("page-recovery-file",{name:t.name})}
${e}
`,r=`data:text/plain;charset=utf-8,${encodeURIComponent(n)}`;return a`<p>${o("page-recovery-link-how")}</p>
		<${Le} link=${e} />
		<a class="button" download="rummy-recovery-link.txt" href=${r}>${o("page-save-as-file")}</a>`}function hs({problem:t}){let{online:e}=k();return t?a`<${N} words=${t} />`:a`<p role="status">${e?o("page-making-link"):o("page-link-when-online")}</p>`}function ys(t,e){let s=k(),[n,r]=g({url:"",endsAt:1/0,problem:""});async function i(){let[l]=await s.connection.ask({type:"make_link",person:t.id,recovery:e});if(l.type==="error"&&r({...n,url:"",problem:w(l)}),l.type!=="link")return;let p=It(l.url)?new URL(`me#${l.secret}`,document.baseURI).href:l.url;r({url:p,endsAt:Date.now()+1e3*(l.seconds??1/0),problem:""}),await s.people.ask({type:"me"})}let c=M(!1);return A(()=>{c.current||!s.online||(c.current=!0,i())},[s.online]),{...n,makeAnother:i}}var bs={iphone:"page-device-iphone",ipad:"page-device-ipad",android:"page-device-android",mac:"page-device-mac",windows:"page-device-windows",linux:"page-device-linux",terminal:"page-device-terminal",other:"page-device-other"};function Rn({firstPage:t,close:e}){let s=k();return a`<${B} title=${o("page-you")} close=${e}>
		<${ws} firstPage=${t} close=${e} />
		<${K} session=${s} />
	<//>`}function Ln(){let{state:t,people:e}=k();function s(n){et(),e.choose(n),xe(je(t?.room.code??"",null,n))}return a`<${gt} choose=${s} /><${ws} />`}function ws({firstPage:t="",close:e}){let s=k(),{people:n}=s,[r]=g(n.current?.id),[i,c]=g(t);A(()=>{n.refresh()},[]);let l=n.withId(r);if(!l)return a`<p role="status">${o("goodbye-signed-out")}</p>`;let p=()=>c("");if(i)return a`<${i==="add"?$s:gs} person=${l} done=${p} />
			${f(o("page-back"),p)}`;let m=async(h,y)=>{let _=!!s.state,O=await n.ask(h);if(O.type==="error"&&O.code!=="no_such_person")return s.tell(w(O));if(nt(l.id,l.name),_)return xe(document.baseURI);e?.(),s.tell(y),await n.refresh()},u=async h=>{if(!s.checkOnline()||!confirm(Cn(l,h)))return;let y={type:"sign_out",person:l.id,device:h.id};if(h.is_this)return m(y,o("goodbye-signed-out"));let _=await n.ask(y);_.type==="error"&&s.tell(w(_))},$=()=>{!s.checkOnline()||!confirm(o("page-confirm-forget-me",{name:l.name}))||m({type:"forget_me",person:l.id},o("page-forgotten"))},b=()=>{l.has_recovery_link&&!confirm(o("page-confirm-replace-recovery-link"))||c("recovery")},v=l.devices.map(h=>a`<${En} device=${h} signOut=${u} />`),d=l.has_recovery_link?o("page-replace-recovery-link"):o("page-make-recovery-link");return a`<${Nn} key=${l.name} person=${l} />
		<h3>${o("page-your-devices")}</h3>
		<ul class="devices">${v}</ul>
		${l.is_recovery_link_ended&&a`<${Pe} makeAnother=${b} />`}
		<div class="menu">
			${f(o("page-add-device"),()=>c("add"))}
			${!l.is_recovery_link_ended&&f(d,b)}
		</div>
		<div class="inline">
			<p class="aside">${o("page-forgetting-keeps-games")}</p>
			${f(o("page-forget-me"),$,"small")}
		</div>`}function Cn({name:t,devices:e,has_recovery_link:s},n){return e.length>1?o("page-confirm-sign-out",{name:t,device:o(bs[n.kind])}):s?o("page-confirm-sign-out-last"):o("page-confirm-sign-out-for-good")}function Nn({person:t}){let e=k(),[s,n]=g(t.name),{problem:r,attempt:i}=ne();async function c(){let l=await e.people.ask({type:"set_me",person:t.id,name:s});if(l.type==="error")return w(l);e.tell(o("page-renamed"))}return a`<form onSubmit=${qe(()=>i(c))}>
		<div class="inline rename">
			<${oe} label=${o("page-your-name")} value=${s} set=${n} />
			<button>${o("page-change-name")}</button>
		</div>
		<${N} words=${r} />
	</form>`}function En({device:t,signOut:e}){let[s,n]=[t.added_at,t.seen_at].map(ee),r=t.is_this?o("page-this-device"):o("page-device-dates",{added:s,seen:n});return a`<li class="inline">
		<p>${o(bs[t.kind])}<small>${r}</small></p>
		${f(o("page-sign-out"),()=>e(t),"small")}
	</li>`}var Pn={hand:".hand",pile:".pile",melds:".felt"},De=(t,e)=>`.${t} [data-card="${e}"]`;function ks(t,e,s){if(t.type==="draw")return Fe(t,".stock");if(t.type==="take"){let l=s[s.length-t.count];return e.depth===t.count?Fe(t):{key:"tutorial-tap-pile-card",args:{card:l},targets:[De("pile",l)]}}let n=ae(t),r=e.hand.selected.map(({card:l})=>l),i=r.find(l=>!n.includes(l));if(i)return{key:"tutorial-put-back",args:{card:i},targets:[De("hand",i)]};let c=n.filter(l=>!r.includes(l));return c.length===0?Fe(t):{key:"tutorial-tap-cards",args:{cards:c},targets:c.map(l=>De("hand",l))}}function Fe(t,...e){return{key:"tutorial-tap-button",args:{button:Ht(t)},targets:[`[data-move="${t.type}"]`,...e]}}var vs=({subject:t})=>(t&&Pn[t])??"";function Be(t,e){C(()=>{let s=e?document.querySelectorAll(e):[];for(let n of s)n.setAttribute(t,"");return()=>{for(let n of s)n.removeAttribute(t)}})}function z(){let t=We(se).session;return{session:t,step:t.step}}function xs({turn:t}){let{session:e,step:s}=z(),{pile:n}=s.state.game,r=s.wants&&ks(s.wants,t,n);return Be("data-pointed",r?.targets.join()??""),Be("data-shown",vs(s)),C(()=>t.hand.select([]),[s.at]),C(()=>e.toasts.clear(),[t.hand.selected.length]),a`<${He} instruction=${r} />`}function He({instruction:t}){let{session:e,step:s}=z(),n=Ye();C(()=>n.current.focus(),[s.at]);let r=!s.wants&&s.at+1<s.steps,i=()=>e.checkOnline()&&e.goTo(s.at+1),c=!!(e.remark&&t);return a`<section class="guide" aria-label=${o("tutorial-guide")}>
		<div>
			<p key=${s.at} ref=${n} tabindex="-1" class=${c&&"unseen"}>${w(s.says)}</p>
			<p class="remark" role="alert">${e.remark}</p>
			<p class="instruction" role="status">${t&&a`<${In} instruction=${t} />`}</p>
			${t&&a`<p class="keys">${o("tutorial-keys")}</p>`}
		</div>
		${r&&a`<button type="button" class="primary" data-once onClick=${i}>${o("tutorial-next")}</button>`}
	</section>`}function In({instruction:{key:t,args:e}}){return a`<span aria-hidden="true">${o(t,e)}</span>
		<span class="unseen">${o(t,e,W)}</span>`}var we=class{step=null;events=[];news=[];remark="";toasts={clear:()=>this.#s("")};connection={ask:e=>e.type==="move"?this.#o(e.move):this.#e.connection.ask(e)};#e;constructor(e,s){this.#e=e,this.changed=s,this.moves=new st(this)}get state(){return this.step?.state??null}checkOnline(){return this.#e.checkOnline()}tell(){this.#s(this.step?.wants?o("tutorial-not-now"):o("tutorial-read-first"))}async send({cards:e}){let s=this.step?.wants;return[{moves:s&&`${[...ae(s)].sort()}`==`${[...e].sort()}`?[s]:[]}]}async goTo(e){let[s]=await this.#e.connection.ask({type:"tutorial",at:e});s.type==="tutorial"?this.#t(s):s.type==="error"&&s.code==="bad_message"&&e>0?this.goTo(0):s.type==="error"&&this.#e.tell(w(s))}async#o(e){let[s]=await this.#e.connection.ask({type:"tutorial",at:this.step?.at,move:e});return s.type==="tutorial"?this.#t(s):s.type==="error"&&this.#s(w(s)),[]}#t(e){e.at!==this.step?.at&&(this.news=this.step&&e.at>0?e.state.events:[],this.events=[...e.at>0?this.events:[],...e.state.events],Mn(e.state.room),this.step=e,ft(e.at),this.#s(""))}#s(e){this.remark=e,this.changed()}};function Mn(t){for(let e of t.seats)e&&(e.name=e.bot?o("tutorial-opponents-name"):o("page-default-name"),e.label=e.name);t.players&&=t.seats.map(e=>e?.label??"")}function Dn({from:t,...e}){let s=k(),[,n]=g({}),[r]=g(()=>new we(s,()=>n({})));return A(()=>{r.goTo(t)},[]),r.step?a`<${se.Provider} value=${{session:r}}><${Fn} ...${e} /><//>`:a`<${E}>
			<p role="status">${o("page-part-loading")}</p>
			${f(o("page-back"),e.close)}
		<//>`}function Fn(t){let{session:e,step:s}=z(),n=!!s.state.game?.tallies,r=s.at+1===s.steps;return yt(e.news,s.state.you?.seat,!1),A(()=>{r&&dt()},[r]),a`<div class="room tutorial">
		<header class="bar">
			${f(r?o("page-home"):o("tutorial-skip"),t.close,"small")}
			<h1>${o("tutorial-progress",{step:s.at+1,steps:s.steps})}</h1>
		</header>
		<main class=${Ke("table",n&&"over")}>
			${!n&&a`<div class="top"><${bt} /></div><${Gt} Guide=${xs} />`}
			${n&&a`<${Bn}>${r&&a`<${Gn} ...${t} />`}<//>`}
		</main>
	</div>`}function Bn({children:t}){let{step:e}=z(),{room:s,game:n}=e.state,r=s.seats.map(c=>c?.label),i=a`<${ce} names=${r} score=${n} />`;return a`<${He} />
		<section class="result panel" aria-label=${o("page-result")}>
			<div class="scroll" tabindex="0" role="group" aria-label=${o("page-scores")}>
				${e.counted.length?a`<ul class="counted">${e.counted.map(Hn)}</ul>`:i}
			</div>
			${t}
		</section>`}function Hn({card:t,points:e}){return a`<li>
		${at(t)}<b aria-hidden="true">${Z(e)}</b>
		<span class="unseen">${o("tutorial-card-points",{card:t,points:Z(e)},W)}</span>
	</li>`}function Gn({play:t,opponents:e,problem:s}){let{session:n}=z();return a`<${N} words=${s} />
		<p class="awaited">${o("tutorial-opponents",{count:e})}</p>
		<div class="buttons">
			${f(o("tutorial-play"),t,"primary")}
			${f(o("tutorial-again"),()=>n.goTo(0))}
		</div>`}export{ts as Figures,Js as FiguresAtTable,Zs as HowToPlay,sn as LastGame,hn as Leaders,nn as Linking,rn as NoTable,Ws as PastGames,Pe as RecoveryLinkEnded,an as Restored,Os as Review,Ie as RulesChooser,Us as SavedGame,zs as SinceYourTurn,mn as SoloDialog,$n as Standings,Sn as TurnAlertsOffer,_n as TurnAlertsSwitch,Dn as Tutorial,js as UnreadResult,Tn as Waiting,Ln as YouAtTable,Rn as YouDialog};
