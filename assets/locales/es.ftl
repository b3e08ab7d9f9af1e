### Model-written, and not yet reviewed by a native speaker. It follows en.ftl.
### Alphabet: ¡¿ªº

language-name = Español
title = Tres en raya

then = { $first }. { $second }
pair = { $first }, { $second }

## The status

status-turn = Turno de { $mark }
    .lead = Turno de
status-won = Gana { $mark }
    .lead = Gana
status-draw = Empate
    .lead = Empate
status-your-turn = Tu turno
status-you-win = Ganaste

## The board

board = Tablero
square = { $board ->
        [star] Casilla de la estrella
        [stars] Cualquier estrella
        [0] Fila { $row }, columna { $column }
       *[other] { small-board }, fila { $row }, columna { $column }
    }
square-empty = vacía
square-leaving = { $mark }, la próxima en desaparecer
square-in-order = { $order ->
        [1] { $mark }, la primera en desaparecer
        [2] { $mark }, la segunda en desaparecer
       *[3] { $mark }, la tercera en desaparecer
    }
row-aloud = Fila { $row }: { $first }, { $second }, { $third }
tag-hint = pista
tag-better = mejor
tag-played = jugada
tag-reply = responde { $mark }
tag-vanished = desapareció

that-square = { $board ->
        [0] la fila{"\u00A0"}{ $row },{"\u00A0"}columna{"\u00A0"}{ $column }
       *[other] el { that-board }, fila{"\u00A0"}{ $row },{"\u00A0"}columna{"\u00A0"}{ $column }
    }
other-square = fila{"\u00A0"}{ $other-row },{"\u00A0"}columna{"\u00A0"}{ $other-column }
that-line = { $line ->
        [top] la fila de arriba
        [middle] la fila central
        [bottom] la fila de abajo
        [left] la columna izquierda
        [centre] la columna central
        [right] la columna derecha
       *[diagonal] la diagonal
    }

## The score and the history

score = Marcador
score-player-1 = Jugador 1 ({ $mark }): { $points }
    .lead = Jugador 1
score-player-2 = Jugador 2 ({ $mark }): { $points }
    .lead = Jugador 2
score-player = Tú ({ $mark }): { $points }
    .lead = Tú
score-computer = Máquina ({ $mark }): { $points }
    .lead = Máquina
score-ties = Empates: { $points }
    .lead = Empates
score-you = Tú
history = Historial
history-start = Ir al inicio de la partida
    .help = El tablero vacío
history-move = Ir a la jugada { $number }
step-back = Una jugada atrás
step-forward = Una jugada adelante

earlier-games = Partidas anteriores
that-many-moves = { $moves ->
        [one] { $moves }{"\u00A0"}jugada
       *[other] { $moves }{"\u00A0"}jugadas
    }
game-name = { $title }, { that-many-moves }, { $result }
    .lead = { $title }, { that-many-moves }
game-against = { $rules }, nivel { $level }
game-of-two = { $rules }, dos personas
game-unfinished = sin terminar
game-won = ganó { $mark }
game-drawn = empate

## Buttons and choices

undo = Deshacer
restart = Reiniciar
hint = Pista
review = Análisis
stay = Esperar
back-to-latest = Ir a la última jugada
    .lead = Última
show-me = Muéstramelo
try-again = Intentar de nuevo
next-turning-point = Siguiente momento clave
    .lead = Siguiente
bring-back = Recuperar
swap-sides = Cambiar de lado
next-level = Subir de nivel
easier-level = Bajar de nivel
to-choices = Más juegos, o la máquina
play = Jugar
close = Cerrar
got-it = Entendido
keep-playing = Seguir jugando
opponent = Rival
two-players = Otra persona
vs-computer = La máquina
level = Nivel
easy = Fácil
medium = Medio
hard = Avanzado
expert = Experto
perfect = Perfecto
strong = Difícil
rules = Reglas
classic = Clásico
    .help = Tres en línea
three-marks = Tres fichas
    .help = La más antigua se va
ultimate = Definitivo
    .help = Nueve tableros en uno

## How to play

