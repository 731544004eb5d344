-- A cache of reviews. Each row can be worked out again from its game's events, and says nothing of who played.
CREATE TABLE hearts.verdicts (
    game_id     uuid        NOT NULL,
    seat        smallint    NOT NULL,
    deal        integer     NOT NULL,
    trick       smallint    NOT NULL,  -- 0 for the pass
    bot_version text        NOT NULL,
    judged_at   timestamptz NOT NULL,
    verdict     bytea       NOT NULL,  -- hearts.internal.v1.Verdict
    PRIMARY KEY (game_id, seat, deal, trick)
);
CREATE INDEX old_verdicts ON hearts.verdicts (judged_at);
