/** Asks for a roll that is made with real dice. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DiceAnswer, DiceWanted } from "../../practice/session.js";
import { SPECIAL_FACES } from "../../practice/typed-dice.js";
import { Button, NumberInput } from "./controls.js";
import { Lines, rollName } from "./log.js";
import type { Battle } from "./use-battle.js";

const LINES_SHOWN = 4;
const TITLES = {
  artillery: "Roll an artillery die",
  scatter: "Roll a scatter die",
  sixth: "Which way?",
  tens: "And how much further round?",
  D2: "Roll a D2",
  D3: "Roll a D3",
};

export function DiceEntry({ wanted, battle }: { wanted: DiceWanted; battle: Battle }): JSX.Element {
  const { words, lines, roll, atRisk } = wanted;
  const { units } = battle.view;
  const [faces, setFaces] = useState("");
  const [successes, setSuccesses] = useState(0);
  const [degrees, setDegrees] = useState(0);
  const [wounds, setWounds] = useState<Record<number, number>>({});
  const input = useRef<HTMLInputElement>(null);
  // The form is cleared as the question appears. An effect that waited for the next frame would wipe a quick answer.
  useLayoutEffect(() => {
    setFaces("");
    setSuccesses(0);
    setDegrees(0);
    setWounds({});
    input.current?.focus();
  }, [wanted]);
  const answer = (given: DiceAnswer): void => void battle.change((engine) => engine.answerDice(given));
  const submit =
    (given: DiceAnswer) =>
    (event: Event): void => {
      event.preventDefault();
      answer(given);
    };
  const count = roll.faces.length;
  return (
    <section class="dice-entry" aria-label="Real dice">
      <p>
        <b>{words}</b>
      </p>
      <ol class="log">
        <Lines lines={lines.slice(-LINES_SHOWN)} />
      </ol>
      <h2>
        {roll.die === undefined ? `Roll ${count} ${count === 1 ? "die" : "dice"}` : TITLES[roll.die]}
        <small>{rollName(roll)}</small>
      </h2>
      <p class="aside">{roll.why}</p>
      {roll.die === "sixth" && (
        <form class="fields" onSubmit={submit({ degrees })}>
          <NumberInput label="Degrees clockwise from north" value={degrees} onChange={setDegrees} />
          <button type="submit" class="chief">
            Enter the direction
          </button>
        </form>
      )}
      {roll.die !== undefined && roll.die !== "sixth" && (
        <div class="chips">
          {SPECIAL_FACES[roll.die].map(
            (face, at, all) =>
              all.indexOf(face) === at && (
                <Button key={face} isChief onClick={() => answer({ faces: String(at + 1) })}>
                  {face}
                </Button>
              ),
          )}
        </div>
      )}
      {roll.die === undefined && (
        <form class="fields" onSubmit={submit({ faces })}>
          <label class="field">
            <span>The faces</span>
            <input
              ref={input}
              inputMode="numeric"
              placeholder={"3 5 2".slice(0, 2 * count - 1)}
              value={faces}
              onInput={({ currentTarget }) => setFaces(currentTarget.value)}
            />
          </label>
          <button type="submit" class="chief">
            Enter the dice
          </button>
        </form>
      )}
      {roll.counts === "each" && roll.target > 1 && count > 1 && (
        <form class="fields" onSubmit={submit({ successes })}>
          <NumberInput label="Or how many passed" value={successes} least={0} onChange={setSuccesses} />
          <button type="submit">Enter the number</button>
        </form>
      )}
      {atRisk.length > 0 && (
        <details>
          <summary>Or enter the wounds of the whole volley or combat</summary>
          <form class="fields" onSubmit={submit({ wounds })}>
            {atRisk.map((unit) => (
              <NumberInput
                key={unit}
                label={`${units[unit].name} lost`}
                value={wounds[unit] ?? 0}
                least={0}
                onChange={(lost) => setWounds({ ...wounds, [unit]: lost })}
              />
            ))}
            <button type="submit">Enter the wounds</button>
          </form>
          <p class="aside">
            Count the unsaved wounds or hits from this roll on. Any tests that follow are asked for afterwards.
          </p>
        </details>
      )}
      <div class="chips">
        <Button onClick={() => answer({ app: "this" })}>Let the app roll this</Button>
        <Button onClick={() => answer({ app: "all" })}>Let it roll the rest of this order</Button>
      </div>
    </section>
  );
}
