import { describe, expect, test } from "vitest";
import { UNIT_RESULT_COLUMNS } from "../../../src/core/game.js";
import { Order } from "../../../src/games/regiments/actions.js";
import { NONE } from "../../../src/games/regiments/state/vocabulary.js";
import { suffer } from "../../../src/games/regiments/units/casualties.js";
import { Harm } from "../../../src/games/regiments/units/harm.js";
import { attach, type Layout } from "./layout.js";
import { setUp, type Table } from "./table.js";
import { archers, hero, infantry } from "./units.js";

const survivor = infantry({ at: [-25, 20] });

/** A champion slays a 92-point hero in a challenge. */
function underdog(rules: Layout["rules"]): Table {
  const b = hero({ W: 1, points: 92, effects: [{ traits: ["must-accept"] }] });
  const table = setUp({ a: infantry({ champion: true }), b, gap: 0, enemies: { survivor }, rules }).fight();
  return table.withWounds({ a: 1 }).order(null, Order.Challenge, "a");
}

describe("victory points", () => {
  test("VP1: a 351-point unit, the 234-point General, a 95-point battle standard bearer and a hero slain by a champion", () => {
    const table = setUp({
      a: archers(),
      b: infantry({ points: 351, standard: true }),
      gap: 10,
      friends: { c: archers({ at: [12, 0] }), d: infantry({ at: [25, 0] }) },
      enemies: {
        lord: hero({ general: true, points: 234, at: [12, 10] }),
        bearer: hero({ battleStandard: true, points: 95, at: [25, 0] }),
        survivor,
      },
    });
    expect(table.withWounds({ a: 5 }).shoot("a", "b").outcome.points).toEqual([351, 0]);
    expect(table.withWounds({ c: 2 }).shoot("c", "lord").outcome.points).toEqual([351 + 334, 0]);
    expect(table.withWounds({ d: 2 }).fight().outcome.points).toEqual([351 + 334 + 195, 0]);
    expect(351 + 334 + 195 + underdog({}).outcome.points[0]).toBe(1022);
  });

  test("victory.underdogPoints is what the champion's feat is worth", () => {
    expect(underdog({ "victory.underdogPoints": 10 }).outcome.points).toEqual([102, 0]);
  });

  test("VP2: a hero whose dragon lives gives nothing, and the two together give their whole cost", () => {
    const b = attach(hero({ points: 100 }), "steed", "dragon", infantry({ type: "monster", models: 1, points: 300 }));
    const table = setUp({ a: infantry(), b, enemies: { survivor } });
    const slay = (name: string): readonly number[] => {
      suffer(table.battle, table.idOf(name), 10, NONE, Harm.Quiet);
      return table.outcome.points;
    };
    expect([slay("b"), slay("dragon")]).toEqual([
      [0, 0],
      [400, 0],
    ]);
  });

  test("a worthless standard gives nothing", () => {
    const b = infantry({ standard: true, points: 60, effects: [{ traits: ["worthless-standard"] }] });
    expect(
      setUp({ a: infantry({ models: 15 }), b, gap: 0 })
        .withWounds({ a: 5 })
        .fight().outcome.points,
    ).toEqual([60, 0]);
  });

  test("VP2: a 400-point unit with one model left, fleeing on the table, gives nothing", () => {
    const table = setUp({ a: infantry(), b: infantry({ models: 20, left: 1, points: 400, fleeing: true }) });
    expect(table.endBattle().outcome).toMatchObject({ points: [0, 0], winner: null, pointsLost: 380 });
  });

  test("a battle standard bearer who is shot gives only his cost", () => {
    const table = setUp({ a: archers(), b: hero({ battleStandard: true, points: 95 }), gap: 10 });
    expect(table.withWounds({ a: 2 }).shoot("a", "b").outcome.points).toEqual([95, 0]);
  });

  test("a standard lost in a last stand gives 25 though the unit escapes, and one wiped out in combat gives 25 more", () => {
    const layout = { a: infantry({ models: 15 }), b: infantry({ standard: true, points: 60 }), gap: 0 };
    expect(setUp(layout).withWounds().withDice({ break: 6 }).fight().outcome.points).toEqual([25, 0]);
    expect(setUp(layout).withWounds({ a: 5 }).fight().outcome.points).toEqual([85, 0]);
  });

  test("a unit that flees the table gives its cost, with that of the General in it and his bounty", () => {
    const enemies = { lord: hero({ general: true, points: 200, in: "b" }) };
    const table = setUp({
      a: infantry({ at: [0, 12] }),
      b: infantry({ points: 50, standard: true }),
      gap: 20,
      enemies,
    });
    expect(table.declare("a", "b").withDice([3, 3]).flee("b").outcome.points).toEqual([350, 0]);
  });

  test("each unit's damage is the share of its cost that the lost wounds stand for", () => {
    const table = setUp({ a: archers({ points: 40 }), b: infantry({ models: 20, points: 100 }), gap: 10 });
    const results = new Int32Array(2 * UNIT_RESULT_COLUMNS.length);
    table.game.unitResults(table.withWounds({ a: 3 }).shoot("a", "b").state, results);
    expect([...results]).toEqual([5, 0, 15, 0, 0, 17, 0, 0, 15, 0]);
  });
});

describe("the result", () => {
  const finalScore = (south: number, north: number): Table =>
    setUp({
      a: infantry({ points: north }),
      b: infantry({ points: south }),
      gap: 0,
      friends: { c: infantry({ at: [25, -20] }) },
      enemies: { survivor },
    })
      .withWounds({ a: 5, b: 5 })
      .fight()
      .endBattle();

  test.each([
    [1099, 1000, "The battle ends in a draw", 0.5],
    [1100, 1000, "Victory for South", 1],
    [1999, 1000, "Victory for South", 1],
    [2000, 1000, "Crushing victory for South", 1],
    [1000, 1100, "Victory for North", 0],
  ])("VP3: %i to %i: %s", (south, north, caption, result) => {
    const table = finalScore(south, north);
    expect([table.outcome.points, table.caption, table.outcome.result]).toEqual([[south, north], caption, result]);
  });

  test("wiping out the enemy wins, whatever the points", () => {
    const table = setUp({
      a: infantry({ points: 500 }),
      b: infantry({ points: 50 }),
      gap: 0,
      friends: { c: infantry({ at: [25, -20] }) },
    });
    expect(table.withWounds({ a: 5, b: 5 }).fight().endBattle().outcome).toMatchObject({
      winner: 0,
      points: [50, 500],
    });
  });
});
