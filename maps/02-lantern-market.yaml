# The idea: warmth passes through walls. Every yard can be felt from the street, and its door is round the back.
koban: 1
name: Lantern Market
description: The stalls have shut for the night, but their strongboxes are still out.
ending: The night watchman saw nothing, and would like that remembered.
wealth: 2
start: [7, 5]
energy: 25
warmth: [2, 4, 7]
exchange: 40
energyForSale: 10
next: 03-mossback-garden.yaml
terrain:
  forest: {color: "#3f7f78"}
  grass: {color: "#8db39a"}
  paving: {symbol: "=", cost: 2, look: path, color: "#d3c8b4", material: stone}
  wall: {color: "#c98f6a", material: brick}
  water: {color: "#5f8fc8"}
items:
  market-token: {kind: artifact, name: Market Token, effect: haggle, amount: 80}
grid: |
  T....,,T,~,,T,...
  ,.##=###,~,###=#.
  ,.#====#,~,#===#.
  ,.#====#,~,#===#.
  ,.######,~,#####.
  .................
  ,.####,.,~,#####.
  ,.#==#,.,~,#===#.
  ,.===#,.,~,#====.
  T,####,....##=##,
  TT,,,,,,:~.,,,,TT
features:
  - {type: mound, at: [6, 0]}
  - {type: mound, at: [10, 2]}
  - {type: mound, at: [3, 3]}
  - {type: mound, at: [14, 3]}
  - {type: mound, at: [12, 7]}
  - {type: mound, at: [0, 8]}
  - {type: mound, at: [3, 8]}
  - {type: mound, at: [10, 8]}
  - {type: mound, at: [15, 8]}
  - {type: mound, at: [2, 10]}

  # Locked chests have no guardian and start no hunt.
  - {type: chest, at: [3, 5], kind: locked}
  - {type: chest, at: [13, 5], kind: locked}
  # One card matters and chakra has no other use here, so this is the chest to reveal.
  - {type: chest, at: [7, 6], kind: locked, items: [market-token, rice-cake, green-tea, whetstone], ryo: 70}

  - {type: sign, at: [6, 5], text: "Warmth passes through walls. Feel each yard from the street before you go round to its door."}
  - {type: sign, at: [5, 5], text: "Chests pay ryo, and ryo buys energy. The one by the stalls has a card that cuts the price: reveal it."}

  - {type: landmark, at: [0, 4], name: the lantern, material: stone}
  - {type: landmark, at: [8, 4], name: the lantern, material: stone}
  - {type: landmark, at: [10, 4], name: the lantern, material: stone}
  - {type: landmark, at: [10, 6], name: the lantern, material: stone}
  - {type: landmark, at: [6, 6], name: the market stall, material: wood}
  - {type: landmark, at: [8, 7], name: the market stall, material: wood}
  - {type: landmark, at: [5, 2], name: the market stall, material: wood}
  - {type: landmark, at: [13, 7], name: the fountain, material: stone}
  - {type: landmark, at: [0, 7], name: the inn, material: stone}
  - {type: landmark, at: [9, 2], name: the river boat, material: wood}