how-to-play = Cómo se juega
help-turns = En tu turno, toca una casilla vacía. Empieza X.
help-line = Gana quien pone tres en línea: horizontal, vertical o diagonal.
help-full = Si el tablero se llena y nadie hace línea, es empate.
help-hollow = Solo puedes tener tres fichas. La más antigua se ve hueca.
help-vanish = Al poner la cuarta, la hueca desaparece, así que no sirve para hacer línea.
help-limit = Gana quien pone tres en línea. Tras 60 jugadas, es empate.
help-sending = La casilla que eliges manda a tu rival al tablero que está en esa misma posición. Aquí X jugó en una casilla superior derecha, así que O debe jugar en el tablero superior derecho.
help-closing = Con tres en línea ganas un tablero pequeño. Un tablero ganado o lleno se cierra: si te mandan ahí, juega en cualquier tablero abierto.
help-three-boards = Para ganar la partida, consigue tres tableros pequeños en línea.

## Notes

note-invitation = Toca una casilla para empezar
note-thinking = La máquina está pensando
note-waiting = Aquí le tocaba a la máquina
note-past-move = { $number ->
        [0] Estás viendo el inicio
       *[other] Estás viendo la jugada { $number }
    }
note-countdown = { $seconds ->
        [one] Otra partida en { $seconds } segundo
       *[other] Otra partida en { $seconds } segundos
    }
note-who-is-x = { $who ->
        [player-1] Jugador 1 lleva la X en esta partida
        [player-2] Jugador 2 lleva la X en esta partida
        [computer] La máquina lleva la X en esta partida
       *[player] Tú llevas la X en esta partida
    }
note-you-start = Empiezas tú
note-computer-starts = Empieza la máquina
note-try-harder = Ganas mucho. ¿Pruebas el nivel { $level }?
note-try-easier = Un rival duro. ¿Pruebas el nivel { $level }?
note-won = { $who ->
        [player-1] Esta vez gana Jugador 1
        [player-2] Esta vez gana Jugador 2
        [computer] Esta vez gana la máquina, en nivel { $level }
       *[player] Le ganaste a la máquina en nivel { $level }
    }
note-tied = Una partida muy igualada
note-other-games = ¿Otro empate? Prueba Tres fichas o Definitivo
note-kept = Se conserva: { $game }
    .lead = Tu partida se conserva: { $game }
note-practice = Práctica: esta partida no puntúa
note-three-marks = Al poner tu cuarta ficha, desaparece la más antigua.
note-hollow = La { $mark } hueca desaparece cuando juegue { $mark }
note-spoiled = No cuenta { that-line }: su { $mark } más antigua desapareció
note-moves-left = { $count ->
        [one] Queda { $count } jugada para el empate
       *[other] Quedan { $count } jugadas para el empate
    }
note-limit = Nadie ganó en 60 jugadas

hint-wins = { square }: ganas con { that-line }
hint-blocks = { square }: bloqueas a { $other } en { that-line }
hint-two-threats = { square }: creas dos amenazas y { $other } solo puede parar una
hint-forces-win = { $moves ->
        [one] { square }: ganas en { $moves } jugada, haga lo que haga { $other }
       *[other] { square }: ganas en { $moves } jugadas, haga lo que haga { $other }
    }
hint-stops-threats = { square }: evitas que { $other } cree dos amenazas a la vez
hint-holds-tie = { square }: no corres peligro y aseguras el empate
hint-holds-out = { square }: { $other } puede ganar, pero así resistes más tiempo
hint-loses-anyway = { square }: { $other } puede ganar, hagas lo que hagas
hint-loses-at-once = { square }: { $other } puede ganar enseguida, hagas lo que hagas

that-mover = { $who ->
        [computer] La máquina
       *[other] { $mark }
    }
that-mistake = { that-mover } jugó en { that-square }, pero en la { other-square }
review-missed-win = { that-mistake } habría asegurado la victoria
    .lead = La casilla de la estrella habría asegurado la victoria
review-missed-tie = { that-mistake } habría asegurado el empate
    .lead = La casilla de la estrella habría asegurado el empate
review-missed-line = { that-mistake } habría ganado de inmediato
    .lead = La casilla de la estrella daba la victoria inmediata
review-missed-block = { that-mistake } habría bloqueado a { $other }
    .lead = La casilla de la estrella habría bloqueado a { $other }
review-slower-win = { that-mistake } habría ganado antes
    .lead = La casilla de la estrella permitía ganar antes
