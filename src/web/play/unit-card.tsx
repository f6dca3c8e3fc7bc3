import type { JSX } from "preact";
import { Button } from "./controls.js";
import type { Battle } from "./use-battle.js";

function Reminders({
  title,
  names,
  lines,
}: {
  title: string;
  names: readonly string[];
  lines: Readonly<Record<string, string>>;
}): JSX.Element | null {
  return names.length === 0 ? null : (
    <>
      <h4>{title}</h4>
      <ul>
        {[...new Set(names)].map((name) => (
          <li key={name}>
            <b>{name}</b> {Object.hasOwn(lines, name) && lines[name]}
          </li>
        ))}
      </ul>
    </>
  );
}

export function UnitCard({
  unit,
  battle,
  onInspect,
}: {
  unit: number;
  battle: Battle;
  onInspect: (unit: number) => void;
}): JSX.Element {
  const { cards, units } = battle.view;
  const { columns, profiles, facts, equipment, rules, spells, under, host } = cards[unit];
  const { name, player } = units[unit];
  const lines = battle.saved.reminders[player];
  const company = [...cards.keys()].filter(
    (other) => other !== unit && cards[other].host === host && !cards[other].facts.includes("Lost"),
  );
  return (
    <section class={`unit-card side-${player}`} aria-label="Unit card">
      <h3>{name}</h3>
      <p class="aside">{facts.join(" · ")}</p>
      <table>
        <thead>
          <tr>
            {["", ...columns].map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {profiles.map((row, index) => (
            <tr key={index}>
              {row.map((cell, at) => (
                <td key={at}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {company.length > 0 && (
        <div class="chips">
          {company.map((other) => (
            <Button key={other} onClick={() => onInspect(other)}>
              {units[other].name}
            </Button>
          ))}
        </div>
      )}
      <Reminders title="Under" names={under} lines={lines} />
      <Reminders title="Special rules" names={rules} lines={lines} />
      <Reminders title="Equipment" names={equipment} lines={lines} />
      <Reminders title="Spells" names={spells} lines={lines} />
    </section>
  );
}
