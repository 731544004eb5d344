// Generated from proto/hearts/v1 by `make proto`.

/** A request may leave out any field, at any depth. */
export type Input<T> = T extends (infer Item)[]
  ? readonly Input<Item>[]
  : T extends object
    ? { [Key in keyof T]?: Input<T[Key]> | undefined }
    : T;

/** What was done. */
export type ActKind =
  | "ACT_KIND_UNSPECIFIED"
  | "ACT_KIND_RENAME"
  | "ACT_KIND_BAN"
  | "ACT_KIND_UNBAN"
  | "ACT_KIND_VOID"
  | "ACT_KIND_ABORT"
  | "ACT_KIND_ERASE"
  | "ACT_KIND_REPORT"
  | "ACT_KIND_KEEP_GUEST"
  | "ACT_KIND_SET_GUEST_ASIDE"
  | "ACT_KIND_LINK_DEVICE";

/** Who did it. */
export type Actor =
  | "ACTOR_UNSPECIFIED"
  | "ACTOR_PLAYER"
  | "ACTOR_OPERATOR"
  | "ACTOR_BACKEND"
  | "ACTOR_SUPPORT"
  | "ACTOR_RESTORE";

/** What a report complains of. */
export type Complaint =
  | "COMPLAINT_UNSPECIFIED"
  | "COMPLAINT_NAME"
  | "COMPLAINT_CHEATING"
  | "COMPLAINT_STALLING"
  | "COMPLAINT_FAULT";

/** A line of the log: something done to a player or a game, other than playing. */
export interface Act {
  /** 1 for the first act, and one more for each after it. */
  number: number;
  /** When it was done. */
  actTime?: string;
  /** What was done. */
  kind: ActKind;
  /** Who did it. */
  actor: Actor;
  /** The player concerned, if any. */
  playerId: string;
  /** The game concerned, if any. */
  gameId: string;
  /** A second player. `ActKind` and `Actor` say who. */
  otherPlayerId: string;
  /** What the player was called just before. Empty once they have been erased. */
  nameBefore: string;
  /** What the player is called now. */
  displayName: string;
  /** Whether a rename locked the name. */
  locked: boolean;
  /** What a report complains of. */
  complaint: Complaint;
  /** The note that came with the act. Empty once its player has been erased. */
  note: string;
}

/** Why a call was refused. A refusal's status carries a `google.rpc.ErrorInfo`, whose domain is "hearts" and whose reason is one of these names without "REASON_", and a `google.rpc.LocalizedMessage` for the player. A refusal for a limit names it under "limit" in the `ErrorInfo`'s metadata, and one that waiting will cure also carries a `google.rpc.RetryInfo`. Over gRPC that status is in the trailer "grpc-status-details-bin", and the trailer "hearts-refusal-bin" says the same as a `Refusal`. Each comment begins with the gRPC status. A refused command changes nothing. */
export type Reason =
  | "REASON_UNSPECIFIED"
  | "REASON_NOT_YOUR_TURN"
  | "REASON_CARD_NOT_HELD"
  | "REASON_MUST_LEAD_TWO_OF_CLUBS"
  | "REASON_MUST_FOLLOW_SUIT"
  | "REASON_NO_POINTS_ON_FIRST_TRICK"
  | "REASON_HEARTS_NOT_BROKEN"
  | "REASON_MUST_OPEN_WITH_CLUB"
  | "REASON_PASS_NEEDS_THREE_CARDS"
  | "REASON_CARD_REPEATED"
  | "REASON_ALREADY_PASSED"
  | "REASON_NOT_PASSING"
  | "REASON_STILL_PASSING"
  | "REASON_TURN_OVER"
  | "REASON_TURN_NOT_REACHED"
  | "REASON_GAME_OVER"
  | "REASON_GAME_NOT_STARTED"
  | "REASON_HINTS_NOT_ALLOWED"
  | "REASON_TABLE_FULL"
  | "REASON_GAME_ALREADY_STARTED"
  | "REASON_SEAT_KEPT_BY_BOT"
  | "REASON_SEED_HASH_STALE"
  | "REASON_ENTROPY_ALREADY_ADDED"
  | "REASON_NOT_ABSENT"
  | "REASON_CANNOT_BE_REMOVED"
  | "REASON_NOT_AT_TABLE"
  | "REASON_NOT_SHARED"
  | "REASON_NOT_CHOOSING"
  | "REASON_STILL_CHOOSING"
  | "REASON_NO_SUCH_DECISION"
  | "REASON_INVALID_CARD"
  | "REASON_INVALID_SEAT"
  | "REASON_INVALID_TURN"
  | "REASON_INVALID_GAME_ID"
  | "REASON_INVALID_PLAYER_ID"
  | "REASON_INVALID_REQUEST_ID"
  | "REASON_INVALID_LEVEL"
  | "REASON_INVALID_RULES"
  | "REASON_INVALID_NAME"
  | "REASON_INVALID_PAGE"
  | "REASON_INVALID_UPDATE_NUMBER"
  | "REASON_INVALID_COMMAND"
  | "REASON_REQUEST_ID_REUSED"
  | "REASON_INVALID_RECORD"
  | "REASON_REVIEW_TOO_LARGE"
  | "REASON_IMPOSSIBLE_POSITION"
  | "REASON_INVALID_DATE"
  | "REASON_INVALID_CURSOR"
  | "REASON_INVALID_DURATION"
  | "REASON_INVALID_SEATING"
  | "REASON_INVALID_INVITE_CODE"
  | "REASON_INVALID_ENTROPY"
  | "REASON_BATCH_TOO_LARGE"
  | "REASON_INVALID_TEXT"
  | "REASON_INVALID_REPORT"
  | "REASON_INVALID_LINK_CODE"
  | "REASON_CANNOT_BE_RATED"
  | "REASON_INVALID_PHRASE"
  | "REASON_INVALID_MOON"
  | "REASON_INVALID_STYLE"
  | "REASON_TOKEN_MISSING"
  | "REASON_TOKEN_INVALID"
  | "REASON_TOKEN_EXPIRED"
  | "REASON_CREDENTIAL_INVALID"
  | "REASON_NOT_SEATED"
  | "REASON_NOT_YOUR_SEAT"
  | "REASON_NOT_OPERATOR"
  | "REASON_DAILY_CLOSED"
  | "REASON_NOT_HOST"
  | "REASON_GUESTS_OFF"
  | "REASON_SIGN_IN_NEEDED"
  | "REASON_SIGN_IN_FAILED"
  | "REASON_BANNED"
  | "REASON_NAME_LOCKED"
  | "REASON_PLAYER_TABLES_OFF"
  | "REASON_ACCOUNTS_OFF"
  | "REASON_HAS_ACCOUNT"
  | "REASON_LINK_CODE_NOT_FOUND"
  | "REASON_REMOVED"
  | "REASON_GAME_NOT_FOUND"
  | "REASON_PLAYER_NOT_FOUND"
  | "REASON_SNAPSHOT_NEEDED"
  | "REASON_NO_FINISHED_DEAL"
  | "REASON_DEAL_NOT_FINISHED"
  | "REASON_DAY_NOT_REACHED"
  | "REASON_INVITE_NOT_FOUND"
  | "REASON_GAME_NOT_OVER"
  | "REASON_NO_REMATCH"
  | "REASON_PAR_MUST_FINISH"
  | "REASON_TOO_MANY_REVIEWS"
  | "REASON_RATE_LIMITED"
  | "REASON_TOO_MANY_GAMES"
  | "REASON_TOO_MANY_STREAMS"
  | "REASON_TOO_MANY_REPEATS"
  | "REASON_TOO_MANY_PHRASES"
  | "REASON_UNAVAILABLE"
  | "REASON_SHUTTING_DOWN"
  | "REASON_WATCHER_TOO_SLOW"
  | "REASON_GAME_UNREADABLE"
  | "REASON_INTERNAL"
  | "REASON_OVERLOADED"
  | "REASON_INVALID_DEAL_COUNT"
  | "REASON_INVALID_CLOSE_TIME"
  | "REASON_TOURNAMENT_NOT_FOUND"
  | "REASON_TOURNAMENT_CLOSED"
  | "REASON_ALREADY_PLAYED"
  | "REASON_DEAL_NOT_PLAYED"
  | "REASON_NO_SUCH_DEAL"
  | "REASON_TOO_MANY_TOURNAMENTS"
  | "REASON_LEAGUE_NOT_FOUND"
  | "REASON_NOT_LEAGUE_OWNER"
  | "REASON_NOT_A_MEMBER"
  | "REASON_LEAGUE_FULL"
  | "REASON_TOO_MANY_LEAGUES"
  | "REASON_INVALID_SEASON";

/** A refusal inside a `Session` stream, or in the trailer "hearts-refusal-bin" of a call. */
export interface Refusal {
  /** The gRPC status code. */
  code: number;
  /** Why. A client that does not know the value goes by the code. */
  reason: Reason;
  /** One sentence for the player, in the language of the call. */
  message: string;
  /** What the `ErrorInfo`'s metadata would hold. */
  metadata: Record<string, string>;
  /** How long to wait before sending the command again, where the server can tell. */
  retryDelay?: string;
}

/** How well a bot plays. */
export type Level =
  | "LEVEL_UNSPECIFIED"
  | "LEVEL_EASY"
  | "LEVEL_MEDIUM"
  | "LEVEL_HARD";

/** A bot's manner of play. At one level, all are equally strong. `GetServerOptions` describes them. */
export type Style =
  | "STYLE_UNSPECIFIED"
  | "STYLE_HOPS"
  | "STYLE_PIP"
  | "STYLE_SHELLY";

/** The way a game is played. */
export type Mode =
  | "MODE_UNSPECIFIED"
  | "MODE_BOTS"
  | "MODE_ONLINE"
  | "MODE_DAILY"
  | "MODE_PAR"
  | "MODE_TOURNAMENT";

/** What a game is doing. */
export type Phase =
  | "PHASE_UNSPECIFIED"
  | "PHASE_LOBBY"
  | "PHASE_DEALING"
  | "PHASE_PASSING"
  | "PHASE_PLAYING"
  | "PHASE_ENDED"
  | "PHASE_CHOOSING";

/** Where a deal's passes go. */
export type PassDirection =
  | "PASS_DIRECTION_UNSPECIFIED"
  | "PASS_DIRECTION_LEFT"
  | "PASS_DIRECTION_RIGHT"
  | "PASS_DIRECTION_ACROSS"
  | "PASS_DIRECTION_NONE";

/** Who made a table, and so chose its people and its rules. */
export type Maker =
  | "MAKER_UNSPECIFIED"
  | "MAKER_PLAYER"
  | "MAKER_SERVER"
  | "MAKER_STUDIO";

/** Who chose a move. */
export type Mover =
  | "MOVER_UNSPECIFIED"
  | "MOVER_PERSON"
  | "MOVER_BOT"
  | "MOVER_TIMEOUT";

/** Why a game ended. */
export type Ending =
  | "ENDING_UNSPECIFIED"
  | "ENDING_FINISHED"
  | "ENDING_ABANDONED"
  | "ENDING_ABORTED";

/** Where someone stands on a rematch. */
export type Answer =
  | "ANSWER_UNSPECIFIED"
  | "ANSWER_ASKED"
  | "ANSWER_AWAITED"
  | "ANSWER_GONE";

/** Whether someone without a seat can get one. */
export type Admission =
  | "ADMISSION_UNSPECIFIED"
  | "ADMISSION_CLOSED"
  | "ADMISSION_WITH_CODE"
  | "ADMISSION_EXPECTED"
  | "ADMISSION_REMOVED";

/** All that players can say to each other. */
export type Phrase =
  | "PHRASE_UNSPECIFIED"
  | "PHRASE_HELLO"
  | "PHRASE_GOOD_LUCK"
  | "PHRASE_WELL_PLAYED"
  | "PHRASE_THANKS"
  | "PHRASE_OOPS"
  | "PHRASE_ONE_MOMENT"
  | "PHRASE_GOOD_GAME"
  | "PHRASE_THUMBS_UP"
  | "PHRASE_LAUGH"
  | "PHRASE_SURPRISE"
  | "PHRASE_TEAR";

