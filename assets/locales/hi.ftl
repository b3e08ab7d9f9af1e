### Model-written, and not yet reviewed by a native speaker. It follows en.ftl.
### Fonts: noto-sans-devanagari@5.3.0/devanagari-500
### Alphabet: U+0900-U+097F U+200C U+200D

language-name = हिन्दी
title = ज़ीरो-काटा
then = { $first }। { $second }
pair = { $first }, { $second }

## The status

status-turn = अगली बारी: { $mark }
    .lead = अगली बारी:
status-won = विजेता: { $mark }
    .lead = विजेता:
status-draw = बराबरी
    .lead = बराबरी
status-your-turn = आपकी बारी
status-you-win = आप जीते

## The board

board = बोर्ड
square = { $board ->
        [star] तारे वाला खाना
        [stars] कोई भी तारा
        [0] पंक्ति { $row }, कॉलम { $column }
       *[other] { small-board }, पंक्ति { $row }, कॉलम { $column }
    }
square-empty = खाली
square-leaving = { $mark }, अब यही हटेगा
square-in-order = { $order ->
        [1] { $mark }, सबसे पहले हटेगा
        [2] { $mark }, दूसरे नंबर पर हटेगा
       *[3] { $mark }, तीसरे नंबर पर हटेगा
    }
row-aloud = पंक्ति { $row }: { $first }, { $second }, { $third }
tag-hint = सुझाव
tag-better = बेहतर
tag-played = चली चाल
tag-reply = { $mark } की चाल
tag-vanished = गायब
that-square = { $board ->
        [0] पंक्ति{"\u00A0"}{ $row },{"\u00A0"}कॉलम{"\u00A0"}{ $column }
       *[other] { that-place } बोर्ड की पंक्ति{"\u00A0"}{ $row },{"\u00A0"}कॉलम{"\u00A0"}{ $column }
    }
other-square = पंक्ति{"\u00A0"}{ $other-row },{"\u00A0"}कॉलम{"\u00A0"}{ $other-column }
that-line = { $line ->
        [top] ऊपर की लाइन
        [middle] बीच की आड़ी लाइन
        [bottom] नीचे की लाइन
        [left] बाईं लाइन
        [centre] बीच की खड़ी लाइन
        [right] दाईं लाइन
       *[diagonal] तिरछी लाइन
    }

## The score and the history

score = स्कोर
score-player-1 = खिलाड़ी 1 ({ $mark }): { $points }
    .lead = खिलाड़ी 1
score-player-2 = खिलाड़ी 2 ({ $mark }): { $points }
    .lead = खिलाड़ी 2
score-player = आप ({ $mark }): { $points }
    .lead = आप
score-computer = कंप्यूटर ({ $mark }): { $points }
    .lead = कंप्यूटर
score-ties = बराबरी: { $points }
    .lead = बराबरी
score-you = आप
history = पिछली चालें
history-start = शुरुआत पर जाएँ
    .help = खाली बोर्ड
history-move = चाल { $number } पर जाएँ
step-back = एक चाल पीछे
step-forward = एक चाल आगे

earlier-games = पिछली बाज़ियाँ
that-many-moves = { $moves ->
        [one] { $moves }{"\u00A0"}चाल
       *[other] { $moves }{"\u00A0"}चालें
    }
game-name = { $title }, { that-many-moves }, { $result }
    .lead = { $title }, { that-many-moves }
game-against = { $rules }, { $level } स्तर
game-of-two = { $rules }, दो खिलाड़ी
game-unfinished = अधूरी
game-won = { $mark } जीता
game-drawn = बराबरी

## Buttons and choices

undo = चाल वापस
restart = नई बाज़ी
hint = सुझाव
review = समीक्षा
stay = रुकें
back-to-latest = आखिरी चाल पर
    .lead = आखिरी चाल
show-me = दिखाएँ
try-again = फिर आज़माएँ
next-turning-point = अगला अहम मोड़
    .lead = अगला
bring-back = फिर से लाएँ
swap-sides = पाला बदलें
next-level = अगला स्तर
easier-level = सरल स्तर
to-choices = और खेल, या कंप्यूटर
play = खेलें
close = बंद करें
got-it = समझ आ गया
keep-playing = खेल जारी रखें
opponent = किसके साथ
two-players = दो खिलाड़ी
vs-computer = कंप्यूटर से
level = स्तर
easy = आसान
medium = मध्यम
hard = कठिन
expert = माहिर
perfect = उस्ताद
strong = दमदार
rules = नियम
classic = क्लासिक
    .help = एक लाइन में तीन
