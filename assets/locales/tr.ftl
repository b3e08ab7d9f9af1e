### Model-written, and not yet reviewed by a native speaker. It follows en.ftl.
### Fonts: atkinson-hyperlegible-next@5.3.0/latin-ext-400 atkinson-hyperlegible-next@5.3.0/latin-ext-700 fraunces@5.3.0/latin-ext-600
### Alphabet: ĞğİıŞş

language-name = Türkçe
title = XOX

then = { $first }. { $second }
pair = { $first }, { $second }

## The status

status-turn = Sıradaki: { $mark }
    .lead = Sıradaki:
status-won = Kazanan: { $mark }
    .lead = Kazanan:
status-draw = Berabere
    .lead = Berabere
status-your-turn = Sıra sizde
status-you-win = Kazandınız

## The board

board = Tahta
square = { $board ->
        [star] Yıldızlı kare
        [stars] Yıldızların her biri
        [0] { $row }. satır, { $column }. sütun
       *[other] { small-board }, { $row }. satır, { $column }. sütun
    }
square-empty = boş
square-leaving = { $mark }, silinmek üzere
square-in-order = { $order ->
        [1] { $mark }, ilk silinecek
        [2] { $mark }, ikinci silinecek
       *[3] { $mark }, üçüncü silinecek
    }
row-aloud = { $row }. satır: { $first }, { $second }, { $third }
tag-hint = ipucu
tag-better = daha iyi
tag-played = oynanan
tag-reply = { $mark } yanıtı
tag-vanished = kayboldu

that-square = { $board ->
        [0] { $row }.{"\u00A0"}satır,{"\u00A0"}{ $column }.{"\u00A0"}sütun
       *[other] { that-place } tahta, { $row }.{"\u00A0"}satır,{"\u00A0"}{ $column }.{"\u00A0"}sütun
    }
other-square = { $other-row }.{"\u00A0"}satır,{"\u00A0"}{ $other-column }.{"\u00A0"}sütun
that-line-locative = { $line ->
        [top] üst satırda
        [middle] orta satırda
        [bottom] alt satırda
        [left] sol sütunda
        [centre] orta sütunda
        [right] sağ sütunda
       *[diagonal] çaprazda
    }

## The score and the history

score = Skor
score-player-1 = 1. oyuncu ({ $mark }): { $points }
    .lead = 1. oyuncu
score-player-2 = 2. oyuncu ({ $mark }): { $points }
    .lead = 2. oyuncu
score-player = Oyuncu ({ $mark }): { $points }
    .lead = Oyuncu
score-computer = Bilgisayar ({ $mark }): { $points }
    .lead = Bilgisayar
score-ties = Berabere: { $points }
    .lead = Berabere
score-you = Siz
history = Geçmiş
history-start = Oyunun başına git
    .help = Boş tahta
history-move = { $number }. hamleye git
step-back = Bir hamle geri
step-forward = Bir hamle ileri

earlier-games = Önceki oyunlar
that-many-moves = { $moves ->
        [one] { $moves }{"\u00A0"}hamle
       *[other] { $moves }{"\u00A0"}hamle
    }
game-name = { $title }, { that-many-moves }, { $result }
    .lead = { $title }, { that-many-moves }
game-against = { $rules }, { $level } seviye
game-of-two = { $rules }, iki kişi
game-unfinished = bitmedi
game-won = { $mark } kazandı
game-drawn = berabere

## Buttons and choices

undo = Geri al
restart = Baştan
hint = İpucu
review = İncele
stay = Bekle
back-to-latest = Son hamleye dön
    .lead = Son hamle
show-me = Göster
try-again = Yeniden dene
next-turning-point = Sonraki dönüm noktası
    .lead = Sonraki
bring-back = Geri getir
swap-sides = Taraf değiştir
next-level = Üst seviye
easier-level = Alt seviye
to-choices = Diğer oyunlar veya bilgisayar
play = Oyna
close = Kapat
got-it = Anladım
keep-playing = Oyuna devam
opponent = Rakip
two-players = İki kişi
vs-computer = Bilgisayar
level = Seviye
easy = Kolay
medium = Orta
hard = Zor
expert = Uzman
perfect = Kusursuz
strong = Güçlü
rules = Kurallar
classic = Klasik
    .help = Üçünü sıraya dizin
