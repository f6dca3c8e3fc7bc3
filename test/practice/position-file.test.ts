import { expect, test } from "vitest";
import { positionText } from "../../src/content/position-file.js";
import { sandtable } from "../cli/sandtable.js";
import { KNIGHTS, playOn, savedOf, sessionOf } from "./sessions.js";

test("a position that is saved as a file opens as the same table", () => {
  const session = sessionOf(savedOf());
  playOn(session, () => session.game.turn(session.state) > 5 && session.umpire.read(session.state).phase === "moves");
  const { position, scene } = session.summary;
  const text = positionText(position ?? session.umpire.read(session.state), session.saved.sources);
  const again = sessionOf(savedOf(`\ufeff${text.replaceAll("\n", "\r\n")}`)).summary.scene;
  expect(again.blocks).toEqual(
    scene.blocks.map((block) => ({
      ...block,
      x: expect.closeTo(block.x),
      y: expect.closeTo(block.y),
      figures: block.figures.map(() => expect.anything()),
    })),
  );
  expect([again.points, again.caption, again.terrain.length]).toEqual([
    scene.points,
    scene.caption,
    scene.terrain.length,
  ]);
});

test.each([
  ["  Greatswords: {", "  Greatsords: {", /mine.yaml:\d+: south: .*Did you mean "Greatswords"/],
  ["  Great Cannon: { at: [66, 5] }\n", "", /nothing is said of "Great Cannon"/],
  ["{ at: [66, 5] }", "{}", /mine.yaml:25: south.Great Cannon: it needs "at"/],
  ["{ at: [66, 5] }", "{ at: [80, 5] }", /Great Cannon is off the table/],
  ["models: 17", "models: 21", /Chaos Marauders has 21 models/],
  ["{ in: Greatswords }", "{ in: Greatswords, wounds: 3 }", /3 Wounds cannot carry 3/],
  ["{ in: Greatswords }", "{ in: Greatswords, at: [1, 1] }", /cannot go with "in"/],
  ["{ at: [30, 16] }", "lost", /it is in Greatswords, which is lost/],
  [", spells: [Fireball]", "", /"spells" must say which he knows/],
  ["[Fireball]", "[Firebal]", /Did you mean "Fireball"/],
  ["{ at: [30, 25] }", "{ against: Swordsmen }", /north.Chaos Knights.against: /],
  ["turn: 4", "turn: 7", /mine.yaml:16: turn: this battle has 6 turns/],
  ["phase: moves", "phase: reserve", /no Reserve phase/],
  ["format: 1", "format: 2", /needs a newer Sandtable/],
  ["rules: whfb8", "rules: /etc/hosts", /does not exist/],
])("%s, written as %s, is refused with the cause", (right, wrong, message) => {
  expect(() => savedOf(KNIGHTS.replace(right, wrong))).toThrow(message);
});

test("advise words the orders of the side to move for a tape measure", async () => {
  const { stdout, code } = await sandtable(".", "advise examples/position.yaml --agent scripted --json");
  const { side, orders } = JSON.parse(stdout);
  expect([code, side]).toEqual([0, "north"]);
  expect(orders.map(({ words }: { words: string }) => words).join("\n")).toMatch(
    /wheel [\d.]+ inch(es)? (left|right), then advance [\d.]+ inch/,
  );
  expect(await sandtable(".", "advise nowhere.yaml")).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("no such file"),
  });
});
