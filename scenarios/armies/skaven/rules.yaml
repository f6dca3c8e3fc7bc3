# Skaven: special rules and equipment. A rule marked "provisional" is written from memory.
format: 1

specialRules:
  # The whole army
  Strength in Numbers: { source: partly-sourced, effects: [{ traits: [strength-in-numbers] }] }
  Scurry Away!:
    source: sourced
    effects:
      - modify: { fleeBonus: 1 }
      - ignoresPanicFrom: [expendable] # Every Skaven that can panic has this rule, so it carries that half of Expendable.
  Verminous Valour: { source: sourced, effects: [{ traits: [leads-from-the-rear] }] }
  Warpstone Weapon: { source: sourced, effects: [{ for: both, traits: [magical] }] }

  # Wizards
  Warpstone Sickness:
    source: sourced
    effects: [{ power: { at: die-sours, target: { who: self }, do: [wounds] } }]
  Seer's Tokens: { source: sourced, includes: [Warpstone Sickness], effects: [{ castingTokens: D3 }] }
  The Dreaded Thirteenth Spell: { source: partly-sourced, effects: [{ swapsFor: [The Dreaded Thirteenth Spell] }] }
  Both Lores:
    source: partly-sourced
    note: He rolls on the two lores in turn.
    effects: [{ lores: [Ruin, Plague] }]
  Rat Daemon: { source: partly-sourced, effects: [{ ward: 5 }] }
  Daemonic Attacks: { source: partly-sourced, effects: [{ traits: [magical] }] }

  # Slaves
  Expendable:
    source: partly-sourced
    effects: [{ traits: [expendable] }, { modify: { fleeBonus: 1 } }]
    note: It includes Scurry Away!, without the scorn that other Skaven have for Slaves.
  Cornered Rats:
    source: partly-sourced
    effects:
      - traits: [dies-on-breaking]
      - power:
          at: broke
          target: { who: all, within: D6, only: [not own-unit] }
          do: [{ hits: { count: D3+rearRanks, strength: 3 } }]

  # Clan Moulder
  Mixed Unit: { source: sourced, effects: [{ mixedHitOn: 5 }] }
  Running with the Pack: { source: provisional, effects: [{ traits: [stands-at-back, strength-in-numbers] }] }
  Wave of Rats: { source: sourced, effects: [{ modify: { extraRanks: 1 } }] }
  Rat Pack:
    source: sourced
    effects:
      - { while: [handled], traits: [strength-in-numbers] }
      - { while: [not handled], traits: [always-charges] }
      - power: { at: with-attacks, do: [{ handlersLash: { rank: 4 } }] }
      - power:
          at: compulsory-moves
          turn: own
          if: [not handled + not engaged + not fleeing + not moved]
          do: [{ surge: { distance: 12, unseen: turns } }, loseTurn]
  Beast Pack:
    source: provisional
    effects:
      - { while: [handled], traits: [strength-in-numbers] }
      - { while: [not handled], special: [Stupidity] }
  Small: { source: provisional, note: Nothing as low as a swarm blocks sight here. }
  Verminous Cavalry: { source: partly-sourced, note: Played by its troop type. }
  Trained Mount:
    source: partly-sourced
    effects: [{ on: both, joinsOnly: [clanrats, stormvermin, queeks-stormvermin, rat-ogres, throts-rat-ogres] }]
  Borne Litter: { source: provisional, effects: [{ modify: { armour: 1 } }] }

  Shambling Horror:
    source: partly-sourced
    effects:
      - power: { at: bumped, do: [{ hits: { count: D6, strength: 6 } }] }
      - power:
          at: random-move-matched
          do:
            - roll:
                table:
                  - { upTo: 1, name: it grinds to a halt, do: [halt] }
                  - upTo: 5
                    name: it rampages blindly
                    do: [{ advance: { distance: 3*movePips, toward: random, charges: true } }, halt]
                  - upTo: 6
                    name: it mutates
                    do:
                      - if:
                          is: [mutated]
                          do: [{ wounds: { count: D6 } }]
                          else: [{ enchant: { until: battle, effects: [{ modify: { S: 1 }, traits: [mutated] }] } }]
  Special Close Combat Attacks:
    source: partly-sourced
    effects:
      - power:
          at: instead-of-attacks
          do:
            - roll:
                table:
                  - upTo: 2
                    name: Feed
                    do:
                      [
                        {
                          touching:
                            {
                              do:
                                [
                                  {
                                    eachOne:
                                      {
                                        do:
                                          [
                                            {
                                              blows:
                                                { effects: [{ multipleWounds: D3, traits: [hits-automatically] }] },
                                            },
                                          ],
                                      },
                                  },
                                ],
                            },
                        },
                      ]
                  - { upTo: 4, name: Flailing Fists, do: [{ blows: { count: 3D6 } }] }
                  - upTo: 6
                    name: Avalanche of Flesh
                    do:
                      - touching:
                          {
                            do:
                              [
                                {
                                  test:
                                    {
                                      on: I,
                                      fail:
                                        [
                                          {
                                            eachOne:
                                              { do: [{ blows: { effects: [{ traits: [hits-automatically] }] } }] },
                                          },
                                        ],
                                    },
                                },
                              ],
                          }
                      - blows: { count: 2D6, effects: [{ traits: [hits-automatically] }] }
  Too Horrible to Die:
    source: sourced
    effects:
      - traits: [lingers]
      - power: { at: slain, if: [not ever-scorched], do: [lieSlain] }
      - power:
          at: turn-end
          if: [lying-slain]
          do:
            - lieSlain: { lying: false }
            - roll:
                table:
                  - { upTo: 3, name: it is dead }
                  - {
                      upTo: 5,
                      name: rats pour out of it,
                      do: [{ summon: { models: D3, within: 3, choices: [{ form: Rat Swarm }] } }],
                    }
                  - { upTo: 6, name: it is alive, do: [{ rise: { wounds: D6, within: 3 } }] }

  # Clan Eshin
  Dodge: { source: partly-sourced, effects: [{ ward: $value }] }
  Sneaky Infiltrators: { source: provisional, effects: [{ traits: [ambusher, may-deploy] }] }
  Slinking Advance: { source: provisional, note: Played as a Vanguard move., effects: [{ traits: [vanguard] }] }
  Hidden:
    source: provisional
    effects:
      - power: { at: turn-start, turn: own, if: [hidden], optional: true, do: [reveal] }
      - power: { at: combat-start, if: [hidden], optional: true, do: [reveal] }
  "A Killer, Not A Leader": { source: provisional, neverGeneral: true, effects: [{ traits: [lends-no-leadership] }] }

  # Clan Pestilens
  Plague Disciples: { source: provisional, effects: [{ borrowsRankBonus: 3 }] }
  Fume-addled Crew: { source: partly-sourced, includes: [Frenzy] }

  # Clan Skryre
  Attached Unit:
    source: provisional
    effects:
      - { borrowsRankBonus: 3, traits: [unjoinable] }
      - { while: [beside-parent], from: [shot, artillery], ward: 4 }
  Rapid Reaction:
    source: provisional
    note: The team fires whenever it can, before its unit reacts.
    effects:
      - aura:
          {
            who: friends,
            within: 3,
            only: [parent-of-source],
            effects: [{ power: { at: being-charged, do: [teamFire] } }],
          }
  Volley from the Back: { source: provisional, effects: [{ for: shots, spotsWithin: 3 }] }
  The Best Defence:
    source: provisional
    effects: [{ traits: [guards-front] }, { from: [not from-aside], modify: { armour: 2 } }]
  Whirling Death:
    source: sourced
    effects:
      - power:
          at: instead-of-attacks
          do:
            - roll:
                dice: DA
                table:
                  - upTo: 0
                    name: misfires
                    do:
                      - roll:
                          table:
                            - upTo: 2
                              name: it flies apart
                              do:
                                - blast:
                                    {
                                      size: 5,
                                      at: source,
                                      do:
                                        &flayed [
                                          { hits: { strength: 4, effects: [{ modify: { armourPiercing: 1 } }] } },
                                        ],
                                    }
                                - on: { who: self, do: [slay] }
                            - upTo: 5
                              name: it runs wild
                              do:
                                - neighbours: { do: *flayed }
                                - on:
                                    {
                                      who: self,
                                      do: [{ hits: { strength: 4, effects: [{ traits: [no-armour-save] }] } }],
                                    }
                            - { upTo: 6, name: it stalls }
                  - {
                      upTo: 10,
                      do: [{ hits: { count: total, strength: 4, effects: [{ modify: { armourPiercing: 1 } }] } }],
                    }
  The Warp-grinder in Close Combat:
    source: partly-sourced
    effects:
      - power: { at: instead-of-attacks, do: [{ hits: { count: D3, strength: 4, effects: [{ traits: [magical] }] } }] }
  Deploying via Tunnel:
    source: provisional
    status: partial
    note: Its unit comes up by the common rule for troops from below, with that rule's mishaps. The team may leave it.
    effects: [{ traits: [from-below] }]
  Rolling Doom:
    source: partly-sourced
    effects:
      - power: { at: bumped, do: [{ hits: { count: D6+1, strength: 6 } }] }
  Grinding Down the Foe: { source: provisional, effects: [{ grindingHits: D3 }] }
  Loss of Control:
    source: sourced
    effects:
      - power:
          {
            at: moves-end,
            do:
              &shaken [
                {
                  newWounds:
                    {
                      do:
                        [
                          {
                            if:
                              {
                                is: [not engaged + not fleeing],
                                do: [{ anyOf: { dice: total, on: 6, do: [careen] } }],
                              },
                          },
                        ],
                    },
                },
              ],
          }
      - power: { at: magic-end, do: *shaken }
      - power: { at: shooting-end, do: *shaken }
      - power: { at: turn-end, do: [newWounds] }

  # The Screaming Bell and the Plague Furnace
  Pushed into Battle:
    source: partly-sourced
    effects:
      - traits: [joins-units, never-leaves, deploys-joined]
      - { while: [few-pushers], traits: [cannot-move] }
      - power:
          at: turn-start
          target: { who: unit }
          do: [{ enchant: { until: turn, times: pushersShort, effects: [{ modify: { M: -1 } }] } }]
  Above the Masses:
    source: provisional
    note: The option that mounts the Seer gives him its effect.
  Altar of the Horned Rat:
    source: partly-sourced
    effects: [{ joinsOnly: [clanrats, stormvermin] }, { to: unit, special: [Unbreakable] }]
  Protection of the Horned Rat: { source: partly-sourced, effects: [{ ward: 4 }] }
  Ringing the Bell:
    source: partly-sourced
    status: partial
    note: Its Scorch cannot be dispelled. The script chooses how many dice to roll, and where Scorch falls.
    effects:
      - power:
          at: magic-start
          turn: own
          optional: true
          do:
            - roll:
                dice: count
                table:
                  - upTo: 0
                    do:
                      - roll:
                          table: &peals
                            - { upTo: 1, name: it is silent }
                            - {
                                upTo: 4,
                                name: its unit is urged on,
                                do: [{ advance: { distance: D6, charges: true } }],
                              }
                            - upTo: 8
                              name: the Skaven take heart
                              do:
                                [
                                  {
                                    on:
                                      {
                                        who: friends,
                                        within: 24,
                                        do: [{ enchant: { until: turn, effects: [{ rerollsTests: [all] }] } }],
                                      },
                                  },
                                ]
                            - upTo: 10
                              name: it casts Scorch
                              do:
                                - on:
                                    who: enemies
                                    within: 24
                                    only: [not engaged]
                                    pick: best
                                    do:
                                      [
                                        {
                                          blast:
                                            {
                                              at: target,
                                              do:
                                                [
                                                  {
                                                    hits:
                                                      { strength: 4, effects: [{ traits: [flaming, magical, spell] }] },
                                                  },
                                                ],
                                              ifHurt: [panic],
                                            },
                                        },
                                      ]
                            - upTo: 12
                              name: a deafening peal
                              do:
                                - on:
                                    who: all
                                    what: members
                                    do:
                                      [
                                        {
                                          roll:
                                            {
                                              dice: target.T,
                                              table:
                                                [
                                                  { upTo: 6 },
                                                  {
                                                    upTo: 10,
                                                    do: [{ wounds: { saves: all, effects: [{ multipleWounds: D3 }] } }],
                                                  },
                                                ],
                                            },
                                        },
                                      ]
                                - raze:
                                    {
                                      on: 5,
                                      within: 18,
                                      do: &buried [{ eachModel: { do: [{ test: { on: I, fail: [slay] } }] } }],
                                    }
                            - upTo: 13
                              name: a stirring beyond the veil
                              do:
                                - on: { who: enemies, within: 24, do: [{ hits: { count: D3, strength: 4 } }] }
                                - on:
                                    {
                                      who: unit,
                                      do: [{ enchant: { until: turn, effects: [{ modify: { extraRanks: 10 } }] } }],
                                    }
                            - upTo: 16
                              name: a wall of sound
                              do:
                                - on:
                                    {
                                      who: friends,
                                      within: 12,
                                      do: [{ enchant: { until: turn, effects: [{ modify: { A: 1 } }] } }],
                                    }
                                - raze: { on: 4, within: 24, do: *buried }
                            - upTo: 17
                              name: an avalanche of energy
                              do:
                                - on:
                                    who: friends
                                    within: 24
                                    do:
                                      [
                                        {
                                          enchant:
                                            {
                                              until: turn,
                                              effects:
                                                [{ modify: { A: 1 }, rerollToHit: failures, rerollToWound: failures }],
                                            },
                                        },
                                      ]
                            - upTo: 18
                              name: it splits apart
                              do:
                                - on:
                                    {
                                      who: all,
                                      within: 4D6,
                                      do:
                                        [
                                          {
                                            eachModel:
                                              {
                                                do:
                                                  [{ hits: { strength: 4, effects: [{ traits: [no-armour-save] }] } }],
                                              },
                                          },
                                        ],
                                    }
                                - on: { who: self, do: [slay] }
                  - upTo: 1
                    do:
                      - either:
                          options:
                            - { name: one die, do: [{ roll: { table: *peals } }] }
                            - { name: two dice, do: [{ roll: { dice: 2D6, table: *peals } }] }
                            - { name: three dice, do: [{ roll: { dice: 3D6, table: *peals } }] }
            - on: { who: self, do: [{ count: { set: 1 } }] }
      - power: { at: shot-hard, do: [{ roll: { table: *peals } }] }
  Icon of the Horned Rat:
    source: partly-sourced
    effects: [{ joinsOnly: [plague-monks, lord-skrolks-plague-monks] }, { to: unit, special: [Unbreakable] }]
  Pestilent Blessing: { source: partly-sourced, includes: [Magic Resistance (2)] }
  Fuming Close Combat:
    source: partly-sourced
    status: partial
    note: A misfire of the wrecker only loses its hits, as the chart is not known. It strikes after all other blows.
    effects:
      - power:
          at: round-start
          do:
            - on:
                {
                  who: enemies,
                  within: contact,
                  do: [{ repeat: { times: D6, do: [{ test: { on: T, fail: [wounds] } }] } }],
                }
            - on:
                {
                  who: unit,
                  only: [not alone],
                  do: [{ repeat: { times: D6, do: [{ chance: { on: 6, do: [wounds] } }] } }],
                }
      - power: { at: blows-struck, turn: own, do: [{ hits: { count: DA, strength: 5 } }] }

  # Named characters
  Aura of Pestilence:
    source: provisional
    effects: [{ from: [close-combat], modify: { enemyToHit: -1 } }]
    status: partial
    note: Only blows at Skrolk himself are harder to land.
  Blessing of the Horned Rat:
    source: partly-sourced
    status: partial
    note: The wounds that his ward saves are not passed to a friend.
    effects: [{ ward: 4 }]
  Warpstone Addiction:
    source: partly-sourced
    status: partial
    note: A 1 on a token's die is not rolled again.
    includes: [Warpstone Sickness]
    effects: [{ castingTokens: D6+2 }]
  Bodyguard of Thanquol: { status: unsimulated, note: Boneripper fights on however far he is from Thanquol. }
  Trophy Heads:
    source: provisional
    effects: [{ traits: [must-challenge] }, { when: challenge, modify: { toHit: 1, toWound: 1 } }]
  Extreme Distrust:
    {
      source: provisional,
      effects: [{ joinsOnly: [everyone + not grey-seer + not screaming-bell] }],
      status: partial,
      note: A Grey Seer may still share a regiment with him.,
    }
  Queek's Bodyguard:
    source: partly-sourced
    effects: [{ joinedOnlyBy: [character + not grey-seer] }]
  Tretch's Raiders:
    source: provisional
    effects: [{ while: [flanking], to: unit, rerollToHit: failures }]
  "Stay Here, I'll Get Help!": { status: unsimulated, note: Its numbers are not known. }
  Master Controller: { status: unsimulated, note: Its effect is not known. }
  Ravening Hunger: { status: unsimulated, note: Its effect is not known. }
  Exceptional Pack: { status: unsimulated, note: Its table is not known. }
  Verminous Bodyguard: { status: unsimulated, note: Its effect is not known. }

