-- An account's lessons and puzzles, as JSON. NULL until it has done one.
ALTER TABLE players ADD COLUMN progress TEXT;