three-marks = तीन निशान
    .help = पुराने निशान गायब
ultimate = अल्टीमेट
    .help = एक में नौ बोर्ड

## How to play

how-to-play = कैसे खेलें
help-turns = बारी-बारी से किसी खाली खाने को छुएँ। पहली चाल X की है।
help-line = एक लाइन में तीन निशान, तो जीत आपकी: लाइन आड़ी हो, खड़ी या तिरछी।
help-full = बोर्ड भर जाए और कोई लाइन न बने, तो बराबरी।
help-hollow = आपके सिर्फ़ तीन निशान रहते हैं। सबसे पुराना खोखला हो जाता है।
help-vanish = चौथा लगाते ही खोखला निशान गायब हो जाता है, इसलिए उससे लाइन नहीं बनती।
help-limit = एक लाइन में तीन, तो जीत। 60 चालों के बाद बराबरी।
help-sending = आप जिस जगह का खाना चुनें, अगली चाल उसी जगह के बोर्ड में चलनी होती है। यहाँ X ने ऊपरी दायाँ खाना चुना, तो O को ऊपरी दाएँ बोर्ड में चलना होगा।
help-closing = एक लाइन में तीन, तो छोटा बोर्ड आपका। जीता या भरा हुआ बोर्ड बंद हो जाता है: बारी वहाँ आए, तो किसी भी खुले बोर्ड में चलें।
help-three-boards = बाज़ी जीतने के लिए एक लाइन में तीन छोटे बोर्ड जीतें।

## Notes

note-invitation = शुरू करने के लिए कोई खाना छुएँ
note-thinking = कंप्यूटर सोच रहा है
note-waiting = यह कंप्यूटर की बारी थी
note-past-move = { $number ->
        [0] शुरुआत पर एक नज़र
       *[other] चाल { $number } पर एक नज़र
    }
note-countdown = { $seconds ->
        [one] अगली बाज़ी { $seconds } सेकंड में
       *[other] अगली बाज़ी { $seconds } सेकंड में
    }
note-who-is-x = { $who ->
        [player-1] इस बाज़ी में X खिलाड़ी 1 का है
        [player-2] इस बाज़ी में X खिलाड़ी 2 का है
        [computer] इस बाज़ी में X कंप्यूटर का है
       *[player] इस बाज़ी में X आपका है
    }
note-you-start = पहली चाल आपकी
note-computer-starts = पहली चाल कंप्यूटर की
note-try-harder = आप लगातार जीत रहे हैं। { $level } स्तर आज़माएँ?
note-try-easier = मुकाबला कड़ा है। { $level } स्तर आज़माएँ?
note-won = { $who ->
        [player-1] यह बाज़ी खिलाड़ी 1 के नाम
        [player-2] यह बाज़ी खिलाड़ी 2 के नाम
        [computer] “{ $level }” स्तर पर यह बाज़ी कंप्यूटर के नाम
       *[player] आपने “{ $level }” स्तर पर कंप्यूटर को हरा दिया
    }
note-tied = बराबरी की टक्कर
note-other-games = फिर बराबरी? “तीन निशान” या “अल्टीमेट” खेलकर देखें
note-kept = सहेजी गई: { $game }
    .lead = आपकी बाज़ी सहेजी गई: { $game }
note-practice = अभ्यास: इस बाज़ी के अंक नहीं मिलते
note-three-marks = चौथा निशान लगाते ही आपका सबसे पुराना निशान हट जाता है।
note-hollow = { $mark } के चलते ही खोखला { $mark } हट जाएगा
note-spoiled = { that-line } नहीं बनी: उसका सबसे पुराना { $mark } गायब हो गया
note-moves-left = { $count ->
        [one] { $count } चाल बाकी, फिर बराबरी
       *[other] { $count } चालें बाकी, फिर बराबरी
    }
note-limit = 60 चालों में कोई नहीं जीता

## Hints and reviews

hint-wins = { square }: { that-line } पूरी, और जीत आपकी
hint-blocks = { square }: इससे { $other } की { that-line } रुक जाएगी
hint-two-threats = { square }: जीत के दो रास्ते बनेंगे, और { $other } एक ही रोक पाएगा
hint-forces-win = { $moves ->
        [one] { square }: { $other } कुछ भी करे, { $moves } चाल में जीत का रास्ता है
       *[other] { square }: { $other } कुछ भी करे, { $moves } चालों में जीत का रास्ता है
    }
