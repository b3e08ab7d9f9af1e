### Model-written, and not yet reviewed by a native speaker. It follows en.ftl.
### Fonts: noto-sans@5.3.1/cyrillic+latin-400 noto-sans@5.3.1/cyrillic+latin-700 lora@5.3.0/cyrillic+latin-600
### Alphabet: U+0400-U+045F Ґґʼ

language-name = Українська
title = Хрестики-нулики

then = { $first }. { $second }
pair = { $first }, { $second }

## The status

status-turn = Ходить: { $mark }
    .lead = Ходить:
status-won = Перемагає: { $mark }
    .lead = Перемагає:
status-draw = Нічия
    .lead = Нічия
status-your-turn = Ваш хід
status-you-win = Ви виграли

## The board

board = Поле
square = { $board ->
        [star] Клітинка із зіркою
        [stars] Будь-яка зірка
        [0] Ряд { $row }, стовпець { $column }
       *[other] { small-board }, ряд { $row }, стовпець { $column }
    }
square-empty = порожньо
square-leaving = { $mark }, зникне наступним
square-in-order = { $order ->
        [1] { $mark }, зникне першим
        [2] { $mark }, зникне другим
       *[3] { $mark }, зникне третім
    }
row-aloud = Ряд { $row }: { $first }, { $second }, { $third }
tag-hint = підказка
tag-better = краще
tag-played = зіграно
tag-reply = відповідь { $mark }
tag-vanished = зник

that-square = { $board ->
        [0] ряд{"\u00A0"}{ $row },{"\u00A0"}стовпець{"\u00A0"}{ $column }
       *[other] { that-place } поле, ряд{"\u00A0"}{ $row },{"\u00A0"}стовпець{"\u00A0"}{ $column }
    }
other-square = ряд{"\u00A0"}{ $other-row },{"\u00A0"}стовпець{"\u00A0"}{ $other-column }
that-line = { $line ->
        [top] верхній ряд
        [middle] середній ряд
        [bottom] нижній ряд
        [left] лівий стовпець
        [centre] середній стовпець
        [right] правий стовпець
       *[diagonal] діагональ
    }

## The score and the history

score = Рахунок
score-player-1 = Гравець 1 ({ $mark }): { $points }
    .lead = Гравець 1
score-player-2 = Гравець 2 ({ $mark }): { $points }
    .lead = Гравець 2
score-player = Ви ({ $mark }): { $points }
    .lead = Ви
score-computer = Комп’ютер ({ $mark }): { $points }
    .lead = Комп’ютер
score-ties = Нічия: { $points }
    .lead = Нічия
score-you = Ви
history = Історія
history-start = До початку гри
    .help = Порожнє поле
history-move = До ходу { $number }
step-back = На хід назад
step-forward = На хід уперед

earlier-games = Попередні ігри
that-many-moves = { $moves ->
        [one] { $moves }{"\u00A0"}хід
        [few] { $moves }{"\u00A0"}ходи
       *[many] { $moves }{"\u00A0"}ходів
    }
game-name = { $title }, { that-many-moves }, { $result }
    .lead = { $title }, { that-many-moves }
game-against = { $rules }, рівень «{ $level }»
game-of-two = { $rules }, удвох
game-unfinished = не завершено
game-won = перемога { $mark }
game-drawn = нічия

## Buttons and choices

undo = Назад
restart = Заново
hint = Підказка
review = Аналіз
stay = Зачекати
back-to-latest = До останнього ходу
    .lead = Останній
show-me = Показати
try-again = Ще спроба
next-turning-point = Наступний момент
    .lead = Наступний
bring-back = Відновити
swap-sides = Змінити сторони
next-level = Вищий рівень
easier-level = Нижчий рівень
to-choices = Інші ігри або комп’ютер
play = Грати
close = Закрити
got-it = Зрозуміло
keep-playing = Грати далі
opponent = З ким грати
two-players = Удвох
vs-computer = З комп’ютером
level = Рівень
easy = Легкий
medium = Середній
hard = Складний
expert = Експерт
perfect = Майстер
strong = Сильний
rules = Правила
classic = Класичні
    .help = Три в ряд
three-marks = Три знаки
    .help = Старі знаки зникають
ultimate = Супергра
    .help = Дев’ять полів в одному

## How to play

