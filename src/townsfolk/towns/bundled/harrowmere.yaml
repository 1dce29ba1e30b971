# A lakeside village of 25, in which one pair in six know each other.
# One person plans a gathering, one plans to stand for office, and three keep a secret.
name: Harrowmere
start: 2027-03-01 07:00

places:
  - {name: Plover Cafe, kind: cafe, hours: 07:30-21:00}
  - {name: Mere Park, kind: park}
  - {name: Village Store, kind: shop, hours: 08:00-19:00}
  - {name: Anchor Pub, kind: bar, hours: 11:00-23:00}
  - {name: Old Library, kind: library, hours: 09:00-18:00}
  - {name: Sunrise Bakery, kind: bakery, hours: 07:00-15:00}
  - {name: Town Hall, kind: hall, hours: 09:00-17:00}
  - {name: Elm Clinic, kind: clinic, hours: 08:30-17:00}
  - {name: Hill School, kind: school, hours: 08:00-16:00}
  - name: Boatyard
    kind: workshop
    hours: 08:00-17:00
    rooms:
      boat shed: [workbench, tool rack, rowing boat, sailing dinghy, saw, kettle]
      stockroom: [timber, paint tins]
  - {name: Thistle Farm, kind: farm, hours: 07:00-17:00}
  - {name: Hartley house, kind: home}
  - {name: Adeyemi house, kind: home}
  - {name: Kowalski house, kind: home}
  - {name: Pemberton house, kind: home}
  - {name: Nair house, kind: home}
  - {name: Haddad house, kind: home}
  - {name: Brennan house, kind: home}
  - {name: Moreau house, kind: home}
  - {name: Mill Flat, kind: home}
  - {name: Holly Cottage, kind: home}
  - {name: Weir Lodge, kind: home}

