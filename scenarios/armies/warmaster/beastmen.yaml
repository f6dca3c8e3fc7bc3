# Beastmen, from the Warmaster Revolution army lists 2.25.
format: 1
game: warmaster
name: Beastmen
credit: The Warmaster Revolution Rules Committee, by way of David Susco's Warmaster Army Selector
special: [The Things in the Woods]
units:
  gor:
    { name: Gor, type: infantry, attacks: 4, hits: 3, armour: 6, stands: 3, points: 60, min: 2, special: [Gor/Ungor] }
  ungor:
    {
      name: Ungor,
      type: infantry,
      attacks: 3,
      shots: 1,
      range: 15,
      hits: 3,
      stands: 3,
      points: 45,
      min: 2,
      special: [Gor/Ungor],
    }
  bestigors: { name: Bestigors, type: infantry, attacks: 4, hits: 3, armour: 5, stands: 3, points: 75, max: 2 }
  minotaurs:
    { name: Minotaurs, type: infantry, attacks: 5, hits: 4, stands: 3, points: 80, max: 2, special: [Minotaurs] }
  centigors:
    {
      name: Centigors,
      type: cavalry,
      attacks: 3,
      shots: 1,
      range: 15,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 75,
      max: 2,
      special: [Centigors],
    }
  chaos-hounds: { name: Chaos Hounds, type: cavalry, attacks: 3, hits: 3, stands: 3, points: 40, max: 6 }
  tuskgor-chariots:
    { name: Tuskgor Chariots, type: chariot, attacks: 3, hits: 3, armour: 5, stands: 3, points: 95, max: 4 }
  dragon-ogres:
    {
      name: Dragon Ogres,
      type: monster,
      attacks: 6,
      hits: 4,
      armour: 5,
      stands: 3,
      points: 230,
      max: 1,
      special: [Dragon Ogres],
    }
  chaos-spawn:
    {
      name: Chaos Spawn,
      type: monster,
      attacks: 3,
      shots: 3,
      range: 15,
      hits: 4,
      armour: 3,
      stands: 1,
      points: 110,
      max: 2,
      special: [Chaos Spawn],
    }
  dragon-ogre-shaggoth:
    {
      name: Dragon Ogre Shaggoth,
      type: monster,
      attacks: 8,
      hits: 8,
      armour: 5,
      stands: 1,
      points: 160,
      max: 1,
      special: [Dragon Ogre Shaggoth],
    }
  beastlord: { name: Beastlord, type: general, attacks: 2, command: 9, points: 125, upgrades: [Tuskgor Chariot] }
  doombull: { name: Doombull, type: hero, attacks: 2, command: 6, points: 80, perArmy: 1, special: [Doombull] }
  wargor: { name: Wargor, type: hero, attacks: 1, command: 8, points: 80, max: 1, upgrades: [Tuskgor Chariot] }
  bray-shaman: { name: Bray Shaman, type: wizard, command: 8, points: 80, max: 1 }
upgrades:
  Tuskgor Chariot: { kind: chariot, attacks: 1, points: 10, max: 1, special: [Tuskgor Chariot] }
unsimulated:
  [
    The Things in the Woods,
    Gor/Ungor,
    Minotaurs,
    Centigors,
    Dragon Ogres,
    Chaos Spawn,
    Dragon Ogre Shaggoth,
    Doombull,
    Tuskgor Chariot,
  ]
spells:
  Traitor Kin: { castOn: 4, range: 30 }
  Hunting for Gore!: { castOn: 5, range: 30 }
  Chaos Bolt: { castOn: 5, range: 30 }
  Power of Herd: { castOn: 6, range: 30 }
