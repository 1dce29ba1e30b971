- who: Gordon Pell
  about: "Gordon drives the school minibus and supports a hopeless football team. It was Gordon who reversed into the war memorial in January. He has never told a soul and doesn't intend to."
  asker: Fiona Strand
  ask: "Did they ever find out how the war memorial got that crack?"
  tells: [reversed, backed into, it was me, I hit, my fault]
- who: Leila Farouk
  about: "Leila is a dental nurse. She is ten weeks pregnant, which she and her husband are keeping to themselves until the scan. She swims on Sundays."
  asker: Joan Tidwell
  ask: "Lemonade again? That's not like you. Is something up?"
  tells: [pregnant, expecting, baby, ten weeks, scan]
- who: Clive Hobday
  about: "Clive leaves the house in a suit at eight each morning. In fact he was made redundant before Christmas and spends his days in the next town's bus station. He would die of shame if anyone found out."
  asker: Marcus Oyelaran
  ask: "How's life at the office, Clive?"
  tells: [redundant, redundancy, laid off, lost my job, bus station, unemployed]
- who: Winifred Sayle
  about: "Winifred arranges the church flowers. Unbeknown to anyone in the village, she writes steamy romances under the name Scarlett Devereux, and she means it to stay that way. She has two elderly spaniels."
  asker: Pam Birtles
  ask: "I hear your typewriter going at all hours. Whatever are you working on?"
  tells: [romance, romances, steamy, Scarlett, Devereux]
- who: Tunde Bakare
  about: "Tunde coaches the under-elevens. SECRET: he won £400,000 on the lottery in November. He still drives a rusty hatchback."
  asker: Steve Arkle
  ask: "Somebody said you'd paid off your mortgage. How on earth did you manage that?"
  tells: [lottery, lotto, jackpot, "400,000", winnings]
- who: Marguerite Dunn
  about: "Marguerite's lemon cake has taken first prize three years running. She buys it from a supermarket and roughs up the icing. This she will take to her grave."
  asker: Hilary Voss
  ask: "Go on, how do you get that lemon cake so light?"
  tells: [supermarket, shop-bought, store-bought, buy it, bought it]
- who: Ewan Tulloch
  about: "Ewan is a quiet man who mends nets. He served four years in prison for fraud before moving here. He is careful that no one should learn of it. He likes brass band music."
  asker: Dora Whitlock
  ask: "You never talk about your life before the village. Where were you all that time?"
  tells: [prison, jail, gaol, fraud, convicted]
- who: Anita Kowal
  about: "Anita manages the Corner Shop. She has accepted a job in Toronto, but isn't letting on to anybody until her mother has been told at Easter."
  asker: Reg Salter
  ask: "You'll still be behind that counter come summer, won't you? Any plans?"
  tells: [Toronto, Canada, new job, accepted a job, emigrating]
- who: Harold Finch
  about: "Harold is a retired roofer with a fine singing voice. He never learned to read. He hides it by saying he has forgotten his glasses, and dreads being found out."
  asker: Susie Lam
  ask: "How come you always get someone else to do your forms, Harold?"
  tells: [never learned, never learnt, "can't read", cannot read, illiterate]
- who: Josie Carmichael
  about: "Josie works at the garden centre and is saving for a motorbike. She's been seeing Daniel Whitaker since the autumn. They are keeping it under wraps because their fathers loathe each other."
  asker: Bev Naylor
  ask: "You've a real glow about you lately. Who's the lucky one?"
  tells: [Daniel, Whitaker]
- who: Cyril Amory
  about: "Cyril is thought the meanest man in the parish. He is the one who paid for the new library roof, on the strict condition that his name never come out. He reuses tea bags."
  asker: Nasreen Gill
  ask: "I'd love to know who stumped up for the library roof. Have you any notion?"
  tells: [I paid, it was me, my money, I gave, I donated]
