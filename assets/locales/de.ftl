### Model-written, and not yet reviewed by a native speaker. It follows en.ftl.
### Fonts: atkinson-hyperlegible-next@5.3.0/latin-ext-400 atkinson-hyperlegible-next@5.3.0/latin-ext-700 fraunces@5.3.0/latin-ext-600
### Alphabet: ẞ

language-name = Deutsch
title = Tic-Tac-Toe

then = { $first }. { $second }
pair = { $first }, { $second }

## The status

status-turn = Am Zug: { $mark }
    .lead = Am Zug:
status-won = Gewonnen hat: { $mark }
    .lead = Gewonnen hat:
status-draw = Remis
    .lead = Remis
status-your-turn = Du bist dran
status-you-win = Du gewinnst

## The board

board = Brett
square = { $board ->
        [star] Feld mit Stern
        [stars] Jeder Stern
        [0] Reihe { $row }, Spalte { $column }
       *[other] { small-board }, Reihe { $row }, Spalte { $column }
    }
square-empty = leer
square-leaving = { $mark }, verschwindet als Nächstes
square-in-order = { $order ->
        [1] { $mark }, verschwindet als Erstes
        [2] { $mark }, verschwindet als Zweites
       *[3] { $mark }, verschwindet als Drittes
    }
row-aloud = Reihe { $row }: { $first }, { $second }, { $third }
tag-hint = Tipp
tag-better = besser
tag-played = gespielt
tag-reply = { $mark } erwidert
tag-vanished = verschwunden

that-square = { $board ->
        [0] Reihe{"\u00A0"}{ $row },{"\u00A0"}Spalte{"\u00A0"}{ $column }
       *[other] Brett { that-place }, Reihe{"\u00A0"}{ $row },{"\u00A0"}Spalte{"\u00A0"}{ $column }
    }
other-square = Reihe{"\u00A0"}{ $other-row },{"\u00A0"}Spalte{"\u00A0"}{ $other-column }
that-line = { $line ->
        [top] obere Reihe
        [middle] mittlere Reihe
        [bottom] untere Reihe
        [left] linke Spalte
        [centre] mittlere Spalte
        [right] rechte Spalte
       *[diagonal] Diagonale
    }
that-line-dative = { $line ->
        [top] oberen Reihe
        [middle] mittleren Reihe
        [bottom] unteren Reihe
        [left] linken Spalte
        [centre] mittleren Spalte
        [right] rechten Spalte
       *[diagonal] Diagonale
    }

## The score and the history

score = Spielstand
score-player-1 = Gast 1 ({ $mark }): { $points }
    .lead = Gast 1
score-player-2 = Gast 2 ({ $mark }): { $points }
    .lead = Gast 2
score-player = Du ({ $mark }): { $points }
    .lead = Du
score-computer = Computer ({ $mark }): { $points }
    .lead = Computer
score-ties = Remis: { $points }
    .lead = Remis
score-you = Du
history = Verlauf
history-start = Zum Spielanfang
    .help = Das leere Brett
history-move = Zu Zug { $number }
step-back = Einen Zug zurück
step-forward = Einen Zug vor

earlier-games = Frühere Spiele
that-many-moves = { $moves ->
        [one] { $moves }{"\u00A0"}Zug
       *[other] { $moves }{"\u00A0"}Züge
    }
game-name = { $title }, { that-many-moves }, { $result }
    .lead = { $title }, { that-many-moves }
game-against = { $rules }, Stufe { $level }
game-of-two = { $rules }, zu zweit
game-unfinished = nicht beendet
game-won = { $mark } hat gewonnen
game-drawn = remis

## Buttons and choices

undo = Zurück
restart = Neustart
hint = Tipp
review = Analyse
stay = Bleiben
back-to-latest = Zum letzten Zug
    .lead = Letzter Zug
show-me = Vorführen
try-again = Noch einmal
next-turning-point = Nächster Wendepunkt
    .lead = Nächster
