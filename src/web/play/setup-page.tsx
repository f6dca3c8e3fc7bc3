import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Scene, TerrainShape } from "../../core/scene.js";
import type { Catalogue, ListSource, PackContents } from "../../practice/requests.js";
import type { Level } from "../../practice/saved-game.js";
import { ask, freshTableSeed, startGame } from "./api.js";
import { Button, Check, Select, Trouble, titleOf } from "./controls.js";
import { Frame } from "./frame.js";
import { useAnswer, useAttempt } from "./hooks.js";
import { LEVEL_WORDS } from "./level-words.js";
import { ListPicker } from "./list-picker.js";
import { TerrainEditor } from "./terrain-editor.js";

interface Choices {
  readonly rules: string;
  readonly contents: PackContents;
  readonly battle: string;
  readonly lists: readonly [ListSource, ListSource];
  readonly tableSeed: number;
  /** Null while it is as it was rolled. */
  readonly terrain: readonly TerrainShape[] | null;
}

const contentsOf = (rules: string): Promise<PackContents> => ask("POST", "pack", { rules });

/** What can be kept under another pack is. */
function choicesUnder(
  rules: string,
  contents: PackContents,
  { battle, lists, contents: earlier }: Pick<Choices, "battle" | "lists"> & Partial<Choices>,
): Choices {
  const isOtherGame = earlier !== undefined && earlier.game !== contents.game;
  const kept = (list: ListSource, index: number): ListSource =>
    isOtherGame || ("shipped" in list && !contents.lists.includes(list.shipped))
      ? { shipped: contents.lists[index % contents.lists.length] }
      : list;
  const own = contents.battles.includes(battle) ? battle : contents.battles[0];
  return {
    rules,
    contents,
    battle: own,
    lists: [kept(lists[0], 0), kept(lists[1], 1)],
    tableSeed: freshTableSeed(),
    terrain: null,
  };
}

function SetupForm({ catalogue, opening }: { catalogue: Catalogue; opening: Choices }): JSX.Element {
  const [choices, setChoices] = useState(opening);
  const [level, setLevel] = useState(catalogue.usual.level);
  const [isRealTable, setIsRealTable] = useState(false);
  const { error, isBusy, attempt } = useAttempt();
  const { rules, contents, battle, lists, tableSeed, terrain } = choices;
  const rolled = useAnswer(() => ask<Scene>("POST", "table", { rules, battle, tableSeed }), [rules, battle, tableSeed]);
  async function changeRules(pack: string): Promise<void> {
    const loaded = await contentsOf(pack);
    // The player may have chosen more while it loaded.
    setChoices((now) => choicesUnder(pack, loaded, now));
  }
  const begin = (): Promise<void> =>
    startGame({
      ...{ rules, battle, tableSeed, lists: [...lists], terms: { level, isRealTable, isWatched: false } },
      terrain: terrain?.map(({ family: _family, ...piece }) => piece),
    });
  return (
    <>
      <div class="fields">
        <Select
          label="Rules"
          value={rules}
          choices={catalogue.packs}
          nameOf={(pack) => pack.replace(/^.*[\\/]/, "")}
          onChange={(pack) => attempt(() => changeRules(pack))}
        />
        <Select
          label="Battle"
          value={battle}
          choices={contents.battles}
          nameOf={titleOf}
          onChange={(chosen) => setChoices({ ...choices, battle: chosen, terrain: null })}
        />
        <Select
          label="Opponent"
          value={level}
          choices={Object.keys(LEVEL_WORDS) as Level[]}
          nameOf={(each) => `${titleOf(each)}: ${LEVEL_WORDS[each]}`}
          onChange={setLevel}
        />
        <Check isOn={isRealTable} onChange={setIsRealTable}>
          At a real table, with real dice
        </Check>
        <Button isChief isOff={isBusy} onClick={() => attempt(begin)}>
          Start the battle
        </Button>
      </div>
      <Trouble text={error ?? rolled.error} />
      <div class="pair">
        {["Your army", "The bot's army"].map((title, player) => (
          <ListPicker
            key={title}
            {...{ title, player, rules, shipped: contents.lists, source: lists[player] }}
            onChange={(source) =>
              setChoices((now) => ({ ...now, lists: player === 0 ? [source, now.lists[1]] : [now.lists[0], source] }))
            }
          />
        ))}
      </div>
      {rolled.value !== null && (
        <TerrainEditor
          key={`${rolled.value.table.width} ${rolled.value.table.depth}`}
          scene={{ ...rolled.value, terrain: terrain ?? rolled.value.terrain.filter(({ isFixed }) => !isFixed) }}
          fixed={rolled.value.terrain.filter(({ isFixed }) => isFixed)}
          kinds={contents.terrain}
          onRoll={() => setChoices({ ...choices, tableSeed: freshTableSeed(), terrain: null })}
          onChange={(placed) => setChoices({ ...choices, terrain: placed })}
        />
      )}
    </>
  );
}

export function SetupPage({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  const { rules, battle, lists } = catalogue.usual;
  const { value, error } = useAnswer(
    async () =>
      choicesUnder(rules, await contentsOf(rules), { battle, lists: [{ shipped: lists[0] }, { shipped: lists[1] }] }),
    [catalogue],
  );
  return (
    <Frame title="A new battle">
      <Trouble text={error} />
      {value === null ? (
        <p class="aside">Reading the army books…</p>
      ) : (
        <SetupForm catalogue={catalogue} opening={value} />
      )}
    </Frame>
  );
}
