### The catalogue that every other follows: see docs/languages.md.
### Programs find controls by these words, so the names in docs/accessibility.md must not change.
### A .lead is painted in place of its message, which is still read out. What is painted under the
### headline has two lines of about 38 letters. No message but the status may hold the word
### "Winner". Messages named that-… and other-… are only for use in other messages.

language-name = English
title = Tic-tac-toe

# Joins whole sentences that are spoken together.
then = { $first }. { $second }
# Joins two short facts.
pair = { $first }, { $second }

## The status. Its mark is drawn after the lead, not written.

status-turn = Next player: { $mark }
    .lead = Next player:
status-won = Winner: { $mark }
    .lead = Winner:
status-draw = Draw
    .lead = Draw
# In Face to face, to the player at one edge.
status-your-turn = Your turn
status-you-win = You win

## The board

board = Board
# The board is 0 in a game with only one, and "star" or "stars" in advice that is painted.
square = { $board ->
        [star] Starred square
        [stars] Any star
        [0] Row { $row }, column { $column }
       *[other] { small-board }, row { $row }, column { $column }
    }
square-empty = empty
square-leaving = { $mark }, goes next
square-in-order = { $order ->
        [1] { $mark }, goes first
        [2] { $mark }, goes second
       *[3] { $mark }, goes third
    }
row-aloud = Row { $row }: { $first }, { $second }, { $third }
tag-hint = hint
tag-better = better
tag-played = played
tag-reply = { $mark }'s reply
tag-vanished = vanished

# For use in other messages. No-break spaces keep each on one line.
that-square = { $board ->
        [0] row{"\u00A0"}{ $row },{"\u00A0"}column{"\u00A0"}{ $column }
       *[other] { that-place } board, row{"\u00A0"}{ $row },{"\u00A0"}column{"\u00A0"}{ $column }
    }
other-square = row{"\u00A0"}{ $other-row },{"\u00A0"}column{"\u00A0"}{ $other-column }
that-line = { $line ->
        [top] top row
        [middle] middle row
        [bottom] bottom row
        [left] left column
        [centre] middle column
        [right] right column
       *[diagonal] diagonal
    }

## The score and the history

score = Score
score-player-1 = Player 1 ({ $mark }): { $points }
    .lead = Player 1
score-player-2 = Player 2 ({ $mark }): { $points }
    .lead = Player 2
score-player = Player ({ $mark }): { $points }
    .lead = Player
score-computer = Computer ({ $mark }): { $points }
    .lead = Computer
score-ties = Tie: { $points }
    .lead = Tie
score-you = You
history = History
history-start = Go to game start
    .help = The empty board
history-move = Go to move { $number }
step-back = Step back
step-forward = Step forward

## The earlier games. The title of one is a puzzle's name, game-against or game-of-two.

earlier-games = Earlier games
that-many-moves = { $moves ->
        [one] { $moves }{"\u00A0"}move
       *[other] { $moves }{"\u00A0"}moves
    }
game-name = { $title }, { that-many-moves }, { $result }
    .lead = { $title }, { that-many-moves }
game-against = { $rules } against { $level }
game-of-two = { $rules }, two players
game-unfinished = unfinished
game-won = { $mark } won
game-drawn = draw

## Buttons and choices. On a phone, a button has room for about 10 letters.

undo = Undo
restart = Restart
hint = Hint
review = Review
stay = Stay
back-to-latest = Back to latest move
    .lead = Latest move
show-me = Show me
try-again = Try again
next-turning-point = Next turning point
    .lead = Next
bring-back = Bring back
swap-sides = Swap sides
next-level = Next level
easier-level = Easier level
to-choices = More games, or the computer
play = Play
close = Close
got-it = Got it
keep-playing = Keep playing
opponent = Opponent
two-players = Two players
vs-computer = Vs computer
level = Level
easy = Easy
medium = Medium
hard = Hard
expert = Expert
perfect = Perfect
strong = Strong
rules = Rules
classic = Classic
    .help = Three in a row
three-marks = Three marks
    .help = Old marks vanish
ultimate = Ultimate
    .help = Nine boards in one

## How to play

