### Model-written, and not yet reviewed by a native speaker. It follows en.ftl.
### Fonts: noto-sans-kr@5.3.0/korean-400 noto-sans-kr@5.3.0/korean-600

language-name = 한국어
title = 틱택토
then = { $first }. { $second }
pair = { $first }, { $second }

## The status

status-turn = 다음 차례: { $mark }
    .lead = 다음 차례:
status-won = 승자: { $mark }
    .lead = 승자:
status-draw = 무승부
    .lead = 무승부
status-your-turn = 내 차례
status-you-win = 이겼어요

## The board

board = 판
square = { $board ->
        [star] 별 표시 칸
        [stars] 어느 별이든
        [0] { $row }행 { $column }열
       *[other] { small-board } { $row }행 { $column }열
    }
square-empty = 빈칸
square-leaving = { $mark }, 다음에 사라짐
square-in-order = { $order ->
        [1] { $mark }, 첫 번째로 사라짐
        [2] { $mark }, 두 번째로 사라짐
       *[3] { $mark }, 세 번째로 사라짐
    }
row-aloud = { $row }행: { $first }, { $second }, { $third }
tag-hint = 힌트
tag-better = 추천
tag-played = 둔 수
tag-reply = { $mark }의 응수
tag-vanished = 사라짐
that-square = { $board ->
        [0] { $row }행{"\u00A0"}{ $column }열
       *[other] { small-board } { $row }행{"\u00A0"}{ $column }열
    }
other-square = { $other-row }행{"\u00A0"}{ $other-column }열
that-line = { $line ->
        [top] 맨 윗줄
        [middle] 가운데 가로줄
        [bottom] 맨 아랫줄
        [left] 왼쪽 세로줄
        [centre] 가운데 세로줄
        [right] 오른쪽 세로줄
       *[diagonal] 대각선
    }

## The score and the history

score = 점수
score-player-1 = 플레이어 1 ({ $mark }): { $points }
    .lead = 플레이어 1
score-player-2 = 플레이어 2 ({ $mark }): { $points }
    .lead = 플레이어 2
score-player = 플레이어 ({ $mark }): { $points }
    .lead = 플레이어
score-computer = 컴퓨터 ({ $mark }): { $points }
    .lead = 컴퓨터
score-ties = 무승부: { $points }
    .lead = 무승부
score-you = 나
history = 기록
history-start = 처음으로 이동
    .help = 빈 판
history-move = { $number }번째 수로 이동
step-back = 한 수 전 보기
step-forward = 다음 수 보기

earlier-games = 이전 게임
that-many-moves = { $moves }수
game-name = { $title }, { that-many-moves }, { $result }
    .lead = { $title }, { that-many-moves }
game-against = { $rules }, { $level } 난이도
game-of-two = { $rules }, 둘이서
game-unfinished = 진행 중
game-won = { $mark } 승리
game-drawn = 무승부

## Buttons and choices

undo = 무르기
restart = 다시 시작
hint = 힌트
review = 돌아보기
stay = 잠깐만
back-to-latest = 마지막 수로
    .lead = 마지막 수
show-me = 보여 주기
try-again = 다시 도전
next-turning-point = 다음 승부처
    .lead = 다음
bring-back = 되살리기
swap-sides = 선후 바꾸기
next-level = 다음 난이도
easier-level = 더 쉬운 난이도
to-choices = 다른 게임, 컴퓨터와 대결
play = 게임하기
close = 닫기
got-it = 알겠어요
keep-playing = 계속하기
opponent = 상대
two-players = 둘이서
vs-computer = 컴퓨터와
level = 난이도
easy = 쉬움
medium = 보통
hard = 숙련
expert = 고수
perfect = 최강
strong = 어려움
rules = 규칙
classic = 기본
    .help = 한 줄에 세 개
three-marks = 세 개만
    .help = 오래된 말은 사라져요
ultimate = 얼티밋
    .help = 판 9개를 하나로

## How to play

