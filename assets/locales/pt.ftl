### Model-written, and not yet reviewed by a native speaker. It follows en.ftl.
### Alphabet: ªº

language-name = Português
title = Jogo da velha

then = { $first }. { $second }
pair = { $first }, { $second }

## The status

status-turn = Vez do { $mark }
    .lead = Vez do
status-won = Vitória do { $mark }
    .lead = Vitória do
status-draw = Empate
    .lead = Empate
status-your-turn = Sua vez
status-you-win = Você ganhou

## The board

board = Tabuleiro
square = { $board ->
        [star] Casa da estrela
        [stars] Qualquer estrela
        [0] Linha { $row }, coluna { $column }
       *[other] { small-board }, linha { $row }, coluna { $column }
    }
square-empty = vazia
square-leaving = { $mark }, o próximo a sumir
square-in-order = { $order ->
        [1] { $mark }, o primeiro a sumir
        [2] { $mark }, o segundo a sumir
       *[3] { $mark }, o terceiro a sumir
    }
row-aloud = Linha { $row }: { $first }, { $second }, { $third }
tag-hint = dica
tag-better = melhor
tag-played = jogada
tag-reply = reação de { $mark }
tag-vanished = sumiu

that-square = { $board ->
        [0] na linha{"\u00A0"}{ $row },{"\u00A0"}coluna{"\u00A0"}{ $column }
       *[other] no { that-board }, linha{"\u00A0"}{ $row },{"\u00A0"}coluna{"\u00A0"}{ $column }
    }
other-square = linha{"\u00A0"}{ $other-row },{"\u00A0"}coluna{"\u00A0"}{ $other-column }
that-line = { $line ->
        [top] linha de cima
        [middle] linha do meio
        [bottom] linha de baixo
        [left] coluna da esquerda
        [centre] coluna do meio
        [right] coluna da direita
       *[diagonal] diagonal
    }

## The score and the history

score = Placar
score-player-1 = Jogador 1 ({ $mark }): { $points }
    .lead = Jogador 1
score-player-2 = Jogador 2 ({ $mark }): { $points }
    .lead = Jogador 2
score-player = Você ({ $mark }): { $points }
    .lead = Você
score-computer = Computador ({ $mark }): { $points }
    .lead = Computador
score-ties = Empates: { $points }
    .lead = Empates
score-you = Você
history = Histórico
history-start = Ir para o início da partida
    .help = O tabuleiro vazio
history-move = Ir para a jogada { $number }
step-back = Voltar uma jogada
step-forward = Avançar uma jogada

earlier-games = Partidas anteriores
that-many-moves = { $moves ->
        [one] { $moves }{"\u00A0"}jogada
       *[other] { $moves }{"\u00A0"}jogadas
    }
game-name = { $title }, { that-many-moves }, { $result }
    .lead = { $title }, { that-many-moves }
game-against = { $rules }, nível { $level }
game-of-two = { $rules }, duas pessoas
game-unfinished = por terminar
game-won = { $mark } ganhou
game-drawn = empate

## Buttons and choices

undo = Desfazer
restart = Recomeçar
hint = Dica
review = Análise
stay = Esperar
back-to-latest = Ir à última jogada
    .lead = Última
show-me = Mostre como
try-again = Tentar de novo
next-turning-point = Próximo momento
    .lead = Próximo
bring-back = Recuperar
swap-sides = Trocar de lado
next-level = Próximo nível
easier-level = Nível mais fácil
to-choices = Mais jogos, ou o computador
play = Jogar
close = Fechar
got-it = Entendi
keep-playing = Continuar
opponent = Oponente
two-players = Outra pessoa
vs-computer = Computador
level = Nível
easy = Fácil
medium = Médio
hard = Avançado
expert = Mestre
perfect = Perfeito
strong = Difícil
rules = Regras
classic = Clássico
    .help = Três em linha
three-marks = Três peças
    .help = A mais antiga some
ultimate = Supremo
    .help = Nove tabuleiros em um

## How to play

