-- All of this schema follows from hearts.events. `number` is a game's place in hearts.finished_games.
CREATE SCHEMA hearts_scoring;

CREATE TABLE hearts_scoring.checkpoint (number bigint NOT NULL);
INSERT INTO hearts_scoring.checkpoint VALUES (0);

CREATE TABLE hearts_scoring.results (
    number bigint PRIMARY KEY,
    result bytea  NOT NULL  -- hearts.v1.GameResult
);

CREATE TABLE hearts_scoring.player_results (
    player_id uuid     NOT NULL,
    number    bigint   NOT NULL,
    level     smallint NOT NULL,  -- hearts.v1.Level of the bots played against
    won       boolean  NOT NULL,
    deals     integer  NOT NULL,
    points    integer  NOT NULL,
    moons     integer  NOT NULL,
    queens    integer  NOT NULL,
    PRIMARY KEY (player_id, number)
);

CREATE TABLE hearts_scoring.unreadable (
    number  bigint PRIMARY KEY,
    game_id uuid   NOT NULL,
    fault   text   NOT NULL
);
