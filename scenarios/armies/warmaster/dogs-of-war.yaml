# Dogs of War, from the Warmaster Revolution army lists 2.25.
format: 1
game: warmaster
name: Dogs of War
credit: The Warmaster Revolution Rules Committee, by way of David Susco's Warmaster Army Selector
units:
  pikemen:
    {
      name: Pikemen,
      type: infantry,
      attacks: 3,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 50,
      min: 2,
      traits: [human],
      special: [Pikemen],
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
      upgrades: [Handgunners],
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
      max: 2,
      traits: [human],
      special: [Handgunners],
    }
  swordsmen:
    { name: Swordsmen, type: infantry, attacks: 3, hits: 3, armour: 6, stands: 3, points: 45, max: 4, traits: [human] }
  ogres:
    { name: Ogres, type: infantry, attacks: 4, hits: 4, armour: 5, stands: 3, points: 105, max: 1, special: [Ogres] }
  dwarfs: { name: Dwarfs, type: infantry, attacks: 3, hits: 4, armour: 4, stands: 3, points: 110, max: 2 }
  marauders:
    { name: Marauders, type: infantry, attacks: 3, hits: 3, armour: 5, stands: 3, points: 60, max: 2, traits: [human] }
  light-cavalry:
    {
      name: Light Cavalry,
      type: cavalry,
      attacks: 3,
      shots: 1,
      range: 15,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 75,
      max: 4,
      traits: [human],
      special: [Light Cavalry],
    }
  knights:
    { name: Knights, type: cavalry, attacks: 3, hits: 3, armour: 4, stands: 3, points: 110, max: 2, traits: [human] }
  galloper-guns:
    {
      name: Galloper Guns,
      type: artillery,
      attacks: 1,
      shots: 2,
      range: 40,
      hits: 2,
      stands: 2,
      points: 85,
      max: 1,
      traits: [human],
      special: [Galloper Guns, Cannon],
    }
  giant:
    { name: Giant, type: monster, attacks: 8, hits: 8, armour: 5, stands: 1, points: 135, max: 1, special: [Giant] }
  birdmen:
    {
      name: Birdmen,
      type: infantry,
      attacks: 2,
      shots: 1,
      range: 30,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 85,
      max: 1,
      traits: [human],
      special: [Birdmen],
    }
  general: { name: General, type: general, attacks: 2, command: 9, points: 125, upgrades: [Griffon] }
  hero: { name: Hero, type: hero, attacks: 1, command: 8, points: 80, max: 2, upgrades: [Griffon] }
  paymaster:
    {
      name: Paymaster,
      type: hero,
      attacks: 1,
      command: 8,
      points: 80,
      perArmy: 1,
      special: ["Paymaster, Pay Wagon"],
      upgrades: [Pay Wagon],
    }
  wizard: { name: Wizard, type: wizard, command: 7, points: 45, max: 1, special: [Wizard], upgrades: [Griffon] }
upgrades:
  Griffon: { kind: monster, attacks: 2, points: 80, max: 1, special: [Griffon] }
  Pay Wagon: { kind: chariot, attacks: 1, points: 20, perArmy: 1, special: ["Paymaster, Pay Wagon"] }
  Handgunners: { kind: swap, points: 10, max: 1, becomes: Handgunners, special: [Handgunners] }
unsimulated:
  [Pikemen, Handgunners, Ogres, Light Cavalry, Galloper Guns, Giant, Birdmen, "Paymaster, Pay Wagon", Wizard, Griffon]
spells:
  Ball of Flame: { castOn: 5, range: 30 }
  Voice of Command: { castOn: 5, range: 30 }
  Weird Enchantment: { castOn: 4, range: 30 }
  Teleport: { castOn: 2 }