how-to-play = Como jogar
help-turns = Na sua vez, toque em uma casa vazia. X começa.
help-line = Ganha quem alinhar três peças: na horizontal, na vertical ou na diagonal.
help-full = Se o tabuleiro encher e ninguém alinhar três, dá empate.
help-hollow = Você só fica com três peças. A mais antiga aparece vazada.
help-vanish = Quando você coloca a quarta, a vazada some, então ela não conta para alinhar três.
help-limit = Ganha quem alinhar três peças. Depois de 60 jogadas, dá empate.
help-sending = A casa que você escolhe manda quem joga com você para o tabuleiro na mesma posição. Aqui, X jogou em uma casa superior direita, então O tem que jogar no tabuleiro superior direito.
help-closing = Alinhe três peças para ganhar um tabuleiro pequeno. Um tabuleiro ganho ou cheio fica fechado: se mandarem você para lá, jogue em qualquer tabuleiro aberto.
help-three-boards = Para vencer a partida, ganhe três tabuleiros pequenos em linha.

## Notes

note-invitation = Toque em uma casa para começar
note-thinking = O computador está pensando
note-waiting = Aqui era a vez do computador
note-past-move = { $number ->
        [0] Revendo o início
       *[other] Revendo a jogada { $number }
    }
note-countdown = { $seconds ->
        [one] Próxima partida em { $seconds } segundo
       *[other] Próxima partida em { $seconds } segundos
    }
note-who-is-x = { $who ->
        [player-1] Jogador 1 fica com o X nesta partida
        [player-2] Jogador 2 fica com o X nesta partida
        [computer] O computador fica com o X nesta partida
       *[player] Você fica com o X nesta partida
    }
note-you-start = Você começa
note-computer-starts = O computador começa
note-try-harder = Você só ganha! Que tal o nível { $level }?
note-try-easier = Adversário duro. Que tal o nível { $level }?
note-won = { $who ->
        [player-1] Jogador 1 ganhou desta vez
        [player-2] Jogador 2 ganhou desta vez
        [computer] O computador ganhou desta vez, no nível { $level }
       *[player] Você ganhou do computador no nível { $level }
    }
note-tied = Uma partida equilibrada
note-other-games = Outro empate? Experimente Três peças ou Supremo
note-kept = Guardada: { $game }
    .lead = Sua partida está guardada: { $game }
note-practice = Treino: esta partida não vale ponto
note-three-marks = Sua quarta peça faz a mais antiga sumir.
note-hollow = A peça vazada do { $mark } some quando { $mark } jogar
note-spoiled = A { that-line } não vale: a peça mais antiga do { $mark } sumiu
note-moves-left = { $count ->
        [one] Falta { $count } jogada para o empate
       *[other] Faltam { $count } jogadas para o empate
    }
note-limit = Ninguém ganhou em 60 jogadas

hint-wins = { square }: você ganha com a { that-line }
hint-blocks = { square }: bloqueia { $other } na { that-line }
hint-two-threats = { square }: cria duas ameaças, e { $other } só consegue bloquear uma
hint-forces-win = { $moves ->
        [one] { square }: você ganha em { $moves } jogada, não importa o que { $other } faça
       *[other] { square }: você ganha em { $moves } jogadas, não importa o que { $other } faça
    }
hint-stops-threats = { square }: impede que { $other } crie duas ameaças de uma vez
hint-holds-tie = { square }: você não corre risco e garante o empate
hint-holds-out = { square }: { $other } pode ganhar, mas assim você resiste mais
hint-loses-anyway = { square }: { $other } pode ganhar, não importa o que você faça
hint-loses-at-once = { square }: { $other } pode ganhar em seguida, faça você o que fizer

that-mover = { $who ->
        [computer] O computador
       *[other] { $mark }
    }
that-mistake = { that-mover } jogou { that-square }, mas na { other-square }
review-missed-win = { that-mistake } teria garantido a vitória
    .lead = A casa da estrela teria garantido a vitória
review-missed-tie = { that-mistake } teria garantido o empate
    .lead = A casa da estrela teria garantido o empate
review-missed-line = { that-mistake } teria ganhado na hora
    .lead = A casa da estrela daria a vitória na hora
review-missed-block = { that-mistake } teria bloqueado { $other }
    .lead = A casa da estrela teria bloqueado { $other }
review-slower-win = { that-mistake } teria ganhado mais rápido
    .lead = A casa da estrela daria a vitória mais rápido