how-to-play = Як грати
help-turns = По черзі торкайтеся порожніх клітинок. Починає X.
help-line = Виграють три знаки в лінію: у ряду, у стовпці чи по діагоналі.
help-full = Якщо поле заповнене, а лінії немає — це нічия.
help-hollow = У вас лише три знаки. Від найстарішого лишається контур.
help-vanish = Поставите четвертий — контур зникне, тож у лінії він не рахується.
help-limit = Виграють три знаки в лінію. Після 60 ходів — нічия.
help-sending = Наступний хід роблять на полі, розташованому так само, як ваша клітинка. Тут X займає верхню праву клітинку, тож O має ходити на верхньому правому полі.
help-closing = Три знаки в лінію виграють мале поле. Вигране чи заповнене поле закрите: якщо вас туди відправлять, ходіть на будь-якому відкритому.
help-three-boards = Щоб перемогти, виграйте три малі поля в одну лінію.

## Notes

note-invitation = Торкніться клітинки, щоб почати
note-thinking = Комп’ютер думає
note-waiting = Тут був хід комп’ютера
note-past-move = { $number ->
        [0] Ви переглядаєте початок гри
       *[other] Ви переглядаєте хід { $number }
    }
note-countdown = { $seconds ->
        [one] Наступна партія за { $seconds } секунду
        [few] Наступна партія за { $seconds } секунди
       *[many] Наступна партія за { $seconds } секунд
    }
note-who-is-x = { $who ->
        [player-1] У цій партії за X грає гравець 1
        [player-2] У цій партії за X грає гравець 2
        [computer] У цій партії за X грає комп’ютер
       *[player] У цій партії за X граєте ви
    }
note-you-start = Ви ходите першими
note-computer-starts = Комп’ютер ходить першим
note-try-harder = Ви знову виграли. Спробуєте рівень «{ $level }»?
note-try-easier = Сильний суперник. Спробуєте рівень «{ $level }»?
note-won = { $who ->
        [player-1] Цю партію виграє гравець 1
        [player-2] Цю партію виграє гравець 2
        [computer] Комп’ютер переміг на рівні «{ $level }»
       *[player] Ви перемогли на рівні «{ $level }»
    }
note-tied = Сили рівні
note-other-games = Знову нічия? Спробуйте правила «{ three-marks }» або «{ ultimate }»
note-kept = Збережено: { $game }
    .lead = Вашу гру збережено: { $game }
note-practice = Тренування: цей раунд без очок
note-three-marks = Ваш четвертий знак прибирає найстаріший.
note-hollow = Контур { $mark } зникне, щойно { $mark } зробить хід
note-spoiled = Найстаріший { $mark } зник, тож { that-line } не рахується
note-moves-left = { $count ->
        [one] До нічиєї ще { $count } хід
        [few] До нічиєї ще { $count } ходи
       *[many] До нічиєї ще { $count } ходів
    }
note-limit = За 60 ходів ніхто не виграв

hint-wins = { square }: { that-line } дає вам перемогу
hint-blocks = { square }: не дає { $other } заповнити { that-line }
hint-two-threats = { square }: дві загрози, а { $other } відіб’є лише одну
hint-forces-win = { $moves ->
        [one] { square }: виграш за { $moves } хід, хоч як зіграє { $other }
        [few] { square }: виграш за { $moves } ходи, хоч як зіграє { $other }
       *[many] { square }: виграш за { $moves } ходів, хоч як зіграє { $other }
    }
hint-stops-threats = { square }: не дає { $other } створити дві загрози одразу
hint-holds-tie = { square }: безпечний хід, що зберігає нічию
hint-holds-out = { square }: найдовша оборона, хоча { $other } може виграти
hint-loses-anyway = { square }: { $other } може виграти, хоч як ви зіграєте
hint-loses-at-once = { square }: { $other } все одно може виграти одразу

that-mistake = { $who ->
        [computer] Хід комп’ютера: { that-square }
       *[other] Хід { $mark }: { that-square }
    }
review-missed-win = { that-mistake }. До перемоги вів хід: { other-square }
    .lead = Клітинка із зіркою вела до перемоги
review-missed-tie = { that-mistake }. Нічию зберігав хід: { other-square }
    .lead = Клітинка із зіркою зберігала нічию
review-missed-line = { that-mistake }. Можна було виграти одразу: { other-square }
    .lead = Клітинка із зіркою давала перемогу одразу
review-missed-block = { that-mistake }. Треба було завадити { $other }: { other-square }
    .lead = Клітинка із зіркою завадила б { $other }
