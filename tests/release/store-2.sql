CREATE SCHEMA hearts;
CREATE SCHEMA hearts_scoring;
CREATE TYPE hearts.game_listing AS (
	created_at timestamp with time zone,
	summary bytea,
	players uuid[],
	departed uuid[],
	old_code text,
	new_code text,
	request_id text,
	label text,
	arrived uuid[]
);
CREATE TYPE hearts.notification AS (
	player_id uuid,
	kind integer,
	turn integer,
	rematch_of uuid
);
CREATE TYPE hearts.stream_append AS (
	id uuid,
	kind text,
	old_version integer,
	version integer,
	old_at timestamp with time zone,
	at timestamp with time zone,
	ended boolean,
	due_at timestamp with time zone,
	status bytea,
	events bytea[],
	player_id uuid,
	request_id text,
	digest bytea,
	notifications hearts.notification[],
	game text
);
CREATE FUNCTION hearts.append(appends hearts.stream_append[]) RETURNS boolean[]
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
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
CREATE FUNCTION hearts.list_game(id uuid, ended boolean, game hearts.game_listing) RETURNS void
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION hearts.pack(id uuid, pack bytea, receipted integer[]) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    INSERT INTO hearts.packed_streams VALUES (id, pack);
    DELETE FROM hearts.events WHERE stream_id = id;
    DELETE FROM hearts.receipts WHERE stream_id = id AND version = ANY(receipted);
END $$;
CREATE FUNCTION hearts.refuse_losing_events() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM hearts.packed_streams WHERE stream_id = OLD.stream_id) THEN
        RAISE EXCEPTION 'hearts.events is append-only';
    END IF;
    RETURN OLD;
