DROP FUNCTION hearts.append;
ALTER TYPE hearts.notification ALTER ATTRIBUTE kind TYPE integer;

-- What one command adds to one stream.
CREATE TYPE hearts.stream_append AS (
    id            uuid,
    kind          text,
    old_version   integer,      -- of the event that the command was decided after; 0 for a new stream
    version       integer,
    old_at        timestamptz,  -- the times of those two versions
    at            timestamptz,
    ended         boolean,
    due_at        timestamptz,
    status        bytea,
    events        bytea[],
    player_id     uuid,         -- these three are the request's receipt, or null
    request_id    text,
    digest        bytea,
    notifications hearts.notification[],
    game          text          -- a hearts.game_listing as JSON, if the way that a game is listed has changed
);

-- The only way that events are stored. One call is one commit for many streams, and says of each append whether
-- it won. An append that loses stores nothing.
CREATE FUNCTION hearts.append(appends hearts.stream_append[]) RETURNS boolean[] LANGUAGE plpgsql
-- The plans are made once, perhaps on an empty store, and must go by the indexes however the store grows.
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off
AS $$
DECLARE
    outcomes boolean[];
    won      hearts.stream_append[];
    append   hearts.stream_append;
BEGIN
    -- 1. An append wins if its request has no receipt, and its head is the one that it was decided on. The time is
    --    compared too, since after a restore one version can name two events. A locked head loses at once, and so
    --    holds up no other stream.
    outcomes := ARRAY(
        SELECT NOT EXISTS (
            SELECT FROM hearts.receipts WHERE player_id = asked.player_id AND request_id = asked.request_id
            OFFSET 0  -- one look-up for each, rather than a hash of the whole table
        ) AND (old_version = 0 OR EXISTS (
            SELECT FROM hearts.streams WHERE (stream_id, version, updated_at) = (id, old_version, old_at)
            FOR NO KEY UPDATE SKIP LOCKED
        ))
        FROM unnest(appends) AS asked
    );

    -- 2. A new stream has no head yet, and wins if its id is free. The winners keep the lists up to date.
    FOR place IN 1..cardinality(appends) LOOP
        append := appends[place];
        IF outcomes[place] AND append.old_version = 0 THEN
            INSERT INTO hearts.streams VALUES (append.id, append.kind, 0, append.at, false) ON CONFLICT DO NOTHING;
            outcomes[place] := FOUND;
        END IF;
        CONTINUE WHEN NOT outcomes[place];
        won := won || append;
        IF append.game IS NOT NULL THEN
            PERFORM hearts.list_game(
                append.id, append.ended, json_populate_record(NULL::hearts.game_listing, append.game::json)
            );
        END IF;
    END LOOP;

    -- 3. They move their heads on. Unlike an UPDATE with a join, this always finds a head by its key.
    INSERT INTO hearts.streams AS head SELECT id, kind, version, at, ended, due_at, NULL, status FROM unnest(won)
    ON CONFLICT (stream_id) DO UPDATE
    SET version = excluded.version, updated_at = excluded.updated_at, ended = excluded.ended,
        due_at = excluded.due_at, status = excluded.status,
        -- To spare the index, a move does not put the sweep off. The sweep does that when it next looks.
        sweep_at = CASE WHEN NOT excluded.ended THEN least(head.sweep_at, excluded.due_at) END;

    -- 4. They store their events and receipts.
    INSERT INTO hearts.events
    SELECT id, generate_series(old_version + 1, version), at, unnest(events) FROM unnest(won);
    INSERT INTO hearts.receipts
    SELECT id, version, player_id, request_id, digest FROM unnest(won) WHERE request_id IS NOT NULL;

    -- 5. Their notifications get the next numbers. Inboxes are locked in order, so that commits do not deadlock.
    WITH told AS (
        SELECT id, at, generate_subscripts(notifications, 1) AS place, (unnest(notifications)).* FROM unnest(won)
    ), counted AS (
        INSERT INTO hearts.inboxes AS inbox SELECT player_id, count(*) FROM told GROUP BY player_id ORDER BY player_id
        ON CONFLICT (player_id) DO UPDATE SET last = inbox.last + excluded.last
        RETURNING player_id, last
    )
    INSERT INTO hearts.notifications
    SELECT player_id, last + 1 - row_number() OVER (PARTITION BY player_id ORDER BY at DESC, id DESC, place DESC),
        at, id, turn, kind, rematch_of
    FROM told JOIN counted USING (player_id);

    RETURN outcomes;
END $$;

CREATE OR REPLACE FUNCTION hearts.list_game(id uuid, ended boolean, game hearts.game_listing) RETURNS void
LANGUAGE plpgsql AS $$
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

    IF cardinality(game.departed) > 0 THEN
        DELETE FROM hearts.seats WHERE player_id = ANY(game.departed) AND created_at = game.created_at AND game_id = id;
    END IF;
    -- The players are given only if they have changed, or the game has ended.
    IF game.players IS NOT NULL THEN
        INSERT INTO hearts.seats
        SELECT player_id, id, place - 1, game.created_at, NOT ended
        FROM unnest(game.players) WITH ORDINALITY AS seat (player_id, place) WHERE player_id IS NOT NULL
        ON CONFLICT (player_id, created_at, game_id) DO UPDATE SET seat = excluded.seat, unfinished = NOT ended
        WHERE ended OR seats.seat <> excluded.seat;
    END IF;

    IF game.new_code IS DISTINCT FROM game.old_code THEN
        DELETE FROM hearts.lobbies WHERE code = game.old_code AND game_id = id;
        -- A code that another lobby has is an error, which the caller answers by looking again.
        INSERT INTO hearts.lobbies SELECT game.new_code, id WHERE game.new_code IS NOT NULL;
    END IF;

    IF ended THEN
        INSERT INTO hearts.unnumbered_games (game_id, request_id) VALUES (id, game.request_id);
    END IF;
END $$;
