import { describe, expect, test } from "vitest";
import { Drill, Order, Shape } from "../../../src/games/warmaster/actions.js";
import { removeCasualties } from "../../../src/games/warmaster/casualties.js";
import { fightRound } from "../../../src/games/warmaster/combat/round.js";
import { charge, whyNotCharge } from "../../../src/games/warmaster/movement/charge.js";
import { rollToReturn } from "../../../src/games/warmaster/movement/table-edge.js";
import { push } from "../../../src/games/warmaster/shooting/drive-back.js";
import { Cause, CM, Mark, NONE, Presence, Step } from "../../../src/games/warmaster/state/vocabulary.js";
import { run } from "../../../src/games/warmaster/turn.js";
import { booked, command, DISTANT, DONE, Field, GENERAL, HERO, move, WIZARD } from "./field.js";

const RESERVES = [{ at: [10, 5] }, { at: [25, 5] }];
const army = (south, north = [], options = {}) =>
  new Field([...south, ...RESERVES], [...north, ...DISTANT], options).start();
const allows = (field, ...actions) => actions.map((words) => field.refusal(...words) === null);
const evade = (distance) => [Order.Evade, 0, distance * CM, 0, Shape.Kept];
const INITIATIVE = { step: Step.Initiative };
const FLYERS = { type: "monster", traits: ["flies"] };
const CHIEF = { ...GENERAL, at: [50, 10] };

