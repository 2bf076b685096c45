"""Fives, fours and threes."""

from games.five.lessons.course.goals import FOUR, OPEN_FOUR, OPEN_THREE, Defend, Make, MakeFive
from games.five.lessons.course.lesson import Lesson, Step
from games.rules.text import Text

_FIVE_IN_A_ROW = Lesson(
    "five-in-a-row",
    Text("Five in a row"),
    Text("How a game is won"),
    (
        Step(
            x="h8 g8 i8 f8",
            o="h9 g7 i7 f9",
            look="f8 i8",
            teach=Text(
                "X and O take turns to put a stone in an empty square. The first to get five in "
                "a row wins. You are X."
            ),
            goal=MakeFive(),
            answers="j8 e8",
            tip=Text("Add a stone at either end of your four."),
            praise=Text("Five in a row. You win!"),
        ),
        Step(
            x="h8 g7 f6 i9",
            o="h7 g8 e5 i8",
            teach=Text("A row can go across, up and down, or on a slant."),
            goal=MakeFive(),
            answers="j10",
            tip=Text("Follow your slanting row to its free end."),
            praise=Text("Slanting rows are the easiest to miss, so always look for them."),
        ),
        Step(
            x="h7 h9 h6 h10",
            o="g7 i8 g9 i10",
            teach=Text("The five stones must touch, but you can place them in any order."),
            goal=MakeFive(),
            answers="h8",
            tip=Text("Look for a gap between your stones."),
            praise=Text("You filled the gap, and that makes five."),
        ),
    ),
)

_FOURS = Lesson(
    "fours",
    Text("Fours"),
    Text("Make one, and block one"),
    (
        Step(
            x="h8 g8 i8",
            o="h9 g7 f8",
            look="g8 i8",
            teach=Text("A four needs just one more stone to make five. It may have a gap in it."),
            goal=Make(FOUR),
            answers="j8 k8",
            tip=Text("O has closed the left end, so build to the right."),
            praise=Text("Now O must block, or you make five."),
        ),
        Step(
            x="h7 g9 f6 i8",
            o="h8 g7 i9 j10",
            look="g7 j10",
            teach=Text("Now O has a four. Block it at once, or O wins on the next move."),
            goal=Defend(1),
            answers="k11",
            tip=Text("Take the square where O would make five."),
            praise=Text("Blocked! That row can never be five."),
        ),
        Step(
            x="g8 h7 i8 h11",
            o="g9 i9 f9 j9",
            teach=Text("A four with a gap is just as dangerous, and harder to see."),
            goal=Defend(1),
            answers="h9",
            tip=Text("One square would join O’s stones together."),
            praise=Text("Against a four with a gap, only the gap will do."),
        ),
        Step(
            x="g8 g7 i6 g9 g6",
            o="i8 i7 i9 g5 i10",
            teach=Text("O has a four again. But before you block, always look at your own stones."),
            goal=MakeFive(),
            answers="g10",
            tip=Text("You have a four too, and it is your turn."),
            praise=Text("Your five comes first, so O’s four is too late."),
        ),
    ),
)

_OPEN_FOURS = Lesson(
    "open-fours",
    Text("Open fours"),
    Text("The four that nobody can stop"),
    (
        Step(
            x="h8 g8 i8",
            o="g9 h6 i10",
            look="g8 i8",
            teach=Text(
                "An open four is four stones side by side, with an empty square at each end."
            ),
            goal=Make(OPEN_FOUR),
            answers="j8 f8",
            tip=Text("Play right beside your three, with no gap."),
            praise=Text("O can block only one end, and you win at the other."),
        ),
        Step(
            x="g9 i7 f10",
            o="g7 h10 j8",
            teach=Text("Three stones with a gap can become an open four too."),
            goal=Make(OPEN_FOUR),
            answers="h8",
            tip=Text("Join your stones together."),
            praise=Text("Both ends are free, so O cannot stop you."),
        ),
        Step(
            x="h8 h7 g7 f7 h9",
            o="g8 i9 f10 e7 j7",
            teach=Text("You have two rows of three. Only one of them has room at both ends."),
            goal=Make(OPEN_FOUR),
            answers="h10 h6",
            tip=Text("Choose the row that O has not blocked."),
            praise=Text("A row that is free at both ends is worth far more than a blocked one."),
        ),
    ),
)

_OPEN_THREES = Lesson(
    "open-threes",
    Text("Open threes"),
    Text("See the danger a move early"),
    (
        Step(
            x="h8 g8",
            o="h9 g6",
            look="g8 h8",
            teach=Text(
                "An open three needs just one more stone to make an open four. It may have a "
                "gap in it."
            ),
            goal=Make(OPEN_THREE),
            answers="i8 f8 j8 e8",
            tip=Text("Add a third stone to the same row, close to the other two."),
            praise=Text("Now you threaten an open four, so O has to answer."),
        ),
        Step(
            x="h8 g6 j7",
            o="h9 g9 i9",
            look="g9 i9",
            teach=Text(
                "O has an open three. If you wait until it is an open four, it will be too late."
            ),
            goal=Defend(2),
            answers="f9 j9",
            tip=Text("Block right beside the three."),
            praise=Text("With one end closed, that row cannot become an open four."),
        ),
        Step(
            x="g9 h6 j7",
            o="g7 i9 f6",
            teach=Text("This open three is hiding. Before every move, look along O’s rows."),
            goal=Defend(2),
            answers="h8 e5 j10",
            tip=Text("O has a slanting three with a gap in it."),
            praise=Text("You can block a three like this in its gap, or at either end."),
        ),
    ),
)

LESSONS = (_FIVE_IN_A_ROW, _FOURS, _OPEN_FOURS, _OPEN_THREES)
