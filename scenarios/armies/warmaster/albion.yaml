# Albion, from the Warmaster Revolution army lists 2.25.
format: 1
game: warmaster
name: Albion
credit: The Warmaster Revolution Rules Committee, by way of David Susco's Warmaster Army Selector
units:
  warriors:
    { name: Warriors, type: infantry, attacks: 3, hits: 3, armour: 5, stands: 3, points: 60, min: 2, traits: [human] }
  slingers:
    {
      name: Slingers,
      type: infantry,
      attacks: 2,
      shots: 1,
      range: 30,
      hits: 3,
      stands: 3,
      points: 40,
      min: 1,
      max: 6,
      traits: [human],
    }
  ogres:
    { name: Ogres, type: infantry, attacks: 4, hits: 4, armour: 5, stands: 3, points: 105, max: 2, special: [Ogres] }
  wolfhounds: { name: Wolfhounds, type: cavalry, attacks: 3, hits: 3, stands: 3, points: 40, max: 6 }
  cavalry:
    { name: Cavalry, type: cavalry, attacks: 3, hits: 3, armour: 5, stands: 3, points: 90, max: 4, traits: [human] }
  chariots:
    {
      name: Chariots,
      type: chariot,
      attacks: 3,
      hits: 3,
      armour: 5,
      stands: 3,
      points: 95,
      min: 1,
      max: 4,
      traits: [human],
    }
  giant:
    { name: Giant, type: monster, attacks: 8, hits: 8, armour: 5, stands: 1, points: 135, max: 1, special: [Giant] }
  giant-eagles:
    {
      name: Giant Eagles,
      type: monster,
      attacks: 2,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 70,
      max: 1,
      special: [Giant Eagles],
    }
  fenbeast:
    {
      name: Fenbeast,
      type: monster,
      attacks: 6,
      hits: 4,
      armour: 5,
      stands: 1,
      points: 0,
      max: 1,
      requires: [Druid],
      special: [Fenbeast],
      countsForBreak: false,
    }
  general: { name: General, type: general, attacks: 2, command: 9, points: 125, upgrades: [Chariot] }
  hero: { name: Hero, type: hero, attacks: 1, command: 8, points: 80, max: 2, upgrades: [Chariot] }
  druid: { name: Druid, type: wizard, command: 7, points: 45, max: 1, upgrades: [Giant Eagle, Chariot] }
upgrades:
  Giant Eagle: { kind: monster, attacks: 2, points: 20, max: 1, special: [Giant Eagle] }
  Chariot: { kind: chariot, attacks: 1, points: 10, max: 1 }
unsimulated: [Ogres, Giant, Giant Eagles, Fenbeast, Giant Eagle]
spells:
  Downpour: { castOn: 4, range: 30 }
  Storm of Hail: { castOn: 5, range: 30 }
  Mists of Albion: { castOn: 5, range: 30 }
  Summon Fenbeast: { castOn: 6, range: 30 }
