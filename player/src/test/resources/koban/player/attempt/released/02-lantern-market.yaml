koban: 1
name: Lantern Market
description: The stalls have shut for the night, but their strongboxes are still out.
wealth: 2
start: [0, 4]
energy: 44
warmth: [1, 4, 7]
exchange: 5
next: 03-mossback-garden.yaml
terrain:
  forest: {color: "#3f7f78"}
  grass: {color: "#8db39a"}
  paving: {symbol: "=", cost: 2, look: path, color: "#d3c8b4", material: stone}
  wall: {color: "#c98f6a", material: brick}
  water: {color: "#5f8fc8"}
grid: |
  T,#####,~,####T
  ,,#===#,~,#==#,
  ,,#===#,~,#==#,
  ,,##=##,~,#=##,
  ..............T
  ,,,,.,,,~,,.,,,
  T,===,T,~,===,,
  T,===,,,~,===,T
  TT,,,,:~~~:,,TT
features:
  - {type: chest, at: [3, 1], kind: locked}
  - {type: landmark, at: [5, 1], name: the market stall, material: wood}
  - {type: chest, at: [12, 1], kind: locked}
  - {type: landmark, at: [11, 2], name: the market stall, material: wood}
  - {type: landmark, at: [1, 3], name: the lantern, material: stone}
  - {type: landmark, at: [7, 3], name: the lantern, material: stone}
  - {type: sign, at: [1, 4], text: "A chest holds cards, face down. Pick one blind for free, or spend chakra to see them all first."}
  - {type: sign, at: [5, 4], text: "Every chest pays ryo too, and ryo buys energy. Buy some whenever you run low."}
  - {type: landmark, at: [9, 4], name: the lantern, material: stone}
  - {type: sign, at: [11, 4], text: "What you take from a chest stays with you on the maps to come. The treasure lies south of here."}
  - {type: landmark, at: [2, 5], name: the lantern, material: stone}
  - {type: landmark, at: [6, 5], name: the market stall, material: wood}
  - {type: landmark, at: [13, 5], name: the fountain, material: stone}
  - {type: landmark, at: [2, 6], name: the market stall, material: wood}
  - {type: chest, at: [4, 6], kind: locked}
  - {type: landmark, at: [10, 6], name: the market stall, material: wood}
  - {type: bonus, at: [12, 6], ryo: 30}
  - {type: penalty, at: [3, 7], ryo: 20}
  - {type: landmark, at: [7, 7], name: the lantern, material: stone}
  - {type: chest, at: [10, 7], kind: locked}
  - {type: treasure, at: [13, 7]}
  - {type: landmark, at: [1, 8], name: the inn, material: stone}
  - {type: landmark, at: [8, 8], name: the river boat, material: wood}
