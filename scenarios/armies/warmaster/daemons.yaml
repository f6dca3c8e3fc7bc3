# Daemons, from the Warmaster Revolution army lists 2.25.
format: 1
game: warmaster
name: Daemons
credit: The Warmaster Revolution Rules Committee, by way of David Susco's Warmaster Army Selector
special: [Ignore Terror, Daemonic Instability]
units:
  daemon-hordes: { name: Daemon Hordes, type: infantry, attacks: 4, hits: 3, armour: 5, stands: 3, points: 75, min: 3 }
  daemon-swarm:
    {
      name: Daemon Swarm,
      type: infantry,
      attacks: 2,
      hits: 4,
      stands: 3,
      points: 45,
      max: 4,
      special: [Daemon Swarm],
      items: false,
    }
  daemon-cavalry:
    { name: Daemon Cavalry, type: cavalry, attacks: 4, hits: 3, armour: 5, stands: 3, points: 110, max: 3 }
  daemon-hounds: { name: Daemon Hounds, type: cavalry, attacks: 3, hits: 3, armour: 5, stands: 3, points: 90, max: 2 }
  daemon-chariots:
    { name: Daemon Chariots, type: chariot, attacks: 3, hits: 3, armour: 5, stands: 3, points: 95, max: 3 }
  daemon-beasts: { name: Daemon Beasts, type: monster, attacks: 5, hits: 4, armour: 5, stands: 3, points: 200, max: 1 }
  daemon-flyers:
    {
      name: Daemon Flyers,
      type: monster,
      attacks: 2,
      hits: 3,
      armour: 5,
      stands: 3,
      points: 80,
      max: 1,
      special: [Daemon Flyers],
    }
  greater-daemon:
    {
      name: Greater Daemon,
      type: monster,
      attacks: 8,
      hits: 6,
      armour: 4,
      stands: 1,
      points: 280,
      max: 1,
      special: [Greater Daemon],
    }
  daemon-overlord:
    {
      name: Daemon Overlord,
      type: general,
      attacks: 2,
      command: 9,
      points: 125,
      special: [Daemon Overlord],
      upgrades: [Daemonic Wings, Favour of the Gods, Wizard],
    }
  daemon-lord-hero:
    {
      name: Daemon Lord Hero,
      type: hero,
      attacks: 1,
      command: 8,
      points: 80,
      max: 1,
      upgrades: [Daemonic Wings, Favour of the Gods],
    }
  daemon-sorcerer:
    {
      name: Daemon Sorcerer,
      type: wizard,
      attacks: 1,
      command: 8,
      points: 90,
      max: 1,
      upgrades: [Daemonic Wings, Favour of the Gods],
    }
upgrades:
  Daemonic Wings: { kind: other, points: 10, max: 1, special: [Daemonic Wings] }
  Favour of the Gods: { kind: other, attacks: 1, points: 50, max: 1, special: [Favour of the Gods] }
  Wizard:
    {
      kind: other,
      points: 25,
      perArmy: 1,
      opens: [Ring of Magic, Staff of Spellbinding, Scroll of Dispelling, Wand of Power, Rod of Repetition],
    }
unsimulated:
  [
    Ignore Terror,
    Daemonic Instability,
    Daemon Swarm,
    Daemon Flyers,
    Greater Daemon,
    Daemon Overlord,
    Daemonic Wings,
    Favour of the Gods,
  ]
spells:
  Summon Daemons: { castOn: 4, range: 60 }
  Daemonic Rage: { castOn: 5, range: 30 }
  Sorcerous Blast: { castOn: 5, range: 30 }
  Frenzy of Chaos: { castOn: 6, range: 30 }
