CREATE TABLE hearts.erased_players (
    player_id    uuid        PRIMARY KEY,
    erased_at    timestamptz NOT NULL DEFAULT now(),
    successor_id uuid        UNIQUE,  -- who they become if they come back through the operator's own sign-in
    -- Scoring gives each erasure a place among the finished games, so that a rebuild makes the same ratings.
    number       bigint      UNIQUE,
    last_game    bigint               -- the last of hearts.finished_games that is scored with this player in it
);
CREATE INDEX recent_erasures ON hearts.erased_players (erased_at);

INSERT INTO hearts.erased_players (player_id)
SELECT player_id FROM hearts.seats EXCEPT SELECT player_id FROM hearts.players;