review-faster-loss = { that-mistake } habría resistido más
    .lead = La casilla de la estrella permitía resistir más
review-unavoidable = Ninguna jugada podía salvar a { $mark }: { $other } no cometió ningún error
review-forced-win = { that-mover } jugó en { that-square }. Después, { $other } podía forzar la victoria
    .lead = Tras esta jugada, { $other } podía forzar la victoria
best-reply = La mejor respuesta de { $mark } es en { that-square }
review-clean-tie = Nadie dejó escapar la victoria: un empate bien jugado
review-best-move = Tu mejor jugada
review-of-move = Análisis: jugada { $number }
slip-small = Jugada { $number }: un desliz
slip-middling = Jugada { $number }: un error
slip-big = Jugada { $number }: error grave
review-of-best-move = Tu mejor jugada: la { $number }
turning-point = Momento clave { $number } de { $total }
preview-step = Ejemplo: paso { $number } de { $total }
preview-won = Ejemplo: gana { $mark }
line-played = Tras la jugada que hizo { $mark }
line-starred = Si { $mark } juega en la estrella
line-forced = { $start }: { $mark } gana sin remedio
line-tied = { $start }: el mejor juego da empate
line-likely = { $start }: juego probable, no forzado

## Ultimate

small-board = { $board ->
        [1] Tablero superior izquierdo
        [2] Tablero superior central
        [3] Tablero superior derecho
        [4] Tablero lateral izquierdo
        [5] Tablero central
        [6] Tablero lateral derecho
        [7] Tablero inferior izquierdo
        [8] Tablero inferior central
       *[9] Tablero inferior derecho
    }
that-board = { $board ->
        [1] tablero superior izquierdo
        [2] tablero superior central
        [3] tablero superior derecho
        [4] tablero lateral izquierdo
        [5] tablero central
        [6] tablero lateral derecho
        [7] tablero inferior izquierdo
        [8] tablero inferior central
       *[9] tablero inferior derecho
    }
that-cell = { $board ->
        [1] casilla superior izquierda
        [2] casilla superior central
        [3] casilla superior derecha
        [4] casilla lateral izquierda
        [5] casilla central
        [6] casilla lateral derecha
        [7] casilla inferior izquierda
        [8] casilla inferior central
       *[9] casilla inferior derecha
    }
small-board-open = abierto
small-board-won = ganado por { $mark }
small-board-tied = empatado
large-board = Tablero grande
square-sends = vacía, manda a { $mark } al { that-board }
square-frees = vacía, deja que { $mark } juegue en cualquier tablero abierto

note-ultimate = La casilla que eliges decide en qué tablero juega tu rival.
note-sent = { $other } eligió una { that-cell }, así que { $mark } juega en el { that-board }
    .lead = { $mark } juega en el { that-board }
note-freed = El { that-board } está cerrado, así que { $mark } puede jugar en cualquier tablero abierto
    .lead = { $mark } juega en cualquier tablero abierto
note-board-won = { $mark } ganó el { that-board }
note-board-tied = El { that-board } está lleno y no cuenta para nadie
note-wrong-board = Ahí no. La última jugada fue en una { that-cell }: juega en el { that-board }
    .lead = Ahí no. Juega en el { that-board }
note-closed-board = Ese tablero está cerrado. Juega en cualquiera que esté abierto
note-picked = { small-board }: ahora elige la casilla
note-no-row = Todos los tableros están cerrados y nadie tiene tres en línea
note-no-row-possible = Ya nadie puede alinear tres tableros: será empate
note-hinting = Buscando una buena jugada
note-reviewing = Analizando la partida
note-progress = { $percent } % hecho

