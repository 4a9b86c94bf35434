-- Moments are nanoseconds since 1970, and days are written 2027-01-31.

-- The session of each recent window, for `restore`.
CREATE TABLE IF NOT EXISTS windows (
  name   TEXT PRIMARY KEY,
  seen   INTEGER NOT NULL,  -- the last moment at which it is known to have been open
  begun  TEXT NOT NULL,     -- the names of the games that it has begun, with spaces between them
  set_up TEXT,              -- a save of what init.wg and the flags had set
  save   TEXT NOT NULL
) STRICT;

-- The autosaves in format 1 that have been read.
CREATE TABLE IF NOT EXISTS imported (name TEXT PRIMARY KEY) STRICT;

CREATE TABLE IF NOT EXISTS games (
  id          INTEGER PRIMARY KEY AUTOINCREMENT,
  game        TEXT NOT NULL,
  tag         INTEGER NOT NULL,  -- rows share it if two windows took one game different ways
  window      TEXT NOT NULL,     -- the one that had it last
  moved       INTEGER NOT NULL,
  date        TEXT NOT NULL,     -- the day of its first move
  daily       TEXT,              -- the day whose puzzle it is
  puzzle      TEXT NOT NULL,
  score       INTEGER NOT NULL,
  out_of      INTEGER,           -- the points of all the answers
  is_over     INTEGER NOT NULL,
  is_rated    INTEGER NOT NULL,  -- whether its score counts toward the best and the mean
  is_at_table INTEGER NOT NULL,  -- whether it is the score of people with real dice
  share       TEXT NOT NULL,
  moves       TEXT NOT NULL,     -- one on each line
  missed      TEXT NOT NULL,     -- everyday words, with spaces between them
  mistakes    TEXT NOT NULL,     -- a JSON list of objects with kind, loss and example
  save        TEXT NOT NULL      -- a save that holds this game alone
) STRICT;

CREATE INDEX IF NOT EXISTS games_by_time ON games (game, moved);
CREATE INDEX IF NOT EXISTS games_by_tag ON games (tag);
CREATE INDEX IF NOT EXISTS games_by_day ON games (daily, game);
CREATE INDEX IF NOT EXISTS games_by_score ON games (game, is_rated, score);

-- The days on which one of that day's puzzles was played.
CREATE TABLE IF NOT EXISTS days (
  day    TEXT PRIMARY KEY,
  streak INTEGER NOT NULL  -- how many days in a row end with this one
) STRICT;

-- What has been learned of a puzzle, in all the games that were played on it.
CREATE TABLE IF NOT EXISTS puzzles (
  key   TEXT PRIMARY KEY,  -- the game's name, and what tells this puzzle from its others
  shown TEXT NOT NULL,     -- answers, with spaces between them
  aids  TEXT NOT NULL,     -- a JSON list, as in a save
  used  INTEGER NOT NULL   -- of a daily puzzle's rolls and entries, or of its seconds
) STRICT;

-- How far each Boggle board has come with its goal.
CREATE TABLE IF NOT EXISTS goals (
  id      INTEGER PRIMARY KEY,  -- that of its game
  found   INTEGER NOT NULL,
  words   INTEGER NOT NULL,
  seconds INTEGER               -- the time that it took to find them all
) STRICT;
