board:
  rows: &example 10101011,10000000,00101011,10100000,10000101,00110101,10000001,10111101
  view: plain
  draw: box 4 4 5 5 red

idea:
  rows: *example
  view: idea
  frame: r1c1-r1c1

frame:
  rows: *example
  view: idea
  frame: r3c2-r6c6

proof:
  rows: *example
  solver: textbook
  step: 8
  source: 1

count:
  n: 32
  family: random
  seed: 1
  solver: textbook
  step: 56

mistake:
  rows: 101011,101000,000011,110000,000101,110101
  solver: even-only
  view: truth
  step: 13

challenge:
  n: 6
  seed: 5
  play: 1
  budget: 16