bring-back = Zurückholen
swap-sides = Seiten tauschen
next-level = Nächste Stufe
easier-level = Leichtere Stufe
to-choices = Mehr Spiele oder Computer
play = Spielen
close = Schließen
got-it = Alles klar
keep-playing = Ich spiele noch
opponent = Spielmodus
two-players = Zu zweit
vs-computer = Gegen Computer
level = Stufe
easy = Leicht
medium = Mittel
hard = Schwer
expert = Experte
perfect = Perfekt
strong = Stark
rules = Regeln
classic = Klassisch
    .help = Drei in einer Reihe
three-marks = Drei Zeichen
    .help = Alte verschwinden
ultimate = Ultimate
    .help = Neun Bretter in einem

## How to play

how-to-play = So geht’s
help-turns = Tippt abwechselnd auf ein leeres Feld. X beginnt.
help-line = Drei in einer Reihe gewinnen: waagerecht, senkrecht oder diagonal.
help-full = Ist das Brett voll und niemand hat drei in einer Reihe, gibt es ein Remis.
help-hollow = Du behältst nur drei Zeichen. Dein ältestes wird hohl.
help-vanish = Setzt du ein viertes, verschwindet das hohle und zählt nicht mehr mit.
help-limit = Drei in einer Reihe gewinnen. Nach 60 Zügen gibt es ein Remis.
help-sending = Dein Feld schickt dein Gegenüber auf das Brett an derselben Stelle. Hier hat X ein Feld oben rechts gewählt, also muss O auf dem Brett oben rechts spielen.
help-closing = Drei in einer Reihe gewinnen ein kleines Brett. Gewonnene und volle Bretter sind geschlossen: Wirst du dorthin geschickt, wähle ein offenes Brett.
help-three-boards = Wer drei kleine Bretter in einer Reihe holt, gewinnt das Spiel.

## Notes

note-invitation = Tippe auf ein Feld, und los geht’s
note-thinking = Der Computer überlegt
note-waiting = Hier war der Computer dran
note-past-move = { $number ->
        [0] Rückblick auf den Anfang
       *[other] Rückblick auf Zug { $number }
    }
note-countdown = { $seconds ->
        [one] Nächste Runde in { $seconds } Sekunde
       *[other] Nächste Runde in { $seconds } Sekunden
    }
note-who-is-x = { $who ->
        [player-1] In dieser Runde spielt Gast 1 mit X
        [player-2] In dieser Runde spielt Gast 2 mit X
        [computer] In dieser Runde spielt der Computer mit X
       *[player] In dieser Runde spielst du mit X
    }
note-you-start = Du fängst an
note-computer-starts = Der Computer fängt an
note-try-harder = Du gewinnst und gewinnst. Lust auf { $level }?
note-try-easier = Ein harter Gegner. Lust auf { $level }?
note-won = { $who ->
        [player-1] Diese Runde geht an Gast 1
        [player-2] Diese Runde geht an Gast 2
        [computer] Der Computer gewinnt auf Stufe „{ $level }“
       *[player] Du gewinnst auf Stufe „{ $level }“
    }
note-tied = Beide gleich stark
note-other-games = Wieder Remis? Probier mal „{ three-marks }“ oder „{ ultimate }“
note-kept = Aufbewahrt: { $game }
    .lead = Dein Spiel ist aufbewahrt: { $game }
note-practice = Übung: Diese Runde zählt nicht
note-three-marks = Mit deinem vierten Zeichen verschwindet dein ältestes.
note-hollow = Das hohle { $mark } verschwindet, sobald { $mark } zieht
note-spoiled = Die { that-line } zählt nicht: Das älteste { $mark } ist verschwunden
note-moves-left = { $count ->
        [one] Noch { $count } Zug bis zum Remis
       *[other] Noch { $count } Züge bis zum Remis
    }
note-limit = In 60 Zügen hat niemand gewonnen

hint-wins = { square }: gewinnt mit der { that-line-dative }
hint-blocks = { square }: blockiert die { that-line } von { $other }
hint-two-threats = { square }: droht doppelt, und { $other } kann nur eine Drohung abwehren
hint-forces-win = { $moves ->
        [one] { square }: Du kannst in { $moves } Zug gewinnen, egal was { $other } tut
       *[other] { square }: Du kannst in { $moves } Zügen gewinnen, egal was { $other } tut
    }
