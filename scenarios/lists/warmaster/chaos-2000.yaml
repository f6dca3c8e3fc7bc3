format: 1
game: warmaster
army: chaos
points: 2000
units:
  - { unit: general, items: [Orb of Majesty] }
  - { unit: hero, options: [Chariot] }
  - { unit: sorcerer }
  - { unit: chaos-warriors, count: 2 }
  - { unit: chaos-marauders, count: 4 }
  - { unit: ogres }
  - { unit: marauder-horsemen, count: 2 }
  - { unit: chaos-knights, count: 2 }
  - { unit: chaos-hounds, count: 3 }
  - { unit: chaos-chariots, count: 2 }
  - { unit: harpies }
  - { unit: chaos-spawn }
