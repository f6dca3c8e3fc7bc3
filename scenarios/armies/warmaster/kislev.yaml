# Kislev, from the Warmaster Revolution army lists 2.25.
format: 1
game: warmaster
name: Kislev
credit: The Warmaster Revolution Rules Committee, by way of David Susco's Warmaster Army Selector
units:
  winged-lancers:
    {
      name: Winged Lancers,
      type: cavalry,
      attacks: 3,
      hits: 3,
      armour: 5,
      stands: 3,
      points: 110,
      max: 3,
      traits: [human],
      special: [Winged Lancers],
    }
  horse-archers:
    {
      name: Horse Archers,
      type: cavalry,
      attacks: 3,
      shots: 1,
      range: 15,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 75,
      min: 2,
      traits: [human],
      special: ["Horse Archers, Cossacks"],
    }
  cossacks:
    {
      name: Cossacks,
      type: cavalry,
      attacks: 3,
      shots: 1,
      range: 15,
      hits: 3,
      armour: 5,
      stands: 3,
      points: 95,
      max: 2,
      traits: [human],
      special: ["Horse Archers, Cossacks"],
    }
  bowmen:
    { name: Bowmen, type: infantry, attacks: 3, shots: 1, range: 30, hits: 3, stands: 3, points: 55, traits: [human] }
  red-guard:
    {
      name: Red Guard,
      type: infantry,
      attacks: 3,
      shots: 1,
      range: 30,
      hits: 3,
      armour: 5,
      stands: 3,
      points: 90,
      max: 1,
      traits: [human],
      special: [Red Guard],
    }
  axemen:
    {
      name: Axemen,
      type: infantry,
      attacks: 3,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 45,
      min: 2,
      traits: [human],
      upgrades: [Bowmen],
    }
  bears: { name: Bears, type: infantry, attacks: 5, hits: 4, stands: 3, points: 90, max: 1, special: [Bears] }
  war-wagon:
    {
      name: War Wagon,
      type: artillery,
      attacks: 4,
      shots: 4,
      range: 30,
      hits: 4,
      stands: 2,
      points: 125,
      max: 1,
      traits: [human],
      special: [War Wagon],
    }
  general: { name: General, type: general, attacks: 2, command: 9, points: 125, upgrades: [Bear, Tzarina] }
  hero: { name: Hero, type: hero, attacks: 1, command: 8, points: 80, max: 2, upgrades: [Bear] }
  shaman: { name: Shaman, type: wizard, command: 7, points: 45, max: 1, upgrades: [Bear, Yozhin] }
upgrades:
  Bear: { kind: other, attacks: 1, points: 10, max: 1, special: [Bear Mount] }
  Yozhin: { kind: other, attacks: 1, points: 40, perArmy: 1, special: [Yozhin] }
  Tzarina:
    {
      kind: other,
      points: 25,
      perArmy: 1,
      special: [Tzarina],
      opens: [Ring of Magic, Staff of Spellbinding, Scroll of Dispelling, Wand of Power, Rod of Repetition],
    }
  Bowmen: { kind: swap, points: 10, max: 1, becomes: Bowmen }
unsimulated: [Winged Lancers, "Horse Archers, Cossacks", Red Guard, Bears, War Wagon, Bear Mount, Yozhin, Tzarina]
spells:
  Monster Bear!: { castOn: 5 }
  Icy Blast: { castOn: 5, range: 30 }
  Chill: { castOn: 4, range: 30 }
  Freeze: { castOn: 6, range: 60 }