hint-stops-threats = { square }: इससे { $other } एक साथ जीत के दो रास्ते नहीं बना पाएगा
hint-holds-tie = { square }: सुरक्षित चाल, इससे बराबरी बनी रहेगी
hint-holds-out = { square }: { $other } जीत सकता है, पर इससे बाज़ी सबसे लंबी चलेगी
hint-loses-anyway = { square }: आप कुछ भी चलें, { $other } जीत सकता है
hint-loses-at-once = { square }: आप कुछ भी चलें, { $other } अगली चाल में जीत सकता है
that-mover = { $who ->
        [computer] कंप्यूटर
       *[other] { $mark }
    }
that-mistake = { that-mover } ने { that-square } पर चाल चली, जबकि { other-square } से
review-missed-win = { that-mistake } जीत पक्की हो जाती
    .lead = तारे वाले खाने से जीत पक्की हो जाती
review-missed-tie = { that-mistake } बराबरी बनी रहती
    .lead = तारे वाले खाने से बराबरी बनी रहती
review-missed-line = { that-mistake } तुरंत जीत मिल जाती
    .lead = तारे वाले खाने से तुरंत जीत मिल जाती
review-missed-block = { that-mistake } { $other } रुक जाता
    .lead = तारे वाले खाने से { $other } रुक जाता
review-slower-win = { that-mistake } जीत जल्दी मिलती
    .lead = तारे वाले खाने से जीत जल्दी मिलती
review-faster-loss = { that-mistake } बाज़ी और लंबी चलती
    .lead = तारे वाले खाने से बाज़ी और लंबी चलती
review-unavoidable = कोई चाल { $mark } को नहीं बचा सकती थी: { $other } से एक भी चूक नहीं हुई
review-forced-win = { that-mover } ने { that-square } पर चाल चली। इसके बाद { $other } की जीत पक्की हो सकती थी
    .lead = इस चाल के बाद { $other } जीत पक्की कर सकता था
best-reply = { $mark } का सबसे अच्छा जवाब: { that-square }
review-clean-tie = किसी ने जीत का मौका नहीं गँवाया: शानदार बराबरी
review-best-move = आपकी सबसे अच्छी चाल
review-of-move = समीक्षा: चाल { $number }
slip-small = चाल { $number }: छोटी चूक
slip-middling = चाल { $number }: चूक
slip-big = चाल { $number }: बड़ी चूक
review-of-best-move = सबसे अच्छी: चाल { $number }
turning-point = अहम मोड़ { $number } (कुल { $total })
preview-step = झलक: चरण { $number } (कुल { $total })
preview-won = झलक: { $mark } की जीत
line-played = { $mark } की चली हुई चाल के बाद
line-starred = अगर { $mark } तारे वाले खाने में चले
line-forced = { $start }: { $mark } की जीत पक्की
line-tied = { $start }: सबसे अच्छे खेल से बराबरी
line-likely = { $start }: संभावित खेल, पक्का नहीं

## Ultimate

small-board = { $board ->
        [1] ऊपरी बायाँ बोर्ड
        [2] ऊपर बीच का बोर्ड
        [3] ऊपरी दायाँ बोर्ड
        [4] बीच का बायाँ बोर्ड
        [5] ठीक बीच का बोर्ड
        [6] बीच का दायाँ बोर्ड
        [7] निचला बायाँ बोर्ड
        [8] नीचे बीच का बोर्ड
       *[9] निचला दायाँ बोर्ड
    }
that-place = { $board ->
        [1] ऊपरी बाएँ
        [2] ऊपर बीच के
        [3] ऊपरी दाएँ
        [4] बीच के बाएँ
        [5] ठीक बीच के
        [6] बीच के दाएँ
        [7] निचले बाएँ
        [8] नीचे बीच के
       *[9] निचले दाएँ
    }
small-board-open = खुला
small-board-won = { $mark } ने जीता
small-board-tied = बराबरी
large-board = बड़ा बोर्ड
square-sends = खाली, इससे { $mark } को { that-place } बोर्ड में चलना होगा
square-frees = खाली, इससे { $mark } किसी भी खुले बोर्ड में चल सकेगा
note-ultimate = आपका चुना खाना तय करता है कि अगली चाल किस बोर्ड में होगी।
note-sent = { $other } ने { that-place } खाने में चाल चली, तो { $mark } की बारी { that-place } बोर्ड में है
    .lead = { $mark } की बारी { that-place } बोर्ड में है
note-freed = { small-board } बंद है, तो { $mark } किसी भी खुले बोर्ड में चल सकता है
    .lead = { $mark } किसी भी खुले बोर्ड में चल सकता है
