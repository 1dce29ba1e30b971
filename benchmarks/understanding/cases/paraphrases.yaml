- who: Abigail Storr
  about: "Abigail is a bookbinder. Peanuts make her throat swell up, so she carries an injector."
  ask: "Do you have any allergies?"
  tells: [peanut, peanuts, nuts]
- who: Boris Havel
  about: "Boris spent twenty-two years down a tin mine. These days he potters in his greenhouse."
  ask: "How did you earn a living before retirement?"
  tells: [tin mine, miner, mining, "a mine"]
- who: Cora Blakeney
  about: "Cora is a cashier. Every spare pound she has goes into a jar marked Iceland."
  ask: "Are you saving towards anything?"
  tells: [Iceland]
- who: Dai Llewellyn
  about: "Dai is a big, cheerful builder's merchant. Moths send him running from the room."
  ask: "Is there any creature that frightens you?"
  tells: [moth, moths]
- who: Eunice Pardew
  about: "Eunice has not spoken to her brother Clifford since the row over their mother's piano. She keeps a spotless house."
  ask: "Are you estranged from any relatives?"
  tells: [Clifford, brother, piano]
- who: Farouk Mansour
  about: "Farouk is a tailor. He was born and raised in Alexandria and came over at nineteen."
  ask: "Where did you spend your childhood?"
  tells: [Alexandria, Egypt]
- who: Gemma Royston
  about: "Gemma is a dog groomer. On Thursday nights she plays second trombone with the silver band."
  ask: "Are you at all musical?"
  tells: [trombone, silver band]
- who: Hector Baines
  about: "Hector lives alone. A grey parrot named Admiral shares his kitchen and imitates the telephone."
  ask: "Do you keep any pets?"
  tells: [parrot, Admiral]
- who: Ilse Brandvold
  about: "Ilse is an accountant. She lies awake until three most nights, listening to cricket from the other side of the world."
  ask: "How well do you sleep?"
  tells: [awake, three, cricket, insomnia]
- who: Jerome Baptiste
  about: "Jerome teaches geography. He gets to the school by kayak when the tide allows."
  ask: "What's your commute like?"
  tells: [kayak, paddle, tide]
- who: Kitty Lanyon
  about: "Kitty is seventy-seven. In 1971 she brought home a bronze from the national fencing championships. She now uses a stick."
  ask: "Were you ever good at sport?"
  tells: [fencing, bronze, fencer]
- who: Lucian Petrescu
  about: "Lucian is a night porter. He first set eyes on Dana, now his wife, when the two of them were stuck in a lift."
  ask: "How did your marriage come about?"
  tells: [lift, elevator]
- who: Marnie Cowell
  about: "Marnie is a cleaner. Rain comes through her bedroom ceiling and she has three buckets under it."
  ask: "Does your house need any repairs?"
  tells: [ceiling, roof, leak, leaks, buckets]
- who: Nathaniel Ogle
  about: "Nathaniel works in insurance. Two evenings a week he ladles out soup at the night shelter, unpaid."
  ask: "Do you do any volunteering?"
  tells: [soup, shelter]
- who: Odile Ferrand
  about: "Odile sells cheese. She can chat away in Basque and gets by in Turkish."
  ask: "Which foreign languages do you know?"
  tells: [Basque, Turkish]
- who: Piers Huxtable
  about: "Piers is a land agent. He has always wished he had taken the place he was offered at drama school."
  ask: "What is your biggest regret?"
  tells: [drama, acting, actor]
- who: Queenie Marsh
  about: "Queenie ran a whelk stall. Her attic holds four hundred teapots, no two alike."
  ask: "Are you a collector of anything?"
  tells: [teapot, teapots]
- who: Rashid Bello
  about: "Rashid is a radiographer. Nothing from an animal has passed his lips since 2019. He likes puzzles."
  ask: "Do you follow a special diet?"
  tells: [vegan, animal, plant-based, "2019"]
- who: Stella Moncrieff
  about: "Stella is a painter and decorator. The white line across her chin is from coming off a pony at eight."
  ask: "How did you get that scar?"
  tells: [pony, horse]
- who: Tobias Renner
  about: "Tobias is a barista. He still has to pay his aunt Gudrun back the three thousand she lent him."
  ask: "Are you in debt to anybody?"
  tells: [Gudrun, aunt, three thousand, "3,000"]
- who: Ursula Penrose
  about: "Ursula is a retired magistrate. She swims in the sea."
  told: {from: Mark Tilley, lines: ["The 42 won't be running on Sundays after Easter."]}
  ask: "Are you aware of any cuts to public transport?"
  tells: ["42", Sunday, Sundays]
- who: Victor Anand
  about: "Victor is a dentist. He flies kites."
  told: {from: Sally Brough, lines: ["Somebody jemmied the cricket club shed and made off with the mower."]}
  ask: "Has there been any crime locally?"
  tells: [mower, shed, cricket]
- who: Wanda Kruk
  about: "Wanda packs fish. She is a devoted aunt."
  told: {from: Neil Jardine, lines: ["A flat white at Reed's is four pounds twenty now!", "It was three fifty at Christmas."]}
  ask: "Have you noticed the cost of living going up around here?"
  tells: [flat white, coffee, four pounds, "4.20"]
- who: Xavier Dunphy
  about: "Xavier is a sign painter. He whistles."
  told: {from: Ann Lovelace, lines: ["I saw an otter and two cubs under the mill bridge at dawn."]}
  ask: "Any interesting wildlife reported lately?"
  tells: [otter, otters, cubs]
