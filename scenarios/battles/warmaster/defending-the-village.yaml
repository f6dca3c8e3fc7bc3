# The south burns what it can, and the north defends it.
format: 1
game: warmaster
turns: random
objective: village
zones: [[[120, 0, 180, 40]], [[0, 80, 60, 120]]]
randomTerrain:
  pieces: [6, 10]
  kinds: { hill: 5, wood: 4, field: 2, hedge: 2, marsh: 1, village: 1, building: 1 }
