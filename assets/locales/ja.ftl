### Model-written, and not yet reviewed by a native speaker. It follows en.ftl.
### Fonts: noto-sans-jp@5.3.1/japanese-500
### Alphabet: ぁ-ん ァ-ヴ ー々

language-name = 日本語
title = マルバツゲーム
then = { $first }。{ $second }
pair = { $first }、{ $second }

## The status

status-turn = 次の番: { $mark }
    .lead = 次の番:
status-won = 勝ったのは { $mark }
    .lead = 勝ったのは
status-draw = 引き分け
    .lead = 引き分け
status-your-turn = あなたの番
status-you-win = あなたの勝ち

## The board

board = ボード
square = { $board ->
        [star] 星のマス
        [stars] どの星でも
        [0] { $row }行{ $column }列
       *[other] { small-board }の{ $row }行{ $column }列
    }
square-empty = 空き
square-leaving = { $mark }、次に消えます
square-in-order = { $order ->
        [1] { $mark }、最初に消えます
        [2] { $mark }、2番目に消えます
       *[3] { $mark }、3番目に消えます
    }
row-aloud = { $row }行目：{ $first }、{ $second }、{ $third }
tag-hint = ヒント
tag-better = よい手
tag-played = 打った手
tag-reply = { $mark }の応手
tag-vanished = 消えた
other-square = { $other-row }行{ $other-column }列
that-line = { $line ->
        [top] 上の行
        [middle] まん中の行
        [bottom] 下の行
        [left] 左の列
        [centre] まん中の列
        [right] 右の列
       *[diagonal] ななめの列
    }

## The score and the history

score = スコア
score-player-1 = プレイヤー1（{ $mark }）：{ $points }
    .lead = プレイヤー1
score-player-2 = プレイヤー2（{ $mark }）：{ $points }
    .lead = プレイヤー2
score-player = あなた（{ $mark }）：{ $points }
    .lead = あなた
score-computer = CPU（{ $mark }）：{ $points }
    .lead = CPU
score-ties = 引き分け：{ $points }
    .lead = 引き分け
score-you = あなた
history = これまでの手
history-start = スタートへ
    .help = 何もないボード
history-move = { $number }手目へ
step-back = 1手前を見る
step-forward = 1手先を見る

earlier-games = これまでのゲーム
that-many-moves = { $moves }手
game-name = { $title }、{ that-many-moves }、{ $result }
    .lead = { $title }、{ that-many-moves }
game-against = { $rules }、「{ $level }」と対戦
game-of-two = { $rules }、ふたりで対戦
game-unfinished = とちゅう
game-won = { $mark }の勝ち
game-drawn = 引き分け

## Buttons and choices

undo = 元に戻す
restart = はじめから
hint = ヒント
review = ふり返る
stay = このまま
back-to-latest = 最新の手へ
    .lead = 最新の手
show-me = お手本を見る
try-again = やり直す
next-turning-point = 次の勝負どころ
    .lead = 次へ
bring-back = 復元
swap-sides = 先手を交代
next-level = 次のレベルへ
easier-level = やさしいレベルへ
to-choices = ほかのゲーム・CPU対戦
play = 遊ぶ
close = 閉じる
got-it = わかった
keep-playing = 続ける
opponent = 相手
two-players = ふたりで対戦
vs-computer = CPUと対戦
level = レベル
easy = かんたん
medium = ふつう
hard = むずかしい
expert = 上級
perfect = 最強
strong = つよい
rules = ルール
classic = いつもの
    .help = 3つ並べたら勝ち
three-marks = 3つまで
    .help = 古いマークが消える
ultimate = アルティメット
    .help = 9つのボードで勝負

## How to play

