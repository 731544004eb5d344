"""Each reason code as one sentence.

`{suit}` is "clubs" and `{one}` is "club". No detail takes a Turkish suffix, so each stands bare.
"""

from hearts_locales import Words
from hearts_text.trick_reasons import DISCARDING, FOLLOWING, LEADING

CATCH_ALL = "BEST_ON_BALANCE"

_NO_CHOICE = {
    "OPENING_LEAD": Words(
        "The two of clubs always leads the first trick.", "İlk el her zaman sinek ikilisiyle açılır."
    ),
    "ONLY_CARD_OF_SUIT": Words(
        "You must follow suit, and this is your only {one}.",
        "Yerdeki türden oynamalısın ve sende başka {suit} yok.",
    ),
    "ONLY_CARD": Words("It is the only card you may play.", "Oynayabileceğin tek kart bu."),
    "NO_POINTS_LEFT": Words(
        "All 26 points have been taken, so any card will do.",
        "Puanların hepsi alındı, artık hangi kartı oynasan olur.",
    ),
    "EQUAL_CARDS": Words(
        "No card left ranks between your {suit}, so they all do the same job.",
        "Sendeki {suit} kartlarının arasına girecek kart kalmadı, hepsi aynı işi görür.",
    ),
    "REST_ARE_YOURS": Words(
        "Nobody can beat any of your cards, so the rest are yours whatever you lead.",
        "Hiçbir kartını geçebilen yok; ne çıkarsan çık, kalan eller senin.",
    ),
    "NO_MORE_TRICKS": Words(
        "None of your cards can win another trick, so none is riskier to keep than another.",
        "Artık hiçbir kartın el alamaz, yani hangisi sende kalsa fark etmez.",
    ),
}

_PASSING = {
    "PASS_FOR_MOON": Words(
        "This hand could shoot the moon, so pass what it needs least.",
        "Bu kartlarla ayı vurabilirsin; en az işine yarayanları geç.",
    ),
    "PASS_QUEEN": Words(
        "You have too few low spades to hide the queen behind, so pass her on.",
        "Maça kızını koruyacak kadar küçük maçan yok, onu geç.",
    ),
    "PASS_THIRTEEN_POINTS": Words(
        "Even guarded, the queen of spades can cost you 13 points, so pass her on.",
        "Maça kızı korunsa bile sana 13 puana mal olabilir, onu geç.",
    ),
    "PASS_HIGH_SPADE": Words(
        "Without enough low spades to hide behind, your {card} could catch the queen.",
        "Küçük maçan az olduğu için {card} sana kızı aldırabilir.",
    ),
    "PASS_QUEEN_CATCHER": Words(
        "Your {card} outranks the queen and could catch her, so let it go.",
        "Sendeki {card} kızdan büyük ve onu sana aldırabilir, geç gitsin.",
    ),
    "PASS_VOID": Words(
        "Pass all your {suit}, and a {one} lead may let you throw a bad card.",
        "Sende hiç {suit} kalmasın; böylece {suit} çıkılınca kötü bir kartını atabilirsin.",
    ),
    "PASS_VOID_FOR_QUEEN": Words(
        "Your queen is well guarded, so pass all your {suit} and throw her on a {one} lead.",
        "Maça kızın iyi korunuyor; sende {suit} kalmazsa {suit} çıkılınca kızı atabilirsin.",
    ),
    "PASS_SHORTEN": Words(
        "This leaves you just one {one}, so you should soon be free to discard.",
        "Böylece sende tek {suit} kalır, yakında istediğin kartı atabilirsin.",
    ),
    "PASS_HIGH_HEART": Words(
        "A high heart like your {card} tends to win a trick full of points.",
        "Sendeki {card} gibi büyük kupalar çoğu zaman puan dolu elleri alır.",
    ),
    "PASS_KEEP_STOPPER": Words(
        "Thin out your hearts, but keep the {card} to stop a moon.",
        "Kupalarını azalt ama {card} sende kalsın; ayı vurmak isteyeni durdurur.",
    ),
    "PASS_UNGUARDED": Words(
        "You have no really low {one} to duck with, so pass from the top of that suit.",
        "Altta kalmanı sağlayacak küçük {suit} kartın yok, o yüzden büyüklerini geç.",
    ),
    "PASS_KEEP_LOW": Words(
        "High {suit} win tricks you don't want, so pass from the top and keep the low.",
        "Büyük {suit} istemediğin elleri aldırır; büyüğünü geç, küçüğünü sakla.",
    ),
}