hint-stops-threats = { square }: verhindert, dass { $other } doppelt droht
hint-holds-tie = { square }: ist sicher und hält das Remis
hint-holds-out = { square }: { $other } kann gewinnen, aber so hältst du am längsten durch
hint-loses-anyway = { square }: { $other } kann den Sieg erzwingen, egal was du spielst
hint-loses-at-once = { square }: { $other } kann im nächsten Zug gewinnen, egal was du spielst

that-mistake = { that-mover } spielte { that-square }
review-missed-win = { that-mistake }, aber { other-square } hätte zum Sieg geführt
    .lead = Das Feld mit Stern hätte zum Sieg geführt
review-missed-tie = { that-mistake }, aber { other-square } hätte das Remis gehalten
    .lead = Das Feld mit Stern hätte das Remis gehalten
review-missed-line = { that-mistake }, aber { other-square } hätte sofort gewonnen
    .lead = Das Feld mit Stern hätte sofort gewonnen
review-missed-block = { that-mistake }, aber { other-square } hätte { $other } blockiert
    .lead = Das Feld mit Stern hätte { $other } blockiert
review-slower-win = { that-mistake }, aber { other-square } hätte schneller gewonnen
    .lead = Das Feld mit Stern hätte schneller gewonnen
review-faster-loss = { that-mistake }, aber { other-square } hätte Zeit gewonnen
    .lead = Das Feld mit Stern hätte die Niederlage hinausgezögert
review-unavoidable = Kein Zug konnte { $mark } retten: { $other } hat fehlerfrei gespielt
review-forced-win = { that-mistake }. Danach konnte { $other } den Sieg erzwingen
    .lead = Nach diesem Zug konnte { $other } den Sieg erzwingen
best-reply = Die beste Antwort von { $mark } ist { that-square }
review-clean-tie = Niemand hat einen Sieg verpasst: ein gut gespieltes Remis
review-best-move = Dein bester Zug
review-of-move = Analyse: Zug { $number }
slip-small = Zug { $number }: ungenau
slip-middling = Zug { $number }: ein Fehler
slip-big = Zug { $number }: ein Patzer
review-of-best-move = Dein bester Zug: { $number }
turning-point = Wendepunkt { $number } von { $total }
preview-step = Vorschau: Schritt { $number } von { $total }
preview-won = Vorschau: { $mark } gewinnt
line-played = Nach dem gespielten Zug von { $mark }
line-starred = Wenn { $mark } das Feld mit Stern wählt
line-forced = { $start }: { $mark } erzwingt den Sieg
line-tied = { $start }: Remis bei bestem Spiel
line-likely = { $start }: wahrscheinlich, nicht zwingend

## Ultimate

small-board = Brett { that-place }
that-place = { $board ->
        [1] oben links
        [2] oben Mitte
        [3] oben rechts
        [4] Mitte links
        [5] in der Mitte
        [6] Mitte rechts
        [7] unten links
        [8] unten Mitte
       *[9] unten rechts
    }
small-board-open = offen
small-board-won = von { $mark } gewonnen
small-board-tied = remis
large-board = Großes Brett
square-sends = leer, schickt { $mark } auf das Brett { that-place }
square-frees = leer, lässt { $mark } ein offenes Brett frei wählen

note-ultimate = Dein Feld bestimmt, auf welchem Brett dein Gegenüber weiterspielt.
note-sent = { $other } hat ein Feld { that-place } gewählt, also spielt { $mark } auf dem Brett { that-place }
    .lead = { $mark } spielt auf dem Brett { that-place }
note-freed = Das Brett { that-place } ist geschlossen, also darf { $mark } ein offenes Brett frei wählen
    .lead = { $mark } darf ein offenes Brett frei wählen
note-board-won = { $mark } hat das Brett { that-place } gewonnen
note-board-tied = Das Brett { that-place } ist voll und zählt für niemanden
note-wrong-board = Nicht hier. Der letzte Zug ging auf ein Feld { that-place }, also spiel auf dem Brett { that-place }
    .lead = Nicht hier. Spiel auf dem Brett { that-place }
