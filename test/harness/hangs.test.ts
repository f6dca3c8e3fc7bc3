import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Doing, Pulse } from "../../src/harness/pulse.js";
import { Referee } from "../../src/harness/referee.js";
import { Schedule } from "../../src/harness/schedule.js";
import { type GameRecord, InputError, loadScenario, runMatch } from "../../src/index.js";
import { SCRIPTED, scratchFolder, TOY } from "./support.js";

const content = loadScenario({ scenario: "starter" });

function moduleOf(source: string): string {
  const path = join(scratchFolder(), "bot.mjs");
  writeFileSync(path, source);
  return path;
}

/** It plays as the script does, until its fourth decision in the north seat. */
function botThat(misdeed: string): string {
  return moduleOf(`export default (game) => {
    const action = new Int32Array(6);
    let asked = 0;
    return {
      reset() { asked = 0; },
      choose(view, player) {
        if (player === 1 && ++asked === 4) { ${misdeed}; }
        game.script(view, action);
        return action;
      },
    };
  };`);
}

async function gamesOf(bot: string): Promise<GameRecord[]> {
  const games: GameRecord[] = [];
  const onGame = (game: GameRecord) => games.push(game);
  await runMatch({ content, agents: [bot, "random"], games: 4, seed: "hang", workers: 1, patience: 1.5, onGame });
  return games;
}

test("an agent that hangs, exits or crashes forfeits just as one that throws does, and the run goes on", async () => {
  const thrown = await gamesOf(botThat("throw new Error()"));
  expect(thrown.map(({ error }) => error !== null)).toEqual([false, true, false, true]);
  const misdeeds = {
    "for (;;)": "took more than 1.5 s",
    "process.exit(3)": "exited with code 3",
    "process.kill(process.pid, 'SIGKILL')": "crashed with SIGKILL",
  };
  for (const [misdeed, cause] of Object.entries(misdeeds)) {
    const error = `Side A forfeits: its agent ${cause} in one decision.`;
    expect(await gamesOf(botThat(misdeed))).toEqual(thrown.map((game) => (game.error ? { ...game, error } : game)));
  }
});

test("an agent whose timer throws between its turns costs no game", async () => {
  const games = await gamesOf(botThat("setTimeout(() => { throw new Error('A planted fault.'); })"));
  expect(games.map(({ error }) => error)).toEqual([null, null, null, null]);
});

test("a module that exits as it loads is bad input", async () => {
  await expect(gamesOf(moduleOf("process.exit(0);"))).rejects.toThrow(InputError);
});

test("a game whose rules hung is recorded with its seeds and nobody's forfeit, and the others are as they were", () => {
  const schedule = new Schedule("selfplay", "test", 2);
  const fixtures = [0, 1, 2].map((game) => schedule.at(game));
  const referee = new Referee(TOY, [SCRIPTED, SCRIPTED]);
  const whole = referee.playAll(fixtures);
  const mishap = { doing: Doing.Rules, game: 1, decision: 2, player: 0, cause: "took more than 30 s" } as const;
  const [before, hung, after] = referee.playAll(fixtures, new Pulse(), [mishap]);
  expect([before, after]).toEqual([whole[0], whole[2]]);
  expect(hung).toMatchObject({
    ...fixtures[1].fixture,
    ...{ winner: null, decisions: 2, error: "The game broke down: one step of the rules took more than 30 s." },
  });
});
