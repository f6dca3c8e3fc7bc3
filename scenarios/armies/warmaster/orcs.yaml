# Orcs, from the Warmaster Revolution army lists 2.25.
format: 1
game: warmaster
name: Orcs
credit: The Warmaster Revolution Rules Committee, by way of David Susco's Warmaster Army Selector
units:
  orc-warriors:
    {
      name: Orc Warriors,
      type: infantry,
      attacks: 4,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 60,
      min: 2,
      traits: [greenskin],
    }
  black-orcs:
    {
      name: Black Orcs,
      type: infantry,
      attacks: 4,
      hits: 4,
      armour: 5,
      stands: 3,
      points: 110,
      max: 1,
      traits: [greenskin],
    }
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
      min: 2,
      traits: [greenskin],
      special: [Goblins],
    }
  trolls:
    { name: Trolls, type: infantry, attacks: 5, hits: 3, armour: 5, stands: 3, points: 110, max: 3, special: [Trolls] }
  ogres:
    { name: Ogres, type: infantry, attacks: 4, hits: 4, armour: 5, stands: 3, points: 105, max: 1, special: [Ogres] }
  boar-riders:
    { name: Boar Riders, type: cavalry, attacks: 4, hits: 3, armour: 5, stands: 3, points: 110, traits: [greenskin] }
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
      traits: [greenskin],
      special: [Wolf Riders],
    }
  wolf-chariots:
    {
      name: Wolf Chariots,
      type: chariot,
      attacks: 3,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 75,
      max: 3,
      traits: [greenskin],
    }
  giant:
    { name: Giant, type: monster, attacks: 8, hits: 8, armour: 5, stands: 1, points: 135, max: 1, special: [Giant] }
  rock-lobber:
    {
      name: Rock Lobber,
      type: artillery,
      attacks: 1,
      shots: 3,
      range: 60,
      hits: 3,
      stands: 1,
      points: 75,
      max: 1,
      traits: [greenskin],
      special: [Stone Thrower],
    }
  orc-general: { name: Orc General, type: general, attacks: 2, command: 8, points: 95, upgrades: [Wyvern, Chariot] }
  orc-hero: { name: Orc Hero, type: hero, attacks: 1, command: 8, points: 80, max: 2, upgrades: [Wyvern, Chariot] }
  orc-shaman: { name: Orc Shaman, type: wizard, command: 7, points: 45, max: 1, upgrades: [Wyvern, Chariot] }
  goblin-hero:
    { name: Goblin Hero, type: hero, attacks: 1, command: 7, points: 45, max: 2, upgrades: [Wyvern, Chariot] }
  goblin-shaman: { name: Goblin Shaman, type: wizard, command: 6, points: 30, max: 1, upgrades: [Wyvern, Chariot] }
upgrades:
  Wyvern: { kind: monster, attacks: 2, points: 80, max: 1, special: [Wyvern] }
  Chariot: { kind: chariot, attacks: 1, points: 10, max: 1, special: [Chariot] }
specialRules:
  Goblins: { note: "Its range is 15 cm." }
  Trolls: { traits: [stupid, regenerates] }
  Ogres: { traits: [maneater] }
  Wolf Riders: { traits: [allRound] }
  Giant: { traits: [terror, clannish, enfeebled, goesWild, climbs] }
  Wyvern: { traits: [flies, terror] }
  Chariot: { note: "One more Attack." }
spells:
  Foot of Gork:
    {
      castOn: 6,
      range: 50,
      effect: strike,
      target: enemy,
      engaged: false,
      attacks: 6,
      note: "Six attacks on an enemy that is out of combat, with no drive-back.",
    }
  Gotcha!:
    {
      castOn: 5,
      range: 30,
      effect: line,
      attacks: 3,
      drivesBack: true,
      note: "Three shots at every unit under a line, friends too.",
    }
  Gerroff!!!:
    {
      castOn: 5,
      range: 60,
      effect: repel,
      target: enemy,
      engaged: false,
      note: "An enemy is driven 5 to 30 cm toward its own edge.",
    }
  Waaagh!:
    {
      castOn: 4,
      range: 30,
      effect: fury,
      target: friend,
      engaged: true,
      only: greenskin,
      note: "Orcs or Goblins in combat have +1 Attack in this Combat phase.",
    }
