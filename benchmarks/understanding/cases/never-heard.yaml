- {who: Arnold Veitch, about: "Arnold is a retired postman. He grows sweet peas.", asker: Lena Moor, ask: "What did you make of the whale that washed up on Sunday?"}
- {who: Bianca Russo, about: "Bianca does nails from home. She has a toddler who won't sleep.", asker: Ken Doble, ask: "Tell me about Professor Aldous Quarrie."}
- {who: Cedric Amoah, about: "Cedric is a bus mechanic. He plays draughts online.", asker: Rita Sloane, ask: "Why did the vicar walk out of the parish meeting?"}
- {who: Dulcie Warrender, about: "Dulcie paints miniatures. She rarely goes out before noon.", asker: Max Ferris, ask: "You'll have heard about the sinkhole, of course. How big is it now?"}
- {who: Emmett Cahill, about: "Emmett shoes horses. He is engaged to a schoolteacher.", asker: Nora Pye, ask: "Who won the pancake race in the end?"}
- {who: Fenella Drake, about: "Fenella is a copywriter. She runs before breakfast.", asker: Abdul Rahim, ask: "Isn't it awful about the Hendersons' boat?"}
- {who: Godfrey Nwankwo, about: "Godfrey is a pharmacist. He collects jazz records.", asker: Tilly Marsh, ask: "What time does the lantern parade set off?"}
- {who: Hazel Crabtree, about: "Hazel keeps goats. She distrusts the internet.", asker: Jon Easton, ask: "Is it true they're turning the chapel into a climbing wall?"}
- {who: Ignacio Vidal, about: "Ignacio teaches guitar. He cooks for his neighbours.", asker: Pru Lacey, ask: "How's Marjorie Ashdown doing since her operation?"}
- {who: Jean Tolliver, about: "Jean was a wages clerk. She does the crossword in pen.", asker: Sean Mabbott, ask: "Go on then, what's your take on this business with the missing chain of office?"}
- {who: Karim Belkacem, about: "Karim fits kitchens. He is restoring a moped.", asker: Dawn Ricketts, ask: "Remind me, how much did the sponsored silence raise?"}
- {who: Lettice Bourne, about: "Lettice is ninety and sharp as a tack. She takes a sherry at six.", asker: Hal Denby, ask: "Which film star was it that was seen in the Corner Shop?"}
- {who: Murdo Gillies, about: "Murdo sets lobster pots. He reads history in the winter.", asker: Ailsa Craig, ask: "Whit did ye think o' the new doctor's speech?"}
- {who: Nell Ferriby, about: "Nell is a student nurse. She shares a house with two cousins.", asker: Otto Lang, ask: "Everyone's talking about the letter in the Gazette. Do you agree with it?"}
- {who: Obadiah Kent, about: "Obadiah thatches roofs. He is teetotal.", asker: Faye Colley, ask: "Could you describe what happened when the bull got into the school?"}
- {who: Priyanka Bose, about: "Priyanka audits charities. She is learning to sail.", asker: Gus Farley, ask: "So where's the Kowalski wedding being held?"}
- {who: Rex Dimbleby, about: "Rex sells caravans. He has a loud laugh.", asker: Ida Thorn, ask: "I gather you know all about the Tuesday Circle. Who runs it?"}
- {who: Sorcha Breen, about: "Sorcha is a childminder. She writes to a pen friend in Chile.", asker: Will Tapsell, ask: "did u hear what Jordan Mapp did at the bus stop lol"}
- {who: Thaddeus Olin, about: "Thaddeus binds periodicals for the library. He wears a bow tie.", asker: Bea Kimber, ask: "What was in the time capsule when they opened it?"}
- {who: Uma Krishnan, about: "Uma is an optometrist. She grows tomatoes on her balcony.", asker: Clive Rand, ask: "The power cut last Thursday, that was the squirrel's doing, wasn't it?"}
- {who: Vince Garrod, about: "Vince drives a digger. He keeps ferrets.", asker: Joy Amis, ask: "Are you for or against Mrs Pellingham's proposal?"}
- {who: Willa Stroud, about: "Willa is a picture framer. She is allergic to cats.", asker: Ned Okoro, ask: "Fill me in on the feud between the bell-ringers and the brass band."}
- {who: Yevgeny Orlov, about: "Yevgeny is a retired ship's cook. He plays patience.", asker: Meg Tarrant, ask: "Have they caught whoever's been leaving gnomes on people's roofs?"}
- {who: Zara Whitcombe, about: "Zara works in a call centre. She is saving for a flat.", asker: Hugh Leland, ask: "What sort of man is Barnaby Treadgold, would you say?"}
- {who: Alwyn Rees, about: "Alwyn is a sheep farmer. He sings tenor.", asker: Dee Parfitt, ask: "How many turned up for the protest at the quarry, then?"}
- {who: Beryl Hatch, about: "Beryl works at the launderette. She knows that there was a chimney fire at the Ship Inn in January.", asker: Carl Munn, ask: "How did the fire at the boatyard start?"}
- {who: Conrad Ellis, about: "Conrad is a surveyor. His neighbour Amy Voss is engaged to a dentist.", asker: Polly Grant, ask: "Who is it that Heather Lomond's got engaged to?"}
- {who: Dinah Okereke, about: "Dinah teaches Reception. She is going to the quiz at the Ship Inn on Thursday.", asker: Fred Lisle, ask: "What do you know about the talent contest at the Village Hall?"}
- {who: Errol Simmonds, about: "Errol is a painter and decorator. His own bicycle was stolen from outside the library last autumn.", asker: Gina Platt, ask: "What did the burglars take from the clinic?"}
- {who: Frieda Baum, about: "Frieda is a retired chemist. She has signed the petition to save the post box on Mill Lane.", asker: Harry Noakes, ask: "Who started the petition against the phone mast?"}
- {who: Gethin Pryor, about: "Gethin delivers groceries. He helped look for the Patels' tortoise when it went missing last summer.", asker: Ivy Dent, ask: "Where did Colonel Baxter's spaniel turn up in the end?"}
- {who: Hilde Norgaard, about: "Hilde is a ceramicist. She knows that Martin Shea is standing for the parish council.", asker: Jack Bristow, ask: "What's Caroline Duffield promising if she gets elected?"}
- {who: Ismail Yildiz, about: "Ismail is a barber. He has heard that Reed Cafe is getting a new coffee machine.", asker: Kate Sorrel, ask: "Who's the new owner of the Corner Shop, now it's been sold?"}
- {who: Josephine Crake, about: "Josephine breeds bantams. She remembers the great flood of 1987, when the Green was under water.", asker: Leo Bannister, ask: "How bad was the landslip on Cliff Road last week?"}
- {who: Kevin Ormsby, about: "Kevin is a warehouseman. His sister won fifty pounds on the church raffle.", asker: Mona Reilly, ask: "What's Doug Ferrier going to do with his premium bond win?"}
- {who: Lakshmi Varma, about: "Lakshmi is a retired teacher. She enjoyed a talk on bats at Mill Library in February.", asker: Nick Adair, ask: "What did you think of the astronaut's talk at the school?"}
- {who: Milo Hartigan, about: "Milo is a lifeguard. His friend Ben Sayers broke a wrist skateboarding.", asker: Olive Kerr, ask: "How did Ben Thackray break his leg?"}
- {who: Norma Blakiston, about: "Norma does bed and breakfast. She knows the school's head teacher is retiring in July.", asker: Paul Devine, ask: "Why was the harbourmaster sacked?"}
- who: Oswin Clarke
  about: "Oswin is a piano mover. He has a weakness for custard tarts."
  told: {from: Rae Dobson, lines: ["There's a pair of swans nesting at Heron Water Park."]}
  asker: Quinn Farrow
  ask: "Tell me about the rare eagle that's been seen over the church."
