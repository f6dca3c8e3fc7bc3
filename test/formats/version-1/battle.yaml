format: 1
name: Crossroads
width: 48
depth: 48
turns: 4
deploymentGap: 10
terrain:
  - { kind: hill, x: 24, y: 24, width: 10, depth: 6, facing: 20 }
