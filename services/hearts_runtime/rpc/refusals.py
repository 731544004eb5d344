"""Every way to refuse a call: its gRPC status, and its sentence in each language."""

from collections.abc import Mapping
from datetime import timedelta
from typing import TypeAlias

import psycopg
import structlog
from grpc import StatusCode

from hearts.v1 import errors_pb2 as reasons
from hearts_engine.play.cards import Suit
from hearts_engine.play.refusal import Refusal
from hearts_locales import Language, Words
from hearts_runtime.store.codec import UnreadableEventError
from hearts_text.refusals import explain
from hearts_wire.enums import REFUSALS

log = structlog.get_logger()

Reason: TypeAlias = reasons.Reason.ValueType

_BY_STATUS: dict[StatusCode, dict[Reason, Words]] = {
    StatusCode.INVALID_ARGUMENT: {
        reasons.REASON_INVALID_CARD: Words(
            "That is not a card. Write the rank and the suit, like QS or 10H.",
            "Böyle bir kart yok. Değerini ve türünü QS ya da 10H gibi yaz.",
        ),
        reasons.REASON_INVALID_SEAT: Words(
            "Seats are numbered 0 to 3.", "Koltuk numarası 0 ile 3 arasındadır."
        ),
        reasons.REASON_INVALID_TURN: Words(
            "A move must name the turn that it answers.", "Hamlede sıra numarası belirtilmeli."
        ),
        reasons.REASON_INVALID_GAME_ID: Words("That is not a game id.", "Bu bir oyun kimliği değil."),
        reasons.REASON_INVALID_PLAYER_ID: Words("That is not a player id.", "Bu bir oyuncu kimliği değil."),
        reasons.REASON_INVALID_REQUEST_ID: Words(
            "A command needs a request id of 1 to 64 printable ASCII characters.",
            "Komutta 1 ile 64 arası ASCII karakterden oluşan bir istek kimliği olmalı.",
        ),
        reasons.REASON_INVALID_LEVEL: Words(
            "This server has no bots of that level.", "Bu sunucuda o seviyede bot yok."
        ),
        reasons.REASON_INVALID_RULES: Words(
            "The target score must be from 1 to 1000.", "Hedef puan 1 ile 1000 arasında olmalı."
        ),
        reasons.REASON_INVALID_NAME: Words(
            "A name cannot be empty, or hold control characters.",
            "Ad boş olamaz ve denetim karakteri içeremez.",
        ),
        reasons.REASON_INVALID_PAGE: Words(
            "The page size or the page token is not valid.", "Sayfa boyutu ya da sayfa belirteci geçersiz."
        ),
        reasons.REASON_INVALID_UPDATE_NUMBER: Words(
            "An update number cannot be negative.", "Güncelleme numarası eksi olamaz."
        ),
        reasons.REASON_INVALID_COMMAND: Words(
            "This server cannot read that request.", "Sunucu bu isteği anlayamadı."
        ),
        reasons.REASON_REQUEST_ID_REUSED: Words(
            "That request id was used for a different request.",
            "Bu istek kimliği başka bir istek için kullanıldı.",
        ),
        reasons.REASON_INVALID_RECORD: Words("That is not a game record.", "Bu bir oyun kaydı değil."),
        reasons.REASON_REVIEW_TOO_LARGE: Words(
            "A review takes one record of at most 256 kB, and judges at most 50 deals at a time.",
            "İncelemeye en çok 256 kB boyutunda tek kayıt verilir; bir seferde en çok 50 dağıtım incelenir.",
        ),
        reasons.REASON_IMPOSSIBLE_POSITION: Words(
            "No deal could reach that position.", "Hiçbir dağıtımda bu duruma gelinemez."
        ),
        reasons.REASON_INVALID_DATE: Words(
            "Write a date like 2026-12-25, from the year 2000 on.",
            "Tarihi 2026-12-25 biçiminde yaz; en erken 2000 yılı olabilir.",
        ),
        reasons.REASON_INVALID_CURSOR: Words(
            "That cursor did not come from this server's results.",
            "Bu imleç bu sunucunun sonuçlarına ait değil.",
        ),
        reasons.REASON_INVALID_DURATION: Words(
            "That length of time is out of range.", "Bu süre izin verilen aralığın dışında."
        ),
        reasons.REASON_INVALID_SEATING: Words(
            "Seating takes four entries, with at least one player and none twice.",
            "Dört koltuk da belirtilmeli; en az bir oyuncu olmalı ve kimse iki kez yazılmamalı.",
        ),
        reasons.REASON_INVALID_INVITE_CODE: Words(
            "That is not an invite code. A code has eight letters and digits.",
            "Bu bir davet kodu değil. Kod, sekiz harf ve rakamdan oluşur.",
        ),
        reasons.REASON_INVALID_ENTROPY: Words(
            "Randomness is 1 to 32 bytes.", "Rastgelelik 1 ile 32 bayt arasında olmalı."
        ),
        reasons.REASON_BATCH_TOO_LARGE: Words(
            "That message holds too many commands.", "Bu iletide çok fazla komut var."
        ),
    },
    StatusCode.UNAUTHENTICATED: {
        reasons.REASON_TOKEN_MISSING: Words("Sign in first.", "Önce giriş yapmalısın."),
        reasons.REASON_TOKEN_INVALID: Words(
            "This server does not accept that token.", "Sunucu bu belirteci kabul etmiyor."
        ),
        reasons.REASON_TOKEN_EXPIRED: Words("The token has expired.", "Belirtecin süresi doldu."),
        reasons.REASON_CREDENTIAL_INVALID: Words(
            "No player has that credential.", "Bu giriş bilgisine sahip bir oyuncu yok."
        ),
    },
    StatusCode.PERMISSION_DENIED: {
        reasons.REASON_NOT_SEATED: Words("You have no seat in this game.", "Bu oyunda yerin yok."),
        reasons.REASON_NOT_YOUR_SEAT: Words("That is not your seat.", "O koltuk senin değil."),
        reasons.REASON_NOT_OPERATOR: Words(
            "Only the server's operator may do that.", "Bunu yalnızca sunucunun yöneticisi yapabilir."
        ),
        reasons.REASON_DAILY_CLOSED: Words(
            "Finish your own attempt at that day's deal first.",
            "Önce o günün dağıtımını kendin oynayıp bitir.",
        ),
        reasons.REASON_GUESTS_OFF: Words(
            "This server has no guests. Sign in with your account.",
            "Bu sunucuda misafir girişi yok. Hesabınla giriş yap.",
        ),
    },
    StatusCode.NOT_FOUND: {
        reasons.REASON_GAME_NOT_FOUND: Words("There is no such game.", "Böyle bir oyun yok."),
        reasons.REASON_PLAYER_NOT_FOUND: Words("There is no such player.", "Böyle bir oyuncu yok."),
        reasons.REASON_INVITE_NOT_FOUND: Words(
            "No table has that code. It may have expired, or the game begun: if you are in it, resume it.",
            "Bu koda ait masa yok. Süresi dolmuş ya da oyun başlamış olabilir; oyundaysan devam et.",
        ),
    },
    StatusCode.OUT_OF_RANGE: {
        reasons.REASON_SNAPSHOT_NEEDED: Words(
            "The game has no such update. Start from a snapshot.",
            "Oyunda böyle bir güncelleme yok. Anlık görüntüden başla.",
        ),
    },
    StatusCode.FAILED_PRECONDITION: {
        reasons.REASON_NO_FINISHED_DEAL: Words(
            "No deal of this game is over yet.", "Bu oyunda henüz biten bir dağıtım yok."
        ),
        reasons.REASON_DEAL_NOT_FINISHED: Words(
            "This game has no finished deal of that number.", "Bu oyunda o numarada biten bir dağıtım yok."
        ),
        reasons.REASON_DAY_NOT_REACHED: Words("That day has not come yet.", "O gün henüz gelmedi."),
        reasons.REASON_GAME_NOT_OVER: Words("That game is not over yet.", "O oyun henüz bitmedi."),
        reasons.REASON_NO_REMATCH: Words("A daily has no rematch.", "Günlük oyunun rövanşı olmaz."),
        reasons.REASON_PAR_MUST_FINISH: Words(
            "That game sets its day's par, so it must be played out. It needs only a bot worker.",
            "O oyun günün parını belirliyor, sonuna kadar oynanmalı. Bunun için bir bot işçisi yeter.",
        ),
    },
    StatusCode.RESOURCE_EXHAUSTED: {
        reasons.REASON_TOO_MANY_REVIEWS: Words(
            "Too many reviews are under way. Try again in a little while.",
            "Şu an çok fazla inceleme sürüyor. Biraz sonra yeniden dene.",
        ),
        reasons.REASON_RATE_LIMITED: Words(
            "Too many requests. Wait a moment.", "Çok fazla istek geldi. Biraz bekle."
        ),
        reasons.REASON_TOO_MANY_GAMES: Words(
            "You have too many unfinished games. Finish or leave one first.",
            "Bitmemiş çok fazla oyunun var. Önce birini bitir ya da bırak.",
        ),
        reasons.REASON_TOO_MANY_REPEATS: Words(
            "That has been done too often in one turn.", "Bu, aynı hamle sırasında çok fazla yinelendi."
        ),
        reasons.REASON_TOO_MANY_STREAMS: Words(
            "You are following too many games at once. Close one first.",
            "Aynı anda çok fazla oyun izliyorsun. Önce birini kapat.",
        ),
    },
    StatusCode.UNAVAILABLE: {
        reasons.REASON_OVERLOADED: Words(
            "The server is very busy. Try again in a moment.", "Sunucu çok yoğun. Birazdan yeniden dene."
        ),
        reasons.REASON_UNAVAILABLE: Words(
            "The server cannot do that just now. Try again in a moment.",
            "Sunucu şu an yanıt veremiyor. Birazdan yeniden dene.",
        ),
        reasons.REASON_SHUTTING_DOWN: Words(
            "The server is stopping. Connect again.", "Sunucu kapanıyor. Yeniden bağlan."
        ),
        reasons.REASON_WATCHER_TOO_SLOW: Words(
            "The connection fell too far behind. Connect again.", "Bağlantı çok geride kaldı. Yeniden bağlan."
        ),
        reasons.REASON_GAME_UNREADABLE: Words(
            "This server cannot read that game; it may need a later version.",
            "Sunucu bu oyunu okuyamıyor; daha yeni bir sürüm gerekebilir.",
        ),
    },
    StatusCode.INTERNAL: {
        reasons.REASON_INTERNAL: Words("Something went wrong in the server.", "Sunucuda bir sorun çıktı."),
    },
}
_WORDS = {reason: words for group in _BY_STATUS.values() for reason, words in group.items()}
_STATUSES = {reason: status for status, group in _BY_STATUS.items() for reason in group} | {
    reasons.REASON_PASS_NEEDS_THREE_CARDS: StatusCode.INVALID_ARGUMENT,
    reasons.REASON_CARD_REPEATED: StatusCode.INVALID_ARGUMENT,
    reasons.REASON_NOT_HOST: StatusCode.PERMISSION_DENIED,
}


