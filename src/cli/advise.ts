import { loadAgent } from "../../agents/registry.js";
import { contentWarnings } from "../content/games.js";
import { nodeFiles } from "../content/node-files.js";
import { loadPosition, placeComplaint } from "../content/position-file.js";
import { InputError } from "../core/input-error.js";
import { createUmpire } from "../games/index.js";
import { nodeAgentLoaders } from "../harness/agent-loaders.js";
import { rngFrom } from "../harness/seeds.js";
import { type AdvisedOrder, adviseOn } from "../practice/advice.js";
import { type Command, defineCommand } from "./command.js";
import { text } from "./options.js";
import { warn } from "./print.js";

function listed(orders: readonly AdvisedOrder[]): string[] {
  return orders.flatMap(({ caption, words, reason, assumes }, index) => [
    ...(caption === orders[index - 1]?.caption ? [] : ["", caption]),
    ...assumes.map((line) => `      (if ${line})`),
    `${String(index + 1).padStart(4)}. ${words}`,
    ...(reason === "" ? [] : [`      ${reason}`]),
  ]);
}

export const command: Command = defineCommand({
  positionals: "<position>",
  options: (cli) =>
    cli.positional("position", { ...text("POSITION", "A position file"), demandOption: true }).options({
      agent: { ...text("--agent", "Who gives the orders"), default: "general" },
      seed: { ...text("--seed", "Any text; the same seed gives the same orders"), default: "advise" },
    }),
  async run({ position: path, agent, seed }) {
    const { content, position, place, lists } = loadPosition(path, nodeFiles);
    const umpire = createUmpire(content);
    const adviser = (await loadAgent(agent, nodeAgentLoaders)).create(umpire.game);
    let advice: ReturnType<typeof adviseOn>;
    try {
      advice = adviseOn(umpire, position, adviser, rngFrom(seed));
    } catch (error) {
      throw error instanceof InputError ? new InputError(placeComplaint(error.message, place)) : error;
    }
    for (const warning of [...lists.flatMap(({ notes }) => notes), ...contentWarnings(content)]) warn(warning);
    const { player, orders } = advice;
    const army = umpire.game.sides[player];
    const closing = orders.some(({ assumes }) => assumes.length > 0)
      ? [
          "",
          'Each "if" is what average dice, or a sensible enemy, would do. When it goes otherwise, update the file and ask again.',
        ]
      : [];
    const heading =
      orders.length === 0
        ? `${army} has no order left to give in this turn.`
        : `Orders for ${army} (${position.toMove}), from ${agent}.`;
    return {
      json: { side: position.toMove, army, agent, seed, orders },
      text: [heading, ...listed(orders), ...closing].join("\n"),
    };
  },
});
