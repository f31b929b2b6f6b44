### Arabic (simple Modern Standard). Model-made, and not reviewed by native speakers.
###
### stock          كومة السحب
### pile           كومة الرمي
### draw           سحب
### take           أخذ
### take down to   الأخذ حتى *
### meld (noun)    مجموعة
### meld (verb)    تنزيل
### set            طقم *
### run            سلسلة
### lay off        تركيب
### discard        رمي
### go out         إنهاء الأوراق *
### plant          زرع * (discard a card of your own meld, to dig it up later)
### hold back      إبقاء *
### feed           خدمة الخصم *
### spare cards    أوراق زائدة *
### pass           تمرير *
### hand (cards)   يد
### hand (a deal)  جولة
### game           مباراة
### deal           توزيع
### deck           رزمة
### joker          جوكر
### suit           نوع: سباتي، ديناري، كبة، بستوني
### rank           رتبة: آس، ولد، بنت، ملك
### table (melds)  الأرض
### table (room)   طاولة
### host           المضيف *
### bot            روبوت *
### "Rummy!"       رومي! (with its و, so that it is not read as the word for a discard)
###
### A term with * could not be confirmed in the sources.
###
### Address: the singular "you", with no vowel marks, in forms that are spelt alike for anyone. So there
### are verbal nouns in place of imperatives, and of verbs for what a named player did.
### Latin text with a sign or a digit at its edge is a quoted placeable, so that it keeps its order.
###
### Terms checked against: the opening parts of souqapk.com (Jawaker's Hand), 9appsappstore.com (Hand
### Rummy), moor200.elomardigital.com, vipjalsat.com/ar/blog, annahar.com (article 961940) and
### mawsoati.com; and the Arabic text of طاولة حريق, an open-source Sudanese rummy game.

## The language

language-name = العربية
page-direction = rtl

## Events

event-dealt =
    { $who ->
        [you] وزعت أوراق الجولة { $hand }، وكشفت { $upcard }.
       *[other] { $name }: توزيع أوراق الجولة { $hand }، وكشف { $upcard }.
    }
event-drew =
    { $who ->
        [you] سحبت { $card }.
       *[other] { $name }: سحب { $card }.
    }
event-drew-unseen =
    { $who ->
        [you] سحبت من كومة السحب.
       *[other] { $name }: سحب ورقة من كومة السحب.
    }
event-took =
    { $who ->
        [you] أخذت { $cards } من كومة الرمي.
       *[other] { $name }: أخذ { $cards } من كومة الرمي.
    }
event-melded =
    { $who ->
        [you] نزلت { $cards }.
       *[other] { $name }: تنزيل { $cards }.
    }
event-laid-off =
    { $who ->
        [you] ركبت { $cards }.
       *[other] { $name }: تركيب { $cards }.
    }
event-swapped =
    { $who ->
        [you] بدلت { $card } بجوكر.
       *[other] { $name }: تبديل { $card } بجوكر.
    }
event-undid-take =
    { $who ->
        [you] تراجعت عن أخذ { $cards }.
       *[other] { $name }: تراجع عن أخذ { $cards }.
    }
event-undid-play =
    { $who ->
        [you] تراجعت عن لعب { $cards }.
       *[other] { $name }: تراجع عن لعب { $cards }.
    }
event-discarded =
    { $who ->
        [you] رميت { $card }.
       *[other] { $name }: رمي { $card }.
    }
event-called =
    { $who ->
        [you] ناديت «رومي!»
       *[other] { $name }: نداء «رومي!»
    }
event-called-wrongly =
    { $who ->
        [you] ناديت «رومي!» خطأ، ولا يمكنك النداء ثانية إلا بعد لعب دورك.
       *[other] نداء «رومي!» خاطئ: لا نداء آخر من { $name } إلا بعد لعب دور.
    }
event-timed-out =
    { $who ->
        [you] انتهى وقتك، فأكمل روبوت الدور.
       *[other] انتهى وقت { $name }، فأكمل روبوت الدور.
    }
event-went-out =
    { $who ->
        [you] أنهيت أوراقك.
       *[other] انتهت أوراق { $name }.
    }
event-passed =
    { $who ->
        [you] مررت الدور، فانتهت الجولة.
       *[other] { $name }: تمرير، فانتهت الجولة.
    }
event-stock-ran-out = نفدت كومة السحب، فانتهت الجولة.
event-stalled = طال الوقت بلا سحب ولا لعب على الأرض، فانتهت الجولة.
terminal-event-stall-warning = اللفة الأخيرة! تنتهي الجولة ما لم يسحب أحد من كومة السحب أو يلعب ورقة على الأرض.
event-reshuffled = تم خلط كومة الرمي لتصبح كومة سحب جديدة.
event-game-scored = انتهت المباراة بقرار من المضيف.
event-game-abandoned = ألغيت المباراة بقرار من المضيف: لا فائز.

## House rules

option-target = المجموع الذي تنتهي عنده المباراة.
option-target-label = نقاط الفوز
option-target-number =
    اللعب حتى { $number ->
        [few] { $number } نقاط
       *[other] { $number } نقطة
    }.
option-deal = عدد الأوراق الموزعة على كل لاعب.
option-deal-label = أوراق كل لاعب
option-deal-auto = لكل لاعب 13 ورقة في اللعب الثنائي، وإلا 7 (أو 6 لخمسة فأكثر برزمة واحدة).
option-deal-number =
    لكل لاعب { $number ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $number } أوراق
       *[other] { $number } ورقة
    }.
option-decks = عدد رزم الورق.
option-decks-label = الرزم
option-decks-auto = رزمة واحدة، أو رزمتان للطاولة الكبيرة.
option-decks-number =
    { $number ->
        [1] رزمة واحدة.
       *[2] رزمتان.
    }
option-jokers = عدد الجواكر في كل رزمة، والجوكر يحل محل أي ورقة.
option-jokers-label = الجواكر في كل رزمة
option-jokers-number =
    { $number ->
        [0] بلا جوكر.
        [one] في كل رزمة جوكر يحل محل أي ورقة.
        [two] في كل رزمة جوكران يحلان محل أي ورقة.
       *[other] في كل رزمة { $number } جواكر تحل محل أي ورقة.
    }
option-joker-swap = هل يمكن أخذ جوكر من الأرض مقابل ورقته الأصلية.
option-joker-swap-label = تبديل الجوكر
option-joker-swap-false = يبقى الجوكر حيث نزل.
option-joker-swap-true = في دورك يمكنك أخذ جوكر من الأرض ووضع ورقته الأصلية مكانه.
option-scoring = قيمة الأوراق على الأرض.
option-scoring-label = من 2 إلى 9 على الأرض
option-scoring-face-value = على الأرض: الأوراق من 2 إلى 10 بقيمة رقمها، وكل من { "J Q K" } بقيمة 10.
option-scoring-five-ten = على الأرض: الأوراق من 2 إلى 9 بقيمة 5، وكل من { "10 J Q K" } بقيمة 10.
option-out-bonus = مكافأة من ينهي أوراقه.
option-out-bonus-label = مكافأة إنهاء الأوراق
option-out-bonus-none = لا مكافأة على إنهاء الأوراق.
option-out-bonus-deadwood = إنهاء أوراقك يكسبك أيضا النقاط الباقية في أيدي خصومك.
option-meld-before-lay-off = هل يشترط تنزيل مجموعة لك قبل التركيب.
option-meld-before-lay-off-label = التنزيل قبل التركيب
option-meld-before-lay-off-false = يمكنك التركيب دون تنزيل مجموعة لك.
option-meld-before-lay-off-true = في كل جولة، عليك تنزيل مجموعة لك قبل التركيب.
option-deep-take = طريقة لعب الورقة الواجب لعبها.
option-deep-take-label = الورقة الواجب لعبها
option-deep-take-any-play = الورقة الواجب لعبها يجوز تنزيلها في مجموعة أو تركيبها.
option-deep-take-new-meld = الورقة الواجب لعبها لا تنزل إلا في مجموعة جديدة.
option-top-take = هل يجب لعب الورقة العليا من كومة الرمي عند أخذها وحدها.
option-top-take-label = أخذ الورقة العليا
option-top-take-free = يمكنك أخذ الورقة العليا من كومة الرمي والاحتفاظ بها.
option-top-take-must-play = حتى الورقة العليا من كومة الرمي يجب لعبها فور أخذها.
option-rediscard = هل يجوز رمي الورقة المأخوذة وحدها في الدور نفسه.
option-rediscard-label = رمي الورقة فور أخذها
option-rediscard-true = يمكنك رمي الورقة التي أخذتها للتو.
option-rediscard-false = لا يمكنك رمي ورقة أخذتها وحدها للتو، إلا إذا لم يكن في يدك غيرها.
option-stock-out = ما يحدث عند نفاد كومة السحب.
option-stock-out-label = عند نفاد كومة السحب
option-stock-out-play-on = إذا نفدت كومة السحب، يستمر اللعب حتى يمرر أحد دوره.
option-stock-out-end-hand = تنتهي الجولة بنهاية الدور الذي تسحب فيه آخر ورقة من كومة السحب.
option-stock-out-reshuffle = مرة في الجولة، تخلط كومة الرمي عدا ورقتها العليا لتصبح كومة سحب جديدة.
option-discard-to-go-out = هل يشترط الرمي لإنهاء الأوراق.
option-discard-to-go-out-label = الرمي لإنهاء الأوراق
option-discard-to-go-out-false = يمكنك إنهاء أوراقك بلعب آخر ورقة على الأرض.
option-discard-to-go-out-true = لإنهاء أوراقك، عليك رمي آخر ورقة.
option-call-rummy = هل يمكن بنداء «رومي!» أخذ ورقة صالحة للعب تركت في كومة الرمي.
option-call-rummy-label = نداء «رومي!»
option-call-rummy-false = اللعب بلا نداء «رومي!».
option-call-rummy-true = بنداء «رومي!» يمكنك أخذ ورقة من كومة الرمي تصلح للعب دون أي ورقة من يدك.
option-teams = لعب الشراكة، لأربعة لاعبين أو ستة أو ثمانية.
option-teams-label = الشراكة
option-teams-false = اللعب فردي.
option-teams-true = يجلس الشريكان متقابلين، ونقاطهما مشتركة.
option-ace-points = قيمة الآس في طقم، أو في آخر السلسلة، أو إن بقي في اليد.
option-ace-points-label = الآس
option-ace-points-number = قيمة الآس { $number }، إلا في أول السلسلة.
option-low-ace-points = قيمة الآس في أول السلسلة.
option-low-ace-points-label = الآس الصغير
option-low-ace-points-auto = قيمة الآس الصغير 1، أو 5 حين تكون الأوراق من 2 إلى 9 بقيمة 5.
option-low-ace-points-number = قيمة الآس في أول السلسلة { $number }.
option-queen-of-spades-points = قيمة { "Q♠" } على الأرض وفي اليد.
option-queen-of-spades-points-label = بنت البستوني
option-queen-of-spades-points-auto = ورقة { "Q♠" } مثل أي بنت أخرى.
option-queen-of-spades-points-number = قيمة { "Q♠" } هي { $number }، على الأرض وفي اليد.
option-joker-points = قيمة الجوكر.
option-joker-points-label = الجوكر
option-joker-points-number = قيمة الجوكر { $number }.
option-joker-points-in-hand = الجوكر الباقي في اليد يخصم { $number }.
option-joker-scores = نقاط الجوكر على الأرض.
option-joker-scores-label = الجوكر على الأرض
option-joker-scores-as-joker = للجوكر على الأرض قيمة الجوكر، أيا كانت الورقة التي يحل محلها.
option-joker-scores-as-card = للجوكر على الأرض قيمة الورقة التي يحل محلها.
option-held-scoring = ما تخصمه الأوراق الباقية في اليد.
option-held-scoring-label = من 2 إلى 9 في اليد
option-held-scoring-face-value = في اليد: الأوراق من 2 إلى 10 تخصم رقمها، وكل من { "J Q K" } يخصم 10.
option-held-scoring-five-ten = في اليد: الأوراق من 2 إلى 9 تخصم 5، وكل من { "10 J Q K" } يخصم 10.
option-ace-runs = في أي طرف من السلسلة يأتي الآس.
option-ace-runs-label = الآس في السلاسل
option-ace-runs-either = يكون الآس صغيرا ({ "A‑2‑3" }) أو كبيرا ({ "Q‑K‑A" }).
option-ace-runs-low = الآس صغير دائما: تصح { "A‑2‑3" }، ولا تصح { "Q‑K‑A" }.
option-ace-runs-high = الآس كبير دائما: تصح { "Q‑K‑A" }، ولا تصح { "A‑2‑3" }.
option-next-dealer = من يوزع في الجولة التالية.
option-next-dealer-label = الموزع التالي
option-next-dealer-left = ينتقل التوزيع إلى اليسار.
option-next-dealer-best-score = من يسجل أكثر في جولة يوزع في التي تليها.
option-hands = عدد من الجولات تنتهي به المباراة، بدلا من مجموع النقاط.
option-hands-label = عدد الجولات
option-hands-auto = تستمر الجولات حتى بلوغ المجموع.
option-hands-number =
    المباراة { $number ->
        [one] جولة واحدة
        [two] جولتان
        [few] { $number } جولات
       *[other] { $number } جولة
    }، وتضاف جولة ما دام في الصدارة تعادل.
option-two-decks-from = عدد اللاعبين الذي يبدأ عنده اللعب برزمتين، ما لم يحدد عدد الرزم.
option-two-decks-from-label = عدد اللاعبين لرزمتين
option-two-decks-from-number = اللعب برزمتين عند وجود { $number } لاعبين أو أكثر.

## Groups and presets

group-game = المدة والشراكة
group-deck = الرزم والجواكر
group-values = قيم الأوراق
group-pile = كومتا الرمي والسحب
group-melds = التنزيل وإنهاء الأوراق
preset-classic = كلاسيكي
preset-classic-line = اللعبة المعتادة، حتى 500
preset-quick = سريع
preset-quick-line = نصف المدة، حتى 250
preset-five-ten = خمسة وعشرة
preset-five-ten-line = خمسات وعشرات، مع مكافأة لإنهاء الأوراق
preset-persian = فارسي
preset-persian-line = أربعة جواكر تحل محل أي ورقة
preset-marathon = ماراثون
preset-marathon-line = سباق طويل، حتى 5000
preset-partnership = شراكة
preset-partnership-line = لكل شريكين نقاط مشتركة
preset-book = على الأصول
preset-book-line = جوكران، ورزمتان لخمسة لاعبين فأكثر
preset-sprint = خاطف
preset-sprint-line = ثلاث جولات في عشر دقائق

## Values and length

values-numbers = 2 إلى 9
values-pictures = 10 إلى الملك
values-queen = بنت البستوني
values-ace = الآس
values-low-ace = الآس الصغير
values-joker = الجوكر
values-joker-as-card = الجوكر، بقيمة ورقته
length-fixed =
    ستستغرق هذه المباراة { $hands ->
        [one] جولة واحدة
        [two] جولتين
        [few] { $hands } جولات
       *[other] { $hands } جولة
    }.
length-about =
    ستستغرق هذه المباراة { $hands ->
        [one] جولة واحدة
        [two] جولتين
        [few] { $hands } جولات
       *[other] { $hands } جولة
    } تقريبا.
length-unsure = قد يتراوح عدد جولات هذه المباراة بين { $fewest } و{ $most }.
length-endless = نقاط الجولات قليلة جدا، وقد لا تبلغ هذه المباراة هدفها أبدا.
length-with-two-decks =
    برزمتين ستستغرق { $hands ->
        [one] جولة واحدة
        [two] جولتين
        [few] { $hands } جولات
       *[other] { $hands } جولة
    } تقريبا.

## Choosing rules

rule-takes-words = { $words }
rule-takes-numbers = من { $least } إلى { $most }
rule-takes-words-and-numbers = { $words }، أو من { $least } إلى { $most }
rule-needs-value = يحتاج { $option } إلى قيمة، مثل { $example }. القيم المقبولة: { $takes }.
rule-bad-value = لا يقبل { $option } القيمة { $value }. المقبول: { $takes }.
rule-value-in-quotes = لا يقبل { $option } القيمة { $value }. المقبول: { $takes }. يرجى إرسالها بلا علامات تنصيص (auto هي null).
rule-bad-value-near = لا يقبل { $option } القيمة { $value }. المقبول: { $takes }. والأقرب: { $nearest }.
rule-bad-seats = عدد مقاعد الطاولة من { $least } إلى { $most }. والأقرب: { $nearest }.
rule-seats-for-teams = تحتاج الشراكة إلى 4 أو 6 أو 8 مقاعد، لا { $seats }. يمكنك اختيار { $nearest } مقاعد، أو اللعب بلا شراكة.
rule-stock-too-small =
    { $decks ->
        [helps] توزيع { $each ->
            [one] ورقة واحدة
            [two] ورقتين
            [few] { $each } أوراق
           *[other] { $each } ورقة
        } لكل لاعب (وعددهم { $seats }) من أصل { $pack } يترك في كومة السحب أقل من { $stock }. يمكنك توزيع { $fewer } لكل لاعب، أو اللعب برزمتين.
       *[other] توزيع { $each ->
            [one] ورقة واحدة
            [two] ورقتين
            [few] { $each } أوراق
           *[other] { $each } ورقة
        } لكل لاعب (وعددهم { $seats }) من أصل { $pack } يترك في كومة السحب أقل من { $stock }. يمكنك توزيع { $fewer } لكل لاعب.
    }
rule-unknown-option-near = لا يوجد خيار باسم { $name }. هل قصدت { $nearest }؟
rule-unknown-option = لا يوجد خيار باسم { $name }. المتاح: { $known }.
rule-unknown-preset-near = لا يوجد نمط باسم { $name }. هل قصدت { $nearest }؟
rule-unknown-preset = لا يوجد نمط باسم { $name }. المتاح: { $known }.
terminal-rule-sheet-option = { $help } ({ $takes }؛ الافتراضي { $default })
terminal-rule-sheet-value = { $value }: { $rule }
terminal-rule-sheet-defaults = القيم الافتراضية
terminal-rule-sheet-others = بقية الخيارات، وهي كما في classic.
terminal-rule-sheet-example = مثال: { $command }

## Illegal moves

refusal-not-a-card = «{ $word }» ليست ورقة. يرجى كتابة الرتبة ثم النوع: { "7h" }، { "10s" }، { "qc" }.
refusal-game-over = انتهت المباراة، فلا يمكن لعب أي ورقة.
refusal-hand-over = انتهت الجولة، فلا يمكن لعب أي ورقة.
refusal-not-your-turn = ليس دورك الآن.
refusal-already-drew = سحبت في هذا الدور. يمكنك الآن التنزيل أو التركيب أو الرمي.
refusal-draw-first = عليك أولا السحب من كومة السحب أو الأخذ من كومة الرمي: هكذا يبدأ الدور.
refusal-take-first = عليك أولا الأخذ أو التمرير: هكذا يبدأ الدور.
refusal-play-before-discard = أخذت الورقة { $card } من كومة الرمي: عليك لعبها قبل الرمي.
refusal-just-taken = أخذت الورقة { $card } للتو، ولا يجوز في هذه الطاولة رميها فورا.
refusal-nothing-to-undo = لا شيء للتراجع عنه: التراجع للتنزيل والتركيب والأخذ في هذا الدور فقط، لا للسحب ولا لنداء «رومي!».
refusal-too-many-undos = استنفدت مرات التراجع في هذا الدور ({ $most }).
refusal-too-many-undos-in-hand = استنفدت مرات التراجع في هذه الجولة ({ $most }).
refusal-stock-not-empty = لا تمرير إلا إذا نفدت كومة السحب. عليك السحب أو الأخذ.
refusal-stock-empty = نفدت كومة السحب. يمكنك الأخذ من كومة الرمي، أو التمرير لإنهاء الجولة.
refusal-take-leaves-no-discard = لا يمكنك أخذ الورقة { $card }: لعبها لن يترك لك ورقة للرمي.
refusal-take-needs-new-meld = لا يمكنك أخذ الورقة { $card }: لا تصنع مجموعة جديدة، ولا يجوز تركيبها هنا.
refusal-take-needs-own-meld = لا يمكنك أخذ الورقة { $card }: عليك تنزيل مجموعة لك قبل تركيبها.
refusal-take-ace-at-wrong-end = تحتاج الورقة { $card } إلى آس في طرف من السلسلة لا تسمح به هذه الطاولة.
refusal-take-unplayable = لا يمكنك أخذ الورقة { $card }: لا تصنع مجموعة ولا تركب على شيء في الأرض.
refusal-no-calling = لا نداء «رومي!» في هذه الطاولة.
refusal-call-wrong-time = لا يمكنك نداء «رومي!»: وقته بعد الرمي وقبل السحب التالي.
refusal-call-own-discard = لا يمكنك نداء «رومي!»: الرمية رميتك.
refusal-call-barred = لا يمكنك نداء «رومي!»: بعد نداء خاطئ، عليك لعب دورك أولا.
refusal-bad-count =
    { $count ->
        [1] في كومة الرمي ورقة واحدة: يمكنك أخذها فقط.
       *[other] في كومة الرمي { $count ->
            [one] ورقة واحدة
            [two] ورقتان
            [few] { $count } أوراق
           *[other] { $count } ورقة
        }: يمكنك الأخذ من ورقة واحدة حتى الكومة كلها.
    }
