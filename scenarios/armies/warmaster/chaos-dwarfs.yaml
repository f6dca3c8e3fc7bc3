# Chaos Dwarfs, from the Warmaster Revolution army lists 2.25.
format: 1
game: warmaster
name: Chaos Dwarfs
credit: The Warmaster Revolution Rules Committee, by way of David Susco's Warmaster Army Selector
units:
  chaos-dwarfs:
    {
      name: Chaos Dwarfs,
      type: infantry,
      attacks: 3,
      hits: 4,
      armour: 4,
      stands: 3,
      points: 110,
      min: 2,
      max: 4,
      upgrades: [Blunderbusses],
    }
  blunderbusses:
    {
      name: Blunderbusses,
      type: infantry,
      attacks: 3,
      shots: 2,
      range: 15,
      hits: 4,
      armour: 6,
      stands: 3,
      points: 90,
      max: 2,
      special: [Blunderbusses],
    }
  hobgoblins:
    {
      name: Hobgoblins,
      type: infantry,
      attacks: 3,
      shots: 1,
      range: 15,
      hits: 3,
      stands: 3,
      points: 45,
      special: [Hobgoblins],
    }
  black-orcs: { name: Black Orcs, type: infantry, attacks: 4, hits: 4, armour: 5, stands: 3, points: 110, max: 1 }
  orc-slaves:
    { name: Orc Slaves, type: infantry, attacks: 4, hits: 3, stands: 3, points: 40, max: 2, special: [Orc Slaves] }
  hobgoblin-wolf-riders:
    {
      name: Hobgoblin Wolf Riders,
      type: cavalry,
      attacks: 3,
      shots: 1,
      range: 15,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 75,
      special: [Hobgoblins],
    }
  bull-centaurs: { name: Bull Centaurs, type: cavalry, attacks: 4, hits: 4, armour: 5, stands: 3, points: 140, max: 2 }
  earthshaker-cannon:
    {
      name: Earthshaker Cannon,
      type: artillery,
      attacks: 1,
      shots: 3,
      range: 60,
      hits: 3,
      armour: 6,
      stands: 1,
      points: 90,
      max: 1,
      sharesMaxWith: [Death Rocket],
      special: [Earthshaker Cannon, Stone Thrower],
    }
  death-rocket:
    {
      name: Death Rocket,
      type: artillery,
      attacks: 1,
      range: 60,
      hits: 2,
      armour: 6,
      stands: 1,
      points: 60,
      max: 1,
      sharesMaxWith: [Earthshaker Cannon],
      special: [Death Rocket, Stone Thrower],
    }
  bolt-thrower:
    {
      name: Bolt Thrower,
      type: artillery,
      attacks: 1,
      shots: 2,
      range: 40,
      hits: 2,
      stands: 2,
      points: 65,
      max: 1,
      special: [Bolt Thrower],
    }
  general:
    { name: General, type: general, attacks: 2, command: 9, points: 125, upgrades: [Great Taurus, Sorcerer Lord] }
  hero: { name: Hero, type: hero, attacks: 1, command: 8, points: 80, max: 1, upgrades: [Great Taurus] }
  sorcerer:
    { name: Sorcerer, type: wizard, attacks: 1, command: 8, points: 90, max: 1, upgrades: [Great Taurus, Lammasu] }
upgrades:
  Great Taurus: { kind: monster, attacks: 2, points: 80, max: 1, special: [Great Taurus] }
  Lammasu: { kind: monster, attacks: 1, points: 35, max: 1, special: [Lammasu] }
  Sorcerer Lord:
    {
      kind: other,
      points: 25,
      perArmy: 1,
      special: [Sorcerer Lord],
      opens: [Lammasu, Ring of Magic, Staff of Spellbinding, Scroll of Dispelling, Wand of Power, Rod of Repetition],
    }
  Blunderbusses: { kind: swap, points: -20, max: 1, becomes: Blunderbusses, special: [Blunderbusses] }
unsimulated:
  [Blunderbusses, Hobgoblins, Orc Slaves, Earthshaker Cannon, Death Rocket, Great Taurus, Lammasu, Sorcerer Lord]
spells:
  Flaming Hand: { castOn: 4 }
  Volcanic Eruption: { castOn: 6, range: 30 }
  Word of Fear: { castOn: 4, range: 30 }
  Meteor Storm: { castOn: 5, range: 30 }
