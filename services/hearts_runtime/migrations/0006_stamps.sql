-- A cursor of FollowResults names a row of this list by its number and its stamp. After a restore the same game can
-- get the same number again, but not the same stamp. A row from before this migration has its game's id as its stamp.
ALTER TABLE hearts.finished_games ADD stamp uuid;
ALTER TABLE hearts.finished_games ALTER stamp SET DEFAULT gen_random_uuid();