three-marks = Üç işaret
    .help = Eskiler silinir
ultimate = Süper XOX
    .help = Dokuz tahta bir arada

## How to play

how-to-play = Nasıl oynanır?
help-turns = Sırayla boş bir kareye dokunun. Oyuna X başlar.
help-line = Üç işaretini yatay, dikey ya da çapraz dizen kazanır.
help-full = Kimse üçlü yapamadan tahta dolarsa oyun berabere biter.
help-hollow = En fazla üç işaretiniz olur. En eskisinin içi boşalır.
help-vanish = Dördüncüyü koyunca içi boş olan silinir, yani üçlüye sayılmaz.
help-limit = Üçlü yapan kazanır. 60 hamleden sonra oyun berabere biter.
help-sending = Seçtiğiniz kare, rakibinizi aynı konumdaki tahtaya gönderir. Burada X sağ üst kareyi seçti, bu yüzden O sağ üst tahtada oynamalı.
help-closing = Üçlü yapan, küçük tahtayı kazanır. Kazanılan ya da dolan tahta kapanır: oraya gönderilirseniz istediğiniz açık tahtada oynayın.
help-three-boards = Oyunu kazanmak için aynı hizada üç küçük tahta kazanın.

## Notes

note-invitation = Başlamak için bir kareye dokunun
note-thinking = Bilgisayar düşünüyor
note-waiting = Burada sıra bilgisayardaydı
note-past-move = { $number ->
        [0] Oyunun başına bakıyorsunuz
       *[other] { $number }. hamleye bakıyorsunuz
    }
note-countdown = { $seconds ->
        [one] Yeni tura { $seconds } saniye kaldı
       *[other] Yeni tura { $seconds } saniye kaldı
    }
note-who-is-x = { $who ->
        [player-1] Bu turda 1. oyuncu X ile oynuyor
        [player-2] Bu turda 2. oyuncu X ile oynuyor
        [computer] Bu turda bilgisayar X ile oynuyor
       *[player] Bu turda X ile siz oynuyorsunuz
    }
note-you-start = Siz başlıyorsunuz
note-computer-starts = Bilgisayar başlıyor
note-try-harder = Hep kazanıyorsunuz. { $level } seviyesini dener misiniz?
note-try-easier = Zorlu bir rakip. { $level } seviyesini dener misiniz?
note-won = { $who ->
        [player-1] Bu turu 1. oyuncu kazandı
        [player-2] Bu turu 2. oyuncu kazandı
        [computer] Bilgisayar “{ $level }” seviyede kazandı
       *[player] Bilgisayarı “{ $level }” seviyede yendiniz
    }
note-tied = Başa baş bir oyun
note-other-games = Yine mi berabere? “{ three-marks }” ya da “{ ultimate }” oynamayı deneyin
note-kept = Saklandı: { $game }
    .lead = Oyununuz saklandı: { $game }
note-practice = Alıştırma: bu tur puan getirmez
note-three-marks = Dördüncü işareti koyunca en eskisi silinir.
note-hollow = { $mark } oynayınca içi boş { $mark } silinecek
note-spoiled = En eski { $mark } silindiği için { that-line-locative }ki üçlü sayılmaz
note-moves-left = { $count ->
        [one] { $count } hamle sonra oyun berabere bitecek
       *[other] { $count } hamle sonra oyun berabere bitecek
    }
note-limit = 60 hamlede kimse kazanamadı

hint-wins = { square }: { that-line-locative } üçlü yapıp kazanırsınız
hint-blocks = { square }: { that-line-locative }ki { $other } üçlüsünü engeller
hint-two-threats = { square }: iki tehdit kurar, { $other } yalnızca birini engelleyebilir
hint-forces-win = { $moves ->
        [one] { square }: { $other } ne yaparsa yapsın { $moves } hamlede kazanabilirsiniz
       *[other] { square }: { $other } ne yaparsa yapsın { $moves } hamlede kazanabilirsiniz
    }
