import { describe, expect, test } from "vitest";
import { loadScenario } from "../../../src/content/index.js";
import { nodeFiles } from "../../../src/content/node-files.js";
import type { BattlePlan } from "../../../src/content/regiments/resolved.js";
import { newAction } from "../../../src/core/action.js";
import { INCH } from "../../../src/core/box.js";
import { Dice } from "../../../src/core/dice.js";
import { newState } from "../../../src/core/game.js";
import { createGame } from "../../../src/games/index.js";
import { Order } from "../../../src/games/regiments/actions.js";
import { Face, NONE } from "../../../src/games/regiments/state/vocabulary.js";
import { enterBuilding, whyNotLeaveBuilding } from "../../../src/games/regiments/table/buildings.js";
import { breakingPoint, fortitude } from "../../../src/games/regiments/table/fortitude.js";
import { mayCrossEdge } from "../../../src/games/regiments/table/zones.js";
import { destroy } from "../../../src/games/regiments/units/casualties.js";
import { endsAfterTurn, isDecided } from "../../../src/games/regiments/victory.js";
import { attach, type Layout, pack, piece } from "./layout.js";
import { EXACTLY, meanOf } from "./odds.js";
import type { DiceScript } from "./scripted-dice.js";
import { setUp, Table } from "./table.js";
import { archers, cavalry, hero, infantry } from "./units.js";

const BATTLES = [
  "battleline",
  "dawn-attack",
  "battle-for-the-pass",
  "blood-and-glory",
  "meeting-engagement",
  "watchtower",
];
const CONTENT = Object.fromEntries(
  BATTLES.map((name) => [name, loadScenario({ scenario: `${name}-2000` }, nodeFiles)]),
);

const SOUTH_WINS = [6, 1];
const SOUTH_FIRST = { "first to deploy": SOUTH_WINS };

/** A shipped battle, without its random terrain. */
function plan(name: string): BattlePlan {
  return { ...CONTENT[name].battle, randomTerrain: null };
}

function begin(layout: Partial<Layout>, dice: DiceScript = SOUTH_FIRST): Table {
  return new Table({ a: infantry(), b: infantry(), ...layout }).withDice(dice).start();
}

describe.each(BATTLES)("%s", (name) => {
  test("the script deploys both armies soundly, and leaves nobody out", () => {
    const game = createGame(CONTENT[name], 0);
    const [state, action] = [newState(game), newAction()];
    for (let seed = 0; seed < 10; seed++) {
      const dice = new Dice(seed);
      game.start(state, seed, dice);
      while (game.turn(state) === 0) {
        game.script(state, action);
        expect(game.validate(state, action)).toBeNull();
        expect(game.describeAction(state, action)).not.toMatch(/stay out|no room/);
        game.apply(state, action, dice);
      }
      expect(game.faults(state)).toEqual([]);
    }
  });
});

test("the rulebook's chart gives every kind of terrain that is not a mystery, and the same table for a seed", () => {
  const game = createGame(CONTENT["blood-and-glory"], 0);
  const state = newState(game);
  const kindsOf = (seed: number): string[] => {
    game.start(state, seed, new Dice());
    return game.draw(state).terrain.map(({ kind }) => kind);
  };
  const tables = Array.from({ length: 300 }, (_, seed) => kindsOf(seed));
  const hidden = [
    "impassable",
    "monument",
    "watchtower",
    "marsh",
    "bridge",
    "ford",
    "herdstone",
    ...pack.terrainKinds.flatMap(({ reveals }) => reveals),
  ];
  expect(new Set(tables.flat())).toEqual(
    new Set(pack.terrainKinds.map(({ name }) => name).filter((name) => !hidden.includes(name))),
  );
  expect(Math.min(...tables.map(({ length }) => length))).toBe(5);
  expect(kindsOf(7)).toEqual(tables[7]);
});

