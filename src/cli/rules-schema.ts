import { loadRulebook } from "../content/games.js";
import { nodeFiles } from "../content/node-files.js";
import { packJsonSchema } from "../content/pack-json-schema.js";
import { type Command, defineCommand } from "./command.js";
import { text } from "./options.js";

export const command: Command = defineCommand({
  options: (cli) =>
    cli.options({ rules: { ...text("--rules", "Any pack of the game that it is for"), default: "whfb8" } }),
  run: async ({ rules }) => {
    const schema = packJsonSchema(loadRulebook(rules, nodeFiles));
    return { json: schema, text: JSON.stringify(schema, null, 1) };
  },
});
