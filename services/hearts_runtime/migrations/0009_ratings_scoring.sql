-- `erasures` is the last of hearts.erased_players dealt with. Tables that are `outdated` were filled under earlier
-- rules for ratings, and the scoring service rebuilds them.
ALTER TABLE hearts_scoring.checkpoint
    ADD erasures bigint NOT NULL DEFAULT 0,
    ADD outdated boolean NOT NULL DEFAULT false;
UPDATE hearts_scoring.checkpoint SET outdated = number > 0;

-- How many rated games a player had against an opponent, in the last week in which they met.
CREATE TABLE hearts_scoring.meetings (
    player_id   uuid    NOT NULL,
    opponent_id uuid    NOT NULL,
    week        date    NOT NULL,  -- its Monday
    games       integer NOT NULL,
    PRIMARY KEY (player_id, opponent_id)
);
