import { describe, expect, test } from "vitest";
import { type Action, ActionList, newAction } from "../../../src/core/action.js";
import { INCH } from "../../../src/core/box.js";
import { Order } from "../../../src/games/regiments/actions.js";
import { Procedure } from "../../../src/games/regiments/state/vocabulary.js";
import { enterBuilding } from "../../../src/games/regiments/table/buildings.js";
import { Setting } from "../../../src/games/regiments/tactics/dials.js";
import { Role, roleOf } from "../../../src/games/regiments/tactics/worth.js";
import { type Layout, piece } from "./layout.js";
import { type MovesTable, setUp } from "./moves-table.js";
import { Table } from "./table.js";
import { cavalry, hero, infantry, type UnitSpec } from "./units.js";

function wouldCharge(table: MovesTable): boolean {
  const action = newAction();
  table.verb(() => table.open(Procedure.DeclareCharges));
  expect(table.asked).toMatch(/^South/);
  table.game.script(table.state, action);
  return action[0] === Order.Charge;
}

describe("a Gyrocopter", () => {
  const facing = (b: UnitSpec): MovesTable => setUp({ a: { from: "dwarfs/gyrocopter" }, b, gap: 7 });

  test("steams light troops rather than charge them", () => {
    const hounds = { from: "warriors-of-chaos/chaos-warhounds", models: 5 };
    expect(wouldCharge(facing(hounds))).toBe(false);
  });

  test("still charges a war machine", () => {
    expect(wouldCharge(facing({ from: "orcs-and-goblins/goblin-rock-lobber" }))).toBe(true);
  });
});

test("Hexwraiths ride through a unit that a charge would only pin", () => {
  const a = { from: "vampire-counts/hexwraiths", models: 5 };
  const table = setUp({ a, b: infantry({ models: 10, T: 6, Ld: 10, points: 80 }), gap: 1.1 });
  expect(wouldCharge(table)).toBe(false);
  const action = newAction();
  table.verb(() => table.open(Procedure.RemainingMoves));
  table.game.script(table.state, action);
  expect(action[0]).toBe(Order.Glide);
});

test("cavalry leave a garrison alone, though they would charge it in the open", () => {
  const layout: Layout = {
    a: cavalry({ S: 6, A: 4 }),
    b: infantry({ models: 10, points: 200 }),
    gap: 3,
    terrain: [piece("building", [-2, 2], [7, 11])],
  };
  expect(wouldCharge(setUp(layout))).toBe(true);
  const table = setUp(layout);
  table.verb(() => enterBuilding(table.battle, table.idOf("b"), table.battle.unitCount));
  expect(wouldCharge(table)).toBe(false);
});

describe("characters deploy", () => {
  function hostsOf(a: UnitSpec, c: UnitSpec, heroes: string[]): string[] {
    const friends = { c, ...Object.fromEntries(heroes.map((name) => [name, hero({ A: 3 })])) };
    const table = new Table({ a, b: infantry(), friends }).withDice([6, 1]).start();
    table.deploy("a", [-5, -13]).deploy("b", [0, 13]).deploy("c", [5, -13]);
    for (let i = 1; i < heroes.length; i++) table.scripted();
    const action = newAction();
    table.game.script(table.state, action);
    const placed = heroes.slice(0, -1).map((name) => table.battle.host(table.idOf(name)));
    return [...placed, action[2]].map((host) => table.nameOf(host));
  }

  test("with good troops rather than with a rabble of the same cost", () => {
    const rabble = infantry({ models: 50, files: 5, WS: 2, points: 200 });
    expect(hostsOf(rabble, infantry({ models: 20, WS: 4, T: 4, points: 200 }), ["lord"])).toEqual(["c"]);
  });

  test("with the troops that they are safe with", () => {
    const hosts = [[], [{ safeWith: ["plague-monks"] }]].map((effects) => {
      const friends = {
        c: { from: "skaven/plague-monks", models: 10 },
        priest: hero({ A: 3, effects }),
      };
      const table = new Table({ a: { from: "skaven/stormvermin", models: 30 }, b: infantry(), friends });
      table.withDice([6, 1]).start().deploy("a", [-5, -13]).deploy("b", [0, 13]).deploy("c", [5, -13]);
      const action = newAction();
      table.game.script(table.state, action);
      return table.nameOf(action[2]);
    });
    expect(hosts).toEqual(["a", "c"]);
  });

  test("no more than two to a unit while another is nearly as good", () => {
    const hosts = hostsOf(infantry({ points: 420 }), infantry({ points: 200 }), ["first", "second", "third"]);
    expect(hosts).toEqual(["a", "a", "c"]);
  });
});

