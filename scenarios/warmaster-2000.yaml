format: 1
rules: warmaster
battle: standard
lists: [empire-2000, orcs-2000]