hint-stops-threats = { square }: böylece { $other } aynı anda iki tehdit kuramaz
hint-holds-tie = { square }: güvenli hamle, beraberliği korur
hint-holds-out = { square }: { $other } kazanabilir ama en uzun böyle dayanırsınız
hint-loses-anyway = { square }: ne oynarsanız oynayın { $other } kazanmayı garantileyebilir
hint-loses-at-once = { square }: ne oynarsanız oynayın { $other } sonraki hamlede kazanabilir

that-mistake = { $who ->
        [computer] Bilgisayar, { that-square } yerine { other-square }a oynasaydı
       *[other] { $mark }, { that-square } yerine { other-square }a oynasaydı
    }
review-missed-win = { that-mistake } kazanırdı
    .lead = Yıldızlı kare galibiyete götürürdü
review-missed-tie = { that-mistake } beraberliği korurdu
    .lead = Yıldızlı kare beraberliği korurdu
review-missed-line = { that-mistake } hemen kazanırdı
    .lead = Yıldızlı kare hemen kazandırırdı
review-missed-block = { that-mistake } { $other } üçlüsünü engellerdi
    .lead = Yıldızlı kare { $other } üçlüsünü engellerdi
review-slower-win = { that-mistake } daha çabuk kazanırdı
    .lead = Yıldızlı kare daha çabuk kazandırırdı
review-faster-loss = { that-mistake } daha uzun dayanırdı
    .lead = Yıldızlı kare daha uzun dayanmayı sağlardı
review-unavoidable = { $mark } hiçbir hamleyle kurtulamazdı: { $other } hiç hata yapmadı
review-forced-win = { that-mover } şuraya oynadı: { that-square }. Ardından { $other } kazanmayı garantileyebilirdi
    .lead = Bu hamleden sonra { $other } kazanmayı garantileyebilirdi
best-reply = { $mark } için en iyi yanıt: { that-square }
review-clean-tie = Kimse kazanma fırsatı kaçırmadı: güzel bir oyun, berabere bitti
review-best-move = En iyi hamleniz
review-of-move = İnceleme: { $number }. hamle
slip-small = { $number }. hamle: küçük hata
slip-middling = { $number }. hamle: hata
slip-big = { $number }. hamle: büyük hata
review-of-best-move = En iyisi: { $number }. hamle
turning-point = Dönüm noktası { $number }/{ $total }
preview-step = Önizleme: adım { $number }/{ $total }
preview-won = Önizleme: { $mark } kazanır
line-played = { $mark } oyuncusunun hamlesinden sonra
line-starred = { $mark } yıldızlı kareye oynarsa
line-forced = { $start }: { $mark } kesin kazanır
line-tied = { $start }: en iyi oyunla berabere
line-likely = { $start }: olası devam, zorunlu değil

## Ultimate

small-board = { $board ->
        [1] Sol üst tahta
        [2] Üst orta tahta
        [3] Sağ üst tahta
        [4] Sol orta tahta
        [5] Ortadaki tahta
        [6] Sağ orta tahta
        [7] Sol alt tahta
        [8] Alt orta tahta
       *[9] Sağ alt tahta
    }
that-place = { $board ->
        [1] sol üst
        [2] üst orta
        [3] sağ üst
        [4] sol orta
        [5] ortadaki
        [6] sağ orta
        [7] sol alt
        [8] alt orta
       *[9] sağ alt
    }
small-board-open = açık
small-board-won = { $mark } kazandı
small-board-tied = berabere
large-board = Büyük tahta
square-sends = boş, ardından { $mark } { that-place } tahtada oynar
square-frees = boş, ardından { $mark } istediği açık tahtada oynar

note-ultimate = Seçtiğiniz kare, rakibinizin oynayacağı tahtayı belirler.
note-sent = { $other }, { that-place } kareyi seçti; bu yüzden { $mark }, { that-place } tahtada oynayacak
    .lead = { $mark }, { that-place } tahtada oynayacak
note-freed = { small-board } kapalı, bu yüzden { $mark } istediği açık tahtada oynayabilir
    .lead = { $mark } istediği açık tahtada oynayabilir
