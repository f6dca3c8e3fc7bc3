import type { Level } from "../../practice/saved-game.js";

export const LEVEL_WORDS: Readonly<Record<Level, string>> = {
  recruit: "a beginner",
  veteran: "a club player with habits",
  captain: "takes in the table at a glance",
  general: "thinks ahead, and takes longer",
};
