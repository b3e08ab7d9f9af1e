### Model-written, and not yet reviewed by a native speaker. It follows en.ftl.
### Alphabet: ŒœŸ

language-name = Français
title = Morpion

then = { $first }. { $second }
pair = { $first }, { $second }

## The status

status-turn = Au tour de { $mark }
    .lead = Au tour de
status-won = Victoire de { $mark }
    .lead = Victoire de
status-draw = Match nul
    .lead = Match nul
status-your-turn = À vous
status-you-win = Vous gagnez

## The board

board = Grille
square = { $board ->
        [star] Case étoilée
        [stars] Une des étoiles
        [0] Ligne { $row }, colonne { $column }
       *[other] { small-board }, ligne { $row }, colonne { $column }
    }
square-empty = vide
square-leaving = { $mark }, le prochain à disparaître
square-in-order = { $order ->
        [1] { $mark }, disparaît en premier
        [2] { $mark }, disparaît en deuxième
       *[3] { $mark }, disparaît en troisième
    }
row-aloud = Ligne { $row } : { $first }, { $second }, { $third }
tag-hint = indice
tag-better = mieux
tag-played = joué
tag-reply = { $mark } réplique
tag-vanished = disparu

that-square = { $board ->
        [0] ligne{"\u00A0"}{ $row },{"\u00A0"}colonne{"\u00A0"}{ $column }
       *[other] dans la grille { that-place }, ligne{"\u00A0"}{ $row },{"\u00A0"}colonne{"\u00A0"}{ $column }
    }
other-square = ligne{"\u00A0"}{ $other-row },{"\u00A0"}colonne{"\u00A0"}{ $other-column }
that-line = { $line ->
        [top] la ligne du haut
        [middle] la ligne du milieu
        [bottom] la ligne du bas
        [left] la colonne de gauche
        [centre] la colonne du milieu
        [right] la colonne de droite
       *[diagonal] la diagonale
    }

## The score and the history

score = Score
score-player-1 = Joueur 1 ({ $mark }) : { $points }
    .lead = Joueur 1
score-player-2 = Joueur 2 ({ $mark }) : { $points }
    .lead = Joueur 2
score-player = Vous ({ $mark }) : { $points }
    .lead = Vous
score-computer = Ordinateur ({ $mark }) : { $points }
    .lead = Ordinateur
score-ties = Match nul : { $points }
    .lead = Match nul
score-you = Vous
history = Historique
history-start = Aller au début de la partie
    .help = La grille vide
history-move = Aller au coup { $number }
step-back = Reculer d’un coup
step-forward = Avancer d’un coup

earlier-games = Parties précédentes
that-many-moves = { $moves ->
        [one] { $moves }{"\u00A0"}coup
       *[other] { $moves }{"\u00A0"}coups
    }
game-name = { $title }, { that-many-moves }, { $result }
    .lead = { $title }, { that-many-moves }
game-against = { $rules }, niveau { $level }
game-of-two = { $rules }, à deux
game-unfinished = à finir
game-won = { $mark } a gagné
game-drawn = match nul

## Buttons and choices

undo = Annuler
restart = Rejouer
hint = Indice
review = Analyse
stay = Rester
back-to-latest = Retour au dernier coup
    .lead = Dernier coup
show-me = Voir la suite
try-again = Réessayer
next-turning-point = Moment clé suivant
    .lead = Suivant
bring-back = Récupérer
swap-sides = Changer de camp
next-level = Niveau suivant
easier-level = Niveau plus facile
to-choices = Autres jeux, ou l’ordi
play = Jouer
close = Fermer
got-it = Compris
keep-playing = Continuer
opponent = Adversaire
two-players = À deux
vs-computer = Contre l’ordi
level = Niveau
easy = Facile
medium = Moyen
hard = Difficile
expert = Expert
perfect = Parfait
strong = Fort
rules = Règles
classic = Classique
    .help = Alignez-en trois
three-marks = Trois pions
    .help = Le plus ancien s’en va
ultimate = Ultime
    .help = Neuf grilles en une

## How to play

