# The idea: the hunt. Warmth carries badly here, so the pieces of the map do much of the ruling out.
koban: 1
name: Mossback Garden
description: The gardener tore up his map and locked the pieces away. Something sits on each chest.
ending: The gardener rakes the earth smooth behind you, and sighs.
danger: 2
wealth: 3
floor: 2
start: [8, 10]
energy: 32
warmth: [1, 3, 5]
exchange: 15
energyForSale: 4
next: 04-blossom-road.yaml
terrain:
  azalea: {symbol: "*", cost: 3, look: grass, color: "#e0a8d0", material: blossom}
  grass: {color: "#9ccf86"}
  path: {color: "#ddd5c4"}
  swamp: {cost: 4}
  wall: {color: "#9fae8c", material: stone}
  water: {color: "#5cbcb0"}
guardians:
  mossback: {name: Mossback Toad, damage: 90, round: [gather, smash, jab], look: toad}
grid: |
  TT%%,,T###T,,,%TT
  T%%,,,,,,,,,,%%%T
  ,%,,.........,,%,
  ,,,,.,:~.~:,.,,,,
  ,**,.:~~.~~:.,TT,
  ,**,.~~,,,~~.,,T,
  ,,,,.~~,,,~~.,,,,
  ,,,,.%~~~~~%.,**,
  ,%,,.........,**,
  T%%,,,,,.,,,,,,,T
  TT%%T###.###T%%TT
features:
  - {type: mound, at: [1, 9]}
  - {type: mound, at: [0, 5]}
  - {type: mound, at: [1, 1]}
  - {type: mound, at: [8, 5]}
  - {type: mound, at: [14, 0]}
  - {type: mound, at: [15, 3]}
  - {type: mound, at: [15, 6]}
  - {type: mound, at: [13, 10]}

  # Two pieces make the map at this danger.
  - {type: chest, at: [6, 8], guardian: mossback}
  - {type: chest, at: [3, 3]}
  - {type: chest, at: [16, 8]}
  - {type: chest, at: [10, 2], kind: locked}

  - {type: sign, at: [8, 9], text: "Beat a chest's guardian for a piece of the map, or roll the dice for one. Each piece rules out half of the wrong mounds."}
  - {type: sign, at: [8, 8], text: "A guardian shows its next move. Guard against a smash, and strike while it gathers strength."}

  - {type: landmark, at: [8, 1], name: the pagoda, material: wood}
  - {type: landmark, at: [7, 6], name: the mossy statue, material: stone}
  - {type: landmark, at: [7, 9], name: the lantern, material: stone}
  - {type: landmark, at: [9, 9], name: the lantern, material: stone}
  - {type: landmark, at: [5, 3], name: the willow, material: wood}
