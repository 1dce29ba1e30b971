- who: Marjorie Platt
  sort: invitation
  texts:
    - {via: speech, from: Devesh Rao, words: "I'm stuck at the clinic till four on Wednesday, but come and have a cuppa with me at Reed Cafe at half past, will you?"}
  expect: {place: Reed Cafe, day: 2027-03-03, time: "16:30"}
- who: Callum Baird
  sort: invitation
  texts:
    - {via: speech, from: Rab Geddes, words: "Dominoes the morra night, Ship Inn, eight o'clock. We're a man short so dinnae let us doon."}
  expect: {place: Ship Inn, day: 2027-03-02, time: "20:00"}
- who: Philippa Ashworth
  sort: invitation
  texts:
    - {via: speech, from: Gerald Montague, words: "My wife and I should be delighted if you would join us at the Village Hall on the thirteenth of this month, at a quarter past seven in the evening, to mark forty years of putting up with one another."}
  expect: {place: Village Hall, day: 2027-03-13, time: "19:15"}
- who: Jayden Cole
  sort: invitation
  texts:
    - {via: speech, from: Tariq Mahmood, words: "kickabout on the Green after school today, like 4. you're in goal"}
  expect: {place: the Green, day: 2027-03-01, time: "16:00"}
- who: Noreen Duffy
  sort: invitation
  texts:
    - {via: speech, from: Bridie Keane, words: "Ah, you'll come to the knitting on Thursday, so you will. It's in the library. I couldn't tell you what time yet, they've not said."}
  expect: {place: Mill Library, day: 2027-03-04, time: null}
- who: Stefan Wojcik
  sort: invitation
  texts:
    - {via: speech, from: Amara Nwosu, words: "Have lunch with me on Saturday, one o'clock. I haven't the faintest idea where yet, just keep it free."}
  expect: {place: null, day: 2027-03-06, time: "13:00"}
- who: Hattie Sorrell
  sort: invitation
  texts:
    - {via: speech, from: Owen Prydderch, words: "The grebes have started displaying. Meet me at Heron Water Park the day after tomorrow, quarter to seven, just as the sun's coming up, and I'll lend you my spare binoculars."}
  expect: {place: Heron Water Park, day: 2027-03-03, time: "06:45"}
- who: Lionel Batt
  sort: invitation
  texts:
    - {via: speech, from: Mei Ling Chow, words: "Last year we did it at the Ship on a Friday and nobody could hear a thing. So this year the allotment supper's Sunday at six in the Village Hall, and I've put your name down."}
  expect: {place: Village Hall, day: 2027-03-07, time: "18:00"}
- who: Sunita Bhalla
  sort: invitation
  texts:
    - {via: speech, from: Carys Bevan, words: "You look done in, love. Tell you what, I'll see you in Reed Cafe in two hours and the soup's on me."}
  expect: {place: Reed Cafe, day: 2027-03-01, time: "12:00"}
- who: Barry Entwistle
  sort: invitation
  texts:
    - {via: speech, from: Keith Ollerenshaw, words: "Tha's not doing owt tonight, is tha? Get thisen down to t'Ship for nine, our Darren's wetting the baby's head."}
  expect: {place: Ship Inn, day: 2027-03-01, time: "21:00"}
- who: Imogen Vale
  sort: invitation
  texts:
    - {via: speech, from: Rufus Adair, words: "I'm reading from the new poems a week tomorrow, Mill Library, half past five. It would steady me to see one friendly face."}
  expect: {place: Mill Library, day: 2027-03-09, time: "17:30"}
- who: Kofi Boateng
  sort: invitation
  texts:
    - {via: speech, from: Elsa Nyberg, words: "Could you possibly give us a hand planting the new hedge? A few of us are gathering on the Green at ten on Saturday. We'll be finished by one, I promise."}
  expect: {place: the Green, day: 2027-03-06, time: "10:00"}
