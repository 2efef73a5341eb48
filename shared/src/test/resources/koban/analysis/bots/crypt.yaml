koban: 1
name: Drowned Crypt
danger: 6
wealth: 6
floor: 5
start: [1, 2]
energy: 66
sight: 4
warmth: [1, 3, 5]
exchange: 0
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
  - {type: bonus, at: [16, 2], energy: 12}
  - {type: bonus, at: [10, 3], energy: 12}
  - {type: penalty, at: [7, 4], energy: 8}
  - {type: penalty, at: [21, 5], energy: 8}
  - {type: bonus, at: [17, 6], energy: 12}
  - {type: bonus, at: [4, 8], energy: 12}
  - {type: penalty, at: [14, 8], toStart: true}
  - {type: bonus, at: [13, 10], energy: 12}
  - {type: treasure, at: [21, 11]}
  - {type: bonus, at: [7, 12], ryo: 150}
  - {type: penalty, at: [15, 12], energy: 8}
  - {type: bonus, at: [1, 13], energy: 12}