END $$;
CREATE FUNCTION hearts.refuse_rewriting() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION 'hearts.% is append-only', TG_TABLE_NAME;
END $$;
CREATE TABLE hearts.accounts (
    account_id uuid NOT NULL,
    player_id uuid NOT NULL,
    erased_at timestamp with time zone
);
CREATE TABLE hearts.acts (
    number integer NOT NULL,
    at timestamp with time zone NOT NULL,
    kind smallint NOT NULL,
    actor smallint NOT NULL,
    player_id uuid,
    game_id uuid,
    other_player_id uuid,
    name_before text NOT NULL,
    note text NOT NULL
);
CREATE TABLE hearts.bans (
    player_id uuid NOT NULL,
    banned_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE hearts.credentials (
    hash bytea NOT NULL,
    player_id uuid NOT NULL,
    expires_at timestamp with time zone
);
CREATE TABLE hearts.erased_players (
    player_id uuid NOT NULL,
    erased_at timestamp with time zone DEFAULT now() NOT NULL,
    number bigint,
    last_game bigint
);
CREATE TABLE hearts.events (
    stream_id uuid NOT NULL,
    version integer NOT NULL,
    at timestamp with time zone NOT NULL,
    data bytea NOT NULL
);
CREATE TABLE hearts.finished_games (
    number bigint NOT NULL,
    game_id uuid NOT NULL,
    request_id text,
    stamp uuid DEFAULT gen_random_uuid()
);
CREATE TABLE hearts.games (
    game_id uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    summary bytea NOT NULL,
    label text
)
WITH (fillfactor='70');
CREATE TABLE hearts.inboxes (
    player_id uuid NOT NULL,
    last bigint NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE hearts.league_members (
    league_id uuid NOT NULL,
    player_id uuid NOT NULL,
    joined_at timestamp with time zone NOT NULL
);
CREATE TABLE hearts.leagues (
    league_id uuid NOT NULL,
    code text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    named_by uuid,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE hearts.link_codes (
    player_id uuid NOT NULL,
    hash bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE hearts.lobbies (
    code text NOT NULL COLLATE pg_catalog."C",
    game_id uuid NOT NULL
);
CREATE TABLE hearts.migrations (
    name text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE hearts.notifications (
    player_id uuid NOT NULL,
    number bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    game_id uuid NOT NULL,
    turn integer NOT NULL,
    kind smallint NOT NULL,
    rematch_of uuid
);
CREATE TABLE hearts.packed_streams (
    stream_id uuid NOT NULL,
    pack bytea NOT NULL
);
ALTER TABLE ONLY hearts.packed_streams ALTER COLUMN pack SET STORAGE EXTERNAL;
CREATE TABLE hearts.players (
    player_id uuid NOT NULL,
    display_name text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    name_locked boolean DEFAULT false NOT NULL
);
CREATE TABLE hearts.presence (
    game_id uuid NOT NULL,
    player_id uuid NOT NULL,
    runs uuid[] NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    away_at timestamp with time zone NOT NULL
);
CREATE TABLE hearts.receipts (
    stream_id uuid NOT NULL,
    version integer NOT NULL,
    player_id uuid NOT NULL,
    request_id text NOT NULL COLLATE pg_catalog."C",
    digest bytea NOT NULL
);
CREATE TABLE hearts.replicas (
    name text NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    troubled_at timestamp with time zone NOT NULL,
    run_id uuid,
    is_gateway boolean DEFAULT false NOT NULL
);
CREATE TABLE hearts.seats (
    player_id uuid NOT NULL,
    game_id uuid NOT NULL,
    seat smallint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    unfinished boolean DEFAULT true NOT NULL
);
CREATE TABLE hearts.shared_answers (
    tournament_id uuid NOT NULL,
    deal smallint NOT NULL,
    "position" bytea NOT NULL,
    answer bytea NOT NULL
);
CREATE TABLE hearts.streams (
    stream_id uuid NOT NULL,
    kind text NOT NULL,
    version integer NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    ended boolean NOT NULL,
    due_at timestamp with time zone,
    sweep_at timestamp with time zone,
    status bytea
)
WITH (fillfactor='70');
CREATE TABLE hearts.tournament_deals (
    tournament_id uuid NOT NULL,
    deal smallint NOT NULL,
    par_game_id uuid NOT NULL,
    hand bigint
);
CREATE TABLE hearts.tournament_players (
    player_id uuid NOT NULL,
    tournament_id uuid NOT NULL
);
CREATE TABLE hearts.tournaments (
    tournament_id uuid NOT NULL,
    kind text NOT NULL,
    code text NOT NULL COLLATE pg_catalog."C",
    date date NOT NULL,
    cutoff timestamp with time zone NOT NULL,
    deal_count smallint NOT NULL,
    rules bytea NOT NULL,
    level text NOT NULL,
    key bytea NOT NULL,
    league_id uuid,
    maker_id uuid,
    name text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE hearts.unnumbered_games (
    game_id uuid NOT NULL,
    added_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    request_id text
);
CREATE TABLE hearts.verdicts (
    game_id uuid NOT NULL,
    seat smallint NOT NULL,
    deal integer NOT NULL,
    trick smallint NOT NULL,
    bot_version text NOT NULL,
    judged_at timestamp with time zone NOT NULL,
    verdict bytea NOT NULL
);
CREATE VIEW hearts.voids AS
 SELECT acts.number,
    acts.game_id
   FROM hearts.acts
  WHERE (acts.kind = 4);
CREATE TABLE hearts_scoring.attempts (
    player_id uuid NOT NULL,
    date date NOT NULL,
    number bigint NOT NULL,
    game_id uuid NOT NULL,
    ending smallint NOT NULL,
    points integer,
    assisted boolean NOT NULL,
    practice boolean NOT NULL,
    late boolean NOT NULL,
    counted boolean NOT NULL,
    by_program boolean DEFAULT false NOT NULL,
    voided boolean DEFAULT false NOT NULL,
    tournament_id uuid NOT NULL,
    deal smallint DEFAULT 1 NOT NULL,
    deal_count smallint DEFAULT 1 NOT NULL,
    kind text DEFAULT 'daily'::text NOT NULL
);
CREATE TABLE hearts_scoring.checkpoint (
    number bigint NOT NULL,
    erasures bigint DEFAULT 0 NOT NULL,
    outdated boolean DEFAULT false NOT NULL,
    voids integer DEFAULT 0 NOT NULL
);
CREATE TABLE hearts_scoring.pars (
    number bigint NOT NULL,
    game_id uuid NOT NULL,
    points integer NOT NULL,
    tournament_id uuid NOT NULL,
    deal smallint DEFAULT 1 NOT NULL
);
CREATE TABLE hearts_scoring.player_results (
    player_id uuid NOT NULL,
    number bigint NOT NULL,
    tally smallint,
    won boolean NOT NULL,
    deals integer NOT NULL,
    points integer NOT NULL,
    moons integer NOT NULL,
    queens integer NOT NULL,
    practice boolean DEFAULT false NOT NULL,
    other_scoring boolean DEFAULT false NOT NULL
);
CREATE TABLE hearts_scoring.rated_seats (
    person text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL,
    week date NOT NULL,
    stakes text NOT NULL,
    seat smallint NOT NULL,
    rank smallint NOT NULL,
    has_left boolean NOT NULL,
    can_be_beaten boolean NOT NULL,
    before integer,
    mu double precision,
    sigma double precision,
    games integer,
    period text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE hearts_scoring.rating_spread (
    period text NOT NULL COLLATE pg_catalog."C",
    hundredths integer NOT NULL,
    players integer NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE hearts_scoring.ratings (
    player_id uuid NOT NULL,
    hundredths integer NOT NULL,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    games integer NOT NULL,
    period text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE hearts_scoring.results (
    number bigint NOT NULL,
    game_id uuid NOT NULL,
    result bytea NOT NULL
);
CREATE TABLE hearts_scoring.scorecards (
    sheet text NOT NULL COLLATE pg_catalog."C",
    deal_count smallint NOT NULL,
    player_id uuid NOT NULL,
    by_program boolean NOT NULL,
    points bytea NOT NULL
)
WITH (fillfactor='85');
CREATE TABLE hearts_scoring.spreads (
    tournament_id uuid NOT NULL,
    deal smallint NOT NULL,
    points integer NOT NULL,
    players integer NOT NULL
);
CREATE TABLE hearts_scoring.unreadable (
    number bigint NOT NULL,
    game_id uuid NOT NULL,
    fault text NOT NULL
);
INSERT INTO hearts.accounts VALUES
	('aad04299-a312-5546-8cb9-1494c806ca0b', '894796c8-9dc4-47a0-803d-434707457e5e', NULL);
INSERT INTO hearts.acts VALUES
	(1, '2027-01-01 00:16:40.856917+00', 8, 1, '894796c8-9dc4-47a0-803d-434707457e5e', NULL, 'aad04299-a312-5546-8cb9-1494c806ca0b', 'Ada', ''),
	(2, '2027-01-01 00:16:54.059054+00', 7, 1, 'b92d5d62-2d66-4ecf-b362-77acbb9a17d7', NULL, '894796c8-9dc4-47a0-803d-434707457e5e', 'Rude', ''),
	(3, '2027-01-01 00:16:54.081408+00', 1, 2, 'b92d5d62-2d66-4ecf-b362-77acbb9a17d7', NULL, NULL, 'Rude', ''),
	(4, '2027-01-01 00:16:54.110177+00', 4, 2, NULL, '0797451b-b332-43bc-a917-1fc0247177e1', NULL, '', 'It was a test.'),
	(5, '2027-01-01 00:16:54.134889+00', 2, 2, 'b92d5d62-2d66-4ecf-b362-77acbb9a17d7', NULL, NULL, 'Polite', 'Çok kaba.'),
	(6, '2027-01-01 00:16:54.17259+00', 6, 1, '102249ec-a88f-44da-b685-fef2590effcc', NULL, NULL, '', '');
INSERT INTO hearts.bans VALUES
	('b92d5d62-2d66-4ecf-b362-77acbb9a17d7', '2027-01-01 00:16:54.129774+00');
INSERT INTO hearts.credentials VALUES
	('\xd9a7ce6967caf98250bead498d91584ace80c6db3428e65c7f8d9c0b7668d8a7', '894796c8-9dc4-47a0-803d-434707457e5e', NULL),
	('\xcc477d7ad3bf2bb72d3a8385539162db1d438efb58d00bf27158e538ad59f4b7', 'ef40e923-2fac-45d5-a8e0-c4ff95c70e33', NULL),
	('\x73e35ed49d4aad5c99a26f5407b3627346e4c6c02d29916b3032dc9b5c95d141', 'ab700ce2-9e4a-424b-977b-5ff6c3acbe24', NULL),
	('\x9d42ba3804b4e34cb7e99bf1608934c13d0d87b14bad4df9338f1326c75f1153', '894796c8-9dc4-47a0-803d-434707457e5e', '2026-03-04 12:00:13.805113+00'),
	('\x685344092d8b2280ae4ea82066bcb2f08b4008798b313662d6a77362bd4d3d75', 'b92d5d62-2d66-4ecf-b362-77acbb9a17d7', NULL),
	('\x1f13bcf2043c4db750f8f4937da3a3318b133e9de9fdc02a9693f89667f6d9c5', '65aa01fd-5fc0-47f0-9324-e13619086d8e', NULL),
	('\xd02089d71c49fff0f09efc8a3cf3481f0043b69a99d09cc23456398fff984a34', 'd9020113-ebeb-4a68-a319-d979bebe3827', NULL);
INSERT INTO hearts.erased_players VALUES
	('102249ec-a88f-44da-b685-fef2590effcc', '2027-01-01 00:16:54.165693+00', 1, 9);
INSERT INTO hearts.events VALUES
	('00000000-0000-0000-0000-00000000ac75', 1, '2027-01-01 00:16:40.856917+00', '\x080810011a2438393437393663382d396463342d343761302d383033642d3433343730373435376535652a2461616430343239392d613331322d353534362d386362392d313439346338303663613062'),
	('00000000-0000-4c83-8b50-7e2710de4bab', 1, '2025-03-04 12:00:13.857094+00', '\x0801122438393437393663382d396463342d343761302d383033642d3433343730373435376535651a085a51375538563958'),
	('00000000-0000-4c83-8b50-7e2710de4bab', 2, '2025-03-04 12:00:13.901931+00', '\x0802122465663430653932332d326661632d343564352d613865302d633466663935633730653333'),
	('00000000-0000-4c83-8b50-7e2710de4bab', 3, '2025-03-04 12:00:13.935285+00', '\x0805122438393437393663382d396463342d343761302d383033642d343334373037343537653565'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '2025-03-04 12:00:13.948402+00', '\x0a07707269766174651208414e58394b4a344b1a0a323032352d30332d3034220c08cdcbc0be0610d0ee9dc40328013206086420012801380142202be65685d53b0101c3daae10264fee397ae1688184e85d9a4f514b67f43553694a2438393437393663382d396463342d343761302d383033642d343334373037343537653565522430303030303030302d303030302d346338332d386235302d376532373130646534626162'),
	('00000000-0000-0000-0001-000020250303', 1, '2025-03-04 12:00:13.971312+00', '\x0a067765656b6c791208323032352d5731301a0a323032352d30332d303322060880d7b8be0628083204086420013803422011ad2287a77cbc2285de210795217068143acd27bbf6c494a8f2b74db46ef235'),
	('00000000-0000-0000-0000-00000000ac75', 2, '2027-01-01 00:16:54.059054+00', '\x080710011a2462393264356436322d326436362d346563662d623336322d3737616362623961313764372a2438393437393663382d396463342d343761302d383033642d3433343730373435376535654001'),
	('00000000-0000-0000-0000-00000000ac75', 3, '2027-01-01 00:16:54.081408+00', '\x080110021a2462393264356436322d326436362d346563662d623336322d3737616362623961313764373801'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 1, '2025-04-15 12:00:00.621603+00', '\x0a5a08041204086420011a0210031a0210011a0210011a0210013801523e0a2430303030303030302d303030302d346461382d393162632d3630666336393239386461371a0a323032352d30342d313520012801320608c0ae97c106'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 2, '2025-04-15 12:00:00.621603+00', '\x72220a20ddfb6d82ce89cba27e2b8b0dae598add6b8addd2edbe67cb84e9726bef22438c'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 3, '2025-04-15 12:00:00.621603+00', '\x12c401080112263343203443203543204b43203544204a44203853203953204a53204153203348203748204a4812263843203943205443204a43204143203444203644203844203944205444204b5320324820344812263643203743203244203344203744203253203753205453203548203648203848203948204b4812263243205143205144204b442041442033532034532035532036532051532054482051482041481a20ddfb6d82ce89cba27e2b8b0dae598add6b8addd2edbe67cb84e9726bef22438c'),
	('9e17ade4-5365-457d-af9f-bc4a5779cee9', 1, '2025-04-15 12:00:00.639441+00', '\x0a7e08051204086420011a260a2438393437393663382d396463342d343761302d383033642d3433343730373435376535651a0210011a0210011a0210013801523e0a2430303030303030302d303030302d346461382d393162632d3630666336393239386461371a0a323032352d30342d313520012801320608c0ae97c106'),
	('9e17ade4-5365-457d-af9f-bc4a5779cee9', 2, '2025-04-15 12:00:00.639441+00', '\x72220a20ddfb6d82ce89cba27e2b8b0dae598add6b8addd2edbe67cb84e9726bef22438c'),
	('9e17ade4-5365-457d-af9f-bc4a5779cee9', 3, '2025-04-15 12:00:00.639441+00', '\x12c401080112263343203443203543204b43203544204a44203853203953204a53204153203348203748204a4812263843203943205443204a43204143203444203644203844203944205444204b5320324820344812263643203743203244203344203744203253203753205453203548203648203848203948204b4812263243205143205144204b442041442033532034532035532036532051532054482051482041481a20ddfb6d82ce89cba27e2b8b0dae598add6b8addd2edbe67cb84e9726bef22438c'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 4, '2025-04-15 12:00:00.70103+00', '\x1a130803120841442051532041481a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 5, '2025-04-15 12:00:00.712773+00', '\x1a13080212085453203848204b481a050801120136'),
	('9e17ade4-5365-457d-af9f-bc4a5779cee9', 4, '2025-04-15 12:00:00.72916+00', '\x1a13080112084a43204143204b531a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 6, '2025-04-15 12:00:00.737903+00', '\x1a13080112084a43204143204b531a050801120136'),
	('9e17ade4-5365-457d-af9f-bc4a5779cee9', 5, '2025-04-15 12:00:00.739953+00', '\x1a13080212085453203848204b481a050801120136'),
	('9e17ade4-5365-457d-af9f-bc4a5779cee9', 6, '2025-04-15 12:00:00.763057+00', '\x1a130803120841442051532041481a050801120136'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 1, '2025-04-15 12:00:00.81048+00', '\x0a710802121f08642001280130013a08616e795f74696d65420973756274726163747348011a260a2465663430653932332d326661632d343564352d613865302d6334666639356337306533331a001a001a00321e0801180022083957554b4b4252462a0c08a0bdfabf061090eda882035801'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 2, '2025-04-15 12:00:00.81048+00', '\x72220a209b063bfab2b61a18c7741ebe0755137b2216e0dec0157d1ab7c76f7503d1698e'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 7, '2025-04-15 12:00:00.834572+00', '\x1a1112083544204a442041531a050803120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 8, '2025-04-15 12:00:00.834572+00', '\x2200'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 9, '2025-04-15 12:00:00.870615+00', '\x2a0d0803120232431a050801120136'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 3, '2025-04-15 12:00:00.87213+00', '\x4a2a0801122461623730306365322d396534612d343234622d393737622d3566663663336163626532342801'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 4, '2025-04-15 12:00:00.916722+00', '\x520408012001'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 5, '2025-04-15 12:00:00.916722+00', '\x4a2c0802122461623730306365322d396534612d343234622d393737622d35666636633361636265323420012801'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 6, '2025-04-15 12:00:00.968777+00', '\xaa01021002'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 7, '2025-04-15 12:00:00.990123+00', '\x62021801'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 8, '2025-04-15 12:00:00.990123+00', '\x12c401080112263243203343204a4320514320394420414420355320365320395320545320415320334820354812263443203843205443203344203644203844205444204a53203248203748204a48204b482041481226354320394320414320324420354420374420325320335320385320344820384820394820544812263643203743204b43203444204a44205144204b44203453203753205153204b532036482051481a209b063bfab2b61a18c7741ebe0755137b2216e0dec0157d1ab7c76f7503d1698e'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 9, '2025-04-15 12:00:01.004265+00', '\x1a13080112084a53204a482041481a050801120136'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 10, '2025-04-15 12:00:01.004265+00', '\x1a130803120851532036482051481a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 10, '2025-04-15 12:00:01.049648+00', '\x2a0b12024b431a050803120136'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 11, '2025-04-15 12:00:01.087602+00', '\x1a0a12083243203343204a43'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 11, '2025-04-15 12:00:01.096578+00', '\x2a0d0801120254431a050801120136'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 12, '2025-04-15 12:00:01.099423+00', '\x1a0c080212083543203943204143'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 13, '2025-04-15 12:00:01.099423+00', '\x2200'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 14, '2025-04-15 12:00:01.11153+00', '\x2a0d0801120238431a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 12, '2025-04-15 12:00:01.130444+00', '\x2a0d080212024a431a050801120136'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 15, '2025-04-15 12:00:01.165709+00', '\x2a06080212023244'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 16, '2025-04-15 12:00:01.181562+00', '\x2a0d0803120237431a050801120136'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 17, '2025-04-15 12:00:01.225745+00', '\x2a0412025143'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 13, '2025-04-15 12:00:01.253036+00', '\x2a0b120241441a050803120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 14, '2025-04-15 12:00:01.284701+00', '\x2a0d080112024a441a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 15, '2025-04-15 12:00:01.320225+00', '\x2a0d0802120237441a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 16, '2025-04-15 12:00:01.355518+00', '\x2a0d0803120251441a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 17, '2025-04-15 12:00:01.517634+00', '\x2a0b120239531a050803120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 18, '2025-04-15 12:00:01.538191+00', '\x2a0d0801120241531a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 19, '2025-04-15 12:00:01.556244+00', '\x2a0d080212024b531a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 20, '2025-04-15 12:00:01.588628+00', '\x2a0d0803120254531a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 21, '2025-04-15 12:00:01.623527+00', '\x2a0d0801120234441a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 22, '2025-04-15 12:00:01.65436+00', '\x2a0d0802120233441a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 23, '2025-04-15 12:00:01.692608+00', '\x2a0d080312024b441a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 24, '2025-04-15 12:00:01.777688+00', '\x2a0b120251531a050803120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 25, '2025-04-15 12:00:01.817229+00', '\x2a0d0803120233531a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 26, '2025-04-15 12:00:01.8723+00', '\x2a0b12024a531a050803120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 27, '2025-04-15 12:00:01.91426+00', '\x2a0d0801120234481a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 28, '2025-04-15 12:00:01.947151+00', '\x2a0d0802120232531a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 29, '2025-04-15 12:00:02.115937+00', '\x2a0b120235431a050803120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 30, '2025-04-15 12:00:02.156139+00', '\x2a0d0801120238431a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 31, '2025-04-15 12:00:02.192013+00', '\x2a0d0802120237431a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 32, '2025-04-15 12:00:02.214293+00', '\x2a0d0803120251431a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 33, '2025-04-15 12:00:02.252063+00', '\x2a0d0803120254481a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 34, '2025-04-15 12:00:02.335524+00', '\x2a0b120237481a050803120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 35, '2025-04-15 12:00:02.371556+00', '\x2a0d0801120232481a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 36, '2025-04-15 12:00:02.413424+00', '\x2a0d0802120239481a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 37, '2025-04-15 12:00:02.442028+00', '\x2a0d080312024b481a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 38, '2025-04-15 12:00:02.548903+00', '\x2a0b12024a481a050803120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 39, '2025-04-15 12:00:02.610553+00', '\x2a0d0801120254441a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 40, '2025-04-15 12:00:02.667642+00', '\x2a0d0802120236481a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 41, '2025-04-15 12:00:02.714754+00', '\x2a0d0803120234531a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 42, '2025-04-15 12:00:02.78443+00', '\x2a0b120238531a050803120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 43, '2025-04-15 12:00:02.837739+00', '\x2a0d0801120239431a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 44, '2025-04-15 12:00:02.90555+00', '\x2a0d0802120237531a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 45, '2025-04-15 12:00:02.994104+00', '\x2a0b120234431a050803120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 46, '2025-04-15 12:00:03.048756+00', '\x2a0d0801120239441a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 47, '2025-04-15 12:00:03.094282+00', '\x2a0d0802120236431a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 48, '2025-04-15 12:00:03.137786+00', '\x2a0d0803120251481a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 49, '2025-04-15 12:00:03.187411+00', '\x2a0d0802120235481a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 50, '2025-04-15 12:00:03.218652+00', '\x2a0d0803120238481a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 51, '2025-04-15 12:00:03.305865+00', '\x2a0b120233481a050803120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 52, '2025-04-15 12:00:03.351461+00', '\x2a0d0801120238441a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 53, '2025-04-15 12:00:03.397792+00', '\x2a0d0803120235531a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 54, '2025-04-15 12:00:03.498269+00', '\x2a0b120233431a050803120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 55, '2025-04-15 12:00:03.56187+00', '\x2a0d0801120236441a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 56, '2025-04-15 12:00:03.595258+00', '\x2a0d0802120241431a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 57, '2025-04-15 12:00:03.639607+00', '\x2a0d0803120236531a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 58, '2025-04-15 12:00:03.735136+00', '\x2a0b120241481a050803120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 59, '2025-04-15 12:00:03.776781+00', '\x2a0d0801120235441a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 60, '2025-04-15 12:00:03.831736+00', '\x2a0d0802120232441a050801120136'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 61, '2025-04-15 12:00:03.831736+00', '\x32080a04010001181801'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 62, '2025-04-15 12:00:03.831736+00', '\x3a0c080110011a060a0402010204'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 18, '2025-04-15 12:00:07.119517+00', '\x9201021001'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 19, '2025-04-15 12:00:07.138505+00', '\x92010408021001'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 20, '2025-04-15 12:00:08.912331+00', '\x920100'),
	('00000000-0000-0000-0000-00000000ac75', 4, '2027-01-01 00:16:54.110177+00', '\x08041002222430373937343531622d623333322d343362632d613931372d316663303234373137376531'),
	('00000000-0000-0000-0000-00000000ac75', 6, '2027-01-01 00:16:54.17259+00', '\x080610011a2431303232343965632d613838662d343464612d623638352d666566323539306566666363'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '2025-04-15 12:00:00.536891+00', '\x0a07707269766174651208324d555a56534a471a0a323032352d30342d3135220608c0ae97c1062801320408642001380142209814a93589ee7d9e119464ab38aea2e91b643ec6e02ea6fe79d15826db93a4ee4a2438393437393663382d396463342d343761302d383033642d343334373037343537653565522430303030303030302d303030302d346338332d386235302d376532373130646534626162'),
	('00000000-0000-0000-0000-00000000ac75', 5, '2027-01-01 00:16:54.134889+00', '\x080210021a2462393264356436322d326436362d346563662d623336322d373761636262396131376437');
INSERT INTO hearts.finished_games VALUES
	(1, '0df13b61-906d-4f24-933d-55b24227cbfa', 'moon', 'caed111c-546a-499c-aadc-2c0c2eaa4ca8'),
	(2, '85b90a7b-2a98-4f11-b052-330153385032', '7e97672c-b280-4063-a202-ca0a9228513a', 'd3e8cdf7-206f-4a32-bef2-61af059a34cc'),
	(3, '78a9f3ec-ee1c-439d-9140-f4836cf788be', '2ffed145-7e8f-42fc-b97f-8ee44d14114a', 'bddeff2e-b315-48f3-8b85-fcf46cbeb000'),
	(4, 'c7e1bf3c-12ba-4e17-9e6a-a94fbd199ff9', 'f056a44b-3c5e-4789-85ab-3beed17528b3', 'f8ded44b-928d-447e-8715-504f232c2748'),
	(5, '625b2827-7543-4826-ad81-175a7ffb215d', '7bc30d30-83ee-4fa6-ab0f-2a4743edae19', '9acc4055-be21-40df-b6e5-d51c189e0664'),
	(6, '2c3df201-93e2-4613-92f3-43accc087481', 'bcaaf23e-f8b8-4d4a-b9ed-b4c935a9ef93', '64a14efc-1c94-4951-b009-bb48e5318694'),
	(7, '4680bfc5-252f-401a-93bc-20aed081f244', '3a02e923-f771-47bd-b2b0-010b29db3bb9', '898545c3-76dd-4921-975f-c06352104943'),
	(8, '36b01e7b-e4b9-4fed-a091-316c324694e2', '428301c6-7b08-40d9-8597-0d3e6aab5a32', '5da4f7e2-9533-4616-8934-0138f83d4eda'),
	(9, '0797451b-b332-43bc-a917-1fc0247177e1', '3eaf2fb4-aac1-41f4-9b72-e614ca30b27c', 'af57325b-a6ac-410b-b3d9-c00b27e5e37a'),
	(10, 'cb499f91-6738-478e-b59d-080a7ed859e5', '1ae25c56-046e-4da9-b046-5aa1ffc6dc56', 'b8850362-cfe7-433a-9e43-f89e58ede491');
INSERT INTO hearts.games VALUES
	('cb499f91-6738-478e-b59d-080a7ed859e5', '2025-04-15 12:00:00.621603+00', '\x10041803280530013a04010001184210080110011a04010001182204020102044a0c08c094f9bf0610b8d1b3a80262021803620218016202180162021801a201320a2430303030303030302d303030302d346461382d393162632d36306663363932393864613710011801220608c0ae97c106', NULL),
	('0df13b61-906d-4f24-933d-55b24227cbfa', '2025-03-04 12:00:13.358762+00', '\x10011802280530013a0ddcffffffffffffffff01000000421708011a0ddcffffffffffffffff010000002204010202024a0c08cdd69bbe0610908c89ab0162260a2438393437393663382d396463342d343761302d383033642d3433343730373435376535656202180262021802620218029a01191001180d2a0df6ffffffffffffffff011a1a1a320400000000', NULL),
	('85b90a7b-2a98-4f11-b052-330153385032', '2025-03-04 12:00:14.01164+00', '\x10051801280530013a0400000d03420e08011a0400000d032204010104034a0b08ced69bbe0610c0b9c60562260a2438393437393663382d396463342d343761302d383033642d343334373037343537653565620218016202180162021801a201380a2430303030303030302d303030302d346264662d613333302d61313533323637656261646110011801220c08cdcbc0be0610d0ee9dc403', NULL),
	('78a9f3ec-ee1c-439d-9140-f4836cf788be', '2025-03-04 12:00:13.995581+00', '\x10041803280530013a04000d0003420e08011a04000d00032204010401034a0c08cdd69bbe0610c8b8ddda0362021803620218016202180162021801a201380a2430303030303030302d303030302d346264662d613333302d61313533323637656261646110011801220c08cdcbc0be0610d0ee9dc403', NULL),
	('c7e1bf3c-12ba-4e17-9e6a-a94fbd199ff9', '2025-03-04 12:00:15.406815+00', '\x10051801280530013a0400000d03420e08011a0400000d032204010104034a0c08cfd69bbe06109882fec10162260a2465663430653932332d326661632d343564352d613865302d633466663935633730653333620218016202180162021801a201380a2430303030303030302d303030302d346264662d613333302d61313533323637656261646110011801220c08cdcbc0be0610d0ee9dc403', NULL),
	('625b2827-7543-4826-ad81-175a7ffb215d', '2025-03-04 12:00:16.260402+00', '\x10051803280530013a0419010000420e08011a04190100002204040301014a0b08d0d69bbe0610d0d6957c62260a2438393437393663382d396463342d343761302d383033642d343334373037343537653565620218036202180362021803a201340a2430303030303030302d303030302d303030302d303030312d3030303032303235303330331001180822060880d7b8be062801', NULL),
	('2c3df201-93e2-4613-92f3-43accc087481', '2025-03-04 12:00:16.241994+00', '\x10041803280530013a040a0f00014210080110021a040a0f00012204030401024a0b08d0d69bbe06109092b27362021803620218036202180362021803a201340a2430303030303030302d303030302d303030302d303030312d3030303032303235303330331001180822060880d7b8be062801', NULL),
	('4680bfc5-252f-401a-93bc-20aed081f244', '2025-03-04 12:00:23.413647+00', '\x10021801280530013a0d000410fcffffffffffffffff014219080110031a0d000410fcffffffffffffffff012204020304014a0c08d7d69bbe061098819fc50162260a2438393437393663382d396463342d343761302d383033642d3433343730373435376535656202180162280a2461623730306365322d396534612d343234622d393737622d356666366333616362653234280162021801900101', NULL),
	('36b01e7b-e4b9-4fed-a091-316c324694e2', '2025-03-04 12:00:25.49108+00', '\x10021801280530013a04000103164210080110001a04000103162204010203044a0c08d9d69bbe0610c09295ea0162260a2438393437393663382d396463342d343761302d383033642d3433343730373435376535656202180162260a2465663430653932332d326661632d343564352d613865302d63346666393563373065333362021801720566696e616c7801900101', 'final'),
	('0797451b-b332-43bc-a917-1fc0247177e1', '2025-03-04 12:00:26.972403+00', '\x1001180128053a0400000000421108021a04000000002204040101012a01004a0c08dad69bbe0610b8e2d6cf0362260a2462393264356436322d326436362d346563662d623336322d373761636262396131376437620218016202180162021801900101', NULL),
	('9e17ade4-5365-457d-af9f-bc4a5779cee9', '2025-04-15 12:00:00.639441+00', '\x1005180128033a04000000004a0c08c094f9bf0610e8b0f4b00262260a2438393437393663382d396463342d343761302d383033642d343334373037343537653565620218016202180162021801a201320a2430303030303030302d303030302d346461382d393162632d36306663363932393864613710011801220608c0ae97c106', NULL),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', '2025-04-15 12:00:00.81048+00', '\x1002180128043a04000000004a0c08c094f9bf061080e3bb820362260a2465663430653932332d326661632d343564352d613865302d63346666393563373065333362021801622a0a2461623730306365322d396534612d343234622d393737622d3566663663336163626532342801300162021801900101', NULL);
INSERT INTO hearts.inboxes VALUES
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 34),
	('b92d5d62-2d66-4ecf-b362-77acbb9a17d7', 2),
	('894796c8-9dc4-47a0-803d-434707457e5e', 65),
	('ab700ce2-9e4a-424b-977b-5ff6c3acbe24', 18);
INSERT INTO hearts.league_members VALUES
	('00000000-0000-4c83-8b50-7e2710de4bab', '894796c8-9dc4-47a0-803d-434707457e5e', '2025-03-04 12:00:13.857094+00'),
	('00000000-0000-4c83-8b50-7e2710de4bab', 'ef40e923-2fac-45d5-a8e0-c4ff95c70e33', '2025-03-04 12:00:13.901931+00');
INSERT INTO hearts.leagues VALUES
	('00000000-0000-4c83-8b50-7e2710de4bab', 'ZQ7U8V9X', 'Salı akşamı', '894796c8-9dc4-47a0-803d-434707457e5e', '2025-03-04 12:00:13.857094+00');
INSERT INTO hearts.lobbies VALUES
	('9WUKKBRF', 'ac1537b3-c4a8-491b-a446-fa5a1f9d788a');
INSERT INTO hearts.migrations VALUES
	('0001_events', '2027-01-01 00:16:29.395659+00'),
	('0002_scoring', '2027-01-01 00:16:29.395659+00'),
	('0003_streams', '2027-01-01 00:16:29.395659+00'),
	('0004_append', '2027-01-01 00:16:29.395659+00'),
	('0005_packing', '2027-01-01 00:16:29.395659+00'),
	('0006_stamps', '2027-01-01 00:16:29.395659+00'),
	('0007_programs_scoring', '2027-01-01 00:16:29.395659+00'),
	('0008_erasures', '2027-01-01 00:16:29.395659+00'),
	('0009_ratings_scoring', '2027-01-01 00:16:29.395659+00'),
	('0010_accounts', '2027-01-01 00:16:29.395659+00'),
	('0011_acts', '2027-01-01 00:16:29.395659+00'),
	('0012_notifying_append', '2027-01-01 00:16:29.395659+00'),
	('0013_voids_scoring', '2027-01-01 00:16:29.395659+00'),
	('0014_presence', '2027-01-01 00:16:29.395659+00'),
	('0015_practice_scoring', '2027-01-01 00:16:29.395659+00'),
	('0016_packs', '2027-01-01 00:16:29.395659+00'),
	('0017_binary_append', '2027-01-01 00:16:29.395659+00'),
	('0018_verdicts', '2027-01-01 00:16:29.395659+00'),
	('0019_house_rules_scoring', '2027-01-01 00:16:29.395659+00'),
	('0020_leagues', '2027-01-01 00:16:29.395659+00'),
	('0021_tournaments', '2027-01-01 00:16:29.395659+00'),
	('0022_tournaments_scoring', '2027-01-01 00:16:29.395659+00'),
	('0023_seasons_scoring', '2027-01-01 00:16:29.395659+00');
INSERT INTO hearts.notifications VALUES
	('894796c8-9dc4-47a0-803d-434707457e5e', 2, '2025-03-04 12:00:13.358762+00', '0df13b61-906d-4f24-933d-55b24227cbfa', 48, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 1, '2025-03-04 12:00:13.358762+00', '0df13b61-906d-4f24-933d-55b24227cbfa', 48, 1, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 3, '2025-03-04 12:00:13.402567+00', '0df13b61-906d-4f24-933d-55b24227cbfa', 52, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 5, '2025-03-04 12:00:14.01164+00', '85b90a7b-2a98-4f11-b052-330153385032', 0, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 4, '2025-03-04 12:00:14.01164+00', '85b90a7b-2a98-4f11-b052-330153385032', 0, 1, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 6, '2025-03-04 12:00:14.293652+00', '85b90a7b-2a98-4f11-b052-330153385032', 7, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 7, '2025-03-04 12:00:14.387947+00', '85b90a7b-2a98-4f11-b052-330153385032', 10, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 8, '2025-03-04 12:00:14.410981+00', '85b90a7b-2a98-4f11-b052-330153385032', 12, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 9, '2025-03-04 12:00:14.53541+00', '85b90a7b-2a98-4f11-b052-330153385032', 18, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 10, '2025-03-04 12:00:14.609801+00', '85b90a7b-2a98-4f11-b052-330153385032', 21, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 11, '2025-03-04 12:00:14.679882+00', '85b90a7b-2a98-4f11-b052-330153385032', 25, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 12, '2025-03-04 12:00:14.770484+00', '85b90a7b-2a98-4f11-b052-330153385032', 30, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 13, '2025-03-04 12:00:14.825001+00', '85b90a7b-2a98-4f11-b052-330153385032', 33, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 14, '2025-03-04 12:00:14.913149+00', '85b90a7b-2a98-4f11-b052-330153385032', 37, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 15, '2025-03-04 12:00:14.987696+00', '85b90a7b-2a98-4f11-b052-330153385032', 41, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 16, '2025-03-04 12:00:15.069943+00', '85b90a7b-2a98-4f11-b052-330153385032', 45, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 17, '2025-03-04 12:00:15.184349+00', '85b90a7b-2a98-4f11-b052-330153385032', 49, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 18, '2025-03-04 12:00:15.255506+00', '85b90a7b-2a98-4f11-b052-330153385032', 53, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 2, '2025-03-04 12:00:15.406815+00', 'c7e1bf3c-12ba-4e17-9e6a-a94fbd199ff9', 0, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 1, '2025-03-04 12:00:15.406815+00', 'c7e1bf3c-12ba-4e17-9e6a-a94fbd199ff9', 0, 1, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 3, '2025-03-04 12:00:15.524553+00', 'c7e1bf3c-12ba-4e17-9e6a-a94fbd199ff9', 7, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 4, '2025-03-04 12:00:15.552874+00', 'c7e1bf3c-12ba-4e17-9e6a-a94fbd199ff9', 10, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 5, '2025-03-04 12:00:15.596786+00', 'c7e1bf3c-12ba-4e17-9e6a-a94fbd199ff9', 12, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 6, '2025-03-04 12:00:15.634558+00', 'c7e1bf3c-12ba-4e17-9e6a-a94fbd199ff9', 18, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 7, '2025-03-04 12:00:15.673164+00', 'c7e1bf3c-12ba-4e17-9e6a-a94fbd199ff9', 21, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 8, '2025-03-04 12:00:15.734186+00', 'c7e1bf3c-12ba-4e17-9e6a-a94fbd199ff9', 25, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 9, '2025-03-04 12:00:15.801947+00', 'c7e1bf3c-12ba-4e17-9e6a-a94fbd199ff9', 30, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 10, '2025-03-04 12:00:15.841989+00', 'c7e1bf3c-12ba-4e17-9e6a-a94fbd199ff9', 33, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 11, '2025-03-04 12:00:15.926794+00', 'c7e1bf3c-12ba-4e17-9e6a-a94fbd199ff9', 37, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 12, '2025-03-04 12:00:15.967135+00', 'c7e1bf3c-12ba-4e17-9e6a-a94fbd199ff9', 41, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 13, '2025-03-04 12:00:16.030616+00', 'c7e1bf3c-12ba-4e17-9e6a-a94fbd199ff9', 45, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 14, '2025-03-04 12:00:16.069604+00', 'c7e1bf3c-12ba-4e17-9e6a-a94fbd199ff9', 49, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 15, '2025-03-04 12:00:16.135428+00', 'c7e1bf3c-12ba-4e17-9e6a-a94fbd199ff9', 53, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 20, '2025-03-04 12:00:16.260402+00', '625b2827-7543-4826-ad81-175a7ffb215d', 0, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 19, '2025-03-04 12:00:16.260402+00', '625b2827-7543-4826-ad81-175a7ffb215d', 0, 1, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 21, '2025-03-04 12:00:18.261201+00', '625b2827-7543-4826-ad81-175a7ffb215d', 7, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 22, '2025-03-04 12:00:18.453608+00', '625b2827-7543-4826-ad81-175a7ffb215d', 9, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 23, '2025-03-04 12:00:19.256403+00', '625b2827-7543-4826-ad81-175a7ffb215d', 15, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 24, '2025-03-04 12:00:19.39287+00', '625b2827-7543-4826-ad81-175a7ffb215d', 17, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 25, '2025-03-04 12:00:20.626772+00', '625b2827-7543-4826-ad81-175a7ffb215d', 23, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 26, '2025-03-04 12:00:21.173575+00', '625b2827-7543-4826-ad81-175a7ffb215d', 27, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 27, '2025-03-04 12:00:21.235418+00', '625b2827-7543-4826-ad81-175a7ffb215d', 28, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 28, '2025-03-04 12:00:21.726112+00', '625b2827-7543-4826-ad81-175a7ffb215d', 32, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 29, '2025-03-04 12:00:22.164155+00', '625b2827-7543-4826-ad81-175a7ffb215d', 36, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 30, '2025-03-04 12:00:22.504911+00', '625b2827-7543-4826-ad81-175a7ffb215d', 40, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 31, '2025-03-04 12:00:22.793059+00', '625b2827-7543-4826-ad81-175a7ffb215d', 44, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 32, '2025-03-04 12:00:22.967788+00', '625b2827-7543-4826-ad81-175a7ffb215d', 48, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 33, '2025-03-04 12:00:23.155136+00', '625b2827-7543-4826-ad81-175a7ffb215d', 52, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 34, '2025-03-04 12:00:23.413647+00', '4680bfc5-252f-401a-93bc-20aed081f244', 0, 1, NULL),
	('ab700ce2-9e4a-424b-977b-5ff6c3acbe24', 1, '2025-03-04 12:00:23.469771+00', '4680bfc5-252f-401a-93bc-20aed081f244', 0, 1, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 35, '2025-03-04 12:00:23.531985+00', '4680bfc5-252f-401a-93bc-20aed081f244', 0, 2, NULL),
	('ab700ce2-9e4a-424b-977b-5ff6c3acbe24', 2, '2025-03-04 12:00:23.531985+00', '4680bfc5-252f-401a-93bc-20aed081f244', 0, 2, NULL),
	('ab700ce2-9e4a-424b-977b-5ff6c3acbe24', 3, '2025-03-04 12:00:23.667806+00', '4680bfc5-252f-401a-93bc-20aed081f244', 5, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 36, '2025-03-04 12:00:23.732746+00', '4680bfc5-252f-401a-93bc-20aed081f244', 7, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 37, '2025-03-04 12:00:23.773379+00', '4680bfc5-252f-401a-93bc-20aed081f244', 8, 2, NULL),
	('ab700ce2-9e4a-424b-977b-5ff6c3acbe24', 4, '2025-03-04 12:00:23.872891+00', '4680bfc5-252f-401a-93bc-20aed081f244', 10, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 38, '2025-03-04 12:00:23.928127+00', '4680bfc5-252f-401a-93bc-20aed081f244', 12, 2, NULL),
	('ab700ce2-9e4a-424b-977b-5ff6c3acbe24', 5, '2025-03-04 12:00:23.997281+00', '4680bfc5-252f-401a-93bc-20aed081f244', 14, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 39, '2025-03-04 12:00:24.070891+00', '4680bfc5-252f-401a-93bc-20aed081f244', 17, 2, NULL),
	('ab700ce2-9e4a-424b-977b-5ff6c3acbe24', 6, '2025-03-04 12:00:24.14093+00', '4680bfc5-252f-401a-93bc-20aed081f244', 19, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 40, '2025-03-04 12:00:24.205705+00', '4680bfc5-252f-401a-93bc-20aed081f244', 20, 2, NULL),
	('ab700ce2-9e4a-424b-977b-5ff6c3acbe24', 7, '2025-03-04 12:00:24.272903+00', '4680bfc5-252f-401a-93bc-20aed081f244', 22, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 41, '2025-03-04 12:00:24.337919+00', '4680bfc5-252f-401a-93bc-20aed081f244', 24, 2, NULL),
	('ab700ce2-9e4a-424b-977b-5ff6c3acbe24', 8, '2025-03-04 12:00:24.387884+00', '4680bfc5-252f-401a-93bc-20aed081f244', 26, 2, NULL),
	('ab700ce2-9e4a-424b-977b-5ff6c3acbe24', 9, '2025-03-04 12:00:24.438242+00', '4680bfc5-252f-401a-93bc-20aed081f244', 28, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 42, '2025-03-04 12:00:24.488449+00', '4680bfc5-252f-401a-93bc-20aed081f244', 30, 2, NULL),
	('ab700ce2-9e4a-424b-977b-5ff6c3acbe24', 10, '2025-03-04 12:00:24.563512+00', '4680bfc5-252f-401a-93bc-20aed081f244', 32, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 43, '2025-03-04 12:00:24.645384+00', '4680bfc5-252f-401a-93bc-20aed081f244', 34, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 44, '2025-03-04 12:00:24.731415+00', '4680bfc5-252f-401a-93bc-20aed081f244', 36, 2, NULL),
	('ab700ce2-9e4a-424b-977b-5ff6c3acbe24', 11, '2025-03-04 12:00:24.799697+00', '4680bfc5-252f-401a-93bc-20aed081f244', 38, 2, NULL),
	('ab700ce2-9e4a-424b-977b-5ff6c3acbe24', 12, '2025-03-04 12:00:24.860285+00', '4680bfc5-252f-401a-93bc-20aed081f244', 41, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 45, '2025-03-04 12:00:24.925661+00', '4680bfc5-252f-401a-93bc-20aed081f244', 43, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 46, '2025-03-04 12:00:25.027961+00', '4680bfc5-252f-401a-93bc-20aed081f244', 45, 2, NULL),
	('ab700ce2-9e4a-424b-977b-5ff6c3acbe24', 13, '2025-03-04 12:00:25.073527+00', '4680bfc5-252f-401a-93bc-20aed081f244', 47, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 47, '2025-03-04 12:00:25.13195+00', '4680bfc5-252f-401a-93bc-20aed081f244', 49, 2, NULL),
	('ab700ce2-9e4a-424b-977b-5ff6c3acbe24', 14, '2025-03-04 12:00:25.21749+00', '4680bfc5-252f-401a-93bc-20aed081f244', 51, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 48, '2025-03-04 12:00:25.259696+00', '4680bfc5-252f-401a-93bc-20aed081f244', 53, 2, NULL),
	('ab700ce2-9e4a-424b-977b-5ff6c3acbe24', 15, '2025-03-04 12:00:25.319618+00', '4680bfc5-252f-401a-93bc-20aed081f244', 55, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 50, '2025-03-04 12:00:25.49108+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 0, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 49, '2025-03-04 12:00:25.49108+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 0, 1, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 17, '2025-03-04 12:00:25.49108+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 0, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 16, '2025-03-04 12:00:25.49108+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 0, 1, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 18, '2025-03-04 12:00:25.605373+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 5, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 51, '2025-03-04 12:00:25.669097+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 7, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 52, '2025-03-04 12:00:25.710804+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 8, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 19, '2025-03-04 12:00:25.788113+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 10, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 53, '2025-03-04 12:00:25.902701+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 12, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 20, '2025-03-04 12:00:25.996512+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 14, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 21, '2025-03-04 12:00:26.065067+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 16, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 54, '2025-03-04 12:00:26.115166+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 18, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 22, '2025-03-04 12:00:26.163329+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 20, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 55, '2025-03-04 12:00:26.195274+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 22, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 23, '2025-03-04 12:00:26.239862+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 24, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 56, '2025-03-04 12:00:26.293777+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 26, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 57, '2025-03-04 12:00:26.336178+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 29, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 24, '2025-03-04 12:00:26.374586+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 31, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 58, '2025-03-04 12:00:26.412614+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 33, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 25, '2025-03-04 12:00:26.459683+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 35, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 59, '2025-03-04 12:00:26.492502+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 37, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 26, '2025-03-04 12:00:26.533594+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 39, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 60, '2025-03-04 12:00:26.577909+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 41, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 27, '2025-03-04 12:00:26.625392+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 43, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 28, '2025-03-04 12:00:26.662897+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 45, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 61, '2025-03-04 12:00:26.69265+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 47, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 62, '2025-03-04 12:00:26.742145+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 49, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 29, '2025-03-04 12:00:26.777296+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 51, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 63, '2025-03-04 12:00:26.808787+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 53, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 30, '2025-03-04 12:00:26.875737+00', '36b01e7b-e4b9-4fed-a091-316c324694e2', 55, 2, NULL),
	('b92d5d62-2d66-4ecf-b362-77acbb9a17d7', 2, '2025-03-04 12:00:26.972403+00', '0797451b-b332-43bc-a917-1fc0247177e1', 0, 2, NULL),
	('b92d5d62-2d66-4ecf-b362-77acbb9a17d7', 1, '2025-03-04 12:00:26.972403+00', '0797451b-b332-43bc-a917-1fc0247177e1', 0, 1, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 65, '2025-04-15 12:00:00.639441+00', '9e17ade4-5365-457d-af9f-bc4a5779cee9', 0, 2, NULL),
	('894796c8-9dc4-47a0-803d-434707457e5e', 64, '2025-04-15 12:00:00.639441+00', '9e17ade4-5365-457d-af9f-bc4a5779cee9', 0, 1, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 31, '2025-04-15 12:00:00.81048+00', 'ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 0, 1, NULL),
	('ab700ce2-9e4a-424b-977b-5ff6c3acbe24', 16, '2025-04-15 12:00:00.87213+00', 'ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 0, 1, NULL),
	('ab700ce2-9e4a-424b-977b-5ff6c3acbe24', 17, '2025-04-15 12:00:00.990123+00', 'ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 0, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 32, '2025-04-15 12:00:00.990123+00', 'ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 0, 2, NULL),
	('ab700ce2-9e4a-424b-977b-5ff6c3acbe24', 18, '2025-04-15 12:00:01.11153+00', 'ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 5, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 33, '2025-04-15 12:00:01.181562+00', 'ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 7, 2, NULL),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 34, '2025-04-15 12:00:01.225745+00', 'ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 8, 2, NULL);
INSERT INTO hearts.packed_streams VALUES
	('0df13b61-906d-4f24-933d-55b24227cbfa', '\xfd377a585a000004e6d6b4460200210108000000d80f2313e0043001650000051c9ce61c363228c5503f24c14e1fcce9619d1f6817638b3ebed84da5d6f9070125a9df17515e4c1b9e935561f5917dfbf6b47ec3ab024dec9cb9128320b20d0cb4c4dad8fb3dd0006f5e9264639430a665ecdcf45493223aa47198df977eb5647780fa8bd0583f0706c00d08f997e965d57103f81e6fb1f00aef2b45b6dc57109cd983bf8ac7cdf99bfc9f15f555caadf299fa68d0bb8ec0448dc3465de759806dbfd6572823a72641ae7c67baae4fc7e4ac0bf906224dbe84291a085a346c8bcabda7db43e3d7e58ce8bc75f6f68fbb096bf3d2af5ab8f09f8d2b298814f194859bc3c64b71ef9e7fa3bdd8d9126ad8e0354fc264e9ad60ee9865e5e1c478b1fb06cce444fdeabb2ef96d12fc817a3d52dc01f7507ec179d5a2ebd91eeac52e8dd8caca7d80c2a663e8c2ee23142d7eefef09e7585ed0e8463a703ca7c764d757d9e507684636ab7d990f558962c3653b8364df9065c9b40a9029f3b78f26d190188f00000000000b67b03bd0a1e6fb00018103b10800003711c4fab1c467fb020000000004595a'),
	('85b90a7b-2a98-4f11-b052-330153385032', '\xfd377a585a000004e6d6b4460200210108000000d80f2313e005ea02b8000005244394fe5e86e87122905bae39110a47283714b0397df5d4fd9f7bd7cf0b3a1ff43fd078d800deda7cd39773cd4fcb41b6babd065ea0ee1928aec2c7efeab65714fd102d8c68bc3b712a89a07ead2af8b06517a31ceea048a2b9728328fcdb4323e87426127d9dd6b63872bb984cecc705af2d470dd1a6c1b4ddb48c19e686f49ddd701db61a112fbbcbe5fd602349ab633a30dbaace9d313588ddbfcb3aeaff6053022205e30e6aa83ed27a6a2de966c8ef434801473a213f1cc2b3b0436b451c699ecea9cc8b3ddee9d0977e2392396d8136e03e2737239534ce2b97ebd53f704fa867b8adf029335a3d7a1381948bbb182726062427e43b5882cb56818c8bfcb9f2a9dfff9a57fb729c0cf5665a1f08f7273632368b4c9feddcd0294dbe2a399d359fdb5c91c4e5b9497101a79eb10c163a1c28ac5ed03292512347daf053075ee5cbdd85665c4722ab29acd96355929f09db62edae96a3e3d160a2399660f4d61c7c6586acd11a1a24fa02fd0dfdc57923fc354090e93e0658ad4870cbe72189395bde0025335f6f5c5e42cd160deb71d6b21f57bd49c6f77f3408b3569e5cb61efc20993c14ce2d39be0fa85bdafa4eaaedc77fa965c519778a3fe11e7fefc1b7a170bec91304cadd6a717b10e0edacbde388fee8f0c7bc6f8fceee1e55d1e9e98723cecf083fc77a5fb012f3aeff8d9155c7e607f448a19cbe092e14c63e5374bde1db3023248e6745383654f5072dd91697f992d7449e2079b4df076315fb7175211dc0d5b6a51a0dcd586e76714d534bf758eea34f773784e245c5a115885cd7d3d4a12f471475a3eb66d522f31dcc01f61dfb418772d049daaefbcc5aa5dee190ff018bacbb18145f5df309d71cb465d742126e64420c37fae35c31bc3fb54e0cba3269564decc80bb4ec68c9d76d891ef125dd5daeb727a8f3ba2e8dda828ab4a378435f103cd551fe3709580790c1ab2400007b6943a63c52b5aa0001d405eb0b00004c2c318fb1c467fb020000000004595a'),
	('78a9f3ec-ee1c-439d-9140-f4836cf788be', '\xfd377a585a000004e6d6b4460200210108000000d80f2313e005da02500000051acf596272e6c3eadf262a29681f92dd424d41395a23c5f7a6288d40a011accd6ccff11806692fff77c104ebc7dab5a599ff49c95ab8db31d895de47ef18a414be139c42cc575aafdabbcccd0fa1e392e0bc9e03ea177028ab6e7dac189463e408e50327752cc8cf3407babf7bc5d498f50b223305d2b75d2ec2b8630d09ab3699cb3291409f676a4aca22de1d44b59b487351451df094b5b02f63f8e6b9d1b586b9cd5b6407d8111fc05a544a971ae518e717549d97423e1cad2e753d5832a17d9d7282f5d80678883ba690767b732d27d982e2a82768e3f2956b44707a6cb265112d320894c4fb63f56770ec88c02a942412211e0a4ac13a6f153c4606a9426c2a6222f12fe28d7fc6f20511b0497adada33f1f79f86d69fc4deff92d2b5c7438fc9a9dbd709d6947653cac15b8135535056a36d7170471c53a1fe416c2557c10570f3504e42f1ea126315ea9c7cef03489d060e03429ceb8c190f65195d1f487ef1efeda4e8c00a5e8be13f439addb42d1aacdeb6c2c94c483d9d7de47f51174da113bceda40292b48dde0ca67c37c78dfaa92c155c12a6133eaa28289839ec916a87eeedaee2ea553848197613f9416a01dda5355c5b122fca75579975cfb518f5ec07fd56f7dbcf85a55a313179fe6f786175b03fae28a40212581c91f2546feceed3665fd616e70ee8111feefd96e262842aba2b99163d3bb6be1cdef43107f448fd50278fe013376b2721e309a0d9d5f23e57485028c1d5721d71cc9e747727b349b598c1927aa811550b53c9d5bf89facb490fc818bb86bdb2c8da7448bd5de6eb72422fe5107f52e8fc0000ae1565458555a08d0001ec04db0b00009d7853aab1c467fb020000000004595a'),
	('c7e1bf3c-12ba-4e17-9e6a-a94fbd199ff9', '\xfd377a585a000004e6d6b4460200210108000000d80f2313e005d702b4000005244394fe5e86e87122905bae39110a47283714b411898f405497c63fb49a38ba9dbd129bb71a798e255e51dbfa2e2ca1558b5b26da023b9798d398a2ada9d1f7fd47fbe78dc852f2ae762439aebfa56e45a1430e4a1dac8b48e4fed5707e358cfdedd4588c12eb2acb29dc896b1fc8f7ce531e7fc9c48f7537b95c93d8446c5e3787638e06446aff782acebe7a2e22f531ab69fc16db691fd7c69f3563c58536f819e395c7a2abd7cff68d93aab75b33cb06db8e7b54111581f97787079a5a4d504ef59e54e044d18d072615154a564d5d1775746a0855ba0c9372fa1617eb566f3decc9f1eca46403fc2f29cad9484f61d1eeb7ef1a649dea9da6fb10cf3c007aba4b8802ca9b766f96c95046704b6056257ec3a166752dd0da59800e2c5bc1def89b9cb193e74eaa569f4cbd9d7ff18156e3907b7a948c7ffb8979a12990ab186d74698671f9644b223f85d4d6e637a0bfd31bfb620e869b2c715639acbb09b7abee4cb4c3cb9959a5ef614b7e8f484ce901c4e5e96e8c4135c9776747d24fbeee06b73b62d5add6ce6ea0dc083477b10fa1697a632ed0a1b84ee6e6a97354ea7bfcb0b1f4e5683fc436d98aece529ae106537b8267af938d6a478541e84e47d46b7b6338f5f63c855ea9912abdbb124571adda4c163c4cd7bbf65ec662e8afc11769124a049c9f87f8dfbf9d6f514387c0cec5fb66fa08f689619c53856ff420db5d9830acf090ff3d777847b2755ec079ce7470fb2ea7e96919fb7a28ac689a2da49d3ab0c65cf16ff9c03d0089a2262556ea5ae88d29d1e7497f1d29f10249f9eeac5615f3a585bba400b8ea09cf052b5a098b5c85fff4852e59937cbbc2990646418ff2a08ff1637d94fb26696192f6835751367cdb12df7ccddc351a62a2d4c07a1059ad3ad90f1968490a72912de540b4f19b9e1d3ca45fd54edff53af43fbf0149c67a8103890857fb9f3bddcaa00006951753cb4e314830001d005d80b000015393ef6b1c467fb020000000004595a'),
	('625b2827-7543-4826-ad81-175a7ffb215d', '\xfd377a585a000004e6d6b4460200210108000000d80f2313e005e802a900000522c3f4fe05a765ae43df0c62ee4d8d05860251cd2b17128a6aa4487f71bf8f28c5207fae822fa5a5e5a2d90df1ab769dc1c8581acd4293c9bbdecb3083ab2728593c34c8473b7e83d277a4c8eba46bf62947704d07cbba910c5fe3208dbd17de0cd577c34a352bcf4fb3901cdad9a85ff1f2cca7c6e71e3ae1716b8489ab1e88e6488a60ae2a92aa8fdf2d583db68d5e932fa1714b568a50d4415ae95a2c365eda2132a851727c17b24fa0efc4214e0f5c54c6f7cbbf162d29efae02ca14423c8367c446847d17c819a017d22128c7bcca2fa035a561631c2e078f8e9de70a074f1d8a22b1e0113291e8ba67788256be063a6fc1ff53f170b4c1e6a735a6f95c65645703d4ada5eab8d7a70b8da9fd4220dcc8d9a22142cc56b60d822319873bf2b8d6a8efc098d16266867bacc26dc8ef50a25f34c93b9777b52b38ab5d2d0c7c217811cdf3025d233a34dfda0f4386ceba920d0da75de9e245578d18d1c1116416f6df15d3cef4d2ff27e31c508291a2bdda1b53fbec663625849125cd3ea0752cd256b3952481ba99638ac266d4b810c4fa13de34a95beb505b01a5f3be9595aa82e1b4c10a3b50b5a7beafa5f95d365e4bd3c6a68675c778f441bdb770bc0efad81ae94a9df3364ac04a922fb96272337017483ff41b2303dabddf03a65284c6c03a272cba7f5c15eb48040beb238213fb23074953b0631f01b07db0d3fa766acdf11a20c06dbc2fd702a3e0ca384b9068b2638a8c8dcf109a4bb464956b219bd47eafe7adef474e43cc59e314d18cb6f4574c495eea14e821a6c1179931db0782b6dc69a95026021c62858c94279dd767a3c42353bc522aaa1da95ca768f2c3eced5ddea8c77af3a480b7cd37b4aa879838d6da719008135377726e10e197eedb2bf12770fddde1b313d91f087c4e09debd4109cbf7388ab1e3655e440d51b175183ac06c00000000006681273234cf76850001c505e90b0000f935b2edb1c467fb020000000004595a'),
	('2c3df201-93e2-4613-92f3-43accc087481', '\xfd377a585a000004e6d6b4460200210108000000d80f2313e005db023f0000051943bceabea2df90cf74c829a4c87bd5d62053bd03adc30e87cf4628ad9a7a842831dc102cd1484ad4ecbc05c08977c2cbd89666a4facc8d61f347ce84408912af0e449ce2dc6daff652d15f6825c48be1f09074c4e031e8a0d1690d241078304b0cfaf2a9c9b7e448cacbf0f857ae7ed909a2b6a7bb80849f64517b00153081943380bc9c7d87d830bdae8bbab221792c7798e5438ef48b3234f5243edbae3a0c9c01afe9099349b076f86563ac525ac600102cc2df44457e52c6c1ec12ab4ea4a232402590616c7d61cecb8a46918ed6ed9ac36610682bb1e536118e9ec1b7dcbf487972bd2d9aabe5d2bf69a4c4511e4b9fb6f6d7b61d1a65f7c4e9aa3a514da917e988b77ddb846261e57fe898384e01ca01dbf622790ebfd49351c00308be99b5822c608bd4bf170c3ead45d65debc88f11c6814232456c4397cc023c5f23de1062f41e665b9733400e426644853cf85472dc8737c5fb38509d47e54d902d6cb4bad91eb4d658833aa9dd85f1bd9f6bfb32e5d2a8b4413cae118ba1d1b029c833fdc529999c644f22b1ba1f7ad838d697d8077470251040755ce6001ada63fdb7b8838a4c2144fdce5b61a602edb541a1576f3202de4e2b123b839bbe18725a8430b9ecaeb2b4c542fd16b6d531c61a720ba99f5f24f2eed4033e829755d6541a6a62305d944972e7cc92a15d136f332330bd940aa201168e9b5e558d3b67c39d974fb4b647c68cddafe43c32bb46210c1859c8031bd8b7ab5f1221fa332e971e04a88c5052842ec9a055c1343c4841b8eb6ecd292fc29ff0280000000077a975d48e32510f0001db04dc0b00003177fb2eb1c467fb020000000004595a'),
	('4680bfc5-252f-401a-93bc-20aed081f244', '\xfd377a585a000004e6d6b4460200210108000000d80f2313e0063f03470000051eac62e39f119092837d59830f67d9095b2b2d574e1f6f1da678f4a5816c3981004cf472e2b004d1a832633cd1b4631ce0fb9927e34c788f22c3e74d945645b572fc8cabc645d60a2410271543736a77cd8a54c546ce8f1ec3307e7ed4d866e93b72604e264ca2e0b5b5141478cd44749c2ea3f11448abff19c2c8d1a81816d3cb0c88c0d9244fd14dae9c11e1002832baba1f342eaf6f1a2678dbbb79bf27a654e81e7bc0bf978daa6f82c1dc7a5056be0f5f476e9787371475636d4683552d16656768ce72ee01c4432a611e27de6489108b9f285448f4c536aba7975f93c2a89502f335dd57a52c00ed059737c4bed670331a5d228ef08ddfc41b4a3608080a117f359b2db0830f926c7a1b996236c2902225a162bf829c211b114ef57e3b3d6fae6dc11a1ad34c7708d47f94118cbea1e6e7cceef8be4a1b6048a0070dc3d0332bdbab628a340cd901cec8b28c3633ca00994986874459dc87ccd62ffd0065ba82d3f9506c77b50e4e58ae19cf143221b9895878288e632814b3d1d2ea30d4e1fa8aa713583608a02006c825b3f36cd1909ed9607aec993c80dd48a3645ccea6e71660dd0c357521026de9d78c2fb7a6c3ba6c7a3756a24ffedc8e06af9ef489c19b5059e3e2e02619a31d8b24245840b62820762b0d2089cfe267c1408b75c24ef671a9daf1f2858bee6c6fbd807a5662c86800c8a2efaebc695786d999c0e7be49b6727cfa88db74798528bd05f85c49874c72e94de8b8ff24b68c864d327dbab3c1e531e20152acdc212ae7e9c3ba2e8139ccb6862e6d3a9e11e3ffae20b227a81f2c0950304b38902842e8b3c36b32b92a1e10c8609cbac1cdc3db4dedaf2af59d24bc306cbc8864af9ef26906691178153dcc90805bc087f283485db24ec5cc7b345bf4b9d21ceac09a3f571af788a5387285a414428a06c2e3fc81b885965f08eb01bd64fb189ada48aa43d065aa993f892152f0b03774a954e639203b81f16cd71ead90f80de1616e353aef4833fc4cf371a8fdbcb194f84e133e067c975aeb8518a2110693c760d1af4c55e53f476b7d4899455d1dafb381c65163c3afe289403d2315c6bcb981430572f58a23d2a9ad4106df8bb1baf9cdf8742192e029dcea890c3543459f4f6433da91f564ae6baa7fcf3dc25012726e74209f74cd7086000000f8c134e26efbbc110001e306c00c0000335f92a3b1c467fb020000000004595a'),
	('36b01e7b-e4b9-4fed-a091-316c324694e2', '\xfd377a585a000004e6d6b4460200210108000000d80f2313e005c102f20000051e6a72c767898f9afd23943a8ac815256545b82bad90a1540a0f827ed7245da2fdffc60cc6123900cea4d0286f252b7fbd5db69d83ce7400d29896e1b2928c9e55ce76d85e6666d447aad2e13109c4a8cd07c8ff11626f603705cb5abb5c5ab1551514d2c91c1d61bfb4b4f0011200a293c429b4a865c7c90e68ad460b6b67cd8d6f7abc7d4bd61c511b14a7c272cdd530096a802fe5f0c0934b3164c82e4ecd478a33c6385e6d31915758db32313c8b5fc8608f3dc9367056d3b40bdad29b57375081cd0fc45dca39708a45dd0d713133a5cd7f99f6aeb39ef5c8fdb5814378e09893f424fb148bd488491c6f04b0d6f53b242ba415e8a4cd9268b92d3ed4675e7d65dbcb22c328faf7775d124adbea68ae6c295fdfa02097d704223d57c1e51c9c08ad0da1dc3efb9ffd81f5735520479a83556307dc39cf37efe04105b0703eced6c79f59af82472b39739909b0a4524613981eaff4296458834d80e558a5187ac6cb2ac80adcd0715a9d1d7cbb5ac2a84ad38d1de2d2a1537ea40de867891530dbc922a81594930be237428909ebee99865c80bb6e881ff347ec5656347f092a79ec07ef404d9a60d450d0ff8ed872beec28af76acdc6c39bb24678f536552625e094b378a43aad3dda295d76a02a611809ca3ec2a1875c1ec2f4cdd01ff74b7eeab6b3d164438631d5600988dfe43bf4c5c8c55acfa8658a277a45dda6e015f193cc7211a4ea54534ca4e289157e89bf080f4f9e630a68ccb4a6ef6ce48a17907a71eccdf28cef55b1b3c5f60512ada2d447b59b2697fb50a28b7a40a1c2f7de62ddc135de4d3b027fd35c695cc9d1b6603e44518da4de5c9e86fe9757997aa8fed29e027974e670081df48e2fb26405f3616fccaa1b0f36af353b92496f95aaf0f26abec4c03164c69578dc082a0076fd54c967daeae78a5f90965baad62cc510ec501a06a4091ae78476e3990154654c2c68c89af9ada59aed12e65b85880c26ec1b954fc951ed933649c14ba86902a21e4faf418cab122a019b21b134a191d88dcd3f445ae412a72b5377309ef000000a0359093a12c7ee700018e06c20b0000b99dbeb8b1c467fb020000000004595a'),
	('0797451b-b332-43bc-a917-1fc0247177e1', '\xfd377a585a000004e6d6b4460200210108000000d80f2313e0019c010f000005120d860d5ff66696fd41156130338b4f7cb8eb40e5ae56b548f8340710b7870f77ce289f1ae1fc23e6656e42a66fd319745f2ff308c020826fc632ff69d59add6ffb5752bf959b586077de5b257e811ec50850cfb27fdc77b895a1ed6b79a6777529429b1c6e9765155190ba4174cfa0335638a3752da0a269bedbc116b3c6dc60c0b313a43de45d6500b287dbceb904b21ed44d31ba931f8105dd6f78c5d5568ebc86267f8dc08b7b6a41c7c902d72cf0bc8e78be55b65c4e1eb70e49c31aa75c024582cacc585ce33bdd8f1c66b16d7cc8f66eb0e3140eb187367cfc048a5d1bd21b7f8d856cca211b479f0b5689c98f56cfe4890b3f49712f1f0451f3ef8ef55999a18d2327c7da0370aae3f30000201c65ff6e640cfd0001ab029d030000b0e12287b1c467fb020000000004595a');
INSERT INTO hearts.players VALUES
	('894796c8-9dc4-47a0-803d-434707457e5e', 'Ada', '2027-01-01 00:16:40.366181+00', false),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 'Bo', '2027-01-01 00:16:40.374554+00', false),
	('ab700ce2-9e4a-424b-977b-5ff6c3acbe24', 'Robo', '2027-01-01 00:16:40.380936+00', false),
	('b92d5d62-2d66-4ecf-b362-77acbb9a17d7', 'Polite', '2027-01-01 00:16:53.984779+00', true),
	('65aa01fd-5fc0-47f0-9324-e13619086d8e', 'Ece', '2027-01-01 00:17:00.328335+00', false),
	('d9020113-ebeb-4a68-a319-d979bebe3827', 'Hal', '2027-01-01 00:17:02.398322+00', false);
INSERT INTO hearts.presence VALUES
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 'ef40e923-2fac-45d5-a8e0-c4ff95c70e33', '{}', '2025-04-15 12:00:08.90337+00', '2025-04-15 12:00:53.90337+00');
INSERT INTO hearts.receipts VALUES
	('0df13b61-906d-4f24-933d-55b24227cbfa', 50, '894796c8-9dc4-47a0-803d-434707457e5e', 'again', '\x59dd70fc7718e00b'),
	('00000000-0000-4c83-8b50-7e2710de4bab', 1, '894796c8-9dc4-47a0-803d-434707457e5e', '3117da55-72c3-4391-b47a-6e8b6b25db4b', '\xa78f8de649de77b0'),
	('00000000-0000-4c83-8b50-7e2710de4bab', 2, 'ef40e923-2fac-45d5-a8e0-c4ff95c70e33', '49f08b14-a2e5-452c-9b7f-dbb910a7d6ea', '\x92b620e7763db306'),
	('00000000-0000-4c83-8b50-7e2710de4bab', 3, '894796c8-9dc4-47a0-803d-434707457e5e', 'rename', '\xcc9b5be6f4fe7cc0'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '894796c8-9dc4-47a0-803d-434707457e5e', 'd660e0fe-0a28-4783-a932-abe47dbd8fe5', '\xaf906f1c5c318da9'),
	('85b90a7b-2a98-4f11-b052-330153385032', 3, '894796c8-9dc4-47a0-803d-434707457e5e', '2ffed145-7e8f-42fc-b97f-8ee44d14114a', '\xd7d1c81c700d5a78'),
	('c7e1bf3c-12ba-4e17-9e6a-a94fbd199ff9', 3, 'ef40e923-2fac-45d5-a8e0-c4ff95c70e33', '2ee8cc74-f002-4758-9ac0-19f506c736f9', '\x1a05191f36416adc'),
	('625b2827-7543-4826-ad81-175a7ffb215d', 3, '894796c8-9dc4-47a0-803d-434707457e5e', 'bcaaf23e-f8b8-4d4a-b9ed-b4c935a9ef93', '\x30b63f95809bef13'),
	('4680bfc5-252f-401a-93bc-20aed081f244', 2, '894796c8-9dc4-47a0-803d-434707457e5e', '119f7034-f4bb-4d97-96c9-c3588b9c389f', '\x971dd3b0464e2042'),
	('4680bfc5-252f-401a-93bc-20aed081f244', 3, 'ab700ce2-9e4a-424b-977b-5ff6c3acbe24', 'd45f31ec-31f9-4485-b145-7e70d2223fc6', '\x9b58c2a47a1f17cb'),
	('4680bfc5-252f-401a-93bc-20aed081f244', 5, '894796c8-9dc4-47a0-803d-434707457e5e', '14e313e7-6976-4c95-af74-1c7fdf032db5', '\x81ba24ccaa33e4a6'),
	('4680bfc5-252f-401a-93bc-20aed081f244', 6, '894796c8-9dc4-47a0-803d-434707457e5e', '457d283c-7c5f-49d1-b160-bfc1c4c15a51', '\xf03633ddf0f1d63d'),
	('4680bfc5-252f-401a-93bc-20aed081f244', 8, '894796c8-9dc4-47a0-803d-434707457e5e', 'cc11f40a-f9bc-4d78-a825-2fe16b89ae33', '\x5025357415e750af'),
	('36b01e7b-e4b9-4fed-a091-316c324694e2', 4, '00000000-0000-0000-0000-000000000000', '8dc4db57-c19e-429e-9d96-bbdebee6ac0d', '\xbad469d633cd230f'),
	('0797451b-b332-43bc-a917-1fc0247177e1', 3, 'b92d5d62-2d66-4ecf-b362-77acbb9a17d7', '8f968c5f-71ef-474b-8e71-51cfc0654bbf', '\xd95635beb83a1731'),
	('0797451b-b332-43bc-a917-1fc0247177e1', 7, 'b92d5d62-2d66-4ecf-b362-77acbb9a17d7', '3eaf2fb4-aac1-41f4-9b72-e614ca30b27c', '\xa990661f0b624e67'),
	('00000000-0000-0000-0000-00000000ac75', 2, '894796c8-9dc4-47a0-803d-434707457e5e', '9510b2e6-2605-4a68-93fe-69db7d052ab4', '\x8d42bf58bb785bec'),
	('00000000-0000-0000-0000-00000000ac75', 3, '00000000-0000-0000-0000-000000000000', 'a2db0243-4f40-410a-8eef-7923c41c376e', '\x42d0757b51a6329c'),
	('9e17ade4-5365-457d-af9f-bc4a5779cee9', 3, '894796c8-9dc4-47a0-803d-434707457e5e', '1ae25c56-046e-4da9-b046-5aa1ffc6dc56', '\xcb712668a0cb389f'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 2, 'ef40e923-2fac-45d5-a8e0-c4ff95c70e33', '19b9ed5f-be94-44e2-bd0f-fb51ac9c1719', '\x6e0eaa37077b2b06'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 3, 'ab700ce2-9e4a-424b-977b-5ff6c3acbe24', '2f71874e-3c9b-4725-b853-4ff347afa6e1', '\x0015a07267cc7147'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 5, 'ef40e923-2fac-45d5-a8e0-c4ff95c70e33', '304f4011-fc26-481c-aec1-25183c4374d4', '\x15613ac00482db10'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 6, 'ef40e923-2fac-45d5-a8e0-c4ff95c70e33', '5716c650-6dfa-4b4d-a0e3-5cfd13f4d11e', '\x48576ebbfc542eff'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 8, 'ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 'e4b0c0a5-2a75-42f1-b6a5-d2ad1c39dcfb', '\xf34e16536333f551'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 11, 'ef40e923-2fac-45d5-a8e0-c4ff95c70e33', '240682a8-0a26-4559-9116-8af1fb6e22fb', '\xe525b5c4710d9478'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 13, 'ab700ce2-9e4a-424b-977b-5ff6c3acbe24', 'b5eb88dd-17bd-461e-93ca-08cbf2126f82', '\x769546620b67beee'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 15, 'ab700ce2-9e4a-424b-977b-5ff6c3acbe24', 'e857549a-3ce4-41ec-baee-66dc3bb4e731', '\x255cc0a1adec70c7'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 17, 'ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 'd916dd36-3ab4-4829-8184-2c8848b94fe2', '\x7c06b48f4a198df4'),
	('00000000-0000-0000-0000-00000000ac75', 4, '00000000-0000-0000-0000-000000000000', 'cecc0d99-8165-4cc8-a109-efa6354ff556', '\xdcfce0b3c8ba7f83'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '894796c8-9dc4-47a0-803d-434707457e5e', '4d6905ef-318d-4a5a-9f3f-abbb287d1e11', '\xa0c64a6dd37909e7'),
	('00000000-0000-0000-0000-00000000ac75', 5, '00000000-0000-0000-0000-000000000000', 'ae4ed3d7-c433-4720-9245-e01ea7515eb2', '\xa7c94a218a4d52d9');
INSERT INTO hearts.seats VALUES
	('894796c8-9dc4-47a0-803d-434707457e5e', '0df13b61-906d-4f24-933d-55b24227cbfa', 0, '2025-03-04 12:00:13.358762+00', false),
	('894796c8-9dc4-47a0-803d-434707457e5e', '85b90a7b-2a98-4f11-b052-330153385032', 0, '2025-03-04 12:00:14.01164+00', false),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 'c7e1bf3c-12ba-4e17-9e6a-a94fbd199ff9', 0, '2025-03-04 12:00:15.406815+00', false),
	('894796c8-9dc4-47a0-803d-434707457e5e', '625b2827-7543-4826-ad81-175a7ffb215d', 0, '2025-03-04 12:00:16.260402+00', false),
	('894796c8-9dc4-47a0-803d-434707457e5e', '4680bfc5-252f-401a-93bc-20aed081f244', 0, '2025-03-04 12:00:23.413647+00', false),
	('ab700ce2-9e4a-424b-977b-5ff6c3acbe24', '4680bfc5-252f-401a-93bc-20aed081f244', 2, '2025-03-04 12:00:23.413647+00', false),
	('894796c8-9dc4-47a0-803d-434707457e5e', '36b01e7b-e4b9-4fed-a091-316c324694e2', 0, '2025-03-04 12:00:25.49108+00', false),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', '36b01e7b-e4b9-4fed-a091-316c324694e2', 2, '2025-03-04 12:00:25.49108+00', false),
	('b92d5d62-2d66-4ecf-b362-77acbb9a17d7', '0797451b-b332-43bc-a917-1fc0247177e1', 0, '2025-03-04 12:00:26.972403+00', false),
	('894796c8-9dc4-47a0-803d-434707457e5e', '9e17ade4-5365-457d-af9f-bc4a5779cee9', 0, '2025-04-15 12:00:00.639441+00', true),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 'ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 0, '2025-04-15 12:00:00.81048+00', true),
	('ab700ce2-9e4a-424b-977b-5ff6c3acbe24', 'ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 2, '2025-04-15 12:00:00.81048+00', true);
INSERT INTO hearts.shared_answers VALUES
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x9b24e985b6b7093b83408a1dbc752aa5', '\x0a0a0a08384420365320354812050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xdbefb19fa98b3ed3a08db7beb8337761', '\x0a0a0a084a53203948204b4812050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xa55569e338c1ebfabed57a91b0892c86', '\x0a0a0a084b43204a4820414812050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x480e28ac0da7619ac80b382c9fa55396', '\x0a040a02324312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x48beefa7af123e51cbd86360dd4a536b', '\x0a560a083544203744205153120a504153535f515545454e3a100a025153120a504153535f515545454e3a170a053544203744120c504153535f53484f5254454e20013a13120d4b4545505f464f525f4a41434b2a024b4412050803120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x6d251e01f8bacf02a2a9f75f90f6ea90', '\x0a040a024a4312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x0352dee5513b90a7746af7d349f69600', '\x0a120a023243120c4f50454e494e475f4c45414412050803120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xd4fcc281618665acdc74601f284cccfb', '\x0a040a02374312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xe1bd657c671466955e272974f3d8ea10', '\x0a040a02354312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x3f87e863b686a13b732f80a0ad594e8e', '\x0a040a02394412050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xbf779c915fa8791b2bfa863ac083dc10', '\x0a040a024a4312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xbcfae99a36a07d1c157ea6cf7395c8b9', '\x0a040a02334412050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xc20e80c84373dea25fd8e167e438bd63', '\x0a040a02374312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xd7211424b294bb75b03efcd685e62ee2', '\x0a040a02394412050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x3a26e23e56e05b353611af196f99cdd4', '\x0a040a02344412050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x3b550929ad63a8f7f961e399c5e17263', '\x0a040a02334412050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x88f96dbf3c62e03e97254c26420e314f', '\x0a190a024b4412114f4e4c595f434152445f4f465f53554954200112050803120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x90ca0a6fbf1377e4f9eb7764ee004e9e', '\x0a040a02374412050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x546be4af18bb542f8bdc8ba2c01e00d8', '\x0a040a02335312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x4a3d3fe984e37ad0eb461c2f3b223891', '\x0a140a023443120c4c4153545f4f465f53554954200012050803120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xacba1375ff72465c3e8c84621f3f1a0c', '\x0a040a02395312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x2221e7aa65230f63e3bfb8acc97268a7', '\x0a040a02334312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xcb70664326cd31945f35148d67f16a11', '\x0a040a02384312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xaf4d399370ee022b6f289a9d1cb9857c', '\x0a040a02355312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x42ec5460890c2fc6d6723a55f6bef602', '\x0a040a02384312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xaf9aca6219fa0623a053f9f8c17b0cbb', '\x0a040a02394312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xb057323c12364672c15b0d45a4a55cff', '\x0a040a02394312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x533580d303867df50ded6708b351269d', '\x0a040a02355312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x211fef802d10e13252b12223f2de7aaa', '\x0a040a02344312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xd4e3500e178bb3b1b94c633f9060d18a', '\x0a040a02514312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x34c347fd66c54049e73a605e5a1c6e1a', '\x0a140a024a53120a534146455f53504144452a024a5312050803120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x7b0ca31a06763397e6ea3b405cb8f6cd', '\x0a040a02364312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xb510ba5f0fb86178e687b515028105cf', '\x0a040a02335312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x0fff9375202c6e05972c88974262cd13', '\x0a040a02374812050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x4c8c6bd08106f600a9c0d47c1f71c3e0', '\x0a040a02395312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xa121f8e77d5fc0339fb39e78f247d49a', '\x0a040a02375312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xfd25554a808fd4aaa02115f63be2a114', '\x0a040a02325312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x9c542700aa5f74457f6ca74124bff945', '\x0a040a024b5312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x4ebb4eba345daacd9857baac48f039fe', '\x0a150a02545312095249534b5f4849474820022a02545312050803120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xe05e82107199c4a04d3d7fbd9b3646c7', '\x0a040a02384412050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xcc84fa1e01d75787b8225de0c81662b7', '\x0a040a02325312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x2b023d5f387de0472974d876ea343868', '\x0a040a02544412050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xf7a484d8f9447471b647570009d5d209', '\x0a040a024b5312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x32b079c777aa381fc41e67d76fe7f33d', '\x0a040a02375312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xcf5392bf571e5bf131fef064bf4842c9', '\x0a040a02365312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x7e12c6001ac3e13bde48ece2981c5ff0', '\x0a040a02385312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xc560852bcaf45be84a196c869228d11c', '\x0a040a02354412050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xe0bf0628e8060a6c2ce5a57718a834ff', '\x0a040a02385312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xf862e440eacfe21266bf07e957228629', '\x0a190a02345312114f4e4c595f434152445f4f465f53554954200212050803120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x097bb0366312e3abd5daf754a231612d', '\x0a040a02515312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x331e8e0e66d8a7b23fa3333002f6717a', '\x0a040a02324412050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x4ee55dc7bb0bbff78f89fd2a33f41563', '\x0a040a02384412050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x0cec9de0c46e1bd3275df60295e618ab', '\x0a040a02344812050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x0da37fe0d2f4a0d4a51be6fead96fbc6', '\x0a040a02544412050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xbd46090677c78cb9eb1651780b94c841', '\x0a040a02365312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x98ea92be466ba2bd254c45bf6d562131', '\x0a040a02544312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xb8b3159ee0978155cdf982297f4aa913', '\x0a170a025448120b504c41595f4d4944444c4520032a024b4812050803120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x5489c15da4ea052e5dfdc6f680e13eca', '\x0a040a02354312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x0c4a4c345a5f1ebbb2f00ac75605cfac', '\x0a040a02544312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xf0652a593ebfce9cbfc9ee115a460e26', '\x0a040a02364812050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x6f24305a33629dc6459ad7bbe5a1a1e0', '\x0a040a024a4812050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x748ab9c27e390f1cd594a2d9cd1d2c42', '\x0a120a0239481208534156455f4c4f572a02324812050803120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xc9c7241ed7b775f1953a281a2a912f65', '\x0a040a02364312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x4fdfcdc9ee89c028e5b34b0ecfbf37b2', '\x0a040a02374812050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xdf23d010dea3c5506c80623d1e28830c', '\x0a040a02334312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xd8c38345edcb8acaed09812c14cd8f02', '\x0a040a024a4812050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xf54482cc08bd4525db430c460c0c744e', '\x0a040a02354812050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x01f6ee4d9f1e2d2ba2537eb2fb24f51e', '\x0a040a024b4312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x1a5d5c7cf54ec5e2ee2bfa5372c86b2f', '\x0a110a023348120b4455434b5f504f494e545312050803120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x6ff0d71b3b6ba51aae5c743bf9391d15', '\x0a040a02344812050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xbd063140fbb888d297a54526eff2f7db', '\x0a040a02364812050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xa6fbea02b86f4808e301e08f5f3fd510', '\x0a040a02514312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x1f56f5ac47f5bf7c2965215bdc82cdc6', '\x0a040a02324412050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x253ea502d1a0a891537c8dbd6660dd07', '\x0a150a023248120f424553545f4f4e5f42414c414e434512050803120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x409b29d15d13557cd540aa8aa307875b', '\x0a040a02415312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x16218f6247ad08990d021da32a834201', '\x0a040a02354412050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x6e0d4f632cf3d0269fd98fa781f1dae7', '\x0a040a02414312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x66303fb3d8e7ec803496170caf864713', '\x0a040a02354812050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xee5acc51323bf6c3d49f084b869cf22c', '\x0a040a02414812050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x0b79ec89c70ab25bb7b6fbb6ac94e6cc', '\x0a130a024b48120b455155414c5f4341524453200312050803120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x1dd20c31cf658cf1b5460b70cc8986cf', '\x0a040a02414412050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x38e14316e751c142f7ca2b48d2d7fc15', '\x0a040a02344412050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x71cc471a72239c09294feaa0d84c1371', '\x0a040a02364412050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x3425a33f00e6d151640226cc6e0d61bb', '\x0a040a02414812050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x715e1d2168ef45e334c47752c12811e4', '\x0a040a02415312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xfdb41feb97eca07e87608a29e21394d9', '\x0a040a024b4312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xe8e3dd600bf10b5bb1a4680a8b596374', '\x0a040a02514412050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x98e8b7a05675685a52cb265ec7fc974b', '\x0a130a025148120b455155414c5f4341524453200312050803120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xa7c86492abef65b63e264aceb7daeaa6', '\x0a040a024a4412050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xfcab2a7ae5d46a1d6b079f9cfaa17eb9', '\x0a040a02414412050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x31d6948a927327fcd2f261c1eca6575e', '\x0a040a02364412050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xf395aa44e0398c7385aabed803aaa3bb', '\x0a040a02414312050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xba4beceebe3ddbc4c0ddf345878197be', '\x0a0f0a02384812094f4e4c595f4341524412050803120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\x120ac38e3634b022c7cf8b8a49947260', '\x0a040a02514412050801120136'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, '\xbfa3917925ad435f0a2d45187336b41d', '\x0a040a024a4412050801120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xdbefb19fa98b3ed3a08db7beb8337761', '\x0a0a0a085153204153204b4812050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x9b24e985b6b7093b83408a1dbc752aa5', '\x0a0a0a083544204b4420414412050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x3726f145c665941e85fafb190ebadccb', '\x0a040a02414312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xe27b936b4c95abb88d7f6c5269853a18', '\x0a040a02334312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x9060568b3ec6194904ac927da42792af', '\x0a040a02344312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xb4b6c56e2b0f7971b7d6c3c23216459a', '\x0a040a02394312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x7adeb0df98ed7c53383c26dbe7ee6407', '\x0a040a02365312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xcb3defbf254d39d1902b07fe29f0f57f', '\x0a040a024b4312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x595cbd847d48b8489f1ecb7149896bdd', '\x0a140a024a44120c4c4153545f4f465f53554954200112050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x0f0d0b7d6c843622dfab05f9da93e2a6', '\x0a040a02334412050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xedf5f401aed0d0d342a963c8373c7507', '\x0a1c0a0251481212444953434152445f484947485f48454152542a02514812050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x745cd4e3d07c690f1c35ad46e9a37d98', '\x0a040a024b4412050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xe7e4053405b94ee912ccfc7addb16153', '\x0a040a02394812050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xea368e0cdbf810443c7c028383cc1217', '\x0a190a02544812114f4e4c595f434152445f4f465f53554954200312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xf7431eb19d13aef4a7a6b25242148518', '\x0a040a02414812050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x50ae6d17a2e51b7b372a5c6a41d58ee0', '\x0a040a02324412050803120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x48beefa7af123e51cbd86360dd4a536b', '\x0a500a083544204a44204153120f504153535f484947485f53504144452a0241533a190a024153120f504153535f484947485f53504144452a0241533a140a053544204a441209504153535f564f4944200112050803120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x6f400251c42aff779e01a1e51320e3b5', '\x0a040a02544312050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x510f89bda7b0ecece370efc693de971f', '\x0a160a024144120e564f49445f464f525f515545454e200112050803120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x6b0d56602d06423fb15dee82c9f03333', '\x0a110a024a48120b4455434b5f504f494e545312050803120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x3bf74c9636faa1d1a5f47fca5b8b78b2', '\x0a040a02364812050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\xc795da35932d5cf941c611b9954cf67d', '\x0a040a02345312050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\xc004cc1f7bef7068df54d8da783c5891', '\x0a120a023443120a535552455f4c4f534552200012050803120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x7a14e43d6a52c077bfe951d12bc92c1e', '\x0a040a02384412050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x084c85712de3f1be2ba27f5e7b87c840', '\x0a140a023343120e4e4f5f4d4f52455f545249434b5312050803120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x58246b1653d418aaf048fea4484641bc', '\x0a040a02414312050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\xd56066a5b0638c739c3af1e8e1a5a7e1', '\x0a0f0a02414812094f4e4c595f4341524412050803120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x3eae27ec657de083b44f36518fae14bd', '\x0a040a02324412050801120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x48beefa7af123e51cbd86360dd4a536b', '\x0a300a083943205143204b431209504153535f564f494420003a170a083943205143204b431209504153535f564f4944200012050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x18a625276a9a02e556209b8698735a88', '\x0a040a02355312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xeeff77110608d87ca1e063c6126746f7', '\x0a140a023644120c53484f5254454e5f53554954200112050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x39a2f0ac4ff5778febdc7f884b4e915d', '\x0a040a02345312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xa4022807e9a75342912c22f5d410cb69', '\x0a040a02544312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x311e6681d74ee1162e392013730b8136', '\x0a1c0a024b481212444953434152445f484947485f48454152542a024b4812050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x3652c2432cbd5f4c1aed31c73992a8be', '\x0a040a02514412050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xd0bd2b4b6c4aee61426057583e3cc2cb', '\x0a040a02374812050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xc5fd8ccf625ebfe49c0d681ce3c877bd', '\x0a120a024a48120a464f524345445f57494e200312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x6812fee9f7cdd9299a8edc4cf13443e5', '\x0a150a023848120f424553545f4f4e5f42414c414e434512050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x5dfa83eadf95733c206f1dd4b4e7c8e9', '\x0a120a023253120a535552455f4c4f534552200212050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xafeb689d548d62425d05c26783f15cd2', '\x0a040a02375312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x6311b63952b50bbfbda320253f1b0fb8', '\x0a040a02324812050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x15efb9f6ad5d12c7eca2a2c957e0642a', '\x0a040a02354412050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xf97764dd4d6b7b442be80baeda1acde0', '\x0a040a02364812050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xa5a49ebf1b90fa5d412a10db35836cb2', '\x0a0f0a024b5312094f4e4c595f4341524412050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x1c9b48e6e4fb9f068b5f0eb5200869c6', '\x0a040a02324812050803120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\xa55569e338c1ebfabed57a91b0892c86', '\x0a0a0a085453203848204b4812050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\xf9cdd845b58e06a23cdd8fef313a6871', '\x0a040a02374412050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x926087603a9f5fa3ee212c2a414ec83b', '\x0a150a023953120f424553545f4f4e5f42414c414e434512050803120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x53ae8b7e38e4535ca8aa312e53069118', '\x0a150a025153120d444953434152445f515545454e200112050803120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\xb1d934ae101091bd75e1c21a6a68cff4', '\x0a190a02385312114f4e4c595f434152445f4f465f53554954200212050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xa55569e338c1ebfabed57a91b0892c86', '\x0a0a0a08344320364320374812050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x1309c36ae575411ef0e1b23ff9af747e', '\x0a040a02355312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xb0a3a4fe42b4a49b22086b6f504e9b2a', '\x0a040a02385312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xef3c1dd99e739f5645dde7a954fef8bd', '\x0a040a02334312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x656df5cb8df358b952167854105f53a7', '\x0a040a02344312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x1e7f9c7d3570fcda6c4b9e41efb38954', '\x0a040a02375312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x3267bce8abdc67296ffcc1c5dff5d323', '\x0a150a025153120d444953434152445f515545454e200012050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x3aabc2dae4d169f26e52df28eedb1723', '\x0a040a02394812050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xf70a15f90a0ca84c267a30f09b7343f4', '\x0a040a024b4412050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x1e5a0f649c4e358d54015c112d8836a2', '\x0a040a02344412050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xc73ed7162ae50c3f288e1f00eab1db23', '\x0a040a02344812050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xfd5b53e11f1d100a9250cf39ed539bde', '\x0a040a02394412050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x091753c9f6dffe0ef029594ec59269da', '\x0a040a024a4312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xbe0ac2565e4a58ff0e08e8b397a03148', '\x0a040a02364312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x8bb59eaca6a1949dbf80488e3efd8378', '\x0a040a02364312050803120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x8538926d5b83919d6ab44e5855adf456', '\x0a180a024b43121046495253545f545249434b5f48494748200012050803120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\xd9ee709b8b6fb85bb472dcba639b92dc', '\x0a120a023543120a535552455f4c4f534552200012050803120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x1a08fac84c2f50a2fbf51064a186c42c', '\x0a040a02374312050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x5cf153b5069aeb685fa962ce264048c5', '\x0a110a023748120b4455434b5f504f494e545312050803120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x2fbe8fa8dbb41e06e50ee4216787d417', '\x0a040a02324812050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\xd54057789eb39837fb44c77ecf7732d2', '\x0a040a024b4812050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\xf099c27ae34ec7193c63c9b5248ea02c', '\x0a040a02514812050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x62eafa77aa3747647a08688798d3016a', '\x0a040a02384812050801120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x6a1ce14d97239a16544e5307bfc849bc', '\x0a040a02324312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xa6d2db152fdcb302cec7ff197ba7ca68', '\x0a150a023744120b4b4545505f4755415244532a02515312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x6ef0c92fc52672d6589e7200c0003940', '\x0a170a02335312114d4f4f4e5f4b4545505f57494e4e45525312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x37f6d4c0ac56b42d2c2d8ba3ff63cac2', '\x0a040a02385312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x807b45f13c4ee6e83a46c10aec86687d', '\x0a040a02545312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x47aa5255ab438d164a6fcd621746a897', '\x0a040a024a5312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x2337516efc06dbace033caefc84a7fec', '\x0a040a02544312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xa54601d7df02428dd5e6f3f68d8aed9b', '\x0a040a02345312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x512706afaf755f24a28947c80c35ec5e', '\x0a040a02364812050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x77a8cacfe956f804d7efa8a18170f33d', '\x0a040a02394312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xdf80bc32de8984826bcdb641a59b57c2', '\x0a040a02544412050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x156878f1da9e7096a6e121786e4749f2', '\x0a040a02354812050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xc86015d44a2100d188e0ea3992be780e', '\x0a040a02414812050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xbb86c89be2aa036dd05b1c9d674a99ee', '\x0a040a02514312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x9225a11b6ca5631e62d7fe3cc4f5513c', '\x0a040a024b4312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x2471b90bc5f4ed983c54d1e17022b12c', '\x0a040a02334412050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x149b44a86a7185b388821b0a073c1ee6', '\x0a040a02414412050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x461af520c0b73df28dfb8213de5f162f', '\x0a040a02374312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x0caee7143a284e6feb4bf40d397ab73c', '\x0a040a02334812050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x7df4e45c12aa42a2e0ed38e9e0958ffc', '\x0a040a02354812050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xe172b6e770a52b6884bbaefa9b6cd92f', '\x0a040a02384312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x5688edec0dc5a8f5e1bf9e948fe08530', '\x0a040a02384412050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x8ec9baae5bc1a088b5dcef98b950fd28', '\x0a040a02514412050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xa6b6ab4e45b0686ffcef8a18f0eb687b', '\x0a040a02324412050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x93f2f93a9afbebe4df4f8cff28620ff9', '\x0a130a024153120b455155414c5f4341524453200212050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x50d41296e29cd2553cdc65c8f9d31733', '\x0a040a02354412050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xd838a52cb0a1b118c72ea3c356b0e15d', '\x0a040a024a4312050803120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x9b24e985b6b7093b83408a1dbc752aa5', '\x0a0a0a084a43204143204b5312050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x52b2d972e114b3e9741688bbad3f8004', '\x0a040a024a4312050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\xa40371e1dc61951ef4267b8089c2c998', '\x0a040a024b5312050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x70b95f7abe306442b63523786a079774', '\x0a040a02344412050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x49efe76ae45061ddcd60b61904952ca5', '\x0a130a024a53120b455155414c5f4341524453200212050803120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x0e28500168775097f7a67a895e2d2d3a', '\x0a040a02325312050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x88aa89582fb275f3ad79e26ad6103383', '\x0a040a02544812050801120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xae3d73515520e2785e9cec16ec32dacd', '\x0a040a02395312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x35b0ccedc02a7461dea5dca0980babf0', '\x0a040a02545312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x9e749292d34ad4e3bf1eff974cd9f7fb', '\x0a040a02365312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x48a66f101fe199d4d8b26d38bbb7aca8', '\x0a040a02384312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xd6156e4ad8a55ef312fd0e21ca4c6c23', '\x0a040a02374812050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x79371228f6c391caef5ae84bee32d18a', '\x0a040a024a5312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xc3e0897371c02cd7bd860681fde60ab6', '\x0a040a02344412050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x91a324867c4df3addf543ce25755e82e', '\x0a040a02354312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xb0ddf069eb426f49d7aba642f663e8bf', '\x0a040a02414412050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x80c21cf092fea70966a974a39c89b9bc', '\x0a040a02514312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x2ee2077d2003ba7b0552189128efc131', '\x0a040a02344812050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x302e679ab7de5968e673fd94c50f9f53', '\x0a040a02334812050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x50a2643d24b2f79f22003d33396144d1', '\x0a040a02544412050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xd1b4ac10c0a303dbde9f61e86ccdd27b', '\x0a040a02384412050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x05db5190032879a85af6f96eec07198c', '\x0a040a02394412050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\xebd45f4918cfed50b7c5fa89ad7567fb', '\x0a040a02374312050803120136'),
	('00000000-0000-0000-0001-000020250303', 1, '\x91ec37a09ef6920bbac874c63f0adbd1', '\x0a040a02354312050803120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\xdbefb19fa98b3ed3a08db7beb8337761', '\x0a0a0a08414420515320414812050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x7a7d984b9ce9c52d4a19cc295d25ca4d', '\x0a040a02324312050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\xba763c77b39cb22f7afa0ff4c2c2fe4a', '\x0a040a024a4412050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x34df3937de82eb655fed187e3e53bd59', '\x0a040a02514412050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\xb44eebec01dc2d4f78d3cf9848955e4e', '\x0a040a02415312050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x2e0a080d9f8087ad7380831715b1bc47', '\x0a040a02545312050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\xb8a07a9dfb55088cd2b1243911542807', '\x0a040a02334412050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\xa5436f76210a10fa63c72b7d7a8e8a39', '\x0a040a024b4412050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\xc77d8a45a109444a97fa2395da3d539d', '\x0a040a02335312050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\xa1580257a3ccf00f41c6f61dea166137', '\x0a040a02344812050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\xa10478f25be5b9b6c8ffbba6521eb60c', '\x0a040a02384312050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\xebe69f352dbe0b5e62d586f0312230a7', '\x0a040a02514312050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x306d65e838c8e89fbdb4533312f620fd', '\x0a040a02394812050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x05703cee1a8cbdb06af51ab954d88f57', '\x0a040a02544412050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x34115333b73153a825917495b0ad66b6', '\x0a040a02394312050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x46025fca938ea5b09c8c43412bfd51ee', '\x0a040a02375312050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\xf31bda6274c68e878a215e1a3c6c7d67', '\x0a040a02394412050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x0352fd889c70a8fd48c1a910a51cbd65', '\x0a040a02364312050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x3e4ce78ed7044b1cd4324601cc1ff346', '\x0a040a02354812050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x7c0f071e6dbb458fa4e856d8c077b09f', '\x0a110a023348120b4455434b5f504f494e545312050803120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x7abbf86eff2a0b7ae024df658125427e', '\x0a040a02355312050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\xd2e07f051d3827caefb86eb774d96126', '\x0a040a02364412050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x430a17d7b40ff4ad3d247165ec572ce2', '\x0a040a02365312050801120136'),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, '\x57b1bdb9b7bbbcd6aac8569036c0dd02', '\x0a040a02354412050801120136');
INSERT INTO hearts.streams VALUES
	('0df13b61-906d-4f24-933d-55b24227cbfa', 'game', 57, '2025-03-04 12:00:13.436059+00', true, NULL, NULL, '\x0835'),
	('2c3df201-93e2-4613-92f3-43accc087481', 'game', 62, '2025-03-04 12:00:23.528098+00', true, NULL, NULL, '\x0838'),
	('00000000-0000-4c83-8b50-7e2710de4bab', 'league', 3, '2025-03-04 12:00:13.935285+00', false, NULL, NULL, NULL),
	('00000000-0000-4bdf-a330-a153267ebada', 'tournament', 1, '2025-03-04 12:00:13.948402+00', true, NULL, NULL, NULL),
	('00000000-0000-0000-0001-000020250303', 'tournament', 1, '2025-03-04 12:00:13.971312+00', true, NULL, NULL, NULL),
	('9e17ade4-5365-457d-af9f-bc4a5779cee9', 'game', 6, '2025-04-15 12:00:00.763057+00', false, '2025-05-15 12:00:00+00', '2025-05-15 12:00:00+00', '\x120100'),
	('4680bfc5-252f-401a-93bc-20aed081f244', 'game', 67, '2025-03-04 12:00:25.388053+00', true, NULL, NULL, '\x0838'),
	('85b90a7b-2a98-4f11-b052-330153385032', 'game', 62, '2025-03-04 12:00:15.339394+00', true, NULL, NULL, '\x0838'),
	('78a9f3ec-ee1c-439d-9140-f4836cf788be', 'game', 62, '2025-03-04 12:00:15.5005+00', true, NULL, NULL, '\x0838'),
	('c7e1bf3c-12ba-4e17-9e6a-a94fbd199ff9', 'game', 62, '2025-03-04 12:00:16.173684+00', true, NULL, NULL, '\x0838'),
	('cb499f91-6738-478e-b59d-080a7ed859e5', 'game', 62, '2025-04-15 12:00:03.831736+00', true, NULL, NULL, '\x0838'),
	('36b01e7b-e4b9-4fed-a091-316c324694e2', 'game', 63, '2025-03-04 12:00:26.89992+00', true, NULL, NULL, '\x0838'),
	('0797451b-b332-43bc-a917-1fc0247177e1', 'game', 7, '2025-03-04 12:00:26.990837+00', true, NULL, NULL, '\x'),
	('ac1537b3-c4a8-491b-a446-fa5a1f9d788a', 'game', 20, '2025-04-15 12:00:08.912331+00', false, NULL, NULL, '\x0808120100'),
	('00000000-0000-0000-0000-00000000ac75', 'acts', 6, '2027-01-01 00:16:54.17259+00', false, NULL, NULL, NULL),
	('00000000-0000-4da8-91bc-60fc69298da7', 'tournament', 1, '2025-04-15 12:00:00.536891+00', true, NULL, NULL, NULL),
	('625b2827-7543-4826-ad81-175a7ffb215d', 'game', 62, '2025-03-04 12:00:23.310231+00', true, NULL, NULL, '\x0838');
INSERT INTO hearts.tournament_deals VALUES
	('00000000-0000-4bdf-a330-a153267ebada', 1, '78a9f3ec-ee1c-439d-9140-f4836cf788be', 740607266193413),
	('00000000-0000-0000-0001-000020250303', 1, '2c3df201-93e2-4613-92f3-43accc087481', 1020484435446912),
	('00000000-0000-4da8-91bc-60fc69298da7', 1, 'cb499f91-6738-478e-b59d-080a7ed859e5', 300488801191950);
INSERT INTO hearts.tournament_players VALUES
	('894796c8-9dc4-47a0-803d-434707457e5e', '00000000-0000-4bdf-a330-a153267ebada'),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', '00000000-0000-4bdf-a330-a153267ebada'),
	('894796c8-9dc4-47a0-803d-434707457e5e', '00000000-0000-0000-0001-000020250303'),
	('894796c8-9dc4-47a0-803d-434707457e5e', '00000000-0000-4da8-91bc-60fc69298da7');
INSERT INTO hearts.tournaments VALUES
	('00000000-0000-4bdf-a330-a153267ebada', 'private', 'ANX9KJ4K', '2025-03-04', '2025-03-11 12:00:13.948402+00', 1, '\x086420012801', 'easy', '\x2be65685d53b0101c3daae10264fee397ae1688184e85d9a4f514b67f4355369', '00000000-0000-4c83-8b50-7e2710de4bab', '894796c8-9dc4-47a0-803d-434707457e5e', 'March', '2025-03-04 12:00:13.948402+00'),
	('00000000-0000-0000-0001-000020250303', 'weekly', '2025-W10', '2025-03-03', '2025-03-10 00:00:00+00', 8, '\x08642001', 'hard', '\x11ad2287a77cbc2285de210795217068143acd27bbf6c494a8f2b74db46ef235', NULL, NULL, '', '2025-03-04 12:00:13.971312+00'),
	('00000000-0000-4da8-91bc-60fc69298da7', 'private', '2MUZVSJG', '2025-04-15', '2025-05-15 12:00:00+00', 1, '\x08642001', 'easy', '\x9814a93589ee7d9e119464ab38aea2e91b643ec6e02ea6fe79d15826db93a4ee', '00000000-0000-4c83-8b50-7e2710de4bab', '894796c8-9dc4-47a0-803d-434707457e5e', 'April', '2025-04-15 12:00:00.536891+00');
INSERT INTO hearts_scoring.attempts VALUES
	('894796c8-9dc4-47a0-803d-434707457e5e', '2025-03-04', 2, '85b90a7b-2a98-4f11-b052-330153385032', 1, 0, false, false, false, true, false, false, '00000000-0000-4bdf-a330-a153267ebada', 1, 1, 'private'),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', '2025-03-04', 4, 'c7e1bf3c-12ba-4e17-9e6a-a94fbd199ff9', 1, 0, false, false, false, true, false, false, '00000000-0000-4bdf-a330-a153267ebada', 1, 1, 'private'),
	('894796c8-9dc4-47a0-803d-434707457e5e', '2025-03-03', 5, '625b2827-7543-4826-ad81-175a7ffb215d', 1, 25, false, false, false, true, false, false, '00000000-0000-0000-0001-000020250303', 1, 8, 'weekly');
INSERT INTO hearts_scoring.checkpoint VALUES
	(10, 1, false, 4);
INSERT INTO hearts_scoring.pars VALUES
	(3, '78a9f3ec-ee1c-439d-9140-f4836cf788be', 0, '00000000-0000-4bdf-a330-a153267ebada', 1),
	(6, '2c3df201-93e2-4613-92f3-43accc087481', 10, '00000000-0000-0000-0001-000020250303', 1),
	(10, 'cb499f91-6738-478e-b59d-080a7ed859e5', 1, '00000000-0000-4da8-91bc-60fc69298da7', 1);
INSERT INTO hearts_scoring.player_results VALUES
	('894796c8-9dc4-47a0-803d-434707457e5e', 1, NULL, false, 1, -36, 1, 1, false, true),
	('894796c8-9dc4-47a0-803d-434707457e5e', 2, NULL, false, 1, 0, 0, 0, false, true),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 4, NULL, false, 1, 0, 0, 0, false, true),
	('894796c8-9dc4-47a0-803d-434707457e5e', 5, NULL, false, 1, 25, 0, 1, false, false),
	('894796c8-9dc4-47a0-803d-434707457e5e', 7, 0, false, 1, 0, 0, 0, false, true),
	('ab700ce2-9e4a-424b-977b-5ff6c3acbe24', 7, 0, false, 1, 16, 0, 1, true, true),
	('894796c8-9dc4-47a0-803d-434707457e5e', 8, 0, true, 1, 0, 0, 0, false, false),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 8, 0, false, 1, 3, 0, 0, false, false),
	('b92d5d62-2d66-4ecf-b362-77acbb9a17d7', 9, NULL, false, 0, 0, 0, 0, false, false);
INSERT INTO hearts_scoring.rated_seats VALUES
	('894796c8-9dc4-47a0-803d-434707457e5e', 8, '2025-03-03', 'declared', 0, 1, false, true, 0, 27.635389493140497, 8.06590141354368, 1, ''),
	('894796c8-9dc4-47a0-803d-434707457e5e', 8, '2025-03-03', 'declared', 0, 1, false, true, 0, 27.635389493140497, 8.06590141354368, 1, '2025-Q1'),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 8, '2025-03-03', 'declared', 2, 3, false, true, 0, 22.364610506859503, 8.06590141354368, 1, ''),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', 8, '2025-03-03', 'declared', 2, 3, false, true, 0, 22.364610506859503, 8.06590141354368, 1, '2025-Q1');
INSERT INTO hearts_scoring.rating_spread VALUES
	('2025-Q1', -183, 1),
	('', 344, 1),
	('', -183, 1),
	('2025-Q1', 344, 1);
INSERT INTO hearts_scoring.ratings VALUES
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', -183, 22.364610506859503, 8.06590141354368, 1, '2025-Q1'),
	('894796c8-9dc4-47a0-803d-434707457e5e', 344, 27.635389493140497, 8.06590141354368, 1, ''),
	('ef40e923-2fac-45d5-a8e0-c4ff95c70e33', -183, 22.364610506859503, 8.06590141354368, 1, ''),
	('894796c8-9dc4-47a0-803d-434707457e5e', 344, 27.635389493140497, 8.06590141354368, 1, '2025-Q1');
INSERT INTO hearts_scoring.results VALUES
	(1, '0df13b61-906d-4f24-933d-55b24227cbfa', '\x0a2430646631336236312d393036642d346632342d393333642d3535623234323237636266611001180120012a370a2438393437393663382d396463342d343761302d383033642d34333437303734353765356518dcffffffffffffffff012001300138012a04100220022a04100220022a0410022002320c08cdd69bbe0610f8f6f6cf014801600168007217086420002801420f73686f6f7465725f63686f6f7365738201191001180d2a0df6ffffffffffffffff011a1a1a320400000000'),
	(2, '85b90a7b-2a98-4f11-b052-330153385032', '\x0a2438356239306137622d326139382d346631312d623035322d3333303135333338353033321005180120012a280a2438393437393663382d396463342d343761302d383033642d34333437303734353765356520012a04100120012a081001180d200438012a06100118032003320c08cfd69bbe0610d0fbeaa1015001600272060864200128018a01380a2430303030303030302d303030302d346264662d613333302d61313533323637656261646110011801220c08cdcbc0be0610d0ee9dc403'),
	(3, '78a9f3ec-ee1c-439d-9140-f4836cf788be', '\x0a2437386139663365632d656531632d343339642d393134302d6634383336636637383862651004180120012a04100320012a081001180d200438012a04100120012a06100118032003320c08cfd69bbe0610a08cd4ee01600272060864200128018a01380a2430303030303030302d303030302d346264662d613333302d61313533323637656261646110011801220c08cdcbc0be0610d0ee9dc403'),
	(4, 'c7e1bf3c-12ba-4e17-9e6a-a94fbd199ff9', '\x0a2463376531626633632d313262612d346531372d396536612d6139346662643139396666391005180120012a280a2465663430653932332d326661632d343564352d613865302d63346666393563373065333320012a04100120012a081001180d200438012a06100118032003320b08d0d69bbe0610a0eae8525001600272060864200128018a01380a2430303030303030302d303030302d346264662d613333302d61313533323637656261646110011801220c08cdcbc0be0610d0ee9dc403'),
	(5, '625b2827-7543-4826-ad81-175a7ffb215d', '\x0a2436323562323832372d373534332d343832362d616438312d3137356137666662323135641005180120012a2c0a2438393437393663382d396463342d343761302d383033642d3433343730373435376535651819200438012a061003180120032a04100320012a0410032001320c08d7d69bbe0610d8fff69301500160027204086420018a01340a2430303030303030302d303030302d303030302d303030312d3030303032303235303330331001180822060880d7b8be062801'),
	(6, '2c3df201-93e2-4613-92f3-43accc087481', '\x0a2432633364663230312d393365322d343631332d393266332d3433616363633038373438311004180120012a061003180a20032a081003180f200438012a04100320012a06100318012002320c08d7d69bbe0610d0c5e8fb0160027204086420018a01340a2430303030303030302d303030302d303030302d303030312d3030303032303235303330331001180822060880d7b8be062801'),
	(7, '4680bfc5-252f-401a-93bc-20aed081f244', '\x0a2434363830626663352d323532662d343031612d393362632d3230616564303831663234341002180120012a280a2438393437393663382d396463342d343761302d383033642d34333437303734353765356520022a061001180420032a2e0a2461623730306365322d396534612d343234622d393737622d35666636633361636265323418102004380150012a11100118fcffffffffffffffff0120012801320c08d9d69bbe061088f084b90160016800721f08642001280130013a08616e795f74696d6542097375627472616374734801'),
	(8, '36b01e7b-e4b9-4fed-a091-316c324694e2', '\x0a2433366230316537622d653462392d346665642d613039312d3331366333323436393465321002180120012a2a0a2438393437393663382d396463342d343761302d383033642d343334373037343537653565200128012a061001180120022a2a0a2465663430653932332d326661632d343564352d613865302d633466663935633730653333180320032a081001181620043801320c08dad69bbe061080e18ead0338015a0566696e616c60037206086420014801'),
	(9, '0797451b-b332-43bc-a917-1fc0247177e1', '\x0a2430373937343531622d623333322d343362632d613931372d316663303234373137376531100118022a2a0a2462393264356436322d326436362d346563662d623336322d373761636262396131376437200448012a04100120012a04100120012a0410012001320c08dad69bbe061088f2bbd8036001680072060864200148017801'),
	(10, 'cb499f91-6738-478e-b59d-080a7ed859e5', '\x0a2463623439396639312d363733382d343738652d623539642d3038306137656438353965351004180120012a061003180120022a04100120012a061001180120022a081001181820043801320c08c394f9bf0610c091cd8c0360027204086420018a01320a2430303030303030302d303030302d346461382d393162632d36306663363932393864613710011801220608c0ae97c106');
INSERT INTO hearts_scoring.scorecards VALUES
	('00000000-0000-4bdf-a330-a153267ebada', 1, '894796c8-9dc4-47a0-803d-434707457e5e', false, '\x80'),
	('00000000-0000-4bdf-a330-a153267ebada', 1, 'ef40e923-2fac-45d5-a8e0-c4ff95c70e33', false, '\x80'),
	('00000000-0000-0000-0001-000020250303', 8, '894796c8-9dc4-47a0-803d-434707457e5e', false, '\x99ffffffffffffff'),
	('2025-Q1 weekly', 8, '894796c8-9dc4-47a0-803d-434707457e5e', false, '\x0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000099ffffffffffffff0000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO hearts_scoring.spreads VALUES
	('00000000-0000-4bdf-a330-a153267ebada', 1, 0, 2),
	('00000000-0000-0000-0001-000020250303', 1, 25, 1);
ALTER TABLE ONLY hearts.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (account_id);
ALTER TABLE ONLY hearts.accounts
    ADD CONSTRAINT accounts_player_id_key UNIQUE (player_id);
ALTER TABLE ONLY hearts.acts
    ADD CONSTRAINT acts_pkey PRIMARY KEY (number);
ALTER TABLE ONLY hearts.bans
    ADD CONSTRAINT bans_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY hearts.credentials
    ADD CONSTRAINT credentials_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY hearts.erased_players
    ADD CONSTRAINT erased_players_number_key UNIQUE (number);
ALTER TABLE ONLY hearts.erased_players
    ADD CONSTRAINT erased_players_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY hearts.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (stream_id, version);
ALTER TABLE ONLY hearts.finished_games
    ADD CONSTRAINT finished_games_game_id_key UNIQUE (game_id);
ALTER TABLE ONLY hearts.finished_games
    ADD CONSTRAINT finished_games_pkey PRIMARY KEY (number);
ALTER TABLE ONLY hearts.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY hearts.inboxes
    ADD CONSTRAINT inboxes_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY hearts.league_members
    ADD CONSTRAINT league_members_pkey PRIMARY KEY (league_id, player_id);
ALTER TABLE ONLY hearts.leagues
    ADD CONSTRAINT leagues_code_key UNIQUE (code);
ALTER TABLE ONLY hearts.leagues
    ADD CONSTRAINT leagues_pkey PRIMARY KEY (league_id);
ALTER TABLE ONLY hearts.link_codes
    ADD CONSTRAINT link_codes_hash_key UNIQUE (hash);
ALTER TABLE ONLY hearts.link_codes
    ADD CONSTRAINT link_codes_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY hearts.lobbies
    ADD CONSTRAINT lobbies_pkey PRIMARY KEY (code);
ALTER TABLE ONLY hearts.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (name);
ALTER TABLE ONLY hearts.notifications
    ADD CONSTRAINT notifications_pkey PRIMARY KEY (player_id, number);
ALTER TABLE ONLY hearts.packed_streams
    ADD CONSTRAINT packed_streams_pkey PRIMARY KEY (stream_id);
ALTER TABLE ONLY hearts.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY hearts.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (game_id, player_id);
ALTER TABLE ONLY hearts.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (player_id, request_id);
ALTER TABLE ONLY hearts.replicas
    ADD CONSTRAINT replicas_pkey PRIMARY KEY (name);
ALTER TABLE ONLY hearts.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (player_id, created_at, game_id);
ALTER TABLE ONLY hearts.shared_answers
    ADD CONSTRAINT shared_answers_pkey PRIMARY KEY (tournament_id, deal, "position");
ALTER TABLE ONLY hearts.streams
    ADD CONSTRAINT streams_pkey PRIMARY KEY (stream_id);
ALTER TABLE ONLY hearts.tournament_deals
    ADD CONSTRAINT tournament_deals_pkey PRIMARY KEY (tournament_id, deal);
ALTER TABLE ONLY hearts.tournament_players
    ADD CONSTRAINT tournament_players_pkey PRIMARY KEY (player_id, tournament_id);
ALTER TABLE ONLY hearts.tournaments
    ADD CONSTRAINT tournaments_code_key UNIQUE (code);
ALTER TABLE ONLY hearts.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (tournament_id);
ALTER TABLE ONLY hearts.unnumbered_games
    ADD CONSTRAINT unnumbered_games_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY hearts.verdicts
    ADD CONSTRAINT verdicts_pkey PRIMARY KEY (game_id, seat, deal, trick);
ALTER TABLE ONLY hearts_scoring.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (player_id, tournament_id, deal);
ALTER TABLE ONLY hearts_scoring.pars
    ADD CONSTRAINT pars_pkey PRIMARY KEY (tournament_id, deal);
ALTER TABLE ONLY hearts_scoring.player_results
    ADD CONSTRAINT player_results_pkey PRIMARY KEY (player_id, number);
ALTER TABLE ONLY hearts_scoring.rated_seats
    ADD CONSTRAINT rated_seats_pkey PRIMARY KEY (person, period, number);
ALTER TABLE ONLY hearts_scoring.rating_spread
    ADD CONSTRAINT rating_spread_pkey PRIMARY KEY (period, hundredths);
ALTER TABLE ONLY hearts_scoring.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player_id, period);
ALTER TABLE ONLY hearts_scoring.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (number);
ALTER TABLE ONLY hearts_scoring.scorecards
    ADD CONSTRAINT scorecards_pkey PRIMARY KEY (sheet, deal_count, player_id);
ALTER TABLE ONLY hearts_scoring.spreads
    ADD CONSTRAINT spreads_pkey PRIMARY KEY (tournament_id, deal, points);
ALTER TABLE ONLY hearts_scoring.unreadable
    ADD CONSTRAINT unreadable_pkey PRIMARY KEY (number);
CREATE INDEX acts_of_a_kind ON hearts.acts USING btree (kind, number);
CREATE INDEX acts_on_a_game ON hearts.acts USING btree (game_id) WHERE (game_id IS NOT NULL);
CREATE INDEX acts_on_a_player ON hearts.acts USING btree (player_id) WHERE (player_id IS NOT NULL);
CREATE INDEX acts_on_another_player ON hearts.acts USING btree (other_player_id) WHERE (other_player_id IS NOT NULL);
CREATE INDEX credentials_of_a_player ON hearts.credentials USING btree (player_id);
CREATE INDEX deals_with_a_hand ON hearts.tournament_deals USING btree (hand);
CREATE INDEX games_by_age ON hearts.games USING btree (created_at, game_id);
CREATE INDEX games_by_label ON hearts.games USING btree (label) WHERE (label IS NOT NULL);
CREATE INDEX leagues_named_by_a_player ON hearts.leagues USING btree (named_by);
CREATE INDEX leagues_of_a_player ON hearts.league_members USING btree (player_id);
CREATE INDEX lobby_of_a_game ON hearts.lobbies USING btree (game_id);
CREATE INDEX notifications_by_age ON hearts.notifications USING brin (at);
CREATE INDEX old_verdicts ON hearts.verdicts USING btree (judged_at);
CREATE INDEX open_streams ON hearts.streams USING btree (stream_id) WHERE (NOT ended);
CREATE INDEX receipts_of_a_stream ON hearts.receipts USING btree (stream_id);
CREATE INDEX recent_acts ON hearts.acts USING btree (at);
CREATE INDEX recent_erasures ON hearts.erased_players USING btree (erased_at);
CREATE INDEX seats_of_a_game ON hearts.seats USING btree (game_id);
CREATE INDEX streams_to_sweep ON hearts.streams USING btree (sweep_at) WHERE (sweep_at IS NOT NULL);
CREATE INDEX tournaments_of_a_kind ON hearts.tournaments USING btree (kind, date);
CREATE INDEX tournaments_of_a_league ON hearts.tournaments USING btree (league_id, date) WHERE (league_id IS NOT NULL);
CREATE INDEX tournaments_of_a_maker ON hearts.tournaments USING btree (maker_id, cutoff) WHERE (maker_id IS NOT NULL);
CREATE INDEX unfinished_seats ON hearts.seats USING btree (player_id, created_at, game_id) WHERE unfinished;
CREATE INDEX unwatched ON hearts.presence USING btree (away_at) WHERE (runs = '{}'::uuid[]);
CREATE INDEX rated_seats_by_week ON hearts_scoring.rated_seats USING btree (person, week);
CREATE INDEX rated_seats_of_a_game ON hearts_scoring.rated_seats USING btree (number);
CREATE INDEX rating_leaderboard ON hearts_scoring.ratings USING btree (period, hundredths, player_id) WHERE (games > 0);
CREATE INDEX results_on_a_deal ON hearts_scoring.attempts USING btree (tournament_id, deal, points, number) WHERE counted;
CREATE TRIGGER append_only BEFORE UPDATE OR TRUNCATE ON hearts.events FOR EACH STATEMENT EXECUTE FUNCTION hearts.refuse_rewriting();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON hearts.finished_games FOR EACH STATEMENT EXECUTE FUNCTION hearts.refuse_rewriting();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON hearts.packed_streams FOR EACH STATEMENT EXECUTE FUNCTION hearts.refuse_rewriting();
CREATE TRIGGER packed_first BEFORE DELETE ON hearts.events FOR EACH ROW EXECUTE FUNCTION hearts.refuse_losing_events();
ALTER TABLE ONLY hearts.credentials
    ADD CONSTRAINT credentials_player_id_fkey FOREIGN KEY (player_id) REFERENCES hearts.players(player_id) ON DELETE CASCADE;
ALTER TABLE ONLY hearts.league_members
    ADD CONSTRAINT league_members_league_id_fkey FOREIGN KEY (league_id) REFERENCES hearts.leagues(league_id) ON DELETE CASCADE;
ALTER TABLE ONLY hearts.link_codes
    ADD CONSTRAINT link_codes_player_id_fkey FOREIGN KEY (player_id) REFERENCES hearts.players(player_id) ON DELETE CASCADE;
ALTER TABLE ONLY hearts.tournament_deals
    ADD CONSTRAINT tournament_deals_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES hearts.tournaments(tournament_id);
ALTER TABLE ONLY hearts.tournament_players
    ADD CONSTRAINT tournament_players_player_id_fkey FOREIGN KEY (player_id) REFERENCES hearts.players(player_id) ON DELETE CASCADE;
ALTER TABLE ONLY hearts.tournament_players
    ADD CONSTRAINT tournament_players_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES hearts.tournaments(tournament_id);
