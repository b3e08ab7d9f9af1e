### Model-written, and not yet reviewed by a native speaker. It follows en.ftl.
### Fonts: noto-sans-sc@5.3.1/chinese-simplified-500

language-name = 简体中文
title = 井字棋
then = { $first }。{ $second }
pair = { $first }，{ $second }

## The status

status-turn = 轮到 { $mark }
    .lead = 轮到
status-won = 赢家是 { $mark }
    .lead = 赢家是
status-draw = 平局
    .lead = 平局
status-your-turn = 轮到你了
status-you-win = 你赢了

## The board

board = 棋盘
square = { $board ->
        [star] 星号格
        [stars] 任一星号格
        [0] 第{ $row }行第{ $column }列
       *[other] { small-board }第{ $row }行第{ $column }列
    }
square-empty = 空
square-leaving = { $mark }，下一个消失
square-in-order = { $order ->
        [1] { $mark }，第一个消失
        [2] { $mark }，第二个消失
       *[3] { $mark }，第三个消失
    }
row-aloud = 第{ $row }行：{ $first }，{ $second }，{ $third }
tag-hint = 提示
tag-better = 更好
tag-played = 已下
tag-reply = { $mark }的应对
tag-vanished = 已消失
other-square = 第{ $other-row }行第{ $other-column }列
that-line = { $line ->
        [top] 上面一行
        [middle] 中间一行
        [bottom] 下面一行
        [left] 左边一列
        [centre] 中间一列
        [right] 右边一列
       *[diagonal] 对角线
    }

## The score and the history

score = 比分
score-player-1 = 玩家1（{ $mark }）：{ $points }
    .lead = 玩家1
score-player-2 = 玩家2（{ $mark }）：{ $points }
    .lead = 玩家2
score-player = 玩家（{ $mark }）：{ $points }
    .lead = 玩家
score-computer = 电脑（{ $mark }）：{ $points }
    .lead = 电脑
score-ties = 平局：{ $points }
    .lead = 平局
score-you = 你
history = 对局记录
history-start = 回到开局
    .help = 空棋盘
history-move = 回到第{ $number }步
step-back = 看上一步
step-forward = 看下一步

earlier-games = 之前的棋局
that-many-moves = { $moves }步
game-name = { $title }，{ that-many-moves }，{ $result }
    .lead = { $title }，{ that-many-moves }
game-against = { $rules }，{ $level }难度
game-of-two = { $rules }，双人对战
game-unfinished = 未下完
game-won = { $mark }获胜
game-drawn = 平局

## Buttons and choices

undo = 悔棋
restart = 重新开始
hint = 提示
review = 复盘
stay = 等一下
back-to-latest = 回到最新一步
    .lead = 最新一步
show-me = 演示一下
try-again = 再试一次
next-turning-point = 下一个转折点
    .lead = 下一个
bring-back = 找回
swap-sides = 交换先后手
next-level = 提高难度
easier-level = 降低难度
to-choices = 更多玩法、人机对战
play = 开始玩
close = 关闭
got-it = 知道了
keep-playing = 继续玩
opponent = 对手
two-players = 双人对战
vs-computer = 人机对战
level = 难度
easy = 简单
medium = 中等
hard = 困难
expert = 专家
perfect = 大师
strong = 高手
rules = 玩法
classic = 经典
    .help = 三子连成一线
three-marks = 只留三子
    .help = 旧棋子会消失
ultimate = 终极
    .help = 九个棋盘合一

## How to play

how-to-play = 怎么玩
help-turns = 双方轮流点一个空格子，X先下。
help-line = 三子连成一线就赢，横、竖、斜都可以。
help-full = 棋盘下满了还没有连成线，就是平局。
help-hollow = 每人只能留三个棋子，最早下的会变成空心。
help-vanish = 下第四个时，空心棋子就会消失，不能用来连线。
help-limit = 三子连成一线就赢。下满60步就是平局。
help-sending = 你下在哪个位置的格子，对手就要去同一位置的棋盘下。图中X下在右上的格子，所以O要下在右上棋盘。
help-closing = 三子连成一线，就赢下这个小棋盘。已被赢下或下满的棋盘会关闭；如果轮到那里，可以任选一个没关闭的棋盘。
help-three-boards = 赢下的三个小棋盘连成一线，就赢了这一局。

