-- The first schema that was released. Times are seconds since 1970.

CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    -- A guest has none.
    name TEXT UNIQUE COLLATE NOCASE,
    -- Only a guest without a key has one.
    return_code TEXT UNIQUE,
    settings TEXT NOT NULL DEFAULT '',
    joined INTEGER NOT NULL,
    banned INTEGER NOT NULL DEFAULT 0,
    -- An account's lessons and puzzles, as JSON. NULL until it has done one.
    progress TEXT
) STRICT;

CREATE TABLE keys (
    fingerprint TEXT PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players,
    added INTEGER NOT NULL
) STRICT;
CREATE INDEX keys_of_player ON keys (player);

CREATE TABLE ratings (
    player INTEGER NOT NULL REFERENCES players,
    game TEXT NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) STRICT;

CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    first INTEGER NOT NULL REFERENCES players,
    second INTEGER NOT NULL REFERENCES players,
    rated INTEGER NOT NULL,
    -- NULL while the game runs.
    ended INTEGER,
    first_change INTEGER,
    second_change INTEGER,
    -- A saved game, as JSON.
    record TEXT NOT NULL
) STRICT;
CREATE INDEX games_of_first ON games (first);
CREATE INDEX games_of_second ON games (second);
CREATE INDEX running_games ON games (id) WHERE ended IS NULL;

CREATE TABLE invitations (
    code TEXT PRIMARY KEY,
    host INTEGER NOT NULL REFERENCES players,
    game TEXT NOT NULL,
    size TEXT NOT NULL,
    clock TEXT,
    rated INTEGER NOT NULL,
    expires INTEGER NOT NULL,
    -- Whether the fewest discs win. A game's record says so itself.
    reversed INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE blocks (
    player INTEGER NOT NULL REFERENCES players,
    blocked INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (player, blocked)
) STRICT;

CREATE TABLE banned_addresses (address TEXT PRIMARY KEY) STRICT;