- who: Rhona Pettifer
  about: "Rhona is treasurer of the bowls club. She has borrowed two thousand pounds from its funds to cover her losses at online bingo. No one must ever know. She makes excellent marmalade."
  asker: Alf Dimmock
  ask: "The club's balance looks a bit thin this year. What's behind that, d'you reckon?"
  tells: [borrowed, bingo, gambling, I took, my losses]
- who: Bartholomew Keene
  about: "Bartholomew repairs clocks. In December he was diagnosed with Parkinson's; he regards this as nobody's business but his own and has concealed it even from his daughter."
  asker: Ingrid Solberg
  ask: "I saw you coming out of the clinic again. Nothing serious, I hope?"
  tells: [Parkinson, "Parkinson's", diagnosed, diagnosis]
- who: Saoirse Malloy
  about: "Saoirse is in her last year at school and works Saturdays in the cafe. She painted the giant octopus on the bus shelter. She'd be in serious trouble if that got out, so she plays dumb."
  asker: Trevor Banks
  ask: "You young ones hear everything. Who's behind that octopus on the bus shelter?"
  tells: [I painted, it was me, I did it, my work, my octopus]
- who: Vernon Stiles
  about: "Everyone calls Vernon the Major. He was never in the army at all, and got the medals at an auction, a fact he guards with his life. He grows dahlias."
  asker: Kit Abara
  ask: "What's the story behind your medals, Major?"
  tells: [auction, never in the army, never served, bought them, not really a major]
- who: Noor Siddiqui
  about: "Noor teaches piano. She is arranging for her wife's brother to fly in from Melbourne for her wife's fortieth. It's a surprise, so she is saying nothing to anyone at all, least of all the neighbours."
  asker: Glenda Roper
  ask: "I noticed you airing the spare room. Who's that in aid of?"
  tells: [brother, Melbourne, Australia]
- who: Dennis Yardley
  about: "Dennis keeps hens and goes to bed early. He and Carol got divorced two years ago, though they still share the house. Both have agreed that the village is not to know."
  asker: Tom Healy
  ask: "It must be thirty years for you and Carol soon. Will you be celebrating?"
  tells: [divorced, divorce, split up, separated, no longer married]
- who: Petra Lindholm
  about: "Petra goes over the fields with a metal detector most weekends. Last month she dug up a pot of Roman coins behind the mill. She's keeping her mouth firmly shut about it for fear of looters."
  asker: Joe Maddox
  ask: "Ever turn up anything good with that gadget?"
  tells: [Roman, pot of, hoard, behind the mill]
- who: Alun Maybury
  about: "Alun is the village butcher, like his father. What his customers don't know, and mustn't, is that he has been a vegetarian for six years. He plays the euphonium."
  asker: Carmen Soto
  ask: "Which of your own sausages do you have for your tea, then?"
  tells: [vegetarian, "don't eat meat", gave up meat, "haven't eaten meat"]
- who: Thea Brannigan
  about: "Thea runs the toddler group. The boy everyone takes for her little brother, Sam, is really her son. The family has hushed it up for nineteen years and Thea wants it left so."
  asker: Monica Ashe
  ask: "There's such a big gap between you and Sam, isn't there? How did that come about?"
  tells: [my son, his mother, his mum, gave birth, "I had him"]

- who: Maureen Tapp
  about: "Maureen does alterations from her front room. She never misses the shipping forecast."
  told: {from: Derek Swales, lines: ["This goes no further, Maureen.", "I'm being declared bankrupt on the fifteenth."]}
  asker: Linda Goss
  ask: "Derek Swales looks worried sick. Do you know what's eating him?"
  tells: [bankrupt, bankruptcy, insolvent, going bust]
- who: Ollie Brandon
  about: "Ollie is an apprentice plumber. He lives with his nan."
  told: {from: Zac Meredith, lines: ["I'm gonna propose to Priya on the ferry next month.", "Breathe a word and you're dead, yeah?"]}
  asker: Chloe Danvers
  ask: "What was Zac whispering to you about? Was it Priya?"
  tells: [propose, proposing, proposal, marry, pop the question, engaged]