- who: Dolores Quint
  sort: invitation
  texts:
    - {via: speech, from: Hank Mercer, words: "Hey, how about breakfast Thursday? Reed Cafe, eight fifteen. My bus isn't until 9:40 so we'd have plenty of time."}
  expect: {place: Reed Cafe, day: 2027-03-04, time: "08:15"}
- who: Fergus Lyle
  sort: invitation
  texts:
    - {via: speech, from: Yasmin Haddad, words: "We're giving Dr Okoro a send-off on Friday and you must come, she always asks after you."}
    - {via: speech, from: Yasmin Haddad, words: "Oh, I never said where, did I? Dr Okoro's send-off is at Harbour Clinic, at five."}
  expect: {place: Harbour Clinic, day: 2027-03-05, time: "17:00"}
- who: Tess Garrity
  sort: invitation
  texts:
    - {via: speech, from: Bronwyn Kerr, words: "Sausage sizzle Sunday arvo, two o'clock, down at Heron Water. Bring the kids, no need to bring anything else."}
  expect: {place: Heron Water Park, day: 2027-03-07, time: "14:00"}
- who: Anselm Roche
  sort: invitation
  texts:
    - {via: speech, from: Ludmila Horak, words: "You play chess, yes? Then tomorrow you play with me. In library, twenty past three. I am bringing the clock."}
  expect: {place: Mill Library, day: 2027-03-02, time: "15:20"}
- who: Winnie Sackville
  sort: invitation
  texts:
    - {via: event, from: the parish clerk, words: "NOTICE IS HEREBY GIVEN that a public meeting on the proposed parking charges will be held in the Village Hall on Thursday 11th March at 19.30. Written comments must reach the clerk by noon on the 8th."}
  expect: {place: Village Hall, day: 2027-03-11, time: "19:30"}
- who: Idris Penhale
  sort: invitation
  texts:
    - {via: event, from: the radio, words: "It's just gone ten, and here's one for your diaries: the Saltmarsh Fiddlers are at the Ship Inn this Saturday night from eight thirty, and it's free to get in."}
  expect: {place: Ship Inn, day: 2027-03-06, time: "20:30"}
- who: Greta Mallinson
  sort: invitation
  texts:
    - {via: event, from: a poster, words: "SEED SWAP!! Sun 14 March * Mill Library * 11-2 * all welcome, even if you've nothing to swap"}
  expect: {place: Mill Library, day: 2027-03-14, time: "11:00"}
- who: Osei Appiah
  sort: invitation
  texts:
    - {via: event, from: the village newsletter, words: "The kite festival returns to the Green on 20 March. Everyone is invited to fly or simply watch; timings will follow in our next issue."}
  expect: {place: the Green, day: 2027-03-20, time: null}
- who: Connie Trelawney
  sort: invitation
  texts:
    - {via: event, from: a leaflet from Harbour Clinic, words: "Would you know what to do if someone collapsed? Our nurses are running a free first-aid evening for all residents, Wednesday 3 March, 6pm, at the Village Hall (not at the clinic)."}
  expect: {place: Village Hall, day: 2027-03-03, time: "18:00"}
- who: Ravi Menon
  sort: invitation
  texts:
    - {via: seed, words: "Ravi, who turned fifty in February and made no fuss about it, has been talked into a belated birthday dinner at the Ship Inn this Thursday at seven."}
  expect: {place: Ship Inn, day: 2027-03-04, time: "19:00"}
- who: Edith Farrow
  sort: invitation
  texts:
    - {via: seed, words: "Edith has promised to meet her goddaughter Lily Shore for elevenses at Reed Cafe on 2 March, at 11 sharp."}
  expect: {place: Reed Cafe, day: 2027-03-02, time: "11:00"}
- who: Mateo Ibarra
  sort: invitation
  texts:
    - {via: seed, words: "On Friday evening, from 6.45 until about nine, Mateo is throwing a tango taster in the Village Hall and hopes the whole village will turn out."}
  expect: {place: Village Hall, day: 2027-03-05, time: "18:45"}
