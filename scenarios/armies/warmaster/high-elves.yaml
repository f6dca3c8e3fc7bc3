# High Elves, from the Warmaster Revolution army lists 2.25.
format: 1
game: warmaster
name: High Elves
credit: The Warmaster Revolution Rules Committee, by way of David Susco's Warmaster Army Selector
units:
  spearmen: { name: Spearmen, type: infantry, attacks: 3, hits: 3, armour: 5, stands: 3, points: 60, min: 2 }
  archers:
    {
      name: Archers,
      type: infantry,
      attacks: 3,
      shots: 1,
      range: 30,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 75,
      min: 1,
      special: [Archers],
    }
  silver-helms: { name: Silver Helms, type: cavalry, attacks: 3, hits: 3, armour: 4, stands: 3, points: 110, max: 3 }
  reavers:
    { name: Reavers, type: cavalry, attacks: 3, shots: 1, range: 30, hits: 3, armour: 6, stands: 3, points: 90, max: 3 }
  chariots: { name: Chariots, type: chariot, attacks: 3, hits: 3, armour: 5, stands: 3, points: 95, max: 3 }
  giant-eagles:
    {
      name: Giant Eagles,
      type: monster,
      attacks: 2,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 70,
      max: 1,
      special: [Giant Eagles],
    }
  dragon-rider:
    {
      name: Dragon Rider,
      type: monster,
      attacks: 6,
      shots: 3,
      range: 20,
      hits: 6,
      armour: 4,
      stands: 1,
      points: 270,
      max: 1,
      special: [Dragons],
    }
  elven-bolt-thrower:
    {
      name: Elven Bolt Thrower,
      type: artillery,
      attacks: 1,
      shots: 3,
      range: 40,
      hits: 2,
      stands: 2,
      points: 55,
      max: 1,
      special: [Elven Bolt Thrower],
    }
  general:
    { name: General, type: general, attacks: 2, command: 10, points: 180, upgrades: [Giant Eagle, Dragon, Chariot] }
  hero: { name: Hero, type: hero, attacks: 1, command: 8, points: 80, max: 1, upgrades: [Giant Eagle, Dragon, Chariot] }
  wizard:
    {
      name: Wizard,
      type: wizard,
      command: 8,
      points: 90,
      max: 1,
      special: [Wizard],
      upgrades: [Giant Eagle, Dragon, Chariot],
    }
upgrades:
  Giant Eagle: { kind: monster, attacks: 2, points: 20, max: 1, special: [Giant Eagles] }
  Dragon: { kind: monster, attacks: 3, shots: 3, range: 20, points: 100, max: 1, special: [Dragons] }
  Chariot: { kind: chariot, attacks: 1, points: 10, max: 1, special: [Chariot] }
specialRules:
  Archers: { traits: [marksmen] }
  Giant Eagles: { traits: [flies] }
  Dragons:
    {
      traits: [flies, terror, enfeebled],
      note: "Flies and causes terror. A mount breathes only from a unit that is out of combat. A Dragon Rider can be badly hurt.",
    }
  Wizard: { traits: [mightyCaster] }
  Chariot: { note: "One more Attack." }
spells:
  Storm of Stone:
    {
      castOn: 6,
      range: 30,
      effect: storm,
      attacks: 3,
      note: "Three attacks on every enemy in range, with no drive-back.",
    }
  Light of Battle:
    {
      castOn: 5,
      range: 30,
      effect: light,
      note: "Each friendly unit in range, and its character, has one more attack in this Combat phase.",
    }
  Heaven's Fire:
    {
      castOn: 4,
      range: 30,
      effect: volley,
      target: friend,
      engaged: false,
      note: "Infantry or cavalry shoot a second time, at -1 to hit.",
    }
  Hail of Destruction:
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
