# Koban recovery 2, for file:///maps/old%20cave.yaml, from 5b1d3c0e-7a41-3f6b-9c22-0d8e4f6a1b37
koban: 1
name: Test
grid: |
  .T.
features:
  - {type: treasure, at: [2, 0]}