refusal-only-jokers = تحتاج المجموعة إلى ورقة واحدة على الأقل غير الجوكر.
refusal-too-few-cards = أقل مجموعة ثلاث أوراق، وهذا لا يكفي: { $cards }.
refusal-no-set = لا طقم من { $cards }: الطقم ثلاث أوراق أو أربع من رتبة واحدة، كل منها من نوع مختلف.
refusal-no-meld = لا مجموعة من { $cards }: الطقم كله من رتبة واحدة، والسلسلة كلها من نوع واحد.
refusal-round-the-corner = لا سلسلة من { $cards }: الآس صغير ({ "A‑2‑3" }) أو كبير ({ "Q‑K‑A" })، ولا يأتي في الوسط.
refusal-ace-at-wrong-end =
    { $end ->
        [low] في هذه الطاولة الآس صغير دائما: تصح { "A‑2‑3" }، ولا تصح { "Q‑K‑A" }.
       *[high] في هذه الطاولة الآس كبير دائما: تصح { "Q‑K‑A" }، ولا تصح { "A‑2‑3" }.
    }
refusal-no-run = لا سلسلة من { $cards }: أوراق السلسلة متتالية، بلا فجوة ولا تكرار.
refusal-meld-complete =
    { $kind ->
        [set] لا يمكنك تركيب { $cards } على { $meld_cards }: هذا الطقم مكتمل.
       *[run] لا يمكنك تركيب { $cards } على { $meld_cards }: هذه السلسلة مكتملة.
    }
refusal-not-in-set = لا يمكنك تركيب { $cards } على { $meld_cards }: لا يقبل الطقم إلا رتبته، بورقة واحدة من كل نوع.
refusal-not-in-run = لا يمكنك تركيب { $cards } على { $meld_cards }: تطول السلسلة من طرفيها، بنوعها نفسه، بلا فجوة ولا آس في الوسط.
refusal-ambiguous = هناك أكثر من طريقة للعب { $cards }: يرجى اختيار واحدة.
refusal-no-swapping = لا تبديل للجوكر في هذه الطاولة.
refusal-play-before-swap = أخذت الورقة { $card } من كومة الرمي: عليك لعبها قبل التبديل.
refusal-meld-first = لا يمكنك تركيب { $cards } قبل تنزيل مجموعة لك.
refusal-keep-a-discard = لعب { $cards } يفرغ يدك، وإنهاء الأوراق في هذه الطاولة يكون بالرمي.
refusal-new-meld-only = يجب تنزيل الورقة { $card } التي أخذتها في مجموعة جديدة.
refusal-strands-card = لعب { $cards } لن يترك مكانا للورقة { $card }، وقد أخذتها من كومة الرمي وعليك لعبها في هذا الدور.
refusal-fits-nothing = لا مجموعة على الأرض تقبل { $cards }.
refusal-no-joker-on-table = لا جوكر على الأرض يحل محل { $card }.
refusal-no-joker-in-meld = لا جوكر في تلك المجموعة يحل محل { $card }.
refusal-no-such-meld =
    { $count ->
        [0] هذه المجموعة غير موجودة: لا مجموعات على الأرض بعد.
       *[other] هذه المجموعة غير موجودة: عدد المجموعات على الأرض { $count }.
    }
refusal-not-held = الورقة { $card } ليست في يدك.
refusal-named-too-often = ذكرت الورقة { $card } أكثر مما في يدك منها.

## Bad requests

refusal-not-a-code = هذا ليس رمز غرفة. الرمز حروف وأرقام عددها { $length }، وليس فيه أبدا أي من { "0 O 1 I L B G S U Z" }.
refusal-deal-link-for-page = هذا رابط توزيع، لا رابط طاولة. يمكن فتحه في متصفح.
refusal-binary-frame = يرجى إرسال JSON في إطارات نصية، لا ثنائية.
refusal-nested-too-deeply = في هذه الرسالة تداخل أعمق من المسموح.
refusal-malformed = صيغة هذه الرسالة خاطئة: { $detail }
refusal-name-length = عدد أحرف الاسم من 1 إلى { $most }، وفي هذا الاسم { $length }.
refusal-name-controls = لا يقبل الاسم رموز تحكم أو فواصل أسطر.
refusal-name-accents = لا يقبل الاسم كل هذا التشكيل والعلامات المركبة.
refusal-name-invisible = يحتاج الاسم إلى حرف ظاهر.
refusal-chat-length = عدد أحرف الرسالة من 1 إلى { $most }، وفي هذه الرسالة { $length }.
refusal-chat-controls = لا تقبل الرسالة رموز تحكم أو فواصل أسطر.

## A room's refusals

refusal-muted = رسائلك مكتومة بقرار من المضيف.
refusal-player-gone = هذا الشخص لم يعد على الطاولة.
refusal-watching-until-seated = يمكنك المشاهدة فقط حتى استلام مقعدك.
refusal-players-only = ليس لك مقعد، وهذا للاعبين فقط.
refusal-pause-overruled = أنهى الآخرون للتو توقفا طويلا. يمكنك الإيقاف مجددا بعد هذا الدور.
refusal-already-a-bot = { $name } روبوت أصلا.
refusal-watchers-full = اكتمل عدد المشاهدين ({ $count }).
refusal-bad-token = لا مقعد هنا لرمز الدخول هذا. يمكنك الانضمام مجددا لطلب مقعد.
refusal-full-and-started = بدأت هذه المباراة. يمكنك المشاهدة، أو طلب مقعد روبوت أو مقعدك.
refusal-seats-taken = كل المقاعد مشغولة. يمكنك المشاهدة، أو طلب مقعد روبوت أو مقعدك.
refusal-remove-host = للمضيف حق المغادرة، لكن لا يمكن إخراج المضيف.
refusal-only-standing-in = مهمتك النيابة عن المضيف، فلا يمكنك إلا تسيير المباراة.
refusal-host-away = هذا للمضيف فقط، والمضيف خارج الاتصال.
refusal-cant-host = لا يمكن نقل الاستضافة إلى { $name }. لا تنقل إلى روبوت، ولا إلى من غادر أو كان مقعده معارا.
refusal-host-is-here = المضيف حاضر ويمكنه تسليم الطاولة.
refusal-takeover-asked = هناك طلب سابق من { $name } لتولي الاستضافة.
refusal-takeover-too-soon = لا يمكن طلب ذلك إلا مرة في اليوم.
refusal-unknown-to-host =
    لا يطلب ذلك إلا من كان هنا عند آخر حضور للمضيف، إلى أن يبلغ غيابه { $days ->
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يوما
       *[other] { $days } يوم
    }.
refusal-stand-in-only = هذا فقط لمن ينوب عن المضيف.
refusal-host-only = هذا للمضيف فقط.
refusal-named-host-only = هذا للمضيف ({ $host }) فقط.
refusal-away-timer-off = قيمة away_seconds من { $least } إلى { $most }، ولا يمكن تعطيلها: وإلا انتظرت المباراة إلى الأبد.
refusal-seat-occupied = هذا مقعد { $name }.
refusal-game-still-on = المباراة ما زالت جارية. يمكنك إكمالها أو إنهاؤها مبكرا.
refusal-too-many-people = أقصى عدد للأشخاص في الطاولة { $most }. يمكنك الطلب من المضيف إخراج أحد.
refusal-sit-out-in-game = هذا متاح بين المباريات. للذهاب الآن يمكنك المغادرة، وسيلعب روبوت بأوراقك.
refusal-sit-out-people-only = الاستراحة للأشخاص فقط. أما الروبوت فيمكن إخراجه.
refusal-no-seat-to-take = كل المقاعد مشغولة. يلزم أولا أن يستريح أحد، أو إضافة مقعد من المضيف.
refusal-nobody-seated = لا أحد في المقاعد. تحتاج المباراة إلى شخص واحد على الأقل.
refusal-no-place-here = ليس لك مكان في هذه الطاولة. عليك الانضمام إليها أولا.
refusal-slow-calls = لا نداء «رومي!» في المباراة البطيئة: فهو يحتاج إلى حضور الجميع معا.
refusal-no-hurry =
    لا استعجال في المباراة البطيئة. بعد { $days ->
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يوما
       *[other] { $days } يوم
    } يمكن لأي لاعب تكليف روبوت بلعب الدور.
refusal-too-many-seated = عدد الجالسين { $count }. عليك إخراج أحد أولا.
refusal-already-started = بدأت المباراة بالفعل.
refusal-no-such-seat = هذا المقعد غير موجود: عدد مقاعد الطاولة { $count }.
refusal-stale-call = تقدم اللعب في هذه الأثناء، وجاء نداؤك متأخرا.
refusal-stale-move = تقدم اللعب في هذه الأثناء. يرجى إلقاء نظرة أخرى.
refusal-whose-turn = الآن دور { $name }.
refusal-paused-by-host = المباراة متوقفة مؤقتا بقرار من المضيف.
refusal-paused-to-gather = المباراة متوقفة حتى يعود الجميع.
refusal-never-dealt = لم توزع لك أوراق في تلك المباراة.
refusal-deal-link-ended = لا يؤدي هذا الرابط إلى أي توزيعة. ربما نسخ خطأ أو انتهت صلاحيته. يرجى طلب رابط جديد.
refusal-deal-link-damaged = رابط التوزيعة هذا ناقص. يرجى طلبه من جديد ونسخه كاملا.
refusal-no-such-position = لا يمكن إعادة تلك الجولة من ذلك الموضع.
refusal-practice-is-private = هذا تدريب خاص. لا يمكن الانضمام إليه أو مشاهدته.
refusal-not-in-practice = لا يمكن فعل ذلك في التدريب.
refusal-no-seat-in-game = لم يكن في تلك المباراة مقعد رقمه { $seat }.
refusal-hints-off = التلميحات معطلة بقرار من المضيف.
refusal-hint-out-of-turn = التلميح متاح في دورك فقط.
refusal-too-many-claims = كثيرون ينتظرون رد المضيف بالفعل.
refusal-claim-closed = طلب المقعد هذا لم يعد قائما.
refusal-promise-is-hosts = هذا المقعد محجوز، وإلغاء الحجز للمضيف فقط.
refusal-room-locked = هذه الغرفة مقفلة بقرار من المضيف.
refusal-turned-away-today = لم يسمح لك المضيف بدخول هذه الطاولة. يمكنك الطلب من جديد بعد يوم.
refusal-asked-too-often = كثرت الطلبات من هنا اليوم. يمكنك المحاولة غدا، أو الطلب من المضيف فتح القفل.
refusal-too-many-loans = المقاعد المعارة حتى عودة المضيف أكثر من اللازم.
refusal-claim-hosts-seat = لا يمكن طلب مقعد المضيف إلا باسم المضيف.
refusal-claim-free-seat = لا أحد في هذا المقعد. إن كان شاغرا فيكفي الانضمام.
refusal-nothing-to-claim = لا مقعد لأي روبوت، ولا أحد خارج الاتصال باسم { $name }.
refusal-which-namesake = بين الغائبين أكثر من شخص باسم { $name }. يرجى تحديد المقعد.
refusal-still-connected = اتصال { $name } ما زال قائما. قد يستغرق كشف الانقطاع حتى دقيقة. أو يمكنك اختيار مقعد آخر.
refusal-seat-promised = مقعد { $owner } محجوز باسم { $name }.

## Seats

waiting-allowed =
    { $when ->
        [rematch] مقعد { $owner } لك بدءا من المباراة التالية.
       *[deal] مقعد { $owner } لك بدءا من التوزيع التالي.
    }
waiting-nobody-here = ليس هنا من يمكنه إعطاؤك مقعد { $owner }. سنسأل أول من يحضر.
waiting-host-away = المضيف خارج الاتصال. خلال دقيقة سنطلب مقعد { $owner } من لاعب آخر.
waiting-asked = طلبنا من { $host } إعطاءك مقعد { $owner }.
waiting-knocked = طلبنا من المضيف السماح لك بالدخول.
waiting-others-asked = طال غياب المضيف، فطلبنا مقعد { $owner } من بقية اللاعبين.
waiting-for-hosts-seat =
    هذا مقعد المضيف، فلا أحد يمكنه منحه الآن. إذا استمر غياب { $host } بعد الطلب مدة { $days ->
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يوما
       *[other] { $days } يوم
    } أمكن للاعب آخر إعارته لك. ويفتحه فورا جهاز أو رابط استرداد يخص { $host }.
waiting-for-lone-hosts-seat = هذا مقعد المضيف، وليس هناك لاعب آخر يمكنه إعارته. لا يفتحه إلا جهاز أو رابط استرداد يخص { $host }.
notice-will-move =
    { $when ->
        [rematch] ينتقل مقعد { $owner } إلى جهاز جديد في المباراة التالية.
       *[deal] ينتقل مقعد { $owner } إلى جهاز جديد عند التوزيع التالي.
    }
notice-will-borrow =
    { $when ->
        [rematch] يعار مقعد { $owner } إلى { $name } بدءا من المباراة التالية.
       *[deal] يعار مقعد { $owner } إلى { $name } بدءا من التوزيع التالي.
    }
notice-will-borrow-own =
    { $when ->
        [rematch] يعار المقعد إلى من يقول «أنا { $name }» بدءا من المباراة التالية.
       *[deal] يعار المقعد إلى من يقول «أنا { $name }» بدءا من التوزيع التالي.
    }
notice-will-take =
    { $when ->
        [rematch] ينتقل مقعد { $owner } إلى { $name } في المباراة التالية.
       *[deal] ينتقل مقعد { $owner } إلى { $name } عند التوزيع التالي.
    }
notice-returned = عاد المقعد إلى { $owner }.
notice-reclaimed = انتقل مقعد { $owner } إلى جهاز جديد.
notice-lent = المقعد مع { $name } حتى عودة { $owner }.
notice-given = انتقل مقعد { $owner } إلى { $name }.
notice-replaced-by-bot = { $name } خارج الطاولة الآن، والمقعد للروبوت { $bot }.
notice-can-only-lend = يمكنك إعارته فقط، حتى يعود من كان فيه.
notice-borrowed-from = مقعد معار من { $owner }
notice-recovery-link-ended = لم يعد رابط الاسترداد يعمل، لأنه تم تسجيل خروج جهاز ربما كان الرابط عليه.
notice-removed = { $name } خارج الطاولة الآن.
notice-renamed = تغير اسم { $old } إلى { $name }.
notice-stand-in = تسيير المباراة بيد { $name } في غياب المضيف.
notice-host-again = عادت الاستضافة إلى { $name }.
notice-new-host = انتقلت الاستضافة إلى { $name }.
announcement-bot-moved = لعب روبوت نيابة عنك.
announcement-weaker-bot =
    { $against ->
        [people] تعذر على الخادم حساب حركة روبوت، فلعبها روبوت أضعف.
       *[other] تعذر على الخادم حساب حركة روبوت، فلعبها روبوت أضعف. تحتسب هذه المباراة ضد روبوتات بمستوى «{ $level }».
    }
announcement-restored = استعيد الخادم من نسخة احتياطية فعاد إلى حاله في { $back_at }. ضاع كل ما جرى بعد ذلك.
announcement-takeover = هناك طلب من { $name } لتولي الاستضافة. سيتم ذلك في { $due_at } إلا عند عودة { $host } قبله.
announcement-takeover-ended = كان هناك طلب لتولي الاستضافة. عاد المضيف فبقيت له.
announcement-host-replaced = طال غيابك فانتقلت الاستضافة إلى لاعب آخر في { $replaced_at }.
announcement-now-host = لم يعد المضيف، فانتقلت الاستضافة إليك.
announcement-host-appointed = أسندت إدارة الخادم الاستضافة إلى { $name }.
announcement-let-back-in = أعادت إدارة الخادم الدخول إلى { $name } على جهاز جديد في { $back_at }.
result-changed-hands = انتهت المباراة ومقعد { $name } مع { $holder }. تحتسب نتيجته باسم { $name } (الجولات: { $hands } من { $total }).
result-shared-seat = كان مقعد { $name } مع شخص آخر بعض الوقت. تحتسب نتيجته باسم { $name } (الجولات: { $hands } من { $total }).

## Goodbyes

goodbye-room-locked = هذه الغرفة مقفلة بقرار من المضيف.
goodbye-left = غادرت، وأخذ روبوت مقعدك.
goodbye-seat-returned = عاد مقعدك إلى { $owner }.
goodbye-unseated = لم يعد لك مقعد في هذه الغرفة.
goodbye-table-deleted = حذفت إدارة الخادم هذه الطاولة.
goodbye-signed-out = تم تسجيل الخروج من هذا الجهاز.
goodbye-claim-refused = لم تتم الموافقة على طلبك لذلك المقعد.
goodbye-knock-refused = لم تتم الموافقة على طلبك للدخول.
goodbye-claim-moved = طلبك للمقعد مفتوح الآن على جهاز آخر من أجهزتك.
goodbye-owner-back = بعد عودة { $owner }، لم يعد المقعد متاحا.
goodbye-promise-withdrawn = لم يعد ذلك المقعد محجوزا لك.

## Push notices

push-title = { "Rummy 500" }: { $table }
push-turn = حان دورك يا { $name }.
push-reminder =
    ما زال الدور دورك يا { $name }. بعد { $hours ->
        [one] ساعة واحدة
        [two] ساعتين
        [few] { $hours } ساعات
       *[other] { $hours } ساعة
    } سيلعبه روبوت عنك.
push-claim = هناك من يطلب مقعدا يا { $name }.
push-come = هناك من يطلب مقعدك يا { $name }. يكفي فتح الطاولة للاحتفاظ به.
push-takeover =
    هناك من يطلب تولي الاستضافة يا { $name }. سيتم ذلك بعد { $days ->
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يوما
       *[other] { $days } يوم
    } ما لم يحضر المضيف.
push-now-host = انتقلت الاستضافة إليك يا { $name }.
push-rematch = الطاولة في انتظار بدء المباراة التالية منك يا { $name }.
push-go-on = المباراة متوقفة في انتظار استئنافك لها يا { $name }.
push-start = الطاولة في انتظار التوزيع منك يا { $name }.
push-game-over = انتهت المباراة يا { $name }، والنتيجة في انتظارك.
listed-start = في انتظار التوزيع منك
listed-go-on = متوقفة في انتظار استئنافك
listed-paused = متوقفة بقرار من المضيف
listed-rematch = في انتظار بدء المباراة التالية منك
listed-answer = هناك من يطلب مقعدا
listed-come = هناك من يطلب مقعدك: يكفي الفتح للاحتفاظ به
listed-takeover = هناك من يطلب تولي الاستضافة
listed-asked = طلبت مقعدا
listed-allowed = قبل طلبك للمقعد

## People and devices

refusal-no-such-person = هذا الجهاز غير مسجل باسم ذلك الشخص.
refusal-name-on-device = الاسم { $name } مستخدم لشخص آخر على أحد أجهزتك. يرجى اختيار اسم آخر.
refusal-no-such-face = لا يوجد وجه بهذا الاسم. الوجوه المتاحة: { $faces }.
refusal-no-device-key = ليس لهذا الجهاز مفتاح. في المتصفح، يرجى السماح بملفات تعريف الارتباط لهذا الموقع ثم إعادة تحميل الصفحة.
refusal-key-ended = سبق تسجيل خروج هذا الجهاز، فيلزمه مفتاح جديد. يرجى إعادة تحميل الصفحة أو ترقية برنامج الطرفية، ثم استخدام الرابط من جديد.
refusal-bad-link = هذا الرابط استخدم أو انتهت مدته أو استبدل أو انتهى عند تسجيل خروج جهاز. يرجى استخدام رابط أحدث. إن لم يكن لديك رابط ولا جهاز مسجل الدخول، فيرجى طلب إعادة الدخول من إدارة الخادم.
refusal-link-not-needed = هذا الجهاز مسجل الدخول باسم { $name }، فلا حاجة إلى هذا الرابط.
refusal-not-a-link = رابط إضافة الجهاز هذا ناقص. يرجى نسخه كاملا، مع الجزء الذي بعد { "#" }.
refusal-bad-owner-link = رابط الإدارة هذا استخدم أو استبدل أو مضى عليه أكثر من { $minutes } دقيقة. للحصول على غيره يرجى تشغيل هذا الأمر حيث يعمل الخادم: { "rummy owner" }
refusal-not-owner = هذا متاح لإدارة الخادم وحدها.
refusal-merge-owner = إدارة هذا الخادم بيد { $name }، فلا يمكن نقل المباريات إلى شخص آخر.
refusal-person-gone = لم يعد هذا الشخص على هذا الخادم.
refusal-not-known = هذا خادم خاص. يرجى طلب دعوة إلى طاولة ممن يلعب هنا. بعدها يمكنك بدء طاولاتك.
link-is-way-back = هذا الرابط من إدارة الخادم. يسجل خروج { $name } من كل الأجهزة الأخرى، وتبلغ الطاولات بذلك. يكمل روبوت أي جولة جارية.
link-shared-device = هذا الجهاز مشترك مع { $names }. من يحمله يمكنه حذف أي طاولة، فهاتفك الخاص أكثر أمانا.
problem-backup-failed = فشلت آخر نسخة احتياطية: { $why }
problem-no-backups = لا تؤخذ أي نسخ احتياطية. يرجى تحديد مجلد للخادم بالخيار { $flag }.
problem-nearly-full = مساحة التخزين شبه ممتلئة، فلا يمكن بدء طاولات. يرجى إخلاء مساحة أو حذف بعض الطاولات.
problem-workers = تتعطل الروبوتات باستمرار، فضعفت التلميحات والروبوتات الأقوى. قد تنقص الجهاز ذاكرة.
problem-no-trusted-proxy = يتقاسم كل اللاعبين حدود عنوان واحد. يرجى تعريف الخادم بالوكيل أو النفق بالخيار { $flag }.
refusal-too-many-devices = بلغت أقصى عدد للأجهزة ({ $most }). عليك تسجيل الخروج من أحدها أولا.
refusal-too-many-users = اكتمل عدد مستخدمي هذا الجهاز ({ $most }). يلزم تسجيل خروج أحدهم أولا.
refusal-settings-too-big = أقصى حجم لإعداداتك { $kibibytes } كيبيبايت.
refusal-merge-has-devices = لدى { $name } أجهزة أخرى، فلا يمكن الدمج. يرجى تسجيل الخروج منها أولا.
server-unreadable-person = بياناتك على هذا الخادم تالفة، أو تحتاج إلى خادم أحدث. وما زالت محفوظة.

