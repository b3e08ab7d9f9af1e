### Model-written, and not yet reviewed by a native speaker. It follows en.ftl.
### Fonts: noto-sans-arabic@5.3.0/arabic-400 noto-sans-arabic@5.3.0/arabic-700
### Alphabet: U+0600-U+06FF U+0750-U+077F U+200C U+200D

language-name = العربية
title = إكس أو
then = { $first }. { $second }
pair = { $first }، { $second }

## The status

status-turn = الدور على: { $mark }
    .lead = الدور على:
status-won = الفائز: { $mark }
    .lead = الفائز:
status-draw = تعادل
    .lead = تعادل
status-your-turn = دورك
status-you-win = الفوز لك

## The board

board = اللوحة
square = { $board ->
        [star] خانة النجمة
        [stars] أي نجمة
        [0] الصف { $row }، العمود { $column }
       *[other] { small-board }، الصف { $row }، العمود { $column }
    }
square-empty = فارغة
square-leaving = { $mark }، أول علامة ستختفي
square-in-order = { $order ->
        [1] { $mark }، أول علامة تختفي
        [2] { $mark }، ثاني علامة تختفي
       *[3] { $mark }، ثالث علامة تختفي
    }
row-aloud = الصف { $row }: { $first }، { $second }، { $third }
tag-hint = تلميح
tag-better = أفضل
tag-played = النقلة
tag-reply = رد { $mark }
tag-vanished = اختفت
that-square = { $board ->
        [0] الصف{"\u00A0"}{ $row }،{"\u00A0"}العمود{"\u00A0"}{ $column }
       *[other] { small-board }، الصف{"\u00A0"}{ $row }،{"\u00A0"}العمود{"\u00A0"}{ $column }
    }
other-square = الصف{"\u00A0"}{ $other-row }،{"\u00A0"}العمود{"\u00A0"}{ $other-column }
that-line = { $line ->
        [top] الصف العلوي
        [middle] الصف الأوسط
        [bottom] الصف السفلي
        [left] العمود الأيسر
        [centre] العمود الأوسط
        [right] العمود الأيمن
       *[diagonal] الخط المائل
    }

## The score and the history

score = النتيجة
score-player-1 = اللاعب 1 ({ $mark }): { $points }
    .lead = اللاعب 1
score-player-2 = اللاعب 2 ({ $mark }): { $points }
    .lead = اللاعب 2
score-player = أنت ({ $mark }): { $points }
    .lead = أنت
score-computer = الحاسوب ({ $mark }): { $points }
    .lead = الحاسوب
score-ties = تعادل: { $points }
    .lead = تعادل
score-you = أنت
history = سجل النقلات
history-start = إلى البداية
    .help = اللوحة الفارغة
history-move = إلى النقلة { $number }
step-back = نقلة إلى الخلف
step-forward = نقلة إلى الأمام

earlier-games = الجولات السابقة
that-many-moves = { $moves ->
        [zero] بلا نقلات
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $moves }{"\u00A0"}نقلات
        [many] { $moves }{"\u00A0"}نقلة
       *[other] { $moves }{"\u00A0"}نقلة
    }
game-name = { $title }، { that-many-moves }، { $result }
    .lead = { $title }، { that-many-moves }
game-against = { $rules }، مستوى { $level }
game-of-two = { $rules }، لاعبان
game-unfinished = لم تنته
game-won = فاز { $mark }
game-drawn = تعادل

## Buttons and choices

undo = تراجع
restart = من جديد
hint = تلميح
review = مراجعة
stay = البقاء هنا
back-to-latest = إلى آخر نقلة
    .lead = آخر نقلة
show-me = أرني
try-again = حاول مجددا
next-turning-point = نقطة التحول التالية
    .lead = التالية
bring-back = استعادة
swap-sides = تبديل الجانبين
next-level = المستوى التالي
easier-level = مستوى أسهل
to-choices = ألعاب أخرى أو الحاسوب
play = إلى اللعب
close = إغلاق
got-it = فهمت
keep-playing = متابعة اللعب
opponent = المنافس
two-players = لاعبان
vs-computer = ضد الحاسوب
level = المستوى
easy = سهل
medium = متوسط
hard = صعب
expert = متقدم
perfect = خبير
strong = قوي
rules = القواعد
classic = التقليدية
    .help = ثلاث على خط واحد
