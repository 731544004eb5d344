-- The truth: every game as a stream of events.
CREATE TABLE hearts.events (
    game_id        uuid        NOT NULL,
    version        integer     NOT NULL,  -- 1, 2, 3, ... within the game
    at             timestamptz NOT NULL,
    data           bytea       NOT NULL,  -- hearts.internal.v1.Event
    -- The last event of a person's command is also its receipt.
    player_id      uuid,
    request_id     text COLLATE "C",
    request_digest bytea,
    PRIMARY KEY (game_id, version)
);
CREATE UNIQUE INDEX receipts ON hearts.events (player_id, request_id) WHERE request_id IS NOT NULL;

CREATE FUNCTION hearts.refuse_rewriting() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'hearts.% is append-only', TG_TABLE_NAME;
END $$;
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON hearts.events
    FOR EACH STATEMENT EXECUTE FUNCTION hearts.refuse_rewriting();

-- The head of each stream. An append wins by moving `version` on from the value that it expected.
CREATE TABLE hearts.games (
    game_id    uuid        PRIMARY KEY,
    version    integer     NOT NULL,
    created_at timestamptz NOT NULL,
    updated_at timestamptz NOT NULL,
    needed_at  timestamptz,           -- when the game next needs the server; null while it waits for people
    due_at     timestamptz,           -- when a sweep looks next: no later than that, until one has seen to it
    door       text COLLATE "C",      -- how people find its lobby: an invite code, or 'quick'
    ended      boolean     NOT NULL,
    summary    bytea       NOT NULL   -- hearts.v1.GameSummary, so that a list replays nothing
) WITH (fillfactor = 70);
CREATE INDEX overdue_games ON hearts.games (due_at) WHERE due_at IS NOT NULL;
CREATE UNIQUE INDEX doors ON hearts.games (door) WHERE door IS NOT NULL;

CREATE TABLE hearts.seats (
    player_id  uuid        NOT NULL,
    game_id    uuid        NOT NULL,
    seat       smallint    NOT NULL,
    created_at timestamptz NOT NULL,  -- the game's
    unfinished boolean     NOT NULL DEFAULT true,
    PRIMARY KEY (player_id, created_at, game_id)
);
CREATE INDEX unfinished_seats ON hearts.seats (player_id, created_at, game_id) WHERE unfinished;

-- Numbered under the lock on the one row of `finished_count`, not by a sequence: numbers then appear
-- in order and without gaps, so a reader that follows them can never skip a late commit.
CREATE TABLE hearts.finished_games (
    number  bigint PRIMARY KEY,
    game_id uuid   NOT NULL UNIQUE
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON hearts.finished_games
    FOR EACH STATEMENT EXECUTE FUNCTION hearts.refuse_rewriting();
CREATE TABLE hearts.finished_count (total bigint NOT NULL);
INSERT INTO hearts.finished_count VALUES (0);

-- A day's deal is that of its par game. Replicas that open a day together agree on the first row.
CREATE TABLE hearts.days (
    date        date        PRIMARY KEY,
    cutoff      timestamptz NOT NULL,
    par_game_id uuid        NOT NULL,
    key         bytea       NOT NULL   -- secret; each player's first attempt has its id from this
);

-- The first answer that any bot gave in each of a day's positions. Every later game gets the same.
CREATE TABLE hearts.day_answers (
    date     date  NOT NULL,
    position bytea NOT NULL,  -- a hash of what the seat knew
    answer   bytea NOT NULL,  -- hearts.internal.v1.DayAnswer
    PRIMARY KEY (date, position)
);

-- Names live here and in no event, so that they can be changed and erased.
CREATE TABLE hearts.players (
    player_id       uuid        PRIMARY KEY,
    display_name    text        NOT NULL,
    credential_hash bytea       UNIQUE,
    created_at      timestamptz NOT NULL DEFAULT now()
);

-- Each table replica's pulse. It is kept here so that a replica which has just started knows of one that hangs.
CREATE TABLE hearts.replicas (
    name        text        PRIMARY KEY,
    seen_at     timestamptz NOT NULL,
    troubled_at timestamptz NOT NULL  -- when it last started, came back from a silence, or shed load
);
