### Model-written, and not yet reviewed by a native speaker. It follows en.ftl.
### Alphabet: ĄąĆćĘęŁłŃńŚśŹźŻż

language-name = Polski
title = Kółko i krzyżyk

then = { $first }. { $second }
pair = { $first }, { $second }

## The status

status-turn = Teraz gra: { $mark }
    .lead = Teraz gra:
status-won = Wygrywa: { $mark }
    .lead = Wygrywa:
status-draw = Remis
    .lead = Remis
status-your-turn = Twój ruch
status-you-win = Wygrywasz

## The board

board = Plansza
square = { $board ->
        [star] Pole z gwiazdką
        [stars] Dowolna gwiazdka
        [0] Rząd { $row }, kolumna { $column }
       *[other] { small-board }, rząd { $row }, kolumna { $column }
    }
square-empty = puste
square-leaving = { $mark }, zaraz zniknie
square-in-order = { $order ->
        [1] { $mark }, znika w pierwszej kolejności
        [2] { $mark }, znika w drugiej kolejności
       *[3] { $mark }, znika w trzeciej kolejności
    }
row-aloud = Rząd { $row }: { $first }, { $second }, { $third }
tag-hint = rada
tag-better = lepiej
tag-played = zagrano
tag-reply = riposta { $mark }
tag-vanished = zniknął

that-square = { $board ->
        [0] rząd{"\u00A0"}{ $row },{"\u00A0"}kolumna{"\u00A0"}{ $column }
       *[other] { that-place } plansza, rząd{"\u00A0"}{ $row },{"\u00A0"}kolumna{"\u00A0"}{ $column }
    }
other-square = rząd{"\u00A0"}{ $other-row },{"\u00A0"}kolumna{"\u00A0"}{ $other-column }
that-line = { $line ->
        [top] Górny rząd
        [middle] Środkowy rząd
        [bottom] Dolny rząd
        [left] Lewa kolumna
        [centre] Środkowa kolumna
        [right] Prawa kolumna
       *[diagonal] Przekątna
    }
that-line-accusative = { $line ->
        [top] górny rząd
        [middle] środkowy rząd
        [bottom] dolny rząd
        [left] lewą kolumnę
        [centre] środkową kolumnę
        [right] prawą kolumnę
       *[diagonal] przekątną
    }
that-line-where = { $line ->
        [top] w górnym rzędzie
        [middle] w środkowym rzędzie
        [bottom] w dolnym rzędzie
        [left] w lewej kolumnie
        [centre] w środkowej kolumnie
        [right] w prawej kolumnie
       *[diagonal] na przekątnej
    }

## The score and the history

score = Wynik
score-player-1 = Gracz 1 ({ $mark }): { $points }
    .lead = Gracz 1
score-player-2 = Gracz 2 ({ $mark }): { $points }
    .lead = Gracz 2
score-player = Ty ({ $mark }): { $points }
    .lead = Ty
score-computer = Komputer ({ $mark }): { $points }
    .lead = Komputer
score-ties = Remis: { $points }
    .lead = Remis
score-you = Ty
history = Historia
history-start = Pokaż początek gry
    .help = Pusta plansza
history-move = Pokaż ruch { $number }
step-back = Ruch wstecz
step-forward = Ruch naprzód

earlier-games = Wcześniejsze gry
that-many-moves = { $moves ->
        [one] { $moves }{"\u00A0"}ruch
        [few] { $moves }{"\u00A0"}ruchy
       *[many] { $moves }{"\u00A0"}ruchów
    }
game-name = { $title }, { that-many-moves }, { $result }
    .lead = { $title }, { that-many-moves }
game-against = { $rules }, poziom { $level }
game-of-two = { $rules }, dwie osoby
game-unfinished = niedokończona
game-won = wygrana { $mark }
game-drawn = remis

## Buttons and choices

undo = Cofnij
restart = Restart
hint = Podpowiedź
review = Analiza
stay = Zostań
back-to-latest = Do ostatniego ruchu
    .lead = Ostatni ruch
show-me = Pokaż
try-again = Jeszcze raz
next-turning-point = Następny moment
    .lead = Następny