review-slower-win = { that-mistake }. Можна було виграти швидше: { other-square }
    .lead = Клітинка із зіркою давала швидшу перемогу
review-faster-loss = { that-mistake }. Можна було протриматися довше: { other-square }
    .lead = Клітинка із зіркою дала б протриматися довше
review-unavoidable = Жоден хід не врятував би { $mark }: у грі { $other } не було помилок
review-forced-win = { that-mistake }. Після нього { $other } може форсувати перемогу
    .lead = Після цього ходу { $other } може форсувати перемогу
best-reply = Найкраща відповідь { $mark }: { that-square }
review-clean-tie = Ніхто не проґавив перемоги: гарна гра й заслужена нічия
review-best-move = Ваш найкращий хід
review-of-move = Аналіз: хід { $number }
slip-small = Хід { $number }: неточність
slip-middling = Хід { $number }: помилка
slip-big = Хід { $number }: груба помилка
review-of-best-move = Ваш найкращий: хід { $number }
turning-point = Ключовий момент { $number } з { $total }
preview-step = Показ: крок { $number } з { $total }
preview-won = Показ: перемагає { $mark }
line-played = Після зробленого ходу { $mark }
line-starred = Якщо { $mark } піде на зірку
line-forced = { $start }: { $mark } неминуче виграє
line-tied = { $start }: за найкращої гри нічия
line-likely = { $start }: імовірна гра, не форсована

## Ultimate

small-board = { $board ->
        [1] Верхнє ліве поле
        [2] Верхнє середнє поле
        [3] Верхнє праве поле
        [4] Середнє ліве поле
        [5] Центральне поле
        [6] Середнє праве поле
        [7] Нижнє ліве поле
        [8] Нижнє середнє поле
       *[9] Нижнє праве поле
    }
that-place = { $board ->
        [1] верхнє ліве
        [2] верхнє середнє
        [3] верхнє праве
        [4] середнє ліве
        [5] центральне
        [6] середнє праве
        [7] нижнє ліве
        [8] нижнє середнє
       *[9] нижнє праве
    }
that-place-locative = { $board ->
        [1] верхньому лівому
        [2] верхньому середньому
        [3] верхньому правому
        [4] середньому лівому
        [5] центральному
        [6] середньому правому
        [7] нижньому лівому
        [8] нижньому середньому
       *[9] нижньому правому
    }
that-place-feminine-accusative = { $board ->
        [1] верхню ліву
        [2] верхню середню
        [3] верхню праву
        [4] середню ліву
        [5] центральну
        [6] середню праву
        [7] нижню ліву
        [8] нижню середню
       *[9] нижню праву
    }
small-board-open = відкрите
small-board-won = перемога { $mark }
small-board-tied = нічия
large-board = Велике поле
square-sends = порожньо, відправляє { $mark } на { that-place } поле
square-frees = порожньо, дає { $mark } вибрати будь-яке відкрите поле

note-ultimate = Ваша клітинка визначає, на якому полі буде наступний хід.
note-sent = { $other } займає { that-place-feminine-accusative } клітинку, тож { $mark } ходить на { that-place-locative } полі
    .lead = { $mark } ходить на { that-place-locative } полі
note-freed = { small-board } закрите, тож { $mark } може ходити на будь-якому відкритому
    .lead = { $mark } ходить на будь-якому відкритому полі
note-board-won = { $mark } виграє { that-place } поле
note-board-tied = { small-board } заповнене й не дістається нікому
note-wrong-board = Не тут. Щойно зайняли { that-place-feminine-accusative } клітинку, тож ходіть на { that-place-locative } полі
    .lead = Не тут. Ходіть на { that-place-locative } полі
note-closed-board = Це поле закрите. Ходіть на будь-якому відкритому
note-picked = { small-board }: тепер виберіть клітинку
note-no-row = Усі поля закриті, і ніхто не має трьох в одну лінію
note-no-row-possible = Уже ніхто не складе три поля в лінію, тож буде нічия
note-hinting = Шукаємо вдалий хід
note-reviewing = Аналізуємо гру
note-progress = Готово { $percent }%