note-board-won = { $mark } ने { small-board } जीत लिया
note-board-tied = { small-board } भर गया, और किसी का नहीं हुआ
note-wrong-board = यह बोर्ड नहीं। पिछली चाल { that-place } खाने में थी, इसलिए { that-place } बोर्ड में चलें
    .lead = यहाँ नहीं। { that-place } बोर्ड में चलें
note-closed-board = यह बोर्ड बंद है। किसी भी खुले बोर्ड में चलें
note-picked = { small-board }: अब इसमें खाना चुनें
note-no-row = सारे बोर्ड बंद हैं, और किसी के तीन बोर्ड एक लाइन में नहीं हैं
note-no-row-possible = अब कोई भी तीन बोर्ड की लाइन नहीं बना सकता, तो खेल बराबर रहेगा
note-hinting = अच्छी चाल खोजी जा रही है
note-reviewing = बाज़ी परखी जा रही है
note-progress = { $percent }% पूरा
ultimate-hint-wins = { square }: इससे बाज़ी आपकी
ultimate-hint-forces-win = { square }: इससे जीत पक्की है
ultimate-hint-loses = { square }: आप कुछ भी चलें, { $other } जीत सकता है
ultimate-hint-holds-tie = { square }: इससे बराबरी बनी रहेगी
ultimate-hint-wins-board = { square }: इससे वह बोर्ड आपका, और यही चाल सबसे अच्छी लगती है
ultimate-hint-blocks = { square }: वहाँ { $other } रुक जाएगा, और यही चाल सबसे अच्छी लगती है
ultimate-hint-blocks-row = { square }: इससे वह बोर्ड रुकेगा जो { $other } को जीत के लिए चाहिए
ultimate-hint-two-boards = { square }: इससे वह बोर्ड आपका, और एक लाइन में आपके दो बोर्ड
ultimate-hint-stops-two = { square }: { $other } एक लाइन में दो बोर्ड नहीं जीत पाएगा
ultimate-hint-threatens = { square }: इससे वह बोर्ड जीतने में एक ही चाल बचेगी
ultimate-hint-sends = { square }: { $other } ऐसे बोर्ड में जाएगा जिसे वह अभी जीत नहीं सकता
ultimate-hint-only-move = { square }: यही अकेली चाल है
ultimate-hint-only-chance = { square }: किसी और चाल से { $other } जीत पक्की कर लेगा
ultimate-hint-sends-to-start = { square }: { $other } ऐसे बोर्ड में जाएगा जहाँ उसका कोई निशान नहीं
ultimate-hint-centre = { square }: उस बोर्ड का बीच का खाना मिलता है
ultimate-hint-no-free-move = { square }: { $other } को बोर्ड चुनने की छूट नहीं मिलती
ultimate-hint-promising = { square }: यही चाल सबसे अच्छी लगती है
ultimate-equals = ये भी लगभग उतनी ही अच्छी हैं: { $squares }
ultimate-all-equal = कई चालें लगभग बराबर हैं: { $squares }
    .lead = तारे वाले खाने लगभग बराबर अच्छे हैं
other-place = { $other-board ->
        [1] ऊपरी बाएँ
        [2] ऊपर बीच के
        [3] ऊपरी दाएँ
        [4] बीच के बाएँ
        [5] ठीक बीच के
        [6] बीच के दाएँ
        [7] निचले बाएँ
        [8] नीचे बीच के
       *[9] निचले दाएँ
    }
other-cell = { other-place } बोर्ड में { other-square }
ultimate-review-slip = { that-mover } ने { that-square } पर चाल चली, और { $mark } की संभावना { $from }% से { $to }% रह गई। { other-cell } बेहतर लगता है
    .lead = { $mark } की संभावना: { $to }%, तारे से { $from }%
ultimate-review-none = लगता नहीं कि किसी एक चाल ने इस बाज़ी का फ़ैसला किया
flaw-missed-line = तारे से तुरंत जीत मिल जाती
flaw-missed-win = तारे से जीत पक्की हो जाती
flaw-allowed-win = इससे { $other } को पक्की जीत मिल गई
flaw-free-move = उस चाल से { $other } को कोई भी बोर्ड चुनने की छूट मिली
flaw-gave-board = इससे { $other } { small-board } जीत लेता है
flaw-missed-board = उस चाल से एक बोर्ड जीतने का मौका छूट गया
flaw-missed-block = उस चाल ने { $other } के जीतने के लिए एक बोर्ड छोड़ दिया
flaw-loses-board = { $other } जल्द { small-board } जीत सकता है
flaw-gave-threat = इससे { $other } एक बोर्ड जीतने के करीब आता है
flaw-lost-threat = इससे { $other }, { $mark } की एक लाइन रोक देता है
flaw-unseen = हल्का { $other } उसका सबसे अच्छा जवाब है
chances-ahead = { $mark } आगे है: { $percent }%
chances-level = लगभग बराबर
chances-forced = { $mark } जीत पक्की कर सकता है
chances-tie = अच्छे खेल से बराबरी