## Figures

figures-from = منذ
figures-games = مباريات
figures-wins = فوز
figures-mean-hand = معدل الجولة
figures-lost = الضائع بالجولة
figures-people = أشخاص آخرون
figures-hands =
    { $count ->
        [one] نقاط جولتك الوحيدة: { $best }.
       *[other] في { $count ->
            [one] جولة واحدة
            [two] جولتين
            [few] { $count } جولات
           *[other] { $count } جولة
        }، معدلك { $mean } وأفضل نتيجة لك { $best }.
    }
figures-reviews =
    { $count ->
        [0] يمكنك مراجعة جولة لمعرفة النقاط التي تضيع منك.
        [one] النقاط الضائعة: { $lost }، في الجولة الوحيدة التي راجعتها.
       *[other] النقاط الضائعة في الجولة: { $lost }، حسب مراجعة { $count ->
            [one] جولة واحدة
            [two] جولتين
            [few] { $count } جولات
           *[other] { $count } جولة
        }.
    }
figures-what-counts = تحتسب المباراة إذا اكتملت ولعبت بنفسك نصفها على الأقل. وإن كانت ضد روبوتات فقط، تحتسب ضمن أضعف مستوى شارك فيها.
page-figures = إحصاءاتك
terminal-column-reviewed = الجولات المراجعة
terminal-no-figures = لم تحتسب أي مباراة بعد. الإحصاءات يحفظها خادم، فلا يضيف { "rummy play" } إليها شيئا. لمباراة محتسبة ضد الروبوتات: { "rummy create --start-at 1" }

## The ladder

level-name =
    { $level ->
        [easy] سهل
        [casual] هاوٍ
        [normal] عادي
        [sharp] ماكر
        [strong] قوي
        [expert] خبير
       *[other] { $level }
    }
level-line =
    { $level ->
        [easy] لا ينظر إلا إلى أوراق قليلة من كومة الرمي، ولا يبالي بما في يدك.
        [casual] لا يتعمق في الكومة، وينسى ما أخذته.
        [normal] يرى الكومة كلها، ويتذكر ما أخذته، وينزل كل ما يستطيع.
        [sharp] يرمي أوراقا طعما ثم يستعيدها، وأحيانا يؤجل إنزال أوراقه.
        [strong] يزرع أوراقا في الكومة، ويؤخر التنزيل طمعا في غنيمة أكبر.
       *[expert] يزرع الأوراق، ويؤخر التنزيل، ويجرب كل خيار حتى نهايته قبل أن يلعب.
    }
ladder-record = الفوز: { $wins } من { $games }
ladder-beaten = تم اجتيازه
ladder-next = التالي
page-ladder = السلم
page-ladder-next = التالي: { $name }
page-ladder-play = تحدي { $name }
page-ladder-count = المجتاز: { $beaten } من { $levels }
ladder-won = فوز على مستوى «{ $level }»!
ladder-top = هذه قمة السلم.
page-level-bot = روبوت { $level }
terminal-level-line = { $names } ({ $level }): { $line }
terminal-type-climb = يمكنك كتابة { "climb" } للعب ضد المستوى { $level }.
terminal-nothing-to-climb = يلزم أولا الفوز بمباراة ضد روبوتات فقط، دون أعلى مستوى.
terminal-play-next = للعب المستوى التالي هنا: { $command }

## Hints

coach-sentences = { $first } و{ $rest }
hint-quick = هذا تلميح سريع فقط.
hint-draw = الأفضل السحب من كومة السحب.
hint-pass = الأفضل التمرير، وبه تنتهي الجولة.
hint-take =
    { $count ->
        [1] الأفضل أخذ { $card }.
       *[other] الأفضل الأخذ حتى { $card }.
    }
hint-meld =
    الأفضل تنزيل { $cards }: { $points ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }.
hint-lay-off =
    الأفضل تركيب { $cards } على { $meld_cards }: { $points ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }.
hint-swap = الأفضل تبديل { $card } بالجوكر، فهو يحل محل أي ورقة.
hint-and-go-out = بذلك تنتهي أوراقك والجولة.
hint-gives-up = وفي هذا تخل عن الأخذ حتى { $card }.
hint-discard-last = الأفضل رمي { $card }: هي ورقتك الأخيرة، وبها تنتهي الجولة.
hint-discard = الأفضل رمي { $card }.
hint-keep = الأفضل إبقاء { $card }.
hint-discard-loner = الأفضل رمي { $card }: ورقة لا تناسب شيئا مما معك.
hint-discard-loner-but-for-joker = الأفضل رمي { $card }: ورقة لا تناسب إلا الجوكر، وهو يناسب أي ورقة.
hint-discard-twin = الأفضل رمي نسخة من { $card }: لديك نسختان، ولا تجتمعان في مجموعة واحدة.
hint-discard-from-last-meld = الأفضل رمي { $card }: أوراقك الثلاث مجموعة، لكن تنزيلها لن يترك لك ورقة للرمي.
hint-discard-from-pair =
    { $count ->
        [0] الأفضل رمي { $card }: ورقة تناسب { $cards } في يدك، لكن لا ورقة مخفية تكمل المجموعة.
        [1] الأفضل رمي { $card }: ورقة تناسب { $cards } في يدك، لكن ورقة مخفية واحدة فقط تكمل المجموعة.
        [two] الأفضل رمي { $card }: ورقة تناسب { $cards } في يدك، لكن المجموعة تحتاج إلى إحدى ورقتين مخفيتين.
        [few] الأفضل رمي { $card }: ورقة تناسب { $cards } في يدك، لكن المجموعة تحتاج إلى واحدة من { $count } أوراق مخفية.
       *[other] الأفضل رمي { $card }: ورقة تناسب { $cards } في يدك، لكن المجموعة تحتاج إلى واحدة من { $count } ورقة مخفية.
    }
hint-discard-despite-pair = الأفضل رمي { $card }، مع أنها تناسب { $cards } في يدك.
hint-plant = الأفضل زرع { $card }: أي رمي الورقة لاستعادتها لاحقا مع كل ما يرمى فوقها.
hint-holding-too = حتى ذلك الحين، الأفضل إبقاء { $plays } في يدك.
hint-hold = الأفضل رمي { $card } وإبقاء { $plays } في يدك.
hint-stay-in = يمكنك إنهاء أوراقك، لكن الأفضل المواصلة: رمي { $card } وإبقاء { $plays } في يدك.
hint-then = بعد ذلك: { $steps }.
step-swap = التبديل بالجوكر
step-put-those-down = تنزيل ما يكسبك النقاط
step-put-down = تنزيل { $plays }
step-put-many-down =
    { $count ->
        [few] تنزيل { $count } أوراق
       *[other] تنزيل { $count } ورقة
    }
step-hold-back = إبقاء { $plays } في يدك
step-discard = رمي { $card }
step-plant = زرع { $card }
step-go-out = إنهاء الأوراق
coach-meld = { $cards }
coach-melds =
    { $count ->
        [few] { $count } مجموعات
       *[other] { $count } مجموعة
    }
coach-lay-off = { $cards } (بالتركيب)
odds-about =
    { $times ->
        [1] نحو مرة من كل { $out_of }
        [two] نحو مرتين من كل { $out_of }
        [few] نحو { $times } مرات من كل { $out_of }
       *[other] نحو { $times } مرة من كل { $out_of }
    }
odds-hardly-ever = أقل من مرة من كل 20
odds-nearly-always = أكثر من 19 مرة من كل 20
cause-makes =
    هذا الأخذ يتيح لك تنزيل { $plays }، بقيمة { $points ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }.
cause-spare =
    يجلب لك { $count ->
        [1] ورقة زائدة
        [two] ورقتين زائدتين
        [few] { $count } أوراق زائدة
       *[other] { $count } ورقة زائدة
    }، مع خطر خسارة { $points ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }.
cause-anyones = إن بقيت الورقة { $card } هناك، أمكن لأي لاعب أخذها.
cause-joker = الجوكر يحل محل أي ورقة.
cause-pairs =
    { $count ->
        [1] الورقة { $card } تنفعك: مع { $cards } في يدك، تكمل المجموعة ورقة مخفية واحدة.
       *[other] الورقة { $card } تنفعك: مع { $cards } في يدك، عدد الأوراق المخفية التي تكمل المجموعة { $count }.
    }
cause-pile-no-use = لا شيء في كومة الرمي يكسبك نقاطا الآن.
cause-card-no-use = الورقة { $card } لا تكسبك نقاطا الآن.
cause-good-draws = عدد الأوراق المخفية عنك { $unseen }، منها { $count } تكسبك نقاطا فورا.
cause-can-wait = يمكن تأجيل أخذ { $card } حتى تكبر كومة الرمي.
cause-take-would-make =
    { $count ->
        [1]
            أخذ { $card } يتيح لك تنزيل { $plays }، بقيمة { $points ->
                [one] نقطة واحدة
                [two] نقطتين
                [few] { $points } نقاط
               *[other] { $points } نقطة
            }.
       *[other]
            الأخذ حتى { $card } يتيح لك تنزيل { $plays }، بقيمة { $points ->
                [one] نقطة واحدة
                [two] نقطتين
                [few] { $points } نقاط
               *[other] { $points } نقطة
            }.
    }
cause-but-spare =
    لكنه يجلب { $count ->
        [1] ورقة زائدة
        [two] ورقتين زائدتين
        [few] { $count } أوراق زائدة
       *[other] { $count } ورقة زائدة
    }، مع خطر خسارة { $points ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }.
cause-dig =
    في دورك التالي يمكنك الأخذ حتى { $card } لتنزيل { $plays }، بقيمة { $points ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }.
cause-still-there = تبقى الورقة في مكانها { $odds }.
cause-feeds =
    في لعب { $cards } خدمة للخصم: يصبح بإمكان { $name } تنزيل { $plays }، بقيمة { $points ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }.
cause-seen-taken = قد رأيت انتقال { $cards } إلى يد { $name }.
cause-opens = تنزيل ذلك يتيح للآخرين تركيب { $cards }.
cause-plant-later = يمكنك لاحقا زرع ورقة من مجموعة في يدك، للفوز بكومة الرمي.
cause-plant-wins = والورقة المزروعة تعود مع كل ما يرمى فوقها.
cause-scores-more =
    هذا يزيد مكسبك فورا بمقدار { $points ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }.
cause-goes-out = بذلك تنتهي الجولة، ويحسب على الآخرين كل ما في أيديهم.
cause-behind = بإنهاء أوراقك قد تنتهي المباراة والصدارة من نصيب { $name }: لك { $yours } مقابل { $theirs }، قبل طرح ما في يد الخصم.
cause-pairs-left =
    { $count ->
        [0] لم يبق زوج أوراق يتيح للآخرين مجموعة معها.
        [1] بقي زوج أوراق واحد يتيح للآخرين مجموعة معها.
       *[other] عدد أزواج الأوراق الباقية التي تتيح للآخرين مجموعة معها { $count }.
    }
cause-taken = يأخذها غيرك قبل دورك التالي { $odds }.
cause-none-safer = لكن لا رمية أخرى أكثر أمانا بكثير.
cause-worth =
    ما دامت في يدك، فهناك خطر خسارة { $points ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }.
cause-safer = رمي { $card } أكثر أمانا من رمي { $other_card }: تؤخذ الأولى { $odds }، والثانية { $other_odds }.
cause-fewer-pairs = الأزواج الباقية التي تناسب الأولى أقل: { $count } مقابل { $other_count }.
cause-someone-goes-out = تنتهي أوراق أحد اللاعبين قبل دورك التالي { $odds }.
cause-hand-ends = مع قرب نفاد كومة السحب، تنتهي الجولة قبل دورك التالي { $odds }.
cause-caught =
    عندها تكلفك أوراقك { $points ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }.
cause-caught-with =
    عندها يكلفك بقاء { $cards } في يدك { $points ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }.

## Lessons

lesson-comparison =
    الدور { $turn }: { $better } أفضل من { $worse } بنحو { $points ->
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }.
doing-draw = السحب
doing-pass = التمرير
doing-take =
    { $count ->
        [1] أخذ { $card }
       *[other] الأخذ حتى { $card }
    }
doing-put-down = تنزيل { $plays }
doing-hold-back = إبقاء { $plays }
doing-put-that-down = تنزيل ذلك
doing-hold-that-back = إبقاء ذلك
doing-make = تكوين { $cards }
doing-discard = رمي { $card }
doing-plant = زرع { $card }
doing-go-out = إنهاء الأوراق
doing-stay-in = مواصلة الجولة
luck-held = الدور { $turn }: لم يكن إبقاء { $cards } في يدك خطأ.
luck-nothing-to-play = الدور { $turn }: نزلت كل ما أمكنك تنزيله.
luck-caught =
    هذا ما حدث هذه المرة، فكلفتك أوراقك { $points ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }.
luck-plant-lost = الدور { $turn }: لم يكن زرع { $card } خطأ. يسبقك غيرك إلى الورقة { $odds }، وهذا ما حدث هذه المرة.
lesson-title =
    { $kind ->
        [pile] كانت في كومة الرمي نقاط
        [wait] كان يمكن تأجيل الأخذ
        [spare] أوراق زائدة كثيرة
        [draw] كان السحب أنفع
        [keep] ورقة تستحق الاحتفاظ بها
        [fed] الانتباه لما يخدم الآخرين
        [plant] فرصة للزرع
        [dig] فرصة للتمهيد للأخذ
        [hold] كان الإبقاء أنفع
        [put_down] مكان النقاط على الأرض
        [go_out] كان بإمكانك إنهاء أوراقك
        [stay_in] إنهاء الأوراق قبل أوانه
        [safer] كانت هناك رمية أكثر أمانا
        [dear] رمي الأوراق الكبيرة في وقتها
        [praise] أفضل حركاتك
        [luck] سوء حظ، لا خطأ
       *[other] كانت هناك حركة أفضل
    }
terminal-lesson-none = الجولة { $hand }: لم نجد ما هو أفضل بوضوح.
terminal-lesson-heading = الجولة { $hand }، حسب ما كان بإمكانك معرفته حينها:
terminal-lesson-hand-label = اليد
terminal-lesson-pile-label = الرمي
terminal-lesson-table-label = الأرض
terminal-lesson-pile-empty = فارغة
terminal-lesson-for-player = عن لعب { $name }:
terminal-lesson-working = تجري محاكاة الجولة { $hand }…

## Saved games

terminal-record-plot-hands =
    { $hands ->
        [one] جولة واحدة
        [two] جولتان
        [few] { $hands } جولات
       *[other] { $hands } جولة
    }
terminal-record-plot-successor = { $earlier }، ثم { $later }
terminal-record-player-total = { $name }: { $total }
terminal-record-verified =
    تم التحقق من { $hands ->
        [one] جولة واحدة
        [two] جولتين
        [few] { $hands } جولات
       *[other] { $hands } جولة
    } و{ $moves ->
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
       *[other] { $moves } حركة
    }؛ كل التوزيعات والنقاط مطابقة.
terminal-record-without-proofs = فيه توزيعات بلا إثبات، كتوزيعات الحلبة. لا يفحص منها إلا أنها خلط للأوراق الصحيحة.
terminal-record-totals = المجاميع: { $totals }.
terminal-record-too-few-hands =
    في السجل { $hands ->
        [one] جولة واحدة
        [two] جولتان
        [few] { $hands } جولات
       *[other] { $hands } جولة
    }.
terminal-record-no-such-player = لا أحد باسم { $name } في هذه المباراة. اللاعبون: { $players }.
terminal-record-unreadable = تعذرت قراءة { $path }: { $detail }.
terminal-record-refused = الملف { $path } مرفوض. { $why }
record-too-big = حجمه أكبر من { $mebibytes } ميبيبايت، ولا سجل بهذا الحجم.
record-wrong-format = ليس سجل مباراة: قيمة «format» فيه ليست «{ $format }».
record-wrong-version = قيمة «version» فيه ليست من 1 إلى { $version }. قد يحتاج إلى إصدار أحدث من rummy.
record-version-too-low = قيمة «version» فيه { $claimed }، لكن قواعده تحتاج إلى الإصدار { $version }.
record-rules-dropped = تنقص قواعده خيارات الإصدار { $version }، فلا بد أن نسخة أقدم من rummy حفظته. يرجى حفظ المباراة مجددا بنسخة أحدث، أو من الصفحة.
record-cut-short = الملف ناقص أو تالف عند السطر { $line }، العمود { $column }.
record-unreadable-byte = الملف ناقص أو تالف عند البايت { $byte }.
record-other-file = ليس سجل مباراة. السجلات تنتهي أسماؤها باللاحقة { ".json" }، وتحفظ من الطاولة.
record-too-slow = تشغيله يستغرق وقتا أطول من أي مباراة حقيقية.
record-nested-too-deeply = فيه تداخل أعمق من أن يكون سجلا.
record-damaged = الملف تالف: { $detail }
record-wrong-hand-count = عدد جولاته { $hands }، لكن قيمة hand_count هي { $claimed }.
record-bad-rules = قواعده: { $why }
record-dealt-after-end = الجولة { $hand }، التوزيع: كانت المباراة قد انتهت.
record-wrong-secret = الجولة { $hand }، التوزيع: السر لا يطابق بصمته المعلنة.
record-wrong-deck = الجولة { $hand }، التوزيع: الرزمة ليست التي تنتج عن السر والعشوائية.
record-proof-missing = الجولة { $hand }، التوزيع: إثباته مفقود.
record-not-a-shuffle = الجولة { $hand }، التوزيع: الرزمة أو إعادة خلطها ليست خلطا لأوراق اللعبة.
record-stopped-after-end = الجولة { $hand }، نهايتها: يذكر السجل أنها أوقفت، لكن المباراة انتهت بفوز.
record-wrong-hand-number = الجولة { $hand }، رقمها: المذكور { $claimed }.
record-wrong-players = الجولة { $hand }، اللاعبون وعشوائيتهم: عدد مقاعد المباراة { $seats }.
record-wrong-dealer = الجولة { $hand }، التوزيع: يجب أن يكون من المقعد { $seat }.
record-no-such-seat = الجولة { $hand }، الحركة { $move }: لا مقعد رقمه { $seat }.
record-illegal-move = الجولة { $hand }، الحركة { $move }، من المقعد { $seat }: { $why }
record-hand-unfinished = الجولة { $hand }، بعد الحركة { $move }: لم تنته الجولة.
record-wrong-tallies = الجولة { $hand }، نقاطها: قيمة tallies خاطئة.
record-wrong-score = الجولة { $hand }، نقاطها: قيمة { $field } خاطئة. الصحيح حسب الحركات: { $right }.

## The arena

arena-playing = اللعب جار
arena-faults =
    وقع خلل في { $games ->
        [one] مباراة واحدة
        [two] مباراتين
        [few] { $games } مباريات
       *[other] { $games } مباراة
    }. الأول: { $fault }
arena-folder-not-empty = المجلد { $folder } ليس فارغا. يرجى تحديد مجلد جديد أو فارغ.
arena-cannot-save = تعذر حفظ المباريات في { $folder }: { $error }.
arena-saved = سجلاتها في { $folder }.
arena-bot = الروبوت
arena-wins = فوز
arena-share = النسبة
arena-interval = مجال ثقة { "95%" }
arena-margin = الفارق
arena-thinking =
    التفكير، ملي ثانية:
    المعدل، { "p99" }، الأقصى
