import csv
import json
from collections import Counter
from math import erfc, sqrt
from pathlib import Path
from random import Random

import pytest

from townsfolk.study.evaluation.ratings import paired_tests, rate
from townsfolk.study.evaluation.run_log import CONDITIONS
from townsfolk.study.evaluation.sheet import Item, items_in

RANK = ("rank", "out")


@pytest.fixture
def sheet(evaluate):
    """The blank sheet's rows, and a way to fill in a copy that ranks the conditions in their order."""
    items = {item.id: item for item in items_in(evaluate("--people", 1, "--pairs", 0, script=lambda *_: None).results)}
    with Path("out/sheet.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))

    def fill(path, delimiter=",", title="", spoil=lambda rows: rows):
        filled = []
        for row in rows:
            ranks = (1 + list(CONDITIONS).index(condition) for condition in items[row["item"]].answers)
            filled.append(row | dict(zip((f"rank {letter}" for letter in "ABCD"), ranks, strict=True)))
        with Path(path).open("w", encoding="utf-8", newline="") as file:
            file.write(title)
            writer = csv.writer(file, delimiter=delimiter)
            writer.writerows([map(str.title, rows[0]), *(row.values() for row in spoil(filled))])

    fill.rows, fill.items = rows, items
    return fill


def test_the_sheet_is_blind_and_reads_back_however_it_was_saved(evaluate, sheet):
    assert len(sheet.rows) == 25
    assert not any(condition in Path("out/sheet.csv").read_text("utf-8") for condition in list(CONDITIONS)[1:])
    assert len(Counter(next(iter(item.answers)) for item in sheet.items.values())) == 4
    sheet("ann.csv")
    sheet("bo.csv", ";", "Bo's ranks\n\n", lambda rows: rows[::-1])
    rated = evaluate("ann.csv", "bo.csv", words=RANK).results["believability"]["judged by people"]
    assert rated["rankings"] == 50
    assert [it["mean_rank"] for it in rated["conditions"].values()] == [1, 2, 3, 4]
    skills = [it["mu"] for it in rated["conditions"].values()]
    assert skills == sorted(skills, reverse=True)
    assert (rated["friedman"]["n"], rated["friedman"]["chi2"]) == (25, pytest.approx(75)), "two raters, 25 questions"
    assert rated["kruskal_wallis"]["h"] == pytest.approx(199)  # n - 1, when the groups do not overlap
    assert all(pair["p"] < 0.001 for pair in rated["dunn_holm"])

    judged = evaluate("--judge", words=RANK, script=lambda *_: None).results["believability"]
    assert list(judged) == ["judged by people", "model-judged, by scripted"]
    assert "Believability, model-judged" in Path("out/report.html").read_text("utf-8")


def test_a_bad_sheet_is_refused_by_its_line_and_a_filled_one_is_never_replaced(evaluate, sheet):
    assert "no ranks" in evaluate(words=RANK).err
    for spoil, message in [
        (lambda rows: [rows[0], rows[1] | {"rank B": ""}], "line 3: 'rank B' must be a number"),
        (lambda rows: [rows[0] | {"item": "q0"}], "another evaluation"),
        (lambda rows: [rows[0], rows[0]], "ranked twice"),
    ]:
        sheet("bad.csv", spoil=spoil)
        done = evaluate("bad.csv", words=RANK)
        assert (done.code, message in done.err) == (2, True)
    sheet("out/sheet.csv")
    filled = Path("out/sheet.csv").read_bytes()
    assert (evaluate().code, evaluate(words=RANK).code) == (2, 0)
    assert Path("out/sheet.csv").read_bytes() == filled


def test_random_rankings_show_no_effect_in_whatever_order():
    chance = Random(0)
    rankings = [dict(zip(CONDITIONS, chance.sample(range(1, 5), 4), strict=True)) for _ in range(60)]
    rated, backwards = rate(rankings), rate(rankings[::-1])
    assert rated["kruskal_wallis"]["p"] > 0.05
    for condition, rating in rated["conditions"].items():
        assert rating["mu"] == pytest.approx(25, abs=2)
        assert rating["mu"] == pytest.approx(backwards["conditions"][condition]["mu"], abs=0.01)


def test_nothing_but_ties_has_no_test():
    rated = rate([dict.fromkeys(CONDITIONS, 1)] * 3)
    assert (rated["friedman"], rated["kruskal_wallis"]) == (None, None)


@pytest.mark.parametrize("raters", [1, 3])
def test_random_rankings_are_significant_once_in_twenty_however_many_raters_agree(raters):
    chance = Random(0)
    sheets = ([chance.sample(range(1, 5), 4) for _ in range(25)] for _ in range(400))
    tests = [paired_tests(sheet * raters, [*range(25)] * raters) for sheet in sheets]
    assert 10 <= sum(it["friedman"]["p"] < 0.05 for it in tests) <= 30
    assert sum(any(pair["p"] < 0.05 for pair in it["sign_holm"]) for it in tests) <= 20


def test_friedmans_test_leads_and_ratings_stored_without_it_are_still_shown(evaluate, sheet):
    sheet("ann.csv")
    done = evaluate("ann.csv", words=RANK)
    report = Path("out/report.html").read_text("utf-8")
    assert "Friedman" in done.out and "Kruskal" not in done.out and report.index("Friedman") < report.index("Kruskal")
    for key in ("friedman", "sign_holm"):
        del done.results["believability"]["judged by people"][key]
    Path("out/results.json").write_text(json.dumps(done.results))
    assert evaluate("--judge", words=RANK, script=lambda *_: None).code == 0
    assert "Believability, judged by people" in Path("out/report.html").read_text("utf-8")


def test_ties_favour_nobody_and_leave_the_scale_where_it_is():
    chance = Random(0)
    orders = (chance.sample(range(1, 4), 3) for _ in range(100))
    rated = rate([dict(zip(CONDITIONS, [order[0], *order], strict=True)) for order in orders])
    skills = [it["mu"] for it in rated["conditions"].values()]
    assert skills[0] == pytest.approx(skills[1], abs=0.2), "they tied in every ranking"
    assert sum(skills) == pytest.approx(4 * 25)


def test_one_tie_of_the_best_with_the_worst_is_rated():
    rankings = [dict(zip(CONDITIONS, ranks, strict=True)) for ranks in [(1, 2, 3, 4)] * 201 + [(1, 2, 3, 1)]]
    skills = [it["mu"] for it in rate(rankings)["conditions"].values()]
    assert skills == sorted(skills, reverse=True)


def test_the_tests_match_a_calculation_by_hand():
    """Four rankings alike: mean ranks are 4 apart, and with ties their difference has a variance of 32/3."""
    rated = rate([dict(zip(CONDITIONS, range(1, 5), strict=True))] * 4)
    first_and_last = erfc(12 / sqrt(32 / 3) / sqrt(2))
    assert (rated["kruskal_wallis"]["h"], rated["dunn_holm"][2]["p"]) == pytest.approx((15, 6 * first_and_last))
    assert rated["friedman"]["chi2"] == pytest.approx(12)  # n(k - 1), when all agree
    assert paired_tests([[1, 2, 3, 4]] * 10, range(10))["sign_holm"][0]["p"] == pytest.approx(6 * 2 / 2**10)


def test_an_answer_that_two_conditions_share_has_no_edge_with_a_judge_who_picks_by_position():
    answers = dict(zip(CONDITIONS, ["one", "two", "two", "three"], strict=True))
    items = [Item(f"q{n}", "Ann", "", "Why?", answers) for n in range(600)]
    firsts = [item.ranks({"place_1": "A", "place_2": "A"}) for item in items]
    assert items[0].prompt().text.count("two") == 1
    assert all(160 < sum(ranks[column] == 1 for ranks in firsts) < 240 for column in range(4))