describe("initiative", () => {
  const ready = (unit = {}, more = [], north = [{ at: [50, 55] }]) =>
    army([{ at: [50, 40], ...unit }, CHIEF, ...more], north, INITIATIVE);

  test("a charge is on the closest enemy in sight", () => {
    const field = ready({}, [], [{ at: [50, 52] }, { at: [63, 54] }, { at: [50, 35] }]);
    expect(allows(field, ...[0, 1, 2].map((enemy) => [Order.Charge, 0, field.north(enemy)]))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("it reaches 20 cm", () => {
    const evades = (y) => allows(ready({}, [], [{ at: [50, y] }]), evade(5))[0];
    expect([evades(62), evades(62.5)]).toEqual([true, false]);
  });

  test("artillery evades but does not charge, and flyers charge but do not evade", () => {
    const choices = (unit) => allows(ready(unit, [], [{ at: [50, 49] }]), [Order.Charge, 0, 4], evade(5));
    expect([choices({ type: "artillery" }), choices(FLYERS)]).toEqual([
      [false, true],
      [true, false],
    ]);
  });

  test("an evade is straight back, up to full pace, and takes the place of orders", () => {
    const field = ready();
    expect(allows(field, evade(0.5), evade(20), evade(21))).toEqual([false, true, false]);
    expect([field.act(evade(15)).placeOf(0), allows(field, command(1, 0))]).toEqual([[50, 25], [false]]);
  });

  test("an evade ends 5 cm from the enemy", () => {
    expect(allows(ready({}, [], [{ at: [50, 44] }]), evade(2), evade(4))).toEqual([false, true]);
  });

  test("friends that are burst through are confused until the phase ends", () => {
    const field = ready({}, [{ at: [50, 35] }]).act(evade(15));
    expect(allows(field, command(1, 2))).toEqual([false]);
    expect(field.skipTo(2, Step.Initiative).amounts("confused")).toHaveLength(1);
    expect(field.table.is(2, Mark.Confused)).toBe(false);
  });

  test("infantry behind a charger follows it and supports", () => {
    const field = ready({}, [{ at: [50, 38] }]).act([Order.Charge, 0, 5, 3]);
    expect([field.placeOf(2), field.skipTo(1, Step.Aftermath).amounts("score")]).toEqual([
      [50, 51],
      [3, 0],
    ]);
  });
});

describe("the sequence of orders", () => {
  const staff = () => army([CHIEF, { ...HERO, at: [60, 10] }, { at: [50, 20] }, { at: [62, 20] }, { at: [80, 20] }]);

  test("there is no going back to a unit or a character", () => {
    const field = staff().act(command(1, 2)).act(DONE).act(command(0, 3)).act(DONE);
    expect(allows(field, command(0, 2), command(1, 4), command(0, 3), command(0, 4))).toEqual([
      false,
      false,
      true,
      true,
    ]);
  });

  test("a unit whose order failed has no second commander", () => {
    expect(allows(staff().act(command(1, 2), 5, 5), command(0, 2), command(1, 3), command(0, 3))).toEqual([
      false,
      false,
      true,
    ]);
  });

  test("a brigade touches, and its parts keep their count of orders", () => {
    const field = staff();
    expect(allows(field, command(0, 2, 4))).toEqual([false]);
    field
      .act(command(0, 2, 3))
      .act([Order.MoveAll, 2, 50 * CM, 25 * CM, 0, Drill.Kept])
      .act(command(0, 2))
      .act(DONE)
      .act(command(0, 3));
    expect([field.placeOf(3), field.needs()]).toEqual([
      [62, 25],
      [9, 8, 8],
    ]);
  });

  test.each([
    [HERO, {}, 60],
    [WIZARD, {}, 20],
    [GENERAL, FLYERS, 20],
  ])("a character's reach, case %#", (character, unit, reach) => {
    const reaches = (gap) =>
      army([
        { ...character, at: [50, 10] },
        { ...unit, at: [50, 13 + gap] },
      ]).refusal(...command(0, 1)) === null;
    expect([reaches(reach - 1), reaches(reach + 1)]).toEqual([true, false]);
  });
});

test("Skirmishers leave their unit regular, fall first, and are no loss to its orders", () => {
  const field = army([CHIEF, { ...booked("empire/halberdiers", { options: ["Skirmishers"] }), at: [50, 20] }]);
  expect([field.table.stands(1), field.table.is(1, Mark.Regular)]).toEqual([4, true]);
  field.table.setHits(1, 3);
  removeCasualties(field.table, 1, Cause.Shooting);
  expect([field.table.stands(1), field.act(command(0, 1)).needs()]).toEqual([3, [9]]);
});

describe("blunders", () => {
  const blundered = (result, y = 45) =>
    army([{ ...HERO, at: [50, 20] }, { at: [50, 30] }, CHIEF], [{ at: [50, y] }]).act(command(0, 1), 6, 6, result);

  test("1 is a lasting penalty", () => {
    expect(blundered(1, 90).skipTo(3, Step.Orders).act(command(0, 1)).needs()).toEqual([8, 7]);
  });

  test("2 or 3 backs off to a full move from the enemy", () => {
    expect([blundered(2).placeOf(1), blundered(3, 90).placeOf(1)]).toEqual([
      [50, 23],
      [50, 30],
    ]);
  });

  test("4 or 5 allows half pace and no charge", () => {
    expect(allows(blundered(4), move(1, 50, 40), move(1, 50, 41), [Order.Charge, 1, 5])).toEqual([true, false, false]);
  });

  test("6 charges, or goes a full move toward the enemy", () => {
    expect([blundered(6).table.isEngaged(1), blundered(6, 90).placeOf(1)]).toEqual([true, [50, 50]]);
  });
});

describe("being driven back", () => {
  const driven = (friends, north = [], terrain = [], ...faces) =>
    new Field([{ at: [50, 50] }, ...friends], [...north, ...DISTANT], { terrain }).rolling(faces, (table) =>
      push(table, 0, 1800, 10 * CM),
    );
  const state = (field, unit) => [field.placeOf(unit).map(Math.round), field.table.is(unit, Mark.Confused)];

  test("a friend makes way, and each is confused on a 6", () => {
    const field = driven([{ at: [50, 45] }], [], [], 6, 5);
    expect([state(field, 0), state(field, 1)]).toEqual([
      [[50, 40], false],
      [[50, 38], true],
    ]);
  });

  test("a friend that cannot move stops the unit, and confuses it", () => {
    const field = driven([{ type: "artillery", traits: ["wide"], at: [50, 45] }], [], [["lake", 50, 39, 60, 10]]);
    expect([state(field, 0), state(field, 1)]).toEqual([
      [[50, 47], true],
      [[50, 45], false],
    ]);
  });

  test("an enemy stops it 1 cm short, and terrain at its edge", () => {
    expect(state(driven([], [{ at: [50, 44] }]), 0)).toEqual([[50, 47], true]);
    expect([5, 6].map((face) => state(driven([], [], [["lake", 50, 40, 20, 10]], face), 0))).toEqual([
      [[50, 46], false],
      [[50, 46], true],
    ]);
  });
});

describe("flyers", () => {
  test("they cross units and woods, and cannot land in a wood", () => {
    const field = army([CHIEF, { ...FLYERS, at: [50, 20] }], [{ at: [50, 50] }], {
      terrain: [["wood", 50, 70, 40, 10]],
    }).act(command(0, 1));
    expect(allows(field, move(1, 50, 110), move(1, 50, 70), move(1, 120, 100))).toEqual([true, false, false]);
  });

  test("they home back, and may then have an order", () => {
    const field = new Field([CHIEF, { ...FLYERS, at: [50, 70] }], DISTANT, INITIATIVE)
      .start(4)
      .act([Order.HomeBack, 1, 0]);
    expect([field.placeOf(1), allows(field, command(0, 1))]).toEqual([[50, 30], [true]]);
  });

  test("they are driven back over friends", () => {
    const field = new Field([{ ...FLYERS, at: [50, 50] }, { at: [50, 45] }], DISTANT).rolling([], (table) =>
      push(table, 0, 1800, 10 * CM),
    );
    expect([field.placeOf(0), field.placeOf(1)]).toEqual([
      [50, 40],
      [50, 45],
    ]);
  });
});

describe("characters", () => {
  const ride = (y) => [Order.Ride, 0, 50 * CM, y * CM];
  const MOVING = { step: Step.Characters };

  test("one stays behind when his unit is ordered", () => {
    const field = army([{ at: [50, 20] }, { ...CHIEF, with: 0 }]);
    const before = field.placeOf(1);
    expect([
      field
        .act(command(1, 0))
        .act(move(0, 50, 40))
        .placeOf(1),
      field.table.host(1),
    ]).toEqual([before, NONE]);
  });

  test("one moves 60 cm, or flies 100, and a chariot keeps out of woods", () => {
    const reach = (more) =>
      allows(
        army([{ ...CHIEF, ...more }], [], { ...MOVING, terrain: [["wood", 50, 40, 20, 10]] }),
        ride(40),
        ride(70),
        ride(110),
      );
    expect([reach({}), reach({ mount: "chariot" }), reach({ mount: "monster", traits: ["flies"] })]).toEqual([
      [true, true, false],
      [false, true, false],
      [false, true, true],
    ]);
  });

  test("one cannot leave a combat", () => {
    const field = army(
      [{ at: [50, 49] }, { ...CHIEF, with: 0 }, { ...HERO, at: [60, 10] }],
      [{ at: [50, 51] }],
      MOVING,
    );
    expect(allows(field, [Order.Ride, 1, 50 * CM, 30 * CM], [Order.Join, 2, 0])).toEqual([false, true]);
  });

  test.each([
    [55, Presence.Standing, 0],
    [70, Presence.Lost, 2],
  ])("an overrun General whose nearest unit is at %i", (y, presence, withdrawn) => {
    const field = army([CHIEF, { at: [50, 20] }], [{ ...GENERAL, at: [50, 30] }, { at: [50, y] }])
      .act(command(0, 1))
      .act(move(1, 50, 38));
    expect([field.table.presence(4), field.table.withdrawn]).toEqual([presence, withdrawn]);
  });

  test("a Hero leaves the table with his unit and comes back, and a General does not", () => {
    const off = (character) =>
      new Field([{ at: [50, 1] }, { ...character, at: [0, 0], with: 0 }], DISTANT).rolling([2], (table) =>
        rollToReturn(table, 0),
      );
    const field = off(HERO);
    expect([field.table.presence(1), field.rolling([5], (table) => rollToReturn(table, 0)).table.presence(1)]).toEqual([
      Presence.Away,
      Presence.Standing,
    ]);
    expect(off(GENERAL).table.withdrawn).toBe(1);
  });
});

describe("pursuit", () => {
  test("any troops may pursue a retreat that begins in a village", () => {
    const pursues = (terrain) =>
      new Field([{ at: [50, 49] }], [{ type: "cavalry", traits: ["wide"], at: [50, 51] }], {
        step: Step.PickFight,
        terrain,
      })
        .loosely([6], run)
        .refusal(Order.Pursue, 0) === null;
    expect([pursues([["village", 50, 55, 20, 16]]), pursues([["hill", 50, 55, 20, 16]])]).toEqual([true, false]);
  });

  test("a second pursuit leaves the combat unresolved, with its hits and its bonus", () => {
    const field = new Field([{ at: [50, 49] }], [{ hits: 9, at: [50, 51] }], { step: Step.PickFight }).loosely(
      [6],
      run,
    );
    field.act([Order.Pursue, 0], 6, 6, 6).act([Order.Pursue, 0]);
    expect([field.table.turn, field.table.hits(1), field.counts("attacks")]).toEqual([2, 4, [9, 9, 12, 9, 9, 15]]);
  });

  test("a unit that charges leaves its pursuit bonus behind", () => {
    const field = new Field([{ at: [50, 40] }], [{ at: [50, 51] }]);
    field.table.setPursuit(0, 2);
    field.table.mark(1, Mark.Retreated);
    field.loosely([], (table) => whyNotCharge(table, 0, 1, 20 * CM, false) ?? charge(table, 0, 1, NONE, true));
    expect(field.loosely([], (table) => fightRound(table, 0)).counts("attacks")[0]).toBe(12);
  });
});
