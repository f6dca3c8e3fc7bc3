import { existsSync } from "node:fs";
import { compare } from "../analysis/compare/compare.js";
import { listsInFolder, shippedLists } from "../analysis/compare/field.js";
import { findingsOf } from "../analysis/compare/findings.js";
import { type PlanRequest, planComparison } from "../analysis/compare/plan.js";
import { checkPagePath, writePage } from "../analysis/page-file.js";
import { nodeFiles } from "../content/node-files.js";
import { InputError } from "../core/input-error.js";
import { type Command, defineCommand, type Output } from "./command.js";
import { comparisonText } from "./compare-text.js";
import { INTERRUPTED, untilStopped } from "./interruption.js";
import { playOptions, positiveNumber, text, twoNames } from "./options.js";
import { formatCount, formatNumber, formatTable, note, shellWords, warn } from "./print.js";
import { type Progress, startProgress } from "./progress.js";
import { howToResume, type SittingArgs, sittingOf, warnOfIdleWorkers, withAdvice } from "./sitting.js";

const DEFAULT_GAMES = 4000;
const MOST_GAMES_FOR_PRECISION = 200_000;

interface CompareArgs extends SittingArgs {
  readonly base: string;
  readonly variant?: string;
  readonly scenario?: string;
  readonly lists?: [string, string];
  readonly armies?: string[];
  readonly field?: string;
  readonly agents?: [string, string];
  readonly games?: number;
  readonly precision?: number;
  readonly each?: boolean;
  readonly sweep?: string;
  readonly independent?: boolean;
  readonly report?: string;
  readonly out?: string;
}

const { rules: _rules, ...commonOptions } = playOptions;

export const command: Command = defineCommand({
  positionals: "<base> [variant]",
  options: (cli) =>
    cli
      .positional("base", { ...text("BASE", "The pack to start from, shipped or a file"), demandOption: true })
      .positional("variant", text("VARIANT", "The pack to try. A sweep needs none"))
      .options({
        ...commonOptions,
        games: {
          ...playOptions.games,
          describe: `Games under each pack (${DEFAULT_GAMES} by default), or the most for --precision`,
        },
        lists: { ...playOptions.lists, nargs: 2 },
        armies: {
          type: "string",
          array: true,
          describe: "Play the shipped lists of these armies, or of all, against each other",
        },
        field: text("--field", "Play the lists in this folder against each other"),
        agents: { ...twoNames("--agents", "The agents of sides A and B (scripted by default)"), nargs: 2 },
        precision: positiveNumber(
          "--precision",
          "Play until every change in score is known to within this, such as 0.02",
        ),
        each: { type: "boolean", describe: "Also try each stacked pack, knob or section alone" },
        sweep: text("--sweep", "Also try each value of a knob, as in combat.maxRankBonus=1,2,3"),
        independent: { type: "boolean", describe: "Give each pack seeds of its own" },
        report: text("--report", "Write the HTML report to this file"),
        out: text("--out", "The same as --report"),
      }),
  run: (args) => comparePacks(args),
});

function checkArgs({ variant, sweep, each, lists, armies, field, agents, precision, report, out }: CompareArgs): void {
  const refuseIf = (isWrong: boolean, cause: string): void => {
    if (isWrong) throw new InputError(cause);
  };
  const isField = armies !== undefined || field !== undefined;
  refuseIf(
    variant === undefined && (sweep === undefined || each === true),
    "compare needs BASE and VARIANT. Only --sweep works with one pack.",
  );
  refuseIf(
    [lists, armies, field].filter(Boolean).length > 1,
    "Choose the lists with one of --lists, --armies and --field.",
  );
  refuseIf(
    isField && agents?.[0] !== agents?.[1],
    "A field is played by one agent, so name the same one twice in --agents.",
  );
  refuseIf((precision ?? 0) > 0.5, `--precision is in score, which runs from 0 to 1, as in 0.02. It was ${precision}.`);
  refuseIf(report !== undefined && out !== undefined, "--out and --report are the same. Give one of them.");
}

function fieldOf({ armies, field }: CompareArgs): PlanRequest["field"] {
  if (armies !== undefined)
    return (base) =>
      shippedLists(
        base,
        armies.flatMap((army) => (existsSync(army) ? army : army.split(",").filter(Boolean))),
      );
  if (field === undefined) return undefined;
  return () => listsInFolder(field, (name) => warn(`${name} in ${field} is not a list file, and is left out.`));
}

/** Repeats the games; where they are logged and how many workers play them make no difference. */
function commandLine(args: CompareArgs, seed: string, games: number): string {
  const flags = (
    ["scenario", "lists", "armies", "field", "agents", "precision", "each", "sweep", "independent"] as const
  ).flatMap((flag) => {
    const value = args[flag];
    return value === undefined || value === false
      ? []
      : [`--${flag}`, ...(value === true ? [] : [value].flat().map(String))];
  });
  const packs = [args.base, ...(args.variant === undefined ? [] : [args.variant])];
  return shellWords(["sandtable", "compare", ...packs, ...flags, "--games", String(games), `--seed=${seed}`]);
}

async function comparePacks(args: CompareArgs): Promise<Output> {
  checkArgs(args);
  const { db, precision, report = args.out } = args;
  const sitting = sittingOf(args);
  const { seed } = sitting;
  if (report !== undefined) checkPagePath(report, db);
  const games = args.games ?? (precision === undefined ? DEFAULT_GAMES : MOST_GAMES_FOR_PRECISION);
  const plan = planComparison({ ...args, field: fieldOf(args), games }, nodeFiles);
  for (const warning of plan.warnings) warn(warning);
  warnOfIdleWorkers(args);

  let progress: Progress | undefined;
  const onRound = (count: number): Progress["update"] => {
    progress?.stop();
    note(`Playing ${formatCount(count, "game")} under ${plan.arms.length} packs with seed ${seed}.`);
    progress = startProgress(count, "games");
    return progress.update;
  };
  const agents = args.agents ?? ["scripted", "scripted"];
  const options = {
    ...args,
    ...sitting,
    command: "compare",
    commandLine: commandLine(args, seed, games),
    agents,
    games,
    sweep: plan.sweep,
    onRound,
    onResume: (id: number): void => note(`Going on with study ${id}.`),
  };
  const result = await untilStopped((signal) => compare(plan, { ...options, signal }))
    .finally(() => progress?.stop())
    .catch((error: unknown) => withAdvice(error, args));
  if (result.status === "interrupted") note(`Stopped. ${howToResume(result.run, args)}`);

  if (report !== undefined) writePage(report, (await import("../analysis/compare/page.js")).renderComparison(result));
  const closing = [
    [
      "Games",
      `${formatNumber(result.games)} under each pack, with seed ${seed}, in ${formatNumber(result.seconds, 1)} s`,
    ],
    ["Database", `${db}, from run ${result.run ?? "none"}`],
    ...(report === undefined ? [] : [["Report", report]]),
  ];
  return {
    json: { ...result, findings: findingsOf(result), report: report ?? null },
    text: `${comparisonText(result)}\n\n${formatTable(closing)}`,
    exitCode: result.status === "interrupted" ? INTERRUPTED : Number(result.games === 0),
  };
}
