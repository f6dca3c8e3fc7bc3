/** A pack is a stack of files, each of which extends those before it. */
import type { z } from "zod";
import { type ContentFiles, locate, stemOf } from "./files.js";
import { series } from "./names.js";
import type { Placed } from "./place.js";
import type { KnobRow } from "./rulebook.js";

interface Stackable {
  readonly extends: readonly string[];
  readonly rules: object;
}

/** Each file is applied once, so that the second of two packs does not undo the first through a base that they share. */
export function collectLayers<Fields extends Pick<Stackable, "extends">>(
  top: string,
  files: ContentFiles,
  read: (path: string) => Placed<Fields>,
): Placed<Fields>[] {
  const layers: Placed<Fields>[] = [];
  function collect(path: string, within: readonly string[]): void {
    if (layers.some(({ place }) => place.file === path)) return;
    const layer = read(path);
    const chain = [...within, path];
    for (const [index, reference] of layer.value.extends.entries()) {
      const from = layer.place.at("extends", index);
      const parent = locate("pack", reference, files, from);
      if (chain.includes(parent)) {
        const cycle = [...chain.slice(chain.indexOf(parent)), parent].map(stemOf);
        throw from.error(`packs extend each other in a cycle: ${cycle.join(" -> ")}.`);
      }
      collect(parent, chain);
    }
    layers.push(layer);
  }
  collect(top, []);
  return layers;
}

/** `advice` says what to extend, if some knob is left unset. */
export function mergeKnobs<Schema extends z.ZodObject>(
  layers: readonly Placed<Stackable>[],
  schema: Schema,
  advice: string,
): z.infer<Schema> {
  const merged: object = Object.assign({}, ...layers.map(({ value }) => value.rules));
  const unset = Object.keys(schema.shape).filter((knob) => !(knob in merged));
  if (unset.length === 0) return schema.parse(merged);
  const which = unset.length > 3 ? `${unset.length} knobs` : series(unset, "and");
  throw layers[layers.length - 1].place.error(`this pack leaves ${which} unset. ${advice}`);
}

/** The shipped packs among some layers, the latest first. Their folders of lists and battles are looked in first. */
export function foldersOf(layers: readonly Placed<unknown>[], files: ContentFiles): string[] {
  const shipped = files.shipped("pack");
  return layers.flatMap(({ place }) => (shipped.includes(place.file) ? [stemOf(place.file)] : [])).reverse();
}

/** A part of a shipped pack goes by the name of its folder. */
function packOfFile(path: string): string {
  return /[\\/]scenarios[\\/]packs[\\/]([^\\/]+)[\\/]/.exec(path)?.[1] ?? stemOf(path);
}

/** Every knob of a pack, with those of one subject together. */
export function knobRowsOf(
  layers: readonly Placed<Stackable>[],
  { shape }: z.ZodObject,
  rules: Readonly<Record<string, unknown>>,
): KnobRow[] {
  const rows = Object.entries<z.ZodType>(shape).map(([knob, schema]): KnobRow => {
    const setter = layers.findLast(({ value }) => knob in value.rules) ?? layers[0];
    const choices = "options" in schema ? (schema.options as unknown[]).filter((each) => typeof each === "string") : [];
    return {
      knob,
      value: rules[knob],
      meaning: schema.description ?? "",
      choices,
      setBy: packOfFile(setter.place.file),
    };
  });
  return rows.sort((a, b) => a.knob.split(".")[0].localeCompare(b.knob.split(".")[0], "en"));
}
