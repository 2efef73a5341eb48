# The idea: warmth rules a mound out from afar, so keep to the road until one is left.
koban: 1
name: Miller's Meadow
description: The miller buried his savings and forgot under which mound.
ending: The miller counts it twice, and gives you a bun for the road.
start: [5, 4]
energy: 14
warmth: [1, 3, 6]
energyForSale: 0
next: 02-lantern-market.yaml
terrain:
  wheat: {symbol: "w", cost: 3, look: grass, color: "#e3c05a", material: wheat}
grid: |
  TT,wwww,~~,,TT
  T,,wwww,~~,,,T
  ,,,,.,,,~~,,,,
  ,,T,.,,,~~,.,,
  ............,,
  ,,,,,,.,~~,.,T
  ,www,,.,~~,,,,
  Twww,,,:~~:,,^
  TT,,,T:~~~~:^^
features:
  # The seed buries the treasure under one of these.
  - {type: mound, at: [7, 0]}
  - {type: mound, at: [3, 1]}
  - {type: mound, at: [13, 3]}
  - {type: mound, at: [0, 5]}
  - {type: mound, at: [13, 6]}
  - {type: mound, at: [1, 7]}
  - {type: mound, at: [10, 7]}

  - {type: bonus, at: [4, 3], energy: 4, hidden: false, text: "The miller's lunch. He will not miss it."}

  - {type: sign, at: [4, 4], text: "A step costs the number on its tile. The road is cheap, so feel from it before you dig."}

  - {type: landmark, at: [2, 1], name: the mill, material: wood}
  - {type: landmark, at: [1, 3], name: the miller's hut, material: wood}
  - {type: landmark, at: [10, 2], name: the old well, material: stone}
  - {type: landmark, at: [8, 8], name: the boat, material: wood}