review-faster-loss = { that-mistake } teria resistido mais
    .lead = A casa da estrela permitiria resistir mais
review-unavoidable = Nenhuma jogada salvaria { $mark }: { $other } não errou nenhuma vez
review-forced-win = { that-mover } jogou { that-square }. Depois, { $other } podia forçar a vitória
    .lead = Depois desta jogada, { $other } podia forçar a vitória
best-reply = A melhor resposta de { $mark } é { that-square }
review-clean-tie = Ninguém deixou a vitória escapar: um empate bem jogado
review-best-move = Sua melhor jogada
review-of-move = Análise: jogada { $number }
slip-small = Jogada { $number }: um deslize
slip-middling = Jogada { $number }: um erro
slip-big = Jogada { $number }: erro grave
review-of-best-move = Sua melhor: jogada { $number }
turning-point = Momento decisivo { $number } de { $total }
preview-step = Prévia: passo { $number } de { $total }
preview-won = Prévia: { $mark } vence
line-played = Depois da jogada que { $mark } fez
line-starred = Se { $mark } jogar na estrela
line-forced = { $start }: { $mark } força a vitória
line-tied = { $start }: o melhor jogo dá empate
line-likely = { $start }: jogo provável, não forçado

## Ultimate

small-board = { $board ->
        [1] Tabuleiro superior esquerdo
        [2] Tabuleiro superior central
        [3] Tabuleiro superior direito
        [4] Tabuleiro lateral esquerdo
        [5] Tabuleiro central
        [6] Tabuleiro lateral direito
        [7] Tabuleiro inferior esquerdo
        [8] Tabuleiro inferior central
       *[9] Tabuleiro inferior direito
    }
that-board = { $board ->
        [1] tabuleiro superior esquerdo
        [2] tabuleiro superior central
        [3] tabuleiro superior direito
        [4] tabuleiro lateral esquerdo
        [5] tabuleiro central
        [6] tabuleiro lateral direito
        [7] tabuleiro inferior esquerdo
        [8] tabuleiro inferior central
       *[9] tabuleiro inferior direito
    }
that-cell = { $board ->
        [1] casa superior esquerda
        [2] casa superior central
        [3] casa superior direita
        [4] casa lateral esquerda
        [5] casa central
        [6] casa lateral direita
        [7] casa inferior esquerda
        [8] casa inferior central
       *[9] casa inferior direita
    }
small-board-open = aberto
small-board-won = ganho por { $mark }
small-board-tied = empatado
large-board = Tabuleiro grande
square-sends = vazia, manda { $mark } para o { that-board }
square-frees = vazia, deixa { $mark } jogar em qualquer tabuleiro aberto

note-ultimate = A casa que você escolhe define o tabuleiro da próxima jogada.
note-sent = { $other } escolheu uma { that-cell }, então { $mark } joga no { that-board }
    .lead = { $mark } joga no { that-board }
note-freed = Como o { that-board } está fechado, { $mark } pode jogar em qualquer tabuleiro aberto
    .lead = { $mark } joga em qualquer tabuleiro aberto
note-board-won = { $mark } ganhou o { that-board }
note-board-tied = O { that-board } está cheio e não conta para ninguém
note-wrong-board = Aí não. A última jogada foi em uma { that-cell }: jogue no { that-board }
    .lead = Aí não. Jogue no { that-board }
note-closed-board = Esse tabuleiro está fechado. Jogue em qualquer um que esteja aberto
note-picked = { small-board }: agora escolha a casa
note-no-row = Todos os tabuleiros estão fechados, e ninguém alinhou três
note-no-row-possible = Ninguém consegue mais alinhar três tabuleiros: vai dar empate
note-hinting = Procurando uma boa jogada
note-reviewing = Analisando a partida
note-progress = { $percent }% concluído