equipment:
  Whip:
    source: partly-sourced
    effects: [{ traits: [lashes] }]
    melee: { twoHanded: true, effects: [{ modify: { A: 1 } }] }
  Things-catcher: { source: sourced, melee: { twoHanded: true, effects: [{ traits: [killing-blow] }] } }
  Snare-net:
    source: sourced
    status: partial
    note: It hampers the whole of an enemy unit in contact, and not only the models that touch it.
    shield: 1
    effects: [{ aura: { who: enemies, within: contact, effects: [{ modify: { WS: -1, I: -1 } }] } }]
  Plague Censer:
    source: partly-sourced
    melee: { twoHanded: true, effects: [{ when: first-round, modify: { S: 2 } }, { traits: [magical] }] }
    effects:
      - power:
          at: round-start
          do:
            - if:
                is: [character]
                who: source
                do:
                  - neighbours:
                      do: &fumes
                        - if:
                            is: [pestilens]
                            do: [{ chance: { on: 6, do: &choked [{ wounds: { effects: [{ traits: [magical] }] } }] } }]
                            else: [{ test: { on: T, fail: *choked } }]
                else: [{ touching: { do: *fumes } }]
            - on: { who: self, do: *fumes }
      - { safeWith: [plague-monks, lord-skrolks-plague-monks, plague-censer-bearers] }
  Pavise:
    source: provisional
    effects:
      - { modify: { armour: 1 }, traits: [guards-front] }
      - { from: [shot + not from-aside, artillery + not from-aside], modify: { armour: 2 } }
  Doom Glaive: { source: partly-sourced, melee: { effects: [{ multipleWounds: D3, traits: [magical] }] } }

  # Named characters' gear
  Staff of the Horned One: { source: partly-sourced, effects: [{ modify: { extraSpells: 1 } }] }
  Warp-amulet:
    source: partly-sourced
    effects:
      [
        {
          power:
            {
              at: turn-start,
              turn: own,
              if: [hurt],
              target: { who: self },
              do: [{ chance: { on: 5, do: [{ heal: { wounds: 1 } }] } }],
            },
        },
      ]
  Storm Daemon:
    source: sourced
    status: partial
    note: Its bound spell is left out, as the misfire chart is not known.
    melee: { effects: [{ modify: { S: 1 }, traits: [magical, no-armour-save] }] }
  Iron Frame:
    { source: sourced, status: partial, note: Its one shot of warpfire is left out., armour: 4, effects: [{ ward: 5 }] }
  Rod of Corruption:
    source: partly-sourced
    status: partial
    note: It is a magical flail, whose hits force no Toughness test.
    melee: { twoHanded: true, effects: [{ when: first-round, modify: { S: 2 } }, { traits: [magical] }] }
  The Liber Bubonicus: { source: sourced, effects: [{ boundSpells: [The Liber Bubonicus (6)] }] }
  Dwarf Gouger:
    source: sourced
    melee: { effects: [{ traits: [magical, no-armour-save] }, { vs: [dwarf], woundsOn: 2 }] }
  Warp-shard Armour:
    source: sourced
    armour: 4
    effects:
      [{ power: { at: saved-blows, do: [{ hits: { count: scored, strength: 5, effects: [{ traits: [magical] }] } }] } }]
  Whip of Domination:
    source: sourced
    effects:
      - modify: { A: 1 }
      - power: { at: wounded-foe, do: [{ enchant: { until: turn, effects: [{ modify: { Ld: -2 } }] } }] }
  Creature-killer:
    source: sourced
    melee:
      effects:
        - traits: [magical, killing-blow]
        - { vs: [monster, monstrous-infantry, monstrous-cavalry, monstrous-beast], multipleWounds: D3 }
  The Cloak of Shadows: { status: unsimulated, note: He can be seen as usual. }
  Whirl of Weeping Blades:
    source: sourced
    melee: { effects: [{ multipleWounds: D3, modify: { armourPiercing: 1 }, traits: [magical] }] }
  Lucky Skullhelm: { source: sourced, status: partial, note: It gives no re-roll., effects: [{ ward: 4 }] }
  Warp-lash:
    source: sourced
    effects: [{ traits: [lashes] }]
    melee: { twoHanded: true, effects: [{ modify: { A: 1 }, multipleWounds: 2, traits: [magical, no-armour-save] }] }

forms:
  Rat Swarm: { from: skaven/rat-swarm }
  Clanrats: { from: skaven/clanrats }
