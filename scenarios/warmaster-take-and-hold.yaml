format: 1
rules: warmaster
battle: take-and-hold
lists: [empire-2000, orcs-2000]