three-marks = ثلاث علامات
    .help = أقدم علامة تختفي
ultimate = الكبرى
    .help = تسع لوحات في واحدة

## How to play

how-to-play = طريقة اللعب
help-turns = اللعب بالتناوب، بلمس خانة فارغة. يبدأ X.
help-line = الفوز بثلاث علامات على خط واحد: أفقي أو عمودي أو مائل.
help-full = إذا امتلأت اللوحة ولم يكتمل أي خط، فالنتيجة تعادل.
help-hollow = لك ثلاث علامات فقط على اللوحة، وأقدمها تصبح مجوفة.
help-vanish = عند وضع الرابعة تختفي المجوفة، فلا تدخل في أي خط.
help-limit = الفوز بثلاث علامات على خط واحد. بعد 60 نقلة تنتهي الجولة بالتعادل.
help-sending = موضع خانتك يحدد اللوحة التي يلعب فيها منافسك. هنا اختار X الخانة العليا اليمنى، فعلى O أن يلعب في اللوحة العليا اليمنى.
help-closing = ثلاث علامات على خط واحد تكسب اللوحة الصغيرة. تغلق اللوحة عند الفوز بها أو امتلائها، وإذا جاء دورك فيها فيمكنك اللعب في أي لوحة مفتوحة.
help-three-boards = من يكسب ثلاث لوحات صغيرة على خط واحد يفوز بالجولة.

## Notes

note-invitation = لمسة على أي خانة ويبدأ اللعب
note-thinking = الحاسوب يفكر
note-waiting = كان هذا دور الحاسوب
note-past-move = { $number ->
        [0] نظرة إلى البداية
       *[other] نظرة إلى النقلة { $number }
    }
note-countdown = الجولة التالية بعد { $seconds ->
        [zero] { $seconds } ثانية
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوان
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }
note-who-is-x = { $who ->
        [player-1] علامة X للاعب 1 في هذه الجولة
        [player-2] علامة X للاعب 2 في هذه الجولة
        [computer] علامة X للحاسوب في هذه الجولة
       *[player] علامة X لك في هذه الجولة
    }
note-you-start = البداية لك
note-computer-starts = البداية للحاسوب
note-try-harder = فوز بعد فوز. ما رأيك بمستوى { $level }؟
note-try-easier = خصم عنيد. ما رأيك بمستوى { $level }؟
note-won = { $who ->
        [player-1] هذه الجولة من نصيب اللاعب 1
        [player-2] هذه الجولة من نصيب اللاعب 2
        [computer] فاز الحاسوب هذه المرة بمستوى «{ $level }»
       *[player] فزت على الحاسوب بمستوى «{ $level }»
    }
note-tied = لا غالب ولا مغلوب
note-other-games = تعادل آخر؟ ما رأيك في «ثلاث علامات» أو «الكبرى»؟
note-kept = محفوظة: { $game }
    .lead = مباراتك محفوظة: { $game }
note-practice = تدريب: هذه الجولة بلا نقاط
note-three-marks = علامتك الرابعة تمحو أقدم علاماتك.
note-hollow = تختفي علامة { $mark } المجوفة حين يلعب { $mark }
note-spoiled = { that-line } لا يحتسب: اختفت منه أقدم علامات { $mark }
note-moves-left = { $count ->
        [zero] لم تبق أي نقلة
        [one] بقيت نقلة واحدة
        [two] بقيت نقلتان
        [few] بقيت { $count } نقلات
        [many] بقيت { $count } نقلة
       *[other] بقيت { $count } نقلة
    } قبل التعادل
note-limit = لم يفز أحد خلال 60 نقلة

## Hints and reviews

