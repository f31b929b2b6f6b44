### Simplified Chinese. Model-made, and not reviewed by native speakers.
###
### stock            牌堆
### pile             弃牌堆
### draw             摸牌
### take             拿牌; to take down to a card is 一直拿到*, and to dig is 挖*
### meld (noun)      组合
### meld (verb)      组牌*
### set              刻子
### run              顺子
### lay off          接牌
### play             出牌, 打出
### discard          弃牌
### pass             过牌*
### go out           出完牌*
### plant            埋牌* (discard a card of your own meld, to dig it up later)
### hold back        留牌*, 先留着*
### feed             喂牌*
### spare cards      散牌*
### hand (cards)     手牌
### hand (one deal)  局
### game             场*; in general, 对局*
### turn             回合
### deal             发牌
### joker            百搭*
### suit             花色: 黑桃, 红桃, 梅花, 方块
### rank             点数: A, J, Q, K
### table (melds)    桌上*
### table, room      房间*
### lobby            等候区*
### host             房主*
### bot              机器人*; its covering for a player is 托管*
### sit out          休息*
### review, replay   复盘*, 回放*
###
### The player is 你, and no player is 他 or 她.
### A term marked * was not confirmed in the sources below. The rule pages are Gin Rummy's.
### Terms checked against: github.com/czdtech/fb-jf (gin-rummy.zh.md),
### github.com/hufengxiao/world-rules (gin_rummy.rs), github.com/Qsgs-Fans/FreeKill (zh_CN.lua)

## The language

language-name = 简体中文
page-direction = ltr

## Events

event-dealt =
    { $who ->
        [you] 你发了第 { $hand } 局的牌，翻出 { $upcard }。
       *[other] { $name } 发了第 { $hand } 局的牌，翻出 { $upcard }。
    }
event-drew =
    { $who ->
        [you] 你摸到了 { $card }。
       *[other] { $name } 摸到了 { $card }。
    }
event-drew-unseen =
    { $who ->
        [you] 你从牌堆摸了一张。
       *[other] { $name } 从牌堆摸了一张。
    }
event-took =
    { $who ->
        [you] 你从弃牌堆拿了 { $cards }。
       *[other] { $name } 从弃牌堆拿了 { $cards }。
    }
event-melded =
    { $who ->
        [you] 你打出了组合 { $cards }。
       *[other] { $name } 打出了组合 { $cards }。
    }
event-laid-off =
    { $who ->
        [you] 你接上了 { $cards }。
       *[other] { $name } 接上了 { $cards }。
    }
event-swapped =
    { $who ->
        [you] 你用 { $card } 换了一张百搭。
       *[other] { $name } 用 { $card } 换了一张百搭。
    }
event-undid-take =
    { $who ->
        [you] 你撤销拿牌，放回了 { $cards }。
       *[other] { $name } 撤销拿牌，放回了 { $cards }。
    }
event-undid-play =
    { $who ->
        [you] 你撤销出牌，收回了 { $cards }。
       *[other] { $name } 撤销出牌，收回了 { $cards }。
    }
event-discarded =
    { $who ->
        [you] 你弃掉了 { $card }。
       *[other] { $name } 弃掉了 { $card }。
    }
event-called =
    { $who ->
        [you] 你喊了“Rummy!”
       *[other] { $name } 喊了“Rummy!”
    }
event-called-wrongly =
    { $who ->
        [you] 你喊错了“Rummy!”，要打过一个回合才能再喊。
       *[other] { $name } 喊错了“Rummy!”，要打过一个回合才能再喊。
    }
event-timed-out =
    { $who ->
        [you] 你超时了，机器人代打完了这个回合。
       *[other] { $name } 超时了，机器人代打完了这个回合。
    }
event-went-out =
    { $who ->
        [you] 你出完牌了。
       *[other] { $name } 出完牌了。
    }
event-passed =
    { $who ->
        [you] 你选择过牌，本局结束。
       *[other] { $name } 选择过牌，本局结束。
    }
event-stock-ran-out = 牌堆摸完了，本局结束。
event-stalled = 太久没人摸牌或出牌，本局结束。
terminal-event-stall-warning = 最后一圈！再没人从牌堆摸牌或出牌，本局就结束。
event-reshuffled = 弃牌堆已洗成新的牌堆。
event-game-scored = 房主结束了本场对局。
event-game-abandoned = 房主作废了本场对局，没有赢家。

## House rules

option-target = 总分达到多少时对局结束。
option-target-label = 目标分数
option-target-number = 打到 { $number } 分。
option-deal = 每人发几张牌。
option-deal-label = 每人张数
option-deal-auto = 两人时每人发 13 张，否则发 7 张（五人及以上用一副牌时发 6 张）。
option-deal-number = 每人发 { $number } 张牌。
option-decks = 用几副牌。
option-decks-label = 几副牌
option-decks-auto = 用一副牌，人多时用两副。
option-decks-number =
    { $number ->
        [1] 用一副牌。
       *[2] 用两副牌。
    }
option-jokers = 每副牌有几张百搭。
option-jokers-label = 每副牌的百搭
option-jokers-number =
    { $number ->
        [0] 不用百搭。
       *[other] 每副牌有 { $number } 张百搭。
    }
option-joker-swap = 能否用对应的真牌换走桌上的百搭。
option-joker-swap-label = 换百搭
option-joker-swap-false = 百搭打出后不能换走。
option-joker-swap-true = 轮到你时，可以用对应的真牌换走桌上的百搭。
option-scoring = 桌上的牌怎么计分。
option-scoring-label = 桌上的 2 到 9
option-scoring-face-value = 桌上的 2 到 10 按点数得分，J Q K 各得 10 分。
option-scoring-five-ten = 桌上的 2 到 9 各得 5 分，10 J Q K 各得 10 分。
option-out-bonus = 出完牌有什么奖励。
option-out-bonus-label = 出完牌奖励
option-out-bonus-none = 出完牌没有奖励。
option-out-bonus-deadwood = 出完牌的人还能得到对手剩余手牌的分数。
option-meld-before-lay-off = 接牌前是否要先有自己的组合。
option-meld-before-lay-off-label = 先组牌才能接牌
option-meld-before-lay-off-false = 没有自己的组合也能接牌。
option-meld-before-lay-off-true = 每一局都要先有自己的组合，才能接牌。
option-deep-take = 必须打出的牌可以怎么出。
option-deep-take-label = 必须打出的牌
option-deep-take-any-play = 必须打出的牌，可以用来组牌，也可以接牌。
option-deep-take-new-meld = 必须打出的牌，只能放进新的组合。
option-top-take = 只拿弃牌堆顶牌时，是否必须出到桌上。
option-top-take-label = 只拿顶牌
option-top-take-free = 可以拿走弃牌堆的顶牌，留在手里。
option-top-take-must-play = 即使只拿弃牌堆顶牌，也得马上出到桌上。
option-rediscard = 单独拿的一张牌能否马上弃回去。
option-rediscard-label = 可弃刚拿的牌
option-rediscard-true = 刚拿的牌可以马上弃回去。
option-rediscard-false = 刚单独拿的那张牌不能马上弃回去，除非手里没有别的牌。
option-stock-out = 牌堆摸完后怎么办。
option-stock-out-label = 牌堆摸完后
option-stock-out-play-on = 牌堆摸完后继续打，直到有人过牌。
option-stock-out-end-hand = 摸走牌堆最后一张的人打完这个回合，本局就结束。
option-stock-out-reshuffle = 弃牌堆留下顶牌，其余洗成新的牌堆，每局限一次。
option-discard-to-go-out = 出完牌时是否必须弃牌。
option-discard-to-go-out-label = 最后一张须弃掉
option-discard-to-go-out-false = 最后一张出到桌上，也算出完牌。
option-discard-to-go-out-true = 要出完牌，最后一张必须弃掉。
option-call-rummy = 能否喊“Rummy!”，抢走弃牌堆里能打出的牌。
option-call-rummy-label = 喊“Rummy!”
option-call-rummy-false = 不喊“Rummy!”。
option-call-rummy-true = 弃牌堆里的牌若不靠你的手牌就能出，可以喊“Rummy!”抢走。
option-teams = 两人一队，适用于四人、六人或八人。
option-teams-label = 组队
option-teams-false = 各打各的。
option-teams-true = 队友坐对家，分数合在一起算。
option-ace-points = A 在刻子里、在顺子里当大牌或留在手里时算几分。
option-ace-points-label = A
option-ace-points-number = A 算 { $number } 分，在顺子里当小牌时除外。
option-low-ace-points = A 在顺子里当小牌时得几分。
option-low-ace-points-label = 当小牌的 A
option-low-ace-points-auto = 当小牌的 A 得 1 分；如果 2 到 9 各得 5 分，它也得 5 分。
option-low-ace-points-number = A 在顺子里当小牌时得 { $number } 分。
option-queen-of-spades-points = Q♠ 在桌上和手里算几分。
option-queen-of-spades-points-label = 黑桃 Q
option-queen-of-spades-points-auto = Q♠ 和其他 Q 一样。
option-queen-of-spades-points-number = Q♠ 在桌上和手里都算 { $number } 分。
option-joker-points = 百搭算几分。
option-joker-points-label = 百搭
option-joker-points-number = 百搭算 { $number } 分。
option-joker-points-in-hand = 百搭留在手里扣 { $number } 分。
option-joker-scores = 桌上的百搭怎么计分。
option-joker-scores-label = 桌上的百搭
option-joker-scores-as-joker = 桌上的百搭不论代替哪张牌，都按百搭计分。
option-joker-scores-as-card = 桌上的百搭按它代替的牌计分。
option-held-scoring = 留在手里的牌怎么扣分。
option-held-scoring-label = 手里的 2 到 9
option-held-scoring-face-value = 留在手里的 2 到 10 按点数扣分，J Q K 各扣 10 分。
option-held-scoring-five-ten = 留在手里的 2 到 9 各扣 5 分，10 J Q K 各扣 10 分。
option-ace-runs = A 可以放在顺子的哪一头。
option-ace-runs-label = 顺子里的 A
option-ace-runs-either = A 可以当小牌（A-2-3），也可以当大牌（Q-K-A）。
option-ace-runs-low = A 只能当小牌：可以 A-2-3，不能 Q-K-A。
option-ace-runs-high = A 只能当大牌：可以 Q-K-A，不能 A-2-3。
option-next-dealer = 下一局由谁发牌。
option-next-dealer-label = 下一局谁发牌
option-next-dealer-left = 向左轮流发牌。
option-next-dealer-best-score = 本局得分最高的人发下一局。
option-hands = 打满几局结束，代替目标分数。
option-hands-label = 局数
option-hands-auto = 不限局数，打到目标分数为止。
option-hands-number = 打 { $number } 局；如果并列第一，就加赛到分出胜负。
option-two-decks-from = 没有指定几副牌时，满几人用两副。
option-two-decks-from-label = 满几人用两副牌
option-two-decks-from-number = { $number } 人及以上用两副牌。

## Groups and presets

group-game = 赛制与组队
group-deck = 用牌与百搭
group-values = 牌的分值
group-pile = 弃牌堆与牌堆
group-melds = 组牌与出完牌
preset-classic = 经典
preset-classic-line = 常规玩法，打到 500 分
preset-quick = 快速
preset-quick-line = 时间减半，打到 250 分
preset-five-ten = 五分十分
preset-five-ten-line = 按 5 分、10 分计，出完牌有奖励
preset-persian = 波斯
preset-persian-line = 四张百搭
preset-marathon = 马拉松
preset-marathon-line = 持久战，打到 5,000 分
preset-partnership = 组队
preset-partnership-line = 两人一队，合计分数
preset-book = 正统
preset-book-line = 两张百搭，满五人用两副牌
preset-sprint = 冲刺
preset-sprint-line = 十分钟打三局

## Card values and length

values-numbers = 2 到 9
values-pictures = 10 到 K
values-queen = 黑桃 Q
values-ace = A
values-low-ace = 当小牌的 A
values-joker = 百搭
values-joker-as-card = 百搭，按代替的牌计分
length-fixed = 这场要打 { $hands } 局。
length-about = 这场大约要打 { $hands } 局。
length-unsure = 这场可能要打 { $fewest } 到 { $most } 局不等。
length-endless = 每局得分太少，这场可能永远打不到目标分数。
length-with-two-decks = 用两副牌的话，大约要打 { $hands } 局。

## Choosing rules

rule-takes-words = { $words }
rule-takes-numbers = { $least } 到 { $most }
rule-takes-words-and-numbers = { $words }，或 { $least } 到 { $most }
rule-needs-value = { $option } 需要一个值，写法是 { $example }。可选值：{ $takes }。
rule-bad-value = { $option } 不能是 { $value }。可选值：{ $takes }。
rule-value-in-quotes = { $option } 不能是 { $value }。可选值：{ $takes }。发送时请去掉引号（auto 写作 null）。
rule-bad-value-near = { $option } 不能是 { $value }。可选值：{ $takes }。最接近的是 { $nearest }。
rule-bad-seats = 一个房间可以有 { $least } 到 { $most } 个座位。最接近的是 { $nearest } 个。
rule-seats-for-teams = 组队需要 4、6 或 8 个座位，不能是 { $seats } 个。请改成 { $nearest } 个，或者不组队。
rule-stock-too-small =
    { $decks ->
        [helps] 共 { $pack } 张牌，{ $seats } 人每人发 { $each } 张，牌堆就不足 { $stock } 张了。请改成每人 { $fewer } 张，或者用两副牌。
       *[other] 共 { $pack } 张牌，{ $seats } 人每人发 { $each } 张，牌堆就不足 { $stock } 张了。请改成每人 { $fewer } 张。
    }
rule-unknown-option-near = 没有 { $name } 这个选项。你是指 { $nearest } 吗？
rule-unknown-option = 没有 { $name } 这个选项。可选：{ $known }。
rule-unknown-preset-near = 没有 { $name } 这个预设。你是指 { $nearest } 吗？
rule-unknown-preset = 没有 { $name } 这个预设。可选：{ $known }。
terminal-rule-sheet-option = { $help }（{ $takes }；默认 { $default }）
terminal-rule-sheet-value = { $value }：{ $rule }
terminal-rule-sheet-defaults = 默认值
terminal-rule-sheet-others = 其他选项，与 classic 相同。
terminal-rule-sheet-example = 例如：{ $command }

## Illegal moves

refusal-not-a-card = “{ $word }”不是一张牌。请写点数加花色，如 7h、10s、qc。
refusal-game-over = 整场已结束，不能再出牌了。
refusal-hand-over = 本局已结束，不能再出牌了。
refusal-not-your-turn = 还没轮到你。
refusal-already-drew = 这回合你已经摸过或拿过牌了。现在可以组牌、接牌或弃牌。
refusal-draw-first = 回合开始时，要先从牌堆摸牌，或从弃牌堆拿牌。
refusal-take-first = 回合开始时，要先拿牌或过牌。
refusal-play-before-discard = 你从弃牌堆拿了 { $card }，要先把它出到桌上，才能弃牌。
refusal-just-taken = 你刚拿了 { $card }，按本房间的规则不能马上弃回去。
refusal-nothing-to-undo = 没有可撤销的操作：只能撤销本回合的组牌、接牌和拿牌，摸牌和喊“Rummy!”不能撤销。
refusal-too-many-undos = 本回合的 { $most } 次撤销已经用完了。
refusal-too-many-undos-in-hand = 本局的 { $most } 次撤销机会已用完。
refusal-stock-not-empty = 牌堆摸完了才能过牌。请摸牌或拿牌。
refusal-stock-empty = 牌堆摸完了。请从弃牌堆拿牌，或者过牌结束本局。
refusal-take-leaves-no-discard = 不能拿 { $card }：打出它之后，你就没牌可弃了。
refusal-take-needs-new-meld = 不能拿 { $card }：它凑不成新组合，而本房间不允许用它接牌。
refusal-take-needs-own-meld = 不能拿 { $card }：要先有自己的组合，才能用它接牌。
refusal-take-ace-at-wrong-end = 要打出 { $card }，就得把 A 放在顺子里本房间不允许的那一头。
refusal-take-unplayable = 不能拿 { $card }：它凑不成组合，也接不上桌上的牌。
refusal-no-calling = 本房间不喊“Rummy!”。
refusal-call-wrong-time = 现在不能喊“Rummy!”：要在有人弃牌之后、下次摸牌之前喊。
refusal-call-own-discard = 不能喊“Rummy!”：刚才是你自己弃的牌。
refusal-call-barred = 不能喊“Rummy!”：喊错之后，要打过一个回合才能再喊。
refusal-bad-count = 弃牌堆有 { $count } 张牌：最少拿一张，最多全部拿走。
refusal-only-jokers = 组合里至少要有一张不是百搭的牌。
refusal-too-few-cards = 组合至少要三张牌，只有 { $cards } 还不够。
refusal-no-set = { $cards } 不是刻子：刻子是三张或四张点数相同、花色各不相同的牌。
refusal-no-meld = { $cards } 不成组合：刻子要点数相同，顺子要花色相同。
refusal-round-the-corner = { $cards } 不是顺子：A 要么当小牌（A-2-3），要么当大牌（Q-K-A），不能夹在中间。
refusal-ace-at-wrong-end =
    { $end ->
        [low] 本房间的 A 只能当小牌：可以 A-2-3，不能 Q-K-A。
       *[high] 本房间的 A 只能当大牌：可以 Q-K-A，不能 A-2-3。
    }
