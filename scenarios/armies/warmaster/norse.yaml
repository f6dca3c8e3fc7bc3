# Norse, from the Warmaster Revolution army lists 2.25.
format: 1
game: warmaster
name: Norse
credit: The Warmaster Revolution Rules Committee, by way of David Susco's Warmaster Army Selector
units:
  bondsmen:
    { name: Bondsmen, type: infantry, attacks: 3, hits: 3, armour: 5, stands: 3, points: 60, min: 2, traits: [human] }
  huscarls:
    {
      name: Huscarls,
      type: infantry,
      attacks: 4,
      hits: 3,
      armour: 4,
      stands: 3,
      points: 110,
      min: 1,
      max: 4,
      traits: [human],
    }
  huntsmen:
    { name: Huntsmen, type: infantry, attacks: 3, shots: 1, range: 30, hits: 3, stands: 3, points: 55, traits: [human] }
  berserkers:
    {
      name: Berserkers,
      type: infantry,
      attacks: 5,
      hits: 3,
      stands: 3,
      points: 70,
      max: 1,
      traits: [human],
      special: [Berserkers],
    }
  ulfwerener:
    {
      name: Ulfwerener,
      type: infantry,
      attacks: 4,
      hits: 4,
      armour: 6,
      stands: 3,
      points: 110,
      max: 1,
      special: [Ulfwerener],
      items: false,
    }
  cavalry:
    { name: Cavalry, type: cavalry, attacks: 3, hits: 3, armour: 5, stands: 3, points: 90, max: 4, traits: [human] }
  storm-giant:
    {
      name: Storm Giant,
      type: monster,
      attacks: 8,
      hits: 8,
      armour: 5,
      stands: 1,
      points: 135,
      max: 1,
      special: [Giant],
    }
  war-mammoth:
    {
      name: War Mammoth,
      type: monster,
      attacks: 8,
      hits: 10,
      armour: 5,
      stands: 1,
      points: 180,
      max: 1,
      special: [War Mammoth],
    }
  valkyries:
    {
      name: Valkyries,
      type: monster,
      attacks: 2,
      hits: 3,
      armour: 5,
      stands: 3,
      points: 80,
      max: 1,
      special: [Valkyries],
    }
  jarl: { name: Jarl, type: general, attacks: 2, command: 9, points: 125, upgrades: [Were Kin] }
  hero: { name: Hero, type: hero, attacks: 1, command: 8, points: 80, max: 1, upgrades: [Were Kin] }
  shaman:
    { name: Shaman, type: wizard, attacks: 1, command: 8, points: 90, max: 1, upgrades: [Were Kin, Horn of Resounding] }
upgrades:
  Were Kin: { kind: other, attacks: 1, points: 40, max: 1, special: [Were Kin] }
  Horn of Resounding: { kind: chariot, attacks: 1, points: 20, perArmy: 1, special: [Horn of Resounding] }
unsimulated: [Berserkers, Ulfwerener, Giant, War Mammoth, Valkyries, Were Kin, Horn of Resounding]
spells:
  Aspect of Wulfen: { castOn: 4, range: 30 }
  Thunder of Fo'Wor: { castOn: 5, range: 30 }
  Eye of the Raven: { castOn: 5 }
  Spite of Low'Key: { castOn: 5, range: 30 }
