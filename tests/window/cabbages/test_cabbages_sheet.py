from game.games.cabbages.desktop.table.sheet import COLUMNS, spans_of


def test_every_round_counts_in_exactly_one_column():
    for count in range(1, 30):
        for back in range(max(0, count - COLUMNS) + 1):
            spans = spans_of(count, back)
            assert [number for span in spans for number in span] == list(range(count))
            assert len(spans) <= COLUMNS + 2
