# Lizardmen, from the Warmaster Revolution army lists 2.25.
format: 1
game: warmaster
name: Lizardmen
credit: The Warmaster Revolution Rules Committee, by way of David Susco's Warmaster Army Selector
special: [Born in Jungle]
units:
  skinks:
    {
      name: Skinks,
      type: infantry,
      attacks: 2,
      shots: 1,
      range: 15,
      hits: 3,
      stands: 3,
      points: 35,
      min: 2,
      special: [Skinks],
      upgrades: [Salamanders],
    }
  saurus:
    {
      name: Saurus,
      type: infantry,
      attacks: 4,
      hits: 3,
      armour: 5,
      stands: 3,
      points: 75,
      min: 2,
      special: [Reptilian],
    }
  temple-guard:
    {
      name: Temple Guard,
      type: infantry,
      attacks: 4,
      hits: 4,
      armour: 5,
      stands: 3,
      points: 110,
      max: 1,
      special: [Reptilian],
    }
  kroxigor:
    {
      name: Kroxigor,
      type: infantry,
      attacks: 5,
      hits: 3,
      armour: 4,
      stands: 3,
      points: 135,
      max: 2,
      special: [Reptilian],
    }
  cold-one-riders:
    {
      name: Cold One Riders,
      type: cavalry,
      attacks: 4,
      hits: 3,
      armour: 4,
      stands: 3,
      points: 140,
      max: 2,
      special: [Reptilian],
    }
  terradons:
    {
      name: Terradons,
      type: monster,
      attacks: 2,
      shots: 1,
      range: 15,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 85,
      max: 1,
      special: [Terradons],
    }
  stegadon:
    {
      name: Stegadon,
      type: monster,
      attacks: 10,
      shots: 3,
      range: 15,
      hits: 10,
      armour: 4,
      stands: 1,
      points: 225,
      max: 1,
      special: [Stegadon],
    }
  slann-mage-palanquin:
    {
      name: Slann Mage Palanquin,
      type: general,
      attacks: 2,
      command: 0,
      points: 95,
      special: [Slann Mage Palanquin],
      upgrades: [Stegadon Mount],
      items: [Ring of Magic, Staff of Spellbinding, Scroll of Dispelling, Wand of Power, Rod of Repetition],
    }
  saurus-hero: { name: Saurus Hero, type: hero, attacks: 2, command: 6, points: 45, max: 1, upgrades: [Carnosaur] }
  skink-hero: { name: Skink Hero, type: hero, command: 8, points: 70, max: 3 }
  skink-shaman: { name: Skink Shaman, type: wizard, command: 6, points: 30, max: 1 }
upgrades:
  Stegadon Mount: { kind: monster, attacks: 3, points: 90, max: 1, special: [Stegadon Mount] }
  Carnosaur: { kind: monster, attacks: 2, points: 65, max: 1, special: [Carnosaur] }
  Salamanders: { kind: stand, attacks: 2, shots: 2, range: 15, points: 25, max: 2, special: [Salamanders] }
unsimulated:
  [Born in Jungle, Skinks, Reptilian, Terradons, Stegadon, Slann Mage Palanquin, Stegadon Mount, Carnosaur, Salamanders]
spells:
  Gaze of Sotek: { castOn: 5, range: 30 }
  Mazdamundi's Revenge: { castOn: 4, range: 60 }
  Wings in the Jungle: { castOn: 5 }
  Shield of the Old Ones: { castOn: 5, range: 30 }