describe("light troops and loners", () => {
  /** The next order of today's script, and of one that has this weight at 0. */
  function ordersOf(table: Table, weight: string): [Action, Action] {
    const orders: [Action, Action] = [newAction(), newAction()];
    table.game.script(table.state, orders[0]);
    table.game.scripts.make({ [weight]: 0 })(table.state, orders[1]);
    return orders;
  }

  function deploying(character: UnitSpec, a: UnitSpec): Table {
    const table = new Table({ a, b: infantry(), friends: { character } }).withDice([6, 1]).start();
    return table.deploy("a", [-5, -13]).deploy("b", [0, 13]);
  }

  test("skirmishers deploy two deep", () => {
    const a = { from: "lizardmen/skink-skirmishers", models: 10, files: 10 };
    const table = new Table({ a, b: infantry() }).withDice([6, 1]).start();
    expect(ordersOf(table, "deploy.skirmishersTwoDeep").map((order) => order[5])).toEqual([5, 10]);
  });

  test("the rider of a flying horse joins the cavalry", () => {
    const table = deploying(cavalry({ character: true, W: 2, A: 4, special: ["Fly"] }), cavalry({ models: 8 }));
    expect(ordersOf(table, "deploy.lightFlyersJoin").map(([order]) => order)).toEqual([Order.Join, Order.Deploy]);
  });

  test("a Tomb Prince in a chariot rides with the chariots, even on a wing", () => {
    const character = { from: "tomb-kings/tomb-prince", options: ["Skeleton Chariot"] };
    const a = { from: "tomb-kings/skeleton-chariots", models: 3 };
    const table = new Table({ a, b: infantry(), friends: { character } }).withDice([6, 1]).start();
    table.deploy("a", [-26, -13]).deploy("b", [0, 13]);
    expect(ordersOf(table, "deploy.heedsRider").map(([order]) => order)).toEqual([Order.Join, Order.Deploy]);
  });

  test("Arkhan rides with the chariots, though his own can fly", () => {
    const character = { from: "tomb-kings/arkhan-the-black", options: ["Skeleton Chariot", "Fly"] };
    const a = { from: "tomb-kings/skeleton-chariots", models: 3 };
    const table = new Table({ a, b: infantry(), friends: { character } }).withDice([6, 1, 2, 3, 4]).start();
    // He may first swap a spell for the signature spell.
    table.withDice([6, 1]).scripted();
    table.deploy("a", [-5, -13]).deploy("b", [0, 13]);
    expect(ordersOf(table, "deploy.flyingChariotsJoin").map(([order]) => order)).toEqual([Order.Join, Order.Deploy]);
  });

  test("Oxyotl goes scouting rather than stand in a block of Saurus", () => {
    const table = deploying({ from: "lizardmen/oxyotl" }, { from: "lizardmen/saurus-warriors", models: 20 });
    expect(ordersOf(table, "deploy.gunLine").map(([order]) => order)).toEqual([Order.Deploy, Order.Join]);
  });

  test("a mounted warrior who has no unit deploys in the line, and not behind it", () => {
    const table = deploying(
      { from: "empire/captain-of-the-empire", options: ["Warhorse"] },
      { from: "empire/great-cannon" },
    );
    const [now, before] = ordersOf(table, "move.loneFighters");
    expect([now[0], before[0]]).toEqual([Order.Deploy, Order.Deploy]);
    expect(now[3] - before[3]).toBeGreaterThan(5 * INCH);
  });

  test("fast cavalry turns and rides away from knights, where it would have backed off", () => {
    const table = setUp({
      a: { from: "empire/pistoliers", models: 5 },
      b: cavalry({ S: 6, A: 2, points: 300 }),
      gap: 4,
    });
    table.verb(() => table.open(Procedure.RemainingMoves));
    const [now, before] = ordersOf(table, "move.rangesFreely");
    expect(now[0]).toBe(Order.Reform);
    expect(before[0]).not.toBe(Order.Reform);
  });

  const brutes = infantry({ models: 10, files: 5, WS: 5, S: 5, T: 5, A: 4, points: 300, equipment: ["Javelin"] });
  const colossus = { from: "tomb-kings/necrolith-colossus", options: ["Bow of the Desert"] };

  test.each<[string, UnitSpec, string, Order, number]>([
    ["Outriders stand and shoot", { from: "empire/outriders", models: 5 }, "move.mountedGuns", Order.Hold, 18],
    ["strong fighters with javelins close in", brutes, "move.sidearms", Order.Advance, 11],
    ["a Colossus with a bow closes in", colossus, "move.shootsInPassing", Order.Advance, 11],
  ])("%s", (_, a, weight, order, gap) => {
    const table = setUp({ a, b: infantry({ models: 20, files: 5, points: 120 }), gap });
    table.verb(() => table.open(Procedure.RemainingMoves));
    expect(ordersOf(table, weight).map(([given]) => given === order)).toEqual([true, false]);
  });

  test.each<[UnitSpec, Role]>([
    [{ from: "ogre-kingdoms/stonehorn", options: ["Harpoon Launcher"] }, Role.Block],
    [{ from: "dwarfs/miners", models: 20, options: ["Blasting Charges"] }, Role.Block],
    [{ from: "warriors-of-chaos/hellcannon" }, Role.Missile],
    [{ from: "dwarfs/quarrellers", models: 10 }, Role.Missile],
    [
      { from: "ogre-kingdoms/maneaters", models: 4, options: ["A Brace of Ogre Pistols", "Stubborn", "Sniper"] },
      Role.Block,
    ],
    [{ from: "ogre-kingdoms/leadbelchers", models: 4 }, Role.Missile],
    [{ from: "orcs-and-goblins/savage-orc-big-uns", models: 20, options: ["Bows"] }, Role.Block],
    [{ from: "orcs-and-goblins/savage-orcs", models: 20, options: ["Bows"] }, Role.Missile],
    [{ from: "skaven/skavenslaves", models: 40, options: ["Slings"] }, Role.Block],
    [{ from: "dark-elves/black-ark-corsairs", models: 20, options: ["Repeater Handbows"] }, Role.Block],
    [{ from: "dwarfs/irondrakes", models: 10 }, Role.Missile],
    [{ from: "tomb-kings/skeleton-horsemen", models: 5 }, Role.Light],
    [{ from: "high-elves/silver-helms", models: 5 }, Role.Shock],
  ])("%j is used for what it does best", (a, role) => {
    const { battle } = setUp({ a, b: infantry(), gap: 11 });
    battle.think(new Setting({ "move.shootsInPassing": 1, "move.sidearms": 1, "move.feebleRiders": 1 }));
    expect(roleOf(battle, battle.firstUnit(0))).toBe(role);
  });

  test("a search may march a character out at the back of a deep unit", () => {
    const friends = { lord: hero({ in: "a", points: 200 }) };
    const table = setUp({
      a: infantry({ models: 24, files: 5 }),
      b: infantry({ S: 8, A: 4, points: 400 }),
      gap: 6,
      friends,
    });
    table.verb(() => table.open(Procedure.RemainingMoves));
    const offered = new ActionList();
    table.game.candidates(table.state, offered);
    const texts = Array.from({ length: offered.length }, (_, i) =>
      table.game.describeAction(table.state, offered.at(i)),
    );
    expect(texts).toContainEqual(expect.stringMatching(/leave.*march|march.*leave/));
  });
});