class RefusedError(Exception):
    """The call is turned down, and has changed nothing."""

    def __init__(
        self,
        reason: Reason,
        words: Words | None = None,
        metadata: Mapping[str, str] | None = None,
        retry_after: timedelta | None = None,
    ) -> None:
        """`words` say more exactly what is wrong than the reason's own sentence does."""
        super().__init__(reasons.Reason.Name(reason).removeprefix("REASON_"))
        self.reason = reason
        self.metadata = metadata
        self.retry_after = retry_after
        self._words = words

    @staticmethod
    def by_the_rules(refusal: Refusal, led: Suit | None) -> "RefusedError":
        words = Words(*(explain(refusal, language, led) for language in Language))
        return RefusedError(REFUSALS.numbers[refusal], words)

    @property
    def status(self) -> StatusCode:
        return _STATUSES.get(self.reason, StatusCode.FAILED_PRECONDITION)

    def sentence(self, language: Language) -> str:
        if words := self._words or _WORDS.get(self.reason):
            return words.say(language)
        return explain(REFUSALS.members[self.reason], language)


def refusal_for(error: Exception) -> RefusedError:
    """What the caller is told of any failure. The cause of one that is not the caller's goes to the log."""
    match error:
        case RefusedError():
            return error
        case psycopg.OperationalError():
            log.warning("the database is unavailable", error=str(error).partition("\n")[0])
            return RefusedError(reasons.REASON_UNAVAILABLE)
        case UnreadableEventError():
            log.error("left a game alone", error=str(error))
            return RefusedError(reasons.REASON_GAME_UNREADABLE)
    log.error("unexpected failure", exc_info=error)
    return RefusedError(reasons.REASON_INTERNAL)