how-to-play = How to play
help-turns = Take turns to tap an empty square. X goes first.
help-line = Three in a row wins: across, down or corner to corner.
help-full = If the board fills up with no line, it is a tie.
help-hollow = You keep only three marks. Your oldest turns hollow.
help-vanish = Place a fourth and the hollow one vanishes, so it cannot be part of a line.
help-limit = Three in a row wins. After 60 moves it is a tie.
help-sending = The square you take sends your opponent to the board in the same place. Here X took a top right square, so O must play in the top right board.
help-closing = Three in a row wins a small board. A won or full board is closed: if you are sent there, play in any open board.
help-three-boards = Win three small boards in a row to win the game.

## Notes

note-invitation = Tap a square to start
note-thinking = The computer is thinking
note-waiting = This was the computer's turn
note-past-move = { $number ->
        [0] Looking back at the start
       *[other] Looking back at move { $number }
    }
note-countdown = { $seconds ->
        [one] Next round in { $seconds } second
       *[other] Next round in { $seconds } seconds
    }
note-who-is-x = { $who ->
        [player-1] Player 1 is X this round
        [player-2] Player 2 is X this round
        [computer] The computer is X this round
       *[player] You are X this round
    }
note-you-start = You go first
note-computer-starts = The computer goes first
note-try-harder = You keep winning. Try { $level }?
note-try-easier = A tough opponent. Try { $level }?
note-won = { $who ->
        [player-1] Player 1 wins this one
        [player-2] Player 2 wins this one
        [computer] { $level } wins this one
       *[player] You beat { $level }
    }
note-tied = Evenly matched
note-other-games = Tied again? Try Three marks or Ultimate
note-kept = Kept: { $game }
    .lead = Your game is kept: { $game }
note-practice = Practice: this round scores nothing
note-three-marks = Your fourth mark removes your oldest.
note-hollow = The hollow { $mark } goes when { $mark } plays
note-spoiled = The { that-line } does not count: its oldest { $mark } vanished
note-moves-left = { $count ->
        [one] { $count } move left before a tie
       *[other] { $count } moves left before a tie
    }
note-limit = Nobody won within 60 moves

hint-wins = { square }: wins with the { that-line }
hint-blocks = { square }: blocks { $other }'s { that-line }
hint-two-threats = { square }: makes two threats, and { $other } can only block one
hint-forces-win = { $moves ->
        [one] { square }: you can win in { $moves } move, whatever { $other } does
       *[other] { square }: you can win in { $moves } moves, whatever { $other } does
    }
hint-stops-threats = { square }: stops { $other } from making two threats at once
hint-holds-tie = { square }: keeps you safe and holds the tie
hint-holds-out = { square }: { $other } can win, but this holds out longest
hint-loses-anyway = { square }: { $other } can force a win, whatever you play
hint-loses-at-once = { square }: { $other } can win next move, whatever you play

that-mistake = { $who ->
        [computer] The computer played { that-square }
       *[other] { $mark } played { that-square }
    }
review-missed-win = { that-mistake }, but { other-square } would have led to a win
    .lead = The starred square would have led to a win
review-missed-tie = { that-mistake }, but { other-square } would have held the tie
    .lead = The starred square would have held the tie
review-missed-line = { that-mistake }, but { other-square } would have won at once
    .lead = The starred square would have won at once
review-missed-block = { that-mistake }, but { other-square } would have blocked { $other }
    .lead = The starred square would have blocked { $other }
review-slower-win = { that-mistake }, but { other-square } would have won sooner
    .lead = The starred square would have won sooner
review-faster-loss = { that-mistake }, but { other-square } would have lasted longer
    .lead = The starred square would have lasted longer
review-unavoidable = No move could save { $mark }: { $other } never slipped
review-forced-win = { that-mistake }. After that, { $other } could force a win
    .lead = After this move, { $other } could force a win
best-reply = { $mark }'s best reply is { that-square }
review-clean-tie = Nobody missed a win: a well-played tie
review-best-move = Your best move
# A review's headlines.
review-of-move = Review: move { $number }
slip-small = Move { $number }: a small slip
slip-middling = Move { $number }: a slip
slip-big = Move { $number }: a big slip
review-of-best-move = Your best: move { $number }
turning-point = Turning point { $number } of { $total }
preview-step = Preview: step { $number } of { $total }
preview-won = Preview: { $mark } wins
# Whose line Show me plays. The start is one of the first two.
line-played = After the move that { $mark } played
line-starred = If { $mark } plays the starred square
line-forced = { $start }: { $mark } wins by force
line-tied = { $start }: best play ties
line-likely = { $start }: likely play, not forced

