# A battle in progress, for "sandtable advise" and the practice app. docs/positions.md describes the format.
format: 1
rules: whfb8
battle: battleline
lists: [empire-2000, orcs-and-goblins-2000]

turn: 3
toMove: north
first: south
phase: charges

south:
  Halberdiers: { at: [34, 20], models: 39 }
  General of the Empire: { in: Halberdiers }
  Captain of the Empire: { in: Halberdiers, wounds: 1 }
  Spearmen: { at: [24, 18], facing: 10 }
  Battle Wizard: { in: Spearmen, spells: [Iceshard Blizzard, Chain Lightning], used: [Dispel Scroll] }
  Crossbowmen: { at: [14, 12] }
  Knightly Orders: { at: [58, 17], facing: -20 }
  Archers: lost
  Demigryph Knights: { against: Black Orcs, models: 3, wounds: 1 }
  Demigryph Knights 2: { at: [65, 22], facing: -30 }
  Great Cannon: { at: [6, 6] }
  Great Cannon 2: { at: [42, 5] }
  Helblaster Volley Gun: lost

north:
  Savage Orc Big 'Uns: { at: [34, 29], models: 31, under: [Iceshard Blizzard] }
  Black Orc Warboss: { in: Savage Orc Big 'Uns }
  Black Orcs: { at: [47, 26], models: 21 }
  Black Orc Big Boss: { in: Black Orcs }
  Night Goblins: { at: [22, 32] }
  Orc Shaman: { in: Night Goblins, spells: [Brain Bursta, Foot of Gork] }
  Trolls: { at: [13, 30], models: 5 }
  Orc Boar Boyz: { at: [63, 38], facing: 10, state: fleeing, models: 3 }
  Orc Boar Chariot: { at: [56, 33] }
  Goblin Wolf Riders: lost
  Goblin Spear Chukka: { at: [8, 44] }
  Goblin Spear Chukka 2: lost
  Goblin Rock Lobber: { at: [40, 43] }

terrain:
  - { kind: hill, x: 8, y: 7, width: 12, depth: 8 }
  - { kind: forest, x: 5, y: 24, width: 7, depth: 7, facing: 20 }
