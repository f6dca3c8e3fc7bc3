import { describe, expect, test } from "vitest";
import { Order, Power, Shape } from "../../../src/games/warmaster/actions.js";
import { destroy, hitsLeft } from "../../../src/games/warmaster/casualties.js";
import { fightRound } from "../../../src/games/warmaster/combat/round.js";
import { charge, whyNotCharge } from "../../../src/games/warmaster/movement/charge.js";
import { endShooting } from "../../../src/games/warmaster/shooting/phase.js";
import { mayShoot, volley } from "../../../src/games/warmaster/shooting/volley.js";
import {
  Cause,
  CM,
  Mark,
  NONE,
  Presence,
  Question,
  Scar,
  Step,
} from "../../../src/games/warmaster/state/vocabulary.js";
import { run } from "../../../src/games/warmaster/turn.js";
import { conceded } from "../../../src/games/warmaster/victory.js";
import { ARCHERS, booked, command, DISTANT, DONE, Field, GENERAL, HERO, making } from "./field.js";

const round = (table) => fightRound(table, 0);
const shoot = (table) => volley(table, 0, NONE);
const charges = (unit, target) => (table) =>
  whyNotCharge(table, unit, target, 30 * CM, false) ?? charge(table, unit, target, NONE, true);
const locked = (south, north, more = [], step = Step.PickFight) =>
  new Field([{ at: [50, 49], ...south }, ...more], [{ at: [50, 51], ...north }, ...DISTANT], { step });
const range = (south, north = {}) =>
  new Field([{ at: [50, 30], ...south }, { at: [10, 5] }, { at: [25, 5] }], [{ at: [50, 45], ...north }, ...DISTANT], {
    step: Step.Shooting,
  });
/** The General is unit 0. */
const army = (units, north = [], options = {}) =>
  new Field(
    [{ ...GENERAL, at: [50, 10] }, ...units, { at: [10, 5] }, { at: [25, 5] }],
    [...north, ...DISTANT],
    options,
  ).start();
const row = (...traits) => traits.map((each, index) => ({ traits: each, at: [38 + 12 * index, 20] }));

describe("command", () => {
  test("mindless troops have no initiative, and no penalty for a near enemy", () => {
    const field = army([{ traits: ["mindless"], at: [50, 20] }], [{ at: [50, 35] }], { step: Step.Initiative });
    expect([field.table.question, field.act(command(0, 1)).needs()]).toEqual([Question.Order, [9]]);
  });

  test.each([
    ["impetuous", [], true],
    ["maneater", ["human"], true],
    ["maneater", [], false],
  ])("%s troops facing %j are bound to charge: %s", (trait, traits, isBound) => {
    const field = army([{ traits: [trait], at: [50, 20] }], [{ traits, at: [50, 35] }], { step: Step.Initiative });
    expect([field.refusal(...DONE) !== null, field.refusal(Order.Evade, 1, 5 * CM, 0, Shape.Kept) !== null]).toEqual([
      isBound,
      isBound,
    ]);
  });

  test("stupid troops double the distance penalty of their whole brigade", () => {
    const field = army([{ traits: ["stupid"], at: [50, 31.5] }, { at: [50, 33.5] }]);
    expect(field.act(command(0, 1, 2)).needs()).toEqual([7]);
  });

  test("dim troops heed only the General badly", () => {
    const ordered = (by) =>
      army([
        { traits: ["dim"], at: [50, 20] },
        { ...HERO, command: 9, at: [60, 10] },
      ])
        .act(command(by, 1))
        .needs();
    expect([ordered(0), ordered(2)]).toEqual([[8], [9]]);
  });

  test("herded troops need a majority of others, and two may join a full brigade", () => {
    const ordered = (...units) =>
      army(row(["herded"], [], []))
        .act(command(0, ...units))
        .needs();
    expect([ordered(1), ordered(1, 2), ordered(1, 2, 3)]).toEqual([[8], [8], [9]]);
    const six = (last) => army(row([], [], [], [], ["herded"], last)).refusal(...command(0, 1, 2, 3, 4, 5, 6));
    expect([six(["herded"]), six([])]).toEqual([null, expect.stringMatching(/too many/)]);
  });

  test.each([
    [["solitary"], ["solitary"], false],
    [["clannish"], [], false],
    [["clannish"], ["clannish"], true],
  ])("%j and %j share a brigade: %s", (a, b, may) => {
    expect(army(row(a, b)).refusal(...command(0, 1, 2)) === null).toBe(may);
  });

  test("who cannot be joined", () => {
    const joins = (trait, y) =>
      army([{ traits: [trait], at: [50, 49] }], [{ at: [50, y] }], { step: Step.Characters }).refusal(
        Order.Join,
        0,
        1,
      ) === null;
    expect([joins("unjoinable", 90), joins("unjoinableInCombat", 90), joins("unjoinableInCombat", 51)]).toEqual([
      false,
      true,
      false,
    ]);
  });

  test("infiltrators come on in dense terrain or at an edge, by an order", () => {
    const field = army([{ ...booked("dwarfs/rangers"), at: [50, 20] }], [], { terrain: [["wood", 50, 60, 20, 10]] });
    const arrive = (x, y) => [Order.Infiltrate, 1, x * CM, y * CM, 0, 0];
    field.table.setPresence(1, Presence.Reserve);
    expect([arrive(90, 60), arrive(50, 119), arrive(6, 60)].map((words) => field.refusal(...words) === null)).toEqual([
      false,
      false,
      true,
    ]);
    expect([field.act(arrive(50, 60)).needs(), field.table.isStanding(1), field.placeOf(1)]).toEqual([
      [7],
      true,
      [50, 60],
    ]);
  });

  test("a Steam Tank malfunctions on the General's 12", () => {
    const blown = (result) =>
      army([{ ...booked("empire/steam-tank"), at: [50, 20] }], [{ at: [50, 45] }]).act(command(0, 1), 6, 6, result);
    const shots = (result) => blown(result).skipTo(1, Step.Shooting).act([Order.ShootAll]).counts("shots");
    expect([blown(1).table.presence(1), blown(4).table.stigma(1)]).toEqual([Presence.Lost, 1]);
    expect(
      blown(2)
        .skipTo(3, Step.Orders)
        .refusal(...command(0, 1)),
    ).toMatch(/takes no order/);
    expect([blown(3).skipTo(2, Step.Initiative).table.turn, mayShoot(blown(3).table, 1), shots(5), shots(6)]).toEqual([
      2,
      false,
      [3],
      [6],
    ]);
  });
});

