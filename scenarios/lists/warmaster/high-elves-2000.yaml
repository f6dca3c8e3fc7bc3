format: 1
game: warmaster
army: high-elves
points: 2000
units:
  - { unit: general, items: [Orb of Majesty] }
  - { unit: hero, options: [Giant Eagle] }
  - { unit: wizard, items: [Ring of Magic] }
  - { unit: spearmen, count: 4 }
  - { unit: archers, count: 4 }
  - { unit: silver-helms, count: 4 }
  - { unit: reavers, count: 2 }
  - { unit: chariots, count: 3 }
  - { unit: elven-bolt-thrower, count: 2 }