ultimate-hint-wins = { square }: ganas la partida
ultimate-hint-forces-win = { square }: te aseguras la victoria
ultimate-hint-loses = { square }: { $other } puede ganar, hagas lo que hagas
ultimate-hint-holds-tie = { square }: aseguras el empate
ultimate-hint-wins-board = { square }: ganas ese tablero, y parece lo mejor
ultimate-hint-blocks = { square }: bloqueas ahí a { $other }, y parece lo mejor
ultimate-hint-blocks-row = { square }: bloqueas el tablero que daría el triunfo a { $other }
ultimate-hint-two-boards = { square }: ganas ese tablero y tienes dos en línea
ultimate-hint-stops-two = { square }: impides que { $other } gane dos tableros en línea
ultimate-hint-threatens = { square }: amenazas con ganar ese tablero
ultimate-hint-sends = { square }: envías a { $other } a un tablero donde aún no gana
ultimate-hint-only-move = { square }: es la única jugada
ultimate-hint-only-chance = { square }: con cualquier otra, { $other } fuerza la victoria
ultimate-hint-sends-to-start = { square }: envías a { $other } a un tablero donde no tiene fichas
ultimate-hint-centre = { square }: ocupas el centro de ese tablero
ultimate-hint-no-free-move = { square }: no dejas a { $other } elegir tablero
ultimate-hint-promising = { square }: parece la jugada más prometedora
ultimate-equals = Estas son casi igual de buenas: { $squares }
ultimate-all-equal = Hay varias jugadas casi igual de buenas: { $squares }
    .lead = Las casillas con estrella son casi igual de buenas
other-cell = { $other-board ->
        [1] tablero superior izquierdo, { other-square }
        [2] tablero superior central, { other-square }
        [3] tablero superior derecho, { other-square }
        [4] tablero lateral izquierdo, { other-square }
        [5] tablero central, { other-square }
        [6] tablero lateral derecho, { other-square }
        [7] tablero inferior izquierdo, { other-square }
        [8] tablero inferior central, { other-square }
       *[9] tablero inferior derecho, { other-square }
    }
ultimate-review-slip = { that-mover } jugó en { that-square }, y las opciones de { $mark } bajaron del { $from } % al { $to } %. Parece mejor: { other-cell }
    .lead = Opciones de { $mark }: { $to } %; con la estrella, { $from } %
ultimate-review-none = No parece que una sola jugada haya decidido esta partida
flaw-missed-line = La estrella ganaba al instante
flaw-missed-win = La estrella aseguraba la victoria
flaw-allowed-win = Eso dio a { $other } una victoria segura
flaw-free-move = Esa jugada dejó a { $other } elegir tablero
flaw-gave-board = Así { $other } gana el { that-board }
flaw-missed-board = Esa jugada dejó pasar la ocasión de ganar un tablero
flaw-missed-block = Esa jugada dejó un tablero al alcance de { $other }
flaw-loses-board = { $other } puede ganar pronto el { that-board }
flaw-gave-threat = Así { $other } amenaza con ganar un tablero
flaw-lost-threat = Así { $other } bloquea una línea de { $mark }
flaw-unseen = La { $other } tenue es su mejor respuesta
chances-ahead = { $mark } va por delante: { $percent } %
chances-level = Partida igualada
chances-forced = { $mark } puede forzar la victoria
chances-tie = El mejor juego da empate

## The daily puzzle

daily-puzzle = Reto del día
leave-puzzle = Salir del reto
    .lead = Salir
another-puzzle = Otro reto
todays-puzzle = Reto de hoy
ultimate-puzzle = Reto Definitivo
three-marks-puzzle = Reto Tres fichas
take-back = Corregir
puzzle-solves = Resueltos hoy aquí: { $count }
puzzle-of-day = { $weekday ->
        [1] Reto del lunes
        [2] Reto del martes
        [3] Reto del miércoles
        [4] Reto del jueves
        [5] Reto del viernes
        [6] Reto del sábado
       *[7] Reto del domingo
    }
    .lead = { $weekday ->
        [1] L
        [2] M
        [3] X
        [4] J
        [5] V
        [6] S
       *[7] D
    }
puzzle-title = { $name }: { $grade ->
        [1] sencillo
        [2] con truco
        [3] complicado
       *[4] endiablado
    }
puzzle-extra = Reto extra
puzzle-week = Esta semana
puzzle-day-solved = resuelto
puzzle-other-day = Este reto es de otro día
puzzle-not-counted = Con pista, no cuenta entre los resueltos hoy
puzzle-on-its-way = Esperando el reto. La primera vez hace falta conexión
puzzle-rule = Las fichas de cada bando desaparecen en el orden de sus números
    .lead = Las fichas desaparecen en orden: primero la 1