hint-wins = { square }: هنا الفوز بإكمال { that-line }
hint-blocks = { square }: لسد { that-line } أمام { $other }
hint-two-threats = { square }: تهديدان معا، ولن يصد { $other } إلا أحدهما
hint-forces-win = { square }: يمكنك الفوز في { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    } مهما فعل { $other }
hint-stops-threats = { square }: لمنع { $other } من تهديد خطين معا
hint-holds-tie = { square }: نقلة آمنة تضمن لك التعادل
hint-holds-out = { square }: يستطيع { $other } الفوز، لكن هذه النقلة تؤخره أطول وقت
hint-loses-anyway = { square }: يستطيع { $other } الفوز مهما كانت نقلتك
hint-loses-at-once = { square }: يستطيع { $other } الفوز في دوره التالي مهما كانت نقلتك
that-mover = { $who ->
        [computer] الحاسوب
       *[other] { $mark }
    }
that-mistake = لعب { that-mover } في { that-square }، ولو اختار { other-square }
review-missed-win = { that-mistake } لضمن الفوز
    .lead = كانت خانة النجمة ستقود إلى الفوز
review-missed-tie = { that-mistake } لضمن التعادل
    .lead = كانت خانة النجمة ستضمن التعادل
review-missed-line = { that-mistake } لفاز فورا
    .lead = كانت خانة النجمة ستحقق الفوز فورا
review-missed-block = { that-mistake } لأوقف { $other }
    .lead = كانت خانة النجمة ستوقف { $other }
review-slower-win = { that-mistake } لكان فوزه أسرع
    .lead = كانت خانة النجمة ستحقق فوزا أسرع
review-faster-loss = { that-mistake } لصمد أكثر
    .lead = كانت خانة النجمة ستطيل الصمود
review-unavoidable = لم تكن أي نقلة لتنقذ { $mark }، فلم يخطئ { $other } قط
review-forced-win = لعب { that-mover } في { that-square }، وبعدها صار فوز { $other } مضمونا
    .lead = بعد هذه النقلة صار فوز { $other } مضمونا
best-reply = أفضل رد من { $mark } في { that-square }
review-clean-tie = لم يهدر أحد فرصة للفوز: تعادل عن جدارة
review-best-move = أفضل نقلة لك
review-of-move = مراجعة: النقلة { $number }
slip-small = النقلة { $number }: هفوة
slip-middling = النقلة { $number }: خطأ
slip-big = النقلة { $number }: خطأ كبير
review-of-best-move = أفضل نقلاتك: رقم { $number }
turning-point = نقطة التحول { $number } من { $total }
preview-step = معاينة: الخطوة { $number } من { $total }
preview-won = معاينة: يفوز { $mark }
line-played = بعد النقلة التي لعبها { $mark }
line-starred = لو لعب { $mark } في خانة النجمة
line-forced = { $start }: فوز { $mark } مضمون
line-tied = { $start }: تعادل مع أفضل لعب
line-likely = { $start }: لعب مرجح، وليس حتميا

## Ultimate

small-board = اللوحة { that-place }
that-place = { $board ->
        [1] العليا اليسرى
        [2] العليا الوسطى
        [3] العليا اليمنى
        [4] الوسطى اليسرى
        [5] المركزية
        [6] الوسطى اليمنى
        [7] السفلى اليسرى
        [8] السفلى الوسطى
       *[9] السفلى اليمنى
    }
small-board-open = مفتوحة
small-board-won = فاز بها { $mark }
small-board-tied = تعادل
large-board = اللوحة الكبيرة
square-sends = فارغة، ترسل { $mark } إلى { small-board }
square-frees = فارغة، تتيح للاعب { $mark } اختيار أي لوحة مفتوحة
note-ultimate = خانتك تحدد اللوحة التي يلعب فيها منافسك بعدك.
note-sent = اختار { $other } الخانة { that-place }، لذا يلعب { $mark } في { small-board }
    .lead = يلعب { $mark } في { small-board }
note-freed = { small-board } مغلقة، لذا يلعب { $mark } في أي لوحة مفتوحة
    .lead = يلعب { $mark } في أي لوحة مفتوحة
note-board-won = كسب { $mark } { small-board }
note-board-tied = امتلأت { small-board }، ولا تحتسب لأحد
note-wrong-board = ليس هنا. آخر نقلة كانت في الخانة { that-place }، فدورك في { small-board }
    .lead = ليس هنا. دورك في { small-board }
