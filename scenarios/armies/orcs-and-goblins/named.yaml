# Orcs & Goblins: the rules and gear of named characters and their retinues.
format: 1

specialRules:
  Da Boss 'as a Plan!: { status: unsimulated }
  Da Great Leader:
    source: partly-sourced
    status: partial
    note: He leads and bears the battle standard at 18", which does not shrink as he is wounded.
    effects: [{ modify: { presenceBonus: 6 } }, { aura: { who: friends, within: 18, effects: [rerollsTests: [all]] } }]
  Orcs are da Best: { source: partly-sourced, status: unsimulated, note: A second unit of Big 'Uns is still warned of. }
  Get on Wiv it!:
    source: partly-sourced
    effects: [{ aura: { who: friends, within: 18, only: [animosity], effects: [traits: [rerolls-animosity]] } }]
  Da Immortulz:
    source: sourced
    effects: [{ joinsOnly: [da-immortulz], joinedOnlyBy: [grimgor-ironhide], traits: [never-leaves] }]
  Da Howlerz:
    source: sourced
    effects: [{ joinsOnly: [da-howlerz], joinedOnlyBy: [gitilla-da-hunter], traits: [never-leaves] }]
  Deff Creepers:
    source: sourced
    status: partial
    note: They cause Fear in every turn.
    effects: [{ joinsOnly: [deff-creepers], joinedOnlyBy: [snagla-grobspit], traits: [never-leaves] }]
  Ulda the Great Wolf: { source: provisional, effects: [{ traits: [rerolls-flight, rerolls-pursuit] }] }
  Eats Elves for Breakfast:
    source: provisional
    effects: [{ special: [Hatred (elf)] }, { to: unit, without: [Fear Elves] }]
  Grom's Waaagh!:
    source: partly-sourced
    note: He calls it with his first charge.
    effects:
      - once: true
        power:
          at: charge-declared
          if: [general]
          do:
            - on:
                who: friends
                only: [orc-mob + five-strong + not own-unit, goblin + animosity + five-strong + not own-unit]
                do: [enchant: { until: turn, effects: [modify: { combatResult: 1 }] }]
            - on: { who: unit, do: [enchant: { times: D3, until: turn, effects: [modify: { combatResult: 1 }] }] }
  Sneaky Schemes: { source: sourced, effects: [{ delaysEnemyOn: 6 }] }
  Tricksy Traps:
    source: sourced
    effects: [{ aura: { who: friends, within: 400, only: [night-goblin], effects: [traits: [feigned-flight]] } }]
  Warpaint of Wurrzag: { source: sourced, effects: [{ ward: 5 }] }
  Wurrzag's Revenge:
    source: provisional
    status: partial
    note: The wizards that it slays do not let him keep more dice.
    effects: [{ spells: [Wurrzag's Revenge] }]

equipment:
  Morglor the Mangler:
    source: sourced
    melee: { effects: [{ multipleWounds: D3, traits: [strikes-first, no-armour-save, magical] }] }
  Azhag's 'Ard Armour: { source: sourced, armour: 2, effects: [{ ward: 5 }] }
  The Crown of Sorcery:
    { source: sourced, note: His wizard's levels are in his entry., effects: [{ special: [Stupidity] }] }
  Slagga's Slashas:
    source: sourced
    melee:
      {
        twoHanded: true,
        effects: [{ modify: { A: 1 }, traits: [magical] }, { when: first-round, rerollToHit: failures }],
      }
  Gitsnik: { source: sourced, melee: { effects: [{ modify: { S: 2 }, traits: [strikes-first, magical] }] } }
  Blood-Forged Armour: { source: sourced, effects: [{ fixedArmour: 1, ward: 5 }] }
  Axe of Grom:
    source: sourced
    status: partial
    note: Its Killing Blow needs a 6 against Elves too.
    melee: { twoHanded: true, effects: [{ modify: { S: 2 }, traits: [killing-blow, magical] }] }
  Lucky Banner:
    source: partly-sourced
    status: partial
    note: Niblit gives the battle standard's re-roll and its point of combat result, but cannot be captured.
    effects:
      - { ward: 5, modify: { combatResult: 1 } }
      - aura: { who: friends, within: 12, effects: [rerollsTests: [all]] }
  Skarsnik's Prodder:
    source: sourced
    status: partial
    note: It makes D3 hits even near a horde of Night Goblins.
    effects: [{ boundSpells: [Prodder's Blast (5)] }]
  Bonewood Staff: { source: sourced, effects: [{ magicResistance: 3, traits: [rerolls-miscast] }] }
  Baleful Mask: { source: sourced, effects: [{ boundSpells: [Vindictive Glare (3)] }] }
  Squiggly Beast: { source: sourced, effects: [{ power: { at: magic-end, turn: own, do: [keepDice: { most: 1 }] } }] }
  Bone Bow: { source: sourced, missile: { range: 24, strength: 3, shots: 3, traits: [quick-to-fire] } }
  Stinky Pelt: { source: provisional, effects: [{ modify: { armour: 2 } }] }
  Fangspike: { source: sourced, melee: { effects: [{ multipleWounds: D3, traits: [poisoned] }] } }
  Sting of Snagla: { source: sourced, status: unsimulated }

lores:
  Greenskin Heroes:
    source: partly-sourced
    spells:
      Prodder's Blast:
        unrolled: true
        type: missile
        value: 5
        range: 24
        do: [hits: { count: D3, strength: 6, effects: [traits: [no-armour-save]] }]
      Wurrzag's Revenge:
        unrolled: true
        type: other
        value: 8
        target: self
        do: [on: { who: enemies, within: 12, what: characters, only: [wizard], do: [chance: { on: 6, do: [slay] }] }]
