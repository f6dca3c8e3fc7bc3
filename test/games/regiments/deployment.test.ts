import { describe, expect, test } from "vitest";
import { resumeDeployment } from "../../../src/games/regiments/setup/deployment.js";
import { NONE } from "../../../src/games/regiments/state/vocabulary.js";
import { destroy } from "../../../src/games/regiments/units/casualties.js";
import { type Layout, piece } from "./layout.js";
import { Table } from "./table.js";
import { cavalry, hero, infantry } from "./units.js";

const SOUTH_WINS = [6, 1];
const NORTH_WINS = [1, 6];

function deploying(layout: Partial<Layout> = {}): Table {
  return new Table({ a: infantry(), b: infantry(), ...layout }).withDice(SOUTH_WINS).start();
}

describe("deployment", () => {
  test("the winner of a roll-off deploys first, and a tie is rolled again", () => {
    const table = new Table({ a: infantry(), b: infantry() }).withDice([3, 3, ...NORTH_WINS]).start();
    expect(table.asked).toBe("North: deploy");
  });

  test("the players alternate, and one with units left over deploys them all", () => {
    const table = deploying({ friends: { c: infantry(), d: infantry() } });
    expect(table.deploy("c", [0, -13]).asked).toBe("North: deploy");
    expect(table.refusal((t) => t.deploy("a", [10, -13]))).toMatch(/enemy's/);
    expect(table.deploy("b", [0, 13]).asked).toBe("South: deploy");
    expect(table.deploy("a", [10, -13]).asked).toBe("South: deploy");
    expect(table.refusal((t) => t.deploy("a", [20, -13]))).toMatch(/already/);
  });

  test('a unit deploys on the table, more than 12" from the centre line', () => {
    const table = deploying();
    expect(table.allows((t) => t.deploy("a", [0, -12.01]))).toBe(true);
    expect(table.refusal((t) => t.deploy("a", [0, -12]))).toMatch(/zone/);
    expect(table.refusal((t) => t.deploy("a", [0, 13]))).toMatch(/zone/);
    expect(table.refusal((t) => t.deploy("a", [0, -13], 45))).toMatch(/zone/);
    expect(table.allows((t) => t.deploy("a", [33.5, -23]))).toBe(true);
    expect(table.refusal((t) => t.deploy("a", [33.6, -23]))).toMatch(/off the table/);
  });

  test('a unit deploys 1" from friends and from impassable ground', () => {
    const table = deploying({ friends: { c: infantry() }, terrain: [piece("impassable", [-10, -6], [-20, -13])] });
    table.deploy("a", [10, -13]).deploy("b", [0, 13]);
    expect(table.allows((t) => t.deploy("c", [16, -13]))).toBe(true);
    expect(table.refusal((t) => t.deploy("c", [15.9, -13]))).toMatch(/too close/);
    expect(table.allows((t) => t.deploy("c", [-2.5, -13]))).toBe(true);
    expect(table.refusal((t) => t.deploy("c", [-2.6, -13]))).toMatch(/too close/);
  });

  test("a unit takes any frontage that its models can fill", () => {
    const table = deploying({ a: infantry({ models: 10 }) });
    expect(table.refusal((t) => t.deploy("a", [0, -13], 0, 11))).toMatch(/files/);
    expect(table.refusal((t) => t.deploy("a", [0, -13], 0, 0))).toMatch(/files/);
    expect(table.deploy("a", [0, -13], 0, 3).block("a")).toMatchObject({ width: 3, depth: 4 });
  });

  test("characters deploy last, all in one drop, alone or in the front rank of a unit", () => {
    const table = deploying({ friends: { lord: hero(), squire: hero() }, enemies: { c: infantry(), d: infantry() } });
    expect(table.refusal((t) => t.deploy("lord", [0, -13]))).toMatch(/last/);
    table.deploy("a", [0, -13]).deploy("b", [0, 13]);
    expect(table.join("lord", "a").asked).toBe("South: deploy");
    expect(table.deploy("squire", [10, -13]).asked).toBe("North: deploy");
    expect(table.block("a")).toMatchObject({ models: 6, depth: 2, figures: [{ role: "character", rank: 0, file: 2 }] });
    expect(table.front("a")).toEqual([0, -13]);
  });

  test.each([
    ["of the enemy", infantry(), "b", /friendly/],
    ["that is Unbreakable when he is not", infantry({ special: ["Unbreakable"] }), "a", /Unbreakable/],
    ["that is Unstable when he is not", infantry({ special: ["Unstable"] }), "a", /Unstable/],
  ])("a character cannot join a unit %s", (_, a, host, reason) => {
    const table = deploying({ a, friends: { lord: hero() } })
      .deploy("a", [0, -13])
      .deploy("b", [0, 13]);
    expect(table.refusal((t) => t.join("lord", host))).toMatch(reason);
  });

  test("a unit left out of the battle counts as fled", () => {
    const table = deploying({ a: infantry({ points: 70 }), friends: { c: infantry() } });
    expect(table.hold("a").outcome.points).toEqual([0, 70]);
  });
});

describe("the first turn", () => {
  test.each([
    [[3, 3], 0],
    [[3, 5], 1],
    [[3, 4, 1, 1], 0],
  ])("whoever finished deploying first adds 1: dice %j give it to player %i", (dice, player) => {
    const table = deploying().deploy("a", [0, -13]).withDice(dice).deploy("b", [0, 13]);
    expect(table.outcome.firstPlayer).toBe(player);
    expect(table.events("turn")).toEqual([{ kind: "turn", turn: 1, player }]);
  });

  test("the bonus goes to the first to finish, not the first to begin", () => {
    const table = deploying({ friends: { c: infantry() } })
      .deploy("a", [0, -13])
      .deploy("b", [0, 13]);
    expect(table.withDice([3, 3]).deploy("c", [10, -13]).outcome.firstPlayer).toBe(1);
  });
});

describe("Vanguard", () => {
  const outriders = cavalry({ special: ["Vanguard"] });

  test('it moves 12" whatever its Movement, without marching, before the roll for the first turn', () => {
    const table = deploying({ a: infantry({ special: ["Vanguard"] }) })
      .deploy("a", [0, -13])
      .deploy("b", [25, 13]);
    expect(table.caption).toBe("Vanguard moves");
    expect(table.refusal((t) => t.advance("a", 12.1))).toMatch(/further/);
    expect(table.refusal((t) => t.march("a", 13))).toMatch(/march/);
    expect(table.withDice({ "first turn": SOUTH_WINS }).advance("a", 12).front("a")).toEqual([0, -1]);
  });

  test("it keeps its distance from the enemy", () => {
    const rules = { "deployment.vanguardGap": 16 };
    const table = deploying({ a: outriders, rules }).deploy("a", [0, -13]).deploy("b", [0, 13]);
    expect(table.allows((t) => t.advance("a", 9.9))).toBe(true);
    expect(table.refusal((t) => t.advance("a", 10))).toMatch(/distance/);
  });

  test("it cannot charge in the first turn if its side goes first, but can if its side goes second", () => {
    const moved = (dice: number[]): Table =>
      deploying({ a: outriders }).deploy("a", [0, -13]).deploy("b", [0, 13]).withDice(dice).advance("a", 12);
    const winds = { "Winds of Magic": 1 };
    expect(moved(SOUTH_WINS).asked).toBe("South: move");
    expect(moved(NORTH_WINS).withDice(winds).done().withDice(winds).done().asked).toBe("South: declare charges");
  });

  test("a character without it keeps his unit from the move", () => {
    const table = deploying({ a: outriders, friends: { lord: cavalry({ character: true }) } });
    table.deploy("a", [0, -13]).deploy("b", [0, 13]).withDice(SOUTH_WINS).join("lord", "a");
    expect(table.caption).toBe("Turn 1, South: movement");
  });

  const bothHaveIt = (): Table =>
    deploying({ a: outriders, b: outriders, friends: { c: outriders } })
      .deploy("a", [0, -13])
      .deploy("b", [25, 13])
      .withDice({ "first Vanguard move": SOUTH_WINS })
      .deploy("c", [-10, -13]);

  test("the players roll off, then move one unit each in turn", () => {
    const table = bothHaveIt();
    expect(table.advance("a", 2, { more: true }).asked).toBe("South: move");
    expect(table.advance("a", 2).asked).toBe("North: move");
    expect(table.advance("b", 2).asked).toBe("South: move");
  });

  test("leaving a move unfinished does not let a player move two units running", () => {
    const table = bothHaveIt().advance("a", 2, { more: true });
    expect(table.allows((t) => t.advance("c", 2))).toBe(false);
  });
});

test("a detachment deploys as any other unit does if its regiment is destroyed as it is set down", () => {
  const entry = { with: [{ unit: "Handgunners", name: "d", models: 5 }] };
  const table = deploying({ a: { from: "empire/halberdiers", models: 10, files: 5, entry } }).deploy("a", [0, -13]);
  // As terrain does, once the drop has been settled.
  destroy(table.battle, table.idOf("a"), "slain", NONE);
  resumeDeployment(table.battle);
  expect(table.deploy("d", [20, -13]).asked).toBe("North: deploy");
});
