/** One side's list: shipped, pasted, dropped in as a file, or edited here. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CheckedList, ListSource, NativeList } from "../../practice/requests.js";
import { ask, download, upload } from "./api.js";
import { Button, FileButton, Select, Trouble, titleOf } from "./controls.js";
import { useAnswer, useAttempt } from "./hooks.js";
import { ListEditor } from "./list-editor.js";

const OWN = "";

interface Props {
  readonly title: string;
  readonly player: number;
  readonly rules: string;
  readonly shipped: readonly string[];
  readonly source: ListSource;
  readonly onChange: (source: ListSource) => void;
}

export function ListPicker({ title, player, rules, shipped, source, onChange }: Props): JSX.Element {
  const {
    value: checked,
    error: refusal,
    isStale,
  } = useAnswer(() => ask<CheckedList>("POST", "list", { rules, list: source }), [rules, source]);
  const [mode, setMode] = useState<"paste" | "edit" | null>(null);
  const [pasted, setPasted] = useState("");
  const { error, attempt } = useAttempt();
  const take = (file: File): void => attempt(async () => onChange(await upload(file)));
  const toggle = (wanted: typeof mode) => (): void => setMode(mode === wanted ? null : wanted);
  const isEdited = "native" in source;
  const native = isEdited ? (source.native as NativeList) : refusal === null && !isStale ? checked?.native : undefined;
  return (
    <section
      class={`list-picker side-${player}`}
      aria-label={title}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        const [file] = event.dataTransfer?.files ?? [];
        if (file !== undefined) take(file);
      }}
    >
      <h2>{title}</h2>
      <Select
        label="List"
        value={"shipped" in source ? source.shipped : OWN}
        choices={"shipped" in source ? shipped : [OWN, ...shipped]}
        nameOf={(name) => (name !== OWN ? titleOf(name) : "file" in source ? source.file : "Edited here")}
        onChange={(name) => onChange({ shipped: name })}
      />
      <div class="chips">
        <Button isOn={mode === "edit"} isOff={native === undefined && mode !== "edit"} onClick={toggle("edit")}>
          Edit
        </Button>
        <Button isOn={mode === "paste"} onClick={toggle("paste")}>
          Paste
        </Button>
        <FileButton onFile={take}>Open or drop a file</FileButton>
        {isEdited && (
          <Button onClick={() => download("list.json", JSON.stringify({ format: 1, ...native }, null, 2))}>Save</Button>
        )}
      </div>
      {mode === "paste" && (
        <>
          <textarea
            aria-label="Pasted list"
            rows={8}
            placeholder="A list as text, with its army's name at the top"
            value={pasted}
            onInput={({ currentTarget }) => setPasted(currentTarget.value)}
          />
          <Button onClick={() => take(new File([pasted], "pasted.txt"))}>Read it</Button>
        </>
      )}
      <Trouble text={error ?? refusal} />
      {checked !== null && (refusal === null || isEdited) && (
        <>
          <p class="total" aria-live="polite">
            {checked.armyName}: <b>{checked.points}</b> of {checked.limit} points.{" "}
            {refusal === null && (checked.problems.length === 0 ? "Legal." : "Not legal, though you may play it:")}
          </p>
          {checked.problems.length > 0 && <Trouble text={checked.problems.join("\n")} />}
          {mode === "edit" && native !== undefined ? (
            <ListEditor rules={rules} list={native} checked={checked} onChange={(list) => onChange({ native: list })} />
          ) : (
            <ul class="entries">
              {checked.units.map(({ name, models, points }) => (
                <li key={name}>
                  <span>
                    {models > 1 && models} {name}
                  </span>
                  <b>{points}</b>
                </li>
              ))}
            </ul>
          )}
          {checked.notes.map((note) => (
            <p key={note} class="aside">
              {note}
            </p>
          ))}
        </>
      )}
    </section>
  );
}