puzzle-start = La posición inicial del reto
puzzle-task = { $moves ->
        [one] Juega X y gana en { $moves } jugada
       *[other] Juega X y gana en { $moves } jugadas
    }
    .lead = { $moves ->
        [one] Gana en { $moves } jugada
       *[other] Gana en { $moves } jugadas
    }
puzzle-on-track = Bien. La máquina se defiende
puzzle-wrong = Esa no es
puzzle-lost = Así no: O gana con { that-line }
puzzle-blocked = No da tiempo: O bloquea { that-line }
    .lead = O puede bloquear { that-line }
puzzle-escaped = No da tiempo: O juega en { that-square }
    .lead = O tiene una respuesta que bloquea esa jugada
puzzle-solved = ¡Resuelto!
puzzle-days = { $days ->
        [one] Llevas { $days } día seguido
        [many] Llevas { $days } días seguidos
       *[other] Llevas { $days } días seguidos
    }
puzzle-started = El reto está listo
idea-finish = Ya puedes ganar, con una línea que no necesita tu ficha hueca
idea-block = O está a punto de hacer línea. Bloquéala primero
idea-two-threats = Crea dos amenazas a la vez, para que O solo pueda bloquear una
idea-threat = Crea una amenaza que O deba bloquear, con fichas que vayan a durar
idea-quiet = No amenaces aún. Prepárate para usar una casilla que quedará libre
idea-finish-row = Ya puedes ganar, con { that-line } de tableros
idea-take-board = Gana un tablero ahora y ve a por { that-line } de tableros
idea-steer = Ve a por { that-line } de tableros. Piensa adónde te enviará O
refused-puzzle = Con esa jugada no ganas a tiempo. Usa Deshacer para volver atrás

## Spoken only

played = { $mark } jugó en { that-square }
played-and-left = { $mark } jugó en { that-square } y dejó libre la { other-square }
undone = Jugada deshecha
undone-removed = Se quitó la { $mark } que estaba en { that-square }
undone-restored = La { $mark } vuelve a estar en { that-square }
jumped = { $number ->
        [0] Se muestra el inicio
       *[other] Se muestra la jugada { $number }
    }
new-round = Nueva partida
scores-reset = Todos los marcadores vuelven a 0
game-back = Vuelves a tu partida
cleared = Se borró todo, incluidos los marcadores. Nueva partida
refused-taken = { square }: la casilla está ocupada
refused-over = Esta partida terminó. Usa Reiniciar para jugar otra
refused-thinking = Todavía no: le toca a la máquina
refused-undo = No hay nada que deshacer
refused-bring-back = No hay nada que recuperar
refused-no-square = Primero elige una casilla, con las flechas o con un número del 1 al 9

## Tea