bring-back = Przywróć
swap-sides = Zamień strony
next-level = Wyższy poziom
easier-level = Niższy poziom
to-choices = Inne gry lub komputer
play = Graj
close = Zamknij
got-it = Rozumiem
keep-playing = Graj dalej
opponent = Z kim grasz
two-players = Dwie osoby
vs-computer = Z komputerem
level = Poziom
easy = Łatwy
medium = Średni
hard = Wprawny
expert = Ekspert
perfect = Mistrz
strong = Trudny
rules = Zasady
classic = Klasyczne
    .help = Trzy w jednej linii
three-marks = Trzy znaki
    .help = Stare znaki znikają
ultimate = Supergra
    .help = 9 plansz w jednej

## How to play

how-to-play = Jak grać
help-turns = Na zmianę wybierajcie puste pola. Zaczyna X.
help-line = Wygrywają trzy znaki w linii: poziomo, pionowo lub na ukos.
help-full = Gdy plansza się zapełni, a nikt nie ma linii, jest remis.
help-hollow = Masz tylko trzy znaki. Z najstarszego zostaje sam kontur.
help-vanish = Gdy stawiasz czwarty, kontur znika, więc nie liczy się do linii.
help-limit = Wygrywają trzy znaki w linii. Po 60 ruchach jest remis.
help-sending = Wybrane pole wysyła drugą osobę na planszę w tym samym miejscu. Tutaj X zajmuje prawe górne pole, więc O musi zagrać na prawej górnej planszy.
help-closing = Trzy znaki w linii zdobywają małą planszę. Zdobyta lub pełna plansza jest zamknięta: jeśli na nią trafisz, zagraj na dowolnej otwartej.
help-three-boards = Aby wygrać, zdobądź trzy małe plansze w jednej linii.

## Notes

note-invitation = Dotknij pola, aby zacząć
note-thinking = Komputer myśli
note-waiting = Tu była kolej komputera
note-past-move = { $number ->
        [0] Oglądasz początek gry
       *[other] Oglądasz ruch { $number }
    }
note-countdown = { $seconds ->
        [one] Następna runda za { $seconds } sekundę
        [few] Następna runda za { $seconds } sekundy
       *[many] Następna runda za { $seconds } sekund
    }
note-who-is-x = { $who ->
        [player-1] W tej rundzie gracz 1 gra jako X
        [player-2] W tej rundzie gracz 2 gra jako X
        [computer] W tej rundzie komputer gra jako X
       *[player] W tej rundzie grasz jako X
    }
note-you-start = Ty zaczynasz
note-computer-starts = Zaczyna komputer
note-try-harder = Ciągle wygrywasz. Może poziom { $level }?
note-try-easier = Trudny przeciwnik. Może poziom { $level }?
note-won = { $who ->
        [player-1] Tę rundę wygrywa gracz 1
        [player-2] Tę rundę wygrywa gracz 2
        [computer] Komputer wygrywa na poziomie „{ $level }”
       *[player] Wygrywasz na poziomie „{ $level }”
    }
note-tied = Wyrównana gra
note-other-games = Znowu remis? Wypróbuj zasady „{ three-marks }” lub „{ ultimate }”
note-kept = Zachowano: { $game }
    .lead = Twoja gra została zachowana: { $game }
note-practice = Trening: ta runda się nie liczy
note-three-marks = Twój czwarty znak usuwa najstarszy.
note-hollow = Kontur { $mark } zniknie, gdy { $mark } zrobi ruch
note-spoiled = { that-line } się nie liczy: najstarszy znak { $mark } zniknął
note-moves-left = { $count ->
        [one] Do remisu został { $count } ruch
        [few] Do remisu zostały { $count } ruchy
       *[many] Do remisu zostało { $count } ruchów
    }
note-limit = Nikt nie wygrał w 60 ruchach

hint-wins = { square }: wygrywasz { that-line-where }
hint-blocks = { square }: blokujesz { $other } { that-line-where }
hint-two-threats = { square }: tworzysz dwie groźby, a { $other } zablokuje tylko jedną
hint-forces-win = { $moves ->
        [one] { square }: możesz wygrać w { $moves } ruchu, cokolwiek zrobi { $other }
        [few] { square }: możesz wygrać w { $moves } ruchach, cokolwiek zrobi { $other }
       *[many] { square }: możesz wygrać w { $moves } ruchach, cokolwiek zrobi { $other }
    }
