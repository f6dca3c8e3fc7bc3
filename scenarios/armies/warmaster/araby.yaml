# Araby, from the Warmaster Revolution army lists 2.25.
format: 1
game: warmaster
name: Araby
credit: The Warmaster Revolution Rules Committee, by way of David Susco's Warmaster Army Selector
units:
  spearmen:
    { name: Spearmen, type: infantry, attacks: 3, hits: 3, armour: 6, stands: 3, points: 45, min: 2, traits: [human] }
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
      min: 2,
      traits: [human],
    }
  guards:
    {
      name: Guards,
      type: infantry,
      attacks: 3,
      hits: 3,
      armour: 5,
      stands: 3,
      points: 65,
      max: 4,
      traits: [human],
      special: [Guards],
    }
  knights: { name: Knights, type: cavalry, attacks: 3, hits: 3, armour: 4, stands: 3, points: 110, traits: [human] }
  desert-riders:
    {
      name: Desert Riders,
      type: cavalry,
      attacks: 3,
      shots: 1,
      range: 15,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 75,
      traits: [human],
      special: [Desert Riders],
    }
  camel-riders:
    {
      name: Camel Riders,
      type: cavalry,
      attacks: 3,
      shots: 1,
      range: 30,
      hits: 3,
      armour: 5,
      stands: 3,
      points: 100,
      max: 2,
      traits: [human],
      special: [Camel Riders],
    }
  magic-carpets:
    {
      name: Magic Carpets,
      type: cavalry,
      attacks: 1,
      shots: 2,
      range: 15,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 85,
      max: 1,
      traits: [human],
      special: [Magic Carpets],
    }
  elephants:
    {
      name: Elephants,
      type: monster,
      attacks: 5,
      hits: 4,
      armour: 5,
      stands: 3,
      points: 200,
      max: 1,
      special: [Elephants],
    }
  general:
    { name: General, type: general, attacks: 2, command: 9, points: 125, upgrades: [Flying Carpet, Elephant, Djinn] }
  hero:
    { name: Hero, type: hero, attacks: 1, command: 8, points: 80, max: 2, upgrades: [Flying Carpet, Elephant, Djinn] }
  wizard: { name: Wizard, type: wizard, command: 7, points: 45, max: 1, upgrades: [Flying Carpet, Elephant, Djinn] }
upgrades:
  Flying Carpet: { kind: chariot, points: 10, max: 1, special: [Flying Carpet] }
  Elephant: { kind: monster, attacks: 2, points: 65, max: 1, special: [Elephant] }
  Djinn: { kind: monster, attacks: 2, points: 90, max: 1, special: [Djinn] }
unsimulated: [Guards, Desert Riders, Camel Riders, Magic Carpets, Elephants, Flying Carpet, Elephant, Djinn]
spells:
  Sand Storm: { castOn: 4, range: 30 }
  Mirage: { castOn: 4, range: 60 }
  Sunstrike: { castOn: 5, range: 30 }
  Curse of the Djinn: { castOn: 6, range: 30 }
