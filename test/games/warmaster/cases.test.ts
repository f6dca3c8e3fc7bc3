/** Cases worked from the rulebook. Every chance is exact. */
import { describe, expect, test } from "vitest";
import { Dice } from "../../../src/core/dice.js";
import { GAME_OVER } from "../../../src/core/game.js";
import { Aid, Order, Shape } from "../../../src/games/warmaster/actions.js";
import { destroy, removeStand } from "../../../src/games/warmaster/casualties.js";
import { fightRound } from "../../../src/games/warmaster/combat/round.js";
import { castingScore } from "../../../src/games/warmaster/magic/casting.js";
import { charge, whyNotCharge } from "../../../src/games/warmaster/movement/charge.js";
import { rollToReturn } from "../../../src/games/warmaster/movement/table-edge.js";
import { endShooting } from "../../../src/games/warmaster/shooting/phase.js";
import { testStructure } from "../../../src/games/warmaster/shooting/structure.js";
import { volley } from "../../../src/games/warmaster/shooting/volley.js";
import { Cause, CM, Mark, NONE, Presence, Scar, Step } from "../../../src/games/warmaster/state/vocabulary.js";
import {
  ARCHERS,
  booked,
  command,
  exactOdds,
  Field,
  GENERAL,
  HERO,
  KNIGHTS,
  making,
  move,
  times,
  WIZARD,
} from "./field.js";

const near = (chances) =>
  Object.fromEntries(Object.entries(chances).map(([key, chance]) => [key, expect.closeTo(chance as number, 12)]));
const either = (chance) => near({ true: chance, false: 1 - chance });
const DONE = [Order.Done];
const FAR_OFF = [{ at: [170, 115] }];
const SHOOTING = { step: Step.Shooting };
const COMBAT = { step: Step.PickFight };

/** Whether an order is received, on the dice that `odds` supplies. */
function obeys(field: Field, order: number[]): boolean {
  field.game.apply(field.state, Int32Array.from([...order, 0]), field.dice);
  return field.heard.findLast(({ kind }) => kind === "obeys" || kind === "fails").kind === "obeys";
}

describe("orders", () => {
  // The General's base is 1.25 cm in radius, and infantry in line is 1 cm from its middle to its back.
  const behind = (distance) => 10 + distance + 2.25;
  const general = { ...GENERAL, at: [50, 10] };

  test("WM-01: distance and dense terrain", () => {
    const field = new Field([general, { at: [50, behind(25)] }], FAR_OFF, {
      terrain: [["wood", 50, 38, 20, 10]],
    }).start();
    expect(field.odds(() => obeys(field, command(0, 1)))).toEqual(either(7 / 12));
    expect(field.play(command(0, 1), 3, 4).rolls("order").at(-1)).toEqual([2, 7]);
  });

  test("WM-02: a General's failure ends all orders", () => {
    const south = [
      general,
      { ...KNIGHTS, at: [50, behind(66)] },
      { at: [50, behind(10)] },
      { ...HERO, at: [100, 10] },
      { at: [100, 20] },
    ];
    const field = new Field(south, FAR_OFF).start().play(command(0, 1), 1, 1).play(DONE);
    expect(field.odds(() => obeys(field, command(0, 1)))).toEqual(either(5 / 18));
    field.play(command(0, 1), 1, 3).play(DONE).play(command(0, 2), 4, 6);
    expect(
      field
        .rolls("order")
        .slice(-2)
        .map(([, needed]) => needed),
    ).toEqual([5, 9]);
    expect(field.refusal(...command(3, 4))).not.toBeNull();
    expect(field.table.step).toBe(Step.Characters);
  });

  test("WM-03: three orders and no fourth", () => {
    const field = new Field([general, { at: [50, 20] }, { at: [90, 20] }], FAR_OFF).start();
    const thrice = () =>
      [1, 2, 3].every(
        () => obeys(field, command(0, 1)) && field.game.apply(field.state, new Int32Array(6), field.dice) === undefined,
      );
    expect(field.odds(thrice)).toEqual(either(455 / 1296));
    field.heard.length = 0;
    for (let order = 0; order < 3; order++) field.play(command(0, 1), 1, 1).play(DONE);
    expect(field.rolls("order").map(([, needed]) => needed)).toEqual([9, 8, 7]);
    expect(field.refusal(...command(0, 1))).toMatch(/takes no order/);
  });

  test("WM-04: a brigade has each penalty once, at its worst", () => {
    // End to end along a line that runs away from the General: their near ends are 10, 18 and 30 cm from him.
    const units = [{ at: [65.25, 10], left: 2 }, { at: [75.25, 10] }, { at: [83.25, 10], left: 1 }];
    const field = new Field([general, ...units], FAR_OFF, { terrain: [["wood", 70, 10, 10, 10]] }).start();
    expect(field.odds(() => obeys(field, command(0, 1, 2, 3)))).toEqual(either(5 / 18));
    expect(field.rolls("order")).toEqual([[2, 5]]);
  });

  test("WM-05: blunders", () => {
    const field = new Field(
      [{ ...HERO, at: [50, 10] }, { at: [50, behind(15)] }, general, { at: [90, 20] }],
      FAR_OFF,
    ).start();
    const blunderBy = (character) => () =>
      obeys(field, command(character, 1))
        ? "obeys"
        : (field.heard.find(({ kind }) => /crazy|alarm|timid|rash/.test(kind))?.kind ?? "fails");
    expect(field.odds(blunderBy(0))).toEqual(
      near({ obeys: 13 / 18, fails: 9 / 36, crazy: 1 / 216, alarm: 1 / 108, timid: 1 / 108, rash: 1 / 216 }),
    );
    expect(Object.keys(field.odds(blunderBy(2))).sort()).toEqual(["fails", "obeys"]);
  });
});

