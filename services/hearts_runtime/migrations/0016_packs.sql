-- A stream that has ended can be kept as one row. The reader gives the same events either way.
INSERT INTO hearts.events
SELECT stream_id, version, at, data
FROM hearts.packed_streams, unnest(times, events) WITH ORDINALITY AS event (at, data, version);
DROP FUNCTION hearts.pack;
DROP TABLE hearts.packed_streams;

CREATE TABLE hearts.packed_streams (
    stream_id uuid  PRIMARY KEY,
    pack      bytea NOT NULL  -- hearts.internal.v1.Pack, compressed with xz
);
ALTER TABLE hearts.packed_streams ALTER pack SET STORAGE EXTERNAL;
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON hearts.packed_streams
    FOR EACH STATEMENT EXECUTE FUNCTION hearts.refuse_rewriting();

-- `receipted` are the versions whose receipts are in the pack.
CREATE FUNCTION hearts.pack(id uuid, pack bytea, receipted integer[]) RETURNS void LANGUAGE plpgsql
SET enable_seqscan = off
AS $$
BEGIN
    INSERT INTO hearts.packed_streams VALUES (id, pack);
    DELETE FROM hearts.events WHERE stream_id = id;
    DELETE FROM hearts.receipts WHERE stream_id = id AND version = ANY(receipted);
END $$;

CREATE INDEX receipts_of_a_stream ON hearts.receipts (stream_id);
CREATE INDEX seats_of_a_game ON hearts.seats (game_id);
CREATE INDEX lobby_of_a_game ON hearts.lobbies (game_id);