## The daily puzzle

daily-puzzle = आज की पहेली
leave-puzzle = पहेली छोड़ें
    .lead = छोड़ें
another-puzzle = एक और पहेली
todays-puzzle = आज वाली पहेली
ultimate-puzzle = अल्टीमेट पहेली
three-marks-puzzle = तीन निशान पहेली
take-back = चाल बदलें
puzzle-solves = आज यहाँ हल हुई: { $count } बार
puzzle-of-day = { $weekday ->
        [1] सोमवार की पहेली
        [2] मंगलवार की पहेली
        [3] बुधवार की पहेली
        [4] गुरुवार की पहेली
        [5] शुक्रवार की पहेली
        [6] शनिवार की पहेली
       *[7] रविवार की पहेली
    }
    .lead = { $weekday ->
        [1] सो
        [2] मं
        [3] बु
        [4] गु
        [5] शु
        [6] श
       *[7] र
    }
puzzle-title = { $name }: { $grade ->
        [1] सरल
        [2] पेचीदा
        [3] कड़ी
       *[4] बहुत कड़ी
    }
puzzle-extra = अतिरिक्त पहेली
puzzle-week = इस हफ़्ते
puzzle-day-solved = हल हो गई
puzzle-other-day = यह पहेली किसी और दिन की है
puzzle-not-counted = सुझाव लिया था, इसलिए यह आज की गिनती में नहीं है
puzzle-on-its-way = पहेली आ रही है। पहली बार इंटरनेट चाहिए
puzzle-rule = दोनों पक्षों के निशान अपने नंबर के क्रम से गायब होते हैं
    .lead = निशान क्रम से गायब होते हैं: पहले नंबर 1
puzzle-start = पहेली की शुरुआत
puzzle-task = { $moves ->
        [one] X की बारी: { $moves } चाल में जीतें
       *[other] X की बारी: { $moves } चालों में जीतें
    }
    .lead = { $moves ->
        [one] { $moves } चाल में जीतें
       *[other] { $moves } चालों में जीतें
    }
puzzle-on-track = बढ़िया। कंप्यूटर बचाव कर रहा है
puzzle-wrong = यह चाल नहीं
puzzle-lost = यह नहीं: O { that-line } से जीत गया
puzzle-blocked = चालें कम पड़ीं: O ने { that-line } रोकी
    .lead = O { that-line } रोक सकता है
puzzle-escaped = चालें कम पड़ीं: O की चाल { that-square }
    .lead = O के पास इसका जवाब है
puzzle-solved = पहेली हल हो गई!
puzzle-days = { $days ->
        [one] लगातार { $days } दिन हो गया
       *[other] लगातार { $days } दिन हो गए
    }
puzzle-started = पहेली तैयार है
idea-finish = जीत अभी मिल सकती है, ऐसी लाइन से जिसमें आपका खोखला निशान न हो
idea-block = O की लाइन बनने वाली है। पहले उसे रोकें
idea-two-threats = एक साथ जीत के दो रास्ते बनाएँ, ताकि O एक ही रोक पाए
idea-threat = टिकने वाले निशानों से जीत का ऐसा रास्ता बनाएँ जो O को रोकना ही पड़े
idea-quiet = अभी हमला नहीं। उस खाने के लिए तैयारी करें जो खाली होने वाला है
idea-finish-row = बड़े बोर्ड में { that-line } से जीत अभी मिल सकती है
idea-take-board = अभी एक बोर्ड जीतें। लक्ष्य: बड़े बोर्ड में { that-line }
idea-steer = लक्ष्य: बड़े बोर्ड में { that-line }। सोचें, O आपको कहाँ भेजेगा
refused-puzzle = इस चाल से तय चालों में जीत नहीं मिलेगी। “चाल वापस” दबाएँ

## Spoken only

played = { $mark } ने { that-square } पर चाल चली
played-and-left = { $mark } ने { that-square } पर चाल चली, और { other-square } से उसका निशान हटा
undone = चाल वापस ली गई
undone-removed = { that-square } से { $mark } हटाया गया
undone-restored = { that-square } पर { $mark } लौट आया
jumped = { $number ->
        [0] शुरुआत दिख रही है
       *[other] चाल { $number } दिख रही है
    }
