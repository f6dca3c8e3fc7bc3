format: 1
game: warmaster
army: empire
points: 1000
units:
  - general
  - { unit: wizard, items: [Ring of Magic] }
  - { unit: halberdiers, count: 4, options: [Skirmishers] }
  - { unit: crossbowmen, count: 2 }
  - { unit: knights, count: 3, name: Reiksguard }