how-to-play = Comment jouer
help-turns = À tour de rôle, touchez une case vide. X commence.
help-line = Pour gagner, alignez trois pions : en ligne, en colonne ou en diagonale.
help-full = Si la grille est pleine sans aucun alignement, c’est match nul.
help-hollow = Vous ne gardez que trois pions. Le plus ancien devient creux.
help-vanish = Posez-en un quatrième et le pion creux disparaît : il ne compte donc pas dans un alignement.
help-limit = Alignez trois pions pour gagner. Après 60 coups, c’est match nul.
help-sending = La case que vous jouez envoie votre adversaire dans la grille située au même endroit. Ici, X a joué une case en haut à droite : O doit donc jouer dans la grille en haut à droite.
help-closing = Alignez trois pions pour gagner une petite grille. Une grille gagnée ou pleine est fermée : si on vous y envoie, jouez dans la grille ouverte de votre choix.
help-three-boards = Gagnez trois petites grilles alignées pour remporter la partie.

## Notes

note-invitation = Touchez une case pour commencer
note-thinking = L’ordinateur réfléchit
note-waiting = Ici, c’était au tour de l’ordinateur
note-past-move = { $number ->
        [0] Vous revoyez le début
       *[other] Vous revoyez le coup { $number }
    }
note-countdown = { $seconds ->
        [one] Prochaine partie dans { $seconds } seconde
       *[other] Prochaine partie dans { $seconds } secondes
    }
note-who-is-x = { $who ->
        [player-1] Joueur 1 a les X pour cette partie
        [player-2] Joueur 2 a les X pour cette partie
        [computer] L’ordinateur a les X pour cette partie
       *[player] Vous avez les X pour cette partie
    }
note-you-start = Vous commencez
note-computer-starts = L’ordi commence
note-try-harder = Belle série ! Essayer le niveau { $level } ?
note-try-easier = Rude adversaire. Essayer le niveau { $level } ?
note-won = { $who ->
        [player-1] Joueur 1 remporte la partie
        [player-2] Joueur 2 remporte la partie
        [computer] L’ordinateur l’emporte, au niveau { $level }
       *[player] Vous avez battu l’ordinateur au niveau { $level }
    }
note-tied = Une partie serrée
note-other-games = Encore un match nul ? Essayez Trois pions ou Ultime
note-kept = Conservé : { $game }
    .lead = Votre partie est gardée : { $game }
note-practice = Entraînement : cette partie ne compte pas
note-three-marks = Votre quatrième pion fait disparaître le plus ancien.
note-hollow = Le { $mark } creux disparaît dès que { $mark } joue
note-spoiled = Le plus ancien { $mark } a disparu : { that-line } ne compte pas
note-moves-left = { $count ->
        [one] Plus que { $count } coup avant le match nul
       *[other] Plus que { $count } coups avant le match nul
    }
note-limit = Personne n’a gagné en 60 coups

hint-wins = { square } : vous gagnez avec { that-line }
hint-blocks = { square } : vous bloquez { $other } sur { that-line }
hint-two-threats = { square } : deux menaces, et { $other } ne peut en bloquer qu’une
hint-forces-win = { $moves ->
        [one] { square } : vous pouvez gagner en { $moves } coup, quoi que fasse { $other }
       *[other] { square } : vous pouvez gagner en { $moves } coups, quoi que fasse { $other }
    }
hint-stops-threats = { square } : vous empêchez { $other } de créer deux menaces à la fois
hint-holds-tie = { square } : vous ne risquez rien et assurez le match nul
hint-holds-out = { square } : { $other } peut gagner, mais vous résistez au mieux
hint-loses-anyway = { square } : { $other } peut gagner, quoi que vous fassiez
hint-loses-at-once = { square } : { $other } peut gagner au prochain coup, quoi que vous fassiez

that-mover = { $who ->
        [computer] L’ordinateur
       *[other] { $mark }
    }
that-mistake = { that-mover } a joué { that-square }, mais jouer { other-square }
review-missed-win = { that-mistake } menait à la victoire
    .lead = La case étoilée menait à la victoire
review-missed-tie = { that-mistake } assurait le match nul
    .lead = La case étoilée assurait le match nul
review-missed-line = { that-mistake } faisait gagner tout de suite
    .lead = La case étoilée faisait gagner tout de suite