note-board-won = { $mark }, { that-place } tahtayı kazandı
note-board-tied = { small-board } doldu, kimseye sayılmıyor
note-wrong-board = Bu tahta olmaz. Son hamlede { that-place } kare seçildi, siz de { that-place } tahtada oynayın
    .lead = Orası olmaz. Sıra { that-place } tahtada
note-closed-board = Bu tahta kapalı. Açık tahtalardan birinde oynayın
note-picked = { small-board }: şimdi bir kare seçin
note-no-row = Bütün tahtalar kapandı, kimse üçlü yapamadı
note-no-row-possible = Artık kimse üç tahtayı sıralayamaz, oyun berabere bitecek
note-hinting = İyi bir hamle aranıyor
note-reviewing = Oyun inceleniyor
note-progress = %{ $percent } tamamlandı

ultimate-hint-wins = { square }: oyunu kazandırır
ultimate-hint-forces-win = { square }: kazanmayı garantiler
ultimate-hint-loses = { square }: ne oynarsanız oynayın { $other } kazanmayı garantileyebilir
ultimate-hint-holds-tie = { square }: beraberliği korur
ultimate-hint-wins-board = { square }: bu tahtayı kazandırır, en iyi hamle gibi görünüyor
ultimate-hint-blocks = { square }: oradaki { $other } üçlüsünü engeller, en iyisi gibi görünüyor
ultimate-hint-blocks-row = { square }: { $other } oyuncusunun kazanması için gereken tahtayı engeller
ultimate-hint-two-boards = { square }: bu tahtayı kazandırır, aynı hizada iki tahtanız olur
ultimate-hint-stops-two = { square }: { $other } oyuncusunun aynı hizada iki tahta almasını önler
ultimate-hint-threatens = { square }: bu tahtayı kazanma tehdidi kurar
ultimate-hint-sends = { square }: { $other } henüz kazanamayacağı bir tahtaya gider
ultimate-hint-only-move = { square }: tek hamle bu
ultimate-hint-only-chance = { square }: başka her hamlede { $other } kazanmayı garantiler
ultimate-hint-sends-to-start = { square }: { $other } henüz işareti olmayan bir tahtaya gider
ultimate-hint-centre = { square }: o tahtanın ortasını alır
ultimate-hint-no-free-move = { square }: { $other } için tahta seçimini serbest bırakmaz
ultimate-hint-promising = { square }: en umut verici hamle gibi görünüyor
ultimate-equals = Bunlar da hemen hemen o kadar iyi: { $squares }
ultimate-all-equal = Birkaç hamle hemen hemen eşit: { $squares }
    .lead = Yıldızlı kareler hemen hemen aynı derecede iyi
other-cell = { other-place } tahta, { other-square }
ultimate-review-slip = { that-mover } şuraya oynadı: { that-square }. { $mark } için şans %{ $from } iken %{ $to } oldu. { other-cell } daha iyi görünüyor
    .lead = { $mark } için şans: %{ $to }, yıldızla %{ $from }
other-place = { $other-board ->
        [1] sol üst
        [2] üst orta
        [3] sağ üst
        [4] sol orta
        [5] ortadaki
        [6] sağ orta
        [7] sol alt
        [8] alt orta
       *[9] sağ alt
    }
that-mover = { $who ->
        [computer] Bilgisayar
       *[other] { $mark }
    }
ultimate-review-none = Bu oyunu tek bir hamle belirlemiş gibi görünmüyor
flaw-missed-line = Yıldız hemen kazandırırdı
flaw-missed-win = Yıldız kazanmayı garantilerdi
flaw-allowed-win = Bu, { $other } için kesin zafer demek
flaw-free-move = Bu hamle { $other } için tahta seçimini serbest bıraktı
flaw-gave-board = Böylece { $other }, { that-place } tahtayı kazanır
flaw-missed-board = Bu hamle bir tahta kazanma fırsatını kaçırdı
flaw-missed-block = Bu hamle { $other } için kazanılacak bir tahta bıraktı
flaw-loses-board = { $other } yakında { that-place } tahtayı kazanabilir
flaw-gave-threat = Böylece { $other } bir tahtayı tehdit eder
flaw-lost-threat = Böylece { $other }, { $mark } üçlüsünü engeller
flaw-unseen = Soluk { $other }, en iyi yanıtı gösterir
chances-ahead = { $mark } önde: %{ $percent }
chances-level = Oyun dengede
chances-forced = { $mark } kesin kazanabilir
chances-tie = En iyi oyunla berabere