describe("movement", () => {
  const ordered = (unit, north = FAR_OFF, options = {}) =>
    new Field(
      [
        { ...GENERAL, at: [50, 10] },
        { at: [50, 20], ...unit },
      ],
      north,
      options,
    )
      .start()
      .play(command(0, 1), 1, 1);

  test.each([
    ["irregular infantry", { shape: Shape.EchelonLeft }, 10, []],
    ["irregular cavalry", { ...KNIGHTS, shape: Shape.EchelonLeft }, 15, []],
    ["cavalry in column", { ...KNIGHTS, shape: Shape.Column }, 30, []],
    ["fortified infantry in line", {}, 10, [["rampart", 50, 21.5, 20, 1]]],
  ])("WM-06: the pace of %s", (_, unit, pace, terrain) => {
    const field = ordered(unit, FAR_OFF, { terrain });
    const going = (distance) =>
      field.refusal(...(terrain.length > 0 ? move(1, 50, 20 - distance) : move(1, 50, 20 + distance)));
    expect([going(pace), going(pace + 0.1)]).toEqual([null, expect.stringMatching(/too far/)]);
  });

  test("WM-06: irregular infantry charges at full pace", () => {
    const charging = (gap) =>
      ordered({ shape: Shape.BlockLeft }, [{ at: [48, 23 + gap], left: 1 }]).refusal(Order.Charge, 1, 2);
    expect([charging(20), charging(20.1)]).toEqual([null, expect.any(String)]);
  });

  test("WM-07: gaps", () => {
    const through = (north, terrain = []) => ordered({ left: 1 }, north, { terrain }).refusal(...move(1, 50, 38));
    const enemies = (gap) => [-1, 1].map((side) => ({ at: [50 + side * (6 + gap / 2), 29] }));
    const houses = (gap) => [-1, 1].map((side) => ["building", 50 + side * (10 + gap / 2), 29, 20, 4]);
    expect([through(FAR_OFF, houses(2)), through(enemies(4.1))]).toEqual([null, null]);
    expect([through(FAR_OFF, houses(1.8)), through(enemies(4))]).toEqual(
      times(2, expect.stringMatching(/no clear path/)),
    );
  });

  test("WM-08: leaving the table", () => {
    const field = new Field([{ at: [50, 1], left: 2 }], FAR_OFF);
    const fate = (table) => {
      rollToReturn(table, 0);
      return (
        { [Presence.Lost]: "lost", [Presence.Away]: "away" }[table.presence(0)] ??
        (table.is(0, Mark.Halted) ? "halted" : "free")
      );
    };
    expect(field.odds(fate)).toEqual(near({ lost: 1 / 6, away: 1 / 3, halted: 1 / 3, free: 1 / 6 }));
  });
});

