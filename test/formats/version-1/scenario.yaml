format: 1
rules: pack.yaml
battle: battle.yaml
lists: [list.yaml, list.yaml]
