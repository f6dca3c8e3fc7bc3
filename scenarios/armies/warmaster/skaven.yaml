# Skaven, from the Warmaster Revolution army lists 2.25.
format: 1
game: warmaster
name: Skaven
credit: The Warmaster Revolution Rules Committee, by way of David Susco's Warmaster Army Selector
special: [Strength in Numbers, Vermintide, Under the Lash]
units:
  clanrats: { name: Clanrats, type: infantry, attacks: 3, hits: 3, armour: 6, stands: 3, points: 40, min: 2 }
  stormvermin: { name: Stormvermin, type: infantry, attacks: 3, hits: 3, armour: 5, stands: 3, points: 55, max: 2 }
  jezzails:
    {
      name: Jezzails,
      type: infantry,
      attacks: 3,
      shots: 1,
      range: 30,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 70,
      max: 2,
      special: [Jezzails],
    }
  plague-monks:
    { name: Plague Monks, type: infantry, attacks: 5, hits: 3, stands: 3, points: 70, max: 2, special: [Plague Monks] }
  rat-swarms:
    {
      name: Rat Swarms,
      type: infantry,
      attacks: 2,
      hits: 3,
      stands: 3,
      points: 25,
      min: 2,
      special: [Rat Swarms],
      items: false,
    }
  gutter-runners:
    {
      name: Gutter Runners,
      type: infantry,
      attacks: 3,
      shots: 1,
      range: 15,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 60,
      max: 2,
      special: [Gutter Runners],
    }
  rat-ogres: { name: Rat Ogres, type: infantry, attacks: 4, hits: 4, armour: 5, stands: 3, points: 110, max: 2 }
  warp-lightning-cannon:
    {
      name: Warp Lightning Cannon,
      type: artillery,
      attacks: 1,
      shots: 3,
      range: 40,
      hits: 2,
      stands: 2,
      points: 60,
      max: 1,
      special: [Warp Lightning Cannon],
    }
  doom-wheel:
    {
      name: Doom Wheel,
      type: machine,
      attacks: 5,
      hits: 4,
      armour: 4,
      stands: 1,
      points: 125,
      max: 1,
      special: [Doom Wheel],
    }
  screaming-bell:
    {
      name: Screaming Bell,
      type: machine,
      hits: 4,
      armour: 4,
      stands: 1,
      points: 125,
      perArmy: 1,
      special: [Screaming Bell],
    }
  grey-seer:
    {
      name: Grey Seer,
      type: general,
      attacks: 1,
      command: 9,
      points: 130,
      special: [Grey Seer],
      upgrades: [Rat Ogre Bodyguard],
      items: [Ring of Magic, Staff of Spellbinding, Scroll of Dispelling, Wand of Power, Rod of Repetition],
    }
  hero: { name: Hero, type: hero, attacks: 1, command: 8, points: 70, max: 2, upgrades: [Rat Ogre Bodyguard] }
  warlock: { name: Warlock, type: wizard, command: 6, points: 30, max: 1, upgrades: [Rat Ogre Bodyguard] }
upgrades:
  Rat Ogre Bodyguard: { kind: other, attacks: 1, points: 10, max: 1, special: [Rat Ogre Bodyguard] }
unsimulated:
  [
    Strength in Numbers,
    Vermintide,
    Under the Lash,
    Jezzails,
    Plague Monks,
    Rat Swarms,
    Gutter Runners,
    Warp Lightning Cannon,
    Doom Wheel,
    Screaming Bell,
    Grey Seer,
    Rat Ogre Bodyguard,
  ]
spells:
  Wither: { castOn: 4, range: 30 }
  Warp Lightning: { castOn: 5, range: 30 }
  Death Frenzy: { castOn: 5, range: 30 }
  Plague: { castOn: 6, range: 30 }