- who: Prudence Oakes
  sort: invitation
  texts:
    - {via: whisper, words: "You are going to hold a picnic for the neighbours at Heron Water Park, midday on Saturday. Start asking people."}
  expect: {place: Heron Water Park, day: 2027-03-06, time: "12:00"}
- who: Declan Moy
  sort: invitation
  texts:
    - {via: whisper, words: "Don't forget you told Sasha Petrov you'd meet him outside the Corner Shop at ten to three this afternoon."}
  expect: {place: Corner Shop, day: 2027-03-01, time: "14:50"}
- who: Zainab Qureshi
  sort: invitation
  texts:
    - {via: speech, from: Moira Tennant, words: "I don't suppose you'd keep me company at the film club? Not tonight, it's Monday the eighth. Village Hall, seven. It's the one with the submarine that was on in town last Wednesday."}
  expect: {place: Village Hall, day: 2027-03-08, time: "19:00"}

- who: Hugh Latimer
  sort: change
  texts:
    - {via: speech, from: Pia Sandberg, words: "Come for supper at the Ship Inn on Wednesday, seven o'clock."}
    - {via: speech, from: Pia Sandberg, words: "Hugh, the babysitter can't get to us before half seven, so can we call supper eight instead?"}
  expect: {place: Ship Inn, day: 2027-03-03, time: "20:00"}
- who: Lorna Pickard
  sort: change
  texts:
    - {via: speech, from: Femi Adebayo, words: "We're doing tai chi on the Green on Thursday at nine in the morning. Join us!"}
    - {via: speech, from: Femi Adebayo, words: "They're forecasting stair rods, so I've got us the Village Hall for the tai chi. Everything else as before."}
  expect: {place: Village Hall, day: 2027-03-04, time: "09:00"}
- who: Archie Nuttall
  sort: change
  texts:
    - {via: speech, from: Gwen Tully, words: "Coffee tomorrow? Reed Cafe, half ten."}
    - {via: speech, from: Gwen Tully, words: "I'm an idiot, I've got the boiler man tomorrow. Let's do our coffee Friday, same time, same place."}
  expect: {place: Reed Cafe, day: 2027-03-05, time: "10:30"}
- who: Beatrix Holm
  sort: change
  texts:
    - {via: event, from: the history society, words: "Illustrated talk, Smugglers of the Estuary. Mill Library, Tuesday 9 March, 6.30 pm. Open to all."}
    - {via: event, from: the history society, words: "Our speaker being indisposed, Smugglers of the Estuary has been put back by one week. Hour and venue are unchanged."}
  expect: {place: Mill Library, day: 2027-03-16, time: "18:30"}
- who: Nico Ferraro
  sort: change
  texts:
    - {via: speech, from: Shona Mackie, words: "Come running with me Saturday. Heron Water Park, 8 a.m., nice and slow."}
    - {via: speech, from: Shona Mackie, words: "About the run. I've been given a shift, so it'll have to be an hour earlier. Sorry!"}
  expect: {place: Heron Water Park, day: 2027-03-06, time: "07:00"}
- who: Olive Brandreth
  sort: change
  texts:
    - {via: event, from: the radio, words: "There's a jumble sale for the lifeboat at the Village Hall this Saturday, starting at 2 pm, so do get along."}
    - {via: speech, from: Sid Harker, words: "You heard about the lifeboat jumble? Hall's double booked for the Saturday, so they've shunted it to Sunday, eleven in the morning."}
  expect: {place: Village Hall, day: 2027-03-07, time: "11:00"}
- who: Tomasz Bielak
  sort: change
  texts:
    - {via: seed, words: "Tomasz is meeting Ruth Calloway at Mill Library at 2 pm on Wednesday to go over the festival accounts."}
    - {via: speech, from: Ruth Calloway, words: "They'll only shush us in the library. Let's do the accounts in Reed Cafe, where there's cake."}
  expect: {place: Reed Cafe, day: 2027-03-03, time: "14:00"}