ultimate-hint-wins = { square }: приносить перемогу в грі
ultimate-hint-forces-win = { square }: веде до гарантованої перемоги
ultimate-hint-loses = { square }: { $other } може виграти, хоч як ви зіграєте
ultimate-hint-holds-tie = { square }: зберігає нічию
ultimate-hint-wins-board = { square }: виграє це поле і, схоже, найкраща
ultimate-hint-blocks = { square }: блокує там { $other }; схоже, це найкращий хід
ultimate-hint-blocks-row = { square }: блокує поле, потрібне { $other } для перемоги
ultimate-hint-two-boards = { square }: виграє це поле, друге в лінії
ultimate-hint-stops-two = { square }: не дає { $other } виграти два поля в лінії
ultimate-hint-threatens = { square }: створює загрозу виграти це поле
ultimate-hint-sends = { square }: веде { $other } на поле, де той ще не виграє
ultimate-hint-only-move = { square }: це єдиний хід
ultimate-hint-only-chance = { square }: будь-який інший хід віддає перемогу { $other }
ultimate-hint-sends-to-start = { square }: веде { $other } на поле, де той ще не має знаків
ultimate-hint-centre = { square }: займає центр цього поля
ultimate-hint-no-free-move = { square }: не дає { $other } вільного вибору поля
ultimate-hint-promising = { square }: схоже, цей хід дає найбільше шансів
ultimate-equals = Ці ходи майже такі самі добрі: { $squares }
ultimate-all-equal = Кілька ходів майже рівноцінні: { $squares }
    .lead = Клітинки із зірками майже рівноцінні
other-cell = { other-place } поле, { other-square }
ultimate-review-slip = { that-mistake }. Шанси { $mark } впали з { $from }% до { $to }%. Схоже, краще так: { other-cell }
    .lead = Шанси { $mark }: { $to }%, а із зіркою { $from }%
other-place = { $other-board ->
        [1] верхнє ліве
        [2] верхнє середнє
        [3] верхнє праве
        [4] середнє ліве
        [5] центральне
        [6] середнє праве
        [7] нижнє ліве
        [8] нижнє середнє
       *[9] нижнє праве
    }
ultimate-review-none = Схоже, жоден окремий хід не вирішив долю цієї гри
flaw-missed-line = Зірка давала перемогу одразу
flaw-missed-win = Зірка гарантувала перемогу
flaw-allowed-win = Цей хід віддає перемогу { $other }
flaw-free-move = Цей хід дає { $other } вільний вибір поля
flaw-gave-board = Тоді { $other } виграє { that-place } поле
flaw-missed-board = Цей хід марнує нагоду виграти поле
flaw-missed-block = Цей хід лишає для { $other } шанс виграти поле
flaw-loses-board = { $other } може скоро виграти { that-place } поле
flaw-gave-threat = Тоді { $other } погрожує виграти поле
flaw-lost-threat = Тоді { $other } перекриває лінію { $mark }
flaw-unseen = Блідий { $other } — найкраща відповідь
chances-ahead = { $mark } попереду: { $percent }%
chances-level = Гра рівна
chances-forced = { $mark } може форсувати виграш
chances-tie = За найкращої гри нічия

## The daily puzzle

daily-puzzle = Задача дня
leave-puzzle = Вийти із задачі
    .lead = Вийти
another-puzzle = Інша задача
todays-puzzle = Сьогоднішня задача
ultimate-puzzle = Задача: Супергра
three-marks-puzzle = Задача: Три знаки
take-back = Повернути хід
puzzle-solves = Сьогодні тут розв’язано: { $count }
puzzle-of-day = { $weekday ->
        [1] Задача на понеділок
        [2] Задача на вівторок
        [3] Задача на середу
        [4] Задача на четвер
        [5] Задача на п’ятницю
        [6] Задача на суботу
       *[7] Задача на неділю
    }
    .lead = { $weekday ->
        [1] П
        [2] В
        [3] С
        [4] Ч
        [5] П
        [6] С
       *[7] Н
    }
puzzle-title = { $name }: { $grade ->
        [1] проста
        [2] з хитринкою
        [3] складна
       *[4] дуже складна
    }
puzzle-extra = Додаткова задача
puzzle-week = Цей тиждень
puzzle-day-solved = розв’язано
puzzle-other-day = Це задача з іншого дня
puzzle-not-counted = З підказкою не зараховується до сьогоднішніх
puzzle-on-its-way = Чекаємо на задачу. Першого разу потрібне з’єднання
puzzle-rule = Знаки кожної сторони зникають за порядком номерів
    .lead = Знаки зникають по черзі: спершу номер 1
