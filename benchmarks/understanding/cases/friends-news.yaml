- who: Audrey Simms
  about: "Audrey is a retired typist. Her friend Mabel Orton has just adopted a three-legged greyhound."
  asker: Colin Treece
  ask: "How's Mabel Orton these days?"
  tells: [greyhound, dog, three-legged]
- who: Bilal Ansari
  about: "Bilal works at the garage. His best mate, Connor Leigh, ran the Bristol half marathon in under two hours. Bilal held his coat."
  asker: Steph Noakes
  ask: "What's Connor been up to?"
  tells: [marathon, Bristol, two hours]
- who: Carys Howells
  about: "Carys teaches Year Two. Her old schoolfriend Nia Gruffydd has moved into the blue cottage by the slipway."
  asker: Malcolm Reid
  ask: "Did Nia Gruffydd ever find somewhere to live?"
  tells: [cottage, slipway]
- who: Duncan Frew
  about: "Duncan is a forester of few words. He plays draughts with Hamish Orr, who has lately taken up the accordion."
  asker: Elaine Sharp
  ask: "What's that racket coming from Hamish Orr's house?"
  tells: [accordion]
- who: Esther Mwangi
  about: "Esther is a pharmacist. Her friend Lucia Baros had twin boys in February. Esther has knitted two of everything."
  asker: Pat Collier
  ask: "Any news of Lucia?"
  tells: [twin, twins, boys, babies]
- who: Frankie Dolan
  about: "Frankie pulls pints. Jo Tremlett, who shares lifts with Frankie, has been made head gardener at the manor."
  asker: Oscar Bright
  ask: "Is Jo Tremlett still in the same job?"
  tells: [head gardener, promoted, promotion]
- who: Gustav Lind
  about: "Gustav restores furniture. His neighbour and good friend Ernest Cobb is away in New Zealand until April, visiting a daughter."
  asker: Maggie Noon
  ask: "I haven't seen Ernest Cobb for weeks. Where's he got to?"
  tells: [New Zealand, daughter]
- who: Hannah Zielinski
  about: "Hannah is a bookkeeper who likes a gossip. Her pal Becky Truman has dyed her hair bright green for the hospice appeal."
  asker: Val Osgood
  ask: "Someone said I wouldn't recognise Becky Truman. Why's that?"
  tells: [green, dyed]
- who: Isaac Pemberton
  about: "Isaac sings bass in the choir. He is pleased for his friend Lionel Achike, whose leeks took gold at the county show."
  asker: Freda Mott
  ask: "How did Lionel get on at the county show?"
  tells: [gold, leeks]
- who: Jacinta Lobo
  about: "Jacinta cleans holiday lets. She is close to Marie Tolhurst. Marie has started an evening course in welding and loves it."
  asker: Gareth Pugh
  ask: "What does Marie Tolhurst do with her evenings now?"
  tells: [welding, weld]
- who: Kieran Boyce
  about: "Kieran is a scaffolder. His friend Stu Hanlon has bought an old ice-cream van and is turning it into a camper."
  asker: Amy Wragg
  ask: "What's Stu Hanlon got under that tarpaulin?"
  tells: [van, ice-cream, ice cream, camper]
- who: Lavinia Strode
  about: "Lavinia plays bridge twice a week. Her partner at the table, Cecily Vaughan, has had her cataracts done and can now see the cards, which has not improved her bidding."
  asker: Roger Anstey
  ask: "And how is dear Cecily?"
  tells: [cataract, cataracts, eyes, see the cards]
- who: Mohan Iyer
  about: "Mohan is a retired engineer. His walking companion Bert Slade found his lost wedding ring last week, inside a wellington boot."
  asker: Doreen Platt
  ask: "Poor Bert Slade was so upset about his ring. Any sign of it?"
  tells: [wellington, boot, welly, wellie]
- who: Niamh Garvey
  about: "Niamh is a lifeguard. Her flatmate Tash Okonjo has got a place to study architecture in Sheffield."
  asker: Liam Burke
  ask: "Did Tash hear back about her applications?"
  tells: [architecture, Sheffield, got a place]
- who: Orville Banks
  about: "Orville drove buses for thirty years. His domino partner Clifton Reid turns eighty this month and is marking it with a balloon ride."
  asker: Sharon Hillier
  ask: "Is Clifton doing anything for his birthday?"
  tells: [balloon]