how-to-play = 게임 방법
help-turns = 번갈아 빈칸을 누르세요. X가 먼저 해요.
help-line = 가로, 세로, 대각선 중 한 줄에 세 개를 놓으면 이겨요.
help-full = 한 줄도 만들지 못하고 판이 다 차면 무승부예요.
help-hollow = 말은 세 개까지만 남아요. 가장 오래된 말은 테두리만 보여요.
help-vanish = 네 번째 말을 놓으면 테두리만 남은 말은 사라져서 줄을 만들 때 쓸 수 없어요.
help-limit = 한 줄에 세 개를 놓으면 이겨요. 60수까지 승부가 안 나면 무승부예요.
help-sending = 내가 고른 칸과 같은 위치의 판에 상대가 둬야 해요. 그림에서는 X가 오른쪽 위 칸에 뒀으니 O는 오른쪽 위 판에 둬야 해요.
help-closing = 한 줄에 세 개를 놓으면 그 작은 판을 차지해요. 누가 차지했거나 다 찬 판은 닫혀요. 닫힌 판에 둘 차례라면 열린 판 어디에나 두세요.
help-three-boards = 작은 판 세 개를 한 줄로 차지하면 이겨요.

## Notes

note-invitation = 칸을 눌러 시작하세요
note-thinking = 컴퓨터가 생각하고 있어요
note-waiting = 여기는 컴퓨터 차례였어요
note-past-move = { $number ->
        [0] 처음 장면을 보고 있어요
       *[other] { $number }번째 수를 보고 있어요
    }
note-countdown = { $seconds }초 뒤에 다음 게임을 시작해요
note-who-is-x = { $who ->
        [player-1] 이번에는 플레이어 1이 X예요
        [player-2] 이번에는 플레이어 2가 X예요
        [computer] 이번에는 컴퓨터가 X예요
       *[player] 이번에는 X로 두세요
    }
note-you-start = 먼저 두세요
note-computer-starts = 컴퓨터가 먼저 둬요
note-try-harder = 연승이에요! { $level } 난이도는 어때요?
note-try-easier = 만만치 않네요. { $level } 난이도는 어때요?
note-won = { $who ->
        [player-1] 이번에는 플레이어 1이 이겼어요
        [player-2] 이번에는 플레이어 2가 이겼어요
        [computer] 이번에는 ‘{ $level }’ 단계 컴퓨터가 이겼어요
       *[player] ‘{ $level }’ 단계 컴퓨터를 이겼어요
    }
note-tied = 막상막하네요
note-other-games = 또 무승부인가요? ‘세 개만’이나 ‘얼티밋’도 해 보세요
note-kept = 보관됨: { $game }
    .lead = 게임을 보관했어요: { $game }
note-practice = 연습: 이번 판은 점수가 없어요
note-three-marks = 네 번째 말을 놓으면 가장 오래된 내 말이 사라져요.
note-hollow = { $mark }가 두면 테두리만 남은 { $mark }는 사라져요
note-spoiled = 가장 오래된 { $mark }가 사라져서 { that-line }은 완성되지 않았어요
note-moves-left = 무승부까지 { $count }수 남았어요
note-limit = 60수 안에 승부가 나지 않았어요

## Hints and reviews

hint-wins = { square }: { that-line }을 완성해서 이겨요
hint-blocks = { square }: { $other }의 { that-line }을 막아요
hint-two-threats = { square }: 두 줄을 한꺼번에 노려요. { $other }는 하나만 막을 수 있어요
hint-forces-win = { square }: { $other }가 어떻게 두든 { $moves }수 만에 이길 수 있어요
hint-stops-threats = { square }: { $other }가 두 줄을 한꺼번에 노리지 못하게 해요
hint-holds-tie = { square }: 안전하게 무승부를 지킬 수 있어요
hint-holds-out = { square }: { $other }가 이길 수 있지만, 이 수가 가장 오래 버텨요
hint-loses-anyway = { square }: 어디에 두든 { $other }가 이길 수 있어요
hint-loses-at-once = { square }: 어디에 두든 { $other }가 다음 수에 이길 수 있어요
that-mover = { $who ->
        [computer] 컴퓨터
       *[other] { $mark }
    }
