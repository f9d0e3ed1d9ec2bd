idea:
  rows: &example 0000000,0100000,0100011,0000000,1000100,0110101,1000000
  solver: textbook
  view: truth
  step: 4
  source: 1

lowest:
  rows: 00011,01011,00000,11010,11000
  view: plain
  draw: >-
    cell 1 1 green; cell 2 1 green; cell 3 1 green; cell 3 2 green; cell 3 3 green; cell 4 3 green;
    cell 5 3 green; cell 5 4 green; cell 5 5 green; path 1 1 3 1 3 5 5 5 orange; path 1 1 1 3 5 3 5
    5 blue

meet:
  rows: *example
  view: idea

proof:
  rows: *example
  solver: textbook
  view: player
  steps: 6-12
  step: 12

count:
  n: 40
  family: maze
  seed: 1
  solver: textbook
  view: truth
  step: 50

mistake:
  rows: 00000,01110,01110,01110,00000
  solver: always-vertical
  view: truth
  step: 8
  edit: 1

challenge:
  n: 5
  seed: 5
  play: 1
  budget: 8
