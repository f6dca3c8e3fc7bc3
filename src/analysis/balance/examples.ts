/** Picks a logged game to show a finding: a clear case of it, but not a freak. */
import type { RunRecord } from "../../harness/records.js";
import type { Store } from "../../harness/store.js";
import { figure } from "../wording.js";
import type { Sighting } from "./ground.js";
import { costOf, type Finished, finishedOf, marginOf, rowsOf, totalOf } from "./outcomes.js";
import type { Example } from "./study.js";

/** The example is further toward the finding than this share of the games. */
const QUANTILE = 0.8;

interface Candidate extends Example {
  readonly value: number;
}

/** The armies, or in a mirror match the lists: its sides are named for their seats, which change from game to game. */
function namesOf({ sides, lists, units }: RunRecord): readonly string[] {
  return new Set(units.filter(({ entry }) => entry === 0).map(({ id }) => id.split("/")[0])).size > 1 ? sides : lists;
}

function choose(candidates: readonly Candidate[], isGood: boolean): Example | null {
  const sorted = candidates.toSorted((a, b) => (isGood ? a.value - b.value : b.value - a.value));
  const chosen = sorted.at(Math.floor(QUANTILE * sorted.length));
  return chosen === undefined ? null : { run: chosen.run, game: chosen.game, caption: chosen.caption };
}

/** A game in which some entries did well for their cost, or badly. */
export function unitExample(store: Store, sightings: readonly Sighting[], isGood: boolean): Example | null {
  const candidates = sightings.flatMap(({ run, list, entries = [] }) => {
    const record = store.run(run);
    const { units } = record;
    const rows = rowsOf(units, list, entries.slice(0, 1));
    const cost = costOf(units, rows);
    return finishedOf([...store.games(run)]).map((game) => {
      const [dealt, conceded] = [totalOf(game, rows, "damageDealt"), totalOf(game, rows, "conceded")];
      const whose = `${units[rows[0]].name} (${figure(cost)} points, ${list === 0 ? "blue" : "orange"}) against ${namesOf(record)[1 - list]}`;
      const caption = `${whose}: ${figure(dealt)} points of damage dealt, and ${figure(conceded)} conceded.`;
      return { run, game: game.game, value: (dealt - conceded) / Math.max(1, cost), caption };
    });
  });
  return choose(candidates, isGood);
}

/** A game that a list won clearly, or lost. */
export function battleExample(store: Store, sightings: readonly Sighting[], isGood: boolean): Example | null {
  const candidates = sightings.flatMap(({ run, list }) => {
    const sides = namesOf(store.run(run));
    const caption = ({ outcome }: Finished): string =>
      `${sides[0]} (blue) scores ${figure(outcome.pointsA)}, and ${sides[1]} (orange) ${figure(outcome.pointsB)}.`;
    // Some battles are not won on points.
    const agrees = ({ winner }: Finished): boolean => winner === ((list === 0) === isGood ? "a" : "b");
    return finishedOf([...store.games(run)])
      .filter(agrees)
      .map((game) => ({ run, game: game.game, value: marginOf(game) * (list === 0 ? 1 : -1), caption: caption(game) }));
  });
  return choose(candidates, isGood);
}