describe("shooting", () => {
  const range = (target = {}, shooter = {}, terrain = []) =>
    new Field([{ ...ARCHERS, at: [50, 30], ...shooter }], [{ at: [50, 50], ...target }], { ...SHOOTING, terrain });
  const shoot = (table) => volley(table, 0, NONE);
  const phase = (table) => [shoot(table), endShooting(table)];
  const reading = (rule, read) => (table) => [rule(table), read(table)][1];

  test("WM-09: three shots", () => {
    const field = range();
    expect(field.odds(reading(shoot, (table) => table.shotHits(1)))).toEqual(
      near({ 0: 1 / 8, 1: 3 / 8, 2: 3 / 8, 3: 1 / 8 }),
    );
    const { table } = field.rolling([1, 4, 6], shoot);
    expect([table.hits(1), table.stands(1)]).toEqual([2, 3]);
  });

  test("WM-10: saves, and odd hits are discarded", () => {
    const field = range(KNIGHTS, { shots: 2 }).rolling([...making(4, 6), 2, 4, 5, 6, 1], phase);
    expect([field.amounts("hits"), field.rolls("drive-back"), field.table.hits(1)]).toEqual([[1], [[1, 0]], 0]);
  });

  test("WM-11: six shots at knights", () => {
    expect(range(KNIGHTS, { shots: 2 }).odds(reading(shoot, (table) => table.stands(1) < 3))).toEqual(
      either(347 / 2048),
    );
  });

  test("WM-12: a drive-back", () => {
    const field = range().rolling([1, 4, 6, 3, 4], phase);
    expect([
      field.placeOf(1),
      field.table.facing(1),
      field.table.is(1, Mark.Confused),
      field.table.halfWidth(1),
    ]).toEqual([[50, 57], 1800, false, 6 * CM]);
  });

  test("WM-13: confusion", () => {
    expect(range().odds(reading(phase, (table) => table.is(1, Mark.Confused)))).toEqual(either(397 / 1728));
  });

  test("WM-14: defended targets", () => {
    const field = range({}, {}, [["hedge", 50, 48.5, 20, 1]]);
    expect(field.odds(reading(phase, (table) => table.y(1) !== 50 * CM))).toEqual(either(7 / 27));
    expect(field.rolls("shots")).toEqual([[3, 5]]);
  });

  test("WM-15: driven too far", () => {
    const hit = () => range({}, { shots: 2 }).rolling(making(4, 6), shoot);
    expect(hit().odds(reading(endShooting, (table) => table.stands(1)))).toEqual(
      near({ 0: 35 / 1296, 2: 1261 / 1296 }),
    );
    expect([times(4, 5), [5, 5, 5, 6]].map((faces) => hit().rolling(faces, endShooting).table.stands(1))).toEqual([
      2, 0,
    ]);
  });

  test("WM-28: a cannon down a column, and at chargers", () => {
    const cannon = { ...booked("empire/cannon"), left: 1 };
    const field = range({ armour: 4, shape: Shape.Column }, cannon);
    expect(field.odds(reading(shoot, (table) => table.stands(1) < 3))).toEqual(either(5 / 16));
    expect([field.rolls("shots"), field.rolls("saves")]).toEqual([[[4, 4]], []]);
    field.heard.length = 0;
    field.rolling(
      [6, 6, 4, 4],
      (table) => whyNotCharge(table, 1, 0, 30 * CM, false) ?? charge(table, 1, 0, NONE, true),
    );
    expect([field.rolls("shots"), field.rolls("saves")]).toEqual([[[2, 4]], [[2, 4]]]);
  });

  test("WM-29: a bolt down a column", () => {
    const field = range({ armour: 4, shape: Shape.Column }, { ...booked("tomb-kings/bone-thrower"), left: 1 }).rolling(
      [4, 4, 1],
      shoot,
    );
    expect([field.rolls("shots"), field.amounts("hits")]).toEqual([[[3, 4]], [2]]);
  });

  test("WM-33: a structure test", () => {
    const dice = new Dice();
    const test = (storedDice, hits, faces?) => {
      if (faces) dice.tape = faces;
      return testStructure(dice, { resistance: 12, storedDice }, hits);
    };
    expect([test(0, 3, [2, 3, 6]), test(4, 0, [3, 3, 4, 5])]).toEqual([{ resistance: 12, storedDice: 1 }, null]);
    expect([exactOdds(dice, () => test(0, 3) === null), exactOdds(dice, () => test(4, 0) === null)]).toEqual([
      either(7 / 27),
      either(287 / 432),
    ]);
  });
});