ultimate-hint-wins = { square }: você ganha a partida
ultimate-hint-forces-win = { square }: garante a vitória
ultimate-hint-loses = { square }: { $other } pode ganhar, não importa o que você faça
ultimate-hint-holds-tie = { square }: garante o empate
ultimate-hint-wins-board = { square }: ganha esse tabuleiro e parece a melhor jogada
ultimate-hint-blocks = { square }: bloqueia { $other } ali e parece a melhor jogada
ultimate-hint-blocks-row = { square }: bloqueia o tabuleiro de que { $other } precisa para vencer
ultimate-hint-two-boards = { square }: ganha esse tabuleiro e fica com dois em linha
ultimate-hint-stops-two = { square }: impede { $other } de ganhar dois tabuleiros em linha
ultimate-hint-threatens = { square }: ameaça ganhar esse tabuleiro
ultimate-hint-sends = { square }: manda { $other } a um tabuleiro que ele ainda não ganha
ultimate-hint-only-move = { square }: é a única jogada
ultimate-hint-only-chance = { square }: com qualquer outra, { $other } força a vitória
ultimate-hint-sends-to-start = { square }: manda { $other } a um tabuleiro onde ele não tem peças
ultimate-hint-centre = { square }: ocupa o centro desse tabuleiro
ultimate-hint-no-free-move = { square }: não deixa { $other } escolher o tabuleiro
ultimate-hint-promising = { square }: parece a jogada mais promissora
ultimate-equals = Estas são quase tão boas: { $squares }
ultimate-all-equal = Várias jogadas são quase iguais: { $squares }
    .lead = As casas com estrela são quase igualmente boas
other-cell = { $other-board ->
        [1] tabuleiro superior esquerdo, { other-square }
        [2] tabuleiro superior central, { other-square }
        [3] tabuleiro superior direito, { other-square }
        [4] tabuleiro lateral esquerdo, { other-square }
        [5] tabuleiro central, { other-square }
        [6] tabuleiro lateral direito, { other-square }
        [7] tabuleiro inferior esquerdo, { other-square }
        [8] tabuleiro inferior central, { other-square }
       *[9] tabuleiro inferior direito, { other-square }
    }
ultimate-review-slip = { that-mover } jogou { that-square }, e as chances de { $mark } caíram de { $from }% para { $to }%. Parece melhor: { other-cell }
    .lead = Chances de { $mark }: { $to }%, ou { $from }% com a estrela
ultimate-review-none = Nenhuma jogada isolada parece ter decidido esta partida
flaw-missed-line = A estrela daria a vitória na hora
flaw-missed-win = A estrela garantiria a vitória
flaw-allowed-win = Isso entregou a vitória para { $other }
flaw-free-move = Essa jogada deixou { $other } escolher o tabuleiro
flaw-gave-board = Assim { $other } ganha o { that-board }
flaw-missed-board = Essa jogada perdeu a chance de ganhar um tabuleiro
flaw-missed-block = Essa jogada deixou um tabuleiro ao alcance de { $other }
flaw-loses-board = { $other } pode ganhar logo o { that-board }
flaw-gave-threat = Assim { $other } ameaça ganhar um tabuleiro
flaw-lost-threat = Assim { $other } bloqueia uma linha de { $mark }
flaw-unseen = O { $other } claro é a melhor resposta dele
chances-ahead = { $mark } está na frente: { $percent }%
chances-level = Jogo equilibrado
chances-forced = { $mark } pode forçar a vitória
chances-tie = O melhor jogo dá empate

## The daily puzzle

daily-puzzle = Desafio do dia
leave-puzzle = Sair do desafio
    .lead = Sair
another-puzzle = Outro desafio
todays-puzzle = Desafio de hoje
ultimate-puzzle = Desafio Supremo
three-marks-puzzle = Desafio Três peças
take-back = Corrigir
puzzle-solves = Resolvidos aqui hoje: { $count }
puzzle-of-day = { $weekday ->
        [1] Desafio de segunda
        [2] Desafio de terça
        [3] Desafio de quarta
        [4] Desafio de quinta
        [5] Desafio de sexta
        [6] Desafio de sábado
       *[7] Desafio de domingo
    }
    .lead = { $weekday ->
        [1] S
        [2] T
        [3] Q
        [4] Q
        [5] S
        [6] S
       *[7] D
    }
puzzle-title = { $name }: { $grade ->
        [1] tranquilo
        [2] capcioso
        [3] puxado
       *[4] diabólico
    }
puzzle-extra = Desafio extra
puzzle-week = Esta semana
puzzle-day-solved = resolvido
puzzle-other-day = Este desafio é de outro dia
puzzle-not-counted = Com dica, não conta entre os resolvidos hoje
puzzle-on-its-way = Aguardando o desafio. Na primeira vez, é preciso conexão
puzzle-rule = As peças de cada lado somem na ordem dos números
    .lead = As peças somem em ordem: a 1 é a próxima
