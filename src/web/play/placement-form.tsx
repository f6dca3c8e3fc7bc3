/** One unit's part of a position. */
import type { JSX } from "preact";
import type { UnitInfo } from "../../core/game.js";
import { FACE_NAMES, type Placement, POSTS, type PositionForm } from "../../core/position.js";
import { Check, NumberInput, Select, titleOf } from "./controls.js";

const NOBODY = "";

interface Props {
  readonly placement: Placement;
  readonly form: PositionForm;
  readonly info: UnitInfo;
  readonly friends: readonly string[];
  readonly enemies: readonly string[];
  /** Where it is put if it comes on to the table. */
  readonly fallback: readonly [number, number];
  readonly onChange: (placement: Placement) => void;
}

function toggled<Item>(items: readonly Item[] = [], item: Item, isOn: boolean): Item[] {
  return isOn ? [...items, item] : items.filter((each) => each !== item);
}

function NamesInput({
  label,
  names = [],
  onChange,
}: {
  label: string;
  names?: readonly string[];
  onChange: (names: string[]) => void;
}): JSX.Element {
  return (
    <label class="field wide">
      <span>{label}</span>
      <input
        value={names.join(", ")}
        onChange={({ currentTarget }) =>
          onChange(
            currentTarget.value
              .split(",")
              .map((name) => name.trim())
              .filter(Boolean),
          )
        }
      />
    </label>
  );
}

export function PlacementForm({ placement, form, info, friends, enemies, fallback, onChange }: Props): JSX.Element {
  const { state = "ready", at, against = [], under = [] } = placement;
  const set = (changes: Placement): void => onChange({ ...placement, ...changes });
  const has = (field: keyof Placement): boolean => form.fields.includes(field);
  const nowhere = {
    stands: undefined,
    at: undefined,
    facing: undefined,
    files: undefined,
    garrison: undefined,
    against: undefined,
    in: undefined,
  };
  const isThere = (where: string): boolean => ["ready", "fleeing", "confused", "away"].includes(where);
  const contact = (index: number, unit: string, face = against[index]?.face ?? "front"): void =>
    set({ against: unit === NOBODY ? against.toSpliced(index, 1) : against.toSpliced(index, 1, { unit, face }) });
  return (
    <>
      <div class="fields">
        <Select
          label="State"
          value={state}
          choices={form.states}
          nameOf={titleOf}
          onChange={(where) =>
            set(
              isThere(where)
                ? { state: where, ...(placement.in === undefined && { at: at ?? fallback }) }
                : { ...nowhere, state: where },
            )
          }
        />
        {state !== "lost" && info.models > 1 && (
          <NumberInput
            label={form.labels.models}
            least={1}
            value={placement.models ?? info.models}
            onChange={(models) => models > 0 && set({ models })}
          />
        )}
        {state !== "lost" && (
          <NumberInput
            label={form.labels.wounds}
            least={0}
            value={placement.wounds ?? 0}
            onChange={(wounds) => set({ wounds })}
          />
        )}
        {at !== undefined && (
          <>
            <NumberInput
              label={`${form.labels.length} east`}
              step={0.1}
              value={at[0]}
              onChange={(x) => set({ at: [x, at[1]] })}
            />
            <NumberInput
              label={`${form.labels.length} north`}
              step={0.1}
              value={at[1]}
              onChange={(y) => set({ at: [at[0], y] })}
            />
            <NumberInput label="Facing" value={placement.facing ?? 0} onChange={(facing) => set({ facing })} />
            {info.models > 1 && form.formations.length > 0 && (
              <Select
                label="Formation"
                value={placement.stands === undefined ? (placement.formation ?? form.formations[0]) : NOBODY}
                choices={placement.stands === undefined ? form.formations : [NOBODY, ...form.formations]}
                nameOf={(name) => titleOf(name || "as it stands")}
                onChange={(formation) => formation !== NOBODY && set({ formation, stands: undefined })}
              />
            )}
            {info.models > 1 && has("files") && (
              <NumberInput
                label="Files"
                least={1}
                value={placement.files ?? 1}
                onChange={(files) => files > 0 && set({ files })}
              />
            )}
          </>
        )}
        {info.models === 1 && isThere(state) && (
          <Select
            label="In the unit"
            value={placement.in ?? NOBODY}
            choices={[NOBODY, ...friends]}
            nameOf={(name) => name || "None"}
            onChange={(host) =>
              set(host === NOBODY ? { in: undefined, at: fallback } : { ...nowhere, state: undefined, in: host })
            }
          />
        )}
      </div>
      {at !== undefined &&
        [...against, null].map((each, index) => (
          <div key={index} class="fields">
            <Select
              label={index === 0 ? "Its front is against" : "And against"}
              value={each?.unit ?? NOBODY}
              choices={[NOBODY, ...enemies]}
              nameOf={(name) => name || "Nobody"}
              onChange={(unit) => contact(index, unit)}
            />
            {each !== null && (
              <Select
                label="On their"
                value={each.face}
                choices={FACE_NAMES}
                onChange={(face) => contact(index, each.unit, face)}
              />
            )}
          </div>
        ))}
      <details>
        <summary>Deeds, command, spells and items</summary>
        <div class="checks">
          {form.deeds.map((deed) => (
            <Check
              key={deed}
              isOn={placement.has?.includes(deed) === true}
              onChange={(isOn) => set({ has: toggled(placement.has, deed, isOn) })}
            >
              Has {deed}
            </Check>
          ))}
          {(has("fallen") ? POSTS : []).map((post) => (
            <Check
              key={post}
              isOn={placement.fallen?.includes(post) === true}
              onChange={(isOn) => set({ fallen: toggled(placement.fallen, post, isOn) })}
            >
              {titleOf(post)} lost
            </Check>
          ))}
          {(["captured", "calmed", "garrison"] as const).filter(has).map((key) => (
            <Check key={key} isOn={placement[key] === true} onChange={(isOn) => set({ [key]: isOn || undefined })}>
              {{ captured: "Standard captured", calmed: "Frenzy lost", garrison: "In a building" }[key]}
            </Check>
          ))}
        </div>
        <div class="fields">
          {has("spells") && (
            <NamesInput label="Spells known" names={placement.spells} onChange={(spells) => set({ spells })} />
          )}
          <NamesInput
            label="Under the spells"
            names={under.map(({ name }) => name)}
            onChange={(names) =>
              set({ under: names.map((name) => under.find((each) => each.name === name) ?? { name }) })
            }
          />
          <NamesInput label="Items used" names={placement.used} onChange={(used) => set({ used })} />
        </div>
      </details>
    </>
  );
}