note-closed-board = Dieses Brett ist geschlossen. Wähle ein offenes
note-picked = { small-board }: Wähle jetzt ein Feld
note-no-row = Alle Bretter sind geschlossen, und niemand hat drei in einer Reihe
note-no-row-possible = Niemand schafft mehr drei Bretter in einer Reihe: Es endet remis
note-hinting = Ein guter Zug wird gesucht
note-reviewing = Das Spiel wird analysiert
note-progress = { $percent } % geschafft

ultimate-hint-wins = { square }: gewinnt das Spiel
ultimate-hint-forces-win = { square }: erzwingt den Sieg
ultimate-hint-loses = { square }: { $other } kann den Sieg erzwingen, egal was du spielst
ultimate-hint-holds-tie = { square }: hält das Remis
ultimate-hint-wins-board = { square }: gewinnt dieses Brett und ist wohl am besten
ultimate-hint-blocks = { square }: blockiert dort { $other } und ist wohl am besten
ultimate-hint-blocks-row = { square }: blockiert das Brett, das { $other } zum Sieg fehlt
ultimate-hint-two-boards = { square }: gewinnt dieses Brett, das zweite in einer Reihe
ultimate-hint-stops-two = { square }: hindert { $other } an zwei Brettern in einer Reihe
ultimate-hint-threatens = { square }: droht, dieses Brett zu gewinnen
ultimate-hint-sends = { square }: schickt { $other } auf ein Brett, wo { $other } noch nicht gewinnt
ultimate-hint-only-move = { square }: ist der einzige Zug
ultimate-hint-only-chance = { square }: nach jedem anderen Zug erzwingt { $other } den Sieg
ultimate-hint-sends-to-start = { square }: schickt { $other } auf ein Brett, wo { $other } noch kein Zeichen hat
ultimate-hint-centre = { square }: besetzt die Mitte dieses Bretts
ultimate-hint-no-free-move = { square }: gibt { $other } keine freie Brettwahl
ultimate-hint-promising = { square }: hat wohl die besten Aussichten
ultimate-equals = Diese sind etwa gleich gut: { $squares }
ultimate-all-equal = Mehrere Züge sind etwa gleich gut: { $squares }
    .lead = Die Felder mit Stern sind etwa gleich gut
other-cell = { $other-board ->
        [1] Brett oben links, { other-square }
        [2] Brett oben Mitte, { other-square }
        [3] Brett oben rechts, { other-square }
        [4] Brett Mitte links, { other-square }
        [5] Brett in der Mitte, { other-square }
        [6] Brett Mitte rechts, { other-square }
        [7] Brett unten links, { other-square }
        [8] Brett unten Mitte, { other-square }
       *[9] Brett unten rechts, { other-square }
    }
ultimate-review-slip = { that-mistake }, und die Chancen von { $mark } fielen von { $from } % auf { $to } %. Besser scheint: { other-cell }
    .lead = Chancen für { $mark }: { $to } %, mit Stern { $from } %
that-mover = { $who ->
        [computer] Der Computer
       *[other] { $mark }
    }
ultimate-review-none = Kein einzelner Zug scheint dieses Spiel entschieden zu haben
flaw-missed-line = Der Stern hätte sofort gewonnen
flaw-missed-win = Der Stern hätte den Sieg erzwungen
flaw-allowed-win = So kann { $other } den Sieg erzwingen
flaw-free-move = Dieser Zug gibt { $other } freie Brettwahl
flaw-gave-board = So gewinnt { $other } das Brett { that-place }
flaw-missed-board = Dieser Zug verpasst den Gewinn eines Bretts
flaw-missed-block = Dieser Zug lässt { $other } ein Brett zum Gewinnen
flaw-loses-board = { $other } gewinnt wohl bald das Brett { that-place }
flaw-gave-threat = So droht { $other }, ein Brett zu gewinnen
flaw-lost-threat = So blockiert { $other } eine Reihe von { $mark }
flaw-unseen = Das blasse { $other } ist die beste Antwort
chances-ahead = { $mark } liegt vorn: { $percent } %
chances-level = Etwa ausgeglichen
chances-forced = { $mark } kann den Sieg erzwingen
chances-tie = Remis bei bestem Spiel

