format: 1
game: warmaster
army: dwarfs
points: 2000
units:
  - { unit: general }
  - { unit: hero, options: [Oathstone] }
  - { unit: runesmith, options: [Anvil] }
  - { unit: warriors, count: 6 }
  - { unit: handgunners, count: 2 }
  - { unit: rangers, count: 2 }
  - { unit: troll-slayers, count: 2 }
  - { unit: cannon, count: 2 }
  - { unit: flame-cannon }
  - { unit: gyrocopter, count: 2 }