review-missed-block = { that-mistake } aurait bloqué { $other }
    .lead = La case étoilée aurait bloqué { $other }
review-slower-win = { that-mistake } faisait gagner plus vite
    .lead = La case étoilée faisait gagner plus vite
review-faster-loss = { that-mistake } retardait la défaite
    .lead = La case étoilée retardait la défaite
review-unavoidable = Aucun coup ne pouvait sauver { $mark } : { $other } n’a fait aucune erreur
review-forced-win = { that-mover } a joué { that-square }. Ensuite, { $other } pouvait forcer la victoire
    .lead = Après ce coup, { $other } pouvait forcer la victoire
best-reply = Meilleure réponse de { $mark } : { that-square }
review-clean-tie = Personne n’a laissé filer la victoire : un beau match nul
review-best-move = Votre meilleur coup
review-of-move = Analyse : coup { $number }
slip-small = Coup { $number } : imprécis
slip-middling = Coup { $number } : une erreur
slip-big = Coup { $number } : une gaffe
review-of-best-move = Meilleur coup : n°{"\u00A0"}{ $number }
turning-point = Moment clé { $number } sur { $total }
preview-step = Aperçu : étape { $number } sur { $total }
preview-won = Aperçu : { $mark } gagne
line-played = Après le coup joué par { $mark }
line-starred = Si { $mark } joue la case étoilée
line-forced = { $start } : { $mark } gagne à coup sûr
line-tied = { $start } : nul avec le meilleur jeu
line-likely = { $start } : suite probable, non forcée

## Ultimate

small-board = Grille { that-place }
that-place = { $board ->
        [1] en haut à gauche
        [2] en haut au milieu
        [3] en haut à droite
        [4] au milieu à gauche
        [5] centrale
        [6] au milieu à droite
        [7] en bas à gauche
        [8] en bas au milieu
       *[9] en bas à droite
    }
small-board-open = ouverte
small-board-won = gagnée par { $mark }
small-board-tied = match nul
large-board = Grande grille
square-sends = vide, envoie { $mark } dans la grille { that-place }
square-frees = vide, laisse { $mark } jouer dans la grille ouverte de son choix

note-ultimate = Votre case désigne la prochaine grille de votre adversaire.
note-sent = { $other } a pris une case { that-place }, donc { $mark } joue dans la grille { that-place }
    .lead = { $mark } joue dans la grille { that-place }
note-freed = La grille { that-place } est fermée : { $mark } joue dans la grille ouverte de son choix
    .lead = { $mark } choisit une grille ouverte
note-board-won = { $mark } a gagné la grille { that-place }
note-board-tied = La grille { that-place } est pleine et ne compte pour personne
note-wrong-board = Pas ici. Après une case { that-place }, il faut jouer dans la grille { that-place }
    .lead = Pas ici. Jouez dans la grille { that-place }
note-closed-board = Cette grille est fermée. Jouez dans la grille ouverte de votre choix
note-picked = { small-board } : choisissez maintenant la case
note-no-row = Toutes les grilles sont fermées, et personne n’en a aligné trois
note-no-row-possible = Plus personne ne peut aligner trois grilles : ce sera match nul
note-hinting = Recherche d’un bon coup
note-reviewing = Analyse de la partie en cours
note-progress = Fait à { $percent } %

ultimate-hint-wins = { square } : vous gagnez la partie
ultimate-hint-forces-win = { square } : vous vous assurez la victoire
ultimate-hint-loses = { square } : { $other } peut gagner, quoi que vous fassiez
ultimate-hint-holds-tie = { square } : vous assurez le match nul
ultimate-hint-wins-board = { square } : vous gagnez cette grille, ce qui semble le mieux
ultimate-hint-blocks = { square } : vous y bloquez { $other }, ce qui semble le mieux
ultimate-hint-blocks-row = { square } : vous bloquez la grille qui manque à { $other } pour gagner
ultimate-hint-two-boards = { square } : vous gagnez cette grille et en alignez deux
ultimate-hint-stops-two = { square } : vous empêchez { $other } d’aligner deux grilles
ultimate-hint-threatens = { square } : vous menacez de gagner cette grille
ultimate-hint-sends = { square } : { $other } ira dans une grille qu’il ne peut pas encore gagner
ultimate-hint-only-move = { square } : c’est le seul coup
ultimate-hint-only-chance = { square } : tout autre coup offre la victoire à { $other }
ultimate-hint-sends-to-start = { square } : { $other } ira dans une grille où il n’a aucun pion
ultimate-hint-centre = { square } : prend le centre de cette grille
ultimate-hint-no-free-move = { square } : ne laisse pas à { $other } le choix de la grille
ultimate-hint-promising = { square } : ce coup semble le plus prometteur
ultimate-equals = Ces coups se valent à peu près : { $squares }
ultimate-all-equal = Plusieurs coups se valent à peu près : { $squares }
    .lead = Les cases étoilées se valent à peu près
