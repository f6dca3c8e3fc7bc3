import type { RegimentsContent } from "./regiments/resolved.js";
import type { WarmasterContent } from "./warmaster/resolved.js";

/** Everything that a game is played from, as plain JSON. */
export type Content = RegimentsContent | WarmasterContent;

export type GameId = Content["game"];

/** What each game is called, and what is played when nothing else is asked for. */
export const USUAL: Readonly<Record<GameId, Readonly<Record<"title" | "pack" | "scenario" | "battle", string>>>> = {
  regiments: { title: "Warhammer Fantasy", pack: "whfb8", scenario: "battleline-2000", battle: "battleline" },
  warmaster: { title: "Warmaster", pack: "warmaster", scenario: "warmaster-2000", battle: "standard" },
};

/** What each game calls one piece of a unit, what a piece loses, and the magic of an army. */
export const NOUNS: Readonly<Record<GameId, Readonly<Record<"piece" | "harm" | "magic", string>>>> = {
  regiments: { piece: "model", harm: "wounds", magic: "Lores" },
  warmaster: { piece: "stand", harm: "hits", magic: "Spells" },
};

export const GAME_IDS = Object.keys(USUAL) as GameId[];
export const DEFAULT_GAME: GameId = "regiments";
