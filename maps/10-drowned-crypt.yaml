# The idea: three keys, each far from its gates. Feel through the walls which wing it is before you fetch one.
koban: 1
name: Drowned Crypt
description: Three wings, three keys, and breath enough for few mistakes.
ending: The last abbot does not object. He has had it long enough.
danger: 6
wealth: 5
floor: 5
start: [10, 7]
energy: 43
warmth: [2, 4, 7]
exchange: 45
energyForSale: 3
odds: {trap: 30, nothing: 20, piece: 50}
next: 11-ember-caldera.yaml
terrain:
  path: {color: "#b9b2ac"}
  rubble: {symbol: "x", cost: 2, look: sand, color: "#c9b9a0", material: rubble}
  swamp: {cost: 3, color: "#7b9680"}
  wall: {color: "#7d7f9c"}
  water: {cost: 8, color: "#4a8fa0"}
grid: |
  #####################
  #..xx#..%~%..#xx....#
  #.#..#..%%%..#..##..#
  #.#..~.......~...#.%#
  #....#xx....x#.....%#
  ##.#######.######.###
  #..%%#.......#%%....#
  #.%~%..........%~%..#
  #..%%#.......#%%%...#
  ####.#####.#####.####
  #x....#x....#..%~~%.#
  #xx...%.....%...%%..#
  #####################
features:
  - {type: mound, at: [1, 4]}
  - {type: mound, at: [4, 3]}
  - {type: mound, at: [2, 8]}
  - {type: mound, at: [6, 1]}
  - {type: mound, at: [11, 4]}
  - {type: mound, at: [18, 1]}
  - {type: mound, at: [19, 4]}
  - {type: mound, at: [18, 7]}
  - {type: mound, at: [15, 7]}
  - {type: mound, at: [1, 11]}
  - {type: mound, at: [18, 10]}

  # The west wing is red, the east wing blue, and the chapel green. A key is never used up.
  - {type: key, at: [14, 10], color: red}
  - {type: gate, at: [5, 7], color: red}
  - {type: gate, at: [4, 9], color: red}
  - {type: key, at: [5, 10], color: blue}
  - {type: gate, at: [13, 7], color: blue}
  - {type: gate, at: [16, 9], color: blue}
  - {type: key, at: [7, 10], color: green}
  - {type: gate, at: [10, 5], color: green}

  - {type: chest, at: [18, 2]}
  - {type: chest, at: [9, 4]}
  - {type: chest, at: [18, 4]}
  - {type: chest, at: [8, 6]}
  - {type: chest, at: [9, 8]}
  - {type: chest, at: [11, 8]}

  - {type: sign, at: [10, 8], text: "The sexton hung each key as far from its door as he could. Feel along these walls first."}

  - {type: landmark, at: [9, 6], name: the lantern, material: stone}
  - {type: landmark, at: [11, 6], name: the lantern, material: stone}
  - {type: landmark, at: [9, 1], name: the drowned statue, material: stone}
  - {type: landmark, at: [3, 7], name: the fountain, material: stone}
  - {type: landmark, at: [16, 7], name: the crystal, material: glass}
  - {type: landmark, at: [19, 1], name: the abbot's tomb, material: stone}