- who: Farida Aziz
  sort: change
  texts:
    - {via: speech, from: Colin Meakin, words: "It's my leaving drinks on Friday, Ship Inn from half five. Be lovely if you came."}
    - {via: speech, from: Colin Meakin, words: "Turns out the removal van's coming Friday, so I'm bringing the drinks forward to Thursday. Still half five."}
  expect: {place: Ship Inn, day: 2027-03-04, time: "17:30"}
- who: Wilf Corrigan
  sort: change
  texts:
    - {via: whisper, words: "You're having your friends to a cribbage night at the Ship Inn tomorrow at 7 pm."}
    - {via: whisper, words: "On second thoughts the pub will be too rowdy. You'll hold the cribbage night in the Village Hall, and start at half past six."}
  expect: {place: Village Hall, day: 2027-03-02, time: "18:30"}
- who: Anjali Desai
  sort: change
  texts:
    - {via: speech, from: Martin Okell, words: "Choir's rehearsing in the hall on Thursday at half past seven, and we badly need you in the altos."}
    - {via: speech, from: Martin Okell, words: "Did I tell you half past seven for choir? I was looking at last term's sheet. It's quarter to eight."}
  expect: {place: Village Hall, day: 2027-03-04, time: "19:45"}
- who: Rosalind Teague
  sort: change
  texts:
    - {via: speech, from: Junior Campbell, words: "Likkle birthday tea for Mummy, Sunday three o'clock at Reed Cafe. You haffi come."}
    - {via: speech, from: Junior Campbell, words: "Change of plan for Mummy's tea, yuh know. Forget Sunday and forget the cafe. Saturday, four o'clock, Ship Inn."}
  expect: {place: Ship Inn, day: 2027-03-06, time: "16:00"}
- who: Emlyn Probert
  sort: change
  texts:
    - {via: event, from: a notice, words: "Volunteers wanted for a litter pick. Assemble on the Green, Wednesday 10 March, 9.30 am."}
    - {via: event, from: a notice, words: "LITTER PICK: please note the new meeting point. We will now assemble at Heron Water Park, as the Green is being reseeded until the 19th."}
  expect: {place: Heron Water Park, day: 2027-03-10, time: "09:30"}

- who: Sylvia Crane
  sort: cancellation
  texts:
    - {via: speech, from: Aldo Benedetti, words: "Let me take you to lunch on Thursday. Reed Cafe, half past twelve."}
    - {via: speech, from: Aldo Benedetti, words: "Sylvia, forgive me, my mother's had a fall and I'll be away all week. We'll have to forget about lunch."}
  expect: null
- who: Gareth Loom
  sort: cancellation
  texts:
    - {via: event, from: a poster, words: "Ceilidh! Village Hall, Saturday 6 March, 7.30 till late. Everybody welcome."}
    - {via: event, from: the hall committee, words: "We regret that Saturday's ceilidh will not be going ahead. Refunds may be collected from the Corner Shop from 9 am on Tuesday."}
  expect: null
- who: Kirsty Rennard
  sort: cancellation
  texts:
    - {via: speech, from: Dean Sproat, words: "Darts at the Ship, Wednesday, eight. You up for it?"}
    - {via: speech, from: Dean Sproat, words: "Darts is off, mate. Other lot couldn't raise a team."}
  expect: null
- who: Hamid Rostami
  sort: cancellation
  texts:
    - {via: seed, words: "Hamid has arranged to go fishing with Len Coppard at Heron Water Park on Sunday at 7 in the morning."}
    - {via: speech, from: Len Coppard, words: "No point getting your rods out Sunday. They've found that blue algae and shut the lake, so that's our trip down the pan."}
  expect: null
- who: Maud Ellery
  sort: cancellation
  texts:
    - {via: speech, from: Priscilla Nash, words: "Do come to book group, tomorrow at two in Mill Library. It doesn't matter if you haven't finished it."}
    - {via: speech, from: Tobias Wren, words: "Priscilla asked me to let you know she's lost her voice entirely and there'll be no book group this month."}
  expect: null
- who: Joaquin Serra
  sort: cancellation
  texts:
    - {via: whisper, words: "You will put on a paella night at the Village Hall on Friday at 7 pm."}
    - {via: whisper, words: "You can't afford the paella night and you know it. You've decided to scrap the whole thing."}
  expect: null
