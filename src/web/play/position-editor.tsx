/** Puts the units where they are on a real table. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Placement, type Position, SIDES, type Side } from "../../core/position.js";
import type { Hand } from "../table/use-gestures.js";
import { ask, download } from "./api.js";
import { Button, NumberInput, Select, Trouble, titleOf } from "./controls.js";
import { useAnswer, useAttempt } from "./hooks.js";
import { bearingFrom, carried, frontOf, Handle, Phantom } from "./overlays.js";
import { PlacementForm } from "./placement-form.js";
import { Tabletop } from "./tabletop.js";
import type { Battle } from "./use-battle.js";

const tenths = (length: number): number => Math.round(10 * length) / 10;
const other = (side: Side): Side => (side === "south" ? "north" : "south");

/** A unit that is moved or lost is no longer in anyone's combat. */
function withPlacement(position: Position, side: Side, name: string, placement: Placement, leaves: boolean): Position {
  const foes = Object.entries(position[other(side)]).map(([key, each]) => [
    key,
    leaves ? { ...each, against: each.against?.filter(({ unit }) => unit !== name) } : each,
  ]);
  return { ...position, [side]: { ...position[side], [name]: placement }, [other(side)]: Object.fromEntries(foes) };
}

export function PositionEditor({
  battle,
  opening,
  onClose,
}: {
  battle: Battle;
  opening: Position;
  onClose: () => void;
}): JSX.Element {
  const { engine, view, saved } = battle;
  const { units, sides } = view;
  const [position, setPosition] = useState(opening);
  const [picked, setPicked] = useState(0);
  const preview = useAnswer(() => engine.preview(position), [position]);
  const { error, attempt } = useAttempt();
  const scene = preview.value ?? view.summary.scene;
  const { table } = scene;
  // A position has the units in the game's order, but for those that have yet to be summoned.
  const roll = SIDES.flatMap((side, player) => {
    const own = [...units.keys()].filter(
      (unit) => units[unit].player === player && (units[unit].entry >= 0 || !view.cards[unit].facts.includes("Lost")),
    );
    return Object.keys(opening[side]).map((name, index) => ({ side, name, unit: own[index] }));
  });
  const entryOf = (unit: number | null): (typeof roll)[number] | undefined => roll.find((each) => each.unit === unit);
  const entry = entryOf(picked) ?? roll[0];
  const placement = position[entry.side][entry.name];
  const block = scene.blocks.find(({ unit }) => unit === entry.unit);
  const { at, facing = 0 } = placement;
  const wanted = block &&
    at && { ...block, facing, ...frontOf({ ...block, x: at[0], y: at[1], facing: facing + 180 }) };

  const hand: Hand = {
    press(from, unit, element) {
      const isHandle = element.closest("[data-handle]") !== null;
      const held = isHandle || element.closest("[data-phantom]") ? entry : entryOf(unit);
      const was = held && position[held.side][held.name];
      if (held === undefined || was?.at === undefined) return null;
      const front = { x: was.at[0], y: was.at[1] };
      return (to) => {
        const { x, y } = isHandle ? front : carried(front, from, to);
        const moved: Placement = {
          ...was,
          at: [tenths(x), tenths(y)],
          against: undefined,
          garrison: undefined,
          facing: isHandle ? bearingFrom(front, to) : was.facing,
        };
        setPicked(held.unit);
        setPosition(withPlacement(position, held.side, held.name, moved, true));
      };
    },
    tap: (_, unit) => unit !== null && setPicked(unit),
  };
  const save = async (): Promise<void> => {
    const { text } = await ask<{ text: string }>("POST", `games/${saved.id}/position`, { position });
    download(`position-${saved.id}-turn-${position.turn}.yaml`, text);
  };
  const apply = async (): Promise<void> => {
    if (await battle.change((worker) => worker.correct(position))) onClose();
  };
  const armyOf = (side: Side): string => `${sides[SIDES.indexOf(side)]} (${side})`;
  const standing = (side: Side): string[] =>
    Object.keys(position[side]).filter((name) => position[side][name].at !== undefined && name !== entry.name);
  const isDeploying = opening.phase === "deployment";

  return (
    <>
      <Tabletop
        scene={scene}
        units={units}
        inspected={entry.unit}
        hand={hand}
        above={(scale) =>
          wanted && (
            <>
              {preview.error !== null && <Phantom block={wanted} isRefused table={table} scale={scale} />}
              <Handle shape={preview.error === null && block ? block : wanted} table={table} scale={scale} />
            </>
          )
        }
      />
      <aside class="side">
        <section class="editor" aria-label="Position editor">
          <h2>Edit the position</h2>
          <p class="aside">Drag a unit to move it, and its knob to turn it. Lengths are to the middle of its front.</p>
          <div class="fields">
            <NumberInput
              label="Turn"
              least={1}
              value={position.turn}
              onChange={(turn) => setPosition({ ...position, turn })}
            />
            <Select
              label="Phase"
              value={position.phase}
              choices={view.form.phases.slice(+!isDeploying)}
              nameOf={titleOf}
              onChange={(phase) =>
                setPosition({ ...position, phase, dice: phase === opening.phase ? opening.dice : undefined })
              }
            />
            <Select
              label="Whose turn"
              value={position.toMove}
              choices={SIDES}
              nameOf={armyOf}
              onChange={(toMove) => setPosition({ ...position, toMove })}
            />
            <Select
              label="Who went first"
              value={position.first}
              choices={SIDES}
              nameOf={armyOf}
              onChange={(first) => setPosition({ ...position, first })}
            />
            {position.dice?.map((count, index, [power, dispel]) => (
              <NumberInput
                key={index}
                label={index === 0 ? "Power dice" : "Dispel dice"}
                least={0}
                value={count}
                onChange={(dice) => setPosition({ ...position, dice: index === 0 ? [dice, dispel] : [power, dice] })}
              />
            ))}
          </div>
          <Select
            label="Unit"
            value={entry}
            choices={roll}
            nameOf={({ side, name }) => `${name} (${side})`}
            onChange={({ unit }) => setPicked(unit)}
          />
          <PlacementForm
            key={entry.unit}
            placement={placement}
            form={view.form}
            info={units[entry.unit]}
            friends={standing(entry.side)}
            enemies={standing(other(entry.side))}
            fallback={[table.width / 2, table.depth / 2]}
            onChange={(changed) =>
              setPosition(
                withPlacement(
                  position,
                  entry.side,
                  entry.name,
                  changed,
                  changed.at === undefined || changed.state === "fleeing",
                ),
              )
            }
          />
          <Trouble text={preview.error ?? error} />
          <div class="chips">
            <Button isChief isOff={preview.error !== null} onClick={() => attempt(apply)}>
              Play on from here
            </Button>
            <Button isOff={preview.error !== null || position.phase === "deployment"} onClick={() => attempt(save)}>
              Save as a file
            </Button>
            <Button onClick={onClose}>Cancel</Button>
          </div>
        </section>
      </aside>
    </>
  );
}
