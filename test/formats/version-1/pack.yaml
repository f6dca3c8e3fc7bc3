format: 1
extends: whfb8
description: A club's changes.
rules:
  combat.maxRankBonus: 2
  combat.stepUp: false
units:
  empire/halberdiers: { points: 7, profile: { WS: 4 }, minModels: 5 }
  empire/state-guard: { from: empire/swordsmen, name: State Guard, points: 9 }
  orcs-and-goblins/orc-boyz: { profile: { T: 5, Ld: 8 }, grant: [hatred, ward save (6+)] }
