import { z } from "zod";
import type { Rulebook } from "./rulebook.js";

type Node = Record<string, unknown>;

/** The loader takes a blank for a section, one entry for a list and a bare word for a deed, so editors must too. */
function loosen(node: Node): void {
  const properties = (node.properties ?? {}) as Node;
  if (node.type === "array" && node.items !== undefined && !Array.isArray(node.items)) {
    node.anyOf = [{ type: "array", items: node.items }, node.items, { type: "string" }, { type: "null" }];
    for (const key of ["type", "items", "maxItems", "minItems"]) delete node[key];
  } else if (node.type === "object") {
    const isDeed = JSON.stringify(node.additionalProperties) === "{}";
    node.type = ["object", "withdrawn" in properties ? "number" : isDeed ? "string" : "null"];
    delete node.required;
  }
}

/** For an editor's completion and hints. The loader checks more than a schema can. */
export function packJsonSchema({ packSchema, game }: Pick<Rulebook, "packSchema" | "game">): Node {
  const schema = z.toJSONSchema(
    packSchema.extend({ format: z.literal(1).optional(), game: z.literal(game).optional() }),
    {
      target: "draft-7",
      io: "input",
      unrepresentable: "any",
      reused: "ref",
      override: ({ jsonSchema }) => loosen(jsonSchema),
    },
  );
  return { ...schema, type: "object", title: "A Sandtable pack" };
}
