# note 1
{
  "grid": "..,,T#\n.#,~~,\n.#::,,\n", # note 2
  "x-owner": ["me"],
  "timer": 60, # note 3
  "terrain": {"lava": {"symbol": "L", "color": "#ff0000"}, "wall": {"cost": 50}},
  "features": [ # note 4
    {"type": "treasure", "at": [5, 2]}, # note 5
    {"type": "chest", # note 6
     "at": [2, 0]},
    {"type": "ruin", "at": [4, 2]} # note 7
  ],
  "sight": 3
}