puzzle-start = A posição inicial do desafio
puzzle-task = { $moves ->
        [one] X joga e ganha em { $moves } jogada
       *[other] X joga e ganha em { $moves } jogadas
    }
    .lead = { $moves ->
        [one] Ganhe em { $moves } jogada
       *[other] Ganhe em { $moves } jogadas
    }
puzzle-on-track = Boa! O computador está se defendendo
puzzle-wrong = Não é essa
puzzle-lost = Assim não: O ganha com a { that-line }
puzzle-blocked = Não dá tempo: O bloqueia a { that-line }
    .lead = O pode bloquear a { that-line }
puzzle-escaped = Não dá tempo: O joga { that-square }
    .lead = O tem como se defender
puzzle-solved = Resolvido!
puzzle-days = { $days ->
        [one] Já é { $days } dia seguido
        [many] Já são { $days } dias seguidos
       *[other] Já são { $days } dias seguidos
    }
puzzle-started = O desafio está pronto
idea-finish = Você já pode ganhar, alinhando três sem a sua peça vazada
idea-block = Falta pouco para O alinhar três. Bloqueie primeiro
idea-two-threats = Crie duas ameaças de uma vez, para que O só consiga bloquear uma
idea-threat = Crie uma ameaça que O precise bloquear, com peças que vão durar
idea-quiet = Nada de ameaças ainda. Prepare-se para uma casa que vai ficar livre
idea-finish-row = Você já pode ganhar, com a { that-line } do tabuleiro grande
idea-take-board = Ganhe um tabuleiro agora e mire a { that-line } do tabuleiro grande
idea-steer = Mire a { that-line } do tabuleiro grande. Aonde O terá de mandar você?
refused-puzzle = Essa jogada não ganha a tempo. Toque em Desfazer para voltar

## Spoken only

played = { $mark } jogou { that-square }
played-and-left = { $mark } jogou { that-square } e liberou a { other-square }
undone = Jogada desfeita
undone-removed = { $mark } não está mais { that-square }
undone-restored = { $mark } está de novo { that-square }
jumped = { $number ->
        [0] Mostrando o início
       *[other] Mostrando a jogada { $number }
    }
new-round = Nova partida
scores-reset = Todos os placares voltaram a 0
game-back = Sua partida está de volta
cleared = Tudo foi apagado, inclusive os placares. Nova partida
refused-taken = { square }: a casa está ocupada
refused-over = Esta partida acabou. Toque em Recomeçar para jogar outra
refused-thinking = Ainda não: é a vez do computador
refused-undo = Não há nada para desfazer
refused-bring-back = Não há nada para recuperar
refused-no-square = Primeiro escolha uma casa, com as setas ou com um número de 1 a 9

## Tea

tea-timer = Timer do chá
tea-question = Qual é o chá?
tea-green = Verde
tea-oolong = Oolong
tea-black = Preto
tea-herbal = De ervas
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
           *[other] { $tea }, { that-many-minutes } e { that-many-seconds }
        }
    }
tea-started = Timer do chá iniciado: { tea-offer }
tea-clock = { $minutes }:{ $seconds }
tea-steeping = { $tea } { tea-clock }
tea-cancel = Parar o timer
tea-cancelled = Timer do chá cancelado
tea-ready = Seu chá está pronto
tea-ready-named = Seu chá está pronto: { $tea }
tea-ready-sign = Chá pronto
tea-stood = { $minutes ->
        [0] { $tea }, agora mesmo
        [60] { $tea }, há mais de 1{"\u00A0"}h
       *[other] { $tea }, há { $minutes }{"\u00A0"}min
    }
tea-is-ready = Pronto: { $tea }
tea-again = Repetir
    .lead = Repetir { $time }
tea-cup = { $tea }, xícara { $number }
tea-infusions = { $total ->
        [one] { $total } infusão
       *[other] { $total } infusões
    }
tea-infusion = infusão { $number } de { $total }
    .lead = { $number } de { $total }
tea-extra-infusion = infusão { $number }
    .lead = n.º { $number }
