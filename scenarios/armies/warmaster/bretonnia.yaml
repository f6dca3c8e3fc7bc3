# Bretonnia, from the Warmaster Revolution army lists 2.25.
format: 1
game: warmaster
name: Bretonnia
credit: The Warmaster Revolution Rules Committee, by way of David Susco's Warmaster Army Selector
special: [Feudal Society]
units:
  bowmen:
    {
      name: Bowmen,
      type: infantry,
      attacks: 3,
      shots: 1,
      range: 30,
      hits: 3,
      stands: 3,
      points: 55,
      traits: [human],
      countsForBreak: false,
    }
  men-at-arms:
    {
      name: Men-at-arms,
      type: infantry,
      attacks: 3,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 45,
      min: 1,
      traits: [human],
      countsForBreak: false,
    }
  peasants:
    {
      name: Peasants,
      type: infantry,
      attacks: 3,
      hits: 3,
      stands: 3,
      points: 30,
      max: 4,
      traits: [human],
      special: [Peasants],
      upgrades: [Grail Reliquae],
      countsForBreak: false,
    }
  squires:
    {
      name: Squires,
      type: cavalry,
      attacks: 3,
      shots: 1,
      range: 30,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 90,
      min: 1,
      max: 4,
      traits: [human],
      countsForBreak: false,
    }
  knights:
    {
      name: Knights,
      type: cavalry,
      attacks: 3,
      hits: 3,
      armour: 4,
      stands: 3,
      points: 110,
      min: 1,
      traits: [human],
      special: [Knights],
    }
  grail-knights:
    {
      name: Grail Knights,
      type: cavalry,
      attacks: 3,
      hits: 3,
      armour: 4,
      stands: 3,
      points: 120,
      max: 1,
      traits: [human],
      special: [Grail Knights, Knights],
    }
  pegasus-knights:
    {
      name: Pegasus Knights,
      type: monster,
      attacks: 2,
      hits: 3,
      armour: 5,
      stands: 3,
      points: 80,
      max: 1,
      special: [Pegasus Knights, Knights],
    }
  trebuchet:
    {
      name: Trebuchet,
      type: artillery,
      attacks: 1,
      shots: 4,
      range: 80,
      hits: 4,
      stands: 1,
      points: 100,
      max: 1,
      traits: [human],
      special: [Trebuchet],
      countsForBreak: false,
    }
  general: { name: General, type: general, attacks: 2, command: 9, points: 125, upgrades: [Pegasus, Hippogriff] }
  hero: { name: Hero, type: hero, attacks: 1, command: 8, points: 80, max: 2, upgrades: [Pegasus] }
  enchantress: { name: Enchantress, type: wizard, command: 7, points: 45, max: 1, upgrades: [Unicorn, Pegasus] }
upgrades:
  Unicorn: { kind: other, attacks: 1, points: 15, max: 1, special: [Unicorn] }
  Pegasus: { kind: monster, attacks: 1, points: 15, max: 1, special: [Pegasus] }
  Hippogriff: { kind: monster, attacks: 2, points: 80, max: 1, special: [Hippogriff] }
  Grail Reliquae: { kind: other, points: 60, perArmy: 1, special: [Grail Reliquae] }
unsimulated:
  [
    Feudal Society,
    Peasants,
    Knights,
    Grail Knights,
    Pegasus Knights,
    Trebuchet,
    Unicorn,
    Pegasus,
    Hippogriff,
    Grail Reliquae,
  ]
spells:
  Shield of Combat: { castOn: 4 }
  Eerie Mist: { castOn: 4, range: 30 }
  Aerial Shield: { castOn: 5, range: 30 }
  Lady's Favour: { castOn: 5, range: 30 }
