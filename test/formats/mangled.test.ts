/** SANDTABLE_MANGLINGS sets how many of each file are tried, for a longer run. */
import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { runInThisContext } from "node:vm";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import type { ContentFiles } from "../../src/content/files.js";
import { type Content, contentWarnings, loadRulebook, loadScenario } from "../../src/content/index.js";
import { nodeFiles } from "../../src/content/node-files.js";
import { loadPosition } from "../../src/content/position-file.js";
import { AverageDice } from "../../src/core/average-dice.js";
import { Dice } from "../../src/core/dice.js";
import { GAME_OVER, type Game, newState, type State } from "../../src/core/game.js";
import { InputError } from "../../src/core/input-error.js";
import { createGame, createUmpire } from "../../src/games/index.js";
import { rngFrom } from "../../src/harness/seeds.js";
import { parseModel } from "../../src/net/model.js";
import { Net } from "../../src/net/net.js";
import { mangle } from "../support/mangle.js";
import { fixture } from "./fixtures.js";

const MANGLINGS = Number(process.env.SANDTABLE_MANGLINGS ?? 30);
const HANG_MS = 60_000;
const GARBLED = /undefined|NaN|\[object |Cannot read|is not a function|is not iterable/;
const DECISIONS_PLAYED = 12;

const rulebooks = { whfb8: loadRulebook("whfb8", nodeFiles), warmaster: loadRulebook("warmaster", nodeFiles) };
const starter = createGame(loadScenario({ scenario: "starter" }, nodeFiles), 0);

/** What a reader accepts, the engine must be able to play. */
function playOn(game: Game, state: State): void {
  const [action, dice] = [new Int32Array(6), new Dice(1)];
  for (let left = DECISIONS_PLAYED; left > 0 && game.toMove(state) !== GAME_OVER; left--) {
    game.script(state, action);
    game.apply(state, action, dice);
  }
}

function play(content: Content): void {
  contentWarnings(content);
  const game = createGame(content, 0);
  const state = newState(game);
  game.start(state, 1, new Dice(1));
  playOn(game, state);
}

type Reader = (path: string, files: ContentFiles) => void;

const pack =
  (scenario: string): Reader =>
  (rules, files) =>
    play(loadScenario({ scenario, rules }, files));

const list =
  (rules: keyof typeof rulebooks, battle: string): Reader =>
  (path, files) => {
    const rulebook = rulebooks[rules];
    const opened = rulebook.readList(path, files);
    const plan = rulebook.battle(resolve("scenarios/battles", battle));
    opened.review();
    opened.checkDeployable(plan);
    play(rulebook.content("mangled", plan, [opened.list, opened.list]));
  };

const position: Reader = (path, files) => {
  const file = loadPosition(path, files);
  const umpire = createUmpire(file.content);
  const state = newState(umpire.game);
  umpire.setUp(state, file.position, new AverageDice());
  playOn(umpire.game, state);
};

const model: Reader = (path, files) => {
  new Net(starter, parseModel(Buffer.from(files.read(path)).toString(), path), path);
};

const regiments = list("whfb8", "battleline.yaml");
const warmaster = list("warmaster", "warmaster/standard.yaml");

const READERS = [
  ["pack.yaml", "data", pack("starter")],
  ["warmaster-pack.yaml", "data", pack("warmaster-2000")],
  ["list.yaml", "data", regiments],
  ["warmaster-list.yaml", "data", warmaster],
  ["roster.txt", "text", regiments],
  ["roster.ros", "text", regiments],
  ["roster.rosz", "binary", regiments],
  ["warmaster-roster.txt", "text", warmaster],
  ["position.yaml", "data", position],
  ["warmaster-position.yaml", "data", position],
  ["model.json", "data", model],
] as const;

function bytesOf(name: string): Uint8Array {
  if (name !== "roster.rosz") return readFileSync(fixture(name));
  return zipSync({ "roster.ros": strToU8(readFileSync(fixture("roster.ros"), "utf8")) }, { mtime: "2020-01-01" });
}

/** Null if it is accepted, and otherwise the message. Anything else is thrown, and so is a hang. */
function verdictOn(read: Reader, name: string, bytes: Uint8Array): string | null {
  const path = fixture(name);
  const files: ContentFiles = {
    ...nodeFiles,
    exists: (each) => each === path || nodeFiles.exists(each),
    read: (each, limit) => (each === path ? bytes : nodeFiles.read(each, limit)),
  };
  Object.assign(globalThis, { readMangled: () => read(path, files) });
  try {
    runInThisContext("readMangled()", { timeout: HANG_MS });
    return null;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

test.each(READERS)(
  "a mangled %s gives a result or a clear error",
  (name, kind, read) => {
    const whole = bytesOf(name);
    expect(verdictOn(read, name, whole)).toBeNull();
    const faults: string[] = [];
    let refused = 0;
    for (let seed = 0; seed < MANGLINGS; seed++) {
      try {
        const message = verdictOn(read, name, mangle(whole, kind, rngFrom(`${basename(name)}/${seed}`)));
        refused += Number(message !== null);
        if (message !== null && (GARBLED.test(message) || message.length > 10_000))
          faults.push(`seed ${seed}: ${message.slice(0, 300)}`);
      } catch (error) {
        faults.push(`seed ${seed}: ${(error as Error).stack?.slice(0, 600)}`);
      }
    }
    expect(faults).toEqual([]);
    expect(refused).toBeGreaterThan(MANGLINGS / 10);
  },
  HANG_MS * MANGLINGS,
);
