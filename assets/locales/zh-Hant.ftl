### Model-written, and not yet reviewed by a native speaker. It follows en.ftl, in Taiwan's usage.
### Squares are named by 排 and 格, since 行 and 列 mean opposite things from one region to another.
### Also for: zh-TW zh-HK zh-MO
### Fonts: noto-sans-tc@5.3.0/chinese-traditional+115+118+119-500

language-name = 繁體中文
title = 井字遊戲
then = { $first }。{ $second }
pair = { $first }，{ $second }

## The status

status-turn = 輪到 { $mark }
    .lead = 輪到
status-won = 贏家是 { $mark }
    .lead = 贏家是
status-draw = 平手
    .lead = 平手
status-your-turn = 輪到你了
status-you-win = 你贏了

## The board

board = 棋盤
square = { $board ->
        [star] 星號格
        [stars] 任一星號格
        [0] 第{ $row }排第{ $column }格
       *[other] { small-board }第{ $row }排第{ $column }格
    }
square-empty = 空格
square-leaving = { $mark }，下一個消失
square-in-order = { $order ->
        [1] { $mark }，第一個消失
        [2] { $mark }，第二個消失
       *[3] { $mark }，第三個消失
    }
row-aloud = 第{ $row }排：{ $first }、{ $second }、{ $third }
tag-hint = 提示
tag-better = 更好
tag-played = 已下
tag-reply = { $mark }的回應
tag-vanished = 已消失
other-square = 第{ $other-row }排第{ $other-column }格
that-line = { $line ->
        [top] 上方的橫線
        [middle] 中間的橫線
        [bottom] 下方的橫線
        [left] 左邊的直線
        [centre] 中間的直線
        [right] 右邊的直線
       *[diagonal] 斜線
    }

## The score and the history

score = 比數
score-player-1 = 玩家1（{ $mark }）：{ $points }
    .lead = 玩家1
score-player-2 = 玩家2（{ $mark }）：{ $points }
    .lead = 玩家2
score-player = 玩家（{ $mark }）：{ $points }
    .lead = 玩家
score-computer = 電腦（{ $mark }）：{ $points }
    .lead = 電腦
score-ties = 平手：{ $points }
    .lead = 平手
score-you = 你
history = 本局紀錄
history-start = 回到開局
    .help = 空白的棋盤
history-move = 回到第{ $number }步
step-back = 看上一步
step-forward = 看下一步

earlier-games = 先前的棋局
that-many-moves = { $moves }步
game-name = { $title }，{ that-many-moves }，{ $result }
    .lead = { $title }，{ that-many-moves }
game-against = { $rules }，{ $level }難度
game-of-two = { $rules }，雙人對戰
game-unfinished = 未下完
game-won = { $mark }獲勝
game-drawn = 平手

## Buttons and choices

undo = 悔棋
restart = 重新開始
hint = 提示
review = 回顧
stay = 等一下
back-to-latest = 回到最新一步
    .lead = 最新一步
show-me = 示範一下
try-again = 再試一次
next-turning-point = 下一個轉捩點
    .lead = 下一個
bring-back = 找回
swap-sides = 交換先後手
next-level = 提高難度
easier-level = 降低難度
to-choices = 更多玩法、挑戰電腦
play = 開始玩
close = 關閉
got-it = 知道了
keep-playing = 繼續玩
opponent = 對手
two-players = 雙人對戰
vs-computer = 挑戰電腦
level = 難度
easy = 簡單
medium = 普通
hard = 困難
expert = 專家
perfect = 完美
strong = 高手
rules = 玩法
classic = 經典
    .help = 三顆連成一線
three-marks = 只留三顆
    .help = 舊棋子會消失
ultimate = 終極
    .help = 九個棋盤合一

## How to play

how-to-play = 玩法說明
help-turns = 兩人輪流點一個空格，由X先下。
help-line = 三顆連成一線就獲勝，橫的、直的、斜的都算。
help-full = 棋盤下滿了還沒有人連成線，就是平手。
help-hollow = 每人只能留三顆棋子，最早下的那顆會變成空心。
help-vanish = 下第四顆時，空心的那顆就會消失，所以不能用來連線。
help-limit = 三顆連成一線就獲勝。下滿60步就算平手。
help-sending = 你下在哪個位置的格子，對手就要到相同位置的棋盤下。圖中X下在右上的格子，所以O必須下在右上棋盤。
help-closing = 三顆連成一線，就拿下那個小棋盤。被拿下或下滿的棋盤會關閉；如果被指定到那裡，可以任選一個還開放的棋盤。
help-three-boards = 拿下的三個小棋盤連成一線，就贏得這一局。