/** House rules. An empty message is the standard game. The server always fills in `target_score` and `passing`, and leaves the other rules out at their defaults. */
export interface Rules {
  /** The game ends after a deal in which a total reaches this, 1 to 1000. Default 100. */
  targetScore?: number;
  /** Whether playing the queen of spades allows hearts to be led. */
  queenBreaksHearts: boolean;
  /** Whether a seat without clubs may throw a heart or the queen on the first trick. */
  pointsOnFirstTrick: boolean;
  /** Whether cards are passed at all. Default true. */
  passing?: boolean;
  /** Whether the jack of diamonds is worth -10. It is not needed for a moon. */
  jackOfDiamonds: boolean;
  /** Whether the holder of the two of clubs may open with any club. */
  anyClubOpens: boolean;
  /** When a heart may be led: "once_broken" (the default), "any_time", or "instead_of_queen", which is once broken and also from a hand of nothing but hearts and the queen of spades. */
  heartsLead?: string;
  /** What a moon scores: "adds" (the default) 26 to each other seat, "subtracts" 26 from the shooter, or with "shooter_chooses" whichever of those the shooter picks after the last trick. */
  moon?: string;
  /** The game is this many deals, 1 to 100, whatever the totals, and can end in a tie. Unset, it runs to `target_score`. */
  deals?: number;
}

/** A set of house rules with a name. */
export interface Preset {
  /** Its code, such as "standard", which is the same in every language. */
  name: string;
  /** What to call it, in the language of the call. */
  title: string;
  /** One line on how it plays, in that language. */
  description: string;
  /** What to send in order to play it. It equals the `GameView.rules` of such a game. */
  rules?: Rules;
}

/** What a card costs the seat that takes it. */
export interface CardValue {
  /** The card. */
  card: string;
  /** Its points, which may be negative. */
  points: number;
}

/** What the cards and the moon are worth at a table. It follows from the table's rules. */
export interface Scoring {
  /** The cards that are worth anything, sorted. */
  cardValues: CardValue[];
  /** The cards that one seat must take to shoot the moon, sorted. */
  moonCards: string[];
  /** What a moon costs each of the other seats. Where the shooter chooses, this and the next are for "adds". */
  moonPoints: number;
  /** What a moon costs the shooter: 0, or -26 where it subtracts. */
  shooterPoints: number;
}

/** What the maker of a shared table chooses. */
export interface TableOptions {
  /** House rules. */
  rules?: Rules;
  /** The level of the bots in the empty seats. */
  level: Level;
  /** Whether people may take hints. Such a table is never rated. */
  hintsAllowed: boolean;
  /** The time for a move, with two or more people. From 1 s to 24 h. Unset is the server's default; zero is no clock. */
  turnTime?: string;
  /** Whether someone who comes with the invite code after the start may take a bot's seat. */
  lateSeats: boolean;
}

/** Several cards, where a list of lists is needed. */
export interface CardList {
  /** The cards, sorted. */
  cards: string[];
}

/** Who sits in a seat. With neither a player nor a bot, the seat is free. */
export interface Occupant {
  /** The person whose seat this is, if any. */
  playerId: string;
  /** The person's or the bot's name: plain text, never markup. Empty for an erased player. */
  displayName: string;
  /** Set while a bot plays the seat, also for a person who is away. */
  botLevel: Level;
  /** Whether the person has taken a hint in this game. */
  assisted: boolean;
  /** Whether the person's client has said that a program chose one of their moves. Such a seat never ranks among people: its daily does not count, and it gains no rating. */
  byProgram: boolean;
  /** Whether the person is away from a shared table: they have no watch on it, and have made no call about it lately. The seat is still theirs, and no bot plays it unless `bot_level` says so. */
  away: boolean;
  /** The style of the bot that plays the seat. Set when `bot_level` is. */
  botStyle: Style;
}

/** Up to four cards, played clockwise. */
export interface Trick {
  /** The seat that leads. */
  leader: number;
  /** The cards in the order of play. */
  cards: string[];
  /** The seat that took it, once it has four cards. */
  winner?: number;
  /** The points in it so far. */
  points: number;
}

/** What the game is waiting for. */
export interface Turn {
  /** The count of moves made before this turn began. A pass or play must name it. The four passes of a deal answer the same turn, so another seat's pass may show it again to a client that has just answered it. */
  number: number;
  /** The seats that have yet to answer: one in play, up to four in a pass, none between deals. */
  seats: number[];
  /** When a bot will move for a person who has not. Unset without a clock, and for the last person at a table. After a deal it is more than `GameView.turn_time` away, since the clock stands still while the scores are read. */
  deadlineTime?: string;
  /** In `PHASE_CHOOSING`, the answers that `ChooseMoon` takes. Everyone sees them. */
  moonOptions: MoonOption[];
}

/** One way in which a shooter may have their moon scored. */
export interface MoonOption {
  /** "adds" or "subtracts", as in `Rules.moon`. */
  moon: string;
  /** What the deal would cost, by seat. */
  points: number[];
  /** The totals after it, by seat. */
  totals: number[];
  /** Whether the game would end. The lowest total then wins. After `TryAgain`, whether the first game would have. */
  endsGame: boolean;
}

/** A seat's cards, and what it may do with each right now. */
export interface Hand {
  /** Every card held, sorted. Cards chosen for a pass stay here until the exchange. */
  cards: string[];
  /** The cards that may be played or, in a pass, chosen. Empty unless the turn waits for this seat. */
  legalCards: string[];
  /** The rule against each of the other cards. */
  restrictions: Restriction[];
}

/** Cards that one rule forbids. */
export interface Restriction {
  /** The cards, sorted. */
  cards: string[];
  /** The reason that using one of them would be refused with. */
  reason: Reason;
  /** That reason as a sentence, in the language of the call. */
  message: string;
}

/** The latest deal, as the caller may see it. */
export interface DealView {
  /** Which deal this is. */
  number: number;
  /** Where its passes go. */
  direction: PassDirection;
  /** The seat that gets the caller's pass. Unset for a spectator, and when nobody passes. */
  passToSeat?: number;
  /** The seat that passes to the caller. Set when `pass_to_seat` is. */
  passFromSeat?: number;
  /** The cards that the caller chose to pass. */
  givenCards: string[];
  /** The cards passed to the caller, after the exchange. */
  receivedCards: string[];
  /** The tricks taken, oldest first. */
  tricks: Trick[];
  /** The trick on the table. Unset until its first card. */
  currentTrick?: Trick;
  /** Whether hearts may be led. */
  heartsBroken: boolean;
  /** The points taken in this deal so far, by seat. */
  points: number[];
  /** The hash of the seed that this deal was shuffled from. */
  seedHash: string;
}

/** One line of the score sheet. */
export interface DealScore {
  /** Which deal. */
  number: number;
  /** Where its passes went. */
  direction: PassDirection;
  /** What it cost, by seat, with any moon scored. House rules can make it negative. */
  points: number[];
  /** The seat that shot the moon, if one did. */
  moonSeat?: number;
  /** The totals after it, by seat. */
  totals: number[];
  /** How that moon was scored: "adds" or "subtracts", as in `Rules.moon`. Empty without one. */
  moon: string;
}

/** What a deal was shuffled from. Anyone can repeat the shuffle with it. */
export interface Shuffle {
  /** The server's seed. */
  seed: string;
  /** The hash of that seed, as published before the deal. */
  seedHash: string;
  /** The randomness that players added, by seat; empty for a seat that sent none. */
  entropy: string[];
}

/** A deal that is over, with nothing hidden. */
export interface OpenDeal {
  /** Which deal. */
  number: number;
  /** Where its passes went. */
  direction: PassDirection;
  /** The hands as dealt, by seat. */
  hands: CardList[];
  /** The cards given, by seat. Empty when nobody passed. */
  passes: CardList[];
  /** The hands as the first trick began, by seat. Empty if it never did. */
  handsAfterPass: CardList[];
  /** The tricks, in order. */
  tricks: Trick[];
  /** Its line of the score sheet. Unset if the game was ended in the middle of it. */
  score?: DealScore;
  /** The proof of its shuffle. Unset in a game from `TryAgain`, whose cards were not shuffled. */
  shuffle?: Shuffle;
}

/** How a game came out. */
export interface Outcome {
  /** Why it ended. */
  ending: Ending;
  /** The one seat that ranks first, if the game was finished: the lowest total of those that did not leave. A game with a `GameView.deal_count` can be tied, and then has none. One from `TryAgain` has one only if its deal would have ended the game. In a game that ended on release 1.0.0 it may be a leaver's. */
  winner?: number;
  /** The final totals, by seat. */
  totals: number[];
  /** By seat, from 1, as in the game's result. Equals share a rank. Empty if the game never started or was aborted. */
  ranks: number[];
  /** The seats that rank last because their people left, or left most of their moves to bots. */
  leaverSeats: number[];
}

/** The waiting room of a shared table. */
export interface Lobby {
  /** The seat that may start the game. Unset in a quick match. */
  hostSeat?: number;
  /** The code that friends join with. Only people in a seat see it. */
  inviteCode: string;
  /** When the code stops working, and a table that has not started is closed. */
  inviteExpireTime?: string;
  /** When the game starts by itself, with bots in the free seats: a quick match, or a rematch that has all its people. */
  startTime?: string;
  /** The level of the bots that will take the free seats. */
  level: Level;
  /** For a rematch, the people who stayed to the end of the game before. */
  invitees: Invitee[];
  /** From then on anyone in a seat may start the game, in case the host is connected but not looking. It is two minutes after the last person sat down. Unset without a host, and until a second person has come. */
  anyoneStartTime?: string;
}

/** Someone who is invited to a rematch. */
export interface Invitee {
  /** The person. */
  playerId: string;
  /** Their name: plain text, never markup. */
  displayName: string;
  /** Where they stand. */
  answer: Answer;
}

/** A table that has a host, as the caller may see it. */
export interface Hosting {
  /** The host's seat. It passes to someone present when the host leaves or is away, and back to one who was only away. */
  hostSeat?: number;
  /** The code that leads to this game until it ends. Only people in a seat see it. */
  inviteCode: string;
  /** As in `TableOptions`. */
  lateSeats: boolean;
  /** Whether the caller can get a seat, unless the game has ended. */
  admission: Admission;
  /** The seat of whoever opened the table, or was left with it. They cannot be removed. */
  ownerSeat?: number;
}

/** A phrase in the caller's words. */
export interface PhraseText {
  /** Which. */
  phrase: Phrase;
  /** A few words in the language of the call, or an emoji. */
  text: string;
}

/** A day, as the server counts days. */
export interface Day {
  /** The date, as "2026-12-25". */
  date: string;
  /** An attempt must end by this time to count, and all the day's games open then. */
  cutoffTime?: string;
  /** When the server's next day begins. */
  nextResetTime?: string;
}

/** What makes a game a daily. */
export interface DailyAttempt {
  /** Whose deal it is. */
  day?: Day;
  /** Whether it is practice: a further attempt, a past day, or a deal that the device had shown before. */
  practice: boolean;
}

/** What makes a game a deal of a tournament. */
export interface TournamentDeal {
  /** The tournament. */
  tournamentId: string;
  /** Which of its deals this is. The game's own one deal has the number 1. */
  deal: number;
  /** How many deals the tournament has. */
  dealCount: number;
  /** The server ends the game at this time if it is unfinished, and all the tournament's games open then. */
  closeTime?: string;
  /** Whether the tournament is a weekly one, which ranks people only. */
  weekly: boolean;
  /** Whether it is practice, because its player may have seen a weekly tournament's cards as someone else. */
  practice: boolean;
}

/** Where a game from `TryAgain` came from. */
export interface Origin {
  /** The game in which the deal was first played. Empty if it came from a record, and for a spectator. */
  gameId: string;
  /** The deal's number in that game. */
  deal: number;
  /** The trick at which play was taken up, counted from 1; 0 for the pass. */
  trick: number;
  /** What the seat chose there the first time. Only the player's own `GameView` has them. */
  cards: string[];
  /** What the deal cost the first time, by seat. */
  points: number[];
  /** The totals before the deal, by seat. This game's totals begin at them. */
  totals: number[];
  /** The seat that is played again. */
  seat: number;
  /** How many deals those totals come from. This game's own deal has the number 1. */
  dealsPlayed: number;
}

