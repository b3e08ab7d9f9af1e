### Model-written, and not yet reviewed by a native speaker. It follows en.ftl.

language-name = Italiano
title = Tris

then = { $first }. { $second }
pair = { $first }, { $second }

## The status

status-turn = Tocca a { $mark }
    .lead = Tocca a
status-won = Vince { $mark }
    .lead = Vince
status-draw = Pareggio
    .lead = Pareggio
status-your-turn = Tocca a te
status-you-win = Hai vinto

## The board

board = Griglia
square = { $board ->
        [star] Casella con la stella
        [stars] Qualsiasi stella
        [0] Riga { $row }, colonna { $column }
       *[other] { small-board }, riga { $row }, colonna { $column }
    }
square-empty = vuota
square-leaving = { $mark }, sta per sparire
square-in-order = { $order ->
        [1] { $mark }, sparisce per prima
        [2] { $mark }, sparisce per seconda
       *[3] { $mark }, sparisce per terza
    }
row-aloud = Riga { $row }: { $first }, { $second }, { $third }
tag-hint = consiglio
tag-better = meglio
tag-played = giocata
tag-reply = replica di { $mark }
tag-vanished = sparita

that-square = { $board ->
        [0] riga{"\u00A0"}{ $row },{"\u00A0"}colonna{"\u00A0"}{ $column }
       *[other] griglia { that-place }, riga{"\u00A0"}{ $row },{"\u00A0"}colonna{"\u00A0"}{ $column }
    }
other-square = riga{"\u00A0"}{ $other-row },{"\u00A0"}colonna{"\u00A0"}{ $other-column }
that-line = { $line ->
        [top] la riga in alto
        [middle] la riga centrale
        [bottom] la riga in basso
        [left] la colonna sinistra
        [centre] la colonna centrale
        [right] la colonna destra
       *[diagonal] la diagonale
    }

## The score and the history

score = Punteggio
score-player-1 = Giocatore 1 ({ $mark }): { $points }
    .lead = Giocatore 1
score-player-2 = Giocatore 2 ({ $mark }): { $points }
    .lead = Giocatore 2
score-player = Tu ({ $mark }): { $points }
    .lead = Tu
score-computer = Computer ({ $mark }): { $points }
    .lead = Computer
score-ties = Pareggi: { $points }
    .lead = Pareggi
score-you = Tu
history = Mosse
history-start = Vai all’inizio della partita
    .help = La griglia vuota
history-move = Vai alla mossa { $number }
step-back = Una mossa indietro
step-forward = Una mossa avanti

earlier-games = Partite precedenti
that-many-moves = { $moves ->
        [one] { $moves }{"\u00A0"}mossa
       *[other] { $moves }{"\u00A0"}mosse
    }
game-name = { $title }, { that-many-moves }, { $result }
    .lead = { $title }, { that-many-moves }
game-against = { $rules }, livello { $level }
game-of-two = { $rules }, in due
game-unfinished = da finire
game-won = ha vinto { $mark }
game-drawn = pareggio

## Buttons and choices

undo = Annulla
restart = Ricomincia
hint = Consiglio
review = Analisi
stay = Aspetta
back-to-latest = Torna all’ultima mossa
    .lead = Ultima mossa
show-me = Fammi vedere
try-again = Riprova
next-turning-point = Prossimo momento chiave
    .lead = Prossimo
bring-back = Recupera
swap-sides = Cambia lato
next-level = Livello successivo
easier-level = Livello più facile
to-choices = Altri giochi, o il computer
play = Gioca
close = Chiudi
got-it = Ho capito
keep-playing = Continua
opponent = Con chi giochi
two-players = In due
vs-computer = Col computer
level = Livello
easy = Facile
medium = Medio
hard = Difficile
expert = Esperto
perfect = Perfetto
strong = Forte
rules = Regole
classic = Classico
    .help = Tre in fila
three-marks = Tre segni
    .help = Il più vecchio va via
ultimate = Super tris
    .help = Nove griglie in una

## How to play

