- who: Daphne Orchard
  about: "Daphne runs the drama club. This spring it is putting on The Secret Garden, and she wants a full house."
  asker: Miles Trent
  ask: "What's the drama club doing this spring?"
  tells: [Secret Garden]
- who: Howard Blenkin
  about: "Howard is a retired surveyor. He has read that the road between the church and the school will be shut next week for a new gas main."
  asker: Asha Pillai
  ask: "What are all the cones by the church for?"
  tells: [gas, shut, closed, closing]
- who: Celia Monk
  about: "Celia used to teach at the grammar school. She now gives private lessons in Latin and is advertising for pupils."
  asker: Rafael Dias
  ask: "What are you doing with yourself now you've left the school?"
  tells: [Latin, lessons, tutor, tutoring]
- who: Stan Wojtas
  about: "Stan cooks at the Ship Inn. The secret of his batter is ginger beer, as he tells every customer whether they ask or not."
  asker: Megan Doyle
  ask: "What makes your batter so crisp?"
  tells: [ginger]
- who: Patience Ofori
  about: "Patience is a dinner lady. Her son Kwame, a private in the Royal Engineers, is home on leave from Cyprus on Saturday. She can't stop smiling."
  asker: Ron Haigh
  ask: "Any word from your Kwame?"
  tells: [leave, Saturday, Cyprus, coming home]
- who: Lewis Catterall
  about: "Lewis works for the council. It is bringing a lorry to the Green on the 12th to shred people's confidential papers free of charge, and he has been asked to publicise it."
  asker: Betty Sewell
  ask: "I've sacks of old bank statements. How do I get rid of them?"
  tells: [shred, shredding, shredder, lorry, 12th]
- who: Mirela Popescu
  about: "Mirela writes songs and waits tables. Her lullaby Hush Now, Harbour has been picked for a mattress advert on television, to her enormous pride."
  asker: Colm Tierney
  ask: "Any luck with the songwriting?"
  tells: [mattress, advert, television, TV, lullaby]
- who: Rupert Gale
  about: "Rupert sells antiques. It's no secret that he is retiring to Portugal in May; there is a banner about it in his window."
  asker: Jill Hammond
  ask: "Why is everything in your shop half price?"
  tells: [retiring, retire, retirement, Portugal]
- who: Nancy Threlfall
  about: "Nancy is on the lifeboat committee. Between them, the Scouts and the Brownies raised nine hundred pounds with their car wash."
  asker: Omar Khalil
  ask: "How did the car wash do in the end?"
  tells: [nine hundred, "900"]
- who: Felix Amundsen
  about: "Felix is a joiner. While restoring the library's old desk he found a secret drawer with a sailor's love letters in it, and the local paper ran his photograph."
  asker: Gail Prosser
  ask: "Did anything come of that old desk you were doing up?"
  tells: [drawer, letters, sailor]
- who: Bernadette Cusack
  about: "Bernadette is the receptionist at Harbour Clinic. The clinic has just started a free, confidential helpline for carers, and she hands its leaflets to everyone."
  asker: Alan Frith
  ask: "Is there anything new for people looking after an elderly parent?"
  tells: [helpline, help line, phone line, leaflet]
- who: Jasper Nkemelu
  about: "Jasper paints seascapes. The private view of his exhibition is at Mill Library on Thursday, and despite the name anybody may come."
  asker: Sue Larkin
  ask: "When can I see these pictures of yours?"
  tells: [Thursday, library]
- who: Ivy Scrivener
  about: "Ivy judges at the flower show. A hush fell over the tent last time when the top prize went to a nine-year-old's cactus. It is her favourite story."
  asker: Dominic Peake
  ask: "What won the last flower show?"
  tells: [cactus, nine-year-old]
- who: Tony Marchetti
  about: "Tony is secretary of the cricket club. By secret ballot the members have elected Harpreet Sandhu captain, and the result is pinned up in the pavilion."
  asker: Will Oakley
  ask: "Who's leading the side this season?"
  tells: [Harpreet, Sandhu]
- who: Lydia Strang
  about: "Lydia leads the ramblers. The private woods at Colley Manor are being opened to the public from April, for the first time in a century."
  asker: Ben Akers
  ask: "Anywhere new to walk this year?"
  tells: [Colley, Manor, woods]
- who: Magnus Erskine
  about: "Magnus is a widower with a new hobby. He has finished a thriller called Strictly Confidential, and copies are on sale in the Corner Shop."
  asker: Fay Donnelly
  ask: "Did you ever get to the end of that book you were writing? What's it called?"
  tells: [Strictly Confidential]
