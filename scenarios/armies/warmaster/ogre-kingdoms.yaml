# Ogre Kingdoms, from the Warmaster Revolution army lists 2.25.
format: 1
game: warmaster
name: Ogre Kingdoms
credit: The Warmaster Revolution Rules Committee, by way of David Susco's Warmaster Army Selector
units:
  bull-ogres:
    {
      name: Bull Ogres,
      type: infantry,
      attacks: 4,
      hits: 4,
      armour: 5,
      stands: 3,
      points: 105,
      min: 2,
      special: [Bull Ogres],
    }
  leadbelchers:
    {
      name: Leadbelchers,
      type: infantry,
      attacks: 3,
      shots: 2,
      range: 15,
      hits: 4,
      armour: 6,
      stands: 3,
      points: 90,
      max: 2,
      special: [Leadbelchers],
    }
  ironguts: { name: Ironguts, type: infantry, attacks: 4, hits: 4, armour: 4, stands: 3, points: 140, max: 2 }
  yhetees: { name: Yhetees, type: infantry, attacks: 5, hits: 4, stands: 3, points: 90, max: 2, special: [Yhetees] }
  gnoblars:
    {
      name: Gnoblars,
      type: infantry,
      attacks: 2,
      shots: 1,
      range: 15,
      hits: 3,
      stands: 3,
      points: 30,
      max: 4,
      special: [Gnoblars],
    }
  rhinox-riders:
    {
      name: Rhinox Riders,
      type: cavalry,
      attacks: 5,
      hits: 4,
      armour: 5,
      stands: 3,
      points: 200,
      max: 1,
      special: [Rhinox Riders],
    }
  gorgers:
    {
      name: Gorgers,
      type: infantry,
      attacks: 5,
      hits: 3,
      armour: 5,
      stands: 3,
      points: 110,
      max: 1,
      special: [Gorgers],
    }
  sabretusks: { name: Sabretusks, type: cavalry, attacks: 3, hits: 3, stands: 3, points: 40, max: 1 }
  slave-giant:
    {
      name: Slave Giant,
      type: monster,
      attacks: 8,
      hits: 8,
      armour: 5,
      stands: 1,
      points: 135,
      max: 1,
      special: [Giant],
    }
  scrap-launcher:
    {
      name: Scrap Launcher,
      type: artillery,
      attacks: 1,
      shots: 3,
      range: 60,
      hits: 3,
      stands: 1,
      points: 75,
      max: 1,
      special: [Stone Thrower],
    }
  tyrant: { name: Tyrant, type: general, attacks: 2, command: 9, points: 125, upgrades: [Bull Rhinox] }
  bruiser: { name: Bruiser, type: hero, attacks: 1, command: 8, points: 80, max: 1, upgrades: [Bull Rhinox] }
  butcher: { name: Butcher, type: wizard, attacks: 1, command: 8, points: 90, max: 1, upgrades: [Bull Rhinox] }
upgrades:
  Bull Rhinox: { kind: monster, attacks: 2, points: 65, max: 1, special: [Bull Rhinox] }
unsimulated: [Bull Ogres, Leadbelchers, Yhetees, Gnoblars, Rhinox Riders, Gorgers, Giant, Bull Rhinox]
spells:
  Tooth Cracker: { castOn: 3, range: 30 }
  Bone Cruncher: { castOn: 5, range: 30 }
  Bull Gorger: { castOn: 4 }
  Troll Guts: { castOn: 5, range: 30 }
