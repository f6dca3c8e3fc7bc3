import { BALANCE_VIEWS } from "./balance-views.js";

/** Marks a SQLite file as ours: "SAND" in ASCII. */
export const APPLICATION_ID = 0x53414e44;

/** Kept in `user_version`. A database with a higher one is refused untouched. */
export const SCHEMA_VERSION = 1;

/**
 * Unit results are one JSON value a game, which the view `unit_results` spreads into rows: inserting a row for every
 * unit would cost the writer several times what the rest of the game does. The long columns come last so that queries
 * on the others need not read past them. Further data about games belongs in tables of its own, keyed by (run, game).
 */
export const SCHEMA = `
CREATE TABLE studies (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  command TEXT NOT NULL,
  command_line TEXT NOT NULL,
  started TEXT NOT NULL,
  status TEXT NOT NULL,
  result TEXT,
  bookmark TEXT
);

CREATE TABLE runs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  study INTEGER REFERENCES studies (id) ON DELETE CASCADE,
  command TEXT NOT NULL,
  command_line TEXT NOT NULL,
  format TEXT NOT NULL,
  started TEXT NOT NULL,
  status TEXT NOT NULL,
  seed TEXT NOT NULL,
  agents TEXT NOT NULL,
  planned_games INTEGER NOT NULL,
  workers INTEGER NOT NULL,
  seconds REAL,
  digest TEXT,
  signature TEXT NOT NULL,
  scenario TEXT NOT NULL,
  pack TEXT NOT NULL,
  lists TEXT NOT NULL,
  sides TEXT NOT NULL,
  warnings TEXT NOT NULL,
  bookmark TEXT,
  content TEXT NOT NULL
);

CREATE TABLE parts (
  id INTEGER PRIMARY KEY,
  hash BLOB NOT NULL UNIQUE,
  packed BLOB NOT NULL
);

CREATE TABLE matchups (
  run INTEGER PRIMARY KEY REFERENCES runs (id) ON DELETE CASCADE,
  study INTEGER NOT NULL,
  ordinal INTEGER NOT NULL,
  stage TEXT NOT NULL,
  battle TEXT NOT NULL,
  rosters TEXT NOT NULL,
  UNIQUE (study, ordinal)
);

CREATE TABLE units (
  run INTEGER NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
  unit INTEGER NOT NULL,
  list INTEGER NOT NULL,
  id TEXT NOT NULL,
  name TEXT NOT NULL,
  models INTEGER NOT NULL,
  points NUMERIC NOT NULL,
  entry INTEGER NOT NULL,
  PRIMARY KEY (run, unit)
) WITHOUT ROWID;

CREATE TABLE games (
  run INTEGER NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
  game INTEGER NOT NULL,
  pair INTEGER NOT NULL,
  agent_a INTEGER NOT NULL,
  agent_b INTEGER NOT NULL,
  list_a INTEGER NOT NULL,
  seat_a INTEGER NOT NULL,
  table_seed INTEGER NOT NULL,
  dice_seed INTEGER NOT NULL,
  winner TEXT,
  score REAL,
  decisions INTEGER NOT NULL,
  error TEXT,
  result REAL,
  points_a NUMERIC,
  points_b NUMERIC,
  first_turn TEXT,
  charges INTEGER,
  combat_rounds INTEGER,
  combats INTEGER,
  spells_cast INTEGER,
  points_lost NUMERIC,
  losses TEXT,
  units TEXT,
  log BLOB NOT NULL,
  PRIMARY KEY (run, game)
);

CREATE TABLE searches (
  run INTEGER NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
  game INTEGER NOT NULL,
  decision INTEGER NOT NULL,
  attempts TEXT NOT NULL,
  PRIMARY KEY (run, game, decision)
) WITHOUT ROWID;

CREATE VIEW unit_results AS
SELECT
  games.run, games.game, games.pair, units.unit, units.list,
  CASE WHEN units.list = games.list_a THEN 'a' ELSE 'b' END AS side,
  units.id, units.name, units.models, units.points, units.entry,
  json_extract(entry.value, '$[0]') AS models_left,
  json_extract(entry.value, '$[1]') AS destroyed,
  json_extract(entry.value, '$[2]') AS damage_dealt,
  json_extract(entry.value, '$[3]') AS damage_taken,
  json_extract(entry.value, '$[4]') AS conceded
FROM games
CROSS JOIN json_each(games.units) AS entry
CROSS JOIN units ON units.run = games.run AND units.unit = entry.key;
${BALANCE_VIEWS}
CREATE TABLE practice_games (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  started TEXT NOT NULL,
  revision INTEGER NOT NULL,
  listing TEXT NOT NULL,
  summary TEXT,
  setup TEXT NOT NULL
);

CREATE TABLE practice_steps (
  game INTEGER NOT NULL REFERENCES practice_games (id) ON DELETE CASCADE,
  step INTEGER NOT NULL,
  record TEXT NOT NULL,
  PRIMARY KEY (game, step)
) WITHOUT ROWID;
`;