how-to-play = Come si gioca
help-turns = A turno, toccate una casella vuota. Comincia X.
help-line = Vince chi fa tris: tre segni in fila, in orizzontale, in verticale o in diagonale.
help-full = Se la griglia si riempie senza un tris, è pareggio.
help-hollow = Puoi avere solo tre segni. Del più vecchio resta solo il contorno.
help-vanish = Quando metti il quarto, il più vecchio sparisce, quindi non vale per il tris.
help-limit = Vince chi ne mette tre in fila. Dopo 60 mosse è pareggio.
help-sending = La casella che scegli manda chi gioca con te nella griglia che ha la stessa posizione. Qui X ha scelto una casella in alto a destra, quindi O deve giocare nella griglia in alto a destra.
help-closing = Con un tris vinci una griglia piccola. Una griglia vinta o piena è chiusa: se ti mandano lì, gioca in una griglia aperta a tua scelta.
help-three-boards = Per vincere la partita, conquista tre griglie piccole in fila.

## Notes

note-invitation = Tocca una casella per iniziare
note-thinking = Il computer sta pensando
note-waiting = Qui toccava al computer
note-past-move = { $number ->
        [0] Stai rivedendo l’inizio
       *[other] Stai rivedendo la mossa { $number }
    }
note-countdown = { $seconds ->
        [one] Prossima partita tra { $seconds } secondo
       *[other] Prossima partita tra { $seconds } secondi
    }
note-who-is-x = { $who ->
        [player-1] In questa partita Giocatore 1 ha la X
        [player-2] In questa partita Giocatore 2 ha la X
        [computer] In questa partita il computer ha la X
       *[player] In questa partita hai tu la X
    }
note-you-start = Cominci tu
note-computer-starts = Comincia il computer
note-try-harder = Continui a vincere. Provi il livello { $level }?
note-try-easier = Avversario tosto. Provi il livello { $level }?
note-won = { $who ->
        [player-1] Stavolta vince Giocatore 1
        [player-2] Stavolta vince Giocatore 2
        [computer] Stavolta vince il computer, al livello { $level }
       *[player] Hai battuto il computer al livello { $level }
    }
note-tied = Una partita equilibrata
note-other-games = Un altro pareggio? Prova Tre segni o Super tris
note-kept = Conservata: { $game }
    .lead = La tua partita è conservata: { $game }
note-practice = Allenamento: questa partita non dà punti
note-three-marks = Il tuo quarto segno fa sparire il più vecchio.
note-hollow = La { $mark } con il solo contorno sparisce quando gioca { $mark }
note-spoiled = Non vale { that-line }: la sua { $mark } più vecchia è sparita
note-moves-left = { $count ->
        [one] Manca { $count } mossa al pareggio
       *[other] Mancano { $count } mosse al pareggio
    }
note-limit = Nessuno ha vinto in 60 mosse

hint-wins = { square }: vinci con { that-line }
hint-blocks = { square }: blocchi { that-line } di { $other }
hint-two-threats = { square }: crei due minacce, e { $other } può bloccarne solo una
hint-forces-win = { $moves ->
        [one] { square }: vinci in { $moves } mossa, qualunque cosa faccia { $other }
       *[other] { square }: vinci in { $moves } mosse, qualunque cosa faccia { $other }
    }
hint-stops-threats = { square }: impedisci a { $other } di creare due minacce insieme
hint-holds-tie = { square }: non corri rischi e ti assicuri il pareggio
hint-holds-out = { square }: { $other } può vincere, ma così resisti più a lungo
hint-loses-anyway = { square }: { $other } può vincere, qualunque cosa tu faccia
hint-loses-at-once = { square }: { $other } può vincere subito, comunque tu giochi

that-mover = { $who ->
        [computer] Il computer
       *[other] { $mark }
    }
that-mistake = { that-mover } ha giocato in { that-square }, ma in { other-square }
review-missed-win = { that-mistake } aveva la vittoria in pugno
    .lead = La casella con la stella avrebbe portato alla vittoria
review-missed-tie = { that-mistake } avrebbe salvato il pareggio
    .lead = La casella con la stella avrebbe salvato il pareggio
review-missed-line = { that-mistake } avrebbe vinto subito
    .lead = La casella con la stella faceva vincere subito
review-missed-block = { that-mistake } avrebbe bloccato { $other }
    .lead = La casella con la stella avrebbe bloccato { $other }
review-slower-win = { that-mistake } avrebbe vinto prima
    .lead = La casella con la stella faceva vincere prima