note-closed-board = هذه اللوحة مغلقة. يمكنك اللعب في أي لوحة مفتوحة
note-picked = { small-board }: بقي اختيار الخانة
note-no-row = أغلقت كل اللوحات، ولم يكسب أحد ثلاثا على خط واحد
note-no-row-possible = لم يعد أحد قادرا على كسب ثلاث لوحات على خط واحد، فالنتيجة تعادل
note-hinting = نبحث عن نقلة جيدة
note-reviewing = نراجع الجولة
note-progress = اكتمل { $percent }%
ultimate-hint-wins = { square }: هنا الفوز بالجولة
ultimate-hint-forces-win = { square }: نقلة تضمن الفوز
ultimate-hint-loses = { square }: يستطيع { $other } الفوز مهما كانت نقلتك
ultimate-hint-holds-tie = { square }: نقلة تضمن التعادل
ultimate-hint-wins-board = { square }: نقلة تكسب هذه اللوحة، وتبدو الأفضل
ultimate-hint-blocks = { square }: نقلة تسد الطريق على { $other } هناك، وتبدو الأفضل
ultimate-hint-blocks-row = { square }: نقلة تسد اللوحة التي يحتاجها { $other } للفوز
ultimate-hint-two-boards = { square }: نقلة تكسب هذه اللوحة، فتصير لك لوحتان على خط واحد
ultimate-hint-stops-two = { square }: نقلة تمنع { $other } من كسب لوحتين على خط واحد
ultimate-hint-threatens = { square }: نقلة تهدد بكسب هذه اللوحة
ultimate-hint-sends = { square }: نقلة ترسل { $other } إلى لوحة لا يمكنه كسبها بعد
ultimate-hint-only-move = { square }: النقلة الوحيدة
ultimate-hint-only-chance = { square }: أي نقلة أخرى تمنح { $other } فوزا مضمونا
ultimate-hint-sends-to-start = { square }: نقلة ترسل { $other } إلى لوحة لا علامة له فيها
ultimate-hint-centre = { square }: نقلة تأخذ وسط تلك اللوحة
ultimate-hint-no-free-move = { square }: نقلة لا تمنح { $other } حرية اختيار اللوحة
ultimate-hint-promising = { square }: تبدو أفضل فرصة
ultimate-equals = هذه بالجودة نفسها تقريبا: { $squares }
ultimate-all-equal = عدة نقلات متقاربة في الجودة: { $squares }
    .lead = خانات النجوم متقاربة في الجودة
other-place = { $other-board ->
        [1] العليا اليسرى
        [2] العليا الوسطى
        [3] العليا اليمنى
        [4] الوسطى اليسرى
        [5] المركزية
        [6] الوسطى اليمنى
        [7] السفلى اليسرى
        [8] السفلى الوسطى
       *[9] السفلى اليمنى
    }
other-cell = اللوحة { other-place }، { other-square }
ultimate-review-slip = لعب { that-mover } في { that-square }، فهبطت فرص { $mark } من { $from }% إلى { $to }%. خيار يبدو أفضل: { other-cell }
    .lead = فرص { $mark } هي { $to }%، ومع النجمة { $from }%
ultimate-review-none = لا يبدو أن نقلة بعينها حسمت هذه الجولة
flaw-missed-line = كانت النجمة ستحقق الفوز فورا
flaw-missed-win = كانت النجمة ستضمن الفوز
flaw-allowed-win = هذه النقلة منحت { $other } فوزا مضمونا
flaw-free-move = منحت تلك النقلة { $other } حرية اختيار اللوحة
flaw-gave-board = بعدها يكسب { $other } { small-board }
flaw-missed-board = فوتت تلك النقلة فرصة كسب لوحة
flaw-missed-block = تركت تلك النقلة لوحة في متناول { $other }
flaw-loses-board = قد يكسب { $other } قريبا { small-board }
flaw-gave-threat = بعدها يهدد { $other } بكسب لوحة
flaw-lost-threat = بعدها يسد { $other } خطا أمام { $mark }
flaw-unseen = علامة { $other } الباهتة هي أفضل رد
chances-ahead = { $mark } متقدم بنسبة { $percent }%
chances-level = الكفتان متقاربتان
chances-forced = فوز { $mark } مضمون
chances-tie = تعادل مع أفضل لعب

## The daily puzzle

daily-puzzle = لغز اليوم
leave-puzzle = مغادرة اللغز
    .lead = مغادرة
