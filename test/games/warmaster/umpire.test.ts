import { describe, expect, test } from "vitest";
import { loadScenario } from "../../../src/content/games.js";
import { nodeFiles } from "../../../src/content/node-files.js";
import { loadPosition } from "../../../src/content/position-file.js";
import { newAction } from "../../../src/core/action.js";
import { Dice } from "../../../src/core/dice.js";
import { GAME_OVER, newState } from "../../../src/core/game.js";
import { Rng } from "../../../src/core/rng.js";
import { Order } from "../../../src/games/warmaster/actions.js";
import { Question } from "../../../src/games/warmaster/state/vocabulary.js";
import { WarmasterUmpire } from "../../../src/games/warmaster/umpire/umpire.js";
import { drawnBattle, OTHER_KNOBS, STANDARD } from "./battles.js";

const GARBLED = /undefined|NaN|Infinity|\[object/;

/** Plays by the script, and stops at each question. */
function* moments(content, seed) {
  const umpire = new WarmasterUmpire(content);
  const { game } = umpire;
  const [state, dice, action] = [newState(game), new Dice(seed), newAction()];
  game.start(state, seed, dice);
  while (game.toMove(state) !== GAME_OVER) {
    game.script(state, action);
    yield { umpire, game, state, action };
    game.apply(state, action, dice);
  }
}

const firstMoment = (isWanted, content = STANDARD) => {
  for (const moment of moments(content, 1)) if (isWanted(moment.umpire.prompt(moment.state), moment)) return moment;
};
const draftOf = (offer, more = {}) => ({ offer, picks: offer.fields.map(({ usual }) => usual), ...more });

describe.each([
  ["the standard battle", STANDARD],
  ...[0, 1, 3, 4].map((draw) => [`draw ${draw}`, drawnBattle(draw, "warmaster", draw === 1 ? OTHER_KNOBS : {})]),
])("in %s", (_, content) => {
  test("every plan is legal or says why not, and the script's kind of order is on offer", () => {
    const rng = new Rng(5);
    for (const { umpire, game, state, action } of moments(content, 2)) {
      if (rng.below(5) > 0) continue;
      const before = state.slice();
      const { offers } = umpire.prompt(state);
      const offer = offers[rng.below(offers.length)];
      const point = { x: rng.below(180), y: rng.below(120) };
      const plan = umpire.plan(state, {
        offer,
        picks: offer.fields.map(({ settings }) => rng.below(settings.length)),
        point,
      });
      const odds = plan.action && rng.below(8) === 0 ? umpire.odds(state, Int32Array.from(plan.action)) : [];
      expect(
        plan.action === null ? plan.refusal : game.validate(state, Int32Array.from(plan.action)) === null,
      ).toBeTruthy();
      expect(JSON.stringify([offers, plan, odds, umpire.cards(state), umpire.guides(state, offer.unit)])).not.toMatch(
        GARBLED,
      );
      // Waiting, and shooting with nobody, are done by ending the step.
      if (![Order.Hold, Order.ShootAll].includes(action[0]))
        expect(offers.map((each) => each.action[0])).toContain(action[0]);
      expect(state.join()).toBe(before.join());
    }
  });

  test("a position that is read and set up again is the same", () => {
    let count = 0;
    for (const { umpire, game, state, action } of moments(content, 3)) {
      if (![Order.Ride, Order.Join].includes(action[0]) || game.at(state).question !== Question.Characters) continue;
      const [position, again, same] = [umpire.read(state), newState(game), state.slice()];
      umpire.setUp(again, position, new Dice());
      umpire.correct(same, position, new Dice());
      expect(game.draw(again).points).toEqual(game.draw(state).points);
      expect([umpire.read(again).terrain, game.draw(again).blocks.length]).toEqual([
        position.terrain,
        game.draw(state).blocks.length,
      ]);
      for (const [at, { x, y, models, status }] of game.draw(state).blocks.entries())
        expect(game.draw(again).blocks[at]).toMatchObject({
          x: expect.closeTo(x, 1),
          y: expect.closeTo(y, 1),
          models,
          status,
        });
      expect(same.join()).toBe(state.join());
      if (++count > 16) break;
    }
    expect(count).toBeGreaterThan(2);
  });
});

test("an order's chance is given before it is rolled", () => {
  const { umpire, state } = firstMoment(({ title }, { game, state }) => title === "Orders" && game.toMove(state) === 0);
  const offer = umpire.prompt(state).offers.find(({ label }) => label === "Order");
  const { action, words } = umpire.plan(state, draftOf(offer));
  const needed = Number(/needs (\d+)/.exec(words)[1]);
  const chance = { 6: 42, 7: 58, 8: 72, 9: 83 }[needed];
  expect(umpire.odds(state, Int32Array.from(action))[0]).toMatch(`${chance}% to be received: ${needed} or less`);
});

test("a move that is dragged too far stops short, and one that is typed is refused", () => {
  const { umpire, game, state } = firstMoment(({ title }) => title === "Move");
  const offer = umpire.prompt(state).offers[0];
  const { x } = game.draw(state).blocks.find(({ unit }) => unit === offer.unit);
  const y = game.toMove(state) === 0 ? 100 : 20;
  expect(umpire.plan(state, draftOf(offer, { point: { x, y } }))).toMatchObject({
    refusal: null,
    notes: expect.arrayContaining([expect.stringMatching(/^It stops after/)]),
  });
  expect(umpire.plan(state, draftOf(offer, { amounts: { "Cm north": y } })).refusal).toMatch(/too far/);
});

test("a file keeps a burnt building and a looted wagon", () => {
  const pointsOf = (battle, change) => {
    const content = loadScenario({ scenario: `warmaster-${battle}` }, nodeFiles);
    const { umpire, game, state } = firstMoment(({ title }) => title === "Orders", content);
    const position = { rules: "warmaster", battle, lists: ["empire-2000", "orcs-2000"], ...change(umpire.read(state)) };
    const files = {
      ...nodeFiles,
      isFile: (path) => path.endsWith("saved.yaml") || nodeFiles.isFile(path),
      read: (path) => (path.endsWith("saved.yaml") ? Buffer.from(JSON.stringify(position)) : nodeFiles.read(path)),
    };
    const before = game.draw(state).points[0];
    umpire.setUp(state, loadPosition("saved.yaml", files).position, new Dice());
    return game.draw(state).points[0] - before;
  };
  const burning = ({ terrain, ...rest }) => ({
    ...rest,
    terrain: terrain.with(0, { ...terrain[0], kind: "burnt village" }),
  });
  const looting = ({ north, ...rest }) => ({
    ...rest,
    north: { ...north, "Wagon 1": { state: "lost", under: ["Wrecked", "Looted"] } },
  });
  expect([pointsOf("defending-the-village", burning), pointsOf("wagon-train", looting)]).toEqual([3, 3]);
});

describe("a position", () => {
  const { umpire, game, state } = firstMoment(({ title }) => title === "Orders");
  const position = { ...umpire.read(state), terrain: [] };
  const withUnit = (name, placement) => ({ ...position, south: { ...position.south, [name]: placement } });

  test("squares a unit up to the enemy that it is against", () => {
    const { at } = position.north.Giant;
    const fresh = newState(game);
    umpire.setUp(
      fresh,
      withUnit("Knights", {
        at: [at[0], at[1] - 1],
        facing: 5,
        models: 1,
        against: [{ unit: "giant", face: "front" }],
      }),
      new Dice(),
    );
    expect(umpire.cards(fresh)[game.units.findIndex(({ name }) => name === "Knights")].facts).toContain("In combat");
  });

  test("keeps a combat when a stand is taken off", () => {
    const fresh = newState(game);
    const north = { ...position.north, Goblins: { at: [90, 60] } };
    const flanking = withUnit("Knights", { at: [97, 61], models: 1, against: [{ unit: "Goblins", face: "left" }] });
    umpire.setUp(fresh, { ...flanking, north }, new Dice());
    const now = umpire.read(fresh);
    umpire.correct(
      fresh,
      { ...now, north: { ...now.north, Goblins: { ...now.north.Goblins, models: 2 } } },
      new Dice(),
    );
    const { facts } = umpire.cards(fresh)[game.units.findIndex(({ name }) => name === "Goblins")];
    expect(facts).toEqual(expect.arrayContaining(["2 of 3 stands", "In combat"]));
  });

  test("gives hints for the unit that is picked", () => {
    const { unit } = umpire.prompt(state).offers.findLast(({ label }) => label === "Order");
    const [, ...own] = umpire.ideas(state, unit);
    expect(new Set(own.map((action) => action[2]))).toEqual(new Set([unit]));
  });

  test.each([
    [{ at: [90, 60], files: 3 }, /Warmaster has no "files"/],
    [{ at: [90, 60], state: "fleeing" }, /no "fleeing"/],
    [{ at: [90, 60], models: 4 }, /3 stands, not 4/],
    [{ at: [90, 60], wounds: 3 }, /would take a stand/],
    [{ at: [90, 60], formation: "wedge" }, /unknown formation/],
    [{ at: [90, 60], under: [{ name: "Frenzy" }] }, /unknown spell or condition/],
    [{ at: [900, 60] }, /off the table/],
    [{ at: position.south.Cannon.at }, /on top of/],
    [{}, /needs "at"/],
  ])("is refused for %j", (placement, complaint) => {
    expect(() => umpire.setUp(newState(game), withUnit("Knights", placement), new Dice())).toThrow(complaint);
  });
});
