koban: 1
name: Smugglers' Cove
description: Five islands, rotten planks, and a tide that carries the careless back to the beach.
danger: 3
wealth: 4
floor: 3
start: [1, 10]
energy: 48
exchange: 15
next: 06-whispering-wood.yaml
terrain:
  sand: {cost: 2}
  sea: {symbol: "w", blocked: true, look: water, color: "#3f93bd"}
  water: {cost: 6, color: "#74cfd2"}
grid: |
  ::,,TT~~wwww~~:,,^^~ww
  :,,,,:~~~ww~~::,,,^:~w
  ::,,::.......::,T,,:~w
  ~::::~~~~~~~~~::,,::~w
  ~~.~~~~www~~~~~~.~~~~w
  w~.~~www~~:::~~~.~~www
  w~.~~~~~~::,,:~~.~~~ww
  ~:::~~~~::,T,:....::~w
  ::,::....:,,::~~~:,,:~
  :,,,:~~~~:::~~~~::,T:~
  ::,::~ww~~~~~~~::,TT:~
  ~:::~~www~~~ww~~:,,::~
  ~~~~~wwwwwwwwww~~:::~w
features:
  - {type: landmark, at: [20, 0], name: the smugglers' ship, material: wood}
  - {type: landmark, at: [2, 1], name: the tent, material: cloth}
  - {type: chest, at: [15, 1]}
  - {type: chest, at: [4, 2]}
  - {type: penalty, at: [9, 2], toStart: true}
  - {type: bonus, at: [14, 2], energy: 10}
  - {type: landmark, at: [18, 2], name: the lighthouse, material: stone}
  - {type: chest, at: [16, 3]}
  - {type: ruin, at: [10, 6]}
  - {type: chest, at: [12, 6]}
  - {type: sign, at: [2, 7], text: "The north planks are slippery. The tide has taken three of us from there."}
  - {type: bonus, at: [9, 7], energy: 10}
  - {type: penalty, at: [16, 7], energy: 6}
  - {type: sign, at: [18, 7], text: "We buried it on this island, south of the trees. Keep off the west beach."}
  - {type: chest, at: [3, 8]}
  - {type: bonus, at: [6, 8], energy: 10}
  - {type: ruin, at: [18, 8]}
  - {type: landmark, at: [1, 9], name: the net hut, material: wood}
  - {type: penalty, at: [10, 9], energy: 6}
  - {type: landmark, at: [20, 9], name: the palm, material: wood}
  - {type: sign, at: [2, 10], text: "Shallows can be waded, at a price. Beware of riptides: they carry you back to this beach."}
  - {type: penalty, at: [16, 10], toStart: true}
  - {type: landmark, at: [13, 11], name: the wreck, material: wood}
  - {type: chest, at: [17, 11]}
  - {type: treasure, at: [18, 11]}
  - {type: landmark, at: [2, 12], name: the ferry, material: wood}
  - {type: bonus, at: [20, 12], ryo: 80}
