-- Each table replica's pulse. It is kept here so that a replica which has just started knows of one that hangs.
CREATE TABLE hearts.replicas (
    name        text        PRIMARY KEY,
    seen_at     timestamptz NOT NULL,
    troubled_at timestamptz NOT NULL  -- when it last started, came back from a silence, or shed load
);