arena-range = { $low } إلى { $high }
arena-summary = المباريات: { $games }، الجولات: { $hands }، حالات الخلل: { $faults }.

## The server

server-not-started = لم تبدأ المباراة بعد.
server-too-many-changes = غيرت هذه الطاولة مرات كثيرة. يمكنك ذلك مجددا بعد المباراة.
server-no-such-room = لا غرفة هنا بهذا الرمز. يرجى التأكد منه؛ كما أن الغرفة المهملة تنتهي صلاحيتها.
server-unreadable-room = المباراة المحفوظة لهذه الغرفة تالفة، أو تحتاج إلى خادم أحدث. وما زالت محفوظة.
server-no-hand-finished = لم تكتمل أي جولة بعد.
server-no-hand-of-game = لم تكتمل أي جولة من المباراة { $game } بعد.
server-hand-unfinished = لم تكتمل الجولة { $hand }.
server-store-away = لا يصل الخادم إلى مخزن بياناته الآن. يرجى إعادة الإرسال.
server-not-in-room = عليك أولا إنشاء غرفة، أو الانضمام أو العودة إليها، أو مشاهدتها.
server-already-seated = لهذا الاتصال مقعد بالفعل. المقعد الثاني يحتاج إلى اتصال آخر.
server-full = هذا الخادم ممتلئ. يرجى المحاولة لاحقا.
server-nearly-full = أوشكت مساحة هذا الخادم على النفاد، والباقي للمباريات الجارية.
server-busy = الخادم مشغول عن المراجعة الآن. يرجى المحاولة بعد قليل.
server-too-many-watchers = اكتمل عدد المشاهدين من عنوانك ({ $count }).
server-too-many-claims = كثيرون يطلبون هذا المقعد من عنوانك بالفعل.

## Web Push

push-unknown-service = تصل إشعارات هذا المتصفح عبر خدمة لا يرسل إليها هذا الخادم. يمكنك تجربة Chrome أو Edge أو Firefox أو Safari.
push-bad-keys = مفاتيح الإشعارات في هذا المتصفح تالفة. يرجى تعطيل الإشعارات ثم تفعيلها.

## Replays and uploads

server-too-busy-to-replay = الخادم مشغول عن إعادة العرض الآن. يرجى المحاولة بعد قليل.
server-too-many-uploads = مباريات محفوظة كثيرة مفتوحة على الخادم. يرجى المحاولة بعد دقيقة.
server-uploaded-too-much = مباريات محفوظة كثيرة من عنوانك. يرجى المحاولة بعد { $seconds } ث.
server-looked-back-too-much = فتحت جولات سابقة كثيرة من عنوانك. يرجى المحاولة بعد { $seconds } ث.
server-upload-too-big = حجم هذا الملف أكبر من { $mebibytes } ميبيبايت، وهو أقصى ما يفتح هنا. إن كانت المباراة طويلة جدا، فالأمر { "rummy replay" } يفتحها في الطرفية.
server-upload-refused = لا يمكن فتح هذا الملف. { $why }
server-upload-overruns = هذا الجزء يتجاوز الحجم المعلن للملف.
server-no-upload = ليس لدى الخادم كل ما أرسل من الملف. يرجى إرساله من البداية.

## Rate limits

server-too-many-frames = إطارات أكثر من المسموح بكثير. مع السلامة.
server-too-many-messages = رسائل كثيرة جدا. يرجى المحاولة بعد { $seconds } ث.
server-too-many-rooms = غرف جديدة كثيرة من عنوانك. يرجى المحاولة بعد { $seconds } ث.
server-too-many-practices = تدريبات كثيرة من عنوانك. يرجى المحاولة بعد { $seconds } ث.
server-too-many-guesses = رموز خاطئة كثيرة من عنوانك. يرجى المحاولة بعد { $seconds } ث.
server-too-many-connections = لهذا المقعد اتصالات مفتوحة كثيرة. يرجى المحاولة بعد { $seconds } ث.
server-short-of-room = مساحة هذا الخادم قليلة، وقد استهلكت منها الكثير. يرجى المحاولة بعد { $seconds } ث.
server-you-stored-too-much = خزنت على الخادم أكثر من المسموح. يرجى المحاولة بعد { $seconds } ث.
server-address-stored-too-much = خزن عنوانك على الخادم أكثر من المسموح. يرجى المحاولة بعد { $seconds } ث.

## The terminal

terminal-unnamed-host = المضيف
terminal-unnamed-seat = المقعد { $seat }

## Terminal: the table

terminal-title-room = الغرفة { $code }
terminal-title-hand = الجولة { $hand }
terminal-title-hand-of = الجولة { $hand } من { $hands }
terminal-title-tie-break = الجولة { $hand }، لكسر التعادل
terminal-title-hands =
    { $hands ->
        [one] جولة واحدة
        [two] جولتان
        [few] { $hands } جولات
       *[other] { $hands } جولة
    }
terminal-title-lobby = صالة الانتظار
terminal-title-target = حتى { $target }
terminal-title-locked = مقفلة
terminal-free-seat = شاغر
terminal-note-you = أنت
terminal-note-stand-in = نيابة عن المضيف
terminal-note-host = المضيف
terminal-note-team = الفريق { $team }
terminal-note-bot = روبوت { $level }
terminal-note-left = خروج
terminal-note-away = غياب
terminal-note-covered = روبوت يلعب
terminal-note-wins =
    { $count ->
        [one] فوز واحد
        [two] فوزان
        [few] { $count } انتصارات
        [many] { $count } فوزا
       *[other] { $count } فوز
    }
terminal-note-barred = بلا نداء
terminal-column-cards = الأوراق
terminal-column-on-table = الأرض
terminal-column-total = المجموع
terminal-row-melds = المجموعات
terminal-row-stock = السحب
terminal-stock-size =
    { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
       *[other] { $count } ورقة
    }
terminal-pile-top = ←العليا
terminal-row-pile = الرمي
terminal-pile-empty = فارغة
terminal-row-hand = اليد

## Terminal: what to type

terminal-their-turn = الآن دور { $name }.
terminal-type-start = يرجى كتابة { "start" } عند حضور الجميع. المقاعد الشاغرة للروبوتات.
terminal-awaiting-start = في انتظار { $name } لبدء المباراة.
terminal-type-help-lobby = للمقاعد والروبوتات وقواعد الطاولة: { "help lobby" }.
terminal-game-over = انتهت المباراة.
terminal-game-over-no-winner = انتهت المباراة بلا فائز.
terminal-type-rematch = يمكنك كتابة { "rematch" } للعب مجددا، أو { "save" } لحفظ السجل، أو { "quit" }.
terminal-host-can-rematch = بإمكان { $name } بدء مباراة جديدة.
terminal-type-save = يمكنك كتابة { "save" } لحفظ السجل، أو { "quit" }.
terminal-paused-type-go = توقف مؤقت بقرار من المضيف. للمتابعة: { "go" }.
terminal-paused = توقف مؤقت بقرار من المضيف.
terminal-everyone-back = عاد الجميع.
terminal-gathering-type-go = توقف مؤقت: في انتظار عودة { $names }. للمتابعة دون انتظار: { "go" }.
terminal-gathering = توقف مؤقت: في انتظار عودة { $names }.
terminal-press-enter = يمكنك ضغط Enter للجولة التالية، أو كتابة { "review" } لنصائح عن هذه الجولة.
terminal-awaiting-ready-type-deal = في انتظار استعداد { $names }. للتوزيع الآن: { "deal" }.
terminal-awaiting-ready = في انتظار استعداد { $names }.
terminal-may-call = إن صلحت ورقة من كومة الرمي للعب دون أي ورقة من يدك، يمكنك كتابة { "r" } لنداء «رومي!».
terminal-stalling =
    تنتهي الجولة بعد { $count ->
        [one] دور واحد
        [two] دورين
        [few] { $count } أدوار
        [many] { $count } دورا
       *[other] { $count } دور
    } ما لم يسحب أحد أو يلعب ورقة على الأرض.
terminal-type-back = يلعب روبوت عنك ما دام الآخرون هنا. للعودة إلى اللعب: { "back" }.
terminal-your-turn = دورك:
terminal-you-can = يمكنك: { $commands }
terminal-do-draw = السحب من كومة السحب.
terminal-do-pass = كتابة { "pass" } لإنهاء الجولة.
terminal-do-draw-or-take = السحب من كومة السحب، أو أخذ ورقة [بين قوسين] (مثل { $example }).
terminal-do-pass-or-take = كتابة { "pass" } لإنهاء الجولة، أو أخذ ورقة [بين قوسين] (مثل { $example }).
terminal-do-play = لعب الورقة { $card } التي أخذتها.
terminal-do-discard = رمي ورقة لإنهائه ({ "d" } ثم الورقة، مثل { $example }).

## Terminal: clocks and claims

terminal-turn-countdown = الوقت الباقي لهذا الدور: { $seconds } ث.
terminal-cover-countdown-type-extend = ينوب روبوت عن { $name } بعد { $seconds } ث. لوقت أطول: { "extend" }، وللنيابة فورا: { "cover" }.
terminal-cover-countdown = ينوب روبوت عن { $name } بعد { $seconds } ث.
terminal-seat-promised =
    { $when ->
        [rematch] ينتقل المقعد { $seat } ({ $holder }) إلى { $name } في المباراة التالية.
       *[deal] ينتقل المقعد { $seat } ({ $holder }) إلى { $name } عند التوزيع التالي.
    }
terminal-seat-only-lent = الموافقة ليست من المضيف، فالمقعد معار فقط.
terminal-seat-yours-soon =
    { $when ->
        [rematch] المقعد { $seat } لك بدءا من المباراة التالية. حتى ذلك الحين يمكنك المشاهدة.
       *[deal] المقعد { $seat } لك بدءا من التوزيع التالي. حتى ذلك الحين يمكنك المشاهدة.
    }
terminal-claim-by-namesake = طلب من شخص باسم { $name } لأخذ مقعد { $holder }.
terminal-claim = طلب من { $name } لأخذ مقعد { $holder }.
terminal-knock = طلب من { $name } للانضمام.
terminal-own-claim = طلبت مقعد { $holder }. لإلغاء الطلب: { "sit out" }.
terminal-type-takeover-off = لإلغاء الطلب: { "takeover off" }.
terminal-claim-unanswered = لم يصل رد من { $name }.
terminal-type-allow-name = يمكنك كتابة { "allow" } ثم { $name }، أو { "deny" } ثم { $name }.
terminal-type-allow = يمكنك كتابة { "allow" } أو { "deny" }.
terminal-overdue-move = ننتظر { $name } منذ مدة. لتكليف روبوت بالنيابة: { $command }.
terminal-overdue-start = ننتظر { $name } منذ مدة لبدء المباراة. للتوزيع رغم ذلك: { "start" }.
terminal-overdue-pause = ننتظر { $name } منذ مدة لإنهاء التوقف. للمتابعة: { "go" }.
terminal-overdue-rematch = ننتظر { $name } منذ مدة لبدء مباراة جديدة. للعب مجددا: { "rematch" }.

## Terminal: news

terminal-event-laid-off =
    { $who ->
        [you] ركبت { $cards } على { $meld_cards } (المجموعة { $meld }).
       *[other] { $name }: تركيب { $cards } على { $meld_cards } (المجموعة { $meld }).
    }
terminal-event-swapped =
    { $who ->
        [you] بدلت { $card } بالجوكر في { $meld_cards } (المجموعة { $meld }).
       *[other] { $name }: تبديل { $card } بالجوكر في { $meld_cards } (المجموعة { $meld }).
    }
terminal-deal-checked = ✓ التوزيع سليم: تحدد قبل اللعب، ودخلت عشوائية هذا البرنامج في الخلط.
terminal-deal-unchecked = فحص التوزيع غير كامل: يطابق إثبات الخادم، لكن هذا البرنامج لم يشارك في الخلط.
terminal-deal-check-failed = ✗ فشل فحص التوزيع: الأوراق لا تطابق إثبات الخادم، أو أنه لم يقدم إثباتا.
terminal-connected-again = عاد الاتصال.
terminal-now-seated = أنت الآن في المقعد { $seat }.
terminal-waiting = { $reason } في الانتظار…
terminal-connection-lost = انقطع الاتصال. مباراتك محفوظة؛ تجري إعادة الاتصال…
terminal-news-gone = { $name } خارج الطاولة الآن.
terminal-news-takeover-withdrawn = تم إلغاء طلب تولي الاستضافة.
terminal-news-bot-sat = جلس الروبوت { $name }.
terminal-news-sat = { $name } على الطاولة الآن.
terminal-news-back = { $name } هنا من جديد.
terminal-news-left = { $name }: مغادرة الطاولة.
terminal-news-away = { $name } خارج الاتصال.
terminal-news-covered = يلعب روبوت الآن عن { $name }.
terminal-news-uncovered = لم يعد الروبوت يلعب عن { $name }.
terminal-news-muted = تم كتم { $name } بقرار من المضيف.
terminal-news-unmuted = تم إلغاء كتم { $name } بقرار من المضيف.
terminal-news-more-time = تم تمديد وقت { $name }.
terminal-news-promise-lapsed = انتهى انتظار { $name } لمقعد.
terminal-news-owner-back = { $name } هنا من جديد، واستعادة المقعد بعد هذه الجولة.
terminal-news-rule = قاعدة جديدة: { $rule }
terminal-news-locked = الغرفة مقفلة.
terminal-televisions-stay = يبقى التلفاز الذي يعمل، ما لم يكتب المضيف { "lock all" }.
terminal-news-unlocked = الغرفة مفتوحة من جديد.
terminal-news-hints-on = التلميحات مفعلة.
terminal-news-hints-off = التلميحات معطلة.
terminal-news-paused = المباراة متوقفة مؤقتا.
terminal-news-unpaused = عاد اللعب.
terminal-news-turn-time =
    { $seconds ->
        [0] لا مهلة للدور الآن.
       *[other] مهلة الدور الآن { $seconds ->
            [one] ثانية واحدة
            [two] ثانيتان
            [few] { $seconds } ثوان
           *[other] { $seconds } ثانية
        }.
    }
terminal-news-away-time =
    ينوب روبوت الآن عمن يغيب بعد { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوان
       *[other] { $seconds } ثانية
    }.
terminal-news-watchers =
    { $count ->
        [0] لا أحد يشاهد.
       *[other] المشاهدون الآن: { $count }.
    }

## Terminal: scores

terminal-sheet-you = { $name } (أنت)
terminal-wins-of-player = { $name }: { $wins }
terminal-wins-of-former-player = { $name }: { $wins } (بلا مقعد الآن)
terminal-games-won = مرات الفوز: { $tally }.
terminal-sheet-title = النقاط بعد الجولة { $hand }
terminal-sheet-title-of = النقاط بعد الجولة { $hand } من { $hands }
terminal-sheet-lead-shared = تعادل في الصدارة، فهناك جولة أخرى.
terminal-sheet-not-counted = هذه الجولة لا تحتسب: تم إنهاء المباراة خلالها.
terminal-column-hand-number = الجولة
terminal-type-score = لعرض أوراق جولة، يمكنك مثلا كتابة: { $example }
terminal-sheet-played =
    { $played ->
        [0] { $name }: لا شيء على الأرض
       *[other] { $name }: على الأرض { $tabled_cards }
    }
terminal-sheet-played-and-caught =
    { $played ->
        [0] { $name }: لا شيء على الأرض، وبقي في اليد { $held_cards }
       *[other] { $name }: على الأرض { $tabled_cards }، وبقي في اليد { $held_cards }
    }
terminal-sheet-played-and-held =
    { $played ->
        [0] { $name }: لا شيء على الأرض، وفي اليد { $held_cards }
       *[other] { $name }: على الأرض { $tabled_cards }، وفي اليد { $held_cards }
    }
terminal-column-team = الفريق
terminal-column-hand-points = الجولة
terminal-column-table = الأرض
terminal-column-held = اليد
terminal-column-bonus = مكافأة
terminal-sheet-winners = الفوز من نصيب { $names } برصيد { $points }!

## Terminal: a standing table

terminal-unseated = بلا مقعد: { $people }
terminal-name-with-notes = { $name } ({ $notes })
terminal-one-then-another = { $first }، { $second }
terminal-note-wants-seat = في انتظار مقعد
terminal-sitting-out = أنت في استراحة. للعب: { "sit in" }.
terminal-sitting-out-next = أنت في استراحة في المباراة التالية. للعب: { "sit in" }.
terminal-seat-after-game = ليس لك مقعد في هذه المباراة. سيكون لك مقعد بعدها إن توفر مكان.
terminal-seat-when-free = ليس لك مقعد بعد. سيكون لك مقعد حين يتوفر مكان.
terminal-type-sit-out-absent = { $names } خارج الاتصال. للتوزيع على الحاضرين فقط، عليك أولا كتابة { "sit out absent" }.
terminal-news-joined-unseated = { $name }: انضمام بلا مقعد.
terminal-news-sits-out = { $name } في استراحة.
terminal-news-sits-out-next = { $name } في استراحة في المباراة التالية.
terminal-news-plays-next = { $name } ضمن لاعبي المباراة التالية.
terminal-news-wants-seat = طلب من { $name } لمقعد في المباراة التالية.
terminal-news-table-name = اسم الطاولة الآن { $table }.
terminal-news-no-table-name = لم يعد للطاولة اسم.
terminal-sit-how = يرجى كتابة { "sit out" } أو { "sit in" }. وبإمكان المضيف إضافة اسم: { "sit out Bo" }
terminal-nobody-absent = كل أصحاب المقاعد هنا.
terminal-rename-to-what = يرجى ذكر اسمك الجديد في هذه الطاولة، مثل: { "rename Al" }
terminal-title-how = يرجى ذكر اسم الطاولة، مثل { "title Sundays" }؛ أو كتابة { "title off" }.
terminal-standings-which = يمكنك كتابة { "standings" } لهذا الموسم، أو { "standings all" }.
terminal-season-how = لبدء الترتيب من الصفر: { "season new" }. يبقى الترتيب العام محفوظا.
terminal-standings-all-time = الترتيب العام
terminal-standings-season = ترتيب الموسم { $season }
terminal-standings-since = ترتيب الموسم { $season }، منذ { $date }
terminal-no-standings = لم تحتسب أي مباراة بعد.
terminal-column-games = مباريات
terminal-column-wins = فوز
terminal-column-points = النقاط
terminal-column-best-hand = أفضل جولة
terminal-no-past-games = لم تنته أي مباراة هنا بعد.
terminal-column-game = المباراة
terminal-column-ended = انتهت
terminal-column-result = النتيجة
terminal-past-result =
    { $count ->
        [0] ملغاة: { $totals }
       *[other] فوز { $names } ({ $totals })
    }
terminal-type-games = للمباريات الأقدم: { $command }
terminal-type-game = لجدول نقاط مباراة: { $command }. ويمكنك إضافة { "review" } أو { "replay" } أو { "save" }.
terminal-game-how = يمكنك مثلا كتابة { "game 3" } أو { "game 3 score 2" } أو { "game 3 review 2" } أو { "game 3 replay" } أو { "game 3 save" }.
terminal-help-table-topic = الاستراحة والترتيب والمباريات السابقة والبطيئة.
terminal-help-sit = استراحة حتى { "sit in" }. للمضيف: { "sit out Bo" }، { "sit out absent" }.
terminal-help-rename = تغيير اسمك في هذه الطاولة.
terminal-help-standings = عرض ترتيب هذا الموسم؛ أو { "standings all" }.
terminal-help-season = للمضيف: بدء الترتيب من الصفر.
terminal-help-title = للمضيف: تسمية الطاولة؛ أو { "title off" }.
terminal-help-slow = للمضيف: اللعب على مدى أيام بلا استعجال؛ أو { "slow off" }.
terminal-help-days = للمضيف: تحديد مهلة الدور البطيء؛ أو { "days off" }.
terminal-help-replay = عرض آخر جولة مكشوفة خطوة بخطوة؛ أو { "replay 2" }.
terminal-help-games = عرض المباريات التي جرت هنا.
terminal-help-game = عرض جدول نقاطها. يمكن إضافة { "review" } أو { "replay" } أو { "save" }.

## Terminal: slow games

terminal-title-slow = بطيئة
terminal-slow-rule =
    { $days ->
        [0] مباراة بطيئة: يمكنك الحضور متى شئت، فلا مهلة للدور.
       *[other] مباراة بطيئة: يلعب روبوت الدور بعد انتظار { $days ->
            [one] يوم واحد
            [two] يومين
            [few] { $days } أيام
            [many] { $days } يوما
           *[other] { $days } يوم
        }.
    }
terminal-deal-is-coming = توزيع الجولة التالية بعد لحظات.
terminal-turn-deadline = إن بقي هذا الدور دون لعب حتى { $when }، فسيلعبه روبوت.
terminal-overdue-slow-turn =
    لا حركة من { $name } منذ { $days ->
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يوما
       *[other] { $days } يوم
    }. لتكليف روبوت بهذا الدور فقط: { "cover" }.
