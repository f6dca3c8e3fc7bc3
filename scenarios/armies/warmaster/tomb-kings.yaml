# Tomb Kings, from the Warmaster Revolution army lists 2.25.
format: 1
game: warmaster
name: Tomb Kings
credit: The Warmaster Revolution Rules Committee, by way of David Susco's Warmaster Army Selector
special: [Undead]
units:
  skeletons: { name: Skeletons, type: infantry, attacks: 2, hits: 3, armour: 6, stands: 3, points: 30, min: 2 }
  skeleton-bowmen:
    { name: Skeleton Bowmen, type: infantry, attacks: 2, shots: 1, range: 30, hits: 3, stands: 3, points: 45, min: 2 }
  skeleton-cavalry: { name: Skeleton Cavalry, type: cavalry, attacks: 2, hits: 3, armour: 5, stands: 3, points: 60 }
  skeleton-chariots:
    {
      name: Skeleton Chariots,
      type: chariot,
      attacks: 3,
      shots: 1,
      range: 30,
      hits: 3,
      armour: 5,
      stands: 3,
      points: 110,
      max: 3,
    }
  carrion:
    { name: Carrion, type: monster, attacks: 2, hits: 3, armour: 6, stands: 3, points: 65, max: 1, special: [Carrion] }
  bone-giant:
    {
      name: Bone Giant,
      type: monster,
      attacks: 6,
      hits: 4,
      armour: 4,
      stands: 1,
      points: 110,
      max: 1,
      special: [Bone Giant],
    }
  sphinx:
    { name: Sphinx, type: monster, attacks: 4, hits: 6, armour: 3, stands: 1, points: 135, max: 1, special: [Sphinx] }
  skull-chukka:
    {
      name: Skull Chukka,
      type: artillery,
      attacks: 1,
      shots: 3,
      range: 60,
      hits: 3,
      stands: 1,
      points: 85,
      max: 1,
      special: [Skull Chukka, Stone Thrower],
    }
  bone-thrower:
    {
      name: Bone Thrower,
      type: artillery,
      attacks: 1,
      shots: 2,
      range: 40,
      hits: 2,
      stands: 2,
      points: 65,
      max: 1,
      special: [Bolt Thrower],
    }
  tomb-king:
    {
      name: Tomb King,
      type: general,
      attacks: 2,
      command: 9,
      points: 130,
      special: [Tomb King],
      upgrades: [Zombie Dragon, Liche Chariot],
    }
  liche-priest:
    {
      name: Liche Priest,
      type: wizard,
      attacks: 1,
      command: 8,
      points: 90,
      max: 2,
      upgrades: [Zombie Dragon, Liche Chariot],
    }
upgrades:
  Zombie Dragon: { kind: monster, attacks: 3, shots: 3, range: 20, points: 100, max: 1, special: [Zombie Dragon] }
  Liche Chariot: { kind: chariot, attacks: 1, points: 10, max: 1, special: [Liche Chariot] }
specialRules:
  Undead: { traits: [mindless, unconfused, fearless, unspooked] }
  Carrion: { traits: [flies] }
  Bone Giant: { traits: [terror, dim, climbs] }
  Sphinx: { traits: [terror, enfeebled] }
  Skull Chukka: { traits: [screams] }
  Tomb King: { traits: [kingsMight] }
  Zombie Dragon: { traits: [flies, terror] }
  Liche Chariot: { note: "One more Attack." }
spells:
  Raise Dead:
    {
      castOn: 5,
      range: 30,
      effect: raise,
      target: enemy,
      engaged: true,
      unit: skeletons,
      note: "Three stands of Skeletons join a combat.",
    }
  Touch of Death:
    {
      castOn: 4,
      effect: strike,
      target: touching,
      attacks: 3,
      note: "Three attacks on an enemy that touches his unit.",
    }
  Doom and Despair:
    {
      castOn: 4,
      range: 60,
      effect: doom,
      target: enemy,
      note: "For its next turn an enemy cannot charge, pursue or advance.",
    }
  Death Bolt:
    {
      castOn: 5,
      range: 30,
      effect: strike,
      target: enemy,
      engaged: false,
      attacks: 3,
      sight: true,
      saves: false,
      drivesBack: true,
      note: "Three shots with no save, at an enemy in sight and out of combat.",
    }