review-faster-loss = { that-mistake } avrebbe resistito di più
    .lead = La casella con la stella faceva resistere di più
review-unavoidable = Nessuna mossa poteva salvare { $mark }: { $other } non ha mai sbagliato
review-forced-win = { that-mover } ha giocato in { that-square }. Dopo, { $other } poteva forzare la vittoria
    .lead = Dopo questa mossa, { $other } poteva forzare la vittoria
best-reply = La replica migliore di { $mark } è in { that-square }
review-clean-tie = Nessuna vittoria mancata: un pareggio ben giocato
review-best-move = La tua mossa migliore
review-of-move = Analisi: mossa { $number }
slip-small = Mossa { $number }: imprecisa
slip-middling = Mossa { $number }: un errore
slip-big = Mossa { $number }: grave errore
review-of-best-move = La tua migliore: la { $number }
turning-point = Momento chiave { $number } di { $total }
preview-step = Anteprima: passo { $number } di { $total }
preview-won = Anteprima: vince { $mark }
line-played = Dopo la mossa giocata da { $mark }
line-starred = Se { $mark } gioca sulla stella
line-forced = { $start }: { $mark } vince per forza
line-tied = { $start }: giocando al meglio è patta
line-likely = { $start }: gioco probabile, non forzato

## Ultimate

small-board = Griglia { that-place }
that-place = { $board ->
        [1] in alto a sinistra
        [2] in alto al centro
        [3] in alto a destra
        [4] al centro a sinistra
        [5] centrale
        [6] al centro a destra
        [7] in basso a sinistra
        [8] in basso al centro
       *[9] in basso a destra
    }
small-board-open = aperta
small-board-won = vinta da { $mark }
small-board-tied = in pareggio
large-board = Griglia grande
square-sends = vuota, manda { $mark } nella griglia { that-place }
square-frees = vuota, lascia giocare { $mark } in qualsiasi griglia aperta

note-ultimate = La casella che scegli decide la griglia della mossa dopo.
note-sent = { $other } ha scelto una casella { that-place }, quindi { $mark } gioca nella griglia { that-place }
    .lead = { $mark } gioca nella griglia { that-place }
note-freed = La griglia { that-place } è chiusa, quindi { $mark } può giocare in qualsiasi griglia aperta
    .lead = { $mark } gioca in qualsiasi griglia aperta
note-board-won = { $mark } ha vinto la griglia { that-place }
note-board-tied = La griglia { that-place } è piena e non vale per nessuno
note-wrong-board = Non qui. Dopo una casella { that-place }, si gioca nella griglia { that-place }
    .lead = Non qui. Gioca nella griglia { that-place }
note-closed-board = Questa griglia è chiusa. Gioca in una di quelle aperte
note-picked = { small-board }: ora scegli la casella
note-no-row = Tutte le griglie sono chiuse e nessuno ne ha tre in fila
note-no-row-possible = Nessuno può più allineare tre griglie: sarà un pareggio
note-hinting = Cerco una buona mossa
note-reviewing = Analizzo la partita
note-progress = Fatto al { $percent }%

ultimate-hint-wins = { square }: vinci la partita
ultimate-hint-forces-win = { square }: ti assicuri la vittoria
ultimate-hint-loses = { square }: { $other } può vincere, qualunque cosa tu faccia
ultimate-hint-holds-tie = { square }: ti assicuri il pareggio
ultimate-hint-wins-board = { square }: vinci quella griglia, e sembra l’ideale
ultimate-hint-blocks = { square }: lì blocchi { $other }, e sembra la mossa migliore
ultimate-hint-blocks-row = { square }: blocchi la griglia che serve a { $other } per vincere
ultimate-hint-two-boards = { square }: vinci quella griglia e ne allinei due
ultimate-hint-stops-two = { square }: impedisci a { $other } di allineare due griglie
ultimate-hint-threatens = { square }: minacci di vincere quella griglia
ultimate-hint-sends = { square }: mandi { $other } in una griglia dove non vince ancora
ultimate-hint-only-move = { square }: è l’unica mossa
ultimate-hint-only-chance = { square }: con ogni altra mossa { $other } forza la vittoria
ultimate-hint-sends-to-start = { square }: mandi { $other } in una griglia dove non ha segni
ultimate-hint-centre = { square }: prendi il centro di quella griglia
ultimate-hint-no-free-move = { square }: non lasci a { $other } la scelta della griglia
ultimate-hint-promising = { square }: sembra la mossa più promettente
ultimate-equals = Queste valgono quasi altrettanto: { $squares }
ultimate-all-equal = Più mosse sono quasi equivalenti: { $squares }
    .lead = Le caselle con la stella sono quasi equivalenti
