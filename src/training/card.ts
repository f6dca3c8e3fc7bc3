import type { Estimate } from "../core/stats.js";
import type { Trial } from "../harness/training-history.js";
import type { Backend } from "./backend.js";
import type { Checkpoint } from "./checkpoint.js";
import { flatten } from "./learner.js";
import { MARK } from "./plan.js";

export interface CardFacts {
  readonly commandLine: string;
  readonly backend: Backend;
  readonly workers: number;
  readonly trials: readonly (Trial & { readonly venue: string })[];
}

/** Names come from users' files, so whatever Markdown or HTML would act on is escaped. */
function plain(text: string): string {
  return text.replace(/[\\`*_[\]<>|&]/g, "\\$&").replace(/\s+/g, " ");
}

function table(header: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function estimate({ mean, low, high }: Estimate): string {
  return `${mean.toFixed(3)} (${low.toFixed(3)} to ${high.toFixed(3)})`;
}

/** The Markdown page that goes with a model: how it was trained, and how it scored. */
export function makeCard({ best, plan, generations, seconds, signature }: Checkpoint, facts: CardFacts): string {
  const { global, unit, action } = best.features;
  const total = (key: "games" | "positions" | "borrowed"): string =>
    generations.reduce((sum, each) => sum + each[key], 0).toLocaleString("en-US");
  const kept = generations.findLast(({ isPromoted }) => isPromoted)?.generation;
  const scores = facts.trials.map(({ venue, games, score }) => [plain(venue), games, estimate(score)]);
  const curve = generations.map(({ generation, teacher, games, gate, isPromoted, mark }) => [
    generation,
    `\`${teacher}\``,
    games,
    gate === null ? "" : `${gate.score.mean.toFixed(3)} in ${gate.games}`,
    isPromoted ? "yes" : "no",
    estimate(mark.score),
  ]);
  const sections = [
    `# A model for ${best.game}`,
    `A set net of ${flatten(best).length.toLocaleString("en-US")} parameters that reads ${global.length} global, ${unit.length} unit and ${action.length} action features. ` +
      (kept === undefined
        ? "No generation passed the gate, so it is the net that training began with."
        : `It is generation ${kept} of ${generations.length}.`),
    plan.heldOut.length > 0 && `It has not met these armies in this training: ${plain(plan.heldOut.join(", "))}.`,
    scores.length > 0 && "## Scores",
    scores.length > 0 && `\`neural:sims=0\` against \`${MARK}\`, on fresh seeds with lists and seats swapped.`,
    scores.length > 0 && table(["Where", "Games", "Score (95% interval)"], scores),
    "## Training",
    `    ${facts.commandLine.replace(/\n/g, " ")}`,
    `That took ${(seconds / 60).toFixed(1)} minutes on ${facts.workers} threads and the ${facts.backend} backend, with engine ${signature}. Its ${total("games")} games gave ${total("positions")} positions.`,
    total("borrowed") !== "0" &&
      `Of those games, ${total("borrowed")} were in the database already, so the command alone does not repeat it.`,
    table(["Generation", "Teacher", "Games", "Gate: result in games", "Passed", `Against \`${MARK}\``], curve),
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}
