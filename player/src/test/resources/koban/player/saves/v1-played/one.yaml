name: One
next: two.yaml
grid: |
  ...
features:
  - {type: chest, kind: locked, at: [1, 0]}
  - {type: treasure, at: [2, 0]}
