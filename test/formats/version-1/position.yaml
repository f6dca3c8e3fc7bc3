format: 1
rules: whfb8
lists:
  - army: empire
    units:
      - { unit: General of the Empire, options: [full plate armour] }
      - { unit: Greatswords, models: 30, files: 6, options: [full command] }
      - { unit: Handgunners, models: 10, files: 10 }
      - { unit: Battle Wizard, lore: Fire }
      - { unit: Great Cannon }
  - army: warriors-of-chaos
    units:
      - { unit: Chaos Knights, models: 10, files: 5, options: [full command] }
      - { unit: Chaos Marauders, models: 20, files: 5 }
turn: 4
toMove: south
first: south
phase: moves
south:
  Greatswords: { at: [30, 16] }
  General of the Empire: { in: Greatswords }
  Handgunners: { at: [58, 8] }
  Battle Wizard: { in: Handgunners, spells: [Fireball] }
  Great Cannon: { at: [66, 5] }
north:
  Chaos Knights: { at: [30, 25] }
  Chaos Marauders: { at: [58, 28], models: 17 }
