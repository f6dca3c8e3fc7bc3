# Positions with one clear best idea, for "sandtable bench --tactics". docs/agents.md says how they are written.
format: 1
rules: whfb8
battle: battleline

cast:
  halberdiers: { army: empire, unit: Halberdiers, models: 40, files: 5, options: [full command] }
  swordsmen: { army: empire, unit: Swordsmen, models: 30, files: 5, options: [full command] }
  greatswords: { army: empire, unit: Greatswords, models: 25, files: 5, options: [full command] }
  militia: { army: empire, unit: Free Company Militia, models: 10, files: 5 }
  handgunners: { army: empire, unit: Handgunners, models: 20, files: 10 }
  knights: { army: empire, unit: Reiksguard Knights, models: 10, files: 5, options: [full command] }
  demigryphs: { army: empire, unit: Demigryph Knights, models: 4, files: 4, options: [lances] }
  pistoliers: { army: empire, unit: Pistoliers, models: 5, files: 5 }
  cannon: { army: empire, unit: Great Cannon }
  marshal: { army: empire, unit: General of the Empire, options: [full plate armour], items: [Sword of Might] }
  eagle: { army: high-elves, unit: Great Eagle }
  archers: { army: high-elves, unit: Archers, models: 24, files: 8, options: [full command] }
  helms: { army: high-elves, unit: Silver Helms, models: 10, files: 5, options: [full command] }
  reavers: { army: high-elves, unit: Ellyrian Reavers, models: 5, files: 5 }
  warriors: { army: warriors-of-chaos, unit: Chaos Warriors, models: 18, files: 6, options: [halberds, full command] }
  marauders: { army: warriors-of-chaos, unit: Chaos Marauders, models: 30, files: 5, options: [full command] }
  riders: { army: warriors-of-chaos, unit: Chaos Knights, models: 8, files: 5, options: [full command] }
  hounds: { army: warriors-of-chaos, unit: Chaos Warhounds, models: 5, files: 5 }
  shaggoth: { army: warriors-of-chaos, unit: Dragon Ogre Shaggoth }
  boyz: { army: orcs-and-goblins, unit: Orc Boyz, models: 30, files: 5, options: [full command] }
  blackOrcs: { army: orcs-and-goblins, unit: Black Orcs, models: 30, files: 5, options: [full command] }
  arrers: { army: orcs-and-goblins, unit: Orc Arrer Boyz, models: 20, files: 10 }
  lobber: { army: orcs-and-goblins, unit: Goblin Rock Lobber }
  boss: { army: orcs-and-goblins, unit: Goblin Warboss }

