import type { GameRecord } from "../harness/records.js";
import { Standings } from "../harness/standings.js";
import { type Command, defineCommand, type Output } from "./command.js";
import { playOptions } from "./options.js";
import { closingRows, headline, loadContent, type PlayArgs, type Played, playRun, resumeRun } from "./play.js";
import { formatEstimate, formatNumber, formatTable } from "./print.js";

const DEFAULT_GAMES = 200;
const SWEEP_NOTE = "A score's interval reaches 0 or 1, so the true gap in Elo may be wider than shown.";

export const command: Command = defineCommand({
  positionals: "[agents..]",
  options: (cli) =>
    cli
      .positional("agents", { type: "string", array: true, describe: "Two or more, such as scripted mcts:sims=200" })
      .options({
        ...playOptions,
        games: {
          ...playOptions.games,
          describe: "Games in all, shared among the pairings",
          default: `${DEFAULT_GAMES}`,
        },
        // Without a count, the lists would swallow any agents that follow them.
        lists: { ...playOptions.lists, nargs: 2 },
      }),
  run: (args) => arena(args.agents ?? [], args),
});

async function arena(agents: readonly string[], args: PlayArgs): Promise<Output> {
  const standings = new Standings(agents.length);
  const onGame = (game: GameRecord): void => standings.add(game);
  const played = await (args.resuming === undefined
    ? playRun({ format: "arena", agents, content: loadContent(args), onGame }, args)
    : resumeRun(args.resuming, args, onGame));
  return arenaOutput(played, agents, standings, args.db);
}

function arenaOutput(played: Played, agents: readonly string[], standings: Standings, db: string): Output {
  const { content } = played;
  const { score, wins, draws, ...result } = played.result;
  const pairings = standings.pairings();
  const ratings = standings.ratings().map((elo, index) => ({ agent: agents[index], elo }));

  const ratingRows = ratings
    .toSorted((a, b) => b.elo.mean - a.elo.mean)
    .map(({ agent, elo }) => [agent, formatEstimate(elo, 0)]);
  const pairingRows = pairings.map((pairing) => [
    agents[pairing.a],
    agents[pairing.b],
    ...[pairing.wins[0], pairing.draws, pairing.wins[1], pairing.errors].map((count) => formatNumber(count)),
    formatEstimate(pairing.score),
  ]);
  const swept = pairings.some(({ score }) => score.low === 0 || score.high === 1);
  const text = [
    headline(played),
    formatTable([["Agent", "Elo (95% interval)"], ...ratingRows]) + (swept ? `\n${SWEEP_NOTE}` : ""),
    formatTable(
      [["Agent", "Against", "Won", "Drawn", "Lost", "Errors", "Score (95% interval)"], ...pairingRows],
      [2, 3, 4, 5],
    ),
    formatTable(closingRows(played, db)),
  ].join("\n\n");
  const json = {
    ...result,
    ...(agents.length === 2 && { score, wins, draws }),
    agents,
    scenario: content.scenario,
    pack: content.pack,
    ratings,
    pairings,
  };
  return { json, text, exitCode: played.exitCode };
}
