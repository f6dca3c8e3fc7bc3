# Vampire Counts, from the Warmaster Revolution army lists 2.25.
format: 1
game: warmaster
name: Vampire Counts
credit: The Warmaster Revolution Rules Committee, by way of David Susco's Warmaster Army Selector
special: [Undead]
units:
  skeletons: { name: Skeletons, type: infantry, attacks: 2, hits: 3, armour: 6, stands: 3, points: 30, min: 2 }
  zombies: { name: Zombies, type: infantry, attacks: 2, hits: 4, stands: 3, points: 35, min: 2 }
  ghouls: { name: Ghouls, type: infantry, attacks: 4, hits: 3, stands: 3, points: 55 }
  grave-guard: { name: Grave Guard, type: infantry, attacks: 3, hits: 3, armour: 5, stands: 3, points: 60, max: 4 }
  ethereal-host:
    {
      name: Ethereal Host,
      type: infantry,
      attacks: 3,
      hits: 4,
      stands: 3,
      points: 90,
      max: 2,
      special: [Ethereal Host],
      items: false,
    }
  black-knights: { name: Black Knights, type: cavalry, attacks: 3, hits: 3, armour: 4, stands: 3, points: 110, max: 4 }
  dire-wolves:
    {
      name: Dire Wolves,
      type: cavalry,
      attacks: 2,
      hits: 3,
      stands: 3,
      points: 40,
      max: 4,
      special: [Dire Wolves],
      items: false,
    }
  fell-bats:
    {
      name: Fell Bats,
      type: monster,
      attacks: 2,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 65,
      max: 1,
      special: [Fell Bats],
    }
  vampire-lord:
    {
      name: Vampire Lord,
      type: general,
      attacks: 2,
      command: 9,
      points: 150,
      special: [Vampire Lord],
      upgrades: [Winged Nightmare, Black Coach],
      items: [Ring of Magic, Staff of Spellbinding, Scroll of Dispelling, Wand of Power, Rod of Repetition],
    }
  vampire:
    { name: Vampire, type: hero, attacks: 1, command: 8, points: 80, max: 2, upgrades: [Winged Nightmare, Black Coach] }
  necromancer: { name: Necromancer, type: wizard, command: 7, points: 45, max: 1, upgrades: [Winged Nightmare] }
upgrades:
  Winged Nightmare: { kind: monster, attacks: 2, points: 80, max: 1, special: [Winged Nightmare] }
  Black Coach: { kind: chariot, attacks: 1, points: 40, max: 1, special: [Black Coach] }
unsimulated: [Undead, Ethereal Host, Dire Wolves, Fell Bats, Vampire Lord, Winged Nightmare, Black Coach]
spells:
  Raise Dead: { castOn: 5, range: 30 }
  Vanhel's Danse Macabre: { castOn: 5, range: 40 }
  Death Bolt: { castOn: 5, range: 30 }
  Curse of Years: { castOn: 6 }
