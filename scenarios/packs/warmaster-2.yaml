# Its own optional rules are knobs: command.firstOrderBonus, movement.lightCavalryEvade, combat.advanceBonus and
# movement.flyerClearance.
format: 1
game: warmaster
description: Warmaster Revolution 2.0.1, by a spot check of its changes
extends: warmaster
rules:
  command.moveOnFailure: true
  movement.flyerCharge: 60
  movement.irregularFlyerCharge: 10
  combat.pursueFaster: flank-or-irregular
  combat.pursuersSeeInWoods: true
magicItems:
  Banner of Shielding: { bearer: unit, trait: shielding, points: 15, byArmour: { 3: 50, 4: 50, 5: 30 } }
  Banner of Fortitude: { bearer: unit, trait: fortitude, points: 50, byHits: { 2: 30, 3: 30 } }
  Banner of Steadfastness: { bearer: unit, trait: steadfastness, points: 10, byArmour: { 3: 20, 4: 20, 5: 15 } }
itemPrices:
  Battle Banner: 30
  Banner of Fortune: 15
  Crown of Command: 70
  Helm of Dominion: 40