## Notes

note-invitation = 点一个格子就能开始
note-thinking = 电脑正在思考
note-waiting = 当时轮到电脑下
note-past-move = { $number ->
        [0] 正在回看开局
       *[other] 正在回看第{ $number }步
    }
note-countdown = { $seconds }秒后开始下一局
note-who-is-x = { $who ->
        [player-1] 这一局玩家1用X
        [player-2] 这一局玩家2用X
        [computer] 这一局电脑用X
       *[player] 这一局你用X
    }
note-you-start = 你先下
note-computer-starts = 电脑先下
note-try-harder = 连胜了！试试{ $level }难度？
note-try-easier = 对手很强。试试{ $level }难度？
note-won = { $who ->
        [player-1] 这一局玩家1赢了
        [player-2] 这一局玩家2赢了
        [computer] 这一局电脑（{ $level }）赢了
       *[player] 你赢了电脑（{ $level }）
    }
note-tied = 不分上下
note-other-games = 又是平局？试试“只留三子”或“终极”玩法吧
note-kept = 已保留：{ $game }
    .lead = 你的对局已保留：{ $game }
note-practice = 练习：这一局不计分
note-three-marks = 下第四个棋子时，你最早下的那个会消失。
note-hollow = { $mark }再下一步，空心的{ $mark }就会消失
note-spoiled = { that-line }不算：其中最早的{ $mark }已经消失了
note-moves-left = 再过{ $count }步就是平局
note-limit = 下满60步，谁也没赢

## Hints and reviews

hint-wins = { square }：连成{ that-line }就赢了
hint-blocks = { square }：不让{ $other }连成{ that-line }
hint-two-threats = { square }：两条线都只差一子，{ $other }只能挡住一条
hint-forces-win = { square }：不管{ $other }怎么下，你都能在{ $moves }步内赢
hint-stops-threats = { square }：不让{ $other }同时有两条线只差一子
hint-holds-tie = { square }：这样下很安全，能保住平局
hint-holds-out = { square }：{ $other }有办法赢，但这样下能守得最久
hint-loses-anyway = { square }：不管你怎么下，{ $other }都有办法赢
hint-loses-at-once = { square }：不管你怎么下，{ $other }下一步都能赢
that-mover = { $who ->
        [computer] 电脑
       *[other] { $mark }
    }
that-mistake = { that-mover }下在了{ square }，如果下在{ other-square }
review-missed-win = { that-mistake }，就有办法赢
    .lead = 如果下在星号格，就有办法赢
review-missed-tie = { that-mistake }，就能保住平局
    .lead = 如果下在星号格，就能保住平局
review-missed-line = { that-mistake }，马上就赢了
    .lead = 如果下在星号格，马上就赢了
review-missed-block = { that-mistake }，就能挡住{ $other }
    .lead = 如果下在星号格，就能挡住{ $other }
review-slower-win = { that-mistake }，能赢得更快
    .lead = 如果下在星号格，能赢得更快
review-faster-loss = { that-mistake }，能守得更久
    .lead = 如果下在星号格，能守得更久
review-unavoidable = { $mark }怎么下都没办法：{ $other }一步也没下错
review-forced-win = { that-mover }下在了{ square }，之后{ $other }有了必胜的下法
    .lead = 这一步之后，{ $other }有了必胜的下法
best-reply = { $mark }最好的应对是{ square }
review-clean-tie = 谁也没错过赢的机会，这个平局下得好
review-best-move = 你下得最好的一步
review-of-move = 复盘：第{ $number }步
slip-small = 第{ $number }步：小失误
slip-middling = 第{ $number }步：失误
slip-big = 第{ $number }步：大失误
review-of-best-move = 你下得最好：第{ $number }步
turning-point = 第{ $number }个转折点，共{ $total }个
preview-step = 演示：第{ $number }步，共{ $total }步
preview-won = 演示：{ $mark }赢了
line-played = { $mark }实际下的那一步之后
line-starred = 如果{ $mark }下在星号格
line-forced = { $start }：{ $mark }必胜
line-tied = { $start }：双方都下对就是平局
line-likely = { $start }：可能的下法，并非必然

## Ultimate

