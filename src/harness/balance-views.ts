/** Views of studies of balance, for people who write their own SQL. `docs/database.md` describes them. */

function field(name: string, path = name): string {
  return `json_extract(each.value, '$.${path}') AS ${name}`;
}

function estimate(name: string, path = name): string {
  return [field(name, `${path}.mean`), field(`${name}_low`, `${path}.low`), field(`${name}_high`, `${path}.high`)].join(
    ", ",
  );
}

export const BALANCE_VIEWS = `
CREATE VIEW matchup_results AS
SELECT
  matchups.study, matchups.run, stage, battle,
  json_extract(rosters, '$[0].army') AS army_a, json_extract(rosters, '$[1].army') AS army_b,
  json_extract(rosters, '$[0].points') AS spent_a, json_extract(rosters, '$[1].points') AS spent_b,
  (SELECT count(result) FROM games WHERE games.run = matchups.run) AS games,
  (SELECT avg(score) FROM games WHERE games.run = matchups.run AND error IS NULL) AS score,
  (SELECT avg(points_a - points_b) FROM games WHERE games.run = matchups.run) AS margin
FROM matchups;

CREATE VIEW purchases AS
SELECT
  matchups.study, matchups.run, stage, roster.key AS list, json_extract(roster.value, '$.army') AS army,
  ${["entry", "id", "count", "points", "variant"].map((name) => field(name)).join(", ")}
FROM matchups
CROSS JOIN json_each(matchups.rosters) AS roster
CROSS JOIN json_each(roster.value, '$.purchases') AS each;

CREATE VIEW fair_prices AS
SELECT
  studies.id AS study,
  ${["id", "kind", "army", "name", "points", "usual", "verdict", "lists"].map((name) => field(name)).join(", ")},
  ${estimate("fair")}
FROM studies
CROSS JOIN json_each('["$.units", "$.options"]') AS section
CROSS JOIN json_each(studies.result, section.value) AS each
WHERE studies.command = 'balance points';

CREATE VIEW army_scores AS
SELECT
  studies.id AS study, ${["army", "opponent", "games"].map((name) => field(name)).join(", ")},
  ${estimate("score")}, ${estimate("levelled")}
FROM studies
CROSS JOIN json_each(studies.result, '$.matrix') AS each
WHERE studies.command = 'balance armies';
`;