/** A game at one moment, as the caller may see it: all that a client needs to draw the table. */
export interface GameView {
  /** The game's id, a UUID. Whoever has it may watch. */
  gameId: string;
  /** The last update that this view includes. Watch after it. */
  updateNumber: number;
  /** The way it is played. */
  mode: Mode;
  /** Its rules. */
  rules?: Rules;
  /** Who sits where, by seat. */
  occupants: Occupant[];
  /** The caller's seat. Unset for a spectator. */
  seat?: number;
  /** What the game is doing. */
  phase: Phase;
  /** What it is waiting for. */
  turn?: Turn;
  /** The caller's cards. Unset for a spectator. */
  hand?: Hand;
  /** The latest deal. Unset before the first. */
  deal?: DealView;
  /** The score sheet: one line for each finished deal. */
  scores: DealScore[];
  /** The totals of the finished deals, by seat. */
  totals: number[];
  /** Set once the game has ended. */
  outcome?: Outcome;
  /** Whether anyone has taken a hint. */
  assisted: boolean;
  /** Whether hints may be taken. */
  hintsAllowed: boolean;
  /** Whether the result will move ratings, if the game is played to its end. */
  rated: boolean;
  /** The time for a move. Unset without a clock. In the lobby, what it will be if two or more people play. */
  turnTime?: string;
  /** Set while the phase is `PHASE_LOBBY`. */
  lobby?: Lobby;
  /** Set for a daily and for a day's par game. */
  daily?: DailyAttempt;
  /** The hash of the seed that the next deal will be shuffled from. */
  nextSeedHash: string;
  /** When the game was created. */
  createTime?: string;
  /** What the cards and the moon are worth in it. */
  scoring?: Scoring;
  /** The `event_time` of the last update that this view includes. */
  updateTime?: string;
  /** The label that `SeatPlayers` gave it, if any. Whoever may see the game sees it. */
  label: string;
  /** Set for a table that has a host, before its start and after. */
  hosting?: Hosting;
  /** Whether it is the one deal that teaches the rules. */
  lesson: boolean;
  /** The game ends once `scores` has this many lines, whatever the totals: `Rules.deals`, or 1 for a daily, a tournament's deal, the lesson and a game from `TryAgain`. It is 0 for a game to a target score. */
  dealCount: number;
  /** Set for a game from `TryAgain`. */
  origin?: Origin;
  /** Set for a tournament's deal and for its par game. */
  tournament?: TournamentDeal;
}

/** A game in a list. */
export interface GameSummary {
  /** The game's id. */
  gameId: string;
  /** The way it is played. */
  mode: Mode;
  /** The level of its bots, if it has any. */
  level: Level;
  /** The seat of the player whose list this is. */
  seat?: number;
  /** What the game is doing. */
  phase: Phase;
  /** How many deals are finished. */
  finishedDeals: number;
  /** The totals of those deals, by seat. */
  totals: number[];
  /** Set once the game has ended. */
  outcome?: Outcome;
  /** When it was created. */
  createTime?: string;
  /** When something last happened in it. */
  updateTime?: string;
  /** Set for a daily. */
  daily?: DailyAttempt;
  /** Who sits where, by seat, with their names. */
  occupants: Occupant[];
  /** Whose turn it is. It has no seats in a lobby, or once the game has ended. */
  turn?: Turn;
  /** The label that `SeatPlayers` gave it, if any. */
  label: string;
  /** Whether it was declared rated. */
  rated: boolean;
  /** Whether it has been voided, and so counts for nothing. */
  voided: boolean;
  /** Whether it is the one deal that teaches the rules. */
  lesson: boolean;
  /** `Rules.deals`, or 0 without that rule. */
  dealCount: number;
  /** Set for a game from `TryAgain`. */
  origin?: Origin;
  /** Set for a tournament's deal. */
  tournament?: TournamentDeal;
}

/** All that one seat knows of a deal, and nothing else. */
export interface Position {
  /** The rules in force. */
  rules?: Rules;
  /** The seat. */
  seat: number;
  /** Where the deal's passes go. */
  direction: PassDirection;
  /** The thirteen cards that the seat was dealt. */
  dealtCards: string[];
  /** The three cards it passed. Empty if it has yet to pass, or nobody passes. */
  givenCards: string[];
  /** The three cards passed to it. Empty until the exchange. */
  receivedCards: string[];
  /** The seat that led the first trick. Needed once a card has been played. */
  firstLeader?: number;
  /** Every card played in the deal, in order. */
  plays: string[];
  /** The totals before this deal, by seat. Without them the deal stands alone. */
  totals: number[];
  /** How many deals came before this one. It matters in a game of a fixed number of deals. */
  dealsPlayed: number;
}

/** A move that a bot would make, and why. */
export interface Advice {
  /** Three cards to pass, one to play, or none for a shooter's choice. */
  cards: string[];
  /** The reason as a code, such as "DUCK_POINTS". New codes may appear. For a pass, the first of its reasons. */
  reason: string;
  /** What to tell the player, in the language of the call: the warning if there is one, and then the reason in one short sentence. A pass has up to four sentences, which between them explain each card. */
  message: string;
  /** A code, such as "MOON_THREAT", if a seat may shoot the moon or has shot it. A review has no warnings. */
  warning: string;
  /** In a hint of the lesson, the rules that first matter on this turn, to be shown in order before `message`. */
  lessonSteps: string[];
  /** In a hint for a shooter's choice, the answer: "adds" or "subtracts". */
  moon: string;
}

/** One of a seat's decisions, judged only on what the seat knew. */
export interface ReviewedDecision {
  /** The deal. */
  deal: number;
  /** The trick, counted from 1; 0 for the pass. */
  trick: number;
  /** What the seat chose. */
  cards: string[];
  /** What the strongest bot would have chosen. If the seat chose otherwise, the reason compares the two moves in a few short sentences: what the seat's cards risked and what the bot's change, or that they are about as good. */
  advice?: Advice;
  /** How many more points the seat's choice was expected to cost. */
  pointsLost: number;
  /** The standard error of `points_lost`. */
  standardError: number;
  /** Whether the loss stands clear of the noise. */
  mistake: boolean;
  /** The kind of mistake as a code, such as "RISKED_QUEEN", for counting over games. Empty unless `mistake` is set. New codes may appear. */
  kind: string;
  /** The kind's name, in the language of the call. */
  kindTitle: string;
  /** One line on how to avoid that kind, in the language of the call. */
  kindTip: string;
  /** How much of its chance of winning the game the seat's choice gave up, from 0 to 1. A move that throws the game away is a mistake even if `points_lost` is 0. */
  chanceLost: number;
}

/** What a player is told. */
export type NotificationKind =
  | "NOTIFICATION_KIND_UNSPECIFIED"
  | "NOTIFICATION_KIND_SEATED"
  | "NOTIFICATION_KIND_YOUR_TURN"
  | "NOTIFICATION_KIND_REMATCH_OFFERED"
  | "NOTIFICATION_KIND_LEFT_OUT";

/** Something that happened to a player, in any of their games. It holds no card. */
export interface Notification {
  /** Where to go on from after this one. */
  cursor: string;
  /** When it happened. */
  eventTime?: string;
  /** What happened. */
  kind: NotificationKind;
  /** The game as it is now, which for a rematch is the new table. */
  game?: GameSummary;
  /** The `Turn.number` at which it happened. */
  turn: number;
  /** For a rematch, the game that has ended. `Rematch` with this id accepts. */
  rematchOfGameId: string;
  /** Whether it has been overtaken: the turn is over, the offer is taken or closed, or the seat is gone. Do not push it. */
  outdated: boolean;
  /** One sentence to show, in the language of the call. Plain text, which may hold players' names. */
  message: string;
}

/** What became of the guest at a sign-in. Two histories are never merged, and neither is ever dropped. */
export type GuestOutcome =
  | "GUEST_OUTCOME_UNSPECIFIED"
  | "GUEST_OUTCOME_KEPT"
  | "GUEST_OUTCOME_SET_ASIDE"
  | "GUEST_OUTCOME_NO_GAMES";

/** A person who plays. */
export interface Player {
  /** A UUID that never changes. */
  playerId: string;
  /** Plain text, never markup. Names are not unique. */
  displayName: string;
  /** Empty for a guest. Otherwise `uuid5(uuid5(NAMESPACE_URL, issuer), sub)`, which is also the `player_id` unless the player began as a guest, or came back after an erasure. A key may write it in place of the `player_id`. */
  accountId: string;
  /** Whether the operator has locked the name. */
  nameLocked: boolean;
}

/** Proof of who is calling, for a short while. */
export interface AccessToken {
  /** What follows "Bearer ". */
  token: string;
  /** When it stops working. */
  expireTime?: string;
}

/** A request for what a client must know before anyone has signed in. */
export interface GetServerOptionsRequest {
}

/** What this server allows. */
export interface GetServerOptionsResponse {
  /** Whether `SignInAsGuest` works. */
  guests: boolean;
  /** Whether `BeginBrowserSignIn` and `BeginDeviceSignIn` are set up. */
  accounts: boolean;
  /** The identity provider's host, to show on a button. Empty without one. */
  providerName: string;
  /** Whether players may host tables, and ask for a rematch of a shared one. */
  playerTables: boolean;
  /** What `Say` takes, in the order to offer it. */
  phrases: PhraseText[];
  /** The named sets of house rules, in the order to offer them. The first is the standard game. */
  presets: Preset[];
  /** The three bots, in the order in which they sit down. */
  characters: Character[];
}

/** One of the three bots. */
export interface Character {
  /** Its style, as in `Occupant.bot_style`. */
  style: Style;
  /** What it is called on this server: plain text, never markup. */
  displayName: string;
  /** One line on how it plays, in the language of the call. */
  description: string;
}

/** A request for a new guest. */
export interface SignInAsGuestRequest {
  /** Up to 32 characters in any script. If empty, the server picks a name. */
  displayName: string;
  /** For load tests: the guest's first token is held to no rate limit. The call must carry the operator's key. */
  noRateLimits: boolean;
}

/** A new guest. */
export interface SignInAsGuestResponse {
  /** The guest. */
  player?: Player;
  /** Their first token. */
  accessToken?: AccessToken;
  /** The secret that renews the token. It is shown only here: keep it, or the guest is lost. */
  credential: string;
}

/** The start of a sign-in in a browser. */
export interface BeginBrowserSignInRequest {
  /** Where the provider sends the browser back to. It must be registered there. */
  redirectUri: string;
  /** The SHA-256 hash of a random verifier, in base64url without padding. */
  codeChallenge: string;
  /** A random value that comes back with the browser. The client must check that it does. */
  state: string;
}

/** Where the browser goes next. */
export interface BeginBrowserSignInResponse {
  /** The provider's page. */
  authorizationUrl: string;
}

/** The start of a sign-in on another screen. */
export interface BeginDeviceSignInRequest {
}

/** What to show, and what to ask with. */
export interface BeginDeviceSignInResponse {
  /** The secret for `FinishSignIn`. */
  deviceCode: string;
  /** What the person types at `verification_uri`. */
  userCode: string;
  /** The provider's page. */
  verificationUri: string;
  /** The same page with the code filled in, if the provider has one. */
  verificationUriComplete: string;
  /** When the codes stop working. */
  expireTime?: string;
  /** How long to wait before each `FinishSignIn`. */
  interval?: string;
}

/** What a browser brought back from the provider. */
export interface AuthorizationCode {
  /** The `code` in its address. */
  code: string;
  /** The value whose hash was the `code_challenge`. */
  codeVerifier: string;
  /** The same as in `BeginBrowserSignIn`. */
  redirectUri: string;
}

/** The end of a sign-in. */
export interface FinishSignInRequest {
  /** After `BeginBrowserSignIn`. */
  authorizationCode?: AuthorizationCode;
  /** After `BeginDeviceSignIn`. */
  deviceCode?: string;
  /** A provider's token that the server would take as a bearer token, for an app with a sign-in of its own that wants to bring a guest. The credential then lasts only as long as this token. */
  providerToken?: string;
  /** The credential of the guest who has played on this device, if they are the person who is signing in. */
  guestCredential: string;
}

/** A player with an account, or word that the person has yet to sign in. */
export interface FinishSignInResponse {
  /** The account's player. */
  player?: Player;
  /** Their first token. */
  accessToken?: AccessToken;
  /** The secret that renews the token, for 30 days. After that `RenewToken` is refused with `SIGN_IN_NEEDED`. */
  credential: string;
  /** What became of the guest. */
  guestOutcome: GuestOutcome;
  /** Whether the person has yet to enter the device's code. The fields above are then unset: wait, and ask again. */
  pending: boolean;
  /** Whether to wait 5 s longer from now on. */
  slowDown: boolean;
}

/** A request for a link code. */
export interface CreateLinkCodeRequest {
}

/** A code that makes whoever has it this guest. */
export interface CreateLinkCodeResponse {
  /** Twelve letters and digits, as "ABCD-EFGH-JKLM". */
  code: string;
  /** When it stops working, which is after 10 minutes. */
  expireTime?: string;
}

/** A link code, typed on a second device. */
export interface SignInWithLinkCodeRequest {
  /** In any letter case, with or without its dashes. */
  code: string;
}

