ALTER TABLE hearts_scoring.attempts ADD by_program boolean NOT NULL DEFAULT false;