other-cell = { $other-board ->
        [1] griglia in alto a sinistra, { other-square }
        [2] griglia in alto al centro, { other-square }
        [3] griglia in alto a destra, { other-square }
        [4] griglia al centro a sinistra, { other-square }
        [5] griglia centrale, { other-square }
        [6] griglia al centro a destra, { other-square }
        [7] griglia in basso a sinistra, { other-square }
        [8] griglia in basso al centro, { other-square }
       *[9] griglia in basso a destra, { other-square }
    }
ultimate-review-slip = { that-mover } ha giocato in { that-square }, e le chance di { $mark } sono scese da { $from }% a { $to }%. Sembra meglio: { other-cell }
    .lead = Chance di { $mark }: { $to }%, con la stella { $from }%
ultimate-review-none = Non sembra che una sola mossa abbia deciso questa partita
flaw-missed-line = La stella faceva vincere subito
flaw-missed-win = La stella dava una vittoria sicura
flaw-allowed-win = Così { $other } può forzare la vittoria
flaw-free-move = Quella mossa ha lasciato a { $other } la scelta della griglia
flaw-gave-board = Così { $other } vince la griglia { that-place }
flaw-missed-board = Quella mossa ha perso l’occasione di vincere una griglia
flaw-missed-block = Quella mossa ha lasciato una griglia alla portata di { $other }
flaw-loses-board = { $other } può presto vincere la griglia { that-place }
flaw-gave-threat = Così { $other } minaccia di vincere una griglia
flaw-lost-threat = Così { $other } blocca un tris di { $mark }
flaw-unseen = La { $other } tenue è la sua replica migliore
chances-ahead = { $mark } è in vantaggio: { $percent }%
chances-level = Partita in equilibrio
chances-forced = { $mark } può forzare la vittoria
chances-tie = Al meglio è pareggio

## The daily puzzle

daily-puzzle = Sfida del giorno
leave-puzzle = Esci dalla sfida
    .lead = Esci
another-puzzle = Altra sfida
todays-puzzle = Sfida di oggi
ultimate-puzzle = Sfida Super tris
three-marks-puzzle = Sfida Tre segni
take-back = Ritenta
puzzle-solves = Sfide risolte qui oggi: { $count }
puzzle-of-day = { $weekday ->
        [1] Sfida di lunedì
        [2] Sfida di martedì
        [3] Sfida di mercoledì
        [4] Sfida di giovedì
        [5] Sfida di venerdì
        [6] Sfida di sabato
       *[7] Sfida di domenica
    }
    .lead = { $weekday ->
        [1] L
        [2] M
        [3] M
        [4] G
        [5] V
        [6] S
       *[7] D
    }
puzzle-title = { $name }: { $grade ->
        [1] semplice
        [2] insidiosa
        [3] tosta
       *[4] diabolica
    }
puzzle-extra = Sfida extra
puzzle-week = Questa settimana
puzzle-day-solved = risolta
puzzle-other-day = Questa sfida è di un altro giorno
puzzle-not-counted = Con un consiglio, non conta tra quelle risolte oggi
puzzle-on-its-way = Sfida in arrivo. La prima volta serve una connessione
puzzle-rule = Sia le X sia le O spariscono nell’ordine dei loro numeri
    .lead = I segni spariscono in ordine: prima il numero 1
puzzle-start = La posizione iniziale della sfida
puzzle-task = { $moves ->
        [one] X gioca e vince in { $moves } mossa
       *[other] X gioca e vince in { $moves } mosse
    }
    .lead = { $moves ->
        [one] Vinci in { $moves } mossa
       *[other] Vinci in { $moves } mosse
    }
