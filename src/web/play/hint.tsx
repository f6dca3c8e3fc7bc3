import type { JSX } from "preact";
import { Button, percent, Trouble } from "./controls.js";
import { useAnswer } from "./hooks.js";
import type { Battle } from "./use-battle.js";

/** The best few orders for a unit, or with -1 for whichever the bot would see to first. */
export function Hint({ unit, battle }: { unit: number; battle: Battle }): JSX.Element {
  const { value, error, isStale } = useAnswer(() => battle.engine.hint(unit), [unit]);
  return (
    <section class="hint" aria-label="Hint">
      <h3>The coach's best orders</h3>
      <Trouble text={error} />
      {isStale && <p class="aside">Playing them out…</p>}
      {!isStale &&
        value?.map(({ action, words, chance, doubt, reason }, index) => (
          <div key={action.join()} class="advice">
            <b>{percent(chance)}</b>
            <div>
              <Button onClick={() => void battle.change((engine) => engine.order(action))}>{words}</Button>
              <p class="aside">
                {reason} {index > 0 && value[0].chance - chance <= doubt && "It is too close to the first to call."}
              </p>
            </div>
          </div>
        ))}
      {!isStale && (
        <p class="aside">The figures are its estimates of your winning chance, with a draw counted as half.</p>
      )}
    </section>
  );
}
