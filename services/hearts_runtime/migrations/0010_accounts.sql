-- Which player each user of the identity provider is. At first the two ids are the same.
CREATE TABLE hearts.accounts (
    account_id uuid        PRIMARY KEY,
    player_id  uuid        NOT NULL UNIQUE,  -- after an erasure, who they become if they come back
    erased_at  timestamptz                   -- when their last player was erased
);
WITH RECURSIVE line (account_id, player_id, erased_at) AS (
    SELECT player_id, player_id, NULL::timestamptz FROM (
        SELECT player_id FROM hearts.players WHERE credential_hash IS NULL
        UNION SELECT player_id FROM hearts.erased_players WHERE successor_id IS NOT NULL
        EXCEPT SELECT successor_id FROM hearts.erased_players
    ) AS first
    UNION ALL
    SELECT account_id, successor_id, erased.erased_at FROM line JOIN hearts.erased_players AS erased USING (player_id)
    WHERE successor_id IS NOT NULL
)
INSERT INTO hearts.accounts
SELECT * FROM line WHERE NOT EXISTS (SELECT FROM hearts.erased_players WHERE player_id = line.player_id);
ALTER TABLE hearts.erased_players DROP successor_id;

-- One for each of a player's devices. A guest's lasts for good, and one from signing in to an account expires.
CREATE TABLE hearts.credentials (
    hash       bytea PRIMARY KEY,
    player_id  uuid  NOT NULL REFERENCES hearts.players ON DELETE CASCADE,
    expires_at timestamptz
);
INSERT INTO hearts.credentials SELECT credential_hash, player_id FROM hearts.players WHERE credential_hash IS NOT NULL;
CREATE INDEX credentials_of_a_player ON hearts.credentials (player_id);
ALTER TABLE hearts.players DROP credential_hash, ADD name_locked boolean NOT NULL DEFAULT false;

CREATE TABLE hearts.link_codes (
    player_id  uuid        PRIMARY KEY REFERENCES hearts.players ON DELETE CASCADE,
    hash       bytea       NOT NULL UNIQUE,
    expires_at timestamptz NOT NULL
);