- who: Oksana Melnyk
  about: "Oksana breeds whippets. Her bitch Little Secret had seven puppies on Friday, and all need homes."
  asker: Harvey Todd
  ask: "How are the dogs?"
  tells: [puppies, pups, litter, seven]
- who: Desmond Achebe
  about: "Desmond is a very private man as a rule. Even so, he has been stopping strangers in the street to say that his daughter has qualified as a surgeon."
  asker: Lynne Barker
  ask: "How's your daughter getting on?"
  tells: [surgeon, qualified, surgery]
- who: Kathleen Rudd
  about: "Kathleen works in the Corner Shop. The worst-kept secret in the village became official on Sunday, when the vet and the postman announced their engagement in church."
  asker: Simon Yeo
  ask: "I missed church. Did anything happen?"
  tells: [engaged, engagement, getting married, postman]
- who: Emeka Lawal
  about: "Emeka drives the number 9. From next Monday there will be an extra late bus between the village and the station, leaving at 11.15 pm."
  asker: Tracy Binns
  ask: "Any changes coming to the timetable?"
  tells: [late bus, extra, "11.15", "11:15", station]
- who: Joyce Hepworth
  about: "Joyce keeps an allotment. She is a keen listener."
  told: {from: Sam Ridgeway, lines: ["It's not a secret, tell whoever you like.", "I'm opening a bike repair shop in the old forge."]}
  asker: Neil Cartwright
  ask: "What's Sam Ridgeway doing at the old forge?"
  tells: [bike, bikes, bicycle, cycle, repair]
- who: Adrian Voyle
  about: "Adrian is a window cleaner. He has a season ticket for the rugby."
  told: {from: Mandy Kirkbride, lines: ["We couldn't choose between Florence and Matilda, so we tossed a coin.", "She's Matilda! Seven pounds two."]}
  asker: Cath Lowry
  ask: "Have the Kirkbrides named the baby yet?"
  tells: [Matilda]
- who: Sunniva Berg
  about: "Sunniva teaches swimming. She eats her lunch outdoors in all weathers."
  told: {from: Babs Corder, lines: ["We've done up the back room at the Ship and you can have it for private parties now, twenty quid a night. Pass it on."]}
  asker: Gavin Oates
  ask: "Know anywhere I could hold my fiftieth?"
  tells: [Ship, back room]
- who: Maurice Delacroix
  about: "Maurice is a retired chef. He feeds the ducks, against advice."
  told: {from: Tina Speke, lines: ["Hush, Bruno! Sorry, he barks at hats.", "I was saying, I passed my driving test! Fifth go!"]}
  asker: Olga Renn
  ask: "Tina Speke's looking pleased with herself. What's happened?"
  tells: [passed, driving, test]
- who: Bryony Fell
  about: "Bryony is a tree surgeon. She lives on a narrowboat."
  told: {from: Hugo Stannard, lines: ["I had the hip done privately in the end, and I recommend it to everybody.", "I was back on the golf course in six weeks."]}
  asker: Marion Leck
  ask: "Hugo Stannard's lost his limp. How did that come about?"
  tells: [operation, replacement, new hip, his hip, surgery, privately]
- who: Kenji Arai
  about: "Kenji is a software tester who works from home. He is teaching his son to fish."
  told: {from: Wendy Platt, lines: ["It was all very hush-hush until the press release, but it's in today's paper so I can shout about it.", "They're filming a detective series on our harbour!"]}
  asker: Lou Fenner
  ask: "What are those big white vans doing down by the water?"
  tells: [filming, film, detective, series, TV]
- who: Phyllis Garner
  about: "Phyllis was once a telephonist. She does a jigsaw a week."
  told: {from: Eric Mabey, lines: ["People ask me the secret of reaching a hundred, and I tell them all the same thing. A raw onion every day."]}
  asker: Josh Whelan
  ask: "What does old Eric Mabey put his great age down to?"
  tells: [onion]
- who: Darius Kamali
  about: "Darius is an optician. He plays badminton badly."
  told: {from: Lorraine Tibbs, lines: ["There's a tug of war between the Ship and the fire station on Easter Monday.", "Losers go in the duck pond. We want a big crowd."]}
  asker: Pauline Ash
  ask: "Is anything on over Easter?"
  tells: [tug, fire station, pond]
- who: Gillian Sproule
  about: "Gillian does the books for several farms. She keeps a tortoise."
  told: {from: Andy Kerslake, lines: ["I've only gone and got my private pilot's licence!", "Anyone who wants a spin over the bay just has to ask."]}
  asker: Mo Hussain
  ask: "What's Andy Kerslake been celebrating?"
  tells: [pilot, "pilot's", licence, license, flying, fly]
