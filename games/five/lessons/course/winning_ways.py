"""Double threats and chains, and how to stop them."""

from games.five.lessons.course.goals import (
    FOUR_THREE,
    OPEN_FOUR,
    TWO_FOURS,
    TWO_THREES,
    Defend,
    Make,
    WinByFours,
)
from games.five.lessons.course.lesson import Lesson, Step
from games.rules.text import Text

_DOUBLE_THREATS = Lesson(
    "double-threats",
    Text("Double threats"),
    Text("One move, two threats"),
    (
        Step(
            x="g8 h9 f8 h10",
            o="g9 j7 f6 j10",
            teach=Text("O can block one threat at a time. So make two with a single stone!"),
            goal=Make(TWO_THREES),
            answers="h8",
            tip=Text("Find the square where two of your rows cross."),
            praise=Text("One three goes across, and one goes up. O cannot block both."),
        ),
        Step(
            x="g8 h9 f8 h10 h8",
            o="g9 j7 f6 j10 i8",
            teach=Text("O has blocked one of your threes. The other is still open."),
            goal=Make(OPEN_FOUR),
            answers="h7 h11",
            tip=Text("Use the three that goes up and down."),
            praise=Text("That is how a double three wins."),
        ),
        Step(
            x="h7 g7 i8 f7 i9 i10",
            o="h8 j9 g10 e7 f9 i11",
            teach=Text("Both of your threes are blocked at one end. Together they can still win."),
            goal=Make(TWO_FOURS),
            answers="i7",
            tip=Text("One square makes both rows longer."),
            praise=Text("O blocks one four, and you make five with the other."),
        ),
    ),
)

_FOUR_THREE = Lesson(
    "four-three",
    Text("The four-three"),
    Text("A four and a three with one stone"),
    (
        Step(
            x="h8 g8 i9 f8 i10",
            o="h9 g6 j7 e8 f11",
            look="f8 h8",
            teach=Text(
                "A four-three is a four and an open three, made with one stone. O must block "
                "the four, and has no time for the three."
            ),
            goal=Make(FOUR_THREE),
            answers="i8",
            tip=Text("Make a four on the square that lines up with your other two stones."),
            praise=Text("O has to block at j8. Then your three becomes an open four."),
        ),
        Step(
            x="g8 g9 h6 g10 i6",
            o="h8 f9 i10 g11 j7",
            teach=Text("Remember that a four may have a gap in it."),
            goal=Make(FOUR_THREE),
            answers="g6",
            tip=Text("Go down your column, as far as the row with your other two stones."),
            praise=Text("O has to fill the gap at g7, and your three stays open."),
        ),
        Step(
            x="h8 g7 h9 f6 g9",
            o="h7 g8 j7 e5 h11",
            teach=Text("Now play one out. Make the four-three, let O block, and then finish."),
            goal=WinByFours(),
            answers="i9",
            tip=Text("First the slanting four, then an open four across."),
            praise=Text("O never had a free move."),
        ),
    ),
)

_FORCING_CHAINS = Lesson(
    "forcing-chains",
    Text("Forcing chains"),
    Text("Four after four, until you win"),
    (
        Step(
            x="h7 g7 i8 f7 i9 g8",
            o="h8 g6 j9 e7 i10 f11",
            teach=Text(
                "Each four forces O to block, so you move again. Use those free stones to build "
                "a four-three."
            ),
            goal=WinByFours(),
            answers="i7",
            tip=Text("Choose the four that also adds a stone to another of your rows."),
            praise=Text("That is a forcing chain: each four prepares the next."),
        ),
        Step(
            x="g9 g8 h7 g10 i7 h9",
            o="h8 g11 j7 k9 j10 i11",
            teach=Text(
                "O has an open three! But a four is faster than a three. As long as you make "
                "fours, O has no time to use it."
            ),
            goal=WinByFours(),
            answers="g7",
            tip=Text("Start with your column, and then go across."),
            praise=Text("You kept O busy right to the end."),
        ),
        Step(
            x="h8 g8 f8 i9 f5 g9 i10",
            o="h7 e8 h9 g6 j7 f10 j9",
            teach=Text(
                "Your fours give O stones too. Before you make one, look at where O’s block "
                "will land."
            ),
            goal=WinByFours(),
            answers="i8",
            tip=Text("Do not let O’s block make a four for O."),
            praise=Text("You chose the four whose block does O no good."),
        ),
    ),
)

_DEFENDING = Lesson(
    "defending",
    Text("Defending"),
    Text("Stop a double threat before it comes"),
    (
        Step(
            x="g6 j7 f9 i10",
            o="i9 g9 j10 f10",
            teach=Text(
                "O has no three yet, but is one move from making two at once. Now is the time "
                "to defend."
            ),
            goal=Defend(3),
            answers="h8 g7 i7 e11 k11",
            tip=Text("Find the square where O’s rows cross, and take it first."),
            praise=Text("The square that O wants most is often your best move too."),
        ),
        Step(
            x="h8 h7 g10 e9 j6",
            o="h9 g9 f9 i7 i6",
            teach=Text("A blocked three can still bite. Here O is one move from a four-three."),
            goal=Defend(3),
            answers="i9 j9 i8 i10 i5",
            tip=Text("Where would you play if you were O?"),
            praise=Text("Now O’s four-three is gone."),
        ),
        Step(
            x="h9 g7 h10 g6 f11",
            o="h8 g8 j10 j11 i8",
            look="g8 i8",
            teach=Text(
                "An open three has two ends, and sometimes only one block is safe. Look at O’s "
                "other stones."
            ),
            goal=Defend(3),
            answers="j8",
            tip=Text("Block on the side where O has more stones."),
            praise=Text("Blocking the other end would have left O a four-three."),
        ),
    ),
)

LESSONS = (_DOUBLE_THREATS, _FOUR_THREE, _FORCING_CHAINS, _DEFENDING)