- who: Penny Halloran
  about: "Penny sells eggs at her gate. Her friend Gill Matthias has given up smoking after forty years, and is on day sixty."
  asker: Jim Rooke
  ask: "Gill Matthias is looking well. What's she done?"
  tells: [smoking, cigarettes, quit, fags]
- who: Quentin Marlowe
  about: "Quentin reviews books for nobody in particular. A poem by his friend Ada Finnegan, about herring, is to be read on national radio."
  asker: Beth Carver
  ask: "Is Ada Finnegan still writing?"
  tells: [radio, herring]
- who: Rekha Sethi
  about: "Rekha runs the playgroup. Her friend Tom Ellwood sprained his ankle on the children's trampoline and finds it as funny as everyone else does."
  asker: Noel Pinder
  ask: "Why's Tom Ellwood on crutches?"
  tells: [ankle, trampoline, sprained]
- who: Sven Ostby
  about: "Sven is a sailmaker. He often helps his friend Dilys Rowe, who has just finished building a wooden canoe in her dining room."
  asker: Carl Jessop
  ask: "How's that project of Dilys Rowe's coming along?"
  tells: [canoe, finished]
- who: Trudy Gannon
  about: "Trudy is a hairdresser. Friends: Lena Fisk (just back from a month's cookery school in Bologna) and Bob Ames (no news, ever)."
  asker: Ellen Marr
  ask: "Where did Lena Fisk go off to?"
  tells: [Bologna, Italy, cookery, cooking]
- who: Ulric Benn
  about: "Ulric is a locksmith. He likes westerns."
  told: {from: Dave Pickering, lines: ["Guess what, I got a hole in one on Sunday! The ninth. Cost me a fortune at the bar."]}
  asker: Sal Romero
  ask: "Seen anything of Dave Pickering? How's he doing?"
  tells: [hole in one, hole-in-one, golf]
- who: Violet Ames
  about: "Violet makes hats. She is a little deaf in one ear."
  told: {from: Joan Petrie, lines: ["We've had solar panels put on.", "I keep going out to watch the meter."]}
  asker: Henry Loach
  ask: "What was the scaffolding at Joan Petrie's for?"
  tells: [solar, panels]
- who: Warren Achterley
  about: "Warren is a milk-tanker driver. He breeds budgerigars."
  told: {from: Ali Karim, lines: ["I had my citizenship ceremony on Thursday. They gave me a certificate and a very small sandwich."]}
  asker: June Fossey
  ask: "What was Ali Karim all dressed up for last week?"
  tells: [citizenship, citizen, ceremony]
- who: Xanthe Poulos
  about: "Xanthe teaches yoga. She is always losing her keys."
  told: {from: Ros Whitty, lines: ["Marmalade's come home!", "Nine days, and he was shut in the cricket pavilion the whole time."]}
  asker: Dan Keeble
  ask: "Is there any news of Ros Whitty's cat?"
  tells: [pavilion, come home, came home, is back, turned up]
- who: Yannick Morel
  about: "Yannick bakes bread for the cafe. He sleeps in the afternoons."
  told: {from: Phil Stroud, lines: ["That's me done at the bank, thirty-one years.", "I start training as a paramedic in April."]}
  asker: Lesley Cope
  ask: "What's Phil Stroud going to do next?"
  tells: [paramedic, ambulance]
- who: Zelda Crewe
  about: "Zelda mends stained glass. She has a lodger she rarely sees."
  told: {from: Fatima Noorani, lines: ["I swam a whole length yesterday. Sixty-two years old and I've finally learned!"]}
  asker: Greg Ashton
  ask: "How's your friend Fatima getting on?"
  tells: [swam, swim, swimming, length]
- who: Albie Nunn
  about: "Albie is a farmhand. He is saving up for a quad bike."
  told: {from: Jess Harbord, lines: ["Our old ewe only went and had quads last night, bor.", "All four on 'em up and suckin'."]}
  asker: Ted Larwood
  ask: "How's lambing going over at Jess Harbord's?"
  tells: [quads, quadruplets, four]
- who: Brenda Okafor
  about: "Brenda is a school secretary. She does line dancing."
  told: {from: Mick Sorley, lines: ["Me and Anne have booked the sleeper to Venice for our silver wedding."]}
  asker: Kay Lindo
  ask: "Are the Sorleys going away this year?"
  tells: [Venice, sleeper, Italy]