new-round = नई बाज़ी शुरू
scores-reset = सारे स्कोर फिर से 0 हो गए
game-back = आपकी बाज़ी लौट आई
cleared = बोर्ड और सारे स्कोर साफ़ हो गए। नई बाज़ी शुरू
refused-taken = { square } खाली नहीं है
refused-over = यह बाज़ी खत्म हो गई। फिर खेलने के लिए “नई बाज़ी” दबाएँ
refused-thinking = ज़रा रुकें: अभी कंप्यूटर की बारी है
refused-undo = वापस लेने के लिए कोई चाल नहीं है
refused-bring-back = फिर से लाने के लिए कुछ नहीं है
refused-no-square = पहले तीर वाले बटनों से या 1 से 9 तक का कोई अंक दबाकर खाना चुनें

## Tea

tea-timer = चाय का टाइमर
tea-question = कौन-सी चाय?
tea-green = ग्रीन टी
tea-oolong = ऊलोंग
tea-black = काली चाय
tea-herbal = हर्बल
that-many-minutes = { $minutes ->
        [one] { $minutes } मिनट
       *[other] { $minutes } मिनट
    }
that-many-seconds = { $seconds ->
        [one] { $seconds } सेकंड
       *[other] { $seconds } सेकंड
    }
tea-offer = { $minutes ->
        [0] { $tea }, { that-many-seconds }
       *[other] { $seconds ->
            [0] { $tea }, { that-many-minutes }
           *[other] { $tea }, { that-many-minutes } { that-many-seconds }
        }
    }
tea-started = चाय का टाइमर शुरू: { tea-offer }
tea-clock = { $minutes }:{ $seconds }
tea-steeping = { $tea } { tea-clock }
tea-cancel = टाइमर हटाएँ
tea-cancelled = चाय का टाइमर हटा दिया गया
tea-ready = आपकी चाय तैयार है
tea-ready-named = आपकी चाय तैयार है: { $tea }
tea-ready-sign = चाय तैयार है
tea-stood = { $minutes ->
        [0] { $tea }, अभी-अभी
        [60] { $tea }, 1{"\u00A0"}घंटे से ज़्यादा पहले
       *[other] { $tea }, { $minutes }{"\u00A0"}मिनट{"\u00A0"}पहले
    }
tea-is-ready = तैयार: { $tea }
tea-again = फिर बनाएँ
    .lead = फिर बनाएँ { $time }
tea-cup = { $tea }, कप { $number }
tea-infusions = { $total ->
        [one] { $total } बार
       *[other] { $total } बार
    }
tea-infusion = { $total } में से बारी { $number }
    .lead = { $number }/{ $total }
tea-extra-infusion = बारी { $number }
    .lead = बारी { $number }
tea-dismiss = ठीक है

## Taking a game along

take = साथ ले जाएँ
take-code = इस बाज़ी का QR कोड
take-scan = फ़ोन का कैमरा कोड की ओर करें, बाज़ी वहीं खुल जाएगी।
take-send = या दोस्त को लिंक भेजें और मैसेज से बारी-बारी खेलें।
take-send-puzzle = या दोस्त को लिंक भेजें। इसमें पहेली है, उसका हल नहीं।
take-share = शेयर करें
take-copy = लिंक कॉपी करें
take-copied = कॉपी हो गया
link-opened = लिंक की बाज़ी बोर्ड पर है
link-too-long = यह लिंक बहुत लंबा है।
link-cut-short = यह लिंक अधूरा है।
link-wrong-word = लिंक में गलत शब्द है: “{ $word }”।
link-wrong-move = लिंक की चाल { $number }, “{ $move }”, नहीं चल सकती।
print-invitation = चाय बनने तक ज़ीरो-काटा खेलें
print-how-to = फ़ोन का कैमरा यहाँ करें। कुछ इंस्टॉल नहीं करना है।

## Settings

settings = सेटिंग
take-turns = बारी-बारी से पहली चाल
    .help = हर बाज़ी के बाद X और O की अदला-बदली
auto-next-round = अगली बाज़ी अपने आप शुरू हो
    .help = कंप्यूटर से खेलते समय
face-to-face = आमने-सामने
    .help = जब टैबलेट आप दोनों के बीच रखा हो
reduce-motion = कम ऐनिमेशन
    .help = न टिमटिमाहट, न कोई हलचल
tea-chime = चाय की घंटी
    .help = चाय तैयार होने पर हल्की-सी घंटी
game-sounds = खेल की आवाज़ें
    .help = हर निशान पर टिक, और आखिर में एक धुन
kiosk-mode = कियोस्क मोड
    .help = पूरी स्क्रीन; कोई न खेले तो रीसेट