puzzle-on-track = Bene. Il computer si difende
puzzle-wrong = Non è questa
puzzle-lost = Così no: O vince con { that-line }
puzzle-blocked = Non fai in tempo: O blocca { that-line }
    .lead = O può bloccare { that-line }
puzzle-escaped = Non fai in tempo: O gioca in { that-square }
    .lead = O ha una risposta che ti blocca
puzzle-solved = Sfida risolta!
puzzle-days = { $days ->
        [one] Sei a { $days } giorno di fila
        [many] Sei a { $days } giorni di fila
       *[other] Sei a { $days } giorni di fila
    }
puzzle-started = La sfida è pronta
idea-finish = Puoi vincere subito, con un tris senza il segno che sta per sparire
idea-block = O sta per fare tris. Prima di tutto, bloccalo
idea-two-threats = Crea due minacce insieme, così O potrà bloccarne solo una
idea-threat = Crea una minaccia che O debba bloccare, con segni che resteranno
idea-quiet = Per ora niente minacce. Punta a una casella che si libererà
idea-finish-row = Puoi vincere subito, con { that-line } della griglia grande
idea-take-board = Vinci ora una griglia. Ti serve { that-line } della griglia grande
idea-steer = Ti serve { that-line } della griglia grande. Dove deve mandarti O?
refused-puzzle = Con questa mossa non vinci in tempo. Usa Annulla per tornare indietro

## Spoken only

played = { $mark } ha giocato nella { that-square }
played-and-left = { $mark } ha giocato nella { that-square } e ha liberato la { other-square }
undone = Mossa annullata
undone-removed = { $mark } tolta dalla { that-square }
undone-restored = { $mark } rimessa nella { that-square }
jumped = { $number ->
        [0] Ecco l’inizio
       *[other] Ecco la mossa { $number }
    }
new-round = Nuova partita
scores-reset = Tutti i punteggi sono tornati a 0
game-back = Rieccoti alla tua partita
cleared = È stato cancellato tutto, anche i punteggi. Nuova partita
refused-taken = { square }: la casella è occupata
refused-over = Questa partita è finita. Usa Ricomincia per farne un’altra
refused-thinking = Non ancora: tocca al computer
refused-undo = Non c’è niente da annullare
refused-bring-back = Non c’è niente da recuperare
refused-no-square = Prima scegli una casella, con le frecce o con un numero da 1 a 9

## Tea

tea-timer = Timer del tè
tea-question = Quale tè?
tea-green = Verde
tea-oolong = Oolong
tea-black = Nero
tea-herbal = Tisana
that-many-minutes = { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minuti
    }
that-many-seconds = { $seconds ->
        [one] { $seconds } secondo
       *[other] { $seconds } secondi
    }
tea-offer = { $minutes ->
        [0] { $tea }, { that-many-seconds }
       *[other] { $seconds ->
            [0] { $tea }, { that-many-minutes }
           *[other] { $tea }, { that-many-minutes } e { that-many-seconds }
        }
    }
tea-started = Timer del tè avviato: { tea-offer }
tea-clock = { $minutes }:{ $seconds }
tea-steeping = { $tea } { tea-clock }
tea-cancel = Ferma il timer
tea-cancelled = Timer del tè fermato
tea-ready = Il tuo tè è pronto
tea-ready-named = Il tuo tè è pronto: { $tea }
tea-ready-sign = Tè pronto
tea-stood = { $minutes ->
        [0] { $tea }, proprio ora
        [60] { $tea }, oltre 1{"\u00A0"}h{"\u00A0"}fa
       *[other] { $tea }, { $minutes }{"\u00A0"}min{"\u00A0"}fa
    }
tea-is-ready = Pronto: { $tea }
tea-again = Ripeti
    .lead = Ripeti { $time }
tea-cup = { $tea }, tazza { $number }
tea-infusions = { $total ->
        [one] { $total } infusione
       *[other] { $total } infusioni
    }
tea-infusion = infusione { $number } di { $total }
    .lead = { $number } di { $total }
tea-extra-infusion = infusione { $number }
    .lead = n. { $number }
tea-dismiss = Grazie

## Taking a game along

