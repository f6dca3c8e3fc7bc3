import type { Method } from "../../agents/explorer.js";

/** All that decides what a training run learns. Where it is kept, how many threads play it and how long it goes on do not. */
export interface Plan {
  readonly seed: string;
  /** Of self-play, in each generation. */
  readonly games: number;
  readonly method: Method;
  /** As the user named them; null where they named none. */
  readonly rules: string | null;
  readonly scenario: string | null;
  readonly lists: readonly string[] | null;
  readonly from: string | null;
  readonly heldOut: readonly string[];
}

/** Both count what was done before any stop. The first generation is always finished. */
export interface Limits {
  readonly minutes: number | null;
  readonly generations: number | null;
}

/** Who plays a generation's games. */
export interface Teacher {
  readonly name: string;
  readonly agent: string;
  readonly games: number;
  readonly mostPerBattle: number;
  readonly isImitated: boolean;
}

/** The agent that every generation is rated against. */
export const MARK = "scripted:v1";

/** The share of its decisions at which a teacher tries the alternatives. Either method then costs about the same for a game. */
const EXPLORED: Readonly<Record<Method, number>> = { gumbel: 0.13, surveys: 0.35 };
/** The script's games are cheap, and teach the net's value most for their time, so there are this many times more. */
const SCRIPTED_GAMES = 4;

/** A unit's id is its army's, a slash and its own, after any pack's and a colon. */
export function hasArmyOf(units: readonly { readonly id: string }[], armies: readonly string[]): boolean {
  return units.some(({ id }) => armies.includes(id.replace(/^.*:|\/.*$/g, "")));
}

/** A new net copies the script, then learns from the script's search, and from then on from its own. The chief teacher is last. */
export function teachersOf(generation: number, { games, from, method }: Plan): Teacher[] {
  const script = { name: "scripted", agent: "scripted", games: SCRIPTED_GAMES * games, mostPerBattle: 32 };
  if (from === null && generation === 1) return [{ ...script, isImitated: true }];
  const [name, model] = from === null && generation === 2 ? ["mcts", ""] : ["neural", ",model=best"];
  return [
    { ...script, isImitated: false },
    {
      name,
      agent: `${name}:explore=${EXPLORED[method]},method=${method}${model}`,
      games,
      mostPerBattle: 8,
      isImitated: false,
    },
  ];
}
