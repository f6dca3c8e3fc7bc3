import { contentWarnings } from "../content/index.js";
import { createGame } from "../games/index.js";
import type { Job } from "./job.js";
import type { Cast, RunDescription } from "./records.js";
import { engineSignature } from "./signature.js";

type Origin = Partial<Pick<RunDescription, "command" | "commandLine" | "study">>;

export function describeRun(
  job: Job,
  origin: Origin,
  games: number,
  workers: number,
  cast: Cast = createGame(job.content, 0),
): RunDescription {
  const { content, agents, format, seed } = job;
  const { sides, units } = cast;
  return {
    command: origin.command ?? format,
    commandLine: origin.commandLine ?? "",
    study: origin.study,
    format,
    seed,
    agents,
    plannedGames: games,
    workers,
    scenario: content.scenario,
    pack: content.pack,
    lists: [content.lists[0].name, content.lists[1].name],
    sides,
    units,
    warnings: contentWarnings(content),
    signature: engineSignature(),
  };
}