## Ultimate. Its boards, and the squares in each, are 1 to 9 in reading order.

small-board = { $board ->
        [1] Top left board
        [2] Top middle board
        [3] Top right board
        [4] Middle left board
        [5] Centre board
        [6] Middle right board
        [7] Bottom left board
        [8] Bottom middle board
       *[9] Bottom right board
    }
that-place = { $board ->
        [1] top left
        [2] top middle
        [3] top right
        [4] middle left
        [5] centre
        [6] middle right
        [7] bottom left
        [8] bottom middle
       *[9] bottom right
    }
small-board-open = open
small-board-won = won by { $mark }
small-board-tied = tied
large-board = Large board
square-sends = empty, sends { $mark } to the { that-place } board
square-frees = empty, lets { $mark } play in any open board

note-ultimate = The square you take picks your opponent's next board.
note-sent = { $other } took a { that-place } square, so { $mark } plays in the { that-place } board
    .lead = { $mark } plays in the { that-place } board
note-freed = The { that-place } board is closed, so { $mark } may play in any open board
    .lead = { $mark } may play in any open board
note-board-won = { $mark } won the { that-place } board
note-board-tied = The { that-place } board is full, and counts for nobody
note-wrong-board = Not that board. The last move took a { that-place } square, so play in the { that-place } board
    .lead = Not there. Play in the { that-place } board
note-closed-board = That board is closed. Play in any open board
note-picked = { small-board }: now choose its square
note-no-row = Every board is closed, and nobody has three in a row
note-no-row-possible = Neither side can make a row of boards now, so it will be a tie
note-hinting = Looking for a good move
note-reviewing = Looking over the game
note-progress = { $percent }% done

# Only what the search has proved may be called a win or a loss by force.
ultimate-hint-wins = { square }: wins the game
ultimate-hint-forces-win = { square }: wins by force
ultimate-hint-loses = { square }: { $other } can win by force, whatever you play
ultimate-hint-holds-tie = { square }: holds the tie
ultimate-hint-wins-board = { square }: wins that board, and looks best
ultimate-hint-blocks = { square }: blocks { $other } there, and looks best
ultimate-hint-blocks-row = { square }: blocks the board that { $other } needs to win
ultimate-hint-two-boards = { square }: wins that board, for two boards in a row
ultimate-hint-stops-two = { square }: stops { $other } from winning two boards in a row
ultimate-hint-threatens = { square }: threatens to win that board
ultimate-hint-sends = { square }: sends { $other } to a board that { $other } cannot win yet
ultimate-hint-only-move = { square }: is the only move
ultimate-hint-only-chance = { square }: any other move lets { $other } force a win
ultimate-hint-sends-to-start = { square }: sends { $other } to a board where { $other } has no mark yet
ultimate-hint-centre = { square }: takes the middle of that board
ultimate-hint-no-free-move = { square }: does not give { $other } a free move
ultimate-hint-promising = { square }: looks the most promising
ultimate-equals = These are about as good: { $squares }
ultimate-all-equal = Several moves are about as good: { $squares }
    .lead = The starred squares are about equally good
other-cell = { $other-board ->
        [1] top left board, { other-square }
        [2] top middle board, { other-square }
        [3] top right board, { other-square }
        [4] middle left board, { other-square }
        [5] centre board, { other-square }
        [6] middle right board, { other-square }
        [7] bottom left board, { other-square }
        [8] bottom middle board, { other-square }
       *[9] bottom right board, { other-square }
    }
# A chance is a share of the points, with a tie as half. The lead and each flaw should fit one line.
ultimate-review-slip = { that-mistake }, and { $mark }'s chances fell from { $from }% to { $to }%. The { other-cell } looks better
    .lead = { $mark }'s chances: { $to }%, or { $from }% with the star
ultimate-review-none = No one move seems to have decided this game
flaw-missed-line = The star would have won at once
flaw-missed-win = The star would have won by force
flaw-allowed-win = That move let { $other } force a win
flaw-gave-board = It let { $other } win the { that-place } board
flaw-missed-board = It missed the chance to win a board
flaw-free-move = That move gave { $other } a free move
flaw-missed-block = That move left a board for { $other } to win
flaw-loses-board = { $other } may soon win the { that-place } board
flaw-gave-threat = It let { $other } threaten to win a board
flaw-lost-threat = It let { $other } block { $mark }'s line in a board
flaw-unseen = The faint { $other } is { $other }'s best reply
# These head the screen, and describe the history's entries.
chances-ahead = { $mark } is ahead: { $percent }%
chances-level = About level
chances-forced = { $mark } can force a win
chances-tie = Best play ties

