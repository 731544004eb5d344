-- Whether the game's rules gave a card or a moon another worth. No earlier game had such rules.
ALTER TABLE hearts_scoring.player_results ADD other_scoring boolean NOT NULL DEFAULT false;
