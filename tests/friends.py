"""A group chat, for the league."""

LOST = 7


def share(number, guesses):
    rows = ["⬛🟨⬛⬛⬛"] * min(guesses - 1, 6) + ["🟩🟩🟩🟩🟩"] * (guesses < LOST)
    return f"Wordle {number:,} {guesses if guesses < LOST else 'X'}/6\n\n" + "\n".join(rows)


def chat(**players):
    return "".join(
        f"12/03/2024, 09:15 - {name}: {share(number, guesses)}\n"
        for name, days in players.items()
        for number, guesses in days.items()
    )


#: Bo plays only the easy days, and has the best average.
FRIENDS = chat(
    Ada={1000: 3, 1001: 5, 1002: 2, 1003: 5},
    Bo={1000: 4, 1002: 3},
    Cy={1000: 3, 1001: LOST, 1002: 3, 1003: 6},
    Dee={1005: 2},
)