/** The guest, on a second device. If that device had a guest of its own, keep their credential too. */
export interface SignInWithLinkCodeResponse {
  /** The guest. */
  player?: Player;
  /** This device's first token. */
  accessToken?: AccessToken;
  /** This device's own credential. */
  credential: string;
}

/** A request to end a sign-in. */
export interface SignOutRequest {
  /** The credential. */
  credential: string;
}

/** The credential renews no more tokens. */
export interface SignOutResponse {
}

/** A request for a fresh token. */
export interface RenewTokenRequest {
  /** The credential from signing in. */
  credential: string;
}

/** A fresh token. */
export interface RenewTokenResponse {
  /** The credential's owner. */
  player?: Player;
  /** The token. */
  accessToken?: AccessToken;
}

/** A challenge that gives nothing away to a server that did not issue the credential. */
export interface ProveIssuerRequest {
  /** The first 16 bytes of the SHA-256 hash of the credential. */
  hashPrefix: string;
  /** Random bytes, new for each call. */
  nonce: string;
}

/** The answer that only the credential's issuer can give. */
export interface ProveIssuerResponse {
  /** HMAC-SHA-256 of the nonce, with the whole hash of the credential as its key. */
  proof: string;
}

/** A request for the installation's id. */
export interface GetInstallationRequest {
}

/** One installation: its replicas, and the store that they share. */
export interface GetInstallationResponse {
  /** The same on every replica, and for as long as the operator keeps the game key. */
  installationId: string;
}

/** A request for the caller's details. */
export interface GetPlayerRequest {
}

/** The caller's details. */
export interface GetPlayerResponse {
  /** The caller. */
  player?: Player;
}

/** A request for a new name. */
export interface RenamePlayerRequest {
  /** 1 to 32 characters in any script. */
  displayName: string;
}

/** The result of renaming. */
export interface RenamePlayerResponse {
  /** The caller, with the new name. */
  player?: Player;
}

/** A request to follow a player's notifications. */
export interface WatchNotificationsRequest {
  /** The last cursor received. Without one, the stream begins with how things stand. Notifications are kept for 7 days: if any after the cursor are gone, or the store was restored, the call is refused with `SNAPSHOT_NEEDED`. */
  cursor: string;
  /** Whose. Only a key may name someone other than the caller, as a push service does. */
  playerId: string;
  /** Leave out the turns of this game. Set it to the game that the client is showing, whose watch tells of them at a fraction of the cost. */
  skipTurnsOfGameId: string;
}

/** A player's news. The first comes at once. An empty one is a heartbeat; no stream is silent for more than 10 s. */
export interface WatchNotificationsResponse {
  /** The next notifications, in order and without gaps. Without a cursor, the first message has one for each turn that waits for the player and each open offer of a rematch. */
  notifications: Notification[];
  /** Where to go on from after this message. Empty in a heartbeat. */
  cursor: string;
  /** The server's clock, to count a deadline down by. */
  serverTime?: string;
}

/** A complaint for the operator. It has no free text. */
export interface ReportRequest {
  /** The command's id, as in `TableService`. */
  requestId: string;
  /** What is wrong. A name needs `player_id`, and the others need `game_id`. */
  complaint: Complaint;
  /** The player complained of. With a game, they must have a seat in it. */
  playerId: string;
  /** The game complained of. */
  gameId: string;
}

/** The report is in the operator's log. */
export interface ReportResponse {
}

/** A request for a player's data. */
export interface DownloadDataRequest {
  /** Whose. Only a key may name someone other than the caller. */
  playerId: string;
}

/** A part of a player's data. The document is whole only if the stream ends with OK. */
export interface DownloadDataResponse {
  /** Join the parts in order. */
  text: string;
}

/** A request to be forgotten. */
export interface EraseSelfRequest {
}

/** The caller has been erased. */
export interface EraseSelfResponse {
}

/** Tournaments that follow each other, and have one table. */
export type Series =
  | "SERIES_UNSPECIFIED"
  | "SERIES_DAILY"
  | "SERIES_WEEKLY"
  | "SERIES_LEAGUE";

/** Counts over some of a player's games that were played to their end. A daily or a tournament's deal is in no tally. */
export interface Tally {
  /** Games played to their end. */
  games: number;
  /** Games won without a hint, and without leaving. */
  wins: number;
  /** Deals in those games, leaving out the `other_scoring_games`. */
  deals: number;
  /** Points scored in those deals. */
  points: number;
  /** Points divided by deals; 0 without any. */
  meanPointsPerDeal: number;
  /** Moons shot. */
  moons: number;
  /** Times the player took the queen of spades, in a moon too. */
  queensTaken: number;
  /** Those of `games` in which the player took a hint or let a program move, and so could not win. */
  practiceGames: number;
  /** Wins divided by the games that were not practice, from 0 to 1. Unset without any. */
  winRate?: number;
  /** Those of `games` whose rules gave the jack of diamonds or a moon another worth. Their points are not comparable, so they are not in `deals`, `points` and `mean_points_per_deal`. */
  otherScoringGames: number;
}

/** A player's games against one level of bots. */
export interface LevelTally {
  /** The level. */
  level: Level;
  /** The counts. */
  tally?: Tally;
}

/** A player's skill, from rated games between people. */
export interface Rating {
  /** The figure to show and rank by: `mu` less three times `sigma`, to two decimals. It can be negative. */
  value: number;
  /** The estimate of skill. */
  mu: number;
  /** Its uncertainty. */
  sigma: number;
  /** Rated games played. */
  games: number;
}

/** Days in a row with a daily attempt that counted. */
export interface Streak {
  /** The run that has yet to miss a cut-off. */
  currentDays: number;
  /** The longest run. */
  longestDays: number;
}

/** How one seat fared in a game. */
export interface SeatResult {
  /** The person in the seat. Empty for a bot, and for a person who has been erased. */
  playerId: string;
  /** The level of the bot in the seat, if it had no person. */
  botLevel: Level;
  /** The total of the finished deals. */
  total: number;
  /** 1 for the lowest total. Equal totals share a rank, but a game to a target score has one first. Leavers come below every other seat, and the first to leave is last. 0 in a game that was aborted or never started. */
  rank: number;
  /** Whether it counts as a win: the game's winner, with no hint or program, who had not left. A daily or a tournament's deal has no win. */
  won: boolean;
  /** Moons shot. */
  moons: number;
  /** Times it took the queen of spades. */
  queensTaken: number;
  /** Whether the person took a hint. */
  assisted: boolean;
  /** Whether the person had left by the end, or had let a bot make most of their moves. */
  left: boolean;
  /** Whether a program chose any of the person's moves. */
  byProgram: boolean;
  /** How the game moved the person's rating. Unset unless it was rated for them. */
  ratingChange?: RatingChange;
  /** The person's `Player.account_id`, if they have one. Only a key is shown it. */
  accountId: string;
  /** How many of the person's moves a bot made, because their time ran out or they were away. */
  movesMadeFor: number;
  /** Whether the person took over from a bot after the first trick. The game is then in none of their tallies. */
  joinedLate: boolean;
}

/** What one game did to a `Rating.value`. Voiding an earlier game changes these figures. */
export interface RatingChange {
  /** The value before. A newcomer's is 0. */
  before: number;
  /** The value after. */
  after: number;
  /** `after` less `before`. */
  change: number;
}

/** How a game came out. */
export interface GameResult {
  /** The game. */
  gameId: string;
  /** The way it was played. */
  mode: Mode;
  /** Why it ended. */
  ending: Ending;
  /** How many deals were finished. */
  deals: number;
  /** The results, by seat. */
  seats: SeatResult[];
  /** When it ended. */
  endTime?: string;
  /** Whether it counts for ratings: it was declared rated, and two or more people really played it. */
  rated: boolean;
  /** For a daily attempt or a day's par game, its date. */
  date: string;
  /** Whether it was a lesson, a game from `TryAgain`, or a daily attempt or tournament's deal that was practice. */
  practice: boolean;
  /** For a daily attempt or a tournament's deal, whether it counts: finished in time, with no hint, and not practice. Only in a private tournament can a program's count. */
  counted: boolean;
  /** The label that `SeatPlayers` gave it, if any. No player can set one. */
  label: string;
  /** Who made the table. */
  maker: Maker;
  /** The seat of the player who made it, unless they left before it started. */
  makerSeat?: number;
  /** Its rules. */
  rules?: Rules;
  /** Whether it has been voided. It is then neither rated nor counted, and nobody has won it. */
  voided: boolean;
  /** Set for a game from `TryAgain`. The seats' totals then begin at `Origin.totals`. */
  origin?: Origin;
  /** Set for a tournament's deal and for its par game. */
  tournament?: TournamentDeal;
}

/** A request for statistics. */
export interface GetStatisticsRequest {
  /** Whose. Default the caller's; a key must name someone. */
  playerId: string;
}

/** A player's statistics. All zero before their first finished game. */
export interface GetStatisticsResponse {
  /** Whose they are. */
  playerId: string;
  /** Their games against bots and at shared tables together. */
  overall?: Tally;
  /** Their games against bots, for each level they have met, easiest first. */
  levels: LevelTally[];
  /** Their games at shared tables. */
  online?: Tally;
  /** Their daily streak. */
  streak?: Streak;
  /** Unset before their first rated game. */
  rating?: Rating;
  /** Their rating in each season in which they have one, the latest first. */
  seasonRatings: SeasonRating[];
}

/** A player's rating from one season's games alone. */
export interface SeasonRating {
  /** The season, as "2026-Q4". */
  season: string;
  /** The rating. */
  rating?: Rating;
}

/** A request for the caller's history. */
export interface ListResultsRequest {
  /** At most this many. Default 20; more than 100 counts as 100. */
  pageSize: number;
  /** The `next_page_token` of the page before. */
  pageToken: string;
  /** Whose. Only a key may name someone other than the caller. */
  playerId: string;
}

/** A page of the caller's history. */
export interface ListResultsResponse {
  /** The results, newest first. */
  results: GameResult[];
  /** Empty on the last page. */
  nextPageToken: string;
}

/** A request for a day's figures. */
export interface GetDailyRequest {
  /** The date, as "2026-12-25". Default today. */
  date: string;
}

/** How many counted attempts took one score. */
export interface ScoreCount {
  /** The score. */
  points: number;
  /** The number of attempts. */
  attempts: number;
}

/** A player's first attempt at a day's deal. */
export interface DailyResult {
  /** The attempt. */
  gameId: string;
  /** The points it took. Unset unless it was played to its end. */
  points?: number;
  /** Points minus par: below zero is under par. Unset without `points`, and while par is pending. */
  toPar?: number;
  /** Whether it took a hint. */
  assisted: boolean;
  /** Its rank, if it counted. Ties share one. */
  rank?: number;
  /** A line to share, in the language of the call, which gives no card away. Empty without `points`. */
  shareText: string;
  /** Whether it counts: it was finished, and is not assisted, practice, late, voided or played by a program. */
  counted: boolean;
  /** Whether it was practice, as every attempt at a past day is. */
  practice: boolean;
  /** Why it ended: it may have been given up, or aborted. */
  ending: Ending;
  /** Whether it ended after the cut-off. */
  late: boolean;
  /** Whether a program chose any of its moves. */
  byProgram: boolean;
  /** Whether it has been voided. */
  voided: boolean;
  /** The day's deal on the web page, to send after `share_text`. Empty without that, and if the server has not been told its public address. */
  shareLink: string;
}

/** A day's figures. */
export interface GetDailyResponse {
  /** The day. */
  day?: Day;
  /** The points that the strongest bot took in the player's seat. Unset while its game is being played. */
  par?: number;
  /** That bot's game, once it has set the par and the caller's first attempt has ended or the cut-off has come. */
  parGameId: string;
  /** The counted attempts, lowest score first. */
  spread: ScoreCount[];
  /** The caller's first attempt, once it has ended, whether or not it counts. */
  result?: DailyResult;
  /** The caller's streak. */
  streak?: Streak;
  /** What the bot that sets the par is called. */
  parBotName: string;
}

/** A line of a day's leaderboard. */
export interface DailyRank {
  /** 1 is best. Ties share a rank. */
  rank: number;
  /** The player. */
  playerId: string;
  /** Their name. Empty if they have been erased. */
  displayName: string;
  /** The points they took. */
  points: number;
  /** Their attempt, once the caller's own has ended or the cut-off has come. */
  gameId: string;
}

