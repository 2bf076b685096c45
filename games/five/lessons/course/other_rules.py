"""Blocked ends, overlines, Renju and Swap2."""

from games.five.lessons.course.goals import (
    FOUR_THREE,
    Defend,
    FindFoul,
    Make,
    MakeFive,
    PickSide,
    SetOut,
    WinByFours,
)
from games.five.lessons.course.lesson import Lesson, Step
from games.rules.text import Text

_BLOCKED_ENDS = Lesson(
    "blocked-ends",
    Text("Blocked ends"),
    Text("The rule of Vietnamese caro"),
    (
        Step(
            rule="caro",
            x="h8 g8 h9 f8 h7 i8 h10",
            o="g9 i9 g7 e8 h6 j11 k8",
            teach=Text(
                "With blocked ends, five in a row does not win if the other side’s stones touch "
                "both of its ends."
            ),
            goal=MakeFive(),
            answers="h11",
            tip=Text("You can make five in two places. Choose the one that keeps a free end."),
            praise=Text("One free end is enough to win."),
        ),
        Step(
            rule="caro",
            x="g9 e8 h6 i10",
            o="g8 h8 f8 i8",
            look="f8 i8",
            teach=Text(
                "You have closed one end of O’s four. With this rule, there are two ways to "
                "stop it."
            ),
            goal=Defend(1),
            answers="j8 k8",
            tip=Text("Block the four, or close the far end of the five."),
            praise=Text("O now has no five, or only one that is blocked at both ends."),
        ),
        Step(
            rule="caro",
            x="g8 h11 j7 f5",
            o="h8 h7 h9 h6",
            look="h6 h9",
            teach=Text("This looks like an open four. But your stone at h11 can still save you."),
            goal=Defend(1),
            answers="h5",
            tip=Text("Block the end that is far from your stone at h11."),
            praise=Text("If O makes five at h10, it is blocked at both ends."),
        ),
        Step(
            rule="caro",
            x="d8 c8 e8 b8",
            o="d9 c7 f8 e6",
            teach=Text(
                "Only a stone can block. On this site, the edge of the board does not count."
            ),
            goal=MakeFive(),
            answers="a8",
            tip=Text("Play right at the edge."),
            praise=Text("O has blocked only one end, so your five wins."),
        ),
    ),
)

_OVERLINES = Lesson(
    "overlines",
    Text("Six in a row"),
    Text("When more is too many"),
    (
        Step(
            rule="caro",
            x="g8 f8 i8 e8 j8",
            o="g9 h6 d8 k8 i10",
            teach=Text(
                "Six or more in a row is called an overline. It wins in freestyle. With blocked "
                "ends it wins too, even if both ends are closed."
            ),
            goal=MakeFive(),
            answers="h8",
            tip=Text("Look for a gap between your stones."),
            praise=Text("Six in a row wins here, blocked or not."),
        ),
        Step(
            rule="standard",
            x="h8 g8 i8 f8 k8",
            o="h9 g6 j7 f10 j10",
            teach=Text(
                "Now the rule is “exactly five”. An overline is allowed, but it does not win."
            ),
            goal=MakeFive(),
            answers="e8",
            tip=Text("Count the stones that each end would give you."),
            praise=Text("Exactly five. The other end would have made six."),
        ),
        Step(
            rule="standard",
            x="g8 i9 j6 f11 f6",
            o="h8 h9 h5 h7 h10",
            look="h7 h10",
            teach=Text("The same goes for O. Only one end of this four is a real danger."),
            goal=Defend(1),
            answers="h11",
            tip=Text("Block the end where O would have exactly five."),
            praise=Text("At h6 O would make six, which does not win."),
        ),
    ),
)

