# Nippon, from the Warmaster Revolution army lists 2.25.
format: 1
game: warmaster
name: Nippon
credit: The Warmaster Revolution Rules Committee, by way of David Susco's Warmaster Army Selector
special: [Honour and Duty]
units:
  ashigaru:
    { name: Ashigaru, type: infantry, attacks: 3, hits: 3, armour: 6, stands: 3, points: 45, min: 1, traits: [human] }
  ashigaru-bowmen:
    {
      name: Ashigaru Bowmen,
      type: infantry,
      attacks: 3,
      shots: 1,
      range: 30,
      hits: 3,
      stands: 3,
      points: 55,
      traits: [human],
    }
  ashigaru-teppo:
    {
      name: Ashigaru Teppo,
      type: infantry,
      attacks: 3,
      shots: 1,
      range: 30,
      hits: 3,
      stands: 3,
      points: 65,
      traits: [human],
      special: [Ashigaru Teppo],
    }
  samurai:
    {
      name: Samurai,
      type: infantry,
      attacks: 4,
      hits: 3,
      armour: 5,
      stands: 3,
      points: 80,
      min: 2,
      max: 4,
      traits: [human],
      special: [Bushido],
    }
  mikata-ronin-monks:
    {
      name: "Mikata (Ronin & Monks)",
      type: infantry,
      attacks: 5,
      hits: 3,
      stands: 3,
      points: 70,
      max: 2,
      traits: [human],
      special: [Mikata],
    }
  ninja:
    {
      name: Ninja,
      type: infantry,
      attacks: 3,
      shots: 1,
      range: 15,
      hits: 3,
      armour: 6,
      stands: 3,
      points: 60,
      max: 2,
      traits: [human],
      special: [Ninja],
    }
  oni:
    {
      name: Oni,
      type: infantry,
      attacks: 4,
      hits: 4,
      armour: 5,
      stands: 3,
      points: 110,
      max: 1,
      special: [Temple Daemons],
    }
  samurai-cavalry:
    {
      name: Samurai Cavalry,
      type: cavalry,
      attacks: 4,
      hits: 3,
      armour: 5,
      stands: 3,
      points: 110,
      max: 3,
      traits: [human],
      special: [Bushido],
    }
  komainu:
    {
      name: Komainu,
      type: cavalry,
      attacks: 2,
      hits: 3,
      stands: 3,
      points: 40,
      max: 3,
      traits: [human],
      special: [Komainu, Temple Daemons],
    }
  tengu:
    {
      name: Tengu,
      type: monster,
      attacks: 2,
      hits: 3,
      armour: 5,
      stands: 3,
      points: 80,
      max: 1,
      special: [Tengu, Temple Daemons],
    }
  shogun: { name: Shogun, type: general, attacks: 2, command: 9, points: 125, special: [Shogun], upgrades: [Tatsu] }
  daimyo: { name: Daimyo, type: hero, attacks: 1, command: 8, points: 80, max: 1, upgrades: [Tatsu] }
  shugenja:
    {
      name: Shugenja,
      type: hero,
      attacks: 1,
      command: 8,
      points: 90,
      max: 1,
      special: [Shugenja],
      upgrades: [Tatsu, Shrine],
      items: [Scroll of Dispelling],
    }
upgrades:
  Tatsu: { kind: monster, attacks: 2, points: 80, max: 1, special: [Tatsu] }
  Shrine: { kind: other, points: 50, perArmy: 1, special: [Shrine] }
unsimulated:
  [
    Honour and Duty,
    Ashigaru Teppo,
    Bushido,
    Mikata,
    Ninja,
    Temple Daemons,
    Komainu,
    Tengu,
    Shogun,
    Shugenja,
    Tatsu,
    Shrine,
  ]