refusal-no-run = { $cards } 不是顺子：顺子的点数要连续，不能断开，也不能重复。
refusal-meld-complete =
    { $kind ->
        [set] 不能把 { $cards } 接到 { $meld_cards } 上：这个刻子已经满了。
       *[run] 不能把 { $cards } 接到 { $meld_cards } 上：这个顺子已经满了。
    }
refusal-not-in-set = 不能把 { $cards } 接到 { $meld_cards } 上：刻子只能接点数相同的牌，每种花色一张。
refusal-not-in-run = 不能把 { $cards } 接到 { $meld_cards } 上：顺子只能在两头接同花色的牌，不能断开，A 也不能夹在中间。
refusal-ambiguous = { $cards } 有不止一种出法，请选一种。
refusal-no-swapping = 本房间不能换百搭。
refusal-play-before-swap = 你从弃牌堆拿了 { $card }，要先把它出到桌上，才能换百搭。
refusal-meld-first = 要先有自己的组合，才能接上 { $cards }。
refusal-keep-a-discard = 打出 { $cards } 你就没有手牌了，而本房间规定最后一张必须弃掉。
refusal-new-meld-only = 你拿的 { $card } 必须放进新的组合。
refusal-strands-card = 如果打出 { $cards }，你从弃牌堆拿的 { $card } 就没法出了，而它必须在本回合打出。
refusal-fits-nothing = 桌上没有能接 { $cards } 的组合。
refusal-no-joker-on-table = 桌上没有代替 { $card } 的百搭。
refusal-no-joker-in-meld = 这个组合里没有代替 { $card } 的百搭。
refusal-no-such-meld =
    { $count ->
        [0] 没有这个组合：桌上还一个都没有。
       *[other] 没有这个组合：桌上共有 { $count } 个。
    }
refusal-not-held = 你手里没有 { $card }。
refusal-named-too-often = 你手里没有那么多张 { $card }。

## Unreadable requests

refusal-not-a-code = 这不是房间号。房间号由 { $length } 位字母和数字组成，不含 0、O、1、I、L、B、G、S、U、Z。
refusal-deal-link-for-page = 这是一副练习牌的链接，不是房间。请在浏览器里打开。
refusal-binary-frame = 请用文本帧发送 JSON，不要用二进制帧。
refusal-nested-too-deeply = 这条消息嵌套太深。
refusal-malformed = 消息格式有误：{ $detail }
refusal-name-length = 名字须为 1 到 { $most } 个字符，现在有 { $length } 个。
refusal-name-controls = 名字里不能有控制字符或换行。
refusal-name-accents = 名字里不能有这么多附加符号和连写符号。
refusal-name-invisible = 名字里至少要有一个看得见的字符。
refusal-chat-length = 聊天消息须为 1 到 { $most } 个字符，现在有 { $length } 个。
refusal-chat-controls = 聊天消息里不能有控制字符或换行。

## A room's refusals

refusal-muted = 你已被房主禁言。
refusal-player-gone = 这位玩家已经不在房间里了。
refusal-watching-until-seated = 入座之前，你只能观战。
refusal-players-only = 你没有座位，只有入座的玩家才能这样做。
refusal-pause-overruled = 其他人刚结束了一次长时间的暂停。这个回合过后你才能再暂停。
refusal-already-a-bot = { $name } 已经是机器人了。
refusal-watchers-full = 已经有 { $count } 人在观战了。
refusal-bad-token = 这个令牌在这里没有座位。请重新加入，申请一个。
refusal-full-and-started = 对局已经开始。你可以观战，也可以申请机器人的座位或自己原来的座位。
refusal-seats-taken = 座位已满。你可以观战，也可以申请机器人的座位或自己原来的座位。
refusal-remove-host = 房主可以自己退出，但不能被移出。
refusal-only-standing-in = 你是代理房主，只能做让对局继续下去的操作。
refusal-host-away = 只有房主能这样做，但房主离线了。
refusal-cant-host = { $name } 不能当房主。机器人、已离开的人和借用座位的人都不行。
refusal-host-is-here = 房主就在这里，可以直接移交。
refusal-takeover-asked = { $name } 已经申请接任了。
refusal-takeover-too-soon = 每天只能申请一次。
refusal-unknown-to-host = 在房主离开满 { $days } 天之前，只有房主上次来时就已在场的人才能申请。
refusal-stand-in-only = 只有代理房主能这样做。
refusal-host-only = 只有房主能这样做。
refusal-named-host-only = 只有房主 { $host } 能这样做。
refusal-away-timer-off = away_seconds 须为 { $least } 到 { $most }，而且不能关闭，否则对局会一直等下去。
refusal-seat-occupied = { $name } 坐在这个座位上。
refusal-game-still-on = 对局还在进行。请先打完，或者提前结束。
refusal-too-many-people = 一个房间最多 { $most } 人。请让房主先移出一位。
refusal-sit-out-in-game = 两场之间才能这样做。现在要走的话请退出，机器人会替你打。
refusal-sit-out-people-only = 只有真人能休息。机器人可以移出。
refusal-no-seat-to-take = 座位已满。得先有人休息，或者请房主加座位。
refusal-nobody-seated = 还没有人入座。对局至少需要一位真人。
refusal-no-place-here = 你还不是这个房间的成员，请先加入。
refusal-slow-calls = 慢速模式不能喊“Rummy!”，因为那需要大家同时在线。
refusal-no-hurry = 慢速模式不催人。等满 { $days } 天后，任何玩家都可以让机器人代打这个回合。
refusal-too-many-seated = 已有 { $count } 人入座，请先移出一位。
refusal-already-started = 对局已经开始了。
refusal-no-such-seat = 没有这个座位：房间里共有 { $count } 个。
refusal-stale-call = 局面已经变了，你喊晚了。
refusal-stale-move = 局面已经变了，再看一看吧。
refusal-whose-turn = 现在轮到 { $name }。
refusal-paused-by-host = 房主暂停了对局。
refusal-paused-to-gather = 对局已暂停，等大家都回来。
refusal-never-dealt = 那场对局没有给你发过牌。
refusal-deal-link-ended = 这条链接没有对应的牌局，可能抄错了或已过期。请再要一条新的。
refusal-deal-link-damaged = 这条牌局链接不完整。请再要一次，并整条复制。
refusal-no-such-position = 这一局不能从那里重打。
refusal-practice-is-private = 这是别人的个人练习，不能加入或旁观。
refusal-not-in-practice = 练习中不能这样做。
refusal-no-seat-in-game = 那场对局没有 { $seat } 号座位。
refusal-hints-off = 房主关闭了提示。
refusal-hint-out-of-turn = 轮到你时才能看提示。
refusal-too-many-claims = 等房主答复的人已经太多了。
refusal-claim-closed = 这个座位申请已经失效。
refusal-promise-is-hosts = 这个座位已经留给别人了，只有房主能收回。
refusal-room-locked = 房主锁定了房间。
refusal-turned-away-today = 房主已拒绝你加入这个房间。一天后可以再申请。
refusal-asked-too-often = 今天从这里发出的申请太多了。请明天再试，或请房主解锁房间。
refusal-too-many-loans = 借出的座位太多了，请等房主回来。
refusal-claim-hosts-seat = 房主的座位只能用房主的名字申请。
refusal-claim-free-seat = 这个座位没有人。如果空着，直接加入就好。
refusal-nothing-to-claim = 没有机器人在座，也没有名叫 { $name } 的离线玩家。
refusal-which-namesake = 离线的 { $name } 不止一位，请指明座位。
refusal-still-connected = { $name } 仍然在线。断线最多要一分钟才会被发现。你也可以选别的座位。
refusal-seat-promised = { $owner } 的座位已经留给 { $name } 了。

## Seats that change hands

waiting-allowed =
    { $when ->
        [rematch] 申请已通过，下一场起你坐 { $owner } 的座位。
       *[deal] 申请已通过，下一局起你坐 { $owner } 的座位。
    }
waiting-nobody-here = 能把 { $owner } 的座位给你的人都不在。谁先来就会先问谁。
waiting-host-away = 房主离线了。一分钟内会请另一位玩家决定是否把 { $owner } 的座位给你。
waiting-asked = 已向 { $host } 申请 { $owner } 的座位。
waiting-knocked = 已向房主申请加入。
waiting-others-asked = 房主一直没来，已向其他玩家申请 { $owner } 的座位。
waiting-for-hosts-seat = 这是房主的座位，现在没人能把它给你。如果申请后 { $days } 天内 { $host } 没有来，其他玩家可以把它借给你。用 { $host } 的设备或恢复链接可以立即进入。
waiting-for-lone-hosts-seat = 这是房主的座位，也没有其他玩家能把它借出。只有 { $host } 的设备或恢复链接才能进入。
notice-will-move =
    { $when ->
        [rematch] { $owner } 的座位将在下一场转到新设备上。
       *[deal] { $owner } 的座位将在下一局转到新设备上。
    }
notice-will-borrow =
    { $when ->
        [rematch] 下一场起，{ $name } 借用 { $owner } 的座位。
       *[deal] 下一局起，{ $name } 借用 { $owner } 的座位。
    }
notice-will-borrow-own =
    { $when ->
        [rematch] 下一场起，自称是 { $name } 的玩家借用这个座位。
       *[deal] 下一局起，自称是 { $name } 的玩家借用这个座位。
    }
notice-will-take =
    { $when ->
        [rematch] { $name } 将在下一场接手 { $owner } 的座位。
       *[deal] { $name } 将在下一局接手 { $owner } 的座位。
    }
notice-returned = { $owner } 拿回了自己的座位。
notice-reclaimed = { $owner } 的座位已转到新设备上。
notice-lent = { $name } 借用了 { $owner } 的座位，直到原主回来。
notice-given = { $name } 接手了 { $owner } 的座位。
notice-replaced-by-bot = { $name } 已不在房间里，座位由机器人 { $bot } 接手。
notice-can-only-lend = 你只能把座位借出去，直到原主回来。
notice-borrowed-from = 借用 { $owner } 的座位
notice-recovery-link-ended = 你的恢复链接已失效，因为一台可能持有它的设备已退出登录。
notice-removed = { $name } 已不在房间里。
notice-renamed = { $old } 改名为 { $name }。
notice-stand-in = 房主离线期间，由 { $name } 代为主持对局。
notice-host-again = { $name } 重新成为房主。
notice-new-host = { $name } 现在是房主。
announcement-bot-moved = 机器人替你出过牌。
announcement-weaker-bot =
    { $against ->
        [people] 服务器没能算出机器人的一步，改由较弱的机器人代走。
       *[other] 服务器没能算出机器人的一步，改由较弱的机器人代走。本场按对战{ $level }机器人计。
    }
announcement-restored = 服务器已从备份恢复，回到了 { $back_at } 的状态。此后的内容都已丢失。
announcement-takeover = { $name } 申请接任房主。如果 { $host } 一直不回来，将于 { $due_at } 生效。
announcement-takeover-ended = 之前有玩家申请接任房主。房主已回来，仍是房主。
announcement-host-replaced = 你离开太久，另一位玩家已于 { $replaced_at } 接任房主。
announcement-now-host = 房主没有回来，现在由你担任房主。
announcement-host-appointed = 服务器管理员已让 { $name } 担任房主。
announcement-let-back-in = 服务器管理员已于 { $back_at } 让 { $name } 在新设备上重新登录。
result-changed-hands = { $holder } 在 { $name } 的座位上打完了这一场。成绩算给 { $name }（{ $total } 局中拿牌 { $hands } 局）。
result-shared-seat = { $name } 的座位曾由别人坐过。成绩算给 { $name }（{ $total } 局中拿牌 { $hands } 局）。

## Goodbyes

goodbye-room-locked = 房主锁定了房间。
goodbye-left = 你已退出，座位由机器人接手。
goodbye-seat-returned = 你的座位已还给 { $owner }。
goodbye-unseated = 你在这个房间已经没有座位了。
goodbye-table-deleted = 服务器管理员已删除这个房间。
goodbye-signed-out = 这台设备已退出登录。
goodbye-claim-refused = 你的座位申请没有通过。
goodbye-knock-refused = 你的加入申请没有通过。
goodbye-claim-moved = 你的入座申请现在已转到你的另一台设备上。
goodbye-owner-back = { $owner } 回来了，座位不再让出。
goodbye-promise-withdrawn = 这个座位不再为你保留。

## Push notices

push-title = Rummy 500：{ $table }
push-turn = { $name }，轮到你了。
push-reminder = { $name }，大家还在等你。再过 { $hours } 小时，机器人就会代打这个回合。
push-claim = { $name }，有人在申请座位。
push-come = { $name }，有人在申请你的座位。打开房间即可保留。
push-takeover = { $name }，有玩家申请接任房主。如果房主不回来，{ $days } 天后生效。
push-now-host = { $name }，你现在是房主了。
push-rematch = { $name }，大家在等你再开一场。
push-go-on = { $name }，对局已暂停，等你继续。
push-start = { $name }，大家在等你发牌。
push-game-over = { $name }，对局结束了，来看看结果吧。
listed-start = 等你发牌
listed-go-on = 已暂停，等你继续
listed-paused = 房主已暂停
listed-rematch = 等你再开一场
listed-answer = 有人在申请座位
listed-come = 有人在申请你的座位：打开即可保留
listed-takeover = 有人申请接任房主
listed-asked = 你已申请座位
listed-allowed = 你的入座申请已获准

## People and devices

refusal-no-such-person = 这台设备没有以这位玩家的身份登录。
refusal-name-on-device = 和你共用设备的人里已经有人叫 { $name } 了。请换一个名字。
refusal-no-such-face = 没有这个头像。请从这些里面选一个：{ $faces }。
refusal-no-device-key = 这台设备没有密钥。如果用的是浏览器，请允许本站的 Cookie，再刷新页面。
refusal-key-ended = 这台设备曾被退出登录，需要新的密钥。请刷新页面或升级终端客户端，然后再用一次链接。
refusal-bad-link = 这个链接已用过、已过期、已被替换，或因某台设备退出登录而失效。请使用更新的链接。如果没有，也没有已登录的设备，请让服务器管理员帮你重新登录。
refusal-link-not-needed = 这台设备已经以 { $name } 的身份登录，不再需要这个链接了。
refusal-not-a-link = 添加设备的链接不完整。请整条复制，包括 # 后面的部分。
refusal-bad-owner-link = 这个管理员链接已被使用或替换，或已超过 { $minutes } 分钟。要获取新链接，请在服务器所在的机器上运行：{ "rummy owner" }
refusal-not-owner = 只有服务器管理员才能这样做。
refusal-merge-owner = { $name } 是这台服务器的管理员，所以不能把对局转给别人。
refusal-person-gone = 这台服务器上已经没有这个人了。
refusal-not-known = 这是私人服务器。请让在这里玩的人邀请你加入一个房间，之后你就可以自己开房间了。
link-is-way-back = 这个链接来自服务器管理员。它会让 { $name } 退出其他所有设备，并通知其所在的房间。正在进行的一局会由机器人打完。
link-shared-device = 这台设备与 { $names } 共用。拿到它的人都能删除任何房间，用你自己的手机更安全。
problem-backup-failed = 上一次备份失败了：{ $why }
problem-no-backups = 目前没有任何备份。请用 { $flag } 为服务器指定一个文件夹。
problem-nearly-full = 存储空间快满了，现在谁都不能开房间。请腾出空间，或删除一些房间。
problem-workers = 机器人反复出错，所以提示和较强的机器人都变弱了。机器的内存可能不够。
problem-no-trusted-proxy = 所有玩家都在共用一个地址的限额。请用 { $flag } 把你的代理或隧道告诉服务器。
refusal-too-many-devices = 你已经有 { $most } 台设备了，请先让一台退出登录。
refusal-too-many-users = 这台设备已有 { $most } 人在用，得先有一位退出登录。
refusal-settings-too-big = 你的设置最多只能占 { $kibibytes } KiB。
refusal-merge-has-devices = { $name } 还有别的设备，无法合并。请先让那些设备退出登录。
server-unreadable-person = 你在这台服务器上的资料已损坏，或需要更新版本的服务器。资料仍然保留着。

