koban: 1
name: Mossback Garden
description: The gardener tore up his map and locked the pieces away. Something sits on each chest.
wealth: 3
floor: 2
start: [0, 3]
energy: 48
warmth: [1, 3, 5]
next: 04-blossom-road.yaml
terrain:
  grass: {color: "#9ccf86"}
  path: {color: "#ddd5c4"}
  swamp: {cost: 5}
  wall: {color: "#9fae8c", material: stone}
  water: {color: "#5cbcb0"}
grid: |
  TT,,,,####,,,%%TT
  T,,....,,#,,%%%%T
  ,,,.,,.###,,,%%,,
  ....,,.......,,,,
  ,,,.,,,:~~~,.,TT,
  ,T,.,,:~~~~~.,,T,
  ,,,.,%~~,,~~.,,,,
  ##,.,%~~.~~,.,%%,
  ,#,..........%%%,
  ,,,,T,,,%%,,,,%,T
  TT,TTT,%%%%,,T,TT
features:
  - {type: landmark, at: [3, 0], name: the pagoda, material: wood}
  - {type: chest, at: [7, 1]}
  - {type: chest, at: [13, 1]}
  - {type: sign, at: [1, 3], text: "The first chest you open starts a hunt. Beat its guardian for a piece of the map, or roll the dice for one."}
  - {type: sign, at: [7, 3], text: "A guardian shows its next move. Guard against a heavy blow, and strike while it gathers strength."}
  - {type: ruin, at: [15, 3]}
  - {type: landmark, at: [1, 4], name: the lantern, material: stone}
  - {type: chest, at: [3, 5]}
  - {type: chest, at: [8, 6], kind: locked}
  - {type: landmark, at: [9, 6], name: the mossy statue, material: stone}
  - {type: sign, at: [12, 6], text: "Each piece shrinks the red region that holds the treasure. The last one marks the spot, and pays a reward."}
  - {type: treasure, at: [15, 6]}
  - {type: chest, at: [0, 8]}
  - {type: bonus, at: [6, 8], energy: 8}
  - {type: chest, at: [11, 8]}
  - {type: penalty, at: [15, 8], energy: 5}
  - {type: bonus, at: [13, 9], energy: 8}
  - {type: landmark, at: [6, 10], name: the willow, material: wood}