## Notes

note-invitation = 點一下格子就能開始
note-thinking = 電腦思考中
note-waiting = 當時輪到電腦
note-past-move = { $number ->
        [0] 正在回顧開局
       *[other] 正在回顧第{ $number }步
    }
note-countdown = { $seconds }秒後開始下一局
note-who-is-x = { $who ->
        [player-1] 這一局玩家1是X
        [player-2] 這一局玩家2是X
        [computer] 這一局電腦是X
       *[player] 這一局你是X
    }
note-you-start = 你先下
note-computer-starts = 電腦先下
note-try-harder = 連勝了！試試{ $level }難度？
note-try-easier = 對手很強。試試{ $level }難度？
note-won = { $who ->
        [player-1] 這一局由玩家1獲勝
        [player-2] 這一局由玩家2獲勝
        [computer] 這一局由電腦（{ $level }）獲勝
       *[player] 你打敗了電腦（{ $level }）
    }
note-tied = 不分上下
note-other-games = 又平手了？來玩玩看「只留三顆」或「終極」吧
note-kept = 已保留：{ $game }
    .lead = 你的對局已保留：{ $game }
note-practice = 練習：這一局不計分
note-three-marks = 下第四顆時，你最早下的那顆會消失。
note-hollow = { $mark }再下一步，空心的{ $mark }就會消失
note-spoiled = { that-line }不算：其中最早的{ $mark }已經消失了
note-moves-left = 再{ $count }步就算平手
note-limit = 下滿60步，沒有人獲勝

## Hints and reviews

hint-wins = { square }：連成{ that-line }就贏了
hint-blocks = { square }：擋住{ $other }，不讓對方連成{ that-line }
hint-two-threats = { square }：兩條線都只差一顆，{ $other }只擋得住一條
hint-forces-win = { square }：不管{ $other }怎麼下，你都能在{ $moves }步內獲勝
hint-stops-threats = { square }：不讓{ $other }同時有兩條線只差一顆
hint-holds-tie = { square }：這樣下很安全，可以守住平手
hint-holds-out = { square }：{ $other }有辦法贏，但這樣下可以撐最久
hint-loses-anyway = { square }：不管你怎麼下，{ $other }都有辦法贏
hint-loses-at-once = { square }：不管你怎麼下，{ $other }下一步都能贏
that-mover = { $who ->
        [computer] 電腦
       *[other] { $mark }
    }
that-mistake = { that-mover }下在{ square }，要是改下{ other-square }
review-missed-win = { that-mistake }，就有辦法贏
    .lead = 要是改下星號格，就有辦法贏
review-missed-tie = { that-mistake }，就能守住平手
    .lead = 要是改下星號格，就能守住平手
review-missed-line = { that-mistake }，當場就贏了
    .lead = 要是改下星號格，當場就贏了
review-missed-block = { that-mistake }，就能擋住{ $other }
    .lead = 要是改下星號格，就能擋住{ $other }
review-slower-win = { that-mistake }，可以更快獲勝
    .lead = 要是改下星號格，可以更快獲勝
review-faster-loss = { that-mistake }，可以撐得更久
    .lead = 要是改下星號格，可以撐得更久
review-unavoidable = { $mark }怎麼下都救不回來：{ $other }完全沒有失誤
review-forced-win = { that-mover }下在{ square }，之後{ $other }有了必勝的下法
    .lead = 這一步之後，{ $other }有了必勝的下法
best-reply = { $mark }最好的回應是{ square }
review-clean-tie = 雙方都沒有錯過獲勝的機會，是一場漂亮的平手
review-best-move = 你下得最好的一步
review-of-move = 回顧：第{ $number }步
slip-small = 第{ $number }步：小失誤
slip-middling = 第{ $number }步：失誤
slip-big = 第{ $number }步：大失誤
review-of-best-move = 你下得最好：第{ $number }步
turning-point = 第{ $number }個轉捩點，共{ $total }個
preview-step = 示範：第{ $number }步，共{ $total }步
preview-won = 示範：{ $mark }贏了
line-played = { $mark }實際下的那一步之後
line-starred = 要是{ $mark }改下星號格
line-forced = { $start }：{ $mark }必勝
line-tied = { $start }：雙方都下對就是平手
line-likely = { $start }：可能的下法，並非必然

## Ultimate