## Figures

figures-from = 起始
figures-games = 场数
figures-wins = 胜场
figures-mean-hand = 局均分
figures-lost = 局均损失
figures-people = 真人
figures-hands =
    { $count ->
        [1] 你只打了一局，得分 { $best }。
       *[other] 你打了 { $count } 局，平均 { $mean } 分，最高 { $best } 分。
    }
figures-reviews =
    { $count ->
        [0] 复盘一局，就能看到你因失误损失了多少分。
        [1] 你复盘过的那一局，因失误损失了 { $lost } 分。
       *[other] 你复盘过的 { $count } 局，平均每局因失误损失 { $lost } 分。
    }
figures-what-counts = 打到结束、且至少一半由你亲自打的对局才计入。对手全是机器人时，按这场出现过的最低难度统计。
page-figures = 你的战绩
terminal-column-reviewed = 复盘局数
terminal-no-figures = 还没有计入的对局。战绩由服务器保存，所以 { "rummy play" } 不计入。想和机器人打一场计入战绩的：{ "rummy create --start-at 1" }

## The ladder

level-name =
    { $level ->
        [easy] 简单
        [casual] 休闲
        [normal] 普通
        [sharp] 机敏
        [strong] 强劲
        [expert] 高手
       *[other] { $level }
    }
level-line =
    { $level ->
        [easy] 只看弃牌堆最上面几张，也不管你手里有什么。
        [casual] 挖弃牌堆挖得不深，也记不住你拿过什么。
        [normal] 看遍整个弃牌堆，记得你拿过什么，能出的牌都出。
        [sharp] 会弃牌作饵再挖回来，偶尔也会留牌不出。
        [strong] 会在弃牌堆里埋牌，还会留着牌组等更大的收获。
       *[expert] 会埋牌、留牌组，每一步都先把各种选择推演一遍。
    }
ladder-record = { $games } 场 { $wins } 胜
ladder-beaten = 已战胜
ladder-next = 下一位
page-ladder = 天梯
page-ladder-next = 下一位：{ $name }
page-ladder-play = 挑战 { $name }
page-ladder-count = 已胜 { $beaten }/{ $levels }
ladder-won = 你战胜了{ $level }难度！
ladder-top = 这已是天梯之巅。
page-level-bot = { $level }机器人
terminal-level-line = { $names }（{ $level }）：{ $line }
terminal-type-climb = 输入 { "climb" } 挑战 { $level } 难度。
terminal-nothing-to-climb = 请先在最高难度以下，赢一场只有机器人对手的对局。
terminal-play-next = 在这里挑战下一难度：{ $command }

## Hints

coach-sentences = { $first }{ $rest }
hint-quick = 这只是粗略的提示。
hint-draw = 从牌堆摸牌。
hint-pass = 过牌，这一局就此结束。
hint-take =
    { $count ->
        [1] 拿走 { $card }。
       *[other] 一直拿到 { $card }。
    }
hint-meld = 用 { $cards } 组牌：得 { $points } 分。
hint-lay-off = 把 { $cards } 接到 { $meld_cards } 上：得 { $points } 分。
hint-swap = 用你的 { $card } 换百搭，它能代替任何一张牌。
hint-and-go-out = 这样你就出完牌了。
hint-gives-up = 这样就放弃了挖 { $card }。
hint-discard-last = 弃掉 { $card }：这是最后一张，弃掉就出完牌了。
hint-discard = 弃掉 { $card }。
hint-keep = 留着 { $card }。
hint-discard-loner = 弃掉 { $card }：它和你的手牌都搭不上。
hint-discard-loner-but-for-joker = 弃掉 { $card }：它只能配你的百搭，而百搭配哪张都行。
hint-discard-twin = 弃掉一张 { $card }：你有两张，而它们不能放进同一个组合。
hint-discard-from-last-meld = 弃掉 { $card }：你的三张牌能成组合，但打出后就没牌可弃了。
hint-discard-from-pair =
    { $count ->
        [0] 弃掉 { $card }：它和你的 { $cards } 搭得上，但没露面的牌里，没有一张能帮它们凑成组合。
        [1] 弃掉 { $card }：它和你的 { $cards } 搭得上，但没露面的牌里，只有一张能帮它们凑成组合。
       *[other] 弃掉 { $card }：它和你的 { $cards } 搭得上，但要等到 { $count } 张没露面的牌中的一张，才能凑成组合。
    }
hint-discard-despite-pair = 弃掉 { $card }，虽然它和你的 { $cards } 搭得上。
hint-plant = 埋下 { $card }：先弃掉它，以后连同压在上面的牌一起挖回来。
hint-holding-too = 这期间先留着 { $plays }。
hint-hold = 弃掉 { $card }，先留着 { $plays }。
hint-stay-in = 你现在就能出完牌，但先别急：弃掉 { $card }，留着 { $plays }。
hint-then = 接下来：{ $steps }。
step-swap = 换百搭
step-put-those-down = 打出能得分的牌
step-put-down = 打出 { $plays }
step-put-many-down = 打出 { $count } 张牌
step-hold-back = 留着 { $plays }
step-discard = 弃掉 { $card }
step-plant = 埋下 { $card }
step-go-out = 出完牌
coach-meld = { $cards }
coach-melds = { $count } 个组合
coach-lay-off = { $cards }（接牌）
odds-about = 约为 { $times }/{ $out_of }
odds-hardly-ever = 不到 1/20
odds-nearly-always = 超过 19/20
cause-makes = 拿了就能打出 { $plays }，得 { $points } 分。
cause-spare = 同时会带上 { $count } 张散牌，有扣 { $points } 分的风险。
cause-anyones = { $card } 留在那里，谁都能拿走。
cause-joker = 百搭能代替任何一张牌。
cause-pairs = { $card } 值得要：配上你的 { $cards }，有 { $count } 张没露面的牌能帮它凑成组合。
cause-pile-no-use = 弃牌堆里没有现在就能得分的牌。
cause-card-no-use = { $card } 现在得不了分。
cause-good-draws = 你看不到的 { $unseen } 张牌里，有 { $count } 张摸到就能得分。
cause-can-wait = { $card } 不急着拿，等弃牌堆再多些。
cause-take-would-make =
    { $count ->
        [1] 拿走 { $card } 能打出 { $plays }，得 { $points } 分。
       *[other] 一直拿到 { $card } 能打出 { $plays }，得 { $points } 分。
    }
cause-but-spare = 但会带上 { $count } 张散牌，有扣 { $points } 分的风险。
cause-dig = 下回合你可以挖到 { $card }，打出 { $plays }，得 { $points } 分。
cause-still-there = 到时它还在的概率{ $odds }。
cause-feeds = 出 { $cards } 会给 { $name } 喂牌，对方就能打出 { $plays }，得 { $points } 分。
cause-seen-taken = 你见过 { $name } 拿走 { $cards }。
cause-opens = 要是出到桌上，别人就能接上 { $cards }。
cause-plant-later = 组合留在手里，以后可以埋牌，把弃牌堆赢过来。
cause-plant-wins = 埋下的牌会连同压在上面的牌一起回来。
cause-scores-more = 这样马上能多得 { $points } 分。
cause-goes-out = 这样本局就结束了，别人手里的牌都要扣分。
cause-behind = 出完牌可能让整场结束，而 { $name } 还领先：对方 { $theirs } 分（还没扣手牌），你 { $yours } 分。
cause-pairs-left =
    { $count ->
        [0] 别人已经没有哪两张牌能和它凑成组合。
       *[other] 别人还可能有 { $count } 种搭配能和它凑成组合。
    }
cause-taken = 在你下回合之前，它被人拿走的概率{ $odds }。
cause-none-safer = 但弃别的牌也安全不了多少。
cause-worth = 只要它还在手里，就有扣 { $points } 分的风险。
cause-safer = 弃 { $card } 比弃 { $other_card } 安全：前者被拿走的概率{ $odds }，后者{ $other_odds }。
cause-fewer-pairs = 能和前者凑成组合的搭配更少：{ $count } 种对 { $other_count } 种。
cause-someone-goes-out = 在你下回合之前，有人出完牌的概率{ $odds }。
cause-hand-ends = 牌堆快摸完了，本局在你下回合之前结束的概率{ $odds }。
cause-caught = 那样你的手牌要扣 { $points } 分。
cause-caught-with = 那样 { $cards } 要扣 { $points } 分。

## Lessons

lesson-comparison = 第 { $turn } 回合：“{ $better }”比“{ $worse }”多赚约 { $points } 分。
doing-draw = 摸牌
doing-pass = 过牌
doing-take =
    { $count ->
        [1] 拿走 { $card }
       *[other] 一直拿到 { $card }
    }
doing-put-down = 打出 { $plays }
doing-hold-back = 留着 { $plays }
doing-put-that-down = 打出去
doing-hold-that-back = 先留着
doing-make = 凑成 { $cards }
doing-discard = 弃掉 { $card }
doing-plant = 埋下 { $card }
doing-go-out = 出完牌
doing-stay-in = 接着打
luck-held = 第 { $turn } 回合：留着 { $cards } 并没有错。
luck-nothing-to-play = 第 { $turn } 回合：能出的牌你都出了。
luck-caught = 这次偏偏碰上了，你被扣了 { $points } 分。
luck-plant-lost = 第 { $turn } 回合：埋下 { $card } 并没有错。被人抢先的概率{ $odds }，这次偏偏碰上了。
lesson-title =
    { $kind ->
        [pile] 弃牌堆里有分可拿
        [wait] 弃牌堆可以再等等
        [spare] 散牌太多
        [draw] 摸牌更划算
        [keep] 这张牌值得留
        [fed] 当心给别人喂牌
        [plant] 埋牌的好机会
        [dig] 可以为挖牌做准备
        [hold] 值得先留着
        [put_down] 出到桌上才算分
        [go_out] 本可以出完牌
        [stay_in] 出完牌太早了
        [safer] 有更安全的弃牌
        [dear] 大牌要及时弃掉
        [praise] 你的最佳一步
        [luck] 运气不好，不是失误
       *[other] 有更好的打法
    }
terminal-lesson-none = 第 { $hand } 局：没发现明显更好的打法。
terminal-lesson-heading = 第 { $hand } 局，按你当时能知道的信息来看：
terminal-lesson-hand-label = 手牌
terminal-lesson-pile-label = 弃牌堆
terminal-lesson-table-label = 桌上
terminal-lesson-pile-empty = 空
terminal-lesson-for-player = { $name } 的复盘：
terminal-lesson-working = 正在推演第 { $hand } 局……

## Saved games

terminal-record-plot-hands = { $hands } 局
terminal-record-plot-successor = { $earlier }，后换 { $later }
terminal-record-player-total = { $name } { $total }
terminal-record-verified = 验证通过：共 { $hands } 局、{ $moves } 步，发牌和得分全部吻合。
terminal-record-without-proofs = 其中有些发牌不带证明（竞技场的就是这样），对它们只验证了洗的是不是正确的那些牌。
terminal-record-totals = 总分：{ $totals }。
terminal-record-too-few-hands = 这份记录共有 { $hands } 局。
terminal-record-no-such-player = 这场对局里没有 { $name }。玩家有：{ $players }。
terminal-record-unreadable = 无法读取 { $path }：{ $detail }。
terminal-record-refused = 无法使用 { $path }。{ $why }
record-too-big = 文件超过 { $mebibytes } MiB，对局记录不会这么大。
record-wrong-format = 这不是对局记录：它的“format”不是“{ $format }”。
record-wrong-version = 它的“version”不在 1 到 { $version } 之间，可能需要更新版本的 rummy。
record-version-too-low = 它的“version”是 { $claimed }，但它的规则需要版本 { $version }。
record-rules-dropped = 它的规则缺少版本 { $version } 的选项，应该是旧版 rummy 保存的。请用新版或在网页上重新保存。
record-cut-short = 文件在第 { $line } 行第 { $column } 列处中断或损坏。
record-unreadable-byte = 文件在第 { $byte } 字节处中断或损坏。
record-other-file = 这不是对局记录。对局记录以 .json 结尾，是从房间里保存的。
record-too-slow = 从头推演耗时太长，真实的对局不会这样。
record-nested-too-deeply = 文件嵌套太深，不可能是对局记录。
record-damaged = 文件已损坏：{ $detail }
record-wrong-hand-count = 其中有 { $hands } 局，但 hand_count 是 { $claimed }。
record-bad-rules = 规则有误：{ $why }
record-dealt-after-end = 第 { $hand } 局的发牌：此时对局已经结束。
record-wrong-secret = 第 { $hand } 局的发牌：秘密值与其承诺值不符。
record-wrong-deck = 第 { $hand } 局的发牌：牌序与秘密值和随机数生成的不一致。
record-proof-missing = 第 { $hand } 局的发牌：缺少证明。
record-not-a-shuffle = 第 { $hand } 局的发牌：初始或重洗的牌序不是由整副牌洗出来的。
record-stopped-after-end = 第 { $hand } 局的结束：记录说对局被中止，但其实已分出胜负。
record-wrong-hand-number = 第 { $hand } 局的编号：记录写的是 { $claimed }。
record-wrong-players = 第 { $hand } 局的玩家及其随机数：这场对局有 { $seats } 个座位。
record-wrong-dealer = 第 { $hand } 局的发牌：应由 { $seat } 号座位发牌。
record-no-such-seat = 第 { $hand } 局第 { $move } 步：没有 { $seat } 号座位。
record-illegal-move = 第 { $hand } 局第 { $move } 步，{ $seat } 号座位：{ $why }
record-hand-unfinished = 第 { $hand } 局第 { $move } 步之后：这一局还没结束。
record-wrong-tallies = 第 { $hand } 局的得分：tallies 有误。
record-wrong-score = 第 { $hand } 局的得分：{ $field } 有误，按每一步算应为 { $right }。

## The arena

arena-playing = 对战中
arena-faults = 有 { $games } 场出了故障。第一个：{ $fault }
arena-folder-not-empty = { $folder } 不是空的。请指定新文件夹或空文件夹。
arena-cannot-save = 无法把对局保存到 { $folder }：{ $error }。
arena-saved = 对局记录保存在 { $folder }。
arena-bot = 机器人
arena-wins = 胜场
arena-share = 胜率
arena-interval = 95% 区间
arena-margin = 分差
arena-thinking =
    思考用时，毫秒：
    平均、p99、最长
arena-range = { $low } 到 { $high }
arena-summary = 共 { $games } 场、{ $hands } 局，{ $faults } 次故障。

## The server

server-not-started = 对局还没开始。
server-too-many-changes = 你改动房间的次数太多了，这场结束后才能再改。
server-no-such-room = 找不到这个房间。请核对房间号；长期不用的房间也会过期。
server-unreadable-room = 这个房间保存的对局已损坏，或需要更新版本的服务器。数据仍然保留着。
server-no-hand-finished = 还没有打完任何一局。
server-no-hand-of-game = 第 { $game } 场还没有打完任何一局。
server-hand-unfinished = 第 { $hand } 局还没打完。
server-store-away = 服务器暂时连不上存储，请重新发送。
server-not-in-room = 请先创建、加入、返回房间，或进入观战。
server-already-seated = 这个连接已经有座位了。要第二个座位，请另开一个连接。
server-full = 服务器已满，请稍后再试。
server-nearly-full = 服务器空间快用完了，剩下的要留给进行中的对局。
server-busy = 服务器正忙，暂时无法复盘。请稍后再试。
server-too-many-watchers = 你的网络地址已有 { $count } 人在观战。
server-too-many-claims = 你的网络地址已有太多人在申请这个座位。

## Web Push

push-unknown-service = 本服务器不支持这个浏览器所用的通知服务。请试试 Chrome、Edge、Firefox 或 Safari。
push-bad-keys = 这个浏览器的通知密钥已损坏。请关闭通知再重新打开。

## Replays and uploads

