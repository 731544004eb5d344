-- A daily is a tournament of one deal, so its tables now serve every tournament. A day's id ends in its date.
ALTER TABLE hearts_scoring.pars ADD tournament_id uuid, ADD deal smallint NOT NULL DEFAULT 1;
UPDATE hearts_scoring.pars SET tournament_id = lpad(to_char(date, 'YYYYMMDD'), 32, '0')::uuid;
ALTER TABLE hearts_scoring.pars DROP date, ADD PRIMARY KEY (tournament_id, deal);

CREATE TABLE hearts_scoring.spreads (
    tournament_id uuid     NOT NULL,
    deal          smallint NOT NULL,
    points        integer  NOT NULL,
    players       integer  NOT NULL,
    PRIMARY KEY (tournament_id, deal, points)
);
INSERT INTO hearts_scoring.spreads
SELECT lpad(to_char(date, 'YYYYMMDD'), 32, '0')::uuid, 1, points, players FROM hearts_scoring.daily_spread;
DROP TABLE hearts_scoring.daily_spread;

-- `date` is now when the tournament opened.
DROP INDEX hearts_scoring.daily_leaderboard;
ALTER TABLE hearts_scoring.attempts
    DROP CONSTRAINT attempts_pkey,
    ADD tournament_id uuid,
    ADD deal smallint NOT NULL DEFAULT 1,
    ADD deal_count smallint NOT NULL DEFAULT 1,
    ADD kind text NOT NULL DEFAULT 'daily';
UPDATE hearts_scoring.attempts SET tournament_id = lpad(to_char(date, 'YYYYMMDD'), 32, '0')::uuid;
ALTER TABLE hearts_scoring.attempts ADD PRIMARY KEY (player_id, tournament_id, deal);
CREATE INDEX results_on_a_deal ON hearts_scoring.attempts (tournament_id, deal, points, number) WHERE counted;

-- An entrant's points, a byte for each deal. Every result changes everyone's matchpoints, so those are not stored.
CREATE TABLE hearts_scoring.scorecards (
    sheet      text COLLATE "C" NOT NULL,  -- a tournament's id, or a season and a kind, as '2026-Q4 daily'
    deal_count smallint         NOT NULL,  -- of each tournament on the card
    player_id  uuid             NOT NULL,
    by_program boolean          NOT NULL,
    points     bytea            NOT NULL,
    PRIMARY KEY (sheet, deal_count, player_id)
) WITH (fillfactor = 85);

-- The rebuild fills the scorecards of past dailies.
UPDATE hearts_scoring.checkpoint SET outdated = number > 0;
