-- A stream that has ended can be kept as one compressed row. The reader gives the same events either way.
CREATE TABLE hearts.packed_streams (
    stream_id uuid          PRIMARY KEY,
    times     timestamptz[] NOT NULL,  -- by version
    events    bytea[]       NOT NULL
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON hearts.packed_streams
    FOR EACH STATEMENT EXECUTE FUNCTION hearts.refuse_rewriting();

-- Gives false, and does nothing, for a stream that goes on, is packed already, or has lost an event.
CREATE FUNCTION hearts.pack(id uuid) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO hearts.packed_streams
    SELECT id, array_agg(at ORDER BY version), array_agg(data ORDER BY version)
    FROM hearts.events WHERE stream_id = id
    HAVING count(*) = max(version) AND count(*) = (SELECT version FROM hearts.streams WHERE stream_id = id AND ended)
    ON CONFLICT DO NOTHING;
    IF NOT FOUND THEN
        RETURN false;
    END IF;
    DELETE FROM hearts.events WHERE stream_id = id;
    RETURN true;
END $$;

-- An event's row may be deleted only once its stream is packed.
CREATE FUNCTION hearts.refuse_losing_events() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM hearts.packed_streams WHERE stream_id = OLD.stream_id) THEN
        RAISE EXCEPTION 'hearts.events is append-only';
    END IF;
    RETURN OLD;
END $$;
DROP TRIGGER append_only ON hearts.events;
CREATE TRIGGER append_only BEFORE UPDATE OR TRUNCATE ON hearts.events
    FOR EACH STATEMENT EXECUTE FUNCTION hearts.refuse_rewriting();
CREATE TRIGGER packed_first BEFORE DELETE ON hearts.events
    FOR EACH ROW EXECUTE FUNCTION hearts.refuse_losing_events();
