"""Each refusal as a sentence for the player."""

from functools import cache

from hearts_engine.play.cards import Suit
from hearts_engine.play.refusal import Refusal
from hearts_locales import Language, Words
from hearts_text.cards import suit_name

_SENTENCES = {
    Refusal.NOT_YOUR_TURN: Words("It is not your turn.", "Sıra sende değil."),
    Refusal.CARD_NOT_HELD: Words("That card is not in your hand.", "O kart sende yok."),
    Refusal.MUST_LEAD_TWO_OF_CLUBS: Words(
        "The two of clubs leads the first trick.", "İlk el sinek ikilisiyle açılır."
    ),
    Refusal.MUST_FOLLOW_SUIT: Words(
        "You must follow suit while you can.", "Yerdeki türden kartın varken onu oynamalısın."
    ),
    Refusal.NO_POINTS_ON_FIRST_TRICK: Words(
        "No hearts and no queen of spades on the first trick.", "İlk elde kupa ya da maça kızı atılmaz."
    ),
    Refusal.HEARTS_NOT_BROKEN: Words(
        "Hearts are not broken yet, so lead another suit.", "Kupa henüz açılmadı, başka bir türle başla."
    ),
    Refusal.PASS_NEEDS_THREE_CARDS: Words("A pass is exactly three cards.", "Tam üç kart geçmelisin."),
    Refusal.CARD_REPEATED: Words("Pass three different cards.", "Üç farklı kart geçmelisin."),
    Refusal.ALREADY_PASSED: Words("You have already passed your cards.", "Kartlarını zaten geçtin."),
    Refusal.NOT_PASSING: Words("No cards are being passed now.", "Şu an kart geçilmiyor."),
    Refusal.STILL_PASSING: Words("Cards are still being passed.", "Kart geçme henüz bitmedi."),
    Refusal.TURN_OVER: Words("That turn is over.", "O hamlenin sırası geçti."),
    Refusal.TURN_NOT_REACHED: Words("That turn has not come yet.", "O hamlenin sırası henüz gelmedi."),
    Refusal.GAME_NOT_STARTED: Words("The game has not started.", "Oyun henüz başlamadı."),
    Refusal.GAME_OVER: Words("The game is over.", "Oyun bitti."),
    Refusal.HINTS_NOT_ALLOWED: Words("This table does not allow hints.", "Bu masada ipucu alınamaz."),
    Refusal.TABLE_FULL: Words("That table is full.", "O masa dolu."),
    Refusal.GAME_ALREADY_STARTED: Words("That game has already started.", "O oyun zaten başladı."),
    Refusal.NOT_HOST: Words("Only the host can start the game.", "Oyunu yalnızca masayı kuran başlatabilir."),
    Refusal.SEAT_KEPT_BY_BOT: Words(
        "A bot is keeping your seat. Take it back first.", "Yerine bir bot oynuyor. Önce yerini geri al."
    ),
    Refusal.SEED_HASH_STALE: Words(
        "That is not the hash of the next deal's seed.", "Bu, sıradaki dağıtımın tohum özeti değil."
    ),
    Refusal.ENTROPY_ALREADY_ADDED: Words(
        "Your seat has already added randomness to the next deal.",
        "Sıradaki dağıtıma senin koltuğundan zaten rastgelelik eklendi.",
    ),
    Refusal.WRONG_SHUFFLE: Words(
        "The hands do not follow from the shuffle's seed.", "Dağıtılan kartlar karıştırma tohumuna uymuyor."
    ),
    Refusal.DEAL_UNFINISHED: Words("The deal before is not finished.", "Önceki dağıtım bitmedi."),
    Refusal.WRONG_PASS_DIRECTION: Words(
        "Passing goes left, right, across, none; at a table without passing, always none.",
        "Kartlar sırayla sola, sağa ve karşıya geçilir, sonra geçilmez; geçmesiz masada hiç geçilmez.",
    ),
    Refusal.INVALID_HANDS: Words(
        "A deal is four hands of 13 cards, with each card once.",
        "Bir dağıtımda dört oyuncuya 13'er kart verilir ve her kart bir kez bulunur.",
    ),
}
_FOLLOW = Words("You still have {suit}, so you must follow suit.", "Sende {suit} varken {suit} oynamalısın.")


@cache
def explain(refusal: Refusal, language: Language, led: Suit | None = None) -> str:
    if refusal is Refusal.MUST_FOLLOW_SUIT and led is not None:
        return _FOLLOW.say(language, suit=suit_name(led, language))
    return _SENTENCES[refusal].say(language)