## The daily puzzle

daily-puzzle = Günün bulmacası
leave-puzzle = Bulmacadan çık
    .lead = Çık
another-puzzle = Başka bulmaca
todays-puzzle = Bugünün bulmacası
ultimate-puzzle = Süper XOX bulmacası
three-marks-puzzle = Üç işaret bulmacası
take-back = Hamleyi geri al
puzzle-solves = Bugün burada çözülen: { $count }
puzzle-of-day = { $weekday ->
        [1] Pazartesi bulmacası
        [2] Salı bulmacası
        [3] Çarşamba bulmacası
        [4] Perşembe bulmacası
        [5] Cuma bulmacası
        [6] Cumartesi bulmacası
       *[7] Pazar bulmacası
    }
    .lead = { $weekday ->
        [1] P
        [2] S
        [3] Ç
        [4] P
        [5] C
        [6] C
       *[7] P
    }
puzzle-title = { $name }: { $grade ->
        [1] basit
        [2] düşündürücü
        [3] çetin
       *[4] çok çetin
    }
puzzle-extra = Ek bulmaca
puzzle-week = Bu hafta
puzzle-day-solved = çözüldü
puzzle-other-day = Bu bulmaca başka bir güne ait
puzzle-not-counted = İpucu aldınız, bugünün çözümlerine sayılmadı
puzzle-on-its-way = Bulmaca bekleniyor. İlk seferde bağlantı gerekir
puzzle-rule = Her iki tarafın işaretleri numara sırasıyla silinir
    .lead = İşaretler sırayla silinir: önce 1 numara
puzzle-start = Bulmacanın başı
puzzle-task = { $moves ->
        [one] X oynar, { $moves } hamlede kazanır
       *[other] X oynar, { $moves } hamlede kazanır
    }
    .lead = { $moves ->
        [one] { $moves } hamlede kazanın
       *[other] { $moves } hamlede kazanın
    }
puzzle-on-track = Güzel. Bilgisayar savunmada
puzzle-wrong = Yanlış hamle
puzzle-lost = Olmadı: O, { that-line-locative } üçlü yapıp kazanıyor
puzzle-blocked = Yetişmez: O, { that-line-locative }ki üçlüyü engelliyor
    .lead = O, { that-line-locative }ki üçlüyü engelleyebilir
puzzle-escaped = Yetişmez: O, { that-square }a oynuyor
    .lead = O’nun buna bir yanıtı var
puzzle-solved = Çözdünüz!
puzzle-days = { $days ->
        [one] Üst üste { $days } gün oldu
       *[other] Üst üste { $days } gün oldu
    }
puzzle-started = Bulmaca hazır
idea-finish = İçi boş işaretinizi kullanmayan bir üçlüyle hemen kazanabilirsiniz
idea-block = O, üçlü yapmak üzere. Önce bunu engelleyin
idea-two-threats = Aynı anda iki tehdit kurun ki O yalnızca birini engelleyebilsin
idea-threat = Hemen silinmeyecek işaretlerle tehdit kurup O’yu savunmaya zorlayın
idea-quiet = Henüz tehdit kurmayın. Boşalacak bir kareye hazırlanın
idea-finish-row = Büyük tahtada { that-line-locative }ki üçlüyle hemen kazanabilirsiniz
idea-take-board = Şimdi bir tahta kazanın. Hedef: büyük tahtada { that-line-locative }ki üçlü
idea-steer = Hedef: büyük tahtada { that-line-locative }ki üçlü. O sizi nereye gönderir?
refused-puzzle = Bu hamleyle zamanında kazanamazsınız. “{ undo }” ile yeniden deneyin

## Spoken only

played = { $mark } oynadı: { that-square }
played-and-left = { $mark } oynadı: { that-square }. Boşalan kare: { other-square }
undone = Hamle geri alındı
undone-removed = { $mark } kaldırıldı: { that-square }
undone-restored = { $mark } geri kondu: { that-square }
jumped = { $number ->
        [0] Oyunun başı gösteriliyor
       *[other] { $number }. hamle gösteriliyor
    }
