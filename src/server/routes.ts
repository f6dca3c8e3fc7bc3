/** What the page can ask for under /api. They are for the page alone, and are no part of the library's contract. */
import { z } from "zod";
import { Place } from "../content/place.js";
import { positionText } from "../content/position-file.js";
import { positionSchema } from "../content/position-schema.js";
import { validate } from "../content/validate.js";
import { InputError } from "../core/input-error.js";
import { nodeAgentLoaders } from "../harness/agent-loaders.js";
import type { PracticeStore } from "../harness/practice-store.js";
import {
  bookRequestSchema,
  listRequestSchema,
  type NewGame,
  newGameSchema,
  packRequestSchema,
  tableRequestSchema,
} from "../practice/requests.js";
import { saveSchema } from "../practice/saved-game.js";
import { freshDice, type Library } from "./library.js";

/** `id` is the number in its path, if there is one. */
export type Route = (body: unknown, id: number) => unknown;

function taking<Body>(schema: z.ZodType<Body>, answer: (body: Body, id: number) => unknown): Route {
  return (body, id) => answer(validate(schema, body, new Place("The request")), id);
}

export function routesOf(library: Library, store: PracticeStore): Map<string, Route> {
  function create(request: NewGame): number {
    if (!("parent" in request)) return store.create(library.setUp(request));
    const {
      id,
      started: _started,
      revision: _revision,
      summary: _summary,
      steps,
      ...setup
    } = store.game(request.parent);
    if (request.steps > steps.length) throw new InputError(`Battle ${id} has only ${steps.length} steps.`);
    return store.create({ ...setup, ...freshDice(), terms: request.terms, parent: id }, steps.slice(0, request.steps));
  }

  return new Map<string, Route>([
    ["GET catalogue", () => library.catalogue],
    ["POST pack", taking(packRequestSchema, ({ rules }) => library.contents(rules))],
    ["POST book", taking(bookRequestSchema, ({ rules, army }) => library.book(rules, army))],
    ["POST list", taking(listRequestSchema, ({ rules, list }) => library.check(rules, list))],
    [
      "POST table",
      taking(tableRequestSchema, ({ rules, battle, tableSeed }) => library.table(rules, battle, tableSeed)),
    ],
    ["GET games", () => store.list()],
    ["POST games", taking(newGameSchema, (request) => ({ id: create(request) }))],
    ["GET games/N", (_, id) => store.game(id)],
    ["PUT games/N", taking(saveSchema, (save, id) => ({ revision: store.save(id, save) }))],
    ["DELETE games/N", (_, id) => store.remove(id) ?? {}],
    ["GET games/N/model", (_, id) => ({ text: nodeAgentLoaders.readModel(store.game(id).content.game) })],
    [
      "POST games/N/position",
      taking(z.strictObject({ position: positionSchema }), ({ position }, id) => ({
        text: positionText(position, store.game(id).sources),
      })),
    ],
  ]);
}
