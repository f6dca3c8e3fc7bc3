/** Edits a list entry by entry. The server prices it, and says what is wrong with it. */
import type { JSX } from "preact";
import type { ListEntry } from "../../content/regiments/list-entry.js";
import type { BookOption, BookUnit } from "../../content/rulebook.js";
import type { CheckedList, NativeList } from "../../practice/requests.js";
import { ask } from "./api.js";
import { Button, Check, NumberInput, Select, titleOf } from "./controls.js";
import { useAnswer } from "./hooks.js";

const NONE = "";

/** "3 Fanatics" is 3 of "Fanatics". */
function countOf(options: readonly string[], name: string): number {
  const found = options
    .map((text) => /^(?:(\d+) )?(.*)$/.exec(text))
    .find((match) => match?.[2] === name || match?.[0] === name);
  return found ? Number(found[0] === name ? 1 : found[1]) : 0;
}

/** Taking one drops its rivals, and dropping one drops what came under it. */
function withOption(
  options: readonly string[],
  all: readonly BookOption[],
  option: BookOption,
  count: number,
): string[] {
  const isRival = (each: BookOption): boolean =>
    each === option ||
    (count > 0 && option.group !== undefined && each.group === option.group && each.parent === option.parent);
  const rivals = all.filter(isRival).map(({ name }) => name);
  const dropped = all.filter(
    ({ name, parent }) =>
      rivals.includes(name) || (parent !== undefined && rivals.includes(parent) && countOf(options, parent) > 0),
  );
  const kept = options.filter((text) => !dropped.some(({ name }) => countOf([text], name) > 0));
  return count <= 0 ? kept : [...kept, option.isCounted ? `${count} ${option.name}` : option.name];
}

function EntryForm({
  entry,
  unit,
  isGuest = false,
  onChange,
}: {
  entry: ListEntry;
  unit: BookUnit;
  isGuest?: boolean;
  onChange: (entry: ListEntry) => void;
}): JSX.Element {
  const { options, items = [] } = entry;
  const offered = unit.options.filter(({ parent }) => parent === undefined || countOf(options, parent) > 0);
  const buy = (option: BookOption, count: number): void =>
    onChange({ ...entry, options: withOption(options, unit.options, option, count) });
  const others = options.filter((text) => !offered.some(({ name }) => countOf([text], name) > 0));
  return (
    <>
      <div class="fields">
        {!unit.isSingle && (
          <NumberInput
            label="Models"
            least={1}
            value={entry.models ?? (isGuest ? unit.minAsGuest : unit.minModels)}
            onChange={(models) => onChange({ ...entry, models, files: entry.files && Math.min(entry.files, models) })}
          />
        )}
        {!unit.isSingle && (
          <NumberInput
            label="Files (0: usual)"
            least={0}
            value={entry.files ?? 0}
            onChange={(files) => onChange({ ...entry, files: files || undefined })}
          />
        )}
        {unit.lores.length > 1 && (
          <Select
            label="Lore"
            value={entry.lore ?? NONE}
            choices={[...new Set([entry.lore ?? NONE, ...unit.lores])]}
            nameOf={(lore) => lore || "The first"}
            onChange={(lore) => onChange({ ...entry, lore: lore || undefined })}
          />
        )}
        {unit.items.length > 0 && (
          <Select
            label="Magic items"
            value={NONE}
            choices={[NONE, ...unit.items]}
            nameOf={(item) => item || "Add one…"}
            onChange={(item) => onChange({ ...entry, items: [...items, item] })}
          />
        )}
        {offered.map(
          (option) =>
            option.isCounted && (
              <NumberInput
                key={option.name}
                label={`${option.name} (${option.price})`}
                least={0}
                value={countOf(options, option.name)}
                onChange={(count) => buy(option, count)}
              />
            ),
        )}
      </div>
      <div class="checks">
        {offered.map(
          (option) =>
            !option.isCounted && (
              <Check
                key={`${option.parent} ${option.name}`}
                isOn={countOf(options, option.name) > 0}
                onChange={(isOn) => buy(option, +isOn)}
              >
                {option.name} ({option.price})
              </Check>
            ),
        )}
        {others.map((text) => (
          <Check
            key={text}
            isOn
            onChange={() => onChange({ ...entry, options: options.filter((each) => each !== text) })}
          >
            {text}
          </Check>
        ))}
        {items.map((item, index) => (
          <Check
            key={`${item} ${index}`}
            isOn
            onChange={() => onChange({ ...entry, items: items.toSpliced(index, 1) })}
          >
            {item}
          </Check>
        ))}
        {!isGuest && unit.mayLead && (
          <Check
            isOn={entry.general === true}
            onChange={(general) => onChange({ ...entry, general: general || undefined })}
          >
            General
          </Check>
        )}
      </div>
    </>
  );
}