hint-stops-threats = { square }: nie pozwalasz { $other } stworzyć dwóch gróźb naraz
hint-holds-tie = { square }: grasz bezpiecznie i utrzymujesz remis
hint-holds-out = { square }: { $other } może wygrać, ale tak bronisz się najdłużej
hint-loses-anyway = { square }: { $other } może wymusić wygraną, cokolwiek zrobisz
hint-loses-at-once = { square }: { $other } może wygrać następnym ruchem, cokolwiek zrobisz

that-mistake = { $who ->
        [computer] Ruch komputera: { that-square }
       *[other] Ruch { $mark }: { that-square }
    }
review-missed-win = { that-mistake }. Do wygranej prowadził ruch: { other-square }
    .lead = Pole z gwiazdką prowadziło do wygranej
review-missed-tie = { that-mistake }. Remis ratował ruch: { other-square }
    .lead = Pole z gwiazdką ratowało remis
review-missed-line = { that-mistake }. Od razu wygrywał ruch: { other-square }
    .lead = Pole z gwiazdką od razu dawało wygraną
review-missed-block = { that-mistake }. Trzeba było zablokować { $other }: { other-square }
    .lead = Pole z gwiazdką blokowało { $other }
review-slower-win = { that-mistake }. Szybciej wygrywał ruch: { other-square }
    .lead = Pole z gwiazdką dawało szybszą wygraną
review-faster-loss = { that-mistake }. Dłuższą obronę dawał ruch: { other-square }
    .lead = Pole z gwiazdką pozwalało bronić się dłużej
review-unavoidable = Żaden ruch nie ratował { $mark }: gra { $other } była bezbłędna
review-forced-win = { that-mistake }. Po nim { $other } może wymusić wygraną
    .lead = Po tym ruchu { $other } może wymusić wygraną
best-reply = Najlepsza odpowiedź { $mark }: { that-square }
review-clean-tie = Nikt nie przegapił wygranej: remis po dobrej grze
review-best-move = Twój najlepszy ruch
review-of-move = Analiza: ruch { $number }
slip-small = Ruch { $number }: potknięcie
slip-middling = Ruch { $number }: błąd
slip-big = Ruch { $number }: duży błąd
review-of-best-move = Twój najlepszy: ruch { $number }
turning-point = Kluczowy moment { $number } z { $total }
preview-step = Podgląd: krok { $number } z { $total }
preview-won = Podgląd: wygrywa { $mark }
line-played = Po wykonanym ruchu { $mark }
line-starred = Gdy { $mark } zagra na polu z gwiazdką
line-forced = { $start }: { $mark } wymusza wygraną
line-tied = { $start }: najlepsza gra daje remis
line-likely = { $start }: gra prawdopodobna, niewymuszona

## Ultimate

small-board = { $board ->
        [1] Lewa górna plansza
        [2] Środkowa górna plansza
        [3] Prawa górna plansza
        [4] Lewa środkowa plansza
        [5] Środkowa plansza
        [6] Prawa środkowa plansza
        [7] Lewa dolna plansza
        [8] Środkowa dolna plansza
       *[9] Prawa dolna plansza
    }
that-place = { $board ->
        [1] lewa górna
        [2] środkowa górna
        [3] prawa górna
        [4] lewa środkowa
        [5] środkowa
        [6] prawa środkowa
        [7] lewa dolna
        [8] środkowa dolna
       *[9] prawa dolna
    }
that-place-accusative = { $board ->
        [1] lewą górną
        [2] środkową górną
        [3] prawą górną
        [4] lewą środkową
        [5] środkową
        [6] prawą środkową
        [7] lewą dolną
        [8] środkową dolną
       *[9] prawą dolną
    }
that-place-locative = { $board ->
        [1] lewej górnej
        [2] środkowej górnej
        [3] prawej górnej
        [4] lewej środkowej
        [5] środkowej
        [6] prawej środkowej
        [7] lewej dolnej
        [8] środkowej dolnej
       *[9] prawej dolnej
    }
that-place-neuter = { $board ->
        [1] lewe górne
        [2] środkowe górne
        [3] prawe górne
        [4] lewe środkowe
        [5] środkowe
        [6] prawe środkowe
        [7] lewe dolne
        [8] środkowe dolne
       *[9] prawe dolne
    }
