format: 1
game: warmaster
army: empire
points: 2000
units:
  - { unit: general, items: [Orb of Majesty] }
  - { unit: hero, count: 2 }
  - { unit: wizard, items: [Ring of Magic] }
  - { unit: halberdiers, count: 2, options: [Skirmishers] }
  - { unit: halberdiers, count: 2 }
  - { unit: crossbowmen, count: 4 }
  - { unit: handgunners }
  - { unit: flagellants, count: 2 }
  - { unit: knights, count: 5 }
  - { unit: pistoliers, count: 2 }
  - { unit: cannon, count: 2 }
  - { unit: helblaster }
