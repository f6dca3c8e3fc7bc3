# Wood Elves, from the Warmaster Revolution army lists 2.25.
format: 1
game: warmaster
name: Wood Elves
credit: The Warmaster Revolution Rules Committee, by way of David Susco's Warmaster Army Selector
special: [Woodland Folk]
units:
  glade-guard:
    {
      name: Glade Guard,
      type: infantry,
      attacks: 3,
      shots: 1,
      range: 30,
      hits: 3,
      stands: 3,
      points: 65,
      min: 2,
      max: 4,
      special: [Glade Guard],
      upgrades: [Wardancers],
    }
  eternal-guard:
    {
      name: Eternal Guard,
      type: infantry,
      attacks: 3,
      hits: 3,
      armour: 5,
      stands: 3,
      points: 60,
      max: 3,
      upgrades: [Wardancers],
    }
  waywatchers:
    {
      name: Waywatchers,
      type: infantry,
      attacks: 1,
      shots: 2,
      range: 30,
      hits: 3,
      stands: 2,
      points: 60,
      max: 1,
      special: [Waywatchers],
    }
  dryads:
    {
      name: Dryads,
      type: infantry,
      attacks: 4,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 60,
      min: 1,
      special: [Forest Spirits],
    }
  glade-riders:
    {
      name: Glade Riders,
      type: cavalry,
      attacks: 3,
      shots: 1,
      range: 30,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 90,
      max: 3,
    }
  wild-riders:
    {
      name: Wild Riders,
      type: cavalry,
      attacks: 3,
      hits: 3,
      armour: 5,
      stands: 3,
      points: 110,
      max: 2,
      special: [Wild Riders, Forest Spirits],
    }
  warhawk-riders:
    {
      name: Warhawk Riders,
      type: monster,
      attacks: 2,
      shots: 1,
      range: 15,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 85,
      max: 1,
      special: [Warhawk Riders],
    }
  treekin:
    {
      name: Treekin,
      type: infantry,
      attacks: 4,
      hits: 4,
      armour: 5,
      stands: 3,
      points: 110,
      max: 2,
      special: [Forest Spirits],
    }
  treeman:
    {
      name: Treeman,
      type: monster,
      attacks: 6,
      hits: 4,
      armour: 4,
      stands: 1,
      points: 130,
      max: 1,
      special: [Treeman, Forest Spirits],
    }
  general:
    {
      name: General,
      type: general,
      attacks: 2,
      command: 10,
      points: 155,
      upgrades: [Giant Stag, Warhawk, Forest Dragon],
    }
  noble:
    {
      name: Noble,
      type: hero,
      attacks: 1,
      command: 8,
      points: 80,
      max: 1,
      upgrades: [Giant Stag, Warhawk, Forest Dragon],
    }
  treeman-ancient:
    {
      name: Treeman Ancient,
      type: hero,
      attacks: 3,
      command: 8,
      points: 130,
      perArmy: 1,
      special: [Treeman Ancient],
      items: false,
    }
  branchwraith:
    {
      name: Branchwraith,
      type: hero,
      attacks: 2,
      command: 8,
      points: 90,
      max: 1,
      special: [Branchwraith],
      items: false,
    }
  spell-weaver:
    {
      name: Spell Weaver,
      type: wizard,
      command: 8,
      points: 80,
      max: 1,
      upgrades: [Giant Stag, Unicorn, Warhawk, Forest Dragon],
    }
upgrades:
  Giant Stag: { kind: other, attacks: 1, points: 10, max: 1, special: [Giant Stag] }
  Unicorn: { kind: other, attacks: 1, points: 15, max: 1, special: [Unicorn] }
  Warhawk: { kind: monster, attacks: 1, points: 15, max: 1, special: [Warhawk] }
  Forest Dragon: { kind: monster, attacks: 3, points: 100, max: 1, special: [Forest Dragon] }
  Wardancers: { kind: stand, attacks: 4, points: 30, max: 4, special: [Wardancers] }
unsimulated:
  [
    Woodland Folk,
    Glade Guard,
    Waywatchers,
    Forest Spirits,
    Wild Riders,
    Warhawk Riders,
    Treeman,
    Treeman Ancient,
    Branchwraith,
    Giant Stag,
    Unicorn,
    Warhawk,
    Forest Dragon,
    Wardancers,
  ]
spells:
  Tree Singing: { castOn: 5, range: 30 }
  Twilight Host: { castOn: 5, range: 30 }
  Call of the Hunt: { castOn: 5, range: 30 }
  Fury of the Forest: { castOn: 6, range: 60 }
