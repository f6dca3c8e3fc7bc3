/** Moves the battle on wherever the player has nothing to decide. */
import { useEffect, useState } from "preact/hooks";
import { GAME_OVER } from "../../core/game.js";
import type { Step } from "../../practice/saved-game.js";
import { usePreference } from "./hooks.js";
import type { Battle } from "./use-battle.js";

/** How long each of the bot's steps stays on show, in milliseconds. */
export const PACES = { "On my word": null, Slow: 2200, Steady: 900, Quick: 250, "At once": 0 } as const;
export type Pace = keyof typeof PACES;

export interface Pacing {
  readonly pace: Pace;
  readonly skipsTrivial: boolean;
  readonly isBotsTurn: boolean;
  /** The question in hand is about to be answered for the player. */
  readonly isAutomatic: boolean;
  setPace(pace: Pace): void;
  setSkipsTrivial(skips: boolean): void;
  next(): void;
  /** The script gives the player's orders until the phase ends, or until the battle begins. */
  handOver(): void;
}

function isWorthSeeing({ by, lines, action }: Step): boolean {
  // The first two orders are those that do nothing.
  return by === "bot" ? lines.some(({ roll }) => roll) || (action?.[0] ?? 0) > 1 : lines.some(({ roll }) => roll);
}

export function usePacing({ view, steps, saved, saving, change }: Battle, isHeld: boolean): Pacing {
  const { isRealTable } = saved.terms;
  const [pace, setPace] = usePreference<Pace>(
    isRealTable ? "table-pace" : "pace",
    isRealTable ? "On my word" : "Steady",
  );
  const [skipsTrivial, setSkipsTrivial] = usePreference("skips-trivial", true);
  const [handedOver, setHandedOver] = useState<string | null>(null);
  const { toMove, prompt, wanted, turn, summary } = view;
  const stage = turn === 0 ? "deployment" : `${summary.caption} ${prompt?.title}`;
  const isBotsTurn = toMove !== GAME_OVER && prompt === null && wanted === null;
  const isAutomatic = prompt !== null && (handedOver === stage || (prompt.isTrivial && skipsTrivial));
  const next = (): void => void (isBotsTurn && change((engine) => engine.botOrder()));

  useEffect(() => {
    if (isHeld || saving === "stale") return undefined;
    if (isAutomatic) void change((engine) => engine.autoOrder());
    else if (prompt !== null || (handedOver === "deployment" && turn > 0)) setHandedOver(null);
    const last = steps[steps.length - 1];
    const waits = isWorthSeeing(last) && (isRealTable ? last.by === "bot" : handedOver !== "deployment");
    const delay = waits ? PACES[pace] : 0;
    if (!isBotsTurn || delay === null) return undefined;
    const timer = setTimeout(next, delay);
    return (): void => clearTimeout(timer);
  }, [view, pace, skipsTrivial, handedOver, isHeld]);

  return {
    pace,
    setPace,
    skipsTrivial,
    setSkipsTrivial,
    isBotsTurn,
    isAutomatic,
    next,
    handOver: () => setHandedOver(stage),
  };
}