- who: Paulette Girard
  about: "Paulette is a dressmaker. She listens to plays on the radio."
  told: {from: Stan Hewitt, lines: ["Our Kerry's had a little girl. Rosie, they're calling her."]}
  asker: Rob Ingle
  ask: "What have the Montgomerys called their triplets?"
- who: Ranjit Dhillon
  about: "Ranjit runs a haulage firm. He walks after dinner."
  told: {from: Tess Aldous, lines: ["They're resurfacing Church Street next week, so park somewhere else."]}
  asker: Sue Varley
  ask: "When does work begin on the new bypass?"
- who: Sabine Keller
  about: "Sabine is a music therapist. She has a camper van."
  told: {from: Ugo Neri, lines: ["The Ship has a new chef, from Naples like me.", "At last, somebody who understands pasta."]}
  asker: Tim Waller
  ask: "The new librarian's a bit fierce, isn't she? Where's she from?"
- who: Terry Gosling
  about: "Terry is a milkman. He is in bed by eight."
  told: {from: Val Prentice, lines: ["The Mortons are off to live in Spain, had you heard?"]}
  asker: Una Best
  ask: "What made the Abernathys up and move to Norway?"
- who: Verity Lane
  about: "Verity is a wedding photographer. She bites her nails."
  told: {from: Walt Sumner, lines: ["Somebody's sprayed a rude word on the bus shelter again."]}
  asker: Vic Holloway
  ask: "Who smashed the church window, do you know?"
- who: Wendell Price
  about: "Wendell is a retired lecturer. He bakes sourdough."
  told: {from: Yara Haddad, lines: ["I found an old clay pipe digging my potatoes. Victorian, the museum thinks."]}
  asker: Wyn Morris
  ask: "And the Viking sword they dredged out of the harbour, what's to become of that?"
- who: Ximena Ortega
  about: "Ximena is a care assistant. She dances salsa on Fridays."
  told: {from: Zoe Carlin, lines: ["Yoga's cancelled this week, the teacher's got flu."]}
  asker: Alec Burrage
  ask: "Why have they called off the regatta?"
- who: Yorick Haines
  about: "Yorick is a gravedigger and has heard all the jokes. He keeps tropical fish."
  told: {from: Bel Archer, lines: ["My nephew's been picked for the county under-fifteens at cricket."]}
  asker: Cass Moreno
  ask: "Which event is the Pritchard girl doing at the Olympic trials?"
- who: Zuleika Moss
  about: "Zuleika is a jeweller. She is trying to give up sugar."
  told: {from: Dom Petty, lines: ["The hall's got a grant for new chairs. Two thousand pounds."]}
  asker: Eli Stanton
  ask: "How much did old Miss Garland leave the library in her will?"
- who: Alasdair Boyd
  about: "Alasdair is a distillery rep. He is often away."
  told: {from: Fi Lennard, lines: ["Jim and Rita had words at the bowls club over whose turn it was to do teas."]}
  asker: Gil Hopper
  ask: "Who threw the first punch at the Dalton christening?"
- who: Bettina Rowe
  about: "Bettina is a chiropodist. She grows orchids."
  told: {from: Hal Munday, lines: ["There's a fish van coming round on Tuesdays now."]}
  asker: Isobel Finch
  ask: "That Thai place that's opened by the harbour, what are people saying about it?"