terminal-since-your-turn = منذ دورك الأخير:
terminal-missed-hand = هكذا انتهت الجولة { $hand } من المباراة { $game }:
terminal-news-slow = هذه الآن طاولة بطيئة: لا استعجال لمن يغيب.
terminal-news-live = لم تعد هذه طاولة بطيئة.
terminal-news-turn-days =
    { $days ->
        [0] في المباراة البطيئة، لا مهلة للدور الآن.
       *[other] في المباراة البطيئة، مهلة الدور الآن { $days ->
            [one] يوم واحد
            [two] يومان
            [few] { $days } أيام
            [many] { $days } يوما
           *[other] { $days } يوم
        }.
    }
terminal-slow-on-or-off = يرجى كتابة { "slow on" } أو { "slow off" }.
terminal-days-examples = { "days 3" }، أو { "days off" }
terminal-days-range = يرجى اختيار عدد أيام من 1 إلى { $most }، أو كتابة { "days off" }.

## Terminal: rules and bots

terminal-seats-disagree = كل من { "--seats" } و{ "--opponents" } وقائمة { "--bots" } يحدد عدد اللاعبين، والقيم المعطاة متعارضة.
terminal-name-the-bots-level = يرجى ذكر مستوى، مثل { "bots expert" }. المتاح: { $levels }.
terminal-which-bot = يرجى تحديد الروبوت أيضا، مثل { "bot expert 3" }. ولكل الروبوتات: { "bots expert" }.
terminal-name-a-pace = هذه ليست سرعة. المتاح: { $paces }.
terminal-bot-pace =
    { $pace ->
        [relaxed] تلعب الروبوتات على مهل.
        [fast] تلعب الروبوتات بسرعة.
       *[normal] تلعب الروبوتات بالسرعة العادية.
    }
terminal-news-bots-level = الروبوتات التي تملأ المقاعد أو تنوب عن أحد تلعب الآن بمستوى { $level }.
terminal-type-ok = لتنفيذ هذه الحركة: { "ok" }.
terminal-no-hint-yet = لا تلميح لاتباعه. عليك أولا كتابة { "hint" }.
terminal-hint-is-stale = تقدم اللعب منذ ذلك التلميح. لتلميح جديد: { "hint" }.
terminal-target-is-idle = لا أثر للهدف إلا بعد { "rules hands=off" }.
terminal-option-is-idle = لا أثر للخيار { $option } مع بقية القواعد.
terminal-column-left-in-hand = في اليد
terminal-points-range = { $least } إلى { $most }
terminal-type-two-decks = يمكنك كتابة { $command }.
terminal-preset-or-kept = البدء إما من نمط { "--preset" } أو من قواعد محفوظة { "--kept" }. يرجى تحديد أحدهما.
terminal-no-such-kept-rules = ليس لديك قواعد محفوظة باسم «{ $name }». لديك: { $names }.
terminal-no-kept-rules = لا قواعد محفوظة. يمكنك حفظ قواعد في صالة الانتظار بالصفحة، ثم ربط هذه الطرفية بذلك المتصفح بالأمر { "rummy link" }.
terminal-target-or-hands = تنتهي المباراة عند هدف { "--target" } أو بعد عدد جولات { "--hands" }. يرجى تحديد أحدهما.
terminal-flag-and-rule-disagree = هناك تعارض بين { $flag } و{ $rule }. يرجى تحديد أحدهما.

## Terminal: your own bot

terminal-no-such-opponent = لا روبوت باسم «{ $name }». المتاح: { $levels }، أو روبوتك بصيغة { "module:function" }.
terminal-bot-not-loaded = تعذر تحميل الروبوت { $bot }.
terminal-bot-raised = أطلق الروبوت { $bot } استثناء.
terminal-bot-ended = أنهى الروبوت { $bot } عمليته.
terminal-bot-late = لم يرد الروبوت { $bot } خلال { $seconds } ث، فتم إيقافه.
terminal-bot-gave-no-move = أعاد الروبوت { $bot } القيمة { $value }، وهي ليست حركة.
terminal-bot-illegal = لعب الروبوت { $bot } الحركة المخالفة { $move }. { $reason }
terminal-bot-substituted = يكمل روبوت بمستوى { $level } هذه الجولة عن { $name }، الذي يعاد تحميله للجولة التالية.

## Terminal: replay

terminal-replay-title = الجولة { $hand } · { $place } من { $count }
terminal-replay-keys = → أو Enter: التالي   ←: السابق   ↓ ↑: الجولة التالية أو السابقة   { "q" }: خروج

## Terminal: commands

terminal-held-for-calls = لحظة: ما زال بإمكان الآخرين نداء «رومي!».
terminal-not-sent = لم يتم الإرسال: لا اتصال بعد. يرجى المحاولة بعد لحظة.
terminal-line-too-long = عدد أحرف هذا السطر أكثر من { $limit }.
terminal-choose-a-number = يرجى اختيار رقم من 1 إلى { $count }.
terminal-type-its-number = يمكنك كتابة رقم الخيار، أو أمر آخر.
terminal-choice-lay-off =
    { $end ->
        [low] { $cards } في أول المجموعة { $meld }: { $meld_cards }
        [high] { $cards } في آخر المجموعة { $meld }: { $meld_cards }
       *[none] { $cards } على المجموعة { $meld }: { $meld_cards }
    }
terminal-choice-swap = في المجموعة { $meld }: { $cards }
terminal-takes-no-words = هذا الأمر لا يقبل شيئا بعده. للدردشة، يبدأ السطر بكلمة { "say" }.
terminal-reconnecting = تجري إعادة الاتصال…
terminal-number-prompt = الرقم
terminal-draw-takes-no-card = الأمر { "draw" } يسحب أعلى ورقة في كومة السحب. لورقة من كومة الرمي: { "take 6d" }
terminal-name-a-pile-card = يرجى ذكر ورقة من كومة الرمي، مثل { $example }، أو رقم من 1 إلى { $count }.
terminal-not-in-pile = الورقة { $card } ليست في كومة الرمي.
terminal-which-meld = أي مجموعة؟
terminal-no-meld = ليس لديك مجموعة للتنزيل الآن. مثال على مجموعة: { "meld 7h 7s 7d" }
terminal-which-lay-off = أي تركيب؟
terminal-name-a-lay-off = يرجى ذكر الأوراق، والمجموعة وطرفها إن شئت: { "lay qc" }، { "lay as 2 low" }
terminal-which-joker = أي جوكر؟
terminal-name-a-swap = يرجى ذكر الورقة التي يحل محلها جوكر على الأرض، مثل: { "swap 7h" }
terminal-name-a-discard = يرجى ذكر ورقة واحدة للرمي، مثل: { "d 10s" }
terminal-name-a-player = يرجى ذكر اسم واحد، أو رقم المقعد. اللاعبون: { $players }.
terminal-no-such-claim = لا أحد بهذا الاسم يطلب مقعدا.
terminal-no-claim = لا أحد يطلب مقعدا.
terminal-name-a-claim = يرجى تحديد الاسم: هناك طلبات من { $names }.
terminal-needs-a-number = هذا يحتاج إلى رقم، مثل: { $example }
terminal-name-a-level = المستويات هي { $levels }، مثل: { "bot easy" } أو { "bot easy 3" }
terminal-add-a-seat = لا مقعد شاغر. لإضافة مقعد: { $command }
terminal-cover-whom = الدور دورك أنت. للنيابة عن غيرك يرجى ذكر الاسم، مثل: { "cover Bo" }
terminal-longest-wait = لا يمكن إطالة الانتظار أكثر. لإيقاف المؤقتات: { "pause" }.
terminal-seconds-range = يرجى اختيار عدد ثوان من { $least } إلى { $most }.
terminal-timer-examples = { "timer 60" }، أو { "timer off" }
terminal-hints-on-or-off = يرجى كتابة { "hints on" } أو { "hints off" }. ولطلب تلميح: { "hint" }.
terminal-takeover-how = لطلب الاستضافة: { "takeover" }. ولمن طلبها إلغاء الطلب: { "takeover off" }.
terminal-not-a-borrower = مقعد { $name } ليس معارا.
terminal-end-how = هذا ينهي المباراة كلها. يرجى كتابة { "end score" } (الفوز لمن في الصدارة) أو { "end abandon" }.
terminal-muted = لن تصلك رسائل { $name }.
terminal-unmuted = تصلك رسائل { $name }.
terminal-no-such-hand = في جدول المباراة { $game }، عدد الجولات { $count }.
terminal-earlier-game = لم تكتمل أي جولة من المباراة { $latest } بعد، فهذه المباراة { $game }.
terminal-this-game = هذه المباراة { $game }.
terminal-reviewing = نجرب لعب الجولة بطرق أخرى…
terminal-cannot-save = تعذر الحفظ هناك: { $error }
terminal-saved =
    تم حفظ { $count ->
        [one] جولة واحدة
        [two] جولتين
        [few] { $count } جولات
       *[other] { $count } جولة
    } من المباراة { $game }. للتحقق: { $command }
terminal-sort-how = الترتيب حسب { "suit" } أو { "rank" } أو { "melds" }، مثل: { "sort rank" }
terminal-no-such-command = «{ $word }» ليس أمرا. لقائمة الأوامر: { "help" }.
terminal-did-you-mean =
    { $count ->
        [1] «{ $word }» ليس أمرا. هل قصدت { $first }؟ لقائمة الأوامر: { "help" }.
        [2] «{ $word }» ليس أمرا. هل قصدت { $first } أو { $second }؟ لقائمة الأوامر: { "help" }.
       *[other] «{ $word }» ليس أمرا. هل قصدت { $first } أو { $second } أو { $third }؟ لقائمة الأوامر: { "help" }.
    }

## Terminal: help

terminal-help-draw = السحب من كومة السحب (أو { "d" } فقط).
terminal-help-take = أخذ الورقة وكل ما فوقها؛ { "take" } وحدها للورقة العليا.
terminal-help-meld = تنزيل طقم أو سلسلة؛ { "meld" } وحدها تعرض ما لديك.
terminal-help-lay = التركيب على مجموعة. لتحديد المكان: { "lay qc 2" } أو { "lay as 2 low" }.
terminal-help-discard = رمي ورقة، وبه ينتهي دورك.
terminal-help-undo = التراجع عن تنزيل أو تركيب أو أخذ في هذا الدور.
terminal-help-hint = اقتراح حركة؛ ثم { "ok" } لتنفيذها.
terminal-help-pass = إنهاء الجولة عند نفاد كومة السحب.
terminal-help-swap = تبديل الورقة بالجوكر الذي يحل محلها على الأرض.
terminal-help-rummy = نداء «رومي!»؛ { "r 8h" } لتحديد الورقة.
terminal-help-say = الدردشة.
terminal-help-mute = كتم شخص حتى { "unmute" }. للمضيف: { "mute Bo for all" }.
terminal-help-score = عرض النقاط جولة بجولة؛ { "score 2" } لأوراق تلك الجولة.
terminal-help-save = حفظ سجل الجولات المكتملة؛ { "save FILE" } لتحديد المكان.
terminal-help-review = عرض أكثر ما كلفك في آخر جولة، وأفضل حركاتك.
terminal-help-values = عرض قيمة كل ورقة في هذه الطاولة.
terminal-help-sort = الترتيب بالرتبة، أو بالنوع مجددا. وأيضا: { "sort melds" }.
terminal-help-log = عرض كل ما جرى في هذه الجولة.
terminal-help-back = استعادة مقعدك من الروبوت.
terminal-help-leave = التخلي عن مقعدك؛ وخلال المباراة يأخذه روبوت.
terminal-help-quit = إغلاق هذه النافذة. يبقى مقعدك لك.
terminal-help-ready = طلب الجولة التالية (أو Enter فقط).
terminal-help-go = المتابعة بعد توقف مؤقت.
terminal-help-table = عرض الطاولة.
terminal-help-wait = في سكربت: الانتظار حتى يلزم قرار.
terminal-help-start = توزيع الجولة الأولى. المقاعد الشاغرة للروبوتات.
terminal-help-rules = ضبط قواعد الطاولة؛ { "rules persian" } للبدء من نمط جاهز.
terminal-help-seats = تغيير عدد المقاعد.
terminal-help-bot = إضافة روبوت؛ { "bot easy 3" } يحدد مقعده، أو يغير روبوتا فيه.
terminal-help-move = نقل لاعب إلى ذلك المقعد، لاختيار الشركاء.
terminal-help-remove = إخراج لاعب أو روبوت.
terminal-help-ban = إخراج لاعب وقفل الغرفة معا.
terminal-can-come-back = تبقى عودة { $name } ممكنة ما لم يكتب الأمر { "lock" }. أما { "ban" } فيخرج ويقفل معا.
terminal-help-lock = منع القادمين الجدد والمشاهدين، حتى { "unlock" }.
terminal-help-allow = الموافقة على طلب مقعد.
terminal-help-deny = رفض الطلب، أو إلغاء حجز مقعد.
terminal-help-cover = تكليف روبوت باللعب عمن غاب حتى يعود.
terminal-help-extend = انتظار لاعب دقيقة إضافية، في كل مرة.
terminal-help-patience = تحديد عدد الثواني قبل أن ينوب روبوت.
terminal-help-timer = تحديد مهلة كل دور بالثواني؛ أو { "timer off" }.
terminal-help-hints = تعطيل التلميحات للجميع، أو { "on" } لتفعيلها.
terminal-help-bots = عرض المستويات أو ضبطها للكل؛ ولواحد: { "bot expert 3" }.
terminal-help-pace = ضبط سرعة الروبوتات؛ أو { "relaxed" } أو { "normal" }.
terminal-help-deal = توزيع الجولة التالية دون انتظار.
terminal-help-pause = إيقاف المباراة مؤقتا، حتى { "go" }.
terminal-help-end = إنهاء المباراة بنتيجتها الحالية؛ أو { "end abandon" }.
terminal-help-rematch = العودة إلى صالة الانتظار بعد المباراة.
terminal-help-climb = لعب المستوى التالي بعد الفوز على الروبوتات.
terminal-help-host = نقل الاستضافة إلى شخص آخر.
terminal-help-confirm = تأكيد أن المقعد المعار لمن يجلس فيه، وإنهاء الإعارة.
terminal-help-takeover = طلب الاستضافة إن طال غياب المضيف؛ أو { "takeover off" }.
terminal-help-help = شرح أمر.
terminal-help-joker = تحديد ورقة الجوكر؛ أو كتابة { "joker" } فقط ليظهر سؤال عنها.
terminal-help-more = الدردشة والنقاط والمغادرة. وأيضا: { "help lobby" }، { "help host" }، { "help table" }.
terminal-help-rules-topic = طريقة اللعب، بقواعد هذه الطاولة.
terminal-help-rules-footer = الأمر { "help" } يعرض الحركات، و{ "rules" } يعرض قواعد الطاولة، و{ "help lobby" } يشرح ضبطها.
terminal-help-typing = الصيغ { "10s" } و{ "TS" } و{ "10♠" } لورقة واحدة. Tab للإكمال؛ ↑ للأوامر السابقة.

## Terminal: joining and leaving

terminal-cannot-save-seat = تعذر حفظ مقعدك، فلن يجده { "rummy resume" }: { $error }
terminal-parting-gave-up = تخليت عن المقعد الذي كنت في انتظاره.
terminal-parting-promised =
    { $when ->
        [rematch] المقعد { $seat } لك بدءا من المباراة التالية. للعودة: { $command }
       *[deal] المقعد { $seat } لك بدءا من التوزيع التالي. للعودة: { $command }
    }
terminal-parting-covered = مقعدك مع روبوت. للعودة: { $command }
terminal-parting-kept = مقعدك محفوظ. للعودة: { $command }
terminal-room-code = رمز غرفتك { $code }.
terminal-invite-link = يفتح الأصدقاء هذا الرابط، أو يستخدمونه مع { "rummy join" }: { $link }
terminal-link-is-local = يعمل هذا على هذا الجهاز فقط. لدخول الآخرين، يلزم تشغيل الخادم مع { "--lan" }.
terminal-bot-move-refused = كانت حركة الروبوت { $move }. { $reason }
terminal-ask-for-a-seat = لا مقعد شاغر. هل نطلب مقعدا من المضيف؟
terminal-ask-to-be-let-in = هل نطلب من المضيف السماح لك بالدخول؟
terminal-ask-all-the-same = طلب المقعد رغم ذلك؟
terminal-request-is-kept = يبقى الطلب إن أغلقت هذه النافذة. للعودة إليه: { $command }، ولإلغائه يضاف { "--withdraw" }.
terminal-request-withdrawn = تم إلغاء طلبك للمقعد.
terminal-which-request = يرجى تحديد طلب مقعد واحد برمز طاولته، ومع { "--name" } عند الحاجة. لعرض طلباتك: { "rummy resume --list" }
terminal-add-claim = { $reason } لطلب مقعد يمكنك إضافة { "--claim" }؛ وللانضمام بلا مقعد { "--unseated" }.
terminal-add-knock = { $reason } لطلب الدخول يمكنك إضافة { "--knock" }؛ ولمقعد كان لك { "--claim" }.
terminal-no-saved-games = ليس لديك مباريات محفوظة.
terminal-token-needs-room = يحتاج رمز الدخول إلى غرفته: { "rummy resume CODE --token TOKEN" }
terminal-unreachable = تعذر الوصول إلى خادم على { $server }: { $error }.
terminal-no-local-server = تعذر الوصول إلى خادم على { $server }: { $error }. يمكنك تشغيل خادم بالأمر { "rummy serve" }، أو استخدام رابط أصدقائك أو { "--server URL" }.
terminal-refused = مرفوض: { $reason }
terminal-open-elsewhere = هذه المباراة مفتوحة في طرفية أخرى. يرجى إغلاقها هناك أولا.
terminal-your-name = اسمك
terminal-yes-or-no = يرجى كتابة { "y" } للموافقة، أو { "n" } للرفض.
terminal-no-such-language = لا لغة باسم «{ $name }». المتاح: { $known }.
terminal-taking-another-seat = لك مقعد هنا باسم { $name }. سيكون لك مقعد آخر؛ وللعودة إلى أحدهما: { "rummy resume" }.
terminal-back-to-own-seat = لك مقعد هنا باسم { $name }. هل نعود إليه؟
terminal-whose-seat = للغرفة { $code } هنا مقاعد بأسماء { $names }. يرجى إضافة { "--name" }.
terminal-no-seat-in-room-for = لا مقعد محفوظ على هذا الجهاز في الغرفة { $code } باسم { $name }. للقائمة: { "rummy resume --list" }.
terminal-no-seat-in-room = لا مقعد محفوظ على هذا الجهاز في الغرفة { $code }. للقائمة: { "rummy resume --list" }.
terminal-no-seat-for = لا مقعد محفوظ على هذا الجهاز باسم { $name }. للقائمة: { "rummy resume --list" }.
terminal-no-seat = لا مقعد محفوظ على هذا الجهاز. للقائمة: { "rummy resume --list" }.
terminal-saved-seat =
    { $game ->
        [over] { $name }، { $server } (انتهت)
       *[on] { $name }، { $server }
    }
terminal-saved-solo-seat =
    { $game ->
        [over] { $name }، ضد الروبوتات (انتهت)
       *[on] { $name }، ضد الروبوتات
    }

## Terminal: tables and devices