how-to-play = 遊び方
help-turns = 空いているマスを交代でタップします。先手はXです。
help-line = たて・よこ・ななめのどれかに3つ並べたら勝ちです。
help-full = 3つ並ばないままボードがうまったら、引き分けです。
help-hollow = 置いておけるマークは3つまで。いちばん古いものは白ぬきになります。
help-vanish = 4つ目を置くと白ぬきのマークは消えるので、並べる3つには入りません。
help-limit = 3つ並べたら勝ちです。60手で決まらなければ引き分けです。
help-sending = 選んだマスと同じ位置のボードに、相手は次の手を打ちます。この図ではXが右上のマスに打ったので、Oは右上のボードに打ちます。
help-closing = 小さいボードは、3つ並べると取れます。取られたボードやうまったボードは終了です。そこに打つ番になったら、残っているどのボードに打ってもかまいません。
help-three-boards = 小さいボードを3つ並べて取ったら勝ちです。

## Notes

note-invitation = マスをタップしてスタート
note-thinking = CPUが考えています
note-waiting = ここはCPUの番でした
note-past-move = { $number ->
        [0] スタートの場面を見ています
       *[other] { $number }手目を見ています
    }
note-countdown = 次のゲームまであと{ $seconds }秒
note-who-is-x = { $who ->
        [player-1] 今回はプレイヤー1がXです
        [player-2] 今回はプレイヤー2がXです
        [computer] 今回はCPUがXです
       *[player] 今回はあなたがXです
    }
note-you-start = あなたが先手です
note-computer-starts = CPUが先手です
note-try-harder = 連勝です！「{ $level }」に挑戦しますか？
note-try-easier = 手ごわい相手です。「{ $level }」にしますか？
note-won = { $who ->
        [player-1] 今回はプレイヤー1の勝ちです
        [player-2] 今回はプレイヤー2の勝ちです
        [computer] 今回はCPU（{ $level }）の勝ちです
       *[player] CPU（{ $level }）に勝ちました
    }
note-tied = いい勝負でした
note-other-games = また引き分け？「3つまで」や「アルティメット」もどうぞ
note-kept = 残っています：{ $game }
    .lead = ゲームは残っています：{ $game }
note-practice = 練習：この対局は点になりません
note-three-marks = 4つ目を置くと、自分のいちばん古いマークが消えます。
note-hollow = 次に{ $mark }が打つと、白ぬきの{ $mark }は消えます
note-spoiled = いちばん古い{ $mark }が消えたので、{ that-line }はそろいません
note-moves-left = あと{ $count }手で引き分けです
note-limit = 60手で勝負がつきませんでした

## Hints and reviews

hint-wins = { square }：{ that-line }がそろって勝ちです
hint-blocks = { square }：{ $other }が{ that-line }をそろえるのを止めます
hint-two-threats = { square }：ダブルリーチです。{ $other }は1つしか止められません
hint-forces-win = { square }：{ $other }がどう打っても、{ $moves }手で勝てます
hint-stops-threats = { square }：{ $other }のダブルリーチをふせぎます
hint-holds-tie = { square }：安全な手で、引き分けにできます
hint-holds-out = { square }：{ $other }に勝ち筋がありますが、これがいちばん長くねばれます
hint-loses-anyway = { square }：どこに打っても、{ $other }に勝ち筋があります
hint-loses-at-once = { square }：どこに打っても、{ $other }は次の手で勝てます
that-mover = { $who ->
        [computer] CPU
       *[other] { $mark }
    }
that-mistake = { that-mover }は{ square }に打ちましたが、{ other-square }なら
review-missed-win = { that-mistake }勝てました
    .lead = 星のマスなら勝てました
review-missed-tie = { that-mistake }引き分けにできました
    .lead = 星のマスなら引き分けにできました
review-missed-line = { that-mistake }その場で勝ちでした
    .lead = 星のマスならその場で勝ちでした
review-missed-block = { that-mistake }{ $other }を止められました
    .lead = 星のマスなら{ $other }を止められました
review-slower-win = { that-mistake }もっと早く勝てました
    .lead = 星のマスならもっと早く勝てました
review-faster-loss = { that-mistake }もっと長くねばれました
    .lead = 星のマスならもっと長くねばれました
