"""Each reason code as one sentence."""

from hearts_engine.language import Words

CATCH_ALL = "BEST_ON_BALANCE"

SENTENCES = {
    CATCH_ALL: Words(
        "No single rule decides this one, but on balance it looks best.",
        "Burada tek bir kural yok, ama her şey tartılınca en iyisi bu görünüyor.",
    ),
    "ONLY_CARD": Words("It is the only card you may play.", "Oynayabileceğin tek kart bu."),
}