another-puzzle = لغز آخر
todays-puzzle = لغز هذا اليوم
ultimate-puzzle = لغز الكبرى
three-marks-puzzle = لغز ثلاث علامات
take-back = سحب النقلة
puzzle-solves = مرات الحل هنا اليوم: { $count }
puzzle-of-day = { $weekday ->
        [1] لغز الاثنين
        [2] لغز الثلاثاء
        [3] لغز الأربعاء
        [4] لغز الخميس
        [5] لغز الجمعة
        [6] لغز السبت
       *[7] لغز الأحد
    }
    .lead = { $weekday ->
        [1] ن
        [2] ث
        [3] ر
        [4] خ
        [5] ج
        [6] س
       *[7] ح
    }
puzzle-title = { $name }: { $grade ->
        [1] بسيط
        [2] يحتاج تفكيرا
        [3] شاق
       *[4] شاق جدا
    }
puzzle-extra = لغز إضافي
puzzle-week = هذا الأسبوع
puzzle-day-solved = تم حله
puzzle-other-day = هذا لغز يوم آخر
puzzle-not-counted = استعنت بتلميح، فلا يحسب مع حلول اليوم
puzzle-on-its-way = في انتظار اللغز. يلزم اتصال في المرة الأولى
puzzle-rule = تختفي علامات كل طرف بترتيب أرقامها
    .lead = تختفي العلامات بالترتيب: رقم 1 أولا
puzzle-start = بداية اللغز
puzzle-task = يلعب X ويفوز في { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }
    .lead = الفوز في { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }
puzzle-on-track = نقلة موفقة. الحاسوب يدافع
puzzle-wrong = نقلة خاطئة
puzzle-lost = ليست هذه: يفوز O بإكمال { that-line }
puzzle-blocked = لن تكفي النقلات: يسد O { that-line }
    .lead = يستطيع O أن يسد { that-line }
puzzle-escaped = لن تكفي النقلات: يرد O في { that-square }
    .lead = لدى O رد يوقفك
puzzle-solved = أحسنت، هذا هو الحل!
puzzle-days = { $days ->
        [zero] الأيام المتتالية: { $days }
        [one] الأيام المتتالية: { $days }
        [two] الأيام المتتالية: { $days }
        [few] هذه { $days } أيام متتالية
        [many] هذه { $days } يوما متتاليا
       *[other] هذه { $days } يوم متتال
    }
puzzle-started = اللغز جاهز
idea-finish = يمكنك الفوز الآن بخط لا يحتاج إلى علامتك المجوفة
idea-block = يوشك O أن يكمل خطا. عليك سده أولا
idea-two-threats = الحل في تهديد خطين معا، فلا يسد O إلا أحدهما
idea-threat = الحل في تهديد يضطر O إلى صده، بعلامات لن تختفي قريبا
idea-quiet = لم يحن وقت التهديد. الأفضل الاستعداد لخانة ستفرغ
idea-finish-row = يمكنك الفوز الآن: أكمل { that-line } من اللوحات
idea-take-board = اكسب لوحة الآن، واستهدف { that-line } من اللوحات
idea-steer = استهدف { that-line } من اللوحات. إلى أين سيضطر O إلى إرسالك؟
refused-puzzle = هذه النقلة لا تحقق الفوز في العدد المطلوب. زر «تراجع» يلغيها

## Spoken only

played = لعب { $mark } في { that-square }
played-and-left = لعب { $mark } في { that-square }، واختفت علامته من { other-square }
undone = تم التراجع عن النقلة
undone-removed = أزيلت علامة { $mark } من { that-square }
undone-restored = عادت علامة { $mark } إلى { that-square }
jumped = { $number ->
        [0] عرض البداية
       *[other] عرض النقلة { $number }
    }
new-round = جولة جديدة
scores-reset = عادت كل النتائج إلى 0
game-back = عدنا إلى جولتك
cleared = تم مسح اللوحة وكل النتائج. جولة جديدة
refused-taken = { square }: الخانة مشغولة
refused-over = انتهت هذه الجولة. زر «من جديد» يبدأ جولة أخرى
refused-thinking = لحظة، الدور على الحاسوب
refused-undo = لا توجد نقلة للتراجع عنها
refused-bring-back = لا يوجد ما يمكن استعادته
refused-no-square = يرجى اختيار خانة أولا، بمفاتيح الأسهم أو برقم من 1 إلى 9