review-unavoidable = { $other }にミスがなく、{ $mark }はどう打っても負けでした
review-forced-win = { that-mover }は{ square }に打ちました。そのあと{ $other }に必勝の手がありました
    .lead = この手のあと、{ $other }に必勝の手がありました
best-reply = { $mark }の最善の応手は{ square }です
review-clean-tie = どちらも勝ちをのがしませんでした。お見事な引き分けです
review-best-move = あなたのいちばんよい手です
review-of-move = ふり返り：{ $number }手目
slip-small = { $number }手目：小さなミス
slip-middling = { $number }手目：ミス
slip-big = { $number }手目：大きなミス
review-of-best-move = いちばんの手：{ $number }手目
turning-point = 勝負どころ { $number }/{ $total }
preview-step = お手本：{ $total }手中{ $number }手目
preview-won = お手本：{ $mark }の勝ち
line-played = { $mark }が実際に打った手のあと
line-starred = { $mark }が星のマスに打つと
line-forced = { $start }：{ $mark }が必ず勝ちます
line-tied = { $start }：最善なら引き分けです
line-likely = { $start }：ありそうな進行で、必然ではありません

## Ultimate

small-board = { that-place }のボード
that-place = { $board ->
        [1] 左上
        [2] 上中央
        [3] 右上
        [4] 左中央
        [5] まん中
        [6] 右中央
        [7] 左下
        [8] 下中央
       *[9] 右下
    }
small-board-open = 勝負中
small-board-won = { $mark }の勝ち
small-board-tied = 引き分け
large-board = 大きいボード
square-sends = 空き、ここに打つと{ $mark }は{ small-board }へ
square-frees = 空き、ここに打つと{ $mark }は残っているどのボードにも打てます
note-ultimate = 選んだマスで、相手が次に打つボードが決まります。
note-sent = { $other }が{ that-place }のマスに打ったので、{ $mark }は{ small-board }に打ちます
    .lead = { $mark }は{ small-board }に打ちます
note-freed = { small-board }は終了したので、{ $mark }は残っているどのボードにも打てます
    .lead = { $mark }は残っているどのボードにも打てます
note-board-won = { $mark }が{ small-board }を取りました
note-board-tied = { small-board }はうまったので、どちらのものにもなりません
note-wrong-board = そこには打てません。前の手が{ that-place }のマスなので、{ small-board }に打ちましょう
    .lead = そこではなく、{ small-board }に打ちましょう
note-closed-board = そのボードは終了しています。残っているボードに打ちましょう
note-picked = { small-board }：次はマスを選びましょう
note-no-row = すべてのボードが終了し、どちらも3つ並びませんでした
note-no-row-possible = どちらもボードを3つ並べられないので、引き分けになります
note-hinting = よい手をさがしています
note-reviewing = ゲームをふり返っています
note-progress = { $percent }%完了
ultimate-hint-wins = { square }：これでゲームに勝てます
ultimate-hint-forces-win = { square }：相手がどう打っても勝てます
ultimate-hint-loses = { square }：どこに打っても、{ $other }に勝ち筋があります
ultimate-hint-holds-tie = { square }：引き分けにできます
ultimate-hint-wins-board = { square }：このボードが取れて、いちばんよさそうです
ultimate-hint-blocks = { square }：ここで{ $other }を止めるのが、いちばんよさそうです
ultimate-hint-blocks-row = { square }：{ $other }の勝ちに必要なボードをふさぎます
ultimate-hint-two-boards = { square }：このボードが取れて、ボードが2つ並びます
ultimate-hint-stops-two = { square }：{ $other }がボードを2つ並べるのを止めます
ultimate-hint-threatens = { square }：あと1手でこのボードが取れる形になります
ultimate-hint-sends = { square }：{ $other }がまだ取れないボードへ送ります
ultimate-hint-only-move = { square }：打てるのはここだけです
ultimate-hint-only-chance = { square }：ほかの手では{ $other }に必勝の手ができます
ultimate-hint-sends-to-start = { square }：{ $other }のマークがまだないボードへ送ります
ultimate-hint-centre = { square }：そのボードの真ん中を取ります
ultimate-hint-no-free-move = { square }：{ $other }に好きなボードを選ばせません
ultimate-hint-promising = { square }：いちばんチャンスがありそうです
ultimate-equals = これらも同じくらいよい手です：{ $squares }
ultimate-all-equal = 同じくらいよい手がいくつかあります：{ $squares }
    .lead = 星のマスはどれも同じくらいよい手です