## The daily puzzle

daily-puzzle = Daily puzzle
leave-puzzle = Leave puzzle
    .lead = Leave
another-puzzle = Another puzzle
todays-puzzle = Today's puzzle
ultimate-puzzle = Ultimate puzzle
three-marks-puzzle = Three marks puzzle
take-back = Take back
puzzle-solves = Solved here today: { $count }
puzzle-of-day = { $weekday ->
        [1] Monday's puzzle
        [2] Tuesday's puzzle
        [3] Wednesday's puzzle
        [4] Thursday's puzzle
        [5] Friday's puzzle
        [6] Saturday's puzzle
       *[7] Sunday's puzzle
    }
    .lead = { $weekday ->
        [1] M
        [2] T
        [3] W
        [4] T
        [5] F
        [6] S
       *[7] S
    }
puzzle-title = { $name }: { $grade ->
        [1] gentle
        [2] tricky
        [3] tough
       *[4] fiendish
    }
puzzle-extra = Extra puzzle
puzzle-week = This week
puzzle-day-solved = solved
puzzle-other-day = This puzzle is from another day
puzzle-not-counted = With a hint, it is not counted in today's solves
puzzle-on-its-way = Waiting for the puzzle. It needs a connection the first time
puzzle-rule = Each side's marks vanish in the order of their numbers
    .lead = Marks vanish in order: 1 goes next
puzzle-start = The puzzle's position
puzzle-task = { $moves ->
        [one] X to play and win in { $moves } move
       *[other] X to play and win in { $moves } moves
    }
    .lead = { $moves ->
        [one] Win in { $moves } move
       *[other] Win in { $moves } moves
    }
puzzle-on-track = Good. The computer is defending
puzzle-wrong = Wrong move
puzzle-lost = Not that: O wins with the { that-line }
puzzle-blocked = No win in time: O blocks the { that-line }
    .lead = O can block the { that-line }
puzzle-escaped = No win in time: O plays { that-square }
    .lead = O has a reply that stops you
puzzle-solved = Solved!
puzzle-days = { $days ->
        [one] That makes { $days } day in a row
       *[other] That makes { $days } days in a row
    }
puzzle-started = The puzzle is set
idea-finish = You can win now, with a line that does not need your hollow mark
idea-block = O threatens a line. Block it first
idea-two-threats = Make two threats at once, so that O can block only one
idea-threat = Make a threat that O has to block, with marks that will last
idea-quiet = No threat yet. Get ready for a square that will come free
idea-finish-row = You can win now, with the { that-line } of boards
idea-take-board = Win a board now, and aim for the { that-line } of boards
idea-steer = Aim for the { that-line } of boards. Think where O must send you
refused-puzzle = That move does not win in time. Undo takes it back

## Spoken only

played = { $mark } played { that-square }
played-and-left = { $mark } played { that-square } and left { other-square }
undone = Move taken back
undone-removed = { $mark } removed from { that-square }
undone-restored = { $mark } restored to { that-square }
jumped = { $number ->
        [0] Showing the start
       *[other] Showing move { $number }
    }
new-round = New round
scores-reset = Every score is back to 0
game-back = Your game is back
cleared = The table was cleared, scores and all. New round
refused-taken = { square } is taken
refused-over = This round is over. Restart begins another
refused-thinking = Not yet: it is the computer's turn
refused-undo = There is nothing to undo
refused-bring-back = There is nothing to bring back
refused-no-square = Choose a square first, with the arrow keys or a number from 1 to 9

## Tea