small-board = { that-place }棋盘
that-place = { $board ->
        [1] 左上
        [2] 中上
        [3] 右上
        [4] 左中
        [5] 正中
        [6] 右中
        [7] 左下
        [8] 中下
       *[9] 右下
    }
small-board-open = 未关闭
small-board-won = { $mark }已赢下
small-board-tied = 平局
large-board = 大棋盘
square-sends = 空，下这里会让{ $mark }去{ small-board }
square-frees = 空，下这里会让{ $mark }任选一个没关闭的棋盘
note-ultimate = 你下在哪个格子，决定对手下一步去哪个棋盘。
note-sent = { $other }下在了{ that-place }的格子，所以{ $mark }要下在{ small-board }
    .lead = { $mark }要下在{ small-board }
note-freed = { small-board }已关闭，{ $mark }可以任选一个没关闭的棋盘
    .lead = { $mark }可以任选一个没关闭的棋盘
note-board-won = { $mark }赢下了{ small-board }
note-board-tied = { small-board }下满了，不算任何一方的
note-wrong-board = 不是这个棋盘。上一步下在{ that-place }的格子，所以请下在{ small-board }
    .lead = 不是这里，请下在{ small-board }
note-closed-board = 这个棋盘已关闭，请任选一个没关闭的棋盘
note-picked = { small-board }：请选其中的格子
note-no-row = 棋盘全都关闭了，谁也没有连成一线
note-no-row-possible = 双方都无法再连成一线，这局会是平局
note-hinting = 正在找一步好棋
note-reviewing = 正在复盘
note-progress = 已完成{ $percent }%
ultimate-hint-wins = { square }：下这里就赢了这一局
ultimate-hint-forces-win = { square }：下这里就一定有办法赢
ultimate-hint-loses = { square }：不管你怎么下，{ $other }都有办法赢
ultimate-hint-holds-tie = { square }：能保住平局
ultimate-hint-wins-board = { square }：能赢下这个棋盘，看起来最好
ultimate-hint-blocks = { square }：能在这里挡住{ $other }，看起来最好
ultimate-hint-blocks-row = { square }：挡住{ $other }获胜所需的那个棋盘
ultimate-hint-two-boards = { square }：赢下这个棋盘，一条线上就有两个了
ultimate-hint-stops-two = { square }：不让{ $other }把两个棋盘连成一线
ultimate-hint-threatens = { square }：再下一步就能赢下这个棋盘
ultimate-hint-sends = { square }：把{ $other }送到暂时赢不了的棋盘
ultimate-hint-only-move = { square }：只有这一步可下
ultimate-hint-only-chance = { square }：下在别处，{ $other }就有必胜的下法
ultimate-hint-sends-to-start = { square }：把{ $other }送到还没有{ $other }的棋盘
ultimate-hint-centre = { square }：占住那个棋盘的中心
ultimate-hint-no-free-move = { square }：不让{ $other }任选棋盘
ultimate-hint-promising = { square }：看起来机会最大
ultimate-equals = 这些也差不多好：{ $squares }
ultimate-all-equal = 有几步差不多一样好：{ $squares }
    .lead = 这几个星号格差不多一样好
other-cell = { $other-board ->
        [1] 左上
        [2] 中上
        [3] 右上
        [4] 左中
        [5] 正中
        [6] 右中
        [7] 左下
        [8] 中下
       *[9] 右下
    }棋盘{ other-square }
ultimate-review-slip = { that-mover }下在了{ square }，{ $mark }的胜算从{ $from }%降到{ $to }%。{ other-cell }看起来更好
    .lead = { $mark }的胜算：{ $to }%，下星号格是{ $from }%
ultimate-review-none = 看起来没有哪一步决定了胜负
flaw-missed-line = 下在星号格就直接赢了
flaw-missed-win = 下在星号格就一定有办法赢
flaw-allowed-win = 那一步让{ $other }有了必胜的下法
flaw-free-move = 那一步让{ $other }可以任选棋盘
flaw-gave-board = 那一步让{ $other }赢下{ small-board }
flaw-missed-board = 那一步错过了赢下棋盘的机会
flaw-missed-block = 那一步给{ $other }留下了一个能赢的棋盘
flaw-loses-board = { $other }可能很快赢下{ small-board }
flaw-gave-threat = 那一步让{ $other }差一子就赢下棋盘
flaw-lost-threat = 那一步让{ $other }挡住了{ $mark }的一条线
flaw-unseen = 浅色的{ $other }是最好的应对
chances-ahead = { $mark }领先：{ $percent }%
chances-level = 不相上下
chances-forced = { $mark }有必胜的下法
chances-tie = 都下对就是平局