other-cell = { $other-board ->
        [1] 左上
        [2] 上中央
        [3] 右上
        [4] 左中央
        [5] まん中
        [6] 右中央
        [7] 左下
        [8] 下中央
       *[9] 右下
    }のボードの{ other-square }
ultimate-review-slip = { that-mover }は{ square }に打ち、{ $mark }の見込みは{ $from }%から{ $to }%に下がりました。{ other-cell }のほうがよさそうです
    .lead = { $mark }の見込み：{ $to }%、星なら{ $from }%
ultimate-review-none = 勝負を決めた一手は、とくになかったようです
flaw-missed-line = 星ならその場で勝てました
flaw-missed-win = 星なら必ず勝てました
flaw-allowed-win = これで{ $other }に必勝の手ができました
flaw-free-move = その手で、{ $other }が好きなボードに打てるようになりました
flaw-gave-board = { $other }が{ small-board }を取れます
flaw-missed-board = その手では、ボードを取る機会を逃しました
flaw-missed-block = その手では、{ $other }が取れるボードが残りました
flaw-loses-board = { $other }が{ small-board }を取りそうです
flaw-gave-threat = { $other }があと1手でボードを取れます
flaw-lost-threat = { $other }に{ $mark }のラインを止められます
flaw-unseen = うすい{ $other }が最善の応手です
chances-ahead = { $mark }がリード：{ $percent }%
chances-level = ほぼ互角
chances-forced = { $mark }に必勝の手あり
chances-tie = 最善なら引き分け

## The daily puzzle

daily-puzzle = 今日のパズル
leave-puzzle = パズルをやめる
    .lead = やめる
another-puzzle = 別のパズル
todays-puzzle = 今日のパズルへ
ultimate-puzzle = アルティメットの問題
three-marks-puzzle = 3つまでの問題
take-back = 打ち直す
puzzle-solves = 今日ここでの正解：{ $count }回
puzzle-of-day = { $weekday ->
        [1] 月曜日のパズル
        [2] 火曜日のパズル
        [3] 水曜日のパズル
        [4] 木曜日のパズル
        [5] 金曜日のパズル
        [6] 土曜日のパズル
       *[7] 日曜日のパズル
    }
    .lead = { $weekday ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }
puzzle-title = { $name }：{ $grade ->
        [1] やさしめ
        [2] ひとひねり
        [3] 手ごわい
       *[4] 難問
    }
puzzle-extra = おまけのパズル
puzzle-week = 今週
puzzle-day-solved = 正解ずみ
puzzle-other-day = これは別の日のパズルです
puzzle-not-counted = ヒントを見たので、今日の回数には入りません
puzzle-on-its-way = パズルを待っています。初回は通信が必要です
puzzle-rule = どちらのマークも、番号の順に消えます
    .lead = マークは番号の順に消えます。次は1です
puzzle-start = パズルの最初の場面
puzzle-task = Xの番です。{ $moves }手で勝ちましょう
    .lead = { $moves }手で勝とう
puzzle-on-track = いい手です。CPUが守りを考えています
puzzle-wrong = その手ではありません
puzzle-lost = ざんねん、Oが{ that-line }をそろえて勝ちです
puzzle-blocked = 間に合いません。Oが{ that-line }を止めます
    .lead = Oは{ that-line }を止めることができます
