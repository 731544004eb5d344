-- What each tournament's one event says, and the name that no event may hold. A daily is a tournament of one deal.
CREATE TABLE hearts.tournaments (
    tournament_id uuid             PRIMARY KEY,
    kind          text             NOT NULL,         -- 'daily', 'weekly' or 'private'
    code          text COLLATE "C" NOT NULL UNIQUE,  -- its date, its week, or an invite code
    date          date             NOT NULL,         -- when it opened
    cutoff        timestamptz      NOT NULL,
    deal_count    smallint         NOT NULL,
    rules         bytea            NOT NULL,         -- hearts.v1.Rules
    level         text             NOT NULL,
    key           bytea            NOT NULL,         -- secret; each entrant's games have their ids from this
    league_id     uuid,
    maker_id      uuid,                              -- or who took over at a sign-in; an erasure empties these two
    name          text             NOT NULL,
    created_at    timestamptz      NOT NULL
);
CREATE INDEX tournaments_of_a_kind ON hearts.tournaments (kind, date);
CREATE INDEX tournaments_of_a_league ON hearts.tournaments (league_id, date) WHERE league_id IS NOT NULL;
CREATE INDEX tournaments_of_a_maker ON hearts.tournaments (maker_id, cutoff) WHERE maker_id IS NOT NULL;

-- The deals that someone has reached. A deal's cards are those of its par game.
CREATE TABLE hearts.tournament_deals (
    tournament_id uuid     NOT NULL REFERENCES hearts.tournaments,
    deal          smallint NOT NULL,
    par_game_id   uuid     NOT NULL,
    hand          bigint,             -- the entrant's cards, one bit each; null until they have been noted
    PRIMARY KEY (tournament_id, deal)
);
CREATE INDEX deals_with_a_hand ON hearts.tournament_deals (hand);

-- Whose lists a weekly or private tournament is in: its maker's, and those of all who have begun it.
CREATE TABLE hearts.tournament_players (
    player_id     uuid NOT NULL REFERENCES hearts.players ON DELETE CASCADE,
    tournament_id uuid NOT NULL REFERENCES hearts.tournaments,
    PRIMARY KEY (player_id, tournament_id)
);

-- The first answer that any bot gave in each of a deal's positions. Every later game gets the same.
CREATE TABLE hearts.shared_answers (
    tournament_id uuid     NOT NULL,
    deal          smallint NOT NULL,
    position      bytea    NOT NULL,  -- a hash of what the seat knew
    answer        bytea    NOT NULL,  -- hearts.internal.v1.DayAnswer
    PRIMARY KEY (tournament_id, deal, position)
);

CREATE FUNCTION hearts.id_of_day(day date) RETURNS uuid LANGUAGE sql IMMUTABLE AS $$
    SELECT lpad(to_char(day::timestamp, 'YYYYMMDD'), 32, '0')::uuid
$$;
INSERT INTO hearts.tournaments
SELECT hearts.id_of_day(date), 'daily', to_char(date, 'YYYY-MM-DD'), date, cutoff, 1, '', 'hard', key, NULL, NULL, '',
    coalesce(created_at, now())
FROM hearts.days LEFT JOIN hearts.games ON game_id = par_game_id;
INSERT INTO hearts.tournament_deals SELECT hearts.id_of_day(date), 1, par_game_id FROM hearts.days;
INSERT INTO hearts.shared_answers SELECT hearts.id_of_day(date), 1, position, answer FROM hearts.day_answers;
DROP TABLE hearts.days, hearts.day_answers;
DROP FUNCTION hearts.id_of_day;