## The daily puzzle

daily-puzzle = Tagesrätsel
leave-puzzle = Rätsel beenden
    .lead = Beenden
another-puzzle = Neues Rätsel
todays-puzzle = Heutiges Rätsel
ultimate-puzzle = Ultimate-Rätsel
three-marks-puzzle = Drei-Zeichen-Rätsel
take-back = Zug zurück
puzzle-solves = Heute hier gelöst: { $count }
puzzle-of-day = { $weekday ->
        [1] Rätsel vom Montag
        [2] Rätsel vom Dienstag
        [3] Rätsel vom Mittwoch
        [4] Rätsel vom Donnerstag
        [5] Rätsel vom Freitag
        [6] Rätsel vom Samstag
       *[7] Rätsel vom Sonntag
    }
    .lead = { $weekday ->
        [1] M
        [2] D
        [3] M
        [4] D
        [5] F
        [6] S
       *[7] S
    }
puzzle-title = { $name }: { $grade ->
        [1] sanft
        [2] knifflig
        [3] hart
       *[4] teuflisch
    }
puzzle-extra = Zusatzrätsel
puzzle-week = Diese Woche
puzzle-day-solved = gelöst
puzzle-other-day = Dieses Rätsel ist von einem anderen Tag
puzzle-not-counted = Mit Tipp zählt es nicht zu den heute gelösten
puzzle-on-its-way = Das Rätsel lädt. Beim ersten Mal braucht es eine Verbindung
puzzle-rule = Die Zeichen jeder Seite verschwinden in der Reihenfolge ihrer Nummern
    .lead = Zeichen verschwinden der Reihe nach: zuerst die 1
puzzle-start = Anfang des Rätsels
puzzle-task = { $moves ->
        [one] X zieht und gewinnt in { $moves } Zug
       *[other] X zieht und gewinnt in { $moves } Zügen
    }
    .lead = { $moves ->
        [one] Sieg in { $moves } Zug
       *[other] Sieg in { $moves } Zügen
    }
puzzle-on-track = Gut. Der Computer verteidigt sich
puzzle-wrong = Falscher Zug
puzzle-lost = So nicht: O gewinnt mit der { that-line-dative }
puzzle-blocked = Reicht nicht: O blockiert die { that-line }
    .lead = O kann die { that-line } blockieren
puzzle-escaped = Reicht nicht: O spielt { that-square }
    .lead = O hat einen Zug, der das abwehrt
puzzle-solved = Gelöst!
puzzle-days = { $days ->
        [one] Das ist { $days } Tag in Folge
       *[other] Das sind { $days } Tage in Folge
    }
puzzle-started = Das Rätsel ist aufgebaut
idea-finish = Du kannst jetzt gewinnen, ganz ohne dein hohles Zeichen
idea-block = O droht zu gewinnen. Wehre das zuerst ab
idea-two-threats = Drohe an zwei Stellen zugleich, dann kann O nur eine blockieren
idea-threat = Zwinge O zum Blockieren, und zwar mit Zeichen, die noch bleiben
idea-quiet = Drohe noch nicht. Plane mit einem Feld, das bald frei wird
idea-finish-row = Du kannst jetzt gewinnen: Die { that-line } der Bretter wird deine
idea-take-board = Gewinne jetzt ein Brett. Dein Ziel ist die { that-line } der Bretter
idea-steer = Dein Ziel ist die { that-line } der Bretter. Wohin muss O dich schicken?
refused-puzzle = Dieser Zug gewinnt nicht rechtzeitig. Mit „{ undo }“ versuchst du es neu

## Spoken only

played = { $mark } spielt { that-square }
played-and-left = { $mark } spielt { that-square } und räumt { other-square }
undone = Zug zurückgenommen
undone-removed = { $mark } von { that-square } entfernt
undone-restored = { $mark } steht wieder auf { that-square }
jumped = { $number ->
        [0] Der Anfang wird angezeigt
       *[other] Zug { $number } wird angezeigt
    }
