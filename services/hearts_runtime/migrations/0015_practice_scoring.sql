ALTER TABLE hearts_scoring.player_results ADD practice boolean NOT NULL DEFAULT false;
UPDATE hearts_scoring.checkpoint SET outdated = number > 0;