terminal-parting-place-kept = مكانك في الطاولة محفوظ. للعودة: { $command }
terminal-could-join-unseated = للانضمام بلا مقعد وانتظار المباراة التالية، يمكنك إعادة الأمر مع { "--unseated" }.
terminal-claim-or-unseated = الخيار { "--claim" } يطلب مقعدا، و{ "--unseated" } يستغني عنه. يرجى تحديد أحدهما.
terminal-server-too-old = الخادم أقدم من أن يدعم هذا. يمكنك طلب تحديثه ممن يديره.
terminal-listed-your-turn = ▶ دورك
terminal-listed-turn = دور { $name }
terminal-listed-lobby = في صالة الانتظار
terminal-listed-name = «{ $table }»
terminal-cannot-keep-key = تعذر حفظ مفتاح هذه الطرفية: { $error }
terminal-nobody-yet = لم يلعب أحد على خادم من هنا بعد. يمكنك الانضمام إلى طاولة، أو استخدام رابط من جهاز آخر: { "rummy link LINK" }
terminal-nobody-at-server = لا يعرف { $server } أحدا على هذه الطرفية. يمكنك الانضمام إلى طاولة، أو استخدام رابط من جهاز آخر: { "rummy link LINK" }
terminal-nobody-called = لا أحد هنا باسم { $name }. على هذه الطرفية: { $names }.
terminal-which-server = جرى اللعب من هذه الطرفية على { $servers }. يرجى إضافة { "--server URL" }.
terminal-which-person = هذه الطرفية مشتركة بين { $names }. يرجى إضافة { "--name" }.
terminal-add-yes = هذا يحتاج إلى جواب. في سكربت، يمكنك إضافة { "--yes" }.
terminal-nothing-changed = لم يتغير شيء.
terminal-link-flags = الخيار { "--recovery" } لإنشاء رابط، و{ "--merge" } لاستخدام رابط: { "rummy link LINK" }
terminal-link-made =
    على جهازك الآخر، يمكنك فتح هذا الرابط أو استخدامه مع { "rummy link" }. يعمل مرة واحدة، خلال { $minutes ->
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    }. من يستخدمه يمكنه اللعب باسم { $name }، فيرجى عدم مشاركته.
terminal-recovery-link-made = يرجى حفظ هذا الرابط في مكان آمن خارج هذا الجهاز. إن فقدت كل أجهزتك، يمكنك فتحه أو استخدامه مع { "rummy link" }. من يملكه يمكنه اللعب باسم { $name }، إلى حين إنشاء غيره أو تسجيل خروج هذا الجهاز من جهاز آخر.
terminal-confirm-new-recovery = لدى { $name } رابط استرداد، وسيتوقف عن العمل. هل نستبدله؟
terminal-confirm-link = هذا رابط { $name } على { $server }. يرجى استخدامه فقط إن كان لك أنت. هل نضيف هذه الطرفية إلى أجهزة { $name }؟
terminal-confirm-owner = إسناد إدارة الخادم { $server } إلى { $name }؟
terminal-now-owner = صارت إدارة الخادم بيد { $name }. صفحة الإدارة في المتصفح. لإضافة متصفح: { "rummy link" }
terminal-confirm-merge = لهذه الطرفية طاولاتها باسم { $old }. هل ننقلها إلى { $name } كما في الرابط، ليمكن لعبها من كل أجهزة هذا الاسم؟
terminal-linked-already = هذه الطرفية من أجهزة { $name } بالفعل. ما زال الرابط صالحا.
terminal-linked = هذه الطرفية الآن من أجهزة { $name }. لعرض الطاولات: { "rummy resume --list" }
terminal-merged = الطاولات التي كانت هنا باسم { $old } صارت باسم { $name }.
terminal-kept-apart = الطاولات التي هنا باسم { $names } تبقى منفصلة. لنقلها أيضا، يلزم رابط جديد مع { "--merge NAME" }.
terminal-person = { $name }، على { $server }
terminal-column-id = المعرف
terminal-column-device = الجهاز
terminal-column-added = أضيف
terminal-column-last-used = آخر استخدام
terminal-device =
    { $kind ->
        [this] هذه الطرفية
        [terminal] طرفية
        [iphone] جهاز iPhone
        [ipad] جهاز iPad
        [android] جهاز Android
        [mac] متصفح على Mac
        [windows] متصفح على Windows
        [linux] متصفح على Linux
       *[other] متصفح
    }
terminal-has-recovery-link = يوجد رابط استرداد. لاستبداله: { "rummy link --recovery" }
terminal-no-recovery-link = لا يوجد رابط استرداد. لإنشائه: { "rummy link --recovery" }
terminal-make-another-recovery-link = { $reason } لإنشاء غيره: { "rummy link --recovery" }
terminal-me-flags = لتغيير شيء، يمكنك إضافة { "--rename NAME" } أو { "--sign-out ID" } أو { "--forget" }.
terminal-one-change = يرجى تحديد واحد فقط من { "--rename" } و{ "--sign-out" } و{ "--forget" }.
terminal-no-such-device = ليس لدى { $name } جهاز كهذا. يرجى كتابة { "this" } أو معرف جهاز. المتاح: { $ids }.
terminal-confirm-sign-out = تسجيل خروج { $name } من { $device } (تاريخ الإضافة { $added })؟
terminal-confirm-last-sign-out = ليس لدى { $name } جهاز آخر ولا رابط استرداد، فلن يمكن تسجيل الدخول مجددا أبدا. تسجيل الخروج من { $device }؟
terminal-signed-out = تم تسجيل خروج { $name } من { $device }.
terminal-confirm-forget = سيحذف { $server } أجهزة { $name } والإعدادات، مع إخراج { $name } من كل الطاولات. يبقى الاسم في المباريات المنتهية. لا تراجع عن هذا. هل نتابع؟
terminal-forgotten = حذف الخادم بيانات { $name }. يبقى الاسم في المباريات المنتهية.

## Cards

card-index-ace = A
card-index-jack = J
card-index-queen = Q
card-index-king = K
card-rank-ace = آس
card-rank-jack = ولد
card-rank-queen = بنت
card-rank-king = ملك
card-of-clubs = { $rank } سباتي
card-of-diamonds = { $rank } ديناري
card-of-hearts = { $rank } كبة
card-of-spades = { $rank } بستوني
card-joker = جوكر
card-joker-as = جوكر ({ $card })
page-no-cards = لا شيء

## The page

page-the-host = المضيف
page-title = Rummy 500
page-description = لعبة { "Rummy 500" } مع الأصدقاء، بلا تثبيت ولا تسجيل.
page-needs-javascript = تحتاج { "Rummy 500" } إلى JavaScript.
page-not-loaded = تعذر تحميل { "Rummy 500" }. نحاول مجددا…
page-language = اللغة
page-language-of-browser = تلقائي ({ $language })
page-language-not-loaded = تعذر تحميل هذه اللغة. يرجى التحقق من الاتصال.
page-title-your-turn = ◀ دورك · { "Rummy 500" }
page-it-is-your-turn = دورك
page-close = إغلاق
page-reconnecting = تجري إعادة الاتصال…
page-not-connected = لا اتصال بعد. يرجى المحاولة بعد لحظة.

## Loading

page-part-loading = يجري التحميل…
page-part-unreachable = تعذر التحميل. يرجى التحقق من الاتصال.
page-part-outdated = تم تحديث { "Rummy 500" }. يرجى إعادة تحميل الصفحة لعرض هذا.
page-reload = إعادة التحميل

## The first screen

page-finding-table = نبحث عن الطاولة…
page-home = الرئيسية
page-your-name = اسمك
page-play-bots = اللعب ضد الروبوتات
page-new-game = مباراة جديدة
page-against-bots = ضد الروبوتات
page-with-friends = مع الأصدقاء
page-learn = التعلم
page-shall-we-play = هل نلعب؟
page-shall-we-play-name = هل نلعب يا { $name }؟
page-your-turn-name = دورك يا { $name }
page-play-your-turn = لعب دورك
page-start-table = إنشاء طاولة
page-what-a-table-offers = باسم من اختيارك، للعب مباشرة أو على مدى أيام.
page-join-with-code = الانضمام برمز
page-back = رجوع
page-default-name = لاعب
page-code-or-link = رمز الطاولة أو رابطها
page-join = انضمام
page-your-games = مبارياتك
page-confirm-remove-game = إزالة هذه المباراة من القائمة؟ لمواصلة اللعب سيكون عليك طلب مقعدك من جديد.
page-remove-game = إزالة المباراة { $code }
page-game-expired = انتهت صلاحيتها
page-game-finished = انتهت
page-game-resume = متابعة
page-game-your-turn = دورك
page-game-turn-of = دور { $name }
page-game-not-dealt = لم توزع بعد
page-game-slow = بطيئة
page-game-place = المركز { $place } من { $of }
page-confirm-unlist = إزالة هذه المباراة من قائمتك؟ سيبقى رابطها يوصلك إلى مكانك.

## Against bots

page-change = تغيير
page-solo-opponents =
    { $count ->
        [one] روبوت { $level }
        [two] روبوتان بمستوى { $level }
       *[other] { $count } روبوتات بمستوى { $level }
    }
page-solo-hands =
    { $hands ->
        [one] جولة واحدة
        [two] جولتان
        [few] { $hands } جولات
       *[other] { $hands } جولة
    }
page-solo-target = حتى { $target }
page-length = المدة

## The guided hand

page-teach-me = درس سريع
page-teach-me-offer = أول مرة مع الرومي؟ ثلاث دقائق تكفي للتعلم.
page-teach-me-line = جولة واحدة، خطوة بخطوة.
tutorial-opponents-name = نور
tutorial-hand = هيا نلعب الرومي مع نور! هذه أوراقك، واسمها «اليد». كلما وضعت أوراقا على الأرض، ربحت نقاطا.
tutorial-draw = يبدأ الدور بورقة جديدة. الأوراق المقلوبة هي كومة السحب. هيا نسحب منها ورقة.
tutorial-set = يا لحظك: ثلاث سبعات! ثلاث أوراق متشابهة أو أربع تصنع طقما. ووضعها على الأرض اسمه التنزيل.
tutorial-run = أحسنت! لديك 3 و4 و5، وكلها كبة (قلوب). ثلاث أوراق متتالية أو أكثر من النوع نفسه تصنع سلسلة.
tutorial-discard = رائع! ينتهي الدور بالتخلص من ورقة واحدة. وهذا اسمه الرمي.
tutorial-pile = ذهبت ورقتك مكشوفة إلى كومة الرمي. هذا دور كامل: سحب، ثم تنزيل إن أمكن، ثم رمي. الآن دور نور.
tutorial-opponents-run = في دور نور: سحب ورقة، ثم تنزيل سلسلة من 8 و9 و10 بستوني، ثم رمي ورقة البنت (Q).
tutorial-draw-again = عاد الدور إليك. نبدأ بورقة جديدة.
tutorial-lay-off = الولد (J) يأتي بعد 10، ومعك ولد بستوني يناسب سلسلة نور. إضافة ورقة هكذا اسمها التركيب.
tutorial-keep-queens = جميل! هيا ننهي دورك. لنحتفظ بالبنتين: فمع بنت ثالثة يصبح لديك طقم.
tutorial-lay-off-scores = ورقة الولد على سلسلة نور، لكن نقاطها لك. الآن دور نور.
tutorial-opponents-set = على الأرض الآن ثلاثة ملوك (K) من يد نور. لننظر إلى كومة الرمي: فيها البنت التي تنقصك!
tutorial-dig = يمكنك الأخذ من كومة الرمي بدل السحب. هيا نأخذ البنت! وكل الأوراق التي فوقها تأتي معها.
tutorial-must-play = إذا أخذت ورقة من تحت غيرها، فعليك لعبها في الدور نفسه. هيا ننزل طقم البنات!
tutorial-lay-off-again = جاءت مع البنت سبعة، وهي تناسب طقم السبعات الذي نزلته.
tutorial-last-card = بقيت ورقة واحدة! هيا نرميها ونرى ما يحدث.
tutorial-went-out = يدك فارغة: أنهيت أوراقك! هنا يتوقف اللعب، ويحسب الجميع نقاطهم. هذه هي الأوراق التي نزلتها.
tutorial-your-points =
    ورقة الرقم تساوي رقمها. وكل ولد أو بنت أو ملك يساوي 10. مجموع أوراقك { $yours ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $yours } نقاط
       *[other] { $yours } نقطة
    }!
tutorial-opponents-points =
    هذه أوراق نور على الأرض. مجموعها { $tabled ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $tabled } نقاط
       *[other] { $tabled } نقطة
    }.
tutorial-caught = لكن هذه بقيت في يد نور. ما يبقى في اليد يخصم من النقاط، والآس وحده يخصم 15! فنطرح { $held } من نقاط نور.
tutorial-result = { $tabled } ناقص { $held } يساوي { $theirs }، وهذه نقاط نور. ولديك { $yours }، فأنت في الصدارة!
tutorial-end =
    تعلمت الرومي! في المباراة الحقيقية نوزع الأوراق مرة بعد مرة حتى يجمع أحد { $target ->
        [few] { $target } نقاط
       *[other] { $target } نقطة
    }. وإن احترت، يساعدك زر «تلميح».
tutorial-against-the-rules = محاولة جيدة! { $why }
tutorial-allowed-but-later = فكرة جيدة: هذه الحركة مسموحة أيضا. لكن لنتعلم حركتنا أولا.
tutorial-not-now = ليس الآن، ولا بأس. لنبدأ بهذا أولا.
tutorial-read-first = لا شيء نلعبه الآن. بعد القراءة، نضغط على «التالي».
tutorial-no-such-step = خطوات الجولة التعليمية من 0 إلى { $last }.
tutorial-tap-cards = لنضغط على { $cards } في يدك.
tutorial-tap-pile-card = لنضغط على { $card } في كومة الرمي.
tutorial-put-back = أوه، ليست هذه. لنضغط على { $card } مرة أخرى لإرجاعها.
tutorial-tap-button = والآن لنضغط على «{ $button }».
tutorial-keys = المفاتيح: Tab للانتقال، والسهمان { "← →" } للتنقل بين الأوراق، وEnter للضغط.
tutorial-progress = الخطوة { $step } من { $steps }
tutorial-guide = ماذا نفعل
tutorial-card-points = { $card }: { $points }
tutorial-next = التالي
tutorial-skip = تخطي
tutorial-again = إعادة الدرس
tutorial-play = اللعب ضد روبوتات سهلة
tutorial-opponents =
    ستكون مباراتك ضد { $count ->
        [one] روبوت واحد
        [two] روبوتين
        [few] { $count } روبوتات
        [many] { $count } روبوتا
       *[other] { $count } روبوت
    } من المستوى السهل. الروبوت لاعب يحركه الحاسوب، مثل نور.

## You and your devices

page-playing-as = اللعب باسم { $name }
page-playing-as-someone-new = اللعب باسم جديد
page-i-am-someone-else = أنا شخص آخر
page-another-name-is-another-person = سيكون هذا شخصا جديدا على هذا الجهاز. وتبقى مباريات { $name } كما هي.
page-you = الاسم والصورة والأجهزة
page-change-name = تغيير الاسم
page-renamed = تغير اسمك، وفي طاولاتك أيضا.
page-your-face = صورتك
page-face =
    { $face ->
        [fox] ثعلب
        [panda] باندا
        [frog] ضفدع
        [bear] دب
        [lion] أسد
        [tiger] نمر
        [rabbit] أرنب
        [cat] قطة
        [koala] كوالا
        [hamster] هامستر
        [wolf] ذئب
        [unicorn] حصان أحادي القرن
        [owl] بومة
        [penguin] بطريق
        [raccoon] راكون
        [polar-bear] دب قطبي
        [octopus] أخطبوط
        [turtle] سلحفاة
        [chick] كتكوت
        [whale] حوت
        [giraffe] زرافة
        [zebra] حمار وحشي
        [dragon] تنين
       *[dog] كلب
    }
page-your-devices = أجهزتك
page-device-iphone = iPhone
page-device-ipad = iPad
page-device-android = Android
page-device-mac = Mac أو iPad
page-device-windows = Windows
page-device-linux = Linux
page-device-terminal = طرفية
page-device-other = متصفح
page-device-numbered = { $kind } { $number }
page-this-device = هذا الجهاز
page-device-dates = أضيف في { $added }، وآخر استخدام في { $seen }
page-sign-out = تسجيل الخروج
page-confirm-sign-out =
    تسجيل خروج { $name } من ذلك الجهاز ({ $device })؟
    { $note }
page-confirm-sign-out-last = هذا آخر أجهزتك، ولن يعيد مبارياتك إلا رابط الاسترداد. تسجيل الخروج؟
page-confirm-sign-out-for-good = هذا آخر أجهزتك، وليس لديك رابط استرداد، فستضيع مبارياتك نهائيا. تسجيل الخروج؟
page-forget-me = حذف بياناتي
page-forgetting-keeps-games = يمكن حذف بياناتك من الخادم. يبقى اسمك في المباريات المنتهية.
page-confirm-forget-me = حذف بيانات { $name } نهائيا؟ يعني ذلك مغادرة كل طاولاتك، وحذف أجهزتك وإعداداتك. يبقى اسمك في المباريات المنتهية.
page-forgotten = تم حذف بياناتك. يبقى اسمك في المباريات المنتهية.
page-add-device = إضافة جهاز
page-add-device-how = يرجى فتح هذا الرابط على جهازك الآخر. يعمل مرة واحدة، حتى { $time }. من يستخدمه يمكنه اللعب باسمك.
page-add-device-by-pasting = في تطبيق على الشاشة الرئيسية، يمكنك لصقه في «انضمام».
page-add-terminal = في الطرفية: { $command }
page-device-link-expired = انتهت صلاحية الرابط.
page-make-another-link = رابط جديد
page-device-added = تمت إضافة الجهاز.
page-make-recovery-link = إنشاء رابط استرداد
page-replace-recovery-link = استبدال رابط الاسترداد
page-confirm-replace-recovery-link = استبدال رابط الاسترداد؟ سيتوقف القديم عن العمل.
page-recovery-link-how = هذا الرابط يعيد مبارياتك إن فقدت كل أجهزتك. لن يظهر إلا الآن، فيرجى حفظه في مكان آخر وعدم مشاركته: من يملكه يمكنه اللعب باسمك.
page-save-as-file = حفظ في ملف
page-recovery-file = بفتح هذا الرابط يمكنك لعب { "Rummy 500" } باسم { $name } من جديد. يرجى عدم مشاركته.
page-recovery-nudge = إن فقدت هذا الجهاز، فرابط الاسترداد يعيد مبارياتك.
page-no-thanks = لا، شكرا
page-making-link = يجري إنشاء الرابط…
page-link-when-online = سننشئ الرابط عند عودة الاتصال.
page-checking-link = يجري فحص الرابط…
page-link-of = رابط { $name }
page-recovery-link-of = رابط استرداد { $name }
page-link-would-add = يسجل دخول هذا الجهاز باسم { $name }، مع كل المباريات.
page-already-this-device = هذا الجهاز مسجل باسم { $name } بالفعل.
page-link-was-not-used = لم تتم إضافة هذا الجهاز. لإضافته، يرجى فتح الرابط مجددا.
page-only-your-own-link = يرجى عدم استخدام رابط إلا إن أنشأته بنفسك. من أنشأه يمكنه رؤية أوراقك واللعب مكانك.
page-merge-me = لعبت هنا باسم { $other }، وأريد نقل تلك المباريات إلى { $name }.
page-become-owner = إدارة هذا الخادم
page-owner-explained = يمكنك رؤية من هنا وإعادة الدخول إليهم وحذف الطاولات. لا تعرض أوراق أحد.
page-be-owner = تولي الإدارة
page-bot-finishes-hand = يكمل روبوت هذه الجولة عنك. يعود إليك اللعب في الجولة التالية.
page-server = خادمك
page-server-overview = نظرة عامة
page-server-tables = الطاولات
page-server-people = الأشخاص
page-server-stored = المخزن
page-server-is-well = لا مشكلات.
page-server-last-backup = آخر نسخة احتياطية: { $when }. المحفوظ: { $kept }.
page-server-no-backup-yet = لا توجد نسخة احتياطية بعد.
page-server-warnings = تحذيرات في السجل: { $count }
page-server-closed = منع الغرباء من بدء طاولات
page-server-closed-explained = لن يبدأ طاولة إلا من جلس هنا إلى طاولة مع غيره. الدعوة تعمل دائما.
page-server-still-reading = ما زال العد جاريا، وهناك المزيد.
page-server-search = بحث بالاسم أو الرمز
page-server-nothing-found = لا نتائج.
page-server-page-of = صفحة { $page } من { $pages }
page-server-earlier-page = الصفحة السابقة
page-server-later-page = الصفحة التالية
page-server-stage-lobby = قبل اللعب
page-server-stage-playing = في مباراة
page-server-stage-over = انتهت المباراة
page-server-stage-unreadable = تالفة
page-server-owner = الإدارة
page-server-host = المضيف
page-server-last-here = آخر زيارة: { $day }
page-server-no-device = بلا جهاز
page-server-let-back-in = إعادة الدخول
page-server-confirm-way-back = هل فقدت كل أجهزة { $name }؟ استخدام هذا الرابط يسجل الخروج من الأجهزة الأخرى، وتبلغ الطاولات بذلك.
page-server-way-back-how = يرجى إرساله إلى { $name } فقط لفتحه على الجهاز الجديد. يعمل مرة واحدة حتى { $until }. ويحل محل أي رابط سابق.
page-server-forget = حذف بيانات هذا الشخص
page-server-confirm-forget = حذف بيانات { $name } نهائيا؟ يعني ذلك مغادرة كل الطاولات، وحذف الأجهزة والإحصاءات.
page-server-confirm-host = إسناد استضافة { $code } إلى { $name }؟ ستبلغ الطاولة بذلك.
page-server-delete-table = حذف هذه الطاولة
page-server-confirm-delete = حذف { $code } ({ $table }) نهائيا، مع كل مبارياتها وترتيبها؟
page-not-now = ليس الآن
page-device-linked = هذا الجهاز مسجل باسم { $name }.

## Following a link