new-round = Neue Runde
scores-reset = Alle Punkte stehen wieder auf 0
game-back = Dein Spiel ist wieder da
cleared = Der Tisch wurde abgeräumt, samt Punkten. Neue Runde
refused-taken = { square } ist besetzt
refused-over = Diese Runde ist vorbei. Mit „{ restart }“ beginnt die nächste
refused-thinking = Einen Moment: Der Computer ist dran
refused-undo = Es gibt nichts zurückzunehmen
refused-bring-back = Es gibt nichts zurückzuholen
refused-no-square = Wähle zuerst ein Feld, mit den Pfeiltasten oder einer Zahl von 1 bis 9

## Tea

tea-timer = Teeuhr
tea-question = Welcher Tee?
tea-green = Grüntee
tea-oolong = Oolong
tea-black = Schwarztee
tea-herbal = Kräutertee
that-many-minutes = { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
that-many-seconds = { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }
tea-offer = { $minutes ->
        [0] { $tea }, { that-many-seconds }
       *[other] { $seconds ->
            [0] { $tea }, { that-many-minutes }
           *[other] { $tea }, { that-many-minutes } { that-many-seconds }
        }
    }
tea-started = Teeuhr läuft: { tea-offer }
tea-clock = { $minutes }:{ $seconds }
tea-steeping = { $tea } { tea-clock }
tea-cancel = Teeuhr stoppen
tea-cancelled = Teeuhr gestoppt
tea-ready = Dein Tee ist fertig
tea-ready-named = Dein Tee ist fertig: { $tea }
tea-ready-sign = Tee ist fertig
tea-stood = { $minutes ->
        [0] { $tea }, gerade eben
        [60] { $tea }, vor über 1{"\u00A0"}Std.
       *[other] { $tea }, vor { $minutes }{"\u00A0"}Min.
    }
tea-is-ready = Fertig: { $tea }
tea-again = Noch mal
    .lead = Noch mal { $time }
tea-cup = { $tea }, Tasse { $number }
tea-infusions = { $total ->
        [one] { $total } Aufguss
       *[other] { $total } Aufgüsse
    }
tea-infusion = Aufguss { $number } von { $total }
    .lead = { $number } von { $total }
tea-extra-infusion = Aufguss { $number }
    .lead = Nr. { $number }
tea-dismiss = Danke

## Taking a game along

take = Spiel mitnehmen
take-code = QR-Code dieses Spiels
take-scan = Mit der Handykamera auf den Code zielen, und das Spiel öffnet sich dort.
take-send = Oder den Link verschicken und abwechselnd per Nachricht ziehen.
take-send-puzzle = Oder den Link verschicken. Er enthält das Rätsel, aber nicht die Lösung.
take-share = Teilen
take-copy = Link kopieren
take-copied = Kopiert
link-opened = Das Spiel aus dem Link liegt auf dem Brett
link-too-long = Dieser Link ist zu lang.
link-cut-short = Dieser Link ist unvollständig.
link-wrong-word = Falsches Wort im Link: „{ $word }“.
link-wrong-move = Zug { $number } im Link, „{ $move }“, ist nicht möglich.
print-invitation = Tic-Tac-Toe spielen, während der Tee zieht
print-how-to = Einfach mit der Handykamera scannen. Keine App nötig.

## Settings

settings = Optionen
take-turns = Abwechselnd beginnen
    .help = X und O nach jeder Runde tauschen
auto-next-round = Nächste Runde automatisch
    .help = Im Spiel gegen den Computer
face-to-face = Gegenübersitzen
    .help = Wenn das Tablet zwischen euch liegt
reduce-motion = Weniger Bewegung
    .help = Kein Blinken, Zeichnen oder Gleiten
tea-chime = Teeglocke
    .help = Läutet leise, wenn ein Tee fertig ist
game-sounds = Spieltöne
    .help = Ein Klick pro Zug, eine Melodie am Ende
kiosk-mode = Kioskmodus
    .help = Vollbild; räumt ab, wenn niemand spielt
kiosk-locked = { kiosk-mode }
    .help = An diesem Tisch immer an
theme = Design
theme-system = System
theme-light = Hell
theme-dark = Dunkel
reset-scores = Punkte löschen
reset-question = Alle Punkte löschen?
    .help = Alle Punkte gehen auf 0, die früheren Spiele werden gelöscht, und eine neue Runde beginnt. Das lässt sich nicht rückgängig machen.
reset-cancel = Abbrechen
reset-confirm = Löschen
release-version = { $build ->
        [none] Version { $version }
       *[other] Version { $version } ({ $build })
    }
offline-ready = { release-version }. Offline spielbar.
offline-not-yet = { release-version }. Noch nicht offline spielbar.
offline-unavailable = { release-version }. Unter dieser Adresse nur online spielbar.

## Languages

language = Sprache
language-not-here = { $language } fehlt noch. Prüfe die Verbindung und versuch es erneut.
language-unknown = Sprache unbekannt. Wähle: { $tags }.

## The page

page-loading = Der Tisch wird gedeckt…
page-empty-board = Ein leeres Brett
page-not-loaded = Das Spiel konnte nicht geladen werden. Prüfe die Verbindung.
page-no-webgl = Das Spiel braucht WebGL. In diesem Browser fehlt es oder ist ausgeschaltet.
page-blocked = Die Content-Security-Policy dieser Website blockiert das Spiel. Sie muss 'self' und 'wasm-unsafe-eval' erlauben.
page-keeps-stopping = Das Spiel bricht auf diesem Gerät immer wieder ab. Der zuletzt gespeicherte Stand bleibt erhalten.
page-too-old = WebAssembly ist vielleicht ausgeschaltet, etwa im Blockierungsmodus, oder dieser Browser ist zu alt für das Spiel. Es braucht mindestens iPadOS, iOS oder Safari 16.7, Chrome oder Edge 102 oder Firefox 112.
page-retry = Erneut versuchen

## Notices

news = Alle Teeuhren und Hinweise
    .lead = +{ $count }
notice-sign = Bitte lesen
kiosk-warning = { $seconds ->
        [one] Spielst du noch? Der Tisch wird in { $seconds } Sekunde abgeräumt.
       *[other] Spielst du noch? Der Tisch wird in { $seconds } Sekunden abgeräumt.
    }
save-lost = Das gespeicherte Spiel war beschädigt, ein neues beginnt. Eine Kopie bleibt.
save-mended = Die Spieldatei war beschädigt und wurde neu gespeichert. Eine Kopie bleibt.
save-superseded = Dieses Spiel hat ein anderes gespeichertes ersetzt. Eine Kopie bleibt.
save-overtaken = Dies ist das neuere Spiel aus einem anderen Fenster. Das alte bleibt erhalten.
save-newer = Das Spiel wird nicht gespeichert: Die Datei stammt aus einer neueren Version.
save-full = Das Spiel wird nicht gespeichert: Der Speicher ist voll.
save-read-only = Das Spiel wird nicht gespeichert: Die App darf ihren Ordner nicht nutzen.
save-blocked = Das Spiel wird nicht gespeichert: Der Browser sperrt den Speicher.
save-in-use = Das Spiel wird nicht gespeichert: Es ist schon in einem anderen Fenster offen.
save-unavailable = Das Spiel wird nicht gespeichert: Der Speicher ist nicht erreichbar.

## Problems in the shop’s document

shop-broken-link = Der Laden-Link ist unvollständig oder defekt. Erstelle ihn mit setup.html neu.
shop-cannot-open = Die Laden-Datei lässt sich nicht öffnen. Prüfe Namen und Leserechte.
shop-missing = shop.json fehlt, die letzte Kopie gilt. Um den Laden zu entfernen, lade {"{}"} hoch.
shop-not-utf8 = Die Laden-Datei enthält unlesbare Zeichen. Speichere sie als UTF-8.
shop-empty = Die Laden-Datei ist leer. Speichere sie neu oder lade sie neu hoch.
shop-web-page = Statt der Laden-Datei wurde eine Webseite gefunden.
shop-too-large = Das Laden-Setup ist zu groß: Erlaubt sind 64 KB.
shop-rich-text = Die Laden-Datei ist formatierter Text. Speichere sie als reinen Text.
shop-not-a-shop = Das Laden-Setup ist nicht lesbar: Zeile 1 muss mit {"{"} beginnen.
shop-unreadable = Laden-Setup: Fehler nahe Zeile { $line }. Prüfe Kommas und Anführungszeichen.
shop-unknown-key = Laden-Setup: „{ $key }“ ist kein Schlüssel. Siehe setup.html.
shop-unknown-setting = Laden-Setup: „{ $key }“ ist keine Option. Siehe setup.html.
shop-unknown-tea-key = Laden-Setup: Ein Tee hat name, time, note und colour, nicht „{ $key }“.
shop-unknown-start-key = Laden-Setup: In „start“ gehören rules und opponent, nicht „{ $key }“.
shop-misspelt-key = Laden-Setup: „{ $meant }“ statt „{ $key }“?
shop-belongs-at-top = Laden-Setup: „{ $key }“ gehört auf die oberste Ebene.
shop-belongs-in-tea = Laden-Setup: „{ $key }“ gehört zu einem Tee in „teas“.
shop-belongs-in-start = Laden-Setup: „{ $key }“ gehört in „start“.
shop-belongs-in-settings = Laden-Setup: „{ $key }“ gehört in „settings“.
shop-repeated-key = Laden-Setup: „{ $key }“ ist doppelt. Der letzte Wert gilt.
shop-wrong-name = Laden-Setup: „{ $key }“ muss ein Text mit bis zu 40 Zeichen sein.
shop-wrong-colour = Laden-Setup: „{ $key }“ braucht eine Farbe wie #23453a oder green.
shop-wrong-language = Laden-Setup: „{ $key }“ braucht einen Code wie en oder pt-BR, oder device.
shop-wrong-teas = Laden-Setup: „{ $key }“ braucht 1 bis 30 Tees, jeden mit name und time.
shop-wrong-section = Laden-Setup: „{ $key }“ braucht Schlüssel und Werte zwischen {"{"} und {"}"}.
shop-wrong-rules = Laden-Setup: „{ $key }“ muss classic, three_marks oder ultimate sein.
shop-wrong-opponent = Laden-Setup: „{ $key }“ muss friend, easy, medium, hard, expert oder perfect sein.
shop-wrong-theme = Laden-Setup: „{ $key }“ muss system, light oder dark sein.
shop-wrong-switch = Laden-Setup: „{ $key }“ muss true oder false sein.
shop-wrong-hide = Laden-Setup: „{ $key }“ erlaubt settings, hint, tea_timer, take_it_with_you und daily_puzzle.
shop-wrong-minutes = Laden-Setup: „{ $key }“ muss eine ganze Zahl von 1 bis 60 sein.
shop-wrong-address = Laden-Setup: „{ $key }“ braucht die Webadresse des Spiels, mit https://.
shop-tea-name = Laden-Setup: Bei Tee { $number } fehlt ein „name“ mit bis zu 40 Zeichen.
shop-tea-time = Laden-Setup: „{ $tea }“ braucht „time“ wie 3:30, von 0:05 bis 30:00 (bis zu 12).
shop-tea-unit = Laden-Setup: „{ $tea }“ gilt als { $time }. Es fehlt die Einheit: min oder s.
shop-tea-comma = Laden-Setup: „{ $tea }“ gilt als { $time }. Zwei Aufgüsse schreibt man 1:00, 0:30.
shop-tea-note = Laden-Setup: „note“ von „{ $tea }“ darf bis zu 40 Zeichen haben.
shop-tea-colour = Laden-Setup: „colour“ bei „{ $tea }“ muss eine Farbe wie #7d9b4e sein.
shop-repeated-tea = Laden-Setup: „{ $tea }“ steht zweimal mit derselben Zeit in „teas“.
shop-too-many-teas = Laden-Setup: In „teas“ passen bis zu 30 Tees. Der Rest entfällt.
