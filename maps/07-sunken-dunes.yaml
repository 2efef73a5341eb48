# The idea: a small flask. maxEnergy is low and each oasis fills it once, so the order of the wells is the puzzle.
koban: 1
name: Sunken Dunes
description: Your flask holds little, each oasis serves you once, and a sandstorm is five minutes away.
ending: The storm arrives in time to fill in the hole.
danger: 4
wealth: 4
floor: 4
start: [7, 7]
energy: 14
maxEnergy: 22
timer: 300
warmth: [2, 4, 7]
exchange: 30
energyForSale: 3
next: 08-maple-terraces.yaml
terrain:
  dune: {symbol: "n", cost: 6, look: sand, color: "#e9ac5c", material: sand}
  hills: {color: "#cf7f52"}
  sand: {cost: 2, color: "#f8d98e"}
  wall: {color: "#dcb57c", material: sandstone}
  water: {color: "#4fc4c4"}
grid: |
  ^^n:::nnn::::^^n::::n^
  ^n:::::nn:::::n::,,::n
  n:,,::::nn:::::::,~,::
  :,~,....:nn::....,,,:n
  ::,,:::.::n::.::nn::::
  n:::nn:.::,~,.:::nn:::
  ::::nnn.......::::nnn:
  ::::n::.::,,,.:##:##::
  :::nn::.::n::.:#:::#::
  n:::nn:.::nn:......#:n
  ^n::,,..:::nn::#:::#::
  ^^:,~~,::::::n:##:##:n
  ^^n:,,:::^^^nn::::::n^
features:
  - {type: mound, at: [4, 0]}
  - {type: mound, at: [3, 5]}
  - {type: mound, at: [2, 11]}
  - {type: mound, at: [8, 11]}
  - {type: mound, at: [10, 1]}
  - {type: mound, at: [20, 5]}
  - {type: mound, at: [14, 6]}
  - {type: mound, at: [18, 8]}
  - {type: mound, at: [16, 12]}
  - {type: mound, at: [8, 3]}

  # A bonus in view counts in the proof of fair play. A hidden one would not.
  - {type: bonus, at: [4, 3], energy: 8, hidden: false}
  - {type: bonus, at: [16, 3], energy: 8, hidden: false}
  - {type: bonus, at: [11, 6], energy: 8, hidden: false}
  - {type: bonus, at: [6, 10], energy: 8, hidden: false}
  - {type: bonus, at: [16, 9], energy: 8, hidden: false}

  - {type: chest, at: [7, 5]}
  - {type: chest, at: [14, 7]}
  - {type: chest, at: [6, 8]}
  - {type: chest, at: [13, 9]}
  - {type: chest, at: [7, 10]}

  - {type: sign, at: [7, 6], text: "What does not fit in your flask is spilt, so come to an oasis thirsty. The clock stops while you pause."}

  - {type: landmark, at: [6, 7], name: the caravan tent, material: cloth}
  - {type: landmark, at: [3, 2], name: the palm, material: wood}
  - {type: landmark, at: [18, 1], name: the palm, material: wood}
  - {type: landmark, at: [12, 5], name: the palm, material: wood}
  - {type: landmark, at: [4, 10], name: the palm, material: wood}
  - {type: landmark, at: [11, 7], name: the well, material: stone}
  - {type: landmark, at: [18, 10], name: the obelisk, material: stone}
