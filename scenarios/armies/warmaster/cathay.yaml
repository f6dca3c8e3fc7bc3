# Cathay, from the Warmaster Revolution army lists 2.25.
format: 1
game: warmaster
name: Cathay
credit: The Warmaster Revolution Rules Committee, by way of David Susco's Warmaster Army Selector
special: [Structure and Discipline]
units:
  bannermen:
    { name: Bannermen, type: infantry, attacks: 3, hits: 3, armour: 6, stands: 3, points: 50, min: 3, traits: [human] }
  crossbows:
    {
      name: Crossbows,
      type: infantry,
      attacks: 2,
      shots: 1,
      range: 30,
      hits: 3,
      stands: 3,
      points: 40,
      min: 1,
      traits: [human],
    }
  handguns:
    {
      name: Handguns,
      type: infantry,
      attacks: 2,
      shots: 1,
      range: 30,
      hits: 3,
      stands: 3,
      points: 50,
      traits: [human],
      special: [Handguns],
    }
  terracotta-warriors:
    {
      name: Terracotta Warriors,
      type: infantry,
      attacks: 2,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 30,
      max: 6,
      special: [Terracotta Warriors],
    }
  maneaters: { name: Maneaters, type: infantry, attacks: 4, hits: 4, armour: 4, stands: 3, points: 140, max: 1 }
  chariots:
    {
      name: Chariots,
      type: chariot,
      attacks: 3,
      shots: 1,
      range: 30,
      hits: 3,
      armour: 5,
      stands: 3,
      points: 110,
      max: 1,
      traits: [human],
    }
  imperial-cavalry:
    {
      name: Imperial Cavalry,
      type: cavalry,
      attacks: 3,
      hits: 3,
      armour: 5,
      stands: 3,
      points: 90,
      max: 2,
      traits: [human],
    }
  hu-cavalry:
    {
      name: Hu Cavalry,
      type: cavalry,
      attacks: 2,
      shots: 1,
      range: 15,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 60,
      max: 3,
      traits: [human],
      special: [Hu Cavalry],
    }
  rocket-launcher:
    {
      name: Rocket Launcher,
      type: artillery,
      attacks: 1,
      range: 40,
      hits: 2,
      stands: 1,
      points: 55,
      max: 1,
      traits: [human],
      special: [Rocket Launcher, Stone Thrower],
    }
  triple-bows:
    {
      name: Triple Bows,
      type: artillery,
      attacks: 1,
      shots: 2,
      range: 40,
      hits: 2,
      stands: 2,
      points: 65,
      max: 1,
      traits: [human],
      special: [Triple Bows, Bolt Thrower],
    }
  general: { name: General, type: general, attacks: 2, command: 9, points: 125, upgrades: [Chariot, Tiger] }
  hero: { name: Hero, type: hero, attacks: 1, command: 8, points: 80, max: 2, upgrades: [Chariot, Tiger] }
  sorcerer:
    { name: Sorcerer, type: wizard, command: 7, points: 45, max: 1, upgrades: [Chariot, Celestial Dragon, Qilin] }
upgrades:
  Chariot: { kind: chariot, attacks: 1, points: 10, max: 1 }
  Celestial Dragon: { kind: monster, attacks: 3, points: 100, perArmy: 1, special: [Celestial Dragon] }
  Tiger: { kind: other, attacks: 2, points: 20, max: 1, special: [Tiger] }
  Qilin: { kind: other, attacks: 1, points: 15, max: 1, special: [Qilin] }
unsimulated:
  [
    Structure and Discipline,
    Handguns,
    Terracotta Warriors,
    Hu Cavalry,
    Rocket Launcher,
    Triple Bows,
    Celestial Dragon,
    Tiger,
    Qilin,
  ]
spells:
  Glory of Cathay: { castOn: 4, range: 30 }
  Lion Dogs Attack: { castOn: 4, range: 30 }
  Ferocity of Tigers: { castOn: 5, range: 30 }
  Tranquility of Heaven: { castOn: 5, range: 15 }