puzzle-start = Початок задачі
puzzle-task = { $moves ->
        [one] X починає й виграє за { $moves } хід
        [few] X починає й виграє за { $moves } ходи
       *[many] X починає й виграє за { $moves } ходів
    }
    .lead = { $moves ->
        [one] Виграйте за { $moves } хід
        [few] Виграйте за { $moves } ходи
       *[many] Виграйте за { $moves } ходів
    }
puzzle-on-track = Добре. Комп’ютер захищається
puzzle-wrong = Не той хід
puzzle-lost = Не так: O заповнює { that-line } і виграє
puzzle-blocked = Не встигнете: O перекриває { that-line }
    .lead = O може перекрити { that-line }
puzzle-escaped = Не встигнете. Хід O: { that-square }
    .lead = O має чим захиститися
puzzle-solved = Розв’язано!
puzzle-days = { $days ->
        [one] Це { $days } день поспіль
        [few] Це вже { $days } дні поспіль
        [many] Це вже { $days } днів поспіль
       *[other] Це вже { $days } дня поспіль
    }
puzzle-started = Задача готова
idea-finish = Можна виграти вже зараз: складіть лінію без знака-контуру
idea-block = O ось-ось складе лінію. Спершу перекрийте її
idea-two-threats = Створіть дві загрози одразу: O відіб’є лише одну
idea-threat = Змусьте O захищатися: нападайте знаками, що не зникнуть
idea-quiet = Ще не нападайте. Готуйтеся до клітинки, що звільниться
idea-finish-row = Можна виграти вже зараз: займіть { that-line } великого поля
idea-take-board = Виграйте поле зараз, а далі { that-line } великого поля
idea-steer = Займіть { that-line } великого поля. Куди O мусить вас вести?
refused-puzzle = Після цього ходу ви не встигнете виграти. Натисніть «{ undo }»

## Spoken only

played = Хід { $mark }: { that-square }
played-and-left = Хід { $mark }: { that-square }. Звільнилася клітинка: { other-square }
undone = Хід скасовано
undone-removed = { $mark } прибрано: { that-square }
undone-restored = { $mark } повернуто: { that-square }
jumped = { $number ->
        [0] Показано початок гри
       *[other] Показано хід { $number }
    }
new-round = Нова партія
scores-reset = Усі очки обнулено
game-back = Ви повернулися до своєї гри
cleared = Гру й рахунок очищено. Нова партія
refused-taken = { square }: клітинка зайнята
refused-over = Партію закінчено. Щоб почати нову, натисніть «{ restart }»
refused-thinking = Зачекайте, зараз ходить комп’ютер
refused-undo = Немає чого скасовувати
refused-bring-back = Немає чого відновлювати
refused-no-square = Спершу виберіть клітинку стрілками або цифрою від 1 до 9

## Tea

tea-timer = Таймер чаю
tea-question = Який чай?
tea-green = Зелений
tea-oolong = Улун
tea-black = Чорний
tea-herbal = Трав’яний
that-many-minutes = { $minutes ->
        [one] { $minutes } хвилина
        [few] { $minutes } хвилини
       *[many] { $minutes } хвилин
    }
that-many-seconds = { $seconds ->
        [one] { $seconds } секунда
        [few] { $seconds } секунди
       *[many] { $seconds } секунд
    }
tea-offer = { $minutes ->
        [0] { $tea }, { that-many-seconds }
       *[other] { $seconds ->
            [0] { $tea }, { that-many-minutes }
           *[other] { $tea }, { that-many-minutes } { that-many-seconds }
        }
    }
tea-started = Таймер запущено: { tea-offer }
tea-clock = { $minutes }:{ $seconds }
tea-steeping = { $tea } { tea-clock }
tea-cancel = Вимкнути таймер
tea-cancelled = Таймер чаю вимкнено
tea-ready = Ваш чай готовий
tea-ready-named = Ваш чай готовий: { $tea }
tea-ready-sign = Чай готовий
tea-stood = { $minutes ->
        [0] { $tea }, щойно
        [60] { $tea }, понад 1{"\u00A0"}год{"\u00A0"}тому
       *[other] { $tea }, { $minutes }{"\u00A0"}хв{"\u00A0"}тому
    }
tea-is-ready = Готовий: { $tea }
tea-again = Ще раз
    .lead = Ще раз { $time }
tea-cup = { $tea }, чашка { $number }
tea-infusions = { $total ->
        [one] { $total } пролив
        [few] { $total } проливи
        [many] { $total } проливів
       *[other] { $total } проливу
    }