describe("a wild giant", () => {
  const wild = (result, north = [], ...faces) =>
    army([{ ...booked("orcs/giant"), at: [50, 30] }], north).act(command(0, 1), 5, 6, result, ...faces);
  const fought = (field) => field.act(DONE).counts("attacks");

  test("stands dazed, makes for the nearest edge, or goes straight on", () => {
    expect([wild(1).table.is(1, Mark.Stunned), wild(2).placeOf(1), wild(4).placeOf(1)]).toEqual([
      true,
      [50, 10],
      [50, 50],
    ]);
  });

  test("throws something, and the hits count if the target is then in combat", () => {
    const field = wild(3, [{ at: [50, 45] }], 3, 6, 6, 1);
    expect([field.counts("shots"), field.table.carried(4)]).toEqual([[3], 2]);
  });

  test("charges, at double pace and with double Attacks on a 6", () => {
    expect([fought(wild(5, [{ at: [50, 45] }]))[0], fought(wild(6, [{ at: [50, 65] }]))[0]]).toEqual([10, 18]);
  });
});

describe("shooting", () => {
  test.each([
    ["empire/handgunners", [[3, 4]], [[3, 5]]],
    ["high-elves/archers", [[3, 3]], [[3, 4]]],
    ["orcs/rock-lobber", [[3, 4]], []],
    ["high-elves/elven-bolt-thrower", [[6, 4]], [[3, 4]]],
    ["tomb-kings/bone-thrower", [[4, 4]], []],
    ["empire/helblaster", [[4, 4]], [[3, 5]]],
  ])("%s", (id, shots, saves) => {
    const field = range(booked(id), { armour: 4, hits: 9 }).loosely([6, 6, 6], shoot);
    expect([field.rolls("shots"), field.rolls("saves")]).toEqual([shots, saves]);
  });

  test("a cannon ball bounces into the unit behind", () => {
    const field = new Field(
      [{ ...booked("empire/cannon"), at: [50, 20] }],
      [{ at: [50, 60] }, { at: [50, 64] }, { at: [50, 70] }],
    );
    expect(field.loosely([], shoot).counts("shots")).toEqual([4, 2]);
  });

  test("all-round troops shoot to their rear", () => {
    const shots = (traits) =>
      range({ ...ARCHERS, traits, facing: 180 })
        .loosely([], shoot)
        .counts("shots");
    expect([shots(["allRound"]), shots([])]).toEqual([[3], []]);
  });

  test("a stone thrower shoots blind on 6, and never at chargers", () => {
    const lobber = booked("orcs/rock-lobber");
    expect(
      range({ ...lobber, facing: 180 })
        .loosely([], shoot)
        .rolls("shots"),
    ).toEqual([[3, 6]]);
    const field = range(lobber).loosely([], charges(3, 0));
    expect([field.table.isEngaged(0), field.counts("shots")]).toEqual([true, []]);
  });

  test.each([
    [["screams"], [], [4], true],
    [[], [], [4], false],
    [["screams"], ["unconfused"], [4], false],
    [["screams"], ["steadfast"], [], false],
  ])("a drive-back die of 4 from %j on %j", (own, traits, driven, isConfused) => {
    const field = range({ ...ARCHERS, traits: own }, { traits })
      .loosely([6], shoot)
      .loosely([4], endShooting);
    expect([field.amounts("driven"), field.table.is(3, Mark.Confused)]).toEqual([driven, isConfused]);
  });

  test.each([
    [2, [6], true],
    [3, [], true],
    [4, [], false],
  ])("a Helblaster that rolls %i ones", (ones, hits, survives) => {
    const field = range(booked("empire/helblaster"), { at: [50, 40] }).loosely(making(8 - ones, 8), shoot);
    expect([field.amounts("hits"), field.table.isStanding(0)]).toEqual([hits, survives]);
  });

  test.each([
    [[2, 5], [7], true],
    [[1, 1], [], false],
    [[2, 2, 3, 4], [11], false],
    [[4, 4], [], true],
    [[5, 5], [10], true],
    [[6, 6, 2], [14], true],
  ])("a Flame Cannon that rolls %j", (faces, shots, survives) => {
    const field = range(booked("dwarfs/flame-cannon")).loosely(faces, shoot);
    expect([field.counts("shots"), field.table.isStanding(0)]).toEqual([shots, survives]);
  });

  test("a Flame Cannon has one die after a double 3", () => {
    expect(range(booked("dwarfs/flame-cannon")).loosely([3, 3], shoot).loosely([], shoot).counts("flame")).toEqual([
      2, 1,
    ]);
  });

  test("a character's dragon breathes from his unit", () => {
    const rider = { ...booked("chaos/hero", { options: ["Chaos Dragon"] }), at: [0, 0], with: 0 };
    expect(new Field([{ at: [50, 30] }, rider], [{ at: [50, 45] }]).loosely([], shoot).counts("shots")).toEqual([3]);
  });

  test.each([
    [4, [8, 8]],
    [5, [4, 4]],
  ])("a giant that ends a phase with %i hits", (hits, profile) => {
    const field = range(booked("orcs/giant"));
    field.table.setHits(0, hits);
    field.loosely([], endShooting).loosely([], charges(0, 3)).loosely([], round);
    expect([hitsLeft(field.table, 0), field.counts("attacks")[0] - 2]).toEqual(profile);
  });
});