puzzles:
  - name: Take a pinned enemy in the flank
    turnsLeft: 3
    own: { halberdiers: { at: [0, 0] }, knights: { at: [-11, 1], facing: 90 } }
    enemy: { warriors: { against: halberdiers }, hounds: { at: [-4, 9], facing: 200 } }
    idea: [charges knights warriors]
  - name: Charge front and flank together
    turnsLeft: 1
    lead: -150
    own: { swordsmen: { at: [0, -5] }, knights: { at: [11, 2.5], facing: 270 } }
    enemy: { boyz: { at: [0, 0] } }
    idea: [charges swordsmen boyz, charges knights boyz]
  - name: Send two units where neither would do alone
    turnsLeft: 0
    lead: -200
    own: { halberdiers: { at: [0, -5] }, demigryphs: { at: [-10, 3], facing: 90 } }
    enemy: { marauders: { at: [0, 0] } }
    idea: [charges halberdiers marauders, charges demigryphs marauders]
  - name: Do not charge a steadfast block that has help at hand
    turnsLeft: 3
    lead: 150
    own: { helms: { at: [0, -12] } }
    enemy: { marauders: { at: [0, 0] }, warriors: { at: [-8, 0], facing: 110 } }
    idea: [refrains helms]
  - name: Run down the dear unit that is fleeing
    turnsLeft: 0
    lead: -150
    own: { knights: { at: [0, 0] } }
    enemy: { warriors: { at: [-3, 7], facing: 0, fleeing: true }, hounds: { at: [6, 6] } }
    idea: [charges knights warriors]
  - name: Chase a fleeing unit off the table
    turnsLeft: 2
    lead: -150
    own: { eagle: { at: [0, 4] } }
    enemy: { blackOrcs: { at: [0, 22], facing: 0, fleeing: true }, lobber: { at: [8, 14] } }
    idea: [charges eagle blackOrcs]
  - name: Pick off the lone general
    turnsLeft: 0
    lead: -50
    own: { demigryphs: { at: [0, 0] } }
    enemy: { boss: { at: [-6, 9] }, boyz: { at: [4, 7] } }
    idea: [charges demigryphs boss]
  - name: Try the long charge when only it can win
    turnsLeft: 0
    lead: -50
    own: { knights: { at: [0, 0] } }
    enemy: { riders: { at: [0, 16.5], left: 1 } }
    idea: [charges knights riders]
  - name: Refuse an even fight when the battle is won
    turnsLeft: 0
    lead: 150
    own: { swordsmen: { at: [0, 0], left: 15 } }
    enemy: { boyz: { at: [0, 5], left: 20 } }
    idea: [refrains swordsmen]
  - name: Keep light horse out of a hopeless fight
    turnsLeft: 2
    lead: 130
    own: { reavers: { at: [0, 0] }, archers: { at: [-20, -18] } }
    enemy: { warriors: { at: [0, 6] } }
    idea: [refrains reavers]
  - name: Gamble on a poor fight when the battle is lost without it
    turnsLeft: 0
    lead: -120
    own: { swordsmen: { at: [0, 0], left: 12 } }
    enemy: { boyz: { at: [0, 4], left: 10 } }
    idea: [charges swordsmen boyz]
  - name: Charge the remnant, whose points are all still to win
    turnsLeft: 0
    lead: -200
    own: { demigryphs: { at: [0, 0] } }
    enemy: { blackOrcs: { at: [-6, 9], left: 4 }, arrers: { at: [5, 7] } }
    idea: [charges demigryphs blackOrcs]
  - name: Silence the war machine
    turnsLeft: 2
    lead: 30
    own: { helms: { at: [0, 4] } }
    enemy: { lobber: { at: [-6, 15] }, blackOrcs: { at: [7, 13], facing: 150 } }
    idea: [charges helms lobber]

  - name: Flee with light horse
    turnsLeft: 1
    lead: 150
    own: { pistoliers: { at: [0, 0] }, swordsmen: { at: [-25, -15] } }
    enemy: { warriors: { at: [0, 8] } }
    enemyCharges: warriors pistoliers
    idea: [flees pistoliers]
  - name: Flee as bait, and leave the charger stranded
    turnsLeft: 3
    own: { reavers: { at: [0, 0] }, helms: { at: [-13, 7], facing: 90 }, archers: { at: [12, -16] } }
    enemy: { riders: { at: [0, 13], left: 5 } }
    enemyCharges: riders reavers
    idea: [flees reavers]
  - name: Stand when flight would leave the table
    turnsLeft: 0
    lead: 150
    own: { halberdiers: { at: [0, -16.5] }, knights: { at: [-25, 10] } }
    enemy: { riders: { at: [0, -8], left: 5 } }
    enemyCharges: riders halberdiers
    idea: [stands halberdiers]
  - name: Flee in the last turn to keep the points
    turnsLeft: 0
    lead: 150
    own: { handgunners: { at: [0, 0], left: 10 }, knights: { at: [-25, -10] } }
    enemy: { warriors: { at: [0, 9] } }
    enemyCharges: warriors handgunners
    idea: [flees handgunners]
  - name: Stand and shoot at a feeble charger
    turnsLeft: 2
    lead: 80
    own: { handgunners: { at: [0, -8] } }
    enemy: { hounds: { at: [0, 3] }, marauders: { at: [25, 18] } }
    enemyCharges: hounds handgunners
    idea: [stands handgunners]

  - name: Divert knights with an eagle
    turnsLeft: 1
    lead: 200
    own: { archers: { at: [0, -19], left: 12 }, eagle: { at: [-12, -4], facing: 270 } }
    enemy: { riders: { at: [0, -9] } }
    idea: [safe archers riders]
  - name: Divert knights with light horse
    turnsLeft: 1
    lead: 250
    own: { handgunners: { at: [0, -19], left: 12 }, pistoliers: { at: [-8, -14], facing: 90 } }
    enemy: { riders: { at: [0, -9] } }
    idea: [safe handgunners riders]
  - name: Screen a battered regiment with militia
    turnsLeft: 1
    lead: 200
    own: { greatswords: { at: [0, -21], left: 5 }, militia: { at: [-4, -17.5], facing: 90 } }
    enemy: { warriors: { at: [0, -13] } }
    idea: [safe greatswords warriors]
  - name: Turn to face an enemy on the flank
    turnsLeft: 1
    lead: 150
    own: { greatswords: { at: [0, -19] } }
    enemy: { boyz: { at: [4, -21], facing: 270 } }
    idea: [faces greatswords boyz]
  - name: Step a lone general out of the arc
    turnsLeft: 1
    lead: 150
    own: { marshal: { at: [2, 0] }, swordsmen: { at: [-28, -15] } }
    enemy: { riders: { at: [0, 5] } }
    idea: [safe marshal riders]
  - name: Shelter a lone general from the bows
    turnsLeft: 3
    lead: 150
    own: { marshal: { at: [6, -12], hurt: 2 }, swordsmen: { at: [0, -10] } }
    enemy: { arrers: { at: [0, 10] }, arrers2: { at: [14, 10] } }
    idea: [joins marshal swordsmen]
  - name: Take the general out of a doomed unit
    turnsLeft: 1
    lead: 220
    own: { militia: { at: [0, -21], left: 6 }, marshal: { in: militia }, greatswords: { at: [9, -19.5] } }
    enemy: { warriors: { at: [-1, -18.5] } }
    idea: [leaves marshal militia]
  - name: Ride a dear remnant out of reach
    turnsLeft: 1
    lead: 150
    own: { knights: { at: [0, 0], left: 1 }, swordsmen: { at: [-28, -15] } }
    enemy: { warriors: { at: [0, 7] } }
    idea: [safe knights warriors]
  - name: Back away to protect a lead
    turnsLeft: 1
    lead: 150
    own: { swordsmen: { at: [0, -18], left: 10 } }
    enemy: { warriors: { at: [0, -6] } }
    idea: [safe swordsmen warriors]
  - name: Ride round to the flank of a pinned enemy
    turnsLeft: 2
    lead: -100
    own: { halberdiers: { at: [0, 0] }, knights: { at: [-26, 2], facing: 90 } }
    enemy: { boyz: { against: halberdiers } }
    idea: [threatens knights boyz]
  - name: Land within reach of the war machine
    turnsLeft: 2
    lead: 30
    own: { eagle: { at: [-20, -8] }, archers: { at: [28, -20] } }
    enemy: { lobber: { at: [-14, 20] }, boyz: { at: [-30, 16] } }
    idea: [threatens eagle lobber]
  - name: Close in while there is time to charge
    turnsLeft: 2
    lead: -60
    own: { demigryphs: { at: [0, -8] } }
    enemy: { arrers: { at: [0, 19] } }
    idea: [threatens demigryphs arrers]

  - name: Clear the way for the knights
    turnsLeft: 2
    lead: -60
    own: { militia: { at: [0, -8] }, knights: { at: [0, -11] } }
    enemy: { arrers: { at: [0, 8] } }
    idea: [threatens knights arrers]

  - name: Shoot the last knight
    turnsLeft: 0
    lead: -150
    own: { handgunners: { at: [0, 0] } }
    enemy: { riders: { at: [-5, 20], left: 1 }, marauders: { at: [6, 10] } }
    idea: [shoots handgunners riders]
  - name: Aim the cannon at the wounded monster
    turnsLeft: 0
    lead: -100
    own: { cannon: { at: [0, -18] } }
    enemy: { shaggoth: { at: [-10, 10], hurt: 4 }, warriors: { at: [8, -4], facing: 90 } }
    idea: [shoots cannon shaggoth]
