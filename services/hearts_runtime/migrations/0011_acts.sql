-- The acts are the events of one stream. This finds them, and holds the words that an event may not.
CREATE TABLE hearts.acts (
    number          integer     PRIMARY KEY,  -- the event's version
    at              timestamptz NOT NULL,
    kind            smallint    NOT NULL,     -- hearts.v1.ActKind
    actor           smallint    NOT NULL,     -- hearts.v1.Actor
    player_id       uuid,
    game_id         uuid,
    other_player_id uuid,
    name_before     text        NOT NULL,     -- these two are emptied when the player is erased
    note            text        NOT NULL
);
CREATE INDEX recent_acts ON hearts.acts (at);
CREATE INDEX acts_of_a_kind ON hearts.acts (kind, number);
CREATE INDEX acts_on_a_player ON hearts.acts (player_id) WHERE player_id IS NOT NULL;
CREATE INDEX acts_on_another_player ON hearts.acts (other_player_id) WHERE other_player_id IS NOT NULL;
CREATE INDEX acts_on_a_game ON hearts.acts (game_id) WHERE game_id IS NOT NULL;

CREATE VIEW hearts.voids AS SELECT number, game_id FROM hearts.acts WHERE kind = 4;  -- ACT_KIND_VOID

CREATE TABLE hearts.bans (
    player_id uuid        PRIMARY KEY,
    banned_at timestamptz NOT NULL DEFAULT now()
);
