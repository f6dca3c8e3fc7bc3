/** Form controls that several pages share. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

interface ChoiceProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly choices: readonly Value[];
  readonly nameOf?: (value: Value) => string;
  readonly onChange: (value: Value) => void;
}

export function Select<Value>({ label, value, choices, nameOf = String, onChange }: ChoiceProps<Value>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        aria-label={label}
        value={choices.indexOf(value)}
        onChange={({ currentTarget }) => onChange(choices[Number(currentTarget.value)])}
      >
        {choices.map((choice, index) => (
          <option key={index} value={index}>
            {nameOf(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}

interface NumberProps {
  readonly label: string;
  readonly value: number;
  readonly step?: number;
  readonly least?: number;
  readonly onChange: (value: number) => void;
}

/** What is being typed stays as it is typed, though it may be no number yet. */
export function NumberInput({ label, value, step = 1, least, onChange }: NumberProps): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <label class="field number">
      <span>{label}</span>
      <input
        type="number"
        step={step}
        min={least}
        value={typed ?? Number(value.toFixed(2))}
        onBlur={() => setTyped(null)}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          if (Number.isFinite(currentTarget.valueAsNumber)) onChange(currentTarget.valueAsNumber);
        }}
      />
    </label>
  );
}

export function Check({
  isOn,
  onChange,
  children,
}: {
  isOn: boolean;
  onChange: (isOn: boolean) => void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={isOn} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      <span>{children}</span>
    </label>
  );
}

interface ButtonProps {
  readonly onClick: () => void;
  readonly children: ComponentChildren;
  readonly isChief?: boolean;
  readonly isOn?: boolean;
  readonly isOff?: boolean;
  /** The key that does the same. */
  readonly shortcut?: string;
}

export function Button({ onClick, children, isChief, isOn, isOff, shortcut }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={isChief ? "chief" : undefined}
      aria-pressed={isOn}
      aria-keyshortcuts={shortcut}
      disabled={isOff}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

export function FileButton({
  onFile,
  children,
}: {
  onFile: (file: File) => void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <label class="button">
      {children}
      <input
        type="file"
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          if (file !== undefined) onFile(file);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}

export function Trouble({ text }: { text: string | null }): JSX.Element | null {
  return text === null ? null : (
    <p class="trouble" role="alert">
      {text}
    </p>
  );
}

/** "battle-for-the-pass" is "Battle for the pass", and a path is its file's name. */
export function titleOf(name: string): string {
  const words = name.replace(/^.*[\\/]/, "").replaceAll("-", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export const percent = (share: number): string => `${Math.round(100 * share)}%`;
