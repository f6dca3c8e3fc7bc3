import type { CommandEntry } from "./command-line.js";

/** A command's file is loaded only when it is asked for, so that none pays for another's libraries. */
export const COMMANDS: readonly CommandEntry[] = [
  { name: "play", summary: "Practise against the bot, in your browser", load: () => import("./practice.js") },
  { name: "advise", summary: "The bot's orders for a saved position", load: () => import("./advise.js") },
  { name: "selfplay", summary: "Play and log games between two agents", load: () => import("./selfplay.js") },
  { name: "arena", summary: "Rate agents in a round robin, swapping lists", load: () => import("./arena.js") },
  { name: "compare", summary: "Find out what a pack changes, and for whom", load: () => import("./compare.js") },
  {
    name: "balance points",
    summary: "Find each unit's fair price, or propose new prices",
    load: () => import("./balance-points.js"),
  },
  { name: "balance armies", summary: "Rate the armies against each other", load: () => import("./balance-armies.js") },
  {
    name: "balance list",
    summary: "Find what a list loses to, and swaps that help it",
    load: () => import("./balance-list.js"),
  },
  { name: "train", summary: "Train a net by self-play, or resume a run", load: () => import("./train.js") },
  { name: "resume", summary: "Finish a command that was stopped or killed", load: () => import("./resume.js") },
  { name: "worker", summary: "Play games for commands on other machines", load: () => import("./worker.js") },
  { name: "runs", summary: "List the logged runs", load: () => import("./runs.js") },
  { name: "export", summary: "Write games, unit rows or decisions to files", load: () => import("./export.js") },
  { name: "report", summary: "Write a run's HTML report", load: () => import("./report.js") },
  {
    name: "replay",
    summary: "Verify a logged game, and print it or write a viewer",
    load: () => import("./replay.js"),
  },
  { name: "fight", summary: "The odds of one charge, volley or combat", load: () => import("./fight.js") },
  { name: "list check", summary: "Price and validate an army list", load: () => import("./list-check.js") },
  { name: "list import", summary: "Convert a roster to the native format", load: () => import("./list-import.js") },
  { name: "rules show", summary: "List a pack's knobs with their meanings", load: () => import("./rules-show.js") },
  { name: "rules diff", summary: "Say what differs between two packs", load: () => import("./rules-diff.js") },
  { name: "rules schema", summary: "Print a pack's JSON Schema, for editors", load: () => import("./rules-schema.js") },
  {
    name: "rules coverage",
    summary: "Show which of each army's rules are simulated",
    load: () => import("./coverage.js"),
  },
  { name: "bench", summary: "Measure speed, and print the engine's signature", load: () => import("./bench.js") },
];
