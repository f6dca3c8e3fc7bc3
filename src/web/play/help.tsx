import type { JSX } from "preact";
import { Legend } from "../table/legend.js";
import { Check, Select, titleOf } from "./controls.js";
import type { Battle } from "./use-battle.js";
import { PACES, type Pace, type Pacing } from "./use-pacing.js";

const KEYS = [
  ["Enter", "Give the order"],
  ["Esc", "Start it again, or drop the unit"],
  ["N", "The next unit"],
  ["1 to 9", "The kind of order"],
  ["[ and ]", "Turn a unit that is being put down"],
  ["E", "End the phase"],
  ["Space", "The bot's next step"],
  ["Z", "Undo"],
  ["H", "Hint"],
  ["A, C, R", "Arcs and ranges; the enemy's charge reach; the ruler"],
  ["+, −, 0", "Zoom in, out, and to the whole table"],
];

interface Props {
  readonly battle: Battle;
  readonly pacing: Pacing;
  readonly asksForDice: boolean;
  readonly onAsksForDice: (asks: boolean) => void;
}

export function Help({ battle, pacing, asksForDice, onAsksForDice }: Props): JSX.Element {
  const { saved, view } = battle;
  return (
    <section class="help" aria-label="Options and help">
      <h3>
        {titleOf(saved.content.battle.name)} under {saved.content.pack}, against the {saved.terms.level}
      </h3>
      <Select
        label="The bot's pace"
        value={pacing.pace}
        choices={Object.keys(PACES) as Pace[]}
        onChange={pacing.setPace}
      />
      <Check isOn={pacing.skipsTrivial} onChange={pacing.setSkipsTrivial}>
        Make trivial choices for me, such as the order of combats
      </Check>
      <Check isOn={asksForDice} onChange={onAsksForDice}>
        Let me type in real dice
      </Check>
      <h4>Keys</h4>
      <dl>
        {KEYS.map(([key, meaning]) => (
          <div key={key}>
            <dt>{key}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <h4>The table</h4>
      <p class="aside">
        Scroll or pinch to zoom, and drag the ground to pan. A star marks a unit that is under a spell.
      </p>
      <Legend terrainKinds={[...new Set(view.summary.scene.terrain.map(({ kind }) => kind))]} />
      <h4>The dice</h4>
      <p class="aside">
        They follow from a seed that was fixed before the battle, and that the bot never sees. The review shows it. Its
        SHA-256 is <code>{saved.seal}</code>.
      </p>
    </section>
  );
}
