compare:
  rows: &example 10011,00010,10101,10000,11110
  view: plain
  draw: path 1 1 3 1 green; path 1 1 1 3 red

idea:
  rows: *example
  solver: textbook
  steps: 0-22
  step: 16

twins:
  rows: *example
  view: idea

drop:
  rows: *example
  view: plain
  draw: path 3 3 3 4 grey; path 3 4 4 4 4 5 5 5 green; box 3 3 3 3 orange; box 5 5 5 5 orange

proof:
  rows: *example
  solver: textbook
  steps: 22-23
  step: 22
  mark: r3c3,r3c4,r4c4,r4c5,r5c5
  source: 1

count:
  n: 13
  family: random
  seed: 1
  solver: textbook
  step: 120

mistake:
  rows: 110,101,000
  solver: fixed-decider
  view: truth
  step: 7

challenge:
  n: 3
  seed: 5
  play: 1
  budget: 7
