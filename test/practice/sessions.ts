import { readFileSync } from "node:fs";
import { scriptedAgent } from "../../agents/scripted.js";
import { createUmpire } from "../../src/games/index.js";
import type { SavedGame } from "../../src/practice/saved-game.js";
import { Session } from "../../src/practice/session.js";
import { Library } from "../../src/server/library.js";

const library = new Library({});
export const KNIGHTS = readFileSync("test/practice/knights.yaml", "utf8");

/** The starter battle, or one from the text of a position file. */
export function savedOf(position?: string, isRealTable = false): SavedGame {
  const terms = { level: "recruit", isRealTable, isWatched: false } as const;
  const { rules, battle, lists } = library.catalogue.first;
  const setup = library.setUp(
    position === undefined
      ? { terms, rules, battle, tableSeed: 1, lists: [{ shipped: lists[0] }, { shipped: lists[1] }] }
      : { terms, file: "mine.yaml", bytes: Buffer.from(position).toString("base64") },
  );
  return { ...setup, seed: "fixed", seal: "sealed", id: 1, started: "", revision: 0, steps: [], summary: null };
}

export function sessionOf(saved: SavedGame): Session {
  const umpire = createUmpire(saved.content);
  const bot = scriptedAgent((state, out) => umpire.game.script(state, out));
  return new Session(JSON.parse(JSON.stringify(saved)), umpire, [bot, bot]);
}

export function storedAs(session: Session): SavedGame {
  return { ...session.saved, steps: session.steps, summary: session.summary };
}

/** Gives the order that has a label, as the page would. */
export function give(session: Session, unit: string, label: string, draft = {}): void {
  const { umpire, state, game } = session;
  const offer = umpire
    .prompt(state)
    .offers.find((each) => each.label === label && (game.units[each.unit]?.name ?? "") === unit);
  if (offer === undefined) throw new Error(`${unit} is not offered "${label}".`);
  const { action, refusal } = umpire.plan(state, { offer, picks: [], ...draft });
  if (action === null) throw new Error(refusal ?? "It needs a point.");
  session.order(action);
}

/** The player's orders are the script's, but given as his own. */
export function playOn(session: Session, isDone = (): boolean => false): void {
  while (session.toMove >= 0 && !isDone()) {
    if (session.toMove === 0) session.order([...session.umpire.ideas(session.state, -1)[0]]);
    else session.botOrder();
  }
}
