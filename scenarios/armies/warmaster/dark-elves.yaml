# Dark Elves, from the Warmaster Revolution army lists 2.25.
format: 1
game: warmaster
name: Dark Elves
credit: The Warmaster Revolution Rules Committee, by way of David Susco's Warmaster Army Selector
units:
  spearmen: { name: Spearmen, type: infantry, attacks: 3, hits: 3, armour: 5, stands: 3, points: 60, min: 2 }
  crossbowmen:
    {
      name: Crossbowmen,
      type: infantry,
      attacks: 3,
      range: 30,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 75,
      min: 1,
      special: [Crossbowmen and Dark Riders],
    }
  witch-elves:
    { name: Witch Elves, type: infantry, attacks: 5, hits: 3, stands: 3, points: 70, max: 2, special: [Witch Elves] }
  dark-riders:
    {
      name: Dark Riders,
      type: cavalry,
      attacks: 3,
      range: 30,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 95,
      max: 3,
      special: [Crossbowmen and Dark Riders],
    }
  cold-one-knights:
    {
      name: Cold One Knights,
      type: cavalry,
      attacks: 3,
      hits: 3,
      armour: 4,
      stands: 3,
      points: 130,
      max: 3,
      special: [Cold Ones Knights],
    }
  harpies:
    { name: Harpies, type: monster, attacks: 2, hits: 3, armour: 6, stands: 3, points: 65, max: 1, special: [Harpies] }
  war-hydra:
    {
      name: War Hydra,
      type: monster,
      attacks: 6,
      shots: 2,
      range: 20,
      hits: 4,
      armour: 4,
      stands: 1,
      points: 125,
      max: 1,
      special: [War Hydra],
    }
  bolt-thrower:
    {
      name: Bolt Thrower,
      type: artillery,
      attacks: 1,
      shots: 3,
      range: 40,
      hits: 2,
      stands: 2,
      points: 55,
      max: 1,
      special: [Bolt Thrower, Elven Bolt Thrower],
    }
  general:
    {
      name: General,
      type: general,
      attacks: 2,
      command: 10,
      points: 155,
      special: [General],
      upgrades: [Manticore, Chariot],
    }
  hero: { name: Hero, type: hero, attacks: 1, command: 8, points: 80, max: 1, upgrades: [Manticore, Chariot] }
  sorceress:
    { name: Sorceress, type: wizard, command: 8, points: 80, max: 1, upgrades: [Manticore, Chariot, Cauldron of Blood] }
upgrades:
  Manticore: { kind: monster, attacks: 2, points: 80, max: 1, special: [Manticore] }
  Chariot: { kind: chariot, attacks: 1, points: 10, max: 1 }
  Cauldron of Blood:
    { kind: other, attacks: 2, points: 15, perArmy: 1, requires: [Witch Elves], special: [Cauldron of Blood] }
unsimulated:
  [
    Crossbowmen and Dark Riders,
    Witch Elves,
    Cold Ones Knights,
    Harpies,
    War Hydra,
    General,
    Manticore,
    Cauldron of Blood,
  ]
spells:
  Doom Bolt: { castOn: 5, range: 30 }
  Black Horror: { castOn: 6, range: 50 }
  Dominion: { castOn: 4, range: 60 }
  Soul Stealer: { castOn: 5 }
