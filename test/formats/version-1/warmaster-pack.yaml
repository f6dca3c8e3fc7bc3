format: 1
extends: warmaster
rules:
  command.firstOrderBonus: 1
units:
  empire/knights: { points: 120, profile: { attacks: 4 } }
  empire/greatswords: { from: halberdiers, name: Greatswords, points: 70, profile: { armour: 5 }, max: 1 }
itemPrices: { Ring of Magic: 40 }
