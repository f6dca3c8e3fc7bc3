# Goblin, from the Warmaster Revolution army lists 2.25.
format: 1
game: warmaster
name: Goblin
credit: The Warmaster Revolution Rules Committee, by way of David Susco's Warmaster Army Selector
units:
  goblins:
    {
      name: Goblins,
      type: infantry,
      attacks: 2,
      shots: 1,
      range: 15,
      hits: 3,
      stands: 3,
      points: 30,
      min: 4,
      special: [Goblins],
      upgrades: [Squig Herd],
    }
  squig-herd: { name: Squig Herd, type: infantry, attacks: 3, hits: 3, stands: 3, points: 30 }
  trolls:
    { name: Trolls, type: infantry, attacks: 5, hits: 3, armour: 5, stands: 3, points: 110, max: 4, special: [Trolls] }
  wolf-riders:
    {
      name: Wolf Riders,
      type: cavalry,
      attacks: 2,
      shots: 1,
      range: 15,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 60,
      min: 2,
      special: [Wolf Riders],
    }
  wolf-chariots: { name: Wolf Chariots, type: chariot, attacks: 3, hits: 3, armour: 6, stands: 3, points: 75, max: 4 }
  pump-wagon:
    {
      name: Pump Wagon,
      type: chariot,
      hits: 3,
      armour: 5,
      stands: 1,
      points: 50,
      max: 2,
      special: [Pump Wagon],
      countsForBreak: false,
    }
  giant:
    { name: Giant, type: monster, attacks: 8, hits: 8, armour: 5, stands: 1, points: 135, max: 1, special: [Giant] }
  doom-diver:
    {
      name: Doom Diver,
      type: artillery,
      attacks: 1,
      shots: 3,
      range: 60,
      hits: 2,
      stands: 2,
      points: 80,
      max: 1,
      special: [Doom Diver],
    }
  spear-chukka:
    {
      name: Spear Chukka,
      type: artillery,
      attacks: 1,
      shots: 2,
      range: 40,
      hits: 2,
      stands: 2,
      points: 65,
      max: 2,
      special: [Bolt Thrower],
    }
  goblin-warboss:
    { name: Goblin Warboss, type: general, attacks: 1, command: 8, points: 80, upgrades: [Wolf Chariot, Wyvern] }
  goblin-hero:
    { name: Goblin Hero, type: hero, attacks: 1, command: 7, points: 45, max: 4, upgrades: [Wolf Chariot, Wyvern] }
  goblin-shaman: { name: Goblin Shaman, type: wizard, command: 6, points: 30, max: 2, upgrades: [Wolf Chariot, Wyvern] }
upgrades:
  Wolf Chariot: { kind: chariot, attacks: 1, points: 10, max: 1 }
  Wyvern: { kind: monster, attacks: 2, points: 80, max: 1, special: [Wyvern] }
  Squig Herd: { kind: swap, points: 0, max: 2, becomes: Squig Herd }
unsimulated: [Goblins, Trolls, Wolf Riders, Pump Wagon, Giant, Doom Diver, Wyvern]
spells:
  Mork Save Uz!: { castOn: 5, range: 30 }
  Gerroff!!!: { castOn: 5, range: 60 }
  Brain Busta: { castOn: 5, range: 30 }
  Waaagh!: { castOn: 4, range: 30 }