that-mistake = { that-mover }가 { that-square }에 뒀는데, { other-square }에 뒀다면
review-missed-win = { that-mistake } 이길 수 있었어요
    .lead = 별 표시 칸에 뒀다면 이길 수 있었어요
review-missed-tie = { that-mistake } 무승부를 지킬 수 있었어요
    .lead = 별 표시 칸에 뒀다면 무승부를 지킬 수 있었어요
review-missed-line = { that-mistake } 바로 이겼을 거예요
    .lead = 별 표시 칸에 뒀다면 바로 이겼을 거예요
review-missed-block = { that-mistake } { $other }를 막았을 거예요
    .lead = 별 표시 칸에 뒀다면 { $other }를 막았을 거예요
review-slower-win = { that-mistake } 더 빨리 이겼을 거예요
    .lead = 별 표시 칸에 뒀다면 더 빨리 이겼을 거예요
review-faster-loss = { that-mistake } 더 오래 버텼을 거예요
    .lead = 별 표시 칸에 뒀다면 더 오래 버텼을 거예요
review-unavoidable = { $other }가 한 번도 실수하지 않아서 { $mark }는 막을 방법이 없었어요
review-forced-win = { that-mover }가 { that-square }에 뒀어요. 그 뒤로 { $other }가 반드시 이길 수 있었어요
    .lead = 이 수 뒤로 { $other }가 반드시 이길 수 있었어요
best-reply = { $mark }의 가장 좋은 응수는 { that-square }이에요
review-clean-tie = 아무도 이길 기회를 놓치지 않았어요. 멋진 무승부예요
review-best-move = 가장 잘 둔 수예요
review-of-move = 돌아보기: { $number }번째 수
slip-small = { $number }번째 수: 작은 실수
slip-middling = { $number }번째 수: 실수
slip-big = { $number }번째 수: 큰 실수
review-of-best-move = 최고의 수: { $number }번째
turning-point = 승부처 { $number }/{ $total }
preview-step = 미리 보기: { $total }수 중 { $number }번째
preview-won = 미리 보기: { $mark } 승리
line-played = { $mark }가 실제로 둔 수 다음
line-starred = { $mark }가 별 표시 칸에 두면
line-forced = { $start }: { $mark }가 반드시 이겨요
line-tied = { $start }: 최선을 다하면 무승부예요
line-likely = { $start }: 예상 진행이고, 필연은 아니에요

## Ultimate

small-board = { that-place } 판
that-place = { $board ->
        [1] 왼쪽 위
        [2] 위쪽 가운데
        [3] 오른쪽 위
        [4] 왼쪽 가운데
        [5] 한가운데
        [6] 오른쪽 가운데
        [7] 왼쪽 아래
        [8] 아래쪽 가운데
       *[9] 오른쪽 아래
    }
small-board-open = 열림
small-board-won = { $mark }가 차지함
small-board-tied = 무승부
large-board = 큰 판
square-sends = 빈칸, 여기 두면 { $mark }는 { small-board }에 둬야 해요
square-frees = 빈칸, 여기 두면 { $mark }는 열린 판 어디에나 둘 수 있어요
note-ultimate = 내가 고른 칸이 상대가 다음에 둘 판을 정해요.
note-sent = { $other }가 { that-place } 칸에 뒀으니 { $mark }는 { small-board }에 둘 차례예요
    .lead = { $mark }는 { small-board }에 둘 차례예요
note-freed = { small-board }이 닫혀 있어서 { $mark }는 열린 판 어디에나 둘 수 있어요
    .lead = { $mark }는 열린 판 어디에나 둘 수 있어요
note-board-won = { $mark }가 { small-board }을 차지했어요
note-board-tied = { small-board }이 다 차서 아무도 차지하지 못했어요
note-wrong-board = 그 판이 아니에요. 바로 앞 수가 { that-place } 칸이었으니 { small-board }에 두세요
    .lead = 거기가 아니에요. { small-board }에 두세요
