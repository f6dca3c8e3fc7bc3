# Empire, from the Warmaster Revolution army lists 2.25.
format: 1
game: warmaster
name: Empire
credit: The Warmaster Revolution Rules Committee, by way of David Susco's Warmaster Army Selector
units:
  halberdiers:
    {
      name: Halberdiers,
      type: infantry,
      attacks: 3,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 45,
      min: 2,
      traits: [human],
      upgrades: [Skirmishers],
    }
  handgunners:
    {
      name: Handgunners,
      type: infantry,
      attacks: 3,
      shots: 1,
      range: 30,
      hits: 3,
      stands: 3,
      points: 65,
      max: 3,
      traits: [human],
      special: [Handgunners],
      upgrades: [Skirmishers],
    }
  crossbowmen:
    {
      name: Crossbowmen,
      type: infantry,
      attacks: 3,
      shots: 1,
      range: 30,
      hits: 3,
      stands: 3,
      points: 55,
      min: 2,
      traits: [human],
      upgrades: [Handgunners, Skirmishers],
    }
  flagellants:
    {
      name: Flagellants,
      type: infantry,
      attacks: 5,
      hits: 3,
      stands: 3,
      points: 70,
      max: 1,
      traits: [human],
      special: [Flagellants],
    }
  knights: { name: Knights, type: cavalry, attacks: 3, hits: 3, armour: 4, stands: 3, points: 110, traits: [human] }
  pistoliers:
    {
      name: Pistoliers,
      type: cavalry,
      attacks: 3,
      shots: 1,
      range: 15,
      hits: 3,
      armour: 5,
      stands: 3,
      points: 95,
      max: 4,
      traits: [human],
      special: [Pistoliers],
    }
  helblaster:
    {
      name: Helblaster,
      type: artillery,
      attacks: 1,
      range: 30,
      hits: 2,
      stands: 1,
      points: 50,
      max: 1,
      traits: [human],
      special: [Helblaster],
    }
  cannon:
    {
      name: Cannon,
      type: artillery,
      attacks: 1,
      shots: 2,
      range: 60,
      hits: 2,
      stands: 2,
      points: 85,
      max: 1,
      traits: [human],
      special: [Cannon],
    }
  steam-tank:
    {
      name: Steam Tank,
      type: machine,
      attacks: 3,
      shots: 3,
      range: 30,
      hits: 4,
      armour: 3,
      stands: 1,
      points: 130,
      max: 1,
      special: [Steam Tank],
    }
  general: { name: General, type: general, attacks: 2, command: 9, points: 125, upgrades: [Griffon] }
  hero: { name: Hero, type: hero, attacks: 1, command: 8, points: 80, max: 2, upgrades: [Griffon] }
  wizard: { name: Wizard, type: wizard, command: 7, points: 45, max: 1, upgrades: [Griffon, War Altar] }
upgrades:
  Griffon: { kind: monster, attacks: 2, points: 80, max: 1, special: [Griffon] }
  War Altar: { kind: chariot, attacks: 1, points: 15, perArmy: 1, special: [War Altar] }
  Handgunners: { kind: swap, points: 10, max: 1, becomes: Handgunners, special: [Handgunners] }
  Skirmishers: { kind: stand, attacks: 4, points: 20, special: [Skirmishers] }
specialRules:
  Handgunners: { traits: [pierces] }
  Flagellants: { traits: [impetuous, steadfast, relentless, fearless] }
  Skirmishers:
    {
      note: "A fourth stand, with its unit's save. It never makes the unit irregular, and its loss is no penalty to orders.",
    }
  Pistoliers: { traits: [allRound] }
  Helblaster: { traits: [barrage, pierces] }
  Steam Tank: { traits: [solitary, unjoinable, allRound, pierces, armoured, steadfast, malfunctions] }
  Griffon: { traits: [flies, terror] }
  War Altar: { traits: [altar] }
spells:
  Ball of Flame:
    {
      castOn: 5,
      range: 30,
      effect: line,
      attacks: 3,
      drivesBack: true,
      note: "Three shots at every unit under a line, friends too.",
    }
  Voice of Command:
    {
      castOn: 5,
      range: 30,
      effect: move,
      target: friend,
      engaged: false,
      note: "One unit moves as if it had an order.",
    }
  Weird Enchantment:
    {
      castOn: 4,
      range: 30,
      effect: weird,
      target: enemy,
      note: "For its next turn an enemy has half pace, causes no terror and fears everyone.",
    }
  Teleport: { castOn: 2, effect: teleport, note: "He goes anywhere, and may then cast another spell." }