describe("combat", () => {
  /** Front to front. Six cavalry stands are as wide as three of infantry, so cavalry here is on infantry's bases. */
  const locked = (south = {}, north = {}, terrain = []) =>
    new Field([{ at: [50, 49], ...south }], [{ at: [50, 51], ...north }], { ...COMBAT, terrain });
  const WIDE = { traits: ["wide"] };
  const round = (table) => fightRound(table, 0);
  const charged = (south, north, terrain = [], ...faces) =>
    new Field([{ at: [50, 40], ...south }], [{ at: [50, 51], ...north }], { terrain }).rolling(
      faces,
      (table) => whyNotCharge(table, 0, 1, 20 * CM, false) ?? charge(table, 0, 1, NONE, true),
    );
  const firstAttacks = (field) => {
    field.dice.tape = null;
    round(field.table);
    return field.rolls("attacks")[0];
  };

  test.each([
    [2, 3, 2, 12, 0],
    // Two stands of knights leave one of the archers' free to support.
    [3, 2, 0, 8, 1],
  ])("WM-16: %i hits on the way in", (hits, stands, pooled, dice, support) => {
    const field = charged(KNIGHTS, ARCHERS, [], ...making(hits, 3), ...times(hits, 1));
    expect([field.table.stands(0), field.table.hits(0), field.table.shotHits(0)]).toEqual([stands, pooled, 0]);
    field.dice.tape = times(99, 1);
    round(field.table);
    expect([field.rolls("attacks")[0], field.amounts("score")[1]]).toEqual([[dice, 4], hits + support]);
  });

  test("WM-17: attacks", () => {
    const fields = [
      locked(),
      charged(KNIGHTS, {}),
      charged({ type: "chariot" }, {}),
      charged({}, {}, [["wood", 50, 55, 20, 10]]),
    ];
    expect(fields.map(firstAttacks)).toEqual([
      [9, 4],
      [12, 4],
      [15, 4],
      [9, 5],
    ]);
  });

  test.each([
    ["the open", [], 4],
    ["defences", [["wood", 50, 55, 20, 10]], 2],
    ["a fortification", [["rampart", 50, 55, 20, 10]], 2],
  ])("WM-18: hits on troops in %s", (_, terrain, hits) => {
    const field = locked({ attacks: 4, models: 2 }, { models: 2 }, terrain).rolling(
      [1, 2, 2, 3, 4, 4, 6, 6, ...times(6, 1)],
      round,
    );
    expect(field.amounts("hits")).toEqual([hits]);
  });

  test("WM-19: knights charge infantry", () => {
    const field = charged(KNIGHTS, {});
    const chances = field.odds((table) => [round(table), table.winner][1]);
    expect(field.rolls("attacks").map(([dice]) => dice)).toEqual([12, 9]);
    expect(chances).toEqual(
      near({ 0: 1001058561 / 1073741824, [NONE]: 45001469 / 1073741824, 1: 13840897 / 536870912 }),
    );
  });

  test.each([3, 4])("WM-20: %i hits to 1", (hits) => {
    expect(
      locked()
        .rolling([...making(hits, 9), ...making(1, 9)], round)
        .placeOf(1)[1],
    ).toBe(51 + hits - 1);
  });

  test("WM-21: support", () => {
    const field = new Field([{ at: [50, 49] }, { at: [50, 47] }], [{ at: [50, 51] }], COMBAT).rolling(
      [...making(5, 9), ...making(6, 9)],
      round,
    );
    const { table } = field;
    expect([
      field.amounts("score"),
      field.amounts("retreats"),
      table.stands(2),
      table.hits(2),
      table.stands(0),
    ]).toEqual([[8, 6], [2], 2, 2, 1]);
  });

  test.each([
    [6, 2],
    [7, 3],
  ])("WM-22: three units lose by %i", (margin, distance) => {
    const line = (y, offset) => [38, 50, 62].map((x) => ({ ...WIDE, type: "cavalry", hits: 9, at: [x + offset, y] }));
    const field = new Field(line(49, 0), line(51, 0), COMBAT);
    field.dice.tape = making(margin, 99);
    round(field.table);
    expect(field.amounts("retreats")).toEqual(times(3, distance));
  });

  test("WM-23: pursuit", () => {
    const field = locked({}, { hits: 9 }).start(...making(6, 9), ...times(9, 1));
    field.dice.tape = null;
    field.game.apply(field.state, Int32Array.of(Order.Pursue, 0, 0, 0, 0, 0), field.dice);
    expect([field.amounts("retreats")[0], field.rolls("attacks")[2]]).toEqual([6, [18, 4]]);
  });

  test("WM-24: overkill", () => {
    const field = new Field(
      [{ attacks: 4, at: [50, 49] }],
      [{ at: [50, 51] }, { at: [50, 60] }, ...FAR_OFF],
      COMBAT,
    ).start(...times(12, 6), ...times(9, 1));
    expect([field.amounts("score"), field.table.presence(1)]).toEqual([[9, 0], Presence.Lost]);
    expect([field.refusal(Order.Advance, 0, 2), field.refusal(Order.Pursue, 0)]).toEqual([null, expect.any(String)]);
  });

  test("WM-25: a draw", () => {
    const drawn = (south = []) => new Field([{ hits: 4, at: [50, 49] }, ...south], [{ hits: 4, at: [50, 51] }], COMBAT);
    const field = drawn();
    field.table.toMove = 1;
    field.start(...making(3, 9), ...making(3, 9), 2, 4, 6);
    expect([12, 1].map((back) => field.refusal(...move(0, 50, 49 - back)))).toEqual([null, null]);
    expect([
      field.refusal(...move(0, 50, 36.9)),
      field.refusal(...move(0, 50, 48.5)),
      field.refusal(Order.Hold, 0),
    ]).toEqual(times(3, expect.any(String)));
    const hemmed = drawn([
      { ...KNIGHTS, ...WIDE, at: [50, 47] },
      ...[38, 62].map((x) => ({ ...KNIGHTS, ...WIDE, at: [x, 47.5] })),
    ]);
    hemmed.table.toMove = 1;
    hemmed.start(...making(3, 9), ...making(3, 9), 1, 1, 1).play([Order.Hold, 0], 1, 1, 1);
    expect(hemmed.table.is(0, Mark.Confused)).toBe(true);
  });

  test("WM-26: who cannot be pursued, and who cannot retreat", () => {
    const field = locked({}, { type: "cavalry", ...WIDE }).start(...making(2, 9), ...times(9, 1));
    expect([Order.Pursue, Order.Hold, Order.FallBack].map((order) => field.refusal(order, 0))).toEqual([
      expect.any(String),
      null,
      null,
    ]);
    expect(
      locked({}, { type: "artillery", ...WIDE })
        .rolling([...making(1, 9), ...times(9, 1)], round)
        .table.presence(1),
    ).toBe(Presence.Lost);
  });

  test("WM-27: characters", () => {
    const south = [{ at: [50, 49] }, { ...GENERAL, at: [0, 0], with: 0 }, { ...HERO, at: [0, 0], with: 0 }];
    const field = new Field(south, [{ at: [50, 51] }], COMBAT).rolling([...times(11, 1), ...times(9, 6)], round);
    expect([field.rolls("attacks")[0], [0, 1, 2].map((unit) => field.table.presence(unit))]).toEqual([
      [11, 4],
      times(3, Presence.Lost),
    ]);
  });
});