describe("Dawn Attack", () => {
  const rolled = (face: number, layout: Partial<Layout> = {}): Table =>
    begin({ battle: plan("dawn-attack"), ...layout }, { ...SOUTH_FIRST, deployment: [face] });

  test.each([
    [1, [true, false, false]],
    [2, [false, false, true]],
    [4, [false, true, false]],
    [6, [true, true, true]],
  ])("a %i allows the left, the centre and the right: %j", (face, allowed) => {
    const table = rolled(face);
    expect([-20.6, 15.4, 20.6].map((x) => table.allows((t) => t.deploy("a", [x, -13])))).toEqual(allowed);
  });

  test.each([
    [5, "a: choose the first turn", 1],
    [6, "b: choose the first turn", 0],
  ])("one army deploys whole, and the other's %i gives the choice of turn", (face, asked, firstPlayer) => {
    const table = rolled(3, { friends: { c: infantry() } })
      .withDice([3])
      .deploy("a", [0, -13]);
    expect(table.asked).toBe("c: deploy");
    table.withDice([1]).deploy("c", [10, -13]).withDice([face]).deploy("b", [30, 13]);
    expect(table.asked).toBe(asked);
    expect(table.order(null, Order.Choose, asked[0], 1).outcome.firstPlayer).toBe(firstPlayer);
  });

  test("the script finds the one tight place that the rules can, and does not leave the unit out", () => {
    const terrain = [piece("impassable", [-29.95, -17], [-24, -11]), piece("impassable", [-36, -30], [-21.98, -11])];
    const table = rolled(1, { battle: { ...plan("dawn-attack"), terrain } });
    expect(table.withDice([3]).scripted().status("a")).toBe("ready");
  });

  test("a unit too wide for its wing comes on in the first turn", () => {
    const table = rolled(1, { a: infantry({ models: 20, files: 20 }) })
      .withDice([3])
      .hold("a");
    table.withDice([1]).deploy("b", [0, 13]).order(null, Order.Choose, "a", 0);
    expect([table.asked, table.refusal((t) => t.hold("a"))]).toEqual(["a: arrive", "it must come on now"]);
  });
});

test("Battle for the Pass is fought down the table, and only flyers leave by its sides", () => {
  const { battle } = begin({ battle: plan("battle-for-the-pass"), b: infantry({ special: ["Fly"] }) });
  expect([battle.field.width, battle.field.depth]).toEqual([48 * INCH, 72 * INCH]);
  const edges = [
    mayCrossEdge(battle, 0, Face.Left),
    mayCrossEdge(battle, 0, Face.Rear),
    mayCrossEdge(battle, 1, Face.Left),
  ];
  expect(edges).toEqual([false, true, true]);
});

describe("Blood and Glory", () => {
  const army = (points: number): Table =>
    setUp({
      battle: plan("blood-and-glory"),
      a: infantry({ standard: true, points: points - 400 }),
      b: archers({ standard: true, points: 100 }),
      friends: {
        lord: hero({ general: true, points: 100, at: [10, 0] }),
        bearer: hero({ battleStandard: true, points: 100, at: [14, 0] }),
        c: infantry({ standard: true, points: 100, at: [-10, 0] }),
        d: infantry({ standard: true, points: 100, at: [-20, 0] }),
      },
      enemies: { chief: hero({ general: true, at: [30, 20] }) },
    });

  test("VP4: fortitude 6 and a breaking point of 2, or of 3 at 2,001 points", () => {
    expect([fortitude(army(2000).battle, 0), breakingPoint(army(2000).battle, 0)]).toEqual([6, 2]);
    expect(breakingPoint(army(2001).battle, 0)).toBe(3);
  });

  test("VP4: an army breaks on falling to its breaking point, whatever the points", () => {
    const { battle, game, state } = army(2000);
    const before = game.evaluate(state, 0);
    for (const unit of [1, 2]) destroy(battle, unit, "slain", NONE);
    expect([fortitude(battle, 0), isDecided(battle), game.evaluate(state, 0) < before]).toEqual([3, false, true]);
    destroy(battle, 3, "slain", NONE);
    expect([isDecided(battle), game.outcome(state).winner]).toEqual([true, 1]);
  });

  test('armies deploy more than 9" from the centre line and from the sides', () => {
    const table = begin({ battle: plan("blood-and-glory") });
    const places = [
      [24.4, -9.1],
      [24.6, -9.1],
      [0, -8.9],
    ] as const;
    expect(places.map((at) => table.allows((t) => t.deploy("a", at)))).toEqual([true, false, false]);
  });
});

