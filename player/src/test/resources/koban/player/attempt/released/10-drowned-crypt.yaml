koban: 1
name: Drowned Crypt
description: Warmth passes through walls, and you do not. The dead sell nothing, so ryo buys no energy here.
danger: 6
wealth: 6
floor: 5
start: [1, 2]
energy: 54
sight: 4
warmth: [1, 3, 5]
exchange: 0
next: 11-ember-caldera.yaml
terrain:
  path: {color: "#b9b2ac"}
  rubble: {symbol: "x", cost: 3, look: sand, color: "#c9b9a0", material: rubble}
  swamp: {cost: 4, color: "#7b9680"}
  wall: {color: "#7d7f9c"}
  water: {cost: 6, color: "#4a8fa0"}
grid: |
  #######################
  #....#..xx..#~~~~#....#
  #.......##..%~~~~.....#
  #....#..##..#~..~#.xx.#
  ##.###......#~~~~###.##
  #..%####.####%####....#
  #.%%%#.....#...#...##.#
  #.%~%...~.......x#.##.#
  #..%.#.....#...#x#....#
  ##.#####.####.####.####
  #...xx#..%~~#...~~~#..#
  #.##..x.%~~~%.#.~.....#
  #.##..#..%~~#.#.~~~#..#
  #.....#.....#......#xx#
  #######################
features:
  - {type: landmark, at: [3, 1], name: the lantern, material: stone}
  - {type: chest, at: [7, 1]}
  - {type: ruin, at: [18, 1]}
  - {type: chest, at: [20, 1]}
  - {type: sign, at: [2, 2], text: "Warmth counts steps as if there were no walls. A hot tile may be a long walk from the gold."}
  - {type: bonus, at: [16, 2], energy: 12}
  - {type: bonus, at: [10, 3], energy: 12}
  - {type: landmark, at: [14, 3], name: the drowned statue, material: stone}
  - {type: chest, at: [2, 4]}
  - {type: penalty, at: [7, 4], energy: 8}
  - {type: penalty, at: [21, 5], energy: 8}
  - {type: chest, at: [1, 6]}
  - {type: chest, at: [6, 6]}
  - {type: sign, at: [10, 6], text: "The last abbot lies in the farthest corner from the door, beyond the flooded hall. Shun the south door of the next room."}
  - {type: chest, at: [13, 6]}
  - {type: bonus, at: [17, 6], energy: 12}
  - {type: landmark, at: [9, 7], name: the fountain, material: stone}
  - {type: bonus, at: [4, 8], energy: 12}
  - {type: penalty, at: [14, 8], toStart: true}
  - {type: sign, at: [19, 8], text: "Down, then through the water. There is no dry way in."}
  - {type: chest, at: [21, 8]}
  - {type: ruin, at: [1, 10]}
  - {type: bonus, at: [13, 10], energy: 12}
  - {type: landmark, at: [21, 10], name: the lantern, material: stone}
  - {type: chest, at: [5, 11]}
  - {type: landmark, at: [17, 11], name: the crystal, material: glass}
  - {type: treasure, at: [21, 11]}
  - {type: bonus, at: [7, 12], ryo: 150}
  - {type: penalty, at: [15, 12], energy: 8}
  - {type: bonus, at: [1, 13], energy: 12}
  - {type: chest, at: [11, 13]}
  - {type: landmark, at: [20, 13], name: the abbot's tomb, material: stone}
