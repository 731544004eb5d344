-- Who is connected to each shared table, at any replica. A row goes once its game has stored that they are away.
CREATE TABLE hearts.presence (
    game_id   uuid        NOT NULL,
    player_id uuid        NOT NULL,
    runs      uuid[]      NOT NULL,  -- the `run_id` of each replica at which they have a watch
    seen_at   timestamptz NOT NULL,  -- when they last called, or opened or closed a watch
    away_at   timestamptz NOT NULL,  -- when they count as away, if they have no watch by then
    PRIMARY KEY (game_id, player_id)
);
CREATE INDEX unwatched ON hearts.presence (away_at) WHERE runs = '{}';

-- Gateways have heartbeats too. A table replica's `run_id` is new each time that it starts.
ALTER TABLE hearts.replicas ADD run_id uuid, ADD is_gateway boolean NOT NULL DEFAULT false;
