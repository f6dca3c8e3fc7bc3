# Dwarfs, from the Warmaster Revolution army lists 2.25.
format: 1
game: warmaster
name: Dwarfs
credit: The Warmaster Revolution Rules Committee, by way of David Susco's Warmaster Army Selector
units:
  warriors:
    {
      name: Warriors,
      type: infantry,
      attacks: 3,
      hits: 4,
      armour: 4,
      stands: 3,
      points: 110,
      min: 2,
      upgrades: [Handgunners],
    }
  handgunners:
    {
      name: Handgunners,
      type: infantry,
      attacks: 3,
      shots: 1,
      range: 30,
      hits: 4,
      armour: 6,
      stands: 3,
      points: 90,
      special: [Handgunners],
    }
  rangers:
    {
      name: Rangers,
      type: infantry,
      attacks: 3,
      shots: 1,
      range: 30,
      hits: 4,
      armour: 5,
      stands: 3,
      points: 110,
      max: 2,
      special: [Rangers],
    }
  troll-slayers:
    {
      name: Troll Slayers,
      type: infantry,
      attacks: 5,
      hits: 4,
      stands: 3,
      points: 80,
      max: 2,
      special: [Troll Slayers],
    }
  cannon:
    {
      name: Cannon,
      type: artillery,
      attacks: 1,
      shots: 2,
      range: 60,
      hits: 2,
      armour: 6,
      stands: 2,
      points: 90,
      max: 1,
      special: [Cannon],
    }
  flame-cannon:
    {
      name: Flame Cannon,
      type: artillery,
      attacks: 1,
      range: 30,
      hits: 2,
      armour: 6,
      stands: 1,
      points: 50,
      max: 1,
      special: [Flame Cannon],
    }
  gyrocopter:
    {
      name: Gyrocopter,
      type: machine,
      attacks: 1,
      shots: 3,
      range: 30,
      hits: 3,
      armour: 5,
      stands: 1,
      points: 75,
      max: 1,
      special: [Gyrocopter],
    }
  general: { name: General, type: general, attacks: 2, command: 10, points: 155 }
  hero: { name: Hero, type: hero, attacks: 1, command: 8, points: 80, max: 1, upgrades: [Oathstone] }
  runesmith:
    {
      name: Runesmith,
      type: hero,
      attacks: 1,
      command: 8,
      points: 90,
      max: 1,
      special: [Runesmith],
      upgrades: [Anvil],
      items: [Staff of Spellbinding, Scroll of Dispelling],
    }
upgrades:
  Anvil: { kind: other, attacks: 1, points: 50, perArmy: 1, special: [Anvil] }
  Handgunners: { kind: swap, points: -20, max: 1, becomes: Handgunners, special: [Handgunners] }
  Oathstone: { kind: other, points: 15, perArmy: 1, special: [Oathstone] }
specialRules:
  Handgunners: { traits: [pierces] }
  Rangers: { traits: [hunter, infiltrates] }
  Troll Slayers: { traits: [impetuous, steadfast, relentless, fearless, slayer, doomed] }
  Flame Cannon: { traits: [flame] }
  Gyrocopter: { traits: [flies, solitary, unjoinableInCombat, pierces, allRound] }
  Runesmith: { traits: [dispels] }
  Anvil: { traits: [anvil] }
  Oathstone: { traits: [oathstone] }
