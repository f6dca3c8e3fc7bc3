format: 1
rules: warmaster
battle: wagon-train
lists: [empire-2000, orcs-2000]
