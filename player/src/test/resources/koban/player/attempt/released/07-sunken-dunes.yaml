koban: 1
name: Sunken Dunes
description: A sandstorm is four minutes away. Go from well to well, and keep to the troughs between the dunes.
danger: 4
wealth: 5
floor: 4
start: [0, 5]
energy: 58
timer: 240
warmth: [2, 4, 7]
exchange: 8
next: 08-maple-terraces.yaml
terrain:
  dune: {symbol: "n", cost: 6, look: sand, color: "#e9ac5c", material: sand}
  hills: {color: "#cf7f52"}
  sand: {cost: 2, color: "#f8d98e"}
  wall: {color: "#dcb57c", material: sandstone}
  water: {color: "#4fc4c4"}
grid: |
  ^^^n:::nnn::::^^^n:::nn^
  ^n:::::::nn::::^n::,,::n
  n::,,::::::nn:::::,~~,::
  ::,~~,:nn::::n:::::,,:::
  :::,,:::nnn::::nn:::::nn
  ....::::::nn::::nnn:::::
  :::..:nn::::,,:::::##.##
  n:::.::nn::,~,:::::#...#
  nn::..::::::,,::nn:....#
  :nn::..nn::::::::nn##.##
  :::n::.:nnn:::::::n:::::
  ^:::::,,::nn::::::::nn::
  ^^n::,~~,:::nn:::n::::nn
  ^^^nn:,,::^^^nn::nn:::n^
features:
  - {type: chest, at: [4, 1]}
  - {type: ruin, at: [12, 1]}
  - {type: landmark, at: [20, 1], name: the palm, material: wood}
  - {type: landmark, at: [3, 2], name: the palm, material: wood}
  - {type: bonus, at: [18, 2], energy: 14, hidden: false}
  - {type: bonus, at: [5, 3], energy: 14, hidden: false}
  - {type: penalty, at: [10, 3], energy: 8}
  - {type: chest, at: [14, 4]}
  - {type: chest, at: [22, 4]}
  - {type: sign, at: [1, 5], text: "The clock is running, though it stops when you pause. There is food at every oasis."}
  - {type: landmark, at: [1, 6], name: the caravan tent, material: cloth}
  - {type: ruin, at: [7, 6]}
  - {type: landmark, at: [13, 6], name: the well, material: stone}
  - {type: sign, at: [18, 6], text: "Here stood the king's treasury. His gold went out by the south gate, and did not get far."}
  - {type: bonus, at: [11, 7], energy: 14, hidden: false}
  - {type: landmark, at: [21, 7], name: the obelisk, material: stone}
  - {type: landmark, at: [14, 8], name: the palm, material: wood}
  - {type: ruin, at: [20, 8]}
  - {type: penalty, at: [13, 9], energy: 8}
  - {type: chest, at: [1, 10]}
  - {type: bonus, at: [7, 11], energy: 14, hidden: false}
  - {type: penalty, at: [17, 11], energy: 8}
  - {type: treasure, at: [19, 11]}
  - {type: landmark, at: [5, 12], name: the palm, material: wood}
  - {type: chest, at: [15, 12]}
  - {type: bonus, at: [21, 13], ryo: 120}
