"""The lesson's one short round: an idea for each trick."""

from game.games.cabbages.director import CabbagesDirector
from game.host.lessons import Lesson, Step, one_match
from game.text import N_

OPENING = (
    "deal JR JOKER RULE NO6 QC KC QF AM / 7F 6B 4B 7R 6C KF 8C 5F / 8B 10B 4C AR AC 3C 2B 4F",
    "1 pass KF 8C 5F",
    "2 pass 3C 2B 4F",
)

STEPS = (
    Step(
        N_("Pass three cards"),
        ("0 pass KC QF AM",),
        N_(
            "Points are bad, and high cards tend to win them. "
            "First everyone passes three cards to the left."
        ),
        N_("In return, {right} has passed you the three starred cards. Red badges show points."),
    ),
    Step(
        N_("Follow suit"),
        ("1 play QF", "2 play KF", "0 play 4F"),
        N_("Everyone plays one card: a trick. If you hold the suit that was led, you follow it."),
        N_("The highest card of that suit takes the trick, so {right} leads next."),
    ),
    Step(
        N_("Dodge the points"),
        ("2 play 8C", "0 play 3C", "1 play KC"),
        N_("Each Cabbage costs 1 point, and its Jack, Queen and King cost 2. Stay low!"),
        N_("{left} takes the trick, and all 4 points in it."),
    ),
    Step(
        N_("Tip: empty a suit"),
        ("1 play 7F", "2 play 5F", "0 play JR"),
        N_("You have run out of Flames, so you may play anything. Dump your worst card!"),
        N_("The Jack of Rainbows costs {left} 13 points. Empty a suit early, to do just this."),
    ),
    Step(
        N_("The Joker"),
        ("1 play 6B", "2 play 8B", "0 play JOKER"),
        N_("A Joker may be played on any suit, and the last Joker takes the trick."),
        N_("You took it, but it held no points. That is the time to spend a Joker."),
    ),
    Step(
        N_("Tip: lose the lead"),
        ("0 play 2B", "1 play 4B", "2 play 10B"),
        N_("Late in a round, others dump their points on whoever leads. Lead low!"),
        N_("Now {right} has the lead instead of you."),
    ),
    Step(
        N_("The New Rule"),
        ("2 play 4C", "0 play RULE M", "1 play AM"),
        N_("Your Queen would win Cabbages. A New Rule changes the suit to one that you name."),
        N_("{left} had to follow Moons, and the highest Moon takes the trick."),
    ),
    Step(
        N_("The ON card"),
        ("1 play 7R", "2 play AR", "0 play NO6"),
        N_(
            "Super-snap’s NO card is called ON here. Each skeleton costs 1 point. "
            "Play it when you cannot follow suit."
        ),
        N_("6 points for {right}! But if an ON card is led, the highest one takes the trick."),
    ),
    Step(
        N_("The last trick"),
        ("2 play AC", "0 play QC", "1 play 6C"),
        N_("The ace is the highest card, so your Queen is safe."),
        N_("All hands are empty, and you have not taken a single point."),
    ),
    Step(
        N_("Scoring"),
        (),
        N_("The points of each round are added up, and the lowest total wins. Open the scores."),
    ),
)
LESSON = Lesson(
    STEPS,
    one_match(OPENING, STEPS),
    CabbagesDirector,
    N_("Follow suit, stay low, and ask for a hint whenever you like."),
    {"rounds": 1, "first": 1},
)