take = Portala con te
take-code = Codice QR di questa partita
take-scan = Inquadra il codice con il telefono e la partita si apre lì.
take-send = Oppure invia il link a un amico e giocate a turno per messaggio.
take-send-puzzle = Oppure invia il link a un amico. Contiene la sfida, ma non la soluzione.
take-share = Condividi
take-copy = Copia link
take-copied = Copiato
link-opened = La partita del link è sulla griglia
link-too-long = Questo link è troppo lungo.
link-cut-short = Questo link è incompleto.
link-wrong-word = Parola errata nel link: “{ $word }”.
link-wrong-move = La mossa { $number } del link, “{ $move }”, non è valida.
print-invitation = Gioca a tris mentre il tè è in infusione
print-how-to = Inquadra il codice con il telefono. Non serve installare nulla.

## Settings

settings = Opzioni
take-turns = Inizio a turno
    .help = X e O si scambiano dopo ogni partita
auto-next-round = Nuova partita automatica
    .help = Quando giochi contro il computer
face-to-face = Faccia a faccia
    .help = Con il tablet in mezzo al tavolo
reduce-motion = Riduci le animazioni
    .help = Niente lampeggia, niente si muove
tea-chime = Avviso del tè
    .help = Un campanellino quando il tè è pronto
game-sounds = Suoni del gioco
    .help = Un tic a ogni segno, una melodia alla fine
kiosk-mode = Modalità chiosco
    .help = Schermo intero; si azzera se nessuno gioca
kiosk-locked = { kiosk-mode }
    .help = Sempre attiva a questo tavolo
theme = Tema
theme-system = Sistema
theme-light = Chiaro
theme-dark = Scuro
reset-scores = Azzera i punteggi
reset-question = Azzerare tutti i punteggi?
    .help = Tutti i punteggi tornano a 0, le partite precedenti vengono cancellate e ne inizia una nuova. Non si può annullare.
reset-cancel = Mantieni
reset-confirm = Azzera
release-version = { $build ->
        [none] Versione { $version }
       *[other] Versione { $version } ({ $build })
    }
offline-ready = { release-version }. Disponibile offline.
offline-not-yet = { release-version }. Non ancora disponibile offline.
offline-unavailable = { release-version }. Questo indirizzo non funziona offline.

## Languages

language = Lingua
language-not-here = { $language }: non ancora disponibile. Controlla la connessione e riprova.
language-unknown = Lingua sconosciuta. Usa: { $tags }.

## The page

page-loading = Prepariamo il tavolo…
page-empty-board = Una griglia vuota
page-not-loaded = Impossibile caricare il gioco. Controlla la connessione.
page-no-webgl = Questo gioco richiede WebGL, che in questo browser manca o è disattivato.
page-blocked = La Content-Security-Policy di questo sito blocca il gioco. Deve consentire 'self' e 'wasm-unsafe-eval'.
page-keeps-stopping = Il gioco continua a bloccarsi su questo dispositivo. L’ultimo salvataggio è al sicuro.
page-too-old = WebAssembly potrebbe essere disattivato, come nella modalità di isolamento, o questo browser è troppo vecchio. Serve iPadOS, iOS o Safari 16.7, Chrome o Edge 102, Firefox 112 o una versione più recente.
page-retry = Riprova

## Notices

news = Tutti i timer e gli avvisi
    .lead = +{ $count }
notice-sign = Da leggere
kiosk-warning = { $seconds ->
        [one] Stai ancora giocando? Tra { $seconds } secondo si azzera tutto.
       *[other] Stai ancora giocando? Tra { $seconds } secondi si azzera tutto.
    }
save-lost = Il salvataggio era danneggiato, quindi si riparte da capo. Ne resta una copia.
save-mended = Il salvataggio era danneggiato ed è stato rifatto. Ne resta una copia.
save-superseded = Questa partita ha sostituito un altro salvataggio. Ne resta una copia.
save-overtaken = Ecco la partita più recente, da un’altra finestra. La precedente è conservata.
save-newer = La partita non viene salvata: il salvataggio è di una versione più recente.
save-full = La partita non viene salvata: lo spazio è esaurito.
save-read-only = La partita non viene salvata: l’app non può usare la sua cartella.
save-blocked = La partita non viene salvata: il browser non lo permette.
save-in-use = La partita non viene salvata: è già aperta in un’altra finestra.
save-unavailable = La partita non viene salvata: la memoria non è accessibile.

