"""The arrangement of a CV's entries, drawn at random: their fields' order, marks and styles."""

import itertools

from msgspec import Struct

from candidates.parsing.freeform.cells import Style
from candidates.parsing.freeform.labels import Field
from training.generator.wording import Wording

ROLE, ORGANISATION, DATES, PLACE, DETAIL = (
    Field.ROLE, Field.ORGANISATION, Field.DATES, Field.PLACE, Field.DETAIL,
)  # fmt: skip
NEW_LINE, TAB = "\n", "\t"
MARKS = (
    ", ", ", ", " - ", " - ", " – ", " – ", " — ", " | ", " | ", " · ", " / ", " • ", ": ", " ",
)  # fmt: skip
_RARE_MARKS = ("- ", "-", ",", "| ", ". ", " : ", " , ", " ◦ ", "; ", " // ", " > ", " I ", " ï¼ ")
# The heads that most templates have. A space stands for any mark.
_USUAL_HEADS = (
    "R\tD\nO\tP", "O\tP\nR\tD", "O\tD\nR\tP", "R\tP\nO\tD", "R\tD\nO P", "O P\tD\nR",
    "R\nO\nD P", "R\nO\nD\tP", "R\nO P\nD", "R\nO D\nP", "R\nO P D", "R\nO P\tD", "O\nR\nD\nP",
    "O P\nR\nD", "O P\nR D", "O P R\nD", "O R\nD P", "R O\nD P", "R O P\nD", "R O P\tD",
    "O R\tD\nP", "D\nR\nO P", "D\nR O P", "D\nO P\nR", "D O P\nR", "D R O P", "D P\nR\nO",
    "R D\nO P", "O P D\nR", "D\tR O P", "D\tR\tO P", "R\nD O P", "R\nD\nO P", "O\nD P\nR",
)  # fmt: skip
_INITIALS = {"R": ROLE, "O": ORGANISATION, "D": DATES, "P": PLACE}


class Design(Struct):
    """What the sections of one CV share."""

    body: Style
    gap: float
    rail: float  # the width of a rail at the left, or 0
    styles: dict[Field, Style]
    cases: dict[Field, str]
    order: list[Field]
    joints: list[str]  # before each field: a mark, a tab, a new line, a bracket or "at"
    form: str
    in_rail: list[Field]


def _usual_head(say: Wording) -> tuple[list[Field], list[str]]:
    head, mark = NEW_LINE + say.random.choice(_USUAL_HEADS), say.random.choice(MARKS)
    order, joints = [_INITIALS[letter] for letter in head[1::2]], list(head[::2])
    for index, field in enumerate(order):
        if joints[index] == " ":
            own = {PLACE: ", ", DATES: "("}.get(field, say.random.choice(MARKS))
            follows_role = (order[index - 1], field) == (ROLE, ORGANISATION)
            own = "at" if follows_role else own
            joints[index] = own if say.chance(0.4) else mark
    at = order.index(say.random.choice((ROLE, ORGANISATION, DATES))) + 1
    order.insert(at, DETAIL)
    joints.insert(at, say.random.choice(("(", "(", mark, mark, NEW_LINE)))
    return order, joints


def _any_head(say: Wording) -> tuple[list[Field], list[str]]:
    random = say.random
    order = [ROLE, ORGANISATION] if say.chance(0.56) else [ORGANISATION, ROLE]
    order.insert(order.index(ORGANISATION) + 1, PLACE)
    order.insert(random.choice((0, 0, 1, 1, 2, 3, 3, 3, 3)), DATES)
    if say.chance(0.25):
        order.remove(PLACE)
        order.insert(random.choice((1, 2, 3, 3, 3, order.index(DATES) + 1, 0)), PLACE)
    order.insert(random.choice((order.index(ROLE) + 1, order.index(DATES) + 1, 4)), DETAIL)
    mark, breaks = random.choice(MARKS), random.choice((0.05, 0.4, 0.55, 0.7, 0.95))
    joints = [NEW_LINE]
    for before, field in itertools.pairwise(order):
        joint = (
            random.choice(_RARE_MARKS if say.chance(0.15) else MARKS) if say.chance(0.4) else mark
        )
        if say.chance(breaks * (0.35 if field in (PLACE, DETAIL) else 1)):
            joint = NEW_LINE
        elif say.chance({DATES: 0.55, PLACE: 0.3}.get(field, 0.3 if before == DATES else 0.14)):
            joint = TAB
        elif field in (DATES, PLACE, DETAIL) and say.chance(0.5 if field == DETAIL else 0.2):
            joint = "("
        elif field == PLACE and say.chance(0.8 if joint == " " else 0.5):
            joint = ", "
        elif (before, field) == (ROLE, ORGANISATION) and say.chance(0.22):
            joint = "at"
        joints.append(joint)
    return order, joints


def design_of(say: Wording, body: Style) -> Design:
    random = say.random
    order, joints = _usual_head(say) if say.chance(0.4) else _any_head(say)
    styles = dict.fromkeys(Field, body)
    if not say.chance(0.13):
        leader = next(field for field in order if field in (ROLE, ORGANISATION))
        for field in order:
            main = field in (ROLE, ORGANISATION)
            sizes = (0, 0, 0, 1, 1, 2, 3) if main else (0, 0, 0, 0, -1, -1, -2, 1)
            bold = say.chance(0.8 if field == leader else 0.35 if main else 0.15)
            styles[field] = Style(body.size + random.choice(sizes), bold, say.chance(0.17))
        by_line = say.chance(0.5)
        for before, field, joint in zip(order, order[1:], joints[1:], strict=False):
            if joint != NEW_LINE and (by_line or (joint != TAB and say.chance(0.4))):
                styles[field] = styles[before]
    form = say.among(flowing=14, rail=4.5, labelled=1.7, table=0.6, sentences=1.1)
    if say.chance(0.14):  # lines run together, by a conversion or in a web page without its styles
        styles = styles if say.chance(0.4) else dict.fromkeys(Field, body)
        joints = [
            joint if say.chance(0.6 if joint == NEW_LINE else 0.5 * (field == PLACE)) else " "
            for field, joint in zip(order, joints, strict=True)
        ]
    in_rail = random.choice(
        [[DATES]] * 8 + [[DATES, PLACE]] * 2 + [[PLACE, DATES], [DATES, DETAIL], [PLACE]]
        + [[ORGANISATION, PLACE, DATES], [ORGANISATION, DATES], [DATES, ORGANISATION, PLACE]]
        + [[field for field in order if field != DETAIL]] * 3
        + [[field for field in order if field in (ROLE, ORGANISATION)], [ORGANISATION], [ROLE]]
    )  # fmt: skip
    cases = {field: say.among(plain=10, upper=2, title=2, sentence=0.5) for field in order}
    if say.chance(0.04):
        cases = dict.fromkeys(order, say.among(upper=2, lower=1))
    rail = random.uniform(55, 130) if len(in_rail) == 1 else random.uniform(90, 160)
    gap = random.choice((0, 3, 6, 8, 10, 12, 14, 18))
    return Design(body, gap, rail, styles, cases, order, joints, form, in_rail)