server-too-busy-to-replay = 服务器正忙，暂时无法回放。请稍后再试。
server-too-many-uploads = 服务器上打开的对局记录太多了，请过一分钟再试。
server-uploaded-too-much = 你的网络地址上传的对局记录太多了，请 { $seconds } 秒后再试。
server-looked-back-too-much = 你的网络地址查看了太多以往的牌局，请 { $seconds } 秒后再试。
server-upload-too-big = 文件超过 { $mebibytes } MiB，这里打不开。如果是很长的对局，可以在终端里用 { "rummy replay" } 打开。
server-upload-refused = 这个文件打不开。{ $why }
server-upload-overruns = 这一段超出了事先声明的文件大小。
server-no-upload = 服务器缺少这个文件前面的部分，请从头重新发送。

## Rate limits

server-too-many-frames = 发来的帧实在太多，连接已断开。
server-too-many-messages = 消息太多了，请 { $seconds } 秒后再试。
server-too-many-rooms = 你的网络地址新建的房间太多了，请 { $seconds } 秒后再试。
server-too-many-practices = 你的网络地址新建的练习太多了，请 { $seconds } 秒后再试。
server-too-many-guesses = 你的网络地址输错房间号的次数太多了，请 { $seconds } 秒后再试。
server-too-many-connections = 这个座位的连接太多了，请 { $seconds } 秒后再试。
server-short-of-room = 服务器空间紧张，而你已经用了不少。请 { $seconds } 秒后再试。
server-you-stored-too-much = 你在服务器上存的内容太多了，请 { $seconds } 秒后再试。
server-address-stored-too-much = 你的网络地址在服务器上存的内容太多了，请 { $seconds } 秒后再试。

## The terminal

terminal-unnamed-host = 房主
terminal-unnamed-seat = { $seat } 号座位

## Terminal: the table

terminal-title-room = 房间 { $code }
terminal-title-hand = 第 { $hand } 局
terminal-title-hand-of = 第 { $hand }/{ $hands } 局
terminal-title-tie-break = 第 { $hand } 局，加赛
terminal-title-hands = 共 { $hands } 局
terminal-title-lobby = 等候区
terminal-title-target = 目标 { $target }
terminal-title-locked = 已锁定
terminal-free-seat = 空位
terminal-note-you = 你
terminal-note-stand-in = 代理房主
terminal-note-host = 房主
terminal-note-team = { $team } 队
terminal-note-bot = { $level } 机器人
terminal-note-left = 已退出
terminal-note-away = 离线
terminal-note-covered = 托管中
terminal-note-wins = { $count } 胜
terminal-note-barred = 不能喊
terminal-column-cards = 张数
terminal-column-on-table = 桌上
terminal-column-total = 总分
terminal-row-melds = 组合
terminal-row-stock = 牌堆
terminal-stock-size = { $count } 张
terminal-pile-top = ←顶牌
terminal-row-pile = 弃牌堆
terminal-pile-empty = 空
terminal-row-hand = 手牌

## Terminal: what to type

terminal-their-turn = 现在轮到 { $name }。
terminal-type-start = 人到齐后输入 { "start" }。空位由机器人补上。
terminal-awaiting-start = 等待 { $name } 开始对局。
terminal-type-help-lobby = 要设置座位、机器人和房间规则，请输入 { "help lobby" }。
terminal-game-over = 对局结束。
terminal-game-over-no-winner = 对局结束，没有赢家。
terminal-type-rematch = 输入 { "rematch" } 再来一场，{ "save" } 保存记录，或 { "quit" } 关闭。
terminal-host-can-rematch = { $name } 可以发起下一场。
terminal-type-save = 输入 { "save" } 保存记录，或 { "quit" } 关闭。
terminal-paused-type-go = 房主已暂停。输入 { "go" } 继续。
terminal-paused = 房主已暂停。
terminal-everyone-back = 大家都回来了。
terminal-gathering-type-go = 已暂停：等待 { $names } 回来。不等的话，输入 { "go" } 继续。
terminal-gathering = 已暂停：等待 { $names } 回来。
terminal-press-enter = 按回车进入下一局，或输入 { "review" } 复盘本局。
terminal-awaiting-ready-type-deal = 等待 { $names } 准备。输入 { "deal" } 立即发牌。
terminal-awaiting-ready = 等待 { $names } 准备。
terminal-may-call = 弃牌堆里的牌若不靠你的手牌就能出，输入 { "r" } 喊“Rummy!”。
terminal-stalling = 再没人摸牌或出牌，本局将在 { $count } 个回合后结束。
terminal-type-back = 有别人在线时，机器人会替你打。输入 { "back" } 取消托管。
terminal-your-turn = 轮到你了：
terminal-you-can = 你可以：{ $commands }
terminal-do-draw = 从牌堆摸牌。
terminal-do-pass = 输入 { "pass" } 结束本局。
terminal-do-draw-or-take = 从牌堆摸牌，或拿带 [方括号] 的牌（如 { $example }）。
terminal-do-pass-or-take = 输入 { "pass" } 结束本局，或拿带 [方括号] 的牌（如 { $example }）。
terminal-do-play = 把你拿的 { $card } 出到桌上。
terminal-do-discard = 弃牌结束回合（{ "d" } 加一张牌，如 { $example }）。

## Terminal: clocks and claims

terminal-turn-countdown = 本回合还剩 { $seconds } 秒。
terminal-cover-countdown-type-extend = { $seconds } 秒后机器人为 { $name } 托管。输入 { "extend" } 多等一会儿，或 { "cover" } 立即托管。
terminal-cover-countdown = { $seconds } 秒后机器人为 { $name } 托管。
terminal-seat-promised =
    { $when ->
        [rematch] { $seat } 号座位（{ $holder }）下一场起归 { $name }。
       *[deal] { $seat } 号座位（{ $holder }）下一局起归 { $name }。
    }
terminal-seat-only-lent = 因为不是房主同意的，这个座位只是借用。
terminal-seat-yours-soon =
    { $when ->
        [rematch] { $seat } 号座位下一场起归你。在那之前请先观战。
       *[deal] { $seat } 号座位下一局起归你。在那之前请先观战。
    }
terminal-claim-by-namesake = 一位名叫 { $name } 的玩家申请 { $holder } 的座位。
terminal-claim = { $name } 申请 { $holder } 的座位。
terminal-knock = { $name } 申请加入。
terminal-own-claim = 你已申请 { $holder } 的座位。要撤回，请输入 { "sit out" }。
terminal-type-takeover-off = 要撤回，请输入 { "takeover off" }。
terminal-claim-unanswered = { $name } 还没有答复。
terminal-type-allow-name = 输入 { "allow" } { $name } 同意，或 { "deny" } { $name } 拒绝。
terminal-type-allow = 输入 { "allow" } 同意，或 { "deny" } 拒绝。
terminal-overdue-move = { $name } 很久没动了。输入 { $command } 让机器人托管。
terminal-overdue-start = { $name } 还没开始对局。输入 { "start" } 直接发牌。
terminal-overdue-pause = { $name } 已经暂停很久了。输入 { "go" } 继续。
terminal-overdue-rematch = { $name } 还没发起下一场。输入 { "rematch" } 再来一场。

## Terminal: news

terminal-event-laid-off =
    { $who ->
        [you] 你把 { $cards } 接到了 { $meld_cards } 上（组合 { $meld }）。
       *[other] { $name } 把 { $cards } 接到了 { $meld_cards } 上（组合 { $meld }）。
    }
terminal-event-swapped =
    { $who ->
        [you] 你用 { $card } 换走了 { $meld_cards } 里的百搭（组合 { $meld }）。
       *[other] { $name } 用 { $card } 换走了 { $meld_cards } 里的百搭（组合 { $meld }）。
    }
terminal-deal-checked = ✓ 发牌已验证：牌序在开局前就已确定，洗牌用到了本客户端的随机数。
terminal-deal-unchecked = 发牌未完全验证：与服务器的证明一致，但本客户端没有参与洗牌。
terminal-deal-check-failed = ✗ 发牌验证失败！牌与服务器的证明不符，或服务器没有给出证明。
terminal-connected-again = 已重新连接。
terminal-now-seated = 你现在坐在 { $seat } 号座位。
terminal-waiting = { $reason }等待中……
terminal-connection-lost = 连接断开了。对局不会丢失，正在重连……
terminal-news-gone = { $name } 已不在房间里。
terminal-news-takeover-withdrawn = 接任房主的申请已撤回。
terminal-news-bot-sat = 机器人 { $name } 入座了。
terminal-news-sat = { $name } 入座了。
terminal-news-back = { $name } 回来了。
terminal-news-left = { $name } 退出了。
terminal-news-away = { $name } 离线了。
terminal-news-covered = 机器人开始为 { $name } 托管。
terminal-news-uncovered = { $name } 的托管结束了。
terminal-news-muted = { $name } 被房主禁言了。
terminal-news-unmuted = 房主解除了 { $name } 的禁言。
terminal-news-more-time = 已为 { $name } 延长时间。
terminal-news-promise-lapsed = { $name } 不再等座位了。
terminal-news-owner-back = { $name } 回来了，本局结束后拿回座位。
terminal-news-rule = 新规则：{ $rule }
terminal-news-locked = 房间已锁定。
terminal-televisions-stay = 已打开的电视不受影响，除非房主输入 { "lock all" }。
terminal-news-unlocked = 房间已重新开放。
terminal-news-hints-on = 提示已开启。
terminal-news-hints-off = 提示已关闭。
terminal-news-paused = 对局已暂停。
terminal-news-unpaused = 对局继续。
terminal-news-turn-time =
    { $seconds ->
        [0] 现在每回合不限时。
       *[other] 现在每回合限时 { $seconds } 秒。
    }
terminal-news-away-time = 现在玩家离线 { $seconds } 秒后由机器人托管。
terminal-news-watchers =
    { $count ->
        [0] 没有人观战。
       *[other] 现在有 { $count } 人观战。
    }

## Terminal: score sheets

terminal-sheet-you = { $name }（你）
terminal-wins-of-player = { $name } { $wins }
terminal-wins-of-former-player = { $name } { $wins }（已离座）
terminal-games-won = 胜场：{ $tally }。
terminal-sheet-title = 第 { $hand } 局后的比分
terminal-sheet-title-of = 第 { $hand }/{ $hands } 局后的比分
terminal-sheet-lead-shared = 并列第一，加赛一局。
terminal-sheet-not-counted = 本局不计分：还没打完，对局就被结束了。
terminal-column-hand-number = 局
terminal-type-score = 要看某一局的牌，可以输入：{ $example }
terminal-sheet-played =
    { $played ->
        [0] { $name } 没有出牌
       *[other] { $name } 打出 { $tabled_cards }
    }
terminal-sheet-played-and-caught =
    { $played ->
        [0] { $name } 没有出牌，手里剩下 { $held_cards }
       *[other] { $name } 打出 { $tabled_cards }，手里剩下 { $held_cards }
    }
terminal-sheet-played-and-held =
    { $played ->
        [0] { $name } 没有出牌，手里有 { $held_cards }
       *[other] { $name } 打出 { $tabled_cards }，手里有 { $held_cards }
    }
terminal-column-team = 全队
terminal-column-hand-points = 本局
terminal-column-table = 桌上
terminal-column-held = 手里
terminal-column-bonus = 奖励
terminal-sheet-winners = { $names } 以 { $points } 分获胜！

## Terminal: a standing table

terminal-unseated = 未入座：{ $people }
terminal-name-with-notes = { $name }（{ $notes }）
terminal-one-then-another = { $first }，{ $second }
terminal-note-wants-seat = 想入座
terminal-sitting-out = 你正在休息。想参加，请输入 { "sit in" }。
terminal-sitting-out-next = 你下一场休息。想参加，请输入 { "sit in" }。
terminal-seat-after-game = 这场没有你的座位。结束后如果有空位，你就能入座。
terminal-seat-when-free = 你还没有座位。一有空位，你就能入座。
terminal-type-sit-out-absent = { $names } 离线了。不等的话，先输入 { "sit out absent" } 再发牌。
terminal-news-joined-unseated = { $name } 加入了，暂未入座。
terminal-news-sits-out = { $name } 正在休息。
terminal-news-sits-out-next = { $name } 下一场休息。
terminal-news-plays-next = { $name } 会参加下一场。
terminal-news-wants-seat = { $name } 想在下一场入座。
terminal-news-table-name = 房间改名为 { $table }。
terminal-news-no-table-name = 房间名已清除。
terminal-sit-how = 请输入 { "sit out" } 或 { "sit in" }。房主可以加上名字：{ "sit out Bo" }
terminal-nobody-absent = 有座位的人都在。
terminal-rename-to-what = 请写上你在这个房间的新名字，如：{ "rename Al" }
terminal-title-how = 请写上房间名，如 { "title Sundays" }；或输入 { "title off" }。
terminal-standings-which = 输入 { "standings" } 看本赛季，或 { "standings all" } 看总榜。
terminal-season-how = 要让排行榜重新开始，请输入 { "season new" }。总榜会保留。
terminal-standings-all-time = 总榜
terminal-standings-season = 第 { $season } 赛季排行榜
terminal-standings-since = 第 { $season } 赛季排行榜，自 { $date } 起
terminal-no-standings = 还没有计入的对局。
terminal-column-games = 场数
terminal-column-wins = 胜场
terminal-column-points = 得分
terminal-column-best-hand = 单局最高
terminal-no-past-games = 这里还没有已结束的对局。
terminal-column-game = 场次
terminal-column-ended = 结束时间
terminal-column-result = 结果
terminal-past-result =
    { $count ->
        [0] 已作废：{ $totals }
       *[other] { $names } 获胜：{ $totals }
    }
terminal-type-games = 要看更早的对局，请输入：{ $command }
terminal-type-game = 输入 { $command } 看计分表。加上 { "review" }、{ "replay" } 或 { "save" } 可复盘、回放或保存。
terminal-game-how = 例如输入 { "game 3" }、{ "game 3 score 2" }、{ "game 3 review 2" }、{ "game 3 replay" } 或 { "game 3 save" }。
terminal-help-table-topic = 休息、排行榜、历史对局和慢速模式。
terminal-help-sit = 休息，直到 { "sit in" }。房主：{ "sit out Bo" }、{ "sit out absent" }。
terminal-help-rename = 修改你在这个房间的名字。
terminal-help-standings = 查看本赛季排行榜；总榜用 { "standings all" }。
terminal-help-season = 房主：让排行榜重新开始。
terminal-help-title = 房主：给房间起名；清除用 { "title off" }。
terminal-help-slow = 房主：分几天慢慢打，不催人；关闭用 { "slow off" }。
terminal-help-days = 房主：设置慢速模式的回合时限；不限用 { "days off" }。
terminal-help-replay = 明牌逐步回放上一局；也可用 { "replay 2" }。
terminal-help-games = 列出在这里打过的对局。
terminal-help-game = 查看那场的计分表。可加 { "review" }、{ "replay" } 或 { "save" }。

## Terminal: slow games

terminal-title-slow = 慢速
terminal-slow-rule =
    { $days ->
        [0] 慢速模式：回合不限时，有空再来。
       *[other] 慢速模式：一个回合等满 { $days } 天，就由机器人代打。
    }
terminal-deal-is-coming = 下一局马上发牌。
terminal-turn-deadline = 这个回合如果到 { $when } 还没打，就由机器人代打。
terminal-overdue-slow-turn = { $name } 已经 { $days } 天没动了。输入 { "cover" } 让机器人代打这一个回合。
terminal-since-your-turn = 你上个回合之后：
terminal-missed-hand = 第 { $game } 场第 { $hand } 局的结果：
terminal-news-slow = 房间已改为慢速模式：离线也不会被催。
terminal-news-live = 房间已关闭慢速模式。
terminal-news-turn-days =
    { $days ->
        [0] 慢速模式下，现在每回合不限时。
       *[other] 慢速模式下，现在每回合限时 { $days } 天。
    }
terminal-slow-on-or-off = 请输入 { "slow on" } 或 { "slow off" }。
terminal-days-examples = { "days 3" } 或 { "days off" }
terminal-days-range = 请选 1 到 { $most } 天，或输入 { "days off" }。

## Terminal: rules and bots

