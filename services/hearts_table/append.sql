-- One commit for many games. Each append lands whole or not at all: it wins only if its game's head
-- is still the one that it expected, and its request has no receipt yet.
--
-- A join that was planned while a table was small would go on scanning all of it. So rows are looked
-- up in subqueries that cannot become joins (hence OFFSET 0), and changed by their ctid.
WITH asked AS (
    SELECT *
    FROM json_to_recordset(%s) AS asked (
        game_id uuid, expected integer, expected_at timestamptz, events bytea[], at timestamptz,
        due_at timestamptz, door text, ended boolean, summary bytea,
        created_at timestamptz, seated uuid[], unseated uuid[], released uuid[],
        player_id uuid, request_id text, request_digest bytea
    )
    WHERE NOT EXISTS (
        SELECT FROM hearts.events WHERE player_id = asked.player_id AND request_id = asked.request_id OFFSET 0
    )
),
created AS (
    INSERT INTO hearts.games (game_id, version, created_at, updated_at, needed_at, due_at, door, ended, summary)
    SELECT game_id, cardinality(events), at, at, due_at, due_at, door, ended, summary FROM asked WHERE expected = 0
    ON CONFLICT DO NOTHING
    RETURNING game_id
),
-- A head that someone else holds loses at once, so that it holds up no other game.
locked AS (
    SELECT asked.*, head FROM asked, LATERAL (
        SELECT ctid FROM hearts.games
        WHERE game_id = asked.game_id AND version = expected AND updated_at = expected_at
        FOR NO KEY UPDATE SKIP LOCKED
    ) AS found (head)
),
advanced AS (
    UPDATE hearts.games
    SET version = expected + cardinality(events), updated_at = at, needed_at = locked.due_at,
        -- Left early rather than moved on, so that most moves change no index. The sweep sets it right.
        due_at = CASE WHEN NOT locked.ended THEN least(games.due_at, locked.due_at) END,
        door = locked.door, ended = locked.ended, summary = coalesce(locked.summary, games.summary)
    FROM locked
    WHERE games.ctid = head
    RETURNING locked.*
),
won AS (
    SELECT * FROM advanced UNION ALL SELECT asked.*, NULL FROM asked JOIN created USING (game_id)
),
events AS (
    INSERT INTO hearts.events (game_id, version, at, data, player_id, request_id, request_digest)
    SELECT game_id, expected + place, at, data,
           CASE place WHEN cardinality(events) THEN player_id END,
           CASE place WHEN cardinality(events) THEN request_id END,
           CASE place WHEN cardinality(events) THEN request_digest END
    FROM won, unnest(events) WITH ORDINALITY AS event (data, place)
),
seats AS (
    INSERT INTO hearts.seats (player_id, game_id, seat, created_at)
    SELECT person, game_id, place - 1, created_at
    FROM won, unnest(seated) WITH ORDINALITY AS seat (person, place)
    WHERE person IS NOT NULL
),
freed AS (
    DELETE FROM hearts.seats WHERE ctid = ANY(ARRAY(
        SELECT (SELECT ctid FROM hearts.seats WHERE (player_id, created_at, game_id) = (person, won.created_at, won.game_id))
        FROM won, unnest(unseated) AS person
    ))
),
released AS (
    UPDATE hearts.seats SET unfinished = false WHERE ctid = ANY(ARRAY(
        SELECT (SELECT ctid FROM hearts.seats WHERE (player_id, created_at, game_id) = (person, won.created_at, won.game_id))
        FROM won, unnest(released) AS person
    ))
),
finishing AS (
    SELECT game_id, row_number() OVER () AS place FROM won WHERE ended
),
counted AS (
    UPDATE hearts.finished_count SET total = total + (SELECT count(*) FROM finishing)
    WHERE EXISTS (SELECT FROM finishing)
    RETURNING total
),
finished AS (
    INSERT INTO hearts.finished_games (number, game_id) SELECT total - place + 1, game_id FROM finishing, counted
)
SELECT game_id::text FROM won