describe("Meeting Engagement", () => {
  const meeting = (reserves: number[]): Table =>
    begin({ battle: plan("meeting-engagement"), friends: { c: infantry() } }, { ...SOUTH_FIRST, reserves });

  test("the zones lie to either side of the diagonal", () => {
    const table = meeting([2, 2, 2]);
    const places = [
      [30, 10],
      [-30, -22],
      [0, -9],
      [0, -8],
    ] as const;
    expect(places.map((at) => table.allows((t) => t.deploy("a", at)))).toEqual([true, false, true, false]);
  });

  test("a unit that rolls a 1 comes on at its own edge when its player likes, and does not march", () => {
    const table = meeting([1, 2, 2]).deploy("c", [30, 0]).withDice([1]).deploy("b", [-30, 20]);
    expect(table.order(null, Order.Choose, "a", 0).asked).toBe("a: arrive");
    expect(table.allows((t) => t.hold("a"))).toBe(true);
    expect(table.refusal((t) => t.deploy("a", [0, -22]))).toMatch(/touch the edge/);
    expect(table.refusal((t) => t.deploy("a", [-35, 0], 90))).toMatch(/that edge/);
    table.deploy("a", [0, -23]);
    expect([table.allows((t) => t.march("a", 5)), table.allows((t) => t.advance("a", 4))]).toEqual([false, true]);
  });
});

describe("The Watchtower", () => {
  const battle = plan("watchtower");

  test("its holder may start in it with up to 20 Core infantry, who stay a turn; the enemy deploys and moves first", () => {
    const friends = { big: infantry({ models: 21 }), riders: cavalry() };
    const table = begin({ battle, friends }, { "the watchtower": SOUTH_WINS });
    const man = (unit: string) => (t: Table) => t.order(null, Order.Enter, unit, t.battle.unitCount);
    expect(["big", "riders"].map((unit) => table.allows(man(unit)))).toEqual([false, false]);
    expect(man("a")(table).asked).toBe("North: deploy");
    table.deploy("b", [30, 20]).deploy("big", [0, -13]).deploy("riders", [-20, -13]);
    expect(table.outcome.firstPlayer).toBe(1);
    expect(whyNotLeaveBuilding(table.battle, 0)).toMatch(/first game turn/);
  });

  test("VP5: it ends after turn 4, 5 and 6 with chances 1/6, 5/18 and 5/18, and never runs past turn 9", () => {
    const table = setUp({ battle, a: infantry({ at: [0, -10] }), b: infantry() });
    const endsAfter = (turn: number): number => {
      table.battle.turn = turn;
      return meanOf(table, (t) => +endsAfterTurn(t.battle));
    };
    const [four, five, six] = [8, 10, 12].map(endsAfter);
    expect(four).toBeCloseTo(1 / 6, EXACTLY);
    expect((1 - four) * five).toBeCloseTo(5 / 18, EXACTLY);
    expect((1 - four) * (1 - five) * six).toBeCloseTo(5 / 18, EXACTLY);
    expect([6, 9, 18].map(endsAfter)).toEqual([0, 0, 1]);
  });

  test("its garrison wins, or else the nearest unit that is not fleeing", () => {
    const near = (fleeing: boolean): Table =>
      setUp({
        battle,
        a: infantry({ at: [0, -4], fleeing }),
        b: infantry(),
        friends: { c: infantry({ at: [30, -20] }) },
      });
    expect([near(false).outcome.winner, near(true).outcome.winner]).toEqual([0, 1]);
    const table = near(false);
    enterBuilding(table.battle, table.idOf("b"), table.battle.unitCount);
    expect([table.outcome.winner, table.game.evaluate(table.state, 1) > 0.5]).toEqual([1, true]);
  });
});