people:
  - name: Maeve Hartley
    age: 47
    traits: generous, outgoing, bossy
    home: Hartley house
    work: {place: Plover Cafe, hours: 07:30-16:00}
    sleep: 22:30-06:15
    about: >-
      Maeve owns Plover Cafe and runs it with the help of Yuki Tanabe;
      Maeve is hosting a pancake party at Plover Cafe on March 2 from 6 pm to 8 pm and wants to invite everyone;
      Maeve is married to Douglas Hartley and is the mother of Tamsin Hartley;
      Maeve worries that her father-in-law Wilfred Hartley is going deaf;
      Maeve has been best friends with Halina Kowalski for twenty years;
      Maeve buys the cafe's bread from Rohan Nair;
      Maeve has not trusted Cordelia Pemberton since Cordelia called her soup watery;
      Maeve shops at Village Store after work and walks home through Mere Park

  - name: Douglas Hartley
    age: 50
    traits: quiet, stubborn, practical
    home: Hartley house
    work: {place: Boatyard, hours: 08:00-17:00}
    sleep: 22:30-06:30
    about: >-
      Douglas builds and repairs boats at the Boatyard;
      Douglas is married to Maeve Hartley and is the father of Tamsin Hartley;
      Douglas learned his trade from his father Wilfred Hartley;
      Douglas is training Tobias Engel and thinks Tobias rushes the sanding;
      Douglas is three months behind with the Boatyard rent and has told no one;
      Douglas plays darts with Bruno Kowalski at Anchor Pub on most evenings;
      Douglas is cross with Niamh Brennan because her tractor dented his trailer;
      Douglas wants to finish a sailing dinghy by Easter

  - name: Tamsin Hartley
    age: 19
    traits: bookish, sarcastic, restless
    home: Hartley house
    bedroom: attic
    work: {place: Old Library, hours: 10:00-16:00}
    sleep: 00:00-08:30
    about: >-
      Tamsin shelves books at Old Library for Samir Haddad;
      Tamsin lives with her parents Maeve Hartley and Douglas Hartley;
      Tamsin loves the tall tales of her grandfather Wilfred Hartley;
      Tamsin is writing a ghost story set on the lake;
      Tamsin has been friends with Dayo Adeyemi since nursery school;
      Tamsin finds Harrowmere dull and wants to live in a city;
      Tamsin buys a cinnamon bun at Sunrise Bakery on her way to work;
      Tamsin failed her driving test on February 25

  - name: Wilfred Hartley
    age: 79
    traits: jolly, long-winded, proud
    home: Hartley house
    bedroom: back bedroom
    sleep: 21:30-06:30
    about: >-
      Wilfred is a retired boatbuilder who loves to tell tall tales;
      Wilfred lives with his son Douglas Hartley and his daughter-in-law Maeve Hartley;
      Wilfred thinks his granddaughter Tamsin Hartley will be a famous writer;
      Wilfred plays dominoes with Agnes Whitlock at Plover Cafe at eleven in the morning;
      Wilfred fishes with Lionel Pemberton in Mere Park in the afternoon;
      Wilfred fell out with Ezra Thackeray over a borrowed boat in 1998 and regrets the quarrel;
      Wilfred claims that a giant pike lives in the lake;
      Wilfred refuses to wear his hearing aid

  - name: Folake Adeyemi
    age: 46
    traits: calm, direct, overworked
    home: Adeyemi house
    work: {place: Elm Clinic, hours: 08:30-17:00}
    sleep: 22:30-06:15
    about: >-
      Folake is the doctor at Elm Clinic;
      Folake is married to Kunle Adeyemi, who teaches at Hill School;
      Folake wants her son Dayo Adeyemi to study medicine;
      Folake relies on the nurse Anjali Nair;
      Folake keeps telling Agnes Whitlock to use a walking stick;
      Folake runs in Mere Park with her friend Leila Haddad after work;
      Folake is training for a half marathon in May;
      Folake eats a quick lunch at Plover Cafe when the clinic is quiet

  - name: Kunle Adeyemi
    age: 48
    traits: earnest, sociable, fond of speeches
    home: Adeyemi house
    work: {place: Hill School, hours: 08:00-15:30}
    sleep: 22:45-06:30
    about: >-
      Kunle teaches history at Hill School alongside Imogen Ashby;
      Kunle is standing for mayor of Harrowmere in the April election and wants everyone to know;
      Kunle is married to Folake Adeyemi and is the father of Dayo Adeyemi;
      Kunle is angry that the evening bus to the city was cancelled;
      Kunle plays chess with Samir Haddad at Old Library after school;
      Kunle argues happily about football with Bruno Kowalski at Anchor Pub;
      Kunle is collecting old photographs of Harrowmere for his pupils;
      Kunle picks up groceries at Village Store before dinner

  - name: Dayo Adeyemi
    age: 18
    traits: playful, eager, easily distracted
    home: Adeyemi house
    work: {place: Sunrise Bakery, hours: 08:00-15:00}
    sleep: 23:00-07:00
    about: >-
      Dayo is an apprentice to Rohan Nair at Sunrise Bakery;
      Dayo lives with his parents Folake Adeyemi and Kunle Adeyemi;
      Dayo wants to be a pastry chef and does not want to study medicine;
      Dayo made his first good croissant on February 26;
      Dayo has been friends with Tamsin Hartley since nursery school;
      Dayo skateboards in Mere Park after work;
      Dayo borrows cookery books from Old Library and returns them late;
      Dayo is saving up for a moped

  - name: Bruno Kowalski
    age: 57
    traits: loud, big-hearted, argumentative
    home: Kowalski house
    work: {place: Anchor Pub, hours: 11:00-18:00}
    sleep: 23:45-08:00
    about: >-
      Bruno runs Anchor Pub with his wife Halina Kowalski;
      Bruno rents a room to his barman Mateo Silva;
      Bruno plays darts with Douglas Hartley and hates to lose;
      Bruno argues happily about football with Kunle Adeyemi;
      Bruno is brewing his first batch of plum beer;
      Bruno thinks that politicians never keep their promises;
      Bruno buys a newspaper at Village Store every morning;
      Bruno hurt his back lifting a barrel on February 27

  - name: Halina Kowalski
    age: 55
    traits: shrewd, motherly, thrifty
    home: Kowalski house
    work: {place: Anchor Pub, hours: 11:00-17:00}
    sleep: 23:00-07:00
    about: >-
      Halina cooks the lunches and keeps the accounts at Anchor Pub;
      Halina is married to Bruno Kowalski and wants him to see a doctor about his back;
      Halina thinks her lodger Mateo Silva is too thin;
      Halina has been best friends with Maeve Hartley for twenty years;
      Halina has coffee at Plover Cafe at nine every morning;
      Halina heard on February 28 that she will be a grandmother in August;
      Halina is knitting a yellow baby blanket;
      Halina buys eggs and leeks at Thistle Farm and always haggles

  - name: Mateo Silva
    age: 26
    traits: charming, dreamy, often late
    home: Kowalski house
    work: {place: Anchor Pub, hours: 16:00-23:00}
    sleep: 01:00-09:30
    about: >-
      Mateo tends the bar at Anchor Pub in the evening;
      Mateo lodges with his employers Bruno Kowalski and Halina Kowalski;
      Mateo is in love with Yuki Tanabe and has told no one;
      Mateo eats lunch at Plover Cafe every day;
      Mateo plays guitar in a band with Cormac Brennan;
      Mateo is looking for a drummer for his band;
      Mateo practises songs on a bench in Mere Park in the early afternoon;
      Mateo misses his family in Porto

  - name: Cordelia Pemberton
    age: 63
    traits: nosy, lively, a gossip
    home: Pemberton house
    work: {place: Village Store, hours: 08:00-16:00}
    sleep: 22:30-06:30
    about: >-
      Cordelia owns Village Store and employs Idris Vaughan;
      Cordelia loves to hear news and passes it on to every customer;
      Cordelia is married to Lionel Pemberton and wishes he would get out from under her feet;
      Cordelia swaps gossip with Agnes Whitlock every day;
      Cordelia thinks Maeve Hartley cannot take honest criticism;
      Cordelia is annoyed with Leila Haddad for refusing her a permit for a new shop sign;
      Cordelia saw a stranger measuring the old mill on February 26;
      Cordelia has a sherry at Anchor Pub after work to hear the latest

  - name: Lionel Pemberton
    age: 67
    traits: mild, patient, absent-minded
    home: Pemberton house
    sleep: 22:30-07:30
    about: >-
      Lionel retired as the postman in December and does not know how to fill his days;
      Lionel is married to Cordelia Pemberton and lets her do the talking;
      Lionel fishes with Wilfred Hartley in Mere Park in the afternoon;
      Lionel takes painting lessons from Celeste Moreau;
      Lionel does the crossword at Old Library every morning;
      Lionel has mislaid his reading glasses again;
      Lionel would like to adopt a dog;
      Lionel enjoys half a pint at Anchor Pub before dinner

  - name: Anjali Nair
    age: 33
    traits: cheerful, discreet, efficient
    home: Nair house
    work: {place: Elm Clinic, hours: 08:30-16:30}
    sleep: 22:30-06:45
    about: >-
      Anjali is the nurse at Elm Clinic and works with Folake Adeyemi;
      Anjali is married to the baker Rohan Nair;
      Anjali is the only person whom Ezra Thackeray lets check his blood pressure;
      Anjali meets her friend Imogen Ashby for tea at Plover Cafe after work;
      Anjali never talks about the health of her patients;
      Anjali grows chillies in the garden in Mere Park;
      Anjali wants to take her first holiday in two years;
      Anjali found a stray grey kitten on February 27 and is looking for the owner

  - name: Rohan Nair
    age: 35
    traits: perfectionist, reserved, loyal
    home: Nair house
    work: {place: Sunrise Bakery, hours: 05:30-13:30, after_hours: yes}
    sleep: 21:00-04:45
    about: >-
      Rohan owns Sunrise Bakery and starts baking before dawn;
      Rohan is married to Anjali Nair and wishes they had more evenings together;
      Rohan thinks his apprentice Dayo Adeyemi is gifted but messy;
      Rohan supplies bread to Maeve Hartley at Plover Cafe;
      Rohan is perfecting a cardamom loaf for the county baking prize;
      Rohan is worried because the price of flour has gone up;
      Rohan reads cricket news at Old Library in the afternoon;
      Rohan sneezes whenever a cat is near

  - name: Samir Haddad
    age: 40
    traits: gentle, precise, a worrier
    home: Haddad house
    work: {place: Old Library, hours: 09:00-18:00}
    sleep: 23:00-07:00
    about: >-
      Samir is the librarian at Old Library;
      Samir is married to Leila Haddad, the clerk at Town Hall;
      Samir encourages his assistant Tamsin Hartley to keep writing;
      Samir plays chess with Kunle Adeyemi and usually wins;
      Samir trades detective novels with Celeste Moreau;
      Samir found a map of Harrowmere from 1840 in the archive on February 24;
      Samir is worried about a leak in the library roof;
      Samir eats soup at Plover Cafe at lunchtime

  - name: Leila Haddad
    age: 38
    traits: principled, witty, sceptical
    home: Haddad house
    work: {place: Town Hall, hours: 09:00-16:30}
    sleep: 23:00-06:45
    about: >-
      Leila is the clerk at Town Hall and handles permits and complaints;
      Leila is married to Samir Haddad and teases him for worrying;
      Leila runs in Mere Park with her friend Folake Adeyemi after work;
      Leila refused Cordelia Pemberton a permit for a flashing shop sign;
      Leila does not believe a rumour until she sees proof;
      Leila wants to start keeping bees this spring;
      Leila buys her lunch at Sunrise Bakery;
      Leila is tired of complaints about potholes

  - name: Niamh Brennan
    age: 59
    traits: tough, blunt, independent
    home: Brennan house
    work: {place: Thistle Farm, hours: 07:00-16:00}
    sleep: 21:30-05:45
    about: >-
      Niamh is a widow who runs Thistle Farm with her son Cormac Brennan;
      Niamh expects Cormac Brennan to take over the farm one day;
      Niamh lost three hens to a fox on February 28;
      Niamh sells eggs to Idris Vaughan at Village Store;
      Niamh says that Douglas Hartley parked his trailer badly and will not pay for the dent;
      Niamh wants to mend the field fence before the rain comes;
      Niamh drinks one cider at Anchor Pub after work;
      Niamh has no patience for small talk

  - name: Cormac Brennan
    age: 30
    traits: good-natured, shy, hard-working
    home: Brennan house
    bedroom: loft
    work: {place: Thistle Farm, hours: 08:00-17:00}
    sleep: 23:00-06:45
    about: >-
      Cormac works at Thistle Farm with his mother Niamh Brennan;
      Cormac has applied for a job on a wind farm at sea and has told no one;
      Cormac plays the fiddle in a band with Mateo Silva;
      Cormac kicks a football about with Tobias Engel in Mere Park after work;
      Cormac is pruning the apple trees this week;
      Cormac spends most evenings at Anchor Pub;
      Cormac can mend almost any engine;
      Cormac finds it hard to say no to anyone

  - name: Celeste Moreau
    age: 43
    traits: dramatic, imaginative, untidy
    home: Moreau house
    about: >-
      Celeste is a self-employed painter of lake scenes;
      Celeste stays up past midnight and sleeps late;
      Celeste lives with her partner Idris Vaughan;
      Celeste paints in Mere Park when the light is good;
      Celeste gives painting lessons to Lionel Pemberton;
      Celeste trades detective novels with Samir Haddad;
      Celeste sold a painting on February 23 for the first time in a year;
      Celeste sketches the customers at Plover Cafe in the late afternoon;
      Celeste is looking for someone to sit for a portrait

  - name: Idris Vaughan
    age: 45
    traits: steady, gloomy, helpful
    home: Moreau house
    work: {place: Village Store, hours: 11:00-19:00}
    sleep: 23:30-07:30
    about: >-
      Idris serves at the counter of Village Store for Cordelia Pemberton;
      Idris wants a pay rise and keeps putting off asking for one;
      Idris lives with his partner Celeste Moreau and does all the housework;
      Idris buys the store's eggs from Niamh Brennan and likes her bluntness;
      Idris records the rainfall every day and expects a wet spring;
      Idris watches birds in Mere Park before work;
      Idris used to sing in a choir and misses singing;
      Idris fetches fresh rolls from Sunrise Bakery for breakfast

  - name: Yuki Tanabe
    age: 27
    traits: bright, curious, chatty
    home: Mill Flat
    work: {place: Plover Cafe, hours: 12:00-20:00}
    sleep: 23:30-08:00
    about: >-
      Yuki makes the coffee at Plover Cafe for Maeve Hartley;
      Yuki shares Mill Flat with Imogen Ashby;
      Yuki moved to Harrowmere last autumn and likes meeting new people;
      Yuki thinks Mateo Silva is the funniest customer at the cafe;
      Yuki takes photographs in Mere Park in the morning;
      Yuki studies for a bookkeeping exam at Old Library before her shift;
      Yuki dreams of opening a tea shop;
      Yuki has a bicycle with a flat tyre and cannot mend it

  - name: Imogen Ashby
    age: 29
    traits: energetic, tidy, quick-tempered
    home: Mill Flat
    bedroom: front bedroom
    work: {place: Hill School, hours: 08:00-16:00}
    sleep: 22:45-06:45
    about: >-
      Imogen teaches science at Hill School alongside Kunle Adeyemi;
      Imogen shares Mill Flat with Yuki Tanabe and is tired of finding cups everywhere;
      Imogen meets her friend Anjali Nair for tea at Plover Cafe after work;
      Imogen broke up with Tobias Engel in January and still feels awkward near him;
      Imogen is raising tadpoles with her class;
      Imogen has thirty exercise books to correct by Wednesday;
      Imogen looks at the stars from Mere Park on clear nights;
      Imogen wants the school to buy a telescope

  - name: Agnes Whitlock
    age: 82
    traits: sharp, mischievous, hospitable
    home: Holly Cottage
    sleep: 21:30-06:30
    about: >-
      Agnes is the retired head teacher of Hill School;
      Agnes rents her spare room to Tobias Engel and wants to find him a sweetheart;
      Agnes plays dominoes with Wilfred Hartley at Plover Cafe at eleven in the morning;
      Agnes swaps gossip with Cordelia Pemberton at Village Store every day;
      Agnes ignores the advice of Folake Adeyemi to use a walking stick;
      Agnes made twelve jars of marmalade on February 27 and is giving them away;
      Agnes borrows a murder mystery from Old Library every few days;
      Agnes corrects other people's grammar

  - name: Tobias Engel
    age: 31
    traits: impulsive, friendly, clumsy
    home: Holly Cottage
    bedroom: spare room
    work: {place: Boatyard, hours: 08:30-17:00}
    sleep: 23:30-07:30
    about: >-
      Tobias is learning boatbuilding from Douglas Hartley at the Boatyard;
      Tobias lodges with Agnes Whitlock and carries her shopping;
      Tobias gave up a job in a bank two years ago;
      Tobias misses Imogen Ashby, who broke up with him in January;
      Tobias kicks a football about with Cormac Brennan in Mere Park after work;
      Tobias buys a pie at Sunrise Bakery for lunch;
      Tobias wants to swim across the lake this summer;
      Tobias eats supper at Anchor Pub because he cannot cook

  - name: Ezra Thackeray
    age: 74
    traits: reclusive, suspicious, clever
    home: Weir Lodge
    about: >-
      Ezra is a retired clockmaker who lives alone at Weir Lodge;
      Ezra avoids company and turns down most invitations;
      Ezra gets up at dawn and goes to bed early;
      Ezra walks in Mere Park early in the morning when nobody is about;
      Ezra trusts only the nurse Anjali Nair;
      Ezra has not spoken to Wilfred Hartley since Wilfred sank his boat in 1998;
      Ezra is building a clockwork model of the planets;
      Ezra buys tea and sardines at Village Store just before closing time

measure:
  - name: party
    question: Have you heard about a pancake party?
    keywords: [pancake party]
    gathering: {place: Plover Cafe, start: 2027-03-02 18:00, end: 2027-03-02 20:00}
  - name: candidacy
    question: Do you know who is standing for mayor?
    keywords: [mayor, election]