_RENJU_FOULS = Lesson(
    "renju-fouls",
    Text("Renju’s fouls"),
    Text("Three things that X may not do"),
    (
        Step(
            rule="renju",
            x="h8 g8 i9 i10",
            o="h9 g6 k7 f11",
            teach=Text(
                "Going first is a big help, so Renju gives X three fouls. The first is making "
                "two open threes with one stone."
            ),
            goal=FindFoul(),
            answers="i8",
            tip=Text("Find the square where two of your rows cross."),
            praise=Text("That is a double three. In a game, the board marks fouls like this."),
        ),
        Step(
            rule="renju",
            x="h9 i9 g8 j9 g7 g6",
            o="h8 f7 i6 k9 j7 g5",
            teach=Text("The second foul is making two fours with one stone."),
            goal=FindFoul(),
            answers="g9",
            tip=Text("One square makes both rows longer."),
            praise=Text("That is a double four. O may make one, but X may not."),
        ),
        Step(
            rule="renju",
            x="g8 f8 i8 j8 e8",
            o="g9 h6 i10 f6 k9",
            teach=Text("The third foul is an overline: six or more in a row."),
            goal=FindFoul(),
            answers="h8",
            tip=Text("Look for a gap between your stones."),
            praise=Text("X needs exactly five. O wins with five or more."),
        ),
        Step(
            rule="renju",
            x="h8 g7 h9 g9 f6 g10",
            o="h7 g8 j7 e5 h11 f11",
            teach=Text("So how does X win? A four and a three together are no foul."),
            goal=Make(FOUR_THREE),
            answers="i9",
            tip=Text("Make your slanting row into a four."),
            praise=Text("The four-three is X’s way to win in Renju."),
        ),
    ),
)

_RENJU_TRAPS = Lesson(
    "renju-traps",
    Text("Renju traps"),
    Text("Win as O with X’s fouls"),
    (
        Step(
            rule="renju",
            x="f8 g9 e8 g10 k12",
            o="h9 i10 j11 h6",
            teach=Text(
                "Now you are O, and have no fouls. X may not play g8, even to block a four!"
            ),
            goal=WinByFours(),
            answers="f7",
            tip=Text("Make a four whose gap is at g8."),
            praise=Text("X can only watch you make five."),
        ),
        Step(
            rule="renju",
            x="f8 g10 e8 k9 k12 i11",
            o="h9 i9 j9 i10 j11",
            teach=Text("X has no foul yet. But your fours decide where X’s next stones go."),
            goal=WinByFours(),
            answers="f9 f7 g8",
            tip=Text("Force X to play g9. Then g8 is a double three."),
            praise=Text("You built the trap out of X’s own stones."),
        ),
    ),
)

_SWAP2 = Lesson(
    "swap2",
    Text("Swap2"),
    Text("A fair way to start"),
    (
        Step(
            x="",
            o="",
            teach=Text(
                "Swap2 takes away the first player’s head start. The opener places three "
                "stones: X, O, X."
            ),
            goal=SetOut(3),
            answers="",
            tip=Text("Any empty square will do."),
            praise=Text(
                "Now your opponent picks a side. It is like sharing a cake: one cuts, and the "
                "other chooses."
            ),
        ),
        Step(
            x="h8 i8",
            o="a1",
            teach=Text(
                "This time your opponent has placed the three stones, and you choose. O moves next."
            ),
            goal=PickSide("black"),
            answers="black",
            tip=Text(
                "Stones in the middle have room for many rows. A stone in a corner has hardly any."
            ),
            praise=Text("X has two stones together in the middle, and O’s is no help."),
        ),
        Step(
            x="a1 o15",
            o="h8",
            teach=Text("Here is another start. O moves next."),
            goal=PickSide("white"),
            answers="white",
            tip=Text(
                "Stones in the middle have room for many rows. A stone in a corner has hardly any."
            ),
            praise=Text(
                "O has the middle and the move. So when you open, make the two sides even."
            ),
        ),
        Step(
            x="h8 k5",
            o="i9",
            teach=Text(
                "If you cannot decide, there is a third choice. Add two more stones: O, then X."
            ),
            goal=SetOut(5),
            answers="",
            tip=Text("Any empty square will do."),
            praise=Text("Now the opener must pick a side, and O moves next."),
        ),
    ),
)

LESSONS = (_BLOCKED_ENDS, _OVERLINES, _RENJU_FOULS, _RENJU_TRAPS, _SWAP2)