other-cell = { $other-board ->
        [1] grille en haut à gauche, { other-square }
        [2] grille en haut au milieu, { other-square }
        [3] grille en haut à droite, { other-square }
        [4] grille au milieu à gauche, { other-square }
        [5] grille centrale, { other-square }
        [6] grille au milieu à droite, { other-square }
        [7] grille en bas à gauche, { other-square }
        [8] grille en bas au milieu, { other-square }
       *[9] grille en bas à droite, { other-square }
    }
ultimate-review-slip = { that-mover } a joué { that-square }, et les chances de { $mark } sont passées de { $from } % à { $to } %. Ceci semble meilleur : { other-cell }
    .lead = Chances de { $mark } : { $to } %, ou { $from } % avec l’étoile
ultimate-review-none = Aucun coup ne semble avoir décidé de la partie à lui seul
flaw-missed-line = L’étoile faisait gagner tout de suite
flaw-missed-win = L’étoile assurait la victoire
flaw-allowed-win = Ce coup offre la victoire à { $other }
flaw-free-move = Ce coup a laissé à { $other } le choix de la grille
flaw-gave-board = { $other } gagne alors la grille { that-place }
flaw-missed-board = Ce coup a manqué l’occasion de gagner une grille
flaw-missed-block = Ce coup a laissé une grille à portée de { $other }
flaw-loses-board = { $other } gagnera sans doute la grille { that-place }
flaw-gave-threat = { $other } menace alors de gagner une grille
flaw-lost-threat = { $other } bloque alors une ligne de { $mark }
flaw-unseen = Le { $other } pâle est sa meilleure réponse
chances-ahead = { $mark } mène : { $percent } %
chances-level = Partie équilibrée
chances-forced = { $mark } peut forcer la victoire
chances-tie = Nul avec le meilleur jeu

## The daily puzzle

daily-puzzle = Défi du jour
leave-puzzle = Quitter le défi
    .lead = Quitter
another-puzzle = Autre défi
todays-puzzle = Défi d’aujourd’hui
ultimate-puzzle = Défi Ultime
three-marks-puzzle = Défi Trois pions
take-back = Retenter
puzzle-solves = Défis réussis ici aujourd’hui : { $count }
puzzle-of-day = { $weekday ->
        [1] Défi du lundi
        [2] Défi du mardi
        [3] Défi du mercredi
        [4] Défi du jeudi
        [5] Défi du vendredi
        [6] Défi du samedi
       *[7] Défi du dimanche
    }
    .lead = { $weekday ->
        [1] L
        [2] M
        [3] M
        [4] J
        [5] V
        [6] S
       *[7] D
    }
puzzle-title = { $name } : { $grade ->
        [1] tout doux
        [2] astucieux
        [3] corsé
       *[4] diabolique
    }
puzzle-extra = Défi bonus
puzzle-week = Cette semaine
puzzle-day-solved = réussi
puzzle-other-day = Ce défi est celui d’un autre jour
puzzle-not-counted = Avec un indice, il ne compte pas dans le total du jour
puzzle-on-its-way = Le défi arrive. La première fois, il faut une connexion
puzzle-rule = Les pions de chaque camp disparaissent dans l’ordre de leurs numéros
    .lead = Les pions disparaissent dans l’ordre : le 1 d’abord
puzzle-start = La position de départ du défi
puzzle-task = { $moves ->
        [one] X joue et gagne en { $moves } coup
       *[other] X joue et gagne en { $moves } coups
    }
    .lead = { $moves ->
        [one] Gagnez en { $moves } coup
       *[other] Gagnez en { $moves } coups
    }