_SHAPING_THE_HAND = {
    "CASH_EARLY": Words(
        "With {number} {suit} still out, everyone should follow, so this is the time to play high.",
        "Rakiplerde daha {number} {suit} var, herkeste bulunması beklenir; büyüğünü şimdi oyna.",
    ),
    "CASH_QUEEN_GONE": Words(
        "The queen is gone, so it is a cheap time to spend your {card}.",
        "Maça kızı çıktı; {card} şimdi ucuza elden çıkar.",
    ),
    "PAY_FOR_VOID": Words(
        "Your {card} may cost a few points now, but once your hearts are gone you can discard.",
        "Sendeki {card} birkaç puana mal olabilir ama kupan bitince kart atabilirsin.",
    ),
    "CASH_WITHOUT_QUEEN": Words(
        "The queen can't fall on this trick, so it is a cheap time to spend your {card}.",
        "Bu ele maça kızı düşemez; {card} hazır ucuzken gitsin.",
    ),
    "RISK_HIGH": Words(
        "Nobody still to play has shown out of {suit}, so risk your {card} while that lasts.",
        "Sıradakilerde hâlâ {suit} olabilir; {card} için risk almanın vakti şimdi.",
    ),
    "LAST_OF_SUIT": Words(
        "This is your last {one}, so the next {one} lead lets you throw a bad card.",
        "Bu son {suit} kartın; bir daha {suit} çıkılınca kötü bir kartını atabilirsin.",
    ),
    "SHORTEN_SUIT": Words(
        "This leaves you just one {one}, and once that goes you can discard on {suit}.",
        "Böylece tek {suit} kartın kalır; o da gidince {suit} ellerine istediğini atarsın.",
    ),
    "VOID_FOR_QUEEN": Words(
        "Once your {suit} are gone, you can throw the queen on a {one} lead.",
        "Sendeki {suit} bitince, {suit} çıkılan ilk ele maça kızını atabilirsin.",
    ),
    "SAVE_LOW": Words(
        "This card is safe here, so save your {card} for when you need to duck.",
        "Bu kart burada zararsız; {card} altta kalman gereken bir el için dursun.",
    ),
    "KEEP_GUARDS": Words(
        "Your {card} needs low spades to hide behind, so leave that suit alone.",
        "Sendeki {card} küçük maçalarla korunuyor, onlara dokunma.",
    ),
}

_MOONS = {
    "MOON_CERTAIN": Words(
        "Lead from the top after this and every trick is yours, so shoot the moon!",
        "Bundan sonra hep en büyüğünü çıkarsan bütün eller senin, ayı vur!",
    ),
    "MOON_LEAD_WINNER": Words(
        "The moon is within reach, and nobody can beat your {card}.",
        "Ayı vurma şansın var ve sendeki {card} geçilemez.",
    ),
    "MOON_LOSE_EARLY": Words(
        "The moon is within reach, so get this beatable {one} out of the way first.",
        "Ayı vurma şansın var; önce geçilebilecek bu {suit} kartını aradan çıkar.",
    ),
    "MOON_GAMBLE": Words(
        "The moon is within reach, so gamble that nobody goes over your {card}.",
        "Ayı vurma şansın var; {card} geçilmez diye umarak şansını dene.",
    ),
    "MOON_TAKE": Words(
        "The moon is within reach, so play to win this trick.",
        "Ayı vurma şansın var, bu eli almak için oyna.",
    ),
    "MOON_KEEP_WINNERS": Words(
        "The moon is within reach, so keep your high cards and your points for later.",
        "Ayı vurma şansın var; büyük kartlarını ve puanlarını sonraya sakla.",
    ),
    "MOON_OUTSIDE_CHANCE": Words(
        "Nobody else has a point yet, and this keeps an outside chance of the moon alive.",
        "Henüz başka kimse puan almadı; bu kartla küçük de olsa ayı vurma şansın sürüyor.",
    ),
    "MOON_UNSTOPPABLE": Words(
        "{name} looks sure to shoot the moon, whichever card you play.",
        "Hangi kartı oynarsan oyna, {name} ayı vuracak gibi görünüyor.",
    ),
    "PLAY_MIDDLE": Words(
        "A middle {one} keeps a lower one to duck with, and your {card} to stop a moon.",
        "Ortadan bir {suit} oyna; küçüğüyle altta kalırsın, {card} ise ayı vuracak olanı durdurur.",
    ),
    "STOP_MOON": Words(
        "{name} has every point so far, so go for this trick to stop the moon.",
        "Şimdiye kadar bütün puanları {name} aldı; ayı vurmasın diye bu eli almaya çalış.",
    ),
    "SPLIT_POINTS": Words(
        "{name} has every point so far, and giving someone else a point ends that moon.",
        "Şimdiye kadar bütün puanları {name} aldı; başkasına puan verirsen ayı vuramaz.",
    ),
    "STARVE_MOON": Words(
        "{name} has every point so far and may be after the moon, so don't hand over more.",
        "Şimdiye kadar bütün puanları {name} aldı; ayı vurabilir, ona daha fazla puan verme.",
    ),
    "KEEP_STOPPER": Words(
        "{name} has every point so far, so keep your {card} to stop the moon.",
        "Şimdiye kadar bütün puanları {name} aldı; ayı vurmasın diye {card} sende kalsın.",
    ),
}

_ENDING_THE_GAME = {
    "END_GAME": Words(
        "This trick gets {name} to {number} while your total is the lowest, so it can win you the game.",
        "Bu elle {name} {number} puanı buluyor; en düşük toplam sende, oyunu kazanabilirsin.",
    ),
    "KEEP_GAME_GOING": Words(
        "{name} is close to {number} and you are not winning yet, so keep the game going.",
        "{name} {number} puana yaklaştı ama sen henüz önde değilsin, oyunu bitirme.",
    ),
    "HIT_RIVAL": Words(
        "The game may end with this deal, so give the points to {name}, your main rival.",
        "Oyun bu dağıtımda bitebilir; puanları asıl rakibin {name} alsın.",
    ),
}

SENTENCES = {
    **_NO_CHOICE,
    **_PASSING,
    **LEADING,
    **FOLLOWING,
    **DISCARDING,
    **_SHAPING_THE_HAND,
    **_MOONS,
    **_ENDING_THE_GAME,
    CATCH_ALL: Words(
        "No single rule decides this one, but on balance it looks best.",
        "Burada tek bir kural yok, ama her şey tartılınca en iyisi bu görünüyor.",
    ),
}
