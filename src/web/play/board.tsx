/** The table of a battle in play, on which orders are given by tapping and dragging. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Draft, Point } from "../../core/umpire.js";
import type { Hand } from "../table/use-gestures.js";
import { useAnswer } from "./hooks.js";
import { bearingFrom, Charmed, carried, frontOf, Guides, Halo, Handle, Phantom, Ruler } from "./overlays.js";
import { Tabletop } from "./tabletop.js";
import type { Battle } from "./use-battle.js";
import type { Orders } from "./use-orders.js";

export interface Aids {
  readonly ranges: boolean;
  readonly reach: boolean;
  readonly ruler: boolean;
}

export function Board({ battle, orders, aids }: { battle: Battle; orders: Orders; aids: Aids }): JSX.Element {
  const { view, engine } = battle;
  const { cards, units, prompt, previous } = view;
  const { scene } = view.summary;
  const { table } = scene;
  const { draft, plan, inspected, ready } = orders;
  const [measure, setMeasure] = useState<{ from: Point; to: Point } | null>(null);
  const shown = aids.ranges && inspected !== null ? inspected : -1;
  const guides = useAnswer(() => engine.guides(shown), [shown, view]).value ?? [];
  const blockOf = (unit: number): (typeof scene.blocks)[number] | undefined =>
    scene.blocks.find((block) => block.isToken && block.unit === unit) ??
    scene.blocks.find((block) => block.unit === cards[unit]?.host);
  const pointing = (of: Draft, point: Point): void => orders.amend({ ...of, point, amounts: undefined });

  function pickUp(at: Point, unit: number): ReturnType<Hand["press"]> {
    const block = blockOf(unit);
    const isCurrent = draft !== null && draft.offer.pointer !== null && blockOf(draft.offer.unit) === block;
    const offer = isCurrent
      ? draft.offer
      : prompt?.offers.find((each) => each.unit === orders.answering(unit) && each.pointer !== null);
    if (block === undefined || offer === undefined) return null;
    const held: Draft = isCurrent ? draft : { offer, picks: offer.fields.map(({ usual }) => usual) };
    const anchor = offer.pointer === "drag" ? frontOf(block) : offer.pointer === "place" ? block : at;
    return (to) => {
      orders.inspect(null);
      pointing(held, carried(anchor, at, to));
    };
  }

  const hand: Hand = {
    press(at, unit, element) {
      const ghost = plan?.ghost ?? null;
      if (aids.ruler) return (to) => setMeasure({ from: at, to });
      if (draft !== null && ghost !== null && element.closest("[data-handle]"))
        return (to) => orders.amend({ ...draft, point: ghost, facing: bearingFrom(ghost, to), amounts: undefined });
      if (draft !== null && ghost !== null && element.closest("[data-phantom]")) {
        const { pointer } = draft.offer;
        return (to) =>
          pointing(draft, pointer === "face" ? to : carried(pointer === "drag" ? frontOf(ghost) : ghost, at, to));
      }
      if (unit !== null) return pickUp(at, unit);
      return draft?.offer.pointer && !element.closest(".zoomed") ? (to) => pointing(draft, to) : null;
    },
    tap: orders.tap,
  };

  const targets =
    draft?.offer.fields.flatMap((field, at) =>
      field.settings.map(({ target }, index) => ({ target, isPicked: index === draft.picks[at] })),
    ) ?? [];
  const halos = [
    ...(targets.some(({ target }) => target !== undefined)
      ? []
      : ready.map((unit) => ({ unit, kind: "ready" as const }))),
    ...targets.flatMap(({ target, isPicked }) =>
      target === undefined ? [] : [{ unit: target, kind: isPicked ? ("target" as const) : ("open" as const) }],
    ),
  ];

  return (
    <Tabletop
      scene={scene}
      units={units}
      previous={previous}
      inspected={inspected}
      hand={hand}
      beneath={(scale) => (
        <>
          {aids.reach && <Guides tone="enemy" guides={view.reach} table={table} scale={scale} />}
          <Guides guides={guides} table={table} scale={scale} />
          {halos.map(({ unit, kind }, index) => {
            const block = blockOf(unit);
            return block && <Halo key={index} block={block} kind={kind} table={table} />;
          })}
        </>
      )}
      above={(scale) => (
        <>
          {scene.blocks
            .filter((block) => cards.some(({ host, under }) => host === block.unit && under.length > 0))
            .map((block) => (
              <Charmed key={block.unit} block={block} table={table} scale={scale} />
            ))}
          {plan !== null && <Guides guides={plan.guides} table={table} scale={scale} />}
          {plan?.ghost && <Phantom block={plan.ghost} isRefused={plan.refusal !== null} table={table} scale={scale} />}
          {plan?.ghost && draft?.offer.pointer === "place" && <Handle shape={plan.ghost} table={table} scale={scale} />}
          {aids.ruler && measure !== null && <Ruler {...measure} table={table} scale={scale} />}
        </>
      )}
    />
  );
}