tea-dismiss = OK

## Taking a game along

take = Leve com você
take-code = Código QR desta partida
take-scan = Aponte a câmera do celular para o código, e a partida abre nele.
take-send = Ou envie o link a um amigo e joguem por mensagem, um de cada vez.
take-send-puzzle = Ou envie o link a um amigo. Ele leva o desafio, mas não a resposta.
take-share = Compartilhar
take-copy = Copiar link
take-copied = Copiado
link-opened = A partida do link está no tabuleiro
link-too-long = Este link é longo demais.
link-cut-short = Este link está incompleto.
link-wrong-word = Palavra errada no link: “{ $word }”.
link-wrong-move = A jogada { $number } do link, “{ $move }”, não é válida.
print-invitation = Jogue o jogo da velha enquanto o chá fica pronto
print-how-to = Aponte a câmera do celular aqui. Não precisa instalar nada.

## Settings

settings = Ajustes
take-turns = Revezar quem começa
    .help = Troca X e O depois de cada partida
auto-next-round = Nova partida automática
    .help = Ao jogar contra o computador
face-to-face = Frente a frente
    .help = Com o tablet na mesa, entre vocês
reduce-motion = Reduzir animações
    .help = Nada pisca, nada se mexe
tea-chime = Aviso do chá
    .help = Um sininho quando o chá fica pronto
game-sounds = Sons do jogo
    .help = Um clique por peça e uma melodia no fim
kiosk-mode = Modo quiosque
    .help = Tela cheia; zera quando ninguém joga
kiosk-locked = { kiosk-mode }
    .help = Sempre ativado nesta mesa
theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Escuro
reset-scores = Zerar placares
reset-question = Zerar todos os placares?
    .help = Todos voltam a 0, as partidas anteriores são apagadas e uma nova começa. Não dá para desfazer.
reset-cancel = Cancelar
reset-confirm = Zerar
release-version = { $build ->
        [none] Versão { $version }
       *[other] Versão { $version } ({ $build })
    }
offline-ready = { release-version }. Funciona sem internet.
offline-not-yet = { release-version }. Ainda não funciona sem internet.
offline-unavailable = { release-version }. Este endereço não funciona sem internet.

## Languages

language = Idioma
language-not-here = { $language } ainda não carregou. Verifique a conexão e tente de novo.
language-unknown = Idioma desconhecido. Use: { $tags }.

## The page

page-loading = Pondo a mesa…
page-empty-board = Um tabuleiro vazio
page-not-loaded = Não foi possível carregar o jogo. Verifique a conexão.
page-no-webgl = Este jogo precisa de WebGL, que não existe ou está desativado neste navegador.
page-blocked = A Content-Security-Policy deste site bloqueia o jogo. Ela precisa permitir 'self' e 'wasm-unsafe-eval'.
page-keeps-stopping = O jogo não para de travar neste aparelho. A última partida salva continua guardada.
page-too-old = O WebAssembly pode estar desativado, como no Modo de Isolamento, ou este navegador é antigo demais. É preciso ter iPadOS, iOS ou Safari 16.7, Chrome ou Edge 102, Firefox 112 ou uma versão mais nova.
page-retry = Tentar de novo

## Notices

news = Todos os timers e avisos
    .lead = +{ $count }
notice-sign = Leia o aviso
kiosk-warning = { $seconds ->
        [one] Ainda está jogando? Tudo será apagado em { $seconds } segundo.
       *[other] Ainda está jogando? Tudo será apagado em { $seconds } segundos.
    }
save-lost = A partida salva estava danificada, então começamos outra. Guardamos uma cópia.
save-mended = A partida salva estava danificada; salvamos a atual. Há uma cópia.
save-superseded = Esta partida substituiu outra que estava salva. Guardamos uma cópia.
save-overtaken = Esta é a partida mais recente, de outra janela. A anterior ficou guardada.
save-newer = Esta partida não está sendo salva: os dados são de uma versão mais nova.
save-full = Esta partida não está sendo salva: o armazenamento está cheio.
save-read-only = Esta partida não está sendo salva: o app não pode usar a própria pasta.
save-blocked = Esta partida não está sendo salva: o navegador bloqueia o armazenamento.
save-in-use = Esta partida não está sendo salva: ela já está aberta em outra janela.
save-unavailable = Esta partida não está sendo salva: sem acesso ao armazenamento.

