"""How many people a description asks for. "A port in 1920 with 3 pubs" asks for no number."""

import re

_WORDS = {
    word: value
    for words, values in (
        ("one two three four five six seven eight nine ten eleven twelve thirteen fourteen", range(1, 15)),
        ("fifteen sixteen seventeen eighteen nineteen", range(15, 20)),
        ("twenty thirty forty fifty sixty seventy eighty ninety", range(20, 100, 10)),
    )
    for word, value in zip(words.split(), values, strict=True)
}
_TIMES = {"dozen": 12, "hundred": 100, "thousand": 1000, "k": 1000, "million": 10**6}
_PART = rf"(?:\d{{1,3}}(?:[, ]\d{{3}}){{1,3}}|\d{{1,9}}|{'|'.join((*_WORDS, *_TIMES))})"
_NUMBER = rf"(?<![\w.$£€])(?P<number>{_PART}(?:(?:[ -]|(?<=\d)(?=k)|(?<=hundred) and ){_PART}){{0,5}})\b(?![.:%]\d|%)"
_PEOPLE = (
    r"people|persons?|folk|souls|adults|men|women|children|agents|characters|crew|staff|members|friends|monks|nuns"
    r"|neighbou?rs|students|pupils|residents|inhabitants|citizens|survivors|\w+(?:ist|ian|ant|aut|or|ee|(?<!riv)(?<!tow)er|men)s?"
)
_PLAIN = r"people|persons?|residents|inhabitants|villagers|souls"
_LINK = r"where|who|whose|which|that|with|in|on|at|by|near|and|but|during|after|before|under|\w+ing"
_YEAR = r"(?:1\d|20)\d\d\b"
_FEW = r"(?:[1-4]|one|two|three|four)\b"  # "with two bakers" tells of some of the people
_FORMS = [  # the surest first
    rf"^(?:(?!where|when|after).)*?{_NUMBER}[ -](?:{_PLAIN})\b",
    rf"\b(?:population:?(?: of| is)?|(?:town|village|city|community|colony) of|of(?! {_YEAR})) "
    rf"(?:about |around |some |just |only )?(?:a )?{_NUMBER}(?= *(?:[^\w\s'-]|$| (?:{_LINK})\b))",
    rf"(?:^|\b(?:of|for) )(?:an? |about |some )?{_NUMBER}[ -](?:(?!(?:{_LINK})\b)[\w-]+ ){{0,2}}?(?:{_PEOPLE})\b",
    rf"{_NUMBER}[ -](?:{_PLAIN}) (?:live|in all)",
    rf"^(?:(?!where|when|after).)*?\bwith (?!{_FEW})(?:a )?{_NUMBER} (?:{_PEOPLE})\b",
    rf"(?:\bde |\bdi |\bmit |\bvon |\bvan )(?!{_YEAR})(?P<number>\d{{1,4}})\b|(?P<counted>\d{{1,9}}) ?[人名명]",
]


def size_in(description: str) -> int | None:
    text = " ".join(description.lower().split())
    found = next(filter(None, (re.search(form, text) for form in _FORMS)), None)
    return _value(found["number"] or found["counted"]) if found else None


def _value(number: str) -> int:
    total = part = 0
    for word in re.findall(r"\d+|[a-z]+", re.sub(r"(?<=\d)[, ](?=\d)", "", number).replace(" and ", " ")):
        if times := _TIMES.get(word):
            part = (part or 1) * times
            total, part = (total + part, 0) if times >= 1000 else (total, part)
        else:
            part += _WORDS.get(word) or int(word)
    return total + part
