name: Two
grid: |
  .....
features:
  - {type: chest, at: [2, 0]}
  - {type: treasure, at: [4, 0]}
