-- `voids` is the last of hearts.voids dealt with. Results now say more, so those that are stored are outdated.
ALTER TABLE hearts_scoring.checkpoint ADD voids integer NOT NULL DEFAULT 0;
UPDATE hearts_scoring.checkpoint SET outdated = number > 0;
ALTER TABLE hearts_scoring.attempts ADD voided boolean NOT NULL DEFAULT false;
ALTER TABLE hearts_scoring.results DROP rated;
DROP TABLE hearts_scoring.meetings;

-- Each person in each rated game. The games after a voided one are rated again from these rows, without a replay.
CREATE TABLE hearts_scoring.rated_seats (
    person        text COLLATE "C" NOT NULL,  -- a player's id, or 'erased' and the number of their erasure
    number        bigint           NOT NULL,
    week          date             NOT NULL,  -- the Monday of the game's week
    stakes        text             NOT NULL,  -- 'friendly', 'open' or 'declared'
    seat          smallint         NOT NULL,
    rank          smallint         NOT NULL,
    has_left      boolean          NOT NULL,
    can_be_beaten boolean          NOT NULL,
    before        integer,                    -- their rating as it was shown, in hundredths
    mu            double precision,           -- and their rating after the game
    sigma         double precision,
    games         integer,
    PRIMARY KEY (person, number)
);
CREATE INDEX rated_seats_of_a_game ON hearts_scoring.rated_seats (number);
CREATE INDEX rated_seats_by_week ON hearts_scoring.rated_seats (person, week);

-- Until the rebuild is done, new games go on from today's ratings.
INSERT INTO hearts_scoring.rated_seats
SELECT player_id::text, 0, 'epoch', 'open', 0, 0, false, false, hundredths, mu, sigma, games FROM hearts_scoring.ratings;
