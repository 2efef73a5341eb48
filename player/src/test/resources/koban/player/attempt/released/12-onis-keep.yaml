koban: 1
name: Oni's Keep
description: A moat, two walls and the worst guardians in the land. The oni's cook sells rice, for a fortune a bowl.
danger: 7
wealth: 7
floor: 6
start: [13, 15]
energy: 49
sight: 6
warmth: [1, 2, 4]
exchange: 700
terrain:
  forest: {color: "#4a6f7c"}
  grass: {color: "#86a581"}
  gravel: {symbol: "=", cost: 2, look: sand, color: "#ddd8d8", material: gravel}
  path: {color: "#c4b7ae"}
  plum: {symbol: "*", cost: 4, look: forest, color: "#c97ab0", material: blossom}
  swamp: {color: "#76807c"}
  wall: {color: "#8a7f98"}
  water: {color: "#4c6fae"}
grid: |
  ^^TT,,,TTT,,,,%%,,TTT,,,T^^
  ^T,~~~~~~~~~~.~~~~~~~~~~,T^
  T,,~#########.#########~,,T
  T,,~#,**,====.====,**,#~,,T
  ,,%~#,*,,###===###,,*,#~%,,
  ,%%~#,,,,#=======#,,,,#~%%,
  ,,,~#.....=*===*=#,~~,#~,,,
  T,......,#=======#,~~,....T
  T,.~#,,.,####=####,,,,#~,.,
  ,,.~#**.............**#~,.,
  ,,.~#*,,,,==,.,==,,,,*#~,.T
  T,.~#########.#########~,.T
  T,.~~~~~~~~~~.~~~~~~~~~~,.,
  ,,........................,
  T,,,TT,,%%,,,.,,,,TT,,,,,,T
  ^TTTTTT%%%%T,.,TTTTTT%%TTT^
features:
  - {type: chest, at: [5, 0]}
  - {type: ruin, at: [20, 0]}
  - {type: chest, at: [6, 3]}
  - {type: bonus, at: [13, 3], energy: 8}
  - {type: treasure, at: [19, 3]}
  - {type: landmark, at: [21, 3], name: the watchtower, material: stone}
  - {type: chest, at: [25, 3]}
  - {type: bonus, at: [1, 5], energy: 8}
  - {type: ruin, at: [5, 5]}
  - {type: landmark, at: [13, 5], name: the oni's palace, material: wood}
  - {type: penalty, at: [20, 5], energy: 10, ryo: 50}
  - {type: penalty, at: [7, 6], energy: 10, ryo: 50}
  - {type: landmark, at: [12, 6], name: the lantern, material: stone}
  - {type: landmark, at: [14, 6], name: the lantern, material: stone}
  - {type: chest, at: [10, 7]}
  - {type: chest, at: [16, 7]}
  - {type: bonus, at: [24, 7], energy: 8}
  - {type: chest, at: [2, 9]}
  - {type: bonus, at: [9, 9], energy: 8}
  - {type: chest, at: [11, 9]}
  - {type: sign, at: [13, 9], text: "An oni trusts no vault. He keeps his gold under a plum tree that he can see from his bath."}
  - {type: penalty, at: [18, 9], toStart: true}
  - {type: chest, at: [20, 9]}
  - {type: bonus, at: [6, 10], energy: 10, ryo: 200}
  - {type: landmark, at: [10, 10], name: the war bell, material: bronze}
  - {type: landmark, at: [16, 10], name: the brazier, material: iron}
  - {type: ruin, at: [25, 11]}
  - {type: penalty, at: [7, 13], energy: 10, ryo: 50}
  - {type: chest, at: [10, 13]}
  - {type: sign, at: [13, 13], text: "The keep has four gates. The front one is the shortest way, and the best guarded."}
  - {type: chest, at: [16, 13]}
  - {type: bonus, at: [19, 13], energy: 8}
  - {type: ruin, at: [3, 14]}
  - {type: landmark, at: [12, 14], name: the lantern, material: stone}
  - {type: sign, at: [13, 14], text: "Four pieces make the oni's map. Fight while you are strong, and roll when you are hurt."}
  - {type: landmark, at: [14, 14], name: the lantern, material: stone}
  - {type: chest, at: [23, 14]}
