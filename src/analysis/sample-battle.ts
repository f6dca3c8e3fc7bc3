import type { Content } from "../content/content.js";
import { createSeatings } from "../harness/create-seatings.js";
import { messageOf } from "../harness/error-message.js";
import type { RunRecord } from "../harness/records.js";
import type { Seatings } from "../harness/seating.js";
import { engineSignature } from "../harness/signature.js";
import type { Store } from "../harness/store.js";
import { recordBattle } from "./record-battle.js";
import type { Recording } from "./recording.js";

/** What it takes to play a logged game again. */
export interface Engine {
  signature(): string;
  seatings(content: Content): Seatings;
}

export const THIS_ENGINE: Engine = { signature: engineSignature, seatings: createSeatings };

export type Sample = { readonly game: number; readonly recording: Recording } | { readonly whyNot: string };

/** A battle is shown only if it replays as it was logged. The rest of a report never depends on the engine. */
export function sampleBattle(store: Store, run: RunRecord, game: number, engine: Engine): Sample {
  try {
    const signature = engine.signature();
    if (signature !== run.signature) {
      const cause = `This run was played by another version of the engine (signature ${run.signature}; this one is ${signature})`;
      return { whyNot: `${cause}, so its battles cannot be replayed. The figures are as it logged them.` };
    }
    const { recording, replay } = recordBattle(engine.seatings(store.content(run.id)), run, store.game(run.id, game));
    return replay.verified
      ? { game, recording }
      : { whyNot: `Game ${game} did not replay as it was logged. ${replay.difference}` };
  } catch (error) {
    return { whyNot: `Game ${game} could not be replayed: ${messageOf(error)}` };
  }
}