describe("drops", () => {
  const machine = infantry({ type: "war-machine", base: "50x50", models: 1 });

  test("all the war machines are one", () => {
    const table = begin({ a: machine, friends: { c: machine, d: infantry() } }).deploy("a", [0, -20]);
    expect(table.refusal((t) => t.deploy("d", [10, -13]))).toMatch(/one drop/);
    expect(table.deploy("c", [10, -20]).asked).toBe("North: deploy");
  });

  test.each([3, 6])("an escort goes down with its unit, within a deployment.escortRange of %i", (range) => {
    const a = attach(infantry(), "escort", "team", infantry({ models: 1 }));
    const table = begin({ a, friends: { c: infantry() }, rules: { "deployment.escortRange": range } });
    expect(table.allows((t) => t.deploy("team", [0, -13]))).toBe(false);
    table.deploy("a", [0, -13]);
    expect([2.9, 3.1].map((x) => table.allows((t) => t.deploy("team", [x + range, -13])))).toEqual([true, false]);
    expect(table.deploy("team", [5, -13]).asked).toBe("North: deploy");
  });

  test("a ridden monster deploys with the characters", () => {
    const lord = attach(hero(), "steed", "dragon", infantry({ type: "monster", models: 1 }));
    const table = begin({ friends: { lord } });
    expect(table.refusal((t) => t.deploy("dragon", [10, -13]))).toMatch(/last/);
    table.deploy("a", [0, -13]).deploy("b", [0, 13]).withDice(SOUTH_WINS).deploy("dragon", [10, -13]);
    expect(table.battle.host(table.idOf("lord"))).toBe(table.idOf("dragon"));
  });

  test("the script puts a machine at the back, and a wizard in the strong block, not the few archers", () => {
    const table = begin({
      a: machine,
      friends: {
        block: infantry({ models: 30, points: 300 }),
        bows: archers({ models: 12, points: 90 }),
        mage: hero({ effects: [{ wizardLevel: 1, lores: ["Fire"], traits: ["fixed-spells"] }] }),
        lord: hero({ A: 4, general: true }),
      },
    });
    table.imagine(
      (t) => {
        while (t.battle.turn === 0) t.scripted();
        expect(t.front("a")[1]).toBeLessThan(-19);
        expect(["mage", "lord"].map((name) => t.nameOf(t.battle.host(t.idOf(name))))).toEqual(["block", "block"]);
      },
      ({ count }) => Array.from({ length: count }, (_, die) => 1 + die),
    );
  });

  test("an army that yields the first turn lets the enemy choose", () => {
    const table = begin({ a: infantry({ effects: [{ traits: ["yields-first-turn"] }] }) });
    expect(table.deploy("a", [0, -13]).deploy("b", [0, 13]).asked).toBe("b: choose the first turn");
  });
});

describe("terrain that an army brings", () => {
  const placing = (kind: string, y: number) => (t: Table) =>
    t.order(
      null,
      Order.Choose,
      "a",
      pack.terrainKinds.findIndex(({ name }) => name === kind),
      36 * INCH,
      (24 + y) * INCH,
      0,
    );

  test("Fozzrik's Folding Fortress goes in its own zone, and a unit may deploy in it", () => {
    const table = begin({ a: infantry({ equipment: ["Fozzrik's Folding Fortress"] }) });
    expect(table.refusal(placing("watchtower", -13))).toMatch(/zone/);
    placing("watchtower", -15)(table).order(null, Order.Enter, "a", table.battle.unitCount);
    expect(table.block("a").garrison).toBe(true);
  });

  test("the Wood Elves place one forest, of a kind that they choose, in their own half", () => {
    const elves = infantry({ effects: [{ traits: ["army-forest"] }] });
    const table = begin({ a: elves, friends: { c: elves } });
    expect([table.refusal(placing("wildwood", -2)), table.refusal(placing("hill", -8))].join()).toMatch(
      /own half.*kind/,
    );
    expect(placing("venom-thicket", -8)(table).asked).toBe("South: deploy");
  });

  test("planted forests scatter", () => {
    const table = begin({ a: infantry({ effects: [{ plantsForests: 1 }] }) });
    const { x, y } = table.imagine(
      (t) => placing("forest", 0)(t).game.draw(t.state).terrain[0],
      ({ count }) => new Array(count).fill(3),
    );
    expect(Math.hypot(x - 36, y - 24)).toBeCloseTo(6);
  });
});