tea-timer = Reloj del té
tea-question = ¿Qué té tomas?
tea-green = Verde
tea-oolong = Oolong
tea-black = Negro
tea-herbal = De hierbas
that-many-minutes = { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
that-many-seconds = { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
tea-offer = { $minutes ->
        [0] { $tea }, { that-many-seconds }
       *[other] { $seconds ->
            [0] { $tea }, { that-many-minutes }
           *[other] { $tea }, { that-many-minutes } y { that-many-seconds }
        }
    }
tea-started = Reloj del té en marcha: { tea-offer }
tea-clock = { $minutes }:{ $seconds }
tea-steeping = { $tea } { tea-clock }
tea-cancel = Parar el reloj
tea-cancelled = Reloj del té detenido
tea-ready = Tu té está listo
tea-ready-named = Tu té está listo: { $tea }
tea-ready-sign = Té listo
tea-stood = { $minutes ->
        [0] { $tea }, ahora mismo
        [60] { $tea }, hace más de 1{"\u00A0"}h
       *[other] { $tea }, hace { $minutes }{"\u00A0"}min
    }
tea-is-ready = Listo: { $tea }
tea-again = Repetir
    .lead = Repetir { $time }
tea-cup = { $tea }, taza { $number }
tea-infusions = { $total ->
        [one] { $total } infusión
       *[other] { $total } infusiones
    }
tea-infusion = infusión { $number } de { $total }
    .lead = { $number } de { $total }
tea-extra-infusion = infusión { $number }
    .lead = n.º { $number }
tea-dismiss = Gracias

## Taking a game along

take = Llévatela
take-code = Código QR de esta partida
take-scan = Apunta al código con la cámara del teléfono y la partida se abrirá allí.
take-send = O envía el enlace a alguien para jugar por turnos con mensajes.
take-send-puzzle = O envía el enlace a alguien. Lleva el reto, pero no la solución.
take-share = Compartir
take-copy = Copiar enlace
take-copied = Copiado
link-opened = La partida del enlace está en el tablero
link-too-long = El enlace es demasiado largo.
link-cut-short = El enlace está incompleto.
link-wrong-word = Palabra errónea en el enlace: “{ $word }”.
link-wrong-move = La jugada { $number } del enlace, “{ $move }”, no es válida.
print-invitation = Juega al tres en raya mientras reposa tu té
print-how-to = Apunta aquí con la cámara del teléfono. No hay que instalar nada.

## Settings

settings = Ajustes
take-turns = Empezar por turnos
    .help = X y O se intercambian tras cada partida
auto-next-round = Nueva partida automática
    .help = Al jugar contra la máquina
face-to-face = Cara a cara
    .help = Con la tableta en medio de la mesa
reduce-motion = Reducir el movimiento
    .help = Sin parpadeos ni animaciones
tea-chime = Aviso del té
    .help = Una campanita cuando el té está listo
game-sounds = Sonidos del juego
    .help = Un clic por ficha y una melodía al final
kiosk-mode = Modo quiosco
    .help = Pantalla completa; se borra si nadie juega
kiosk-locked = { kiosk-mode }
    .help = Siempre activado en esta mesa
theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
reset-scores = Borrar marcadores
reset-question = ¿Borrar todos los marcadores?
    .help = Todos vuelven a 0, se borran las partidas anteriores y empieza una nueva. No se puede deshacer.
reset-cancel = Cancelar
reset-confirm = Borrar
release-version = { $build ->
        [none] Versión { $version }
       *[other] Versión { $version } ({ $build })
    }
offline-ready = { release-version }. Funciona sin conexión.
offline-not-yet = { release-version }. Aún no funciona sin conexión.
offline-unavailable = { release-version }. Esta dirección no funciona sin conexión.

## Languages

language = Idioma
language-not-here = { $language } aún no se ha descargado. Revisa la conexión e inténtalo de nuevo.
language-unknown = Idioma desconocido. Usa: { $tags }.

## The page

page-loading = Poniendo la mesa…
page-empty-board = Un tablero vacío
page-not-loaded = No se pudo cargar el juego. Revisa la conexión.
page-no-webgl = Este juego necesita WebGL, pero este navegador no lo tiene o lo tiene desactivado.
page-blocked = La Content-Security-Policy de este sitio bloquea el juego. Debe permitir 'self' y 'wasm-unsafe-eval'.
page-keeps-stopping = El juego se detiene una y otra vez en este dispositivo. La última partida guardada está a salvo.
page-too-old = Puede que WebAssembly esté desactivado, como en el modo de aislamiento, o que este navegador sea demasiado antiguo. Se necesita iPadOS, iOS o Safari 16.7, Chrome o Edge 102, Firefox 112 o una versión posterior.
page-retry = Reintentar

## Notices

news = Todos los relojes y avisos
    .lead = +{ $count }
notice-sign = Lee el aviso
kiosk-warning = { $seconds ->
        [one] ¿Sigues jugando? Todo se borrará en { $seconds } segundo.
       *[other] ¿Sigues jugando? Todo se borrará en { $seconds } segundos.
    }
save-lost = La partida guardada estaba dañada, así que empiezas otra. Queda una copia.
save-mended = La partida guardada estaba dañada; se guardó la actual. Queda una copia.
save-superseded = Esta partida reemplazó a otra que estaba guardada. Queda una copia.
save-overtaken = Esta es la partida más reciente, de otra ventana. La anterior se conserva.
save-newer = Esta partida no se está guardando: los datos son de una versión más nueva.
save-full = Esta partida no se está guardando: no queda espacio.
save-read-only = Esta partida no se está guardando: la aplicación no puede usar su carpeta.
save-blocked = Esta partida no se está guardando: el navegador no lo permite.
save-in-use = Esta partida no se está guardando: ya está abierta en otra ventana.
save-unavailable = Esta partida no se está guardando: no hay acceso al almacenamiento.

## Problems in the shop's document

shop-broken-link = El enlace de la tienda está incompleto o dañado. Crea otro con setup.html.
shop-cannot-open = No se puede abrir el archivo de la tienda. Revisa su nombre y sus permisos.
shop-missing = Falta shop.json y se usa su última copia. Para quitar la tienda, sube {"{}"}.
shop-not-utf8 = Hay letras ilegibles en el archivo de la tienda. Guárdalo como UTF-8.
shop-empty = El archivo de la tienda está vacío. Guárdalo o súbelo de nuevo.
shop-web-page = Hay una página web en lugar del archivo de la tienda.
shop-too-large = La configuración de la tienda es demasiado grande: el límite es de 64 KB.
shop-rich-text = El archivo de la tienda es texto enriquecido. Guárdalo como texto sin formato.
shop-not-a-shop = Configuración de la tienda ilegible: la línea 1 debe empezar con {"{"}.
shop-unreadable = Tienda: hay un error cerca de la línea { $line }. Revisa las comas y las comillas.
shop-unknown-key = Tienda: “{ $key }” no es una clave. Consulta la lista en setup.html.
shop-unknown-setting = Tienda: “{ $key }” no es un ajuste. Consulta la lista en setup.html.
shop-unknown-tea-key = Tienda: un té admite name, time, note y colour, no “{ $key }”.
shop-unknown-start-key = Tienda: “start” admite rules y opponent, no “{ $key }”.
shop-misspelt-key = Tienda: ¿“{ $key }” no será “{ $meant }”?
shop-belongs-at-top = Tienda: “{ $key }” va aparte, no dentro de otra clave.
shop-belongs-in-tea = Tienda: “{ $key }” va en un té, dentro de “teas”.
shop-belongs-in-start = Tienda: “{ $key }” va dentro de “start”.
shop-belongs-in-settings = Tienda: “{ $key }” va dentro de “settings”.
shop-repeated-key = Tienda: “{ $key }” aparece dos veces. Vale la última.
shop-wrong-name = Tienda: “{ $key }” debe ser un texto de hasta 40 caracteres.
shop-wrong-colour = Tienda: “{ $key }” debe ser como #23453a, o un nombre como green.
shop-wrong-language = Tienda: “{ $key }” debe ser un código como en o pt-BR, o bien device.
shop-wrong-teas = Tienda: “{ $key }” debe tener de 1 a 30 tés, cada uno con name y time.
shop-wrong-section = Tienda: “{ $key }” debe contener claves y sus valores, entre {"{"} y {"}"}.
shop-wrong-rules = Tienda: “{ $key }” debe ser classic, three_marks o ultimate.
shop-wrong-opponent = Tienda: “{ $key }” debe ser friend, easy, medium, hard, expert o perfect.
shop-wrong-theme = Tienda: “{ $key }” debe ser system, light o dark.
shop-wrong-switch = Tienda: “{ $key }” debe ser true o false.
shop-wrong-hide = Tienda: “{ $key }” admite settings, hint, tea_timer, take_it_with_you y daily_puzzle.
shop-wrong-minutes = Tienda: “{ $key }” debe ser un número entero del 1 al 60.
shop-wrong-address = Tienda: “{ $key }” debe ser la dirección web del juego, con https://.
shop-tea-name = Tienda: el té { $number } necesita un “name” de hasta 40 caracteres.
shop-tea-time = Tienda: “{ $tea }” necesita un “time” como 3:30, entre 0:05 y 30:00, o hasta 12 así.
shop-tea-unit = Tienda: “{ $tea }” se lee como { $time }. Añade la unidad: min o s.
shop-tea-comma = Tienda: “{ $tea }” se lee como { $time }. Escribe dos infusiones como 1:00, 0:30.
shop-tea-note = Tienda: la “note” de “{ $tea }” admite hasta 40 caracteres.
shop-tea-colour = Tienda: el “colour” de “{ $tea }” debe ser como #7d9b4e.
shop-repeated-tea = Tienda: “{ $tea }” está dos veces en “teas” con el mismo tiempo.
shop-too-many-teas = Tienda: “teas” admite hasta 30 tés. Los demás se omiten.
