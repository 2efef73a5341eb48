# The idea: one-way portals. Going down is nearly free and the stairs are dear, so finish with a terrace before you leave it.
koban: 1
name: Maple Terraces
description: The monks ride the wind down the mountain, and take the stairs back up.
ending: Far above, the temple bell rings for supper.
danger: 4
wealth: 4
floor: 4
start: [11, 2]
energy: 31
warmth: [2, 4, 7]
exchange: 35
energyForSale: 3
next: 09-frozen-pass.yaml
terrain:
  ginkgo: {symbol: "y", cost: 4, look: forest, color: "#eeb23a", material: ginkgo}
  grass: {color: "#d6c66c"}
  maple: {symbol: "*", cost: 4, look: forest, color: "#e0652f", material: maple}
  paddy: {symbol: "=", cost: 3, look: swamp, color: "#9cc08c", material: rice}
  stairs: {symbol: "s", cost: 6, look: path, color: "#c9c2b8", material: stone}
  water: {blocked: true}
grid: |
  ^^**,,yy,*~,,,,,yy*^^
  ^*,,,,,,,,~,,,,,,,,*^
  *,.................,*
  ##s#######~#######s##
  *,.,==,,**~,,**,,,.,y
  ,,.................,,
  y,,,,**,,,~,==,yy,,,*
  #####s####~####s#####
  ,,===.,,**~,,,,.===,y
  *,........~........,,
  ###s######~######s###
  y,,.,====,~,,,,,,.,,*
  **,,,====:~~:,y,,,***
features:
  - {type: mound, at: [1, 2]}
  - {type: mound, at: [19, 2]}
  - {type: mound, at: [1, 5]}
  - {type: mound, at: [7, 6]}
  - {type: mound, at: [19, 6]}
  - {type: mound, at: [1, 8]}
  - {type: mound, at: [6, 8]}
  - {type: mound, at: [16, 8]}
  - {type: mound, at: [8, 12]}
  - {type: mound, at: [12, 11]}
  - {type: mound, at: [15, 11]}

  # A portal leads one way, unless another leads back.
  - {type: portal, at: [7, 1], to: [7, 5]}
  - {type: portal, at: [14, 1], to: [14, 5]}
  - {type: portal, at: [3, 6], to: [3, 9]}
  - {type: portal, at: [18, 6], to: [18, 9]}
  - {type: portal, at: [7, 8], to: [7, 11]}
  - {type: portal, at: [13, 8], to: [14, 11]}

  - {type: chest, at: [17, 4]}
  - {type: chest, at: [2, 5]}
  - {type: chest, at: [12, 5]}
  - {type: chest, at: [14, 6]}
  - {type: chest, at: [17, 8]}
  - {type: chest, at: [2, 9]}

  - {type: sign, at: [12, 2], text: "A portal sets you down a terrace lower, for the price of its tile. None leads back up."}

  - {type: landmark, at: [12, 0], name: the pagoda, material: wood}
  - {type: landmark, at: [9, 1], name: the temple bell, material: bronze}
  - {type: landmark, at: [7, 4], name: the statue, material: stone}
  - {type: landmark, at: [11, 8], name: the mill, material: wood}
  - {type: landmark, at: [1, 11], name: the farmhouse, material: wood}