note-closed-board = 그 판은 닫혔어요. 열린 판 어디에나 두세요
note-picked = { small-board }: 이제 칸을 고르세요
note-no-row = 판이 모두 닫혔고, 아무도 한 줄을 만들지 못했어요
note-no-row-possible = 이제 누구도 판으로 한 줄을 만들 수 없어서 무승부가 돼요
note-hinting = 좋은 수를 찾고 있어요
note-reviewing = 게임을 돌아보고 있어요
note-progress = { $percent }% 완료
ultimate-hint-wins = { square }: 여기 두면 게임에서 이겨요
ultimate-hint-forces-win = { square }: 상대가 어떻게 두든 이길 수 있어요
ultimate-hint-loses = { square }: 어디에 두든 { $other }가 이길 수 있어요
ultimate-hint-holds-tie = { square }: 무승부를 지킬 수 있어요
ultimate-hint-wins-board = { square }: 그 판을 차지하는 수로, 가장 좋아 보여요
ultimate-hint-blocks = { square }: 그 판에서 { $other }를 막는 수로, 가장 좋아 보여요
ultimate-hint-blocks-row = { square }: { $other }가 이기는 데 필요한 판을 막아요
ultimate-hint-two-boards = { square }: 그 판을 차지해서 한 줄에 판 두 개가 돼요
ultimate-hint-stops-two = { square }: { $other }가 판 두 개를 한 줄에 놓는 것을 막아요
ultimate-hint-threatens = { square }: 한 수만 더 두면 그 판을 차지할 수 있어요
ultimate-hint-sends = { square }: { $other }가 아직 차지할 수 없는 판으로 보내요
ultimate-hint-only-move = { square }: 둘 수 있는 유일한 곳이에요
ultimate-hint-only-chance = { square }: 다른 곳에 두면 { $other }가 반드시 이겨요
ultimate-hint-sends-to-start = { square }: { $other }의 말이 아직 없는 판으로 보내요
ultimate-hint-centre = { square }: 그 판의 가운데를 차지해요
ultimate-hint-no-free-move = { square }: { $other }가 아무 판에나 두지 못하게 해요
ultimate-hint-promising = { square }: 가장 해 볼 만한 수 같아요
ultimate-equals = 이 수들도 비슷하게 좋아요: { $squares }
ultimate-all-equal = 비슷하게 좋은 수가 여럿 있어요: { $squares }
    .lead = 별 표시 칸은 모두 비슷하게 좋아요
other-cell = { $other-board ->
        [1] 왼쪽 위
        [2] 위쪽 가운데
        [3] 오른쪽 위
        [4] 왼쪽 가운데
        [5] 한가운데
        [6] 오른쪽 가운데
        [7] 왼쪽 아래
        [8] 아래쪽 가운데
       *[9] 오른쪽 아래
    } 판 { other-square }
ultimate-review-slip = { that-mover }가 { that-square }에 둬서 { $mark }의 승산이 { $from }%에서 { $to }%로 떨어졌어요. { other-cell }이 더 좋아 보여요
    .lead = { $mark }의 승산: { $to }%, 별에 두면 { $from }%
ultimate-review-none = 어느 한 수로 승부가 갈린 것 같지는 않아요
flaw-missed-line = 별에 뒀다면 바로 이겼어요
flaw-missed-win = 별에 뒀다면 반드시 이겼어요
flaw-allowed-win = { $other }에게 필승의 기회를 줬어요
flaw-free-move = 그 수로 { $other }가 아무 판에나 둘 수 있게 됐어요
flaw-gave-board = { $other }가 { small-board }을 차지하게 돼요
flaw-missed-board = 그 수는 판을 차지할 기회를 놓쳤어요
flaw-missed-block = 그 수는 { $other }가 차지할 판을 남겨 뒀어요
flaw-loses-board = { $other }가 곧 { small-board }을 차지할 것 같아요
flaw-gave-threat = { $other }가 판 하나를 노리게 돼요
flaw-lost-threat = { $other }가 { $mark }의 줄을 막게 돼요
flaw-unseen = 흐린 { $other }가 가장 좋은 응수예요
chances-ahead = { $mark } 우세: { $percent }%
chances-level = 팽팽해요
chances-forced = { $mark }의 필승
chances-tie = 최선이면 무승부

