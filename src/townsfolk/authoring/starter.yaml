# Change anything here. Then:
#   townsfolk check THIS_FILE
#   townsfolk run THIS_FILE --out first.run --for 3h

name: Fenby
start: 2027-03-01 07:00  # a Monday

# The map is laid out for you, and each kind of place brings its own rooms and objects:
# home, bakery, bar, cafe, church, clinic, farm, gym, hall, library, market, office, park, restaurant,
# school, shop, workshop. Any other kind gets one plain room.
places:
  - {name: Reed Cafe, kind: cafe, hours: 08:00-20:00, closed: Sunday}
  - name: Boatyard
    kind: workshop
    hours: Mon-Fri 8am-5pm, Sat 9am-1pm
  - {name: Otter Green, kind: park}  # no hours: always open
  - {name: Marsh house, kind: home}
  - name: Lock Cottage
    kind: home
    rooms:  # your own, in place of the kind's
      kitchen: [stove, table, radio]
      bedroom: [bed, desk]
      bathroom: [shower, toilet]

# Only name and home are needed. To keep people in a spreadsheet, replace this list with:
#   people: people.csv
people:
  - name: Una Marsh
    age: 34
    traits: friendly, stubborn
    home: Marsh house
    work: {place: Reed Cafe, hours: 08:00-16:00}
    sleep: 23:00-06:30
    about:  # each statement becomes a memory, so make each stand alone: full names, and dates for "tomorrow"
      - Una owns Reed Cafe
      - Una is the older sister of Ivo Marsh
      - Una is hosting a quiz at Reed Cafe on March 2 from 6 pm to 8 pm and wants to invite everyone

  - name: Ivo Marsh
    age: 27
    traits: quiet, practical
    home: Marsh house
    work: Boatyard  # for as long as it is open
    days_off: Saturday
    about:
      - Ivo mends boats at Boatyard
      - Ivo is the younger brother of Una Marsh
      - Ivo has sold their father's watch and has told no one

  - name: Wren Adeyo
    age: 71
    traits: curious, talkative
    home: Lock Cottage
    about:
      - Wren is a retired lock keeper
      - Wren has breakfast at Reed Cafe and has known Una Marsh for years
      - Wren counts the herons on Otter Green every afternoon

# What happens at set times. Take away the # signs to use it.
# events:
#   - {at: 2027-03-01 09:00, hear: The river will flood tonight, from: the radio, to: [Wren Adeyo]}

# What `townsfolk evaluate` measures. None of it reaches a mind.
measure:
  - name: quiz
    question: Have you heard about a quiz?
    keywords: [quiz]
    gathering: {place: Reed Cafe, start: 2027-03-02 18:00, end: 2027-03-02 20:00}