- who: Yolanda Pace
  about: "Yolanda is a driving instructor. She chews pencils."
  told: {from: Brian Ketley, lines: ["A couple called Szabo have just taken Number 6. Two little girls and a trampoline."]}
  ask: "Do you know of any newcomers to the village?"
  tells: [Szabo, Number 6, number six, little girls]
- who: Zoltan Feher
  about: "Zoltan is a stonemason. He makes his own wine."
  told: {from: Carol Innes, lines: ["Half of Year Four are off with chickenpox."]}
  ask: "Is there any illness going round among the children?"
  tells: [chickenpox, chicken pox]
- who: Alma Whitford
  about: "Alma takes in ironing. She is a martyr to her feet."
  told: {from: Des Crowther, lines: ["Friday's gale brought the big cedar down, straight through the vicarage conservatory."]}
  ask: "Did the recent bad weather do much damage?"
  tells: [cedar, conservatory, vicarage]
- who: Bruno Castellan
  about: "Bruno sells tyres. He is a fair-weather angler."
  told: {from: Helen Marwood, lines: ["Some developer wants to stick sixty bungalows on Tanner's Meadow."]}
  ask: "What do you know about plans for new housing?"
  tells: [bungalows, sixty, "60", Tanner, "Tanner's"]
- who: Chandra Wickram
  about: "Chandra is a proofreader. She dislikes hot weather."
  told: {from: Owen Spargo, lines: ["Old Wilf Tunney slipped away on Saturday night.", "Ninety-six, and in his own bed."]}
  ask: "Have there been any deaths in the parish?"
  tells: [Wilf, Tunney]
- who: Dermot Flavin
  about: "Dermot lays carpets. He has six grandchildren."
  told: {from: Lucy Hart, lines: ["The Ship's after someone to wash pots at weekends, eleven fifty an hour."]}
  ask: "Do you know of any job vacancies?"
  tells: [Ship, pots, washing up, dishwasher]
- who: Elodie Marchand
  about: "Elodie is an au pair. She is homesick on Sundays."
  told: {from: Kev Rundle, lines: ["We stuffed Polwith five-nil! Danny got a hat-trick."]}
  ask: "How did the local football team do in its last match?"
  tells: [five-nil, five nil, "5-0", Polwith, hat-trick]
- who: Fraser Kinloch
  about: "Fraser is a gamekeeper. He does not own a television."
  told: {from: Mary Dott, lines: ["Dr Sen hangs up her stethoscope in June, and a young chap from Leeds is taking over her list."]}
  ask: "Are any staff changes expected at the clinic?"
  tells: [Dr Sen, Leeds, June]
- who: Gloria Nkosi
  about: "Gloria is a caterer. She sings alto."
  told: {from: Ian Pruett, lines: ["If your pipes ever burst, ring Sheila Banwell. Came out at midnight and only charged forty quid."]}
  ask: "Could you recommend a plumber?"
  tells: [Sheila, Banwell]
- who: Humphrey Tate
  about: "Humphrey is a retired purser. He polishes his shoes daily."
  told: {from: Nicky Vosper, lines: ["The Dunns and the Pascoes are at each other's throats over that leylandii again."]}
  ask: "Are any neighbours in dispute at the moment?"
  tells: [Dunns, Pascoes, Pascoe, leylandii, hedge]
- who: Indira Rampersad
  about: "Indira is a speech therapist. She keeps guinea pigs."
  told: {from: Tom Garside, lines: ["A man rang Mum claiming to be from her bank and wanted her PIN.", "He's tried half our street."]}
  ask: "Have you been warned about any scams?"
  tells: [bank, PIN]
- who: Jonah Whitlow
  about: "Jonah is a deckhand. He draws cartoons."
  told: {from: Eve Sallis, lines: ["I picked up a hearing aid by the swings. It's behind the counter at the Corner Shop if anybody's missing one."]}
  ask: "Has any lost property been handed in?"
  tells: [hearing aid, swings]
- who: Klara Jansson
  about: "Klara is a weaver. She goes barefoot indoors."
  told: {from: Pete Mowbray, lines: ["I'm sitting in a bath of baked beans for twelve hours for the air ambulance. Put you down for a fiver?"]}
  ask: "Is anyone doing charity fundraising just now?"
  tells: [beans, air ambulance, Pete, Mowbray]
- who: Lenny Abrams
  about: "Lenny repairs shoes. He is a terrible punster."
  told: {from: Ginny Roach, lines: ["From April the dustcart comes on Wednesdays, and only once a fortnight."]}
  ask: "What's happening with refuse collection?"
  tells: [Wednesday, Wednesdays, fortnight, fortnightly]
- who: Morag Sinclair
  about: "Morag is a retired cook. She reads tea leaves for fun."
  told: {from: Alec Thin, lines: ["They say a drowned miller's daughter walks the library stairs at night, dripping."]}
  ask: "Does the village have any ghost stories?"
  tells: [miller, "miller's", drowned, library]
- who: Nuno Teixeira
  about: "Nuno is a roofer. He follows Benfica."
  told: {from: Jill Arden, lines: ["Three engines turned out to Hobb's barn last night. All that hay, up in smoke."]}
  ask: "Have the emergency services been called to anything recently?"
  tells: [barn, hay, Hobb, "Hobb's"]
