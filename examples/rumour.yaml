# Does a correction undo a rumour, and does it matter how it is spread?
#   townsfolk study examples/rumour.yaml --to rumour
name: A rumour and its correction
town: pennywick
until: 2027-03-02 20:00
seeds: [1, 2, 3, 4, 5]

arms:
  control: {}
  rumour:
    events:
      - &rumour
        name: rumour
        at: 2027-03-01 09:00
        hear: The tap water in Pennywick is poisoned
        from: a neighbour
        to: 50%
  corrected:
    against: rumour
    events:
      - *rumour
      - name: correction
        at: 2027-03-02 12:00
        hear: The tap water in Pennywick was tested and is safe
        from: the town doctor
        to: everyone
  posted:
    against: rumour
    events:
      - *rumour
      - name: correction
        at: 2027-03-02 12:00
        notice: The tap water in Pennywick was tested and is safe
        from: the town doctor
        place: Teasel Cafe

survey:
  - question: How safe is the tap water?
    scale: [1, 5]
    at: [2027-03-02 11:00, 2027-03-02 20:00]
  - question: Which water will you drink tonight?
    choices: [tap water, bottled water]
  - question: What have you heard about the tap water?