## The daily puzzle

daily-puzzle = 오늘의 퍼즐
leave-puzzle = 퍼즐 나가기
    .lead = 나가기
another-puzzle = 다른 퍼즐
todays-puzzle = 오늘의 퍼즐로
ultimate-puzzle = 얼티밋 퍼즐
three-marks-puzzle = 세 개만 퍼즐
take-back = 다시 두기
puzzle-solves = 오늘 여기서 푼 횟수: { $count }
puzzle-of-day = { $weekday ->
        [1] 월요일 퍼즐
        [2] 화요일 퍼즐
        [3] 수요일 퍼즐
        [4] 목요일 퍼즐
        [5] 금요일 퍼즐
        [6] 토요일 퍼즐
       *[7] 일요일 퍼즐
    }
    .lead = { $weekday ->
        [1] 월
        [2] 화
        [3] 수
        [4] 목
        [5] 금
        [6] 토
       *[7] 일
    }
puzzle-title = { $name }: { $grade ->
        [1] 가벼움
        [2] 까다로움
        [3] 만만찮음
       *[4] 아주 어려움
    }
puzzle-extra = 추가 퍼즐
puzzle-week = 이번 주
puzzle-day-solved = 풀었음
puzzle-other-day = 다른 날의 퍼즐이에요
puzzle-not-counted = 힌트를 봐서 오늘의 횟수에는 넣지 않아요
puzzle-on-its-way = 퍼즐을 기다리는 중이에요. 처음에는 연결이 필요해요
puzzle-rule = 양쪽 말은 각각 번호 순서대로 사라져요
    .lead = 말은 번호 순서대로 사라져요. 다음은 1번이에요
puzzle-start = 퍼즐의 처음 장면
puzzle-task = X 차례예요. { $moves }수 만에 이겨 보세요
    .lead = { $moves }수 만에 이기기
puzzle-on-track = 좋아요. 컴퓨터가 막을 수를 찾고 있어요
puzzle-wrong = 그 수가 아니에요
puzzle-lost = 아쉬워요. O가 { that-line }을 완성해요
puzzle-blocked = 수가 모자라요. O가 { that-line }을 막아요
    .lead = O가 { that-line }을 막을 수 있어요
puzzle-escaped = 수가 모자라요. O가 { that-square }에 둬요
    .lead = O에게는 막을 방법이 있어요
puzzle-solved = 정답이에요!
puzzle-days = { $days }일 연속이에요
puzzle-started = 퍼즐이 준비됐어요
idea-finish = 지금 이길 수 있어요. 테두리만 남은 말 없이 줄을 만드세요
idea-block = O가 한 줄을 노리고 있어요. 먼저 막으세요
idea-two-threats = 두 줄을 한꺼번에 노리세요. O는 하나만 막을 수 있어요
idea-threat = 오래 남을 말로 한 줄을 노려서 O가 막을 수밖에 없게 하세요
idea-quiet = 아직 공격할 때가 아니에요. 비게 될 칸을 보고 준비하세요
idea-finish-row = 큰 판의 { that-line }을 채워 지금 이길 수 있어요
idea-take-board = 지금 판 하나를 차지하고, 큰 판의 { that-line }을 노리세요
idea-steer = 큰 판의 { that-line }을 노리세요. O가 어디로 보낼 수밖에 없을까요?
refused-puzzle = 그 수로는 정해진 수 안에 이길 수 없어요. ‘무르기’로 되돌리세요

## Spoken only

played = { $mark }가 { that-square }에 뒀어요
played-and-left = { $mark }가 { that-square }에 뒀고, { other-square }의 말이 사라졌어요
undone = 수를 물렀어요
undone-removed = { that-square }에서 { $mark }를 치웠어요
undone-restored = { that-square }에 { $mark }를 되돌려 놨어요
jumped = { $number ->
        [0] 처음 장면이에요
       *[other] { $number }번째 수 장면이에요
    }