## Tea

tea-timer = مؤقت الشاي
tea-question = ما نوع الشاي؟
tea-green = أخضر
tea-oolong = أولونغ
tea-black = أسود
tea-herbal = أعشاب
that-many-minutes = { $minutes ->
        [zero] { $minutes } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتان
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    }
that-many-seconds = { $seconds ->
        [zero] { $seconds } ثانية
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $seconds } ثوان
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }
tea-offer = { $minutes ->
        [0] { $tea }، { that-many-seconds }
       *[other] { $seconds ->
            [0] { $tea }، { that-many-minutes }
           *[other] { $tea }، { that-many-minutes } و{ that-many-seconds }
        }
    }
tea-started = بدأ مؤقت الشاي: { tea-offer }
tea-clock = { $minutes }:{ $seconds }
tea-steeping = { $tea } { tea-clock }
tea-cancel = إلغاء المؤقت
tea-cancelled = تم إلغاء مؤقت الشاي
tea-ready = الشاي جاهز
tea-ready-named = الشاي جاهز: { $tea }
tea-ready-sign = الشاي جاهز
tea-stood = { $minutes ->
        [0] { $tea }، الآن
        [60] { $tea }، منذ أكثر من ساعة
       *[other] { $tea }، منذ { $minutes }{"\u00A0"}د
    }
tea-is-ready = جاهز: { $tea }
tea-again = نقعة أخرى
    .lead = نقعة أخرى { $time }
tea-cup = { $tea }، الكوب { $number }
tea-infusions = { $total ->
        [zero] بلا نقعات
        [one] نقعة واحدة
        [two] نقعتان
        [few] { $total } نقعات
        [many] { $total } نقعة
       *[other] { $total } نقعة
    }
tea-infusion = النقعة { $number } من { $total }
    .lead = { $number } من { $total }
tea-extra-infusion = النقعة { $number }
    .lead = رقم { $number }
tea-dismiss = تم

## Taking a game along

take = خذها معك
take-code = رمز الاستجابة السريعة لهذه الجولة
take-scan = وجه كاميرا الهاتف إلى الرمز لتفتح الجولة عليه.
take-send = أو أرسل الرابط إلى صديق والعبا بالتناوب عبر الرسائل.
take-send-puzzle = أو أرسل الرابط إلى صديق. فيه اللغز دون حله.
take-share = مشاركة
take-copy = نسخ الرابط
take-copied = تم النسخ
link-opened = جولة الرابط على اللوحة
link-too-long = هذا الرابط أطول من أي جولة.
link-cut-short = هذا الرابط ناقص.
link-wrong-word = في الرابط كلمة خاطئة: «{ $word }».
link-wrong-move = النقلة { $number } في الرابط، «{ $move }»، غير ممكنة.
print-invitation = العب إكس أو ريثما يجهز شايك
print-how-to = وجه كاميرا هاتفك إلى هنا. لا حاجة إلى تثبيت شيء.

## Settings

settings = الإعدادات
take-turns = التناوب على البدء
    .help = تبادل X و O بعد كل جولة
auto-next-round = بدء الجولة التالية تلقائيا
    .help = عند اللعب ضد الحاسوب
face-to-face = وجها لوجه
    .help = حين يكون الجهاز على الطاولة بينكما
reduce-motion = تقليل الحركة
    .help = بلا وميض أو رسوم متحركة
tea-chime = جرس الشاي
    .help = رنة هادئة حين يجهز الشاي
game-sounds = أصوات اللعبة
    .help = نقرة مع كل علامة، ولحن في النهاية
kiosk-mode = وضع الكشك
    .help = ملء الشاشة، وتصفير اللعبة عند تركها
kiosk-locked = { kiosk-mode }
    .help = مفعل دائما على هذه الطاولة
theme = المظهر
theme-system = النظام
theme-light = فاتح
theme-dark = داكن
reset-scores = تصفير النتائج
reset-question = تصفير كل النتائج؟
    .help = تعود كل النتائج إلى 0 وتحذف الجولات السابقة وتبدأ جولة جديدة. لا يمكن التراجع عن ذلك.
