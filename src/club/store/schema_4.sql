-- From schema 3 to 4.

-- The name that a guest has chosen. It reserves nothing.
ALTER TABLE players ADD COLUMN nickname TEXT;
-- Of an account: 'account', 'member' or 'organiser'.
ALTER TABLE players ADD COLUMN role TEXT NOT NULL DEFAULT 'account';
ALTER TABLE players ADD COLUMN bot INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN muted INTEGER NOT NULL DEFAULT 0;
-- When the account asked to be admitted, until that is answered.
ALTER TABLE players ADD COLUMN applied INTEGER;
ALTER TABLE players ADD COLUMN refuses_takebacks INTEGER NOT NULL DEFAULT 0;
-- An unfinished game against the computer, as JSON.
ALTER TABLE players ADD COLUMN own_game TEXT;

-- What the host and the organisers have done.
CREATE TABLE measures (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    -- NULL for the host.
    organiser INTEGER REFERENCES players,
    measure TEXT NOT NULL,
    -- An announcement has words and no player.
    player INTEGER REFERENCES players,
    words TEXT
) STRICT;
CREATE INDEX announcements ON measures (id) WHERE words IS NOT NULL;

-- The last move, put off by the time that the club has been down since.
ALTER TABLE games ADD COLUMN moved INTEGER;
-- One row: when the club was last known to run.
CREATE TABLE heartbeat (at INTEGER) STRICT;
INSERT INTO heartbeat VALUES (NULL);

-- Each rating after each rated game. Schema 3 has only the changes, which add up from 1500.
CREATE TABLE rating_history (
    player INTEGER NOT NULL REFERENCES players,
    game TEXT NOT NULL,
    at INTEGER NOT NULL,
    id INTEGER NOT NULL REFERENCES games,
    opponent INTEGER NOT NULL REFERENCES players,
    change INTEGER NOT NULL,
    points INTEGER NOT NULL,
    provisional INTEGER NOT NULL,
    PRIMARY KEY (player, game, at, id)
) STRICT, WITHOUT ROWID;
WITH rated AS MATERIALIZED (
    SELECT id, ended, first, second, first_change, second_change, record ->> 'game' AS game
    FROM games WHERE first_change IS NOT NULL AND json_valid(record)
), sides (player, game, at, id, opponent, change) AS (
    SELECT first, game, ended, id, second, first_change FROM rated
    UNION ALL SELECT second, game, ended, id, first, second_change FROM rated
)
INSERT INTO rating_history
SELECT *, 1500 + sum(change) OVER (PARTITION BY player, game ORDER BY at, id), 0 FROM sides;
CREATE INDEX rating_from_opponent ON rating_history (player, opponent, game, at, change);
CREATE INDEX games_of_pair ON games (first, second);

CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    -- The system, the name, the rounds and so on, as JSON.
    plan TEXT NOT NULL,
    game TEXT NOT NULL,
    size TEXT NOT NULL,
    reversed INTEGER NOT NULL,
    clock TEXT,
    rated INTEGER NOT NULL,
    stage TEXT NOT NULL DEFAULT 'open',
    round INTEGER NOT NULL DEFAULT 0,
    starters INTEGER NOT NULL DEFAULT 0,
    -- When an arena ends.
    ends INTEGER,
    closed INTEGER NOT NULL DEFAULT 0,
    stopping INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE entrants (
    event INTEGER NOT NULL REFERENCES events,
    -- From 0, in the order of entry. Pairings and byes name a player by it.
    number INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    presence TEXT NOT NULL,
    PRIMARY KEY (event, number),
    UNIQUE (event, player)
) STRICT;

CREATE TABLE pairings (
    game INTEGER PRIMARY KEY REFERENCES games,
    event INTEGER NOT NULL REFERENCES events,
    round INTEGER NOT NULL,
    first INTEGER NOT NULL,
    second INTEGER NOT NULL,
    -- The first side's half points: NULL while the game runs, and without a correction.
    outcome INTEGER,
    correction INTEGER,
    -- NULL unless both have moved.
    first_discs INTEGER,
    second_discs INTEGER,
    UNIQUE (event, round, first)
) STRICT;

CREATE TABLE byes (
    event INTEGER NOT NULL REFERENCES events,
    round INTEGER NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (event, round, number)
) STRICT;

-- Seeks and challenges can outlast their maker's visit, as invitations do.
CREATE TABLE offers (
    id INTEGER PRIMARY KEY,
    host INTEGER NOT NULL REFERENCES players,
    -- A seek has neither.
    code TEXT UNIQUE,
    challenged INTEGER REFERENCES players,
    game TEXT NOT NULL,
    size TEXT NOT NULL,
    reversed INTEGER NOT NULL,
    clock TEXT,
    rated INTEGER NOT NULL,
    -- NULL if chance decides.
    moves_first INTEGER,
    ratings TEXT,
    expires INTEGER NOT NULL
) STRICT;
INSERT INTO offers (host, code, game, size, reversed, clock, rated, expires)
SELECT host, code, game, size, reversed, clock, rated, expires FROM invitations;
DROP TABLE invitations;

-- The house players. No account's name holds a dot.
INSERT INTO players (id, name, joined) VALUES
    (-1, 'house.beginner', 0), (-2, 'house.easy', 0), (-3, 'house.medium', 0),
    (-4, 'house.hard', 0), (-5, 'house.expert', 0), (-6, 'house.master', 0);

-- The value and the line of each move in a position that has been reviewed, one a line.
CREATE TABLE reviewed (
    id INTEGER PRIMARY KEY,
    -- The program's version, the effort and the position.
    question TEXT NOT NULL UNIQUE,
    moves TEXT NOT NULL
) STRICT;

-- Whom the hub must read again, whichever process has changed them. NULL is for everyone.
CREATE TABLE changes (number INTEGER PRIMARY KEY, player INTEGER) STRICT;
CREATE TRIGGER player_changed AFTER UPDATE OF name, role, banned, muted, applied, bot ON players
BEGIN INSERT INTO changes (player) VALUES (new.id); END;
CREATE TRIGGER address_banned AFTER INSERT ON banned_addresses
BEGIN INSERT INTO changes (player) VALUES (NULL); END;
CREATE TRIGGER announced AFTER INSERT ON measures WHEN new.words IS NOT NULL
BEGIN INSERT INTO changes (player) VALUES (NULL); END;
