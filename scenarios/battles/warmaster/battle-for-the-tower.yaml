# A tower in the middle of the table.
format: 1
game: warmaster
turns: random
objective: tower
randomTerrain:
  pieces: [6, 10]
  kinds: { hill: 5, wood: 4, field: 2, hedge: 2, marsh: 1, village: 1, building: 1 }
