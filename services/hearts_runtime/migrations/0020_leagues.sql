-- What each league's stream comes to. Its name is in no event, so that an erasure can remove it.
CREATE TABLE hearts.leagues (
    league_id  uuid             PRIMARY KEY,
    code       text COLLATE "C" NOT NULL UNIQUE,
    name       text             NOT NULL,
    named_by   uuid,                              -- who typed the name; null once they are erased
    created_at timestamptz      NOT NULL
);
CREATE INDEX leagues_named_by_a_player ON hearts.leagues (named_by);

-- Of those who are not banned, the one who joined first owns the league.
CREATE TABLE hearts.league_members (
    league_id uuid        NOT NULL REFERENCES hearts.leagues ON DELETE CASCADE,
    player_id uuid        NOT NULL,
    joined_at timestamptz NOT NULL,
    PRIMARY KEY (league_id, player_id)
);
CREATE INDEX leagues_of_a_player ON hearts.league_members (player_id);
