import { checkSameGame, loadRulebook } from "../content/games.js";
import { nodeFiles } from "../content/node-files.js";
import { type Command, defineCommand, type Output } from "./command.js";
import { text } from "./options.js";

export const command: Command = defineCommand({
  positionals: "<a> <b>",
  options: (cli) =>
    cli
      .positional("a", { ...text("A", "The pack to start from, shipped or a file"), demandOption: true })
      .positional("b", { ...text("B", "The pack to compare with it"), demandOption: true }),
  run: async ({ a, b }) => showDifferences(a, b),
});

function showDifferences(first: string, second: string): Output {
  const [a, b] = [loadRulebook(first, nodeFiles), loadRulebook(second, nodeFiles)];
  checkSameGame(a, b);
  const differences = a.differences(b);
  const sections = [...new Set(differences.map(({ section }) => section))].map((section) => {
    const lines = differences
      .filter((each) => each.section === section)
      .map(({ name, change }) => `  ${name}: ${change}`);
    return [section, ...lines].join("\n");
  });
  const title = differences.length > 0 ? `From ${a.name} to ${b.name}` : `${a.name} and ${b.name} have the same rules.`;
  return { json: { a: a.name, b: b.name, differences }, text: [title, ...sections].join("\n\n") };
}
