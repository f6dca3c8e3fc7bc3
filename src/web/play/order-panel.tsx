/** The question in hand, and the controls that answer it. */
import type { JSX } from "preact";
import type { Draft, Field, Offer, Pointer, Prompt } from "../../core/umpire.js";
import { Button, NumberInput, Select, Trouble } from "./controls.js";
import { useAnswer, useKeys } from "./hooks.js";
import type { Battle } from "./use-battle.js";
import { isPlain, type Orders } from "./use-orders.js";

/** A field with no more settings than this, all of them short, is a row of buttons. */
const MOST_BUTTONS = 8;
const TURN_BY_KEY = 5;

const HOW: Readonly<Record<Pointer, string>> = {
  drag: "Drag the unit, or click where its front should go.",
  place: "Click where it should stand. Drag the knob to turn it.",
  face: "Click what it should face.",
  aim: "Click the point on the table.",
};

function FieldControl({
  field,
  pick,
  onPick,
}: {
  field: Field;
  pick: number;
  onPick: (pick: number) => void;
}): JSX.Element {
  const { label, settings } = field;
  if (settings.length > MOST_BUTTONS || settings.some((each) => each.label.length > 3))
    return (
      <Select
        label={label}
        value={pick}
        choices={[...settings.keys()]}
        nameOf={(index) => settings[index].label}
        onChange={onPick}
      />
    );
  return (
    <fieldset class="field picks">
      <legend>{label}</legend>
      {settings.map((each, index) => (
        <Button key={each.label} isOn={index === pick} onClick={() => onPick(index)}>
          {each.label}
        </Button>
      ))}
    </fieldset>
  );
}

function Drafting({ draft, orders }: { draft: Draft; orders: Orders }): JSX.Element {
  const { plan, odds, rebuff, amend, confirm } = orders;
  const { offer, picks } = draft;
  const amounts = { ...plan?.amounts, ...draft.amounts };
  const turning = (by: number): (() => void) | undefined => {
    const ghost = plan?.ghost;
    return ghost && offer.pointer === "place"
      ? () => amend({ ...draft, point: ghost, facing: (ghost.facing + by + 360) % 360, amounts: undefined })
      : undefined;
  };
  useKeys({ enter: confirm, "[": turning(-TURN_BY_KEY), "]": turning(TURN_BY_KEY) });
  return (
    <div class="drafting" data-planning={orders.isPlanning || undefined}>
      <div class="fields">
        {offer.fields.map((field, at) => (
          <FieldControl
            key={field.label}
            field={field}
            pick={picks[at]}
            onPick={(pick) => amend({ ...draft, picks: picks.with(at, pick) })}
          />
        ))}
        {Object.entries(amounts).map(([label, value]) => (
          <NumberInput
            key={label}
            label={label}
            value={value}
            step={/^(Inches|Cm)/.test(label) ? 0.1 : 1}
            onChange={(typed) => amend({ ...draft, amounts: { ...amounts, [label]: typed } })}
          />
        ))}
      </div>
      <div class="verdict" aria-live="polite">
        {offer.pointer !== null && draft.point === undefined && draft.amounts === undefined && (
          <p class="aside">{HOW[offer.pointer]}</p>
        )}
        <Trouble text={rebuff ?? plan?.refusal ?? null} />
        {[...(plan?.notes ?? []), ...odds].map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <Button isChief isOff={!plan?.action} onClick={confirm} shortcut="Enter">
        {plan?.words || offer.label}
      </Button>
    </div>
  );
}

function PlainOrder({
  offer,
  name,
  battle,
  orders,
}: {
  offer: Offer;
  name: string;
  battle: Battle;
  orders: Orders;
}): JSX.Element {
  const odds = useAnswer(() => battle.engine.odds(offer.action), [offer]);
  return (
    <div class="plain-order">
      <Button onClick={() => orders.give(offer.action)}>{name + offer.label}</Button>
      {!odds.isStale && odds.value !== null && odds.value.length > 0 && <p class="aside">{odds.value.join(" ")}</p>}
    </div>
  );
}

export function OrderPanel({
  prompt,
  battle,
  orders,
}: {
  prompt: Prompt;
  battle: Battle;
  orders: Orders;
}): JSX.Element {
  const { units } = battle.view;
  const { selected, ready, draft, select, choose, give } = orders;
  const isFlat = prompt.offers.every(isPlain);
  const own = prompt.offers.filter(({ unit }) => unit >= 0 && (isFlat || unit === selected));
  const open = own.filter((offer) => !isPlain(offer));
  const endings = prompt.offers.filter(({ unit }) => unit < 0);
  const ending = endings.at(0);
  useKeys({
    n: () => select(ready[(ready.indexOf(selected ?? -1) + 1) % ready.length] ?? null),
    escape: () => select(draft?.point === undefined && ready.length > 1 ? null : selected),
    e: ending && (() => give(ending.action)),
    ...Object.fromEntries(open.slice(0, 9).map((offer, index) => [String(index + 1), () => choose(offer)])),
  });
  return (
    <section class="orders" aria-label="Orders">
      <h2>
        {prompt.title}
        {prompt.about >= 0 && prompt.title !== "First turn" && prompt.title !== "Before deployment" && (
          <small>{units[prompt.about].name}</small>
        )}
      </h2>
      {prompt.help !== "" && <p class="aside">{prompt.help}</p>}
      {!isFlat && prompt.about < 0 && (
        <fieldset class="chips roll" aria-label="Units">
          {ready.map((unit) => (
            <Button key={unit} isOn={unit === selected} onClick={() => select(unit)}>
              {units[unit].name}
            </Button>
          ))}
        </fieldset>
      )}
      {open.length > 1 && (
        <fieldset class="chips kinds" aria-label="Kinds of order">
          {open.map((offer, index) => (
            <Button key={index} isOn={offer === draft?.offer} onClick={() => choose(offer)}>
              {offer.label}
            </Button>
          ))}
        </fieldset>
      )}
      {draft !== null && <Drafting draft={draft} orders={orders} />}
      <div class="plain-orders">
        {own.filter(isPlain).map((offer) => (
          <PlainOrder
            key={offer.action.join()}
            offer={offer}
            name={isFlat && prompt.about < 0 ? `${units[offer.unit].name}: ` : ""}
            battle={battle}
            orders={orders}
          />
        ))}
        {ending !== undefined && (
          <div class="ending">
            <Button onClick={() => give(ending.action)} shortcut="E">
              {ending.label}
            </Button>
            {endings.slice(1).map(({ label, action }) => (
              <Button key={label} onClick={() => give(action)}>
                {label}
              </Button>
            ))}
          </div>
        )}
      </div>
    </section>
  );
}
