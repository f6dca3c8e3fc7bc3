# Orcs & Goblins, for 8th edition. docs/lists.md describes this format.
# Names and numbers only, not checked against a printed army book. The game and its names belong to Games Workshop.
format: 1
name: "Orcs & Goblins"
aliases: ["O&G", OnG, Greenskins, Orcs]
credit: >-
  Profiles and prices from https://github.com/BSData/whfb (Orcs and Goblins - 8thBRB_8thAB.cat, commit adfa5d8),
  by Vincent Goede, Don Thorpe, Fade, Maetco, Mazik, Spartacusbob and the other BSData contributors.
keywords: [orcs-and-goblins, destruction]
include:
  - orcs-and-goblins/rules.yaml
  - orcs-and-goblins/named.yaml
  - orcs-and-goblins/giant.yaml
  - orcs-and-goblins/items.yaml
  - orcs-and-goblins/lores.yaml
  - orcs-and-goblins/machines.yaml

units:
  # Lords

  azhag-the-slaughterer:
    name: Azhag the Slaughterer
    aliases: [Azhag]
    category: lord
    unique: true
    type: infantry
    keywords: [orc]
    points: 550
    profile: { M: 4, WS: 7, BS: 3, S: 5, T: 5, W: 3, I: 5, A: 4, Ld: 9 }
    wizard: { level: 3, lores: [Death] }
    steed: skullmuncha-wyvern
    equipment: [Azhag's 'Ard Armour, The Crown of Sorcery, Slagga's Slashas]
    special: [Get on Wiv it!, Choppas, Size Matters, Waaagh!]

  black-orc-warboss:
    name: Black Orc Warboss
    category: lord
    type: infantry
    base: 25x25
    keywords: [orc, black-orc]
    points: 160
    profile: { M: 4, WS: 7, BS: 3, S: 5, T: 5, W: 3, I: 4, A: 4, Ld: 9 }
    equipment: [Great Weapon, Two Hand Weapons, Heavy Armour]
    special: [Armed to da Teef, Choppas, Immune to Psychology, Waaagh!, Quell Animosity]
    allowances: { items: 100 }
    options:
      Shield: { points: 3, equipment: [Shield] }
      Wyvern: { points: 160, group: Mount, steed: wyvern }
      War Boar:
        type: cavalry
        base: 25x50
        points: 24
        group: Mount
        mount:
          {
            name: War Boar,
            M: 7,
            WS: 3,
            BS: 0,
            S: 3,
            T: 4,
            W: 1,
            I: 3,
            A: 1,
            Ld: 3,
            special: [Thick-skinned, Tusker Charge],
          }
      Orc Boar Chariot:
        points: 85
        group: Mount
        steed: orc-boar-chariot-mount
        options:
          One extra Orc Crew: { points: 5, extraCrew: 1 }

  goblin-great-shaman:
    name: Goblin Great Shaman
    category: lord
    type: infantry
    base: 20x20
    keywords: [goblin]
    points: 145
    profile: { M: 4, WS: 2, BS: 3, S: 3, T: 4, W: 3, I: 2, A: 1, Ld: 7 }
    wizard: { level: 3, lores: [Little Waaagh!] }
    special: [Fear Elves]
    allowances: { items: 100 }
    options:
      Wizard Level 4: { points: 35, wizardLevel: 4 }
      Giant Wolf:
        type: cavalry
        base: 25x50
        points: 18
        group: Mount
        mount: { name: Giant Wolf, M: 9, WS: 3, S: 3, I: 3, A: 1, special: [Fast Cavalry] }
      Wolf Chariot:
        points: 50
        group: Mount
        steed: wolf-chariot
        options:
          One extra Goblin Crew: { points: 5, extraCrew: 1 }
          One extra Giant Wolf: { points: 5, extraMounts: 1 }
      Arachnarok Spider:
        points: 290
        group: Mount
        steed: arachnarok-spider-mount
        options:
          Flinger: { points: 30, group: Upgrade, equipment: [Flinger (Stone Thrower)], special: [Flinger] }
          Catchweb Spidershrine: { points: 40, group: Upgrade, on: model, special: [Catchweb Spidershrine] }

  goblin-warboss:
    name: Goblin Warboss
    category: lord
    type: infantry
    base: 20x20
    keywords: [goblin]
    points: 65
    profile: { M: 4, WS: 5, BS: 3, S: 4, T: 4, W: 3, I: 4, A: 4, Ld: 8 }
    special: [Fear Elves]
    allowances: { items: 100 }
    options:
      Shield: { points: 3, equipment: [Shield] }
      Light Armour: { points: 3, equipment: [Light Armour] }
      Giant Wolf:
        type: cavalry
        base: 25x50
        points: 18
        group: Mount
        mount: { name: Giant Wolf, M: 9, WS: 3, S: 3, I: 3, A: 1, special: [Fast Cavalry] }
      Giant Spider:
        keywords: [spider-rider]
        type: cavalry
        base: 25x50
        points: 22
        group: Mount
        mount:
          {
            name: Giant Spider,
            M: 7,
            WS: 3,
            BS: 0,
            S: 3,
            T: 3,
            W: 1,
            I: 4,
            A: 1,
            Ld: 2,
            special:
              [Fast Cavalry, Strider (Forest), Strider (Obstacle), Poisoned Attacks, Wall-crawler, Creeping Assault],
          }
      Gigantic Spider:
        keywords: [spider-rider]
        type: monstrous-cavalry
        base: 50x50
        points: 50
        group: Mount
        mount:
          {
            name: Gigantic Spider,
            M: 7,
            WS: 3,
            BS: 0,
            S: 4,
            T: 4,
            W: 3,
            I: 4,
            A: 3,
            Ld: 7,
            special: [Creeping Assault, Strider (Forest), Fear, Strider (Obstacle), Poisoned Attacks, Wall-crawler],
          }
      Wolf Chariot:
        points: 50
        group: Mount
        steed: wolf-chariot
        options:
          One extra Goblin Crew: { points: 5, extraCrew: 1 }
          One extra Giant Wolf: { points: 5, extraMounts: 1 }
      Great Weapon: { points: 6, group: Armament, equipment: [Great Weapon] }
      Additional Hand Weapon: { points: 3, group: Armament, excludes: [Mount], equipment: [Two Hand Weapons] }
      Spear: { points: 3, group: Armament, requires: [Mount], equipment: [Spear] }

  gorbad-ironclaw:
    name: Gorbad Ironclaw
    aliases: [Gorbad]
    category: lord
    unique: true
    type: cavalry
    base: 25x50
    keywords: [orc]
    points: 375
    profile: { M: 4, WS: 7, BS: 3, S: 5, T: 5, W: 3, I: 5, A: 4, Ld: 10 }
    mount:
      {
        name: Gnarla the War Boar,
        M: 7,
        WS: 3,
        BS: 0,
        S: 4,
        T: 4,
        W: 1,
        I: 3,
        A: 1,
        Ld: 3,
        special: [Tusker Charge, Thick-skinned],
      }
    equipment: [Heavy Armour, Morglor the Mangler]
    special: [Da Boss 'as a Plan!, Da Great Leader, Orcs are da Best, Choppas, Size Matters, Waaagh!]

  grimgor-ironhide:
    name: Grimgor Ironhide
    aliases: [Grimgor]
    category: lord
    unique: true
    type: infantry
    base: 25x25
    keywords: [orc, black-orc]
    points: 355
    profile: { M: 4, WS: 8, BS: 1, S: 5, T: 5, W: 3, I: 5, A: 5, Ld: 9 }
    equipment: [Gitsnik, Blood-Forged Armour]
    special: [Da Immortulz, Choppas, Immune to Psychology, Hatred, Size Matters, Waaagh!, Quell Animosity]
    needs: [da-immortulz]
    effects: [{ to: troops, special: [Hatred] }]

  grom-the-paunch-of-misty-mountain:
    name: Grom the Paunch of Misty Mountain
    aliases: [Grom, Grom the Paunch]
    category: lord
    unique: true
    type: infantry
    keywords: [goblin]
    points: 285
    profile: { M: 4, WS: 5, BS: 3, S: 4, T: 4, W: 3, I: 4, A: 4, Ld: 8 }
    steed: groms-chariot
    equipment: [Light Armour, Lucky Banner, Axe of Grom]
    special: [Eats Elves for Breakfast, Grom's Waaagh!, Regeneration]

  night-goblin-great-shaman:
    name: Night Goblin Great Shaman
    aliases: [NG Great Shaman]
    category: lord
    type: infantry
    base: 20x20
    keywords: [goblin, night-goblin]
    points: 140
    profile: { M: 4, WS: 2, BS: 3, S: 3, T: 4, W: 3, I: 3, A: 1, Ld: 7 }
    wizard: { level: 3, lores: [Little Waaagh!] }
    special: [Hatred (Dwarfs), Fear Elves, Magic Mushrooms]
    allowances: { items: 100 }
    options:
      Wizard Level 4: { points: 35, wizardLevel: 4 }

  night-goblin-warboss:
    name: Night Goblin Warboss
    aliases: [NG Warboss]
    category: lord
    type: infantry
    base: 20x20
    keywords: [goblin, night-goblin]
    points: 55
    profile: { M: 4, WS: 5, BS: 3, S: 4, T: 4, W: 3, I: 5, A: 4, Ld: 8 }
    special: [Fear Elves, Hatred (Dwarfs)]
    allowances: { items: 100 }
    options:
      Shield: { points: 3, equipment: [Shield] }
      Light Armour: { points: 3, equipment: [Light Armour] }
      Great Cave Squig:
        keywords: [great-cave-squig]
        type: monstrous-cavalry
        base: 40x40
        points: 40
        group: Mount
        mount:
          {
            name: Great Cave Squig,
            M: 3D6,
            WS: 4,
            BS: 0,
            S: 5,
            T: 4,
            W: 3,
            I: 3,
            A: 3,
            Ld: 3,
            special: [Loners, Supreme Bounder, Immune to Psychology, Extra Boingy],
          }
      Great Weapon: { points: 6, group: Armament, equipment: [Great Weapon] }
      Additional Hand Weapon: { points: 3, group: Armament, excludes: [Mount], equipment: [Two Hand Weapons] }
      Spear: { points: 3, group: Armament, requires: [Mount], equipment: [Spear] }

  orc-great-shaman:
    name: Orc Great Shaman
    category: lord
    type: infantry
    base: 25x25
    keywords: [orc]
    points: 165
    profile: { M: 4, WS: 3, BS: 3, S: 4, T: 5, W: 3, I: 2, A: 1, Ld: 8 }
    wizard: { level: 3, lores: [Big Waaagh!] }
    special: [Choppas, Size Matters]
    allowances: { items: 100 }
    options:
      Wizard Level 4: { points: 35, wizardLevel: 4 }
      Wyvern: { points: 160, group: Mount, steed: wyvern }
      War Boar:
        type: cavalry
        base: 25x50
        points: 24
        group: Mount
        mount:
          {
            name: War Boar,
            M: 7,
            WS: 3,
            BS: 0,
            S: 3,
            T: 4,
            W: 1,
            I: 3,
            A: 1,
            Ld: 3,
            special: [Thick-skinned, Tusker Charge],
          }
      Orc Boar Chariot:
        points: 85
        group: Mount
        steed: orc-boar-chariot-mount
        options:
          One extra Orc Crew: { points: 5, extraCrew: 1 }

  orc-warboss:
    name: Orc Warboss
    category: lord
    type: infantry
    base: 25x25
    keywords: [orc]
    points: 115
    profile: { M: 4, WS: 6, BS: 3, S: 5, T: 5, W: 3, I: 4, A: 4, Ld: 9 }
    equipment: [Light Armour]
    special: [Choppas, Size Matters, Waaagh!]
    allowances: { items: 100 }
    options:
      Shield: { points: 3, equipment: [Shield] }
      Wyvern: { points: 160, group: Mount, steed: wyvern }
      War Boar:
        type: cavalry
        base: 25x50
        points: 24
        group: Mount
        mount:
          {
            name: War Boar,
            M: 7,
            WS: 3,
            BS: 0,
            S: 3,
            T: 4,
            W: 1,
            I: 3,
            A: 1,
            Ld: 3,
            special: [Thick-skinned, Tusker Charge],
          }
      Orc Boar Chariot:
        points: 85
        group: Mount
        steed: orc-boar-chariot-mount
        options:
          One extra Orc Crew: { points: 5, extraCrew: 1 }
      Great Weapon: { points: 6, group: Armament, equipment: [Great Weapon] }
      Additional Hand Weapon: { points: 3, group: Armament, excludes: [Mount], equipment: [Two Hand Weapons] }
      Spear: { points: 3, group: Armament, requires: [Mount], equipment: [Spear] }

  savage-orc-great-shaman:
    name: Savage Orc Great Shaman
    category: lord
    type: infantry
    base: 25x25
    keywords: [orc, savage-orc]
    points: 170
    profile: { M: 4, WS: 3, BS: 3, S: 4, T: 5, W: 3, I: 2, A: 1, Ld: 8 }
    wizard: { level: 3, lores: [Big Waaagh!] }
    special: [Choppas, Frenzy, Size Matters, Warpaint]
    allowances: { items: 100 }
    options:
      Wizard Level 4: { points: 35, wizardLevel: 4 }
      Wyvern: { points: 160, group: Mount, steed: wyvern }
      War Boar:
        type: cavalry
        base: 25x50
        points: 24
        group: Mount
        mount:
          {
            name: War Boar,
            M: 7,
            WS: 3,
            BS: 0,
            S: 3,
            T: 4,
            W: 1,
            I: 3,
            A: 1,
            Ld: 3,
            special: [Thick-skinned, Tusker Charge],
          }

  savage-orc-warboss:
    name: Savage Orc Warboss
    category: lord
    type: infantry
    base: 25x25
    keywords: [orc, savage-orc]
    points: 150
    profile: { M: 4, WS: 6, BS: 3, S: 5, T: 5, W: 3, I: 4, A: 4, Ld: 9 }
    special: [Choppas, Frenzy, Size Matters, Waaagh!, Warpaint, Wild Abandon]
    allowances: { items: 100 }
    options:
      Shield: { points: 3, equipment: [Shield] }
      Wyvern: { points: 160, group: Mount, steed: wyvern }
      War Boar:
        type: cavalry
        base: 25x50
        points: 24
        group: Mount
        mount:
          {
            name: War Boar,
            M: 7,
            WS: 3,
            BS: 0,
            S: 3,
            T: 4,
            W: 1,
            I: 3,
            A: 1,
            Ld: 3,
            special: [Thick-skinned, Tusker Charge],
          }
      Great Weapon: { points: 6, group: Armament, equipment: [Great Weapon] }
      Additional Hand Weapon: { points: 3, group: Armament, equipment: [Paired Choppas] }
      Spear: { points: 3, group: Armament, requires: [Mount], equipment: [Spear] }

  skarsnik-warlord-of-the-eight-peaks:
    name: "Skarsnik, Warlord of the Eight Peaks"
    aliases: [Skarsnik]
    category: lord
    unique: true
    type: infantry
    base: 60x40
    keywords: [goblin, night-goblin]
    points: 275
    profile: { M: 4, WS: 5, BS: 3, S: 4, T: 4, W: 6, I: 5, A: 4, Ld: 8 }
    parts: [{ name: Gobbla, WS: 5, S: 6, I: 4, A: 4, special: [Killing Blow] }]
    equipment: [Light Armour, Skarsnik's Prodder]
    special: [Sneaky Schemes, Tricksy Traps, Fear Elves, Hatred (Dwarfs)]

  wurrzag-da-great-green-prophet:
    name: Wurrzag da Great Green Prophet
    aliases: [Wurrzag]
    category: lord
    unique: true
    type: infantry
    base: 25x25
    keywords: [orc, savage-orc]
    points: 350
    profile: { M: 4, WS: 3, BS: 3, S: 4, T: 5, W: 3, I: 2, A: 1, Ld: 8 }
    wizard: { level: 4, lores: [Big Waaagh!] }
    equipment: [Bonewood Staff, Baleful Mask, Squiggly Beast]
    special: [Wurrzag's Revenge, Warpaint of Wurrzag, Choppas, Frenzy, Size Matters]
    options:
      War Boar:
        type: cavalry
        base: 25x50
        points: 24
        mount:
          {
            name: War Boar,
            M: 7,
            WS: 3,
            BS: 0,
            S: 3,
            T: 4,
            W: 1,
            I: 3,
            A: 1,
            Ld: 3,
            special: [Thick-skinned, Tusker Charge],
          }

  # Heroes

  black-orc-big-boss:
    name: Black Orc Big Boss
    category: hero
    type: infantry
    base: 25x25
    keywords: [orc, black-orc]
    points: 90
    profile: { M: 4, WS: 6, BS: 3, S: 4, T: 5, W: 2, I: 3, A: 3, Ld: 8 }
    equipment: [Great Weapon, Heavy Armour, Two Hand Weapons]
    special: [Armed to da Teef, Choppas, Immune to Psychology, Quell Animosity]
    allowances: { items: 50 }
    options:
      Shield: { points: 2, equipment: [Shield] }
      Battle Standard Bearer: { role: battle-standard, points: 25, allowances: { standard: any } }
      War Boar:
        type: cavalry
        base: 25x50
        points: 16
        group: Mount
        mount:
          {
            name: War Boar,
            M: 7,
            WS: 3,
            BS: 0,
            S: 3,
            T: 4,
            W: 1,
            I: 3,
            A: 1,
            Ld: 3,
            special: [Thick-skinned, Tusker Charge],
          }
      Orc Boar Chariot:
        points: 85
        group: Mount
        steed: orc-boar-chariot-mount
        options:
          One extra Orc Crew: { points: 5, extraCrew: 1 }

  gitilla-da-hunter:
    name: Gitilla da Hunter
    aliases: [Gitilla]
    category: hero
    unique: true
    type: cavalry
    base: 25x50
    keywords: [goblin]
    points: 110
    profile: { M: 4, WS: 4, BS: 4, S: 4, T: 4, W: 2, I: 4, A: 3, Ld: 7 }
    mount:
      {
        name: Ulda the Great Wolf,
        M: 9,
        WS: 3,
        BS: 0,
        S: 3,
        T: 3,
        W: 1,
        I: 3,
        A: 2,
        Ld: 3,
        special: [Ulda the Great Wolf],
      }
    equipment: [Spear, Bone Bow, Stinky Pelt]
    special: [Da Howlerz, Fear Elves, Fast Cavalry]

  goblin-big-boss:
    name: Goblin Big Boss
    category: hero
    type: infantry
    base: 20x20
    keywords: [goblin]
    points: 35
    profile: { M: 4, WS: 4, BS: 3, S: 4, T: 4, W: 2, I: 3, A: 3, Ld: 7 }
    special: [Fear Elves]
    allowances: { items: 50 }
    options:
      Light Armour: { points: 2, equipment: [Light Armour] }
      Shield: { points: 2, equipment: [Shield] }
      Battle Standard Bearer: { role: battle-standard, points: 25, allowances: { standard: any } }
      Giant Spider:
        keywords: [spider-rider]
        type: cavalry
        base: 25x50
        points: 15
        group: Mount
        mount:
          {
            name: Giant Spider,
            M: 7,
            WS: 3,
            BS: 0,
            S: 3,
            T: 3,
            W: 1,
            I: 4,
            A: 1,
            Ld: 2,
            special:
              [Fast Cavalry, Strider (Forest), Strider (Obstacle), Poisoned Attacks, Wall-crawler, Creeping Assault],
          }
      Giant Wolf:
        type: cavalry
        base: 25x50
        points: 12
        group: Mount
        mount: { name: Giant Wolf, M: 9, WS: 3, S: 3, I: 3, A: 1, special: [Fast Cavalry] }
      Gigantic Spider:
        keywords: [spider-rider]
        type: monstrous-cavalry
        base: 50x50
        points: 40
        group: Mount
        mount:
          {
            name: Gigantic Spider,
            M: 7,
            WS: 3,
            BS: 0,
            S: 4,
            T: 4,
            W: 3,
            I: 4,
            A: 3,
            Ld: 7,
            special: [Creeping Assault, Strider (Forest), Fear, Strider (Obstacle), Poisoned Attacks, Wall-crawler],
          }
      Goblin Wolf Chariot:
        points: 50
        group: Mount
        steed: goblin-wolf-chariot-mount
        options:
          One extra Goblin Crew: { points: 5, extraCrew: 1 }
          One extra Giant Wolf: { points: 5, extraMounts: 1 }
      Great Weapon: { points: 4, group: Armament, equipment: [Great Weapon] }
      Additional Hand Weapon: { points: 2, group: Armament, excludes: [Mount], equipment: [Two Hand Weapons] }
      Spear: { points: 2, group: Armament, requires: [Mount], equipment: [Spear] }
      Short Bow: { points: 2, group: Armament, equipment: [Shortbow] }

  goblin-shaman:
    name: Goblin Shaman
    category: hero
    type: infantry
    base: 20x20
    keywords: [goblin]
    points: 55
    profile: { M: 4, WS: 2, BS: 3, S: 3, T: 3, W: 2, I: 2, A: 1, Ld: 6 }
    wizard: { level: 1, lores: [Little Waaagh!] }
    special: [Fear Elves]
    allowances: { items: 50 }
    options:
      Wizard Level 2: { points: 35, wizardLevel: 2 }
      Giant Wolf:
        type: cavalry
        base: 25x50
        points: 12
        group: Mount
        mount: { name: Giant Wolf, M: 9, WS: 3, S: 3, I: 3, A: 1, special: [Fast Cavalry] }
      Goblin Wolf Chariot:
        points: 50
        group: Mount
        steed: goblin-wolf-chariot-mount
        options:
          One extra Goblin Crew: { points: 5, extraCrew: 1 }
          One extra Giant Wolf: { points: 5, extraMounts: 1 }

  night-goblin-big-boss:
    name: Night Goblin Big Boss
    aliases: [NG Big Boss]
    category: hero
    type: infantry
    base: 20x20
    keywords: [goblin, night-goblin]
    points: 30
    profile: { M: 4, WS: 4, BS: 3, S: 4, T: 4, W: 2, I: 4, A: 3, Ld: 7 }
    special: [Fear Elves, Hatred (Dwarfs)]
    allowances: { items: 50 }
    options:
      Light Armour: { points: 2, equipment: [Light Armour] }
      Shield: { points: 2, equipment: [Shield] }
      Battle Standard Bearer: { role: battle-standard, points: 25, allowances: { standard: any } }
      Great Cave Squig:
        keywords: [great-cave-squig]
        type: monstrous-cavalry
        base: 40x40
        points: 50
        group: Mount
        mount:
          {
            name: Great Cave Squig,
            M: 3D6,
            WS: 4,
            BS: 0,
            S: 5,
            T: 4,
            W: 3,
            I: 3,
            A: 3,
            Ld: 3,
            special: [Loners, Supreme Bounder, Immune to Psychology, Extra Boingy],
          }
      Great Weapon: { points: 4, group: Armament, equipment: [Great Weapon] }
      Additional Hand Weapon: { points: 2, group: Armament, excludes: [Mount], equipment: [Two Hand Weapons] }
      Spear: { points: 2, group: Armament, requires: [Mount], equipment: [Spear] }
      Short Bow: { points: 2, group: Armament, equipment: [Shortbow] }

  night-goblin-shaman:
    name: Night Goblin Shaman
    aliases: [NG Shaman]
    category: hero
    type: infantry
    base: 20x20
    keywords: [goblin, night-goblin]
    points: 50
    profile: { M: 4, WS: 2, BS: 3, S: 3, T: 3, W: 2, I: 3, A: 1, Ld: 5 }
    wizard: { level: 1, lores: [Little Waaagh!] }
    special: [Fear Elves, Hatred (Dwarfs), Magic Mushrooms]
    allowances: { items: 50 }
    options:
      Wizard Level 2: { points: 35, wizardLevel: 2 }

  orc-big-boss:
    name: Orc Big Boss
    category: hero
    type: infantry
    base: 25x25
    keywords: [orc]
    points: 55
    profile: { M: 4, WS: 5, BS: 3, S: 4, T: 5, W: 2, I: 3, A: 3, Ld: 8 }
    equipment: [Light Armour]
    special: [Choppas, Size Matters]
    allowances: { items: 50 }
    options:
      Shield: { points: 2, equipment: [Shield] }
      Battle Standard Bearer: { role: battle-standard, points: 25, allowances: { standard: any } }
      Great Weapon: { points: 4, group: Armament, equipment: [Great Weapon] }
      Additional Hand Weapon: { points: 2, group: Armament, excludes: [Mount], equipment: [Two Hand Weapons] }
      Spear: { points: 2, group: Armament, requires: [Mount], equipment: [Spear] }
      War Boar:
        type: cavalry
        base: 25x50
        points: 16
        group: Mount
        mount:
          {
            name: War Boar,
            M: 7,
            WS: 3,
            BS: 0,
            S: 3,
            T: 4,
            W: 1,
            I: 3,
            A: 1,
            Ld: 3,
            special: [Thick-skinned, Tusker Charge],
          }
      Orc Boar Chariot:
        points: 85
        group: Mount
        steed: orc-boar-chariot-mount
        options:
          One extra Orc Crew: { points: 5, extraCrew: 1 }

  orc-shaman:
    name: Orc Shaman
    category: hero
    type: infantry
    base: 25x25
    keywords: [orc]
    points: 65
    profile: { M: 4, WS: 3, BS: 3, S: 3, T: 4, W: 2, I: 2, A: 1, Ld: 7 }
    wizard: { level: 1, lores: [Big Waaagh!] }
    special: [Choppas, Size Matters]
    allowances: { items: 50 }
    options:
      Wizard Level 2: { points: 35, wizardLevel: 2 }
      War Boar:
        type: cavalry
        base: 25x50
        points: 16
        group: Mount
        mount:
          {
            name: War Boar,
            M: 7,
            WS: 3,
            BS: 0,
            S: 3,
            T: 4,
            W: 1,
            I: 3,
            A: 1,
            Ld: 3,
            special: [Thick-skinned, Tusker Charge],
          }

  savage-orc-big-boss:
    name: Savage Orc Big Boss
    category: hero
    type: infantry
    base: 25x25
    keywords: [orc, savage-orc]
    points: 75
    profile: { M: 4, WS: 5, BS: 3, S: 4, T: 5, W: 2, I: 3, A: 3, Ld: 8 }
    special: [Choppas, Frenzy, Size Matters, Warpaint, Wild Abandon]
    allowances: { items: 50 }
    options:
      Shield: { points: 2, equipment: [Shield] }
      Battle Standard Bearer: { role: battle-standard, points: 25, allowances: { standard: any } }
      Great Weapon: { points: 4, group: Armament, equipment: [Great Weapon] }
      Additional Hand Weapon: { points: 2, group: Armament, excludes: [Mount], equipment: [Paired Choppas] }
      Spear: { points: 2, group: Armament, requires: [Mount], equipment: [Spear] }
      War Boar:
        type: cavalry
        base: 25x50
        points: 16
        group: Mount
        mount:
          {
            name: War Boar,
            M: 7,
            WS: 3,
            BS: 0,
            S: 3,
            T: 4,
            W: 1,
            I: 3,
            A: 1,
            Ld: 3,
            special: [Thick-skinned, Tusker Charge],
          }

  savage-orc-shaman:
    name: Savage Orc Shaman
    category: hero
    type: infantry
    base: 25x25
    keywords: [orc, savage-orc]
    points: 70
    profile: { M: 4, WS: 3, BS: 3, S: 3, T: 4, W: 2, I: 2, A: 1, Ld: 7 }
    wizard: { level: 1, lores: [Big Waaagh!] }
    special: [Choppas, Frenzy, Size Matters, Warpaint]
    allowances: { items: 50 }
    options:
      Wizard Level 2: { points: 35, wizardLevel: 2 }
      War Boar:
        type: cavalry
        base: 25x50
        points: 16
        group: Mount
        mount:
          {
            name: War Boar,
            M: 7,
            WS: 3,
            BS: 0,
            S: 3,
            T: 4,
            W: 1,
            I: 3,
            A: 1,
            Ld: 3,
            special: [Thick-skinned, Tusker Charge],
          }

  snagla-grobspit:
    name: Snagla Grobspit
    aliases: [Snagla]
    category: hero
    unique: true
    type: cavalry
    base: 25x50
    keywords: [goblin, forest-goblin, spider-rider]
    points: 115
    profile: { M: 4, WS: 4, BS: 3, S: 4, T: 4, W: 2, I: 4, A: 3, Ld: 7 }
    mount:
      {
        name: Giant Spider,
        M: 7,
        WS: 3,
        BS: 0,
        S: 3,
        T: 3,
        W: 1,
        I: 4,
        A: 1,
        Ld: 2,
        special: [Strider (Forest), Strider (Obstacle), Poisoned Attacks, Wall-crawler, Creeping Assault],
      }
    equipment: [Sting of Snagla, Shield, Fangspike]
    special: [Deff Creepers, Ambushers, Fear Elves, Hatred (Empire), Fast Cavalry]

  # Core

  da-howlerz:
    name: Da Howlerz
    maxUnits: 1
    needs: [gitilla-da-hunter]
    aliases: [Da Howler Goblin Wolf Rider]
    category: core
    type: cavalry
    base: 25x50
    keywords: [goblin]
    points: 10
    minModels: 5
    profile: { M: 4, WS: 2, BS: 4, S: 3, T: 3, W: 1, I: 2, A: 1, Ld: 6 }
    mount: { name: Giant Wolf, M: 9, WS: 3, S: 3, I: 3, A: 1 }
    equipment: [Light Armour]
    special: [Da Howlerz, Animosity, Fear Elves, Quick to Fire, Fast Cavalry]
    options:
      Short Bow: { points: 1, per: model, equipment: [Shortbow] }
      Shield: { points: 1, per: model, equipment: [Shield] }
      Spear: { points: 1, per: model, equipment: [Spear] }
      Boss: { role: champion, title: Da Howler Goblin Wolf Rider Boss, points: 10, bonus: { A: 1 } }
      Musician: { role: musician, points: 10 }
      Standard Bearer: { role: standard, points: 10 }

  deff-creepers:
    name: Deff Creepers
    maxUnits: 1
    needs: [snagla-grobspit]
    aliases: [Deff Creeper Rider]
    category: core
    type: cavalry
    base: 25x50
    keywords: [goblin, forest-goblin, spider-rider]
    points: 13
    minModels: 5
    profile: { M: 4, WS: 2, BS: 3, S: 3, T: 3, W: 1, I: 2, A: 1, Ld: 6 }
    mount:
      {
        name: Giant Spider,
        M: 7,
        WS: 3,
        BS: 0,
        S: 3,
        T: 3,
        W: 1,
        I: 4,
        A: 1,
        Ld: 2,
        special: [Strider (Forest), Strider (Obstacle), Poisoned Attacks, Wall-crawler, Creeping Assault],
      }
    equipment: [Shield, Spear]
    special: [Deff Creepers, Ambushers, Animosity, Devastating Charge, Fear Elves, Fear, Hatred (Empire), Fast Cavalry]
    options:
      Short Bows: { points: 1, per: model, equipment: [Shortbow] }
      Boss: { role: champion, title: Deff Creeper Rider Boss, points: 10, bonus: { A: 1 } }
      Musician: { role: musician, points: 10 }
      Standard Bearer: { role: standard, points: 10 }

  forest-goblin-spider-riders:
    name: Forest Goblin Spider Riders
    aliases: [Spider Rider]
    category: core
    type: cavalry
    base: 25x50
    keywords: [goblin, forest-goblin, spider-rider]
    points: 13
    minModels: 5
    profile: { M: 4, WS: 2, BS: 3, S: 3, T: 3, W: 1, I: 2, A: 1, Ld: 6 }
    mount:
      {
        name: Giant Spider,
        M: 7,
        WS: 3,
        BS: 0,
        S: 3,
        T: 3,
        W: 1,
        I: 4,
        A: 1,
        Ld: 2,
        special: [Strider (Forest), Strider (Obstacle), Poisoned Attacks, Wall-crawler, Creeping Assault],
      }
    equipment: [Shield, Spear]
    special: [Animosity, Fear Elves, Fast Cavalry]
    options:
      Short Bows: { points: 1, per: model, equipment: [Shortbow] }
      Boss: { role: champion, title: Spider Rider Boss, points: 10, bonus: { A: 1 } }
      Musician: { role: musician, points: 10 }
      Standard Bearer: { role: standard, points: 10 }

  goblin-wolf-riders:
    name: Goblin Wolf Riders
    aliases: [Wolf Riders]
    category: core
    type: cavalry
    base: 25x50
    keywords: [goblin]
    points: 10
    minModels: 5
    profile: { M: 4, WS: 2, BS: 3, S: 3, T: 3, W: 1, I: 2, A: 1, Ld: 6 }
    mount: { name: Giant Wolf, M: 9, WS: 3, S: 3, I: 3, A: 1 }
    equipment: [Light Armour]
    special: [Animosity, Fear Elves, Fast Cavalry]
    options:
      Short Bow: { points: 1, per: model, equipment: [Shortbow] }
      Shield: { points: 1, per: model, equipment: [Shield] }
      Spear: { points: 1, per: model, equipment: [Spear] }
      Boss: { role: champion, title: Goblin Wolf Rider Boss, points: 10, bonus: { A: 1 } }
      Musician: { role: musician, points: 10 }
      Standard Bearer: { role: standard, points: 10 }

  goblins:
    name: Goblins
    aliases: [Common Goblins]
    category: core
    type: infantry
    base: 20x20
    keywords: [goblin]
    points: 3
    minModels: 20
    profile: { M: 4, WS: 2, BS: 3, S: 3, T: 3, W: 1, I: 2, A: 1, Ld: 6 }
    equipment: [Light Armour]
    special: [Animosity, Fear Elves]
    options:
      Shields: { points: 0.5, per: model, equipment: [Shield] }
      Short Bows: { points: 0.5, per: model, group: Weapons, equipment: [Shortbow] }
      Spears: { points: 0.5, per: model, group: Weapons, equipment: [Spear] }
      Nasty Skulker: { aliases: [Skulkers], points: 10, per: each, max: 3, hidden: nasty-skulker }
      Boss: { role: champion, title: Goblin Boss, points: 10, bonus: { A: 1 } }
      Musician: { role: musician, points: 10 }
      Standard Bearer: { role: standard, points: 10 }

  night-goblins:
    name: Night Goblins
    aliases: [NG]
    category: core
    type: infantry
    base: 20x20
    keywords: [goblin, night-goblin]
    points: 3
    minModels: 20
    profile: { M: 4, WS: 2, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 5 }
    special: [Animosity, Fear Elves, Hatred (Dwarfs)]
    groups: { Weapons: { min: 1 } }
    options:
      Spears and Shields: { group: Weapons, equipment: [Spear, Shield] }
      Short Bows: { group: Weapons, equipment: [Shortbow] }
      Hand Weapons and Shields: { group: Weapons, default: true, equipment: [Shield] }
      Night Goblin Fanatics: { aliases: [Fanatics], points: 25, per: each, max: 3, hidden: night-goblin-fanatic }
      Netters: { aliases: [Nets], points: 45, special: [Netters] }
      Boss: { role: champion, title: Night Goblin Boss, points: 10, bonus: { A: 1 } }
      Musician: { role: musician, points: 10 }
      Standard Bearer: { role: standard, points: 10 }

  orc-arrer-boyz:
    name: Orc Arrer Boyz
    aliases: [Arrer Boyz]
    category: core
    type: infantry
    base: 25x25
    keywords: [orc]
    points: 7
    minModels: 10
    profile: { M: 4, WS: 3, BS: 3, S: 3, T: 4, W: 1, I: 2, A: 1, Ld: 7 }
    equipment: [Bow, Light Armour]
    special: [Animosity, Choppas, Size Matters]
    options:
      Boss: { role: champion, title: Orc Arrer Boy Boss, points: 10, bonus: { BS: 1, S: 1 } }
      Musician: { role: musician, points: 10 }
      Standard Bearer: { role: standard, points: 10 }

  orc-big-uns:
    name: Orc Big 'Uns
    aliases: [Big 'Uns, Orc Boyz Big 'Uns]
    category: core
    type: infantry
    base: 25x25
    keywords: [orc-mob, orc]
    points: 8
    minModels: 10
    profile: { M: 4, WS: 4, BS: 3, S: 4, T: 4, W: 1, I: 2, A: 1, Ld: 7 }
    equipment: [Light Armour]
    special: [Big 'Uns, Animosity, Choppas, Size Matters]
    options:
      Shields: { points: 1, per: model, equipment: [Shield] }
      Spears: { points: 1, per: model, group: Armament, equipment: [Spear] }
      Additional Hand Weapons: { points: 1, per: model, group: Armament, equipment: [Two Hand Weapons] }
      Boss: { role: champion, title: Orc Boss, points: 15, bonus: { A: 1 } }
      Musician: { role: musician, points: 10 }
      Standard Bearer: { role: standard, points: 10, allowances: { standard: 50 } }

  orc-boyz:
    name: Orc Boyz
    aliases: [Orcs]
    category: core
    type: infantry
    base: 25x25
    keywords: [orc-mob, orc]
    points: 6
    minModels: 10
    profile: { M: 4, WS: 3, BS: 3, S: 3, T: 4, W: 1, I: 2, A: 1, Ld: 7 }
    equipment: [Light Armour]
    special: [Animosity, Choppas, Size Matters]
    options:
      Shields: { points: 1, per: model, equipment: [Shield] }
      Spears: { points: 1, per: model, group: Armament, equipment: [Spear] }
      Additional Hand Weapons: { points: 1, per: model, group: Armament, equipment: [Two Hand Weapons] }
      Boss: { role: champion, title: Orc Boss, points: 15, bonus: { WS: 1, A: 1 } }
      Musician: { role: musician, points: 10 }
      Standard Bearer: { role: standard, points: 10 }

  savage-orc-big-uns:
    name: Savage Orc Big 'Uns
    aliases: [Savage Big 'Uns]
    category: core
    type: infantry
    base: 25x25
    keywords: [orc-mob, orc, savage-orc]
    points: 10
    minModels: 10
    profile: { M: 4, WS: 4, BS: 3, S: 4, T: 4, W: 1, I: 2, A: 1, Ld: 7 }
    special: [Frenzy, Warpaint, Size Matters, Animosity, Choppas, Big 'Uns]
    options:
      Shields: { points: 1, per: model, equipment: [Shield] }
      Spears: { points: 1, per: model, group: Weapons, equipment: [Spear] }
      Additional Hand Weapon: { points: 1, per: model, group: Weapons, equipment: [Two Hand Weapons] }
      Bows: { points: 1, per: model, group: Weapons, equipment: [Bow] }
      Big Stabbas: { points: 20, special: [Big Stabbas] }
      Boss: { role: champion, title: Savage Orc Boss, points: 15, bonus: { A: 1 } }
      Musician: { role: musician, points: 10 }
      Standard Bearer: { role: standard, points: 10 }

  savage-orcs:
    name: Savage Orcs
    aliases: [Savage Orc Boyz]
    category: core
    type: infantry
    base: 25x25
    keywords: [orc-mob, orc, savage-orc]
    points: 8
    minModels: 10
    profile: { M: 4, WS: 3, BS: 3, S: 3, T: 4, W: 1, I: 2, A: 1, Ld: 7 }
    special: [Animosity, Frenzy, Choppas, Size Matters, Warpaint]
    options:
      Shields: { points: 1, per: model, equipment: [Shield] }
      Spears: { points: 1, per: model, group: Weapons, equipment: [Spear] }
      Additional Hand Weapon: { points: 1, per: model, group: Weapons, equipment: [Two Hand Weapons] }
      Bows: { points: 1, per: model, group: Weapons, equipment: [Bow] }
      Big Stabbas: { points: 20, special: [Big Stabbas] }
      Boss: { role: champion, title: Savage Orc Boss, points: 15, bonus: { WS: 1, S: 1, A: 1 } }
      Musician: { role: musician, points: 10 }
      Standard Bearer: { role: standard, points: 10 }

  # Special

  black-orcs:
    name: Black Orcs
    category: special
    type: infantry
    base: 25x25
    keywords: [orc-mob, orc, black-orc]
    points: 12
    minModels: 10
    profile: { M: 4, WS: 4, BS: 3, S: 4, T: 4, W: 1, I: 2, A: 1, Ld: 8 }
    equipment: [Great Weapon, Heavy Armour, Two Hand Weapons]
    special: [Armed to da Teef, Choppas, Immune to Psychology, Size Matters]
    options:
      Shields: { points: 1, per: model, equipment: [Shield] }
      Boss: { role: champion, title: Black Orc Boss, points: 15, bonus: { WS: 1, A: 1 } }
      Musician: { role: musician, points: 10 }
      Standard Bearer: { role: standard, points: 10, allowances: { standard: 50 } }

  da-immortulz:
    name: Da Immortulz
    maxUnits: 1
    needs: [grimgor-ironhide]
    aliases: [Black Orc Immortul]
    category: special
    type: infantry
    base: 25x25
    keywords: [orc-mob, orc, black-orc]
    points: 12
    minModels: 10
    profile: { M: 4, WS: 5, BS: 3, S: 4, T: 4, W: 1, I: 2, A: 1, Ld: 8 }
    equipment: [Heavy Armour, Great Weapon, Two Hand Weapons]
    special: [Da Immortulz, Armed to da Teef, Choppas, Immune to Psychology, Size Matters]
    options:
      Shields: { points: 1, per: model, equipment: [Shield] }
      Boss: { role: champion, title: Black Orc Immortul Boss, points: 15, bonus: { WS: 1, A: 1 } }
      Musician: { role: musician, points: 10 }
      Standard Bearer: { role: standard, points: 10, allowances: { standard: 50 } }

  goblin-spear-chukka:
    name: Goblin Spear Chukka
    perChoice: 2
    aliases: [Spear Chukka]
    category: special
    type: war-machine
    base: 50x50
    keywords: [goblin]
    points: 35
    maxModels: 1
    profile: { M: 4, WS: 2, BS: 3, S: 3, T: 3, W: 1, I: 2, A: 1, Ld: 6 }
    crew: 3
    hull: { T: 7, W: 3 }
    equipment: [Bolt Thrower]
    special: [Slipshod, Fear Elves]
    options:
      Orc Bully:
        points: 10
        extraCrew: 1
        profile: { Ld: 7 }
        hull: { W: 4 }
        parts: [{ name: Orc Bully, M: 4, WS: 3, BS: 3, S: 3, I: 2, A: 1 }]
        special: [Size Matters, Orc Bully]
        remove: [Fear Elves]

  goblin-wolf-chariot:
    name: Goblin Wolf Chariot
    aliases: [Wolf Chariot]
    category: special
    type: chariot
    base: 50x100
    keywords: [goblin]
    points: 50
    maxModels: 3
    profile: { WS: 2, BS: 3, S: 3, I: 2, A: 1, Ld: 6 }
    crew: 3
    hull: { S: 5, T: 4, W: 3 }
    mount: { name: Giant Wolf, count: 2, M: 9, WS: 3, S: 3, I: 3, A: 1 }
    armourSave: 5
    equipment: [Shortbow, Spear]
    special: [Scythes, Fear Elves]
    options:
      One extra Giant Wolf: { points: 5, per: model, extraMounts: 1 }
      One extra Goblin Crew: { points: 5, per: model, extraCrew: 1 }

  night-goblin-squig-herd:
    name: Night Goblin Squig Herd
    aliases: [Cave Squig, Squig Herd, Squigs]
    category: special
    type: infantry
    base: 20x20
    keywords: [goblin, night-goblin]
    points: 8
    minModels: 7
    profile: { M: 4, WS: 4, BS: 0, S: 5, T: 3, W: 1, I: 3, A: 2, Ld: 3 }
    special: [Obnoxious, Squig Herd, Squigs Go Wild!, Animosity, Hatred (Dwarfs), Immune to Psychology]
    options:
      Night Goblin Herder: { points: 3, per: each, min: 3, leastOnePer: 3, default: true, mixed: night-goblin-herder }

  night-goblin-squig-hoppers:
    name: Night Goblin Squig Hoppers
    aliases: [Squig Hopper]
    category: special
    type: cavalry
    base: 20x20
    keywords: [goblin, night-goblin]
    points: 12
    minModels: 5
    profile: { M: 4, WS: 2, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 5 }
    mount: { name: Squig, M: 3D6, WS: 4, BS: 0, S: 5, T: 3, W: 1, I: 3, A: 2, Ld: 3 }
    special: [Obnoxious, Extra Boingy, Immune to Psychology, Skirmishers, Hatred (Dwarfs)]
    effects: [{ joinedOnlyBy: [great-cave-squig] }]

  orc-boar-boy-big-uns:
    name: Orc Boar Boy Big 'Uns
    aliases: [Boar Boy Big 'Uns]
    category: special
    type: cavalry
    base: 25x50
    keywords: [orc-mob, orc]
    points: 20
    minModels: 5
    profile: { M: 4, WS: 4, BS: 3, S: 4, T: 4, W: 1, I: 2, A: 1, Ld: 7 }
    mount:
      {
        name: War Boar,
        M: 7,
        WS: 3,
        BS: 0,
        S: 3,
        T: 4,
        W: 1,
        I: 3,
        A: 1,
        Ld: 3,
        special: [Thick-skinned, Tusker Charge],
      }
    equipment: [Light Armour]
    special: [Choppas, Size Matters, Animosity, Big 'Uns]
    options:
      Spears: { points: 2, per: model, equipment: [Spear] }
      Shields: { points: 2, per: model, equipment: [Shield] }
      Boss: { role: champion, title: Orc Boar Boy Boss, points: 15, bonus: { A: 1 } }
      Musician: { role: musician, points: 10 }
      Standard Bearer: { role: standard, points: 10, allowances: { standard: 50 } }

  orc-boar-boyz:
    name: Orc Boar Boyz
    aliases: [Boar Boyz]
    category: special
    type: cavalry
    base: 25x50
    keywords: [orc-mob, orc]
    points: 16
    minModels: 5
    profile: { M: 4, WS: 3, BS: 3, S: 3, T: 4, W: 1, I: 2, A: 1, Ld: 7 }
    mount:
      {
        name: War Boar,
        M: 7,
        WS: 3,
        BS: 0,
        S: 3,
        T: 4,
        W: 1,
        I: 3,
        A: 1,
        Ld: 3,
        special: [Thick-skinned, Tusker Charge],
      }
    equipment: [Light Armour]
    special: [Animosity, Choppas, Size Matters]
    options:
      Spears: { points: 2, per: model, equipment: [Spear] }
      Shields: { points: 2, per: model, equipment: [Shield] }
      Boss: { role: champion, title: Orc Boar Boy Boss, points: 15, bonus: { WS: 1, S: 1, A: 1 } }
      Musician: { role: musician, points: 10 }
      Standard Bearer: { role: standard, points: 10, allowances: { standard: 50 } }

  orc-boar-chariot:
    name: Orc Boar Chariot
    aliases: [Boar Chariot]
    category: special
    type: chariot
    base: 50x100
    keywords: [orc]
    points: 85
    maxModels: 1
    profile: { WS: 3, BS: 3, S: 3, I: 2, A: 1, Ld: 7 }
    crew: 2
    hull: { S: 5, T: 5, W: 4 }
    mount: { name: War Boar, count: 2, M: 7, WS: 3, BS: 0, S: 3, T: 4, W: 1, I: 3, A: 1, Ld: 3 }
    armourSave: 4
    equipment: [Spear]
    special: [Scythes, Choppas, Size Matters, Thick-skinned, Tusker Charge]
    options:
      One extra Orc Crew: { points: 5, extraCrew: 1 }

  savage-orc-boar-boy-big-uns:
    name: Savage Orc Boar Boy Big 'Uns
    aliases: [Savage Boar Boy Big 'Uns]
    category: special
    type: cavalry
    base: 25x50
    keywords: [orc-mob, orc, savage-orc]
    points: 22
    minModels: 5
    profile: { M: 4, WS: 4, BS: 3, S: 4, T: 4, W: 1, I: 2, A: 1, Ld: 7 }
    mount:
      {
        name: War Boar,
        M: 7,
        WS: 3,
        BS: 0,
        S: 3,
        T: 4,
        W: 1,
        I: 3,
        A: 1,
        Ld: 3,
        special: [Thick-skinned, Tusker Charge],
      }
    special: [Animosity, Choppas, Big 'Uns, Frenzy, Size Matters, Warpaint, Wild Abandon]
    options:
      Shields: { points: 2, per: model, excludes: [Additional Hand Weapons], equipment: [Shield] }
      Spears: { points: 2, per: model, group: Weapons, equipment: [Spear] }
      Additional Hand Weapons: { points: 2, per: model, group: Weapons, equipment: [Paired Choppas] }
      Boss: { role: champion, title: Savage Orc Boar Boy Boss, points: 15, bonus: { A: 1 } }
      Musician: { role: musician, points: 10 }
      Standard Bearer: { role: standard, points: 10, allowances: { standard: 50 } }

  savage-orc-boar-boyz:
    name: Savage Orc Boar Boyz
    category: special
    type: cavalry
    base: 25x50
    keywords: [orc-mob, orc, savage-orc]
    points: 18
    minModels: 5
    profile: { M: 4, WS: 3, BS: 3, S: 3, T: 4, W: 1, I: 2, A: 1, Ld: 7 }
    mount:
      {
        name: War Boar,
        M: 7,
        WS: 3,
        BS: 0,
        S: 3,
        T: 4,
        W: 1,
        I: 3,
        A: 1,
        Ld: 3,
        special: [Thick-skinned, Tusker Charge],
      }
    special: [Animosity, Choppas, Frenzy, Size Matters, Warpaint, Wild Abandon]
    options:
      Shields: { points: 2, per: model, excludes: [Additional Hand Weapons], equipment: [Shield] }
      Spears: { points: 2, per: model, group: Weapons, equipment: [Spear] }
      Additional Hand Weapons: { points: 2, per: model, group: Weapons, equipment: [Paired Choppas] }
      Boss: { role: champion, title: Savage Orc Boar Boy Boss, points: 15, bonus: { WS: 1, S: 1, A: 1 } }
      Musician: { role: musician, points: 10 }
      Standard Bearer: { role: standard, points: 10, allowances: { standard: 50 } }

  snotlings:
    name: Snotlings
    category: special
    type: swarm
    base: 40x40
    keywords: [snotling]
    points: 30
    minModels: 2
    profile: { M: 4, WS: 2, BS: 0, S: 2, T: 2, W: 5, I: 3, A: 5, Ld: 4 }
    equipment: [Explodin' Spores]
    special: [Skirmishers, Unbreakable, Unstable]

  trolls:
    name: Trolls
    aliases: [Common Trolls]
    category: special
    type: monstrous-infantry
    base: 40x40
    keywords: [troll]
    points: 35
    profile: { M: 6, WS: 3, BS: 1, S: 5, T: 4, W: 3, I: 1, A: 3, Ld: 4 }
    special: [Regeneration, Fear, Stupidity, Troll Vomit]

  # Rare

  arachnarok-spider:
    name: Arachnarok Spider
    aliases: [Arachnarok]
    category: rare
    type: monster
    base: 100x150
    keywords: [goblin]
    points: 290
    maxModels: 1
    profile: { M: 7, WS: 4, S: 5, T: 6, W: 8, I: 4, A: 8, Ld: 6 }
    parts:
      - {
          name: Forest Goblin Crew,
          count: 8,
          WS: 2,
          BS: 3,
          S: 3,
          I: 2,
          A: 1,
          Ld: 6,
          equipment: [Shortbow, Spear],
          special: [Howdah Crew],
        }
    special:
      - Scaly Skin (4+)
      - Venom Surge
      - Strider (Forest)
      - Strider (Obstacle)
      - Wall-crawler
      - Immune to Psychology
      - Large Target
      - Poisoned Attacks
      - Stubborn
      - Swiftstride
      - Terror
    options:
      Flinger: { points: 30, group: Upgrade, equipment: [Flinger (Stone Thrower)], special: [Flinger] }

  doom-diver-catapult:
    name: Doom Diver Catapult
    aliases: [Catapult, Doom Diver]
    category: rare
    type: war-machine
    base: 50x100
    keywords: [goblin]
    points: 80
    maxModels: 1
    profile: { M: 4, WS: 2, BS: 3, S: 3, T: 3, W: 1, I: 2, A: 1, Ld: 6 }
    crew: 3
    hull: { T: 7, W: 3 }
    equipment: [Doom Diver (Stone Thrower)]
    special: [Doom Diver Catapult, Fear Elves]

  giant:
    name: Giant
    category: rare
    type: monster
    base: 50x75
    keywords: [giant]
    points: 200
    maxModels: 1
    profile: { M: 6, WS: 3, BS: 3, S: 6, T: 5, W: 6, I: 3, A: special, Ld: 10 }
    special: [Fall Over, Giant Special Attacks, Large Target, Stubborn, Terror]
    options:
      War Paint: { points: 20, special: [Warpaint], needs: [savage-orc + wizard] }

  goblin-rock-lobber:
    name: Goblin Rock Lobber
    aliases: [Rock Lobber, Rock Lobba]
    category: rare
    type: war-machine
    base: 50x100
    keywords: [goblin]
    points: 85
    maxModels: 1
    profile: { M: 4, WS: 2, BS: 3, S: 3, T: 3, W: 1, I: 2, A: 1, Ld: 6 }
    crew: 3
    hull: { T: 7, W: 3 }
    equipment: [Stone Thrower]
    special: [Fear Elves]
    options:
      Orc Bully:
        points: 10
        extraCrew: 1
        profile: { Ld: 7 }
        hull: { W: 4 }
        parts: [{ name: Orc Bully, M: 4, WS: 3, BS: 3, S: 3, I: 2, A: 1 }]
        special: [Size Matters, Orc Bully]
        remove: [Fear Elves]

  mangler-squigs:
    name: Mangler Squigs
    aliases: [Manglers]
    category: rare
    type: unique
    base: 60x60
    keywords: [goblin]
    points: 65
    maxModels: 1
    profile: { M: 3D6, S: 6, T: 4, W: 3, I: 3, A: special, Ld: 3 }
    special:
      [Force of Total Destruction, Gone Crazy!, Ker-splat!, Completely Out of Control, Watch Out!, Immune to Psychology]

  river-trolls:
    name: River Trolls
    category: rare
    type: monstrous-infantry
    base: 40x40
    keywords: [troll]
    points: 45
    profile: { M: 6, WS: 3, BS: 1, S: 5, T: 4, W: 3, I: 1, A: 3, Ld: 4 }
    special: [River Trolls, Regeneration, Fear, Troll Vomit, Stupidity, Strider (Marsh), Strider (River)]

  snotling-pumpwagon:
    name: Snotling Pumpwagon
    aliases: [Pump Wagon, Snotling Pump Wagon]
    category: rare
    type: chariot
    base: 50x100
    keywords: [snotling]
    points: 45
    maxModels: 1
    profile: { M: 2D6, WS: 2, BS: 0, S: 2, I: 3, A: 5, Ld: 4 }
    hull: { S: 4, T: 4, W: 3 }
    armourSave: 6
    equipment: [Explodin' Spores]
    special: [Impact Hits (2D6), Too Pumped Up, Pump Harder Ladz!, Unbreakable, Unstable]
    options:
      Spikey Roller: { points: 15, special: [Spikey Roller] }
      Out-rigga: { points: 10, special: [Out-rigga] }
      Flappas: { points: 5, special: [Flappas] }
      Giant Explodin' Spores: { points: 15, special: [Giant Explodin' Spores] }

  stone-trolls:
    name: Stone Trolls
    category: rare
    type: monstrous-infantry
    base: 40x40
    keywords: [troll]
    points: 45
    profile: { M: 6, WS: 3, BS: 1, S: 5, T: 4, W: 3, I: 1, A: 3, Ld: 4 }
    special: [Fear, Magic Resistance (2), Regeneration, Scaly Skin (5+), Stupidity, Troll Vomit]

# Models that come only with one of the units above.
attachments:
  skullmuncha-wyvern:
    name: Skullmuncha (Wyvern)
    type: monster
    base: 50x50
    profile: { M: 4, WS: 5, BS: 0, S: 6, T: 5, W: 5, I: 3, A: 3, Ld: 6 }
    special: [Fly, Large Target, Scaly Skin (4+), Poisoned Attacks, Terror]

  wyvern:
    name: Wyvern
    type: monster
    base: 50x50
    profile: { M: 4, WS: 5, BS: 0, S: 6, T: 5, W: 5, I: 3, A: 3, Ld: 6 }
    special: [Fly, Large Target, Poisoned Attacks, Scaly Skin (4+), Terror]

  orc-boar-chariot-mount:
    name: Orc Boar Chariot
    keywords: [orc]
    type: chariot
    base: 50x100
    profile: { WS: 3, BS: 3, S: 3, I: 2, A: 1, Ld: 7 }
    hull: { S: 5, T: 5, W: 4 }
    mount: { name: War Boar, count: 2, M: 7, WS: 3, BS: 0, S: 3, T: 4, W: 1, I: 3, A: 1, Ld: 3 }
    armourSave: 4
    equipment: [Spear]
    special: [Scythes, Choppas, Size Matters, Tusker Charge, Thick-skinned]

  wolf-chariot:
    name: Wolf Chariot
    keywords: [goblin]
    type: chariot
    base: 50x100
    profile: { WS: 2, BS: 3, S: 3, I: 2, A: 1, Ld: 6 }
    crew: 2
    hull: { S: 5, T: 4, W: 3 }
    mount: { name: Giant Wolf, count: 2, M: 9, WS: 3, S: 3, I: 3, A: 1 }
    armourSave: 5
    equipment: [Shortbow, Spear]
    special: [Scythes, Fear Elves]

  arachnarok-spider-mount:
    name: Arachnarok Spider
    keywords: [goblin]
    type: monster
    base: 100x150
    profile: { M: 7, WS: 4, S: 5, T: 6, W: 8, I: 4, A: 8, Ld: 6 }
    parts:
      - {
          name: Forest Goblin Crew,
          count: 8,
          WS: 2,
          BS: 3,
          S: 3,
          I: 2,
          A: 1,
          Ld: 6,
          equipment: [Shortbow, Spear],
          special: [Howdah Crew],
        }
    special:
      - Scaly Skin (4+)
      - Venom Surge
      - Strider (Forest)
      - Strider (Obstacle)
      - Wall-crawler
      - Immune to Psychology
      - Large Target
      - Poisoned Attacks
      - Stubborn
      - Swiftstride
      - Terror

  groms-chariot:
    name: Grom's Chariot
    keywords: [goblin]
    type: chariot
    base: 50x100
    profile: { WS: 3, BS: 3, S: 3, I: 2, A: 1 }
    hull: { S: 5, T: 4, W: 3 }
    mount: { name: Giant Wolf, count: 3, M: 9, WS: 3, S: 3, I: 3, A: 1 }
    armourSave: 5
    special: [Scythes]

  goblin-wolf-chariot-mount:
    name: Goblin Wolf Chariot
    keywords: [goblin]
    type: chariot
    base: 50x100
    profile: { WS: 2, BS: 3, S: 3, I: 2, A: 1, Ld: 6 }
    crew: 2
    hull: { S: 5, T: 4, W: 3 }
    mount: { name: Giant Wolf, count: 2, M: 9, WS: 3, S: 3, I: 3, A: 1 }
    armourSave: 5
    equipment: [Shortbow, Spear]
    special: [Scythes, Fear Elves]

  nasty-skulker:
    name: Nasty Skulker
    keywords: [goblin]
    type: infantry
    base: 20x20
    profile: { M: 4, WS: 2, BS: 3, S: 3, T: 3, W: 1, I: 2, A: 2, Ld: 6 }
    equipment: [Two Hand Weapons]
    special: [Concealed, Surprise!, Always Strikes First, Animosity, Armour Piercing, Fear Elves]

  night-goblin-fanatic:
    name: Night Goblin Fanatic
    keywords: [goblin, night-goblin]
    type: unique
    base: 25x25
    profile: { M: 2D6, S: 5, T: 3, W: 1, I: 3, A: special, Ld: 10 }
    special: [Release the Fanatics!, Hide in Units, Splat!, Force of Destruction, Out of Control, Immune to Psychology]

  night-goblin-herder:
    name: Night Goblin Herder
    keywords: [goblin, night-goblin]
    type: infantry
    base: 20x20
    profile: { M: 4, WS: 2, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 5 }
    special: [Squig Herder, Hatred (Dwarfs), Immune to Psychology]