test.each([
  [5, Aid.None, false, 1 / 3],
  [5, Aid.Wand, false, 1 / 2],
  [6, Aid.None, true, 1 / 6],
  [2, Aid.Wand, false, 5 / 6],
])("WM-30: casting at %i, with aid %i, spellbound %s", (castOn, aid, isBound, chance) => {
  const field = new Field([{ ...WIZARD, traits: ["wand"], at: [50, 30] }, { at: [20, 20] }], FAR_OFF, {
    ...SHOOTING,
    spellsOf: "empire",
  }).start();
  const spell = field.spells.indexOf("Teleport");
  field.table.armies[0].spells[spell].castOn = castOn;
  if (isBound) field.table.scar(0, Scar.Spellbound);
  const works = () =>
    [
      field.game.apply(field.state, Int32Array.of(Order.Cast, 0, spell, 0, 0, aid), field.dice),
      field.amounts("cast").length > 0,
    ][1];
  expect([field.odds(works), (7 - castingScore(field.table, 0, spell, aid)) / 6]).toEqual([either(chance), chance]);
});

describe("the end", () => {
  const cut = (table, unit, stands) => {
    while (table.stands(unit) > stands) removeStand(table, unit, table.stands(unit) - 1, Cause.Combat);
  };

  test("WM-31: the break point", () => {
    const army = Array.from({ length: 13 }, (_, index) => ({ at: [10 + 13 * index, 20] }));
    const field = new Field([...army, { ...GENERAL, at: [50, 10] }], FAR_OFF);
    for (let unit = 0; unit < 6; unit++) destroy(field.table, unit, Cause.Combat);
    cut(field.table, 6, 1);
    expect(field.start().game.toMove(field.state)).toBe(0);
    cut(field.table, 7, 1);
    expect(field.start().game.toMove(field.state)).toBe(GAME_OVER);
  });

  test("WM-32: victory points", () => {
    const north = [{ points: 110 }, { points: 45 }, { points: 60 }, { points: 85, models: 2, type: "artillery" }];
    const field = new Field(
      [{ at: [50, 20] }],
      north.map((unit, index) => ({ ...unit, at: [20 + 20 * index, 100] })),
    );
    for (const [index, stands] of [0, 1, 2, 1].entries()) cut(field.table, 1 + index, stands);
    expect(field.game.draw(field.state).points).toEqual([135, 0]);
  });
});
