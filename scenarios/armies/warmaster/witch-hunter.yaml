# Witch Hunter, from the Warmaster Revolution army lists 2.25.
format: 1
game: warmaster
name: Witch Hunter
credit: The Warmaster Revolution Rules Committee, by way of David Susco's Warmaster Army Selector
special: ["Chaos and Undead (definition)"]
units:
  zealots:
    {
      name: Zealots,
      type: infantry,
      attacks: 3,
      hits: 3,
      stands: 3,
      points: 35,
      min: 3,
      traits: [human],
      special: [Zealots],
      upgrades: [Warhounds],
    }
  halberdiers:
    {
      name: Halberdiers,
      type: infantry,
      attacks: 3,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 45,
      max: 4,
      traits: [human],
      upgrades: [Warhounds],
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
      max: 2,
      traits: [human],
      upgrades: [Warhounds],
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
      max: 4,
      traits: [human],
      special: [Handgunners],
      upgrades: [Warhounds],
    }
  flagellants:
    {
      name: Flagellants,
      type: infantry,
      attacks: 5,
      hits: 3,
      stands: 3,
      points: 70,
      max: 4,
      traits: [human],
      special: [Flagellants],
      upgrades: [Warhounds],
    }
  knights:
    { name: Knights, type: cavalry, attacks: 3, hits: 3, armour: 4, stands: 3, points: 110, max: 1, traits: [human] }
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
      max: 1,
      traits: [human],
      special: [Pistoliers],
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
  general: { name: General, type: general, attacks: 2, command: 9, points: 125 }
  hero: { name: Hero, type: hero, attacks: 1, command: 8, points: 80, max: 2 }
  warrior-priest: { name: Warrior Priest, type: wizard, attacks: 1, command: 7, points: 55, max: 1 }
upgrades:
  Warhounds: { kind: stand, attacks: 3, points: 20, special: [Warhounds] }
unsimulated: ["Chaos and Undead (definition)", Zealots, Handgunners, Flagellants, Pistoliers, Warhounds]
spells:
  Sanctuary: { castOn: 5 }
  Doctrine of Sigmar: { castOn: 5, range: 30 }
  Holy Fervour: { castOn: 5 }
  Divine Curse: { castOn: 4, range: 30 }
