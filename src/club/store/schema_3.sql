-- Whether the fewest discs win. A game's record says so itself.
ALTER TABLE invitations ADD COLUMN reversed INTEGER NOT NULL DEFAULT 0;