new-round = 새 게임이에요
scores-reset = 모든 점수가 0으로 돌아갔어요
game-back = 하던 게임으로 돌아왔어요
cleared = 판과 점수를 모두 지웠어요. 새 게임이에요
refused-taken = { square }에는 이미 말이 있어요
refused-over = 이번 게임은 끝났어요. ‘다시 시작’을 누르면 새로 시작해요
refused-thinking = 잠깐만요. 컴퓨터 차례예요
refused-undo = 무를 수 있는 수가 없어요
refused-bring-back = 되살릴 게임이 없어요
refused-no-square = 먼저 방향키나 1부터 9까지의 숫자로 칸을 고르세요

## Tea

tea-timer = 차 타이머
tea-question = 어떤 차인가요?
tea-green = 녹차
tea-oolong = 우롱차
tea-black = 홍차
tea-herbal = 허브차
tea-offer = { $minutes ->
        [0] { $tea }, { $seconds }초
       *[other] { $seconds ->
            [0] { $tea }, { $minutes }분
           *[other] { $tea }, { $minutes }분 { $seconds }초
        }
    }
tea-started = 차 타이머를 시작했어요: { tea-offer }
tea-clock = { $minutes }:{ $seconds }
tea-steeping = { $tea } { tea-clock }
tea-cancel = 타이머 취소
tea-cancelled = 차 타이머를 취소했어요
tea-ready = 차가 다 우러났어요
tea-ready-named = 차가 다 우러났어요: { $tea }
tea-ready-sign = 차가 우러났어요
tea-stood = { $minutes ->
        [0] { $tea }, 방금
        [60] { $tea }, 1시간 넘음
       *[other] { $tea }, { $minutes }분{"\u00A0"}전
    }
tea-is-ready = 다 됐어요: { $tea }
tea-again = 다시 우리기
    .lead = 다시 우리기 { $time }
tea-cup = { $tea }, { $number }번 잔
tea-infusions = { $total }번 우림
tea-infusion = { $total }번 중 { $number }번째
    .lead = { $number }/{ $total }
tea-extra-infusion = { $number }번째
    .lead = { $number }번째
tea-dismiss = 확인

## Taking a game along

take = 가져가기
take-code = 이 게임의 QR 코드
take-scan = 휴대폰 카메라로 코드를 비추면 이 게임이 열려요.
take-send = 친구에게 링크를 보내 메시지로 번갈아 둘 수도 있어요.
take-send-puzzle = 친구에게 링크를 보낼 수도 있어요. 답은 들어 있지 않아요.
take-share = 공유
take-copy = 링크 복사
take-copied = 복사됨
link-opened = 링크의 게임을 열었어요
link-too-long = 링크가 너무 길어요.
link-cut-short = 링크가 중간에 끊겼어요.
link-wrong-word = 링크에 잘못된 말이 있어요: “{ $word }”
link-wrong-move = 링크의 { $number }번째 수({ $move })는 둘 수 없어요.
print-invitation = 차가 우러나는 동안 틱택토 한 판
print-how-to = 휴대폰 카메라로 여기를 비추세요. 설치할 필요가 없어요.

## Settings

settings = 설정
take-turns = 번갈아 먼저 두기
    .help = 게임이 끝날 때마다 X와 O를 바꿔요
auto-next-round = 다음 게임 자동 시작
    .help = 컴퓨터와 할 때
face-to-face = 마주 보고 하기
    .help = 태블릿을 두 사람 사이에 놓을 때
reduce-motion = 동작 줄이기
    .help = 깜빡임과 움직이는 효과를 꺼요
tea-chime = 차 알림음
    .help = 차가 다 우러나면 은은하게 울려요
game-sounds = 게임 소리
    .help = 둘 때마다 톡, 끝나면 짧은 음악
kiosk-mode = 키오스크 모드
    .help = 전체 화면, 쓰지 않으면 초기화
kiosk-locked = { kiosk-mode }
    .help = 이 테이블에서는 항상 켜져 있어요
