# Chaos, from the Warmaster Revolution army lists 2.25.
format: 1
game: warmaster
name: Chaos
credit: The Warmaster Revolution Rules Committee, by way of David Susco's Warmaster Army Selector
units:
  chaos-warriors:
    {
      name: Chaos Warriors,
      type: infantry,
      attacks: 4,
      hits: 4,
      armour: 4,
      stands: 3,
      points: 140,
      min: 1,
      traits: [human],
    }
  chaos-marauders:
    {
      name: Chaos Marauders,
      type: infantry,
      attacks: 3,
      hits: 3,
      armour: 5,
      stands: 3,
      points: 60,
      min: 1,
      traits: [human],
    }
  ogres:
    { name: Ogres, type: infantry, attacks: 4, hits: 4, armour: 5, stands: 3, points: 105, max: 1, special: [Ogres] }
  trolls:
    { name: Trolls, type: infantry, attacks: 5, hits: 3, armour: 5, stands: 3, points: 110, max: 3, special: [Trolls] }
  marauder-horsemen:
    {
      name: Marauder Horsemen,
      type: cavalry,
      attacks: 3,
      hits: 3,
      armour: 5,
      stands: 3,
      points: 90,
      max: 4,
      traits: [human],
    }
  chaos-knights:
    {
      name: Chaos Knights,
      type: cavalry,
      attacks: 4,
      hits: 4,
      armour: 4,
      stands: 3,
      points: 180,
      max: 2,
      traits: [human],
    }
  chaos-hounds: { name: Chaos Hounds, type: cavalry, attacks: 3, hits: 3, stands: 3, points: 40, max: 2 }
  chaos-chariots:
    {
      name: Chaos Chariots,
      type: chariot,
      attacks: 3,
      hits: 3,
      armour: 5,
      stands: 3,
      points: 95,
      max: 3,
      traits: [human],
    }
  harpies:
    { name: Harpies, type: monster, attacks: 2, hits: 3, armour: 6, stands: 3, points: 65, max: 1, special: [Harpies] }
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
  general: { name: General, type: general, attacks: 2, command: 9, points: 125, upgrades: [Chaos Dragon, Chariot] }
  hero: { name: Hero, type: hero, attacks: 1, command: 8, points: 80, max: 1, upgrades: [Chaos Dragon, Chariot] }
  sorcerer:
    { name: Sorcerer, type: wizard, attacks: 1, command: 8, points: 90, max: 1, upgrades: [Chaos Dragon, Chariot] }
upgrades:
  Chaos Dragon: { kind: monster, attacks: 3, shots: 3, range: 20, points: 100, max: 1, special: [Chaos Dragon] }
  Chariot: { kind: chariot, attacks: 1, points: 10, max: 1 }
specialRules:
  Ogres: { traits: [maneater] }
  Trolls: { traits: [stupid, regenerates] }
  Harpies: { traits: [flies, wide, unjoinable] }
  Dragon Ogres: { traits: [fearless] }
  Chaos Spawn: { traits: [herded, terror, steadfast, relentless, allRound] }
  Chaos Dragon: { traits: [flies, terror] }
spells:
  Boon of Chaos:
    {
      castOn: 4,
      effect: fury,
      target: own,
      engaged: true,
      note: "His unit, and he, have +1 Attack in this Combat phase.",
    }
  Anger of the Gods:
    { castOn: 4, range: 30, effect: anger, note: "In their next turn, orders to enemies in range of him are at -1." }
  Rage of Chaos:
    {
      castOn: 5,
      range: 30,
      effect: rage,
      target: friend,
      engaged: true,
      note: "A unit gains a D6 of attacks for each stand that dares roll. A repeated number turns them on it.",
    }
  Curse of Chaos:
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