/** A request for a day's leaderboard. */
export interface ListDailyRanksRequest {
  /** The date, as "2026-12-25". Default that of the page before, or else today. */
  date: string;
  /** At most this many. Default 20; more than 100 counts as 100. */
  pageSize: number;
  /** The `next_page_token` of the page before. */
  pageToken: string;
  /** One of the caller's leagues, to rank only its members. */
  leagueId: string;
}

/** A page of a day's leaderboard. */
export interface ListDailyRanksResponse {
  /** The day. */
  day?: Day;
  /** The lines, best first. Equal scores are in the order of finishing. */
  ranks: DailyRank[];
  /** The caller's own line, if their attempt counted. */
  ownRank?: DailyRank;
  /** Empty on the last page. */
  nextPageToken: string;
  /** How many lines there are in all. */
  totalSize: number;
}

/** A line of the rating leaderboard. */
export interface RatingRank {
  /** 1 is best. Ties share a rank. */
  rank: number;
  /** The player. */
  playerId: string;
  /** Their name. Empty if they have been erased. */
  displayName: string;
  /** Their rating. */
  rating?: Rating;
}

/** A request for the rating leaderboard. */
export interface ListRatingsRequest {
  /** At most this many. Default 20; more than 100 counts as 100. */
  pageSize: number;
  /** The `next_page_token` of the page before. */
  pageToken: string;
  /** A season, as "2026-Q4" or "current", to rank by its games alone. Default the ratings of all time. */
  season: string;
}

/** A page of the rating leaderboard. */
export interface ListRatingsResponse {
  /** The lines, best first. */
  ranks: RatingRank[];
  /** The caller's own line, if they have a rating. */
  ownRank?: RatingRank;
  /** Empty on the last page. */
  nextPageToken: string;
  /** How many lines there are in all. */
  totalSize: number;
  /** The season that was asked for. Unset for all time. */
  season?: Season;
}

/** An entrant's line in a tournament. An entrant is whoever has a deal of it that has ended: one that they finished or gave up, or that was under way at the closing time. */
export interface Standing {
  /** 1 is best. Ties share a rank. */
  rank: number;
  /** The player. */
  playerId: string;
  /** Their name. */
  displayName: string;
  /** `matchpoints` as a percentage of those possible, to two decimals. A lone entrant gets 50 on each deal that they finished and 0 on the others, so 25 after one of two. */
  percent: number;
  /** On each deal that they finished: 1 for each entrant who took more points or has not finished it, and a half for each other who took as many. A deal that they have not finished earns none. */
  matchpoints: number;
  /** How many deals they have played to the end. */
  finishedDeals: number;
  /** Whether a program chose any of their moves. */
  byProgram: boolean;
}

/** One player's play of one deal of a tournament. */
export interface DealResult {
  /** Which deal. */
  deal: number;
  /** The player. */
  playerId: string;
  /** Their name. */
  displayName: string;
  /** Their game, for `ReplayGame`. */
  gameId: string;
  /** The points that they took. Unset unless it was played to its end. */
  points?: number;
  /** Whether it counts: it was finished in time, is not voided, and its player is an entrant. In a weekly tournament, a player who has had practice or a program on any deal is not. */
  counted: boolean;
  /** Its rank on the deal, if it counts. Ties share one. */
  rank?: number;
  /** What it earns. */
  matchpoints: number;
  /** That as a percentage of the most that one deal can earn. A lone entrant has 50, if it counts. */
  percent: number;
  /** Whether a program chose any of the player's moves in this tournament. */
  byProgram: boolean;
  /** Why it ended. */
  ending: Ending;
  /** Whether it was still under way at the closing time, when the server ends it as `ENDING_ABANDONED`. It is then an unfinished deal. */
  late: boolean;
  /** Whether it has been voided. */
  voided: boolean;
}

/** What the strongest bot took in the entrants' seat, against the same replies. It is no entrant. */
export interface Par {
  /** Which deal. */
  deal: number;
  /** The points. */
  points: number;
  /** Its game, for `ReplayGame`. */
  gameId: string;
}

/** A request for a tournament's standings. */
export interface ListStandingsRequest {
  /** The `Tournament.tournament_id`. */
  tournamentId: string;
  /** At most this many. Default 20; more than 100 counts as 100. */
  pageSize: number;
  /** The `next_page_token` of the page before. */
  pageToken: string;
}

/** A page of a tournament's standings. */
export interface ListStandingsResponse {
  /** The lines, best first. */
  standings: Standing[];
  /** The caller's own line, if they are an entrant. */
  ownStanding?: Standing;
  /** Empty on the last page. */
  nextPageToken: string;
  /** How many entrants there are. */
  totalSize: number;
  /** The most that anyone can have: the deals times the other entrants. */
  possibleMatchpoints: number;
  /** The caller's deals that have ended, in order. */
  ownResults: DealResult[];
  /** The par of each deal that has one and is open to the caller, in order. */
  pars: Par[];
  /** What the bot that sets par is called. */
  parBotName: string;
  /** Whether a deal that the caller has ended, or its par, has yet to be scored. If so, ask again in a moment. */
  pending: boolean;
}

/** A request for the results on one deal. */
export interface ListDealResultsRequest {
  /** The `Tournament.tournament_id`. */
  tournamentId: string;
  /** Which deal. */
  deal: number;
  /** At most this many. Default 20; more than 100 counts as 100. */
  pageSize: number;
  /** The `next_page_token` of the page before. */
  pageToken: string;
}

/** A page of the results on one deal. */
export interface ListDealResultsResponse {
  /** Those that count, the fewest points first. Equal scores are in the order of finishing. */
  results: DealResult[];
  /** The caller's own, whether or not it counts. */
  ownResult?: DealResult;
  /** Empty on the last page. */
  nextPageToken: string;
  /** How many count in all. */
  totalSize: number;
  /** Those, lowest score first. */
  spread: ScoreCount[];
  /** Unset while its game is being played, and if nobody has begun the deal. Only in the first case is `pending` set. */
  par?: Par;
  /** What the bot that sets par is called. */
  parBotName: string;
  /** Whether the caller's own result, or par, has yet to be scored. If so, ask again in a moment. */
  pending: boolean;
  /** How many entrants the tournament has. Those beyond `total_size` have not finished this deal, and count as beaten. */
  entrants: number;
}

/** A quarter of a year. A tournament or a daily belongs to the season in which it opens, and a rated game to the one in which it ends, in UTC. */
export interface Season {
  /** Its name, as "2026-Q4". */
  name: string;
  /** Its first day, as "2026-10-01". */
  firstDate: string;
  /** Its last day. */
  lastDate: string;
  /** Whether it is the one under way. */
  current: boolean;
}

/** A request for the seasons. */
export interface ListSeasonsRequest {
}

/** The seasons. */
export interface ListSeasonsResponse {
  /** All of them, the latest first. */
  seasons: Season[];
}

/** A line of a season's table. */
export interface SeasonRank {
  /** 1 is best. Ties share a rank. */
  rank: number;
  /** The player. */
  playerId: string;
  /** Their name. */
  displayName: string;
  /** The sum of their percentages, to two decimals. A tournament with a lone entrant adds nothing. */
  total: number;
  /** How many tournaments that comes from. */
  tournaments: number;
  /** `total` divided by `tournaments`; 0 without any. */
  meanPercent: number;
  /** Whether a program chose any of their moves in those. */
  byProgram: boolean;
}

/** A request for a season's table. */
export interface ListSeasonRanksRequest {
  /** Which tournaments. */
  series: Series;
  /** With `SERIES_LEAGUE`, one of the caller's leagues. */
  leagueId: string;
  /** The season, as "2026-Q4" or "current". Default that of the page before, or else the current one. */
  season: string;
  /** At most this many. Default 20; more than 100 counts as 100. */
  pageSize: number;
  /** The `next_page_token` of the page before. */
  pageToken: string;
}

/** A page of a season's table. Tournaments that are still open count as they stand. */
export interface ListSeasonRanksResponse {
  /** The season. */
  season?: Season;
  /** The lines, best first. A league's table has every member, or none until a tournament counts for one of them. */
  ranks: SeasonRank[];
  /** The caller's own line, if they have one. */
  ownRank?: SeasonRank;
  /** Empty on the last page. */
  nextPageToken: string;
  /** How many lines there are in all. */
  totalSize: number;
}

/** A request for a table with given people. */
export interface SeatPlayersRequest {
  /** The command's id, as in `TableService`. */
  requestId: string;
  /** Four player ids, by seat. An empty one is a bot. */
  playerIds: string[];
  /** How the table plays. */
  options?: TableOptions;
  /** The studio's own id for the game, such as a match's: up to 128 characters, which come back in its result. It is stored for good and shown to whoever may see the game, so put no name or secret in it. */
  label: string;
  /** Whether the game moves ratings. True needs two or more people, a clock and no hints. If unset, it is rated if it has those and a target score of at least 50. `GameView.rated` in the answer says which it is. */
  rated?: boolean;
}

/** A table with given people. */
export interface SeatPlayersResponse {
  /** The game, just dealt, as a spectator sees it. */
  game?: GameView;
}

/** A request for the next results. */
export interface FollowResultsRequest {
  /** The cursor of the last answer. Empty for the very first game. */
  cursor: string;
  /** At most this many. Default 20; more than 100 counts as 100. */
  pageSize: number;
  /** How long to wait for a result, if there is none yet. */
  wait?: string;
}

/** The next results. */
export interface FollowResultsResponse {
  /** The results, oldest first. */
  results: GameResult[];
  /** Where to go on from. It survives restarts, rebuilds and restores. */
  cursor: string;
  /** Where to go on from after each of the results, for a reader that stores its place with each. */
  resultCursors: string[];
}

/** A search for games. */
export interface FindGamesRequest {
  /** Only this player's games. */
  playerId: string;
  /** Only games that have waited for the server at least this long. */
  overdueBy?: string;
  /** At most this many. Default 20; more than 100 counts as 100. */
  pageSize: number;
  /** The `next_page_token` of the page before. */
  pageToken: string;
  /** Leave out the games that have ended. */
  unfinishedOnly: boolean;
  /** Only games with exactly this label. */
  label: string;
}

/** A page of games found. */
export interface FindGamesResponse {
  /** The games, newest first. */
  games: GameSummary[];
  /** Empty on the last page. */
  nextPageToken: string;
}

/** A request for a game's events. */
export interface InspectGameRequest {
  /** The game. */
  gameId: string;
}

/** A stored event, for an operator to read. */
export interface InspectedEvent {
  /** Its place in the game's stream, from 1. */
  version: number;
  /** When it happened. */
  eventTime?: string;
  /** Its content as JSON, whose shape is not part of this API. */
  json: string;
}

/** A game's events. */
export interface InspectGameResponse {
  /** The events, in order. */
  events: InspectedEvent[];
}

/** A request to end a game. */
export interface AbortGameRequest {
  /** The command's id, as in `TableService`. */
  requestId: string;
  /** The game. */
  gameId: string;
  /** Why, for the log. Up to 500 characters. */
  note: string;
}

/** A game ended. */
export interface AbortGameResponse {
  /** How it stood. */
  outcome?: Outcome;
}

/** A request to forget a player. */
export interface ErasePlayerRequest {
  /** The player. */
  playerId: string;
  /** The command's id, as in `TableService`. It may be left out, but an account's id then erases whoever has come back under that account since the first call. */
  requestId: string;
}

/** The player is gone. */
export interface ErasePlayerResponse {
  /** False if there was no such player, as when the call is repeated. */
  found: boolean;
}

/** A player, as a key sees them. */
export interface PlayerDetails {
  /** Who they are. An erased player has only an id. */
  player?: Player;
  /** When they first came. */
  createTime?: string;
  /** When they were banned. Unset unless they are. */
  banTime?: string;
  /** When they were erased. Unset unless they were. */
  eraseTime?: string;
  /** How many games they have had a seat in. */
  games: number;
  /** How many reports name them. */
  reports: number;
}

/** A search for players. */
export interface FindPlayersRequest {
  /** A part of a name, in any letter case; or a player's or an account's id. */
  query: string;
  /** At most this many. Default 20; more than 100 counts as 100. */
  pageSize: number;
  /** The `next_page_token` of the page before. */
  pageToken: string;
}

/** A page of players found. */
export interface FindPlayersResponse {
  /** The players. Those whose whole name matches come first. */
  players: PlayerDetails[];
  /** Empty on the last page. */
  nextPageToken: string;
}