puzzle-escaped = 間に合いません。Oが{ square }に打ちます
    .lead = Oには防ぐ手があります
puzzle-solved = 正解です！
puzzle-days = これで{ $days }日連続です
puzzle-started = パズルの用意ができました
idea-finish = 今すぐ勝てます。白ぬきのマークを使わずに3つ並べましょう
idea-block = Oがリーチです。まず止めましょう
idea-two-threats = ダブルリーチをかけましょう。Oは1つしか止められません
idea-threat = まだ消えないマークでリーチをかけて、Oに止めさせましょう
idea-quiet = リーチはまだです。これから空くマスにそなえましょう
idea-finish-row = 大きなボードの{ that-line }で、今すぐ勝てます
idea-take-board = まずボードを1つ取り、大きなボードの{ that-line }をねらいましょう
idea-steer = ねらいは大きなボードの{ that-line }。Oはどこへ送るしかないでしょう
refused-puzzle = その手では間に合いません。「元に戻す」で打ち直せます

## Spoken only

played = { $mark }が{ square }に打ちました
played-and-left = { $mark }が{ square }に打ち、{ other-square }のマークが消えました
undone = 手を戻しました
undone-removed = { square }の{ $mark }を取り消しました
undone-restored = { square }に{ $mark }を戻しました
jumped = { $number ->
        [0] スタートの場面を表示しています
       *[other] { $number }手目を表示しています
    }
new-round = 新しいゲームです
scores-reset = すべてのスコアを0に戻しました
game-back = 元のゲームに戻りました
cleared = ボードもスコアもリセットしました。新しいゲームです
refused-taken = { square }はもううまっています
refused-over = このゲームは終わりました。「はじめから」でもう一度遊べます
refused-thinking = お待ちください。CPUの番です
refused-undo = 戻せる手はありません
refused-bring-back = 復元できるものはありません
refused-no-square = まず、矢印キーか1から9の数字でマスを選んでください

## Tea

tea-timer = お茶タイマー
tea-question = どのお茶ですか？
tea-green = 緑茶
tea-oolong = ウーロン茶
tea-black = 紅茶
tea-herbal = ハーブティー
tea-offer = { $minutes ->
        [0] { $tea }、{ $seconds }秒
       *[other] { $seconds ->
            [0] { $tea }、{ $minutes }分
           *[other] { $tea }、{ $minutes }分{ $seconds }秒
        }
    }
tea-started = お茶タイマーをスタートしました：{ tea-offer }
tea-clock = { $minutes }:{ $seconds }
tea-steeping = { $tea } { tea-clock }
tea-cancel = タイマー中止
tea-cancelled = お茶タイマーを中止しました
tea-ready = お茶が入りました
tea-ready-named = お茶が入りました：{ $tea }
tea-ready-sign = お茶が入りました
tea-stood = { $minutes ->
        [0] { $tea }、たった今
        [60] { $tea }、1時間以上前
       *[other] { $tea }、{ $minutes }分前
    }
tea-is-ready = できました：{ $tea }
tea-again = もう一煎
    .lead = もう一煎 { $time }
tea-cup = { $tea }、{ $number }杯目
tea-infusions = { $total }煎まで
tea-infusion = { $total }煎中{ $number }煎目
    .lead = { $number }/{ $total }煎目
tea-extra-infusion = { $number }煎目
    .lead = { $number }煎目
tea-dismiss = OK

## Taking a game along

take = 持ち帰る
take-code = このゲームのQRコード
take-scan = スマホのカメラをコードに向けると、このゲームが開きます。
take-send = リンクを友だちに送って、メッセージで交互に打つこともできます。
take-send-puzzle = リンクを友だちに送ることもできます。答えは入っていません。
take-share = 共有
take-copy = リンクをコピー
take-copied = コピー済み
link-opened = リンクのゲームを開きました
link-too-long = このリンクは長すぎます。
link-cut-short = このリンクは途中で切れています。
link-wrong-word = リンクの「{ $word }」が読めません。
link-wrong-move = リンクの{ $number }手目「{ $move }」は打てません。
print-invitation = お茶を待つあいだに、マルバツゲームをどうぞ
print-how-to = スマホのカメラをここに向けてください。インストールは不要です。