terminal-seats-disagree = { "--seats" }、{ "--opponents" } 和 { "--bots" } 列表都能指定人数，但你给的互相矛盾。
terminal-name-the-bots-level = 请指定难度，如 { "bots expert" }。可选：{ $levels }。
terminal-which-bot = 还要指定机器人，如 { "bot expert 3" }。要全部修改，请输入 { "bots expert" }。
terminal-name-a-pace = 没有这种速度。可选：{ $paces }。
terminal-bot-pace =
    { $pace ->
        [relaxed] 机器人以悠闲的速度打牌。
        [fast] 机器人快速打牌。
       *[normal] 机器人以正常速度打牌。
    }
terminal-news-bots-level = 补位和托管机器人的难度改为 { $level }。
terminal-type-ok = 输入 { "ok" } 就照这样打。
terminal-no-hint-yet = 还没有提示。请先输入 { "hint" }。
terminal-hint-is-stale = 那条提示之后局面变了。输入 { "hint" } 看新的提示。
terminal-target-is-idle = 输入 { "rules hands=off" } 之后，目标分数才起作用。
terminal-option-is-idle = 按目前的其他规则，{ $option } 不起作用。
terminal-column-left-in-hand = 留在手里
terminal-points-range = { $least } 到 { $most }
terminal-type-two-decks = 请输入 { $command }。
terminal-preset-or-kept = 规则可以来自 { "--preset" } 或 { "--kept" }，请只给一个。
terminal-no-such-kept-rules = 你没有保存名叫“{ $name }”的规则。已保存的有：{ $names }。
terminal-no-kept-rules = 没找到已保存的规则。请在网页的等候区保存，再用 { "rummy link" } 把这个终端和那个浏览器关联起来。
terminal-target-or-hands = 对局要么打到 { "--target" } 分，要么打满 { "--hands" } 局，请只给一个。
terminal-flag-and-rule-disagree = { $flag } 和 { $rule } 互相矛盾，请只给一个。

## Terminal: your own bot

terminal-no-such-opponent = 没有“{ $name }”这个机器人。可选：{ $levels }，或用 { "module:function" } 指定你自己的。
terminal-bot-not-loaded = 机器人 { $bot } 加载失败。
terminal-bot-raised = 机器人 { $bot } 抛出了异常。
terminal-bot-ended = 机器人 { $bot } 结束了自己的进程。
terminal-bot-late = 机器人 { $bot } 在 { $seconds } 秒内没有回应，已被停止。
terminal-bot-gave-no-move = 机器人 { $bot } 返回了 { $value }，这不是一步操作。
terminal-bot-illegal = 机器人 { $bot } 的操作 { $move } 不合规则。{ $reason }
terminal-bot-substituted = { $level } 机器人会替 { $name } 打完本局，后者将在下一局重新加载。

## Terminal: replay

terminal-replay-title = 第 { $hand } 局 · { $place }/{ $count }
terminal-replay-keys = → 或回车：前进   ←：后退   ↓ ↑：下一局、上一局   { "q" }：退出

## Terminal: commands

terminal-held-for-calls = 请稍等：别人还可以喊“Rummy!”。
terminal-not-sent = 还没连上，没有发送出去。请稍后再试。
terminal-line-too-long = 这一行超过了 { $limit } 个字符。
terminal-choose-a-number = 请选一个 1 到 { $count } 的数字。
terminal-type-its-number = 请输入对应的编号，或别的命令。
terminal-choice-lay-off =
    { $end ->
        [low] { $cards } 接在组合 { $meld } 小的一头：{ $meld_cards }
        [high] { $cards } 接在组合 { $meld } 大的一头：{ $meld_cards }
       *[none] { $cards } 接在组合 { $meld } 上：{ $meld_cards }
    }
terminal-choice-swap = 组合 { $meld } 里的：{ $cards }
terminal-takes-no-words = 这个命令后面不用加内容。要聊天，请以 { "say" } 开头。
terminal-reconnecting = 正在重连……
terminal-number-prompt = 编号
terminal-draw-takes-no-card = { "draw" } 摸的是牌堆最上面的一张。要拿弃牌堆的牌，请输入：{ "take 6d" }
terminal-name-a-pile-card = 请指定弃牌堆里的一张牌，如 { $example }，或输入 1 到 { $count }。
terminal-not-in-pile = 弃牌堆里没有 { $card }。
terminal-which-meld = 哪个组合？
terminal-no-meld = 你现在没有能打出的组合。组牌的写法是：{ "meld 7h 7s 7d" }
terminal-which-lay-off = 怎么接？
terminal-name-a-lay-off = 请指定牌，也可以加上哪个组合、哪一头：{ "lay qc" }、{ "lay as 2 low" }
terminal-which-joker = 哪张百搭？
terminal-name-a-swap = 请指定桌上的百搭所代替的牌，如：{ "swap 7h" }
terminal-name-a-discard = 请指定一张要弃的牌，如：{ "d 10s" }
terminal-name-a-player = 请指定一位玩家的名字或座位号。现有：{ $players }。
terminal-no-such-claim = 没有叫这个名字的人在申请座位。
terminal-no-claim = 没有人在申请座位。
terminal-name-a-claim = 请指定是谁：{ $names } 都在申请。
terminal-needs-a-number = 这里需要一个数字，如：{ $example }
terminal-name-a-level = 难度有 { $levels }，如：{ "bot easy" } 或 { "bot easy 3" }
terminal-add-a-seat = 没有空位了。要加座位，请输入：{ $command }
terminal-cover-whom = 现在是你自己的回合。要为别人托管，请加上名字，如：{ "cover Bo" }
terminal-longest-wait = 等待时间不能再长了。要停止计时，请输入 { "pause" }。
terminal-seconds-range = 请选 { $least } 到 { $most } 秒。
terminal-timer-examples = { "timer 60" } 或 { "timer off" }
terminal-hints-on-or-off = 请输入 { "hints on" } 或 { "hints off" }。要看提示，请输入 { "hint" }。
terminal-takeover-how = 输入 { "takeover" } 申请接任房主。申请人可用 { "takeover off" } 撤回。
terminal-not-a-borrower = { $name } 没有借用座位。
terminal-end-how = 这会结束整场对局。请输入 { "end score" }（领先者获胜）或 { "end abandon" }（作废）。
terminal-muted = 已屏蔽 { $name } 的消息。
terminal-unmuted = 你能看到 { $name } 的消息了。
terminal-no-such-hand = 第 { $game } 场的计分表共有 { $count } 局。
terminal-earlier-game = 第 { $latest } 场还没有打完任何一局，所以这是第 { $game } 场。
terminal-this-game = 这是第 { $game } 场。
terminal-reviewing = 正在推演这一局的其他打法……
terminal-cannot-save = 无法保存到那里：{ $error }
terminal-saved = 已保存第 { $game } 场的 { $count } 局。要验证，请运行：{ $command }
terminal-sort-how = 可以按 { "suit" }（花色）、{ "rank" }（点数）或 { "melds" }（组合）排序，如：{ "sort rank" }
terminal-no-such-command = 没有“{ $word }”这个命令。输入 { "help" } 查看列表。
terminal-did-you-mean =
    { $count ->
        [1] 没有“{ $word }”这个命令。你是指 { $first } 吗？输入 { "help" } 查看列表。
        [2] 没有“{ $word }”这个命令。你是指 { $first } 或 { $second } 吗？输入 { "help" } 查看列表。
       *[other] 没有“{ $word }”这个命令。你是指 { $first }、{ $second } 或 { $third } 吗？输入 { "help" } 查看列表。
    }

## Terminal: help

terminal-help-draw = 从牌堆摸牌（也可只输入 { "d" }）。
terminal-help-take = 拿走这张和它上面所有的牌；只输入 { "take" } 则拿顶牌。
terminal-help-meld = 打出刻子或顺子；只输入 { "meld" } 会列出能出的组合。
terminal-help-lay = 接牌。要指定位置：{ "lay qc 2" } 或 { "lay as 2 low" }。
terminal-help-discard = 弃牌，结束你的回合。
terminal-help-undo = 撤销本回合的一次组牌、接牌或拿牌。
terminal-help-hint = 提示一步；再输入 { "ok" } 就照着打。
terminal-help-pass = 牌堆摸完后过牌，结束本局。
terminal-help-swap = 用这张牌换走桌上代替它的百搭。
terminal-help-rummy = 喊“Rummy!”；{ "r 8h" } 可指定是哪张牌。
terminal-help-say = 聊天。
terminal-help-mute = 屏蔽某人，直到 { "unmute" }。房主禁言：{ "mute Bo for all" }。
terminal-help-score = 查看每局得分；{ "score 2" } 显示那一局的牌。
terminal-help-save = 保存已打完各局的记录；{ "save FILE" } 可指定位置。
terminal-help-review = 复盘上一局：哪里损失最大，哪一步最好。
terminal-help-values = 查看本房间每张牌的分值。
terminal-help-sort = 切换按点数或按花色排序。还有：{ "sort melds" }。
terminal-help-log = 显示本局的全部经过。
terminal-help-back = 取消托管，自己来打。
terminal-help-leave = 放弃座位；对局中会由机器人接手。
terminal-help-quit = 关闭窗口，座位仍会保留。
terminal-help-ready = 准备好打下一局（也可直接按回车）。
terminal-help-go = 暂停后继续。
terminal-help-table = 显示当前局面。
terminal-help-wait = 在脚本里，等到需要做决定为止。
terminal-help-start = 发第一局的牌。空位由机器人补上。
terminal-help-rules = 设置房间规则；{ "rules persian" } 会按预设重新设置。
terminal-help-seats = 修改座位数。
terminal-help-bot = 添加机器人；{ "bot easy 3" } 可指定座位，或修改那里的机器人。
terminal-help-move = 把玩家换到那个座位，用来安排队友。
terminal-help-remove = 移出玩家或机器人。
terminal-help-ban = 移出玩家，同时锁定房间。
terminal-can-come-back = 除非你输入 { "lock" }，否则 { $name } 还能再加入。{ "ban" } 会同时移出并锁定。
terminal-help-lock = 禁止新人加入和观战，直到 { "unlock" }。
terminal-help-allow = 同意别人的座位申请。
terminal-help-deny = 拒绝申请，或收回已答应的座位。
terminal-help-cover = 让机器人为某人托管，直到本人回来。
terminal-help-extend = 多等一位玩家，每次加一分钟。
terminal-help-patience = 设置等多少秒后由机器人托管。
terminal-help-timer = 限制每回合的秒数；不限用 { "timer off" }。
terminal-help-hints = 关闭所有人的提示；开启用 { "on" }。
terminal-help-bots = 列出难度，或全部设置；只改一个用 { "bot expert 3" }。
terminal-help-pace = 设置机器人的速度；也可用 { "relaxed" } 或 { "normal" }。
terminal-help-deal = 不再等待，直接发下一局。
terminal-help-pause = 暂停对局，直到 { "go" }。
terminal-help-end = 按当前比分结束对局；作废用 { "end abandon" }。
terminal-help-rematch = 对局结束后，回到等候区。
terminal-help-climb = 战胜机器人后，挑战下一难度。
terminal-help-host = 把房主交给另一位玩家。
terminal-help-confirm = 确认借座的人就是原主，座位从此归其所有。
terminal-help-takeover = 申请在房主一直不回来时接任；或 { "takeover off" }。
terminal-help-help = 说明某个命令。
terminal-help-joker = 指定百搭代替哪张牌；只写 { "joker" } 则会问你。
terminal-help-more = 聊天、比分、退出。还有：{ "help lobby" }、{ "help host" }、{ "help table" }。
terminal-help-rules-topic = 本房间规则下的玩法说明。
terminal-help-rules-footer = { "help" } 列出各种操作。{ "rules" } 列出房间规则，{ "help lobby" } 说明怎么设置。
terminal-help-typing = { "10s" }、{ "TS" } 和 { "10♠" } 是同一张牌。Tab 补全，↑ 调出历史命令。

## Terminal: arriving and leaving

terminal-cannot-save-seat = 无法保存你的座位，{ "rummy resume" } 会找不到它：{ $error }
terminal-parting-gave-up = 你已放弃正在等的座位。
terminal-parting-promised =
    { $when ->
        [rematch] { $seat } 号座位下一场起归你。要回来，请运行：{ $command }
       *[deal] { $seat } 号座位下一局起归你。要回来，请运行：{ $command }
    }
terminal-parting-covered = 你的座位由机器人托管。要回来，请运行：{ $command }
terminal-parting-kept = 你的座位已保留。要回来，请运行：{ $command }
terminal-room-code = 你的房间号是 { $code }。
terminal-invite-link = 朋友可以打开这个链接，或把它加在 { "rummy join" } 后面：{ $link }
terminal-link-is-local = 这个链接只能在本机使用。要让别人加入，启动服务器时请加上 { "--lan" }。
terminal-bot-move-refused = 机器人的操作是 { $move }。{ $reason }
terminal-ask-for-a-seat = 没有空位了。要向房主申请一个吗？
terminal-ask-to-be-let-in = 要向房主申请加入吗？
terminal-ask-all-the-same = 仍要申请吗？
terminal-request-is-kept = 关掉这个窗口后申请仍然有效。用 { $command } 回来查看，加上 { "--withdraw" } 则撤回。
terminal-request-withdrawn = 你的座位申请已撤回。
terminal-which-request = 请用房间号指明一个座位申请，必要时加上 { "--name" }。查看你的申请：{ "rummy resume --list" }
terminal-add-claim = { $reason }要申请座位，请加上 { "--claim" }；只加入不入座，请加上 { "--unseated" }。
terminal-add-knock = { $reason }要申请加入，请加上 { "--knock" }；要回原来的座位，请加上 { "--claim" }。
terminal-no-saved-games = 你没有已保存的对局。
terminal-token-needs-room = 令牌要和房间号一起用：{ "rummy resume CODE --token TOKEN" }
terminal-unreachable = 连不上服务器 { $server }：{ $error }。
terminal-no-local-server = 连不上服务器 { $server }：{ $error }。请用 { "rummy serve" } 启动一个，或使用朋友的链接或 { "--server URL" }。
terminal-refused = 被拒绝：{ $reason }
terminal-open-elsewhere = 这场对局已在另一个终端里打开，请先在那边关闭。
terminal-your-name = 你的名字
terminal-yes-or-no = 输入 { "y" } 表示是，{ "n" } 表示否。
terminal-no-such-language = 没有“{ $name }”这种语言。可选：{ $known }。
terminal-taking-another-seat = 你在这里已有座位，名字是 { $name }。现在另坐一个；用 { "rummy resume" } 可回到已有的座位。
terminal-back-to-own-seat = 你在这里已有座位，名字是 { $name }。要回到那个座位吗？
terminal-whose-seat = 本机保存了 { $names } 在房间 { $code } 的座位。请加上 { "--name" }。
terminal-no-seat-in-room-for = 本机没有保存 { $name } 在房间 { $code } 的座位。请查看 { "rummy resume --list" }。
terminal-no-seat-in-room = 本机没有保存房间 { $code } 的座位。请查看 { "rummy resume --list" }。
terminal-no-seat-for = 本机没有保存 { $name } 的座位。请查看 { "rummy resume --list" }。
terminal-no-seat = 本机没有保存任何座位。请查看 { "rummy resume --list" }。
terminal-saved-seat =
    { $game ->
        [over] { $name }，{ $server }（已结束）
       *[on] { $name }，{ $server }
    }
terminal-saved-solo-seat =
    { $game ->
        [over] { $name }，人机对战（已结束）
       *[on] { $name }，人机对战
    }

## Terminal: tables and devices

