/** Where `train` starts from: a new checkpoint, or the one that its folder holds. */
import { existsSync } from "node:fs";
import type { Game } from "../core/game.js";
import { InputError } from "../core/input-error.js";
import { nodeAgentLoaders } from "../harness/agent-loaders.js";
import { bookmarkOf, type Sitting } from "../harness/bookmark.js";
import { rngFrom } from "../harness/seeds.js";
import { engineSignature } from "../harness/signature.js";
import type { Store } from "../harness/store.js";
import { featureNames } from "../net/architecture.js";
import { fitModelToGame, type Model, parseModel } from "../net/model.js";
import { type Checkpoint, writeCheckpoint } from "../training/checkpoint.js";
import { freshState } from "../training/learner.js";
import type { Plan } from "../training/plan.js";
import { untrainedModel } from "../training/untrained.js";
import { formatCount, formatNumber, note, shellWords } from "./print.js";

export function firstModel({ from, seed }: Plan, game: Game): Model {
  if (from === null) return untrainedModel(game, rngFrom(`${seed}/weights`));
  return fitModelToGame(parseModel(nodeAgentLoaders.readModel(from), from), game, from);
}

export function checkResumable(
  saved: Checkpoint,
  game: Game,
  contentHash: string,
  { out, db }: { out: string; db: string },
): void {
  const advice = `To build on its net, use --from ${shellWords([out])} with another --out.`;
  if (
    saved.signature !== engineSignature() ||
    JSON.stringify(saved.best.features) !== JSON.stringify(featureNames(game))
  )
    throw new InputError(`The run in ${out} was played by another engine, so its games cannot be replayed. ${advice}`);
  if (saved.contentHash !== contentHash)
    throw new InputError(`The rules or the lists have changed since the run in ${out} began. ${advice}`);
  if (!existsSync(db))
    throw new InputError(`There is no database ${db}. Name the one that holds the games of ${out} with --db.`);
}

export function begin(
  start: Pick<Checkpoint, "plan" | "limits" | "contentHash" | "best">,
  store: Store,
  folder: string,
  commandLine: string,
  sitting: Sitting,
): Checkpoint {
  const { plan, best } = start;
  // A run may have been killed between its first row in the database and its first checkpoint.
  const { resuming } = sitting;
  if (resuming !== undefined && store.studyRuns(resuming).length > 0)
    throw new InputError(`The checkpoint of study ${resuming} is no longer in ${folder}, so it cannot go on.`);
  const study = resuming ?? store.beginStudy("train", commandLine, bookmarkOf({}, sitting));
  store.claimOrRefuse({ kind: "study", id: study });
  const { started } = store.study(study);
  const checkpoint = {
    ...start,
    signature: engineSignature(),
    study,
    started,
    seconds: 0,
    closingSeconds: 0,
    generations: [],
    window: [],
    learner: freshState(best),
  };
  store.flush();
  writeCheckpoint(folder, checkpoint);
  note(`Training with seed ${plan.seed} and ${formatCount(plan.games, "game")} a generation.`);
  return checkpoint;
}

export function resume(saved: Checkpoint, store: Store, sitting: Sitting): Checkpoint {
  if (!store.hasStudy(saved.study, saved.started))
    throw new InputError(`${store.path} does not hold this run's games. Name the database that does with --db.`);
  if ((sitting.resuming ?? saved.study) !== saved.study)
    throw new InputError(`The folder of study ${sitting.resuming} now holds another run, so it cannot go on.`);
  store.claimOrRefuse({ kind: "study", id: saved.study });
  if (sitting.invocation !== undefined) store.moveBookmark(saved.study, bookmarkOf({}, sitting));
  note(
    `Resuming after ${formatCount(saved.generations.length, "generation")} and ${formatNumber(saved.seconds / 60, 1)} minutes.`,
  );
  return saved;
}