small-board = { that-place }棋盤
that-place = { $board ->
        [1] 左上
        [2] 中上
        [3] 右上
        [4] 左中
        [5] 中央
        [6] 右中
        [7] 左下
        [8] 中下
       *[9] 右下
    }
small-board-open = 開放中
small-board-won = 由{ $mark }拿下
small-board-tied = 平手
large-board = 大棋盤
square-sends = 空格，下這裡會讓{ $mark }到{ small-board }
square-frees = 空格，下這裡會讓{ $mark }任選一個還開放的棋盤
note-ultimate = 你下的格子，會決定對手接下來下在哪個棋盤。
note-sent = { $other }下在{ that-place }的格子，所以{ $mark }要下在{ small-board }
    .lead = { $mark }要下在{ small-board }
note-freed = { small-board }已關閉，{ $mark }可以任選一個還開放的棋盤
    .lead = { $mark }可以任選一個還開放的棋盤
note-board-won = { $mark }拿下了{ small-board }
note-board-tied = { small-board }下滿了，不屬於任何一方
note-wrong-board = 不是那個棋盤喔。上一步下在{ that-place }的格子，所以請下在{ small-board }
    .lead = 不是那裡喔，請下在{ small-board }
note-closed-board = 那個棋盤已關閉，請任選一個還開放的棋盤
note-picked = { small-board }：接著請選格子
note-no-row = 所有棋盤都關閉了，沒有人連成一線
note-no-row-possible = 雙方都無法再連成一線，這局會是平手
note-hinting = 正在找一步好棋
note-reviewing = 正在回顧這一局
note-progress = 已完成{ $percent }%
ultimate-hint-wins = { square }：下這裡就贏得這一局
ultimate-hint-forces-win = { square }：下這裡就一定有辦法贏
ultimate-hint-loses = { square }：不管你怎麼下，{ $other }都有辦法贏
ultimate-hint-holds-tie = { square }：可以守住平手
ultimate-hint-wins-board = { square }：可以拿下那個棋盤，看起來最好
ultimate-hint-blocks = { square }：可以在那裡擋住{ $other }，看起來最好
ultimate-hint-blocks-row = { square }：擋住{ $other }獲勝所需的那個棋盤
ultimate-hint-two-boards = { square }：拿下那個棋盤，一條線上就有兩個了
ultimate-hint-stops-two = { square }：不讓{ $other }把兩個棋盤連成一線
ultimate-hint-threatens = { square }：再下一步就能拿下那個棋盤
ultimate-hint-sends = { square }：把{ $other }送到暫時拿不下的棋盤
ultimate-hint-only-move = { square }：只有這一步可下
ultimate-hint-only-chance = { square }：下在別處，{ $other }就有必勝的下法
ultimate-hint-sends-to-start = { square }：把{ $other }送到還沒有{ $other }的棋盤
ultimate-hint-centre = { square }：占住那個棋盤的中心
ultimate-hint-no-free-move = { square }：不讓{ $other }任選棋盤
ultimate-hint-promising = { square }：看起來最有機會
ultimate-equals = 這些也差不多好：{ $squares }
ultimate-all-equal = 有幾步差不多一樣好：{ $squares }
    .lead = 這幾個星號格差不多一樣好
other-cell = { $other-board ->
        [1] 左上
        [2] 中上
        [3] 右上
        [4] 左中
        [5] 中央
        [6] 右中
        [7] 左下
        [8] 中下
       *[9] 右下
    }棋盤{ other-square }
ultimate-review-slip = { that-mover }下在{ square }，{ $mark }的勝算從{ $from }%降到{ $to }%。{ other-cell }看起來比較好
    .lead = { $mark }的勝算：{ $to }%，下星號格是{ $from }%
ultimate-review-none = 這一局的結果，看來不是由某一步決定的
flaw-missed-line = 改下星號格就直接贏了
flaw-missed-win = 改下星號格就一定有辦法贏
flaw-allowed-win = 那一步讓{ $other }有了必勝的下法
flaw-free-move = 那一步讓{ $other }可以任選棋盤
flaw-gave-board = 那一步讓{ $other }拿下{ small-board }
flaw-missed-board = 那一步錯過了拿下棋盤的機會
flaw-missed-block = 那一步留給{ $other }一個能拿下的棋盤
flaw-loses-board = { $other }可能很快拿下{ small-board }
flaw-gave-threat = 那一步讓{ $other }差一顆就拿下棋盤
flaw-lost-threat = 那一步讓{ $other }擋住了{ $mark }的一條線
flaw-unseen = 淺色的{ $other }是最好的回應
chances-ahead = { $mark }領先：{ $percent }%
chances-level = 不相上下
chances-forced = { $mark }有必勝的下法
chances-tie = 都下對就是平手