tea-infusion = пролив { $number } з { $total }
    .lead = { $number } з { $total }
tea-extra-infusion = пролив { $number }
    .lead = { $number }-й
tea-dismiss = Дякую

## Taking a game along

take = Забрати з собою
take-code = QR-код цієї гри
take-scan = Наведіть камеру телефона на код, і гра відкриється там.
take-send = Або надішліть посилання другові й ходіть по черзі в повідомленнях.
take-send-puzzle = Або надішліть посилання другові. У ньому задача, але без розв’язку.
take-share = Поділитися
take-copy = Копіювати посилання
take-copied = Скопійовано
link-opened = Гра з посилання на полі
link-too-long = Це посилання задовге.
link-cut-short = Це посилання обірване.
link-wrong-word = Хибне слово в посиланні: «{ $word }».
link-wrong-move = Хід { $number } у посиланні, «{ $move }», неможливий.
print-invitation = Зіграйте в хрестики-нулики, поки заварюється чай
print-how-to = Наведіть сюди камеру телефона. Нічого не треба встановлювати.

## Settings

settings = Параметри
take-turns = Починати по черзі
    .help = Мінятися X і O після кожної партії
auto-next-round = Нова партія автоматично
    .help = У грі з комп’ютером
face-to-face = Віч-на-віч
    .help = Коли планшет лежить між вами
reduce-motion = Менше анімації
    .help = Без блимання, малювання й руху
tea-chime = Чайний дзвіночок
    .help = Тихий сигнал, коли чай готовий
game-sounds = Звуки гри
    .help = Стук на кожен хід і мелодія в кінці
kiosk-mode = Режим кіоску
    .help = Повний екран; скидає покинуту гру
kiosk-locked = { kiosk-mode }
    .help = За цим столиком завжди ввімкнено
theme = Тема
theme-system = Системна
theme-light = Світла
theme-dark = Темна
reset-scores = Обнулити рахунок
reset-question = Обнулити весь рахунок?
    .help = Усі очки повернуться до 0, попередні ігри зникнуть, і почнеться нова партія. Скасувати це не вийде.
reset-cancel = Скасувати
reset-confirm = Обнулити
release-version = { $build ->
        [none] Версія { $version }
       *[other] Версія { $version } ({ $build })
    }
offline-ready = { release-version }. Працює офлайн.
offline-not-yet = { release-version }. Ще не працює офлайн.
offline-unavailable = { release-version }. За цією адресою не працює офлайн.

## Languages

language = Мова
language-not-here = { $language }: ще не завантажено. Перевірте зв’язок і повторіть.
language-unknown = Невідома мова. Доступні: { $tags }.

## The page

page-loading = Накриваємо на стіл…
page-empty-board = Порожнє поле
page-not-loaded = Не вдалося завантажити гру. Перевірте з’єднання.
page-no-webgl = Для гри потрібен WebGL, а в цьому браузері його немає або його вимкнено.
page-blocked = Content-Security-Policy цього сайту блокує гру. Вона має дозволяти 'self' і 'wasm-unsafe-eval'.
page-keeps-stopping = На цьому пристрої гра раз у раз зупиняється. Останнє збереження вціліло.
page-too-old = Можливо, WebAssembly вимкнено, як у режимі карантину, або цей браузер застарий. Потрібні щонайменше iPadOS, iOS чи Safari 16.7, Chrome чи Edge 102 або Firefox 112.
page-retry = Спробувати ще раз

## Notices

news = Усі таймери й повідомлення
    .lead = +{ $count }
notice-sign = Прочитайте
kiosk-warning = { $seconds ->
        [one] Ще граєте? Гру буде очищено за { $seconds } секунду.
        [few] Ще граєте? Гру буде очищено за { $seconds } секунди.
       *[many] Ще граєте? Гру буде очищено за { $seconds } секунд.
    }
save-lost = Збережену гру пошкоджено, тож почалася нова. Копія залишилася.
save-mended = Запис було пошкоджено, тож цю гру збережено знову. Копія залишилася.
save-superseded = Ця гра замінила іншу збережену. Копія залишилася.
save-overtaken = Це новіша гра, з іншого вікна. Попередню збережено.
save-newer = Гра не зберігається: наявний запис зроблено в новішій версії.
save-full = Гра не зберігається: у сховищі немає місця.
save-read-only = Гра не зберігається: застосунок не має доступу до своєї папки.
save-blocked = Гра не зберігається: браузер блокує сховище.
save-in-use = Гра не зберігається: її вже відкрито в іншому вікні.
save-unavailable = Гра не зберігається: сховище недоступне.

