koban: 1
name: Maple Terraces
description: The road climbs in long bends. Every short cut is a cliff, and the crows take a toll.
danger: 4
wealth: 5
floor: 4
start: [0, 13]
energy: 49
exchange: 15
next: 09-frozen-pass.yaml
terrain:
  ginkgo: {symbol: "y", cost: 4, look: forest, color: "#eeb23a", material: ginkgo}
  grass: {color: "#d6c66c"}
  hills: {cost: 9}
  maple: {symbol: "*", cost: 4, look: forest, color: "#e0652f", material: maple}
  paddy: {symbol: "=", cost: 4, look: swamp, color: "#9cc08c", material: rice}
grid: |
  ^^^^**,,,,**^^~^^yy^^^
  ^^**,,....,,*y~,,,,y^^
  ^**,,,*,,.......,,**y^
  ^^^####^^####~~.##^^^^
  **,,yy,,,,**,~,.,,,***
  *,...............,,,**
  y,.,,**,,==,,~,,yy,,,*
  ##.####^^####~~####^^#
  ,,.,====,,**,,~,===,,y
  *,.................,,*
  **,,,,yy,====,~,,,.,**
  ^^###^^######~~###.###
  y,,,,===,,,,,~,,,,.,,*
  ...................,**
  ,,**,====,,y:~~:,,,***
features:
  - {type: treasure, at: [4, 1]}
  - {type: chest, at: [16, 1]}
  - {type: sign, at: [7, 2], text: "Pilgrims leave their gifts west of the pagoda, where the maples begin."}
  - {type: bonus, at: [12, 2], energy: 10}
  - {type: landmark, at: [17, 2], name: the temple bell, material: bronze}
  - {type: chest, at: [2, 4]}
  - {type: ruin, at: [9, 4]}
  - {type: chest, at: [19, 4]}
  - {type: bonus, at: [6, 5], energy: 10}
  - {type: penalty, at: [12, 5], ryo: 60}
  - {type: landmark, at: [4, 6], name: the statue, material: stone}
  - {type: bonus, at: [18, 6], energy: 12, ryo: 40}
  - {type: chest, at: [5, 8]}
  - {type: ruin, at: [19, 8]}
  - {type: sign, at: [4, 9], text: "Hold on to your purse: the crows on these terraces know what a koban is."}
  - {type: penalty, at: [8, 9], ryo: 60}
  - {type: bonus, at: [12, 9], energy: 10}
  - {type: landmark, at: [13, 10], name: the mill, material: wood}
  - {type: chest, at: [20, 10]}
  - {type: landmark, at: [3, 12], name: the farmhouse, material: wood}
  - {type: chest, at: [10, 12]}
  - {type: sign, at: [2, 13], text: "The road is long and cheap. A cliff costs nine, and can save you twenty."}
  - {type: bonus, at: [9, 13], energy: 10}
