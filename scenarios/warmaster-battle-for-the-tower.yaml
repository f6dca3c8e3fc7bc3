format: 1
rules: warmaster
battle: battle-for-the-tower
lists: [empire-2000, orcs-2000]