theme = 테마
theme-system = 시스템
theme-light = 밝게
theme-dark = 어둡게
reset-scores = 점수 초기화
reset-question = 점수를 모두 초기화할까요?
    .help = 모든 점수가 0이 되고 이전 게임이 지워진 뒤 새 게임이 시작돼요. 되돌릴 수 없어요.
reset-cancel = 취소
reset-confirm = 초기화
release-version = { $build ->
        [none] 버전 { $version }
       *[other] 버전 { $version } ({ $build })
    }
offline-ready = { release-version }. 오프라인에서도 할 수 있어요.
offline-not-yet = { release-version }. 아직 오프라인 준비가 안 됐어요.
offline-unavailable = { release-version }. 이 주소는 오프라인에서 쓸 수 없어요.

## Languages

language = 언어
language-not-here = 아직 불러오지 못했어요: { $language }. 연결을 확인하고 다시 해 보세요.
language-unknown = 없는 언어예요. 사용 가능: { $tags }.

## The page

page-loading = 자리를 준비하고 있어요…
page-empty-board = 빈 판
page-not-loaded = 게임을 불러오지 못했어요. 연결을 확인해 주세요.
page-no-webgl = 이 게임에는 WebGL이 필요한데, 이 브라우저에는 없거나 꺼져 있어요.
page-blocked = 이 사이트의 Content-Security-Policy가 게임을 막고 있어요. 'self' 및 'wasm-unsafe-eval' 허용이 필요해요.
page-keeps-stopping = 이 기기에서 게임이 자꾸 멈춰요. 마지막으로 저장한 내용은 안전해요.
page-too-old = 차단 모드처럼 WebAssembly가 꺼져 있거나 브라우저가 너무 오래되었어요. iPadOS, iOS, Safari는 16.7, Chrome과 Edge는 102, Firefox는 112 이상이 필요해요.
page-retry = 다시 시도

## Notices

news = 모든 타이머와 알림
    .lead = +{ $count }
notice-sign = 확인하세요
kiosk-warning = 아직 게임 중인가요? { $seconds }초 뒤에 판과 점수가 지워져요.
save-lost = 저장된 게임이 손상되어 새 판을 준비했어요. 사본은 남겨 뒀어요.
save-mended = 저장된 게임이 손상되어 이 게임을 다시 저장했어요. 사본은 남겨 뒀어요.
save-superseded = 저장돼 있던 다른 게임 대신 이 게임을 저장했어요. 사본은 남겨 뒀어요.
save-overtaken = 다른 창에서 하던 더 최근 게임이에요. 이전 게임도 남겨 뒀어요.
save-newer = 게임이 저장되지 않고 있어요. 더 새로운 버전에서 저장한 내용이 있어요.
save-full = 게임이 저장되지 않고 있어요. 저장 공간이 가득 찼어요.
save-read-only = 게임이 저장되지 않고 있어요. 앱에 폴더를 쓸 권한이 없어요.
save-blocked = 게임이 저장되지 않고 있어요. 브라우저가 저장을 막고 있어요.
save-in-use = 게임이 저장되지 않고 있어요. 이미 다른 창에 열려 있어요.
save-unavailable = 게임이 저장되지 않고 있어요. 저장 공간에 접근할 수 없어요.

## The shop's document