const findIn = (book: readonly BookUnit[], { unit }: ListEntry): BookUnit | undefined =>
  book.find(({ id, name }) => id === unit || name === unit);

/** The detachments of an entry, or whoever hides in it. */
function Guests({
  entry,
  book,
  offered,
  onChange,
}: {
  entry: ListEntry;
  book: readonly BookUnit[];
  offered: readonly string[];
  onChange: (entry: ListEntry) => void;
}): JSX.Element {
  const guests = entry.with ?? [];
  const setGuests = (changed: typeof guests): void =>
    onChange({ ...entry, with: changed.length > 0 ? changed : undefined });
  return (
    <>
      {guests.map((guest, index) => {
        const unit = findIn(book, guest);
        const name = guest.name ?? unit?.name ?? guest.unit;
        return (
          <fieldset key={index}>
            <legend>With {name}</legend>
            {unit !== undefined && (
              <EntryForm
                entry={guest}
                unit={unit}
                isGuest
                onChange={(changed) => setGuests(guests.with(index, changed))}
              />
            )}
            <Button onClick={() => setGuests(guests.toSpliced(index, 1))}>Remove {name}</Button>
          </fieldset>
        );
      })}
      {offered.length > 0 && (
        <div class="fields">
          <Select
            label="Attach a unit"
            value={null}
            choices={[null, ...book.filter(({ id }) => offered.includes(id))]}
            nameOf={(unit) => (unit === null ? "Choose…" : `${unit.name} (${unit.points})`)}
            onChange={(unit) => unit && setGuests([...guests, { unit: unit.id, options: [] }])}
          />
        </div>
      )}
    </>
  );
}

interface Props {
  readonly rules: string;
  readonly list: NativeList;
  /** As the server last priced it. */
  readonly checked: CheckedList;
  readonly onChange: (list: NativeList) => void;
}

export function ListEditor({ rules, list, checked, onChange }: Props): JSX.Element {
  const { value, isStale } = useAnswer(
    () => ask<BookUnit[]>("POST", "book", { rules, army: list.army }),
    [rules, list.army],
  );
  const book = isStale ? [] : (value ?? []);
  const setUnits = (units: readonly ListEntry[]): void => onChange({ ...list, units });
  return (
    <div class="list-editor">
      {list.units.map((entry, index) => {
        const unit = findIn(book, entry);
        const change = (changed: ListEntry): void => setUnits(list.units.with(index, changed));
        const priced = checked.units.length === list.units.length ? checked.units[index] : undefined;
        return (
          <details key={index}>
            <summary>
              <span>
                {entry.models} {entry.name ?? unit?.name ?? entry.unit}
              </span>
              <b>{priced?.points}</b>
            </summary>
            {unit !== undefined && <EntryForm entry={entry} unit={unit} onChange={change} />}
            <Guests entry={entry} book={book} offered={priced?.guests ?? []} onChange={change} />
            <Button isOff={list.units.length === 1} onClick={() => setUnits(list.units.toSpliced(index, 1))}>
              Remove it
            </Button>
          </details>
        );
      })}
      <div class="fields">
        <Select
          label="Add a unit"
          value={null}
          choices={[null, ...book]}
          nameOf={(unit) => (unit === null ? "Choose…" : `${titleOf(unit.category)}: ${unit.name} (${unit.points})`)}
          onChange={(unit) =>
            unit &&
            setUnits([...list.units, { unit: unit.id, options: [], ...(!unit.isSingle && { models: unit.minModels }) }])
          }
        />
        <NumberInput
          label="Size of the game"
          least={1}
          step={50}
          value={list.points ?? checked.limit}
          onChange={(points) => onChange({ ...list, points })}
        />
      </div>
    </div>
  );
}