- who: Lamar Whitfield
  about: "Lamar came from Georgia to marry a local girl. He repairs outboard motors."
  told: {from: Dot Ansell, lines: ["Tell everybody, we're putting hush puppies and catfish on the cafe menu from Wednesday."]}
  asker: Ian Rowntree
  ask: "Heard what the cafe's new dish is going to be?"
  tells: [catfish, hush puppies]
- who: Freya Dunmore
  about: "Freya is a teaching assistant. She is learning the ukulele."
  told: {from: Jean Abbot, lines: ["The report was confidential until last week, but it's on the website now for all to read.", "The school is getting two new classrooms."]}
  asker: Tom Sayer
  ask: "Did the council ever decide about the school?"
  tells: [classrooms, classroom]
- who: Horace Bunting
  about: "Horace is a retired signalman. He winds the church clock."
  told: {from: Kelly Marsh, lines: ["Our Secret Santa made so much for charity that we've bought a defibrillator.", "It's going in the old phone box, so let people know."]}
  asker: Anne Pardoe
  ask: "What are they doing to the old phone box?"
  tells: [defibrillator, defib]
- who: Ximena Rojas
  about: "Ximena is a florist. She gets up at four for the market."
  told: {from: Paul Gadsby, lines: ["I'm between jobs just now, so I'm taking on gardening. Twelve pounds an hour, if you hear of anyone."]}
  asker: Edna Royle
  ask: "My lawn's got beyond me. Do you know anybody who'd do it?"
  tells: [Paul, Gadsby]
- who: Terence Mould
  about: "Terence is a lollipop man. He builds model ships."
  told: {from: Priya Nair, lines: ["Can you keep a secret? Good, because I can't, and I've already told the entire village.", "I'm going to be on Mastermind!"]}
  asker: Jackie Doran
  ask: "Why's Priya Nair always got her nose in an encyclopaedia lately?"
  tells: [Mastermind, quiz, television, TV]
- who: Annika Voss
  about: "Annika is a physiotherapist. She cycles to work."
  told: {from: Geoff Lumley, lines: ["Our boy's won a full scholarship to that private school at Ashcombe, for his cello. We're that proud, we've put it in the newsletter."]}
  asker: Ruby Stokes
  ask: "Where's the Lumley boy going in September?"
  tells: [Ashcombe, scholarship, private school]
- who: Solomon Grant
  about: "Solomon is a lay preacher and a beekeeper. He is never in a hurry."
  told: {from: Iris Pocock, lines: ["The library's having a Hush Hour every Wednesday, lights low and no beeping, for folk who can't abide noise.", "Do mention it to people."]}
  asker: Nina Castell
  ask: "My lad finds the library overwhelming. Is there a good day to take him?"
  tells: [Wednesday, Wednesdays, Hush Hour]
- who: Roisin Tully
  about: "Roisin works at the boatyard. She has a twin in Galway."
  told: {from: Bill Hatherley, lines: ["Between you and me we've sold three hundred raffle tickets, Roisin. A hundred and fifty each! I'll be announcing that to anyone who stands still."]}
  asker: Sandra Poole
  ask: "How are the raffle tickets going?"
  tells: [three hundred, "300", hundred and fifty, "150"]
- who: Alfie Drummond
  about: "Alfie stacks shelves and plays bass. He is always hungry."
  told: {from: Vera Kinsella, lines: ["Now the files are public I can tell the world: my mother was a secret agent in France in the war.", "They're putting a plaque on her cottage."]}
  asker: Hugh Pargeter
  ask: "Why is Vera Kinsella's mother getting a plaque?"
  tells: [agent, spy, France]
- who: Comfort Asante
  about: "Comfort is a seamstress. She leads the Sunday school."
  told: {from: Ray Mullen, lines: ["Don't keep it to yourself, whatever you do. The footbridge is rotten and somebody'll go through it."]}
  asker: Lisa Thorpe
  ask: "I was going to take the kids over the footbridge. Is it a nice way to go?"
  tells: [rotten, rotting, unsafe, dangerous, not safe, "isn't safe"]
- who: Edgar Winslow
  about: "Edgar is a retired solicitor. He takes snuff."
  told: {from: Molly Fenwick, lines: ["I made no secret of wanting the job, and I got it.", "You're looking at the new harbourmaster."]}
  asker: Keith Dyer
  ask: "What's Molly Fenwick doing for work now?"
  tells: [harbourmaster, harbour master, harbormaster, harbour-master]