- who: Bethan Rhys
  sort: cancellation
  texts:
    - {via: speech, from: Lottie Marchant, words: "We got engaged!! Drinks at the Ship Inn on Saturday at eight, you have to be there."}
    - {via: speech, from: Lottie Marchant, words: "There isn't going to be any party on Saturday. I gave him the ring back. Please don't ask."}
  expect: null
- who: Norman Apsley
  sort: cancellation
  texts:
    - {via: event, from: the radio, words: "The astronomy club invites everyone to a stargazing session on the Green tonight at nine."}
    - {via: event, from: the radio, words: "And with thick cloud rolling in, I'm afraid the astronomers have pulled the plug on this evening. No new date has been set."}
  expect: null
- who: Chiara Lomax
  sort: cancellation
  texts:
    - {via: speech, from: Hye-jin Seo, words: "Shall we do some sketching together at Heron Water Park on Friday? Eleven-ish?"}
    - {via: speech, from: Hye-jin Seo, words: "I'll have to take a rain check on the sketching, I'm drowning in marking. Some other time, maybe, when term's over."}
  expect: null

- who: Percy Ludlow
  sort: look-alike
  texts:
    - {via: speech, from: Irene Stobart, words: "You should have been at the Ship on Saturday. Ten o'clock at night and the vicar was up on a table doing Elvis."}
  expect: null
- who: Nadine Foss
  sort: look-alike
  texts:
    - {via: speech, from: Walter Ibbotson, words: "I've got to have my ears syringed at Harbour Clinic on Wednesday at twenty past nine, worse luck."}
  expect: null
- who: Yusuf Demir
  sort: look-alike
  texts:
    - {via: event, from: a notice, words: "From Tuesday 2 March, Mill Library will open at 10 am and close at 4.30 pm."}
  expect: null
- who: Clemency Hart
  sort: look-alike
  texts:
    - {via: speech, from: Ossie Brandt, words: "Wouldn't it be something if we had dances at the Village Hall of a Friday night, like they did in my dad's day? Never happen, mind."}
  expect: null
- who: Rory Tighe
  sort: look-alike
  texts:
    - {via: seed, words: "Rory first met his wife at a bonfire party on the Green, at seven o'clock on a wet Thursday in 1998."}
  expect: null
- who: Agnes Pomfret
  sort: look-alike
  texts:
    - {via: event, from: the radio, words: "High tide tomorrow is at 6.12 pm, and the path by Heron Water Park may be under water for an hour either side."}
  expect: null
- who: Leroy Sampson
  sort: look-alike
  texts:
    - {via: speech, from: Tina Goodall, words: "Can't stop. The wholesaler's dropping forty boxes at the Corner Shop at two and I've not cleared a single shelf."}
  expect: null
- who: Isla Munro
  sort: look-alike
  texts:
    - {via: whisper, words: "You still cringe about turning up at Reed Cafe at three last Tuesday for a party that had been the day before."}
  expect: null
- who: Cedric Vane
  sort: look-alike
  texts:
    - {via: speech, from: Paloma Ruiz, words: "My nephew has a job interview with the landlord at the Ship Inn on Thursday at eleven. The poor boy is sick with nerves."}
  expect: null
- who: Heather Quill
  sort: look-alike
  texts:
    - {via: event, from: the water company, words: "The supply to the Village Hall will be interrupted on Friday 5 March between 8 am and 1 pm while we replace a valve. No action is needed."}
  expect: null
- who: Abel Thackeray
  sort: look-alike
  texts:
    - {via: speech, from: Nell Dunphy, words: "I had the oddest dream. You rang up and said, meet me on the Green at midnight on Sunday, and when I got there you were a horse."}
  expect: null
- who: Mina Takeda
  sort: look-alike
  texts:
    - {via: seed, words: "Mina avoids Reed Cafe around half past three, when the school lets out and she can't hear herself think."}
  expect: null