/** A request to rename a player. */
export interface SetPlayerNameRequest {
  /** The command's id, as in `TableService`. */
  requestId: string;
  /** The player. */
  playerId: string;
  /** Their new name. */
  displayName: string;
  /** Whether the player is kept from changing it. If unset, a lock stays as it is. */
  locked?: boolean;
  /** Why, for the log. Up to 500 characters. */
  note: string;
}

/** A player renamed. */
export interface SetPlayerNameResponse {
  /** The player as they are now. */
  player?: PlayerDetails;
}

/** A request to shut a player out. */
export interface BanPlayerRequest {
  /** The command's id, as in `TableService`. */
  requestId: string;
  /** The player. */
  playerId: string;
  /** Why, for the log. Up to 500 characters. */
  note: string;
}

/** A player banned. */
export interface BanPlayerResponse {
  /** The player as they are now. */
  player?: PlayerDetails;
}

/** A request to lift a ban. */
export interface UnbanPlayerRequest {
  /** The command's id, as in `TableService`. */
  requestId: string;
  /** The player. */
  playerId: string;
  /** Why, for the log. Up to 500 characters. */
  note: string;
}

/** A ban lifted. */
export interface UnbanPlayerResponse {
  /** The player as they are now. */
  player?: PlayerDetails;
}

/** A request to void a game. */
export interface VoidGameRequest {
  /** The command's id, as in `TableService`. */
  requestId: string;
  /** The game. */
  gameId: string;
  /** Why, for the log. Up to 500 characters. */
  note: string;
}

/** A game voided. Scoring follows a moment later. */
export interface VoidGameResponse {
  /** The game. */
  game?: GameSummary;
}

/** A request for a part of the log. */
export interface ListActsRequest {
  /** Only acts that concern this player, on either side. */
  playerId: string;
  /** Only acts that concern this game. */
  gameId: string;
  /** Only acts of this kind. */
  kind: ActKind;
  /** Only acts with a higher number, for a backend that asks again and again, as for voided games. */
  afterNumber: number;
  /** At most this many. Default 20; more than 100 counts as 100. */
  pageSize: number;
  /** The `next_page_token` of the page before. */
  pageToken: string;
}

/** A page of the log. */
export interface ListActsResponse {
  /** The acts, newest first. */
  acts: Act[];
  /** Empty on the last page. */
  nextPageToken: string;
}

/** A request about the caller's own key. */
export interface DescribeKeyRequest {
}

/** A key. */
export interface DescribeKeyResponse {
  /** Whose it is. */
  actor: Actor;
  /** The calls that it may make, such as "BanPlayer". */
  calls: string[];
}

/** A request for a move. */
export interface AdviseRequest {
  /** The position, with its seat on turn. One that no deal could reach is refused. */
  position?: Position;
  /** Which bot. Default Hard. */
  level: Level;
  /** The seed of the bot's chance choices. */
  seed: string;
  /** The bot's style. Default Hops's. */
  style: Style;
}

/** A bot's move. */
export interface AdviseResponse {
  /** The move and its reason. */
  advice?: Advice;
  /** The version of the bot that answered. */
  botVersion: string;
}

/** A league, as the caller may see it. */
export interface League {
  /** Its id, a UUID. Only members see it. */
  leagueId: string;
  /** The code that friends join with. */
  code: string;
  /** Its name: plain text, never markup. Empty once whoever typed it has been erased. */
  name: string;
  /** Whether the caller is a member. */
  isMember: boolean;
  /** How many members it has. */
  memberCount: number;
  /** The members, in the order in which they joined. Only members see them. */
  members: Member[];
  /** Its address on the web page. Empty if the server has not been told its public address. */
  link: string;
  /** When it was founded. */
  createTime?: string;
}

/** Someone in a league. */
export interface Member {
  /** The player. */
  playerId: string;
  /** Their name: plain text, never markup. */
  displayName: string;
  /** Whether they own the league. */
  owner: boolean;
  /** When they joined. */
  joinTime?: string;
}

/** A request for a new league. */
export interface CreateLeagueRequest {
  /** The command's id. */
  requestId: string;
  /** What to call it, in 1 to 60 characters. */
  name: string;
}

/** A new league. */
export interface CreateLeagueResponse {
  /** The league, with its code. */
  league?: League;
}

/** A request for one league. */
export interface GetLeagueRequest {
  /** Its code in any letter case or, from a member, its id. */
  league: string;
}

/** One league. */
export interface GetLeagueResponse {
  /** The league. */
  league?: League;
}

/** A request for the caller's leagues. */
export interface ListLeaguesRequest {
}

/** The caller's leagues. */
export interface ListLeaguesResponse {
  /** All of them. */
  leagues: League[];
}

/** A request to join a league. */
export interface JoinLeagueRequest {
  /** The command's id. */
  requestId: string;
  /** The league's code, in any letter case. */
  code: string;
}

/** A league joined. */
export interface JoinLeagueResponse {
  /** The league, with the caller in it. */
  league?: League;
}

/** A request to leave a league. */
export interface LeaveLeagueRequest {
  /** The command's id. */
  requestId: string;
  /** The league. */
  leagueId: string;
}

/** A league left. */
export interface LeaveLeagueResponse {
}

/** An owner's request for another name. */
export interface RenameLeagueRequest {
  /** The command's id. */
  requestId: string;
  /** The league. */
  leagueId: string;
  /** Its new name, in 1 to 60 characters. */
  name: string;
}

/** A league renamed. */
export interface RenameLeagueResponse {
  /** The league. */
  league?: League;
}

/** An owner's request to take a member out. */
export interface RemoveMemberRequest {
  /** The command's id. */
  requestId: string;
  /** The league. */
  leagueId: string;
  /** The member. */
  playerId: string;
}

/** A member removed. */
export interface RemoveMemberResponse {
  /** The league, with its new code. */
  league?: League;
}

/** Why a seat changed. */
export type SeatChange =
  | "SEAT_CHANGE_UNSPECIFIED"
  | "SEAT_CHANGE_JOINED"
  | "SEAT_CHANGE_LEFT"
  | "SEAT_CHANGE_RETURNED"
  | "SEAT_CHANGE_WENT_AWAY"
  | "SEAT_CHANGE_CAME_BACK"
  | "SEAT_CHANGE_MOVED"
  | "SEAT_CHANGE_REMOVED"
  | "SEAT_CHANGE_ABSENT"
  | "SEAT_CHANGE_HOST"
  | "SEAT_CHANGE_HELPED";

/** One thing that happened in a game, as the caller may see it. Every watcher gets the same numbers. `phase`, `turn` and `hand` replace those of the client's view, whatever the event. A client that does not know the event takes those three, notes the number, and goes on. */
export interface Update {
  /** 1 for a game's first update, and one more for each after it. */
  number: number;
  /** When it happened. */
  eventTime?: string;
  /** The phase afterwards. */
  phase: Phase;
  /** What the game waits for afterwards. */
  turn?: Turn;
  /** The caller's cards afterwards. Unset for a spectator. */
  hand?: Hand;
  /** Always the first update. */
  gameCreated?: GameCreated;
  /** Cards were dealt. */
  dealStarted?: DealStarted;
  /** A seat chose its pass. */
  cardsPassed?: CardsPassed;
  /** All four passes changed hands. */
  passesExchanged?: PassesExchanged;
  /** A card was played. */
  cardPlayed?: CardPlayed;
  /** A deal was scored. */
  dealEnded?: DealEnded;
  /** Always the last update. */
  gameEnded?: GameEnded;
  /** A seat's occupant came, left, went away, was stood in for, came back, became the host or took a first hint. */
  seatChanged?: SeatChanged;
  /** A shared table left its lobby. */
  gameStarted?: GameStarted;
  /** The hash of the next deal's seed was published. */
  seedCommitted?: SeedCommitted;
  /** The turn's deadline was moved after an outage, or for someone whose connection dropped. */
  clockExtended?: ClockExtended;
  /** Someone who is invited to this rematch went, or came back. */
  lobbyChanged?: LobbyChanged;
  /** Someone said something. */
  phraseSaid?: PhraseSaid;
  /** A shooter chose how their moon is scored. `deal_ended` follows at once. */
  moonChosen?: MoonChosen;
}

/** A game came to be. */
export interface GameCreated {
  /** The game as it began. */
  game?: GameView;
}

/** Cards were dealt. The caller's are in `Update.hand`. */
export interface DealStarted {
  /** The new deal. */
  deal?: DealView;
}

/** A seat chose its pass. */
export interface CardsPassed {
  /** The seat. */
  seat: number;
  /** The cards, if the seat is the caller's. */
  cards: string[];
  /** Who chose them. */
  mover: Mover;
}

/** All four passes changed hands. */
export interface PassesExchanged {
  /** The cards that the caller got. Empty for a spectator. */
  receivedCards: string[];
}

/** A card was played. */
export interface CardPlayed {
  /** The seat. */
  seat: number;
  /** The card. */
  card: string;
  /** Who chose it. */
  mover: Mover;
  /** The trick with this card in it. It has a winner if this card completed it. */
  trick?: Trick;
  /** Whether hearts may be led from now on. */
  heartsBroken: boolean;
}

/** A shooter chose how their moon is scored. */
export interface MoonChosen {
  /** The seat. */
  seat: number;
  /** "adds" or "subtracts". */
  moon: string;
  /** Who chose. */
  mover: Mover;
}

/** A deal was scored, and its hands are open to all. */
export interface DealEnded {
  /** The deal, with its score. */
  deal?: OpenDeal;
}

/** The game ended. */
export interface GameEnded {
  /** How it came out. */
  outcome?: Outcome;
  /** The deal under way, laid open, if the game was ended in the middle of one. */
  unfinishedDeal?: OpenDeal;
}

/** A seat's occupant changed. It is the caller's seat if the update has a `hand` and their view had no seat. */
export interface SeatChanged {
  /** The seat. */
  seat: number;
  /** Its occupant from now on. */
  occupant?: Occupant;
  /** The waiting room from now on, if the game has not started. */
  lobby?: Lobby;
  /** Why. */
  change: SeatChange;
  /** `GameView.hosting` from now on. */
  hosting?: Hosting;
  /** `GameView.turn_time` from now on. A second person who comes late starts the clock. */
  turnTime?: string;
  /** `GameView.deal` from now on, if someone has taken this seat or been removed from it after the start. */
  deal?: DealView;
}

/** The waiting room changed, though no seat did. */
export interface LobbyChanged {
  /** The waiting room from now on. */
  lobby?: Lobby;
}

/** Someone said something. Let the player mute it. */
export interface PhraseSaid {
  /** The speaker's seat. */
  seat: number;
  /** What they said. */
  phrase?: PhraseText;
}

/** A shared table left its lobby. */
export interface GameStarted {
  /** Who plays, by seat, with bots in the seats that were free. */
  occupants: Occupant[];
  /** Whether the result will move ratings. */
  rated: boolean;
  /** The time for a move. Unset without a clock. */
  turnTime?: string;
  /** `GameView.hosting` from now on. */
  hosting?: Hosting;
}

/** The server bound itself to a seed. Players may now add randomness to it. */
export interface SeedCommitted {
  /** The deal that will be shuffled from it. */
  deal: number;
  /** The seed's hash. */
  seedHash: string;
}

/** The turn's deadline was moved. The new one is in `Update.turn`. */
export interface ClockExtended {
}

/** A request for a game against bots. */
export interface CreateGameRequest {
  /** The command's id. */
  requestId: string;
  /** The bots' level. Default Medium. */
  level: Level;
  /** House rules, if any. */
  rules?: Rules;
  /** Instead, one practice deal against Easy that is the same for everyone, and was chosen to teach the rules. It takes no `level` and no `rules`, and is in no statistic. */
  lesson: boolean;
}

/** A new game against bots. */
export interface CreateGameResponse {
  /** The game, just dealt. */
  game?: GameView;
}

/** A request for a shared table. */
export interface HostGameRequest {
  /** The command's id. */
  requestId: string;
  /** How the table plays. */
  options?: TableOptions;
}

/** A new shared table. */
export interface HostGameResponse {
  /** The game, in its lobby, with the invite code. */
  game?: GameView;
}

/** A question about an invite code. */
export interface CheckInviteRequest {
  /** The host's code, in any letter case. */
  inviteCode: string;
}

/** The code leads to a table. A dead one is refused with `INVITE_NOT_FOUND`. */
export interface CheckInviteResponse {
  /** Whether the game has started. */
  started: boolean;
  /** Whether a newcomer would get a seat. If not, they can watch. */
  hasSeat: boolean;
}