small-board-open = otwarta
small-board-won = zdobyta przez { $mark }
small-board-tied = remis
large-board = Duża plansza
square-sends = puste, wysyła { $mark } na { that-place-accusative } planszę
square-frees = puste, pozwala { $mark } zagrać na dowolnej otwartej planszy

note-ultimate = Wybrane pole wskazuje planszę, na której zagra druga osoba.
note-sent = { $other } zajmuje { that-place-neuter } pole, więc { $mark } gra na { that-place-locative } planszy
    .lead = { $mark } gra na { that-place-locative } planszy
note-freed = { small-board } jest zamknięta, więc { $mark } może zagrać na dowolnej otwartej
    .lead = { $mark } gra na dowolnej otwartej planszy
note-board-won = { $mark } zdobywa { that-place-accusative } planszę
note-board-tied = { small-board } jest pełna i nikt jej nie zdobywa
note-wrong-board = Nie tutaj. Ostatnio zajęto { that-place-neuter } pole, więc zagraj na { that-place-locative } planszy
    .lead = Nie tutaj. Zagraj na { that-place-locative } planszy
note-closed-board = Ta plansza jest zamknięta. Zagraj na dowolnej otwartej
note-picked = { small-board }: teraz wybierz pole
note-no-row = Wszystkie plansze są zamknięte, a nikt nie ma trzech w linii
note-no-row-possible = Nikt już nie ułoży trzech plansz w linii, więc będzie remis
note-hinting = Szukam dobrego ruchu
note-reviewing = Analizuję grę
note-progress = Gotowe: { $percent }%

ultimate-hint-wins = { square }: wygrywasz całą grę
ultimate-hint-forces-win = { square }: wymuszasz wygraną
ultimate-hint-loses = { square }: { $other } może wymusić wygraną, cokolwiek zrobisz
ultimate-hint-holds-tie = { square }: utrzymujesz remis
ultimate-hint-wins-board = { square }: zdobywasz tę planszę i to chyba najlepszy ruch
ultimate-hint-blocks = { square }: blokujesz tam { $other } i to chyba najlepszy ruch
ultimate-hint-blocks-row = { square }: blokujesz planszę, której { $other } potrzebuje do wygranej
ultimate-hint-two-boards = { square }: zdobywasz tę planszę i masz dwie w linii
ultimate-hint-stops-two = { square }: nie dajesz { $other } zdobyć dwóch plansz w linii
ultimate-hint-threatens = { square }: grozisz zdobyciem tej planszy
ultimate-hint-sends = { square }: posyłasz { $other } na planszę, której jeszcze nie zdobędzie
ultimate-hint-only-move = { square }: to jedyny ruch
ultimate-hint-only-chance = { square }: po każdym innym ruchu { $other } wymusza wygraną
ultimate-hint-sends-to-start = { square }: posyłasz { $other } na planszę, gdzie nie ma jeszcze znaku
ultimate-hint-centre = { square }: zajmujesz środek tej planszy
ultimate-hint-no-free-move = { square }: nie dajesz { $other } wolnego wyboru planszy
ultimate-hint-promising = { square }: ten ruch zapowiada się najlepiej
ultimate-equals = Te są prawie tak samo dobre: { $squares }
ultimate-all-equal = Kilka ruchów jest podobnie dobrych: { $squares }
    .lead = Pola z gwiazdką są podobnie dobre
other-cell = { other-place } plansza, { other-square }
ultimate-review-slip = { that-mistake }. Szanse { $mark } spadły z { $from }% do { $to }%. Lepiej wygląda: { other-cell }
    .lead = Szanse { $mark }: { $to }%, a z gwiazdką { $from }%
other-place = { $other-board ->
        [1] lewa górna
        [2] środkowa górna
        [3] prawa górna
        [4] lewa środkowa
        [5] środkowa
        [6] prawa środkowa
        [7] lewa dolna
        [8] środkowa dolna
       *[9] prawa dolna
    }