puzzle-on-track = Bien joué. L’ordinateur se défend
puzzle-wrong = Ce n’est pas ça
puzzle-lost = Raté : O gagne avec { that-line }
puzzle-blocked = Trop lent : O bloque { that-line }
    .lead = O peut bloquer { that-line }
puzzle-escaped = Trop lent : O joue { that-square }
    .lead = O a une parade
puzzle-solved = Défi réussi !
puzzle-days = { $days ->
        [one] Cela fait { $days } jour de suite
        [many] Cela fait { $days } jours de suite
       *[other] Cela fait { $days } jours de suite
    }
puzzle-started = Le défi est prêt
idea-finish = Vous pouvez gagner tout de suite, sans compter sur votre pion creux
idea-block = O menace d’aligner trois pions. Bloquez d’abord cette menace
idea-two-threats = Créez deux menaces à la fois : O ne pourra en bloquer qu’une
idea-threat = Créez une menace que O devra bloquer, avec des pions qui vont rester
idea-quiet = Pas encore de menace. Visez une case qui va se libérer
idea-finish-row = Vous pouvez gagner tout de suite, avec { that-line } de la grande grille
idea-take-board = Gagnez une grille, puis visez { that-line } de la grande grille
idea-steer = Visez { that-line } de la grande grille. Où O doit-il vous envoyer ?
refused-puzzle = Ce coup ne gagne pas à temps. Touchez Annuler pour revenir en arrière

## Spoken only

played = { $mark } a joué { that-square }
played-and-left = { $mark } a joué { that-square } et libéré la case { other-square }
undone = Coup annulé
undone-removed = { $mark } effacé { that-square }
undone-restored = { $mark } rétabli { that-square }
jumped = { $number ->
        [0] Affichage du début
       *[other] Affichage du coup { $number }
    }
new-round = Nouvelle partie
scores-reset = Tous les scores sont remis à 0
game-back = Vous retrouvez votre partie
cleared = Tout a été effacé, scores compris. Nouvelle partie
refused-taken = { square } : la case est prise
refused-over = Cette partie est finie. Touchez Rejouer pour en commencer une autre
refused-thinking = Pas encore : c’est au tour de l’ordinateur
refused-undo = Il n’y a rien à annuler
refused-bring-back = Il n’y a rien à récupérer
refused-no-square = Choisissez d’abord une case, avec les flèches ou un chiffre de 1 à 9

## Tea

