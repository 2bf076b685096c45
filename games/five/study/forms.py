from typing import Any

from django import forms
from django.utils.translation import gettext as _

from games.five.records import formats
from games.five.records.model import USUAL_RULE, Record, Unreadable
from games.five.study import large_records
from games.five.study.positions import SIZES, check_size
from games.presenting.translator import Translator
from games.rules import Text
from games.rules.caro.winning import Rule
from games.rules.caro.wording import RULE_NAMES

#: Below Django's limit on a form's fields. Anything longer comes as a file.
MAX_PASTE_BYTES = 60_000


def rule_choices() -> list[tuple[str, str]]:
    return [(rule, Translator().say(name)) for rule, name in RULE_NAMES.items()]


def paste_too_long() -> str:
    message = _("More than {most} kB cannot be pasted. Save it as a file, and choose that.")
    return message.format(most=MAX_PASTE_BYTES // 1000)


class ImportForm(forms.Form):
    def __init__(self, data: Any = None, files: Any = None, guess: Rule = USUAL_RULE) -> None:
        """`guess` is tried first for pasted text that names no rule."""
        super().__init__(data, files, label_suffix="")
        self.guess = guess
        self.records: list[Record] = []
        too_large = Translator().say(formats.too_large().reason)
        self.fields = {
            "file": forms.FileField(
                label=_("A file"),
                required=False,
                allow_empty_file=True,
                widget=forms.FileInput({"data-most": formats.MAX_BYTES, "data-excess": too_large}),
            ),
            "text": forms.CharField(
                label=_("Or paste a game or a link"),
                required=False,
                strip=False,
                widget=forms.Textarea(
                    {
                        "rows": 4,
                        "placeholder": "h8 i9 h9 h10",
                        "spellcheck": "false",
                        "data-most": MAX_PASTE_BYTES,
                        "data-excess": paste_too_long(),
                    }
                ),
            ),
            "rule": forms.ChoiceField(
                label=_("Rule"),
                choices=[("", _("as in the file")), *rule_choices()],
                required=False,
                widget=forms.RadioSelect,
                initial="",
            ),
            "size": forms.TypedChoiceField(
                label=_("Board, if the file gives none"),
                choices=[
                    ("", _("automatic")),
                    *((size, f"{size}×{size}") for size in SIZES),
                ],
                coerce=int,
                empty_value=None,
                required=False,
                widget=forms.RadioSelect,
                initial="",
            ),
        }

    def _read(self, chosen: dict[str, Any]) -> list[Record]:
        file, text = chosen["file"], chosen["text"]
        rule, size = chosen["rule"] or None, chosen["size"]
        if bool(file) == bool(text.strip()):
            raise Unreadable(Text("Choose a file or paste a game, but not both."))
        if file:
            data = file.read(formats.MAX_BYTES + 1)
            # A binary file holds a move in two bytes.
            return large_records.run(4 * len(data), formats.read, data, rule, size)
        return formats.read_text(text, rule, size, self.guess)

    def clean(self) -> None:
        if self.errors:
            return
        try:
            self.records = self._read(self.cleaned_data)
            for record in self.records:
                check_size(record)
        except Unreadable as error:
            reason, file = Translator().say(error.reason), self.cleaned_data["file"]
            raise forms.ValidationError(f"{file.name}: {reason}" if file else reason) from None