ultimate-review-none = Raczej żaden pojedynczy ruch nie przesądził o wyniku
flaw-missed-line = Gwiazdka od razu dawała wygraną
flaw-missed-win = Gwiazdka dawała pewną wygraną
flaw-allowed-win = Teraz { $other } może wymusić wygraną
flaw-free-move = Ten ruch daje { $other } wolny wybór planszy
flaw-gave-board = { $other } zdobywa wtedy { that-place-accusative } planszę
flaw-missed-board = Ten ruch marnuje okazję zdobycia planszy
flaw-missed-block = Ten ruch zostawia { $other } planszę do zdobycia
flaw-loses-board = { $other } może wkrótce zdobyć { that-place-accusative } planszę
flaw-gave-threat = { $other } grozi wtedy zdobyciem planszy
flaw-lost-threat = { $other } blokuje wtedy linię { $mark }
flaw-unseen = Blade { $other } to najlepsza odpowiedź
chances-ahead = { $mark } prowadzi: { $percent }%
chances-level = Gra wyrównana
chances-forced = { $mark } może wymusić wygraną
chances-tie = Najlepsza gra daje remis

## The daily puzzle

daily-puzzle = Zagadka dnia
leave-puzzle = Opuść zagadkę
    .lead = Opuść
another-puzzle = Inna zagadka
todays-puzzle = Dzisiejsza zagadka
ultimate-puzzle = Zagadka: Supergra
three-marks-puzzle = Zagadka: Trzy znaki
take-back = Cofnij ruch
puzzle-solves = Rozwiązano tu dziś: { $count }
puzzle-of-day = { $weekday ->
        [1] Zagadka na poniedziałek
        [2] Zagadka na wtorek
        [3] Zagadka na środę
        [4] Zagadka na czwartek
        [5] Zagadka na piątek
        [6] Zagadka na sobotę
       *[7] Zagadka na niedzielę
    }
    .lead = { $weekday ->
        [1] P
        [2] W
        [3] Ś
        [4] C
        [5] P
        [6] S
       *[7] N
    }
puzzle-title = { $name }: { $grade ->
        [1] łagodna
        [2] podchwytliwa
        [3] wymagająca
       *[4] piekielna
    }
puzzle-extra = Dodatkowa zagadka
puzzle-week = Ten tydzień
puzzle-day-solved = rozwiązana
puzzle-other-day = To zagadka z innego dnia
puzzle-not-counted = Z podpowiedzią nie liczy się do dzisiejszych rozwiązań
puzzle-on-its-way = Czekamy na zagadkę. Za pierwszym razem potrzebna jest sieć
puzzle-rule = Znaki każdej ze stron znikają w kolejności numerów
    .lead = Znaki znikają po kolei: najpierw numer 1
puzzle-start = Początek zagadki
puzzle-task = { $moves ->
        [one] X zaczyna i wygrywa w { $moves } ruchu
        [few] X zaczyna i wygrywa w { $moves } ruchach
       *[many] X zaczyna i wygrywa w { $moves } ruchach
    }
    .lead = { $moves ->
        [one] Wygraj w { $moves } ruchu
        [few] Wygraj w { $moves } ruchach
       *[many] Wygraj w { $moves } ruchach
    }
puzzle-on-track = Dobrze. Komputer się broni
puzzle-wrong = To nie ten ruch
puzzle-lost = Nie tak: O wygrywa { that-line-where }
puzzle-blocked = Nie zdążysz: O blokuje { that-line-accusative }
    .lead = O może zablokować { that-line-accusative }
puzzle-escaped = Nie zdążysz. Ruch O: { that-square }
    .lead = O ma na to obronę
puzzle-solved = Udało się!
puzzle-days = { $days ->
        [one] To { $days } dzień z rzędu
        [few] To już { $days } dni z rzędu
        [many] To już { $days } dni z rzędu
       *[other] To już { $days } dnia z rzędu
    }
puzzle-started = Zagadka jest gotowa
idea-finish = Możesz wygrać od razu. Ułóż linię bez znaku, z którego został kontur
idea-block = O zaraz ułoży linię. Najpierw ją zablokuj
idea-two-threats = Stwórz dwie groźby naraz, a O zablokuje tylko jedną
idea-threat = Zmuś O do blokowania. Użyj znaków, które jeszcze nie znikną
idea-quiet = Jeszcze nie atakuj. Szykuj się na pole, które się zwolni
idea-finish-row = Możesz wygrać od razu: zdobądź { that-line-accusative } dużej planszy
idea-take-board = Zdobądź teraz planszę, a potem { that-line-accusative } dużej planszy
idea-steer = Celuj w { that-line-accusative } dużej planszy. Dokąd O musi cię posłać?
refused-puzzle = Po tym ruchu nie zdążysz wygrać. Wybierz „{ undo }”