## Problems in the shop’s document

shop-broken-link = Посилання кафе обрізане чи пошкоджене. Створіть нове в setup.html.
shop-cannot-open = Не вдається відкрити файл кафе. Перевірте назву та права доступу.
shop-missing = Немає shop.json, діє остання копія. Щоб прибрати кафе, завантажте {"{}"}.
shop-not-utf8 = У файлі кафе є нечитабельні літери. Збережіть його в UTF-8.
shop-empty = Файл кафе порожній. Збережіть або завантажте його ще раз.
shop-web-page = Замість файлу кафе знайдено вебсторінку.
shop-too-large = Дані кафе завеликі: можна щонайбільше 64 КБ.
shop-rich-text = Файл кафе містить форматування. Збережіть його як звичайний текст.
shop-not-a-shop = Не вдається прочитати дані кафе: рядок 1 має починатися з {"{"}.
shop-unreadable = Дані кафе: помилка біля рядка { $line }. Перевірте коми й лапки.
shop-unknown-key = Дані кафе: ключа «{ $key }» немає. Перелік — у setup.html.
shop-unknown-setting = Дані кафе: параметра «{ $key }» немає. Перелік — у setup.html.
shop-unknown-tea-key = Дані кафе: чай має name, time, note і colour, а не «{ $key }».
shop-unknown-start-key = Дані кафе: «start» містить rules і opponent, а не «{ $key }».
shop-misspelt-key = Дані кафе: «{ $key }» — це «{ $meant }»?
shop-belongs-at-top = Дані кафе: «{ $key }» має стояти окремо, а не в іншому ключі.
shop-belongs-in-tea = Дані кафе: «{ $key }» має бути в описі чаю, у «teas».
shop-belongs-in-start = Дані кафе: «{ $key }» має бути в «start».
shop-belongs-in-settings = Дані кафе: «{ $key }» має бути в «settings».
shop-repeated-key = Дані кафе: «{ $key }» є двічі. Діє останнє.
shop-wrong-name = Дані кафе: «{ $key }» має бути текстом до 40 символів.
shop-wrong-colour = Дані кафе: «{ $key }» має бути кодом, як #23453a, або назвою, як green.
shop-wrong-language = Дані кафе: «{ $key }» має бути кодом, як en чи pt-BR, або device.
shop-wrong-teas = Дані кафе: у «{ $key }» має бути від 1 до 30 чаїв, кожен із name і time.
shop-wrong-section = Дані кафе: «{ $key }» має містити ключі та значення між {"{"} і {"}"}.
shop-wrong-rules = Дані кафе: «{ $key }» має бути classic, three_marks або ultimate.
shop-wrong-opponent = Дані кафе: «{ $key }» має бути friend, easy, medium, hard, expert або perfect.
shop-wrong-theme = Дані кафе: «{ $key }» має бути system, light або dark.
shop-wrong-switch = Дані кафе: «{ $key }» має бути true або false.
shop-wrong-hide = Дані кафе: у «{ $key }» можуть бути settings, hint, tea_timer, take_it_with_you, daily_puzzle.
shop-wrong-minutes = Дані кафе: «{ $key }» має бути цілим числом від 1 до 60.
shop-wrong-address = Дані кафе: у «{ $key }» має бути вебадреса гри, з https://.
shop-tea-name = Дані кафе: для чаю { $number } вкажіть «name» до 40 символів.
shop-tea-time = Дані кафе: для «{ $tea }» вкажіть «time», як 3:30 (0:05–30:00), до 12 значень.
shop-tea-unit = Дані кафе: час «{ $tea }» прочитано як { $time }. Додайте одиницю: хв або с.
shop-tea-comma = Дані кафе: час «{ $tea }» прочитано як { $time }. Два проливи пишіть як 1:00, 0:30.
shop-tea-note = Дані кафе: «note» для «{ $tea }» вміщує до 40 символів.
shop-tea-colour = Дані кафе: «colour» для «{ $tea }» має бути кодом, як #7d9b4e.
shop-repeated-tea = Дані кафе: «{ $tea }» є в «teas» двічі з однаковим часом.
shop-too-many-teas = Дані кафе: «teas» вміщує до 30 чаїв. Решту пропущено.