describe("combat", () => {
  const MONSTER = { type: "monster", traits: ["wide"] };

  test.each([
    [[], { traits: ["terror"] }, [6, 4]],
    [["fearless"], { traits: ["terror"] }, [9, 4]],
    [["terror"], { traits: ["terror"] }, [9, 4]],
    [[], { traits: ["armoured"] }, [9, 5]],
    [["slayer"], MONSTER, [12, 4]],
    [["slayer"], {}, [9, 4]],
  ])("the attacks of %j on %j", (traits, north, roll) => {
    expect(locked({ traits }, north).loosely([], round).rolls("attacks")[0]).toEqual(roll);
  });

  test("a regenerated hit still scores", () => {
    const field = locked({}, { traits: ["regenerates"] }).loosely(making(2, 9), round);
    expect([field.table.hits(1), field.amounts("score")]).toEqual([1, [2, 0]]);
  });

  test("relentless troops must pursue", () => {
    const field = locked({ traits: ["relentless"] }, {}).loosely([6, 6], run);
    expect([Order.Hold, Order.FallBack, Order.Pursue].map((order) => field.refusal(order, 0) === null)).toEqual([
      false,
      false,
      true,
    ]);
  });

  test("hunters pursue cavalry", () => {
    expect(
      locked({ traits: ["hunter"] }, { type: "cavalry", traits: ["wide"] })
        .loosely([6, 6], run)
        .refusal(Order.Pursue, 0),
    ).toBeNull();
  });

  test("of monsters, only those that climb charge fortified troops", () => {
    const engages = (traits) =>
      new Field([{ type: "monster", traits, at: [50, 35] }], [{ at: [50, 51] }], {
        terrain: [["rampart", 50, 51, 20, 1]],
      })
        .loosely([], charges(0, 1))
        .table.isEngaged(0);
    expect([engages(["climbs"]), engages([])]).toEqual([true, false]);
  });

  test("doomed troops cost their player while they live", () => {
    const { table } = locked({ traits: ["doomed"] }, {});
    expect([conceded(table, 0), destroy(table, 0, Cause.Combat), conceded(table, 0)]).toEqual([45, undefined, 0]);
  });

  test.each([
    ["kingsMight", Power.Might, { at: [50, 35] }, 9],
    ["oathstone", Power.Oath, { at: [0, 0], with: 0 }, 14],
  ])("%s, against terror, works once", (trait, power, place, dice) => {
    const field = locked({}, { traits: ["terror"] }, [{ ...HERO, traits: [trait], ...place }], Step.Powers).start();
    expect([field.act([Order.Use, 1, power, 1]).counts("attacks")[0], field.table.bears(1, Scar.PowerSpent)]).toEqual([
      dice,
      true,
    ]);
  });

  test.each([
    [4, 9],
    [3, 6],
  ])("the Anvil, struck with a %i", (face, dice) => {
    const field = locked(
      {},
      { traits: ["terror"] },
      [{ ...HERO, traits: ["anvil"], at: [50, 35] }],
      Step.BeginShooting,
    );
    expect(field.loosely([face], run).counts("attacks")[0]).toBe(dice);
  });
});