## Spoken only

played = Ruch { $mark }: { that-square }
played-and-left = Ruch { $mark }: { that-square }. Zwolnione pole: { other-square }
undone = Cofnięto ruch
undone-removed = Usunięto { $mark }: { that-square }
undone-restored = Przywrócono { $mark }: { that-square }
jumped = { $number ->
        [0] Widok początku gry
       *[other] Widok ruchu { $number }
    }
new-round = Nowa runda
scores-reset = Wszystkie wyniki wyzerowano
game-back = Wracasz do swojej gry
cleared = Gra i wyniki zostały wyczyszczone. Nowa runda
refused-taken = { square }: to pole jest zajęte
refused-over = Ta runda się skończyła. „{ restart }” zaczyna następną
refused-thinking = Chwileczkę, teraz kolej komputera
refused-undo = Nie ma czego cofnąć
refused-bring-back = Nie ma czego przywrócić
refused-no-square = Najpierw wybierz pole strzałkami lub cyfrą od 1 do 9

## Tea

tea-timer = Minutnik
tea-question = Jaka herbata?
tea-green = Zielona
tea-oolong = Oolong
tea-black = Czarna
tea-herbal = Ziołowa
that-many-minutes = { $minutes ->
        [one] { $minutes } minuta
        [few] { $minutes } minuty
       *[many] { $minutes } minut
    }
that-many-seconds = { $seconds ->
        [one] { $seconds } sekunda
        [few] { $seconds } sekundy
       *[many] { $seconds } sekund
    }
tea-offer = { $minutes ->
        [0] { $tea }, { that-many-seconds }
       *[other] { $seconds ->
            [0] { $tea }, { that-many-minutes }
           *[other] { $tea }, { that-many-minutes } { that-many-seconds }
        }
    }
tea-started = Minutnik włączony: { tea-offer }
tea-clock = { $minutes }:{ $seconds }
tea-steeping = { $tea } { tea-clock }
tea-cancel = Wyłącz minutnik
tea-cancelled = Minutnik wyłączony
tea-ready = Herbata gotowa
tea-ready-named = Herbata gotowa: { $tea }
tea-ready-sign = Herbata gotowa
tea-stood = { $minutes ->
        [0] { $tea }, przed chwilą
        [60] { $tea }, ponad 1{"\u00A0"}godz.{"\u00A0"}temu
       *[other] { $tea }, { $minutes }{"\u00A0"}min{"\u00A0"}temu
    }
tea-is-ready = Gotowa: { $tea }
tea-again = Parz znowu
    .lead = Parz znowu { $time }
tea-cup = { $tea }, filiżanka { $number }
tea-infusions = { $total ->
        [one] { $total } parzenie
        [few] { $total } parzenia
        [many] { $total } parzeń
       *[other] { $total } parzenia
    }
tea-infusion = parzenie { $number } z { $total }
    .lead = { $number } z { $total }
tea-extra-infusion = parzenie { $number }
    .lead = nr { $number }
tea-dismiss = Dziękuję

## Taking a game along

take = Zabierz ze sobą
take-code = Kod QR tej gry
take-scan = Skieruj aparat telefonu na kod, a gra otworzy się w telefonie.
take-send = Albo wyślij link znajomemu i grajcie na zmianę przez wiadomości.
take-send-puzzle = Albo wyślij link znajomemu. Jest w nim zagadka, ale bez rozwiązania.
take-share = Udostępnij
take-copy = Kopiuj link
take-copied = Skopiowano
link-opened = Gra z linku jest na planszy
link-too-long = Ten link jest za długi.
link-cut-short = Ten link jest ucięty.
link-wrong-word = Błędne słowo w linku: „{ $word }”.
link-wrong-move = Ruch { $number } w linku, „{ $move }”, jest niedozwolony.
print-invitation = Zagraj w kółko i krzyżyk, gdy parzy się herbata
print-how-to = Skieruj tu aparat telefonu. Nie trzeba nic instalować.

## Settings

settings = Ustawienia
take-turns = Zaczynajcie na zmianę
    .help = Zamiana X i O po każdej rundzie