## The daily puzzle

daily-puzzle = 每日一题
leave-puzzle = 退出解题
    .lead = 退出
another-puzzle = 再来一题
todays-puzzle = 今天的题
ultimate-puzzle = 终极题
three-marks-puzzle = 只留三子题
take-back = 退回一步
puzzle-solves = 今天这里已解出{ $count }次
puzzle-of-day = { $weekday ->
        [1] 周一的题
        [2] 周二的题
        [3] 周三的题
        [4] 周四的题
        [5] 周五的题
        [6] 周六的题
       *[7] 周日的题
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
        [1] 轻松
        [2] 有点难
        [3] 很难
       *[4] 极难
    }
puzzle-extra = 附加题
puzzle-week = 本周
puzzle-day-solved = 已解出
puzzle-other-day = 这是其他日子的题
puzzle-not-counted = 用了提示，不计入今天的解题数
puzzle-on-its-way = 正在等题目。第一次需要联网
puzzle-rule = 双方的棋子各按数字顺序消失
    .lead = 棋子按数字顺序消失，下一个是1号
puzzle-start = 题目的初始局面
puzzle-task = X先下，请在{ $moves }步内赢棋
    .lead = { $moves }步内获胜
puzzle-on-track = 好棋！电脑正在防守
puzzle-wrong = 这步不对
puzzle-lost = 不是这步：O连成{ that-line }赢了
puzzle-blocked = 来不及赢了：O挡住了{ that-line }
    .lead = O可以挡住{ that-line }
puzzle-escaped = 来不及赢了：O下在了{ square }
    .lead = O有一步可以挡住你
puzzle-solved = 解出来了！
puzzle-days = 已连续{ $days }天
puzzle-started = 题目准备好了
idea-finish = 现在就能赢，找一条用不到空心棋子的线
idea-block = O快要连成线了，先挡住
idea-two-threats = 让两条线同时只差一子，O就只能挡住一条
idea-threat = 用不会马上消失的棋子进攻，让O不得不挡
idea-quiet = 先不要进攻。有个格子会空出来，提前做好准备
idea-finish-row = 现在就能赢，连成大棋盘的{ that-line }
idea-take-board = 先赢下一个棋盘，目标是大棋盘的{ that-line }
idea-steer = 目标是大棋盘的{ that-line }。想想O只能把你送到哪里
refused-puzzle = 这步棋来不及赢，点“悔棋”可以退回

## Spoken only

played = { $mark }下在了{ square }
played-and-left = { $mark }下在了{ square }，{ other-square }的棋子消失了
undone = 已悔棋
undone-removed = 已收回{ square }的{ $mark }
undone-restored = 已放回{ square }的{ $mark }
jumped = { $number ->
        [0] 正在显示开局
       *[other] 正在显示第{ $number }步
    }
new-round = 新的一局
scores-reset = 比分已全部清零
game-back = 已回到你的棋局
cleared = 棋盘和比分都已清空，新的一局开始了
refused-taken = { square }已经有棋子了
refused-over = 这一局已经结束，点“重新开始”再来一局
refused-thinking = 请等一下，现在轮到电脑
refused-undo = 现在没有棋可以悔
refused-bring-back = 没有可找回的棋局
refused-no-square = 请先用方向键或数字1到9选一个格子

## Tea

tea-timer = 泡茶计时
tea-question = 泡什么茶？
tea-green = 绿茶
tea-oolong = 乌龙茶
tea-black = 红茶
tea-herbal = 花草茶
tea-offer = { $minutes ->
        [0] { $tea }，{ $seconds }秒
       *[other] { $seconds ->
            [0] { $tea }，{ $minutes }分钟
           *[other] { $tea }，{ $minutes }分{ $seconds }秒
        }
    }
