/** Both sides' dice against expectation. */
import type { JSX } from "preact";
import { luckOf } from "../../practice/luck.js";
import { LuckChart } from "./charts.js";
import type { Battle } from "./use-battle.js";

export function DiceReport({ battle: { steps, view, saved } }: { battle: Battle }): JSX.Element {
  const lucks = [luckOf(steps, 0), luckOf(steps, 1)];
  const reach = Math.max(
    1,
    ...lucks.flatMap(({ course }) => course.map(({ surplus, band }) => Math.max(band, Math.abs(surplus)))),
  );
  return (
    <section aria-label="The dice">
      <h2>Were the dice fair?</h2>
      <p>
        Fair dice end inside the grey band 19 times in 20. With so many rows below, it is no surprise if one of them is
        outside its own.
      </p>
      <div class="pair">
        {lucks.map((luck, player) => (
          <div key={player} class={`side-${player}`}>
            <h3>
              {view.sides[player]} ({player === 0 && !saved.terms.isWatched ? "you" : "the bot"})
            </h3>
            <LuckChart luck={luck} reach={reach} />
            <table class="figures">
              <thead>
                <tr>
                  {["Rolls", "Dice", "Got", "Expected", ""].map((title) => (
                    <th key={title}>{title}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {luck.rows.map(({ heading, unit, dice, got, expected, band }) => (
                  <tr key={heading + unit}>
                    <td>{heading}</td>
                    <td>{dice}</td>
                    <td>
                      {got} {unit}
                    </td>
                    <td>
                      {expected.toFixed(1)} ± {band.toFixed(1)}
                    </td>
                    <td>{Math.abs(got - expected) <= band ? "" : got > expected ? "high" : "low"}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        ))}
      </div>
      <p class="aside">
        {view.summary.score === null ? (
          "The seed is shown when the battle is over."
        ) : (
          <>
            The seed was <code>{saved.seed}</code>.
          </>
        )}{" "}
        Its SHA-256, which was on show from the start, is <code>{saved.seal}</code>.
      </p>
    </section>
  );
}