/** A request for a seat. */
export interface JoinGameRequest {
  /** The command's id. */
  requestId: string;
  /** The host's code, in any letter case. */
  inviteCode?: string;
  /** A game in which a bot has kept the caller's seat, or that expects them. */
  gameId?: string;
}

/** A seat taken. */
export interface JoinGameResponse {
  /** The game, with the caller in it. */
  game?: GameView;
}

/** A request for a seat among strangers. */
export interface QuickMatchRequest {
  /** The command's id. */
  requestId: string;
}

/** A seat among strangers. */
export interface QuickMatchResponse {
  /** The game, with the caller in it. */
  game?: GameView;
}

/** A request to start a hosted table. */
export interface StartGameRequest {
  /** The command's id. */
  requestId: string;
  /** The game. */
  gameId: string;
}

/** A table started. */
export interface StartGameResponse {
  /** The game, just dealt. */
  game?: GameView;
}

/** A host's request to move a person. */
export interface MovePlayerRequest {
  /** The command's id. */
  requestId: string;
  /** The game. */
  gameId: string;
  /** The person. */
  playerId: string;
  /** Their new seat. */
  seat: number;
}

/** A person moved. */
export interface MovePlayerResponse {
  /** The last update that the command caused. */
  updateNumber: number;
}

/** A host's request to remove a person. */
export interface RemovePlayerRequest {
  /** The command's id. */
  requestId: string;
  /** The game. */
  gameId: string;
  /** The person. */
  playerId: string;
}

/** A person removed. */
export interface RemovePlayerResponse {
  /** The last update that the command caused. */
  updateNumber: number;
}

/** A host's request to play on without a person. */
export interface GiveSeatToBotRequest {
  /** The command's id. */
  requestId: string;
  /** The game. */
  gameId: string;
  /** The person. */
  playerId: string;
}

/** A seat given to a bot. */
export interface GiveSeatToBotResponse {
  /** The last update that the command caused. */
  updateNumber: number;
}

/** A request to give up a seat. */
export interface LeaveGameRequest {
  /** The command's id. */
  requestId: string;
  /** The game. */
  gameId: string;
}

/** A seat given up. */
export interface LeaveGameResponse {
  /** The last update that the command caused. */
  updateNumber: number;
}

/** A request to play again. */
export interface RematchRequest {
  /** The command's id. */
  requestId: string;
  /** The game that has ended. */
  gameId: string;
}

/** The table for playing again. */
export interface RematchResponse {
  /** The new game. */
  game?: GameView;
}

/** A request for a day's deal. */
export interface StartDailyRequest {
  /** The command's id. */
  requestId: string;
  /** The date, as "2026-12-25". Default today. A past day is practice, and a future one is refused. */
  date: string;
  /** The dates whose deal this device has shown to another player, such as one who has since been erased. A new attempt at such a day is practice. */
  seenDates: string[];
}

/** An attempt at a day's deal. */
export interface StartDailyResponse {
  /** The caller's unfinished first attempt if there is one, or else a new attempt. */
  game?: GameView;
}

/** A request to play a deal again from one of its decisions. `seat`, `deal` and `trick` are as a review gives them. */
export interface TryAgainRequest {
  /** The command's id. */
  requestId: string;
  /** A stored game. */
  gameId?: string;
  /** A game record. */
  record?: string;
  /** The seat to play. Default the caller's seat, or seat 0 if they have none. */
  seat?: number;
  /** A finished deal. */
  deal: number;
  /** The trick, 1 to 13, whose card the seat chooses again; 0 for the pass. */
  trick: number;
  /** The bots' level. Default that of the game's bots, or Medium if it had none. */
  level: Level;
}

/** A practice game. */
export interface TryAgainResponse {
  /** The game, waiting for the caller. Its `origin` says where it came from. */
  game?: GameView;
}

/** A seat's pass. */
export interface PassCardsRequest {
  /** The command's id. */
  requestId: string;
  /** The game. */
  gameId: string;
  /** The `Turn.number` that this answers. Required. */
  turn?: number;
  /** Three different cards from the hand. */
  cards: string[];
  /** If set, the command is refused unless this is the caller's seat. */
  seat?: number;
  /** Whether a program chose the cards. See `Occupant.by_program`. */
  byProgram: boolean;
}

/** A pass stored. */
export interface PassCardsResponse {
  /** The last update that the command caused. */
  updateNumber: number;
}

/** A seat's card. */
export interface PlayCardRequest {
  /** The command's id. */
  requestId: string;
  /** The game. */
  gameId: string;
  /** The `Turn.number` that this answers. Required. */
  turn?: number;
  /** The card. */
  card: string;
  /** If set, the command is refused unless this is the caller's seat. */
  seat?: number;
  /** Whether a program chose the card. See `Occupant.by_program`. */
  byProgram: boolean;
}

/** A card stored. */
export interface PlayCardResponse {
  /** The last update that the command caused. */
  updateNumber: number;
}

/** A shooter's choice. */
export interface ChooseMoonRequest {
  /** The command's id. */
  requestId: string;
  /** The game. */
  gameId: string;
  /** The `Turn.number` that this answers. Required. */
  turn?: number;
  /** The `moon` of one of `Turn.moon_options`: "adds" or "subtracts". */
  moon: string;
  /** If set, the command is refused unless this is the caller's seat. */
  seat?: number;
  /** Whether a program chose. See `Occupant.by_program`. */
  byProgram: boolean;
}

/** A choice stored. */
export interface ChooseMoonResponse {
  /** The last update that the command caused. */
  updateNumber: number;
}

/** A request for a hint. */
export interface HintRequest {
  /** The command's id. */
  requestId: string;
  /** The game. */
  gameId: string;
  /** The `Turn.number` to advise on, which must be waiting for the caller. Required. */
  turn?: number;
}

/** A hint. */
export interface HintResponse {
  /** The move and its reason. */
  advice?: Advice;
}

/** A player's share of a shuffle. */
export interface AddEntropyRequest {
  /** The command's id. */
  requestId: string;
  /** The game. */
  gameId: string;
  /** The published hash that this answers. The command is refused once that deal has been dealt. */
  seedHash: string;
  /** 1 to 32 random bytes. */
  entropy: string;
}

/** The randomness has been stored. */
export interface AddEntropyResponse {
}

/** Something to say. A seat may say 3 things in 10 s, and 200 in a game. */
export interface SayRequest {
  /** The command's id. */
  requestId: string;
  /** The game. */
  gameId: string;
  /** What to say. */
  phrase: Phrase;
}

/** It has been said. */
export interface SayResponse {
  /** The last update that the command caused. */
  updateNumber: number;
}

/** A request for a game's view. */
export interface GetGameRequest {
  /** The game. */
  gameId: string;
  /** Or, in place of the id, its invite code. */
  inviteCode: string;
}

/** A game's view. */
export interface GetGameResponse {
  /** The game. */
  game?: GameView;
  /** The server's clock, to count a deadline down by. */
  serverTime?: string;
}

/** A request for the caller's games. */
export interface ListGamesRequest {
  /** At most this many. Default 20; more than 100 counts as 100. */
  pageSize: number;
  /** The `next_page_token` of the page before. */
  pageToken: string;
  /** Leave out the games that have ended. */
  unfinishedOnly: boolean;
}

/** A page of the caller's games. */
export interface ListGamesResponse {
  /** The games, newest first. */
  games: GameSummary[];
  /** Empty on the last page. */
  nextPageToken: string;
}

/** A request to follow a game. */
export interface WatchRequest {
  /** The game. */
  gameId: string;
  /** Send the updates after this number; 0 for all of them. If unset, begin with a snapshot. */
  afterUpdate?: number;
  /** That update's `event_time`, or the `update_time` of the view that ended with it. Always send it with `after_update`: after the server is restored from a backup, the same number can name another update, and the watch is then refused with `SNAPSHOT_NEEDED`. */
  afterUpdateTime?: string;
  /** Set it if the watch ends only when the person stops looking at this game. They are then away from a waiting room at once, and so cannot be dealt in. Otherwise they have 5 s to watch again. */
  awayWhenClosed: boolean;
}

/** News of a game. The first comes at once and brings the client up to date. One with neither a snapshot nor updates is a heartbeat; no stream is silent for more than 10 s, and one that has watched a shared table with `away_when_closed` for no more than 2 s. Apply all of a message before acting on it. */
export interface WatchResponse {
  /** The game as it is, in the first message of a watch without `after_update`. */
  snapshot?: GameView;
  /** The next updates, in order and without gaps. */
  updates: Update[];
  /** The server's clock, to count a deadline down by. In a session it is on the `SessionResponse` instead. */
  serverTime?: string;
}

/** A batch of commands. */
export interface SessionRequest {
  /** The moves of one game are tried in order. Other commands may overtake each other. By default a server takes at most 1000 in one message. */
  commands: SessionCommand[];
}

/** One command in a session. */
export interface SessionCommand {
  /** Chosen by the client, and repeated in each result of this command. */
  tag: string;
  /** The token of the player who commands. Default the token of the call, which a browser's WebSocket does not have. With it one session can serve many players, or outlive its first token. */
  token: string;
  /** As `Watch`. Results with this tag keep coming until the game ends, a refusal, or `unwatch`. A watch that had this tag before is ended. */
  watch?: WatchRequest;
  /** Ends the watch with this command's tag. It has no result. */
  unwatch?: Unwatch;
  /** As `PassCards`. */
  passCards?: PassCardsRequest;
  /** As `PlayCard`. */
  playCard?: PlayCardRequest;
  /** As `AddEntropy`. */
  addEntropy?: AddEntropyRequest;
  /** As `ChooseMoon`. */
  chooseMoon?: ChooseMoonRequest;
}

/** The end of a watch in a session. */
export interface Unwatch {
}

/** A batch of results. One without any is a heartbeat, and a session begins with one. Wait for it before writing, since in some libraries a write hides the reason for a refusal of the stream. */
export interface SessionResponse {
  /** The results. On a watch that has begun, a move's updates come before its answer. */
  results: SessionResult[];
  /** The server's clock, to count a deadline down by. */
  serverTime?: string;
}

/** The answer to a command, or news from a watch. */
export interface SessionResult {
  /** The command's tag. */
  tag: string;
  /** The command was refused, or the watch was cut off. The session goes on. */
  refusal?: Refusal;
  /** News from a watch. */
  watch?: WatchResponse;
  /** The answer to a pass. */
  passCards?: PassCardsResponse;
  /** The answer to a card. */
  playCard?: PlayCardResponse;
  /** The answer to a share of randomness. */
  addEntropy?: AddEntropyResponse;
  /** The answer to a shooter's choice. */
  chooseMoon?: ChooseMoonResponse;
}

/** A request for a game's finished deals. */
export interface ReplayGameRequest {
  /** The game. */
  gameId: string;
}

/** A game's finished deals. */
export interface ReplayGameResponse {
  /** The game as it is now. */
  game?: GameView;
  /** The deals that are over, in order. If the game was ended in the middle of one, that is the last. */
  deals: OpenDeal[];
}

/** A request for a game's record. */
export interface ExportGameRequest {
  /** The game. */
  gameId: string;
  /** A game that ended on release 1.0.0 exports exactly as it did then, so that a copy still matches, unless this is set. Any other game's record always says who sat where, and which moves were made for them. */
  withDetails: boolean;
}

/** A game's record. */
export interface ExportGameResponse {
  /** One line of JSON in the format "hearts-record/1". */
  record: string;
}

/** A request for a review. */
export interface ReviewGameRequest {
  /** A stored game. */
  gameId?: string;
  /** A game record. */
  record?: string;
  /** Whose decisions. Default the caller's seat, or seat 0 if they have none. */
  seat?: number;
  /** Only this deal. Default every finished deal. */
  deal?: number;
  /** With `deal`, also the deals after it up to this one, 50 in all at most. A longer game is reviewed in parts. */
  lastDeal?: number;
}

/** A review. */
export interface ReviewGameResponse {
  /** The seat that was judged. */
  seat: number;
  /** Each decision in which the seat had a choice, in order. */
  decisions: ReviewedDecision[];
  /** The few costliest mistakes, worst first. */
  mistakes: ReviewedDecision[];
}

/** A request for the caller's recurring mistakes. */
export interface ListMistakesRequest {
  /** How many of their last games to look at, 1 to 10. Default 10. They are taken from the 2000 newest, and have ended with a finished deal. The lesson, practice, voided games and those that a program played are left out. */
  maxGames: number;
}