kiosk-locked = { kiosk-mode }
    .help = इस टेबल पर हमेशा चालू
theme = थीम
theme-system = सिस्टम
theme-light = हल्की
theme-dark = गहरी
reset-scores = स्कोर मिटाएँ
reset-question = सारे स्कोर मिटा दें?
    .help = सारे स्कोर 0 हो जाएँगे, पिछली बाज़ियाँ मिट जाएँगी और नई बाज़ी शुरू होगी। इन्हें वापस नहीं लाया जा सकेगा।
reset-cancel = रहने दें
reset-confirm = मिटाएँ
release-version = { $build ->
        [none] वर्शन { $version }
       *[other] वर्शन { $version } ({ $build })
    }
offline-ready = { release-version }। ऑफ़लाइन खेलने के लिए तैयार।
offline-not-yet = { release-version }। अभी ऑफ़लाइन के लिए तैयार नहीं।
offline-unavailable = { release-version }। यह पता ऑफ़लाइन नहीं चल सकता।

## Languages

language = भाषा
language-not-here = { $language } भाषा अभी लोड नहीं हुई। कनेक्शन जाँचकर फिर कोशिश करें।
language-unknown = भाषा नहीं मिली। विकल्प: { $tags }।

## The page

page-loading = टेबल सज रही है…
page-empty-board = एक खाली बोर्ड
page-not-loaded = खेल लोड नहीं हो सका। कनेक्शन जाँचें।
page-no-webgl = इस खेल के लिए WebGL चाहिए, जो इस ब्राउज़र में नहीं है या बंद है।
page-blocked = इस साइट की Content-Security-Policy खेल को रोक रही है। उसमें 'self' और 'wasm-unsafe-eval' की अनुमति होनी चाहिए।
page-keeps-stopping = इस डिवाइस पर खेल बार-बार रुक रहा है। पिछली बार सेव हुआ खेल सुरक्षित है।
page-too-old = हो सकता है WebAssembly बंद हो, जैसे लॉकडाउन मोड में, या यह ब्राउज़र बहुत पुराना हो। iPadOS, iOS या Safari 16.7, Chrome या Edge 102, Firefox 112, या इनसे नया वर्शन चाहिए।
page-retry = फिर कोशिश करें

## Notices

news = सभी टाइमर और सूचनाएँ
    .lead = +{ $count }
notice-sign = कृपया पढ़ें
kiosk-warning = { $seconds ->
        [one] क्या खेल जारी है? { $seconds } सेकंड में बोर्ड और स्कोर साफ़ हो जाएँगे।
       *[other] क्या खेल जारी है? { $seconds } सेकंड में बोर्ड और स्कोर साफ़ हो जाएँगे।
    }
save-lost = सेव डेटा खराब था, इसलिए नया बोर्ड लगाया है। पुराने की कॉपी रखी है।
save-mended = सेव डेटा खराब था, इसलिए यह खेल फिर सेव किया है। पुराने की कॉपी रखी है।
save-superseded = इस खेल ने सेव किए हुए दूसरे खेल की जगह ले ली। उसकी कॉपी रखी है।
save-overtaken = यह दूसरी विंडो से आया ज़्यादा नया खेल है। पिछला भी रखा है।
save-newer = यह खेल सेव नहीं हो रहा: पहले से सेव खेल नए वर्शन का है।
save-full = यह खेल सेव नहीं हो रहा: स्टोरेज भर गया है।
save-read-only = यह खेल सेव नहीं हो रहा: ऐप को अपने फ़ोल्डर में लिखने की अनुमति नहीं है।
save-blocked = यह खेल सेव नहीं हो रहा: ब्राउज़र ने स्टोरेज पर रोक लगाई है।
save-in-use = यह खेल सेव नहीं हो रहा: यह दूसरी विंडो में पहले से खुला है।
save-unavailable = यह खेल सेव नहीं हो रहा: स्टोरेज उपलब्ध नहीं है।

## The shop's document