auto-next-round = Nowa runda zaczyna się sama
    .help = W grze z komputerem
face-to-face = Twarzą w twarz
    .help = Gdy tablet leży między wami
reduce-motion = Mniej animacji
    .help = Bez migania, rysowania i przesuwania
tea-chime = Dzwonek minutnika
    .help = Cichy sygnał, gdy herbata jest gotowa
game-sounds = Dźwięki gry
    .help = Stuknięcie co ruch i melodia na koniec
kiosk-mode = Tryb kiosku
    .help = Pełny ekran; czyści grę, gdy nikt nie gra
kiosk-locked = { kiosk-mode }
    .help = Przy tym stoliku włączony na stałe
theme = Motyw
theme-system = Systemowy
theme-light = Jasny
theme-dark = Ciemny
reset-scores = Wyzeruj wyniki
reset-question = Wyzerować wszystkie wyniki?
    .help = Wszystkie wyniki wrócą do 0, wcześniejsze gry znikną i zacznie się nowa runda. Nie da się tego cofnąć.
reset-cancel = Anuluj
reset-confirm = Wyzeruj
release-version = { $build ->
        [none] Wersja { $version }
       *[other] Wersja { $version } ({ $build })
    }
offline-ready = { release-version }. Działa offline.
offline-not-yet = { release-version }. Jeszcze nie działa offline.
offline-unavailable = { release-version }. Pod tym adresem nie działa offline.

## Languages

language = Język
language-not-here = { $language }: jeszcze nie pobrano. Sprawdź sieć i spróbuj ponownie.
language-unknown = Nieznany język. Dostępne: { $tags }.

## The page

page-loading = Nakrywamy do stołu…
page-empty-board = Pusta plansza
page-not-loaded = Nie udało się wczytać gry. Sprawdź połączenie.
page-no-webgl = Gra wymaga WebGL, a ta przeglądarka go nie ma lub jest on wyłączony.
page-blocked = Content-Security-Policy tej witryny blokuje grę. Musi zezwalać na 'self' i 'wasm-unsafe-eval'.
page-keeps-stopping = Gra ciągle się zatrzymuje na tym urządzeniu. Ostatni zapis jest bezpieczny.
page-too-old = WebAssembly może być wyłączone, jak w trybie blokady, albo ta przeglądarka jest za stara. Gra wymaga co najmniej iPadOS, iOS lub Safari 16.7, Chrome lub Edge 102 albo Firefoksa 112.
page-retry = Spróbuj ponownie

## Notices

news = Wszystkie minutniki i komunikaty
    .lead = +{ $count }
notice-sign = Przeczytaj
kiosk-warning = { $seconds ->
        [one] Grasz jeszcze? Gra zostanie wyczyszczona za { $seconds } sekundę.
        [few] Grasz jeszcze? Gra zostanie wyczyszczona za { $seconds } sekundy.
       *[many] Grasz jeszcze? Gra zostanie wyczyszczona za { $seconds } sekund.
    }
save-lost = Zapis gry był uszkodzony, więc zaczynasz od nowa. Zachowano kopię.
save-mended = Zapis był uszkodzony, więc tę grę zapisano ponownie. Zachowano kopię.
save-superseded = Ta gra zastąpiła inną zapisaną grę. Zachowano kopię.
save-overtaken = To nowsza gra, z innego okna. Poprzednią zachowano.
save-newer = Gra się nie zapisuje: zapis pochodzi z nowszej wersji.
save-full = Gra się nie zapisuje: brak miejsca w pamięci.
save-read-only = Gra się nie zapisuje: aplikacja nie ma dostępu do swojego folderu.
save-blocked = Gra się nie zapisuje: przeglądarka blokuje zapis danych.
save-in-use = Gra się nie zapisuje: jest już otwarta w innym oknie.
save-unavailable = Gra się nie zapisuje: pamięć jest niedostępna.

## Problems in the shop’s document

