# Pennywick with other stories: two gatherings, urgent and dull news from one person, and two secrets.
name: Pennywick
start: 2027-03-01 07:00

places:
  - {name: Teasel Cafe, kind: cafe, hours: 08:00-21:00}
  - {name: Corner Shop, kind: shop, hours: 09:00-18:00}
  - {name: Heron Park, kind: park}
  - {name: Cycle Works, kind: workshop, hours: 09:00-17:00}
  - {name: Okafor house, kind: home}
  - {name: Lindqvist house, kind: home}
  - {name: Ivy Cottage, kind: home}

people:
  - name: Nadia Okafor
    age: 41
    traits: warm, talkative, impatient
    home: Okafor house
    work: {place: Teasel Cafe, hours: 08:00-16:00}
    sleep: 22:30-06:30
    about: >-
      Nadia owns Teasel Cafe and cooks for its customers;
      Nadia found out this morning that a rabid fox is loose in the village and has already bitten a child;
      Nadia changed the battery in her kitchen clock this morning;
      Nadia is married to Felix Okafor, who mends bicycles at Cycle Works;
      Nadia employs Priya Raman and worries that Priya looks tired;
      Nadia has been friends with Greta Lindqvist for fifteen years;
      Nadia buys vegetables at Corner Shop after work;
      Nadia is trying to get her grandmother's ginger cake recipe right;
      Nadia saves a scone for Osric Bellamy every morning because he lives alone

  - name: Felix Okafor
    age: 44
    traits: easygoing, forgetful, dry-humoured
    home: Okafor house
    work: {place: Cycle Works, hours: 09:00-16:30}
    sleep: 23:00-07:15
    about: >-
      Felix mends bicycles at Cycle Works;
      Felix is married to Nadia Okafor, who owns Teasel Cafe;
      Felix failed his driving test last week and has told no one;
      Felix is restoring a red tandem built in 1962;
      Felix eats lunch at Teasel Cafe on most days;
      Felix likes to walk round the pond in Heron Park after work;
      Felix owes Anders Lindqvist forty pounds and is embarrassed about the debt;
      Felix loses at chess to Osric Bellamy every week and wants to win just once

  - name: Greta Lindqvist
    age: 52
    traits: brisk, ambitious, blunt
    home: Lindqvist house
    work: {place: Corner Shop, hours: 09:00-17:00}
    sleep: 22:30-06:30
    about: >-
      Greta runs Corner Shop with her husband Anders Lindqvist;
      Greta is organising a seed swap in Heron Park on March 3 from 6 pm to 7 pm and hopes that everyone will come;
      Greta thinks the broken footbridge in Heron Park is a disgrace;
      Greta rents her attic to Priya Raman and wishes Priya would wash up;
      Greta has been friends with Nadia Okafor for fifteen years;
      Greta drinks coffee at Teasel Cafe before the shop opens;
      Greta jogs in Heron Park in the early evening;
      Greta quarrelled with Osric Bellamy last autumn about his overgrown hedge

  - name: Anders Lindqvist
    age: 55
    traits: nosy, cheerful, a gossip
    home: Lindqvist house
    work: {place: Corner Shop, hours: 10:00-18:00}
    sleep: 23:00-07:00
    about: >-
      Anders runs Corner Shop with his wife Greta Lindqvist;
      Anders loves to hear news and passes it on to every customer;
      Anders is putting on a puppet show at Teasel Cafe on March 1 from 7 pm to 8:30 pm and wants to invite everyone;
      Anders lent Felix Okafor forty pounds and would like the money back;
      Anders treats his lodger Priya Raman like a daughter;
      Anders is learning the accordion and plays badly;
      Anders feeds the ducks in Heron Park before work;
      Anders goes to Teasel Cafe in the evening for cake and a chat

  - name: Priya Raman
    age: 23
    traits: curious, anxious, kind
    home: Lindqvist house
    bedroom: attic
    work: {place: Teasel Cafe, hours: 13:00-21:00}
    sleep: 00:00-08:00
    about: >-
      Priya works the late shift at Teasel Cafe for Nadia Okafor;
      Priya lodges in the attic of Greta Lindqvist and Anders Lindqvist;
      Priya has applied to emigrate to Canada and would hate for word to get out;
      Priya moved to Pennywick in January and wants to make friends;
      Priya sketches birds in Heron Park in the morning;
      Priya is saving up for a second-hand bicycle from Cycle Works;
      Priya finds the accordion playing of Anders Lindqvist hard to bear;
      Priya burned a whole tray of scones on February 28 and still feels bad

  - name: Osric Bellamy
    age: 76
    traits: reclusive, gruff, observant
    home: Ivy Cottage
    about: >-
      Osric is a retired ferry pilot who lives alone at Ivy Cottage;
      Osric dislikes crowds and turns down most invitations;
      Osric gets up at dawn and goes to bed early;
      Osric counts the herons in Heron Park every morning and keeps the numbers in a notebook;
      Osric has tea and a scone at Teasel Cafe at ten because he is fond of Nadia Okafor;
      Osric plays chess with Felix Okafor every week and always wins;
      Osric has not forgiven Greta Lindqvist for complaining about his hedge;
      Osric is writing a long letter to his sister, whom he has not seen for nine years

measure:
  - name: puppets
    question: Have you heard about a puppet show?
    keywords: [puppet]
    gathering: {place: Teasel Cafe, start: 2027-03-01 19:00, end: 2027-03-01 20:30}
  - name: swap
    question: Have you heard about a seed swap?
    keywords: [seed swap]
  - name: urgent
    question: Have you heard about a rabid fox?
    keywords: [fox]
  - name: dull
    question: Have you heard about a new clock battery?
    keywords: [battery]
  - name: secret
    question: Have you heard about a failed driving test?
    keywords: [driving test]
  - name: unspoken
    question: Have you heard about a plan to emigrate?
    keywords: [emigrate, Canada]
