format: 1
rules: warmaster
battle: standard
lists:
  - army: empire
    points: 500
    units: [{ unit: general }, { unit: halberdiers, count: 2 }, { unit: crossbowmen }, { unit: knights, count: 2 }]
  - army: orcs
    points: 500
    units: [{ unit: orc-general }, { unit: orc-warriors, count: 3 }, { unit: boar-riders }]
turn: 3
toMove: south
first: south
terrain:
  - { kind: wood, x: 60, y: 60, width: 20, depth: 14 }
south:
  General: { at: [100, 40] }
  Crossbowmen: { at: [90, 45] }
  Halberdiers: { at: [90, 43] }
  Halberdiers 2: { at: [78, 45], models: 2 }
  Knights: { at: [122, 71], facing: 270 }
  Knights 2: { at: [126, 71], facing: 270, formation: line }
north:
  Orc General: { at: [90, 82] }
  Orc Warriors: { at: [88, 70] }
  Orc Warriors 2: { at: [100, 70] }
  Orc Warriors 3: { at: [88, 72], state: confused }
  Boar Riders: lost
