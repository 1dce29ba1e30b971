# The people and places that the cases share. Hours are [from, to].
people:
  Marta: {surname: Quill, age: 41, traits: "warm, chatty, busy", temperament: outgoing, sleep: [22, 6], work: Copper Kettle, shift: [7, 15],
    about: [Marta runs the Copper Kettle cafe, Marta is married to Hugo, Marta loves singing and meeting people]}
  Hugo: {surname: Quill, age: 44, traits: "steady, practical", temperament: even, sleep: [23, 7], work: Flint Garage, shift: [8, 16],
    about: [Hugo is a car mechanic at Flint Garage, Hugo is married to Marta, Hugo likes fishing at Otter Lake]}
  Edith: {surname: Crane, age: 74, traits: "solitary, gruff, private", temperament: reserved, sleep: [21, 6], work: "", shift: null,
    about: [Edith is a retired seamstress who lives alone, Edith avoids people and hates crowds, Edith spends her days knitting and doing crosswords]}
  Jamal: {surname: Reed, age: 23, traits: "energetic, sociable", temperament: outgoing, sleep: [0, 8], work: Barley Market, shift: [9, 17],
    about: [Jamal is a cashier at Barley Market, Jamal plays football and lifts weights at Summit Gym, Jamal never misses a party]}
  Wen: {surname: Zhao, age: 36, traits: "calm, careful, kind", temperament: even, sleep: [23, 7], work: Aspen Surgery, shift: [8, 16],
    about: [Wen is the doctor at Aspen Surgery, Wen goes running on Linden Green, Wen is learning the cello]}
  Oscar: {surname: Dunn, age: 52, traits: "loud, jovial", temperament: outgoing, sleep: [1, 9], work: Red Fox, shift: [15, 23],
    about: [Oscar is the barman at the Red Fox, Oscar loves cards and telling stories, Oscar has a dog that he walks on Linden Green]}
  Ines: {surname: Varga, age: 29, traits: "shy, bookish", temperament: reserved, sleep: [23, 7], work: Maple Library, shift: [9, 17],
    about: [Ines is the librarian at Maple Library, Ines is writing a mystery novel, Ines watches birds at Otter Lake]}
  Ravi: {surname: Sethi, age: 47, traits: "patient, curious", temperament: even, sleep: [22, 6], work: Brook School, shift: [8, 15],
    about: [Ravi teaches maths at Brook School, Ravi is the father of Tara, Ravi plays chess and studies the stars]}
  Tara: {surname: Sethi, age: 19, traits: "bubbly, creative", temperament: outgoing, sleep: [0, 9], work: "", shift: null,
    about: [Tara is an art student home for the summer, Tara is the daughter of Ravi, Tara takes photographs and meets friends at the Copper Kettle]}
  Walter: {surname: Pike, age: 68, traits: "friendly, talkative", temperament: outgoing, sleep: [22, 6], work: "", shift: null,
    about: [Walter is a retired postman, Walter grows tomatoes and roses, Walter enjoys a pint and a chat at the Red Fox]}
  Noor: {surname: Aziz, age: 33, traits: "cheerful, hard-working", temperament: even, sleep: [21, 5], work: Rye Oven, shift: [6, 13],
    about: [Noor is the baker at the Rye Oven, Noor swims in Otter Lake, Noor is saving up to travel]}
  Silas: {surname: Thorn, age: 58, traits: "reclusive, brooding", temperament: reserved, sleep: [2, 10], work: "", shift: null,
    about: [Silas is a composer who rarely leaves his house, Silas cannot stand gatherings, Silas plays the piano late into the night]}
places:
  home: {kind: home, rooms: {kitchen: [stove, fridge, sink, table], living room: [sofa, television, bookshelf, desk, piano], bedroom: [bed, wardrobe], bathroom: [shower, toilet]}}
  Copper Kettle: {kind: cafe, hours: [7, 20], rooms: {cafe: [counter, coffee machine, table], kitchen: [stove, sink, fridge]}}
  Red Fox: {kind: bar, hours: [12, 23], rooms: {bar: [bar counter, beer tap, table, pool table]}}
  Flint Garage: {kind: workshop, hours: [8, 17], rooms: {workshop: [car lift, workbench, toolbox, desk]}}
  Barley Market: {kind: shop, hours: [8, 20], rooms: {shop: [till, shelves, freezer]}}
  Aspen Surgery: {kind: clinic, hours: [8, 17], rooms: {surgery: [examination couch, desk, medicine cabinet]}}
  Maple Library: {kind: library, hours: [9, 19], rooms: {reading room: [bookshelf, desk, computer, armchair]}}
  Brook School: {kind: school, hours: [8, 16], rooms: {classroom: [blackboard, desk, cupboard]}}
  Rye Oven: {kind: bakery, hours: [6, 14], rooms: {bakehouse: [oven, mixer, worktop, counter]}}
  Summit Gym: {kind: gym, hours: [7, 22], rooms: {hall: [treadmill, weights, mat]}}
  Linden Green: {kind: park, rooms: {lawn: [bench, flower bed, fountain, path]}}
  Otter Lake: {kind: park, rooms: {shore: [jetty, bench, rowing boat]}}
