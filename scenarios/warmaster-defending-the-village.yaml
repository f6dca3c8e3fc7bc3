format: 1
rules: warmaster
battle: defending-the-village
lists: [empire-2000, orcs-2000]