- who: Cormac Healy
  about: "Cormac is a plasterer. He plays the bodhran when allowed."
  told: {from: Eddie Nolan, lines: ["The band's after getting a slot at the Cambridge Folk Festival, would you believe.", "Two in the afternoon, but still."]}
  asker: Tara Quigg
  ask: "Is Eddie Nolan's band going anywhere?"
  tells: [Cambridge, festival]
- who: Delphine Arnaud
  about: "Delphine is a retired vet. She walks with a thumb stick."
  told: {from: Harriet Soames, lines: ["I have at last traced the family back to 1740, and it appears we descend from a pirate. I could not be more pleased."]}
  asker: Basil Wragge
  ask: "Has Harriet Soames got anywhere with her family tree?"
  tells: [pirate, "1740"]
- who: Elliot Shore
  about: "Elliot is a sixth-former. He has a paper round he's too old for."
  told: {from: Maya Lindsay, lines: ["braces are OFF", "I've eaten like six toffees already"]}
  asker: Finn Abbott
  ask: "Why's Maya grinning at everyone today?"
  tells: [braces, brace, teeth]
- who: Florence Adeyinka
  about: "Florence is a district nurse. She keeps a flask in the car."
  told: {from: George Tansley, lines: ["My grandson's coming to live with me for the summer.", "He's got a job on the ferry."]}
  asker: Hilda Marks
  ask: "Why is George Tansley clearing out his box room?"
  tells: [grandson]
- who: Giles Rowntree
  about: "Giles is an estate agent. He wears shorts from March onwards."
  told: {from: Petra Novak, lines: ["After three years on the list I've got an allotment! Number fourteen, all brambles."]}
  asker: Sian Evans
  ask: "What's new with Petra Novak?"
  tells: [allotment, brambles]
- who: Honor Tremaine
  about: "Honor runs a guest house. She reads two thrillers a week."
  told: {from: Jago Curnow, lines: ["Had a pod of dolphins round the boat Saturday, my lover. Must've been thirty of 'em.", "Followed me right in."]}
  asker: Clare Winton
  ask: "Did Jago Curnow have a good trip out at the weekend?"
  tells: [dolphin, dolphins]
- who: Ivan Sokol
  about: "Ivan is an electrician. He pickles everything."
  told: {from: Ruth Amis, lines: ["I've been asked to be godmother to my niece. I cried all over the phone."]}
  asker: Terry Bligh
  ask: "Heard from Ruth Amis lately?"
  tells: [godmother, niece, godparent]
- who: Janet Oldroyd
  about: "Janet works in the chip shop. She goes to every funeral."
  told: {from: Barbara Sykes, lines: ["That ugly vase of me mother's? Man at the valuation day said six hundred pound.", "I've been keeping spoons in it."]}
  asker: Norman Firth
  ask: "Did Barbara Sykes take anything along to the valuation day?"
  tells: [vase, six hundred, "600"]
- who: Kwabena Darko
  about: "Kwabena teaches maths. He referees on Saturdays."
  told: {from: Lee Fontaine, lines: ["Got my black belt in judo, finally. Only took eleven years."]}
  asker: Alice Merritt
  ask: "How did Lee's big day go?"
  tells: [black belt, judo]
- who: Lorelei Dunbar
  about: "Lorelei makes candles. She is afraid of geese."
  told: {from: Simon Achard, lines: ["We've taken in a Japanese exchange student till July.", "She's already better at cricket than our two."]}
  asker: Wendy Roe
  ask: "Who's the girl I keep seeing with Simon Achard's family?"
  tells: [exchange, student, Japanese, Japan]
- who: Montague Pryce
  about: "Montague is a retired auctioneer. He talks to his roses."
  told: {from: Olwen Jarman, lines: ["I've sold the car and bought an electric tricycle. Scarlet, with a basket."]}
  asker: Pippa Lowe
  ask: "How does Olwen Jarman get about these days?"
  tells: [tricycle, trike]
- who: Nasrin Tabrizi
  about: "Nasrin is a lab technician. She grows saffron crocuses in pots."
  told: {from: Chris Dawlish, lines: ["Handed in the thesis on Friday.", "Seven years on earthworms, and now I'm going to sleep for a month."]}
  asker: Moira Penney
  ask: "Chris Dawlish has finally come up for air, I see. What's the occasion?"
  tells: [thesis, earthworms, handed in, PhD, dissertation]