tea-timer = Tea timer
tea-question = Which tea?
tea-green = Green
tea-oolong = Oolong
tea-black = Black
tea-herbal = Herbal
that-many-minutes = { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
that-many-seconds = { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }
tea-offer = { $minutes ->
        [0] { $tea }, { that-many-seconds }
       *[other] { $seconds ->
            [0] { $tea }, { that-many-minutes }
           *[other] { $tea }, { that-many-minutes } { that-many-seconds }
        }
    }
tea-started = Tea timer started: { tea-offer }
tea-clock = { $minutes }:{ $seconds }
tea-steeping = { $tea } { tea-clock }
tea-cancel = Cancel timer
tea-cancelled = Tea timer cancelled
tea-ready = Your tea is ready
tea-ready-named = Your tea is ready: { $tea }
tea-ready-sign = Tea is ready
# How long a ready tea has stood. The count stops at 60.
tea-stood = { $minutes ->
        [0] { $tea }, just now
        [60] { $tea }, over 1{"\u00A0"}h{"\u00A0"}ago
       *[other] { $tea }, { $minutes }{"\u00A0"}min{"\u00A0"}ago
    }
tea-is-ready = Ready: { $tea }
tea-again = Steep again
    .lead = Steep again { $time }
tea-cup = { $tea }, cup { $number }
tea-infusions = { $total ->
        [one] { $total } infusion
       *[other] { $total } infusions
    }
tea-infusion = infusion { $number } of { $total }
    .lead = { $number } of { $total }
# One that comes after the last on the menu.
tea-extra-infusion = infusion { $number }
    .lead = no. { $number }
tea-dismiss = Dismiss

## Taking a game along. A mistake in a link has room for about 45 letters.

take = Take it with you
take-code = QR code of this game
take-scan = Point a phone's camera at the code, and this game opens there.
take-send = Or send the link to a friend, and take turns by message.
take-send-puzzle = Or send the link to a friend. It holds the puzzle, and not its answer.
take-share = Share
take-copy = Copy link
take-copied = Copied
link-opened = The link's game is on the board
link-too-long = This link is longer than any game.
link-cut-short = This link is cut short.
link-wrong-word = This link has a wrong word: “{ $word }”.
link-wrong-move = This link's move { $number }, “{ $move }”, cannot be played.
# On a table card, which the browser prints. Each is one line of plain text.
print-invitation = Play tic-tac-toe while your tea steeps
print-how-to = Point your phone's camera here. There is nothing to install.

## Settings

settings = Settings
take-turns = Take turns starting
    .help = Swap X and O after each round
auto-next-round = Start next round automatically
    .help = When playing the computer
face-to-face = Face to face
    .help = For a tablet lying between you
reduce-motion = Reduce motion
    .help = No blinking, drawing or drifting
tea-chime = Tea chime
    .help = A soft bell when a tea is ready
game-sounds = Game sounds
    .help = A tick for each mark, and a tune at the end
kiosk-mode = Kiosk mode
    .help = Full screen; clears when left alone
kiosk-locked = { kiosk-mode }
    .help = Locked on for this table
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
reset-scores = Reset scores
reset-question = Reset all scores?
    .help = Every score goes back to 0, the earlier games are deleted, and a new round starts. This cannot be undone.
reset-cancel = Cancel
reset-confirm = Reset
release-version = { $build ->
        [none] Version { $version }
       *[other] Version { $version } ({ $build })
    }
offline-ready = { release-version }. Ready offline.
offline-not-yet = { release-version }. Not ready offline yet.
offline-unavailable = { release-version }. This address cannot work offline.

## Languages

language = Language
language-not-here = { $language } has not arrived yet. Check the connection, and try again.
language-unknown = No such language. Use one of { $tags }.

## The page, before the game has loaded or when it cannot run. Each is one line of plain text.

page-loading = Setting the table…
page-empty-board = An empty board
page-not-loaded = The game could not be loaded. Check the connection.
page-no-webgl = This game needs WebGL, which is missing or turned off in this browser.
page-blocked = This site's Content-Security-Policy blocks the game. It must allow 'self' and 'wasm-unsafe-eval'.
page-keeps-stopping = The game keeps stopping on this device. Its last save is safe.
page-too-old = WebAssembly may be turned off, as in Lockdown Mode, or this browser is too old. The game needs iPadOS, iOS or Safari 16.7, Chrome or Edge 102, Firefox 112, or anything newer.
page-retry = Try again

## Notices

# Opens the timers and notices that the band has no room for.
news = All timers and notices
    .lead = +{ $count }
# Painted in place of a notice that is too long for the band.
notice-sign = Please read
kiosk-warning = { $seconds ->
        [one] Still playing? The table clears in { $seconds } second.
       *[other] Still playing? The table clears in { $seconds } seconds.
    }
save-lost = The saved game was damaged, so you got a fresh board. A copy is kept.
save-mended = The saved game was damaged, so this one was saved again. A copy is kept.
save-superseded = This game took the place of another saved one. A copy is kept.
save-overtaken = This is the newer game, from another window. The other is kept.
save-newer = This game is not being saved: the save is from a newer release.
save-full = This game is not being saved: storage is full.
save-read-only = This game is not being saved: the app may not use its folder.
save-blocked = This game is not being saved: the browser blocks storage.
save-in-use = This game is not being saved: it is already open in another window.
save-unavailable = This game is not being saved: storage cannot be reached.

## Problems in the shop's document, for its owner. Each has room for about 80 letters. Keys and
## choices are spelled as in the document, in every language.

shop-broken-link = The shop link is cut short or damaged. Make it again with setup.html.
shop-cannot-open = The shop file cannot be opened. Check its name and who may read it.
shop-missing = shop.json is missing, so its last copy is in use. To end the shop, upload {"{}"}.
shop-not-utf8 = Some letters in the shop file cannot be read. Save it again as UTF-8.
shop-empty = The shop file is empty. Save or upload it again.
shop-web-page = A web page was found in place of the shop file.
shop-too-large = The shop set-up is too large: the limit is 64 KB.
shop-rich-text = The shop file is saved as rich text. Save it again as plain text.
shop-not-a-shop = The shop set-up cannot be read: line 1 should open with {"{"}.
shop-unreadable = The shop set-up cannot be read near line { $line }. Check commas and quotes.
shop-unknown-key = Shop set-up: “{ $key }” is not a key. See setup.html for them all.
shop-unknown-setting = Shop set-up: “{ $key }” is not a setting. See setup.html for them.
shop-unknown-tea-key = Shop set-up: a tea takes name, time, note and colour, not “{ $key }”.
shop-unknown-start-key = Shop set-up: “start” takes rules and opponent, not “{ $key }”.
shop-misspelt-key = Shop set-up: should “{ $key }” be “{ $meant }”?
shop-belongs-at-top = Shop set-up: “{ $key }” belongs on its own, not inside another key.
shop-belongs-in-tea = Shop set-up: “{ $key }” belongs to a tea, inside “teas”.
shop-belongs-in-start = Shop set-up: “{ $key }” belongs inside “start”.
shop-belongs-in-settings = Shop set-up: “{ $key }” belongs inside “settings”.
shop-repeated-key = Shop set-up: “{ $key }” is set twice. The last counts.
shop-wrong-name = Shop set-up: “{ $key }” must be text of up to 40 characters.
shop-wrong-colour = Shop set-up: “{ $key }” must be like #23453a, or a name like green.
shop-wrong-language = Shop set-up: “{ $key }” must be a code like en or pt-BR, or device.
shop-wrong-teas = Shop set-up: “{ $key }” must list 1 to 30 teas, each with a name and a time.
shop-wrong-section = Shop set-up: “{ $key }” must hold keys and their values, between {"{"} and {"}"}.
shop-wrong-rules = Shop set-up: “{ $key }” must be classic, three_marks or ultimate.
shop-wrong-opponent = Shop set-up: “{ $key }” must be friend, easy, medium, hard, expert or perfect.
shop-wrong-theme = Shop set-up: “{ $key }” must be system, light or dark.
shop-wrong-switch = Shop set-up: “{ $key }” must be true or false.
shop-wrong-hide = Shop set-up: “{ $key }” may list settings, hint, tea_timer, take_it_with_you and daily_puzzle.
shop-wrong-minutes = Shop set-up: “{ $key }” must be a whole number from 1 to 60.
shop-wrong-address = Shop set-up: “{ $key }” must be the game's web address, with its https://.
shop-tea-name = Shop set-up: tea { $number } needs a “name” of up to 40 characters.
shop-tea-time = Shop set-up: “{ $tea }” needs a “time” like 3:30, from 0:05 to 30:00, or a list of up to 12.
shop-tea-unit = Shop set-up: “{ $tea }” is read as { $time }. Give its time a unit: min or s.
shop-tea-comma = Shop set-up: “{ $tea }” is read as { $time }. Write two infusions like 1:00, 0:30.
shop-tea-note = Shop set-up: the “note” of “{ $tea }” may have up to 40 characters.
shop-tea-colour = Shop set-up: the “colour” of “{ $tea }” must be like #7d9b4e.
shop-repeated-tea = Shop set-up: “{ $tea }” is in “teas” twice with the same time.
shop-too-many-teas = Shop set-up: “teas” may list up to 30 teas. The rest are left out.
