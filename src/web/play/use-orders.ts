/** The unit that the player has picked, and the order that he is making for it. */
import { useState } from "preact/hooks";
import type { Draft, Offer, Plan, Point, Prompt } from "../../core/umpire.js";
import { useAnswer } from "./hooks.js";
import type { Battle } from "./use-battle.js";

export interface Orders {
  /** The player's unit that orders are for, and the unit of either side whose card is shown. */
  readonly selected: number | null;
  readonly inspected: number | null;
  /** The units that can be given one. */
  readonly ready: readonly number[];
  readonly draft: Draft | null;
  readonly plan: Plan | null;
  /** The plan on show is for an earlier draft. */
  readonly isPlanning: boolean;
  readonly odds: readonly string[];
  /** Why the unit last tapped cannot be the target. */
  readonly rebuff: string | null;
  /** The unit that a block's orders go to: its own, or that of someone in it. */
  answering(block: number): number | null;
  select(unit: number | null): void;
  inspect(unit: number | null): void;
  /** Returns the new draft. */
  choose(offer: Offer): Draft;
  amend(draft: Draft): void;
  tap(at: Point, block: number | null): void;
  give(action: readonly number[]): void;
  confirm(): void;
}

interface Choice {
  readonly prompt: Prompt | null;
  readonly selected: number | null;
  readonly draft: Draft | null;
  readonly rebuff: string | null;
}

export const isPlain = ({ fields, pointer }: Offer): boolean => fields.length === 0 && pointer === null;

function draftOf(offer: Offer): Draft {
  return { offer, picks: offer.fields.map(({ usual }) => usual) };
}

function readyIn(prompt: Prompt | null): number[] {
  return [...new Set(prompt?.offers.flatMap(({ unit }) => (unit < 0 ? [] : [unit])))];
}

function choiceFor(prompt: Prompt | null, selected: number | null): Choice {
  const offer = prompt?.offers.find((each) => each.unit === selected && !isPlain(each));
  return { prompt, selected, draft: offer === undefined ? null : draftOf(offer), rebuff: null };
}

export function useOrders({ view, engine, change }: Battle): Orders {
  const { prompt, cards, turn } = view;
  const [kept, setChoice] = useState<Choice>(choiceFor(null, null));
  const [looked, inspect] = useState<number | null>(null);
  const ready = readyIn(prompt);
  let choice = kept;
  if (kept.prompt !== prompt) {
    const isStill = kept.selected !== null && ready.includes(kept.selected) && kept.prompt?.title === prompt?.title;
    const isLedOn = ready.length === 1 || (ready.length > 0 && turn === 0);
    choice = choiceFor(prompt, isStill ? kept.selected : isLedOn ? ready[0] : null);
    setChoice(choice);
    if (choice.selected !== null) inspect(null);
  }
  const { selected, draft, rebuff } = choice;
  const planned = useAnswer(async () => draft && { offer: draft.offer, plan: await engine.plan(draft) }, [draft]);
  const plan = planned.error === null && planned.value?.offer === draft?.offer ? (planned.value?.plan ?? null) : null;
  const action = plan?.action ?? null;
  const odds = useAnswer(() => action && engine.odds(action), [action?.join(), prompt]);
  const amend = (changed: Draft): void =>
    setChoice({ ...choice, selected: changed.offer.unit, draft: changed, rebuff: null });
  const membersOf = (block: number): number[] => [
    block,
    ...[...cards.keys()].filter((unit) => cards[unit].host === block),
  ];
  const answering = (block: number): number | null => membersOf(block).find((unit) => ready.includes(unit)) ?? null;
  const give = (given: readonly number[]): void => void change((worker) => worker.order(given));
  const select = (unit: number | null): void => {
    setChoice(choiceFor(prompt, unit));
    inspect(null);
  };

  /** Returns whether the tap was taken as picking a target. */
  function aimAt(block: number): boolean {
    const at = draft?.offer.fields.findIndex(({ refused }) => refused !== undefined) ?? -1;
    if (draft === null || at < 0) return false;
    const { settings, refused = {} } = draft.offer.fields[at];
    const pick = settings.findIndex(({ target }) => target !== undefined && membersOf(block).includes(target));
    if (pick >= 0) amend({ ...draft, picks: draft.picks.with(at, pick) });
    else if (answering(block) === null && refused[block])
      setChoice({ ...choice, rebuff: `${view.units[block].name}: ${refused[block]}.` });
    else return false;
    inspect(block);
    return true;
  }

  return {
    ...{ selected, ready, draft, plan, rebuff, answering, select, inspect, amend, give },
    inspected: looked ?? selected,
    isPlanning: planned.isStale,
    odds: odds.isStale ? [] : (odds.value ?? []),
    choose(offer): Draft {
      amend(draftOf(offer));
      inspect(null);
      return draftOf(offer);
    },
    tap(at, block): void {
      if (block !== null && aimAt(block)) return;
      const pointer = draft?.offer.pointer ?? null;
      const own = block === null ? null : answering(block);
      if (
        draft !== null &&
        pointer !== null &&
        (block === null || pointer === "aim" || (pointer === "face" && own === null))
      )
        amend({ ...draft, point: at, amounts: undefined });
      else if (own !== null && own !== selected) select(own);
      else inspect(block);
    },
    confirm(): void {
      // The plan on show may be a moment behind the draft.
      if (draft !== null) void engine.plan(draft).then(({ action: latest }) => latest && give(latest));
    },
  };
}
