import { type FightOdds, fightOdds, type SideOdds } from "../analysis/fight-odds.js";
import { ACTIONS, CHARGERS, COVERS, FACINGS, FIRES, type Fight, MAX_ROUNDS } from "../content/fight.js";
import { loadFight } from "../content/games.js";
import { nodeFiles } from "../content/node-files.js";
import { InputError } from "../core/input-error.js";
import type { Estimate } from "../core/stats.js";
import { freshSeed } from "../harness/seeds.js";
import { type Command, defineCommand, type Output } from "./command.js";
import { oneOf, positiveNumber, text, twoNames, wholeNumber } from "./options.js";
import { formatCount, formatEstimate, formatNumber, formatPercent, formatTable, warn } from "./print.js";

const DEFAULT_TRIALS = 10_000;
const MAX_TRIALS = 10_000_000;
const LONGEST_BAR = 40;
/** A histogram leaves out the tails that would print as 0.0%. */
const RAREST_SHOWN = 0.0005;

const rounds = wholeNumber("--rounds", 'Melee: how many rounds, or "all" (1 by default)', 1, MAX_ROUNDS);
const files = twoNames("--files", "How many models wide a and b stand");

export const command: Command = defineCommand({
  positionals: "[file]",
  options: (cli) =>
    cli.positional("file", text("FILE", "A fight file; the options replace what it gives")).options({
      trials: { ...wholeNumber("--trials", "How many times to play it", 1, MAX_TRIALS), default: `${DEFAULT_TRIALS}` },
      seed: text("--seed", "Any text; the same seed gives the same dice (a fresh one by default)"),
      rules: text("--rules", "A shipped pack or a file (whfb8 by default)"),
      a: text("--a", 'A shipped unit, as in "empire: 20 halberdiers, full command" or "warmaster:empire: knights"'),
      b: text("--b", "Its enemy, likewise"),
      files: {
        ...files,
        coerce: (both: string[]) => files.coerce(both).map(wholeNumber("--files", "", 1).coerce) as [number, number],
      },
      action: oneOf("--action", "What a does", ACTIONS),
      charging: oneOf("--charging", "Melee: who charged", CHARGERS),
      facing: oneOf("--facing", "Melee: the side of b that a touches", FACINGS),
      rounds: {
        ...rounds,
        coerce: (value: string): number | "all" => (value === "all" ? value : rounds.coerce(value)),
      },
      distance: positiveNumber("--distance", "Shoot, charge: inches between the fronts, or cm in Warmaster"),
      cover: oneOf("--cover", "Shoot, or any Warmaster fight: b's cover", COVERS),
      moved: { type: "boolean", describe: "Shoot: a has moved" },
      fire: oneOf("--fire", "Shoot: the manner of fire", FIRES),
    }),
  run: async ({
    file,
    trials,
    seed,
    rules,
    a,
    b,
    files,
    action,
    charging,
    facing,
    rounds,
    distance,
    cover,
    moved,
    fire,
  }) => {
    if (file === undefined && a === undefined && b === undefined) {
      throw new InputError('fight needs a FILE, or two units as --a and --b. See "sandtable fight --help".');
    }
    const flags = { rules, a, b, files, action, charging, facing, rounds, distance, cover, moved, fire };
    return playFight(loadFight(file, flags, nodeFiles), trials, seed ?? freshSeed());
  },
});