reset-cancel = إلغاء
reset-confirm = تصفير
release-version = { $build ->
        [none] الإصدار { $version }
       *[other] الإصدار { $version } ({ $build })
    }
offline-ready = { release-version }. جاهز للعمل دون إنترنت.
offline-not-yet = { release-version }. لم يجهز بعد للعمل دون إنترنت.
offline-unavailable = { release-version }. هذا العنوان لا يعمل دون إنترنت.

## Languages

language = اللغة
language-not-here = لم تصل اللغة ({ $language }) بعد. يرجى فحص الاتصال والمحاولة مجددا.
language-unknown = لغة غير معروفة. المتاح: { $tags }.

## The page

page-loading = نجهز الطاولة…
page-empty-board = لوحة فارغة
page-not-loaded = تعذر تحميل اللعبة. يرجى فحص الاتصال.
page-no-webgl = تحتاج اللعبة إلى WebGL، وهو غير متوفر أو معطل في هذا المتصفح.
page-blocked = سياسة Content-Security-Policy في هذا الموقع تحجب اللعبة. يجب أن تسمح بـ 'self' و 'wasm-unsafe-eval'.
page-keeps-stopping = تتوقف اللعبة مرارا على هذا الجهاز. آخر نسخة محفوظة سليمة.
page-too-old = ربما تكون تقنية WebAssembly معطلة، كما في نمط المنع، أو أن هذا المتصفح قديم. يلزم iPadOS أو iOS أو Safari بالإصدار 16.7، أو Chrome أو Edge بالإصدار 102، أو Firefox بالإصدار 112، أو ما هو أحدث.
page-retry = إعادة المحاولة

## Notices

news = كل المؤقتات والتنبيهات
    .lead = +{ $count }
notice-sign = يرجى القراءة
kiosk-warning = هل ما زال اللعب مستمرا؟ ستمسح اللوحة والنتائج بعد { $seconds ->
        [zero] { $seconds } ثانية
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوان
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }.
save-lost = تلفت اللعبة المحفوظة، فبدأنا بلوحة جديدة. احتفظنا بنسخة من التالفة.
save-mended = تلفت اللعبة المحفوظة، فحفظنا الحالية من جديد. احتفظنا بنسخة من التالفة.
save-superseded = حلت هذه اللعبة محل لعبة محفوظة أخرى. احتفظنا بنسخة من السابقة.
save-overtaken = هذه هي اللعبة الأحدث، من نافذة أخرى. احتفظنا بالسابقة.
save-newer = يتعذر حفظ هذه اللعبة: النسخة المحفوظة من إصدار أحدث.
save-full = يتعذر حفظ هذه اللعبة: مساحة التخزين ممتلئة.
save-read-only = يتعذر حفظ هذه اللعبة: لا يسمح للتطبيق باستخدام مجلده.
save-blocked = يتعذر حفظ هذه اللعبة: المتصفح يمنع التخزين.
save-in-use = يتعذر حفظ هذه اللعبة: إنها مفتوحة في نافذة أخرى.
save-unavailable = يتعذر حفظ هذه اللعبة: لا يمكن الوصول إلى مساحة التخزين.

## The shop's document