tea-timer = Minuteur à thé
tea-question = Quel thé ?
tea-green = Vert
tea-oolong = Oolong
tea-black = Noir
tea-herbal = Tisane
that-many-minutes = { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
that-many-seconds = { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }
tea-offer = { $minutes ->
        [0] { $tea }, { that-many-seconds }
       *[other] { $seconds ->
            [0] { $tea }, { that-many-minutes }
           *[other] { $tea }, { that-many-minutes } et { that-many-seconds }
        }
    }
tea-started = Minuteur lancé : { tea-offer }
tea-clock = { $minutes }:{ $seconds }
tea-steeping = { $tea } { tea-clock }
tea-cancel = Arrêter le minuteur
tea-cancelled = Minuteur arrêté
tea-ready = Votre thé est prêt
tea-ready-named = Votre thé est prêt : { $tea }
tea-ready-sign = Thé prêt
tea-stood = { $minutes ->
        [0] { $tea }, à l’instant
        [60] { $tea }, il y a plus de 1{"\u00A0"}h
       *[other] { $tea }, il y a { $minutes }{"\u00A0"}min
    }
tea-is-ready = Prêt : { $tea }
tea-again = Réinfuser
    .lead = Réinfuser { $time }
tea-cup = { $tea }, tasse { $number }
tea-infusions = { $total ->
        [one] { $total } infusion
       *[other] { $total } infusions
    }
tea-infusion = infusion { $number } sur { $total }
    .lead = { $number } sur { $total }
tea-extra-infusion = infusion { $number }
    .lead = n° { $number }
tea-dismiss = Merci

## Taking a game along

take = À emporter
take-code = Code QR de cette partie
take-scan = Visez le code avec un téléphone, et la partie s’y ouvre.
take-send = Ou envoyez le lien à un ami, et jouez tour à tour par message.
take-send-puzzle = Ou envoyez le lien à un ami. Il contient le défi, sans la solution.
take-share = Partager
take-copy = Copier le lien
take-copied = Copié
link-opened = La partie du lien est sur le plateau
link-too-long = Ce lien est trop long.
link-cut-short = Ce lien est incomplet.
link-wrong-word = Mot erroné dans ce lien : « { $word } ».
link-wrong-move = Le coup { $number } de ce lien, « { $move } », est impossible.
print-invitation = Jouez au morpion pendant que votre thé infuse
print-how-to = Visez ce code avec votre téléphone. Rien à installer.

## Settings

settings = Réglages
take-turns = Commencer à tour de rôle
    .help = On échange X et O après chaque partie
auto-next-round = Enchaîner les parties
    .help = Quand vous jouez contre l’ordinateur
face-to-face = Face à face
    .help = Pour une tablette posée entre vous
reduce-motion = Réduire les animations
    .help = Rien ne clignote, rien ne bouge
tea-chime = Sonnerie du thé
    .help = Une clochette quand le thé est prêt
game-sounds = Sons du jeu
    .help = Un clic par pion, une mélodie à la fin
kiosk-mode = Mode kiosque
    .help = Plein écran ; s’efface si personne ne joue
kiosk-locked = { kiosk-mode }
    .help = Toujours activé à cette table
theme = Thème
theme-system = Système
theme-light = Clair
theme-dark = Sombre
reset-scores = Effacer les scores
reset-question = Effacer tous les scores ?
    .help = Tous les scores reviennent à 0, les parties précédentes sont effacées et une nouvelle commence. C’est définitif.
reset-cancel = Garder
reset-confirm = Effacer
release-version = { $build ->
        [none] Version { $version }
       *[other] Version { $version } ({ $build })
    }
offline-ready = { release-version }. Disponible hors ligne.
offline-not-yet = { release-version }. Pas encore disponible hors ligne.
offline-unavailable = { release-version }. Cette adresse ne fonctionne pas hors ligne.

## Languages

language = Langue
language-not-here = { $language } : pas encore disponible. Vérifiez la connexion, puis réessayez.
language-unknown = Langue inconnue. Au choix : { $tags }

## The page

page-loading = On met la table…
page-empty-board = Une grille vide
page-not-loaded = Impossible de charger le jeu. Vérifiez la connexion.
page-no-webgl = Ce jeu a besoin de WebGL, qui est absent ou désactivé dans ce navigateur.
page-blocked = La Content-Security-Policy de ce site bloque le jeu. Elle doit autoriser 'self' et 'wasm-unsafe-eval'.
page-keeps-stopping = Le jeu s’arrête sans cesse sur cet appareil. Sa dernière sauvegarde est intacte.
page-too-old = WebAssembly est peut-être désactivé, comme en mode Isolement, ou ce navigateur est trop ancien. Il faut iPadOS, iOS ou Safari 16.7, Chrome ou Edge 102, Firefox 112, ou une version plus récente.
page-retry = Réessayer

## Notices

news = Tous les minuteurs et messages
    .lead = +{ $count }
notice-sign = À lire
kiosk-warning = { $seconds ->
        [one] Vous jouez encore ? Tout s’efface dans { $seconds } seconde.
       *[other] Vous jouez encore ? Tout s’efface dans { $seconds } secondes.
    }
save-lost = Sauvegarde abîmée : voici une nouvelle grille. Une copie est conservée.
save-mended = Sauvegarde abîmée : cette partie a été réenregistrée. Une copie est conservée.
save-superseded = Cette partie a remplacé une autre sauvegarde. Une copie est conservée.
save-overtaken = Partie plus récente, reprise d’une autre fenêtre. L’ancienne est conservée.
save-newer = Partie non enregistrée : la sauvegarde vient d’une version plus récente.
save-full = Partie non enregistrée : l’espace de stockage est plein.
save-read-only = Partie non enregistrée : l’application n’a pas accès à son dossier.
save-blocked = Partie non enregistrée : le navigateur bloque le stockage.
save-in-use = Partie non enregistrée : elle est déjà ouverte dans une autre fenêtre.
save-unavailable = Partie non enregistrée : le stockage est inaccessible.

## Problems in the shop's document

shop-broken-link = Le lien du salon est incomplet ou abîmé. Refaites-le avec setup.html.
shop-cannot-open = Impossible d’ouvrir le fichier du salon. Vérifiez son nom et ses droits d’accès.
shop-missing = shop.json manque : sa dernière copie sert. Pour retirer le salon, envoyez {"{}"}.
shop-not-utf8 = Le fichier du salon a des lettres illisibles. Enregistrez-le en UTF-8.
shop-empty = Le fichier du salon est vide. Enregistrez-le ou envoyez-le de nouveau.
shop-web-page = Une page web se trouve à la place du fichier du salon.
shop-too-large = La configuration du salon est trop lourde : la limite est de 64 Ko.
shop-rich-text = Le fichier du salon est en texte enrichi. Enregistrez-le en texte brut.
shop-not-a-shop = Configuration du salon illisible : la ligne 1 doit commencer par {"{"}.
shop-unreadable = Salon : erreur vers la ligne { $line }. Vérifiez les virgules et les guillemets.
shop-unknown-key = Salon : « { $key } » n’est pas une clé. Voir la liste dans setup.html.
shop-unknown-setting = Salon : « { $key } » n’est pas un réglage. Voir setup.html.
shop-unknown-tea-key = Salon : un thé accepte name, time, note et colour, pas « { $key } ».
shop-unknown-start-key = Salon : « start » accepte rules et opponent, pas « { $key } ».
shop-misspelt-key = Salon : changer « { $key } » en « { $meant } » ?
shop-belongs-at-top = Salon : « { $key } » se place à part, pas dans une autre clé.
shop-belongs-in-tea = Salon : « { $key } » se place dans un thé, sous « teas ».
shop-belongs-in-start = Salon : « { $key } » se place dans « start ».
shop-belongs-in-settings = Salon : « { $key } » se place dans « settings ».
shop-repeated-key = Salon : « { $key } » est en double. Le dernier compte.
shop-wrong-name = Salon : « { $key } » doit être un texte de 40 caractères au plus.
shop-wrong-colour = Salon : « { $key } » attend une couleur comme #23453a ou green.
shop-wrong-language = Salon : « { $key } » attend un code comme en ou pt-BR, ou bien device.
shop-wrong-teas = Salon : « { $key } » attend de 1 à 30 thés, chacun avec name et time.
shop-wrong-section = Salon : « { $key } » attend des clés et leurs valeurs, entre {"{"} et {"}"}.
shop-wrong-rules = Salon : « { $key } » doit être classic, three_marks ou ultimate.
shop-wrong-opponent = Salon : « { $key } » doit être friend, easy, medium, hard, expert ou perfect.
shop-wrong-theme = Salon : « { $key } » doit être system, light ou dark.
shop-wrong-switch = Salon : « { $key } » doit être true ou false.
shop-wrong-hide = Salon : « { $key } » accepte settings, hint, tea_timer, take_it_with_you et daily_puzzle.
shop-wrong-minutes = Salon : « { $key } » doit être un nombre entier de 1 à 60.
shop-wrong-address = Salon : « { $key } » attend l’adresse web du jeu, avec https://.
shop-tea-name = Salon : il faut au thé { $number } un « name » de 40 caractères au plus.
shop-tea-time = Salon : il faut à « { $tea } » un « time » comme 3:30, de 0:05 à 30:00 (12 au plus).
shop-tea-unit = Salon : « { $tea } » est lu comme { $time }. Ajoutez l’unité : min ou s.
shop-tea-comma = Salon : « { $tea } » est lu comme { $time }. Écrivez deux infusions ainsi : 1:00, 0:30.
shop-tea-note = Salon : la « note » de « { $tea } » a 40 caractères au plus.
shop-tea-colour = Salon : pour « { $tea } », « colour » attend un code comme #7d9b4e.
shop-repeated-tea = Salon : « { $tea } » est deux fois dans « teas » avec la même durée.
shop-too-many-teas = Salon : « teas » accepte 30 thés au plus. Les autres sont ignorés.
