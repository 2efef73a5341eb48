koban: 1
first: 1-the-sunken-bell.yaml
