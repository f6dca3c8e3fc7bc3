format: 1
name: Border patrol
army: empire
points: 750
units:
  - { unit: captain-of-the-empire, general: true, options: [full plate armour, great weapon] }
  - { unit: battle-wizard, lore: Fire, items: [Dispel Scroll] }
  - unit: halberdiers
    models: 20
    files: 5
    options: [champion, musician, standard bearer]
    with: [{ unit: archers, models: 10 }]
  - { unit: knightly-orders, name: Outriders of the Marches, models: 5 }
  - great-cannon
