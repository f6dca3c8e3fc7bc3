import { checkPagePath } from "../analysis/page-file.js";
import { messageOf } from "../harness/error-message.js";
import { withStore } from "../harness/store.js";
import { type Command, defineCommand, type Output } from "./command.js";
import { playOptions, text, twoNames } from "./options.js";
import { closingRows, headline, loadContent, type PlayArgs, type Played, playRun, resumeRun } from "./play.js";
import { formatEstimate, formatNumber, formatTable, note } from "./print.js";

const DEFAULT_GAMES = 4000;
const DEFAULT_AGENTS = ["scripted", "scripted"] as const;

export const command: Command = defineCommand({
  options: (cli) =>
    cli.options({
      agents: twoNames("--agents", "The agents that play lists A and B (scripted for both by default)"),
      ...playOptions,
      games: { ...playOptions.games, default: `${DEFAULT_GAMES}` },
      report: text("--report", "Also write the run's HTML report to this file"),
    }),
  run: (args) => selfplay(args.agents ?? DEFAULT_AGENTS, args, args.report),
});

async function selfplay(agents: readonly string[], args: PlayArgs, out: string | undefined): Promise<Output> {
  if (out !== undefined) checkPagePath(out, args.db);
  const played = await (args.resuming === undefined
    ? playRun({ format: "selfplay", agents, content: loadContent(args) }, args)
    : resumeRun(args.resuming, args));
  const { result } = played;
  const wantsReport = out !== undefined && result.status === "finished";
  const report = wantsReport && (await tryReport(args.db, result.run, out)) ? out : null;
  const output = selfplayOutput(played, agents, args.db, report);
  return wantsReport && report === null ? { ...output, exitCode: 1 } : output;
}

function selfplayOutput(played: Played, agents: readonly string[], db: string, report: string | null): Output {
  const { content, result } = played;
  const lists = content.lists.map(({ name }) => name);
  const rows = [
    ["Side A", `${lists[0]}, played by ${agents[0]}`],
    ["Side B", `${lists[1]}, played by ${agents[1]}`],
    ...resultRows(played),
    ...closingRows(played, db),
    ...(report === null ? [] : [["Report", report]]),
  ];
  return {
    json: { ...result, agents, scenario: content.scenario, pack: content.pack, lists, report },
    text: `${headline(played)}\n\n${formatTable(rows)}`,
    exitCode: played.exitCode,
  };
}

function resultRows({ result }: Played): string[][] {
  const { wins, draws, errors, score, perGame } = result;
  const [winsA, winsB, drawn, failed] = [...wins, draws, errors].map((count) => formatNumber(count));
  const averages = [
    `${formatNumber(perGame.decisions)} decisions`,
    `${formatNumber(perGame.charges, 1)} charges`,
    `${formatNumber(perGame.combatRounds, 1)} combat rounds`,
    ...(perGame.spellsCast > 0 ? [`${formatNumber(perGame.spellsCast, 1)} spells cast`] : []),
    `${formatNumber(perGame.pointsLost)} points lost`,
  ];
  const scored = wins[0] + wins[1] + draws > 0;
  return [
    ["Games", `A won ${winsA}, B won ${winsB}, ${drawn} drawn${errors > 0 ? `; ${failed} ended in an error` : ""}`],
    ...(scored ? [["A's score", `${formatEstimate(score)}: a 95% interval, with a draw as half a win`]] : []),
    ...(errors < result.games ? [["Per game", averages.join(", ")]] : []),
  ];
}

/** The games are logged by now, so a report that fails must not hide their result. */
async function tryReport(db: string, run: number, out: string): Promise<boolean> {
  try {
    const { writeReport } = await import("../analysis/report.js");
    await withStore(db, "read", (store) => writeReport(store, run, out));
    return true;
  } catch (error) {
    note(`sandtable: The games are logged, but the report failed. ${messageOf(error)}`);
    return false;
  }
}