terminal-parting-place-kept = 你在房间里的位置已保留。要回来，请运行：{ $command }
terminal-could-join-unseated = 想先加入不入座，等下一场，请加上 { "--unseated" } 再运行一次。
terminal-claim-or-unseated = { "--claim" } 是申请座位，{ "--unseated" } 是不入座，请只给一个。
terminal-server-too-old = 服务器版本太旧，不支持这个功能。请联系管理员升级。
terminal-listed-your-turn = ▶ 轮到你了
terminal-listed-turn = 轮到 { $name }
terminal-listed-lobby = 在等候区
terminal-listed-name = “{ $table }”
terminal-cannot-keep-key = 无法保存这个终端的密钥：{ $error }
terminal-nobody-yet = 还没有人从这里连服务器玩过。请加入一个房间，或使用另一台设备生成的链接：{ "rummy link LINK" }
terminal-nobody-at-server = { $server } 上没有这个终端的玩家。请加入一个房间，或使用另一台设备生成的链接：{ "rummy link LINK" }
terminal-nobody-called = 这里没有叫 { $name } 的玩家。这个终端上有：{ $names }。
terminal-which-server = 这个终端在 { $servers } 上玩过。请加上 { "--server URL" }。
terminal-which-person = 这个终端由 { $names } 共用。请加上 { "--name" }。
terminal-add-yes = 这需要你确认。在脚本里请加上 { "--yes" }。
terminal-nothing-changed = 没有做任何更改。
terminal-link-flags = { "--recovery" } 用于生成链接，{ "--merge" } 用于使用链接：{ "rummy link LINK" }
terminal-link-made = 在你的另一台设备上打开这个链接，或把它加在 { "rummy link" } 后面。它只能用一次，{ $minutes } 分钟内有效。谁用了它，就能以 { $name } 的身份打牌，所以别给别人。
terminal-recovery-link-made = 请把这个链接妥善保存在本机以外的地方。如果所有设备都丢了，就打开它，或把它加在 { "rummy link" } 后面。在你重新生成或从其他设备让这个终端退出登录之前，谁拿到它都能以 { $name } 的身份打牌。
terminal-confirm-new-recovery = { $name } 已有恢复链接，更换后旧链接会失效。要更换吗？
terminal-confirm-link = 这是 { $name } 在 { $server } 上的链接，只有你就是本人时才该使用。要把这个终端添加为 { $name } 的设备吗？
terminal-confirm-owner = 让 { $name } 成为服务器 { $server } 的管理员吗？
terminal-now-owner = { $name } 现在是管理员了。管理页面在浏览器里。要添加浏览器：{ "rummy link" }
terminal-confirm-merge = 这个终端以 { $old } 的身份加入过一些房间。要把它们转给链接里的 { $name } 吗？之后该玩家的设备都能接着打。
terminal-linked-already = 这个终端已经是 { $name } 的设备了。链接仍然有效。
terminal-linked = 这个终端现在是 { $name } 的设备了。查看房间：{ "rummy resume --list" }
terminal-merged = 在这里以 { $old } 的身份加入的房间，现在归 { $name } 了。
terminal-kept-apart = 在这里以 { $names } 的身份加入的房间仍单独保留。要一并转移，请用新链接并加上 { "--merge NAME" }。
terminal-person = { $name }，服务器 { $server }
terminal-column-id = ID
terminal-column-device = 设备
terminal-column-added = 添加时间
terminal-column-last-used = 上次使用
terminal-device =
    { $kind ->
        [this] 这个终端
        [terminal] 终端
        [iphone] iPhone
        [ipad] iPad
        [android] 安卓设备
        [mac] Mac 上的浏览器
        [windows] Windows 上的浏览器
        [linux] Linux 上的浏览器
       *[other] 浏览器
    }
terminal-has-recovery-link = 已有恢复链接。要更换：{ "rummy link --recovery" }
terminal-no-recovery-link = 还没有恢复链接。要生成：{ "rummy link --recovery" }
terminal-make-another-recovery-link = { $reason }要重新生成：{ "rummy link --recovery" }
terminal-me-flags = 要做更改，请加上 { "--rename NAME" }、{ "--sign-out ID" } 或 { "--forget" }。
terminal-one-change = { "--rename" }、{ "--sign-out" } 和 { "--forget" } 只能给一个。
terminal-no-such-device = { $name } 没有这台设备。请写 { "this" } 或设备 ID。现有：{ $ids }。
terminal-confirm-sign-out = 要让 { $name } 在该设备（{ $device }，{ $added } 添加）上退出登录吗？
terminal-confirm-last-sign-out = { $name } 没有别的设备，也没有恢复链接，退出后就再也无法登录。要在该设备（{ $device }）上退出登录吗？
terminal-signed-out = { $name } 已在该设备（{ $device }）上退出登录。
terminal-confirm-forget = { $server } 将删除 { $name } 的设备和设置，{ $name } 会退出所有房间。已结束的对局里仍会保留名字。此操作无法撤销。要继续吗？
terminal-forgotten = 服务器已删除 { $name } 的资料。已结束的对局里仍会保留名字。

## Cards

card-index-ace = A
card-index-jack = J
card-index-queen = Q
card-index-king = K
card-rank-ace = A
card-rank-jack = J
card-rank-queen = Q
card-rank-king = K
card-of-clubs = 梅花 { $rank }
card-of-diamonds = 方块 { $rank }
card-of-hearts = 红桃 { $rank }
card-of-spades = 黑桃 { $rank }
card-joker = 百搭
card-joker-as = 百搭（当 { $card }）
page-no-cards = 无

## The page

page-the-host = 房主
page-title = Rummy 500
page-description = 和朋友一起玩拉米纸牌 Rummy 500。不用安装，不用注册。
page-needs-javascript = Rummy 500 需要启用 JavaScript。
page-not-loaded = Rummy 500 加载失败，正在重试……
page-language = 语言
page-language-of-browser = 自动（{ $language }）
page-language-not-loaded = 这种语言加载失败，请检查网络。
page-title-your-turn = ▶ 轮到你了 · Rummy 500
page-it-is-your-turn = 轮到你了
page-close = 关闭
page-reconnecting = 正在重连……
page-not-connected = 还没连上，请稍后再试。

## Loading

page-part-loading = 加载中……
page-part-unreachable = 加载失败，请检查网络。
page-part-outdated = Rummy 500 已更新，刷新页面后才能查看。
page-reload = 刷新

## The first screen

page-finding-table = 正在查找房间……
page-home = 首页
page-your-name = 你的名字
page-play-bots = 人机对战
page-new-game = 新对局
page-against-bots = 人机对战
page-with-friends = 和朋友玩
page-learn = 学玩法
page-shall-we-play = 来一局？
page-shall-we-play-name = { $name }，来一局？
page-your-turn-name = { $name }，轮到你了
page-play-your-turn = 去出牌
page-start-table = 创建房间
page-what-a-table-offers = 给房间起个名，实时玩、分几天玩都行。
page-join-with-code = 用房间号加入
page-back = 返回
page-default-name = 玩家
page-code-or-link = 房间号或链接
page-join = 加入
page-your-games = 你的对局
page-confirm-remove-game = 从列表中移除这场对局吗？以后想接着打，就得重新申请座位。
page-remove-game = 移除对局 { $code }
page-game-expired = 已过期
page-game-finished = 已结束
page-game-resume = 继续
page-game-your-turn = 轮到你了
page-game-turn-of = 轮到 { $name }
page-game-not-dealt = 还没发牌
page-game-slow = 慢速
page-game-place = 第 { $place } 名，共 { $of } 名
page-confirm-unlist = 从你的列表中移除这场对局吗？通过它的链接仍能回到你的位置。

## Against bots

page-change = 更改
page-solo-opponents = { $count } 个{ $level }机器人
page-solo-hands = { $hands } 局
page-solo-target = 打到 { $target } 分
page-length = 赛制

## The guided hand

page-teach-me = 教我玩
page-teach-me-offer = 第一次玩 Rummy？三分钟就能学会。
page-teach-me-line = 一步一步打一局。
tutorial-opponents-name = 乐乐
tutorial-hand = 来和乐乐玩 Rummy 吧！这些是你的手牌。把牌出到桌上，就能得分。
tutorial-draw = 每个回合都从一张新牌开始。背面朝上的那一叠叫牌堆，从那里摸一张吧。
tutorial-set = 运气真好，三张 7！三张或四张点数一样的牌叫刻子。把它们出到桌上，就叫组牌。
tutorial-run = 做得好！你有 3、4、5，都是红桃。三张或更多花色一样、点数连着的牌，叫顺子。
tutorial-discard = 真棒！最后扔掉一张牌，回合就结束了。这叫弃牌。
tutorial-pile = 你的牌正面朝上，放进了弃牌堆。这就是一个回合：摸牌，能组牌就组牌，再弃牌。现在轮到乐乐。
tutorial-opponents-run = 乐乐摸了一张牌，打出一个顺子：黑桃 8、9、10。然后弃掉了一张 Q。
tutorial-draw-again = 又轮到你了。先摸一张新牌吧。
tutorial-lay-off = 10 后面是 J，所以你的黑桃 J 能接在乐乐的顺子上。像这样添上一张牌，叫接牌。
tutorial-keep-queens = 不错！现在结束你的回合吧。两张 Q 要留着：再来一张就是刻子啦。
tutorial-lay-off-scores = 你的 J 虽然接在乐乐的顺子上，分数还是你的。现在轮到乐乐。
tutorial-opponents-set = 乐乐打出了三张 K。快看弃牌堆，你要的 Q 就在里面！
tutorial-dig = 你也可以不摸牌，改从弃牌堆拿牌。往下挖，一直拿到那张 Q！压在它上面的牌也都归你。
tutorial-must-play = 你挖的那张牌，必须在这个回合出到桌上。把三张 Q 组成刻子吧！
tutorial-lay-off-again = 和 Q 一起拿来的还有一张 7，正好能接在你那三张 7 上。
tutorial-last-card = 只剩一张牌啦！把它弃掉，看看会怎样。
tutorial-went-out = 一张不剩，你出完牌啦！这一局结束，大家开始算分。这些是你出到桌上的牌。
tutorial-your-points = 数字牌是几就得几分，J、Q、K 各得 10 分。你的牌加起来是 { $yours } 分！
tutorial-opponents-points = 这些是乐乐出的牌，加起来是 { $tabled } 分。
tutorial-caught = 可是乐乐手里还剩这些牌。留在手里的牌要扣分，一张 A 就扣 15 分！乐乐要扣 { $held } 分。
tutorial-result = { $tabled } 减 { $held }，乐乐得 { $theirs } 分。你有 { $yours } 分，你领先啦！
tutorial-end = 你会玩 Rummy 啦！正式玩的时候，要一局接一局，直到有人攒够 { $target } 分。不知道怎么办，就点“提示”。
tutorial-against-the-rules = 没关系！{ $why }
tutorial-allowed-but-later = 想得好，那样打也可以。不过我们先学这一步吧。
tutorial-not-now = 还没到那一步，没关系。我们先做这个吧。
tutorial-read-first = 现在还不用出牌。准备好了就点“下一步”。
tutorial-no-such-step = 教学局只有第 0 到 { $last } 步。
tutorial-tap-cards = 点一点手牌里的 { $cards }。
tutorial-tap-pile-card = 点一下弃牌堆里的 { $card }。
tutorial-put-back = 哎呀，不是这张。再点一下 { $card }，把它放回去。
tutorial-tap-button = 现在点“{ $button }”。
tutorial-keys = 键盘：Tab 换区域，← → 挑牌，回车就是点一下。
tutorial-progress = 第 { $step } 步，共 { $steps } 步
tutorial-guide = 怎么做
tutorial-card-points = { $card }：{ $points }
tutorial-next = 下一步
tutorial-skip = 跳过
tutorial-again = 再教我一遍
tutorial-play = 和简单机器人玩
tutorial-opponents = 你会和 { $count } 个简单机器人一起玩。它们和乐乐一样，都是电脑玩家。

## You and your devices

page-playing-as = 当前玩家：{ $name }
page-playing-as-someone-new = 当前是新玩家
page-i-am-someone-else = 这不是我
page-another-name-is-another-person = 这会在这台设备上新建一位玩家。{ $name } 的对局仍会保留。
page-you = 名字、头像和设备
page-change-name = 改名
page-renamed = 名字改好了，你的各个房间里也已更新。
page-your-face = 你的头像
page-face =
    { $face ->
        [fox] 狐狸
        [panda] 熊猫
        [frog] 青蛙
        [bear] 熊
        [lion] 狮子
        [tiger] 老虎
        [rabbit] 兔子
        [cat] 猫
        [koala] 考拉
        [hamster] 仓鼠
        [wolf] 狼
        [unicorn] 独角兽
        [owl] 猫头鹰
        [penguin] 企鹅
        [raccoon] 浣熊
        [polar-bear] 北极熊
        [octopus] 章鱼
        [turtle] 乌龟
        [chick] 小鸡
        [whale] 鲸鱼
        [giraffe] 长颈鹿
        [zebra] 斑马
        [dragon] 龙
       *[dog] 狗
    }
page-your-devices = 你的设备
page-device-iphone = iPhone
page-device-ipad = iPad
page-device-android = 安卓
page-device-mac = Mac 或 iPad
page-device-windows = Windows
page-device-linux = Linux
page-device-terminal = 终端
page-device-other = 浏览器
page-device-numbered = { $kind } { $number }
page-this-device = 这台设备
page-device-dates = 添加于 { $added }，上次使用于 { $seen }
page-sign-out = 退出登录
page-confirm-sign-out =
    要让 { $name } 在那台设备（{ $device }）上退出登录吗？
    { $note }
page-confirm-sign-out-last = 这是你的最后一台设备，之后只能靠恢复链接找回对局。要退出登录吗？
page-confirm-sign-out-for-good = 这是你的最后一台设备，你又没有恢复链接，对局将再也找不回来。要退出登录吗？
page-forget-me = 删除我的资料
page-forgetting-keeps-games = 服务器可以删除你的资料。已结束的对局里仍会保留你的名字。
page-confirm-forget-me = 永久删除 { $name } 的资料吗？你会退出所有房间，设备和设置也会被删除。已结束的对局里仍会保留你的名字。
page-forgotten = 你的资料已删除。已结束的对局里仍会保留你的名字。
page-add-device = 添加设备
page-add-device-how = 在你的另一台设备上打开这个链接。它只能用一次，{ $time } 前有效。谁用了它，就能以你的身份打牌。
page-add-device-by-pasting = 如果用的是主屏幕上的应用，请把它粘贴到“加入”里。
page-add-terminal = 在终端里：{ $command }
page-device-link-expired = 链接已过期。
page-make-another-link = 重新生成
page-device-added = 设备已添加。
page-make-recovery-link = 获取恢复链接
page-replace-recovery-link = 更换恢复链接
page-confirm-replace-recovery-link = 要更换恢复链接吗？旧链接会失效。
page-recovery-link-how = 就算所有设备都丢了，也能用它找回对局。它只显示这一次，请存到别处并保密：谁拿到它，就能以你的身份打牌。
page-save-as-file = 保存为文件
page-recovery-file = 打开它，就能重新以 { $name } 的身份玩 Rummy 500。请勿外传。
page-recovery-nudge = 万一这台设备丢了，恢复链接能帮你找回对局。
page-no-thanks = 不用了
page-making-link = 正在生成链接……
page-link-when-online = 网络恢复后就会生成链接。
page-checking-link = 正在检查链接……
page-link-of = { $name } 的链接
page-recovery-link-of = { $name } 的恢复链接
page-link-would-add = 这台设备将以 { $name } 的身份登录，并同步该玩家的所有对局。
page-already-this-device = 这台设备已经以 { $name } 的身份登录了。
page-link-was-not-used = 这台设备没有添加。要添加，请再打开一次链接。
page-only-your-own-link = 请只用你自己生成的链接。生成链接的人能看到你的牌，还能冒充你打牌。
page-merge-me = 我在这里用 { $other } 这个名字玩过。把那些对局转给 { $name }。
page-become-owner = 管理这台服务器
page-owner-explained = 管理员能看到谁在这里，帮人重新登录，还能删除房间，但看不到任何人的牌。
page-be-owner = 成为管理员
page-bot-finishes-hand = 机器人正在替你打完这一局，下一局起由你来打。
page-server = 你的服务器
page-server-overview = 概览
page-server-tables = 房间
page-server-people = 玩家
page-server-stored = 已存储
page-server-is-well = 一切正常。
page-server-last-backup = 上次备份：{ $when }。共保留 { $kept } 份。
page-server-no-backup-yet = 还没有备份。
page-server-warnings = 日志中的警告：{ $count }
page-server-closed = 不让陌生人开房间
page-server-closed-explained = 只有在这里和别人同过桌的人才能开房间。邀请始终有效。
page-server-still-reading = 仍在统计，实际数量更多。
page-server-search = 按名字或房间号搜索
page-server-nothing-found = 没有找到。
page-server-page-of = 第 { $page } 页，共 { $pages } 页
page-server-earlier-page = 上一页
page-server-later-page = 下一页
page-server-stage-lobby = 等待开始
page-server-stage-playing = 对局中
page-server-stage-over = 对局结束
page-server-stage-unreadable = 已损坏
page-server-owner = 管理员
page-server-host = 房主
page-server-last-here = 上次来访：{ $day }
page-server-no-device = 没有设备
page-server-let-back-in = 帮其重新登录
page-server-confirm-way-back = { $name } 的设备都丢了吗？使用这个链接后，其他设备都会退出，所在的房间也会收到通知。
page-server-way-back-how = 只把它发给 { $name }，在新设备上打开。只能用一次，{ $until } 前有效。之前的链接会失效。
page-server-forget = 删除此人的资料
page-server-confirm-forget = 永久删除 { $name } 的资料吗？此人会退出所有房间，设备和战绩也会被删除。
page-server-confirm-host = 让 { $name } 担任 { $code } 的房主吗？房间里的人会收到通知。
page-server-delete-table = 删除这个房间
page-server-confirm-delete = 永久删除 { $code }（{ $table }）及其所有对局和排名吗？
page-not-now = 以后再说
page-device-linked = 这台设备现在以 { $name } 的身份登录。