## Problems in the shop's document

shop-broken-link = Il link del negozio è incompleto o danneggiato. Ricrealo con setup.html.
shop-cannot-open = Impossibile aprire il file del negozio. Controlla il nome e i permessi.
shop-missing = Manca shop.json: si usa l’ultima copia. Per togliere il negozio, carica {"{}"}.
shop-not-utf8 = Il file del negozio ha lettere illeggibili. Salvalo di nuovo in UTF-8.
shop-empty = Il file del negozio è vuoto. Salvalo o caricalo di nuovo.
shop-web-page = Al posto del file del negozio c’è una pagina web.
shop-too-large = La configurazione del negozio è troppo grande: il limite è 64 KB.
shop-rich-text = Il file del negozio è in formato RTF. Salvalo di nuovo come testo semplice.
shop-not-a-shop = Configurazione del negozio illeggibile: la riga 1 deve iniziare con {"{"}.
shop-unreadable = Negozio: c’è un errore vicino alla riga { $line }. Controlla virgole e virgolette.
shop-unknown-key = Negozio: “{ $key }” non è una chiave. L’elenco è in setup.html.
shop-unknown-setting = Negozio: “{ $key }” non è un’opzione. L’elenco è in setup.html.
shop-unknown-tea-key = Negozio: un tè accetta name, time, note e colour, non “{ $key }”.
shop-unknown-start-key = Negozio: “start” accetta rules e opponent, non “{ $key }”.
shop-misspelt-key = Negozio: “{ $key }” sta per “{ $meant }”?
shop-belongs-at-top = Negozio: “{ $key }” va a parte, non in un’altra chiave.
shop-belongs-in-tea = Negozio: “{ $key }” va in un tè, dentro “teas”.
shop-belongs-in-start = Negozio: “{ $key }” va dentro “start”.
shop-belongs-in-settings = Negozio: “{ $key }” va dentro “settings”.
shop-repeated-key = Negozio: “{ $key }” compare due volte. Vale l’ultima.
shop-wrong-name = Negozio: “{ $key }” deve essere un testo di massimo 40 caratteri.
shop-wrong-colour = Negozio: “{ $key }” deve essere un colore come #23453a o green.
shop-wrong-language = Negozio: “{ $key }” deve essere un codice come en o pt-BR, o device.
shop-wrong-teas = Negozio: “{ $key }” deve avere da 1 a 30 tè, ognuno con name e time.
shop-wrong-section = Negozio: “{ $key }” deve contenere chiavi e valori, tra {"{"} e {"}"}.
shop-wrong-rules = Negozio: “{ $key }” deve essere classic, three_marks o ultimate.
shop-wrong-opponent = Negozio: “{ $key }” deve essere friend, easy, medium, hard, expert o perfect.
shop-wrong-theme = Negozio: “{ $key }” deve essere system, light o dark.
shop-wrong-switch = Negozio: “{ $key }” deve essere true o false.
shop-wrong-hide = Negozio: “{ $key }” accetta settings, hint, tea_timer, take_it_with_you e daily_puzzle.
shop-wrong-minutes = Negozio: “{ $key }” deve essere un numero intero da 1 a 60.
shop-wrong-address = Negozio: “{ $key }” deve essere l’indirizzo web del gioco, con https://.
shop-tea-name = Negozio: al tè { $number } serve un “name” di massimo 40 caratteri.
shop-tea-time = Negozio: a “{ $tea }” serve un “time” come 3:30, da 0:05 a 30:00 (fino a 12).
shop-tea-unit = Negozio: “{ $tea }” è letto come { $time }. Aggiungi l’unità: min o s.
shop-tea-comma = Negozio: “{ $tea }” è letto come { $time }. Scrivi due infusioni come 1:00, 0:30.
shop-tea-note = Negozio: la “note” di “{ $tea }” può avere fino a 40 caratteri.
shop-tea-colour = Negozio: il “colour” di “{ $tea }” deve essere come #7d9b4e.
shop-repeated-tea = Negozio: “{ $tea }” è due volte in “teas” con lo stesso tempo.
shop-too-many-teas = Negozio: “teas” accetta fino a 30 tè. Gli altri vengono ignorati.
