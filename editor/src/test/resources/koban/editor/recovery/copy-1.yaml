# Koban recovery 1, for file:///maps/old%20cave.yaml
koban: 1
name: Test
grid: |
  .T.
features:
  - {type: treasure, at: [2, 0]}
