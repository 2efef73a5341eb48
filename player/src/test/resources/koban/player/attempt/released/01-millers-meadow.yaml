koban: 1
name: Miller's Meadow
description: The miller buried his savings and forgot where. Mind your steps, and follow the warmth.
start: [0, 5]
energy: 45
warmth: [1, 3, 6]
next: 02-lantern-market.yaml
grid: |
  TT,,,~~,,TTT
  T,,,,~~,,,,T
  ,,........,,
  ,,.,T~~,.,,,
  ,,.,T~~,.,,,
  ...,,~~,.,,^
  ,,,,:~~:,,^^
  TT,::~~~:^^^
features:
  - {type: landmark, at: [3, 1], name: the mill, material: wood}
  - {type: landmark, at: [9, 1], name: the old well, material: stone}
  - {type: sign, at: [4, 2], text: "Some tiles hide a snack, and some a snare. You find out by stepping on them."}
  - {type: bonus, at: [8, 2], energy: 8}
  - {type: treasure, at: [10, 3]}
  - {type: sign, at: [2, 4], text: "Your trail tells how near the treasure is: a snowflake is cold, a drop cool, a sun warm and a flame hot."}
  - {type: sign, at: [8, 4], text: "You are close. A flame means that the treasure is one step away."}
  - {type: sign, at: [1, 5], text: "Each step costs the energy shown on its tile. Roads are cheap; rivers are not."}
  - {type: landmark, at: [1, 6], name: the miller's hut, material: wood}
  - {type: penalty, at: [8, 6], energy: 4}
  - {type: landmark, at: [6, 7], name: the boat, material: wood}