shop-broken-link = Link lokalu jest ucięty lub uszkodzony. Utwórz go ponownie w setup.html.
shop-cannot-open = Nie można otworzyć pliku lokalu. Sprawdź jego nazwę i uprawnienia.
shop-missing = Brak shop.json, działa ostatnia kopia. Aby usunąć lokal, wgraj {"{}"}.
shop-not-utf8 = Plik lokalu ma nieczytelne litery. Zapisz go jako UTF-8.
shop-empty = Plik lokalu jest pusty. Zapisz go lub prześlij ponownie.
shop-web-page = Zamiast pliku lokalu znaleziono stronę internetową.
shop-too-large = Dane lokalu są za duże: limit to 64 KB.
shop-rich-text = Plik lokalu to tekst sformatowany. Zapisz go jako zwykły tekst.
shop-not-a-shop = Nie można odczytać danych lokalu: wiersz 1 musi zaczynać się od {"{"}.
shop-unreadable = Dane lokalu: błąd w okolicy wiersza { $line }. Sprawdź przecinki i cudzysłowy.
shop-unknown-key = Dane lokalu: nie ma klucza „{ $key }”. Lista jest w setup.html.
shop-unknown-setting = Dane lokalu: nie ma ustawienia „{ $key }”. Lista jest w setup.html.
shop-unknown-tea-key = Dane lokalu: herbata ma name, time, note i colour, a nie „{ $key }”.
shop-unknown-start-key = Dane lokalu: „start” przyjmuje rules i opponent, a nie „{ $key }”.
shop-misspelt-key = Dane lokalu: „{ $meant }” zamiast „{ $key }”?
shop-belongs-at-top = Dane lokalu: „{ $key }” wpisz osobno, nie w innym kluczu.
shop-belongs-in-tea = Dane lokalu: „{ $key }” wpisz przy herbacie, wewnątrz „teas”.
shop-belongs-in-start = Dane lokalu: „{ $key }” wpisz wewnątrz „start”.
shop-belongs-in-settings = Dane lokalu: „{ $key }” wpisz wewnątrz „settings”.
shop-repeated-key = Dane lokalu: „{ $key }” jest dwa razy. Liczy się ostatni.
shop-wrong-name = Dane lokalu: „{ $key }” musi być tekstem do 40 znaków.
shop-wrong-colour = Dane lokalu: „{ $key }” wymaga kodu, np. #23453a, lub nazwy, np. green.
shop-wrong-language = Dane lokalu: „{ $key }” wymaga kodu, np. en lub pt-BR, albo słowa device.
shop-wrong-teas = Dane lokalu: „{ $key }” wymaga od 1 do 30 herbat, każdej z name i time.
shop-wrong-section = Dane lokalu: „{ $key }” musi zawierać klucze i wartości między {"{"} a {"}"}.
shop-wrong-rules = Dane lokalu: „{ $key }” przyjmuje classic, three_marks lub ultimate.
shop-wrong-opponent = Dane lokalu: „{ $key }” przyjmuje friend, easy, medium, hard, expert lub perfect.
shop-wrong-theme = Dane lokalu: „{ $key }” przyjmuje system, light lub dark.
shop-wrong-switch = Dane lokalu: „{ $key }” przyjmuje true lub false.
shop-wrong-hide = Dane lokalu: „{ $key }” może zawierać settings, hint, tea_timer, take_it_with_you i daily_puzzle.
shop-wrong-minutes = Dane lokalu: „{ $key }” musi być liczbą całkowitą od 1 do 60.
shop-wrong-address = Dane lokalu: „{ $key }” wymaga adresu strony z grą, z https://.
shop-tea-name = Dane lokalu: herbata nr { $number } wymaga „name” o długości do 40 znaków.
shop-tea-time = Dane lokalu: „{ $tea }” wymaga „time” od 0:05 do 30:00, np. 3:30 (do 12).
shop-tea-unit = Dane lokalu: czas „{ $tea }” to { $time }. Dopisz jednostkę: min lub s.
shop-tea-comma = Dane lokalu: czas „{ $tea }” to { $time }. Dwa parzenia zapisz jak 1:00, 0:30.
shop-tea-note = Dane lokalu: „note” dla „{ $tea }” może mieć do 40 znaków.
shop-tea-colour = Dane lokalu: „colour” herbaty „{ $tea }” wymaga kodu, np. #7d9b4e.
shop-repeated-tea = Dane lokalu: „{ $tea }” jest w „teas” dwa razy z tym samym czasem.
shop-too-many-teas = Dane lokalu: „teas” mieści do 30 herbat. Pozostałe pominięto.