/** A player's mistakes, by kind. Only moves that they chose themselves, without a hint, are looked at. */
export interface ListMistakesResponse {
  /** The kinds, the commonest first. "OTHER" comes last. */
  kinds: MistakeKind[];
  /** The games looked at. */
  games: number;
  /** The finished deals in them in which the player had a choice. Of a longer game, only the last 50 count. */
  deals: number;
  /** How many of those have been judged. The kinds come from these alone. */
  judgedDeals: number;
  /** Whether all have been. If not, ask again. */
  complete: boolean;
}

/** One kind of mistake that a player has made. */
export interface MistakeKind {
  /** Its code, as in `ReviewedDecision.kind`. New codes may appear. */
  kind: string;
  /** What to call it, in the language of the call. */
  title: string;
  /** How to avoid it, in that language. */
  tip: string;
  /** How often they made it. */
  count: number;
  /** In how many games. */
  games: number;
  /** The sum of those decisions' `points_lost`. */
  pointsLost: number;
  /** Up to three: those that lost the most points, in that order. */
  examples: MistakeExample[];
}

/** A mistake, and where to find it. It has all that `ReviewGame` and `TryAgain` ask for. */
export interface MistakeExample {
  /** The game. */
  gameId: string;
  /** The player's seat in it. */
  seat: number;
  /** The decision, as the game's review gives it. */
  decision?: ReviewedDecision;
  /** When the game ended. */
  endTime?: string;
}

/** A tournament, as the caller sees it. */
export interface Tournament {
  /** Its id, a UUID, which does all that the code does. */
  tournamentId: string;
  /** What people share: eight letters and digits, or for a weekly tournament its week, as "2026-W52". */
  code: string;
  /** What its maker called it: plain text, never markup. Empty if they gave no name, or have been erased. */
  name: string;
  /** Whether it is the server's weekly one, which ranks people only. Any other is private. */
  weekly: boolean;
  /** How many deals it has. */
  dealCount: number;
  /** The rules of each. */
  rules?: Rules;
  /** The level of the three bots. */
  level: Level;
  /** When it was opened. */
  createTime?: string;
  /** A deal must end by then to count, and all its games open then. */
  closeTime?: string;
  /** Whether that time has passed. */
  closed: boolean;
  /** The season in which it opened, as "2026-Q4". */
  season: string;
  /** Who made it. Empty for a weekly one, and once they have been erased. */
  makerId: string;
  /** Their name: plain text, never markup. */
  makerName: string;
  /** The league whose table it counts for. Only its members are told. */
  leagueId: string;
  /** Its address on the web page. Empty if the server has not been told its public address. */
  link: string;
  /** The caller's games in it so far, the first deal's first. Only the last can be unfinished. */
  gameIds: string[];
  /** How many of those have ended, whether played to the end or given up. */
  endedDeals: number;
}

/** A request for a new tournament. */
export interface CreateTournamentRequest {
  /** The command's id. */
  requestId: string;
  /** What to call it, in at most 60 characters. Default no name. */
  name: string;
  /** 1 to 32. Default 4. The passes go left, right, across and nowhere, and start over. */
  dealCount?: number;
  /** House rules, if any. Each deal stands alone, so `deals` and another `target_score` than the default are refused. */
  rules?: Rules;
  /** The bots' level. Default Medium. Par is always set by Hard. */
  level: Level;
  /** When it closes: in the future, and within 60 days. Default in 7 days. */
  closeTime?: string;
  /** One of the caller's leagues, for whose table it then counts. */
  leagueId: string;
}

/** A new tournament. */
export interface CreateTournamentResponse {
  /** The tournament, with its code. */
  tournament?: Tournament;
}

/** A request for one tournament. */
export interface GetTournamentRequest {
  /** Its code in any letter case, its id, or "weekly" for this week's public one. */
  tournament: string;
}

/** One tournament. */
export interface GetTournamentResponse {
  /** The tournament. */
  tournament?: Tournament;
}

/** A request for tournaments. */
export interface ListTournamentsRequest {
  /** At most this many. Default 20; more than 100 counts as 100. */
  pageSize: number;
  /** The `next_page_token` of the page before. */
  pageToken: string;
  /** Instead, those of one of the caller's leagues. */
  leagueId: string;
  /** Instead, the weekly ones. */
  weekly: boolean;
}

/** A page of tournaments. */
export interface ListTournamentsResponse {
  /** The tournaments, the last to close first, so the open ones lead. */
  tournaments: Tournament[];
  /** Empty on the last page. */
  nextPageToken: string;
}

/** A request for the caller's next deal. It is refused with `ALREADY_PLAYED` after the last, and with `TOURNAMENT_CLOSED` after the closing time. */
export interface StartTournamentDealRequest {
  /** The command's id. */
  requestId: string;
  /** As in `GetTournamentRequest`. */
  tournament: string;
  /** Whether this device has shown that tournament's cards to another player. In a weekly one, a new deal is then practice, and its player is not ranked. */
  seen: boolean;
}

/** A deal of a tournament. */
export interface StartTournamentDealResponse {
  /** The game. Its `tournament` says which deal it is. */
  game?: GameView;
}

export interface Rpcs {
  "PlayerService/GetServerOptions": { request: GetServerOptionsRequest; response: GetServerOptionsResponse };
  "PlayerService/SignInAsGuest": { request: SignInAsGuestRequest; response: SignInAsGuestResponse };
  "PlayerService/BeginBrowserSignIn": { request: BeginBrowserSignInRequest; response: BeginBrowserSignInResponse };
  "PlayerService/BeginDeviceSignIn": { request: BeginDeviceSignInRequest; response: BeginDeviceSignInResponse };
  "PlayerService/FinishSignIn": { request: FinishSignInRequest; response: FinishSignInResponse };
  "PlayerService/SignInWithLinkCode": { request: SignInWithLinkCodeRequest; response: SignInWithLinkCodeResponse };
  "PlayerService/SignOut": { request: SignOutRequest; response: SignOutResponse };
  "PlayerService/RenewToken": { request: RenewTokenRequest; response: RenewTokenResponse };
  "PlayerService/ProveIssuer": { request: ProveIssuerRequest; response: ProveIssuerResponse };
  "PlayerService/GetInstallation": { request: GetInstallationRequest; response: GetInstallationResponse };
  "PlayerService/GetPlayer": { request: GetPlayerRequest; response: GetPlayerResponse };
  "PlayerService/RenamePlayer": { request: RenamePlayerRequest; response: RenamePlayerResponse };
  "PlayerService/CreateLinkCode": { request: CreateLinkCodeRequest; response: CreateLinkCodeResponse };
  "PlayerService/Report": { request: ReportRequest; response: ReportResponse };
  "PlayerService/EraseSelf": { request: EraseSelfRequest; response: EraseSelfResponse };
  "ScoringService/GetStatistics": { request: GetStatisticsRequest; response: GetStatisticsResponse };
  "ScoringService/ListResults": { request: ListResultsRequest; response: ListResultsResponse };
  "ScoringService/GetDaily": { request: GetDailyRequest; response: GetDailyResponse };
  "ScoringService/ListDailyRanks": { request: ListDailyRanksRequest; response: ListDailyRanksResponse };
  "ScoringService/ListRatings": { request: ListRatingsRequest; response: ListRatingsResponse };
  "ScoringService/ListStandings": { request: ListStandingsRequest; response: ListStandingsResponse };
  "ScoringService/ListDealResults": { request: ListDealResultsRequest; response: ListDealResultsResponse };
  "ScoringService/ListSeasonRanks": { request: ListSeasonRanksRequest; response: ListSeasonRanksResponse };
  "ScoringService/ListSeasons": { request: ListSeasonsRequest; response: ListSeasonsResponse };
  "AdminService/SeatPlayers": { request: SeatPlayersRequest; response: SeatPlayersResponse };
  "AdminService/FollowResults": { request: FollowResultsRequest; response: FollowResultsResponse };
  "AdminService/FindGames": { request: FindGamesRequest; response: FindGamesResponse };
  "AdminService/InspectGame": { request: InspectGameRequest; response: InspectGameResponse };
  "AdminService/AbortGame": { request: AbortGameRequest; response: AbortGameResponse };
  "AdminService/ErasePlayer": { request: ErasePlayerRequest; response: ErasePlayerResponse };
  "AdminService/FindPlayers": { request: FindPlayersRequest; response: FindPlayersResponse };
  "AdminService/SetPlayerName": { request: SetPlayerNameRequest; response: SetPlayerNameResponse };
  "AdminService/BanPlayer": { request: BanPlayerRequest; response: BanPlayerResponse };
  "AdminService/UnbanPlayer": { request: UnbanPlayerRequest; response: UnbanPlayerResponse };
  "AdminService/VoidGame": { request: VoidGameRequest; response: VoidGameResponse };
  "AdminService/ListActs": { request: ListActsRequest; response: ListActsResponse };
  "AdminService/DescribeKey": { request: DescribeKeyRequest; response: DescribeKeyResponse };
  "BotService/Advise": { request: AdviseRequest; response: AdviseResponse };
  "LeagueService/CreateLeague": { request: CreateLeagueRequest; response: CreateLeagueResponse };
  "LeagueService/GetLeague": { request: GetLeagueRequest; response: GetLeagueResponse };
  "LeagueService/ListLeagues": { request: ListLeaguesRequest; response: ListLeaguesResponse };
  "LeagueService/JoinLeague": { request: JoinLeagueRequest; response: JoinLeagueResponse };
  "LeagueService/LeaveLeague": { request: LeaveLeagueRequest; response: LeaveLeagueResponse };
  "LeagueService/RenameLeague": { request: RenameLeagueRequest; response: RenameLeagueResponse };
  "LeagueService/RemoveMember": { request: RemoveMemberRequest; response: RemoveMemberResponse };
  "TableService/CreateGame": { request: CreateGameRequest; response: CreateGameResponse };
  "TableService/HostGame": { request: HostGameRequest; response: HostGameResponse };
  "TableService/CheckInvite": { request: CheckInviteRequest; response: CheckInviteResponse };
  "TableService/JoinGame": { request: JoinGameRequest; response: JoinGameResponse };
  "TableService/QuickMatch": { request: QuickMatchRequest; response: QuickMatchResponse };
  "TableService/StartGame": { request: StartGameRequest; response: StartGameResponse };
  "TableService/MovePlayer": { request: MovePlayerRequest; response: MovePlayerResponse };
  "TableService/RemovePlayer": { request: RemovePlayerRequest; response: RemovePlayerResponse };
  "TableService/GiveSeatToBot": { request: GiveSeatToBotRequest; response: GiveSeatToBotResponse };
  "TableService/LeaveGame": { request: LeaveGameRequest; response: LeaveGameResponse };
  "TableService/Rematch": { request: RematchRequest; response: RematchResponse };
  "TableService/StartDaily": { request: StartDailyRequest; response: StartDailyResponse };
  "TableService/TryAgain": { request: TryAgainRequest; response: TryAgainResponse };
  "TableService/PassCards": { request: PassCardsRequest; response: PassCardsResponse };
  "TableService/PlayCard": { request: PlayCardRequest; response: PlayCardResponse };
  "TableService/ChooseMoon": { request: ChooseMoonRequest; response: ChooseMoonResponse };
  "TableService/Hint": { request: HintRequest; response: HintResponse };
  "TableService/AddEntropy": { request: AddEntropyRequest; response: AddEntropyResponse };
  "TableService/Say": { request: SayRequest; response: SayResponse };
  "TableService/GetGame": { request: GetGameRequest; response: GetGameResponse };
  "TableService/ListGames": { request: ListGamesRequest; response: ListGamesResponse };
  "TableService/ReplayGame": { request: ReplayGameRequest; response: ReplayGameResponse };
  "TableService/ExportGame": { request: ExportGameRequest; response: ExportGameResponse };
  "TableService/ReviewGame": { request: ReviewGameRequest; response: ReviewGameResponse };
  "TableService/ListMistakes": { request: ListMistakesRequest; response: ListMistakesResponse };
  "TournamentService/CreateTournament": { request: CreateTournamentRequest; response: CreateTournamentResponse };
  "TournamentService/GetTournament": { request: GetTournamentRequest; response: GetTournamentResponse };
  "TournamentService/ListTournaments": { request: ListTournamentsRequest; response: ListTournamentsResponse };
  "TournamentService/StartTournamentDeal": { request: StartTournamentDealRequest; response: StartTournamentDealResponse };
}

export interface Streams {
  "PlayerService/WatchNotifications": { request: WatchNotificationsRequest; response: WatchNotificationsResponse };
  "PlayerService/DownloadData": { request: DownloadDataRequest; response: DownloadDataResponse };
  "TableService/Watch": { request: WatchRequest; response: WatchResponse };
}