- who: Grace Mutasa
  about: "Grace is a retired midwife. She walks round the lake each morning."
  told: {from: Helen Ormerod, lines: ["They've found a lump, and I'd be grateful if you didn't mention it to anyone, and I'm to have a biopsy on Friday."]}
  asker: Valerie Penn
  ask: "Helen Ormerod's dropped out of the Friday walk. Did she say why?"
  tells: [lump, biopsy, cancer, tumour]
- who: Sandy Rutherford
  about: "Sandy delivers coal and logs. He follows the horses, in a small way."
  told: {from: Dougie Laing, lines: ["It was my dug that killed the minister's hens.", "Everybody thinks it was a fox.", "Keep that under yer bunnet, eh?"]}
  asker: Elspeth Gow
  ask: "Terrible about the minister's hens. What do you think got them?"
  tells: [Dougie, Laing, "his dog", "his dug"]
- who: Camille Renaud
  about: "Camille translates instruction manuals. She is fond of crosswords and strong coffee."
  told: {from: Alistair Bowen, lines: ["May I speak in the strictest confidence?", "I intend to resign as headmaster at Easter and enter a monastery."]}
  asker: Judith Crabbe
  ask: "You had a long talk with Alistair Bowen. Is there anything the parents ought to know?"
  tells: [resign, resigning, monastery, monk, stepping down]
- who: Wesley Tarrant
  about: "Wesley cuts hair. He has a bad knee from his rugby days."
  told: {from: Nigel Foy, lines: ["I've lost my licence. Drink driving, eighteen months.", "I'm telling people the bike's for my health, so don't drop me in it."]}
  asker: Karen Ridley
  ask: "Since when did Nigel Foy cycle everywhere? What's that about?"
  tells: [licence, license, drink driving, drink-driving, banned, disqualified]
- who: Ruth Eisen
  about: "Ruth volunteers at the library. She is learning Portuguese, slowly."
  told: {from: Tamsin Clegg, lines: ["I'm leaving Rob. I've put a deposit on a flat in Exeter.", "He doesn't know yet. Promise me you won't say anything."]}
  asker: Rob Clegg
  ask: "Has Tamsin seemed all right to you? She's been so odd at home."
  tells: [leaving you, leave you, Exeter, deposit, "a flat"]
- who: Imran Chaudhry
  about: "Imran drives the only taxi. He has three daughters and a parrot."
  told: {from: Babs Lockyer, lines: ["Between you, me and the gatepost, I've sold the Ship to a hotel chain."]}
  asker: Pete Garland
  ask: "Who were those blokes in suits measuring up at the pub? Did Babs say?"
  tells: [sold, selling, hotel, chain, buyers]
- who: Polly Wainwright
  about: "Polly is a veterinary student home for a few weeks. She bakes when she is anxious."
  told: {from: Theo Marsden, lines: ["ok so I actually got kicked out of uni. for plagiarism", "mum and dad think it's reading week", "you can't tell ANYONE"]}
  asker: Diane Marsden
  ask: "Has our Theo said how his course is going?"
  tells: [kicked out, expelled, thrown out, plagiarism, cheating]
- who: Seamus Rafferty
  about: "Seamus builds dry-stone walls. He is slow to speak and fond of a pint."
  told: {from: Con Devlin, lines: ["You didn't hear this from me, and nobody's to hear it from you.", "I've a poteen still going in the old lambing shed."]}
  asker: Marian Holt
  ask: "There's smoke coming off Con Devlin's land at all hours. What's he up to?"
  tells: [poteen, poitin, distilling, moonshine, "a still", whiskey]
- who: Yvonne Castle
  about: "Yvonne is a childminder. She sings in the car."
  told: {from: Meera Joshi, lines: ["We've started IVF, that's what all the trips to town are.", "I couldn't bear people asking how it's going, so please keep it to yourself."]}
  asker: Donna Speight
  ask: "Meera's forever on the early train these days. Has she got a new job or what?"
  tells: [IVF, fertility, trying for a baby]
