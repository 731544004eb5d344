-- All of this schema follows from hearts.events. `number` is a game's place in hearts.finished_games.
-- A rebuild runs every migration named *_scoring again, under another schema's name, so these touch nothing else.
CREATE SCHEMA hearts_scoring;

-- The last game dealt with. Whoever writes to this schema holds the one row, and whoever reads it the table.
CREATE TABLE hearts_scoring.checkpoint (number bigint NOT NULL);
INSERT INTO hearts_scoring.checkpoint VALUES (0);

CREATE TABLE hearts_scoring.results (
    number  bigint  PRIMARY KEY,
    game_id uuid    NOT NULL,
    rated   boolean NOT NULL,
    result  bytea   NOT NULL  -- hearts.v1.GameResult
);

CREATE TABLE hearts_scoring.unreadable (
    number  bigint PRIMARY KEY,
    game_id uuid   NOT NULL,
    fault   text   NOT NULL
);

CREATE TABLE hearts_scoring.player_results (
    player_id uuid     NOT NULL,
    number    bigint   NOT NULL,
    tally     smallint,  -- the hearts.v1.Level of the bots played against; 0 at a shared table; null for neither
    won       boolean  NOT NULL,
    deals     integer  NOT NULL,
    points    integer  NOT NULL,
    moons     integer  NOT NULL,
    queens    integer  NOT NULL,
    PRIMARY KEY (player_id, number)
);

CREATE TABLE hearts_scoring.pars (
    date    date    PRIMARY KEY,
    number  bigint  NOT NULL,
    game_id uuid    NOT NULL,
    points  integer NOT NULL
);

-- Each player's first attempt at each day, whether or not it counts.
CREATE TABLE hearts_scoring.attempts (
    player_id uuid     NOT NULL,
    date      date     NOT NULL,
    number    bigint   NOT NULL,
    game_id   uuid     NOT NULL,
    ending    smallint NOT NULL,  -- hearts.v1.Ending
    points    integer,            -- null unless it was played to its end
    assisted  boolean  NOT NULL,
    practice  boolean  NOT NULL,
    late      boolean  NOT NULL,
    counted   boolean  NOT NULL,
    PRIMARY KEY (player_id, date)
);
CREATE INDEX daily_leaderboard ON hearts_scoring.attempts (date, points, number) WHERE counted;

CREATE TABLE hearts_scoring.ratings (
    player_id  uuid             PRIMARY KEY,
    hundredths integer          NOT NULL,  -- the rating as it is shown and ranked
    mu         double precision NOT NULL,
    sigma      double precision NOT NULL,
    games      integer          NOT NULL
);
CREATE INDEX rating_leaderboard ON hearts_scoring.ratings (hundredths, player_id);

-- How many players have each score. A rank is a sum over these few rows, not a count of everyone above.
CREATE TABLE hearts_scoring.daily_spread (
    date    date    NOT NULL,
    points  integer NOT NULL,
    players integer NOT NULL,
    PRIMARY KEY (date, points)
);
CREATE TABLE hearts_scoring.rating_spread (
    hundredths integer PRIMARY KEY,
    players    integer NOT NULL
) WITH (fillfactor = 70);