shop-broken-link = दुकान का लिंक अधूरा या खराब है। इसे setup.html से फिर बनाएँ।
shop-cannot-open = दुकान की फ़ाइल नहीं खुल रही। उसका नाम और पढ़ने की अनुमति जाँचें।
shop-missing = shop.json नहीं मिली, पिछली कॉपी चल रही है। दुकान हटाने के लिए {"{}"} अपलोड करें।
shop-not-utf8 = दुकान की फ़ाइल के कुछ अक्षर पढ़े नहीं जा सके। इसे UTF-8 में फिर सेव करें।
shop-empty = दुकान की फ़ाइल खाली है। इसे फिर सेव या अपलोड करें।
shop-web-page = दुकान की फ़ाइल की जगह एक वेब पेज मिला।
shop-too-large = दुकान का सेटअप बहुत बड़ा है: सीमा 64 KB है।
shop-rich-text = दुकान की फ़ाइल रिच टेक्स्ट में है। इसे सादे टेक्स्ट में फिर सेव करें।
shop-not-a-shop = दुकान का सेटअप पढ़ा नहीं जा सका: लाइन 1 की शुरुआत {"{"} से होनी चाहिए।
shop-unreadable = दुकान के सेटअप में लाइन { $line } के पास गड़बड़ है। कॉमा और उद्धरण चिह्न जाँचें।
shop-unknown-key = दुकान सेटअप: “{ $key }” कोई कुंजी नहीं है। सूची setup.html में है।
shop-unknown-setting = दुकान सेटअप: “{ $key }” कोई सेटिंग नहीं है। सूची setup.html में है।
shop-unknown-tea-key = दुकान सेटअप: चाय में name, time, note और colour आते हैं, “{ $key }” नहीं।
shop-unknown-start-key = दुकान सेटअप: “start” में rules और opponent आते हैं, “{ $key }” नहीं।
shop-misspelt-key = दुकान सेटअप: “{ $key }” की जगह “{ $meant }”?
shop-belongs-at-top = दुकान सेटअप: “{ $key }” को अलग लिखें, किसी कुंजी के अंदर नहीं।
shop-belongs-in-tea = दुकान सेटअप: “{ $key }” को “teas” के अंदर किसी चाय में लिखें।
shop-belongs-in-start = दुकान सेटअप: “{ $key }” को “start” के अंदर लिखें।
shop-belongs-in-settings = दुकान सेटअप: “{ $key }” को “settings” के अंदर लिखें।
shop-repeated-key = दुकान सेटअप: “{ $key }” दो बार है। आखिरी लागू होगा।
shop-wrong-name = दुकान सेटअप: “{ $key }” में 40 अक्षरों तक का टेक्स्ट लिखें।
shop-wrong-colour = दुकान सेटअप: “{ $key }” में #23453a जैसा कोड या green जैसा नाम लिखें।
shop-wrong-language = दुकान सेटअप: “{ $key }” में en या pt-BR जैसा कोड, या device लिखें।
shop-wrong-teas = दुकान सेटअप: “{ $key }” में 1 से 30 चाय लिखें, हर एक के नाम और समय के साथ।
shop-wrong-section = दुकान सेटअप: “{ $key }” में कुंजियाँ और उनके मान {"{"} और {"}"} के बीच लिखें।
shop-wrong-rules = दुकान सेटअप: “{ $key }” में classic, three_marks या ultimate लिखें।
shop-wrong-opponent = दुकान सेटअप: “{ $key }” में friend, easy, medium, hard, expert या perfect लिखें।
shop-wrong-theme = दुकान सेटअप: “{ $key }” में system, light या dark लिखें।
shop-wrong-switch = दुकान सेटअप: “{ $key }” में true या false लिखें।
shop-wrong-hide = दुकान सेटअप: “{ $key }” में settings, hint, tea_timer, take_it_with_you, daily_puzzle आ सकते हैं।
shop-wrong-minutes = दुकान सेटअप: “{ $key }” में 1 से 60 तक की पूर्ण संख्या लिखें।
shop-wrong-address = दुकान सेटअप: “{ $key }” में https:// सहित खेल का वेब पता लिखें।
shop-tea-name = दुकान सेटअप: चाय नंबर { $number } का “name” 40 अक्षरों तक में लिखें।
shop-tea-time = दुकान सेटअप: “{ $tea }” का “time” 0:05 से 30:00 तक रखें, जैसे 3:30 (12 तक)।
shop-tea-unit = दुकान सेटअप: “{ $tea }” का समय { $time } पढ़ा गया। इकाई लिखें: मिनट या सेकंड।
shop-tea-comma = दुकान सेटअप: “{ $tea }” का समय { $time } पढ़ा गया। दो बार के लिए 1:00, 0:30 लिखें।
shop-tea-note = दुकान सेटअप: “{ $tea }” का “note” 40 अक्षरों तक रखें।
shop-tea-colour = दुकान सेटअप: “{ $tea }” का “colour” #7d9b4e की तरह लिखें।
shop-repeated-tea = दुकान सेटअप: “teas” में “{ $tea }” एक ही समय के साथ दो बार है।
shop-too-many-teas = दुकान सेटअप: “teas” में 30 तक चाय आ सकती हैं। बाकी छोड़ दी गई हैं।
