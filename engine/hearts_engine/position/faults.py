"""What is said of an impossible position."""

from hearts_locales import Words


class ImpossiblePositionError(Exception):
    def __init__(self, words: Words, **details: object) -> None:
        self.words = words.filled(**details)
        super().__init__(self.words.english)


SEAT = Words(
    "{field} is {seat}, but seats are 0 to 3.", "{field} değeri {seat}, ama koltuklar 0 ile 3 arasındadır."
)
DIRECTION = Words(
    "direction must be left, right, across or none.",
    "direction değeri sol, sağ, karşı ya da geçmesiz olmalı.",
)
TABLE_WITHOUT_PASSING = Words(
    "The rules allow no passing, so direction must be none.",
    "Kurallarda kart geçme yok, bu yüzden direction geçmesiz olmalı.",
)
TOTALS = Words(
    "totals must be empty, or four numbers from 0 to {highest}.",
    "totals boş olmalı ya da 0 ile {highest} arasında dört sayı içermeli.",
)
GAME_OVER = Words("With these totals the game is already over.", "Bu toplamlarla oyun zaten bitmiş olur.")

COUNT = Words(
    "{field} must hold {wanted} cards, not {count}.", "{field} içinde {count} değil, {wanted} kart olmalı."
)
REPEATED = Words("{field} holds {card} twice.", "{field} içinde {card} iki kez geçiyor.")
GIVEN_NOT_DEALT = Words(
    "The seat gives {card}, which it was not dealt.", "Koltuk, kendisine dağıtılmayan {card} kartını geçiyor."
)
RECEIVED_AND_DEALT = Words(
    "The seat receives {card}, which it was dealt itself.",
    "Koltuk, zaten kendisine dağıtılan {card} kartını alıyor.",
)
PLAYS_BEFORE_PASS = Words(
    "Cards are played, but the seat has not passed.", "Kart oynanmış, ama koltuk henüz kart geçmemiş."
)

NO_FIRST_LEADER = Words(
    "first_leader is needed once a card has been played.", "Kart oynandıysa first_leader belirtilmeli."
)
DEAL_OVER = Words(
    "A deal is over after 52 plays, and this has {count}.",
    "Dağıtım 52 hamlede biter; burada {count} hamle var.",
)
NOT_ON_TURN = Words(
    "Seat {to_play} is to play, not seat {seat}.", "Sıra {seat} değil, {to_play} numaralı koltukta."
)
NOT_THE_OPENER = Words(
    "The two of clubs leads the first trick, and the seat does not hold it.",
    "İlk el sinek ikilisiyle açılır, o kart da bu koltukta değil.",
)
NO_ARRANGEMENT = Words(
    "The hidden cards cannot be arranged: given the pass and the voids shown, only seats {seats} can hold"
    " {cards}, and they have {room} cards left.",
    "Gizli kartlar dağıtılamıyor: geçilen kartlara ve biten türlere göre {cards} yalnızca {seats} numaralı"
    " koltuklarda olabilir, onlarda ise {room} kart kaldı.",
)
NO_HOLDER = Words(
    "The hidden cards cannot be arranged: given the pass and the voids shown, nobody can hold {cards}.",
    "Gizli kartlar dağıtılamıyor: geçilen kartlara ve biten türlere göre {cards} kimsede olamaz.",
)

# A play, and what may stand against it.
PLAY = Words(
    "Play {number}: seat {seat} plays {card}. ", "Hamle {number}: {seat} numaralı koltuk {card} oynuyor. "
)
PLAYED_TWICE = Words("That card has been played already.", "O kart daha önce oynandı.")
NOT_HELD = Words("It does not hold that card.", "O kart bu koltukta değil.")
HELD_BY = Words("That card is with seat {holder}.", "O kart {holder} numaralı koltukta.")
REVOKED = Words(
    "It did not follow that suit at play {earlier}, so it has none.",
    "{earlier}. hamlede o türe uymadı, yani elinde o türden kart yok.",
)
ONLY_POINTS = Words(
    "It threw points on the first trick at play {earlier}, so it has nothing but points.",
    "{earlier}. hamlede ilk ele ceza kartı attı, yani elinde yalnızca ceza kartı var.",
)
ONLY_HEARTS = Words(
    "It led hearts before they were broken at play {earlier}, so it has nothing but hearts.",
    "{earlier}. hamlede kupa açılmadan kupayla başladı, yani elinde yalnızca kupa var.",
)
