format: 1
game: warmaster
army: orcs
points: 2000
units:
  - { unit: orc-general, items: [Orb of Majesty] }
  - { unit: orc-hero, count: 3 }
  - { unit: orc-shaman }
  - { unit: orc-warriors, items: [Sword of Might] }
  - { unit: orc-warriors, count: 3 }
  - { unit: black-orcs, count: 2 }
  - { unit: goblins, count: 4 }
  - { unit: trolls }
  - { unit: ogres }
  - { unit: boar-riders, count: 4 }
  - { unit: wolf-riders }
  - { unit: wolf-chariots }
  - { unit: giant }
  - { unit: rock-lobber }
