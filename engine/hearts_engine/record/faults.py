"""What is said of a bad record."""

from hearts_locales import Words

EMPTY = Words("The file holds no record.", "Dosyada kayıt yok.")
NOT_JSON = Words(
    "This is not JSON: {fault} at column {column}.", "Bu JSON değil: {column}. sütunda hata var."
)
TOO_MUCH_JSON = Words(
    "This JSON is too deeply nested, or has too long a number.",
    "Bu JSON fazla iç içe ya da içinde çok uzun bir sayı var.",
)
NOT_AN_OBJECT = Words(
    "A record is a JSON object; a file holds one, or one a line.",
    "Kayıt bir JSON nesnesidir; dosyada tek kayıt ya da her satırda bir kayıt bulunur.",
)
FORMAT = Words('"format" must be "{format}".', '"format" değeri "{format}" olmalı.')
DEALS = Words(
    '"deals" must be a list of at least one deal.', '"deals" en az bir dağıtımlık bir liste olmalı.'
)
RULES = Words('"rules" must be an object.', '"rules" bir nesne olmalı.')
UNKNOWN_RULE = Words(
    "{rule!r} is not a rule; there are {known}.", "{rule!r} diye bir kural yok; kurallar: {known}."
)
RULE_VALUE = Words(
    "{fault}.", "target_score 1 ile 1000 arasında bir tam sayı, öteki kurallar true ya da false olmalı."
)
DEAL = Words("A deal must be an object.", "Dağıtım bir nesne olmalı.")
DIRECTION = Words(
    '"pass" must be "left", "right", "across" or "none".',
    '"pass" değeri "left", "right", "across" ya da "none" olmalı.',
)
BY_SEAT = Words(
    '"{key}" must be four strings of cards, one for each seat.',
    '"{key}" her koltuk için bir tane olmak üzere dört kart dizisi olmalı.',
)
PLAYS = Words(
    '"plays" must be a string of cards, like "2C 7C KC AC".',
    '"plays" "2C 7C KC AC" gibi bir kart dizisi olmalı.',
)
NOT_A_CARD = Words(
    "{text!r} is not a card; write the rank and the suit, like QS or 10H.",
    "{text!r} bir kart değil; değerini ve türünü QS ya da 10H gibi yaz.",
)
HAND_SIZE = Words(
    "Seat {seat} is dealt {size} cards, not 13.", "{seat} numaralı koltuğa 13 yerine {size} kart verilmiş."
)
DEALT_TWICE = Words("{card} is dealt more than once.", "{card} birden çok kez dağıtılmış.")
TOO_MANY_PLAYS = Words("A deal has 52 plays.", "Bir dağıtımda 52 hamle olur.")

# What was tried, which the rule against it follows.
DEALING = Words('"pass" is "{direction}". ', '"pass" değeri "{direction}". ')
PASSING = Words("Seat {seat} passes {cards}. ", "{seat} numaralı koltuk {cards} geçiyor. ")
NO_PASS = Words("Seat {seat} has no pass. ", "{seat} numaralı koltuk kart geçmemiş. ")
PLAYING = Words("Seat {seat} plays {card}. ", "{seat} numaralı koltuk {card} oynuyor. ")
SHUFFLE = Words(
    '"shuffle" needs "seed", "seed_hash" and four "entropy" strings of at most 32 bytes, all in hexadecimal.',
    '"shuffle" içinde onaltılık "seed", "seed_hash" ve en çok 32 baytlık dört "entropy" metni olmalı.',
)
SEED_HASH = Words(
    "The shuffle's seed does not match its published hash.", "Karıştırma tohumu, yayımlanan özetine uymuyor."
)
