# The idea: a key and its gate. The key lies out of the way, so find out first whether you will need it.
koban: 1
name: Smugglers' Cove
description: The smugglers lock their boardwalk, and keep the key on the south islet.
ending: A sail rounds the point. Time to be elsewhere.
danger: 3
wealth: 4
floor: 3
start: [10, 6]
energy: 40
warmth: [2, 5, 8]
exchange: 20
energyForSale: 4
next: 06-whispering-wood.yaml
terrain:
  sand: {cost: 2}
  sea: {symbol: "w", blocked: true, look: water, color: "#3f93bd"}
  water: {cost: 6, color: "#74cfd2"}
grid: |
  w~::,TT:~~wwww~:,,^^~
  ~::,,,,:~~~ww~::,,,^~
  ~:,,,::~~~~~~~:,T,,:~
  ~~:::~~~:::~~w::,,::~
  w~~.~~~::,,:www:,,:~w
  w~~.~~~:,T,:....::~~w
  ~::::...:,,:wwww~.~ww
  ::,,:~~~:::~~~ww~.~~w
  :,,,:~~~~.~~~~w~::::~
  ::,::~w~~.~~~ww::,,T:
  ~:::~~w~::::~w~:,,TT:
  ~~~~www~:,,:~ww~::::~
features:
  - {type: mound, at: [3, 3]}
  - {type: mound, at: [7, 0]}
  - {type: mound, at: [1, 7]}
  - {type: mound, at: [11, 11]}
  - {type: mound, at: [14, 2]}
  - {type: mound, at: [17, 1]}
  - {type: mound, at: [16, 10]}
  - {type: mound, at: [19, 8]}
  - {type: mound, at: [1, 10]}

  - {type: key, at: [9, 10], color: red}
  - {type: gate, at: [13, 5], color: red}

  - {type: chest, at: [2, 2]}
  - {type: chest, at: [5, 2]}
  - {type: chest, at: [8, 4]}
  - {type: chest, at: [15, 4]}
  - {type: chest, at: [7, 6]}
  # It is near, and on nobody's way: the chest to walk past.
  - {type: chest, at: [10, 7], kind: locked}

  - {type: sign, at: [9, 6], text: "A key opens every gate of its colour. Without it you wade, at 6 a step. Little energy is for sale here, so not every chest is worth its walk."}

  - {type: landmark, at: [20, 0], name: the smugglers' ship, material: wood}
  - {type: landmark, at: [4, 1], name: the tent, material: cloth}
  - {type: landmark, at: [19, 2], name: the lighthouse, material: stone}
  - {type: landmark, at: [1, 8], name: the net hut, material: wood}
  - {type: landmark, at: [20, 9], name: the palm, material: wood}
  - {type: landmark, at: [8, 11], name: the palm, material: wood}
  - {type: landmark, at: [12, 9], name: the wreck, material: wood}