page-link-opens-no-seat = لم يعد هذا الرابط يفتح مقعدا.
page-seat-no-longer-yours = لم يعد هذا المقعد لك.
page-who-is-playing = من سيلعب؟
page-link-is-for-another-seat = لهذا المتصفح مقعد في هذه الطاولة، والرابط لمقعد آخر. سنحتفظ بالاثنين.
page-open-only-your-seat = فتح المقعد يكشف أوراقه، فيرجى فتح مقعدك فقط.
page-open-link-seat = فتح مقعد الرابط
page-open-browser-seat = فتح مقعد هذا المتصفح
page-play-as = اللعب باسم { $name }
page-try-again = إعادة المحاولة
page-link-expired = انتهت صلاحية هذا الرابط، أو أن رمزه خاطئ.
page-start-new-table = إنشاء طاولة جديدة
page-nobody-of-that-name = لا مقعد هنا لأحد بهذا الاسم.
page-table-by-code = الطاولة { $code }
page-table-is-locked = هذه الطاولة مقفلة، لكن يمكنك الطلب من المضيف السماح لك بالدخول.
page-ask-to-join = طلب الانضمام
page-same-name-for-own-seat = إن كنت من لاعبيها، يمكنك كتابة الاسم نفسه.
page-ask-for-my-seat = طلب مقعدي
page-ask-host = لا مقعد شاغر، لكن يمكنك طلب مقعد من المضيف.
page-ask-another-player = لا مقعد شاغر، لكن يمكنك طلب مقعد. المضيف خارج الاتصال، فسيأتي الرد من لاعب آخر.
page-ask-and-wait = لا مقعد شاغر، ولا أحد هنا ليعطيك مقعدا. يمكنك الطلب، وانتظار حضور أحد.
page-seat-just-taken = أخذ غيرك هذا المقعد للتو.
page-table-by-host = طاولة { $name }
page-just-watch = المشاهدة فقط
page-join-unseated = الانضمام بلا مقعد
page-invitation-is-slow = هذه طاولة بطيئة: يلعب كل شخص دوره متى استطاع، على مدى أيام.
page-close-and-come-back = يمكنك إغلاق هذه الصفحة، ثم فتح رابط الطاولة لاحقا على هذا الجهاز لمعرفة الرد.
page-request-is-listed = يمكنك إغلاق هذه الصفحة. يبقى الطلب في صفحتك الرئيسية على كل أجهزتك.
page-every-seat-taken = كل المقاعد مشغولة. إن شغر أحدها فسيظهر هنا.
page-take-over-from-bot = أخذ مكان الروبوت { $name }
page-which-seat = المقعد
page-any-seat = أي مقعد
page-ask-for-a-seat = طلب مقعد
page-had-a-seat = كان لك مقعد هنا؟ يمكنك طلب استعادته.
page-i-am = أنا { $name }
page-seat-not-offered = مقعدي غير معروض
page-seat-open-elsewhere = ما زال مفتوحا على جهاز آخر. يمكنك هناك اختيار «الاسم والصورة والأجهزة» من القائمة، وإضافة هذا الجهاز. وإن كان ذلك الجهاز مطفأ أو مغلقا، فسيظهر مقعدك هنا خلال دقيقة.
page-is-this-you = هل هذا مقعدك؟
page-namesake-is-away = هنا مقعد لشخص بهذا الاسم، وهو خارج الاتصال.
page-yes-i-am = نعم، أنا { $name }
page-someone-else = لا، أنا شخص آخر
page-nobody-can-answer = لا أحد يمكنه الرد بعد
page-waiting-for-answer = في انتظار الرد…
page-asked-as = أرسلت الطلب باسم { $name }.
page-cancel-request = إلغاء الطلب
page-old-browser-can-open = إن كان المقعد لك، فالمتصفح الذي لعبت منه يفتحه دون إذن أحد.
page-can-only-be-lent = في غياب المضيف لا يمكن إلا إعارة المقعد: سيكون لعبك بهوية جديدة، ودون صلاحيات المضيف.
page-gave-up-promised-seat = تخليت عن المقعد.
page-gave-up-own-seat = تخليت عن مقعدك.
page-back-to-table = العودة إلى هذه الطاولة

## The lobby

page-invite-friends = دعوة الأصدقاء
page-done = تم
page-change-places = تبادل المقعد مع
page-leads-with =
    { $wins ->
        [one] { $name } في الصدارة بفوز واحد
        [two] { $name } في الصدارة بفوزين
        [few] { $name } في الصدارة بـ{ $wins } انتصارات
       *[other] { $name } في الصدارة بـ{ $wins } فوزا
    }
page-bots-fill-seats =
    { $count ->
        [one] سيلعب روبوت في المقعد الشاغر
        [two] سيلعب روبوتان في المقعدين الشاغرين
       *[other] ستلعب روبوتات في المقاعد الشاغرة
    }
page-seat-count =
    { $count ->
        [two] مقعدان
       *[other] { $count } مقاعد
    }
page-send-invite = إرسال دعوة
page-players = اللاعبون
page-rules = القواعد
page-house-rules = قواعد الطاولة
page-name-and-settings = اسم الطاولة والروبوتات والمهل
page-bots-and-timers = الروبوتات والمؤقتات
page-seats = المقاعد
page-waiting-for-deal = في انتظار التوزيع من { $name }…
page-deal = توزيع
page-link-is-local = يعمل هذا الرابط على هذا الحاسوب فقط. لدخول الآخرين، يلزم تشغيل الخادم مع { "--lan" }.
page-table-code = رمز الطاولة
page-link-copied = تم نسخ الرابط.
page-copy-selected-link = يرجى نسخ الرابط المحدد.
page-link = الرابط
page-copy-link = نسخ الرابط
page-share = مشاركة
page-qr-code = رمز QR للرابط
page-keep-your-rules = الاحتفاظ بقواعدك؟
page-preset-would-undo = النمط «{ $preset }» سيحل محل هذه القواعد:
page-add-preset = إبقاء قواعدي، وإضافة «{ $preset }»
page-start-afresh = البدء من جديد مع «{ $preset }»
page-number-range = يرجى اختيار عدد صحيح من { $least } إلى { $most }.
page-rule-auto = تلقائي
page-rule-is-idle = لا أثر لهذا مع بقية القواعد الحالية.
page-rules-changed = التغييرات: { $count }
page-rules-changed-from = التغييرات عن «{ $preset }»: { $count }
page-put-back = إعادة ضبط: { $label }
page-values-tabled = على الأرض
page-values-held = في اليد
page-values-when-online = ستظهر القيم عند عودة الاتصال.
page-name-for-rules = اسم لهذه القواعد
page-keep-rules = حفظ
page-rules-name-is-a-preset = «{ $name }» اسم نمط جاهز. يرجى اختيار اسم آخر.
page-rules-need-name = يرجى تسمية هذه القواعد أولا.
page-rules-kept = تم حفظ قواعدك باسم «{ $name }».
page-rules-not-stored = هذا المتصفح لا يحفظ شيئًا، لذا تبقى هذه القواعد حتى مغادرة هذه الصفحة فقط.
page-your-own-rules = قواعدك الخاصة
page-no-house-rules = بلا قواعد إضافية
page-delete-rules = حذف { $name }
page-confirm-delete-rules = حذف قواعدك «{ $name }»؟
page-confirm-replace-rules = هل تحل هذه القواعد محل قواعدك «{ $name }»؟
page-too-many-rules = لا يمكنك حفظ قواعد أكثر. عليك حذف بعضها أولا.
page-last-rules-used = تبدأ هذه الطاولة بآخر قواعدك.
page-last-rules-no-calls = تبدأ هذه الطاولة بآخر قواعدك، لكن لا نداء «رومي!» في المباراة البطيئة.
page-last-rules-unsuited = آخر قواعدك لا تناسب هذه الطاولة، فتبدأ بالقواعد الكلاسيكية.
page-working-out-length = نحسب مدة المباراة…
page-use-two-decks =
    اللعب برزمتين: { $hands ->
        [one] جولة واحدة
        [two] جولتان
        [few] { $hands } جولات
       *[other] { $hands } جولة
    } تقريبا
page-game-is-over = انتهت المباراة { $game }.
page-last-game = آخر مباراة
page-result = النتيجة
page-review = مراجعة

## Names and slow games

page-table-name = اسم الطاولة (اختياري)
page-save-name = حفظ
page-name-saved = تم حفظ الاسم.
page-kept-for =
    الرابط لا يتغير. تبقى الطاولة محفوظة لمدة { $days ->
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يوما
       *[other] { $days } يوم
    } بعد آخر حركة.
page-slow-game = مباراة بطيئة، على مدى أيام
page-slow-explained = هذه مباراة بطيئة: يمكنك لعب دورك متى شئت.
page-days-for-turn = مهلة الدور، قبل أن يلعبه روبوت
page-days =
    { $days ->
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يوما
       *[other] { $days } يوم
    }
page-turn-may-take-days =
    يلعب روبوت الدور بعد انتظار { $days ->
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يوما
       *[other] { $days } يوم
    }.
page-your-deadline = عليك اللعب قبل { $time }، وإلا لعب روبوت عنك.
page-their-deadline = مهلة { $name } حتى { $time }.
page-overdue-days = ننتظر حركة { $name } منذ أسبوع أو أكثر.
page-have-bot-play-turn = تكليف روبوت بهذا الدور
page-prompt-may-close = دور { $name }. يمكنك إغلاق هذه الصفحة.
page-next-hand-is-coming = الجولة التالية في الطريق.
page-since-your-turn = منذ دورك الأخير
page-show-missed = عرض
page-your-turn-waits = استمر اللعب، وحان دورك.
page-continue = متابعة
page-next-result = النتيجة التالية
page-skip-results = تخطي الباقي

## Sitting out

page-waiting-for-seats = في انتظار مقعد ({ $count })
page-sitting-out = في استراحة ({ $count })
page-sit-out = استراحة من هذه المباراة
page-sit-out-next = استراحة من المباراة التالية
page-play-next-game = لعب المباراة التالية
page-sit-them-out = نقل إلى الاستراحة
page-give-a-seat = إعطاء مقعد
page-you-sit-out = أنت في استراحة.
page-you-wait-for-seat = كل المقاعد مشغولة. أنت في قائمة انتظار مقعد شاغر.
page-you-asked-for-seat = طلبت مقعد { $holder }.
page-you-wait-for-next-game = أنت في المباراة التالية، إن توفر مقعد.
page-stop-waiting = استراحة بدل الانتظار
page-ask-for-bots-seat = طلب مقعد روبوت
page-absent = { $names } خارج الاتصال.
page-absent-seats-go-to = نقل من غاب إلى الاستراحة يفسح المكان أمام { $waiting }.
page-absent-seats-are-freed = عند نقل من غاب إلى الاستراحة تملأ الروبوتات المكان، إلا إن اخترت مقاعد أقل.
page-absent-lose-nothing = تبقى النتائج محفوظة.
page-sit-out-absent = نقل إلى الاستراحة
page-change-name-here = تغيير اسمي هنا
page-name-at-table = اسمك في هذه الطاولة
page-confirm-leave-unseated = مغادرة هذه الطاولة؟ تبقى نتائجك في ترتيبها.

## Standings

page-standings = الترتيب
page-this-season = هذا الموسم
page-all-time = الترتيب العام
page-season = الموسم { $season }
page-season-since = الموسم { $season }، منذ { $time }
page-no-game-counted = لم تحتسب أي مباراة بعد.
page-column-player = الاسم
page-column-games = مباريات
page-column-wins = فوز
page-column-points = النقاط
page-column-best-hand = أفضل جولة
page-new-season = بدء موسم جديد
page-confirm-new-season = بدء موسم جديد؟ يبدأ الجميع من الصفر، ويبقى الترتيب العام.

## Bots, timers and lock

page-bots = سرعة الروبوتات ومستواها
page-bot-pace = سرعة الروبوتات
page-pace =
    { $pace ->
        [relaxed] هادئة
        [fast] سريعة
       *[normal] عادية
    }
page-bots-level = مستوى كل الروبوتات
page-level-of = مستوى { $name }
page-level-mixed = مختلط
page-turn-time = مهلة الدور
page-away-time = انتظار من يغيب
page-allow-hints = السماح بالتلميحات
page-lock-table = قفل الطاولة أمام القادمين الجدد والمشاهدين
page-seconds =
    { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $seconds } ثوان
       *[other] { $seconds } ثانية
    }
page-no-limit = بلا حد
page-turn-may-take =
    مهلة الدور { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $seconds } ثوان
       *[other] { $seconds } ثانية
    }.
page-turns-not-timed = لا مهلة للأدوار.
page-hints-allowed = التلميحات مسموحة.
page-hints-off = التلميحات معطلة.
page-bots-are = الروبوتات التي تملأ المقاعد أو تنوب عن أحد تلعب بمستوى «{ $level }».
page-bot-covers-after =
    ينوب روبوت عمن يغيب بعد { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوان
       *[other] { $seconds } ثانية
    }.
page-locked-against-newcomers = الطاولة مقفلة أمام القادمين الجدد والمشاهدين.

## The list of seats

page-confirm-remove-player = إخراج { $name } من الطاولة؟
page-can-come-back = ما لم تقفل الطاولة، يمكن لمن لديه رابطها أن يعود.
page-what-a-lock-does = بعد القفل، يطلب القادمون الجدد إذنك، ويخرج المشاهدون. أما التلفاز الذي يعمل فيبقى.
page-make-host = نقل الاستضافة
page-confirm-make-host = نقل الاستضافة إلى { $name }؟ ستنتقل معها إدارة الطاولة، ويكون لعبك كالآخرين.
page-this-is-the-owner = تأكيد الهوية: { $owner }
page-confirm-owner = هل { $name } و{ $owner } الشخص نفسه؟ سيؤول المقعد ونتائجه هنا إلى { $name }، ولن تفتحه أجهزة { $owner } القديمة.
page-take-over = طلب تولي الاستضافة
page-confirm-take-over = طلب تولي الاستضافة؟ سيتم إبلاغ الجميع بموعد تنتقل فيه إليك، إلا عند عودة المضيف قبله.
page-cancel-takeover = إلغاء طلب الاستضافة
page-free-seat = مقعد شاغر
page-remove = إخراج
page-remove-and-lock = إخراج وقفل الطاولة
page-remove-the-others = إخراج كل ما عداه
page-mute = كتم
page-unmute = إلغاء الكتم
page-mute-for-everyone = كتم عند الجميع
page-unmute-for-everyone = إلغاء الكتم عند الجميع
page-have-bot-cover = إنابة روبوت
page-former-winner =
    { $name } ({ $wins ->
        [one] فوز واحد
        [two] فوزان
        [few] { $wins } انتصارات
        [many] { $wins } فوزا
       *[other] { $wins } فوز
    })
page-no-longer-seated = بلا مقعد الآن: { $winners }

## Notes

page-note-you = أنت
page-note-away = غياب
page-note-host = المضيف
page-note-stand-in-host = نيابة عن المضيف
page-note-wins =
    { $wins ->
        [one] فوز واحد
        [two] فوزان
        [few] { $wins } انتصارات
        [many] { $wins } فوزا
       *[other] { $wins } فوز
    }
page-note-sits-out-next = استراحة قادمة
page-note-team = فريق { $letter }
page-note-stand-in = بالنيابة
page-note-left = خروج
page-note-bot-playing = روبوت يلعب
page-note-no-calls = بلا نداء
page-cards-held =
    { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
       *[other] { $count } ورقة
    }
page-points-on-table = { $points } على الأرض
page-total-points = المجموع { $total }

## The bar and the menu

page-menu = القائمة
page-keeps-your-seat = يبقى مقعدك
page-players-and-invite = اللاعبون والدعوة
page-just-for-you = لك وحدك
page-the-table = الطاولة
page-scores = النقاط
page-chat = دردشة
page-chat-unread = الدردشة، رسائل غير مقروءة
page-sound-on = تشغيل الصوت
page-sound-off = كتم الصوت
page-to-target = حتى { $target }
page-tie-break = الجولة { $hand } · كسر التعادل
page-you-are-watching = مشاهدة
page-watchers = المشاهدون: { $count }
page-log-and-chat = الأحداث والدردشة
page-this-hand = هذه الجولة
page-how-to-play = طريقة اللعب
page-host-controls = أدوات المضيف
page-move-device = الانتقال إلى جهاز آخر
page-move-device-warning = يرجى فتح هذا الرابط على جهازك الآخر، وعدم مشاركته: من يملكه يمكنه اللعب في مقعدك.
page-large = أوراق كبيرة
page-four-colours = أربعة ألوان
page-sound = الصوت
page-television = التلفاز
page-television-number = التلفاز { $number }
page-shows-its-number = يعرض هذا الرقم
page-television-explained = اعرض الطاولة والنقاط على شاشة يراها الجميع. لا تظهر عليها أوراق أحد أثناء اللعب.
page-television-type-this = في متصفح التلفاز، افتح:
page-television-here = فتح على هذا الجهاز
page-television-show = عرض الطاولة
page-television-locked = الطاولة مقفلة. لإضافة تلفاز، يفتح المضيف القفل للحظة.
page-unlock = فتح قفل الطاولة
page-scan-or-go-to = للانضمام، امسح الرمز أو افتح
page-leave-table = مغادرة الطاولة
page-confirm-leave-game = المغادرة وترك روبوت يلعب عنك؟
page-confirm-give-up-seat = التخلي عن مقعدك؟

## Notices, and no connection

page-push-offer = هل نرسل إشعارا إلى هذا الجهاز حين يأتي دورك؟
page-push-accept = تفعيل الإشعارات
page-push-decline = لا، شكرا
page-push-switch = إشعار هذا الجهاز عند دوري
page-push-turning-on = يجري تفعيل الإشعارات…
page-push-needs-https = تحتاج إشعارات دورك إلى عنوان https، وعنوان هذا الخادم http فقط. إن أبقيت هذا التبويب مفتوحا، يظهر دورك في عنوانه.
page-push-needs-installing = لتصلك إشعارات دورك على iPhone أو iPad، عليك الضغط على «مشاركة» ثم «إضافة إلى الشاشة الرئيسية»، وفتح اللعبة من هناك. حتى ذلك الحين، يظهر دورك في عنوان هذا التبويب.
page-push-needs-linking = في هذا الإصدار من iOS لن يتعرف عليك التطبيق في البداية. لذا عليك فتح «الاسم والصورة والأجهزة» هنا، والضغط على «إضافة جهاز»، ثم لصق الرابط في «انضمام» داخل التطبيق.
page-push-needs-cookie = تحتاج إشعارات دورك إلى ملف تعريف الارتباط لهذا الموقع، وقد حظره المتصفح. إن أبقيت هذا التبويب مفتوحا، يظهر دورك في عنوانه.
page-push-needs-own-device = لدى هذا الجهاز رابط لمقعدك، لكنه ليس من أجهزتك. لتصلك إشعارات دورك هنا، عليك إضافته من الجهاز الذي انضممت منه.
page-push-not-in-browser = هذا المتصفح، أو هذه النافذة الخاصة، لا يستقبل إشعارات دورك. إن أبقيت هذا التبويب مفتوحا، يظهر دورك في عنوانه.
page-push-blocked = إشعارات هذا الموقع محظورة. يمكنك السماح بها من إعدادات المتصفح أو الجهاز. حتى ذلك الحين، يظهر دورك في عنوان هذا التبويب.
page-push-not-allowed = ما زالت الإشعارات معطلة. يمكنك تفعيلها من القائمة، واختيار «سماح» حين يسألك المتصفح.
page-push-service-failed = لم يصل هذا المتصفح إلى خدمة إشعاراته، وقد تكون معطلة في إعداداته. يمكنك المحاولة مجددا من القائمة.
page-offline = تعذر الوصول إلى الخادم. يرجى التحقق من الاتصال. مبارياتك محفوظة هناك حتى عودتك.
page-offline-retry = إعادة المحاولة

## Host controls

page-confirm-score-first-hand = إنهاء المباراة الآن بنقاطها الحالية؟ إن لم ينزل أحد مجموعة بعد، فلا فائز.
page-confirm-score-game = إنهاء المباراة الآن بنقاطها الحالية؟
page-confirm-abandon = إنهاء المباراة الآن بلا فائز؟
page-pause = إيقاف مؤقت
page-go-on = متابعة
page-deal-next-hand = توزيع الجولة التالية الآن
page-end-and-score = إنهاء المباراة وحساب النقاط
page-abandon = إلغاء المباراة

## How to play

how-cards-title = الأوراق
how-aim = الهدف جمع النقاط بتنزيل أوراق متناسقة على الأرض، ومحاولة ألا يبقى في يدك شيء.
how-deal =
    { $decks ->
        [one] لكل لاعب { $count ->
            [one] ورقة واحدة
            [two] ورقتان
            [few] { $count } أوراق
           *[other] { $count } ورقة
        }، من رزمة واحدة.
       *[other] لكل لاعب { $count ->
            [one] ورقة واحدة
            [two] ورقتان
            [few] { $count } أوراق
           *[other] { $count } ورقة
        }، من رزمتين.
    }
