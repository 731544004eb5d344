-- The store holds streams of any kind. Every unique index of a table that an append writes to has that table's
-- own key in it, and no row is shared by all appends, so each table can be partitioned by its key.

DO $$
BEGIN
    IF EXISTS (SELECT FROM hearts.replicas WHERE seen_at > now() - interval '3 s') THEN
        RAISE EXCEPTION 'Hearts 1.0.0 is using it, and cannot use the new schema; stop its services first';
    END IF;
END $$;

-- The head of each stream. An append wins by moving `version` on from the value that it expected.
CREATE TABLE hearts.streams (
    stream_id  uuid        PRIMARY KEY,
    kind       text        NOT NULL,  -- what its events are about: 'game'
    version    integer     NOT NULL,  -- of its last event
    updated_at timestamptz NOT NULL,  -- the time of its last event
    ended      boolean     NOT NULL,  -- whether it will have no more events
    due_at     timestamptz,           -- when it next needs the server; null while it waits for people
    sweep_at   timestamptz            -- when a sweep looks at it next, which may be earlier than needed
) WITH (fillfactor = 70);
INSERT INTO hearts.streams SELECT game_id, 'game', version, updated_at, ended, needed_at, due_at FROM hearts.games;
CREATE INDEX streams_to_sweep ON hearts.streams (sweep_at) WHERE sweep_at IS NOT NULL;

-- What each accepted request did: it brought this stream to this version.
DROP INDEX hearts.receipts;
CREATE TABLE hearts.receipts (
    stream_id  uuid             NOT NULL,
    version    integer          NOT NULL,
    player_id  uuid             NOT NULL,
    request_id text COLLATE "C" NOT NULL,
    digest     bytea            NOT NULL   -- of the request's body, to tell a repeat from a reused id
);
INSERT INTO hearts.receipts
SELECT game_id, version, player_id, request_id, request_digest FROM hearts.events WHERE request_id IS NOT NULL;
ALTER TABLE hearts.receipts ADD PRIMARY KEY (player_id, request_id);

ALTER TABLE hearts.events RENAME game_id TO stream_id;
ALTER TABLE hearts.events DROP player_id, DROP request_id, DROP request_digest;

-- The lobbies that people can join. A code is an invite code, or 'quick' for the one open quick match.
CREATE TABLE hearts.lobbies (
    code    text COLLATE "C" PRIMARY KEY,
    game_id uuid             NOT NULL
);
INSERT INTO hearts.lobbies SELECT door, game_id FROM hearts.games WHERE door IS NOT NULL;

-- What is left in hearts.games is each game's line in a list.
ALTER TABLE hearts.games DROP version, DROP updated_at, DROP needed_at, DROP due_at, DROP door, DROP ended;

-- A game that ends waits here for its number in hearts.finished_games, which scoring gives it.
CREATE TABLE hearts.unnumbered_games (
    game_id    uuid        PRIMARY KEY,
    added_at   timestamptz NOT NULL DEFAULT clock_timestamp(),
    request_id text                   -- for the logs: the request that led to the end
);
ALTER TABLE hearts.finished_games ADD request_id text;
DROP TABLE hearts.finished_count;