## Following a link

page-link-opens-no-seat = 这个链接已经无法用来入座了。
page-seat-no-longer-yours = 这个座位已经不是你的了。
page-who-is-playing = 谁来玩？
page-link-is-for-another-seat = 这个浏览器在房间里已有座位，而链接指向另一个。两个都会保留。
page-open-only-your-seat = 打开座位就会看到它的手牌，所以请只打开自己的。
page-open-link-seat = 打开链接里的座位
page-open-browser-seat = 打开这个浏览器的座位
page-play-as = 以 { $name } 的身份玩
page-try-again = 重试
page-link-expired = 链接已过期，或房间号不对。
page-start-new-table = 创建新房间
page-nobody-of-that-name = 这里的座位上没有叫这个名字的人。
page-table-by-code = 房间 { $code }
page-table-is-locked = 房间已锁定，但你可以向房主申请加入。
page-ask-to-join = 申请加入
page-same-name-for-own-seat = 之前在这里玩？请填上同样的名字。
page-ask-for-my-seat = 要回我的座位
page-ask-host = 没有空位了，不过你可以向房主申请。
page-ask-another-player = 没有空位了，不过你可以申请。房主离线了，会由另一位玩家答复。
page-ask-and-wait = 没有空位了，现在也没人能给你座位。你可以先申请，等有人来。
page-seat-just-taken = 这个座位刚被别人坐了。
page-table-by-host = { $name } 的房间
page-just-watch = 只观战
page-join-unseated = 加入但不入座
page-invitation-is-slow = 这个房间是慢速模式：大家有空时再打自己的回合，可以打上好几天。
page-close-and-come-back = 你可以关掉这个页面，稍后在这台设备上再打开房间链接，查看答复。
page-request-is-listed = 你可以关掉这个页面。申请会保留在你所有设备的首页上。
page-every-seat-taken = 座位已满。一有空位，就会显示在这里。
page-take-over-from-bot = 接替机器人 { $name }
page-which-seat = 哪个座位
page-any-seat = 都行
page-ask-for-a-seat = 申请座位
page-had-a-seat = 之前有座位？可以申请要回。
page-i-am = 我是 { $name }
page-seat-not-offered = 没看到我的座位
page-seat-open-elsewhere = 它还在另一台设备上开着。请在那台设备的菜单里选“名字、头像和设备”，添加这一台。如果那台设备已关机或页面已关闭，你的座位会在一分钟内显示在这里。
page-is-this-you = 这是你吗？
page-namesake-is-away = 这里已有一位同名玩家在座，目前离线。
page-yes-i-am = 对，我是 { $name }
page-someone-else = 不，这不是我
page-nobody-can-answer = 暂时没人能答复
page-waiting-for-answer = 等待答复……
page-asked-as = 你已用 { $name } 这个名字申请。
page-cancel-request = 取消申请
page-old-browser-can-open = 如果这是你的座位，用你之前玩的浏览器就能直接打开，不用申请。
page-can-only-be-lent = 房主离线时，座位只能借用：你会以新玩家的身份参加，而不是房主。
page-gave-up-promised-seat = 你已放弃这个座位。
page-gave-up-own-seat = 你已放弃自己的座位。
page-back-to-table = 回到这个房间

## The lobby

page-invite-friends = 邀请朋友
page-done = 完成
page-change-places = 交换座位
page-leads-with = { $name } 以 { $wins } 胜领先
page-bots-fill-seats = 空位由机器人补上
page-seat-count = { $count } 个座位
page-send-invite = 发送邀请
page-players = 玩家
page-rules = 规则
page-house-rules = 房间规则
page-name-and-settings = 房间名、机器人与计时
page-bots-and-timers = 机器人与计时
page-seats = 座位
page-waiting-for-deal = 等待 { $name } 发牌……
page-deal = 发牌
page-link-is-local = 这个链接只能在这台电脑上使用。要让别人加入，启动服务器时请加上 --lan。
page-table-code = 房间号
page-link-copied = 链接已复制。
page-copy-selected-link = 请复制选中的链接。
page-link = 链接
page-copy-link = 复制链接
page-share = 分享
page-qr-code = 链接的二维码
page-keep-your-rules = 保留你的规则吗？
page-preset-would-undo = “{ $preset }”会替换这些规则：
page-add-preset = 保留我的规则，加上“{ $preset }”
page-start-afresh = 按“{ $preset }”重新设置
page-number-range = 请选一个 { $least } 到 { $most } 的整数。
page-rule-auto = 自动
page-rule-is-idle = 按目前的其他规则，这一项不起作用。
page-rules-changed = 改了 { $count } 项
page-rules-changed-from = 在“{ $preset }”基础上改了 { $count } 项
page-put-back = 还原：{ $label }
page-values-tabled = 出到桌上
page-values-held = 留在手里
page-values-when-online = 网络恢复后就会显示分值。
page-name-for-rules = 给这套规则起个名字
page-keep-rules = 保存
page-rules-name-is-a-preset = “{ $name }”是预设的名字，请换一个。
page-rules-need-name = 请先给这套规则起个名字。
page-rules-kept = 你的规则已保存为“{ $name }”。
page-rules-not-stored = 这个浏览器不保存任何内容，离开本页后这些规则就会丢失。
page-your-own-rules = 你自己的规则
page-no-house-rules = 不加房间规则
page-delete-rules = 删除“{ $name }”
page-confirm-delete-rules = 要删除你的规则“{ $name }”吗？
page-confirm-replace-rules = 要用这些规则替换“{ $name }”吗？
page-too-many-rules = 保存的规则已满，请先删除一些。
page-last-rules-used = 这个房间沿用你上次的规则。
page-last-rules-no-calls = 这个房间沿用你上次的规则，但慢速模式不喊“Rummy!”。
page-last-rules-unsuited = 你上次的规则不适合这个房间，所以先用经典规则。
page-working-out-length = 正在估算要打多久……
page-use-two-decks = 用两副牌：约 { $hands } 局
page-game-is-over = 第 { $game } 场已结束。
page-last-game = 上一场
page-result = 结果
page-review = 复盘

## Names and slow games

page-table-name = 房间名（选填）
page-save-name = 保存
page-name-saved = 名字已保存。
page-kept-for = 链接不变。最后一次操作后，房间保留 { $days } 天。
page-slow-game = 慢速模式，分几天打
page-slow-explained = 这是慢速模式：轮到你时，有空再打。
page-days-for-turn = 回合时限，超时由机器人代打
page-days = { $days } 天
page-turn-may-take-days = 一个回合等满 { $days } 天，就由机器人代打。
page-your-deadline = 请在 { $time } 前出牌，否则由机器人代打。
page-their-deadline = { $name } 的回合到 { $time } 截止。
page-overdue-days = 大家等 { $name } 出牌已经至少一周了。
page-have-bot-play-turn = 让机器人代打这个回合
page-prompt-may-close = 轮到 { $name }。你可以先关掉页面。
page-next-hand-is-coming = 下一局马上开始。
page-since-your-turn = 你上个回合之后
page-show-missed = 查看
page-your-turn-waits = 对局有了新进展，现在轮到你了。
page-continue = 继续
page-next-result = 下一个结果
page-skip-results = 跳过其余

## Sitting out

page-waiting-for-seats = 等座位（{ $count }）
page-sitting-out = 休息中（{ $count }）
page-sit-out = 这场休息
page-sit-out-next = 下一场休息
page-play-next-game = 参加下一场
page-sit-them-out = 安排休息
page-give-a-seat = 安排入座
page-you-sit-out = 你正在休息。
page-you-wait-for-seat = 座位已满，你正在排队等空位。
page-you-asked-for-seat = 你已申请 { $holder } 的座位。
page-you-wait-for-next-game = 如果有座位，你会参加下一场。
page-stop-waiting = 改为休息
page-ask-for-bots-seat = 申请机器人的座位
page-absent = { $names } 不在。
page-absent-seats-go-to = 安排休息，就能把座位让给 { $waiting }。
page-absent-seats-are-freed = 安排休息后会由机器人补位，除非你减少座位数。
page-absent-lose-nothing = 休息不影响已有的成绩。
page-sit-out-absent = 安排休息
page-change-name-here = 在本房间改名
page-name-at-table = 你在这个房间的名字
page-confirm-leave-unseated = 要退出房间吗？你的成绩会留在排行榜上。

## Standings

page-standings = 排行榜
page-this-season = 本赛季
page-all-time = 总榜
page-season = 第 { $season } 赛季
page-season-since = 第 { $season } 赛季，自 { $time } 起
page-no-game-counted = 还没有计入的对局。
page-column-player = 玩家
page-column-games = 场数
page-column-wins = 胜场
page-column-points = 得分
page-column-best-hand = 单局最高
page-new-season = 开始新赛季
page-confirm-new-season = 要开始新赛季吗？大家都从零开始，总榜会保留。

## Bots, timers and lock

page-bots = 机器人的速度与难度
page-bot-pace = 机器人速度
page-pace =
    { $pace ->
        [relaxed] 悠闲
        [fast] 快速
       *[normal] 正常
    }
page-bots-level = 所有机器人的难度
page-level-of = { $name } 的难度
page-level-mixed = 混合
page-turn-time = 回合时限
page-away-time = 等离线玩家多久
page-allow-hints = 允许提示
page-lock-table = 锁定房间，禁止新人加入和观战
page-seconds = { $seconds } 秒
page-no-limit = 不限
page-turn-may-take = 每回合限时 { $seconds } 秒。
page-turns-not-timed = 回合不限时。
page-hints-allowed = 可以使用提示。
page-hints-off = 提示已关闭。
page-bots-are = 补位和托管的机器人是{ $level }难度。
page-bot-covers-after = 玩家离线 { $seconds } 秒后由机器人托管。
page-locked-against-newcomers = 房间已锁定，禁止新人加入和观战。

## Seats

page-confirm-remove-player = 要把 { $name } 移出房间吗？
page-can-come-back = 房间没有锁定时，有链接的人都能再进来。
page-what-a-lock-does = 锁定后，新人必须向你申请，观战者会被请出。已打开的电视不受影响。
page-make-host = 设为房主
page-confirm-make-host = 要把 { $name } 设为房主吗？房间将由对方管理，你会成为普通玩家。
page-this-is-the-owner = 这就是 { $owner }
page-confirm-owner = { $name } 和 { $owner } 是同一个人吗？这个座位及其在本房间的成绩将归 { $name }，{ $owner } 的旧设备将无法再打开它。
page-take-over = 申请接任房主
page-confirm-take-over = 要申请接任房主吗？所有人都会收到通知和生效日期。如果房主届时还没回来，就由你接任。
page-cancel-takeover = 撤回接任申请
page-free-seat = 空位
page-remove = 移出
page-remove-and-lock = 移出并锁定房间
page-remove-the-others = 移出其他所有电视
page-mute = 屏蔽
page-unmute = 取消屏蔽
page-mute-for-everyone = 禁言
page-unmute-for-everyone = 解除禁言
page-have-bot-cover = 让机器人托管
page-former-winner = { $name }（{ $wins } 胜）
page-no-longer-seated = 已离座：{ $winners }

## Notes under a name

page-note-you = 你
page-note-away = 离线
page-note-host = 房主
page-note-stand-in-host = 代理房主
page-note-wins = { $wins } 胜
page-note-sits-out-next = 下一场休息
page-note-team = { $letter } 队
page-note-stand-in = 代理
page-note-left = 已退出
page-note-bot-playing = 托管中
page-note-no-calls = 不能喊
page-cards-held = { $count } 张牌
page-points-on-table = 桌上 { $points } 分
page-total-points = 总分 { $total }

## The bar and the menu

page-menu = 菜单
page-keeps-your-seat = 保留座位
page-players-and-invite = 玩家与邀请
page-just-for-you = 个人设置
page-the-table = 房间
page-scores = 比分
page-chat = 聊天
page-chat-unread = 聊天，有未读消息
page-sound-on = 打开声音
page-sound-off = 关闭声音
page-to-target = 目标 { $target }
page-tie-break = 第 { $hand } 局 · 加赛
page-you-are-watching = 观战中
page-watchers = { $count } 人观战
page-log-and-chat = 动态与聊天
page-this-hand = 本局动态
page-how-to-play = 玩法说明
page-host-controls = 房主管理
page-move-device = 换到另一台设备
page-move-device-warning = 在你的另一台设备上打开这个链接。谁拿到它都能用你的座位打牌，所以别给别人。
page-large = 大牌面
page-four-colours = 四色牌面
page-sound = 声音
page-television = 电视
page-television-number = 电视 { $number }
page-shows-its-number = 屏幕上显示这个编号
page-television-explained = 把牌桌和比分放到大家都能看到的屏幕上。对局中不会显示任何人的手牌。
page-television-type-this = 在电视的浏览器中访问：
page-television-here = 在本设备打开
page-television-show = 显示牌桌
page-television-locked = 房间已锁定。要添加电视，请房主暂时解锁。
page-unlock = 解锁房间
page-scan-or-go-to = 扫码加入，或访问
page-leave-table = 退出房间
page-confirm-leave-game = 要退出，让机器人替你打吗？
page-confirm-give-up-seat = 要放弃你的座位吗？

## Notices and offline

page-push-offer = 轮到你时，要在这台设备上通知你吗？
page-push-accept = 通知我
page-push-decline = 不用了
page-push-switch = 轮到我时通知这台设备
page-push-turning-on = 正在开启通知……
page-push-needs-https = 回合通知需要 https 地址，而这台服务器用的是 http。让这个标签页开着，轮到你时标题会有提醒。
page-push-needs-installing = 要在 iPhone 或 iPad 上收到回合通知，请点“共享”，再点“添加到主屏幕”，然后从主屏幕打开游戏。在那之前，轮到你时标签页的标题会有提醒。
page-push-needs-linking = 在这个版本的 iOS 上，应用一开始不认识你。请在这里打开“名字、头像和设备”，点“添加设备”，再把链接粘贴到应用的“加入”里。
page-push-needs-cookie = 回合通知需要本站的 Cookie，但它被浏览器拦截了。让这个标签页开着，轮到你时标题会有提醒。
page-push-needs-own-device = 这台设备有你的座位链接，但还不是你的设备之一。请在你加入时用的设备上添加它，才能在这里收到回合通知。
page-push-not-in-browser = 这个浏览器或无痕窗口收不到回合通知。让这个标签页开着，轮到你时标题会有提醒。
page-push-blocked = 本站的通知被拦截了，请在浏览器或设备的设置里允许。在那之前，轮到你时标签页的标题会有提醒。
page-push-not-allowed = 通知还没开启。请在菜单里打开，并在浏览器询问时选“允许”。
page-push-service-failed = 浏览器连不上它的通知服务，可能是在设置里关闭了。你可以在菜单里重试。
page-offline = 连不上服务器，请检查网络。你的对局都保存在服务器上，等你回来。
page-offline-retry = 重试

## Host controls

page-confirm-score-first-hand = 现在就结束整场，按当前局面计分吗？如果还没有人组过牌，就没有赢家。
page-confirm-score-game = 现在就结束整场，按当前局面计分吗？
page-confirm-abandon = 现在就结束整场，不分胜负吗？
page-pause = 暂停
page-go-on = 继续
page-deal-next-hand = 立即发下一局
page-end-and-score = 结束整场并计分
page-abandon = 作废本场对局

## How to play

how-cards-title = 认识牌
how-aim = 把牌配成组、出到桌上来得分，尽量别在手里剩牌。
how-deal =
    { $decks ->
        [1] 用一副牌，每人发 { $count } 张。
       *[other] 用两副牌，每人发 { $count } 张。
    }
