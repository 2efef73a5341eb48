  # note 1
  x-owner: me
  features: []  # note 2
  terrain:  # note 3
  costs: |
    1,2,3
    4,5,6