new-round = Yeni tur
scores-reset = Bütün skorlar sıfırlandı
game-back = Oyununuza döndünüz
cleared = Masa toplandı, skorlar da silindi. Yeni tur
refused-taken = { square } dolu
refused-over = Bu tur bitti. Yenisi için “{ restart }” düğmesine basın
refused-thinking = Biraz bekleyin, sıra bilgisayarda
refused-undo = Geri alınacak hamle yok
refused-bring-back = Geri getirilecek bir şey yok
refused-no-square = Önce ok tuşlarıyla ya da 1 ile 9 arasında bir rakamla kare seçin

## Tea

tea-timer = Çay sayacı
tea-question = Hangi çay?
tea-green = Yeşil çay
tea-oolong = Oolong
tea-black = Siyah çay
tea-herbal = Bitki çayı
that-many-minutes = { $minutes ->
        [one] { $minutes } dakika
       *[other] { $minutes } dakika
    }
that-many-seconds = { $seconds ->
        [one] { $seconds } saniye
       *[other] { $seconds } saniye
    }
tea-offer = { $minutes ->
        [0] { $tea }, { that-many-seconds }
       *[other] { $seconds ->
            [0] { $tea }, { that-many-minutes }
           *[other] { $tea }, { that-many-minutes } { that-many-seconds }
        }
    }
tea-started = Çay sayacı başladı: { tea-offer }
tea-clock = { $minutes }:{ $seconds }
tea-steeping = { $tea } { tea-clock }
tea-cancel = Sayacı iptal et
tea-cancelled = Çay sayacı iptal edildi
tea-ready = Çayınız hazır
tea-ready-named = Çayınız hazır: { $tea }
tea-ready-sign = Çay hazır
tea-stood = { $minutes ->
        [0] { $tea }, az önce
        [60] { $tea }, 1{"\u00A0"}saati geçti
       *[other] { $tea }, { $minutes }{"\u00A0"}dk{"\u00A0"}önce
    }
tea-is-ready = Hazır: { $tea }
tea-again = Yine demle
    .lead = Yine demle { $time }
tea-cup = { $tea }, { $number }. fincan
tea-infusions = { $total ->
        [one] { $total } demleme
       *[other] { $total } demleme
    }
tea-infusion = { $number }. demleme, toplam { $total }
    .lead = { $number }/{ $total }
tea-extra-infusion = { $number }. demleme
    .lead = { $number }. kez
tea-dismiss = Tamam

## Taking a game along

take = Yanınıza alın
take-code = Bu oyunun QR kodu
take-scan = Telefonun kamerasını koda tutun, oyun orada açılsın.
take-send = Ya da bağlantıyı bir arkadaşınıza gönderin, mesajla sırayla oynayın.
take-send-puzzle = Ya da bağlantıyı bir arkadaşınıza gönderin. İçinde bulmaca var, çözümü yok.
take-share = Paylaş
take-copy = Bağlantıyı kopyala
take-copied = Kopyalandı
link-opened = Bağlantıdaki oyun tahtada
link-too-long = Bu bağlantı çok uzun.
link-cut-short = Bu bağlantı yarım kalmış.
link-wrong-word = Bağlantıda yanlış sözcük: “{ $word }”.
link-wrong-move = Bağlantıdaki { $number }. hamle ({ $move }) oynanamaz.
print-invitation = Çayınız demlenirken XOX oynayın
print-how-to = Telefonunuzun kamerasını buraya tutun. Kurulum gerekmez.

## Settings

settings = Ayarlar
take-turns = Sırayla başla
    .help = Her turdan sonra X ile O el değiştirir
auto-next-round = Yeni turu otomatik başlat
    .help = Bilgisayara karşı oynarken
face-to-face = Karşılıklı oyun
    .help = Tablet aranızda duruyorsa
reduce-motion = Hareketi azalt
    .help = Yanıp sönme, çizim ve kayma olmaz
tea-chime = Çay zili
    .help = Çay hazır olunca hafifçe çalar
