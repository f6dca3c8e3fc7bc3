format: 1
game: warmaster
description: Warmaster Revolution, as the 1.1 Compendium has it, with no optional rule
credit: Warmaster is by Rick Priestley, and Revolution and its army lists by the Warmaster Revolution Rules Committee.
rules:
  setup.deployment: alternate
  command.band: 20
  command.heroRange: 60
  command.wizardRange: 20
  command.initiative: 20
  command.maxOrders: 3
  command.brigadeSize: 4
  command.blunders: table
  command.moveOnFailure: false
  command.firstOrderBonus: 0
  movement.infantry: 20
  movement.cavalry: 30
  movement.chariot: 30
  movement.monster: 20
  movement.artillery: 10
  movement.machine: 20
  movement.flyer: 100
  movement.character: 60
  movement.refuge: 30
  movement.flyerCharge: 100
  movement.irregularFlyerCharge: 100
  movement.flyerClearance: 0
  movement.evadeClearance: 5
  movement.lightCavalryEvade: false
  shooting.confusesOn: 6
  shooting.atChargers: true
  shooting.woodSight: 2
  combat.chargeBonus: 1
  combat.shockBonus: 1
  combat.pursuitBonus: 1
  combat.pursuitStep: 3
  combat.supportBonus: 1
  combat.rounds: 2
  combat.advance: 20
  combat.advanceBonus: false
  combat.partlyDefended: false
  combat.pursueFaster: never
  combat.pursuersSeeInWoods: false
  victory.breakShare: 0.5

specialRules:
  Cannon: { traits: [bounces, ignoresArmour] }
  Stone Thrower: { traits: [lobs, ignoresArmour] }
  Bolt Thrower: { traits: [skewers, ignoresArmour] }
  Elven Bolt Thrower: { note: "Artillery that allows saves, and may shoot at chargers." }

magicItems:
  Battle Banner: { bearer: unit, trait: battleBanner, points: 50 }
  Banner of Shielding: { bearer: unit, trait: shielding, points: 50 }
  Banner of Fortitude: { bearer: unit, trait: fortitude, points: 50 }
  Banner of Steadfastness: { bearer: unit, trait: steadfastness, points: 30 }
  Banner of Fortune: { bearer: unit, trait: fortune, points: 20 }
  Sword of Destruction: { bearer: any, trait: destruction, points: 10 }
  Sword of Fate: { bearer: any, trait: fate, points: 5 }
  Sword of Cleaving: { bearer: any, trait: cleaving, points: 10 }
  Sword of Might: { bearer: any, trait: might, points: 10 }
  Crown of Command: { bearer: general, trait: crown, points: 100 }
  Helm of Dominion: { bearer: general, trait: helm, points: 50 }
  Orb of Majesty: { bearer: general, trait: orb, points: 30 }
  Sceptre of Sovereignty: { bearer: general, trait: sceptre, points: 30 }
  Ring of Magic: { bearer: wizard, trait: ring, points: 30 }
  Staff of Spellbinding: { bearer: wizard, trait: spellbinding, points: 30 }
  Scroll of Dispelling: { bearer: wizard, trait: scroll, points: 20 }
  Wand of Power: { bearer: wizard, trait: wand, points: 10 }
  Rod of Repetition: { bearer: wizard, trait: rod, points: 10 }

terrainKinds:
  hill: { family: hill, width: [20, 32], depth: [14, 20], open: all, sight: hill }
  wood:
    {
      family: forest,
      width: [14, 24],
      depth: [10, 16],
      open: infantry,
      sight: wood,
      cover: defended,
      dense: true,
      noLanding: true,
    }
  village: { family: ruins, width: [14, 20], depth: [12, 16], open: all, sight: wood, cover: defended, dense: true }
  marsh: { family: marsh, width: [12, 20], depth: [10, 14], open: infantry, cover: defended, dense: true }
  field: { family: field, width: [14, 22], depth: [10, 14], open: unwheeled, noChargeBonus: true }
  stream: { family: river, width: [25, 45], depth: [3, 3], open: unwheeled, cover: defended, linear: true }
  building: { family: building, width: [5, 7], depth: [4, 6], open: none, sight: blocked }
  lake: { family: river, width: [12, 20], depth: [8, 12], open: none }
  ravine: { family: impassable, width: [18, 30], depth: [3, 5], open: none }
  cliff: { family: impassable, width: [10, 18], depth: [8, 12], open: none, sight: blocked }
  hedge: { family: obstacle, width: [12, 24], depth: [1, 1], open: unwheeled, cover: defended, linear: true }
  rampart:
    { family: obstacle, width: [12, 24], depth: [1, 1], open: infantry, sight: wood, cover: fortified, linear: true }
  road: { family: field, width: [60, 120], depth: [4, 4], open: all, way: road }
  bridge: { family: obstacle, width: [5, 5], depth: [14, 14], open: all, way: crossing }
  ford: { family: marsh, width: [8, 8], depth: [14, 14], open: unwheeled, way: crossing }