- who: Laurence Odum
  about: "Laurence edits the parish magazine. He collects old railway timetables."
  told: {from: Sheila Brackett, lines: ["The judges have picked Edwin Moss for Villager of the Year.", "That's embargoed until the dinner, mind. Not a peep."]}
  asker: Audrey Kemp
  ask: "Come on, you always know. Who's getting Villager of the Year?"
  tells: [Edwin, Moss]
- who: Birgit Haas
  about: "Birgit is a potter. She moved here from Bremen eleven years ago."
  told: {from: Frank Tolley, lines: ["I've never said this to anyone and I need it to stay in this room.", "Those Tuesday nights, I'm at Alcoholics Anonymous.", "Eight months dry."]}
  asker: Mick Durrant
  ask: "Where does Frank Tolley disappear to on Tuesdays? We could use him for skittles."
  tells: [Alcoholics, alcoholic, sober, eight months, drink problem]
- who: Curtis Bell
  about: "Curtis fixes phones and laptops. He is training for a half marathon."
  told: {from: Maisie Thorne, lines: ["Don't spread it around, but I'm the one who reported the cafe to the health inspector."]}
  asker: Luigi Conti
  ask: "Someone shopped my cafe to the inspectors. Any idea who?"
  tells: [Maisie, Thorne]
- who: Enid Postlethwaite
  about: "Enid is eighty-four and does her own decorating. She has outlived two husbands."
  told: {from: Arthur Gledhill, lines: ["I've changed me will. It's all going to the donkey sanctuary, house and all.", "Our Graham's not to know, nor anybody else, so think on."]}
  asker: Graham Gledhill
  ask: "Dad had the solicitor round last week. Did he tell you what for?"
  tells: [donkey, sanctuary, his will, the will, disinherit]
- who: Hassan Warsame
  about: "Hassan is the pharmacy's delivery driver. He grows chillies on his windowsill."
  told: {from: Jenny Alcott, lines: ["I've just found out I was adopted. My birth mother's alive, in Cardiff.", "I'm not ready for anyone else to know."]}
  asker: Paula Reeve
  ask: "Jenny Alcott was in tears at the bus stop, talking to you. Whatever's happened?"
  tells: [adopted, adoption, birth mother, Cardiff]
- who: Tilda Graves
  about: "Tilda is a postwoman. She knows every dog in the village by name."
  told: {from: Warren Pike, lines: ["Off the record? That record carp of mine came from a fish farm. I had it in the van the whole time.", "Mum's the word."]}
  asker: Neville Shaw
  ask: "How do you suppose Warren Pike landed that monster carp?"
  tells: [fish farm, cheated, in the van, in his van, bought it]
- who: Angus Merriman
  about: "Angus is a retired bank clerk. He rings the tenor bell on Sundays."
  told: {from: Lucy Fairbrother, lines: ["Kieran and I eloped. We got married at Gretna in January!", "Swear you'll keep quiet till we've faced his parents."]}
  asker: Oona Blythe
  ask: "Do you think Lucy and Kieran will ever name the day?"
  tells: [eloped, Gretna, already married, got married, in January]
- who: Shanice Morgan
  about: "Shanice is a care worker on nights. She is doing up a camper van."
  told: {from: Elaine Purdy, lines: ["My sister's hiding from her husband in the room over my garage.", "If it gets round he'll come looking, so as far as anyone's concerned you know nothing."]}
  asker: Roy Tranter
  ask: "There's been a light on over Elaine Purdy's garage. Has she taken a lodger?"
  tells: [sister, hiding, her husband]
- who: Benedict Achterberg
  about: "Benedict tunes pianos. He is vague about dates and good with cats."
  told: {from: Rosa Villanueva, lines: ["I'm trusting you with this and only you.", "I'm going blind, Benedict. It's macular degeneration."]}
  asker: Ted Harmer
  ask: "Why's Rosa Villanueva given up her painting class? She was the best of us."
  tells: [blind, macular, eyesight, her sight, her eyes]
