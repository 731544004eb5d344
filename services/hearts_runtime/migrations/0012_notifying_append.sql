-- What a list shows of a stream and each append changes. For a game it is a hearts.v1.Turn.
ALTER TABLE hearts.streams ADD status bytea;
CREATE INDEX open_streams ON hearts.streams (stream_id) WHERE NOT ended;

ALTER TYPE hearts.game_listing ADD ATTRIBUTE label text, ADD ATTRIBUTE arrived uuid[];
ALTER TABLE hearts.games ADD label text;
CREATE INDEX games_by_label ON hearts.games (label) WHERE label IS NOT NULL;
CREATE INDEX games_by_age ON hearts.games (created_at, game_id);

-- A player's notifications are numbered under the lock on their inbox, so they appear in order and without gaps.
CREATE TABLE hearts.inboxes (
    player_id uuid   PRIMARY KEY,
    last      bigint NOT NULL
) WITH (fillfactor = 70);

CREATE TYPE hearts.notification AS (
    player_id  uuid,
    kind       smallint,  -- hearts.v1.NotificationKind
    turn       integer,
    rematch_of uuid
);
CREATE TABLE hearts.notifications (
    player_id  uuid        NOT NULL,
    number     bigint      NOT NULL,
    at         timestamptz NOT NULL,
    game_id    uuid        NOT NULL,
    turn       integer     NOT NULL,
    kind       smallint    NOT NULL,
    rematch_of uuid,
    PRIMARY KEY (player_id, number)
);
CREATE INDEX notifications_by_age ON hearts.notifications USING brin (at);

-- The only way that events are stored. One call is one commit for many streams, and returns the ids of those
-- whose append won. An append that loses stores nothing.
CREATE OR REPLACE FUNCTION hearts.append(appends json) RETURNS SETOF uuid LANGUAGE plpgsql
-- The plans are made once, perhaps on an empty store, and must go by the indexes however the store grows.
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off
AS $$
BEGIN
    RETURN QUERY
    -- 1. Leave out the requests that were carried out before.
    WITH asked AS (
        SELECT * FROM json_to_recordset(appends) AS asked (
            id uuid, kind text, old_version integer, old_at timestamptz, version integer, at timestamptz,
            events bytea[], ended boolean, due_at timestamptz, player_id uuid, request_id text, digest bytea,
            status bytea, game hearts.game_listing, notifications hearts.notification[]
        )
        WHERE NOT EXISTS (
            SELECT FROM hearts.receipts WHERE player_id = asked.player_id AND request_id = asked.request_id
            OFFSET 0  -- one look-up for each, rather than a join
        )
    ),
    -- 2. A new stream wins if its id is free.
    created AS (
        INSERT INTO hearts.streams
        SELECT id, kind, version, at, ended, due_at, due_at, status FROM asked WHERE old_version = 0
        ON CONFLICT DO NOTHING
        RETURNING stream_id AS id
    ),
    -- 3. Any other wins if its head is the one that it was decided on. The time is compared too, since after a
    --    restore one version can name two events. A locked head loses at once, and so holds up no other stream.
    locked AS (
        SELECT * FROM asked WHERE EXISTS (
            SELECT FROM hearts.streams WHERE (stream_id, version, updated_at) = (id, old_version, old_at)
            FOR NO KEY UPDATE SKIP LOCKED
        )
    ),
    won AS (TABLE locked UNION ALL SELECT asked.* FROM created JOIN asked USING (id)),
    -- 4. The winners move their heads on, store their events and receipts, and keep the lists up to date.
    advanced AS (
        -- Each of these rows exists. Unlike an UPDATE with a join, this always finds it by its key.
        INSERT INTO hearts.streams AS head SELECT id, kind, version, at, ended, due_at, NULL, status FROM locked
        ON CONFLICT (stream_id) DO UPDATE
        SET version = excluded.version, updated_at = excluded.updated_at, ended = excluded.ended,
            due_at = excluded.due_at, status = excluded.status,
            -- To spare the index, a move does not put the sweep off. The sweep does that when it next looks.
            sweep_at = CASE WHEN NOT excluded.ended THEN least(head.sweep_at, excluded.due_at) END
    ),
    stored AS (
        INSERT INTO hearts.events
        SELECT id, old_version + place, at, data FROM won, unnest(events) WITH ORDINALITY AS event (data, place)
    ),
    receipted AS (
        INSERT INTO hearts.receipts
        SELECT id, version, player_id, request_id, digest FROM won WHERE request_id IS NOT NULL
    ),
    -- 5. Their notifications get the next numbers. Inboxes are locked in order, so that commits do not deadlock.
    told AS (
        SELECT news.*, id, at, row_number() OVER (PARTITION BY news.player_id ORDER BY at, id, ordinality) AS place
        FROM won, unnest(notifications) WITH ORDINALITY AS news
    ),
    counted AS (
        INSERT INTO hearts.inboxes AS inbox SELECT player_id, count(*) FROM told GROUP BY player_id ORDER BY player_id
        ON CONFLICT (player_id) DO UPDATE SET last = inbox.last + excluded.last
        RETURNING player_id, last
    ),
    notified AS (
        INSERT INTO hearts.notifications
        SELECT player_id, last - count(*) OVER (PARTITION BY player_id) + place, at, id, turn, kind, rematch_of
        FROM told JOIN counted USING (player_id)
    )
    SELECT id FROM won, hearts.list_game(id, ended, game);
END $$;

-- STRICT, so it is not called for an append without a listing.
CREATE OR REPLACE FUNCTION hearts.list_game(id uuid, ended boolean, game hearts.game_listing) RETURNS void
LANGUAGE plpgsql STRICT AS $$
BEGIN
    -- An act locks its player, so either it finds this seat, or this finds the act.
    IF cardinality(game.arrived) > 0 THEN
        PERFORM FROM hearts.players WHERE player_id = ANY(game.arrived) FOR KEY SHARE;
        IF EXISTS (
            SELECT unnest(game.arrived)
            EXCEPT SELECT player_id FROM hearts.players WHERE player_id = ANY(game.arrived)
            UNION ALL SELECT player_id FROM hearts.bans WHERE player_id = ANY(game.arrived)
        ) THEN
            RAISE foreign_key_violation USING MESSAGE = 'a player has just been banned, erased or replaced';
        END IF;
    END IF;

    INSERT INTO hearts.games VALUES (id, game.created_at, game.summary, game.label)
    ON CONFLICT (game_id) DO UPDATE SET summary = excluded.summary;

    DELETE FROM hearts.seats WHERE player_id = ANY(game.departed) AND created_at = game.created_at AND game_id = id;
    INSERT INTO hearts.seats
    SELECT player_id, id, place - 1, game.created_at, NOT ended
    FROM unnest(game.players) WITH ORDINALITY AS seat (player_id, place) WHERE player_id IS NOT NULL
    ON CONFLICT (player_id, created_at, game_id) DO UPDATE SET seat = excluded.seat, unfinished = NOT ended
    WHERE ended OR seats.seat <> excluded.seat;

    IF game.new_code IS DISTINCT FROM game.old_code THEN
        DELETE FROM hearts.lobbies WHERE code = game.old_code AND game_id = id;
        -- A code that another lobby has is an error, which the caller answers by looking again.
        INSERT INTO hearts.lobbies SELECT game.new_code, id WHERE game.new_code IS NOT NULL;
    END IF;

    IF ended THEN
        INSERT INTO hearts.unnumbered_games (game_id, request_id) VALUES (id, game.request_id);
    END IF;
END $$;