how-stock = الأوراق الباقية توضع مقلوبة، وهي كومة السحب.
how-pile = الأوراق المرمية توضع مكشوفة في صف، وهي كومة الرمي. أحدثها هي الورقة العليا: هنا { $card }.
how-turn = في الدور ثلاث خطوات.
how-draw-title = 1. السحب
how-draw = عليك سحب ورقة من كومة السحب، أو أخذ الورقة العليا من كومة الرمي.
how-top-must-play = حتى الورقة العليا لا يجوز أخذها إلا إذا وضعتها على الأرض في هذا الدور.
how-dig = ويمكنك أخذ ورقة أعمق: { $card } وكل ما جاء بعدها، وهو هنا { $top_card }. عندها عليك لعب الورقة الأعمق في هذا الدور، بوضعها على الأرض.
how-meld-title = 2. التنزيل، إن شئت
how-meld = الأوراق التي تنزل معا على الأرض اسمها مجموعة، وهي طقم أو سلسلة.
how-set = الطقم ثلاث أوراق أو أربع من رتبة واحدة، بأنواع مختلفة.
how-run = السلسلة ثلاث أوراق متتالية أو أكثر، من نوع واحد.
how-joker =
    في كل رزمة { $count ->
        [one] جوكر واحد
        [two] جوكران
        [few] { $count } جواكر
        [many] { $count } جوكرا
       *[other] { $count } جوكر
    }. يحل الجوكر محل أي ورقة: هنا { $card }.
how-lay-off = التركيب هو الإضافة إلى مجموعة أي لاعب، مثل الورقة { $card } هنا. ونقاط الورقة لك.
how-discard-title = 3. الرمي
how-discard = عليك وضع ورقة واحدة على كومة الرمي. هذا هو الرمي، وبه ينتهي دورك.
how-end-title = نهاية الجولة
how-go-out = تنتهي الجولة حين تفرغ يد أحد اللاعبين. وهذا هو إنهاء الأوراق.
how-tactics-title = الزرع والإبقاء
how-tactics = لا يلزمك تنزيل المجموعة فورا، ويمكنك الفوز دون هاتين الحيلتين. وهما أنفع بين لاعبين اثنين، ما دامت في يد الخصم أوراق كثيرة. في كل صورة يد، ثم كومة الرمي.
how-plant = الزرع هو رمي ورقة من مجموعة، وهي هنا { $card }، والاحتفاظ بالورقتين الأخريين. لاحقا يمكنك الأخذ حتى تلك الورقة: فتعود إليك المجموعة، ومعها كل ما ألقي فوقها. وقد يسبقك إليها غيرك.
how-hold-back = الإبقاء هو ترك مجموعة في يدك. لا يمكن لأحد التركيب عليها هناك، فالأرجح أن تبقى لك في كومة الرمي ورقة تطيلها، وهي هنا { $card }.
how-tactics-risk = إن انتهت أوراق أحد اللاعبين، حسب عليك كل ما في يدك. فمتى بقيت مع أي لاعب ورقتان أو ثلاث، فالأفضل تنزيل ما يمكنك.
how-score-title = حساب النقاط
how-score = الأوراق التي وضعتها على الأرض تحسب لك، والباقية في يدك تحسب عليك.
how-win = ثم يكون الفوز لأعلى مجموع.

## How to play, in the page

page-how-to-when-online = سيظهر هذا عند عودة الاتصال.
page-how-to-sort = الترتيب «بالمجموعة» يبين الأوراق المتناسبة. الخط الأخضر يصل أوراق مجموعة، والمتقطع يصل ورقتين تنقصهما ثالثة.
page-at-this-table = في هذه الطاولة
page-how-to-read-figures = تحت كل اسم: عدد الأوراق في اليد، والنقاط على الأرض في هذه الجولة، والمجموع.
page-controls = التحكم
page-how-to-tap = يمكنك الضغط على الأوراق لتحديدها، ثم على زر أو على مجموعة مضيئة. وبالفأرة، أو إن ظهرت يدك كاملة، يمكنك جرها أيضا: إلى الأرض، أو إلى مجموعة، أو إلى كومة الرمي، أو داخل يدك.
page-how-to-use-keys = بلوحة المفاتيح: Tab بين الأقسام، و{ "← →" } بين الأوراق، والمسافة للتحديد، وShift مع { "← →" } لنقل ورقة.

## Chat and log

page-no-hand-in-play = لا جولة جارية الآن.
page-hand-so-far = هذه الجولة حتى الآن
page-will-be-sent = سيتم الإرسال عند عودة الاتصال.
page-you-are-muted = رسائلك مكتومة بقرار من المضيف.
page-message = الرسالة
page-say-something = رسالتك هنا
page-send = إرسال
page-message-too-long = أطول من المسموح. الأحرف: { $length } من { $most }.
page-message-length = الأحرف: { $length } من { $most }.
page-reactions = رد بضغطة واحدة
reaction-well-played = 👏 أحسنت!
reaction-oh-no = 😮 يا خسارة!
reaction-ha-ha = 😄 هههه!
reaction-thanks = 🙏 شكرا!
reaction-good-game = 🤝 مباراة ممتعة!
page-chat-preview = { $name }: { $text }

## Waiting

page-bot-plays-for-you = يلعب روبوت عنك.
page-i-am-back = لقد عدت
page-stall-warning =
    تنتهي الجولة بعد { $turns ->
        [one] دور واحد
        [two] دورين
        [few] { $turns } أدوار
        [many] { $turns } دورا
       *[other] { $turns } دور
    } ما لم يسحب أحد من كومة السحب أو يلعب ورقة على الأرض.
page-overdue-pause = ننتظر { $name } منذ مدة لإنهاء التوقف.
page-host-paused = المباراة متوقفة مؤقتا بقرار من المضيف.
page-go-on-without = المتابعة دون انتظار
page-gathering = توقف مؤقت حتى يعود الجميع: في انتظار { $names }.
page-clock = { $seconds } ث
page-turn-countdown = الوقت الباقي لهذا الدور: { $clock }
page-away-countdown = { $name } خارج الاتصال. ينوب روبوت بعد { $clock }
page-cover-now = إنابة الآن
page-wait-longer = تمديد الانتظار
page-overdue-ready = ننتظر استعداد { $name } منذ مدة.
page-overdue-play = ننتظر حركة { $name } منذ مدة.
page-overdue-deal = ننتظر التوزيع من { $name } منذ مدة.
page-overdue-rematch = ننتظر { $name } منذ مدة لبدء مباراة جديدة.
page-deal-now = التوزيع الآن
page-to-lobby = صالة الانتظار
page-rematch = مباراة جديدة

## Notices of seats

page-seat-is-free = هناك مقعد شاغر.
page-could-take-over = يمكنك أخذ مكان روبوت.
page-sit-down = جلوس
page-ask-to-play = طلب اللعب
page-confirm-give-up-promise = التخلي عن المقعد والمغادرة؟
page-watching-until-then = حتى ذلك الحين يمكنك المشاهدة.
page-give-it-up = التخلي عنه
page-yours-again-at-rematch = يعود إليك مقعدك في المباراة التالية.
page-yours-again-at-deal = يعود إليك مقعدك عند التوزيع التالي.
page-lent-to-you-at-rematch = مقعد { $holder } معار لك بدءا من المباراة التالية.
page-lent-to-you-at-deal = مقعد { $holder } معار لك بدءا من التوزيع التالي.
page-yours-at-rematch = مقعد { $holder } لك بدءا من المباراة التالية.
page-yours-at-deal = مقعد { $holder } لك بدءا من التوزيع التالي.
page-theirs-again-at-rematch = يعود المقعد إلى { $name } في المباراة التالية.
page-theirs-again-at-deal = يعود المقعد إلى { $name } عند التوزيع التالي.
page-theirs-at-rematch = ينتقل مقعد { $holder } إلى { $name } في المباراة التالية.
page-theirs-at-deal = ينتقل مقعد { $holder } إلى { $name } عند التوزيع التالي.
page-ok = حسنا
page-claim-of-own-seat = هناك من يقول «أنا { $name }» ويطلب استعادة المقعد.
page-claim = طلب من { $name } لأخذ مقعد { $holder }.
page-knock = طلب من { $name } للانضمام. لا يظهر هذا لغيرك.
page-you-may-answer = لم يصل رد من { $host }، فيمكنك الرد.
page-allow = سماح
page-deny = رفض
page-seat-goes-back = يعود هذا المقعد إلى { $name } بعد هذه الجولة.
page-confirm-take-back = إلغاء حجز المقعد باسم { $name }؟
page-take-back = إلغاء الحجز

## The table

page-sort-by-suit = بالنوع
page-sort-by-rank = بالرتبة
page-sort-by-melds = بالمجموعة
page-card-in-meld = { $label }، في المجموعة { $number }
page-card-in-near-meld = { $label }، في المجموعة الناقصة { $number }
page-your-hand = يدك
page-stock-and-pile = كومتا السحب والرمي، الأقدم أولا
page-stock-empty = نفدت كومة السحب
page-draw-from-stock =
    السحب من كومة السحب: فيها { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
       *[other] { $count } ورقة
    }
page-card-takeable = { $card }، ورقة يمكن أخذها
page-card-must-play = { $card }، ورقة يجب لعبها
page-card-new = { $card }، ورقة جديدة
page-tag-must-play = للعب
page-tag-new = جديدة
page-hold-to-drag = لجر ورقة، عليك أولا الضغط عليها مطولا حتى ترتفع.
page-melds = المجموعات
page-swap-here = التبديل بالجوكر هنا.
page-lay-off-here = التركيب هنا.
page-set = طقم: { $list }
page-run = سلسلة: { $list }
page-card-scored-by = { $card } ({ $name })

## Buttons

page-hint = تلميح
page-close-hint = إغلاق التلميح
page-end-hand = إنهاء الجولة
page-draw = سحب
page-take = أخذ
page-take-cards =
    { $count ->
        [one] أخذ ورقة
        [two] أخذ ورقتين
        [few] أخذ { $count } أوراق
       *[other] أخذ { $count } ورقة
    }
page-meld = تنزيل
page-discard = رمي
page-undo = تراجع
page-swap = تبديل
page-lay-off = تركيب
page-call = رومي!
page-call-on = رومي! على { $card }
page-call-explained = يمكنك النداء إن صلحت ورقة من كومة الرمي للعب دون أي ورقة من يدك. وإن أخطأت، فلا نداء إلا بعد لعب دورك.

## Prompts

page-will-draw = سيتم السحب بعد مهلة النداء.
page-will-take = سيتم الأخذ بعد مهلة النداء.
page-will-pass = سيتم التمرير بعد مهلة النداء.
page-prompt-others-turn = دور { $name }
page-prompt-paused = توقف مؤقت.
page-prompt-take = دورك: أخذ { $card }؟
page-prompt-take-down-to = دورك: الأخذ حتى { $card }؟
page-prompt-take-or-pass = دورك: نفد السحب. أخذ ورقة ذهبية، أو إنهاء الجولة.
page-prompt-pass = دورك: نفدت كومة السحب، ولم يبق إلا إنهاء الجولة.
page-prompt-call-pause = دورك بعد مهلة النداء. محاولة واحدة لكل لاعب.
page-prompt-draw-or-take = دورك: السحب، أو أخذ ورقة ذهبية
page-prompt-draw = دورك: عليك سحب ورقة
page-prompt-hinted = دورك: لاتباع التلميح، يكفي ضغط «{ $button }»
page-prompt-must-play = دورك: عليك لعب { $card }
page-prompt-play = دورك: لعب الأوراق، ثم الرمي
page-prompt-selected =
    دورك: حددت { $count ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
       *[other] { $count } ورقة
    }

## Questions

page-game-paused = المباراة متوقفة مؤقتا.
page-discard-by-button = للرمي، عليك تحديد ورقة والضغط على «رمي».
page-not-your-turn = الآن دور { $name }.
page-pick-pile-card = عليك أولا الضغط على الورقة المطلوبة في كومة الرمي.
page-select-to-meld = عليك أولا تحديد أوراق للتنزيل.
page-select-to-lay-off = عليك أولا تحديد أوراق للتركيب.
page-select-to-discard = عليك تحديد ورقة واحدة فقط للرمي.
page-move-on-its-way = حركتك الأخيرة ما زالت في الطريق.
page-wrong-call = نداء خاطئ: يجب أن تصلح الورقة للعب دون أي ورقة من يدك. لا خصم من نقاطك.
page-end-hand-question = إنهاء الجولة؟
page-end-hand-explained = إن مررت الدور، تنتهي الجولة للجميع، وتحسب على كل لاعب الأوراق الباقية في يده.
page-pass = تمرير وإنهاء الجولة
page-keep-playing = مواصلة اللعب
page-which-way = بأي طريقة؟
page-swap-for-joker = تبديل { $card } بهذا الجوكر

## Results

page-deal-checked = التوزيع سليم: تحدد قبل اللعب، ودخلت عشوائية هذا الجهاز في الخلط.
page-deal-unchecked = التوزيع يطابق إثبات الخادم، لكن هذا الجهاز لم يشارك في الخلط.
page-deal-check-failed = فشل فحص التوزيع: الأوراق لا تطابق إثبات الخادم.
page-hand-is-over = انتهت الجولة { $hand }
page-result-went-out =
    { $who ->
        [you] أنهيت أوراقك!
       *[other] انتهت أوراق { $name }
    }
page-result-stock-ran-out = نفدت كومة السحب
page-race-takes-lead =
    { $who ->
        [you] صارت الصدارة لك، بفارق { $points }
        [pair] صارت الصدارة من نصيب { $names }، بفارق { $points }
       *[other] صارت الصدارة من نصيب { $names }، بفارق { $points }
    }
page-race-leads =
    { $who ->
        [you] الصدارة لك بفارق { $points }
        [pair] الصدارة من نصيب { $names } بفارق { $points }
       *[other] الصدارة من نصيب { $names } بفارق { $points }
    }
page-race-closing = بينك وبين { $names } الآن { $points } فقط
page-race-level = تعادل في الصدارة
page-lead-is-shared = تعادل في الصدارة: جولة أخرى
page-games-won = مرات الفوز: { $winners }
page-wins-of-seated = { $name }: { $wins }
page-wins-of-former = { $name }: { $wins } (بلا مقعد الآن)
page-waiting-for-rematch = في انتظار { $name } لبدء مباراة جديدة.
page-next-hand-after-pause = تبدأ الجولة التالية بعد انتهاء التوقف.
page-next-hand-needs-player = توزع الجولة التالية عند حضور أحد اللاعبين.
page-waiting-for-players = في انتظار { $names }…
page-i-am-ready = هيا بنا
page-next-hand = الجولة التالية
page-game-abandoned = ألغيت المباراة: لا فائز
page-winners = الفوز من نصيب { $names }!
page-you-win = الفوز لك!
page-won-with-points =
    { $count ->
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }
page-won-in-hands =
    { $hands ->
        [one] جولة واحدة
        [two] جولتان
        [few] { $hands } جولات
       *[other] { $hands } جولة
    }
page-won-from-behind = بعد تأخر
page-worst-catch = أكبر خصم
page-last-hand = الجولة الأخيرة
page-hand-does-not-count = هذه الجولة لا تحتسب: تم إنهاء المباراة خلالها.
page-caught-points = في اليد { $points }
page-laid-off-points = تركيب { $points }
page-bonus-points = مكافأة إنهاء الأوراق { $points }
page-played = على الأرض
page-held = في اليد
page-result-you = أنت
page-result-out = إنهاء

## Practice: today's deal, a friend's deal, and a second try

page-today = توزيعة اليوم
page-today-line = جولة واحدة، نفسها للجميع
page-today-offer = الأوراق نفسها للجميع. تحسب محاولتك الأولى، بلا تلميحات.
page-today-beat = نتيجة { $name }: { $points }. هل من أفضل؟
page-today-waiting = جولتك في انتظارك
page-today-next = التوزيعة التالية عند { $time }
page-first-try-stands = تحسب محاولتك الأولى، وما بعدها تدريب فقط.
page-you-made = نتيجتك { $points }
page-i-made = نتيجتي { $points }
page-expert-made = نتيجة الخبير { $points }
page-expert-playing = يلعب بأوراقك…
page-days-in-a-row =
    { $days ->
        [one] يوم واحد
        [two] يومان متتاليان
        [few] { $days } أيام متتالية
        [many] { $days } يوما متتاليا
       *[other] { $days } يوم متتال
    }
page-copy = نسخ
page-copied = تم النسخ.
page-play = اللعب
page-play-again = إعادة اللعب
page-practice = تدريب
page-leave-practice = مغادرة التدريب
page-try-it-again = محاولة أخرى
page-confirm-practice = التدريب الآن؟ تستمر المباراة، وقد يلعب روبوت عنك حتى عودتك.
page-play-my-deal = مشاركة توزيعتي
page-play-my-deal-line = من يصله الرابط يلعب بأوراقك ضد الروبوتات، ثم يرى نتيجتك.
page-deal-link-lasts =
    لا يؤدي الرابط إلى هذه الطاولة. يعمل لمدة { $days ->
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يوما
       *[other] { $days } يوم
    }.
page-deal-of = توزيعة { $name }
page-deal-of-friend = توزيعة صديق
page-deal-offer = الأوراق نفسها ضد الروبوتات، ثم نرى من كان أفضل.
page-points-better = أفضل بفارق { $points }
page-points-worse = أقل بفارق { $points }
page-but-gained = لكن الفارق مع أفضل خصم تحسن بمقدار { $points }.
page-but-lost = لكن الفارق مع أفضل خصم ساء بمقدار { $points }.
page-same-score = النتيجة نفسها
page-this-time = هذه المرة
page-last-time = المرة الأولى
page-best-opponent = أفضل خصم: { $points }

## Past games

page-past-games = المباريات السابقة
page-no-past-games = لم تنته أي مباراة في هذه الطاولة بعد.
page-older-games = مباريات أقدم
page-past-game =
    المباراة { $game }، { $hands ->
        [one] جولة واحدة
        [two] جولتان
        [few] { $hands } جولات
       *[other] { $hands } جولة
    }: { $names }
page-game-unfinished = تم حفظ هذه المباراة قبل انتهائها.
page-race-to = السباق إلى { $target }
page-race-of =
    سباق من { $hands ->
        [one] جولة واحدة
        [two] جولتين
        [few] { $hands } جولات
       *[other] { $hands } جولة
    }
page-chart-described = رسم بياني للمجاميع بعد كل جولة.
page-replay-hand = إعادة عرض الجولة { $hand }
page-review-hand = مراجعة الجولة { $hand }
page-review-of = مراجعة لعب
page-review-lessons-of = الجولة { $hand }، بحسب ما كان معروفا لدى { $name } حينها.
page-open-saved-game = فتح مباراة محفوظة
page-saved-game = مباراة محفوظة
page-deals-have-no-proof = في هذا السجل توزيعات بلا إثبات، كتوزيعات الحلبة. تم فحص حركاته ونقاطه، لا نزاهة الخلط.
page-opening-file = يجري فتح الملف…
page-file-unreadable = تعذرت قراءة الملف على هذا الجهاز. يرجى اختياره مجددا.

## The replay

page-replay = إعادة العرض
page-fetching-replay = يجري تحميل الجولة…
page-replay-when-online = ستظهر الجولة عند عودة الاتصال.
page-all-cards = كل الأوراق
page-hand-of-hands = الجولة { $hand } من { $hands }
page-stock-of = كومة السحب { $count }
page-next-card = التالية
page-unit-turn = دور
page-unit-step = خطوة
page-previous-hand = الجولة السابقة
page-previous-turn = الدور السابق
page-previous-step = الخطوة السابقة
page-next-step = الخطوة التالية
page-next-turn = الدور التالي

## Scores and review

page-no-hand-finished = لم تكتمل أي جولة من هذه المباراة بعد.
page-game-in-play = المباراة { $game }، جارية
page-game-played = المباراة { $game }، انتهت
page-scores-of = نقاط
page-fetching-scores = يجري تحميل النقاط…
page-scores-when-online = ستظهر النقاط عند عودة الاتصال.
page-hand-number = الجولة { $hand }
page-total = المجموع
page-hand-column = جولة
page-not-counted = لا تحتسب
page-save-record = حفظ السجل
page-save-record-of-game = حفظ سجل المباراة { $game }
page-reviewing = نجرب لعب الجولة بطرق أخرى…
page-review-when-online = ستبدأ المراجعة عند عودة الاتصال.
page-game-number = المباراة { $game }
page-review-table = على الأرض
page-review-no-lessons = الجولة { $hand }: لم نجد ما هو أفضل بوضوح.
page-review-lessons = الجولة { $hand }، بحسب ما كان يمكنك معرفته حينها.
page-the-pile = كومة الرمي
page-review-made = الحركة: { $move }
page-review-better = الأفضل: { $move }
page-review-exhibit =
    { $kind ->
        [scores] لك { $points }
        [later] لك { $points } في الدور التالي
        [feeds] للخصم { $points }
        [at_risk] { $points } في خطر
        [opened] يمكن تركيبها
        [pair] تبقى معا
        [risky] خطرة
        [safer] أكثر أمانا
       *[wanted] مطلوبة
    }
page-review-place = { $place } من { $count }
page-review-previous = الدرس السابق
page-review-next = الدرس التالي
page-review-done = تم