game-sounds = Oyun sesleri
    .help = Her hamlede bir tık, sonunda bir melodi
kiosk-mode = Kiosk modu
    .help = Tam ekran; boş kalınca sıfırlanır
kiosk-locked = { kiosk-mode }
    .help = Bu masada hep açık
theme = Tema
theme-system = Sistem
theme-light = Açık
theme-dark = Koyu
reset-scores = Skorları sıfırla
reset-question = Bütün skorlar sıfırlansın mı?
    .help = Bütün skorlar 0 olur, önceki oyunlar silinir ve yeni bir tur başlar. Bu işlem geri alınamaz.
reset-cancel = Vazgeç
reset-confirm = Sıfırla
release-version = { $build ->
        [none] Sürüm { $version }
       *[other] Sürüm { $version } ({ $build })
    }
offline-ready = { release-version }. İnternetsiz de çalışır.
offline-not-yet = { release-version }. Henüz internetsiz çalışmaz.
offline-unavailable = { release-version }. Bu adreste internetsiz çalışmaz.

## Languages

language = Dil
language-not-here = { $language } henüz yüklenmedi. Bağlantıya bakıp yeniden deneyin.
language-unknown = Bu dil yok. Seçenekler: { $tags }.

## The page

page-loading = Masa hazırlanıyor…
page-empty-board = Boş bir tahta
page-not-loaded = Oyun yüklenemedi. Bağlantıyı kontrol edin.
page-no-webgl = Oyun için WebGL gerekli, ancak bu tarayıcıda yok ya da kapalı.
page-blocked = Bu sitenin Content-Security-Policy ayarı oyunu engelliyor. 'self' ve 'wasm-unsafe-eval' için izin verilmeli.
page-keeps-stopping = Oyun bu cihazda sürekli duruyor. Son kayıt güvende.
page-too-old = WebAssembly, Kilit Modu’ndaki gibi kapalı olabilir ya da bu tarayıcı çok eski. En az iPadOS, iOS ya da Safari 16.7, Chrome ya da Edge 102 veya Firefox 112 gerekli.
page-retry = Yeniden dene

## Notices

news = Tüm sayaçlar ve bildirimler
    .lead = +{ $count }
notice-sign = Okuyunuz
kiosk-warning = { $seconds ->
        [one] Orada mısınız? Masa { $seconds } saniye sonra toplanacak.
       *[other] Orada mısınız? Masa { $seconds } saniye sonra toplanacak.
    }
save-lost = Kayıtlı oyun bozulduğu için yeni oyun açıldı. Bir kopyası saklandı.
save-mended = Kayıt bozulduğu için bu oyun yeniden kaydedildi. Bir kopyası saklandı.
save-superseded = Bu oyun, kayıtlı başka bir oyunun yerini aldı. Eskisinin kopyası saklandı.
save-overtaken = Bu, başka bir pencereden gelen daha yeni oyun. Diğeri de saklandı.
save-newer = Oyun kaydedilmiyor: kayıt daha yeni bir sürüme ait.
save-full = Oyun kaydedilmiyor: depolama alanı dolu.
save-read-only = Oyun kaydedilmiyor: uygulamanın kendi klasörünü kullanma izni yok.
save-blocked = Oyun kaydedilmiyor: tarayıcı depolamayı engelliyor.
save-in-use = Oyun kaydedilmiyor: başka bir pencerede zaten açık.
save-unavailable = Oyun kaydedilmiyor: depolama alanına erişilemiyor.

## Problems in the shop’s document