shop-broken-link = 가게 링크가 잘렸거나 손상됐어요. setup.html에서 다시 만들어 주세요.
shop-cannot-open = 가게 파일을 열 수 없어요. 파일 이름과 읽기 권한을 확인해 주세요.
shop-missing = shop.json이 없어 마지막 사본을 써요. 가게 설정을 없애려면 {"{}"}를 올려 주세요.
shop-not-utf8 = 가게 파일에 읽을 수 없는 글자가 있어요. UTF-8로 다시 저장해 주세요.
shop-empty = 가게 파일이 비어 있어요. 다시 저장하거나 올려 주세요.
shop-web-page = 가게 파일 대신 웹 페이지가 있어요.
shop-too-large = 가게 설정이 너무 커요. 64 KB까지만 돼요.
shop-rich-text = 가게 파일이 서식 있는 텍스트예요. 일반 텍스트로 다시 저장해 주세요.
shop-not-a-shop = 가게 설정을 읽을 수 없어요. 1번째 줄은 {"{"} 기호로 시작해야 해요.
shop-unreadable = 가게 설정의 { $line }번째 줄 근처를 읽을 수 없어요. 쉼표와 따옴표를 확인해 주세요.
shop-unknown-key = 가게 설정: “{ $key }” 키는 없어요. setup.html을 참고하세요.
shop-unknown-setting = 가게 설정: “{ $key }” 설정은 없어요. setup.html을 참고하세요.
shop-unknown-tea-key = 가게 설정: 차에는 “{ $key }” 말고 name, time, note, colour만 쓰세요.
shop-unknown-start-key = 가게 설정: “start”에는 “{ $key }” 말고 rules, opponent만 쓰세요.
shop-misspelt-key = 가게 설정: “{ $key }”, 혹시 “{ $meant }”인가요?
shop-belongs-at-top = 가게 설정: “{ $key }” 키는 다른 키 안에 넣지 말고 따로 쓰세요.
shop-belongs-in-tea = 가게 설정: “{ $key }” 키는 “teas” 안의 차 항목에 쓰세요.
shop-belongs-in-start = 가게 설정: “{ $key }” 키는 “start” 안에 쓰세요.
shop-belongs-in-settings = 가게 설정: “{ $key }” 키는 “settings” 안에 쓰세요.
shop-repeated-key = 가게 설정: “{ $key }” 키가 겹쳐서 마지막 값을 써요.
shop-wrong-name = 가게 설정: “{ $key }” 값은 40자 이내의 텍스트여야 해요.
shop-wrong-colour = 가게 설정: “{ $key }” 값은 #23453a 같은 코드나 green 같은 이름으로 쓰세요.
shop-wrong-language = 가게 설정: “{ $key }” 값은 en, pt-BR 같은 코드나 device여야 해요.
shop-wrong-teas = 가게 설정: “{ $key }”에는 이름과 시간이 있는 차를 1개부터 30개까지 쓰세요.
shop-wrong-section = 가게 설정: “{ $key }”에는 키와 값을 {"{"} {"}"} 사이에 쓰세요.
shop-wrong-rules = 가게 설정: “{ $key }” 값은 classic, three_marks, ultimate 중 하나여야 해요.
shop-wrong-opponent = 가게 설정: “{ $key }” 값은 friend, easy, medium, hard, expert, perfect 중 하나여야 해요.
shop-wrong-theme = 가게 설정: “{ $key }” 값은 system, light, dark 중 하나여야 해요.
shop-wrong-switch = 가게 설정: “{ $key }” 값은 true나 false여야 해요.
shop-wrong-hide = 가게 설정: “{ $key }”에는 settings, hint, tea_timer, take_it_with_you, daily_puzzle만 쓰세요.
shop-wrong-minutes = 가게 설정: “{ $key }” 값은 1부터 60까지의 정수여야 해요.
shop-wrong-address = 가게 설정: “{ $key }”에는 https://로 시작하는 게임 주소를 쓰세요.
shop-tea-name = 가게 설정: { $number }번째 차에 40자 이내의 “name” 값이 필요해요.
shop-tea-time = 가게 설정: “{ $tea }”의 “time”은 3:30처럼, 0:05부터 30:00까지예요 (12개까지).
shop-tea-unit = 가게 설정: “{ $tea }” 시간을 { $time }(으)로 읽었어요. 분이나 초를 붙이세요.
shop-tea-comma = 가게 설정: “{ $tea }” 시간을 { $time }(으)로 읽었어요. 두 번이면 1:00, 0:30처럼 쓰세요.
shop-tea-note = 가게 설정: “{ $tea }”의 “note”는 40자까지예요.
shop-tea-colour = 가게 설정: “{ $tea }”의 “colour” 값은 #7d9b4e처럼 쓰세요.
shop-repeated-tea = 가게 설정: “teas”에 시간이 같은 “{ $tea }” 항목이 두 개 있어요.
shop-too-many-teas = 가게 설정: “teas”에는 차를 30개까지만 쓸 수 있어요. 나머지는 빠져요.