how-stock = 发剩的牌背面朝上放着，叫牌堆。
how-pile = 扔掉的牌正面朝上排成一行，叫弃牌堆。最新的一张是顶牌，这里是 { $card }。
how-turn = 每个回合分三步。
how-draw-title = 1. 摸牌
how-draw = 从牌堆摸一张牌，或者拿走弃牌堆的顶牌。
how-top-must-play = 即使是顶牌，也得本回合就出到桌上才能拿。
how-dig = 也可以往深处挖：拿走 { $card } 和它后面所有的牌（这里是 { $top_card }）。最深的那张必须在本回合出到桌上。
how-meld-title = 2. 出牌（可以不出）
how-meld = 桌上的一组牌叫组合，分刻子和顺子两种。
how-set = 刻子是三张或四张点数相同、花色各不相同的牌。
how-run = 顺子是三张或更多花色相同、点数连续的牌。
how-joker = 每副牌有 { $count } 张王，叫百搭，可以代替任何一张牌，这里代替的是 { $card }。
how-lay-off = 接牌就是往任何人的组合上添牌，比如这张 { $card }。这张牌的分数归你。
how-discard-title = 3. 弃牌
how-discard = 把一张牌扔进弃牌堆，这叫弃牌。你的回合到此结束。
how-end-title = 一局结束
how-go-out = 有人手里一张不剩，这一局就结束。这叫出完牌。
how-tactics-title = 埋牌和留牌
how-tactics = 有组合也不必马上打出，不用这两招也能赢。两人对局、对方手牌还多的时候，它们最管用。每幅图里先是手牌，后是弃牌堆。
how-plant = 埋牌就是弃掉组合里的一张（这里是 { $card }），留下另外两张。以后再挖到它：组合回来了，压在上面的牌也都归你。不过别人可能抢先。
how-hold-back = 留牌就是把组合留在手里。这样谁也接不上，所以能接长它的牌（这里是 { $card }）更可能留在弃牌堆里等你。
how-tactics-risk = 一旦有人出完牌，你手里的牌都要扣分。只要有人只剩两三张牌，就把能出的都出掉。
how-score-title = 计分
how-score = 你出到桌上的牌加分，留在手里的牌扣分。
how-win = 最后总分最高者获胜。

## How to use the page

page-how-to-when-online = 网络恢复后就会显示。
page-how-to-sort = 用“按组合”排序，就能看出哪些牌搭得上。绿线连起的是组合，虚线连起的两张牌还差一张。
page-at-this-table = 本房间设置
page-how-to-read-figures = 每个名字下面依次是：手牌张数、本局桌上的得分、总分。
page-controls = 操作
page-how-to-tap = 点牌选中，再点按钮或发亮的组合。用鼠标时，或手牌无需滚动时，也可以把牌拖到桌上、组合上、弃牌堆里，或在手牌中调整位置。
page-how-to-use-keys = 键盘操作：Tab 切换区域，← → 在牌之间移动，空格选中，Shift 加 ← → 挪动一张牌。

## Chat and log

page-no-hand-in-play = 当前没有进行中的牌局。
page-hand-so-far = 本局动态
page-will-be-sent = 网络恢复后就会发送。
page-you-are-muted = 你已被房主禁言。
page-message = 消息
page-say-something = 说点什么
page-send = 发送
page-message-too-long = 太长了，无法发送：{ $length }/{ $most } 个字符。
page-message-length = { $length }/{ $most } 个字符。
page-reactions = 快捷消息
reaction-well-played = 👏 打得好！
reaction-oh-no = 😮 哎呀！
reaction-ha-ha = 😄 哈哈！
reaction-thanks = 🙏 谢谢！
reaction-good-game = 🤝 玩得真开心！
page-chat-preview = { $name }：{ $text }

## Waiting

page-bot-plays-for-you = 托管中，机器人正在替你打。
page-i-am-back = 我回来了
page-stall-warning = 再没人从牌堆摸牌或出牌，本局将在 { $turns } 个回合后结束。
page-overdue-pause = 大家等 { $name } 结束暂停已经很久了。
page-host-paused = 房主暂停了对局。
page-go-on-without = 不等了，继续
page-gathering = 对局暂停，等大家都回来：还差 { $names }。
page-clock = { $seconds } 秒
page-turn-countdown = 本回合还剩 { $clock }
page-away-countdown = { $name } 离线了。距离机器人托管还有 { $clock }
page-cover-now = 立即托管
page-wait-longer = 再等等
page-overdue-ready = 大家等 { $name } 准备已经很久了。
page-overdue-play = 大家等 { $name } 出牌已经很久了。
page-overdue-deal = 大家等 { $name } 发牌已经很久了。
page-overdue-rematch = 大家等 { $name } 发起下一场已经很久了。
page-deal-now = 立即发牌
page-to-lobby = 等候区
page-rematch = 再来一场

## Notices of seats

page-seat-is-free = 有一个空位。
page-could-take-over = 你可以接替一个机器人。
page-sit-down = 入座
page-ask-to-play = 申请入座
page-confirm-give-up-promise = 要放弃这个座位并退出吗？
page-watching-until-then = 在那之前请先观战。
page-give-it-up = 放弃
page-yours-again-at-rematch = 下一场起，你拿回自己的座位。
page-yours-again-at-deal = 下一局起，你拿回自己的座位。
page-lent-to-you-at-rematch = 下一场起，{ $holder } 的座位借给你。
page-lent-to-you-at-deal = 下一局起，{ $holder } 的座位借给你。
page-yours-at-rematch = 下一场起，{ $holder } 的座位归你。
page-yours-at-deal = 下一局起，{ $holder } 的座位归你。
page-theirs-again-at-rematch = 下一场起，{ $name } 拿回自己的座位。
page-theirs-again-at-deal = 下一局起，{ $name } 拿回自己的座位。
page-theirs-at-rematch = 下一场起，{ $holder } 的座位归 { $name }。
page-theirs-at-deal = 下一局起，{ $holder } 的座位归 { $name }。
page-ok = 好的
page-claim-of-own-seat = 有人自称是 { $name }，申请拿回自己的座位。
page-claim = { $name } 申请 { $holder } 的座位。
page-knock = { $name } 申请加入。只有你能看到。
page-you-may-answer = { $host } 还没有答复，你可以来决定。
page-allow = 同意
page-deny = 拒绝
page-seat-goes-back = 本局结束后，这个座位会还给 { $name }。
page-confirm-take-back = 要收回答应给 { $name } 的座位吗？
page-take-back = 收回

## The table

page-sort-by-suit = 按花色
page-sort-by-rank = 按点数
page-sort-by-melds = 按组合
page-card-in-meld = { $label }，在第 { $number } 组，已成组合
page-card-in-near-meld = { $label }，在第 { $number } 组，还差一张
page-your-hand = 你的手牌
page-stock-and-pile = 牌堆和弃牌堆，先弃的在前
page-stock-empty = 牌堆摸完了
page-draw-from-stock = 从牌堆摸牌：还剩 { $count } 张
page-card-takeable = { $card }，可以拿
page-card-must-play = { $card }，必须打出
page-card-new = { $card }，新牌
page-tag-must-play = 必出
page-tag-new = 新
page-hold-to-drag = 要拖动一张牌，先按住它，等它浮起来。
page-melds = 组合
page-swap-here = 换走这里的百搭。
page-lay-off-here = 接在这里。
page-set = 刻子：{ $list }
page-run = 顺子：{ $list }
page-card-scored-by = { $card }（{ $name }）

## Buttons

page-hint = 提示
page-close-hint = 关闭提示
page-end-hand = 结束本局
page-draw = 摸牌
page-take = 拿牌
page-take-cards = 拿 { $count } 张
page-meld = 组牌
page-discard = 弃牌
page-undo = 撤销
page-swap = 换百搭
page-lay-off = 接牌
page-call = Rummy!
page-call-on = Rummy! 抢 { $card }
page-call-explained = 弃牌堆里的牌若不靠你的手牌就能出，就可以喊。喊错了，要打过一个回合才能再喊。

## Prompts

page-will-draw = 喊牌时间一过，就为你摸牌。
page-will-take = 喊牌时间一过，就为你拿牌。
page-will-pass = 喊牌时间一过，就为你过牌。
page-prompt-others-turn = 轮到 { $name }
page-prompt-paused = 已暂停。
page-prompt-take = 轮到你了：拿走 { $card }？
page-prompt-take-down-to = 轮到你了：一直拿到 { $card }？
page-prompt-take-or-pass = 轮到你了：牌堆已空，拿金框牌或结束本局
page-prompt-pass = 轮到你了：牌堆已空，只能结束本局。
page-prompt-call-pause = 喊牌时间过后轮到你。每人只能喊一次。
page-prompt-draw-or-take = 轮到你了：摸牌，或拿金框牌
page-prompt-draw = 轮到你了：从牌堆摸牌
page-prompt-hinted = 轮到你了：要照提示打，就点“{ $button }”
page-prompt-must-play = 轮到你了：把 { $card } 出到桌上
page-prompt-play = 轮到你了：先出牌，再弃牌
page-prompt-selected = 轮到你了：已选 { $count } 张

## Taps and questions

page-game-paused = 对局已暂停。
page-discard-by-button = 要弃牌，请选一张牌再按“弃牌”。
page-not-your-turn = 现在轮到 { $name }。
page-pick-pile-card = 请先点弃牌堆里你要的那张牌。
page-select-to-meld = 请先选中要组的牌。
page-select-to-lay-off = 请先选中要接的牌。
page-select-to-discard = 弃牌只能选一张。
page-move-on-its-way = 你的上一步还在发送中。
page-wrong-call = 喊错了：那张牌必须不靠你的手牌就能打出。不扣分。
page-end-hand-question = 要结束本局吗？
page-end-hand-explained = 你一过牌，所有人的这一局都会结束，各自手里剩下的牌都要扣分。
page-pass = 过牌，结束本局
page-keep-playing = 接着打
page-which-way = 怎么出？
page-swap-for-joker = 用 { $card } 换这张百搭

## Results

page-deal-checked = 发牌已验证：牌序在开局前就已确定，洗牌用到了这台设备的随机数。
page-deal-unchecked = 发牌与服务器的证明一致，但这台设备没有参与洗牌。
page-deal-check-failed = 发牌验证失败：牌与服务器的证明不符。
page-hand-is-over = 第 { $hand } 局结束
page-result-went-out =
    { $who ->
        [you] 你出完牌了！
       *[other] { $name } 出完牌了
    }
page-result-stock-ran-out = 牌堆摸完了
page-race-takes-lead =
    { $who ->
        [you] 你反超了，领先 { $points } 分
        [pair] { $names } 反超了，领先 { $points } 分
       *[other] { $names } 反超了，领先 { $points } 分
    }
page-race-leads =
    { $who ->
        [you] 你领先 { $points } 分
        [pair] { $names } 领先 { $points } 分
       *[other] { $names } 领先 { $points } 分
    }
page-race-closing = 只落后 { $names } { $points } 分了
page-race-level = 并列第一
page-lead-is-shared = 并列第一，加赛一局
page-games-won = 胜场：{ $winners }
page-wins-of-seated = { $name } { $wins }
page-wins-of-former = { $name } { $wins }（已离座）
page-waiting-for-rematch = 等待 { $name } 发起下一场。
page-next-hand-after-pause = 暂停结束后才会开始下一局。
page-next-hand-needs-player = 有玩家在线时才会发下一局。
page-waiting-for-players = 等待 { $names }……
page-i-am-ready = 准备好了
page-next-hand = 下一局
page-game-abandoned = 对局已作废，没有赢家
page-winners = { $names } 获胜！
page-you-win = 你赢了！
page-won-with-points = { $points } 分
page-won-in-hands = { $hands } 局
page-won-from-behind = 逆转获胜
page-worst-catch = 剩牌最多
page-last-hand = 最后一局
page-hand-does-not-count = 本局不计分：还没打完，对局就被结束了。
page-caught-points = 剩牌 { $points }
page-laid-off-points = 接牌 { $points }
page-bonus-points = 出完牌奖励 { $points }
page-played = 出牌
page-held = 手牌
page-result-you = 你
page-result-out = 出完

## Practice: today's deal, a friend's deal, and a second try

page-today = 今日牌局
page-today-line = 一局牌，人人相同
page-today-offer = 人人拿到同样的牌。以第一次为准，没有提示。
page-today-beat = { $name } 得了 { $points } 分，能超过吗？
page-today-waiting = 你的牌局还没打完
page-today-next = 下一局 { $time } 开始
page-first-try-stands = 以第一次为准，之后都只是练习。
page-you-made = 你得了 { $points } 分
page-i-made = 我得了 { $points } 分
page-expert-made = 高手得了 { $points } 分
page-expert-playing = 正在打你的牌…
page-days-in-a-row = 连续 { $days } 天
page-copy = 复制
page-copied = 已复制。
page-play = 开始
page-play-again = 再打一次
page-practice = 练习
page-leave-practice = 退出练习
page-try-it-again = 从这里重打
page-confirm-practice = 现在去练习吗？对局会继续，你回来之前可能由机器人代打。
page-play-my-deal = 来打我的牌
page-play-my-deal-line = 发给朋友：对方用你的牌和机器人对战，打完才能看到你的得分。
page-deal-link-lasts = 链接不会通往本桌，{ $days } 天内有效。
page-deal-of = { $name } 的牌局
page-deal-of-friend = 朋友的牌局
page-deal-offer = 用同样的牌和机器人对战，再看看谁打得更好。
page-points-better = 多得 { $points } 分
page-points-worse = 少得 { $points } 分
page-but-gained = 但与最强对手的分差多了 { $points } 分。
page-but-lost = 但与最强对手的分差少了 { $points } 分。
page-same-score = 得分相同
page-this-time = 这一次
page-last-time = 第一次
page-best-opponent = 对手最高：{ $points }

## Past games

page-past-games = 历史对局
page-no-past-games = 这个房间还没有已结束的对局。
page-older-games = 更早的对局
page-past-game = 第 { $game } 场，共 { $hands } 局：{ $names }
page-game-unfinished = 这场对局保存时还没结束。
page-race-to = { $target } 分争夺战
page-race-of = { $hands } 局争夺战
page-chart-described = 每局结束后的总分走势图。
page-replay-hand = 回放第 { $hand } 局
page-review-hand = 复盘第 { $hand } 局
page-review-of = 为谁复盘
page-review-lessons-of = 第 { $hand } 局：按 { $name } 当时能知道的情况来看。
page-open-saved-game = 打开对局记录
page-saved-game = 对局记录
page-deals-have-no-proof = 这份记录里有些发牌不带证明（竞技场的就是这样）。每一步和得分都已验证，但没有验证洗牌是否公平。
page-opening-file = 正在打开文件……
page-file-unreadable = 这台设备读不了这个文件，请重新选择。

## The replay

page-replay = 回放
page-fetching-replay = 正在加载这一局……
page-replay-when-online = 网络恢复后就会显示这一局。
page-all-cards = 所有的牌
page-hand-of-hands = 第 { $hand }/{ $hands } 局
page-stock-of = 牌堆 { $count }
page-next-card = 下一张
page-unit-turn = 回合
page-unit-step = 步
page-previous-hand = 上一局
page-previous-turn = 上一回合
page-previous-step = 上一步
page-next-step = 下一步
page-next-turn = 下一回合

## Scores and review

page-no-hand-finished = 这场对局还没有打完任何一局。
page-game-in-play = 第 { $game } 场，进行中
page-game-played = 第 { $game } 场，已结束
page-scores-of = 查看场次
page-fetching-scores = 正在加载比分……
page-scores-when-online = 网络恢复后就会显示比分。
page-hand-number = 第 { $hand } 局
page-total = 总分
page-hand-column = 局
page-not-counted = 不计分
page-save-record = 保存记录
page-save-record-of-game = 保存第 { $game } 场的记录
page-reviewing = 正在推演这一局的其他打法……
page-review-when-online = 网络恢复后就会开始复盘。
page-game-number = 第 { $game } 场
page-review-table = 桌上
page-review-no-lessons = 第 { $hand } 局：没发现明显更好的打法。
page-review-lessons = 第 { $hand } 局：按你当时能知道的情况来看。
page-the-pile = 弃牌堆
page-review-made = 实际：{ $move }
page-review-better = 更好：{ $move }
page-review-exhibit =
    { $kind ->
        [scores] +{ $points }
        [later] 下回合 +{ $points }
        [feeds] 送对方 { $points } 分
        [at_risk] 可能扣 { $points } 分
        [opened] 能接上
        [pair] 一起留着
        [risky] 危险
        [safer] 更安全
       *[wanted] 想要的牌
    }
page-review-place = 第 { $place } 条，共 { $count } 条
page-review-previous = 上一条
page-review-next = 下一条
page-review-done = 完成