function playFight(fight: Fight, trials: number, seed: string): Output {
  const { content, terms, unsimulated, words } = fight;
  const units = content.lists.map((list) => list.units[0]);
  if (unsimulated.length > 0) warn(`not simulated: ${unsimulated.join(", ")}`);
  if (fight.idle.length > 0) warn(`the action is ${terms.action}, so these are not used: ${fight.idle.join(", ")}.`);
  const odds = fightOdds(fight, trials, seed);
  for (const refusal of odds.refusals) warn(`${units[0].name}: ${refusal}.`);

  const [a, b] = odds.sides.map(({ estimates }) =>
    Object.fromEntries(Object.entries(estimates).map(([key, { mean }]) => [key, mean])),
  );
  const { sides, draw, reached, rounds } = odds;
  const json = {
    ...{ trials, a, b, draw: draw.mean, reached: reached.mean, rounds: rounds.mean },
    intervals: { a: sides[0].estimates, b: sides[1].estimates, draw, reached, rounds },
    distributions: { a: sides[0].distribution, b: sides[1].distribution },
    ...{ action: terms.action, seed, pack: content.pack, unsimulated },
  };
  const heading = formatTable(words.sides.map((side, index) => ["ab"[index], side]));
  const closing = `${formatCount(trials, "trial")} under ${content.pack}, seed ${seed}. Brackets hold 95% intervals.`;
  return { json, text: [heading, words.situation, ...findings(fight, odds), closing].join("\n\n") };
}

function chance({ mean, low, high }: Estimate): string {
  return `${formatPercent(mean)} (${formatNumber(100 * low, 1)} to ${formatNumber(100 * high, 1)})`;
}

function findings({ terms, words }: Fight, { sides, draw, reached, rounds }: FightOdds): string[] {
  const { results } = words;
  if (terms.action === "charge") {
    const { panicked } = sides[1].estimates;
    const terror = results.panicked && panicked.mean > 0 ? [`b ${results.panicked}: ${chance(panicked)}`] : [];
    return [`The charge reaches: ${chance(reached)}`, ...terror];
  }
  const isMelee = terms.action === "melee";
  // A shooter comes to harm only by a misfire.
  const shown = sides.flatMap((side, index) =>
    isMelee || index === 1 || side.estimates.wounds.mean + side.estimates.destroyed.mean > 0
      ? [{ name: "ab"[index], ...side }]
      : [],
  );
  const row = (label: string, cell: (estimates: SideOdds["estimates"]) => string): string[] => [
    label,
    ...shown.map(({ estimates }) => cell(estimates)),
  ];
  const isHacked = sides.some(({ estimates }) => estimates.hacked.mean > 0);
  const fates = [
    ...(isMelee ? [row(terms.rounds === 1 ? "Wins the round" : "Wins the last round", ({ won }) => chance(won))] : []),
    ...(["broke", "panicked", "caught"] as const).flatMap((key) =>
      results[key] ? [row(results[key], (each) => chance(each[key]))] : [],
    ),
    ...(results.hacked && isHacked ? [row(results.hacked, ({ hacked }) => formatEstimate(hacked, 2))] : []),
  ];
  const table = formatTable([
    ["", ...shown.map(({ name }) => name)],
    row(`${results.wounds} lost`, ({ wounds }) => formatEstimate(wounds, 2)),
    row(`${results.slain} slain`, ({ slain }) => formatEstimate(slain, 2)),
    ...fates,
    row("Wiped out", ({ destroyed }) => chance(destroyed)),
    ...(isMelee ? [["A draw", chance(draw)]] : []),
    ...(isMelee && terms.rounds !== 1 ? [["Rounds fought", formatEstimate(rounds, 2)]] : []),
  ]);
  return [
    table,
    ...shown.map(({ name, distribution }) => `${results.wounds} that ${name} loses\n${histogram(distribution.wounds)}`),
  ];
}

function histogram(shares: readonly number[]): string {
  const isCommon = (share: number): boolean => share >= RAREST_SHOWN;
  const tallest = Math.max(...shares);
  const rows = shares.map((share, wounds) => [
    String(wounds),
    formatPercent(share),
    formatPercent(shares.slice(wounds).reduce((sum, each) => sum + each)),
    "█".repeat(Math.round((LONGEST_BAR * share) / tallest)),
  ]);
  const common = rows.slice(shares.findIndex(isCommon), shares.findLastIndex(isCommon) + 1);
  return formatTable([["", "exactly", "or more"], ...common], [0, 1, 2]);
}
