"""What a town is made of when no model is asked, or when the model's ideas run out."""


def _listed(text: str) -> tuple[str, ...]:
    return tuple(" ".join(item.split()) for item in text.split(","))


WOMEN = _listed(
    """Ada, Agnes, Aiko, Alma, Amara, Anika, Asha, Astrid, Beatriz, Bianca, Bridget, Camille, Carmen, Celia, Chiara,
    Clara, Dalia, Delia, Edith, Elena, Elif, Esme, Farah, Fatima, Freya, Gemma, Greta, Hana, Helga, Ida, Imani, Ingrid,
    Irene, Jolanta, Judith, Kavya, Keiko, Lena, Leila, Lucia, Mabel, Maren, Marta, Mei, Mira, Miriam, Nadia, Naomi,
    Nell, Nora, Odile, Olga, Paloma, Petra, Priya, Renata, Rosa, Ruth, Sana, Selma, Sofia, Tamar, Tessa, Thandi, Ursula,
    Vera, Wanda, Yara, Yuna, Zofia"""
)
MEN = _listed(
    """Abel, Ahmed, Aidan, Anders, Anton, Arjun, Arthur, Bashir, Bruno, Caleb, Carlos, Cedric, Chidi, Conor, Dario,
    Dmitri, Edgar, Elias, Emeka, Emil, Ezra, Felix, Florian, Gareth, Gideon, Goran, Hamid, Hector, Henrik, Hugo, Idris,
    Isaac, Ivan, Jamal, Jasper, Jonas, Jorge, Karim, Kenji, Kofi, Lars, Leon, Lorenzo, Malik, Marek, Mateo, Milo, Nasir,
    Nikolai, Noel, Omar, Oscar, Otto, Pablo, Pavel, Quentin, Rafael, Ravi, Rohan, Rufus, Samir, Silas, Stefan, Tariq,
    Theo, Tobias, Victor, Walter, Wei, Yusuf"""
)
SURNAMES = _listed(
    """Abara, Acosta, Ahlberg, Alder, Amari, Arslan, Ashby, Baptiste, Barros, Becker, Bellamy, Bianchi, Birch, Blum,
    Boateng, Brandt, Brennan, Calloway, Cardoso, Castillo, Chandra, Cheng, Costa, Crane, Dahl, Darwish, Delgado, Demir,
    Diallo, Doyle, Dubois, Dunmore, Eriksen, Espinoza, Falk, Farrow, Ferreira, Finch, Fontaine, Fujita, Gallo, Garvey,
    Ghosh, Gorski, Haddad, Halloran, Hartmann, Hayashi, Holloway, Horvat, Ibarra, Ilic, Iyer, Jansen, Jovanovic, Kamara,
    Kaplan, Karlsen, Keane, Khalil, Kimura, Kovacs, Kowalski, Laine, Larkin, Laurent, Lindgren, Lowell, Madsen, Maseko,
    Marino, Medina, Mehta, Mensah, Molnar, Moreau, Mwangi, Nakamura, Navarro, Nguyen, Nolan, Novak, Nyberg, Obi, Okoye,
    Olsen, Ortega, Osei, Pereira, Petrov, Pham, Prescott, Quinlan, Quiroga, Rahman, Ramos, Reyes, Richter, Rinaldi,
    Rowntree, Saarinen, Salazar, Santos, Schafer, Sethi, Silva, Sokolov, Soto, Sutter, Tanaka, Thackeray, Toure, Tran,
    Ueda, Underhill, Valdez, Varga, Verma, Vogel, Walsh, Weiss, Whitlock, Winslow, Yamada, Yilmaz, Yoon, Zamora, Zhou,
    Zielinski, Zubair"""
)
TRAITS = (  # a person gets one of each
    _listed("talkative, outgoing, warm, cheerful, nosy, blunt, friendly, quiet, shy, reserved, gruff, easygoing"),
    _listed("practical, curious, ambitious, kind, generous, loyal, careful, inventive, honest, hard-working, witty"),
    _listed("stubborn, anxious, forgetful, proud, impatient, restless, suspicious, untidy, sentimental, thrifty"),
)
PASTIMES = _listed(
    """bake bread, play chess, read mysteries, watch birds, play the fiddle, grow tomatoes, go running, sketch faces,
    mend old radios, sing, write letters, knit, play cards, take long walks, collect maps, carve wood, try new recipes,
    do crosswords, keep a diary, look at the stars, dance, paint, tell stories, lift weights"""
)
WANTS = _listed(
    """save enough money to travel, learn another language, make more friends, pay off an old debt, write a book,
    start a small business, get fitter, be taken more seriously, find a quieter life, mend an old quarrel,
    move to a bigger home, do something useful for the town, learn an instrument, worry less"""
)
TIES = (  # what each of the two knows
    ("has been a close friend of {} for years", "has been a close friend of {} for years"),
    ("enjoys swapping news with {}", "enjoys swapping news with {}"),
    ("often goes to {} for advice", "is fond of {} and often gives advice"),
    ("owes {} money and is embarrassed about it", "lent {} money and would like it back"),
    ("quarrelled with {} last year and is still annoyed", "quarrelled with {} last year and would like to make up"),
    ("sees {} as a rival", "thinks that {} tries too hard"),
    ("is grateful to {} for help in a hard time", "helped {} through a hard time"),
)
