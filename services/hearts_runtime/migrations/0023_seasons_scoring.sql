-- A rating belongs to a period: a season, as '2026-Q4', or '' for all time. A rated game has its rows once for each.
-- The games that are stored get their seasons in a rebuild.
UPDATE hearts_scoring.checkpoint SET outdated = number > 0;

ALTER TABLE hearts_scoring.rated_seats
    ADD period text COLLATE "C" NOT NULL DEFAULT '',
    DROP CONSTRAINT rated_seats_pkey,
    ADD PRIMARY KEY (person, period, number);

ALTER TABLE hearts_scoring.ratings
    ADD period text COLLATE "C" NOT NULL DEFAULT '',
    DROP CONSTRAINT ratings_pkey,
    ADD PRIMARY KEY (player_id, period);
DROP INDEX hearts_scoring.rating_leaderboard;
-- Every row has games. The condition keeps the planner from searching this whole index for one player.
CREATE INDEX rating_leaderboard ON hearts_scoring.ratings (period, hundredths, player_id) WHERE games > 0;

DROP TABLE hearts_scoring.rating_spread;
CREATE TABLE hearts_scoring.rating_spread (
    period     text COLLATE "C" NOT NULL,
    hundredths integer          NOT NULL,
    players    integer          NOT NULL,
    PRIMARY KEY (period, hundredths)
) WITH (fillfactor = 70);
INSERT INTO hearts_scoring.rating_spread SELECT period, hundredths, count(*) FROM hearts_scoring.ratings GROUP BY 1, 2;