## Problems in the shop's document

shop-broken-link = O link da loja está incompleto ou danificado. Crie outro com setup.html.
shop-cannot-open = Não foi possível abrir o arquivo da loja. Confira o nome e as permissões.
shop-missing = Falta o shop.json, e vale a última cópia. Para remover a loja, envie {"{}"}.
shop-not-utf8 = O arquivo da loja tem letras ilegíveis. Salve de novo como UTF-8.
shop-empty = O arquivo da loja está vazio. Salve ou envie de novo.
shop-web-page = Há uma página da web no lugar do arquivo da loja.
shop-too-large = A configuração da loja é grande demais: o limite é de 64 KB.
shop-rich-text = O arquivo da loja está em formato RTF. Salve de novo como texto simples.
shop-not-a-shop = Configuração da loja ilegível: a linha 1 deve começar com {"{"}.
shop-unreadable = Loja: há um erro perto da linha { $line }. Confira as vírgulas e as aspas.
shop-unknown-key = Loja: “{ $key }” não é uma chave. Veja a lista em setup.html.
shop-unknown-setting = Loja: “{ $key }” não é um ajuste. Veja a lista em setup.html.
shop-unknown-tea-key = Loja: um chá aceita name, time, note e colour, não “{ $key }”.
shop-unknown-start-key = Loja: “start” aceita rules e opponent, não “{ $key }”.
shop-misspelt-key = Loja: “{ $key }” não seria “{ $meant }”?
shop-belongs-at-top = Loja: “{ $key }” deve ficar à parte, não dentro de outra chave.
shop-belongs-in-tea = Loja: “{ $key }” deve ficar em um chá, dentro de “teas”.
shop-belongs-in-start = Loja: “{ $key }” deve ficar dentro de “start”.
shop-belongs-in-settings = Loja: “{ $key }” deve ficar dentro de “settings”.
shop-repeated-key = Loja: “{ $key }” aparece duas vezes. Vale a última.
shop-wrong-name = Loja: “{ $key }” deve ser um texto de até 40 caracteres.
shop-wrong-colour = Loja: “{ $key }” deve ser como #23453a, ou um nome como green.
shop-wrong-language = Loja: “{ $key }” deve ser um código como en ou pt-BR, ou device.
shop-wrong-teas = Loja: “{ $key }” deve ter de 1 a 30 chás, cada um com name e time.
shop-wrong-section = Loja: “{ $key }” deve conter chaves e seus valores, entre {"{"} e {"}"}.
shop-wrong-rules = Loja: “{ $key }” deve ser classic, three_marks ou ultimate.
shop-wrong-opponent = Loja: “{ $key }” deve ser friend, easy, medium, hard, expert ou perfect.
shop-wrong-theme = Loja: “{ $key }” deve ser system, light ou dark.
shop-wrong-switch = Loja: “{ $key }” deve ser true ou false.
shop-wrong-hide = Loja: “{ $key }” aceita settings, hint, tea_timer, take_it_with_you e daily_puzzle.
shop-wrong-minutes = Loja: “{ $key }” deve ser um número inteiro de 1 a 60.
shop-wrong-address = Loja: “{ $key }” deve ser o endereço web do jogo, com https://.
shop-tea-name = Loja: o chá { $number } precisa de um “name” de até 40 caracteres.
shop-tea-time = Loja: “{ $tea }” precisa de um “time” como 3:30, de 0:05 a 30:00 (até 12).
shop-tea-unit = Loja: “{ $tea }” é lido como { $time }. Inclua a unidade: min ou s.
shop-tea-comma = Loja: “{ $tea }” é lido como { $time }. Escreva duas infusões como 1:00, 0:30.
shop-tea-note = Loja: a “note” de “{ $tea }” pode ter até 40 caracteres.
shop-tea-colour = Loja: em “{ $tea }”, “colour” deve ser como #7d9b4e.
shop-repeated-tea = Loja: “{ $tea }” está duas vezes em “teas” com o mesmo tempo.
shop-too-many-teas = Loja: “teas” aceita até 30 chás. Os demais ficam de fora.