tea-started = 泡茶计时开始：{ tea-offer }
tea-clock = { $minutes }:{ $seconds }
tea-steeping = { $tea } { tea-clock }
tea-cancel = 取消计时
tea-cancelled = 泡茶计时已取消
tea-ready = 茶泡好了
tea-ready-named = 茶泡好了：{ $tea }
tea-ready-sign = 茶泡好了
tea-stood = { $minutes ->
        [0] { $tea }，刚刚
        [60] { $tea }，超过1小时
       *[other] { $tea }，{ $minutes }分钟前
    }
tea-is-ready = 泡好了：{ $tea }
tea-again = 再泡一次
    .lead = 再泡一次 { $time }
tea-cup = { $tea }，第{ $number }杯
tea-infusions = 共{ $total }泡
tea-infusion = 第{ $number }泡，共{ $total }泡
    .lead = 第{ $number }/{ $total }泡
tea-extra-infusion = 第{ $number }泡
    .lead = 第{ $number }泡
tea-dismiss = 好的

## Taking a game along

take = 带走这局
take-code = 这局棋的二维码
take-scan = 用手机相机对准二维码，这局棋就会在手机上打开。
take-send = 也可以把链接发给朋友，用消息轮流下。
take-send-puzzle = 也可以把链接发给朋友。里面只有题目，没有答案。
take-share = 分享
take-copy = 复制链接
take-copied = 已复制
link-opened = 链接里的棋局已在棋盘上
link-too-long = 这个链接太长了。
link-cut-short = 这个链接不完整。
link-wrong-word = 链接里有错词：“{ $word }”。
link-wrong-move = 链接里的第{ $number }步“{ $move }”不能下。
print-invitation = 等茶的时候，来一局井字棋
print-how-to = 用手机扫一扫，无需安装。

## Settings

settings = 设置
take-turns = 轮流先下
    .help = 每局结束后交换X和O
auto-next-round = 自动开始下一局
    .help = 用于人机对战
face-to-face = 面对面
    .help = 适合把平板放在两人中间
reduce-motion = 减少动画
    .help = 画面不闪动，也没有过场动画
tea-chime = 泡茶提示音
    .help = 茶泡好时轻轻响一声
game-sounds = 游戏音效
    .help = 每下一子响一声，结束时有音乐
kiosk-mode = 自助模式
    .help = 全屏显示，没人玩时自动清空
kiosk-locked = { kiosk-mode }
    .help = 本桌已固定为开启
theme = 主题
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
reset-scores = 比分清零
reset-question = 要把比分全部清零吗？
    .help = 比分会全部变成0，之前的棋局会被删除，并开始新的一局。清零后无法找回。
reset-cancel = 取消
reset-confirm = 清零
release-version = { $build ->
        [none] 版本 { $version }
       *[other] 版本 { $version }（{ $build }）
    }
offline-ready = { release-version }。可以离线使用。
offline-not-yet = { release-version }。还不能离线使用。
offline-unavailable = { release-version }。这个网址无法离线使用。

## Languages

language = 语言
language-not-here = { $language }还没加载好。请检查网络后重试。
language-unknown = 没有这种语言。可选：{ $tags }。

## The page

page-loading = 正在准备棋盘…
page-empty-board = 空棋盘
page-not-loaded = 游戏没能加载，请检查网络。
page-no-webgl = 游戏需要 WebGL，但这个浏览器不支持或已将其关闭。
page-blocked = 此网站的 Content-Security-Policy 阻止了游戏，需要允许 'self' 和 'wasm-unsafe-eval'。
page-keeps-stopping = 游戏在这个设备上反复退出。上次的存档还在。
page-too-old = WebAssembly 可能已关闭（如锁定模式），或浏览器太旧。需要 iPadOS、iOS 或 Safari 16.7，Chrome 或 Edge 102，Firefox 112，或更新的版本。
page-retry = 重试

## Notices

news = 所有计时和通知
    .lead = +{ $count }
notice-sign = 请看通知
kiosk-warning = 还在玩吗？{ $seconds }秒后将清空棋盘和比分。
save-lost = 存档已损坏，所以换了新棋盘。旧存档留有备份。
save-mended = 存档已损坏，所以重新保存了这一局。旧存档留有备份。
save-superseded = 这一局取代了另一个存档。旧存档留有备份。
save-overtaken = 这是另一个窗口里较新的棋局。之前的棋局也已保留。
save-newer = 这一局无法保存：存档来自更新的版本。
save-full = 这一局无法保存：存储空间已满。
save-read-only = 这一局无法保存：应用无权使用自己的文件夹。
save-blocked = 这一局无法保存：浏览器不让使用存储空间。
save-in-use = 这一局无法保存：游戏已在另一个窗口打开。
save-unavailable = 这一局无法保存：存储空间不可用。

