# The north escorts six wagons west along a road, and the south ambushes it from both long edges.
format: 1
game: warmaster
turns: random
objective: wagons
zones: [[[0, 0, 180, 12], [0, 108, 180, 120]], [[90, 40, 180, 80]]]
randomTerrain:
  pieces: [6, 10]
  kinds: { hill: 5, wood: 4, field: 2, hedge: 2, marsh: 1, village: 1, building: 1 }