## Settings

settings = 設定
take-turns = 先手を交代する
    .help = ゲームごとにXとOを入れかえます
auto-next-round = 自動で次のゲームへ
    .help = CPUと対戦するとき
face-to-face = 向かい合って遊ぶ
    .help = タブレットをふたりの間に置くとき
reduce-motion = 動きをへらす
    .help = 点滅やアニメーションをなくします
tea-chime = お茶のチャイム
    .help = お茶が入るとやさしく鳴ります
game-sounds = ゲームの音
    .help = 打つたびに音が、最後にメロディーが鳴ります
kiosk-mode = キオスクモード
    .help = 全画面で表示し、使われないとリセット
kiosk-locked = { kiosk-mode }
    .help = このテーブルではいつもオンです
theme = テーマ
theme-system = 自動
theme-light = ライト
theme-dark = ダーク
reset-scores = スコアを消す
reset-question = スコアをすべて消しますか？
    .help = すべてのスコアが0になり、これまでのゲームも消えて、新しいゲームがはじまります。元には戻せません。
reset-cancel = キャンセル
reset-confirm = 消す
release-version = { $build ->
        [none] バージョン { $version }
       *[other] バージョン { $version }（{ $build }）
    }
offline-ready = { release-version }。オフラインでも遊べます。
offline-not-yet = { release-version }。オフラインではまだ遊べません。
offline-unavailable = { release-version }。このアドレスはオフラインでは使えません。

## Languages

language = 言語
language-not-here = { $language }をまだ読みこめていません。接続を確認して、もう一度どうぞ。
language-unknown = 使える言語は { $tags } だけです。

## The page

page-loading = テーブルを用意しています…
page-empty-board = 何もないボード
page-not-loaded = ゲームを読みこめませんでした。接続を確認してください。
page-no-webgl = このゲームにはWebGLが必要ですが、このブラウザでは使えないか、オフになっています。
page-blocked = このサイトのContent-Security-Policyがゲームをブロックしています。'self'と'wasm-unsafe-eval'の許可が必要です。
page-keeps-stopping = この端末ではゲームが何度も止まってしまいます。最後に保存したデータは残っています。
page-too-old = ロックダウンモードなどで WebAssembly がオフになっているか、ブラウザが古いようです。iPadOS・iOS・Safari 16.7、Chrome・Edge 102、Firefox 112、またはそれより新しいものが必要です。
page-retry = もう一度ためす

## Notices

news = すべてのタイマーとお知らせ
    .lead = +{ $count }
notice-sign = お知らせ
kiosk-warning = まだ遊びますか？あと{ $seconds }秒でボードとスコアをリセットします。
save-lost = 保存データがこわれていたため、新しいゲームにしました。コピーは残っています。
save-mended = 保存データがこわれていたため、保存し直しました。コピーは残っています。
save-superseded = 別の保存データをこのゲームで上書きしました。コピーは残っています。
save-overtaken = 別のウィンドウの新しいゲームに切りかえました。前のものも残っています。
save-newer = 保存できません：保存データが新しいバージョンのものです。
save-full = 保存できません：ストレージがいっぱいです。
save-read-only = 保存できません：アプリにフォルダを使う権限がありません。
save-blocked = 保存できません：ブラウザがストレージをブロックしています。
save-in-use = 保存できません：別のウィンドウですでに開いています。
save-unavailable = 保存できません：ストレージにアクセスできません。

## The shop's document