## The shop's document

shop-broken-link = 本店链接不全或已损坏，请用 setup.html 重新生成。
shop-cannot-open = 本店配置文件打不开，请检查文件名和读取权限。
shop-missing = 找不到 shop.json，正在使用上次的副本。要移除本店配置，请上传 {"{}"}。
shop-not-utf8 = 本店配置文件中有无法读取的文字，请重新存为 UTF-8。
shop-empty = 本店配置文件是空的，请重新保存或上传。
shop-web-page = 找到的是网页，不是本店配置文件。
shop-too-large = 本店配置太大了，不能超过 64 KB。
shop-rich-text = 本店配置文件存成了富文本，请重新存为纯文本。
shop-not-a-shop = 本店配置无法读取：第1行应以 {"{"} 开始。
shop-unreadable = 本店配置在第{ $line }行前后无法读取，请检查逗号和引号。
shop-unknown-key = 本店配置：没有“{ $key }”这个键。全部键名见 setup.html。
shop-unknown-setting = 本店配置：没有“{ $key }”这个设置。全部设置见 setup.html。
shop-unknown-tea-key = 本店配置：茶只能有 name、time、note 和 colour，不能有“{ $key }”。
shop-unknown-start-key = 本店配置：“start”只能有 rules 和 opponent，不能有“{ $key }”。
shop-misspelt-key = 本店配置：“{ $key }”应为“{ $meant }”吗？
shop-belongs-at-top = 本店配置：“{ $key }”应放在最外面，不能放在其他键里。
shop-belongs-in-tea = 本店配置：“{ $key }”应放在“teas”的一种茶里。
shop-belongs-in-start = 本店配置：“{ $key }”应放在“start”里。
shop-belongs-in-settings = 本店配置：“{ $key }”应放在“settings”里。
shop-repeated-key = 本店配置：“{ $key }”设置了两次，以最后一次为准。
shop-wrong-name = 本店配置：“{ $key }”应为不超过40个字的文本。
shop-wrong-colour = 本店配置：“{ $key }”应为 #23453a 这样的色号，或 green 这样的名字。
shop-wrong-language = 本店配置：“{ $key }”应为 en、pt-BR 这样的代码，或 device。
shop-wrong-teas = 本店配置：“{ $key }”应列出1到30种茶，每种都要有名字和时间。
shop-wrong-section = 本店配置：“{ $key }”的键和值应放在 {"{"} 和 {"}"} 之间。
shop-wrong-rules = 本店配置：“{ $key }”应为 classic、three_marks 或 ultimate。
shop-wrong-opponent = 本店配置：“{ $key }”应为 friend、easy、medium、hard、expert 或 perfect。
shop-wrong-theme = 本店配置：“{ $key }”应为 system、light 或 dark。
shop-wrong-switch = 本店配置：“{ $key }”应为 true 或 false。
shop-wrong-hide = 本店配置：“{ $key }”可列出 settings、hint、tea_timer、take_it_with_you 和 daily_puzzle。
shop-wrong-minutes = 本店配置：“{ $key }”应为1到60的整数。
shop-wrong-address = 本店配置：“{ $key }”应为游戏的网址，带 https://。
shop-tea-name = 本店配置：第{ $number }种茶需要“name”，不超过40个字。
shop-tea-time = 本店配置：“{ $tea }”需要“time”，如 3:30，从 0:05 到 30:00，最多12个。
shop-tea-unit = 本店配置：“{ $tea }”读作 { $time }。请加上单位：分或秒。
shop-tea-comma = 本店配置：“{ $tea }”读作 { $time }。两泡请写成 1:00, 0:30。
shop-tea-note = 本店配置：“{ $tea }”的“note”不能超过40个字。
shop-tea-colour = 本店配置：“{ $tea }”的“colour”应为 #7d9b4e 这样的色号。
shop-repeated-tea = 本店配置：“{ $tea }”在“teas”里出现了两次，时间也一样。
shop-too-many-teas = 本店配置：“teas”最多列出30种茶，多出的不会显示。
