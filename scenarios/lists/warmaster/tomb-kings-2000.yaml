format: 1
game: warmaster
army: tomb-kings
points: 2000
units:
  - { unit: tomb-king, options: [Liche Chariot] }
  - { unit: liche-priest, items: [Ring of Magic] }
  - { unit: liche-priest, count: 2 }
  - { unit: skeletons, count: 7 }
  - { unit: skeleton-bowmen, count: 4 }
  - { unit: skeleton-cavalry, count: 3 }
  - { unit: skeleton-chariots, count: 4 }
  - { unit: carrion }
  - { unit: bone-giant }
  - { unit: sphinx }
  - { unit: skull-chukka, count: 2 }
  - { unit: bone-thrower }