shop-broken-link = Kafe bağlantısı eksik ya da bozuk. setup.html ile yeniden oluşturun.
shop-cannot-open = Kafe dosyası açılamıyor. Adını ve okuma izinlerini kontrol edin.
shop-missing = shop.json yok, son kopyası kullanılıyor. Kafeyi kaldırmak için {"{}"} yükleyin.
shop-not-utf8 = Kafe dosyasında okunamayan harfler var. UTF-8 olarak yeniden kaydedin.
shop-empty = Kafe dosyası boş. Yeniden kaydedin veya yükleyin.
shop-web-page = Kafe dosyasının yerinde bir web sayfası bulundu.
shop-too-large = Kafe ayarları çok büyük: sınır 64 KB.
shop-rich-text = Kafe dosyası zengin metin biçiminde. Düz metin olarak yeniden kaydedin.
shop-not-a-shop = Kafe ayarları okunamıyor: 1. satır {"{"} ile başlamalı.
shop-unreadable = Kafe ayarları { $line }. satır civarında okunamıyor. Virgül ve tırnaklara bakın.
shop-unknown-key = Kafe ayarı: “{ $key }” diye bir anahtar yok. Liste için: setup.html.
shop-unknown-setting = Kafe ayarı: “{ $key }” diye bir ayar yok. Liste için: setup.html.
shop-unknown-tea-key = Kafe ayarı: çayda name, time, note ve colour olur, “{ $key }” olmaz.
shop-unknown-start-key = Kafe ayarı: “start” içinde rules ve opponent olur, “{ $key }” olmaz.
shop-misspelt-key = Kafe ayarı: “{ $key }” için öneri: “{ $meant }”.
shop-belongs-at-top = Kafe ayarı: “{ $key }” başka anahtarın içine değil, ayrı yazılmalı.
shop-belongs-in-tea = Kafe ayarı: “{ $key }”, “teas” içindeki bir çaya yazılmalı.
shop-belongs-in-start = Kafe ayarı: “{ $key }”, “start” içine yazılmalı.
shop-belongs-in-settings = Kafe ayarı: “{ $key }”, “settings” içine yazılmalı.
shop-repeated-key = Kafe ayarı: “{ $key }” iki kez var. Sonuncusu geçerli.
shop-wrong-name = Kafe ayarı: “{ $key }” en fazla 40 karakterlik bir metin olmalı.
shop-wrong-colour = Kafe ayarı: “{ $key }”, #23453a gibi bir kod ya da green gibi bir ad olmalı.
shop-wrong-language = Kafe ayarı: “{ $key }” için en, pt-BR gibi bir kod ya da device yazın.
shop-wrong-teas = Kafe ayarı: “{ $key }” içinde name ve time içeren 1 ila 30 çay olmalı.
shop-wrong-section = Kafe ayarı: “{ $key }”, {"{"} ile {"}"} arasında anahtarlar ve değerler içermeli.
shop-wrong-rules = Kafe ayarı: “{ $key }” için classic, three_marks ya da ultimate yazın.
shop-wrong-opponent = Kafe ayarı: “{ $key }” için friend, easy, medium, hard, expert ya da perfect yazın.
shop-wrong-theme = Kafe ayarı: “{ $key }” için system, light ya da dark yazın.
shop-wrong-switch = Kafe ayarı: “{ $key }” için true ya da false yazın.
shop-wrong-hide = Kafe ayarı: “{ $key }” içinde settings, hint, tea_timer, take_it_with_you ve daily_puzzle olabilir.
shop-wrong-minutes = Kafe ayarı: “{ $key }” 1 ile 60 arasında bir tam sayı olmalı.
shop-wrong-address = Kafe ayarı: “{ $key }”, https:// ile oyunun web adresi olmalı.
shop-tea-name = Kafe ayarı: { $number }. çay için en fazla 40 karakterlik bir “name” gerekli.
shop-tea-time = Kafe ayarı: “{ $tea }” için 3:30 gibi bir “time” gerekli (0:05–30:00), en fazla 12 tane.
shop-tea-unit = Kafe ayarı: “{ $tea }” { $time } olarak okundu. Birim ekleyin: dk ya da sn.
shop-tea-comma = Kafe ayarı: “{ $tea }” { $time } olarak okundu. İki demlemeyi 1:00, 0:30 gibi yazın.
shop-tea-note = Kafe ayarı: “{ $tea }” için “note” en fazla 40 karakter olabilir.
shop-tea-colour = Kafe ayarı: “{ $tea }” için “colour”, #7d9b4e gibi olmalı.
shop-repeated-tea = Kafe ayarı: “{ $tea }”, “teas” içinde aynı süreyle iki kez geçiyor.
shop-too-many-teas = Kafe ayarı: “teas” en fazla 30 çay alır. Gerisi kullanılmaz.