## The daily puzzle

daily-puzzle = 每日一題
leave-puzzle = 離開題目
    .lead = 離開
another-puzzle = 再來一題
todays-puzzle = 今天的題目
ultimate-puzzle = 終極題
three-marks-puzzle = 只留三顆題
take-back = 收回這步
puzzle-solves = 今天在這裡已解開{ $count }次
puzzle-of-day = { $weekday ->
        [1] 週一的題目
        [2] 週二的題目
        [3] 週三的題目
        [4] 週四的題目
        [5] 週五的題目
        [6] 週六的題目
       *[7] 週日的題目
    }
    .lead = { $weekday ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
puzzle-title = { $name }：{ $grade ->
        [1] 輕鬆
        [2] 有點難
        [3] 很難
       *[4] 極難
    }
puzzle-extra = 加碼題
puzzle-week = 本週
puzzle-day-solved = 已解開
puzzle-other-day = 這是其他日子的題目
puzzle-not-counted = 用了提示，不計入今天的解題數
puzzle-on-its-way = 正在等題目。第一次需要連線
puzzle-rule = 雙方的棋子各自依數字順序消失
    .lead = 棋子依數字順序消失，下一顆是1號
puzzle-start = 題目一開始的盤面
puzzle-task = X先下，請在{ $moves }步內獲勝
    .lead = { $moves }步內獲勝
puzzle-on-track = 好棋！電腦正在防守
puzzle-wrong = 這步不對
puzzle-lost = 不是這一步：O連成{ that-line }獲勝
puzzle-blocked = 來不及獲勝：O擋住了{ that-line }
    .lead = O可以擋住{ that-line }
puzzle-escaped = 來不及獲勝：O下在{ square }
    .lead = O有一步可以擋住你
puzzle-solved = 解開了！
puzzle-days = 已連續{ $days }天
puzzle-started = 題目準備好了
idea-finish = 現在就能贏，找一條用不到空心棋子的線
idea-block = O快要連成線了，先擋下來
idea-two-threats = 讓兩條線同時只差一顆，O就只擋得住一條
idea-threat = 用不會馬上消失的棋子進攻，讓O非擋不可
idea-quiet = 先別進攻。有一格會空出來，先為它做好準備
idea-finish-row = 現在就能贏，連成大棋盤{ that-line }
idea-take-board = 先拿下一個棋盤，目標是大棋盤{ that-line }
idea-steer = 目標是大棋盤{ that-line }。想想O只能把你送到哪裡
refused-puzzle = 這一步來不及獲勝，按「悔棋」可以收回

## Spoken only

played = { $mark }下在{ square }
played-and-left = { $mark }下在{ square }，{ other-square }的棋子消失了
undone = 已悔棋
undone-removed = 已收回{ square }的{ $mark }
undone-restored = 已放回{ square }的{ $mark }
jumped = { $number ->
        [0] 目前顯示開局
       *[other] 目前顯示第{ $number }步
    }
new-round = 新的一局
scores-reset = 比數已全部歸零
game-back = 已回到你原本的那一局
cleared = 棋盤和比數都已清除，開始新的一局
refused-taken = { square }已經有棋子了
refused-over = 這一局已經結束，按「重新開始」再玩一局
refused-thinking = 請稍等，現在輪到電腦
refused-undo = 目前沒有可以收回的棋
refused-bring-back = 沒有可以找回的棋局
refused-no-square = 請先用方向鍵或數字1到9選一個格子

## Tea

tea-timer = 泡茶計時
tea-question = 要泡哪種茶？
tea-green = 綠茶
tea-oolong = 烏龍茶
tea-black = 紅茶
tea-herbal = 花草茶
tea-offer = { $minutes ->
        [0] { $tea }，{ $seconds }秒
       *[other] { $seconds ->
            [0] { $tea }，{ $minutes }分鐘
           *[other] { $tea }，{ $minutes }分{ $seconds }秒
        }
    }
tea-started = 開始泡茶計時：{ tea-offer }
tea-clock = { $minutes }:{ $seconds }
tea-steeping = { $tea } { tea-clock }
tea-cancel = 取消計時
tea-cancelled = 已取消泡茶計時
tea-ready = 茶泡好了
tea-ready-named = 茶泡好了：{ $tea }
tea-ready-sign = 茶泡好了
tea-stood = { $minutes ->
        [0] { $tea }，剛剛
        [60] { $tea }，超過1小時
       *[other] { $tea }，{ $minutes }分鐘前
    }
tea-is-ready = 泡好了：{ $tea }
tea-again = 再回沖
    .lead = 再回沖 { $time }
tea-cup = { $tea }，第{ $number }杯
tea-infusions = 共{ $total }泡
tea-infusion = 第{ $number }泡，共{ $total }泡
    .lead = 第{ $number }/{ $total }泡
tea-extra-infusion = 第{ $number }泡
    .lead = 第{ $number }泡
tea-dismiss = 好

## Taking a game along

take = 帶走這局
take-code = 這局棋的 QR 碼
take-scan = 用手機相機對準 QR 碼，這局棋就會在手機上開啟。
take-send = 也可以把連結傳給朋友，用訊息輪流下。
take-send-puzzle = 也可以把連結傳給朋友。裡面只有題目，沒有答案。
take-share = 分享
take-copy = 複製連結
take-copied = 已複製
link-opened = 連結裡的棋局已在棋盤上
link-too-long = 這個連結太長了。
link-cut-short = 這個連結不完整。
link-wrong-word = 連結裡有錯字：「{ $word }」。
link-wrong-move = 連結裡的第{ $number }步「{ $move }」不能下。
print-invitation = 等茶的時候，來一局井字遊戲
print-how-to = 用手機掃一掃，不必安裝。

## Settings

settings = 設定
take-turns = 輪流先下
    .help = 每局結束後交換X和O
auto-next-round = 自動開始下一局
    .help = 挑戰電腦時適用
face-to-face = 面對面
    .help = 適合把平板平放在兩人中間
reduce-motion = 減少動態效果
    .help = 畫面不閃爍，也沒有動畫
tea-chime = 泡茶提示音
    .help = 茶泡好時輕輕響一聲
game-sounds = 遊戲音效
    .help = 每下一步響一聲，結束時有音樂
kiosk-mode = 自助模式
    .help = 全螢幕顯示，沒人玩時自動清除
kiosk-locked = { kiosk-mode }
    .help = 本桌已鎖定為開啟
theme = 外觀
theme-system = 系統預設
theme-light = 淺色
theme-dark = 深色
reset-scores = 比數歸零
reset-question = 要將比數全部歸零嗎？
    .help = 比數會全部變回0，先前的棋局會被刪除，並開始新的一局。歸零後無法復原。
reset-cancel = 取消
reset-confirm = 歸零
release-version = { $build ->
        [none] 版本 { $version }
       *[other] 版本 { $version }（{ $build }）
    }
offline-ready = { release-version }。可以離線使用。
offline-not-yet = { release-version }。還不能離線使用。
offline-unavailable = { release-version }。這個網址無法離線使用。

## Languages

language = 語言
language-not-here = { $language }還沒載入。請檢查網路連線，然後再試一次。
language-unknown = 沒有這種語言。可以使用：{ $tags }。

## The page

page-loading = 正在準備棋盤…
page-empty-board = 空白的棋盤
page-not-loaded = 無法載入遊戲，請檢查網路連線。
page-no-webgl = 這個遊戲需要 WebGL，但瀏覽器不支援或已將它停用。
page-blocked = 這個網站的 Content-Security-Policy 封鎖了遊戲，必須允許 'self' 和 'wasm-unsafe-eval'。
page-keeps-stopping = 遊戲在這台裝置上一再停止運作。上次的存檔還在。
page-too-old = WebAssembly 可能已關閉（如封閉模式），或瀏覽器版本太舊。需要 iPadOS、iOS 或 Safari 16.7，Chrome 或 Edge 102，Firefox 112，或更新的版本。
page-retry = 再試一次

## Notices

news = 所有計時和通知
    .lead = +{ $count }
notice-sign = 請看通知
kiosk-warning = 還在玩嗎？{ $seconds }秒後會清除棋盤和比數。
save-lost = 存檔已損毀，所以換了新的棋盤。舊存檔已留下備份。
save-mended = 存檔已損毀，所以重新儲存了這一局。舊存檔已留下備份。
save-superseded = 這一局取代了另一個存檔。舊存檔已留下備份。
save-overtaken = 這是另一個視窗裡較新的一局。原本的那一局也已保留。
save-newer = 這一局無法儲存：存檔來自較新的版本。
save-full = 這一局無法儲存：儲存空間已滿。
save-read-only = 這一局無法儲存：程式沒有權限使用自己的資料夾。
save-blocked = 這一局無法儲存：瀏覽器封鎖了儲存空間。
save-in-use = 這一局無法儲存：遊戲已在另一個視窗開啟。
save-unavailable = 這一局無法儲存：無法存取儲存空間。

## The shop's document

shop-broken-link = 店家連結不完整或已損毀，請用 setup.html 重新產生。
shop-cannot-open = 無法開啟店家設定檔，請檢查檔名和讀取權限。
shop-missing = 找不到 shop.json，正在使用上次的副本。要移除店家設定，請上傳 {"{}"}。
shop-not-utf8 = 店家設定檔中有無法讀取的文字，請重新存成 UTF-8。
shop-empty = 店家設定檔是空的，請重新儲存或上傳。
shop-web-page = 找到的是網頁，不是店家設定檔。
shop-too-large = 店家設定太大了，上限是 64 KB。
shop-rich-text = 店家設定檔存成了 RTF 格式，請重新存成純文字。
shop-not-a-shop = 無法讀取店家設定：第1行應以 {"{"} 開頭。
shop-unreadable = 無法讀取店家設定的第{ $line }行附近，請檢查逗號和引號。
shop-unknown-key = 店家設定：沒有「{ $key }」這個欄位。所有欄位請見 setup.html。
shop-unknown-setting = 店家設定：沒有「{ $key }」這個選項。所有選項請見 setup.html。
shop-unknown-tea-key = 店家設定：茶只能有 name、time、note 和 colour，不能有「{ $key }」。
shop-unknown-start-key = 店家設定：「start」只能有 rules 和 opponent，不能有「{ $key }」。
shop-misspelt-key = 店家設定：「{ $key }」是不是「{ $meant }」？
shop-belongs-at-top = 店家設定：「{ $key }」應放在最外層，不能放在其他欄位裡。
shop-belongs-in-tea = 店家設定：「{ $key }」應放在「teas」的某一種茶裡。
shop-belongs-in-start = 店家設定：「{ $key }」應放在「start」裡。
shop-belongs-in-settings = 店家設定：「{ $key }」應放在「settings」裡。
shop-repeated-key = 店家設定：「{ $key }」設定了兩次，以最後一次為準。
shop-wrong-name = 店家設定：「{ $key }」必須是40個字以內的文字。
shop-wrong-colour = 店家設定：「{ $key }」必須是 #23453a 這類色碼，或 green 這類名稱。
shop-wrong-language = 店家設定：「{ $key }」必須是 en、pt-BR 這類代碼，或 device。
shop-wrong-teas = 店家設定：「{ $key }」必須列出1到30種茶，每種都要有名稱和時間。
shop-wrong-section = 店家設定：「{ $key }」的欄位和值必須放在 {"{"} 和 {"}"} 之間。
shop-wrong-rules = 店家設定：「{ $key }」必須是 classic、three_marks 或 ultimate。
shop-wrong-opponent = 店家設定：「{ $key }」必須是 friend、easy、medium、hard、expert 或 perfect。
shop-wrong-theme = 店家設定：「{ $key }」必須是 system、light 或 dark。
shop-wrong-switch = 店家設定：「{ $key }」必須是 true 或 false。
shop-wrong-hide = 店家設定：「{ $key }」可列出 settings、hint、tea_timer、take_it_with_you 和 daily_puzzle。
shop-wrong-minutes = 店家設定：「{ $key }」必須是1到60的整數。
shop-wrong-address = 店家設定：「{ $key }」必須是遊戲的網址，含 https://。
shop-tea-name = 店家設定：第{ $number }種茶需要「name」，最多40個字。
shop-tea-time = 店家設定：「{ $tea }」需要「time」，例如 3:30，範圍是 0:05 到 30:00，最多12個。
shop-tea-unit = 店家設定：「{ $tea }」讀作 { $time }。請加上單位：分或秒。
shop-tea-comma = 店家設定：「{ $tea }」讀作 { $time }。兩泡請寫成 1:00, 0:30。
shop-tea-note = 店家設定：「{ $tea }」的「note」最多40個字。
shop-tea-colour = 店家設定：「{ $tea }」的「colour」必須是 #7d9b4e 這類色碼。
shop-repeated-tea = 店家設定：「{ $tea }」在「teas」裡出現兩次，時間也相同。
shop-too-many-teas = 店家設定：「teas」最多可列出30種茶，其餘的不會顯示。