shop-broken-link = رابط المقهى ناقص أو تالف. يرجى إنشاؤه من جديد عبر setup.html.
shop-cannot-open = تعذر فتح ملف المقهى. يرجى التحقق من اسمه ومن إذن قراءته.
shop-missing = ملف shop.json مفقود، وتستخدم آخر نسخة منه. لإزالة المقهى يرجى رفع {"{}"}.
shop-not-utf8 = في ملف المقهى حروف لا تقرأ. يرجى حفظه بترميز UTF-8.
shop-empty = ملف المقهى فارغ. يرجى حفظه أو رفعه من جديد.
shop-web-page = تم العثور على صفحة ويب مكان ملف المقهى.
shop-too-large = إعداد المقهى كبير جدا: الحد الأقصى 64 كيلوبايت.
shop-rich-text = ملف المقهى محفوظ بصيغة نص منسق. يرجى حفظه بصيغة نص عادي.
shop-not-a-shop = تعذرت قراءة إعداد المقهى: يجب أن يبدأ السطر 1 بفتح قوس معقوف.
shop-unreadable = تعذرت قراءة إعداد المقهى قرب السطر { $line }. يرجى فحص الفواصل وعلامات التنصيص.
shop-unknown-key = إعداد المقهى: «{ $key }» ليس مفتاحا. المفاتيح كلها في setup.html.
shop-unknown-setting = إعداد المقهى: «{ $key }» ليس من الإعدادات. قائمتها في setup.html.
shop-unknown-tea-key = إعداد المقهى: مفاتيح الشاي name و time و note و colour، لا «{ $key }».
shop-unknown-start-key = إعداد المقهى: «start» يقبل rules و opponent، لا «{ $key }».
shop-misspelt-key = إعداد المقهى: هل «{ $key }» تعني «{ $meant }»؟
shop-belongs-at-top = إعداد المقهى: يوضع «{ $key }» وحده، لا داخل مفتاح آخر.
shop-belongs-in-tea = إعداد المقهى: «{ $key }» يخص أحد أنواع الشاي داخل «teas».
shop-belongs-in-start = إعداد المقهى: مكان «{ $key }» داخل «start».
shop-belongs-in-settings = إعداد المقهى: مكان «{ $key }» داخل «settings».
shop-repeated-key = إعداد المقهى: ورد «{ $key }» مرتين. يؤخذ بالأخير.
shop-wrong-name = إعداد المقهى: يجب أن يكون «{ $key }» نصا لا يتجاوز 40 حرفا.
shop-wrong-colour = إعداد المقهى: يجب أن يكون «{ $key }» رمز لون أو اسمه، مثل green / #23453a.
shop-wrong-language = إعداد المقهى: يجب أن يكون «{ $key }» رمزا مثل en أو pt-BR، أو device.
shop-wrong-teas = إعداد المقهى: يلزم في «{ $key }» من 1 إلى 30 نوع شاي، لكل منها اسم ومدة.
shop-wrong-section = إعداد المقهى: يجب أن يضم «{ $key }» مفاتيح وقيمها بين {"{"} و {"}"}.
shop-wrong-rules = إعداد المقهى: يجب أن يكون «{ $key }» إما classic أو three_marks أو ultimate.
shop-wrong-opponent = إعداد المقهى: «{ $key }» يقبل فقط friend أو easy أو medium أو hard أو expert أو perfect.
shop-wrong-theme = إعداد المقهى: يجب أن يكون «{ $key }» إما system أو light أو dark.
shop-wrong-switch = إعداد المقهى: يجب أن يكون «{ $key }» إما true أو false.
shop-wrong-hide = إعداد المقهى: «{ $key }» يقبل settings و hint و tea_timer و take_it_with_you و daily_puzzle.
shop-wrong-minutes = إعداد المقهى: يجب أن يكون «{ $key }» عددا صحيحا من 1 إلى 60.
shop-wrong-address = إعداد المقهى: يجب أن يكون «{ $key }» عنوان اللعبة الكامل على الويب.
shop-tea-name = إعداد المقهى: الشاي رقم { $number } يحتاج إلى «name» لا يتجاوز 40 حرفا.
shop-tea-time = إعداد المقهى: «{ $tea }» يلزمه «time» مثل 3:30، من 0:05 إلى 30:00، حتى 12 مدة.
shop-tea-unit = إعداد المقهى: قرئت مدة «{ $tea }» على أنها { $time }. أضف الوحدة: دقيقة أو ثانية.
shop-tea-comma = إعداد المقهى: قرئت مدة «{ $tea }» على أنها { $time }. اكتب كل نقعة مثل 0:30.
shop-tea-note = إعداد المقهى: «note» في «{ $tea }» لا تتجاوز 40 حرفا.
shop-tea-colour = إعداد المقهى: لون «{ $tea }» يجب أن يكون مثل colour: #7d9b4e.
shop-repeated-tea = إعداد المقهى: ورد «{ $tea }» في «teas» مرتين بالمدة نفسها.
shop-too-many-teas = إعداد المقهى: يقبل «teas» حتى 30 نوع شاي، ويهمل الباقي.