shop-broken-link = お店のリンクが不完全か、こわれています。setup.htmlで作り直してください。
shop-cannot-open = お店のファイルを開けません。名前と読み取り権限を確認してください。
shop-missing = shop.json がないため、前のコピーを使っています。やめるには {"{}"} をアップロードしてください。
shop-not-utf8 = お店のファイルに読めない文字があります。UTF-8 で保存し直してください。
shop-empty = お店のファイルが空です。保存かアップロードをやり直してください。
shop-web-page = お店のファイルの代わりにウェブページが見つかりました。
shop-too-large = お店の設定が大きすぎます。上限は64 KBです。
shop-rich-text = お店のファイルがリッチテキストです。プレーンテキストで保存し直してください。
shop-not-a-shop = お店の設定を読めません。1行目は {"{"} ではじめてください。
shop-unreadable = お店の設定の{ $line }行目あたりを読めません。カンマと引用符を確認してください。
shop-unknown-key = お店の設定：「{ $key }」というキーはありません。setup.htmlを参照。
shop-unknown-setting = お店の設定：「{ $key }」という設定はありません。setup.htmlを参照。
shop-unknown-tea-key = お店の設定：お茶のキーはname、time、note、colourで、「{ $key }」は不可。
shop-unknown-start-key = お店の設定：「start」のキーはrulesとopponentで、「{ $key }」は不可。
shop-misspelt-key = お店の設定：「{ $key }」は「{ $meant }」では？
shop-belongs-at-top = お店の設定：「{ $key }」は、ほかのキーの外に書いてください。
shop-belongs-in-tea = お店の設定：「{ $key }」は「teas」のお茶の中に書いてください。
shop-belongs-in-start = お店の設定：「{ $key }」は「start」の中に書いてください。
shop-belongs-in-settings = お店の設定：「{ $key }」は「settings」の中に書きます。
shop-repeated-key = お店の設定：「{ $key }」が2つあります。後の値が有効です。
shop-wrong-name = お店の設定：「{ $key }」は40文字までのテキストにしてください。
shop-wrong-colour = お店の設定：「{ $key }」は #23453a の形か、greenなどの色名にしてください。
shop-wrong-language = お店の設定：「{ $key }」はenやpt-BRなどのコードか、deviceにしてください。
shop-wrong-teas = お店の設定：「{ $key }」には、名前と時間のあるお茶を1から30個書いてください。
shop-wrong-section = お店の設定：「{ $key }」は、キーと値を {"{"} と {"}"} の間に書いてください。
shop-wrong-rules = お店の設定：「{ $key }」はclassic、three_marks、ultimateのどれかです。
shop-wrong-opponent = お店の設定：「{ $key }」はfriend、easy、medium、hard、expert、perfectのどれかです。
shop-wrong-theme = お店の設定：「{ $key }」はsystem、light、darkのどれかです。
shop-wrong-switch = お店の設定：「{ $key }」はtrueかfalseにしてください。
shop-wrong-hide = お店の設定：「{ $key }」にはsettings、hint、tea_timer、take_it_with_you、daily_puzzleを書けます。
shop-wrong-minutes = お店の設定：「{ $key }」は1から60の整数にしてください。
shop-wrong-address = お店の設定：「{ $key }」は https:// から始まるゲームのアドレスです。
shop-tea-name = お店の設定：{ $number }番目のお茶には、40文字までの「name」が必要です。
shop-tea-time = お店の設定：「{ $tea }」の「time」は3:30の形で、0:05から30:00です（12個まで）。
shop-tea-unit = お店の設定：「{ $tea }」は { $time } と読みました。分か秒をつけてください。
shop-tea-comma = お店の設定：「{ $tea }」は { $time } と読みました。二煎なら 1:00, 0:30 と書きます。
shop-tea-note = お店の設定：「{ $tea }」の「note」は40文字までです。
shop-tea-colour = お店の設定：「{ $tea }」の「colour」は #7d9b4e の形にしてください。
shop-repeated-tea = お店の設定：「teas」に同じ時間の「{ $tea }」が2つあります。
shop-too-many-teas = お店の設定：「teas」のお茶は30個までです。残りは使われません。
